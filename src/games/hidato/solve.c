// Finds the solutions of a Hidato board, each once, for as long as the run wants more.
//
// A short depth-first search settles everyday boards. On the others, local search and a complete
// search take turns, and each turn is twice as long as the one before. The complete search is the
// SAT solver, unless the board has too many candidates or too many solutions for it. Then it is the
// depth-first search again.
//
// If the stretches are long, the search over edges takes turns too. If there is only one stretch,
// it even goes first, because it often ends sooner than the candidates could be worked out.
//
// The searches may find the same solution, so the first few solutions are remembered. Once that
// list is full, only one complete search goes on, since it never repeats itself.
#include "base/hash.h"
#include "base/numeric.h"
#include "games/hidato/solver/deduce.h"
#include "games/hidato/solver/dfs.h"
#include "games/hidato/solver/edges.h"
#include "games/hidato/solver/local_search.h"
#include "games/hidato/solver/sat.h"

enum {
    MAX_REMEMBERED = 32,
    // With more candidates than this in all, the formula is too large to be of use.
    MAX_SAT_CANDIDATES = 50000,
    // The SAT solver often settles a board with so few candidates at once. So it gets a short turn
    // before local search does.
    FEW_CANDIDATES = 10000,
    SHORT_SAT_NODES = 300,
    // The search over edges is used if the stretches have at least this many slots on average.
    LONG_STRETCH = 32,
    // If that search goes first, it gets one node for this many bytes of a state of candidates.
    STATE_BYTES_PER_EDGE_NODE = 10,
    // These four give the length of each search's first turn.
    EDGE_NODES_PER_TURN = 500,
    SAT_NODES_PER_TURN = 3000,
    LOCAL_NODES_PER_OPEN_SLOT = 30,
    DFS_BYTES_PER_TURN = 2000000, // A node costs as much time as its state has bytes.
    // Without diagonal steps, the local search needs about so many times as long.
    PLANAR_SLOWDOWN = 20,
};

typedef enum { BY_DFS, BY_SAT, BY_EDGES, BY_LOCAL_SEARCH } HidatoMethod;

typedef struct {
    Run *run;
    CandidateBoard board;
    Candidates *root; // The state after the first deductions, from which the searches start.
    // The search that goes on once the list of solutions is full. It is the depth-first search if
    // that finds a solution in its first turn, or if the search over edges is not used. Otherwise
    // it is the latter. It is chosen before the threads start.
    HidatoMethod last_method;

    // ---- Used by the first thread only
    Meter meter;
    HidatoDfs dfs;
    HidatoSat sat;
    HidatoEdges edges;
    bool use_edges;

    // ---- Guarded by the lock
    Lock lock;
    Hash128 remembered[MAX_REMEMBERED]; // The first solutions that were offered.
    size_t remembered_count;
} HidatoSolver;

// One thread's local search, which starts afresh after each solution.
typedef struct {
    LocalSearch *search; // It is NULL until it is needed.
    Random seeds;
} LocalSearchWorker;

// Returns true if the method's solutions can still be told from those that were offered before.
static bool may_offer(HidatoSolver *solver, HidatoMethod method) {
    if (method == solver->last_method)
        return true;
    lock_take(&solver->lock);
    const bool can_remember = solver->remembered_count < MAX_REMEMBERED;
    lock_release(&solver->lock);
    return can_remember;
}

// Offers the solution to the run, unless that may have been done before.
static void offer_if_new(HidatoSolver *solver, const int32_t *places, HidatoMethod method) {
    const Hash128 hash = hash_bytes(places, (size_t)solver->board.slots * sizeof *places);
    lock_take(&solver->lock);
    const bool can_remember = solver->remembered_count < MAX_REMEMBERED;
    bool is_new = can_remember || method == solver->last_method;
    for (size_t i = 0; i < solver->remembered_count; i++)
        is_new &= !hash_equal(hash, solver->remembered[i]);
    if (is_new) {
        if (can_remember)
            solver->remembered[solver->remembered_count++] = hash;
        MoveList line = {.memory = solver->run->memory};
        if (candidate_board_to_moves(&solver->board, places, &line))
            run_offer(solver->run, &line, 0);
        else
            run_stop(solver->run);
        moves_free(&line);
    }
    lock_release(&solver->lock);
}

