#include "cli/input/batch.h"

#include <assert.h>
#include <string.h>

#include "base/clock.h"
#include "base/numeric.h"
#include "cli/budget.h"
#include "cli/mpi/forward_output.h"
#include "cli/mpi/ranks.h"
#include "cli/output/file_guard.h"
#include "cli/signals.h"

typedef struct {
    const Batch *batch;
    const Arguments *arguments;
    Memory *memory; // The files that are still in memory are charged to this.
    Input *files;
    size_t file_count;
    AnswerFile answers; // It has no answers if the command has no such file.
    bool replaces_answers;
    double started; // The time, by clock_now, at which the command began to read its files.
    double seconds_per_puzzle; // Each puzzle's share of the time that reading the files took.
    size_t total;  // The number of puzzles. A file that cannot be read counts as one bad puzzle.
    ExitCode code; // The highest code so far.

    // These describe the puzzle whose turn it is.
    size_t index;
    const Input *file;
    hp_cursor text;
    double seconds_to_split; // The time that it took to find the end of that text.
    double deadline;         // The deadline_for_reading of this puzzle alone.
    char name[HP_NAME_SIZE];
} BatchState;

size_t memory_left(const Memory *memory) {
    return memory->limit == 0 ? 0 : max_size(memory_available(memory), 1);
}

// ---- Reading the files

static hp_read_options read_options(const BatchState *state) {
    return (hp_read_options){.settings = state->arguments->settings,
                             .setting_count = state->arguments->setting_count,
                             .memory_bytes = memory_left(state->memory),
                             .command = state->batch->command};
}

static size_t count_puzzles(const BatchState *state, hp_cursor text) {
    const hp_read_options options = read_options(state);
    size_t count = 0;
    for (hp_cursor puzzle; hp_cursor_next_puzzle(&text, &options, &puzzle);)
        count++;
    return count;
}

static void count_all_puzzles(BatchState *state) {
    for (size_t i = 0; i < state->file_count; i++) {
        Input *file = &state->files[i];
        const size_t count = count_puzzles(state, file->text);
        if (file->error.code == HP_OK && count == 0)
            fail_input(&file->error, 1, "the file is empty; expected a puzzle");
        state->total += max_size(count, 1);
    }
}

static bool check_answers_fit(BatchState *state) {
    AnswerFile *answers = &state->answers;
    if (answers->is_checkpoint && state->replaces_answers)
        return fail_input(&answers->input.error, 0,
                          "this is a checkpoint, which the output would replace; expected another "
                          "file for -o");
    return answers->is_checkpoint || answers->count == state->total ||
           fail_input(&answers->input.error, 1,
                      "found %zu answer%s for %zu puzzle%s; expected one for each, with a line of "
                      "--- between them",
                      answers->count, plural(answers->count), state->total, plural(state->total));
}

// Returns the time at which reading has used up the budgets of this many puzzles, with a margin, or
// 0. A command that has no limit on memory has none on the time of its reading either.
static double deadline_for_reading(const BatchState *state, double started, size_t puzzles) {
    const double margin = 0.05;
    const double seconds = budget_left(state->arguments, 0, 0).seconds;
    if (state->memory->limit == 0 || seconds == 0)
        return 0;
    return started + seconds * (double)puzzles + margin;
}

// Returns false, after reporting why, unless the answers can be paired with the puzzles.
static bool take_answers(BatchState *state, Input input) {
    AnswerFile *answers = &state->answers;
    state->replaces_answers = ranks_highest(file_guard_replaces_start());
    const double deadline = deadline_for_reading(state, state->started, state->total);
    const bool fit = answer_file_split(answers, input, state->batch->answer_kind, deadline) &&
                     check_answers_fit(state);
    if (!ranks_highest(!fit))
        return true;
    // A puzzle file that could not be read may be why the counts differ.
    for (size_t i = 0; i < state->file_count; i++)
        if (state->files[i].error.code != HP_OK)
            report_error(state->files[i].label, &state->files[i].error);
    if (fit)
        fail(&answers->input.error, HP_OVER_BUDGET,
             "another rank could not read it within the budget");
    state->code = report_error(answers->input.label, &answers->input.error);
    return false;
}

// Returns false if no puzzle can be handled.
static bool read_files(BatchState *state) {
    const Batch *batch = state->batch;
    const size_t last = state->file_count - 1;
    for (size_t i = 0; i <= last; i++)
        input_read(&state->files[i], state->arguments->operands[i], state->memory);
    const bool last_holds_answers =
        batch->holds_answers && last > 0 &&
        batch->holds_answers(&state->files[last], &state->files[0], state->arguments);
    if (last_holds_answers)
        state->file_count--;
    count_all_puzzles(state);
    if (last_holds_answers)
        return take_answers(state, state->files[last]);
    if (!batch->answers_path)
        return true;
    Input answers;
    input_read(&answers, batch->answers_path, state->memory);
    return take_answers(state, answers);
}

// ---- One puzzle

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
    // A puzzle that is too large for the budget is no bad input. The command says "unknown" of it.
    if (error->code == HP_OVER_BUDGET) {
        report_error(path_of_error(state, item), error);
        error->code = HP_OK;
    }
    if (error->code == HP_OK) {
        item->error_is_in_answer = false;
        code = state->batch->handle(item, error);
    }
    if (error->code == HP_OK)
        output->has_result |= !item->is_refused;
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

// After Ctrl-C, a puzzle that has earlier moves is still read, so that its entry can keep them.
static bool should_stop_reading(void *context) {
    const BatchState *state = context;
    return (signals_interrupted() && state->answers.count == 0) ||
           (state->deadline > 0 && clock_now() >= state->deadline);
}

