#include "cli/input/batch.h"

#include <assert.h>
#include <string.h>

#include "base/clock.h"
#include "base/numeric.h"
#include "cli/budget.h"
#include "cli/mpi/forward_output.h"
#include "cli/mpi/ranks.h"

typedef struct {
    const Batch *batch;
    const Arguments *arguments;
    Input *files;
    size_t file_bytes; // The size of the files that are still in memory.
    AnswerFile answers;
    size_t total;  // The number of puzzles. A file that cannot be read counts as one bad puzzle.
    ExitCode code; // The highest code so far.

    // These describe the puzzle whose turn it is.
    size_t index;
    const Input *file;
    hp_cursor text;
    char name[HP_NAME_SIZE];
} BatchState;

// Returns 0 only if there is no limit.
static size_t memory_left(const BatchState *state) {
    const size_t limit = state->batch->memory_bytes;
    if (limit == 0)
        return 0;
    return limit > state->file_bytes ? limit - state->file_bytes : 1;
}

static hp_read_options read_options(const BatchState *state) {
    return (hp_read_options){.settings = state->arguments->settings,
                             .setting_count = state->arguments->setting_count,
                             .memory_bytes = memory_left(state),
                             .command = state->batch->command};
}

static size_t count_puzzles(const BatchState *state, const Input *file) {
    const hp_read_options options = read_options(state);
    size_t count = 0;
    for (hp_cursor rest = file->text, puzzle; hp_cursor_next_puzzle(&rest, &options, &puzzle);)
        count++;
    return count;
}

static void read_puzzle_files(BatchState *state) {
    for (size_t i = 0; i < state->batch->puzzle_files; i++) {
        Input *file = &state->files[i];
        const bool is_read = input_read(file, state->arguments->operands[i], memory_left(state));
        const size_t count = count_puzzles(state, file);
        if (is_read && count == 0)
            fail_input(&file->error, 1, "the file is empty; expected a puzzle");
        state->file_bytes += file->text.length;
        state->total += max_size(count, 1);
    }
}

// Returns false, after reporting why, unless there is one answer for each puzzle.
static bool read_answer_file(BatchState *state) {
    AnswerFile *answers = &state->answers;
    if (answer_file_read(answers, state->batch->answers_path, state->batch->answer_kind) &&
        answers->count != state->total)
        fail_input(&answers->input.error, 1,
                   "found %zu answer%s for %zu puzzle%s; expected one for each, with a line of --- "
                   "between them",
                   answers->count, plural(answers->count), state->total, plural(state->total));
    if (answers->input.error.code == HP_OK)
        return true;
    // A puzzle file that could not be read may be why the counts differ.
    for (size_t i = 0; i < state->batch->puzzle_files; i++)
        if (state->files[i].error.code != HP_OK)
            report_error(state->files[i].label, &state->files[i].error);
    state->code = report_error(answers->input.label, &answers->input.error);
    return false;
}

static bool is_on_all_ranks(const BatchState *state) {
    return state->batch->shares_lone_puzzle && state->total == 1 && ranks_count() > 1;
}

static const char *path_of_error(const BatchState *state, const BatchItem *item) {
    return item->error_is_in_answer ? state->answers.input.label : item->path;
}

// Reports the error, and gives the item an entry, so that later answers keep their places.
static ExitCode print_error_entry(const BatchState *state, const BatchItem *item,
                                  const hp_error *error) {
    Output *output = item->output;
    const char *path = path_of_error(state, item);
    const ExitCode code = report_error(path, error);
    if (output->is_json) {
        json_write_string(&output->json, "name", item->name);
        json_write_string(&output->json, "status", "error");
        json_write_string(&output->json, "error", describe_error(path, error).text);
    } else if (state->total > 1 && state->batch->separator) {
        fprintf(output->file, "# %s: error\n", item->name);
    }
    return code;
}

// `error` comes with what went wrong in reading the item, if anything did.
static ExitCode print_entry(const BatchState *state, BatchItem *item, hp_error *error) {
    Output *output = item->output;
    ExitCode code = EXIT_YES;
    output_begin_entry(output, state->batch->separator ? state->batch->separator : "");
    // A puzzle that does not fit in --memory is no bad input. The command says "unknown" of it.
    if (error->code == HP_OVER_BUDGET) {
        report_error(path_of_error(state, item), error);
        error->code = HP_OK;
    }
    if (error->code == HP_OK) {
        item->error_is_in_answer = false;
        code = state->batch->handle(item, error);
    }
    if (error->code == HP_OK)
        output->has_result = true;
    else
        code = exit_worse(code, print_error_entry(state, item, error));
    output_end_entry(output);
    return code;
}

