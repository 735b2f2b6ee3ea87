// The search is breadth first. A state is the block's dots together with the order of the wipes so
// far. All the ways to a state thus have the same wipes, and the shortest, which is found first,
// has the fewest paths. The steps that lead to a state make a script, which is kept unless an
// earlier one is at least as good.
#include "games/dots/blocks/scripts.h"

#include <string.h>

#include "base/numeric.h"
#include "search/table.h"

// The search gives up beyond these limits, so that an everyday level wastes little time here.
enum { MAX_STATES = 30000, MAX_SCRIPTS = 300, MAX_BYTES = 50000000 };

enum { START = 0 }; // The index of the state in which nothing has happened yet.

// A state, without its dots. The code refers to a wipe by the index of the state that the wipe led
// to, so `last_wipe` is an index into ScriptSearch.states, as `parent` is.
typedef struct {
    // The step that led here. Its move is in ScriptSearch.moves, in the block's own coordinates.
    ScriptStep step;
    size_t parent;
    size_t last_wipe;   // The latest square or outside wipe, or START if there was none.
    Hash128 wipes;      // A hash of all the wipes so far, in order.
    int32_t path_count; // The number of paths on the way here.
} BlockState;

typedef struct {
    DotsPathVisitor visitor;
    DotsBlocks *blocks;
    DotsBlock *block;
    const DotsSetup *setup;
    Meter *meter;
    int32_t bottom, height; // The rows of the board that hold the block's dots.
    size_t area;

    BlockState *states; // All states so far, in the order in which they are expanded.
    // Each state has a record of `record_length` numbers here. It holds the state's dots, and then
    // how many dots its paths have collected of each of the block's colours.
    int32_t *records;
    size_t record_length;
    size_t state_count, state_capacity, record_capacity;
    MoveList moves;
    TranspositionTable seen;

    size_t current;       // The state that is being expanded.
    Symbol *current_dots; // A copy of its dots, which stays in place while the arrays grow.
    size_t kept[MAX_SCRIPTS + 1], kept_count; // The states that will become scripts.
} ScriptSearch;

static int32_t *record_of(const ScriptSearch *search, size_t state) {
    assert(state < search->record_capacity);
    return search->records + state * search->record_length;
}

// Returns the part of a state's record that counts the collected dots, in the order of colours_of.
static int32_t *collected_by(const ScriptSearch *search, size_t state) {
    return record_of(search, state) + search->area;
}

static DotsBoard board_of(const ScriptSearch *search, Symbol *dots) {
    return (DotsBoard){.width = search->block->width, .height = search->height, .dots = dots};
}

static const Symbol *colours_of(const ScriptSearch *search) {
    return search->blocks->colours + search->block->first_colour;
}

static size_t wipe_before(const ScriptSearch *search, size_t wipe) {
    assert(wipe != START && search->states[wipe].step.kind != SCRIPT_STEP_PATH);
    return search->states[search->states[wipe].parent].last_wipe;
}

// Returns true if the colour is wiped on the way to the state.
static bool is_wiped(const ScriptSearch *search, size_t state, Symbol colour) {
    size_t wipe = search->states[state].last_wipe;
    while (wipe != START && search->states[wipe].step.colour != colour)
        wipe = wipe_before(search, wipe);
    return wipe != START;
}

// ---- Expanding a state. A result of false means that the search must give up.

static bool reserve_state(ScriptSearch *search) {
    Memory *memory = search->blocks->memory;
    const size_t record_bytes = search->record_length * sizeof(int32_t);
    const size_t count = search->state_count + 1;
    if (count > MAX_STATES || count > MAX_BYTES / record_bytes)
        return false;
    return memory_reserve(memory, &search->states, &search->state_capacity, count,
                          sizeof(BlockState)) &&
           memory_reserve(memory, &search->records, &search->record_capacity, count, record_bytes);
}

// Adds the dots of a path to what a state has collected. Dots count only if the goal has a quota
// for their colour, and only up to that quota.
static void add_collected(const ScriptSearch *search, size_t state, Symbol colour, int32_t dots) {
    const Goal *goal = &search->setup->base.goal;
    const int32_t quota = goal_find_quota(goal, colour);
    if (quota < 0)
        return;
    size_t index = 0;
    while (colours_of(search)[index] != colour)
        index++;
    assert(index < search->block->colour_count);
    int32_t *collected = &collected_by(search, state)[index];
    *collected = min_i32(*collected + dots, goal->quotas[quota].count);
}

