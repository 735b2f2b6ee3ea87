// The referees look only at the part of the board that a move changes. These tests play random
// games on them, and on rules that go over the whole board at every step.
#include "games/dots/rules.h"
#include "games/match3/match3.h"
#include "support/support.h"

enum { MAX_WIDTH = 700, MAX_HEIGHT = 8, TAKEN = -1 };

typedef struct {
    const Setup *setup;
    int32_t width, height;
    Symbol cells[MAX_WIDTH][MAX_HEIGHT];
    RefillStream stream;
} NaiveBoard;

#define FOR_EACH_CELL(board, x, y)                                                                 \
    for (int32_t y = 0; (y) < (board)->height; (y)++)                                              \
        for (int32_t x = 0; (x) < (board)->width; (x)++)

// Lets each tile fall through the cells that hold `gap`. A wall stays where it is.
static void let_fall(NaiveBoard *board, Symbol gap, Symbol wall) {
    for (int32_t round = 0; round < board->height; round++) {
        FOR_EACH_CELL(board, x, y) {
            if (y > 0 && board->cells[x][y - 1] == gap && board->cells[x][y] != wall) {
                board->cells[x][y - 1] = board->cells[x][y];
                board->cells[x][y] = gap;
            }
        }
    }
}

// NOLINTNEXTLINE(misc-no-recursion): The boards are small.
static void empty_group(NaiveBoard *board, Cell cell, Symbol colour) {
    if (!cell_is_inside(cell, board->width, board->height) ||
        board->cells[cell.x][cell.y] != colour)
        return;
    board->cells[cell.x][cell.y] = SYMBOL_EMPTY;
    for (int side = 0; side < SIDES; side++)
        empty_group(board, cell_beside(cell, side), colour);
}

static void play_samegame(NaiveBoard *board, Move move) {
    empty_group(board, move.cells[0], board->cells[move.cells[0].x][move.cells[0].y]);
    let_fall(board, SYMBOL_EMPTY, TAKEN);
    int32_t to = 0;
    for (int32_t x = 0; x < board->width; x++)
        if (board->cells[x][0] != SYMBOL_EMPTY)
            memmove(board->cells[to++], board->cells[x], sizeof board->cells[x]);
    for (; to < board->width; to++)
        memset(board->cells[to], 0, sizeof board->cells[to]);
}

static void play_dots(NaiveBoard *board, Move move) {
    const Symbol colour = board->cells[move.cells[0].x][move.cells[0].y];
    for (size_t i = 0; i < move.count; i++)
        board->cells[move.cells[i].x][move.cells[i].y] = TAKEN;
    FOR_EACH_CELL(board, x, y) {
        if (dots_is_loop(move) && board->cells[x][y] == colour)
            board->cells[x][y] = TAKEN;
    }
    let_fall(board, TAKEN, TAKEN);
    FOR_EACH_CELL(board, x, y) {
        if (board->cells[x][y] == TAKEN)
            board->cells[x][y] = refill_draw(&board->setup->refill, &board->stream);
    }
}

// Returns true if there was a run.
static bool pop_runs(NaiveBoard *board, Symbol wall) {
    const NaiveBoard before = *board;
    FOR_EACH_CELL(board, x, y) {
        const Symbol gem = before.cells[x][y];
        for (int32_t dx = 0, dy = 1; dx <= 1 && gem != wall; dx++, dy--)
            if (cell_is_inside((Cell){x + 2 * dx, y + 2 * dy}, board->width, board->height) &&
                before.cells[x + dx][y + dy] == gem && before.cells[x + 2 * dx][y + 2 * dy] == gem)
                for (int32_t i = 0; i < MATCH3_SHORTEST_RUN; i++)
                    board->cells[x + i * dx][y + i * dy] = SYMBOL_EMPTY;
    }
    return memcmp(before.cells, board->cells, sizeof before.cells) != 0;
}

static void play_match3(NaiveBoard *board, Move move) {
    const Symbol wall = match3_setup(board->setup)->wall;
    const uint64_t cutoff = match3_refill_cutoff(board->setup, board->stream);
    Symbol *a = &board->cells[move.cells[0].x][move.cells[0].y];
    Symbol *b = &board->cells[move.cells[1].x][move.cells[1].y];
    const Symbol first = *a;
    *a = *b;
    *b = first;
    while (pop_runs(board, wall)) {
        let_fall(board, SYMBOL_EMPTY, wall);
        FOR_EACH_CELL(board, x, y) {
            bool is_open = board->stream.next != cutoff;
            for (int32_t above = y; above < board->height; above++)
                is_open &= board->cells[x][above] == SYMBOL_EMPTY;
            if (is_open)
                board->cells[x][y] = refill_draw(&board->setup->refill, &board->stream);
        }
        let_fall(board, SYMBOL_EMPTY, wall);
    }
}

