#pragma once

// For `*.simd.cpp` files, which the build compiles once per tier with GRIDWIT_TIER set to the
// tier's name. Only the code between the two Highway macros may use that tier's instructions, so
// include every ordinary header above them: shared inline functions then stay portable.
//
//     HWY_BEFORE_NAMESPACE();
//     namespace gridwit::castle::GRIDWIT_TIER {
//     int count_kills(const Board& board) { const hn::ScalableTag<std::uint8_t> bytes; ... }
//     }
//     HWY_AFTER_NAMESPACE();
//
// Declare the entry points with GRIDWIT_KERNEL (search/tier.hpp).

#include <hwy/highway.h>  // IWYU pragma: export

// Emulated or sanitized vectors do not stay in registers, and would take minutes to compile
// unrolled.
#if HWY_TARGET == HWY_EMU128 || HWY_IS_ASAN
#define GRIDWIT_UNROLL_LINE
#else
#define GRIDWIT_UNROLL_LINE _Pragma("GCC unroll 20")
#endif

namespace gridwit {
namespace hn = hwy::HWY_NAMESPACE;  // NOLINT(misc-unused-alias-decls)
}  // namespace gridwit
