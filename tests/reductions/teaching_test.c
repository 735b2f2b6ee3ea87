// Tests that every reduction explains itself, on every route and in every variant.
#include "base/random.h"
#include "games/registry.h"
#include "support/support.h"

enum { MOST_CELLS = 4000000, SMALL_BOARD = 100000 };

static hp_cursor cursor_of(const char *text) {
    return (hp_cursor){text, strlen(text), 0};
}

// Returns NULL if no example fits. A direct route must have one that fits the page.
static hp_puzzle *reduce_example(const char *problem, const hp_reduction_info *last,
                                 int32_t most_cells) {
    char cells[16];
    snprintf(cells, sizeof cells, "%d", most_cells);
    const char *via = strcmp(problem, last->from) ? last->from : NULL;
    const hp_setting options[] = {{"via", via}, {"variant", last->variant}, {"most-cells", cells}};
    hp_error error = {0};
    const char *example =
        hp_example_instance(problem, last->to, options, COUNT_OF(options), &error);
    if (!example && (via || most_cells < MOST_CELLS))
        return NULL;
    hp_puzzle *puzzle = example ? hp_reduce(problem, last->to, example, strlen(example), options,
                                            COUNT_OF(options), &error)
                                : NULL;
    if (!puzzle)
        fail_test("%s to %s: %s", problem, last->to, error.message);
    return puzzle;
}

// Visits the board of every problem that leads to each variant of each construction.
static void visit_boards(int32_t most_cells, void (*visit)(const hp_puzzle *, bool is_sound)) {
    hp_catalogue *list = hp_list(NULL);
    require(list);
    size_t count = 0;
    for (size_t r = 0; r < list->reduction_count; r++) {
        const hp_reduction_info *reduction = list->reductions[r];
        for (size_t p = 0; p < list->problem_count && game_named(span_of(reduction->to), 0, NULL);
             p++) {
            hp_puzzle *puzzle = reduce_example(list->problems[p]->name, reduction, most_cells);
            if (puzzle)
                visit(puzzle, reduction->flaw == NULL);
            count += puzzle != NULL;
            hp_puzzle_free(puzzle);
        }
    }
    hp_catalogue_free(list);
    assert_true(count >= 55);
}

static void assert_sentence(const char *text) {
    require(text);
    const size_t length = strlen(text);
    if (length < 15 || !strchr(".?", text[length - 1]) || strstr(text, "  ") ||
        strstr(text, "(null)"))
        fail_test("not a sentence: '%s'", text);
}

static void assert_reasons(const hp_narration *narration) {
    require(narration);
    for (size_t i = 0; i < narration->count; i++)
        assert_sentence(narration->reasons[i]);
}

static hp_embedding *embed_explained(const hp_puzzle *puzzle, const hp_cursor *witness) {
    hp_embedding *embedding =
        hp_embed_witness(puzzle, witness, NULL, &(hp_setting){"explain", "yes"}, 1, NULL);
    require(embedding);
    if (embedding->narration)
        assert_reasons(embedding->narration);
    return embedding;
}

// ---- Every board

static void assert_gadgets_explained(const hp_puzzle *puzzle) {
    hp_proof *proof = hp_proof_of(puzzle, NULL);
    require(proof && proof->gadget_count > 0);
    assert_sentence(proof->idea);
    assert_sentence(proof->credit);
    for (size_t i = 0; i < proof->stage_count; i++) {
        assert_sentence(proof->stages[i]->question);
        assert_true(proof->stages[i]->instance[0] != '\0');
        if (i > 0)
            assert_sentence(proof->stages[i]->idea);
    }
    for (size_t i = 0; i < proof->gadget_count; i++) {
        assert_sentence(proof->gadgets[i]->role);
        for (size_t j = 0; j < i; j++)
            assert_string_not_equal(proof->gadgets[i]->label, proof->gadgets[j]->label);
    }
    hp_proof_free(proof);
}

static void assert_board_explained(const hp_puzzle *puzzle, bool is_sound) {
    assert_gadgets_explained(puzzle);
    hp_embedding *embedding = embed_explained(puzzle, NULL);
    assert_false(is_sound && embedding->refused);
    if (!embedding->refused) {
        assert_int_equal(embedding->narration->count, hp_moves_count(embedding->result.moves));
        assert_contains(embedding->narration->ending, "The board is won, so the answer is yes.");
    }
    hp_embedding_free(embedding);
}

