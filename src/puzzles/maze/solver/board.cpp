#include "puzzles/maze/solver/board.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace gridwit::maze::fast {
namespace {

constexpr std::size_t bytes_per_tile = 168;

// One wall tile ends each row and also comes before the next.
std::uint32_t tiles_across(const Grid<char>& cells) { return ((cells.columns() + 7) / 8) + 1; }

std::size_t tile_count(const Grid<char>& cells) {
  return std::size_t{tiles_across(cells)} * (((cells.rows() + 7) / 8) + 2);
}

/// Tiles that wait for a visit, each at most once.
class TileStack {
 public:
  explicit TileStack(std::uint32_t tiles) : tiles_(tiles + 1), waits_(tiles) {}

  [[nodiscard]] bool empty() const { return size_ == 0; }

  void push_if(std::uint32_t tile, bool wanted) {
    const auto fresh = static_cast<std::uint32_t>(wanted) & ~waits_[tile];
    tiles_[size_] = tile;
    size_ += fresh;
    waits_[tile] |= fresh;
  }

  std::uint32_t pop(Search& search) {
    if (++pops_ % 16384 == 0) search.poll_after_grace();
    const std::uint32_t tile = tiles_[--size_];
    waits_[tile] = 0;
    return tile;
  }

 private:
  std::vector<std::uint32_t> tiles_;
  std::vector<std::uint32_t> waits_;
  std::size_t size_ = 0;
  std::size_t pops_ = 0;
};

class FloodFill {
 public:
  explicit FloodFill(const Board& board)
      : board_(board), filled_(board.tiles()), touched_(board.tiles()), pending_(board.tiles()) {
    tree_.edges.resize(board.tiles());
    tree_.targets.reserve(letter_count + 1);
    for (const CellIndex start : board.starts) {
      touched_[tile_of(start)] |= mask_of(start);
      pending_.push_if(tile_of(start), true);
    }
  }

  void run(Search& search) {
    for (;;) {
      const KeySet before = held_;
      while (!pending_.empty()) fill_tile(pending_.pop(search));
      if (held_ == before) return;
      for (std::uint32_t tile = 0; tile < board_.tiles(); ++tile) {
        pending_.push_if(tile, (touched_[tile] & ~filled_[tile]) != 0);
      }
    }
  }

  [[nodiscard]] KeySet held() const { return held_; }
  Bitmap& filled() { return filled_; }
  SpanningTree& tree() { return tree_; }

 private:
  void fill_tile(std::uint32_t tile) {
    const Bits unfilled = board_.open[tile] & ~filled_[tile];
    const Bits floor = unfilled & ~board_.special[tile];
    Bits touched = touched_[tile];
    Bits entered = 0;
    SpanningTree::Edges edges = tree_.edges[tile];
    const auto spread = [&](Bits fresh) {
      const auto [by_down, by_up, by_right, by_left] = OpenSides{}.with(fresh);
      const Bits sideways = (by_left | by_right) & ~touched;
      edges.high |= sideways;
      edges.low |= (by_right & ~touched) | (by_down & ~touched & ~sideways);
      touched |= by_down | by_up | by_right | by_left;
      entered |= fresh;
    };
    for (Bits tried = 0;;) {
      while ((touched & floor & ~entered) != 0) spread(touched & floor & ~entered);
      const Bits met = touched & unfilled & ~floor & ~tried;
      if (met == 0) break;
      tried |= met;
      spread(enter(tile, met));
    }
    filled_[tile] |= entered;
    touched_[tile] = touched & board_.open[tile];
    tree_.edges[tile] = edges;
    unsigned direction = 0;
    for_each_adjacent_tile(tile, entered, board_.stride, [&](std::uint32_t next, Bits bits) {
      bits &= board_.open[next] & ~touched_[next];
      touched_[next] |= bits;
      if ((direction & 2) != 0) tree_.edges[next].high |= bits;
      if ((direction++ & 1) != 0) tree_.edges[next].low |= bits;
      pending_.push_if(next, bits != 0);
    });
  }

  /// Picks up the keys among `cells` and returns those that are not locked doors.
  Bits enter(std::uint32_t tile, Bits cells) {
    Bits locked = 0;
    for_each_cell(tile, cells, [&](CellIndex cell) {
      const char symbol = board_.symbols[cell];
      if ((key_in(symbol) & ~held_) != 0 || symbol == exit_cell) {
        if (!exit_reached_) tree_.targets.push_back(cell);
        exit_reached_ = exit_reached_ || symbol == exit_cell;
        held_ |= key_in(symbol);
      }
      locked |= static_cast<Bits>((door_in(symbol) & ~held_) != 0) << (cell % 64);
    });
    return cells & ~locked;
  }

