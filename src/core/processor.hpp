// What the processor that runs us can do.
#pragma once

namespace runback::processor {

/// PCLMULQDQ and SSSE3.
bool has_carryless_multiply();
/// AVX2, FMA, BMI and BMI2: x86-64 since about 2013.
bool has_modern_instructions();

}  // namespace runback::processor
