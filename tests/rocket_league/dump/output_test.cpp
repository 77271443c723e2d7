#include "rocket_league/dump/output.hpp"

#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <limits>

#include <gtest/gtest.h>

namespace runback::rocket_league::dump {
namespace {

std::string spelt(const auto& value) {
  Output out;
  out(value);
  return std::string(out.text());
}

std::string standard(float number) {
  std::array<char, 32> buffer{};
  const std::string text(
      buffer.data(),
      std::to_chars(buffer.begin(), buffer.end(), number, std::chars_format::fixed).ptr);
  return text.find('.') == std::string::npos ? text + ".0" : text;
}

TEST(DumpOutput, LaysFloatsOutAsSerdeDoes) {
  for (const auto& [number, text] : std::vector<std::pair<float, std::string>>{
           {0, "0.0"},
           {-0.0F, "-0.0"},
           {4'600, "4600.0"},
           {39.81F, "39.81"},
           {0.00012207404F, "0.00012207404"},
           {1e-6F, "0.000001"},
           {1e-7F, "1e-7"},
           {1e12F, "1000000000000.0"},
           {-1.5e13F, "-1.5e13"},
           {std::numeric_limits<float>::infinity(), "null"}}) {
    EXPECT_EQ(spelt(number), text);
  }
}

TEST(DumpOutput, FastPathsAgreeWithTheStandardLibrary) {
  for (auto bits = std::bit_cast<std::uint32_t>(1e-5F); bits < std::bit_cast<std::uint32_t>(9e3F);
       bits += 1'531) {
    const float number = std::bit_cast<float>(bits) * (bits % 2 == 0 ? 1.0F : -1.0F);
    ASSERT_EQ(spelt(number), standard(number));
  }
  // Few bits make ties between two decimals, and few places.
  for (int exponent = -18; exponent < 8; ++exponent) {
    for (int whole = 64; whole < 128; ++whole) {
      const float number = std::ldexp(static_cast<float>(whole), exponent - 1);
      ASSERT_EQ(spelt(number), standard(number));
    }
  }
  for (const float number : {0.1F, 0.0123F, 1.1F, 20.25F, 8'191.9F})
    EXPECT_EQ(spelt(number), standard(number));
  for (std::int32_t hundredths = -8'400'000; hundredths < 8'400'000; hundredths += 997) {
    std::array<char, 32> buffer{};
    ASSERT_EQ(std::string(buffer.data(), put_hundredths(buffer.data(), hundredths)),
              standard(static_cast<float>(hundredths) / 100));
  }
}

TEST(DumpOutput, EscapesText) {
  EXPECT_EQ(spelt(std::string("a\"\\\n\x1b/\x7f")), "\"a\\\"\\\\\\n\\u001b/\x7f\"");
}

}  // namespace
}  // namespace runback::rocket_league::dump
