#include "cli/output/training_output.hpp"

#include "core/format.hpp"
#include "core/text.hpp"
#include "rocket_league/physics/world.hpp"
#include "rocket_league/scenario/drill_id.hpp"

namespace runback::cli {
namespace {

void write_entry(JsonWriter& json, const TrainingOutput::Entry& entry) {
  json.member("title", entry.title);
  json.member("frame", entry.frame);
  json.member("reason", entry.reason);
  const auto& fit = entry.fit;
  json.member("type", fit ? std::optional(name_of(fit->type)) : std::nullopt);
  json.member("seconds", fit ? std::optional(fit->seconds) : std::nullopt);
  json.member("ball_error", fit ? std::optional(fit->ball_error) : std::nullopt);
  json.member("velocity_error", fit ? std::optional(fit->velocity_error) : std::nullopt);
}

std::string line_about(const training::WrittenPack& pack, bool as_json) {
  if (!as_json) {
    return printable(formatted("wrote    {}  (\"{}\", {}, {})", to_utf8(pack.path), pack.name,
                               name_of(pack.type), counted(pack.shots, "shot")));
  }
  std::string line;
  JsonWriter json(line);
  json.object([&] {
    json.member("training_pack", to_utf8(pack.path));
    json.member("name", pack.name);
    json.member("type", name_of(pack.type));
    json.member("shots", pack.shots);
  });
  return line;
}

}  // namespace

TrainingOutput::TrainingOutput(const ScenarioCommand& command) : command_(command) {
  physics::require_physics();
}

TrainingOutput::Entry TrainingOutput::fit(const Scenario& scenario, std::string title) {
  Entry entry{drill_id_of(scenario).text, std::move(title), scenario.focus.frame};
  try {
    entry.fit = shots::fit_shot(scenario);
  } catch (const Error& error) {
    entry.reason = error.what();
  }
  return entry;
}

void TrainingOutput::report(std::vector<Entry> entries, FileTask& task) {
  for (const Entry& entry : entries) {
    if (entry.reason && !command_.run.json)
      task.remark(formatted("left out \"{}\": {}", entry.title, *entry.reason));
  }
  if (command_.run.json && !entries.empty()) {
    task.json_line([&](JsonWriter& json) {
      json.key("drills").objects(entries, [&](const Entry& entry) { write_entry(json, entry); });
      json.key("warnings").array(task.report.warnings);
    });
  }
  task.report.collect = [this, entries = std::move(entries)] {
    for (const Entry& entry : entries) {
      if (ids_.insert(entry.id).second && entry.fit)
        shots_.push_back({entry.fit->type, entry.fit->shot});
    }
  };
}

void TrainingOutput::finish(Console& console) const {
  if (ids_.empty()) fail("there is no drill, so no training pack was written");
  if (shots_.empty()) fail("no drill can be a shot, so no training pack was written");
  for (const training::WrittenPack& pack :
       training::write_packs(command_.output, command_.title.value_or("runback"), shots_))
    console.result(line_about(pack, command_.run.json) + '\n');
  if (command_.run.json) return;
  console.note(
      formatted("{} of {} became shots. In the game, look in Training, Custom Training, Created.",
                shots_.size(), counted(ids_.size(), "drill")));
}

}  // namespace runback::cli
