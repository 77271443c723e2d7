#include "uoservice/archive/sector.hpp"

#include <algorithm>
#include <memory>
#include <new>

#include <zlib.h>
#ifdef RUNBACK_HAS_LIBDEFLATE
#include <libdeflate.h>
#endif

#include "core/format.hpp"

namespace runback::uoservice::mpq {
namespace {

constexpr char zlib_method = 2;

const Bytef* zlib_bytes(Bytes bytes) {
  return reinterpret_cast<const Bytef*>(bytes.data());
}

// libdeflate is about twice as fast as zlib here, but has no package for MinGW.
#ifdef RUNBACK_HAS_LIBDEFLATE
bool inflates_to(Bytes packed, std::span<char> plain) {
  const std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)> inflater(
      libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
  if (!inflater) throw std::bad_alloc();
  return libdeflate_zlib_decompress(inflater.get(), packed.data(), packed.size(), plain.data(),
                                    plain.size(), nullptr) == LIBDEFLATE_SUCCESS;
}
#else
bool inflates_to(Bytes packed, std::span<char> plain) {
  auto size = static_cast<uLongf>(plain.size());
  const int status = uncompress(reinterpret_cast<Bytef*>(plain.data()), &size, zlib_bytes(packed),
                                static_cast<uLong>(packed.size()));
  if (status == Z_MEM_ERROR) throw std::bad_alloc();
  return status == Z_OK && size == plain.size();
}
#endif

const char* name_of_method(std::uint8_t method) {
  switch (method) {
    case 0x01: return "Huffman";
    case 0x08: return "PKWARE";
    case 0x10: return "bzip2";
    case 0x12: return "LZMA";
    case 0x20: return "sparse";
    case 0x40:
    case 0x80: return "ADPCM";
    default: return "a combined or unknown";
  }
}

}  // namespace

Buffer pack_sector(Bytes plain) {
  if (plain.size() < 2) return Buffer(plain);
  Buffer packed(plain.size() - 1, zlib_method);
  auto size = static_cast<uLongf>(packed.size() - 1);
  const int status = compress(reinterpret_cast<Bytef*>(&packed[1]), &size, zlib_bytes(plain),
                              static_cast<uLong>(plain.size()));
  if (status == Z_MEM_ERROR) throw std::bad_alloc();
  if (status != Z_OK) return Buffer(plain);  // it did not fit
  packed.resize(size + 1);
  return packed;
}

void unpack_sector(Bytes stored, std::span<char> plain) {
  if (stored.size() == plain.size()) {
    std::ranges::copy(stored, plain.begin());
    return;
  }
  if (stored.empty() || stored.size() > plain.size()) {
    fail("a sector of {} bytes is stored in {}", plain.size(), stored.size());
  }
  if (const auto method = static_cast<std::uint8_t>(stored.front()); method != zlib_method) {
    fail("it uses {} compression (method {:#04x}); runback reads only zlib", name_of_method(method),
         method);
  }
  if (!inflates_to(stored.substr(1), plain)) {
    fail("a sector does not inflate to {} bytes with a matching checksum", plain.size());
  }
}

std::uint32_t sector_checksum(Bytes stored) {
  return static_cast<std::uint32_t>(
      adler32(0, zlib_bytes(stored), static_cast<uInt>(stored.size())));
}

}  // namespace runback::uoservice::mpq
