// Two watched literals, first-UIP learning, saved phases, and a queue that moves the variables of
// each conflict to its front (Ryan's VMTF). It never forgets a clause.
#include "sat/builtin.h"

#include <stdlib.h>

// A clause is a stretch of the arena. Its first two literals are watched, and NEXT + i links to the
// next clause that watches what literal i does.
typedef int32_t Clause;
enum { NO_CLAUSE = 0, NEXT = 0, SIZE = 2, LITERALS = 3 };
enum { CONFLICTS_PER_RESTART = 100 };

typedef struct {
    Clause watchers[2]; // of the variable, and of its negation
    Clause reason;
    int32_t level;
    int32_t older, newer; // in the queue, which is a ring through variable 0
    uint64_t stamp;       // higher is newer
    int8_t value;         // 1, -1, or 0 while it is free
    int8_t seen;
    bool phase;
} Variable;

typedef struct {
    Memory *memory;
    Variable *variables;
    int32_t *arena;
    size_t used, capacity;
    Literal *trail, *draft;
    int32_t assigned, propagated, level;
    int32_t cursor; // no newer variable is free
    uint64_t stamps;
} Search;

static Variable *variable_of(const Search *search, Literal literal) {
    return &search->variables[abs(literal)];
}

static int value_of(const Search *search, Literal literal) {
    return literal > 0 ? search->variables[literal].value : -search->variables[-literal].value;
}

static Clause *watchers_of(const Search *search, Literal literal) {
    return &variable_of(search, literal)->watchers[literal < 0];
}

static void assign(Search *search, Literal literal, Clause reason) {
    Variable *variable = variable_of(search, literal);
    variable->value = (int8_t)(literal > 0 ? 1 : -1);
    variable->phase = literal > 0;
    variable->level = search->level;
    variable->reason = reason;
    search->trail[search->assigned++] = literal;
}

static void move_to_front(Search *search, int32_t index) {
    Variable *all = search->variables;
    if (all[index].stamp > 0) {
        all[all[index].older].newer = all[index].newer;
        all[all[index].newer].older = all[index].older;
    }
    all[index].older = all[0].older;
    all[index].newer = 0;
    all[all[0].older].newer = index;
    all[0].older = search->cursor = index;
    all[index].stamp = ++search->stamps;
}

static void watch(Search *search, Clause clause, int which) {
    Clause *first = watchers_of(search, search->arena[clause + LITERALS + which]);
    search->arena[clause + NEXT + which] = *first;
    *first = clause;
}

// Stores the draft, of two literals or more. NO_CLAUSE if memory ran out.
static Clause store(Search *search, int32_t size) {
    const size_t end = search->used + LITERALS + (size_t)size;
    if (end > INT32_MAX ||
        !memory_reserve(search->memory, &search->arena, &search->capacity, end, sizeof(int32_t)))
        return NO_CLAUSE;
    const Clause clause = (Clause)search->used;
    search->used = end;
    search->arena[clause + SIZE] = size;
    for (int32_t i = 0; i < size; i++)
        search->arena[clause + LITERALS + i] = search->draft[i];
    watch(search, clause, 0);
    watch(search, clause, 1);
    return clause;
}

static void swap(int32_t *a, int32_t *b) {
    const int32_t kept = *a;
    *a = *b;
    *b = kept;
}

// Returns a clause that is false, if there is one.
static Clause visit_watchers(Search *search, Literal falsified) {
    for (Clause *link = watchers_of(search, falsified); *link != NO_CLAUSE;) {
        const Clause clause = *link;
        int32_t *head = search->arena + clause;
        Literal *literals = head + LITERALS;
        if (literals[0] == falsified) {
            swap(&literals[0], &literals[1]);
            swap(&head[NEXT], &head[NEXT + 1]);
        }
        int32_t other = value_of(search, literals[0]) > 0 ? head[SIZE] : 2;
        while (other < head[SIZE] && value_of(search, literals[other]) < 0)
            other++;
        if (other < head[SIZE]) {
            swap(&literals[1], &literals[other]);
            *link = head[NEXT + 1];
            watch(search, clause, 1);
            continue;
        }
        if (value_of(search, literals[0]) < 0)
            return clause;
        if (value_of(search, literals[0]) == 0)
            assign(search, literals[0], clause);
        link = &head[NEXT + 1];
    }
    return NO_CLAUSE;
}

static void backtrack(Search *search, int32_t level) {
    while (search->assigned > 0 &&
           variable_of(search, search->trail[search->assigned - 1])->level > level) {
        const int32_t index = abs(search->trail[--search->assigned]);
        search->variables[index].value = 0;
        if (search->variables[index].stamp > search->variables[search->cursor].stamp)
            search->cursor = index;
    }
    search->propagated = search->assigned;
    search->level = level;
}

