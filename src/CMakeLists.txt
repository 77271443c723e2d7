runback_require(fmt libfmt-dev)
runback_require(glm libglm-dev)
runback_require(nlohmann_json nlohmann-json3-dev)
runback_require(ZLIB zlib1g-dev)
find_path(PROTOZERO_INCLUDE_DIR protozero/pbf_reader.hpp)
runback_stop_unless("${PROTOZERO_INCLUDE_DIR}" protozero libprotozero-dev)
find_package(Threads REQUIRED)

# For the library and for everything here that reaches behind its public headers.
add_library(runback_internals INTERFACE)
target_include_directories(runback_internals INTERFACE .)
target_compile_definitions(runback_internals INTERFACE RUNBACK_VERSION="${PROJECT_VERSION}")
target_link_libraries(runback_internals INTERFACE fmt::fmt-header-only)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
set(cli_sources ${sources})
list(FILTER sources EXCLUDE REGEX "/cli/[^/]*$")
list(REMOVE_ITEM cli_sources ${sources})
if(WIN32)
  list(FILTER sources EXCLUDE REGEX "_posix.cpp$")
else()
  list(FILTER sources EXCLUDE REGEX "_windows.cpp$")
endif()

add_library(runback STATIC ${sources})
add_library(runback::runback ALIAS runback)
runback_configure(runback)
target_include_directories(runback PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                          $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_include_directories(runback SYSTEM PRIVATE ${PROTOZERO_INCLUDE_DIR})
target_link_libraries(runback PUBLIC glm::glm
                      PRIVATE Threads::Threads ZLIB::ZLIB $<BUILD_INTERFACE:runback_internals>
                              $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
# Optional. Static where it can be, so that the packages need nothing more.
find_library(LIBDEFLATE_LIBRARY NAMES libdeflate.a deflate)
find_path(LIBDEFLATE_INCLUDE_DIR libdeflate.h)
if(LIBDEFLATE_LIBRARY AND LIBDEFLATE_INCLUDE_DIR)
  set_source_files_properties(uoservice/archive/sector.cpp PROPERTIES
                              COMPILE_DEFINITIONS RUNBACK_HAS_LIBDEFLATE SKIP_PRECOMPILE_HEADERS ON)
  target_include_directories(runback SYSTEM PRIVATE ${LIBDEFLATE_INCLUDE_DIR})
  target_link_libraries(runback PRIVATE ${LIBDEFLATE_LIBRARY})
endif()
set_target_properties(runback PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
set(common_headers <algorithm> <filesystem> <functional> <map> <optional> <ranges> <span> <string>
                   <variant> <vector> <fmt/core.h> <glm/gtc/quaternion.hpp>)
target_precompile_headers(runback PRIVATE ${common_headers})

if(RUNBACK_CLI)
  runback_require(CLI11 libcli11-dev)
  add_executable(runback_cli ${cli_sources})
  runback_configure(runback_cli)
  # On Windows a program can have an import library, which must not be runback.lib too.
  set_target_properties(runback_cli PROPERTIES OUTPUT_NAME runback ARCHIVE_OUTPUT_NAME runback_cli)
  target_link_libraries(runback_cli PRIVATE runback runback_internals CLI11::CLI11)
  # It starts sooner, in less memory, and runs on other distributions.
  include(CheckLinkerFlag)
  set(static_runtime -static-libstdc++ -static-libgcc)
  check_linker_flag(CXX "${static_runtime}" RUNBACK_HAS_STATIC_RUNTIME)
  if(RUNBACK_HAS_STATIC_RUNTIME AND NOT RUNBACK_SANITIZE AND NOT MSVC)
    target_link_options(runback_cli PRIVATE ${static_runtime})
  endif()
  target_precompile_headers(runback_cli PRIVATE ${common_headers})
endif()
