// A breadth-first search of the block, whose states are its dots together with the order of the
// wipes so far. Each state is thus reached with the fewest paths.
#include "games/dots/blocks/scripts.h"

#include <string.h>

#include "base/numeric.h"
#include "search/table.h"

enum { MOST_STATES = 30000, MOST_SCRIPTS = 300, MOST_BYTES = 50000000, START = 0 };

typedef struct {
    Deed deed; // its move is in the search's list, in the block's coordinates
    size_t parent;
    size_t last_wipe; // the state that the latest square or wipe led to, or START
    Hash128 wipes;    // a hash of them all, in order
    int32_t paths;
} State;

typedef struct {
    PathVisitor visitor;
    Blocks *blocks;
    Block *block;
    const DotsSetup *setup;
    Meter *meter;
    int32_t bottom, height;
    size_t area, stride;
    State *states;
    int32_t *rows; // for each state, its dots and then its hits in each of the block's colours
    size_t count, state_room, row_room;
    size_t current;
    MoveList moves;
    TranspositionTable seen;
    Symbol *dots; // a copy of the current state's, which stays in place while the arrays grow
    size_t kept[MOST_SCRIPTS + 1], kept_count;
} Search;

static int32_t *row_of(const Search *search, size_t state) {
    return search->rows + state * search->stride;
}

static DotsBoard board_of(const Search *search, Symbol *dots) {
    return (DotsBoard){search->block->width, search->height, dots};
}

static const Symbol *colours_of(const Search *search) {
    return search->blocks->colours + search->block->first_colour;
}

static size_t wipe_before(const Search *search, size_t wipe) {
    return search->states[search->states[wipe].parent].last_wipe;
}

static bool is_wiped(const Search *search, size_t state, Symbol colour) {
    size_t wipe = search->states[state].last_wipe;
    while (wipe != START && search->states[wipe].deed.colour != colour)
        wipe = wipe_before(search, wipe);
    return wipe != START;
}

static bool reserve_state(Search *search) {
    Memory *memory = search->blocks->memory;
    const size_t row_bytes = search->stride * sizeof(int32_t);
    return search->count < MOST_STATES && search->count < MOST_BYTES / row_bytes &&
           memory_reserve(memory, &search->states, &search->state_room, search->count + 1,
                          sizeof(State)) &&
           memory_reserve(memory, &search->rows, &search->row_room, search->count + 1, row_bytes);
}

static void count_hits(const Search *search, int32_t *row, Symbol colour, int32_t dots) {
    const int32_t goal = goal_find_quota(&search->setup->base.goal, colour);
    if (goal < 0)
        return;
    size_t place = 0;
    while (colours_of(search)[place] != colour)
        place++;
    int32_t *hits = &row[search->area + place];
    *hits = min_i32(*hits + dots, search->setup->base.goal.quotas[goal].count);
}

static bool add_state(Search *search, DeedKind kind, Symbol colour, Move move) {
    if (!reserve_state(search) || !meter_spend(search->meter, 1))
        return false;
    State state = search->states[search->current];
    state.deed = (Deed){kind, colour, search->moves.count, 0};
    state.parent = search->current;
    int32_t *row = memcpy(row_of(search, search->count), row_of(search, search->current),
                          search->stride * sizeof(int32_t));
    if (kind == DEED_PATH) {
        for (int32_t y = 0; y < move.cells[0].y; y++)
            state.deed.rank += row[y] == colour;
        count_hits(search, row, colour, dots_remove_path(board_of(search, row), move));
        state.paths++;
    } else {
        dots_remove_colour(board_of(search, row), colour);
        state.last_wipe = search->count;
        state.wipes =
            hash_extend(state.wipes, (int32_t[]){(int32_t)kind, colour}, 2 * sizeof colour);
    }
    // The dots and the wipes settle the hits in every colour that is not wiped.
    const Hash128 key = hash_extend(state.wipes, row, search->area * sizeof(int32_t));
    if (table_find(&search->seen, key))
        return true;
    table_store(&search->seen, search->meter, (TableEntry){.hash = key, .work = 1});
    search->states[search->count++] = state;
    return kind == DEED_WIPED || moves_add(&search->moves, move);
}

static bool add_move(PathVisitor *visitor, Move move, uint64_t code) {
    (void)code;
    Search *search = (Search *)visitor;
    const Symbol colour = dots_at(board_of(search, search->dots), move.cells[0]);
    return add_state(search, dots_is_loop(move) ? DEED_SQUARE : DEED_PATH, colour, move);
}

static bool add_every_wipe(Search *search) {
    for (size_t i = 0; i < search->block->colour_count; i++) {
        const Symbol colour = colours_of(search)[i];
        if (search->blocks->can_wipe[colour] && !is_wiped(search, search->current, colour) &&
            !add_state(search, DEED_WIPED, colour, (Move){0}))
            return false;
    }
    return true;
}

