#include "app/http.hpp"

#include <atomic>
#include <memory>
#include <random>
#include <thread>
#include <utility>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/strand.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>

#include "app/socket.hpp"
#include "core/format.hpp"
#include "core/limits.hpp"

namespace runback::app {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::ip::tcp;
using boost::system::error_code;
using Clock = std::chrono::steady_clock;

constexpr std::chrono::seconds patience{60};

std::string random_key() {
  std::random_device random;
  return formatted("{:08x}{:08x}{:08x}{:08x}", random(), random(), random(), random());
}

/// In a time that does not tell how much of a guess was right.
bool is_same_key(std::string_view key, std::string_view guess) {
  unsigned difference = key.size() == guess.size() ? 0 : 1;
  for (std::size_t i = 0; i < std::min(key.size(), guess.size()); ++i)
    difference |= static_cast<unsigned char>(key[i] ^ guess[i]);
  return difference == 0;
}

std::vector<std::string> parts_of(std::string_view target) {
  target = target.substr(0, target.find('?'));
  std::vector<std::string> parts;
  while (target.starts_with('/')) {
    target.remove_prefix(1);
    target.remove_prefix(parts.emplace_back(target.substr(0, target.find('/'))).size());
  }
  return parts;
}

struct Site {
  std::string host;
  std::string key;
  const Handlers& handlers;
  std::atomic<Clock::time_point> last_use = Clock::now();
  std::atomic<int> at_work = 0;
};

/// One request and its response. The header is checked before any of the body is read.
class Exchange : public std::enable_shared_from_this<Exchange> {
 public:
  Exchange(tcp::socket socket, Site& site) : stream_(std::move(socket)), site_(site) {
    parser_.body_limit(limits::file_bytes);
  }

  void start() {
    stream_.expires_after(patience);
    http::async_read_header(stream_, buffer_, parser_, then(&Exchange::check_header));
  }

 private:
  std::function<void(error_code, std::size_t)> then(void (Exchange::*next)()) {
    return [self = shared_from_this(), next](error_code error, std::size_t /*size*/) {
      if (error == http::error::body_limit || error == http::error::header_limit)
        return self->refuse(http::status::payload_too_large, "The request is too large.");
      if (!error) ((*self).*next)();
    };
  }

  void check_header() {
    const auto& header = parser_.get();
    request_.path = parts_of({header.target().data(), header.target().size()});
    const bool is_own = header[http::field::host] == site_.host &&
                        (header.count(http::field::origin) == 0 ||
                         header[http::field::origin] == "http://" + site_.host);
    if (!is_own || request_.path.size() < 2 || !is_same_key(site_.key, request_.path.front()))
      return refuse(http::status::forbidden, "Open the whole address that runback printed.");
    request_.path.erase(request_.path.begin());
    request_.is_post = header.method() == http::verb::post;
    if (!request_.is_post && header.method() != http::verb::get)
      return refuse(http::status::method_not_allowed, "Only GET and POST are served.");
    if (asks_for_socket(header)) return become_socket();

    const std::size_t most =
        request_.path.front() == upload_route ? limits::file_bytes : limits::request_bytes;
    if (parser_.content_length().value_or(0) > most)
      return refuse(http::status::payload_too_large, "The request is too large.");
    parser_.body_limit(most);
    site_.last_use = Clock::now();
    http::async_read(stream_, buffer_, parser_, then(&Exchange::work));
  }

  void become_socket() {
    std::unique_ptr<Channel> channel = site_.handlers.open_channel(request_);
    if (!channel) return refuse(http::status::not_found, "There is no such drive.");
    stream_.expires_never();
    serve_socket(stream_.release_socket(), parser_.get(), std::move(channel));
  }

  void work() {
    request_.body = std::move(parser_.get().body());
    ++site_.at_work;
    Response response = site_.handlers.answer(request_);
    site_.last_use = Clock::now();
    --site_.at_work;
    send(std::move(response));
  }

  void refuse(http::status status, const char* reason) {
    send({reason, "text/plain", static_cast<unsigned>(status)});
  }

  void send(Response response) {
    response_.result(response.status);
    response_.keep_alive(false);
    response_.set(http::field::content_type, response.type);
    response_.set(http::field::cache_control, "no-store");
    response_.set("X-Content-Type-Options", "nosniff");
    response_.set("X-Frame-Options", "SAMEORIGIN");
    response_.set("Referrer-Policy", "same-origin");
    response_.body() = std::move(response.body);
    response_.prepare_payload();
    stream_.expires_after(patience);
    http::async_write(stream_, response_, then(&Exchange::close));
  }

  void close() {
    error_code gone;
    gone = stream_.socket().shutdown(tcp::socket::shutdown_send, gone);
  }

  boost::beast::tcp_stream stream_;
  Site& site_;
  boost::beast::flat_buffer buffer_;
  http::request_parser<http::string_body> parser_;
  Request request_;
  http::response<http::string_body> response_;
};

void accept_next(asio::io_context& context, tcp::acceptor& acceptor, Site& site) {
  acceptor.async_accept(asio::make_strand(context), [&](error_code error, tcp::socket socket) {
    if (!error) std::make_shared<Exchange>(std::move(socket), site)->start();
    accept_next(context, acceptor, site);
  });
}

tcp::acceptor listen_on(asio::io_context& context, std::uint16_t port) {
  // On Windows, reusing an address would share the port with whoever has it.
#ifdef _WIN32
  constexpr bool reuses_address = false;
#else
  constexpr bool reuses_address = true;
#endif
  try {
    return {context, {asio::ip::address_v4::loopback(), port}, reuses_address};
  } catch (const boost::system::system_error& error) {
    fail("cannot listen on port {} of 127.0.0.1: {}", port, error.code().message());
  }
}

}  // namespace

void serve(const ServerOptions& options, const Handlers& handlers,
           const std::function<void(const std::string& address)>& on_listening) {
  asio::io_context context;
  tcp::acceptor acceptor = listen_on(context, options.port);
  Site site{formatted("127.0.0.1:{}", acceptor.local_endpoint().port()), random_key(), handlers};
  accept_next(context, acceptor, site);
  on_listening(formatted("http://{}/{}/", site.host, site.key));

  // As many as a browser has connections, so that a search does not hold up a click.
  std::vector<std::thread> threads(6);
  for (std::thread& thread : threads) thread = std::thread([&] { context.run(); });
  // Counted in steps, so that a computer's sleep is not taken for idle time.
  constexpr std::chrono::milliseconds step{200};
  Clock::time_point seen = site.last_use;
  for (std::chrono::milliseconds idle{}; idle < options.idle; idle += step) {
    std::this_thread::sleep_for(step);
    if (site.at_work > 0 || handlers.has_open_page() ||
        std::exchange(seen, site.last_use.load()) != site.last_use.load())
      idle = -step;
  }
  context.stop();
  for (std::thread& thread : threads) thread.join();
}

}  // namespace runback::app
