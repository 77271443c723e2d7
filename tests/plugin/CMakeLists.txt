# The plugin's tests, in a stand-in game. With Microsoft's ABI the stand-in is pluginsdk.dll, built
# from the real headers, and it loads the real runback.dll. Elsewhere it is linked to the plugin's
# sources through our own declarations of the SDK.
file(GLOB tests CONFIGURE_DEPENDS *_test.cpp)
add_executable(runback_plugin_tests ${tests} ../corpus/plugin_test.cpp ../support/checks.cpp
                                    ../support/corpus.cpp)
runback_configure(runback_plugin_tests)
target_include_directories(runback_plugin_tests PRIVATE ..)
target_compile_definitions(runback_plugin_tests PRIVATE RUNBACK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(runback_plugin_tests PRIVATE runback_rocket_league_synth runback_stand_in
                                                   GTest::gmock_main)
target_precompile_headers(runback_plugin_tests PRIVATE <filesystem> <fmt/core.h>
                                                       <glm/gtc/quaternion.hpp> <gmock/gmock.h>)

if(MSVC)
  add_library(runback_stand_in SHARED game.cpp wrappers.cpp loader_windows.cpp)
  set_target_properties(runback_stand_in PROPERTIES OUTPUT_NAME pluginsdk)
  target_compile_definitions(runback_stand_in PRIVATE _BAKKESMOD)
  target_link_libraries(runback_stand_in PRIVATE bakkesmod_headers)

  # Debian ships GoogleTest's sources for builds such as this one.
  set(google /usr/src/googletest)
  add_library(runback_gmock STATIC ${google}/googletest/src/gtest-all.cc
              ${google}/googlemock/src/gmock-all.cc ${google}/googlemock/src/gmock_main.cc)
  target_compile_features(runback_gmock PUBLIC cxx_std_20)
  target_compile_options(runback_gmock PUBLIC /Od)
  target_include_directories(runback_gmock SYSTEM PRIVATE ${google}/googletest ${google}/googlemock
                             PUBLIC ${google}/googletest/include ${google}/googlemock/include)
  add_library(GTest::gmock_main ALIAS runback_gmock)
else()
  file(GLOB plugin CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/plugin/*.cpp)
  add_library(runback_stand_in OBJECT ${plugin} game.cpp wrappers.cpp loader_linked.cpp)
  target_include_directories(runback_stand_in SYSTEM PRIVATE sdk)
  target_precompile_headers(runback_stand_in PRIVATE <filesystem> <functional> <future> <map>
                                                     <fmt/core.h> <glm/gtc/quaternion.hpp>)
  runback_add_tests(runback_plugin_tests)
  set_target_properties(runback_stand_in runback_plugin_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  set_source_files_properties(game.cpp wrappers.cpp loader_linked.cpp PROPERTIES
                              SKIP_UNITY_BUILD_INCLUSION ON)
endif()
runback_configure(runback_stand_in)
target_include_directories(runback_stand_in PRIVATE .. ${PROJECT_SOURCE_DIR}/plugin)
target_link_libraries(runback_stand_in PUBLIC runback_rocket_league_workouts)
