#include <nanobind/ndarray.h>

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
            return Content{std::make_shared<Buffer>(inputs::one_file_in(path).open().read_all())};
          },
          WithoutGil())
      .def_static("copy",
                  [](const nb::bytes& bytes) {
                    return Content{std::make_shared<Buffer>(bytes.c_str(), bytes.size())};
                  })
      .def("__bytes__",
           [](const Content& content) {
             return nb::bytes(content.bytes->data(), content.bytes->size());
           })
      .def("is_uoservice", [](const Content& content, const std::filesystem::path& name) {
        return inputs::kind_of(*content.bytes, name) == inputs::FileKind::uoservice;
      });
  module.def("is_stored_file", &is_stored_file);
  module.def(
      "find_files",
      [](const std::vector<std::filesystem::path>& paths) {
        std::vector<std::filesystem::path> found;
        inputs::FileFinder files(paths,
                                 {inputs::rocket_league_extension, inputs::uoservice_extension});
        while (const auto input = files.next()) found.push_back(input->path);
        return found;
      },
      WithoutGil());
}

nb::tuple address_and_size(const auto& elements) {
  return nb::make_tuple(reinterpret_cast<std::uintptr_t>(elements.data()),
                        elements.size() * sizeof elements[0]);
}

/// For each column: pyarrow's name of its type, its count of nulls, and where its buffers lie.
nb::list describe_columns(const SharedTable& shared) {
  // By Column::Type.
  constexpr std::array type_names{"bool", "int32", "int64", "float32", "float64", "string"};
  nb::list columns;
  for (const Column& column : shared.table->columns) {
    nb::list buffers;
    column.null_count() > 0 ? buffers.append(address_and_size(column.validity()))
                            : buffers.append(nb::none());
    if (column.type() == Column::Type::text)
      buffers.append(address_and_size(column.text_offsets()));
    buffers.append(address_and_size(column.values()));
    const char* const type_name = type_names[static_cast<std::size_t>(column.type())];
    columns.append(nb::make_tuple(type_name, column.null_count(), buffers));
  }
  return columns;
}

/// Keeps the columns alive. pyarrow may hold it until exit, where nanobind would report an instance
/// of one of our classes as leaked.
nb::capsule owner_of(const SharedTable& shared) {
  return nb::capsule(new SharedTable(shared),
                     [](void* held) noexcept { delete static_cast<SharedTable*>(held); });
}

nb::object record_batch(nb::handle table) {
  return nb::module_::import_("runback._arrow").attr("record_batch")(table);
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
      .def("_columns", describe_columns)
      .def("_owner", owner_of)
      .def("__arrow_c_schema__",
           [](nb::handle self) {
             return record_batch(self).attr("schema").attr("__arrow_c_schema__")();
           })
      .def(
          "__arrow_c_stream__",
          [](nb::handle self, nb::handle /*requested*/) {
            return record_batch(self).attr("__arrow_c_stream__")();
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
  bind_practice(module);
  bind_uoservice(module);
}
