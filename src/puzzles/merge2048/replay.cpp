// A game as frames, two a move: which tiles will meet, and then the board after the slide.

#include <algorithm>
#include <bit>
#include <map>

#include "parse/plans.hpp"
#include "puzzles/merge2048/messages.hpp"
#include "puzzles/merge2048/parts.hpp"
#include "replay/recorder.hpp"

namespace gridwit::merge2048 {
namespace {

using frames::Caption;
using frames::MarkKind;
using frames::Weight;

constexpr int merge_hue = 0;
constexpr int held_hue = 3;

frames::Sprite sprite_of(std::int64_t value) {
  constexpr std::int64_t longest_in_full = 65'536;
  if (value == 0) return {};
  const int exponent = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(value))) - 1;
  return {frames::Shape::tile,
          value <= longest_in_full ? std::to_string(value) : "2^" + std::to_string(exponent),
          exponent};
}

/// By the cell where they end up: the tiles that become one.
using Merges = std::map<Cell, std::vector<TileMove>>;

Merges merges_in(const Slide& slide) {
  Merges merges;
  for (const TileMove& tile : slide.tiles) merges[tile.to].push_back(tile);
  std::erase_if(merges, [](const auto& entry) { return entry.second.size() < 2; });
  return merges;
}

/// "2 + 2 = 4, 8 + 8 = 16", each sum once.
std::string sums(const Merges& merges) {
  constexpr std::size_t most_sums = 4;
  std::vector<std::string> all;
  for (const auto& [cell, tiles] : merges) {
    std::string sum;
    std::int64_t total = 0;
    for (const TileMove& tile : tiles) {
      sum += (total == 0 ? "" : " + ") + std::to_string(tile.value);
      total += tile.value;
    }
    sum += " = " + std::to_string(total);
    if (std::ranges::find(all, sum) == all.end()) all.push_back(sum);
  }
  return frames::listed(all, most_sums);
}

/// The tiles that come to rest beside an equal one which has just merged, ahead of it or behind.
std::vector<Cell> held_tiles(const Slide& slide, const Merges& merges) {
  const Board& board = slide.after;
  std::vector<Cell> held;
  for (int line = 0; line < board.rows(); ++line) {
    for (int position = 1; position < board.rows(); ++position) {
      const Cell ahead = cell_along(slide.direction, board.rows(), line, position - 1);
      const Cell behind = cell_along(slide.direction, board.rows(), line, position);
      const std::int64_t value = board(behind.row, behind.column);
      if (value == 0 || value != board(ahead.row, ahead.column)) continue;
      const Cell old = merges.contains(ahead) ? behind : ahead;
      if (held.empty() || held.back() != old) held.push_back(old);
    }
  }
  return held;
}

class GameReplay {
 public:
  GameReplay(const Instance& instance, const Plan& plan)
      : recorder_(frames::numbers(0, instance.tiles.rows()),
                  frames::numbers(0, instance.tiles.columns())),
        allowed_(instance.moves),
        board_(instance.tiles) {
    recorder_.track().plan = plan_text(plan);
    recorder_.track().counters = {{say::largest_counter()}, {say::moves_counter()}};
    recorder_.legend(MarkKind::ring, say::merge_legend());
    recorder_.legend(MarkKind::dashed, say::held_legend());
    draw_board();
    const std::int64_t largest = largest_tile(board_);
    close({Weight::normal,
           allowed_ ? say::opening(largest, *allowed_) : say::opening_unlimited(largest)});
  }

  [[nodiscard]] const Board& board() const { return board_; }

  /// Shows the board that a wrong program has, if it is not the one that the last move left.
  void start_from(const Slide& slide) {
    Board before(board_.rows(), board_.columns());
    for (const TileMove& tile : slide.tiles) before(tile.from.row, tile.from.column) = tile.value;
    if (before == board_) return;
    board_ = before;
    draw_board();
    close({Weight::fault, say::program_board_used(moves_ + 1)});
  }

  /// `right` is what the rules make of the same board and direction.
  void add_move(const Slide& slide, const Slide& right) {
    if (recorder_.skips()) {
      advance(slide);
      return;
    }
    const bool by_rules = slide.after == right.after;
    const Slide& shown = by_rules ? right : slide;
    const Merges merges = merges_in(shown);
    pair_up(shown, merges, by_rules);
    const std::int64_t largest_before = largest_tile(board_);
    const bool still = shown.after == board_;
    advance(shown);
    draw_board();
    for (const TileMove& tile : shown.tiles) {
      if (tile.from != tile.to) recorder_.glide(tile.from, tile.to);
    }
    for (const auto& [cell, tiles] : merges) recorder_.mark(MarkKind::ring, cell, merge_hue);
    if (!by_rules) {
      close(wrong_board(right.after));
    } else if (still) {
      close({Weight::normal, say::board_unchanged()});
    } else {
      close(outcome(shown, merges, largest_before));
    }
  }

