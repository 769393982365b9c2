// Plays the timing diagrams of a page of the manual on that page's own program. It copies the page
// from its input to its output, and writes under each diagram what really came.
#include "program.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A lane starts after its label. The ruler has its second number at the fifth column from there.
enum { LABEL = 8, WIDTH = 256 };
static char lanes[KEYS][WIDTH], scans[WIDTH];
static uint32_t now, ms_a_column;

static bool is_marked(const char *lane, char mark) {
    return now / ms_a_column < strlen(lane) && lane[now / ms_a_column] == mark;
}

uint32_t millis(void) { return now; }

uint32_t read_pins(void) {
    uint32_t pins = 0;
    for (unsigned key = 0; key < KEYS; key++)
        pins |= (uint32_t)is_marked(lanes[key], '#') << key;
    return pins;
}

static void point(const char *name) {
    printf("%*s^ %u: %s", LABEL + (int)(now / ms_a_column), "", (unsigned)now, name);
}

#define NAME(name) [name] = #name
#ifdef HAS_ACTIONS
static const char *const key_names[KEYS] = {NAME(LEFT),  NAME(RIGHT),  NAME(OK),
                                            NAME(POWER), NAME(VOLUME), NAME(TALK)};

void on_action(const dwell_gesture *gesture) {
    static const char *const names[ACTIONS] = {
        NAME(PREVIOUS), NAME(NEXT),  NAME(LOCK),   NAME(ENTER),   NAME(BACK),
        NAME(STANDBY),  NAME(RESET), NAME(LOUDER), NAME(TALK_ON), NAME(TALK_OFF)};
    point(names[gesture->action]);
    printf("%s%s\n", gesture->kind == DWELL_GESTURE_REPEAT ? ", a repeat" : "",
           gesture->flags ? ", flagged" : "");
}
#else
static const char *const key_names[KEYS] = {"key"};

void on_key(const dwell_keypad_event *event) {
    static const char *const kinds[] = {"RELEASE", "PRESS", "LONG_PRESS"};
    point(kinds[event->kind]);
    if (event->duration > 0)
        printf(", duration %u", (unsigned)event->duration);
    printf("%s\n", event->flags & DWELL_KEYPAD_PARTIAL ? ", PARTIAL" : "");
}
#endif

static bool has_label(const char *line, const char *label) {
    return label && strncmp(line, label, strlen(label)) == 0;
}

static void read_diagram(void) {
    memset(lanes, 0, sizeof lanes);
    scans[0] = '\0';
    for (char line[WIDTH]; fgets(line, sizeof line, stdin) && !has_label(line, "```");) {
        if (!strchr(line, '^'))
            fputs(line, stdout);
        if (has_label(line, "ms"))
            ms_a_column = (uint32_t)atoi(line + LABEL + 5) / 5;
        if (has_label(line, "scans"))
            strcpy(scans, line + LABEL);
        for (unsigned key = 0; key < KEYS; key++)
            if (has_label(line, key_names[key]))
                strcpy(lanes[key], line + LABEL);
    }
}

int main(void) {
    unsigned played = 0;
    for (char line[WIDTH]; fgets(line, sizeof line, stdin);) {
        fputs(line, stdout);
        if (!has_label(line, "```text diagram"))
            continue;
        read_diagram();
        if (ms_a_column == 0 || !set_up_keys())
            return EXIT_FAILURE;
        for (now = 0; now < WIDTH * ms_a_column; now++)
            if (!is_marked(scans, ' '))
                poll_keys();
        puts("```");
        played++;
    }
    return played ? EXIT_SUCCESS : EXIT_FAILURE;
}
