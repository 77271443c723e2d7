#include "rocket_league/review/comparison.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace runback::rocket_league {
namespace {

/// One side of a comparison, match by match.
struct Side {
  void add(Figure figure, int players) {
    figures.push_back(figure);
    amount += figure.amount;
    out_of += figure.out_of;
    shrunk_out_of += figure.out_of / static_cast<float>(std::max(players, 1));
  }
  double rate() const { return amount / out_of; }
  /// How far a match moves the rate.
  double pull_of(std::size_t match) const {
    return (figures[match].amount - rate() * figures[match].out_of) / out_of;
  }
  /// Of the rate, if the occasions were independent and each had this variance.
  double least_variance(double of_one) const { return of_one * shrunk_out_of / (out_of * out_of); }

  std::vector<Figure> figures;
  double amount = 0;
  double out_of = 0;
  double shrunk_out_of = 0;  // a mean over several players varies less
};

/// Of a sum of one pull for each match.
double variance_of(std::size_t matches, auto pull_of) {
  double squares = 0;
  for (std::size_t match = 0; match < matches; ++match) squares += std::pow(pull_of(match), 2);
  return squares * static_cast<double>(matches) / static_cast<double>(matches - 1);
}

/// A few matches can agree by luck, so the variance is at least that of counting.
Certainty certainty_of(const Side& first, const Side& second, Habit::Unit unit, double variance,
                       std::size_t degrees_of_freedom) {
  const double rate = (first.amount + second.amount) / (first.out_of + second.out_of);
  double of_one = 0;
  if (unit == Habit::per_five_minutes) of_one = rate;
  if (unit == Habit::share_of_tries) of_one = rate * (1 - rate);
  const double deviation =
      std::sqrt(std::max(variance, first.least_variance(of_one) + second.least_variance(of_one)));
  // Close to Student's t at 95%, on both sides.
  const double needed = 2 + 3 / static_cast<double>(degrees_of_freedom);
  return std::abs(first.rate() - second.rate()) > needed * deviation ? Certainty::clear
                                                                     : Certainty::chance;
}

/// For two sides from different matches, of which each has at least two.
Certainty certainty_apart(const Side& first, const Side& second, Habit::Unit unit) {
  double variance = 0;
  for (const Side* side : {&first, &second})
    variance +=
        variance_of(side->figures.size(), [&](std::size_t match) { return side->pull_of(match); });
  return certainty_of(first, second, unit, variance,
                      first.figures.size() + second.figures.size() - 2);
}

bool has_occasion(const LobbyFigures& match) {
  return match.own.out_of > 0;
}

Side own_side_of(std::span<const LobbyFigures> matches) {
  Side own;
  for (const LobbyFigures& match : matches) {
    if (has_occasion(match)) own.add(match.own, 1);
  }
  return own;
}

Period period_of(const Side& side) {
  return side.figures.empty() ? Period{} : Period{side.figures.size(), side.rate()};
}

}  // namespace

std::string_view name_of(Certainty certainty) {
  constexpr std::array<std::string_view, 3> names{"too-few", "chance", "clear"};
  return names[static_cast<std::size_t>(certainty)];
}

std::optional<Comparison> compare_with_others(std::span<const LobbyFigures> matches,
                                              Habit::Unit unit) {
  Side own, others;
  for (const LobbyFigures& match : matches) {
    if (match.own.out_of <= 0 || match.others.out_of <= 0) continue;
    own.add(match.own, 1);
    others.add(match.others, match.other_players);
  }
  const std::size_t count = own.figures.size();
  if (count == 0) return std::nullopt;
  if (count < fewest_matches) return Comparison{own.rate(), others.rate()};
  // What a lobby does to everyone in it cancels out.
  const double variance = variance_of(
      count, [&](std::size_t match) { return own.pull_of(match) - others.pull_of(match); });
  return Comparison{own.rate(), others.rate(),
                    certainty_of(own, others, unit, variance, count - 1)};
}

std::optional<Comparison> compare_with_earlier(std::span<const LobbyFigures> matches,
                                               Habit::Unit unit) {
  const auto count = static_cast<std::size_t>(std::ranges::count_if(matches, has_occasion));
  if (count <= fewest_matches) return std::nullopt;
  Side newer, older;
  for (const LobbyFigures& match : matches) {
    if (has_occasion(match)) (newer.figures.size() < count / 2 ? newer : older).add(match.own, 1);
  }
  return Comparison{newer.rate(), older.rate(), certainty_apart(newer, older, unit)};
}

Change change_between(std::span<const LobbyFigures> before, std::span<const LobbyFigures> after,
                      Habit::Unit unit) {
  const Side earlier = own_side_of(before);
  const Side later = own_side_of(after);
  Change change{period_of(earlier), period_of(later)};
  if (std::min(change.before.matches, change.after.matches) >= fewest_matches)
    change.certainty = certainty_apart(later, earlier, unit);
  return change;
}

}  // namespace runback::rocket_league
