#include "render/book/book.h"

#include <string.h>

#include "play/scoreboard.h"
#include "puzzle/generate.h"
#include "render/book/paper.h"
#include "render/captions.h"
#include "solve/grade.h"
#include "solve/reasons.h"

enum { MOST_PER_PAGE = 6, LONGEST_TITLE = 200 };

bool book_open(Book *book, const Keys *options, hp_error *error) {
    *book = (Book){.drawings = display_list_new()};
    book->drawings.has_pages = true;
    int64_t per_page = 0;
    int has_answers = false;
    if (!paper_read(options, &book->paper, error) ||
        !keys_read_number(options, "per-page", 1, MOST_PER_PAGE, &per_page, error) ||
        !keys_read_choice(options, "answers", "no, yes", &has_answers, error))
        return false;
    book->per_page = (int32_t)per_page;
    book->has_answers = has_answers;
    const Key *title = keys_find(options, "title");
    if (title && strlen(title->value) > LONGEST_TITLE)
        return fail_key(error, title, "at most 200 bytes");
    text_add(&book->title, title ? title->value : "");
    return !book->title.failed || fail_memory(error, NULL);
}

void book_close(Book *book) {
    for (size_t i = 0; i < book->rules_count; i++)
        text_free(&book->rules[i].text);
    memory_free(book->rules);
    memory_free(book->entries);
    display_list_free(&book->drawings);
    text_free(&book->title);
}

// ---- The rules

// Draws a small puzzle that follows the same rules as this one, and its answer.
static bool add_example(Book *book, const Puzzle *puzzle, BookRules *rules, hp_error *error) {
    const Game *game = rules->game;
    const Key *key =
        game->syntax.hexagon_key ? keys_find(&puzzle->spec.keys, game->syntax.hexagon_key) : NULL;
    hp_setting settings[] = {{"size", "4x4"}, {"difficulty", "easy"}, {0}};
    if (key)
        settings[2] = (hp_setting){key->name, key->value};
    const GenerateRequest request = {
        .game = game->name, .settings = settings, .setting_count = key ? 3 : 2};
    Puzzle example = puzzle_new(NULL);
    SolveResult solved = {0};
    rules->has_example =
        puzzle_generate(&example, &request, error) &&
        solve_puzzle(example.setup, &(Budget){.threads = 1}, &solved, error) &&
        drawing_add(&book->drawings, &example, NULL, &rules->example, error) &&
        drawing_add(&book->drawings, &example, &solved.moves, &rules->solved_example, error);
    moves_free(&solved.moves);
    puzzle_free(&example);
    return rules->has_example;
}

static void write_screen_rules(const Setup *setup, Text *text) {
    text_printf(text, "How to play %s\n", setup->game->title);
    if (setup->game->view->write_rules)
        setup->game->view->write_rules(setup, text);
}

// Adds the puzzle's rules, unless an earlier puzzle has the same.
static bool add_rules(Book *book, const Puzzle *puzzle, hp_error *error) {
    const Game *game = puzzle->setup->game;
    BookRules rules = {.game = game};
    if (game->view->write_printed_rules)
        game->view->write_printed_rules(puzzle->setup, &rules.text);
    else
        write_screen_rules(puzzle->setup, &rules.text);
    if (!game->view->is_ruled)
        text_printf(&rules.text,
                    "A cell is named x,y by the numbers below and beside the board. A move is "
                    "written like this: %s.\n",
                    game->move_example);
    bool is_new = true;
    for (size_t i = 0; i < book->rules_count && !rules.text.failed; i++)
        is_new &= !span_equal(text_span(&book->rules[i].text), text_span(&rules.text));
    const bool has_memory =
        !rules.text.failed && memory_reserve(NULL, &book->rules, &book->rules_capacity,
                                             book->rules_count + 1, sizeof rules);
    if (!is_new || !has_memory) {
        text_free(&rules.text);
        return has_memory || fail_memory(error, NULL);
    }
    book->rules[book->rules_count++] = rules;
    return !game->grader || add_example(book, puzzle, &book->rules[book->rules_count - 1], error);
}

// ---- A puzzle

