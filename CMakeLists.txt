cmake_minimum_required(VERSION 3.18)
set(CMAKE_C_FLAGS_CHECKED "-O1 -g1" CACHE STRING "For sanitizers: quick to build, with asserts")
project(hardplay C)

option(HP_TESTS "Build the tests, which need cmocka" OFF)
set(HP_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(HP_SANITIZE)
  add_compile_options(-fsanitize=${HP_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${HP_SANITIZE})
endif()

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
pkg_check_modules(PNG REQUIRED IMPORTED_TARGET libpng)
find_library(CADICAL cadical)

# ---- The library
include(cmake/library.cmake)
target_link_libraries(hardplay_core PUBLIC Threads::Threads m)
if(CADICAL)
  target_compile_definitions(hardplay_core PRIVATE HP_CADICAL)
  target_link_libraries(hardplay_core PUBLIC ${CADICAL} stdc++ m)
else()
  message(WARNING "CaDiCaL was not found, so a much slower SAT solver takes its place.")
endif()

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
