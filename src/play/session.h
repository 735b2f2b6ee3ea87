// A person at play: turns clicks into moves by the game's view, and keeps undo and redo.
#ifndef HP_PLAY_SESSION_H
#define HP_PLAY_SESSION_H

#include "play/game_state.h"

// It must not move once it is open.
typedef struct {
    Listener tracker; // first, so that a Listener is its Player
    Play play;
    Hand hand;
    Cell pointer;    // off the board if there is none
    MoveList future; // the moves to redo, the next one last
    bool suggests;
    Events latest, marks;
    int32_t *origins; // for each cell, the index of the cell where its tile started, or -1
    hp_verdict verdict;
    uint64_t changes;
    char refusal[HP_MESSAGE_SIZE];
} Player;

// Close it even if this fails.
bool player_open(Player *player, const Puzzle *puzzle, hp_error *error);
void player_close(Player *player);

// These return false if memory ran out.
bool player_input(Player *player, hp_gesture gesture, Cell cell);
bool player_enter(Player *player, const MoveList *moves);
bool player_suggest(Player *player, const MoveList *moves);

// Fills in what depends on the position.
void player_describe(const Player *player, hp_player_state *state);

#endif
