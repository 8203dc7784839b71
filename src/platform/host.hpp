#pragma once

// The JavaScript around the WebAssembly module. Only platform/wasm/ implements this.

#include <string>

namespace gridwit::platform {

/// Gives JSON to the module's `host` function, and returns the JSON that it gives back.
std::string call_host(const std::string& message);

}  // namespace gridwit::platform
