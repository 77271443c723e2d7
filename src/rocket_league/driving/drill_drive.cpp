// Drills on our own physics, alone or as a workout, with their progress.

#include <algorithm>
#include <iterator>
#include <utility>

#include "core/format.hpp"
#include "rocket_league/driving/drive.hpp"
#include "rocket_league/driving/scene_json.hpp"
#include "rocket_league/driving/showing.hpp"
#include "rocket_league/engine/advice.hpp"
#include "rocket_league/engine/words.hpp"
#include "rocket_league/workouts/practice_session.hpp"

namespace runback::driving {
namespace {

using practice::Stage;

/// What is said of the last attempt. It outlasts the engine, as a workout moves on after a second.
struct Feedback {
  std::string_view grade;
  std::string advice;
  bool success = false;
  int scene_number = 0;
};

class DrillDrive final : public Drive {
 public:
  DrillDrive(practice::Playback playback, const Home& home,
             std::function<void(const Scenario&)> on_first_attempt)
      : session_(home), on_first_attempt_(std::move(on_first_attempt)) {
    load(std::move(playback));
  }

  DrillDrive(std::vector<practice::Entry> entries, const Home& home, bool only_due)
      : session_(home), is_workout_(true) {
    if (only_due) load_first_of(session_.start_workout(entries, std::nullopt, true));
    // A drill that cannot be driven stays due for ever, and must not keep the others away.
    if (!simulation_) {
      messages_.clear();
      load_first_of(session_.start_workout(std::move(entries), std::nullopt, false));
    }
    if (!simulation_) throw Error(messages_.empty() ? "there are no drills" : messages_.front());
  }

  void step(const Controls& pressed) override {
    if (is_showing_) return step_showing();
    const practice::Tick before = engine().now();
    const Stage stage_before = engine().stage();
    simulation_->step(pressed);
    if (engine().now() < before || (stage_before != Stage::held && engine().stage() == Stage::held))
      ++take_;
    if (engine().stage() != stage_before) update_feedback();
    follow();
  }

  float speed() const override {
    return is_showing_ ? engine().options().speed : simulation_->game_speed();
  }

  void set_options(const DriveOptions& options) override {
    options_ = options;
    apply_options();
    if (is_showing_ && !showing_->is_of(engine(), options_.skill)) end_showing();
  }

  void reset() override {
    is_showing_ = false;
    engine().retry();
    ++take_;
    follow();
  }

  void watch() override {
    is_showing_ = false;
    engine().watch();
    ++take_;
    follow();
  }

  void show() override {
    if (is_showing_) return end_showing();
    engine().retry();
    // Asking for help is no failure, which would also take a workout on to its next drill.
    engine().take_result();
    simulation_->step();
    if (!showing_ || !showing_->is_of(engine(), options_.skill))
      showing_ = std::make_unique<Showing>(engine(), options_.skill);
    showing_->rewind();
    is_showing_ = true;
    ++take_;
  }

  void skip() override {
    if (is_showing_) end_showing();
    load_first_of(session_.skip());
  }

  void save() override { std::ranges::move(session_.finish(), std::back_inserter(messages_)); }

  void write_scene(JsonWriter& json) const override {
    const Scenario& scenario = engine().playback().scenario();
    const auto& drill = scenario.drill;
    json.member("title", drill ? drill->title : "A clip");
    json.member("note", drill ? drill->note : std::nullopt);
    json.member("task", task_of(engine()));
    json.member("is_drill", true);
    json.member("is_workout", is_workout_);
    json.key("warnings").array(scenario.warnings);
    write_drivers(json, engine().playback().drivers(), engine().seat());
  }

  void write_status(JsonWriter& json) const override {
    const std::optional<practice::Verdict>& last = engine().last_verdict();
    const practice::Verdict* verdict =
        last && engine().stage() == Stage::finished ? &*last : nullptr;
    json.member("stage", stage_name());
    json.member("headline", shown_headline());
    json.member("outcome",
                verdict != nullptr ? std::optional(name_of(verdict->outcome)) : std::nullopt);
    json.member("success", verdict != nullptr && verdict->is_success());
    if (feedback_) {
      json.key("feedback").object([&] {
        json.member("grade", feedback_->grade);
        json.member("advice", feedback_->advice);
        json.member("success", feedback_->success);
        json.member("is_of_this_drill", feedback_->scene_number == scene_number_);
      });
    }
    json.key("run").array(session_.results());
    json.key("workout").array(session_.workout_status());
    json.member("level", session_.level_line(engine()));
    json.member("is_over",
                is_workout_ && !session_.is_in_workout() && engine().has_paused() && !is_showing_);
  }

