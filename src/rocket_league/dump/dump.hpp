// A replay in the JSON of rrrocket, byte for byte as boxcars 0.11.4 gives it.
#pragma once

#include "core/bytes.hpp"
#include "rocket_league/wire/container.hpp"

namespace runback::rocket_league::dump {

enum class Frames : bool { leave_out, include };

/// One line without its end. The sink gets frames only once their segment has proved sound. Returns
/// what had to be guessed or left out.
Warnings write_document(const wire::Container& container, Frames frames, const ByteSink& sink);

/// Passes JSON on with one member to a line, as rrrocket's --pretty does.
ByteSink indenting(ByteSink sink);

}  // namespace runback::rocket_league::dump
