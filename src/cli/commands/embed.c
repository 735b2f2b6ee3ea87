// `hardplay embed` turns a witness of a puzzle's source into winning moves.
#include "cli/budget.h"
#include "cli/output/progress.h"
#include "cli/output/result.h"
#include "cli/signals.h"

// A witness that is wrong says nothing about the puzzle, so no status of a search fits it.
static void print_refusal(const BatchItem *item, const hp_result *result) {
    JsonWriter *json = &item->output->json;
    if (!item->output->is_json) {
        fprintf(item->output->file, "# %s: refused\n", item->name);
        return;
    }
    json_write_string(json, "name", item->name);
    json_write_string(json, "game", hp_puzzle_game(item->puzzle));
    json_write_string(json, "status", "refused");
    write_score_field(json, false, 0);
    result_print_moves(item->output, NULL);
    write_spending_fields(json, result->seconds, result->nodes);
    result_write_rules_json(item);
}

static ExitCode embed(BatchItem *item, hp_error *error) {
    signals_catch_interrupts();
    if (!item->puzzle)
        return result_print(item, &(hp_result){0}, NULL);
    hp_budget budget = item->budget;
    ProgressLine progress;
    progress_attach(&progress, item, &budget);
    hp_embed_result embedding;
    const bool succeeded = hp_embed_ex(item->puzzle, item->answer, &budget, &embedding, error);
    progress_erase(&progress);
    if (!succeeded) {
        item->error_is_in_answer = embedding.witness_at_fault;
        return EXIT_YES;
    }
    ExitCode code = EXIT_NO;
    item->is_refused = embedding.refused && embedding.result.status == HP_UNKNOWN;
    if (item->is_refused)
        print_refusal(item, &embedding.result);
    else
        code = result_print(item, &embedding.result, NULL);
    hp_moves_free(embedding.result.moves);
    if (embedding.reason[0]) {
        const ShownMessage reason = with_flag_names(embedding.reason);
        report_message("%s: %s", item->name, reason.text);
        if (item->output->is_json)
            json_write_string(&item->output->json, "reason", reason.text);
    }
    return code;
}

static ExitCode execute(const Arguments *arguments, Output *output) {
    const Batch batch = {.puzzle_files = 1,
                         .answers_path =
                             arguments->operand_count > 1 ? arguments->operands[1] : NULL,
                         .answer_kind = ANSWERS_WITNESSES,
                         .memory_bytes = budget_memory(arguments),
                         .separator = SECTION_SEPARATOR,
                         .handle = embed};
    return batch_process(&batch, arguments, output);
}

const Command EMBED_COMMAND = {
    .name = "embed",
    .operands = "PUZZLE [WITNESS]",
    .least_operands = 1,
    .most_operands = 2,
    .options = OPTIONS_BUDGET | OPTIONS_SEED | OPTIONS_KEYS,
    .uses_all_ranks = true,
    .summary = "turn a witness of a puzzle's source into winning moves",
    .details =
        "The puzzle must come from reduce. WITNESS holds numbers, a SAT solver's output, or\n"
        "whatever lift prints. Without it, embed solves the source within the budget.",
    .example = "hardplay embed board.txt | hardplay verify board.txt -",
    .execute = execute,
};
