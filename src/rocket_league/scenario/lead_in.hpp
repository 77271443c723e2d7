#pragma once

namespace runback {

/// For how long the player's car drives itself up to a drill's start. A drill is cut with that much
/// before its takeover, where the replay has it.
constexpr float full_lead_in_seconds = 1.5F;

}  // namespace runback
