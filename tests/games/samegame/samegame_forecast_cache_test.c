// Tests the cache of the net's forecasts, which may change nothing but the speed.
#include "games/samegame/population/sweep_job.h"
#include "support/samegame_bits.h"

enum { MEGABYTE = 1 << 20 };

TEST(a_forecast_comes_back_whole_and_only_for_its_board) {
    const uint64_t hash = 0x123456789ABCDEF0;
    const Forecast stored = {.tiles = {BIT_CELLS, 300, 2, 1, BIT_CELLS - 1},
                             .score_share = {UINT16_MAX, 1, 2, 3, 4},
                             .clear_chance = 5,
                             .forced_removals = UINT16_MAX - 1,
                             .has_lone_tile = true};
    ForecastCache *cache = forecast_cache_new(NULL, MEGABYTE);
    require(cache);
    Forecast found;
    assert_false(forecast_cache_find(cache, hash, &found));
    forecast_cache_store(cache, hash, &stored);
    assert_false(forecast_cache_find(cache, hash + 1, &found));
    require(forecast_cache_find(cache, hash, &found));
    assert_memory_equal(found.tiles, stored.tiles, sizeof stored.tiles);
    assert_memory_equal(found.score_share, stored.score_share, sizeof stored.score_share);
    assert_int_equal(found.clear_chance, stored.clear_chance);
    assert_int_equal(found.forced_removals, stored.forced_removals);
    assert_false(found.has_no_move);
    assert_true(found.has_lone_tile);
    memory_free(cache);
}

TEST(only_a_long_search_with_enough_memory_gets_a_cache) {
    const size_t max_bytes = (size_t)100 * MEGABYTE;
    assert_int_equal(forecast_cache_bytes(1e5, max_bytes), 0);
    assert_int_equal(forecast_cache_bytes(1e30, max_bytes), max_bytes);
    assert_int_equal(forecast_cache_bytes(1e30, MEGABYTE), 0);
    assert_null(forecast_cache_new(NULL, 1));
}

// Makes a first sweep and a few retries, which meet many of its boards again. Returns the best
// line.
static BitLine line_found_with(ForecastCache *cache, const BitPuzzle *bits, uint64_t *nodes) {
    enum { JOBS = 5, WIDTH = 6 };
    Run run = {.memory = &(Memory){0}, .threads = 1};
    run_begin(&run, (Thresholds){ANY_VALUE, TOP_VALUE});
    Meter meter = {.run = &run};
    Sweeper *sweeper = sweeper_new(NULL);
    require(sweeper);
    SweepJobContext context;
    sweep_job_context_init(&context, bits, WIDTH);
    PopulationMember member = {0};
    for (uint64_t number = 0; number < JOBS; number++) {
        SweepJob job;
        sweep_job_init(&job, &context, random_stream(1, number), WIDTH, (PartialBonus){0});
        if (number == 0)
            sweep_job_plan_start(&job, 0);
        else
            sweep_job_plan_retry(&job, &member, NULL);
        job.plan.cache = cache;
        SweepLines lines;
        require(sweep_job_search(&job, sweeper, &meter, &lines));
        if (number == 0 || lines.highest_scoring.proxy_score > member.line.proxy_score)
            member = population_member_of(bits, &lines.highest_scoring, (Ancestry){0});
    }
    sweeper_free(sweeper);
    *nodes = meter.nodes;
    return member.line;
}

TEST(a_cache_of_any_size_changes_no_line) {
    static const size_t SIZES[] = {1000, MEGABYTE};
    hp_puzzle *puzzle = generate_puzzle("samegame", "", 0, 0);
    const BitPuzzle bits = bit_puzzle_of(puzzle);
    uint64_t plain_nodes;
    const BitLine plain = line_found_with(NULL, &bits, &plain_nodes);
    assert_true(plain.count > 30);
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        ForecastCache *cache = forecast_cache_new(NULL, SIZES[i]);
        require(cache);
        // The second search finds the cache full.
        for (int search = 0; search < 2; search++) {
            uint64_t nodes;
            const BitLine line = line_found_with(cache, &bits, &nodes);
            assert_int_equal(nodes, plain_nodes);
            assert_int_equal(line.count, plain.count);
            assert_memory_equal(line.cells, plain.cells, (size_t)plain.count * sizeof(BitCell));
        }
        memory_free(cache);
    }
    hp_puzzle_free(puzzle);
}

int main(void) {
    return RUN_TESTS(cmocka_unit_test(a_forecast_comes_back_whole_and_only_for_its_board),
                     cmocka_unit_test(only_a_long_search_with_enough_memory_gets_a_cache),
                     cmocka_unit_test(a_cache_of_any_size_changes_no_line));
}
