#include "rocket_league/analysis/arrays.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include "core/dispatch.hpp"
#include "rocket_league/analysis/features.hpp"
#include "rocket_league/analysis/pad_timers.hpp"
#include "rocket_league/analysis/samples.hpp"
#include "rocket_league/analysis/slots.hpp"
#include "rocket_league/match/on_field.hpp"
#include "rocket_league/motion/motion.hpp"

namespace runback::rocket_league {
namespace {

/// The end of an observation, which a team's cars share.
using TeamView = std::array<float, floats_in_body + GameFacts::count>;

/// As the other team sees it: half a turn about the field's centre.
BodyLanes turned(const BodyLanes& body) {
  const Float4 half_turn{-1, -1, 1, 1};
  const Float4 q = body.rotation;
  return {body.location * half_turn, Float4{q[1], q[0], q[3], q[2]} * Float4{-1, 1, 1, -1},
          body.velocity * half_turn, body.angular_velocity * half_turn};
}

/// The frame of each body's last record, or else of its spawn. Frames are asked for in order.
class LastRecords {
 public:
  explicit LastRecords(std::size_t tracks) : passed_(tracks) {}

  int until(const Track& track, int frame) {
    std::size_t& passed = passed_[track.index];
    const auto has_next = [&] {
      return passed < track.records.size() && track.records[passed].frame <= frame;
    };
    // Whether this frame has one is too random to branch on.
    if (passed < track.records.size()) passed += track.records[passed].frame <= frame ? 1U : 0U;
    while (has_next()) ++passed;
    return passed > 0 ? track.records[passed - 1].frame : track.frames.first;
  }

 private:
  std::vector<std::size_t> passed_;  // by track
};

class ArrayMaker {
 public:
  ArrayMaker(const Match& match, const ArrayOptions& options) : match_(match), options_(options) {}

  std::vector<NamedArray> make() && {
    std::ranges::fill(players_.values(), -1);
    run_hot_loop([&] { add_samples(); });
    std::vector<NamedArray> all;
    all.push_back({"observations", std::move(observations_)});
    all.push_back({"mask", std::move(mask_)});
    all.push_back({"actions", std::move(actions_)});
    all.push_back({"action_mask", std::move(action_mask_)});
    all.push_back({"pads", std::move(pads_)});
    all.push_back({"player", std::move(players_)});
    all.push_back({"episode", std::move(episodes_)});
    all.push_back({"frame", std::move(frames_)});
    all.push_back({"time", std::move(times_)});
    if (options_.controls) all.push_back({"controls", std::move(controls_)});
    return all;
  }

 private:
  /// Whether the play goes on unbroken to the next sample.
  bool is_followed(std::size_t index) const {
    if (index + 1 == samples_.size()) return false;
    return episode_of(index + 1) == episode_of(index);
  }

  int episode_of(std::size_t index) const {
    return episodes_by_frame_[static_cast<std::size_t>(samples_[index].frame)];
  }

  void add_samples() {
    OnField field(match_);
    std::vector<std::size_t> slots;  // of the field's cars
    bool continues = false;
    for (std::size_t index = 0; index < length_; ++index) {
      const Sample sample = samples_[index];
      if (!continues) slots_.clear();
      if (field.move_to(sample.frame) || !continues)
        slots = slots_.assign(match_, field.cars(), sample.frame);
      continues = is_followed(index);
      *episodes_.at(index) = episode_of(index);
      *frames_.at(index) = sample.frame;
      *times_.at(index) = sample.time;
      pad_timers_.write(sample, pads_.at(index * 2 * PadTimers::count));

      const std::array<TeamView, 2> views = team_views(field.ball(), sample);
      const int next_frame = continues ? samples_[index + 1].frame : -1;
      for (std::size_t i = 0; i < slots.size(); ++i) {
        const CarTrack& car = *field.cars()[i];
        const std::size_t entry = index * slot_count_ + slots[i];
        *players_.at(entry) = car.player;
        if (!knows_observations_) continue;
        add_observation(entry, car, sample, views[static_cast<std::size_t>(car.team)]);
        if (!knows_actions_ || !car.frames.contains(next_frame)) continue;
        add_action(entry, cars_.row(car, sample.frame), cars_.row(car, next_frame));
        if (options_.controls) add_controls(entry, car, sample);
      }
    }
  }

  float age_of(int last_record, const Sample& sample) const {
    constexpr float oldest = 10;
    const Timeline& timeline = match_.timeline;
    return std::min(timeline.time(sample.frame) - timeline.time(last_record) + sample.elapsed,
                    oldest);
  }

