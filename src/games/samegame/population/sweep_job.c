#include "games/samegame/population/sweep_job.h"

#include "base/numeric.h"

// All tuned on generated boards. A cut is the percentage of a line that a retry keeps.
enum {
    NEARLY_MAIN = 5, // a colour this few tiles short of the commonest may be saved instead
    PLAIN_JOKER_PRICE = 136,
    PLAIN_WINDOW = 45,
    SAFE_CLEAR_REWARD = 300,
    BOLD_CLEAR_REWARD = 150, // once a line clears
    CAUTION_PERCENT = 270,   // of the price of jokers, until it does
    LATEST_CUT = 95,
    GUIDED_PERCENT = 90,  // of retries
    CROSSED_PERCENT = 35, // of those, if there is a mate
    AIMED_PERCENT = 50,   // of the rest, at a column that lost a main tile
    EARLIEST_GUIDED_CUT = 30,
    LATEST_GUIDED_CUT = 90,
    LATEST_CROSSED_CUT = 30,
    MOST_REACH = 2, // loose columns on each side of the pivot
    MENDING_TRIES = 4,
    EARLIEST_MENDING_CUT = 65,
    NEAR_MISS = 90,  // points
    LEAST_LEAD = 20, // of a line that lacks only the bonus
};

static const Temper TEMPERS[] = {{20, 0, 120, 0}, {8, 10, 100, 100}, {4, 25, 80, 100}};
enum { COLOURS_OF_FIRST_TEMPER = NET_COLOURS + 1 - COUNT_OF(TEMPERS) };

void brief_for(Brief *brief, const BitPuzzle *puzzle, uint32_t most_width) {
    *brief = (Brief){.puzzle = puzzle, .most_width = most_width};
    proxy_scoring_init(&brief->proxy, puzzle->options);
    ColourCensus census[NET_COLOURS];
    puzzle->kernel->take_census(&puzzle->board, NET_COLOURS, census);
    int most = 0;
    int colours = 0;
    for (int c = 0; c < NET_COLOURS; c++) {
        most = max_i32(most, census[c].tiles);
        colours += census[c].tiles > 0;
    }
    brief->temper = TEMPERS[max_i32(colours - COLOURS_OF_FIRST_TEMPER, 0)];
    for (int tiles = most; tiles >= most - NEARLY_MAIN; tiles--)
        for (int c = 0; c < NET_COLOURS; c++)
            if (census[c].tiles == tiles && (tiles > 0 || brief->main_count == 0))
                brief->mains[brief->main_count++] = c + 1;
    brief->big_group_size = brief->proxy.saves_main_colour ? most / 2 + 1 : INT32_MAX;
}

static bool happens(Job *job, uint32_t percent) {
    return random_below(&job->random, 100) < percent;
}

static int last_column(const Job *job) {
    return max_i32(bitboard_width(&job->brief->puzzle->board) - 1, 0);
}

static int draw_window(Job *job) {
    return random_between(&job->random, 20, 50);
}

static int draw_pivot(Job *job) {
    return random_between(&job->random, 0, 4) * last_column(job) / 4;
}

// Both ends count, and may lie off the board.
static ColumnSet columns_between(int first, int last) {
    ColumnSet columns = 0;
    for (int x = max_i32(first, 0); x <= min_i32(last, BIT_COLUMNS - 1); x++)
        columns |= 1U << x;
    return columns;
}

void job_begin(Job *job, const Brief *brief, Random random, uint32_t width) {
    *job = (Job){.brief = brief,
                 .random = random,
                 .plan = {.width = (uint32_t)min_size(width, brief->most_width),
                          .clear_reward = SAFE_CLEAR_REWARD,
                          .big_group_size = brief->big_group_size}};
    job->plan.window = draw_window(job);
    job->plan.zeal = random_between(&job->random, 0, brief->temper.most_zeal);
}

void job_plan_first_answer(Job *job) {
    job->plan.forced_removal_cost = 160;
}

void job_plan_start(Job *job, int number) {
    const Brief *brief = job->brief;
    job->plan.from_right = number % 2 == 1;
    if (brief->proxy.saves_main_colour)
        job->plan.saved_colour = brief->mains[number / 2 % brief->main_count];
    // Each colour is first tried both ways with the best single plan.
    const bool plain = number < 2 * brief->main_count;
    job->plan.forced_removal_cost =
        plain ? PLAIN_JOKER_PRICE : random_between(&job->random, 80, 175);
    job->plan.window = plain ? PLAIN_WINDOW : job->plan.window;
}

static void plan_free_retry(Job *job, unsigned tries) {
    const int earliest = job->brief->temper.earliest_cut;
    job->pivot = draw_pivot(job);
    // Steps of the golden ratio spread a line's cuts evenly.
    job->percent =
        earliest + (int)((90 + tries * 61803ULL / 1000) % 100) * (LATEST_CUT - earliest) / 100;
    job->plan.from_right = happens(job, 50);
}

