// The calls that need no game in progress. They may take long, and the page cancels one by ending
// its worker.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bridge.h"

// Sends a JSON object to the page while a call is still running.
IMPORT("progress") void post_progress(const char *json);

bool call_generate(const char *const *arguments, JsonWriter *answer, hp_error *error) {
    const hp_generate_request request = {.game = arguments[0],
                                         .seed = strtoull(arguments[1], NULL, 10)};
    hp_puzzle *puzzle = hp_generate(&request, error);
    char *text = puzzle ? hp_puzzle_write(puzzle, error) : NULL;
    json_write_string(answer, "text", text);
    hp_puzzle_free(puzzle);
    hp_free(text);
    return text != NULL;
}

typedef struct {
    JsonWriter *answer;
    size_t steps;                       // The number of steps that were written.
    double next_report;                 // No report is sent before this many seconds have passed.
    char first_reason[HP_MESSAGE_SIZE]; // The reason for the first step, which a hint shows.
} SolveProgress;

// Serves as should_stop, and never stops the search. Each report holds the best line so far, since
// a worker that is cancelled cannot send it afterwards.
static bool report_progress(void *context, const hp_result *so_far) {
    const double seconds_between_reports = 0.1;
    SolveProgress *progress = context;
    if (so_far->seconds < progress->next_report)
        return false;
    progress->next_report = so_far->seconds + seconds_between_reports;
    Text text = {0};
    JsonWriter json = {.text = &text};
    json_begin_object(&json, NULL);
    json_write_unsigned(&json, "nodes", so_far->nodes);
    write_moves(&json, "moves", so_far->moves);
    if (so_far->has_score)
        json_write_integer(&json, "gain", so_far->score);
    json_end_object(&json);
    if (!text.failed)
        post_progress(text.bytes);
    text_free(&text);
    return false;
}

static bool add_step(void *context, const hp_step *step) {
    SolveProgress *progress = context;
    if (progress->steps++ == 0)
        snprintf(progress->first_reason, sizeof progress->first_reason, "%s", step->reason);
    json_write_string(progress->answer, NULL, step->move);
    return true;
}

bool call_solve(const char *const *arguments, JsonWriter *answer, hp_error *error) {
    hp_puzzle *puzzle = read_first_puzzle(arguments[0], "", error);
    hp_moves *played = read_moves_of(puzzle, arguments[1], error);
    SolveProgress progress = {.answer = answer};
    const hp_budget budget = {.seconds = strtod(arguments[2], NULL),
                              .memory_bytes = MEMORY_BYTES,
                              .start = played,
                              .should_stop = report_progress,
                              .context = &progress};
    json_begin_array(answer, "steps");
    hp_explanation *found =
        played ? hp_explain(puzzle, &budget, add_step, &progress, NULL, 0, error) : NULL;
    json_end_array(answer);
    const bool done = found != NULL;
    if (done) {
        json_write_string(answer, "status", hp_status_name(found->result.status));
        json_write_string(answer, "reason", progress.first_reason);
        json_write_string(answer, "message", found->message);
        json_write_unsigned(answer, "nodes", found->result.nodes);
        json_write_decimal(answer, "seconds", found->result.seconds, 6);
        if (found->result.has_score)
            json_write_integer(answer, "score", found->result.score);
    }
    hp_explanation_free(found);
    hp_moves_free(played);
    hp_puzzle_free(puzzle);
    return done;
}

bool call_picture(const char *const *arguments, JsonWriter *answer, hp_error *error) {
    const hp_document_options options = {.detail = {.gadget = arguments[2][0] ? arguments[2] : NULL,
                                                    .waves = strtoul(arguments[3], NULL, 10)}};
    hp_puzzle *puzzle = read_first_puzzle(arguments[0], "", error);
    hp_moves *moves = read_moves_of(puzzle, arguments[1], error);
    hp_document *document = moves ? hp_document_new("svg", &options, error) : NULL;
    const bool is_drawn =
        document && hp_document_add(document, puzzle, hp_moves_count(moves) > 0 ? moves : NULL,
                                    &(hp_verdict){0}, error);
    const bool done = write_svg(answer, document, is_drawn, error);
    hp_moves_free(moves);
    hp_puzzle_free(puzzle);
    return done;
}
