// A reader's error, as a player needs it: which file, what is wrong, and what to do.
#pragma once

#include <filesystem>
#include <string>

#include "runback/error.hpp"

namespace runback::app {

/// Whole sentences, without the file's name.
std::string cause_with_advice(const std::filesystem::path& file, std::string_view cause);
[[noreturn]] void fail_with_advice(const std::filesystem::path& file, std::string_view cause);

decltype(auto) with_advice(const std::filesystem::path& file, auto read) {
  try {
    return read();
  } catch (const Error& error) {
    fail_with_advice(file, error.what());
  }
}

}  // namespace runback::app
