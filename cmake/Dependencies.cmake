function(runback_stop_unless found name debian_package)
  if(NOT found)
    message(FATAL_ERROR "${name} is missing. On Debian or Ubuntu, run: "
                        "sudo apt-get install ${debian_package}")
  endif()
endfunction()

# Finds a package, or stops with the command that installs it.
macro(runback_require package debian_package)
  if(NOT ${package}_FOUND)
    find_package(${package} QUIET)
  endif()
  runback_stop_unless("${${package}_FOUND}" ${package} "${debian_package}")
endmacro()

# A cross-compiler must not see the host's C library, so the header-only libraries that lie beside
# it are linked into a folder of their own.
if(RUNBACK_HOST_HEADERS)
  set(staged ${PROJECT_BINARY_DIR}/staged)
  file(MAKE_DIRECTORY ${staged})
  foreach(folder CLI fmt glm nlohmann protozero utf8cpp)
    file(CREATE_LINK ${RUNBACK_HOST_HEADERS}/${folder} ${staged}/${folder} SYMBOLIC)
  endforeach()
  foreach(target CLI11::CLI11 fmt::fmt-header-only glm::glm nlohmann_json::nlohmann_json)
    add_library(${target} INTERFACE IMPORTED GLOBAL)
    target_include_directories(${target} INTERFACE ${staged})
    string(REGEX REPLACE "::.*" "" package ${target})
    set(${package}_FOUND TRUE)
  endforeach()
  target_compile_definitions(fmt::fmt-header-only INTERFACE FMT_HEADER_ONLY)
  set(PROTOZERO_INCLUDE_DIR ${staged} CACHE PATH "")
  set(UTFCPP_INCLUDE_DIR ${staged}/utf8cpp CACHE PATH "")
endif()
if(RUNBACK_ZLIB_HEADERS)
  file(COPY ${RUNBACK_ZLIB_HEADERS}/zlib.h ${RUNBACK_ZLIB_HEADERS}/zconf.h DESTINATION ${staged})
  # Its configuration is MinGW's, and Microsoft has no unistd.h.
  file(TOUCH ${staged}/unistd.h)
  set(ZLIB_INCLUDE_DIR ${staged} CACHE PATH "")
endif()
