#include "base/threads.h"

#include <stdatomic.h>

#include "base/numeric.h"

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

// A small stack is enough, because no function recurses more deeply on a larger board.
enum { STACK_BYTES = 1 << 20 };

void lock_take(Lock *lock) {
    pthread_mutex_lock(lock);
}

void lock_release(Lock *lock) {
    pthread_mutex_unlock(lock);
}

unsigned threads_available(void) {
    int32_t cores = (int32_t)sysconf(_SC_NPROCESSORS_ONLN);
#ifdef CPU_COUNT
    // The process may be confined to some of the cores, as by taskset or in a container.
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        cores = CPU_COUNT(&allowed);
#endif
    return (unsigned)clamp_i32(cores, 1, MAX_THREADS);
}

typedef struct {
    void (*work)(void *context, unsigned worker);
    void *context;
    unsigned worker;
    pthread_t id;
} WorkerThread;

static void *thread_main(void *argument) {
    const WorkerThread *self = argument;
    self->work(self->context, self->worker);
    return NULL;
}

void threads_run(unsigned count, void (*work)(void *context, unsigned worker), void *context) {
    WorkerThread threads[MAX_THREADS]; // Entry 0 is unused, since worker 0 needs no new thread.
    unsigned started = 1;
    pthread_attr_t attributes;
    if (count > 1 && pthread_attr_init(&attributes) == 0) {
        pthread_attr_setstacksize(&attributes, STACK_BYTES);
        for (; started < min_size(count, MAX_THREADS); started++) {
            WorkerThread *thread = &threads[started];
            *thread = (WorkerThread){.work = work, .context = context, .worker = started};
            if (pthread_create(&thread->id, &attributes, thread_main, thread) != 0)
                break;
        }
        pthread_attr_destroy(&attributes);
    }
    work(context, 0);
    for (unsigned worker = 1; worker < started; worker++)
        pthread_join(threads[worker].id, NULL);
}

#endif

typedef struct {
    void (*do_job)(void *context, unsigned worker, size_t job);
    void *context;
    size_t count;
    atomic_size_t next;
} JobPool;

static void take_jobs(void *context, unsigned worker) {
    JobPool *pool = context;
    for (size_t job; (job = atomic_fetch_add(&pool->next, 1)) < pool->count;)
        pool->do_job(pool->context, worker, job);
}

void threads_share(unsigned count, size_t job_count,
                   void (*do_job)(void *context, unsigned worker, size_t job), void *context) {
    JobPool pool = {.do_job = do_job, .context = context, .count = job_count};
    threads_run((unsigned)min_size(count, job_count), take_jobs, &pool);
}
