// The one folder that holds all that a player has made. docs/app.md lists what is in it.
#pragma once

#include <filesystem>
#include <string>
#include <utility>

#include "core/bytes.hpp"
#include "os/os.hpp"

namespace runback {

class LockedHome;

/// Every file there appears whole, so reading needs no lock. It need not exist yet.
class Home {
 public:
  explicit Home(std::filesystem::path root) : root_(std::move(root)) {}
  /// In the user's application data.
  static Home of_user();

  const std::filesystem::path& root() const { return root_; }
  /// Packs, scenario files and progress.
  std::filesystem::path drills() const { return root_ / "drills"; }
  std::filesystem::path dropped() const { return root_ / "dropped"; }
  /// Packs for the game's Custom Training, on a machine without the game.
  std::filesystem::path training_packs() const { return root_ / "training"; }
  bool has_in_drills(const std::filesystem::path& file) const;

  /// Waits for any other thread or program that is changing it.
  LockedHome lock() const;

 private:
  std::filesystem::path root_;
};

/// Whatever writes into the home takes one of these, so that no change can overwrite another.
class LockedHome : public Home {
 public:
  explicit LockedHome(const Home& home);
  LockedHome lock() const = delete;  // it would wait for itself

 private:
  os::File lock_;
};

/// Removes what a program left half written when it was killed.
void clear_drafts(const LockedHome& home);
/// Keeps a copy of a file that was dropped on the app. Returns its path.
std::filesystem::path keep_dropped(const LockedHome& home, std::string_view name,
                                   std::string_view extension, Bytes content);

/// Tells contents apart, and is the same on every system.
std::string fingerprint_of(Bytes bytes);

}  // namespace runback
