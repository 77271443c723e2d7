#include "rocket_league/practice/catalogue.hpp"

#include <algorithm>
#include <chrono>
#include <set>
#include <utility>

#include "inputs/file_finder.hpp"
#include "inputs/file_kind.hpp"
#include "os/input_file.hpp"
#include "rocket_league/clip/clip.hpp"
#include "rocket_league/clip/moments.hpp"
#include "rocket_league/match/read_match.hpp"
#include "rocket_league/practice/words.hpp"
#include "rocket_league/scenario/source.hpp"
#include "rocket_league/wire/marks.hpp"

namespace runback::practice {
namespace {

namespace fs = std::filesystem;
using Entry = Catalogue::Entry;

void for_each_file(std::vector<fs::path> folders, std::string_view extension,
                   const std::atomic<bool>& cancelled, Warnings& problems, auto visit) {
  std::erase_if(folders, [](const fs::path& folder) {
    std::error_code absent;
    return !fs::is_directory(folder, absent);
  });
  inputs::FileFinder files(folders, {extension});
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
  entries.push_back({to_utf8(path.stem()), path});
  try {
    listed.add(scenario_format::parse_source(read_file(path)));
  } catch (const Error&) {
    return;  // it need not name a source, and loading it will say what else is wrong
  }
}

std::string title_of(const rocket_league::Match& match, const rocket_league::Moment& moment) {
  const Scoreboard& board = match.timeline.board(moment.frame);
  const rocket_league::ReplayLabel& label = match.label;
  return formatted("{}  {}, {} at {}", readable_date(label),
                   label.name.empty() ? label.map : label.name,
                   moment.goal ? formatted("goal {}", *moment.goal) : "moment",
                   board.clock ? to_string(rocket_league::ClockTime{*board.clock, board.overtime})
                               : formatted("frame {}", moment.frame));
}

/// Only the frames tell which marks mean the same moment, so a marked replay is decoded.
void add_marks(const fs::path& path, ListedMarks& listed, std::vector<Entry>& entries) {
  const auto marks = rocket_league::read_marks(path).marks;
  if (std::ranges::none_of(marks, [](const auto& mark) { return mark.frame >= 0; })) return;
  const rocket_league::Match match =
      naming_file(path, [&] { return rocket_league::read_match(read_file(path)); });
  for (const rocket_league::Moment& moment : marked_moments(match)) {
    if (listed.add({.file = to_utf8(path.filename()), .id = match.label.id, .marks = moment.marks}))
      entries.push_back({title_of(match, moment), path, moment, match.label.date});
  }
}

Scenario scenario_of(const Entry& entry) {
  const Buffer file = read_file(entry.path);
  if (inputs::kind_of(file, entry.path) == inputs::FileKind::scenario) return parse_scenario(file);
  const rocket_league::Match match = rocket_league::read_match(file);
  return cut_scenario(match, to_utf8(entry.path.filename()),
                      entry.moment ? *entry.moment : moment_of_mark(match, 1), {});
}

Playback playback_of(const Entry& entry) {
  return naming_file(entry.path, [&] {
    Scenario scenario = scenario_of(entry);
    freeplay_command(scenario);  // a bad map name must fail before anything changes
    return Playback(std::move(scenario));
  });
}

bool is_ready(const auto& future) {
  return future.valid() && future.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

}  // namespace

Catalogue::Listing Catalogue::find_entries(const Folders& folders,
                                           const std::atomic<bool>& cancelled) {
  Listing found;
  ListedMarks listed;
  for_each_file({folders.scenarios}, inputs::scenario_extension, cancelled, found.problems,
                [&](const fs::path& path) { add_scenario(path, listed, found.entries); });
  const auto files = std::ssize(found.entries);
  for_each_file(folders.replays, inputs::rocket_league_extension, cancelled, found.problems,
                [&](const fs::path& path) { add_marks(path, listed, found.entries); });
  std::ranges::stable_sort(found.entries.begin() + files, found.entries.end(), std::greater(),
                           &Entry::date);
  return found;
}

void Catalogue::list(fs::path scenario_folder, std::vector<fs::path> replay_folders) {
  to_list_ = {std::move(scenario_folder), std::move(replay_folders)};
  cancelled_ = true;
}

void Catalogue::save(ViewedMoment viewed, fs::path scenario_folder) {
  if (saving_.valid()) fail("the last moment is still being saved");
  saving_ =
      std::async(std::launch::async, save_scenario, std::move(viewed), std::move(scenario_folder));
}

void Catalogue::load_neighbour(int steps) {
  if (entries_.empty()) fail("there is nothing to practise yet; runback_list looks again");
  const std::optional<Entry>& last = wanted_ ? wanted_ : current_;
  const auto here = std::ranges::find_if(entries_, [&](const Entry& entry) {
    return last && entry.path == last->path && entry.moment == last->moment;
  });
  const auto count = std::ssize(entries_);
  const auto index = here == entries_.end() ? 0 : (here - entries_.begin() + steps) % count;
  load(entries_[static_cast<std::size_t>(index < 0 ? index + count : index)]);
}

void Catalogue::cancel_load() {
  wanted_.reset();
  load_is_stale_ = true;
}

Catalogue::Results Catalogue::poll() {
  Results results;
  poll_listing(results);
  poll_loading(results);
  poll_saving(results);
  return results;
}

void Catalogue::poll_listing(Results& results) {
  if (is_ready(listing_)) {
    if (Listing listing = listing_.get(); !to_list_) {
      entries_ = std::move(listing.entries);
      results.listed = true;
      results.messages = std::move(listing.problems);
    }
  }
  if (to_list_ && !listing_.valid()) {
    cancelled_ = false;
    listing_ = std::async(std::launch::async, find_entries, *to_list_, std::cref(cancelled_));
    to_list_.reset();
  }
}

void Catalogue::poll_loading(Results& results) {
  if (is_ready(loading_)) {
    auto done = std::move(loading_);
    try {
      if (!wanted_ && !load_is_stale_) results.loaded = done.get();
    } catch (const Error& error) {
      results.messages.emplace_back(error.what());
    }
  }
  if (wanted_ && !loading_.valid()) {
    loading_ = std::async(std::launch::async, playback_of, *wanted_);
    current_ = std::exchange(wanted_, std::nullopt);
    load_is_stale_ = false;
  }
}

void Catalogue::poll_saving(Results& results) {
  if (!is_ready(saving_)) return;
  try {
    results.saved = saving_.get();
    const Warnings& warnings = results.saved->warnings;
    results.messages.insert(results.messages.end(), warnings.begin(), warnings.end());
  } catch (const Error& error) {
    results.save_failed = true;
    results.messages.emplace_back(error.what());
  }
}

}  // namespace runback::practice
