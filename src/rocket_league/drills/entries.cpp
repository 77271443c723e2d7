#include "rocket_league/drills/entries.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "inputs/file_finder.hpp"
#include "inputs/file_kind.hpp"
#include "os/input_file.hpp"
#include "rocket_league/engine/words.hpp"
#include "rocket_league/moments/choice.hpp"
#include "rocket_league/moments/searcher.hpp"
#include "rocket_league/read/read_match.hpp"
#include "rocket_league/scenario/heading.hpp"
#include "rocket_league/training/shot_drills.hpp"
#include "rocket_league/wire/marks.hpp"
#include "store/progress_file.hpp"

namespace runback::practice {
namespace {

namespace fs = std::filesystem;

void for_each_file(std::vector<fs::path> folders, std::string_view extension,
                   const std::atomic<bool>& cancelled, Warnings& problems, auto visit) {
  inputs::FileFinder files(inputs::existing_folders(std::move(folders)), {extension});
  for (auto input = files.next(); input && !cancelled; input = files.next()) {
    try {
      if (!input->failure.empty()) fail("{}: {}", to_utf8(input->path), input->failure);
      visit(input->path);
    } catch (const Error& error) {
      problems.emplace_back(error.what());
    }
  }
}

/// The marks that already have an entry, so that a moment is not listed again for a copy of its
/// replay or beside its scenario file.
class ListedMarks {
 public:
  /// Returns false if one of them was there.
  bool add(const Scenario::Source& source) {
    bool all_new = true;
    for (const int mark : source.marks) {
      all_new &= marks_.emplace(source.id.empty() ? source.file : source.id, mark).second;
    }
    return all_new;
  }

 private:
  std::set<std::pair<std::string, int>> marks_;
};

void add_scenario(const fs::path& path, ListedMarks& listed, std::vector<Entry>& entries) {
  Entry& entry = entries.emplace_back(
      Entry{.title = to_utf8(path.stem()), .path = path, .group = "Scenario files"});
  try {
    const Buffer file = read_file(path);
    const Scenario heading = scenario_format::parse_heading(file);
    listed.add(heading.source);
    entry.map = heading.map;
    entry.id = drill_id_of(may_be_clip(heading) ? parse_scenario(file) : heading);
    if (!heading.drill) return;
    entry.kind = heading.drill->kind;
    entry.drill_title = heading.drill->title;
    entry.note = heading.drill->note.value_or("");
  } catch (const Error&) {
    return;  // loading it will say what is wrong
  }
}

DrillId id_of(const PackedDrill& packed) {
  try {
    return is_clip_id(packed.id()) ? drill_id_of(packed.scenario()) : DrillId{packed.id()};
  } catch (const Error&) {
    return {packed.id()};  // loading it will say what is wrong
  }
}

void add_drills_of_pack(const fs::path& path, std::vector<Entry>& entries) {
  const Pack pack = read_any_pack(path);
  for (const PackedDrill& packed : pack.drills) {
    entries.push_back({.title = packed.drill.title,
                       .path = path,
                       .drill = packed.id(),
                       .group = pack.title.empty() ? to_utf8(path.stem()) : pack.title,
                       .kind = packed.drill.kind,
                       .note = packed.drill.note.value_or(""),
                       .map = packed.map(),
                       .id = id_of(packed)});
  }
}

std::string title_of(const rocket_league::Match& match, const rocket_league::Moment& moment) {
  const Scoreboard& board = match.timeline.board(moment.frame);
  const rocket_league::ReplayLabel& label = match.label;
  return formatted("{}  {}, {} at {}", readable_date(label),
                   label.name.empty() ? rocket_league::title_of_map(label.map) : label.name,
                   moment.goal ? formatted("goal {}", *moment.goal) : "moment",
                   board.clock ? to_string(rocket_league::ClockTime{*board.clock, board.overtime})
                               : formatted("frame {}", moment.frame));
}

/// Only the frames tell which marks mean the same moment, so a marked replay is decoded.
void add_marks(const fs::path& path, ListedMarks& listed, std::vector<Entry>& entries) {
  if (!has_usable_mark(rocket_league::read_marks(path))) return;
  const rocket_league::Match match =
      naming_file(path, [&] { return rocket_league::read_match(read_file(path)); });
  for (const rocket_league::Moment& moment : marked_moments(match)) {
    if (!listed.add(
            {.file = to_utf8(path.filename()), .id = match.label.id, .marks = moment.marks}))
      continue;
    entries.push_back({.title = title_of(match, moment),
                       .path = path,
                       .moment = moment,
                       .group = "Marked moments",
                       .map = match.label.map,
                       .date = match.label.date});
  }
}

}  // namespace

Listing list_entries(const fs::path& scenario_folder, const std::vector<fs::path>& replay_folders,
                     const std::atomic<bool>& cancelled) {
  Listing found;
  ListedMarks listed;
  for_each_file({scenario_folder}, inputs::scenario_extension, cancelled, found.problems,
                [&](const fs::path& path) {
                  if (path.filename() != progress_file_name)
                    add_scenario(path, listed, found.entries);
                });
  const auto files = std::ssize(found.entries);
  for_each_file(replay_folders, inputs::rocket_league_extension, cancelled, found.problems,
                [&](const fs::path& path) { add_marks(path, listed, found.entries); });
  std::ranges::stable_sort(found.entries.begin() + files, found.entries.end(), std::greater(),
                           &Entry::date);
  for_each_file({scenario_folder}, inputs::pack_extension, cancelled, found.problems,
                [&](const fs::path& path) { add_drills_of_pack(path, found.entries); });
  return found;
}

std::vector<Entry> scenario_files_in(const fs::path& folder) {
  std::vector<Entry> entries;
  ListedMarks listed;
  for (const fs::path& path : inputs::files_below(folder, {inputs::scenario_extension})) {
    if (path.filename() != progress_file_name) add_scenario(path, listed, entries);
  }
  return entries;
}

Pack read_any_pack(const fs::path& file) {
  return naming_file(file, [&] {
    const Buffer bytes = read_file(file);
    if (inputs::kind_of(bytes, file) != inputs::FileKind::training_pack) return parse_pack(bytes);
    return training::drills_of(training::parse_training_pack(bytes), to_utf8(file.filename()));
  });
}

std::vector<Entry> entries_in(const fs::path& file) {
  std::vector<Entry> entries;
  ListedMarks listed;
  switch (naming_file(file, [&] { return inputs::kind_of(read_file(file), file); })) {
    case inputs::FileKind::training_pack:
    case inputs::FileKind::pack: add_drills_of_pack(file, entries); break;
    case inputs::FileKind::scenario: add_scenario(file, listed, entries); break;
    default: add_marks(file, listed, entries);
  }
  if (entries.empty()) fail("{}: it has nothing to practise", to_utf8(file));
  return entries;
}

Playback playback_of(const Entry& entry, rocket_league::DrillSources& sources) {
  const auto source = sources.open(entry.path, rocket_league::UsualPlayer({entry.path}));
  return naming_file(entry.path, [&] {
    Scenario scenario = source->drill({.moment = entry.moment, .id = entry.drill});
    freeplay_command(scenario);  // a bad map name must fail before anything changes
    return Playback(std::move(scenario));
  });
}

}  // namespace runback::practice
