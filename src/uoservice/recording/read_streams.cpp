// From the archive's members to records. docs/uoservice.md lists the defects that are met here.

#include <algorithm>
#include <string>
#include <utility>

#include "core/format.hpp"
#include "core/limits.hpp"
#include "uoservice/recording/messages.hpp"
#include "uoservice/recording/streams.hpp"

namespace runback::uoservice {
namespace {

/// The recorder gathers this many steps at a time, and never saves the last lot.
constexpr int buffered_steps = 1'001;

/// A member that holds one 32-bit number for each step.
class Numbers {
 public:
  Numbers(mpq::Reader& archive, const std::string& name) {
    auto member = archive.read(name);
    if (!member) fail("the member {} is missing", name);
    if (member->size() % 4 != 0)
      fail("{}: its {} bytes are not whole numbers", name, member->size());
    bytes_ = std::move(*member);
  }

  int size() const { return static_cast<int>(bytes_.size() / 4); }
  std::uint32_t operator[](int index) const {
    return load<std::uint32_t>(&bytes_[4 * static_cast<std::size_t>(index)]);
  }
  std::uint64_t sum() const {
    std::uint64_t sum = 0;
    for (int index = 0; index < size(); ++index) sum += (*this)[index];
    return sum;
  }

 private:
  Buffer bytes_;
};

class StreamReader {
 public:
  StreamReader(Bytes file, Streams& streams)
      : streams_(streams), archive_(file, streams.bad_checksums) {
    streams_.generation = generation_of(archive_);
  }

  void read() {
    for (std::size_t index = 0; index < stream_count; ++index) {
      const auto stream = static_cast<Stream>(index);
      if (has_stream(streams_.generation, stream)) read_stream(stream);
    }
    if (streams_.generation == Generation::t1) {
      refuse_earlier_mobiles();
      read_action_columns();
    }
    if (archive_.contains(own_member)) read_own_member();
    // Our writer did not always add its member, but the recorder always loses the end.
    streams_.is_from_our_writer |= streams_.generation == Generation::f2 && lost_tails_.empty();
    if (!lost_tails_.empty()) {
      const int first = std::max(0, streams_.steps - buffered_steps);
      streams_.broken.add({first, streams_.steps});
      streams_.defects.insert(
          streams_.defects.begin(),
          formatted("the recorder did not save steps {} to {} ({}); their state is not intact",
                    first, streams_.steps - 1, lost_tails_));
    }
  }

 private:
  void read_own_member() {
    const Numbers numbers(archive_, own_member);
    if (numbers.size() % 3 != 1 || numbers[0] != own_member_version)
      fail("{} is damaged, or from a later runback", own_member);
    streams_.is_from_our_writer = true;
    const auto step_at = [&](int index) {
      return static_cast<int>(std::min(numbers[index], static_cast<std::uint32_t>(streams_.steps)));
    };
    for (int index = 1; index < numbers.size(); index += 3) {
      const bool is_state = numbers[index] == static_cast<std::uint32_t>(Loss::state);
      (is_state ? streams_.broken : streams_.lost_actions)
          .add({step_at(index + 1), step_at(index + 2)});
    }
    if (numbers.size() > 1)
      streams_.defects.emplace_back("it is a copy of a recording that had lost some of its steps");
  }

  void read_stream(Stream stream) {
    const std::string name = lengths_member(streams_.generation, stream);
    const Numbers lengths(archive_, name);
    if (stream == Stream::player) set_steps(lengths.size());
    streams_[stream].data = read_data(stream);
    if (stream == Stream::actions) {
      if (!line_up_actions(lengths)) return;
    } else if (lengths.size() != streams_.steps) {
      fail("{} has {} steps, but the player stream has {}", name, lengths.size(), streams_.steps);
    }
    cut_records(stream, lengths);
  }

  void set_steps(int steps) {
    if (steps == 0) throw NeverFilled("an empty recording: it has no steps");
    if (std::cmp_greater(steps, limits::steps)) {
      fail("it has {} steps, more than the limit of {}", steps, limits::steps);
    }
    streams_.steps = steps;
  }

  Buffer read_data(Stream stream) {
    std::string name = data_member(streams_.generation, stream);
    if (!archive_.contains(name)) name.insert(name.find('.'), 1, '.');  // one F1 build's spelling
    return archive_.read(name).value_or(Buffer());
  }

  void lose_all_actions(std::string_view reason) {
    streams_.lost_actions.add({0, streams_.steps});
    streams_.defects.push_back(formatted("the actions are missing: {}", reason));
  }

