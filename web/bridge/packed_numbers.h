// Unpacks the numbers that pack_numbers.py has packed, to keep the module small.
//
// The code is the exponential Golomb code. A number's place in the order 0, -1, 1, -2, 2 and so on
// is added to 2^PACKED_LOW_BITS, and the sum is written in binary, with its highest bit first. It
// has at least PACKED_LOW_BITS + 1 digits, and one zero stands before it for each further digit.
#ifndef HP_WEB_PACKED_NUMBERS_H
#define HP_WEB_PACKED_NUMBERS_H

#include <stddef.h>
#include <stdint.h>

enum { PACKED_LOW_BITS = 6 };

void unpack_numbers(const uint8_t *packed, int16_t *numbers, size_t count);

#endif
