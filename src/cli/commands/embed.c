// `hardplay embed` turns a witness of a puzzle's source into winning moves.
#include <string.h>

#include "cli/budget.h"
#include "cli/output/progress.h"
#include "cli/output/result.h"
#include "cli/signals.h"

// ---- With --explain

static const char *move_text(const hp_moves *moves, size_t index, char buffer[HP_MESSAGE_SIZE]) {
    hp_moves_print(moves, index, buffer, HP_MESSAGE_SIZE);
    return buffer;
}

// A move that is illegal has the ending as its reason.
static const char *reason_of(const hp_narration *narration, size_t index) {
    return index < narration->count ? narration->reasons[index] : narration->ending;
}

static void write_steps(JsonWriter *json, const hp_moves *moves, const hp_narration *narration) {
    char move[HP_MESSAGE_SIZE];
    json_begin_array(json, "steps");
    for (size_t i = 0; i < hp_moves_count(moves); i++) {
        json_begin_object(json, NULL);
        json_write_string(json, "move", move_text(moves, i, move));
        json_write_string(json, "reason", reason_of(narration, i));
        json_end_object(json);
    }
    json_end_array(json);
    json_write_string(json, "ending", narration->ending);
}

// Moves that follow each other for the same reason share its comment.
static void print_steps(const BatchItem *item, const hp_moves *moves,
                        const hp_narration *narration) {
    enum { LINE_LENGTH = 100 };
    FILE *file = item->output->file;
    char move[HP_MESSAGE_SIZE];
    fprintf(file, "# %s: step by step", item->name);
    int column = 0;
    for (size_t i = 0; i < hp_moves_count(moves); i++) {
        const int length = (int)strlen(move_text(moves, i, move));
        const bool is_new =
            i == 0 || strcmp(reason_of(narration, i), reason_of(narration, i - 1)) != 0;
        if (is_new)
            fprintf(file, "\n# %s", reason_of(narration, i));
        column = is_new || column + length > LINE_LENGTH ? 0 : column;
        column += fprintf(file, "%c%s", column == 0 ? '\n' : ' ', move);
    }
    if (narration->count == hp_moves_count(moves) && narration->ending[0])
        fprintf(file, "\n# %s", narration->ending);
    fputc('\n', file);
}

// ---- The command

// With --explain, a witness that was refused is printed as far as it can be played.
static ExitCode print_embedding(BatchItem *item, const hp_embedding *embedding) {
    const hp_narration *narration = embedding->narration;
    Output *output = item->output;
    item->is_refused = embedding->refused && embedding->result.status == HP_UNKNOWN && !narration;
    const ExitCode code = output->is_json || !narration
                              ? result_print(item, &embedding->result, NULL)
                              : result_exit_code(embedding->result.status);
    if (narration && output->is_json)
        write_steps(&output->json, embedding->played, narration);
    else if (narration)
        print_steps(item, embedding->played, narration);
    if (embedding->reason[0]) {
        const ShownMessage reason = with_flag_names(embedding->reason);
        report_message("%s: %s", item->name, reason.text);
        if (output->is_json)
            json_write_string(&output->json, "reason", reason.text);
    }
    return embedding->refused ? EXIT_NO : code;
}

static ExitCode embed(BatchItem *item, hp_error *error) {
    signals_catch_interrupts();
    if (!item->puzzle)
        return result_print(item, &(hp_result){0}, NULL);
    hp_budget budget = item->budget;
    ProgressLine progress;
    progress_attach(&progress, item, &budget);
    const hp_setting explain = {"explain", item->arguments->explain ? "yes" : "no"};
    hp_embedding *embedding =
        hp_embed_witness(item->puzzle, item->answer, &budget, &explain, 1, error);
    progress_erase(&progress);
    ExitCode code = EXIT_YES;
    item->error_is_in_answer = embedding && embedding->unreadable.code != HP_OK;
    if (item->error_is_in_answer)
        *error = embedding->unreadable;
    else if (embedding)
        code = print_embedding(item, embedding);
    hp_embedding_free(embedding);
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
    .options = OPTIONS_EXPLAIN | OPTIONS_BUDGET | OPTIONS_SEED | OPTIONS_KEYS,
    .uses_all_ranks = true,
    .summary = "turn a witness of a puzzle's source into winning moves",
    .details =
        "The puzzle must come from reduce. WITNESS holds numbers, names as in 'a = true', a SAT\n"
        "solver's output, or whatever lift prints. Without it, embed solves the source within\n"
        "the budget. With --explain, a wrong witness is played until it sticks.",
    .example = "hardplay embed board.txt | hardplay verify board.txt -",
    .execute = execute,
};
