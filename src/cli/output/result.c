#include "cli/output/result.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cli/output/move_text.h"
#include "cli/output/solved_grid.h"

static void print_moves(Output *output, const hp_moves *moves) {
    enum { LINE_LENGTH = 80 };
    Spelling buffer = {0};
    size_t column = 0;
    for (size_t i = 0; i < hp_moves_count(moves); i++) {
        if (!spelling_of(&buffer, moves, i)) {
            output->failure = ENOMEM;
            break;
        }
        if (output->json) {
            fputs(i > 0 ? ", " : "", output->file);
            output_quoted(output, buffer.text);
            continue;
        }
        const size_t length = strlen(buffer.text);
        const bool wraps = column + length > LINE_LENGTH;
        if (i > 0)
            fputc(wraps ? '\n' : ' ', output->file);
        fputs(buffer.text, output->file);
        column = (wraps ? 0 : column) + length + 1;
    }
    if (column > 0)
        fputc('\n', output->file);
    free(buffer.text);
}

void result_print_moves(Output *output, const hp_moves *moves) {
    if (output->json) {
        output_key(output, "moves");
        fputc('[', output->file);
    }
    print_moves(output, moves);
    fputs(output->json ? "]" : "", output->file);
}

void result_print_rules(const Item *item) {
    FILE *file = item->output->file;
    const bool json = item->output->json;
    size_t count = 0;
    for (hp_setting rule; item->puzzle && hp_puzzle_rule_at(item->puzzle, count, &rule); count++) {
        if (json && count == 0)
            output_key(item->output, "rules");
        fputs(count > 0 ? ", " : json ? "{" : " [", file);
        fprintf(file, json ? "\"%s\": \"%s\"" : "%s: %s", rule.key, rule.value);
    }
    fputs(count == 0 ? "" : json ? "}" : "]", file);
}

static bool has_grid(const Item *item, const hp_result *result) {
    return result->moves && hp_answers_with_grid(item->puzzle);
}

static void print_grid(const Item *item, const hp_result *result) {
    const Filled filled = filled_from(item->output, item->puzzle, result->moves);
    if (item->output->json)
        output_key(item->output, "grid");
    filled_print(item->output, &filled, NULL);
    free(filled.numbers);
}

void result_print_heading(const Item *item, const hp_result *result) {
    Output *output = item->output;
    output_string(output, "name", item->name);
    output_key(output, "game");
    if (item->puzzle)
        output_quoted(output, hp_puzzle_game(item->puzzle));
    else
        fputs("null", output->file);
    output_string(output, "status", hp_status_name(result->status));
    output_score(output, result->has_score, result->score);
}

static void print_json(const Item *item, const hp_result *result, const char *fumen) {
    result_print_heading(item, result);
    result_print_moves(item->output, result->moves);
    output_spending(item->output, result->seconds, result->nodes);
    result_print_rules(item);
    if (fumen)
        output_string(item->output, "fumen", fumen);
    if (has_grid(item, result))
        print_grid(item, result);
}

static void print_text(const Item *item, const hp_result *result, const char *fumen) {
    FILE *file = item->output->file;
    const size_t count = hp_moves_count(result->moves);
    fprintf(file, "# %s: %s", item->name, hp_status_name(result->status));
    if (result->has_score)
        fprintf(file, ", score %" PRId64, result->score);
    if (result->moves && !has_grid(item, result))
        fprintf(file, ", %zu move%s", count, plural(count));
    fprintf(file, " (%.2f s, %" PRIu64 " node%s)", result->seconds, result->nodes,
            plural(result->nodes));
    result_print_rules(item);
    fputc('\n', file);
    if (fumen)
        fprintf(file, "%s\n", fumen);
    else if (has_grid(item, result))
        print_grid(item, result);
    else
        print_moves(item->output, result->moves);
}

ExitCode result_exit_code(hp_status status) {
    if (status == HP_UNKNOWN)
        return EXIT_UNKNOWN;
    return status == HP_UNSOLVABLE ? EXIT_NO : EXIT_YES;
}

ExitCode result_print(const Item *item, const hp_result *result, const char *fumen) {
    if (item->output->json)
        print_json(item, result, fumen);
    else
        print_text(item, result, fumen);
    return result_exit_code(result->status);
}
