#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

namespace runback::test {

/// Uniform from `low` to `high`, both included, however small RapidCheck's current size is.
template <class Number>
Number any_within(Number low, Number high) {
  const auto range =
      rc::gen::inRange(static_cast<std::int64_t>(low), static_cast<std::int64_t>(high) + 1);
  return static_cast<Number>(*rc::gen::resize(rc::kNominalSize, range));
}

}  // namespace runback::test
