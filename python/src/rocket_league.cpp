#include <ranges>

#include "bindings.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "os/input_file.hpp"
#include "os/output_file.hpp"
#include "rocket_league/analysis/arrays.hpp"
#include "rocket_league/analysis/stats.hpp"
#include "rocket_league/analysis/tables.hpp"
#include "rocket_league/clip/drill_source.hpp"
#include "rocket_league/engine/start_state.hpp"
#include "rocket_league/moments/choice.hpp"
#include "rocket_league/moments/kinds.hpp"
#include "rocket_league/moments/players.hpp"
#include "rocket_league/moments/searcher.hpp"
#include "rocket_league/replay/replay_json.hpp"
#include "rocket_league/replay/summary.hpp"
#include "rocket_league/scenario/pack_drills.hpp"

namespace runback::python {
namespace {

using namespace rocket_league;

std::string start_state_of(const practice::Playback& playback, practice::Tick tick) {
  return json_object([&](JsonWriter& json) { write_start_state(json, playback, tick); });
}

std::string start_state_in(std::string_view json, std::optional<double> wanted) {
  const practice::Playback playback(parse_scenario(json));
  const Scenario& scenario = playback.scenario();
  const double time = wanted.value_or(scenario.takeover.time);
  const double first = scenario.frames.front().time, last = scenario.frames.back().time;
  if (std::isnan(time) || time < first || time > last)
    fail("there is no time {:g}: the scenario goes from {:g} to {:g} s", time, first, last);
  return start_state_of(playback, playback.tick_of(time));
}

int frame_at_time(const Timeline& timeline, double seconds) {
  const auto frames = std::views::iota(0, timeline.size());
  const double tick = seconds * ticks_per_second;
  const auto passed = std::ranges::partition_point(
      frames, [&](int frame) { return timeline.ticks_until(frame) <= tick + 0.05; });
  const int frame = static_cast<int>(passed - frames.begin()) - 1;
  if (frame < 0 || (!timeline.continues_after(frame) && tick > timeline.ticks_until(frame) + 1))
    fail("nothing was recorded at {:g} s", seconds);
  return frame;
}

Search search_for(const std::vector<std::string>& kinds, const std::optional<std::string>& player) {
  return {kinds.empty() ? all_moment_kinds() : parse_moment_kinds(joined(kinds, ",")), player};
}

/// The lines, and the warnings about the whole search.
std::pair<std::vector<std::string>, Warnings> find_in_files(
    const std::vector<std::filesystem::path>& paths, const std::vector<std::string>& kinds,
    const std::optional<std::string>& player, const std::optional<std::string>& since,
    std::optional<std::size_t> last) {
  Search search = search_for(kinds, player);
  search.since = since;
  search.last = last;
  std::vector<std::string> lines;
  Warnings warnings = find(paths, search, [&](const Findings& findings) {
    lines.push_back(json_object([&](JsonWriter& json) {
      json.member("file", to_utf8(findings.file));
      write_findings(json, findings);
      if (findings.error) json.member("error", findings.error);
    }));
  });
  return {std::move(lines), std::move(warnings)};
}

std::pair<std::string, std::vector<std::string>> unpack(const std::filesystem::path& path) {
  const Pack pack = read_pack(path);
  std::vector<std::string> drills;
  drills.reserve(pack.drills.size());
  for (int number = 1; number <= std::ssize(pack.drills); ++number)
    drills.push_back(
        naming_file(path, [&] { return to_json(drill_of(pack, number), JsonLayout::one_line); }));
  return {pack.title, std::move(drills)};
}

void write_pack(const std::filesystem::path& path, const std::string& title,
                const std::vector<std::string>& drills, bool replace) {
  Pack pack{title};
  for (const std::string& json : drills) pack.drills.emplace_back(parse_scenario(json));
  write_new_file(path, to_bytes(pack), replace, "replace=True");
}

struct OpenReplay {
  OpenReplay(const Content& content, const std::filesystem::path& path)
      : source(UsualPlayer({path}).read(*content.bytes), path), match(*source.match()) {}
  OpenReplay(const OpenReplay&) = delete;
  OpenReplay& operator=(const OpenReplay&) = delete;

  std::string info() const {
    return json_object([&](JsonWriter& json) {
      rocket_league::write_summary(json, summarise(match));
      json.key("warnings").array(match.all_warnings());
    });
  }

  std::string stats() const {
    return json_object(
        [&](JsonWriter& json) { write_match_statistics(json, match, tally_match(match)); });
  }

  SharedTable table(std::string_view name, std::optional<double> fps, bool live) const {
    require_table(name, table_names());
    return SharedTable(table_of(match, name, {fps, live}));
  }

