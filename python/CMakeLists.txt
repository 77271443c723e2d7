find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
                OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
nanobind_add_module(_core NB_SUPPRESS_WARNINGS ${sources})
runback_configure(_core)
target_link_libraries(_core PRIVATE runback_internals)
set_property(TARGET nanobind-static PROPERTY EXPORT_COMPILE_COMMANDS OFF)

if(SKBUILD)
  install(TARGETS _core LIBRARY DESTINATION runback COMPONENT wheel)
  install(PROGRAMS $<TARGET_FILE:runback_cli> DESTINATION ${SKBUILD_SCRIPTS_DIR} COMPONENT wheel)
  return()
endif()

# For the tests, the package is put together from links: PYTHONPATH=build/release/python.
set_target_properties(_core PROPERTIES LIBRARY_OUTPUT_DIRECTORY runback)
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/runback)
file(GLOB entries CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} runback/*)
foreach(entry ${entries})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${entry} ${CMAKE_CURRENT_BINARY_DIR}/${entry} SYMBOLIC)
endforeach()
