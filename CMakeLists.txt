cmake_minimum_required(VERSION 3.22)
project(gridwright VERSION 1.0.0 DESCRIPTION "Draw, solve and play Jump and Battleships puzzles" LANGUAGES C CXX)

include(GNUInstallDirs)

# A project that takes Gridwright in with FetchContent gets the solver library alone, and needs no Qt.
option(GRIDWRIGHT_APP "Build the gridwright program, which needs Qt 6" ${PROJECT_IS_TOP_LEVEL})
option(GRIDWRIGHT_TESTS "Build the tests and the benchmark" OFF)
option(GRIDWRIGHT_WERROR "Treat warnings as errors" OFF)
set(GRIDWRIGHT_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
  endif()
  set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
endif()

# A switch that misses a value of its enum is an error in every build: that is how a forgotten record is found.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Werror=switch $<$<BOOL:${GRIDWRIGHT_WERROR}>:-Werror>)
# GCC 12 reports overlaps and overruns that cannot happen inside its own std::string and std::vector.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict -Wno-array-bounds -Wno-stringop-overflow -Wno-maybe-uninitialized)
endif()
# Clang reports libstdc++ 12's own use of a deprecated function in std::stable_sort. GCC still checks ours.
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  add_compile_options(-Wno-deprecated-declarations)
endif()
if(GRIDWRIGHT_SANITIZE)
  add_compile_options(-fsanitize=${GRIDWRIGHT_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${GRIDWRIGHT_SANITIZE})
endif()

add_subdirectory(solver)
if(GRIDWRIGHT_APP)
  add_subdirectory(app)
  add_subdirectory(resources/desktop)
endif()
if(GRIDWRIGHT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
