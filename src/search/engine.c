#include "search/engine.h"

#include "base/numeric.h"

void engine_free(Engine *engine) {
    if (engine && engine->free)
        engine->free(engine);
    else
        memory_free(engine);
}

size_t engine_stride(const Engine *engine) {
    return round_up(engine->state_size,
                    engine->state_size < MEMORY_ALIGNMENT ? 8 : MEMORY_ALIGNMENT);
}

void engine_offer(Engine *engine, Run *run, const uint64_t *moves, size_t count, Value value) {
    if (value < run_wanted(run))
        return;
    const size_t stride = engine_stride(engine);
    char *states = memory_alloc(run->memory, 2, stride);
    MoveList line = {.memory = run->memory};
    bool spelt = states != NULL;
    if (spelt)
        engine->start(engine, states, &(Node){0});
    for (size_t i = 0; spelt && i < count; i++)
        spelt = engine->play(engine, states + i % 2 * stride, moves[i],
                             states + (i + 1) % 2 * stride, &line);
    if (spelt)
        run_offer(run, &line, value);
    moves_free(&line);
    memory_free(states);
}
