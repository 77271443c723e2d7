# runback_part(FOLDER [USES FOLDER...] [PUBLIC_HEADERS NAME...] [LIBRARIES TARGET...] [WARM]
#              [HOT PATTERN])
#
# Makes a static library of one folder of src/. It may include only its own headers and those of the
# parts that it uses, directly or not; the build fails otherwise. Only the files whose names match
# HOT are fully optimised. The other files of a WARM part get nearly that, as one unit.
function(runback_part folder)
  cmake_parse_arguments(part WARM HOT "USES;PUBLIC_HEADERS;LIBRARIES" ${ARGN})
  runback_target_of(${folder} target)
  file(GLOB files CONFIGURE_DEPENDS ${folder}/*.[ch]pp)
  if(WIN32)
    list(FILTER files EXCLUDE REGEX "_posix.cpp$")
  else()
    list(FILTER files EXCLUDE REGEX "_windows.cpp$")
  endif()
  if(TARGET runback_rocketsim)
    list(FILTER files EXCLUDE REGEX "_absent.cpp$")
  else()
    list(FILTER files EXCLUDE REGEX "_rocketsim.cpp$")
  endif()
  add_library(${target} STATIC ${files})
  runback_configure(${target})
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON EXCLUDE_FROM_ALL ON
                                             CXX_VISIBILITY_PRESET hidden)
  target_link_libraries(${target} PUBLIC runback_headers PRIVATE ${part_LIBRARIES})
  target_precompile_headers(${target} REUSE_FROM runback_precompiled)
  set_property(GLOBAL APPEND PROPERTY runback_parts ${target})

  set(hot ${files})
  list(FILTER hot INCLUDE REGEX "/(${part_HOT})\\.cpp$")
  set_target_properties(${target} PROPERTIES RUNBACK_WARM ${part_WARM})
  runback_build_quickly(${target} ${hot})

  list(TRANSFORM part_PUBLIC_HEADERS PREPEND runback/)
  set(allowed ${folder}/ ${part_PUBLIC_HEADERS})
  foreach(used ${part_USES})
    runback_target_of(${used} used_target)
    target_link_libraries(${target} PUBLIC ${used_target})
    get_target_property(inherited ${used_target} RUNBACK_ALLOWED)
    list(APPEND allowed ${inherited})
  endforeach()
  list(REMOVE_DUPLICATES allowed)
  set_target_properties(${target} PROPERTIES RUNBACK_ALLOWED "${allowed}")

  list(TRANSFORM part_PUBLIC_HEADERS PREPEND ${PROJECT_SOURCE_DIR}/include/)
  list(APPEND files ${part_PUBLIC_HEADERS})
  set(script ${PROJECT_SOURCE_DIR}/cmake/CheckIncludes.cmake)
  add_custom_command(
    OUTPUT ${target}.checked
    COMMAND ${CMAKE_COMMAND} "-DFILES=${files}" "-DALLOWED=${allowed}" -P ${script}
    COMMAND ${CMAKE_COMMAND} -E touch ${target}.checked
    DEPENDS ${files} ${script}
    COMMENT "Checking what ${folder} includes"
    VERBATIM)
  target_sources(${target} PRIVATE ${target}.checked)
endfunction()

# rocket_league/wire is runback_rocket_league_wire.
function(runback_target_of folder variable)
  string(REPLACE / _ name ${folder})
  set(${variable} runback_${name} PARENT_SCOPE)
endfunction()

# runback_build_quickly(TARGET [HOT_FILE...])
#
# Instantiating and optimising the standard library's templates is most of a build. So all files but
# the hot ones are compiled together, with the cheap optimisations only.
function(runback_build_quickly target)
  if(NOT DEFINED CMAKE_UNITY_BUILD)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  endif()
  if(NOT MSVC AND CMAKE_BUILD_TYPE STREQUAL Release AND CMAKE_CXX_FLAGS_RELEASE MATCHES "-O[23]")
    target_compile_options(${target} PRIVATE $<IF:$<BOOL:$<TARGET_PROPERTY:RUNBACK_WARM>>,-O2,-O1>)
    set_property(SOURCE ${ARGN} APPEND PROPERTY COMPILE_OPTIONS ${CMAKE_MATCH_0})
  endif()
endfunction()
