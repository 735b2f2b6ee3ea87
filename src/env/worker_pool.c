// A job is cut into parts, of which each worker has a stretch of its own. One that has done its
// stretch takes parts from the far end of the others. Each part holds the number of the latest job
// in which it was taken, so a worker that comes too late for a job can take nothing of the next.
#include "env/worker_pool.h"

#include <assert.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/threads.h"

#ifdef __wasi__

WorkerPool *worker_pool_new(unsigned workers) {
    (void)workers;
    return memory_alloc(NULL, 1, 1);
}

void worker_pool_free(WorkerPool *pool) {
    memory_free(pool);
}

void worker_pool_run(WorkerPool *pool, size_t count, RangeWork *work, void *context) {
    (void)pool;
    work(context, 0, count);
}

#else

#include <sched.h>
#include <stdint.h>
#include <unistd.h>

enum { PARTS_PER_WORKER = 16 };

// Waking a thread takes longer than many a job, so a worker stays awake this long after each.
static const double SECONDS_AWAKE = 200e-6;

typedef struct {
    _Alignas(MEMORY_ALIGNMENT) _Atomic uint64_t taken_in[PARTS_PER_WORKER];
    WorkerPool *pool;
    pthread_t thread;
} Worker;

struct WorkerPool {
    _Atomic uint64_t job; // The number of the latest job, from 1.
    // These describe it. They are valid while any of its parts is not done.
    size_t count;
    RangeWork *work;
    void *context;

    _Alignas(MEMORY_ALIGNMENT) atomic_size_t parts_done;
    atomic_uint sleepers;
    atomic_bool is_closing;
    Lock lock;
    pthread_cond_t has_news;
    pid_t owner; // The threads exist only in this process.
    unsigned worker_count, started;
    Worker workers[]; // The first is the caller, which needs no thread.
};

static size_t count_parts(const WorkerPool *pool) {
    return (size_t)pool->worker_count * PARTS_PER_WORKER;
}

static void take_parts(WorkerPool *pool, const Worker *worker, uint64_t job) {
    const size_t parts = count_parts(pool);
    const size_t own = (size_t)(worker - pool->workers) * PARTS_PER_WORKER;
    size_t done = 0;
    for (size_t i = 0; i < parts; i++) {
        const size_t part =
            i < PARTS_PER_WORKER ? own + i : (own + parts - 1 - (i - PARTS_PER_WORKER)) % parts;
        _Atomic uint64_t *taken_in =
            &pool->workers[part / PARTS_PER_WORKER].taken_in[part % PARTS_PER_WORKER];
        uint64_t before = job - 1;
        if (atomic_load(taken_in) != before ||
            !atomic_compare_exchange_strong(taken_in, &before, job))
            continue;
        pool->work(pool->context, pool->count * part / parts, pool->count * (part + 1) / parts);
        done++;
    }
    atomic_fetch_add(&pool->parts_done, done);
}

static bool has_news(WorkerPool *pool, uint64_t latest_job) {
    return atomic_load(&pool->job) != latest_job || atomic_load(&pool->is_closing);
}

static void wait_for_news(WorkerPool *pool, uint64_t latest_job) {
    for (const double until = clock_now() + SECONDS_AWAKE; clock_now() < until; sched_yield())
        if (has_news(pool, latest_job))
            return;
    lock_take(&pool->lock);
    atomic_fetch_add(&pool->sleepers, 1);
    while (!has_news(pool, latest_job))
        pthread_cond_wait(&pool->has_news, &pool->lock);
    atomic_fetch_sub(&pool->sleepers, 1);
    lock_release(&pool->lock);
}

static void wake_sleepers(WorkerPool *pool) {
    if (atomic_load(&pool->sleepers) == 0 || getpid() != pool->owner)
        return;
    lock_take(&pool->lock);
    pthread_cond_broadcast(&pool->has_news);
    lock_release(&pool->lock);
}

static void *serve(void *argument) {
    const Worker *worker = argument;
    WorkerPool *pool = worker->pool;
    for (uint64_t job = 0;;) {
        wait_for_news(pool, job);
        if (atomic_load(&pool->is_closing))
            return NULL;
        job = atomic_load(&pool->job);
        take_parts(pool, worker, job);
    }
}

WorkerPool *worker_pool_new(unsigned workers) {
    assert(workers >= 1 && workers <= MAX_THREADS);
    WorkerPool *pool = memory_alloc(NULL, 1, sizeof *pool + workers * sizeof(Worker));
    if (!pool)
        return NULL;
    pool->lock = (Lock)LOCK_INITIALIZER;
    pool->has_news = (pthread_cond_t)PTHREAD_COND_INITIALIZER;
    pool->owner = getpid();
    pool->worker_count = workers;
    for (pool->started = 1; pool->started < workers; pool->started++) {
        Worker *worker = &pool->workers[pool->started];
        worker->pool = pool;
        if (pthread_create(&worker->thread, NULL, serve, worker) != 0)
            break;
    }
    return pool;
}

void worker_pool_free(WorkerPool *pool) {
    if (!pool)
        return;
    atomic_store(&pool->is_closing, true);
    wake_sleepers(pool);
    for (unsigned i = 1; i < pool->started && getpid() == pool->owner; i++)
        pthread_join(pool->workers[i].thread, NULL);
    memory_free(pool);
}

void worker_pool_run(WorkerPool *pool, size_t count, RangeWork *work, void *context) {
    if (pool->started == 1) {
        work(context, 0, count);
        return;
    }
    pool->count = count;
    pool->work = work;
    pool->context = context;
    atomic_store(&pool->parts_done, 0);
    const uint64_t job = atomic_fetch_add(&pool->job, 1) + 1;
    wake_sleepers(pool);
    take_parts(pool, &pool->workers[0], job);
    while (atomic_load(&pool->parts_done) < count_parts(pool))
        sched_yield();
}

#endif
