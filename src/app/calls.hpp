// What the page can ask for. Each call writes the members of its answer, or throws an Error.
// viewer/src/app/api.ts declares the same shapes.
#pragma once

#include "app/arguments.hpp"
#include "app/drives.hpp"
#include "app/known_files.hpp"
#include "app/match_index.hpp"
#include "core/json_writer.hpp"
#include "rocket_league/drills/entries.hpp"
#include "rocket_league/proof/workout_prover.hpp"
#include "store/hand_over.hpp"

namespace runback::app {

struct Call {
  const Arguments& arguments;
  KnownFiles& files;
  MatchIndex& index;
  proof::WorkoutProver& prover;
  Drives& drives;
  JsonWriter& json;
};

// match_calls.cpp
void list_matches(const Call& call);
void describe_matches(const Call& call);
void describe_match(const Call& call);
void find_moments(const Call& call);

/// The index as far as this call waits for it. Writes how far that is, as `next` and `total`.
MatchIndex::Listing indexed_matches(const Call& call);

// review_calls.cpp
void review_matches(const Call& call);
void find_similar(const Call& call);
void describe_habit_progress(const Call& call);

// drill_choice.cpp
/// The drill that the arguments name: a `file`, with the `key` of a pack's drill, or a replay's
/// `kind`, `frame` and `player`, and perhaps the `lead_ms` of its proof. Any of them can be cut to
/// the frames `first` to `last` for a `driver`.
Scenario scenario_for(const Arguments& arguments, KnownFiles& files);
Scenario scenario_for(const practice::Entry& entry, KnownFiles& files);
/// Whether they name several drills: a `file` as a `whole_pack`, or all that were `practised`.
bool is_workout(const Arguments& arguments);
/// Those drills, whether they are due or not.
std::vector<practice::Entry> entries_for(const Arguments& arguments, KnownFiles& files);
/// Whether only those of them are wanted that are due.
bool wants_only_due(const Arguments& arguments);
/// Those that are wanted, of which there is at least one.
std::vector<practice::Entry> entries_for_today(const Arguments& arguments, KnownFiles& files,
                                               Warnings& left_out);
/// One of ours, or a training pack of the game. The Error is for the player.
Pack open_pack(const std::filesystem::path& path);
/// Stands for a drill's id in an address.
std::string key_of(std::string_view drill_id);
/// Empty unless the home has that very drill.
std::optional<HandOver> place_in_home(const Arguments& arguments, KnownFiles& files);
/// Puts it among the player's single drills. Returns its path.
std::filesystem::path keep_drill(const Home& home, const Scenario& scenario);

// drill_calls.cpp
void list_packs(const Call& call);
void describe_pack(const Call& call);
void list_single_drills(const Call& call);
void change_pack(const Call& call);
void list_losses(const Call& call);
void undo_loss(const Call& call);

// way_calls.cpp
void describe_ways(const Call& call);
void hand_to_plugin(const Call& call);

// training_calls.cpp
void list_training_packs(const Call& call);
void write_training_packs(const Call& call);

// progress_calls.cpp
void describe_progress(const Call& call);

// drive_calls.cpp
void start_drive(const Call& call);
void describe_arena(const Call& call);
void drive_settings(const Call& call);

// setup_calls.cpp
void describe_setup(const Call& call);
void install_plugin(const Call& call);
void change_folders(const Call& call);
void browse_folders(const Call& call);

}  // namespace runback::app
