// Between the running service and a model that was trained on the arrays of recordings.
#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "uoservice/world/live_world.hpp"
#include "uoservice/world/observation_arrays.hpp"

namespace runback::uoservice {

/// An action as the arrays `actions` and `action_places` have it.
struct Choice {
  using Thing = std::variant<Serial, Place>;

  std::string name;
  Thing source, target;
  std::uint32_t direction = 0, index = 0, amount = 0;
  bool run = false, paperdoll = false;
};

class Observer {
 public:
  explicit Observer(SightOptions options) : sight_(std::move(options)) {}

  /// One row of each array of an observation; none before the login. A reply that does not parse is
  /// an Error, and changes nothing.
  std::vector<NamedArray> update(Bytes message);
  /// The service's message. The next `update` takes it that the last of these was sent.
  Buffer action(const Choice& choice);

  const World& world() const { return live_.world(); }

 private:
  const List::Entry& entry_at(Place place) const;
  Serial serial_of(const Choice::Thing& thing) const;

  LiveWorld live_;
  Sight sight_;
  Action sent_;
  int step_ = 0;
};

}  // namespace runback::uoservice
