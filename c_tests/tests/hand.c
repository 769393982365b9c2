#include "hand.h"

// The first time after `time` at which a finger moves, or else `end`.
static uint32_t next_edge(const finger *fingers, size_t count, uint32_t time, uint32_t end) {
    for (const finger *f = fingers; f < fingers + count; f++) {
        const uint32_t edge = f->from > time ? f->from : f->to;
        end = edge > time && edge < end ? edge : end;
    }
    return end;
}

static outcome as_outcome(const dwell_gesture *g, uint32_t time) {
    const uint32_t keys = g->with_key == DWELL_NO_KEY ? g->key : 16 * g->key + g->with_key;
    return (outcome){(uint16_t)(g->action == DWELL_NO_ACTION ? keys : g->action), (uint16_t)g->kind,
                     (uint16_t)g->count, (uint16_t)time, (uint16_t)g->flags};
}

const char *play(hand *h, way how, const finger *fingers, size_t finger_count,
                 const outcome *wanted, size_t count) {
    outcome got[12];
    size_t found = 0;
    uint32_t end = 0, due;
    for (size_t i = 0; i < finger_count; i++)
        end = fingers[i].to + 700u > end ? fingers[i].to + 700u : end;
    for (uint32_t time = 0, next; time <= end; time = next) {
        OK(scan_at(h, levels_at(fingers, finger_count, time), time));
        for (dwell_gesture g; dwell_gestures_next(&h->g, &g) == DWELL_OK;) {
            if (found > 0 && g.kind == REPEAT && got[found - 1].kind == REPEAT)
                g.count += got[--found].count;
            CHECK(found < COUNT(got));
            got[found++] = as_outcome(&g, time);
        }
        next =
            how == BY_TIMER || time == end ? time + 1 : next_edge(fingers, finger_count, time, end);
        if (how == ASLEEP && dwell_gestures_next_due(&h->g, &due) == DWELL_OK) {
            CHECK(due > 0);
            next = due < next - time ? time + due : next;
        }
    }
    CHECK(found == count && dwell_gestures_next_due(&h->g, &due) == DWELL_ERROR_EMPTY);
    for (const outcome *o = got; o < got + found; o++, wanted++) {
        CHECK(o->action == wanted->action && o->kind == wanted->kind);
        CHECK(o->count == wanted->count && o->flags == wanted->flags && o->at >= wanted->at);
        CHECK(how == AT_EDGES || o->at <= wanted->at + h->debounce + 1);
    }
    return NULL;
}

const char *play_all(const dwell_action *actions, size_t action_count, const finger *fingers,
                     size_t finger_count, const outcome *wanted, size_t count) {
    for (uint32_t debounce = 0; debounce <= 10; debounce += 10)
        for (way how = BY_TIMER; how < WAYS; how++) {
            hand h;
            const dwell_keypad_config config = {.debounce = debounce,
                                                .every_edge = how != BY_TIMER};
            OK(start(&h, config, actions, action_count));
            TRY(play(&h, how, fingers, finger_count, wanted, count));
        }
    return NULL;
}
