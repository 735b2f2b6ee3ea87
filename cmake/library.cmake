# The library with all its symbols, `hardplay_core`, for any target. It needs only xxHash's header.
set(HP_ROOT ${CMAKE_CURRENT_LIST_DIR}/..)
option(HP_STRICT "Treat warnings as errors" OFF)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

# Fused multiply-adds round differently, and would make answers depend on the machine.
add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Wvla -ffp-contract=off)
add_compile_definitions(_GNU_SOURCE)
if(HP_STRICT)
  add_compile_options(-Werror)
endif()

# The header is copied, so that a cross build sees none of the host's other headers.
find_file(XXHASH_HEADER xxhash.h PATHS /usr/include /usr/local/include REQUIRED)
configure_file(${XXHASH_HEADER} ${CMAKE_BINARY_DIR}/outside/xxhash.h COPYONLY)
include_directories(SYSTEM ${CMAKE_BINARY_DIR}/outside)

include(${CMAKE_CURRENT_LIST_DIR}/kernels.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/embed.cmake)

get_filename_component(HP_ROOT ${HP_ROOT} ABSOLUTE)
file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS ${HP_ROOT}/src/*.c)
list(FILTER library_sources EXCLUDE REGEX "/src/(cli|print)/|/template/|/kernel[.]c$")
# Of the print component, the core holds only the file that says it was left out. See print.cmake.
list(APPEND library_sources ${HP_ROOT}/src/print/left_out.c)
add_library(hardplay_core STATIC ${library_sources})
target_include_directories(hardplay_core PUBLIC ${HP_ROOT}/include ${HP_ROOT}/src)
set(games ${HP_ROOT}/src/games)
hp_add_kernels(hardplay_core samegame_kernel ${games}/samegame/bitboard/kernel.c 16)
hp_add_kernels(hardplay_core samegame_kernel ${games}/samegame/bitboard/kernel.c 32)
hp_add_kernels(hardplay_core match3_kernel ${games}/match3/bitboard/kernel.c 16)
hp_add_kernels(hardplay_core dots_kernel ${games}/dots/chance/kernel.c 8)
foreach(purpose few_colours many_colours clearing)
  hp_embed(hardplay_core samegame_${purpose}_weights ${games}/samegame/net/${purpose}.bin)
endforeach()
hp_embed(hardplay_core replay_style ${HP_ROOT}/src/render/html/replay.css)
hp_embed(hardplay_core replay_script ${HP_ROOT}/src/render/html/replay.js)
hp_embed(hardplay_core solution_page_script ${HP_ROOT}/src/render/solutions/solution_page.js)
