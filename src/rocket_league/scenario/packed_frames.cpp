#include "rocket_league/scenario/packed_frames.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <utility>

#include "core/only_if.hpp"
#include "rocket_league/scenario/path_coder.hpp"
#include "rocket_league/scenario/validate.hpp"

namespace runback::scenario_format {
namespace {

using Frames = std::vector<Scenario::Frame>;

constexpr std::size_t car_flags = 14;

struct OptionalColumn {
  FlagColumn is_there;
  NumberColumn value;
};

/// For a number that is nearly always a whole count of some step.
struct AmountColumn {
  explicit AmountColumn(int steps_per_unit) : per_unit(steps_per_unit) {}

  /// A scenario has four decimals of a 127th.
  float value_of(std::int64_t count) const {
    return static_cast<float>(divided(count * 10'000, per_unit)) / 10'000;
  }

  int per_unit;
  FlagColumn is_there, is_as_predicted, is_at_stop, is_on_grid;
  NumberColumn stop, steps;
  std::int64_t last = 0;
};

struct FrameColumns {
  NumberColumn count, number, microseconds, phase, score, body_count, id;
  FlagColumn has_whole_microseconds, overtime;
  OptionalColumn clock;
};

struct BodyColumns {
  FlagColumn recorded, has_tick;
  NumberColumn recorded_tick, filled_tick;
};

struct CarColumns {
  FlagColumn has_other_flags;
  std::array<std::array<FlagColumn, 2>, car_flags> flags;
  AmountColumn throttle{127}, steer{127}, boost{100}, since_jump{1'000}, since_flip{1'000};
  AmountColumn pitch{100}, yaw{100}, roll{100}, flip_forward{100}, flip_right{100};
};

struct FrameTicks {
  std::int64_t of_time = 0;
  std::optional<int> filled{}, recorded{};  ///< of the latest such body
};

/// Reads or writes all frames: first which bodies each has, and then one body after another.
class FramesCoder {
 public:
  FramesCoder(NumberCoder& coder, Frames& frames, std::size_t rows)
      : coder_(coder), frames_(frames), rows_left_(rows) {}

  void code_outline() {
    code_size(columns_.count, frames_, 0);
    const Scenario::Frame none{};
    const Scenario::Frame* previous = &none;
    for (Scenario::Frame& frame : frames_) {
      code_whole(columns_.number, frame.frame, std::int64_t{previous->frame} + 1);
      code_time(frame.time);
      code_scoreboard(frame, *previous);
      code_ids(frame.balls, previous->balls, &Scenario::Ball::id);
      code_ids(frame.cars, previous->cars, &Scenario::Car::player);
      previous = &frame;
    }
    if (rows_left_ > 0) fail("its frames have fewer rows than the index says");
  }

  void code_bodies() {
    std::map<int, std::vector<PathRow>> balls;
    std::map<int, std::vector<PathRow>> cars;
    for (std::size_t place = 0; place < frames_.size(); ++place) {
      for (Scenario::Ball& ball : frames_[place].balls) balls[ball.id].push_back({&ball, place});
      for (Scenario::Car& car : frames_[place].cars) cars[car.player].push_back({&car, place});
    }
    PathCoder ball_paths(coder_);
    for (auto& [id, rows] : balls) {
      code_ticks(rows);
      ball_paths.code(rows);
      code_carriers(rows);
    }
    PathCoder car_paths(coder_);
    for (auto& [player, rows] : cars) {
      code_ticks(rows);
      car_paths.code(rows);
      code_cars(rows);
    }
  }

 private:
  template <std::integral Number>
  void code_whole(NumberColumn& column, Number& value, std::int64_t predicted) {
    std::int64_t difference = value - predicted;
    int surprise = 0;
    coder_.difference(column, difference, surprise);
    constexpr std::int64_t reach = std::int64_t{1} << 50;
    const std::int64_t found = predicted + difference;
    if (!std::in_range<Number>(found) || std::abs(found) > reach)
      fail("its frames have a number out of range");
    value = static_cast<Number>(found);
  }

  /// Codes whether it is there, and gives it a value to fill if so.
  template <class T>
  T* code_presence(FlagColumn& column, std::optional<T>& value) {
    bool is_there = value.has_value();
    coder_.flag(column, is_there);
    if (!is_there) return nullptr;
    return value ? &*value : &value.emplace();
  }

  void code_optional(OptionalColumn& column, std::optional<int>& value, std::optional<int> last) {
    if (int* number = code_presence(column.is_there, value))
      code_whole(column.value, *number, last.value_or(0));
  }

  void code_size(NumberColumn& column, auto& list, std::size_t predicted) {
    auto size = static_cast<std::uint32_t>(list.size());
    code_whole(column, size, static_cast<std::int64_t>(predicted));
    if (size > rows_left_) fail("its frames have more rows than the index says");
    rows_left_ -= size;
    list.resize(size);
  }

  void code_ids(auto& bodies, const auto& previous, auto id) {
    code_size(columns_.body_count, bodies, previous.size());
    for (std::size_t i = 0; i < bodies.size(); ++i)
      code_whole(columns_.id, bodies[i].*id, i < previous.size() ? previous[i].*id : 0);
  }

  void code_time(double& time) {
    const auto microseconds_in = [](double seconds) -> std::int64_t {
      return std::abs(seconds) <= largest_number ? std::llround(seconds * 1e6) : 0;
    };
    std::int64_t microseconds = microseconds_in(time);
    bool is_whole = static_cast<double>(microseconds) / 1e6 == time;
    coder_.flag(columns_.has_whole_microseconds, is_whole);
    if (is_whole) {
      code_whole(columns_.microseconds, microseconds, last_microseconds_ + last_interval_);
      time = static_cast<double>(microseconds) / 1e6;
    } else {
      const auto bits = std::bit_cast<std::uint64_t>(time);
      const std::uint64_t low = coder_.bits(bits & 0xFFFF'FFFF, 32);
      time = std::bit_cast<double>(low | (coder_.bits(bits >> 32, 32) << 32));
      if (coder_.is_reading() && std::isnan(time)) fail("its frames have a time that is no number");
      microseconds = microseconds_in(time);
    }
    last_interval_ = microseconds - std::exchange(last_microseconds_, microseconds);
    ticks_.push_back({divided(microseconds * 120, 1'000'000)});
  }

  void code_scoreboard(Scoreboard& board, const Scoreboard& previous) {
    auto phase = static_cast<std::uint8_t>(board.phase);
    code_whole(columns_.phase, phase, static_cast<std::int64_t>(previous.phase));
    if (phase >= phase_names.size()) fail("its frames have an unknown phase");
    board.phase = static_cast<Phase>(phase);
    code_optional(columns_.clock, board.clock, previous.clock);
    coder_.flag(columns_.overtime, board.overtime);
    code_whole(columns_.score, board.score[0], previous.score[0]);
    code_whole(columns_.score, board.score[1], previous.score[1]);
  }

  /// The recorded bodies of a frame tend to have one tick, and the others have another.
  void code_ticks(std::span<PathRow> rows) {
    std::int64_t offset = 0;  // from a frame's time to its tick
    for (PathRow& row : rows) {
      Scenario::Body& body = *row.body;
      auto& [of_time, filled, recorded] = ticks_[row.frame];
      if (filled) offset = *filled - of_time;
      coder_.flag(bodies_.recorded, body.recorded);
      row.tick = body.recorded && recorded ? *recorded : of_time + offset;
      int* tick = code_presence(bodies_.has_tick, body.tick);
      if (tick == nullptr) continue;
      code_whole(body.recorded ? bodies_.recorded_tick : bodies_.filled_tick, *tick, row.tick);
      row.tick = *tick;
      (body.recorded ? recorded : filled) = *tick;
      offset = *tick - of_time;
    }
  }

  void code_carriers(std::span<const PathRow> rows) {
    std::optional<int> last;
    for (const PathRow& row : rows) {
      std::optional<int>& carrier = static_cast<Scenario::Ball*>(row.body)->carrier;
      code_optional(carrier_, carrier, last);
      last = carrier;
    }
  }

  /// A stick is mostly where it was, or else at a stop: -1, 0 or 1.
  void code_amount(AmountColumn& column, float& value, std::int64_t growth = 0) {
    const std::int64_t predicted = column.last + growth;
    const auto decide = [&](FlagColumn& flags, bool yes) {
      coder_.flag(flags, yes);
      return yes;
    };
    if (decide(column.is_as_predicted, value == column.value_of(predicted))) {
      column.last = predicted;
    } else if (decide(column.is_at_stop, value == 0 || std::abs(value) == 1)) {
      auto stop = static_cast<std::int8_t>(value);
      code_whole(column.stop, stop, 0);
      column.last = std::int64_t{stop} * column.per_unit;
    } else {
      constexpr float reach = 10'000;
      int steps = std::abs(value) < reach
                      ? static_cast<int>(std::lround(double{value} * column.per_unit))
                      : 0;
      if (!decide(column.is_on_grid, value == column.value_of(steps)))
        return code_float(coder_, value);
      code_whole(column.steps, steps, predicted);
      column.last = steps;
    }
    value = column.value_of(column.last);
  }

  void code_amount(AmountColumn& column, std::optional<float>& value, std::int64_t growth = 0) {
    if (float* number = code_presence(column.is_there, value)) {
      code_amount(column, *number, growth);
    } else {
      column.last = 0;
    }
  }

  void code_flags(Scenario::Car& car) {
    bool has_jump_input = car.jump_input.has_value();
    bool jump_input = car.jump_input.value_or(false);
    const auto flags = std::array{
        &car.handbrake,        &car.boosting,      &car.on_ground,         &car.jumping,
        &car.jumped,           &car.double_jumped, &car.flipped,           &car.has_flip,
        &car.unknown.throttle, &car.unknown.steer, &car.unknown.handbrake, &car.unknown.boosting,
        &has_jump_input,       &jump_input};
    static_assert(flags.size() == car_flags);
    bool differs = !std::ranges::equal(flags, last_flags_, {}, [](const bool* on) { return *on; });
    coder_.flag(cars_.has_other_flags, differs);
    for (std::size_t i = 0; i < flags.size(); ++i) {
      if (differs) {
        coder_.flag(cars_.flags[i][last_flags_[i] ? 1 : 0], *flags[i]);
        last_flags_[i] = *flags[i];
      }
      *flags[i] = last_flags_[i];
    }
    car.jump_input = only_if(has_jump_input, jump_input);
  }

  void code_cars(std::span<const PathRow> rows) {
    std::int64_t last_tick = rows.front().tick;
    for (const PathRow& row : rows) {
      auto& car = *static_cast<Scenario::Car*>(row.body);
      const auto ticks = std::clamp<std::int64_t>(row.tick - last_tick, 0, longest_span);
      const std::int64_t milliseconds = divided(1'000 * ticks, 120);
      last_tick = row.tick;
      code_flags(car);
      // As in JSON, a control that is unknown has no value.
      car.handbrake = car.handbrake && !car.unknown.handbrake;
      car.boosting = car.boosting && !car.unknown.boosting;
      if (!car.unknown.throttle) code_amount(cars_.throttle, car.throttle);
      if (!car.unknown.steer) code_amount(cars_.steer, car.steer);
      code_amount(cars_.boost, car.boost);
      code_amount(cars_.since_jump, car.seconds_since_jump, milliseconds);
      code_amount(cars_.since_flip, car.seconds_since_flip, milliseconds);
      code_amount(cars_.pitch, car.pitch_input);
      code_amount(cars_.yaw, car.yaw_input);
      code_amount(cars_.roll, car.roll_input);
      if (auto* direction = code_presence(cars_.flip_forward.is_there, car.flip_direction)) {
        code_amount(cars_.flip_forward, (*direction)[0]);
        code_amount(cars_.flip_right, (*direction)[1]);
      }
    }
  }

  NumberCoder& coder_;
  Frames& frames_;
  std::size_t rows_left_;
  FrameColumns columns_;
  BodyColumns bodies_;
  OptionalColumn carrier_;
  CarColumns cars_;
  std::int64_t last_microseconds_ = 0;
  std::int64_t last_interval_ = 0;
  std::array<bool, car_flags> last_flags_{};
  std::vector<FrameTicks> ticks_;
};

void round_filled_gaps(Frames& frames, double takeover) {
  // A start is made from the rows on both sides of it, and their ticks can lag behind their frames.
  constexpr std::ptrdiff_t margin = 3;
  const auto start =
      std::ranges::find_if(frames, [&](const auto& frame) { return frame.time >= takeover; });
  const auto round = [](auto& bodies) {
    for (Scenario::Body& body : bodies) {
      if (!body.recorded) round_to_grid(body);
    }
  };
  for (auto frame = frames.begin(); frame != frames.end(); ++frame) {
    if (frame == frames.begin() || std::abs(frame - start) <= margin) continue;
    round(frame->balls);
    round(frame->cars);
  }
}

}  // namespace

std::size_t rows_in(const Frames& frames) {
  std::size_t rows = frames.size();
  for (const Scenario::Frame& frame : frames) rows += frame.balls.size() + frame.cars.size();
  return rows;
}

Buffer pack_frames(Frames frames, double takeover) {
  round_filled_gaps(frames, takeover);
  NumberCoder coder;
  FramesCoder writer(coder, frames, rows_in(frames));
  writer.code_outline();
  writer.code_bodies();
  return coder.finish();
}

Frames unpack_frames(Bytes bytes, std::size_t rows) {
  Frames frames;
  NumberCoder coder(bytes);
  FramesCoder reader(coder, frames, rows);
  reader.code_outline();
  reader.code_bodies();
  if (!coder.has_read_all()) fail("there are bytes after its frames");
  return frames;
}

}  // namespace runback::scenario_format
