#include "rocket_league/drills/catalogue.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include "core/format.hpp"
#include "core/text.hpp"
#include "os/platform.hpp"
#include "rocket_league/drills/mistakes.hpp"
#include "store/drill_files.hpp"

namespace runback::practice {
namespace {

namespace fs = std::filesystem;

bool is_ready(const auto& future) {
  return future.valid() && future.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

}  // namespace

void Catalogue::list(fs::path scenario_folder, std::vector<fs::path> replay_folders) {
  to_list_ = {std::move(scenario_folder), std::move(replay_folders)};
  cancelled_ = true;
}

void Catalogue::save(ViewedMoment viewed, Home home) {
  if (saving_.valid()) fail("the last moment is still being saved");
  saving_ = std::async(std::launch::async, save_scenario, std::move(viewed), std::move(home));
}

void Catalogue::start_opening(std::function<Listing()> work) {
  if (opening_.valid()) fail("the last workout is still being made");
  opening_is_stale_ = false;
  opening_ = std::async(std::launch::async, std::move(work));
}

void Catalogue::open(fs::path file, std::string drill_id) {
  start_opening([file = std::move(file), id = std::move(drill_id)] {
    Listing opened{entries_in(file)};
    if (!id.empty())
      std::erase_if(opened.entries, [&](const Entry& entry) { return entry.drill != id; });
    if (opened.entries.empty()) fail("{}: the drill is no longer in the pack", to_utf8(file));
    return opened;
  });
}

void Catalogue::open_mistakes(std::vector<fs::path> replay_folders, std::size_t replays,
                              Home home) {
  start_opening([from = std::move(replay_folders), replays, home = std::move(home)] {
    Listing made;
    Pack pack = rocket_league::pack_of_mistakes(from, replays, made.problems);
    pack.title = "Mistakes, " + platform::today();
    if (pack.drills.empty()) {
      made.problems.emplace_back("no mistakes were found; save a replay of a match first");
    } else {
      made.entries = entries_in(add_pack(home.lock(), pack));
    }
    return made;
  });
}

void Catalogue::load_neighbour(int steps) {
  if (entries_.empty()) fail("there is nothing to practise yet; runback_list looks again");
  const std::optional<Entry>& last = wanted_ ? wanted_ : current_;
  const auto here = std::ranges::find_if(
      entries_, [&](const Entry& entry) { return last && entry.is_same_drill(*last); });
  const auto count = std::ssize(entries_);
  const auto index = here == entries_.end() ? 0 : (here - entries_.begin() + steps) % count;
  load(entries_[static_cast<std::size_t>(index < 0 ? index + count : index)]);
}

void Catalogue::cancel_load() {
  wanted_.reset();
  load_is_stale_ = opening_is_stale_ = true;
}

Catalogue::Results Catalogue::poll() {
  Results results;
  poll_listing(results);
  poll_loading(results);
  poll_saving(results);
  poll_opening(results);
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
    listing_ = std::async(std::launch::async, list_entries, to_list_->scenarios, to_list_->replays,
                          std::cref(cancelled_));
    to_list_.reset();
  }
}

void Catalogue::poll_loading(Results& results) {
  if (is_ready(loading_)) {
    auto done = std::move(loading_);
    try {
      if (!wanted_ && !load_is_stale_) results.loaded = done.get();
    } catch (const Error& error) {
      results.load_failed = true;
      results.messages.emplace_back(error.what());
    }
  }
  if (wanted_ && !loading_.valid()) {
    loading_ = std::async(std::launch::async, playback_of, *wanted_, std::ref(sources_));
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

void Catalogue::poll_opening(Results& results) {
  if (!is_ready(opening_)) return;
  try {
    Listing opened = opening_.get();
    results.messages.insert(results.messages.end(), opened.problems.begin(), opened.problems.end());
    if (!opening_is_stale_) results.opened = std::move(opened.entries);
  } catch (const Error& error) {
    results.messages.emplace_back(error.what());
  }
}

}  // namespace runback::practice
