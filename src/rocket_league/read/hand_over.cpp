// From the journal's lists, by actor, to the tracks of the balls and cars that they belong to.

#include <algorithm>
#include <ranges>
#include <span>
#include <utility>
#include <vector>

#include "rocket_league/read/passes.hpp"

namespace runback::rocket_league {

void hand_over_records(Journal& journal, const Identities& identities, Match& match) {
  match.records = std::move(journal.records);
  for (Journal::Index index = 0; index < journal.bodies.size(); ++index) {
    const Journal::Index place = identities.track(index);
    if (place == Identities::none) continue;
    Journal::Body& body = journal.bodies[index];
    Track& track =
        body.is_ball ? static_cast<Track&>(match.ball_tracks[place]) : match.car_tracks[place];
    track.spawn = body.spawn;
    track.records = std::move(body.records);
    // A wreck goes on sending.
    track.records.resize(track.records_before(track.frames.end));
  }
  for (const auto& [frame, ball, team] : journal.team_hits) {
    if (const Journal::Index place = identities.track(ball); place != Identities::none)
      match.team_hits.push_back({frame, place, team});
  }
}

// A weld holds until the next one of its car or its ball, or until either ends.
void find_carries(const Journal& journal, const Identities& identities, Match& match) {
  std::vector<int> next_weld(journal.bodies.size(), Journal::forever);  // by car or ball
  for (const Journal::Weld& weld : std::views::reverse(journal.welds)) {
    int end = std::exchange(next_weld[weld.car], weld.frame);
    const Journal::Index car = identities.track(weld.car);
    const Journal::Index ball = identities.track(weld.ball);
    if (car == Identities::none || ball == Identities::none) continue;
    end = std::min(end, std::exchange(next_weld[weld.ball], weld.frame));

    const FrameRange both = overlap(match.car_tracks[car].frames, match.ball_tracks[ball].frames);
    const FrameRange frames = overlap({weld.frame, end}, both);
    if (frames.size() > 0) match.carries.push_back({frames, ball, car, weld.offset});
  }
  std::ranges::reverse(match.carries);
}

void hand_over_car_signals(Journal& journal, const Identities& identities, Match& match) {
  std::vector<CarTrack*> car_of_part;
  car_of_part.reserve(journal.car_parts.size());
  for (Journal::CarPart& part : journal.car_parts) {
    const Journal::Index place = identities.track(part.car);
    CarTrack* const car = place == Identities::none ? nullptr : &match.car_tracks[place];
    car_of_part.push_back(car);
    if (car != nullptr && !part.controls.empty()) car->controls.push_back(std::move(part.controls));
  }

  // A full tank that drained and was refilled is the value last sent, so the game may stay silent.
  std::span<const Event> pickups = match.events;
  const auto add_big_pads_until = [&](int last_frame) {
    for (; !pickups.empty() && pickups[0].frame <= last_frame; pickups = pickups.subspan(1)) {
      const Event& pickup = pickups[0];
      if (!pickup.pad || match.pads[static_cast<std::size_t>(*pickup.pad)].big != true) continue;
      if (const CarTrack* car = match.car_of(pickup.player.value_or(0), pickup.frame)) {
        match.car_tracks[car->index].signals.push_back({pickup.frame, CarSignal::big_pad, 0});
      }
    }
  };
  for (const auto& [part, signal] : journal.car_signals) {
    add_big_pads_until(signal.frame);
    if (CarTrack* const car = car_of_part[part]) car->signals.push_back(signal);
  }
  add_big_pads_until(Journal::forever);
}

}  // namespace runback::rocket_league
