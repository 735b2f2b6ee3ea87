// Tests the reasons that come with `unsolvable` and `unknown`. Every short proof is compared with
// brute force on small random boards.
#include "base/random.h"
#include "support/support.h"

enum { BOARDS = IS_SANITIZED ? 2000 : 20000, MOST_CELLS = 12 };

// ---- Random puzzles

static int32_t pick(Random *random, int32_t low, int32_t high) {
    return random_between(random, low, high);
}

static void add_limit_and_refill(Text *text, Random *random, bool has_refill) {
    const int32_t refill = has_refill ? pick(random, 0, 3) : 0;
    if (refill == 1 || pick(random, 0, 1))
        text_printf(text, "moves: %d\n", pick(random, 0, 3));
    if (refill == 1)
        text_add(text, "refill: random a b\n");
    if (refill == 2)
        text_printf(text, "refill: %c %c\n", pick(random, 'a', 'd'), pick(random, 'a', 'd'));
}

static void add_colours(Text *text, Random *random, const char *cells) {
    const int32_t width = pick(random, 1, 4);
    const int32_t height = pick(random, 1, 9 / width < 3 ? 2 : 3);
    text_printf(text, "size: %dx%d\nboard:\n", width, height);
    for (int32_t i = 1; i <= width * height; i++)
        text_printf(text, "%c%c", cells[random_below(random, (uint32_t)strlen(cells))],
                    i % width ? ' ' : '\n');
}

static void write_samegame(Text *text, Random *random) {
    static const char *const SCORINGS[] = {"standard", "n", "n^2", "(n-1)^2", "(n-2)^2"};
    text_printf(text, "game: samegame\nmin-group: %d\nscoring: %s\n", pick(random, 1, 2),
                SCORINGS[pick(random, 0, 4)]);
    if (pick(random, 0, 1))
        text_add(text, "goal: clear\n");
    else
        text_printf(text, "goal: score %d\n", pick(random, -2, 14) + 1000 * pick(random, 0, 1));
    add_limit_and_refill(text, random, false);
    add_colours(text, random, "aaabbc");
}

static void write_dots(Text *text, Random *random) {
    text_printf(text, "game: dots\ngoal: collect a %d, %c %d\n", pick(random, 0, 6),
                pick(random, 'b', 'd'), pick(random, 0, 2));
    add_limit_and_refill(text, random, true);
    add_colours(text, random, "aaabbc.");
}

static void write_match3(Text *text, Random *random) {
    text_add(text, "game: match3\ngoal: ");
    const int32_t goal = pick(random, 0, 3);
    if (goal < 2)
        text_add(text, goal ? "clear\n" : "pop 0,0\n");
    else if (goal == 2)
        text_printf(text, "score %d\n", pick(random, 0, 9));
    else
        text_printf(text, "turns %d\n", pick(random, 0, 3));
    add_limit_and_refill(text, random, true);
    add_colours(text, random, "aaaaabbbbbc#");
}

static void write_hidato(Text *text, Random *random) {
    static const char *const NEIGHBOURS[] = {"king", "orthogonal", "hex"};
    const int32_t width = pick(random, 1, 4);
    const int32_t area = width * pick(random, 1, min_i32(MOST_CELLS / width, 4));
    text_printf(text, "game: hidato\nneighbours: %s\nsize: %dx%d\nboard:\n",
                NEIGHBOURS[pick(random, 0, 2)], width, area / width);
    for (int32_t i = 1; i <= area; i++) {
        const int32_t kind = pick(random, 0, 5);
        if (kind == 0)
            text_printf(text, "%d", pick(random, 1, area));
        else
            text_add(text, kind == 1 ? "#" : ".");
        text_add(text, i % width ? " " : "\n");
    }
}

// ---- Brute force

