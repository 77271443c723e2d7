#include <gmock/gmock.h>

#include "runback/uoservice/recording.hpp"
#include "support/checks.hpp"
#include "support/recordings.hpp"

namespace runback::uoservice {
namespace {

using test::RawRecording;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Recording open(const RawRecording& raw) {
  return Recording::from_bytes(raw.bytes());
}

std::string action_at(const Recording& recording, int step) {
  const World world = recording.world(step);
  return world.action ? world.action_text : "(lost)";
}

RawRecording t1(int steps) {
  RawRecording raw(Generation::t1, steps);
  for (const char* name :
       {"type", "itemSerial", "mobileSerial", "walkDirection", "index", "amount", "run"}) {
    raw.members[std::string("replay.action.") + name].resize(4 * static_cast<std::size_t>(steps));
  }
  return raw;
}

TEST(Generations, AreToldApartByTheirMembers) {
  EXPECT_EQ(open(t1(3)).generation(), "T1");
  for (const auto generation : {Generation::t2, Generation::t3, Generation::f1, Generation::f2}) {
    const Recording recording = open({generation, 3});
    EXPECT_EQ(recording.generation(), name_of(generation));
    EXPECT_THAT(recording.warnings(), IsEmpty());
  }
}

TEST(Generations, OthersAreRefusedAsWhatTheyAre) {
  EXPECT_THROW(Recording::from_bytes(mpq::Writer().finish()), NeverFilled);
  RawRecording early = t1(1);
  early.add(Stream::mobiles, 0, "\x0A\x03\x2A\x01x");
  EXPECT_ERROR(open(early), "older UoService (27 or 28 June 2023)");
  RawRecording between(Generation::t2, 1);
  between.members["replay.metadata.landRockObjectInfoListArraysLen"];
  EXPECT_ERROR(open(between), "2 to 15 July");
  between.members = {{"war3map.j", "text"}};
  EXPECT_ERROR(open(between), "not a UoService recording");
}

TEST(Generations, GiveAnActionNumberItsOwnMeaning) {
  RawRecording columns = t1(10);
  columns.members["replay.action.type"][4] = 7;
  columns.members["replay.action.itemSerial"][4] = 99;
  columns.members["replay.action.type"][36] = 1;
  columns.members["replay.action.walkDirection"][36] = 3;
  columns.members["replay.action.run"][1] = 2;
  EXPECT_EQ(action_at(open(columns), 1), "open corpse #99");
  EXPECT_EQ(action_at(open(columns), 9), "run south-east");

  RawRecording late(Generation::f2, 1);
  late.add(Stream::actions, 0, encode(Action{.type = 7, .index = 1}));
  EXPECT_EQ(action_at(open(late), 0), "war mode on");
}

TEST(Defects, TheLostTailIsNotIntactButKeepsItsActions) {
  RawRecording raw(Generation::f2, 2'002);
  raw.add(Stream::player, 5, encode(Player{{1, 1}}));
  const Buffer saved = raw.data(Stream::player);
  raw.add(Stream::player, 1'500, encode(Player{{2, 2}}));
  raw.data(Stream::player) = saved;
  raw.add(Stream::actions, 1'600, encode(Action{.type = 1}));

  const Recording recording = open(raw);
  EXPECT_THAT(recording.warnings(), ElementsAre(HasSubstr("did not save steps 1001 to 2001")));
  EXPECT_TRUE(recording.world(1'000).intact);
  EXPECT_FALSE(recording.world(1'001).intact);
  EXPECT_EQ(recording.world(2'001).player, recording.world(5).player);
  EXPECT_EQ(action_at(recording, 1'600), "walk north");
}

TEST(Defects, LostActionsAreMissingAndNotIdle) {
  RawRecording raw(Generation::t3, 5);
  raw.lengths(Stream::actions).resize(4);
  EXPECT_EQ(open(raw).actions(), std::nullopt);
  EXPECT_EQ(action_at(open(raw), 2), "(lost)");

  RawRecording cut(Generation::f2, 5);
  cut.add(Stream::actions, 3, encode(Action{.type = 1}));
  cut.data(Stream::actions).pop_back();
  EXPECT_EQ(action_at(open(cut), 2), "idle");
  EXPECT_EQ(action_at(open(cut), 4), "(lost)");
}

TEST(Defects, LeftoverZerosBeforeTheActionsAreSkippedIfTheRestLinesUp) {
  RawRecording raw(Generation::f2, 5);
  raw.data(Stream::actions).assign(7, '\0');
  raw.add(Stream::actions, 3, encode(Action{.type = 1, .direction = 2}));
  EXPECT_EQ(action_at(open(raw), 3), "walk east");
  EXPECT_THAT(open(raw).warnings(), ElementsAre(HasSubstr("7 stray bytes")));
  raw.data(Stream::actions).pop_back();
  EXPECT_EQ(open(raw).actions(), std::nullopt);
}

TEST(Defects, ARecordThatDoesNotParseIsDroppedWhole) {
  for (const auto generation : {Generation::f1, Generation::f2}) {
    RawRecording raw(generation, 6);
    raw.add(Stream::mobiles, 0, encode_list<Mobile>({{.serial = 1, .name = "first"}}));
    raw.add(Stream::mobiles, 2, encode_list<Mobile>({{.serial = 2}}) + "\x0A\x04\x38\x03\x40\x01");
    raw.add(Stream::mobiles, 4, encode_list<Mobile>({{.serial = 1, .name = "again"}}));
    const Recording recording = open(raw);
    EXPECT_THAT(recording.warnings(), ElementsAre(HasSubstr("mobiles stream, starting at step 2")));
    EXPECT_THAT(test::names_of(recording.world(3).mobiles), ElementsAre("first"));
    EXPECT_FALSE(recording.world(3).intact);
    // A snapshot makes up for the loss, and a delta does not.
    EXPECT_EQ(recording.world(4).intact, generation == Generation::f1);
  }
}

TEST(Defects, StreamsThatDisagreeAreAnError) {
  RawRecording raw(Generation::f2, 5);
  raw.lengths(Stream::items).resize(16);
  EXPECT_ERROR(open(raw), "worldItemLen has 4 steps, but the player stream has 5");
  raw.members.erase("replay.meta.worldItemLen");
  EXPECT_ERROR(open(raw), "worldItemLen is missing");
}

}  // namespace
}  // namespace runback::uoservice
