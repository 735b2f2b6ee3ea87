// Short proofs that a Hidato board has no solution. A solution is a path through every cell, and
// each proof shows a place where that path cannot go.
#include <assert.h>

#include "base/numeric.h"
#include "games/hidato/hidato.h"

enum { MOST_NEIGHBOURS = 8 };

// On a larger board, the proofs that follow the links would take longer than a budget's margin.
enum { MOST_CELLS_FOR_LINKS = 200000 };

typedef struct {
    const HidatoSetup *setup;
    int32_t area;
    int32_t *places; // For each number, the index of its clue, or HIDATO_NOWHERE.
    int32_t *queue;  // The cells that the flood fill has reached, in order.
    int32_t
        *steps; // For each cell that it has reached, one more than the steps to it. Others have 0.
    char *reason;
} ClueBoard;

// ---- The distances between clues

// Returns the fewest steps between two cells, if the board had no holes.
static int32_t distance(const HidatoSetup *setup, Cell a, Cell b) {
    const int32_t dx = abs(a.x - b.x);
    const int32_t dy = abs(a.y - b.y);
    if (setup->neighbours != NEIGHBOURS_HEX)
        return setup->neighbours == NEIGHBOURS_KING ? max_i32(dx, dy) : dx + dy;
    // A step to another row also goes half a cell sideways.
    const int32_t shift = (setup->height - 1 - a.y) % 2 - (setup->height - 1 - b.y) % 2;
    const int32_t half_cells = abs(2 * (a.x - b.x) + shift);
    return dy + max_i32(half_cells - dy, 0) / 2;
}

static bool check_distance(const ClueBoard *board, int32_t low, int32_t high) {
    const Cell a = hidato_cell(board->setup, board->places[low]);
    const Cell b = hidato_cell(board->setup, board->places[high]);
    const int32_t steps = distance(board->setup, a, b);
    if (steps > high - low)
        return reject(board->reason,
                      "the clues %d at %d,%d and %d at %d,%d are %d steps apart, but their numbers "
                      "differ by only %d",
                      low, a.x, a.y, high, b.x, b.y, steps, high - low);
    if (board->setup->neighbours != NEIGHBOURS_ORTHOGONAL || (high - low - steps) % 2 == 0)
        return true;
    return reject(board->reason,
                  "without diagonal steps, every path from the clue %d at %d,%d to %d at %d,%d has "
                  "an %s number of steps, but their numbers differ by %d",
                  low, a.x, a.y, high, b.x, b.y, steps % 2 ? "odd" : "even", high - low);
}

static bool check_distances(const ClueBoard *board) {
    int32_t before = 0;
    for (int32_t number = 1; number <= board->setup->last; number++) {
        if (board->places[number] == HIDATO_NOWHERE)
            continue;
        if (before > 0 && !check_distance(board, before, number))
            return false;
        before = number;
    }
    return true;
}

// ---- The steps that the path can take

static bool is_missing(const ClueBoard *board, int32_t number) {
    return number >= 1 && number <= board->setup->last && board->places[number] == HIDATO_NOWHERE;
}

// Returns true if cells with these contents could come to hold consecutive numbers.
static bool can_link(const ClueBoard *board, int32_t a, int32_t b) {
    const int32_t low = min_i32(a, b);
    const int32_t high = max_i32(a, b);
    if (low == HIDATO_HOLE)
        return false;
    if (low != HIDATO_EMPTY)
        return high - low == 1;
    return high == HIDATO_EMPTY || is_missing(board, high - 1) || is_missing(board, high + 1);
}

// Lists the cells to which the path could step from this one, and returns how many they are.
static int list_links(const ClueBoard *board, int32_t index, int32_t links[MOST_NEIGHBOURS]) {
    const HidatoSetup *setup = board->setup;
    const Cell centre = hidato_cell(setup, index);
    int count = 0;
    for (Cell cell = {0, centre.y - 1}; cell.y <= centre.y + 1; cell.y++)
        for (cell.x = centre.x - 1; cell.x <= centre.x + 1; cell.x++)
            if (cell_is_inside(cell, setup->width, setup->height) &&
                hidato_touch(setup, centre, cell) &&
                can_link(board, setup->clues[index], setup->clues[hidato_index(setup, cell)]))
                links[count++] = hidato_index(setup, cell);
    assert(count <= MOST_NEIGHBOURS);
    return count;
}

// A cell with only one link must be an end of the path.
static bool check_dead_ends(const ClueBoard *board) {
    const HidatoSetup *setup = board->setup;
    int free_ends = is_missing(board, 1) + is_missing(board, setup->last);
    for (int32_t index = 0; index < board->area; index++) {
        const int32_t clue = setup->clues[index];
        int32_t links[MOST_NEIGHBOURS];
        const int count = list_links(board, index, links);
        if (clue == HIDATO_HOLE || count > 1)
            continue;
        const Cell cell = hidato_cell(setup, index);
        if (count == 0)
            return reject(board->reason, "the cell %d,%d is cut off from all others", cell.x,
                          cell.y);
        if (clue == HIDATO_EMPTY ? free_ends-- == 0 : clue != 1 && clue != setup->last)
            return reject(board->reason,
                          "the cell %d,%d is a dead end, so it must hold 1 or %d, but %s", cell.x,
                          cell.y, setup->last,
                          clue == HIDATO_EMPTY ? "other cells need both" : "it has another clue");
    }
    return true;
}

