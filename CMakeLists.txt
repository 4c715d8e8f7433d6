cmake_minimum_required(VERSION 3.21)
project(Stormfall VERSION 0.1.0 LANGUAGES CXX)

option(STORMFALL_WERROR "Treat warnings as errors" OFF)
option(BUILD_TESTING "Build the tests" ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # Without these two allowances ccache passes over every file that uses a precompiled header.
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets OpenGL OpenGLWidgets Multimedia)
find_package(glm REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(tl-expected REQUIRED)

# Fused multiply-add would make the simulation's checksums differ between processors.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -ffp-contract=off)
if(STORMFALL_WERROR)
  add_compile_options(-Werror)
endif()

# Makes one library of one folder: game/core becomes game_core.
function(layer folder)
  cmake_parse_arguments(ARG "MOC" "" "USES;PRIVATE;PRECOMPILE" ${ARGN})
  string(REPLACE "/" "_" name ${folder})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp ${PROJECT_SOURCE_DIR}/${folder}/*.h)
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(${name} PUBLIC ${ARG_USES} PRIVATE ${ARG_PRIVATE})
  set_target_properties(${name} PROPERTIES AUTOMOC ${ARG_MOC})
  if(ARG_PRECOMPILE)
    target_precompile_headers(${name} PRIVATE ${ARG_PRECOMPILE})
  endif()
endfunction()

# Each layer uses only those above it.
layer(game/core USES glm::glm tl::expected)
layer(game/content USES game_core)
layer(game/art USES game_core)
layer(game/story USES game_content)
layer(game/action USES game_story)
layer(game/scene USES game_action game_art)
layer(game/sound USES game_action)
layer(game/files USES game_content game_art Qt6::Gui PRIVATE nlohmann_json::nlohmann_json)
file(GLOB cli_sources CONFIGURE_DEPENDS app/cli/*.cpp)
add_executable(stormfall ${cli_sources})
target_link_libraries(stormfall PRIVATE game_files game_scene)
target_compile_definitions(stormfall PRIVATE STORMFALL_VERSION="${PROJECT_VERSION}")

# Embeds resources/FOLDER in a layer, as :/FOLDER.
function(embed target folder)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/${folder}/*)
  qt_add_resources(${target} ${folder} PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${files})
endfunction()
embed(game_files starter)

# The program looks for its campaigns beside itself.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/data ${PROJECT_BINARY_DIR}/data SYMBOLIC)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
