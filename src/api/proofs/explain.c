// The public calls that explain a reduction's board and its moves. The work is done in
// reductions/explain.
#include "api/proofs/explain.h"

#include "papers/claim.h"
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
    const hp_gadget **gadgets = proof_require(&handle->proof, &puzzle->puzzle, error)
                                    ? new_result(proof->gadgets.count * sizeof(hp_gadget *), error)
                                    : NULL;
    if (!gadgets) {
        hp_proof_free(&handle->shown);
        return NULL;
    }
    for (size_t i = 0; i < proof->gadgets.count; i++)
        gadgets[i] = &proof->gadgets.items[i];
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
                               .gadgets = gadgets,
                               .gadget_count = proof->gadgets.count};
    return &handle->shown;
}

void hp_proof_free(hp_proof *proof) {
    if (!proof)
        return;
    proof_close(&((ProofHandle *)proof)->proof);
    memory_free(proof->gadgets);
    memory_free(proof);
}

char *hp_proof_draw(const hp_proof *proof, size_t stage, hp_error *error) {
    if (stage >= proof->stage_count) {
        fail_input(error, 0, "the proof has only %zu stages", proof->stage_count);
        return NULL;
    }
    Text svg = {0};
    instance_write_svg(&((const ProofHandle *)proof)->proof, stage, &svg);
    return take_text(&svg, error);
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

hp_narration *narration_new(const Proof *proof, const MoveList *moves, const char *refusal,
                            hp_error *error) {
    hp_verdict verdict;
    hp_narration *narration = verify_moves(proof->puzzle->setup, moves, NULL, &verdict, error)
                                  ? new_result(sizeof *narration, error)
                                  : NULL;
    if (!narration || narrate_line(proof, moves, &verdict, refusal, narration))
        return narration;
    fail_memory(error, NULL);
    hp_narration_free(narration);
    return NULL;
}

hp_narration *hp_narrate(const hp_puzzle *puzzle, const hp_moves *moves, hp_error *error) {
    Proof proof;
    hp_narration *narration =
        proof_require(&proof, &puzzle->puzzle, error) && check_moves_belong(puzzle, moves, error)
            ? narration_new(&proof, moves ? &moves->list : &(MoveList){0}, NULL, error)
            : NULL;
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
