#include <deque>
#include <thread>

#include "cli/commands/commands.hpp"
#include "cli/output/review_text.hpp"
#include "cli/replay_input.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "inputs/file_kind.hpp"
#include "os/output_file.hpp"
#include "rocket_league/proof/workout_prover.hpp"
#include "rocket_league/read/usual_player.hpp"
#include "rocket_league/review/review_json.hpp"
#include "rocket_league/review/review_words.hpp"
#include "runback/pack.hpp"
#include "store/drill_files.hpp"
#include "store/home.hpp"

namespace runback::cli {
namespace {

using namespace rocket_league;

Pack pack_of(const Review& review, const UsualPlayer& usual_player) {
  Pack pack{.title = workout_title(review)};
  DrillSources sources;
  for (const WorkoutDrill& drill : review.workout) {
    const Found& found = drill.moment.found();
    const auto replay = sources.open(drill.moment.match->findings.file, usual_player);
    pack.drills.emplace_back(
        replay->drill(proof::choice_of(found.moment, found.player, drill.lead_ms)));
  }
  return pack;
}

/// Leaves only fair drills in the review's workout, and returns them.
Pack proven_workout(Review& review, const RunOptions& options, Console& console) {
  if (!review.workout.empty()) {
    console.note("Checking that each drill can be won...");
    console.flush();
  }
  const auto usual_player = std::make_shared<const UsualPlayer>(options.paths);
  const unsigned cores = std::max(1U, std::thread::hardware_concurrency());
  proof::WorkoutProver(options.jobs != 0 ? options.jobs : cores).finish(review, usual_player);
  return pack_of(review, *usual_player);
}

void write_workout(const ReviewCommand& command, const Pack& pack, Console& console) {
  if (pack.drills.empty()) fail("these matches have no drill for a workout, so none was written");
  std::filesystem::path path;
  if (command.output) {
    path = *command.output;
    write_new_file(path, to_bytes(pack), command.force);
  } else {
    path = add_pack(Home::of_user().lock(), pack);
  }
  console.note(formatted("Wrote {} ({}).", to_utf8(path), counted(pack.drills.size(), "drill")));
}

}  // namespace

void run_review(const ReviewCommand& command, Console& console) {
  if (command.output && !inputs::has_extension(*command.output, inputs::pack_extension))
    throw UsageError("-o names a pack, which ends in .runback");
  Search search = command.search;
  if (command.run.paths.empty() && !search.since && !search.last) search.last = recent_matches;
  RunOptions options = with_default_folders(command.run, console);
  options.json = false;  // the review is one object, with the failures among its warnings

  std::deque<MatchNotes> notes;
  std::vector<const MatchNotes*> matches;
  Warnings of_files;
  const RunTotals totals =
      run_noting(options, search, console, [&](FileTask& task, MatchNotes& noted) {
        task.report.collect = [&, file = task.report.file, noted = std::move(noted)] {
          matches.push_back(&notes.emplace_back(noted));
          for (const std::string& warning : noted.findings.warnings)
            of_files.push_back(formatted("{}: {}", file, warning));
        };
      });
  if (totals.files > 0 && totals.files == totals.failed) return;

  Warnings warnings;
  if (totals.failed > 0)
    warnings.push_back(
        formatted("left out {} that could not be read", counted(totals.failed, "file")));
  Review review = review_of(
      reviewable(matches, search.player ? Whose::as_searched : Whose::commonest_player, warnings));
  if (review.matches.empty()) warnings.emplace_back("there is no match to review");
  review.warnings = std::move(warnings);
  std::optional<Pack> pack;
  if (command.output || command.install) pack = proven_workout(review, options, console);
  for (const std::string& warning : review.warnings) console.warning(warning);
  review.warnings.insert(review.warnings.begin(), of_files.begin(), of_files.end());

  if (command.run.json) {
    std::string line;
    JsonWriter json(line);
    json.object([&] {
      write_review(json, review,
                   [](const MatchNotes& match) { return to_utf8(match.findings.file); });
    });
    console.result(line + '\n');
  } else if (!review.matches.empty()) {
    console.result(review_text(review));
  }
  if (pack) {
    write_workout(command, *pack, console);
  } else if (!command.run.json && !review.workout.empty()) {
    console.note(
        "Add --install to get a workout in the app and the plugin. It replaces the candidates that "
        "cannot be won, or that need no play.");
  }
}

}  // namespace runback::cli
