#include "app/match_index.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "app/advice.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "inputs/file_kind.hpp"

namespace runback::app {

Cache& MatchIndex::opened_cache() {
  return cache_ ? *cache_ : cache_.emplace(files_.home());
}

std::optional<Buffer> MatchIndex::recall(const std::string& key) {
  const std::scoped_lock lock(mutex_);
  const std::optional<Bytes> value = opened_cache().find(key);
  return value ? std::optional(Buffer(*value)) : std::nullopt;
}

void MatchIndex::remember(const std::string& key, Buffer value) {
  const std::scoped_lock lock(mutex_);
  opened_cache().put(key, std::move(value));
  opened_cache().save();
}

std::shared_ptr<const MatchRecord> MatchIndex::known_record(const std::string& key,
                                                            const KnownFiles::File& file) {
  std::shared_ptr<const MatchRecord>& record = records_[key];
  if (const auto bytes = record || !cache_ ? std::nullopt : cache_->find(key)) {
    MatchRecord stored = parse_record(*bytes);
    stored.notes.findings.file = file.path;
    record = std::make_shared<const MatchRecord>(std::move(stored));
  }
  return record && record->stamp == file.stamp ? record : nullptr;
}

MatchIndex::Listing MatchIndex::list(const std::optional<std::string>& player,
                                     std::chrono::milliseconds patience) {
  const std::scoped_lock lock(mutex_);
  Cache& cache = opened_cache();
  const std::vector<KnownFiles::File> files = files_.list_replays();
  const auto usual_player = files_.usual_player();
  const rocket_league::Searcher searcher(usual_player, files.size() > 1, {.player = player});
  const auto folders_verdict = [&] {
    return formatted("{}/{}", usual_player->account_ending(), files.size() > 1);
  };

  Listing listing;
  std::optional<std::chrono::steady_clock::time_point> deadline;
  for (const KnownFiles::File& file : files) {
    listing.files.push_back(file.id);
    const std::string key = formatted("{}\n{}", player.value_or(""), to_utf8(file.path));
    std::shared_ptr<const MatchRecord> record = known_record(key, file);
    if (!record || (record->folders_verdict && record->folders_verdict != folders_verdict())) {
      if (!deadline) deadline = std::chrono::steady_clock::now() + patience;
      if (std::chrono::steady_clock::now() > *deadline) continue;
      MatchRecord made = record_of(file.path, searcher);
      if (made.folders_verdict) made.folders_verdict = folders_verdict();
      const bool lasts = !is_temporary(made.notes.findings.error.value_or(""));
      if (lasts) cache.put(key, to_bytes(made));
      record = std::make_shared<const MatchRecord>(std::move(made));
      if (lasts) records_[key] = record;
    }
    listing.matches.push_back({file.id, record});
  }
  cache.save();

  listing.read = listing.matches.size();
  std::ranges::sort(listing.matches, [](const Match& a, const Match& b) {
    const rocket_league::Findings& one = a.record->notes.findings;
    const rocket_league::Findings& other = b.record->notes.findings;
    return std::tie(other.label.date, one.file.native()) <
           std::tie(one.label.date, other.file.native());
  });
  rocket_league::remove_copies(
      listing.matches, [](const Match& match) -> auto& { return match.record->notes.recording; });
  return listing;
}

}  // namespace runback::app
