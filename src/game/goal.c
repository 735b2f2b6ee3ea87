#include "game/goal.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

#include "base/numeric.h"

// The values below and above these have meanings of their own in a search.
#define LOWEST_TARGET (-INT64_MAX + 1)
#define HIGHEST_TARGET (INT64_MAX - 1)

static const struct {
    const char *word;
    GoalKind kind;
} GOAL_WORDS[] = {
    {"best-score", GOAL_BEST_SCORE},
    {"score", GOAL_SCORE},
    {"pops", GOAL_SCORE},
    {"turns", GOAL_TURNS},
    {"clear", GOAL_CLEAR},
    {"fewest-moves", GOAL_FEWEST_MOVES},
    {"pop", GOAL_POP},
    {"collect", GOAL_COLLECT},
};

// Returns GOAL_WIN if the word names no goal.
static GoalKind kind_named(Span word) {
    for (size_t i = 0; i < COUNT_OF(GOAL_WORDS); i++)
        if (span_is(word, GOAL_WORDS[i].word))
            return GOAL_WORDS[i].kind;
    return GOAL_WIN;
}

// Takes an entry off the front of a list of goals, and returns its first word.
static Span take_goal_word(Span *goals) {
    Span entry = span_take_until(goals, ',');
    return span_take_word(&entry);
}

static bool is_listed(Span word, const char *goals) {
    for (Span rest = span_of(goals); rest.length > 0;)
        if (span_equal(take_goal_word(&rest), word))
            return true;
    return false;
}

bool goals_have_score(const char *goals) {
    for (Span rest = span_of(goals); rest.length > 0;)
        if (goal_counts_score(kind_named(take_goal_word(&rest))))
            return true;
    return false;
}

static int compare_quotas(const void *a, const void *b) {
    const Quota *first = a;
    const Quota *second = b;
    return first->feature != second->feature ? (int)first->feature - (int)second->feature
                                             : first->colour - second->colour;
}

bool goal_counts_features(const Goal *goal) {
    return goal->quota_count > 0 && goal->quotas[goal->quota_count - 1].feature != HP_FEATURE_NONE;
}

int32_t goal_find_quota(const Goal *goal, Symbol colour) {
    const Quota *quota = goal->quota_count == 0
                             ? NULL
                             : bsearch(&(Quota){.colour = colour}, goal->quotas,
                                       (size_t)goal->quota_count, sizeof *quota, compare_quotas);
    return quota ? (int32_t)(quota - goal->quotas) : -1;
}

// Returns the feature that a word of the goal names, as "+ice", "ice" and "anchors" do, or none.
static hp_feature feature_in_goal(Span name, FeatureSet features, const Grid *grid) {
    if (symbols_find(&grid->symbols, name) != SYMBOL_NONE)
        return HP_FEATURE_NONE;
    name = span_after(name, span_starts_with(name, "+"));
    name.length -= span_ends_with(name, "s");
    return feature_named(name, features);
}

// Without a count, the quota asks for all that the board has.
static bool read_feature_quota(const Key *key, Span words, const Grid *grid, Quota *quota,
                               hp_error *error) {
    int64_t count = grid_count_feature(grid, quota->feature);
    if (words.length == 0 && count == 0)
        return fail_input(
            error, key->line,
            "the board has no %s; expected a cell with +%s, or for what appears during the game a "
            "count, as in 'collect %s 3'",
            FEATURES[quota->feature].units, FEATURES[quota->feature].name,
            FEATURES[quota->feature].name);
    if (words.length > 0 && !span_to_number(words, 0, INT32_MAX, &count))
        return fail_key(error, key, "names and counts, like 'collect red 10, blue 4'");
    quota->count = (int32_t)min_i64(count, INT32_MAX);
    return true;
}

// Reads a colour or a feature, and its count, such as "red 10".
static bool read_quota(const Key *key, Span words, FeatureSet features, Grid *grid, Quota *quota,
                       hp_error *error) {
    const Span name = span_take_word(&words);
    *quota = (Quota){.feature = feature_in_goal(name, features, grid)};
    if (quota->feature != HP_FEATURE_NONE)
        return read_feature_quota(key, span_trim(words), grid, quota, error);
    int64_t count = 0;
    if (!span_to_number(span_trim(words), 0, INT32_MAX, &count))
        return fail_key(error, key, "colours and counts, like 'collect red 10, blue 4'");
    if (!check_colour_name(name, key->line, error))
        return false;
    *quota = (Quota){.colour = symbols_intern(&grid->symbols, name), .count = (int32_t)count};
    return quota->colour != SYMBOL_NONE || fail_memory(error, grid->memory);
}

