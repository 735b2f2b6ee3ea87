// Tests what happens when memory runs out: when the system refuses an allocation, and when a budget
// is too small. The linker sends the library's calls of calloc to __wrap_calloc.
#include "hardplay/env.h"
#include "support/support.h"

// The number of allocations that succeed before one fails. While it is negative, none fails.
static atomic_long allocations_left = -1;

void *__real_calloc(size_t count, size_t size);

void *__wrap_calloc(size_t count, size_t size) {
    return atomic_fetch_sub(&allocations_left, 1) == 0 ? NULL : __real_calloc(count, size);
}

// Calls `work` again and again, and makes a later allocation fail each time, until the work
// finishes before that allocation. After the first hundred it skips more and more of them, to save
// time. The work must fail with HP_NO_MEMORY, or succeed without the block. A sanitizer build also
// finds any leaks.
static void fail_each_allocation(bool (*work)(const char *text, hp_error *error),
                                 const char *text) {
    for (long failing = 0;; failing += 1 + failing / 100) {
        hp_error error = {0};
        atomic_store(&allocations_left, failing);
        const bool done = work(text, &error);
        const bool has_failed = atomic_exchange(&allocations_left, -1) < 0;
        if (!done && (!has_failed || error.code != HP_NO_MEMORY))
            fail_test("%s: allocation %ld: code %d, %s", text, failing, error.code, error.message);
        if (!has_failed) {
            assert_true(failing > 5); // Otherwise calloc is not being wrapped.
            return;
        }
    }
}

// Returns true if every step succeeded. `job_text` is "GAME SIZE COLOURS KEY VALUE".
static bool generate_solve_and_show(const char *job_text, hp_error *error) {
    char words[5][40];
    require(sscanf(job_text, "%39s %39s %39s %39s %39[^\n]", words[0], words[1], words[2], words[3],
                   words[4]) == 5);
    const hp_setting options[] = {{"size", words[1]},
                                  {"colours", words[2][0] != '0' ? words[2] : NULL},
                                  {words[3], words[4]}};
    hp_puzzle *generated = hp_generate(words[0], options, COUNT_OF(options), error);
    char *text = generated ? hp_puzzle_write(generated, error) : NULL;
    hp_puzzle *puzzle = text ? hp_puzzle_read(text, strlen(text), error) : NULL;
    hp_result result = {0};
    hp_verdict verdict;
    char *picture = NULL;
    if (puzzle && hp_solve(puzzle, &(hp_budget){.nodes = 6000, .threads = 1}, &result, error))
        picture = hp_show(puzzle, result.moves, NULL, 0, &verdict, error);
    const bool done = picture != NULL;
    hp_free(picture);
    hp_moves_free(result.moves);
    hp_puzzle_free(puzzle);
    hp_free(text);
    hp_puzzle_free(generated);
    return done;
}

// Returns true if every step succeeded. `text` is a puzzle that two clicks at 0,0 can be played on.
static bool draw_and_play(const char *text, hp_error *error) {
    hp_puzzle *puzzle = hp_puzzle_read(text, strlen(text), error);
    hp_moves *moves = puzzle ? hp_moves_read(puzzle, "0,0 0,0", 7, error) : NULL;
    hp_session *session = moves ? hp_session_new(puzzle, error) : NULL;
    bool done = session && hp_session_suggest(session, moves, error) &&
                hp_session_input(session, HP_REDO, 0, 0, error) &&
                hp_session_input(session, HP_UNDO, 0, 0, error);
    for (int as_replay = 0; done && as_replay < 2; as_replay++) {
        hp_document *document = hp_document_new(as_replay ? "html" : "svg", NULL, 0, error);
        char *markup = document && hp_document_add(document, puzzle, moves, &(hp_verdict){0}, error)
                           ? hp_document_write(document, NULL, error)
                           : NULL;
        done = markup != NULL;
        hp_free(markup);
        hp_document_free(document);
    }
    hp_session_free(session);
    hp_moves_free(moves);
    hp_puzzle_free(puzzle);
    return done;
}

