#include "rocket_league/wire/repairs.hpp"

#include <algorithm>

#include "rocket_league/clip/clip.hpp"
#include "rocket_league/moments/choice.hpp"
#include "rocket_league/synth/demo_match.hpp"
#include "rocket_league/wire/check.hpp"
#include "support/checks.hpp"
#include "support/patches.hpp"
#include "support/scene.hpp"

namespace runback::rocket_league::wire {
namespace {

using test::with_names_hidden;
using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

/// 25 s in three segments. The player's actor gets `first` in the first and `later` in the last.
Buffer replay_sending(std::string_view attribute, const Value& first, const Value& later) {
  test::Scene scene;
  const auto drive = [&](float time) {
    scene.move(scene.blue_car.actor, {{time, 0, 17}, {1, 0, 0, 0}, {30, 0, 0}});
  };
  scene.replay().set(scene.blue.actor, attribute, first);
  scene.wait(22, drive);
  scene.replay().set(scene.blue.actor, attribute, later);
  scene.wait(3, drive);
  return scene.finish();
}

std::string row_for(std::string_view attribute, const Value& first, const Value& later) {
  const Buffer file = replay_sending(attribute, first, later);
  const CheckReport report = check(with_names_hidden(file, {attribute}));
  EXPECT_EQ(report.values, check(file).values);
  EXPECT_THAT(report.repairs.warnings, ElementsAre(HasSubstr("is not in runback's table")));
  return report.repairs.table_rows.at(0);
}

TEST(Repairs, FindTheKindOfAnUnknownAttribute) {
  EXPECT_THAT(row_for("TAGame.PRI_TA:bReady", true, false),
              HasSubstr(R"({"TAGame.PRI_TA:bReady_", kind_of<Boolean>},)"));
  EXPECT_THAT(row_for("TAGame.PRI_TA:MatchScore", 70, 1'000),
              HasSubstr("kind_of<Int>},  // or Float"));
  EXPECT_THAT(row_for("TAGame.PRI_TA:ClientLoadout", Loadout{11, {23, 5}}, Loadout{28, {23, 5}}),
              HasSubstr("kind_of<Loadout>"));
}

TEST(Repairs, ReviseAGuessThatOnlyFittedAtFirst) {
  using namespace std::string_view_literals;
  EXPECT_THAT(row_for("TAGame.PRI_TA:CurrentVoiceRoom", Text{}, Text{"a room\0"sv}),
              HasSubstr("kind_of<Text>"));
}

TEST(Repairs, HandleSeveralAtOnceAndPassNoGuessOn) {
  const Buffer file = rocket_league::demo_match();
  const Match known = read_match(file);
  const Match guessed = read_match(with_names_hidden(
      file, {"TAGame.Car_TA:TeamPaint", "TAGame.CarComponent_Boost_TA:ReplicatedBoost",
             "TAGame.PRI_TA:MatchShots", "TAGame.Ball_TA:HitTeamNum"}));
  EXPECT_EQ(guessed.warnings.size(), 8U) << "what was skipped, and what that costs";
  EXPECT_TRUE(std::ranges::equal(test::cars_of(guessed).movements, test::cars_of(known).movements));
  EXPECT_TRUE(test::events_of(guessed, EventType::shot).empty());
}

TEST(Repairs, FindAKnownAttributeThatGrew) {
  test::Scene scene;
  for (const test::Scene::Participant& participant : {scene.blue, scene.orange}) {
    const ActorId camera = scene.spawn("TAGame.Default__CameraSettingsActor_TA");
    scene.replay().set(camera, "TAGame.CameraSettingsActor_TA:PRI", Ref::to(participant.actor));
    scene.replay().set(camera, "TAGame.CameraSettingsActor_TA:ProfileSettings",
                       CamSettings{110, 100, -3, 270, 0.5F, 4.5F, 1.25F, 5.8F, 10.8F, 3.2F, true});
  }
  scene.wait(12);
  const Buffer file = scene.finish();
  Container container = read_container(file);
  container.version = {868, 32, 11};
  const CheckReport report = check(write_container(container));
  EXPECT_THAT(report.repairs.warnings,
              ElementsAre(HasSubstr("ProfileSettings seems to have grown by 98 bits")));
  EXPECT_EQ(report.values, check(file).values);
}

TEST(Repairs, InferAnUnknownClassFromTheFile) {
  test::Scene scene;
  const ActorId ball = scene.add_ball({{0, 0, 93}}, "Archetypes.Ball.Ball_God");
  scene.wait(
      1, [&](float time) { scene.move(ball, {.location = {time, 0, 93}, .velocity = {1, 0, 0}}); });
  const Buffer file = scene.finish();
  Container container = read_container(file);
  ScratchMemory scratch;
  for (auto* names : {&container.objects, &container.names}) {
    for (Text& name : *names) {
      std::string text = name.utf8();
      const std::size_t at = text.find("Ball_God");
      if (at != std::string::npos) name = Text::from_utf8(text.replace(at, 8, "Ball_New"), scratch);
    }
  }
  const Match match = read_match(write_container(container));
  EXPECT_THAT(match.warnings, ElementsAre(AllOf(HasSubstr("class TAGame.Ball_New_TA"),
                                                HasSubstr("kind of TAGame.Ball_TA"))));
  EXPECT_TRUE(std::ranges::equal(test::balls_of(match).movements,
                                 test::balls_of(read_match(file)).movements));
}

/// The demo with 100 bytes overwritten, this far into its second segment.
Buffer damaged_demo(std::size_t offset) {
  Buffer file = rocket_league::demo_match();
  const Container container = read_container(file);
  const auto start = static_cast<std::size_t>(container.stream.data() - file.data());
  return file.replace(start + container.keyframes.at(1).bit_position / 8 + offset, 100, 100,
                      '\xA5');
}

TEST(Repairs, DamageCostsOnlyItsSegment) {
  const Match sound = read_match(rocket_league::demo_match());
  for (const std::size_t offset : {1U, 5'000U}) {
    const Match match = read_match(damaged_demo(offset));
    ASSERT_EQ(match.timeline.missing.size(), 1U);
    const FrameRange lost = match.timeline.missing[0];
    EXPECT_NEAR(lost.first, 300, 1);
    EXPECT_NEAR(lost.size(), 300, 1);
    EXPECT_THAT(
        match.warnings,
        Contains(HasSubstr(formatted("frames {} to {} could not", lost.first, lost.end - 1))));
    EXPECT_EQ(match.players, sound.players);
    EXPECT_EQ(match.goals, sound.goals);
    for (int frame = 0; frame < sound.timeline.size(); ++frame) {
      const CarTrack* car = match.car_of(0, frame);
      ASSERT_EQ(car == nullptr, lost.contains(frame) || sound.car_of(0, frame) == nullptr) << frame;
      if (car == nullptr || !car->has_record(frame) || frame == lost.end) continue;
      ASSERT_EQ(test::car_at(match, 0, frame), test::car_at(sound, 0, frame));
      ASSERT_EQ(match.timeline.board(frame), sound.timeline.board(frame));
    }
  }
}

TEST(Repairs, NoScenarioHoldsOrHidesMissingFrames) {
  const Match match = read_match(damaged_demo(5'000));
  const std::vector<Moment> moments = marked_moments(match);
  const Scenario before = cut_scenario(match, "", moments.at(0), {});
  EXPECT_EQ(before.frames.back().frame, match.timeline.missing[0].first - 1);
  EXPECT_THAT(before.warnings, Contains(HasSubstr("are missing")));
  EXPECT_ERROR(cut_scenario(match, "", moments.at(1), {}), "among those that could not be decoded");
  EXPECT_EQ(cut_scenario(match, "", {620}, {}).frames.front().frame, match.timeline.missing[0].end);
}

TEST(Repairs, AStreamWithNoReadableSegmentKeepsItsError) {
  Buffer file = test::Scene().finish();
  const auto stream = static_cast<std::size_t>(read_container(file).stream.data() - file.data());
  EXPECT_ERROR(check(file.replace(stream, 8, 8, '\xFF')),
               "the file is damaged: the body checksum is wrong");
}

}  // namespace
}  // namespace runback::rocket_league::wire
