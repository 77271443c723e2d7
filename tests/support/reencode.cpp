#include "support/reencode.hpp"

#include "rocket_league/wire/decoder.hpp"
#include "rocket_league/wire/encoder.hpp"

namespace runback::rocket_league::wire {

Buffer reencode(const Container& container) {
  Encoder encoder(container);
  decode(container, encoder);
  const Buffer stream = encoder.finish(container.stream.size());
  Container copy = container;
  copy.stream = stream;
  return write_container(copy);
}

}  // namespace runback::rocket_league::wire
