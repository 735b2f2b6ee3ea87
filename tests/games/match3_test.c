// Tests match-three's referee against results worked out by hand, its solver against brute force,
// and its bitboard against the referee.
#include "game/referee.h"
#include "games/match3/bitboard/engine.h"
#include "games/match3/bitboard/regions.h"
#include "search/cpu.h"
#include "support/support.h"

// Returns the verdict on these moves.
static hp_verdict play(const char *text, const char *moves) {
    hp_puzzle *puzzle = read_puzzlef("game: match3\n%s", text);
    const hp_verdict verdict = verify_text(puzzle, moves);
    hp_puzzle_free(puzzle);
    return verdict;
}

TEST(all_runs_pop_at_once) {
    assert_contains(play("board:\nAABA", "2,0-3,0").reason, "1 gem is left");
    const hp_verdict verdict = play("board:\nBA\nAB\nBA", "0,1-1,1");
    assert_true(verdict.goal_met && verdict.score == 6);
    assert_int_equal(play("board:\nA..\nA..\nBAA\nACC", "0,0-0,1").score, 5);
}

TEST(a_cascade_finishes_and_walls_hold_gems_up) {
    assert_int_equal(play("board:\nB...\nA...\nA...\nCA..\nBC..\nBD..", "0,2-1,2").score, 6);
    assert_int_equal(play("board:\nB...\n#...\nA...\nA...\nCA..\nBC..\nBD..", "0,2-1,2").score, 3);
}

