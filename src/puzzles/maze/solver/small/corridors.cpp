#include "puzzles/maze/solver/small/corridors.hpp"

#include <algorithm>

namespace gridwit::maze::fast {

Corridors::Corridors(const Grid<char>& cells, const Kernels& kernels)
    : rows(cells.rows()),
      stride(cells.columns() + 1),
      symbols(static_cast<std::size_t>((stride * (rows + 2)) + 128) / 64 * 64, wall_cell),
      flags(symbols.size()) {
  for (int row = 0; row < cells.rows(); ++row)
    std::copy_n(&cells(row, 0), cells.columns(), &symbols[index_of({row, 0})]);
  for (unsigned i = 0; i < 4; ++i) {
    const Cell step = neighbour({}, all_directions[i]);
    ways[1U << i] = {.offset = (step.row * stride) + step.column,
                     .onward = static_cast<std::uint8_t>(~(1U << (i ^ 1))),
                     .direction = all_directions[i]};
  }
  const auto across = static_cast<std::size_t>(stride);
  kernels.flag_cells(&symbols[across], across, across * rows, &flags[across]);
}

}  // namespace gridwit::maze::fast