// Drafts the learnt clause, with its one literal of this level first. Returns its size.
static int32_t analyse(Search *search, Clause clause) {
    int32_t size = 1;
    int32_t open = 0;
    int32_t at = search->assigned;
    Literal resolved = 0;
    do {
        for (int32_t i = 0; i < search->arena[clause + SIZE]; i++) {
            const Literal literal = search->arena[clause + LITERALS + i];
            Variable *variable = variable_of(search, literal);
            if (literal == resolved || variable->seen || variable->level == 0)
                continue;
            variable->seen = 1;
            move_to_front(search, abs(literal));
            if (variable->level == search->level)
                open++;
            else
                search->draft[size++] = literal;
        }
        while (!variable_of(search, resolved = search->trail[--at])->seen)
            continue;
        variable_of(search, resolved)->seen = 0;
        clause = variable_of(search, resolved)->reason;
    } while (--open > 0);
    search->draft[0] = -resolved;
    return size;
}

static bool learn(Search *search, Clause conflict) {
    const int32_t size = analyse(search, conflict);
    Literal *draft = search->draft;
    for (int32_t i = 1; i < size; i++) {
        variable_of(search, draft[i])->seen = 0;
        if (variable_of(search, draft[i])->level > variable_of(search, draft[1])->level)
            swap(&draft[1], &draft[i]);
    }
    backtrack(search, size > 1 ? variable_of(search, draft[1])->level : 0);
    const Clause clause = size > 1 ? store(search, size) : NO_CLAUSE;
    assign(search, draft[0], clause);
    return size == 1 || clause != NO_CLAUSE;
}

// Drafts the clause at `*at` without repeats. Returns its size, or -1 if it is always true.
static int32_t draft_clause(Search *search, const Literal **at) {
    int32_t size = 0;
    bool always = false;
    for (Literal literal; (literal = *(*at)++) != 0;) {
        Variable *variable = variable_of(search, literal);
        always |= variable->seen * literal < 0;
        if (!variable->seen)
            search->draft[size++] = literal;
        variable->seen = (int8_t)(literal > 0 ? 1 : -1);
    }
    for (int32_t i = 0; i < size; i++)
        variable_of(search, search->draft[i])->seen = 0;
    return always ? -1 : size;
}

// DECIDED_YES means that the search may begin.
static Decision load(Search *search, const Cnf *cnf, Meter *meter) {
    enum { CLAUSES_PER_CLOCK_CHECK = 1024 };
    for (int32_t index = cnf->variables; index > 0; index--)
        move_to_front(search, index);
    const Literal *at = cnf->literals;
    for (size_t clause = 0; clause < cnf->clauses; clause++) {
        const int32_t size = draft_clause(search, &at);
        if (size == 0 || (size == 1 && value_of(search, search->draft[0]) < 0))
            return DECIDED_NO;
        if (size == 1 && value_of(search, search->draft[0]) == 0)
            assign(search, search->draft[0], NO_CLAUSE);
        if ((size > 1 && store(search, size) == NO_CLAUSE) ||
            (clause % CLAUSES_PER_CLOCK_CHECK == 0 && !meter_spend(meter, 0)))
            return UNDECIDED;
    }
    return DECIDED_YES;
}

static Decision run_search(Search *search, Meter *meter, uint64_t pause_at_nodes) {
    uint64_t conflicts = 0;
    while (meter_spend(meter, 1) && (pause_at_nodes == 0 || meter->nodes < pause_at_nodes)) {
        Clause conflict = NO_CLAUSE;
        while (conflict == NO_CLAUSE && search->propagated < search->assigned)
            conflict = visit_watchers(search, -search->trail[search->propagated++]);
        if (conflict != NO_CLAUSE) {
            if (search->level == 0)
                return DECIDED_NO;
            if (!learn(search, conflict))
                return UNDECIDED;
            conflicts++;
            continue;
        }
        if (conflicts >= CONFLICTS_PER_RESTART) {
            conflicts = 0;
            backtrack(search, 0);
        }
        while (search->variables[search->cursor].value != 0)
            search->cursor = search->variables[search->cursor].older;
        if (search->cursor == 0)
            return DECIDED_YES;
        search->level++;
        assign(search, search->variables[search->cursor].phase ? search->cursor : -search->cursor,
               NO_CLAUSE);
    }
    return UNDECIDED;
}

Decision builtin_sat_solve(const Cnf *cnf, Meter *meter, uint64_t pause_at_nodes, bool *model) {
    Memory *memory = meter->run->memory;
    const size_t places = (size_t)cnf->variables + 1;
    Search search = {.memory = memory,
                     .variables = memory_alloc(memory, places, sizeof(Variable)),
                     .trail = memory_alloc(memory, places, sizeof(Literal)),
                     .draft = memory_alloc(memory, places, sizeof(Literal)),
                     .used = NO_CLAUSE + 1};
    Decision decision = UNDECIDED;
    if (search.variables && search.trail && search.draft &&
        memory_reserve(memory, &search.arena, &search.capacity, cnf->count + 1, sizeof(int32_t)) &&
        search.arena)
        decision = load(&search, cnf, meter);
    if (decision == DECIDED_YES)
        decision = run_search(&search, meter, pause_at_nodes);
    for (size_t index = 1; decision == DECIDED_YES && index < places; index++)
        model[index] = search.variables[index].value > 0;
    memory_free(search.variables);
    memory_free(search.trail);
    memory_free(search.draft);
    memory_free(search.arena);
    return decision;
}
