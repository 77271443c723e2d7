cmake_minimum_required(VERSION 3.22)
project(release_1_programs LANGUAGES CXX)

find_package(runback REQUIRED)
foreach(name every_header marked_moments)
  add_executable(${name} ${name}.cpp)
  target_link_libraries(${name} PRIVATE runback::runback)
endforeach()
