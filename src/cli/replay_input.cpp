#include "cli/replay_input.hpp"

#include <algorithm>
#include <atomic>
#include <utility>

#include "inputs/file_kind.hpp"
#include "rocket_league/match/read_match.hpp"
#include "rocket_league/wire/marks.hpp"

namespace runback::cli {

rocket_league::MarkedReplay marks_in(SparseFile& file, const FileTask& task) {
  using rocket_league::wire::Verify;
  return read_marks(ByteReader(file), task.strict ? Verify::both : Verify::header);
}

bool can_skip_as_unmarked(SparseFile& file, FileTask& task) {
  const rocket_league::MarkedReplay outline = marks_in(file, task);
  if (std::ranges::any_of(outline.marks, [](auto& mark) { return mark.frame >= 0; })) return false;
  task.note_damage(outline.warnings);
  return true;
}

RunTotals run_search(const RunOptions& options, const rocket_league::Search& search,
                     Console& console,
                     const std::function<void(FileTask&, const Searched&)>& work) {
  RunOptions ordered = with_default_folders(options, console);
  const rocket_league::Searcher searcher(ordered.paths, search);
  ordered.paths = searcher.files();
  std::atomic<bool> has_decoded = false;
  std::atomic<bool> has_met_player = false;
  const auto search_file = [&](FileTask& task) {
    SparseFile file(task.input.open());
    Searched searched;
    if (!searcher.wants_only_marks() || !can_skip_as_unmarked(file, task)) {
      searched.match = rocket_league::read_match(std::move(file).read_all());
      task.note_damage(searched.match.warnings);
      const auto player = searcher.player_in(searched.match, task.report.warnings);
      has_decoded = true;
      if (player) has_met_player = true;
      searched.moments = searcher.moments_in(searched.match, player);
    }
    work(task, searched);
  };
  const RunTotals totals =
      run_over_files(ordered, {inputs::rocket_league_extension}, console, search_file);
  if (search.player && has_decoded && !has_met_player)
    console.warning(formatted("\"{}\" plays in none of these replays", *search.player));
  return totals;
}

}  // namespace runback::cli
