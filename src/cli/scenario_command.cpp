#include <algorithm>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "cli/commands.hpp"
#include "cli/replay_input.hpp"
#include "cli/scenario_output.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "inputs/file_kind.hpp"
#include "inputs/game_folders.hpp"
#include "rocket_league/clip/clip.hpp"
#include "rocket_league/clip/players.hpp"
#include "rocket_league/match/read_match.hpp"
#include "rocket_league/scenario/pack_drills.hpp"
#include "rocket_league/scenario/trim.hpp"
#include "rocket_league/scenario/validate.hpp"

namespace runback::cli {
namespace {

using rocket_league::Match;
using rocket_league::Moment;
using Destination = ScenarioOutput::Destination;

class ScenarioRun {
 public:
  explicit ScenarioRun(const ScenarioCommand& command)
      : command_(command),
        output_(command),
        searches_(!command.search.kinds.empty() || command.search.since || command.search.last),
        follows_marks_(!command.mark && !command.goals && !command.frame && !command.clock) {}

  void run(Console& console) {
    require_sensible_destination();
    const auto convert_file = [this](FileTask& task) { convert(task); };
    const auto convert_found = [this](FileTask& task, const Searched& searched) {
      convert(task, searched);
    };
    rocket_league::Search search = command_.search;
    if (search.kinds.empty()) search.kinds = {MomentKind::mark};
    output_.finish(searches_
                       ? run_search(command_.run, search, console, convert_found)
                       : run_over_files(with_default_folders(command_.run, console),
                                        {inputs::rocket_league_extension}, console, convert_file),
                   console);
  }

 private:
  bool writes_one_file() const { return output_.destination() == Destination::file; }

  void require_sensible_destination() const {
    const std::vector<std::filesystem::path>& paths = command_.run.paths;
    std::error_code absent;
    if (writes_one_file() && (paths.size() != 1 || is_directory(paths.front(), absent))) {
      throw UsageError(
          "-o names one file, so give one replay; for several, let -o name a folder or a .runback "
          "pack");
    }
    for (const std::filesystem::path& path : paths) require_other_file({{path}}, command_.output);
    scenario_format::require_short("--note", command_.note.value_or(""));
  }

  /// It leaves the workspace alone, so that the file is gone before the JSON comes.
  void convert(FileTask& task) {
    SparseFile file(task.input.open());
    // Most of a folder has no marks, and need not be decoded.
    if (follows_marks_ && task.input.from_folder && can_skip_as_unmarked(file, task)) return;
    Buffer bytes = std::move(file).read_all();
    const inputs::FileKind kind = inputs::kind_of(bytes, task.input.path);
    if (kind == inputs::FileKind::pack || kind == inputs::FileKind::scenario)
      return pass_on(bytes, kind, task);

    const Match match = rocket_league::read_match(Buffer(std::move(bytes)));
    task.note_damage(match.warnings);
    const std::vector<Moment> moments = choose_moments(match, task);
    if (moments.empty()) return;
    const auto& player = command_.search.player;
    cut(match, moments, player ? std::optional(find_player(match, *player)) : std::nullopt, task);
  }

  void convert(FileTask& task, const Searched& searched) {
    if (searched.moments.empty()) {
      if (writes_one_file()) fail("it has no such moment");
      return;
    }
    std::vector<Moment> moments;
    moments.reserve(searched.moments.size());
    for (const rocket_league::Found& found : searched.moments) moments.push_back(found.moment);
    cut(searched.match, moments, searched.moments.front().player, task);
  }

  std::vector<Moment> chosen_goals(const Match& match, const GoalChoice& choice) const {
    std::vector<Moment> moments;
    for (int number = 1; choice.all && number <= std::ssize(match.goals); ++number)
      moments.push_back(moment_of_goal(match, number));
    for (const int number : choice.numbers) moments.push_back(moment_of_goal(match, number));
    if (moments.empty() && writes_one_file()) fail("it has no goals");
    return moments;
  }

