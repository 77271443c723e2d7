#include "rocket_league/danger/danger.hpp"

#include <cmath>

#include "core/dispatch.hpp"
#include "rocket_league/danger/features.hpp"
#include "rocket_league/danger/weights.hpp"

namespace runback::rocket_league {
namespace {

static_assert(danger_weights::inputs.size() == danger_feature_count * danger_weights::units,
              "the features have changed: run ./dev train");

float chance_from(const DangerFeatures& features) {
  using namespace danger_weights;
  std::array<float, units> hidden = biases;
  for (std::size_t feature = 0; feature < features.size(); ++feature) {
    for (std::size_t unit = 0; unit < units; ++unit)
      hidden[unit] += features[feature] * inputs[feature * units + unit];
  }
  float log_odds = output_bias;
  for (std::size_t unit = 0; unit < units; ++unit)
    log_odds += std::max(hidden[unit], 0.0F) * outputs[unit];
  return 1 / (1 + std::exp(-log_odds));
}

}  // namespace

Danger danger_in(const FieldState& state) {
  const std::array<DangerFeatures, 2> features = danger_features(state);
  const auto [blue, orange] =
      run_hot_loop([&] { return std::pair(chance_from(features[0]), chance_from(features[1])); });
  // Only one of them can score next.
  const float total = std::max(1.0F, blue + orange);
  return {{blue / total, orange / total}};
}

}  // namespace runback::rocket_league