static Decision next_solution(HidatoSolver *solver, HidatoMethod method, uint64_t until,
                              const int32_t **places) {
    assert(method != BY_LOCAL_SEARCH);
    if (method == BY_DFS)
        return hidato_dfs_next(&solver->dfs, &solver->meter, until, places);
    if (method == BY_SAT)
        return hidato_sat_next(&solver->sat, &solver->meter, until, places);
    return hidato_edges_next(&solver->edges, &solver->meter, until, places);
}

// Gives a complete search a turn of `nodes`. Returns false if it gave up before the end of its
// turn, as it does when memory runs out.
static bool search_completely(HidatoSolver *solver, HidatoMethod method, uint64_t nodes) {
    Meter *meter = &solver->meter;
    const uint64_t until = meter->nodes + nodes;
    while (!run_stopped(solver->run) && may_offer(solver, method)) {
        const int32_t *places = NULL;
        const Decision found = next_solution(solver, method, until, &places);
        if (found == UNDECIDED)
            return meter->nodes >= until;
        if (found == DECIDED_YES) {
            offer_if_new(solver, places, method);
        } else if (may_offer(solver, method)) {
            // If another thread had filled the list meanwhile, one of this search's solutions
            // might not have been offered. Since it has not, all of them were.
            run_prove(solver->run, NO_VALUE);
        }
    }
    return true;
}

// Gives the search over edges a turn, if it is used. If it gives up, the others get its memory.
static void search_edges(HidatoSolver *solver, uint64_t nodes) {
    if (solver->use_edges && !search_completely(solver, BY_EDGES, nodes)) {
        solver->use_edges = false;
        hidato_edges_free(&solver->edges);
    }
}

// Gives local search a turn of `nodes`. Returns true if it can take another.
static bool search_locally(HidatoSolver *solver, LocalSearchWorker *worker, Meter *meter,
                           uint64_t nodes) {
    const uint64_t until = meter->nodes + nodes;
    while (meter->nodes < until && meter_spend(meter, 1) && may_offer(solver, BY_LOCAL_SEARCH)) {
        if (!worker->search)
            worker->search =
                local_search_new(&solver->board, solver->root,
                                 (Random){random_next(&worker->seeds)}, solver->run->memory);
        if (!worker->search)
            return false;
        const int32_t *places = NULL;
        if (local_search_next(worker->search, meter, until, &places) == DECIDED_YES) {
            offer_if_new(solver, places, BY_LOCAL_SEARCH);
            memory_free(worker->search);
            worker->search = NULL;
        }
    }
    return !run_stopped(solver->run) && may_offer(solver, BY_LOCAL_SEARCH);
}

// Returns the nodes of a turn of the depth-first search that is `scale` times as long as its first.
static uint64_t dfs_nodes(const HidatoSolver *solver, uint64_t scale) {
    return 1 + scale * DFS_BYTES_PER_TURN / solver->board.state_size;
}

// Counts the candidates of all open slots, but stops once they are too many for the SAT solver.
static uint64_t count_candidates(const HidatoSolver *solver) {
    const int32_t *open = candidates_open_slots(&solver->board, solver->root);
    uint64_t count = 0;
    for (int32_t i = 0; i < solver->root->open_count && count <= MAX_SAT_CANDIDATES; i++)
        count += (uint64_t)candidates_count(&solver->board, solver->root, open[i], INT32_MAX);
    return count;
}

