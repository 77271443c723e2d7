// The private module runback._core. python/runback gives it its public face.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include <nanobind/nanobind.h>
#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include "core/arrays.hpp"
#include "core/json_writer.hpp"
#include "core/table.hpp"

namespace runback::python {

namespace nb = nanobind;
using WithoutGil = nb::call_guard<nb::gil_scoped_release>;

/// The bytes of a file. A type of its own, so that they are never taken for text.
struct Content {
  std::shared_ptr<const Buffer> bytes;
};

struct SharedTable {
  explicit SharedTable(Table made) : table(std::make_shared<const Table>(std::move(made))) {}
  std::shared_ptr<const Table> table;
};

std::string json_object(auto write_members) {
  std::string text;
  JsonWriter json(text);
  json.object([&] { write_members(json); });
  return text;
}

/// By name: the NumPy array, which takes over the memory, and the names of its features.
nb::dict to_numpy(std::vector<NamedArray> arrays);

nb::dict arrays_without_gil(auto make) {
  return to_numpy([&] {
    const nb::gil_scoped_release released;
    return make();
  }());
}

/// One part of a step, such as "items", as the recorder's message.
nb::bytes encode_part(std::string_view name, nb::handle value);

void bind_rocket_league(nb::module_& module);
void bind_practice(nb::module_& module);
void bind_uoservice(nb::module_& module);

}  // namespace runback::python
