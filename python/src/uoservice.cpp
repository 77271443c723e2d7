#include <utility>

#include <nanobind/stl/variant.h>

#include "bindings.hpp"
#include "runback/uoservice/writer.hpp"
#include "uoservice/recording/actions.hpp"
#include "uoservice/world/arrays.hpp"
#include "uoservice/world/json.hpp"
#include "uoservice/world/observation.hpp"
#include "uoservice/world/observer.hpp"
#include "uoservice/world/replies.hpp"
#include "uoservice/world/tables.hpp"
#include "uoservice/world/thing_types.hpp"
#include "uoservice/world/type_names.hpp"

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

SightOptions sight_options(int mobiles, int items, const Folder& folder, int facet, int radius,
                           bool x_maps) {
  if (mobiles < 0 || items < 0) fail("the numbers of mobiles and items must be 0 or more");
  const auto size = [](int number) { return static_cast<std::size_t>(number); };
  return {size(mobiles), size(items), terrain_in(folder, facet, radius, x_maps), size(radius)};
}

nb::bytes as_bytes(const Buffer& bytes) {
  return nb::bytes(bytes.data(), bytes.size());
}

/// The JSON writer mends names that are not UTF-8.
std::string as_json(const TypeNames& types) {
  return json_object([&](JsonWriter& json) {
    for (const auto& [type, names] : types)
      json.key(std::to_string(type)).array(std::vector(names.begin(), names.end()));
  });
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

  /// The arrays, and with `transitions` the next observations.
  std::pair<nb::dict, nb::dict> arrays(const SightOptions& sight, bool collapse_idle,
                                       bool per_decision, bool transitions) const {
    ArrayOptions options{.sight = sight, .transitions = transitions};
    if (collapse_idle) options.merging = Merging::idle_steps;
    if (per_decision) options.merging = Merging::decisions;
    return {arrays_without_gil([&] { return arrays_of(history, options); }),
            transitions ? arrays_without_gil([&] { return next_observations_of(history, options); })
                        : nb::dict()};
  }

  std::vector<nb::bytes> replies() const {
    std::vector all(static_cast<std::size_t>(history.streams.steps), nb::bytes(""));
    for (const auto& [step, reply] : replies_of(history))
      all[static_cast<std::size_t>(step)] = as_bytes(encode_reply(reply));
    return all;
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

using Thing = std::variant<Serial, std::pair<int, int>>;

Choice::Thing thing_of(const Thing& thing) {
  if (const auto* serial = std::get_if<Serial>(&thing)) return *serial;
  const auto [array, index] = std::get<1>(thing);
  return Place{array, index};
}

void bind_observer(nb::module_& module) {
  // It changes, so the GIL stays to guard it.
  nb::class_<Observer>(module, "Observer")
      .def(nb::init<SightOptions>())
      .def("update",
           [](Observer& observer, const nb::bytes& reply) {
             return to_numpy(observer.update({reply.c_str(), reply.size()}));
           })
      .def("action",
           [](Observer& observer, const std::string& name, const Thing& source, const Thing& target,
              std::uint32_t direction, std::uint32_t index, std::uint32_t amount, bool run,
              bool paperdoll) {
             return as_bytes(observer.action({name, thing_of(source), thing_of(target), direction,
                                              index, amount, run, paperdoll}));
           })
      .def("type_names",
           [](const Observer& observer) { return as_json(type_names_in(observer.world())); });
}

}  // namespace

void bind_uoservice(nb::module_& module) {
  using nb::arg;
  module.attr("action_names") = std::vector(action_names.begin(), action_names.end());
  nb::list places;
  for (const ListShape& shape : list_shapes)
    places.append(nb::make_tuple(shape.name, shape.serials, shape.types, shape.mask));
  module.attr("places") = places;
  nb::class_<SightOptions>(module, "SightOptions")
      .def(nb::new_(&sight_options), arg(), arg(), arg().none(), arg(), arg(), arg());
  bind_observer(module);
  module.def("type_of", type_of);
  module.def("encode_part", encode_part);
  nb::class_<OpenRecording>(module, "Recording")
      .def(nb::init<const Content&>(), WithoutGil())
      .def_static("table_names", table_names)
      .def("info", &OpenRecording::info, WithoutGil())
      .def("state", &OpenRecording::state, arg(), arg().none(), arg(), arg(), arg(), WithoutGil())
      .def("table", &OpenRecording::table, WithoutGil())
      .def("arrays", &OpenRecording::arrays)
      .def("replies", &OpenRecording::replies)
      .def(
          "type_names",
          [](const OpenRecording& open) { return as_json(type_names_in(open.history)); },
          WithoutGil());

  // It changes, so the GIL stays to guard it.
  nb::class_<Writer>(module, "Writer")
      .def(nb::init<>())
      .def("add_step", add_step)
      .def("steps", &Writer::steps)
      .def("save", &Writer::save)
      .def("to_bytes", [](const Writer& writer) { return as_bytes(writer.to_bytes()); });
}

}  // namespace runback::python
