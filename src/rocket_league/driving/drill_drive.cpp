// Drills on our own physics, alone or as a workout, with their progress.

#include <algorithm>
#include <iterator>
#include <utility>

#include "core/format.hpp"
#include "rocket_league/driving/drive.hpp"
#include "rocket_league/driving/scene_json.hpp"
#include "rocket_league/engine/words.hpp"
#include "rocket_league/workouts/practice_session.hpp"

namespace runback::driving {
namespace {

using practice::Stage;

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
    const practice::Tick before = engine().now();
    const Stage stage_before = engine().stage();
    simulation_->step(pressed);
    if (engine().now() < before || (stage_before != Stage::held && engine().stage() == Stage::held))
      ++take_;
    follow();
  }

  float speed() const override { return simulation_->game_speed(); }

  void set_options(const DriveOptions& options) override {
    options_ = options;
    apply_options();
  }

  void reset() override {
    engine().retry();
    ++take_;
    follow();
  }

  void watch() override {
    engine().watch();
    ++take_;
    follow();
  }

  void skip() override { load_first_of(session_.skip()); }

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
    constexpr std::array stages{"watching", "held", "playing", "finished"};
    const std::optional<practice::Verdict>& last = engine().last_verdict();
    const practice::Verdict* verdict =
        last && engine().stage() == Stage::finished ? &*last : nullptr;
    json.member("stage", stages[static_cast<std::size_t>(engine().stage())]);
    json.member("headline", headline(engine()));
    json.member("outcome",
                verdict != nullptr ? std::optional(name_of(verdict->outcome)) : std::nullopt);
    json.member("success", verdict != nullptr && verdict->is_success());
    json.key("run").array(session_.results());
    json.key("workout").array(session_.workout_status());
    json.member("level", session_.level_line(engine()));
    json.member("is_over", is_workout_ && !session_.is_in_workout() && engine().has_paused());
  }

  void write_state(JsonWriter& json) const override {
    const physics::World& world = simulation_->world();
    json.member("take", take_);
    write_bodies(json, simulation_->has_ball() ? std::optional(world.ball()) : std::nullopt,
                 simulation_->cars());
    write_pads(json, world);
    json.key("recorded").object([&] { write_recorded_bodies(json, engine()); });
  }

  int scene_number() const override { return scene_number_; }

  Warnings take_messages() override {
    std::ranges::move(session_.take_problems(), std::back_inserter(messages_));
    return std::exchange(messages_, {});
  }

 private:
  practice::Engine& engine() const { return simulation_->engine(); }

  void apply_options() {
    session_.set_options(engine(), options_.practice, options_.adapts);
    simulation_->set_skill(options_.skill);
    simulation_->world().set_dodge_dead_zone(engine().seat(), options_.dodge_dead_zone);
  }

  void load(practice::Playback playback) {
    simulation_ = std::make_unique<physics::Simulation>(std::move(playback),
                                                        physics::Driver::person, options_.skill);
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
