// Tests the rules of levels against positions worked out by hand, and checks on random games that
// the referee, its events, its files, the solvers and the simulators all agree.
#include "advice/bots/sampler.h"
#include "play/game_state.h"
#include "solve/solve.h"
#include "support/support.h"

// Returns the referee's board as its cells between blanks, with " / " between the rows.
static char *write_board(const Referee *referee) {
    const Grid *grid = referee->setup->grid;
    Text text = {0};
    for (Cell cell = {0, grid->height - 1}; cell.y >= 0; cell.y--) {
        for (cell.x = 0; cell.x < grid->width; cell.x++) {
            const Tile tile =
                referee->setup->rules->tile_at(referee->setup, referee->position, cell);
            features_write_cell(symbols_name(&grid->symbols, tile.symbol), tile.features, &text);
            text_add(&text, cell.x + 1 < grid->width ? " " : cell.y > 0 ? " / " : "");
        }
    }
    return text_take(&text);
}

// The rows are written as write_board gives them. The puzzle is played for the best score unless
// its keys say otherwise.
static hp_puzzle *read_level(const char *game, const char *keys, const char *rows) {
    char board[400];
    snprintf(board, sizeof board, "%s", rows);
    for (char *slash; (slash = strchr(board, '/'));)
        *slash = '\n';
    return read_puzzlef("game: %s\n%s%s\nboard:\n%s\n", game,
                        strstr(keys, "goal") ? "" : "goal: best-score\n", keys, board);
}

static void assert_plays(const char *game, const char *keys, const char *before, const char *line,
                         const char *after, int64_t score) {
    hp_puzzle *puzzle = read_level(game, keys, before);
    hp_moves *moves = hp_moves_read(puzzle, line, strlen(line), NULL);
    Referee referee;
    require(moves && referee_open(&referee, puzzle->puzzle.setup, NULL));
    const hp_verdict verdict = referee_replay(&referee, &moves->list, NULL);
    if (!verdict.valid)
        fail_test("%s: %s", before, verdict.reason);
    char *board = write_board(&referee);
    assert_string_equal(board, after);
    assert_int_equal(verdict.score, score);
    memory_free(board);
    referee_close(&referee);
    hp_moves_free(moves);
    hp_puzzle_free(puzzle);
}

static hp_verdict judge(const char *game, const char *keys, const char *rows, const char *line) {
    hp_puzzle *puzzle = read_level(game, keys, rows);
    const hp_verdict verdict = verify_text(puzzle, line);
    hp_puzzle_free(puzzle);
    return verdict;
}

// ---- Match-three

#define SPECIALS "specials: yes"

TEST(long_runs_and_crossings_make_special_gems_where_the_swap_was) {
    assert_plays("match3", SPECIALS, "b c a d / a a b a", "2,1-2,0", ". . b . / b c a+column d", 4);
    assert_plays("match3", SPECIALS, "a b / b a / a c / a d", "0,2-1,2",
                 ". b / . b / . c / a+row d", 4);
    assert_plays("match3", SPECIALS, "b c a d c / a a b a a", "2,1-2,0",
                 ". . b . . / b c +rainbow d c", 5);
    assert_plays("match3", SPECIALS, "a c d / a d c / b a a / a b c", "0,0-0,1",
                 ". . . / . c d / a+bomb d c / b b c", 5);
    assert_plays("match3", "", "b c a d / a a b a", "2,1-2,0", ". . . . / b c b d", 4);
}

TEST(special_gems_go_off_and_set_each_other_off) {
    assert_plays("match3", "", "c d a c d / a+row a b d c", "2,1-2,0", ". . . . . / c d b c d", 5);
    assert_plays("match3", "", "d c d / c d a / a+column a b", "2,1-2,0", ". . . / . c d / . d b",
                 5);
    assert_plays("match3", "", "d c d c / c d a d / a a+bomb b c", "2,1-2,0",
                 ". . . c / . . . d / d c d c", 6);
    assert_plays("match3", "", "c d a c d / a+row a b d c+column", "2,1-2,0",
                 ". . . . . / c d b c .", 6);
    // Two special gems need no run. They go off in their new places.
    assert_plays("match3", "", "c d c / a+row b+column d", "0,0-1,0", ". . . / . d c", 4);
}