// Tells the choices that were made in reading the puzzle, such as which mark means "empty".
static void report_note(const BatchState *state, const hp_puzzle *puzzle) {
    hp_error note = {.line = state->total > 1 ? state->text.line + 1 : 0};
    set_message(note.message, "%s", hp_puzzle_note(puzzle));
    if (note.message[0])
        fprintf(stderr, "%s\n", describe_error(state->file->label, &note).text);
}

// Returns NULL, and sets `error`, if the puzzle or its whole file cannot be read.
static hp_puzzle *read_puzzle(BatchState *state, hp_error *error) {
    *error = state->file->error;
    if (error->code != HP_OK)
        return NULL;
    const hp_read_options options = read_options(state);
    hp_puzzle *puzzle = hp_puzzle_read_ex(state->text, &options, state->name, error);
    if (puzzle)
        report_note(state, puzzle);
    return puzzle;
}

// Reads the puzzle whose turn it is, and prints its entry. `context` is the BatchState.
static ExitCode read_and_print(Output *output, void *context) {
    BatchState *state = context;
    const Batch *batch = state->batch;
    const double started = clock_now();
    assert(state->index < state->total);
    hp_error error;
    hp_puzzle *puzzle = read_puzzle(state, &error);
    const hp_cursor *answer =
        batch->answers_path ? &state->answers.answers[state->index].text : NULL;
    hp_moves *moves = NULL;
    if (puzzle && answer && batch->answer_kind == ANSWERS_MOVES)
        moves = hp_moves_read_ex(puzzle, *answer, &error);
    const size_t bytes_held = state->file_bytes + (puzzle ? hp_puzzle_bytes(puzzle) : 0);
    BatchItem item = {.arguments = state->arguments,
                      .output = output,
                      .context = batch->context,
                      .path = state->file->label,
                      .name = state->name,
                      .index = state->index,
                      .total = state->total,
                      .puzzle = puzzle,
                      .answer = answer,
                      .moves = moves,
                      .budget = budget_left(state->arguments, bytes_held, clock_now() - started),
                      .is_on_all_ranks = is_on_all_ranks(state),
                      .error_is_in_answer = puzzle && error.code != HP_OK};
    const ExitCode code = print_entry(state, &item, &error);
    hp_moves_free(moves);
    hp_puzzle_free(puzzle);
    return code;
}

// Returns false once writing has failed. Several ranks go on even then, to stay in step.
static bool process_puzzle(BatchState *state, Output *output) {
    const unsigned rank = (unsigned)(state->index % ranks_count());
    const ExitCode code = is_on_all_ranks(state)
                              ? read_and_print(output, state)
                              : forward_entry(rank, output, read_and_print, state);
    state->code = exit_worse(state->code, code);
    state->index++;
    return output->failure == 0 || ranks_count() > 1;
}

// Returns false once the batch should stop.
static bool process_file(BatchState *state, const Input *file, Output *output) {
    state->file = file;
    input_default_name(file, state->name);
    if (file->error.code != HP_OK)
        return process_puzzle(state, output);
    const bool has_several = count_puzzles(state, file) > 1;
    const hp_read_options options = read_options(state);
    size_t number = 0;
    for (hp_cursor rest = file->text; hp_cursor_next_puzzle(&rest, &options, &state->text);) {
        input_default_name(file, state->name);
        const size_t length = strlen(state->name);
        if (has_several)
            snprintf(state->name + length, HP_NAME_SIZE - length, "-%zu", ++number);
        if (!process_puzzle(state, output))
            return false;
    }
    return true;
}

ExitCode batch_process(const Batch *batch, const Arguments *arguments, Output *output) {
    assert(batch->puzzle_files <= arguments->operand_count);
    BatchState state = {.batch = batch,
                        .arguments = arguments,
                        .files = memory_alloc(NULL, batch->puzzle_files, sizeof(Input))};
    if (!state.files)
        return report_lack_of_memory();
    read_puzzle_files(&state);
    bool goes_on = !batch->answers_path || read_answer_file(&state);
    for (size_t i = 0; i < batch->puzzle_files; i++) {
        if (goes_on)
            goes_on = process_file(&state, &state.files[i], output);
        state.file_bytes -= state.files[i].text.length;
        input_free(&state.files[i]);
    }
    answer_file_free(&state.answers);
    memory_free(state.files);
    return state.code;
}