  std::vector<Moment> choose_moments(const Match& match, FileTask& task) const {
    if (command_.mark) return {moment_of_mark(match, *command_.mark)};
    if (command_.goals) return chosen_goals(match, *command_.goals);
    if (command_.clock) return {moment_at(match, *command_.clock)};
    if (command_.frame) return {Moment{*command_.frame}};

    std::vector<Moment> moments = marked_moments(match);
    if (moments.empty() && !task.input.from_folder) {
      const std::string reason = formatted(
          "{}; choose a moment with --kind, --goal, --frame or --clock",
          match.marks.empty() ? "it has no marks" : "its marks only say to keep the replay");
      if (writes_one_file()) throw Error(reason);
      task.report.warnings.push_back(reason);
    }
    return moments;
  }

  void require_room_for(std::size_t count) const {
    if (count <= 1 || !writes_one_file()) return;
    fail(
        "it has {} {}moments, but -o names one file; choose with --mark, or name a folder or a "
        ".runback pack",
        count, follows_marks_ && !searches_ ? "marked " : "");
  }

  void cut(const Match& match, const std::vector<Moment>& moments, std::optional<PlayerId> player,
           FileTask& task) {
    require_room_for(moments.size());
    rocket_league::ScenarioOptions options = command_.clip;
    options.player = player;
    const bool has_own_window =
        options.after || options.before != rocket_league::ScenarioOptions{}.before;
    const rocket_league::Naming naming{options.first_frame.has_value(), searches_,
                                       options.takeover || has_own_window};
    std::vector<ScenarioOutput::Written> written;
    for (const Moment& moment : moments) {
      try {
        output_.put(cut_scenario(match, to_utf8(task.input.path.filename()), moment, options),
                    naming, task, written);
      } catch (const Error& error) {
        task.report.errors.emplace_back(error.what());
      }
    }
    output_.report(std::move(written), task);
  }

  Scenario cut_further(Scenario scenario) const {
    const std::optional<std::string>& name = command_.search.player;
    if (!command_.frames) return scenario;
    return trimmed(
        scenario, command_.frames->first, command_.frames->second,
        name ? std::optional(rocket_league::find_player(scenario, *name)) : std::nullopt);
  }

  /// Scenarios and the drills of packs go to the output as they are, or cut to --frames.
  void pass_on(Bytes bytes, inputs::FileKind kind, FileTask& task) {
    const rocket_league::ScenarioOptions& clip = command_.clip;
    const bool is_one = kind == inputs::FileKind::scenario || command_.drill;
    const bool is_cut = !follows_marks_ || command_.search.player;
    if ((is_cut && !(is_one && command_.frames)) || clip.takeover || clip.after ||
        clip.before != rocket_league::ScenarioOptions{}.before) {
      fail("this is a {}, and only a replay can be cut, or one drill with --frames",
           kind == inputs::FileKind::pack ? "pack" : "scenario");
    }
    std::vector<ScenarioOutput::Written> written;
    if (is_one) {
      output_.put(cut_further(kind == inputs::FileKind::scenario
                                  ? parse_scenario(bytes)
                                  : drill_of(parse_pack(bytes), command_.drill.value_or(1))),
                  {.with_kind = true, .with_start = true}, task, written);
    } else if (const Pack pack = parse_pack(bytes); command_.install && !command_.note) {
      return output_.install(pack, task);
    } else {
      require_room_for(pack.drills.size());
      std::set<std::string> names;
      for (int number = 1; number <= std::ssize(pack.drills); ++number) {
        Scenario scenario = drill_of(pack, number);
        rocket_league::Naming naming{.with_kind = true};
        naming.with_start = !names.insert(scenario_file_name(scenario, naming)).second;
        output_.put(std::move(scenario), naming, task, written);
      }
    }
    output_.report(std::move(written), task);
  }

  const ScenarioCommand& command_;
  ScenarioOutput output_;
  bool searches_;
  bool follows_marks_;
};

}  // namespace

void run_scenario(const ScenarioCommand& command, Console& console) {
  ScenarioCommand resolved = command;
  if (command.frames) std::tie(resolved.clip.first_frame, resolved.frame) = *command.frames;
  if (command.install) resolved.output = inputs::plugin_scenario_folder();
  ScenarioRun(resolved).run(console);
}

}  // namespace runback::cli
