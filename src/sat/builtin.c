#include "sat/builtin.h"

#include <assert.h>
#include <stdlib.h>

// All clauses of two literals or more lie in one array, the arena. A clause is known by the index
// at which it starts there:
//
//     NEXT_WATCHER   NEXT_WATCHER + 1   CLAUSE_SIZE   FIRST_LITERAL ...
//     link 0         link 1             n             literal 0, literal 1, ..., literal n - 1
//
// A clause watches its literals 0 and 1, and is visited only when one of them becomes false. The
// clauses that watch a literal form a linked list. Link i is the next clause in the list of this
// clause's literal i.
typedef int32_t ClauseIndex;
enum { NEXT_WATCHER = 0, CLAUSE_SIZE = 2, FIRST_LITERAL = 3 };
enum { NO_CLAUSE = 0 }; // No clause starts at index 0 of the arena.

// After this many conflicts the solver takes back all its decisions, and starts again with the
// variables of the latest conflicts. That keeps a bad early decision from holding it for long.
enum { CONFLICTS_PER_RESTART = 100 };

// The truth of a variable or a literal. Negating the number negates the truth.
enum { IS_FALSE = -1, UNASSIGNED = 0, IS_TRUE = 1 };

typedef struct {
    // The first clause that watches the variable, and the first that watches its negative.
    ClauseIndex first_watcher[2];
    ClauseIndex reason; // The clause that forced it, or NO_CLAUSE for a decision or a unit clause.
    int32_t level;      // The number of decisions that were in force when it was assigned.
    // Its neighbours in the queue. The queue is a ring that is closed by the unused variable 0, so
    // the `older` of variable 0 is the front.
    int32_t older, newer;
    uint64_t queued_at; // The time at which it last moved to the front, or 0 if it never has.
    int8_t truth;
    // A scratch mark, which is 0 between uses. draft_input_clause keeps the literal's sign here.
    int8_t seen;
    bool saved_phase; // True if it was last assigned true. A decision repeats that.
} CdclVariable;

typedef struct {
    Memory *memory;
    CdclVariable *variables; // These are numbered from 1.
    int32_t *arena;
    size_t arena_used, arena_capacity;
    Literal *draft;       // The clause that is being put together, before it is stored.
    Literal *trail;       // The literals that are true, in the order of their assignment.
    int32_t trail_length; // The number of variables that are assigned.
    int32_t propagated;   // The number of literals of the trail whose effects have been followed.
    int32_t level;        // The number of decisions that are in force.
    int32_t queue_cursor; // Every variable that is newer in the queue than this one is assigned.
    uint64_t queue_time;  // The number of moves to the front of the queue so far.
} CdclSolver;

static void swap(int32_t *a, int32_t *b) {
    const int32_t kept = *a;
    *a = *b;
    *b = kept;
}

// ---- Assignments

static CdclVariable *variable_of(const CdclSolver *solver, Literal literal) {
    assert(literal != 0);
    return &solver->variables[abs(literal)];
}

static int truth_of(const CdclSolver *solver, Literal literal) {
    return literal > 0 ? solver->variables[literal].truth : -solver->variables[-literal].truth;
}

// Makes the literal true.
static void assign(CdclSolver *solver, Literal literal, ClauseIndex reason) {
    CdclVariable *variable = variable_of(solver, literal);
    assert(variable->truth == UNASSIGNED);
    variable->truth = (int8_t)(literal > 0 ? IS_TRUE : IS_FALSE);
    variable->saved_phase = literal > 0;
    variable->level = solver->level;
    variable->reason = reason;
    solver->trail[solver->trail_length++] = literal;
}

// Takes back every assignment above this level.
static void backtrack(CdclSolver *solver, int32_t level) {
    assert(level <= solver->level);
    while (solver->trail_length > 0) {
        const int32_t index = abs(solver->trail[solver->trail_length - 1]);
        CdclVariable *variable = &solver->variables[index];
        if (variable->level <= level)
            break;
        solver->trail_length--;
        variable->truth = UNASSIGNED;
        if (variable->queued_at > solver->variables[solver->queue_cursor].queued_at)
            solver->queue_cursor = index;
    }
    // Each level was propagated in full before the next decision was made.
    assert(solver->propagated >= solver->trail_length);
    solver->propagated = solver->trail_length;
    solver->level = level;
}

