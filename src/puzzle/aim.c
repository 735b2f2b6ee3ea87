// The board is generated as usual. Then one number of the puzzle is chosen by the games of a bot: a
// score to reach, the tiles to collect, or the move limit. A last rating, on other refills, says
// what has come of it.
#include "puzzle/aim.h"

#include <inttypes.h>

#include "advice/rating/rate.h"
#include "advice/rating/summary.h"
#include "base/numeric.h"
#include "games/registry.h"
#include "puzzle/generate.h"

enum {
    MAX_QUOTAS = 3,         // The colours from 1 up to this get a quota.
    NODES_PER_MOVE = 20000, // The budget is in nodes, so that a seed always gives the same level.
};

typedef enum { CHOOSE_SCORE, CHOOSE_QUOTAS, CHOOSE_MOVE_LIMIT } OpenNumber;

typedef struct {
    Puzzle *puzzle;
    const Game *game;
    int32_t percent;
    RateOptions options;
    uint64_t seed;
    hp_rating rating; // That of the puzzle as it was last rated.
    hp_error *error;
} Aim;

// Opens the puzzle again, since its keys have changed, and rates it.
static bool rate_again(Aim *aim) {
    Puzzle *puzzle = aim->puzzle;
    setup_free(puzzle->setup);
    puzzle->setup = NULL;
    rating_close(&aim->rating);
    aim->rating = (hp_rating){0};
    if (!puzzle_open(puzzle, aim->game, aim->error))
        return false;
    RatingGames played;
    const bool is_rated =
        rate_level(puzzle->setup, &(Budget){.nodes = NODES_PER_MOVE, .seed = aim->seed},
                   aim->options, &played, &aim->rating, aim->error);
    rating_games_close(&played);
    return is_rated;
}

// Returns by how many percent the wins lie above the aim.
static double excess_of(const Aim *aim, size_t wins) {
    return 100 * (double)wins / (double)aim->rating.games - aim->percent;
}

// ---- The three choices

static bool choose_score(Aim *aim) {
    return rate_again(aim) &&
           keys_printf(&aim->puzzle->spec.keys, aim->error, "goal", "score %" PRId64,
                       max_i64(rating_suggest(&aim->rating, aim->percent).value, 1));
}

static bool choose_move_limit(Aim *aim) {
    Keys *keys = &aim->puzzle->spec.keys;
    keys_remove(keys, "moves");
    if (!rate_again(aim))
        return false;
    const hp_suggestion limit = rating_suggest(&aim->rating, aim->percent);
    if (!limit.exists)
        return fail_input(
            aim->error, 0,
            "the %s bot wins only %zu of %zu games, however high the move limit is; expected %s",
            aim->rating.bot, aim->rating.wins, aim->rating.games,
            aim->rating.stuck > aim->rating.out_of_moves
                ? "a board that does not run out of moves, as with the key 'shuffle'"
                : "an easier goal");
    const size_t *wins = &aim->rating.wins_by_move[limit.value - 1];
    const bool is_one_less_nearer =
        limit.value > 1 && -excess_of(aim, wins[-1]) < excess_of(aim, wins[0]);
    return keys_printf(keys, aim->error, "moves", "%" PRId64, limit.value - is_one_less_nearer);
}

// Shares the tiles out evenly among the first colours.
static bool set_quotas(Aim *aim, int32_t tiles) {
    const Grid *grid = &aim->puzzle->spec.grid;
    const int32_t quotas = min_i32(min_i32(grid->symbols.count - 1, MAX_QUOTAS), tiles);
    Text goal = {.memory = grid->memory};
    for (int32_t i = 0; i < quotas; i++)
        text_printf(&goal, "%s %s %d", i == 0 ? "collect" : ",",
                    symbols_name(&grid->symbols, i + 1), (tiles + quotas - 1 - i) / quotas);
    return keys_set_text(&aim->puzzle->spec.keys, "goal", &goal, aim->error);
}