// Writes the numbers from `number` on, in rising order, which is far quicker than in every order.
// NOLINTNEXTLINE(misc-no-recursion): Each call fills one of a few cells.
static bool can_number(const Referee *referee, int32_t number) {
    const Setup *setup = referee->setup;
    if (referee_outcome(referee, NULL).value != NO_VALUE)
        return true;
    int32_t before[2 * MOST_CELLS + 8];
    require(setup->position_size <= sizeof before);
    memcpy(before, referee->position, setup->position_size);
    for (int32_t i = 0; i < setup->grid->width * setup->grid->height; i++) {
        const Cell cell = {i % setup->grid->width, i / setup->grid->width};
        if (position_apply(setup, referee->position, NULL, (Move){&cell, 1, number}, NULL, NULL) &&
            can_number(referee, number + 1))
            return true;
        memcpy(referee->position, before, setup->position_size);
    }
    return false;
}

static bool has_solution(const hp_puzzle *puzzle) {
    const Setup *setup = puzzle->puzzle.setup;
    if (!setup->game->answer_grid)
        return brute_force_value(&puzzle->puzzle) >= setup->thresholds.win_at;
    Referee referee;
    require(referee_open(&referee, setup, NULL));
    const bool found = can_number(&referee, 1);
    referee_close(&referee);
    return found;
}

static void assert_proofs_hold(void (*write)(Text *text, Random *random)) {
    Random random = random_stream(1, 0);
    int proofs = 0;
    for (int i = 0; i < BOARDS; i++) {
        Text text = {0};
        write(&text, &random);
        // Many of the boards break a rule of their game, and are refused.
        hp_puzzle *puzzle = hp_puzzle_read(text.bytes, text.length, NULL);
        const Setup *setup = puzzle ? puzzle->puzzle.setup : NULL;
        char reason[HP_MESSAGE_SIZE] = "";
        if (setup && !setup->game->solver.may_be_won(setup, NULL, reason)) {
            proofs++;
            if (!reason[0] || has_solution(puzzle))
                fail_test("%s\nThis is no proof: %s", text.bytes, reason);
        }
        hp_puzzle_free(puzzle);
        text_free(&text);
    }
    assert_true(proofs > BOARDS / 20);
}

TEST(a_proof_is_never_given_for_a_puzzle_that_has_a_solution) {
    assert_proofs_hold(write_samegame);
    assert_proofs_hold(write_dots);
    assert_proofs_hold(write_match3);
    assert_proofs_hold(write_hidato);
}

// ---- The words

#define DOTS "game: dots\ngoal: collect "
#define NUMBRIX "game: numbrix\nboard:\n"

static const struct {
    const char *puzzle, *words;
} UNSOLVABLE[] = {
    {DOTS "blue 2\nboard:\nB B G\n",
     "'blue', but no dot on the board has it; the dots are 'B', 'G'"},
    {DOTS "c 1\nrefill: random a b\nboard:\na a\n", "no dot on the board or in the refill"},
    {DOTS "a 4\nrefill: a b\nboard:\na a\n", "only 3 are on the board or in the refill"},
    {DOTS "b 1\nboard:\na a b\n", "only one of the colour 'b'"},
    {DOTS "a 2, b 2\nmoves: 1\nboard:\na a b b\n", "needs 2 moves, but the move limit is 1"},
    {DOTS "a 2\nboard:\na b a\n", "no move is legal at the start"},
    {"game: samegame\ngoal: clear\nboard:\na a b\n", "only one tile has the colour 'b'"},
    {"game: samegame\ngoal: clear\nmoves: 1\nboard:\na a b b\n", "the move limit is 1"},
    {"game: samegame\ngoal: score 5\nmoves: 0\nboard:\na a b b\n", "the move limit is 0"},
    {"game: samegame\ngoal: score 1002\nboard:\na a a\n", "at most 1001"},
    {"game: match3\nboard:\na a b a\n", "the gem at 2,0 can never pop"},
    {"game: match3\ngoal: score 4\nboard:\na a b a\n", "at most 3 gems"},
    {"game: match3\ngoal: turns 2\nboard:\na a b a\n", "enough for at most 1"},
    {"game: match3\ngoal: turns 2\nmoves: 1\nboard:\na a b a\n", "the move limit is 1"},
    {"game: hidato\nboard:\n1 . . 3\n. . . .\n", "1 at 0,1 and 3 at 3,1 are 3 steps apart"},
    {"game: hidato\nboard:\n1 . # .\n. . # #\n", "3,1 is cut off"},
    {"game: hidato\nboard:\n1 . # . .\n. . # . .\n", "cut off the cell 3,0 from 0,0"},
    {"game: hidato\nboard:\n1 # 3 .\n. # . .\n. . . .\n", "no way of 2 steps from the clue 1"},
    {"game: hidato\nboard:\n2 . . .\n", "0,0 is a dead end"},
    {NUMBRIX "1 . .\n. 4 .\n. . .\n", "an even number of steps"},
    {NUMBRIX ". 1 .\n. . .\n. . .\n", "1 cannot stand at 1,2"},
    {NUMBRIX "# . . .\n. . . .\n. . . .\n. . . #\n", "8 cells of one and 6 of the other"},
};

