// The keys of scenarios, packs and progress, once, for the reader and the writer.
// docs/scenario.schema.json says the same for other tools.
//
// `io.required` and `io.optional` differ only in reading: an optional key may be left out.
// `io.unless_empty` is for later keys: they are not written without a value, so that an earlier
// file reads back as it was. `io.nullable` is an optional key whose null is kept in a flag.
#pragma once

#include <concepts>
#include <string_view>
#include <type_traits>

#include "rocket_league/scenario/pack_index.hpp"
#include "rocket_league/scenario/progress.hpp"
#include "runback/scenario.hpp"

namespace runback::scenario_format {

constexpr std::string_view format_name = "runback.scenario";
constexpr int format_version = 1;
constexpr int progress_version = 1;

template <class T, class Plain>
concept Is = std::same_as<std::remove_const_t<T>, Plain>;

void body_fields(auto& io, auto& body) {
  io.required("location", body.location);
  io.orientation("rotator", body.rotator, "quaternion", body.rotation);
  io.required("velocity", body.velocity);
  io.required("angular_velocity", body.angular_velocity);
  io.optional("recorded", body.recorded);
  io.unless_empty("tick", body.tick);
}

void fields(auto& io, Is<Scenario::Ball> auto& ball) {
  io.optional("id", ball.id);
  body_fields(io, ball);
  io.optional("carrier", ball.carrier);
}

void fields(auto& io, Is<Scenario::Car> auto& car) {
  io.required("player", car.player);
  body_fields(io, car);
  io.optional("boost", car.boost);
  io.nullable("throttle", car.throttle, car.unknown.throttle);
  io.nullable("steer", car.steer, car.unknown.steer);
  io.nullable("handbrake", car.handbrake, car.unknown.handbrake);
  io.nullable("boosting", car.boosting, car.unknown.boosting);
  io.optional("on_ground", car.on_ground);
  io.optional("jumping", car.jumping);
  io.optional("jumped", car.jumped);
  io.optional("double_jumped", car.double_jumped);
  io.optional("flipped", car.flipped);
  io.optional("has_flip", car.has_flip);
  io.optional("seconds_since_jump", car.seconds_since_jump);
  io.optional("flip_direction", car.flip_direction);
  io.unless_empty("seconds_since_flip", car.seconds_since_flip);
  io.unless_empty("pitch_input", car.pitch_input);
  io.unless_empty("yaw_input", car.yaw_input);
  io.unless_empty("roll_input", car.roll_input);
  io.unless_empty("jump_input", car.jump_input);
}

void fields(auto& io, Is<Scenario::Frame> auto& frame) {
  io.required("frame", frame.frame);
  io.required("time", frame.time);
  io.optional("phase", frame.phase);
  io.optional("clock", frame.clock);
  io.optional("overtime", frame.overtime);
  io.optional("score", frame.score);
  io.required("balls", frame.balls);
  io.required("cars", frame.cars);
}

void fields(auto& io, Is<Scenario::TimedEvent> auto& event) {
  io.required("time", event.time);
  io.optional("frame", event.frame);
  io.required("type", event.type);
  io.optional("player", event.player);
  io.optional("team", event.team);
  io.optional("victim", event.victim);
  io.optional("pad", event.pad);
  io.optional("estimated", event.estimated);
}

void fields(auto& io, Is<Scenario::Pad> auto& pad) {
  io.required("id", pad.id);
  io.required("location", pad.location);
  io.optional("big", pad.big);
  io.optional("estimated", pad.estimated);
  io.optional("available_in", pad.available_in);
}

void fields(auto& io, Is<CameraSettings> auto& camera) {
  io.optional("field_of_view", camera.field_of_view);
  io.optional("distance", camera.distance);
  io.optional("height", camera.height);
  io.optional("angle", camera.angle);
  io.optional("stiffness", camera.stiffness);
  io.optional("swivel_speed", camera.swivel_speed);
}

void fields(auto& io, Is<Player> auto& player) {
  io.required("id", player.id);
  io.required("name", player.name);
  io.required("team", player.team);
  io.optional("body", player.body);
  io.optional("bot", player.bot);
  io.unless_empty("camera", player.camera);
}

void fields(auto& io, Is<Scenario::Source> auto& source) {
  io.optional("file", source.file);
  io.optional("id", source.id);
  io.optional("name", source.name);
  io.optional("date", source.date);
  io.optional("marks", source.marks);
}

void fields(auto& io, Is<Scenario::Focus> auto& focus) {
  io.required("frame", focus.frame);
  io.required("time", focus.time);
  io.required("player", focus.player);
  io.optional("goal", focus.goal);
}

void fields(auto& io, Is<Scenario::Takeover> auto& takeover) {
  io.required("time", takeover.time);
}

void drill_fields(auto& io, auto& drill) {
  io.required("kind", drill.kind);
  io.optional("title", drill.title);
  io.optional("note", drill.note);
  io.unless_empty("means", drill.means);
}

void fields(auto& io, Is<Scenario::Drill> auto& drill) {
  drill_fields(io, drill);
}

void fields(auto& io, Is<PackIndex::Entry> auto& entry) {
  drill_fields(io, entry);
  io.required("map", entry.map);
  io.required("id", entry.id);
  io.required("size", entry.size);
  io.required("packed_size", entry.packed_size);
}

void fields(auto& io, Is<PackIndex> auto& index) {
  io.required("title", index.title);
  io.required("drills", index.drills);
}

void fields(auto& io, Is<Progress::Day> auto& day) {
  io.required("date", day.date);
  io.required("attempts", day.attempts);
  io.required("successes", day.successes);
}

void fields(auto& io, Is<Progress::Drill> auto& drill) {
  io.required("id", drill.id);
  io.required("kind", drill.kind);
  io.optional("title", drill.title);
  io.optional("moved_start", drill.moved_start);
  io.optional("failed_last", drill.failed_last);
  io.optional("days", drill.days);
}

void fields(auto& io, Is<Progress> auto& progress) {
  io.signature("runback.progress", progress_version);
  io.required("drills", progress.drills);
}

void fields(auto& io, Is<Scenario> auto& scenario) {
  io.signature(format_name, format_version);
  io.optional("source", scenario.source);
  io.unless_empty("drill", scenario.drill);
  io.required("map", scenario.map);
  io.required("mode", scenario.mode);
  io.optional("mutators", scenario.mutators);
  io.required("focus", scenario.focus);
  io.required("takeover", scenario.takeover);
  io.optional("warnings", scenario.warnings);
  io.required("players", scenario.players);
  io.required("frames", scenario.frames);
  io.optional("events", scenario.events);
  io.optional("pads", scenario.pads);
  io.unless_empty("inputs_estimated", scenario.inputs_estimated);
  io.unless_empty("trimmed", scenario.trimmed);
  io.unless_empty("start_only", scenario.start_only);
}

}  // namespace runback::scenario_format
