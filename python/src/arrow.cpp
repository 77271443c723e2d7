#include "arrow.hpp"

#include <array>
#include <cerrno>
#include <cstdint>
#include <span>
#include <utility>

namespace runback::python {
namespace {

// The layouts of these three are fixed by Arrow's ABI.

struct Schema {
  const char* format;
  const char* name;
  const char* metadata;
  std::int64_t flags, child_count;
  Schema** children;
  Schema* dictionary;
  void (*release)(Schema*);
  void* owner;
};

struct Batch {
  std::int64_t length, null_count, offset, buffer_count, child_count;
  const void** buffers;
  Batch** children;
  Batch* dictionary;
  void (*release)(Batch*);
  void* owner;
};

struct Stream {
  int (*get_schema)(Stream*, Schema*);
  int (*get_next)(Stream*, Batch*);
  const char* (*get_last_error)(Stream*);
  void (*release)(Stream*);
  void* owner;
};

/// What a node points to. A consumer may move a child out, so each node has its own.
template <class Node>
struct Owner {
  Owner() = default;
  Owner(const Owner&) = delete;
  Owner& operator=(const Owner&) = delete;
  ~Owner() {
    for (Node& child : children) {
      if (child.release != nullptr) child.release(&child);
    }
  }

  void make_children(std::size_t count) {
    children.resize(count);
    for (Node& child : children) pointers.push_back(&child);
  }

  static void release(Node* node) {
    delete static_cast<Owner*>(node->owner);
    node->release = nullptr;
  }

  std::shared_ptr<const Table> table;
  std::string name;
  std::array<const void*, 3> buffers{};
  std::vector<Node> children;
  std::vector<Node*> pointers;
};

Schema schema_of(const char* format, const std::string& name, std::span<const Column> columns) {
  constexpr std::array formats{"b", "i", "l", "f", "g", "u"};  // by Column::Type
  constexpr std::int64_t nullable = 2;
  auto owner = std::make_unique<Owner<Schema>>();
  owner->name = name;
  owner->make_children(columns.size());
  for (auto child = owner->children.begin(); const Column& column : columns) {
    *child++ = schema_of(formats[static_cast<std::size_t>(column.type())], column.name(), {});
  }
  return {format,
          owner->name.c_str(),
          nullptr,
          columns.empty() ? nullable : 0,
          std::ssize(columns),
          owner->pointers.data(),
          nullptr,
          Owner<Schema>::release,
          owner.release()};
}

/// Of one column, or of the whole table if that is null.
Batch batch_of(const std::shared_ptr<const Table>& table, const Column* column) {
  auto owner = std::make_unique<Owner<Batch>>();
  owner->table = table;
  std::int64_t buffer_count = 1;
  auto& buffers = owner->buffers;
  if (column == nullptr) {
    owner->make_children(table->columns.size());
    for (auto child = owner->children.begin(); const Column& each : table->columns)
      *child++ = batch_of(table, &each);
  } else {
    buffers[0] = column->null_count() > 0 ? column->validity().data() : nullptr;
    const bool is_text = column->type() == Column::Type::text;
    if (is_text) buffers[1] = column->text_offsets().data();
    buffers[is_text ? 2 : 1] = column->values().data();
    buffer_count = is_text ? 3 : 2;
  }
  const auto null_count = static_cast<std::int64_t>(column != nullptr ? column->null_count() : 0);
  return {static_cast<std::int64_t>(table->rows),
          null_count,
          0,
          buffer_count,
          std::ssize(owner->children),
          buffers.data(),
          owner->pointers.data(),
          nullptr,
          Owner<Batch>::release,
          owner.release()};
}

struct StreamState {
  std::shared_ptr<const Table> table;
  bool is_spent = false;
};

int with_state(Stream* stream, auto action) noexcept try {
  action(*static_cast<StreamState*>(stream->owner));
  return 0;
} catch (...) {
  return ENOMEM;
}

template <class Node>
nanobind::capsule capsule_of(Node node, const char* name) {
  return nanobind::capsule(new Node(node), name, [](void* pointer) noexcept {
    const std::unique_ptr<Node> held(static_cast<Node*>(pointer));
    if (held->release != nullptr) held->release(held.get());
  });
}

}  // namespace

nanobind::capsule schema_capsule(const Table& table) {
  return capsule_of(schema_of("+s", "", table.columns), "arrow_schema");
}

nanobind::capsule stream_capsule(std::shared_ptr<const Table> table) {
  const auto get_schema = [](Stream* stream, Schema* out) {
    return with_state(
        stream, [&](StreamState& state) { *out = schema_of("+s", "", state.table->columns); });
  };
  const auto get_next = [](Stream* stream, Batch* out) {
    return with_state(stream, [&](StreamState& state) {
      *out = std::exchange(state.is_spent, true) ? Batch{} : batch_of(state.table, nullptr);
    });
  };
  const auto release = [](Stream* stream) {
    delete static_cast<StreamState*>(stream->owner);
    stream->release = nullptr;
  };
  return capsule_of(Stream{get_schema, get_next, [](Stream*) { return "out of memory"; }, release,
                           new StreamState{std::move(table)}},
                    "arrow_array_stream");
}

}  // namespace runback::python