// Fills in the steps from `first` to the cells that are at most `most_steps` away, and returns how
// many those are.
static int32_t flood(const ClueBoard *board, int32_t first, int32_t most_steps) {
    int32_t reached = 1;
    board->queue[0] = first;
    board->steps[first] = 1;
    for (int32_t next = 0; next < reached && board->steps[board->queue[next]] <= most_steps;
         next++) {
        int32_t links[MOST_NEIGHBOURS];
        for (int i = list_links(board, board->queue[next], links); i-- > 0;) {
            if (board->steps[links[i]] > 0)
                continue;
            board->steps[links[i]] = board->steps[board->queue[next]] + 1;
            board->queue[reached++] = links[i];
        }
    }
    return reached;
}

// Checks the ways between clues round the holes. It gives up once it has done the work of about
// one pass over the board.
static bool check_detours(const ClueBoard *board) {
    int64_t work_left = 10000 + (int64_t)board->area;
    for (int32_t low = 0, high = 1; high <= board->setup->last && work_left > 0; high++) {
        if (is_missing(board, high))
            continue;
        const int32_t reached = low > 0 ? flood(board, board->places[low], high - low) : 0;
        if (low > 0 && board->steps[board->places[high]] == 0) {
            const Cell a = hidato_cell(board->setup, board->places[low]);
            const Cell b = hidato_cell(board->setup, board->places[high]);
            return reject(
                board->reason,
                "holes or clues leave no way of %d steps from the clue %d at %d,%d to %d at %d,%d",
                high - low, low, a.x, a.y, high, b.x, b.y);
        }
        for (int32_t i = 0; i < reached; i++)
            board->steps[board->queue[i]] = 0;
        work_left -= reached;
        low = high;
    }
    return true;
}

// It leaves its steps filled in, so no other flood fill can follow.
static bool check_connected(const ClueBoard *board) {
    const HidatoSetup *setup = board->setup;
    int32_t first = 0;
    while (setup->clues[first] == HIDATO_HOLE)
        first++;
    const int32_t reached = flood(board, first, setup->last);
    if (reached == setup->last)
        return true;
    int32_t other = first;
    while (setup->clues[other] == HIDATO_HOLE || board->steps[other] > 0)
        other++;
    const Cell a = hidato_cell(setup, first);
    const Cell b = hidato_cell(setup, other);
    return reject(board->reason, "holes or clues cut off the cell %d,%d from %d,%d", b.x, b.y, a.x,
                  a.y);
}

// ---- The colours of a chessboard, between which a path without diagonal steps alternates

static bool check_chessboard(const ClueBoard *board) {
    const HidatoSetup *setup = board->setup;
    int32_t cells[2] = {0};
    for (int32_t index = 0; index < board->area; index++) {
        const Cell cell = hidato_cell(setup, index);
        cells[(cell.x + cell.y) % 2] += setup->clues[index] != HIDATO_HOLE;
    }
    if (abs(cells[0] - cells[1]) > 1)
        return reject(board->reason,
                      "without diagonal steps, a path alternates between the colours of a "
                      "chessboard, but this board has %d cells of one and %d of the other",
                      cells[0], cells[1]);
    for (int32_t number = 1; cells[0] != cells[1] && number <= setup->last; number++) {
        if (is_missing(board, number))
            continue;
        const Cell cell = hidato_cell(setup, board->places[number]);
        const bool has_commoner_colour = cells[(cell.x + cell.y) % 2] > setup->last / 2;
        if (has_commoner_colour != (number % 2 == 1))
            return reject(board->reason,
                          "without diagonal steps, the odd numbers take the commoner colour of a "
                          "chessboard, so %d cannot stand at %d,%d",
                          number, cell.x, cell.y);
    }
    return true;
}

static bool check_board(const ClueBoard *board) {
    const HidatoSetup *setup = board->setup;
    for (int32_t number = 1; number <= setup->last; number++)
        board->places[number] = HIDATO_NOWHERE;
    for (int32_t index = 0; index < board->area; index++)
        if (setup->clues[index] > HIDATO_EMPTY)
            board->places[setup->clues[index]] = index;
    return check_distances(board) &&
           (board->area > MOST_CELLS_FOR_LINKS ||
            (check_dead_ends(board) && check_detours(board) && check_connected(board))) &&
           (setup->neighbours != NEIGHBOURS_ORTHOGONAL || check_chessboard(board));
}

bool hidato_may_be_won(const Setup *base, Memory *memory, char *reason) {
    const HidatoSetup *setup = hidato_setup(base);
    const size_t area = grid_area(base->grid);
    const ClueBoard board = {.setup = setup,
                             .area = (int32_t)area,
                             .places = memory_alloc(memory, area + 1, sizeof(int32_t)),
                             .queue = memory_alloc(memory, area, sizeof(int32_t)),
                             .steps = memory_alloc(memory, area, sizeof(int32_t)),
                             .reason = reason};
    const bool may_be_won =
        setup->last == 1 || !board.places || !board.queue || !board.steps || check_board(&board);
    memory_free(board.places);
    memory_free(board.queue);
    memory_free(board.steps);
    return may_be_won;
}