TEST(a_failed_allocation_is_an_error_in_pictures_and_play) {
    fail_each_allocation(draw_and_play, "game: samegame\nboard:\nred red blue blue\n");
}

TEST(a_failed_allocation_is_an_error) {
    static const char *const RECIPES[] = {
        "samegame 8x8 4 goal best-score", "samegame 6x6 6 goal fewest-moves",
        "samegame 4x20 2 goal clear",     "samegame 4x20 3 moves 2",
        "samegame 1x30 3 scoring n^2",    "hidato 5x5 0 difficulty hard",
        "tetris 6x4 0 drop soft",         "dots 4x4 2 moves 3",
        "dots 3x3 3 goal collect",        "match3 4x4 3 goal clear",
        "match3 17x2 3 moves 2",
    };
    for (size_t i = 0; i < COUNT_OF(RECIPES); i++)
        fail_each_allocation(generate_solve_and_show, RECIPES[i]);
}

static bool advise_and_rate(const char *text, hp_error *error) {
    hp_puzzle *puzzle = hp_puzzle_read(text, strlen(text), error);
    const hp_budget budget = {.nodes = 500, .threads = 1};
    const hp_setting options[] = {{"bot", "search"}, {"games", "2"}, {"plays", "yes"}};
    hp_advice *advice = puzzle ? hp_advise(puzzle, &budget, NULL, 0, error) : NULL;
    hp_rating *rating =
        advice ? hp_rate(puzzle, &budget, NULL, NULL, options, COUNT_OF(options), error) : NULL;
    const bool done = rating != NULL;
    hp_rating_free(rating);
    hp_advice_free(advice);
    hp_puzzle_free(puzzle);
    return done;
}

TEST(a_failed_allocation_is_an_error_in_advice_and_ratings) {
    fail_each_allocation(
        advise_and_rate,
        "game: dots\nmoves: 2\nrefill: random a*2 b\nenclosed: bombs\nboard:\na a\n? b+ice\n");
    fail_each_allocation(advise_and_rate,
                         "game: match3\ngoal: collect a 30\nmoves: 6\nrefill: random a b c "
                         "d\nsize: 5x4\nboard:\n?????\n?????\n?????\n?????\n");
}

static bool grade_and_print(const char *text, hp_error *error) {
    hp_puzzle *puzzle = hp_puzzle_read(text, strlen(text), error);
    const hp_budget budget = {.nodes = 100000, .threads = 1};
    hp_grading *grading = puzzle ? hp_grade(puzzle, &budget, NULL, 0, error) : NULL;
    require(!grading || grading->complete);
    const hp_setting options[] = {{"title", "Mine"}, {"answers", "yes"}};
    const size_t count = grading && grading->uniqueness == HP_NO_SOLUTION ? 1 : 2;
    hp_book *book = grading ? hp_book_new(options, count, error) : NULL;
    char *svg = book && hp_book_add(book, puzzle, NULL, &budget, error) &&
                        hp_book_set_pages(book, error) > 0
                    ? hp_book_page_svg(book, 2, error)
                    : NULL;
    const bool done = svg != NULL;
    hp_free(svg);
    hp_book_free(book);
    hp_grading_free(grading);
    hp_puzzle_free(puzzle);
    return done;
}

TEST(a_failed_allocation_is_an_error_in_grades_and_books) {
    fail_each_allocation(grade_and_print, "game: hidato\nboard:\n1 . 3\n");
    fail_each_allocation(grade_and_print, "game: hidato\nboard:\n1 .\n. 4\n");
    fail_each_allocation(grade_and_print, "game: hidato\nboard:\n1 . 2 4\n");
}

static bool discard(void *context, const char *bytes, size_t length) {
    (void)context;
    return bytes || length == 0;
}

