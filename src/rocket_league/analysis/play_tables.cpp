#include "rocket_league/analysis/play_tables.hpp"

#include <algorithm>

#include "rocket_league/play/challenges.hpp"
#include "rocket_league/play/field_state.hpp"
#include "rocket_league/play/play.hpp"

namespace runback::rocket_league {
namespace {

float seconds_until(const Match& match, int frame) {
  const Timeline& timeline = match.timeline;
  return timeline.size() > 0 ? timeline.time(timeline.clamp(frame)) - timeline.time(0) : 0;
}

void describe_touch(const Match& match, const Touch& touch, auto& put) {
  put("frame", touch.frame);
  put("time", seconds_until(match, touch.frame));
  put("player", touch.player);
  put("team", touch.team);
  put("x", touch.ball.location.x);
  put("y", touch.ball.location.y);
  put("z", touch.ball.location.z);
}

template <class Row>
Table table_of_rows(const std::vector<Row>& rows, auto columns) {
  return make_table<Row>(columns, [&](auto add) { std::ranges::for_each(rows, add); });
}

template <class Object, class Value>
std::optional<Value> member_of(const std::optional<Object>& object, Value Object::* member) {
  return object ? std::optional((*object).*member) : std::nullopt;
}

}  // namespace

Table touches_table(const Match& match, const Sampling& /*sampling*/) {
  return table_of_rows(Play(match).touches, [&](const Touch& touch, auto put) {
    describe_touch(match, touch, put);
    put("speed_before", touch.speed_before);
    put("speed_after", glm::length(touch.ball.velocity));
    put("aerial", match.unknown.unless_needs(needs::on_ground, touch.aerial));
    put("contested", touch.contested);
    put("outcome", Touch::outcomes[touch.outcome]);
  });
}

Table shots_table(const Match& match, const Sampling& /*sampling*/) {
  return table_of_rows(shots_in(match, Play(match)), [&](const Shot& shot, auto put) {
    describe_touch(match, shot.touch, put);
    put("speed", glm::length(shot.touch.ball.velocity));
    put("credited", match.unknown.unless_needs(Fact::scoreboard, shot.credit_frame.has_value()));
    put("outcome", Shot::outcomes[shot.outcome]);
    put("credit_frame", shot.credit_frame);
    put("goal", shot.goal_number);
    put("xg", chance_after(match, shot.touch));
  });
}

Table danger_table(const Match& match, const Sampling& sampling) {
  struct Row {
    Sample sample;
    std::optional<Danger> danger;
  };
  const auto columns = [](const Row& row, auto put) {
    put("frame", row.sample.frame);
    put("time", row.sample.time);
    put("blue", row.danger ? std::optional(row.danger->of(0)) : std::nullopt);
    put("orange", row.danger ? std::optional(row.danger->of(1)) : std::nullopt);
  };
  const States states(match, Gaps::from_past);
  return make_table<Row>(columns, [&](auto add) {
    for (const Sample& sample : samples_of(match, {.fps = sampling.fps, .live_only = true}))
      add({sample, danger_on(match, states, sample.frame)});
  });
}

Table kickoffs_table(const Match& match, const Sampling& /*sampling*/) {
  const Play play(match);
  return table_of_rows(kickoffs_in(PlayView(match, play)), [&](const Kickoff& kickoff, auto put) {
    put("frame", kickoff.frame);
    put("time", seconds_until(match, kickoff.frame));
    put("blue_taker", kickoff.takers[0]);
    put("orange_taker", kickoff.takers[1]);
    put("first_touch_frame", member_of(kickoff.first_touch, &Touch::frame));
    put("first_touch_player", member_of(kickoff.first_touch, &Touch::player));
    put("winner", kickoff.challenge.winner);
    put("goal_frame", member_of(kickoff.goal, &Goal::frame));
    put("goal_team", member_of(kickoff.goal, &Goal::team));
  });
}

Table possessions_table(const Match& match, const Sampling& /*sampling*/) {
  const Play play(match);
  return table_of_rows(
      possessions_in(play, shots_in(match, play)), [&](const Possession& row, auto put) {
        put("from_frame", row.frames.first);
        put("to_frame", row.frames.end);
        put("seconds",
            seconds_until(match, row.frames.end - 1) - seconds_until(match, row.frames.first));
        put("team", row.team);
        put("touches", row.touches);
        put("ended", Possession::ends[row.ended]);
      });
}

}  // namespace runback::rocket_league
