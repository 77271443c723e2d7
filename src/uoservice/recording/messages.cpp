#include "uoservice/recording/messages.hpp"

#include <optional>
#include <string>
#include <tuple>

#include <protozero/pbf_reader.hpp>
#include <protozero/pbf_writer.hpp>

#include "core/format.hpp"

namespace runback::uoservice {
namespace {

using protozero::pbf_reader;
using protozero::pbf_wire_type;
using protozero::pbf_writer;

/// Stands for a number that is not read, such as a distance that was stale when it was written.
constexpr std::nullptr_t skipped = nullptr;

/// A message's members, in the order of their field numbers from 1.
template <class T>
constexpr std::tuple<> fields;

template <>
constexpr std::tuple fields<Player>{&Player::x,        &Player::y,         &Player::serial,
                                    &Player::name,     &Player::title,     &Player::held,
                                    &Player::war_mode, &Player::targeting, &Player::min_x,
                                    &Player::min_y,    &Player::max_x,     &Player::max_y};
template <>
constexpr std::tuple fields<Status>{
    &Status::strength,  &Status::dexterity, &Status::intelligence,        &Status::hits,
    &Status::hits_max,  &Status::stamina,   &Status::stamina_max,         &Status::mana,
    &Status::mana_max,  &Status::gold,      &Status::physical_resistance, &Status::weight,
    &Status::weight_max};
template <>
constexpr std::tuple fields<Item>{skipped,      &Item::x,         &Item::y,          &Item::serial,
                                  &Item::name,  &Item::corpse,    &Item::amount,     &Item::price,
                                  &Item::layer, &Item::container, &Item::properties, &Item::opened};
template <>
constexpr std::tuple fields<Mobile>{
    &Mobile::hits,  &Mobile::hits_max,  &Mobile::race,   skipped,
    &Mobile::x,     &Mobile::y,         &Mobile::serial, &Mobile::name,
    &Mobile::title, &Mobile::notoriety, skipped,         &Mobile::dead};
template <>
constexpr std::tuple fields<Skill>{&Skill::name, &Skill::index, &Skill::clickable, &Skill::value,
                                   &Skill::base, &Skill::cap,   &Skill::lock};
template <>
constexpr std::tuple fields<Buff>{&Buff::type, &Buff::delta, &Buff::text};
template <>
constexpr std::tuple fields<MenuEntry>{&MenuEntry::text, &MenuEntry::active};
template <>
constexpr std::tuple fields<Message>{&Message::serial, &Message::text, &Message::affix,
                                     &Message::name};
template <>
constexpr std::tuple fields<Offer>{&Offer::vendor, &Offer::item,  &Offer::graphic, &Offer::hue,
                                   &Offer::amount, &Offer::price, &Offer::name};
template <>
constexpr std::tuple fields<Action>{&Action::type,      &Action::source, &Action::target,
                                    &Action::direction, &Action::index,  &Action::amount,
                                    &Action::run};

template <class T>
RUNBACK_INLINE void for_each_field(T& value, auto visit) {
  std::uint32_t number = 0;
  const auto visit_unless_skipped = [&]<class Member>(Member member) {
    ++number;
    if constexpr (!std::is_null_pointer_v<Member>) visit(number, value.*member);
  };
  std::apply([&](auto... members) { (visit_unless_skipped(members), ...); },
             fields<std::remove_const_t<T>>);
}

/// Calls `read` at each field until it returns false. It must read or skip the field.
void scan(Bytes message, auto read) {
  try {
    for (pbf_reader in(message.data(), message.size()); in.next() && read(in);) {
    }
  } catch (const protozero::exception&) {
    throw Malformed("it is not valid protobuf");
  }
}

[[noreturn]] RUNBACK_NOINLINE void refuse_type(std::uint32_t field) {
  throw Malformed(formatted("field {} has the wrong type", field));
}

RUNBACK_INLINE void require_type(const pbf_reader& in, pbf_wire_type type) {
  if (in.wire_type() != type) refuse_type(in.tag());
}

RUNBACK_INLINE std::uint32_t read_number(pbf_reader& in) {
  require_type(in, pbf_wire_type::varint);
  return in.get_uint32();
}

RUNBACK_INLINE Bytes read_bytes(pbf_reader& in) {
  require_type(in, pbf_wire_type::length_delimited);
  const protozero::data_view view = in.get_view();
  return {view.data(), view.size()};
}

RUNBACK_INLINE void read(pbf_reader& in, std::uint32_t& number) {
  number = read_number(in);
}
RUNBACK_INLINE void read(pbf_reader& in, bool& flag) {
  flag = read_number(in) != 0;
}
RUNBACK_INLINE void read(pbf_reader& in, std::optional<int>& number) {
  number = static_cast<int>(read_number(in));
}
void read(pbf_reader& in, std::string& text) {
  text = read_bytes(in);
}

void write(pbf_writer& out, std::uint32_t field, std::uint32_t number) {
  if (number != 0) out.add_uint32(field, number);
}
void write(pbf_writer& out, std::uint32_t field, const std::optional<int>& number) {
  if (number.value_or(0) != 0) out.add_int32(field, number.value_or(0));
}
void write(pbf_writer& out, std::uint32_t field, const std::string& text) {
  if (!text.empty()) out.add_string(field, text);
}

RUNBACK_FLATTEN std::vector<std::uint32_t> repeated_numbers(Bytes message, std::uint32_t field) {
  std::vector<std::uint32_t> numbers;
  numbers.reserve(message.size() / 2);
  scan(message, [&](pbf_reader& in) {
    if (in.tag() != field) {
      in.skip();
    } else if (in.wire_type() == pbf_wire_type::length_delimited) {
      for (const std::uint32_t number : in.get_packed_uint32()) numbers.push_back(number);
    } else {
      numbers.push_back(read_number(in));
    }
    return true;
  });
  return numbers;
}

}  // namespace

template <class T>
RUNBACK_FLATTEN T decode(Bytes message) {
  T value;
  scan(message, [&](pbf_reader& in) {
    bool known = false;
    for_each_field(value, [&, wanted = in.tag()](std::uint32_t field, auto& member) {
      if (field != wanted) return;
      read(in, member);
      known = true;
    });
    if (!known) in.skip();
    return true;
  });
  return value;
}

template <class T>
Buffer encode(const T& value) {
  Buffer message;
  pbf_writer out(message);
  for_each_field(value,
                 [&](std::uint32_t field, const auto& member) { write(out, field, member); });
  return message;
}

#define RUNBACK_MESSAGE(T)     \
  template T decode<T>(Bytes); \
  template Buffer encode<T>(const T&)
RUNBACK_MESSAGE(Action);
RUNBACK_MESSAGE(Buff);
RUNBACK_MESSAGE(Item);
RUNBACK_MESSAGE(MenuEntry);
RUNBACK_MESSAGE(Message);
RUNBACK_MESSAGE(Mobile);
RUNBACK_MESSAGE(Offer);
RUNBACK_MESSAGE(Player);
RUNBACK_MESSAGE(Skill);
RUNBACK_MESSAGE(Status);

RUNBACK_FLATTEN std::uint32_t peek_number(Bytes message, std::uint32_t field) {
  std::uint32_t number = 0;
  scan(message, [&](pbf_reader& in) {
    const bool found = in.tag() == field;
    found ? read(in, number) : in.skip();
    return !found;
  });
  return number;
}

bool is_flagged_corpse(Bytes item) {
  return peek_number(item, 6) != 0;
}

bool is_flagged_dead(Bytes mobile) {
  return peek_number(mobile, 12) != 0;
}

bool has_text_field(Bytes message, std::uint32_t field) {
  bool found = false;
  scan(message, [&](pbf_reader& in) {
    found = in.tag() == field && in.wire_type() == pbf_wire_type::length_delimited;
    in.skip();
    return !found;
  });
  return found;
}

RUNBACK_FLATTEN std::vector<Bytes> entries_of(Bytes list) {
  constexpr std::size_t usual_entry = 32;
  std::vector<Bytes> entries;
  entries.reserve(list.size() / usual_entry + 1);
  scan(list, [&](pbf_reader& in) {
    if (in.tag() != 1) throw Malformed(formatted("a list has no field {}", in.tag()));
    entries.push_back(read_bytes(in));
    return true;
  });
  return entries;
}

void append_entry(Buffer& list, Bytes entry) {
  pbf_writer(list).add_bytes(1, entry.data(), entry.size());
}

std::vector<Serial> decode_serials(Bytes message) {
  return repeated_numbers(message, 1);
}

Buffer encode_serials(const std::vector<Serial>& serials) {
  Buffer message;
  pbf_writer(message).add_packed_uint32(1, serials.begin(), serials.end());
  return message;
}

std::vector<Position> decode_statics(Bytes message) {
  const auto xs = repeated_numbers(message, 1);
  const auto ys = repeated_numbers(message, 2);
  if (xs.size() != ys.size()) throw Malformed("its x and y values do not pair up");
  std::vector<Position> positions(xs.size());
  for (std::size_t i = 0; i < xs.size(); ++i) positions[i] = {xs[i], ys[i]};
  return positions;
}

}  // namespace runback::uoservice
