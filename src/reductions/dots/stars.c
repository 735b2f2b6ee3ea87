#include "reductions/dots/stars.h"

void stars_draw(Canvas *canvas, int64_t gap, const char *noun) {
    const Symbol star = canvas_colour(canvas, "star");
    canvas_put(canvas, 0, 0, star);
    canvas_put(canvas, 0, gap + 1, star);
    canvas_gadget(canvas, "goal", 0, 0, (Extent){1, gap + 2}, "goal");
    canvas_role(canvas,
                "To win, join the two stars. A lone dot for each %s keeps them apart, and only a "
                "square of its colour, made elsewhere, can remove it.",
                noun);
    canvas_key(canvas, "goal", "collect star 2");
}

void stars_narrate_goal(Narrator *narrator) {
    narrator_say(narrator,
                 "Every dot between the two stars is gone, so they have met. Joining them wins.");
}

void stars_draw_slot(Canvas *canvas, Cell at, Symbol colour, Symbol held) {
    canvas_fill(canvas, at.x, at.y, (Extent){1, 2}, colour);
    canvas_put(canvas, at.x + 1, at.y, colour);
    canvas_put(canvas, at.x + 1, at.y + 1, held);
    canvas_put(canvas, at.x + 1, at.y + 2, colour);
}

bool *stars_find_wiped_colours(Referee *referee, const MoveList *moves, Memory *memory) {
    bool *is_wiped =
        memory_alloc(memory, (size_t)referee->setup->grid->symbols.count, sizeof *is_wiped);
    for (size_t i = 0; is_wiped && i < moves->count; i++) {
        const Move move = moves_get(moves, i);
        const Symbol colour = dots_replay_move(referee, move);
        is_wiped[colour] |= dots_is_loop(move);
    }
    return is_wiped;
}
