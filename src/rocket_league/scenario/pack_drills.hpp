#pragma once

#include "core/json_writer.hpp"
#include "runback/pack.hpp"

namespace runback {

/// Drills count from 1. The Error says which drill it is about.
Scenario drill_of(const Pack& pack, int number);

/// Under a name from its title that replaces no other pack. Returns the path.
std::filesystem::path save_in_folder(const Pack& pack, const std::filesystem::path& folder);

/// The members of `runback info --json`.
void write_pack_summary(JsonWriter& json, const Pack& pack);

}  // namespace runback
