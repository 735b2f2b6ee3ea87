// The bitboard kernels against the referee, on random play, at every instruction-set level.
#include "games/samegame/bitboard/bit_puzzle.h"
#include "search/cpu.h"
#include "support/support.h"

static void assert_same_board(const BitPuzzle *bits, const Referee *referee) {
    const SameGameSetup *setup = samegame_setup(referee->setup);
    ColourCensus census[BIT_COLOURS];
    bits->kernel->take_census(&bits->board, bits->colours, census);
    for (int c = 0; c < bits->colours; c++)
        assert_int_equal(census[c].tiles, samegame_counts(setup, referee->position)[c]);
    for (int x = 0; x < BIT_COLUMNS; x++)
        for (int y = 0; y < BIT_ROWS; y++)
            require(bitboard_colour(&bits->board, x, y) ==
                    samegame_tile(setup, referee->position, (Cell){x, y}));
}

// The cache of one evaluator is warm, and that of the other is not.
static void assert_same_forecast(const BitPuzzle *bits, int width, Evaluator *warm,
                                 Evaluator *cold) {
    Forecast ours;
    Forecast plain;
    memset(cold->cached_key, 0, sizeof cold->cached_key);
    bits->kernel->evaluate(warm, &bits->board, 1, &ours);
    kernel_for(HP_ISA_PORTABLE, width)->evaluate(cold, &bits->board, 1, &plain);
    assert_memory_equal(ours.score_share, plain.score_share, sizeof ours.score_share);
    assert_true(ours.clear == plain.clear && ours.forced_removals == plain.forced_removals &&
                ours.stuck == plain.stuck);
}

static void play_at_random(const hp_puzzle *puzzle, hp_isa isa, Random *random, Evaluator *two) {
    static Group groups[BIT_CELLS];
    const SameGameSetup *setup = samegame_setup(puzzle->puzzle.setup);
    const SameGameOptions *options = &setup->options;
    Referee referee;
    BitPuzzle bits;
    require(referee_open(&referee, &setup->base, NULL));
    require(bit_puzzle_init(&bits, setup, referee.position, isa));
    const SameGamePosition *position = referee.position;
    const GroupFilter all = {ALL_COLUMNS, options->min_group == 1 ? ALL_COLUMNS : 0, bits.colours,
                             0};
    for (;;) {
        assert_same_board(&bits, &referee);
        if (options->collapse && bits.colours <= NET_COLOURS)
            assert_same_forecast(&bits, setup->base.grid->width, &two[0], &two[1]);
        MoveCount moves = {{count_move}, 0};
        SAMEGAME_RULES.visit_moves(&setup->base, position, referee.scratch, &moves.visitor);
        assert_int_equal(bits.kernel->list_groups(&bits.board, all, groups), moves.count);
        if (moves.count == 0)
            break;
        const Group *group = &groups[random_below(random, (uint32_t)moves.count)];
        const int32_t tiles = position->tiles;
        const Cell cell = {bit_cell_x(group->spot), bit_cell_y(group->spot)};
        require(referee_apply(&referee, (Move){&cell, 1, 0}, NULL, NULL));
        assert_int_equal(group->size, tiles - position->tiles);
        bits.kernel->remove(&bits.board, &group->cells, options->collapse, &bits.board);
    }
    referee_close(&referee);
}

TEST(kernels_and_referee_agree) {
    Evaluator *two = memory_alloc(NULL, 2, sizeof *two);
    evaluator_start(&two[1], net_shipped_weights());
    for (hp_isa isa = HP_ISA_PORTABLE; isa <= cpu_best_isa(); isa++) {
        Random random = random_stream(0, 0);
        for (uint64_t game = 0; game < 120; game++) {
            char keys[100];
            const int width = game < 8 ? 16 << game % 2 : random_between(&random, 1, BIT_COLUMNS);
            const int height = game < 8 ? BIT_ROWS : random_between(&random, 1, BIT_ROWS);
            snprintf(keys, sizeof keys, "size=%dx%d;min-group=%d;collapse=%s", width, height,
                     game % 5 == 4 ? 1 : 2, game % 3 == 2 ? "no" : "yes");
            hp_puzzle *puzzle =
                generate_puzzle("samegame", keys, 1 + (int)(game % BIT_COLOURS), game);
            evaluator_start(&two[0], net_shipped_weights());
            play_at_random(puzzle, isa, &random, two);
            hp_puzzle_free(puzzle);
        }
    }
    memory_free(two);
}

int main(void) {
    return RUN_TESTS(cmocka_unit_test(kernels_and_referee_agree));
}
