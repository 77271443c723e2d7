// A pad's actor has neither place nor size, so both are worked out from its pickups.

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "rocket_league/game/arena.hpp"
#include "rocket_league/game/geometry.hpp"
#include "rocket_league/motion/bodies.hpp"
#include "rocket_league/read/passes.hpp"

namespace runback::rocket_league {
namespace {

constexpr float pad_height = 70;

struct Taker {
  const CarTrack* car;
  int frame;
};

struct PadHistory {
  std::vector<Taker> takers;
  std::vector<FrameRange> away;
  std::vector<std::size_t> events;
  int big_votes = 0;  // returns after 10 s count one up, those after 4 s one down
};

void note_return(PadHistory& pad, int frame, const Timeline& timeline) {
  if (pad.away.empty() || pad.away.back().end != timeline.size()) return;
  pad.away.back().end = frame;
  // A kickoff brings all pads back early.
  if (timeline.board(frame).phase != Phase::play) return;
  const float seconds = timeline.time(frame) - timeline.time(pad.away.back().first);
  if (std::abs(seconds - big_pad_seconds) < 1) ++pad.big_votes;
  if (std::abs(seconds - small_pad_seconds) < 1) --pad.big_votes;
}

std::map<wire::ObjectId, PadHistory> gather(const Journal& journal, const Identities& identities,
                                            Match& match) {
  std::map<wire::ObjectId, PadHistory> pads;
  for (const Journal::PadChange& change : journal.pad_changes) {
    PadHistory& pad = pads[change.pad];
    const bool is_away = !pad.away.empty() && pad.away.back().end == match.timeline.size();
    if (change.taken && change.car == Journal::none && is_away) continue;  // its taker is gone
    note_return(pad, change.frame, match.timeline);
    if (!change.taken) continue;
    pad.away.push_back({change.frame, match.timeline.size()});

    if (identities.track(change.car) == Identities::none) continue;
    const CarTrack& car = match.car_tracks[identities.track(change.car)];
    const int frame = std::clamp(change.frame, car.frames.first, car.frames.end - 1);
    pad.takers.push_back({&car, frame});
    pad.events.push_back(match.events.size());
    match.events.push_back({change.frame, EventType::pickup, car.player, car.team});
  }
  std::erase_if(pads, [](const auto& entry) { return entry.second.takers.empty(); });
  return pads;
}

/// The median, since lag can put a taker far from the pad.
Vec3 centre_of(std::vector<Vec3> points) {
  Vec3 centre(0);
  const auto middle = points.begin() + std::ssize(points) / 2;
  for (int axis = 0; axis < 3; ++axis) {
    std::ranges::nth_element(points, middle, {}, [axis](Vec3 point) { return point[axis]; });
    centre[axis] = std::round((*middle)[axis]);
  }
  return centre;
}

Pad estimate(const Match& match, const PadHistory& sightings, std::size_t most_takers = SIZE_MAX) {
  std::vector<Vec3> places;
  const std::span takers(sightings.takers.data(), std::min(most_takers, sightings.takers.size()));
  places.reserve(takers.size());
  for (const Taker& taker : takers)
    places.push_back(body_at(match, *taker.car, taker.frame).location);
  Pad pad{centre_of(std::move(places)), std::nullopt, true, sightings.away};
  if (sightings.big_votes != 0) pad.big = sightings.big_votes > 0;
  return pad;
}

/// Which standard pad this is, if any.
std::optional<std::size_t> standard_place(const Pad& pad) {
  constexpr float reach = 330;  // a pad's radius, half a car and a frame or two of travel
  const auto pads = standard_pads();
  const auto place = std::ranges::find_if(pads, [&](const StandardPad& standard) {
    return square(standard.x - pad.location.x) + square(standard.y - pad.location.y) <
               square(reach) &&
           pad.big.value_or(standard.big) == standard.big;
  });
  if (place == pads.end()) return std::nullopt;
  return static_cast<std::size_t>(place - pads.begin());
}

bool has_standard_layout(const Match& match, const std::vector<Pad>& seen) {
  if (match.arena != nullptr && !match.arena->has_standard_pads) return false;
  const auto fitting =
      std::ranges::count_if(seen, [](auto& pad) { return standard_place(pad).has_value(); });
  return !seen.empty() && 10 * fitting >= 9 * std::ssize(seen);
}

}  // namespace

void find_pads(const Journal& journal, const Identities& identities, Match& match) {
  const auto sightings = gather(journal, identities, match);
  std::vector<Pad> seen;
  seen.reserve(sightings.size());
  for (const auto& [object, sighted] : sightings) {
    // A few takers are enough to recognise a standard pad.
    Pad pad = estimate(match, sighted, 5);
    seen.push_back(standard_place(pad) ? std::move(pad) : estimate(match, sighted));
  }

  const bool standard = has_standard_layout(match, seen);
  if (standard) {
    for (const auto& [x, y, big] : standard_pads()) {
      match.pads.push_back({{x, y, pad_height}, big, false});
    }
  }
  for (auto pad = seen.begin(); const auto& [object, sighted] : sightings) {
    const auto place = standard ? standard_place(*pad) : std::nullopt;
    std::size_t id = match.pads.size();
    if (place && match.pads[*place].away.empty()) {
      id = *place;
      match.pads[id].away = pad->away;
    } else {
      match.pads.push_back(estimate(match, sighted));
    }
    for (const std::size_t event : sighted.events) match.events[event].pad = static_cast<int>(id);
    ++pad;
  }
}

}  // namespace runback::rocket_league
