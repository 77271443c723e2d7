#include "app/arguments.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "core/format.hpp"
#include "rocket_league/scenario/json_text.hpp"

namespace runback::app {
namespace {

using Json = nlohmann::json;

const Json& member_of(const Json& object, const char* name,
                      bool (Json::*has_type)() const noexcept) {
  const auto member = object.find(name);
  if (member == object.end() || !((*member).*has_type)())
    fail("the call lacks a proper \"{}\"", name);
  return *member;
}

}  // namespace

Arguments::Arguments(std::string_view json)
    : json_(std::make_shared<const Json>(scenario_format::parse_json(json))) {}

bool Arguments::has(const char* name) const {
  return json_->contains(name) && !json_->at(name).is_null();
}

std::string Arguments::text(const char* name) const {
  return member_of(*json_, name, &Json::is_string).get<std::string>();
}

int Arguments::number(const char* name) const {
  constexpr double largest = 1e9;
  const auto value = member_of(*json_, name, &Json::is_number_integer).get<double>();
  if (std::abs(value) > largest) fail("\"{}\" is too large", name);
  return static_cast<int>(value);
}

float Arguments::real(const char* name, float least, float most) const {
  const auto value = member_of(*json_, name, &Json::is_number).get<double>();
  return static_cast<float>(std::clamp<double>(value, least, most));
}

bool Arguments::flag(const char* name) const {
  return member_of(*json_, name, &Json::is_boolean).get<bool>();
}

std::string Arguments::object(const char* name) const {
  return member_of(*json_, name, &Json::is_object).dump();
}

std::vector<Arguments> Arguments::list(const char* name) const {
  std::vector<Arguments> all;
  for (const Json& element : member_of(*json_, name, &Json::is_array))
    all.emplace_back(element.dump());
  return all;
}

std::optional<std::string> Arguments::text_if_any(const char* name) const {
  return has(name) && !text(name).empty() ? std::optional(text(name)) : std::nullopt;
}

}  // namespace runback::app
