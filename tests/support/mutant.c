#include "mutant.h"

#include "reductions/check/check.h"

typedef struct {
    Construction construction; // It comes first, so that its address is that of the Mutant.
    const Construction *original;
} Mutant;

static Mutation current_mutation;
static Mutant mutants[32];
static size_t mutant_count;

static void build_mutant(const BuildInput *source, Canvas *canvas) {
    ((const Mutant *)source->construction)->original->build(source, canvas);
    current_mutation(source, canvas);
}

void use_mutation(Mutation mutation) {
    current_mutation = mutation;
    mutant_count = 0;
}

const Construction *mutant_of(const Construction *original) {
    for (size_t i = 0; i < mutant_count; i++)
        if (mutants[i].original == original)
            return &mutants[i].construction;
    require(mutant_count < COUNT_OF(mutants));
    Mutant *mutant = &mutants[mutant_count++];
    *mutant = (Mutant){*original, original};
    mutant->construction.build = build_mutant;
    return &mutant->construction;
}

static Chain chain_named(const char *from, const char *to, const char *variant) {
    Chain chain;
    require(chain_find(&chain, span_of(from), span_of(""), span_of(to), span_of(variant), NULL));
    return chain;
}

const Construction *construction_named(const char *from, const char *to, const char *variant) {
    return chain_named(from, to, variant).construction;
}

static hp_check_report find_counterexample(const ReductionUnderTest *subject) {
    const CheckRequest request = {.has_up_to = true, .up_to = 5, .budget.nodes = 100000000};
    hp_check_report report;
    hp_error error;
    MoveList moves = {0};
    if (!check_reduction(subject, &request, &report, &moves, &error))
        fail_test("%s", error.message);
    moves_free(&moves);
    assert_int_equal(report.status, HP_COUNTEREXAMPLE);
    return report;
}

hp_check_report assert_caught_in(const Construction *construction, const char *kind) {
    const hp_check_report report = find_counterexample(
        &(ReductionUnderTest){.chain = {.from = construction->from, .construction = construction},
                              .options = &(Keys){0},
                              .to_game = construction->to});
    assert_string_equal(report.kind, kind);
    return report;
}

void assert_link_caught(const ProblemReduction *link, const char *kind) {
    hp_check_report report = find_counterexample(&(ReductionUnderTest){
        .chain = {.from = link->from, .reductions = {link}, .reduction_count = 1},
        .to_problem = link->to});
    if (strcmp(report.kind, kind) != 0)
        fail_test("%s to %s is %s for %s", link->from->name, link->to->name, report.kind,
                  report.source);
    check_report_free(&report);
}

static const ProblemReduction *original_link;
static void (*link_mutation)(Instance *target);

static bool map_mutant(const Instance *source, Instance *target, hp_error *error) {
    require(original_link->map(source, target, error));
    link_mutation(target);
    return true;
}

void assert_caught_in_link(const char *from, const char *to, void (*mutation)(Instance *target),
                           const char *kind) {
    original_link = chain_named(from, to, "").reductions[0];
    link_mutation = mutation;
    ProblemReduction mutant = *original_link;
    mutant.map = map_mutant;
    assert_link_caught(&mutant, kind);
}

hp_check_report assert_caught(const char *from, const char *to, Mutation mutation,
                              const char *kind) {
    use_mutation(mutation);
    return assert_caught_in(mutant_of(construction_named(from, to, "")), kind);
}

void assert_variant_caught(const char *from, const char *to, const char *variant, Mutation mutation,
                           const char *kind) {
    use_mutation(mutation);
    hp_check_report report =
        assert_caught_in(mutant_of(construction_named(from, to, variant)), kind);
    check_report_free(&report);
}

static void change_move_limit(Canvas *canvas, int change) {
    const Key *limit = keys_find(&canvas->spec->keys, "moves");
    if (limit)
        canvas_key(canvas, "moves", "%d",
                   max_i32((int32_t)strtol(limit->value, NULL, 10) + change, 0));
}

void one_move_more(const BuildInput *input, Canvas *canvas) {
    (void)input;
    change_move_limit(canvas, 1);
}

void one_move_less(const BuildInput *input, Canvas *canvas) {
    (void)input;
    change_move_limit(canvas, -1);
}
