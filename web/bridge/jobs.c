// The calls that need no game in progress. They may take long, and the page cancels one by ending
// its worker.
#include <stdlib.h>
#include <string.h>

#include "bridge.h"

// Sends a JSON object to the page while a call is still running.
IMPORT("progress") void post_progress(const char *json);

// Serves as should_stop, and never stops the search. Each report holds the best line so far, since
// a worker that is cancelled cannot send it afterwards. The context is the time, in seconds, before
// which no report is sent.
static bool report_progress(void *context, const hp_result *so_far) {
    const double seconds_between_reports = 0.1;
    double *next_report = context;
    if (so_far->seconds < *next_report)
        return false;
    *next_report = so_far->seconds + seconds_between_reports;
    Text text = {0};
    JsonWriter json = {.text = &text};
    json_begin_object(&json, NULL);
    json_write_unsigned(&json, "nodes", so_far->nodes);
    write_moves(&json, "moves", so_far->moves);
    json_end_object(&json);
    if (!text.failed)
        post_progress(text.bytes);
    text_free(&text);
    return false;
}

bool call_solve(const char *const *arguments, JsonWriter *answer, hp_error *error) {
    hp_puzzle *puzzle = read_puzzle_text(arguments[0], error);
    hp_moves *played = read_moves_of(puzzle, arguments[1], error);
    double next_report = 0;
    const hp_budget budget = {.seconds = strtod(arguments[2], NULL),
                              .memory_bytes = MEMORY_BYTES,
                              .start = played,
                              .should_stop = report_progress,
                              .context = &next_report};
    hp_explanation *found = played ? hp_explain(puzzle, &budget, NULL, 0, error) : NULL;
    const bool done = found != NULL;
    if (done) {
        json_begin_array(answer, "steps");
        for (size_t i = 0; i < found->step_count; i++)
            json_write_string(answer, NULL, found->steps[i]->move);
        json_end_array(answer);
        json_write_string(answer, "status", hp_status_name(found->result.status));
        json_write_string(answer, "reason", found->step_count > 0 ? found->steps[0]->reason : "");
        json_write_string(answer, "message", found->message);
        json_write_unsigned(answer, "wrongMove", found->wrong_move);
        json_write_unsigned(answer, "nodes", found->result.nodes);
        json_write_decimal(answer, "seconds", found->result.seconds, 6);
    }
    hp_explanation_free(found);
    hp_moves_free(played);
    hp_puzzle_free(puzzle);
    return done;
}

// The move is null if the game is over.
bool call_advise(const char *const *arguments, JsonWriter *answer, hp_error *error) {
    hp_puzzle *puzzle = read_puzzle_text(arguments[0], error);
    hp_moves *played = read_moves_of(puzzle, arguments[1], error);
    const hp_budget budget = {
        .seconds = strtod(arguments[2], NULL), .memory_bytes = MEMORY_BYTES, .start = played};
    hp_advice *advice = played ? hp_advise(puzzle, &budget, NULL, 0, error) : NULL;
    const bool done = advice != NULL;
    if (done) {
        json_write_string(answer, "move", advice->count > 0 ? advice->moves[0]->move : NULL);
        json_write_string(answer, "message", advice->message);
    }
    hp_advice_free(advice);
    hp_moves_free(played);
    hp_puzzle_free(puzzle);
    return done;
}

// A line's value is higher for a better one. It is null unless the line is legal and wins.
bool call_judge(const char *const *arguments, JsonWriter *answer, hp_error *error) {
    hp_puzzle *puzzle = read_puzzle_text(arguments[0], error);
    hp_moves *moves = read_moves_of(puzzle, arguments[1], error);
    hp_verdict verdict;
    int64_t value = INT64_MIN;
    const bool done = moves && hp_verify(puzzle, moves, &verdict, error) &&
                      hp_line_value(puzzle, moves, &value, error);
    if (value == INT64_MIN)
        json_write_null(answer, "value");
    else
        json_write_integer(answer, "value", value);
    if (done && verdict.has_score)
        json_write_integer(answer, "score", verdict.score);
    hp_moves_free(moves);
    hp_puzzle_free(puzzle);
    return done;
}

// The budget for looking for mistakes in the moves. A person is waiting for it.
static hp_budget budget_to_check(const hp_moves *played) {
    return (hp_budget){.seconds = 1, .memory_bytes = MEMORY_BYTES, .start = played};
}

