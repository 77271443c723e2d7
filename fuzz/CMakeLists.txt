# One libFuzzer program for all targets, and the program that writes their seeds.
add_executable(runback_fuzz main.cpp rocket_league.cpp uoservice.cpp)
add_executable(runback_seeds seeds.cpp)
foreach(target runback_fuzz runback_seeds)
  runback_configure(${target})
  target_link_libraries(${target} PRIVATE runback_internals)
endforeach()
target_link_options(runback_fuzz PRIVATE -fsanitize=fuzzer)
