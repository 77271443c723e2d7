#pragma once

#include <stdexcept>
#include <string>
#include <vector>

namespace runback {

/// The one exception that bad data or a failed file operation throws. Its message is a single line
/// that says where the fault is and what was expected. It may quote text from the file.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Things that are odd about data that could still be used, one sentence each.
using Warnings = std::vector<std::string>;

}  // namespace runback
