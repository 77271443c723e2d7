#pragma once

#include <cstdint>
#include <set>
#include <vector>

#include "rocket_league/wire/probe.hpp"

namespace runback::rocket_league::wire {

/// Finds guesses under which a segment, and each that was read before it, ends exactly.
class LayoutSearch {
 public:
  explicit LayoutSearch(const Container& container);

  /// Segments come in their order. False if this one stays unreadable, which changes no guess.
  bool read(const Segment& segment);

  const ProbeContext& context() const { return context_; }
  /// Of the classes that were spawned in readable segments, those that are not in our table.
  const std::vector<const ClassRow*>& inferred_classes() const { return inferred_classes_; }

 private:
  struct Readable {
    Segment segment;
    float earliest_time;
  };

  bool search();
  bool solve(int structures);
  bool solve_from(Probe& probe, int structures, int depth);
  bool revise(ObjectId attribute, int structures);
  bool find_growth();
  bool earlier_segments_agree();
  std::vector<Guess> candidates(ObjectId attribute, std::size_t position, bool with_structures);
  void note_fault(const Probe& probe);
  void accept();

  ProbeContext context_;
  std::vector<Readable> readable_;
  std::set<ObjectId> proven_;  // read in a segment that ended exactly
  std::vector<const ClassRow*> inferred_classes_;
  std::uint64_t budget_;

  // About the segment in hand.
  Readable current_{};
  std::uint64_t effort_limit_ = 0;
  bool is_revising_ = false;
  std::uint16_t most_growth_ = 0;
  std::size_t furthest_fault_ = 0;
  std::vector<ObjectId> before_fault_;  // the latest first
};

}  // namespace runback::rocket_league::wire
