#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/lanes.hpp"
#include "rocket_league/wire/bit_reader.hpp"
#include "rocket_league/wire/container.hpp"
#include "rocket_league/wire/version.hpp"

namespace runback::rocket_league::wire {

/// How the value of a cosmetic item's attribute is stored.
enum class ProductForm : std::uint8_t {
  empty,
  color,
  optional_color,
  number,
  small_number,
  title,
  certified
};

/// All that follows from a vector's first five bits, which hold its size.
struct VectorShape {
  Int4 mask, bias;  ///< the same for each component
  std::uint8_t size;
  std::uint8_t x_at, y_at, z_at;  ///< in bits from the vector's start
};

/// What the container says about the widths and presence of fields in the network stream.
struct StreamFormat {
  explicit StreamFormat(const Container& container);

  bool since(std::int32_t engine, std::int32_t licensee, std::int32_t net = 0) const {
    return version >= Version{engine, licensee, net};
  }
  unsigned enum_bits() const { return since(868, 12) ? 8 : 2; }
  ProductForm product_form(std::int32_t object) const;

  Version version;
  std::span<const Text> objects;
  std::uint32_t channel_count;
  Bound actor_bound;
  Bound vector_size_bound;
  unsigned rotation_bits;
  bool spawns_have_names;
  bool server_id_is_text;
  std::array<std::uint8_t, 32> vector_lengths{};  ///< apart, as all that follows waits for one
  std::array<VectorShape, 32> vector_shapes{};
  std::vector<ProductForm> product_forms;  ///< by object id
};

}  // namespace runback::rocket_league::wire
