// What the page can ask for. Each call writes the members of its answer, or throws an Error.
// viewer/src/app/api.ts declares the same shapes.
#pragma once

#include "app/arguments.hpp"
#include "app/drives.hpp"
#include "app/known_files.hpp"
#include "core/json_writer.hpp"
#include "runback/pack.hpp"

namespace runback::app {

struct Call {
  const Arguments& arguments;
  KnownFiles& files;
  Drives& drives;
  JsonWriter& json;
};

// match_calls.cpp
void list_matches(const Call& call);
void describe_matches(const Call& call);
void describe_match(const Call& call);
void find_moments(const Call& call);

/// The drill that the arguments name: a `file`, with a pack's `drill`, or a replay's `kind`,
/// `frame` and `player`. Any of them can be cut to the frames `first` to `last` for a `driver`.
Scenario scenario_for(const Arguments& arguments, KnownFiles& files);

// drill_calls.cpp
void list_packs(const Call& call);
void change_pack(const Call& call);
void practise(const Call& call);
void describe_progress(const Call& call);

/// Writes it into the player's folder, unless it is there. Returns its path.
std::filesystem::path keep_drill(const Scenario& scenario);

// drive_calls.cpp
void start_drive(const Call& call);
void describe_arena(const Call& call);
void drive_settings(const Call& call);

// setup_calls.cpp
void describe_setup(const Call& call);
void install_plugin(const Call& call);
void choose_folder(const Call& call);

}  // namespace runback::app
