// What the danger model sees of a state. After any change here, run `./dev train`.
#pragma once

#include <array>
#include <cstddef>

#include "rocket_league/danger/danger.hpp"

namespace runback::rocket_league {

constexpr std::size_t danger_feature_count = 44;
using DangerFeatures = std::array<float, danger_feature_count>;

/// With each team as the attacker. They are the same for a state and its mirror images, so every
/// sample teaches all four.
std::array<DangerFeatures, 2> danger_features(const FieldState& state);

}  // namespace runback::rocket_league
