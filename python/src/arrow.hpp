// A table's way out through Apache Arrow's C interface, without a copy.
#pragma once

#include <memory>

#include <nanobind/nanobind.h>

#include "core/table.hpp"

namespace runback::python {

nanobind::capsule schema_capsule(const Table& table);
/// A stream of one batch, which keeps the table alive.
nanobind::capsule stream_capsule(std::shared_ptr<const Table> table);

}  // namespace runback::python
