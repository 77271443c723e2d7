#include "rocket_league/match/cast.hpp"

#include <algorithm>
#include <map>
#include <string>
#include <tuple>

#include "core/format.hpp"
#include "core/limits.hpp"

namespace runback::rocket_league {
namespace {

using Index = Journal::Index;

bool is_driven(const Journal::Body& body) {
  return body.driver != Journal::none;
}

/// The paint is right also for a player who switches teams, or is never given one.
int team_of(const Journal::Body& car, const Journal& journal) {
  return car.paint_team.value_or(journal.seats[car.driver].team.value_or(0));
}

/// Equal for the seats of one player. Names are no key for humans, and all there is for bots.
std::string identity_of(const Journal::Seat& seat, int team) {
  if (!seat.bot && !seat.account.empty()) return seat.account;
  return formatted("{} {} {}", seat.bot ? "bot" : "guest", seat.team.value_or(team), seat.name);
}

/// Numbers the blue players, then the orange ones, each in the order of their first cars.
void assign_players(const Journal& journal, Cast& cast, std::vector<Player>& players) {
  std::map<std::string, std::size_t> by_identity;
  std::vector<std::optional<std::size_t>> arrival_of_seat(journal.seats.size());
  for (const Journal::Body& car : journal.bodies) {
    if (!is_driven(car)) continue;
    const Journal::Seat& seat = journal.seats[car.driver];
    const int team = team_of(car, journal);
    std::optional<std::size_t>& arrival = arrival_of_seat[car.driver];
    if (!arrival)
      arrival = by_identity.emplace(identity_of(seat, team), players.size()).first->second;
    if (*arrival == players.size()) players.emplace_back();
    Player& player = players[*arrival];
    player = {static_cast<PlayerId>(*arrival), seat.name, team,
              seat.car_body ? seat.car_body : player.body, seat.bot};
  }

  std::ranges::stable_sort(players, {}, &Player::team);
  std::vector<PlayerId> id_of_arrival(players.size());
  for (PlayerId id = 0; Player& player : players) {
    id_of_arrival[static_cast<std::size_t>(player.id)] = id;
    player.id = id++;
  }
  for (const auto arrival : arrival_of_seat) {
    cast.player_of_seat.push_back(arrival ? std::optional(id_of_arrival[*arrival]) : std::nullopt);
  }
  for (const Journal::Body& body : journal.bodies) {
    cast.player_of_body.push_back(is_driven(body) ? cast.player_of_seat[body.driver]
                                                  : std::nullopt);
  }
}

/// Gives a life its rows behind those of the lives before it, unless it has no frames.
template <class AnyLife>
Index add_life(std::vector<AnyLife>& lives, AnyLife life, int frame_count) {
  life.frames.end = std::min(life.frames.end, frame_count);
  if (life.frames.size() <= 0) return Cast::none;
  life.first_row = lives.empty() ? 0 : lives.back().row(lives.back().frames.end);
  if (life.row(life.frames.end) > limits::body_rows) {
    fail("the match has more than the limit of {} states of cars or balls", limits::body_rows);
  }
  lives.push_back(life);
  return static_cast<Index>(lives.size() - 1);
}

std::vector<Index> bodies_where(const Journal& journal, auto condition) {
  std::vector<Index> indexes;
  for (Index i = 0; i < journal.bodies.size(); ++i) {
    if (condition(journal.bodies[i])) indexes.push_back(i);
  }
  return indexes;
}

void assign_balls(const Journal& journal, Cast& cast, Match& match) {
  constexpr float standard_radius = 92.75F;
  // A ball without records is an aid, such as the path that training modes draw.
  auto balls = bodies_where(journal, [](auto& body) { return body.is_ball && body.has_records; });
  std::ranges::stable_sort(balls, {}, [&](Index i) { return journal.bodies[i].rank; });
  for (const Index index : balls) {
    const Journal::Body& ball = journal.bodies[index];
    const BallLife life{{ball.frames}, standard_radius * ball.scale};
    cast.life_of_body[index] = add_life(match.ball_lives, life, match.timeline.size());
  }
}

void assign_cars(const Journal& journal, Cast& cast, Match& match) {
  auto cars =
      bodies_where(journal, [](auto& body) { return is_driven(body) && body.frames.size() > 0; });
  std::ranges::stable_sort(cars, {}, [&](Index i) { return cast.player_of_body[i]; });
  for (std::size_t i = 0; i < cars.size(); ++i) {
    const Journal::Body& car = journal.bodies[cars[i]];
    CarLife life{{car.frames}, cast.driver(cars[i]).value_or(0), team_of(car, journal)};
    // A player's newer car replaces the older one, even if that one stays around.
    if (i + 1 < cars.size() && cast.driver(cars[i + 1]) == life.player) {
      life.frames.end = std::min(life.frames.end, journal.bodies[cars[i + 1]].frames.first);
    }
    cast.life_of_body[cars[i]] = add_life(match.car_lives, life, match.timeline.size());
  }
}

}  // namespace

Cast assign_cast(const Journal& journal, Match& match) {
  Cast cast;
  cast.life_of_body.assign(journal.bodies.size(), Cast::none);
  assign_players(journal, cast, match.players);
  assign_balls(journal, cast, match);
  assign_cars(journal, cast, match);
  return cast;
}

}  // namespace runback::rocket_league
