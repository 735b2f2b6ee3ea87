#include "support.h"

#include <inttypes.h>
#include <unistd.h>

#include "puzzle/generate.h"

bool has_shared_data(void) {
    const bool is_there = access(SHARED_DIR "/data", R_OK) == 0;
    if (!is_there)
        puts("skipped: there is no ../shared/data");
    return is_there;
}

void assert_contains(const char *text, const char *part) {
    if (!text || !strstr(text, part))
        fail_test("expected \"%s\" in \"%s\"", part, text ? text : "(nothing)");
}

hp_puzzle *read_puzzle(const char *text) {
    hp_error error;
    hp_puzzle *puzzle = hp_puzzle_read(text, strlen(text), &error);
    if (!puzzle)
        fail_test("line %zu: %s", error.line, error.message);
    return puzzle;
}

hp_puzzle *read_puzzlef(const char *format, ...) {
    char text[4000];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return read_puzzle(text);
}

void add_test_options(TestOptions *options, const char *keys) {
    snprintf(options->text, sizeof options->text, "%s", keys);
    for (char *rest = options->text; rest && rest[0];) {
        char *pair = strsep(&rest, ";");
        require(options->count < COUNT_OF(options->items));
        const char *key = strsep(&pair, "=");
        options->items[options->count++] = (hp_setting){key, pair};
    }
}

hp_puzzle *generate_puzzle(const char *game, const char *keys, int32_t colours, uint64_t index) {
    char numbers[2][24];
    snprintf(numbers[0], sizeof numbers[0], "%d", colours);
    snprintf(numbers[1], sizeof numbers[1], "%" PRIu64, index);
    TestOptions options = {
        .items = {{"colours", colours > 0 ? numbers[0] : NULL}, {"index", numbers[1]}}, .count = 2};
    add_test_options(&options, keys);
    hp_error error;
    hp_puzzle *puzzle = hp_generate(game, options.items, options.count, &error);
    if (!puzzle)
        fail_test("%s: %s", keys, error.message);
    return puzzle;
}

hp_puzzle *try_to_generate(const GenerateRequest *request, hp_error *error) {
    hp_puzzle *handle = puzzle_handle_new(0, error);
    return puzzle_handle_keep_if(handle,
                                 handle && puzzle_generate(&handle->puzzle, request, error));
}

hp_verdict verify_text(const hp_puzzle *puzzle, const char *moves) {
    hp_error error;
    hp_verdict verdict;
    hp_moves *list = hp_moves_read(puzzle, moves, strlen(moves), &error);
    if (!list || !hp_verify(puzzle, list, &verdict, &error))
        fail_test("%s", error.message);
    hp_moves_free(list);
    return verdict;
}

static hp_result solve_keeping_moves(const hp_puzzle *puzzle, uint64_t nodes) {
    hp_error error;
    hp_result result;
    hp_verdict verdict;
    if (!hp_solve(puzzle, &(hp_budget){.nodes = nodes, .threads = 1}, &result, &error))
        fail_test("%s\n%s", error.message, hp_puzzle_write(puzzle, NULL));
    if (result.moves) {
        require(hp_verify(puzzle, result.moves, &verdict, &error) && verdict.goal_met);
        assert_int_equal(verdict.score, result.score);
    }
    return result;
}

hp_result solve_nodes(const hp_puzzle *puzzle, uint64_t nodes) {
    hp_result result = solve_keeping_moves(puzzle, nodes);
    hp_moves_free(result.moves);
    result.moves = NULL;
    return result;
}

hp_puzzle *reduce_text(const char *from, const char *to, const char *variant, const char *source) {
    const hp_setting options[] = {{"variant", variant}, {"name", "p"}};
    hp_error error;
    hp_puzzle *puzzle = hp_reduce(from, to, source, strlen(source), options, 2, &error);
    if (!puzzle)
        fail_test("%s", error.message);
    return puzzle;
}

hp_check_report assert_holds_with(const char *from, const char *to, const hp_setting *options,
                                  size_t option_count, const hp_budget *budget) {
    hp_error error;
    hp_check *check = hp_check_new(from, to, options, option_count, &error);
    if (!check)
        fail_test("%s", error.message);
    const hp_check_report *report = hp_check_get_report(check);
    if (!hp_check_run(check, budget, &error))
        fail_test("%s to %s: %s\n%s", from, to, error.message, report->source);
    if (report->status != HP_HOLDS)
        fail_test("%s to %s: %s\n%s", from, to, report->headline, report->source);
    assert_true(report->wins_lifted >= report->yes && !report->source && !report->target);
    const hp_check_report counts = *report;
    hp_check_free(check);
    return counts;
}