static bool write_in_every_way(hp_solutions_result *result, hp_error *error) {
    static const char *const FORMATS[] = {"fumen", "csv", "csv-pattern", "csv-use"};
    bool done = !result->listed || hp_solution_at(result, 0, error);
    for (size_t i = 0; result->has_queues && i < (result->are_setups ? 2 : COUNT_OF(FORMATS)); i++)
        done = done && hp_solutions_write(result, FORMATS[i], discard, NULL, error);
    for (int is_page = 0; done && is_page < 2; is_page++) {
        hp_document *document = hp_document_new(is_page ? "html" : "svg", NULL, 0, error);
        char *markup = document && hp_document_add_solutions(document, result, error)
                           ? hp_document_write(document, NULL, error)
                           : NULL;
        done = markup != NULL;
        hp_free(markup);
        hp_document_free(document);
    }
    return done;
}

// Returns true if every step succeeded. `job_text` is "COMMAND OPTION PUZZLE", and the option is
// set to yes unless it is "-".
static bool list_and_write(const char *job_text, hp_error *error) {
    char command[20];
    char option_name[20];
    int skipped = 0;
    require(sscanf(job_text, "%19s %19s %n", command, option_name, &skipped) == 2);
    char name[HP_NAME_SIZE] = "";
    hp_puzzle *puzzle =
        hp_cursor_read_puzzle((hp_cursor){job_text + skipped, strlen(job_text + skipped), 0},
                              &(hp_read_options){.command = command}, name, error);
    const hp_budget budget = {.nodes = 100000, .threads = 1};
    const hp_setting option = {option_name, "yes"};
    const size_t options = strcmp(option_name, "-") != 0;
    bool done = false;
    if (puzzle && strcmp(command, "cover") == 0) {
        hp_cover_result *cover = hp_cover((const hp_puzzle *[]){puzzle}, 1, &budget, discard, NULL,
                                          &option, options, error);
        done = cover != NULL;
        require(!done || (cover->complete && cover->any > 0));
        hp_cover_result_free(cover);
    } else if (puzzle && strcmp(command, "odds") == 0) {
        hp_odds_result *odds = hp_odds(puzzle, &budget, &option, options, error);
        done = odds != NULL;
        require(!done || (odds->complete && odds->success > 0));
        hp_odds_result_free(odds);
    } else if (puzzle) {
        hp_solutions_result *result = (strcmp(command, "setups") == 0 ? hp_setups : hp_solutions)(
            puzzle, &budget, &option, options, error);
        require(!result || (result->complete && result->count > 0));
        done = result && write_in_every_way(result, error);
        hp_solutions_result_free(result);
    }
    hp_puzzle_free(puzzle);
    return done;
}

TEST(a_failed_allocation_is_an_error_in_lists_of_solutions) {
    static const char *const JOBS[] = {
        "solutions minimal queue: [LJO],[LJO],[LJO]\nlines: 2\nboard:\n######....\n######....\n",
        "odds saves queue: [LJ],*,J\nlines: 5\nboard:\n#..\n##.\n##.\n#..\n#..\n",
        "setups odds queue: [IO],[IO],[IO]\nlines: 2\nboard:\n######**..\n######**..\n",
        "cover mirror queue: *p2\nbuild: I:0,0-1,0-2,0-3,0 O:0,1-1,1-0,2-1,2\nboard:\n......\n",
        "solutions - game: samegame\ngoal: clear\nboard:\n1122\n",
        "solutions - game: hidato\nboard:\n1 .\n. 4\n",
    };
    for (size_t i = 0; i < COUNT_OF(JOBS); i++)
        fail_each_allocation(list_and_write, JOBS[i]);
}

