// `hardplay advise` ranks the legal moves of each puzzle, without knowing its refill.
#include <inttypes.h>

#include "cli/budget.h"
#include "cli/output/file_identity.h"
#include "cli/output/progress.h"
#include "cli/output/result.h"
#include "cli/signals.h"

static void write_json(const BatchItem *item, const hp_advice *advice) {
    enum { DECIMALS = 9 };
    JsonWriter *json = &item->output->json;
    json_write_string(json, "name", item->name);
    json_write_string(json, "measure", advice->is_chance ? "win-chance" : "score");
    json_write_bool(json, "exact", advice->is_exact);
    json_begin_array(json, "moves");
    for (size_t i = 0; i < advice->count; i++) {
        const hp_advised_move *move = advice->moves[i];
        json_begin_object(json, NULL);
        json_write_string(json, "move", move->move);
        json_write_decimal(json, "value", move->value, DECIMALS);
        json_write_decimal(json, "error", move->error, DECIMALS);
        json_write_decimal(json, "behind", move->behind, DECIMALS);
        json_write_decimal(json, "behind_error", move->behind_error, DECIMALS);
        json_end_object(json);
    }
    json_end_array(json);
    write_spending_fields(json, advice->seconds, advice->nodes);
    result_print_reason(item->output, advice->count == 0 ? advice->message : "");
}

// Prints a value and its error in 18 columns, or in 9 if it is exact.
static void print_estimate(FILE *file, const hp_advice *advice, double value, double error) {
    const double scale = advice->is_chance ? 100 : 1;
    fprintf(file, advice->is_chance ? "%8.1f%%" : "%9.2f", scale * value);
    if (!advice->is_exact)
        fprintf(file, " ± %-6.*f", advice->is_chance ? 1 : 2, scale * error);
}

static void print_text(const BatchItem *item, const hp_advice *advice) {
    FILE *file = item->output->file;
    if (advice->count == 0) {
        fprintf(file, "%s: %s\n", item->name, advice->message);
        return;
    }
    fprintf(file, "%s: the %s%s", item->name, advice->is_exact ? "exact " : "",
            advice->is_chance ? "chance to win" : "final score to expect");
    if (advice->moves_left > 0)
        fprintf(file, ", with %d move%s left", advice->moves_left,
                plural((uint64_t)advice->moves_left));
    fprintf(file, " (%.2f s, %" PRIu64 " node%s)\n", advice->seconds, advice->nodes,
            plural(advice->nodes));
    const int error_width = advice->is_exact ? 0 : 9;
    fprintf(file, "%9s%*s%9s%*s  move\n", advice->is_chance ? "chance" : "score", error_width, "",
            "behind", error_width, "");
    for (size_t i = 0; i < advice->count; i++) {
        const hp_advised_move *move = advice->moves[i];
        print_estimate(file, advice, move->value, move->error);
        if (i > 0)
            print_estimate(file, advice, move->behind, move->behind_error);
        else
            fprintf(file, "%*s", 9 + error_width, "");
        fprintf(file, "  %s\n", move->move);
    }
}

static ExitCode print_advice(const BatchItem *item, const hp_advice *advice) {
    if (advice->note[0])
        report_message("%s: %s", item->name, with_flag_names(advice->note).text);
    if (item->output->is_json)
        write_json(item, advice);
    else
        print_text(item, advice);
    return advice->count > 0 ? EXIT_YES : EXIT_NO;
}

static ExitCode advise(BatchItem *item, hp_error *error) {
    signals_catch_interrupts();
    if (!item->puzzle || signals_interrupted())
        return exit_worse(print_advice(item, &(hp_advice){.message = "the budget ended"}),
                          EXIT_UNKNOWN);
    hp_budget budget = item->budget;
    budget.start = item->moves;
    ProgressLine progress;
    progress_attach(&progress, item, &budget);
    progress.activity = "trying refills";
    hp_advice *advice = hp_advise(item->puzzle, &budget, NULL, 0, error);
    progress_erase(&progress);
    const ExitCode code = advice ? print_advice(item, advice) : EXIT_YES;
    hp_advice_free(advice);
    return code;
}

static ExitCode execute(const Arguments *arguments, Output *output) {
    // The moves that were played would be lost, since advice is no line of play.
    if (arguments->start && arguments->output &&
        is_same_file(identify_input(arguments->start), identify_output(arguments->output)))
        return report_bad_usage("-o would replace the moves in %s; expected another file",
                                arguments->start);
    const Batch batch = {.puzzle_files = arguments->operand_count,
                         .answers_path = arguments->start,
                         .memory_bytes = budget_memory(arguments),
                         .command = "advise",
                         .separator = "\n",
                         .handle = advise};
    return batch_process(&batch, arguments, output);
}

const Command ADVISE_COMMAND = {
    .name = "advise",
    .operands = "PUZZLE...",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .options = OPTIONS_BUDGET | OPTIONS_SEED | OPTIONS_ADVISE | OPTIONS_KEYS,
    .uses_all_ranks = true,
    .summary = "rank the legal moves, without knowing what will fall",
    .details = "Each move gets the final score to expect, or the chance to win, if good play\n"
               "follows it. The number after a plus-minus sign is one standard error. A puzzle\n"
               "without a refill gets a random one of its own colours.",
    .example = "hardplay generate match3 | hardplay advise - --time 1",
    .execute = execute,
};
