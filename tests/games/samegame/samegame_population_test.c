// Tests how the population search keeps different plans alive, and how a plan steers a sweep.
#include "games/samegame/population/epoch.h"
#include "support/samegame_bits.h"

static const PartialBonus NO_BONUS = {0};
static const PartialBonus LENIENT = {.base = 900, .per_tile = 25};

TEST(a_line_has_two_largest_groups_and_missed_tiles_by_original_column) {
    hp_puzzle *puzzle = read_puzzle("game: samegame\nboard:\n"
                                    "3 1 2 1\n"
                                    "3 2 1 1\n"
                                    "3 1 1 1\n");
    const BitPuzzle bits = bit_puzzle_of(puzzle);
    // The first column closes, and then six of the seven 1s go.
    const BitLine line = {.cells = {bit_cell_at(0, 0), bit_cell_at(0, 0)}, .count = 2};
    const LineGroups groups = line_groups_of(&bits, &line);
    const LineGroup main = {bitboard_colour(&bits.board, 1, 0), .size = 6};
    const LineGroup second = {bitboard_colour(&bits.board, 0, 0), .size = 3};
    assert_memory_equal(&groups.main, &main, sizeof main);
    assert_memory_equal(&groups.second, &second, sizeof second);
    assert_int_equal(groups.missed, 1);
    assert_memory_equal(groups.missed_in, ((uint8_t[BIT_COLUMNS]){0, 1}), BIT_COLUMNS);
    hp_puzzle_free(puzzle);
}

// Returns a member that clears the board, and whose main colour is 1.
static PopulationMember member_with(int32_t score, int second_colour, int second_size) {
    return (PopulationMember){.line.proxy_score = score,
                              .groups.main.colour = 1,
                              .groups.second = {.colour = second_colour, .size = second_size}};
}

static bool add(Niches *niches, PopulationMember member) {
    return niches_add(niches, &member, LENIENT);
}

TEST(a_line_competes_only_with_its_own_plan) {
    PopulationMember members[8];
    Niches niches = {.members = members, .capacity = COUNT_OF(members)};
    assert_true(add(&niches, member_with(3000, 2, 12)));
    assert_false(add(&niches, member_with(3000, 2, 13)));
    assert_true(add(&niches, member_with(3001, 2, 13)));
    assert_int_equal(niches.count, 1);

    PopulationMember other_main = member_with(2000, 2, 12);
    other_main.groups.main.colour = 3;
    PopulationMember uncleared = member_with(1000, 2, 12);
    uncleared.line.tiles_left = 4;
    PopulationMember other_island = member_with(2000, 2, 12);
    other_island.ancestry.island = 1;
    assert_true(add(&niches, other_island));
    assert_true(add(&niches, other_main));
    assert_true(add(&niches, uncleared));
    assert_true(add(&niches, member_with(2000, 3, 12)));
    assert_true(add(&niches, member_with(2000, 2, 30)));
    assert_int_equal(niches.count, 6);
    assert_int_equal(niches.members[0].line.proxy_score, 3001);
}

TEST(a_full_population_gives_up_its_worst_line) {
    PopulationMember members[2];
    Niches niches = {.members = members, .capacity = COUNT_OF(members)};
    assert_true(add(&niches, member_with(3000, 2, 12)));
    assert_true(add(&niches, member_with(2000, 3, 12)));
    assert_false(add(&niches, member_with(1999, 4, 12)));
    assert_true(add(&niches, member_with(2001, 4, 12)));
    assert_int_equal(niches.count, 2);
    assert_int_equal(niches.members[0].line.proxy_score, 3000);
    assert_int_equal(niches.members[1].line.proxy_score, 2001);
}

// Returns how many of 100 retries go to a line that leaves two tiles, and would lead by 100 points
// if it cleared them.
static int retries_of_near_miss(PartialBonus partial_bonus) {
    PopulationMember members[2];
    Niches niches = {.members = members, .capacity = COUNT_OF(members)};
    PopulationMember near_miss = member_with(2100, 2, 30);
    near_miss.line.tiles_left = 2;
    add(&niches, member_with(3000, 2, 12));
    add(&niches, near_miss);
    const NicheRanking ranking = {partial_bonus, .age_weight = 50, .failure_weight = 50};
    int count = 0;
    for (int retry = 0; retry < 100; retry++)
        count += !bit_line_clears(&niches_choose(&niches, &ranking)->line);
    return count;
}

TEST(a_near_miss_shares_the_retries_while_it_has_a_partial_bonus) {
    // Its rating is then 50 points behind, and e^(-50 / 100) is 0.61, which is 38 to 62.
    assert_in_range(retries_of_near_miss(LENIENT), 36, 40);
    assert_int_equal(retries_of_near_miss(NO_BONUS), 0);
}

TEST(a_mate_is_another_line_of_the_same_main_colour) {
    PopulationMember members[3];
    Niches niches = {.members = members, .capacity = COUNT_OF(members)};
    PopulationMember other_main = member_with(2900, 2, 12);
    other_main.groups.main.colour = 3;
    add(&niches, member_with(3000, 2, 12));
    add(&niches, other_main);
    add(&niches, member_with(2000, 3, 12));
    const PopulationMember *best = niches_choose(&niches, &(NicheRanking){0});
    Random random = random_stream(1, 0);
    int found = 0;
    for (int draw = 0; draw < 50; draw++) {
        const PopulationMember *mate = niches_draw_mate(&niches, best, &random);
        assert_true(!mate || mate->line.proxy_score == 2000);
        found += mate != NULL;
    }
    assert_true(found > 10);
}

