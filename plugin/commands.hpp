#pragma once

#include <functional>
#include <mutex>
#include <string>
#include <vector>

#include "app/catalogue.hpp"
#include "sdk.hpp"
#include "session.hpp"
#include "settings.hpp"

namespace runback::plugin {

/// The console commands. They can arrive on the render thread, where a call to the game crashes, so
/// they wait for the game thread's next frame.
class Commands {
 public:
  Commands(GameWrapper& host, CVarManagerWrapper& console, Session& session);

  /// Runs what is waiting, and takes in what has been read from disk meanwhile.
  void on_frame(const Settings& settings);

 private:
  using Words = std::vector<std::string>;

  void add(const char* name, const char* help, unsigned char permissions,
           std::function<void(const Words&)> action);
  void list();
  void load(const Words& words);
  void choose_car(const Words& words);
  void show_entries();

  GameWrapper& host_;
  CVarManagerWrapper& console_;
  Session& session_;
  Settings settings_;
  app::Catalogue catalogue_;
  bool prints_list_ = false;

  std::mutex mutex_;
  std::vector<std::function<void()>> waiting_;
};

}  // namespace runback::plugin
