#pragma once

// The page's front end: each job takes a request and gives a result, as web/engine/protocol.js
// describes them. They throw Error for bad input.

#include <nlohmann/json.hpp>
#include <string_view>

#include "base/message.hpp"

namespace gridwit {

inline void to_json(nlohmann::json& json, const Text& text) {
  json = {{"en", text.en}, {"ko", text.ko}};
}

}  // namespace gridwit

namespace gridwit::web {

using Json = nlohmann::json;

/// What messages call the text of a request's `input`.
inline constexpr std::string_view input_name = "input";

/// `text` without the sentences that advise an option of the command.
Text without_options(Text text);

/// Calls a function of web/engine/host.js.
Json ask_host(std::string_view function, Json argument);

Json show_input(const Json& request);
Json play_plan(const Json& request);
Json check_program(const Json& request);
Json run_program(const Json& request);

}  // namespace gridwit::web
