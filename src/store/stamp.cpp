#include "store/stamp.hpp"

#include "core/format.hpp"
#include "os/input_file.hpp"

namespace runback {

Stamp stamp_of(const std::filesystem::path& file) {
  const std::filesystem::path on_disk = file_on_disk(file);
  std::error_code absent;
  const auto written = std::filesystem::last_write_time(on_disk, absent);
  const auto size = std::filesystem::file_size(on_disk, absent);
  return {written, absent ? "" : formatted("{}/{}", size, written.time_since_epoch().count())};
}

}  // namespace runback