// ---- Decisions

// Puts a variable at the front of the queue, whether or not it was in the queue before.
static void move_to_front(CdclSolver *solver, int32_t index) {
    CdclVariable *variables = solver->variables;
    CdclVariable *moved = &variables[index];
    if (moved->queued_at > 0) {
        variables[moved->older].newer = moved->newer;
        variables[moved->newer].older = moved->older;
    }
    const int32_t old_front = variables[0].older;
    moved->older = old_front;
    moved->newer = 0;
    variables[old_front].newer = index;
    variables[0].older = index;
    moved->queued_at = ++solver->queue_time;
    solver->queue_cursor = index;
}

// Assigns the unassigned variable that is nearest to the front of the queue, at a new level.
// Returns false if every variable is assigned.
static bool make_decision(CdclSolver *solver) {
    // Variable 0 is never assigned, so the loop stops there at the latest.
    while (solver->variables[solver->queue_cursor].truth != UNASSIGNED)
        solver->queue_cursor = solver->variables[solver->queue_cursor].older;
    const int32_t index = solver->queue_cursor;
    if (index == 0)
        return false;
    solver->level++;
    assign(solver, solver->variables[index].saved_phase ? index : -index, NO_CLAUSE);
    return true;
}

// ---- Clauses and propagation

static ClauseIndex *first_watcher_of(const CdclSolver *solver, Literal literal) {
    return &variable_of(solver, literal)->first_watcher[literal < 0];
}

// Puts the clause at the head of the list of its literal 0 or 1.
static void watch(CdclSolver *solver, ClauseIndex clause, int which) {
    ClauseIndex *first = first_watcher_of(solver, solver->arena[clause + FIRST_LITERAL + which]);
    solver->arena[clause + NEXT_WATCHER + which] = *first;
    *first = clause;
}

// Copies the draft into the arena, and returns the new clause. Returns NO_CLAUSE if memory ran out.
static ClauseIndex store_draft(CdclSolver *solver, int32_t size) {
    assert(size >= 2);
    const size_t end = solver->arena_used + FIRST_LITERAL + (size_t)size;
    if (end > INT32_MAX || !memory_reserve(solver->memory, &solver->arena, &solver->arena_capacity,
                                           end, sizeof *solver->arena))
        return NO_CLAUSE;
    const ClauseIndex clause = (ClauseIndex)solver->arena_used;
    solver->arena_used = end;
    solver->arena[clause + CLAUSE_SIZE] = size;
    for (int32_t i = 0; i < size; i++)
        solver->arena[clause + FIRST_LITERAL + i] = solver->draft[i];
    watch(solver, clause, 0);
    watch(solver, clause, 1);
    return clause;
}

// Returns the index of the first literal that is neither watched nor false, or `size` if none is.
static int32_t find_literal_to_watch(const CdclSolver *solver, const Literal *literals,
                                     int32_t size) {
    int32_t index = 2;
    while (index < size && truth_of(solver, literals[index]) == IS_FALSE)
        index++;
    return index;
}

// Visits the clauses that watch a literal which has just become false. Each watches another literal
// instead if it can, and otherwise its other watched literal must be true. Returns a clause that is
// false, or NO_CLAUSE if there is no conflict.
static ClauseIndex visit_watchers(CdclSolver *solver, Literal falsified) {
    ClauseIndex *link = first_watcher_of(solver, falsified);
    while (*link != NO_CLAUSE) {
        const ClauseIndex clause = *link;
        int32_t *header = solver->arena + clause;
        Literal *literals = header + FIRST_LITERAL;
        // Put the false literal second. Each link stays with its literal.
        if (literals[0] == falsified) {
            swap(&literals[0], &literals[1]);
            swap(&header[NEXT_WATCHER], &header[NEXT_WATCHER + 1]);
        }
        assert(literals[1] == falsified);

        const int other_truth = truth_of(solver, literals[0]);
        if (other_truth != IS_TRUE) {
            const int32_t found = find_literal_to_watch(solver, literals, header[CLAUSE_SIZE]);
            if (found < header[CLAUSE_SIZE]) {
                // Move the clause from this list to that of the literal that was found.
                swap(&literals[1], &literals[found]);
                *link = header[NEXT_WATCHER + 1];
                watch(solver, clause, 1);
                continue;
            }
            if (other_truth == IS_FALSE)
                return clause;
            assign(solver, literals[0], clause);
        }
        link = &header[NEXT_WATCHER + 1];
    }
    return NO_CLAUSE;
}

