#include <memory>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "cli/commands/commands.hpp"
#include "cli/output/scenario_output.hpp"
#include "cli/player_home.hpp"
#include "cli/replay_input.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "inputs/file_kind.hpp"
#include "inputs/game_folders.hpp"
#include "rocket_league/clip/drill_source.hpp"
#include "rocket_league/moments/players.hpp"
#include "rocket_league/scenario/validate.hpp"

namespace runback::cli {
namespace {

using rocket_league::DrillChoice;
using rocket_league::DrillSource;
using rocket_league::Match;
using rocket_league::Moment;
using Destination = ScenarioOutput::Destination;

class ScenarioRun {
 public:
  explicit ScenarioRun(const ScenarioCommand& command)
      : command_(command),
        output_(command),
        searches_(!command.search.kinds.empty() || command.search.since || command.search.last ||
                  command.search.playlist),
        follows_marks_(command.choice.follows_marks() && !command.frames) {}

  void run(Console& console) {
    require_sensible_destination();
    rocket_league::Search search = command_.search;
    if (search.kinds.empty()) search.kinds = {MomentKind::mark};
    if (searches_) {
      if (command_.drill) console.warning(ignored("--drill", "only replays are searched"));
      const auto convert_found = [this](auto& task, auto& searched) { convert(task, searched); };
      return output_.finish(run_search(command_.run, search, console, convert_found), console);
    }
    const RunOptions options = with_default_folders(command_.run, console);
    const rocket_league::UsualPlayer usual_player(options.paths);
    const auto convert_file = [&](FileTask& task) { convert(task, usual_player); };
    output_.finish(
        run_over_files(options, {inputs::rocket_league_extension}, console, convert_file), console);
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
    if (writes_one_file()) {
      if (const inputs::Input only = inputs::one_file_in(paths.front()); !only.failure.empty())
        fail("{}: {}", to_utf8(paths.front()), only.failure);
    }
    for (const std::filesystem::path& path : paths) require_other_file({{path}}, command_.output);
    scenario_format::require_short("--note", command_.note.value_or(""));
  }

  /// It leaves the workspace alone, so that the file is gone before the JSON comes.
  void convert(FileTask& task, const rocket_league::UsualPlayer& usual_player) {
    SparseFile file(task.input.open());
    // Most of a folder has no marks, and need not be decoded.
    if (follows_marks_ && task.input.from_folder && can_skip_as_unmarked(file, task)) return;
    auto source = std::make_unique<const DrillSource>(std::move(file).read_all(), task.input.path,
                                                      usual_player);
    const Match* match = source->match();
    if (match == nullptr) return pass_on(*source, task);

    task.note_damage(match->warnings);
    if (command_.drill) task.remark(ignored("--drill", "this is a replay, and not a pack"));
    const std::vector<Moment> moments = choose_moments(*match, task);
    if (moments.empty()) return;
    const auto& player = command_.search.player;
    const auto id = player ? std::optional(find_player(*match, *player)) : std::nullopt;
    cut(std::move(source), moments, id, task);
  }

  void convert(FileTask& task, rocket_league::Searched& searched) {
    if (searched.moments.empty()) {
      if (writes_one_file()) fail("it has no such moment");
      return;
    }
    std::vector<Moment> moments;
    moments.reserve(searched.moments.size());
    for (const rocket_league::Found& found : searched.moments) moments.push_back(found.moment);
    cut(std::make_unique<const DrillSource>(std::move(searched.match), task.input.path), moments,
        searched.player, task);
  }

  std::vector<Moment> choose_moments(const Match& match, FileTask& task) const {
    if (command_.frames) return {{command_.frames->second}};
    std::vector<Moment> moments = chosen_moments(match, command_.choice);
    if (moments.empty() && command_.choice.goals) {
      if (writes_one_file()) fail("it has no goals");
    } else if (moments.empty() && !task.input.from_folder) {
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

  void cut(std::unique_ptr<const DrillSource> source, const std::vector<Moment>& moments,
           std::optional<PlayerId> player, FileTask& task) {
    require_room_for(moments.size());
    rocket_league::ScenarioOptions options = command_.clip;
    options.player = player;
    if (command_.frames) options.first_frame = command_.frames->first;
    const bool has_own_window =
        options.after || options.before != rocket_league::ScenarioOptions{}.before;
    const rocket_league::Naming naming{options.first_frame.has_value(), searches_,
                                       options.takeover || has_own_window};
    std::vector<ScenarioOutput::Written> written;
    for (const Moment& moment : moments) {
      try {
        Scenario scenario = source->drill({.moment = moment, .options = options});
        if (&moment == &moments.back()) source.reset();  // the JSON can then take its memory
        output_.put(std::move(scenario), naming, task, written);
      } catch (const Error& error) {
        task.report.errors.emplace_back(error.what());
      }
    }
    output_.report(std::move(written), task);
  }

  Scenario one_drill_of(const DrillSource& source) const {
    DrillChoice choice{.number = command_.drill};
    if (command_.frames) {
      choice.clip = {command_.frames->first, command_.frames->second};
      if (const auto& name = command_.search.player)
        choice.clip->driver = rocket_league::find_player(source.drill({choice.number}), *name);
    }
    return source.drill(choice);
  }

  /// Scenarios and the drills of packs go to the output as they are, or cut to --frames.
  void pass_on(const DrillSource& source, FileTask& task) {
    const Pack* pack = source.pack();
    const rocket_league::ScenarioOptions& clip = command_.clip;
    const bool is_one = pack == nullptr || command_.drill;
    const bool is_cut = !follows_marks_ || command_.search.player;
    if ((is_cut && !(is_one && command_.frames)) || clip.takeover || clip.after ||
        clip.before != rocket_league::ScenarioOptions{}.before) {
      fail("this is a {}, and only a replay can be cut, or one drill with --frames",
           pack != nullptr ? "pack" : "scenario");
    }
    if (pack == nullptr && command_.drill)
      task.remark(ignored("--drill", "this is a scenario, and not a pack"));
    std::vector<ScenarioOutput::Written> written;
    if (is_one) {
      output_.put(one_drill_of(source), {.with_kind = true, .with_start = true}, task, written);
    } else if (command_.install && !command_.note) {
      return output_.install(*pack, task);
    } else {
      require_room_for(pack->drills.size());
      std::set<std::string> names;
      for (int number = 1; number <= std::ssize(pack->drills); ++number) {
        Scenario scenario = source.drill({number});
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

std::filesystem::path usual_output(const ScenarioCommand& command, Console& console) {
  if (command.install) return opened_home(console).drills();
  if (!command.training) return "scenarios";
  const auto folder = inputs::find_training_folder();
  if (!folder) fail("{}, or name a folder with -o", inputs::training_folder_not_found);
  return *folder;
}

}  // namespace

void run_scenario(const ScenarioCommand& command, Console& console) {
  ScenarioCommand resolved = command;
  if (command.output.empty()) resolved.output = usual_output(command, console);
  if (command.output == "-" && command.force)
    console.warning(ignored("--force", "no file is written"));
  ScenarioRun(resolved).run(console);
}

}  // namespace runback::cli
