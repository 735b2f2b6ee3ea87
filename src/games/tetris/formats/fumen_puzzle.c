// Reads a fumen as a puzzle. It chooses the page that is the board, and then takes the queue and
// the rules from the caller, or else from that page's comment, or else from the pages that follow.
#include <string.h>

#include "base/numeric.h"
#include "games/tetris/formats/formats.h"
#include "games/tetris/formats/fumen_comment.h"
#include "games/tetris/formats/fumen_play.h"
#include "games/tetris/formats/fumen_queue.h"

enum { USUAL_LINES = 4 };

typedef struct {
    const Keys *given;
    bool is_for_odds;   // True if the command needs a number of lines.
    bool is_for_setups; // True if it needs none, and so takes none from the fumen.
    PuzzleSpec *spec;
    FumenPage page;       // The page that is the board.
    FumenQueue quiz;      // The quiz that this page shows.
    FumenOptions options; // The options in its comment.

    // ---- The game that the pages show from there on
    FumenPlay play;
    FumenQueue queue;
    bool follows_queue; // True if the queue allows all its pieces.
} FumenPuzzle;

// Returns the queue that the caller or an option states, or NULL.
static const char *stated_queue(const FumenPuzzle *puzzle) {
    const Key *key = keys_find(puzzle->given, "queue");
    if (key)
        return key->value;
    return puzzle->options.has_queue ? puzzle->options.queue.bytes : NULL;
}

// Returns the caller's key of this name, or else the one that has been set for the puzzle, or NULL.
static const Key *find_key(const FumenPuzzle *puzzle, const char *name) {
    const Key *key = keys_find(puzzle->given, name);
    return key ? key : keys_find(&puzzle->spec->keys, name);
}

static bool has_quiz(const FumenPuzzle *puzzle) {
    return !fumen_queue_is_used_up(&puzzle->quiz);
}

// ---- Choosing the page

// A quiz stays on the pages that follow it, and loses each piece that they play.
static bool turn_to_page(FumenPuzzle *puzzle, size_t number, hp_error *error) {
    FumenPage *page = &puzzle->page;
    fumen_queue_read_quiz(&puzzle->quiz, page);
    while (page->number < number) {
        if (page->has_piece)
            fumen_queue_play(&puzzle->quiz, page->pose.piece);
        if (!fumen_next_page(page))
            return fail_input(error, puzzle->spec->line,
                              "the key 'page' cannot be %zu; the last page of this fumen is %zu",
                              number, page->number);
        fumen_queue_read_quiz(&puzzle->quiz, page);
    }
    return true;
}

static bool open_page(FumenPuzzle *puzzle, size_t number, hp_error *error) {
    text_free(&puzzle->options.queue);
    puzzle->options = (FumenOptions){.queue.memory = puzzle->spec->grid.memory};
    return turn_to_page(puzzle, number, error) &&
           fumen_options_read(span_of(fumen_comment(&puzzle->page).text), puzzle->given,
                              puzzle->spec->line, &puzzle->options, error);
}

// Turns on to the first page that has a piece or a quiz. Returns false if there is none.
static bool find_piece_or_quiz(FumenPage *page) {
    while (!page->has_piece && !fumen_page_brings_quiz(page))
        if (!fumen_next_page(page))
            return false;
    return true;
}

// An empty first page is a board of its own, but it may also be only a title for the next.
static bool check_title_page(const FumenPuzzle *puzzle, hp_error *error) {
    FumenPage page = puzzle->page;
    if (fumen_field_top(&page.field) > 0 || puzzle->options.has_options)
        return true;
    while (!page.has_piece && fumen_next_page(&page))
        if (fumen_field_top(&page.field) > 0)
            return fail_input(error, puzzle->spec->line,
                              "page 1 of this fumen is empty, and page %zu has a board; set the "
                              "key 'page' to %zu for that board, or to 1 for the empty one",
                              page.number, page.number);
    return true;
}

// Unless the caller says otherwise, it is the first page. But if the queue is to come from a later
// page, so does the board.
static bool choose_page(FumenPuzzle *puzzle, hp_error *error) {
    int64_t number = 1;
    if (!keys_read_number(puzzle->given, "page", 1, INT32_MAX, &number, error) ||
        !open_page(puzzle, (size_t)number, error))
        return false;
    if (keys_find(puzzle->given, "page"))
        return true;
    FumenPage later = puzzle->page;
    if (stated_queue(puzzle) || !find_piece_or_quiz(&later) ||
        fumen_same_stack(&later.field, &puzzle->page.field))
        return check_title_page(puzzle, error);
    spec_add_note(puzzle->spec, "took the board from page %zu, where the pieces start",
                  later.number);
    return open_page(puzzle, later.number, error);
}

