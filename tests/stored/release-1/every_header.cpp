// Uses each public header of the first release. Arguments: the demo's replay, recording and map.
#include <iostream>
#include <span>

#include <runback/error.hpp>
#include <runback/marks.hpp>
#include <runback/motion.hpp>
#include <runback/play.hpp>
#include <runback/replay.hpp>
#include <runback/scenario.hpp>
#include <runback/uoservice/recording.hpp>
#include <runback/uoservice/terrain.hpp>
#include <runback/uoservice/world.hpp>
#include <runback/uoservice/writer.hpp>

namespace rl = runback::rocket_league;
namespace uo = runback::uoservice;

namespace {

void print_summary(const rl::Summary& summary) {
  std::cout << summary.label.map << ' ' << summary.mode << ' ' << summary.frames << ' '
            << summary.score[0] << '-' << summary.score[1] << '\n';
  for (const runback::Player& player : summary.players) {
    std::cout << "player " << player.id << ' ' << player.name << ' ' << player.team << '\n';
  }
  for (const rl::Goal& goal : summary.goals) {
    std::cout << "goal " << goal.frame << ' ' << goal.scorer.value_or("nobody") << '\n';
  }
}

void print_scenario(const runback::Scenario& scenario) {
  const runback::Scenario::Frame& first = scenario.frames.front();
  std::cout << "scenario " << scenario.focus.frame << " from " << first.frame << ", "
            << name_of(first.phase) << ", " << first.cars.size() << " cars\n";
  for (const auto layout : {runback::JsonLayout::one_line, runback::JsonLayout::line_per_frame}) {
    std::cout << (runback::parse_scenario(to_json(scenario, layout)) == scenario) << '\n';
  }
}

void use_rocket_league(const std::filesystem::path& path) {
  for (const rl::Mark& mark : rl::read_marks(path).marks) {
    std::cout << "mark " << mark.frame << ' ' << name_of(mark.kind) << '\n';
  }
  const auto replay = rl::Replay::open(path);
  print_summary(replay.summary());
  std::cout << replay.marked_moments().size() << " moments\n";
  print_scenario(replay.scenario(replay.goal(1), {.before = 3, .after = 1, .player = 0}));
  print_scenario(replay.scenario(rl::Moment{200}, {2, 1, 1, 0.5, 150}));

  const runback::Event event{1, runback::EventType::goal, 0, 1, {}, {}, false};
  std::cout << name_of(event.type) << ' ' << rl::FrameRange{2, 5}.size() << ' '
            << runback::to_rotator(runback::to_quaternion({0, 16384, 0})).yaw << '\n';
  try {
    rl::Replay::from_bytes("not a replay", "text");
  } catch (const runback::Error&) {
    std::cout << "refused\n";
  }
}

void use_uoservice(const std::filesystem::path& path, const std::filesystem::path& map) {
  const auto recording = uo::Recording::open(path);
  const uo::World world = recording.world(recording.steps() - 1);
  const uo::Player player = world.player.value_or(uo::Player{});
  std::cout << recording.generation() << ' ' << recording.steps() << ' ' << player.name << ' '
            << player.x << ' ' << player.y << ' ' << world.backpack.size() << ' '
            << recording.messages().size() << ' ' << uo::distance({1, 1}, {4, 2}) << '\n';
  std::cout << uo::Terrain(map, 1).around(player, 2).land.size() << " tiles\n";

  uo::Writer writer;
  writer.add_step({.action = "\x08\x01"});
  writer.add_step({});
  std::cout << uo::Recording::from_bytes(writer.to_bytes()).steps() << " steps\n";
}

}  // namespace

int main(int count, char** words) {
  const std::span arguments(words, static_cast<std::size_t>(count));
  use_rocket_league(arguments[1]);
  use_uoservice(arguments[2], arguments[3]);
}
