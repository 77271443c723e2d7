#include <random>

#include "cli/commands/commands.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "html/html.hpp"
#include "inputs/file_kind.hpp"
#include "os/output_file.hpp"
#include "os/platform.hpp"
#include "rocket_league/clip/drill_source.hpp"
#include "rocket_league/page/match_page.hpp"
#include "uoservice/page/recording_page.hpp"

namespace runback::cli {
namespace {

namespace fs = std::filesystem;

Page page_of(const ViewCommand& command, FileTask& task,
             const std::optional<uoservice::Terrain>& terrain) {
  const Bytes file = task.read();
  const fs::path& path = task.input.path;
  const inputs::FileKind kind = inputs::kind_of(file, path);
  const bool is_recording = kind == inputs::FileKind::uoservice;
  if (command.drill && kind != inputs::FileKind::pack && kind != inputs::FileKind::training_pack)
    task.remark(ignored("--drill", "this is not a pack"));
  if (command.player && is_recording)
    task.remark(ignored("--player", "a UoService recording has only one"));
  if (terrain && !is_recording)
    task.remark(ignored("--uo-path", "this is not a UoService recording"));
  if (is_recording)
    return uoservice::recording_page(uoservice::History(file), path, terrain,
                                     command.frame.value_or(0));
  rocket_league::PageOptions options{path == "-" ? "FILE" : to_utf8(path), command.frame,
                                     command.player};
  const rocket_league::DrillSource source(file, path, rocket_league::UsualPlayer({path}));
  if (const Pack* pack = source.pack()) {
    options.drill = command.drill.value_or(1);
    if (!command.drill && pack->drills.size() > 1) {
      task.remark(formatted("this is the first of {} drills; --drill chooses another",
                            pack->drills.size()));
    }
  }
  return source.match() != nullptr ? match_page(*source.match(), options)
                                   : scenario_page(source.drill({options.drill}), options);
}

/// In a new folder that only this user can enter. It has to outlive us, for the browser.
fs::path temporary_page(const fs::path& input) {
  std::random_device random;
  fs::path folder;
  do {
    folder = fs::absolute(fs::temp_directory_path()) / formatted("runback-{:08x}", random());
  } while (!fs::create_directory(folder));
  fs::permissions(folder, fs::perms::owner_all);
  const std::string name = slug(to_utf8(input.stem()), 64);
  return folder / to_path((name.empty() ? "replay" : name) + ".html");
}

}  // namespace

void run_view(const ViewCommand& command, Console& console) {
  if (command.output) require_other_file(command.run, *command.output);
  if (command.force && command.output.value_or("-") == "-")
    console.warning(ignored("--force", "-o names no file"));
  const auto terrain = command.terrain.open();
  run_on_file(command.run, console, [&](FileTask& task) {
    const Page page = page_of(command, task, terrain);
    task.note_damage(page.warnings);
    const std::string html = html::to_html(page);
    if (command.output == "-") return console.result(html);

    const fs::path path = command.output ? *command.output : temporary_page(task.input.path);
    write_new_file(path, html, command.force);
    task.report.result = printable(to_utf8(path)) + '\n';
    if (!command.output && !platform::open_in_browser(path)) {
      task.report.warnings.emplace_back("no browser could be started; open the page yourself");
    }
  });
}

}  // namespace runback::cli