  bool line_up_actions(const Numbers& lengths) {
    if (lengths.size() < streams_.steps) {
      lose_all_actions(formatted("the recorder saved {} for {} steps",
                                 counted(static_cast<std::size_t>(lengths.size()), "length"),
                                 streams_.steps));
      return false;
    }
    // No message starts with a zero, so these are left over from the run's previous recording.
    Buffer& data = streams_[Stream::actions].data;
    const std::size_t zeros = std::min(data.find_first_not_of('\0'), data.size());
    if (zeros == 0) return true;
    data.erase(0, zeros);
    if (data.size() != lengths.sum()) {
      lose_all_actions("their data does not line up with their lengths");
      return false;
    }
    streams_.defects.push_back(
        formatted("skipped {} in front of the actions", counted(zeros, "stray byte")));
    return true;
  }

  void cut_records(Stream stream, const Numbers& lengths) {
    Records& records = streams_[stream];
    std::uint32_t offset = 0;
    for (int step = 0; step < streams_.steps; ++step) {
      const std::uint32_t size = lengths[step];
      if (size == 0) continue;
      if (size > records.data.size() - offset) {
        note_lost_end(stream, step);
        return;
      }
      records.list.push_back({step, offset, size});
      offset += size;
    }
    if (records.data.size() > offset) {
      streams_.defects.push_back(
          formatted("the {} stream has {} bytes where its lengths promise {}, so its records may "
                    "be misplaced",
                    name_of(stream), records.data.size(), offset));
    }
  }

  void note_lost_end(Stream stream, int step) {
    if (stream != Stream::actions && step >= streams_.steps - buffered_steps) {
      lost_tails_ += formatted("{}{}", lost_tails_.empty() ? "" : ", ", name_of(stream));
      return;
    }
    (stream == Stream::actions ? streams_.lost_actions : streams_.broken)
        .add({step, streams_.steps});
    streams_.defects.push_back(
        formatted("the {} stream has no data from step {} on", name_of(stream), step));
  }

  /// The two days before T1 have its member names, but other field numbers.
  void refuse_earlier_mobiles() const {
    const Records& mobiles = streams_[Stream::mobiles];
    if (mobiles.list.empty()) return;
    constexpr std::uint32_t name_then_and_x_now = 5;
    try {
      for (const Bytes mobile : entries_of(mobiles.bytes(mobiles.list.front()))) {
        if (has_text_field(mobile, name_then_and_x_now)) fail_as_unsupported("27 or 28 June 2023");
      }
    } catch (const Malformed&) {
      return;  // reported when the stream is parsed
    }
  }

  /// Turns T1's columns into the messages of later generations.
  void read_action_columns() {
    const auto column = [&](const char* name) {
      return Numbers(archive_, formatted("replay.action.{}", name));
    };
    const std::array columns{column("type"),          column("itemSerial"), column("mobileSerial"),
                             column("walkDirection"), column("index"),      column("amount")};
    const Buffer runs = archive_.read("replay.action.run").value_or(Buffer());
    if (std::ranges::any_of(columns,
                            [&](auto& numbers) { return numbers.size() < streams_.steps; }) ||
        8 * std::ssize(runs) < streams_.steps) {
      lose_all_actions("their columns are shorter than the recording");
      return;
    }
    const auto& [type, item, mobile, direction, index, amount] = columns;
    Records& actions = streams_[Stream::actions];
    actions.list.reserve(static_cast<std::size_t>(streams_.steps));
    Action last;
    Records::Record record;  // which a run of equal actions shares
    for (int step = 0; step < streams_.steps; ++step) {
      const Action action{.type = type[step],
                          .source = item[step],
                          .target = mobile[step],
                          .direction = direction[step],
                          .index = index[step],
                          .amount = amount[step],
                          .run = ((runs[static_cast<std::size_t>(step / 8)] >> step % 8) & 1) != 0};
      if (action != std::exchange(last, action)) {
        record.offset = static_cast<std::uint32_t>(actions.data.size());
        actions.data += encode(action);
        record.size = static_cast<std::uint32_t>(actions.data.size() - record.offset);
      }
      if (record.size > 0) actions.list.push_back({step, record.offset, record.size});
    }
  }

  Streams& streams_;
  mpq::Reader archive_;
  std::string lost_tails_;
};

}  // namespace

Streams read_streams(Bytes file) {
  Streams streams;
  try {
    StreamReader(file, streams).read();
  } catch (const Error& error) {
    if (streams.bad_checksums.empty()) throw;
    fail("the file is damaged ({}): {}", streams.bad_checksums.front(), error.what());
  }
  return streams;
}

}  // namespace runback::uoservice
