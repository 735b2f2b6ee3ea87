// Each wave of a cascade has four parts. It finds the runs, and chooses the special gems that they
// make. It lists the cells that are hit, which sets off the special gems among them, and so hits
// more cells. Then the gems of those cells pop and the blockers crack. At last the board settles.
#include "games/match3/level/cascade.h"

#include <string.h>

#include "base/numeric.h"

enum { RUN_FOR_LINE_GEM = 4, RUN_FOR_RAINBOW = 5 };

// What a wave has found out about a cell, as bits.
enum {
    IS_IN_ROW_RUN = 1,
    IS_IN_COLUMN_RUN = 2,
    IS_CLAIMED = 4, // A run through the cell has made a special gem, so no other may.
    IS_HIT = 8,
    IS_SPENT = 16, // It holds a rainbow gem that was swapped, and has cleared its kind already.
    STARTS_THREE_UPWARD = 32, // The three may go on into the next column.
    STARTS_THREE_RIGHTWARD = 64,
};

typedef struct {
    int32_t first; // The index of its left or lowest cell.
    int32_t step;  // The distance in the arrays from one of its cells to the next.
    int32_t length;
    // The special gem that the run makes, if any.
    hp_feature piece;
    int32_t place;
    Symbol colour;
} GemRun;

typedef struct {
    LevelBoard *board;
    int32_t swapped[2]; // The cells of the swap in the first wave, and -1 in the later ones.
    GemRun *runs;
    int32_t run_count;
    int32_t *hits; // The cells that are hit, in order.
    int32_t hit_count;
    int32_t *kind_counts; // It is working space, with an entry for each symbol.
    uint8_t *cell_bits;
} CascadeWave;

// A cell is in at most two runs, and a run has at least three cells.
size_t match3_cascade_size(const Setup *setup) {
    return grid_area(setup->grid) * (sizeof(GemRun) + sizeof(int32_t) + sizeof(uint8_t)) +
           (size_t)setup->grid->symbols.count * sizeof(int32_t);
}

static int32_t cell_of(const GemRun *run, int32_t i) {
    return run->first + i * run->step;
}

// ---- Finding the runs

// Sets a bit in each cell that starts three equal gems, `step` apart in the arrays. The loop has no
// branch, so the compiler can use vector instructions.
static void mark_threes(const Symbol *restrict gems, uint8_t *restrict cell_bits, int32_t area,
                        int32_t step, uint8_t bit) {
    for (int32_t i = 0; i + 2 * step < area; i++)
        cell_bits[i] |= bit & (uint8_t) - ((gems[i] == gems[i + step]) &
                                           (gems[i] == gems[i + 2 * step]) & (gems[i] > 0));
}

// Adds the run that starts at a cell, and that may have up to `room` cells.
static void add_run(CascadeWave *wave, int32_t first, int32_t step, int32_t room, uint8_t bit) {
    const Symbol *gems = wave->board->symbols;
    if (room < MATCH3_SHORTEST_RUN || (wave->cell_bits[first] & bit))
        return;
    GemRun *run = &wave->runs[wave->run_count++];
    *run = (GemRun){.first = first, .step = step, .colour = gems[first]};
    while (run->length < room && gems[cell_of(run, run->length)] == run->colour)
        wave->cell_bits[cell_of(run, run->length++)] |= bit;
}

static void find_runs(CascadeWave *wave) {
    const LevelBoard *board = wave->board;
    const int32_t area = level_area(board);
    mark_threes(board->symbols, wave->cell_bits, area, 1, STARTS_THREE_UPWARD);
    mark_threes(board->symbols, wave->cell_bits, area, board->height, STARTS_THREE_RIGHTWARD);
    for (int32_t index = 0; index < area; index++) {
        const uint8_t bits = wave->cell_bits[index];
        if (!(bits & (STARTS_THREE_UPWARD | STARTS_THREE_RIGHTWARD)))
            continue;
        const Cell cell = level_cell(board, index);
        if (bits & STARTS_THREE_UPWARD)
            add_run(wave, index, 1, board->height - cell.y, IS_IN_COLUMN_RUN);
        if (bits & STARTS_THREE_RIGHTWARD)
            add_run(wave, index, board->height, board->width - cell.x, IS_IN_ROW_RUN);
    }
}

// ---- Making special gems

static bool is_unclaimed(const CascadeWave *wave, const GemRun *run) {
    for (int32_t i = 0; i < run->length; i++)
        if (wave->cell_bits[cell_of(run, i)] & IS_CLAIMED)
            return false;
    return true;
}

// Returns the first cell at which another run crosses this one, or -1.
static int32_t find_crossing(const CascadeWave *wave, const GemRun *run) {
    const uint8_t both = IS_IN_ROW_RUN | IS_IN_COLUMN_RUN;
    for (int32_t i = 0; i < run->length; i++)
        if ((wave->cell_bits[cell_of(run, i)] & both) == both)
            return cell_of(run, i);
    return -1;
}

