#pragma once

// What the characters of a maze mean.

#include <cstddef>
#include <cstdint>

namespace gridwit::maze {

inline constexpr char floor_cell = '.';
inline constexpr char wall_cell = '#';
inline constexpr char start_cell = '0';
inline constexpr char exit_cell = '1';

inline constexpr std::size_t most_robots = 8;

/// Bit 0 is key a, bit 25 is key z.
using KeySet = std::uint32_t;

constexpr bool is_key(char cell) { return cell >= 'a' && cell <= 'z'; }
constexpr bool is_door(char cell) { return cell >= 'A' && cell <= 'Z'; }

/// From 0 to 25. Precondition: `cell` is a key or a door.
constexpr int letter_of(char cell) { return is_key(cell) ? cell - 'a' : cell - 'A'; }
constexpr KeySet bit_of(char cell) { return KeySet{1} << letter_of(cell); }

}  // namespace gridwit::maze
