#include "rocket_league/drills/mistakes.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "rocket_league/clip/clip.hpp"
#include "rocket_league/moments/plays.hpp"
#include "rocket_league/moments/searcher.hpp"

namespace runback::rocket_league {
namespace {

/// It has no default, so that the compiler asks about each new kind.
bool is_mistake(MomentKind kind) {
  using enum MomentKind;
  switch (kind) {
    case mark:
    case scored:
    case save:
    case kickoff:
    case fifty:
    case aerial:
    case no_boost: return false;
    case missed:
    case conceded:
    case giveaway:
    case whiff:
    case overcommit:
    case double_commit:
    case beaten:
    case open_net:
    case own_goal:
    case demolished: break;
  }
  return true;
}

std::vector<MomentKind> mistake_kinds() {
  std::vector<MomentKind> kinds;
  for (std::size_t index = 0; index < moment_kind_names.size(); ++index) {
    if (const auto kind = static_cast<MomentKind>(index); is_mistake(kind)) kinds.push_back(kind);
  }
  return kinds;
}

}  // namespace

Pack pack_of_mistakes(std::vector<std::filesystem::path> folders, std::size_t replays,
                      Warnings& problems) {
  const Searcher searcher(inputs::existing_folders(std::move(folders)),
                          {.kinds = mistake_kinds(), .last = replays});
  Pack pack;
  for (const std::filesystem::path& path : searcher.files()) {
    const Searched searched = searcher.search({path});
    Warnings warnings = searched.warnings;
    try {
      if (searched.error) throw Error(*searched.error);
      std::vector<std::size_t> plays = one_per_play(searched.moments);
      std::ranges::sort(plays);
      for (const std::size_t index : plays) {
        const Found& found = searched.moments[index];
        if (pack.drills.size() == limits::pack_drills) fail("the pack is full");
        pack.drills.emplace_back(cut_scenario(searched.match, to_utf8(path.filename()),
                                              found.moment, {.player = found.player}));
      }
    } catch (const Error& error) {
      warnings.emplace_back(error.what());
    }
    for (const std::string& warning : warnings) problems.push_back(to_utf8(path) + ": " + warning);
  }
  return pack;
}

}  // namespace runback::rocket_league
