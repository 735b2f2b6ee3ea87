// The ranks of `hardplay`, which is a single process. There is never anyone to talk to.
#include <assert.h>
#include <string.h>

#include "cli/mpi/ranks.h"

void ranks_start(void) {}

void ranks_work_alone(void) {}

int ranks_end(int code) {
    return code;
}

unsigned ranks_own(void) {
    return 0;
}

unsigned ranks_count(void) {
    return 1;
}

unsigned ranks_default_threads(void) {
    return 0;
}

void ranks_allow_messages(bool is_allowed) {
    (void)is_allowed;
}

void ranks_broadcast(unsigned from, void *bytes, size_t size) {
    assert(from == 0);
    (void)from, (void)bytes, (void)size;
}

void ranks_broadcast_block(unsigned from, char **bytes, size_t *length) {
    assert(from == 0);
    (void)from, (void)bytes, (void)length;
}

void ranks_gather(const void *own, size_t size, void *all) {
    memcpy(all, own, size);
}

int ranks_highest(int own) {
    return own;
}

void ranks_send_output(const char *bytes, size_t length) {
    (void)bytes, (void)length;
}

void ranks_receive_output(unsigned from, char **bytes, size_t *length) {
    (void)from;
    *bytes = NULL;
    *length = 0;
}

void ranks_finish_search(bool has_settled) {
    (void)has_settled;
}

bool ranks_is_settled_elsewhere(void) {
    return false;
}
