#include "cli/arguments.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "cli/options.hpp"
#include "cli/output/completions.hpp"
#include "core/limits.hpp"
#include "core/only_if.hpp"
#include "rocket_league/analysis/tables.hpp"
#include "rocket_league/game/playlists.hpp"
#include "rocket_league/moments/kinds.hpp"
#include "rocket_league/moments/searcher.hpp"
#include "uoservice/world/tables.hpp"

namespace runback::cli {
namespace {

using rocket_league::GoalChoice;

constexpr const char* any_paths = "Files, folders (searched recursively), or - for standard input";
constexpr const char* replay_paths = "Replays, folders, or - (default: the game's replay folders)";

void add_marks(CLI::App& app, Console& console) {
  auto [command, settings] = add_command(
      app, console, "marks", "List the Rocket League replays in which you marked a moment",
      "  runback marks\n  runback marks replays/ --json", run_marks);
  add_run_options(command, settings.run, replay_paths);
  command.add_flag("--all", settings.all, "Also list replays without marks");
}

std::optional<std::pair<int, int>> parse_frames(std::string_view text) {
  const std::size_t dash = text.find('-');
  const auto first = parse_number<int>(text.substr(0, dash));
  if (!first || dash == std::string_view::npos) return std::nullopt;
  const auto last = number_from(*first)(text.substr(dash + 1));
  return last ? std::optional(std::pair(*first, *last)) : std::nullopt;
}

/// "all", or numbers and ranges with commas between them.
std::optional<GoalChoice> parse_goals(std::string_view text) {
  if (equal_ignoring_ascii_case(text, "all")) return GoalChoice{.all = true};
  constexpr int most = 10'000;
  std::set<int> numbers;
  for (const std::string_view part : split_list(text)) {
    const auto one = parse_number<int>(part);
    const auto range = one ? std::pair(*one, *one) : parse_frames(part);
    if (!range || range->first < 1 || (range->second > most && !one)) return std::nullopt;
    for (int count = range->second - range->first; count >= 0; --count)
      numbers.insert(range->first + count);
  }
  return GoalChoice{.numbers = {numbers.begin(), numbers.end()}};
}

/// An Error from `assign` is a mistake in the usage.
CLI::Option* add_checked(CLI::App& command, const char* name, const char* type,
                         const std::string& help, auto assign) {
  const auto checked = [name, assign](const std::string& text) {
    try {
      assign(text);
    } catch (const Error& error) {
      throw UsageError(formatted("{}: {}", name, error.what()));
    }
  };
  return command.add_option_function<std::string>(name, checked, help)->type_name(type);
}

/// Returns the options that choose among replays.
std::vector<CLI::Option*> add_match_choice(CLI::App& command, rocket_league::Search& search) {
  command
      .add_option("--player", search.player,
                  "A name, account or id (default: whoever recorded each replay)")
      ->type_name("PLAYER");
  return {
      add_checked(command, "--since", "DATE", "Only replays from this day on, such as 2026-04-28",
                  [&search](auto& text) { search.since = rocket_league::parse_day(text); }),
      add_parsed(command, "--last", "N", search.last, number_from(std::size_t{1}),
                 "a number from 1", "Only the N newest replays"),
      add_checked(command, "--playlist", "NAME",
                  R"(Only this playlist, such as "ranked doubles" or 1v1)", [&search](auto& text) {
                    rocket_league::playlists_called(text);
                    search.playlist = text;
                  })};
}

/// Returns the options that exclude choosing one moment.
std::vector<CLI::Option*> add_search(CLI::App& command, rocket_league::Search& search,
                                     const std::string& kinds_help) {
  std::vector<CLI::Option*> options = add_match_choice(command, search);
  options.push_back(
      add_checked(command, "--kind", "K,...", kinds_help + '\n' + joined(moment_kind_names, ", "),
                  [&search](auto& text) { search.kinds = rocket_league::parse_moment_kinds(text); })
          ->join(','));
  return options;
}

void add_review(CLI::App& app, Console& console) {
  auto [command, settings] =
      add_command(app, console, "review",
                  "Say which habits cost you most in Rocket League, and choose a workout",
                  "  runback review\n"
                  "  runback review --last 10",
                  run_review);
  add_run_options(command, settings.run, replay_paths);
  add_match_choice(command, settings.search);
  CLI::Option* output = add_parsed(command, "-o,--output", "PATH", settings.output, parse_path,
                                   "a path", "Write the workout as a .runback pack");
  command
      .add_flag("--install", settings.install,
                "Add the workout to your drills, which the app and the plugin show")
      ->excludes(output);
  add_force(command, settings.force);
}

void add_find(CLI::App& app, Console& console) {
  auto [command, settings] =
      add_command(app, console, "find",
                  "List the moments of your Rocket League matches that are worth practising",
                  "  runback find --kind conceded,missed --last 10\n"
                  "  runback find replays/ --player \"Orange Two\" --since 2026-09-01",
                  run_find);
  add_run_options(command, settings.run, replay_paths);
  add_search(command, settings.search, "The kinds of moment (default: all)");
  add_parsed(command, "--top", "N", settings.top, number_from(std::size_t{1}), "a number from 1",
             "Only the N plays that changed the chance of a goal most");
}

void add_scenario(CLI::App& app, Console& console) {
  auto [command, settings] =
      add_command(app, console, "scenario", "Cut marked or found moments into drills to practise",
                  "  runback scenario --install\n"
                  "  runback scenario replays/ -o scenarios\n"
                  "  runback scenario --kind scored,kickoff --last 10 -o ten.runback\n"
                  "  runback scenario match.replay --goal 1 --player \"Blue One\"\n"
                  "  runback scenario match.replay --clock 4:55 --before 5 --after 2 -o -",
                  run_scenario);
  add_run_options(command, settings.run, replay_paths);
  CLI::Option* output = add_parsed(
      command, "-o,--output", "PATH", settings.output, parse_path, "a path",
      "A folder (default: scenarios), a .json file, a .runback pack, or - for standard output");
  command
      .add_flag("--install", settings.install,
                "Write into your drills, which the app and the plugin show")
      ->excludes(output);
  add_force(command, settings.force);

  const std::vector<CLI::Option*> choices{
      add_parsed(command, "--mark", "N", settings.choice.mark, number_from(1), "a number from 1",
                 "Only this mark, as `marks` numbers them"),
      add_parsed(command, "--goal", "N", settings.choice.goals, parse_goals,
                 "all, or numbers from 1 such as 1,3 or 2-5",
                 "These goals, marked or not: all, 1,3 or 2-5"),
      add_parsed(command, "--frame", "F", settings.choice.frame, number_from(0), "a number from 0",
                 "This frame"),
      add_parsed(command, "--frames", "A-B", settings.frames, parse_frames,
                 "two frames, such as 300-540", "Exactly these frames, both included"),
      add_parsed(command, "--clock", "M:SS", settings.choice.clock, rocket_league::ClockTime::parse,
                 "a time such as 4:07", "This time on the game's clock; +M:SS in overtime")};
  const auto searches =
      add_search(command, settings.search, "The moments of these kinds, in place of the marks");
  for (CLI::Option* choice : choices) {
    for (CLI::Option* search : searches) choice->excludes(search);
    for (CLI::Option* other : choices) {
      if (other != choice) choice->excludes(other);
    }
  }

  add_parsed(command, "--before", "S", settings.clip.before, number_from(0.0), "seconds from 0",
             "Seconds before the moment (default: 10)")
      ->excludes("--frames");
  add_parsed(command, "--after", "S", settings.clip.after, number_from(0.0), "seconds from 0",
             "Seconds after it (default: 3, or up to a goal within 10)")
      ->excludes("--frames");
  add_parsed(command, "--drill", "N", settings.drill, number_from(1), "a number from 1",
             "Only this drill of a pack");
  command
      .add_option("--title", settings.title,
                  "The pack's title (default: its file's name, or runback with --training)")
      ->type_name("TEXT");
  command.add_option("--note", settings.note, "A note for each drill")->type_name("TEXT");
  command
      .add_flag("--training", settings.training,
                "Write packs for the game's Custom Training, into its own folder or that of -o")
      ->excludes("--install", "--note");
  add_parsed(command, "--takeover", "S", settings.clip.takeover, number_from(-1e9), "seconds",
             "When practice starts: seconds into the scenario or, if negative, before the moment");
}

void add_rehearse(CLI::App& app, Console& console) {
  auto [command, settings] =
      add_command(app, console, "rehearse", "Play drills on real physics, without a person",
                  "  runback rehearse scenario.json --driver bot --opponents reacting\n"
                  "  runback rehearse runback-demo/made-up-drills.runback --driver recorded --json",
                  run_rehearse);
  command.add_flag("--json", settings.run.json, "Print one JSON object per drill");
  add_paths(command, settings.run, "Scenario files, packs or folders")->required();
  practice::Options& options = settings.options;
  add_choice(command, "--driver", settings.driver, settings.driver, physics::driver_names,
             "Who drives your car");
  add_choice(command, "--opponents", options.opponents, options.opponents, practice::others_names,
             "How they play");
  add_choice(command, "--teammates", options.teammates, options.teammates, practice::others_names,
             "How they play");
  add_choice(command, "--skill", settings.skill, physics::Skill::pro, physics::skill_names,
             "Of the cars that react");
  command.add_flag("--mirror", options.mirror, "Swap left and right");
  add_parsed(command, "--variation", "0..1", options.variation, number_from(0.0F, 1.0F),
             "a number from 0 to 1", "How much each attempt differs from the recording");
  add_parsed(command, "--seed", "N", options.seed, number_from(0U), "a number from 0",
             "Another choice of that variation");
  add_meshes(command, settings.meshes);
}

void add_inspectors(CLI::App& app, Console& console) {
  auto [info, info_options] =
      add_command(app, console, "info", "Summarise replays, scenarios or packs",
                  "  runback info match.replay\n  runback info replays/ --json", run_info);
  add_run_options(info, info_options, any_paths)->required();
  auto [check, check_options] =
      add_command(app, console, "check", "Decode everything, verify checksums and report damage",
                  "  runback check replays/\n  runback check scenario.json", run_check);
  add_run_options(check, check_options, any_paths)->required();
}

void add_state(CLI::App& app, Console& console) {
  auto [command, settings] =
      add_command(app, console, "state", "Show the world after a step of a UoService recording",
                  "  runback state walk.uoreplay --step 318\n"
                  "  runback state walk.uoreplay --step 500 --uo-path ~/UO --json",
                  run_state);
  add_one_file(command, settings.run);
  add_parsed(command, "--step", "N", settings.step, number_from(0), "a number from 0",
             "The step, counted from 0 (default: the last)");
  command.add_flag("--json", settings.run.json, "Print one JSON object");
  add_terrain(command, settings.terrain);
  add_parsed(command, "--radius", "N", settings.radius,
             number_from(0U, unsigned{limits::terrain_radius}), "a number from 0 to 500",
             "Tiles of terrain around the player (default: 12)");
}

std::optional<TableFormat> parse_format(std::string_view text) {
  if (text == "csv") return TableFormat::csv;
  return only_if(text == "jsonl", TableFormat::jsonl);
}

void add_export(CLI::App& app, Console& console) {
  auto [command, settings] =
      add_command(app, console, "export", "Write one table of a replay as CSV or JSON lines",
                  "  runback export match.replay --table cars --fps 10 --live\n"
                  "  runback export walk.uoreplay --table items --format jsonl -o items.jsonl",
                  run_export);
  add_one_file(command, settings.run);
  command
      .add_option("--table", settings.table,
                  "Rocket League: " + joined(rocket_league::table_names(), ", ") +
                      "\nUoService: " + joined(uoservice::table_names(), ", "))
      ->type_name("NAME")
      ->required();
  add_parsed(command, "--fps", "N", settings.sampling.fps, number_from(0.001, limits::fps),
             "a rate up to 1000", "Samples a second (default: the replay's own frames)");
  command.add_flag("--live", settings.sampling.live_only, "Leave out countdowns and celebrations");
  add_parsed(command, "--format", "NAME", settings.format, parse_format, "csv or jsonl",
             "csv (default) or jsonl");
  add_parsed(command, "-o,--output", "FILE", settings.output, parse_path, "a path",
             "Instead of standard output");
  add_force(command, settings.force);
}

void add_stats(CLI::App& app, Console& console) {
  auto [command, settings] = add_command(
      app, console, "stats", "Show each Rocket League player's statistics",
      "  runback stats match.replay --json\n  runback stats replays/ --total", run_stats);
  add_run_options(command, settings.run, any_paths)->required();
  command.add_flag("--total", settings.total, "Only each player's totals over all files");
}

void add_dump(CLI::App& app, Console& console) {
  auto [command, settings] =
      add_command(app, console, "dump", "Print a Rocket League replay in rrrocket's JSON",
                  "  runback dump -n match.replay\n  runback dump -m -j replays/", run_dump);
  add_paths(command, settings.run,
            "A replay, or with -m or -j several, or folders (default: standard input)");
  command.add_flag("-n,--network-parse", settings.frames, "Include the frames");
  command.add_flag("-c,--crc-check", settings.check_crc, "Fail on a wrong checksum");
  command.add_flag("-m,--multiple", settings.multiple,
                   "Write FILE.json beside each replay, unless -j is given");
  command.add_flag("-j,--json-lines", settings.lines, "Print {file, replay} on one line for each");
  command.add_flag("-p,--pretty", settings.pretty, "Indent the JSON");
  command.add_flag("--dry-run", settings.dry_run, "Only parse");
  add_force(command, settings.force);
}

void add_edit(CLI::App& app, Console& console) {
  auto [command, settings] = add_command(
      app, console, "edit", "Copy a Rocket League replay with other marks or another name",
      "  runback edit match.replay --add-mark 420 --name \"The save\" -o new.replay", run_edit);
  add_one_file(command, settings.run);
  const auto add_frames = [&parent = command](const char* name, std::vector<int>& frames,
                                              const char* help) {
    const auto assign = [&frames, name](const std::vector<std::string>& texts) {
      for (const std::string& text : texts) {
        const auto frame = parse_number<int>(text);
        if (!frame) throw UsageError(formatted("{} takes a frame, not \"{}\"", name, text));
        frames.push_back(*frame);
      }
    };
    parent.add_option_function<std::vector<std::string>>(name, assign, help)
        ->type_name("FRAME")
        ->allow_extra_args(false);
  };
  add_frames("--add-mark", settings.edits.added_marks, "Mark this frame; can be repeated");
  add_frames("--remove-mark", settings.edits.removed_marks,
             "Remove the marks on this frame; can be repeated");
  command.add_flag("--clear-marks", settings.edits.clear_marks, "Remove all marks first");
  add_parsed(
      command, "--name", "TEXT", settings.edits.name,
      [](const std::string& text) { return std::optional(text); }, "text",
      "The name that the game lists it under");
  add_parsed(command, "-o,--output", "FILE", settings.output, parse_path, "a path",
             "The new replay")
      ->required();
  add_force(command, settings.force);
}

void add_view(CLI::App& app, Console& console) {
  auto [command, settings] =
      add_command(app, console, "view", "Watch a replay, a scenario or a pack in your browser",
                  "  runback view match.replay\n"
                  "  runback view walk.uoreplay --uo-path ~/UO -o walk.html",
                  run_view);
  add_one_file(command, settings.run);
  add_terrain(command, settings.terrain);
  add_parsed(command, "--drill", "N", settings.drill, number_from(1), "a number from 1",
             "Which drill of a pack (default: the first)");
  add_parsed(command, "--frame", "F", settings.frame, number_from(0), "a number from 0",
             "The frame, or a recording's step, at which the page opens");
  command.add_option("--player", settings.player, "Whom it follows")->type_name("PLAYER");
  add_parsed(command, "-o,--output", "FILE", settings.output, parse_path, "a path",
             "Only write the page, to this file");
  add_force(command, settings.force);
}

void add_app(CLI::App& app, Console& console) {
  auto [command, settings] =
      add_command(app, console, "app", "Open your matches, drills and progress in your browser",
                  "  runback app replays/ --no-open --idle 1", run_app);
  const auto add_paths = [&paths = settings.paths](const std::vector<std::string>& texts) {
    for (const std::string& text : texts)
      std::ranges::move(platform::expand_wildcards(to_path(text)), std::back_inserter(paths));
  };
  command.add_option_function<std::vector<std::string>>(
      "PATH", add_paths, "Files or folders (default: the game's replay folders)");
  add_parsed(command, "--port", "N", settings.port, number_from(std::uint16_t{0}), "a port",
             "The port on 127.0.0.1 (default: any that is free)");
  command.add_flag("--no-open", settings.stays_closed, "Only print the address");
  add_parsed(command, "--idle", "S", settings.idle_seconds, number_from(1), "seconds from 1",
             "Stop once no page has been open for this long (default: 300)");
  add_meshes(command, settings.meshes);
  add_terrain(command, settings.terrain);
}

std::optional<PluginCommand::Action> parse_plugin_action(std::string_view text) {
  if (text == "install") return PluginCommand::Action::install;
  if (text == "uninstall") return PluginCommand::Action::uninstall;
  return only_if(text == "status", PluginCommand::Action::status);
}

void add_plugin(CLI::App& app, Console& console) {
  auto [command, settings] =
      add_command(app, console, "plugin", "Install or remove the BakkesMod plugin",
                  "  runback plugin status\n"
                  "  runback plugin install --dll runback.dll\n"
                  "  runback plugin uninstall",
                  run_plugin);
  constexpr const char* actions = "install, uninstall or status";
  add_parsed(command, "ACTION", "", settings.action, parse_plugin_action, actions, actions)
      ->required();
  add_parsed(command, "--dll", "FILE", settings.dll, parse_path, "a path",
             "The plugin to install (default: runback.dll beside this program)");
  command.add_flag("--json", settings.json, "Print the status afterwards as one JSON object");
}

void add_demo(CLI::App& app, Console& console) {
  auto [command, settings] =
      add_command(app, console, "demo", "Write made-up replays of both games, and try them",
                  "  runback demo", run_demo);
  add_parsed(command, "DIR", "", settings.folder, parse_path, "a path",
             "Where to write (default: runback-demo)");
  add_force(command, settings.force);
}

/// Last, so that it sees all commands.
void add_completions(CLI::App& app, Console& console) {
  CLI::App* command = app.add_subcommand(
      "completions", "Print a script that lets your shell complete commands and options");
  command->footer("Examples:\n  source <(runback completions bash)");
  const CLI::Option* shell = command->add_option("SHELL", "bash, zsh or fish")->required();
  command->callback([&app, &console, shell] {
    std::vector<CommandWords> commands;
    for (const CLI::App* other : app.get_subcommands({})) {
      CommandWords& words = commands.emplace_back(CommandWords{other->get_name(), {}});
      for (const CLI::Option* option : other->get_options())
        std::ranges::copy(option->get_lnames(), std::back_inserter(words.options));
    }
    const auto script = completion_script(shell->as<std::string>(), commands);
    if (!script) throw UsageError("SHELL is bash, zsh or fish");
    console.result(*script);
  });
}

}  // namespace

void add_commands(CLI::App& app, Console& console) {
  app.formatter(std::make_shared<PlainHelp>());
  add_app(app, console);
  add_marks(app, console);
  add_review(app, console);
  add_find(app, console);
  add_scenario(app, console);
  add_rehearse(app, console);
  add_inspectors(app, console);
  add_view(app, console);
  add_stats(app, console);
  add_state(app, console);
  add_export(app, console);
  add_dump(app, console);
  add_edit(app, console);
  add_plugin(app, console);
  add_demo(app, console);
  add_completions(app, console);
}

}  // namespace runback::cli
