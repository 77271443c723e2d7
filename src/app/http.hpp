// The app's HTTP server. It listens on 127.0.0.1 alone, and passes on only requests that come with
// its random key, from a page of its own.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "app/channel.hpp"

namespace runback::app {

struct Request {
  bool is_post = false;
  std::vector<std::string> path;  ///< its parts after the key, not decoded
  std::string body;
};

struct Response {
  std::string body;
  const char* type = "application/json";
  unsigned status = 200;
};

/// The first part of the one path whose body can be as large as a replay.
constexpr std::string_view upload_route = "drop";

struct ServerOptions {
  std::uint16_t port = 0;
  std::chrono::seconds idle{};
};

/// These are called on several threads, and throw nothing.
struct Handlers {
  std::function<Response(const Request&)> answer;
  /// For a WebSocket. Null refuses it.
  std::function<std::unique_ptr<Channel>(const Request&)> open_channel;
  std::function<bool()> has_open_page;
};

/// Returns once no page has been open, and no request has come, for the idle time.
void serve(const ServerOptions& options, const Handlers& handlers,
           const std::function<void(const std::string& address)>& on_listening);

}  // namespace runback::app