// Returns the cell of the run that was swapped, or else its middle.
static int32_t find_centre(const CascadeWave *wave, const GemRun *run) {
    for (int32_t i = 0; i < run->length; i++)
        if (cell_of(run, i) == wave->swapped[0] || cell_of(run, i) == wave->swapped[1])
            return cell_of(run, i);
    return cell_of(run, (run->length - 1) / 2);
}

static void claim(CascadeWave *wave, GemRun *run, hp_feature piece, int32_t place) {
    run->piece = piece;
    run->place = place;
    for (int32_t i = 0; i < run->length; i++)
        wave->cell_bits[cell_of(run, i)] |= IS_CLAIMED;
}

// The runs of five choose first, then the runs that cross, and then the runs of four.
static void choose_special_gems(CascadeWave *wave) {
    GemRun *const end = wave->runs + wave->run_count;
    for (GemRun *run = wave->runs; run < end; run++)
        if (run->length >= RUN_FOR_RAINBOW && is_unclaimed(wave, run))
            claim(wave, run, HP_FEATURE_RAINBOW, find_centre(wave, run));
    for (GemRun *run = wave->runs; run < end; run++)
        if (find_crossing(wave, run) >= 0 && is_unclaimed(wave, run))
            claim(wave, run, HP_FEATURE_BOMB, find_crossing(wave, run));
    for (GemRun *run = wave->runs; run < end; run++) {
        const bool is_upright = wave->cell_bits[run->first] & IS_IN_COLUMN_RUN;
        if (run->length == RUN_FOR_LINE_GEM && is_unclaimed(wave, run))
            claim(wave, run, is_upright ? HP_FEATURE_ROW : HP_FEATURE_COLUMN,
                  find_centre(wave, run));
    }
}

// ---- Hitting cells

static bool is_blocker(const LevelBoard *board, int32_t index) {
    return board->features[index].piece == HP_FEATURE_BLOCKER;
}

// A cell is hit at most once in a wave, and only if it holds a gem or a blocker.
static void hit(CascadeWave *wave, int32_t index) {
    if ((wave->cell_bits[index] & IS_HIT) ||
        !(level_has_tile(wave->board, index) || is_blocker(wave->board, index)))
        return;
    wave->cell_bits[index] |= IS_HIT;
    wave->hits[wave->hit_count++] = index;
}

// Hits the cells of a rectangle, as far as it lies on the board.
static void hit_rectangle(CascadeWave *wave, Cell low, Cell high) {
    const LevelBoard *board = wave->board;
    for (int32_t x = max_i32(low.x, 0); x <= min_i32(high.x, board->width - 1); x++)
        for (int32_t y = max_i32(low.y, 0); y <= min_i32(high.y, board->height - 1); y++)
            hit(wave, level_index(board, (Cell){x, y}));
}

static void hit_kind(CascadeWave *wave, Symbol kind) {
    for (int32_t index = 0; is_gem(kind) && index < level_area(wave->board); index++)
        if (wave->board->symbols[index] == kind)
            hit(wave, index);
}

// Returns the kind with the most gems that are not hit yet. A tie goes to the kind that gets to its
// count first, column by column, so it does not depend on how the kinds are numbered.
static Symbol most_common_kind(CascadeWave *wave) {
    const LevelBoard *board = wave->board;
    memset(wave->kind_counts, 0, (size_t)board->setup->grid->symbols.count * sizeof(int32_t));
    Symbol best = SYMBOL_EMPTY;
    for (int32_t index = 0; index < level_area(board); index++) {
        const Symbol kind = board->symbols[index];
        if (is_gem(kind) && !(wave->cell_bits[index] & IS_HIT) &&
            ++wave->kind_counts[kind] > wave->kind_counts[best])
            best = kind;
    }
    return best;
}

static void set_off(CascadeWave *wave, int32_t index) {
    const LevelBoard *board = wave->board;
    const hp_feature piece = board->features[index].piece;
    if (piece == HP_FEATURE_NONE)
        return;
    const Cell at = level_cell(board, index);
    if (piece == HP_FEATURE_ROW)
        hit_rectangle(wave, (Cell){0, at.y}, (Cell){board->width, at.y});
    else if (piece == HP_FEATURE_COLUMN)
        hit_rectangle(wave, (Cell){at.x, 0}, (Cell){at.x, board->height});
    else if (piece == HP_FEATURE_BOMB)
        hit_rectangle(wave, (Cell){at.x - 1, at.y - 1}, (Cell){at.x + 1, at.y + 1});
    else if (piece == HP_FEATURE_RAINBOW && !(wave->cell_bits[index] & IS_SPENT))
        hit_kind(wave, most_common_kind(wave));
}

