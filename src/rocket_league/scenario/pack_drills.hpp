#pragma once

#include "core/json_writer.hpp"
#include "runback/pack.hpp"

namespace runback {

/// Drills count from 1. The Error says which drill it is about.
Scenario drill_of(const Pack& pack, int number);

/// Throws an Error if the pack has no drill of this id.
int number_of_drill(const Pack& pack, std::string_view id);

/// Returns how many of them the pack did not have yet.
std::size_t add_new_drills(Pack& pack, std::vector<PackedDrill> drills);

/// The members of `runback info --json`.
void write_pack_summary(JsonWriter& json, const Pack& pack);

}  // namespace runback
