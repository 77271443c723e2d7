#include "runback/uoservice/writer.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <unordered_map>
#include <unordered_set>

#include "core/format.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "os/output_file.hpp"
#include "uoservice/archive/writer.hpp"
#include "uoservice/recording/actions.hpp"
#include "uoservice/recording/messages.hpp"
#include "uoservice/recording/streams.hpp"

namespace runback::uoservice {
namespace {

/// The items or the mobiles that a reader knows by now.
template <class T>
class Known {
 public:
  /// The entries that tell the reader something. Of several for one serial, the last counts.
  Buffer changes_in(Bytes list) {
    Buffer changes;
    std::unordered_set<Serial> seen;
    const std::vector<Bytes> entries = entries_of(list);
    for (const Bytes entry : std::views::reverse(entries)) {
      T value = decode<T>(entry);
      if (!seen.insert(value.serial).second) continue;
      const auto [place, is_new] = values_.try_emplace(value.serial);
      if (!is_new && place->second == value) continue;
      place->second = std::move(value);
      append_entry(changes, entry);
    }
    return changes;
  }

  Buffer known_among(Bytes deletes) {
    std::vector<Serial> serials = decode_serials(deletes);
    std::erase_if(serials, [this](Serial serial) { return values_.erase(serial) == 0; });
    return encode_serials(serials);
  }

 private:
  std::unordered_map<Serial, T> values_;
};

/// Returns the number of bytes in the step.
std::size_t validate(const StepMessages& step, int number) {
  std::size_t bytes = 0;
  const auto check = [&](std::string_view name, Bytes message, auto parse) {
    try {
      parse(message);
    } catch (const Malformed& error) {
      fail("step {}, {}: {}", number, name, error.what());
    }
    bytes += message.size();
  };
  check("action", step.action, decode<Action>);
  check("player", step.player, decode<Player>);
  check("status", step.status, decode<Status>);
  check("skills", step.skills, decode_list<Skill>);
  check("buffs", step.buffs, decode_list<Buff>);
  check("items", step.items, decode_list<Item>);
  check("mobiles", step.mobiles, decode_list<Mobile>);
  check("deleted_items", step.deleted_items, decode_serials);
  check("deleted_mobiles", step.deleted_mobiles, decode_serials);
  check("popup", step.popup, decode_list<MenuEntry>);
  check("vendor", step.vendor, decode_list<Offer>);
  check("messages", step.messages, decode_list<Message>);
  return bytes;
}

}  // namespace

struct Writer::State {
  struct Output {
    Buffer lengths;  // up to the last record; the zeros after it are added when needed
    Buffer data;
    Buffer in_force;
  };

  Output& operator[](Stream stream) { return outputs[static_cast<std::size_t>(stream)]; }

  void store(Stream stream, Bytes message) {
    if (message.empty()) return;
    Output& output = (*this)[stream];
    output.lengths.resize(4 * static_cast<std::size_t>(steps));
    append(output.lengths, static_cast<std::uint32_t>(message.size()));
    output.data += message;
    stored_bytes += message.size();
  }

  void store_if_changed(Stream stream, Bytes message) {
    if (message.empty() || message == (*this)[stream].in_force) return;
    (*this)[stream].in_force = message;
    store(stream, message);
  }

  std::array<Output, stream_count> outputs;
  Known<Item> items;
  Known<Mobile> mobiles;
  StepRanges broken;
  StepRanges lost_actions;
  int steps = 0;
  std::size_t stored_bytes = 0;
};

Writer::Writer() : state_(std::make_unique<State>()) {}
Writer::Writer(Writer&&) noexcept = default;
Writer& Writer::operator=(Writer&&) noexcept = default;
Writer::~Writer() = default;

void Writer::add_step(const StepMessages& step) {
  State& state = *state_;
  if (state.stored_bytes + validate(step, state.steps) > limits::written_message_bytes ||
      std::cmp_equal(state.steps, limits::steps)) {
    fail("the recording is full after {} steps; save it and start another", state.steps);
  }
  state.store(Stream::actions, step.action);
  if (closes_popup(decode_action(step.action, Generation::f2)))
    state[Stream::popup].in_force.clear();
  state.store_if_changed(Stream::player, step.player);
  state.store_if_changed(Stream::status, step.status);
  state.store_if_changed(Stream::skills, step.skills);
  state.store_if_changed(Stream::buffs, step.buffs);
  state.store_if_changed(Stream::popup, step.popup);
  if (step.vendor_is_new) state[Stream::vendor].in_force.clear();
  state.store_if_changed(Stream::vendor, step.vendor);
  state.store(Stream::messages, step.messages);
  state.store(Stream::items, state.items.changes_in(step.items));
  state.store(Stream::deleted_items, state.items.known_among(step.deleted_items));
  state.store(Stream::mobiles, state.mobiles.changes_in(step.mobiles));
  state.store(Stream::deleted_mobiles, state.mobiles.known_among(step.deleted_mobiles));
  if (!step.intact) state.broken.add({state.steps, state.steps + 1});
  if (step.action_is_lost) state.lost_actions.add({state.steps, state.steps + 1});
  ++state.steps;
}

int Writer::steps() const {
  return state_->steps;
}

std::string Writer::to_bytes() const {
  if (steps() == 0) fail("a recording needs at least one step");
  mpq::Writer archive;
  for (std::size_t index = 0; index < stream_count; ++index) {
    const auto stream = static_cast<Stream>(index);
    if (!has_stream(Generation::f2, stream)) continue;
    const State::Output& output = (*state_)[stream];
    Buffer lengths = output.lengths;
    lengths.resize(4 * static_cast<std::size_t>(steps()));
    archive.add(lengths_member(Generation::f2, stream), lengths);
    if (!output.data.empty()) archive.add(data_member(Generation::f2, stream), output.data);
  }
  Buffer own;
  append(own, own_member_version);
  for (const Loss loss : {Loss::state, Loss::actions}) {
    for (const StepRange range :
         (loss == Loss::state ? state_->broken : state_->lost_actions).ranges()) {
      for (const int number : {static_cast<int>(loss), range.first, range.end})
        append(own, static_cast<std::uint32_t>(number));
    }
  }
  archive.add(own_member, own);
  return std::move(archive).finish();
}

void Writer::save(const std::filesystem::path& path, bool replace) const {
  write_new_file(path, to_bytes(), replace, "the argument `replace`");
}

}  // namespace runback::uoservice