// Adds the state that one step leads to from the current one, unless it is known already.
static bool add_state(ScriptSearch *search, ScriptStepKind kind, Symbol colour, Move move) {
    assert(search->blocks->can_wipe[colour] || kind == SCRIPT_STEP_PATH);
    if (!reserve_state(search) || !meter_spend(search->meter, 1))
        return false;
    const size_t index = search->state_count;
    BlockState state = search->states[search->current];
    state.step = (ScriptStep){.kind = kind, .colour = colour, .move = search->moves.count};
    state.parent = search->current;
    Symbol *dots = memcpy(record_of(search, index), record_of(search, search->current),
                          search->record_length * sizeof(int32_t));
    if (kind == SCRIPT_STEP_PATH) {
        // This looks at the first column only, since no wider block uses `dots_below`.
        for (int32_t y = 0; y < move.cells[0].y; y++)
            state.step.dots_below += dots[y] == colour;
        add_collected(search, index, colour, dots_remove_path(board_of(search, dots), move));
        state.path_count++;
    } else {
        dots_remove_colour(board_of(search, dots), colour);
        state.last_wipe = index;
        const int32_t wipe[] = {(int32_t)kind, colour};
        state.wipes = hash_extend(state.wipes, wipe, sizeof wipe);
    }
    // The key leaves out what was collected. For each colour that is not wiped, the dots imply it.
    const Hash128 key = hash_extend(state.wipes, dots, search->area * sizeof *dots);
    if (table_find(&search->seen, key))
        return true;
    table_store(&search->seen, search->meter, (TableEntry){.hash = key, .work = 1});
    search->states[search->state_count++] = state;
    return kind == SCRIPT_STEP_OUTSIDE_WIPE || moves_add(&search->moves, move);
}

// Receives each legal move of the current state from dots_paths_list.
static bool add_move(DotsPathVisitor *visitor, Move move, uint64_t code) {
    (void)code;
    ScriptSearch *search = (ScriptSearch *)visitor;
    const Symbol colour = dots_at(board_of(search, search->current_dots), move.cells[0]);
    return add_state(search, dots_is_loop(move) ? SCRIPT_STEP_SQUARE : SCRIPT_STEP_PATH, colour,
                     move);
}

// Tries an outside wipe of each colour of the block that could still have one.
static bool add_every_wipe(ScriptSearch *search) {
    for (size_t i = 0; i < search->block->colour_count; i++) {
        const Symbol colour = colours_of(search)[i];
        if (!search->blocks->can_wipe[colour] || is_wiped(search, search->current, colour))
            continue;
        if (!add_state(search, SCRIPT_STEP_OUTSIDE_WIPE, colour, (Move){0}))
            return false;
    }
    return true;
}

// In a block of one column, a wipe helps only by bringing two dots of one colour together. So this
// looks for two such dots between which every dot has a colour that can be wiped. It tries a wipe
// of the colour of the lowest dot between them, and leaves the others to the states that follow.
static bool add_needed_wipes(ScriptSearch *search) {
    assert(search->block->width == 1);
    const Symbol *column = search->current_dots;
    const bool *can_wipe = search->blocks->can_wipe;
    for (int32_t low = 0; low + 2 < search->height; low++) {
        if (column[low] == SYMBOL_EMPTY || search->blocks->dot_counts[column[low]] < 2)
            continue;
        int32_t high = low + 1;
        while (high < search->height && column[high] != column[low] && can_wipe[column[high]])
            high++;
        const bool can_meet =
            high > low + 1 && high < search->height && column[high] == column[low];
        if (can_meet && !add_state(search, SCRIPT_STEP_OUTSIDE_WIPE, column[low + 1], (Move){0}))
            return false;
    }
    return meter_spend(search->meter, 0); // This only asks whether the budget has run out.
}

// ---- Choosing the scripts

// Returns true if the script of the state `kept` can stand in for that of `state` in any game. It
// must collect as many dots of each colour, and under a move limit it must use no more paths. It
// must also have the same wipes, except that `state` may have further outside wipes after them.
static bool is_as_good(const ScriptSearch *search, size_t kept, size_t state) {
    const BlockState *states = search->states;
    if (search->setup->base.move_limit != NO_MOVE_LIMIT &&
        states[kept].path_count > states[state].path_count)
        return false;
    // A colour that `state` wipes is not compared. The wipe collects every dot of it that is left,
    // so it does not matter how many the paths took.
    for (size_t i = 0; i < search->block->colour_count; i++)
        if (collected_by(search, kept)[i] < collected_by(search, state)[i] &&
            !is_wiped(search, state, colours_of(search)[i]))
            return false;
    size_t wipe = states[state].last_wipe;
    while (!hash_equal(states[wipe].wipes, states[kept].wipes) && wipe != START &&
           states[wipe].step.kind == SCRIPT_STEP_OUTSIDE_WIPE)
        wipe = wipe_before(search, wipe);
    return hash_equal(states[wipe].wipes, states[kept].wipes);
}

