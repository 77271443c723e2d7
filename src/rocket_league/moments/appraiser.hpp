// What a moment cost, what came of it, and why. docs/play.md has the rules.
#pragma once

#include <optional>
#include <vector>

#include "rocket_league/moments/incidents.hpp"
#include "rocket_league/play/challenges.hpp"
#include "runback/replay.hpp"

namespace runback::rocket_league {

/// The frames that an Appraiser needs to see of one moment.
FrameRange frames_around(const Match& match, int frame);

/// For one thread.
class Appraiser {
 public:
  /// It can appraise only the moments of those players.
  Appraiser(const Match& match, FrameRange frames, WantedPlayers wanted = {});
  Appraiser(const Appraiser&) = delete;
  Appraiser(Appraiser&&) = delete;
  Appraiser& operator=(const Appraiser&) = delete;
  Appraiser& operator=(Appraiser&&) = delete;
  ~Appraiser() = default;

  const PlayView& view() const { return view_; }
  const std::vector<Shot>& shots() const { return shots_; }
  /// By frame, without the would-be mistakes that did no harm.
  const std::vector<Incident>& incidents() const { return incidents_; }

  /// All of it but the text. The moment has a kind.
  Found appraise(const Moment& moment, PlayerId player) const;
  std::optional<Result> result_of(const Incident& incident) const;

 private:
  int team_of(const Incident& incident) const;
  const Shot* shot_at(const Incident& incident) const;
  std::optional<Challenge> challenge_of(const Incident& incident) const;
  /// The frames from the player's choice to its effect.
  FrameRange span_of(const Incident& incident) const;
  /// That of a goal against begins with the mistake behind it.
  FrameRange span_with_fault(const Incident& incident) const;
  std::optional<float> impact_over(FrameRange span, const Incident& incident) const;
  bool is_harmless(const Incident& incident) const;
  /// The player's mistake that a goal against follows from.
  std::optional<Incident> fault_before(const Incident& goal) const;
  std::optional<MomentKind> cause_of(const Incident& incident) const;

  Play play_;
  PlayView view_;
  std::vector<Shot> shots_;
  std::vector<Incident> incidents_;
};

/// Scored or conceded, by the player's team.
MomentKind kind_of_goal(const Match& match, int number, PlayerId player);

}  // namespace runback::rocket_league
