#include "app/advice.hpp"
#include "app/calls.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "os/platform.hpp"
#include "rocket_league/clip/scenario_name.hpp"
#include "rocket_league/moments/kinds.hpp"
#include "rocket_league/scenario/pack_drills.hpp"
#include "rocket_league/workouts/due_drills.hpp"
#include "store/drill_files.hpp"
#include "store/progress_file.hpp"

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

Scenario scenario_for(const practice::Entry& entry, KnownFiles& files) {
  return files.open(files.id_of(entry.path))->drill({.moment = entry.moment, .id = entry.drill});
}

bool is_workout(const Arguments& arguments) {
  return arguments.has("practised") || arguments.has("whole_pack");
}

std::vector<practice::Entry> entries_for(const Arguments& arguments, KnownFiles& files) {
  if (!arguments.has("practised"))
    return practice::entries_in(files.path_of(arguments.text("file")));
  // From all of the player's packs, since each new review makes another.
  const practice::Listing all = practice::list_entries(files.home().drills(), {}, false);
  return practice::practised_among(all.entries, practice::read_progress(files.home()));
}

bool wants_only_due(const Arguments& arguments) {
  return arguments.has("practised") || arguments.has("only_due");
}

std::vector<practice::Entry> entries_for_today(const Arguments& arguments, KnownFiles& files,
                                               Warnings& left_out) {
  std::vector<practice::Entry> entries = entries_for(arguments, files);
  if (entries.empty()) fail("no drill has been practised yet");
  if (!wants_only_due(arguments)) return entries;
  if (auto note = keep_due(entries, practice::read_progress(files.home()), platform::today()))
    left_out.push_back(std::move(*note));
  return entries;
}

Pack open_pack(const std::filesystem::path& path) {
  return with_advice(path, [&] { return practice::read_any_pack(path); });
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
