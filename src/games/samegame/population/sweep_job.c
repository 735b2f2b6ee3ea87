// The constants in this file were tuned on generated boards. The order of the random draws is part
// of the search, so a change to it changes the answers.
#include "games/samegame/population/sweep_job.h"

#include "base/numeric.h"

// A range from which a parameter is drawn. Both ends are included.
typedef struct {
    int32_t min, max;
} DrawRange;

enum {
    // A colour may be saved in place of the commonest if it has at most this many tiles fewer.
    MAIN_COLOUR_SLACK = 5,

    // These are a plan's window and cost of a forced removal that do best in a single sweep.
    BEST_SINGLE_WINDOW = 45,
    BEST_SINGLE_REMOVAL_COST = 136,
    FIRST_ANSWER_REMOVAL_COST = 160,

    // Until a line clears the board, its sweeps play safe: they get the higher reward for clearing,
    // and their cost of a forced removal is raised to this percentage.
    SAFE_CLEAR_REWARD = 300,
    BOLD_CLEAR_REWARD = 130,
    SAFE_REMOVAL_COST_PERCENT = 150,

    GUIDED_PERCENT = 85,    // This share of the retries is guided, crossovers included.
    CROSSOVER_PERCENT = 25, // This share of the guided retries is a crossover, if there is a mate.
    // This share of the other guided retries focuses on a tile that the main group missed.
    MISSED_TILE_PERCENT = 60,
    MAX_FREE_RADIUS = 2,   // Up to this many columns on each side of the focus column are free.
    MAX_KEPT_PERCENT = 95, // No retry keeps more of its line than this.

    // A new line that leaves tiles has its ending retried up to this many times, provided that the
    // bonus for clearing would put it more than MIN_LEAD_WITH_BONUS ahead of the old line.
    ENDING_RETRIES = 3,
    MIN_LEAD_WITH_BONUS = 20,
};

static const DrawRange WINDOW = {14, 52};
static const DrawRange HELD_TILE_COST = {0, 12};

// These give the cost of a forced removal.
static const DrawRange START_REMOVAL_COST = {80, 175};
static const int32_t RETRY_REMOVAL_COSTS[] = {26, 37, 52, 75, 105};
static const DrawRange ENDING_REMOVAL_COST = {90, 180};

// These give the percentage of the line that is kept as the opening.
static const DrawRange GUIDED_KEPT_PERCENT = {15, 90};
static const DrawRange CROSSOVER_KEPT_PERCENT = {0, 30};
static const DrawRange ENDING_KEPT_PERCENT = {55, MAX_KEPT_PERCENT};

static ColourTuning tuning_for(int colours) {
    if (colours <= 3)
        return (ColourTuning){.starts = 30,
                              .min_kept_percent = 0,
                              .prune_margin_percent = 120,
                              .max_second_colour_percent = 0};
    if (colours == 4)
        return (ColourTuning){.starts = 12,
                              .min_kept_percent = 10,
                              .prune_margin_percent = 100,
                              .max_second_colour_percent = 100};
    return (ColourTuning){.starts = 6,
                          .min_kept_percent = 25,
                          .prune_margin_percent = 70,
                          .max_second_colour_percent = 70};
}

void sweep_job_context_init(SweepJobContext *context, const BitPuzzle *puzzle, uint32_t max_width) {
    assert(max_width > 0 && proxy_scoring_supports(puzzle->options, puzzle->colours));
    *context = (SweepJobContext){.puzzle = puzzle, .max_width = max_width};
    proxy_scoring_init(&context->proxy, puzzle->options, puzzle->colours);
    int32_t tiles_of[BIT_COLOURS];
    bit_puzzle_count_tiles(puzzle, &puzzle->board, tiles_of);
    int commonest_tiles = 0;
    int colours = 0;
    for (int c = 0; c < puzzle->colours; c++) {
        commonest_tiles = max_i32(commonest_tiles, tiles_of[c]);
        colours += tiles_of[c] > 0;
    }
    context->tuning = tuning_for(colours);
    // A colour without tiles is listed only on an empty board, so that the list is never empty.
    for (int tiles = commonest_tiles; tiles >= commonest_tiles - MAIN_COLOUR_SLACK; tiles--)
        for (int c = 0; c < puzzle->colours; c++)
            if (tiles_of[c] == tiles && (tiles > 0 || context->main_colour_count == 0))
                context->main_colours[context->main_colour_count++] = c + 1;
    assert(context->main_colour_count > 0);
    // The big group has more than half as many tiles as the commonest colour.
    context->big_group_size =
        context->proxy.saves_main_colour ? commonest_tiles / 2 + 1 : INT32_MAX;
}

static int32_t draw(SweepJob *job, DrawRange range) {
    assert(range.min <= range.max);
    return random_between(&job->random, range.min, range.max);
}

