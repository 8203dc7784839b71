#pragma once

// Where a program adds to a queue, a stack or a list, and where it takes from one.

#include "debug/syntax/variables.hpp"

namespace gridwit::debug {

/// The container to which a call such as `q.push(x)` or `heappush(q, x)` adds, or null.
const Node* added_to(const Node& call);

/// The container from whose end a call such as `q.front()` or `heappop(q)` reads, or null.
const Node* taken_from(const Node& call);

/// The statements of a loop that take an item and unpack it.
struct Dequeue {
  const Variable* queue = nullptr;
  const Node* last = nullptr;        ///< of those statements; null if no part has a name
  std::vector<std::string> parts{};  ///< of the item, such as `x`, `now.x` or `now[0]`
};
Dequeue dequeue_of(const Variables& variables, const Node& loop);

}  // namespace gridwit::debug
