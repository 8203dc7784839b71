// Where the cell search keeps its states.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <forward_list>
#include <new>
#include <utility>
#include <vector>

#include "puzzles/maze/solver/search.hpp"
#include "search/memory.hpp"

namespace gridwit::maze::fast {

/// Grows by blocks, so that it never stalls to copy and is quick to give back.
template <class Item>
class ChunkedVector {
 public:
  explicit ChunkedVector(SearchContext& context) : context_(context) {}

  std::uint32_t add(const Item& item) {
    if (size_ == pages_.size() * page_items) grow();
    (*this)[size_] = item;
    return size_++;
  }

  Item& operator[](std::uint32_t index) { return pages_[index / page_items][index % page_items]; }
  [[nodiscard]] std::uint32_t size() const { return size_; }

 private:
  static constexpr std::size_t page_items = 2048;

  void grow() {
    if (size_ > std::uint32_t{1} << 29) throw std::bad_alloc();  // an index has 30 bits
    const std::size_t pages = std::clamp<std::size_t>(pages_.size() / 2, 1, 1024);
    ZeroedArray<Item>& block = blocks_.emplace_front(pages * page_items, context_);
    for (std::size_t page = 0; page < pages; ++page) pages_.push_back(&block[page * page_items]);
  }

  SearchContext& context_;
  std::forward_list<ZeroedArray<Item>> blocks_;
  std::vector<Item*> pages_;
  std::uint32_t size_ = 0;
};

/// A list that is filled without branches: make room, write past the end, and keep what is wanted.
template <class Item>
class AppendBuffer {
 public:
  explicit AppendBuffer(SearchContext& context) : context_(context), items_(context) {}

  /// Returns the end of the list, with room for `more` after it.
  Item* make_room(std::size_t more) {
    if (size_ + more > items_.size()) grow(2 * (size_ + more));
    return end();
  }

  void keep(std::ptrdiff_t written) { size_ += static_cast<std::size_t>(written); }

  void add(const Item& item) {
    *make_room(1) = item;
    ++size_;
  }

  void clear() { size_ = 0; }
  [[nodiscard]] std::size_t size() const { return size_; }
  Item* begin() { return items_.data(); }
  Item* end() { return items_.data() + size_; }

 private:
  void grow(std::size_t capacity) {
    ScratchArray<Item> larger(capacity, context_);
    std::copy(begin(), end(), larger.data());
    items_ = std::move(larger);
  }

  SearchContext& context_;
  ScratchArray<Item> items_;
  std::size_t size_ = 0;
};

// Three dominance tests. Each keeps one Slot per cell, which starts as zeros. add() records a key
// set and says whether it is worth expanding; is_dominated() is a quick test that may miss.
// work() is the time that the tests took beyond the usual, counted in states.

/// Up to six letters: a bit for each key set of which a superset has come.
class SubsetMasks {
 public:
  using Slot = std::uint64_t;
  static constexpr int most_letters = 6;
  static constexpr bool exact = true;
  static constexpr bool cheap = true;

  explicit SubsetMasks(SearchContext& /*context*/) {}

  static std::uint64_t work() { return 0; }
  static bool is_dominated(Slot slot, KeySet keys) { return ((slot >> keys) & 1) != 0; }

  static bool add(Slot& slot, KeySet keys) {
    const bool fresh = !is_dominated(slot, keys);
    slot |= subsets_of[keys];
    return fresh;
  }

 private:
  static constexpr std::array<Slot, 64> subsets_of = [] {
    std::array<Slot, 64> subsets{};
    for (KeySet keys = 0; keys < 64; ++keys) {
      for (KeySet part = 0; part < 64; ++part) {
        if ((part & ~keys) == 0) subsets[keys] |= Slot{1} << part;
      }
    }
    return subsets;
  }();
};

/// Any number of letters: the key sets of which no superset has come, in a list.
class MaximalSets {
 public:
  using Slot = KeySet*;
  static constexpr bool exact = true;
  static constexpr bool cheap = false;

  explicit MaximalSets(SearchContext& context)
      : context_(context), remove_dominated_(kernels_for(context).remove_dominated) {}

  [[nodiscard]] std::uint64_t work() const { return compared_ / 64; }
  static bool is_dominated(Slot /*slot*/, KeySet /*keys*/) { return false; }

  bool add(Slot& slot, KeySet keys) {
    if (slot == nullptr) slot = allocate(4);
    compared_ += slot[count_at];
    const std::ptrdiff_t count = remove_dominated_(slot, slot[count_at], keys);
    if (count < 0) return false;
    if (static_cast<KeySet>(count) == slot[capacity_at]) {
      KeySet* const larger = allocate(3 * count);
      std::copy_n(std::exchange(slot, larger), count, larger);
    }
    slot[count] = keys;
    slot[count_at] = static_cast<KeySet>(count + 1);
    return true;
  }

 private:
  // A list is preceded by its count and its capacity.
  static constexpr std::ptrdiff_t count_at = -1;
  static constexpr std::ptrdiff_t capacity_at = -2;
  static constexpr std::size_t header = 2;

  KeySet* allocate(std::size_t capacity) {
    const std::size_t size = header + capacity;
    if (used_ + size > block_size_) {
      block_size_ = std::max(size, std::clamp<std::size_t>(2 * block_size_, 1 << 10, 1 << 21));
      // The kernel reads past a list's end.
      blocks_.emplace_front(block_size_ + row_unit, context_);
      used_ = 0;
    }
    KeySet* const list = &blocks_.front()[used_ + header];
    used_ += size;
    list[capacity_at] = static_cast<KeySet>(capacity);
    return list;
  }

  SearchContext& context_;
  decltype(Kernels::remove_dominated) remove_dominated_;
  std::forward_list<ZeroedArray<KeySet>> blocks_;
  std::uint64_t compared_ = 0;
  std::size_t block_size_ = 0;
  std::size_t used_ = 0;  // of the newest block
};

/// Only the most keys that any visitor held. That loses walks, but finds a good one fast.
class KeyCounts {
 public:
  using Slot = std::uint8_t;
  static constexpr bool exact = false;
  static constexpr bool cheap = true;

  explicit KeyCounts(SearchContext& /*context*/) {}

  static std::uint64_t work() { return 0; }
  static bool is_dominated(Slot slot, KeySet keys) { return slot > std::popcount(keys); }

  static bool add(Slot& slot, KeySet keys) {
    if (is_dominated(slot, keys)) return false;
    slot = static_cast<Slot>(std::popcount(keys) + 1);
    return true;
  }
};

}  // namespace gridwit::maze::fast