// Returns true with a chance of `percent` in 100.
static bool draw_chance(SweepJob *job, uint32_t percent) {
    return random_below(&job->random, 100) < percent;
}

static int last_column(const SweepJob *job) {
    return max_i32(bitboard_width(&job->context->puzzle->board) - 1, 0);
}

// Returns one of five evenly spaced columns, of which the first and the last are the edges.
static int draw_spaced_column(SweepJob *job) {
    return random_between(&job->random, 0, 4) * last_column(job) / 4;
}

// Returns the column of a random tile that the main group missed.
static int draw_missed_column(SweepJob *job, const LineGroups *groups) {
    assert(groups->missed > 0);
    int tile = random_between(&job->random, 1, groups->missed);
    int x = 0;
    for (; tile > groups->missed_in[x]; x++)
        tile -= groups->missed_in[x];
    return x;
}

// Returns the columns from `first` to `last`, both included. Either may lie off the board.
static BitColumnSet columns_between(int first, int last) {
    BitColumnSet columns = 0;
    for (int x = max_i32(first, 0); x <= min_i32(last, BIT_COLUMNS - 1); x++)
        columns |= 1U << x;
    return columns;
}

void sweep_job_init(SweepJob *job, const SweepJobContext *context, Random random, uint32_t width,
                    PartialBonus partial_bonus) {
    assert(width > 0);
    *job = (SweepJob){.context = context,
                      .random = random,
                      .best.proxy_score = BIT_LINE_UNFINISHED,
                      .plan = {.width = (uint32_t)min_size(width, context->max_width),
                               .clear_reward = SAFE_CLEAR_REWARD,
                               .partial_bonus = partial_bonus,
                               .big_group_size = context->big_group_size}};
    job->plan.window = sweep_window(&context->proxy, draw(job, WINDOW));
    job->plan.second_colour_percent =
        random_between(&job->random, 0, context->tuning.max_second_colour_percent);
}

// Leads the sweep to keep the tiles of this colour for a second large group.
static void hold_colour(SweepJob *job, int colour) {
    if (!job->context->proxy.saves_main_colour)
        return;
    job->plan.held_colour = colour;
    job->plan.held_tile_cost = draw(job, HELD_TILE_COST);
}

void sweep_job_plan_first_answer(SweepJob *job) {
    job->plan.forced_removal_cost = FIRST_ANSWER_REMOVAL_COST;
}

void sweep_job_plan_start(SweepJob *job, int number) {
    const SweepJobContext *context = job->context;
    job->plan.from_right = number % 2 == 1;
    if (context->proxy.saves_main_colour)
        job->plan.saved_colour = context->main_colours[number / 2 % context->main_colour_count];
    // This is any colour but the saved one, if there is another.
    const int colours = context->puzzle->colours;
    const int skipped = random_between(&job->random, 0, max_i32(colours - 2, 0));
    hold_colour(job, (job->plan.saved_colour + skipped) % colours + 1);
    // Each colour is first tried from both edges with the best single plan. Later starts vary it.
    if (number < 2 * context->main_colour_count) {
        job->plan.forced_removal_cost = BEST_SINGLE_REMOVAL_COST;
        job->plan.window = sweep_window(&context->proxy, BEST_SINGLE_WINDOW);
    } else {
        job->plan.forced_removal_cost = draw(job, START_REMOVAL_COST);
    }
}

static void plan_unguided_retry(SweepJob *job, unsigned age) {
    job->focus_column = draw_spaced_column(job);
    // Each retry steps on through the range by the golden ratio, 61.803%, which spreads them evenly
    // however many there are. A line's first retry, at the age of 1, is 90% of the way through.
    const int place = (int)((29 + age * 61803ULL / 1000) % 100);
    const int min_kept = job->context->tuning.min_kept_percent;
    job->kept_percent = min_kept + place * (MAX_KEPT_PERCENT - min_kept) / 100;
    job->plan.from_right = draw_chance(job, 50);
}

static void plan_guided_retry(SweepJob *job, const LineGroups *groups) {
    Random *random = &job->random;
    if (groups->missed > 0 && draw_chance(job, MISSED_TILE_PERCENT))
        job->focus_column = draw_missed_column(job, groups);
    else
        job->focus_column = random_between(random, 0, last_column(job));
    const int focus = job->focus_column;
    job->kept_percent = draw(job, GUIDED_KEPT_PERCENT);
    // The sweep starts from the edge that is nearer to the free columns, give or take two columns,
    // and follows the line once it has passed them.
    job->plan.from_right = focus + random_between(random, -2, 2) > last_column(job) / 2;
    const int radius = random_between(random, 0, MAX_FREE_RADIUS);
    job->plan.guide = (SweepGuide){.line = &job->line,
                                   .free_columns = columns_between(focus - radius, focus + radius)};
}

