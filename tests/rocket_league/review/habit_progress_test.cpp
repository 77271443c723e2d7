#include "rocket_league/review/habit_progress.hpp"

#include "core/format.hpp"
#include "rocket_league/review/review_words.hpp"
#include "support/checks.hpp"

namespace runback::rocket_league {
namespace {

/// Kickoffs are practised from 10 May on. Each match is its day of May, and how many of ten
/// kickoffs were lost.
std::vector<HabitProgress> progress_with(const std::vector<std::pair<int, float>>& played) {
  std::vector<MatchNotes> notes;
  for (const auto& [day, lost] : played) {
    MatchNotes& match = notes.emplace_back();
    match.findings.label.date = formatted("2024-05-{:02}T20:00:00", day);
    match.figures.emplace().by_habit[Habit::lost_kickoffs].own = {lost, 10};
  }
  std::vector<const MatchNotes*> matches;
  matches.reserve(notes.size());
  for (const MatchNotes& match : notes) matches.push_back(&match);
  const Progress progress{
      {{.id = "a", .kind = MomentKind::kickoff, .days = {{"2024-05-12", 4, 3}}},
       {.id = "b", .kind = MomentKind::kickoff, .days = {{"2024-05-10", 6, 1}}},
       {.id = "c", .kind = MomentKind::scored, .days = {{"2024-05-01", 5, 5}}}}};
  return progress_by_habit(progress, matches);
}

std::string change_with(const std::vector<std::pair<int, float>>& played) {
  return change_of(progress_with(played).at(0));
}

TEST(PractisedHabits, AddUpTheirDrills) {
  const std::vector<HabitProgress> practised = progress_with({});
  ASSERT_EQ(practised.size(), 1U);
  EXPECT_EQ(practised[0].index, Habit::lost_kickoffs);
  EXPECT_EQ(std::tuple(practised[0].first_day, practised[0].attempts, practised[0].successes),
            std::tuple("2024-05-10", 10, 4));
}

TEST(PractisedHabits, TellAChangeFromChance) {
  EXPECT_EQ(change_with({{13, 2}, {12, 1}, {11, 3}, {10, 8}, {9, 7}, {8, 9}}),
            "You lose 20% of your kickoffs now, against 80% before. That is better.");
  EXPECT_EQ(change_with({{13, 8}, {12, 7}, {11, 9}, {10, 2}, {9, 1}, {8, 3}}),
            "You lose 80% of your kickoffs now, against 20% before. That is worse.");
  EXPECT_THAT(change_with({{13, 4}, {12, 4}, {11, 4}, {10, 5}, {9, 5}, {8, 5}}),
              testing::EndsWith("could be chance."));
}

TEST(PractisedHabits, SayWhichMatchesAreTooFew) {
  EXPECT_THAT(change_with({{12, 0}, {11, 0}, {10, 8}, {9, 7}, {8, 9}}),
              testing::HasSubstr("80% before. Too few later matches"));
  EXPECT_THAT(change_with({{13, 2}, {12, 1}, {11, 3}}),
              testing::StartsWith("You lose 20% of your kickoffs. Too few earlier matches"));
  EXPECT_THAT(change_with({}), testing::StartsWith("Too few later matches"));
}

}  // namespace
}  // namespace runback::rocket_league
