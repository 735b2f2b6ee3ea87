# The print component, `hardplay_print`, which src/print/print.h describes. Only the command links
# it, so the installed libraries, the Python package and the page need none of its libraries.
pkg_check_modules(PNG QUIET IMPORTED_TARGET libpng)
option(HP_PRINT "Let the command write PNG, which needs libpng" ${PNG_FOUND})

if(NOT HP_PRINT)
  message(STATUS "HP_PRINT is off, so the command cannot write PNG.")
  return()
elseif(NOT PNG_FOUND)
  message(FATAL_ERROR "HP_PRINT needs libpng. Install it, or configure with -DHP_PRINT=OFF.")
endif()

file(GLOB print_sources CONFIGURE_DEPENDS ${HP_ROOT}/src/print/*.c)
list(REMOVE_ITEM print_sources ${HP_ROOT}/src/print/left_out.c)
add_library(hardplay_print OBJECT ${print_sources})
target_link_libraries(hardplay_print PUBLIC hardplay_core PkgConfig::PNG)
# Its objects go into each program that links it, even through another target. The linker then has
# print_find_writer already, and never takes left_out.c from the core.
target_sources(hardplay_print INTERFACE $<TARGET_OBJECTS:hardplay_print>)
