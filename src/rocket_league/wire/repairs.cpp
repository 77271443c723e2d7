#include "rocket_league/wire/repairs.hpp"

#include <algorithm>
#include <array>

#include "core/format.hpp"
#include "rocket_league/wire/layout_search.hpp"

namespace runback::rocket_league::wire {
namespace {

/// In the order of Value.
constexpr auto kind_names = std::to_array<std::string_view>({"",
                                                             "RigidBody",
                                                             "Byte",
                                                             "Boolean",
                                                             "Ref",
                                                             "Int",
                                                             "Float",
                                                             "Int64",
                                                             "Text",
                                                             "Vector",
                                                             "Rotation",
                                                             "StatEvent",
                                                             "Pickup",
                                                             "PickupNew",
                                                             "ReplicatedBoost",
                                                             "CamSettings",
                                                             "TeamPaint",
                                                             "ClubColors",
                                                             "LogoData",
                                                             "Demolish",
                                                             "DemolishFx",
                                                             "DemolishExtended",
                                                             "Explosion",
                                                             "ExtendedExplosion",
                                                             "ExplosionReactive",
                                                             "DemoSelection",
                                                             "AppliedDamage",
                                                             "DamageState",
                                                             "Welded",
                                                             "Impulse",
                                                             "PickupInfo",
                                                             "MusicStinger",
                                                             "Title",
                                                             "RepStatTitle",
                                                             "SkillTier",
                                                             "PlayerHistoryKey",
                                                             "GameMode",
                                                             "GameServerId",
                                                             "PrivateMatch",
                                                             "UniqueId",
                                                             "PartyLeader",
                                                             "HonorDuelChallenge",
                                                             "Reservation",
                                                             "Loadout",
                                                             "TeamLoadout",
                                                             "LoadoutOnline",
                                                             "LoadoutsOnline",
                                                             "VoteCounts"});
static_assert(kind_names.size() == std::variant_size_v<Value>);

/// The name as it may stand in a C++ string that someone pastes into our source.
std::string as_literal(std::string_view name) {
  std::string text(name);
  std::ranges::replace_if(
      text, [](char c) { return c < ' ' || c > '~' || c == '"' || c == '\\'; }, '?');
  return '"' + text + '"';
}

void describe_guess(const Text& attribute, Guess guess, Repairs& repairs) {
  const std::string name = attribute.utf8();
  const std::string_view kind = kind_names[static_cast<std::size_t>(guess.kind)];
  constexpr std::string_view consequence = "its values were skipped";
  if (guess.kind != unknown_kind && guess.extra_bits > 0) {
    repairs.warnings.push_back(formatted("the attribute {} seems to have grown by {} bits; {}",
                                         name, guess.extra_bits, consequence));
    repairs.table_rows.push_back(
        formatted("values.hpp: // {} has {} more bits in this version", kind, guess.extra_bits));
    return;
  }
  repairs.warnings.push_back(
      formatted("the attribute {} is not in runback's table; {}", name, consequence));
  std::string note = guess.kind == kind_of<Int> ? "or Float" : "or another kind of its shape";
  if (guess.kind == unknown_kind) note = formatted("a new structure of {} bits", guess.extra_bits);
  repairs.table_rows.push_back(formatted("attribute_table.cpp: {{{}, kind_of<{}>}},  // {}",
                                         as_literal(name), kind.empty() ? "NewKind" : kind, note));
}

void describe_class(const ClassRow& row, Repairs& repairs) {
  constexpr std::array spawn_data{"none", "location", "pose"};
  repairs.warnings.push_back(
      formatted("the class {} is not in runback's table, and was taken for a kind of {}", row.name,
                row.parent));
  repairs.table_rows.push_back(formatted("class_table.cpp: {{{}, {}, SpawnData::{}}},",
                                         as_literal(row.name), as_literal(row.parent),
                                         spawn_data[static_cast<std::size_t>(row.spawn_data)]));
}

std::string missing_in_words(const std::vector<Segment>& segments) {
  std::vector<std::string> ranges;
  for (const Segment& run : missing_runs(segments))
    ranges.push_back(formatted("{} to {}", run.first_frame, run.end_frame - 1));
  return joined(ranges, ", ");
}

}  // namespace

Repairs find_repairs(const Container& container, const Error& failure) {
  Repairs repairs;
  repairs.segments = split_into_segments(
      container, container.damage.empty() ? Keyframes::confirmed : Keyframes::listed);
  LayoutSearch search(container);
  for (Segment& segment : repairs.segments) segment.is_missing = !search.read(segment);

  const auto& guesses = search.context().guesses;
  for (std::uint32_t object = 0; object < guesses.size(); ++object) {
    const std::optional<Guess> guess = guesses[object];
    if (!guess) continue;
    repairs.guesses[ObjectId{object}] = *guess;
    describe_guess(container.objects[object], *guess, repairs);
  }
  for (const ClassRow* row : search.inferred_classes()) describe_class(*row, repairs);
  if (const std::string missing = missing_in_words(repairs.segments); !missing.empty()) {
    const std::string reason = repairs.warnings.empty() ? formatted(" ({})", failure.what()) : "";
    repairs.warnings.push_back(
        formatted("frames {} could not be decoded and are missing{}", missing, reason));
  }
  if (repairs.warnings.empty() || std::ranges::all_of(repairs.segments, &Segment::is_missing))
    throw Error(failure);
  return repairs;
}

}  // namespace runback::rocket_league::wire
