#include "platform/host.hpp"

#include <emscripten.h>

#include <cstdlib>
#include <memory>

EM_JS_DEPS(gridwit_host, "$stringToNewUTF8,$UTF8ToString")
// clang-format off
EM_JS(char*, gridwit_call_host, (const char* message), {
  return stringToNewUTF8(Module["host"](UTF8ToString(message)));
})
// clang-format on

namespace gridwit::platform {

std::string call_host(const std::string& message) {
  const std::unique_ptr<char, decltype(&std::free)> reply(gridwit_call_host(message.c_str()),
                                                          std::free);
  return reply.get();
}

}  // namespace gridwit::platform
