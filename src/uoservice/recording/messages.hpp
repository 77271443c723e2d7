// The recorder's protobuf messages. No number changes its meaning from T1 on, so one description
// serves every generation, for reading and for writing.
#pragma once

#include <cstdint>
#include <vector>

#include "core/bytes.hpp"
#include "runback/error.hpp"
#include "runback/uoservice/world.hpp"

namespace runback::uoservice {

/// Bytes that are not the message that they should be.
class Malformed : public Error {
 public:
  using Error::Error;
};

// For Player, Status, Skill, Buff, Mobile, Item, Offer, MenuEntry, Message and Action.
template <class T>
T decode(Bytes message);
template <class T>
Buffer encode(const T& value);

/// What tells an entry from the others in its list, and which field of its message that is.
template <class T>
struct Key;
template <>
struct Key<Item> {
  static constexpr auto member = &Item::serial;
  static constexpr std::uint32_t field = 4;
};
template <>
struct Key<Mobile> {
  static constexpr auto member = &Mobile::serial;
  static constexpr std::uint32_t field = 7;
};
template <>
struct Key<Skill> {
  static constexpr auto member = &Skill::index;
  static constexpr std::uint32_t field = 2;
};
template <>
struct Key<Buff> {
  static constexpr auto member = &Buff::type;
  static constexpr std::uint32_t field = 1;
};

/// The first value of a number field, or 0. Looks no further than that.
std::uint32_t peek_number(Bytes message, std::uint32_t field);
// Without decoding the rest of an item or a mobile.
bool is_flagged_corpse(Bytes item);
bool is_flagged_dead(Bytes mobile);
bool has_text_field(Bytes message, std::uint32_t field);

/// A list is a message that repeats its field 1.
std::vector<Bytes> entries_of(Bytes list);
void append_entry(Buffer& list, Bytes entry);

template <class T>
std::vector<T> decode_list(Bytes list) {
  std::vector<T> values;
  for (const Bytes entry : entries_of(list)) values.push_back(decode<T>(entry));
  return values;
}

template <class T>
Buffer encode_list(const std::vector<T>& values) {
  Buffer list;
  for (const T& value : values) append_entry(list, encode(value));
  return list;
}

std::vector<Serial> decode_serials(Bytes message);
Buffer encode_serials(const std::vector<Serial>& serials);
std::vector<Position> decode_statics(Bytes message);

}  // namespace runback::uoservice