// It doubles the tiles until the level is too hard, and then bisects.
static bool choose_quotas(Aim *aim) {
    enum { FIRST_TILES = 32, MOST_TILES = 1 << 20 };
    int32_t easy = 0;
    int32_t hard = 0;
    int32_t nearest = 1;
    double least_miss = INFINITY;
    for (int32_t tiles = FIRST_TILES; tiles != easy && tiles <= MOST_TILES;
         tiles = hard > 0 ? (easy + hard) / 2 : 2 * tiles) {
        if (!set_quotas(aim, tiles) || !rate_again(aim))
            return false;
        const double excess = excess_of(aim, aim->rating.wins);
        *(excess >= 0 ? &easy : &hard) = tiles;
        if (fabs(excess) <= least_miss) {
            least_miss = fabs(excess);
            nearest = tiles;
        }
    }
    return set_quotas(aim, nearest);
}

// ---- The request

// Returns the last value that the request gives the key, or NULL.
static const char *setting_of(const GenerateRequest *request, const char *key) {
    for (size_t i = request->setting_count; i-- > 0;)
        if (span_is(span_of(request->settings[i].key), key))
            return request->settings[i].value;
    return NULL;
}

static bool find_open_number(const GenerateRequest *request, OpenNumber *open, hp_error *error) {
    const char *value = setting_of(request, "goal");
    const Span goal = span_trim(span_of(value ? value : "score"));
    *open = span_is(goal, "score")     ? CHOOSE_SCORE
            : span_is(goal, "collect") ? CHOOSE_QUOTAS
                                       : CHOOSE_MOVE_LIMIT;
    if (span_is(goal, "best-score"))
        return fail_input(error, 0,
                          "every game meets the goal 'best-score', so it has no win rate; "
                          "expected the goal 'score' or 'collect'");
    return *open != CHOOSE_MOVE_LIMIT || !setting_of(request, "moves") ||
           fail_input(error, 0,
                      "the option 'win-rate' chooses either the move limit or the numbers "
                      "of the goal; leave out the key 'moves', or set the goal to just "
                      "'score' or 'collect'");
}

// A goal whose numbers are open is generated as `best-score`, which also gives it a move limit.
static bool generate_board(Puzzle *puzzle, GenerateRequest request, OpenNumber open,
                           hp_error *error) {
    hp_setting *settings = memory_alloc(NULL, request.setting_count + 1, sizeof *settings);
    if (!settings)
        return fail_memory(error, NULL);
    for (size_t i = 0; i < request.setting_count; i++)
        settings[i] = request.settings[i];
    if (open != CHOOSE_MOVE_LIMIT)
        settings[request.setting_count++] = (hp_setting){"goal", "best-score"};
    request.settings = settings;
    const bool is_made = puzzle_generate(puzzle, &request, error);
    memory_free(settings);
    return is_made;
}

static bool read_percent(const Key *key, int64_t *percent, hp_error *error) {
    Span digits = span_of(key->value);
    digits.length -= span_ends_with(digits, "%");
    return span_to_number(digits, 1, 99, percent) ||
           fail_key(error, key, "a whole number from 1 to 99");
}

bool puzzle_generate_for_win_rate(Puzzle *puzzle, const GenerateRequest *request,
                                  const Keys *options, hp_error *error) {
    Aim aim = {.puzzle = puzzle,
               .game = game_named(span_of(request->game), 0, error),
               .seed = random_stream(request->seed, request->index).state,
               .error = error};
    int64_t percent = 0;
    OpenNumber open = CHOOSE_SCORE;
    if (!aim.game || !check_game_has_chance(aim.game, 0, error) ||
        !read_percent(keys_find(options, "win-rate"), &percent, error) ||
        !rate_options_read(options, &aim.options, error) ||
        !find_open_number(request, &open, error) || !generate_board(puzzle, *request, open, error))
        return false;
    aim.percent = (int32_t)percent;
    aim.options.stops_at_limit = true;
    bool is_made = open == CHOOSE_SCORE    ? choose_score(&aim)
                   : open == CHOOSE_QUOTAS ? choose_quotas(&aim)
                                           : choose_move_limit(&aim);
    aim.seed++;
    is_made = is_made && rate_again(&aim);
    if (is_made)
        spec_add_note(&puzzle->spec, "the %s bot wins %zu of %zu fresh games", aim.rating.bot,
                      aim.rating.wins, aim.rating.games);
    rating_close(&aim.rating);
    return is_made;
}
