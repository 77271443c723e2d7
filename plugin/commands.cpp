#include "commands.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/format.hpp"
#include "core/only_if.hpp"
#include "core/text.hpp"
#include "inputs/game_folders.hpp"
#include "messages.hpp"
#include "os/output_file.hpp"
#include "replay_viewer.hpp"
#include "store/hand_over.hpp"
#include "store/plugin_installation.hpp"
#include "tab.hpp"

namespace runback::plugin {
namespace {

practice::Tick ticks_from(const std::vector<std::string>& words) {
  const auto seconds = words.size() == 2 ? parse_number<double>(words[1]) : std::nullopt;
  if (!seconds || std::isnan(*seconds) || std::abs(*seconds) > limits::practice_seconds) {
    fail("runback_step takes seconds, such as -0.5");
  }
  return practice::ticks_in(*seconds);
}

}  // namespace

Commands::Commands(GameWrapper& host, CVarManagerWrapper& console, Session& session,
                   Selftest& selftest, Home home)
    : host_(host),
      console_(console),
      session_(session),
      selftest_(selftest),
      home_(std::move(home)) {
  add("runback_list", "List scenario files and marked moments", PERMISSION_ALL, [this](auto&) {
    prints_list_ = true;
    list();
  });
  add("runback_stop", "End practice and restore your settings", PERMISSION_ALL, [this](auto&) {
    catalogue_.cancel_load();
    session_.stop();
  });
  add("runback_selftest", "Report which hooks have fired and which calls have worked",
      PERMISSION_ALL, [this](auto&) { report(); });
  add("runback_capture", "Save this frame of the replay that you watch as a scenario",
      PERMISSION_ALL, [this](auto&) { capture(); });
  add("runback_practise", "Practise the frame that you saved last", PERMISSION_ALL,
      [this](auto&) { practise_captured(); });

  const auto in_freeplay = [this](const char* name, const char* help, auto action) {
    add(name, help, PERMISSION_FREEPLAY, [this, action](const Words& words) {
      session_.require_freeplay();
      action(words);
    });
  };
  in_freeplay("runback_load", "Practise entry N of the list, or a file",
              [this](auto& words) { load(words); });
  in_freeplay("runback_next", "Practise the next entry", [this](auto&) { go_on(); });
  in_freeplay("runback_workout", "Work through the drills that the tab shows, or those of a file",
              [this](auto& words) { work_out(words); });
  in_freeplay("runback_mistakes", "Work through the mistakes of your last 5 matches, or last N",
              [this](auto& words) { work_on_mistakes(words); });
  in_freeplay("runback_previous", "Practise the entry before", [this](auto&) {
    session_.practice_session().end_workout();
    catalogue_.load_neighbour(-1);
  });
  in_freeplay("runback_retry", "Start the attempt again",
              [this](auto&) { session_.engine().retry(); });
  in_freeplay("runback_watch", "Watch the recording", [this](auto&) { session_.engine().watch(); });
  in_freeplay("runback_take_over", "Start attempts at the moment being watched",
              [this](auto&) { session_.engine().take_over(); });
  in_freeplay("runback_step", "Move the start by some seconds; negative is earlier",
              [this](auto& words) { session_.engine().step(ticks_from(words)); });
  in_freeplay("runback_car", "Drive car N, or the next one",
              [this](auto& words) { choose_car(words); });

  waiting_.emplace_back([this] { list(); });
}

void Commands::add(const char* name, const char* help, unsigned char permissions,
                   std::function<void(const Words&)> action) {
  const std::function<void(Words)> enqueue = [this, action = std::move(action)](Words words) {
    guarded(console_, [&] {
      const std::scoped_lock lock(mutex_);
      waiting_.emplace_back([action, words = std::move(words)] { action(words); });
    });
  };
  console_.registerNotifier(name, enqueue, help, permissions);
}

void Commands::on_frame(const Settings& settings) {
  settings_ = settings;
  // Saved settings can arrive after the first list. Later changes are typed letter by letter, and
  // would have whole drives searched.
  if (!settings.replay_folder.empty() && !std::exchange(has_seen_replay_folder_, true)) list();

  std::unique_lock lock(mutex_);
  const auto due = std::exchange(waiting_, {});
  lock.unlock();
  for (const auto& command : due) guarded(console_, command);

  guarded(console_, [this] { follow_app(); });
  guarded(console_, [this] { load_if_any(session_.follow_practice()); });
  guarded(console_, [this] { follow_selection(); });

  practice::Catalogue::Results results = catalogue_.poll();
  for (const std::string& message : results.messages) say(console_, message);
  if (results.save_failed) session_.show_in_viewer({"Not saved. The console (F6) says why"});
  if (results.listed) guarded(console_, [&] { show_entries(); });
  if (results.saved) guarded(console_, [&] { offer(*results.saved); });
  if (results.loaded) guarded(console_, [&] { session_.start(std::move(*results.loaded)); });
  if (results.load_failed) load_if_any(session_.practice_session().skip());
  if (!results.opened.empty()) guarded(console_, [&] { start_workout(std::move(results.opened)); });
}

std::vector<std::filesystem::path> Commands::replay_folders() const {
  auto folders = inputs::replay_folder_candidates();
  if (!settings_.replay_folder.empty()) folders.push_back(to_path(settings_.replay_folder));
  return folders;
}

void Commands::list() {
  catalogue_.list(home_.drills(), replay_folders());
}

void Commands::capture() {
  if (!is_in_replay_viewer(host_)) fail("this works only while you watch a replay");
  auto viewed = read_replay_viewer(host_, replay_folders());
  selftest_.note(Call::read_replay_viewer, viewed.has_value());
  if (!viewed) fail("the game does not say which replay this is");
  catalogue_.save(std::move(*viewed), home_);
}

void Commands::offer(const practice::SavedMoment& saved) {
  captured_ = saved.path;
  const std::string how = settings_.bind_keys ? "Press Home" : "Run runback_practise";
  say(console_, formatted("saved {}; runback_practise opens it in freeplay", to_utf8(saved.path)));
  session_.show_in_viewer(
      {"Saved this moment for " + printable(saved.player), how + " to practise it in freeplay"});
  list();
}

void Commands::practise_captured() {
  if (!is_in_replay_viewer(host_)) session_.require_freeplay();
  if (!captured_) fail("nothing is saved yet; watch a replay, and run runback_capture");
  session_.practice_session().end_workout();
  catalogue_.load({to_utf8(captured_->stem()), *captured_});
}

void Commands::report() {
  say(console_, formatted("selftest of version {}, on BakkesMod {}, {}", RUNBACK_VERSION,
                          host_.GetBakkesModVersion(), session_.describe()));
  for (const std::string& line : selftest_.report()) say(console_, line);
}

void Commands::show_entries() {
  const auto& entries = catalogue_.entries();
  if (std::exchange(prints_list_, false)) {
    for (int number = 1; const practice::Entry& entry : entries) {
      say(console_, formatted("{:4}  {}", number++, entry.title));
    }
    say(console_, counted(entries.size(), "moment") + " to practise");
  }
  write_tab();
}

void Commands::write_tab() {
  shown_ = settings_.selection;
  write_new_file(PluginInstallation(host_.GetBakkesModPath()).settings_tab(),
                 settings_tab(catalogue_.entries(), settings_.selection), true);
  console_.executeCommand("cl_settings_refreshplugins", false);
}

/// The tab is a file, so it must be written again to show another pack, kind or note.
void Commands::follow_selection() {
  Selection& selection = settings_.selection;
  if (!shown_ || *shown_ == selection) return;
  const std::vector<std::size_t> selected = selected_entries(catalogue_.entries(), selection);
  const bool has_other_list = shown_->group != selection.group || shown_->kind != selection.kind;
  if (has_other_list && !selected.empty()) {
    selection.choice = static_cast<int>(selected.front()) + 1;
    if (CVarWrapper choice = console_.getCvar("runback_choice"); !choice.IsNull())
      choice.setValue(std::to_string(selection.choice));
  }
  write_tab();
}

void Commands::load_if_any(const std::optional<practice::Entry>& entry) {
  if (entry) catalogue_.load(*entry);
}

void Commands::go_on() {
  practice::PracticeSession& workouts = session_.practice_session();
  if (workouts.is_in_workout()) return load_if_any(workouts.skip());
  workouts.end_workout();
  catalogue_.load_neighbour(1);
}

void Commands::work_out(const Words& words) {
  if (words.size() > 2) fail("runback_workout takes one file; put a path in quotes");
  if (words.size() == 2) return catalogue_.open(home_.drills() / to_path(words[1]));
  std::vector<practice::Entry> entries;
  for (const std::size_t index : selected_entries(catalogue_.entries(), settings_.selection))
    entries.push_back(catalogue_.entries()[index]);
  if (entries.empty()) fail("the tab shows no drill; choose another pack or kind");
  start_workout(std::move(entries));
}

void Commands::work_on_mistakes(const Words& words) {
  constexpr std::size_t usual = 5;
  const auto replays = words.size() < 2 ? usual : parse_number<std::size_t>(words[1]);
  if (!replays || *replays == 0) fail("runback_mistakes takes a number of matches, such as 5");
  catalogue_.open_mistakes(replay_folders(), *replays, home_);
  say(console_, "looking for mistakes");
}

void Commands::start_workout(std::vector<practice::Entry> entries) {
  session_.require_freeplay();
  const auto is_listed = [&](const auto& entry) { return entry.is_same_drill(entries.front()); };
  if (std::ranges::none_of(catalogue_.entries(), is_listed)) list();
  practice::PracticeSession& workouts = session_.practice_session();
  if (entries.size() == 1) {
    workouts.end_workout();
    return catalogue_.load(entries.front());
  }
  load_if_any(workouts.start_workout(std::move(entries),
                                     only_if(settings_.shuffle, session_.seed()), settings_.adapt));
}

/// The app leaves the name of a file, which waits until the player is in freeplay.
void Commands::follow_app() {
  constexpr int frames_between_looks = 60;
  if (++frames_ % frames_between_looks != 0 || !session_.is_in_freeplay()) return;
  if (const auto wanted = take_hand_over(home_)) catalogue_.open(wanted->file, wanted->drill_id);
}

void Commands::load(const Words& words) {
  if (words.size() > 2) fail("runback_load takes one number or file; put a path in quotes");
  const auto number = words.size() < 2 ? settings_.selection.choice : parse_number<int>(words[1]);
  session_.practice_session().end_workout();
  if (!number) {
    return catalogue_.load({words[1], home_.drills() / to_path(words[1])});
  }
  const auto& entries = catalogue_.entries();
  if (*number < 1 || *number > std::ssize(entries)) {
    fail("there is no entry {}; runback_list shows the {} there are", *number, entries.size());
  }
  catalogue_.load(entries[static_cast<std::size_t>(*number - 1)]);
}

void Commands::choose_car(const Words& words) {
  practice::Engine& engine = session_.engine();
  const std::size_t cars = engine.playback().drivers().size();
  if (words.size() < 2) return engine.choose(engine.seat() + 1);
  const auto number = parse_number<std::size_t>(words[1]);
  if (!number || *number < 1 || *number > cars) fail("runback_car takes 1 to {}", cars);
  engine.choose(*number - 1);
}

}  // namespace runback::plugin
