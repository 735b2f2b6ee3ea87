#include "games/tetris/solver/tilings/area.h"

#include <stdlib.h>

static RowBits open_cells(const Outline *outline, int32_t y) {
    return outline->required[y] | outline->optional[y];
}

int32_t outline_count_cells(const Outline *outline) {
    int32_t count = 0;
    for (int32_t y = 0; y < outline->height; y++)
        count += __builtin_popcountll(open_cells(outline, y));
    return count;
}

void area_open(Area *area, const Outline *outline) {
    assert(outline->width <= STACK_MOST_COLUMNS && outline->height <= AREA_MOST_ROWS);
    assert(outline_count_cells(outline) <= AREA_MOST_CELLS);
    *area = (Area){.outline = *outline};
    int count = 0;
    for (int32_t x = 0; x < outline->width; x++) {
        for (int32_t y = 0; y < outline->height; y++) {
            if (!(open_cells(outline, y) >> x & 1))
                continue;
            const AreaBits cell = (AreaBits)1 << count;
            area->cells[count++] = (Cell){x, y};
            area->row_cells[y] |= cell;
            area->column_cells[x] |= cell;
            area->required |= outline->required[y] >> x & 1 ? cell : 0;
        }
    }
    const RowBits full_row = ((RowBits)1 << outline->width) - 1;
    for (int32_t y = 0; y < outline->height; y++) {
        area->fillable_rows |= (RowSet)((outline->filled[y] | open_cells(outline, y)) == full_row)
                               << y;
        area->start.full_rows |= (RowSet)(outline->filled[y] == full_row) << y;
    }
}

void area_close(Area *area) {
    memory_free(area->placements);
    area->placements = NULL;
}

// ---- Placements

// Adds a cell to the placement. `row_under` is the piece's next lower row, or -1 if it has none.
static void add_cell(const Area *area, Cell cell, int32_t row_under, Placement *placement) {
    const AreaBits column = area->column_cells[cell.x];
    const AreaBits own = column & area->row_cells[cell.y];
    assert(own && "the cell is in the area");
    RowSet stack_rows = 0;
    for (int32_t y = 0; y < area->outline.height; y++)
        stack_rows |= (area->outline.filled[y] >> cell.x & 1) << y;
    const RowSet lower_rows = ((RowSet)1 << cell.y) - 1;
    placement->cells |= own;
    placement->above |= column & ~(own - 1);
    placement->roof_rows |= stack_rows & ~lower_rows;
    if (row_under < 0) {
        placement->below |= column & (own - 1);
        placement->base_rows |= stack_rows & lower_rows;
    } else {
        placement->under |= column & area->row_cells[row_under];
        placement->rests_on_stack |= stack_rows >> row_under & 1;
    }
}

Placement area_placement(const Area *area, const StackRules *rules, Pose pose, RowSet rows) {
    const RotatedPiece *rotated = &rules->rotated[pose.piece][pose.rotation];
    assert(__builtin_popcountll(rows) == rotated->top - rotated->cells[0].y + 1);
    const RowSet lowest_to_highest = ((RowSet)2 << (63 - __builtin_clzll(rows))) - (rows & -rows);
    Placement placement = {.rows = rows,
                           .skipped_rows = lowest_to_highest & ~rows,
                           .piece = (uint8_t)pose.piece,
                           .rotation = (uint8_t)pose.rotation,
                           .centre_x = (int8_t)pose.centre.x};
    int32_t row_under = -1;
    for (int i = 0; i < PIECE_CELLS; i++) {
        // The cells are sorted by row, so each new row of the piece takes the next row of the set.
        if (i > 0 && rotated->cells[i].y > rotated->cells[i - 1].y) {
            row_under = __builtin_ctzll(rows);
            rows &= rows - 1;
        }
        add_cell(area, (Cell){pose.centre.x + rotated->cells[i].x, __builtin_ctzll(rows)},
                 row_under, &placement);
    }
    return placement;
}

// Lists the placements of one piece in one rotation and column.
typedef struct {
    Area *area;
    const StackRules *rules;
    Meter *meter;
    Pose pose;
    RowBits piece_rows[PIECE_CELLS + 1]; // The cells of each of its rows, and then 0.
} PlacementLister;

