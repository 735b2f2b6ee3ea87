// Lists of solutions and of setups, and how many queues can build a setup. The calls have the form
// that unstable/analyse.h describes.
#ifndef HARDPLAY_UNSTABLE_SOLUTIONS_H
#define HARDPLAY_UNSTABLE_SOLUTIONS_H

#include "unstable/analyse.h"

// Receives the next bytes of a long text. It returns false if it wants no more.
typedef bool hp_writer(void *context, const char *bytes, size_t length);

// ---- Solutions and setups

// It borrows its puzzle, which must outlive it.
typedef struct {
    size_t count;       // The number of solutions, or the size of the minimal set.
    size_t listed;      // How many of them hp_solution_at gives.
    bool complete;      // True if there are no others, or if no smaller set exists.
    bool reached_limit; // True if the search stopped at the option "limit".
    double seconds;
    uint64_t nodes;
    char headline[HP_MESSAGE_SIZE]; // All of this in words, such as "at least 3 solutions".
    char note[HP_MESSAGE_SIZE];     // Something that the user should know, or the empty string.

    // ---- For a puzzle that has a pattern of queues
    bool has_queues;
    uint64_t success, total;    // How many queues some solution serves. Setups have no `success`.
    char saving[HP_MOST_SAVES]; // The letters of the option "save", or the empty string.
    bool are_setups;
    // If the setups are ranked by the perfect clear that follows, its lines. Otherwise it is 0.
    int32_t clear_lines;
    bool is_minimal;    // True if the option "minimal" was given.
    size_t found;       // The solutions from which the minimal set was chosen.
    size_t lower_bound; // No set that serves every clearable queue is smaller than this.
} hp_solutions_result;

// Lists the different solutions. Those of a pattern of queues come with the most useful first.
// - "limit" is the most to list. With a pattern, all are still counted, and the default is to list
//   all. Otherwise the search stops there, and the default is HP_USUAL_LIMIT.
// - "minimal" is "yes" for a smallest set that serves every queue which any solution does.
// - "save" names pieces, one of which each solution must leave over.
hp_solutions_result *hp_solutions(const hp_puzzle *puzzle, const hp_budget *budget,
                                  const hp_setting *options, size_t option_count, hp_error *error);
enum { HP_USUAL_LIMIT = 1000 };

// Lists the ways to fill the shape on the board. Read the puzzle for the command "setups".
// - "limit" is the most to list.
// - "fill" and "margin" name the pieces whose colours mark the cells to fill, and those that may
// be.
// - "odds" is "yes" to rank the setups by the odds of the perfect clear that follows.
hp_solutions_result *hp_setups(const hp_puzzle *puzzle, const hp_budget *budget,
                               const hp_setting *options, size_t option_count, hp_error *error);
void hp_solutions_result_free(hp_solutions_result *result);

typedef struct {
    const hp_moves *moves;

    // ---- For a puzzle that has a pattern of queues
    uint64_t queues; // How many queues it serves.
    // In a minimal set, how many it and those before it serve. It is 0 if that is not known.
    uint64_t together;
    uint64_t clears; // How many of a setup's queues go on to a perfect clear.
    // These figures in words, such as "96 queues = 11.43%" and "30.00% covered so far". The
    // second may be empty.
    char share[HP_MESSAGE_SIZE], gain[HP_MESSAGE_SIZE];
    const char *example; // A queue from which `moves` can be played.
    const char *rows;    // The board with the pieces on it, as lines of text.
    // The puzzle and the moves in another program's format, or NULL if they do not fit it.
    const char *code;
    const char *code_format; // Its name, such as "fumen".
} hp_solution;

// Returns one of the solutions that are listed. It is valid until the next call on the result.
const hp_solution *hp_solution_at(hp_solutions_result *result, size_t index, hp_error *error);

// Writes the solutions that are listed. The format is "fumen", or one of solution-finder's CSV
// files: "csv", which has a row for each solution, "csv-pattern", "csv-use" or "csv-none".
bool hp_solutions_write(hp_solutions_result *result, const char *format, hp_writer *write,
                        void *context, hp_error *error);

// ---- Cover

typedef struct {
    // For each puzzle, how many queues can build its pieces. With the option "mirror", that of the
    // mirror image follows each.
    uint64_t *successes;
    size_t count;
    uint64_t any, total; // `any` counts the queues that can build at least one of them.
    bool complete;
    double seconds;
    uint64_t nodes;
    char note[HP_MESSAGE_SIZE]; // Something that the user should know, or the empty string.
} hp_cover_result;

// Each puzzle has its pieces in the key `build`, as a fumen has that was read for the command
// "cover". All must have the same queue and rules. Unless `write_csv` is NULL, it gets
// solution-finder's table of what each queue can build.
hp_cover_result *hp_cover(const hp_puzzle *const *puzzles, size_t puzzle_count,
                          const hp_budget *budget, hp_writer *write_csv, void *context,
                          const hp_setting *options, size_t option_count, hp_error *error);
void hp_cover_result_free(hp_cover_result *result);

#endif
