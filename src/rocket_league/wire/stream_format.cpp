#include "rocket_league/wire/stream_format.hpp"

#include <string_view>
#include <utility>

#include "core/format.hpp"
#include "core/limits.hpp"

namespace runback::rocket_league::wire {
namespace {

std::uint32_t channel_count_of(const Container& container) {
  const std::int32_t count = integer_of(container.properties, "MaxChannels", 1023);
  if (count < 1 || std::cmp_greater(count, limits::channels)) {
    fail("header: MaxChannels is {}, outside the limits of 1 to {}", count, limits::channels);
  }
  return static_cast<std::uint32_t>(count);
}

ProductForm form_of(std::string_view object, const StreamFormat& format) {
  constexpr std::string_view prefix = "TAGame.ProductAttribute_";
  if (!object.starts_with(prefix)) return ProductForm::empty;
  object.remove_prefix(prefix.size());
  if (object == "UserColor_TA") {
    return format.since(868, 23, 8) ? ProductForm::color : ProductForm::optional_color;
  }
  if (object == "Painted_TA" || object == "TeamEdition_TA") {
    return format.since(868, 18) ? ProductForm::number : ProductForm::small_number;
  }
  if (object == "SpecialEdition_TA") return ProductForm::number;
  if (object == "TitleID_TA") return ProductForm::title;
  if (object == "Certified_TA") return ProductForm::certified;
  return ProductForm::empty;
}

VectorShape shape_of(BitWindow first_bits, Bound size_bound) {
  const auto size = static_cast<std::uint8_t>(first_bits.below(size_bound));
  const auto after = [&](unsigned components) {
    return static_cast<std::uint8_t>(first_bits.used() + components * (size + 2U));
  };
  const Int4 bias = Int4{2, 2, 2, 2} << int{size};
  return {2 * bias - 1, bias, size, after(0), after(1), after(2)};
}

}  // namespace

StreamFormat::StreamFormat(const Container& container)
    : version(container.version),
      objects(container.objects),
      channel_count(channel_count_of(container)),
      actor_bound(channel_count),
      vector_size_bound(version.has_quaternions() ? 22 : 20),
      rotation_bits(version.has_quaternions() ? 56 : 48),
      spawns_have_names(since(868, 20) ||
                        (since(868, 14) && text_of(container.properties, "MatchType") != "Lan")),
      server_id_is_text(integer_of(container.properties, "Changelist") >= 406'184) {
  for (std::size_t first_bits = 0; first_bits < vector_shapes.size(); ++first_bits) {
    const VectorShape shape = shape_of(BitWindow(first_bits), vector_size_bound);
    vector_shapes[first_bits] = shape;
    vector_lengths[first_bits] = static_cast<std::uint8_t>(shape.z_at + shape.size + 2);
  }
  product_forms.reserve(container.objects.size());
  for (const Text& object : container.objects) {
    product_forms.push_back(form_of(object.ascii(), *this));
  }
}

ProductForm StreamFormat::product_form(std::int32_t object) const {
  if (object == -1) return ProductForm::empty;
  const auto index = static_cast<std::size_t>(object);
  if (index >= product_forms.size())
    fail("a loadout names object {}, which does not exist", object);
  return product_forms[index];
}

}  // namespace runback::rocket_league::wire
