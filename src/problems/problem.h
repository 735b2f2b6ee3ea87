// Source problems: the NP-complete problems, such as 3sat and clique, that reductions start from.
//
// Each problem is one constant table of functions, a Problem. They all keep their instances and
// witnesses as rows of whole numbers, so the reductions, their checker and the command are written
// once for all of them.
#ifndef HP_PROBLEMS_PROBLEM_H
#define HP_PROBLEMS_PROBLEM_H

#include "base/random.h"
#include "problems/labels.h"
#include "search/budget.h"
#include "text/lines.h"

enum {
    MAX_ELEMENTS = 10000000, // The limit on an instance's `element_count`.
    NO_K = -1,               // The value of `k` when none is given.
};

// One question of a problem, such as a formula or a graph. Start one with instance_new.
typedef struct {
    // The number of variables, vertices or elements that the rows refer to. They are numbered from
    // 1. It is 0 in a problem whose rows hold plain numbers or coordinates.
    int64_t element_count;
    int64_t k; // The size that is asked for, as in "a clique of k vertices", or NO_K.
    Rows rows; // The clauses, edges or sets. Each problem's file says what its rows are.
    // What the file calls each vertex or variable. It is empty if they are called by their numbers.
    NameSet labels;
    bool has_vertex_zero; // True if the file counts from 0. Each vertex is then called one higher.
} Instance;

// The evidence that an instance's answer is yes, such as the vertices of a clique. Only the order
// of its numbers has a meaning. The rows of a nested witness show how to group them when they are
// written, and those of any other witness are ignored.
typedef Rows Witness;

// The state of reading a file of instances.
typedef struct {
    Lines lines;        // The part of the file that is not read yet.
    const char *format; // The one of the problem's `formats` that the user chose, or NULL.
} InstanceParser;

// Identifies one instance in a problem's enumeration of small instances (see enumerate.h).
typedef struct {
    int size;       // The instance's size, by the problem's `size_measure`.
    uint64_t index; // Its number among the instances of that size, from 0.
    Random random;  // The stream that its random choices are drawn from.
} InstanceId;

typedef struct Wording Wording;

enum { MAX_EXAMPLES = 3 };

typedef struct {
    // ---- What the user is told
    const char *name;
    const char *title;        // Its name in the literature, such as "Exact Cover".
    const char *summary;      // One line for `hardplay list`.
    const char *question;     // The question that it asks, as a sentence in everyday words.
    const char *witness_form; // What a witness consists of, such as "vertices, from 1".
    // The files of small instances whose answer is yes. The first teaches most, and any others are
    // smaller, for the boards that grow fastest.
    const char *examples[MAX_EXAMPLES];
    const Wording *wording; // See wording/wording.h.

    // ---- Files
    const char *formats; // The ways to read a file that a user may choose, as "a, b", or NULL.
    bool takes_k;        // True if an instance needs a size k.
    bool nested_witness; // True if a witness is written as a list of lists.
    bool is_formula;     // True if a witness gives values to variables.
    // Reads the next instance into an empty one. There is a line of the file left that is not
    // blank. If the file holds further instances, they stay in the parser. Returns false on bad
    // input; a lack of memory may show only as `rows.failed`.
    bool (*read)(InstanceParser *parser, Instance *instance, hp_error *error);
    // Writes the instance in a form that `read` accepts.
    void (*write)(const Instance *instance, Text *text);
    // Looks at a file before it is decoded as text. Returns false, with an error that names the
    // format, if it is a binary format that cannot be read. This entry may be NULL.
    bool (*accept_bytes)(Span bytes, hp_error *error);

    // ---- Answers
    // Decides whether the witness, which may hold any numbers at all, is valid. With DECIDED_NO it
    // writes the fault to `reason`, unless that is NULL. UNDECIDED means that memory ran out.
    Decision (*check)(const Instance *instance, const Witness *witness, char *reason);
    // Does the first part of that. It decides only whether the witness has the right form, which is
    // that it names parts of the instance and none too often. Such a witness can be played.
    Decision (*check_form)(const Instance *instance, const Witness *witness, char *reason);
    // Decides the instance, and with DECIDED_YES fills the empty witness. UNDECIDED means that the
    // budget or the memory ran out.
    Decision (*solve)(const Instance *instance, Meter *meter, Witness *witness);

    // ---- The small instances that reductions are checked on (see enumerate.h and shrink.h)
    const char *size_measure;     // What the size of an instance counts, such as "clauses".
    int exhaustive_up_to;         // The largest size that is enumerated in full, and not sampled.
    const char *exhaustive_scope; // Which instances "in full" covers, such as "up to 2 variables".
    // Returns the number of instances of this size in the enumeration.
    uint64_t (*instance_count)(int size);
    // Builds the instance with this id in an empty one. It may draw from the id's random stream.
    void (*instance_at)(InstanceId *id, Instance *instance);
    // The instances that are one step smaller than `instance` are numbered from 0. This builds
    // the one with that index in the empty `smaller`, or returns false if there are not so many.
    bool (*shrink)(const Instance *instance, size_t index, Instance *smaller);
} Problem;

// ---- The registry, which is in registry.c

extern const Problem SAT, THREE_SAT, ONE_IN_THREE_SAT, CLIQUE, INDEPENDENT_SET, DOMINATING_SET,
    EXACT_COVER, THREE_PARTITION, EQUAL_SUMS, SUM_ORDERING, GRID_CYCLE;

// Returns the problem with this index, or NULL past the last one.
const Problem *problem_at(size_t index);
// Returns the problem with this name, in any letter case, or NULL if there is none.
const Problem *problem_named(Span name);

// ---- What is written once for all problems

static inline Instance instance_new(Memory *memory) {
    return (Instance){.k = NO_K, .rows.memory = memory, .labels = name_set_new(memory)};
}

// Frees the rows, and leaves an empty instance that can be used again.
static inline void instance_free(Instance *instance) {
    rows_free(&instance->rows);
    name_set_free(&instance->labels);
    *instance = instance_new(instance->rows.memory);
}

// Reads the next instance into an empty one. Unless `k` is NO_K, it replaces the k of the file.
// Returns false on an error, and the caller frees the instance in either case.
bool problem_read(const Problem *problem, InstanceParser *parser, int64_t k, Instance *instance,
                  hp_error *error);

// Solves the instance, and checks the witness if the answer is yes. Returns false on an error,
// which is a lack of memory or a witness that fails. Running out of budget is not an error, and
// leaves `*decision` UNDECIDED. `spent` gets only the seconds and the nodes that were used, and the
// budget's should_stop is shown the same.
bool problem_decide(const Problem *problem, const Instance *instance, const Budget *budget,
                    Witness *witness, Decision *decision, SolveResult *spent, hp_error *error);

// Takes the next word if it is on the same line as the one before. Otherwise the result is empty.
Span take_word_of_line(Tokens *tokens);

// Reads a word of a file as a whole number from `low` to `high`. If it is not one, this returns
// false with an error that says what was `expected`, such as "a vertex".
bool read_whole_number(Span word, int64_t low, int64_t high, const char *expected,
                       size_t line_number, int64_t *number, hp_error *error);

#endif
