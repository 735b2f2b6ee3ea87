#include "games/samegame/net/net.h"

#include <string.h>

#include "base/numeric.h"

void net_evaluator_init(NetEvaluator *evaluator, const NetWeights *weights) {
    assert((uintptr_t)weights % alignof(NetWeights) == 0);
    evaluator->weights = weights;
    memset(evaluator->cached_key, 0, sizeof evaluator->cached_key);
    for (int step = 0; step <= NET_SIGMOID_STEPS; step++) {
        const double x = (step - NET_SIGMOID_STEPS / 2.0) / NET_SIGMOID_STEPS_PER_UNIT;
        evaluator->sigmoid[step] = (uint16_t)(UINT16_MAX / (1 + portable_exp(-x)));
    }
}

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "weights.bin is little-endian");

// cmake/embed.cmake makes these bytes from weights.bin.
extern const unsigned char *const samegame_weights;

const NetWeights *net_shipped_weights(void) {
    return (const NetWeights *)samegame_weights;
}
