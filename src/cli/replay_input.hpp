// How the commands read and search Rocket League replays.
#pragma once

#include <functional>

#include "cli/file_run.hpp"
#include "os/input_file.hpp"
#include "rocket_league/moments/searcher.hpp"
#include "rocket_league/review/match_notes.hpp"

namespace runback::cli {

/// Reads a few kilobytes or, under --strict, all that the checksums cover.
rocket_league::MarkedReplay marks_in(SparseFile& file, const FileTask& task);
/// If the replay has no usable mark, this notes its damage, so that it need not be decoded.
bool can_skip_as_unmarked(SparseFile& file, FileTask& task);

/// As run_search(), for a review.
RunTotals run_noting(const RunOptions& options, const rocket_league::Search& search,
                     Console& console,
                     const std::function<void(FileTask&, rocket_league::MatchNotes&)>& work);

/// As run_over_files(), with the newest replay first.
RunTotals run_search(const RunOptions& options, const rocket_league::Search& search,
                     Console& console,
                     const std::function<void(FileTask&, rocket_league::Searched&)>& work);

}  // namespace runback::cli
