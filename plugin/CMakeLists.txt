if(NOT MSVC OR NOT CMAKE_SIZEOF_VOID_P EQUAL 8)
  message(FATAL_ERROR "BakkesMod loads only DLLs built with MSVC for x64. Use the preset 'plugin'.")
endif()

if(NOT BAKKESMOD_SDK_DIR)
  file(TO_CMAKE_PATH "$ENV{APPDATA}/bakkesmod/bakkesmod/bakkesmodsdk" BAKKESMOD_SDK_DIR)
endif()
if(NOT EXISTS "${BAKKESMOD_SDK_DIR}/lib/pluginsdk.lib")
  message(FATAL_ERROR "There is no BakkesMod SDK in ${BAKKESMOD_SDK_DIR}. "
                      "Install BakkesMod, or set BAKKESMOD_SDK_DIR.")
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(runback_plugin MODULE ${sources})
runback_configure(runback_plugin)
set_target_properties(runback_plugin PROPERTIES OUTPUT_NAME runback PDB_NAME runback_plugin)
target_include_directories(runback_plugin SYSTEM PRIVATE "${BAKKESMOD_SDK_DIR}/include")
target_link_libraries(runback_plugin PRIVATE runback runback_internals
                                             "${BAKKESMOD_SDK_DIR}/lib/pluginsdk.lib")

install(TARGETS runback_plugin LIBRARY DESTINATION . COMPONENT player)
install(FILES install.cmd ../docs/plugin.md ../LICENSE DESTINATION . COMPONENT player)
if(RUNBACK_CLI)
  install(PROGRAMS $<TARGET_FILE:runback_cli> DESTINATION . COMPONENT player)
endif()
