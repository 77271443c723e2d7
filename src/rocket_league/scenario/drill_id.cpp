#include "rocket_league/scenario/drill_id.hpp"

#include "core/format.hpp"

namespace runback {
namespace {

constexpr std::string_view clip_prefix = "clip:";

MomentKind kind_of_drill(const Scenario& scenario) {
  return scenario.drill ? scenario.drill->kind : MomentKind::mark;
}

/// A clip of a replay is about no moment, and so has its focus on its last frame.
bool is_clip(const Scenario& scenario) {
  return may_be_clip(scenario) &&
         (scenario.trimmed || scenario.focus.frame == scenario.frames.back().frame);
}

}  // namespace

bool may_be_clip(const Scenario& heading) {
  return heading.trimmed || (kind_of_drill(heading) == MomentKind::mark && !heading.focus.goal &&
                             (heading.source.marks.empty() || heading.takeover.time == 0));
}

DrillId drill_id_of(const Scenario& scenario) {
  const Scenario::Source& source = scenario.source;
  const auto id_with = [&](const std::string& frames) {
    return formatted("{}/{}/{}/{}", source.id.empty() ? source.file + source.date : source.id,
                     name_of(kind_of_drill(scenario)), frames, scenario.focus.player.value_or(-1));
  };
  const std::string of_moment = id_with(std::to_string(scenario.focus.frame));
  if (!is_clip(scenario)) return {of_moment};
  return {std::string(clip_prefix) + id_with(formatted("{}-{}", scenario.frames.front().frame,
                                                       scenario.frames.back().frame)),
          formatted("{}/{:.1f}", of_moment, scenario.focus.time - scenario.takeover.time)};
}

bool is_clip_id(std::string_view id) {
  return id.starts_with(clip_prefix);
}

std::optional<std::string_view> without_lead_time(std::string_view id) {
  const std::size_t slash = id.rfind('/');
  if (slash == std::string_view::npos || id.find('.', slash) == std::string_view::npos)
    return std::nullopt;
  return id.substr(0, slash);
}

bool DrillId::is_named_by(std::string_view stored) const {
  return !stored.empty() &&
         (stored == text || stored == older || without_lead_time(stored) == text);
}

}  // namespace runback