static void assert_reason(const hp_puzzle *puzzle, hp_budget budget, hp_status status,
                          const char *words) {
    hp_result result;
    char reason[HP_MESSAGE_SIZE];
    require(hp_solve_with_reason(puzzle, &budget, &result, reason, NULL));
    assert_contains(reason, words);
    assert_int_equal(result.status, status);
    hp_count_result *count = hp_count(puzzle, &budget, NULL, 0, NULL);
    require(count && count->solutions == 0 && count->complete == (status == HP_UNSOLVABLE));
    assert_contains(count->reason, words);
    hp_count_result_free(count);
}

TEST(unsolvable_says_why) {
    for (size_t i = 0; i < COUNT_OF(UNSOLVABLE); i++) {
        hp_puzzle *puzzle = read_puzzle(UNSOLVABLE[i].puzzle);
        assert_reason(puzzle, (hp_budget){0}, HP_UNSOLVABLE, UNSOLVABLE[i].words);
        // A limit on nodes makes it search, and an endless refill then leaves a count unknown.
        if (!puzzle->puzzle.setup->refill.endless)
            assert_reason(puzzle, (hp_budget){.nodes = 100000, .threads = 1}, HP_UNSOLVABLE,
                          UNSOLVABLE[i].words);
        hp_puzzle_free(puzzle);
    }
}

TEST(a_short_proof_ends_a_hopeless_search_unless_nodes_are_limited) {
    hp_puzzle *puzzle =
        read_puzzle("game: match3\ngoal: pop 0,0\nrefill: random a b c\nboard:\n"
                    "a b a c b a\nb a c a c b\nc b a b a c\na c b c b a\nd a b a c b\n");
    assert_reason(puzzle, (hp_budget){.seconds = 1e6}, HP_UNSOLVABLE, "can never pop");
    assert_reason(puzzle, (hp_budget){.nodes = 100}, HP_UNKNOWN, "no larger budget would find");
    hp_puzzle_free(puzzle);
}

static bool stop_at_once(void *context, const hp_result *so_far) {
    (void)context, (void)so_far;
    return true;
}

TEST(unknown_says_what_ended_the_search) {
    Text text = {0};
    text_add(&text, "game: hidato\nsize: 60x60\nboard:\n1");
    for (int i = 1; i < 60 * 60; i++)
        text_add(&text, i % 60 ? " ." : "\n.");
    hp_puzzle *puzzle = read_puzzle(text.bytes);
    assert_reason(puzzle, (hp_budget){.memory_bytes = 500000}, HP_UNKNOWN, "the option 'memory'");
    assert_reason(puzzle, (hp_budget){.nodes = 1}, HP_UNKNOWN, "the option 'nodes'");
    assert_reason(puzzle, (hp_budget){.seconds = 1e-9}, HP_UNKNOWN, "before the search began");
    assert_reason(puzzle, (hp_budget){.should_stop = stop_at_once}, HP_UNKNOWN, "interrupted");
    hp_puzzle_free(puzzle);
    text_free(&text);
}

int main(void) {
    return RUN_TESTS(
        cmocka_unit_test(a_proof_is_never_given_for_a_puzzle_that_has_a_solution),
        cmocka_unit_test(unsolvable_says_why),
        cmocka_unit_test(a_short_proof_ends_a_hopeless_search_unless_nodes_are_limited),
        cmocka_unit_test(unknown_says_what_ended_the_search));
}
