#include "cli/output/result.h"

#include <errno.h>
#include <inttypes.h>

#include "cli/output/solved_grid.h"

ExitCode result_exit_code(hp_status status) {
    if (status == HP_UNKNOWN)
        return EXIT_UNKNOWN;
    return status == HP_UNSOLVABLE ? EXIT_NO : EXIT_YES;
}

static bool has_grid(const BatchItem *item, const hp_result *result) {
    return result->moves && hp_answers_with_grid(item->puzzle);
}

static void print_wrapped_moves(FILE *file, Span moves) {
    enum { COLUMNS = 80 };
    size_t column = 0; // The column in which the next move would start.
    for (Span move = span_take_word(&moves); move.length > 0; move = span_take_word(&moves)) {
        const bool wraps = column + move.length > COLUMNS;
        if (column > 0)
            fputc(wraps ? '\n' : ' ', file);
        fwrite(move.start, 1, move.length, file);
        column = (wraps ? 0 : column) + move.length + 1;
    }
    if (column > 0)
        fputc('\n', file);
}

void result_print_moves(Output *output, const hp_moves *moves) {
    char *text = hp_moves_write(moves, NULL);
    if (!text)
        output_fail(output, ENOMEM);
    else if (output->is_json)
        write_moves_field(&output->json, "moves", span_of(text));
    else
        print_wrapped_moves(output->file, span_of(text));
    hp_free(text);
}

void result_print_reason(Output *output, const char *reason) {
    if (!reason[0])
        return;
    if (output->is_json)
        json_write_string(&output->json, "reason", with_flag_names(reason).text);
    else
        fprintf(output->file, "# %s\n", with_flag_names(reason).text);
}

// ---- As text

void result_print_rules_text(const BatchItem *item) {
    size_t count = 0;
    for (hp_setting rule; item->puzzle && hp_puzzle_rule_at(item->puzzle, count, &rule); count++)
        fprintf(item->output->file, "%s%s: %s", count == 0 ? " [" : ", ", rule.key, rule.value);
    if (count > 0)
        fputc(']', item->output->file);
}

static void print_text(const BatchItem *item, const hp_result *result,
                       const ForeignAnswer *foreign) {
    FILE *file = item->output->file;
    const size_t count = hp_moves_count(result->moves);
    fprintf(file, "# %s: %s", item->name, hp_status_name(result->status));
    if (result->has_score)
        fprintf(file, ", score %" PRId64, result->score);
    if (result->moves && !has_grid(item, result))
        fprintf(file, ", %zu move%s", count, plural(count));
    fprintf(file, " (%.2f s, %" PRIu64 " node%s)", result->seconds, result->nodes,
            plural(result->nodes));
    result_print_rules_text(item);
    fputc('\n', file);
    if (foreign) {
        fprintf(file, "%s\n", foreign->text);
    } else if (has_grid(item, result)) {
        const SolvedGrid grid = solved_grid_of(item->puzzle, result->moves, item->output);
        solved_grid_print_text(&grid, NULL, file);
        hp_free(grid.numbers);
    } else {
        result_print_moves(item->output, result->moves);
    }
}

// ---- As JSON

void result_write_rules_json(const BatchItem *item) {
    JsonWriter *json = &item->output->json;
    hp_setting rule;
    if (!item->puzzle || !hp_puzzle_rule_at(item->puzzle, 0, &rule))
        return;
    json_begin_object(json, "rules");
    for (size_t i = 0; hp_puzzle_rule_at(item->puzzle, i, &rule); i++)
        json_write_string(json, rule.key, rule.value);
    json_end_object(json);
}

void result_write_heading_json(const BatchItem *item, const hp_result *result) {
    JsonWriter *json = &item->output->json;
    json_write_string(json, "name", item->name);
    json_write_string(json, "game", item->puzzle ? hp_puzzle_game(item->puzzle) : NULL);
    json_write_string(json, "status", hp_status_name(result->status));
    write_score_field(json, result->has_score, result->score);
}

void result_write_goals_json(const BatchItem *item, const hp_moves *moves, bool is_won) {
    JsonWriter *json = &item->output->json;
    hp_goal_count *counts = hp_goal_counts(item->puzzle, is_won ? NULL : moves, NULL);
    if (!counts)
        output_fail(item->output, ENOMEM);
    if (counts && counts->name) {
        json_begin_array(json, "goals");
        for (const hp_goal_count *count = counts; count->name; count++) {
            json_begin_object(json, NULL);
            json_write_string(json, "name", count->name);
            json_write_integer(json, "needed", count->needed);
            json_write_integer(json, "collected", is_won ? count->needed : count->collected);
            json_end_object(json);
        }
        json_end_array(json);
    }
    hp_free(counts);
}

void result_tell_of_foresight(const BatchItem *item, const hp_moves *moves) {
    static bool has_told;
    if (!hp_line_depends_on_refill(item->puzzle, moves))
        return;
    if (item->output->is_json)
        json_write_bool(&item->output->json, "depends_on_refill", true);
    else if (!has_told)
        report_message("%s: this line depends on knowing the random refill; 'hardplay advise' "
                       "plays without that",
                       item->name);
    has_told = true;
}

static void write_json(const BatchItem *item, const hp_result *result,
                       const ForeignAnswer *foreign) {
    JsonWriter *json = &item->output->json;
    result_write_heading_json(item, result);
    result_print_moves(item->output, result->moves);
    write_spending_fields(json, result->seconds, result->nodes);
    result_write_rules_json(item);
    if (foreign)
        json_write_string(json, foreign->format, foreign->text);
    if (has_grid(item, result)) {
        const SolvedGrid grid = solved_grid_of(item->puzzle, result->moves, item->output);
        solved_grid_write_json(&grid, json, "grid");
        hp_free(grid.numbers);
    }
}

// ---- Odds

void result_print_share(FILE *file, uint64_t part, uint64_t whole) {
    fprintf(file, "%" PRIu64 "/%" PRIu64, part, whole);
    if (whole > 0)
        fprintf(file, " = %.2f%%", 100.0 * (double)part / (double)whole);
}

void result_print_odds(const BatchItem *item, const hp_odds_result *odds) {
    Output *output = item->output;
    if (!output->is_json) {
        fprintf(output->file, "%s: %s", item->name,
                odds->complete ? "" : "the budget ended; at least ");
        result_print_share(output->file, odds->success, odds->total);
        for (const char *letter = odds->saving; *letter; letter++)
            fprintf(output->file, " %s %c", letter == odds->saving ? "while saving" : "or",
                    *letter);
        result_print_rules_text(item);
        fputc('\n', output->file);
        return;
    }
    json_write_string(&output->json, "name", item->name);
    json_write_unsigned(&output->json, "success", odds->success);
    json_write_unsigned(&output->json, "total", odds->total);
    json_write_bool(&output->json, "complete", odds->complete);
    write_spending_fields(&output->json, odds->seconds, odds->nodes);
    result_write_rules_json(item);
    if (odds->saving[0])
        json_write_string(&output->json, "save", odds->saving);
}

// ---- Whole results

ExitCode result_print(const BatchItem *item, const hp_result *result,
                      const ForeignAnswer *foreign) {
    if (item->output->is_json)
        write_json(item, result, foreign);
    else
        print_text(item, result, foreign);
    return result_exit_code(result->status);
}