TEST(a_rainbow_gem_clears_a_kind) {
    assert_plays("match3", "", "a b a / +rainbow a b", "0,0-1,0", ". . . / . b b", 4);
    assert_plays("match3", "", "a b a / +rainbow +rainbow b", "0,0-1,0", ". . . / . . .", 6);
    // If it is hit, it takes the kind of which most are left.
    assert_plays("match3", "", "c d c a / d c a d / a+row a b +rainbow", "2,1-2,0",
                 ". . . . / . . . a / d d b d", 7);
    assert_contains(judge("match3", "", "+rainbow . / a b", "0,1-1,1").reason, "1,1 is empty");
}

TEST(each_wave_of_a_cascade_adds_the_bonus) {
    // The swap pops three a, and then b falls beside two more.
    const char *board = "b . . / a . . / a c d / b a b";
    const char *after = ". . . / . . . / . . . / . c d";
    assert_plays("match3", "cascade-bonus: 2", board, "0,0-1,0", after, 3 + 3 * 3);
    assert_plays("match3", "cascade-bonus: 0", board, "0,0-1,0", after, 3 + 3);
}

TEST(jelly_and_blockers_take_several_hits) {
    const char *board = "b c a +blocker / a+jelly2 a+jelly b +blocker2";
    assert_plays("match3", "", board, "2,1-2,0", ". . . +blocker / b+jelly c b +blocker", 3);
    assert_contains(judge("match3", "goal: collect jelly", board, "2,1-2,0").reason,
                    "only 2 of 3 layers of jelly");
    assert_true(
        judge("match3", "goal: collect a 3, blockers 1, +jelly 2", board, "2,1-2,0").goal_met);
    assert_contains(judge("match3", "", board, "2,1-3,1").reason, "3,1 is a blocker");
}

TEST(gems_fall_past_holes_and_slide_under_blockers_but_not_under_walls) {
    assert_plays("match3", "refill: x y z w", "c d b / ~ ~ a / a a b", "2,1-2,0",
                 "x y z / ~ ~ b / c d b", 3);
    assert_plays("match3", "refill: x y z", "c +blocker3 b / d c a / a a b", "2,1-2,0",
                 "z +blocker3 y / c x b / d c b", 3);
    assert_plays("match3", SPECIALS "\nrefill: x y z", "c # b / d c a / a a b", "2,1-2,0",
                 "x # y / c . b / d c b", 3);
}

// ---- TwoDots

#define RING "0,0-1,0-2,0-2,1-2,2-1,2-0,2-0,1-0,0"

TEST(a_loop_removes_or_bombs_the_dots_that_it_encloses) {
    const char *board = "c d c d / a a a c / a b a d / a a a c";
    assert_plays("dots", "squares: loops", board, RING, ". . . d / . . . c / . d . d / c b c c", 8);
    assert_plays("dots", "enclosed: removed", board, RING, ". . . d / . . . c / . . . d / c d c c",
                 9);
    // The bomb falls to the bottom, and takes what has fallen round it.
    assert_plays("dots", "enclosed: bombs\nrefill: p q r s t u v w x", board, RING,
                 ". . . d / x . . c / u v w d / r s t c", 14);
    assert_true(judge("dots", "enclosed: removed\ngoal: collect b 1", board, RING).goal_met);
}

TEST(an_anchor_leaves_at_the_bottom_of_its_column) {
    assert_plays("dots", "", "b c / +anchor +anchor / a b / a ~", "0,0-0,1",
                 ". c / . +anchor / . b / b ~", 3);
    assert_plays("dots", "", "+anchor c / +anchor +anchor / b b / a ~", "0,1-1,1",
                 ". . / +anchor . / +anchor c / a ~", 3);
    assert_contains(judge("dots", "", "+anchor a / a b", "0,1-1,1").reason, "0,1 is an anchor");
    assert_refused("game: dots\nboard:\n+anchor a\n~ a\n", 3, "is at the bottom already");
}

