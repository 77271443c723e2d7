#include "rocket_league/wire/check.hpp"

#include <utility>

#include "rocket_league/wire/decoder.hpp"

namespace runback::rocket_league::wire {
namespace {

template <class T>
RUNBACK_INLINE std::uint64_t sum_of(const T& value) {
  if constexpr (std::is_same_v<T, RigidBody>) {
    const Int4 sums =
        value.location.lanes() + value.velocity.lanes() + value.angular_velocity.lanes();
    return value.rotation + static_cast<std::uint64_t>(sums[0] + sums[1] + sums[2]);
  } else if constexpr (std::is_same_v<T, Ref>) {
    return static_cast<std::uint64_t>(value.id);
  } else if constexpr (std::is_integral_v<T>) {
    return static_cast<std::uint64_t>(value);
  } else {
    return 0;  // read_value() has stored every field
  }
}

struct Checker : Handler {
  void on_frame(const Frame& /*frame*/) { ++report.frames; }
  void on_spawn(const Spawn& /*spawn*/) { ++report.spawns; }
  RUNBACK_INLINE void on_value(const Update& /*update*/, const auto& value) {
    ++report.values;
    report.value_sum += sum_of(value);
  }

  CheckReport report;
};

}  // namespace

CheckReport check(const Container& container) {
  Checker checker;
  Repairs found = with_repairs(container, [&](const Repairs& repairs) {
    checker = {};
    decode(container, checker, repairs);
  });
  checker.report.repairs = std::move(found);
  checker.report.version = container.version;
  checker.report.is_damaged = !container.damage.empty();
  checker.report.warnings = warnings_about(container);
  return std::move(checker.report);
}

}  // namespace runback::rocket_league::wire
