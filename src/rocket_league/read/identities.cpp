#include "rocket_league/read/identities.hpp"

#include <algorithm>
#include <map>
#include <string>
#include <tuple>

#include "core/format.hpp"
#include "core/limits.hpp"
#include "core/only_if.hpp"

namespace runback::rocket_league {
namespace {

using Index = Journal::Index;

bool is_driven(const Journal::Body& body) {
  return body.driver != Journal::none;
}

/// The paint is right also for a player who switches teams, or is never given one.
int team_of(const Journal::Body& car, const Journal& journal) {
  return car.paint_team.value_or(journal.participants[car.driver].team.value_or(0));
}

/// Equal for the participants of one player. Names are no key for humans, and all there is for
/// bots.
std::string identity_of(const Journal::Participant& participant, int team) {
  if (!participant.bot && !participant.account.empty()) return participant.account;
  return formatted("{} {} {}", participant.bot ? "bot" : "guest", participant.team.value_or(team),
                   participant.name);
}

/// Numbers the blue players, then the orange ones, each in the order of their first cars.
void assign_players(const Journal& journal, Identities& identities, std::vector<Player>& players) {
  std::map<std::string, std::size_t> by_identity;
  std::vector<std::optional<std::size_t>> arrival_of_participant(journal.participants.size());
  for (const Journal::Body& car : journal.bodies) {
    if (!is_driven(car)) continue;
    const Journal::Participant& participant = journal.participants[car.driver];
    const int team = team_of(car, journal);
    std::optional<std::size_t>& arrival = arrival_of_participant[car.driver];
    if (!arrival)
      arrival = by_identity.emplace(identity_of(participant, team), players.size()).first->second;
    if (*arrival == players.size()) players.emplace_back();
    Player& player = players[*arrival];
    player = {static_cast<PlayerId>(*arrival),
              participant.name,
              team,
              participant.car_body ? participant.car_body : player.body,
              participant.bot,
              only_if(!participant.bot && !participant.account.empty(), participant.account)};
  }

  std::ranges::stable_sort(players, {}, &Player::team);
  std::vector<PlayerId> id_of_arrival(players.size());
  for (PlayerId id = 0; Player& player : players) {
    id_of_arrival[static_cast<std::size_t>(player.id)] = id;
    player.id = id++;
  }
  for (const auto arrival : arrival_of_participant) {
    identities.player_of_participant.push_back(arrival ? std::optional(id_of_arrival[*arrival])
                                                       : std::nullopt);
  }
  for (const Journal::Body& body : journal.bodies) {
    identities.player_of_body.push_back(
        is_driven(body) ? identities.player_of_participant[body.driver] : std::nullopt);
  }
}

/// Leaves out a track that has no frames.
template <class AnyTrack>
Index add_track(std::vector<AnyTrack>& tracks, AnyTrack track, int frame_count) {
  track.frames.end = std::min(track.frames.end, frame_count);
  if (track.frames.size() <= 0) return Identities::none;
  track.index = tracks.size();
  tracks.push_back(track);
  return static_cast<Index>(track.index);
}

void require_few_enough_states(const auto& tracks) {
  std::size_t states = 0;
  for (const Track& track : tracks) states += static_cast<std::size_t>(track.frames.size());
  if (states > limits::body_rows) {
    fail("the match has more than the limit of {} states of cars or balls", limits::body_rows);
  }
}

std::vector<Index> bodies_where(const Journal& journal, auto condition) {
  std::vector<Index> indexes;
  for (Index i = 0; i < journal.bodies.size(); ++i) {
    if (condition(journal.bodies[i])) indexes.push_back(i);
  }
  return indexes;
}

void assign_balls(const Journal& journal, Identities& identities, Match& match) {
  // A ball without records is an aid, such as the path that training modes draw.
  auto balls =
      bodies_where(journal, [](auto& body) { return body.is_ball && !body.records.empty(); });
  std::ranges::stable_sort(balls, {}, [&](Index i) { return journal.bodies[i].rank; });
  for (const Index index : balls) {
    const Journal::Body& ball = journal.bodies[index];
    const BallTrack track{{ball.frames, BodyKind::ball}, ball.type->radius * ball.scale, ball.type};
    identities.track_of_body[index] = add_track(match.ball_tracks, track, match.timeline.size());
  }
}

void assign_cars(const Journal& journal, Identities& identities, Match& match) {
  auto cars =
      bodies_where(journal, [](auto& body) { return is_driven(body) && body.frames.size() > 0; });
  std::ranges::stable_sort(cars, {}, [&](Index i) { return identities.player_of_body[i]; });
  for (std::size_t i = 0; i < cars.size(); ++i) {
    const Journal::Body& car = journal.bodies[cars[i]];
    CarTrack track{{car.frames}, identities.driver(cars[i]).value_or(0), team_of(car, journal)};
    // A player's newer car replaces the older one, even if that one stays around.
    if (i + 1 < cars.size() && identities.driver(cars[i + 1]) == track.player) {
      track.frames.end = std::min(track.frames.end, journal.bodies[cars[i + 1]].frames.first);
    }
    identities.track_of_body[cars[i]] = add_track(match.car_tracks, track, match.timeline.size());
  }
}

}  // namespace

Identities assign_identities(const Journal& journal, Match& match) {
  Identities identities;
  identities.track_of_body.assign(journal.bodies.size(), Identities::none);
  assign_players(journal, identities, match.players);
  assign_balls(journal, identities, match);
  assign_cars(journal, identities, match);
  require_few_enough_states(match.ball_tracks);
  require_few_enough_states(match.car_tracks);
  return identities;
}

}  // namespace runback::rocket_league
