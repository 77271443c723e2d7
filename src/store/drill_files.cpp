#include "store/drill_files.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "core/only_if.hpp"
#include "inputs/file_kind.hpp"
#include "os/input_file.hpp"
#include "rocket_league/scenario/pack_drills.hpp"
#include "rocket_league/scenario/validate.hpp"

namespace runback {
namespace {

namespace fs = std::filesystem;

bool is_pack(const fs::path& file) {
  return inputs::has_extension(file, inputs::pack_extension);
}

/// Any other file is an input, and is never changed.
Buffer read_own(const Home& home, const fs::path& file) {
  if (!home.has_in_drills(file)) fail("{} is not one of your own files", to_utf8(file));
  std::optional<Buffer> bytes = read_file_if_any(file);
  if (!bytes) fail("{} has been removed", to_utf8(file.filename()));
  return std::move(*bytes);
}

Pack read_own_pack(const Home& home, const fs::path& file) {
  const Buffer bytes = read_own(home, file);
  return naming_file(file, [&] { return parse_pack(bytes); });
}

void write_pack(const fs::path& path, const Pack& pack) {
  write_new_file(path, to_bytes(pack), true);
}

auto place_of(Pack& pack, const std::string& id) {
  return pack.drills.begin() + (number_of_drill(pack, id) - 1);
}

std::string title_in(const fs::path& file, Bytes bytes) try {
  if (is_pack(file)) return formatted("the pack \"{}\"", parse_pack(bytes).title);
  const auto drill = parse_scenario(bytes).drill;
  return drill ? formatted("\"{}\"", drill->title) : to_utf8(file.filename());
} catch (const Error&) {
  return to_utf8(file.filename());
}

/// Sets the text, and returns what it was.
std::string exchange_text(Scenario::Drill& drill, const TextChange& change) {
  if (change.field == Loss::title) return std::exchange(drill.title, change.text);
  return std::exchange(drill.note, only_if(!change.text.empty(), change.text)).value_or("");
}

/// One may be from a pack of version 1, which has more digits.
bool is_same_drill(const PackedDrill& a, const PackedDrill& b) {
  return PackedDrill(a.scenario()).scenario() == PackedDrill(b.scenario()).scenario();
}

fs::path restore_drill(const LockedHome& home, const Loss& loss) {
  const Pack lost = parse_pack(loss.content);
  if (std::error_code absent; !exists(loss.file, absent)) return add_pack(home, lost);
  Pack pack = read_own_pack(home, loss.file);
  for (const PackedDrill& drill : lost.drills) {
    const auto same = std::ranges::find(pack.drills, drill.id(), &PackedDrill::id);
    // It may have been added again meanwhile, without its note.
    if (same != pack.drills.end() && is_same_drill(*same, drill)) continue;
    const auto place = std::clamp<std::ptrdiff_t>(loss.place, 0, std::ssize(pack.drills));
    pack.drills.insert(pack.drills.begin() + place, drill);
  }
  write_pack(loss.file, pack);
  return loss.file;
}

}  // namespace

fs::path add_pack(const LockedHome& home, const Pack& pack) {
  return write_under_free_name(
      home.drills() / to_path(formatted("pack_{}{}", slug(pack.title, 48), inputs::pack_extension)),
      to_bytes(pack));
}

std::size_t add_drills(const LockedHome& home, const fs::path& path,
                       std::vector<PackedDrill> drills) {
  Pack pack = read_own_pack(home, path);
  const std::size_t added = add_new_drills(pack, std::move(drills));
  write_pack(path, pack);
  return added;
}

void move_drill(const LockedHome& home, const fs::path& path, const std::string& id, int places) {
  Pack pack = read_own_pack(home, path);
  const auto drill = place_of(pack, id);
  const auto place = std::clamp<std::ptrdiff_t>(drill - pack.drills.begin() + places, 0,
                                                std::ssize(pack.drills) - 1);
  std::iter_swap(drill, pack.drills.begin() + place);
  write_pack(path, pack);
}

WriteOutcome put_file(const LockedHome& home, const fs::path& path, Bytes bytes,
                      IfDifferent if_different) {
  const WriteOutcome outcome = write_file(path, bytes, IfDifferent::keep);
  if (outcome != WriteOutcome::kept_different || if_different == IfDifferent::keep) return outcome;
  Loss loss{.kind = Loss::replaced_file, .file = path, .content = read_own(home, path)};
  loss.label = "Replaced " + title_in(path, loss.content);
  change_undoably(home, loss, [&] { write_new_file(path, bytes, true); });
  return WriteOutcome::written;
}

void put_scenario(const LockedHome& home, const fs::path& path, Scenario scenario) {
  const auto earlier = [&]() -> std::optional<Scenario::Drill> {
    try {
      return read_scenario(path).drill;
    } catch (const Error&) {
      return std::nullopt;
    }
  }();
  if (earlier && earlier->note && !(scenario.drill && scenario.drill->note))
    scenario.drill = earlier;
  put_file(home, path, to_json(scenario), IfDifferent::replace);
}

ReplacedText change_text(const LockedHome& home, const fs::path& file, const TextChange& change) {
  scenario_format::require_short("the text", change.text);
  ReplacedText replaced;
  std::string owner;
  Buffer bytes;
  if (is_pack(file)) {
    Pack pack = read_own_pack(home, file);
    Scenario::Drill* drill =
        change.drill_id.empty() ? nullptr : &place_of(pack, change.drill_id)->drill;
    replaced.text =
        drill != nullptr ? exchange_text(*drill, change) : std::exchange(pack.title, change.text);
    owner = drill != nullptr ? drill->title : pack.title;
    bytes = to_bytes(pack);
  } else {
    const Buffer before = read_own(home, file);
    Scenario scenario = naming_file(file, [&] { return parse_scenario(before); });
    Scenario::Drill drill = scenario.drill.value_or(Scenario::Drill{.title = to_utf8(file.stem())});
    replaced.text = exchange_text(drill, change);
    owner = drill.title;
    scenario.drill = drill;
    bytes = to_json(scenario);
  }

  const auto write = [&] { write_new_file(file, bytes, true); };
  if (replaced.text.empty() || replaced.text == change.text || replaced.text == change.draft) {
    write();
    return replaced;
  }
  const std::string label =
      change.field == Loss::title
          ? formatted("Renamed \"{}\"", replaced.text)
          : formatted(R"(Replaced the note "{}" on "{}")", replaced.text, owner);
  replaced.undo =
      change_undoably(home, {change.field, label, file, change.drill_id, 0, replaced.text}, write);
  return replaced;
}

std::string remove_drill(const LockedHome& home, const fs::path& path, const std::string& id) {
  Pack pack = read_own_pack(home, path);
  const auto drill = place_of(pack, id);
  const Loss loss{Loss::drill,
                  formatted(R"(Removed "{}" from "{}")", drill->drill.title, pack.title),
                  path,
                  id,
                  static_cast<int>(drill - pack.drills.begin()),
                  to_bytes({pack.title, {*drill}})};
  pack.drills.erase(drill);
  return change_undoably(home, loss, [&] { write_pack(path, pack); });
}

std::string remove_drill_file(const LockedHome& home, const fs::path& file) {
  Loss loss{.kind = Loss::removed_file, .file = file, .content = read_own(home, file)};
  loss.label = "Removed " + title_in(file, loss.content);
  return change_undoably(home, loss, [&] { remove_file(file); });
}

fs::path restore(const LockedHome& home, const Loss& loss) {
  switch (loss.kind) {
    case Loss::removed_file: return write_under_free_name(loss.file, loss.content);
    case Loss::drill: return restore_drill(home, loss);
    case Loss::replaced_file: put_file(home, loss.file, loss.content, IfDifferent::replace); break;
    default: change_text(home, loss.file, {loss.kind, loss.drill_id, loss.content});
  }
  return loss.file;
}

}  // namespace runback
