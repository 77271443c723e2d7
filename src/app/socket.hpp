// For http.cpp: serves a request that asks to become a WebSocket.
#pragma once

#include <memory>

#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/http/string_body.hpp>

#include "app/channel.hpp"

namespace runback::app {

using HttpRequest = boost::beast::http::request<boost::beast::http::string_body>;

bool asks_for_socket(const HttpRequest& request);
/// The channel lives until the connection ends.
void serve_socket(boost::asio::ip::tcp::socket socket, const HttpRequest& request,
                  std::unique_ptr<Channel> channel);

}  // namespace runback::app
