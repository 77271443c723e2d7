// Whether a play makes a fair drill: one that an idle car loses, and that the solver wins.
#pragma once

#include <optional>
#include <stop_token>
#include <string>

#include "rocket_league/clip/drill_source.hpp"

namespace runback::proof {

using rocket_league::Moment;

struct Proof {
  /// Empty if the drill is fair from no start that was tried.
  std::optional<float> difficulty{};
  /// How long before the moment it starts. Empty for its usual start.
  std::optional<int> lead_ms{};
};

/// The player's drill of a moment, from the start that a proof names.
rocket_league::DrillChoice choice_of(const Moment& moment, PlayerId player,
                                     std::optional<int> lead_ms);

/// Why this drill cannot be simulated, if it cannot.
std::optional<std::string> obstacle_to_proof(const Scenario& scenario);

/// Tries the usual start, and then earlier ones. The result means nothing once it is stopped.
Proof prove(const rocket_league::DrillSource& replay, const Moment& moment, PlayerId player,
            const std::stop_token& stop);

}  // namespace runback::proof
