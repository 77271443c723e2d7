#include "rocket_league/wire/decoder.hpp"

#include <algorithm>
#include <functional>

#include "rocket_league/synth/demo_match.hpp"
#include "rocket_league/wire/check.hpp"
#include "rocket_league/wire/value_writer.hpp"
#include "support/checks.hpp"
#include "support/scene.hpp"

namespace runback::rocket_league::wire {
namespace {

using namespace std::string_view_literals;

/// Checks a replay of 12 s whose container was changed, with checksums that fit the change.
CheckReport check_changed(const std::function<void(Container&)>& change) {
  test::Scene scene;
  scene.wait(12);
  const Buffer file = scene.finish();
  Container container = read_container(file);
  change(container);
  const Buffer changed = write_container(container);
  Handler strict;  // check() would repair what it can
  decode(read_container(changed), strict);
  return check(changed);
}

auto renaming(std::string_view from, std::string_view to_with_nul) {
  return [=](Container& container) {
    *std::ranges::find(container.objects, from, &Text::ascii) = Text{to_with_nul};
  };
}

auto setting(std::string_view key, std::int32_t value) {
  return [=](Container& container) {
    std::ranges::find(container.properties, key, [](auto& p) { return p.key.ascii(); })->value =
        value;
  };
}

TEST(Decoder, NamesAnUnknownAttributeAndItsFrame) {
  const auto change = renaming("TAGame.Car_TA:TeamPaint", "TAGame.Car_TA:Novelty\0"sv);
  EXPECT_ERROR(check_changed(change),
               "frame 0, at TAGame.Car_TA:Novelty: this attribute is not in");
  EXPECT_ERROR(check_changed(change), "try a newer runback");
}

TEST(Decoder, IgnoresAnUnknownAttributeThatIsNeverSent) {
  EXPECT_EQ(check_changed(renaming("Engine.Actor:Owner", "Engine.Actor:Novelty\0"sv)).frames, 361U);
}

TEST(Decoder, TakesAnUnknownArchetypesClassFromTheActorsName) {
  const auto change = renaming("Archetypes.Car.Car_Default", "Archetypes.Car.Novelty\0"sv);
  EXPECT_EQ(check_changed(change).frames, 361U);
  EXPECT_ERROR(check_changed([&](Container& container) {
                 change(container);
                 container.names.clear();
               }),
               "the class of \"Archetypes.Car.Novelty\" is not in");
}

TEST(Decoder, NoticesASegmentThatMissesItsKeyframe) {
  EXPECT_ERROR(check_changed([](Container& container) { --container.keyframes[1].frame; }),
               "but the next keyframe is at bit");
}

TEST(Decoder, ReadsOnWhenAnotherToolLeftTheKeyframesBlank) {
  EXPECT_EQ(
      check_changed([](Container& container) { container.keyframes[1].bit_position = 0; }).frames,
      361U);
}

TEST(Decoder, HoldsTheHeaderToItsWord) {
  EXPECT_ERROR(check_changed(setting("NumFrames", 350)), "data follows the last of the 350 frames");
  EXPECT_ERROR(check_changed(setting("NumFrames", 362)), "frame 361");
  EXPECT_ERROR(check_changed(setting("NumFrames", 0)), "data follows the last of the 0 frames");
  EXPECT_ERROR(check_changed(setting("NumFrames", 400'000)), "more than a stream of");
  EXPECT_ERROR(check_changed(setting("NumFrames", -1)), "outside the limits");
  EXPECT_ERROR(check_changed(setting("MaxChannels", INT32_MAX)), "outside the limits");
}

TEST(Decoder, RefusesAnInflatedClass) {
  EXPECT_ERROR(check_changed([](Container& container) {
                 for (NetCacheEntry& entry : container.net_cache)
                   entry.first_stream_id = 0xFFFF'FFFF;
               }),
               "over the limit of 4096");
}

TEST(Decoder, StopsAtTheEndOfAStreamOfOnes) {
  Buffer stream;
  EXPECT_ERROR(check_changed([&](Container& container) {
                 stream = Buffer(container.stream.substr(0, 700)).append(3000, '\xFF');
                 container.stream = stream;
               }),
               "network stream, frame");
}

TEST(Values, CameraSettingsGrowTwice) {
  const auto width = [](Version version) {
    Container container;
    container.version = version;
    BitWriter out;
    write_value(out, CamSettings(), StreamFormat(container));
    return out.position();
  };
  EXPECT_EQ(width({868, 19, 0}), 192U);
  EXPECT_EQ(width({868, 32, 11}), 224U);
  EXPECT_EQ(width(season_24), 224U + 98);
}

TEST(Tables, NameOnlyClassesThatExist) {
  for (const ClassRow& row : class_table())
    EXPECT_TRUE(row.parent.empty() || parent_of(row)) << row.name;
  for (const ArchetypeRow& row : archetype_table())
    EXPECT_TRUE(class_of_archetype(row.name)) << row.name;
  for (const AttributeRow& row : attribute_table()) {
    EXPECT_TRUE(find_row(class_table(), row.name.substr(0, row.name.find(':')))) << row.name;
  }
}

}  // namespace
}  // namespace runback::rocket_league::wire
