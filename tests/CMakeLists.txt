runback_require(GTest "libgtest-dev libgmock-dev")
runback_require(rapidcheck librapidcheck-dev)
runback_require(nlohmann_json nlohmann-json3-dev)

include(GoogleTest)

function(runback_add_tests target)
  if(RUNBACK_FUZZERS)
    target_compile_options(${target} PRIVATE -fno-sanitize=fuzzer-no-link)
  endif()
  gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST)
endfunction()

add_subdirectory(plugin)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp support/*.cpp)
list(FILTER sources EXCLUDE REGEX "/tests/(plugin/|corpus/plugin_)")
add_executable(runback_tests ${sources})
runback_configure(runback_tests)
target_include_directories(runback_tests PRIVATE .)
target_compile_definitions(runback_tests PRIVATE RUNBACK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(runback_tests PRIVATE runback_internals nlohmann_json::nlohmann_json
                                            GTest::gmock_main rapidcheck)
target_precompile_headers(runback_tests PRIVATE <filesystem> <fmt/core.h> <glm/gtc/quaternion.hpp>
                                                <gmock/gmock.h>)
# The files of a folder are compiled together, which takes half the time.
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set_target_properties(runback_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  foreach(source ${sources})
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder)
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endif()
runback_add_tests(runback_tests)