  BodyLanes seen_by(int team, const BodyLanes& body) const {
    return options_.mirror && team == 1 ? turned(body) : body;
  }

  std::array<TeamView, 2> team_views(const BallTrack* ball, const Sample& sample) {
    const bool has_ball = ball != nullptr;
    const BodyLanes body =
        has_ball ? motion_.lanes_at(*ball, sample.frame, sample.tick) : BodyLanes{};
    const float age = has_ball ? age_of(ball_records_.until(*ball, sample.frame), sample) : 0;
    std::array<TeamView, 2> views;
    for (std::size_t team = 0; team < views.size(); ++team) {
      store_body(views[team].data(), seen_by(static_cast<int>(team), body));
      GameFacts{age, has_ball, match_.timeline.board(sample.frame),
                team}(filling(&views[team][floats_in_body]));
    }
    return views;
  }

  /// Each car has a place in each column: more than the hardware follows.
  void prefetch_rows_after(std::size_t row) const {
    const auto prefetch_in = [row](const auto&... columns) {
      (prefetch(columns.data(), (row + 16) * sizeof columns[0]), ...);
    };
    prefetch_in(cars_.inputs, cars_.air, cars_.boost);
  }

  void add_observation(std::size_t entry, const CarTrack& car, const Sample& sample,
                       const TeamView& view) {
    const std::size_t row = cars_.row(car, sample.frame);
    float* const features = observations_.at(entry);
    prefetch_rows_after(row);
    store_body(features, seen_by(car.team, motion_.lanes_at(car, sample.frame, sample.tick)));
    CarFacts{age_of(car_records_.until(car, sample.frame), sample),
             cars_.boost_in(row).value_or(-1), cars_.air[row]}(filling(features + floats_in_body));
    std::memcpy(features + floats_in_body + CarFacts::count, view.data(), sizeof view);
    *mask_.at(entry) = 1;
  }

  void add_action(std::size_t entry, std::size_t row, std::size_t next) {
    Action{cars_.inputs[next], cars_.air[row], cars_.air[next]}(filling(actions_.at(entry)));
    *action_mask_.at(entry) = 1;
  }

  /// A label may come from the future, also where the observations may not.
  RUNBACK_NOINLINE void add_controls(std::size_t entry, const CarTrack& car, const Sample& sample) {
    Motion& motion = options_.causal ? hindsight_ : motion_;
    describe_controls(
        motion.next_controls(car, sample.frame, static_cast<int>(sample.tick), sample.next_tick),
        filling(controls_.at(entry)));
  }

  const Match& match_;
  ArrayOptions options_;
  Gaps gaps_ = options_.causal ? Gaps::from_past : Gaps::from_both_sides;
  std::vector<Sample> samples_ = samples_of(match_, {options_.fps, true});
  std::vector<int> episodes_by_frame_ = episodes_by_frame(match_.timeline);
  bool knows_observations_ = !match_.unknown.has_any(observation_needs);
  bool knows_actions_ = !match_.unknown.has_any(action_needs);
  Motion motion_{match_, gaps_};
  Motion hindsight_{match_};
  CarTable cars_ = car_states(match_, match_.timeline.all(), gaps_);
  LastRecords car_records_{match_.car_tracks.size()};
  LastRecords ball_records_{match_.ball_tracks.size()};
  std::size_t length_ = samples_.size();
  std::size_t slot_count_ = 2 * options_.team_size;
  Slots slots_{options_.team_size};
  PadTimers pad_timers_{match_, options_.mirror};
  Array<float> observations_{{length_, slot_count_}, observation_names()};
  Array<float> actions_{{length_, slot_count_}, feature_names(Action{})};
  Array<float> controls_{{options_.controls ? length_ : 0, slot_count_},
                         feature_names([](auto put) { describe_controls({}, put); })};
  Mask mask_{{length_, slot_count_}};
  Mask action_mask_{{length_, slot_count_}};
  Array<float> pads_{{length_, 2, PadTimers::count}};
  Array<std::int64_t> players_{{length_, slot_count_}};
  Array<std::int64_t> episodes_{{length_}};
  Array<std::int64_t> frames_{{length_}};
  Array<float> times_{{length_}};
};

}  // namespace

std::vector<NamedArray> arrays_of(const Match& match, const ArrayOptions& options) {
  if (options.team_size < 1 || options.team_size > limits::players) {
    fail("team_size must be from 1 to {}", limits::players);
  }
  return ArrayMaker(match, options).make();
}

}  // namespace runback::rocket_league
