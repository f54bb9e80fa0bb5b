# Debian's CMake files for OpenCV come only with all of its modules, and two are enough.
find_path(OPENCV_INCLUDE_DIR opencv2/imgproc.hpp PATH_SUFFIXES opencv5 opencv4 REQUIRED)
find_library(OPENCV_CORE_LIBRARY opencv_core REQUIRED)
find_library(OPENCV_IMGPROC_LIBRARY opencv_imgproc REQUIRED)
find_path(TESSERACT_INCLUDE_DIR tesseract/baseapi.h REQUIRED)
find_library(TESSERACT_LIBRARY tesseract REQUIRED)

add_library(opencv INTERFACE)
target_include_directories(opencv SYSTEM INTERFACE ${OPENCV_INCLUDE_DIR})
target_link_libraries(opencv INTERFACE ${OPENCV_IMGPROC_LIBRARY} ${OPENCV_CORE_LIBRARY})
if(EXISTS ${OPENCV_INCLUDE_DIR}/opencv2/geometry.hpp)
  find_library(OPENCV_GEOMETRY_LIBRARY opencv_geometry REQUIRED)
  target_link_libraries(opencv INTERFACE ${OPENCV_GEOMETRY_LIBRARY})
endif()

# It takes only types from the solver's headers.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(vision OBJECT ${sources})
compile_by_folder(vision)
set_target_properties(vision PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
target_compile_options(vision PRIVATE ${optimize_when_sanitizing})
target_include_directories(vision PRIVATE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/solver/include)
target_include_directories(vision SYSTEM PRIVATE ${TESSERACT_INCLUDE_DIR})
target_link_libraries(vision PUBLIC opencv ${TESSERACT_LIBRARY})

# A module, so that those libraries cost nothing until a picture comes.
add_library(gridwright_vision MODULE)
target_link_libraries(gridwright_vision PRIVATE vision)
set_target_properties(gridwright_vision PROPERTIES PREFIX "" OUTPUT_NAME gridwright-vision
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS gridwright_vision LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR}/gridwright COMPONENT program)
