// Prints a scenario for each moment that is marked in a replay, one on each line.

#include <exception>
#include <iostream>

#include <runback/replay.hpp>

int main(int argc, char** argv) try {
  if (argc != 2) {
    std::cerr << "usage: marked_moments FILE.replay\n";
    return 2;
  }
  const auto replay = runback::rocket_league::Replay::open(argv[1]);
  for (const auto& moment : replay.marked_moments()) {
    const runback::Scenario scenario = replay.scenario(moment, {.before = 5});
    std::cout << runback::to_json(scenario, runback::JsonLayout::one_line);
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
