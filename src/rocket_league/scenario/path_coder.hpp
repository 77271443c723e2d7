// The motion of one body in a pack.
#pragma once

#include <cstdint>
#include <span>

#include "rocket_league/scenario/number_coder.hpp"
#include "rocket_league/scenario/path_prediction.hpp"
#include "runback/scenario.hpp"

namespace runback::scenario_format {

struct GridQuaternion;

struct PathRow {
  Scenario::Body* body = nullptr;
  std::size_t frame = 0;  ///< its place in the scenario
  std::int64_t tick = 0;  ///< the body's own, or else its frame's
};

/// Codes locations, orientations, velocities and spins, and learns from one body for the next.
class PathCoder {
 public:
  explicit PathCoder(NumberCoder& coder) : coder_(coder) {}

  /// The rows' ticks, and whether they are recorded, are known by now.
  void code(std::span<const PathRow> rows);

 private:
  struct VectorColumns {
    FlagColumn is_on_grid, is_coarse;
    std::array<NumberColumn, 3> axes;
  };

  struct StateColumns {
    VectorColumns velocity, location, spin;
    FlagColumn is_from_rotator, is_on_grid, leaves_out_other, has_other_sign, has_other_rotator;
    std::array<NumberColumn, 4> quaternion;
    NumberColumn rotator;
  };

  Whole3 code_vector(VectorColumns& columns, Vec3& vector, Whole3 predicted, float per_unit,
                     std::int64_t coarse_step);
  Quat code_on_grid(StateColumns& columns, GridQuaternion grid, Whole4 predicted);
  Whole4 code_orientation(StateColumns& columns, Scenario::Body& body, Whole4 predicted);
  void code_rotator(StateColumns& columns, Rotator& rotator, Rotator predicted);
  GridState code_next(const PathRow& row, const GridState& last, Whole3 velocity,
                      std::int64_t ticks);
  void code_between(const PathRow& row, const GridState& predicted);

  NumberCoder& coder_;
  StateColumns next_, between_;
  int surprise_ = 0;
};

/// Moves the quaternion to the nearest that a replay could have, if that makes it cheaper to store.
void round_to_grid(Scenario::Body& body);

/// As its 32 bits. One that JSON would not be allowed to have is an Error when it is read.
void code_float(NumberCoder& coder, float& value);

}  // namespace runback::scenario_format