// Assigns every literal that is forced. Returns a clause that is false, or NO_CLAUSE if there is no
// conflict.
static ClauseIndex propagate(CdclSolver *solver) {
    ClauseIndex conflict = NO_CLAUSE;
    while (conflict == NO_CLAUSE && solver->propagated < solver->trail_length)
        conflict = visit_watchers(solver, -solver->trail[solver->propagated++]);
    return conflict;
}

// ---- Learning

// Drafts the clause to learn from a conflict, and returns its size. It starts with the false
// clause. While that has several literals of the current level, it replaces the latest of them with
// the other literals of the clause that forced it. The one that is left becomes literal 0 of the
// draft. The variables of the draft's other literals are left marked as seen.
static int32_t draft_learnt_clause(CdclSolver *solver, ClauseIndex conflict) {
    int32_t size = 1;
    int32_t at_this_level = 0; // The number of seen literals of this level that are not replaced.
    int32_t trail_index = solver->trail_length;
    ClauseIndex clause = conflict;
    Literal latest = 0; // The literal of the trail that `clause` forced.
    do {
        assert(clause != NO_CLAUSE);
        for (int32_t i = 0; i < solver->arena[clause + CLAUSE_SIZE]; i++) {
            const Literal literal = solver->arena[clause + FIRST_LITERAL + i];
            CdclVariable *variable = variable_of(solver, literal);
            // A literal that is false at level 0 is always false, so it can be left out.
            if (literal == latest || variable->seen || variable->level == 0)
                continue;
            assert(truth_of(solver, literal) == IS_FALSE);
            variable->seen = 1;
            move_to_front(solver, abs(literal));
            if (variable->level == solver->level)
                at_this_level++;
            else
                solver->draft[size++] = literal;
        }
        assert(at_this_level > 0);
        do
            latest = solver->trail[--trail_index];
        while (!variable_of(solver, latest)->seen);
        variable_of(solver, latest)->seen = 0;
        clause = variable_of(solver, latest)->reason;
        at_this_level--;
    } while (at_this_level > 0);
    solver->draft[0] = -latest;
    return size;
}

// Learns a clause from the conflict, goes back to the lowest level at which that clause forces its
// literal 0, and assigns that literal. Returns false if memory ran out.
static bool learn(CdclSolver *solver, ClauseIndex conflict) {
    assert(solver->level > 0);
    const int32_t size = draft_learnt_clause(solver, conflict);
    Literal *draft = solver->draft;
    if (size == 1) {
        backtrack(solver, 0);
        assign(solver, draft[0], NO_CLAUSE);
        return true;
    }
    // Of the other literals, the one to watch has the highest level, so it is unassigned first.
    for (int32_t i = 1; i < size; i++) {
        variable_of(solver, draft[i])->seen = 0;
        if (variable_of(solver, draft[i])->level > variable_of(solver, draft[1])->level)
            swap(&draft[1], &draft[i]);
    }
    backtrack(solver, variable_of(solver, draft[1])->level);
    const ClauseIndex clause = store_draft(solver, size);
    if (clause == NO_CLAUSE)
        return false;
    assign(solver, draft[0], clause);
    return true;
}

// ---- Loading the formula

enum { ALWAYS_TRUE = -1 };

// Drafts the clause of the formula that starts at `*next`, without repeated literals, and moves
// `*next` past it. Returns its size, or ALWAYS_TRUE if it has a variable with both signs.
static int32_t draft_input_clause(CdclSolver *solver, const Literal **next) {
    int32_t size = 0;
    bool has_both_signs = false;
    const Literal *literal = *next;
    for (; *literal != 0; literal++) {
        CdclVariable *variable = variable_of(solver, *literal);
        const int8_t sign = (int8_t)(*literal > 0 ? 1 : -1);
        if (!variable->seen)
            solver->draft[size++] = *literal;
        else if (variable->seen != sign)
            has_both_signs = true;
        variable->seen = sign;
    }
    *next = literal + 1;
    for (int32_t i = 0; i < size; i++)
        variable_of(solver, solver->draft[i])->seen = 0;
    return has_both_signs ? ALWAYS_TRUE : size;
}

