#include "rocket_league/training/training_pack.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "inputs/file_finder.hpp"
#include "os/input_file.hpp"
#include "os/output_file.hpp"
#include "rocket_league/training/envelope.hpp"
#include "rocket_league/training/own_packs.hpp"
#include "support/checks.hpp"

namespace runback::training {
namespace {

using test::error_of;
using test::near;
using test::ScratchFolder;
using testing::ElementsAre;
using testing::HasSubstr;

Shot shot_from(float x) {
  return {5, {{x, 0, 100}, {8'192, -16'384}}, 1'500, {{0, -4'000, 17}, {0, 16'384}}, 800};
}

std::vector<TypedShot> shots_of(PackType type, int count) {
  std::vector<TypedShot> shots;
  shots.reserve(static_cast<std::size_t>(count));
  for (int x = 0; x < count; ++x) shots.push_back({type, shot_from(static_cast<float>(x))});
  return shots;
}

std::vector<std::string> names_in(const std::filesystem::path& folder) {
  std::vector<std::string> names;
  for (const auto& file : inputs::contents_of(folder))
    names.push_back(parse_training_pack(read_file(file)).name);
  std::ranges::sort(names);
  return names;
}

/// A sound file whose plain text has been changed.
Buffer with_text_replaced(const TrainingPack& pack, std::string_view old, std::string_view text) {
  Buffer plain = plain_text_of(to_bytes(pack));
  return file_of(plain.replace(plain.find(old), old.size(), text));
}

TEST(TrainingPack, BeginsWithTheCipherBlockOfTheGamesOwnFiles) {
  EXPECT_EQ(to_bytes(TrainingPack{}).substr(8, 16),
            "\x0f\x25\x66\x13\x92\xa4\xb3\x08\xac\xa4\xce\x25\x36\x93\x58\x79");
}

TEST(TrainingPack, IsReadAsItWasWritten) {
  const TrainingPack pack{{1, 2, 3, 4}, "Päck 窓", PackType::goalie, {shot_from(1), shot_from(2)}};
  EXPECT_EQ(parse_training_pack(to_bytes(pack)), pack);
}

TEST(TrainingPack, AShotsAnglesGiveTheBallsFlightAndTheCarsNose) {
  EXPECT_TRUE(near(ball_of(shot_from(0)).velocity, {0, -1'060.66F, 1'060.66F}, 0.1F));
  Shot shot = shot_from(0);
  shot.car.angles.yaw += 3 * 65'536;
  EXPECT_TRUE(near(car_of(shot).velocity, {0, 800, 0}, 0.1F));
}

TEST(TrainingPack, DamageIsNamed) {
  const TrainingPack pack{.name = "Pack", .shots = {shot_from(1)}};
  const Buffer file = to_bytes(pack);
  Buffer flipped = file;
  flipped[100] ^= 1;
  const std::vector<std::pair<Buffer, std::string>> cases{
      {"", "too short"},
      {file.substr(0, 100), "cut short"},
      {file + "\r\n", "2 bytes too many"},
      {flipped, "checksum"},
      {Buffer(100, 'x'), "not a training pack"},
      {file_of("some other text"), "not a training pack"},
      {with_text_replaced(pack, "TrainingEditor", "SomethingOther"), "not a training pack"},
      {with_text_replaced(pack, "StartLocationX", "StartLocationW"), "shot 1: it has no number"},
      {with_text_replaced(pack, "1500.0000", "150000000"), "out of range"},
      {with_text_replaced(pack, "Ball_GameEditor", "Ball_Basketball"), "neither the usual ball"}};
  for (const auto& each : cases)
    EXPECT_THAT(error_of([&] { parse_training_pack(each.first); }), HasSubstr(each.second));
}

TEST(OwnTrainingPacks, AreSplitByTypeAndAtFiftyAndReplacedWhole) {
  const ScratchFolder folder;
  std::vector<TypedShot> shots = shots_of(PackType::striker, 51);
  shots.push_back({PackType::goalie, shot_from(0)});
  EXPECT_EQ(write_packs(folder.path(), "Mine", shots).front().shots, 50);
  write_packs(folder.path(), "A title that is far too long for the game", {&shots.back(), 1});
  EXPECT_THAT(names_in(folder.path()), ElementsAre("A title that is far too  saves", "Mine saves",
                                                   "Mine shots", "Mine shots 2"));

  write_packs(folder.path(), "Mine", shots_of(PackType::striker, 2));
  EXPECT_THAT(names_in(folder.path()), ElementsAre("A title that is far too  saves", "Mine shots"));
}

TEST(OwnTrainingPacks, OneThatThePlayerEditedOrThatIsDamagedStays) {
  const std::vector<TypedShot> shots = shots_of(PackType::striker, 2);
  for (const bool is_damaged : {false, true}) {
    const ScratchFolder folder;
    const std::filesystem::path path = write_packs(folder.path(), "Mine", shots).front().path;
    TrainingPack edited = parse_training_pack(read_file(path));
    edited.shots[1].ball.location.z += 50;
    const Buffer theirs = is_damaged ? "damaged" : to_bytes(edited);
    write_new_file(path, theirs, true);

    EXPECT_NE(write_packs(folder.path(), "Mine", shots).front().path, path);
    write_packs(folder.path(), "Mine", shots_of(PackType::striker, 3));
    EXPECT_EQ(read_file(path), theirs);
    EXPECT_EQ(inputs::contents_of(folder.path()).size(), 2);
  }
}

}  // namespace
}  // namespace runback::training
