#include "uoservice/recording/streams.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "core/format.hpp"
#include "uoservice/recording/messages.hpp"

namespace runback::uoservice {
namespace {

/// The steps that are in doubt once a record is dropped, given the step of the next sound one.
StepRange reach_of_loss(const Streams& streams, Stream stream, int step, int next_record) {
  switch (stream) {
    case Stream::messages:
    case Stream::actions: return {step, step + 1};
    case Stream::items:
    case Stream::mobiles:
    case Stream::deleted_items:
    case Stream::deleted_mobiles:
      return {step, streams.generation == Generation::f2 ? streams.steps : next_record};
    default: return {step, next_record};
  }
}

}  // namespace

void StepRanges::add(StepRange range) {
  if (range.first >= range.end) return;
  const auto first = std::ranges::lower_bound(ranges_, range.first, {}, &StepRange::end);
  const auto end = std::ranges::upper_bound(ranges_, range.end, {}, &StepRange::first);
  if (first != end) {
    range = {std::min(range.first, first->first), std::max(range.end, std::prev(end)->end)};
  }
  ranges_.insert(ranges_.erase(first, end), range);
}

bool StepRanges::contains(int step) const {
  const auto range = std::ranges::upper_bound(ranges_, step, {}, &StepRange::end);
  return range != ranges_.end() && range->first <= step;
}

const Records::Record* Records::latest(int step) const {
  const auto next = std::ranges::upper_bound(list, step, {}, &Record::step);
  return next == list.begin() ? nullptr : &*std::prev(next);
}

const Records::Record* Records::in_force(int step) const {
  const Record* record = latest(step);
  if (record == nullptr) return nullptr;
  const auto loss = std::ranges::upper_bound(dropped, record->step);
  return loss != dropped.end() && *loss <= step ? nullptr : record;
}

Bytes Records::at(int step) const {
  const Record* record = latest(step);
  return record != nullptr && record->step == step ? bytes(*record) : Bytes();
}

void Streams::parse_each(Stream stream, const std::function<void(int, Bytes)>& parse) {
  Records& all = (*this)[stream];
  std::vector<int>& dropped = all.dropped;
  std::string first_reason;
  for (Records::Record& record : all.list) {
    try {
      parse(record.step, all.bytes(record));
    } catch (const Malformed& error) {
      if (dropped.empty()) first_reason = error.what();
      dropped.push_back(record.step);
      record.size = 0;
    }
  }
  if (dropped.empty()) return;

  std::erase_if(all.list, [](const Records::Record& record) { return record.size == 0; });
  for (const int step : dropped) {
    const auto next = std::ranges::upper_bound(all.list, step, {}, &Records::Record::step);
    (stream == Stream::actions ? lost_actions : broken)
        .add(reach_of_loss(*this, stream, step, next != all.list.end() ? next->step : steps));
  }
  defects.push_back(formatted("dropped {} of the {} stream, starting at step {}: {}",
                              counted(dropped.size(), "record"), name_of(stream), dropped.front(),
                              first_reason));
}

}  // namespace runback::uoservice
