#pragma once

#include <functional>

#include "app/file_finder.hpp"
#include "core/bytes.hpp"
#include "rocket_league/match/tracker.hpp"

namespace runback::app {

/// Memory that one thread reuses from file to file.
struct Workspace {
  Buffer file;
  rocket_league::Tracker tracker;
};

/// What is to be done with one file's result. Deliveries run one at a time, in the files' order.
using Delivery = std::function<void()>;
using Work = std::function<Delivery(const Input&, Workspace&)>;

/// Works on up to `jobs` files at once, or on one for each core if that is 0. Only a few results
/// wait for their turn at any time. An exception from either function ends the run and is passed
/// on.
void run_batch(FileFinder& files, unsigned jobs, const Work& work);

}  // namespace runback::app
