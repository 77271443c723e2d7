// A recording cut into records, with an account of what the recorder lost.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "core/bytes.hpp"
#include "runback/error.hpp"
#include "uoservice/recording/generation.hpp"

namespace runback::uoservice {

/// The steps from `first` up to, but without, `end`.
struct StepRange {
  int first = 0;
  int end = 0;

  bool operator==(const StepRange&) const = default;
};

/// A set of steps.
class StepRanges {
 public:
  void add(StepRange range);
  bool contains(int step) const;
  /// Sorted, and apart from each other.
  const std::vector<StepRange>& ranges() const { return ranges_; }

 private:
  std::vector<StepRange> ranges_;
};

/// The steps on which a stream has something to say.
struct Records {
  struct Record {
    int step = 0;
    std::uint32_t offset = 0;
    std::uint32_t size = 0;

    bool operator==(const Record&) const = default;
  };

  Buffer data;
  std::vector<Record> list;
  std::vector<int> dropped;  ///< the steps of those that did not parse

  Bytes bytes(const Record& record) const { return Bytes(data).substr(record.offset, record.size); }
  /// The last record up to this step, if any.
  const Record* latest(int step) const;
  /// Likewise, but null if a later one was dropped.
  const Record* in_force(int step) const;
  /// Empty if the step has none.
  Bytes at(int step) const;
};

struct Streams {
  Generation generation = Generation::f2;
  int steps = 0;
  std::array<Records, stream_count> records;

  /// Not by UoService's recorder, whose defects can then be ruled out.
  bool is_from_our_writer = false;
  StepRanges broken;  ///< the steps that are not intact
  StepRanges lost_actions;
  Warnings bad_checksums;
  Warnings defects;  ///< of the recorder, in an archive that is itself sound

  Records& operator[](Stream stream) { return records[static_cast<std::size_t>(stream)]; }
  const Records& operator[](Stream stream) const {
    return records[static_cast<std::size_t>(stream)];
  }

  /// Calls `parse` on each record in turn. Those for which it throws Malformed are dropped and
  /// accounted for.
  void parse_each(Stream stream, const std::function<void(int step, Bytes record)>& parse);
};

/// A member that only our writer adds, and that other readers pass over. It is 32-bit numbers: its
/// version, and then for each span of lost steps what was lost, its first step and its end.
constexpr const char* own_member = "runback.written";
constexpr std::uint32_t own_member_version = 1;
enum class Loss : std::uint8_t { state, actions };

Streams read_streams(Bytes file);

}  // namespace runback::uoservice
