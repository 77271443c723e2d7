#include "app/app.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <thread>
#include <utility>

#include "app/advice.hpp"
#include "app/calls.hpp"
#include "app/json_object.hpp"
#include "html/html.hpp"
#include "inputs/file_finder.hpp"
#include "inputs/file_kind.hpp"
#include "inputs/game_folders.hpp"
#include "os/input_file.hpp"
#include "os/output_file.hpp"
#include "rocket_league/page/match_page.hpp"
#include "rocket_league/read/read_match.hpp"
#include "rocket_league/training/shot_drills.hpp"
#include "store/drill_files.hpp"
#include "store/earlier_folders.hpp"
#include "store/folder_list.hpp"
#include "uoservice/page/recording_page.hpp"

namespace runback::app {
namespace {

constexpr const char* html_type = "text/html; charset=utf-8";
constexpr const char* file_type = "application/octet-stream";
constexpr const char* text_type = "text/plain; charset=utf-8";

Response object_with(auto write_members) {
  return {json_object(write_members)};
}

bool is_plain_name(std::string_view name) {
  return name.find_first_not_of("abcdefghijklmnopqrstuvwxyz_") == std::string_view::npos;
}

/// "view/ID/NAME/VALUE/..." as the arguments of a call.
Arguments arguments_in(const std::vector<std::string>& path) {
  return Arguments(json_object([&](JsonWriter& json) {
    json.member("file", path[1]);
    for (std::size_t i = 2; i + 1 < path.size(); i += 2) {
      const auto number = parse_number<int>(path[i + 1]);
      if (!is_plain_name(path[i])) fail("there is no such page");
      number ? json.member(path[i], *number) : json.member(path[i], path[i + 1]);
    }
  }));
}

}  // namespace

App::App(std::vector<std::filesystem::path> paths, std::optional<uoservice::Terrain> terrain,
         int idle_seconds)
    : files_(std::move(paths), Home::of_user()),
      // The other cores are for driving, and for the browser.
      prover_(std::max(1U, std::thread::hardware_concurrency() / 2),
              proof::WorkoutProver::Memory{std::bind_front(&MatchIndex::recall, &index_),
                                           std::bind_front(&MatchIndex::remember, &index_)}),
      notices_(tidy_up(files_.home(), inputs::find_bakkesmod_folder())),
      terrain_(std::move(terrain)),
      idle_seconds_(idle_seconds) {
  try {
    chosen_folders(files_.home());
  } catch (const Error& error) {
    notices_.emplace_back(error.what());
  }
}

bool App::has_open_page() {
  const std::scoped_lock lock(pages_mutex_);
  return std::ranges::any_of(pages_, [](const auto& page) { return page.second; });
}

/// A page's last word can overtake the one before it.
void App::note_page(const Arguments& page) {
  if (!page.has("page")) return;
  const std::scoped_lock lock(pages_mutex_);
  bool& is_open = pages_.try_emplace(page.text("page"), true).first->second;
  if (page.has("closed")) is_open = false;
}

Response App::answer(const Request& request) {
  try {
    return route(request);
  } catch (const std::exception& error) {
    return {error.what(), text_type, 400};
  }
}

std::unique_ptr<Channel> App::open_channel(const Request& request) {
  const std::vector<std::string>& path = request.path;
  return path.size() == 2 && path[0] == "drive" ? drives_.connect(path[1]) : nullptr;
}

Response App::route(const Request& request) {
  const std::vector<std::string>& path = request.path;
  const bool has_name = path.size() >= 2;
  if (request.is_post && has_name && path[0] == "call") return call(path[1], request.body);
  if (request.is_post && has_name && path[0] == upload_route)
    return take_dropped(path[1], request.body);
  if (!request.is_post && path[0].empty()) return {html::app_page(), html_type};
  if (!request.is_post && !has_name && path[0] == "drive") return {html::drive_page(), html_type};
  if (!request.is_post && has_name && path[0] == "view") return view(path);
  if (!request.is_post && has_name && path[0] == "pack")
    return {to_bytes(open_pack(files_.path_of(path[1]))), file_type};
  if (!request.is_post && has_name && path[0] == "training") {
    const std::filesystem::path file = files_.path_of(path[1]);
    if (inputs::has_extension(file, inputs::training_pack_extension))
      return {read_file(file), file_type};
  }
  return {"There is no such page.", text_type, 404};
}

Response App::call(const std::string& name, const std::string& body) {
  static const std::map<std::string, void (*)(const Call&)> calls{
      {"matches", list_matches},
      {"rows", describe_matches},
      {"match", describe_match},
      {"moments", find_moments},
      {"review", review_matches},
      {"similar", find_similar},
      {"packs", list_packs},
      {"change_pack", change_pack},
      {"pack", describe_pack},
      {"ways", describe_ways},
      {"practise", hand_to_plugin},
      {"training_packs", list_training_packs},
      {"write_training", write_training_packs},
      {"progress", describe_progress},
      {"habit_progress", describe_habit_progress},
      {"setup", describe_setup},
      {"install", install_plugin},
      {"folder", change_folders},
      {"browse", browse_folders},
      {"singles", list_single_drills},
      {"losses", list_losses},
      {"undo", undo_loss},
      {"drive", start_drive},
      {"arena", describe_arena},
      {"drive_settings", drive_settings}};
  return object_with([&](JsonWriter& json) {
    if (name == "alive") {
      note_page(Arguments(body));
    } else if (name == "version") {
      json.member("version", Arguments(body).text("of") == "replays" ? files_.version_of_replays()
                                                                     : files_.version_of_drills());
    } else if (name == "start") {
      const std::scoped_lock lock(pages_mutex_);
      json.key("warnings").array(std::exchange(notices_, {}));
      json.member("idle_seconds", idle_seconds_);
      json.key("kinds").array(moment_kind_names);
      if (const auto file = files_.only_file()) write_place_of(json, *file);
    } else if (const auto found = calls.find(name); found != calls.end()) {
      found->second({Arguments(body), files_, index_, prover_, drives_, json});
    } else {
      fail("there is no such call");
    }
  });
}

Response App::view(const std::vector<std::string>& path) {
  const std::filesystem::path file = files_.path_of(path[1]);
  const rocket_league::PageOptions options{to_utf8(file)};
  const Buffer bytes = with_advice(file, [&] { return read_file(file); });
  const inputs::FileKind kind = inputs::kind_of(bytes, file);
  if (path.size() > 2 || kind == inputs::FileKind::scenario)
    return {html::to_html(scenario_page(scenario_for(arguments_in(path), files_), options)),
            html_type};
  const Page page = with_advice(file, [&] {
    if (kind != inputs::FileKind::uoservice)
      return match_page(files_.usual_player()->read(bytes), options);
    const std::scoped_lock lock(terrain_mutex_);
    return uoservice::recording_page(uoservice::History(bytes), file, terrain_);
  });
  return {html::to_html(page), html_type};
}

/// It is read first, so that nothing is kept that cannot be opened.
Response App::take_dropped(const std::string& name, Bytes content) {
  const std::filesystem::path given = to_path(name);
  if (inputs::has_extension(given, ".zip")) return take_dropped_zip(given, content);
  std::optional<Pack> pack;
  const std::string_view extension = with_advice(given, [&] {
    switch (inputs::kind_of(content, given)) {
      case inputs::FileKind::training_pack:
        pack = training::drills_of(training::parse_training_pack(content), to_utf8(given));
        return inputs::pack_extension;
      case inputs::FileKind::pack: pack = parse_pack(content); return inputs::pack_extension;
      case inputs::FileKind::scenario: parse_scenario(content); return inputs::scenario_extension;
      case inputs::FileKind::uoservice:
        static_cast<void>(uoservice::History(content));
        return inputs::uoservice_extension;
      case inputs::FileKind::rocket_league: break;
    }
    rocket_league::read_match(content);
    return inputs::rocket_league_extension;
  });
  const LockedHome home = files_.home().lock();
  const std::filesystem::path kept =
      pack ? add_pack(home, *pack) : keep_dropped(home, to_utf8(given.stem()), extension, content);
  return object_with([&](JsonWriter& json) { write_place_of(json, kept); });
}

/// Its replays join the matches, and its packs the drills.
Response App::take_dropped_zip(const std::filesystem::path& given, Bytes content) {
  const LockedHome home = files_.home().lock();
  const std::filesystem::path kept = keep_dropped(home, to_utf8(given.stem()), ".zip", content);
  const std::optional<inputs::Input> first =
      inputs::FileFinder({kept}, inputs::all_extensions()).next();
  if (!first || !first->failure.empty()) {
    remove_file(kept);
    fail("{}: {}", to_utf8(given), first ? first->failure : "the zip file has no replay");
  }
  return object_with([&](JsonWriter& json) { json.member("place", "matches"); });
}

void App::write_place_of(JsonWriter& json, const std::filesystem::path& file) {
  const inputs::FileKind kind =
      with_advice(file, [&] { return inputs::kind_of(read_file(file), file); });
  const char* screen = "watch";
  if (kind == inputs::FileKind::pack || kind == inputs::FileKind::training_pack) screen = "drills";
  if (kind == inputs::FileKind::scenario) screen = "scenario";
  if (kind == inputs::FileKind::rocket_league) screen = "match";
  json.member("place", formatted("{}/{}", screen, files_.id_of(file)));
}

}  // namespace runback::app
