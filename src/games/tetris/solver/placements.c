#include "games/tetris/solver/placements.h"

#include "base/numeric.h"

enum { MOST_PATCHES = 8192, MOST_POSES = ROTATIONS * AREA_BITS };

// The piece's rows go to those of `rows`, in order. False if it does not have that many.
static bool make_patch(const Patches *patches, Pose pose, unsigned rows, Patch *patch) {
    const Form *form = &patches->dropper->forms[pose.piece][pose.rotation];
    if (__builtin_popcount(rows) != form->top - form->cells[0].y + 1)
        return false;
    const unsigned span = (2U << (31 - __builtin_clz(rows))) - (rows & -rows);
    *patch = (Patch){.skipped = (uint8_t)(span & ~rows),
                     .piece = (uint8_t)pose.piece,
                     .rotation = (uint8_t)pose.rotation,
                     .x = (int8_t)pose.centre.x,
                     .lowest_row = (int8_t)__builtin_ctz(rows)};
    for (int i = 0; i < PIECE_CELLS; i++) {
        rows &= i > 0 && form->cells[i].y > form->cells[i - 1].y ? rows - 1 : rows;
        const int32_t column = (pose.centre.x + form->cells[i].x) * patches->lines;
        patch->cells |= (Area)(rows & -rows) << column;
        patch->shadow |= (Area)((1U << patches->lines) - (rows & -rows)) << column;
    }
    return true;
}

static size_t add_patches(Patches *patches, int bit, Piece piece, size_t count) {
    const Dropper *dropper = patches->dropper;
    for (int rotation = 0; rotation < piece_shapes(piece); rotation++) {
        const Form *form = &dropper->forms[piece][rotation];
        const Pose pose = {piece, rotation, {bit / patches->lines - form->left, 0}};
        for (unsigned rows = 1;
             pose.centre.x + form->right < dropper->width && rows >> patches->lines == 0; rows++) {
            Patch *patch = &patches->patches[count];
            count += rows >> bit % patches->lines & 1 && make_patch(patches, pose, rows, patch) &&
                     __builtin_ctzll(patch->cells) == bit && !(patch->cells & patches->start);
        }
    }
    return count;
}

bool patches_open(Patches *patches, const Dropper *dropper, Stack start, Memory *memory) {
    *patches = (Patches){.dropper = dropper,
                         .lines = start.lines,
                         .whole = UINT64_MAX >> (AREA_BITS - dropper->width * start.lines)};
    for (int32_t x = 0; x < dropper->width; x++) {
        patches->floor |= (Area)1 << x * start.lines;
        for (int32_t y = 0; y < start.lines; y++)
            patches->start |= (start.rows[y] >> x & 1) << (x * start.lines + y);
    }
    patches->patches = memory_alloc(memory, MOST_PATCHES, sizeof(Patch));
    patches->tucks = memory_alloc(memory, dropper->soft ? 1 << TUCK_CACHE_BITS : 0, sizeof(Tuck));
    if (!patches->patches || !patches->tucks)
        return false;
    size_t count = 0;
    for (int bit = 0; bit < dropper->width * start.lines; bit++) {
        for (Piece piece = 0; piece <= PIECES; piece++) {
            patches->firsts[bit][piece] = (uint16_t)count;
            count = piece < PIECES && !(patches->start >> bit & 1)
                        ? add_patches(patches, bit, piece, count)
                        : count;
        }
    }
    return true;
}

void patches_close(Patches *patches) {
    memory_free(patches->patches);
    memory_free(patches->tucks);
}

Pose patch_pose(const Patches *patches, const Ground *ground, const Patch *patch) {
    const int32_t row =
        patch->lowest_row - __builtin_popcount(ground->full_rows & ((1U << patch->lowest_row) - 1));
    return (Pose){
        patch->piece,
        patch->rotation,
        {patch->x, row - patches->dropper->forms[patch->piece][patch->rotation].cells[0].y}};
}

bool patch_can_be_tucked(const Patches *patches, const Ground *ground, const Patch *patch) {
    const uint16_t number = (uint16_t)(patch - patches->patches + 1);
    Tuck *tuck =
        &patches->tucks[random_mix(ground->area + number * RANDOM_STEP) >> (64 - TUCK_CACHE_BITS)];
    if (tuck->area == ground->area && tuck->patch == number)
        return tuck->reachable;
    RowBits rows[MOST_PATCH_LINES] = {0};
    Stack stack = {rows, 0};
    for (int32_t y = 0; y < patches->lines; y++) {
        for (int32_t x = 0; x < patches->dropper->width; x++)
            rows[stack.lines] |= (ground->standing >> (x * patches->lines + y) & 1) << x;
        stack.lines += !(ground->full_rows >> y & 1);
    }
    Pose poses[MOST_POSES];
    const Pose wanted = patch_pose(patches, ground, patch);
    *tuck = (Tuck){ground->area, number, false};
    for (size_t i = dropper_list(patches->dropper, stack, wanted.piece, poses); i-- > 0;)
        tuck->reachable |=
            poses[i].rotation == wanted.rotation && cell_equal(poses[i].centre, wanted.centre);
    return tuck->reachable;
}
