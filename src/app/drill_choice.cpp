#include "app/calls.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "rocket_league/clip/scenario_name.hpp"
#include "rocket_league/moments/kinds.hpp"
#include "rocket_league/scenario/pack_drills.hpp"
#include "store/drill_files.hpp"

namespace runback::app {
namespace {

/// Never by its place, unless the caller asks for that: another tab may have changed the pack.
std::string id_in(const Pack& pack, const Arguments& arguments) {
  for (int number = 1; const PackedDrill& packed : pack.drills) {
    if (arguments.has("key") ? key_of(packed.id()) == arguments.text("key")
                             : number++ == arguments.number("drill"))
      return packed.id();
  }
  fail("this drill is no longer in the pack");
}

}  // namespace

std::string key_of(std::string_view drill_id) {
  return formatted("k{:016x}", std::hash<std::string_view>()(drill_id));
}

Scenario scenario_for(const Arguments& arguments, KnownFiles& files) {
  using namespace rocket_league;
  const auto source = files.open(arguments.text("file"));
  DrillChoice choice;
  if (source->pack() != nullptr) choice.id = id_in(*source->pack(), arguments);
  if (source->match() != nullptr && arguments.has("kind")) {
    const PlayerId player = arguments.number("player");
    const Moment moment =
        moment_of_kind(*source->match(), player, parse_moment_kind(arguments.text("kind")),
                       arguments.number("frame"));
    choice = proof::choice_of(
        moment, player,
        arguments.has("lead_ms") ? std::optional(arguments.number("lead_ms")) : std::nullopt);
  }
  if (arguments.has("first"))
    choice.clip = {arguments.number("first"), arguments.number("last"), arguments.number("driver")};
  return source->drill(choice);
}

std::optional<HandOver> place_in_home(const Arguments& arguments, KnownFiles& files) {
  const std::filesystem::path path = files.path_of(arguments.text("file"));
  if (!files.home().has_in_drills(path) || arguments.has("first")) return std::nullopt;
  const auto source = files.open(arguments.text("file"));
  if (source->match() != nullptr) return std::nullopt;
  return HandOver{path, source->pack() != nullptr ? id_in(*source->pack(), arguments) : ""};
}

std::filesystem::path keep_drill(const Home& home, const Scenario& scenario) {
  std::filesystem::path path =
      home.drills() /
      to_path(rocket_league::scenario_file_name(scenario, {.with_kind = true, .with_start = true}));
  put_scenario(home.lock(), path, scenario);
  return path;
}

}  // namespace runback::app
