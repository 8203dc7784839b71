# gridwit::gridwit: the readers, the rules and the solvers.

find_path(GRIDWIT_HIGHWAY_INCLUDE_DIR hwy/highway.h DOC "Highway's headers (Debian: libhwy-dev)" REQUIRED)
# Newer releases keep their version in base.h.
file(STRINGS ${GRIDWIT_HIGHWAY_INCLUDE_DIR}/hwy/highway.h highway_version REGEX "^#define HWY_(MAJOR|MINOR|PATCH) ")
if(highway_version)
  string(REGEX MATCHALL "[0-9]+" highway_version "${highway_version}")
  list(JOIN highway_version . highway_version)
  gridwit_require(Highway ${highway_version} 1.0.0)
endif()

gridwit_glob(library_sources src/*.cpp)
list(FILTER library_sources INCLUDE REGEX
  "/src/((base|parse|search)/|platform/linux/machine\\.cpp|puzzles/[^/]+/(api|format|rules|reference|solver))")
if(EMSCRIPTEN)
  list(FILTER library_sources EXCLUDE REGEX /platform/linux/)
endif()
set(all_library_sources ${library_sources})
set(kernel_sources ${library_sources})
list(FILTER kernel_sources INCLUDE REGEX "\\.simd\\.cpp$")
list(FILTER library_sources EXCLUDE REGEX "\\.simd\\.cpp$")

add_library(gridwit_library STATIC ${library_sources})
add_library(gridwit::gridwit ALIAS gridwit_library)
gridwit_configure(gridwit_library)
gridwit_unity(gridwit_library)
set_target_properties(gridwit_library PROPERTIES
  OUTPUT_NAME gridwit EXPORT_NAME gridwit POSITION_INDEPENDENT_CODE ON)
target_include_directories(gridwit_library INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(gridwit_library PUBLIC Threads::Threads)

# The solvers are optimised even in a project that fetches gridwit and sets no build type.
# Without the last option, position-independent code could not inline the library's own functions.
set(library_options $<$<CONFIG:>:-O3> $<$<NOT:$<PLATFORM_ID:Emscripten>>:-fno-semantic-interposition>)
target_compile_options(gridwit_library PRIVATE ${library_options})

if(GRIDWIT_FUZZ)
  # Coverage steers the fuzzer through the readers. In the solvers it would only slow the tests.
  set(reader_sources ${library_sources})
  list(FILTER reader_sources INCLUDE REGEX "/parse/|/(format|rules|unicode)\\.cpp$")
  set_source_files_properties(${reader_sources} PROPERTIES COMPILE_OPTIONS -fsanitize=fuzzer-no-link)
endif()

# Compiles the kernels for one tier; see src/search/simd.hpp.
function(gridwit_add_tier tier highway_target)
  if(NOT kernel_sources)
    return()
  endif()
  add_library(gridwit_${tier} OBJECT ${kernel_sources})
  gridwit_configure(gridwit_${tier})
  set_target_properties(gridwit_${tier} PROPERTIES UNITY_BUILD ON)
  set_target_properties(gridwit_${tier} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_include_directories(gridwit_${tier} SYSTEM PRIVATE ${GRIDWIT_HIGHWAY_INCLUDE_DIR})
  target_compile_options(gridwit_${tier} PRIVATE ${library_options})
  # Highway's debug checks would call into libhwy.
  target_compile_definitions(gridwit_${tier} PRIVATE HWY_IS_DEBUG_BUILD=0
    GRIDWIT_TIER=${tier} HWY_COMPILE_ONLY_STATIC HWY_BASELINE_TARGETS=${highway_target} ${ARGN})
  target_sources(gridwit_library PRIVATE $<TARGET_OBJECTS:gridwit_${tier}>)
endfunction()

# Highway distrusts its 128-bit emulation under g++ 12 and would fall back to one lane. The tests
# hold this tier against the references like any other.
gridwit_add_tier(portable HWY_EMU128 HWY_BROKEN_EMU128=0)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
  gridwit_add_tier(ssse3 HWY_SSSE3)
  gridwit_add_tier(avx2 HWY_AVX2)
  # A line of 2048 has more cells than AVX2 has registers, and this order of instructions spills fewer.
  target_compile_options(gridwit_avx2 PRIVATE "$<$<CXX_COMPILER_ID:GNU>:-fschedule-insns;-fsched-pressure>")
  gridwit_add_tier(avx512 HWY_AVX3_DL HWY_WANT_AVX3_DL)
endif()
