pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_link_libraries(test_support PUBLIC hardplay_core PkgConfig::CMOCKA)
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                               BUILD_DIR="${PROJECT_BINARY_DIR}")

# A test is named after its file, so no two folders may hold tests of the same name.
# Those that read ../shared exit with 77 without it.

# Each *_test.c is a program.
file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *_test.c)
foreach(source IN LISTS test_sources)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE test_support)
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 400)
endforeach()

target_sources(flag_names_test PRIVATE ../src/cli/flag_names.c)
# A registry that also has the template game. An object takes the place of the library's member.
add_library(template_registry OBJECT ../src/games/registry.c ../src/games/template/game.c)
target_compile_definitions(template_registry PRIVATE HP_TEMPLATE_GAME)
target_link_libraries(template_registry PUBLIC hardplay_core)
target_link_libraries(every_game_test PRIVATE template_registry)
target_link_libraries(search_test PRIVATE template_registry)
target_link_libraries(threads_test PRIVATE template_registry)
add_executable(hardplay-template ../src/cli/mpi/single.c)
target_link_libraries(hardplay-template PRIVATE command template_registry)
set_target_properties(hardplay-template PROPERTIES INSTALL_RPATH $ORIGIN/..)

target_link_options(allocation_test PRIVATE -Wl,--wrap=calloc)
add_custom_target(for_train_test ALL)
add_dependencies(for_train_test train)
if(NOT HP_SANITIZE)
  add_custom_target(for_install_test ALL)
  add_dependencies(for_install_test installables)
endif()

# Each *_test.py drives the command. The Python package and the web page have their own runners.
find_program(PYTHON python3 REQUIRED)
file(GLOB_RECURSE scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.py)
list(FILTER scripts EXCLUDE REGEX "^(python|web)/")
set(environment HARDPLAY=$<TARGET_FILE:hardplay> SANITIZED=${HP_SANITIZE} SRC=${PROJECT_SOURCE_DIR}
                PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR} HAS_PRINT=$<BOOL:${HP_PRINT}>)
foreach(script IN LISTS scripts)
  get_filename_component(name ${script} NAME_WE)
  add_test(NAME ${name} COMMAND ${PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/${script})
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 400
                                          ENVIRONMENT "${environment}")
endforeach()

# The template stands for a game that no test knows by name.
add_test(NAME every_command_template_test
         COMMAND ${PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/cli/every_command_test.py)
set_tests_properties(every_command_template_test PROPERTIES TIMEOUT 400 ENVIRONMENT
                     "HARDPLAY=$<TARGET_FILE:hardplay-template>;PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}")

# For `make fuzz`, which builds with clang.
foreach(reader puzzles moves problems witnesses fumen patterns)
  add_executable(fuzz_${reader} EXCLUDE_FROM_ALL fuzz/main.c)
  target_compile_definitions(fuzz_${reader} PRIVATE READER="${reader}")
  target_link_libraries(fuzz_${reader} PRIVATE test_support)
  target_link_options(fuzz_${reader} PRIVATE -fsanitize=fuzzer)
endforeach()