static bool read_quotas(Goal *goal, const Key *key, Span rest, FeatureSet features, Grid *grid,
                        hp_error *error) {
    size_t capacity = 0;
    do {
        if (!memory_reserve(grid->memory, &goal->quotas, &capacity, (size_t)goal->quota_count + 1,
                            sizeof(Quota)))
            return fail_memory(error, grid->memory);
        if (!read_quota(key, span_take_until(&rest, ','), features, grid,
                        &goal->quotas[goal->quota_count++], error))
            return false;
    } while (rest.length > 0);
    qsort(goal->quotas, (size_t)goal->quota_count, sizeof(Quota), compare_quotas);
    for (int32_t i = 1; i < goal->quota_count; i++)
        if (compare_quotas(&goal->quotas[i - 1], &goal->quotas[i]) == 0)
            return fail_input(error, key->line,
                              "the goal names %s twice; expected each colour once",
                              quote(span_of(quota_name(goal->quotas[i], &grid->symbols))).text);
    return true;
}

static bool read_cell(Goal *goal, const Key *key, Span rest, const Grid *grid, hp_error *error) {
    int64_t x = 0;
    int64_t y = 0;
    if (!span_to_number(span_trim(span_take_until(&rest, ',')), 0, grid->width - 1, &x) ||
        !span_to_number(span_trim(rest), 0, grid->height - 1, &y))
        return fail_key(error, key, "a cell of the board, like 'pop 3,0'");
    goal->cell = (Cell){(int32_t)x, (int32_t)y};
    return true;
}

bool goal_read(Goal *goal, const Keys *keys, const char *goals, FeatureSet features, Grid *grid,
               hp_error *error) {
    const Key *key = keys_find(keys, "goal");
    Span rest = span_of(key ? key->value : goals);
    const Span word = key ? span_take_word(&rest) : take_goal_word(&rest);
    *goal = (Goal){.kind = kind_named(word), .cell = NO_CELL};
    if (!key) {
        assert((goal->kind == GOAL_BEST_SCORE || goal_clears_board(goal->kind)) &&
               "the default goal takes no argument");
        return true;
    }
    if (goal->kind == GOAL_WIN || !is_listed(word, goals))
        return fail_choice(error, key, goals);
    rest = span_trim(rest);
    switch (goal->kind) {
    case GOAL_COLLECT:
        return read_quotas(goal, key, rest, features, grid, error);
    case GOAL_POP:
        return read_cell(goal, key, rest, grid, error);
    case GOAL_SCORE:
    case GOAL_TURNS:
        return span_to_number(rest, LOWEST_TARGET, HIGHEST_TARGET, &goal->target) ||
               fail_choice(error, key, goals);
    default:
        return rest.length == 0 || fail_choice(error, key, goals);
    }
}

void goal_free(Goal *goal) {
    memory_free(goal->quotas);
    *goal = (Goal){0};
}

Thresholds goal_thresholds(const Goal *goal, int32_t move_limit) {
    const Value at_the_limit = -(Value)move_limit;
    switch (goal->kind) {
    case GOAL_WIN:
        return (Thresholds){0, 0};
    case GOAL_BEST_SCORE:
        return (Thresholds){ANY_VALUE, TOP_VALUE};
    case GOAL_SCORE:
    case GOAL_TURNS:
        return (Thresholds){goal->target, goal->target};
    case GOAL_FEWEST_MOVES:
        return (Thresholds){at_the_limit, TOP_VALUE};
    default:
        return (Thresholds){at_the_limit, at_the_limit};
    }
}

static bool write_quotas_left(const Goal *goal, const Facts *facts, const Symbols *symbols,
                              Keys *keys, hp_error *error) {
    Text value = {.memory = keys->memory};
    for (int32_t i = 0; i < goal->quota_count; i++)
        text_printf(&value, "%s %s%s %d", i == 0 ? "collect" : ",",
                    goal->quotas[i].feature != HP_FEATURE_NONE ? "+" : "",
                    quota_name(goal->quotas[i], symbols), facts->to_collect[i]);
    return keys_set_text(keys, "goal", &value, error);
}

bool goal_write_rest(const Goal *goal, const Facts *facts, const Symbols *symbols, Keys *keys,
                     hp_error *error) {
    switch (goal->kind) {
    case GOAL_SCORE:
        assert(facts->points >= 0);
        return keys_printf(keys, error, "goal", "score %" PRId64,
                           max_i64(goal->target, LOWEST_TARGET + facts->points) - facts->points);
    case GOAL_TURNS:
        return keys_printf(keys, error, "goal", "turns %" PRId64, goal->target - facts->moves);
    case GOAL_POP:
        assert(!cell_equal(facts->to_pop, NO_CELL) && "the game is not over");
        return keys_printf(keys, error, "goal", "pop %d,%d", facts->to_pop.x, facts->to_pop.y);
    case GOAL_COLLECT:
        return write_quotas_left(goal, facts, symbols, keys, error);
    default:
        return true;
    }
}
