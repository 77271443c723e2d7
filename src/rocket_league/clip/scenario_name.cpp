#include "rocket_league/clip/scenario_name.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "core/text.hpp"
#include "rocket_league/wire/crc.hpp"

namespace runback::rocket_league {
namespace {

/// The game names files after their ids, which tell a person nothing.
std::string title_of(const Scenario& scenario) {
  constexpr std::size_t longest = 48;
  const Scenario::Source& source = scenario.source;
  const std::string stem = source.file.substr(0, source.file.rfind('.'));
  const bool renamed = !equal_ignoring_ascii_case(stem, source.id);
  for (const std::string& text : {source.name, renamed ? stem : "", scenario.map}) {
    if (std::string title = slug(text, longest); !title.empty()) return title;
  }
  return "replay";
}

}  // namespace

std::string scenario_file_name(const Scenario& scenario, Naming naming) {
  const Scenario::Source& source = scenario.source;
  const Scenario::Focus& focus = scenario.focus;
  std::string name = source.date.empty() ? "undated" : slug(source.date, 10);
  name += '_' + title_of(scenario);
  if (naming.with_kind && scenario.drill && scenario.drill->kind != MomentKind::mark)
    name += formatted("_{}", name_of(scenario.drill->kind));
  if (naming.by_frames) {
    name += formatted("_frames-{}-{}", scenario.frames.front().frame, focus.frame);
  } else {
    name += focus.goal ? formatted("_goal-{}", *focus.goal) : formatted("_frame-{}", focus.frame);
  }

  const auto player = std::ranges::find(scenario.players, focus.player.value_or(-1), &Player::id);
  if (player != scenario.players.end()) {
    const std::string player_name = slug(player->name, 32);
    name += player_name.empty() ? formatted("_player-{}", player->id) : '_' + player_name;
  }
  std::string identity =
      formatted("{}/{}/{}/{}", source.id, source.date, source.file, focus.player.value_or(-1));
  if (naming.with_start) {
    identity += formatted("/{}/{}/{}", scenario.frames.front().frame, scenario.frames.back().frame,
                          scenario.takeover.time);
  }
  return formatted("{}_{:06x}.json", name, wire::crc(identity) >> 8);
}

}  // namespace runback::rocket_league
