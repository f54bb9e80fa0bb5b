find_package(Qt6 6.2 REQUIRED COMPONENTS Concurrent Widgets Svg PrintSupport)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(GIF 5.1 REQUIRED)

set(CMAKE_AUTOMOC ON)
# The moc of Qt 6.4 cannot parse libstdc++'s <concepts>, and has no need to.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)

# Each folder is a target, and links only to the parts that it may use.
function(add_part name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
  add_library(app_${name} STATIC ${sources})
  compile_by_folder(app_${name})
  target_link_libraries(app_${name} PUBLIC ${ARGN})
  if(name STREQUAL common)
    target_precompile_headers(app_common PRIVATE precompiled.h)
  else()
    target_precompile_headers(app_${name} REUSE_FROM app_common)
  endif()
endfunction()

add_part(common gridwright_internals Qt6::Widgets Qt6::Svg Qt6::PrintSupport nlohmann_json::nlohmann_json)
target_link_libraries(app_common PRIVATE GIF::GIF)
target_compile_definitions(app_common PUBLIC GRIDWRIGHT_VERSION="${PROJECT_VERSION}")
add_part(battleships app_common)
file(RELATIVE_PATH vision_folder ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/gridwright)
set_source_files_properties(battleships/scan/vision_module.cpp PROPERTIES COMPILE_DEFINITIONS
  "GRIDWRIGHT_VISION_FOLDER=\"${vision_folder}\";GRIDWRIGHT_VISION_FILE=\"$<TARGET_FILE_NAME:gridwright_vision>\"")
add_part(jump app_common)
add_part(entries app_battleships app_jump)
add_part(cli app_entries)
target_link_libraries(app_cli PRIVATE CLI11::CLI11 Qt6::Concurrent)
add_part(shell app_entries)

file(GLOB_RECURSE resources CONFIGURE_DEPENDS ../resources/icons/* ../resources/library/* ../resources/web/*
  ../resources/*.qss ../resources/notices.txt)
qt_add_resources(app_common built_in PREFIX / BASE ../resources FILES ${resources})

add_executable(gridwright main.cpp)
target_link_libraries(gridwright PRIVATE app_cli app_shell)
add_dependencies(gridwright gridwright_vision)
target_precompile_headers(gridwright REUSE_FROM app_common)
install(TARGETS gridwright COMPONENT program)
