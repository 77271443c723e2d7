#include "runback/uoservice/writer.hpp"

#include <gmock/gmock.h>

#include "runback/uoservice/recording.hpp"
#include "support/checks.hpp"
#include "uoservice/recording/messages.hpp"
#include "uoservice/recording/streams.hpp"

namespace runback::uoservice {
namespace {

TEST(UoWriter, StoresOnlyChangesAndLosesNoTail) {
  Writer writer;
  const Buffer player = encode(Player{.serial = 1});
  const Mobile still{.serial = 2};
  for (std::uint32_t step = 0; step < 2'500; ++step) {
    writer.add_step(
        {.player = player, .mobiles = encode_list<Mobile>({still, {{step / 1'000, 0}, 3}})});
  }
  writer.add_step({.deleted_mobiles = encode_serials({2, 77})});

  const Streams streams = read_streams(writer.to_bytes());
  EXPECT_EQ(streams.steps, 2'501);
  EXPECT_THAT(streams.defects, testing::IsEmpty());
  EXPECT_EQ(streams[Stream::player].data, player);
  EXPECT_EQ(streams[Stream::mobiles].list.size(), 3);
  EXPECT_EQ(streams[Stream::mobiles].at(2'000), encode_list<Mobile>({{{2, 0}, 3}}));
  EXPECT_EQ(streams[Stream::deleted_mobiles].at(2'500), encode_serials({2}));
}

TEST(UoWriter, ABadMessageChangesNothing) {
  Writer writer;
  EXPECT_ERROR(writer.to_bytes(), "at least one step");
  writer.add_step({});
  const Buffer before = writer.to_bytes();
  EXPECT_ERROR(writer.add_step({.player = encode(Player{.serial = 1}), .vendor = "\xFF"}),
               "step 1, vendor");
  EXPECT_EQ(writer.to_bytes(), before);
}

TEST(UoWriter, ReplacesAFileOnlyWhenAsked) {
  const test::ScratchFolder folder;
  const auto path = folder.add("walk.uoreplay", "precious");
  Writer writer;
  writer.add_step({});
  EXPECT_ERROR(writer.save(path), "exists with other content");
  writer.save(path, true);
  EXPECT_EQ(Recording::open(path).steps(), 1);
}

}  // namespace
}  // namespace runback::uoservice
