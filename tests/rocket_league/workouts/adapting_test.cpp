// Levels, the days on which a drill is due, and what a workout makes of both.

#include "rocket_league/workouts/due_drills.hpp"
#include "rocket_league/workouts/practice_session.hpp"
#include "support/checks.hpp"
#include "support/drill.hpp"

namespace runback::practice {
namespace {

using Days = std::vector<Progress::Day>;

std::string standing_on(std::string_view today, const Days& days) {
  return text_of(standing_of({.days = days}, today));
}

Days four_good_days() {
  return {{"2024-02-27", 1, 1}, {"2024-02-28", 1, 1}, {"2024-03-02", 1, 1}, {"2024-03-09", 1, 1}};
}

TEST(Standings, GapsGrowUntilADrillIsMastered) {
  EXPECT_EQ(standing_on("2024-02-27", {}), "Level 1 of 4, due today");
  Days days;
  std::vector<std::string> texts;
  for (const Progress::Day& day : four_good_days()) {
    EXPECT_TRUE(standing_of({.days = days}, day.date).is_due());
    days.push_back(day);
    texts.push_back(standing_on(day.date, days));
  }
  EXPECT_THAT(texts,
              testing::ElementsAre("Level 2 of 4, due tomorrow", "Level 3 of 4, due in 3 days",
                                   "Level 4 of 4, due in 7 days", "Mastered"));
  EXPECT_FALSE(standing_of({.days = days}, "2025-01-01").is_due());
}

TEST(Standings, CrammingRaisesTheLevelButMastersNothing) {
  const Days days{
      {"2024-05-01", 9, 9}, {"2024-05-02", 9, 9}, {"2024-05-03", 9, 9}, {"2024-05-04", 9, 9}};
  EXPECT_EQ(standing_on("2024-05-04", days), "Level 4 of 4, due tomorrow");
}

TEST(Standings, ABadDayCostsOneLevelAndTheMastery) {
  Days days = four_good_days();
  days.push_back({"2024-04-01", 30, 2});
  EXPECT_EQ(standing_on("2024-04-01", days), "Level 3 of 4, due today");
  days.push_back({"2024-04-02", 1, 1});
  EXPECT_EQ(standing_on("2024-04-02", days), "Level 4 of 4, due tomorrow");
}

TEST(Standings, AnEvenDayRepeatsTheGap) {
  const Days days{{"2024-05-01", 1, 1}, {"2024-05-02", 1, 1}, {"2024-05-05", 2, 1}};
  EXPECT_EQ(standing_on("2024-05-05", days), "Level 3 of 4, due in 3 days");
}

TEST(Standings, TakeAnEditedFile) {
  const Days days{{"2024-05-02", 2'000'000'000, 2'000'000'000},
                  {"2024-05-01", 1, 1},
                  {"2024-02-31", 1, 1},
                  {"soon", 1, 1},
                  {"2099-01-01", 1, 1}};
  EXPECT_EQ(standing_on("2024-05-02", days), "Level 4 of 4, due in 3 days");
}

/// Each letter is a drill: mastered, waiting, failed or new.
std::string choice_among(std::string_view letters) {
  const Progress progress{{{.id = "m", .days = four_good_days()},
                           {.id = "w", .days = {{"2024-05-01", 1, 1}}},
                           {.id = "f", .days = {{"2024-05-01", 3, 0}}}}};
  std::vector<Entry> entries;
  for (const char letter : letters) entries.push_back({.id = {std::string(1, letter)}});
  const std::string note = keep_due(entries, progress, "2024-05-01").value_or("");
  std::string kept;
  for (const Entry& entry : entries) kept += entry.id.text;
  return kept + "|" + note;
}

TEST(DueDrills, AreKeptAndAWorkoutIsNeverEmpty) {
  EXPECT_EQ(choice_among("fn"), "fn|");
  EXPECT_EQ(choice_among("mwfn"), "fn|Left out: 1 not due yet, 1 mastered");
  EXPECT_EQ(choice_among("mw"), "w|None is due today: this is extra practice");
  EXPECT_EQ(choice_among("m"), "m|All are mastered: this is extra practice");
}

TEST(DueDrills, OfAllPacksAreThePractisedOnesOnce) {
  const Progress progress{{{.id = "a", .days = four_good_days()}, {.id = "b", .moved_start = 1}}};
  const std::vector<Entry> entries{{.id = {"a"}}, {.id = {"b"}}, {.id = {"c"}}, {.id = {"a"}}};
  const std::vector<Entry> practised = practised_among(entries, progress);
  ASSERT_EQ(practised.size(), 1U);
  EXPECT_EQ(practised[0].id.text, "a");
}

/// What the engine gets for a drill that has so many successes.
Options options_after(int successes, const Options& own, bool adapts, bool in_workout = true) {
  const Scenario scenario = test::drill();
  const DrillId id = drill_id_of(scenario);
  const test::ScratchFolder folder;
  folder.add("drills/progress.json",
             scenario_format::to_json(
                 Progress{{{.id = id.text, .days = {{"2024-05-01", successes, successes}}}}}));
  PracticeSession session{Home(folder.path())};
  if (in_workout) session.start_workout({{.id = id}}, std::nullopt, true);
  Engine engine{Playback(scenario)};
  session.begin(engine);
  session.set_options(engine, own, adapts);
  EXPECT_EQ(session.level_line(engine).has_value(), adapts && in_workout);
  return engine.options();
}

TEST(Levels, SetSpeedAndVariationOnlyInAWorkoutThatAdapts) {
  EXPECT_EQ(options_after(0, {}, true), Options{.speed = 0.8F});
  EXPECT_EQ(options_after(1, {}, true), (Options{.speed = 0.9F, .variation = 0.3F, .seed = 1}));
  EXPECT_EQ(options_after(1, {}, false), Options{});
  EXPECT_EQ(options_after(1, {}, true, false), Options{});
}

TEST(Levels, GiveWayToThePlayersOwnSettings) {
  EXPECT_EQ(options_after(1, {.speed = 0.5F}, true),
            (Options{.speed = 0.5F, .variation = 0.3F, .seed = 1}));
  EXPECT_EQ(options_after(1, {.variation = 1, .seed = 7}, true),
            (Options{.speed = 0.9F, .variation = 1, .seed = 7}));
}

}  // namespace
}  // namespace runback::practice
