include(CMakePackageConfigHelpers)

list(APPEND CMAKE_MODULE_PATH ${CMAKE_CURRENT_SOURCE_DIR}/cmake)
find_package(CaDiCaL REQUIRED)
find_package(fmt REQUIRED)
find_package(ICU REQUIRED COMPONENTS i18n uc data)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(gridwright_solver STATIC ${sources})
compile_by_folder(gridwright_solver)
add_library(gridwright::solver ALIAS gridwright_solver)
set_target_properties(gridwright_solver PROPERTIES EXPORT_NAME solver POSITION_INDEPENDENT_CODE ON)
target_compile_features(gridwright_solver PUBLIC cxx_std_20)
target_compile_options(gridwright_solver PRIVATE -fno-semantic-interposition ${optimize_when_sanitizing})
target_include_directories(gridwright_solver
  PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(gridwright_solver PRIVATE CaDiCaL::CaDiCaL fmt::fmt ICU::i18n ICU::uc ICU::data Threads::Threads
  $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

# The program also sees solver/core, and the tests see everything; tests/system/dependencies.sh holds them to that.
add_library(gridwright_internals INTERFACE)
target_include_directories(gridwright_internals INTERFACE ${PROJECT_SOURCE_DIR})
target_link_libraries(gridwright_internals INTERFACE gridwright_solver)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/gridwright)
write_basic_package_version_file(gridwrightConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS gridwright_solver EXPORT gridwrightTargets COMPONENT library)
install(DIRECTORY include/ TYPE INCLUDE COMPONENT library PATTERN unstable EXCLUDE)
install(EXPORT gridwrightTargets NAMESPACE gridwright:: DESTINATION ${package_dir} COMPONENT library)
install(FILES cmake/gridwrightConfig.cmake cmake/FindCaDiCaL.cmake
  ${CMAKE_CURRENT_BINARY_DIR}/gridwrightConfigVersion.cmake DESTINATION ${package_dir} COMPONENT library)

# Their loops over the two axes must be unrolled for the boards to stay in registers. Having options of their own also
# keeps them out of the folder's unit, as they compile the same templates for different processors.
set_source_files_properties(battleships/search/bitboards.cpp battleships/search/bitboards_avx2.cpp
  PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
