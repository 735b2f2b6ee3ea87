cmake_minimum_required(VERSION 3.18)
file(STRINGS include/hardplay.h version REGEX "define HP_VERSION")
string(REGEX MATCH "[0-9.]+" version "${version}")
set(CMAKE_C_FLAGS_CHECKED "-O1 -g1" CACHE STRING "For sanitizers: quick to build, with asserts")
project(hardplay VERSION ${version} LANGUAGES C
        DESCRIPTION "Solve NP-hard puzzle games, and run the proofs that they are hard")

option(HP_MPI "Also build hardplay-mpi, if MPICH is there" ON)
option(HP_TESTS "Build the tests, which need cmocka" OFF)
set(HP_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(HP_SANITIZE)
  set(sanitizing -fsanitize=${HP_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_options("$<$<COMPILE_LANGUAGE:C>:${sanitizing}>")
  add_link_options(-fsanitize=${HP_SANITIZE})
endif()

# ---- The library
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
add_compile_options(-fno-semantic-interposition)
include(cmake/library.cmake)

find_library(CADICAL cadical)
set(system_libraries m pthread)
if(CADICAL)
  target_compile_definitions(hardplay_core PRIVATE HP_CADICAL)
  # C++ is needed to catch CaDiCaL's exceptions, and to get its proofs. The programs are still linked as C.
  enable_language(CXX)
  set(CMAKE_CXX_LINKER_PREFERENCE_PROPAGATES OFF)
  target_sources(hardplay_core PRIVATE src/sat/bad_alloc.cpp src/sat/cadical_proof.cpp)
  set_source_files_properties(src/sat/sat.c PROPERTIES COMPILE_OPTIONS -fexceptions)
  list(PREPEND system_libraries ${CADICAL} stdc++)
else()
  message(WARNING "CaDiCaL was not found, so a much slower SAT solver takes its place.")
endif()
target_link_libraries(hardplay_core PUBLIC ${system_libraries})
find_package(PkgConfig REQUIRED)
include(cmake/print.cmake)
include(cmake/exported.cmake)

# ---- The command
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
file(GLOB_RECURSE command_sources CONFIGURE_DEPENDS src/cli/*.c)
list(FILTER command_sources EXCLUDE REGEX "/mpi/(single|mpich)[.]c$")
add_library(command OBJECT ${command_sources})
target_link_libraries(command PUBLIC hardplay_core PkgConfig::JANSSON)
if(HP_PRINT)
  target_link_libraries(command PUBLIC hardplay_print)
endif()
add_executable(hardplay src/cli/mpi/single.c)
target_link_libraries(hardplay PRIVATE command)
if(HP_PRINT)
  add_dependencies(hardplay print_module)
endif()

# The source archive of the Python package has only what is needed up to here.
if(HP_PYTHON_SOURCE)
  include(cmake/python.cmake)
  return()
endif()

if(HP_MPI)
  pkg_check_modules(MPICH QUIET IMPORTED_TARGET mpich)
endif()
if(HP_MPI AND MPICH_FOUND)
  add_executable(hardplay-mpi src/cli/mpi/mpich.c)
  target_include_directories(hardplay-mpi SYSTEM PRIVATE ${MPICH_INCLUDE_DIRS})
  target_link_directories(hardplay-mpi PRIVATE ${MPICH_LIBRARY_DIRS})
  target_link_libraries(hardplay-mpi PRIVATE command mpich)
endif()
add_custom_target(programs)
add_dependencies(programs hardplay)
if(TARGET hardplay-mpi)
  add_dependencies(programs hardplay-mpi)
endif()
include(cmake/install.cmake)

# ---- The trainer, which gives the same weights whatever vectors it is compiled for
file(GLOB trainer_sources CONFIGURE_DEPENDS tools/train/*.c)
add_executable(train EXCLUDE_FROM_ALL ${trainer_sources})
target_compile_options(train PRIVATE -fno-math-errno -fno-trapping-math -Wno-psabi)
if("avx2" IN_LIST HP_ISAS)
  target_compile_options(train PRIVATE -march=native -mprefer-vector-width=512)
endif()
target_link_libraries(train PRIVATE hardplay_core)

# ---- A peer for the benchmarks
add_executable(hidato_peer EXCLUDE_FROM_ALL bench/hidato_peer.c)
target_link_libraries(hidato_peer PRIVATE hardplay_core)

foreach(example tour analysis)
  add_executable(${example} EXCLUDE_FROM_ALL examples/${example}.c)
  target_link_libraries(${example} PRIVATE hardplay_core)
endforeach()

# This target exists only so that the linter knows how to read the page's C.
file(GLOB bridge_sources CONFIGURE_DEPENDS web/bridge/*.c)
add_library(bridge OBJECT EXCLUDE_FROM_ALL ${bridge_sources})
target_link_libraries(bridge PRIVATE hardplay_core)

if(HP_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
