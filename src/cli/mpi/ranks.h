// The processes that share a command's work. `hardplay` is a team of one (team/alone.c), and
// `hardplay-mpi` has a process for each rank (team/mpi.c). Rank 0 reads the input and prints.
#ifndef HP_CLI_MPI_RANKS_H
#define HP_CLI_MPI_RANKS_H

#include "hardplay_unstable.h"

void team_start(void);
// The work of a command that cannot be divided is rank 0's alone.
void team_disband(void);
// Returns the exit code of this process.
int team_end(int code);

unsigned team_rank(void);
unsigned team_size(void);
// This process's share of its machine's cores; 0 for all of them.
unsigned team_threads(void);
// The other ranks are silent except about their own share of the work.
void team_speak(bool may);

// All call these, in the same order. `*bytes` is from malloc: rank `from` gives them, and the
// others get them, with a zero byte after.
void team_broadcast(unsigned from, char **bytes, size_t *length);
void team_exchange(const void *own, size_t bytes, void *all);

// One rank gives, and rank 0 takes, as in a broadcast.
void team_give(const char *bytes, size_t length);
void team_take(unsigned from, char **bytes, size_t *length);

// For a search that all run at once. Each calls team_finish once; it waits for the others.
bool team_is_decided(void);
void team_finish(bool is_decisive);

#endif
