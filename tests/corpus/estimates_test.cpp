// Each estimate against recorded evidence that it did not see, for errors in both directions, and
// beside a broken estimator that must fail the same check. docs/match.md quotes what this prints.

#include <algorithm>
#include <iostream>
#include <map>
#include <sstream>

#include "os/input_file.hpp"
#include "rocket_league/game/geometry.hpp"
#include "rocket_league/motion/jump_tracker.hpp"
#include "rocket_league/motion/motion.hpp"
#include "rocket_league/wire/decoder.hpp"
#include "support/corpus.hpp"
#include "support/scene.hpp"

namespace runback::rocket_league {
namespace {

class Share {
 public:
  void add(bool counts) {
    ++total_;
    counted_ += counts ? 1 : 0;
  }
  double report(std::string_view what) const {
    EXPECT_GT(total_, 300) << what;
    const double percent = 100.0 * counted_ / total_;
    std::cout << formatted("{}: {:.1f}% of {}\n", what, percent, total_);
    return percent;
  }

 private:
  int counted_ = 0;
  int total_ = 0;
};

/// The two ways in which an estimate can be wrong.
struct Errors {
  /// For an estimate that is true or false.
  void add(bool truth, bool estimate) { truth ? too_low.add(!estimate) : too_high.add(estimate); }

  bool are_below(double percent, std::string_view what) const {
    const double high = too_high.report(formatted("{}, too high", what));
    return std::max(high, too_low.report(formatted("{}, too low", what))) < percent;
  }

