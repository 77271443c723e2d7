#include "rocket_league/scenario/pack_drills.hpp"

#include "core/format.hpp"
#include "core/text.hpp"
#include "os/output_file.hpp"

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

std::filesystem::path save_in_folder(const Pack& pack, const std::filesystem::path& folder) {
  const Buffer bytes = to_bytes(pack);
  const std::string name = slug(pack.title, 48);
  for (int number = 1;; ++number) {
    const std::string suffix = number > 1 ? formatted("-{}", number) : "";
    auto path = folder / to_path(formatted("pack_{}{}.runback", name, suffix));
    if (write_file(path, bytes, IfDifferent::keep) != WriteOutcome::kept_different) return path;
  }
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
