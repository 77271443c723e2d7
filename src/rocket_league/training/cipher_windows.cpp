#include <windows.h>
// bcrypt.h needs windows.h before it.
#include <memory>

#include <bcrypt.h>

#include "core/format.hpp"
#include "rocket_league/training/cipher.hpp"
#include "rocket_league/training/key.hpp"

namespace runback::training {
namespace {

void require_success(NTSTATUS status) {
  if (status < 0) fail("Windows' AES failed with status {:#x}", static_cast<ULONG>(status));
}

struct CloseAlgorithm {
  void operator()(BCRYPT_ALG_HANDLE handle) const { BCryptCloseAlgorithmProvider(handle, 0); }
};

struct DestroyKey {
  void operator()(BCRYPT_KEY_HANDLE handle) const { BCryptDestroyKey(handle); }
};

}  // namespace

Buffer apply_cipher(Bytes blocks, Direction direction) {
  void* handle = nullptr;
  require_success(BCryptOpenAlgorithmProvider(&handle, BCRYPT_AES_ALGORITHM, nullptr, 0));
  const std::unique_ptr<void, CloseAlgorithm> algorithm(handle);
  wchar_t mode[] = BCRYPT_CHAIN_MODE_ECB;
  require_success(BCryptSetProperty(algorithm.get(), BCRYPT_CHAINING_MODE,
                                    reinterpret_cast<PUCHAR>(mode), sizeof mode, 0));

  auto secret = key;
  require_success(BCryptGenerateSymmetricKey(algorithm.get(), &handle, nullptr, 0, secret.data(),
                                             static_cast<ULONG>(secret.size()), 0));
  const std::unique_ptr<void, DestroyKey> schedule(handle);

  Buffer result(blocks);
  auto* const bytes = reinterpret_cast<PUCHAR>(result.data());
  const auto size = static_cast<ULONG>(result.size());
  ULONG written = 0;
  require_success((direction == Direction::encrypt ? BCryptEncrypt : BCryptDecrypt)(
      schedule.get(), bytes, size, nullptr, nullptr, 0, bytes, size, &written, 0));
  return result;
}

}  // namespace runback::training
