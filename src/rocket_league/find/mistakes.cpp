#include "rocket_league/find/mistakes.hpp"

#include "core/limits.hpp"
#include "os/input_file.hpp"
#include "rocket_league/clip/clip.hpp"
#include "rocket_league/find/searcher.hpp"
#include "rocket_league/match/read_match.hpp"

namespace runback::rocket_league {

Pack pack_of_mistakes(std::vector<std::filesystem::path> folders, std::size_t replays,
                      Warnings& problems) {
  std::erase_if(folders, [](const std::filesystem::path& folder) {
    std::error_code absent;
    return !is_directory(folder, absent);
  });
  const Searcher searcher(folders,
                          {.kinds = {mistake_kinds.begin(), mistake_kinds.end()}, .last = replays});
  Pack pack;
  for (const std::filesystem::path& path : searcher.files()) {
    Warnings warnings;
    try {
      const Match match = read_match(read_file(path));
      for (const Found& found : searcher.moments_in(match, searcher.player_in(match, warnings))) {
        if (pack.drills.size() == limits::pack_drills) fail("the pack is full");
        pack.drills.emplace_back(
            cut_scenario(match, to_utf8(path.filename()), found.moment, {.player = found.player}));
      }
    } catch (const Error& error) {
      warnings.emplace_back(error.what());
    }
    for (const std::string& warning : warnings) problems.push_back(to_utf8(path) + ": " + warning);
  }
  return pack;
}

}  // namespace runback::rocket_league
