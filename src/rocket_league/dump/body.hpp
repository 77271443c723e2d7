// Rigid bodies, which are three quarters of a dump. Inline, to become part of the decoder's loop.
#pragma once

#include <cmath>
#include <numbers>

#include "rocket_league/dump/output.hpp"
#include "rocket_league/wire/units.hpp"

namespace runback::rocket_league::dump {

/// With boxcars' roundings, which differ in the last digit from those of units.hpp.
inline Float4 quaternion_of(std::uint64_t bits, bool is_packed) {
  if (!is_packed) {
    const wire::BitWindow window(bits);
    const Int4 angles = Int4{window.word_at(0), window.word_at(16), window.word_at(32), 32'768};
    return to_floats((angles & 0xFFFF) - 32'768) * (1.0F / 32'767);
  }
  const Float4 sent = (wire::quaternion_parts(bits) / float{wire::quaternion_steps} - 0.5F) *
                      std::numbers::sqrt2_v<float>;
  const float a = sent[0], b = sent[1], c = sent[2];
  const float rest = std::fma(-c, c, std::fma(-b, b, std::fma(-a, a, 1.0F)));
  return wire::in_quaternion_order(sent, std::sqrt(rest), bits);
}

inline void write_body(Output& out, const wire::StreamFormat& format, const wire::RigidBody& body) {
  const Float4 q = quaternion_of(body.rotation, format.version.has_quaternions());
  out(R"("RigidBody":{"sleeping":)", body.sleeping, R"(,"location":)", body.location,
      R"(,"rotation":{"x":)", q[0], R"(,"y":)", q[1], R"(,"z":)", q[2], R"(,"w":)", q[3]);
  if (body.sleeping) return out(R"(},"linear_velocity":null,"angular_velocity":null})");
  out(R"(},"linear_velocity":)", body.velocity, R"(,"angular_velocity":)", body.angular_velocity,
      "}");
}

}  // namespace runback::rocket_league::dump
