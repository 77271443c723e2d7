#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

namespace runback::test {

/// Uniform from `low` to `high`, both included, however small RapidCheck's current size is.
template <class Number>
Number any_within(Number low, Number high) {
  return static_cast<Number>(*rc::gen::resize(
      rc::kNominalSize, rc::gen::inRange<std::int64_t>(low, std::int64_t{high} + 1)));
}

}  // namespace runback::test
