#pragma once

#include "gridwit/maze.hpp"
#include "search/context.hpp"

namespace gridwit::maze {

/// Precondition: `instance` is valid.
Solution solve_fast(const Instance& instance, SearchContext& context);

namespace robots {
Solution solve_fast(const Instance& instance, SearchContext& context);
}

}  // namespace gridwit::maze
