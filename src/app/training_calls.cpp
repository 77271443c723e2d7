#include <algorithm>
#include <set>

#include "app/advice.hpp"
#include "app/calls.hpp"
#include "core/text.hpp"
#include "inputs/game_folders.hpp"
#include "os/input_file.hpp"
#include "rocket_league/physics/world.hpp"
#include "rocket_league/shots/fit.hpp"

namespace runback::app {
namespace {

namespace fs = std::filesystem;

training::TrainingPack open_training_pack(const fs::path& path) {
  return with_advice(path, [&] { return training::parse_training_pack(read_file(path)); });
}

void write_heading(JsonWriter& json, const std::string& name, training::PackType type,
                   std::size_t shots) {
  json.member("title", name);
  json.member("type", name_of(type));
  json.member("shots", shots);
}

/// Writing replaces what had the same title. So all that is practised in passing shares a few
/// titles, which keeps the game's menu short, and only a whole pack has its own.
std::string title_in_game(const Arguments& wanted, const std::vector<practice::Entry>& entries) {
  if (wanted.has("todays_workout")) return "runback workout";
  if (wanted.has("practised") || wanted.has("only_due")) return "runback due";
  return wanted.has("whole_pack") ? entries.front().group : "runback drill";
}

struct FittedDrills {
  void add(const std::string& title, auto make_scenario) {
    try {
      const Scenario scenario = make_scenario();
      const shots::Fit fit = shots::fit_shot(scenario);
      shots.push_back({fit.type, fit.shot});
      warnings.insert(scenario.warnings.begin(), scenario.warnings.end());
    } catch (const Error& error) {
      left_out.emplace_back(title, error.what());
    }
  }

  std::vector<training::TypedShot> shots;
  std::vector<std::pair<std::string, std::string>> left_out;  // a title, and the reason
  std::set<std::string> warnings;
};

/// Such a pack is not written again, which could only make it worse. Returns whether it is one.
bool write_place_in_game(const Call& call) {
  if (!call.arguments.has("file")) return false;
  const fs::path path = call.files.path_of(call.arguments.text("file"));
  const std::vector<GamePack> packs = packs_in_the_game();
  const auto found = std::ranges::find(packs, path, &GamePack::path);
  if (found == packs.end()) return false;
  const training::TrainingPack pack = open_training_pack(path);
  call.json.key("already_there").object([&] {
    write_heading(call.json, pack.name, pack.type, pack.shots.size());
    call.json.member("tab", found->tab);
  });
  return true;
}

}  // namespace

void list_training_packs(const Call& call) {
  JsonWriter& json = call.json;
  json.key("packs").objects(call.files.list_training_packs(), [&](const GamePack& listed) {
    json.member("file", call.files.id_of(listed.path));
    json.member("tab", listed.tab);
    try {
      const training::TrainingPack pack = open_training_pack(listed.path);
      write_heading(json, pack.name, pack.type, pack.shots.size());
    } catch (const Error& error) {
      json.member("title", to_utf8(listed.path.stem()));
      json.member("error", error.what());
    }
  });
}

void write_training_packs(const Call& call) {
  if (write_place_in_game(call)) return;
  physics::require_physics();
  const Arguments& wanted = call.arguments;
  JsonWriter& json = call.json;

  FittedDrills fitted;
  std::vector<practice::Entry> entries;
  if (is_workout(wanted)) {
    Warnings left_out;
    entries = entries_for_today(wanted, call.files, left_out);
    fitted.warnings.insert(left_out.begin(), left_out.end());
    for (const practice::Entry& entry : entries) {
      fitted.add(entry.own_title(), [&] { return scenario_for(entry, call.files); });
    }
  } else {
    Scenario scenario = scenario_for(wanted, call.files);
    const std::string title = scenario.drill ? scenario.drill->title : "The clip";
    fitted.add(title, [&] { return std::move(scenario); });
  }

  const std::optional<fs::path> game_folder = inputs::find_training_folder();
  std::vector<training::WrittenPack> written;
  // Without a shot, writing would only remove the earlier pack.
  if (!fitted.shots.empty()) {
    const LockedHome home = call.files.home().lock();
    written = training::write_packs(game_folder.value_or(home.training_packs()),
                                    title_in_game(wanted, entries), fitted.shots);
  }
  json.member("is_in_game", game_folder.has_value());
  json.key("packs").objects(written, [&](const training::WrittenPack& pack) {
    json.member("file", call.files.id_of(pack.path));
    json.member("file_name", to_utf8(pack.path.filename()));
    write_heading(json, pack.name, pack.type, pack.shots);
  });
  json.key("left_out").objects(fitted.left_out, [&](const auto& drill) {
    json.member("title", drill.first);
    json.member("reason", drill.second);
  });
  json.key("warnings").array(fitted.warnings);
}

}  // namespace runback::app
