// Draws a SameGame column from the bottom up.
#ifndef HP_REDUCTIONS_SAMEGAME_COLUMN_H
#define HP_REDUCTIONS_SAMEGAME_COLUMN_H

#include "games/samegame/rules.h"
#include "reductions/reduction.h"

typedef struct {
    Canvas *canvas;
    int64_t x, height;
} Stack;

static inline void stack_add(Stack *stack, const char *colour, int64_t count) {
    if (count > 0)
        canvas_fill(stack->canvas, stack->x, stack->height, (Extent){1, count},
                    canvas_colour(stack->canvas, "%s", colour));
    stack->height += count;
}

// `count` tiles, of the two colours in turn.
static inline void stack_alternate(Stack *stack, const char *first, const char *second,
                                   int64_t count) {
    for (int64_t i = 0; i < count; i++)
        stack_add(stack, i % 2 == 0 ? first : second, 1);
}

static inline bool add_click(MoveList *moves, int64_t x, int64_t y) {
    return moves_add_click(moves, (Cell){(int32_t)x, (int32_t)y});
}

#endif
