#include "cli/input/checkpoint.h"

#include <assert.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "cli/output/atomic_file.h"
#include "cli/output/result.h"

enum { FORMAT_VERSION = 1 };
static const double SECONDS_BETWEEN_WRITINGS = 1;

// ---- Reading the file

static bool is_entry(const json_t *object) {
    const json_t *moves = json_object_get(object, "moves");
    bool is_good = json_integer_value(json_object_get(object, "checkpoint")) == FORMAT_VERSION &&
                   json_is_string(json_object_get(object, "puzzle")) && json_is_array(moves);
    for (size_t i = 0; is_good && i < json_array_size(moves); i++)
        is_good = json_is_string(json_array_get(moves, i));
    return is_good;
}

// Reads line `number` of the file, which may be blank.
static bool read_entry(Checkpoint *checkpoint, const char *text, size_t number, hp_error *error) {
    if (!text[strspn(text, " \t\r\n")])
        return true;
    json_t *object = json_loads(text, 0, NULL);
    const bool is_read =
        is_entry(object)
            ? json_array_append(checkpoint->entries, object) == 0 || fail_memory(error, NULL)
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
    *checkpoint = (Checkpoint){.path = text_take(&own_path), .entries = json_array()};
    if (!checkpoint->path || !checkpoint->entries)
        return fail_memory(error, NULL);
    FILE *file = fopen(checkpoint->path, "r");
    if (!file)
        return errno == ENOENT || fail_input(error, 0, "cannot open it: %s", strerror(errno));
    const bool is_read = read_entries(checkpoint, file, error);
    fclose(file);
    return is_read;
}

// ---- Writing the file

// Returns 0 or an errno.
static int write_entries(const Checkpoint *checkpoint) {
    AtomicFile file;
    int failure = atomic_file_open(&file, checkpoint->path);
    if (failure != 0)
        return failure;
    for (size_t i = 0; failure == 0 && i < json_array_size(checkpoint->entries); i++) {
        const json_t *entry = json_array_get(checkpoint->entries, i);
        errno = 0;
        if (json_dumpf(entry, file.stream, JSON_REAL_PRECISION(9)) != 0 ||
            fputc('\n', file.stream) == EOF)
            failure = errno ? errno : EIO;
    }
    return atomic_file_close(&file, failure, true);
}

// The first failure is reported at once, and the search goes on.
static void write_file(Checkpoint *checkpoint) {
    const int failure = write_entries(checkpoint);
    if (failure != 0 && !checkpoint->has_failed)
        report_message("cannot write %s: %s", checkpoint->path, strerror(failure));
    checkpoint->has_failed |= failure != 0;
    checkpoint->last_written = clock_now();
}

static void set_spending(json_t *entry, double seconds, uint64_t nodes) {
    json_object_set_new(entry, "seconds", json_real(seconds));
    json_object_set_new(entry, "nodes", json_integer((json_int_t)nodes));
}

bool checkpoint_close(Checkpoint *checkpoint, bool has_finished) {
    for (size_t i = 0; has_finished && i < json_array_size(checkpoint->entries); i++)
        set_spending(json_array_get(checkpoint->entries, i), 0, 0);
    if (checkpoint->current)
        write_file(checkpoint);
    json_decref(checkpoint->entries);
    memory_free(checkpoint->path);
    return !checkpoint->has_failed;
}

// ---- The current puzzle

static json_t *find_entry(const Checkpoint *checkpoint, const char *fingerprint) {
    for (size_t i = 0; i < json_array_size(checkpoint->entries); i++) {
        json_t *entry = json_array_get(checkpoint->entries, i);
        if (strcmp(json_string_value(json_object_get(entry, "puzzle")), fingerprint) == 0)
            return entry;
    }
    return NULL;
}

bool checkpoint_begin(Checkpoint *checkpoint, const BatchItem *item, hp_moves **saved,
                      hp_error *error) {
    *saved = NULL;
    char fingerprint[HP_FINGERPRINT_SIZE];
    if (!hp_puzzle_fingerprint(item->puzzle, fingerprint, error))
        return false;
    json_t *entry = find_entry(checkpoint, fingerprint);
    if (!entry) {
        entry = json_pack("{s:i, s:s, s:s, s:[]}", "checkpoint", FORMAT_VERSION, "name", item->name,
                          "puzzle", fingerprint, "moves");
        if (json_array_append_new(checkpoint->entries, entry) != 0)
            return fail_memory(error, NULL);
    }
    checkpoint->current = entry;
    checkpoint->earlier_seconds = json_number_value(json_object_get(entry, "seconds"));
    checkpoint->earlier_nodes = (uint64_t)json_integer_value(json_object_get(entry, "nodes"));
    const json_t *moves = json_object_get(entry, "moves");
    if (json_array_size(moves) == 0)
        return true;
    char *text = join_parsed_moves(moves);
    if (!text)
        return fail_memory(error, NULL);
    *saved = hp_moves_read(item->puzzle, text, strlen(text), error);
    memory_free(text);
    return *saved != NULL;
}

// If memory runs out, the entry keeps its older moves and their score.
static void set_answer(json_t *entry, const hp_result *result) {
    char *text = hp_moves_write(result->moves, NULL);
    json_t *moves = json_array();
    bool is_whole = text && moves;
    Span rest = span_of(is_whole ? text : "");
    for (Span move; is_whole && (move = span_take_word(&rest)).length > 0;)
        is_whole = json_array_append_new(moves, json_stringn(move.start, move.length)) == 0;
    if (is_whole && json_object_set(entry, "moves", moves) == 0 && result->has_score)
        json_object_set_new(entry, "score", json_integer(result->score));
    json_decref(moves);
    hp_free(text);
}

void checkpoint_record(Checkpoint *checkpoint, const hp_result *so_far, bool is_final) {
    json_t *entry = checkpoint->current;
    assert(entry);
    const bool is_due = clock_now() >= checkpoint->last_written + SECONDS_BETWEEN_WRITINGS;
    if (!is_due && !is_final)
        return;
    // A proof is never taken from a file, so its budget is left unspent for making it again.
    if (is_proof(so_far->status))
        set_spending(entry, 0, 0);
    else
        set_spending(entry, checkpoint->earlier_seconds + so_far->seconds,
                     checkpoint->earlier_nodes + so_far->nodes);
    if (so_far->moves)
        set_answer(entry, so_far);
    if (is_due)
        write_file(checkpoint);
}