// ---- The queue

static bool is_plain_queue(const char *pattern) {
    return strpbrk(pattern, "*[;") == NULL;
}

// A queue that is not stated grows by later quizzes, and by pieces that come after its end.
static void follow_pages(FumenPuzzle *puzzle) {
    const char *stated = stated_queue(puzzle);
    FumenQueue *queue = &puzzle->queue;
    FumenPlay *play = &puzzle->play;
    if (!stated)
        fumen_queue_add_unplayed(&puzzle->quiz, queue);
    else if (is_plain_queue(stated))
        fumen_queue_add(queue, span_of(stated));
    *play = fumen_play_from(&puzzle->page);
    puzzle->follows_queue = true;
    do {
        const bool may_grow = !stated && puzzle->follows_queue;
        if (may_grow && (play->pieces > 0 || fumen_queue_is_used_up(queue)) &&
            fumen_same_stack(&play->page.field, &play->field))
            fumen_queue_extend(queue, &play->page);
        Pose pose;
        if (!fumen_play_piece(play, &pose))
            continue;
        if (may_grow && fumen_queue_is_used_up(queue))
            text_repeat(&queue->letters, PIECE_LETTERS[pose.piece], 1);
        puzzle->follows_queue = puzzle->follows_queue && fumen_queue_play(queue, pose.piece);
    } while (fumen_play_next_page(play));
}

// Returns true if the pages clear the board with the puzzle's queue.
static bool shows_solution(const FumenPuzzle *puzzle) {
    return puzzle->follows_queue && puzzle->play.pieces > 0 &&
           fumen_field_top(&puzzle->play.field) == 0;
}

// solution-finder takes the page's piece for a part of the board. So do we, unless it is plainly
// the first move: the queue was made from it, or the quiz holds it, or it starts a solution.
static bool piece_is_on_board(const FumenPuzzle *puzzle) {
    if (!puzzle->page.has_piece)
        return false;
    if (stated_queue(puzzle))
        return !shows_solution(puzzle);
    return has_quiz(puzzle) && puzzle->queue.played == 0;
}

static bool set_queue(FumenPuzzle *puzzle, hp_error *error) {
    const char *stated = stated_queue(puzzle);
    Keys *keys = &puzzle->spec->keys;
    if (puzzle->queue.letters.failed || puzzle->quiz.letters.failed)
        return fail_memory(error, keys->memory);
    if (!stated && !has_quiz(puzzle) && puzzle->play.changed_page > 0 &&
        !keys_find(puzzle->given, "page"))
        return fail_changed_page(&puzzle->play, "choose the board with the key 'page'",
                                 puzzle->spec->line, error);
    // A checkpoint knows its puzzle by a hash of the keys in their order, which must not change.
    // The queue comes before the rules if the pages show one, and after them if only the caller
    // does.
    if (keys_find(puzzle->given, "queue") && puzzle->play.pieces == 0 && !has_quiz(puzzle))
        return true;
    const Span queue = stated ? span_of(stated) : text_span(&puzzle->queue.letters);
    return (!stated && queue.length == 0) ||
           keys_set(keys, span_of("queue"), queue, puzzle->spec->line, error);
}

// ---- The rules

// Sets `lines` to the usual number, or else to the largest smaller one that the puzzle's queue can
// fill exactly.
static bool find_default_lines(const FumenPuzzle *puzzle, const FumenField *board, int64_t *lines,
                               hp_error *error) {
    *lines = USUAL_LINES;
    const Key *key = find_key(puzzle, "queue");
    if (!key)
        return true;
    Memory *memory = puzzle->spec->grid.memory;
    PatternDraw *draws = memory_alloc(memory, pattern_most_draws(key), sizeof *draws);
    QueuePattern queue = {0};
    const bool read = draws ? pattern_read(key, draws, &queue, error) : fail_memory(error, memory);
    memory_free(draws);
    for (int rows = max_i32(fumen_field_top(board), 1); rows <= USUAL_LINES; rows++) {
        const int empty = rows * FUMEN_WIDTH - fumen_field_filled(board);
        if (empty > 0 && empty % PIECE_CELLS == 0 && (size_t)empty / PIECE_CELLS <= queue.length)
            *lines = rows;
    }
    return read;
}

