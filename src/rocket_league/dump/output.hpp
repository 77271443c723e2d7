#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/intrinsics.hpp"
#include "rocket_league/dump/numbers.hpp"
#include "rocket_league/wire/values.hpp"

namespace runback::rocket_league::dump {

/// JSON punctuation, to tell it from a string value.
struct Raw {
  std::string_view text;
};

/// A short text that is written many times. Copying all of its room is faster than counting.
struct Phrase {
  explicit Phrase(std::string_view text) : size(text.copy(room.data(), room.size())) {}

  std::array<char, 64> room{};
  std::size_t size;
};

/// A 64-bit number, which goes in quotes.
template <class Number>
struct Quoted {
  Number number;
};

/// A growing buffer that takes JSON piece by piece: literals as they are, and values in
/// serde_json's spelling. JsonWriter, which places commas and quotes itself, is several times too
/// slow here.
class Output {
 public:
  Output() = default;
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;

  RUNBACK_INLINE void operator()(const auto&... pieces) {
    char* end = room_for((longest(pieces) + ...));
    ((end = put(end, pieces)), ...);
    size_ = static_cast<std::size_t>(end - buffer_.data());
  }

  void list(const auto& elements, auto write_element) {
    (*this)("[");
    for (const auto& element : elements) {
      write_element(element);
      (*this)(",");
    }
    close("]");
  }

  /// Ends a list or an object in which each entry is followed by a comma.
  void close(const auto& bracket) {
    if (text().ends_with(',')) --size_;
    (*this)(bracket);
  }

  std::string_view text() const { return {buffer_.data(), size_}; }
  void insert(std::size_t place, std::string_view piece) {
    room_for(piece.size());
    std::memmove(buffer_.data() + place + piece.size(), &buffer_[place], size_ - place);
    size_ += piece.copy(&buffer_[place], piece.size());
  }
  void truncate(std::size_t size) { size_ = size; }
  void clear() { size_ = 0; }

 private:
  // NOLINTBEGIN(modernize-avoid-c-arrays): a literal's length is known at compile time
  template <std::size_t Size>
  RUNBACK_INLINE static char* put(char* out, const char (&literal)[Size]) {
    std::memcpy(out, literal, Size - 1);
    return out + Size - 1;
  }
  template <std::size_t Size>
  static constexpr std::size_t longest(const char (& /*literal*/)[Size]) {
    return Size;
  }
  // NOLINTEND(modernize-avoid-c-arrays)

  static std::size_t longest(Raw raw) { return raw.text.size(); }
  static std::size_t longest(const std::string& text) { return 6 * text.size() + 2; }
  static std::size_t longest(const wire::Text& text) { return 6 * text.units.size() + 2; }
  static constexpr std::size_t longest(const auto& /*number_vector_or_phrase*/) { return 96; }

  static char* put(char* out, Raw raw) { return out + raw.text.copy(out, raw.text.size()); }
  RUNBACK_INLINE static char* put(char* out, const Phrase& phrase) {
    std::memcpy(out, phrase.room.data(), phrase.room.size());
    return out + phrase.size;
  }
  static char* put(char* out, const std::string& text);
  static char* put(char* out, const wire::Text& text) { return put(out, text.utf8()); }
  RUNBACK_INLINE static char* put(char* out, float number) { return put_float(out, number); }
  RUNBACK_INLINE static char* put(char* out, wire::ObjectId id) {
    return put_small_integer(out, static_cast<std::uint32_t>(id));
  }
  RUNBACK_INLINE static char* put(char* out, wire::ActorId id) {
    return put_small_integer(out, static_cast<std::uint32_t>(id));
  }

  template <std::integral Integer>
  RUNBACK_INLINE static char* put(char* out, Integer number) {
    if constexpr (std::same_as<Integer, bool>) {
      return number ? put(out, "true") : put(out, "false");
    } else {
      return put_small_integer(out, static_cast<std::int64_t>(number));
    }
  }

  template <class Number>
  static char* put(char* out, Quoted<Number> quoted) {
    return put(out, std::to_string(quoted.number));
  }

  template <class Number>
  static char* put(char* out, const std::optional<Number>& number) {
    return number ? put(out, *number) : put(out, "null");
  }

  RUNBACK_INLINE static char* put(char* out, const wire::Vector& vector) {
    out = put_hundredths(put(out, R"({"x":)"), vector.x);
    out = put_hundredths(put(out, R"(,"y":)"), vector.y);
    return put(put_hundredths(put(out, R"(,"z":)"), vector.z), "}");
  }

  RUNBACK_INLINE char* room_for(std::size_t count) {
    if (size_ + count > buffer_.size()) [[unlikely]]
      grow(count);
    return buffer_.data() + size_;
  }
  void grow(std::size_t count);

  std::string buffer_;
  std::size_t size_ = 0;
};

}  // namespace runback::rocket_league::dump
