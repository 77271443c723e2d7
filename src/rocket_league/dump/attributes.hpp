#pragma once

#include "rocket_league/dump/output.hpp"
#include "rocket_league/wire/stream_format.hpp"

namespace runback::rocket_league::dump {

/// Writes a variant's name and its value, under boxcars' names.
void write_attribute(Output& out, const wire::StreamFormat& format, const wire::Value& value);

/// boxcars calls the first angle the yaw, though it is the pitch.
void write_rotation(Output& out, const wire::Rotation& rotation);

}  // namespace runback::rocket_league::dump
