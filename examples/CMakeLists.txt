# Builds on its own against an installed runback, and as part of runback's tests.
cmake_minimum_required(VERSION 3.22)
project(runback_examples LANGUAGES CXX)

if(NOT TARGET runback::runback)
  find_package(runback REQUIRED)
endif()
add_executable(marked_moments marked_moments.cpp)
target_link_libraries(marked_moments PRIVATE runback::runback)
set_target_properties(marked_moments PROPERTIES CXX_EXTENSIONS OFF)
