#include "rocket_league/wire/crc.hpp"

#include <gtest/gtest.h>

namespace runback::rocket_league::wire {
namespace {

TEST(Crc, GivesTheCheckValues) {
  EXPECT_EQ(crc("123456789"), 0xDBFA7673U);
  EXPECT_EQ(crc(Buffer(40, '\0')), 0x13899AF5U);
}

TEST(Crc, BothWaysAgreeAtEveryLengthAndAlignment) {
  Buffer bytes;
  for (std::uint32_t i = 0; i < 700; ++i) bytes += static_cast<char>(i * 2654435761U >> 24);
  for (std::size_t length = 0; length < 680; ++length) {
    const Bytes part = Bytes(bytes).substr(length % 17, length);
    ASSERT_EQ(crc(part), portable_crc(part)) << length;
  }
}

}  // namespace
}  // namespace runback::rocket_league::wire