// Adds the draft to the solver. Returns DECIDED_NO if that shows that the formula is false,
// UNDECIDED if memory ran out, and DECIDED_YES otherwise. A clause of one literal is not stored,
// but assigned at level 0.
static Decision add_input_clause(CdclSolver *solver, int32_t size) {
    if (size == ALWAYS_TRUE)
        return DECIDED_YES;
    if (size == 0)
        return DECIDED_NO;
    if (size > 1)
        return store_draft(solver, size) != NO_CLAUSE ? DECIDED_YES : UNDECIDED;
    if (truth_of(solver, solver->draft[0]) == UNASSIGNED)
        assign(solver, solver->draft[0], NO_CLAUSE);
    return decision_of(truth_of(solver, solver->draft[0]) == IS_TRUE);
}

// Returns DECIDED_YES if the search can begin, and otherwise the answer for the formula.
static Decision load(CdclSolver *solver, const Cnf *cnf, Meter *meter) {
    enum { CLAUSES_PER_CLOCK_CHECK = 1024 };
    // Variable 1 ends up at the front, and is decided first.
    for (int32_t index = cnf->variables; index > 0; index--)
        move_to_front(solver, index);
    const Literal *next = cnf->literals;
    for (size_t i = 0; i < cnf->clauses; i++) {
        const Decision added = add_input_clause(solver, draft_input_clause(solver, &next));
        if (added != DECIDED_YES)
            return added;
        if (i % CLAUSES_PER_CLOCK_CHECK == 0 && !meter_spend(meter, 0))
            return UNDECIDED;
    }
    return DECIDED_YES;
}

// ---- The search

static Decision search(CdclSolver *solver, Meter *meter, uint64_t pause_at_nodes) {
    uint64_t conflicts_since_restart = 0;
    while (meter_spend(meter, 1) && (pause_at_nodes == 0 || meter->nodes < pause_at_nodes)) {
        const ClauseIndex conflict = propagate(solver);
        if (conflict != NO_CLAUSE) {
            if (solver->level == 0)
                return DECIDED_NO;
            if (!learn(solver, conflict))
                return UNDECIDED;
            conflicts_since_restart++;
            continue;
        }
        if (conflicts_since_restart >= CONFLICTS_PER_RESTART) {
            conflicts_since_restart = 0;
            backtrack(solver, 0);
        }
        if (!make_decision(solver))
            return DECIDED_YES;
    }
    return UNDECIDED;
}

Decision builtin_sat_solve(const Cnf *cnf, Meter *meter, uint64_t pause_at_nodes, bool *model) {
    assert(!cnf->failed);
    Memory *memory = meter->run->memory;
    const size_t entries = (size_t)cnf->variables + 1;
    CdclSolver solver = {
        .memory = memory,
        .variables = memory_alloc(memory, entries, sizeof(CdclVariable)),
        .trail = memory_alloc(memory, entries, sizeof(Literal)),
        .draft = memory_alloc(memory, entries, sizeof(Literal)),
        .arena_used = NO_CLAUSE + 1,
    };
    // The arena starts at the size of the formula, which saves most of its growing.
    if (solver.variables && solver.trail && solver.draft)
        memory_reserve(memory, &solver.arena, &solver.arena_capacity, cnf->count + 1,
                       sizeof *solver.arena);
    Decision decision = solver.arena ? load(&solver, cnf, meter) : UNDECIDED;
    if (decision == DECIDED_YES)
        decision = search(&solver, meter, pause_at_nodes);
    if (decision == DECIDED_YES) {
        assert(solver.trail_length == cnf->variables);
        for (size_t index = 1; index < entries; index++)
            model[index] = solver.variables[index].truth == IS_TRUE;
    }
    memory_free(solver.variables);
    memory_free(solver.trail);
    memory_free(solver.draft);
    memory_free(solver.arena);
    return decision;
}
