# The libraries that others link: the core, with every symbol hidden that does not start with hp_.
# They are one object, since a static library can hide only what no other member needs. Its
# section groups are dissolved, or a linker could drop one to which a hidden symbol still points.
set(exported ${CMAKE_CURRENT_BINARY_DIR}/hardplay.o)
add_custom_command(
  OUTPUT ${exported}
  COMMAND ${CMAKE_LINKER} -r --force-group-allocation --whole-archive $<TARGET_FILE:hardplay_core>
          -o ${exported}
  COMMAND ${CMAKE_OBJCOPY} --wildcard --keep-global-symbol=hp_* ${exported}
  DEPENDS hardplay_core
  VERBATIM)
add_custom_target(exported_object DEPENDS ${exported})

foreach(kind shared static)
  string(TOUPPER ${kind} type)
  add_library(hardplay_${kind} ${type} EXCLUDE_FROM_ALL ${exported})
  add_dependencies(hardplay_${kind} exported_object)
  set_target_properties(hardplay_${kind} PROPERTIES OUTPUT_NAME hardplay LINKER_LANGUAGE C)
  target_include_directories(hardplay_${kind} INTERFACE $<INSTALL_INTERFACE:include>)
endforeach()

set_target_properties(hardplay_shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0
                                                 EXPORT_NAME hardplay)
target_link_libraries(hardplay_shared PRIVATE ${system_libraries})
target_link_options(hardplay_shared PRIVATE LINKER:--exclude-libs,ALL)

# The static library lists CaDiCaL by name, because its path holds only where it was built.
list(TRANSFORM system_libraries REPLACE ".*cadical.*" cadical OUTPUT_VARIABLE library_names)
set_target_properties(hardplay_static PROPERTIES EXPORT_NAME static)
target_link_libraries(hardplay_static INTERFACE ${library_names})