// Returns true if every step succeeded. `job_text` is "FROM TO INSTANCE".
static bool reduce_embed_solve_and_lift(const char *job_text, hp_error *error) {
    char from[40];
    char to[40];
    int skipped = 0;
    require(sscanf(job_text, "%39s %39s %n", from, to, &skipped) == 2);
    const char *source = job_text + skipped;
    hp_result result = {0};
    const hp_budget budget = {.nodes = 100000, .threads = 1};
    hp_puzzle *puzzle = hp_reduce(from, to, source, strlen(source), NULL, 0, error);
    hp_embedding *embedding =
        puzzle ? hp_embed_witness(puzzle, NULL, &budget, NULL, 0, error) : NULL;
    hp_lifting *lifting = embedding && hp_solve(puzzle, &budget, &result, error)
                              ? hp_lift_moves(puzzle, embedding->result.moves, NULL, 0, error)
                              : NULL;
    const bool done = lifting != NULL;
    assert_true(!done || (lifting->witness && result.status == HP_SOLVED));
    hp_lifting_free(lifting);
    hp_moves_free(result.moves);
    hp_embedding_free(embedding);
    hp_puzzle_free(puzzle);
    return done;
}

static bool draw_as(const hp_puzzle *puzzle, const hp_moves *moves, hp_setting option,
                    hp_error *error) {
    hp_document *document = hp_document_new("svg", &option, 1, error);
    char *svg = document && hp_document_add(document, puzzle, moves, &(hp_verdict){0}, error)
                    ? hp_document_write(document, NULL, error)
                    : NULL;
    const bool done = svg != NULL;
    hp_free(svg);
    hp_document_free(document);
    return done;
}

// Returns true if every step succeeded. `game` gets the board of a formula that is written out.
static bool explain_and_draw_a_proof(const char *game, hp_error *error) {
    static const char FORMULA[] = "a or not b";
    // The moves of the wrong witness can be played only in TwoDots.
    const char *witness = strcmp(game, "dots") == 0 ? "not a, b" : "a, b";
    hp_puzzle *puzzle = hp_reduce("sat", game, FORMULA, strlen(FORMULA), NULL, 0, error);
    hp_proof *proof = puzzle ? hp_proof_of(puzzle, error) : NULL;
    hp_embedding *embedding =
        proof ? hp_embed_witness(puzzle, &(hp_cursor){witness, strlen(witness), 0}, NULL,
                                 &(hp_setting){"explain", "yes"}, 1, error)
              : NULL;
    assert_true(!embedding || embedding->narration);
    const hp_moves *moves = embedding ? embedding->played : NULL;
    hp_session *session = embedding ? hp_session_new(puzzle, error) : NULL;
    char *scene =
        session && hp_session_play_moves(session, moves, error)
            ? hp_session_draw(session, &(hp_scene_options){.width = 800, .height = 600}, error)
            : NULL;
    const bool done =
        scene && draw_as(puzzle, moves, (hp_setting){"slides", "yes"}, error) &&
        draw_as(puzzle, moves, (hp_setting){"gadget", proof->gadgets[1]->label}, error);
    hp_free(scene);
    hp_session_free(session);
    hp_embedding_free(embedding);
    hp_proof_free(proof);
    hp_puzzle_free(puzzle);
    return done;
}

// Returns true if every step succeeded.
static bool play_an_environment(const char *game, hp_error *error) {
    void *const no_arrays[32] = {0};
    int64_t action = 0;
    hp_env *env = hp_env_new(game, 1, &(hp_setting){"size", "4x4"}, 1, error);
    const bool is_played = env && hp_env_reset(env, &(uint64_t){1}, 1, error) &&
                           hp_env_choose(env, &(double){0}, &action, error) &&
                           hp_env_step(env, &action, no_arrays, error) &&
                           hp_env_reseed(env, 0, 1, error);
    char *state = is_played ? hp_env_save(env, 0, error) : NULL;
    char *picture =
        state && hp_env_restore(env, 0, state, error) ? hp_env_show(env, 0, error) : NULL;
    const bool done = picture != NULL;
    hp_free(picture);
    hp_free(state);
    hp_env_free(env);
    return done;
}

