// Encode, then decode: random values of every kind, in every version that changes a layout.

#include <utility>

#include "core/scratch_memory.hpp"
#include "rocket_league/wire/builder.hpp"
#include "rocket_league/wire/decoder.hpp"
#include "rocket_league/wire/value_writer.hpp"
#include "support/property.hpp"
#include "support/reencode.hpp"

namespace runback::rocket_league::wire {
namespace {

using test::any_within;
using Trace = std::vector<std::uint64_t>;

/// Runs a layout and notes every number in it. With an scratch, it first makes each one up.
class Walker {
 public:
  Walker(const StreamFormat& format, Trace& trace, ScratchMemory* scratch = nullptr)
      : format_(format), trace_(trace), scratch_(scratch) {}

  const StreamFormat& format() const { return format_; }
  void operator()(auto&... fields) { (walk(fields), ...); }

  template <class Number>
  void bits(Number& field, unsigned count) {
    if (inventing()) field = static_cast<Number>(any_bits() >> (64 - count));
    trace_.push_back(static_cast<std::uint64_t>(field));
  }

  void below(Word& field, Bound bound) {
    if (inventing()) field = any_within<Word>(0, bound.top_bit + bound.needs_top_below - 1);
    trace_.push_back(field);
  }

 private:
  bool inventing() const { return scratch_ != nullptr; }
  static std::uint64_t any_bits() {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>());
  }

  static void walk(std::monostate& /*unknown*/) {}
  void walk(Boolean& value) { bits(value, 1); }
  void walk(Float& value) {
    auto word = std::bit_cast<Word>(value);
    bits(word, 32);
    value = std::bit_cast<Float>(word);
  }

  void walk(Vector& vector) {
    const Int largest =
        inventing() ? (1 << any_within(0, format_.version.net >= 7 ? 22 : 20)) - 1 : 0;
    for (Int* part : {&vector.x, &vector.y, &vector.z}) {
      if (inventing()) *part = any_within(-largest, largest);
      trace_.push_back(static_cast<Word>(*part));
    }
  }

  void walk(Text& text) {
    if (inventing())
      text = Text::from_utf8(*rc::gen::element<std::string>("", "a", "Làtíñ", "イ🚀"), *scratch_);
    trace_.push_back(std::hash<std::string>()(text.utf8()));
  }

  template <class T>
  void walk(std::optional<T>& value) {
    if (inventing() && *rc::gen::arbitrary<bool>()) value.emplace();
    trace_.push_back(value.has_value());
    if (value) walk(*value);
  }

  template <class T, std::size_t Size>
  void walk(std::array<T, Size>& values) {
    for (T& value : values) walk(value);
  }

  template <class T>
  void walk(std::span<const T>& list) {
    std::vector<T> copy(list.begin(), list.end());
    const std::span<T> values = inventing() ? scratch_->allocate<T>(any_within<Byte>(0, 3)) : copy;
    trace_.push_back(values.size());
    for (T& value : values) walk(value);
    if (inventing()) list = values;
  }

  template <class T>
  void walk(T& value) {
    if constexpr (std::is_integral_v<T>) {
      bits(value, 8 * sizeof value);
      if (chosen_)
        trace_.back() =
            static_cast<std::uint64_t>(value = static_cast<T>(*std::exchange(chosen_, {})));
    } else {
      if (inventing()) choose_branch<T>();
      T::layout(*this, value);
    }
  }

  /// These layouts branch on their first number, which must be one that the format knows.
  template <class T>
  void choose_branch() {
    if constexpr (std::derived_from<T, UniqueId>) {
      chosen_ = *rc::gen::element(0, 1, 2, 4, 5, 6, 7, 11);
    } else if constexpr (std::same_as<T, ProductAttribute>) {
      chosen_ = any_within(-1, 6);
    }
  }

