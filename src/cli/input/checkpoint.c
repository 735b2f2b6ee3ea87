#include "cli/input/checkpoint.h"

#include <assert.h>
#include <errno.h>
#include <math.h>
#include <string.h>
#include <sys/stat.h>

#include "base/clock.h"
#include "cli/input/json_answer.h"
#include "cli/mpi/ranks.h"
#include "cli/output/atomic_file.h"
#include "cli/output/result.h"

// The file is written once a second. If it is so large that writing is slow, the pause is this many
// times as long as the writing, so that the checkpoint takes a fixed share of a long batch.
static const double SECONDS_BETWEEN_WRITINGS = 1;
static const double PAUSE_PER_WRITING = 20;

// ---- Reading the file

static bool add_entry(Checkpoint *checkpoint, Hash128 puzzle, CheckpointEntry entry) {
    if (!memory_reserve(checkpoint->memory, &checkpoint->entries, &checkpoint->capacity,
                        checkpoint->count + 1, sizeof entry) ||
        !hash_index_add(&checkpoint->index, puzzle, checkpoint->count))
        return false;
    checkpoint->entries[checkpoint->count++] = entry;
    return true;
}

static bool read_entries(Checkpoint *checkpoint, hp_error *error) {
    JsonReader reader = {.rest = checkpoint->input.text, .error = error};
    for (json_reader_peek(&reader); reader.rest.length > 0; json_reader_peek(&reader)) {
        const hp_cursor start = reader.rest;
        JsonAnswer answer = {0};
        const bool is_read = json_answer_read(&answer, &reader);
        if (error->code == HP_NO_MEMORY)
            return false;
        if (!is_read || !is_checkpoint_entry(&answer))
            return fail_input(error, start.line + 1,
                              "this is no checkpoint of this release, so it is left as it is; "
                              "expected a new file, or one that --checkpoint wrote");
        const Span text = {start.text, start.length - reader.rest.length};
        if (!add_entry(checkpoint, answer.puzzle, (CheckpointEntry){.text = text}))
            return fail_memory(error, checkpoint->memory);
    }
    return true;
}

static bool lock_and_read(Checkpoint *checkpoint, hp_error *error) {
    struct stat status;
    if (stat(checkpoint->path, &status) == 0 && !S_ISREG(status.st_mode))
        return fail_input(error, 0, "this is no ordinary file, so it cannot hold a checkpoint");
    if (!checkpoint_lock(&checkpoint->lock, checkpoint->path))
        return fail_input(error, 0,
                          "another command is using this checkpoint; wait until it ends, or name "
                          "another file");
    FILE *file = fopen(checkpoint->path, "r");
    if (!file)
        return errno == ENOENT || fail_input(error, 0, "cannot open it: %s", strerror(errno));
    const bool is_read = input_read_own(&checkpoint->input, file, checkpoint->memory);
    fclose(file);
    return is_read && read_entries(checkpoint, error);
}

ExitCode checkpoint_open(Checkpoint *checkpoint, const char *path, Memory *memory) {
    Text own_path = {0};
    text_add(&own_path, path);
    if (ranks_own() > 0)
        text_printf(&own_path, ".%u", ranks_own());
    *checkpoint =
        (Checkpoint){.memory = memory, .path = text_take(&own_path), .index.memory = memory};
    if (!checkpoint->path)
        return report_lack_of_memory();
    hp_error *error = &checkpoint->input.error;
    if (lock_and_read(checkpoint, error))
        return EXIT_YES;
    if (error->code == HP_OVER_BUDGET)
        fail_input(error, 0, "the checkpoint does not fit in --memory, so it is left as it is");
    return report_error(checkpoint->path, error);
}

// ---- Writing the file

// The first failure is reported at once, and the search goes on.
static void report_failure(Checkpoint *checkpoint, const char *cause) {
    if (!checkpoint->has_failed)
        report_message("cannot write %s: %s", checkpoint->path, cause);
    checkpoint->has_failed = true;
}

static void print_entries(const Checkpoint *checkpoint, bool has_finished, FILE *stream) {
    for (size_t i = 0; i < checkpoint->count; i++) {
        const CheckpointEntry *entry = &checkpoint->entries[i];
        const bool forgets = has_finished && entry->spending_at > 0;
        fwrite(entry->text.start, 1, forgets ? entry->spending_at : entry->text.length, stream);
        fputs(forgets ? ", \"seconds\": 0.0, \"nodes\": 0}\n" : "\n", stream);
    }
}

static void write_file(Checkpoint *checkpoint, bool has_finished) {
    AtomicFile file;
    int failure = atomic_file_open(&file, checkpoint->path);
    if (failure == 0) {
        file.prefers_rename = true;
        print_entries(checkpoint, has_finished, file.stream);
        failure = atomic_file_close(&file, 0, true);
    }
    if (failure != 0)
        report_failure(checkpoint, atomic_file_describe(failure));
}

static void free_entry(const CheckpointEntry *entry) {
    if (entry->spending_at > 0)
        memory_free((char *)entry->text.start);
}

static void free_current(Checkpoint *checkpoint) {
    text_free(&checkpoint->current.kept_fields);
    hp_moves_free(checkpoint->current.earlier.moves);
    checkpoint->current = (CheckpointPuzzle){0};
}

bool checkpoint_close(Checkpoint *checkpoint, bool has_finished) {
    if (checkpoint->has_recorded)
        write_file(checkpoint, has_finished);
    free_current(checkpoint);
    for (size_t i = 0; i < checkpoint->count; i++)
        free_entry(&checkpoint->entries[i]);
    memory_free(checkpoint->entries);
    hash_index_free(&checkpoint->index);
    input_free(&checkpoint->input);
    checkpoint_unlock(&checkpoint->lock);
    memory_free(checkpoint->path);
    return !checkpoint->has_failed;
}

