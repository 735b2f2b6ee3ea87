// Pins what each solver does with a fixed number of nodes on one thread. A change that moves one of
// these totals changes the search, and its commit must say so.
//
// No search here reaches the SAT solver, whose answers depend on its version. That leaves out the
// TwoDots planner and one of Hidato's searches.
#include <inttypes.h>

#include "support/support.h"

enum { BOARDS = 3 };

typedef struct {
    uint64_t nodes;
    int64_t score;
    uint32_t hash; // It covers the status and the moves of each answer.
} Totals;

typedef struct {
    const char *game, *keys;
    int32_t colours;
    uint64_t budget;
    Totals totals;
} Pin;

static const Pin PINS[] = {
    // These boards go to the population search, with and without a proof.
    {"samegame", "", 0, 20000, {60049, 6111, 0x39dbd474}},
    {"samegame", "size=6x6", 4, 20000, {26590, 3250, 0xb8479d7f}},
    {"samegame", "size=8x8;goal=clear", 4, 20000, {1004, 3240, 0x87a83327}},
    // These have the weights for many colours, and the second needs the fourth plane.
    {"samegame", "size=12x12", 6, 20000, {60023, 374, 0x97bbc44e}},
    {"samegame", "size=12x12", 8, 20000, {60004, -6030, 0x2c42cca1}},
    // The shared searches play this on the bitboard.
    {"samegame", "size=10x10;scoring=n;moves=8", 4, 20000, {60000, 167, 0x5dba41bb}},
    // These boards are too tall for the bitboard.
    {"samegame", "size=3x40;moves=4", 3, 5000, {15000, -19334, 0x79196304}},
    // These boards are so large that they go to playouts.
    {"samegame", "size=40x20", 4, 5000, {15042, 59118, 0x1fe79221}},
    // A table solves a single column.
    {"samegame", "size=1x60;goal=clear", 3, 200000, {505, 3144, 0x7056cd43}},
    // The first goes to beams alone, and the second to a proof as well.
    {"dots", "size=6x6;moves=12", 4, 20000, {60000, 440, 0x6f7e17da}},
    {"dots", "size=4x4;moves=3", 3, 20000, {12521, 56, 0xd343ccba}},
    // The first two fit the bitboard, and the referee plays the third.
    {"match3", "size=7x7;moves=9", 5, 20000, {60000, 609, 0x628a85cd}},
    {"match3", "size=5x5;goal=clear", 3, 20000, {145, 63, 0x32ab49e9}},
    {"match3", "size=18x3;moves=3", 4, 3000, {7610, 180, 0xe56c3732}},
    // Deductions and the depth-first search solve these.
    {"hidato", "size=7x7", 0, 20000, {3, 0, 0xb7081ea9}},
    {"hidato", "size=8x8;difficulty=expert", 0, 20000, {9, 0, 0x5478ce6d}},
    // Tilings and the depth-first search take turns, on low stacks and on a higher one.
    {"tetris", "size=10x4", 0, 50000, {1246, 0, 0x1006039a}},
    {"tetris", "size=10x4;drop=soft;hold=yes", 0, 50000, {1360, 0, 0xf5f70c48}},
    {"tetris", "size=6x8", 0, 50000, {20168, 0, 0x8f370c64}},
};

// This is FNV-1a. The test has its own hash so that the library's may change.
static void add_to_hash(uint32_t *hash, const char *text) {
    for (size_t i = 0; i <= strlen(text); i++)
        *hash = (*hash ^ (uint8_t)text[i]) * 16777619U;
}

static void solve_and_free(hp_puzzle *puzzle, uint64_t nodes, hp_isa isa, Totals *totals) {
    hp_result result;
    require(
        hp_solve(puzzle, &(hp_budget){.nodes = nodes, .threads = 1, .isa = isa}, &result, NULL));
    totals->nodes += result.nodes;
    totals->score += result.score;
    add_to_hash(&totals->hash, hp_status_name(result.status));
    for (size_t i = 0; i < hp_moves_count(result.moves); i++) {
        char move[400];
        require(hp_moves_print(result.moves, i, move, sizeof move) < sizeof move);
        add_to_hash(&totals->hash, move);
    }
    hp_moves_free(result.moves);
    hp_puzzle_free(puzzle);
}

