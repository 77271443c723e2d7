#include "uoservice/recording/reply.hpp"

#include <protozero/pbf_reader.hpp>
#include <protozero/pbf_writer.hpp>

#include "core/format.hpp"
#include "uoservice/recording/messages.hpp"

namespace runback::uoservice {
namespace {

/// By field number, from 1. Field 12 holds the server's dialogs, which no recording has.
constexpr std::array streams_of_reply{
    Stream::player,   Stream::items,         Stream::mobiles,        Stream::popup,
    Stream::messages, Stream::status,        Stream::skills,         Stream::buffs,
    Stream::vendor,   Stream::deleted_items, Stream::deleted_mobiles};

}  // namespace

Reply decode_reply(Bytes message) {
  Reply reply;
  try {
    for (protozero::pbf_reader in(message.data(), message.size()); in.next();) {
      if (in.tag() > streams_of_reply.size()) {
        in.skip();
      } else if (in.wire_type() == protozero::pbf_wire_type::length_delimited) {
        const protozero::data_view record = in.get_view();
        reply[streams_of_reply[in.tag() - 1]].append(record.data(), record.size());
      } else {
        throw Malformed(formatted("field {} has the wrong type", in.tag()));
      }
    }
  } catch (const protozero::exception&) {
    throw Malformed("it is not valid protobuf");
  }
  return reply;
}

Buffer encode_reply(const Reply& reply) {
  Buffer message;
  protozero::pbf_writer out(message);
  for (std::uint32_t field = 1; const Stream stream : streams_of_reply) {
    if (!reply[stream].empty()) out.add_message(field, reply[stream]);
    ++field;
  }
  return message;
}

}  // namespace runback::uoservice
