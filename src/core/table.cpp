#include "core/table.hpp"

#include <algorithm>
#include <limits>

#include "core/format.hpp"
#include "core/text.hpp"

namespace runback {

std::string_view Column::text(std::size_t row) const {
  const auto start = static_cast<std::size_t>(text_offsets_[row]);
  return Bytes(values_).substr(start, static_cast<std::size_t>(text_offsets_[row + 1]) - start);
}

void Column::push_text(std::string_view text) {
  while (!text.empty()) append_utf8(values_, take_character(text));  // Arrow needs valid UTF-8
  if (values_.size() > std::size_t{std::numeric_limits<std::int32_t>::max()}) {
    fail("the column {} has more than 2 GiB of text", name_);
  }
  text_offsets_.push_back(static_cast<std::int32_t>(values_.size()));
}

void Column::push_null() {
  switch (type_) {
    case Type::boolean: push_bit(values_, false); break;
    case Type::int32:
    case Type::float32: values_.append(4, '\0'); break;
    case Type::int64:
    case Type::float64: values_.append(8, '\0'); break;
    case Type::text: push_text({}); break;
  }
  push_bit(validity_, false);
  ++null_count_;
  ++size_;
}

void require_table(std::string_view name, const std::vector<std::string_view>& names) {
  if (std::ranges::find(names, name) != names.end()) return;
  fail("there is no table \"{}\"; this game has: {}", name, joined(names, ", "));
}

}  // namespace runback
