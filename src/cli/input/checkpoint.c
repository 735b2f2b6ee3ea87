#include "cli/input/checkpoint.h"

#include <assert.h>
#include <errno.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "cli/output/atomic_file.h"
#include "cli/output/result.h"

enum { FORMAT_VERSION = 1 };
static const double SECONDS_BETWEEN_WRITINGS = 1;

// Returns NULL if memory ran out.
static char *copy_string(const char *string) {
    Text text = {0};
    text_add(&text, string);
    return text_take(&text);
}

static void free_entry(CheckpointEntry *entry) {
    memory_free(entry->fingerprint);
    memory_free(entry->name);
    memory_free(entry->moves);
}

// Returns a new entry with nothing spent, or NULL if memory ran out. It takes over `moves`, which
// is NULL if memory ran out before. `name` may be NULL.
static CheckpointEntry *add_entry(Checkpoint *checkpoint, const char *fingerprint, const char *name,
                                  char *moves) {
    CheckpointEntry entry = {.fingerprint = copy_string(fingerprint),
                             .name = name ? copy_string(name) : NULL,
                             .moves = moves};
    const bool is_whole = entry.fingerprint && entry.moves && (entry.name || !name);
    if (!is_whole || !memory_reserve(NULL, &checkpoint->entries, &checkpoint->capacity,
                                     checkpoint->count + 1, sizeof entry)) {
        free_entry(&entry);
        return NULL;
    }
    checkpoint->entries[checkpoint->count] = entry;
    return &checkpoint->entries[checkpoint->count++];
}

// ---- Reading the file

static bool is_entry(const json_t *object) {
    const json_t *moves = json_object_get(object, "moves");
    bool is_good = json_integer_value(json_object_get(object, "checkpoint")) == FORMAT_VERSION &&
                   json_is_string(json_object_get(object, "puzzle")) && json_is_array(moves);
    for (size_t i = 0; is_good && i < json_array_size(moves); i++)
        is_good = json_is_string(json_array_get(moves, i));
    return is_good;
}

static bool add_parsed_entry(Checkpoint *checkpoint, const json_t *object, hp_error *error) {
    CheckpointEntry *entry =
        add_entry(checkpoint, json_string_value(json_object_get(object, "puzzle")),
                  json_string_value(json_object_get(object, "name")),
                  join_parsed_moves(json_object_get(object, "moves")));
    if (!entry)
        return fail_memory(error, NULL);
    entry->has_score = json_is_integer(json_object_get(object, "score"));
    entry->score = json_integer_value(json_object_get(object, "score"));
    entry->seconds = json_number_value(json_object_get(object, "seconds"));
    entry->nodes = (uint64_t)json_integer_value(json_object_get(object, "nodes"));
    return true;
}

// Reads line `number` of the file, which may be blank.
static bool read_entry(Checkpoint *checkpoint, const char *text, size_t number, hp_error *error) {
    if (!text[strspn(text, " \t\r\n")])
        return true;
    json_t *object = json_loads(text, 0, NULL);
    const bool is_read =
        is_entry(object)
            ? add_parsed_entry(checkpoint, object, error)
            : fail_input(error, number,
                         "this is no checkpoint of this release, so it is left as it is; expected "
                         "a new file, or one that --checkpoint wrote");
    json_decref(object);
    return is_read;
}

static bool read_entries(Checkpoint *checkpoint, FILE *file, hp_error *error) {
    char *text = NULL;
    size_t capacity = 0;
    bool is_read = true;
    for (size_t number = 1; is_read && getline(&text, &capacity, file) >= 0; number++)
        is_read = read_entry(checkpoint, text, number, error);
    if (is_read && !feof(file))
        is_read = fail_input(error, 0, "cannot read it: %s", strerror(errno));
    free(text);
    return is_read;
}

bool checkpoint_open(Checkpoint *checkpoint, const char *path, unsigned rank, hp_error *error) {
    Text own_path = {0};
    text_add(&own_path, path);
    if (rank > 0)
        text_printf(&own_path, ".%u", rank);
    *checkpoint = (Checkpoint){.path = take_text(&own_path, error)};
    if (!checkpoint->path)
        return false;
    FILE *file = fopen(checkpoint->path, "r");
    if (!file)
        return errno == ENOENT || fail_input(error, 0, "cannot open it: %s", strerror(errno));
    const bool is_read = read_entries(checkpoint, file, error);
    fclose(file);
    return is_read;
}

