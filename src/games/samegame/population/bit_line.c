#include "games/samegame/population/bit_line.h"

#include <stdlib.h>

#include "base/numeric.h"

enum {
    STAKE_WITHOUT_BONUS = 30, // a board that clears easily also scores well
    MOVE_COST = 30,           // in points, where moves are counted
};

bool proxy_scoring_supports(const SameGameOptions *options, int colours) {
    return colours <= NET_COLOURS && options->min_group == 2 && options->collapse &&
           (options->move_limit == NO_MOVE_LIMIT || !plays_for_score(options));
}

void proxy_scoring_init(ProxyScoring *proxy, const SameGameOptions *options) {
    const Scoring *scoring = &options->scoring;
    // One point a tile asks only that few be left.
    proxy->saves_main_colour = plays_for_score(options) && scoring->exponent > 1;
    proxy->ending = proxy->saves_main_colour ? *scoring : STANDARD_SCORING;
    proxy->clear_stake = proxy->ending.bonus > 0 ? 100 : STAKE_WITHOUT_BONUS;
    const Scoring quadratic = {.offset = scoring->offset, .exponent = 2};
    const bool counts_moves =
        options->goal == GOAL_FEWEST_MOVES || options->move_limit != NO_MOVE_LIMIT;
    const int32_t move_cost = counts_moves ? MOVE_COST : 0;
    for (int size = 0; size <= BIT_CELLS; size++)
        proxy->points[size] = proxy->saves_main_colour && size >= 2
                                  ? (int32_t)scoring_points(&quadratic, size)
                                  : -move_cost;
}

Opening opening_empty(const BitPuzzle *puzzle) {
    return (Opening){.board = puzzle->board, .tiles = puzzle->tiles};
}

static void opening_play(Opening *opening, const BitPuzzle *puzzle, const ProxyScoring *proxy,
                         const Group *group) {
    puzzle->kernel->remove(&opening->board, &group->cells, true, &opening->board);
    opening->tiles -= group->size;
    opening->line.cells[opening->line.count++] = group->spot;
    opening->line.worth += proxy->points[group->size];
}

static int64_t end_score(const BitPuzzle *puzzle, const Scoring *scoring, const Bitboard *board) {
    ColourCensus census[NET_COLOURS];
    int32_t tiles[NET_COLOURS];
    puzzle->kernel->take_census(board, NET_COLOURS, census);
    for (int c = 0; c < NET_COLOURS; c++)
        tiles[c] = census[c].tiles;
    return scoring_end(scoring, tiles, NET_COLOURS);
}

BitLine line_from_moves(const BitPuzzle *puzzle, const ProxyScoring *proxy, const MoveList *moves) {
    Opening opening = opening_empty(puzzle);
    for (size_t i = 0; i < moves->count; i++) {
        const Cell cell = moves_get(moves, i).cells[0];
        Group group;
        puzzle->kernel->group_at(&opening.board, bit_cell_at(cell.x, cell.y), &group);
        opening_play(&opening, puzzle, proxy, &group);
    }
    opening.line.worth += (int32_t)end_score(puzzle, &proxy->ending, &opening.board);
    opening.line.cleared = opening.tiles == 0;
    return opening.line;
}

bool line_add_to(const BitLine *line, MoveList *moves) {
    for (int i = 0; i < line->count; i++)
        if (!moves_add_click(moves, (Cell){bit_cell_x(line->cells[i]), bit_cell_y(line->cells[i])}))
            return false;
    return true;
}

Value line_value(const BitPuzzle *puzzle, const BitLine *line) {
    const Scoring *scoring = &puzzle->options->scoring;
    if (!plays_for_score(puzzle->options))
        return line->cleared ? -line->count : NO_VALUE;
    Bitboard board = puzzle->board;
    int64_t points = 0;
    for (int i = 0; i < line->count; i++) {
        Group group;
        puzzle->kernel->group_at(&board, line->cells[i], &group);
        puzzle->kernel->remove(&board, &group.cells, true, &board);
        points += scoring_points(scoring, group.size);
    }
    return points + end_score(puzzle, scoring, &board);
}

ColumnSet standing_after(const Bitboard *board, const Group *group, ColumnSet standing) {
    ColumnSet left = 0;
    for (int x = 0; standing != 0; x++, standing &= standing - 1)
        if (group->cells.column[x] != bitboard_filled_rows(board, x))
            left |= standing & -standing;
    return left;
}

