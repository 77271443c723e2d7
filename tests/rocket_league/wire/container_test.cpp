#include "rocket_league/wire/container.hpp"

#include <set>
#include <tuple>

#include "core/format.hpp"
#include "os/input_file.hpp"
#include "rocket_league/synth/demo_match.hpp"
#include "rocket_league/wire/builder.hpp"
#include "rocket_league/wire/marks.hpp"
#include "support/checks.hpp"
#include "support/scene.hpp"

namespace runback::rocket_league::wire {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Buffer small_replay() {
  return test::Scene().finish();
}

std::size_t body_offset(Bytes file) {
  return 8 + load<std::uint32_t>(file.data());
}

TEST(Container, KeepsEveryFormOfProperty) {
  for (const Version version : {Version{0, 0, 0}, Version{867, 9, 0}, season_24}) {
    ReplayBuilder replay(version);
    const auto text = [&](std::string_view utf8) { return replay.text(utf8); };
    const bool old = version.has_old_property_forms();
    replay.set_property("Name", text("イ€"));
    replay.set_property("Id", std::uint64_t{1} << 63);
    replay.set_property("bFlag", BoolProperty{1});
    replay.set_property("Platform", ByteProperty{old ? Text() : text("Enum"), text("Steam")});
    if (!old) replay.set_property("Count", ByteProperty{text("None"), {}, 7});
    replay.set_property("Place", StructProperty{text("Vector"), {}, {1, 2, 3}});
    Properties repeated{{text("Data"), 1}, {text("Data"), 2}};
    repeated[1].index = 1;
    repeated[1].misstated_size = 99;
    replay.set_property("List",
                        ArrayProperty{{{{text("In"), StructProperty{text("Pair"), repeated}}}}});

    const Buffer file = replay.finish() + "trailing bytes";
    const Container container = read_container(file);
    EXPECT_EQ(container.version, version);
    EXPECT_EQ(text_of(container.properties, "Name"), "イ€");
    EXPECT_EQ(find<StructProperty>(container.properties, "Place")->components[2], 3);
    const auto& pair =
        find<StructProperty>(elements_of(container.properties, "List")[0], "In")->fields;
    EXPECT_EQ(pair[0].misstated_size, std::nullopt);
    EXPECT_EQ(pair[1].misstated_size, 99);
    EXPECT_EQ(pair[1].index, 1);
    EXPECT_EQ(write_container(container), file);
  }
}

TEST(Container, SkipsThePlayersStatisticsOnlyWhereTheirSizeIsRight) {
  ReplayBuilder replay(season_24);
  replay.set_property("PlayerStats",
                      ArrayProperty{{{{replay.text("Score"), 7}}, {{replay.text("Score"), 8}}}});
  replay.set_property("After", 9);
  const Buffer file = replay.finish();

  for (const std::optional<int> size :
       std::array<std::optional<int>, 5>{std::nullopt, 0, -1, 20, 1'000'000}) {
    Container container = read_container(file);
    for (Property& property : container.properties) {
      if (property.key.ascii() == "PlayerStats") property.misstated_size = size;
    }
    const Buffer changed = write_container(container);
    const Outline outline = read_outline(ByteReader(changed), Verify::header, PlayerStats::skip);
    EXPECT_EQ(elements_of(outline.properties, "PlayerStats").size(), size ? 2U : 0U);
    EXPECT_EQ(integer_of(outline.properties, "After"), 9);
  }
}

TEST(Container, SaysWhatKindOfBadFileItGot) {
  EXPECT_ERROR(read_container(""), "the file is empty");
  EXPECT_ERROR(read_container(Buffer(500, 'x')), "not a Rocket League replay");
  const Buffer file = small_replay();
  const Bytes stream = read_container(file).stream;
  const auto stream_end = static_cast<std::size_t>(stream.data() - file.data()) + stream.size();
  for (std::size_t size = 1; size < stream_end; size += size < 400 ? 1 : 97) {
    EXPECT_ERROR(read_container(Bytes(file).substr(0, size)), "cut short") << size;
    EXPECT_ERROR(read_outline(ByteReader(Bytes(file).substr(0, size))), "cut short") << size;
  }
}

TEST(Container, NeverTakesACutFileForSound) {
  const Buffer file = small_replay();
  for (std::size_t size = file.size() - 1; size > 0; size -= std::min<std::size_t>(size, 7)) {
    std::string said;
    try {
      said = joined(read_container(Bytes(file).substr(0, size)).damage, "; ");
    } catch (const Error& error) {
      said = error.what();
    }
    EXPECT_THAT(said, HasSubstr("cut short")) << size;
  }
}

TEST(Container, RestoresTheClassLayoutsThatACutFileHasLost) {
  const auto layouts_of = [](const Container& container) {
    std::set<std::tuple<ObjectId, ObjectId, std::uint32_t>> fields;
    for (const NetCacheEntry& entry : container.net_cache) {
      for (const NetField& field : entry.fields)
        fields.emplace(entry.object, field.attribute, field.stream_id);
    }
    return fields;
  };
  const Buffer file = small_replay();
  for (const std::size_t lost : {1U, 5U, 9U, 13U, 100U, 500U}) {
    const Container cut = read_container(Bytes(file).substr(0, file.size() - lost));
    EXPECT_EQ(layouts_of(cut), layouts_of(read_container(file))) << lost;
  }
}

TEST(Container, NamesArchivesAndBytesAfterTheEnd) {
  EXPECT_ERROR(read_container("PK\x03\x04" + small_replay()), "zip archive; unpack it");
  const Buffer file = small_replay() + "abc";
  EXPECT_THAT(read_container(file).damage, ElementsAre());
  EXPECT_THAT(read_marks(ByteReader(file)).warnings, ElementsAre(HasSubstr("3 bytes after")));
}

TEST(Container, NoticesEachWrongChecksum) {
  Buffer file = small_replay();
  EXPECT_THAT(read_container(file).damage, ElementsAre());
  file[body_offset(file) + 4] ^= 1;
  EXPECT_THAT(read_container(file).damage, ElementsAre(HasSubstr("body checksum")));
  file[4] ^= 1;
  EXPECT_THAT(read_container(file).damage, ElementsAre(HasSubstr("header"), HasSubstr("body")));
}

TEST(Container, RefusesCountsAndLengthsPastTheLimits) {
  const Buffer file = small_replay();
  const auto read_with = [&](std::size_t offset, std::int32_t number) {
    Buffer changed = file;
    store(&changed[offset], number);
    read_container(changed);
  };
  const std::size_t levels = body_offset(file) + 8;
  EXPECT_ERROR(read_with(0, INT32_MAX), "header claims 2147483647 bytes, over the limit");
  EXPECT_ERROR(read_with(20, INT32_MIN), "claims 2147483648 characters, over the limit");
  EXPECT_ERROR(read_with(levels, -1), "levels claims 4294967295 entries, over the limit");
  EXPECT_ERROR(read_with(levels, 60'000), "levels claims 60000 entries, but only");
}

TEST(Container, RefusesDeepNesting) {
  ReplayBuilder replay(season_24);
  StructProperty nest{replay.text("S")};
  for (int i = 0; i < 40; ++i) nest = {replay.text("S"), {{replay.text("In"), std::move(nest)}}};
  replay.set_property("Nest", std::move(nest));
  EXPECT_ERROR(read_container(replay.finish()), "nested deeper");
}

TEST(Marks, AreMergedAndEstimatedFromTheHeader) {
  test::Scene scene;
  scene.wait(20);
  scene.score(scene.blue);
  scene.wait(20);
  for (const int frame : {-1, 119, 300, 300, 599, 810, 811, 1200})
    scene.replay().add_tick_mark("User", frame);
  scene.replay().add_tick_mark("Team0Goal", 555);
  const Buffer file = scene.finish();

  using enum MarkKind;
  EXPECT_THAT(
      read_marks(ByteReader(file)).marks,
      ElementsAre(Mark{-1, 1, keep, {}}, Mark{119, 1, keep, 4.0F}, Mark{300, 2, moment, 10.0F},
                  Mark{599, 1, goal, 20.0F}, Mark{810, 1, goal, 27.0F}, Mark{811, 1, moment, 27.0F},
                  Mark{1200, 1, keep, 40.0F}));
}

TEST(Marks, NeedNothingOfTheStream) {
  const test::ScratchFolder folder;
  const Buffer content = rocket_league::demo_match();
  SparseFile file(os::File::open_for_reading(folder.add("a.replay", content)));
  EXPECT_EQ(read_marks(ByteReader(file)).marks.size(), 2U);
  EXPECT_LT(file.bytes_read(), content.size() / 3);
}

TEST(Marks, DatesOfAllErasComeOutAlike) {
  const auto iso = [](std::string_view date) {
    ReplayBuilder replay(season_24);
    replay.set_property("Date", replay.text(date));
    return read_marks(ByteReader(replay.finish())).label.date;
  };
  EXPECT_EQ(iso("2026-04-28 09-30-20"), "2026-04-28T09:30:20");
  EXPECT_EQ(iso("2015-08-21:22-54"), "2015-08-21T22:54:00");
  EXPECT_EQ(iso("../../etc"), "");
}

}  // namespace
}  // namespace runback::rocket_league::wire
