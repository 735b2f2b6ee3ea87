// `hardplay embed` turns a witness of a puzzle's source into winning moves.
#include "cli/budget.h"
#include "cli/output/progress.h"
#include "cli/output/result.h"
#include "cli/signals.h"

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
    item->is_refused = embedding.refused && embedding.result.status == HP_UNKNOWN;
    const ExitCode code = result_print(item, &embedding.result, NULL);
    hp_moves_free(embedding.result.moves);
    if (embedding.reason[0]) {
        const ShownMessage reason = with_flag_names(embedding.reason);
        report_message("%s: %s", item->name, reason.text);
        if (item->output->is_json)
            json_write_string(&item->output->json, "reason", reason.text);
    }
    return embedding.refused ? EXIT_NO : code;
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