static bool find_lines(const FumenPuzzle *puzzle, const FumenField *board, int64_t *lines,
                       hp_error *error) {
    const FumenOptions *options = &puzzle->options;
    // A number that is not among options may be part of a title, or may number the pages.
    const bool may_be_title = options->has_remark && !options->has_options;
    const bool may_be_page = options->lines < fumen_field_top(board) && !options->has_options;
    if (shows_solution(puzzle) && (options->lines == 0 || may_be_title || may_be_page)) {
        *lines =
            (fumen_field_filled(board) + PIECE_CELLS * (int64_t)puzzle->play.pieces) / FUMEN_WIDTH;
        return true;
    }
    *lines = options->lines;
    if (options->lines > 0 && !may_be_title)
        return true;
    if (!find_default_lines(puzzle, board, lines, error))
        return false;
    return !may_be_title || options->lines == *lines ||
           fail_input(error, puzzle->spec->line,
                      "the comment of this fumen starts with %d, which may be the lines to clear "
                      "or part of a title; set the key 'lines' to %d or to %d",
                      (int)options->lines, (int)options->lines, (int)*lines);
}

static bool set_lines(const FumenPuzzle *puzzle, const FumenField *board, hp_error *error) {
    Keys *keys = &puzzle->spec->keys;
    if (keys_find(puzzle->given, "lines"))
        return true;
    // Odds need a number, and take the one that solution-finder would.
    if (puzzle->is_for_setups ||
        (puzzle->options.has_any_lines && !(puzzle->is_for_odds && puzzle->options.lines > 0)))
        return keys_printf(keys, error, "lines", "any");
    int64_t lines = 0;
    return find_lines(puzzle, board, &lines, error) &&
           keys_printf(keys, error, "lines", "%lld", (long long)lines);
}

static bool set_rules(const FumenPuzzle *puzzle, const FumenField *board, hp_error *error) {
    const FumenOptions *options = &puzzle->options;
    Keys *keys = &puzzle->spec->keys;
    return keys_set_defaults(keys, TETRIS_PLAYERS_RULES, error) &&
           (!options->drop || keys_printf(keys, error, "drop", "%s", options->drop)) &&
           (!options->hold || keys_printf(keys, error, "hold", "%s", options->hold)) &&
           (options->kicks == KICKS_SRS ||
            keys_printf(keys, error, "kicks", "%s", kick_system_name(options->kicks))) &&
           set_lines(puzzle, board, error);
}

// ---- The board

// A number of lines adds the rows that it needs. With `lines: any`, pieces may use the whole field.
static bool fill_grid(const FumenPuzzle *puzzle, const FumenField *board, hp_error *error) {
    int64_t height = 1;
    if (span_is(span_of(find_key(puzzle, "lines")->value), "any"))
        height = puzzle->options.height > 0 ? puzzle->options.height : FUMEN_HEIGHT;
    const int top = fumen_field_top(board);
    Grid *grid = &puzzle->spec->grid;
    if (!grid_resize(grid, FUMEN_WIDTH, max_i64(height, top), error))
        return false;
    for (int y = 0; y < top; y++) {
        for (int x = 0; x < FUMEN_WIDTH; x++) {
            const Span name = {&FUMEN_BLOCKS[board->rows[y][x]], 1};
            *grid_at(grid, x, y) = symbols_intern(&grid->symbols, name);
            if (*grid_at(grid, x, y) == SYMBOL_NONE)
                return fail_memory(error, grid->memory);
        }
    }
    return true;
}

// The fumen of a setup starts with the board before it, but its odds are mostly meant to be after.
static bool check_setup_for_odds(const FumenPuzzle *puzzle, hp_error *error) {
    const FumenPlay *play = &puzzle->play;
    if (!puzzle->is_for_odds || !puzzle->options.has_any_lines ||
        keys_find(puzzle->given, "page") || play->pieces == 0 || fumen_field_top(&play->field) == 0)
        return true;
    return fail_input(
        error, puzzle->spec->line,
        "this fumen builds a setup; set the key 'page' to %zu for the board with it, or "
        "to %zu for the board before",
        play->page.number, puzzle->page.number);
}

