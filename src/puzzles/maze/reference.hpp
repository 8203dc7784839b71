#pragma once

#include "gridwit/maze.hpp"
#include "search/context.hpp"

namespace gridwit::maze {

/// The plain algorithm. It shares no code with the rules or the fast solver, and throws Error for
/// a size that it cannot hold. Precondition: `instance` is valid.
Solution solve_reference(const Instance& instance, SearchContext& context);

namespace robots {
Solution solve_reference(const Instance& instance, SearchContext& context);
}

}  // namespace gridwit::maze