// The two lines meet at a column in the middle half of the board. That column and its neighbours
// are free, so that the sweep can join the two sides.
static void plan_crossover(SweepJob *job, const BitLine *mate) {
    const int margin = last_column(job) / 4;
    const int border = random_between(&job->random, margin, last_column(job) - margin);
    const bool mate_is_right = draw_chance(job, 50);
    job->mate = *mate;
    // The opening comes from the job's own line, so it must keep away from the mate's side.
    job->focus_column = mate_is_right ? last_column(job) : 0;
    job->kept_percent = draw(job, CROSSOVER_KEPT_PERCENT);
    job->plan.from_right = draw_chance(job, 50);
    job->plan.guide =
        (SweepGuide){.line = &job->line,
                     .mate = &job->mate,
                     .mate_columns = mate_is_right ? columns_between(border + 2, BIT_COLUMNS)
                                                   : columns_between(0, border - 2),
                     .free_columns = columns_between(border - 1, border + 1)};
}

void sweep_job_plan_retry(SweepJob *job, const PopulationMember *member,
                          const PopulationMember *mate) {
    assert(member != mate && member->line.proxy_score != BIT_LINE_UNFINISHED);
    const SweepJobContext *context = job->context;
    job->line = member->line;
    if (!context->proxy.saves_main_colour || !draw_chance(job, GUIDED_PERCENT))
        plan_unguided_retry(job, member->ancestry.age);
    else if (mate && draw_chance(job, CROSSOVER_PERCENT))
        plan_crossover(job, &mate->line);
    else
        plan_guided_retry(job, &member->groups);

    hold_colour(job, member->groups.second.colour);
    const bool cleared = bit_line_clears(&member->line);
    const int32_t cost =
        RETRY_REMOVAL_COSTS[random_below(&job->random, COUNT_OF(RETRY_REMOVAL_COSTS))];
    job->plan.forced_removal_cost = cleared ? cost : cost * SAFE_REMOVAL_COST_PERCENT / 100;
    job->plan.clear_reward = cleared ? BOLD_CLEAR_REWARD : SAFE_CLEAR_REWARD;
    // Nothing is pruned against a line whose rating lacks the whole bonus for clearing.
    if (cleared || context->proxy.ending.bonus == 0 ||
        partial_bonus_points(job->plan.partial_bonus, member->line.tiles_left) > 0) {
        job->plan.incumbent = &job->line;
        job->plan.prune_margin_percent = context->tuning.prune_margin_percent;
    }
}

// Returns true if the job's best line is behind the incumbent only for the tiles that it leaves.
static bool is_near_miss(const SweepJob *job) {
    const BitLine *line = &job->best;
    if (!job->plan.incumbent || line->proxy_score == BIT_LINE_UNFINISHED || bit_line_clears(line))
        return false;
    const int32_t to_beat = partial_bonus_rating(job->plan.partial_bonus, job->plan.incumbent);
    return partial_bonus_rating(job->plan.partial_bonus, line) < to_beat &&
           line->proxy_score + job->context->proxy.ending.bonus - MIN_LEAD_WITH_BONUS > to_beat;
}

// A new line has had one try at its ending, where the old line has had many. So a near miss gets a
// few more, unguided and a third wider.
bool sweep_job_plan_ending(SweepJob *job) {
    if (job->ending_retries == ENDING_RETRIES || !is_near_miss(job))
        return false;
    SweepPlan *plan = &job->plan;
    if (job->ending_retries++ == 0)
        plan->width =
            (uint32_t)min_size(plan->width + plan->width / 3 + 1, job->context->max_width);
    plan->guide = (SweepGuide){0};
    plan->from_right = draw_chance(job, 50);
    plan->window = sweep_window(&job->context->proxy, draw(job, WINDOW));
    plan->forced_removal_cost = draw(job, ENDING_REMOVAL_COST);
    job->focus_column = draw_spaced_column(job);
    job->kept_percent = draw(job, ENDING_KEPT_PERCENT);
    return true;
}

bool sweep_job_search(SweepJob *job, Sweeper *sweeper, Meter *meter, SweepLines *lines) {
    assert(job->plan.forced_removal_cost > 0); // The job has been planned.
    assert(!job->plan.guide.line || job->plan.guide.line == &job->line); // It has not been copied.
    const BitPuzzle *puzzle = job->context->puzzle;
    const ProxyScoring *proxy = &job->context->proxy;
    const BitLine *old = job->ending_retries > 0 ? &job->best : &job->line;
    const Opening opening =
        opening_from_line(puzzle, proxy, old, job->focus_column, job->kept_percent);
    if (!sweep_search(sweeper, meter, puzzle, proxy, &opening, &job->plan, lines))
        return false;
    if (partial_bonus_rating(job->plan.partial_bonus, &lines->highest_rated) >
        partial_bonus_rating(job->plan.partial_bonus, &job->best))
        job->best = lines->highest_rated;
    return true;
}
