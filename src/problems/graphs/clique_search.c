// Branch and bound on bit sets, after Tomita and San Segundo. A clique has at most one vertex of
// each colour in a colouring, so with `needed` vertices to go, one of them is outside the first
// needed - 1 colour classes. A SAT solver cannot count like that.
#include "problems/graphs/clique_search.h"

#include <string.h>

typedef uint64_t Word;
enum { WORD_BITS = 64 };

typedef struct {
    size_t vertices, words;
    int64_t *order;  // the vertices, those with the most neighbours first; each with its degree
    Word *adjacent;  // a set for each place in that order
    Word *levels;    // for each depth: the candidates, and those of them to branch on
    Word *one_class; // scratch
    int64_t *chosen;
} Search;

static Word *set_at(Word *sets, const Search *search, size_t index) {
    return sets + index * search->words;
}

static void flip(Word *set, size_t member) {
    set[member / WORD_BITS] ^= (Word)1 << member % WORD_BITS;
}

// `chosen` holds each vertex's place for a while.
static void load(Search *search, const Instance *graph, bool apart) {
    const Row ends = rows_all(&graph->rows);
    const int64_t vertices = graph->element_count;
    for (int64_t v = 0; v < vertices; v++)
        search->order[v] = (apart ? 0 : vertices * vertices) + v;
    for (size_t i = 0; i < ends.count; i++)
        search->order[ends.items[i] - 1] += apart ? vertices : -vertices;
    sort_numbers(search->order, search->vertices);
    for (size_t place = 0; place < search->vertices; place++) {
        search->order[place] %= vertices;
        search->chosen[search->order[place]] = (int64_t)place;
        flip(search->levels, place);
    }
    for (size_t place = 0; apart && place < search->vertices; place++) {
        Word *others = set_at(search->adjacent, search, place);
        memcpy(others, search->levels, search->words * sizeof(Word));
        flip(others, place);
    }
    for (size_t i = 0; i < ends.count; i++)
        flip(set_at(search->adjacent, search, (size_t)search->chosen[ends.items[i] - 1]),
             (size_t)search->chosen[ends.items[i ^ 1] - 1]);
}

static void choose_branches(const Search *search, size_t depth, size_t needed) {
    Word *left = set_at(search->levels, search, 2 * depth + 1);
    memcpy(left, set_at(search->levels, search, 2 * depth), search->words * sizeof(Word));
    for (size_t colour = 1; colour < needed; colour++) {
        memcpy(search->one_class, left, search->words * sizeof(Word));
        for (size_t w = 0; w < search->words; w++) {
            while (search->one_class[w]) {
                const size_t place = w * WORD_BITS + (size_t)__builtin_ctzll(search->one_class[w]);
                const Word *neighbours = set_at(search->adjacent, search, place);
                flip(left, place);
                flip(search->one_class, place);
                for (size_t later = w; later < search->words; later++)
                    search->one_class[later] &= ~neighbours[later];
            }
        }
    }
}

static bool take_last(const Search *search, Word *set, size_t *place) {
    for (size_t w = search->words; w-- > 0;) {
        if (set[w]) {
            *place = w * WORD_BITS + WORD_BITS - 1 - (size_t)__builtin_clzll(set[w]);
            flip(set, *place);
            return true;
        }
    }
    return false;
}

static Decision descend(Search *search, size_t k, Meter *meter) {
    size_t depth = 0;
    choose_branches(search, 0, k);
    while (depth < k) {
        Word *candidates = set_at(search->levels, search, 2 * depth);
        size_t place = 0;
        if (!take_last(search, candidates + search->words, &place)) {
            if (depth-- == 0)
                return DECIDED_NO;
            continue;
        }
        if (!meter_spend(meter, 1))
            return UNDECIDED;
        flip(candidates, place);
        search->chosen[depth++] = search->order[place] + 1;
        const Word *neighbours = set_at(search->adjacent, search, place);
        for (size_t w = 0; w < search->words; w++)
            set_at(search->levels, search, 2 * depth)[w] = candidates[w] & neighbours[w];
        choose_branches(search, depth, k - depth);
    }
    return DECIDED_YES;
}

Decision clique_search(const Instance *graph, bool apart, Meter *meter, Witness *witness) {
    if (graph->k == 0 || graph->k > graph->element_count)
        return decision_of(graph->k == 0);
    Memory *memory = meter->run->memory;
    const size_t k = (size_t)graph->k;
    const size_t vertices = (size_t)graph->element_count;
    const size_t words = vertices / WORD_BITS + 1;
    Search search = {.vertices = vertices,
                     .words = words,
                     .order = memory_alloc(memory, vertices, sizeof(int64_t)),
                     .adjacent = memory_alloc(memory, vertices, words * sizeof(Word)),
                     .levels = memory_alloc(memory, 2 * (k + 1), words * sizeof(Word)),
                     .one_class = memory_alloc(memory, words, sizeof(Word)),
                     .chosen = memory_alloc(memory, vertices, sizeof(int64_t))};
    Decision decision = UNDECIDED;
    if (search.order && search.adjacent && search.levels && search.one_class && search.chosen) {
        load(&search, graph, apart);
        decision = descend(&search, k, meter);
    }
    if (decision == DECIDED_YES) {
        sort_numbers(search.chosen, k);
        rows_add_row(witness, (Row){search.chosen, k});
    }
    memory_free(search.order);
    memory_free(search.adjacent);
    memory_free(search.levels);
    memory_free(search.one_class);
    memory_free(search.chosen);
    return decision;
}
