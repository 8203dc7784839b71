#include <map>
#include <new>

#include "app/cases.hpp"
#include "base/unicode.hpp"
#include "judge/source.hpp"
#include "platform/host.hpp"
#include "web/jobs.hpp"
#include "web/messages.hpp"

namespace gridwit::web {
namespace {

Json decode_bytes(const Json& request) {
  const auto bytes = request.at("bytes").get<std::vector<unsigned char>>();
  return {{"text", judge::decode_text(std::string(bytes.begin(), bytes.end()))}};
}

using Jobs = std::map<std::string, Json (*)(const Json&)>;

Json result_of(const Json& request, const Jobs& jobs) {
  try {
    return jobs.at(request.at("job"))(request);
  } catch (const app::LocatedError& error) {
    Json located = as_text(error);
    located["line"] = error.line_number;
    located["column"] = error.column_number;
    return {{"error", located}};
  } catch (const Error& error) {
    return {{"error", as_text(error)}};
  } catch (const std::bad_alloc&) {
    return {{"error", say::browser_out_of_memory()}};
  } catch (const std::exception& error) {
    return {{"error", say::bad_request(printable(error.what()))}};
  }
}

void serve(const Jobs& jobs) { ask_host("result", result_of(ask_host("request", nullptr), jobs)); }

}  // namespace

Text without_options(Text text) {
  for (std::string* words : {&text.en, &text.ko}) {
    for (const char* option : {"--pypy", "--seconds", "--time-limit", "--memory-limit"}) {
      const std::size_t at = words->find(option);
      if (at == std::string::npos) continue;
      const std::size_t begin = words->find_last_of(".\n", at);
      if (begin == std::string::npos) continue;
      const std::size_t end = std::min(words->find('.', at), words->size() - 1);
      const std::size_t first = (*words)[begin] == '.' ? begin + 1 : begin;
      words->erase(first, end + 1 - first);
    }
  }
  return text;
}

Json ask_host(std::string_view function, Json argument) {
  const Json message = Json::array({function, std::move(argument)});
  return Json::parse(
      platform::call_host(message.dump(-1, ' ', false, Json::error_handler_t::replace)));
}

// Each of the two modules exports one of these. Everything comes and goes through the host.

extern "C" void serve_puzzles() {
  serve({{"decode", decode_bytes}, {"show", show_input}, {"play", play_plan}});
}

extern "C" void serve_programs() { serve({{"check", check_program}, {"run", run_program}}); }

}  // namespace gridwit::web