  void write_state(JsonWriter& json) const override {
    const physics::Simulation& seen = shown() != nullptr ? *shown() : *simulation_;
    json.member("take", take_);
    write_bodies(json, seen.has_ball() ? std::optional(seen.world().ball()) : std::nullopt,
                 seen.cars());
    write_pads(json, seen.world());
    json.key("recorded").object([&] { write_recorded_bodies(json, seen.engine()); });
    if (shown() != nullptr) write_pressed(json, showing_->pressed());
  }

  int scene_number() const override { return scene_number_; }

  Warnings take_messages() override {
    std::ranges::move(session_.take_problems(), std::back_inserter(messages_));
    return std::exchange(messages_, {});
  }

 private:
  practice::Engine& engine() const { return simulation_->engine(); }

  /// Null unless a win is on the screen.
  const physics::Simulation* shown() const {
    return is_showing_ ? showing_->simulation() : nullptr;
  }

  const char* stage_name() const {
    constexpr std::array stages{"watching", "held", "playing", "finished"};
    if (is_showing_) return shown() != nullptr ? "showing" : "searching";
    if (engine().ticks_to_hand_over()) return "lead_in";
    return stages[static_cast<std::size_t>(engine().stage())];
  }

  std::string_view shown_headline() const {
    if (!is_showing_) return headline(engine());
    if (shown() == nullptr) return "Looking for a way to win…";
    const practice::Engine& ghost = shown()->engine();
    return ghost.stage() == Stage::finished ? headline(ghost) : "One way to win";
  }

  void step_showing() {
    if (showing_->step()) return;
    if (showing_->has_found_nothing())
      messages_.emplace_back("No way to win was found for the drill as it is set up now.");
    end_showing();
  }

  void end_showing() {
    is_showing_ = false;
    engine().retry();
    ++take_;
  }

  void update_feedback() {
    const std::optional<practice::Verdict>& verdict = engine().last_verdict();
    if (engine().stage() == Stage::finished && verdict) {
      feedback_ = {grade_of(*verdict), advice_for(engine(), *verdict), verdict->is_success(),
                   scene_number_};
    } else if (engine().stage() != Stage::held) {
      feedback_.reset();
    }
  }

  void apply_options() {
    session_.set_options(engine(), options_.practice, options_.adapts);
    simulation_->set_skill(options_.skill);
    simulation_->world().set_dodge_dead_zone(engine().seat(), options_.dodge_dead_zone);
  }

  void load(practice::Playback playback) {
    simulation_ = std::make_unique<physics::Simulation>(std::move(playback),
                                                        physics::Driver::person, options_.skill);
    showing_.reset();
    session_.begin(engine());
    apply_options();
    simulation_->step();  // so that there is something to draw
    ++scene_number_;
    ++take_;
  }

  /// A drill that cannot be driven is passed over.
  void load_first_of(std::optional<practice::Entry> entry) {
    for (; entry; entry = session_.skip()) {
      try {
        return load(playback_of(*entry, sources_));
      } catch (const Error& error) {
        messages_.push_back(formatted("\"{}\" was left out: {}", entry->title, error.what()));
      }
    }
  }

  void follow() {
    const std::optional<practice::Entry> next = session_.follow(engine());
    if (on_first_attempt_ && !session_.results().empty()) {
      try {
        std::exchange(on_first_attempt_, {})(engine().playback().scenario());
      } catch (const Error& error) {
        messages_.emplace_back(error.what());
      }
    }
    load_first_of(next);
  }

  practice::PracticeSession session_;
  std::function<void(const Scenario&)> on_first_attempt_;
  bool is_workout_ = false;
  rocket_league::DrillSources sources_;
  DriveOptions options_;
  std::unique_ptr<physics::Simulation> simulation_;
  std::unique_ptr<Showing> showing_;  // kept, so that the same win is not searched for again
  bool is_showing_ = false;
  std::optional<Feedback> feedback_;
  int scene_number_ = 0;
  int take_ = 0;  // rises whenever the bodies jump to other places
  Warnings messages_;
};

}  // namespace

std::unique_ptr<Drive> one_drill(practice::Playback playback, const Home& home,
                                 std::function<void(const Scenario&)> on_first_attempt) {
  return std::make_unique<DrillDrive>(std::move(playback), home, std::move(on_first_attempt));
}

std::unique_ptr<Drive> workout_of(std::vector<practice::Entry> entries, const Home& home,
                                  bool only_due) {
  physics::require_physics();
  return std::make_unique<DrillDrive>(std::move(entries), home, only_due);
}

}  // namespace runback::driving
