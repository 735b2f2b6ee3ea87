// A team of MPI ranks. A failure of MPI, or of an allocation here, ends the whole job.
#include <fcntl.h>
#include <mpi.h>
#include <sched.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "cli/command.h"
#include "cli/mpi/ranks.h"

enum { TAG_OUTPUT, TAG_FINISHED, TAG_DECIDED };

static int own_rank, size, neighbours;
static int loud_errors = -1, quiet_errors = -1;

// MPI's own waits spin, and would take a core from a rank that is still working.
static void await(MPI_Request request) {
    enum { LONGEST_NAP = 2000000 };
    int done = 0;
    for (long nap = 1000; MPI_Request_get_status(request, &done, MPI_STATUS_IGNORE), !done;
         nap = nap < LONGEST_NAP ? 2 * nap : nap)
        nanosleep(&(struct timespec){0, nap}, NULL);
}

#define AWAITED(call, ...)                                                                         \
    do {                                                                                           \
        MPI_Request request;                                                                       \
        call(__VA_ARGS__, MPI_COMM_WORLD, &request);                                               \
        await(request);                                                                            \
        MPI_Wait(&request, MPI_STATUS_IGNORE);                                                     \
    } while (0)

static void *allocate(size_t bytes) {
    void *block = calloc(bytes + 1, 1);
    if (!block) {
        team_speak(true);
        complain("out of memory on rank %d", own_rank);
        MPI_Abort(MPI_COMM_WORLD, EXIT_FAULT);
    }
    return block;
}

void team_start(void) {
    // A solver's threads ask team_is_decided, one at a time.
    int provided = 0;
    MPI_Comm machine;
    MPI_Init_thread(NULL, NULL, MPI_THREAD_SERIALIZED, &provided);
    MPI_Comm_rank(MPI_COMM_WORLD, &own_rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
    MPI_Comm_size(machine, &neighbours);
    MPI_Comm_free(&machine);
    if (own_rank > 0) {
        loud_errors = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0);
        quiet_errors = open("/dev/null", O_WRONLY | O_CLOEXEC);
        dup2(quiet_errors, STDOUT_FILENO);
    }
    team_speak(false);
}

void team_disband(void) {
    size = neighbours = 1;
}

int team_end(int code) {
    MPI_Request request;
    MPI_Ibarrier(MPI_COMM_WORLD, &request);
    await(request);
    MPI_Test(&request, &(int){0}, MPI_STATUS_IGNORE);
    MPI_Finalize();
    return own_rank == 0 ? code : 0;
}

unsigned team_rank(void) {
    return (unsigned)own_rank;
}

unsigned team_size(void) {
    return (unsigned)size;
}

unsigned team_threads(void) {
    cpu_set_t allowed;
    const int cores = (int)sysconf(_SC_NPROCESSORS_ONLN);
    // A rank that was bound to some cores has those to itself.
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0 && CPU_COUNT(&allowed) < cores)
        return 0;
    return cores > neighbours ? (unsigned)(cores / neighbours) : 1;
}

void team_speak(bool may) {
    if (own_rank > 0)
        dup2(may ? loud_errors : quiet_errors, STDERR_FILENO);
}

// Files are under 2 GB, so a length fits an int.
void team_broadcast(unsigned from, char **bytes, size_t *length) {
    if (size == 1)
        return;
    AWAITED(MPI_Ibcast, length, (int)sizeof *length, MPI_BYTE, (int)from);
    *bytes = team_rank() == from ? *bytes : allocate(*length);
    AWAITED(MPI_Ibcast, *bytes, (int)*length, MPI_BYTE, (int)from);
}

void team_exchange(const void *own, size_t bytes, void *all) {
    AWAITED(MPI_Iallgather, own, (int)bytes, MPI_BYTE, all, (int)bytes, MPI_BYTE);
}

void team_give(const char *bytes, size_t length) {
    AWAITED(MPI_Isend, &length, (int)sizeof length, MPI_BYTE, 0, TAG_OUTPUT);
    AWAITED(MPI_Isend, bytes, (int)length, MPI_BYTE, 0, TAG_OUTPUT);
}

void team_take(unsigned from, char **bytes, size_t *length) {
    AWAITED(MPI_Irecv, length, (int)sizeof *length, MPI_BYTE, (int)from, TAG_OUTPUT);
    *bytes = allocate(*length);
    AWAITED(MPI_Irecv, *bytes, (int)*length, MPI_BYTE, (int)from, TAG_OUTPUT);
}

bool team_is_decided(void) {
    int found = 0;
    MPI_Iprobe(MPI_ANY_SOURCE, TAG_DECIDED, MPI_COMM_WORLD, &found, MPI_STATUS_IGNORE);
    return found != 0;
}

void team_finish(bool is_decisive) {
    MPI_Request *sent = allocate((size_t)size * sizeof *sent);
    for (int other = 0; other < size; other++)
        MPI_Isend(NULL, 0, MPI_BYTE, other, is_decisive ? TAG_DECIDED : TAG_FINISHED,
                  MPI_COMM_WORLD, &sent[other]);
    for (int other = 0; other < size; other++)
        AWAITED(MPI_Irecv, NULL, 0, MPI_BYTE, other, MPI_ANY_TAG);
    for (int other = 0; other < size; other++)
        MPI_Wait(&sent[other], MPI_STATUS_IGNORE);
    free(sent);
}
