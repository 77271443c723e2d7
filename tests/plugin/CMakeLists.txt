# The real adapter, joined to a stand-in game through the SDK's declarations: ours or the real ones.
file(GLOB adapter CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/plugin/*.cpp)
add_library(runback_adapter OBJECT ${adapter} game.cpp wrappers.cpp)
runback_configure(runback_adapter)
target_include_directories(runback_adapter PRIVATE .. ${PROJECT_SOURCE_DIR}/plugin)
target_link_libraries(runback_adapter PRIVATE runback runback_internals)
target_precompile_headers(runback_adapter PRIVATE <filesystem> <functional> <future> <map>
                                                  <fmt/core.h> <glm/gtc/quaternion.hpp>)
if(NOT BAKKESMOD_SDK_DIR)
  target_include_directories(runback_adapter SYSTEM PRIVATE sdk)
  return()
endif()

# The real headers count on MSVC and on Windows' paths, so a copy of them is adjusted.
message(STATUS "Testing the plugin against the SDK in ${BAKKESMOD_SDK_DIR}")
set(include ${CMAKE_CURRENT_BINARY_DIR}/include)
set(wrappers ${include}/bakkesmod/wrappers)
file(COPY "${BAKKESMOD_SDK_DIR}/include" DESTINATION ${CMAKE_CURRENT_BINARY_DIR})
foreach(name CVarManagerWrapper.h WrapperStructs.h ArrayWrapper.h)
  string(TOLOWER ${name} actual)
  file(CREATE_LINK ${actual} ${wrappers}/${name} SYMBOLIC)
endforeach()
file(CREATE_LINK MMRWrapper.h ${wrappers}/mmrwrapper.h SYMBOLIC)

function(replace_in header old new)
  file(READ ${wrappers}/${header} text)
  string(REPLACE "${old}" "${new}" text "${text}")
  file(WRITE ${wrappers}/${header} "${text}")
endfunction()
replace_in(GameObject/BreakOutActorPlatformWrapper.h "\\" "/")
replace_in(Engine/UnrealStringWrapper.h "template class" "// template class")

target_include_directories(runback_adapter SYSTEM PRIVATE ${include} ${wrappers} ${wrappers}/items)
target_compile_options(runback_adapter PRIVATE "-D__pragma(x)=" "-D__declspec(x)=" -D__stdcall=
                                               "-D_NODISCARD=[[nodiscard]]")
