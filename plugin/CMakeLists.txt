if(NOT MSVC OR NOT CMAKE_SIZEOF_VOID_P EQUAL 8)
  message(FATAL_ERROR "BakkesMod loads only x64 DLLs with Microsoft's ABI. "
                      "Use ./dev plugin, or on Windows the preset 'plugin'.")
endif()

if(NOT BAKKESMOD_SDK_DIR)
  file(TO_CMAKE_PATH "$ENV{APPDATA}/bakkesmod/bakkesmod/bakkesmodsdk" BAKKESMOD_SDK_DIR)
endif()
if(NOT EXISTS "${BAKKESMOD_SDK_DIR}/lib/pluginsdk.lib")
  message(FATAL_ERROR "There is no BakkesMod SDK in ${BAKKESMOD_SDK_DIR}. "
                      "Install BakkesMod, or set BAKKESMOD_SDK_DIR.")
endif()

add_library(bakkesmod_headers INTERFACE)
set(headers "${BAKKESMOD_SDK_DIR}/include")
target_include_directories(bakkesmod_headers SYSTEM INTERFACE "${headers}")
if(NOT CMAKE_HOST_WIN32)
  # The headers name each other in any letter case, so Clang is given a view of them that ignores it.
  file(GLOB_RECURSE files "${headers}/*.h")
  list(TRANSFORM files REPLACE ".+" [[{"type": "file", "name": "\0", "external-contents": "\0"}]])
  list(JOIN files ",\n" roots)
  set(view ${CMAKE_CURRENT_BINARY_DIR}/any_case.json)
  file(CONFIGURE OUTPUT ${view} CONTENT [[{"version": 0, "case-sensitive": false, "roots": [${roots}]}]])
  target_compile_options(bakkesmod_headers INTERFACE "SHELL:-vfsoverlay \"${view}\"")
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(runback_plugin MODULE ${sources})
runback_configure(runback_plugin)
set_target_properties(runback_plugin PROPERTIES OUTPUT_NAME runback PDB_NAME runback_plugin
                      ARCHIVE_OUTPUT_NAME runback_plugin LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(runback_plugin PRIVATE runback_rocket_league_workouts bakkesmod_headers
                                             "${BAKKESMOD_SDK_DIR}/lib/pluginsdk.lib")
target_precompile_headers(runback_plugin PRIVATE sdk.hpp <future> <map> <fmt/core.h>
                                                 <glm/gtc/quaternion.hpp>)

# Beside the program, where `runback plugin install` looks for it.
install(TARGETS runback_plugin LIBRARY DESTINATION ${CMAKE_INSTALL_BINDIR} COMPONENT plugin)
if(CMAKE_HOST_WIN32)
  install(FILES install.cmd DESTINATION . COMPONENT plugin)
endif()
