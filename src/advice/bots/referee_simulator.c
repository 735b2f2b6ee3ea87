#include "advice/bots/referee_simulator.h"

#include <string.h>

#include "advice/bots/move_finder.h"

// Its states are positions.
typedef struct {
    Simulator simulator;
    const Belief *belief;
    MoveFinder finder;
    MoveList lists[MAX_SIMULATOR_LISTS];
} RefereeSimulator;

static void load(Simulator *simulator, const void *position, void *state) {
    memcpy(state, position, simulator->state_size);
}

static size_t list_moves(Simulator *simulator, const void *state, unsigned list) {
    RefereeSimulator *self = (RefereeSimulator *)simulator;
    assert(list < MAX_SIMULATOR_LISTS);
    move_finder_list(&self->finder, state, &self->lists[list]);
    return self->lists[list].count;
}

// If the meter cuts the move short, the run has stopped, and the bot drops the result.
static Assessment play(Simulator *simulator, const void *state, unsigned list, size_t move,
                       Random *random, void *after) {
    const RefereeSimulator *self = (RefereeSimulator *)simulator;
    if (!belief_play(self->belief, state, self->finder.scratch, moves_get(&self->lists[list], move),
                     random, after, simulator->meter))
        memcpy(after, state, simulator->state_size);
    return assess_position(self->belief->sampled, after);
}

static double promise(Simulator *simulator, const void *state) {
    const Setup *setup = ((RefereeSimulator *)simulator)->belief->sampled;
    return setup->game->chance.promise ? setup->game->chance.promise(setup, state) : 0;
}

static void free_simulator(Simulator *simulator) {
    RefereeSimulator *self = (RefereeSimulator *)simulator;
    move_finder_close(&self->finder);
    for (size_t i = 0; i < MAX_SIMULATOR_LISTS; i++)
        moves_free(&self->lists[i]);
    memory_free(self);
}

Simulator *simulator_new(const Belief *belief, hp_isa isa, Memory *memory) {
    const Setup *setup = belief->sampled;
    const ChanceOps *chance = &setup->game->chance;
    Simulator *fast = chance->new_simulator ? chance->new_simulator(setup, isa, memory) : NULL;
    RefereeSimulator *self = fast ? NULL : memory_alloc(memory, 1, sizeof *self);
    if (!self)
        return fast;
    *self = (RefereeSimulator){.simulator = {.state_size = setup->position_size,
                                             .load = load,
                                             .list_moves = list_moves,
                                             .play = play,
                                             .promise = promise,
                                             .free = free_simulator},
                               .belief = belief};
    for (size_t i = 0; i < MAX_SIMULATOR_LISTS; i++)
        self->lists[i].memory = memory;
    if (move_finder_open(&self->finder, setup, false, memory))
        return &self->simulator;
    free_simulator(&self->simulator);
    return NULL;
}

void simulator_free(Simulator *simulator) {
    if (simulator && simulator->free)
        simulator->free(simulator);
    else
        memory_free(simulator);
}
