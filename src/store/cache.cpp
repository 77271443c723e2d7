// The file is a run of records: a checksum, a key and a value, each after its length.

#include "store/cache.hpp"

#include <cstdint>
#include <utility>

#include "core/limits.hpp"
#include "inputs/file_finder.hpp"
#include "os/input_file.hpp"
#include "os/output_file.hpp"
#include "os/platform.hpp"
#include "store/stamp.hpp"

namespace runback {
namespace {

namespace fs = std::filesystem;

std::string checksum_of_record(Bytes key, Bytes value) {
  return fingerprint_of(key) + fingerprint_of(value);
}

void append_record(Buffer& records, Bytes key, Bytes value) {
  const std::string checksum = checksum_of_record(key, value);
  for (const Bytes part : {Bytes(checksum), key, value}) {
    append(records, static_cast<std::uint32_t>(part.size()));
    records += part;
  }
}

}  // namespace

Cache::Cache(Home home)
    : home_(std::move(home)),
      path_(
          home_.root() / "cache" /
          ("index-" + fingerprint_of(RUNBACK_VERSION + stamp_of(platform::program_path()).text))) {
  try {
    load();
  } catch (const Error&) {
    needs_rewriting_ = true;
  }
}

void Cache::load() {
  const Buffer file = read_file(path_);
  std::size_t records = 0;
  for (ByteReader in(file); in.remaining() > 0; ++records) {
    const auto part = [&] { return in.take(in.read<std::uint32_t>()); };
    const Bytes checksum = part();
    const Bytes key = part();
    const Bytes value = part();
    if (checksum != checksum_of_record(key, value)) fail("the cache is damaged");
    values_[std::string(key)] = value;
  }
  needs_rewriting_ = records > 2 * values_.size();
}

std::optional<Bytes> Cache::find(const std::string& key) const {
  const auto found = values_.find(key);
  return found != values_.end() ? std::optional<Bytes>(found->second) : std::nullopt;
}

void Cache::put(const std::string& key, Buffer value) {
  append_record(unsaved_, key, value);
  values_[key] = std::move(value);
}

void Cache::write(const LockedHome& /*home*/) {
  if (std::error_code absent; !needs_rewriting_ && exists(path_, absent))
    return os::File::open_for_appending(path_).write(unsaved_);
  for (const fs::path& other : inputs::contents_of(path_.parent_path())) remove_file(other);
  Buffer records;
  for (const auto& [key, value] : values_) {
    if (records.size() < limits::file_bytes / 2) append_record(records, key, value);
  }
  write_new_file(path_, records, true);
}

void Cache::save() {
  if (unsaved_.empty()) return;
  try {
    write(home_.lock());
    needs_rewriting_ = false;
  } catch (const Error&) {
    needs_rewriting_ = true;  // the next start is only slower
  }
  unsaved_.clear();
}

}  // namespace runback