static int draw_lost_tile(Job *job, const Harvest *harvest) {
    int x = 0;
    for (int tile = random_between(&job->random, 1, harvest->lost); tile > harvest->lost_in[x]; x++)
        tile -= harvest->lost_in[x];
    return x;
}

// The sweep starts from the edge nearer to the loose columns, and follows the line from there on.
static void plan_guided_retry(Job *job, const Harvest *harvest) {
    Random *random = &job->random;
    job->pivot = harvest->lost > 0 && happens(job, AIMED_PERCENT)
                     ? draw_lost_tile(job, harvest)
                     : random_between(random, 0, last_column(job));
    job->percent = random_between(random, EARLIEST_GUIDED_CUT, LATEST_GUIDED_CUT);
    job->plan.from_right = job->pivot + random_between(random, -2, 2) > last_column(job) / 2;
    const int reach = random_between(random, 0, MOST_REACH);
    job->plan.guide = (Guide){.line = &job->line,
                              .loose = columns_between(job->pivot - reach, job->pivot + reach)};
}

// One side of a seam follows the line, and the other the mate.
static void plan_crossing(Job *job, const BitLine *mate) {
    const int margin = last_column(job) / 4;
    const int seam = random_between(&job->random, margin, last_column(job) - margin);
    const bool mate_is_right = happens(job, 50);
    job->mate = *mate;
    job->pivot = mate_is_right ? last_column(job) : 0;
    job->percent = random_between(&job->random, 0, LATEST_CROSSED_CUT);
    job->plan.from_right = happens(job, 50);
    job->plan.guide =
        (Guide){.line = &job->line,
                .mate = &job->mate,
                .mates_columns = mate_is_right ? columns_between(seam + 2, BIT_COLUMNS)
                                               : columns_between(0, seam - 2),
                .loose = columns_between(seam - 1, seam + 1)};
}

void job_plan_retry(Job *job, const Member *member, const Member *mate) {
    const Brief *brief = job->brief;
    job->line = member->line;
    if (!brief->proxy.saves_main_colour || !happens(job, GUIDED_PERCENT))
        plan_free_retry(job, member->tries);
    else if (mate && happens(job, CROSSED_PERCENT))
        plan_crossing(job, &mate->line);
    else
        plan_guided_retry(job, &member->harvest);

    static const int32_t JOKER_PRICES[] = {26, 37, 52, 75, 105};
    job->plan.forced_removal_cost =
        JOKER_PRICES[random_below(&job->random, COUNT_OF(JOKER_PRICES))] *
        (member->line.cleared ? 100 : CAUTION_PERCENT) / 100;
    if (member->line.cleared || brief->proxy.ending.bonus == 0) {
        job->plan.rival = &job->line;
        job->plan.luck = brief->temper.luck;
        job->plan.clear_reward = member->line.cleared ? BOLD_CLEAR_REWARD : SAFE_CLEAR_REWARD;
    }
}

static bool is_near_miss(const Job *job, const BitLine *line) {
    const BitLine *rival = &job->line;
    const int64_t allowance =
        line->cleared ? NEAR_MISS : job->brief->proxy.ending.bonus - LEAST_LEAD;
    return rival->cleared && line->worth < rival->worth && line->worth + allowance > rival->worth;
}

static bool sweep_on_from(const Job *job, Sweeper *sweeper, Meter *meter, const BitLine *old,
                          BitLine *line) {
    const Brief *brief = job->brief;
    const Opening opening =
        opening_from_line(brief->puzzle, &brief->proxy, old, job->pivot, job->percent);
    return sweep_search(sweeper, meter, brief->puzzle, &brief->proxy, &opening, &job->plan, line);
}

// A new line gets one try at its ending, where its rival has had many. So one that falls just
// short, or that leads but does not clear, gets some more.
static bool mend(Job *job, Sweeper *sweeper, Meter *meter, BitLine *line) {
    SweepPlan *plan = &job->plan;
    plan->width = (uint32_t)min_size(plan->width + plan->width / 3 + 1, job->brief->most_width);
    plan->guide = (Guide){0};
    for (int tries = 0;
         tries < MENDING_TRIES && is_near_miss(job, line) && !run_stopped(meter->run); tries++) {
        plan->from_right = happens(job, 50);
        plan->window = draw_window(job);
        plan->forced_removal_cost = line->cleared ? random_between(&job->random, 32, 128)
                                                  : random_between(&job->random, 100, 200);
        job->pivot = draw_pivot(job);
        job->percent = random_between(&job->random, EARLIEST_MENDING_CUT, LATEST_CUT);
        BitLine other;
        if (!sweep_on_from(job, sweeper, meter, line, &other))
            return false;
        *line = other.worth > line->worth ? other : *line;
    }
    return true;
}

bool job_run(Job *job, Sweeper *sweeper, Meter *meter, BitLine *line) {
    return sweep_on_from(job, sweeper, meter, &job->line, line) && mend(job, sweeper, meter, line);
}