// Keeps one of the moves that it is shown, each with the same chance.
typedef struct {
    MoveVisitor visitor;
    Random *random;
    uint32_t seen;
    MoveList chosen;
} RandomChoice;

static bool choose_at_random(MoveVisitor *visitor, Move move) {
    RandomChoice *choice = (RandomChoice *)visitor;
    if (random_below(choice->random, ++choice->seen) == 0) {
        moves_truncate(&choice->chosen, 0);
        require(moves_add(&choice->chosen, move));
    }
    return true;
}

// Plays a random game under both rules, frees the puzzle, and returns the number of moves.
static int compare_game(hp_puzzle *puzzle, void (*play)(NaiveBoard *, Move), Random *random) {
    const Setup *setup = puzzle->puzzle.setup;
    NaiveBoard board = {.setup = setup, .width = setup->grid->width, .height = setup->grid->height};
    FOR_EACH_CELL(&board, x, y) {
        board.cells[x][y] = *grid_at(setup->grid, x, y);
    }
    Referee referee;
    require(referee_open(&referee, setup, NULL));
    RandomChoice choice = {.visitor = {choose_at_random}, .random = random};
    int moves = 0;
    for (; referee_visit_moves(&referee, &choice.visitor) && choice.seen > 0; moves++) {
        choice.seen = 0;
        require(referee_apply(&referee, moves_get(&choice.chosen, 0), NULL, NULL));
        play(&board, moves_get(&choice.chosen, 0));
        FOR_EACH_CELL(&board, x, y) {
            require(setup->rules->tile_at(setup, referee.position, (Cell){x, y}).symbol ==
                    board.cells[x][y]);
        }
    }
    moves_free(&choice.chosen);
    referee_close(&referee);
    hp_puzzle_free(puzzle);
    return moves;
}

TEST(samegame_closes_columns_anywhere_on_a_wide_board) {
    Random random = {1};
    for (uint64_t index = 0; index < 12; index++) {
        hp_puzzle *puzzle =
            generate_puzzle("samegame", index % 2 ? "size=700x1" : "size=700x3", 2, index);
        require(compare_game(puzzle, play_samegame, &random) > 50);
    }
}

TEST(a_square_finds_every_dot_of_its_colour) {
    static const char *const REFILLS[] = {"none", "random A X", "B . B X X C"};
    Random random = {2};
    int moves = 0;
    for (int game = 0; game < 300; game++) {
        // Colours come in blocks, so that squares are common and many columns lack a colour.
        char rows[6 * 21 + 1] = "";
        for (int i = 0; i < 6 * 21; i++) {
            const bool repeats_row = i / 21 % 2 == 1;
            if (i % 21 == 20)
                rows[i] = '\n';
            else if (repeats_row || i % 21 % 2 == 1)
                rows[i] = rows[i - (repeats_row ? 21 : 1)];
            else
                rows[i] = "ABCDEFGHIJKL."[random_below(&random, 13)];
        }
        hp_puzzle *puzzle =
            read_puzzlef("game: dots\nmoves: 10\nrefill: %s\nboard:\n%s", REFILLS[game % 3], rows);
        moves += compare_game(puzzle, play_dots, &random);
    }
    require(moves > 2000);
}

TEST(a_cascade_refills_every_open_column) {
    static const char *const REFILLS[] = {"none", "random A", "random A B C D E", "random A B . C",
                                          "A B C . . D A A B C C D B"};
    static const char *const BOARDS[] = {"BABABABABABA\nABABABABABAB\nBABABABABABA",
                                         "B.B....A..B.\nA.ABABAB#BA.\nB.BABABA.ABA",
                                         "BABA#ABAB#BA\nAB#B.BABA.AB\nBA.ABABA#ABA"};
    Random random = {3};
    int moves = 0;
    for (int game = 0; game < 150; game++) {
        hp_puzzle *puzzle =
            read_puzzlef("game: match3\nmoves: 8\nrefill: %s\nrefill-seed: %d\nboard:\n%s",
                         REFILLS[game % 5], game, BOARDS[game % 3]);
        moves += compare_game(puzzle, play_match3, &random);
    }
    require(moves > 300);
}

int main(void) {
    return RUN_TESTS(cmocka_unit_test(samegame_closes_columns_anywhere_on_a_wide_board),
                     cmocka_unit_test(a_square_finds_every_dot_of_its_colour),
                     cmocka_unit_test(a_cascade_refills_every_open_column));
}
