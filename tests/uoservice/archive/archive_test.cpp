#include <random>

#include <gmock/gmock.h>

#include "core/format.hpp"
#include "support/checks.hpp"
#include "uoservice/archive/cipher.hpp"
#include "uoservice/archive/reader.hpp"
#include "uoservice/archive/writer.hpp"

namespace runback::uoservice::mpq {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::string hex(Bytes bytes) {
  std::string text;
  for (const char byte : bytes) text += formatted("{:02x}", static_cast<std::uint8_t>(byte));
  return text;
}

Buffer noise(std::size_t size) {
  std::mt19937 random(static_cast<unsigned>(size));
  Buffer bytes(size, '\0');
  for (char& byte : bytes) byte = static_cast<char>(random());
  return bytes;
}

Buffer archive_with(Bytes content) {
  Writer writer;
  writer.add("member", content);
  return std::move(writer).finish();
}

Buffer with_block(Buffer file, auto change) {
  const auto offset = load<std::uint32_t>(&file[offsetof(Header, block_table_offset)]);
  Buffer table = decrypted(Bytes(file).substr(offset), block_table_name);
  Block block;
  std::memcpy(static_cast<void*>(&block), table.data(), sizeof block);
  change(block);
  std::memcpy(table.data(), &block, sizeof block);
  return file.replace(offset, table.size(), encrypted(table, block_table_name));
}

std::optional<Buffer> member_of(Bytes file) {
  Warnings damage;
  return Reader(file, damage).read("member");
}

TEST(Mpq, Md5GivesThePublishedDigests) {
  EXPECT_EQ(hex(md5("")), "d41d8cd98f00b204e9800998ecf8427e");
  EXPECT_EQ(hex(md5("abc")), "900150983cd24fb0d6963f7d28e17f72");
  EXPECT_EQ(hex(md5("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789")),
            "d174ab98d277d9f5a5611c2c9f419d9f");
}

TEST(Mpq, TableKeysAreTheKnownOnes) {
  EXPECT_EQ(hash(hash_table_name, HashKind::key), 0xC3AF3770);
  EXPECT_EQ(hash(block_table_name, HashKind::key), 0xEC83B3A3);
}

TEST(Mpq, MembersComeBackAtEverySizeAroundASector) {
  for (const std::size_t size : {0U, 1U, 2U, 16'383U, 16'384U, 16'385U, 32'768U, 49'152U}) {
    for (const Buffer& content :
         {Buffer(size, 'a'), noise(size), Buffer(16'384, 'a') + noise(size)}) {
      const Buffer file = archive_with(content);
      Warnings damage;
      Reader reader(file, damage);
      EXPECT_EQ(reader.read("MEMBER"), content) << size;
      EXPECT_EQ(reader.read("other"), std::nullopt);
      EXPECT_EQ(reader.read("(listfile)"), "member\r\n");
      EXPECT_THAT(damage, IsEmpty());
    }
  }
}

TEST(Mpq, AChangedStoredSectorIsNoticed) {
  Buffer file = archive_with(noise(100));
  file[sizeof(Header) + 50] ^= 1;
  Warnings damage;
  Reader(file, damage).read("member");
  EXPECT_THAT(damage, ElementsAre("the MD5 digest of member does not match"));
}

TEST(Mpq, NamesTheFeatureThatItLacks) {
  const Buffer file = archive_with(Buffer(1'000, 'a'));
  const auto with_flag = [&](std::uint32_t flag) {
    return with_block(file, [flag](Block& block) { block.flags |= flag; });
  };
  EXPECT_ERROR(member_of(with_flag(Block::enciphered)), "member: it is encrypted");
  EXPECT_ERROR(member_of(with_flag(Block::imploded)), "PKWARE implode");
  EXPECT_ERROR(member_of(Buffer(file).replace(sizeof(Header) + 8, 1, "\x10")), "bzip2");
  EXPECT_ERROR(member_of(Buffer(file).replace(3, 1, "\x1B")), "user data header");
}

TEST(Mpq, RefusesSizesBeforeAllocatingThem) {
  const auto claim = [](Block& block) { block.plain_size = 0xF0000000; };
  EXPECT_ERROR(member_of(with_block(archive_with("text"), claim)), "claims 4026531840 bytes");
  EXPECT_ERROR(member_of(with_block(archive_with(noise(4'000'000)), claim)), "more than the limit");
}

TEST(Mpq, EveryShorterFileIsAnError) {
  const Buffer file = archive_with("text");
  for (std::size_t size = 0; size < file.size(); ++size) {
    EXPECT_THROW(member_of(file.substr(0, size)), Error) << size;
  }
}

}  // namespace
}  // namespace runback::uoservice::mpq
