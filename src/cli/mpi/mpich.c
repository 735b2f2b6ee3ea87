// The ranks of `hardplay-mpi`. This is the only file that calls MPI. If MPI fails, or an allocation
// here does, all ranks end.
#include <assert.h>
#include <fcntl.h>
#include <mpi.h>
#include <sched.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "base/numeric.h"
#include "cli/errors.h"
#include "cli/mpi/ranks.h"

enum { TAG_OUTPUT, TAG_SEARCH_ENDED, TAG_PUZZLE_SETTLED };
enum { PART_BYTES = 1 << 20 };

static int own_rank, rank_count, ranks_on_this_machine;
// A rank above 0 points its standard error at one of these two descriptors.
static int real_standard_error = -1, null_device = -1;

// MPI's own waits spin, and would take a core from a rank that is still working. This one sleeps
// between looks: briefly at first, and then twice as long each time, up to about 2 ms.
static void sleep_until_done(MPI_Request request) {
    enum { FIRST_NANOSECONDS = 1000, MAX_NANOSECONDS = 2000000 };
    for (long nanoseconds = FIRST_NANOSECONDS;;) {
        int is_done = 0;
        MPI_Request_get_status(request, &is_done, MPI_STATUS_IGNORE);
        if (is_done)
            return;
        nanosleep(&(struct timespec){.tv_nsec = nanoseconds}, NULL);
        if (nanoseconds < MAX_NANOSECONDS)
            nanoseconds *= 2;
    }
}

// Starts one of MPI's non-blocking calls, and sleeps until it is done.
#define CALL_AND_WAIT(call, ...)                                                                   \
    do {                                                                                           \
        MPI_Request request;                                                                       \
        call(__VA_ARGS__, MPI_COMM_WORLD, &request);                                               \
        sleep_until_done(request);                                                                 \
        MPI_Wait(&request, MPI_STATUS_IGNORE);                                                     \
    } while (0)

// MPI counts bytes in an int, so a block travels in parts. This returns the size of the part that
// starts at `start`.
static int part_size(size_t start, size_t length) {
    return (int)min_size(length - start, PART_BYTES);
}

// The extra byte keeps a block of no bytes from being NULL.
static void *allocate_or_abort(size_t bytes) {
    void *block = calloc(bytes + 1, 1);
    if (!block) {
        ranks_allow_messages(true);
        report_message("out of memory on rank %d", own_rank);
        MPI_Abort(MPI_COMM_WORLD, EXIT_FAULT);
    }
    return block;
}

void ranks_start(void) {
    // Any of a solver's threads may call ranks_is_settled_elsewhere, but only one at a time.
    int provided = 0;
    MPI_Init_thread(NULL, NULL, MPI_THREAD_SERIALIZED, &provided);
    MPI_Comm_rank(MPI_COMM_WORLD, &own_rank);
    MPI_Comm_size(MPI_COMM_WORLD, &rank_count);
    MPI_Comm machine;
    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
    MPI_Comm_size(machine, &ranks_on_this_machine);
    MPI_Comm_free(&machine);
    if (own_rank > 0) {
        real_standard_error = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0);
        null_device = open("/dev/null", O_WRONLY | O_CLOEXEC);
        dup2(null_device, STDOUT_FILENO);
    }
    ranks_allow_messages(false);
    if (ranks_highest(provided < MPI_THREAD_SERIALIZED)) {
        report_message("this MPI library does not let threads call it; expected one that grants "
                       "MPI_THREAD_SERIALIZED");
        exit(ranks_end(EXIT_FAULT));
    }
}

void ranks_work_alone(void) {
    assert(own_rank == 0);
    rank_count = ranks_on_this_machine = 1;
}

int ranks_end(int code) {
    MPI_Request request;
    MPI_Ibarrier(MPI_COMM_WORLD, &request);
    sleep_until_done(request);
    MPI_Test(&request, &(int){0}, MPI_STATUS_IGNORE);
    MPI_Finalize();
    return own_rank == 0 ? code : 0;
}

