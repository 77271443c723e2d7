#include "rocket_league/analysis/tables.hpp"

#include <algorithm>
#include <array>

#include "core/format.hpp"
#include "core/only_if.hpp"
#include "rocket_league/analysis/play_tables.hpp"
#include "rocket_league/analysis/state_tables.hpp"
#include "rocket_league/analysis/stats.hpp"
#include "rocket_league/game/hitboxes.hpp"
#include "rocket_league/match/on_field.hpp"
#include "rocket_league/play/play.hpp"

namespace runback::rocket_league {
namespace {

std::optional<std::string_view> result_of(const Match& match, const Player& player) {
  if (!match.winner) return std::nullopt;
  return player.team == match.winner ? "win" : "loss";
}

Table players_table(const Match& match, const Sampling& /*sampling*/) {
  const auto columns = [&](const Player& player, auto put) {
    put("id", player.id);
    put("name", match.unknown.unless_needs(Fact::names, player.name));
    put("team", player.team);
    put("body", player.body);
    put("bot", match.unknown.unless_needs(Fact::bots, player.bot));
    put("recorder", player.id == match.recorder);
    put("account", player.account);
    put("hitbox", hitbox_name(player.body));
    put("result", result_of(match, player));
  };
  return make_table<Player>(columns, [&](auto add) { std::ranges::for_each(match.players, add); });
}

/// The frames that the tables `frames` and `balls` both have. Empty if they have all frames.
std::vector<int> sampled_frames(const Match& match, const Sampling& sampling) {
  std::vector<int> frames;
  if (!sampling.fps && !sampling.live_only) return frames;
  OnField field(match);
  for (const Sample& sample : samples_of(match, sampling)) {
    field.move_to(sample.frame);
    if (field.ball() != nullptr || match.ball_tracks.empty()) frames.push_back(sample.frame);
  }
  return frames;
}

/// The last of the sampled frames up to the event, or the next if a new scene has begun since.
int frame_to_join(const std::vector<int>& sampled, const Event& event, const Timeline& timeline) {
  if (sampled.empty()) return event.frame;
  const auto next = std::ranges::upper_bound(sampled, event.frame);
  if (next == sampled.begin()) return *next;
  for (int frame = *std::prev(next) + 1; next != sampled.end() && frame <= event.frame; ++frame) {
    if (timeline.starts_scene(frame) && event.type != EventType::goal) return *next;
  }
  return *std::prev(next);
}

Table events_table(const Match& match, const Sampling& sampling) {
  const std::vector<int> sampled = sampled_frames(match, sampling);
  const Timeline& timeline = match.timeline;
  const Play play(match);
  const auto columns = [&](const Event& event, auto put) {
    put("frame", frame_to_join(sampled, event, timeline));
    put("time", timeline.size() > 0 ? timeline.time(event.frame) - timeline.time(0) : 0.0F);
    put("type", name_of(event.type));
    put("player", event.player);
    put("team", event.team);
    put("victim", event.victim);
    put("pad", event.pad);
    put("estimated", event.estimated);
    put("recorded_frame", event.frame);
    const BallTrack* ball = match.ball_at(event.frame);
    const Vec3 place =
        ball != nullptr ? play.states.balls.at(*ball, event.frame).location : Vec3{0};
    put("x", only_if(ball != nullptr, place.x));
    put("y", only_if(ball != nullptr, place.y));
    put("z", only_if(ball != nullptr, place.z));
    const bool has_touch = event.type == EventType::shot || event.type == EventType::save;
    const Touch* touch = has_touch ? touch_behind(match, play, event) : nullptr;
    put("touch_frame", touch != nullptr ? std::optional(touch->frame) : std::nullopt);
  };
  return make_table<Event>(columns, [&](auto add) {
    for (const Event& event : play.events) {
      // A goal and its credits end the play, and belong to it.
      const bool can_be_idle =
          event.type == EventType::pickup || event.type == EventType::demolition;
      if (!sampling.live_only || !can_be_idle || timeline.board(event.frame).phase == Phase::play)
        add(event);
    }
  });
}

Table pads_table(const Match& match, const Sampling& /*sampling*/) {
  struct Row {
    int id = 0;
    Pad pad;
  };
  const auto columns = [&](const Row& row, auto put) {
    put("id", row.id);
    put("x", match.unknown.unless_needs(needs::pads, row.pad.location.x));
    put("y", match.unknown.unless_needs(needs::pads, row.pad.location.y));
    put("z", match.unknown.unless_needs(needs::pads, row.pad.location.z));
    put("big", row.pad.big);
    put("estimated", row.pad.estimated);
  };
  return make_table<Row>(columns, [&](auto add) {
    for (int id = 0; const Pad& pad : match.pads) add({id++, pad});
  });
}

Table stats_table(const Match& match, const Sampling& /*sampling*/) {
  struct Row {
    PlayerId player = 0;
    Tally tally;
  };
  const auto columns = [&](const Row& row, auto put) {
    put("player", row.player);
    for (const Statistic& statistic : statistics_of(row.tally)) {
      put(formatted("{}_{}", statistic.group, statistic.name), statistic.value);
    }
  };
  return make_table<Row>(columns, [&](auto add) {
    for (PlayerId id = 0; const Tally& tally : tally_match(match).players) add({id++, tally});
  });
}

struct Maker {
  std::string_view name;
  Table (*make)(const Match&, const Sampling&);
  bool is_sampled = false;
};

constexpr auto makers = std::to_array<Maker>({
    {"players", players_table},
    {"frames", frames_table, true},
    {"balls", balls_table, true},
    {"cars", cars_table, true},
    {"events", events_table, true},
    {"pads", pads_table},
    {"stats", stats_table},
    {"touches", touches_table},
    {"shots", shots_table},
    {"kickoffs", kickoffs_table},
    {"possessions", possessions_table},
    {"danger", danger_table, true},
    {"event_frames", event_frames_table},
    {"event_balls", event_balls_table},
    {"event_cars", event_cars_table},
});

}  // namespace

std::vector<std::string_view> table_names() {
  return names_of(makers);
}

bool is_sampled(std::string_view name) {
  return std::ranges::find(makers, name, &Maker::name)->is_sampled;
}

Table table_of(const Match& match, std::string_view name, const Sampling& sampling) {
  return std::ranges::find(makers, name, &Maker::name)->make(match, sampling);
}

}  // namespace runback::rocket_league
