// Tests the bitboard kernels against the referee, in random games, for every instruction set.
#include "games/samegame/bitboard/bit_puzzle.h"
#include "search/cpu.h"
#include "support/samegame_bits.h"

static void assert_same_board(const BitPuzzle *bits, const Referee *referee) {
    const SameGameSetup *setup = samegame_setup(referee->setup);
    BitColourStats stats[BIT_COLOURS];
    bits->kernel->colour_stats(&bits->board, bits->colours, stats);
    for (int c = 0; c < bits->colours; c++)
        assert_int_equal(stats[c].tiles, samegame_counts(setup, referee->position)[c]);
    int singles = 0;
    for (int c = 0; c < bits->colours; c++)
        singles += stats[c].singles;
    assert_int_equal(bits->kernel->count_singles(&bits->board), singles);
    for (int x = 0; x < BIT_COLUMNS; x++)
        for (int y = 0; y < BIT_ROWS; y++)
            require(bitboard_colour(&bits->board, x, y) ==
                    samegame_tile(setup, referee->position, (Cell){x, y}));
}

// Compares the puzzle's kernel, whose evaluator keeps its cached columns, with the portable kernel,
// whose evaluator starts with none.
static void assert_same_forecast(const BitPuzzle *bits, int width, NetEvaluator *warm,
                                 NetEvaluator *cold) {
    Forecast ours;
    Forecast plain;
    cold->colours = bits->colours;
    memset(cold->cached_key, 0, sizeof cold->cached_key);
    bits->kernel->evaluate(warm, &bits->board, 1, &ours);
    bit_kernel_for(HP_ISA_PORTABLE, width, bits->colours)->evaluate(cold, &bits->board, 1, &plain);
    assert_memory_equal(ours.score_share, plain.score_share, sizeof ours.score_share);
    assert_true(ours.clear_chance == plain.clear_chance &&
                ours.forced_removals == plain.forced_removals &&
                ours.has_no_move == plain.has_no_move);
}

// Plays one random game on the bitboard and on the referee, and compares them after each move.
static void play_at_random(const hp_puzzle *puzzle, hp_isa isa, Random *random,
                           NetEvaluator *evaluators) {
    static BitGroup groups[BIT_CELLS];
    const SameGameSetup *setup = samegame_setup(puzzle->puzzle.setup);
    const SameGameOptions *options = &setup->options;
    Referee referee;
    BitPuzzle bits;
    require(referee_open(&referee, &setup->base, NULL));
    require(bit_puzzle_init(&bits, setup, referee.position, isa));
    const SameGamePosition *position = referee.position;
    const BitGroupFilter all = {.group_columns = BIT_ALL_COLUMNS,
                                .single_columns = options->min_group == 1 ? BIT_ALL_COLUMNS : 0,
                                .colours = bits.colours};
    for (;;) {
        assert_same_board(&bits, &referee);
        if (options->collapse)
            assert_same_forecast(&bits, setup->base.grid->width, &evaluators[0], &evaluators[1]);
        MoveCount moves = {{count_move}, 0};
        SAMEGAME_RULES.visit_moves(&setup->base, position, referee.scratch, &moves.visitor);
        assert_int_equal(bits.kernel->list_groups(&bits.board, all, groups), moves.count);
        if (moves.count == 0)
            break;
        const BitGroup *group = &groups[random_below(random, (uint32_t)moves.count)];
        const int32_t tiles = position->tiles;
        const Cell cell = bit_cell_to_cell(group->cell);
        require(referee_apply(&referee, (Move){&cell, 1, 0}, NULL, NULL));
        assert_int_equal(group->size, tiles - position->tiles);
        bits.kernel->remove(&bits.board, &group->cells, options->collapse, &bits.board);
    }
    referee_close(&referee);
}

TEST(kernels_and_referee_agree) {
    NetEvaluator *evaluators = memory_alloc(NULL, 2, sizeof *evaluators);
    net_evaluator_init(&evaluators[1], net_shipped_weights(NET_FOR_FEW_COLOURS), 1);
    for (hp_isa isa = HP_ISA_PORTABLE; isa <= cpu_best_isa(); isa++) {
        Random random = random_stream(0, 0);
        for (uint64_t game = 0; game < 120; game++) {
            char keys[100];
            // The first games fill the narrow and the wide kernel to their last cell.
            const int width = game < 8 ? 16 << game % 2 : random_between(&random, 1, BIT_COLUMNS);
            const int height = game < 8 ? BIT_ROWS : random_between(&random, 1, BIT_ROWS);
            snprintf(keys, sizeof keys, "size=%dx%d;min-group=%d;collapse=%s", width, height,
                     game % 5 == 4 ? 1 : 2, game % 3 == 2 ? "no" : "yes");
            hp_puzzle *puzzle =
                generate_puzzle("samegame", keys, 1 + (int)(game % BIT_COLOURS), game);
            net_evaluator_init(&evaluators[0], net_shipped_weights(NET_FOR_FEW_COLOURS),
                               samegame_setup(puzzle->puzzle.setup)->colours);
            play_at_random(puzzle, isa, &random, evaluators);
            hp_puzzle_free(puzzle);
        }
    }
    memory_free(evaluators);
}

TEST(a_triple_that_cannot_join_makes_a_board_hopeless) {
    // The 2s can go only after the pair of 1s, which would leave the third 1 alone.
    hp_puzzle *puzzle = read_puzzle("game: samegame\nboard:\n1\n2\n1\n1\n2\n");
    const BitPuzzle bits = bit_puzzle_of(puzzle);
    int32_t stuck[BIT_COLOURS] = {0};
    assert_int_equal(bits.kernel->count_stuck(&bits.board, bits.colours, true, stuck), 0);
    assert_true(bits.kernel->is_hopeless(&bits.board, bits.colours, true));
    hp_puzzle_free(puzzle);
}

int main(void) {
    return RUN_TESTS(cmocka_unit_test(a_triple_that_cannot_join_makes_a_board_hopeless),
                     cmocka_unit_test(kernels_and_referee_agree));
}
