#include "cli/budget.h"
#include "cli/output/result.h"
#include "cli/signals.h"

static ExitCode embed(const Item *item, hp_error *error) {
    signals_end_the_budget();
    hp_budget budget = budget_from(item->arguments, item->bytes_held, item->seconds_reading);
    Progress progress;
    progress_attach(&progress, item, &budget);
    hp_embed_result embedding;
    const bool ended_well = hp_embed_ex(item->puzzle, item->answer, &budget, &embedding, error);
    progress_erase(&progress);
    if (!ended_well) {
        *item->answer_at_fault = embedding.witness_at_fault;
        return EXIT_YES;
    }
    const ExitCode code = result_print(item, &embedding.result, NULL);
    hp_moves_free(embedding.result.moves);
    if (!embedding.refused)
        return code;
    complain("%s: %s", item->name, embedding.reason);
    if (item->output->json)
        output_string(item->output, "reason", embedding.reason);
    return EXIT_NO;
}

static ExitCode run(const Arguments *arguments, Output *output) {
    const Batch batch = {.puzzle_files = 1,
                         .answers_path =
                             arguments->operand_count > 1 ? arguments->operands[1] : NULL,
                         .answers_are = ANSWERS_WITNESSES,
                         .separator = RESULT_SEPARATOR,
                         .answer = embed};
    return batch_run(&batch, arguments, output);
}

const Command EMBED_COMMAND = {
    .name = "embed",
    .operands = "PUZZLE [WITNESS]",
    .least_operands = 1,
    .most_operands = 2,
    .options = OPTIONS_BUDGET | OPTIONS_SEED | OPTIONS_KEYS,
    .divides = true,
    .summary = "turn a witness of a puzzle's source into winning moves",
    .details =
        "The puzzle must come from reduce. WITNESS holds numbers, a SAT solver's output, or\n"
        "whatever lift prints. Without it, embed solves the source within the budget.",
    .example = "hardplay embed board.txt | hardplay verify board.txt -",
    .run = run,
};
