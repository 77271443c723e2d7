#include "runback/pack.hpp"

#include <limits>
#include <random>

#include "rocket_league/clip/drill_source.hpp"
#include "rocket_league/scenario/fields.hpp"
#include "rocket_league/scenario/packed_frames.hpp"
#include "rocket_league/synth/demo_match.hpp"
#include "runback/replay.hpp"
#include "support/checks.hpp"

namespace runback {
namespace {

using scenario_format::pack_frames;
using scenario_format::rows_in;
using scenario_format::unpack_frames;

Scenario demo_drill() {
  const auto replay = rocket_league::Replay::from_bytes(rocket_league::demo_match(), "demo.replay");
  return replay.scenario(replay.goal(1));
}

Buffer pack_of(const Scenario& scenario) {
  return to_bytes(Pack{"A pack", {PackedDrill(scenario)}});
}

Scenario through_pack(const Scenario& scenario) {
  return parse_pack(pack_of(scenario)).drills.at(0).scenario();
}

/// Only the quaternion of a filled gap may change, and only away from the start.
void expect_survives_pack(Scenario scenario) {
  const Scenario unpacked = through_pack(scenario);
  EXPECT_EQ(pack_of(unpacked), pack_of(scenario));
  ASSERT_EQ(unpacked.frames.size(), scenario.frames.size());
  const auto allow_rounding = [](auto& bodies, const auto& found) {
    for (std::size_t i = 0; i < bodies.size(); ++i) {
      if (!bodies[i].recorded && glm::length(bodies[i].rotation - found.at(i).rotation) < 1e-5F)
        bodies[i].rotation = found[i].rotation;
    }
  };
  for (std::size_t i = 1; i < scenario.frames.size(); ++i) {
    if (std::abs(scenario.frames[i].time - scenario.takeover.time) < 0.07) continue;
    allow_rounding(scenario.frames[i].balls, unpacked.frames[i].balls);
    allow_rounding(scenario.frames[i].cars, unpacked.frames[i].cars);
  }
  EXPECT_TRUE(unpacked == scenario);
}

/// Makes values that a replay has, values that it never has, and the furthest that are allowed.
class HandEdits {
 public:
  explicit HandEdits(unsigned seed) : random_(seed) {}

  void edit(Scenario::Frame& frame, const std::vector<Player>& players) {
    frame.clock = perhaps(whole());
    frame.score = {whole(), whole()};
    frame.overtime = flag();
    frame.phase = static_cast<Phase>(random_() % phase_names.size());
    frame.balls.resize(random_() % 4);
    for (int id = flag() ? 0 : -2'000'000'000; Scenario::Ball& ball : frame.balls) {
      edit(ball);
      ball.id = id++;
      ball.carrier = perhaps(players.front().id);
    }
    std::ranges::shuffle(frame.cars, random_);
    if (flag() && !frame.cars.empty()) frame.cars.pop_back();
    for (Scenario::Car& car : frame.cars) edit_car(car);
  }

