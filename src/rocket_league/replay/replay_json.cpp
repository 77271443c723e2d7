#include "rocket_league/replay/replay_json.hpp"

#include "rocket_league/game/hitboxes.hpp"

namespace runback::rocket_league {
namespace {

std::optional<std::string_view> or_null(std::string_view text) {
  return text.empty() ? std::nullopt : std::optional(text);
}

}  // namespace

void write_marked_replay(JsonWriter& json, const ReplayLabel& label,
                         const std::vector<Mark>& marks) {
  json.member("name", or_null(label.name));
  json.member("date", or_null(label.date));
  json.member("map", or_null(label.map));
  json.key("marks").objects(marks, [&](const Mark& mark) {
    json.member("frame", mark.frame);
    json.member("count", mark.count);
    json.member("kind", name_of(mark.kind));
    json.member("time", mark.time);
    if (!mark.clock) return;
    json.member("clock", mark.clock);
    json.member("overtime", mark.overtime);
  });
}

void write_players(JsonWriter& json, const std::vector<Player>& players) {
  json.key("players").objects(players, [&](const Player& player) {
    json.member("id", player.id);
    json.member("name", player.name);
    json.member("team", player.team);
    json.member("body", player.body);
    json.member("bot", player.bot);
    json.member("account", player.account);
    json.member("hitbox", hitbox_name(player.body));
  });
}

void write_summary(JsonWriter& json, const Summary& replay) {
  json.member("game", "rocket-league");
  write_marked_replay(json, replay.label, replay.marks);
  json.member("guid", or_null(replay.guid));
  json.member("mode", replay.mode);
  json.key("mutators").array(replay.mutators);
  json.member("frames", replay.frames);
  json.member("seconds", replay.seconds);
  json.key("score").array(replay.score);
  json.member("winner", replay.winner);
  json.member("forfeit", replay.forfeit);
  write_players(json, replay.players);
  json.member("recorder", replay.recorder);
  if (replay.recorder && replay.recorder_basis != RecorderBasis::replay)
    json.member("recorder_from",
                replay.recorder_basis == RecorderBasis::folder ? "folder" : "guess");
  json.key("goals").objects(replay.goals, [&](const Goal& goal) {
    json.member("frame", goal.frame);
    json.member("team", goal.team);
    json.member("scorer", goal.scorer);
    json.member("player", goal.player);
    json.member("clock", goal.clock);
    json.member("overtime", goal.overtime);
  });
  json.key("missing").objects(replay.missing, [&](FrameRange range) {
    json.member("from_frame", range.first);
    json.member("to_frame", range.end);
  });
  json.member("arena", or_null(replay.arena));
  json.key("playlist");
  if (!replay.playlist) return json.value(std::nullopt);
  json.object([&] {
    json.member("id", replay.playlist);
    json.member("name", or_null(replay.playlist_name));
  });
}

}  // namespace runback::rocket_league
