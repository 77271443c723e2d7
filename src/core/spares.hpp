#pragma once

#include <algorithm>
#include <cstddef>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

namespace runback {

/// The last few things of one type that any thread has finished with, kept for their memory. Calls
/// never wait, since after a fork the lock's holder can be gone; they just do without.
template <class Thing>
class Spares {
 public:
  static constexpr std::size_t most = 8;

  /// The newest that fits, if any.
  static std::optional<Thing> take(auto fits) {
    const std::unique_lock lock(shelf().mutex, std::try_to_lock);
    if (!lock) return std::nullopt;
    std::vector<Thing>& things = shelf().things;
    const auto found = std::ranges::find_if(things, fits);
    if (found == things.end()) return std::nullopt;
    std::optional<Thing> thing = std::move(*found);
    things.erase(found);
    return thing;
  }

  static void keep(Thing thing) noexcept {
    const std::unique_lock lock(shelf().mutex, std::try_to_lock);
    if (!lock) return;
    std::vector<Thing>& things = shelf().things;
    if (things.size() == most) things.pop_back();
    things.insert(things.begin(), std::move(thing));
  }

 private:
  struct Shelf {
    Shelf() { things.reserve(most); }
    std::mutex mutex;
    std::vector<Thing> things;
  };

  /// Never destroyed, as Python's daemon threads can outlive the statics.
  static Shelf& shelf() {
    static auto* const only = new Shelf;
    return *only;
  }
};

}  // namespace runback
