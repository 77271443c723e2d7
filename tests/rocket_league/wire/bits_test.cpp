#include "rocket_league/game/geometry.hpp"
#include "rocket_league/wire/bit_reader.hpp"
#include "rocket_league/wire/bit_writer.hpp"
#include "rocket_league/wire/units.hpp"
#include "support/checks.hpp"

namespace runback::rocket_league::wire {
namespace {

TEST(Bits, ComeLowestFirstAndEndInZeros) {
  BitReader bits("\xB5\xFF");
  EXPECT_EQ(bits.take(3), 5U);
  EXPECT_EQ(bits.take(13), 0x1FF6U);
  EXPECT_FALSE(bits.overran());
  EXPECT_EQ(bits.take(57), 0U);
  EXPECT_TRUE(bits.overran());
}

TEST(Bits, ABoundedNumberOmitsATopBitThatCannotBeSet) {
  const auto width = [](std::uint32_t value, std::uint32_t bound) {
    BitWriter out;
    out.below(value, Bound(bound));
    return out.position();
  };
  EXPECT_EQ(width(1022, 2047), 11U);
  EXPECT_EQ(width(1023, 2047), 10U);
  EXPECT_EQ(width(0, 1), 0U);
  EXPECT_ERROR(width(22, 22), "22 is not below 22");
}

TEST(Bits, EveryBoundedNumberSurvives) {
  for (std::uint32_t bound = 1; bound < 140; ++bound) {
    BitWriter out;
    for (std::uint32_t value = 0; value < bound; ++value) out.below(value, Bound(bound));
    BitReader in(out.bytes());
    for (std::uint32_t value = 0; value < bound; ++value) ASSERT_EQ(in.below(Bound(bound)), value);
    ASSERT_EQ(in.position(), out.position());
  }
}

TEST(Bits, AnEarlyPeekSeesTheSameBitsAfterAnySkip) {
  Buffer bytes;
  for (unsigned byte = 0; byte < 40; ++byte) bytes += static_cast<char>(byte * 157);
  for (std::size_t start = 0; start < 8; ++start) {
    for (std::size_t width = 0; width < 100; ++width) {
      BitReader in(bytes, start);
      in.skip(width, 16);
      ASSERT_EQ(in.peek_early(5), BitReader(bytes, start + width).take(5));
      in.take(56);
      ASSERT_EQ(in.peek_early(5), BitReader(bytes, start + width + 56).take(5));
    }
  }
}

TEST(Units, AQuaternionSurvivesWhicheverPartIsLeftOut) {
  for (std::size_t largest = 0; largest < 4; ++largest) {
    std::array parts{0.1F, -0.2F, 0.3F, 0.25F};
    parts[largest] = -0.9F;
    const Quat q = glm::normalize(Quat(parts[3], parts[0], parts[1], parts[2]));
    const std::uint64_t packed = pack_quaternion({q.x, q.y, q.z, q.w});
    EXPECT_EQ(packed & 3, largest);
    const Float4 lanes = unpack_quaternion(packed);
    const float x = lanes[0], y = lanes[1], z = lanes[2], w = lanes[3];
    EXPECT_LT(angle_between(q, {w, x, y, z}), 2e-5F);
  }
}

}  // namespace
}  // namespace runback::rocket_league::wire
