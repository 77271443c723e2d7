#include "core/numbers.hpp"

#include <charconv>
#include <limits>
#include <string>

#include <gtest/gtest.h>

namespace runback {
namespace {

std::string by_to_chars(auto number) {
  std::array<char, number_room> room{};
  return {room.data(), std::to_chars(room.data(), room.data() + room.size(), number).ptr};
}

std::string json_text(float number) {
  std::array<char, number_room> room{};
  return {room.data(), put_json_number(room.data(), number)};
}

void expect_as_to_chars(float magnitude) {
  for (const float number :
       {magnitude, -magnitude, std::nextafter(magnitude, 0.0F), std::nextafter(magnitude, 1e9F)}) {
    ASSERT_EQ(json_text(number), by_to_chars(number));
  }
}

TEST(Numbers, FloatsTakeTheShorterOfFixedAndExponent) {
  EXPECT_EQ(json_text(-0.0F), "0");
  EXPECT_EQ(json_text(-4'600), "-4600");
  EXPECT_EQ(json_text(10'000), "10000");
  EXPECT_EQ(json_text(100'000), "1e+05");
  EXPECT_EQ(json_text(0.001F), "0.001");
  EXPECT_EQ(json_text(0.00012F), "0.00012");
  EXPECT_EQ(json_text(-0.0001F), "-1e-04");
  EXPECT_EQ(json_text(0.000099F), "9.9e-05");
  EXPECT_EQ(json_text(std::numeric_limits<float>::quiet_NaN()), "null");
  EXPECT_EQ(json_text(-std::numeric_limits<float>::infinity()), "null");
}

TEST(Numbers, FloatsAgreeWithToChars) {
  for (auto bits = std::bit_cast<std::uint32_t>(1e-6F); bits < std::bit_cast<std::uint32_t>(1e6F);
       bits += 9'973) {
    ASSERT_NO_FATAL_FAILURE(expect_as_to_chars(std::bit_cast<float>(bits)));
  }
}

TEST(Numbers, RoundedFloatsAgreeWithToChars) {
  for (int count = 1; count < 1'100'000; count += count < 200 ? 1 : 97) {
    ASSERT_NO_FATAL_FAILURE(expect_as_to_chars(static_cast<float>(count) / 100));
    ASSERT_NO_FATAL_FAILURE(expect_as_to_chars(static_cast<float>(count) / 10'000));
  }
}

// Few bits make ties between two decimals, and a power of two has a nearer neighbour below.
TEST(Numbers, FloatsOfFewBitsAgreeWithToChars) {
  for (int exponent = -26; exponent < 8; ++exponent) {
    for (int whole = 256; whole < 512; ++whole)
      ASSERT_NO_FATAL_FAILURE(expect_as_to_chars(std::ldexp(static_cast<float>(whole), exponent)));
  }
}

TEST(Numbers, IntegersAgreeWithToChars) {
  std::array<char, number_room> room{};
  for (std::int64_t power = 1; power < 1'000'000'000'000; power *= 10) {
    for (const std::int64_t number : {power - 1, power, 1 - power, -power, 7 * power + 3})
      EXPECT_EQ(std::string(room.data(), put_integer(room.data(), number)), by_to_chars(number));
  }
}

}  // namespace
}  // namespace runback