  Share too_high, too_low;
};

class EstimatesCorpus : public test::Corpus {
 protected:
  /// The benchmark set: ten whole online matches under standard rules.
  static void for_each_standard_match(auto visit) {
    std::istringstream names(read_file(folder("rocket-league") / "benchmark.txt"));
    for (std::string name; names >> name;) {
      const Buffer file = read_file(folder("rocket-league") / name);
      Match match = read_match(file);
      visit(match, file);
    }
  }
};

bool is_in_play(const Match& match, const CarTrack& car, int frame) {
  return frame > car.frames.first && frame < car.frames.end &&
         match.timeline.board(frame).phase == Phase::play;
}

std::vector<int> frames_of_moves(const Match& match, const CarTrack& car, CarSignal::Type type) {
  std::vector<int> frames;
  MoveCounter counter;
  for (const CarSignal& signal : car.signals) {
    if (signal.type != type || !counter.began(signal.counter())) continue;
    if (is_in_play(match, car, signal.frame)) frames.push_back(signal.frame);
  }
  return frames;
}

CarTable states_after(Match match, auto change_car) {
  std::ranges::for_each(match.car_tracks, change_car);
  return car_states(match, match.timeline.all());
}

TEST_F(EstimatesCorpus, TouchesFromMotionAloneFindTheRecordedChangesOfTeam) {
  Share found, consistent;
  for_each_standard_match([&](Match& match, Bytes) {
    const auto hits = std::exchange(match.team_hits, {});
    const std::vector<Event> touches = test::events_of(match, EventType::touch);
    const auto close = [&](int a, int b) {
      return std::abs(match.timeline.time(a) - match.timeline.time(b)) < 0.3;
    };
    for (const TeamHit& hit : hits) {
      found.add(std::ranges::any_of(touches, [&](auto& touch) {
        return touch.team == hit.team && close(touch.frame, hit.frame);
      }));
    }
    for (const Event& touch : touches) {
      std::optional<int> owner;
      bool about_to_change = false;
      for (const TeamHit& hit : hits) {
        if (hit.frame <= touch.frame) owner = hit.team;
        about_to_change |= close(hit.frame, touch.frame);
      }
      consistent.add(owner == touch.team || about_to_change);
    }
  });
  EXPECT_GT(found.report("changes of team found"), 90);
  EXPECT_GT(consistent.report("touches by the team that the game names"), 98);
}

/// Takes out of the car's signals every other amount that was sent because boosting stopped.
std::vector<CarSignal> hold_out_amounts(const Match& match, const CarTable& all, CarTrack& car) {
  std::vector<CarSignal> held_out;
  bool is_its_turn = false;
  std::erase_if(car.signals, [&](const CarSignal& signal) {
    if (signal.type != CarSignal::boost_amount || !is_in_play(match, car, signal.frame))
      return false;
    const std::size_t row = all.row(car, signal.frame);
    const bool takes_pad = std::ranges::any_of(match.events, [&](const Event& event) {
      return event.pad && event.player == car.player && std::abs(event.frame - signal.frame) <= 3;
    });
    if (takes_pad || !all.inputs[row - 1].boosting || all.inputs[row].boosting) return false;
    is_its_turn = !is_its_turn;
    if (is_its_turn) held_out.push_back(signal);
    return is_its_turn;
  });
  return held_out;
}

TEST_F(EstimatesCorpus, BoostPredictsAmountsThatAreHeldOut) {
  Errors ours, without_drain, without_amounts;
  for_each_standard_match([&](Match& match, Bytes) {
    const CarTable all = car_states(match, match.timeline.all());
    std::vector<std::vector<CarSignal>> held_out;
    for (CarTrack& car : match.car_tracks) held_out.push_back(hold_out_amounts(match, all, car));
    const auto judge = [&](Errors& errors, auto change_car) {
      const CarTable cars = states_after(match, change_car);
      for (const CarTrack& car : match.car_tracks) {
        for (const CarSignal& sent : held_out[car.index]) {
          const float error = cars.boost[cars.row(car, sent.frame)] - sent.value * 100 / 255;
          errors.too_high.add(error > 3);
          errors.too_low.add(error < -3);
        }
      }
    };
    judge(ours, [](CarTrack&) {});
    judge(without_drain, [](CarTrack& car) { car.controls.clear(); });
    judge(without_amounts, [](CarTrack& car) {
      std::erase_if(car.signals,
                    [](auto& signal) { return signal.type == CarSignal::boost_amount; });
    });
  });
  EXPECT_TRUE(ours.are_below(4, "boost off by over 3"));
  EXPECT_FALSE(without_drain.are_below(4, "without draining"));
  EXPECT_FALSE(without_amounts.are_below(4, "without the sent amounts"));
}

// A jump needs the ground, and a flip or a double jump needs the air. The estimate sees no move.
TEST_F(EstimatesCorpus, OnTheGroundAgreesWithMovesThatAreHeldOut) {
  Errors ours, always, floor_only;
  for_each_standard_match([&](const Match& match, Bytes) {
    const CarTable cars = states_after(match, [](CarTrack& car) { car.signals.clear(); });
    const auto judge = [&](bool truth, std::size_t row) {
      ours.add(truth, cars.air[row].on_ground);
      always.add(truth, true);
      floor_only.add(truth, cars.movements[row].location.z < 20);
    };
    for (const CarTrack& car : match.car_tracks) {
      for (const int frame : frames_of_moves(match, car, CarSignal::jump_counter))
        judge(true, cars.row(car, std::max(car.frames.first, frame - 2)));
      for (const auto move : {CarSignal::dodge_counter, CarSignal::double_jump_counter}) {
        for (const int frame : frames_of_moves(match, car, move))
          judge(false, cars.row(car, frame));
      }
    }
  });
  EXPECT_TRUE(ours.are_below(10, "on the ground"));
  EXPECT_FALSE(always.are_below(10, "always on the ground"));
  EXPECT_FALSE(floor_only.are_below(10, "by height alone"));
}

/// Since 2022 the game counts the air moves that a car has used, until it lands. Nothing else in
/// runback reads that counter.
struct UsedAirMoves : wire::Handler {
  using Id = std::int32_t;

  explicit UsedAirMoves(const wire::Container& file) : container(file) {}

  void on_frame(const wire::Frame& next) { frame = next.number; }
  void on_delete(wire::ActorId actor) { is_used.erase(static_cast<Id>(actor)); }
  void on_frame_end() {
    for (const auto& [part, used] : is_used) {
      if (used) frames_by_name[names[owners[owners[part]]]].push_back(frame);
    }
  }

  template <class T>
  void on_value(const wire::Update& update, const T& value) {
    const auto actor = static_cast<Id>(update.actor);
    const std::string_view name =
        container.objects[static_cast<std::size_t>(update.attribute)].ascii();
    if constexpr (std::is_same_v<T, wire::Ref>) {
      if (name.ends_with(":Vehicle") || name.ends_with("Pawn:PlayerReplicationInfo"))
        owners[actor] = value.id;
    } else if constexpr (std::is_same_v<T, wire::Text>) {
      if (name.ends_with(":PlayerName")) names[actor] = value.utf8();
    } else if constexpr (std::is_same_v<T, wire::Int>) {
      if (name.ends_with(":AirActivateCount")) is_used[actor] = value > 0;
    }
  }

