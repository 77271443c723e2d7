#include <utility>

#include "bindings.hpp"
#include "runback/uoservice/writer.hpp"
#include "uoservice/recording/actions.hpp"
#include "uoservice/world/arrays.hpp"
#include "uoservice/world/json.hpp"
#include "uoservice/world/observation.hpp"
#include "uoservice/world/tables.hpp"
#include "uoservice/world/thing_types.hpp"

namespace runback::python {
namespace {

using namespace uoservice;
using Folder = std::optional<std::filesystem::path>;

std::optional<Terrain> terrain_in(const Folder& folder, int facet, int radius, bool x_maps) {
  if (radius < 0 || std::cmp_greater(radius, limits::terrain_radius)) {
    fail("radius must be from 0 to {}", limits::terrain_radius);
  }
  return folder ? std::optional(Terrain(*folder, facet, x_maps)) : std::nullopt;
}

struct OpenRecording {
  explicit OpenRecording(const Content& content) : history(*content.bytes) {}

  std::string info() const {
    return json_object([&](JsonWriter& json) {
      write_summary(json, history);
      json.key("warnings").array(history.warnings());
    });
  }

  std::string state(int step, const Folder& folder, int facet, int radius, bool x_maps) const {
    const auto terrain = terrain_in(folder, facet, radius, x_maps);
    const World world = world_after(history, step);
    std::optional<Surroundings> near;
    if (terrain && world.player)
      near = terrain->around(*world.player, static_cast<std::uint32_t>(radius));
    return json_object([&](JsonWriter& json) { write_world(json, history, world, near); });
  }

  SharedTable table(std::string_view name) const {
    require_table(name, table_names());
    return SharedTable(table_of(history, name));
  }

  nb::dict arrays(int mobiles, int items, bool collapse_idle, const Folder& folder, int facet,
                  int radius, bool x_maps, bool per_decision) const {
    if (mobiles < 0 || items < 0) fail("the numbers of mobiles and items must be 0 or more");
    const auto size = [](int number) { return static_cast<std::size_t>(number); };
    return arrays_without_gil([&] {
      return arrays_of(history,
                       {size(mobiles), size(items), collapse_idle,
                        terrain_in(folder, facet, radius, x_maps), size(radius), per_decision});
    });
  }

  History history;
};

/// The Python class names the messages; they come in the order of StepMessages.
void add_step(Writer& writer, const nb::tuple& messages, bool vendor_is_new, bool intact,
              bool action_is_lost) {
  const auto at = [&](int index) {
    const auto bytes = nb::cast<nb::bytes>(messages[index]);
    return std::string_view(bytes.c_str(), bytes.size());
  };
  writer.add_step({at(0), at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8), at(9), at(10),
                   at(11), vendor_is_new, intact, action_is_lost});
}

}  // namespace

void bind_uoservice(nb::module_& module) {
  using nb::arg;
  module.attr("action_names") = std::vector(action_names.begin(), action_names.end());
  std::vector<std::string_view> place_names(list_shapes.size());
  std::ranges::transform(list_shapes, place_names.begin(), &ListShape::name);
  module.attr("place_names") = place_names;
  module.def("type_of", type_of);
  module.def("encode_part", encode_part);
  nb::class_<OpenRecording>(module, "Recording")
      .def(nb::init<const Content&>(), WithoutGil())
      .def_static("table_names", table_names)
      .def("info", &OpenRecording::info, WithoutGil())
      .def("state", &OpenRecording::state, arg(), arg().none(), arg(), arg(), arg(), WithoutGil())
      .def("table", &OpenRecording::table, WithoutGil())
      .def("arrays", &OpenRecording::arrays, arg(), arg(), arg(), arg().none(), arg(), arg(), arg(),
           arg());

  // It changes, so the GIL stays to guard it.
  nb::class_<Writer>(module, "Writer")
      .def(nb::init<>())
      .def("add_step", add_step)
      .def("steps", &Writer::steps)
      .def("save", &Writer::save)
      .def("to_bytes", [](const Writer& writer) {
        const Buffer bytes = writer.to_bytes();
        return nb::bytes(bytes.data(), bytes.size());
      });
}

}  // namespace runback::python
