// What tables make of real typing: 1,250 passwords of 11 keys, in microseconds.
#include "data.h"

enum { PASSWORDS = 1250, PASSWORD = 11, KEYS = 10, CHORD = 50000, START = 100000 };

typedef struct {
    uint32_t key, down, up;
} stroke;

static const char *read_passwords(stroke passwords[PASSWORDS][PASSWORD]) {
    FILE *file = open_data("typing.txt");
    CHECK(file != NULL);
    uint32_t key, down, hold;
    for (size_t i = 0; i < PASSWORDS * PASSWORD; i++) {
        CHECK(read_number(file, &key) && read_number(file, &down) && read_number(file, &hold));
        passwords[i / PASSWORD][i % PASSWORD] = (stroke){key, START + down, START + down + hold};
    }
    fclose(file);
    return NULL;
}

// Scans at each edge and once more, and checks that there are `wanted` gestures.
static const char *type(const dwell_action *rows, size_t row_count, const stroke *strokes,
                        size_t count, dwell_gesture *got, size_t wanted) {
    const dwell_keypad_config keypad = {.debounce = 1000, .long_press = 800000, .every_edge = 1};
    const dwell_gestures_config config = {.multi_tap = 250000, .chord = CHORD};
    const uint32_t end = 60000000;
    dwell_keypad k;
    dwell_keypad_key keys[KEYS];
    dwell_gestures g;
    size_t found = 0;
    OK(dwell_keypad_init(&k, &keypad, keys, KEYS));
    OK(dwell_gestures_init(&g, &config, &k));
    OK(dwell_gestures_set_actions(&g, rows, row_count));
    for (uint32_t now = 0, next; now <= end; now = next) {
        uint32_t closed = 0;
        next = now < end ? end : end + 1;
        for (const stroke *s = strokes; s < strokes + count; s++) {
            const uint32_t edge = s->down > now ? s->down : s->up;
            closed |= s->down <= now && now < s->up ? 1u << s->key : 0;
            next = edge > now && edge < next ? edge : next;
        }
        OK(dwell_gestures_scan(&g, &closed, 1, now));
        for (dwell_gesture gesture; dwell_gestures_next(&g, &gesture) == DWELL_OK;) {
            CHECK(found < wanted);
            got[found++] = gesture;
        }
    }
    CHECK(found == wanted);
    return NULL;
}

static int by_release(const void *a, const void *b) {
    const stroke *x = a, *y = b;
    return x->up == y->up ? (int)x->key - (int)y->key : x->up > y->up ? 1 : -1;
}

TEST(real_typing_keeps_its_order_whichever_keys_have_a_double_tap) {
    const uint32_t doubles[] = {0x000, 0x155, 0x2AA, 0x0C7, 0x3FF};
    stroke passwords[PASSWORDS][PASSWORD];
    TRY(read_passwords(passwords));
    for (size_t table = 0; table < COUNT(doubles); table++) {
        dwell_action rows[2 * KEYS];
        size_t count = 0;
        for (uint32_t key = 0; key < KEYS; key++)
            for (uint16_t taps = 1; taps <= 1 + (doubles[table] >> key & 1); taps++)
                rows[count++] = (dwell_action){.key = key, .taps = taps};
        for (size_t line = 0; line < PASSWORDS; line++) {
            dwell_gesture got[PASSWORD];
            qsort(passwords[line], PASSWORD, sizeof(stroke), by_release);
            TRY(type(rows, count, passwords[line], PASSWORD, got, PASSWORD));
            for (size_t i = 0; i < PASSWORD; i++)
                CHECK(got[i].key == passwords[line][i].key && got[i].count == 1);
        }
    }
    return NULL;
}

TEST(only_4_of_2935_real_rolls_overlap_for_long_enough_to_be_a_chord) {
    stroke passwords[PASSWORDS][PASSWORD];
    unsigned rolls = 0, chords = 0;
    TRY(read_passwords(passwords));
    for (size_t line = 0; line < PASSWORDS; line++)
        for (size_t i = 0; i + 1 < PASSWORD; i++) {
            const stroke a = passwords[line][i], b = passwords[line][i + 1];
            if (b.down - a.down <= CHORD || b.down >= a.up || a.up >= b.up)
                continue;
            const dwell_action rows[] = {
                {.key = a.key}, {.key = b.key}, {.key = DWELL_BOTH(a.key, b.key)}};
            const bool is_chord = a.up - b.down >= 2 * (b.down - a.down);
            dwell_gesture got[2];
            TRY(type(rows, COUNT(rows), &passwords[line][i], 2, got, is_chord ? 1 : 2));
            CHECK(is_chord ? got[0].action == 2 : got[0].action == 0 && got[1].action == 1);
            rolls++;
            chords += is_chord;
        }
    CHECK(rolls == 2935 && chords == 4);
    return NULL;
}