static void hit_run(CascadeWave *wave, const GemRun *run) {
    const LevelBoard *board = wave->board;
    const bool has_blockers = board->setup->grid->feature_set & FEATURE_BIT(HP_FEATURE_BLOCKER);
    for (int32_t i = 0; i < run->length; i++) {
        hit(wave, cell_of(run, i));
        for (int side = 0; has_blockers && side < SIDES; side++) {
            const Cell next = cell_beside(level_cell(board, cell_of(run, i)), side);
            if (cell_is_inside(next, board->width, board->height) &&
                is_blocker(board, level_index(board, next)))
                hit(wave, level_index(board, next));
        }
    }
}

// A rainbow gem clears the kind that it is swapped with, and two of them clear the board.
static void hit_by_swap(CascadeWave *wave) {
    const LevelBoard *board = wave->board;
    const int32_t *cells = wave->swapped;
    if (!match3_swap_sets_off(board->features[cells[0]].piece, board->features[cells[1]].piece))
        return;
    for (int i = 0; i < 2; i++) {
        hit(wave, cells[i]);
        if (board->features[cells[i]].piece != HP_FEATURE_RAINBOW)
            continue;
        wave->cell_bits[cells[i]] |= IS_SPENT;
        if (board->features[cells[1 - i]].piece == HP_FEATURE_RAINBOW)
            hit_rectangle(wave, (Cell){0, 0}, (Cell){board->width, board->height});
        else
            hit_kind(wave, board->symbols[cells[1 - i]]);
    }
}

// ---- The waves

// Returns the number of gems that pop.
static int32_t pop_and_crack(CascadeWave *wave) {
    LevelBoard *board = wave->board;
    int32_t popped = 0;
    for (int32_t i = 0; i < wave->hit_count; i++) {
        if (!is_blocker(board, wave->hits[i])) {
            level_remove(board, wave->hits[i]);
            popped++;
        }
    }
    for (int32_t i = 0; i < wave->hit_count; i++)
        if (is_blocker(board, wave->hits[i]))
            level_hit_blocker(board, wave->hits[i]);
    for (const GemRun *run = wave->runs; run < wave->runs + wave->run_count; run++)
        if (run->piece != HP_FEATURE_NONE)
            level_change(board, run->place,
                         FEATURES[run->piece].has_colour ? run->colour : SYMBOL_EMPTY, run->piece);
    return popped;
}

// Returns the number of gems that pop, which is 0 if the board is at rest.
static int32_t play_wave(CascadeWave *wave) {
    LevelBoard *board = wave->board;
    memset(wave->cell_bits, 0, (size_t)level_area(board));
    wave->run_count = wave->hit_count = 0;
    find_runs(wave);
    if (match3_setup(board->setup)->makes_specials)
        choose_special_gems(wave);
    for (int32_t i = 0; i < wave->run_count; i++)
        hit_run(wave, &wave->runs[i]);
    if (wave->swapped[0] >= 0)
        hit_by_swap(wave);
    if (wave->hit_count == 0)
        return 0;
    for (int32_t i = 0; i < wave->hit_count; i++)
        set_off(wave, wave->hits[i]);
    const int32_t popped = pop_and_crack(wave);
    level_settle(board);
    emit_event(board->sink, (Event){.kind = HP_EVENT_STEP_ENDED});
    return popped;
}

static void swap_tiles(LevelBoard *board, Cell first, Cell second) {
    const int32_t a = level_index(board, first);
    const int32_t b = level_index(board, second);
    const Symbol colour = board->symbols[a];
    const uint8_t piece = board->features[a].piece;
    board->symbols[a] = board->symbols[b];
    board->features[a].piece = board->features[b].piece;
    board->symbols[b] = colour;
    board->features[b].piece = piece;
    if (cell_equal(*board->followed, first) || cell_equal(*board->followed, second))
        *board->followed = cell_equal(*board->followed, first) ? second : first;
    emit_event(board->sink,
               (Event){.kind = HP_EVENT_SWAPPED, .symbol = colour, .at = first, .to = second});
    emit_event(board->sink, (Event){.kind = HP_EVENT_STEP_ENDED});
}

int64_t match3_play_cascade(LevelBoard *board, void *scratch, Cell first, Cell second) {
    // The order of the two cells must not matter to the move.
    const int32_t cells[] = {level_index(board, first), level_index(board, second)};
    CascadeWave wave = {.board = board,
                        .swapped = {min_i32(cells[0], cells[1]), max_i32(cells[0], cells[1])},
                        .runs = scratch};
    wave.hits = (int32_t *)(wave.runs + level_area(board));
    wave.kind_counts = wave.hits + level_area(board);
    wave.cell_bits = (uint8_t *)(wave.kind_counts + board->setup->grid->symbols.count);
    swap_tiles(board, first, second);
    int64_t points = 0;
    int64_t points_per_gem = 1;
    for (int32_t popped; (popped = play_wave(&wave)) > 0;) {
        points += popped * points_per_gem;
        points_per_gem += match3_setup(board->setup)->cascade_bonus;
        wave.swapped[0] = wave.swapped[1] = -1;
    }
    assert(points > 0 && "the swap is legal");
    return points;
}
