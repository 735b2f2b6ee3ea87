#include "games/dots/blocks/blocks.h"

#include <assert.h>

void dots_blocks_free(DotsBlocks *blocks) {
    memory_free(blocks->can_wipe);
    memory_free(blocks->dot_counts);
    memory_free(blocks->blocks);
    memory_free(blocks->colours);
    memory_free(blocks->scripts);
    memory_free(blocks->steps);
    moves_free(&blocks->moves);
}

int32_t dots_script_collects(const DotsBlocks *blocks, const BlockScript *script, Symbol colour) {
    int32_t dots = 0;
    for (size_t i = 0; i < script->step_count; i++) {
        const ScriptStep *step = &blocks->steps[script->first_step + i];
        if (step->kind == SCRIPT_STEP_PATH && step->colour == colour)
            dots += (int32_t)moves_get(&blocks->moves, step->move).count;
    }
    assert(dots <= blocks->dot_counts[colour]);
    return dots;
}

bool dots_script_wipes(const DotsBlocks *blocks, const BlockScript *script, Symbol colour) {
    for (size_t i = 0; i < script->step_count; i++) {
        const ScriptStep *step = &blocks->steps[script->first_step + i];
        if (step->kind != SCRIPT_STEP_PATH && step->colour == colour)
            return true;
    }
    return false;
}
