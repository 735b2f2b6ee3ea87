#include "games/tetris/solver/replayer.h"

bool replayer_open(Replayer *replayer, const TetrisSetup *setup, size_t most_pieces,
                   Memory *memory) {
    *replayer = (Replayer){
        .in_order = *setup, .moves.memory = memory, .order = memory_alloc(memory, most_pieces, 1)};
    replayer->in_order.queue = replayer->order;
    return replayer->order && referee_open(&replayer->referee, &replayer->in_order.base, memory);
}

void replayer_close(Replayer *replayer) {
    referee_close(&replayer->referee);
    moves_free(&replayer->moves);
    memory_free(replayer->order);
}

bool replayer_play(Replayer *replayer, const Pose *poses, size_t count, bool must_clear) {
    moves_truncate(&replayer->moves, 0);
    for (size_t i = 0; i < count; i++) {
        replayer->order[i] = (uint8_t)poses[i].piece;
        if (!moves_add_pose(&replayer->moves, poses[i]))
            return false;
    }
    replayer->in_order.queue_length = count;
    referee_restart(&replayer->referee);
    LinePlay play = referee_play_line(&replayer->referee, &replayer->moves, NULL, NULL);
    return (play.end == APPLY_DONE &&
            (!must_clear || referee_outcome(&replayer->referee, play.reason).value != NO_VALUE)) ||
           fail(&replayer->fault, HP_INTERNAL, "the solver's moves fail: %s", play.reason);
}

bool replayer_check_queue(Replayer *replayer, const QueueRules *rules, const uint8_t *order,
                          size_t count, const uint8_t *queue, size_t length) {
    size_t first_unplayed = 0;
    bool is_allowed = count <= length;
    for (size_t played = 0; is_allowed && played < count; played++) {
        const size_t second = played + 1;
        if (queue[first_unplayed] == order[played])
            first_unplayed = second;
        else
            is_allowed = rules->has_hold && second < length && queue[second] == order[played];
    }
    const bool has_left_over = rules->has_hold && first_unplayed < length;
    return (is_allowed &&
            queue_rules_accept(rules, has_left_over ? queue[first_unplayed] : NO_PIECE)) ||
           fail(&replayer->fault, HP_INTERNAL, "the solver's order does not suit its queue");
}
