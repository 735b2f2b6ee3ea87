#include "game/level/level_board.h"

#include "base/numeric.h"

size_t level_arrays_size(const Setup *setup) {
    return grid_area(setup->grid) * (sizeof(Symbol) + sizeof(CellFeatures)) +
           (size_t)setup->goal.quota_count * sizeof(int32_t);
}

bool level_accept(Setup *setup, hp_error *error) {
    const Grid *grid = setup->grid;
    setup->is_level = true;
    if (grid_area(grid) > MAX_LEVEL_CELLS)
        return fail_input(error, setup->line,
                          "a board of %dx%d is too large for the rules of a level; the limit is "
                          "%d cells",
                          grid->width, grid->height, MAX_LEVEL_CELLS);
    return setup->refill.endless || grid_count_feature(grid, HP_FEATURE_DEALT) == 0 ||
           fail_input(error, setup->line,
                      "a cell '?' is dealt from a random refill; set the key 'refill' to one such "
                      "as 'random R G B'");
}

bool level_check_random_key(const Setup *setup, const Key *key, hp_error *error) {
    return setup->refill.endless ||
           fail_input(error, key->line,
                      "'%s: %s' needs a random refill; set the key 'refill' to one such as "
                      "'random R G B'",
                      key->name, key->value);
}

// ---- Removing tiles

// One of `colour` and `feature` is none.
static void collect(LevelBoard *board, Symbol colour, hp_feature feature) {
    const Goal *goal = &board->setup->goal;
    for (int32_t i = 0; i < goal->quota_count; i++)
        if (goal->quotas[i].colour == colour && goal->quotas[i].feature == feature)
            board->to_collect[i] = max_i32(board->to_collect[i] - 1, 0);
}

static void tell(const LevelBoard *board, hp_event_kind kind, int32_t index, Symbol symbol) {
    if (board->sink)
        emit_event(board->sink, (Event){.kind = kind,
                                        .symbol = max_i32(symbol, SYMBOL_EMPTY),
                                        .at = level_cell(board, index),
                                        .features = board->features[index]});
}

static bool follows(const LevelBoard *board, int32_t index) {
    return board->followed && board->followed->x >= 0 &&
           level_index(board, *board->followed) == index;
}

void level_remove(LevelBoard *board, int32_t index) {
    assert(level_has_tile(board, index));
    const Symbol colour = board->symbols[index];
    CellFeatures *features = &board->features[index];
    if (colour != SYMBOL_EMPTY)
        collect(board, colour, HP_FEATURE_NONE);
    if (features->piece != HP_FEATURE_NONE)
        collect(board, SYMBOL_EMPTY, features->piece);
    if (features->cover != HP_FEATURE_NONE) {
        collect(board, SYMBOL_EMPTY, features->cover);
        features->cover = --features->layers > 0 ? features->cover : HP_FEATURE_NONE;
    }
    features->piece = HP_FEATURE_NONE;
    board->symbols[index] = board->gap;
    if (follows(board, index))
        *board->followed = NO_CELL;
    tell(board, HP_EVENT_REMOVED, index, colour);
}

void level_hit_blocker(LevelBoard *board, int32_t index) {
    CellFeatures *features = &board->features[index];
    assert(features->piece == HP_FEATURE_BLOCKER && features->hits > 0);
    collect(board, SYMBOL_EMPTY, HP_FEATURE_BLOCKER);
    if (--features->hits == 0) {
        features->piece = HP_FEATURE_NONE;
        board->symbols[index] = board->gap;
    }
    tell(board, HP_EVENT_CHANGED, index, SYMBOL_EMPTY);
}

void level_change(LevelBoard *board, int32_t index, Symbol colour, hp_feature piece) {
    assert(!FEATURES[piece].stays && !FEATURES[board->features[index].piece].stays);
    board->symbols[index] = colour;
    board->features[index].piece = (uint8_t)piece;
    tell(board, HP_EVENT_CHANGED, index, colour);
}

// ---- Falling

static bool is_gap(const LevelBoard *board, int32_t index) {
    return board->symbols[index] == board->gap && board->features[index].piece == HP_FEATURE_NONE;
}

static bool is_hole(const LevelBoard *board, int32_t index) {
    return board->features[index].piece == HP_FEATURE_HOLE;
}

static bool stops_falls(const LevelBoard *board, int32_t index) {
    return board->symbols[index] == LEVEL_WALL ||
           board->features[index].piece == HP_FEATURE_BLOCKER;
}

static void move_tile(LevelBoard *board, int32_t from, int32_t to) {
    assert(is_gap(board, to));
    if (board->sink)
        emit_event(board->sink, (Event){.kind = HP_EVENT_MOVED,
                                        .symbol = board->symbols[from],
                                        .at = level_cell(board, from),
                                        .to = level_cell(board, to)});
    if (follows(board, from))
        *board->followed = level_cell(board, to);
    board->symbols[to] = board->symbols[from];
    board->features[to].piece = board->features[from].piece;
    board->symbols[from] = board->gap;
    board->features[from].piece = HP_FEATURE_NONE;
}

