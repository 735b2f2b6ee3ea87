// Makes the random boards that the trainer plays.
#ifndef HP_TRAIN_BOARDS_H
#define HP_TRAIN_BOARDS_H

#include "base/random.h"
#include "games/samegame/net/net.h"

typedef struct {
    Bitboard board;
    int width, height, colours;
} TrainingBoard;

TrainingBoard training_board(Random *random, NetPurpose purpose);

#endif
