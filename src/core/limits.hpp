// Every size limit. docs/limits.md lists each beside the largest real value.
#pragma once

#include <cstddef>
#include <cstdint>

namespace runback::limits {

constexpr std::size_t mebibyte = std::size_t{1} << 20;

constexpr std::size_t file_bytes = 128 * mebibyte;
constexpr std::size_t zip_directory_bytes = 8 * mebibyte;
constexpr double array_values = 1e9;
constexpr std::size_t request_bytes = mebibyte;  // to the app, other than a dropped file

// Rocket League replays
constexpr std::size_t header_bytes = mebibyte;
constexpr std::size_t property_depth = 32;
constexpr std::size_t string_units = 16'384;
constexpr std::size_t list_entries = 65'536;
constexpr std::size_t channels = 16'384;
constexpr std::size_t stream_ids = 4'096;
constexpr std::size_t unknown_ancestors = 16;
constexpr std::uint16_t unknown_bits = 640;
constexpr std::size_t frames = 500'000;
constexpr std::size_t players = 1'024;
constexpr std::size_t bodies = 32'768;
constexpr std::size_t body_rows = 4'000'000;
constexpr std::size_t samples = 4'000'000;
constexpr double fps = 1'000;

// UoService recordings
constexpr std::size_t unpacked_bytes = 1'024 * mebibyte;
constexpr std::size_t steps = 10'000'000;
constexpr std::size_t bag_depth = 32;
constexpr std::size_t terrain_radius = 500;
constexpr std::size_t written_message_bytes = 96 * mebibyte;

// Scenarios
constexpr std::size_t json_depth = 32;
constexpr std::size_t json_values = 500'000;  // outside the frames, and in any one frame
constexpr std::size_t drill_text_bytes = 4'000;
constexpr std::size_t pack_drills = 1'000;
constexpr std::size_t training_pack_bytes = mebibyte;
constexpr std::size_t packed_drill_bytes = 32 * mebibyte;
constexpr std::size_t practice_cars = 16;
constexpr double practice_seconds = 3'600;
constexpr float practice_magnitude = 100'000;

}  // namespace runback::limits
