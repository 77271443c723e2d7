#include "app/socket.hpp"

#include <deque>
#include <functional>
#include <utility>

#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "core/limits.hpp"

#ifdef _WIN32
#include <timeapi.h>
#endif

namespace runback::app {
namespace {

namespace asio = boost::asio;
namespace websocket = boost::beast::websocket;
using boost::system::error_code;

/// All of its work runs on its socket's strand.
class Connection : public std::enable_shared_from_this<Connection> {
 public:
  Connection(asio::ip::tcp::socket socket, std::unique_ptr<Channel> channel)
      : stream_(std::move(socket)), timer_(stream_.get_executor()), channel_(std::move(channel)) {
    error_code unsupported;
    unsupported = stream_.next_layer().set_option(asio::ip::tcp::no_delay(true), unsupported);
    stream_.read_message_max(limits::request_bytes);
  }

  void start(const HttpRequest& request) {
    stream_.async_accept(request, [self = shared_from_this()](error_code error) {
      if (error) return;
      self->read_next();
      self->advance();
    });
  }

 private:
  std::function<void(error_code, std::size_t)> then(void (Connection::*next)()) {
    return [self = shared_from_this(), next](error_code error, std::size_t /*size*/) {
      error || !self->channel_ ? self->end() : ((*self).*next)();
    };
  }

  void read_next() { stream_.async_read(incoming_, then(&Connection::take_message)); }

  void take_message() {
    try {
      channel_->receive(boost::beast::buffers_to_string(incoming_.data()));
    } catch (const std::exception&) {
      return end();
    }
    incoming_.clear();
    read_next();
    advance();
  }

  void advance() {
    Channel::Messages messages;
    std::optional<Channel::Clock::time_point> next;
    try {
      next = channel_->advance(Channel::Clock::now(), messages);
    } catch (const std::exception&) {
      return end();
    }
    const bool was_idle = outgoing_.empty();
    std::ranges::move(messages, std::back_inserter(outgoing_));
    // A page that has stopped reading is as good as gone.
    constexpr std::size_t most_waiting = 600;
    if (outgoing_.size() > most_waiting) return end();
    if (was_idle) write_next();
    if (!next) return;
    timer_.expires_at(*next);
    timer_.async_wait([self = shared_from_this()](error_code replaced) {
      if (!replaced && self->channel_) self->advance();
    });
  }

  void write_next() {
    if (!outgoing_.empty())
      stream_.async_write(asio::buffer(outgoing_.front()), then(&Connection::on_written));
  }

  void on_written() {
    outgoing_.pop_front();
    write_next();
  }

  void end() {
    channel_.reset();
    timer_.cancel();
    error_code gone;
    gone = stream_.next_layer().close(gone);
  }

  websocket::stream<asio::ip::tcp::socket, false> stream_;
  asio::steady_timer timer_;
  std::unique_ptr<Channel> channel_;
  boost::beast::flat_buffer incoming_;
  std::deque<std::string> outgoing_;
};

}  // namespace

bool asks_for_socket(const HttpRequest& request) {
  return websocket::is_upgrade(request);
}

void serve_socket(asio::ip::tcp::socket socket, const HttpRequest& request,
                  std::unique_ptr<Channel> channel) {
#ifdef _WIN32
  // Windows' timers would otherwise fire only every 16 ms, which is two ticks.
  [[maybe_unused]] static const auto fine_timers = timeBeginPeriod(1);
#endif
  std::make_shared<Connection>(std::move(socket), std::move(channel))->start(request);
}

}  // namespace runback::app
