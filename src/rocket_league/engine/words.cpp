#include "rocket_league/engine/words.hpp"

#include <algorithm>
#include <array>
#include <iterator>

#include "core/format.hpp"
#include "core/text.hpp"
#include "rocket_league/engine/advice.hpp"
#include "rocket_league/game/modes.hpp"
#include "rocket_league/game/rules.hpp"

namespace runback::practice {
namespace {

struct AimWords {
  std::string_view task;
  std::string_view success;  // as it is counted
  std::string_view won{};
  std::string_view lost{};
};

const AimWords& words_for(const Engine& engine) {
  static constexpr std::array<AimWords, 8> words{
      {{"Go", "goal"},
       {"Score", "goal", "", "Missed"},
       {"Defend", "save"},
       {"Win the kickoff", "win", "Kickoff won!", "Kickoff lost"},
       {"Win the 50-50", "win", "50-50 won!", "50-50 lost"},
       {"Keep it or clear it", "win", "Kept it!", "Given away"},
       {"Hit the ball well", "hit", "", "Given away"},
       {"Hit it in the air", "hit", "", "Given away"}}};
  return words[static_cast<std::size_t>(aim_of(engine.playback(), engine.seat()))];
}

bool is_plain(char character) {
  const auto within = [&](char first, char last) {
    return character >= first && character <= last;
  };
  return within('a', 'z') || within('A', 'Z') || within('0', '9') || character == '_';
}

}  // namespace

std::string_view task_of(const Engine& engine) {
  return words_for(engine).task;
}

std::string_view headline(const Engine& engine) {
  const AimWords& words = words_for(engine);
  if (const auto left = engine.ticks_to_hand_over()) {
    constexpr std::array<std::string_view, 3> count{"1", "2", "3"};
    constexpr Tick beat = ticks_per_second / 2;
    return count[static_cast<std::size_t>(std::clamp((*left - 1) / beat, 0, 2))];
  }
  if (engine.stage() == Stage::watching) return "Watching";
  if (engine.stage() == Stage::playing) return words.task;
  if (engine.stage() == Stage::held) {
    return engine.is_armed() ? "Ready: any input starts" : "Let go of the controls";
  }
  const std::array<std::string_view, outcome_names.size()> outcomes{
      "Scored!", "Goal against", "Out of time", "Demolished",
      "Saved!",  words.won,      words.lost,    "Hit!"};
  const Verdict verdict = engine.last_verdict().value_or(Verdict{});
  if (verdict.outcome == Outcome::goal && !verdict.is_success()) return "Not your goal";
  return outcomes[static_cast<std::size_t>(verdict.outcome)];
}

std::vector<std::string> status_lines(const Engine& engine) {
  const Playback& playback = engine.playback();
  const Player& driver = playback.drivers()[engine.seat()];
  std::string time =
      formatted("{:.1f} of {:.1f} s", seconds_in(engine.now()), seconds_in(playback.last_tick()));
  if (engine.is_mirrored()) time += ", mirrored";
  if (engine.options().speed != 1)
    time += formatted(", {:.0f}% speed", 100 * engine.options().speed);
  const auto count = [](int number, std::string_view noun) {
    return counted(static_cast<std::size_t>(number), noun);
  };
  std::vector<std::string> lines{
      std::string(headline(engine)),
      formatted("As {} ({})", printable(driver.name), team_name(driver.team)), time,
      count(engine.counts().attempts, "attempt") + ", " +
          count(engine.counts().successes, words_for(engine).success)};
  // It stays until the next attempt begins, since the pause is too short to read it.
  const bool is_between_attempts =
      engine.stage() == Stage::finished || engine.stage() == Stage::held;
  if (const auto& verdict = engine.last_verdict(); verdict && is_between_attempts)
    lines.push_back(formatted("Grade {}. {}", grade_of(*verdict), advice_for(engine, *verdict)));
  if (engine.stage() != Stage::held) return lines;
  if (const auto& drill = playback.scenario().drill) {
    lines.push_back(printable(drill->title));
    if (drill->note) lines.push_back(printable(*drill->note));
  }
  std::ranges::move(what_is_left_out(engine), std::back_inserter(lines));
  return lines;
}

std::vector<std::string> what_is_left_out(const Engine& engine) {
  const Playback& playback = engine.playback();
  const Host& host = engine.host();
  const Tick start = engine.varied_start();
  std::vector<std::string> lines;
  if (const auto car = playback.car(engine.seat(), start); car && !car->state.on_ground) {
    if (car->state.flip_direction && !host.sets_timers)
      lines.emplace_back("The flip that was under way cannot be resumed");
    if (!host.sets_flips) lines.emplace_back("Whether you have a flip cannot be set");
  }
  const auto is_away = [&](const auto& pad) { return pad.includes(start); };
  if (!host.sets_pads && std::ranges::any_of(playback.pad_absences(), is_away))
    lines.emplace_back("The boost pads cannot be set as they were");
  if (!host.has_drivers && engine.options().has_reacting_cars())
    lines.emplace_back("There are no bots here, so the others drive as recorded");
  if (!host.reports_goals && !playback.arena().goal)
    lines.emplace_back("Goals cannot be seen in this arena");
  return lines;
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