unsigned ranks_own(void) {
    return (unsigned)own_rank;
}

unsigned ranks_count(void) {
    return (unsigned)rank_count;
}

unsigned ranks_default_threads(void) {
    cpu_set_t allowed;
    const int cores = (int)sysconf(_SC_NPROCESSORS_ONLN);
    // A rank that was bound to some of the cores has those to itself.
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0 && CPU_COUNT(&allowed) < cores)
        return 0;
    return cores > ranks_on_this_machine ? (unsigned)(cores / ranks_on_this_machine) : 1;
}

void ranks_allow_messages(bool is_allowed) {
    if (own_rank > 0)
        dup2(is_allowed ? real_standard_error : null_device, STDERR_FILENO);
}

void ranks_broadcast(unsigned from, void *bytes, size_t size) {
    assert(from < ranks_count());
    for (size_t start = 0; rank_count > 1 && start < size; start += PART_BYTES)
        CALL_AND_WAIT(MPI_Ibcast, (char *)bytes + start, part_size(start, size), MPI_BYTE,
                      (int)from);
}

void ranks_broadcast_block(unsigned from, char **bytes, size_t *length) {
    ranks_broadcast(from, length, sizeof *length);
    if (ranks_own() != from)
        *bytes = allocate_or_abort(*length);
    ranks_broadcast(from, *bytes, *length);
}

void ranks_gather(const void *own, size_t size, void *all) {
    CALL_AND_WAIT(MPI_Iallgather, own, (int)size, MPI_BYTE, all, (int)size, MPI_BYTE);
}

int ranks_highest(int own) {
    int highest = own;
    if (rank_count > 1)
        CALL_AND_WAIT(MPI_Iallreduce, &own, &highest, 1, MPI_INT, MPI_MAX);
    return highest;
}

void ranks_send_output(const char *bytes, size_t length) {
    assert(own_rank > 0);
    CALL_AND_WAIT(MPI_Isend, &length, (int)sizeof length, MPI_BYTE, 0, TAG_OUTPUT);
    for (size_t start = 0; start < length; start += PART_BYTES)
        CALL_AND_WAIT(MPI_Isend, bytes + start, part_size(start, length), MPI_BYTE, 0, TAG_OUTPUT);
}

void ranks_receive_output(unsigned from, char **bytes, size_t *length) {
    assert(own_rank == 0 && from > 0);
    CALL_AND_WAIT(MPI_Irecv, length, (int)sizeof *length, MPI_BYTE, (int)from, TAG_OUTPUT);
    *bytes = allocate_or_abort(*length);
    for (size_t start = 0; start < *length; start += PART_BYTES)
        CALL_AND_WAIT(MPI_Irecv, *bytes + start, part_size(start, *length), MPI_BYTE, (int)from,
                      TAG_OUTPUT);
}

// Each rank sends one empty message to every rank, and then receives one from each. A rank that is
// still searching can see the tag of a waiting message without receiving it.
void ranks_finish_search(bool has_settled) {
    const int tag = has_settled ? TAG_PUZZLE_SETTLED : TAG_SEARCH_ENDED;
    MPI_Request *sent = allocate_or_abort((size_t)rank_count * sizeof *sent);
    for (int rank = 0; rank < rank_count; rank++)
        MPI_Isend(NULL, 0, MPI_BYTE, rank, tag, MPI_COMM_WORLD, &sent[rank]);
    for (int rank = 0; rank < rank_count; rank++)
        CALL_AND_WAIT(MPI_Irecv, NULL, 0, MPI_BYTE, rank, MPI_ANY_TAG);
    for (int rank = 0; rank < rank_count; rank++)
        MPI_Wait(&sent[rank], MPI_STATUS_IGNORE);
    free(sent);
}

bool ranks_is_settled_elsewhere(void) {
    int is_waiting = 0;
    MPI_Iprobe(MPI_ANY_SOURCE, TAG_PUZZLE_SETTLED, MPI_COMM_WORLD, &is_waiting, MPI_STATUS_IGNORE);
    return is_waiting != 0;
}
