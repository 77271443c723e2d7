# Bundles the pages' scripts and styles into a C++ file. Packages go into the build folder.
find_program(NPM NAMES npm.cmd npm NO_CMAKE_FIND_ROOT_PATH)
runback_stop_unless("${NPM}" "npm (or configure with -DRUNBACK_VIEWER=OFF)" npm)
execute_process(COMMAND node --version OUTPUT_VARIABLE node_version OUTPUT_STRIP_TRAILING_WHITESPACE)
string(REGEX REPLACE "^v" "" node_version "${node_version}")
if(NOT node_version VERSION_GREATER_EQUAL 18) # as esbuild asks
  message(FATAL_ERROR "The viewer needs Node 18 or later, but `node --version` says '${node_version}'. "
                      "Get it from https://nodejs.org, or configure with -DRUNBACK_VIEWER=OFF.")
endif()

set(here ${CMAKE_CURRENT_SOURCE_DIR})
set(manifests ${here}/package.json ${here}/package-lock.json ${here}/.npmrc)
add_custom_command(
  OUTPUT installed.stamp
  COMMAND ${CMAKE_COMMAND} -E copy ${manifests} .
  COMMAND ${NPM} ci --omit=dev --ignore-scripts --loglevel=error
  COMMAND ${CMAKE_COMMAND} -E touch installed.stamp
  DEPENDS ${manifests}
  COMMENT "Installing the viewer's packages"
  VERBATIM)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*)
add_custom_command(
  OUTPUT assets.cpp
  COMMAND ${CMAKE_COMMAND} -E copy ${here}/embed.mjs .
  COMMAND node embed.mjs ${here}/src assets.cpp
  DEPENDS installed.stamp embed.mjs ${sources}
  COMMENT "Bundling the viewer"
  VERBATIM)

add_library(runback_viewer OBJECT assets.cpp)
target_compile_features(runback_viewer PRIVATE cxx_std_20)
target_link_libraries(runback_viewer PRIVATE runback_headers)
set_target_properties(runback_viewer PROPERTIES POSITION_INDEPENDENT_CODE ON EXPORT_COMPILE_COMMANDS OFF)
target_sources(runback_html PRIVATE $<TARGET_OBJECTS:runback_viewer>)
set_property(SOURCE ../src/html/html.cpp TARGET_DIRECTORY runback_html
             PROPERTY COMPILE_DEFINITIONS RUNBACK_HAS_VIEWER)
