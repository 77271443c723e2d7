#include "uoservice/archive/cipher.hpp"

#include <array>

namespace runback::uoservice::mpq {
namespace {

constexpr auto noise = [] {
  std::array<std::array<std::uint32_t, 256>, 5> rows{};
  std::uint32_t seed = 0x00100001;
  const auto draw = [&] { return (seed = (seed * 125 + 3) % 0x2AAAAB) & 0xFFFF; };
  for (std::size_t column = 0; column < 256; ++column) {
    for (auto& row : rows) {
      row[column] = draw() << 16;
      row[column] |= draw();
    }
  }
  return rows;
}();

enum class Input : bool { plain, hidden };

Buffer apply_cipher(Bytes table, std::string_view table_name, Input input) {
  Buffer result(table);
  std::uint32_t key = hash(table_name, HashKind::key);
  std::uint32_t state = 0xEEEEEEEE;
  for (std::size_t at = 0; at + 4 <= result.size(); at += 4) {
    state += noise.back()[key & 0xFF];
    const auto before = load<std::uint32_t>(&result[at]);
    const std::uint32_t after = before ^ (key + state);
    store(&result[at], after);
    key = ((~key << 21) + 0x11111111) | (key >> 11);
    state = (input == Input::plain ? before : after) + 33 * state + 3;
  }
  return result;
}

}  // namespace

std::uint32_t hash(std::string_view name, HashKind kind) {
  std::uint32_t result = 0x7FED7FED;
  std::uint32_t state = 0xEEEEEEEE;
  for (const char letter : name) {
    const auto upper =
        static_cast<std::uint8_t>(letter >= 'a' && letter <= 'z' ? letter - 32 : letter);
    result = noise[static_cast<std::size_t>(kind)][upper] ^ (result + state);
    state = upper + result + 33 * state + 3;
  }
  return result;
}

Buffer decrypted(Bytes table, std::string_view table_name) {
  return apply_cipher(table, table_name, Input::hidden);
}

Buffer encrypted(Bytes table, std::string_view table_name) {
  return apply_cipher(table, table_name, Input::plain);
}

}  // namespace runback::uoservice::mpq
