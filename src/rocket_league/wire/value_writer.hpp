#pragma once

#include "rocket_league/wire/bit_writer.hpp"
#include "rocket_league/wire/stream_format.hpp"
#include "rocket_league/wire/values.hpp"

namespace runback::rocket_league::wire {

void write_value(BitWriter& out, const Value& value, const StreamFormat& format);

}  // namespace runback::rocket_league::wire
