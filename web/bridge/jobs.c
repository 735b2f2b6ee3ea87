// Work that may take long. The page cancels it by ending the worker.
#include <stdlib.h>
#include <string.h>

#include "bridge.h"

// Takes JSON.
IMPORT("progress") void report_progress(const char *progress);

enum { MEMORY_BYTES = 400000000 };

bool call_generate(const char *const *arguments, Json *answer, hp_error *error) {
    const hp_generate_request recipe = {.game = arguments[0],
                                        .seed = strtoull(arguments[1], NULL, 10)};
    hp_puzzle *puzzle = hp_generate(&recipe, error);
    char *text = puzzle ? hp_puzzle_write(puzzle, error) : NULL;
    json_text(answer, "text", text);
    hp_puzzle_free(puzzle);
    hp_free(text);
    return text != NULL;
}

typedef struct {
    Json *answer;
    size_t steps;
    double next_report;
    char first_reason[HP_MESSAGE_SIZE];
} Solving;

// The best line goes along, since a cancelled worker can say no more.
static bool tell_progress(void *context, const hp_result *so_far) {
    const double pause = 0.1;
    Solving *solving = context;
    char *text = NULL;
    size_t length = 0;
    Json json = {so_far->seconds >= solving->next_report ? open_memstream(&text, &length) : NULL,
                 true};
    if (!json.file)
        return false;
    solving->next_report = so_far->seconds + pause;
    json_open(&json, NULL, '{');
    json_number(&json, "nodes", (double)so_far->nodes);
    json_moves(&json, "moves", so_far->moves);
    if (so_far->has_score)
        json_number(&json, "gain", (double)so_far->score);
    json_close(&json, '}');
    if (fclose(json.file) == 0)
        report_progress(text);
    free(text);
    return false;
}

static bool add_step(void *context, const hp_step *step) {
    Solving *solving = context;
    if (solving->steps++ == 0)
        snprintf(solving->first_reason, sizeof solving->first_reason, "%s", step->reason);
    json_text(solving->answer, NULL, step->move);
    return true;
}

bool call_solve(const char *const *arguments, Json *answer, hp_error *error) {
    hp_puzzle *puzzle = read_puzzle(arguments[0], "", error);
    hp_moves *played = read_moves(puzzle, arguments[1], error);
    Solving solving = {.answer = answer};
    const hp_budget budget = {.seconds = strtod(arguments[2], NULL),
                              .memory_bytes = MEMORY_BYTES,
                              .start = played,
                              .should_stop = tell_progress,
                              .context = &solving};
    json_open(answer, "steps", '[');
    hp_explanation *found =
        played ? hp_explain(puzzle, &budget, add_step, &solving, NULL, 0, error) : NULL;
    json_close(answer, ']');
    const bool done = found != NULL;
    if (done) {
        json_text(answer, "status", hp_status_name(found->result.status));
        json_text(answer, "reason", solving.first_reason);
        json_text(answer, "message", found->message);
        json_number(answer, "nodes", (double)found->result.nodes);
        json_number(answer, "seconds", found->result.seconds);
        if (found->result.has_score)
            json_number(answer, "score", (double)found->result.score);
    }
    hp_explanation_free(found);
    hp_moves_free(played);
    hp_puzzle_free(puzzle);
    return done;
}

static hp_route route_in(const char *const *arguments) {
    return (hp_route){.from = arguments[0],
                      .to = arguments[1],
                      .variant = arguments[2],
                      .most_cells = MOST_PAGE_CELLS};
}

bool call_reduce(const char *const *arguments, Json *answer, hp_error *error) {
    const hp_route route = route_in(arguments);
    hp_cursor file;
    hp_reduce_result product = {0};
    const bool made = hp_source_open(&route, &file, arguments[3], strlen(arguments[3]), error) &&
                      hp_reduce_next(&route, &file, -1, route.from, 1, &product, error);
    json_text(answer, "text", product.text);
    json_text(answer, "note", product.note);
    hp_reduce_result_free(&product);
    return made;
}

bool call_embed(const char *const *arguments, Json *answer, hp_error *error) {
    hp_puzzle *puzzle = read_puzzle(arguments[0], "", error);
    hp_embed_result embedding = {0};
    const bool done =
        puzzle &&
        hp_embed_ex(puzzle, NULL, &(hp_budget){.memory_bytes = MEMORY_BYTES}, &embedding, error);
    json_text(answer, "status", hp_status_name(embedding.result.status));
    json_moves(answer, "moves", embedding.result.moves);
    json_text(answer, "reason", embedding.refused ? embedding.reason : "");
    hp_moves_free(embedding.result.moves);
    hp_puzzle_free(puzzle);
    return done;
}

bool call_lift(const char *const *arguments, Json *answer, hp_error *error) {
    hp_puzzle *puzzle = read_puzzle(arguments[0], "", error);
    hp_moves *moves = read_moves(puzzle, arguments[1], error);
    hp_lift_result lifting = {0};
    const bool done = moves && hp_lift_ex(puzzle, moves, false, &lifting, error);
    json_text(answer, "problem", lifting.problem);
    json_text(answer, "witness", lifting.witness);
    json_text(answer, "reason", lifting.reason);
    hp_free(lifting.witness);
    hp_moves_free(moves);
    hp_puzzle_free(puzzle);
    return done;
}

bool call_check(const char *const *arguments, Json *answer, hp_error *error) {
    const hp_check_request request = {.route = route_in(arguments),
                                      .budget = {.seconds = 60, .memory_bytes = MEMORY_BYTES}};
    hp_check_report report;
    const bool done = hp_check(&request, &report, error);
    json_text(answer, "meaning", report.meaning);
    json_text(answer, "source", report.source);
    json_moves(answer, "moves", report.moves);
    hp_check_report_free(&report);
    return done;
}
