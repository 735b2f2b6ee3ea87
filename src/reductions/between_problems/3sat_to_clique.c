// 3sat to clique, after Karp. Each occurrence of a literal is a vertex, and they are numbered from
// 1 in the order of the formula. Two vertices are joined if they lie in different clauses and do
// not contradict each other, and k is the number of clauses.
//
// A clique of k vertices thus picks one literal from every clause, and all of those can be true at
// once.
#include <assert.h>

#include "reductions/reduction.h"

static bool map(const Instance *source, Instance *target, hp_error *error) {
    const Row literals = rows_all(&source->rows);
    const int64_t vertices = (int64_t)literals.count;
    target->element_count = vertices;
    target->k = (int64_t)source->rows.count;
    // At worst every pair is an edge, and an edge takes two numbers.
    if (!check_target_size(vertices, vertices * (vertices - 1), error))
        return false;
    size_t clause_start = 0;
    for (size_t clause = 0; clause < source->rows.count; clause++) {
        const size_t clause_end = source->rows.ends[clause];
        for (size_t own = clause_start; own < clause_end; own++)
            for (size_t later = clause_end; later < literals.count; later++)
                if (literals.items[own] != -literals.items[later])
                    rows_add_row(&target->rows, ROW((int64_t)own + 1, (int64_t)later + 1));
        clause_start = clause_end;
    }
    return true;
}

// The clique has the first true literal of each clause.
static void forward(const Instance *source, const Witness *of_source, Witness *of_target) {
    bool *is_true = witness_to_flags(of_source, source->element_count);
    of_target->failed = !is_true;
    if (!is_true)
        return;
    size_t first_vertex = 1;
    for (size_t i = 0; i < source->rows.count; i++) {
        const Row clause = rows_get(&source->rows, i);
        const size_t chosen = first_true_literal(is_true, clause);
        if (chosen < clause.count)
            rows_add(of_target, (int64_t)(first_vertex + chosen));
        first_vertex += clause.count;
    }
    memory_free(is_true);
}

// The literals of the clique are made true. A variable that none of them names is false.
static void back(const Instance *source, const Witness *of_target, Witness *of_source) {
    const Row literals = rows_all(&source->rows);
    Witness chosen = {.memory = of_source->memory};
    for (size_t i = 0; i < of_target->number_count; i++) {
        const int64_t vertex = of_target->numbers[i];
        assert(vertex >= 1 && vertex <= (int64_t)literals.count);
        rows_add(&chosen, literals.items[vertex - 1]);
    }
    witness_from_first_variables(&chosen, source->element_count, of_source);
    rows_free(&chosen);
}

static void name(const Instance *source, const Names *of_source, Names *of_target) {
    int64_t vertex = 0;
    for (size_t c = 0; c < source->rows.count; c++) {
        const Row clause = rows_get(&source->rows, c);
        for (size_t i = 0; i < clause.count; i++) {
            const int64_t literal = clause.items[i];
            const Phrase note =
                phrase_of("Choosing it satisfies %s by making %s true.",
                          clause_name(of_source, c).text, literal_name(of_source, literal).text);
            parts_add(&of_target->elements, ++vertex, note.text, "%s",
                      occurrence_name(of_source, literal, c).text);
            names_pass_choice(of_target, (WitnessChoice){.part = vertex}, of_source, literal);
        }
    }
}

const ProblemReduction THREE_SAT_TO_CLIQUE = {
    .from = &THREE_SAT,
    .to = &CLIQUE,
    .summary = "a vertex for each literal of each clause",
    .idea = "Each literal of each clause becomes a vertex. Two are joined if they are in different "
            "clauses and can both be true. With k as the number of clauses, a clique picks a true "
            "literal from every clause.",
    .map = map,
    .name = name,
    .forward = forward,
    .back = back,
};
