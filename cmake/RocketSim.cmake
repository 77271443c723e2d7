# The target runback_rocketsim, if cargo can fetch the crate that holds RocketSim's C++.
#
# We compile that C++ ourselves. The crate's own build takes four times as long, needs Clang, and
# needs a Rust for Windows as well. So no Rust is in the program.
set(version 0.37.0)
set(folder ${PROJECT_BINARY_DIR}/rocketsim-${version})
set(sources ${folder}/crates/rocketsim_rs/RocketSim)
set(broadphase ${sources}/libsrc/bullet3-3.24/BulletCollision/BroadphaseCollision)

function(runback_replace_in file old new)
  file(READ ${file} text)
  string(FIND "${text}" "${old}" found)
  if(found EQUAL -1)
    message(FATAL_ERROR "${file} no longer has: ${old}")
  endif()
  string(REPLACE "${old}" "${new}" text "${text}")
  file(WRITE ${file} "${text}")
endfunction()

if(NOT EXISTS ${folder}/ready)
  find_program(CARGO cargo NO_CMAKE_FIND_ROOT_PATH)
  if(NOT CARGO)
    message(WARNING "There is no cargo, so this build has no physics and cannot drive drills.")
    return()
  endif()
  file(REMOVE_RECURSE ${folder})
  file(WRITE ${folder}/src/lib.rs "")
  file(WRITE ${folder}/Cargo.toml "[package]
name = 'fetch'
edition = '2021'
[workspace]
[dependencies]
rocketsim_rs = { version = '=${version}', default-features = false }
")
  execute_process(COMMAND ${CARGO} vendor --quiet --respect-source-config crates
                  WORKING_DIRECTORY ${folder} RESULT_VARIABLE failed OUTPUT_QUIET ERROR_VARIABLE why)
  if(failed)
    message(WARNING "cargo could not fetch RocketSim, so this build has no physics: ${why}")
    return()
  endif()

  # GCC refuses a cast in a constexpr function.
  runback_replace_in(${sources}/src/Math/MathTypes/MathTypes.h "constexpr float operator[]"
                     "float operator[]")
  # The cars are to be stepped in the order of their ids, and not of their addresses.
  set(arena ${sources}/src/Sim/Arena/Arena.h)
  runback_replace_in(${arena} "std::unordered_set<Car*>" "std::set<Car*, ById>")
  runback_replace_in(${arena} "RS_NS_START" "RS_NS_START
struct ById { bool operator()(const Car* a, const Car* b) const { return a->id < b->id; } };")
  # A new arena would otherwise test every triangle against every cell of its grid.
  runback_replace_in(${broadphase}/btRSBroadphase.cpp "(btTriangleMeshShape*)colObj"
                     "(btBvhTriangleMeshShape*)colObj")
  file(TOUCH ${folder}/ready)
endif()

file(GLOB_RECURSE files ${sources}/*.cpp)
list(FILTER files EXCLUDE REGEX "/(TaskScheduler/.*|btSerializer(64)?\\.cpp)$")
add_library(runback_rocketsim STATIC ${files})
set_target_properties(runback_rocketsim PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0
                      EXPORT_COMPILE_COMMANDS OFF EXCLUDE_FROM_ALL ON POSITION_INDEPENDENT_CODE ON)
# It shares private names with another file.
set_source_files_properties(${broadphase}/btSimpleBroadphase.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_features(runback_rocketsim PUBLIC cxx_std_20)
target_compile_definitions(runback_rocketsim PUBLIC RS_DONT_LOG PRIVATE _USE_MATH_DEFINES)
target_include_directories(runback_rocketsim SYSTEM PUBLIC ${sources}/src)
if(MSVC)
  target_compile_options(runback_rocketsim PRIVATE /w)
else()
  target_compile_options(runback_rocketsim PRIVATE -w -ffp-contract=off -fno-math-errno
                         -fno-sanitize=all $<$<CONFIG:Release>:-O2> PUBLIC -fno-strict-aliasing)
endif()
install(FILES ${sources}/LICENSE TYPE DOC RENAME LICENSE-RocketSim COMPONENT program)
