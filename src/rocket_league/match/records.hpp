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
struct PackedBody {
  RUNBACK_INLINE PackedBody(int on_frame, const wire::RigidBody& body) {
    // Each store's fourth lane is overwritten by what follows.
    const auto put = [this](std::size_t at, const Int4& lanes) {
      std::memcpy(&vectors[at], &lanes, sizeof lanes);
    };
    put(location_at, body.location.lanes());
    put(velocity_at, body.velocity.lanes());
    put(spin_at, body.angular_velocity.lanes());
    vectors[frame_at] = on_frame;
    rotation = body.rotation;
  }

  int frame() const { return vectors[frame_at]; }

  RUNBACK_INLINE Float4 vector(std::size_t at) const {
    Int4 lanes;
    std::memcpy(&lanes, &vectors[at], sizeof lanes);
    return to_floats(lanes);
  }

  static constexpr std::size_t location_at = 0, velocity_at = 3, spin_at = 6, frame_at = 9;
  std::array<std::int32_t, 10> vectors;
  std::uint64_t rotation;
};

/// The packed states of all of a match's bodies, in the order in which they came.
class BodyRecords {
 public:
  using Index = std::uint32_t;

  explicit BodyRecords(wire::Version version = wire::season_24, std::size_t expected = 0)
      : scales_(version), has_rotators_(!version.has_quaternions()) {
    packed_.reserve(expected);
  }

  RUNBACK_INLINE Index add(int frame, const wire::RigidBody& body) {
    packed_.emplace_back(frame, body);
    return static_cast<Index>(packed_.size() - 1);
  }

  int frame(Index index) const { return packed_[index].frame(); }

  RUNBACK_INLINE BodyLanes state(Index index) const {
    const PackedBody& body = packed_[index];
    return {body.vector(PackedBody::location_at) / scales_.location,
            has_rotators_ ? lanes_of(to_quaternion(rotator(index)))
                          : wire::unpack_quaternion(body.rotation),
            body.vector(PackedBody::velocity_at) / scales_.velocity,
            body.vector(PackedBody::spin_at) / scales_.angular_velocity};
  }

  /// Old replays record a rotator in place of a quaternion.
  bool has_rotators() const { return has_rotators_; }
  Rotator rotator(Index index) const {
    const auto [pitch, yaw, roll] = wire::unpack_angles(packed_[index].rotation);
    return {pitch, yaw, roll};
  }

  /// One body's records lie too far apart for the hardware to follow.
  RUNBACK_INLINE void prefetch_record(Index index) const {
    prefetch(&packed_[index], 0);
    prefetch(&packed_[index], sizeof(PackedBody) - 1);
  }

 private:
  std::vector<PackedBody> packed_;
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
