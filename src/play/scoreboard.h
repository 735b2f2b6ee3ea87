// Tells a player how the game stands: its aim, its counters, what a move scored, and how it ended.
#ifndef HP_PLAY_SCOREBOARD_H
#define HP_PLAY_SCOREBOARD_H

#include "play/session.h"

// Adds the aim of the puzzle, as one sentence.
void scoreboard_write_aim(const Setup *setup, Text *text);
hp_phase scoreboard_phase(const Session *session);
// Adds the counters of the terminal, as one line. So many moves have been played.
void scoreboard_write_status(const Referee *referee, size_t moves, const PendingMove *pending,
                             Text *status);
// Fills in the phase, the status, the headline, the message and the report.
void scoreboard_describe(const Session *session, hp_session_state *shown);
// Returns the number of counters.
size_t scoreboard_counters(const Session *session, hp_counter items[HP_MAX_COUNTERS]);

#endif
