#include "uoservice/world/arrays.hpp"

#include <algorithm>

#include "uoservice/recording/actions.hpp"
#include "uoservice/world/observation.hpp"

namespace runback::uoservice {
namespace {

/// An action, and for how many steps it was repeated.
struct Decision {
  int step = 0;
  Action action;
  int steps = 1;

  void operator()(auto put) const {
    put("kind", kind_of(action));
    // An idle step can hold old values.
    const Action& sound = action.type != 0 ? action : Action{};
    put("direction", sound.direction);
    put("run", sound.run);
    put("source", sound.source);
    put("target", sound.target & ~paperdoll_flag);
    put("index", sound.index);
    put("amount", sound.amount);
    put("steps", steps);
  }
};

/// A walk is recorded on every step on which its button is down. It is decided anew on each tile.
bool goes_on(const History& history, const Decision& last, const Action& action, int step,
             const ArrayOptions& options) {
  if (last.step + last.steps != step || last.action.type != action.type) return false;
  if (action.type == 0) return options.collapse_idle || options.per_decision;
  const auto place_before = [&](int other) {
    return Position(history.player(other - 1).value_or(Player{}));
  };
  return options.per_decision && action.name == "walk" && action == last.action &&
         place_before(last.step) == place_before(step);
}

std::vector<Decision> decisions_in(const History& history, const ArrayOptions& options) {
  std::vector<Decision> decisions;
  if (!history.actions_are_sound) return decisions;
  for (int step = 1; step < history.streams.steps; ++step) {
    const auto action = history.action(step);
    if (!action || action->name == "unknown" || history.streams.broken.contains(step - 1)) continue;
    if (history.streams[Stream::player].latest(step - 1) == nullptr) continue;
    if (!decisions.empty() && goes_on(history, decisions.back(), *action, step, options)) {
      ++decisions.back().steps;
    } else {
      decisions.push_back({step, *action});
    }
  }
  return decisions;
}

void describe_places(const Action& action, const Observation& seen, auto put) {
  const Place source = source_of(action, seen);
  const Place target = target_of(action, seen);
  put("source_array", source.array);
  put("source_index", source.index);
  put("target_array", target.array);
  put("target_index", target.index);
  put("paperdoll", action.type > 1 && (action.target & paperdoll_flag) != 0);
}

/// The arrays of one list.
class ListArrays {
 public:
  ListArrays(const ListShape& shape, std::size_t rows, std::size_t length, const List& sample)
      : shape_(shape),
        length_(length),
        features_(shape.name == "player" ? std::vector{rows} : std::vector{rows, length},
                  sample.feature_names),
        serials_({shape.serials.empty() ? 0 : rows, length}),
        types_({shape.types.empty() ? 0 : rows, length}),
        mask_({rows, length}) {}

  void put(std::size_t row, const List& list) {
    for (std::size_t place = row * length_; const List::Entry& entry : list.entries) {
      std::ranges::copy(entry.features, features_.at(place));
      if (!shape_.serials.empty()) *serials_.at(place) = entry.serial;
      if (!shape_.types.empty()) *types_.at(place) = entry.type;
      *mask_.at(place++) = 1;
    }
  }

  void move_to(std::vector<NamedArray>& all) && {
    all.push_back({shape_.name, std::move(features_)});
    if (!shape_.serials.empty()) all.push_back({shape_.serials, std::move(serials_)});
    if (!shape_.mask.empty()) all.push_back({shape_.mask, std::move(mask_)});
    if (!shape_.types.empty()) all.push_back({shape_.types, std::move(types_)});
  }

