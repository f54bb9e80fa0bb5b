include(CMakeFindDependencyMacro)

list(APPEND CMAKE_MODULE_PATH ${CMAKE_CURRENT_LIST_DIR})
find_dependency(CaDiCaL)
list(POP_BACK CMAKE_MODULE_PATH)
find_dependency(fmt)
find_dependency(ICU COMPONENTS i18n uc data)
find_dependency(Threads)

include(${CMAKE_CURRENT_LIST_DIR}/gridwrightTargets.cmake)
