#include <nanobind/ndarray.h>

#include "arrow.hpp"
#include "bindings.hpp"
#include "core/text.hpp"
#include "inputs/file_finder.hpp"
#include "inputs/file_kind.hpp"
#include "os/input_file.hpp"

namespace runback::python {
namespace {

template <class Number>
nb::tuple numpy_array_and_features(Array<Number>&& array) {
  using Element = std::conditional_t<std::is_same_v<Number, std::uint8_t>, bool, Number>;
  auto* const kept = new Array<Number>(std::move(array));
  const nb::capsule owner(kept,
                          [](void* held) noexcept { delete static_cast<Array<Number>*>(held); });
  nb::ndarray<nb::numpy, Element> view(kept->values().data(), kept->shape().size(),
                                       kept->shape().data(), owner);
  return nb::make_tuple(view.cast(), kept->features());
}

void bind_error(nb::module_& module) {
  PyObject* const type = PyErr_NewExceptionWithDoc(
      "runback.Error", "Bad data, a bad choice, or a failed file operation.", nullptr, nullptr);
  module.attr("Error") = nb::handle(type);
  nb::register_exception_translator(
      [](const std::exception_ptr& thrown, void* error_type) {
        try {
          std::rethrow_exception(thrown);
        } catch (const Error& error) {
          // A message can quote a file, and ends up on a terminal.
          PyErr_SetString(static_cast<PyObject*>(error_type), printable(error.what()).c_str());
        }
      },
      type);
}

void bind_files(nb::module_& module) {
  nb::class_<Content>(module, "Content")
      .def_static(
          "read",
          [](const std::filesystem::path& path) {
            return Content{std::make_shared<Buffer>(read_file(path))};
          },
          WithoutGil())
      .def_static("copy",
                  [](const nb::bytes& bytes) {
                    return Content{std::make_shared<Buffer>(bytes.c_str(), bytes.size())};
                  })
      .def("is_uoservice", [](const Content& content, const std::filesystem::path& name) {
        return inputs::kind_of(*content.bytes, name) == inputs::FileKind::uoservice;
      });
  module.def(
      "find_files",
      [](const std::vector<std::filesystem::path>& paths) {
        std::vector<std::filesystem::path> found;
        inputs::FileFinder files(paths, inputs::all_extensions());
        while (const auto input = files.next()) found.push_back(input->path);
        return found;
      },
      WithoutGil());
}

void bind_table(nb::module_& module) {
  nb::class_<SharedTable>(module, "Table", "Columns for pyarrow, Polars, pandas or DuckDB.")
      .def_prop_ro("column_names",
                   [](const SharedTable& shared) {
                     std::vector<std::string> names(shared.table->columns.size());
                     std::ranges::transform(shared.table->columns, names.begin(), &Column::name);
                     return names;
                   })
      .def("__len__", [](const SharedTable& shared) { return shared.table->rows; })
      .def("__arrow_c_schema__",
           [](const SharedTable& shared) { return schema_capsule(*shared.table); })
      .def(
          "__arrow_c_stream__",
          [](const SharedTable& shared, nb::handle /*requested*/) {
            return stream_capsule(shared.table);
          },
          nb::arg("requested_schema") = nb::none());
}

}  // namespace

nb::dict to_numpy(std::vector<NamedArray> arrays) {
  nb::dict all;
  for (NamedArray& named : arrays) {
    std::visit(
        [&](auto& array) {
          all[nb::cast(named.name)] = numpy_array_and_features(std::move(array));
        },
        named.array);
  }
  return all;
}

}  // namespace runback::python

NB_MODULE(_core, module) {  // NOLINT
  using namespace runback::python;
  module.attr("version") = RUNBACK_VERSION;
  bind_error(module);
  bind_files(module);
  bind_table(module);
  bind_rocket_league(module);
  bind_uoservice(module);
}
