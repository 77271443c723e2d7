# Usage: cmake -DFILES=... -DALLOWED=... -P CheckIncludes.cmake
# Fails if a file includes one of our headers that is not in ALLOWED, by its name or by its folder.
cmake_minimum_required(VERSION 3.22)

foreach(file ${FILES})
  file(STRINGS ${file} lines REGEX "^#include \"")
  foreach(line ${lines})
    string(REGEX REPLACE "^#include \"([^\"]*)\".*" "\\1" header "${line}")
    cmake_path(GET header PARENT_PATH folder)
    if(NOT header IN_LIST ALLOWED AND NOT "${folder}/" IN_LIST ALLOWED)
      message(SEND_ERROR "${file} includes ${header}, but src/CMakeLists.txt does not let its part use that.")
    endif()
  endforeach()
endforeach()