hp_check_report assert_holds(const char *from, const char *to, const char *variant, int up_to) {
    char size[16];
    snprintf(size, sizeof size, "%d", up_to);
    const hp_setting options[] = {{"variant", variant}, {"up-to", size}};
    const hp_check_report report =
        assert_holds_with(from, to, options, 2, &(hp_budget){.nodes = 100000000});
    assert_int_equal(report.up_to, up_to);
    return report;
}

void assert_refused(const char *text, size_t line, const char *words) {
    hp_error error = {0};
    if (hp_puzzle_read(text, strlen(text), &error))
        fail_test("accepted: %s", text);
    assert_contains(error.message, words);
    assert_int_equal(error.code, HP_BAD_INPUT);
    assert_int_equal(error.line, line);
}

// A position in the tree of all lines, and what was found below it.
typedef struct {
    MoveVisitor visitor; // It comes first, so that its address is that of the node.
    Referee referee;
    int depth_left;
    int64_t *positions_left; // All the nodes of one search share it.
    Value best;              // The value of the best line through this position.
    uint64_t lines;          // The number of lines through it that reach the full depth.
} BruteForceNode;

// Fills in the node's `best` and `lines`, and closes its referee.
static void search_subtree(BruteForceNode *node);

static Referee copy_referee(const Referee *referee) {
    Referee copy;
    require(referee_open(&copy, referee->setup, NULL));
    memcpy(copy.position, referee->position, referee->setup->position_size);
    return copy;
}

// NOLINTNEXTLINE(misc-no-recursion): The boards are tiny.
static bool search_child(MoveVisitor *visitor, Move move) {
    BruteForceNode *parent = (BruteForceNode *)visitor;
    if (--*parent->positions_left < 0)
        return false;
    BruteForceNode child = {.referee = copy_referee(&parent->referee),
                            .depth_left = parent->depth_left - 1,
                            .positions_left = parent->positions_left};
    require(referee_apply(&child.referee, move, NULL, NULL));
    search_subtree(&child);
    parent->best = max_i64(parent->best, child.best);
    parent->lines += child.lines;
    return true;
}

static void search_subtree(BruteForceNode *node) {
    Referee *referee = &node->referee;
    node->visitor.visit = search_child;
    node->best = referee_outcome(referee, NULL).value;
    node->lines = node->depth_left == 0;
    if (node->depth_left > 0)
        referee_visit_moves(referee, &node->visitor);
    referee_close(referee);
}

static BruteForceNode search_from_start(const Puzzle *puzzle, int depth) {
    int64_t no_limit = INT64_MAX;
    BruteForceNode node = {.depth_left = depth, .positions_left = &no_limit};
    require(referee_open(&node.referee, puzzle->setup, NULL));
    search_subtree(&node);
    node.positions_left = NULL;
    return node;
}

Value brute_force_value(const Puzzle *puzzle) {
    return search_from_start(puzzle, INT32_MAX).best;
}

Value brute_force_value_from(const Referee *referee, int64_t *positions_left) {
    BruteForceNode node = {.referee = copy_referee(referee),
                           .depth_left = INT32_MAX,
                           .positions_left = positions_left};
    search_subtree(&node);
    return node.best;
}

uint64_t count_lines(const Puzzle *puzzle, int depth) {
    return search_from_start(puzzle, depth).lines;
}

static Value value_of(const Puzzle *puzzle, const MoveList *moves) {
    Referee referee;
    require(referee_open(&referee, puzzle->setup, NULL));
    referee_replay(&referee, moves, NULL);
    const Value value = referee_outcome(&referee, NULL).value;
    referee_close(&referee);
    return value;
}

void assert_solves_exactly(const hp_puzzle *puzzle, uint64_t nodes) {
    const Thresholds thresholds = puzzle->puzzle.setup->thresholds;
    const Value best = brute_force_value(&puzzle->puzzle);
    const hp_status won = thresholds.stop_at == TOP_VALUE ? HP_OPTIMAL : HP_SOLVED;
    const hp_status expected = best >= thresholds.win_at ? won : HP_UNSOLVABLE;
    const hp_result result = solve_keeping_moves(puzzle, nodes);
    if (result.status != expected ||
        (expected == HP_OPTIMAL && value_of(&puzzle->puzzle, &result.moves->list) != best))
        fail_test("got %s, score %lld; expected %s, value %lld\n%s", hp_status_name(result.status),
                  (long long)result.score, hp_status_name(expected), (long long)best,
                  hp_puzzle_write(puzzle, NULL));
    hp_moves_free(result.moves);
}

uint64_t count_wins(const hp_puzzle *puzzle) {
    hp_count_result *count = hp_count(puzzle, &(hp_budget){.nodes = 100000000}, NULL, 0, NULL);
    require(count && count->complete);
    const uint64_t wins = count->solutions;
    hp_count_result_free(count);
    return wins;
}

bool count_move(MoveVisitor *visitor, Move move) {
    (void)move;
    ((MoveCount *)visitor)->count++;
    return true;
}
