// One puzzle being played, and the orders that can be typed during it.
#ifndef HP_CLI_PLAY_PLAY_SESSION_H
#define HP_CLI_PLAY_PLAY_SESSION_H

#include "cli/input/batch.h"

#define SITTING_ORDERS "a move, undo, redo, hint, restart, save FILE, quit"

typedef struct {
    const Item *item;
    hp_session *player;
    char notice[HP_MESSAGE_SIZE + 200]; // the answer to the latest order; printable
    bool is_over;
    hp_error error; // it ends the sitting
} Sitting;

void sitting_input(Sitting *sitting, hp_gesture gesture, int32_t x, int32_t y);
// `order` is one of SITTING_ORDERS, an action of the game, or a number.
void sitting_obey(Sitting *sitting, const char *order);
// The moves so far, as a MOVES file or as JSON.
void sitting_print(Sitting *sitting, Output *output);

#endif
