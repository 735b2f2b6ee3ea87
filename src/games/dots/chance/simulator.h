// TwoDots on a bitboard, as a simulator for the bots.
#ifndef HP_GAMES_DOTS_CHANCE_SIMULATOR_H
#define HP_GAMES_DOTS_CHANCE_SIMULATOR_H

#include "games/dots/dots.h"

// The game's ChanceOps.new_simulator. It takes boards of up to 8 x 8 and 8 colours, without holes,
// ice or anchors. It leaves out shuffles, and loops that are larger than a square.
Simulator *dots_new_simulator(const Setup *setup, hp_isa isa, Memory *memory);

// kernel.c defines such a function for each instruction set.
typedef Simulator *SimulatorMaker(const Setup *setup, Memory *memory);

#endif
