// What a game with a random refill may add to make its bots faster and stronger. All of it is
// optional: with the key `refill` and a Rules.refill_stream, a game has `advise` and `rate`.
//
// The bots play a move in two ways. A *sampled* move gets a refill that is drawn at random. After a
// *blind* move nothing falls in, so it shows just what a player can see.
#ifndef HP_GAME_CHANCE_CHANCE_H
#define HP_GAME_CHANCE_CHANCE_H

#include "game/chance/assessment.h"

// Lists moves in place of Rules.visit_moves, in a game in which many moves have the same effect.
typedef struct MoveSource MoveSource;
struct MoveSource {
    // Visits one legal move for each effect. Returns false if it left some out.
    bool (*visit)(MoveSource *source, const void *position, MoveVisitor *visitor);
    void (*free)(MoveSource *source);
};

enum { MAX_SIMULATOR_LISTS = 6 };

// Plays the moves of a look ahead, for one thread. A move that is advised or really played goes
// through the referee, so a simulator may leave out poor moves and rare rules.
//
// A state is a flat block of bytes. The simulator keeps several lists of moves, by their number.
typedef struct Simulator Simulator;
struct Simulator {
    size_t state_size;
    // Makes a state of a position of the referee.
    void (*load)(Simulator *simulator, const void *position, void *state);
    // Fills a list with the moves of the state, and returns how many there are.
    size_t (*list_moves)(Simulator *simulator, const void *state, unsigned list);
    // Plays a move of a list that was filled for `state`. It is blind if `random` is NULL.
    Assessment (*play)(Simulator *simulator, const void *state, unsigned list, size_t move,
                       Random *random, void *after);
    // Does what ChanceOps.promise does.
    double (*promise)(Simulator *simulator, const void *state);
    // It may be NULL if the simulator is a single block for memory_free.
    void (*free)(Simulator *simulator);
    Meter *meter; // The bot sets this. A simulator needs it only if one move can take long.
};

typedef struct {
    // Returns NULL if memory ran out. A source that is `thorough` takes longer to leave out less.
    MoveSource *(*new_move_source)(const Setup *setup, bool thorough, Memory *memory);
    // Estimates the progress that the next few moves will owe to this board. Any constant may be
    // added. If the setup has a refill, the empty cells are tiles that are not known yet.
    double (*promise)(const Setup *setup, const void *position);
    // Returns the steps that the goal still needs beside its counts, as any player would see them,
    // such as the rows that anchors must fall. The greedy bot counts each like a tile.
    int64_t (*steps_to_goal)(const Setup *setup, const void *position);
    // Returns true if all that a move gains is settled before anything falls in.
    bool (*gains_before_refill)(const Setup *setup);
    // Returns a simulator on a fast engine. It is NULL if that cannot take the setup, or if memory
    // ran out. The setup outlives it, and its refill is random or none.
    Simulator *(*new_simulator)(const Setup *setup, hp_isa isa, Memory *memory);
    // True if a blind search of several moves misleads, because so much hangs on each refill.
    bool is_blind_search_poor;
} ChanceOps;

#endif
