#include "html/html.hpp"

#include <new>

#include <boost/beast/core/detail/base64.hpp>
#include <zlib.h>

#include "core/format.hpp"
#include "html/assets.hpp"

namespace runback::html {
namespace {

[[maybe_unused]] constexpr const char* no_viewer =
    "this build has no viewer; configure it with -DRUNBACK_VIEWER=ON";

[[maybe_unused]] Buffer deflated(Bytes plain) {
  auto size = compressBound(static_cast<uLong>(plain.size()));
  Buffer packed(size, '\0');
  if (compress2(reinterpret_cast<Bytef*>(packed.data()), &size,
                reinterpret_cast<const Bytef*>(plain.data()), static_cast<uLong>(plain.size()),
                Z_BEST_SPEED) != Z_OK) {
    throw std::bad_alloc();
  }
  packed.resize(size);
  return packed;
}

/// Without padding, which browsers do not need.
[[maybe_unused]] std::string base64(Bytes bytes) {
  namespace codec = boost::beast::detail::base64;
  std::string text(codec::encoded_size(bytes.size()), '\0');
  codec::encode(text.data(), bytes.data(), bytes.size());
  return text.erase(text.find_last_not_of('=') + 1);
}

/// `more_policy` is what the page may load beyond its own style, script and pictures.
[[maybe_unused]] std::string document(std::string_view more_policy, std::string_view style,
                                      std::string_view data, std::string_view script) {
  constexpr std::string_view html = R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:{}">
<link rel="icon" href="data:,">
<title>runback</title>
<style>{}</style>
<body>
<noscript>This page needs JavaScript.</noscript>
{}<script>{}</script>
)";
  return formatted(html, more_policy, style, data, script);
}

}  // namespace

std::string to_html([[maybe_unused]] const Page& page) {
#ifdef RUNBACK_HAS_VIEWER
  // A replay's text is only inside the base64, so it cannot become markup.
  const std::string data = formatted(R"(<script id="json" type="text/plain">{}</script>
<script id="rows" type="text/plain">{}</script>
)",
                                     base64(deflated(page.json)), base64(deflated(page.rows)));
  return page.game == Page::Game::rocket_league
             ? document("", assets::rocket_league_css, data, assets::rocket_league_js)
             : document("", assets::uoservice_css, data, assets::uoservice_js);
#else
  throw Error(no_viewer);
#endif
}

std::string drive_page() {
#ifdef RUNBACK_HAS_VIEWER
  return document("; connect-src 'self'", assets::drive_css, "", assets::drive_js);
#else
  throw Error(no_viewer);
#endif
}

std::string app_page() {
#ifdef RUNBACK_HAS_VIEWER
  return document("; connect-src 'self'; frame-src 'self'", assets::app_css, "", assets::app_js);
#else
  throw Error(no_viewer);
#endif
}

}  // namespace runback::html