// Prints totals that differ from their pin, in the form that the tables use.
static bool totals_match(const char *game, const char *what, Totals found, Totals pinned) {
    if (found.nodes == pinned.nodes && found.score == pinned.score && found.hash == pinned.hash)
        return true;
    print_error("%s \"%s\" gives {%" PRIu64 ", %" PRId64 ", 0x%08" PRIx32 "}\n", game, what,
                found.nodes, found.score, found.hash);
    return false;
}

TEST(generated_boards_give_the_pinned_totals) {
    bool all_match = true;
    for (const Pin *pin = PINS; pin < PINS + COUNT_OF(PINS); pin++) {
        Totals totals = {0};
        for (uint64_t index = 0; index < BOARDS; index++)
            solve_and_free(generate_puzzle(pin->game, pin->keys, pin->colours, index), pin->budget,
                           HP_ISA_BEST, &totals);
        all_match &= totals_match(pin->game, pin->keys, totals, pin->totals);
    }
    assert_true(all_match);
}

// The board is too open for the SAT solver, so Hidato's local search takes it.
static hp_puzzle *open_hidato_board(void) {
    enum { SIDE = 20 };
    char board[2 * SIDE * SIDE + 1] = "";
    for (size_t cell = 0; cell < sizeof board / 2; cell++) {
        board[2 * cell] = cell == SIDE * SIDE / 2 + SIDE / 2 ? '1' : '.';
        board[2 * cell + 1] = cell % SIDE == SIDE - 1 ? '\n' : ' ';
    }
    return read_puzzlef("game: hidato\nboard:\n%s", board);
}

// Tetris is searched on the referee when an empty row lies under the stack.
static hp_puzzle *tetris_board_with_an_empty_row(void) {
    return read_puzzle("game: tetris\nqueue: OLJIOLJ\nboard:\n. . . . . .\n. . . . . .\n"
                       ". . . . . .\n. . . . . .\n# # . . . .\n. . . . . .\n");
}

TEST(solvers_that_no_generated_board_reaches_give_the_pinned_totals) {
    static const struct {
        const char *game, *solver;
        hp_puzzle *(*make_puzzle)(void);
        Totals totals;
    } CASES[] = {
        {"hidato", "local search", open_hidato_board, {8750, 0, 0x227c712f}},
        {"tetris", "referee", tetris_board_with_an_empty_row, {4520, 0, 0x7c0b7b3b}},
    };
    bool all_match = true;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Totals totals = {0};
        solve_and_free(CASES[i].make_puzzle(), 30000, HP_ISA_BEST, &totals);
        all_match &= totals_match(CASES[i].game, CASES[i].solver, totals, CASES[i].totals);
    }
    assert_true(all_match);
}

TEST(every_instruction_set_gives_the_same_samegame_answers) {
    for (hp_isa isa = HP_ISA_PORTABLE; isa <= hp_best_isa(); isa++) {
        Totals totals = {0};
        for (uint64_t index = 0; index < BOARDS; index++)
            solve_and_free(generate_puzzle("samegame", index < 2 ? "" : "size=20x10", 0, index),
                           100000, isa, &totals);
        assert_true(totals_match("samegame", "instruction sets", totals,
                                 (Totals){300160, 7988, 0x4a6001be}));
    }
}

int main(void) {
    return RUN_TESTS(
        cmocka_unit_test(generated_boards_give_the_pinned_totals),
        cmocka_unit_test(solvers_that_no_generated_board_reaches_give_the_pinned_totals),
        cmocka_unit_test(every_instruction_set_gives_the_same_samegame_answers));
}