TEST(each_gadget_has_a_role_and_each_move_of_a_win_has_a_reason) {
    visit_boards(IS_SANITIZED ? MOST_CELLS / 8 : MOST_CELLS, assert_board_explained);
}

static void assert_random_play_explained(const hp_puzzle *puzzle, bool is_sound) {
    (void)is_sound;
    for (uint64_t seed = 0; seed < (IS_SANITIZED ? 1 : 4); seed++) {
        hp_position *position = hp_position_new(puzzle, NULL);
        require(position);
        bool has_move = true;
        for (uint64_t turn = 0; has_move && turn < 12; turn++) {
            hp_moves *legal = hp_position_legal_moves(position, 60, NULL);
            has_move = hp_moves_count(legal) > 0;
            if (has_move)
                require(hp_position_apply(
                    position, legal, random_mix(100 * seed + turn) % hp_moves_count(legal), NULL));
            hp_moves_free(legal);
        }
        hp_moves *moves = hp_position_history(position, NULL);
        hp_narration *narration = hp_narrate(puzzle, moves, NULL);
        assert_reasons(narration);
        assert_true(narration->count > 0 && narration->count == hp_moves_count(moves));
        hp_narration_free(narration);
        hp_moves_free(moves);
        hp_position_free(position);
    }
}

TEST(any_legal_move_has_a_reason) {
    visit_boards(MOST_CELLS / 8, assert_random_play_explained);
}

// Writes the JSON list of a witness with one item negated, swapped, repeated or left out.
static void spoil(const char *witness, uint64_t seed, Text *text) {
    static const char SEPARATORS[] = "[], \"";
    Span items[2000];
    size_t count = 0;
    for (const char *rest = witness;
         *(rest += strspn(rest, SEPARATORS)) && count < COUNT_OF(items);) {
        items[count] = (Span){rest, strcspn(rest, SEPARATORS)};
        rest += items[count++].length;
    }
    require(count > 0);
    const size_t a = random_mix(2 * seed) % count;
    const size_t b = random_mix(2 * seed + 1) % count;
    const Span first = items[a];
    const bool gains_minus = seed % 4 == 0 && first.start[0] != '-';
    items[a] =
        (Span[]){span_after(first, first.start[0] == '-'), items[b], items[b], {"", 0}}[seed % 4];
    items[b] = seed % 4 == 1 ? first : items[b];
    for (size_t i = 0; i < count; i++) {
        text_add(text, i == a && gains_minus ? " -" : " ");
        text_add_span(text, items[i]);
    }
}

static size_t stuck_count;

static void play_if_wrong(const hp_puzzle *puzzle, hp_cursor witness) {
    hp_embedding *embedding = embed_explained(puzzle, &witness);
    const hp_narration *narration = embedding->narration;
    if (embedding->refused && narration) {
        const bool is_stuck = strstr(narration->ending, "The play is stuck") != NULL;
        assert_true(is_stuck || strstr(narration->ending, "The given answer is wrong"));
        stuck_count += is_stuck && narration->count > 0;
    }
    hp_embedding_free(embedding);
}

static void assert_wrong_witnesses_explained(const hp_puzzle *puzzle, bool is_sound) {
    if (!is_sound || grid_area(&puzzle->puzzle.spec.grid) > SMALL_BOARD)
        return;
    hp_result win;
    require(hp_embed(puzzle, NULL, NULL, &win, NULL));
    char *witness = hp_lift(puzzle, win.moves, NULL);
    require(witness);
    for (uint64_t seed = 0; seed < (IS_SANITIZED ? 4 : 16); seed++) {
        Text wrong = {0};
        spoil(witness, seed, &wrong);
        play_if_wrong(puzzle, (hp_cursor){wrong.bytes, wrong.length, 0});
        text_free(&wrong);
    }
    hp_free(witness);
    hp_moves_free(win.moves);
}

TEST(a_wrong_witness_is_played_until_it_sticks) {
    visit_boards(MOST_CELLS / 8, assert_wrong_witnesses_explained);
    assert_true(stuck_count > 20);
}

