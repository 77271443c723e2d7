// The recorder's generations, and what each calls its streams.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "runback/error.hpp"
#include "uoservice/archive/reader.hpp"

namespace runback::uoservice {

enum class Generation : std::uint8_t { t1, t2, t3, f1, f2 };
std::string_view name_of(Generation generation);

/// An archive that the recorder made at start-up or after a save, and never wrote to.
class NeverFilled : public Error {
 public:
  using Error::Error;
};

/// Throws for an archive of any other kind, and says what that is.
Generation generation_of(mpq::Reader& archive);
[[noreturn]] void fail_as_unsupported(std::string_view dates);

enum class Stream : std::uint8_t {
  player,
  status,
  skills,
  buffs,
  items,
  mobiles,
  deleted_items,
  deleted_mobiles,
  popup,
  vendor,
  messages,
  statics,
  actions,
};
constexpr std::size_t stream_count = static_cast<std::size_t>(Stream::actions) + 1;

std::string_view name_of(Stream stream);
bool has_stream(Generation generation, Stream stream);
std::string lengths_member(Generation generation, Stream stream);
std::string data_member(Generation generation, Stream stream);

}  // namespace runback::uoservice
