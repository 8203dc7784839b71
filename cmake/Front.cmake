# All that lies between the library and a main function. The tests link it too.

include(cmake/TreeSitter.cmake)

gridwit_glob(front_sources src/*.cpp)
list(REMOVE_ITEM front_sources ${all_library_sources})
if(EMSCRIPTEN)
  list(FILTER front_sources EXCLUDE REGEX "/src/(cli|web|platform/linux)/")
else()
  list(FILTER front_sources EXCLUDE REGEX "/src/(cli/main\\.cpp$|web/|platform/wasm/)")
endif()

add_library(gridwit_front STATIC ${front_sources})
gridwit_configure(gridwit_front)
gridwit_unity(gridwit_front)
set(GRIDWIT_FRONT_OPTIMISATION -O1 CACHE STRING "For all but the library, where more buys little")
target_compile_options(gridwit_front PRIVATE ${GRIDWIT_FRONT_OPTIMISATION})
target_compile_definitions(gridwit_front PUBLIC GRIDWIT_VERSION="${PROJECT_VERSION}")
target_link_libraries(gridwit_front PUBLIC gridwit::gridwit PRIVATE tree_sitter)

# Each file of the page becomes a string literal: src/replay/page/x.js is "embedded/page/x.js.inc".
# The modules are joined into one, in which their imports are not needed.
gridwit_glob(page_files src/replay/page/*.html src/replay/page/*.css src/replay/page/*.js)
foreach(page_file IN LISTS page_files)
  cmake_path(GET page_file FILENAME name)
  file(READ ${page_file} contents)
  string(REGEX REPLACE "\nimport [^\n]*" "" contents "${contents}")
  file(CONFIGURE OUTPUT embedded/page/${name}.inc CONTENT "R\"embedded(@contents@)embedded\"\n" @ONLY)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page_file})
endforeach()
target_include_directories(gridwit_front PRIVATE ${PROJECT_BINARY_DIR})

# The programs that the judge runs beside a student's become one list of {name, text}.
gridwit_glob(script_files src/judge/scripts/*.py src/judge/scripts/*.java src/judge/scripts/*.js
  src/debug/scripts/*.py src/debug/scripts/*.java src/debug/scripts/*.js src/debug/scripts/*.[ch])
foreach(script_file IN LISTS script_files)
  cmake_path(GET script_file FILENAME name)
  file(READ ${script_file} contents)
  string(APPEND runner_scripts "{\"${name}\", R\"embedded(${contents})embedded\"},\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${script_file})
endforeach()
file(CONFIGURE OUTPUT embedded/runner_scripts.inc CONTENT "@runner_scripts@" @ONLY)
