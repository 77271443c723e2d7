#include "rocket_league/drills/mistakes.hpp"

#include "core/format.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "rocket_league/clip/clip.hpp"
#include "rocket_league/moments/searcher.hpp"

namespace runback::rocket_league {

Pack pack_of_mistakes(std::vector<std::filesystem::path> folders, std::size_t replays,
                      Warnings& problems) {
  const Searcher searcher(inputs::existing_folders(std::move(folders)),
                          {.kinds = {mistake_kinds.begin(), mistake_kinds.end()}, .last = replays});
  Pack pack;
  for (const std::filesystem::path& path : searcher.files()) {
    const Searched searched = searcher.search({path});
    Warnings warnings = searched.warnings;
    try {
      if (searched.error) throw Error(*searched.error);
      for (const Found& found : searched.moments) {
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