static bool read_pages(FumenPuzzle *puzzle, hp_error *error) {
    if (!choose_page(puzzle, error))
        return false;
    follow_pages(puzzle);
    if (!check_setup_for_odds(puzzle, error))
        return false;
    FumenField board = puzzle->page.field;
    if (piece_is_on_board(puzzle)) {
        fumen_field_add(&board, puzzle->page.pose);
        spec_add_note(puzzle->spec, "took the %c on page %zu for a part of the board",
                      PIECE_LETTERS[puzzle->page.pose.piece], puzzle->page.number);
    }
    return set_queue(puzzle, error) && set_rules(puzzle, &board, error) &&
           fill_grid(puzzle, &board, error);
}

// solution-finder writes a range of pages as #2:5 after a fumen. Either end may be left out.
static bool read_page_range(const FumenPuzzle *puzzle, Span fragment, int64_t *first, int64_t *last,
                            hp_error *error) {
    Span to = fragment;
    const Span from = span_take_until(&to, ':');
    *first = 1;
    *last = INT32_MAX;
    const bool is_range = (from.length == 0 || span_to_number(from, 1, INT32_MAX, first)) &&
                          (to.length == 0 || span_to_number(to, *first, INT32_MAX, last));
    return (is_range ||
            fail_input(error, puzzle->spec->line,
                       "this fumen has %s after its #; expected a range of pages such as 2:5%s",
                       quote(fragment).text,
                       span_ends_with(fragment, "mirror") ? ", or the option 'mirror'" : "")) &&
           keys_read_number(puzzle->given, "page", 1, *last, first, error);
}

// For `cover`, the pieces of the pages are those to build, and no comment counts. The fumen is its
// own name, as in the tables of solution-finder.
static bool read_pieces_to_build(FumenPuzzle *puzzle, Span code, Span fragment, hp_error *error) {
    // Other words, as in the link to an editor in English, say nothing about the pieces.
    if (fragment.length > 0 && is_letter(fragment.start[0]) && !span_is(fragment, "mirror"))
        fragment.length = 0;
    int64_t first = 0;
    int64_t last = 0;
    if (!read_page_range(puzzle, fragment, &first, &last, error) ||
        !turn_to_page(puzzle, (size_t)first, error))
        return false;
    Keys *keys = &puzzle->spec->keys;
    Text moves = {.memory = keys->memory};
    FumenPlay play = fumen_play_from(&puzzle->page);
    do {
        Pose pose;
        Cell cells[PIECE_CELLS];
        if (!fumen_play_piece(&play, &pose))
            continue;
        pose_cells(pose, cells);
        TETRIS_RULES.write_move((Move){cells, PIECE_CELLS, (int32_t)pose.piece}, &moves);
        text_add(&moves, " ");
    } while (play.page.number < (size_t)last && fumen_play_next_page(&play));
    if (!keys_set_text(keys, "build", &moves, error))
        return false;
    Text name = {.memory = keys->memory};
    text_add_span(&name, code);
    text_add(&name, fragment.length > 0 ? "#" : "");
    text_add_span(&name, fragment);
    return keys_set_text(keys, "name", &name, error) &&
           (play.changed_page == 0 || fail_changed_page(&play, "expected the pieces of one setup",
                                                        puzzle->spec->line, error)) &&
           set_rules(puzzle, &puzzle->page.field, error) &&
           fill_grid(puzzle, &puzzle->page.field, error);
}

bool fumen_read_puzzle(Span code, ReadRequest request, PuzzleSpec *spec, hp_error *error) {
    Memory *memory = spec->grid.memory;
    FumenPuzzle puzzle = {.given = request.given,
                          .is_for_odds = request_is_for(request, "odds solutions"),
                          .is_for_setups = request_is_for(request, "setups cover"),
                          .spec = spec,
                          .quiz.letters.memory = memory,
                          .queue.letters.memory = memory};
    const bool read =
        fumen_open(code, spec->line, &puzzle.page, error) &&
        (request_is_for(request, "cover")
             ? read_pieces_to_build(&puzzle, code,
                                    span_of(request.fragment ? request.fragment : ""), error)
             : read_pages(&puzzle, error));
    text_free(&puzzle.quiz.letters);
    text_free(&puzzle.queue.letters);
    text_free(&puzzle.options.queue);
    return read;
}
