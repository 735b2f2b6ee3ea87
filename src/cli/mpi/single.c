// A team of one process.
#include <string.h>

#include "cli/mpi/ranks.h"

void team_start(void) {}

void team_disband(void) {}

int team_end(int code) {
    return code;
}

unsigned team_rank(void) {
    return 0;
}

unsigned team_size(void) {
    return 1;
}

unsigned team_threads(void) {
    return 0;
}

void team_speak(bool may) {
    (void)may;
}

void team_broadcast(unsigned from, char **bytes, size_t *length) {
    (void)from, (void)bytes, (void)length;
}

void team_exchange(const void *own, size_t bytes, void *all) {
    memcpy(all, own, bytes);
}

// There is nobody to give or to take.
void team_give(const char *bytes, size_t length) {
    (void)bytes, (void)length;
}

void team_take(unsigned from, char **bytes, size_t *length) {
    (void)from;
    *bytes = NULL;
    *length = 0;
}

bool team_is_decided(void) {
    return false;
}

void team_finish(bool is_decisive) {
    (void)is_decisive;
}
