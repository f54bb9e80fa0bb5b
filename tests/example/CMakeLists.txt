cmake_minimum_required(VERSION 3.22)
project(example LANGUAGES C CXX)

if(GRIDWRIGHT_FROM)
  include(FetchContent)
  FetchContent_Declare(gridwright SOURCE_DIR ${GRIDWRIGHT_FROM})
  FetchContent_MakeAvailable(gridwright)
else()
  find_package(gridwright 1.0 REQUIRED)
endif()

add_executable(example main.cpp)
target_link_libraries(example PRIVATE gridwright::solver)