// ---- The current puzzle

static bool read_current(Checkpoint *checkpoint, Span entry, const hp_puzzle *puzzle,
                         hp_error *error) {
    CheckpointPuzzle *current = &checkpoint->current;
    Text moves = {.memory = checkpoint->memory};
    JsonAnswer answer = {.moves = &moves, .kept_fields = &current->kept_fields};
    JsonReader reader = {.rest = {.text = entry.start, .length = entry.length}, .error = error};
    bool is_read = json_answer_read(&answer, &reader) &&
                   (!moves.failed || fail_memory(error, checkpoint->memory));
    current->earlier = (hp_result){.has_score = answer.has_score,
                                   .score = answer.score,
                                   .seconds = answer.seconds,
                                   .nodes = answer.nodes};
    if (is_read && moves.length > 0) {
        const hp_cursor text = {.text = moves.bytes, .length = moves.length};
        current->earlier.moves =
            hp_cursor_read_moves(puzzle, text, memory_left(checkpoint->memory), error);
        is_read = current->earlier.moves != NULL;
    }
    text_free(&moves);
    if (error->code == HP_BAD_INPUT)
        return fail_input(error, 0, "in its entry of %s, %s", checkpoint->path, error->message);
    return is_read;
}

bool checkpoint_begin(Checkpoint *checkpoint, const BatchItem *item, hp_error *error) {
    free_current(checkpoint);
    CheckpointPuzzle *current = &checkpoint->current;
    char fingerprint[HP_FINGERPRINT_SIZE];
    if (!hp_puzzle_fingerprint(item->puzzle, fingerprint, error))
        return false;
    current->puzzle = fingerprint_hash(fingerprint);
    size_t place = 0;
    if (!hash_index_find(&checkpoint->index, current->puzzle, &place)) {
        text_add(&current->kept_fields, ", \"name\": ");
        json_write_string(&(JsonWriter){.text = &current->kept_fields}, NULL, item->name);
        text_printf(&current->kept_fields, ", \"puzzle\": \"%s\"", fingerprint);
    } else if (!read_current(checkpoint, checkpoint->entries[place].text, item->puzzle, error)) {
        return false;
    }
    return !current->kept_fields.failed || fail_memory(error, NULL);
}

// Returns the length of the entry up to its spending. `moves` are those of the result, as text.
static size_t write_entry(const CheckpointPuzzle *current, const hp_result *result, Span moves,
                          Text *text) {
    JsonWriter json = {.text = text};
    json_begin_object(&json, NULL);
    json_write_integer(&json, "checkpoint", CHECKPOINT_FORMAT);
    text_add_span(text, text_span(&current->kept_fields));
    write_moves_field(&json, "moves", moves);
    if (result->has_score)
        json_write_integer(&json, "score", result->score);
    const size_t spending_at = text->length;
    write_spending_fields(&json, result->seconds, result->nodes);
    json_end_object(&json);
    return spending_at;
}

// Returns an entry in a block of just its size. Its text is NULL if memory ran out. A part of the
// memory is always left, in which the rest of the puzzles can still be solved.
static CheckpointEntry make_entry(const Checkpoint *checkpoint, const hp_result *result) {
    const size_t bytes_to_leave = checkpoint->memory->limit / 16;
    char *moves = hp_moves_write(result->moves, NULL);
    if (!moves)
        return (CheckpointEntry){0};
    Text text = text_in_buffer(NULL, 0);
    const size_t spending_at = write_entry(&checkpoint->current, result, span_of(moves), &text);
    const size_t size = text.length + 1;
    char *block = size + bytes_to_leave <= memory_available(checkpoint->memory)
                      ? memory_alloc(checkpoint->memory, size, 1)
                      : NULL;
    if (block) {
        text = text_in_buffer(block, size);
        write_entry(&checkpoint->current, result, span_of(moves), &text);
    }
    hp_free(moves);
    return (CheckpointEntry){{block, text.length}, spending_at};
}

// Returns false if memory ran out, and then the puzzle keeps the entry that it had.
static bool set_entry(Checkpoint *checkpoint, const hp_result *result) {
    const CheckpointEntry entry = make_entry(checkpoint, result);
    size_t place = 0;
    if (!entry.text.start)
        return false;
    if (hash_index_find(&checkpoint->index, checkpoint->current.puzzle, &place)) {
        free_entry(&checkpoint->entries[place]);
        checkpoint->entries[place] = entry;
    } else if (!add_entry(checkpoint, checkpoint->current.puzzle, entry)) {
        free_entry(&entry);
        return false;
    }
    checkpoint->has_recorded = true;
    return true;
}

void checkpoint_record(Checkpoint *checkpoint, const hp_result *so_far, bool is_final) {
    assert(checkpoint->current.kept_fields.length > 0 && "checkpoint_begin has succeeded");
    const double started = clock_now();
    const bool is_due = started >= checkpoint->next_writing;
    if (!is_due && !is_final)
        return;
    const hp_result *earlier = &checkpoint->current.earlier;
    hp_result result = so_far->moves ? *so_far : *earlier;
    // A proof is never taken from a file, so its budget is left unspent for making it again.
    result.seconds = is_proof(so_far->status) ? 0 : earlier->seconds + so_far->seconds;
    result.nodes = is_proof(so_far->status) ? 0 : earlier->nodes + so_far->nodes;
    if (!set_entry(checkpoint, &result))
        report_failure(checkpoint, "its new entries do not fit in --memory");
    if (!is_due)
        return;
    write_file(checkpoint, false);
    const double now = clock_now();
    checkpoint->next_writing =
        now + fmax(SECONDS_BETWEEN_WRITINGS, PAUSE_PER_WRITING * (now - started));
}
