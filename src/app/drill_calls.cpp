#include <algorithm>
#include <map>
#include <mutex>
#include <set>

#include "app/calls.hpp"
#include "inputs/file_finder.hpp"
#include "inputs/file_kind.hpp"
#include "inputs/game_folders.hpp"
#include "inputs/plugin_installation.hpp"
#include "os/input_file.hpp"
#include "os/output_file.hpp"
#include "rocket_league/clip/scenario_name.hpp"
#include "rocket_league/drills/entries.hpp"
#include "rocket_league/scenario/pack_drills.hpp"
#include "store/progress_file.hpp"

namespace runback::app {
namespace {

namespace fs = std::filesystem;

/// Only the player's own packs are changed. Any other is an input.
bool is_own(const fs::path& pack) {
  return pack.parent_path() == inputs::practice_folder();
}

std::vector<fs::path> all_packs(KnownFiles& files) {
  std::vector<fs::path> paths;
  inputs::FileFinder own(inputs::existing_folders({inputs::practice_folder()}),
                         {inputs::pack_extension});
  while (const auto input = own.next()) paths.push_back(input->path);
  for (const KnownFiles::File& file : files.list({inputs::pack_extension})) {
    if (std::ranges::find(paths, file.path) == paths.end()) paths.push_back(file.path);
  }
  return paths;
}

void write_pack(JsonWriter& json, const fs::path& path) {
  Pack pack{to_utf8(path.stem())};
  try {
    pack = read_pack(path);
  } catch (const Error& error) {
    json.member("error", error.what());
  }
  json.member("title", pack.title);
  json.member("is_own", is_own(path));
  json.key("drills").objects(pack.drills, [&](const PackedDrill& packed) {
    json.member("id", packed.id());
    json.member("kind", name_of(packed.drill.kind));
    json.member("title", packed.drill.title);
    json.member("note", packed.drill.note.value_or(""));
  });
}

/// Cuts them file by file, so that each is decoded once, and adds them in the order given. Writes
/// how many the pack did not have yet.
void add_drills(Pack& pack, const Call& call) {
  const auto wanted =
      call.arguments.has("add") ? call.arguments.list("add") : std::vector<Arguments>();
  std::multimap<std::string, std::size_t> by_file;
  for (std::size_t index = 0; index < wanted.size(); ++index)
    by_file.emplace(wanted[index].text("file"), index);
  std::map<std::size_t, PackedDrill> drills;
  std::set<std::string> warnings;
  for (const auto& [file, index] : by_file) {
    const Scenario scenario = scenario_for(wanted[index], call.files);
    warnings.insert(scenario.warnings.begin(), scenario.warnings.end());
    drills.emplace(index, PackedDrill(scenario));
  }
  const std::size_t before = pack.drills.size();
  for (auto& [index, drill] : drills) {
    if (std::ranges::find(pack.drills, drill.id(), &PackedDrill::id) == pack.drills.end())
      pack.drills.push_back(std::move(drill));
  }
  call.json.member("added", pack.drills.size() - before);
  call.json.key("warnings").array(warnings);
}

/// By its id and not its place, which another tab may have changed.
void change_drill(Pack& pack, const Arguments& change) {
  auto& drills = pack.drills;
  const auto drill = std::ranges::find(drills, change.text("id"), &PackedDrill::id);
  if (drill == drills.end()) fail("this drill is no longer in the pack");
  if (change.has("title")) drill->drill.title = change.text("title");
  if (change.has("note")) drill->drill.note = change.text_if_any("note");
  if (change.has("move")) {
    const auto place = std::clamp<std::ptrdiff_t>(drill - drills.begin() + change.number("move"), 0,
                                                  std::ssize(drills) - 1);
    std::iter_swap(drill, drills.begin() + place);
  } else if (change.has("remove")) {
    drills.erase(drill);
  }
}

const char* what_to_do_next() {
  const auto bakkesmod = inputs::find_bakkesmod_folder();
  if (!bakkesmod) return "Saved. To play it, install BakkesMod and the plugin; Set-up shows how.";
  if (!inputs::PluginInstallation(*bakkesmod).has_dll())
    return "Saved. To play it, install the plugin in Set-up.";
  return "Handed to the plugin. Open freeplay in the game, and it starts.";
}

struct Attempts {
  Attempts& operator+=(const Progress::Day& day) {
    made += day.attempts;
    succeeded += day.successes;
    return *this;
  }
  /// As if one more had succeeded and one more had failed, so that few attempts say little.
  double chance() const {
    return static_cast<double>(succeeded + 1) / static_cast<double>(made + 2);
  }

