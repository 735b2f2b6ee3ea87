// The processes that share a command's work, which MPI calls ranks. This interface has two
// implementations: `hardplay` links single.c and is one rank, and `hardplay-mpi` links mpich.c.
// Rank 0 reads the input and prints the output.
#ifndef HP_CLI_MPI_RANKS_H
#define HP_CLI_MPI_RANKS_H

#include <stdbool.h>
#include <stddef.h>

void ranks_start(void);
// Makes rank 0 act as the only rank, for a command whose work cannot be shared.
void ranks_work_alone(void);
// Waits for all ranks, and returns the exit code of this process. Only rank 0 exits with `code`.
int ranks_end(int code);

// Returns the rank of this process, from 0.
unsigned ranks_own(void);
unsigned ranks_count(void);
// Returns this rank's share of the cores of its machine, or 0 for all that it is allowed to use.
unsigned ranks_default_threads(void);
// Lets this rank write to standard error, or stops it. A rank above 0 is silent at first, so that
// a mistake which all ranks find is reported once.
void ranks_allow_messages(bool is_allowed);

// ---- Every rank must call these, in the same order.

// Copies the bytes of rank `from` to all other ranks.
void ranks_broadcast(unsigned from, void *bytes, size_t size);
// Copies a block whose length only rank `from` knows. The other ranks get it from malloc.
void ranks_broadcast_block(unsigned from, char **bytes, size_t *length);
// Fills `all` with the `size` bytes of each rank, in the order of the ranks.
void ranks_gather(const void *own, size_t size, void *all);
// Returns the highest number that any rank gives.
int ranks_highest(int own);

// ---- One rank sends a block to rank 0, which gets it from malloc.

void ranks_send_output(const char *bytes, size_t length);
void ranks_receive_output(unsigned from, char **bytes, size_t *length);

// ---- All ranks search the same puzzle.

// Tells the other ranks that this one's search has ended, and waits until theirs have too. If it
// `has_settled` the puzzle, by a win or a proof, then they need not go on.
void ranks_finish_search(bool has_settled);
// Returns true if another rank has settled the puzzle.
bool ranks_is_settled_elsewhere(void);

#endif
