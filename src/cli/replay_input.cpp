#include "cli/replay_input.hpp"

#include "inputs/file_kind.hpp"
#include "rocket_league/wire/marks.hpp"

namespace runback::cli {
namespace {

rocket_league::wire::Verify checksums_for(const FileTask& task) {
  return task.strict ? rocket_league::wire::Verify::both : rocket_league::wire::Verify::header;
}

void report_faults(const rocket_league::Searched& searched, FileTask& task) {
  if (task.strict) require_none(searched.match.warnings);
  task.report.warnings = searched.warnings;
  if (searched.error) throw Error(*searched.error);
}

RunTotals run_searcher(const RunOptions& options, const rocket_league::Search& search,
                       Console& console,
                       const std::function<void(const rocket_league::Searcher&, FileTask&)>& work) {
  RunOptions ordered = with_default_folders(options, console);
  const rocket_league::Searcher searcher(ordered.paths, search);
  ordered.paths = searcher.files();
  const RunTotals totals = run_over_files(ordered, {inputs::rocket_league_extension}, console,
                                          [&](FileTask& task) { work(searcher, task); });
  for (const std::string& warning : searcher.warnings()) console.warning(warning);
  return totals;
}

}  // namespace

rocket_league::MarkedReplay marks_in(SparseFile& file, const FileTask& task) {
  return read_marks(ByteReader(file), checksums_for(task));
}

bool can_skip_as_unmarked(SparseFile& file, FileTask& task) {
  const rocket_league::MarkedReplay outline = marks_in(file, task);
  if (has_usable_mark(outline)) return false;
  task.note_damage(outline.warnings);
  return true;
}

RunTotals run_search(const RunOptions& options, const rocket_league::Search& search,
                     Console& console,
                     const std::function<void(FileTask&, rocket_league::Searched&)>& work) {
  return run_searcher(options, search, console, [&](const auto& searcher, FileTask& task) {
    rocket_league::Searched searched = searcher.search(task.input, checksums_for(task));
    report_faults(searched, task);
    work(task, searched);
  });
}

RunTotals run_noting(const RunOptions& options, const rocket_league::Search& search,
                     Console& console,
                     const std::function<void(FileTask&, rocket_league::MatchNotes&)>& work) {
  return run_searcher(options, search, console, [&](const auto& searcher, FileTask& task) {
    rocket_league::MatchNotes notes;
    report_faults(search_and_note(searcher, task.input, checksums_for(task), notes), task);
    work(task, notes);
  });
}

}  // namespace runback::cli
