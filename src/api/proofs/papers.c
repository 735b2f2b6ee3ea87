// The public calls that list the claims of the papers, and test their evidence.
#include "api/options.h"
#include "api/solve.h"
#include "papers/lookup.h"

static const char *const STANDING_NAMES[] = {
    [CLAIM_HOLDS] = "holds",     [CLAIM_REPAIRED] = "repaired", [CLAIM_REPLACED] = "replaced",
    [CLAIM_REFUTED] = "refuted", [CLAIM_REMARK] = "remark",     [CLAIM_OPEN] = "open"};

typedef struct {
    hp_claim shown; // It comes first, so that its address is that of the handle.
    const Claim *claim;
} ClaimHandle;

// ---- Listing

static char *written_by(void (*write)(const Evidence *, Text *), const Evidence *evidence) {
    Text text = {0};
    write(evidence, &text);
    return text_take(&text);
}

// Returns false if memory ran out. What it has allocated by then is counted in the claim.
static bool show_claim(ClaimHandle *handle, const Paper *paper, const Claim *claim) {
    const size_t count = claim_evidence_count(claim);
    hp_claim *shown = &handle->shown;
    *shown = (hp_claim){.paper = paper->name,
                        .authors = paper->authors,
                        .title = paper->title,
                        .name = claim->name,
                        .statement = claim->statement,
                        .standing = STANDING_NAMES[claim->standing],
                        .comment = claim->comment,
                        .evidence = memory_alloc(NULL, count, sizeof(hp_evidence *))};
    handle->claim = claim;
    for (size_t i = 0; shown->evidence && i < count; i++) {
        hp_evidence *evidence = memory_alloc(NULL, 1, sizeof *evidence);
        if (!evidence)
            return false;
        shown->evidence[shown->evidence_count++] = evidence;
        evidence->command = written_by(evidence_write_command, &claim->evidence[i]);
        evidence->outcome = written_by(evidence_write_outcome, &claim->evidence[i]);
        const Route *route = &claim->evidence[i].route;
        evidence->from = route->from;
        evidence->to = route->to;
        evidence->variant = route->variant;
        evidence->has_options = route->option_count > 0;
        evidence->instance = route->from ? claim->evidence[i].input : NULL;
        if (!evidence->command || !evidence->outcome)
            return false;
    }
    return shown->evidence != NULL;
}

typedef struct {
    ClaimVisitor visitor;
    hp_claim_list *list;
    size_t capacity;
    hp_error *error;
} ClaimLister;

static bool list_claim(ClaimVisitor *visitor, const Paper *paper, const Claim *claim) {
    ClaimLister *lister = (ClaimLister *)visitor;
    hp_claim_list *list = lister->list;
    if (!memory_reserve(NULL, &list->claims, &lister->capacity, list->count + 1,
                        sizeof(hp_claim *)))
        return fail_memory(lister->error, NULL);
    ClaimHandle *handle = memory_alloc(NULL, 1, sizeof *handle);
    if (handle)
        list->claims[list->count++] = &handle->shown;
    return (handle && show_claim(handle, paper, claim)) || fail_memory(lister->error, NULL);
}

hp_claim_list *hp_papers(const hp_setting *options, size_t option_count, hp_error *error) {
    Keys keys = {0};
    ClaimLister lister = {.visitor = {list_claim},
                          .list = memory_alloc(NULL, 1, sizeof(hp_claim_list)),
                          .error = error};
    bool succeeded = lister.list
                         ? read_call_options(options, option_count, "paper, claim", &keys, error)
                         : fail_memory(error, NULL);
    succeeded =
        succeeded && papers_visit_claims(option_text(&keys, "paper"), option_text(&keys, "claim"),
                                         &lister.visitor, error);
    keys_free(&keys);
    if (succeeded)
        return lister.list;
    hp_claim_list_free(lister.list);
    return NULL;
}

void hp_claim_list_free(hp_claim_list *list) {
    if (!list)
        return;
    for (size_t c = 0; c < list->count; c++) {
        hp_claim *claim = list->claims[c];
        for (size_t i = 0; i < claim->evidence_count; i++) {
            memory_free(claim->evidence[i]->command);
            memory_free(claim->evidence[i]->outcome);
            memory_free(claim->evidence[i]);
        }
        memory_free((void *)claim->evidence);
        memory_free(claim);
    }
    memory_free((void *)list->claims);
    memory_free(list);
}

// ---- Testing

const char *hp_test_status_name(hp_test_status status) {
    return status == HP_TEST_PASSED ? "passed" : status == HP_TEST_FAILED ? "failed" : "unknown";
}

static hp_test_result *test_evidence(const Evidence *evidence, const hp_budget *budget,
                                     hp_error *error) {
    hp_test_result *result = memory_alloc(NULL, 1, sizeof *result);
    if (!result) {
        fail_memory(error, NULL);
        return NULL;
    }
    PublicCall call = {.budget = budget};
    const Budget inner = inner_budget(&call);
    if (evidence_test(evidence, &inner, NULL, result, error))
        return result;
    memory_free(result);
    return NULL;
}

hp_test_result *hp_evidence_test(const hp_claim *claim, size_t index, const hp_budget *budget,
                                 hp_error *error) {
    if (index >= claim->evidence_count) {
        fail_input(error, 0, "%s has only %zu commands", claim->name, claim->evidence_count);
        return NULL;
    }
    return test_evidence(&((const ClaimHandle *)claim)->claim->evidence[index], budget, error);
}

hp_test_result *hp_experiment_test(const char *name, const hp_budget *budget, hp_error *error) {
    const Evidence *evidence = papers_find_experiment(name, error);
    return evidence ? test_evidence(evidence, budget, error) : NULL;
}

void hp_test_result_free(hp_test_result *result) {
    if (result)
        memory_free(result->findings);
    memory_free(result);
}
