// Tables in memory, laid out as Apache Arrow lays them out so that Python can take them as they
// are.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/bytes.hpp"

namespace runback {

class Column {
 public:
  enum class Type : std::uint8_t { boolean, int32, int64, float32, float64, text };

  Column(std::string_view name, Type type) : name_(name), type_(type) {}

  template <class T>
  static constexpr Type type_for() {
    if constexpr (requires(T optional) { optional.has_value(); }) {
      return type_for<typename T::value_type>();
    } else if constexpr (std::same_as<T, bool>) {
      return Type::boolean;
    } else if constexpr (std::integral<T>) {
      return std::same_as<T, int> ? Type::int32 : Type::int64;
    } else if constexpr (std::floating_point<T>) {
      return std::same_as<T, float> ? Type::float32 : Type::float64;
    } else {
      return Type::text;
    }
  }

  /// The value must be of the type that the column was made for.
  template <class T>
  void push(const T& value) {
    if constexpr (requires { value.has_value(); }) {
      value ? push(*value) : push_null();
    } else {
      constexpr Type type = type_for<T>();
      if constexpr (type == Type::boolean) {
        push_bit(values_, value);
      } else if constexpr (type == Type::text) {
        push_text(value);
      } else if constexpr (type == Type::int64) {
        append(values_, static_cast<std::int64_t>(value));
      } else {
        append(values_, value);
      }
      push_bit(validity_, true);
      ++size_;
    }
  }

  const std::string& name() const { return name_; }
  Type type() const { return type_; }
  std::size_t null_count() const { return null_count_; }

  /// Calls `use` with the row's value, or with std::nullopt.
  void visit(std::size_t row, auto use) const {
    if (!bit(validity_, row)) return use(std::nullopt);
    switch (type_) {
      case Type::boolean: return use(bit(values_, row));
      case Type::int32: return use(number<std::int32_t>(row));
      case Type::int64: return use(number<std::int64_t>(row));
      case Type::float32: return use(number<float>(row));
      case Type::float64: return use(number<double>(row));
      case Type::text: return use(text(row));
    }
  }

  Bytes validity() const { return validity_; }
  Bytes values() const { return values_; }
  const std::vector<std::int32_t>& text_offsets() const { return text_offsets_; }

 private:
  static bool bit(Bytes bits, std::size_t row) { return ((bits[row / 8] >> row % 8) & 1) != 0; }
  void push_bit(Buffer& bits, bool set) const {
    if (size_ % 8 == 0) bits += '\0';
    if (set) bits.back() = static_cast<char>(bits.back() | 1 << size_ % 8);
  }

  template <class Number>
  Number number(std::size_t row) const {
    return load<Number>(&values_[row * sizeof(Number)]);
  }
  std::string_view text(std::size_t row) const;

  void push_text(std::string_view text);
  void push_null();

  std::string name_;
  Type type_;
  std::size_t size_ = 0;
  std::size_t null_count_ = 0;
  Buffer validity_;
  Buffer values_;
  std::vector<std::int32_t> text_offsets_{0};
};

struct Table {
  std::vector<Column> columns;
  std::size_t rows = 0;
};

/// `describe(row, put)` calls `put(name, value)` for each column, the same ones for every row.
/// `produce(add)` calls `add(row)` for each row.
template <class Row>
Table make_table(auto describe, auto produce) {
  Table table;
  describe(Row{}, [&]<class T>(std::string_view name, const T& /*value*/) {
    table.columns.emplace_back(name, Column::type_for<T>());
  });
  produce([&](const Row& row) {
    auto column = table.columns.begin();
    describe(row, [&](std::string_view /*name*/, const auto& value) { (column++)->push(value); });
    ++table.rows;
  });
  return table;
}

std::vector<std::string_view> names_of(const auto& makers) {
  std::vector<std::string_view> names;
  names.reserve(makers.size());
  for (const auto& maker : makers) names.push_back(maker.name);
  return names;
}

/// Throws an Error that lists the names, unless `name` is among them.
void require_table(std::string_view name, const std::vector<std::string_view>& names);

}  // namespace runback
