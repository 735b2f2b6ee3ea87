#include "games/samegame/net/net.h"

#include <string.h>

#include "base/numeric.h"

void net_evaluator_init(NetEvaluator *evaluator, const NetWeights *weights, int colours) {
    assert((uintptr_t)weights % alignof(NetWeights) == 0);
    evaluator->weights = weights;
    evaluator->colours = colours;
    memset(evaluator->cached_key, 0, sizeof evaluator->cached_key);
    for (int step = 0; step <= NET_SIGMOID_STEPS; step++) {
        const double x = (step - NET_SIGMOID_STEPS / 2.0) / NET_SIGMOID_STEPS_PER_UNIT;
        evaluator->sigmoid[step] = (uint16_t)(UINT16_MAX / (1 + portable_exp(-x)));
    }
}

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the weights are little-endian");

// cmake/embed.cmake makes these bytes from the .bin files of this folder.
extern const unsigned char *const samegame_few_colours_weights;
extern const unsigned char *const samegame_many_colours_weights;
extern const unsigned char *const samegame_clearing_weights;

const NetWeights *net_shipped_weights(NetPurpose purpose) {
    const unsigned char *const bytes[] = {[NET_FOR_FEW_COLOURS] = samegame_few_colours_weights,
                                          [NET_FOR_MANY_COLOURS] = samegame_many_colours_weights,
                                          [NET_FOR_CLEARING] = samegame_clearing_weights};
    return (const NetWeights *)bytes[purpose];
}
