// viewer/src/drive/protocol.ts declares the messages.

#include "app/drives.hpp"

#include <algorithm>
#include <utility>

#include "app/arguments.hpp"
#include "app/json_object.hpp"
#include "core/format.hpp"
#include "rocket_league/driving/held_controls.hpp"

namespace runback::app {

struct KeptDrive {
  std::string id;
  std::unique_ptr<driving::Drive> drive;
  std::mutex mutex{};
  const Channel* driver = nullptr;
};

namespace {

Controls controls_in(const Arguments& sent) {
  const auto axis = [&](const char* name) { return sent.real(name, -1, 1); };
  return {axis("throttle"), axis("steer"),     axis("pitch"),      axis("yaw"),
          axis("roll"),     sent.flag("jump"), sent.flag("boost"), sent.flag("handbrake")};
}

driving::DriveOptions options_in(const Arguments& sent) {
  return {{.mirror = sent.flag("mirror"),
           .speed = sent.real("speed", 0.1F, 1),
           .opponents = practice::others_named(sent.text("opponents")),
           .teammates = practice::others_named(sent.text("teammates")),
           .variation = sent.real("variation", 0, 1),
           .lead_in = !sent.has("lead_in") || sent.flag("lead_in")},
          static_cast<physics::Skill>(index_among(physics::skill_names, sent.text("skill"))),
          sent.real("dodge_dead_zone", 0, 1),
          sent.has("adapt") && sent.flag("adapt")};
}

/// Steps a drive by the clock.
class DriveChannel final : public Channel {
 public:
  explicit DriveChannel(std::shared_ptr<KeptDrive> kept) : kept_(std::move(kept)) {
    const std::scoped_lock lock(kept_->mutex);
    kept_->driver = this;
  }

  ~DriveChannel() override {
    const std::scoped_lock lock(kept_->mutex);
    drive().save();
  }

  void receive(std::string_view message) override {
    const Arguments sent(message);
    const std::string type = sent.text("type");
    const auto lock = take_turn();
    if (type == "input") {
      pressed_.set(controls_in(sent));
      input_number_ = sent.number("number");
    } else if (type == "pause") {
      next_tick_.reset();
      drive().save();
    } else if (type == "resume") {
      if (!next_tick_) next_tick_ = Clock::now();
    } else if (type == "options") {
      drive().set_options(options_in(sent));
    } else if (type == "reset") {
      drive().reset();
    } else if (type == "watch") {
      drive().watch();
    } else if (type == "show") {
      drive().show();
    } else if (type == "skip") {
      drive().skip();
    } else {
      fail("there is no such message");
    }
  }

  std::optional<Clock::time_point> advance(Clock::time_point now, Messages& to_send) override {
    const auto lock = take_turn();
    // After a stall the game goes on from where it was, and does not race to catch up.
    constexpr std::chrono::milliseconds longest_catching_up{100};
    if (next_tick_ && now - *next_tick_ > longest_catching_up) next_tick_ = now;
    report(now, false, to_send);
    while (next_tick_ && *next_tick_ <= now) {
      const Clock::time_point due = *next_tick_;
      drive().step(pressed_.for_next_tick());
      report(due, true, to_send);
      next_tick_ = due + std::chrono::duration_cast<Clock::duration>(
                             std::chrono::duration<double>(tick_seconds / drive().speed()));
    }
    return next_tick_;
  }

 private:
  driving::Drive& drive() const { return *kept_->drive; }

  std::unique_lock<std::mutex> take_turn() const {
    std::unique_lock lock(kept_->mutex);
    if (kept_->driver != this) fail("another page has taken over this drive");
    return lock;
  }

  static std::string message_with(const char* type, auto write_members) {
    return json_object([&](JsonWriter& json) {
      json.member("type", type);
      write_members(json);
    });
  }

  void report(Clock::time_point time, bool has_stepped, Messages& to_send) {
    const bool is_new_scene =
        std::exchange(scene_, drive().scene_number()) != drive().scene_number();
    if (is_new_scene)
      to_send.push_back(
          message_with("scene", [&](JsonWriter& json) { drive().write_scene(json); }));
    const auto status =
        message_with("status", [&](JsonWriter& json) { drive().write_status(json); });
    if (std::exchange(status_, status) != status || is_new_scene) to_send.push_back(status);
    for (const std::string& text : drive().take_messages())
      to_send.push_back(
          message_with("notice", [&](JsonWriter& json) { json.member("text", text); }));
    if (!has_stepped && !is_new_scene) return;
    to_send.push_back(message_with("state", [&](JsonWriter& json) {
      json.member("time", std::chrono::duration<double, std::milli>(time - opened_).count());
      json.member("tick_time", 1'000 * tick_seconds / drive().speed());
      json.member("input", input_number_);
      drive().write_state(json);
    }));
  }

  std::shared_ptr<KeptDrive> kept_;
  Clock::time_point opened_ = Clock::now();
  std::optional<Clock::time_point> next_tick_;  // empty while it is paused
  driving::HeldControls pressed_;
  int input_number_ = 0;
  // What the page was last told.
  std::optional<int> scene_;
  std::string status_;
};

}  // namespace

std::string Drives::add(std::unique_ptr<driving::Drive> drive) {
  constexpr std::size_t most = 4;
  const std::scoped_lock lock(mutex_);
  if (kept_.size() == most) kept_.pop_front();
  KeptDrive& kept = *kept_.emplace_back(std::make_shared<KeptDrive>());
  kept.drive = std::move(drive);
  return kept.id = std::to_string(++count_);
}

bool Drives::has(const std::string& id) {
  const std::scoped_lock lock(mutex_);
  return std::ranges::find(kept_, id, &KeptDrive::id) != kept_.end();
}

std::unique_ptr<Channel> Drives::connect(const std::string& id) {
  const std::scoped_lock lock(mutex_);
  const auto kept = std::ranges::find(kept_, id, &KeptDrive::id);
  return kept != kept_.end() ? std::make_unique<DriveChannel>(*kept) : nullptr;
}

}  // namespace runback::app