  std::int64_t made = 0;
  std::int64_t succeeded = 0;
};

Attempts total_of(const Progress::Drill& drill) {
  Attempts total;
  for (const Progress::Day& day : drill.days) total += day;
  return total;
}

void write_days(JsonWriter& json, const std::vector<Progress::Day>& days) {
  std::map<std::string, Attempts> by_date;
  for (const Progress::Day& day : days) by_date[day.date] += day;
  json.key("days").objects(by_date, [&](const auto& day) {
    json.member("date", day.first);
    json.member("attempts", day.second.made);
    json.member("successes", day.second.succeeded);
  });
}

}  // namespace

void list_packs(const Call& call) {
  call.json.key("packs").objects(all_packs(call.files), [&](const fs::path& path) {
    call.json.member("file", call.files.id_of(path));
    write_pack(call.json, path);
  });
}

/// Each change is written at once, to the file as it is by then.
void change_pack(const Call& call) {
  static std::mutex one_at_a_time;
  const std::scoped_lock lock(one_at_a_time);
  const Arguments& change = call.arguments;
  std::optional<fs::path> path;
  if (change.has("file")) path = call.files.path_of(change.text("file"));
  Pack pack = path ? read_pack(*path) : Pack{"My drills"};
  if (change.has("id")) {
    change_drill(pack, change);
  } else if (change.has("title")) {
    pack.title = change.text("title");
  }
  add_drills(pack, call);
  if (!path || !is_own(*path)) {
    path = save_in_folder(pack, inputs::practice_folder());
  } else if (change.has("remove") && !change.has("id")) {
    // It can be fetched back from there.
    save_in_folder(pack, inputs::own_data_folder() / "removed");
    fs::remove(*path);
  } else {
    write_new_file(*path, to_bytes(pack), true);
  }
  call.json.member("file", call.files.id_of(*path));
  call.json.member("title", pack.title);
}

fs::path keep_drill(const Scenario& scenario) {
  fs::path path =
      inputs::practice_folder() /
      to_path(rocket_league::scenario_file_name(scenario, {.with_kind = true, .with_start = true}));
  // A file of that name is the same drill, which the player may have edited.
  static_cast<void>(write_file(path, to_json(scenario), IfDifferent::keep));
  return path;
}

void practise(const Call& call) {
  const fs::path folder = inputs::practice_folder();
  fs::path path = call.files.path_of(call.arguments.text("file"));
  if (call.arguments.has("whole_pack")) {
    const Pack pack = read_pack(path);
    if (pack.drills.empty()) fail("the pack has no drills yet");
    if (!is_own(path)) path = save_in_folder(pack, folder);
  } else {
    const practice::Playback playable(scenario_for(call.arguments, call.files));
    const Scenario& scenario = playable.scenario();
    call.json.key("warnings").array(scenario.warnings);
    path = keep_drill(scenario);
  }
  write_new_file(folder / inputs::hand_over_file_name, to_utf8(path.filename()), true);
  call.json.member("message", what_to_do_next());
}

void describe_progress(const Call& call) {
  const fs::path folder = inputs::practice_folder();
  Progress progress = practice::read_progress(folder / practice::progress_file_name);
  const std::vector<practice::Entry> entries = practice::list_entries(folder, {}, false).entries;
  for (const practice::Entry& entry : entries) {
    if (const auto whole = progress.of(entry.id)) progress.put(entry.id, *whole);
  }
  std::erase_if(progress.drills, [](const Progress::Drill& drill) { return drill.days.empty(); });
  std::ranges::stable_sort(progress.drills, {},
                           [](auto& drill) { return total_of(drill).chance(); });
  std::map<MomentKind, std::vector<Progress::Day>> by_kind;
  for (const Progress::Drill& drill : progress.drills)
    std::ranges::copy(drill.days, std::back_inserter(by_kind[drill.kind]));

  JsonWriter& json = call.json;
  json.key("kinds").objects(by_kind, [&](const auto& kind) {
    json.member("title", name_of(kind.first));
    write_days(json, kind.second);
  });
  json.key("drills").objects(progress.drills, [&](const Progress::Drill& drill) {
    json.member("title", drill.title);
    write_days(json, drill.days);
    const auto entry =
        std::ranges::find(entries, drill.id, [](auto& each) { return each.id.text; });
    if (entry == entries.end()) return;
    json.key("source").object([&] {
      json.member("file", call.files.id_of(entry->path));
      json.member("drill", entry->drill);
    });
  });
}

}  // namespace runback::app
