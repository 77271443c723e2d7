cmake_minimum_required(VERSION 3.22)
project(runback VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Turns recorded games into practice and into data")

option(RUNBACK_CLI "Build the runback program" ON)
option(RUNBACK_TESTS "Build the tests" OFF)
option(RUNBACK_FIXTURES "Build the programs that the Python tests need" ${RUNBACK_TESTS})
option(RUNBACK_BENCHMARKS "Build the benchmarks" OFF)
option(RUNBACK_SANITIZE "Build with ASan and UBSan" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(GNUInstallDirs)
include(cmake/Dependencies.cmake)
include(cmake/Options.cmake)

add_subdirectory(src)
include(cmake/Install.cmake)

if(RUNBACK_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(examples)
endif()
if(RUNBACK_FIXTURES)
  add_subdirectory(tests/fixtures)
endif()
if(RUNBACK_BENCHMARKS)
  add_subdirectory(bench)
endif()
