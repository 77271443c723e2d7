#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace runback::plugin {

/// What the plugin asks of the game and then reads back.
enum class Call : std::uint8_t {
  place_ball,
  place_car,
  set_boost,
  spawn_bot,
  give_bot_body,
  change_team,
  forbid_demolitions,
  switch_goals_off,
  set_game_speed,
  switch_ball_keys_off,
  learn_all_pads,
  set_pad_taken,
  pick_pad_up,
  open_map,
  read_replay_viewer,
  set_bot_skill,
  count,
};

/// Counts the hooks that have fired and the calls that have worked. No compiler checks a hook's
/// name and no test runs the game, so this is how a player can tell us what is broken.
class Selftest {
 public:
  /// The counter lives as long as this object.
  std::int64_t& counter_of_hook(const std::string& event) { return hooks_[event]; }

  /// Returns `worked`.
  bool note(Call call, bool worked) {
    Results& results = calls_[static_cast<std::size_t>(call)];
    ++(worked ? results.worked : results.failed);
    return worked;
  }

  std::vector<std::string> report() const;

 private:
  struct Results {
    std::int64_t worked = 0;
    std::int64_t failed = 0;
  };

  std::map<std::string, std::int64_t> hooks_;
  std::array<Results, static_cast<std::size_t>(Call::count)> calls_{};
};

}  // namespace runback::plugin
