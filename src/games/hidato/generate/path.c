#include "games/hidato/generate/path.h"

#include "base/numeric.h"
#include "solve/solve.h"

enum {
    BACKBITES_PER_CELL = 12,    // How much path_randomise changes a path.
    MOST_ROUNDS = 200,          // Each round tries one backbite for each cell.
    FIRST_PATH_NODES = 3000000, // The solver's budget for a path through a shape with holes.
};

static int32_t last_number(const HidatoPath *path) {
    return path->board->setup->last;
}

static void put_on_path(HidatoPath *path, int32_t number, int32_t bit) {
    path->bits[number] = bit;
    path->number_at[bit] = number;
}

// ---- The first path

// Lays a path to and fro along the rows of a board that has no holes.
static void lay_along_rows(HidatoPath *path) {
    const HidatoSetup *setup = path->board->setup;
    for (int32_t i = 0; i < setup->last; i++) {
        Cell cell = hidato_cell(setup, i);
        if (cell.y % 2 == 1)
            cell.x = setup->width - 1 - cell.x;
        put_on_path(path, i + 1, path->board->bit_of[hidato_index(setup, cell)]);
    }
}

// Finds a path through a board with holes, by solving it without clues.
static bool search_for_path(HidatoPath *path, hp_error *error) {
    const HidatoSetup *setup = path->board->setup;
    const Budget budget = {.nodes = FIRST_PATH_NODES, .threads = 1};
    SolveResult result = {.status = HP_UNSOLVABLE};
    bool found = !hidato_may_be_won(&setup->base, setup->base.grid->memory, NULL) ||
                 solve_puzzle(&setup->base, &budget, &result, error);
    if (found && result.status != HP_SOLVED)
        found = fail_input(error, 0, "%s through every cell of this shape",
                           result.status == HP_UNSOLVABLE ? "no path leads" : "no path was found");
    for (int32_t i = 0; found && i < setup->last; i++) {
        const Cell cell = moves_get(&result.moves, (size_t)i).cells[0];
        put_on_path(path, i + 1, path->board->bit_of[hidato_index(setup, cell)]);
    }
    moves_free(&result.moves);
    return found;
}

bool path_start(HidatoPath *path, hp_error *error) {
    const HidatoSetup *setup = path->board->setup;
    if (setup->last < setup->width * setup->height)
        return search_for_path(path, error);
    lay_along_rows(path);
    return true;
}

// ---- Straight lines

// Returns the most steps that a path should take in one direction.
static int32_t longest_line(const HidatoPath *path) {
    return path->board->setup->neighbours == NEIGHBOURS_ORTHOGONAL ? 4 : 3;
}

// Returns how often the path takes this step in a row, from the number upward or downward.
static int32_t line_length(const HidatoPath *path, int32_t number, int32_t direction,
                           int32_t step) {
    int32_t length = 0;
    for (int32_t next = number + direction; next >= 1 && next <= last_number(path) &&
                                            path->bits[next] - path->bits[next - direction] == step;
         next += direction)
        length++;
    return length;
}

static bool has_long_line(const HidatoPath *path) {
    for (int32_t number = 1; number < last_number(path); number++)
        if (line_length(path, number, 1, path->bits[number + 1] - path->bits[number]) >
            longest_line(path))
            return true;
    return false;
}

// ---- Random changes

static void reverse_part(HidatoPath *path, int32_t low, int32_t high) {
    for (; low <= high; low++, high--) {
        const int32_t low_bit = path->bits[low];
        put_on_path(path, low, path->bits[high]);
        put_on_path(path, high, low_bit);
    }
}

// Tries one of Mansfield's backbite moves. An end of the path joins one of its neighbours, and the
// loop that this makes is cut open beside that neighbour. A move that would make a long line is
// mostly refused. It cannot always be, or a path on a narrow board might never change.
static void try_backbite(HidatoPath *path, Random *random) {
    enum { ONE_LONG_LINE_IN = 32 };
    const CandidateBoard *board = path->board;
    const uint64_t bits = random_next(random);
    const int32_t inward = bits & 1 ? -1 : 1;
    const int32_t end = inward == 1 ? 1 : last_number(path);
    const int32_t step = board->steps[(bits >> 32) * (uint64_t)board->step_count >> 32];
    const int32_t bit = path->bits[end] + step;
    if (bit < 0 || (size_t)bit >= candidate_board_bits(board) ||
        board->index_of[bit] == HIDATO_HOLE)
        return;
    const int32_t joined = path->number_at[bit];
    const int32_t line =
        line_length(path, end, inward, -step) + 1 + line_length(path, joined, inward, step);
    if (line > longest_line(path) && (bits >> 1) % ONE_LONG_LINE_IN != 0)
        return;
    reverse_part(path, min_i32(end, joined - inward), max_i32(end, joined - inward));
}

static void try_round(HidatoPath *path, Random *random) {
    for (int32_t i = 0; i < last_number(path); i++)
        try_backbite(path, random);
}

void path_randomise(HidatoPath *path, Random *random) {
    for (int round = 0; round < BACKBITES_PER_CELL; round++)
        try_round(path, random);
}

void path_vary(HidatoPath *path, Random *random) {
    try_round(path, random);
    for (int round = 1; round < MOST_ROUNDS && has_long_line(path); round++)
        try_round(path, random);
}

// ---- The key

// Returns the direction from the number to the next, counted clockwise from the right.
static int32_t direction_at(const HidatoPath *path, int32_t number) {
    // These are the directions of the forward steps, in the order of CandidateBoard.steps.
    static const int32_t FORWARD[][4] = {[NEIGHBOURS_KING] = {0, 2, 3, 1},
                                         [NEIGHBOURS_ORTHOGONAL] = {0, 1},
                                         [NEIGHBOURS_HEX] = {0, 1, 2}};
    const CandidateBoard *board = path->board;
    int32_t i = 0;
    while (board->steps[i] != path->bits[number + 1] - path->bits[number])
        i++;
    return FORWARD[board->setup->neighbours][i / 2] + i % 2 * board->step_count / 2;
}

uint64_t path_key(const HidatoPath *path) {
    // The turns are the digits of four numbers: forward and backward, each as it is and mirrored.
    const int32_t directions = path->board->step_count;
    uint64_t forward[2] = {0, 0};
    uint64_t backward[2] = {0, 0};
    uint64_t place_value = 1;
    for (int32_t number = 2; number < last_number(path); number++) {
        const int32_t turn = direction_at(path, number) - direction_at(path, number - 1);
        for (int side = 0; side < 2; side++) {
            const int32_t seen = (directions + (side == 0 ? turn : -turn)) % directions;
            const uint64_t digit = random_mix((uint64_t)seen + 1);
            forward[side] = forward[side] * RANDOM_STEP + digit;
            backward[side] += digit * place_value;
        }
        place_value *= RANDOM_STEP;
    }
    return random_mix(forward[0]) + random_mix(forward[1]) + random_mix(backward[0]) +
           random_mix(backward[1]);
}
