#include "rocket_league/find/searcher.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <map>
#include <utility>

#include "core/format.hpp"
#include "inputs/batch.hpp"
#include "inputs/file_kind.hpp"
#include "os/input_file.hpp"
#include "rocket_league/clip/kinds.hpp"
#include "rocket_league/clip/players.hpp"
#include "rocket_league/match/read_match.hpp"
#include "rocket_league/wire/marks.hpp"

namespace runback::rocket_league {
namespace {

namespace fs = std::filesystem;

struct Listed {
  fs::path path;
  std::optional<std::string> date{};  // empty if the header cannot be read yet
  bool names_recorder = false;
};

Listed listed_from(const inputs::Input& input) {
  // A pipe can be read only once.
  if (std::error_code absent; !fs::is_regular_file(input.path, absent)) return {input.path};
  try {
    SparseFile file(input.open());
    const wire::Outline outline = wire::read_outline(ByteReader(file));
    return {input.path, wire::label_of(outline).date,
            !text_of(outline.properties, "PlayerName").empty()};
  } catch (const Error&) {
    return {input.path};
  }
}

}  // namespace

std::string parse_day(std::string_view text) {
  std::string list(text);
  std::ranges::replace_if(list, [](char c) { return c == '-' || c == '/' || c == '.'; }, ',');
  std::vector<unsigned> parts;
  for (const std::string_view part : split_list(list))
    parts.push_back(parse_number<std::uint16_t>(part).value_or(0));
  using namespace std::chrono;
  constexpr unsigned first_year = 1'000, last_year = 9'999;
  if (parts.size() != 3 || parts[0] < first_year || parts[0] > last_year || parts[1] > 12 ||
      parts[2] > 31 ||
      !year_month_day(year(static_cast<int>(parts[0])), month(parts[1]), day(parts[2])).ok()) {
    fail("\"{}\" is not a day; write it as year, month and day, such as 2026-04-28", text);
  }
  return formatted("{}-{:02}-{:02}", parts[0], parts[1], parts[2]);
}

void write_findings(JsonWriter& json, const std::vector<Found>& moments, const Warnings& warnings) {
  json.key("moments").objects(moments, [&](const Found& found) {
    json.member("kind", name_of(found.moment.kind.value_or(MomentKind::mark)));
    json.member("frame", found.moment.frame);
    json.member("clock", found.clock);
    json.member("overtime", found.overtime);
    json.member("player", found.player);
    json.member("text", found.text);
  });
  json.key("warnings").array(warnings);
}

Searcher::Searcher(const std::vector<fs::path>& paths, Search search) : search_(std::move(search)) {
  if (search_.kinds.empty()) search_.kinds = all_moment_kinds();
  if (search_.since) search_.since = parse_day(*search_.since);
  std::vector<Listed> all;
  inputs::FileFinder finder(paths, {inputs::rocket_league_extension});
  while (const auto input = finder.next()) all.push_back(listed_from(*input));
  std::ranges::stable_sort(all, std::greater(), &Listed::date);

  for (const Listed& file : all) {
    const bool is_wanted = file.date >= search_.since.value_or("") &&
                           files_.size() < search_.last.value_or(all.size());
    if (is_wanted || !file.date) files_.push_back(file.path);
  }
  constexpr std::size_t enough = 25;
  std::ranges::stable_partition(all, &Listed::names_recorder);
  for (const Listed& file : all) {
    if (file.date && likely_own_.size() < enough) likely_own_.push_back(file.path);
  }
}

bool Searcher::wants_only_marks() const {
  return std::ranges::all_of(search_.kinds,
                             [](MomentKind kind) { return kind == MomentKind::mark; });
}

const std::optional<std::string>& Searcher::usual_recorder() const {
  std::call_once(has_looked_, [this] {
    constexpr int clear = 3;
    std::map<std::string, int> counts;
    for (int most = 0; const fs::path& path : likely_own_) {
      Match match;
      try {
        match = read_match(read_file(path));
      } catch (const Error&) {
        continue;  // the search itself reports it
      }
      const auto account = match.recorder && !match.recorder_is_guess
                               ? match.player(*match.recorder).account
                               : std::nullopt;
      if (!account || ++counts[*account] <= most) continue;
      usual_recorder_ = account;
      if (++most == clear) return;
    }
  });
  return usual_recorder_;
}

std::optional<PlayerId> Searcher::player_in(const Match& match, Warnings& warnings) const {
  if (search_.player) return player_called(match, *search_.player);
  if (match.recorder && !match.recorder_is_guess) return match.recorder;
  if (const auto& account = usual_recorder()) {
    const auto player = std::ranges::find(match.players, account, &Player::account);
    if (player != match.players.end()) return player->id;
    if (!match.players.empty()) {
      warnings.emplace_back(
          "the replay does not say who recorded it, and whoever recorded the others does not play "
          "in it; choose a player to search it");
    }
    return std::nullopt;
  }
  if (match.recorder) {
    warnings.push_back(
        formatted("the replay does not say who recorded it, so the player is a guess: \"{}\"",
                  match.player(*match.recorder).name));
  } else if (!match.players.empty()) {
    warnings.emplace_back("the replay does not say who recorded it; choose a player");
  }
  return match.recorder;
}

std::vector<Found> Searcher::moments_in(const Match& match, std::optional<PlayerId> player) const {
  if (!player || match.label.date < search_.since.value_or("")) return {};
  return moments_of(match, *player, search_.kinds);
}

void find(const std::vector<fs::path>& paths, const Search& search,
          const std::function<void(const Findings&)>& take) {
  const Searcher searcher(paths, search);
  inputs::FileFinder files(searcher.files(), {inputs::rocket_league_extension});
  inputs::run_batch(files, 0, [&](const inputs::Input& input, inputs::Workspace& workspace) {
    Findings findings{input.path};
    try {
      read_all(input.open(), workspace.file);
      const Match match = read_match(workspace.file);
      findings.label = match.label;
      findings.warnings = match.warnings;
      findings.moments = searcher.moments_in(match, searcher.player_in(match, findings.warnings));
    } catch (const Error& error) {
      findings.error = error.what();
    }
    return [&take, findings = std::move(findings)] { take(findings); };
  });
}

}  // namespace runback::rocket_league
