// The calls that make a board from what the user has put into a form. Their last arguments are
// settings, each as its key and then its value.
#include <stdlib.h>
#include <string.h>

#include "bridge.h"
#include "error/error.h"
#include "error/setting_names.h"

typedef struct {
    hp_setting items[MAX_ARGUMENTS / 2];
    size_t count;
} FormSettings;

static FormSettings read_settings(const char *const *arguments, size_t first) {
    FormSettings settings = {0};
    for (size_t i = first; i + 1 < MAX_ARGUMENTS && arguments[i][0]; i += 2)
        settings.items[settings.count++] = (hp_setting){arguments[i], arguments[i + 1]};
    return settings;
}

// ---- Problems, in the words of the form

typedef struct {
    const char *game;
    JsonWriter *keys; // It gets the key of each field that is named.
} FieldNamer;

static bool write_field_name(const void *context, Span key, Text *text) {
    const FieldNamer *namer = context;
    const hp_field *field;
    for (size_t i = 0; (field = hp_field_at(namer->game, i)); i++) {
        if (span_is(key, field->key)) {
            text_printf(text, "the field “%s”", field->label);
            json_write_string(namer->keys, NULL, field->key);
            return true;
        }
    }
    return false;
}

static void write_problem(JsonWriter *json, const hp_error *problem, const char *game) {
    Text message = {0};
    json_begin_object(json, "problem");
    json_begin_array(json, "keys");
    write_with_setting_names(problem->message, write_field_name, &(FieldNamer){game, json},
                             &message);
    json_end_array(json);
    json_write_span(json, "message", text_span(&message));
    json_write_unsigned(json, "line", problem->line);
    json_end_object(json);
    json->text->failed |= message.failed;
    text_free(&message);
}

// ---- A new board

bool call_generate(const char *const *arguments, JsonWriter *answer, hp_error *error) {
    FormSettings options = read_settings(arguments, 2);
    options.items[options.count++] = (hp_setting){"seed", arguments[1]};
    hp_error problem = {0};
    hp_puzzle *puzzle = hp_generate(arguments[0], options.items, options.count, &problem);
    if (!puzzle) {
        write_problem(answer, &problem, arguments[0]);
        return true;
    }
    char *text = hp_puzzle_write(puzzle, error);
    json_write_string(answer, "text", text);
    hp_puzzle_free(puzzle);
    hp_free(text);
    return text != NULL;
}

// ---- A board of the user's own

bool call_guess(const char *const *arguments, JsonWriter *answer, hp_error *error) {
    hp_cursor file;
    if (!hp_cursor_open(&file, arguments[0], strlen(arguments[0]), error))
        return false;
    const hp_game_guess guess = hp_guess_game(file, &(hp_read_options){0});
    hp_catalogue *list = hp_list(error);
    if (!list)
        return false;
    json_write_bool(answer, "isNamed", guess.is_named);
    json_begin_array(answer, "games");
    for (size_t i = 0; i < list->game_count; i++)
        if (guess.games >> i & 1)
            json_write_string(answer, NULL, list->games[i]->name);
    json_end_array(answer);
    hp_catalogue_free(list);
    return true;
}

static void write_draft(JsonWriter *json, const hp_draft *draft, const char *game) {
    if (draft->problem.code != HP_OK)
        write_problem(json, &draft->problem, game);
    json_write_bool(json, "hasOddsOnly", draft->has_odds_only);
    json_write_string(json, "text", draft->text);
    json_write_string(json, "aim", draft->aim);
    json_write_string(json, "note", draft->note);
    json_begin_object(json, "keys");
    for (size_t i = 0; i < draft->key_count; i++)
        json_write_string(json, draft->keys[i].key, draft->keys[i].value);
    json_end_object(json);
    json_write_integer(json, "width", draft->width);
    json_write_integer(json, "height", draft->height);
    json_write_string(json, "shape", shape_name(draft->shape));
    json_write_bool(json, "isRuled", draft->is_ruled);
    json_write_unsigned(json, "features", draft->features);
    json_begin_array(json, "styles");
    for (size_t i = 0; i < draft->style_count; i++)
        write_tile_style(json, &draft->styles[i]);
    json_end_array(json);
    write_tiles(json, draft->tiles, (size_t)draft->width * (size_t)draft->height);
}

// Finds the puzzle of the text that the third argument numbers, or the last one if the text has too
// few. `count` gets the number of puzzles.
static bool choose_puzzle(const char *const *arguments, const hp_read_options *options,
                          hp_cursor *chosen, size_t *count, hp_error *error) {
    const size_t wanted = strtoul(arguments[2], NULL, 10);
    hp_cursor file;
    if (!hp_cursor_open(&file, arguments[0], strlen(arguments[0]), error))
        return false;
    *chosen = file;
    *count = 0;
    for (hp_cursor next; hp_cursor_next_puzzle(&file, options, &next); ++*count)
        *chosen = *count <= wanted ? next : *chosen;
    return true;
}