// Keeps the current state as a script, unless one that was kept is as good. Returns false if there
// are now too many.
static bool keep_if_useful(ScriptSearch *search) {
    assert(search->kept_count <= MAX_SCRIPTS);
    for (size_t i = 0; i < search->kept_count; i++)
        if (is_as_good(search, search->kept[i], search->current))
            return true;
    search->kept[search->kept_count++] = search->current;
    return search->kept_count <= MAX_SCRIPTS;
}

// Copies a step's move into DotsBlocks.moves, in the coordinates of the whole board, and makes the
// step refer to the copy. Returns false if memory ran out.
static bool copy_move(const ScriptSearch *search, ScriptStep *step) {
    MoveList *moves = &search->blocks->moves;
    const Move move = moves_get(&search->moves, step->move);
    step->move = moves->count;
    for (size_t i = 0; i < move.count; i++) {
        const Cell cell = {move.cells[i].x + search->block->left, move.cells[i].y + search->bottom};
        if (!moves_add_cell(moves, cell))
            return false;
    }
    return moves_end_move(moves, 0);
}

// Adds the steps that lead to a state as a script of the block. Returns false if memory ran out.
static bool add_script(const ScriptSearch *search, size_t state) {
    DotsBlocks *blocks = search->blocks;
    BlockScript script = {.first_step = blocks->step_count,
                          .path_count = search->states[state].path_count};
    for (size_t at = state; at != START; at = search->states[at].parent)
        script.step_count++;
    blocks->step_count += script.step_count;
    if (!memory_reserve(blocks->memory, &blocks->steps, &blocks->step_capacity, blocks->step_count,
                        sizeof(ScriptStep)) ||
        !memory_reserve(blocks->memory, &blocks->scripts, &blocks->script_capacity,
                        blocks->script_count + 1, sizeof script))
        return false;
    // The parents give the steps in reverse order.
    ScriptStep *step = blocks->steps + blocks->step_count;
    for (size_t at = state; at != START; at = search->states[at].parent) {
        step--;
        *step = search->states[at].step;
        if (step->kind != SCRIPT_STEP_OUTSIDE_WIPE && !copy_move(search, step))
            return false;
    }
    assert(step == blocks->steps + script.first_step);
    blocks->scripts[blocks->script_count++] = script;
    search->block->script_count++;
    return true;
}

// ---- The search

// Adds the state START. The arrays come zeroed, so only its dots need to be written. Returns false
// if the block is too large.
static bool add_start(ScriptSearch *search) {
    if (!reserve_state(search))
        return false;
    search->state_count = 1;
    const DotsBoard board = board_of(search, record_of(search, START));
    for (Cell cell = {0, 0}; cell.x < board.width; cell.x++)
        for (cell.y = 0; cell.y < board.height; cell.y++)
            board.dots[dots_index(board, cell)] = *grid_at(
                search->setup->base.grid, cell.x + search->block->left, cell.y + search->bottom);
    return true;
}

// Returns true if it expanded every state, and added the scripts.
static bool search_block(ScriptSearch *search, DotsPathFinder *paths) {
    if (!add_start(search))
        return false;
    for (; search->current < search->state_count; search->current++) {
        memcpy(search->current_dots, record_of(search, search->current),
               search->area * sizeof(Symbol));
        if (!keep_if_useful(search))
            return false;
        if (!dots_paths_list(paths, board_of(search, search->current_dots), &search->visitor))
            return false;
        if (!(search->block->width == 1 ? add_needed_wipes(search) : add_every_wipe(search)))
            return false;
    }
    search->block->first_script = search->blocks->script_count;
    // To do nothing is always possible, and needs no script.
    assert(search->kept[0] == START);
    for (size_t i = 1; i < search->kept_count; i++)
        if (!add_script(search, search->kept[i]))
            return false;
    return true;
}

bool dots_find_scripts(DotsBlocks *blocks, DotsBlock *block, const DotsSetup *setup, int32_t bottom,
                       int32_t top, DotsPathFinder *paths, Meter *meter) {
    assert(bottom < top && block->colour_count > 0 && block->script_count == 0);
    const size_t area = (size_t)block->width * (size_t)(top - bottom);
    ScriptSearch search = {.visitor.visit = add_move,
                           .blocks = blocks,
                           .block = block,
                           .setup = setup,
                           .meter = meter,
                           .bottom = bottom,
                           .height = top - bottom,
                           .area = area,
                           .record_length = area + block->colour_count,
                           .moves.memory = blocks->memory,
                           .seen.most_bytes = MAX_BYTES,
                           .current_dots = memory_alloc(blocks->memory, area, sizeof(Symbol))};
    const bool found = search.current_dots && search_block(&search, paths);
    memory_free(search.states);
    memory_free(search.records);
    memory_free(search.current_dots);
    moves_free(&search.moves);
    table_free(&search.seen);
    return found;
}
