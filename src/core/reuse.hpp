#pragma once

#include <cstddef>
#include <vector>

namespace runback {

/// For a list that is kept from file to file, and whose entries are no longer needed. If it must
/// grow, it takes twice the room, so that it seldom moves: untouched pages cost nothing, while
/// touching fresh ones can cost more than decoding.
template <class T>
void make_room(std::vector<T>& list, std::size_t size) {
  if (size <= list.capacity()) return;
  list = std::vector<T>();
  list.reserve(2 * size);
}

/// What the entries hold afterwards is left over from before.
template <class T>
void resize_for_overwrite(std::vector<T>& list, std::size_t size) {
  make_room(list, size);
  list.resize(size);
}

}  // namespace runback
