#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json_fwd.hpp>

namespace runback::app {

/// The JSON object that the page sent with a call. What is missing or of the wrong type is an
/// Error.
class Arguments {
 public:
  explicit Arguments(std::string_view json);

  bool has(const char* name) const;
  std::string text(const char* name) const;
  int number(const char* name) const;
  /// Brought within these bounds.
  float real(const char* name, float least, float most) const;
  bool flag(const char* name) const;
  std::vector<Arguments> list(const char* name) const;

  /// A member that is an object, as JSON.
  std::string object(const char* name) const;

  /// Empty also for an empty text.
  std::optional<std::string> text_if_any(const char* name) const;

 private:
  std::shared_ptr<const nlohmann::json> json_;
};

}  // namespace runback::app
