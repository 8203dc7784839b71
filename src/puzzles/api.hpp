#pragma once

#include "search/context.hpp"

namespace gridwit {

/// The library's solve(). A caller's instance has been through no reader, so it is checked here.
auto validate_and_solve(const auto& instance, const Budget& budget) {
  validate(instance);
  SearchContext context(budget);
  return solve_fast(instance, context);
}

}  // namespace gridwit
