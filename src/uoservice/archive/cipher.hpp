// MPQ's name hash, and the cipher that hides its two tables.
#pragma once

#include <cstdint>
#include <string_view>

#include "core/bytes.hpp"

namespace runback::uoservice::mpq {

enum class HashKind : std::uint8_t { first_slot, name_a, name_b, key };

/// Ignores the case of ASCII letters.
std::uint32_t hash(std::string_view name, HashKind kind);

Buffer decrypted(Bytes table, std::string_view table_name);
Buffer encrypted(Bytes table, std::string_view table_name);

}  // namespace runback::uoservice::mpq