TEST(a_failed_allocation_in_an_environment_is_an_error) {
    fail_each_allocation(play_an_environment, "samegame");
    fail_each_allocation(play_an_environment, "dots");
    fail_each_allocation(play_an_environment, "tetris");
}

TEST(a_failed_allocation_in_an_explanation_is_an_error) {
    fail_each_allocation(explain_and_draw_a_proof, "dots");
    fail_each_allocation(explain_and_draw_a_proof, "samegame");
}

TEST(a_failed_allocation_in_a_reduction_is_an_error) {
    static const char *const RECIPES[] = {
        "sat dots p cnf 4 2\n1 2 3 4 0\n-1 0", "clique dots c k 2\n1 2\n2 3",
        "3partition samegame 1 1 1",           "independent-set samegame c k 1\n1 2",
        "grid-cycle hidato ooo\nooo",          "3partition tetris 1 1 1",
        "x3c dots elements: 3\n1 2 3",         "1in3sat match3 p cnf 1 1\n1 0",
        "dominating-set dots c k 1\n1 2",      "equal-sums samegame 1 1 1",
        "sat hidato p cnf 1 1\n1 0",           "3sat tetris p cnf 1 1\n1 -1 0",
    };
    for (size_t i = 0; i < COUNT_OF(RECIPES); i++)
        fail_each_allocation(reduce_embed_solve_and_lift, RECIPES[i]);
}

TEST(the_limit_is_kept_and_freed_bytes_count_no_more) {
    Memory memory = {.limit = 1000};
    void *block = memory_alloc(&memory, 600, 1);
    assert_true(block && (uintptr_t)block % MEMORY_ALIGNMENT == 0);
    assert_null(memory_alloc(&memory, 600, 1));
    assert_null(memory_alloc(NULL, SIZE_MAX / 2, 4));
    assert_false(atomic_load(&memory.system_failed));
    memory_free(block);
    assert_int_equal(memory_available(&memory), 1000);
}

TEST(no_memory_budget_leads_to_a_false_status) {
    hp_puzzle *puzzle = generate_puzzle("samegame", "size=6x6", 3, 0);
    const int64_t best = solve_nodes(puzzle, 100000000).score;
    for (size_t bytes = 100; bytes < 100000000; bytes *= 3) {
        hp_result result;
        hp_error error;
        if (!hp_solve(puzzle, &(hp_budget){.nodes = 200000, .memory_bytes = bytes}, &result,
                      &error))
            assert_int_equal(error.code, HP_OVER_BUDGET);
        assert_true(result.status != HP_UNSOLVABLE);
        assert_true(result.status != HP_OPTIMAL || result.score == best);
        assert_true(bytes < 100000 || result.score > 0);
        hp_moves_free(result.moves);
    }
    hp_puzzle_free(puzzle);
}

int main(void) {
    return RUN_TESTS(cmocka_unit_test(a_failed_allocation_is_an_error_in_lists_of_solutions),
                     cmocka_unit_test(a_failed_allocation_is_an_error_in_pictures_and_play),
                     cmocka_unit_test(a_failed_allocation_is_an_error_in_advice_and_ratings),
                     cmocka_unit_test(a_failed_allocation_is_an_error_in_grades_and_books),
                     cmocka_unit_test(a_failed_allocation_is_an_error),
                     cmocka_unit_test(a_failed_allocation_in_an_environment_is_an_error),
                     cmocka_unit_test(a_failed_allocation_in_an_explanation_is_an_error),
                     cmocka_unit_test(a_failed_allocation_in_a_reduction_is_an_error),
                     cmocka_unit_test(the_limit_is_kept_and_freed_bytes_count_no_more),
                     cmocka_unit_test(no_memory_budget_leads_to_a_false_status));
}
