#include "rocket_league/moments/searcher.hpp"

#include <algorithm>
#include <chrono>
#include <iterator>
#include <utility>

#include "core/format.hpp"
#include "inputs/batch.hpp"
#include "inputs/file_kind.hpp"
#include "os/input_file.hpp"
#include "rocket_league/game/playlists.hpp"
#include "rocket_league/moments/kinds.hpp"
#include "rocket_league/moments/players.hpp"
#include "rocket_league/wire/marks.hpp"

namespace runback::rocket_league {
namespace {

namespace fs = std::filesystem;

struct Listed {
  fs::path path;
  std::optional<std::string> date{};  // empty if the header cannot be read yet
};

Listed listed_from(const inputs::Input& input) {
  // A pipe can be read only once.
  if (!is_stored_file(input.path)) return {input.path};
  try {
    SparseFile file(input.open());
    return {input.path, wire::label_of(wire::read_outline(ByteReader(file))).date};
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

void write_found(JsonWriter& json, const Found& found) {
  json.member("kind", name_of(found.moment.kind.value_or(MomentKind::mark)));
  json.member("frame", found.moment.frame);
  json.member("clock", found.clock);
  json.member("overtime", found.overtime);
  json.member("player", found.player);
  json.member("text", found.text);
  json.member("impact", found.impact);
  json.member("result", found.result ? std::optional(name_of(*found.result)) : std::nullopt);
  json.member("cause", found.cause ? std::optional(name_of(*found.cause)) : std::nullopt);
}

void write_findings(JsonWriter& json, const Findings& findings) {
  json.key("moments").objects(findings.moments,
                              [&](const Found& found) { write_found(json, found); });
  json.key("warnings").array(findings.warnings);
}

Searcher::Searcher(std::shared_ptr<const UsualPlayer> usual_player, bool has_several_files,
                   Search search)
    : search_(std::move(search)),
      usual_player_(std::move(usual_player)),
      has_several_files_(has_several_files) {
  if (search_.kinds.empty()) search_.kinds = all_moment_kinds();
  if (search_.since) search_.since = parse_day(*search_.since);
  if (search_.playlist) playlists_ = playlists_called(*search_.playlist);
}

Searcher::Searcher(const std::vector<fs::path>& paths, Search search)
    : Searcher(std::make_shared<UsualPlayer>(paths), false, std::move(search)) {
  std::vector<Listed> all;
  inputs::FileFinder finder(paths, {inputs::rocket_league_extension});
  while (const auto input = finder.next()) all.push_back(listed_from(*input));
  std::ranges::stable_sort(all, std::greater(), &Listed::date);

  for (const Listed& file : all) {
    const bool is_wanted =
        file.date >= search_.since.value_or("") &&
        files_.size() < search_.last.value_or(all.size()) &&
        (!search_.playlist || !search_.last || !file.date || may_be_in_playlist(file.path));
    if (is_wanted || !file.date) files_.push_back(file.path);
  }
  has_several_files_ = all.size() > 1;
}

bool has_usable_mark(const MarkedReplay& replay) {
  return std::ranges::any_of(replay.marks, [](const Mark& mark) { return mark.frame >= 0; });
}

std::optional<PlayerId> Searcher::player_in(const Match& match, Warnings& warnings) const {
  if (search_.player) return player_called(match, *search_.player);
  if (match.recorder_basis != RecorderBasis::guess || match.players.empty()) return match.recorder;
  constexpr std::string_view unknown = "the replay does not say who recorded it";
  if (has_several_files_ && usual_player_->is_known()) {
    warnings.push_back(formatted(
        "{}, and whoever recorded the others does not play in it; choose a player to search it",
        unknown));
    return std::nullopt;
  }
  warnings.push_back(match.recorder ? formatted("{}, so the player is a guess: \"{}\"", unknown,
                                                match.player(*match.recorder).name)
                                    : formatted("{}; choose a player", unknown));
  return match.recorder;
}

bool Searcher::is_in_playlist(const Match& match) const {
  return !search_.playlist || std::ranges::find(playlists_, match.playlist) != playlists_.end();
}

bool Searcher::may_be_in_playlist(const fs::path& file) const {
  try {
    return is_in_playlist(usual_player_->read(read_file(file)));
  } catch (const Error&) {
    return true;  // so that the search reports the error
  }
}

std::optional<PlayerId> Searcher::player_to_search(const Match& match, Warnings& warnings) const {
  if (!is_in_playlist(match)) return std::nullopt;
  const std::optional<PlayerId> player = player_in(match, warnings);
  has_decoded_ = true;
  if (player) has_met_player_ = true;
  return match.label.date >= search_.since.value_or("") ? player : std::nullopt;
}

Findings Searcher::search_match(const Match& match) const {
  Findings findings{.label = match.label};
  if (const auto player = player_to_search(match, findings.warnings))
    findings.moments = moments_of(match, *player, search_.kinds);
  return findings;
}

Searched Searcher::search(const inputs::Input& input, wire::Verify checksums) const {
  return search_with(input, checksums, [&](Searched& searched) {
    searched.moments = moments_of(searched.match, searched.player.value_or(0), search_.kinds);
  });
}

Searched Searcher::search_with(const inputs::Input& input, wire::Verify checksums,
                               const std::function<void(Searched&)>& find) const {
  Searched searched;
  searched.file = input.path;
  Match& match = searched.match;
  try {
    SparseFile file(input.open());
    bool needs_frames = true;
    if (std::ranges::all_of(search_.kinds, [](auto kind) { return kind == MomentKind::mark; })) {
      const MarkedReplay outline = wire::read_marks(ByteReader(file), checksums);
      match.label = outline.label;
      match.warnings = outline.warnings;
      needs_frames = has_usable_mark(outline);
    }
    if (needs_frames) match = usual_player_->read(std::move(file).read_all());
    searched.label = match.label;
    searched.warnings = match.warnings;
    std::ranges::copy(match.contradictions, std::back_inserter(searched.warnings));
    if (needs_frames) searched.player = player_to_search(match, searched.warnings);
    if (searched.player) find(searched);
  } catch (const Error& error) {
    searched.error = error.what();
  }
  return searched;
}

Warnings Searcher::warnings() const {
  if (!search_.player || !has_decoded_ || has_met_player_) return {};
  return {plays_in_none(*search_.player)};
}

std::string plays_in_none(std::string_view player) {
  return formatted("\"{}\" plays in none of these replays", player);
}

Warnings find(const std::vector<fs::path>& paths, const Search& search,
              const std::function<void(const Findings&)>& take) {
  const Searcher searcher(paths, search);
  inputs::FileFinder files(searcher.files(), {inputs::rocket_league_extension});
  inputs::run_batch(files, 0, [&](const inputs::Input& input, inputs::Workspace& /*workspace*/) {
    const Searched searched = searcher.search(input);
    return [&take, findings = static_cast<const Findings&>(searched)] { take(findings); };
  });
  return searcher.warnings();
}

}  // namespace runback::rocket_league
