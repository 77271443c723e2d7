// The events that the game itself announces: kickoffs, shots, saves, assists, flip resets,
// demolitions.

#include <algorithm>
#include <cmath>
#include <set>
#include <vector>

#include "rocket_league/read/passes.hpp"
#include "rocket_league/wire/marks.hpp"

namespace runback::rocket_league {
namespace {

int team_at(const Match& match, PlayerId player, int frame) {
  const CarTrack* car = match.car_of(player, frame);
  return car != nullptr ? car->team : match.player(player).team;
}

/// A save is counted up to a second late. The timeline's marker is exact, but for a fixed lead.
class SaveTimes {
 public:
  SaveTimes(const wire::Outline& outline, const Timeline& timeline) : timeline_(timeline) {
    const auto lead = std::lround(1.5F * wire::nominal_frame_rate(outline));
    for (const wire::TickMark& tick : outline.tick_marks) {
      const std::string_view type = tick.type.ascii();
      if ((type == "Team0Save" || type == "Team1Save") && tick.frame >= 0 &&
          tick.frame < timeline.size() - lead) {
        frames_[type == "Team1Save" ? 1 : 0].push_back(tick.frame + static_cast<int>(lead));
      }
    }
  }

  int claim(int team, int counted_frame) {
    std::vector<int>& frames = frames_[static_cast<std::size_t>(team)];
    const auto marker = std::ranges::find_if(frames, [&](int frame) {
      const float delay = timeline_.time(counted_frame) - timeline_.time(frame);
      return delay > -0.2F && delay < 2;
    });
    if (marker == frames.end()) return counted_frame;
    const int frame = *marker;
    frames.erase(marker);
    return frame;
  }

 private:
  const Timeline& timeline_;
  std::array<std::vector<int>, 2> frames_;
};

void add_flip_resets(const CarTrack& car, std::vector<Event>& events) {
  float count = 0;
  for (const CarSignal& signal : car.signals) {
    if (signal.type != CarSignal::flip_resets) continue;
    // What a car arrives with was counted before the recording saw it.
    if (signal.value > count && signal.frame > car.frames.first && signal.frame < car.frames.end)
      events.push_back({signal.frame, EventType::flip_reset, car.player, car.team});
    count = signal.value;
  }
}

/// Whether the ball is on the centre spot, and every car is new and stands far from it.
bool is_set_up_anew(const Match& match, const BallTrack& ball) {
  constexpr float on_the_spot = 5;
  constexpr float nearest_start = 1'000;
  constexpr float standing = 100;
  const auto is_at_rest = [&](const Track& track) {
    if (track.records.empty()) return true;
    const Vec3 velocity = vector_of(match.records.movement(track.records.front()).velocity);
    return std::hypot(velocity.x, velocity.y) < standing;
  };
  const auto from_centre = [](const Track& track) {
    return std::hypot(track.spawn.location.x, track.spawn.location.y);
  };
  if (from_centre(ball) > on_the_spot || !is_at_rest(ball)) return false;
  bool has_car = false;
  for (const CarTrack& car : match.car_tracks) {
    if (!car.frames.contains(ball.frames.first)) continue;
    if (car.frames.first != ball.frames.first || from_centre(car) < nearest_start ||
        !is_at_rest(car))
      return false;
    has_car = true;
  }
  return has_car;
}

void add_kickoffs(Match& match) {
  const Timeline& timeline = match.timeline;
  std::set<int> frames;
  for (const int frame : timeline.breaks) {
    if (frame > 0 && timeline.board(frame - 1).phase == Phase::countdown &&
        timeline.board(frame).phase == Phase::play)
      frames.insert(frame);
  }
  // The game's first builds record no countdown.
  if (std::ranges::count(timeline.boards, Phase::countdown, &Scoreboard::phase) == 0) {
    for (const BallTrack& ball : match.ball_tracks) {
      if (timeline.board(ball.frames.first).phase == Phase::play && is_set_up_anew(match, ball))
        frames.insert(ball.frames.first);
    }
  }
  for (const int frame : frames) match.events.push_back({frame, EventType::kickoff});
}

}  // namespace

void add_recorded_events(const wire::Outline& outline, const Journal& journal,
                         const Identities& identities, Match& match) {
  SaveTimes saves(outline, match.timeline);
  for (const auto& [frame, participant, type] : journal.credits) {
    const auto player = identities.player_of_participant[participant];
    if (!player || type == EventType::goal) continue;
    const int team = team_at(match, *player, frame);
    match.events.push_back(
        {type == EventType::save ? saves.claim(team, frame) : frame, type, player, team});
  }

  add_kickoffs(match);
  for (const CarTrack& car : match.car_tracks) add_flip_resets(car, match.events);

  for (const auto& [frame, victim, attacker] : journal.demolitions) {
    Event event{.frame = frame, .type = EventType::demolition, .victim = identities.driver(victim)};
    if (!event.victim) continue;
    // A car that is removed, as when its player leaves, names itself or nobody.
    if (const auto player = identities.driver(attacker); player && player != event.victim) {
      event.player = player;
      event.team = team_at(match, *player, frame);
    }
    match.events.push_back(event);
  }
}

}  // namespace runback::rocket_league
