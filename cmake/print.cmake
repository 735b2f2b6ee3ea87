# The print component, `hardplay_print`, which src/print/print.h describes. Its libraries are
# loaded when a picture first needs them, so nothing else depends on them.
pkg_check_modules(PANGO QUIET IMPORTED_TARGET pangocairo>=1.44 cairo-pdf cairo-png)
option(HP_PRINT "Write PNG and PDF, which needs Cairo and Pango" ${PANGO_FOUND})

if(NOT HP_PRINT)
  message(STATUS "HP_PRINT is off, so this build cannot write PNG or PDF.")
  return()
elseif(NOT PANGO_FOUND)
  message(FATAL_ERROR "HP_PRINT needs Cairo and Pango. Install them, or configure with -DHP_PRINT=OFF.")
endif()

# The module has its own copy of what it uses of the core, and hides that.
add_library(print_module MODULE ${HP_ROOT}/src/print/module.c ${HP_ROOT}/src/print/cairo_painter.c)
set_target_properties(print_module PROPERTIES OUTPUT_NAME hardplay-print PREFIX "")
target_link_libraries(print_module PRIVATE hardplay_core PkgConfig::PANGO)
target_link_options(print_module PRIVATE LINKER:--exclude-libs,ALL,--as-needed)

add_library(hardplay_print OBJECT ${HP_ROOT}/src/print/load.c)
target_compile_definitions(hardplay_print PRIVATE PRINT_MODULE_FILE="$<TARGET_FILE_NAME:print_module>")
target_link_libraries(hardplay_print PUBLIC hardplay_core ${CMAKE_DL_LIBS})
# Its object goes into each program that links it, even through another target. The linker then has
# print_find_writer already, and never takes left_out.c from the core.
target_sources(hardplay_print INTERFACE $<TARGET_OBJECTS:hardplay_print>)
# The run path is of the older kind, since a sanitizer's dlopen does not see the newer.
target_link_options(hardplay_print INTERFACE LINKER:--disable-new-dtags)
# The module lies beside the programs in the build folder, and in lib/hardplay once they are installed.
set(CMAKE_BUILD_WITH_INSTALL_RPATH ON)
set(CMAKE_INSTALL_RPATH $ORIGIN $ORIGIN/../lib/hardplay)
