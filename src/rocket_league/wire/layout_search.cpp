#include "rocket_league/wire/layout_search.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <utility>

#include "core/limits.hpp"

namespace runback::rocket_league::wire {
namespace {

constexpr int most_structures = 3;  // in one segment
constexpr int most_unknowns = 32;
constexpr std::size_t most_suspects = 12;

/// Nine attributes in ten have one of these. Int stands for Float too.
constexpr std::array simple_kinds{kind_of<Boolean>, kind_of<Byte>,    kind_of<Int>,
                                  kind_of<Ref>,     kind_of<Int64>,   kind_of<Text>,
                                  kind_of<Vector>,  kind_of<Rotation>};

bool is_simple(Guess guess) {
  return guess.extra_bits == 0 && std::ranges::find(simple_kinds, guess.kind) != simple_kinds.end();
}

}  // namespace

// The budget lets a stream be read about a hundred times.
LayoutSearch::LayoutSearch(const Container& container)
    : context_(container), budget_(10'000'000 + 1'600 * std::uint64_t{container.stream.size()}) {}

bool LayoutSearch::read(const Segment& segment) {
  current_.segment = segment;
  furthest_fault_ = 0;
  before_fault_.clear();
  // One hopeless segment must leave something for the others.
  effort_limit_ = context_.effort + (budget_ - std::min(budget_, context_.effort)) / 2;
  if (!search()) return false;
  accept();
  return true;
}

/// The likelier explanations come first, because a wrong one can swallow what follows and fit too.
bool LayoutSearch::search() {
  if (solve(0)) return true;
  std::vector<ObjectId> guessed = before_fault_;
  std::erase_if(guessed,
                [&](ObjectId id) { return !context_.guesses[static_cast<std::size_t>(id)]; });
  const auto revise_one = [&](int structures) {
    return std::ranges::any_of(guessed, [&](ObjectId id) { return revise(id, structures); });
  };
  if (revise_one(0)) return true;
  // Damage can be "explained" by a structure that is just as long.
  if (!context_.container.damage.empty()) return false;
  if (solve(1) || revise_one(1) || find_growth()) return true;
  for (int structures = 2; structures <= most_structures; ++structures) {
    if (solve(structures)) return true;
  }
  return false;
}

bool LayoutSearch::solve(int structures) {
  Probe probe(context_, current_.segment, current_.earliest_time);
  return solve_from(probe, structures, 0);
}

bool LayoutSearch::solve_from(Probe& probe, int structures, int depth) {
  const Probe::Stop stop = probe.run();
  if (stop == Probe::Stop::end) return !is_revising_ || earlier_segments_agree();
  note_fault(probe);
  if (stop == Probe::Stop::fault || depth == most_unknowns) return false;

  const ObjectId attribute = probe.unknown_attribute();
  const Probe::Fork fork = probe.fork();
  std::optional<Guess>& guess = context_.guesses[static_cast<std::size_t>(attribute)];
  for (const Guess candidate : candidates(attribute, probe.unknown_position(), structures > 0)) {
    if (context_.effort > effort_limit_) break;
    guess = candidate;
    const bool is_free = is_simple(candidate) || attribute == context_.suspect;
    if (solve_from(probe, structures - (is_free ? 0 : 1), depth + 1)) return true;
    probe.return_to(fork);
  }
  guess.reset();
  return false;
}

/// An earlier guess can have fitted by chance, as 32 bits fit an empty string.
bool LayoutSearch::revise(ObjectId attribute, int structures) {
  if (context_.effort > effort_limit_) return false;
  std::optional<Guess>& guess = context_.guesses[static_cast<std::size_t>(attribute)];
  const std::optional<Guess> before = std::exchange(guess, std::nullopt);
  is_revising_ = true;
  const bool solved = solve(structures);
  is_revising_ = false;
  if (!solved) guess = before;
  return solved;
}

/// Takes the attribute that explains the segment with the least growth.
bool LayoutSearch::find_growth() {
  const auto before = context_.guesses;
  std::vector<std::optional<Guess>> best;
  most_growth_ = limits::unknown_bits;
  for (const ObjectId suspect : std::vector(before_fault_)) {
    const auto index = static_cast<std::size_t>(suspect);
    if (proven_.contains(suspect) || context_.schema.attribute_kind(suspect) == unknown_kind)
      continue;
    context_.suspect = suspect;
    if (context_.effort > effort_limit_ || !solve(0)) continue;
    most_growth_ =
        static_cast<std::uint16_t>(context_.guesses[index].value_or(Guess{{}, 1}).extra_bits - 1);
    best = std::exchange(context_.guesses, before);
  }
  context_.suspect.reset();
  if (!best.empty()) context_.guesses = best;
  return !best.empty();
}

bool LayoutSearch::earlier_segments_agree() {
  return std::ranges::all_of(readable_, [&](const Readable& earlier) {
    return Probe(context_, earlier.segment, earlier.earliest_time).run() == Probe::Stop::end;
  });
}

/// The shortest first, for the same reason as in search().
std::vector<Guess> LayoutSearch::candidates(ObjectId attribute, std::size_t position,
                                            bool with_structures) {
  std::vector<std::pair<std::size_t, Guess>> by_end;
  const auto add = [&](Kind kind, std::uint16_t first_extra, std::uint16_t last_extra) {
    const auto end = context_.skip(position, {kind});
    for (std::uint16_t extra = first_extra; end && extra <= last_extra; ++extra) {
      by_end.emplace_back(*end + extra, Guess{kind, extra});
    }
  };
  if (attribute == context_.suspect) {
    add(context_.schema.attribute_kind(attribute), 1, most_growth_);
  } else {
    for (const Kind kind : simple_kinds) add(kind, 0, 0);
    for (std::uint8_t index = 1; with_structures && index < std::variant_size_v<Value>; ++index) {
      if (!is_simple({Kind{index}})) add(Kind{index}, 0, 0);
    }
    if (with_structures) add(unknown_kind, 2, limits::unknown_bits);
  }
  context_.effort += 100 * by_end.size();
  std::ranges::stable_sort(by_end, {}, &std::pair<std::size_t, Guess>::first);
  const auto guesses = std::views::values(by_end);
  return {guesses.begin(), guesses.end()};
}

/// Wrong guesses fail soon, so the fault that lies furthest is the one that needs explaining.
void LayoutSearch::note_fault(const Probe& probe) {
  if (probe.cursor().position <= furthest_fault_ || context_.suspect) return;
  furthest_fault_ = probe.cursor().position;
  before_fault_.clear();
  for (const ObjectId attribute :
       probe.values() | std::views::reverse | std::views::take(8 * most_suspects)) {
    if (std::ranges::find(before_fault_, attribute) == before_fault_.end())
      before_fault_.push_back(attribute);
    if (before_fault_.size() == most_suspects) break;
  }
}

void LayoutSearch::accept() {
  Probe probe(context_, current_.segment, current_.earliest_time);
  probe.run();
  proven_.insert(probe.values().begin(), probe.values().end());
  for (const ClassLayout* layout : probe.spawned()) {
    const bool is_new =
        std::ranges::find(inferred_classes_, layout->row) == inferred_classes_.end();
    if (layout->is_inferred && is_new) inferred_classes_.push_back(layout->row);
  }
  readable_.push_back(current_);
  current_.earliest_time = probe.cursor().time;
}

}  // namespace runback::rocket_league::wire
