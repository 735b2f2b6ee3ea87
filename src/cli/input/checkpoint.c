#include "cli/input/checkpoint.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "cli/budget.h"
#include "cli/mpi/ranks.h"
#include "cli/output/move_text.h"
#include "cli/output/result.h"

enum { FORMAT = 1 };
static const double INTERVAL_SECONDS = 1;

static bool is_entry(const json_t *entry) {
    const json_t *moves = json_object_get(entry, "moves");
    bool good = json_integer_value(json_object_get(entry, "checkpoint")) == FORMAT &&
                json_is_string(json_object_get(entry, "puzzle")) && json_is_array(moves);
    for (size_t i = 0; good && i < json_array_size(moves); i++)
        good = json_is_string(json_array_get(moves, i));
    return good;
}

static bool read_entries(Checkpoint *checkpoint, FILE *file, hp_error *error) {
    char *line = NULL;
    size_t size = 0;
    for (size_t number = 1; error->code == HP_OK && getline(&line, &size, file) >= 0; number++) {
        json_t *entry = json_loads(line, 0, NULL);
        const bool is_good = is_entry(entry);
        if (is_good && json_array_append(checkpoint->entries, entry) != 0)
            out_of_memory(error);
        else if (!is_good && line[strspn(line, " \t\r\n")])
            set_error(error, HP_BAD_INPUT, number,
                      "this is no checkpoint of this release, so it is left as it is; expected a "
                      "new file, or one that --checkpoint wrote");
        json_decref(entry);
    }
    free(line);
    return error->code == HP_OK &&
           (feof(file) || set_error(error, HP_BAD_INPUT, 0, "cannot read it: %s", strerror(errno)));
}

bool checkpoint_open(Checkpoint *checkpoint, const char *path, hp_error *error) {
    enum { SUFFIX_SIZE = 16 };
    const size_t size = strlen(path) + SUFFIX_SIZE;
    *checkpoint = (Checkpoint){.path = malloc(size), .entries = json_array()};
    if (!checkpoint->path || !checkpoint->entries)
        return out_of_memory(error);
    if (strcmp(path, "-") == 0)
        return set_error(error, HP_BAD_INPUT, 0, "--checkpoint needs a file");
    snprintf(checkpoint->path, size, team_rank() == 0 ? "%s" : "%s.%u", path, team_rank());
    FILE *file = fopen(checkpoint->path, "r");
    if (!file)
        return errno == ENOENT ||
               set_error(error, HP_BAD_INPUT, 0, "cannot open it: %s", strerror(errno));
    const bool read = read_entries(checkpoint, file, error);
    fclose(file);
    return read;
}

// A failure is told at once, and the search goes on.
static void write_file(Checkpoint *checkpoint) {
    Output file;
    if (output_open_quietly(&file, checkpoint->path)) {
        output_begin_entry(&file, "");
        file.has_result = true;
        for (size_t i = 0; i < json_array_size(checkpoint->entries); i++) {
            if (json_dumpf(json_array_get(checkpoint->entries, i), file.file,
                           JSON_REAL_PRECISION(9)) != 0)
                file.failure = errno ? errno : EIO;
            fputc('\n', file.file);
        }
        output_close(&file);
    }
    if (file.failure && !checkpoint->failure)
        complain("cannot write %s: %s", checkpoint->path,
                 strerror(checkpoint->failure = file.failure));
    checkpoint->last_written = budget_clock();
}

static void set_spending(json_t *entry, double seconds, uint64_t nodes) {
    json_object_set_new(entry, "seconds", json_real(seconds));
    json_object_set_new(entry, "nodes", json_integer((json_int_t)nodes));
}

bool checkpoint_close(Checkpoint *checkpoint, bool is_whole) {
    for (size_t i = 0; is_whole && i < json_array_size(checkpoint->entries); i++)
        set_spending(json_array_get(checkpoint->entries, i), 0, 0);
    if (checkpoint->current)
        write_file(checkpoint);
    json_decref(checkpoint->entries);
    free(checkpoint->path);
    return checkpoint->failure == 0;
}

static json_t *find_entry(const Checkpoint *checkpoint, const char *fingerprint) {
    for (size_t i = 0; i < json_array_size(checkpoint->entries); i++) {
        json_t *entry = json_array_get(checkpoint->entries, i);
        if (strcmp(json_string_value(json_object_get(entry, "puzzle")), fingerprint) == 0)
            return entry;
    }
    return NULL;
}

bool checkpoint_begin(Checkpoint *checkpoint, const Item *item, hp_error *error) {
    char fingerprint[HP_FINGERPRINT_SIZE];
    checkpoint->before = (hp_result){0};
    if (!hp_puzzle_fingerprint(item->puzzle, fingerprint, error))
        return false;
    json_t *entry = find_entry(checkpoint, fingerprint);
    if (!entry) {
        entry = json_pack("{s:i, s:s, s:s, s:[]}", "checkpoint", FORMAT, "name", item->name,
                          "puzzle", fingerprint, "moves");
        if (json_array_append_new(checkpoint->entries, entry) != 0)
            return out_of_memory(error);
    }
    checkpoint->current = entry;
    checkpoint->before.seconds = json_number_value(json_object_get(entry, "seconds"));
    checkpoint->before.nodes = (uint64_t)json_integer_value(json_object_get(entry, "nodes"));
    const json_t *moves = json_object_get(entry, "moves");
    if (json_array_size(moves) == 0)
        return true;
    char *text = spelling_join(moves);
    checkpoint->before.moves = text ? hp_moves_read(item->puzzle, text, strlen(text), error) : NULL;
    free(text);
    return text ? checkpoint->before.moves != NULL : out_of_memory(error);
}

static void set_moves(json_t *entry, const hp_moves *moves) {
    json_t *list = json_array();
    Spelling spelling = {0};
    bool good = true;
    for (size_t i = 0; good && i < hp_moves_count(moves); i++)
        good = json_array_append_new(list, json_string(spelling_of(&spelling, moves, i))) == 0;
    if (good)
        json_object_set(entry, "moves", list);
    json_decref(list);
    free(spelling.text);
}

void checkpoint_note(Checkpoint *checkpoint, const hp_result *so_far, bool is_final) {
    const bool is_due = budget_clock() >= checkpoint->last_written + INTERVAL_SECONDS;
    if (!is_due && !is_final)
        return;
    // A proof is never taken from a file, so its budget stays unspent for making it again.
    const bool is_proved = is_proof(so_far->status);
    set_spending(checkpoint->current, is_proved ? 0 : checkpoint->before.seconds + so_far->seconds,
                 is_proved ? 0 : checkpoint->before.nodes + so_far->nodes);
    if (so_far->moves)
        set_moves(checkpoint->current, so_far->moves);
    if (so_far->has_score)
        json_object_set_new(checkpoint->current, "score", json_integer(so_far->score));
    if (is_due)
        write_file(checkpoint);
}