  nb::dict arrays(std::optional<double> fps, int team_size, bool mirror, bool causal,
                  bool controls) const {
    return arrays_without_gil([&] {
      return arrays_of(match, {fps, static_cast<std::size_t>(team_size), mirror, causal, controls});
    });
  }

  /// Unlike a search of many files, it fails if the player is not there.
  Findings search(const std::vector<std::string>& kinds,
                  const std::optional<std::string>& player) const {
    if (player) find_player(match, *player);
    return Searcher({}, search_for(kinds, player)).search_match(match);
  }

  std::string find(const std::vector<std::string>& kinds,
                   const std::optional<std::string>& player) const {
    return json_object([&](JsonWriter& json) { write_findings(json, search(kinds, player)); });
  }

  /// The scenarios, and the search's warnings.
  std::pair<std::vector<std::string>, Warnings> scenarios(
      std::optional<int> mark, std::optional<int> goal, std::optional<int> frame,
      const std::optional<std::vector<std::string>>& kinds, double before,
      std::optional<double> after, const std::optional<std::string>& player,
      std::optional<double> takeover) const {
    ScenarioOptions options{.before = before, .after = after, .takeover = takeover};
    std::vector<std::string> all;
    const auto add = [&](const Moment& moment) {
      all.push_back(
          to_json(source.drill({.moment = moment, .options = options}), JsonLayout::one_line));
    };
    if (!kinds) {
      if (player) options.player = find_player(match, *player);
      MomentChoice choice{.mark = mark, .frame = frame};
      if (goal) choice.goals = {.numbers = {*goal}};
      for (const Moment& moment : chosen_moments(match, choice)) add(moment);
      return {std::move(all), Warnings()};
    }
    if (!player && !match.recorder)
      fail("the replay does not say who recorded it; choose a player");
    const Findings findings = search(*kinds, player);
    for (const Found& found : findings.moments) {
      options.player = found.player;
      add(found.moment);
    }
    return {std::move(all), findings.warnings};
  }

  std::string start_state(std::optional<int> frame, std::optional<double> time) const {
    const Timeline& timeline = match.timeline;
    if (!frame) frame = frame_at_time(timeline, time.value_or(0));
    // Enough on both sides for the timers of a jump.
    const practice::Playback playback(source.drill(
        {.moment = Moment{*frame}, .options = {.before = 2, .after = 0.5, .takeover = 0}}));
    const int tick = time ? static_cast<int>(std::lround(*time * ticks_per_second))
                          : timeline.nearest_tick(*frame);
    const std::optional<int> first = playback.first_tick();
    return start_state_of(playback,
                          first ? tick - *first : playback.tick_of(playback.scenario().focus.time));
  }

  DrillSource source;
  const Match& match;
};

}  // namespace

void bind_rocket_league(nb::module_& module) {
  using nb::arg;
  nb::class_<OpenReplay>(module, "Replay")
      .def(nb::init<const Content&, const std::filesystem::path&>(), WithoutGil())
      .def_static("table_names", table_names)
      .def("info", &OpenReplay::info, WithoutGil())
      .def("damage", [](const OpenReplay& replay) { return replay.match.warnings; })
      .def("stats", &OpenReplay::stats, WithoutGil())
      .def("table", &OpenReplay::table, arg(), arg().none(), arg(), WithoutGil())
      .def("arrays", &OpenReplay::arrays, arg().none(), arg(), arg(), arg(), arg())
      .def("find", &OpenReplay::find, arg(), arg().none(), WithoutGil())
      .def("start_state", &OpenReplay::start_state, arg().none(), arg().none(), WithoutGil())
      .def("scenarios", &OpenReplay::scenarios, arg().none(), arg().none(), arg().none(),
           arg().none(), arg(), arg().none(), arg().none(), arg().none(), WithoutGil());
  module.def("find", find_in_files, arg(), arg(), arg().none(), arg().none(), arg().none(),
             WithoutGil());
  module.def("unpack", unpack, WithoutGil());
  module.def("write_pack", write_pack, WithoutGil());
  module.def("start_state", start_state_in, arg(), arg().none(), WithoutGil());
  module.def(
      "read_marks",
      [](const std::filesystem::path& path) {
        const MarkedReplay replay = read_marks(path);
        return json_object([&](JsonWriter& json) {
          rocket_league::write_marked_replay(json, replay.label, replay.marks);
          json.key("warnings").array(replay.warnings);
        });
      },
      WithoutGil());
  module.def(
      "read_scenario",
      [](const std::filesystem::path& path) {
        return to_json(read_scenario(path), JsonLayout::one_line);
      },
      WithoutGil());
}

}  // namespace runback::python
