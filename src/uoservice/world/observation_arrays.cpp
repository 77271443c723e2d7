#include "uoservice/world/observation_arrays.hpp"

#include <algorithm>
#include <utility>

namespace runback::uoservice {
namespace {

enum Layer : std::uint8_t { on_map, land_id, height, impassable, wet, door };

std::size_t cell_of(Position place, Position centre, std::size_t radius) {
  return (place.y + radius - centre.y) * (2 * radius + 1) + place.x + radius - centre.x;
}

std::vector<float> terrain_grid(const Terrain& terrain, Position centre, std::size_t radius) {
  std::vector<float> grid((2 * radius + 1) * (2 * radius + 1) * (door + 1));
  const auto flagged_cell = [&](const Tile& tile) {
    float* const cell = grid.data() + cell_of(tile, centre, radius) * (door + 1);
    if ((tile.flags & Tile::impassable) != 0) cell[impassable] = 1;
    if ((tile.flags & Tile::wet) != 0) cell[wet] = 1;
    if ((tile.flags & Tile::door) != 0) cell[door] = 1;
    return cell;
  };
  const Surroundings near = terrain.around(centre, static_cast<std::uint32_t>(radius));
  std::ranges::for_each(near.statics, flagged_cell);
  for (const Tile& tile : near.land) {
    float* const cell = flagged_cell(tile);
    cell[on_map] = 1;
    cell[land_id] = static_cast<float>(tile.id);
    cell[height] = static_cast<float>(tile.z);
  }
  return grid;
}

}  // namespace

Sight::Sight(SightOptions options) : options_(std::move(options)) {
  std::ranges::transform(list_shapes, lengths_.begin(), [&](const ListShape& shape) {
    if (shape.length > 0) return shape.length;
    return shape.name == "mobiles" ? options_.mobiles : options_.items;
  });
  observe({}, 0, lengths_, lists_);
}

void Sight::look_at(const LiveWorld& live) {
  if (revision_ == live.revision()) return;
  const World& world = live.world();
  if (world.player && centre_ != Position(*world.player)) {
    if (options_.terrain)
      terrain_ = terrain_grid(*options_.terrain, *world.player, options_.radius);
    centre_ = Position(*world.player);
  }
  observe(world, live.popup_owner(), lengths_, lists_);
  revision_ = live.revision();
}

ObservationArrays::ObservationArrays(const Sight& sight, std::size_t rows)
    : side_(2 * sight.options().radius + 1), statics_({rows, side_, side_}), has_statics_({rows}) {
  lists_.reserve(list_shapes.size());
  for (std::size_t list = 0; list < list_shapes.size(); ++list) {
    const ListShape& shape = list_shapes[list];
    const std::size_t length = sight.lengths()[list];
    lists_.push_back(
        {Array<float>(shape.name == "player" ? std::vector{rows} : std::vector{rows, length},
                      sight.lists()[list].feature_names),
         Array<std::int64_t>({shape.serials.empty() ? 0 : rows, length}),
         Array<std::int64_t>({shape.types.empty() ? 0 : rows, length}), Mask({rows, length})});
  }
  if (sight.options().terrain) {
    terrain_ =
        Array<float>({rows, side_, side_}, {"on_map", "land_id", "z", "impassable", "wet", "door"});
  }
}

void ObservationArrays::put(std::size_t row, const Sight& sight) {
  for (std::size_t list = 0; list < list_shapes.size(); ++list) {
    ListArrays& arrays = lists_[list];
    std::size_t place = row * sight.lengths()[list];
    std::ranges::copy(sight.lists()[list].features, arrays.features.at(place));
    for (const List::Entry& entry : sight.lists()[list].entries) {
      if (!list_shapes[list].serials.empty()) *arrays.serials.at(place) = entry.serial;
      if (!list_shapes[list].types.empty()) *arrays.types.at(place) = entry.type;
      *arrays.mask.at(place++) = 1;
    }
  }
  if (terrain_) std::ranges::copy(sight.terrain(), terrain_->at(row * side_ * side_));
}

void ObservationArrays::put_statics(std::size_t row, const Sight& sight,
                                    std::span<const Position> statics) {
  const std::size_t radius = sight.options().radius;
  *has_statics_.at(row) = 1;
  for (const Position place : statics) {
    if (distance(place, sight.centre()) <= radius)
      *statics_.at(row * side_ * side_ + cell_of(place, sight.centre(), radius)) = 1;
  }
}

void ObservationArrays::move_lists_to(std::vector<NamedArray>& all) {
  for (std::size_t list = 0; list < list_shapes.size(); ++list) {
    const ListShape& shape = list_shapes[list];
    ListArrays& arrays = lists_[list];
    all.push_back({shape.name, std::move(arrays.features)});
    if (!shape.serials.empty()) all.push_back({shape.serials, std::move(arrays.serials)});
    if (!shape.mask.empty()) all.push_back({shape.mask, std::move(arrays.mask)});
    if (!shape.types.empty()) all.push_back({shape.types, std::move(arrays.types)});
  }
}

void ObservationArrays::move_grids_to(std::vector<NamedArray>& all) {
  all.push_back({"statics", std::move(statics_)});
  all.push_back({"has_statics", std::move(has_statics_)});
  if (terrain_) all.push_back({"terrain", std::move(*terrain_)});
}

}  // namespace runback::uoservice
