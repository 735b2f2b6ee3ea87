// `hardplay verify` replays moves on the referee, and prints the verdict.
#include <inttypes.h>

#include "cli/output/result.h"

static void write_json(JsonWriter *json, const char *name, const hp_verdict *verdict) {
    json_write_string(json, "name", name);
    json_write_bool(json, "valid", verdict->valid);
    json_write_bool(json, "goal_met", verdict->goal_met);
    json_write_bool(json, "finished", verdict->finished);
    write_score_field(json, verdict->has_score, verdict->score);
    if (!verdict->valid)
        json_write_unsigned(json, "move", verdict->move);
    if (!verdict->goal_met)
        json_write_string(json, "reason", with_flag_names(verdict->reason).text);
}

static void print_text(FILE *file, const char *name, const hp_verdict *verdict) {
    if (!verdict->valid) {
        fprintf(file, "%s: move %zu is illegal: %s\n", name, verdict->move,
                with_flag_names(verdict->reason).text);
        return;
    }
    fprintf(file, "%s: valid", name);
    if (verdict->has_score)
        fprintf(file, ", score %" PRId64, verdict->score);
    fprintf(file, ", %s, ", verdict->finished ? "no move is left" : "moves are left");
    if (verdict->goal_met)
        fputs("goal met\n", file);
    else
        fprintf(file, "goal missed: %s\n", with_flag_names(verdict->reason).text);
}

static ExitCode verify(BatchItem *item, hp_error *error) {
    hp_verdict verdict;
    if (!hp_verify(item->puzzle, item->moves, &verdict, error))
        return EXIT_YES;
    if (item->output->is_json) {
        write_json(&item->output->json, item->name, &verdict);
        result_write_goals_json(item, item->moves, verdict.goal_met);
    } else {
        print_text(item->output->file, item->name, &verdict);
    }
    return verdict.goal_met ? EXIT_YES : EXIT_NO;
}

static ExitCode execute(const Arguments *arguments, Output *output) {
    const size_t last = arguments->operand_count - 1;
    const Batch batch = {.puzzle_files = last,
                         .answers_path = arguments->operands[last],
                         .separator = "",
                         .handle = verify};
    return batch_process(&batch, arguments, output);
}

const Command VERIFY_COMMAND = {
    .name = "verify",
    .operands = "PUZZLE... MOVES",
    .least_operands = 2,
    .most_operands = SIZE_MAX,
    .options = OPTIONS_KEYS,
    .uses_all_ranks = true,
    .summary = "replay moves: the score, or the first illegal move and why",
    .details = "MOVES holds moves between blanks or line ends, or whatever solve prints.\n"
               "Several puzzles are paired with several answers in order, and with the entries\n"
               "of a checkpoint by their hashes.",
    .example = "hardplay solve board.txt --time 1 | hardplay verify board.txt -",
    .execute = execute,
};