  frames::Track finish(std::optional<PlanError> fault = {}) {
    draw_board();
    const std::int64_t largest = largest_tile(board_);
    const Cell focus = largest_cell();
    if (!fault && largest > 0) recorder_.mark(MarkKind::ring, focus, merge_hue);
    const Text ending = moves_ == 0 ? say::ending_unmoved(largest) : say::ending(moves_, largest);
    return recorder_.finish({Weight::highlight, ending}, focus, readings(), std::move(fault));
  }

 private:
  void advance(const Slide& slide) {
    board_ = slide.after;
    ++moves_;
  }

  void pair_up(const Slide& slide, const Merges& merges, bool by_rules) {
    for (const TileMove& tile : slide.tiles) {
      const bool merges_now = merges.contains(tile.to);
      if (merges_now) recorder_.mark(MarkKind::ring, tile.from, merge_hue);
      if (merges.empty() && tile.from != tile.to)
        recorder_.mark(MarkKind::arrow, tile.from, tile.to);
    }
    for (const auto& [cell, tiles] : merges) {
      for (std::size_t i = 1; i < tiles.size(); ++i) {
        recorder_.mark(MarkKind::arrow, tiles[i].from, tiles[i - 1].from, merge_hue);
      }
    }
    const Phrase paired = by_rules ? say::move_pairs : say::program_pairs;
    const Phrase unpaired = by_rules ? say::move_without_pairs : say::program_without_pairs;
    const Text way = frames::side_name(slide.direction);
    close({Weight::normal, (merges.empty() ? unpaired : paired)(moves_ + 1, way), sums(merges)});
  }

  Caption outcome(const Slide& slide, const Merges& merges, std::int64_t largest_before) {
    const std::int64_t largest = largest_tile(board_);
    const bool record = largest > largest_before;
    const Text progress = record ? say::largest_grows(largest) : say::largest_stays(largest);
    const std::vector<Cell> held = held_tiles(slide, merges);
    for (const Cell cell : held) recorder_.mark(MarkKind::dashed, cell, held_hue);
    Text sentence = merges.empty() ? say::tiles_slide(progress) : say::tiles_merge(progress);
    if (!held.empty()) {
      sentence =
          say::tile_held(board_(held[0].row, held[0].column), frames::place(held[0]), progress);
    }
    return {record || !held.empty() ? Weight::highlight : Weight::normal, sentence, sums(merges)};
  }

  Caption wrong_board(const Board& right) {
    const auto [wrong, expected] = std::ranges::mismatch(board_.cells(), right.cells());
    const Cell cell = cell_at(wrong - board_.cells().begin());
    recorder_.mark(MarkKind::dashed, cell, held_hue, "!");
    return {Weight::fault, say::program_board(*wrong, frames::place(cell), *expected)};
  }

  [[nodiscard]] Cell cell_at(std::ptrdiff_t index) const {
    return {static_cast<int>(index / board_.columns()), static_cast<int>(index % board_.columns())};
  }

  [[nodiscard]] Cell largest_cell() const {
    return cell_at(std::ranges::max_element(board_.cells()) - board_.cells().begin());
  }

  void draw_board() {
    for (std::ptrdiff_t index = 0; index < std::ssize(board_.cells()); ++index) {
      recorder_.put(cell_at(index), recorder_.sprite(sprite_of(board_.cells()[index])));
    }
  }

  [[nodiscard]] std::vector<std::string> readings() const {
    return {std::to_string(largest_tile(board_)),
            std::to_string(moves_) + (allowed_ ? " / " + std::to_string(*allowed_) : "")};
  }

  void close(Caption caption) {
    recorder_.close_frame(std::move(caption), largest_cell(), readings());
  }

  frames::Recorder recorder_;
  std::optional<int> allowed_;
  Board board_;
  std::size_t moves_ = 0;
};

}  // namespace

frames::Track explain_plan(const Instance& instance, const Plan& plan) {
  GameReplay replay(instance, plan);
  try {
    for (std::size_t index = 0; index < plan.size(); ++index) {
      require_legal_move(instance, plan[index], index);
      const Slide move = slide(replay.board(), plan[index]);
      replay.add_move(move, move);
    }
  } catch (const PlanError& fault) {
    return replay.finish(fault);
  }
  return replay.finish();
}

frames::Track explain_play(const Instance& instance, const Plan& plan,
                           std::span<const Slide> slides) {
  GameReplay replay(instance, plan);
  for (const Slide& move : slides) {
    replay.start_from(move);
    replay.add_move(move, slide(replay.board(), move.direction));
  }
  return replay.finish();
}

}  // namespace gridwit::merge2048
