// The calls that build a reduction's board, and explain it.
#include <string.h>

#include "bridge.h"

enum { SEARCH_SECONDS = 10 };

static const hp_budget BUDGET = {.seconds = SEARCH_SECONDS, .memory_bytes = MEMORY_BYTES};

// The options of a route. The first three arguments are the problem, the game and the variant.
enum { ROUTE_OPTION_COUNT = 2 };

typedef struct {
    hp_setting items[ROUTE_OPTION_COUNT];
} RouteOptions;

#define DIGITS_OF(number) #number
#define TEXT_OF(constant) DIGITS_OF(constant)

static RouteOptions route_options(const char *const *arguments) {
    return (RouteOptions){{{"variant", arguments[2]}, {"most-cells", TEXT_OF(MAX_PAGE_CELLS)}}};
}

bool call_example(const char *const *arguments, JsonWriter *answer, hp_error *error) {
    const char *example = hp_example_instance(
        arguments[0], arguments[1], route_options(arguments).items, ROUTE_OPTION_COUNT, error);
    json_write_string(answer, "instance", example);
    return example != NULL;
}

bool call_reduce(const char *const *arguments, JsonWriter *answer, hp_error *error) {
    hp_reducer *reducer =
        hp_reducer_new(arguments[0], arguments[1], arguments[3], strlen(arguments[3]),
                       route_options(arguments).items, ROUTE_OPTION_COUNT, error);
    const hp_reduced *reduced = reducer ? hp_reducer_next(reducer, error) : NULL;
    const bool made = reduced != NULL;
    if (made) {
        json_write_string(answer, "text", reduced->text);
        json_write_string(answer, "note", reduced->note);
    }
    hp_reducer_free(reducer);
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
static void write_line(JsonWriter *json, const hp_moves *moves, const hp_narration *narration) {
    write_moves(json, "moves", moves);
    json_begin_array(json, "reasons");
    for (size_t i = 0; i < narration->count; i++)
        json_write_string(json, NULL, narration->reasons[i]);
    json_end_array(json);
    json_write_string(json, "ending", narration->ending);
}

// Without a witness it looks for one. A wrong witness is played as far as it goes.
bool call_embed(const char *const *arguments, JsonWriter *answer, hp_error *error) {
    hp_puzzle *puzzle = read_puzzle_text(arguments[0], error);
    const hp_cursor witness = {arguments[1], strlen(arguments[1]), 0};
    hp_embedding *embedding =
        puzzle ? hp_embed_witness(puzzle, witness.length > 0 ? &witness : NULL, &BUDGET,
                                  &(hp_setting){"explain", "yes"}, 1, error)
               : NULL;
    const bool done = embedding && embedding->unreadable.code == HP_OK;
    if (embedding && !done)
        *error = embedding->unreadable;
    if (done)
        json_write_string(answer, "refusal", embedding->reason);
    if (done && embedding->narration) {
        json_begin_object(answer, "line");
        write_line(answer, embedding->played, embedding->narration);
        json_end_object(answer);
    }
    hp_embedding_free(embedding);
    hp_puzzle_free(puzzle);
    return done;
}

bool call_lift(const char *const *arguments, JsonWriter *answer, hp_error *error) {
    hp_puzzle *puzzle = read_puzzle_text(arguments[0], error);
    hp_moves *moves = read_moves_of(puzzle, arguments[1], error);
    hp_lifting *lifting = moves ? hp_lift_moves(puzzle, moves, NULL, 0, error) : NULL;
    const bool done = lifting != NULL;
    if (done) {
        json_write_string(answer, "witness", lifting->witness);
        json_write_string(answer, "meaning", lifting->meaning);
        json_write_string(answer, "reason", lifting->reason);
    }
    hp_lifting_free(lifting);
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
    hp_narration *narration = puzzle ? hp_narrate(puzzle, board->moves, error) : NULL;
    const bool done = narration != NULL;
    if (done)
        write_line(json, board->moves, narration);
    json_end_object(json);
    hp_narration_free(narration);
    hp_puzzle_free(puzzle);
    return done;
}

bool call_compare(const char *const *arguments, JsonWriter *answer, hp_error *error) {
    const hp_cursor instance = {arguments[3], strlen(arguments[3]), 0};
    hp_comparison *comparison =
        hp_compare(arguments[0], arguments[1], instance, &BUDGET, route_options(arguments).items,
                   ROUTE_OPTION_COUNT, error);
    if (!comparison)
        return false;
    json_write_string(answer, "question", comparison->question);
    json_write_string(answer, "explanation", comparison->explanation);
    json_begin_array(answer, "boards");
    const bool is_written = write_compared_board(answer, comparison->flawed, error) &&
                            write_compared_board(answer, comparison->sound, error);
    json_end_array(answer);
    hp_document *document = is_written ? hp_document_new("svg", NULL, 0, error) : NULL;
    const bool is_drawn = document && hp_document_add_comparison(document, comparison, error);
    hp_comparison_free(comparison);
    return write_svg(answer, document, is_drawn, error);
}