 private:
  ListShape shape_;
  std::size_t length_;
  Array<float> features_;
  Array<std::int64_t> serials_;
  Array<std::int64_t> types_;
  Mask mask_;
};

/// The recording's own, which only T1 and T2 have.
void add_statics(std::uint8_t* grid, const World& world, std::size_t radius) {
  const Player player = world.player.value_or(Player{});
  for (const Position place : world.statics) {
    if (distance(place, player) > radius) continue;
    grid[(place.y + radius - player.y) * (2 * radius + 1) + place.x + radius - player.x] = 1;
  }
}

enum Layer : std::uint8_t { on_map, land_id, height, impassable, wet, door };

void add_terrain(float* grid, const Surroundings& near, Position player, std::size_t radius) {
  const auto cell_of = [&](const Tile& tile) {
    const std::size_t row = tile.y + radius - player.y, column = tile.x + radius - player.x;
    float* const cell = grid + (row * (2 * radius + 1) + column) * (door + 1);
    if ((tile.flags & Tile::impassable) != 0) cell[impassable] = 1;
    if ((tile.flags & Tile::wet) != 0) cell[wet] = 1;
    if ((tile.flags & Tile::door) != 0) cell[door] = 1;
    return cell;
  };
  std::ranges::for_each(near.statics, cell_of);
  for (const Tile& tile : near.land) {
    float* const cell = cell_of(tile);
    cell[on_map] = 1;
    cell[land_id] = static_cast<float>(tile.id);
    cell[height] = static_cast<float>(tile.z);
  }
}

Array<float> terrain_array(const History& history, const std::vector<Decision>& decisions,
                           const Terrain& terrain, std::size_t radius) {
  const std::size_t side = 2 * radius + 1;
  Array<float> grids({decisions.size(), side, side},
                     {"on_map", "land_id", "z", "impassable", "wet", "door"});
  std::optional<Position> centre;
  Surroundings near;
  for (std::size_t index = 0; index < decisions.size(); ++index) {
    const Player player = history.player(decisions[index].step - 1).value_or(Player{});
    const Position place{player.x, player.y};
    if (std::exchange(centre, place) != place)
      near = terrain.around(place, static_cast<std::uint32_t>(radius));
    add_terrain(grids.at(index * side * side), near, place, radius);
  }
  return grids;
}

}  // namespace

std::vector<NamedArray> arrays_of(const History& history, const ArrayOptions& options) {
  const std::vector<Decision> decisions = decisions_in(history, options);
  const std::size_t rows = decisions.size();
  ListLengths lengths{};
  std::ranges::transform(list_shapes, lengths.begin(), [&](const ListShape& shape) {
    if (shape.length > 0) return shape.length;
    return shape.name == "mobiles" ? options.mobiles : options.items;
  });
  World world;
  Observation seen = observe(world, lengths);
  const std::size_t side = 2 * options.radius + 1;

  Array<std::int64_t> steps({rows});
  Array<std::int64_t> actions({rows}, feature_names(Decision{}));
  Array<std::int64_t> places({rows},
                             feature_names([&](auto put) { describe_places({}, seen, put); }));
  Mask statics({rows, side, side});
  Mask has_statics({rows});
  std::vector<ListArrays> lists;
  lists.reserve(list_shapes.size());
  for (std::size_t list = 0; list < list_shapes.size(); ++list)
    lists.emplace_back(list_shapes[list], rows, lengths[list], seen[list]);

  const std::vector<int> news = history.steps_with_news({Stream::actions});
  auto next_news = news.begin();
  for (std::size_t row = 0; row < rows; ++row) {
    const Decision& decision = decisions[row];
    if (next_news != news.end() && *next_news < decision.step) {
      next_news = std::ranges::lower_bound(news, decision.step);
      world = world_after(history, decision.step - 1);
      seen = observe(world, lengths);
    }
    *steps.at(row) = decision.step;
    decision(filling(actions.at(row)));
    describe_places(decision.action, seen, filling(places.at(row)));
    for (std::size_t list = 0; list < lists.size(); ++list) lists[list].put(row, seen[list]);
    add_statics(statics.at(row * side * side), world, options.radius);
    *has_statics.at(row) =
        history.streams[Stream::statics].latest(decision.step - 1) != nullptr ? 1 : 0;
  }

  std::vector<NamedArray> all;
  all.push_back({"step", std::move(steps)});
  all.push_back({"actions", std::move(actions)});
  for (ListArrays& list : lists) std::move(list).move_to(all);
  all.push_back({"action_places", std::move(places)});
  all.push_back({"statics", std::move(statics)});
  all.push_back({"has_statics", std::move(has_statics)});
  if (options.terrain)
    all.push_back({"terrain", terrain_array(history, decisions, *options.terrain, options.radius)});
  return all;
}

}  // namespace runback::uoservice
