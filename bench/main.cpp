// Our side of the in-process benchmarks: runback_bench --benchmark_filter=NAME FILE...

#include <cstdio>
#include <exception>

#include <benchmark/benchmark.h>

#include "inputs.hpp"
#include "os/input_file.hpp"
#include "os/platform.hpp"

namespace runback::bench {

std::vector<std::filesystem::path>& paths() {
  static std::vector<std::filesystem::path> named;
  return named;
}

std::vector<Buffer> read_files() {
  std::vector<Buffer> files;
  for (const auto& path : paths()) files.push_back(read_file(path));
  return files;
}

}  // namespace runback::bench

int main(int argc, char** argv) try {
  runback::platform::keep_freed_memory();  // as the program does
  benchmark::Initialize(&argc, argv);
  benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
  runback::bench::paths().assign(argv + 1, argv + argc);
  benchmark::RunSpecifiedBenchmarks();
} catch (const std::exception& error) {
  static_cast<void>(std::fputs(error.what(), stderr));
  return 1;
}
