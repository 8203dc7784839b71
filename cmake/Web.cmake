# The core of the page, in WebAssembly. web/build/core.js configures this build.

target_include_directories(gridwit_front SYSTEM PUBLIC ${GRIDWIT_HIGHWAY_INCLUDE_DIR})
target_compile_definitions(gridwit_front PUBLIC FMT_HEADER_ONLY)

gridwit_glob(web_sources src/web/*.cpp)
add_library(gridwit_web OBJECT ${web_sources})
gridwit_configure(gridwit_web)
gridwit_unity(gridwit_web)
target_compile_options(gridwit_web PRIVATE ${GRIDWIT_FRONT_OPTIMISATION})
target_link_libraries(gridwit_web PUBLIC gridwit_front)

# It is linked twice, so that a puzzle is solved without loading the judge and the debugger.
foreach(jobs puzzles programs)
  add_executable(core-${jobs})
  set_target_properties(core-${jobs} PROPERTIES SUFFIX .cjs)
  target_link_libraries(core-${jobs} PRIVATE gridwit_web)
  # Binaryen, which runs from -O2 on, takes minutes and saves little.
  target_link_options(core-${jobs} PRIVATE -O1 --no-entry -sMODULARIZE -sENVIRONMENT=worker -sFILESYSTEM=0
    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB -sASSERTIONS=0 -sINCOMING_MODULE_JS_API=wasmBinary
    -sEXPORTED_FUNCTIONS=_serve_${jobs},_malloc)
endforeach()
