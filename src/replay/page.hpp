#pragma once

// A report for a browser.

#include <nlohmann/json_fwd.hpp>
#include <string>

#include "base/message.hpp"
#include "replay/frames.hpp"

namespace gridwit::replay {

/// What mountReplay() in page/replay.js takes, in both languages. Users' text in it may be invalid
/// UTF-8, so dump it with error_handler_t::replace.
nlohmann::json report_json(const frames::Report& report);

/// One HTML file that needs no network.
std::string page(const frames::Report& report, Locale locale);

}  // namespace gridwit::replay
