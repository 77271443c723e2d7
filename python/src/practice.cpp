// The practice engine, for the hosts in python/runback/practice.

#include <array>
#include <numbers>

#include <nanobind/stl/array.h>

#include "bindings.hpp"
#include "core/format.hpp"
#include "inputs/game_folders.hpp"
#include "rocket_league/engine/rehearsal_rules.hpp"
#include "rocket_league/engine/start_state.hpp"
#include "rocket_league/engine/words.hpp"
#include "rocket_league/game/arena_mesh.hpp"
#include "rocket_league/game/hitboxes.hpp"
#include "rocket_league/workouts/practice_session.hpp"
#include "store/earlier_folders.hpp"

namespace runback::python {
namespace {

using namespace practice;
using Triple = std::array<float, 3>;

constexpr float radians_per_unit = std::numbers::pi_v<float> / 32'768;

Vec3 vector_of(const Triple& triple) {
  return {triple[0], triple[1], triple[2]};
}

Triple triple_of(Vec3 vector) {
  return {vector.x, vector.y, vector.z};
}

RigidBody body_from_angles(const Triple& location, const Triple& velocity, const Triple& angles) {
  const auto units = [](float radians) {
    return static_cast<std::int16_t>(std::lround(radians / radians_per_unit));
  };
  return {vector_of(location),
          to_quaternion({units(angles[0]), units(angles[1]), units(angles[2])}),
          vector_of(velocity)};
}

void bind_bodies(nb::module_& module) {
  const auto axis = [](Vec3 own) {
    return [own](const RigidBody& body) { return triple_of(body.rotation * own); };
  };
  const auto member = [](Vec3 RigidBody::* field) {
    return [field](const RigidBody& body) { return triple_of(body.*field); };
  };
  nb::class_<RigidBody>(module, "Body")
      .def_static("seen", body_from_angles)
      .def_prop_ro("location", member(&RigidBody::location))
      .def_prop_ro("velocity", member(&RigidBody::velocity))
      .def_prop_ro("angular_velocity", member(&RigidBody::angular_velocity))
      .def_prop_ro("forward", axis({1, 0, 0}))
      .def_prop_ro("right", axis({0, 1, 0}))
      .def_prop_ro("up", axis({0, 0, 1}))
      .def_prop_ro("angles", [](const RigidBody& body) {
        const auto [pitch, yaw, roll] = to_rotator(body.rotation);
        return triple_of(Vec3{pitch, yaw, roll} * radians_per_unit);
      });
  module.def("parked", [](std::size_t place) { return parked(place).body; });
}

void bind_ticks(nb::module_& module) {
  nb::class_<Observation>(module, "Observation")
      .def("__init__",
           [](Observation* seen, const Action& action, Tick ticks) {
             const auto [throttle, steer, pitch, yaw, roll, jump, boost, handbrake] = action;
             new (seen) Observation{.controls = {throttle, steer, pitch, yaw, roll, jump > 0,
                                                 boost > 0, handbrake > 0},
                                    .ticks = ticks};
           })
      .def_rw("ball", &Observation::ball)
      .def("add_car", [](Observation& seen, Seat seat, const RigidBody& body, bool on_ground,
                         float boost) { seen.cars.at(seat) = {body, on_ground, boost}; })
      .def("add_events", [](Observation& seen, Seat seat, bool touched_ball, bool demolished) {
        seen.events.at(seat) = {touched_ball, demolished};
      });
  nb::class_<CarWrite>(module, "CarWrite")
      .def_prop_ro("body", [](const CarWrite& car) { return car.body; })
      .def_prop_ro("hidden", [](const CarWrite& car) { return car.hidden; })
      .def_ro("boost", &CarWrite::boost)
      .def_ro("has_driver", &CarWrite::has_driver)
      .def_prop_ro("controls",
                   [](const CarWrite& car) {
                     return car.controls ? std::optional(action_of(*car.controls)) : std::nullopt;
                   })
      .def_prop_ro("timers", [](const CarWrite& car) -> std::optional<std::string> {
        if (!car.timers) return std::nullopt;
        return json_object([&](JsonWriter& json) { write_timers(json, *car.timers); });
      });
  nb::class_<Writes>(module, "Writes")
      .def_prop_ro("ball", [](const Writes& writes) { return writes.ball.body; })
      .def_prop_ro("cars", [](const Writes& writes) { return writes.cars; })
      .def_ro("reset_pads", &Writes::reset_pads)
      .def_ro("game_speed", &Writes::game_speed)
      .def_prop_ro("pads", [](const Writes& writes) {
        std::vector<std::pair<Triple, bool>> pads;
        pads.reserve(writes.pads.size());
        for (const PadWrite& pad : writes.pads)
          pads.emplace_back(triple_of(pad.location), pad.available);
        return pads;
      });
}

std::string describe_drill(const Engine& engine) {
  const Playback& playback = engine.playback();
  const Scenario& scenario = playback.scenario();
  return json_object([&](JsonWriter& json) {
    json.member("map", scenario.map);
    json.member("mode", scenario.mode);
    json.member("has_standard_arena", has_standard_arena(scenario.map));
    json.member("seat", engine.seat());
    json.key("drivers").objects(playback.drivers(), [&](const Player& driver) {
      json.member("team", driver.team);
      json.member("body", driver.body);
      json.member("hitbox", rocket_league::hitbox_name(driver.body));
    });
    json.key("warnings").array(scenario.warnings);
  });
}

std::string describe_attempt(const Engine& engine) {
  return json_object([&](JsonWriter& json) { write_attempt(json, engine); });
}

void bind_engine(nb::module_& module) {
  using nb::arg;
  nb::class_<Host>(module, "Host")
      .def(nb::init<bool, bool, bool, bool, bool, bool>(), arg("sets_pads"), arg("sets_flips"),
           arg("sets_timers"), arg("holds_player"), arg("has_drivers"), arg("reports_goals"));
  module.def("simulator_host", simulator_host);
  module.def("arena_mesh", [] {
    using namespace rocket_league;
    const Buffer file = to_collision_file(standard_arena_mesh(SideWalls::left_out));
    return nb::bytes(file.data(), file.size());
  });
  module.def("require_collision_file", [](const nb::bytes& file) {
    rocket_league::require_collision_file({file.c_str(), file.size()});
  });
  module.def("has_standard_arena", has_standard_arena);
  nb::class_<Options>(module, "Options")
      .def(
          "__init__",
          [](Options* options, bool mirror, float speed, std::string_view opponents,
             std::string_view teammates, bool random_mirror, float variation, std::uint32_t seed) {
            new (options) Options{
                mirror,        true,      speed, others_named(opponents), others_named(teammates),
                random_mirror, variation, seed};
          },
          arg("mirror"), arg("speed"), arg("opponents"), arg("teammates"), arg("random_mirror"),
          arg("variation"), arg("seed"));
  nb::class_<Engine>(module, "Engine")
      .def("__init__",
           [](Engine* engine, const Entry& entry, const Host& host) {
             static rocket_league::DrillSources sources;  // the drills of one file come in a row
             new (engine) Engine(playback_of(entry, sources), host);
           })
      .def("__init__",
           [](Engine* engine, std::string_view json, const Host& host) {
             new (engine) Engine(Playback(parse_scenario(json)), host);
           })
      .def("set_options", &Engine::set_options)
      .def("tick", &Engine::tick, nb::rv_policy::copy)
      .def("watch", &Engine::watch)
      .def("begin_at_once", &Engine::begin_at_once)
      .def("is_watching", [](const Engine& engine) { return engine.stage() == Stage::watching; })
      .def("is_finished", [](const Engine& engine) { return engine.stage() == Stage::finished; })
      .def("recorded_controls",
           [](const Engine& engine) { return action_of(engine.recorded_controls()); })
      .def("require_soccar",
           [](const Engine& engine) { require_soccar(engine.playback().scenario()); })
      .def("drill", describe_drill)
      .def("attempt", describe_attempt);
}

void bind_session(nb::module_& module) {
  nb::class_<Entry>(module, "Entry").def_ro("title", &Entry::title);
  module.def("entries_in", entries_in);
  module.def("is_same_field", is_same_field);
  module.def("open_home", [] {
    const Home home = Home::of_user();
    return std::pair(home.root(), tidy_up(home, inputs::find_bakkesmod_folder()));
  });
  nb::class_<PracticeSession>(module, "PracticeSession")
      .def("__init__",
           [](PracticeSession* session, const std::filesystem::path& home) {
             new (session) PracticeSession(Home(home));
           })
      .def("start_workout", &PracticeSession::start_workout, nb::arg(), nb::arg().none(),
           nb::arg() = false)
      .def("is_in_workout", &PracticeSession::is_in_workout)
      .def("skip", &PracticeSession::skip)
      .def("begin", &PracticeSession::begin)
      .def("set_options", &PracticeSession::set_options)
      .def("follow", &PracticeSession::follow)
      .def("status_lines", &PracticeSession::status_lines)
      .def("take_messages", &PracticeSession::take_messages)
      .def("finish", &PracticeSession::finish);
}

}  // namespace

void bind_practice(nb::module_& module) {
  bind_bodies(module);
  bind_ticks(module);
  bind_session(module);
  bind_engine(module);
}

}  // namespace runback::python
