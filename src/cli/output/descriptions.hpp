// What `info` prints about each kind of file: as text, and as the members of an object.
#pragma once

#include <string>

#include "core/json_writer.hpp"
#include "rocket_league/training/training_pack.hpp"
#include "runback/pack.hpp"
#include "runback/replay.hpp"
#include "uoservice/world/history.hpp"

namespace runback::cli {

std::string describe(const rocket_league::Summary& replay);
std::string describe(const Scenario& scenario);
std::string describe(const Pack& pack);
std::string describe(const training::TrainingPack& pack);
std::string describe(const uoservice::History& history);

void write_description(JsonWriter& json, const rocket_league::Summary& replay);
void write_description(JsonWriter& json, const Scenario& scenario);
void write_description(JsonWriter& json, const Pack& pack);
void write_description(JsonWriter& json, const training::TrainingPack& pack);
void write_description(JsonWriter& json, const uoservice::History& history);

}  // namespace runback::cli
