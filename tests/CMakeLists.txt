find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

# Tests spend their time in the layers, so their own code is built for a quick compile.
add_compile_options(-O0)
add_compile_definitions(SOURCE_DIR="${PROJECT_SOURCE_DIR}" PROGRAM="${PROJECT_BINARY_DIR}/stormfall")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

precompile(headers_tests USES Qt6::Gui Qt6::Test HEADERS ${gui_headers} QTest)
layer(tests/support tests USES editor_tools game_sound Qt6::Test rapidcheck)

# Each *_test.cpp in the folders is one program and one CTest test, such as game/story/story_test.
function(tests_in support headers)
  list(TRANSFORM ARGN APPEND "/*_test.cpp")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${ARGN})
  foreach(file ${files})
    get_filename_component(target ${file} NAME_WE)
    string(REPLACE ".cpp" "" name ${file})
    add_executable(${target} ${file})
    target_link_libraries(${target} PRIVATE ${support})
    target_precompile_headers(${target} REUSE_FROM headers_${headers})
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    add_test(NAME ${name} COMMAND ${target})
    set_tests_properties(${name} PROPERTIES TIMEOUT 300 LABELS ${support})
  endforeach()
endfunction()

tests_in(tests_support tests game data project app/cli)
