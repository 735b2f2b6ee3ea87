# The compiled parts of the Python package. setup.py gives the C file that cffi has written, and the
# folder of Python's headers. The library is linked into the module, so that no other copy of it on
# the system can take its place.
add_library(python_module MODULE ${HP_PYTHON_SOURCE} ${exported_shared})
add_dependencies(python_module exported_shared_object)
set_target_properties(python_module PROPERTIES OUTPUT_NAME _native.abi3 PREFIX "" C_EXTENSIONS ON)
target_include_directories(python_module SYSTEM PRIVATE ${HP_PYTHON_HEADERS} include)
target_compile_options(python_module PRIVATE -w)
target_link_libraries(python_module PRIVATE ${system_libraries} ${CMAKE_DL_LIBS})
target_link_options(python_module PRIVATE LINKER:--exclude-libs,ALL,-Bsymbolic)

install(TARGETS python_module hardplay DESTINATION .)
install(FILES tools/check_certificate.py DESTINATION .)
if(HP_PRINT)
  install(TARGETS print_module DESTINATION .)
endif()
