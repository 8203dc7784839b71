# The command, and the system's libraries behind it.

find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_library(GRIDWIT_UTF8PROC NAMES libutf8proc.a utf8proc DOC "Debian: libutf8proc-dev" REQUIRED)
find_library(GRIDWIT_YAML NAMES libyaml.a yaml DOC "Debian: libyaml-dev" REQUIRED)
gridwit_require(fmt ${fmt_VERSION} 9)
gridwit_require(nlohmann-json ${nlohmann_json_VERSION} 3.11)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  gridwit_require(g++ ${CMAKE_CXX_COMPILER_VERSION} 12)
endif()

target_link_libraries(gridwit_front PUBLIC
  fmt::fmt-header-only nlohmann_json::nlohmann_json seccomp ${GRIDWIT_UTF8PROC} PRIVATE ${GRIDWIT_YAML})

add_executable(gridwit src/cli/main.cpp)
gridwit_configure(gridwit)
target_link_libraries(gridwit PRIVATE gridwit_front)
target_link_options(gridwit PRIVATE -Wl,--gc-sections)

# Fedora, for one, installs no static libraries.
if(GRIDWIT_STATIC)
  include(CheckLinkerFlag)
  check_linker_flag(CXX "-static;-lseccomp" GRIDWIT_CAN_LINK_STATICALLY)
  if(GRIDWIT_CAN_LINK_STATICALLY)
    target_link_options(gridwit PRIVATE -static)
  else()
    message(NOTICE "There are no static libraries here, so the command is linked dynamically.")
  endif()
endif()
