#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/scratch_memory.hpp"
#include "rocket_league/wire/repairs.hpp"
#include "rocket_league/wire/schema.hpp"

namespace runback::rocket_league::wire {

/// What all probes of one stream share.
struct ProbeContext {
  explicit ProbeContext(const Container& file)
      : container(file),
        format(file),
        schema(file, UnknownClasses::infer),
        guesses(file.objects.size()) {}

  /// The position behind a value that is read as guessed. Empty if it cannot be read so.
  std::optional<std::size_t> skip(std::size_t position, Guess guess);

  const Container& container;
  StreamFormat format;
  Schema schema;
  std::vector<std::optional<Guess>> guesses;  ///< by object id
  std::optional<ObjectId> suspect;            ///< a known attribute to be treated as unknown
  std::uint64_t effort = 0;                   ///< in bits read, or their worth
  ScratchMemory scratch;
  Value value;
};

/// Walks one segment from a cold start, keeping nothing. Unlike the decoder it trusts no bit, stops
/// at an unknown attribute, and can go back to try again.
class Probe {
 public:
  enum class Stop : std::uint8_t { end, fault, unknown };

  struct Cursor {
    std::size_t position = 0;
    std::int32_t frame = 0;
    float time = 0;
    bool in_frame = false;
    const ClassLayout* updating = nullptr;
  };

  /// A place to come back to.
  struct Fork {
    Cursor cursor;
    std::size_t changes, values;
  };

  Probe(ProbeContext& context, const Segment& segment, float earliest_time);

  Stop run();
  const Cursor& cursor() const { return cursor_; }
  Fork fork() const { return {cursor_, changes_.size(), values_.size()}; }
  void return_to(const Fork& earlier);

  /// After Stop::unknown: the attribute, and where its value starts.
  ObjectId unknown_attribute() const { return unknown_attribute_; }
  std::size_t unknown_position() const { return unknown_position_; }

  /// The attribute of each value that has been passed.
  const std::vector<ObjectId>& values() const { return values_; }
  /// The class of each actor that has been spawned; some more than once.
  std::vector<const ClassLayout*> spawned() const;

 private:
  struct Change {
    std::uint32_t actor;
    const ClassLayout* before;
  };

  // Each returns a reason to stop, if there is one.
  std::optional<Stop> pass_frame_start(BitReader& bits);
  std::optional<Stop> pass_record(BitReader& bits);
  std::optional<Stop> pass_value(BitReader& bits);
  void set_actor(std::uint32_t actor, const ClassLayout* layout);

  ProbeContext& context_;
  Segment segment_;
  Cursor cursor_;
  std::vector<const ClassLayout*> actors_;
  std::vector<Change> changes_;
  std::vector<ObjectId> values_;
  ObjectId unknown_attribute_{};
  std::size_t unknown_position_ = 0;
};

}  // namespace runback::rocket_league::wire
