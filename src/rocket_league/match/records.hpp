// What a replay sent about its balls and cars, as it was sent.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <vector>

#include "rocket_league/game/body_lanes.hpp"
#include "rocket_league/wire/units.hpp"

namespace runback::rocket_league {

/// One state of a ball or car, still in the wire's integers. Most are never looked at.
class PackedBody {
 public:
  RUNBACK_INLINE explicit PackedBody(const wire::RigidBody& body) {
    // In this order, so that each fourth lane is overwritten.
    put(location_at, body.location.lanes());
    put(velocity_at, body.velocity.lanes());
    put(spin_at, body.angular_velocity.lanes());
    put(rotation_at, body.rotation);
  }

  Float4 location() const { return to_floats(get<Int4>(location_at)); }
  Float4 velocity() const { return to_floats(get<Int4>(velocity_at)); }
  Float4 spin() const { return to_floats(get<Int4>(spin_at)); }
  std::uint64_t rotation() const { return get<std::uint64_t>(rotation_at); }

 private:
  static constexpr std::size_t location_at = 0, velocity_at = 3, spin_at = 6, rotation_at = 9;

  void put(std::size_t at, const auto& value) { std::memcpy(&words_[at], &value, sizeof value); }
  template <class T>
  T get(std::size_t at) const {
    T value;
    std::memcpy(&value, &words_[at], sizeof value);
    return value;
  }

  std::array<std::int32_t, 11> words_;
};

/// When a body got a state, and where that lies among the match's BodyRecords.
struct Record {
  int frame;
  std::uint32_t place;
};

/// The packed states of all of a match's bodies, in the order in which they came.
class BodyRecords {
 public:
  explicit BodyRecords(wire::Version version = wire::season_24, std::size_t expected = 0)
      : scales_(version), has_rotators_(!version.has_quaternions()) {
    packed_.reserve(expected);
  }

  RUNBACK_INLINE Record add(int frame, const wire::RigidBody& body) {
    packed_.emplace_back(body);
    return {frame, count_++};
  }

  RUNBACK_INLINE BodyLanes state(Record record) const {
    const PackedBody& body = packed_[record.place];
    return {body.location() / scales_.location,
            has_rotators_ ? lanes_of(to_quaternion(rotator(record)))
                          : wire::unpack_quaternion(body.rotation()),
            body.velocity() / scales_.velocity, body.spin() / scales_.angular_velocity};
  }

  RUNBACK_INLINE MovementLanes movement(Record record) const {
    const PackedBody& body = packed_[record.place];
    return {body.location() / scales_.location, body.velocity() / scales_.velocity};
  }

  std::size_t size() const { return count_; }

  /// Old replays record a rotator in place of a quaternion.
  bool has_rotators() const { return has_rotators_; }
  Rotator rotator(Record record) const {
    const auto [pitch, yaw, roll] = wire::unpack_angles(packed_[record.place].rotation());
    return {pitch, yaw, roll};
  }

  /// One body's records lie too far apart for the hardware to follow.
  RUNBACK_INLINE void prefetch_state(Record record) const {
    prefetch(&packed_[record.place], 0);
    prefetch(&packed_[record.place], sizeof(PackedBody) - 1);
  }

 private:
  std::vector<PackedBody> packed_;
  std::uint32_t count_ = 0;
  wire::Scales scales_;
  bool has_rotators_;
};

/// A new position of one of the driver's controls.
struct Control {
  enum Type : std::uint8_t { throttle, steer, handbrake, boost_counter, count };

  int frame;
  Type type;
  std::uint8_t value;
};

/// All else that a car or its parts say.
struct CarSignal {
  enum Type : std::uint8_t {
    jump_counter,
    double_jump_counter,
    dodge_counter,
    dodge_forward,
    dodge_right,
    flip_resets,
    unlimited_jumps,
    boost_amount,
    big_pad,
    unlimited_boost,
    no_boost,
    recharge_rate,
    recharge_delay,
    recharge_on_ground_only,
  };

  int frame;
  Type type;
  float value;

  std::uint8_t counter() const { return static_cast<std::uint8_t>(static_cast<int>(value)); }
};

}  // namespace runback::rocket_league
