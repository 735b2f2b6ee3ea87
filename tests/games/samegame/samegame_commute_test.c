// Tests which moves on a bitboard commute.
#include "games/samegame/bitboard/bit_move.h"
#include "support/samegame_bits.h"

// Asserts that the board has the move with this very code, and returns the board after it.
static Bitboard board_after(const BitPuzzle *bits, Bitboard board, uint64_t move) {
    BitGroup group;
    const BitCell cell = bit_move_cell(move);
    require(bitboard_colour(&board, bit_cell_x(cell), bit_cell_y(cell)) != 0);
    bits->kernel->group_at(&board, cell, &group);
    assert_int_equal(bit_move_code(&board, &group, bits->options->collapse), move);
    bits->kernel->remove(&board, &group.cells, bits->options->collapse, &board);
    return board;
}

// Plays one random game, and tries both orders of each pair of moves that is said to commute.
// Returns how many of those pairs lie in neighbouring columns.
static int check_pairs_of_game(const BitPuzzle *bits, Random *random) {
    static BitGroup groups[BIT_CELLS];
    uint64_t moves[BIT_CELLS];
    const BitGroupFilter all = {.group_columns = BIT_ALL_COLUMNS,
                                .single_columns =
                                    bits->options->min_group == 1 ? BIT_ALL_COLUMNS : 0,
                                .colours = bits->colours};
    int neighbours = 0;
    for (Bitboard board = bits->board;;) {
        const size_t count = bits->kernel->list_groups(&board, all, groups);
        if (count == 0)
            return neighbours;
        for (size_t a = 0; a < count; a++) {
            moves[a] = bit_move_code(&board, &groups[a], bits->options->collapse);
            for (size_t b = 0; b <= a; b++) {
                if (!bit_moves_commute(moves[a], moves[b]))
                    continue;
                const Bitboard ab = board_after(bits, board_after(bits, board, moves[a]), moves[b]);
                const Bitboard ba = board_after(bits, board_after(bits, board, moves[b]), moves[a]);
                require(memcmp(&ab, &ba, sizeof ab) == 0);
                neighbours += (groups[a].columns >> 1 & groups[b].columns) != 0;
            }
        }
        board = board_after(bits, board, moves[random_below(random, (uint32_t)count)]);
    }
}

TEST(moves_that_commute_lead_to_one_board_in_either_order) {
    static const char *const SIZES[] = {"8x8", "32x3", "5x16", "16x2"};
    Random random = random_stream(0, 0);
    int neighbours = 0;
    for (uint64_t game = 0; game < (IS_SANITIZED ? 60 : 420); game++) {
        char keys[100];
        snprintf(keys, sizeof keys, "size=%s;min-group=%d;collapse=%s", SIZES[game % 4],
                 game % 5 == 4 ? 1 : 2, game % 3 == 2 ? "no" : "yes");
        hp_puzzle *puzzle = generate_puzzle("samegame", keys, 2 + (int)(game % 7), game);
        const BitPuzzle bits = bit_puzzle_of(puzzle);
        neighbours += check_pairs_of_game(&bits, &random);
        hp_puzzle_free(puzzle);
    }
    assert_true(neighbours > 1000);
}

int main(void) {
    return RUN_TESTS(cmocka_unit_test(moves_that_commute_lead_to_one_board_in_either_order));
}
