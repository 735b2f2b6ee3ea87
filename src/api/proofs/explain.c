// The public calls that explain a reduction's board and its moves. The work is done in
// reductions/explain.
#include "api/handles.h"
#include "papers/claim.h"
#include "problems/witness_text.h"
#include "reductions/explain/fitting.h"
#include "reductions/explain/proof.h"
#include "render/proof/instance_drawing.h"
#include "solve/solve.h"

// ---- A board

enum { MAX_STAGES = MAX_CHAIN_REDUCTIONS + 1, INSTANCE_BYTES = 4000 };

typedef struct {
    hp_proof shown; // It comes first, so that its address is that of the handle.
    Proof proof;
    hp_proof_stage stages[MAX_STAGES];
    hp_proof_stage *stage_pointers[MAX_STAGES];
    char instances[MAX_STAGES][INSTANCE_BYTES];
} ProofHandle;

static void show_stage(ProofHandle *handle, size_t index) {
    const Proof *proof = &handle->proof;
    const Problem *problem = proof_problem_at(proof, index);
    Text instance = text_in_buffer(handle->instances[index], INSTANCE_BYTES);
    proof_write_instance(proof, index, index > 0, &instance);
    handle->stages[index] =
        (hp_proof_stage){.problem = problem->name,
                         .title = problem->title,
                         .question = problem->question,
                         .idea = proof_idea_at(proof, index),
                         .is_unchanged = proof_instance_is_unchanged(proof, index),
                         .instance = instance.bytes};
    handle->stage_pointers[index] = &handle->stages[index];
}

hp_proof *hp_proof_of(const hp_puzzle *puzzle, hp_error *error) {
    ProofHandle *handle = new_result(sizeof *handle, error);
    if (!handle)
        return NULL;
    const Proof *proof = &handle->proof;
    if (!proof_require(&handle->proof, &puzzle->puzzle, error)) {
        hp_proof_free(&handle->shown);
        return NULL;
    }
    const Construction *construction = proof_construction(proof);
    const Paper *paper = paper_on(construction->to);
    for (size_t i = 0; i < proof_instance_count(proof); i++)
        show_stage(handle, i);
    handle->shown = (hp_proof){.stages = handle->stage_pointers,
                               .stage_count = proof_instance_count(proof),
                               .game = construction->to->title,
                               .idea = construction->teaching->idea,
                               .authors = paper->authors,
                               .paper = paper->title,
                               .obstacle = construction->teaching->obstacle,
                               .credit = construction->teaching->credit,
                               .flaw = construction->flaw,
                               .gadgets = proof->gadgets.items,
                               .gadget_count = proof->gadgets.count};
    return &handle->shown;
}

void hp_proof_free(hp_proof *proof) {
    if (proof)
        proof_close(&((ProofHandle *)proof)->proof);
    memory_free(proof);
}

char *hp_proof_draw(const hp_proof *proof, size_t stage, hp_error *error) {
    assert(stage < proof->stage_count);
    Text svg = {0};
    instance_write_svg(&((const ProofHandle *)proof)->proof, stage, &svg);
    return take_text(&svg, error);
}

const char *hp_route_example(const hp_route *route, hp_error *error) {
    Chain chain = {0};
    Keys options = {0};
    const char *example = NULL;
    if (chain_find_route(&chain, route, &options, error)) {
        AppliedChain like = applied_chain_new(&chain, &options, NULL);
        like.most_cells = route_most_cells(route);
        example = chain.construction ? find_fitting_example(&like) : chain.from->examples[0];
        if (!example)
            fail_input(error, 0, "no example of %s gives a board that fits", chain.from->name);
    }
    keys_free(&options);
    return example;
}

// ---- Moves

// Returns false if memory ran out.
static bool narrate_line(const Proof *proof, const MoveList *moves, const hp_verdict *verdict,
                         const char *refusal, hp_narration *narration) {
    const size_t count = verdict_legal_moves(verdict, moves);
    Narrator narrator;
    narration->reasons = memory_alloc(NULL, count, sizeof(char *));
    bool has_memory = proof_open_narrator(proof, &narrator) && narration->reasons;
    for (; has_memory && narration->count < count; narration->count++) {
        has_memory = narrator_take(&narrator, moves_get(moves, narration->count));
        narration->reasons[narration->count] = text_take(&narrator.reason);
        has_memory &= narration->reasons[narration->count] != NULL;
    }
    Text ending = {0};
    if (has_memory)
        proof_write_ending(proof, &narrator, moves, verdict, refusal, &ending);
    narration->ending = text_take(&ending);
    narrator_close(&narrator);
    return has_memory && narration->ending;
}

hp_narration *hp_narrate(const hp_puzzle *puzzle, const hp_moves *moves, const char *refusal,
                         hp_error *error) {
    Proof proof;
    hp_verdict verdict;
    const bool is_replayed =
        proof_require(&proof, &puzzle->puzzle, error) && check_moves_belong(puzzle, moves, error) &&
        verify_moves(puzzle->puzzle.setup, &moves->list, NULL, &verdict, error);
    hp_narration *narration = is_replayed ? new_result(sizeof *narration, error) : NULL;
    if (narration && !narrate_line(&proof, &moves->list, &verdict, refusal, narration)) {
        fail_memory(error, NULL);
        hp_narration_free(narration);
        narration = NULL;
    }
    proof_close(&proof);
    return narration;
}

void hp_narration_free(hp_narration *narration) {
    if (!narration)
        return;
    for (size_t i = 0; i < narration->count; i++)
        memory_free(narration->reasons[i]);
    memory_free(narration->reasons);
    memory_free(narration->ending);
    memory_free(narration);
}

hp_moves *hp_attempt(const hp_puzzle *puzzle, hp_cursor witness, hp_error *error) {
    Proof proof;
    const AppliedChain *applied = &proof.provenance.applied;
    Witness wrong = {0};
    bool is_given = false;
    const bool is_read =
        proof_require(&proof, &puzzle->puzzle, error) &&
        (!proof.is_declared ||
         fail_input(error, 0,
                    "this puzzle only names its gadgets, and has no instance for a witness")) &&
        witness_read_for(applied->chain.from, &applied->instances[0], lines_at(witness), &wrong,
                         &is_given, NULL, error);
    hp_moves *moves = is_read ? moves_handle_new(puzzle->puzzle.setup->game, error) : NULL;
    if (moves && is_given &&
        !proof_attempt(&proof, &wrong, &moves->list, &(hp_verdict){0}, error)) {
        hp_moves_free(moves);
        moves = NULL;
    }
    rows_free(&wrong);
    proof_close(&proof);
    return moves;
}
