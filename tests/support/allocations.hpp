#pragma once

#include <cstddef>

namespace runback::test {

/// How often this thread has allocated so far.
std::size_t allocations();

}  // namespace runback::test
