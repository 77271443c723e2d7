runback_require(benchmark libbenchmark-dev)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(runback_bench ${sources})
runback_configure(runback_bench)
runback_build_quickly(runback_bench)
target_link_libraries(runback_bench PRIVATE runback_internals benchmark::benchmark)
