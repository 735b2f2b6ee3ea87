// The claims of the five papers that prove the games hard, and the evidence for their standing.
#ifndef HARDPLAY_UNSTABLE_PAPERS_H
#define HARDPLAY_UNSTABLE_PAPERS_H

#include "unstable/reductions.h"

// A command that shows a claim's standing, if it has the outcome that is given here.
typedef struct {
    char *command; // As it is typed in a shell.
    char *outcome; // A few words, such as "holds" or "counterexample (no-won)".
    // The reductions that it runs, or NULL, and the file of its one instance, or NULL.
    const hp_route *route;
    const char *instance;
} hp_evidence;

typedef struct {
    const char *paper; // The paper's short name, such as "clickomania".
    const char *authors, *title;
    const char *name;      // As the paper numbers it, such as "Theorem 3 (4a)".
    const char *statement; // The claim in our own words.
    // It is "holds", "repaired", "replaced", "refuted", "remark" or "open".
    const char *standing;
    const char *comment; // What we have found, and what is ours, or NULL.
    hp_evidence **evidence;
    size_t evidence_count;
} hp_claim;

typedef struct {
    hp_claim **claims;
    size_t count;
} hp_claim_list;

// Lists the claims. The option `paper` keeps those of one paper, which may also be named by its
// game. The option `claim` keeps those of one name, with all their parts.
hp_claim_list *hp_papers(const hp_setting *options, size_t option_count, hp_error *error);
void hp_claim_list_free(hp_claim_list *list);

typedef enum {
    HP_TEST_UNKNOWN, // The budget ended first.
    HP_TEST_PASSED,
    HP_TEST_FAILED,
} hp_test_status;

typedef struct {
    hp_test_status status;
    char *findings; // What was measured, with a sentence on each line.
    double seconds;
} hp_test_result;

// The seconds that a test is given if its budget limits neither the time nor the nodes.
enum { HP_TEST_SECONDS = 120 };

// Does what one command of a claim does, and compares the outcome. The claim must be one of a list
// that hp_papers gave. A test that fails is not a failure of the call. The budget may be NULL.
hp_test_result *hp_evidence_test(const hp_claim *claim, size_t index, const hp_budget *budget,
                                 hp_error *error);
// Does the same for the experiment of this name, which the command of some claim gives.
hp_test_result *hp_experiment_test(const char *name, const hp_budget *budget, hp_error *error);
void hp_test_result_free(hp_test_result *result);

#endif