TEST(new_anchors_arrive_until_the_goal_has_enough) {
    const char *keys = "refill: random a\nanchors: 3\ngoal: collect anchor 1";
    assert_plays("dots", keys, "a b / a c / c b", "0,1-0,2", "a b / +anchor c / c b", 2);
    assert_plays("dots", keys, "a +anchor / a c / c b", "0,1-0,2", "a +anchor / a c / c b", 2);
}

TEST(ice_stays_on_its_cell) {
    assert_plays("dots", "", "b+ice c / a+ice3 a+ice", "0,0-1,0", ".+ice . / b+ice2 c", 2);
}

TEST(after_a_square_its_colour_can_be_withheld) {
    const char *square = "0,0-1,0-1,1-0,1-0,0";
    assert_plays("dots", "refill: random a*50 b\nsquare-refill: other", "a a / a a", square,
                 "b b / b b", 4);
    assert_plays("dots", "refill: random a\nsquare-refill: other", "a a / a a", square, "a a / a a",
                 4);
}

// ---- Both games

TEST(a_board_without_a_move_is_shuffled) {
    static const struct {
        const char *game, *keys, *rows;
    } STUCK[] = {{"dots", "shuffle: yes", "a b / b a"},
                 {"dots", "shuffle: shrink", "a b / b a"},
                 {"match3", "shuffle: yes", "a b c / c a b / b c a"}};
    for (size_t i = 0; i < COUNT_OF(STUCK); i++) {
        char keys[80];
        snprintf(keys, sizeof keys, "refill: random a b c\n%s", STUCK[i].keys);
        assert_true(judge(STUCK[i].game, "refill: random a b c", STUCK[i].rows, "").finished);
        assert_false(judge(STUCK[i].game, keys, STUCK[i].rows, "").finished);
    }
    assert_true(judge("dots", "refill: random a\nshuffle: yes", "a b / c d", "").finished);
}

TEST(a_weight_lists_a_colour_that_many_times) {
    hp_puzzle *weighted = read_level("dots", "refill: random a*3 'blue'*2 c*0 b", "a a");
    hp_puzzle *listed = read_level("dots", "refill: random a a a blue blue b", "a a");
    const Setup *setups[] = {weighted->puzzle.setup, listed->puzzle.setup};
    assert_int_equal(setups[0]->refill.count, setups[1]->refill.count);
    for (size_t i = 0; i < setups[0]->refill.count; i++)
        assert_string_equal(symbols_name(&setups[0]->grid->symbols, setups[0]->refill.colours[i]),
                            symbols_name(&setups[1]->grid->symbols, setups[1]->refill.colours[i]));
    hp_puzzle_free(weighted);
    hp_puzzle_free(listed);
}

