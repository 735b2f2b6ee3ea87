// The instances that show where a board, as we read it in its paper, gives a wrong answer. Only the
// instances are stored. Their answers and their cheats are worked out when they are shown.
#ifndef HP_PAPERS_FAULTS_H
#define HP_PAPERS_FAULTS_H

#include "hardplay/examples.h"

// Returns NULL past the last.
const hp_fault *fault_at(size_t index);

#endif
