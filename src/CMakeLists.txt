include(${PROJECT_SOURCE_DIR}/cmake/Parts.cmake)

runback_require(fmt libfmt-dev)
runback_require(glm libglm-dev)
runback_require(nlohmann_json nlohmann-json3-dev)
runback_require(ZLIB zlib1g-dev)
find_path(PROTOZERO_INCLUDE_DIR protozero/pbf_reader.hpp)
runback_stop_unless("${PROTOZERO_INCLUDE_DIR}" protozero libprotozero-dev)
find_path(UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp)
runback_stop_unless("${UTFCPP_INCLUDE_DIR}" utfcpp libutfcpp-dev)
find_package(Threads REQUIRED)
if(WIN32)
  set(aes bcrypt)
else()
  # Static where it can be, so that the packages need nothing more.
  find_library(LIBCRYPTO_LIBRARY NAMES libcrypto.a crypto)
  runback_stop_unless("${LIBCRYPTO_LIBRARY}" OpenSSL libssl-dev)
  set(aes ${LIBCRYPTO_LIBRARY})
endif()

# Linked whole, the program starts sooner, needs 1.5 MB less memory, and runs on any distribution.
# Before glibc 2.34, a static program could not start threads reliably.
include(CheckCXXSourceCompiles)
find_library(ZLIB_STATIC_LIBRARY libz.a)
set(CMAKE_REQUIRED_LINK_OPTIONS -static)
check_cxx_source_compiles("#include <features.h>
  static_assert(__GLIBC_PREREQ(2, 34));
  int main() {}" RUNBACK_CAN_LINK_WHOLE)
unset(CMAKE_REQUIRED_LINK_OPTIONS)
set(zlib "$<IF:$<BOOL:$<TARGET_PROPERTY:RUNBACK_WHOLE>>,${ZLIB_STATIC_LIBRARY},ZLIB::ZLIB>")

add_library(runback_headers INTERFACE)
target_include_directories(runback_headers INTERFACE . ${PROJECT_SOURCE_DIR}/include)
target_compile_definitions(runback_headers INTERFACE RUNBACK_VERSION="${PROJECT_VERSION}")
target_link_libraries(runback_headers INTERFACE fmt::fmt-header-only glm::glm)
# Recent Clangs reject how fmt 10 checks formats while compiling. A cross-build knows no version.
if(NOT fmt_VERSION OR fmt_VERSION MATCHES "^10\\.")
  target_compile_definitions(runback_headers INTERFACE $<$<CXX_COMPILER_ID:Clang>:FMT_CONSTEVAL=>)
endif()

# All parts share one precompiled header.
file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")
add_library(runback_precompiled OBJECT ${CMAKE_CURRENT_BINARY_DIR}/precompiled.cpp)
runback_configure(runback_precompiled)
set_target_properties(runback_precompiled PROPERTIES POSITION_INDEPENDENT_CODE ON
                      CXX_VISIBILITY_PRESET hidden EXPORT_COMPILE_COMMANDS OFF)
target_link_libraries(runback_precompiled PRIVATE runback_headers)
target_precompile_headers(runback_precompiled PRIVATE
                          <algorithm> <filesystem> <functional> <map> <optional> <ranges> <span>
                          <string> <variant> <vector> <fmt/core.h> <glm/gtc/quaternion.hpp>)

runback_part(core PUBLIC_HEADERS error.hpp HOT "byte_reader|json_writer|numbers|table|table_text|text")
runback_part(os USES core LIBRARIES ${zlib})
runback_part(inputs USES os LIBRARIES Threads::Threads)

runback_part(rocket_league/game USES core PUBLIC_HEADERS motion.hpp play.hpp HOT ".*")
runback_part(rocket_league/danger USES rocket_league/game HOT ".*")
runback_part(rocket_league/wire USES core PUBLIC_HEADERS marks.hpp
             HOT "check|container|crc|decoder|layout_search|marks|probe|properties|schema|text|value_reader")
runback_part(rocket_league/dump USES rocket_league/wire HOT "frames|indenting|numbers|output")
runback_part(rocket_league/match USES rocket_league/wire rocket_league/game WARM)
runback_part(rocket_league/motion USES rocket_league/match WARM
             HOT "bodies|car_states|control_estimator|motion|path|record_series|tick_fit|ticks|touches")
runback_part(rocket_league/read USES rocket_league/motion inputs WARM HOT journal_writer)
runback_part(rocket_league/play USES rocket_league/motion rocket_league/danger WARM)
runback_part(rocket_league/analysis USES rocket_league/play HOT "arrays|samples|state_tables|tables|time_tally")
runback_part(rocket_league/scenario USES rocket_league/game os PUBLIC_HEADERS pack.hpp scenario.hpp
             LIBRARIES nlohmann_json::nlohmann_json ${zlib}
             HOT "packed_frames|path_coder|path_prediction|ticks|write")
runback_part(rocket_league/moments USES rocket_league/play rocket_league/read rocket_league/scenario
             PUBLIC_HEADERS find.hpp replay.hpp WARM)
runback_part(rocket_league/review USES rocket_league/moments HOT figures)
runback_part(rocket_league/training USES rocket_league/scenario rocket_league/wire inputs
             LIBRARIES nlohmann_json::nlohmann_json ${aes})
set_source_files_properties(rocket_league/training/cipher_windows.cpp PROPERTIES
                            SKIP_UNITY_BUILD_INCLUSION ON)
runback_part(rocket_league/clip USES rocket_league/moments rocket_league/training HOT clip)
runback_part(rocket_league/replay USES rocket_league/clip)
runback_part(rocket_league/engine USES rocket_league/scenario rocket_league/danger)
runback_part(store USES rocket_league/scenario inputs
             LIBRARIES nlohmann_json::nlohmann_json Threads::Threads ${zlib})
runback_part(rocket_league/drills USES rocket_league/engine rocket_league/replay store
             LIBRARIES Threads::Threads)
runback_part(rocket_league/workouts USES rocket_league/drills)
runback_part(rocket_league/page USES rocket_league/clip)
runback_part(rocket_league/synth USES rocket_league/read)

runback_part(uoservice/archive USES core LIBRARIES ${zlib} HOT "cipher|md5|reader|sector")
runback_part(uoservice/recording USES uoservice/archive os
             PUBLIC_HEADERS uoservice/world.hpp uoservice/writer.hpp HOT "actions|messages|.*streams")
runback_part(uoservice/terrain USES uoservice/recording PUBLIC_HEADERS uoservice/terrain.hpp
             LIBRARIES ${zlib})
runback_part(uoservice/world USES uoservice/terrain PUBLIC_HEADERS uoservice/recording.hpp
             LIBRARIES ${zlib} HOT "arrays|history|roster|world")
runback_part(uoservice/page USES uoservice/world)
runback_part(uoservice/synth USES uoservice/world)

# With the sanitizers, optimising makes a build five times as long. It pays only for the decoder.
if(RUNBACK_SANITIZE)
  foreach(part core rocket_league_game rocket_league_danger rocket_league_wire rocket_league_motion rocket_league_read)
    target_compile_options(runback_${part} PRIVATE -Og)
    set_target_properties(runback_${part} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
  endforeach()
endif()

target_include_directories(runback_core SYSTEM PRIVATE ${UTFCPP_INCLUDE_DIR})
target_include_directories(runback_uoservice_recording SYSTEM PUBLIC ${PROTOZERO_INCLUDE_DIR})
include(${PROJECT_SOURCE_DIR}/cmake/Libdeflate.cmake)
if(libdeflate)
  set_source_files_properties(uoservice/archive/sector.cpp PROPERTIES
                              COMPILE_DEFINITIONS RUNBACK_HAS_LIBDEFLATE SKIP_PRECOMPILE_HEADERS ON)
  target_include_directories(runback_uoservice_archive SYSTEM PRIVATE ${LIBDEFLATE_INCLUDE_DIR})
  target_link_libraries(runback_uoservice_archive PRIVATE ${libdeflate})
endif()

# For the program, and for the tests, fuzzers and benchmarks, which reach behind the public headers.
get_property(all_parts GLOBAL PROPERTY runback_parts)
add_library(runback_internals INTERFACE)
target_link_libraries(runback_internals INTERFACE ${all_parts})

# The installed library is one file, of the parts behind the public headers.
set(objects game danger wire match motion read play scenario moments training clip replay)
list(TRANSFORM objects PREPEND rocket_league_)
list(APPEND objects core os inputs uoservice_archive uoservice_recording uoservice_terrain uoservice_world)
list(TRANSFORM objects REPLACE ".+" "$<TARGET_OBJECTS:runback_\\0>")
add_library(runback STATIC ${objects})
add_library(runback::runback ALIAS runback)
set_target_properties(runback PROPERTIES LINKER_LANGUAGE CXX)
target_compile_features(runback PUBLIC cxx_std_20)
target_include_directories(runback PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                          $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(runback PUBLIC glm::glm PRIVATE Threads::Threads ZLIB::ZLIB ${libdeflate} ${aes})

if(RUNBACK_CLI)
  runback_require(CLI11 libcli11-dev)
  find_path(BOOST_INCLUDE_DIR boost/beast.hpp)
  runback_stop_unless("${BOOST_INCLUDE_DIR}" Boost.Beast libboost-dev)
  runback_part(html USES core LIBRARIES ${zlib} HOT html)
  target_include_directories(runback_html SYSTEM PRIVATE ${BOOST_INCLUDE_DIR})
  runback_part(rocket_league/physics USES rocket_league/engine inputs
               LIBRARIES $<TARGET_NAME_IF_EXISTS:runback_rocketsim> HOT "bot|steering")
  set_source_files_properties(rocket_league/physics/world_rocketsim.cpp PROPERTIES
                              SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON
                              COMPILE_DEFINITIONS _USE_MATH_DEFINES)
  runback_part(rocket_league/driving USES rocket_league/physics rocket_league/workouts
               LIBRARIES Threads::Threads)
  runback_part(rocket_league/proof USES rocket_league/physics rocket_league/review rocket_league/clip store
               LIBRARIES Threads::Threads)
  runback_part(rocket_league/shots USES rocket_league/physics rocket_league/training)
  runback_part(app USES html rocket_league/driving rocket_league/analysis rocket_league/page rocket_league/proof
                        rocket_league/shots rocket_league/workouts uoservice/page
               LIBRARIES nlohmann_json::nlohmann_json Threads::Threads
                         "$<$<BOOL:${WIN32}>:ws2_32;mswsock;winmm>")
  target_include_directories(runback_app SYSTEM PRIVATE ${BOOST_INCLUDE_DIR})
  # Boost 1.74's coroutines and dates do not compile as C++20, and we use neither.
  set_source_files_properties(app/http.cpp app/socket.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON COMPILE_DEFINITIONS
    "BOOST_ASIO_DISABLE_CO_AWAIT;BOOST_ASIO_DISABLE_BOOST_DATE_TIME;BOOST_ALL_NO_LIB;$<$<BOOL:${WIN32}>:_WIN32_WINNT=0x0A00>")

  file(GLOB_RECURSE sources CONFIGURE_DEPENDS cli/*.cpp)
  add_executable(runback_cli ${sources})
  runback_configure(runback_cli)
  runback_build_quickly(runback_cli)
  set_source_files_properties(cli/arguments.cpp cli/main.cpp cli/memory_windows.cpp PROPERTIES
                              SKIP_UNITY_BUILD_INCLUSION ON)
  # On Windows a program can have an import library, which must not be runback.lib too.
  set_target_properties(runback_cli PROPERTIES OUTPUT_NAME runback ARCHIVE_OUTPUT_NAME runback_cli
                                               CXX_VISIBILITY_PRESET hidden)
  target_link_libraries(runback_cli PRIVATE runback_app runback_internals CLI11::CLI11)
  target_precompile_headers(runback_cli REUSE_FROM runback_precompiled)
  if(NOT WIN32)
    target_compile_options(runback_cli PRIVATE -fPIC) # as the precompiled header
  endif()
  include(CheckLinkerFlag)
  set(static_runtime -static-libstdc++ -static-libgcc)
  check_linker_flag(CXX "${static_runtime}" RUNBACK_HAS_STATIC_RUNTIME)
  if(RUNBACK_CAN_LINK_WHOLE AND ZLIB_STATIC_LIBRARY AND (LIBDEFLATE_STATIC_LIBRARY OR NOT libdeflate)
     AND NOT RUNBACK_SANITIZE)
    set_target_properties(runback_cli PROPERTIES RUNBACK_WHOLE ON
                                                 LINK_OPTIONS "-static;-Wl,--gc-sections")
  elseif(RUNBACK_HAS_STATIC_RUNTIME AND NOT RUNBACK_SANITIZE AND NOT MSVC)
    target_link_options(runback_cli PRIVATE ${static_runtime})
  endif()
endif()
