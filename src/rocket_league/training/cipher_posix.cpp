// OpenSSL's newer interface would link all of the library into a static program, and start it up.
#define OPENSSL_API_COMPAT 10101
#include <openssl/aes.h>

#include "rocket_league/training/cipher.hpp"
#include "rocket_league/training/key.hpp"

namespace runback::training {

Buffer apply_cipher(Bytes blocks, Direction direction) {
  const bool encrypts = direction == Direction::encrypt;
  AES_KEY schedule;
  (encrypts ? AES_set_encrypt_key : AES_set_decrypt_key)(key.data(), 8 * key.size(), &schedule);

  Buffer result(blocks);
  auto* const bytes = reinterpret_cast<unsigned char*>(result.data());
  for (std::size_t at = 0; at + cipher_block <= result.size(); at += cipher_block)
    (encrypts ? AES_encrypt : AES_decrypt)(bytes + at, bytes + at, &schedule);
  return result;
}

}  // namespace runback::training
