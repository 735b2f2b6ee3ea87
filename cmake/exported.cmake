# The libraries that others link: the core, with every symbol hidden that does not start with hp_.
# They are one object, since a static library can hide only what no other member needs. Its
# section groups are dissolved, or a linker could drop one to which a hidden symbol still points.
# Only the shared library can load the print component.
if(HP_PRINT)
  set(objects_of_shared $<TARGET_OBJECTS:hardplay_print>)
endif()

foreach(kind shared static)
  set(exported_${kind} ${CMAKE_CURRENT_BINARY_DIR}/hardplay_${kind}.o)
  add_custom_command(
    OUTPUT ${exported_${kind}}
    COMMAND ${CMAKE_LINKER} -r --force-group-allocation ${objects_of_${kind}}
            --whole-archive $<TARGET_FILE:hardplay_core> -o ${exported_${kind}}
    COMMAND ${CMAKE_OBJCOPY} --wildcard --keep-global-symbol=hp_* ${exported_${kind}}
    DEPENDS hardplay_core ${objects_of_${kind}}
    VERBATIM)
  add_custom_target(exported_${kind}_object DEPENDS ${exported_${kind}})
  string(TOUPPER ${kind} type)
  add_library(hardplay_${kind} ${type} EXCLUDE_FROM_ALL ${exported_${kind}})
  add_dependencies(hardplay_${kind} exported_${kind}_object)
  set_target_properties(hardplay_${kind} PROPERTIES OUTPUT_NAME hardplay LINKER_LANGUAGE C)
  target_include_directories(hardplay_${kind} INTERFACE $<INSTALL_INTERFACE:include>)
endforeach()

set_target_properties(hardplay_shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0
                                                 EXPORT_NAME hardplay)
if(HP_PRINT)
  add_dependencies(exported_shared_object hardplay_print print_module)
endif()
target_link_libraries(hardplay_shared PRIVATE ${system_libraries} ${CMAKE_DL_LIBS})
target_link_options(hardplay_shared PRIVATE LINKER:--exclude-libs,ALL)

# The static library lists CaDiCaL by name, because its path holds only where it was built.
list(TRANSFORM system_libraries REPLACE ".*cadical.*" cadical OUTPUT_VARIABLE library_names)
set_target_properties(hardplay_static PROPERTIES EXPORT_NAME static)
target_link_libraries(hardplay_static INTERFACE ${library_names})
