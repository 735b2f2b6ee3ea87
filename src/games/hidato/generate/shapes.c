#include "games/hidato/generate/shapes.h"

#include <stdlib.h>

#include "base/numeric.h"

typedef enum {
    OUTLINE_RECTANGLE,
    OUTLINE_DIAMOND,
    OUTLINE_CIRCLE,
    OUTLINE_RING,
    OUTLINE_CROSS,
    OUTLINE_HEART,
    OUTLINE_BEEHIVE,
} BoardOutline;
#define OUTLINE_NAMES "rectangle, diamond, circle, ring, cross, heart, beehive"

// Returns how many half cells a row is shifted to the right.
static int32_t row_shift(bool is_hexagonal, int32_t height, int32_t y) {
    return is_hexagonal && (height - y) % 2 == 0;
}

// ---- Outlines

// `across` and `up` lead from the middle of the board to that of a cell, in half cells.
static bool is_inside(BoardOutline outline, Size size, int64_t across, int64_t up) {
    const int64_t width = size.width;
    const int64_t height = size.height;
    // In these units, the edges of the board lie at `edge` in both directions.
    const int64_t edge = width * height;
    const int64_t x = llabs(across) * height;
    const int64_t y = llabs(up) * width;
    switch (outline) {
    case OUTLINE_DIAMOND:
        return x + y <= edge;
    case OUTLINE_CIRCLE:
        return x * x + y * y <= edge * edge;
    case OUTLINE_RING:
        return x * x + y * y <= edge * edge && 7 * (x * x + y * y) > edge * edge;
    case OUTLINE_CROSS:
        return 2 * x < edge || 2 * y < edge;
    case OUTLINE_HEART: {
        // Two half circles stand on a triangle. They are measured from the middle of one circle.
        const int64_t lobe_x = 2 * x - edge;
        const int64_t lobe_y = 2 * up * width - edge * 4 / 5;
        return lobe_y > 0 ? lobe_x * lobe_x + lobe_y * lobe_y <= edge * edge * 6 / 5
                          : 8 * x <= 7 * (up * width + edge) + edge / 2;
    }
    case OUTLINE_BEEHIVE:
        return 2 * llabs(across) + llabs(up) < 2 * width;
    default:
        return true;
    }
}

static bool is_hole(const Grid *grid, BoardOutline outline, bool is_hexagonal, Cell cell) {
    const int64_t across = 2 * cell.x + row_shift(is_hexagonal, grid->height, cell.y) -
                           row_shift(is_hexagonal, grid->height, grid->height / 2) -
                           (grid->width - 1);
    // A shifted row sticks out on one side, and is cut back so that both sides are alike.
    return llabs(across) >= grid->width || !is_inside(outline, (Size){grid->width, grid->height},
                                                      across, 2 * cell.y - (grid->height - 1));
}

static bool put_hole(Grid *grid, Cell cell, hp_error *error) {
    const Symbol hole = symbols_intern(&grid->symbols, span_of("#"));
    *grid_at(grid, cell.x, cell.y) = hole;
    return hole != SYMBOL_NONE || fail_memory(error, grid->memory);
}

static bool read_outline(PuzzleSpec *spec, BoardOutline *outline, bool *is_hexagonal,
                         hp_error *error) {
    int choice = OUTLINE_RECTANGLE;
    if (!keys_read_choice(&spec->keys, "shape", OUTLINE_NAMES, &choice, error))
        return false;
    keys_remove(&spec->keys, "shape");
    *outline = (BoardOutline)choice;
    if (*outline == OUTLINE_BEEHIVE &&
        !keys_set_defaults(&spec->keys, SETTINGS({"neighbours", "hex"}), error))
        return false;
    int neighbours = NEIGHBOURS_KING;
    if (!keys_read_choice(&spec->keys, "neighbours", NEIGHBOURS_NAMES, &neighbours, error))
        return false;
    *is_hexagonal = neighbours == NEIGHBOURS_HEX;
    const Grid *grid = &spec->grid;
    if (*outline != OUTLINE_BEEHIVE)
        return true;
    if (!*is_hexagonal)
        return fail_key(error, keys_find(&spec->keys, "neighbours"), "hex, for a beehive");
    return (grid->height % 2 == 1 && grid->height < 2 * grid->width) ||
           fail_input(error, 0,
                      "a beehive cannot be %dx%d; expected an odd height that is less than twice "
                      "the width, as in 9x9",
                      grid->width, grid->height);
}

