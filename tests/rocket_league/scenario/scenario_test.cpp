#include "runback/scenario.hpp"

#include "core/text.hpp"
#include "rocket_league/synth/demo_match.hpp"
#include "runback/replay.hpp"
#include "support/checks.hpp"

namespace runback {
namespace {

// The least that a scenario needs. It also pins version 1: this text must open in every release.
constexpr std::string_view minimal = R"({
  "format": "runback.scenario", "version": 1, "map": "Stadium_P", "mode": "soccar",
  "focus": {"frame": 7, "time": 0, "player": 4}, "takeover": {"time": 0},
  "players": [{"id": 4, "name": "Zoë", "team": 1}],
  "frames": [{"frame": 7, "time": 0, "balls": [], "cars": [
    {"player": 4, "location": [1, 2, 17], "rotator": [0, 16384, 0],
     "velocity": [0, 500, 0], "angular_velocity": [0, 0, 0], "boost": 50}]}]
})";

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  EXPECT_THAT(text, testing::HasSubstr(from));
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
    text.replace(at, from.size(), to);
  }
  return text;
}

Scenario edited(std::string_view from, std::string_view to) {
  return parse_scenario(replaced(std::string(minimal), from, to));
}

TEST(ScenarioJson, ReadsBackWhatItWrote) {
  const auto replay = rocket_league::Replay::from_bytes(rocket_league::demo_match(), "demo.replay");
  const Scenario scenario = replay.scenario(replay.goal(1), {.before = 2.5});
  EXPECT_TRUE(parse_scenario(to_json(scenario)) == scenario);
  const std::string line = to_json(scenario, JsonLayout::one_line);
  EXPECT_EQ(line.find('\n'), line.size() - 1);
  EXPECT_TRUE(parse_scenario(line) == scenario);
}

TEST(ScenarioJson, TakesWhatWindowsEditorsSave) {
  const Scenario expected = parse_scenario(minimal);
  EXPECT_EQ(expected.players.at(0).name, "Zoë");
  const std::string notepad = "\uFEFF" + replaced(std::string(minimal), "\n", "\r\n");
  Buffer utf16 = utf8_to_utf16le(notepad);
  EXPECT_TRUE(parse_scenario(notepad) == expected);
  EXPECT_TRUE(parse_scenario(utf16) == expected);
  for (std::size_t i = 0; i < utf16.size(); i += 2) std::swap(utf16[i], utf16[i + 1]);
  EXPECT_TRUE(parse_scenario(utf16) == expected);
  EXPECT_ERROR(edited("ë", "\xEB"), "save the file as UTF-8");
}

TEST(ScenarioJson, EitherFormOfAnOrientationGivesTheOther) {
  constexpr std::string_view rotator = R"("rotator": [0, 16384, 0])";
  EXPECT_NEAR(parse_scenario(minimal).frames[0].cars[0].rotation.z, 0.7071, 1e-4);
  EXPECT_EQ(edited(rotator, R"("quaternion": [0, 0, 0.71, 0.71])").frames[0].cars[0].rotator,
            (Rotator{0, 16384, 0}));
  EXPECT_ERROR(edited(rotator, R"("rotator": [0, 0, 0], "quaternion": [0, 0, 1, 0])"), "disagree");
  EXPECT_ERROR(edited(rotator, R"("quaternion": [0, 0, 0, 0])"), "length 1");
}

TEST(ScenarioJson, NamesTheFieldThatIsWrong) {
  EXPECT_ERROR(edited("[1, 2, 17]", "[1, 2]"), "frames[0].cars[0].location: expected 3 numbers");
  EXPECT_ERROR(edited("17]", "\"17\"]"), "frames[0].cars[0].location[2]: expected a number");
  EXPECT_ERROR(edited("17]", "1e30]"), "location[2]: expected a number within");
  EXPECT_ERROR(edited("\"velocity\"", "\"speed\""), "frames[0].cars[0]: \"velocity\" is missing");
  EXPECT_ERROR(edited("50}", "150}"), "frames[0].cars[0].boost: expected 0 to 100, but found 150");
  EXPECT_ERROR(edited("{\"player\": 4", "{\"player\": 5"), "cars[0].player: the id 5 is not in");
  EXPECT_ERROR(edited("\"team\": 1", "\"team\": 1.5"), "players[0].team: expected a whole number");
  EXPECT_ERROR(edited("{\"time\": 0}", "{\"time\": 2}"), "takeover.time: expected 0 to 0");
  EXPECT_ERROR(edited("\"version\": 1", "\"version\": 2"), "has version 2");
  EXPECT_ERROR(edited("50}", "50, \"boost\": 9}"), "\"boost\" appears twice");
  EXPECT_ERROR(edited("50}", "50,}"), "not valid JSON: there is a mistake at line 7");
}

TEST(ScenarioJson, RefusesOtherFiles) {
  EXPECT_ERROR(parse_scenario(""), "empty");
  EXPECT_ERROR(parse_scenario("{}"), "not a scenario");
  EXPECT_ERROR(parse_scenario("[1]"), "expected an object");
  EXPECT_ERROR(parse_scenario(std::string(100'000, '[')), "nested deeper");
  EXPECT_ERROR(read_scenario("nowhere.json"), "nowhere.json: cannot open");
}

TEST(ScenarioJson, RefusesTooManyValuesBeforeItBuildsThem) {
  std::string many;
  for (int i = 0; i <= 500'000; ++i) many += "0,";
  EXPECT_ERROR(edited(R"("frames": [)", R"("frames": [)" + many), "over 500000 frames");
  EXPECT_ERROR(edited(R"("cars": [)", R"("cars": [)" + many), "over 500000 values");
  EXPECT_ERROR(edited(R"("players": [)", R"("players": [)" + many), "over 500000 values");
  EXPECT_ERROR(edited(R"("frames": [)", R"("frames": [7,)"), "frames[0]: expected an object");
  EXPECT_ERROR(parse_scenario(R"({"frames": [7], "format": "runback.scenario", "version": 2})"),
               "has version 2");
}

TEST(ScenarioJson, WarnsOfAMisspeltKey) {
  EXPECT_THAT(edited("\"boost\"", "\"bost\"").warnings,
              testing::ElementsAre(testing::HasSubstr("\"bost\"")));
}

}  // namespace
}  // namespace runback
