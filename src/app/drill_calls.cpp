#include <algorithm>
#include <map>
#include <set>

#include "app/calls.hpp"
#include "core/text.hpp"
#include "rocket_league/drills/entries.hpp"
#include "rocket_league/scenario/pack_drills.hpp"
#include "store/drill_files.hpp"
#include "store/undo.hpp"

namespace runback::app {
namespace {

namespace fs = std::filesystem;

void write_pack(const Call& call, const fs::path& path) {
  JsonWriter& json = call.json;
  json.member("file", call.files.id_of(path));
  json.member("is_own", call.files.home().has_in_drills(path));
  Pack pack{to_utf8(path.stem())};
  try {
    pack = open_pack(path);
  } catch (const Error& error) {
    json.member("error", error.what());
  }
  json.member("title", pack.title);
  json.key("drills").objects(pack.drills, [&](const PackedDrill& packed) {
    json.member("id", packed.id());
    json.member("key", key_of(packed.id()));
    json.member("kind", name_of(packed.drill.kind));
    json.member("title", packed.drill.title);
    json.member("note", packed.drill.note.value_or(""));
  });
}

/// Cuts them file by file, so that each is decoded once, and returns them in the order given.
std::vector<PackedDrill> drills_to_add(const Call& call) {
  const auto wanted =
      call.arguments.has("add") ? call.arguments.list("add") : std::vector<Arguments>();
  std::multimap<std::string, std::size_t> by_file;
  for (std::size_t index = 0; index < wanted.size(); ++index)
    by_file.emplace(wanted[index].text("file"), index);
  std::map<std::size_t, PackedDrill> by_index;
  std::set<std::string> warnings;
  for (const auto& [file, index] : by_file) {
    const Scenario scenario = scenario_for(wanted[index], call.files);
    warnings.insert(scenario.warnings.begin(), scenario.warnings.end());
    by_index.emplace(index, PackedDrill(scenario));
  }
  call.json.key("warnings").array(warnings);
  std::vector<PackedDrill> drills;
  drills.reserve(by_index.size());
  for (auto& [index, drill] : by_index) drills.push_back(std::move(drill));
  return drills;
}

/// Of a drill if the call has its `id`, and otherwise of the whole file.
void edit(const LockedHome& home, const fs::path& file, const Call& call) {
  const Arguments& change = call.arguments;
  const std::string id = change.text_if_any("id").value_or("");
  if (change.has("remove")) {
    call.json.member("undo",
                     id.empty() ? remove_drill_file(home, file) : remove_drill(home, file, id));
  } else if (change.has("move")) {
    move_drill(home, file, id, change.number("move"));
  } else if (change.has("title") || change.has("note")) {
    const Loss::Kind field = change.has("title") ? Loss::title : Loss::note;
    const ReplacedText replaced =
        change_text(home, file,
                    {field, id, change.text(change.has("title") ? "title" : "note"),
                     change.text_if_any("draft")});
    call.json.member("replaced", replaced.text);
    call.json.member("undo", replaced.undo);
  }
}

}  // namespace

void list_packs(const Call& call) {
  call.json.key("packs").objects(call.files.list_packs(),
                                 [&](const fs::path& path) { write_pack(call, path); });
}

void describe_pack(const Call& call) {
  write_pack(call, call.files.path_of(call.arguments.text("file")));
}

void list_single_drills(const Call& call) {
  std::vector<practice::Entry> entries = practice::scenario_files_in(call.files.home().drills());
  std::ranges::stable_sort(entries, std::greater(), [](const practice::Entry& entry) {
    std::error_code absent;
    return fs::last_write_time(entry.path, absent);
  });
  call.json.key("drills").objects(entries, [&](const practice::Entry& entry) {
    call.json.member("file", call.files.id_of(entry.path));
    call.json.member("kind", name_of(entry.kind));
    call.json.member("title", entry.own_title());
    call.json.member("note", entry.note);
  });
}

/// Without a `file` it makes a new pack. One that is not the player's own is copied first.
void change_pack(const Call& call) {
  const Arguments& change = call.arguments;
  std::vector<PackedDrill> drills = drills_to_add(call);
  const LockedHome home = call.files.home().lock();
  fs::path path = change.has("file") ? call.files.path_of(change.text("file")) : fs::path();
  std::size_t added = 0;
  if (!home.has_in_drills(path)) {
    Pack pack = path.empty() ? Pack{"My drills"} : open_pack(path);
    if (change.has("title") && !change.has("id")) pack.title = change.text("title");
    added = add_new_drills(pack, std::move(drills));
    path = add_pack(home, pack);
  } else if (!drills.empty()) {
    added = add_drills(home, path, std::move(drills));
  }
  edit(home, path, call);
  call.json.member("added", added);
  call.json.member("file", call.files.id_of(path));
  if (change.has("add")) call.json.member("title", open_pack(path).title);
}

void list_losses(const Call& call) {
  const auto count = static_cast<std::size_t>(std::max(0, call.arguments.number("count")));
  call.json.key("losses").objects(recent_losses(call.files.home(), count), [&](const Loss& loss) {
    call.json.member("id", loss.id);
    call.json.member("label", loss.label);
  });
}

void undo_loss(const Call& call) {
  const Loss loss = undo(call.files.home().lock(), call.arguments.text("id"));
  call.json.member("label", loss.label);
}

}  // namespace runback::app
