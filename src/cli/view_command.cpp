#include <random>

#include "app/file_kind.hpp"
#include "app/page/page.hpp"
#include "cli/commands.hpp"
#include "core/format.hpp"
#include "core/output_file.hpp"
#include "core/platform.hpp"
#include "core/text.hpp"

namespace runback::cli {
namespace {

namespace fs = std::filesystem;

app::Page page_of(FileTask& task, const std::optional<uoservice::Terrain>& terrain) {
  const Bytes file = task.read();
  const fs::path& path = task.input.path;
  const app::FileKind kind = app::kind_of(file, path);
  if (kind == app::FileKind::scenario) return app::scenario_page(parse_scenario(file));
  if (kind == app::FileKind::rocket_league)
    return app::match_page(task.workspace.tracker.track(file), path);
  return app::recording_page(uoservice::History(file), path, terrain);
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
  const auto terrain = command.terrain.open();
  run_on_file(command.run, console, [&](FileTask& task) {
    const app::Page page = page_of(task, terrain);
    task.note_damage(page.warnings);
    const std::string html = to_html(page);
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
