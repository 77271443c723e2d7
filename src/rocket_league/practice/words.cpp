#include "rocket_league/practice/words.hpp"

#include <algorithm>
#include <array>

#include "core/format.hpp"
#include "core/text.hpp"
#include "rocket_league/game/modes.hpp"
#include "rocket_league/game/rules.hpp"

namespace runback::practice {
namespace {

std::string headline(const Engine& engine) {
  constexpr std::array outcomes{"Goal!", "Goal against", "Out of time", "Demolished"};
  if (engine.stage() == Stage::watching) return "Watching";
  if (engine.stage() == Stage::playing) return "Go";
  if (engine.stage() == Stage::held) {
    return engine.is_armed() ? "Ready: any input starts" : "Let go of the controls";
  }
  return outcomes[static_cast<std::size_t>(engine.last_outcome().value_or(Outcome::timeout))];
}

bool is_plain(char character) {
  const auto within = [&](char first, char last) {
    return character >= first && character <= last;
  };
  return within('a', 'z') || within('A', 'Z') || within('0', '9') || character == '_';
}

}  // namespace

std::vector<std::string> status_lines(const Engine& engine) {
  const Playback& playback = engine.playback();
  const Player& driver = playback.drivers()[engine.seat()];
  std::string time =
      formatted("{:.1f} of {:.1f} s", seconds_in(engine.now()), seconds_in(playback.last_tick()));
  if (engine.options().mirror) time += ", mirrored";
  if (engine.options().speed != 1)
    time += formatted(", {:.0f}% speed", 100 * engine.options().speed);
  const auto count = [](int number, std::string_view noun) {
    return counted(static_cast<std::size_t>(number), noun);
  };
  return {headline(engine), formatted("As {} ({})", printable(driver.name), team_name(driver.team)),
          time,
          count(engine.counts().attempts, "attempt") + ", " + count(engine.counts().goals, "goal")};
}

std::optional<std::string> freeplay_command(const Scenario& scenario) {
  if (scenario.map.empty()) return std::nullopt;
  if (!std::ranges::all_of(scenario.map, is_plain)) {
    fail("map: expected only letters, digits and _, but found \"{}\"", scenario.map);
  }
  return formatted("start {}?Game=TAGame.GameInfo_{}_TA?GameTags=Freeplay", scenario.map,
                   rocket_league::mode_named(scenario.mode).freeplay_game);
}

}  // namespace runback::practice
