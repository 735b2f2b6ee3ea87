#include "base/threads.h"

#ifdef __wasi__

void lock_take(Lock *lock) {
    (void)lock;
}

void lock_release(Lock *lock) {
    (void)lock;
}

unsigned threads_available(void) {
    return 1;
}

void threads_run(unsigned count, void (*work)(void *context, unsigned worker), void *context) {
    (void)count;
    work(context, 0);
}

#else

#include <sched.h>
#include <unistd.h>

#include "base/numeric.h"

enum { STACK_BYTES = 1 << 20 }; // nothing recurses with the board

void lock_take(Lock *lock) {
    pthread_mutex_lock(lock);
}

void lock_release(Lock *lock) {
    pthread_mutex_unlock(lock);
}

unsigned threads_available(void) {
    int32_t cores = (int32_t)sysconf(_SC_NPROCESSORS_ONLN);
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        cores = CPU_COUNT(&allowed);
#endif
    return (unsigned)clamp_i32(cores, 1, MOST_THREADS);
}

typedef struct {
    void (*work)(void *context, unsigned worker);
    void *context;
    unsigned worker;
    pthread_t thread;
} Task;

static void *run_task(void *argument) {
    const Task *task = argument;
    task->work(task->context, task->worker);
    return NULL;
}

void threads_run(unsigned count, void (*work)(void *context, unsigned worker), void *context) {
    Task tasks[MOST_THREADS];
    unsigned started = 1;
    pthread_attr_t attributes;
    if (count > 1 && pthread_attr_init(&attributes) == 0) {
        pthread_attr_setstacksize(&attributes, STACK_BYTES);
        for (; started < min_size(count, MOST_THREADS); started++) {
            Task *task = &tasks[started];
            *task = (Task){.work = work, .context = context, .worker = started};
            if (pthread_create(&task->thread, &attributes, run_task, task) != 0)
                break;
        }
        pthread_attr_destroy(&attributes);
    }
    work(context, 0);
    for (unsigned worker = 1; worker < started; worker++)
        pthread_join(tasks[worker].thread, NULL);
}

#endif
