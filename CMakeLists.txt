cmake_minimum_required(VERSION 3.22)
project(gridwit
  VERSION 1.0.0
  DESCRIPTION "Exact solver, judge and replays for three grid puzzles"
  LANGUAGES CXX)

option(GRIDWIT_STATIC "Link the command statically where possible: it starts in half the time" ON)
option(GRIDWIT_FUZZ "Build the libFuzzer targets (clang only)" OFF)
option(GRIDWIT_WERROR "Treat compiler warnings as errors" OFF)
if(PROJECT_IS_TOP_LEVEL)
  option(BUILD_TESTING "Build the tests and the benchmark" ON)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
endif()

include(GNUInstallDirs)
include(cmake/Compile.cmake)
include(cmake/Library.cmake)
# A project that fetches gridwit wants the library alone.
if(EMSCRIPTEN)
  include(cmake/Front.cmake)
  include(cmake/Web.cmake)
elseif(PROJECT_IS_TOP_LEVEL)
  include(cmake/Front.cmake)
  include(cmake/Command.cmake)
  include(cmake/Install.cmake)
  if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(bench)
  endif()
endif()
