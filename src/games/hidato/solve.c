// Finds a board's solutions, each once, for as long as the run wants more.
//
// Everyday boards end in a short depth-first search. On the others, local search and a complete
// search take turns, each turn twice as long as the last. The complete search is the SAT solver,
// unless the board is too loose for it or has many solutions.
#include "base/hash.h"
#include "base/numeric.h"
#include "games/hidato/solver/deduce.h"
#include "games/hidato/solver/dfs.h"
#include "games/hidato/solver/local_search.h"
#include "games/hidato/solver/sat.h"

enum {
    MOST_KNOWN = 32,
    FIRST_BRANCHING_WORK = 2000000,
    FEW_CHOICES = 10000, // the SAT solver often settles so few at once, so it goes first
    MOST_SAT_CHOICES = 50000,
    FIRST_SAT_NODES = 300,
    SAT_NODES_PER_TURN = 3000,
    LOCAL_NODES_PER_NUMBER = 30,
};

typedef struct {
    Run *run;
    Course course;
    State *root;
    Meter meter; // the first worker's
    Branching branching;
    Encoding encoding;
    uint64_t choices; // pairs of an open number and a cell for it, until they are too many for SAT

    // Under the lock
    Lock lock;
    Hash128
        known[MOST_KNOWN]; // solutions that were offered, and that another search may find again
    size_t known_count;
} Solving;

static bool is_crowded(Solving *solving) {
    lock_take(&solving->lock);
    const bool crowded = solving->known_count == MOST_KNOWN;
    lock_release(&solving->lock);
    return crowded;
}

// Once no more can be remembered, only the depth-first search may offer any.
static void offer(Solving *solving, const int32_t *places, bool by_branching) {
    const Hash128 hash = hash_bytes(places, (size_t)solving->course.slots * sizeof *places);
    lock_take(&solving->lock);
    bool is_new = by_branching || solving->known_count < MOST_KNOWN;
    for (size_t i = 0; i < solving->known_count; i++)
        is_new &= !hash_equal(hash, solving->known[i]);
    if (is_new && solving->known_count < MOST_KNOWN)
        solving->known[solving->known_count++] = hash;
    MoveList line = {.memory = solving->run->memory};
    if (is_new && course_spell(&solving->course, places, &line))
        run_offer(solving->run, &line, 0);
    else if (is_new)
        run_stop(solving->run);
    moves_free(&line);
    lock_release(&solving->lock);
}

// Returns whether the search can go on.
static bool search_completely(Solving *solving, bool by_branching, uint64_t nodes) {
    Meter *meter = &solving->meter;
    const uint64_t until = meter->nodes + nodes;
    while (!run_stopped(solving->run) && (by_branching || !is_crowded(solving))) {
        const int32_t *places = NULL;
        const Decision found = by_branching
                                   ? branching_next(&solving->branching, meter, until, &places)
                                   : encoding_next(&solving->encoding, meter, until, &places);
        if (found == UNDECIDED)
            return meter->nodes >= until;
        // Local search may have crowded one of the SAT solver's solutions out.
        if (found == DECIDED_NO && (by_branching || !is_crowded(solving)))
            run_prove(solving->run, NO_VALUE);
        else if (found == DECIDED_YES)
            offer(solving, places, by_branching);
    }
    return true;
}

typedef struct {
    Rerouting *rerouting;
    Random random;
} Local;

// Returns whether the search can go on.
static bool search_locally(Solving *solving, Local *local, Meter *meter, uint64_t nodes) {
    const uint64_t until = meter->nodes + nodes;
    while (meter->nodes < until && meter_spend(meter, 1) && !is_crowded(solving)) {
        if (!local->rerouting)
            local->rerouting =
                rerouting_new(&solving->course, solving->root,
                              (Random){random_next(&local->random)}, solving->run->memory);
        if (!local->rerouting)
            return false;
        const int32_t *places = NULL;
        if (rerouting_next(local->rerouting, meter, until, &places) == DECIDED_YES) {
            offer(solving, places, false);
            memory_free(local->rerouting);
            local->rerouting = NULL;
        }
    }
    return !run_stopped(solving->run) && !is_crowded(solving);
}

// A node of the depth-first search costs as much as its state is large.
static uint64_t branching_nodes(const Solving *solving, uint64_t work) {
    return 1 + work / solving->course.state_size;
}

static void take_turns(Solving *solving, Local *local) {
    bool by_sat = solving->choices <= MOST_SAT_CHOICES;
    bool by_branching = true;
    bool locally = true;
    if (solving->choices <= FEW_CHOICES)
        by_sat = search_completely(solving, false, FIRST_SAT_NODES);
    for (uint64_t turn = 1; !run_stopped(solving->run) && (by_sat || by_branching || locally);
         turn *= turn < UINT32_MAX ? 2 : 1) {
        // Any other thread does nothing else.
        if (locally && (!by_sat || solving->run->threads == 1))
            locally =
                search_locally(solving, local, &solving->meter,
                               turn * LOCAL_NODES_PER_NUMBER * (uint64_t)solving->root->open_count);
        by_sat = by_sat && !is_crowded(solving) &&
                 search_completely(solving, false, turn * SAT_NODES_PER_TURN);
        if (!by_sat)
            by_branching = by_branching &&
                           search_completely(solving, true,
                                             branching_nodes(solving, turn * FIRST_BRANCHING_WORK));
    }
}

static void work(void *context, unsigned worker) {
    Solving *solving = context;
    Local local = {.random = random_stream(solving->run->seed, worker)};
    Meter meter = {.run = solving->run};
    if (worker == 0)
        take_turns(solving, &local);
    else
        search_locally(solving, &local, &meter, UINT64_MAX);
    meter_flush(&meter);
    memory_free(local.rerouting);
}

static void search(Solving *solving) {
    const Course *course = &solving->course;
    State *root = solving->root;
    solving->course.meter = &solving->meter;
    course_start(course, root);
    if (course_is_overdue(course) || !deduce(course, root, LEVEL_MACHINE)) {
        if (!course_is_overdue(course))
            run_prove(solving->run, NO_VALUE);
        return;
    }
    solving->branching = (Branching){.course = course, .root = root};
    solving->encoding = (Encoding){.course = course, .root = root};
    search_completely(solving, true, branching_nodes(solving, FIRST_BRANCHING_WORK));
    if (run_stopped(solving->run))
        return;
    for (int32_t i = 0; i < root->open_count && solving->choices <= MOST_SAT_CHOICES; i++)
        solving->choices += (uint64_t)set_count(
            course, state_cells(course, root, state_open_slots(course, root)[i]), INT32_MAX);
    threads_run(solving->run->threads, work, solving);
}

void hidato_solve(const Setup *base, Run *run) {
    Solving solving = {.run = run, .meter.run = run, .lock = LOCK_INITIALIZER};
    if (course_open(&solving.course, hidato_setup(base), run->memory)) {
        if (!course_load(&solving.course, hidato_setup(base)->clues))
            run_prove(run, NO_VALUE);
        else if ((solving.root = memory_alloc(run->memory, 1, solving.course.state_size)))
            search(&solving);
    }
    meter_flush(&solving.meter);
    branching_free(&solving.branching);
    encoding_free(&solving.encoding);
    memory_free(solving.root);
    course_close(&solving.course);
}