// Returns how many of 100 jobs at this progress give a partial bonus for leaving two tiles.
static int lenient_jobs(const char *keys, double progress) {
    hp_puzzle *puzzle = generate_puzzle("samegame", keys, 0, 0);
    const BitPuzzle bits = bit_puzzle_of(puzzle);
    SweepJobContext context;
    sweep_job_context_init(&context, &bits, 1);
    const EpochPlan plan = epoch_plan(&context, 1e6);
    hp_puzzle_free(puzzle);
    Random random = random_stream(1, 0);
    int count = 0;
    for (int job = 0; job < 100; job++) {
        const EpochStage stage = epoch_stage(&plan, progress, &random);
        count += partial_bonus_points(stage.ranking.partial_bonus, 2) > 0;
    }
    return count;
}

TEST(only_a_real_bonus_is_given_in_part_and_ever_less_often) {
    assert_int_equal(lenient_jobs("", 0), 100);
    assert_in_range(lenient_jobs("", 0.6), 30, 70);
    assert_int_equal(lenient_jobs("", 0.9), 0);
    assert_int_equal(lenient_jobs("", 1.5), 0);
    assert_int_equal(lenient_jobs("scoring=(n-2)^2", 0), 0);
}

// Sweeps the whole board with a plan that has only its colours and its partial bonus filled in.
static SweepLines sweep_with(const BitPuzzle *bits, SweepPlan plan) {
    Run run = {.memory = &(Memory){0}, .threads = 1};
    run_begin(&run, (Thresholds){ANY_VALUE, TOP_VALUE});
    SweepJobContext context;
    sweep_job_context_init(&context, bits, 1);
    plan.width = 8;
    plan.window = sweep_window(&context.proxy, 45);
    plan.forced_removal_cost = 100;
    plan.big_group_size = context.big_group_size;
    const Opening opening = opening_empty(bits);
    Sweeper *sweeper = sweeper_new(NULL);
    SweepLines lines;
    require(sweeper && sweep_search(sweeper, &(Meter){.run = &run}, bits, &context.proxy, &opening,
                                    &plan, &lines));
    sweeper_free(sweeper);
    return lines;
}

TEST(a_sweep_gives_its_best_line_by_score_and_by_rating) {
    int differing = 0;
    for (uint64_t index = 0; index < 60; index++) {
        hp_puzzle *puzzle = generate_puzzle("samegame", "size=10x10", 4, index);
        const BitPuzzle bits = bit_puzzle_of(puzzle);
        const SweepLines lines = sweep_with(&bits, (SweepPlan){.partial_bonus = {1000, 1}});
        const BitLine *scoring = &lines.highest_scoring;
        const BitLine *rated = &lines.highest_rated;
        assert_int_equal(bit_line_value(&bits, scoring), scoring->proxy_score);
        assert_int_equal(bit_line_value(&bits, rated), rated->proxy_score);
        assert_true(scoring->proxy_score >= rated->proxy_score);
        differing += bit_line_clears(scoring) && !bit_line_clears(rated);
        hp_puzzle_free(puzzle);
    }
    assert_true(differing > 0);
}

// Returns how many tiles of the colour the line removes before its largest group.
static int tiles_played_early(const BitPuzzle *bits, const BitLine *line, int colour) {
    const int largest = line_groups_of(bits, line).main.size;
    Bitboard board = bits->board;
    int tiles = 0;
    for (int i = 0;; i++) {
        BitGroup group;
        bits->kernel->group_at(&board, line->cells[i], &group);
        if (group.size == largest)
            return tiles;
        tiles += group.colour == colour ? group.size : 0;
        bits->kernel->remove(&board, &group.cells, true, &board);
    }
}

TEST(a_held_colour_is_kept_until_the_big_group) {
    int plain_tiles = 0;
    int held_tiles = 0;
    for (uint64_t index = 0; index < 10; index++) {
        hp_puzzle *puzzle = generate_puzzle("samegame", "", 0, index);
        const BitPuzzle bits = bit_puzzle_of(puzzle);
        const BitLine plain = sweep_with(&bits, (SweepPlan){0}).highest_scoring;
        const int colour = line_groups_of(&bits, &plain).main.colour % bits.colours + 1;
        const SweepPlan plan = {.held_colour = colour, .held_tile_cost = 60};
        const BitLine held = sweep_with(&bits, plan).highest_scoring;
        plain_tiles += tiles_played_early(&bits, &plain, colour);
        held_tiles += tiles_played_early(&bits, &held, colour);
        hp_puzzle_free(puzzle);
    }
    assert_true(held_tiles < plain_tiles * 3 / 4);
}

int main(void) {
    return RUN_TESTS(
        cmocka_unit_test(a_line_has_two_largest_groups_and_missed_tiles_by_original_column),
        cmocka_unit_test(a_line_competes_only_with_its_own_plan),
        cmocka_unit_test(a_full_population_gives_up_its_worst_line),
        cmocka_unit_test(a_near_miss_shares_the_retries_while_it_has_a_partial_bonus),
        cmocka_unit_test(a_mate_is_another_line_of_the_same_main_colour),
        cmocka_unit_test(only_a_real_bonus_is_given_in_part_and_ever_less_often),
        cmocka_unit_test(a_sweep_gives_its_best_line_by_score_and_by_rating),
        cmocka_unit_test(a_held_colour_is_kept_until_the_big_group));
}
