#include <inttypes.h>

#include "cli/input/batch.h"

static void print_json(Output *output, const char *name, const hp_verdict *verdict) {
    output_string(output, "name", name);
    output_bool(output, "valid", verdict->valid);
    output_bool(output, "goal_met", verdict->goal_met);
    output_bool(output, "finished", verdict->finished);
    output_score(output, verdict->has_score, verdict->score);
    if (!verdict->valid)
        output_count(output, "move", verdict->move);
    if (!verdict->goal_met)
        output_string(output, "reason", verdict->reason);
}

static void print_text(FILE *file, const char *name, const hp_verdict *verdict) {
    if (!verdict->valid) {
        fprintf(file, "%s: move %zu is illegal: %s\n", name, verdict->move, verdict->reason);
        return;
    }
    fprintf(file, "%s: valid", name);
    if (verdict->has_score)
        fprintf(file, ", score %" PRId64, verdict->score);
    fprintf(file, ", %s, ", verdict->finished ? "no move is left" : "moves are left");
    if (verdict->goal_met)
        fputs("goal met\n", file);
    else
        fprintf(file, "goal missed: %s\n", verdict->reason);
}

static ExitCode verify(const Item *item, hp_error *error) {
    hp_verdict verdict;
    if (!hp_verify(item->puzzle, item->moves, &verdict, error))
        return EXIT_YES;
    if (item->output->json)
        print_json(item->output, item->name, &verdict);
    else
        print_text(item->output->file, item->name, &verdict);
    return verdict.goal_met ? EXIT_YES : EXIT_NO;
}

static ExitCode run(const Arguments *arguments, Output *output) {
    const size_t files = arguments->operand_count - 1;
    const Batch batch = {.puzzle_files = files,
                         .answers_path = arguments->operands[files],
                         .separator = "",
                         .answer = verify};
    return batch_run(&batch, arguments, output);
}

const Command VERIFY_COMMAND = {
    .name = "verify",
    .operands = "PUZZLE... MOVES",
    .least_operands = 2,
    .most_operands = SIZE_MAX,
    .options = OPTIONS_KEYS,
    .divides = true,
    .summary = "replay moves: the score, or the first illegal move and why",
    .details = "MOVES holds moves between blanks or line ends, or whatever solve prints.\n"
               "Several puzzles are paired with several answers in order.",
    .example = "hardplay solve board.txt --time 1 | hardplay verify board.txt -",
    .run = run,
};
