// GameState by hand, and going on from a position.
#include "play/game_state.h"
#include "support/support.h"

static hp_session_state give(hp_session *session, hp_gesture gesture, int32_t x, int32_t y) {
    hp_session_state state;
    assert_true(hp_session_input(session, gesture, x, y, NULL));
    hp_session_get_state(session, &state);
    return state;
}

// `clicks` is like "00 10 a1": the x and y of a click, or an action.
static void assert_clicks_play(const char *text, const char *clicks, const char *last_move,
                               const char *message) {
    hp_puzzle *puzzle = read_puzzle(text);
    hp_session *session = hp_session_new(puzzle, NULL);
    hp_session_state state = {0};
    for (const char *click = clicks; click[0]; click += click[2] ? 3 : 2)
        state = click[0] == 'a' ? give(session, HP_ACT, click[1] - '0', 0)
                                : give(session, HP_CLICK, click[0] - '0', click[1] - '0');
    char spelt[80];
    hp_moves_print(hp_session_moves(session), state.moves - 1, spelt, sizeof spelt);
    assert_string_equal(spelt, last_move);
    assert_string_equal(state.message, message);
    hp_session_free(session);
    hp_puzzle_free(puzzle);
}

TEST(clicks_become_moves) {
    const char *dots = "game: dots\nboard:\nRRBG\nRRRG\n";
    assert_clicks_play(dots, "00 10 20 20", "0,0-1,0-2,0", "");
    assert_clicks_play(dots, "00 10 20 10 11 11", "0,0-1,0-1,1", "");
    assert_clicks_play(dots, "20 10 00 01 11 10", "1,0-0,0-0,1-1,1-1,0", "");
    const char *gems = "game: match3\nboard:\n..A\nAAB\n";
    assert_clicks_play(gems, "00 20 21", "2,0-2,1", "Lost: no move is left, and 1 gem is left.");
    assert_clicks_play(gems, "00 10", "", "Not allowed: the swap makes no run of three.");
    const char *path = "game: hidato\nboard:\n. . 3 . .\n";
    assert_clicks_play(path, "20 30", "4=3,0", "");
    assert_clicks_play(path, "20 20 10 00 30 40", "5=4,0", "Won: the goal is met.");
    assert_clicks_play(path, "a1 10", "2=1,0", "");
    const char *well = "game: tetris\nqueue: OI\nhold: yes\nboard:\n....\n....\n....\n###.\n";
    assert_clicks_play(well, "a1 a0 33", "I:3,0-3,1-3,2-3,3", "");
    assert_clicks_play("game: samegame\ngoal: clear\nmoves: 1\nboard:\n1122\n", "30", "3,0",
                       "Lost: the move limit is reached, and 2 tiles are left.");
}

TEST(undo_and_redo_keep_the_line_until_it_is_left) {
    hp_puzzle *puzzle = read_puzzle("game: samegame\nboard:\n112233\n");
    hp_session *session = hp_session_new(puzzle, NULL);
    give(session, HP_CLICK, 0, 0);
    give(session, HP_CLICK, 0, 0);
    hp_tile tiles[6];
    assert_true(hp_session_tiles(session, tiles, NULL));
    assert_int_equal(tiles[0].origin, 4);
    assert_int_equal(give(session, HP_RESTART, 0, 0).moves_to_redo, 2);
    assert_int_equal(give(session, HP_REDO, 0, 0).moves, 1);
    assert_int_equal(give(session, HP_UNDO, 0, 0).moves_to_redo, 2);
    assert_int_equal(give(session, HP_CLICK, 4, 0).moves_to_redo, 0);
    hp_session_free(session);
    hp_puzzle_free(puzzle);
}

static MoveList legal_moves(GameState *play) {
    MoveList moves = {0};
    assert_true(game_state_list_moves(play, SIZE_MAX, &moves));
    return moves;
}

// Both play the same random moves, and must agree on all that a player sees.
static size_t assert_go_on_alike(GameState *whole, GameState *rest, Random *random) {
    for (size_t played = 0;; played++) {
        MoveList moves = legal_moves(whole);
        MoveList others = legal_moves(rest);
        assert_int_equal(moves.count, others.count);
        assert_int_equal(game_state_verdict(whole).goal_met, game_state_verdict(rest).goal_met);
        const bool ends = moves.count == 0;
        if (!ends) {
            const Move move = moves_get(&moves, random_below(random, (uint32_t)moves.count));
            assert_int_equal(game_state_apply(whole, move, NULL, NULL), DECIDED_YES);
            assert_int_equal(game_state_apply(rest, move, NULL, NULL), DECIDED_YES);
            const Picture *pictures[] = {game_state_draw(whole), game_state_draw(rest)};
            for (size_t i = 0; i < grid_area(whole->puzzle->setup->grid); i++)
                assert_int_equal(pictures[0]->cells[i].symbol, pictures[1]->cells[i].symbol);
        }
        moves_free(&moves);
        moves_free(&others);
        if (ends)
            return played;
    }
}

TEST(a_resumed_puzzle_goes_on_as_the_game_would) {
    static const char *const RECIPES[][2] = {
        {"samegame", "size=6x6;goal=score 30;moves=9"},
        {"dots", "size=4x4;moves=8;goal=collect 1 6, 2 4"},
        {"dots", "size=4x4;refill=1 2 3 3 . 1 1 2 2 3"},
        {"match3", "size=6x6;moves=7;goal=score 40"},
        {"match3", "size=6x6;moves=7;goal=pop 2,2"},
        {"hidato", "size=4x4"},
        {"tetris", "size=6x4;hold=yes"},
    };
    for (size_t r = 0; r < COUNT_OF(RECIPES); r++) {
        size_t played = 0;
        for (uint64_t seed = 0; seed < 20; seed++) {
            const int32_t colours = r < 5 ? 4 : 0;
            hp_puzzle *puzzle = generate_puzzle(RECIPES[r][0], RECIPES[r][1], colours, seed);
            Random random = random_stream(seed, r);
            GameState whole;
            GameState rest = {0};
            Puzzle resumed = puzzle_new(NULL);
            require(game_state_open(&whole, &puzzle->puzzle, NULL, NULL));
            MoveList moves = legal_moves(&whole);
            if (moves.count > 0)
                game_state_apply(&whole, moves_get(&moves, seed % moves.count), NULL, NULL);
            const hp_verdict verdict = game_state_verdict(&whole);
            if (!game_state_is_over(&whole, &verdict)) {
                require(game_state_to_puzzle(&whole, &resumed, NULL) &&
                        game_state_open(&rest, &resumed, NULL, NULL));
                played += assert_go_on_alike(&whole, &rest, &random);
            }
            moves_free(&moves);
            game_state_close(&whole);
            game_state_close(&rest);
            puzzle_free(&resumed);
            hp_puzzle_free(puzzle);
        }
        assert_true(played > 20);
    }
}

int main(void) {
    return RUN_TESTS(cmocka_unit_test(clicks_become_moves),
                     cmocka_unit_test(undo_and_redo_keep_the_line_until_it_is_left),
                     cmocka_unit_test(a_resumed_puzzle_goes_on_as_the_game_would));
}
