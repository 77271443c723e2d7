#include "rocket_league/scenario/pack_drills.hpp"

#include <algorithm>
#include <utility>

#include "core/format.hpp"

namespace runback {

Scenario drill_of(const Pack& pack, int number) {
  if (number < 1 || number > std::ssize(pack.drills))
    fail("there is no drill {}: the pack has {}", number, counted(pack.drills.size(), "drill"));
  try {
    return pack.drills[static_cast<std::size_t>(number - 1)].scenario();
  } catch (const Error& error) {
    fail("drill {}: {}", number, error.what());
  }
}

int number_of_drill(const Pack& pack, std::string_view id) {
  const auto drill = std::ranges::find(pack.drills, id, &PackedDrill::id);
  if (drill == pack.drills.end()) fail("this drill is no longer in the pack");
  return static_cast<int>(drill - pack.drills.begin()) + 1;
}

std::size_t add_new_drills(Pack& pack, std::vector<PackedDrill> drills) {
  const std::size_t before = pack.drills.size();
  for (PackedDrill& drill : drills) {
    if (std::ranges::find(pack.drills, drill.id(), &PackedDrill::id) == pack.drills.end())
      pack.drills.push_back(std::move(drill));
  }
  return pack.drills.size() - before;
}

void write_pack_summary(JsonWriter& json, const Pack& pack) {
  json.member("game", "rocket-league");
  json.member("format", "runback.pack");
  json.member("title", pack.title);
  json.key("drills").objects(pack.drills, [&](const PackedDrill& packed) {
    json.member("kind", name_of(packed.drill.kind));
    json.member("title", packed.drill.title);
    json.member("note", packed.drill.note);
    json.member("map", packed.map());
  });
}

}  // namespace runback
