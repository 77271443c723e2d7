#include <deque>
#include <map>

#include "cli/commands/commands.hpp"
#include "cli/output/review_text.hpp"
#include "cli/replay_input.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "inputs/file_kind.hpp"
#include "os/input_file.hpp"
#include "os/output_file.hpp"
#include "rocket_league/clip/clip.hpp"
#include "rocket_league/read/usual_player.hpp"
#include "rocket_league/review/review_json.hpp"
#include "rocket_league/review/review_words.hpp"
#include "runback/pack.hpp"
#include "store/drill_files.hpp"
#include "store/home.hpp"

namespace runback::cli {
namespace {

using namespace rocket_league;

Pack pack_of(const Review& review, const std::vector<std::filesystem::path>& paths) {
  const UsualPlayer usual_player(paths);
  Pack pack{.title = workout_title(review)};
  std::map<const MatchNotes*, Match> matches;
  for (const auto& [moment, habit] : review.workout) {
    const std::filesystem::path& file = moment.match->findings.file;
    naming_file(file, [&, &noted = moment] {
      const auto [match, is_new] = matches.try_emplace(noted.match);
      if (is_new) match->second = usual_player.read(read_file(file));
      pack.drills.emplace_back(cut_scenario(match->second, to_utf8(file.filename()),
                                            noted.found().moment,
                                            {.player = noted.found().player}));
    });
  }
  return pack;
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
  for (const std::string& warning : warnings) console.warning(warning);
  review.warnings = std::move(of_files);
  review.warnings.insert(review.warnings.end(), warnings.begin(), warnings.end());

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
  if (command.output || command.install) {
    write_workout(command, pack_of(review, options.paths), console);
  } else if (!command.run.json && !review.workout.empty()) {
    console.note("Add --install to get this workout in the app and the plugin.");
  }
}

}  // namespace runback::cli
