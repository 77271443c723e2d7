#pragma once

#include <string>

#include "store/history.hpp"

namespace runback {

/// Puts back what the record of this id holds, and forgets the record. Returns it, with the file
/// that has its content now. Whatever that overwrites gets a record in turn.
Loss undo(const LockedHome& home, const std::string& id);

}  // namespace runback
