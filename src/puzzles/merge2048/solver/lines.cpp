#include "puzzles/merge2048/solver/lines.hpp"

namespace gridwit::merge2048::solver {

Lines lines_of(const Board& board, bool turn, LineBuffer& out) {
  std::size_t size = 0;
  for (int line = 0; line < board.side(); ++line) {
    Level count = 0;
    for (int i = 0; i < board.side(); ++i) {
      const Level level = turn ? board.at(i, line) : board.at(line, i);
      if (level != 0) out[size + ++count] = level;
    }
    out[size] = count;
    if (count != 0) size += count + 1;
  }
  return {out.data(), size};
}

Lines turned(Lines lines, LineBuffer& out) {
  std::array<std::uint8_t, max_side + 1> lines_of_length{};
  int height = 0;
  for (std::size_t at = 0; at < lines.size(); at += lines[at] + 1, ++height)
    ++lines_of_length[lines[at]];

  std::array<Level*, max_side> cursor;
  Level* end = out.data();
  for (int position = 0; height > 0; height -= lines_of_length[++position]) {
    *end = static_cast<Level>(height);
    cursor[position] = end + 1;
    end += height + 1;
  }
  for (const Level* from = lines.data(); from != lines.data() + lines.size();) {
    const int count = *from++;
    for (int position = 0; position < count; ++position) *cursor[position]++ = *from++;
  }
  return {out.data(), end};
}

Lines slid(Lines lines, bool far, LineBuffer& out) {
  const std::ptrdiff_t step = far ? -1 : 1;
  Level* head = out.data();
  for (std::size_t at = 0; at < lines.size();) {
    const int count = lines[at];
    const Level* from = &lines[at + (far ? count : 1)];
    at += count + 1;
    Level* last = head;
    // Arithmetic in place of a branch, which would be mispredicted at every merge.
    for (int i = 0, open = 0; i < count; ++i, from += step) {
      const int level = *from;
      const int merges = level == open ? 1 : 0;
      last += 1 - merges;
      *last = static_cast<Level>(level + merges);
      open = level & (merges - 1);
    }
    *head = static_cast<Level>(last - head);
    head = last + 1;
  }
  return {out.data(), head};
}

}  // namespace gridwit::merge2048::solver
