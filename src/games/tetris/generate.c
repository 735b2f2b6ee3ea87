// Starts from a full board and lifts pieces off its top. Dropped back in reverse, they clear it.
#include "base/numeric.h"
#include "games/tetris/tetris.h"

enum { PERCENT_LIFTED = 70, ATTEMPTS = 200, TRIES_PER_PIECE = 400, CANDIDATES = 3 };

typedef struct {
    int32_t width, height;
    int32_t *heights;
    Pose *lifted;
    size_t count;
} Quarry;

// Does the piece cover exactly the top cells of its columns? It is first lowered or raised to match
// one.
static bool lies_on_top(const Quarry *quarry, Pose *pose) {
    Cell cells[PIECE_CELLS];
    pose_cells(*pose, cells);
    for (int i = 0; i < PIECE_CELLS; i++)
        if (cells[i].x < 0 || cells[i].x >= quarry->width)
            return false;
    pose->centre.y += quarry->heights[cells[PIECE_CELLS - 1].x] - 1 - cells[PIECE_CELLS - 1].y;
    pose_cells(*pose, cells);
    for (int i = 0; i < PIECE_CELLS; i++) {
        int32_t above = 0;
        for (int j = i + 1; j < PIECE_CELLS; j++)
            above += cells[j].x == cells[i].x;
        if (cells[i].y < 0 || cells[i].y + above != quarry->heights[cells[i].x] - 1)
            return false;
    }
    return true;
}

// Takes the highest of a few, which keeps the top from growing spikes.
static bool lift_one(Quarry *quarry, Random *random) {
    Pose *best = &quarry->lifted[quarry->count];
    int found = 0;
    for (int tries = 0; tries < TRIES_PER_PIECE && found < CANDIDATES; tries++) {
        Pose pose = {.piece = (Piece)random_below(random, PIECES)};
        pose.rotation = (int)random_below(random, ROTATIONS);
        pose.centre.x = (int32_t)random_below(random, (uint32_t)quarry->width);
        if (lies_on_top(quarry, &pose) && (found++ == 0 || pose.centre.y > best->centre.y))
            *best = pose;
    }
    Cell cells[PIECE_CELLS];
    pose_cells(*best, cells);
    for (int i = 0; found > 0 && i < PIECE_CELLS; i++)
        quarry->heights[cells[i].x]--;
    quarry->count += found > 0;
    return found > 0;
}

static int32_t full_rows(const Quarry *quarry) {
    int32_t rows = quarry->height;
    for (int32_t x = 0; x < quarry->width; x++)
        rows = min_i32(rows, quarry->heights[x]);
    return rows;
}

// Returns whether no row is left full.
static bool dig(Quarry *quarry, Random *random) {
    const size_t wanted =
        (size_t)quarry->width * (size_t)quarry->height * PERCENT_LIFTED / 100 / PIECE_CELLS;
    quarry->count = 0;
    for (int32_t x = 0; x < quarry->width; x++)
        quarry->heights[x] = quarry->height;
    while ((quarry->count < wanted || full_rows(quarry) > 0) && lift_one(quarry, random))
        continue;
    return full_rows(quarry) == 0;
}

// Rows fill from the bottom, so those cleared so far are the full ones.
static bool write_puzzle(Quarry *quarry, PuzzleSpec *spec, MoveList *witness, hp_error *error) {
    const Symbol filled = symbols_intern(&spec->grid.symbols, span_of("#"));
    Text queue = {.memory = witness->memory, .failed = filled == SYMBOL_NONE};
    for (int32_t x = 0; x < quarry->width; x++)
        for (int32_t y = 0; y < quarry->heights[x]; y++)
            *grid_at(&spec->grid, x, y) = filled;
    while (quarry->count > 0) {
        Pose pose = quarry->lifted[--quarry->count];
        Cell cells[PIECE_CELLS];
        pose_cells(pose, cells);
        pose.centre.y -= full_rows(quarry);
        queue.failed |= !moves_add_pose(witness, pose);
        text_repeat(&queue, PIECE_LETTERS[pose.piece], 1);
        for (int i = 0; i < PIECE_CELLS; i++)
            quarry->heights[cells[i].x]++;
    }
    return keys_set_text(&spec->keys, "queue", &queue, error) &&
           keys_printf(&spec->keys, error, "lines", "%d", quarry->height);
}

bool tetris_generate(PuzzleSpec *spec, const GenerateParams *params, Random *random,
                     MoveList *witness, hp_error *error) {
    if (keys_find(&spec->keys, "queue") || keys_find(&spec->keys, "lines"))
        return fail_input(error, 0,
                          "generate chooses the queue, and the lines are the height of --size");
    Quarry quarry = {
        params->size.width, params->size.height,
        memory_alloc(witness->memory, (size_t)params->size.width, sizeof(int32_t)),
        memory_alloc(witness->memory, grid_area(&spec->grid) / PIECE_CELLS + 1, sizeof(Pose)), 0};
    bool made = (quarry.heights && quarry.lifted) || fail_memory(error, witness->memory);
    // If rows stay full after all attempts, they clear at the start, as the rules allow.
    for (int attempt = 0; made && !dig(&quarry, random) && attempt < ATTEMPTS; attempt++)
        continue;
    made = made && (quarry.count > 0 ? write_puzzle(&quarry, spec, witness, error)
                                     : fail_input(error, 0, "no piece fits a board of this size"));
    memory_free(quarry.heights);
    memory_free(quarry.lifted);
    return made;
}