// Grades the puzzle, and notes what is wrong with it. `win` gets a solution if one is found.
static bool grade_entry(Book *book, BookEntry *entry, const Puzzle *puzzle, BudgetedRun *budgeted,
                        MoveList *win, hp_error *error) {
    static const char *const NOTES[] = {
        [HP_SOLUTIONS_UNKNOWN] = "the budget ended before it was known to have just one solution",
        [HP_NO_SOLUTION] = "it has no solution; the command rate names the clues that clash",
        [HP_ONE_SOLUTION] = "the budget ended before it was graded",
        [HP_SEVERAL_SOLUTIONS] =
            "it has more than one solution; the command rate names a clue that mends it"};
    hp_grading grading = {0};
    if (!grade_puzzle(puzzle->setup, budgeted, &grading, win, error))
        return false;
    entry->difficulty = grading.difficulty;
    entry->level = (int32_t)grading.grade;
    if (!grading.difficulty)
        set_message(book->note, "%s", NOTES[grading.uniqueness]);
    return true;
}

static bool find_answer(Book *book, const Puzzle *puzzle, BudgetedRun *budgeted, MoveList *win,
                        hp_error *error) {
    const Budget budget = budgeted_run_left(budgeted);
    SolveResult result = {0};
    char reason[HP_MESSAGE_SIZE] = "";
    const bool ended_well = solve_with_reason(puzzle->setup, &budget, &result, reason, error);
    moves_free(win);
    *win = result.moves;
    if (!ended_well)
        return false;
    if (result.status == HP_UNSOLVABLE)
        return fail_input(error, 0, "it has no solution, and so no answer to print%s%s",
                          reason[0] ? ": " : "", reason);
    if (result.status == HP_BEST_FOUND)
        set_message(book->note, "its answer is the best that was found, and not proved the best");
    return result.status != HP_UNKNOWN ||
           fail(error, HP_OVER_BUDGET, "no answer to print was found: %s", reason);
}

static bool check_answer(const Puzzle *puzzle, const MoveList *answer, hp_error *error) {
    hp_verdict verdict;
    return verify_moves(puzzle->setup, answer, NULL, &verdict, error) &&
           (verdict.goal_met ||
            fail_input(error, 0, "the answer that is given does not win: %s", verdict.reason));
}

static void name_entry(BookEntry *entry, const Puzzle *puzzle) {
    const Key *key = keys_find(&puzzle->spec.keys, "name");
    Text name = text_in_buffer(entry->name, sizeof entry->name);
    if (key && !is_generated_name(entry->game, span_of(key->value)))
        text_add(&name, key->value);
    text_mark_cut(&name);
    Text aim = text_in_buffer(entry->aim, sizeof entry->aim);
    if (entry->game->view->is_ruled)
        scoreboard_write_aim(puzzle->setup, &aim);
}

// Notes if the latest entry repeats an earlier one, as when two files come from the same seed.
static bool note_repeat(Book *book, const Puzzle *puzzle, hp_error *error) {
    Text text = {0};
    caption_rules(puzzle, INT32_MAX, &text);
    grid_write(&puzzle->spec.grid, &text);
    if (text.failed) {
        text_free(&text);
        return fail_memory(error, NULL);
    }
    const Hash128 hash = book->entries[book->count - 1].hash = hash_bytes(text.bytes, text.length);
    text_free(&text);
    size_t first = 0;
    while (!hash_equal(book->entries[first].hash, hash))
        first++;
    if (first + 1 < book->count)
        set_message(book->note, "it is the same as puzzle %zu", first + 1);
    return true;
}

bool book_add(Book *book, const Puzzle *puzzle, const MoveList *answer, const Budget *budget,
              hp_error *error) {
    book->note[0] = '\0';
    if (!memory_reserve(NULL, &book->entries, &book->capacity, book->count + 1, sizeof(BookEntry)))
        return fail_memory(error, NULL);
    BookEntry *entry = &book->entries[book->count++];
    *entry = (BookEntry){.game = puzzle->setup->game};
    name_entry(entry, puzzle);
    BudgetedRun budgeted;
    budgeted_run_begin(&budgeted, budget);
    MoveList win = {0};
    bool is_added =
        (!entry->game->grader || grade_entry(book, entry, puzzle, &budgeted, &win, error)) &&
        add_rules(book, puzzle, error) &&
        drawing_add(&book->drawings, puzzle, NULL, &entry->puzzle, error);
    if (is_added && book->has_answers)
        is_added =
            (answer ? check_answer(puzzle, answer, error)
                    : win.count > 0 || find_answer(book, puzzle, &budgeted, &win, error)) &&
            drawing_add(&book->drawings, puzzle, answer ? answer : &win, &entry->answer, error);
    moves_free(&win);
    if (puzzle->setup->refill.endless)
        set_message(book->note, "its refill is random, so a reader cannot know what will fall");
    return is_added && note_repeat(book, puzzle, error);
}
