#include "cli/output/descriptions.hpp"

#include <cmath>
#include <vector>

#include "cli/output/moment_text.hpp"
#include "core/format.hpp"
#include "rocket_league/game/geometry.hpp"
#include "rocket_league/game/rules.hpp"
#include "rocket_league/moments/choice.hpp"
#include "rocket_league/replay/replay_json.hpp"
#include "rocket_league/scenario/pack_drills.hpp"
#include "rocket_league/wire/marks.hpp"
#include "uoservice/world/json.hpp"

namespace runback::cli {
namespace {

using rocket_league::Goal;
using rocket_league::Summary;

std::string rules_text(std::string mode, const std::vector<std::string>& mutators) {
  for (const std::string& mutator : mutators) mode += ", " + mutator;
  return mode;
}

std::string player_table(const std::vector<Player>& players, std::optional<PlayerId> special,
                         const char* distinction) {
  std::vector<Row> rows{{"PLAYER", "TEAM", "NAME", "ACCOUNT"}};
  for (const Player& player : players) {
    Row& row =
        rows.emplace_back(Row{formatted("{}", player.id), team_name(player.team), player.name,
                              player.account.value_or(player.bot ? "(bot)" : "-")});
    if (player.id == special) row.emplace_back(distinction);
  }
  return section(std::move(rows));
}

std::string playlist_text(const Summary& replay) {
  if (!replay.playlist_name.empty()) return replay.playlist_name;
  return replay.playlist ? formatted("number {}", *replay.playlist) : "-";
}

std::string winner_text(const Summary& replay) {
  if (!replay.winner) return replay.forfeit ? "not known, after a forfeit" : "-";
  return formatted("{}{}", team_name(*replay.winner), replay.forfeit ? ", by forfeit" : "");
}

const char* recorder_text(rocket_league::RecorderBasis basis) {
  using enum rocket_league::RecorderBasis;
  if (basis == folder) return "(recorder, going by the folder's other replays)";
  return basis == guess ? "(recorder, a guess)" : "(recorder)";
}

}  // namespace

std::string describe(const Summary& replay) {
  const rocket_league::ReplayLabel& label = replay.label;
  const auto seconds = static_cast<int>(std::lround(replay.seconds));
  const std::string facts = align_columns(
      {{"Name", label.name.empty() ? "-" : label.name},
       {"Date", readable_date(label)},
       {"Map", label.map + (replay.arena.empty() ? ", whose shape is not known" : "")},
       {"Mode", rules_text(replay.mode, replay.mutators)},
       {"Playlist", playlist_text(replay)},
       {"Length", formatted("{}, {} frames", minutes_and_seconds(seconds), replay.frames)},
       {"Score", formatted("blue {}, orange {}", replay.score[0], replay.score[1])},
       {"Winner", winner_text(replay)}},
      "  ");

  std::vector<Row> goals{{"GOAL", "CLOCK", "FRAME", "TEAM", "SCORER"}};
  for (const Goal& goal : replay.goals) {
    const std::string clock =
        goal.clock ? to_string(rocket_league::ClockTime{*goal.clock, goal.overtime}) : "-";
    goals.push_back({formatted("{}", goals.size()), clock, formatted("{}", goal.frame),
                     team_name(goal.team), goal.scorer.value_or("-")});
  }
  std::vector<Row> marks{{"MARK", "CLOCK", "KIND", "FRAME"}};
  for (const auto& mark : replay.marks) marks.push_back(mark_cells(marks.size() - 1, mark));
  return facts +
         player_table(replay.players, replay.recorder, recorder_text(replay.recorder_basis)) +
         section(std::move(goals)) + section(std::move(marks));
}

void write_description(JsonWriter& json, const Summary& replay) {
  rocket_league::write_summary(json, replay);
}

std::string describe(const Scenario& scenario) {
  return align_columns({{"Scenario", "from " + scenario.source.file},
                        {"Drill", scenario.drill ? scenario.drill->title : "-"},
                        {"Map", scenario.map},
                        {"Mode", rules_text(scenario.mode, scenario.mutators)},
                        {"Length", formatted("{:.1f} s, {} frames", scenario.frames.back().time,
                                             scenario.frames.size())},
                        {"Takeover", formatted("{:.1f} s", scenario.takeover.time)},
                        {"Focus", formatted("{:.1f} s, frame {}", scenario.focus.time,
                                            scenario.focus.frame)}},
                       "  ") +
         player_table(scenario.players, scenario.focus.player, "(to practise as)");
}

void write_description(JsonWriter& json, const Scenario& scenario) {
  json.member("game", "rocket-league");
  json.member("format", "runback.scenario");
  json.member("map", scenario.map);
  json.member("mode", scenario.mode);
  json.member("frames", scenario.frames.size());
  json.member("seconds", scenario.frames.back().time);
  json.member("takeover", scenario.takeover.time);
  json.member("player", scenario.focus.player);
  rocket_league::write_players(json, scenario.players);
}

std::string describe(const Pack& pack) {
  std::vector<Row> drills{{"DRILL", "KIND", "TITLE", "NOTE"}};
  for (const PackedDrill& packed : pack.drills) {
    const Scenario::Drill& drill = packed.drill;
    drills.push_back({formatted("{}", drills.size()), std::string(name_of(drill.kind)), drill.title,
                      drill.note.value_or("")});
  }
  return align_columns({{"Pack", pack.title}}, "  ") + section(std::move(drills));
}

void write_description(JsonWriter& json, const Pack& pack) {
  write_pack_summary(json, pack);
}

std::string describe(const training::TrainingPack& pack) {
  const auto place_and_speed = [](const RigidBody& body) {
    return formatted("{:.0f}, {:.0f}, {:.0f} at {:.0f} km/h", body.location.x, body.location.y,
                     body.location.z, kilometres_an_hour(glm::length(body.velocity)));
  };
  std::vector<Row> shots{{"SHOT", "TIME", "BALL", "CAR"}};
  for (const training::Shot& shot : pack.shots) {
    shots.push_back({formatted("{}", shots.size()), formatted("{:g} s", shot.time_limit),
                     place_and_speed(ball_of(shot)), place_and_speed(car_of(shot))});
  }
  std::vector<Row> heading{
      {"Training pack", pack.name}, {"Type", std::string(name_of(pack.type))}, {"Map", pack.map}};
  if (pack.creator) heading.push_back({"Creator", *pack.creator});
  if (pack.code) heading.push_back({"Code", *pack.code});
  return align_columns(heading, "  ") + section(std::move(shots));
}

void write_description(JsonWriter& json, const training::TrainingPack& pack) {
  const auto write_vector = [&](std::string_view key, Vec3 vector) {
    json.key(key).array(std::array{vector.x, vector.y, vector.z});
  };
  json.member("game", "rocket-league");
  json.member("format", "training-pack");
  json.member("title", pack.name);
  json.member("type", name_of(pack.type));
  json.member("map", pack.map);
  json.member("guid", training::to_string(pack.guid));
  json.member("creator", pack.creator);
  json.member("code", pack.code);
  json.key("shots").objects(pack.shots, [&](const training::Shot& shot) {
    json.member("time_limit", shot.time_limit);
    write_vector("ball_location", shot.ball.location);
    write_vector("ball_velocity", ball_of(shot).velocity);
    write_vector("car_location", shot.car.location);
    write_vector("car_velocity", car_of(shot).velocity);
    write_vector("car_nose", car_of(shot).rotation * Vec3{1, 0, 0});
  });
}

std::string describe(const uoservice::History& history) {
  const uoservice::Streams& streams = history.streams;
  int intact = streams.steps;
  for (const auto [first, end] : streams.broken.ranges()) intact -= end - first;
  const auto player = history.player(streams.steps);
  return align_columns(
      {{"UoService", formatted("generation {}", name_of(streams.generation))},
       {"Steps", formatted("{}, of which {} are intact", streams.steps, intact)},
       {"Actions", history.action_count ? std::to_string(*history.action_count) : "missing"},
       {"Player",
        player ? formatted("{}, last at {}, {}", player->name, player->x, player->y) : "-"}},
      "  ");
}

void write_description(JsonWriter& json, const uoservice::History& history) {
  write_summary(json, history);
}

}  // namespace runback::cli
