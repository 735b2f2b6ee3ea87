// The claims of the five papers. Each paper has a table of them, in the order of its text, which
// registry.c lists. `hardplay papers` prints these tables, and the manual's are made from them.
#ifndef HP_PAPERS_CLAIM_H
#define HP_PAPERS_CLAIM_H

#include "papers/evidence.h"

// docs/papers/README.md says what each standing means.
typedef enum {
    CLAIM_HOLDS,
    CLAIM_REPAIRED, // This and CLAIM_REFUTED are only for a fault in the paper's text itself.
    CLAIM_REPLACED,
    CLAIM_REFUTED,
    CLAIM_REMARK, // There is no evidence, and the comment says why.
    CLAIM_OPEN,
} Standing;

typedef struct {
    const char *name;      // As the paper numbers it, such as "Theorem 3 (4a)", or else its place.
    const char *statement; // The claim in our own words.
    Standing standing;
    const char *comment;      // What we have found, and what is ours. It may be NULL.
    const Evidence *evidence; // A list that ends in a zeroed entry, or NULL.
} Claim;

typedef struct {
    const char *name; // The word by which the user asks for it.
    const char *game;
    const char *authors, *title;
    const Claim *claims; // The list ends in a zeroed entry.
} Paper;

// Returns the paper with this index, or NULL past the last one.
const Paper *paper_at(size_t index);
// Returns the paper on a game to which some reduction leads.
const Paper *paper_on(const Game *game);

// ---- Short ways to write the evidence of a claim

#define SHOWN_BY(...) .evidence = ((const Evidence[]){__VA_ARGS__, {0}})

// After its two ends, a route may have further fields, such as `.variant = "published"`.
#define ROUTE(from_problem, ...) .route = {.from = (from_problem), .to = __VA_ARGS__}
#define ONE_OPTION(name, value) .options = &(const hp_setting){(name), (value)}, .option_count = 1

#define CHECKS(last_size, result, ...)                                                             \
    { .kind = BY_CHECK, .up_to = (last_size), .outcome = (result), ROUTE(__VA_ARGS__) }
#define SOLVES(file, result, ...)                                                                  \
    { .kind = BY_SOLVING, .input = (file), .outcome = (result), ROUTE(__VA_ARGS__) }
#define COUNTS(file, result, ...)                                                                  \
    { .kind = BY_COUNTING, .input = (file), .outcome = (result), ROUTE(__VA_ARGS__) }
// The web page lists the claims but runs no experiment, so its build does not link their code.
#ifdef HP_WITHOUT_EXPERIMENTS
#define EXPERIMENT(which)                                                                          \
    {                                                                                              \
        .kind = BY_EXPERIMENT, .experiment = &(const Experiment) {                                 \
            .name = "left-out"                                                                     \
        }                                                                                          \
    }
#else
#define EXPERIMENT(which)                                                                          \
    { .kind = BY_EXPERIMENT, .experiment = &(which) }
#endif

#endif
