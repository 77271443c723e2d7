#include "rocket_league/training/envelope.hpp"

#include <cstdint>

#include "core/byte_reader.hpp"
#include "core/format.hpp"
#include "core/limits.hpp"
#include "rocket_league/training/cipher.hpp"
#include "rocket_league/wire/crc.hpp"

namespace runback::training {

Buffer plain_text_of(Bytes file) {
  if (file.size() > limits::training_pack_bytes)
    fail("it is larger than a training pack's limit of {} bytes", limits::training_pack_bytes);
  if (file.size() < 2 * sizeof(std::uint32_t) + cipher_block)
    fail("it is too short for a training pack, with {}", counted(file.size(), "byte"));

  ByteReader in(file);
  const auto size = in.read<std::uint32_t>();
  const auto checksum = in.read<std::uint32_t>();
  if (size % cipher_block != 0 || size > limits::training_pack_bytes)
    fail("it is not a training pack: it does not begin with the size of one");
  if (size > in.remaining())
    fail("the file is cut short: it lacks {}", counted(size - in.remaining(), "byte"));
  if (size < in.remaining())
    fail("the file is damaged: it has {} too many", counted(in.remaining() - size, "byte"));
  const Bytes cipher_text = in.take(size);
  if (rocket_league::wire::crc(cipher_text) != checksum)
    fail("the file is damaged: its checksum is wrong");
  return apply_cipher(cipher_text, Direction::decrypt);
}

Buffer file_of(Buffer plain_text) {
  plain_text.resize((plain_text.size() + cipher_block - 1) / cipher_block * cipher_block);
  const Buffer cipher_text = apply_cipher(plain_text, Direction::encrypt);
  Buffer file;
  append(file, static_cast<std::uint32_t>(cipher_text.size()));
  append(file, rocket_league::wire::crc(cipher_text));
  return file + cipher_text;
}

}  // namespace runback::training
