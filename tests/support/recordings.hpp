#pragma once

#include <map>
#include <string>
#include <vector>

#include "uoservice/archive/writer.hpp"
#include "uoservice/recording/generation.hpp"
#include "uoservice/recording/messages.hpp"

namespace runback::test {

/// A recording of any generation, with its members open to tampering.
class RawRecording {
 public:
  RawRecording(uoservice::Generation generation, int steps) : generation_(generation) {
    for (std::size_t index = 0; index < uoservice::stream_count; ++index) {
      const auto stream = static_cast<uoservice::Stream>(index);
      if (has_stream(generation, stream))
        lengths(stream).resize(4 * static_cast<std::size_t>(steps));
    }
  }

  Buffer& lengths(uoservice::Stream stream) { return members[lengths_member(generation_, stream)]; }
  Buffer& data(uoservice::Stream stream) { return members[data_member(generation_, stream)]; }

  /// In the order of the steps.
  void add(uoservice::Stream stream, int step, Bytes record) {
    store(&lengths(stream)[4 * static_cast<std::size_t>(step)],
          static_cast<std::uint32_t>(record.size()));
    data(stream) += record;
  }

  Buffer bytes() const {
    uoservice::mpq::Writer archive;
    for (const auto& [name, content] : members) archive.add(name, content);
    return std::move(archive).finish();
  }

  std::map<std::string, Buffer> members;

 private:
  uoservice::Generation generation_;
};

std::vector<std::string> names_of(const auto& things) {
  std::vector<std::string> names;
  names.reserve(things.size());
  for (const auto& thing : things) names.emplace_back(thing.name);
  return names;
}

}  // namespace runback::test
