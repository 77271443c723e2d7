#include <algorithm>

#include "core/only_if.hpp"
#include "rocket_league/dump/dump.hpp"
#include "rocket_league/dump/frames.hpp"

namespace runback::rocket_league::dump {
namespace {

using namespace wire;

class PropertyWriter {
 public:
  PropertyWriter(Output& out, Version version) : out_(out), version_(version) {}

  void operator()(const Properties& properties) {
    out_("{");
    for (const Property& property : properties) {
      const auto* byte = std::get_if<ByteProperty>(&property.value);
      if (byte != nullptr && byte->enumeration.ascii() == "None") continue;  // as boxcars does
      out_(property.key, ":");
      std::visit(*this, property.value);
      out_(",");
    }
    out_.close("}");
  }

  void operator()(const auto& plain) { out_(plain); }
  void operator()(std::uint64_t number) { out_(Quoted<std::uint64_t>{number}); }
  void operator()(const BoolProperty& value) { out_((value.raw & 0xFF) == 1); }
  void operator()(const NameProperty& value) { out_(value.name); }
  void operator()(const ArrayProperty& value) { out_.list(value.elements, *this); }

  void operator()(const ByteProperty& value) {
    version_.has_old_property_forms()
        ? out_(R"({"kind":)", value.name, R"(,"value":null})")
        : out_(R"({"kind":)", value.enumeration, R"(,"value":)", value.name, "}");
  }

  void operator()(const StructProperty& value) {
    out_(R"({"name":)", value.name, R"(,"fields":)");
    (*this)(value.fields);
    out_("}");
  }

 private:
  Output& out_;
  Version version_;
};

void write_lists(Output& out, const Container& container) {
  const auto texts = [&](const std::vector<Text>& list) {
    out.list(list, [&](const Text& text) { out(text); });
  };
  out(R"(,"levels":)");
  texts(container.levels);
  out(R"(,"keyframes":)");
  out.list(container.keyframes, [&](const Keyframe& key) {
    out(R"({"time":)", key.time, R"(,"frame":)", key.frame, R"(,"position":)", key.bit_position,
        "}");
  });
  out(R"(,"debug_info":)");
  out.list(container.debug_log, [&](const DebugEntry& entry) {
    out(R"({"frame":)", entry.frame, R"(,"user":)", entry.user, R"(,"text":)", entry.text, "}");
  });
  out(R"(,"tick_marks":)");
  out.list(container.tick_marks, [&](const TickMark& tick) {
    out(R"({"description":)", tick.type, R"(,"frame":)", tick.frame, "}");
  });
  out(R"(,"packages":)");
  texts(container.packages);
  out(R"(,"objects":)");
  texts(container.objects);
  out(R"(,"names":)");
  texts(container.names);
  out(R"(,"class_indices":)");
  out.list(container.class_indices, [&](const ClassIndex& index) {
    out(R"({"class":)", index.name, R"(,"index":)", index.object, "}");
  });
  out(R"(,"net_cache":)");
  out.list(container.net_cache, [&](const NetCacheEntry& entry) {
    out(R"({"object_ind":)", entry.object, R"(,"parent_id":)", entry.first_stream_id,
        R"(,"cache_id":)", entry.replicated_count, R"(,"properties":)");
    out.list(entry.fields, [&](const NetField& field) {
      out(R"({"object_ind":)", field.attribute, R"(,"stream_id":)", field.stream_id, "}");
    });
    out("}");
  });
}

}  // namespace

Warnings write_document(const Container& container, Frames frames, const ByteSink& sink) {
  const Version version = container.version;
  Output out;
  out(R"({"header_size":)", container.header_stamp.size, R"(,"header_crc":)",
      container.header_stamp.checksum, R"(,"major_version":)", version.engine,
      R"(,"minor_version":)", version.licensee, R"(,"net_version":)",
      only_if(version.header_has_net(), version.net), R"(,"game_type":)", container.game_class,
      R"(,"properties":)");
  PropertyWriter(out, version)(container.properties);
  out(R"(,"content_size":)", container.body_stamp.size, R"(,"content_crc":)",
      container.body_stamp.checksum, R"(,"network_frames":)");

  Warnings warnings;
  if (frames == Frames::include) {
    out(R"({"frames":[)");
    warnings = write_frames(container, out, sink).warnings;
    out.close("]}");
  } else {
    out("null");
  }
  write_lists(out, container);
  if (!warnings.empty()) {
    out(R"(,"warnings":)");
    out.list(warnings, [&](const std::string& warning) { out(warning); });
  }
  out("}");
  sink(out.text());
  return warnings;
}

}  // namespace runback::rocket_league::dump
