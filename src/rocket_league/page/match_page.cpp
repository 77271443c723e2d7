#include "rocket_league/page/match_page.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "core/format.hpp"
#include "core/only_if.hpp"
#include "core/text.hpp"
#include "os/platform.hpp"
#include "rocket_league/clip/clip.hpp"
#include "rocket_league/clip/window.hpp"
#include "rocket_league/game/balls.hpp"
#include "rocket_league/game/modes.hpp"
#include "rocket_league/moments/choice.hpp"
#include "rocket_league/moments/players.hpp"
#include "rocket_league/page/danger_curve.hpp"
#include "rocket_league/page/field.hpp"
#include "rocket_league/scenario/pads.hpp"
#include "rocket_league/scenario/ticks.hpp"
#include "rocket_league/wire/marks.hpp"

namespace runback::rocket_league {
namespace {

/// Fifteen 16-bit numbers: location, quaternion, speed, boost, throttle, steer, flags, pitch, yaw
/// and roll.
void append_row(Buffer& rows, const Scenario::Body& body, const Scenario::Car* car) {
  const auto put = [&](float value) {
    append(rows,
           static_cast<std::int16_t>(std::lround(std::clamp(value, -largest_cell, largest_cell))));
  };
  for (int axis = 0; axis < 3; ++axis) put(body.location[axis]);
  const Quat q = body.rotation;
  for (const float part : {q.x, q.y, q.z, q.w}) put(part * 2'000);
  put(glm::length(body.velocity));

  static const Scenario::Car nothing{.has_flip = false};
  const Scenario::Car& state = car != nullptr ? *car : nothing;
  put(state.boost.value_or(-1));
  put(100 * state.throttle);
  put(100 * state.steer);
  int flags = 0;
  for (const bool flag : {body.recorded, state.has_flip, state.jump_input.value_or(state.jumping),
                          state.boosting, state.handbrake}) {
    flags = 2 * flags + (flag ? 1 : 0);
  }
  append(rows, static_cast<std::int16_t>(flags));
  // In twentieths, which is as much as they are worth, and packs well.
  constexpr float unknown = 99;
  for (const auto input : {state.pitch_input, state.yaw_input, state.roll_input})
    put(input ? 20 * *input : unknown);
}

/// A replay and a scenario are both shown as a scenario. Positions are indexes of its frames.
class MatchWriter {
 public:
  struct Moment {
    int at = 0;
    std::string_view kind;
    std::optional<int> team;
    std::string text;
    std::optional<PlayerId> player{};  ///< whom it is about
  };

  MatchWriter(const Scenario& scenario, std::vector<int> scene_starts, bool is_whole_match)
      : scenario_(scenario),
        scene_starts_(std::move(scene_starts)),
        is_whole_match_(is_whole_match) {
    for (const Scenario::TimedEvent& event : scenario.events) add_event(event);
  }

  int index_at(double time) const {
    const auto& frames = scenario_.frames;
    const auto frame = std::ranges::lower_bound(frames, time, {}, &Scenario::Frame::time);
    return static_cast<int>(std::min(frame - frames.begin(), std::ssize(frames) - 1));
  }

  /// Without it, the page has no curve.
  void set_danger(DangerCurve curve) { danger_ = std::move(curve); }

  /// A scenario does not say, so the default is its mode's usual ball.
  void set_ball(const BallType& type, float radius) {
    ball_ = {type.name, radius, type.height * radius / type.radius};
  }

  void add_moment(Moment moment) {
    moments_.insert(std::ranges::upper_bound(moments_, moment.at, {}, &Moment::at),
                    std::move(moment));
  }

  /// `pads_away` is by pad. Unless the options say otherwise, the page opens at `start`.
  Page write(const PageOptions& options, const std::vector<std::vector<FrameRange>>& pads_away,
             const std::vector<FrameRange>& missing, int start) const {
    Page page{.warnings = scenario_.warnings};
    JsonWriter json(page.json);
    json.object([&] {
      write_heading(json);
      write_field(json.key("field"), scenario_);
      json.key("ball").object([&] {
        json.member("shape", ball_.name);
        json.member("radius", ball_.radius);
        json.member("height", ball_.height);
      });
      json.member("is_drill", !is_whole_match_);
      json.member("command",
                  formatted("runback scenario {}{}", platform::as_shell_argument(options.path),
                            options.drill ? formatted(" --drill {}", *options.drill) : ""));
      json.member("focus", options.frame ? index_of_frame(*options.frame) : start);
      json.member("followed", scenario_.focus.player);
      json.member("camera", options.player ? "follow" : "overhead");
      json.key("players").objects(scenario_.players, [&](const Player& player) {
        json.member("id", player.id);
        json.member("name", player.name);
        json.member("team", player.team);
      });
      write_timeline(json, missing);
      danger_.write(json.key("danger"));
      write_moments(json);
      write_clips(json);
      json.key("pads").objects(scenario_.pads, [&](const Scenario::Pad& pad) {
        json.member("x", pad.location.x);
        json.member("y", pad.location.y);
        json.member("big", pad.big == true);
        write_spans(json.key("away"),
                    pads_away[static_cast<std::size_t>(&pad - scenario_.pads.data())]);
      });
      write_tracks(json, page.rows);
    });
    return page;
  }

 private:
  int index_of_frame(int number) const {
    const auto& frames = scenario_.frames;
    const auto frame = std::ranges::find(frames, number, &Scenario::Frame::frame);
    if (frame == frames.end())
      fail("there is no frame {}: it has frames {} to {}", number, frames.front().frame,
           frames.back().frame);
    return static_cast<int>(frame - frames.begin());
  }

  /// The frame on which the team's score shows this goal. Under lag that is seconds early or late.
  const Scenario::Frame* frame_counting(const Scenario::TimedEvent& goal) const {
    constexpr double worst_lag_seconds = 20;
    const std::size_t team = goal.team == 1 ? 1 : 0;
    const auto apart = [](const auto& one, const auto& other) {
      return std::abs(one.time - other.time);
    };
    const Scenario::Frame* nearest = nullptr;
    for (std::size_t index = 1; index < scenario_.frames.size(); ++index) {
      const Scenario::Frame& frame = scenario_.frames[index];
      if (frame.score[team] > scenario_.frames[index - 1].score[team] &&
          apart(frame, goal) < (nearest != nullptr ? apart(*nearest, goal) : worst_lag_seconds)) {
        nearest = &frame;
      }
    }
    const auto is_nearer = [&](const Scenario::TimedEvent& other) {
      return other.type == EventType::goal && other.team == goal.team &&
             apart(*nearest, other) < apart(*nearest, goal);
    };
    return nearest == nullptr || std::ranges::any_of(scenario_.events, is_nearer) ? nullptr
                                                                                  : nearest;
  }

  /// Such as "Goal 3 (2:1)". A scenario knows the number only of its own goal.
  std::string name_of_goal(const Scenario::TimedEvent& event) {
    const auto number = is_whole_match_ ? std::optional(++goals_) : scenario_.focus.goal;
    const Scenario::Frame* counted = frame_counting(event);
    return formatted(
        "Goal{}{}", number ? formatted(" {}", *number) : "",
        counted != nullptr ? formatted(" ({}:{})", counted->score[0], counted->score[1]) : "");
  }

  /// Each frame's time without the jumps before it.
  std::vector<float> play_times() const {
    constexpr double usual_frame = 1.0 / 30;
    std::vector<float> times{0};
    for (std::size_t index = 1; index < scenario_.frames.size(); ++index) {
      const double gap = scenario_.frames[index].time - scenario_.frames[index - 1].time;
      const bool jumps = gap >= Timeline::shortest_jump;
      times.push_back(times.back() + static_cast<float>(jumps ? usual_frame : gap));
    }
    return times;
  }

  std::string name_of_player(std::optional<PlayerId> id) const {
    const auto player = std::ranges::find(scenario_.players, id.value_or(-1), &Player::id);
    return id && player != scenario_.players.end() ? player->name : "";
  }

  void add_event(const Scenario::TimedEvent& event) {
    const std::string name = name_of_player(event.player);
    std::string text;
    if (event.type == EventType::goal) {
      text = name_of_goal(event) + (event.player ? " by " + name : "");
    } else if (event.type == EventType::save) {
      text = "Save by " + name;
    } else if (event.type == EventType::demolition) {
      const std::string victim = name_of_player(event.victim);
      text = event.player ? formatted("{} demolishes {}", name, victim) : victim + " is demolished";
    } else {
      return;
    }
    add_moment({index_at(event.time), name_of(event.type), event.team, text, event.player});
  }

  void write_heading(JsonWriter& json) const {
    const Scenario::Source& source = scenario_.source;
    std::vector<std::string> facts{
        source.date.empty() ? "" : readable_date(ReplayLabel{.date = source.date}),
        title_of_map(scenario_.map), scenario_.mode};
    facts.insert(facts.end(), scenario_.mutators.begin(), scenario_.mutators.end());
    const auto& drill = scenario_.drill;
    if (drill) facts.insert(facts.begin(), drill->note.value_or(""));
    std::erase(facts, "");
    const std::string& name = source.name.empty() ? source.file : source.name;
    json.member("title", drill && !drill->title.empty() ? drill->title : name);
    json.key("facts").array(facts);
    json.key("warnings").array(scenario_.warnings);
  }

  void write_timeline(JsonWriter& json, const std::vector<FrameRange>& missing) const {
    const auto& frames = scenario_.frames;
    json.key("frames").array(frames, [&](auto& frame) { json.value(frame.frame); });
    json.key("times").array(frames,
                            [&](auto& frame) { json.value(static_cast<float>(frame.time)); });
    json.key("play_times").array(play_times());
    json.key("scene_starts").array(scene_starts_);
    write_spans(json.key("missing"), missing);
    Changes boards;
    for (std::size_t index = 0; index < frames.size(); ++index) {
      const Scoreboard& board = frames[index];
      if (index > 0 && board == frames[index - 1]) continue;
      boards.note(static_cast<int>(index), [&](JsonWriter& out) {
        out.object([&] {
          out.key("score").array(board.score);
          out.member("clock",
                     board.clock ? to_string(ClockTime{*board.clock, board.overtime}) : "");
          out.member("phase", name_of(board.phase));
        });
      });
    }
    boards.write(json.key("boards"));
  }

  void write_moments(JsonWriter& json) const {
    json.key("moments").objects(moments_, [&](const Moment& moment) {
      constexpr double lead_in_seconds = 3;
      const double time = scenario_.frames[static_cast<std::size_t>(moment.at)].time;
      const int scene_start = *std::prev(std::ranges::upper_bound(scene_starts_, moment.at));
      json.member("at", moment.at);
      json.member("lead_in", std::max(scene_start, index_at(time - lead_in_seconds)));
      json.member("kind", moment.kind);
      json.member("team", moment.team);
      json.member("text", moment.text);
      json.member("player", moment.player);
    });
  }

  void write_clips(JsonWriter& json) const {
    json.member("clip_rule", clip_rule);
    json.key("clips").objects(clip_ranges(scenario_, scene_starts_), [&](const ClipRange& range) {
      json.member("player", range.player);
      json.key("starts").array(std::array{range.starts.first, range.starts.end});
      json.key("ends").array(std::array{range.ends.first, range.ends.end});
    });
  }

  void write_tracks(JsonWriter& json, Buffer& rows) const {
    struct Track {
      std::optional<PlayerId> player;
      FrameRange frames;
      Buffer rows{};
    };
    std::map<std::pair<bool, int>, std::vector<Track>> tracks;  // by ball id, then by player
    for (int index = 0; const Scenario::Frame& frame : scenario_.frames) {
      const auto add = [&](int id, const Scenario::Body& body, const Scenario::Car* car) {
        std::vector<Track>& own = tracks[{car != nullptr, id}];
        if (own.empty() || own.back().frames.end != index) {
          own.push_back({only_if(car != nullptr, id), {index, index}});
        }
        ++own.back().frames.end;
        append_row(own.back().rows, body, car);
      };
      for (const Scenario::Ball& ball : frame.balls) add(ball.id, ball, nullptr);
      for (const Scenario::Car& car : frame.cars) add(car.player, car, &car);
      ++index;
    }
    int first_row = 0;
    json.key("tracks").array(tracks, [&](const auto& entry) {
      for (const Track& track : entry.second) {
        json.object([&] {
          json.member("player", track.player);
          json.key("frames").array(std::array{track.frames.first, track.frames.end});
          json.member("first_row", first_row);
        });
        first_row += track.frames.size();
        rows += track.rows;
      }
    });
  }

  const Scenario& scenario_;
  std::vector<int> scene_starts_;
  std::vector<Moment> moments_;
  DangerCurve danger_;
  bool is_whole_match_;
  int goals_ = 0;
  BallType ball_ = ball_of_archetype(mode_named(scenario_.mode).ball);
};

/// Each is listed, by the number that `info` gives it.
void add_marks(const Match& match, MatchWriter& writer) {
  const std::vector<Moment> moments = marked_moments(match);
  for (int number = 1; const Mark& mark : match.marks) {
    const auto moment = std::ranges::find_if(moments, [&](const Moment& each) {
      return std::ranges::find(each.marks, mark.frame) != each.marks.end();
    });
    std::string meaning = "keep this replay";
    if (moment != moments.end())
      meaning = moment->goal ? formatted("goal {}", *moment->goal) : "the play before the press";
    writer.add_moment({moment != moments.end() ? moment->frame : match.timeline.clamp(mark.frame),
                       "mark", std::nullopt, formatted("Mark {}: {}", number++, meaning),
                       match.recorder});
  }
}

}  // namespace

Page match_page(const Match& match, const PageOptions& options) {
  Scenario whole = whole_match(match, to_utf8(to_path(options.path).filename()));
  if (options.player) whole.focus.player = find_player(match, *options.player);
  whole.warnings = match.all_warnings();
  move_to_frame_times(whole);
  std::vector<int> scene_starts;
  for (int frame = 0; frame < match.timeline.size(); ++frame) {
    if (match.timeline.starts_scene(frame)) scene_starts.push_back(frame);
  }
  MatchWriter writer(whole, std::move(scene_starts), true);
  if (!match.ball_tracks.empty())
    writer.set_ball(*match.ball_tracks.front().type, match.ball_tracks.front().radius);
  add_marks(match, writer);
  writer.set_danger(DangerCurve(match));
  std::vector<std::vector<FrameRange>> pads_away(match.pads.size());
  std::ranges::transform(match.pads, pads_away.begin(), &Pad::away);
  Page page = writer.write(options, pads_away, match.timeline.missing, 0);
  page.warnings = match.warnings;
  return page;
}

Page scenario_page(Scenario scenario, const PageOptions& options) {
  if (options.player) scenario.focus.player = find_player(scenario, *options.player);
  move_to_frame_times(scenario);
  MatchWriter writer(scenario, {0}, false);
  const int takeover = writer.index_at(scenario.takeover.time);
  writer.add_moment({takeover, "mark", std::nullopt, "Practice starts"});
  writer.add_moment({writer.index_at(scenario.focus.time), "mark", std::nullopt, "The moment"});

  const auto end_at = [&](double time) {
    return writer.index_at(time) + (time > scenario.frames.back().time ? 1 : 0);
  };
  std::vector<std::vector<FrameRange>> pads_away(scenario.pads.size());
  for (const auto [pad, from, seconds] : pad_absences(scenario))
    pads_away[pad].push_back({writer.index_at(from), end_at(from + seconds)});
  return writer.write(options, pads_away, {}, takeover);
}

}  // namespace runback::rocket_league
