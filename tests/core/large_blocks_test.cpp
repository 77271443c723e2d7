#include "core/large_blocks.hpp"

#include <algorithm>
#include <span>

#include <gtest/gtest.h>

#include "core/limits.hpp"

namespace runback {
namespace {

TEST(Pages, AreZerosToTheLastByteEvenIfUsedBefore) {
  using limits::mebibyte;
  for (const std::size_t size : {std::size_t{0}, mebibyte / 2 - 1, mebibyte / 2, 2 * mebibyte,
                                 2 * mebibyte + 1, 3 * mebibyte}) {
    for (int use = 0; use < 2; ++use) {
      const Pages pages = take_pages(size);
      ASSERT_NE(pages, nullptr);
      const std::span bytes(static_cast<char*>(pages.get()), size);
      EXPECT_EQ(std::ranges::count(bytes, 0), std::ssize(bytes));
      std::ranges::fill(bytes, 1);
    }
  }
}

}  // namespace
}  // namespace runback