static void take_turns(HidatoSolver *solver, LocalSearchWorker *worker) {
    const uint64_t candidates = count_candidates(solver);
    const bool is_planar = solver->board.setup->neighbours != NEIGHBOURS_KING;
    const uint64_t local_nodes = LOCAL_NODES_PER_OPEN_SLOT * (uint64_t)solver->root->open_count *
                                 (is_planar ? PLANAR_SLOWDOWN : 1);
    bool use_sat = candidates <= MAX_SAT_CANDIDATES;
    bool use_dfs = true;
    bool use_local_search = true;
    if (candidates <= FEW_CANDIDATES)
        use_sat = search_completely(solver, BY_SAT, SHORT_SAT_NODES);
    uint64_t scale = 1;
    while (!run_stopped(solver->run) && (use_sat || use_dfs || use_local_search)) {
        // Other threads do only local search. If there are any, the SAT solver gets all of this
        // one.
        if (use_local_search && (!use_sat || solver->run->threads == 1))
            use_local_search = search_locally(solver, worker, &solver->meter, scale * local_nodes);
        search_edges(solver, scale * EDGE_NODES_PER_TURN);
        if (use_sat)
            use_sat = may_offer(solver, BY_SAT) &&
                      search_completely(solver, BY_SAT, scale * SAT_NODES_PER_TURN);
        if (!use_sat && use_dfs)
            use_dfs = may_offer(solver, BY_DFS) &&
                      search_completely(solver, BY_DFS, dfs_nodes(solver, scale));
        if (scale < UINT32_MAX)
            scale *= 2;
    }
}

static void search_on_thread(void *context, unsigned thread) {
    HidatoSolver *solver = context;
    LocalSearchWorker worker = {.seeds = random_stream(solver->run->seed, thread)};
    Meter meter = {.run = solver->run};
    if (thread == 0)
        take_turns(solver, &worker);
    else
        search_locally(solver, &worker, &meter, UINT64_MAX);
    meter_flush(&meter);
    memory_free(worker.search);
}

// Works out the candidates, and lets the searches take turns until none that needs those can go on.
static void search_candidates(HidatoSolver *solver) {
    CandidateBoard *board = &solver->board;
    solver->root = memory_alloc(solver->run->memory, 1, board->state_size);
    if (!solver->root)
        return;
    board->meter = &solver->meter;
    candidates_start(board, solver->root);
    if (candidate_board_out_of_time(board) || !deduce(board, solver->root, LEVEL_SOLVER)) {
        // A deduction that was cut short proves nothing.
        if (!candidate_board_out_of_time(board))
            run_prove(solver->run, NO_VALUE);
        return;
    }
    solver->dfs = (HidatoDfs){.board = board, .root = solver->root};
    solver->sat = (HidatoSat){.board = board, .root = solver->root};
    search_completely(solver, BY_DFS, dfs_nodes(solver, 1));
    if (solver->use_edges && !solver->dfs.has_found)
        solver->last_method = BY_EDGES;
    if (!run_stopped(solver->run))
        threads_run(solver->run->threads, search_on_thread, solver);
}

static void solve_board(HidatoSolver *solver) {
    CandidateBoard *board = &solver->board;
    if (!candidate_board_load_clues(board, board->setup->clues)) {
        run_prove(solver->run, NO_VALUE);
        return;
    }
    const int32_t stretches = hidato_edges_count_stretches(board);
    solver->edges.board = board;
    solver->use_edges = stretches > 0 && board->slots / stretches >= LONG_STRETCH;
    if (solver->use_edges && stretches == 1) {
        // On a large board, the first turn of the depth-first search is too short to wait for.
        if (dfs_nodes(solver, 1) < (uint64_t)board->slots)
            solver->last_method = BY_EDGES;
        search_edges(solver, board->state_size / STATE_BYTES_PER_EDGE_NODE);
    }
    if (!run_stopped(solver->run) && may_offer(solver, BY_DFS))
        search_candidates(solver);
    search_edges(solver, INT64_MAX);
}

void hidato_solve(const Setup *base, Run *run) {
    HidatoSolver solver = {
        .run = run, .last_method = BY_DFS, .meter.run = run, .lock = LOCK_INITIALIZER};
    if (candidate_board_open(&solver.board, hidato_setup(base), run->memory))
        solve_board(&solver);
    meter_flush(&solver.meter);
    hidato_dfs_free(&solver.dfs);
    hidato_sat_free(&solver.sat);
    hidato_edges_free(&solver.edges);
    memory_free(solver.root);
    candidate_board_close(&solver.board);
}
