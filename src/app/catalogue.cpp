#include "app/catalogue.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include "app/file_finder.hpp"
#include "app/file_kind.hpp"
#include "core/input_file.hpp"
#include "practice/words.hpp"
#include "rocket_league/clip/clip.hpp"
#include "rocket_league/clip/moments.hpp"
#include "rocket_league/match/tracker.hpp"
#include "rocket_league/wire/marks.hpp"

namespace runback::app {
namespace {

namespace fs = std::filesystem;
using Entry = Catalogue::Entry;

void for_each_file(std::vector<fs::path> folders, std::string_view extension,
                   const std::atomic<bool>& cancelled, Warnings& problems, auto visit) {
  std::erase_if(folders, [](const fs::path& folder) {
    std::error_code absent;
    return !fs::is_directory(folder, absent);
  });
  FileFinder files(folders, {extension});
  for (auto input = files.next(); input && !cancelled; input = files.next()) {
    try {
      if (!input->failure.empty()) fail("{}: {}", to_utf8(input->path), input->failure);
      visit(input->path);
    } catch (const Error& error) {
      problems.emplace_back(error.what());
    }
  }
}

void add_marks(const fs::path& path, std::vector<Entry>& entries) {
  const auto [label, marks, warnings] = rocket_league::read_marks(path);
  for (int number = 1; const rocket_league::Mark& mark : marks) {
    const std::string title = formatted(
        "{}  {}, {} at {}", readable_date(label), label.name.empty() ? label.map : label.name,
        name_of(mark.kind), minutes_and_seconds(static_cast<int>(mark.time.value_or(0))));
    if (mark.kind != rocket_league::MarkKind::keep)
      entries.push_back({title, path, number, label.date});
    ++number;
  }
}

Scenario scenario_of(const Entry& entry) {
  const Buffer file = read_file(entry.path);
  if (kind_of(file, entry.path) == FileKind::scenario) return parse_scenario(file);
  const rocket_league::Match match = rocket_league::Tracker().take(file);
  return cut_scenario(match, to_utf8(entry.path.filename()),
                      moment_of_mark(match, entry.mark.value_or(1)), {});
}

practice::Playback playback_of(const Entry& entry) {
  return naming_file(entry.path, [&] {
    Scenario scenario = scenario_of(entry);
    practice::freeplay_command(scenario);  // a bad map name must fail before anything changes
    return practice::Playback(std::move(scenario));
  });
}

bool is_ready(const auto& future) {
  return future.valid() && future.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

}  // namespace

void Catalogue::list(fs::path scenario_folder, std::vector<fs::path> replay_folders) {
  if (listing_.valid()) return;
  const auto find_all = [this](const fs::path& scenarios, const std::vector<fs::path>& replays) {
    Listing found;
    for_each_file(
        {scenarios}, scenario_extension, cancelled_, found.problems,
        [&](const fs::path& path) { found.entries.push_back({to_utf8(path.stem()), path}); });
    const auto files = std::ssize(found.entries);
    for_each_file(replays, rocket_league_extension, cancelled_, found.problems,
                  [&](const fs::path& path) { add_marks(path, found.entries); });
    std::ranges::stable_sort(found.entries.begin() + files, found.entries.end(), std::greater(),
                             &Entry::date);
    return found;
  };
  listing_ = std::async(std::launch::async, find_all, std::move(scenario_folder),
                        std::move(replay_folders));
}

void Catalogue::load_neighbour(int steps) {
  if (entries_.empty()) fail("there is nothing to practise yet; runback_list looks again");
  const std::optional<Entry>& last = wanted_ ? wanted_ : current_;
  const auto here = std::ranges::find_if(entries_, [&](const Entry& entry) {
    return last && entry.path == last->path && entry.mark == last->mark;
  });
  const auto count = std::ssize(entries_);
  const auto index = here == entries_.end() ? 0 : (here - entries_.begin() + steps) % count;
  load(entries_[static_cast<std::size_t>(index < 0 ? index + count : index)]);
}

void Catalogue::cancel_load() {
  wanted_.reset();
  load_is_stale_ = true;
}

Catalogue::News Catalogue::poll() {
  News news;
  if (is_ready(listing_)) {
    Listing listing = listing_.get();
    entries_ = std::move(listing.entries);
    news = {true, std::nullopt, std::move(listing.problems)};
  }
  if (is_ready(loading_)) {
    auto done = std::move(loading_);
    try {
      if (!wanted_ && !load_is_stale_) news.loaded = done.get();
    } catch (const Error& error) {
      news.messages.emplace_back(error.what());
    }
  }
  if (wanted_ && !loading_.valid()) {
    loading_ = std::async(std::launch::async, playback_of, *wanted_);
    current_ = std::exchange(wanted_, std::nullopt);
    load_is_stale_ = false;
  }
  return news;
}

}  // namespace runback::app