static bool add_placement(const PlacementLister *lister, RowSet rows) {
    Area *area = lister->area;
    Placement placement = area_placement(area, lister->rules, lister->pose, rows);
    if (!(placement.cells & area->required))
        return true;
    placement.first_required = (uint8_t)area_lowest_cell(placement.cells & area->required);
    if (!meter_work(lister->meter, 16 * sizeof placement) ||
        !memory_reserve(lister->meter->run->memory, &area->placements, &area->placement_capacity,
                        area->placement_count + 1, sizeof placement))
        return false;
    area->placements[area->placement_count++] = placement;
    return true;
}

// Tries each row from `y` up for the next row of the piece, whose lower rows lie in `rows`.
// NOLINTNEXTLINE(misc-no-recursion): a piece has at most four rows
static bool choose_rows(const PlacementLister *lister, RowSet rows, int32_t y) {
    const Area *area = lister->area;
    const RowBits cells = lister->piece_rows[__builtin_popcountll(rows)];
    if (!cells)
        return add_placement(lister, rows);
    for (; y < area->outline.height; y++) {
        if (!(cells & ~open_cells(&area->outline, y)) &&
            !choose_rows(lister, rows | (RowSet)1 << y, y + 1))
            return false;
        if (rows && !(area->fillable_rows >> y & 1))
            break;
    }
    return true;
}

static int compare_placements(const void *first, const void *second) {
    const Placement *a = first;
    const Placement *b = second;
    if (a->first_required != b->first_required)
        return a->first_required - b->first_required;
    if (a->piece != b->piece)
        return a->piece - b->piece;
    return (a->cells > b->cells) - (a->cells < b->cells);
}

bool area_list_placements(Area *area, const StackRules *rules, Meter *meter) {
    for (Piece piece = 0; piece < PIECES; piece++) {
        for (int rotation = 0; rotation < piece_shape_count(piece); rotation++) {
            const RotatedPiece *rotated = &rules->rotated[piece][rotation];
            for (int32_t x = -rotated->left; x + rotated->right < area->outline.width; x++) {
                PlacementLister lister = {area, rules, meter, {piece, rotation, {x, 0}}, {0}};
                for (const Cell *cell = rotated->cells; cell < rotated->cells + PIECE_CELLS; cell++)
                    lister.piece_rows[cell->y - rotated->cells[0].y] |= (RowBits)1 << (x + cell->x);
                if (!choose_rows(&lister, 0, 0))
                    return false;
            }
        }
    }
    if (area->placement_count > 0)
        qsort(area->placements, area->placement_count, sizeof(Placement), compare_placements);
    for (size_t i = 0; i < area->placement_count; i++)
        area->first_placement[area->placements[i].first_required + 1]++;
    for (int cell = 0; cell < AREA_MOST_CELLS; cell++)
        area->first_placement[cell + 1] += area->first_placement[cell];
    return true;
}

// ---- The real game

// Returns the row that this one has become, now that the full rows are gone.
static int32_t real_row(int32_t y, RowSet full_rows) {
    return y - __builtin_popcountll(full_rows & (((RowSet)1 << y) - 1));
}

Pose placement_pose(const StackRules *rules, RowSet full_rows, const Placement *placement) {
    assert(!(placement->skipped_rows & ~full_rows));
    const RotatedPiece *rotated = &rules->rotated[placement->piece][placement->rotation];
    const int32_t row = real_row(__builtin_ctzll(placement->rows), full_rows);
    return (Pose){
        placement->piece, placement->rotation, {placement->centre_x, row - rotated->cells[0].y}};
}

bool placement_can_be_tucked(const Area *area, const StackRules *rules, const AreaFill *fill,
                             const Placement *placement) {
    RowBits rows[AREA_MOST_ROWS];
    TetrisStack stack = {.rows = rows};
    for (int32_t y = 0; y < area->outline.height; y++) {
        if (fill->full_rows >> y & 1)
            continue;
        RowBits row = area->outline.filled[y];
        for (AreaBits cells = fill->filled & area->row_cells[y]; cells; cells &= cells - 1)
            row |= (RowBits)1 << area->cells[area_lowest_cell(cells)].x;
        rows[stack.lines++] = row;
    }
    return stack_can_reach(rules, stack, placement_pose(rules, fill->full_rows, placement));
}
