#pragma once

#include <filesystem>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "rocket_league/drills/catalogue.hpp"
#include "sdk.hpp"
#include "selftest.hpp"
#include "session.hpp"
#include "settings.hpp"

namespace runback::plugin {

/// The console commands. They can arrive on the render thread, where a call to the game crashes, so
/// they wait for the game thread's next frame.
class Commands {
 public:
  Commands(GameWrapper& host, CVarManagerWrapper& console, Session& session, Selftest& selftest,
           Home home);

  /// Runs what is waiting, and takes in what has been read from disk meanwhile.
  void on_frame(const Settings& settings);

 private:
  using Words = std::vector<std::string>;

  void add(const char* name, const char* help, unsigned char permissions,
           std::function<void(const Words&)> action);
  std::vector<std::filesystem::path> replay_folders() const;
  void list();
  void capture();
  void practise_captured();
  void offer(const practice::SavedMoment& saved);
  void report();
  void load(const Words& words);
  void choose_car(const Words& words);
  void show_entries();
  void write_tab();
  void follow_selection();
  void load_if_any(const std::optional<practice::Entry>& entry);
  void go_on();
  void work_out(const Words& words);
  void work_on_mistakes(const Words& words);
  void start_workout(std::vector<practice::Entry> entries);
  void follow_app();

  GameWrapper& host_;
  CVarManagerWrapper& console_;
  Session& session_;
  Selftest& selftest_;
  Home home_;
  Settings settings_;
  practice::Catalogue catalogue_;
  bool prints_list_ = false;
  bool has_seen_replay_folder_ = false;
  std::optional<std::filesystem::path> captured_;
  std::optional<Selection> shown_;  // by the tab
  unsigned frames_ = 0;

  std::mutex mutex_;
  std::vector<std::function<void()>> waiting_;
};

}  // namespace runback::plugin
