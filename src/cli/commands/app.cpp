#include "app/app.hpp"

#include <chrono>

#include "cli/commands/commands.hpp"
#include "core/text.hpp"
#include "os/platform.hpp"

namespace runback::cli {

void run_app(const AppCommand& command, Console& console) {
  if (command.meshes) physics::use_meshes_in(*command.meshes);
  app::App app(command.paths, command.terrain.open(), command.idle_seconds);
  app::serve(
      {command.port, std::chrono::seconds(command.idle_seconds)},
      {[&](const app::Request& request) { return app.answer(request); },
       [&](const app::Request& request) { return app.open_channel(request); },
       [&] { return app.has_open_page(); }},
      [&](const std::string& address) {
        console.result(address + '\n');
        console.flush();
        console.note(
            "runback is at this address, in your browser. It stops by itself once its pages are "
            "closed.");
        if (!command.stays_closed && !platform::open_in_browser(to_path(address)))
          console.warning("no browser could be started; open the address yourself");
      });
}

}  // namespace runback::cli
