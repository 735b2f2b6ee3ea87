// TwoDots for the shared searches, on the referee's positions.
#ifndef HP_DOTS_ENGINE_H
#define HP_DOTS_ENGINE_H

#include "games/dots/dots.h"
#include "search/engine.h"

// Lists every move, unless a group has hundreds of thousands.
EngineMaker dots_thorough_engine(const DotsSetup *setup);
// Lists only some of the moves of large groups and large boards.
EngineMaker dots_quick_engine(const DotsSetup *setup);

#endif