// Returns NULL, and sets `error`, if the puzzle or its whole file cannot be read.
static hp_puzzle *read_puzzle(BatchState *state, hp_error *error) {
    *error = state->file->error;
    if (error->code != HP_OK)
        return NULL;
    hp_read_options options = read_options(state);
    options.should_stop = should_stop_reading;
    options.context = state;
    hp_puzzle *puzzle = hp_cursor_read_puzzle(state->text, &options, state->name, error);
    if (puzzle)
        report_note(state, puzzle);
    return puzzle;
}

// Returns the answer of the puzzle whose turn it is, or NULL. A checkpoint that lacks the puzzle
// gives an error, unless it is only a place to start from.
static const hp_cursor *find_answer(const BatchState *state, const hp_puzzle *puzzle,
                                    hp_error *error) {
    const AnswerFile *file = &state->answers;
    if (!file->is_checkpoint)
        return file->count > 0 ? &file->answers[state->index] : NULL;
    const hp_cursor *answer = NULL;
    if (!answer_file_find(file, puzzle, &answer, error) || answer)
        return answer;
    if (state->arguments->start)
        report_message(
            "the checkpoint %s has no entry for %s with these keys, so it is begun afresh",
            file->input.label, state->name);
    else
        fail_input(error, 0, "this checkpoint has no entry for %s with these keys", state->name);
    return NULL;
}

// Returns the limit for reading the puzzle's moves.
static size_t memory_for_moves(const BatchState *state, const hp_puzzle *puzzle) {
    const size_t left = memory_left(state->memory);
    const size_t held = hp_puzzle_bytes(puzzle);
    if (left == 0)
        return 0;
    return left > held ? left - held : 1;
}

// Reads the puzzle whose turn it is, and prints its entry. `context` is the BatchState.
static ExitCode read_and_print(Output *output, void *context) {
    BatchState *state = context;
    const Batch *batch = state->batch;
    const double started = clock_now() - state->seconds_per_puzzle - state->seconds_to_split;
    assert(state->index < state->total);
    state->deadline = deadline_for_reading(state, started, 1);
    hp_error error;
    hp_puzzle *puzzle = read_puzzle(state, &error);
    const hp_cursor *answer = puzzle ? find_answer(state, puzzle, &error) : NULL;
    hp_moves *moves = NULL;
    if (answer && batch->answer_kind == ANSWERS_MOVES)
        moves = hp_cursor_read_moves(puzzle, *answer, memory_for_moves(state, puzzle), &error);
    const size_t bytes_held = atomic_load(&state->memory->used) +
                              (puzzle ? hp_puzzle_bytes(puzzle) : 0) + hp_moves_bytes(moves);
    BatchItem item = {.arguments = state->arguments,
                      .output = output,
                      .context = batch->context,
                      .path = state->file->label,
                      .name = state->name,
                      .index = state->index,
                      .total = state->total,
                      .puzzle = error.code == HP_OK ? puzzle : NULL,
                      .answer = answer,
                      .moves = moves,
                      .replaces_moves = state->replaces_answers && hp_moves_count(moves) > 0,
                      .budget = budget_left(state->arguments, bytes_held, clock_now() - started),
                      .is_on_all_ranks = is_on_all_ranks(state),
                      .error_is_in_answer = puzzle && error.code != HP_OK};
    const ExitCode code = print_entry(state, &item, &error);
    hp_moves_free(moves);
    if (!item.keeps_puzzle)
        hp_puzzle_free(puzzle);
    return code;
}

// ---- All the puzzles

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

static bool has_puzzle(const BatchState *state, hp_cursor text) {
    const hp_read_options options = read_options(state);
    return hp_cursor_next_puzzle(&text, &options, &(hp_cursor){0});
}

// Takes the next puzzle's text off the front of the file. Returns false if none is left.
static bool take_text_of_puzzle(BatchState *state, hp_cursor *file) {
    const double started = clock_now();
    const hp_read_options options = read_options(state);
    const bool is_taken = hp_cursor_next_puzzle(file, &options, &state->text);
    state->seconds_to_split = clock_now() - started;
    return is_taken;
}

// Returns false once the batch should stop.
static bool process_file(BatchState *state, const Input *file, Output *output) {
    state->file = file;
    input_default_name(file, state->name);
    if (file->error.code != HP_OK)
        return process_puzzle(state, output);
    size_t number = 0;
    for (hp_cursor rest = file->text; take_text_of_puzzle(state, &rest);) {
        input_default_name(file, state->name);
        const size_t length = strlen(state->name);
        if (number > 0 || has_puzzle(state, rest))
            snprintf(state->name + length, HP_NAME_SIZE - length, "-%zu", ++number);
        if (!process_puzzle(state, output))
            return false;
    }
    return true;
}

ExitCode batch_process(const Batch *batch, const Arguments *arguments, Output *output) {
    assert(batch->puzzle_files > 0 && batch->puzzle_files <= arguments->operand_count);
    Memory own_memory = {.limit = batch->memory_bytes};
    BatchState state = {.batch = batch,
                        .arguments = arguments,
                        .memory = batch->memory ? batch->memory : &own_memory,
                        .files = memory_alloc(NULL, batch->puzzle_files, sizeof(Input)),
                        .file_count = batch->puzzle_files,
                        .started = clock_now() - batch->seconds_spent};
    if (!state.files)
        return report_lack_of_memory();
    bool goes_on = read_files(&state);
    state.seconds_per_puzzle = (clock_now() - state.started) / (double)state.total;
    for (size_t i = 0; i < state.file_count; i++) {
        if (goes_on)
            goes_on = process_file(&state, &state.files[i], output);
        input_free(&state.files[i]);
    }
    answer_file_free(&state.answers);
    memory_free(state.files);
    return state.code;
}
