// Dense arrays with named features, for training.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <numeric>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/format.hpp"
#include "core/large_blocks.hpp"
#include "core/limits.hpp"

namespace runback {

/// It starts as zeros. Bytes that are 0 or 1 stand for booleans.
template <class Number>
class Array {
 public:
  /// With features, they are the last axis.
  explicit Array(std::vector<std::size_t> shape, std::vector<std::string> features = {})
      : shape_(std::move(shape)),
        features_(std::move(features)),
        entry_size_(std::max<std::size_t>(features_.size(), 1)) {
    if (!features_.empty()) shape_.push_back(features_.size());
    const double size =
        std::accumulate(shape_.begin(), shape_.end(), 1.0,
                        [](double all, auto axis) { return all * static_cast<double>(axis); });
    if (size > limits::array_values) {
      fail("an array would hold {:.0f} values, over the limit of {:.0f}", size,
           limits::array_values);
    }
    memory_ = take_pages(static_cast<std::size_t>(size) * sizeof(Number));
    values_ = {static_cast<Number*>(memory_.get()), static_cast<std::size_t>(size)};
  }

  /// The features of one entry, counted through all other axes; or just its value.
  Number* at(std::size_t entry) { return values_.data() + entry * entry_size_; }

  const std::vector<std::size_t>& shape() const { return shape_; }
  const std::vector<std::string>& features() const { return features_; }
  std::span<Number> values() { return values_; }
  std::span<const Number> values() const { return values_; }

 private:
  std::vector<std::size_t> shape_;
  std::vector<std::string> features_;
  std::size_t entry_size_;
  Pages memory_;
  std::span<Number> values_;
};

using Mask = Array<std::uint8_t>;

struct NamedArray {
  std::string_view name;
  std::variant<Array<float>, Array<std::int64_t>, Mask> array;
};

// `describe(put)` calls `put(name, value)` for each feature.

std::vector<std::string> feature_names(auto describe) {
  std::vector<std::string> names;
  describe([&](std::string_view name, auto /*value*/) { names.emplace_back(name); });
  return names;
}

/// The `put` that fills one entry.
template <class Number>
auto filling(Number* entry) {
  return [entry](std::string_view /*name*/, auto value) mutable {
    *entry++ = static_cast<Number>(value);
  };
}

}  // namespace runback