 private:
  bool flag() { return random_() % 2 == 0; }
  template <class T>
  T one_of(std::initializer_list<T> values) {
    return values.begin()[random_() % values.size()];
  }
  template <class T>
  std::optional<T> perhaps(T value) {
    return flag() ? std::optional(value) : std::nullopt;
  }
  int whole() {
    return one_of({0, 7, std::numeric_limits<int>::min(), std::numeric_limits<int>::max()});
  }
  float share() { return one_of({0.0F, 1.0F, 0.25F, 0.9921F, 1.0F / 3, 1e-20F}); }
  float stick() { return flag() ? share() : -share(); }
  Vec3 vector() {
    return Vec3(stick(), stick(), stick()) * one_of({1.0F, 800.0F, 83'000.0F, 1e9F});
  }

  void edit(Scenario::Body& body) {
    if (flag()) body.location = vector();
    if (flag()) body.velocity = vector();
    if (flag()) body.angular_velocity = vector();
    if (flag()) {
      body.rotation = glm::normalize(Quat(flag() ? 1.0F : -0.25F, stick(), stick(), stick()));
      body.rotator = to_rotator(body.rotation);
      if (flag()) body.rotation = to_quaternion(body.rotator);
      if (flag()) body.rotator.yaw ^= 3;
    }
    body.recorded = flag();
    if (random_() % 8 == 0) body.tick = perhaps(whole());
  }

  void edit_car(Scenario::Car& car) {
    edit(car);
    for (bool* on : {&car.on_ground, &car.jumping, &car.jumped, &car.double_jumped, &car.flipped,
                     &car.has_flip})
      *on = flag();
    car.unknown = {flag(), flag(), flag(), flag()};
    car.throttle = car.unknown.throttle ? 0 : stick();
    car.steer = car.unknown.steer ? 0 : stick();
    car.handbrake = !car.unknown.handbrake && flag();
    car.boosting = !car.unknown.boosting && flag();
    car.boost = perhaps(100 * share());
    car.seconds_since_jump = perhaps(1e9F * share());
    car.seconds_since_flip = perhaps(share());
    car.flip_direction = perhaps(std::array{stick(), vector().x});
    for (auto* input : {&car.pitch_input, &car.yaw_input, &car.roll_input})
      *input = perhaps(stick());
    car.jump_input = perhaps(flag());
  }

  std::mt19937 random_;
};

struct KeyLister {
  void required(std::string_view key, auto&&... /*fields*/) { keys += std::string(key) + ' '; }
  void optional(std::string_view key, auto&&... /*fields*/) { required(key); }
  void unless_empty(std::string_view key, auto&&... /*fields*/) { required(key); }
  void nullable(std::string_view key, auto&&... /*fields*/) { required(key); }
  void orientation(std::string_view key, auto&&... /*fields*/) { required(key); }
  std::string keys;
};

template <class Part>
std::string keys_of() {
  KeyLister lister;
  const Part part{};
  scenario_format::fields(lister, part);
  return lister.keys;
}

// All but the frames is stored as JSON. A new key of a frame needs a new version of the pack, a
// place in packed_frames.cpp, and one in HandEdits.
TEST(PackFormat, StoresEveryKeyOfAFrame) {
  const std::string body = "location rotator velocity angular_velocity recorded tick ";
  EXPECT_EQ(keys_of<Scenario::Frame>(), "frame time phase clock overtime score balls cars ");
  EXPECT_EQ(keys_of<Scenario::Ball>(), "id " + body + "carrier ");
  EXPECT_EQ(keys_of<Scenario::Car>(),
            "player " + body +
                "boost throttle steer handbrake boosting on_ground jumping jumped double_jumped "
                "flipped has_flip seconds_since_jump flip_direction seconds_since_flip "
                "pitch_input yaw_input roll_input jump_input ");
}

TEST(PackFormat, KeepsADrill) {
  expect_survives_pack(demo_drill());
}

TEST(PackFormat, KeepsWhateverWasEditedByHand) {
  const Scenario drill = demo_drill();
  for (unsigned seed = 0; seed < 10; ++seed) {
    Scenario scenario = drill;
    HandEdits edits(seed);
    for (Scenario::Frame& frame : scenario.frames) edits.edit(frame, scenario.players);
    scenario.mode = "tennis";
    scenario.frames[1].time += 1e-9;
    scenario.frames.back().time = 1e9;
    scenario.frames.front().frame = std::numeric_limits<int>::min();
    scenario.frames.back().frame = std::numeric_limits<int>::max();
    expect_survives_pack(parse_scenario(to_json(scenario)));
  }
}

TEST(PackFormat, ValidatesFramesAsAScenarioDoes) {
  const Scenario drill = demo_drill();
  const auto with_car = [&](auto change) {
    Scenario scenario = drill;
    change(scenario.frames.at(2).cars.at(0));
    return through_pack(scenario);
  };
  EXPECT_ERROR(with_car([](auto& car) { car.boost = 101; }), "frames[2].cars[0].boost");
  EXPECT_ERROR(with_car([](auto& car) { car.player = 99; }), "frames[2].cars[0].player");
  EXPECT_ERROR(with_car([](auto& car) { car.location.x = 2e9F; }), "±1e9");
  EXPECT_ERROR(with_car([](auto& car) { car.steer = std::nanf(""); }), "±1e9");
  EXPECT_ERROR(with_car([](auto& car) { car.rotator.yaw ^= 1'024; }), "disagree");
  EXPECT_ERROR(with_car([](auto& car) { car.rotation *= 2; }), "length");
}

TEST(PackFormat, RefusesDamagedFrames) {
  std::vector<Scenario::Frame> frames = demo_drill().frames;
  frames.resize(12);
  const std::size_t rows = rows_in(frames);
  const Buffer bytes = pack_frames(frames, 0);
  EXPECT_ERROR(unpack_frames(bytes, rows - 1), "more rows");
  EXPECT_ERROR(unpack_frames(bytes, rows + 1), "fewer rows");
  EXPECT_ERROR(unpack_frames(bytes + 'x', rows), "bytes after");
  for (std::size_t place = 0; place < bytes.size(); ++place) {
    EXPECT_THROW(unpack_frames(bytes.substr(0, place), rows), Error);
    // The pack's checksum finds a changed byte. Here it must only do no harm.
    Buffer changed = bytes;
    changed[place] ^= 0x55;
    test::error_of([&] { EXPECT_EQ(rows_in(unpack_frames(changed, rows)), rows); });
  }
}

TEST(PackFormat, IsReadAgainOnlyWhenItsHeadingHasChanged) {
  const test::ScratchFolder folder;
  Pack pack{"First", {PackedDrill(demo_drill())}};
  const auto path = folder.add("week.runback", to_bytes(pack));
  rocket_league::DrillSources sources;
  const auto title = [&] {
    return sources.open(path, rocket_league::UsualPlayer({path}))->pack()->title;
  };
  EXPECT_EQ(title(), "First");
  folder.add("week.runback", to_bytes(pack).substr(0, scenario_format::pack_heading_bytes));
  EXPECT_EQ(title(), "First");
  pack.title = "Other";
  folder.add("week.runback", to_bytes(pack));
  EXPECT_EQ(title(), "Other");
}

}  // namespace
}  // namespace runback