  const Board& board_;
  Bitmap filled_;
  Bitmap touched_;  // filled or next to a filled cell
  TileStack pending_;
  SpanningTree tree_;
  KeySet held_ = 0;
  bool exit_reached_ = false;
};

/// Removes cells with one open neighbour, unless `required`, until none is left.
void fill_dead_ends(Board& board, const Bitmap& required, Search& search) {
  Bitmap& open = board.open;
  TileStack pending(board.tiles());
  for (std::uint32_t tile = 0; tile < board.tiles(); ++tile) pending.push_if(tile, open[tile] != 0);
  while (!pending.empty()) {
    const std::uint32_t tile = pending.pop(search);
    const OpenSides sides_across_tiles = board.sides_across_tiles(tile);
    Bits kept = open[tile];
    for (Bits before = 0; kept != before;) {
      before = kept;
      const auto [up, down, left, right] = sides_across_tiles.with(kept);
      kept &= required[tile] | (up & down) | (left & right) | ((up | down) & (left | right));
    }
    const Bits filled = std::exchange(open[tile], kept) ^ kept;
    board.special[tile] &= kept;
    for_each_adjacent_tile(tile, filled, board.stride, [&](std::uint32_t next, Bits bits) {
      pending.push_if(next, (bits & open[next]) != 0);
    });
  }
}

KeySet letters_with_doors(const Board& board) {
  KeySet letters = 0;
  for_each_cell(board.special, [&](CellIndex cell) { letters |= door_in(board.symbols[cell]); });
  return letters;
}

/// Turns keys outside `board.letters` into floor. Returns the cells where a walk may turn back.
Bitmap required_cells(Board& board) {
  Bitmap required = board.exits;
  for (const CellIndex start : board.starts) required[tile_of(start)] |= mask_of(start);
  for_each_cell(board.special, [&](CellIndex cell) {
    const KeySet letter = key_in(board.symbols[cell]);
    const Bits key = static_cast<Bits>(letter != 0) << (cell % 64);
    const Bits useful = static_cast<Bits>((letter & board.letters) != 0) << (cell % 64);
    required[tile_of(cell)] |= useful;
    board.special[tile_of(cell)] ^= key ^ useful;
  });
  return required;
}

}  // namespace

Board::Board(const Grid<char>& cells, Goal goal, SearchContext& context)
    : stride(tiles_across(cells)),
      all_keys(goal == Goal::all_keys),
      memory(context, metered(tile_count(cells) * bytes_per_tile)),
      symbols(tile_count(cells) * 64, wall_cell),
      open(tile_count(cells)),
      special(open.size()),
      exits(open.size()) {
  const auto cols = static_cast<std::size_t>(cells.columns());
  for (int row = 0; row < cells.rows(); ++row) {
    const char* from = &cells(row, 0);
    char* to = &symbols[(((std::size_t{stride} * ((row / 8) + 1)) * 8) + (row % 8)) * 8];
    std::size_t col = 0;
    for (; col + 8 <= cols; col += 8) std::memcpy(to + (col * 8), from + col, 8);
    std::memcpy(to + (col * 8), from + col, cols - col);
  }
  kernels_for(context).classify(symbols.data(), tiles(), open.data(), special.data());
  for_each_cell(special, [&](CellIndex cell) {
    const char symbol = symbols[cell];
    letters |= key_in(symbol);
    if (symbol != start_cell && symbol != exit_cell) return;
    if (symbol != exit_cell) starts.push_back(cell);
    if (symbol == exit_cell && !all_keys) {
      exits[tile_of(cell)] |= mask_of(cell);
    } else {
      special[tile_of(cell)] ^= mask_of(cell);
    }
  });
  std::ranges::sort(starts, {}, [&](CellIndex cell) { return cell_of(cell); });
}

Board::Board(const Board& other, SearchContext& context)
    : stride(other.stride),
      all_keys(other.all_keys),
      memory(context, other.memory.bytes()),
      symbols(other.symbols),
      open(other.open),
      special(other.special),
      exits(other.exits),
      starts(other.starts),
      letters(other.letters) {}

std::optional<SpanningTree> flood_fill(Board& board, Search& search) {
  FloodFill fill(board);
  fill.run(search);
  board.open.swap(fill.filled());
  Bits exits = 0;
  for (std::uint32_t tile = 0; tile < board.tiles(); ++tile) {
    board.special[tile] &= board.open[tile];
    board.exits[tile] &= board.open[tile];
    exits |= board.exits[tile];
  }
  const KeySet present = std::exchange(board.letters, fill.held());
  if (board.all_keys ? present != board.letters : exits == 0) return std::nullopt;
  return std::move(fill.tree());
}

void remove_dead_ends(Board& board, Search& search) {
  for (bool first = true;; first = false) {
    const KeySet useful = board.all_keys ? board.letters : letters_with_doors(board);
    if (useful == board.letters && !first) return;
    board.letters = useful;
    fill_dead_ends(board, required_cells(board), search);
    search.poll_after_grace();
  }
}

}  // namespace gridwit::maze::fast
