// Generates a Tetris puzzle backward. It starts from a full board and takes pieces off its top.
// What remains is the stack. If the pieces are dropped back in the reverse order, they clear it.
#include "base/numeric.h"
#include "games/tetris/tetris.h"

enum {
    PERCENT_REMOVED = 70,  // It tries to take this share of the cells.
    MAX_RETRIES = 200,     // It starts again this often if a row stays full.
    TRIES_PER_PIECE = 400, // It tries this many random poses before it decides that none is on top.
    POSES_COMPARED = 3,    // It takes the highest of this many, so that the top grows no spikes.
};

typedef struct {
    int32_t width, height;
    int32_t *column_heights; // The stack has no gaps, so these describe it.
    Pose *removed;           // The pieces that were taken off, in order.
    size_t removed_count;
} TetrisGenerator;

// Moves the pose up or down until its highest cell is the top of a column. Returns true if the
// piece then covers only the top cells of its columns, so that it can be taken off.
static bool fit_into_top(const TetrisGenerator *generator, Pose *pose) {
    Cell cells[PIECE_CELLS];
    pose_cells(*pose, cells);
    for (int i = 0; i < PIECE_CELLS; i++)
        if (cells[i].x < 0 || cells[i].x >= generator->width)
            return false;
    const Cell highest = cells[PIECE_CELLS - 1];
    pose->centre.y += generator->column_heights[highest.x] - 1 - highest.y;
    pose_cells(*pose, cells);
    for (int i = 0; i < PIECE_CELLS; i++) {
        int32_t own_cells_above = 0;
        for (int j = i + 1; j < PIECE_CELLS; j++)
            own_cells_above += cells[j].x == cells[i].x;
        if (cells[i].y < 0 ||
            cells[i].y + own_cells_above != generator->column_heights[cells[i].x] - 1)
            return false;
    }
    return true;
}

// Changes the heights of the columns by 1 or -1 for each cell of the piece.
static void change_heights(TetrisGenerator *generator, Pose pose, int32_t change) {
    Cell cells[PIECE_CELLS];
    pose_cells(pose, cells);
    for (int i = 0; i < PIECE_CELLS; i++) {
        int32_t *height = &generator->column_heights[cells[i].x];
        *height += change;
        assert(*height >= 0 && *height <= generator->height);
    }
}

// Takes a random piece off the top. Returns false if it found none.
static bool remove_piece(TetrisGenerator *generator, Random *random) {
    Pose highest = {0};
    int found = 0;
    for (int tries = 0; tries < TRIES_PER_PIECE && found < POSES_COMPARED; tries++) {
        Pose pose = {.piece = (Piece)random_below(random, PIECES)};
        pose.rotation = (int)random_below(random, ROTATIONS);
        pose.centre.x = (int32_t)random_below(random, (uint32_t)generator->width);
        if (!fit_into_top(generator, &pose))
            continue;
        if (found == 0 || pose.centre.y > highest.centre.y)
            highest = pose;
        found++;
    }
    if (found == 0)
        return false;
    change_heights(generator, highest, -1);
    generator->removed[generator->removed_count++] = highest;
    return true;
}

static int32_t count_full_rows(const TetrisGenerator *generator) {
    int32_t rows = generator->height;
    for (int32_t x = 0; x < generator->width; x++)
        rows = min_i32(rows, generator->column_heights[x]);
    return rows;
}

// Starts from the full board, and takes pieces off. Returns true if no row is left full.
static bool attempt_stack(TetrisGenerator *generator, Random *random) {
    const size_t area = (size_t)generator->width * (size_t)generator->height;
    const size_t wanted = area * PERCENT_REMOVED / 100 / PIECE_CELLS;
    generator->removed_count = 0;
    for (int32_t x = 0; x < generator->width; x++)
        generator->column_heights[x] = generator->height;
    while (generator->removed_count < wanted || count_full_rows(generator) > 0)
        if (!remove_piece(generator, random))
            break;
    return count_full_rows(generator) == 0;
}

// Writes the stack, and then drops the pieces back to get the queue and the win.
static bool write_puzzle(TetrisGenerator *generator, PuzzleSpec *spec, MoveList *win,
                         hp_error *error) {
    const Symbol filled = symbols_intern(&spec->grid.symbols, span_of("#"));
    if (filled == SYMBOL_NONE)
        return fail_memory(error, spec->grid.memory);
    for (int32_t x = 0; x < generator->width; x++)
        for (int32_t y = 0; y < generator->column_heights[x]; y++)
            *grid_at(&spec->grid, x, y) = filled;
    Text queue = {.memory = win->memory};
    for (size_t i = generator->removed_count; i-- > 0;) {
        // In the game, the full rows at the bottom have been cleared by now.
        Pose played = generator->removed[i];
        played.centre.y -= count_full_rows(generator);
        queue.failed |= !moves_add_pose(win, played);
        text_repeat(&queue, PIECE_LETTERS[played.piece], 1);
        change_heights(generator, generator->removed[i], 1);
    }
    assert(count_full_rows(generator) == generator->height);
    return keys_set_text(&spec->keys, "queue", &queue, error) &&
           keys_printf(&spec->keys, error, "lines", "%d", generator->height);
}

static bool generate_stack(TetrisGenerator *generator, PuzzleSpec *spec, Random *random,
                           MoveList *win, hp_error *error) {
    // If rows are still full after the last attempt, they clear at the start, as the rules allow.
    for (int retries = 0; retries <= MAX_RETRIES; retries++)
        if (attempt_stack(generator, random))
            break;
    if (generator->removed_count == 0)
        return fail_input(error, 0, "no piece fits a board of this size");
    return write_puzzle(generator, spec, win, error);
}

bool tetris_generate(PuzzleSpec *spec, const GenerateParams *params, Random *random, MoveList *win,
                     hp_error *error) {
    if (keys_find(&spec->keys, "queue") || keys_find(&spec->keys, "lines"))
        return fail_input(
            error, 0,
            "generate chooses the queue, and the lines are the height of the option 'size'");
    TetrisGenerator generator = {
        .width = params->size.width,
        .height = params->size.height,
        .column_heights = memory_alloc(win->memory, (size_t)params->size.width, sizeof(int32_t)),
        .removed = memory_alloc(win->memory, grid_area(&spec->grid) / PIECE_CELLS, sizeof(Pose))};
    const bool generated = generator.column_heights && generator.removed
                               ? generate_stack(&generator, spec, random, win, error)
                               : fail_memory(error, win->memory);
    memory_free(generator.column_heights);
    memory_free(generator.removed);
    return generated;
}
