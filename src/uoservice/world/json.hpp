// Members of the objects that `info --json` and `state --json` print.
#pragma once

#include "core/json_writer.hpp"
#include "runback/uoservice/terrain.hpp"
#include "uoservice/world/history.hpp"

namespace runback::uoservice {

void write_summary(JsonWriter& json, const History& history);
/// The value alone of one of the world's members.
void write_part(JsonWriter& json, const World& world, std::string_view name);
/// Without `surroundings`, the land is null and the statics are the recording's own.
void write_world(JsonWriter& json, const History& history, const World& world,
                 const std::optional<Surroundings>& surroundings);

}  // namespace runback::uoservice
