# Compiles a file into a library, as `const unsigned char *const <name>`. The bytes are aligned for
# any vector, and are followed by a zero byte.
function(hp_embed library name file)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(READ ${file} hex HEX)
  string(REGEX REPLACE "(................................)" "\\1\n" hex "${hex}")
  string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${hex}")
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${name}.c)
  file(WRITE ${source}.new "static _Alignas(64) const unsigned char BYTES[] = {\n${bytes}0};\n"
                           "const unsigned char *const ${name} = BYTES;\n")
  configure_file(${source}.new ${source} COPYONLY)
  target_sources(${library} PRIVATE ${source})
endfunction()
