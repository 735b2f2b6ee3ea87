#include "cli/input/batch.h"

#include <stdlib.h>
#include <string.h>

#include "cli/budget.h"
#include "cli/mpi/forward_output.h"
#include "cli/mpi/ranks.h"

typedef struct {
    const Batch *batch;
    Input *inputs;
    Answers answers;
    size_t file_bytes;
    Input *input; // of the item, which is this part of it:
    hp_cursor text;
    char name[HP_NAME_SIZE];
    double item_started; // on the clock
    Item item;
    bool answer_at_fault;
    ExitCode code;
} Walk;

static size_t count_puzzles(const Input *input) {
    size_t count = 0;
    for (hp_cursor rest = input->text, puzzle; hp_cursor_next_puzzle(&rest, &puzzle);)
        count++;
    return count;
}

static size_t memory_left(const Walk *walk) {
    const size_t limit = walk->batch->memory_bytes;
    if (limit == 0)
        return 0;
    return limit > walk->file_bytes ? limit - walk->file_bytes : 1;
}

// A file that cannot be read counts as one bad puzzle.
static void read_files(Walk *walk) {
    for (size_t i = 0; i < walk->batch->puzzle_files; i++) {
        Input *input = &walk->inputs[i];
        const bool read = input_read(input, walk->item.arguments->operands[i], memory_left(walk));
        const size_t count = count_puzzles(input);
        if (read && count == 0)
            set_error(&input->error, HP_BAD_INPUT, 1, "the file is empty; expected a puzzle");
        walk->file_bytes += input->text.length;
        walk->item.total += count > 0 ? count : 1;
    }
}

static bool read_answers(Walk *walk) {
    Answers *answers = &walk->answers;
    const size_t total = walk->item.total;
    if (answers_read(answers, walk->batch->answers_path, walk->batch->answers_are) &&
        answers->count != total)
        set_error(&answers->input.error, HP_BAD_INPUT, 1,
                  "found %zu answer%s for %zu puzzle%s; expected one for each, with a line of --- "
                  "between them",
                  answers->count, plural(answers->count), total, plural(total));
    if (answers->input.error.code == HP_OK)
        return true;
    // A file that could not be read may be why the counts differ.
    for (size_t i = 0; i < walk->batch->puzzle_files; i++)
        if (walk->inputs[i].error.code != HP_OK)
            report_error(walk->inputs[i].label, &walk->inputs[i].error);
    walk->code = report_error(answers->input.label, &answers->input.error);
    return false;
}

static void print_error(const Walk *walk, const char *path, const hp_error *error) {
    Output *output = walk->item.output;
    if (output->json) {
        output_string(output, "name", walk->item.name);
        output_string(output, "status", "error");
        output_string(output, "error", message_for(path, error).text);
    } else if (walk->item.total > 1 && walk->batch->separator) {
        fprintf(output->file, "# %s: error\n", walk->item.name);
    }
}

// `path` and `error` say what went wrong in reading the item, if anything did.
static ExitCode answer_item(Walk *walk, const char *path, hp_error *error) {
    Output *output = walk->item.output;
    ExitCode code = EXIT_YES;
    output_begin_entry(output, walk->batch->separator ? walk->batch->separator : "");
    if (error->code == HP_OVER_BUDGET) {
        report_error(path, error);
        error->code = HP_OK;
    }
    if (error->code == HP_OK) {
        walk->answer_at_fault = false;
        walk->item.seconds_reading = budget_clock() - walk->item_started;
        code = walk->batch->answer(&walk->item, error);
        path = walk->answer_at_fault ? walk->answers.input.label : walk->item.path;
    }
    if (error->code == HP_OK) {
        output->has_result = true;
    } else {
        code = exit_worse(code, report_error(path, error));
        print_error(walk, path, error);
    }
    output_end_entry(output);
    return code;
}

static void tell_note(const Walk *walk) {
    const Item *item = &walk->item;
    hp_error note;
    set_error(&note, HP_OK, item->total > 1 ? walk->text.line + 1 : 0, "%s",
              hp_puzzle_note(item->puzzle));
    if (note.message[0])
        fprintf(stderr, "%s\n", message_for(item->path, &note).text);
}

static ExitCode answer_puzzle(Output *output, void *context) {
    Walk *walk = context;
    Item *item = &walk->item;
    item->output = output;
    walk->item_started = budget_clock();
    if (walk->input->error.code != HP_OK)
        return answer_item(walk, item->path, &walk->input->error);
    const hp_read_options options = {item->arguments->settings, item->arguments->setting_count,
                                     memory_left(walk), walk->batch->command, NULL};
    hp_error error = {0};
    hp_puzzle *puzzle = hp_puzzle_read_ex(walk->text, &options, walk->name, &error);
    hp_moves *moves = NULL;
    item->answer = walk->batch->answers_path ? &walk->answers.items[item->index].text : NULL;
    if (puzzle && item->answer && walk->batch->answers_are == ANSWERS_MOVES)
        moves = hp_moves_read_ex(puzzle, *item->answer, &error);
    item->puzzle = puzzle;
    item->moves = moves;
    item->bytes_held = walk->file_bytes + (puzzle ? hp_puzzle_bytes(puzzle) : 0);
    if (puzzle)
        tell_note(walk);
    const ExitCode code =
        answer_item(walk, puzzle ? walk->answers.input.label : item->path, &error);
    hp_moves_free(moves);
    hp_puzzle_free(puzzle);
    item->puzzle = NULL;
    item->moves = NULL;
    return code;
}

// False once writing has failed. A team goes on even then, since its ranks must stay in step.
static bool visit_item(Walk *walk, Output *output) {
    Item *item = &walk->item;
    item->is_shared = walk->batch->shares_one && item->total == 1 && team_size() > 1;
    const ExitCode code = item->is_shared ? answer_puzzle(output, walk)
                                          : relay_print((unsigned)(item->index % team_size()),
                                                        output, answer_puzzle, walk);
    walk->code = exit_worse(walk->code, code);
    item->index++;
    return output->failure == 0 || team_size() > 1;
}

static bool visit_file(Walk *walk, Input *input, Output *output) {
    walk->input = input;
    walk->item.path = input->label;
    input_stem(input, walk->name);
    if (input->error.code != HP_OK)
        return visit_item(walk, output);
    const bool several = count_puzzles(input) > 1;
    size_t number = 0;
    for (hp_cursor rest = input->text; hp_cursor_next_puzzle(&rest, &walk->text);) {
        input_stem(input, walk->name);
        if (several)
            snprintf(walk->name + strlen(walk->name), HP_NAME_SIZE - strlen(walk->name), "-%zu",
                     ++number);
        if (!visit_item(walk, output))
            return false;
    }
    return true;
}

ExitCode batch_run(const Batch *batch, const Arguments *arguments, Output *output) {
    Walk walk = {.batch = batch,
                 .inputs = calloc(batch->puzzle_files, sizeof(Input)),
                 .item = {.arguments = arguments, .output = output, .context = batch->context}};
    walk.item.name = walk.name;
    walk.item.answer_at_fault = &walk.answer_at_fault;
    if (!walk.inputs)
        return report_error(NULL, &(hp_error){HP_NO_MEMORY, 0, "out of memory"});
    read_files(&walk);
    bool going = !batch->answers_path || read_answers(&walk);
    for (size_t i = 0; i < batch->puzzle_files; i++) {
        going = going && visit_file(&walk, &walk.inputs[i], output);
        walk.file_bytes -= walk.inputs[i].text.length;
        input_free(&walk.inputs[i]);
    }
    answers_free(&walk.answers);
    free(walk.inputs);
    return walk.code;
}
