// Everything that varies goes into the page as one JSON value, whose layout page/cursor.js
// describes. The script puts it on screen as text nodes only, so text is escaped only here.
#include "replay/page.hpp"

#include <array>
#include <nlohmann/json.hpp>
#include <optional>
#include <string_view>
#include <unordered_map>

#include "base/unicode.hpp"
#include "replay/messages.hpp"

namespace gridwit::replay {
namespace {

using Json = nlohmann::json;

// The build turns each file of page/ into a string literal.
constexpr const char* skeleton =
#include "embedded/page/page.html.inc"
    ;
constexpr const char* shared_style =
#include "embedded/page/shared.css.inc"
    ;
constexpr const char* page_style =
#include "embedded/page/page.css.inc"
    ;
constexpr const char* replay_style =
#include "embedded/page/replay.css.inc"
    ;
constexpr const char* modules =
#include "embedded/page/board.js.inc"
#include "embedded/page/controls.js.inc"
#include "embedded/page/cursor.js.inc"
#include "embedded/page/dom.js.inc"
#include "embedded/page/player.js.inc"
#include "embedded/page/replay.js.inc"
#include "embedded/page/sprites.js.inc"
#include "embedded/page/track.js.inc"
// Last, as it uses the others at once.
#include "embedded/page/report.js.inc"
    ;

constexpr std::array shape_names = {"ground", "block",   "rampart", "pad",  "flag",   "key",
                                    "door",   "doorway", "figure",  "line", "thread", "wash",
                                    "tally",  "monster", "burst",   "bow",  "tile"};
static_assert(shape_names.size() == static_cast<std::size_t>(frames::Shape::tile) + 1);
constexpr std::array mark_names = {"area", "arrow", "ring", "dashed", "cross"};
constexpr std::array weight_names = {"routine", "normal", "highlight", "fault"};

template <typename Names, typename Enum>
const char* name(const Names& names, Enum value) {
  return names.at(static_cast<std::size_t>(value));
}

template <typename Value>
Json nullable(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

/// One character for each cell: '?' for sprite 0, '@' for sprite 1, and so on.
std::string cell_text(const std::vector<frames::SpriteId>& cells) {
  std::string units;
  units.reserve(2 * cells.size());
  for (const frames::SpriteId sprite : cells) {
    units += static_cast<char>((sprite + '?') / 256);
    units += static_cast<char>((sprite + '?') % 256);
  }
  return recode(units, "UCS-2BE", "UTF-8");
}

// Sentences and readings repeat from frame to frame, so each is stored once.
class TextPool {
 public:
  std::size_t id(const Text& text) {
    const auto [entry, fresh] = ids_.try_emplace(text.en + '\0' + text.ko, ids_.size());
    if (fresh) texts_.push_back(text);
    return entry->second;
  }
  std::size_t id(const std::string& text) { return id(as_text(text)); }
  [[nodiscard]] const std::vector<Text>& texts() const { return texts_; }

 private:
  std::unordered_map<std::string, std::size_t> ids_;
  std::vector<Text> texts_;
};

class Encoder {
 public:
  /// With no locale, a text that differs between the languages is {en, ko}.
  explicit Encoder(std::optional<Locale> locale) : locale_(locale) {}

  [[nodiscard]] Json encode(const frames::Report& report) const {
    return {{"title", encode(report.title)},
            {"words", words()},
            {"index", report.index ? encode(*report.index) : Json()},
            {"cases", encode(report.cases)}};
  }

 private:
  template <typename Item>
  [[nodiscard]] Json encode(const std::vector<Item>& items) const {
    Json list = Json::array();
    for (const Item& item : items) list.push_back(encode(item));
    return list;
  }

  [[nodiscard]] Json encode(const Text& text) const {
    if (locale_) return text.in(*locale_);
    return text.en == text.ko ? Json(text.en) : Json{{"en", text.en}, {"ko", text.ko}};
  }

  [[nodiscard]] Json encode(const frames::CaseReport& case_report) const {
    return {{"title", encode(case_report.title)},   {"verdict", case_report.verdict},
            {"passed", case_report.passed},         {"notes", encode(case_report.notes)},
            {"scenes", encode(case_report.scenes)}, {"tables", encode(case_report.tables)}};
  }

  [[nodiscard]] Json encode(const frames::Note& note) const {
    return {{"title", encode(note.title)},
            {"body", encode(note.body)},
            {"verbatim", note.verbatim},
            {"listing", note.listing},
            {"points", encode(note.points)}};
  }

  [[nodiscard]] Json encode(const std::pair<Text, Text>& point) const {
    return Json::array({encode(point.first), encode(point.second)});
  }

  [[nodiscard]] Json encode(const frames::Table& table) const {
    return {
        {"title", encode(table.title)}, {"head", encode(table.head)}, {"rows", encode(table.rows)}};
  }

  [[nodiscard]] Json encode(const frames::Row& row) const {
    return {{"cells", encode(row.cells)}, {"bar", nullable(row.bar)}, {"marked", row.marked}};
  }

  [[nodiscard]] Json encode(const frames::Scene& scene) const {
    return {{"title", encode(scene.title)},
            {"difference", nullable(scene.difference)},
            {"opening", scene.opening},
            {"tracks", encode(scene.tracks)}};
  }

  [[nodiscard]] Json encode(const frames::Panel& panel) const {
    return {{"caption", encode(panel.caption)}, {"since", panel.since}};
  }

  [[nodiscard]] Json encode(const frames::Counter& counter) const {
    return {{"label", encode(counter.label)}, {"ruler", counter.ruler}};
  }

  [[nodiscard]] Json encode(const frames::LegendEntry& entry) const {
    return {{"sprite", entry.sprite},
            {"mark", entry.mark ? name(mark_names, *entry.mark) : ""},
            {"meaning", encode(entry.meaning)}};
  }

  static Json encode(const frames::Sprite& sprite) {
    return {{"shape", name(shape_names, sprite.shape)},
            {"label", sprite.label},
            {"hue", sprite.hue},
            {"links", sprite.links}};
  }

  static Json encode(const frames::Mark& mark) {
    return Json::array({name(mark_names, mark.kind), mark.from, mark.to, mark.hue, mark.label});
  }

  Json encode(const frames::Frame& frame, TextPool& pool) const {
    std::vector<std::size_t> readings;
    std::vector<frames::CellId> changes;
    std::vector<frames::CellId> glides;
    readings.reserve(frame.readings.size());
    for (const std::string& reading : frame.readings) readings.push_back(pool.id(reading));
    for (const auto& [cell, sprite] : frame.changes) changes.insert(changes.end(), {cell, sprite});
    for (const auto& [from, to] : frame.glides) glides.insert(glides.end(), {from, to});
    return Json::array({name(weight_names, frame.weight), pool.id(frame.sentence),
                        pool.id(frame.formula), frame.focus, readings, changes, glides,
                        encode(frame.marks)});
  }

  [[nodiscard]] Json encode(const frames::Track& track) const {
    TextPool pool;
    Json frames = Json::array();
    for (const frames::Frame& frame : track.frames) frames.push_back(encode(frame, pool));
    return {{"title", encode(track.title)},
            {"caveat", encode(track.caveat.value_or(Text{}))},
            {"rows", track.rows},
            {"columns", track.columns},
            {"panels", encode(track.panels)},
            {"sprites", encode(track.sprites)},
            {"cells", cell_text(track.cells)},
            {"counters", encode(track.counters)},
            {"legend", encode(track.legend)},
            {"texts", encode(pool.texts())},
            {"frames", std::move(frames)}};
  }

  [[nodiscard]] Json words() const {
    return {{"theme", encode(say::theme())},
            {"first", encode(say::first_frame())},
            {"back", encode(say::step_back())},
            {"play", encode(say::play())},
            {"pause", encode(say::pause())},
            {"forward", encode(say::step_forward())},
            {"last", encode(say::last_frame())},
            {"frame", encode(say::scrubber())},
            {"speed", encode(say::speed())},
            {"zoom", encode(say::whole_board())},
            {"copy", encode(say::copy())},
            {"copied", encode(say::copied())},
            {"previous", encode(say::previous_case())},
            {"next", encode(say::next_case())},
            {"table", encode(say::all_cases())},
            {"drag", encode(say::drag_hint())},
            {"keys", encode(say::page_keys())},
            {"differs", encode(say::first_difference())},
            {"toDifference", encode(say::to_difference())}};
  }

  std::optional<Locale> locale_;
};

std::string replaced(std::string_view text, char from, std::string_view to) {
  std::string out;
  for (const char& byte : text) out += byte == from ? to : std::string_view(&byte, 1);
  return out;
}

// Invalid UTF-8 becomes U+FFFD. With no '<' left, no text can end or derail the script element.
std::string script_safe(const Json& data) {
  return replaced(data.dump(-1, ' ', false, Json::error_handler_t::replace), '<', "\\u003c");
}

/// For a browser or a mail preview that runs no scripts.
std::string without_replays(const frames::Report& report, Locale locale) {
  std::string text = say::needs_scripts().in(locale) + "\n\n" + report.title.in(locale) + '\n';
  for (const frames::CaseReport& shown : report.cases) {
    text += '\n' + shown.title.in(locale) + '\n';
    for (const frames::Note& note : shown.notes) {
      for (const Text* part : {&note.title, &note.body}) text += '\n' + part->in(locale);
      for (const auto& [label, point] : note.points) {
        text += '\n' + label.in(locale) + ": " + point.in(locale);
      }
      text += '\n';
    }
  }
  return replaced(replaced(text, '&', "&amp;"), '<', "&lt;");
}

void fill_in(std::string& html, std::string_view slot, std::string_view content) {
  html.replace(html.find(slot), slot.size(), content);
}

}  // namespace

Json report_json(const frames::Report& report) { return Encoder(std::nullopt).encode(report); }

std::string page(const frames::Report& report, Locale locale) {
  std::string html(skeleton);
  fill_in(html, "{{lang}}", say::locale_tag().in(locale));
  fill_in(html, "{{style}}", std::string(shared_style) + page_style);
  // The constants stand for the two imports of text in replay.js.
  fill_in(html, "{{script}}",
          std::string("const sharedStyle = `") + shared_style + "`;\nconst replayStyle = `" +
              replay_style + "`;\n" + modules);
  // Last, and from the bottom up, so that no text of the user's is taken for a slot.
  fill_in(html, "{{data}}", script_safe(Encoder(locale).encode(report)));
  fill_in(html, "{{text}}", without_replays(report, locale));
  return html;
}

}  // namespace gridwit::replay
