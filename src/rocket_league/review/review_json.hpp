// A review as JSON, for the command line and the app.
#pragma once

#include <functional>

#include "core/json_writer.hpp"
#include "rocket_league/review/habit_progress.hpp"
#include "rocket_league/review/review.hpp"

namespace runback::rocket_league {

/// What the reader of the JSON calls a match's file.
using FileName = std::function<std::string(const MatchNotes&)>;

/// The members of a moment, with its file and date.
void write_play(JsonWriter& json, const MatchNotes& match, const Found& found,
                const FileName& file_of);

/// The members of the object.
void write_review(JsonWriter& json, const Review& review, const FileName& file_of);

void write_habit_progress(JsonWriter& json, const HabitProgress& progress);

}  // namespace runback::rocket_league
