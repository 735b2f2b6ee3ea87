#include "packed_numbers.h"

static int take_bit(const uint8_t *packed, size_t *bits_taken) {
    const size_t at = (*bits_taken)++;
    return packed[at / 8] >> (7 - at % 8) & 1;
}

void unpack_numbers(const uint8_t *packed, int16_t *numbers, size_t count) {
    size_t bits_taken = 0;
    for (size_t i = 0; i < count; i++) {
        int digits_left = PACKED_LOW_BITS;
        while (take_bit(packed, &bits_taken) == 0)
            digits_left++;
        int sum = 1;
        for (; digits_left > 0; digits_left--)
            sum = 2 * sum + take_bit(packed, &bits_taken);
        const int place = sum - (1 << PACKED_LOW_BITS);
        numbers[i] = (int16_t)(place % 2 == 0 ? place / 2 : -(place + 1) / 2);
    }
}
