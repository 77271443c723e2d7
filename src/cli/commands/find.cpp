#include <algorithm>

#include "cli/commands/commands.hpp"
#include "cli/output/moment_text.hpp"
#include "cli/replay_input.hpp"
#include "core/format.hpp"
#include "rocket_league/moments/copies.hpp"
#include "rocket_league/moments/plays.hpp"

namespace runback::cli {
namespace {

using rocket_league::Found;

/// The plays of all replays, ranked.
class TopPlays {
 public:
  struct Replay {
    std::string file;
    rocket_league::Findings findings;
    rocket_league::Recording recording;
  };

  TopPlays(std::vector<Replay> replays, std::size_t most) : replays_(std::move(replays)) {
    std::vector<const Replay*> distinct;
    distinct.reserve(replays_.size());
    for (const Replay& replay : replays_) distinct.push_back(&replay);
    rocket_league::remove_copies(distinct, [](auto* replay) -> auto& { return replay->recording; });
    for (const Replay* replay : distinct) {
      for (const std::size_t index : one_per_play(replay->findings.moments))
        plays_.push_back({replay, &replay->findings.moments[index]});
    }
    std::ranges::stable_sort(plays_, std::greater(),
                             [](const Play& play) { return weight_of(*play.found); });
    plays_.resize(std::min(plays_.size(), most));
  }

  bool has_unranked() const { return !plays_.empty() && !plays_.back().found->impact; }

  std::string table() const {
    std::vector<Row> rows{{"IMPACT", "KIND", "PLAY", "DATE", "WHERE"}};
    for (const auto& [replay, found] : plays_)
      rows.push_back(play_cells(*found, replay->findings.label, replay->file));
    return plays_.empty() ? "There is no such moment.\n" : align_columns(std::move(rows));
  }

  /// One for each replay, as without --top.
  std::string json_lines() const {
    std::string lines;
    for (const Replay& replay : replays_) {
      JsonWriter json(lines);
      json.object([&] {
        json.member("file", replay.file);
        json.key("moments").array(plays_, [&](const Play& play) {
          if (play.replay != &replay) return;
          json.object([&] {
            write_found(json, *play.found);
            json.member("rank", &play - plays_.data() + 1);
          });
        });
        json.key("warnings").array(replay.findings.warnings);
      });
      lines += '\n';
    }
    return lines;
  }

 private:
  struct Play {
    const Replay* replay = nullptr;
    const Found* found = nullptr;
  };

  std::vector<Replay> replays_;
  std::vector<Play> plays_;
};

void find_top(const FindCommand& command, std::size_t most, Console& console) {
  std::vector<TopPlays::Replay> replays;
  run_search(command.run, command.search, console,
             [&](FileTask& task, const rocket_league::Searched& searched) {
               TopPlays::Replay replay{task.report.file,
                                       static_cast<const rocket_league::Findings&>(searched),
                                       recording_of(searched.match, searched.player)};
               task.report.collect = [&replays, replay = std::move(replay)] {
                 replays.push_back(replay);
               };
             });
  if (replays.empty()) return;
  const TopPlays top(std::move(replays), most);
  console.result(command.run.json ? top.json_lines() : top.table());
  if (top.has_unranked())
    console.warning("only plain Soccar has impacts, so the moments without one are in no order");
}

void find_all(const FindCommand& command, Console& console) {
  std::size_t moments = 0;
  const RunTotals totals = run_search(
      command.run, command.search, console,
      [&](FileTask& task, const rocket_league::Searched& searched) {
        if (command.run.json) {
          task.json_line([&](JsonWriter& json) { write_findings(json, searched); });
        } else if (!searched.moments.empty()) {
          task.report.result = moments_text(task.report.file, searched);
        }
        task.report.collect = [&moments, count = searched.moments.size()] { moments += count; };
      });
  if (command.run.json || totals.files == totals.failed) return;
  console.note(formatted(
      "Found {} in {}.{}", counted(moments, "moment"),
      counted(totals.files - totals.failed, "replay"),
      moments > 0 ? " With the same options, `runback scenario -o NAME.runback` makes them a pack."
                  : ""));
}

}  // namespace

void run_find(const FindCommand& command, Console& console) {
  if (command.top) return find_top(command, *command.top, console);
  find_all(command, console);
}

}  // namespace runback::cli
