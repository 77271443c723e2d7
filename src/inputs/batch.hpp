#pragma once

#include <functional>

#include "core/bytes.hpp"
#include "inputs/file_finder.hpp"

namespace runback::inputs {

/// Memory that one thread reuses from file to file.
struct Workspace {
  Buffer file;
};

/// What is to be done with one file's result. Deliveries run one at a time, in the files' order.
using Delivery = std::function<void()>;
using Work = std::function<Delivery(const Input&, Workspace&)>;

/// Works on up to `jobs` files at once, or on one for each core if that is 0. Only a few results
/// wait for their turn at any time. An exception from either function ends the run and is passed
/// on.
void run_batch(FileFinder& files, unsigned jobs, const Work& work);

}  // namespace runback::inputs