bool shape_cut_holes(PuzzleSpec *spec, const Grid *shape, hp_error *error) {
    Grid *grid = &spec->grid;
    assert(!shape || (shape->width == grid->width && shape->height == grid->height));
    BoardOutline outline = OUTLINE_RECTANGLE;
    bool is_hexagonal = false;
    if (!read_outline(spec, &outline, &is_hexagonal, error))
        return false;
    const Symbol hole_in_shape = shape ? symbols_find(&shape->symbols, span_of("#")) : SYMBOL_NONE;
    for (Cell cell = {0, 0}; cell.y < grid->height; cell.y++) {
        for (cell.x = 0; cell.x < grid->width; cell.x++) {
            const bool is_cut =
                shape ? *grid_at(shape, cell.x, cell.y) == hole_in_shape
                      : outline != OUTLINE_RECTANGLE && is_hole(grid, outline, is_hexagonal, cell);
            if (is_cut && !put_hole(grid, cell, error))
                return false;
        }
    }
    return true;
}

// ---- Symmetry

// Returns where a cell is drawn, with x in half cells.
static Cell place_of(const HidatoSetup *setup, int32_t index) {
    const Cell cell = hidato_cell(setup, index);
    return (Cell){2 * cell.x + row_shift(setup->base.is_hexagonal, setup->height, cell.y), cell.y};
}

// Returns the index of the cell that is drawn at a place, or HIDATO_NOWHERE.
static int32_t index_at(const HidatoSetup *setup, Cell place) {
    const Cell cell = {place.x / 2, place.y};
    if (!cell_is_inside(cell, setup->width, setup->height))
        return HIDATO_NOWHERE;
    const int32_t index = hidato_index(setup, cell);
    return cell_equal(place_of(setup, index), place) && setup->clues[index] != HIDATO_HOLE
               ? index
               : HIDATO_NOWHERE;
}

bool shape_find_partners(const HidatoSetup *setup, Symmetry symmetry, int32_t *partners,
                         hp_error *error) {
    const int32_t area = setup->width * setup->height;
    Cell low = {INT32_MAX, INT32_MAX};
    Cell high = {0, 0};
    for (int32_t index = 0; index < area; index++) {
        const Cell place = place_of(setup, index);
        if (setup->clues[index] != HIDATO_HOLE) {
            low = (Cell){min_i32(low.x, place.x), min_i32(low.y, place.y)};
            high = (Cell){max_i32(high.x, place.x), max_i32(high.y, place.y)};
        }
    }
    for (int32_t index = 0; index < area; index++) {
        if (setup->clues[index] == HIDATO_HOLE)
            continue;
        Cell place = place_of(setup, index);
        if (symmetry != SYMMETRY_NONE)
            place.x = low.x + high.x - place.x;
        if (symmetry == SYMMETRY_TURN)
            place.y = low.y + high.y - place.y;
        if ((partners[index] = index_at(setup, place)) == HIDATO_NOWHERE)
            return fail_input(error, 0,
                              "this board does not look the same %s, so its clues cannot; "
                              "expected another symmetry, or a shape such as the %s",
                              symmetry == SYMMETRY_TURN ? "after a half turn" : "in a mirror",
                              setup->base.is_hexagonal ? "beehive" : "diamond");
    }
    return true;
}