static void let_column_fall(LevelBoard *board, int32_t x) {
    const int32_t end = (x + 1) * board->height;
    int32_t to = x * board->height;
    while (to < end && board->symbols[to] != board->gap)
        to++;
    for (int32_t from = to; from < end; from++) {
        if (stops_falls(board, from)) {
            to = from + 1;
        } else if (!is_gap(board, from) && !is_hole(board, from)) {
            while (is_hole(board, to))
                to++;
            if (to < from)
                move_tile(board, from, to);
            to++;
        }
    }
}

void level_fall(LevelBoard *board) {
    for (int32_t x = 0; x < board->width; x++)
        let_column_fall(board, x);
}

// Returns the row of the column in which a new tile would land, or -1.
static int32_t landing_row(const LevelBoard *board, int32_t x) {
    int32_t row = -1;
    for (int32_t y = board->height - 1; y >= 0; y--) {
        if (is_gap(board, x * board->height + y))
            row = y;
        else if (!is_hole(board, x * board->height + y))
            break;
    }
    return row;
}

// ---- Refilling

static bool has_other_colour(const Refill *refill, Symbol colour) {
    for (size_t i = 0; i < refill->count; i++)
        if (refill->colours[i] != colour)
            return true;
    return false;
}

static Symbol draw(LevelBoard *board) {
    const Refill *refill = &board->setup->refill;
    Symbol colour = refill_draw(refill, board->stream);
    if (colour == board->withheld && colour != SYMBOL_EMPTY && refill->endless &&
        has_other_colour(refill, colour))
        while (colour == board->withheld)
            colour = refill_draw(refill, board->stream);
    return colour;
}

static bool can_draw(const LevelBoard *board) {
    return board->draws_left > 0 && !refill_has_run_out(&board->setup->refill, *board->stream);
}

// Returns true if there is nothing but gaps and holes above the cell.
static bool is_open_above(const LevelBoard *board, Cell cell) {
    while (++cell.y < board->height)
        if (!is_gap(board, level_index(board, cell)) && !is_hole(board, level_index(board, cell)))
            return false;
    return true;
}

// Fills the gaps from the lowest row up, and from left to right. A draw of the empty cell may leave
// a gap, into which the tiles above then fall.
static void refill(LevelBoard *board) {
    int32_t lowest = board->height;
    for (int32_t x = 0; x < board->width; x++) {
        const int32_t row = landing_row(board, x);
        lowest = row >= 0 ? min_i32(lowest, row) : lowest;
    }
    bool leaves_gap = false;
    for (Cell cell = {0, lowest}; cell.y < board->height; cell.y++) {
        for (cell.x = 0; cell.x < board->width; cell.x++) {
            const int32_t index = level_index(board, cell);
            if (!is_gap(board, index) || !is_open_above(board, cell) || !can_draw(board))
                continue;
            board->draws_left--;
            board->symbols[index] = draw(board);
            leaves_gap |= board->symbols[index] == board->gap;
            tell(board, HP_EVENT_APPEARED, index, board->symbols[index]);
        }
    }
    if (leaves_gap)
        level_fall(board);
}

// Moves a tile into the gap from the cell above it on the left, or else from that on the right.
static bool slide_into(LevelBoard *board, Cell gap) {
    for (int32_t x = gap.x - 1; x <= gap.x + 1; x += 2) {
        const Cell from = {x, gap.y + 1};
        if (cell_is_inside(from, board->width, board->height) &&
            level_has_tile(board, level_index(board, from))) {
            move_tile(board, level_index(board, from), level_index(board, gap));
            return true;
        }
    }
    return false;
}

// Slides one tile into the highest gap under a blocker that can get one. Returns false if none can.
static bool slide_one_tile(LevelBoard *board) {
    for (Cell cell = {0, 0}; cell.x < board->width; cell.x++) {
        bool is_under_blocker = false;
        for (cell.y = board->height - 1; cell.y >= 0; cell.y--) {
            const int32_t index = level_index(board, cell);
            if (stops_falls(board, index))
                is_under_blocker = board->symbols[index] != LEVEL_WALL;
            else if (is_under_blocker && is_gap(board, index) && slide_into(board, cell))
                return true;
        }
    }
    return false;
}

// Each slide lowers a tile, so the loop ends.
void level_settle(LevelBoard *board) {
    const bool has_blockers = board->setup->grid->feature_set & FEATURE_BIT(HP_FEATURE_BLOCKER);
    do {
        level_fall(board);
        if (can_draw(board))
            refill(board);
    } while (has_blockers && slide_one_tile(board));
    for (int32_t i = 0; board->gap == LEVEL_GAP && i < level_area(board); i++)
        board->symbols[i] = board->symbols[i] == LEVEL_GAP ? SYMBOL_EMPTY : board->symbols[i];
}
