// The Pico SDK's spin locks, for stand_ins/Arduino.h.
#pragma once
#include <Arduino.h>

using spin_lock_t = SpinLock;
enum { PICO_SPINLOCK_ID_STRIPED_FIRST = 16 };

inline spin_lock_t *spin_lock_instance(unsigned number) {
    static spin_lock_t locks[32];
    return &locks[number];
}
inline uint32_t spin_lock_blocking(spin_lock_t *lock) { return lock->lock(), 0; }
inline void spin_unlock(spin_lock_t *lock, uint32_t) { lock->unlock(); }
