#include "rocket_league/wire/probe.hpp"

#include <utility>

#include "rocket_league/wire/records.hpp"
#include "rocket_league/wire/value_reader.hpp"

namespace runback::rocket_league::wire {
namespace {

// In the bits that could be read in the same time.
constexpr std::uint64_t cost_of_step = 40;
constexpr std::uint64_t cost_of_exception = 8'000;

}  // namespace

std::optional<std::size_t> ProbeContext::skip(std::size_t position, Guess guess) {
  BitReader bits(container.stream, position);
  scratch.clear();
  try {
    if (guess.kind != unknown_kind) read_value(bits, guess.kind, format, scratch, value);
  } catch (const Error&) {
    effort += cost_of_exception + bits.position() - position;
    return std::nullopt;
  }
  effort += cost_of_step + bits.position() - position;
  return bits.position() + guess.extra_bits;
}

Probe::Probe(ProbeContext& context, const Segment& segment, float earliest_time)
    : context_(context),
      segment_(segment),
      cursor_{segment.first_bit, segment.first_frame, earliest_time},
      actors_(context.format.channel_count) {
  context.effort += actors_.size();
}

void Probe::return_to(const Fork& earlier) {
  for (; changes_.size() > earlier.changes; changes_.pop_back()) {
    actors_[changes_.back().actor] = changes_.back().before;
  }
  values_.resize(earlier.values);
  cursor_ = earlier.cursor;
}

std::vector<const ClassLayout*> Probe::spawned() const {
  std::vector<const ClassLayout*> layouts = actors_;
  for (const Change& change : changes_) layouts.push_back(change.before);
  std::erase(layouts, nullptr);
  return layouts;
}

Probe::Stop Probe::run() {
  const Bytes stream = context_.container.stream;
  const std::size_t last_bit = segment_.end_bit.value_or(8 * stream.size());
  BitReader bits(stream, cursor_.position);
  while (cursor_.frame < segment_.end_frame) {
    context_.effort += cost_of_step;
    std::optional<Stop> stop;
    if (cursor_.updating != nullptr) {
      stop = pass_value(bits);
    } else {
      stop = cursor_.in_frame ? pass_record(bits) : pass_frame_start(bits);
    }
    if (stop) return *stop;
    if (bits.position() > last_bit) return Stop::fault;
    cursor_.position = bits.position();
  }
  const bool ends_right =
      segment_.end_bit ? cursor_.position == last_bit : only_zeros_from(stream, cursor_.position);
  return ends_right ? Stop::end : Stop::fault;
}

std::optional<Probe::Stop> Probe::pass_frame_start(BitReader& bits) {
  float time = 0;
  float delta = 0;
  ValueReader(bits, context_.format, context_.scratch)(time, delta);
  if (!Frame::can_follow(cursor_.time, time, delta)) return Stop::fault;
  cursor_.time = time;
  cursor_.in_frame = true;
  return std::nullopt;
}

std::optional<Probe::Stop> Probe::pass_record(BitReader& bits) {
  if (!bits.flag()) {
    cursor_.in_frame = false;
    ++cursor_.frame;
    return std::nullopt;
  }
  const std::uint32_t actor = bits.below(context_.format.actor_bound);
  if (!bits.flag()) {
    // A keyframe can delete an actor that it does not spawn.
    if (actors_[actor] == nullptr && cursor_.frame != segment_.first_frame) return Stop::fault;
    set_actor(actor, nullptr);
  } else if (bits.flag()) {
    try {
      Spawn spawn;
      ValueReader reader(bits, context_.format, context_.scratch);
      set_actor(actor, &spawn.read(reader, context_.schema));
    } catch (const Error&) {
      context_.effort += cost_of_exception;
      return Stop::fault;
    }
  } else {
    cursor_.updating = actors_[actor];
    if (cursor_.updating == nullptr) return Stop::fault;
  }
  return std::nullopt;
}

std::optional<Probe::Stop> Probe::pass_value(BitReader& bits) {
  if (!bits.flag()) {
    cursor_.updating = nullptr;
    return std::nullopt;
  }
  const Slot slot = cursor_.updating->slots[bits.below(cursor_.updating->bound)];
  if (slot.attribute == Slot::undeclared) return Stop::fault;
  const std::optional<Guess>& guess = context_.guesses[static_cast<std::size_t>(slot.attribute)];
  if (!guess && (slot.kind == unknown_kind || slot.attribute == context_.suspect)) {
    unknown_attribute_ = slot.attribute;
    unknown_position_ = bits.position();
    return Stop::unknown;
  }
  values_.push_back(slot.attribute);
  const auto end = context_.skip(bits.position(), guess.value_or(Guess{slot.kind}));
  if (!end) return Stop::fault;
  bits.seek(*end);
  return std::nullopt;
}

void Probe::set_actor(std::uint32_t actor, const ClassLayout* layout) {
  changes_.push_back({actor, std::exchange(actors_[actor], layout)});
}

}  // namespace runback::rocket_league::wire