  const StreamFormat& format_;
  Trace& trace_;
  ScratchMemory* scratch_;
  std::optional<int> chosen_;
};

template <std::size_t... Index>
std::vector<Value> one_of_each_kind(std::index_sequence<Index...> /*kinds*/) {
  return {Value(std::in_place_index<Index + 1>)...};
}

Version any_version() {
  return *rc::gen::element(Version{867, 9, 0}, Version{868, 12, 0}, Version{868, 14, 0},
                           Version{868, 18, 0}, Version{868, 20, 1}, Version{868, 22, 5},
                           Version{868, 22, 7}, Version{868, 23, 8}, Version{868, 32, 10},
                           season_24);
}

TEST(RoundTrip, EveryKindOfValue) {
  EXPECT_TRUE(rc::check([] {
    ScratchMemory scratch;
    Container container;
    container.version = any_version();
    container.properties = {{Text::from_utf8("Changelist", scratch), any_within(406'183, 406'184)}};
    for (const char* name : {"UserColor", "Painted", "TeamEdition", "SpecialEdition", "TitleID",
                             "Certified", "NoNotify"}) {
      container.objects.push_back(
          Text::from_utf8(formatted("TAGame.ProductAttribute_{}_TA", name), scratch));
    }
    const StreamFormat format(container);

    auto values = one_of_each_kind(std::make_index_sequence<std::variant_size_v<Value> - 1>());
    Trace written;
    BitWriter out;
    for (Value& value : values) {
      std::visit(Walker(format, written, &scratch), value);
      write_value(out, value, format);
    }

    Trace read;
    BitReader in(out.bytes());
    for (const Value& original : values) {
      Value value;
      read_value(in, static_cast<Kind>(original.index()), format, scratch, value);
      std::visit(Walker(format, read), value);
    }
    RC_ASSERT(read == written);
    RC_ASSERT(in.position() == out.position());
  }));
}

struct Sent {
  int frame;
  ActorId actor;
  ObjectId attribute;
  Trace numbers;
  auto operator<=>(const Sent&) const = default;
};

struct Listener : Handler {
  void on_frame(const Frame& next) { frame = next.number; }
  void on_value(const Update& update, Value value) {
    std::visit(
        Walker(format, heard.emplace_back(Sent{frame, update.actor, update.attribute}).numbers),
        value);
  }
  StreamFormat format;
  int frame = 0;
  std::vector<Sent> heard;
};

TEST(RoundTrip, WholeReplays) {
  std::vector<AttributeRow> of_cars(attribute_table().begin(), attribute_table().end());
  std::erase_if(of_cars, [](const AttributeRow& row) {
    return !row.name.starts_with("TAGame.Car_TA:") && !row.name.starts_with("TAGame.RBActor_TA:") &&
           !row.name.starts_with("TAGame.Vehicle_TA:");
  });
  const auto blanks = one_of_each_kind(std::make_index_sequence<std::variant_size_v<Value> - 1>());

  EXPECT_TRUE(rc::check([&] {
    Container empty;
    empty.version = any_version();
    const StreamFormat format(empty);
    ScratchMemory scratch;
    ReplayBuilder replay(empty.version);
    std::vector<Sent> sent;
    for (int frame = 0, count = any_within(1, 12); frame < count; ++frame) {
      replay.begin_frame(static_cast<float>(frame));
      const ActorId actor{any_within<Word>(0, 1022)};
      replay.spawn(actor, "Archetypes.Car.Car_Default");
      const AttributeRow& row = of_cars[any_within<Word>(0, static_cast<Word>(of_cars.size()) - 1)];
      Value value = blanks[static_cast<std::size_t>(row.kind) - 1];
      std::visit(
          Walker(format, sent.emplace_back(Sent{frame, actor, replay.object(row.name)}).numbers,
                 &scratch),
          value);
      replay.set(actor, row.name, value);
    }

    const Buffer file = replay.finish();
    const Container container = read_container(file);
    Listener listener{{}, format};
    decode(container, listener);
    RC_ASSERT(container.damage.empty());
    RC_ASSERT(listener.heard == sent);
    RC_ASSERT(reencode(container) == file);
  }));
}

}  // namespace
}  // namespace runback::rocket_league::wire
