// Threads with an object each. main.c runs this first, so they also race to detect the CPU.
#define _POSIX_C_SOURCE 200809L
#include "../test.h"

#ifdef _WIN32
// As much of POSIX's threads as this test uses.
#include <windows.h>
#define pthread_t HANDLE
#define pthread_mutex_t SRWLOCK
#define PTHREAD_MUTEX_INITIALIZER SRWLOCK_INIT
#define pthread_mutex_lock AcquireSRWLockExclusive
#define pthread_mutex_unlock ReleaseSRWLockExclusive
#define pthread_create(thread, _, run, job) !(*(thread) = CreateThread(NULL, 0, run, job, 0, NULL))
#define pthread_join(thread, _) (WaitForSingleObject(thread, INFINITE), CloseHandle(thread))
#define THREAD_RESULT DWORD WINAPI
#else
#include <pthread.h>
#define THREAD_RESULT void *
#endif

enum { THREADS = 8, EVENTS = 2000, ROUNDS = 50 };

typedef struct {
    pthread_mutex_t *gate;
    uint32_t longest; // sets each thread's log apart
    dwell_status status;
    dwell_longest slowest, pushed, tracked;
    dwell_hold held;
} job;

static THREAD_RESULT work(void *argument) {
    job *j = argument;
    uint32_t times[EVENTS];
    char keys[EVENTS];
    dwell_event events[EVENTS];
    fill_log(&(event_log){times, keys, events, EVENTS}, RANDOM, j->longest, 1629);
    const dwell_clock clock = {.max_reading = UINT32_MAX};
    dwell_tracker t;
    dwell_meter m;
    dwell_key_slot slots[26];

    pthread_mutex_lock(j->gate);
    pthread_mutex_unlock(j->gate);
    for (int round = 0; round < ROUNDS; round++) {
        j->status |= dwell_slowest_key(times, keys, EVENTS, &j->slowest);
        j->status |= dwell_longest_push(events, EVENTS, &j->pushed);
        j->status |= dwell_tracker_init(&t, &(dwell_tracker_config){.clock = clock}, 0);
        j->status |= dwell_tracker_feed_events(&t, events, EVENTS, NULL);
        j->status |= dwell_tracker_longest(&t, &j->tracked);
        j->status |= dwell_meter_init(&m, &(dwell_meter_config){.clock = clock}, slots, 26, 0);
        for (uint32_t i = 0; i < EVENTS; i++)
            j->status |= dwell_meter_edge(&m, events[i].key - 'a', i % 2, times[i]);
        j->status |= dwell_meter_longest(&m, &j->held);
    }
    return 0;
}

TEST(threads_agree_with_one_thread_from_their_first_call) {
    pthread_mutex_t gate = PTHREAD_MUTEX_INITIALIZER;
    pthread_t threads[THREADS];
    job jobs[THREADS];
    uint32_t started = 0;
    pthread_mutex_lock(&gate);
    for (; started < THREADS; started++) {
        jobs[started] = (job){.gate = &gate, .longest = 100u << started};
        if (pthread_create(&threads[started], NULL, work, &jobs[started]))
            break;
    }
    pthread_mutex_unlock(&gate);
    for (size_t i = 0; i < started; i++)
        pthread_join(threads[i], NULL);
    CHECK(started == THREADS);

    for (const job *j = jobs; j < jobs + THREADS; j++) {
        job alone = {.gate = &gate, .longest = j->longest};
        work(&alone);
        CHECK(j->status == DWELL_OK && alone.status == DWELL_OK);
        CHECK(same_longest(j->slowest, alone.slowest) && same_longest(j->pushed, alone.pushed));
        CHECK(same_longest(j->tracked, alone.tracked));
        CHECK(memcmp(&j->held, &alone.held, sizeof alone.held) == 0);
    }
    return NULL;
}
