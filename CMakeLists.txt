cmake_minimum_required(VERSION 3.25)
project(earshot VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

option(EARSHOT_TESTS "Build the tests" ON)
option(EARSHOT_UNITY "Compile the sources of a folder as one unit" ON)

include(cmake/toolchain.cmake)
include(cmake/parts.cmake)

find_package(Boost 1.81 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(tl-expected REQUIRED)

add_subdirectory(protocol)
add_subdirectory(engine)
add_subdirectory(rulesets)
add_subdirectory(server)

if(EARSHOT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

include(cmake/packaging.cmake)