bool call_draft(const char *const *arguments, JsonWriter *answer, hp_error *error) {
    static hp_draft *draft; // The page reads the tiles from here after the call.
    const FormSettings settings = read_settings(arguments, 3);
    const hp_read_options options = {
        .settings = settings.items, .setting_count = settings.count, .default_game = arguments[1]};
    hp_cursor chosen;
    size_t count = 0;
    if (!choose_puzzle(arguments, &options, &chosen, &count, error))
        return false;
    hp_draft_free(draft);
    draft = hp_draft_read(chosen, &options, error);
    json_write_unsigned(answer, "puzzles", count);
    if (draft)
        write_draft(answer, draft, arguments[1]);
    return draft != NULL;
}

// ---- Its odds and its minimal solutions. These take the arguments of call_draft, and are jobs.

enum { ODDS_SECONDS = 30, MOST_SHOWN_SOLUTIONS = 500 };
static const hp_budget ODDS_BUDGET = {.seconds = ODDS_SECONDS, .memory_bytes = MEMORY_BYTES};

static hp_puzzle *read_for_odds(const char *const *arguments, hp_error *problem) {
    const FormSettings settings = read_settings(arguments, 3);
    const hp_read_options options = {.settings = settings.items,
                                     .setting_count = settings.count,
                                     .command = "odds",
                                     .default_game = arguments[1]};
    hp_cursor chosen;
    char name[HP_NAME_SIZE] = "";
    return choose_puzzle(arguments, &options, &chosen, &(size_t){0}, problem)
               ? hp_cursor_read_puzzle(chosen, &options, name, problem)
               : NULL;
}

static void write_odds(JsonWriter *json, const hp_puzzle *puzzle, const hp_odds_result *odds) {
    json_write_unsigned(json, "success", odds->success);
    json_write_unsigned(json, "total", odds->total);
    json_write_bool(json, "complete", odds->complete);
    json_begin_object(json, "rules");
    hp_setting rule;
    for (size_t i = 0; hp_puzzle_rule_at(puzzle, i, &rule); i++)
        json_write_string(json, rule.key, rule.value);
    json_end_object(json);
}

// A note of the library comes as a problem too, beside the odds.
bool call_odds(const char *const *arguments, JsonWriter *answer, hp_error *error) {
    (void)error;
    hp_error problem = {0};
    hp_puzzle *puzzle = read_for_odds(arguments, &problem);
    hp_odds_result *odds = puzzle ? hp_odds(puzzle, &ODDS_BUDGET, NULL, 0, &problem) : NULL;
    if (odds) {
        write_odds(answer, puzzle, odds);
        set_message(problem.message, "%s", odds->note);
    }
    if (problem.message[0])
        write_problem(answer, &problem, arguments[1]);
    hp_odds_result_free(odds);
    hp_puzzle_free(puzzle);
    return true;
}

static bool write_solution(JsonWriter *json, hp_solutions_result *result, size_t index,
                           hp_error *error) {
    char *svg = hp_solution_picture(result, index, error);
    const hp_solution *solution = svg ? hp_solution_at(result, index, error) : NULL;
    if (solution) {
        json_begin_object(json, NULL);
        json_write_string(json, "svg", svg);
        json_write_string(json, "rows", solution->rows);
        json_write_string(json, "share", solution->share);
        json_write_string(json, "gain", solution->gain);
        json_write_string(json, "example", solution->example);
        write_moves(json, "moves", solution->moves);
        json_end_object(json);
    }
    hp_free(svg);
    return solution != NULL;
}

static bool write_solutions(JsonWriter *json, hp_solutions_result *result, hp_error *error) {
    json_write_string(json, "headline", result->headline);
    json_write_unsigned(json, "count", result->count);
    json_begin_array(json, "solutions");
    bool is_written = true;
    for (size_t i = 0; is_written && i < result->listed && i < MOST_SHOWN_SOLUTIONS; i++)
        is_written = write_solution(json, result, i, error);
    json_end_array(json);
    return is_written;
}

bool call_minimal(const char *const *arguments, JsonWriter *answer, hp_error *error) {
    hp_puzzle *puzzle = read_for_odds(arguments, error);
    hp_solutions_result *result =
        puzzle ? hp_solutions(puzzle, &ODDS_BUDGET, &(hp_setting){"minimal", "yes"}, 1, error)
               : NULL;
    char *text = result ? hp_puzzle_write(puzzle, error) : NULL;
    json_write_string(answer, "text", text);
    const bool done = text && write_solutions(answer, result, error);
    hp_free(text);
    hp_solutions_result_free(result);
    hp_puzzle_free(puzzle);
    return done;
}
