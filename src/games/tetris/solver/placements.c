#include "games/tetris/solver/placements.h"

#include "base/numeric.h"

enum {
    MAX_PLACEMENTS = 8192, // No board that fits in a word has as many.
    TUCK_CACHE_BITS = 14,  // The cache has 2 to this power entries.
};

static unsigned lowest_bit_of(unsigned bits) {
    return bits & -bits;
}

// Makes the placement in which the rows of the piece go to the rows in the set `rows`, in order.
// Returns false if the piece does not have exactly that many rows.
static bool make_placement(const Placements *placements, Pose pose, unsigned rows,
                           Placement *placement) {
    const RotatedPiece *rotated = &placements->rules->rotated[pose.piece][pose.rotation];
    if (__builtin_popcount(rows) != rotated->top - rotated->cells[0].y + 1)
        return false;
    const unsigned lowest_to_highest = (2U << (31 - __builtin_clz(rows))) - lowest_bit_of(rows);
    *placement = (Placement){.skipped_rows = (uint8_t)(lowest_to_highest & ~rows),
                             .piece = (uint8_t)pose.piece,
                             .rotation = (uint8_t)pose.rotation,
                             .centre_x = (int8_t)pose.centre.x,
                             .lowest_row = (int8_t)__builtin_ctz(rows)};
    for (int i = 0; i < PIECE_CELLS; i++) {
        // The cells are sorted by row, so each new row of the piece takes the next row of the set.
        if (i > 0 && rotated->cells[i].y > rotated->cells[i - 1].y)
            rows &= rows - 1;
        const unsigned row = lowest_bit_of(rows);
        const int32_t column_start = (pose.centre.x + rotated->cells[i].x) * placements->lines;
        placement->cells |= (AreaBits)row << column_start;
        placement->cells_and_above |= (AreaBits)((1U << placements->lines) - row) << column_start;
    }
    return true;
}

// Adds the placements of the piece whose lowest bit is `bit` to the list, which has `count`
// entries. Returns its new length.
static size_t add_placements(Placements *placements, int bit, Piece piece, size_t count) {
    const StackRules *rules = placements->rules;
    const Cell cell = {bit / placements->lines, bit % placements->lines};
    for (int rotation = 0; rotation < piece_shape_count(piece); rotation++) {
        const RotatedPiece *rotated = &rules->rotated[piece][rotation];
        const Pose pose = {piece, rotation, {cell.x - rotated->left, 0}};
        if (pose.centre.x + rotated->right >= rules->width)
            continue;
        for (unsigned rows = 1; rows < 1U << placements->lines; rows++) {
            assert(count < MAX_PLACEMENTS);
            Placement *placement = &placements->list[count];
            if (!(rows >> cell.y & 1) || !make_placement(placements, pose, rows, placement))
                continue;
            if (__builtin_ctzll(placement->cells) == bit && !(placement->cells & placements->start))
                count++;
        }
    }
    return count;
}

bool placements_open(Placements *placements, const StackRules *rules, TetrisStack start,
                     Memory *memory) {
    const int cells = rules->width * start.lines;
    assert(start.lines <= AREA_MOST_LINES && cells > 0 && cells <= AREA_MOST_CELLS);
    *placements = (Placements){
        .rules = rules, .lines = start.lines, .all_cells = UINT64_MAX >> (AREA_MOST_CELLS - cells)};
    for (int32_t x = 0; x < rules->width; x++) {
        placements->bottom_row |= (AreaBits)1 << x * start.lines;
        for (int32_t y = 0; y < start.lines; y++)
            placements->start |= (start.rows[y] >> x & 1) << (x * start.lines + y);
    }
    placements->list = memory_alloc(memory, MAX_PLACEMENTS, sizeof(Placement));
    placements->tuck_cache =
        memory_alloc(memory, rules->soft_drop ? 1 << TUCK_CACHE_BITS : 0, sizeof(TuckCacheEntry));
    if (!placements->list || !placements->tuck_cache)
        return false;
    size_t count = 0;
    for (int bit = 0; bit < cells; bit++) {
        for (Piece piece = 0; piece < PIECES; piece++) {
            placements->first[bit][piece] = (uint16_t)count;
            if (!(placements->start >> bit & 1))
                count = add_placements(placements, bit, piece, count);
        }
        placements->first[bit][PIECES] = (uint16_t)count;
    }
    return true;
}

void placements_close(Placements *placements) {
    memory_free(placements->list);
    memory_free(placements->tuck_cache);
}

Pose placement_pose(const Placements *placements, const Support *support,
                    const Placement *placement) {
    assert(!(placement->skipped_rows & ~support->full_rows));
    const RotatedPiece *rotated =
        &placements->rules->rotated[placement->piece][placement->rotation];
    const unsigned rows_below = (1U << placement->lowest_row) - 1;
    const int32_t row = placement->lowest_row - __builtin_popcount(support->full_rows & rows_below);
    return (Pose){
        placement->piece, placement->rotation, {placement->centre_x, row - rotated->cells[0].y}};
}

// Returns the stack of the real game, without the full rows. `rows` comes zeroed, and holds it.
static TetrisStack real_stack(const Placements *placements, const Support *support, RowBits *rows) {
    TetrisStack stack = {.rows = rows};
    for (int32_t y = 0; y < placements->lines; y++) {
        if (support->full_rows >> y & 1)
            continue;
        for (int32_t x = 0; x < placements->rules->width; x++)
            rows[stack.lines] |= (support->uncleared >> (x * placements->lines + y) & 1) << x;
        stack.lines++;
    }
    return stack;
}

bool placement_can_be_tucked(const Placements *placements, const Support *support,
                             const Placement *placement) {
    assert(placements->rules->soft_drop);
    const uint16_t number = (uint16_t)(placement - placements->list + 1);
    const uint64_t hash = random_mix(support->filled + number * RANDOM_STEP);
    TuckCacheEntry *entry = &placements->tuck_cache[hash >> (64 - TUCK_CACHE_BITS)];
    if (entry->filled == support->filled && entry->placement == number)
        return entry->is_reachable;
    RowBits rows[AREA_MOST_LINES] = {0};
    Pose poses[ROTATIONS * AREA_MOST_CELLS];
    const Pose wanted = placement_pose(placements, support, placement);
    const size_t count = stack_list_drops(placements->rules, real_stack(placements, support, rows),
                                          wanted.piece, poses);
    *entry = (TuckCacheEntry){.filled = support->filled, .placement = number};
    for (size_t i = 0; i < count && !entry->is_reachable; i++)
        entry->is_reachable =
            poses[i].rotation == wanted.rotation && cell_equal(poses[i].centre, wanted.centre);
    return entry->is_reachable;
}
