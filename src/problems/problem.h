// The table that makes a source problem, and the registry of them.
#ifndef HP_PROBLEMS_PROBLEM_H
#define HP_PROBLEMS_PROBLEM_H

#include "base/random.h"
#include "problems/rows.h"
#include "search/run.h"
#include "text/lines.h"

enum { MOST_ELEMENTS = 10000000, NO_K = -1 };

// Each problem says what its rows are. Start one with instance_new.
typedef struct {
    int64_t element_count; // variables, vertices or elements, numbered from 1
    int64_t k;             // of a problem that takes one
    Rows rows;
} Instance;

// In a flat witness the rows do not matter, only rows_all.
typedef Rows Witness;

// A file being read.
typedef struct {
    Lines lines;
    const char *note; // something that the user should know of how it was read
} InstanceParser;

// A place in a problem's fixed list of small instances.
typedef struct {
    int size;
    uint64_t index;
    Random random; // for the sizes that are sampled
} InstanceId;

typedef struct {
    const char *name, *summary;
    const char *witness_form; // what one is, in words
    const char *example;      // a small yes-instance, as a file
    bool takes_k, nested_witness, ends_witness_with_zero;

    // Reads the first instance. If the file holds more, their lines are left.
    bool (*read)(InstanceParser *parser, Instance *instance, hp_error *error);
    void (*write)(const Instance *instance, Text *text);
    // Optional. Refuses a format that is not text, by its name.
    bool (*accept_bytes)(Span bytes, hp_error *error);

    // A witness that fails gets a reason. UNDECIDED if memory ran out.
    Decision (*check)(const Instance *instance, const Witness *witness, char *reason);
    Decision (*solve)(const Instance *instance, Meter *meter, Witness *witness);

    const char *size_measure;     // of an instance's size
    int exhaustive_up_to;         // up to this size the list leaves nothing out; then it samples
    const char *exhaustive_scope; // what the list holds, in words
    uint64_t (*instance_count)(int size);
    void (*instance_at)(InstanceId *place, Instance *instance);
    // Makes the way-th instance that is one step smaller; false past the last.
    bool (*shrink)(const Instance *instance, size_t way, Instance *smaller);
} Problem;

extern const Problem SAT, THREE_SAT, ONE_IN_THREE_SAT, CLIQUE, INDEPENDENT_SET, EXACT_COVER,
    THREE_PARTITION, SUM_ORDERING, GRID_CYCLE;

// NULL past the last.
const Problem *problem_at(size_t index);
// NULL if there is none.
const Problem *problem_named(Span name);

static inline Instance instance_new(Memory *memory) {
    return (Instance){.k = NO_K, .rows.memory = memory};
}

static inline void instance_free(Instance *instance) {
    rows_free(&instance->rows);
    *instance = instance_new(instance->rows.memory);
}

// `k` wins over the file's, unless it is NO_K.
bool problem_read(const Problem *problem, InstanceParser *parser, int64_t k, Instance *instance,
                  hp_error *error);
// Checks its own answer.
bool problem_decide(const Problem *problem, const Instance *instance, Meter *meter,
                    Witness *witness, Decision *decision, hp_error *error);

// For readers: a whole number, or an error that says what was `expected`.
bool read_whole_number(Span word, int64_t low, int64_t high, const char *expected, size_t line,
                       int64_t *number, hp_error *error);

#endif
