// What a program has to do differently on Windows. Each platform has a file of its own.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace runback::platform {

/// Lets the standard streams carry UTF-8 and binary data unchanged, until the program ends.
void prepare_standard_streams();
/// Has the heap keep what one file's work frees for the next file, since touching fresh memory can
/// cost more than decoding. For programs: a library must leave that choice to its user.
void keep_freed_memory();
/// Whether standard error, being a terminal, understands colours.
bool has_colours();

/// Whether the program has a console window of its own, as after a double-click on Windows.
bool was_double_clicked();

/// In UTF-8, without the program's name.
std::vector<std::string> arguments(int argc, char** argv);
/// What the shell should have made of * and ?. A path that matches nothing stays as it is.
std::vector<std::filesystem::path> expand_wildcards(const std::filesystem::path& pattern);

/// The file of the running program. Empty if the system does not say.
std::filesystem::path program_path();
/// A path that leads to the file that standard input was redirected from, if it was.
std::filesystem::path standard_input_path();

/// Where Windows keeps it, which OneDrive may have changed. Empty elsewhere.
std::optional<std::filesystem::path> documents_folder();

/// In the user's time zone, such as "2026-04-28".
std::string today();

/// Quoted so that the user's shell takes it for a path and for nothing else.
std::string as_shell_argument(std::string_view path);
/// Returns false if nothing could be started.
bool open_in_browser(const std::filesystem::path& page);

/// A file descriptor, or -1 with errno set. The game can go on using the file meanwhile.
int open_for_reading(const std::filesystem::path& path);
/// Waits for the file's lock. Returns 0, or -1 with errno set.
int lock(int descriptor);

/// Where a search through the file system can begin: the drives, or the root.
std::vector<std::filesystem::path> drives();

}  // namespace runback::platform
