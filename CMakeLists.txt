cmake_minimum_required(VERSION 3.22)
project(Spritepeg VERSION 0.1.0 DESCRIPTION "Sprite animation editor" LANGUAGES C CXX)

option(SPRITEPEG_TESTS "Build the tests" ON)
option(SPRITEPEG_WERROR "Treat compiler warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release)
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Xml Concurrent Widgets OpenGLWidgets)
find_package(ZLIB REQUIRED)
find_package(GIF 5.2 REQUIRED)
include(cmake/webp.cmake)

include(cmake/targets.cmake)

add_subdirectory(core)
add_subdirectory(widgets)
add_subdirectory(app)
if(SPRITEPEG_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