TEST(an_illegal_swap_gets_its_reason) {
    static const char *const CASES[][2] = {{"0,0-1,0", "no run"},
                                           {"0,0-2,0", "side by side"},
                                           {"0,0-0,1", "0,1 is empty"},
                                           {"3,0-4,0", "4,0 is a wall"},
                                           {"0,0-0,9", "off the board"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_contains(play("board:\n.....\nAABA#", CASES[i][0]).reason, CASES[i][1]);
    assert_contains(play("moves: 0\nboard:\nAABA", "2,0-3,0").reason, "limit");
}

TEST(pop_follows_its_gem) {
    assert_true(play("goal: pop 3,0\nboard:\nAABA", "2,0-3,0").goal_met);
    assert_contains(play("goal: pop 2,0\nboard:\nAABA", "2,0-3,0").reason, "it is at 3,0");
    assert_contains(play("goal: pop 0,1\nboard:\nC...\nAABA", "2,0-3,0").reason, "it is at 0,0");
}

TEST(the_refill_goes_row_by_row_and_not_under_walls) {
    assert_int_equal(play("refill: C C C D\nboard:\n....\nAABA", "2,0-3,0").score, 6);
    assert_int_equal(play("refill: C C C D\nboard:\n.#..\nAABA", "2,0-3,0").score, 3);
}

TEST(an_empty_cell_in_the_refill_brings_no_gem) {
    // The last C is drawn for the top row, and lands beside the other two.
    assert_int_equal(play("refill: . C C C\nboard:\n....\nAABA", "2,0-3,0").score, 6);
}

TEST(an_endless_cascade_is_cut_off) {
    assert_in_range(play("refill: random A\nboard:\nAABA", "2,0-3,0").score, 400, 404);
}

TEST(bad_boards_name_the_cell) {
    assert_refused("game: match3\nboard:\nAB\nB.", 3, "1,1 floats");
    assert_refused("game: match3\nboard:\nBCDC\nBAAA", 4, "1,0 starts a run");
    assert_refused("game: match3\nboard:\nA\nA\nA", 3, "0,2 starts a run");
    assert_refused("game: match3\ngoal: pop 1,0\nboard:\nA#", 2, "holds no gem");
    assert_refused("game: match3\ngoal: pop 2,0\nboard:\nAB", 2, "a cell of the board");
    assert_refused("game: match3\ngoal: turns\nboard:\nAB", 2, "turns N");
    assert_refused("game: match3\nboard:\nA*", 3, "*");
}

// Returns a generated puzzle. For an odd index, some of its gems become walls, which makes no run
// and lets nothing float. A puzzle with the goal `pop` gets no walls, as one could replace the gem
// to pop.
static hp_puzzle *walled_puzzle(const char *keys, int32_t kinds, uint64_t index) {
    hp_puzzle *generated = generate_puzzle("match3", keys, kinds, index);
    char *text = hp_puzzle_write(generated, NULL);
    char *board = strstr(text, "board:");
    require(board);
    Random random = {index};
    for (char *c = board; *c && index % 2; c++)
        if (is_digit(*c) && random_below(&random, 9) == 0)
            *c = '#';
    hp_puzzle *puzzle = strstr(keys, "pop ") ? generated : read_puzzle(text);
    if (puzzle != generated)
        hp_puzzle_free(generated);
    hp_free(text);
    return puzzle;
}

TEST(the_solver_agrees_with_brute_force) {
    static const char *const KEYS[] = {
        "size=4x4;refill=none",
        "size=4x4;goal=fewest-moves",
        "size=5x3;goal=clear",
        "size=4x4;refill=none;goal=pop 1,2",
        "size=4x4;refill=1 2 3 1 1 2;goal=turns 4",
        "size=5x4;moves=3",
        "size=5x5;moves=3;refill=1 . 2 . 3 . . 1 2 2 3 1 . 1",
        "size=4x4;moves=3;goal=score 20",
        "size=4x4;moves=3;goal=pop 0,3",
        "size=17x1;refill=none",
        "size=18x2;moves=2;goal=turns 2",
    };
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        for (uint64_t index = 0; index < 20; index++) {
            hp_puzzle *puzzle = walled_puzzle(KEYS[i], 3, index);
            assert_solves_exactly(puzzle, 100000000);
            hp_puzzle_free(puzzle);
        }
    }
}

// Returns `count` boards of 4 x 3 that can be cleared, with a column of walls after each.
static hp_puzzle *boards_side_by_side(uint64_t count, uint64_t index) {
    char rows[3][64] = {0};
    for (uint64_t part = 0; part < count; part++) {
        hp_puzzle *puzzle =
            generate_puzzle("match3", "size=4x3;goal=clear", 3, index * count + part);
        const Grid *grid = puzzle->puzzle.setup->grid;
        for (int32_t y = 0; y < 3; y++) {
            for (int32_t x = 0; x < 4; x++)
                rows[y][part * 5 + (uint64_t)x] = ".ABC"[*grid_at(grid, x, y)];
            rows[y][part * 5 + 4] = '#';
        }
        hp_puzzle_free(puzzle);
    }
    char text[300];
    snprintf(text, sizeof text, "game: match3\ngoal: fewest-moves\nboard:\n%s\n%s\n%s\n", rows[2],
             rows[1], rows[0]);
    return read_puzzle(text);
}

TEST(boards_that_fall_into_regions_are_solved_exactly) {
    for (uint64_t index = 0; index < 20; index++) {
        hp_puzzle *parted = boards_side_by_side(2, index);
        hp_puzzle *whole = generate_puzzle("match3", "size=7x3;goal=fewest-moves", 3, index);
        assert_solves_exactly(parted, 100000000);
        assert_solves_exactly(whole, 100000000);
        hp_puzzle_free(parted);
        hp_puzzle_free(whole);
    }
}

// Reads a picture of a bitboard, with the top row first.
static Match3Regions regions_of(const char *const *rows, int32_t height) {
    Match3Bitboard board = {0};
    for (int32_t y = 0; y < height; y++)
        for (int32_t x = 0; rows[height - 1 - y][x]; x++)
            if (is_digit(rows[height - 1 - y][x]))
                match3_bitboard_add(&board, (Cell){x, y}, rows[height - 1 - y][x] - '0');
    Match3Regions regions;
    match3_regions_find(&board, &regions);
    return regions;
}

TEST(a_region_follows_its_gems_round_walls) {
    // The 2s touch the ring only at a corner, and its ends meet only over the top.
    const char *rows[] = {"111....", "1#1....", "3#33...", "##1#222"};
    const Match3Regions regions = regions_of(rows, 4);
    assert_false(regions.has_too_few);
    assert_memory_equal(regions.smallest, ((Match3Mask){0, 0, 0, 0, 1, 1, 1}), sizeof(Match3Mask));
    rows[0] = "1.1....";
    assert_true(regions_of(rows, 4).has_too_few);
}

TEST(regions_are_not_searched_in_every_order) {
    for (uint64_t index = 0; index < 10; index++) {
        hp_puzzle *puzzle = boards_side_by_side(3, index);
        const hp_result result = solve_nodes(puzzle, 100000000);
        assert_true(result.status == HP_OPTIMAL && result.nodes < 1000);
        hp_puzzle_free(puzzle);
    }
}

typedef struct {
    ChildSink sink;
    Node children[1024];
    size_t count;
} ChildList;

static bool keep_child(ChildSink *sink, const Node *child) {
    ChildList *children = (ChildList *)sink;
    children->children[children->count++] = *child;
    return true;
}

// Plays a random game on both the bitboard and the referee. They must agree on the number of legal
// moves and on the value at each turn.
static void assert_same_game(const Setup *setup, hp_isa isa, Random *random) {
    const Match3EngineOptions options = {
        .setup = match3_setup(setup), .isa = isa, .full_estimates = true};
    const EngineMaker maker = match3_engine(&options);
    Engine *engine = maker.make(maker.context, NULL);
    void *state = memory_alloc(NULL, 1, engine->state_size);
    Referee referee;
    require(referee_open(&referee, setup, NULL));
    MoveList line = {0};
    engine->start(engine, state, &(Node){0});
    // A generated puzzle allows 20 moves, and the engine itself does not stop at that limit.
    for (size_t turn = 0; turn < 19; turn++) {
        static ChildList children = {.sink.take = keep_child};
        MoveCount counter = {.visitor.visit = count_move};
        children.count = 0;
        engine->expand(engine, state, &children.sink);
        referee_visit_moves(&referee, &counter.visitor);
        assert_int_equal(children.count, counter.count);
        if (counter.count == 0)
            break;
        const Node child = children.children[random_below(random, (uint32_t)counter.count)];
        require(engine->play(engine, state, child.move, state, &line));
        require(referee_apply(&referee, moves_get(&line, turn), NULL, NULL));
        assert_int_equal(child.value, referee_outcome(&referee, NULL).value);
    }
    moves_free(&line);
    referee_close(&referee);
    memory_free(state);
    engine_free(engine);
}

TEST(the_bitboard_plays_as_the_referee_does) {
    static const char *const KEYS[] = {"size=8x8", "size=16x32;refill=none", "size=16x3",
                                       "size=1x32", "size=7x9;refill=1 2 2 4 3 3 3 1"};
    Random random = {1};
    for (uint64_t index = 0; index < 200; index++) {
        hp_puzzle *puzzle =
            walled_puzzle(KEYS[index % COUNT_OF(KEYS)], 4 + (int32_t)(index % 6), index);
        for (hp_isa isa = HP_ISA_PORTABLE; isa <= cpu_best_isa(); isa++)
            assert_same_game(puzzle->puzzle.setup, isa, &random);
        hp_puzzle_free(puzzle);
    }
}

TEST(generated_boards_have_a_move_and_can_be_cleared_on_demand) {
    for (uint64_t index = 0; index < 20; index++) {
        hp_puzzle *any = generate_puzzle("match3", "size=3x3;moves=1", 6, index);
        assert_true(solve_nodes(any, 1000).score >= 3);
        hp_puzzle *clearable = generate_puzzle("match3", "size=5x5;goal=clear", 4, index);
        const hp_result result = solve_nodes(clearable, 10000000);
        assert_true(result.status == HP_SOLVED && result.score >= 12);
        hp_puzzle_free(any);
        hp_puzzle_free(clearable);
    }
}

int main(void) {
    return RUN_TESTS(
        cmocka_unit_test(all_runs_pop_at_once),
        cmocka_unit_test(a_cascade_finishes_and_walls_hold_gems_up),
        cmocka_unit_test(an_illegal_swap_gets_its_reason), cmocka_unit_test(pop_follows_its_gem),
        cmocka_unit_test(the_refill_goes_row_by_row_and_not_under_walls),
        cmocka_unit_test(an_empty_cell_in_the_refill_brings_no_gem),
        cmocka_unit_test(an_endless_cascade_is_cut_off), cmocka_unit_test(bad_boards_name_the_cell),
        cmocka_unit_test(the_solver_agrees_with_brute_force),
        cmocka_unit_test(boards_that_fall_into_regions_are_solved_exactly),
        cmocka_unit_test(a_region_follows_its_gems_round_walls),
        cmocka_unit_test(regions_are_not_searched_in_every_order),
        cmocka_unit_test(the_bitboard_plays_as_the_referee_does),
        cmocka_unit_test(generated_boards_have_a_move_and_can_be_cleared_on_demand));
}