// ---- During play

static void play(hp_session *session, const hp_puzzle *puzzle, const char *text) {
    hp_moves *moves = hp_moves_read(puzzle, text, strlen(text), NULL);
    require(moves && hp_session_play_moves(session, moves, NULL));
    hp_moves_free(moves);
}

TEST(play_tells_what_is_decided_and_frames_follow_their_tiles) {
    hp_puzzle *puzzle = reduce_text("sat", "dots", NULL, "(rain or sun) and (not rain or wind)");
    hp_session *session = hp_session_new(puzzle, NULL);
    hp_session_state shown;
    require(session);
    const hp_gadget *rain = hp_session_gadget_at(session, 1);
    assert_string_equal(rain->label, "rain");
    assert_true(rain->y == 5 && rain->height == 4);

    play(session, puzzle, "2,7-3,7 2,6-3,6-3,7-2,7-2,6");
    shown = *hp_session_get_state(session);
    assert_string_equal(shown.decided, "rain = false");
    assert_contains(shown.colours, "x1 is rain");
    rain = hp_session_gadget_at(session, 1);
    assert_true(rain->y == 5 && rain->height == 1);

    require(hp_session_input(session, HP_UNDO, 0, 0, NULL));
    shown = *hp_session_get_state(session);
    assert_string_equal(shown.decided, "");
    assert_contains(shown.meaning, "gives up two dots of 'rain'");
    hp_session_free(session);
    hp_puzzle_free(puzzle);
}

// ---- Faults

static bool is_won(const hp_compared_board *board) {
    hp_puzzle *puzzle = read_puzzle(board->puzzle);
    hp_verdict verdict;
    require(hp_verify(puzzle, board->moves, &verdict, NULL));
    hp_puzzle_free(puzzle);
    return verdict.goal_met;
}

static hp_comparison *compare(const hp_fault *fault) {
    return hp_compare(fault->from, fault->to, cursor_of(fault->instance),
                      &(hp_budget){.seconds = 300}, &(hp_setting){"variant", fault->variant}, 1,
                      NULL);
}

TEST(in_each_fault_only_the_sound_board_gives_the_right_answer) {
    const hp_fault *fault;
    size_t count = 0;
    for (; (fault = hp_fault_at(count)); count++) {
        hp_comparison *comparison = compare(fault);
        require(comparison);
        const bool is_yes = strstr(comparison->question, "The answer is yes") != NULL;
        assert_true(is_won(comparison->sound) == is_yes && is_won(comparison->flawed) != is_yes);
        assert_contains((is_yes ? comparison->flawed : comparison->sound)->outcome,
                        "A complete search");
        assert_contains(comparison->explanation, "without its figures");
        const bool is_tetris = strcmp(fault->to, "tetris") == 0;
        assert_true(is_tetris == (strstr(comparison->explanation, "The paper is right") != NULL));
        hp_comparison_free(comparison);
    }
    assert_int_equal(count, 6);
}

TEST(only_the_misplaced_dot_is_ringed) {
    const hp_fault *fault = hp_fault_at(0);
    hp_comparison *comparison = compare(fault);
    require(comparison && comparison->flawed->difference_count == 1 &&
            comparison->sound->difference_count == 1);
    assert_memory_equal(comparison->flawed->differences, ((int64_t[]){10, 1}), 2 * sizeof(int64_t));
    assert_memory_equal(comparison->sound->differences, ((int64_t[]){9, 1}), 2 * sizeof(int64_t));
    hp_comparison_free(comparison);
}

int main(void) {
    return RUN_TESTS(cmocka_unit_test(each_gadget_has_a_role_and_each_move_of_a_win_has_a_reason),
                     cmocka_unit_test(any_legal_move_has_a_reason),
                     cmocka_unit_test(a_wrong_witness_is_played_until_it_sticks),
                     cmocka_unit_test(play_tells_what_is_decided_and_frames_follow_their_tiles),
                     cmocka_unit_test(in_each_fault_only_the_sound_board_gives_the_right_answer),
                     cmocka_unit_test(only_the_misplaced_dot_is_ringed));
}