// In a lone column a wipe can wait until it is needed: until it takes the lowest of the dots that
// part two of one colour, all of which can be wiped.
static bool add_needed_wipes(Search *search) {
    const Symbol *column = search->dots;
    const bool *can_wipe = search->blocks->can_wipe;
    for (int32_t low = 0; low + 2 < search->height; low++) {
        if (column[low] == SYMBOL_EMPTY || search->blocks->dots[column[low]] < 2)
            continue;
        int32_t high = low + 1;
        while (high < search->height && column[high] != column[low] && can_wipe[column[high]])
            high++;
        if (high > low + 1 && high < search->height && column[high] == column[low] &&
            !add_state(search, DEED_WIPED, column[low + 1], (Move){0}))
            return false;
    }
    return meter_spend(search->meter, 0);
}

// It is if `state` only suffers further wipes after those of `kept`, and gains nothing by them.
static bool is_as_good(const Search *search, size_t kept, size_t state) {
    const State *states = search->states;
    if (search->setup->base.move_limit != NO_MOVE_LIMIT && states[kept].paths > states[state].paths)
        return false;
    for (size_t i = 0; i < search->block->colour_count; i++)
        if (row_of(search, kept)[search->area + i] < row_of(search, state)[search->area + i] &&
            !is_wiped(search, state, colours_of(search)[i]))
            return false;
    size_t wipe = states[state].last_wipe;
    while (!hash_equal(states[wipe].wipes, states[kept].wipes) && wipe != START &&
           states[wipe].deed.kind == DEED_WIPED)
        wipe = wipe_before(search, wipe);
    return hash_equal(states[wipe].wipes, states[kept].wipes);
}

static bool consider(Search *search) {
    for (size_t i = 0; i < search->kept_count; i++)
        if (is_as_good(search, search->kept[i], search->current))
            return true;
    search->kept[search->kept_count++] = search->current;
    return search->kept_count <= MOST_SCRIPTS;
}

static bool copy_move(const Search *search, Deed *deed) {
    MoveList *moves = &search->blocks->moves;
    const Move move = moves_get(&search->moves, deed->move);
    deed->move = moves->count;
    for (size_t i = 0; i < move.count; i++)
        if (!moves_add_cell(moves, (Cell){move.cells[i].x + search->block->left,
                                          move.cells[i].y + search->bottom}))
            return false;
    return moves_end_move(moves, 0);
}

static bool add_script(const Search *search, size_t state) {
    Blocks *blocks = search->blocks;
    Script script = {.first_deed = blocks->deed_count, .paths = search->states[state].paths};
    for (size_t at = state; at != START; at = search->states[at].parent)
        script.deed_count++;
    blocks->deed_count += script.deed_count;
    if (!memory_reserve(blocks->memory, &blocks->deeds, &blocks->deed_room, blocks->deed_count,
                        sizeof(Deed)) ||
        !memory_reserve(blocks->memory, &blocks->scripts, &blocks->script_room,
                        blocks->script_count + 1, sizeof script))
        return false;
    Deed *deed = blocks->deeds + blocks->deed_count;
    for (size_t at = state; at != START; at = search->states[at].parent) {
        *--deed = search->states[at].deed;
        if (deed->kind != DEED_WIPED && !copy_move(search, deed))
            return false;
    }
    blocks->scripts[blocks->script_count++] = script;
    search->block->script_count++;
    return true;
}

static bool run_search(Search *search, Paths *paths) {
    if (!search->dots || !reserve_state(search))
        return false;
    const DotsBoard first = board_of(search, row_of(search, search->count++));
    for (Cell cell = {0, 0}; cell.x < first.width; cell.x++)
        for (cell.y = 0; cell.y < first.height; cell.y++)
            first.dots[dots_index(first, cell)] = *grid_at(
                search->setup->base.grid, cell.x + search->block->left, cell.y + search->bottom);
    for (; search->current < search->count; search->current++) {
        memcpy(search->dots, row_of(search, search->current), search->area * sizeof(Symbol));
        if (!consider(search) ||
            !paths_list(paths, board_of(search, search->dots), &search->visitor) ||
            !(first.width == 1 ? add_needed_wipes(search) : add_every_wipe(search)))
            return false;
    }
    search->block->first_script = search->blocks->script_count;
    // The first that was kept is to do nothing.
    for (size_t i = 1; i < search->kept_count; i++)
        if (!add_script(search, search->kept[i]))
            return false;
    return true;
}

bool scripts_find(Blocks *blocks, const DotsSetup *setup, int32_t bottom, int32_t top, Paths *paths,
                  Meter *meter) {
    Block *block = &blocks->blocks[blocks->block_count - 1];
    const size_t area = (size_t)block->width * (size_t)(top - bottom);
    Search search = {.visitor = {add_move},
                     .blocks = blocks,
                     .block = block,
                     .setup = setup,
                     .meter = meter,
                     .bottom = bottom,
                     .height = top - bottom,
                     .area = area,
                     .stride = area + block->colour_count,
                     .moves.memory = blocks->memory,
                     .seen.most_bytes = MOST_BYTES,
                     .dots = memory_alloc(blocks->memory, area, sizeof(Symbol))};
    const bool found = run_search(&search, paths);
    memory_free(search.states);
    memory_free(search.rows);
    memory_free(search.dots);
    moves_free(&search.moves);
    table_free(&search.seen);
    return found;
}
