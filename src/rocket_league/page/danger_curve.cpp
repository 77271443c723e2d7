#include "rocket_league/page/danger_curve.hpp"

#include <cmath>
#include <optional>

#include "rocket_league/play/field_state.hpp"

namespace runback::rocket_league {

DangerCurve::DangerCurve(const Match& match) {
  if (!knows_danger(match)) return;
  const States states(match, Gaps::from_past);
  for (int frame = 0; frame < match.timeline.size(); frame += frames_per_point) {
    const Danger danger = danger_on(match, states, frame).value_or(Danger{});
    for (int team = 0; std::vector<int>& percents : percents_)
      percents.push_back(static_cast<int>(std::lround(100 * danger.of(team++))));
  }
}

void DangerCurve::write(JsonWriter& json) const {
  if (percents_[0].empty()) {
    json.value(std::nullopt);
    return;
  }
  json.object([&] {
    json.member("step", frames_per_point);
    json.key("blue").array(percents_[0]);
    json.key("orange").array(percents_[1]);
  });
}

}  // namespace runback::rocket_league