TEST(bad_levels_are_refused) {
    static const struct {
        const char *text, *words;
        size_t line;
    } CASES[] = {
        {"game: dots\nboard:\na a+jelly\n", "this game has +anchor and +ice", 3},
        {"game: dots\nboard:\na a+ice10\n", "expected 1 to 9", 3},
        {"game: dots\nboard:\na a+anchor\n", "can have no colour", 3},
        {"game: dots\nboard:\na ~+ice\n", "can have no feature", 3},
        {"game: dots\nboard:\na ?\n", "dealt from a random refill", 1},
        {"game: dots\nshuffle: yes\nboard:\na b\n", "needs a random refill", 2},
        {"game: dots\ngoal: collect ice\nboard:\na b\n", "the board has no layers of ice", 2},
        {"game: dots\nrefill: random a*1.5\nboard:\na b\n", "whole weights", 2},
        {"game: dots\nsquares: no\nenclosed: bombs\nboard:\na b\n", "loops", 2},
        {"game: match3\nboard:\na +row\n", "needs a colour", 3},
        {"game: match3\nboard:\na b+row+bomb\n", "cannot be both row and bomb", 3},
        {"game: match3\nboard:\na b+row2\n", "takes none", 3},
        {"game: match3\nboard:\n+rainbow a\n~ b\n. a\n", "floats", 3},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_refused(CASES[i].text, CASES[i].line, CASES[i].words);
}

TEST(a_colour_that_is_named_like_a_feature_stays_one_and_gets_a_note) {
    hp_puzzle *puzzle = read_level("dots", "goal: collect ice 2", "ice ice / bomb red");
    assert_contains(hp_puzzle_note(puzzle), "read 'ice', 'bomb' as plain colours");
    assert_false(puzzle->puzzle.setup->is_level);
    assert_true(verify_text(puzzle, "0,1-1,1").goal_met);
    hp_puzzle_free(puzzle);
}

// ---- Random games

static const struct {
    const char *game, *keys, *rows;
} LEVELS[] = {
    {"dots",
     "goal: collect anchor 9, ice, a 40\nanchors: 2\nenclosed: bombs\nshuffle: yes\nrefill: random "
     "a*5 b c",
     "~ ? +anchor ? ? / ? ? ? ?+ice3 ? / ?+ice ? ? ? ? / ? ? ? ? ~ / ? ?+ice2 ? ? ?"},
    {"dots", "enclosed: removed\nsquare-refill: other\nshuffle: shrink\nrefill: random a b c d e",
     "? ? ? / ? ? ? / ? ? ?"},
    {"match3",
     "goal: collect jelly, blocker, a 60, bomb 2\nspecials: yes\nshuffle: yes\ncascade-bonus: "
     "1\nrefill: random a b c d",
     "~ ? ? ? ? ? / ? ? # ? +blocker4 ? / ? ? ? ~ ? ? / ?+jelly3 +blocker2+jelly ? ? ? ? / ? ? ? "
     "?+jelly +rainbow ?"},
    {"match3", "goal: pop 1,0\nshuffle: yes\nrefill: random a b c d e",
     "? ? ? ? / ? ? ? ? / ? ? ? ? / ? a ~ ?"},
};

static hp_puzzle *read_with_seed(size_t level, int seed, int moves) {
    char keys[300];
    snprintf(keys, sizeof keys, "%s\nrefill-seed: %d\nmoves: %d", LEVELS[level].keys, seed, moves);
    return read_level(LEVELS[level].game, keys, LEVELS[level].rows);
}

// Follows a game by its events alone, as the page does.
typedef struct {
    EventSink sink;
    Picture *picture;
    size_t kinds_seen[HP_EVENT_SHUFFLED + 1];
} Follower;

static void follow(EventSink *sink, Event event) {
    Follower *follower = (Follower *)sink;
    follower->kinds_seen[event.kind]++;
    if (event.kind == HP_EVENT_STEP_ENDED)
        return;
    PictureCell *cell = picture_at(follower->picture, event.at.x, event.at.y);
    if (event.kind == HP_EVENT_REMOVED || event_puts_tile(event)) {
        *cell = (PictureCell){.symbol = event_puts_tile(event) ? event.symbol : SYMBOL_EMPTY,
                              .features = event.features};
        return;
    }
    PictureCell *other = picture_at(follower->picture, event.to.x, event.to.y);
    const PictureCell before = *other;
    require(event.kind == HP_EVENT_SWAPPED ||
            (before.symbol == SYMBOL_EMPTY && !before.features.piece));
    other->symbol = cell->symbol;
    other->features.piece = cell->features.piece;
    cell->symbol = before.symbol;
    cell->features.piece = before.features.piece;
}

static void assert_shows_position(const Picture *picture, const Referee *referee) {
    for (Cell cell = {0, 0}; cell.y < picture->height; cell.y++) {
        for (cell.x = 0; cell.x < picture->width; cell.x++) {
            const Tile tile =
                referee->setup->rules->tile_at(referee->setup, referee->position, cell);
            assert_int_equal(picture_at(picture, cell.x, cell.y)->symbol, tile.symbol);
            assert_memory_equal(&picture_at(picture, cell.x, cell.y)->features, &tile.features,
                                sizeof tile.features);
        }
    }
}

// Returns the puzzle of a hint, after it has been written as a file and read again.
static hp_puzzle *resume(const Puzzle *puzzle, const Referee *referee) {
    PuzzleSpec spec = spec_new(NULL);
    require(position_write_spec(puzzle->setup, referee->position, &puzzle->spec.keys, &spec, NULL));
    Text text = {0};
    spec_write(&spec, &text);
    hp_puzzle *rest = read_puzzle(text.bytes);
    text_free(&text);
    spec_free(&spec);
    return rest;
}

// Plays one move in the game and in a puzzle that is made of its position.
static void play_and_compare(GameState *state, Move move, Follower *follower) {
    hp_puzzle *rest = resume(state->puzzle, &state->referee);
    Referee other;
    require(referee_open(&other, rest->puzzle.setup, NULL));
    require(referee_apply(&other, move, NULL, NULL));
    require(referee_apply(&state->referee, move, &follower->sink, NULL));
    assert_shows_position(follower->picture, &state->referee);
    char *boards[] = {write_board(&other), write_board(&state->referee)};
    assert_string_equal(boards[0], boards[1]);
    assert_int_equal(referee_outcome(&other, NULL).value == NO_VALUE,
                     referee_outcome(&state->referee, NULL).value == NO_VALUE);
    memory_free(boards[0]);
    memory_free(boards[1]);
    referee_close(&other);
    hp_puzzle_free(rest);
}

static size_t find_longest(const MoveList *moves) {
    size_t longest = 0;
    for (size_t i = 0; i < moves->count; i++)
        longest = moves_get(moves, i).count > moves_get(moves, longest).count ? i : longest;
    return longest;
}

TEST(the_events_and_the_file_of_a_position_agree_with_the_referee) {
    Random random = {1};
    for (size_t level = 0; level < COUNT_OF(LEVELS); level++) {
        Follower follower = {.sink = {follow}};
        for (int seed = 0; seed < 60; seed++) {
            hp_puzzle *puzzle = read_with_seed(level, seed, 15);
            GameState game;
            require(game_state_open(&game, &puzzle->puzzle, NULL, NULL));
            follower.picture = game_state_draw(&game);
            for (hp_verdict now = game_state_verdict(&game); !referee_is_over(&game.referee, &now);
                 now = game_state_verdict(&game)) {
                MoveList moves = {0};
                require(referee_list_moves(&game.referee, 3000, &moves));
                const size_t any = random_below(&random, (uint32_t)moves.count);
                play_and_compare(&game, moves_get(&moves, seed % 2 ? any : find_longest(&moves)),
                                 &follower);
                moves_free(&moves);
            }
            game_state_close(&game);
            hp_puzzle_free(puzzle);
        }
        assert_true(level == 1 ||
                    follower.kinds_seen[level == 3 ? HP_EVENT_SHUFFLED : HP_EVENT_CHANGED] > 0);
    }
}

TEST(the_solvers_agree_with_brute_force) {
    for (int seed = 0; seed < 12; seed++) {
        for (size_t level = 1; level < COUNT_OF(LEVELS); level++) {
            hp_puzzle *puzzle = read_with_seed(level, seed, 3);
            assert_solves_exactly(puzzle, 5000000);
            hp_puzzle_free(puzzle);
        }
    }
    // Each of these loops encloses other dots, and only the best of them may be called optimal.
    static const char *const RINGS[] = {"a a a a a / a b a c a / a a a a a",
                                        "a a a c / a b a a / a a b a / c a a a",
                                        "a a a a / a b c a / a a a a / a a d d"};
    for (size_t i = 0; i < 2 * COUNT_OF(RINGS); i++) {
        hp_puzzle *puzzle =
            read_level("dots", i % 2 ? "enclosed: removed\nmoves: 1" : "enclosed: bombs\nmoves: 1",
                       RINGS[i / 2]);
        assert_solves_exactly(puzzle, 5000000);
        hp_puzzle_free(puzzle);
    }
}

// ---- The fast simulators

// Asserts that some move of the referee does to the position what the simulator's move did.
static void assert_is_real_move(Sampler *sampler, const MoveList *moves, const void *position,
                                Assessment after, double promise) {
    const Setup *setup = sampler->belief->sampled;
    Simulator *simulator = sampler->simulator;
    for (size_t i = 0; i < moves->count; i++) {
        require(belief_play(sampler->belief, position, sampler->finder.scratch, moves_get(moves, i),
                            NULL, sampler->position, NULL));
        const Assessment real = assess_position(setup, sampler->position);
        simulator->load(simulator, sampler->position, sampler->states);
        if (real.score == after.score && real.progress == after.progress &&
            simulator->promise(simulator, sampler->states) == promise)
            return;
    }
    fail_test("no legal move scores %d", (int)after.score);
}

TEST(the_fast_simulators_play_as_the_referee_does) {
    for (uint64_t index = 0; index < 200; index++) {
        hp_puzzle *puzzle = generate_puzzle(
            index % 2 ? "dots" : "match3",
            index % 4 < 2 ? "size=8x8" : "size=5x7;goal=collect 1 4, 3 9", 4, index);
        const Setup *setup = puzzle->puzzle.setup;
        Belief belief;
        Sampler sampler;
        Referee referee;
        MoveList moves = {0};
        require(belief_open(&belief, setup, NULL) && referee_open(&referee, setup, NULL) &&
                sampler_open(&sampler, &belief, (hp_isa)(1 + index / 4 % hp_best_isa()), NULL));
        Simulator *simulator = sampler.simulator;
        require(simulator->state_size != setup->position_size);
        move_finder_list(&sampler.finder, referee.position, &moves);
        char *start = sampler.states + sampler.stride;
        char *after = start + sampler.stride;
        simulator->load(simulator, referee.position, start);
        const size_t count = simulator->list_moves(simulator, start, 0);
        assert_true(count > 0 && (index % 2 || count == moves.count));
        for (size_t move = 0; move < count; move++) {
            const Assessment found = simulator->play(simulator, start, 0, move, NULL, after);
            assert_is_real_move(&sampler, &moves, referee.position, found,
                                simulator->promise(simulator, after));
        }
        moves_free(&moves);
        sampler_close(&sampler);
        referee_close(&referee);
        belief_close(&belief);
        hp_puzzle_free(puzzle);
    }
}

int main(void) {
    return RUN_TESTS(
        cmocka_unit_test(long_runs_and_crossings_make_special_gems_where_the_swap_was),
        cmocka_unit_test(special_gems_go_off_and_set_each_other_off),
        cmocka_unit_test(a_rainbow_gem_clears_a_kind),
        cmocka_unit_test(each_wave_of_a_cascade_adds_the_bonus),
        cmocka_unit_test(jelly_and_blockers_take_several_hits),
        cmocka_unit_test(gems_fall_past_holes_and_slide_under_blockers_but_not_under_walls),
        cmocka_unit_test(a_loop_removes_or_bombs_the_dots_that_it_encloses),
        cmocka_unit_test(an_anchor_leaves_at_the_bottom_of_its_column),
        cmocka_unit_test(new_anchors_arrive_until_the_goal_has_enough),
        cmocka_unit_test(ice_stays_on_its_cell),
        cmocka_unit_test(after_a_square_its_colour_can_be_withheld),
        cmocka_unit_test(a_board_without_a_move_is_shuffled),
        cmocka_unit_test(a_weight_lists_a_colour_that_many_times),
        cmocka_unit_test(bad_levels_are_refused),
        cmocka_unit_test(a_colour_that_is_named_like_a_feature_stays_one_and_gets_a_note),
        cmocka_unit_test(the_events_and_the_file_of_a_position_agree_with_the_referee),
        cmocka_unit_test(the_solvers_agree_with_brute_force),
        cmocka_unit_test(the_fast_simulators_play_as_the_referee_does));
}