Harvest line_harvest(const BitPuzzle *puzzle, const BitLine *line) {
    Bitboard board = puzzle->board;
    ColumnSet standing = bitboard_columns(&board);
    Group largest = {0};
    ColumnSet standing_then = 0;
    for (int i = 0; i < line->count; i++) {
        Group group;
        puzzle->kernel->group_at(&board, line->cells[i], &group);
        if (group.size > largest.size) {
            largest = group;
            standing_then = standing;
        }
        standing = standing_after(&board, &group, standing);
        puzzle->kernel->remove(&board, &group.cells, true, &board);
    }
    Harvest harvest = {.colour = largest.colour};
    for (int name = 0, x = 0; name < BIT_COLUMNS && largest.size > 0; name++) {
        int lost = standing_then >> name & 1 ? -__builtin_popcount(largest.cells.column[x++]) : 0;
        for (int y = 0; y < BIT_ROWS; y++)
            lost += bitboard_colour(&puzzle->board, name, y) == largest.colour;
        harvest.lost_in[name] = (uint8_t)lost;
        harvest.lost += lost;
    }
    return harvest;
}

// A move in terms of the starting board's columns.
typedef struct {
    ColumnSet columns;
    int x, y;
    int size;
} Footprint;

static Footprint footprint_of(const Group *group, ColumnSet standing) {
    Footprint footprint = {.y = bit_cell_y(group->spot), .size = group->size};
    for (int x = 0; standing != 0; x++, standing &= standing - 1) {
        const int name = __builtin_ctz(standing);
        footprint.columns |= (ColumnSet)(group->cells.column[x] != 0) << name;
        footprint.x = x == bit_cell_x(group->spot) ? name : footprint.x;
    }
    return footprint;
}

// Returns how many of the footprints may be reordered.
static int trace(const BitPuzzle *puzzle, const ProxyScoring *proxy, const BitLine *line,
                 Footprint *footprints) {
    Opening opening = opening_empty(puzzle);
    ColumnSet standing = bitboard_columns(&puzzle->board);
    int largest = 0;
    for (int i = 0; i < line->count; i++) {
        Group group;
        puzzle->kernel->group_at(&opening.board, line->cells[i], &group);
        footprints[i] = footprint_of(&group, standing);
        standing = standing_after(&opening.board, &group, standing);
        opening_play(&opening, puzzle, proxy, &group);
        largest = group.size > footprints[largest].size ? i : largest;
    }
    return proxy->saves_main_colour ? largest : line->count;
}

// The move's columns are as they were in the line, but those beside them may differ and change the
// group.
static bool finds_same_group(const BitPuzzle *puzzle, const Opening *opening, ColumnSet standing,
                             const Footprint *wanted, Group *group) {
    const int x = __builtin_popcount(standing & ((1U << wanted->x) - 1));
    puzzle->kernel->group_at(&opening->board, bit_cell_at(x, wanted->y), group);
    return group->size == wanted->size && footprint_of(group, standing).columns == wanted->columns;
}

// The farthest move that waits for no other; -1 if there is none.
static int next_move(const Footprint *footprints, int count, const bool *refused, int pivot) {
    int farthest = -1;
    ColumnSet blocked = 0;
    for (int i = 0; i < count; i++) {
        const Footprint *move = &footprints[i];
        if (move->columns != 0 && (move->columns & blocked) == 0 && !refused[i] &&
            (farthest < 0 || abs(move->x - pivot) > abs(footprints[farthest].x - pivot)))
            farthest = i;
        blocked |= move->columns;
    }
    return farthest;
}

Opening opening_from_line(const BitPuzzle *puzzle, const ProxyScoring *proxy, const BitLine *line,
                          int pivot, int percent) {
    Footprint footprints[MOST_LINE_MOVES];
    const int count = trace(puzzle, proxy, line, footprints);
    Opening opening = opening_empty(puzzle);
    ColumnSet standing = bitboard_columns(&puzzle->board);
    bool refused[MOST_LINE_MOVES] = {0};
    while (opening.line.count < count * percent / 100) {
        const int next = next_move(footprints, count, refused, pivot);
        if (next < 0)
            break;
        Group group;
        refused[next] = true;
        if (!finds_same_group(puzzle, &opening, standing, &footprints[next], &group))
            continue;
        standing = standing_after(&opening.board, &group, standing);
        opening_play(&opening, puzzle, proxy, &group);
        footprints[next].columns = 0;
        for (int i = 0; i < count; i++)
            refused[i] = false;
    }
    return opening;
}
