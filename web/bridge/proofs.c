// The calls that build a reduction's board, and explain it.
#include <string.h>

#include "bridge.h"

enum { SEARCH_SECONDS = 10 };

static const hp_budget BUDGET = {.seconds = SEARCH_SECONDS, .memory_bytes = MEMORY_BYTES};

// Reads the first three arguments, which are the problem, the game and the variant.
static hp_route route_from(const char *const *arguments) {
    return (hp_route){.from = arguments[0],
                      .to = arguments[1],
                      .variant = arguments[2],
                      .most_cells = MAX_PAGE_CELLS};
}

bool call_example(const char *const *arguments, JsonWriter *answer, hp_error *error) {
    const hp_route route = route_from(arguments);
    const char *example = hp_route_example(&route, error);
    json_write_string(answer, "instance", example);
    return example != NULL;
}

bool call_reduce(const char *const *arguments, JsonWriter *answer, hp_error *error) {
    const hp_route route = route_from(arguments);
    hp_cursor file;
    hp_reduce_result reduced = {0};
    const bool made = hp_source_open(&route, &file, arguments[3], strlen(arguments[3]), error) &&
                      hp_reduce_next(&route, &file, -1, route.from, 1, &reduced, error);
    json_write_string(answer, "text", reduced.text);
    json_write_string(answer, "note", reduced.note);
    hp_reduce_result_free(&reduced);
    return made;
}

static void write_proof(JsonWriter *json, const hp_proof *proof) {
    json_begin_array(json, "stages");
    for (size_t i = 0; i < proof->stage_count; i++) {
        const hp_proof_stage *stage = proof->stages[i];
        json_begin_object(json, NULL);
        json_write_string(json, "title", stage->title);
        json_write_string(json, "question", stage->question);
        json_write_string(json, "idea", stage->idea);
        json_write_bool(json, "isUnchanged", stage->is_unchanged);
        json_write_string(json, "instance", stage->instance);
        char *drawing = hp_proof_draw(proof, i, NULL);
        json->text->failed |= !drawing;
        json_write_string(json, "drawing", drawing);
        hp_free(drawing);
        json_end_object(json);
    }
    json_end_array(json);
    json_write_string(json, "game", proof->game);
    json_write_string(json, "idea", proof->idea);
    json_write_string(json, "obstacle", proof->obstacle);
    json_write_string(json, "authors", proof->authors);
    json_write_string(json, "paper", proof->paper);
    json_write_string(json, "credit", proof->credit);
    json_write_string(json, "flaw", proof->flaw);
}

bool call_proof(const char *const *arguments, JsonWriter *answer, hp_error *error) {
    hp_puzzle *puzzle = read_puzzle_text(arguments[0], error);
    hp_proof *proof = puzzle ? hp_proof_of(puzzle, error) : NULL;
    const bool done = proof != NULL;
    if (done)
        write_proof(answer, proof);
    hp_proof_free(proof);
    hp_puzzle_free(puzzle);
    return done;
}

// Writes the moves, the reasons of those that are legal, and how the line ends.
static bool write_line(JsonWriter *json, const hp_puzzle *puzzle, const hp_moves *moves,
                       const char *refusal, hp_error *error) {
    hp_narration *narration = hp_narrate(puzzle, moves, refusal, error);
    if (!narration)
        return false;
    write_moves(json, "moves", moves);
    json_begin_array(json, "reasons");
    for (size_t i = 0; i < narration->count; i++)
        json_write_string(json, NULL, narration->reasons[i]);
    json_end_array(json);
    json_write_string(json, "ending", narration->ending);
    hp_narration_free(narration);
    return true;
}

// Without a witness it looks for one. A wrong witness is played as far as it goes.
bool call_embed(const char *const *arguments, JsonWriter *answer, hp_error *error) {
    hp_puzzle *puzzle = read_puzzle_text(arguments[0], error);
    const hp_cursor witness = {arguments[1], strlen(arguments[1]), 0};
    hp_embed_result embedding = {0};
    bool done = puzzle && hp_embed_ex(puzzle, witness.length > 0 ? &witness : NULL, &BUDGET,
                                      &embedding, error);
    hp_moves *attempt = NULL;
    if (done && embedding.refused && witness.length > 0) {
        attempt = hp_attempt(puzzle, witness, error);
        done = attempt != NULL;
    }
    const hp_moves *moves = hp_moves_count(attempt) > 0 ? attempt : embedding.result.moves;
    json_write_string(answer, "refusal", embedding.reason);
    if (done && moves) {
        json_begin_object(answer, "line");
        done =
            write_line(answer, puzzle, moves, embedding.refused ? embedding.reason : NULL, error);
        json_end_object(answer);
    }
    hp_moves_free(attempt);
    hp_moves_free(embedding.result.moves);
    hp_puzzle_free(puzzle);
    return done;
}

bool call_lift(const char *const *arguments, JsonWriter *answer, hp_error *error) {
    hp_puzzle *puzzle = read_puzzle_text(arguments[0], error);
    hp_moves *moves = read_moves_of(puzzle, arguments[1], error);
    hp_lift_result lifting = {0};
    const bool done = moves && hp_lift_ex(puzzle, moves, false, &lifting, error);
    json_write_string(answer, "witness", lifting.witness);
    json_write_string(answer, "meaning", lifting.meaning);
    json_write_string(answer, "reason", lifting.reason);
    hp_free(lifting.witness);
    hp_free(lifting.meaning);
    hp_moves_free(moves);
    hp_puzzle_free(puzzle);
    return done;
}

static bool write_compared_board(JsonWriter *json, const hp_compared_board *board,
                                 hp_error *error) {
    hp_puzzle *puzzle = read_puzzle_text(board->puzzle, error);
    json_begin_object(json, NULL);
    json_write_string(json, "title", board->title);
    json_write_string(json, "variant", board->variant ? board->variant : "");
    json_write_string(json, "text", board->puzzle);
    json_write_string(json, "outcome", board->outcome);
    json_begin_array(json, "differences");
    for (size_t i = 0; i < 2 * board->difference_count; i++)
        json_write_integer(json, NULL, board->differences[i]);
    json_end_array(json);
    const bool done = puzzle && write_line(json, puzzle, board->moves, NULL, error);
    json_end_object(json);
    hp_puzzle_free(puzzle);
    return done;
}

bool call_compare(const char *const *arguments, JsonWriter *answer, hp_error *error) {
    const hp_route route = route_from(arguments);
    const hp_cursor instance = {arguments[3], strlen(arguments[3]), 0};
    hp_comparison *comparison = hp_compare(&route, instance, &BUDGET, error);
    if (!comparison)
        return false;
    json_write_string(answer, "question", comparison->question);
    json_write_string(answer, "explanation", comparison->explanation);
    json_begin_array(answer, "boards");
    const bool is_written = write_compared_board(answer, comparison->flawed, error) &&
                            write_compared_board(answer, comparison->sound, error);
    json_end_array(answer);
    hp_document *document =
        is_written ? hp_document_new("svg", &(hp_document_options){0}, error) : NULL;
    const bool is_drawn = document && hp_document_add_comparison(document, comparison, error);
    hp_comparison_free(comparison);
    return write_svg(answer, document, is_drawn, error);
}
