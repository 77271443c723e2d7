// Observations as the rows of arrays.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/arrays.hpp"
#include "runback/uoservice/terrain.hpp"
#include "uoservice/world/live_world.hpp"
#include "uoservice/world/observation.hpp"

namespace runback::uoservice {

struct SightOptions {
  std::size_t mobiles = 8;
  std::size_t items = 16;
  std::optional<Terrain> terrain{};
  std::size_t radius = 8;
};

/// What the player sees of a world. It is worked out anew only where that has changed.
class Sight {
 public:
  explicit Sight(SightOptions options);

  /// Always the same world.
  void look_at(const LiveWorld& live);

  const SightOptions& options() const { return options_; }
  const ListLengths& lengths() const { return lengths_; }
  const Observation& lists() const { return lists_; }
  Position centre() const { return centre_.value_or(Position{}); }
  std::span<const float> terrain() const { return terrain_; }

 private:
  SightOptions options_;
  ListLengths lengths_{};
  Observation lists_;
  std::uint64_t revision_ = 0;
  std::optional<Position> centre_;
  std::vector<float> terrain_;
};

class ObservationArrays {
 public:
  ObservationArrays(const Sight& sight, std::size_t rows);

  void put(std::size_t row, const Sight& sight);
  /// A recording's own, which only T1 and T2 have.
  void put_statics(std::size_t row, const Sight& sight, std::span<const Position> statics);

  // Each can be called once.
  void move_lists_to(std::vector<NamedArray>& all);
  void move_grids_to(std::vector<NamedArray>& all);

 private:
  struct ListArrays {
    Array<float> features;
    Array<std::int64_t> serials, types;
    Mask mask;
  };

  std::size_t side_;
  std::vector<ListArrays> lists_;
  Mask statics_, has_statics_;
  std::optional<Array<float>> terrain_;
};

}  // namespace runback::uoservice
