#include "store/undo.hpp"

#include "core/text.hpp"
#include "store/drill_files.hpp"
#include "store/folder_list.hpp"

namespace runback {

Loss undo(const LockedHome& home, const std::string& id) {
  Loss loss = read_loss(home, id);
  if (loss.kind == Loss::folder) {
    choose_folder(home, to_path(loss.content));
  } else {
    loss.file = restore(home, loss);
  }
  forget_loss(home, id);
  return loss;
}

}  // namespace runback