  const wire::Container& container;
  int frame = 0;
  std::map<Id, Id> owners;
  std::map<Id, std::string> names;
  std::map<Id, bool> is_used;
  std::map<std::string, std::vector<int>> frames_by_name;
};

TEST_F(EstimatesCorpus, AFlipIsAvailableUntilTheGameCountsItAsUsed) {
  Errors ours, always, only_on_the_ground;
  for_each_standard_match([&](const Match& match, Bytes file) {
    const wire::Container container = wire::read_container(file);
    UsedAirMoves used(container);
    wire::decode(container, used);
    const CarTable cars = car_states(match, match.timeline.all());
    const auto judge = [&](bool truth, const AirState& air) {
      ours.add(truth, air.has_flip);
      always.add(truth, true);
      only_on_the_ground.add(truth, air.on_ground);
    };
    for (const CarTrack& car : match.car_tracks) {
      // On the frame before a flip, the estimate has not seen it.
      for (const int frame : frames_of_moves(match, car, CarSignal::dodge_counter))
        judge(true, cars.air[cars.row(car, frame - 1)]);
      for (const int frame : used.frames_by_name[match.player(car.player).name]) {
        if (is_in_play(match, car, frame)) judge(false, cars.air[cars.row(car, frame)]);
      }
    }
  });
  EXPECT_TRUE(ours.are_below(10, "flip available"));
  EXPECT_FALSE(always.are_below(10, "always available"));
  EXPECT_FALSE(only_on_the_ground.are_below(10, "available only on the ground"));
}

// Every fifth record is taken out. The ticks are fitted anew, and the body is asked for at the tick
// that the record had, counted from the record before it.
TEST_F(EstimatesCorpus, RecordsThatAreHeldOutAreFilledAgain) {
  std::vector<float> distances, angles, distances_by_frames, angles_by_frames;
  for_each_standard_match([&](const Match& match, Bytes) {
    constexpr std::size_t every = 5;
    Match thinned = match;
    for (CarTrack& car : thinned.car_tracks) {
      std::size_t count = 0;
      std::erase_if(car.records, [&](Record) { return ++count % every == 0; });
    }
    Motion whole(match);
    Motion motion(thinned);
    for (const CarTrack& car : match.car_tracks) {
      const CarTrack& own = thinned.car_tracks[car.index];
      for (std::size_t i = every - 1; i + 1 < car.records.size(); i += every) {
        const int frame = car.records[i].frame, before = car.records[i - 1].frame;
        const TimedBody truth = whole.body_on(car, frame);
        if (!whole.path_of(car, frame).series().frames.contains(before)) continue;
        const int tick =
            motion.body_on(own, before).tick + truth.tick - whole.body_on(car, before).tick;
        const RigidBody guess = motion.body_at(own, frame, static_cast<float>(tick)).body;
        distances.push_back(glm::distance(guess.location, truth.body.location));
        angles.push_back(glm::degrees(angle_between(guess.rotation, truth.body.rotation)));
        const RigidBody rough = body_at(thinned, own, frame);
        distances_by_frames.push_back(glm::distance(rough.location, truth.body.location));
        angles_by_frames.push_back(
            glm::degrees(angle_between(rough.rotation, truth.body.rotation)));
      }
    }
  });
  const auto median = [](std::string_view what, std::vector<float>& errors) {
    std::ranges::sort(errors);
    std::cout << formatted("{}: median {:.2f}, 90% {:.2f} of {}\n", what, errors[errors.size() / 2],
                           errors[errors.size() * 9 / 10], errors.size());
    return errors[errors.size() / 2];
  };
  EXPECT_LT(median("uu", distances), 2);
  EXPECT_LT(median("degrees", angles), 0.5);
  EXPECT_GT(median("uu, at the frames' times", distances_by_frames), 2);
  EXPECT_GT(median("degrees, at the frames' times", angles_by_frames), 0.5);
}

}  // namespace
}  // namespace runback::rocket_league
