#include "app/app.hpp"

#include <map>
#include <utility>

#include "app/calls.hpp"
#include "html/html.hpp"
#include "inputs/file_kind.hpp"
#include "inputs/game_folders.hpp"
#include "os/input_file.hpp"
#include "rocket_league/page/match_page.hpp"
#include "rocket_league/read/read_match.hpp"
#include "rocket_league/scenario/pack_drills.hpp"
#include "uoservice/page/recording_page.hpp"

namespace runback::app {
namespace {

constexpr const char* html_type = "text/html; charset=utf-8";
constexpr const char* text_type = "text/plain; charset=utf-8";

Response object_with(auto write_members) {
  Response response;
  JsonWriter json(response.body);
  json.object([&] { write_members(json); });
  return response;
}

/// "view/ID/NAME/VALUE/..." as the arguments of a call.
Arguments arguments_in(const std::vector<std::string>& path) {
  return Arguments(object_with([&](JsonWriter& json) {
                     json.member("file", path[1]);
                     for (std::size_t i = 2; i + 1 < path.size(); i += 2) {
                       const auto number = parse_number<int>(path[i + 1]);
                       if (slug(path[i], 16) != path[i]) fail("there is no such page");
                       number ? json.member(path[i], *number) : json.member(path[i], path[i + 1]);
                     }
                   }).body);
}

}  // namespace

App::App(std::vector<std::filesystem::path> paths, std::optional<uoservice::Terrain> terrain,
         int idle_seconds)
    : files_(std::move(paths)), terrain_(std::move(terrain)), idle_seconds_(idle_seconds) {}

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
    return {to_bytes(read_pack(files_.path_of(path[1]))), "application/octet-stream"};
  return {"There is no such page.", text_type, 404};
}

Response App::call(const std::string& name, const std::string& body) {
  static const std::map<std::string, void (*)(const Call&)> calls{
      {"matches", list_matches}, {"rows", describe_matches},
      {"match", describe_match}, {"moments", find_moments},
      {"packs", list_packs},     {"change_pack", change_pack},
      {"practise", practise},    {"progress", describe_progress},
      {"setup", describe_setup}, {"install", install_plugin},
      {"folder", choose_folder}, {"drive", start_drive},
      {"arena", describe_arena}, {"drive_settings", drive_settings}};
  return object_with([&](JsonWriter& json) {
    if (name == "alive") return;
    if (name == "start") {
      json.member("idle_seconds", idle_seconds_);
      json.key("kinds").array(moment_kind_names);
      if (const auto file = files_.only_file()) write_place_of(json, *file);
    } else if (const auto found = calls.find(name); found != calls.end()) {
      found->second({Arguments(body), files_, drives_, json});
    } else {
      fail("there is no such call");
    }
  });
}

Response App::view(const std::vector<std::string>& path) {
  const std::filesystem::path file = files_.path_of(path[1]);
  const rocket_league::PageOptions options{to_utf8(file)};
  const Buffer bytes = naming_file(file, [&] { return read_file(file); });
  const inputs::FileKind kind = inputs::kind_of(bytes, file);
  if (path.size() > 2 || kind == inputs::FileKind::scenario)
    return {html::to_html(scenario_page(scenario_for(arguments_in(path), files_), options)),
            html_type};
  const Page page = naming_file(file, [&] {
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
  const std::string stem = to_utf8(given.stem());
  const std::filesystem::path kept = naming_file(given, [&] {
    switch (inputs::kind_of(content, given)) {
      case inputs::FileKind::pack:
        return save_in_folder(parse_pack(content), inputs::practice_folder());
      case inputs::FileKind::scenario:
        parse_scenario(content);
        return KnownFiles::keep(stem, inputs::scenario_extension, content);
      case inputs::FileKind::uoservice:
        static_cast<void>(uoservice::History(content));
        return KnownFiles::keep(stem, inputs::uoservice_extension, content);
      case inputs::FileKind::rocket_league: break;
    }
    rocket_league::read_match(content);
    return KnownFiles::keep(stem, inputs::rocket_league_extension, content);
  });
  return object_with([&](JsonWriter& json) { write_place_of(json, kept); });
}

void App::write_place_of(JsonWriter& json, const std::filesystem::path& file) {
  const inputs::FileKind kind =
      inputs::kind_of(naming_file(file, [&] { return read_file(file); }), file);
  const char* screen = kind == inputs::FileKind::pack ? "drills" : "watch";
  if (kind == inputs::FileKind::scenario) screen = "scenario";
  if (kind == inputs::FileKind::rocket_league) screen = "match";
  json.member("place", formatted("{}/{}", screen, files_.id_of(file)));
}

}  // namespace runback::app
