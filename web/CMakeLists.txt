# Builds the static page into the folder site/ of the build folder. That needs clang, lld, wasi-libc and binaryen.
cmake_minimum_required(VERSION 3.18)

set(WASI_SYSROOT /usr CACHE PATH "Holds include/wasm32-wasi and lib/wasm32-wasi")
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_C_COMPILER clang CACHE STRING "")
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG" CACHE STRING "")
project(hardplay_web C)

add_compile_options(-msimd128 -mbulk-memory -nostdlibinc -isystem${WASI_SYSROOT}/include/wasm32-wasi)
add_compile_definitions(HP_WITHOUT_EXPERIMENTS)
include(../cmake/library.cmake)

# The searches are built for speed, the solvers for both speed and size, and the rest for size alone. The
# kernels are targets of their own, and so are built for speed too.
file(GLOB_RECURSE searches ${HP_ROOT}/src/search/*.c ${HP_ROOT}/src/games/samegame/population/*.c
     ${HP_ROOT}/src/games/samegame/sweep/*.c
     ${HP_ROOT}/src/games/samegame/net/forecast_cache.c)
list(REMOVE_ITEM library_sources ${searches})
set_source_files_properties(${library_sources} PROPERTIES COMPILE_OPTIONS "-Oz;-flto")
list(FILTER library_sources INCLUDE REGEX "/src/(base|sat)/|/(solver|blocks|sparse)/|/engine[.]c$")
set_source_files_properties(${library_sources} PROPERTIES COMPILE_OPTIONS "-Os;-flto")

# SameGame's weights would be over half of the module, so it holds them packed. The linker takes these
# definitions of them, and so leaves out the library's.
find_program(PYTHON python3 REQUIRED)
set(packer ${CMAKE_CURRENT_SOURCE_DIR}/pack_numbers.py)
foreach(purpose few_colours many_colours clearing)
  set(weights ${games}/samegame/net/${purpose}.bin)
  add_custom_command(OUTPUT packed_${purpose}.c DEPENDS ${packer} ${weights}
                     COMMAND ${PYTHON} ${packer} samegame_${purpose}_weights ${weights} packed_${purpose}.c)
endforeach()

file(GLOB bridge_sources CONFIGURE_DEPENDS bridge/*.c)
add_executable(hardplay ${bridge_sources} packed_few_colours.c packed_many_colours.c packed_clearing.c)
target_include_directories(hardplay PRIVATE bridge)
target_compile_options(hardplay PRIVATE -Oz -flto)
target_link_libraries(hardplay PRIVATE hardplay_core)
set_target_properties(hardplay PROPERTIES SUFFIX .wasm)
# The stack comes first in memory, so that an overflow traps. Without -O0, clang would run wasm-opt itself, and
# not tell it of SIMD.
target_link_options(hardplay PRIVATE --sysroot=${WASI_SYSROOT} -mexec-model=reactor -O0 LINKER:--lto-O2
                    LINKER:--strip-all,--compress-relocations
                    LINKER:--stack-first,-z,stack-size=1048576,--max-memory=2147483648)
find_program(WASM_OPT wasm-opt REQUIRED)
add_custom_command(TARGET hardplay POST_BUILD COMMAND ${WASM_OPT} -Os --enable-simd --enable-bulk-memory
                   $<TARGET_FILE:hardplay> -o $<TARGET_FILE:hardplay>)

add_custom_target(site ALL COMMAND ${PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/build_site.py ${CMAKE_CURRENT_SOURCE_DIR}
                  $<TARGET_FILE:hardplay> ${CMAKE_BINARY_DIR}/site)
