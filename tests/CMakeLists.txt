find_package(GTest REQUIRED)
find_package(fmt REQUIRED)
list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/solver/cmake)
find_package(CaDiCaL REQUIRED)
include(GoogleTest)

function(sources_in folder)
  file(GLOB found CONFIGURE_DEPENDS ${folder}/*.cpp)
  set(sources ${found} PARENT_SCOPE)
endfunction()

sources_in(support)
add_library(test_support STATIC ${sources})
target_link_libraries(test_support PUBLIC gridwright_internals PRIVATE CaDiCaL::CaDiCaL)
target_compile_definitions(test_support PUBLIC GRIDWRIGHT_SOURCE="${PROJECT_SOURCE_DIR}")

function(add_suite name)
  sources_in(${name})
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE test_support GTest::gmock ${ARGN})
  target_precompile_headers(${name}_tests PRIVATE <gmock/gmock.h> <gtest/gtest.h>)
  # Optimizing the tests' own code costs more time than it saves.
  target_compile_options(${name}_tests PRIVATE -O0)
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
    PROPERTIES LABELS ${name} TIMEOUT 1200)
endfunction()

function(add_script name)
  add_test(NAME System.${name} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/system/${name}.sh ${PROJECT_BINARY_DIR})
  set_tests_properties(System.${name} PROPERTIES LABELS system TIMEOUT 600)
endfunction()

add_suite(solver GTest::gtest_main)

add_library(fuzz_target OBJECT fuzz/readers.cpp)
target_link_libraries(fuzz_target PUBLIC gridwright_internals)
if(TARGET vision)
  add_library(fuzz_picture_target OBJECT fuzz/pictures.cpp)
  target_link_libraries(fuzz_picture_target PUBLIC gridwright_internals opencv)
endif()
if(GRIDWRIGHT_SANITIZE MATCHES fuzzer)
  add_executable(fuzz_readers)
  target_link_libraries(fuzz_readers PRIVATE fuzz_target -fsanitize=fuzzer)
  set(scan ../app/battleships/scan)
  add_executable(fuzz_pictures ${scan}/batches.cpp ${scan}/choice.cpp ${scan}/fleet_options.cpp)
  target_link_libraries(fuzz_pictures PRIVATE fuzz_picture_target vision -fsanitize=fuzzer)
endif()

# The library test builds this as a project of its own; here it is only held to the project's warnings.
add_library(example_source OBJECT example/main.cpp)
target_link_libraries(example_source PRIVATE gridwright::solver)

add_executable(make_shelves tools/make_shelves.cpp)
target_link_libraries(make_shelves PRIVATE test_support fmt::fmt)

# It sees the public headers alone.
add_executable(release_1_program promises/release_1.cpp)
target_link_libraries(release_1_program PRIVATE gridwright::solver)
add_test(NAME Promises.AProgramWrittenAgainstRelease1StillWorks COMMAND release_1_program)

if(NOT GRIDWRIGHT_APP)
  return()
endif()

find_package(Qt6 REQUIRED COMPONENTS Test)
add_suite(app app_cli app_shell Qt6::Test)
target_precompile_headers(app_tests PRIVATE ../app/precompiled.h <QTest>)
target_compile_definitions(app_tests PRIVATE GRIDWRIGHT_PROGRAM="$<TARGET_FILE:gridwright>")
add_dependencies(app_tests gridwright)

sources_in(drawing)
add_library(drawing STATIC ${sources})
target_link_libraries(drawing PUBLIC app_battleships PRIVATE opencv)
target_precompile_headers(drawing PRIVATE <QPainter> <QPainterPath>)
add_dependencies(drawing gridwright_vision)
add_suite(pictures drawing)
add_executable(survey_pictures tools/survey_pictures.cpp)
target_link_libraries(survey_pictures PRIVATE drawing fmt::fmt)

sources_in(bench)
add_executable(bench ${sources})
target_link_libraries(bench PRIVATE app_shell test_support fmt::fmt Qt6::Test)

add_script(dependencies)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_script(library)
  add_script(install)
  add_script(pictures)
  add_script(real_window)
endif()