// The last argument is the status of the search that found the best line.
bool call_review(const char *const *arguments, JsonWriter *answer, hp_error *error) {
    const Span status = span_of(arguments[3]);
    hp_puzzle *puzzle = read_puzzle_text(arguments[0], error);
    hp_moves *played = read_moves_of(puzzle, arguments[1], error);
    hp_moves *best = played ? read_moves_of(puzzle, arguments[2], error) : NULL;
    const hp_budget budget = budget_to_check(played);
    hp_game_review review;
    const bool done =
        best &&
        hp_review(puzzle, &budget, span_is_among(status, "unknown unsolvable") ? NULL : best,
                  span_is_among(status, "optimal unsolvable"), &review, error);
    if (done) {
        json_write_string(answer, "message", review.message);
        json_write_integer(answer, "percent", review.percent);
        json_write_unsigned(answer, "wrongMove", review.wrong_move);
    }
    hp_moves_free(best);
    hp_moves_free(played);
    hp_puzzle_free(puzzle);
    return done;
}

bool call_wrong(const char *const *arguments, JsonWriter *answer, hp_error *error) {
    hp_puzzle *puzzle = read_puzzle_text(arguments[0], error);
    hp_moves *played = read_moves_of(puzzle, arguments[1], error);
    const hp_budget budget = budget_to_check(played);
    size_t count = 0;
    hp_cell *cells = played ? hp_wrong_entries(puzzle, &budget, &count, error) : NULL;
    json_begin_array(answer, "cells");
    for (size_t i = 0; cells && i < count; i++)
        write_cell(answer, NULL, cells[i]);
    json_end_array(answer);
    const bool done = cells != NULL;
    hp_free(cells);
    hp_moves_free(played);
    hp_puzzle_free(puzzle);
    return done;
}

bool call_picture(const char *const *arguments, JsonWriter *answer, hp_error *error) {
    const hp_setting options[] = {
        {"gadget", arguments[2][0] ? arguments[2] : NULL},
        {"waves", strtoul(arguments[3], NULL, 10) > 0 ? arguments[3] : NULL}};
    hp_puzzle *puzzle = read_puzzle_text(arguments[0], error);
    hp_moves *moves = read_moves_of(puzzle, arguments[1], error);
    hp_document *document = moves ? hp_document_new("svg", options, 2, error) : NULL;
    const bool is_drawn =
        document && hp_document_add(document, puzzle, hp_moves_count(moves) > 0 ? moves : NULL,
                                    &(hp_verdict){0}, error);
    const bool done = write_svg(answer, document, is_drawn, error);
    hp_moves_free(moves);
    hp_puzzle_free(puzzle);
    return done;
}

bool call_grade(const char *const *arguments, JsonWriter *answer, hp_error *error) {
    hp_puzzle *puzzle = read_puzzle_text(arguments[0], error);
    hp_grading *grading =
        puzzle ? hp_grade(puzzle, &(hp_budget){.memory_bytes = MEMORY_BYTES}, NULL, 0, error)
               : NULL;
    const bool done = grading != NULL;
    if (done) {
        json_write_string(answer, "report", grading->report);
        json_write_bool(answer, "hasSolution",
                        grading->uniqueness == HP_ONE_SOLUTION ||
                            grading->uniqueness == HP_SEVERAL_SOLUTIONS);
    }
    hp_grading_free(grading);
    hp_puzzle_free(puzzle);
    return done;
}

// The last two arguments are the options "paper" and "answers" of a book.
bool call_sheets(const char *const *arguments, JsonWriter *answer, hp_error *error) {
    const hp_setting options[] = {{"paper", arguments[1]}, {"answers", arguments[2]}};
    hp_puzzle *puzzle = read_puzzle_text(arguments[0], error);
    hp_book *book = puzzle ? hp_book_new(options, 2, error) : NULL;
    const size_t count =
        book && hp_book_add(book, puzzle, NULL, &(hp_budget){.memory_bytes = MEMORY_BYTES}, error)
            ? hp_book_set_pages(book, error)
            : 0;
    bool done = count > 0;
    json_begin_array(answer, "pages");
    for (size_t page = 0; done && page < count; page++) {
        char *svg = hp_book_page_svg(book, page, error);
        json_write_string(answer, NULL, svg);
        done = svg != NULL;
        hp_free(svg);
    }
    json_end_array(answer);
    hp_book_free(book);
    hp_puzzle_free(puzzle);
    return done;
}
