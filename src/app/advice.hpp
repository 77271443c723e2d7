// A reader's error, as a player needs it: which file, what is wrong, and what to do.
// An Error has only its text, so this is the one place in the app that goes by its wording.
#pragma once

#include <filesystem>
#include <string>

#include "runback/error.hpp"

namespace runback::app {

/// Whole sentences, without the file's name.
std::string cause_with_advice(const std::filesystem::path& file, std::string_view cause);
[[noreturn]] void fail_with_advice(const std::filesystem::path& file, std::string_view cause);

/// Whether the same file may well be read at the next try, as when the game only had it open.
bool is_temporary(std::string_view failure);

decltype(auto) with_advice(const std::filesystem::path& file, auto read) {
  try {
    return read();
  } catch (const Error& error) {
    fail_with_advice(file, error.what());
  }
}

}  // namespace runback::app
