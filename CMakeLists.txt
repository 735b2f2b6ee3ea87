cmake_minimum_required(VERSION 3.18)
project(hardplay C)

option(HP_STRICT "Treat warnings as errors" OFF)
option(HP_TESTS "Build the tests, which need cmocka" OFF)
set(HP_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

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
if(HP_SANITIZE)
  add_compile_options(-fsanitize=${HP_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${HP_SANITIZE})
endif()

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
pkg_check_modules(PNG REQUIRED IMPORTED_TARGET libpng)
pkg_check_modules(XXHASH REQUIRED libxxhash)
find_library(CADICAL cadical)

include(cmake/kernels.cmake)
include(cmake/embed.cmake)

# ---- The library
file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.c)
list(FILTER library_sources EXCLUDE REGEX "/src/cli/[^/]*$|/kernel[.]c$")
add_library(hardplay_core STATIC ${library_sources})
target_include_directories(hardplay_core PUBLIC include src PRIVATE ${XXHASH_INCLUDE_DIRS})
target_link_libraries(hardplay_core PUBLIC Threads::Threads m)
if(CADICAL)
  target_compile_definitions(hardplay_core PRIVATE HP_CADICAL)
  target_link_libraries(hardplay_core PUBLIC ${CADICAL} stdc++ m)
else()
  message(WARNING "CaDiCaL was not found, so a much slower SAT solver takes its place.")
endif()
hp_add_kernels(hardplay_core samegame_kernel src/games/samegame/bits/kernel.c 16)
hp_add_kernels(hardplay_core samegame_kernel src/games/samegame/bits/kernel.c 32)
hp_add_kernels(hardplay_core match3_kernel src/games/match3/kernel.c 16)
hp_embed(hardplay_core samegame_weights src/games/samegame/bits/weights.bin)
hp_embed(hardplay_core replay_style src/render/replay.css)
hp_embed(hardplay_core replay_script src/render/replay.js)

# ---- The command
file(GLOB command_sources CONFIGURE_DEPENDS src/cli/*.c)
add_executable(hardplay ${command_sources})
target_link_libraries(hardplay PRIVATE hardplay_core PkgConfig::JANSSON PkgConfig::PNG)

# ---- The trainer, which gives the same weights whatever vectors it is compiled for
add_executable(train EXCLUDE_FROM_ALL tools/train/main.c tools/train/model.c
                                      tools/train/self_play.c)
target_compile_options(train PRIVATE -fno-math-errno -fno-trapping-math -Wno-psabi)
if("avx2" IN_LIST HP_ISAS)
  target_compile_options(train PRIVATE -march=native -mprefer-vector-width=512)
endif()
target_link_libraries(train PRIVATE hardplay_core)

# ---- A peer for the benchmarks
add_executable(hidato_peer EXCLUDE_FROM_ALL bench/hidato_peer.c)
target_link_libraries(hidato_peer PRIVATE hardplay_core)

if(HP_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
