#include "core/byte_reader.hpp"
#include "core/limits.hpp"
#include "os/input_file.hpp"
#include "os/output_file.hpp"
#include "support/checks.hpp"

namespace runback {
namespace {

namespace fs = std::filesystem;

TEST(OutputFile, ReplacesOtherContentOnlyWhenAsked) {
  const test::ScratchFolder folder;
  const fs::path path = folder.path() / "new/file";
  EXPECT_EQ(write_file(path, "one", IfDifferent::keep), WriteOutcome::written);
  EXPECT_EQ(write_file(path, "one", IfDifferent::keep), WriteOutcome::already_there);
  EXPECT_EQ(write_file(path, "two", IfDifferent::keep), WriteOutcome::kept_different);
  EXPECT_EQ(read_file(path), "one");
  EXPECT_EQ(write_file(path, "two", IfDifferent::replace), WriteOutcome::written);
  EXPECT_EQ(read_file(path), "two");
  EXPECT_EQ(std::distance(fs::directory_iterator(path.parent_path()), {}), 1) << "a draft is left";
}

TEST(OutputFile, NamesTheFileItCannotWrite) {
  const test::ScratchFolder folder;
  const fs::path file = folder.add("file", "x");
  EXPECT_ERROR(write_file(file / "below", "y", IfDifferent::replace),
               "below: cannot create its folder");
  EXPECT_ERROR(write_file(folder.path(), "y", IfDifferent::replace), "not a plain file");
}

TEST(InputFile, RefusesAHugeFileUnread) {
  const test::ScratchFolder folder;
  const fs::path path = folder.add("huge", "x");
  fs::resize_file(path, limits::file_bytes + 1);
  EXPECT_ERROR(read_file(path), "larger than the limit");
}

TEST(ByteReader, ReadsAFileOnlyWhereItLooks) {
  Buffer content;
  for (std::uint32_t i = 0; i < 250'000; ++i) append(content, i);
  const test::ScratchFolder folder;
  SparseFile file(os::File::open_for_reading(folder.add("numbers", content)));
  ByteReader reader(file);

  const Bytes start = reader.take(6);
  reader.split(799'994);
  for (std::uint32_t i = 200'000; i < 205'000; ++i) ASSERT_EQ(reader.read<std::uint32_t>(), i);
  EXPECT_EQ(start, content.substr(0, 6)) << "an earlier view must stay valid";
  EXPECT_LT(file.bytes_read(), 40'000U);
}

TEST(ByteReader, APartEndsWhereItWasSplit) {
  ByteReader whole("abcdef");
  ByteReader part = whole.split(2);
  EXPECT_ERROR(part.take(3), "expected 3 bytes at offset 0, but only 2 remain");
  EXPECT_EQ(whole.take(4), "cdef");
}

}  // namespace
}  // namespace runback