// ---- Writing the file

static void write_entry(const CheckpointEntry *entry, JsonWriter *json) {
    json_write_integer(json, "checkpoint", FORMAT_VERSION);
    if (entry->name)
        json_write_string(json, "name", entry->name);
    json_write_string(json, "puzzle", entry->fingerprint);
    write_moves_field(json, span_of(entry->moves));
    json_write_decimal(json, "seconds", entry->seconds, entry->seconds == 0 ? 1 : 6);
    // The parser refuses a number above INT64_MAX.
    json_write_integer(json, "nodes", (int64_t)entry->nodes);
    if (entry->has_score)
        json_write_integer(json, "score", entry->score);
}

// Returns 0 or an errno.
static int write_entries(const Checkpoint *checkpoint) {
    AtomicFile file;
    const int failure = atomic_file_open(&file, checkpoint->path);
    if (failure != 0)
        return failure;
    Output output;
    output_open(&output, file.stream, true);
    for (size_t i = 0; i < checkpoint->count; i++) {
        output_begin_entry(&output, "");
        write_entry(&checkpoint->entries[i], &output.json);
        output_end_entry(&output);
    }
    return atomic_file_close(&file, output_close(&output), true);
}

// The first failure is reported at once, and the search goes on.
static void write_file(Checkpoint *checkpoint) {
    const int failure = write_entries(checkpoint);
    if (failure != 0 && !checkpoint->has_failed)
        report_message("cannot write %s: %s", checkpoint->path, strerror(failure));
    checkpoint->has_failed |= failure != 0;
    checkpoint->last_written = clock_now();
}

bool checkpoint_close(Checkpoint *checkpoint, bool has_finished) {
    for (size_t i = 0; has_finished && i < checkpoint->count; i++) {
        checkpoint->entries[i].seconds = 0;
        checkpoint->entries[i].nodes = 0;
    }
    if (checkpoint->current)
        write_file(checkpoint);
    for (size_t i = 0; i < checkpoint->count; i++)
        free_entry(&checkpoint->entries[i]);
    memory_free(checkpoint->entries);
    memory_free(checkpoint->path);
    return !checkpoint->has_failed;
}

// ---- The current puzzle

static CheckpointEntry *find_entry(const Checkpoint *checkpoint, const char *fingerprint) {
    for (size_t i = 0; i < checkpoint->count; i++)
        if (strcmp(checkpoint->entries[i].fingerprint, fingerprint) == 0)
            return &checkpoint->entries[i];
    return NULL;
}

bool checkpoint_begin(Checkpoint *checkpoint, const BatchItem *item, hp_moves **saved,
                      hp_error *error) {
    *saved = NULL;
    char fingerprint[HP_FINGERPRINT_SIZE];
    if (!hp_puzzle_fingerprint(item->puzzle, fingerprint, error))
        return false;
    CheckpointEntry *entry = find_entry(checkpoint, fingerprint);
    if (!entry)
        entry = add_entry(checkpoint, fingerprint, item->name, copy_string(""));
    if (!entry)
        return fail_memory(error, NULL);
    checkpoint->current = entry;
    checkpoint->earlier_seconds = entry->seconds;
    checkpoint->earlier_nodes = entry->nodes;
    if (!entry->moves[0])
        return true;
    *saved = hp_moves_read(item->puzzle, entry->moves, strlen(entry->moves), error);
    return *saved != NULL;
}

void checkpoint_record(Checkpoint *checkpoint, const hp_result *so_far, bool is_final) {
    CheckpointEntry *entry = checkpoint->current;
    assert(entry);
    const bool is_due = clock_now() >= checkpoint->last_written + SECONDS_BETWEEN_WRITINGS;
    if (!is_due && !is_final)
        return;
    // A proof is never taken from a file, so its budget is left unspent for making it again.
    const bool is_proved = is_proof(so_far->status);
    entry->seconds = is_proved ? 0 : checkpoint->earlier_seconds + so_far->seconds;
    entry->nodes = is_proved ? 0 : checkpoint->earlier_nodes + so_far->nodes;
    // If memory runs out, the entry keeps its older moves and their score.
    char *moves = so_far->moves ? hp_moves_write(so_far->moves, NULL) : NULL;
    if (moves) {
        memory_free(entry->moves);
        entry->moves = moves;
        entry->has_score = so_far->has_score;
        entry->score = so_far->score;
    }
    if (is_due)
        write_file(checkpoint);
}
