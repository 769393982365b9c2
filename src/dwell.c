// Dwell 0.3.0 as one C99 file. It needs only dwell.h, and memcpy, memmove and memset.
// SPDX-License-Identifier: MIT OR Apache-2.0
//
// This is the optimised output of rustc 1.95.0 (59807616e 2026-04-14), translated to C.
// Do not edit it: dwell.h documents every call, and the source to read is Dwell's Rust.
// `cargo run --package dwell-translator` writes it again.

#include <stddef.h>
#include <stdint.h>

#if defined(__i386__) || defined(_M_IX86)
#error "dwell.c is not for 32-bit x86. Have Rust compile Dwell, with CMake and DWELL_RUST_TARGET: see docs/firmware.md."
#elif (SIZE_MAX < 0xFFFFFFFF || UINTPTR_MAX < 0xFFFFFFFF) && !defined(__AVR__)
#error "Of CPUs with 8 or 16 bits, dwell.c serves only AVR."
#elif (defined(__BYTE_ORDER__) && __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__) || \
    (defined(__BIG_ENDIAN__) && __BIG_ENDIAN__ + 0) || defined(__ARM_BIG_ENDIAN) || \
    (defined(__CC_ARM) && defined(__BIG_ENDIAN)) || (defined(__IAR_SYSTEMS_ICC__) && !__LITTLE_ENDIAN__)
#error "dwell.c serves only little-endian CPUs."
#else

#include "dwell.h"

// The structs of dwell.h must be laid out as Rust had them, which the preprocessor cannot see.
#ifndef __AVR__
struct dwell_alignment { char first; uint64_t second; };
typedef char dwell_c_serves_only_cpus_that_align_uint64_t_to_8[offsetof(struct dwell_alignment, second) == 8 ? 1 : -1];
#endif

// A freestanding compiler need not have <string.h>.
void *(memcpy)(void *, const void *, size_t);
void *(memmove)(void *, const void *, size_t);
void *(memset)(void *, int, size_t);

// Addresses are held as integers, so that computing one is never undefined. Memory has no type, so
// each access must be one that may alias any other.
#define POINTER(address) ((void *)(address))
#define AT(address, offset) ((uint8_t *)(address) + offset)
// The IR may copy no bytes, or copy memory onto itself, and C's memcpy allows neither.
#define MOVE(to, from, size) (void)((size) && (to) != (from) && memcpy(POINTER(to), POINTER(from), size))
#ifdef __GNUC__
typedef uint8_t __attribute__((__may_alias__)) any8;
typedef uint16_t __attribute__((__may_alias__)) any16;
typedef uint32_t __attribute__((__may_alias__)) any32;
typedef uint64_t __attribute__((__may_alias__, __aligned__(__alignof__(uint32_t)))) any64;
#define LOAD(bits, variable, address) variable = *(const any##bits *)POINTER(address)
#define STORE(bits, address, value) *(any##bits *)POINTER(address) = (any##bits)(value)
#define COPY(bits, to, from) STORE(bits, to, *(const any##bits *)POINTER(from))
#define PRIVATE static __attribute__((__noinline__))
#define UNREACHABLE __builtin_unreachable()
#else
#define LOAD(bits, variable, address) memcpy(&variable, POINTER(address), bits / 8)
#define STORE(bits, address, value) memcpy(POINTER(address), &(uint##bits##_t){value}, bits / 8)
#define COPY(bits, to, from) memcpy(POINTER(to), POINTER(from), bits / 8)
#define PRIVATE static
#define UNREACHABLE for (;;) {}
#endif
typedef void callback(void *user, const void *event);

// This code has a variable for each value, so it is too large for a board in a debug build. And on a
// Cortex-M0, a jump table needs a helper from gcc's runtime library.
#if defined(__GNUC__) && !defined(__clang__) && !defined(__CC_ARM) && UINTPTR_MAX <= 0xFFFFFFFF && \
    (!defined(__OPTIMIZE_SIZE__) || defined(__thumb__))
#pragma GCC optimize("Os", "no-jump-tables")
// On a Cortex-M0, gcc 12 can free a stack frame by popping it into a register that its own -fipa-ra
// has told the caller is untouched.
#if defined(__thumb__) && !defined(__thumb2__) && __GNUC__ >= 5
#pragma GCC optimize("no-ipa-ra")
#endif
#endif

// A compiler's own builtin would need its runtime library on small CPUs.
static uint32_t trailing_zeros(uint32_t bits) {
    unsigned zeros = 0;
    if (!(bits & 0xFFFF)) { zeros += 16; bits >>= 16; }
    if (!(bits & 0xFF)) { zeros += 8; bits >>= 8; }
    if (!(bits & 0xF)) { zeros += 4; bits >>= 4; }
    if (!(bits & 3)) { zeros += 2; bits >>= 2; }
    return bits ? zeros + !(bits & 1) : 32;
}

#if defined(__AVR__)
static const union { uint8_t bytes[3]; uint8_t aligned; } data_0 = {"ok"};
static const union { uint8_t bytes[18]; uint8_t aligned; } data_1 = {"nothing to report"};
static const union { uint8_t bytes[27]; uint8_t aligned; } data_2 = {"NULL or misaligned pointer"};
static const union { uint8_t bytes[13]; uint8_t aligned; } data_3 = {"wrong length"};
static const union { uint8_t bytes[20]; uint8_t aligned; } data_4 = {"time went backwards"};
static const union { uint8_t bytes[30]; uint8_t aligned; } data_5 = {"reading or state out of range"};
static const union { uint8_t bytes[21]; uint8_t aligned; } data_6 = {"no slot for this key"};
static const union { uint8_t bytes[15]; uint8_t aligned; } data_7 = {"invalid config"};
static const union { uint8_t bytes[16]; uint8_t aligned; } data_8 = {"not initialized"};
static const union { uint8_t bytes[30]; uint8_t aligned; } data_9 = {"called from inside a callback"};
static const union { uint8_t bytes[15]; uint8_t aligned; } data_10 = {"unknown status"};
static const union { uint8_t bytes[3]; uint8_t aligned; } data_12 = {{0, 0, 0}};
static const void *const data_11[] = {&data_9, &data_8, &data_7, &data_6, &data_5, &data_4, &data_3, &data_2, &data_1, &data_0};
struct fields_1_16 { _Bool f0; uint16_t f1; };
struct fields_16_16 { uint16_t f0; uint16_t f1; };
PRIVATE void follow_13(uint16_t v0, uint16_t v1, _Bool v2);
PRIVATE void fill_with_14(uint16_t v0, uint16_t v1);
PRIVATE void fill_with_15(uint16_t v0, uint16_t v1);
PRIVATE uint32_t edge_16(uint16_t v0, uint32_t v1, uint32_t v2, uint64_t v3);
PRIVATE void forget_keys_17(uint16_t v0);
PRIVATE uint16_t look_18(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3);
PRIVATE uint16_t look_19(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3, uint16_t v4);
PRIVATE uint16_t skip_20(uint64_t v0, uint32_t v1, uint32_t v2);
PRIVATE uint16_t skip_21(uint16_t v0, uint16_t v1, uint32_t v2, uint32_t v3);
PRIVATE uint16_t climb_22(uint16_t v0, uint16_t v1);
PRIVATE uint16_t climb_23(uint16_t v0, uint16_t v1);
PRIVATE void feed_u64_24(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3, uint16_t v4, uint16_t v5);
PRIVATE void cross_gap_25(uint16_t v0, uint64_t v1);
PRIVATE void show_step_26(uint16_t v0);
PRIVATE void new_27(uint16_t v0, uint16_t v1, uint32_t v2);
PRIVATE void next_28(uint16_t v0, uint16_t v1, uint32_t v2, uint16_t v3, uint16_t v4, uint32_t v5);
PRIVATE void note_29(uint16_t v0, uint32_t v1);
PRIVATE void visit_30(uint16_t v0, uint16_t v1, uint16_t v2, uint8_t v3);
PRIVATE void change_31(uint16_t v0, uint32_t v1, uint8_t v2, _Bool v3);
PRIVATE void release_32(uint16_t v0, uint32_t v1);
PRIVATE void end_burst_33(uint16_t v0, uint32_t v1);
PRIVATE void take_event_34(uint16_t v0, uint16_t v1);
PRIVATE void keys_due_in_35(uint16_t v0, uint16_t v1);
PRIVATE _Bool tell_36(uint16_t v0, uint16_t v1);
PRIVATE void next_due_37(uint16_t v0, uint16_t v1);
PRIVATE _Bool scan_key_38(uint16_t v0, uint16_t v1, _Bool v2, uint16_t v3);
PRIVATE void scan_rows_39(uint16_t v0, uint16_t v1, uint16_t v2);
PRIVATE void clock_40(uint16_t v0, uint16_t v1);
PRIVATE uint32_t report_taken_41(uint32_t v0, uint16_t v1, uint16_t v2, uint16_t v3);
PRIVATE uint32_t from_residual_42(uint32_t v0);
PRIVATE uint32_t record_entry_43(uint16_t v0, uint32_t v1, uint64_t v2);
PRIVATE uint32_t ticks_44(uint32_t v0, uint64_t v1);
PRIVATE void longest_step_45(uint16_t v0, uint16_t v1, uint64_t v2);
PRIVATE void feed_keys_46(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3, uint16_t v4, uint16_t v5);
PRIVATE struct fields_1_16 pop_47(uint16_t v0, uint16_t v1);
PRIVATE void hold_until_48(uint16_t v0, uint16_t v1, uint32_t v2, uint64_t v3);
PRIVATE void repeat_49(uint16_t v0, uint8_t v1, uint8_t v2);
PRIVATE _Bool is_due_50(uint16_t v0, uint64_t v1, _Bool v2, uint16_t v3);
PRIVATE void event_51(uint16_t v0, uint16_t v1);
PRIVATE uint32_t check_52(uint16_t v0, uint16_t v1);
PRIVATE uint32_t held_53(uint8_t v0, uint32_t v1, uint16_t v2);
PRIVATE _Bool pass_54(uint16_t v0, uint16_t v1);
PRIVATE void press_55(uint16_t v0, uint16_t v1);
PRIVATE uint32_t age_56(uint16_t v0, uint16_t v1);
PRIVATE _Bool is_together_57(uint16_t v0, uint16_t v1, uint32_t v2);
PRIVATE _Bool pairs_58(uint16_t v0, uint16_t v1, uint16_t v2);
PRIVATE _Bool is_steady_59(uint16_t v0, uint16_t v1);
PRIVATE void end_chord_60(uint16_t v0, uint16_t v1, uint16_t v2);
PRIVATE void split_chord_61(uint16_t v0, uint16_t v1);
PRIVATE void pause_62(uint16_t v0, uint16_t v1);
PRIVATE void find_63(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3, uint8_t v4, uint16_t v5, uint32_t v6);
PRIVATE void stroke_64(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3);
PRIVATE void set_stroke_65(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3);
PRIVATE void tell_taps_66(uint16_t v0, uint16_t v1, uint16_t v2);
PRIVATE void give_press_67(uint16_t v0, uint16_t v1, uint16_t v2);
PRIVATE void new_stroke_68(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3, uint8_t v4, _Bool v5);
PRIVATE uint32_t press_wait_69(uint16_t v0, uint16_t v1, uint16_t v2);
PRIVATE _Bool is_undecided_70(uint16_t v0, uint16_t v1);
PRIVATE void tell_chord_taps_71(uint16_t v0, uint16_t v1, uint16_t v2);
PRIVATE void note_loss_72(uint16_t v0);
PRIVATE void hold_73(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3);
PRIVATE void announce_74(uint16_t v0, uint16_t v1, uint16_t v2, uint32_t v3, uint16_t v4, uint8_t v5, uint32_t v6, uint8_t v7);
PRIVATE _Bool push_75(uint16_t v0, uint16_t v1);
PRIVATE uint16_t get_76(uint16_t v0, uint16_t v1);
PRIVATE uint16_t take_77(uint16_t v0, uint32_t v1, uint32_t v2);
PRIVATE struct fields_16_16 all_78(uint16_t v0);
PRIVATE uint16_t last_79(uint16_t v0);
PRIVATE struct fields_1_16 push_80(uint16_t v0, uint16_t v1);
PRIVATE uint16_t chord_of_81(uint16_t v0, uint16_t v1, uint16_t v2);
PRIVATE void hold_82(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3);
PRIVATE void tell_83(uint16_t v0, uint16_t v1, uint16_t v2);
PRIVATE void take_run_84(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3);
PRIVATE _Bool applies_85(uint16_t v0, uint32_t v1, uint16_t v2, uint16_t v3);
PRIVATE void forget_chord_86(uint16_t v0, _Bool v1);
PRIVATE void confirm_chord_87(uint16_t v0);
PRIVATE _Bool finish_88(uint16_t v0, uint16_t v1, uint16_t v2);
PRIVATE void next_timer_89(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3);
PRIVATE _Bool is_due_90(uint16_t v0, uint16_t v1, uint16_t v2, uint8_t v3, uint32_t v4, uint32_t v5);
PRIVATE void give_repeats_91(uint16_t v0, uint16_t v1, uint16_t v2, uint32_t v3);
PRIVATE void fire_92(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3);
PRIVATE void tap_limit_93(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3);
PRIVATE uint16_t taps_before_94(uint16_t v0, uint16_t v1, uint16_t v2);
PRIVATE void give_long_press_95(uint16_t v0, uint16_t v1, uint16_t v2, uint32_t v3, uint16_t v4);
PRIVATE _Bool give_release_96(uint16_t v0, uint16_t v1, uint16_t v2, uint32_t v3, uint32_t v4, uint8_t v5);
PRIVATE void sure_at_97(uint16_t v0, uint16_t v1, uint16_t v2);
PRIVATE void settling_for_98(uint16_t v0, uint16_t v1, uint16_t v2);
PRIVATE void run_timers_99(uint16_t v0);
PRIVATE void most_overdue_100(uint16_t v0, uint16_t v1);
PRIVATE void new_101(uint16_t v0, uint32_t v1, uint32_t v2);
PRIVATE void place_102(uint16_t v0, uint16_t v1, uint64_t v2);
PRIVATE void end_burst_103(uint16_t v0, uint32_t v1, uint8_t v2, uint16_t v3);
PRIVATE void untold_104(uint16_t v0, uint16_t v1, uint8_t v2, uint32_t v3);
PRIVATE uint32_t longest_sleep_105(uint16_t v0, uint8_t v1, uint32_t v2);
PRIVATE uint32_t longest_step_106(uint8_t v0, uint32_t v1, uint32_t v2, uint64_t v3);
PRIVATE void advance_with_care_107(uint16_t v0, uint32_t v1, uint16_t v2, _Bool v3);

// <dwell_core::gestures::Gestures>::follow::<dwell::array::Array<dwell_core::keypad::key::KeypadKey>>
PRIVATE void follow_13(uint16_t v0, uint16_t v1, _Bool v2) {
    _Bool v8_next, v74, v91, v155, v8, v181;
    uint16_t v4_next, v3, v13, v14, v15, v16, v17, v18, v19, v20, v21, v23, v25, v47, v48, v50;
    uint16_t v62, v71, v73, v4, v6, v94, v119, v125, v128, v133, v135, v142, v143, v148, v149, v159;
    uint32_t v30, v35, v49, v124, v129, v134, v140, v144, v154, v161, v164, v175;
    uint8_t v57, v66, v80, v82, v87, v123, v132, v162, v173, v178;
    union { uint8_t bytes[12]; uint8_t aligned; } v14_memory, v18_memory, v19_memory, v20_memory;
    union { uint8_t bytes[3]; uint8_t aligned; } v15_memory, v16_memory, v17_memory;
    union { uint8_t bytes[51]; uint8_t aligned; } v21_memory;
    union { uint8_t bytes[5]; uint8_t aligned; } v3_memory, v13_memory;
    v3 = (uintptr_t)&v3_memory;
    v13 = (uintptr_t)&v13_memory;
    v14 = (uintptr_t)&v14_memory;
    v15 = (uintptr_t)&v15_memory;
    v16 = (uintptr_t)&v16_memory;
    v17 = (uintptr_t)&v17_memory;
    v18 = (uintptr_t)&v18_memory;
    v19 = (uintptr_t)&v19_memory;
    v20 = (uintptr_t)&v20_memory;
    v21 = (uintptr_t)&v21_memory;
    LOAD(16, v23, AT(v0, 234));
    LOAD(16, v25, AT(v0, 236));
    LOAD(32, v30, AT(v1, 13));
    memset(POINTER((uint16_t)(v21 + 15u)), 0u, (size_t)16ull);
    LOAD(32, v35, AT(v0, 242));
    STORE(16, AT(v21, 5), (uint16_t)(v0 + 238u));
    STORE(16, AT(v21, 7), v23);
    STORE(16, AT(v21, 9), v25);
    STORE(32, AT(v21, 11), 0ul);
    STORE(32, AT(v21, 31), 0ul);
    STORE(16, AT(v21, 35), 1u);
    STORE(16, AT(v21, 37), 0u);
    STORE(32, AT(v21, 39), 0ul);
    STORE(32, AT(v21, 43), v35);
    STORE(32, AT(v21, 47), 0ul);
    STORE(8, v21, (uint8_t)((_Bool)(v30 != 0ul)));
    STORE(32, AT(v21, 1), v30);
    v47 = v0 + 62u;
    LOAD(16, v48, AT(v1, 133));
    LOAD(32, v49, AT(v1, 135));
    v50 = (uint16_t)(v49);
    STORE(16, v20, v48);
    STORE(16, AT(v20, 2), v50);
    STORE(16, AT(v20, 4), v1);
    STORE(16, AT(v20, 6), v21);
    STORE(16, AT(v20, 8), v0);
    STORE(16, AT(v20, 10), v47);
    LOAD(8, v57, AT(v0, 21));
    if ((_Bool)((v57) & 1)) goto b59;
    goto b60;
b59:
    LOAD(16, v62, AT(v0, 232));
    if ((_Bool)(v62 == 12u)) goto b60;
    STORE(8, AT(v0, 21), 0u);
    LOAD(8, v66, AT(v0, 16));
    if ((_Bool)((v66) & 1)) goto b68;
    goto b69;
b68:
    LOAD(16, v71, AT(v0, 17));
    LOAD(16, v73, AT(v0, 19));
    v74 = give_release_96(v20, v71, v73, 0ul, 0ul, 3u);
    if (v74) goto b75;
b69:
    if ((_Bool)(v50 == 0u)) goto b60;
    v4_next = 0u;
    goto b79;
b75:
    STORE(8, AT(v0, 16), 0u);
    goto b69;
b79:
    v4 = v4_next;
    v6 = (uint16_t)((unsigned)v4 + 1u);
    stroke_64(v17, v20, v4, v4);
    LOAD(8, v80, AT(v17, 2));
    LOAD(8, v82, AT(v17, 1));
    if ((_Bool)((_Bool)(v80 == 0u) ? (_Bool)(v82 == 0u) : 0u)) goto b85;
    goto b7;
b85:
    LOAD(8, v87, v17);
    if ((_Bool)(v87 == 2u)) goto b89;
b7:
    v4_next = v6;
    if ((_Bool)(v6 == v50)) goto b60;
    goto b79;
b89:
    v91 = give_release_96(v20, v4, v4, 0ul, 0ul, 3u);
    if (v91) goto b92;
    goto b7;
b92:
    set_stroke_65(v20, v4, v4, (uintptr_t)&data_12);
    goto b7;
b60:
    LOAD(16, v94, AT(v1, 11));
    if ((_Bool)(v2 ? (_Bool)(v94 == 0u) : 0u)) goto b97;
b98:
    goto b118;
b97:
    run_timers_99(v20);
    goto b98;
b118:
    LOAD(16, v119, AT(v1, 123));
    if ((_Bool)(v119 == 0u)) goto b121;
    take_event_34(v19, v1);
    LOAD(8, v123, v19);
    LOAD(32, v124, AT(v19, 4));
    v125 = (uint16_t)(v124);
    if ((_Bool)(v123 == 2u)) goto b121;
    goto b127;
b121:
    LOAD(16, v128, AT(v1, 133));
    LOAD(32, v129, AT(v1, 135));
    STORE(16, v18, v128);
    STORE(16, AT(v18, 2), (uint16_t)(v129));
    STORE(16, AT(v18, 4), v1);
    STORE(16, AT(v18, 6), v21);
    STORE(16, AT(v18, 8), v0);
    STORE(16, AT(v18, 10), v47);
    goto b131;
b127:
    LOAD(8, v132, AT(v19, 3));
    LOAD(16, v133, AT(v1, 133));
    LOAD(32, v134, AT(v1, 135));
    v135 = (uint16_t)(v134);
    STORE(16, v18, v133);
    STORE(16, AT(v18, 2), v135);
    STORE(16, AT(v18, 4), v1);
    STORE(16, AT(v18, 6), v21);
    STORE(16, AT(v18, 8), v0);
    STORE(16, AT(v18, 10), v47);
    if (v132 == 3u) goto b131;
    if (v132 == 0u) goto b137;
    if (v132 == 1u) goto b138;
    if (v132 == 2u) goto b139;
    goto b136;
b131:
    run_timers_99(v18);
    return;
b136:
    UNREACHABLE;
b137:
    LOAD(32, v140, AT(v0, 38));
    LOAD(16, v142, AT(v0, 42));
    LOAD(16, v143, AT(v0, 44));
    LOAD(32, v144, AT(v0, 46));
    if ((_Bool)((uint8_t)(v140) == 3u)) goto b146;
    v148 = (uint16_t)(v143 < v142 ? v143 : v142);
    v149 = (uint16_t)(v143 > v142 ? v143 : v142);
    if ((_Bool)(((unsigned)(_Bool)(v148 != v125) & (_Bool)(v149 != v125)) & 1)) goto b146;
    STORE(32, v14, v140);
    STORE(16, AT(v14, 4), v142);
    STORE(16, AT(v14, 6), v143);
    STORE(32, AT(v14, 8), v144);
    hold_82(v3, v14, v133, v135);
    LOAD(32, v154, v3);
    v155 = is_steady_59(v18, v143);
    if (v155) goto b156;
    v8_next = 0u;
    if ((_Bool)(v143 < v135)) goto b10;
    goto b158;
b10:
    v159 = v133 + v143 * 27u;
    LOAD(32, v161, AT(v159, 10));
    v8_next = (_Bool)(v154 < v161);
b158:
    v8 = v8_next;
    sure_at_97(v13, v14, v21);
    LOAD(8, v162, v13);
    LOAD(32, v164, AT(v13, 1));
    if ((_Bool)(((unsigned)(_Bool)(((unsigned)(_Bool)(v154 == 0ul) | v8) & 1) & (_Bool)((_Bool)(((unsigned)(_Bool)((v162) & 1) ^ 1u) & 1) ? 1u : (_Bool)(v154 < v164))) & 1)) goto b171;
    goto b172;
b156:
    sure_at_97(v13, v14, v21);
    LOAD(8, v173, v13);
    LOAD(32, v175, AT(v13, 1));
    if ((_Bool)((_Bool)((v173) & 1) ? (_Bool)(v154 >= v175) : 0u)) goto b172;
    goto b171;
b172:
    end_chord_60(v18, v142, v143);
    goto b146;
b171:
    split_chord_61(v18, v14);
b146:
    stroke_64(v16, v18, v125, v125);
    LOAD(8, v178, AT(v16, 1));
    if ((_Bool)(v178 == 0u)) goto b139;
    v181 = finish_88(v18, v125, v125);
    STORE(8, AT(v15, 1), 0u);
    STORE(8, v15, (uint8_t)(v181 ? 0u : 2u));
    STORE(8, AT(v15, 2), 0u);
    set_stroke_65(v18, v125, v125, v15);
    goto b139;
b138:
    press_55(v18, v125);
b139:
    goto b118;
}

// <[core::mem::maybe_uninit::MaybeUninit<dwell_core::meter::active::Slot>]>::fill_with::<<dwell::array::Array<dwell_core::meter::active::Slot>>::new<dwell::meter::types::dwell_key_slot, <dwell_core::meter::active::Slot>::new>::{closure#0}>
PRIVATE void fill_with_14(uint16_t v0, uint16_t v1) {
    uint16_t v3_next, v2, v8, v10, v13, v3, v4;
    union { uint8_t bytes[20]; uint8_t aligned; } v2_memory, v8_memory;
    v2 = (uintptr_t)&v2_memory;
    v8 = (uintptr_t)&v8_memory;
    v10 = v0 + (uint16_t)((unsigned)v1 * 123u);
    if ((_Bool)(v1 == 0u)) goto b12;
    v13 = v2 + 4u;
    v3_next = v0;
b5:
    v3 = v3_next;
    v4 = v3 + 123u;
    memset(POINTER(v13), 0u, (size_t)16ull);
    MOVE(v8, v2, (size_t)20u);
    STORE(8, v3, 0u);
    STORE(8, AT(v3, 1), 0u);
    MOVE((uint16_t)(v3 + 2u), v8, (size_t)20u);
    memset(POINTER((uint16_t)(v3 + 22u)), 0u, (size_t)37ull);
    STORE(64, AT(v3, 59), 0xffffffffffffffffull);
    memset(POINTER((uint16_t)(v3 + 67u)), 0u, (size_t)24u);
    STORE(64, AT(v3, 91), 0xffffffffffffffffull);
    memset(POINTER((uint16_t)(v3 + 99u)), 0u, (size_t)24u);
    v3_next = v4;
    if ((_Bool)(v4 == v10)) goto b12;
    goto b5;
b12:
    return;
}

// <[core::mem::maybe_uninit::MaybeUninit<dwell_core::keypad::key::KeypadKey>]>::fill_with::<<dwell::array::Array<dwell_core::keypad::key::KeypadKey>>::new<dwell::keypad::types::dwell_keypad_key, <dwell_core::keypad::key::KeypadKey>::new>::{closure#0}>
PRIVATE void fill_with_15(uint16_t v0, uint16_t v1) {
    uint16_t v3_next, v8, v3, v4;
    v8 = v0 + (uint16_t)((unsigned)v1 * 27u);
    v3_next = v0;
b5:
    v3 = v3_next;
    v4 = v3 + 27u;
    STORE(8, v3, 0u);
    STORE(8, AT(v3, 1), 0u);
    STORE(8, AT(v3, 2), 2u);
    memset(POINTER((uint16_t)(v3 + 10u)), 0u, (size_t)16ull);
    STORE(8, AT(v3, 26), 4u);
    v3_next = v4;
    if ((_Bool)(v4 == v8)) goto b14;
    goto b5;
b14:
    return;
}

// <dwell_core::meter::Listening<dwell::array::Array<dwell_core::meter::active::Slot>, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#0}, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#1}>>::edge::<u32>
PRIVATE uint32_t edge_16(uint16_t v0, uint32_t v1, uint32_t v2, uint64_t v3) {
    _Bool v5_next, v9_next, v11_next, v18_next, v5, v9, v11, v104, v18, v126, v129;
    uint16_t v46, v47, v48, v50, v59, v65, v66, v117, v132, v137, v141;
    uint32_t v28_next, v33_next, v54, v61, v43, v76, v85, v88, v98, v134, v28, v33;
    uint64_t v13_next, v72, v74, v81, v92, v93, v100, v14, v13, v110;
    uint8_t v10_next, v12_next, v23_next, v10, v12, v68, v95, v107, v114, v122, v127, v23, v140;
    union { uint8_t bytes[17]; uint8_t aligned; } v46_memory;
    v46 = (uintptr_t)&v46_memory;
    LOAD(16, v47, v0);
    LOAD(16, v48, v47);
    v28_next = 6ul;
    if ((_Bool)(v48 == 0u)) goto b8;
    goto b49;
b8:
    STORE(16, v47, 0xffffu);
    v50 = v47 + 2u;
    v5_next = 0u;
    v9_next = 1u;
    v10_next = 0u;
    v11_next = 0u;
    v12_next = 0u;
    if (v2 == 0ul) goto b45;
    if (v2 == 1ul) goto b6;
    if (v2 == 2ul) goto b7;
    goto b37;
b6:
    v5_next = 1u;
    v9_next = 0u;
    v10_next = 0u;
    v11_next = 1u;
    v12_next = 1u;
    goto b45;
b7:
    v5_next = 1u;
    v9_next = 0u;
    v10_next = 3u;
    v11_next = 0u;
    v12_next = 2u;
    goto b45;
b37:
    v33_next = 5ul;
    if ((_Bool)(v1 > 0xfffful)) goto b34;
    LOAD(32, v54, AT(v47, 128));
    v33_next = (uint32_t)((_Bool)((uint16_t)(v1) < (uint16_t)(v54)) ? 3ul : 5ul);
    goto b34;
b45:
    v5 = v5_next;
    v9 = v9_next;
    v10 = v10_next;
    v11 = v11_next;
    v12 = v12_next;
    v33_next = 5ul;
    if ((_Bool)(v1 > 0xfffful)) goto b34;
    v59 = (uint16_t)(v1);
    LOAD(32, v61, AT(v47, 128));
    v33_next = 5ul;
    if ((_Bool)(v59 < (uint16_t)(v61))) goto b64;
    goto b34;
b64:
    LOAD(16, v65, AT(v47, 126));
    v66 = v65 + v59 * 123u;
    place_102(v46, (uint16_t)(v47 + 140u), v3);
    LOAD(8, v68, v46);
    if ((_Bool)((v68) & 1)) goto b44;
    goto b71;
b44:
    LOAD(32, v43, AT(v46, 1));
    v33_next = v43;
    goto b34;
b71:
    LOAD(64, v72, AT(v46, 1));
    LOAD(64, v74, AT(v46, 9));
    LOAD(32, v76, AT(v47, 20));
    if ((_Bool)(v76 == 0ul)) goto b78;
    v81 = (uint64_t)((int64_t)v74 < 0 ? 0u - v74 : v74);
    if ((_Bool)(v81 > (uint64_t)(v76))) goto b83;
    goto b78;
b83:
    LOAD(32, v85, AT(v47, 132));
    LOAD(32, v88, AT(v47, 136));
    if ((_Bool)((_Bool)(v85 != 0ul) ? 1u : (_Bool)(v88 != 0ul))) goto b24;
b78:
    LOAD(64, v92, AT(v47, 180));
    v93 = (uint64_t)(v74 + v92);
    LOAD(8, v95, AT(v66, 1));
    if ((_Bool)(v95 == 2u)) goto b17;
    goto b15;
b17:
    LOAD(32, v98, AT(v66, 2));
    LOAD(64, v100, AT(v66, 14));
    v13_next = (uint64_t)(v100 + (uint64_t)(v98));
    goto b20;
b15:
    LOAD(64, v14, AT(v66, 14));
    v13_next = v14;
b20:
    v13 = v13_next;
    v104 = (int64_t)(uint64_t)(v93 - v13) > (int64_t)0xffffffffffffffffull;
    v18_next = (_Bool)(((unsigned)v104 ^ 1u) & 1);
    if ((_Bool)(((unsigned)v104 | v11) & 1)) goto b106;
    LOAD(8, v107, v66);
    v18_next = (_Bool)(((unsigned)v5 ^ (_Bool)((v107) & 1)) & 1);
b106:
    v18 = v18_next;
    LOAD(64, v110, AT(v47, 164));
    if ((_Bool)(v110 == 0ull)) goto b112;
    goto b113;
b24:
    LOAD(8, v114, v66);
    cross_gap_25(v50, v72);
    LOAD(16, v117, v47);
    STORE(16, v47, (uint16_t)((unsigned)v117 + 1u));
    visit_30(v0, 1u, 0u, 2u);
    v23_next = 3u;
    if ((_Bool)(((unsigned)v5 ^ (_Bool)((v114) & 1)) & 1)) goto b31;
    goto b36;
b112:
    if (v18) goto b40;
    goto b119;
b113:
    if (v18) goto b41;
    goto b119;
b40:
    v33_next = 2ul;
    if ((_Bool)(((unsigned)v5 & (_Bool)(v76 != 0ul)) & 1)) goto b27;
    goto b34;
b41:
    v33_next = 2ul;
    if (v9) goto b34;
b27:
    LOAD(8, v122, v66);
    STORE(64, AT(v47, 172), v72);
    STORE(64, AT(v47, 180), v93);
    STORE(16, v47, 0u);
    end_burst_33(v0, v1);
    v23_next = v10;
    if ((_Bool)(((unsigned)(_Bool)((v122) & 1) ^ 1u) & 1)) goto b31;
    goto b32;
b119:
    v126 = is_due_50(v66, v93, 0u, v50);
    LOAD(8, v127, v66);
    v129 = ((unsigned)v5 ^ (_Bool)((v127) & 1)) & 1;
    STORE(64, AT(v47, 172), v72);
    STORE(64, AT(v47, 180), v93);
    STORE(16, v47, 0u);
    if (v126) goto b26;
    v23_next = v10;
    if (v129) goto b31;
    goto b131;
b26:
    end_burst_33(v0, v1);
    v23_next = v10;
    if (v129) goto b31;
    goto b36;
b31:
    v23 = v23_next;
    change_31(v0, v1, v23, 0u);
    v28_next = 7ul;
    goto b49;
b36:
    LOAD(16, v132, v47);
    v28_next = 6ul;
    if ((_Bool)(v132 == 0u)) goto b131;
    goto b49;
b32:
    release_32(v0, v1);
    change_31(v0, v1, 2u, 0u);
    v28_next = 7ul;
    goto b49;
b131:
    STORE(16, v47, 0xffffu);
    LOAD(32, v134, AT(v47, 128));
    if ((_Bool)(v59 < (uint16_t)(v134))) goto b30;
    STORE(16, v47, 0u);
    v28_next = 5ul;
    goto b49;
b30:
    LOAD(16, v137, AT(v47, 126));
    LOAD(8, v140, AT(v47, 3));
    repeat_49((uint16_t)(v137 + v59 * 123u), v12, v140);
    LOAD(16, v141, v47);
    STORE(16, v47, (uint16_t)((unsigned)v141 + 1u));
    v28_next = 7ul;
b49:
    v28 = v28_next;
    return v28;
b34:
    v33 = v33_next;
    STORE(16, v47, 0u);
    v28_next = v33;
    goto b49;
}

// dwell_core::gestures::forget_keys::<dwell::array::Array<dwell_core::keypad::key::KeypadKey>>
PRIVATE void forget_keys_17(uint16_t v0) {
    uint16_t v2_next, v7, v9, v16, v19, v2, v3;
    uint32_t v18;
    uint8_t v12;
    union { uint8_t bytes[12]; uint8_t aligned; } v7_memory;
    v7 = (uintptr_t)&v7_memory;
b8:
    LOAD(16, v9, AT(v0, 123));
    if ((_Bool)(v9 == 0u)) goto b5;
    take_event_34(v7, v0);
    LOAD(8, v12, v7);
    if ((_Bool)(v12 == 2u)) goto b5;
    goto b8;
b5:
    LOAD(16, v16, AT(v0, 133));
    LOAD(32, v18, AT(v0, 135));
    v19 = (uint16_t)(v18);
    v2_next = 0u;
    if ((_Bool)(v19 == 0u)) goto b21;
b4:
    v2 = v2_next;
    v3 = (uint16_t)((unsigned)v2 + 1u);
    memset(POINTER((uint16_t)((uint16_t)(v16 + v2 * 27u) + 23u)), 0u, (size_t)3u);
    v2_next = v3;
    if ((_Bool)(v3 == v19)) goto b21;
    goto b4;
b21:
    return;
}

// dwell_core::search::portable::look::<dwell_core::search::log::SplitLog>
PRIVATE uint16_t look_18(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3) {
    uint16_t v16_next, v22_next, v27, v30, v32, v33, v16, v22;
    uint32_t v5_next, v10_next, v13_next, v8_next, v12_next, v14, v11, v6, v5, v10, v13, v15, v19, v21, v8, v12;
    uint8_t v41;
    LOAD(16, v27, AT(v0, 2));
    v22_next = v1;
    if ((_Bool)(v2 > v27)) goto b29;
    LOAD(16, v30, v0);
    LOAD(16, v32, AT(v0, 4));
    v33 = (uint16_t)((unsigned)v1 + 0xffffu);
    v22_next = v1;
    if ((_Bool)(v33 < v2)) goto b7;
    goto b29;
b7:
    LOAD(32, v14, (uint16_t)(v30 + v33 * 4u));
    LOAD(32, v11, v3);
    LOAD(32, v6, AT(v3, 4));
    v5_next = v6;
    v10_next = v11;
    v13_next = v14;
    v16_next = v1;
b26:
    v5 = v5_next;
    v10 = v10_next;
    v13 = v13_next;
    v16 = v16_next;
    v22_next = v2;
    if ((_Bool)(v16 == v2)) goto b29;
    LOAD(32, v15, (uint16_t)(v30 + v16 * 4u));
    LOAD(8, v41, (uint16_t)(v32 + v16));
    v19 = (uint32_t)(v41);
    v22_next = v16;
    if ((_Bool)(v15 < v13)) goto b29;
    v21 = (uint32_t)(v15 - v13);
    if ((_Bool)(v21 > v10)) goto b20;
    v8_next = v5;
    v12_next = v10;
    if ((_Bool)(((unsigned)(_Bool)(v21 == v10) & (_Bool)(v5 < v19)) & 1)) goto b20;
    goto b9;
b20:
    STORE(32, v3, v21);
    STORE(32, AT(v3, 4), v19);
    STORE(16, AT(v3, 8), v16);
    v8_next = v19;
    v12_next = v21;
b9:
    v8 = v8_next;
    v12 = v12_next;
    v5_next = v8;
    v10_next = v12;
    v13_next = v15;
    v16_next = (uint16_t)((unsigned)v16 + 1u);
    goto b26;
b29:
    v22 = v22_next;
    return v22;
}

// dwell_core::search::portable::look::<&[dwell_core::search::log::Event]>
PRIVATE uint16_t look_19(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3, uint16_t v4) {
    _Bool v5;
    uint16_t v17_next, v23_next, v28, v30, v32, v17, v37, v23;
    uint32_t v6_next, v11_next, v14_next, v9_next, v13_next, v15, v12, v7, v6, v11, v14, v20, v16, v22, v9, v13;
    v5 = v3 > v1;
    v28 = v5 ? 0u : v0;
    v23_next = v2;
    if (v5) goto b29;
    v30 = (uint16_t)((unsigned)v2 + 0xffffu);
    v23_next = v2;
    if ((_Bool)(v30 < v3)) goto b8;
    goto b29;
b8:
    v32 = v0 + v30 * 8u;
    LOAD(32, v15, AT(v32, 4));
    LOAD(32, v12, v4);
    LOAD(32, v7, AT(v4, 4));
    v6_next = v7;
    v11_next = v12;
    v14_next = v15;
    v17_next = v2;
b27:
    v6 = v6_next;
    v11 = v11_next;
    v14 = v14_next;
    v17 = v17_next;
    v23_next = v3;
    if ((_Bool)(v17 == v3)) goto b29;
    v37 = v28 + v17 * 8u;
    LOAD(32, v20, v37);
    LOAD(32, v16, AT(v37, 4));
    v23_next = v17;
    if ((_Bool)(v16 < v14)) goto b29;
    v22 = (uint32_t)(v16 - v14);
    if ((_Bool)(v22 > v11)) goto b21;
    v9_next = v6;
    v13_next = v11;
    if ((_Bool)(((unsigned)(_Bool)(v22 == v11) & (_Bool)(v20 < v6)) & 1)) goto b21;
    goto b10;
b21:
    STORE(32, v4, v22);
    STORE(32, AT(v4, 4), v20);
    STORE(16, AT(v4, 8), v17);
    v9_next = v20;
    v13_next = v22;
b10:
    v9 = v9_next;
    v13 = v13_next;
    v6_next = v9;
    v11_next = v13;
    v14_next = v16;
    v17_next = (uint16_t)((unsigned)v17 + 1u);
    goto b27;
b29:
    v23 = v23_next;
    return v23;
}

// dwell_core::search::portable::skip::<dwell_core::search::log::SplitLog>
PRIVATE uint16_t skip_20(uint64_t v0, uint32_t v1, uint32_t v2) {
    uint16_t v9_next, v12_next, v15_next, v18_next, v19, v43, v9, v12, v15, v14, v11, v17, v18;
    uint32_t v4_next, v5, v4, v55, v57, v60, v67, v69, v72, v79, v81, v84, v91, v93, v96, v103;
    uint32_t v105, v108, v115, v117, v120, v127, v129, v132, v7, v141, v144;
    uint8_t v56, v68, v80, v92, v104, v116, v128, v140;
    v19 = (uint16_t)((uint64_t)(v0 >> 16ull));
    v18_next = 0u;
    if ((_Bool)(v19 == 0u)) goto b42;
    v43 = (uint16_t)(v0);
    v18_next = v19;
    if ((_Bool)(v19 > 8u)) goto b6;
    goto b42;
b6:
    LOAD(32, v5, (uint16_t)(v43));
    v4_next = v5;
    v9_next = (uint16_t)((uint16_t)(v0));
    v12_next = (uint16_t)((uint64_t)(v0 >> 16ull));
    v15_next = (uint16_t)((uint16_t)((uint64_t)(v0 >> 32ull)));
b39:
    v4 = v4_next;
    v9 = v9_next;
    v12 = v12_next;
    v15 = v15_next;
    v18_next = v12;
    if ((_Bool)(v12 < 8u)) goto b42;
    v14 = (uint16_t)((unsigned)v12 + 0xfff8u);
    v11 = v9 + 32u;
    v17 = v15 + 8u;
    LOAD(32, v55, AT(v9, 4));
    LOAD(8, v56, AT(v15, 1));
    v57 = (uint32_t)(v56);
    v18_next = v12;
    if ((_Bool)(v55 < v4)) goto b42;
    v60 = (uint32_t)(v55 - v4);
    if ((_Bool)(v60 < v1)) goto b26;
    v18_next = v12;
    if ((_Bool)(((unsigned)(_Bool)(v2 >= v57) & (_Bool)(v60 == v1)) & 1)) goto b26;
    goto b42;
b26:
    LOAD(32, v67, AT(v9, 8));
    LOAD(8, v68, AT(v15, 2));
    v69 = (uint32_t)(v68);
    v18_next = v12;
    if ((_Bool)(v67 < v55)) goto b42;
    v72 = (uint32_t)(v67 - v55);
    if ((_Bool)(v72 < v1)) goto b28;
    v18_next = v12;
    if ((_Bool)(((unsigned)(_Bool)(v2 >= v69) & (_Bool)(v72 == v1)) & 1)) goto b28;
    goto b42;
b28:
    LOAD(32, v79, AT(v9, 12));
    LOAD(8, v80, AT(v15, 3));
    v81 = (uint32_t)(v80);
    v18_next = v12;
    if ((_Bool)(v79 < v67)) goto b42;
    v84 = (uint32_t)(v79 - v67);
    if ((_Bool)(v84 < v1)) goto b30;
    v18_next = v12;
    if ((_Bool)(((unsigned)(_Bool)(v2 >= v81) & (_Bool)(v84 == v1)) & 1)) goto b30;
    goto b42;
b30:
    LOAD(32, v91, AT(v9, 16));
    LOAD(8, v92, AT(v15, 4));
    v93 = (uint32_t)(v92);
    v18_next = v12;
    if ((_Bool)(v91 < v79)) goto b42;
    v96 = (uint32_t)(v91 - v79);
    if ((_Bool)(v96 < v1)) goto b32;
    v18_next = v12;
    if ((_Bool)(((unsigned)(_Bool)(v2 >= v93) & (_Bool)(v96 == v1)) & 1)) goto b32;
    goto b42;
b32:
    LOAD(32, v103, AT(v9, 20));
    LOAD(8, v104, AT(v15, 5));
    v105 = (uint32_t)(v104);
    v18_next = v12;
    if ((_Bool)(v103 < v91)) goto b42;
    v108 = (uint32_t)(v103 - v91);
    if ((_Bool)(v108 < v1)) goto b34;
    v18_next = v12;
    if ((_Bool)(((unsigned)(_Bool)(v2 >= v105) & (_Bool)(v108 == v1)) & 1)) goto b34;
    goto b42;
b34:
    LOAD(32, v115, AT(v9, 24));
    LOAD(8, v116, AT(v15, 6));
    v117 = (uint32_t)(v116);
    v18_next = v12;
    if ((_Bool)(v115 < v103)) goto b42;
    v120 = (uint32_t)(v115 - v103);
    if ((_Bool)(v120 < v1)) goto b36;
    v18_next = v12;
    if ((_Bool)(((unsigned)(_Bool)(v2 >= v117) & (_Bool)(v120 == v1)) & 1)) goto b36;
    goto b42;
b36:
    LOAD(32, v127, AT(v9, 28));
    LOAD(8, v128, AT(v15, 7));
    v129 = (uint32_t)(v128);
    v18_next = v12;
    if ((_Bool)(v127 < v115)) goto b42;
    v132 = (uint32_t)(v127 - v115);
    if ((_Bool)(v132 < v1)) goto b22;
    v18_next = v12;
    if ((_Bool)(((unsigned)(_Bool)(((unsigned)(_Bool)(v2 < v129) | (_Bool)(v132 != v1)) & 1) | (_Bool)(v12 == 8u)) & 1)) goto b42;
    goto b38;
b22:
    v18_next = 8u;
    if ((_Bool)(v12 == 8u)) goto b42;
b38:
    LOAD(32, v7, AT(v9, 32));
    LOAD(8, v140, AT(v15, 8));
    v141 = (uint32_t)(v140);
    v18_next = v12;
    if ((_Bool)(v7 < v127)) goto b42;
    v144 = (uint32_t)(v7 - v127);
    if ((_Bool)(v144 < v1)) goto b8;
    v18_next = v12;
    if ((_Bool)(((unsigned)(_Bool)(v2 >= v141) & (_Bool)(v144 == v1)) & 1)) goto b8;
    goto b42;
b8:
    v4_next = v7;
    v9_next = v11;
    v12_next = v14;
    v15_next = v17;
    v18_next = v14;
    if ((_Bool)(v14 > 8u)) goto b39;
b42:
    v18 = v18_next;
    return v18;
}

// dwell_core::search::portable::skip::<&[dwell_core::search::log::Event]>
PRIVATE uint16_t skip_21(uint16_t v0, uint16_t v1, uint32_t v2, uint32_t v3) {
    uint16_t v5_next, v9_next, v14_next, v5, v9, v7, v10, v14;
    uint32_t v11_next, v12, v11, v37, v39, v42, v48, v50, v53, v59, v61, v64, v70, v72, v75, v81;
    uint32_t v83, v86, v92, v94, v97, v103, v105, v108, v113, v13, v117;
    v14_next = 0u;
    if ((_Bool)(v1 == 0u)) goto b34;
    v14_next = v1;
    if ((_Bool)(v1 > 8u)) goto b6;
    goto b34;
b6:
    LOAD(32, v12, AT(v0, 4));
    v5_next = v1;
    v9_next = v0;
    v11_next = v12;
b27:
    v5 = v5_next;
    v9 = v9_next;
    v11 = v11_next;
    v7 = (uint16_t)((unsigned)v5 + 0xfff8u);
    v10 = v9 + 64u;
    LOAD(32, v37, AT(v9, 8));
    LOAD(32, v39, AT(v9, 12));
    v14_next = v5;
    if ((_Bool)(v39 < v11)) goto b34;
    v42 = (uint32_t)(v39 - v11);
    if ((_Bool)(v42 < v2)) goto b29;
    v14_next = v5;
    if ((_Bool)(((unsigned)(_Bool)(v37 < v3) | (_Bool)(v42 != v2)) & 1)) goto b34;
b29:
    LOAD(32, v48, AT(v9, 16));
    LOAD(32, v50, AT(v9, 20));
    v14_next = v5;
    if ((_Bool)(v50 < v39)) goto b34;
    v53 = (uint32_t)(v50 - v39);
    if ((_Bool)(v53 < v2)) goto b31;
    v14_next = v5;
    if ((_Bool)(((unsigned)(_Bool)(v48 < v3) | (_Bool)(v53 != v2)) & 1)) goto b34;
b31:
    LOAD(32, v59, AT(v9, 24));
    LOAD(32, v61, AT(v9, 28));
    v14_next = v5;
    if ((_Bool)(v61 < v50)) goto b34;
    v64 = (uint32_t)(v61 - v50);
    if ((_Bool)(v64 < v2)) goto b18;
    v14_next = v5;
    if ((_Bool)(((unsigned)(_Bool)(v59 < v3) | (_Bool)(v64 != v2)) & 1)) goto b34;
b18:
    LOAD(32, v70, AT(v9, 32));
    LOAD(32, v72, AT(v9, 36));
    v14_next = v5;
    if ((_Bool)(v72 < v61)) goto b34;
    v75 = (uint32_t)(v72 - v61);
    if ((_Bool)(v75 < v2)) goto b22;
    v14_next = v5;
    if ((_Bool)(((unsigned)(_Bool)(v70 < v3) | (_Bool)(v75 != v2)) & 1)) goto b34;
b22:
    LOAD(32, v81, AT(v9, 40));
    LOAD(32, v83, AT(v9, 44));
    v14_next = v5;
    if ((_Bool)(v83 < v72)) goto b34;
    v86 = (uint32_t)(v83 - v72);
    if ((_Bool)(v86 < v2)) goto b19;
    v14_next = v5;
    if ((_Bool)(((unsigned)(_Bool)(v81 < v3) | (_Bool)(v86 != v2)) & 1)) goto b34;
b19:
    LOAD(32, v92, AT(v9, 48));
    LOAD(32, v94, AT(v9, 52));
    v14_next = v5;
    if ((_Bool)(v94 < v83)) goto b34;
    v97 = (uint32_t)(v94 - v83);
    if ((_Bool)(v97 < v2)) goto b17;
    v14_next = v5;
    if ((_Bool)(((unsigned)(_Bool)(v92 < v3) | (_Bool)(v97 != v2)) & 1)) goto b34;
b17:
    LOAD(32, v103, AT(v9, 56));
    LOAD(32, v105, AT(v9, 60));
    v14_next = v5;
    if ((_Bool)(v105 < v94)) goto b34;
    v108 = (uint32_t)(v105 - v94);
    if ((_Bool)(v108 < v2)) goto b25;
    v14_next = v5;
    if ((_Bool)(((unsigned)(_Bool)(v103 < v3) | (_Bool)(v108 != v2)) & 1)) goto b34;
b25:
    LOAD(32, v113, AT(v9, 64));
    LOAD(32, v13, AT(v9, 68));
    v14_next = v5;
    if ((_Bool)(v13 < v105)) goto b34;
    v117 = (uint32_t)(v13 - v105);
    if ((_Bool)(v117 < v2)) goto b8;
    v14_next = v5;
    if ((_Bool)(((unsigned)(_Bool)(v113 < v3) | (_Bool)(v117 != v2)) & 1)) goto b34;
b8:
    v5_next = v7;
    v9_next = v10;
    v11_next = v13;
    v14_next = v7;
    if ((_Bool)(v7 > 8u)) goto b27;
b34:
    v14 = v14_next;
    return v14;
}

// dwell_core::search::portable::climb::<dwell_core::search::log::Event>
PRIVATE uint16_t climb_22(uint16_t v0, uint16_t v1) {
    uint16_t v10_next, v12_next, v14_next, v10, v12, v11, v14;
    uint32_t v3_next, v8_next, v4, v3, v8, v6, v9;
    v14_next = 0u;
    if ((_Bool)(v1 == 0u)) goto b18;
    LOAD(32, v4, AT(v0, 4));
    v3_next = v4;
    v8_next = 0ul;
    v10_next = v1;
    v12_next = v0;
b16:
    v3 = v3_next;
    v8 = v8_next;
    v10 = v10_next;
    v12 = v12_next;
    v11 = (uint16_t)((unsigned)v10 + 0xffffu);
    v14_next = 1u;
    if ((_Bool)(v11 == 0u)) goto b18;
    LOAD(32, v6, AT(v12, 12));
    v9 = (uint32_t)(v6 - v3);
    v3_next = v6;
    v8_next = v9;
    v10_next = v11;
    v12_next = (uint16_t)(v12 + 8u);
    v14_next = v10;
    if ((_Bool)((_Bool)(v6 >= v3) ? (_Bool)(v9 > v8) : 0u)) goto b16;
b18:
    v14 = v14_next;
    return v14;
}

// dwell_core::search::portable::climb::<u32>
PRIVATE uint16_t climb_23(uint16_t v0, uint16_t v1) {
    uint16_t v10_next, v12_next, v14_next, v10, v12, v11, v14;
    uint32_t v3_next, v8_next, v4, v3, v8, v6, v9;
    v14_next = 0u;
    if ((_Bool)(v1 == 0u)) goto b18;
    LOAD(32, v4, v0);
    v3_next = v4;
    v8_next = 0ul;
    v10_next = v1;
    v12_next = v0;
b16:
    v3 = v3_next;
    v8 = v8_next;
    v10 = v10_next;
    v12 = v12_next;
    v11 = (uint16_t)((unsigned)v10 + 0xffffu);
    v14_next = 1u;
    if ((_Bool)(v11 == 0u)) goto b18;
    LOAD(32, v6, AT(v12, 4));
    v9 = (uint32_t)(v6 - v3);
    v3_next = v6;
    v8_next = v9;
    v10_next = v11;
    v12_next = (uint16_t)(v12 + 4u);
    v14_next = v10;
    if ((_Bool)((_Bool)(v6 >= v3) ? (_Bool)(v9 > v8) : 0u)) goto b16;
b18:
    v14 = v14_next;
    return v14;
}

// <dwell_core::tracker::Tracker>::feed_u64
PRIVATE void feed_u64_24(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3, uint16_t v4, uint16_t v5) {
    uint16_t v7_next, v11_next, v7, v8, v11;
    uint32_t v13_next, v15_next, v26, v14, v13, v15;
    uint64_t v6;
    if ((_Bool)(v3 == v5)) goto b10;
    goto b20;
b10:
    v7_next = 0u;
    v15_next = 7ul;
    if ((_Bool)(v3 == 0u)) goto b22;
b17:
    v7 = v7_next;
    v8 = (uint16_t)((unsigned)v7 + 1u);
    v15_next = 7ul;
    if ((_Bool)(v7 == v3)) goto b22;
    LOAD(32, v26, (uint16_t)(v4 + v7 * 4u));
    LOAD(64, v6, (uint16_t)(v2 + v7 * 8u));
    v14 = record_entry_43(v1, v26, v6);
    v11_next = v7;
    v13_next = v14;
    if ((_Bool)(v14 == 7ul)) goto b9;
    goto b16;
b9:
    v7_next = v8;
    v15_next = 7ul;
    if ((_Bool)(v8 == v3)) goto b22;
    goto b17;
b16:
    v11 = v11_next;
    v13 = v13_next;
    STORE(16, AT(v0, 4), v11);
    v15_next = v13;
b22:
    v15 = v15_next;
    STORE(32, v0, v15);
    goto b30;
b20:
    STORE(32, v0, 1ul);
    STORE(16, AT(v0, 4), 0u);
b30:
    return;
}

// <dwell_core::meter::inner::Inner<dwell::array::Array<dwell_core::meter::active::Slot>>>::cross_gap
PRIVATE void cross_gap_25(uint16_t v0, uint64_t v1) {
    uint16_t v3_next, v4, v12, v14, v3, v6;
    uint32_t v11;
    uint64_t v18;
    uint8_t v21, v24;
    STORE(64, AT(v0, 170), v1);
    LOAD(16, v4, AT(v0, 124));
    LOAD(32, v11, AT(v0, 126));
    v12 = (uint16_t)(v11);
    v14 = v4 + (uint16_t)((unsigned)v12 * 123u);
    if ((_Bool)(v12 == 0u)) goto b16;
    LOAD(64, v18, AT(v0, 178));
    v3_next = v4;
b19:
    v3 = v3_next;
    v6 = v3 + 123u;
    LOAD(8, v21, AT(v3, 1));
    LOAD(8, v24, AT(v3, 41));
    if ((_Bool)((_Bool)(v21 != 0u) ? 1u : (_Bool)(v24 > 1u))) goto b27;
    goto b28;
b27:
    STORE(8, AT(v3, 42), 3u);
b28:
    if ((_Bool)(v24 == 1u)) goto b31;
    goto b32;
b31:
    STORE(8, AT(v3, 41), 0u);
b32:
    if ((_Bool)(v21 == 0u)) goto b34;
    goto b7;
b34:
    STORE(64, AT(v3, 14), v18);
b7:
    v3_next = v6;
    if ((_Bool)(v6 == v14)) goto b16;
    goto b19;
b16:
    return;
}

// <dwell_core::meter::inner::Inner<dwell::array::Array<dwell_core::meter::active::Slot>>>::show_step
PRIVATE void show_step_26(uint16_t v0) {
    _Bool v39;
    uint16_t v6, v19, v21, v23, v30, v32, v42, v43;
    uint32_t v2_next, v20, v2, v27;
    uint64_t v10, v12, v13, v44, v45;
    uint8_t v9, v14, v34, v37, v46;
    union { uint8_t bytes[6]; uint8_t aligned; } v6_memory;
    v6 = (uintptr_t)&v6_memory;
    LOAD(8, v9, AT(v0, 24));
    LOAD(64, v10, AT(v0, 25));
    LOAD(64, v12, AT(v0, 85));
    v13 = (uint64_t)(v10 > v12 ? v10 : v12);
    STORE(64, AT(v0, 85), v13);
    LOAD(8, v14, AT(v0, 84));
    STORE(8, AT(v0, 84), (uint8_t)((unsigned)v14 | v9));
    LOAD(16, v19, AT(v0, 124));
    LOAD(32, v20, AT(v0, 126));
    v21 = (uint16_t)(v20);
    v2_next = 0ul;
b22:
    v2 = v2_next;
    next_28(v6, v19, v20, 0u, 0u, v2);
    LOAD(16, v23, AT(v6, 4));
    if ((_Bool)(v23 == 0u)) goto b25;
    LOAD(32, v27, v6);
    if ((_Bool)(v27 > 0xfffful)) goto b25;
    v30 = (uint16_t)(v27);
    if ((_Bool)(v30 < v21)) goto b5;
b25:
    return;
b5:
    v32 = v19 + v30 * 123u;
    LOAD(8, v34, AT(v32, 1));
    LOAD(8, v37, AT(v32, 41));
    v39 = (_Bool)(v34 != 0u) ? (_Bool)(v37 > 1u) : 0u;
    v42 = v32 + (uint16_t)(v39 ? 32u : 23u);
    v43 = v32 + (uint16_t)(v39 ? 33u : 24u);
    LOAD(64, v44, v43);
    v45 = (uint64_t)(v10 > v44 ? v10 : v44);
    STORE(64, v43, v45);
    LOAD(8, v46, v42);
    STORE(8, v42, (uint8_t)((unsigned)v46 | v9));
    v2_next = (uint32_t)(v27 + 1ul);
    goto b22;
}

// <dwell_core::meter::active::Keys<dwell::array::Array<dwell_core::meter::active::Slot>>>::new
PRIVATE void new_27(uint16_t v0, uint16_t v1, uint32_t v2) {
    uint16_t v4_next, v3, v9, v12, v15, v4, v5;
    union { uint8_t bytes[20]; uint8_t aligned; } v3_memory, v9_memory;
    v3 = (uintptr_t)&v3_memory;
    v9 = (uintptr_t)&v9_memory;
    v12 = v1 + (uint16_t)((unsigned)(uint16_t)(v2) * 123u);
    if ((_Bool)(v2 == 0ul)) goto b14;
    v15 = v3 + 4u;
    v4_next = v1;
b6:
    v4 = v4_next;
    v5 = v4 + 123u;
    memset(POINTER(v15), 0u, (size_t)16ull);
    MOVE(v9, v3, (size_t)20u);
    STORE(8, v4, 0u);
    STORE(8, AT(v4, 1), 0u);
    MOVE((uint16_t)(v4 + 2u), v9, (size_t)20u);
    memset(POINTER((uint16_t)(v4 + 22u)), 0u, (size_t)37ull);
    STORE(64, AT(v4, 59), 0xffffffffffffffffull);
    memset(POINTER((uint16_t)(v4 + 67u)), 0u, (size_t)24u);
    STORE(64, AT(v4, 91), 0xffffffffffffffffull);
    memset(POINTER((uint16_t)(v4 + 99u)), 0u, (size_t)24u);
    v4_next = v5;
    if ((_Bool)(v5 == v12)) goto b14;
    goto b6;
b14:
    STORE(32, AT(v0, 6), 0ul);
    STORE(32, AT(v0, 10), 0ul);
    STORE(16, v0, v1);
    STORE(32, AT(v0, 2), v2);
    return;
}

// <dwell_core::meter::active::Keys<dwell::array::Array<dwell_core::meter::active::Slot>>>::next
PRIVATE void next_28(uint16_t v0, uint16_t v1, uint32_t v2, uint16_t v3, uint16_t v4, uint32_t v5) {
    _Bool v37;
    uint16_t v7_next, v14_next, v25_next, v26_next, v32, v33, v8, v7, v14, v38, v25, v52, v15, v10, v26;
    uint32_t v12_next, v16_next, v22_next, v12, v17, v41, v44, v16, v23, v22, v49, v50;
    v32 = (uint16_t)(v5);
    v33 = (uint16_t)(v2);
    v8 = (uint16_t)((unsigned)v32 & 0xffe0u);
    v26_next = 0u;
    if ((_Bool)(v8 < v33)) goto b9;
    goto b35;
b9:
    v37 = v3 == 0u;
    v7_next = v8;
    v12_next = (uint32_t)(0xfffffffful << ((uint32_t)(v5 & 31ul) & 31ul));
    v14_next = (uint16_t)((unsigned)v32 >> 5u);
b18:
    v7 = v7_next;
    v12 = v12_next;
    v14 = v14_next;
    v38 = v1 + v7 * 123u;
    LOAD(32, v17, AT(v38, 115));
    LOAD(32, v41, AT(v38, 119));
    v16_next = v17;
    if (v37) goto b24;
    v16_next = 0ul;
    if ((_Bool)(v14 < v4)) goto b20;
    goto b24;
b20:
    LOAD(32, v44, (uint16_t)(v3 + v14 * 4u));
    v16_next = (uint32_t)(v44 ^ v17);
b24:
    v16 = v16_next;
    v23 = (uint32_t)((uint32_t)(v16 | v41) & v12);
    v22_next = v23;
    v25_next = v14;
    if ((_Bool)(v23 == 0ul)) goto b11;
    v22 = v22_next;
    v25 = v25_next;
    v49 = (uint32_t)(trailing_zeros(v22));
    v50 = (uint32_t)(v49 | (uint32_t)((uint32_t)(v25) << 5ul));
    v26_next = 0u;
    if ((_Bool)(v25 > 2047u)) goto b35;
    v52 = (uint16_t)(v50);
    v26_next = 0u;
    if ((_Bool)(v52 < v33)) goto b28;
    goto b35;
b11:
    v15 = (uint16_t)((unsigned)v14 + 1u);
    v10 = (uint16_t)((unsigned)v15 << 5u);
    v7_next = v10;
    v12_next = 0xfffffffful;
    v14_next = v15;
    v26_next = 0u;
    if ((_Bool)(v10 < v33)) goto b18;
    goto b35;
b28:
    STORE(32, v0, v50);
    v26_next = (uint16_t)(v1 + v52 * 123u);
b35:
    v26 = v26_next;
    STORE(16, AT(v0, 4), v26);
    return;
}

// <dwell_core::meter::active::Keys<dwell::array::Array<dwell_core::meter::active::Slot>>>::note
PRIVATE void note_29(uint16_t v0, uint32_t v1) {
    _Bool v13, v16;
    uint16_t v4, v10, v11, v18;
    uint32_t v5, v21, v22, v30, v34, v41;
    uint8_t v12, v15;
    v4 = (uint16_t)(v1);
    LOAD(32, v5, AT(v0, 2));
    if ((_Bool)(v4 < (uint16_t)(v5))) goto b8;
    goto b9;
b8:
    LOAD(16, v10, v0);
    v11 = v10 + v4 * 123u;
    LOAD(8, v12, v11);
    v13 = (v12) & 1;
    LOAD(8, v15, AT(v11, 1));
    v16 = v15 != 0u;
    v18 = v10 + (uint16_t)((unsigned)v4 & 0xffe0u) * 123u;
    v21 = (uint32_t)(1ul << ((uint32_t)(v1 & 31ul) & 31ul));
    LOAD(32, v22, AT(v18, 115));
    if ((_Bool)(((unsigned)(_Bool)((uint32_t)(v22 & v21) != 0ul) ^ v13) & 1)) goto b26;
    goto b27;
b26:
    STORE(32, AT(v18, 115), (uint32_t)(v22 ^ v21));
    LOAD(32, v30, AT(v0, 6));
    STORE(32, AT(v0, 6), (uint32_t)(v30 + (uint32_t)(v13 ? 1ul : 0xfffffffful)));
b27:
    LOAD(32, v34, AT(v18, 119));
    if ((_Bool)(((unsigned)v16 ^ (_Bool)((uint32_t)(v34 & v21) != 0ul)) & 1)) goto b38;
    goto b9;
b38:
    STORE(32, AT(v18, 119), (uint32_t)(v34 ^ v21));
    LOAD(32, v41, AT(v0, 10));
    STORE(32, AT(v0, 10), (uint32_t)(v41 + (uint32_t)(v16 ? 1ul : 0xfffffffful)));
b9:
    return;
}

// <dwell_core::meter::Listening<dwell::array::Array<dwell_core::meter::active::Slot>, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#0}, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#1}>>::visit
PRIVATE void visit_30(uint16_t v0, uint16_t v1, uint16_t v2, uint8_t v3) {
    _Bool v26, v48, v50;
    uint16_t v5_next, v12_next, v4, v19, v6, v22, v5, v31, v34, v12, v38, v51, v8;
    uint32_t v10_next, v10, v32, v33, v43, v11;
    uint64_t v49;
    uint8_t v14_next, v28, v14, v46;
    union { uint8_t bytes[6]; uint8_t aligned; } v4_memory;
    v4 = (uintptr_t)&v4_memory;
    LOAD(16, v19, v0);
    LOAD(16, v6, v19);
    if ((_Bool)(v6 < 0x7fffu)) goto b7;
    goto b21;
b7:
    v22 = v19 + 2u;
    v26 = v3 == 2u;
    v28 = (_Bool)(v3 == 0u) ? 0u : 3u;
    v5_next = v6;
    v10_next = 0ul;
b13:
    v5 = v5_next;
    v10 = v10_next;
    STORE(16, v19, (uint16_t)((unsigned)v5 + 1u));
    LOAD(16, v31, AT(v19, 126));
    LOAD(32, v32, AT(v19, 128));
    next_28(v4, v31, v32, v1, v2, v10);
    LOAD(32, v33, v4);
    LOAD(16, v34, AT(v4, 4));
    v12_next = v5;
    if ((_Bool)(v34 == 0u)) goto b36;
    goto b17;
b36:
    v12 = v12_next;
    STORE(16, v19, v12);
    goto b21;
b17:
    v38 = (uint16_t)((unsigned)(uint16_t)(v33) >> 5u);
    v14_next = 2u;
    if ((_Bool)(v38 < v2)) goto b16;
    goto b40;
b16:
    LOAD(32, v43, (uint16_t)(v1 + v38 * 4u));
    v14_next = (uint8_t)((unsigned)(uint8_t)((uint32_t)(v43 >> ((uint32_t)(v33 & 31ul) & 31ul))) & 1u);
b40:
    v14 = v14_next;
    LOAD(8, v46, v34);
    v48 = (uint8_t)((unsigned)v46 ^ v14) == 1u;
    LOAD(64, v49, AT(v19, 180));
    v50 = is_due_50(v34, v49, v48, v22);
    LOAD(16, v51, v19);
    STORE(16, v19, (uint16_t)((unsigned)v51 + 0xffffu));
    v11 = (uint32_t)(v33 + 1ul);
    if ((_Bool)(((unsigned)v26 | v50) & 1)) goto b54;
    goto b55;
b21:
    return;
b54:
    end_burst_33(v0, v33);
b55:
    if (v48) goto b56;
b9:
    LOAD(16, v8, v19);
    v5_next = v8;
    v10_next = v11;
    if ((_Bool)(v8 < 0x7fffu)) goto b13;
    goto b21;
b56:
    change_31(v0, v33, v28, 1u);
    goto b9;
}

// <dwell_core::meter::Listening<dwell::array::Array<dwell_core::meter::active::Slot>, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#0}, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#1}>>::change
PRIVATE void change_31(uint16_t v0, uint32_t v1, uint8_t v2, _Bool v3) {
    _Bool v30_next, v30;
    uint16_t v13_next, v19_next, v36, v37, v40, v41, v45, v51, v52, v58, v21, v20, v14, v127, v13, v19;
    uint16_t v136;
    uint32_t v5_next, v22_next, v28_next, v47, v6, v5, v24, v99, v100, v29, v109, v23, v130, v131, v22, v28;
    uint64_t v25_next, v69, v71, v72, v27, v77, v78, v26, v104, v122, v25;
    uint8_t v11_next, v55, v61, v73, v74, v80, v12, v85, v86, v87, v90, v91, v11, v102, v103, v107;
    LOAD(16, v36, v0);
    LOAD(16, v37, v36);
    if ((_Bool)(v37 == 0u)) goto b38;
    goto b39;
b38:
    STORE(16, v36, 0xffffu);
    v40 = v36 + 2u;
    v41 = v36 + 126u;
    if ((_Bool)(v1 > 0xfffful)) goto b43;
    v45 = (uint16_t)(v1);
    LOAD(32, v47, AT(v36, 128));
    if ((_Bool)(v45 < (uint16_t)(v47))) goto b50;
b43:
    STORE(16, v36, 0u);
    goto b39;
b50:
    LOAD(16, v51, AT(v36, 126));
    v52 = v51 + v45 * 123u;
    LOAD(8, v55, AT(v52, 1));
    if ((_Bool)(v55 == 0u)) goto b57;
    goto b18;
b57:
    v58 = v52 + 22u;
    memset(POINTER((uint16_t)(v52 + 32u)), 0u, (size_t)9u);
    LOAD(8, v61, AT(v52, 41));
    if ((_Bool)(v61 > 1u)) goto b63;
    memset(POINTER(v58), 0u, (size_t)10ull);
b63:
    if (v3) goto b65;
    goto b66;
b65:
    STORE(8, AT(v52, 22), 1u);
    LOAD(64, v69, AT(v52, 24));
    LOAD(64, v71, AT(v36, 27));
    v72 = (uint64_t)(v71 > v69 ? v71 : v69);
    STORE(64, AT(v52, 24), v72);
    LOAD(8, v73, AT(v36, 26));
    LOAD(8, v74, AT(v52, 23));
    STORE(8, AT(v52, 23), (uint8_t)((unsigned)v74 | v73));
b66:
    LOAD(64, v27, AT(v36, 180));
    v21 = v52 + 14u;
    LOAD(64, v77, AT(v52, 14));
    v78 = (uint64_t)(v27 - v77);
    if ((_Bool)((int64_t)v78 < (int64_t)0ull)) goto b10;
    LOAD(8, v80, v52);
    v6 = (uint32_t)(v78);
    v5_next = v6;
    v11_next = 1u;
    if ((_Bool)((v80) & 1)) goto b17;
    goto b7;
b10:
    STORE(64, AT(v36, 188), v77);
    LOAD(8, v12, v52);
    LOAD(8, v85, AT(v52, 42));
    v86 = (uint8_t)(v2 > v85 ? v2 : v85);
    v87 = (uint8_t)(v86 > 1u ? v86 : 1u);
    STORE(8, AT(v52, 42), (uint8_t)((_Bool)((v12) & 1) ? 3u : v87));
    v5_next = (uint32_t)(v78);
    v11_next = v12;
    goto b17;
b7:
    LOAD(8, v90, AT(v52, 42));
    v91 = (uint8_t)(v2 > v90 ? v2 : v90);
    STORE(8, AT(v52, 42), v91);
    v5_next = v6;
    v11_next = 0u;
b17:
    v5 = v5_next;
    v11 = v11_next;
    STORE(8, v52, (uint8_t)((unsigned)v11 ^ 1u));
    LOAD(32, v24, (uint16_t)(v40 + (uint16_t)((_Bool)((v11) & 1) ? 6u : 2u)));
    STORE(64, AT(v52, 6), v27);
    v13_next = (uint16_t)(v52 + 2u);
    v19_next = v21;
    v22_next = v24;
    v25_next = v27;
    v28_next = v5;
    goto b34;
b18:
    LOAD(64, v26, AT(v36, 180));
    LOAD(32, v99, AT(v52, 103));
    v100 = (uint32_t)((uint32_t)(0u + v99 + 1ul) < v99 ? 0xfffffffful : (uint32_t)(0u + v99 + 1ul));
    STORE(32, AT(v52, 103), v100);
    LOAD(8, v102, AT(v52, 41));
    LOAD(8, v103, v52);
    v20 = v52 + 14u;
    LOAD(64, v104, AT(v52, 14));
    v29 = (uint32_t)((uint64_t)(v26 - v104));
    LOAD(8, v107, AT(v52, 42));
    LOAD(32, v109, AT(v36, 16));
    STORE(8, v52, (uint8_t)((unsigned)v103 ^ 1u));
    LOAD(32, v23, (uint16_t)(v40 + (uint16_t)((_Bool)((v103) & 1) ? 6u : 2u)));
    v14 = v52 + 2u;
    v13_next = v14;
    v19_next = v20;
    v22_next = v23;
    v25_next = v26;
    v28_next = v29;
    if ((_Bool)(v55 == 2u)) goto b34;
    v13_next = v14;
    v19_next = v20;
    v22_next = v23;
    v25_next = v26;
    v28_next = v29;
    if ((_Bool)((_Bool)((_Bool)(v102 > 1u) ? 1u : (_Bool)(v107 != 3u)) ? (_Bool)(v109 > v29) : 0u)) goto b120;
    goto b34;
b120:
    LOAD(64, v122, AT(v52, 6));
    if ((_Bool)((int64_t)(uint64_t)(v122 - v104) < (int64_t)0ull)) goto b32;
    STORE(8, AT(v52, 1), 1u);
    STORE(32, AT(v52, 2), v29);
    STORE(64, AT(v52, 14), v26);
    note_29(v41, v1);
    memset(POINTER((uint16_t)(v36 + 86u)), 0u, (size_t)9u);
    LOAD(16, v127, v36);
    STORE(16, v36, (uint16_t)((unsigned)v127 + 1u));
    goto b129;
b32:
    LOAD(32, v130, AT(v52, 2));
    v131 = (uint32_t)((uint32_t)(0u + v130 + v29) < v130 ? 0xfffffffful : (uint32_t)(0u + v130 + v29));
    STORE(64, AT(v52, 14), (uint64_t)(v104 - (uint64_t)(v130)));
    STORE(8, AT(v52, 1), 2u);
    STORE(32, AT(v52, 2), v131);
    v30_next = (_Bool)(v131 >= v23);
    goto b134;
b34:
    v13 = v13_next;
    v19 = v19_next;
    v22 = v22_next;
    v25 = v25_next;
    v28 = v28_next;
    STORE(8, AT(v52, 1), 1u);
    STORE(32, v13, v28);
    STORE(64, v19, v25);
    v30_next = (_Bool)(v22 == 0ul);
b134:
    v30 = v30_next;
    note_29(v41, v1);
    memset(POINTER((uint16_t)(v36 + 86u)), 0u, (size_t)9u);
    LOAD(16, v136, v36);
    STORE(16, v36, (uint16_t)((unsigned)v136 + 1u));
    if (v30) goto b129;
    goto b39;
b129:
    end_burst_33(v0, v1);
b39:
    return;
}

// <dwell_core::meter::Listening<dwell::array::Array<dwell_core::meter::active::Slot>, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#0}, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#1}>>::release
PRIVATE void release_32(uint16_t v0, uint32_t v1) {
    change_31(v0, v1, 3u, 0u);
    end_burst_33(v0, v1);
    return;
}

// <dwell_core::meter::Listening<dwell::array::Array<dwell_core::meter::active::Slot>, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#0}, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#1}>>::end_burst
PRIVATE void end_burst_33(uint16_t v0, uint32_t v1) {
    _Bool v42_next, v98, v106, v111, v42, v261;
    uint16_t v6_next, v15_next, v55_next, v2, v60, v61, v56, v62, v67, v71, v75, v77, v96, v7, v6, v15;
    uint16_t v259, v260, v55, v265, v267, v272, v280, v282, v286, v294;
    uint32_t v23_next, v29_next, v54_next, v73, v92, v100, v102, v103, v132, v134, v135, v139, v140, v24, v201, v23;
    uint32_t v209, v210, v212, v213, v29, v226, v227, v229, v230, v231, v241, v243, v54;
    uint64_t v11_next, v21_next, v25_next, v27_next, v35_next, v36_next, v37_next, v51_next, v52_next, v53_next, v84, v86, v88, v89, v123, v125;
    uint64_t v126, v131, v155, v157, v158, v160, v22, v26, v28, v193, v194, v12, v198, v199, v14, v11;
    uint64_t v206, v207, v21, v25, v27, v35, v36, v37, v215, v216, v217, v218, v220, v221, v223, v237;
    uint64_t v51, v52, v53;
    uint8_t v3_next, v17_next, v38_next, v39_next, v41_next, v46_next, v47_next, v49_next, v50_next, v80, v97, v110, v117, v127, v128, v3;
    uint8_t v144, v149, v40, v170, v173, v48, v19, v187, v191, v196, v17, v38, v39, v41, v233, v239;
    uint8_t v46, v47, v49, v50, v258;
    union { uint8_t bytes[24]; uint8_t aligned; } v61_memory;
    union { uint8_t bytes[31]; uint8_t aligned; } v2_memory;
    union { uint8_t bytes[32]; uint8_t aligned; } v60_memory;
    v2 = (uintptr_t)&v2_memory;
    v60 = (uintptr_t)&v60_memory;
    v61 = (uintptr_t)&v61_memory;
    LOAD(16, v56, v0);
    LOAD(16, v62, v56);
    if ((_Bool)(v62 == 0u)) goto b64;
    goto b65;
b64:
    STORE(16, v56, 0xffffu);
    v67 = v56 + 126u;
    if ((_Bool)(v1 > 0xfffful)) goto b69;
    v71 = (uint16_t)(v1);
    LOAD(32, v73, AT(v56, 128));
    LOAD(16, v75, AT(v56, 126));
    v77 = v75 + v71 * 123u;
    if ((_Bool)(v71 < (uint16_t)(v73))) goto b78;
    goto b69;
b78:
    LOAD(8, v80, AT(v77, 1));
    if ((_Bool)(v80 == 0u)) goto b69;
    LOAD(64, v84, AT(v56, 188));
    LOAD(64, v86, AT(v77, 14));
    LOAD(64, v88, AT(v77, 6));
    v89 = (uint64_t)(v86 - v88);
    LOAD(32, v92, AT(v77, 2));
    STORE(64, AT(v77, 14), (uint64_t)((uint64_t)((_Bool)(v80 == 2u) ? (uint64_t)(v92) : 0ull) + v86));
    STORE(8, AT(v77, 1), 0u);
    v96 = v77 + 22u;
    LOAD(8, v97, v77);
    v98 = (v97) & 1;
    LOAD(32, v100, AT(v56, 4));
    LOAD(32, v102, AT(v56, 8));
    v103 = (uint32_t)(v102 > v100 ? v102 : v100);
    v106 = v89 <= (uint64_t)((uint64_t)(v103) << 4ull);
    if (v106) goto b107;
    goto b108;
b107:
    LOAD(8, v110, AT(v77, 41));
    v111 = v110 < 2u;
    if (v111) goto b5;
    goto b4;
b108:
    STORE(8, AT(v77, 42), 3u);
    goto b107;
b5:
    v3_next = 1u;
    if (v98) goto b113;
    goto b114;
b4:
    v3_next = 0u;
    if (v98) goto b115;
    goto b113;
b114:
    LOAD(8, v117, AT(v77, 42));
    STORE(8, AT(v77, 42), (uint8_t)((_Bool)(v117 != 0u)));
    goto b30;
b115:
    LOAD(64, v123, AT(v77, 24));
    LOAD(64, v125, AT(v77, 33));
    v126 = (uint64_t)(v125 > v123 ? v125 : v123);
    STORE(64, AT(v77, 24), v126);
    LOAD(8, v127, AT(v77, 32));
    LOAD(8, v128, AT(v77, 23));
    STORE(8, AT(v77, 23), (uint8_t)((unsigned)v128 | v127));
    goto b30;
b113:
    v3 = v3_next;
    v131 = (uint64_t)(v89 < 0xffffffffull ? v89 : 0xffffffffull);
    v132 = (uint32_t)(v131);
    LOAD(32, v134, AT(v77, 83));
    v135 = (uint32_t)(v134 > v132 ? v134 : v132);
    STORE(32, AT(v77, 83), v135);
    if (v111) goto b136;
    goto b137;
b30:
    LOAD(32, v139, AT(v77, 107));
    v140 = (uint32_t)((uint32_t)(0u + v139 + 1ul) < v139 ? 0xfffffffful : (uint32_t)(0u + v139 + 1ul));
    STORE(32, AT(v77, 107), v140);
    v29_next = 0ul;
    v35_next = 0ull;
    v36_next = 0ull;
    v37_next = 0ull;
    v38_next = 0u;
    v39_next = 0u;
    v41_next = 2u;
    if ((_Bool)(v106 ? 1u : (_Bool)(v110 > 1u))) goto b43;
    goto b31;
b137:
    LOAD(8, v144, AT(v77, 32));
    if ((_Bool)((v144) & 1)) goto b146;
b147:
    LOAD(8, v149, AT(v77, 42));
    if ((_Bool)(v149 == 0u)) goto b151;
    goto b152;
b146:
    LOAD(64, v155, AT(v77, 24));
    LOAD(64, v157, AT(v77, 33));
    v158 = (uint64_t)(v157 > v155 ? v157 : v155);
    STORE(64, AT(v77, 24), v158);
    STORE(8, AT(v77, 23), 1u);
    goto b147;
b152:
    LOAD(64, v160, AT(v77, 43));
    if ((_Bool)(((unsigned)(_Bool)((int64_t)(uint64_t)(v88 - v84) < (int64_t)0ull) | (_Bool)((int64_t)(uint64_t)(v160 - v84) > (int64_t)0xffffffffffffffffull)) & 1)) goto b151;
    goto b166;
b151:
    hold_until_48(v2, v96, v1, v88);
    LOAD(8, v40, AT(v2, 1));
    if ((_Bool)((v40) & 1)) goto b18;
    goto b20;
b166:
    STORE(8, AT(v77, 42), 3u);
    goto b151;
b18:
    STORE(8, AT(v77, 41), 0u);
    STORE(8, AT(v77, 42), 0u);
    STORE(64, AT(v77, 43), v88);
    v17_next = 0u;
    v21_next = 0ull;
    v23_next = 0ul;
    v25_next = 0ull;
    v27_next = 0ull;
    goto b32;
b20:
    LOAD(8, v170, AT(v77, 22));
    LOAD(8, v173, AT(v77, 23));
    STORE(8, AT(v77, 41), (uint8_t)((_Bool)((v170) & 1) ? (uint8_t)((unsigned)(uint8_t)((unsigned)v173 & 1u) ^ 1u) : 1u));
    STORE(8, AT(v77, 42), 0u);
    STORE(64, AT(v77, 43), v88);
    LOAD(8, v48, v2);
    LOAD(8, v19, AT(v2, 2));
    LOAD(64, v22, AT(v2, 3));
    LOAD(64, v26, AT(v2, 11));
    LOAD(64, v28, AT(v2, 19));
    LOAD(32, v24, AT(v2, 27));
    v17_next = v19;
    v21_next = v22;
    v23_next = v24;
    v25_next = v26;
    v27_next = v28;
    if ((_Bool)(v48 == 2u)) goto b32;
    goto b184;
b136:
    LOAD(8, v187, AT(v77, 42));
    if ((_Bool)((_Bool)(v110 == 1u) ? (_Bool)(v187 == 0u) : 0u)) goto b190;
    goto b10;
b190:
    LOAD(8, v191, AT(v77, 22));
    if ((_Bool)((v191) & 1)) goto b8;
    LOAD(64, v193, AT(v77, 43));
    v194 = (uint64_t)(v88 - v193);
    v12 = (uint64_t)((int64_t)v194 > (int64_t)0ull ? v194 : 0ull);
    v11_next = v12;
    v15_next = (uint16_t)(v77 + 43u);
    goto b33;
b10:
    v6_next = (uint16_t)(v77 + 43u);
    goto b34;
b8:
    LOAD(8, v196, AT(v77, 23));
    v7 = v77 + 43u;
    LOAD(64, v198, AT(v77, 43));
    v199 = (uint64_t)(v88 - v198);
    v14 = (uint64_t)((int64_t)v199 > (int64_t)0ull ? v199 : 0ull);
    v6_next = v7;
    v11_next = v14;
    v15_next = v7;
    if ((_Bool)((v196) & 1)) goto b34;
    goto b33;
b34:
    v6 = v6_next;
    STORE(8, AT(v77, 41), 2u);
    STORE(64, v6, v88);
    v29_next = 0ul;
    v35_next = 0ull;
    v36_next = 0ull;
    v37_next = 0ull;
    v38_next = 0u;
    v39_next = 0u;
    v41_next = v3;
    goto b43;
b33:
    v11 = v11_next;
    v15 = v15_next;
    LOAD(32, v201, AT(v56, 12));
    STORE(8, AT(v77, 41), (uint8_t)((_Bool)(v11 < (uint64_t)(v201)) ? 3u : 2u));
    STORE(64, v15, v88);
    LOAD(64, v206, AT(v77, 91));
    v207 = (uint64_t)(v206 < v11 ? v206 : v11);
    STORE(64, AT(v77, 91), v207);
    v29_next = 0ul;
    v35_next = 0ull;
    v36_next = 0ull;
    v37_next = 0ull;
    v38_next = 0u;
    v39_next = 0u;
    v41_next = v3;
    goto b43;
b32:
    v17 = v17_next;
    v21 = v21_next;
    v23 = v23_next;
    v25 = v25_next;
    v27 = v27_next;
    LOAD(32, v209, AT(v77, 111));
    v210 = (uint32_t)((uint32_t)(0u + v209 + 1ul) < v209 ? 0xfffffffful : (uint32_t)(0u + v209 + 1ul));
    STORE(32, AT(v77, 111), v210);
    v29_next = v23;
    v35_next = v27;
    v36_next = v25;
    v37_next = v21;
    v38_next = v17;
    v39_next = v40;
    v41_next = v3;
    goto b43;
b31:
    LOAD(32, v212, AT(v77, 111));
    v213 = (uint32_t)((uint32_t)(0u + v212 + 1ul) < v212 ? 0xfffffffful : (uint32_t)(0u + v212 + 1ul));
    STORE(32, AT(v77, 111), v213);
    v29_next = 0ul;
    v35_next = 0ull;
    v36_next = 0ull;
    v37_next = 0ull;
    v38_next = 0u;
    v39_next = 0u;
    v41_next = 2u;
b43:
    v29 = v29_next;
    v35 = v35_next;
    v36 = v36_next;
    v37 = v37_next;
    v38 = v38_next;
    v39 = v39_next;
    v41 = v41_next;
    note_29(v67, v1);
    v42_next = 1u;
    v46_next = v41;
    v47_next = 2u;
    v49_next = v39;
    v50_next = v38;
    v51_next = v37;
    v52_next = v36;
    v53_next = v35;
    v54_next = v29;
    goto b58;
b184:
    LOAD(64, v215, AT(v77, 59));
    v216 = (uint64_t)(v215 < v26 ? v215 : v26);
    STORE(64, AT(v77, 59), v216);
    LOAD(64, v217, AT(v77, 51));
    v218 = (uint64_t)(v217 > v26 ? v217 : v26);
    STORE(64, AT(v77, 51), v218);
    LOAD(64, v220, AT(v77, 75));
    v221 = (uint64_t)(v220 > v28 ? v220 : v28);
    STORE(64, AT(v77, 75), v221);
    LOAD(64, v223, AT(v77, 67));
    STORE(64, AT(v77, 67), (uint64_t)(v223 + v26));
    LOAD(32, v226, AT(v77, 87));
    v227 = (uint32_t)((uint32_t)(0u + v226 + 1ul) < v226 ? 0xfffffffful : (uint32_t)(0u + v226 + 1ul));
    STORE(32, AT(v77, 87), v227);
    LOAD(32, v229, AT(v77, 99));
    v230 = (uint32_t)(v48);
    v231 = (uint32_t)((uint32_t)(0u + v229 + v230) < v229 ? 0xfffffffful : (uint32_t)(0u + v229 + v230));
    STORE(32, AT(v77, 99), v231);
    note_29(v67, v1);
    LOAD(8, v233, AT(v56, 95));
    if ((_Bool)(v233 == 2u)) goto b44;
    LOAD(64, v237, AT(v56, 106));
    if ((_Bool)(v26 > v237)) goto b44;
    LOAD(8, v239, AT(v56, 2));
    LOAD(32, v241, AT(v56, 122));
    v243 = (uint32_t)(-(_Bool)((v239) & 1));
    v42_next = 0u;
    v46_next = v3;
    v47_next = v48;
    v49_next = 0u;
    v50_next = v19;
    v51_next = v22;
    v52_next = v26;
    v53_next = v28;
    v54_next = v24;
    if ((_Bool)((_Bool)(v26 == v237) ? (_Bool)((uint32_t)(v24 ^ v243) > (uint32_t)(v241 ^ v243)) : 0u)) goto b44;
    goto b58;
b44:
    STORE(8, AT(v56, 95), v48);
    STORE(8, AT(v56, 96), 0u);
    STORE(8, AT(v56, 97), v19);
    STORE(64, AT(v56, 98), v22);
    STORE(64, AT(v56, 106), v26);
    STORE(64, AT(v56, 114), v28);
    STORE(32, AT(v56, 122), v24);
    v42_next = 0u;
    v46_next = v3;
    v47_next = v48;
    v49_next = 0u;
    v50_next = v19;
    v51_next = v22;
    v52_next = v26;
    v53_next = v28;
    v54_next = v24;
    goto b58;
b69:
    STORE(16, v56, 0u);
    goto b65;
b58:
    v42 = v42_next;
    v46 = v46_next;
    v47 = v47_next;
    v49 = v49_next;
    v50 = v50_next;
    v51 = v51_next;
    v52 = v52_next;
    v53 = v53_next;
    v54 = v54_next;
    v258 = (uint8_t)((unsigned)(uint8_t)((unsigned)(uint8_t)((unsigned)v49 << 1u) | (uint8_t)((unsigned)v50 << 2u)) | v47);
    LOAD(16, v259, v56);
    v260 = (uint16_t)((unsigned)v259 + 1u);
    STORE(16, v56, v260);
    v261 = v260 > 0x7ffeu;
    v55_next = 0u;
    if (v261) goto b262;
    STORE(16, v56, (uint16_t)((unsigned)v259 + 2u));
    v55_next = v56;
b262:
    v55 = v55_next;
    LOAD(16, v265, AT(v0, 4));
    LOAD(16, v267, AT(v265, 200));
    if ((_Bool)(v267 == 0u)) goto b269;
    LOAD(16, v272, AT(v265, 202));
    STORE(64, v61, v88);
    STORE(64, AT(v61, 8), v89);
    STORE(32, AT(v61, 16), v1);
    STORE(32, AT(v61, 20), (uint32_t)(v46));
    ((callback *)(uintptr_t)v267)(POINTER(v272), POINTER(v61));
b269:
    if (v42) goto b277;
    LOAD(16, v280, AT(v0, 2));
    LOAD(16, v282, AT(v280, 196));
    if ((_Bool)(v282 == 0u)) goto b277;
    LOAD(16, v286, AT(v280, 198));
    STORE(64, v60, v51);
    STORE(64, AT(v60, 8), v52);
    STORE(32, AT(v60, 16), v54);
    STORE(32, AT(v60, 20), (uint32_t)(v258));
    STORE(64, AT(v60, 24), v53);
    ((callback *)(uintptr_t)v282)(POINTER(v286), POINTER(v60));
b277:
    if (v261) goto b65;
    LOAD(16, v294, v55);
    STORE(16, v55, (uint16_t)((unsigned)v294 + 0xffffu));
b65:
    return;
}

// <dwell_core::keypad::Keypad<dwell::array::Array<dwell_core::keypad::key::KeypadKey>>>::take_event
PRIVATE void take_event_34(uint16_t v0, uint16_t v1) {
    _Bool v28, v53;
    struct fields_1_16 v21;
    uint16_t v3_next, v8_next, v13, v16, v18, v23, v27, v3, v42, v49, v8;
    uint32_t v17, v48;
    uint64_t v33;
    uint8_t v44;
    union { uint8_t bytes[8]; uint8_t aligned; } v13_memory;
    v13 = (uintptr_t)&v13_memory;
    LOAD(16, v16, AT(v1, 133));
    LOAD(32, v17, AT(v1, 135));
    v18 = (uint16_t)(v17);
    v21 = pop_47((uint16_t)(v1 + 121u), (uint16_t)((unsigned)v18 + 8u));
    v23 = v21.f1;
    if ((_Bool)(v21.f0)) goto b24;
    goto b25;
b24:
    if ((_Bool)(v23 > 7u)) goto b7;
    goto b5;
b7:
    v27 = (uint16_t)((unsigned)v23 + 0xfff8u);
    v28 = v27 < v18;
    v3_next = (uint16_t)((uint16_t)(v28 ? (uint16_t)(v16 + v27 * 27u) : 0u) + 15u);
    if (v28) goto b31;
    goto b25;
b5:
    v3_next = (uint16_t)((uint16_t)(v1 + 57u) + v23 * 8u);
b31:
    v3 = v3_next;
    LOAD(64, v33, v3);
    if ((_Bool)(((unsigned)(_Bool)((uint8_t)(v33) == 3u) | (_Bool)((uint8_t)(v33) == 3u)) & 1)) goto b25;
    goto b39;
b25:
    STORE(8, v0, 2u);
    goto b40;
b39:
    STORE(64, v13, v33);
    LOAD(16, v42, AT(v1, 123));
    LOAD(8, v44, AT(v1, 56));
    if ((_Bool)((_Bool)(v42 == 0u) ? (_Bool)((v44) & 1) : 0u)) goto b11;
b47:
    event_51(v0, v13);
    goto b40;
b11:
    LOAD(32, v48, AT(v1, 135));
    v49 = (uint16_t)(v48);
    v8_next = 0u;
b50:
    v8 = v8_next;
    if ((_Bool)(v8 == v49)) goto b52;
    v53 = tell_36(v1, v8);
    v8_next = (uint16_t)((unsigned)v8 + 1u);
    if (v53) goto b50;
    goto b47;
b52:
    STORE(8, AT(v1, 56), 0u);
    goto b47;
b40:
    return;
}

// <dwell_core::keypad::Keypad<dwell::array::Array<dwell_core::keypad::key::KeypadKey>>>::keys_due_in
PRIVATE void keys_due_in_35(uint16_t v0, uint16_t v1) {
    _Bool v21_next, v47, v50, v22, v21, v69;
    uint16_t v12_next, v15_next, v14_next, v23_next, v13, v42, v44, v12, v15, v16, v14, v23, v72;
    uint32_t v3_next, v7_next, v5_next, v9_next, v40, v8, v46, v27, v3, v7, v61, v5, v33, v9;
    uint8_t v10_next, v19_next, v31_next, v11_next, v49, v10, v55, v20, v19, v63, v31, v11;
    STORE(8, v0, 0u);
    LOAD(16, v13, AT(v1, 133));
    LOAD(32, v40, AT(v1, 135));
    v42 = v13 + (uint16_t)(v40) * 27u;
    LOAD(32, v8, AT(v0, 1));
    LOAD(16, v44, AT(v1, 11));
    LOAD(32, v46, AT(v1, 13));
    v47 = v46 == 0ul;
    LOAD(8, v49, AT(v1, 1));
    v50 = (v49) & 1;
    v27 = (uint32_t)(v44);
    v3_next = 0ul;
    v7_next = v8;
    v10_next = 0u;
    v12_next = v13;
b18:
    v3 = v3_next;
    v7 = v7_next;
    v10 = v10_next;
    v12 = v12_next;
    v15_next = v12;
b51:
    v15 = v15_next;
    if ((_Bool)(v15 == v42)) goto b53;
    v16 = v15 + 27u;
    LOAD(8, v55, AT(v15, 1));
    LOAD(8, v20, AT(v15, 2));
    v22 = v55 != 0u;
    v15_next = v16;
    v14_next = v16;
    v19_next = v20;
    v21_next = v22;
    v23_next = v15;
    if ((_Bool)(v22 ? 1u : (_Bool)(v20 != 2u))) goto b28;
    goto b51;
b28:
    v14 = v14_next;
    v19 = v19_next;
    v21 = v21_next;
    v23 = v23_next;
    v5_next = v27;
    v31_next = 1u;
    if (v19 == 2u) goto b26;
    if (v19 == 0u) goto b30;
    goto b59;
b26:
    v5_next = v3;
    v31_next = 0u;
    if (v47) goto b59;
    LOAD(32, v61, AT(v23, 10));
    LOAD(8, v63, AT(v23, 14));
    v69 = (_Bool)((_Bool)((uint8_t)((unsigned)v63 & 4u) == 0u) ? 1u : v50) ? (_Bool)(((unsigned)(_Bool)(v46 > v61) & v21) & 1) : 0u;
    v5_next = (uint32_t)(v69 ? (uint32_t)(v46 - v61) : v3);
    v31_next = (uint8_t)(v69);
    goto b59;
b30:
    LOAD(16, v72, AT(v23, 7));
    v5_next = (uint32_t)((uint16_t)((unsigned)v44 - v72));
    v31_next = 1u;
b59:
    v5 = v5_next;
    v31 = v31_next;
    if ((_Bool)((uint8_t)((unsigned)v10 & v31) == 0u)) goto b36;
    goto b34;
b36:
    v9_next = (uint32_t)((_Bool)((v10) & 1) ? v7 : v5);
    v11_next = (uint8_t)((unsigned)v10 | v31);
    goto b6;
b34:
    v33 = (uint32_t)(v5 < v7 ? v5 : v7);
    v9_next = v33;
    v11_next = 1u;
b6:
    v9 = v9_next;
    v11 = v11_next;
    STORE(8, v0, v11);
    STORE(32, AT(v0, 1), v9);
    v3_next = v5;
    v7_next = v9;
    v10_next = v11;
    v12_next = v14;
    goto b18;
b53:
    return;
}

// <dwell_core::keypad::Keypad<dwell::array::Array<dwell_core::keypad::key::KeypadKey>>>::tell
PRIVATE _Bool tell_36(uint16_t v0, uint16_t v1) {
    _Bool v8_next, v54, v58, v62, v72, v8;
    struct fields_1_16 v53;
    uint16_t v3_next, v17, v19, v21, v23, v33, v34, v36, v60, v61, v64, v68, v71, v3;
    uint32_t v20, v39, v43;
    uint64_t v32, v52;
    uint8_t v12_next, v38, v40, v44, v56, v80, v84, v12;
    union { uint8_t bytes[6]; uint8_t aligned; } v17_memory;
    v17 = (uintptr_t)&v17_memory;
    LOAD(16, v19, AT(v0, 133));
    LOAD(32, v20, AT(v0, 135));
    v21 = (uint16_t)(v20);
    v23 = v19 + v1 * 27u;
    v8_next = 1u;
    if ((_Bool)(v1 < v21)) goto b24;
    goto b25;
b24:
    v32 = (uint64_t)((uint64_t)(v1) << 40ull);
    v33 = (uint16_t)((unsigned)v21 + 8u);
    v34 = v0 + 121u;
    v36 = v0 + 57u;
b11:
    LOAD(8, v38, AT(v0, 1));
    LOAD(32, v39, AT(v0, 13));
    untold_104(v17, v23, v38, v39);
    LOAD(8, v40, v17);
    v8_next = 1u;
    if ((_Bool)(v40 == 3u)) goto b25;
    LOAD(32, v43, AT(v17, 1));
    LOAD(8, v44, AT(v17, 5));
    v52 = (uint64_t)((uint64_t)((uint64_t)((uint64_t)((uint64_t)(v44) << 56ull) | v32) | (uint64_t)((uint64_t)(v43) << 8ull)) | (uint64_t)(v40));
    v53 = push_80(v34, v33);
    v54 = v53.f0;
    LOAD(8, v56, AT(v0, 56));
    v58 = ((unsigned)(_Bool)(((unsigned)v54 ^ 1u) & 1) | (_Bool)((v56) & 1)) & 1;
    STORE(8, AT(v0, 56), (uint8_t)(v58));
    LOAD(16, v60, AT(v0, 121));
    LOAD(16, v61, AT(v0, 123));
    v62 = v61 == 0u;
    v64 = (uint16_t)((unsigned)(uint16_t)((unsigned)v60 + 0xffffu) + v61);
    v68 = v62 ? 0u : (uint16_t)((unsigned)v64 - (uint16_t)((_Bool)(v64 < v33) ? 0u : v33));
    if (v62) goto b10;
    if ((_Bool)(v68 > 7u)) goto b7;
    goto b5;
b7:
    v71 = (uint16_t)((unsigned)v68 + 0xfff8u);
    v72 = v71 < v21;
    v3_next = (uint16_t)((uint16_t)(v72 ? (uint16_t)(v19 + v71 * 27u) : 0u) + 15u);
    if (v72) goto b75;
    goto b10;
b5:
    v3_next = (uint16_t)(v36 + v68 * 8u);
b75:
    v3 = v3_next;
    if (v54) goto b76;
    goto b77;
b76:
    STORE(64, v3, v52);
b77:
    if (v58) goto b78;
    goto b10;
b78:
    LOAD(8, v80, AT(v3, 7));
    STORE(8, AT(v3, 7), (uint8_t)((unsigned)v80 | 2u));
b10:
    v8_next = 0u;
    if (v54) goto b14;
b25:
    v8 = v8_next;
    return v8;
b14:
    v12_next = 2u;
    if (v40 == 0u) goto b16;
    if (v40 == 1u) goto b83;
    if (v40 == 2u) goto b13;
    UNREACHABLE;
b16:
    LOAD(8, v84, AT(v23, 26));
    v12_next = (uint8_t)((_Bool)(v84 == 0u) ? 1u : 4u);
    goto b83;
b13:
    v12_next = 3u;
b83:
    v12 = v12_next;
    STORE(8, AT(v23, 26), v12);
    goto b11;
}

// <dwell_core::keypad::Keypad<dwell::array::Array<dwell_core::keypad::key::KeypadKey>>>::next_due
PRIVATE void next_due_37(uint16_t v0, uint16_t v1) {
    _Bool v26;
    uint16_t v2, v14, v23, v43;
    uint32_t v3_next, v4, v28, v34, v35, v36, v6, v40, v8, v3;
    uint8_t v10_next, v21, v32, v37, v10;
    union { uint8_t bytes[5]; uint8_t aligned; } v2_memory;
    v2 = (uintptr_t)&v2_memory;
    LOAD(16, v14, AT(v1, 123));
    if ((_Bool)(v14 == 0u)) goto b16;
    STORE(8, v0, 1u);
    STORE(32, AT(v0, 1), 0ul);
    goto b19;
b16:
    LOAD(8, v21, AT(v1, 27));
    LOAD(16, v23, AT(v1, 34));
    v26 = (_Bool)(v21 == 0u) ? 1u : (_Bool)(v23 != 0u);
    v4 = (uint32_t)(v23);
    LOAD(32, v28, AT(v1, 149));
    if ((_Bool)(v28 == 0ul)) goto b5;
    goto b7;
b19:
    return;
b7:
    LOAD(8, v32, AT(v1, 2));
    LOAD(32, v34, AT(v1, 3));
    v35 = longest_sleep_105((uint16_t)(v1 + 17u), v32, v34);
    v36 = (uint32_t)(v35 < v4 ? v35 : v4);
    v6 = v26 ? v36 : v35;
    keys_due_in_35(v2, v1);
    LOAD(8, v37, v2);
    LOAD(32, v40, AT(v2, 1));
    v3_next = v6;
    if ((_Bool)((v37) & 1)) goto b9;
    goto b11;
b9:
    v8 = (uint32_t)(v40 < v6 ? v40 : v6);
    v3_next = v8;
    goto b11;
b5:
    v3_next = v4;
    v10_next = 0u;
    if (v26) goto b11;
    goto b41;
b11:
    v3 = v3_next;
    LOAD(16, v43, AT(v1, 28));
    STORE(32, AT(v0, 1), (uint32_t)((uint32_t)((_Bool)(v21 == 2u) ? (uint32_t)(v43) : 0ul) + v3));
    v10_next = 1u;
b41:
    v10 = v10_next;
    STORE(8, v0, v10);
    goto b19;
}

// <dwell_core::keypad::Keypad<dwell::array::Array<dwell_core::keypad::key::KeypadKey>>>::scan_key
PRIVATE _Bool scan_key_38(uint16_t v0, uint16_t v1, _Bool v2, uint16_t v3) {
    _Bool v33_next, v51, v53, v54, v79, v138, v34, v185, v33;
    uint16_t v38, v40, v44, v49, v101;
    uint32_t v13_next, v15_next, v19_next, v25_next, v41, v63, v65, v66, v14, v13, v15, v98, v99, v102, v19, v25;
    uint32_t v118, v119, v150, v160, v182;
    uint64_t v154;
    uint8_t v5_next, v9_next, v26_next, v31_next, v47, v11, v52, v59, v70, v74, v78, v82, v86, v7, v5, v9;
    uint8_t v123, v29, v126, v129, v132, v26, v31, v137, v144, v152, v177, v180, v183;
    union { uint8_t bytes[6]; uint8_t aligned; } v38_memory;
    (void)&v185;
    v38 = (uintptr_t)&v38_memory;
    LOAD(16, v40, AT(v0, 133));
    LOAD(32, v41, AT(v0, 135));
    v44 = v40 + v1 * 27u;
    v33_next = 0u;
    if ((_Bool)(v1 < (uint16_t)(v41))) goto b45;
    goto b46;
b45:
    LOAD(8, v47, v0);
    LOAD(16, v49, AT(v0, 11));
    LOAD(8, v11, AT(v44, 1));
    v51 = v11 != 0u;
    LOAD(8, v52, v44);
    v53 = (v52) & 1;
    v54 = ((unsigned)v2 ^ v53) & 1;
    if ((_Bool)(((unsigned)v2 & (_Bool)(v11 == 2u)) & 1)) goto b57;
b58:
    LOAD(8, v59, v3);
    if ((_Bool)((v59) & 1)) goto b61;
    goto b12;
b57:
    LOAD(32, v63, AT(v3, 5));
    LOAD(32, v65, AT(v44, 10));
    v66 = (uint32_t)((uint32_t)(0u + v65 + v63) < v65 ? 0xfffffffful : (uint32_t)(0u + v65 + v63));
    STORE(32, AT(v44, 10), v66);
    if ((_Bool)(v66 == 0xfffffffful)) goto b68;
    goto b58;
b68:
    LOAD(8, v70, AT(v44, 14));
    STORE(8, AT(v44, 14), (uint8_t)((unsigned)v70 | 1u));
    goto b58;
b12:
    LOAD(32, v14, AT(v3, 1));
    LOAD(8, v74, AT(v44, 2));
    v9_next = v11;
    v13_next = v14;
    if ((_Bool)(v74 == 2u)) goto b76;
    goto b18;
b61:
    LOAD(8, v78, AT(v44, 2));
    v79 = v78 == 2u;
    if (v79) goto b6;
    LOAD(8, v82, AT(v44, 9));
    STORE(8, AT(v44, 9), (uint8_t)((unsigned)v82 | 1u));
b6:
    v5_next = 0u;
    if ((_Bool)(v11 == 0u)) goto b10;
    LOAD(8, v86, AT(v44, 14));
    STORE(8, AT(v44, 14), (uint8_t)((unsigned)v86 | 1u));
    v7 = (_Bool)(((unsigned)v2 & v53) & 1) ? 2u : 1u;
    STORE(8, AT(v44, 1), v7);
    v5_next = v7;
b10:
    v5 = v5_next;
    v9_next = v5;
    v13_next = 0ul;
    if (v79) goto b76;
    goto b16;
b18:
    v15_next = v14;
    if ((_Bool)((_Bool)((v47) & 1) ? 1u : (_Bool)(((unsigned)v54 ^ 1u) & 1))) goto b92;
    goto b93;
b76:
    v9 = v9_next;
    v13 = v13_next;
    if ((_Bool)(v9 == 0u)) goto b95;
    goto b96;
b93:
    v15 = v15_next;
    LOAD(32, v98, AT(v44, 3));
    v99 = (uint32_t)((uint32_t)(0u + v98 + v15) < v98 ? 0xfffffffful : (uint32_t)(0u + v98 + v15));
    STORE(32, AT(v44, 3), v99);
    goto b95;
b92:
    LOAD(16, v101, AT(v44, 7));
    v102 = (uint32_t)(v101);
    if ((_Bool)((v74) & 1)) goto b104;
    v19_next = (uint32_t)(v14 + v102);
    goto b17;
b104:
    if ((_Bool)(v14 > (uint32_t)(v102 >> 2ul))) goto b22;
    goto b21;
b22:
    STORE(8, AT(v44, 2), 0u);
    v19_next = v14;
    goto b17;
b21:
    v19_next = (uint32_t)(v102 - (uint32_t)(v14 << 2ul));
b17:
    v19 = v19_next;
    STORE(16, AT(v44, 7), (uint16_t)(v19));
    v15_next = v14;
    v25_next = v14;
    if ((_Bool)(v19 < (uint32_t)(v49))) goto b93;
b111:
    v25 = v25_next;
    end_burst_103(v44, v25, v47, v49);
    goto b95;
b16:
    v15_next = 0ul;
    v25_next = 0ul;
    if ((_Bool)((_Bool)((v47) & 1) ? 1u : (_Bool)(((unsigned)v54 ^ 1u) & 1))) goto b111;
    goto b93;
b95:
    if (v54) goto b115;
    goto b116;
b96:
    LOAD(32, v118, AT(v44, 10));
    v119 = (uint32_t)((uint32_t)(0u + v118 + v13) < v118 ? 0xfffffffful : (uint32_t)(0u + v118 + v13));
    STORE(32, AT(v44, 10), v119);
    if ((_Bool)(v119 == 0xfffffffful)) goto b121;
    goto b95;
b121:
    LOAD(8, v123, AT(v44, 14));
    STORE(8, AT(v44, 14), (uint8_t)((unsigned)v123 | 1u));
    goto b95;
b115:
    LOAD(8, v29, AT(v3, 9));
    LOAD(8, v126, v44);
    STORE(8, v44, (uint8_t)((unsigned)v126 ^ 1u));
    LOAD(8, v129, AT(v44, 2));
    if ((_Bool)(v129 == 2u)) goto b30;
    LOAD(8, v132, AT(v44, 9));
    v26_next = (uint8_t)((unsigned)v132 | v29);
    v31_next = (uint8_t)((unsigned)v129 ^ 1u);
    goto b133;
b30:
    STORE(64, AT(v44, 2), 0ull);
    v26_next = v29;
    v31_next = 1u;
b133:
    v26 = v26_next;
    v31 = v31_next;
    STORE(8, AT(v44, 2), v31);
    STORE(8, AT(v44, 9), v26);
    if ((_Bool)(v49 == 0u)) goto b136;
    goto b116;
b136:
    end_burst_103(v44, 0ul, v47, 0u);
b116:
    LOAD(8, v137, AT(v44, 1));
    v138 = v137 != 0u;
    if ((_Bool)(((unsigned)v51 ^ v138) & 1)) goto b140;
    goto b37;
b140:
    if (v51) goto b141;
    LOAD(8, v144, AT(v44, 26));
    STORE(8, AT(v44, 26), (uint8_t)((_Bool)(((unsigned)(_Bool)(v144 == 1u) | (_Bool)(v144 == 4u)) & 1)));
    goto b37;
b141:
    LOAD(32, v150, AT(v44, 10));
    LOAD(8, v152, AT(v44, 14));
    LOAD(64, v154, AT(v0, 125));
    if ((_Bool)((uint8_t)(v154) == 3u)) goto b157;
    v160 = (uint32_t)((uint64_t)(v154 >> 8ull));
    if ((_Bool)(v150 == v160)) goto b162;
    if ((_Bool)(v150 > v160)) goto b157;
    goto b37;
b162:
    if ((_Bool)(v1 > (uint16_t)((uint64_t)(v154 >> 40ull)))) goto b157;
    goto b37;
b157:
    STORE(64, AT(v0, 125), (uint64_t)((uint64_t)((uint64_t)((uint64_t)(v152) << 56ull) | (uint64_t)((uint64_t)(v1) << 40ull)) | (uint64_t)((uint64_t)(v150) << 8ull)));
b37:
    LOAD(8, v177, AT(v44, 2));
    v34 = v138 ? 1u : (_Bool)(v177 != 2u);
    LOAD(8, v180, AT(v0, 1));
    LOAD(32, v182, AT(v0, 13));
    untold_104(v38, v44, v180, v182);
    LOAD(8, v183, v38);
    v33_next = v34;
    if ((_Bool)(v183 == 3u)) goto b46;
    v185 = tell_36(v0, v1);
    v33_next = v34;
b46:
    v33 = v33_next;
    return v33;
}

// <dwell_core::keypad::Keypad<dwell::array::Array<dwell_core::keypad::key::KeypadKey>>>::scan_rows
PRIVATE void scan_rows_39(uint16_t v0, uint16_t v1, uint16_t v2) {
    _Bool v13_next, v13, v90, v92, v110;
    uint16_t v9_next, v23_next, v28_next, v30_next, v39_next, v45_next, v40_next, v3, v48, v49, v82, v9, v10, v87, v23, v28;
    uint16_t v30, v29, v31, v39, v45, v46, v40;
    uint32_t v4_next, v17_next, v19_next, v25_next, v32_next, v37_next, v41_next, v38_next, v26, v60, v62, v64, v5, v4, v77, v81;
    uint32_t v84, v17, v19, v25, v94, v95, v27, v35, v32, v37, v41, v42, v38, v33, v112, v114;
    uint8_t v51, v54, v75, v89, v103;
    union { uint8_t bytes[10]; uint8_t aligned; } v48_memory, v49_memory;
    union { uint8_t bytes[5]; uint8_t aligned; } v3_memory;
    (void)&v90;
    v3 = (uintptr_t)&v3_memory;
    v48 = (uintptr_t)&v48_memory;
    v49 = (uintptr_t)&v49_memory;
    MOVE(v49, (uint16_t)(v0 + 17u), (size_t)10u);
    LOAD(8, v51, v0);
    LOAD(8, v54, v49);
    if ((_Bool)((_Bool)(((unsigned)(_Bool)((v51) & 1) ^ 1u) & 1) ? 1u : (_Bool)((v54) & 1))) goto b57;
    goto b6;
b57:
    LOAD(32, v26, AT(v0, 149));
    LOAD(32, v60, AT(v0, 153));
    STORE(32, AT(v0, 149), 0ul);
    STORE(32, AT(v0, 153), 0ul);
    LOAD(32, v62, AT(v0, 139));
    LOAD(32, v64, AT(v0, 143));
    if ((_Bool)(v2 == 0u)) goto b66;
    v19_next = 1ul;
    v23_next = 0u;
    v25_next = v26;
    v28_next = v1;
    v30_next = v2;
    goto b36;
b6:
    LOAD(32, v5, AT(v49, 1));
    v4_next = v5;
b18:
    v4 = v4_next;
    keys_due_in_35(v3, v0);
    LOAD(8, v75, v3);
    LOAD(32, v77, AT(v3, 1));
    v17_next = v4;
    if ((_Bool)((_Bool)((v75) & 1) ? (_Bool)(v77 < v4) : 0u)) goto b12;
    goto b80;
b12:
    LOAD(32, v81, AT(v0, 135));
    v82 = (uint16_t)(v81);
    v9_next = 0u;
    if ((_Bool)(v82 == 0u)) goto b8;
b16:
    v9 = v9_next;
    v10 = (uint16_t)((unsigned)v9 + 1u);
    LOAD(32, v84, AT(v0, 135));
    v13_next = 0u;
    if ((_Bool)(v9 < (uint16_t)(v84))) goto b15;
    goto b11;
b15:
    LOAD(16, v87, AT(v0, 133));
    LOAD(8, v89, (uint16_t)(v87 + v9 * 27u));
    v13_next = (_Bool)((v89) & 1);
b11:
    v13 = v13_next;
    STORE(32, AT(v48, 1), v77);
    STORE(8, v48, 0u);
    STORE(32, AT(v48, 5), 0ul);
    STORE(8, AT(v48, 9), 0u);
    v90 = scan_key_38(v0, v9, v13, v48);
    v9_next = v10;
    if ((_Bool)(v10 == v82)) goto b8;
    goto b16;
b8:
    v4_next = (uint32_t)(v4 - v77);
    goto b18;
b80:
    v17 = v17_next;
    STORE(32, AT(v49, 1), v17);
    goto b57;
b36:
    v19 = v19_next;
    v23 = v23_next;
    v25 = v25_next;
    v28 = v28_next;
    v30 = v30_next;
    v29 = v28 + 4u;
    v31 = (uint16_t)((unsigned)v30 + 0xffffu);
    v92 = v31 == 0u;
    LOAD(32, v94, v28);
    v95 = (uint32_t)(v94 & (uint32_t)(v92 ? v64 : v62));
    v27 = (uint32_t)(v25 >> 1ul);
    v35 = (uint32_t)(v95 | (uint32_t)((_Bool)((uint32_t)(v25 & 1ul) == 0ul) ? 0ul : v60));
    v32_next = v35;
    v37_next = 1ul;
    v39_next = v23;
    if ((_Bool)(v35 == 0ul)) goto b22;
    goto b44;
b66:
    return;
b44:
    v32 = v32_next;
    v37 = v37_next;
    v39 = v39_next;
    v41_next = v37;
    v45_next = v39;
    v40_next = v39;
    v38_next = v37;
    if ((_Bool)((uint32_t)(v37 & v32) == 0ul)) goto b43;
    goto b102;
b22:
    LOAD(8, v103, AT(v0, 148));
    v19_next = (uint32_t)(v19 << 1ul);
    v23_next = (uint16_t)((unsigned)v23 + (uint16_t)(v103));
    v25_next = v27;
    v28_next = v29;
    v30_next = v31;
    if (v92) goto b66;
    goto b36;
b43:
    v41 = v41_next;
    v45 = v45_next;
    v42 = (uint32_t)(v41 << 1ul);
    v46 = (uint16_t)((unsigned)v45 + 1u);
    v41_next = v42;
    v45_next = v46;
    v40_next = v46;
    v38_next = v42;
    if ((_Bool)((uint32_t)(v42 & v32) == 0ul)) goto b43;
b102:
    v40 = v40_next;
    v38 = v38_next;
    v33 = (uint32_t)(v32 & (uint32_t)(v38 ^ 0xfffffffful));
    v110 = scan_key_38(v0, v40, (_Bool)((uint32_t)(v38 & v95) != 0ul), v49);
    if (v110) goto b111;
    goto b34;
b111:
    LOAD(32, v112, AT(v0, 149));
    STORE(32, AT(v0, 149), (uint32_t)(v112 | v19));
    LOAD(32, v114, AT(v0, 153));
    STORE(32, AT(v0, 153), (uint32_t)(v114 | v38));
b34:
    v32_next = v33;
    v37_next = v38;
    v39_next = v40;
    if ((_Bool)(v33 == 0ul)) goto b22;
    goto b44;
}

// dwell::config::clock
PRIVATE void clock_40(uint16_t v0, uint16_t v1) {
    uint32_t v3_next, v7_next, v19, v3, v7, v29;
    uint64_t v9_next, v11_next, v23, v9, v11, v10;
    uint8_t v13_next, v13;
    LOAD(32, v19, AT(v1, 12));
    if ((_Bool)(v19 == 0ul)) goto b6;
    STORE(32, AT(v0, 1), 0xfffffff9ul);
    v13_next = 1u;
    goto b22;
b6:
    LOAD(64, v23, v1);
    v3_next = 0x7ffffffful;
    v7_next = 0xfffffffful;
    v9_next = 0ull;
    v11_next = 0x7fffffffffffffffull;
    if ((_Bool)(v23 == 0xffffffffffffffffull)) goto b25;
    if ((_Bool)((int64_t)v23 < (int64_t)1ull)) goto b15;
    goto b5;
b25:
    v3 = v3_next;
    v7 = v7_next;
    v9 = v9_next;
    v11 = v11_next;
    LOAD(32, v29, AT(v1, 8));
    if ((_Bool)(v29 < 2ul)) goto b17;
    goto b14;
b15:
    STORE(32, AT(v0, 1), 0xfffffff9ul);
    v13_next = 1u;
    goto b22;
b5:
    v10 = (uint64_t)(v23 + 1ull);
    v3_next = (uint32_t)((uint64_t)(v23 >> 32ull));
    v7_next = (uint32_t)(v23);
    v9_next = v10;
    v11_next = (uint64_t)(v23 - (uint64_t)((_Bool)(v23 < 0x80000000ull) ? (uint64_t)(v10 >> 4ull) : (uint64_t)((uint64_t)(v10 >> 2ull) + (uint64_t)(v10 >> 3ull))));
    goto b25;
b14:
    STORE(32, AT(v0, 1), 0xfffffff9ul);
    v13_next = 1u;
    goto b22;
b17:
    STORE(64, AT(v0, 1), (uint64_t)((uint64_t)((uint64_t)(v3) << 32ull) | (uint64_t)(v7)));
    STORE(64, AT(v0, 9), v11);
    STORE(64, AT(v0, 17), (uint64_t)((int32_t)(uint32_t)(0ul - v29)));
    STORE(64, AT(v0, 25), v9);
    v13_next = 0u;
b22:
    v13 = v13_next;
    STORE(8, v0, v13);
    return;
}

// dwell::pointer::report_taken
PRIVATE uint32_t report_taken_41(uint32_t v0, uint16_t v1, uint16_t v2, uint16_t v3) {
    uint32_t v5_next, v5;
    if ((_Bool)(v3 == 0u)) goto b6;
    STORE(16, v3, (uint16_t)((_Bool)(v0 == 7ul) ? v2 : v1));
b6:
    v5_next = 0ul;
    if (v0 == 7ul) goto b20;
    if (v0 == 0ul) goto b13;
    if (v0 == 1ul) goto b8;
    if (v0 == 2ul) goto b9;
    if (v0 == 3ul) goto b10;
    if (v0 == 4ul) goto b11;
    if (v0 == 5ul) goto b12;
    if (v0 == 6ul) goto b7;
    UNREACHABLE;
b8:
    v5_next = 0xfffffffdul;
    goto b20;
b9:
    v5_next = 0xfffffffcul;
    goto b20;
b10:
    v5_next = 0xfffffffbul;
    goto b20;
b11:
    v5_next = 0xfffffff9ul;
    goto b20;
b12:
    v5_next = 0xfffffffaul;
    goto b20;
b7:
    v5_next = 0xfffffff7ul;
    goto b20;
b13:
    v5_next = 0xfffffffful;
b20:
    v5 = v5_next;
    return v5;
}

// <core::result::Result<(), dwell::status::Refusal> as core::ops::try_trait::FromResidual<core::result::Result<core::convert::Infallible, dwell_core::error::Error>>>::from_residual
PRIVATE uint32_t from_residual_42(uint32_t v0) {
    uint32_t v2_next, v2;
    v2_next = 0xfffffffful;
    if (v0 == 0ul) goto b11;
    if (v0 == 1ul) goto b4;
    if (v0 == 2ul) goto b5;
    if (v0 == 3ul) goto b6;
    if (v0 == 4ul) goto b7;
    if (v0 == 5ul) goto b8;
    if (v0 == 6ul) goto b3;
    UNREACHABLE;
b4:
    v2_next = 0xfffffffdul;
    goto b11;
b5:
    v2_next = 0xfffffffcul;
    goto b11;
b6:
    v2_next = 0xfffffffbul;
    goto b11;
b7:
    v2_next = 0xfffffff9ul;
    goto b11;
b8:
    v2_next = 0xfffffffaul;
    goto b11;
b3:
    v2_next = 0xfffffff7ul;
b11:
    v2 = v2_next;
    return v2;
}

dwell_status dwell_gestures_init(dwell_gestures *gestures, const dwell_gestures_config *config, dwell_keypad *keypad) {
    uint16_t v0, v1, v2, v4_next, v4, v21;
    uint32_t v7_next, v19, v23, v25, v27, v32, v34, v36, v41, v7;
    v0 = (uint16_t)(uintptr_t)gestures;
    v1 = (uint16_t)(uintptr_t)config;
    v2 = (uint16_t)(uintptr_t)keypad;
    v7_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0u) | (_Bool)(v1 == 0u)) & 1)) goto b17;
    v4_next = 0xfffeu;
    if ((_Bool)(v2 == 0u)) goto b10;
    LOAD(32, v19, AT(keypad, 0));
    v4_next = 0xfff8u;
    if ((_Bool)(v19 == 0x4457454cul)) goto b8;
b10:
    v4 = v4_next;
    v7_next = (uint32_t)((uint32_t)(v4) | 0xffff0000ul);
    goto b17;
b8:
    v21 = v2 + 4u;
    LOAD(32, v23, AT(config, 12));
    LOAD(32, v25, AT(config, 16));
    LOAD(32, v27, AT(config, 20));
    v7_next = 0xfffffff9ul;
    if ((_Bool)((uint32_t)((uint32_t)(v25 | v23) | v27) == 0ul)) goto b13;
    goto b17;
b13:
    LOAD(32, v32, AT(config, 4));
    LOAD(32, v34, AT(config, 8));
    LOAD(32, v36, AT(keypad, 17));
    v7_next = 0xfffffff9ul;
    if ((_Bool)((_Bool)(v36 == 0ul) ? (_Bool)(v32 != 0ul) : (_Bool)(v34 > v36))) goto b17;
    LOAD(32, v41, AT(config, 0));
    forget_keys_17(v21);
    STORE(32, AT(gestures, 0), 0x4457454cul);
    STORE(8, AT(gestures, 4), 0u);
    STORE(8, AT(gestures, 20), 0u);
    STORE(8, AT(gestures, 25), 0u);
    STORE(8, AT(gestures, 26), 0u);
    STORE(8, AT(gestures, 31), 2u);
    STORE(8, AT(gestures, 42), 3u);
    STORE(16, AT(gestures, 54), 0u);
    STORE(16, AT(gestures, 56), 0u);
    STORE(32, AT(gestures, 58), 0xfffffffful);
    memset(POINTER((uint16_t)(v0 + 62u)), 0u, (size_t)176ull);
    STORE(16, AT(gestures, 238), 1u);
    STORE(16, AT(gestures, 240), 0u);
    STORE(32, AT(gestures, 242), v41);
    STORE(32, AT(gestures, 246), v32);
    STORE(32, AT(gestures, 250), v34);
    STORE(16, AT(gestures, 254), v2);
    v7_next = 0ul;
b17:
    v7 = v7_next;
    return (dwell_status)v7;
}

dwell_status dwell_gestures_next(dwell_gestures *gestures, dwell_gesture *out) {
    struct fields_1_16 v24;
    uint16_t v0, v1, v3_next, v14, v15, v3, v22, v26, v30, v32, v34, v36, v42;
    uint32_t v6_next, v10_next, v19, v44, v52, v58, v6, v10;
    uint8_t v40, v46;
    union { uint8_t bytes[7]; uint8_t aligned; } v14_memory, v15_memory;
    v0 = (uint16_t)(uintptr_t)gestures;
    v1 = (uint16_t)(uintptr_t)out;
    v14 = (uintptr_t)&v14_memory;
    v15 = (uintptr_t)&v15_memory;
    v10_next = 0xfffffffeul;
    if ((_Bool)(v1 == 0u)) goto b17;
    v3_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b8;
    LOAD(32, v19, AT(gestures, 0));
    v3_next = 0xfff8u;
    if ((_Bool)(v19 == 0x4457454cul)) goto b9;
b8:
    v3 = v3_next;
    v6_next = (uint32_t)((uint32_t)(v3) | 0xffff0000ul);
    goto b12;
b9:
    LOAD(16, v22, AT(gestures, 240));
    v24 = pop_47((uint16_t)(v0 + 234u), 12u);
    v26 = v24.f1;
    v6_next = 0xfffffffful;
    if ((_Bool)((_Bool)(v24.f0) ? (_Bool)(v26 < 12u) : 0u)) goto b13;
    goto b12;
b13:
    v30 = (uint16_t)(v0 + 66u) + v26 * 14u;
    LOAD(16, v32, AT(v30, 5));
    LOAD(16, v34, AT(v30, 1));
    LOAD(16, v36, AT(v30, 3));
    LOAD(8, v40, v30);
    LOAD(16, v42, AT(v30, 7));
    LOAD(32, v44, AT(v30, 9));
    LOAD(8, v46, AT(v30, 13));
    STORE(16, v15, v32);
    STORE(8, AT(v15, 2), (uint8_t)((_Bool)(v34 != v36)));
    STORE(32, AT(v15, 3), (uint32_t)(v36));
    LOAD(32, v52, v15);
    MOVE((uint16_t)(v14 + 4u), (uint16_t)(v15 + 4u), (size_t)3u);
    STORE(32, v14, v52);
    LOAD(32, v58, AT(v14, 3));
    STORE(32, AT(out, 0), (uint32_t)(v34));
    STORE(32, AT(out, 4), (uint32_t)((_Bool)((uint32_t)(v52 & 0x10000ul) == 0ul) ? 0xfffffffful : v58));
    STORE(32, AT(out, 8), (uint32_t)(v40));
    STORE(32, AT(out, 12), (uint32_t)(v42));
    STORE(32, AT(out, 16), v44);
    STORE(32, AT(out, 20), (uint32_t)((uint8_t)((unsigned)v46 & 7u)));
    STORE(32, AT(out, 24), (uint32_t)((_Bool)(v22 == 0u) ? 0xfffffffful : (uint32_t)(v52 & 0xfffful)));
    v10_next = 0ul;
    goto b17;
b12:
    v6 = v6_next;
    v10_next = v6;
b17:
    v10 = v10_next;
    return (dwell_status)v10;
}

dwell_status dwell_gestures_next_due(const dwell_gestures *gestures, uint32_t *ticks) {
    _Bool v49, v57;
    uint16_t v0, v1, v3_next, v6_next, v2, v3, v39, v6, v45, v74;
    uint32_t v13_next, v17_next, v19_next, v25_next, v35, v41, v51, v59, v13, v68, v69, v70, v17, v23, v19, v25;
    uint8_t v9_next, v15_next, v48, v53, v56, v10, v9, v66, v72, v15;
    union { uint8_t bytes[5]; uint8_t aligned; } v2_memory;
    v0 = (uint16_t)(uintptr_t)gestures;
    v1 = (uint16_t)(uintptr_t)ticks;
    v2 = (uintptr_t)&v2_memory;
    v25_next = 0xfffffffeul;
    if ((_Bool)(v1 == 0u)) goto b33;
    v3_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b28;
    LOAD(32, v35, AT(gestures, 0));
    v3_next = 0xfff8u;
    if ((_Bool)(v35 == 0x4457454cul)) goto b8;
b28:
    v3 = v3_next;
    v25_next = (uint32_t)((uint32_t)(v3) | 0xffff0000ul);
    goto b33;
b8:
    LOAD(16, v39, AT(gestures, 254));
    v6_next = 0xfffeu;
    if ((_Bool)(v39 == 0u)) goto b30;
    LOAD(32, v41, v39);
    v6_next = 0xfff8u;
    if ((_Bool)(v41 == 0x4457454cul)) goto b22;
b30:
    v6 = v6_next;
    v25_next = (uint32_t)((uint32_t)(v6) | 0xffff0000ul);
    goto b33;
b22:
    LOAD(16, v45, AT(gestures, 236));
    v19_next = 0ul;
    if ((_Bool)(v45 == 0u)) goto b12;
    goto b26;
b12:
    next_due_37(v2, (uint16_t)(v39 + 4u));
    LOAD(8, v48, v2);
    v49 = (v48) & 1;
    LOAD(32, v51, AT(v2, 1));
    LOAD(8, v53, AT(gestures, 25));
    v9_next = 1u;
    v13_next = 0ul;
    if ((_Bool)((v53) & 1)) goto b16;
    LOAD(8, v56, AT(gestures, 26));
    v57 = (v56) & 1;
    LOAD(32, v59, AT(gestures, 27));
    v10 = (uint8_t)((_Bool)(v57 ? (_Bool)(v59 != 0ul) : 0u));
    v9_next = v10;
    v13_next = (uint32_t)(v57 ? v59 : 0ul);
    v15_next = v10;
    v17_next = 0ul;
    if ((_Bool)((v10) & 1)) goto b16;
    goto b63;
b16:
    v9 = v9_next;
    v13 = v13_next;
    LOAD(8, v66, AT(v39, 6));
    LOAD(32, v68, AT(v39, 7));
    v69 = longest_sleep_105((uint16_t)(v39 + 21u), v66, v68);
    v70 = (uint32_t)(v69 < v13 ? v69 : v13);
    LOAD(8, v72, AT(v39, 31));
    LOAD(16, v74, AT(v39, 32));
    v15_next = v9;
    v17_next = (uint32_t)(v70 + (uint32_t)((_Bool)(v72 == 2u) ? (uint32_t)(v74) : 0ul));
b63:
    v15 = v15_next;
    v17 = v17_next;
    if ((_Bool)((uint8_t)((unsigned)v48 & v15) == 0u)) goto b21;
    v23 = (uint32_t)(v17 < v51 ? v17 : v51);
    v19_next = v23;
    goto b26;
b21:
    v19_next = (uint32_t)(v49 ? v51 : v17);
    v25_next = 0xfffffffful;
    if ((_Bool)(((uint8_t)((unsigned)v48 | v15)) & 1)) goto b26;
    goto b33;
b26:
    v19 = v19_next;
    STORE(32, AT(ticks, 0), v19);
    v25_next = 0ul;
b33:
    v25 = v25_next;
    return (dwell_status)v25;
}

dwell_status dwell_gestures_scan(dwell_gestures *gestures, const uint32_t *rows, size_t row_count, uint32_t now) {
    _Bool v38, v66, v106, v126;
    uint16_t v0, v1, v2, v5_next, v8_next, v17_next, v21_next, v36, v37, v5, v45, v47, v8, v52, v23, v64;
    uint16_t v84, v17, v21, v18, v117, v128;
    uint32_t v3, v11_next, v24_next, v43, v49, v12, v68, v69, v79, v15, v91, v93, v11, v98, v100, v103;
    uint32_t v104, v108, v112, v24;
    uint8_t v60, v71, v75, v120, v122;
    union { uint8_t bytes[4]; uint8_t aligned; } v36_memory, v37_memory;
    v0 = (uint16_t)(uintptr_t)gestures;
    v1 = (uint16_t)(uintptr_t)rows;
    v2 = (uint16_t)row_count;
    v3 = (uint32_t)now;
    v36 = (uintptr_t)&v36_memory;
    v37 = (uintptr_t)&v37_memory;
    v38 = v1 == 0u;
    v24_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v38 & (_Bool)(v2 != 0u)) & 1)) goto b41;
    v5_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b33;
    LOAD(32, v43, AT(gestures, 0));
    v5_next = 0xfff8u;
    if ((_Bool)(v43 == 0x4457454cul)) goto b10;
b33:
    v5 = v5_next;
    v24_next = (uint32_t)((uint32_t)(v5) | 0xffff0000ul);
    goto b41;
b10:
    v45 = v0 + 4u;
    LOAD(16, v47, AT(gestures, 254));
    v8_next = 0xfffeu;
    if ((_Bool)(v47 == 0u)) goto b30;
    LOAD(32, v49, v47);
    v8_next = 0xfff8u;
    if ((_Bool)(v49 == 0x4457454cul)) goto b34;
b30:
    v8 = v8_next;
    v24_next = (uint32_t)((uint32_t)(v8) | 0xffff0000ul);
    goto b41;
b34:
    v52 = v47 + 4u;
    v24_next = 0xfffffffdul;
    if ((_Bool)(v2 > 0x1fffu)) goto b41;
    v23 = v38 ? 1u : v1;
    v24_next = 0xfffffffdul;
    if ((_Bool)((uint16_t)((unsigned)v2 << 2u) > (uint16_t)((unsigned)(uint16_t)(v23) ^ 0xffffu))) goto b41;
    LOAD(8, v60, AT(v47, 151));
    v24_next = 0xfffffffdul;
    if ((_Bool)(v2 == (uint16_t)(v60))) goto b63;
    goto b41;
b63:
    v64 = v47 + 21u;
    LOAD(32, v12, AT(v47, 153));
    v66 = v12 == 0ul;
    LOAD(32, v68, AT(v47, 34));
    v69 = (uint32_t)(v3 - v68);
    LOAD(8, v71, AT(v47, 31));
    if ((_Bool)(v71 == 1u)) goto b73;
    goto b16;
b73:
    LOAD(8, v75, AT(v47, 30));
    if ((_Bool)(v75 == 0u)) goto b77;
    goto b16;
b77:
    LOAD(32, v79, AT(v47, 40));
    if ((_Bool)(v79 == 0ul)) goto b81;
b16:
    advance_with_care_107(v64, v3, v52, v66);
    LOAD(32, v15, AT(v47, 153));
    v11_next = v15;
    goto b82;
b81:
    LOAD(16, v84, AT(v47, 15));
    if ((_Bool)(v69 > (uint32_t)(v84))) goto b16;
    STORE(8, AT(v47, 21), 0u);
    STORE(32, AT(v47, 22), v69);
    STORE(32, AT(v47, 26), 0ul);
    STORE(8, AT(v47, 30), 0u);
    STORE(32, AT(v47, 34), v3);
    v11_next = v12;
    if ((_Bool)(v3 == v68)) goto b82;
    LOAD(32, v91, AT(v47, 48));
    LOAD(32, v93, AT(v47, 52));
    STORE(32, AT(v47, 48), v69);
    STORE(32, AT(v47, 52), v91);
    STORE(32, AT(v47, 56), v93);
    v11_next = v12;
b82:
    v11 = v11_next;
    if ((_Bool)(v11 == 0ul)) goto b96;
    goto b97;
b96:
    LOAD(32, v98, AT(v47, 143));
    LOAD(32, v100, AT(v47, 147));
    STORE(32, v36, v100);
    STORE(32, v37, v98);
    if ((_Bool)(v2 == 0u)) goto b102;
    LOAD(32, v103, v36);
    LOAD(32, v104, v37);
    v17_next = v2;
    v21_next = v23;
    goto b105;
b19:
    v17_next = v18;
    v21_next = (uint16_t)(v21 + 4u);
    if (v106) goto b102;
b105:
    v17 = v17_next;
    v21 = v21_next;
    v18 = (uint16_t)((unsigned)v17 + 0xffffu);
    v106 = v18 == 0u;
    LOAD(32, v108, v21);
    if ((_Bool)((uint32_t)(v108 & (uint32_t)(v106 ? v103 : v104)) == 0ul)) goto b19;
    goto b111;
b97:
    scan_rows_39(v52, v23, v2);
    LOAD(32, v112, AT(v47, 153));
    if ((_Bool)(v112 == 0ul)) goto b114;
    goto b115;
b102:
    goto b114;
b111:
    goto b97;
b114:
    LOAD(16, v117, AT(v47, 127));
    if ((_Bool)(v117 == 0u)) goto b27;
    goto b115;
b27:
    LOAD(8, v120, AT(gestures, 25));
    LOAD(8, v122, AT(gestures, 26));
    v24_next = 0ul;
    if ((_Bool)((_Bool)((v122) & 1) ? 1u : (_Bool)((v120) & 1))) goto b115;
    goto b41;
b115:
    v126 = pass_54(v45, v64);
    if (v126) goto b28;
    LOAD(16, v128, AT(v47, 127));
    v24_next = 0ul;
    if ((_Bool)(v128 == 0u)) goto b41;
b28:
    follow_13(v45, v52, v126);
    v24_next = 0ul;
b41:
    v24 = v24_next;
    return (dwell_status)v24;
}

dwell_status dwell_gestures_set_actions(dwell_gestures *gestures, const dwell_action *actions, size_t count) {
    _Bool v23;
    uint16_t v0, v1, v2, v4_next, v7_next, v22, v4, v32, v7, v37, v39;
    uint32_t v10_next, v28, v34, v45, v49, v54, v66, v10;
    union { uint8_t bytes[51]; uint8_t aligned; } v22_memory;
    v0 = (uint16_t)(uintptr_t)gestures;
    v1 = (uint16_t)(uintptr_t)actions;
    v2 = (uint16_t)count;
    v22 = (uintptr_t)&v22_memory;
    v23 = v1 == 0u;
    v10_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v23 & (_Bool)(v2 != 0u)) & 1)) goto b26;
    v4_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b14;
    LOAD(32, v28, AT(gestures, 0));
    v4_next = 0xfff8u;
    if ((_Bool)(v28 == 0x4457454cul)) goto b9;
b14:
    v4 = v4_next;
    v10_next = (uint32_t)((uint32_t)(v4) | 0xffff0000ul);
    goto b26;
b9:
    LOAD(16, v32, AT(gestures, 254));
    v7_next = 0xfffeu;
    if ((_Bool)(v32 == 0u)) goto b16;
    LOAD(32, v34, v32);
    v7_next = 0xfff8u;
    if ((_Bool)(v34 == 0x4457454cul)) goto b19;
b16:
    v7 = v7_next;
    v10_next = (uint32_t)((uint32_t)(v7) | 0xffff0000ul);
    goto b26;
b19:
    v37 = v32 + 4u;
    v10_next = 0xfffffffdul;
    if ((_Bool)(v2 > 1638u)) goto b26;
    v39 = v23 ? 1u : v1;
    v10_next = 0xfffffffdul;
    if ((_Bool)((uint16_t)((unsigned)v2 * 20u) > (uint16_t)((unsigned)(uint16_t)(v39) ^ 0xffffu))) goto b26;
    LOAD(32, v45, AT(v32, 139));
    LOAD(32, v49, AT(v32, 17));
    memset(POINTER((uint16_t)(v22 + 15u)), 0u, (size_t)16ull);
    LOAD(32, v54, AT(gestures, 246));
    STORE(16, AT(v22, 5), (uint16_t)(v0 + 242u));
    STORE(16, AT(v22, 7), v39);
    STORE(16, AT(v22, 9), v2);
    STORE(32, AT(v22, 11), 0ul);
    STORE(32, AT(v22, 31), 0ul);
    STORE(16, AT(v22, 35), 1u);
    STORE(16, AT(v22, 37), 0u);
    STORE(32, AT(v22, 39), 0ul);
    STORE(32, AT(v22, 43), v54);
    STORE(32, AT(v22, 47), 0ul);
    STORE(8, v22, (uint8_t)((_Bool)(v49 != 0ul)));
    STORE(32, AT(v22, 1), v49);
    v66 = check_52(v22, (uint16_t)(v45));
    v10_next = 0xfffffff9ul;
    if (v66 == 7ul) goto b11;
    if (v66 == 6ul) goto b18;
    if (v66 == 5ul) goto b20;
    if (v66 == 4ul) goto b26;
    UNREACHABLE;
b20:
    v10_next = 0xfffffffaul;
    goto b26;
b18:
    v10_next = 0xfffffff7ul;
    goto b26;
b11:
    forget_keys_17(v37);
    STORE(16, AT(gestures, 238), v39);
    STORE(16, AT(gestures, 240), v2);
    STORE(8, AT(gestures, 4), 0u);
    STORE(8, AT(gestures, 20), 0u);
    STORE(8, AT(gestures, 25), 0u);
    STORE(8, AT(gestures, 26), 0u);
    STORE(8, AT(gestures, 31), 2u);
    STORE(8, AT(gestures, 42), 3u);
    STORE(16, AT(gestures, 54), 0u);
    STORE(16, AT(gestures, 56), 0u);
    STORE(32, AT(gestures, 58), 0xfffffffful);
    STORE(16, AT(gestures, 62), 0u);
    STORE(16, AT(gestures, 64), 0u);
    STORE(16, AT(gestures, 234), 0u);
    STORE(16, AT(gestures, 236), 0u);
    v10_next = 0ul;
b26:
    v10 = v10_next;
    return (dwell_status)v10;
}

dwell_status dwell_keypad_clear(dwell_keypad *keypad) {
    uint16_t v0, v2_next, v2;
    uint32_t v5_next, v10, v5;
    v0 = (uint16_t)(uintptr_t)keypad;
    v2_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b7;
    LOAD(32, v10, AT(keypad, 0));
    v2_next = 0xfff8u;
    if ((_Bool)(v10 == 0x4457454cul)) goto b8;
b7:
    v2 = v2_next;
    v5_next = (uint32_t)((uint32_t)(v2) | 0xffff0000ul);
    goto b12;
b8:
    STORE(8, AT(keypad, 129), 3u);
    v5_next = 0ul;
b12:
    v5 = v5_next;
    return (dwell_status)v5;
}

dwell_status dwell_keypad_down(const dwell_keypad *keypad, uint32_t *rows, size_t row_count) {
    _Bool v30_next, v40, v30;
    uint16_t v0, v1, v2, v4_next, v7_next, v11_next, v16_next, v20_next, v17_next, v21_next, v13_next, v4, v12, v29, v55, v7;
    uint16_t v11, v16, v20, v26, v17, v21, v13;
    uint32_t v22_next, v32_next, v33_next, v45, v49, v22, v23, v32, v33;
    uint8_t v14_next, v24_next, v52, v14, v15, v62, v24, v25, v66;
    v0 = (uint16_t)(uintptr_t)keypad;
    v1 = (uint16_t)(uintptr_t)rows;
    v2 = (uint16_t)row_count;
    v40 = v1 == 0u;
    v33_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v40 & (_Bool)(v2 != 0u)) & 1)) goto b43;
    v4_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b38;
    LOAD(32, v45, AT(keypad, 0));
    v4_next = 0xfff8u;
    if ((_Bool)(v45 == 0x4457454cul)) goto b36;
b38:
    v4 = v4_next;
    v33_next = (uint32_t)((uint32_t)(v4) | 0xffff0000ul);
    goto b43;
b36:
    LOAD(16, v12, AT(keypad, 137));
    LOAD(32, v49, AT(keypad, 139));
    v29 = v12 + (uint16_t)(v49) * 27u;
    LOAD(8, v52, AT(keypad, 151));
    v33_next = 0xfffffffdul;
    if ((_Bool)(v2 == (uint16_t)(v52))) goto b34;
    goto b43;
b34:
    v55 = v40 ? 1u : v1;
    v33_next = 0xfffffffdul;
    if ((_Bool)((uint16_t)((unsigned)v2 << 2u) > (uint16_t)((unsigned)(uint16_t)(v55) ^ 0xffffu))) goto b43;
    v33_next = 0ul;
    if ((_Bool)(v52 == 0u)) goto b43;
    v7_next = 0u;
    v11_next = v12;
    v14_next = 0u;
b19:
    v7 = v7_next;
    v11 = v11_next;
    v14 = v14_next;
    v15 = (uint8_t)((unsigned)v14 + 1u);
    LOAD(8, v62, AT(keypad, 152));
    v16_next = v11;
    v20_next = v11;
    v22_next = 0ul;
    v24_next = 0u;
    v13_next = v11;
    v32_next = 0ul;
    if ((_Bool)(v62 == 0u)) goto b10;
b28:
    v16 = v16_next;
    v20 = v20_next;
    v22 = v22_next;
    v24 = v24_next;
    v25 = (uint8_t)((unsigned)v24 + 1u);
    v17_next = v16;
    v21_next = v29;
    v30_next = 0u;
    if ((_Bool)(v20 == v29)) goto b18;
    v26 = v20 + 27u;
    LOAD(8, v66, AT(v20, 1));
    v17_next = v26;
    v21_next = v26;
    v30_next = (_Bool)(v66 != 0u);
b18:
    v17 = v17_next;
    v21 = v21_next;
    v30 = v30_next;
    v23 = (uint32_t)((uint32_t)((uint32_t)(v30) << ((uint32_t)((uint8_t)((unsigned)v24 & 31u)) & 31ul)) | v22);
    v16_next = v17;
    v20_next = v21;
    v22_next = v23;
    v24_next = v25;
    v13_next = v17;
    v32_next = v23;
    if ((_Bool)(v25 == v62)) goto b10;
    goto b28;
b10:
    v13 = v13_next;
    v32 = v32_next;
    STORE(32, (uint16_t)(v55 + v7 * 4u), v32);
    v7_next = (uint16_t)((unsigned)v7 + 1u);
    v11_next = v13;
    v14_next = v15;
    v33_next = 0ul;
    if ((_Bool)(v15 == v52)) goto b43;
    goto b19;
b43:
    v33 = v33_next;
    return (dwell_status)v33;
}

dwell_status dwell_keypad_held_for(const dwell_keypad *keypad, uint32_t key, uint32_t *ticks) {
    uint16_t v0, v2, v4_next, v4, v21, v27, v28;
    uint32_t v1, v7_next, v18, v23, v33, v7;
    uint8_t v30;
    v0 = (uint16_t)(uintptr_t)keypad;
    v1 = (uint32_t)key;
    v2 = (uint16_t)(uintptr_t)ticks;
    v7_next = 0xfffffffeul;
    if ((_Bool)(v2 == 0u)) goto b16;
    v4_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b11;
    LOAD(32, v18, AT(keypad, 0));
    v4_next = 0xfff8u;
    if ((_Bool)(v18 == 0x4457454cul)) goto b13;
b11:
    v4 = v4_next;
    v7_next = (uint32_t)((uint32_t)(v4) | 0xffff0000ul);
    goto b16;
b13:
    v7_next = 0xfffffffaul;
    if ((_Bool)(v1 < 0x10000ul)) goto b14;
    goto b16;
b14:
    v21 = (uint16_t)(v1);
    LOAD(32, v23, AT(keypad, 139));
    v7_next = 0xfffffffaul;
    if ((_Bool)(v21 < (uint16_t)(v23))) goto b12;
    goto b16;
b12:
    LOAD(16, v27, AT(keypad, 137));
    v28 = v27 + v21 * 27u;
    LOAD(8, v30, AT(v28, 1));
    v7_next = 0xfffffffful;
    if ((_Bool)(v30 == 0u)) goto b16;
    LOAD(32, v33, AT(v28, 10));
    STORE(32, AT(ticks, 0), v33);
    v7_next = 0ul;
b16:
    v7 = v7_next;
    return (dwell_status)v7;
}

dwell_status dwell_keypad_init(dwell_keypad *keypad, const dwell_keypad_config *config, dwell_keypad_key *keys, size_t key_count) {
    _Bool v49, v72, v85;
    uint16_t v0, v1, v2, v3, v10_next, v17_next, v43, v44, v84, v93, v96, v10, v11, v17, v113;
    uint32_t v5_next, v18_next, v25_next, v30_next, v58, v60, v61, v5, v64, v66, v68, v75, v81, v83, v101, v107;
    uint32_t v111, v114, v118, v120, v123, v124, v18, v25, v130, v30;
    uint64_t v52;
    uint8_t v14_next, v16_next, v29_next, v73, v80, v82, v14, v15, v16, v29;
    union { uint8_t bytes[16]; uint8_t aligned; } v44_memory;
    union { uint8_t bytes[6]; uint8_t aligned; } v43_memory;
    v0 = (uint16_t)(uintptr_t)keypad;
    v1 = (uint16_t)(uintptr_t)config;
    v2 = (uint16_t)(uintptr_t)keys;
    v3 = (uint16_t)key_count;
    v43 = (uintptr_t)&v43_memory;
    v44 = (uintptr_t)&v44_memory;
    v30_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0u) | (_Bool)(v1 == 0u)) & 1)) goto b48;
    v49 = v2 == 0u;
    v30_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v49 & (_Bool)(v3 != 0u)) & 1)) goto b48;
    LOAD(64, v52, AT(config, 24));
    v30_next = 0xfffffff9ul;
    if ((_Bool)((uint32_t)((uint64_t)((uint64_t)(v52 >> 32ull) | v52)) == 0ul)) goto b36;
    goto b48;
b36:
    LOAD(32, v58, AT(config, 4));
    v30_next = 0xfffffff9ul;
    if ((_Bool)(v58 > 0xfffful)) goto b48;
    v60 = (uint32_t)(v58 << 16ul);
    LOAD(32, v61, AT(config, 0));
    v5_next = (uint32_t)(v60 | 0x2000ul);
    if ((_Bool)(v61 == 0ul)) goto b42;
    goto b33;
b42:
    v5 = v5_next;
    LOAD(32, v64, AT(config, 8));
    LOAD(32, v66, AT(config, 12));
    LOAD(32, v68, AT(config, 16));
    v30_next = 0xfffffff9ul;
    if ((_Bool)(v68 < 2ul)) goto b41;
    goto b48;
b33:
    v30_next = 0xfffffff9ul;
    if ((_Bool)(v61 > 255ul)) goto b48;
    v5_next = (uint32_t)((uint32_t)(v61 << 8ul) | v60);
    goto b42;
b41:
    v72 = v68 == 1ul;
    v73 = (uint8_t)(v72);
    LOAD(32, v75, AT(config, 20));
    v30_next = 0xfffffff9ul;
    if ((_Bool)(v75 < 2ul)) goto b37;
    goto b48;
b37:
    v80 = (uint8_t)((uint32_t)(v5 | (uint32_t)((_Bool)(v75 == 1ul))));
    v81 = (uint32_t)(v5 >> 8ul);
    v82 = (uint8_t)(v81);
    v83 = (uint32_t)(v5 >> 16ul);
    v84 = (uint16_t)(v83);
    v85 = v64 != 0ul;
    v30_next = 0xfffffff9ul;
    if ((_Bool)((_Bool)(v85 ? (_Bool)(v64 < v83) : 0u) ? 1u : (_Bool)((uint8_t)((unsigned)v82 + 223u) < 224u))) goto b48;
    v30_next = 0xfffffffdul;
    if ((_Bool)(v3 == 0u)) goto b48;
    v93 = (uint16_t)((unsigned)(uint16_t)(v81) & 255u);
    v30_next = 0xfffffffdul;
    if ((_Bool)(v3 > (uint16_t)((unsigned)v93 << 5u))) goto b48;
    v96 = v49 ? 1u : v2;
    v30_next = 0xfffffffdul;
    if ((_Bool)((uint16_t)((unsigned)v3 * 28u) > (uint16_t)((unsigned)(uint16_t)(v96) ^ 0xffffu))) goto b48;
    fill_with_15(v96, v3);
    v101 = (uint32_t)(v3);
    fill_with_15(v96, v3);
    v10_next = v3;
    v14_next = 1u;
    v16_next = 1u;
    v17_next = v3;
    if ((_Bool)(v3 > v93)) goto b12;
    goto b24;
b12:
    v10 = v10_next;
    v14 = v14_next;
    v15 = (uint8_t)((unsigned)v14 + 1u);
    v11 = (uint16_t)((unsigned)v10 - v93);
    v10_next = v11;
    v14_next = v15;
    v16_next = v15;
    v17_next = v11;
    if ((_Bool)(v11 > v93)) goto b12;
b24:
    v16 = v16_next;
    v17 = v17_next;
    v107 = (uint32_t)(0xfffffffful >> ((uint32_t)((uint8_t)((unsigned)(uint8_t)((unsigned)0u - v82) & 31u)) & 31ul));
    v111 = (uint32_t)(0xfffffffful >> ((uint32_t)((uint16_t)((unsigned)(uint16_t)((unsigned)0u - v17) & 31u)) & 31ul));
    v113 = (_Bool)(v83 == 1ul) ? 2u : v84;
    v114 = (uint32_t)(v113);
    v18_next = 0ul;
    v25_next = (uint32_t)(v85 ? v64 : 0xfffffffful);
    v29_next = 2u;
    if ((_Bool)(((unsigned)v85 | v72) & 1)) goto b32;
    if ((_Bool)(v66 == 0ul)) goto b19;
    v118 = (uint32_t)(v66 >> 3ul);
    v120 = (uint32_t)(v114 << 3ul);
    v123 = (uint32_t)(v114 << 1ul);
    v124 = (uint32_t)(v118 > v123 ? v118 : v123);
    v18_next = (uint32_t)(v66 - (uint32_t)(v66 >> 1ul));
    v25_next = (uint32_t)((_Bool)((_Bool)(v113 != 0u) ? (_Bool)(v120 < v118) : 0u) ? v120 : v124);
    v29_next = 0u;
    goto b32;
b19:
    v18_next = 0ul;
    v25_next = 0ul;
    v29_next = 1u;
    if ((_Bool)(v113 == 0u)) goto b32;
    v18_next = (uint32_t)(v114 << 5ul);
    v25_next = (uint32_t)(v114 << 3ul);
    v29_next = 0u;
b32:
    v18 = v18_next;
    v25 = v25_next;
    v29 = v29_next;
    STORE(8, v43, v80);
    STORE(8, AT(v43, 1), v29);
    STORE(32, AT(v43, 2), v25);
    memset(POINTER((uint16_t)(v44 + 4u)), 0u, (size_t)12u);
    LOAD(32, v130, v43);
    STORE(32, AT(keypad, 0), 0x4457454cul);
    STORE(8, AT(keypad, 4), v73);
    STORE(32, AT(keypad, 5), v130);
    STORE(16, AT(keypad, 9), (uint16_t)((uint32_t)(v25 >> 16ul)));
    STORE(32, AT(keypad, 11), v18);
    STORE(16, AT(keypad, 15), v113);
    STORE(32, AT(keypad, 17), v66);
    memset(POINTER((uint16_t)(v0 + 21u)), 0u, (size_t)23ull);
    MOVE((uint16_t)(v0 + 44u), v44, (size_t)16u);
    memset(POINTER((uint16_t)(v0 + 60u)), 0u, (size_t)69u);
    STORE(8, AT(keypad, 129), 3u);
    STORE(16, AT(keypad, 137), v96);
    STORE(32, AT(keypad, 139), v101);
    STORE(32, AT(keypad, 143), v107);
    STORE(32, AT(keypad, 147), v111);
    STORE(8, AT(keypad, 151), v16);
    STORE(8, AT(keypad, 152), v82);
    STORE(32, AT(keypad, 153), 0ul);
    STORE(32, AT(keypad, 157), 0ul);
    v30_next = 0ul;
b48:
    v30 = v30_next;
    return (dwell_status)v30;
}

dwell_status dwell_keypad_longest(const dwell_keypad *keypad, dwell_keypad_event *out) {
    uint16_t v0, v1, v3_next, v12, v13, v3, v20;
    uint32_t v6_next, v17, v27, v31, v33, v6;
    uint8_t v21, v24;
    union { uint8_t bytes[12]; uint8_t aligned; } v13_memory;
    union { uint8_t bytes[7]; uint8_t aligned; } v12_memory;
    v0 = (uint16_t)(uintptr_t)keypad;
    v1 = (uint16_t)(uintptr_t)out;
    v12 = (uintptr_t)&v12_memory;
    v13 = (uintptr_t)&v13_memory;
    v6_next = 0xfffffffeul;
    if ((_Bool)(v1 == 0u)) goto b15;
    v3_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b10;
    LOAD(32, v17, AT(keypad, 0));
    v3_next = 0xfff8u;
    if ((_Bool)(v17 == 0x4457454cul)) goto b18;
b10:
    v3 = v3_next;
    v6_next = (uint32_t)((uint32_t)(v3) | 0xffff0000ul);
    goto b15;
b18:
    v20 = v0 + 129u;
    LOAD(8, v21, AT(keypad, 129));
    if ((_Bool)(v21 == 3u)) goto b7;
    event_51(v13, v20);
    LOAD(8, v24, v13);
    if ((_Bool)(v24 == 2u)) goto b7;
    goto b8;
b7:
    v6_next = 0xfffffffful;
    goto b15;
b8:
    LOAD(32, v27, AT(v13, 1));
    MOVE((uint16_t)(v12 + 4u), (uint16_t)(v13 + 5u), (size_t)3u);
    LOAD(32, v31, AT(v13, 8));
    STORE(32, v12, v27);
    LOAD(32, v33, AT(v12, 3));
    STORE(32, AT(out, 0), v33);
    STORE(32, AT(out, 4), (uint32_t)((uint32_t)(v27 >> 16ul) & 255ul));
    STORE(32, AT(out, 8), v31);
    STORE(32, AT(out, 12), (uint32_t)((uint8_t)((unsigned)(uint8_t)((unsigned)(uint8_t)((unsigned)(uint8_t)(v27) << 1u) | (uint8_t)((unsigned)(uint8_t)((uint32_t)(v27 >> 6ul)) & 252u)) | v24)));
    STORE(64, AT(out, 16), 0ull);
    v6_next = 0ul;
b15:
    v6 = v6_next;
    return (dwell_status)v6;
}

dwell_status dwell_keypad_next(dwell_keypad *keypad, dwell_keypad_event *out) {
    uint16_t v0, v1, v3_next, v12, v3, v20;
    uint32_t v6_next, v16, v33, v35, v6;
    uint8_t v24, v27, v29, v31;
    union { uint8_t bytes[12]; uint8_t aligned; } v12_memory;
    v0 = (uint16_t)(uintptr_t)keypad;
    v1 = (uint16_t)(uintptr_t)out;
    v12 = (uintptr_t)&v12_memory;
    v6_next = 0xfffffffeul;
    if ((_Bool)(v1 == 0u)) goto b14;
    v3_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b10;
    LOAD(32, v16, AT(keypad, 0));
    v3_next = 0xfff8u;
    if ((_Bool)(v16 == 0x4457454cul)) goto b17;
b10:
    v3 = v3_next;
    v6_next = (uint32_t)((uint32_t)(v3) | 0xffff0000ul);
    goto b14;
b17:
    LOAD(16, v20, AT(keypad, 127));
    if ((_Bool)(v20 == 0u)) goto b7;
    take_event_34(v12, (uint16_t)(v0 + 4u));
    LOAD(8, v24, v12);
    if ((_Bool)(v24 == 2u)) goto b7;
    goto b8;
b7:
    v6_next = 0xfffffffful;
    goto b14;
b8:
    LOAD(8, v27, AT(v12, 1));
    LOAD(8, v29, AT(v12, 2));
    LOAD(8, v31, AT(v12, 3));
    LOAD(32, v33, AT(v12, 4));
    LOAD(32, v35, AT(v12, 8));
    STORE(32, AT(out, 0), v33);
    STORE(32, AT(out, 4), (uint32_t)(v31));
    STORE(32, AT(out, 8), v35);
    STORE(32, AT(out, 12), (uint32_t)((uint8_t)((unsigned)(uint8_t)((unsigned)(uint8_t)((unsigned)v27 << 1u) | (uint8_t)((unsigned)v29 << 2u)) | v24)));
    STORE(64, AT(out, 16), 0ull);
    v6_next = 0ul;
b14:
    v6 = v6_next;
    return (dwell_status)v6;
}

dwell_status dwell_keypad_next_due(const dwell_keypad *keypad, uint32_t *ticks) {
    uint16_t v0, v1, v3_next, v2, v3;
    uint32_t v6_next, v15, v22, v6;
    uint8_t v19;
    union { uint8_t bytes[5]; uint8_t aligned; } v2_memory;
    v0 = (uint16_t)(uintptr_t)keypad;
    v1 = (uint16_t)(uintptr_t)ticks;
    v2 = (uintptr_t)&v2_memory;
    v6_next = 0xfffffffeul;
    if ((_Bool)(v1 == 0u)) goto b13;
    v3_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b10;
    LOAD(32, v15, AT(keypad, 0));
    v3_next = 0xfff8u;
    if ((_Bool)(v15 == 0x4457454cul)) goto b7;
b10:
    v3 = v3_next;
    v6_next = (uint32_t)((uint32_t)(v3) | 0xffff0000ul);
    goto b13;
b7:
    next_due_37(v2, (uint16_t)(v0 + 4u));
    LOAD(8, v19, v2);
    LOAD(32, v22, AT(v2, 1));
    v6_next = 0xfffffffful;
    if ((_Bool)((v19) & 1)) goto b8;
    goto b13;
b8:
    STORE(32, AT(ticks, 0), v22);
    v6_next = 0ul;
b13:
    v6 = v6_next;
    return (dwell_status)v6;
}

dwell_status dwell_keypad_scan(dwell_keypad *keypad, const uint32_t *rows, size_t row_count, uint32_t now) {
    _Bool v32, v53, v91;
    uint16_t v0, v1, v2, v5_next, v14_next, v18_next, v30, v31, v5, v39, v20, v51, v71, v14, v18, v15;
    uint32_t v3, v8_next, v21_next, v37, v9, v55, v56, v66, v12, v78, v80, v8, v84, v86, v88, v89;
    uint32_t v93, v21;
    uint8_t v47, v58, v62;
    union { uint8_t bytes[4]; uint8_t aligned; } v30_memory, v31_memory;
    v0 = (uint16_t)(uintptr_t)keypad;
    v1 = (uint16_t)(uintptr_t)rows;
    v2 = (uint16_t)row_count;
    v3 = (uint32_t)now;
    v30 = (uintptr_t)&v30_memory;
    v31 = (uintptr_t)&v31_memory;
    v32 = v1 == 0u;
    v21_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v32 & (_Bool)(v2 != 0u)) & 1)) goto b35;
    v5_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b26;
    LOAD(32, v37, AT(keypad, 0));
    v5_next = 0xfff8u;
    if ((_Bool)(v37 == 0x4457454cul)) goto b28;
b26:
    v5 = v5_next;
    v21_next = (uint32_t)((uint32_t)(v5) | 0xffff0000ul);
    goto b35;
b28:
    v39 = v0 + 4u;
    v21_next = 0xfffffffdul;
    if ((_Bool)(v2 > 0x1fffu)) goto b35;
    v20 = v32 ? 1u : v1;
    v21_next = 0xfffffffdul;
    if ((_Bool)((uint16_t)((unsigned)v2 << 2u) > (uint16_t)((unsigned)(uint16_t)(v20) ^ 0xffffu))) goto b35;
    LOAD(8, v47, AT(keypad, 151));
    v21_next = 0xfffffffdul;
    if ((_Bool)(v2 == (uint16_t)(v47))) goto b50;
    goto b35;
b50:
    v51 = v0 + 21u;
    LOAD(32, v9, AT(keypad, 153));
    v53 = v9 == 0ul;
    LOAD(32, v55, AT(keypad, 34));
    v56 = (uint32_t)(v3 - v55);
    LOAD(8, v58, AT(keypad, 31));
    if ((_Bool)(v58 == 1u)) goto b60;
    goto b13;
b60:
    LOAD(8, v62, AT(keypad, 30));
    if ((_Bool)(v62 == 0u)) goto b64;
    goto b13;
b64:
    LOAD(32, v66, AT(keypad, 40));
    if ((_Bool)(v66 == 0ul)) goto b68;
b13:
    advance_with_care_107(v51, v3, v39, v53);
    LOAD(32, v12, AT(keypad, 153));
    v8_next = v12;
    goto b69;
b68:
    LOAD(16, v71, AT(keypad, 15));
    if ((_Bool)(v56 > (uint32_t)(v71))) goto b13;
    STORE(8, AT(keypad, 21), 0u);
    STORE(32, AT(keypad, 22), v56);
    STORE(32, AT(keypad, 26), 0ul);
    STORE(8, AT(keypad, 30), 0u);
    STORE(32, AT(keypad, 34), v3);
    v8_next = v9;
    if ((_Bool)(v3 == v55)) goto b69;
    LOAD(32, v78, AT(keypad, 48));
    LOAD(32, v80, AT(keypad, 52));
    STORE(32, AT(keypad, 48), v56);
    STORE(32, AT(keypad, 52), v78);
    STORE(32, AT(keypad, 56), v80);
    v8_next = v9;
b69:
    v8 = v8_next;
    if ((_Bool)(v8 == 0ul)) goto b83;
    goto b23;
b83:
    LOAD(32, v84, AT(keypad, 143));
    LOAD(32, v86, AT(keypad, 147));
    STORE(32, v30, v86);
    STORE(32, v31, v84);
    if ((_Bool)(v2 == 0u)) goto b22;
    LOAD(32, v88, v30);
    LOAD(32, v89, v31);
    v14_next = v2;
    v18_next = v20;
    goto b90;
b16:
    v14_next = v15;
    v18_next = (uint16_t)(v18 + 4u);
    if (v91) goto b22;
b90:
    v14 = v14_next;
    v18 = v18_next;
    v15 = (uint16_t)((unsigned)v14 + 0xffffu);
    v91 = v15 == 0u;
    LOAD(32, v93, v18);
    if ((_Bool)((uint32_t)(v93 & (uint32_t)(v91 ? v88 : v89)) == 0ul)) goto b16;
    goto b96;
b23:
    scan_rows_39(v39, v20, v2);
    v21_next = 0ul;
    goto b35;
b22:
    v21_next = 0ul;
    goto b35;
b96:
    goto b23;
b35:
    v21 = v21_next;
    return (dwell_status)v21;
}

dwell_status dwell_longest_push(const dwell_event *events, size_t len, dwell_longest *out) {
    _Bool v34, v56;
    uint16_t v0, v1, v2, v4_next, v6_next, v12_next, v15_next, v23_next, v33, v41, v51, v4, v52, v53, v24, v55;
    uint16_t v58, v59, v13, v66, v67, v6, v12, v15, v23;
    uint32_t v18_next, v20_next, v26_next, v3, v22, v64, v65, v21, v19, v18, v20, v26;
    union { uint8_t bytes[10]; uint8_t aligned; } v33_memory;
    v0 = (uint16_t)(uintptr_t)events;
    v1 = (uint16_t)len;
    v2 = (uint16_t)(uintptr_t)out;
    v33 = (uintptr_t)&v33_memory;
    v34 = v0 == 0u;
    v26_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(((unsigned)v34 & (_Bool)(v1 != 0u)) & 1) | (_Bool)(v2 == 0u)) & 1)) goto b39;
    v26_next = 0xfffffffdul;
    if ((_Bool)(v1 > 4095u)) goto b39;
    v41 = v34 ? 1u : v0;
    v26_next = 0xfffffffdul;
    if ((_Bool)((uint16_t)((unsigned)v1 << 3u) > (uint16_t)((unsigned)(uint16_t)(v41) ^ 0xffffu))) goto b39;
    v26_next = 0xfffffffful;
    if ((_Bool)(v1 == 0u)) goto b39;
    LOAD(32, v3, v41);
    LOAD(32, v22, AT(v41, 4));
    STORE(32, v33, v22);
    STORE(32, AT(v33, 4), v3);
    STORE(16, AT(v33, 8), 0u);
    v15_next = 0u;
    v18_next = v3;
    v20_next = v22;
    if ((_Bool)(v1 == 1u)) goto b29;
    v51 = (uint16_t)((unsigned)v1 + 1u);
    v4_next = 1u;
b25:
    v4 = v4_next;
    v52 = (uint16_t)((unsigned)v4 + 32u);
    v53 = (uint16_t)(v52 < v1 ? v52 : v1);
    v24 = look_19(v41, v1, v4, v53, v33);
    v23_next = v24;
    if ((_Bool)(v24 < v53)) goto b30;
    v55 = (uint16_t)((unsigned)v24 + 0xffffu);
    v56 = v1 >= v55;
    v58 = v41 + v55 * 8u;
    v59 = v56 ? (uint16_t)((unsigned)v1 - v55) : 0u;
    LOAD(16, v13, AT(v33, 8));
    v12_next = v13;
    if ((_Bool)(((unsigned)(_Bool)(v24 < v1) & v56) & 1)) goto b62;
    goto b16;
b62:
    if ((_Bool)(v13 == v55)) goto b9;
    LOAD(32, v64, v33);
    LOAD(32, v65, AT(v33, 4));
    v66 = skip_21(v58, v59, v64, v65);
    v6_next = (uint16_t)((unsigned)v51 - v66);
    goto b7;
b9:
    v67 = climb_22(v58, v59);
    v6_next = (uint16_t)((unsigned)v1 - v67);
b7:
    v6 = v6_next;
    v4_next = v6;
    v12_next = v13;
    if ((_Bool)(v6 < v1)) goto b25;
b16:
    v12 = v12_next;
    LOAD(32, v21, v33);
    LOAD(32, v19, AT(v33, 4));
    v15_next = v12;
    v18_next = v19;
    v20_next = v21;
b29:
    v15 = v15_next;
    v18 = v18_next;
    v20 = v20_next;
    STORE(64, AT(out, 0), (uint64_t)(v20));
    STORE(64, AT(out, 8), (uint64_t)(v15));
    STORE(32, AT(out, 16), v18);
    STORE(32, AT(out, 20), 0ul);
    v26_next = 0ul;
    goto b39;
b30:
    v23 = v23_next;
    STORE(64, AT(out, 8), (uint64_t)(v23));
    v26_next = 0xfffffffcul;
b39:
    v26 = v26_next;
    return (dwell_status)v26;
}

dwell_status dwell_meter_clear(dwell_meter *m) {
    uint16_t v0, v2_next, v6_next, v11_next, v21, v2, v9, v29, v31, v6, v7, v39, v11;
    uint32_t v14_next, v19, v28, v14;
    v0 = (uint16_t)(uintptr_t)m;
    v2_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b17;
    LOAD(32, v19, AT(m, 0));
    v2_next = 0xfff8u;
    if ((_Bool)(v19 == 0x4457454cul)) goto b3;
    goto b17;
b3:
    LOAD(16, v21, AT(m, 4));
    v2_next = 0xfff7u;
    if ((_Bool)(v21 == 0u)) goto b10;
b17:
    v2 = v2_next;
    v14_next = (uint32_t)((uint32_t)(v2) | 0xffff0000ul);
    goto b24;
b10:
    STORE(16, AT(m, 4), 0xffffu);
    STORE(8, AT(m, 99), 2u);
    LOAD(16, v9, AT(m, 130));
    LOAD(32, v28, AT(m, 132));
    v29 = (uint16_t)(v28);
    v31 = v9 + (uint16_t)((unsigned)v29 * 123u);
    v6_next = v9;
    v11_next = 0u;
    if ((_Bool)(v29 == 0u)) goto b15;
b8:
    v6 = v6_next;
    v7 = v6 + 123u;
    STORE(64, AT(v6, 51), 0ull);
    STORE(64, AT(v6, 59), 0xffffffffffffffffull);
    memset(POINTER((uint16_t)(v6 + 67u)), 0u, (size_t)24u);
    STORE(64, AT(v6, 91), 0xffffffffffffffffull);
    memset(POINTER((uint16_t)(v6 + 99u)), 0u, (size_t)16u);
    v6_next = v7;
    if ((_Bool)(v7 == v31)) goto b13;
    goto b8;
b13:
    LOAD(16, v39, AT(m, 4));
    v11_next = (uint16_t)((unsigned)v39 + 1u);
b15:
    v11 = v11_next;
    STORE(16, AT(m, 4), v11);
    v14_next = 0ul;
b24:
    v14 = v14_next;
    return (dwell_status)v14;
}

dwell_status dwell_meter_edge(dwell_meter *m, uint32_t key, uint32_t state, uint64_t now) {
    uint16_t v0, v5_next, v20, v23, v24, v5;
    uint32_t v1, v2, v9_next, v22, v30, v9;
    uint64_t v3;
    union { uint8_t bytes[6]; uint8_t aligned; } v20_memory;
    v0 = (uint16_t)(uintptr_t)m;
    v1 = (uint32_t)key;
    v2 = (uint32_t)state;
    v3 = (uint64_t)now;
    v20 = (uintptr_t)&v20_memory;
    v5_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b12;
    LOAD(32, v22, AT(m, 0));
    v5_next = 0xfff8u;
    if ((_Bool)(v22 == 0x4457454cul)) goto b6;
    goto b12;
b6:
    v23 = v0 + 4u;
    LOAD(16, v24, AT(m, 4));
    v5_next = 0xfff7u;
    if ((_Bool)(v24 == 0u)) goto b19;
b12:
    v5 = v5_next;
    v9_next = (uint32_t)((uint32_t)(v5) | 0xffff0000ul);
    goto b27;
b19:
    STORE(16, v20, v23);
    STORE(16, AT(v20, 2), v23);
    STORE(16, AT(v20, 4), v23);
    v30 = edge_16(v20, v1, v2, v3);
    v9_next = 0xfffffffful;
    if (v30 == 7ul) goto b10;
    if (v30 == 0ul) goto b27;
    if (v30 == 1ul) goto b14;
    if (v30 == 2ul) goto b15;
    if (v30 == 3ul) goto b16;
    if (v30 == 4ul) goto b17;
    if (v30 == 5ul) goto b18;
    if (v30 == 6ul) goto b13;
    UNREACHABLE;
b14:
    v9_next = 0xfffffffdul;
    goto b27;
b15:
    v9_next = 0xfffffffcul;
    goto b27;
b16:
    v9_next = 0xfffffffbul;
    goto b27;
b17:
    v9_next = 0xfffffff9ul;
    goto b27;
b18:
    v9_next = 0xfffffffaul;
    goto b27;
b13:
    v9_next = 0xfffffff7ul;
    goto b27;
b10:
    v9_next = 0ul;
b27:
    v9 = v9_next;
    return (dwell_status)v9;
}

dwell_status dwell_meter_feed(dwell_meter *m, const dwell_edge *edges, size_t len, size_t *taken) {
    _Bool v31;
    uint16_t v0, v1, v2, v3, v5_next, v9_next, v13_next, v19_next, v30, v37, v38, v5, v15, v44, v48, v9;
    uint16_t v13, v14, v19;
    uint32_t v16_next, v20_next, v27_next, v36, v52, v54, v17, v16, v21, v20, v27;
    uint64_t v50;
    union { uint8_t bytes[6]; uint8_t aligned; } v30_memory;
    v0 = (uint16_t)(uintptr_t)m;
    v1 = (uint16_t)(uintptr_t)edges;
    v2 = (uint16_t)len;
    v3 = (uint16_t)(uintptr_t)taken;
    v30 = (uintptr_t)&v30_memory;
    v31 = v1 == 0u;
    v27_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v31 & (_Bool)(v2 != 0u)) & 1)) goto b34;
    v5_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b24;
    LOAD(32, v36, AT(m, 0));
    v5_next = 0xfff8u;
    if ((_Bool)(v36 == 0x4457454cul)) goto b6;
    goto b24;
b6:
    v37 = v0 + 4u;
    LOAD(16, v38, AT(m, 4));
    v5_next = 0xfff7u;
    if ((_Bool)(v38 == 0u)) goto b25;
b24:
    v5 = v5_next;
    v20_next = (uint32_t)((uint32_t)(v5) | 0xffff0000ul);
    goto b29;
b25:
    STORE(16, v30, v37);
    STORE(16, AT(v30, 2), v37);
    STORE(16, AT(v30, 4), v37);
    v20_next = 0xfffffffdul;
    if ((_Bool)(v2 > 2047u)) goto b29;
    v15 = v31 ? 1u : v1;
    v44 = (uint16_t)((unsigned)v2 << 4u);
    v20_next = 0xfffffffdul;
    if ((_Bool)(v44 > (uint16_t)((unsigned)(uint16_t)(v15) ^ 0xffffu))) goto b29;
    v48 = v15 + v44;
    v9_next = 0u;
    v13_next = v15;
    v16_next = 7ul;
    v19_next = 0u;
    if ((_Bool)(v2 == 0u)) goto b22;
b18:
    v9 = v9_next;
    v13 = v13_next;
    LOAD(64, v50, v13);
    LOAD(32, v52, AT(v13, 8));
    LOAD(32, v54, AT(v13, 12));
    v17 = edge_16(v30, v52, v54, v50);
    v16_next = v17;
    v19_next = v9;
    if ((_Bool)(v17 == 7ul)) goto b11;
    goto b22;
b11:
    v14 = v13 + 16u;
    v9_next = (uint16_t)((unsigned)v9 + 1u);
    v13_next = v14;
    v16_next = 7ul;
    v19_next = 0u;
    if ((_Bool)(v14 == v48)) goto b22;
    goto b18;
b22:
    v16 = v16_next;
    v19 = v19_next;
    v21 = report_taken_41(v16, v19, v2, v3);
    v20_next = v21;
b29:
    v20 = v20_next;
    v27_next = v20;
b34:
    v27 = v27_next;
    return (dwell_status)v27;
}

dwell_status dwell_meter_flush(dwell_meter *m) {
    uint16_t v0, v2_next, v10, v13, v14, v2;
    uint32_t v6_next, v12, v6;
    union { uint8_t bytes[6]; uint8_t aligned; } v10_memory;
    v0 = (uint16_t)(uintptr_t)m;
    v10 = (uintptr_t)&v10_memory;
    v2_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b8;
    LOAD(32, v12, AT(m, 0));
    v2_next = 0xfff8u;
    if ((_Bool)(v12 == 0x4457454cul)) goto b3;
    goto b8;
b3:
    v13 = v0 + 4u;
    LOAD(16, v14, AT(m, 4));
    v2_next = 0xfff7u;
    if ((_Bool)(v14 == 0u)) goto b9;
    goto b8;
b9:
    STORE(16, v10, v13);
    STORE(16, AT(v10, 2), v13);
    STORE(16, AT(v10, 4), v13);
    visit_30(v10, 1u, 0u, 2u);
    v6_next = 0ul;
    goto b18;
b8:
    v2 = v2_next;
    v6_next = (uint32_t)((uint32_t)(v2) | 0xffff0000ul);
b18:
    v6 = v6_next;
    return (dwell_status)v6;
}

dwell_status dwell_meter_init(dwell_meter *m, const dwell_meter_config *config, dwell_key_slot *slots, size_t key_count, uint64_t now) {
    _Bool v39;
    uint16_t v0, v1, v2, v3, v25, v26, v27, v28, v29, v30, v31, v32, v33, v34, v76, v95;
    uint16_t v100, v102;
    uint32_t v6_next, v13_next, v16_next, v42, v44, v46, v48, v9, v58, v66, v6, v68, v70, v72, v91, v13;
    uint32_t v17, v16;
    uint64_t v4, v60, v62, v64, v73, v74, v117, v120;
    uint8_t v11_next, v54, v11;
    union { uint8_t bytes[33]; uint8_t aligned; } v25_memory;
    union { uint8_t bytes[3]; uint8_t aligned; } v31_memory;
    union { uint8_t bytes[44]; uint8_t aligned; } v30_memory;
    union { uint8_t bytes[5]; uint8_t aligned; } v28_memory, v29_memory;
    union { uint8_t bytes[62]; uint8_t aligned; } v32_memory;
    union { uint8_t bytes[8]; uint8_t aligned; } v26_memory, v27_memory, v33_memory, v34_memory;
    v0 = (uint16_t)(uintptr_t)m;
    v1 = (uint16_t)(uintptr_t)config;
    v2 = (uint16_t)(uintptr_t)slots;
    v3 = (uint16_t)key_count;
    v4 = (uint64_t)now;
    v25 = (uintptr_t)&v25_memory;
    v26 = (uintptr_t)&v26_memory;
    v27 = (uintptr_t)&v27_memory;
    v28 = (uintptr_t)&v28_memory;
    v29 = (uintptr_t)&v29_memory;
    v30 = (uintptr_t)&v30_memory;
    v31 = (uintptr_t)&v31_memory;
    v32 = (uintptr_t)&v32_memory;
    v33 = (uintptr_t)&v33_memory;
    v34 = (uintptr_t)&v34_memory;
    v16_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0u) | (_Bool)(v1 == 0u)) & 1)) goto b38;
    v39 = v2 == 0u;
    v16_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v39 & (_Bool)(v3 != 0u)) & 1)) goto b38;
    LOAD(32, v42, AT(config, 32));
    LOAD(32, v44, AT(config, 36));
    LOAD(32, v46, AT(config, 40));
    LOAD(32, v48, AT(config, 44));
    v6_next = 0xfffffff9ul;
    if ((_Bool)((uint32_t)((uint32_t)((uint32_t)(v44 | v42) | v46) | v48) == 0ul)) goto b53;
    goto b23;
b53:
    clock_40(v25, v1);
    LOAD(8, v54, v25);
    LOAD(32, v9, AT(v25, 1));
    if ((_Bool)((v54) & 1)) goto b10;
    goto b7;
b10:
    v6_next = v9;
    goto b23;
b7:
    LOAD(32, v58, AT(v25, 5));
    LOAD(64, v60, AT(v25, 9));
    STORE(64, v26, v60);
    LOAD(64, v62, AT(v25, 17));
    LOAD(64, v64, AT(v25, 25));
    STORE(64, v27, v64);
    LOAD(32, v66, AT(config, 16));
    v6_next = 0xfffffff9ul;
    v11_next = 0u;
    if (v66 == 0ul) goto b24;
    if (v66 == 1ul) goto b12;
    goto b23;
b12:
    v11_next = 1u;
    goto b24;
b23:
    v6 = v6_next;
    v16_next = v6;
    goto b38;
b24:
    v11 = v11_next;
    LOAD(32, v68, AT(config, 20));
    LOAD(32, v70, AT(config, 24));
    LOAD(32, v72, AT(config, 28));
    LOAD(64, v73, v26);
    STORE(64, v33, v73);
    LOAD(64, v74, v27);
    STORE(64, v34, v74);
    v16_next = 0xfffffffdul;
    if ((_Bool)(v3 > 240u)) goto b38;
    v76 = v39 ? 1u : v2;
    v16_next = 0xfffffffdul;
    if ((_Bool)((uint16_t)((unsigned)v3 * 136u) > (uint16_t)((unsigned)(uint16_t)(v76) ^ 0xffffu))) goto b38;
    v13_next = 1ul;
    if ((_Bool)(v3 == 0u)) goto b18;
    v13_next = 3ul;
    if ((_Bool)(v4 > (uint64_t)((uint64_t)((uint64_t)(v58) << 32ull) | (uint64_t)(v9)))) goto b18;
    fill_with_14(v76, v3);
    new_101(v32, v68, v70);
    new_27((uint16_t)(v30 + 30u), v76, (uint32_t)(v3));
    STORE(8, v28, 1u);
    STORE(32, AT(v28, 1), v68);
    LOAD(32, v91, v28);
    STORE(8, v29, v11);
    STORE(32, AT(v29, 1), v91);
    LOAD(16, v95, v29);
    MOVE(v31, (uint16_t)(v29 + 2u), (size_t)3u);
    LOAD(16, v100, AT(config, 48));
    LOAD(16, v102, AT(config, 50));
    STORE(32, AT(m, 0), 0x4457454cul);
    STORE(32, AT(m, 4), (uint32_t)((uint32_t)(v95) << 16ul));
    MOVE((uint16_t)(v0 + 8u), v31, (size_t)3u);
    STORE(8, AT(m, 11), (uint8_t)((uint32_t)(v68 >> 24ul)));
    STORE(32, AT(m, 12), v70);
    STORE(32, AT(m, 16), v72);
    STORE(32, AT(m, 20), 0ul);
    STORE(32, AT(m, 24), 0ul);
    MOVE((uint16_t)(v0 + 28u), v32, (size_t)62u);
    memset(POINTER((uint16_t)(v0 + 90u)), 0u, (size_t)9u);
    STORE(8, AT(m, 99), 2u);
    MOVE((uint16_t)(v0 + 100u), v30, (size_t)44u);
    STORE(32, AT(m, 144), v9);
    STORE(32, AT(m, 148), v58);
    LOAD(64, v117, v33);
    STORE(64, AT(m, 152), v117);
    STORE(64, AT(m, 160), v62);
    LOAD(64, v120, v34);
    STORE(64, AT(m, 168), v120);
    STORE(64, AT(m, 176), (uint64_t)(v62 ^ v4));
    memset(POINTER((uint16_t)(v0 + 184u)), 0u, (size_t)16u);
    STORE(16, AT(m, 200), v100);
    STORE(16, AT(m, 202), v102);
    STORE(16, AT(m, 204), 0u);
    STORE(16, AT(m, 206), 0u);
    v16_next = 0ul;
    goto b38;
b18:
    v13 = v13_next;
    v17 = from_residual_42(v13);
    v16_next = v17;
b38:
    v16 = v16_next;
    return (dwell_status)v16;
}

dwell_status dwell_meter_longest(const dwell_meter *m, dwell_hold *out) {
    uint16_t v0, v1, v3_next, v3, v19;
    uint32_t v6_next, v16, v35, v6;
    uint64_t v29, v31, v33;
    uint8_t v22, v25, v27;
    v0 = (uint16_t)(uintptr_t)m;
    v1 = (uint16_t)(uintptr_t)out;
    v6_next = 0xfffffffeul;
    if ((_Bool)(v1 == 0u)) goto b14;
    v3_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b10;
    LOAD(32, v16, AT(m, 0));
    v3_next = 0xfff8u;
    if ((_Bool)(v16 == 0x4457454cul)) goto b12;
b10:
    v3 = v3_next;
    v6_next = (uint32_t)((uint32_t)(v3) | 0xffff0000ul);
    goto b14;
b12:
    LOAD(16, v19, AT(m, 4));
    v6_next = 0xfffffffful;
    if ((_Bool)(v19 < 0x7fffu)) goto b11;
    goto b14;
b11:
    LOAD(8, v22, AT(m, 99));
    v6_next = 0xfffffffful;
    if ((_Bool)(v22 == 2u)) goto b14;
    LOAD(8, v25, AT(m, 100));
    LOAD(8, v27, AT(m, 101));
    LOAD(64, v29, AT(m, 102));
    LOAD(64, v31, AT(m, 110));
    LOAD(64, v33, AT(m, 118));
    LOAD(32, v35, AT(m, 126));
    STORE(32, AT(out, 0), (uint32_t)(v29));
    STORE(32, AT(out, 4), (uint32_t)((uint64_t)(v29 >> 32ull)));
    STORE(64, AT(out, 8), v31);
    STORE(32, AT(out, 16), v35);
    STORE(32, AT(out, 20), (uint32_t)((uint8_t)((unsigned)(uint8_t)((unsigned)(uint8_t)((unsigned)v25 << 1u) | (uint8_t)((unsigned)v27 << 2u)) | v22)));
    STORE(64, AT(out, 24), v33);
    v6_next = 0ul;
b14:
    v6 = v6_next;
    return (dwell_status)v6;
}

dwell_status dwell_meter_longest_open(const dwell_meter *m, dwell_hold *out) {
    _Bool v64;
    uint16_t v0, v1, v3_next, v2, v41, v3, v49, v66, v69, v88;
    uint32_t v6_next, v14_next, v16_next, v24_next, v26_next, v7_next, v25_next, v34_next, v45, v6, v14, v16, v24, v26, v67, v68;
    uint32_t v28, v33, v80, v7, v25, v34;
    uint64_t v10_next, v12_next, v13_next, v56, v10, v12, v30, v13, v86, v11;
    uint8_t v18_next, v20_next, v22_next, v18, v20, v22, v74, v78, v23, v19, v21;
    union { uint8_t bytes[31]; uint8_t aligned; } v41_memory;
    union { uint8_t bytes[6]; uint8_t aligned; } v2_memory;
    v0 = (uint16_t)(uintptr_t)m;
    v1 = (uint16_t)(uintptr_t)out;
    v2 = (uintptr_t)&v2_memory;
    v41 = (uintptr_t)&v41_memory;
    v34_next = 0xfffffffeul;
    if ((_Bool)(v1 == 0u)) goto b43;
    v3_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b38;
    LOAD(32, v45, AT(m, 0));
    v3_next = 0xfff8u;
    if ((_Bool)(v45 == 0x4457454cul)) goto b39;
b38:
    v3 = v3_next;
    v34_next = (uint32_t)((uint32_t)(v3) | 0xffff0000ul);
    goto b43;
b39:
    LOAD(16, v49, AT(m, 4));
    v34_next = 0xfffffffful;
    if ((_Bool)(v49 < 0x7fffu)) goto b9;
    goto b43;
b9:
    STORE(16, AT(m, 4), (uint16_t)((unsigned)v49 + 1u));
    LOAD(64, v56, AT(m, 184));
    v6_next = 0ul;
    v10_next = 0ull;
    v12_next = 0ull;
    v14_next = 0ul;
    v16_next = 0ul;
    v18_next = 0u;
    v20_next = 0u;
    v22_next = 2u;
    v24_next = 0ul;
b27:
    v6 = v6_next;
    v10 = v10_next;
    v12 = v12_next;
    v14 = v14_next;
    v16 = v16_next;
    v18 = v18_next;
    v20 = v20_next;
    v22 = v22_next;
    v24 = v24_next;
    v64 = v22 == 2u;
    v26_next = v24;
b65:
    v26 = v26_next;
    LOAD(16, v66, AT(m, 130));
    LOAD(32, v67, AT(m, 132));
    next_28(v2, v66, v67, 0u, 0u, v26);
    LOAD(32, v68, v2);
    LOAD(16, v69, AT(v2, 4));
    if ((_Bool)(v69 == 0u)) goto b40;
    v28 = (uint32_t)(v68 + 1ul);
    hold_until_48(v41, (uint16_t)(v69 + 22u), v68, v56);
    LOAD(8, v74, AT(v69, 41));
    if ((_Bool)(v74 > 1u)) goto b32;
    goto b29;
b32:
    LOAD(64, v30, AT(v41, 11));
    LOAD(32, v33, AT(v41, 27));
    v13_next = v30;
    v7_next = v33;
    v25_next = v28;
    if ((_Bool)(v64 ? 1u : (_Bool)(v30 > v12))) goto b8;
    LOAD(8, v78, AT(m, 6));
    v80 = (uint32_t)(-(_Bool)((v78) & 1));
    v13_next = v30;
    v7_next = v33;
    v25_next = v28;
    if ((_Bool)((_Bool)(v30 == v12) ? (_Bool)((uint32_t)(v33 ^ v80) > (uint32_t)(v6 ^ v80)) : 0u)) goto b8;
b29:
    v26_next = v28;
    goto b65;
b8:
    v13 = v13_next;
    v7 = v7_next;
    v25 = v25_next;
    LOAD(8, v23, v41);
    LOAD(8, v19, AT(v41, 1));
    LOAD(8, v21, AT(v41, 2));
    LOAD(64, v86, AT(v41, 3));
    LOAD(64, v11, AT(v41, 19));
    v6_next = v7;
    v10_next = v11;
    v12_next = v13;
    v14_next = (uint32_t)(v86);
    v16_next = (uint32_t)((uint64_t)(v86 >> 32ull));
    v18_next = v19;
    v20_next = v21;
    v22_next = v23;
    v24_next = v25;
    goto b27;
b40:
    LOAD(16, v88, AT(m, 4));
    STORE(16, AT(m, 4), (uint16_t)((unsigned)v88 + 0xffffu));
    v34_next = 0xfffffffful;
    if (v64) goto b43;
    STORE(32, AT(out, 0), v14);
    STORE(32, AT(out, 4), v16);
    STORE(64, AT(out, 8), v12);
    STORE(32, AT(out, 16), v6);
    STORE(32, AT(out, 20), (uint32_t)((uint8_t)((unsigned)(uint8_t)((unsigned)(uint8_t)((unsigned)v20 << 2u) | (uint8_t)((unsigned)v18 << 1u)) | v22)));
    STORE(64, AT(out, 24), v10);
    v34_next = 0ul;
b43:
    v34 = v34_next;
    return (dwell_status)v34;
}

dwell_status dwell_meter_next_due(const dwell_meter *m, uint64_t *ticks) {
    _Bool v67, v72, v82;
    uint16_t v0, v1, v3_next, v30_next, v2, v3, v31, v60, v93, v96, v113, v30;
    uint32_t v25_next, v35_next, v38_next, v42_next, v53, v63, v66, v71, v25, v94, v95, v105, v35, v38, v42;
    uint64_t v6_next, v11_next, v16_next, v20_next, v27_next, v78, v6, v81, v12, v11, v16, v91, v20, v100, v101, v106;
    uint64_t v109, v111, v27;
    uint8_t v10_next, v19_next, v24_next, v29_next, v41_next, v74, v10, v83, v19, v24, v98, v29, v41;
    union { uint8_t bytes[6]; uint8_t aligned; } v2_memory;
    v0 = (uint16_t)(uintptr_t)m;
    v1 = (uint16_t)(uintptr_t)ticks;
    v2 = (uintptr_t)&v2_memory;
    v42_next = 0xfffffffeul;
    if ((_Bool)(v1 == 0u)) goto b51;
    v3_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b46;
    LOAD(32, v53, AT(m, 0));
    v3_next = 0xfff8u;
    if ((_Bool)(v53 == 0x4457454cul)) goto b49;
b46:
    v3 = v3_next;
    v42_next = (uint32_t)((uint32_t)(v3) | 0xffff0000ul);
    goto b51;
b49:
    LOAD(16, v31, AT(m, 4));
    v42_next = 0xfffffffful;
    if ((_Bool)(v31 < 0x7fffu)) goto b58;
    goto b51;
b58:
    STORE(16, AT(m, 4), (uint16_t)((unsigned)v31 + 1u));
    v60 = v0 + 6u;
    LOAD(32, v63, AT(m, 136));
    LOAD(32, v66, AT(m, 140));
    v67 = v66 == 0ul;
    if ((_Bool)((_Bool)(v63 == 0ul) ? v67 : 0u)) goto b47;
    goto b69;
b47:
    STORE(16, AT(m, 4), v31);
    v42_next = 0xfffffffful;
    goto b51;
b69:
    LOAD(32, v71, AT(m, 24));
    v72 = v71 == 0ul;
    if (v72) goto b9;
    goto b8;
b9:
    LOAD(8, v74, AT(m, 29));
    v6_next = 0ull;
    v10_next = 0u;
    if ((_Bool)((v74) & 1)) goto b8;
    goto b76;
b8:
    LOAD(64, v78, AT(m, 82));
    v6_next = (uint64_t)(v72 ? v78 : (uint64_t)(v71));
    v10_next = 1u;
b76:
    v6 = v6_next;
    v10 = v10_next;
    LOAD(64, v81, AT(m, 168));
    v82 = v81 != 0ull;
    v83 = (uint8_t)(v82);
    if ((_Bool)((uint8_t)((unsigned)v10 & v83) == 0u)) goto b15;
    v12 = (uint64_t)(v6 < v81 ? v6 : v81);
    v11_next = v12;
    goto b18;
b15:
    v11_next = (uint64_t)(v82 ? v81 : v6);
    v16_next = 0ull;
    v19_next = 0u;
    if ((_Bool)((uint8_t)((unsigned)v10 | v83) == 0u)) goto b32;
b18:
    v11 = v11_next;
    v16_next = (uint64_t)(v11 >> 1ull);
    v19_next = 1u;
b32:
    v16 = v16_next;
    v19 = v19_next;
    v30_next = v31;
    v35_next = (uint32_t)(v16);
    v38_next = (uint32_t)((uint64_t)(v16 >> 32ull));
    v41_next = v19;
    if (v67) goto b48;
    LOAD(64, v91, AT(m, 184));
    v20_next = v16;
    v24_next = v19;
    v25_next = 0ul;
b28:
    v20 = v20_next;
    v24 = v24_next;
    v25 = v25_next;
    LOAD(16, v93, AT(m, 130));
    LOAD(32, v94, AT(m, 132));
    next_28(v2, v93, v94, 1u, 0u, v25);
    LOAD(32, v95, v2);
    LOAD(16, v96, AT(v2, 4));
    v27_next = v20;
    v29_next = v24;
    if ((_Bool)(v96 == 0u)) goto b34;
    LOAD(8, v98, v96);
    LOAD(64, v100, AT(v96, 14));
    v101 = (uint64_t)(v91 - v100);
    LOAD(32, v105, (uint16_t)(v60 + (uint16_t)((_Bool)((v98) & 1) ? 2u : 6u)));
    v106 = (uint64_t)(v105);
    v109 = (_Bool)((int64_t)v101 < (int64_t)v106) ? (uint64_t)(v106 - v101) : 0ull;
    v111 = (uint64_t)(v109 < v20 ? v109 : v20);
    v20_next = (uint64_t)((_Bool)((v24) & 1) ? v111 : v109);
    v24_next = 1u;
    v25_next = (uint32_t)(v95 + 1ul);
    goto b28;
b34:
    v27 = v27_next;
    v29 = v29_next;
    LOAD(16, v113, AT(m, 4));
    v30_next = (uint16_t)((unsigned)v113 + 0xffffu);
    v35_next = (uint32_t)(v27);
    v38_next = (uint32_t)((uint64_t)(v27 >> 32ull));
    v41_next = v29;
b48:
    v30 = v30_next;
    v35 = v35_next;
    v38 = v38_next;
    v41 = v41_next;
    STORE(16, AT(m, 4), v30);
    v42_next = 0xfffffffful;
    if ((_Bool)((v41) & 1)) goto b44;
    goto b51;
b44:
    STORE(64, AT(ticks, 0), (uint64_t)((uint64_t)((uint64_t)(v38) << 32ull) | (uint64_t)(v35)));
    v42_next = 0ul;
b51:
    v42 = v42_next;
    return (dwell_status)v42;
}

dwell_status dwell_meter_resync(dwell_meter *m, uint64_t now) {
    uint16_t v0, v3_next, v7_next, v2, v24, v25, v29, v30, v3, v51, v8, v7, v58, v61, v10;
    uint32_t v12_next, v27, v59, v60, v64, v12;
    uint64_t v1, v42, v44, v45, v48;
    uint8_t v38;
    union { uint8_t bytes[17]; uint8_t aligned; } v24_memory;
    union { uint8_t bytes[6]; uint8_t aligned; } v2_memory, v25_memory;
    v0 = (uint16_t)(uintptr_t)m;
    v1 = (uint64_t)now;
    v2 = (uintptr_t)&v2_memory;
    v24 = (uintptr_t)&v24_memory;
    v25 = (uintptr_t)&v25_memory;
    v3_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b15;
    LOAD(32, v27, AT(m, 0));
    v3_next = 0xfff8u;
    if ((_Bool)(v27 == 0x4457454cul)) goto b4;
    goto b15;
b4:
    v29 = v0 + 4u;
    LOAD(16, v30, AT(m, 4));
    v3_next = 0xfff7u;
    if ((_Bool)(v30 == 0u)) goto b32;
b15:
    v3 = v3_next;
    v12_next = (uint32_t)((uint32_t)(v3) | 0xffff0000ul);
    goto b34;
b32:
    STORE(16, v25, v29);
    STORE(16, AT(v25, 2), v29);
    STORE(16, AT(v25, 4), v29);
    STORE(16, AT(m, 4), 0xffffu);
    place_102(v24, (uint16_t)(v0 + 144u), v1);
    LOAD(8, v38, v24);
    if ((_Bool)((v38) & 1)) goto b13;
    LOAD(64, v42, AT(v24, 1));
    LOAD(64, v44, AT(v24, 9));
    v45 = (uint64_t)((int64_t)v44 > (int64_t)0ull ? v44 : 0ull);
    STORE(64, AT(m, 176), v42);
    LOAD(64, v48, AT(m, 184));
    STORE(64, AT(m, 184), (uint64_t)(v48 + v45));
    STORE(8, AT(m, 28), 0u);
    cross_gap_25((uint16_t)(v0 + 6u), v42);
    LOAD(16, v51, AT(m, 4));
    STORE(16, AT(m, 4), (uint16_t)((unsigned)v51 + 1u));
    visit_30(v25, 1u, 0u, 2u);
    LOAD(16, v8, AT(m, 4));
    v12_next = 0ul;
    if ((_Bool)(v8 < 0x7fffu)) goto b9;
    goto b34;
b9:
    v7_next = v8;
b23:
    v7 = v7_next;
    STORE(16, AT(m, 4), (uint16_t)((unsigned)v7 + 1u));
    LOAD(16, v58, AT(m, 130));
    LOAD(32, v59, AT(m, 132));
    next_28(v2, v58, v59, 0u, 0u, 0ul);
    LOAD(32, v60, v2);
    LOAD(16, v61, AT(v2, 4));
    STORE(16, AT(m, 4), v7);
    v12_next = 0ul;
    if ((_Bool)(v61 == 0u)) goto b34;
    release_32(v25, v60);
    LOAD(16, v10, AT(m, 4));
    v7_next = v10;
    v12_next = 0ul;
    if ((_Bool)(v10 < 0x7fffu)) goto b23;
    goto b34;
b13:
    LOAD(32, v64, AT(v24, 1));
    STORE(16, AT(m, 4), 0u);
    v12_next = 0xfffffffful;
    if (v64 == 0ul) goto b34;
    if (v64 == 1ul) goto b17;
    if (v64 == 2ul) goto b18;
    if (v64 == 3ul) goto b19;
    if (v64 == 4ul) goto b20;
    if (v64 == 5ul) goto b21;
    if (v64 == 6ul) goto b16;
    UNREACHABLE;
b17:
    v12_next = 0xfffffffdul;
    goto b34;
b18:
    v12_next = 0xfffffffcul;
    goto b34;
b19:
    v12_next = 0xfffffffbul;
    goto b34;
b20:
    v12_next = 0xfffffff9ul;
    goto b34;
b21:
    v12_next = 0xfffffffaul;
    goto b34;
b16:
    v12_next = 0xfffffff7ul;
b34:
    v12 = v12_next;
    return (dwell_status)v12;
}

dwell_status dwell_meter_scan(dwell_meter *m, const uint32_t *down_bits, size_t words, uint64_t now) {
    _Bool v37_next, v69, v38, v37, v178;
    uint16_t v0, v1, v2, v5_next, v25_next, v30_next, v35_next, v4, v66, v67, v68, v76, v77, v5, v31, v88;
    uint16_t v92, v27, v25, v157, v159, v160, v30, v35, v163, v36, v164, v195, v210, v246;
    uint32_t v44_next, v50_next, v58_next, v74, v91, v113, v116, v120, v127, v130, v143, v158, v166, v167, v183, v216;
    uint32_t v218, v219, v228, v45, v47, v44, v249, v50, v58;
    uint64_t v3, v9_next, v15_next, v22_next, v106, v108, v18, v135, v12, v10, v9, v138, v139, v16, v141, v15;
    uint64_t v22, v174, v181, v197, v198, v211, v213, v222, v236;
    uint8_t v14_next, v21_next, v28_next, v40_next, v102, v14, v21, v154, v28, v177, v40, v190, v199, v202, v203, v206;
    uint8_t v207, v239;
    union { uint8_t bytes[17]; uint8_t aligned; } v67_memory;
    union { uint8_t bytes[24]; uint8_t aligned; } v66_memory;
    union { uint8_t bytes[6]; uint8_t aligned; } v68_memory;
    union { uint8_t bytes[8]; uint8_t aligned; } v4_memory;
    v0 = (uint16_t)(uintptr_t)m;
    v1 = (uint16_t)(uintptr_t)down_bits;
    v2 = (uint16_t)words;
    v3 = (uint64_t)now;
    v4 = (uintptr_t)&v4_memory;
    v66 = (uintptr_t)&v66_memory;
    v67 = (uintptr_t)&v67_memory;
    v68 = (uintptr_t)&v68_memory;
    v69 = v1 == 0u;
    v58_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v69 & (_Bool)(v2 != 0u)) & 1)) goto b72;
    v5_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b63;
    LOAD(32, v74, AT(m, 0));
    v5_next = 0xfff8u;
    if ((_Bool)(v74 == 0x4457454cul)) goto b6;
    goto b63;
b6:
    v76 = v0 + 4u;
    LOAD(16, v77, AT(m, 4));
    v5_next = 0xfff7u;
    if ((_Bool)(v77 == 0u)) goto b64;
b63:
    v5 = v5_next;
    v58_next = (uint32_t)((uint32_t)(v5) | 0xffff0000ul);
    goto b72;
b64:
    v58_next = 0xfffffffdul;
    if ((_Bool)(v2 > 0x1fffu)) goto b72;
    v31 = v69 ? 1u : v1;
    v58_next = 0xfffffffdul;
    if ((_Bool)((uint16_t)((unsigned)v2 << 2u) > (uint16_t)((unsigned)(uint16_t)(v31) ^ 0xffffu))) goto b72;
    STORE(16, v68, v76);
    STORE(16, AT(v68, 2), v76);
    STORE(16, AT(v68, 4), v76);
    STORE(16, AT(m, 4), 0xffffu);
    v88 = v0 + 6u;
    LOAD(32, v91, AT(m, 132));
    v92 = (uint16_t)(v91);
    if ((_Bool)(v2 == (uint16_t)((unsigned)(uint16_t)((unsigned)v92 >> 5u) + (uint16_t)((_Bool)((uint16_t)((unsigned)v92 & 31u) != 0u))))) goto b99;
    STORE(16, AT(m, 4), 0u);
    goto b52;
b99:
    place_102(v67, (uint16_t)(v0 + 144u), v3);
    LOAD(8, v102, v67);
    if ((_Bool)((v102) & 1)) goto b57;
    LOAD(64, v106, AT(v67, 1));
    LOAD(64, v108, AT(v67, 9));
    v18 = (uint64_t)((int64_t)v108 < 0 ? 0u - v108 : v108);
    if ((_Bool)((int64_t)v108 > (int64_t)0xffffffffffffffffull)) goto b110;
    LOAD(32, v113, AT(m, 136));
    LOAD(32, v116, AT(m, 140));
    if ((_Bool)((_Bool)(v113 == 0ul) ? (_Bool)(v116 == 0ul) : 0u)) goto b19;
    goto b20;
b110:
    LOAD(32, v120, AT(m, 24));
    if ((_Bool)(((unsigned)(_Bool)(v120 != 0ul) & (_Bool)(v18 > (uint64_t)(v120))) & 1)) goto b125;
    goto b13;
b125:
    LOAD(32, v127, AT(m, 136));
    LOAD(32, v130, AT(m, 140));
    if ((_Bool)((_Bool)(v127 != 0ul) ? 1u : (_Bool)(v130 != 0ul))) goto b11;
b13:
    STORE(64, AT(m, 176), v106);
    LOAD(64, v135, AT(m, 184));
    v12 = (uint64_t)(v135 + v108);
    STORE(64, AT(m, 184), v12);
    v9_next = v12;
    v14_next = 0u;
    goto b17;
b11:
    cross_gap_25(v88, v106);
    LOAD(64, v10, AT(m, 184));
    v9_next = v10;
    v14_next = 2u;
b17:
    v9 = v9_next;
    v14 = v14_next;
    LOAD(64, v138, AT(m, 48));
    v139 = (uint64_t)(v9 - v138);
    v16 = (uint64_t)((int64_t)v139 > (int64_t)0ull ? v139 : 0ull);
    v15_next = v16;
    v21_next = v14;
    goto b23;
b20:
    v27 = v0 + 28u;
    LOAD(64, v141, AT(m, 82));
    LOAD(32, v143, AT(m, 24));
    v15_next = v18;
    v21_next = 0u;
    if ((_Bool)(v18 > (uint64_t)((_Bool)(v143 == 0ul) ? v141 : (uint64_t)(v143)))) goto b148;
    goto b23;
b148:
    if ((_Bool)((_Bool)(v113 != 0ul) ? 1u : (_Bool)(v116 != 0ul))) goto b24;
b19:
    STORE(64, AT(m, 176), v106);
    v15_next = v18;
    v21_next = 0u;
    goto b23;
b24:
    cross_gap_25(v88, v106);
    v22_next = v18;
    v25_next = v27;
    v28_next = 2u;
    goto b32;
b23:
    v15 = v15_next;
    v21 = v21_next;
    LOAD(8, v154, AT(m, 28));
    v22_next = v15;
    v25_next = (uint16_t)(v0 + 28u);
    v28_next = (uint8_t)((_Bool)((_Bool)(v21 != 0u) ? 1u : (_Bool)((v154) & 1)) ? v21 : 1u);
b32:
    v22 = v22_next;
    v25 = v25_next;
    v28 = v28_next;
    LOAD(16, v157, AT(m, 130));
    LOAD(32, v158, AT(m, 132));
    v159 = (uint16_t)(v158);
    v160 = v31 + v2 * 4u;
    v30_next = v31;
    v35_next = 0u;
b39:
    v30 = v30_next;
    v35 = v35_next;
    v38 = ((unsigned)(_Bool)(v30 == v160) | (_Bool)(v35 >= v159)) & 1;
    v37_next = v38;
    if (v38) goto b43;
    v163 = v157 + v35 * 123u;
    v36 = (uint16_t)((unsigned)v35 + 32u);
    v164 = (uint16_t)(v36 > v159 ? 0u + v36 - v159 : 0);
    LOAD(32, v166, AT(v163, 115));
    LOAD(32, v167, v30);
    v30_next = (uint16_t)(v30 + 4u);
    v35_next = v36;
    v37_next = v38;
    if ((_Bool)((uint32_t)((uint32_t)(v167 ^ v166) << ((uint32_t)((uint16_t)((unsigned)v164 & 31u)) & 31ul)) == 0ul)) goto b39;
b43:
    v37 = v37_next;
    LOAD(64, v174, AT(m, 184));
    STORE(64, AT(m, 48), v174);
    LOAD(8, v177, AT(m, 29));
    v178 = (v177) & 1;
    v40_next = 0u;
    if (v178) goto b42;
    goto b179;
b42:
    LOAD(64, v181, AT(m, 82));
    LOAD(32, v183, AT(m, 24));
    v40_next = (uint8_t)((_Bool)(v22 > (uint64_t)((_Bool)(v183 == 0ul) ? v181 : (uint64_t)(v183))));
b179:
    v40 = v40_next;
    STORE(8, AT(m, 30), v40);
    STORE(64, AT(m, 31), v22);
    LOAD(8, v190, v25);
    STORE(8, v25, 1u);
    if ((_Bool)(((unsigned)(_Bool)(v22 != 0ull) & (_Bool)((v190) & 1)) & 1)) goto b194;
    goto b49;
b194:
    v195 = v0 + 39u;
    LOAD(64, v197, AT(m, 40));
    v198 = (uint64_t)(v22 > v197 ? v22 : v197);
    STORE(64, AT(m, 40), v198);
    LOAD(8, v199, AT(m, 39));
    STORE(8, AT(m, 39), (uint8_t)((unsigned)v199 | v40));
    LOAD(8, v202, AT(m, 56));
    v203 = (uint8_t)((unsigned)v202 + 1u);
    STORE(8, AT(m, 56), v203);
    LOAD(8, v206, AT(m, 57));
    v207 = (uint8_t)((unsigned)v206 + (uint8_t)(v37));
    STORE(8, AT(m, 57), v207);
    if ((_Bool)(v203 == 16u)) goto b209;
    goto b49;
b209:
    v210 = v0 + 58u;
    MOVE(v66, v210, (size_t)24u);
    LOAD(64, v211, v66);
    LOAD(64, v213, AT(v66, 8));
    STORE(64, v66, v198);
    STORE(64, AT(v66, 8), v211);
    STORE(64, AT(v66, 16), v213);
    MOVE(v210, v66, (size_t)24u);
    LOAD(32, v216, AT(m, 8));
    LOAD(32, v218, AT(m, 12));
    v219 = (uint32_t)(v218 > v216 ? v218 : v216);
    longest_step_45(v4, v66, (uint64_t)((uint64_t)(v219) << 3ull));
    LOAD(64, v222, v4);
    STORE(64, AT(m, 82), v222);
    STORE(8, AT(m, 29), (uint8_t)((_Bool)(((unsigned)(_Bool)(v207 > 11u) | v178) & 1)));
    STORE(8, AT(m, 56), 0u);
    STORE(8, AT(m, 57), 0u);
    memset(POINTER(v195), 0u, (size_t)9u);
b49:
    LOAD(32, v228, AT(m, 136));
    LOAD(32, v45, AT(m, 140));
    v44_next = 0ul;
    if ((_Bool)((_Bool)(v228 == 0ul) ? (_Bool)(v45 == 0ul) : 0u)) goto b233;
    LOAD(64, v236, AT(m, 91));
    if ((_Bool)(v236 < v22)) goto b48;
    LOAD(8, v239, AT(m, 90));
    v44_next = v45;
    if ((_Bool)((_Bool)(((unsigned)(_Bool)((v239) & 1) ^ 1u) & 1) ? (_Bool)((v40) & 1) : 0u)) goto b48;
    goto b233;
b48:
    show_step_26(v88);
    LOAD(32, v47, AT(m, 140));
    v44_next = v47;
b233:
    v44 = v44_next;
    LOAD(16, v246, AT(m, 4));
    STORE(16, AT(m, 4), (uint16_t)((unsigned)v246 + 1u));
    if ((_Bool)(v37 ? (_Bool)(v44 == 0ul) : 0u)) goto b59;
    visit_30(v68, v31, v2, v28);
    goto b59;
b57:
    LOAD(32, v249, AT(v67, 1));
    STORE(16, AT(m, 4), 0u);
    v50_next = 0xfffffffful;
    if (v249 == 0ul) goto b61;
    if (v249 == 1ul) goto b52;
    if (v249 == 2ul) goto b53;
    if (v249 == 3ul) goto b54;
    if (v249 == 4ul) goto b55;
    if (v249 == 5ul) goto b56;
    if (v249 == 6ul) goto b51;
    UNREACHABLE;
b52:
    v50_next = 0xfffffffdul;
    goto b61;
b53:
    v50_next = 0xfffffffcul;
    goto b61;
b54:
    v50_next = 0xfffffffbul;
    goto b61;
b55:
    v50_next = 0xfffffff9ul;
    goto b61;
b56:
    v50_next = 0xfffffffaul;
    goto b61;
b51:
    v50_next = 0xfffffff7ul;
b61:
    v50 = v50_next;
    v58_next = v50;
    goto b72;
b59:
    v58_next = 0ul;
b72:
    v58 = v58_next;
    return (dwell_status)v58;
}

dwell_status dwell_meter_set_limits(dwell_meter *m, uint32_t min_pulse, uint32_t max_step) {
    uint16_t v0, v4_next, v16, v4;
    uint32_t v1, v2, v8_next, v14, v22, v24, v25, v8;
    uint64_t v31;
    v0 = (uint16_t)(uintptr_t)m;
    v1 = (uint32_t)min_pulse;
    v2 = (uint32_t)max_step;
    v4_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b11;
    LOAD(32, v14, AT(m, 0));
    v4_next = 0xfff8u;
    if ((_Bool)(v14 == 0x4457454cul)) goto b5;
    goto b11;
b5:
    LOAD(16, v16, AT(m, 4));
    v4_next = 0xfff7u;
    if ((_Bool)(v16 == 0u)) goto b18;
b11:
    v4 = v4_next;
    v8_next = (uint32_t)((uint32_t)(v4) | 0xffff0000ul);
    goto b20;
b18:
    LOAD(32, v22, AT(m, 8));
    LOAD(32, v24, AT(m, 12));
    v25 = (uint32_t)(v24 < v22 ? v24 : v22);
    if ((_Bool)(((unsigned)(_Bool)(v2 == 1ul) | (_Bool)(v1 > v25)) & 1)) goto b12;
    LOAD(64, v31, AT(m, 144));
    if ((_Bool)(v31 < (uint64_t)(v2))) goto b12;
    STORE(32, AT(m, 20), v1);
    STORE(32, AT(m, 24), v2);
    STORE(16, AT(m, 4), 0u);
    v8_next = 0ul;
    goto b20;
b12:
    STORE(16, AT(m, 4), 0u);
    v8_next = 0xfffffff9ul;
b20:
    v8 = v8_next;
    return (dwell_status)v8;
}

dwell_status dwell_meter_set_on_burst(dwell_meter *m, void (*on_burst)(void *user, const dwell_burst *burst), void *user) {
    uint16_t v0, v1, v2, v4_next, v15, v4;
    uint32_t v8_next, v13, v8;
    v0 = (uint16_t)(uintptr_t)m;
    v1 = (uint16_t)(uintptr_t)on_burst;
    v2 = (uint16_t)(uintptr_t)user;
    v4_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b10;
    LOAD(32, v13, AT(m, 0));
    v4_next = 0xfff8u;
    if ((_Bool)(v13 == 0x4457454cul)) goto b5;
    goto b10;
b5:
    LOAD(16, v15, AT(m, 4));
    v4_next = 0xfff7u;
    if ((_Bool)(v15 == 0u)) goto b11;
b10:
    v4 = v4_next;
    v8_next = (uint32_t)((uint32_t)(v4) | 0xffff0000ul);
    goto b18;
b11:
    STORE(16, AT(m, 204), v1);
    STORE(16, AT(m, 206), v2);
    v8_next = 0ul;
b18:
    v8 = v8_next;
    return (dwell_status)v8;
}

dwell_status dwell_meter_set_strict(dwell_meter *m, uint32_t strict) {
    uint16_t v0, v3_next, v15, v3;
    uint32_t v1, v7_next, v13, v7;
    v0 = (uint16_t)(uintptr_t)m;
    v1 = (uint32_t)strict;
    v3_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b10;
    LOAD(32, v13, AT(m, 0));
    v3_next = 0xfff8u;
    if ((_Bool)(v13 == 0x4457454cul)) goto b4;
    goto b10;
b4:
    LOAD(16, v15, AT(m, 4));
    v3_next = 0xfff7u;
    if ((_Bool)(v15 == 0u)) goto b11;
b10:
    v3 = v3_next;
    v7_next = (uint32_t)((uint32_t)(v3) | 0xffff0000ul);
    goto b18;
b11:
    v7_next = 0xfffffff9ul;
    if ((_Bool)(v1 < 2ul)) goto b8;
    goto b18;
b8:
    STORE(8, AT(m, 7), (uint8_t)((_Bool)(v1 == 1ul)));
    v7_next = 0ul;
b18:
    v7 = v7_next;
    return (dwell_status)v7;
}

dwell_status dwell_meter_stats(const dwell_meter *m, uint32_t key, dwell_key_stats *out) {
    _Bool v49;
    uint16_t v0, v2, v4_next, v3, v4, v31, v37, v43, v44;
    uint32_t v1, v7_next, v11_next, v17_next, v27, v39, v7, v11, v63, v71, v73, v75, v77, v79, v17;
    uint64_t v13_next, v46, v52, v58, v59, v14, v13, v61, v65, v67, v69, v81, v92;
    uint8_t v48, v55;
    union { uint8_t bytes[31]; uint8_t aligned; } v3_memory;
    v0 = (uint16_t)(uintptr_t)m;
    v1 = (uint32_t)key;
    v2 = (uint16_t)(uintptr_t)out;
    v3 = (uintptr_t)&v3_memory;
    v17_next = 0xfffffffeul;
    if ((_Bool)(v2 == 0u)) goto b25;
    v4_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b21;
    LOAD(32, v27, AT(m, 0));
    v4_next = 0xfff8u;
    if ((_Bool)(v27 == 0x4457454cul)) goto b23;
b21:
    v4 = v4_next;
    v17_next = (uint32_t)((uint32_t)(v4) | 0xffff0000ul);
    goto b25;
b23:
    LOAD(16, v31, AT(m, 4));
    v17_next = 0xfffffffaul;
    if ((_Bool)(v31 < 0x7fffu)) goto b33;
    goto b25;
b33:
    STORE(16, AT(m, 4), (uint16_t)((unsigned)v31 + 1u));
    if ((_Bool)(v1 > 0xfffful)) goto b22;
    v37 = (uint16_t)(v1);
    LOAD(32, v39, AT(m, 132));
    if ((_Bool)(v37 < (uint16_t)(v39))) goto b10;
b22:
    STORE(16, AT(m, 4), v31);
    v17_next = 0xfffffffaul;
    goto b25;
b10:
    LOAD(16, v43, AT(m, 130));
    v44 = v43 + v37 * 123u;
    LOAD(64, v46, AT(m, 184));
    LOAD(8, v48, AT(v44, 41));
    v49 = v48 > 1u;
    v7_next = 0ul;
    v11_next = 0ul;
    if (v49) goto b9;
    goto b16;
b9:
    hold_until_48(v3, (uint16_t)(v44 + 22u), 0ul, v46);
    LOAD(64, v52, AT(v3, 11));
    v7_next = (uint32_t)(v52);
    v11_next = (uint32_t)((uint64_t)(v52 >> 32ull));
b16:
    v7 = v7_next;
    v11 = v11_next;
    LOAD(8, v55, AT(v44, 1));
    v13_next = 0ull;
    if ((_Bool)(v55 == 0u)) goto b19;
    LOAD(64, v58, AT(v44, 6));
    v59 = (uint64_t)(v46 - v58);
    v14 = (uint64_t)((int64_t)v59 > (int64_t)0ull ? v59 : 0ull);
    v13_next = v14;
b19:
    v13 = v13_next;
    LOAD(64, v61, AT(v44, 51));
    LOAD(32, v63, AT(v44, 87));
    LOAD(64, v65, AT(v44, 59));
    LOAD(64, v67, AT(v44, 67));
    LOAD(64, v69, AT(v44, 75));
    LOAD(32, v71, AT(v44, 103));
    LOAD(32, v73, AT(v44, 107));
    LOAD(32, v75, AT(v44, 99));
    LOAD(32, v77, AT(v44, 111));
    LOAD(32, v79, AT(v44, 83));
    LOAD(64, v81, AT(v44, 91));
    STORE(16, AT(m, 4), v31);
    v92 = (uint64_t)(v81 > 1ull ? v81 : 1ull);
    STORE(32, AT(out, 0), (uint32_t)(v61));
    STORE(32, AT(out, 4), (uint32_t)((uint64_t)(v61 >> 32ull)));
    STORE(64, AT(out, 8), (uint64_t)((_Bool)(v63 == 0ul) ? 0ull : v65));
    STORE(64, AT(out, 16), v67);
    STORE(64, AT(out, 24), (uint64_t)(v49 ? (uint64_t)((uint64_t)((uint64_t)(v11) << 32ull) | (uint64_t)(v7)) : 0ull));
    STORE(64, AT(out, 32), v13);
    STORE(32, AT(out, 40), v63);
    STORE(32, AT(out, 44), v71);
    STORE(32, AT(out, 48), v73);
    STORE(32, AT(out, 52), v75);
    STORE(32, AT(out, 56), v77);
    STORE(32, AT(out, 60), (uint32_t)(v49));
    STORE(64, AT(out, 64), (uint64_t)(v79));
    STORE(64, AT(out, 72), (uint64_t)((_Bool)(v81 == 0xffffffffffffffffull) ? 0ull : v92));
    STORE(64, AT(out, 80), v69);
    v17_next = 0ul;
b25:
    v17 = v17_next;
    return (dwell_status)v17;
}

dwell_status dwell_meter_tick(dwell_meter *m, uint64_t now) {
    _Bool v64;
    uint16_t v0, v3_next, v7_next, v28, v29, v32, v33, v3, v40, v73, v7;
    uint32_t v15_next, v31, v50, v59, v62, v76, v78, v15;
    uint64_t v1, v11_next, v46, v48, v55, v71, v13, v12, v11;
    uint8_t v14_next, v42, v14;
    union { uint8_t bytes[17]; uint8_t aligned; } v28_memory;
    union { uint8_t bytes[6]; uint8_t aligned; } v29_memory;
    v0 = (uint16_t)(uintptr_t)m;
    v1 = (uint64_t)now;
    v28 = (uintptr_t)&v28_memory;
    v29 = (uintptr_t)&v29_memory;
    v3_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b18;
    LOAD(32, v31, AT(m, 0));
    v3_next = 0xfff8u;
    if ((_Bool)(v31 == 0x4457454cul)) goto b4;
    goto b18;
b4:
    v32 = v0 + 4u;
    LOAD(16, v33, AT(m, 4));
    v3_next = 0xfff7u;
    if ((_Bool)(v33 == 0u)) goto b35;
b18:
    v3 = v3_next;
    v15_next = (uint32_t)((uint32_t)(v3) | 0xffff0000ul);
    goto b37;
b35:
    STORE(16, v29, v32);
    STORE(16, AT(v29, 2), v32);
    STORE(16, AT(v29, 4), v32);
    STORE(16, AT(m, 4), 0xffffu);
    v40 = v0 + 6u;
    place_102(v28, (uint16_t)(v0 + 144u), v1);
    LOAD(8, v42, v28);
    if ((_Bool)((v42) & 1)) goto b16;
    LOAD(64, v46, AT(v28, 1));
    LOAD(64, v48, AT(v28, 9));
    LOAD(32, v50, AT(m, 24));
    if ((_Bool)(v50 == 0ul)) goto b52;
    v55 = (uint64_t)((int64_t)v48 < 0 ? 0u - v48 : v48);
    if ((_Bool)(v55 > (uint64_t)(v50))) goto b57;
    goto b52;
b57:
    LOAD(32, v59, AT(m, 136));
    LOAD(32, v62, AT(m, 140));
    v64 = (_Bool)(v59 != 0ul) ? 1u : (_Bool)(v62 != 0ul);
    if ((_Bool)(((unsigned)(_Bool)((int64_t)v48 > (int64_t)0xffffffffffffffffull) | v64) & 1)) goto b67;
    goto b26;
b52:
    if ((_Bool)((int64_t)v48 > (int64_t)0xffffffffffffffffull)) goto b10;
    goto b26;
b67:
    if (v64) goto b9;
b10:
    STORE(64, AT(m, 176), v46);
    LOAD(64, v71, AT(m, 184));
    v13 = (uint64_t)(v71 + v48);
    STORE(64, AT(m, 184), v13);
    v7_next = 0u;
    v11_next = v13;
    v14_next = 0u;
    goto b27;
b9:
    cross_gap_25(v40, v46);
    LOAD(64, v12, AT(m, 184));
    LOAD(16, v73, AT(m, 4));
    v7_next = (uint16_t)((unsigned)v73 + 1u);
    v11_next = v12;
    v14_next = 2u;
    goto b27;
b26:
    STORE(16, AT(m, 4), 0u);
    v15_next = 0ul;
    goto b37;
b27:
    v7 = v7_next;
    v11 = v11_next;
    v14 = v14_next;
    STORE(64, AT(m, 48), v11);
    LOAD(32, v76, AT(m, 140));
    STORE(16, AT(m, 4), v7);
    v15_next = 0ul;
    if ((_Bool)(v76 == 0ul)) goto b37;
    visit_30(v29, 1u, 0u, v14);
    v15_next = 0ul;
    goto b37;
b16:
    LOAD(32, v78, AT(v28, 1));
    STORE(16, AT(m, 4), 0u);
    v15_next = 0xfffffffful;
    if (v78 == 0ul) goto b37;
    if (v78 == 1ul) goto b20;
    if (v78 == 2ul) goto b21;
    if (v78 == 3ul) goto b22;
    if (v78 == 4ul) goto b23;
    if (v78 == 5ul) goto b24;
    if (v78 == 6ul) goto b19;
    UNREACHABLE;
b20:
    v15_next = 0xfffffffdul;
    goto b37;
b21:
    v15_next = 0xfffffffcul;
    goto b37;
b22:
    v15_next = 0xfffffffbul;
    goto b37;
b23:
    v15_next = 0xfffffff9ul;
    goto b37;
b24:
    v15_next = 0xfffffffaul;
    goto b37;
b19:
    v15_next = 0xfffffff7ul;
b37:
    v15 = v15_next;
    return (dwell_status)v15;
}

dwell_status dwell_slowest_key(const uint32_t *release_times, const char *keys, size_t len, dwell_longest *out) {
    _Bool v32, v33, v36;
    uint16_t v0, v1, v2, v3, v5_next, v7_next, v13_next, v18_next, v30, v31, v41, v43, v46, v47, v67, v5;
    uint16_t v68, v69, v19, v72, v75, v76, v78, v15, v17, v96, v97, v7, v13, v18;
    uint32_t v21_next, v61, v83, v87, v88, v99, v100, v21;
    uint64_t v59;
    uint8_t v62;
    union { uint8_t bytes[10]; uint8_t aligned; } v31_memory;
    union { uint8_t bytes[8]; uint8_t aligned; } v30_memory;
    v0 = (uint16_t)(uintptr_t)release_times;
    v1 = (uint16_t)(uintptr_t)keys;
    v2 = (uint16_t)len;
    v3 = (uint16_t)(uintptr_t)out;
    v30 = (uintptr_t)&v30_memory;
    v31 = (uintptr_t)&v31_memory;
    v32 = v0 == 0u;
    v33 = v2 != 0u;
    v21_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v32 & v33) & 1)) goto b35;
    v36 = v1 == 0u;
    v21_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v3 == 0u) | (_Bool)(((unsigned)v36 & v33) & 1)) & 1)) goto b35;
    v21_next = 0xfffffffdul;
    if ((_Bool)(v2 > 0x1fffu)) goto b35;
    v41 = v32 ? 1u : v0;
    v43 = (uint16_t)(v41);
    v21_next = 0xfffffffdul;
    if ((_Bool)((uint16_t)((unsigned)v2 << 2u) > (uint16_t)((unsigned)v43 ^ 0xffffu))) goto b35;
    v46 = v36 ? 1u : v1;
    v47 = (uint16_t)(v46);
    v21_next = 0xfffffffdul;
    if ((_Bool)(v2 > (uint16_t)((unsigned)v47 ^ 0xffffu))) goto b35;
    v59 = (uint64_t)((uint64_t)((uint64_t)((uint64_t)(v2) << 48ull) | (uint64_t)(v43)) | (uint64_t)((uint64_t)((uint32_t)((uint32_t)((uint32_t)(v47) << 16ul) | (uint32_t)(v2))) << 16ull));
    v21_next = 0xfffffffful;
    if ((_Bool)(v2 == 0u)) goto b35;
    LOAD(32, v61, v41);
    LOAD(8, v62, v46);
    STORE(32, v31, v61);
    STORE(32, AT(v31, 4), (uint32_t)(v62));
    STORE(16, AT(v31, 8), 0u);
    v13_next = 0u;
    if ((_Bool)(v2 == 1u)) goto b23;
    v67 = (uint16_t)((unsigned)v2 + 1u);
    v5_next = 1u;
b20:
    v5 = v5_next;
    v68 = (uint16_t)((unsigned)v5 + 32u);
    v69 = (uint16_t)(v68 < v2 ? v68 : v2);
    STORE(64, v30, v59);
    v19 = look_18(v30, v5, v69, v31);
    v18_next = v19;
    if ((_Bool)(v19 < v69)) goto b28;
    v72 = (uint16_t)((unsigned)v19 + 0xffffu);
    if ((_Bool)(v2 < v72)) goto b16;
    v75 = (uint16_t)((unsigned)v2 - v72);
    v76 = v41 + v72 * 4u;
    v78 = (uint16_t)(v76);
    v83 = (uint32_t)((uint32_t)((uint32_t)(v75) << 16ul) | (uint32_t)((uint16_t)((uint16_t)(v46 + v72))));
    if ((_Bool)(v19 < v2)) goto b85;
b16:
    LOAD(16, v15, AT(v31, 8));
    v13_next = v15;
    goto b23;
b85:
    LOAD(16, v17, AT(v31, 8));
    if ((_Bool)(v17 == v72)) goto b10;
    LOAD(32, v87, v31);
    LOAD(32, v88, AT(v31, 4));
    v96 = skip_20((uint64_t)((uint64_t)((uint64_t)((uint64_t)(v83) << 32ull) | (uint64_t)((uint64_t)(v75) << 16ull)) | (uint64_t)(v78)), v87, v88);
    v7_next = (uint16_t)((unsigned)v67 - v96);
    goto b8;
b10:
    v97 = climb_23(v76, v75);
    v7_next = (uint16_t)((unsigned)v2 - v97);
b8:
    v7 = v7_next;
    v5_next = v7;
    v13_next = v17;
    if ((_Bool)(v7 < v2)) goto b20;
b23:
    v13 = v13_next;
    LOAD(32, v99, v31);
    LOAD(32, v100, AT(v31, 4));
    STORE(64, AT(out, 0), (uint64_t)(v99));
    STORE(64, AT(out, 8), (uint64_t)(v13));
    STORE(32, AT(out, 16), v100);
    STORE(32, AT(out, 20), 0ul);
    v21_next = 0ul;
    goto b35;
b28:
    v18 = v18_next;
    STORE(64, AT(out, 8), (uint64_t)(v18));
    v21_next = 0xfffffffcul;
b35:
    v21 = v21_next;
    return (dwell_status)v21;
}

const char *dwell_status_text(dwell_status status) {
    uint16_t v2_next, v4, v2;
    uint32_t v0, v6;
    v0 = (uint32_t)status;
    v6 = (uint32_t)(v0 + 9ul);
    v2_next = (uintptr_t)&data_10;
    if ((_Bool)(v6 < 10ul)) goto b5;
    goto b7;
b5:
    LOAD(16, v4, (uint16_t)((uintptr_t)&data_11 + (uint16_t)(v6) * 2u));
    v2_next = v4;
b7:
    v2 = v2_next;
    return (const char *)(uintptr_t)v2;
}

dwell_status dwell_tracker_clear(dwell_tracker *t) {
    uint16_t v0, v2_next, v2;
    uint32_t v5_next, v10, v5;
    v0 = (uint16_t)(uintptr_t)t;
    v2_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b7;
    LOAD(32, v10, AT(t, 0));
    v2_next = 0xfff8u;
    if ((_Bool)(v10 == 0x4457454cul)) goto b8;
b7:
    v2 = v2_next;
    v5_next = (uint32_t)((uint32_t)(v2) | 0xffff0000ul);
    goto b12;
b8:
    memset(POINTER((uint16_t)(v0 + 53u)), 0u, (size_t)28ull);
    v5_next = 0ul;
b12:
    v5 = v5_next;
    return (dwell_status)v5;
}

dwell_status dwell_tracker_feed_events(dwell_tracker *t, const dwell_event *events, size_t len, size_t *taken) {
    _Bool v24;
    uint16_t v0, v1, v2, v3, v5_next, v8_next, v12_next, v5, v31, v33, v8, v39, v9, v12;
    uint32_t v14_next, v16_next, v29, v40, v42, v15, v14, v17, v16;
    v0 = (uint16_t)(uintptr_t)t;
    v1 = (uint16_t)(uintptr_t)events;
    v2 = (uint16_t)len;
    v3 = (uint16_t)(uintptr_t)taken;
    v24 = v1 == 0u;
    v16_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v24 & (_Bool)(v2 != 0u)) & 1)) goto b27;
    v5_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b21;
    LOAD(32, v29, AT(t, 0));
    v5_next = 0xfff8u;
    if ((_Bool)(v29 == 0x4457454cul)) goto b22;
b21:
    v5 = v5_next;
    v16_next = (uint32_t)((uint32_t)(v5) | 0xffff0000ul);
    goto b27;
b22:
    v31 = v0 + 4u;
    v16_next = 0xfffffffdul;
    if ((_Bool)(v2 > 4095u)) goto b27;
    v33 = v24 ? 1u : v1;
    v16_next = 0xfffffffdul;
    if ((_Bool)((uint16_t)((unsigned)v2 << 3u) > (uint16_t)((unsigned)(uint16_t)(v33) ^ 0xffffu))) goto b27;
    v8_next = 0u;
    v12_next = 0u;
    v14_next = 7ul;
    if ((_Bool)(v2 == 0u)) goto b18;
b13:
    v8 = v8_next;
    v39 = v33 + v8 * 8u;
    LOAD(32, v40, v39);
    LOAD(32, v42, AT(v39, 4));
    v15 = record_entry_43(v31, v40, (uint64_t)(v42));
    v12_next = v8;
    v14_next = v15;
    if ((_Bool)(v15 == 7ul)) goto b10;
    goto b18;
b10:
    v9 = (uint16_t)((unsigned)v8 + 1u);
    v8_next = v9;
    v12_next = 0u;
    v14_next = 7ul;
    if ((_Bool)(v9 == v2)) goto b18;
    goto b13;
b18:
    v12 = v12_next;
    v14 = v14_next;
    v17 = report_taken_41(v14, v12, v2, v3);
    v16_next = v17;
b27:
    v16 = v16_next;
    return (dwell_status)v16;
}

dwell_status dwell_tracker_feed_keys(dwell_tracker *t, const uint32_t *times, const char *keys, size_t len, size_t *taken) {
    _Bool v19, v20, v23;
    uint16_t v0, v1, v2, v3, v4, v6_next, v5, v6, v29, v31, v36, v42;
    uint32_t v9_next, v26, v40, v11, v9;
    union { uint8_t bytes[6]; uint8_t aligned; } v5_memory;
    v0 = (uint16_t)(uintptr_t)t;
    v1 = (uint16_t)(uintptr_t)times;
    v2 = (uint16_t)(uintptr_t)keys;
    v3 = (uint16_t)len;
    v4 = (uint16_t)(uintptr_t)taken;
    v5 = (uintptr_t)&v5_memory;
    v19 = v1 == 0u;
    v20 = v3 != 0u;
    v9_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v19 & v20) & 1)) goto b22;
    v23 = v2 == 0u;
    v9_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v23 & v20) & 1)) goto b22;
    v6_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b14;
    LOAD(32, v26, AT(t, 0));
    v6_next = 0xfff8u;
    if ((_Bool)(v26 == 0x4457454cul)) goto b17;
b14:
    v6 = v6_next;
    v9_next = (uint32_t)((uint32_t)(v6) | 0xffff0000ul);
    goto b22;
b17:
    v29 = v0 + 4u;
    v9_next = 0xfffffffdul;
    if ((_Bool)(v3 > 0x1fffu)) goto b22;
    v31 = v19 ? 1u : v1;
    v9_next = 0xfffffffdul;
    if ((_Bool)((uint16_t)((unsigned)v3 << 2u) > (uint16_t)((unsigned)(uint16_t)(v31) ^ 0xffffu))) goto b22;
    v36 = v23 ? 1u : v2;
    v9_next = 0xfffffffdul;
    if ((_Bool)(v3 > (uint16_t)((unsigned)(uint16_t)(v36) ^ 0xffffu))) goto b22;
    feed_keys_46(v5, v29, v31, v3, v36, v3);
    LOAD(32, v40, v5);
    LOAD(16, v42, AT(v5, 4));
    v11 = report_taken_41(v40, v42, v3, v4);
    v9_next = v11;
b22:
    v9 = v9_next;
    return (dwell_status)v9;
}

dwell_status dwell_tracker_feed_u64(dwell_tracker *t, const uint64_t *times, const uint32_t *keys, size_t len, size_t *taken) {
    _Bool v19, v20, v23;
    uint16_t v0, v1, v2, v3, v4, v6_next, v5, v6, v29, v31, v36, v43;
    uint32_t v9_next, v26, v41, v11, v9;
    union { uint8_t bytes[6]; uint8_t aligned; } v5_memory;
    v0 = (uint16_t)(uintptr_t)t;
    v1 = (uint16_t)(uintptr_t)times;
    v2 = (uint16_t)(uintptr_t)keys;
    v3 = (uint16_t)len;
    v4 = (uint16_t)(uintptr_t)taken;
    v5 = (uintptr_t)&v5_memory;
    v19 = v1 == 0u;
    v20 = v3 != 0u;
    v9_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v19 & v20) & 1)) goto b22;
    v23 = v2 == 0u;
    v9_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v23 & v20) & 1)) goto b22;
    v6_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b14;
    LOAD(32, v26, AT(t, 0));
    v6_next = 0xfff8u;
    if ((_Bool)(v26 == 0x4457454cul)) goto b17;
b14:
    v6 = v6_next;
    v9_next = (uint32_t)((uint32_t)(v6) | 0xffff0000ul);
    goto b22;
b17:
    v29 = v0 + 4u;
    v9_next = 0xfffffffdul;
    if ((_Bool)(v3 > 4095u)) goto b22;
    v31 = v19 ? 1u : v1;
    v9_next = 0xfffffffdul;
    if ((_Bool)((uint16_t)((unsigned)v3 << 3u) > (uint16_t)((unsigned)(uint16_t)(v31) ^ 0xffffu))) goto b22;
    v36 = v23 ? 1u : v2;
    v9_next = 0xfffffffdul;
    if ((_Bool)((uint16_t)((unsigned)v3 << 2u) > (uint16_t)((unsigned)(uint16_t)(v36) ^ 0xffffu))) goto b22;
    feed_u64_24(v5, v29, v31, v3, v36, v3);
    LOAD(32, v41, v5);
    LOAD(16, v43, AT(v5, 4));
    v11 = report_taken_41(v41, v43, v3, v4);
    v9_next = v11;
b22:
    v9 = v9_next;
    return (dwell_status)v9;
}

dwell_status dwell_tracker_init(dwell_tracker *t, const dwell_tracker_config *config, uint64_t now) {
    uint16_t v0, v1, v14, v15, v16;
    uint32_t v7_next, v21, v23, v25, v10, v34, v42, v7;
    uint64_t v2, v36, v38, v40, v53, v56;
    uint8_t v4_next, v30, v4;
    union { uint8_t bytes[33]; uint8_t aligned; } v16_memory;
    union { uint8_t bytes[8]; uint8_t aligned; } v14_memory, v15_memory;
    v0 = (uint16_t)(uintptr_t)t;
    v1 = (uint16_t)(uintptr_t)config;
    v2 = (uint64_t)now;
    v14 = (uintptr_t)&v14_memory;
    v15 = (uintptr_t)&v15_memory;
    v16 = (uintptr_t)&v16_memory;
    v7_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0u) | (_Bool)(v1 == 0u)) & 1)) goto b20;
    LOAD(32, v21, AT(config, 20));
    LOAD(32, v23, AT(config, 24));
    LOAD(32, v25, AT(config, 28));
    v7_next = 0xfffffff9ul;
    if ((_Bool)((uint32_t)((uint32_t)(v23 | v21) | v25) == 0ul)) goto b29;
    goto b20;
b29:
    clock_40(v16, v1);
    LOAD(8, v30, v16);
    LOAD(32, v10, AT(v16, 1));
    if ((_Bool)((v30) & 1)) goto b11;
    goto b6;
b11:
    v7_next = v10;
    goto b20;
b6:
    LOAD(32, v34, AT(v16, 5));
    LOAD(64, v36, AT(v16, 9));
    STORE(64, v14, v36);
    LOAD(64, v38, AT(v16, 17));
    LOAD(64, v40, AT(v16, 25));
    STORE(64, v15, v40);
    LOAD(32, v42, AT(config, 16));
    v4_next = 0u;
    v7_next = 0xfffffff9ul;
    if (v42 == 0ul) goto b13;
    if (v42 == 1ul) goto b5;
    goto b20;
b5:
    v4_next = 1u;
b13:
    v4 = v4_next;
    v7_next = 0xfffffffbul;
    if ((_Bool)(v2 > (uint64_t)((uint64_t)((uint64_t)(v34) << 32ull) | (uint64_t)(v10)))) goto b20;
    STORE(32, AT(t, 0), 0x4457454cul);
    STORE(8, AT(t, 4), v4);
    STORE(32, AT(t, 5), v10);
    STORE(32, AT(t, 9), v34);
    LOAD(64, v53, v14);
    STORE(64, AT(t, 13), v53);
    STORE(64, AT(t, 21), v38);
    LOAD(64, v56, v15);
    STORE(64, AT(t, 29), v56);
    STORE(64, AT(t, 37), (uint64_t)(v38 ^ v2));
    memset(POINTER((uint16_t)(v0 + 45u)), 0u, (size_t)36u);
    v7_next = 0ul;
b20:
    v7 = v7_next;
    return (dwell_status)v7;
}

dwell_status dwell_tracker_longest(const dwell_tracker *t, dwell_longest *out) {
    uint16_t v0, v1, v3_next, v3;
    uint32_t v6_next, v15, v21, v6;
    uint64_t v18, v23, v26;
    uint8_t v27;
    v0 = (uint16_t)(uintptr_t)t;
    v1 = (uint16_t)(uintptr_t)out;
    v6_next = 0xfffffffeul;
    if ((_Bool)(v1 == 0u)) goto b13;
    v3_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b10;
    LOAD(32, v15, AT(t, 0));
    v3_next = 0xfff8u;
    if ((_Bool)(v15 == 0x4457454cul)) goto b11;
b10:
    v3 = v3_next;
    v6_next = (uint32_t)((uint32_t)(v3) | 0xffff0000ul);
    goto b13;
b11:
    LOAD(64, v18, AT(t, 53));
    v6_next = 0xfffffffful;
    if ((_Bool)(v18 == 0ull)) goto b13;
    LOAD(32, v21, AT(t, 69));
    LOAD(64, v23, AT(t, 61));
    LOAD(64, v26, AT(t, 73));
    LOAD(8, v27, AT(t, 4));
    STORE(32, AT(out, 0), (uint32_t)(v23));
    STORE(32, AT(out, 4), (uint32_t)((uint64_t)(v23 >> 32ull)));
    STORE(64, AT(out, 8), v26);
    STORE(32, AT(out, 16), (uint32_t)(v21 ^ (uint32_t)(-(_Bool)((v27) & 1))));
    STORE(32, AT(out, 20), 0ul);
    v6_next = 0ul;
b13:
    v6 = v6_next;
    return (dwell_status)v6;
}

dwell_status dwell_tracker_record(dwell_tracker *t, uint32_t key, uint64_t now, uint64_t *duration) {
    uint16_t v0, v3, v5_next, v5;
    uint32_t v1, v8_next, v16, v44, v53, v8;
    uint64_t v2, v21, v24, v25, v27, v29, v30, v33, v35, v39, v40, v46, v48;
    uint8_t v41;
    v0 = (uint16_t)(uintptr_t)t;
    v1 = (uint32_t)key;
    v2 = (uint64_t)now;
    v3 = (uint16_t)(uintptr_t)duration;
    v5_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b12;
    LOAD(32, v16, AT(t, 0));
    v5_next = 0xfff8u;
    if ((_Bool)(v16 == 0x4457454cul)) goto b14;
b12:
    v5 = v5_next;
    v8_next = (uint32_t)((uint32_t)(v5) | 0xffff0000ul);
    goto b18;
b14:
    LOAD(64, v21, AT(t, 5));
    v8_next = 0xfffffffbul;
    if ((_Bool)(v2 > v21)) goto b18;
    LOAD(64, v24, AT(t, 21));
    v25 = (uint64_t)(v24 ^ v2);
    LOAD(64, v27, AT(t, 37));
    LOAD(64, v29, AT(t, 29));
    v30 = (uint64_t)(v25 - v27);
    v33 = (uint64_t)((uint64_t)((_Bool)((int64_t)v30 < (int64_t)0ull) ? v29 : 0ull) + v30);
    LOAD(64, v35, AT(t, 13));
    v8_next = 0xfffffffcul;
    if ((_Bool)(v33 > v35)) goto b18;
    LOAD(64, v39, AT(t, 45));
    v40 = (uint64_t)(v39 + v33);
    STORE(64, AT(t, 37), v25);
    STORE(64, AT(t, 45), 0ull);
    LOAD(8, v41, AT(t, 4));
    v44 = (uint32_t)(v1 ^ (uint32_t)(-(_Bool)((v41) & 1)));
    LOAD(64, v46, AT(t, 53));
    LOAD(64, v48, AT(t, 61));
    if ((_Bool)(v40 > v48)) goto b51;
    LOAD(32, v53, AT(t, 69));
    if ((_Bool)(((unsigned)(_Bool)(v40 == v48) & (_Bool)(v44 > v53)) & 1)) goto b51;
    goto b9;
b51:
    STORE(64, AT(t, 61), v40);
    STORE(32, AT(t, 69), v44);
    STORE(64, AT(t, 73), v46);
b9:
    STORE(64, AT(t, 53), (uint64_t)(v46 + 1ull));
    v8_next = 0ul;
    if ((_Bool)(v3 == 0u)) goto b18;
    STORE(64, AT(duration, 0), v40);
    v8_next = 0ul;
b18:
    v8 = v8_next;
    return (dwell_status)v8;
}

dwell_status dwell_tracker_restart(dwell_tracker *t, uint64_t now) {
    uint16_t v0, v3_next, v3;
    uint32_t v6_next, v12, v6;
    uint64_t v1, v16, v19;
    v0 = (uint16_t)(uintptr_t)t;
    v1 = (uint64_t)now;
    v3_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b9;
    LOAD(32, v12, AT(t, 0));
    v3_next = 0xfff8u;
    if ((_Bool)(v12 == 0x4457454cul)) goto b10;
b9:
    v3 = v3_next;
    v6_next = (uint32_t)((uint32_t)(v3) | 0xffff0000ul);
    goto b14;
b10:
    LOAD(64, v16, AT(t, 5));
    v6_next = 0xfffffffbul;
    if ((_Bool)(v1 > v16)) goto b14;
    LOAD(64, v19, AT(t, 21));
    STORE(64, AT(t, 37), (uint64_t)(v19 ^ v1));
    STORE(64, AT(t, 45), 0ull);
    v6_next = 0ul;
b14:
    v6 = v6_next;
    return (dwell_status)v6;
}

dwell_status dwell_tracker_tick(dwell_tracker *t, uint64_t now) {
    uint16_t v0, v3_next, v3;
    uint32_t v11_next, v18, v11;
    uint64_t v1, v6_next, v22, v25, v26, v28, v9, v31, v6, v33, v36;
    v0 = (uint16_t)(uintptr_t)t;
    v1 = (uint64_t)now;
    v3_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b14;
    LOAD(32, v18, AT(t, 0));
    v3_next = 0xfff8u;
    if ((_Bool)(v18 == 0x4457454cul)) goto b12;
b14:
    v3 = v3_next;
    v11_next = (uint32_t)((uint32_t)(v3) | 0xffff0000ul);
    goto b20;
b12:
    LOAD(64, v22, AT(t, 5));
    v11_next = 0xfffffffbul;
    if ((_Bool)(v1 > v22)) goto b20;
    LOAD(64, v25, AT(t, 21));
    v26 = (uint64_t)(v25 ^ v1);
    LOAD(64, v28, AT(t, 37));
    v9 = (uint64_t)(v26 - v28);
    v6_next = v9;
    if ((_Bool)((int64_t)v9 < (int64_t)0ull)) goto b8;
    goto b16;
b8:
    LOAD(64, v31, AT(t, 29));
    v6_next = (uint64_t)(v31 + v9);
b16:
    v6 = v6_next;
    LOAD(64, v33, AT(t, 13));
    v11_next = 0ul;
    if ((_Bool)(v6 > v33)) goto b20;
    LOAD(64, v36, AT(t, 45));
    STORE(64, AT(t, 45), (uint64_t)(v36 + v6));
    STORE(64, AT(t, 37), v26);
    v11_next = 0ul;
b20:
    v11 = v11_next;
    return (dwell_status)v11;
}

uint32_t dwell_version(void) {
    return (uint32_t)768ul;
}

// <dwell_core::tracker::Tracker>::record_entry
PRIVATE uint32_t record_entry_43(uint16_t v0, uint32_t v1, uint64_t v2) {
    uint32_t v9_next, v34, v43, v9;
    uint64_t v4_next, v13, v17, v18, v20, v7, v23, v4, v25, v29, v30, v36, v38;
    uint8_t v31;
    LOAD(64, v13, AT(v0, 1));
    v9_next = 3ul;
    if ((_Bool)(v2 > v13)) goto b15;
    LOAD(64, v17, AT(v0, 17));
    v18 = (uint64_t)(v17 ^ v2);
    LOAD(64, v20, AT(v0, 33));
    v7 = (uint64_t)(v18 - v20);
    v4_next = v7;
    if ((_Bool)((int64_t)v7 < (int64_t)0ull)) goto b6;
    goto b11;
b6:
    LOAD(64, v23, AT(v0, 25));
    v4_next = (uint64_t)(v23 + v7);
b11:
    v4 = v4_next;
    LOAD(64, v25, AT(v0, 9));
    v9_next = 2ul;
    if ((_Bool)(v4 > v25)) goto b15;
    LOAD(64, v29, AT(v0, 41));
    v30 = (uint64_t)(v29 + v4);
    STORE(64, AT(v0, 33), v18);
    STORE(64, AT(v0, 41), 0ull);
    LOAD(8, v31, v0);
    v34 = (uint32_t)(v1 ^ (uint32_t)(-(_Bool)((v31) & 1)));
    LOAD(64, v36, AT(v0, 49));
    LOAD(64, v38, AT(v0, 57));
    if ((_Bool)(v30 > v38)) goto b41;
    LOAD(32, v43, AT(v0, 65));
    if ((_Bool)((_Bool)(v30 == v38) ? (_Bool)(v34 > v43) : 0u)) goto b41;
    goto b10;
b41:
    STORE(64, AT(v0, 57), v30);
    STORE(32, AT(v0, 65), v34);
    STORE(64, AT(v0, 69), v36);
b10:
    STORE(64, AT(v0, 49), (uint64_t)(v36 + 1ull));
    v9_next = 7ul;
b15:
    v9 = v9_next;
    return v9;
}

// <dwell_core::pace::Pace<u32>>::ticks
PRIVATE uint32_t ticks_44(uint32_t v0, uint64_t v1) {
    uint16_t v3_next, v10, v11, v3;
    uint32_t v6_next, v8_next, v6, v15, v17, v8, v18;
    union { uint8_t bytes[12]; uint8_t aligned; } v10_memory;
    v10 = (uintptr_t)&v10_memory;
    v11 = v10 + 4u;
    STORE(64, AT(v10, 4), v1);
    v3_next = 0u;
    v6_next = v0;
b9:
    v3 = v3_next;
    v6 = v6_next;
    v8_next = v6;
    if ((_Bool)(v3 == 2u)) goto b13;
    LOAD(32, v15, (uint16_t)(v11 + v3 * 4u));
    v17 = (uint32_t)(v15 < v6 ? v15 : v6);
    v3_next = (uint16_t)((unsigned)v3 + 1u);
    v6_next = (uint32_t)((_Bool)(v15 == 0ul) ? v6 : v17);
    goto b9;
b13:
    v8 = v8_next;
    v18 = (uint32_t)(v8 > 1ul ? v8 : 1ul);
    return v18;
}

// <dwell_core::pace::Pace<u64>>::longest_step
PRIVATE void longest_step_45(uint16_t v0, uint16_t v1, uint64_t v2) {
    uint16_t v4_next, v14, v4;
    uint64_t v7_next, v10_next, v8, v7, v18, v20, v10, v21, v22, v23;
    union { uint8_t bytes[20]; uint8_t aligned; } v12_memory;
    LOAD(64, v8, v1);
    v14 = (uint16_t)((uintptr_t)&v12_memory) + 4u;
    MOVE(v14, (uint16_t)(v1 + 8u), (size_t)16u);
    v4_next = 0u;
    v7_next = v8;
b11:
    v4 = v4_next;
    v7 = v7_next;
    v10_next = v7;
    if ((_Bool)(v4 == 2u)) goto b16;
    LOAD(64, v18, (uint16_t)(v14 + v4 * 8u));
    v20 = (uint64_t)(v18 < v7 ? v18 : v7);
    v4_next = (uint16_t)((unsigned)v4 + 1u);
    v7_next = (uint64_t)((_Bool)(v18 == 0ull) ? v7 : v20);
    goto b11;
b16:
    v10 = v10_next;
    v21 = (uint64_t)(v10 > 1ull ? v10 : 1ull);
    v22 = (uint64_t)(v21 << 1ull);
    v23 = (uint64_t)(v22 > v2 ? v22 : v2);
    STORE(64, v0, v23);
    return;
}

// <dwell_core::tracker::Tracker>::feed_keys
PRIVATE void feed_keys_46(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3, uint16_t v4, uint16_t v5) {
    uint16_t v7_next, v11_next, v7, v8, v11;
    uint32_t v13_next, v15_next, v25, v14, v13, v15;
    uint8_t v23;
    if ((_Bool)(v3 == v5)) goto b10;
    goto b18;
b10:
    v7_next = 0u;
    v15_next = 7ul;
    if ((_Bool)(v3 == 0u)) goto b20;
b12:
    v7 = v7_next;
    LOAD(8, v23, (uint16_t)(v4 + v7));
    LOAD(32, v25, (uint16_t)(v2 + v7 * 4u));
    v14 = record_entry_43(v1, (uint32_t)(v23), (uint64_t)(v25));
    v11_next = v7;
    v13_next = v14;
    if ((_Bool)(v14 == 7ul)) goto b9;
    goto b16;
b9:
    v8 = (uint16_t)((unsigned)v7 + 1u);
    v7_next = v8;
    v15_next = 7ul;
    if ((_Bool)(v8 == v3)) goto b20;
    goto b12;
b16:
    v11 = v11_next;
    v13 = v13_next;
    STORE(16, AT(v0, 4), v11);
    v15_next = v13;
b20:
    v15 = v15_next;
    STORE(32, v0, v15);
    goto b30;
b18:
    STORE(32, v0, 1ul);
    STORE(16, AT(v0, 4), 0u);
b30:
    return;
}

// <dwell_core::ring::Ring>::pop
PRIVATE struct fields_1_16 pop_47(uint16_t v0, uint16_t v1) {
    _Bool v8;
    struct fields_1_16 v14, v15;
    uint16_t v3_next, v7, v4, v11, v3;
    LOAD(16, v7, AT(v0, 2));
    v8 = v7 != 0u;
    v3_next = 0u;
    if (v8) goto b5;
    goto b9;
b5:
    STORE(16, AT(v0, 2), (uint16_t)((unsigned)v7 + 0xffffu));
    LOAD(16, v4, v0);
    v11 = (uint16_t)((unsigned)v4 + 1u);
    STORE(16, v0, (uint16_t)((_Bool)(v11 < v1) ? v11 : 0u));
    v3_next = v4;
b9:
    v3 = v3_next;
    v14 = (struct fields_1_16){0}, v14.f0 = v8;
    v15 = v14, v15.f1 = v3;
    return v15;
}

// <dwell_core::meter::hold::Stopwatch>::hold_until
PRIVATE void hold_until_48(uint16_t v0, uint16_t v1, uint32_t v2, uint64_t v3) {
    _Bool v10_next, v22_next, v23, v10, v22;
    uint64_t v5_next, v24_next, v29_next, v34, v35, v36, v6, v5, v24, v29;
    uint8_t v11_next, v14_next, v17_next, v19_next, v25_next, v26_next, v30_next, v31_next, v37, v40, v12, v15, v13, v16, v11, v14;
    uint8_t v17, v19, v25, v26, v30, v31;
    LOAD(64, v34, AT(v1, 21));
    v35 = (uint64_t)(v3 - v34);
    v36 = (uint64_t)((int64_t)v35 > (int64_t)0ull ? v35 : 0ull);
    LOAD(8, v37, v1);
    if ((_Bool)((v37) & 1)) goto b21;
    goto b9;
b21:
    LOAD(8, v40, AT(v1, 1));
    LOAD(64, v6, AT(v1, 2));
    v23 = (v40) & 1;
    LOAD(8, v12, AT(v1, 19));
    LOAD(8, v15, AT(v1, 20));
    v19_next = v12;
    v22_next = v23;
    v24_next = v6;
    v25_next = 1u;
    if ((_Bool)(v15 == 3u)) goto b27;
    goto b8;
b9:
    LOAD(8, v13, AT(v1, 19));
    LOAD(8, v16, AT(v1, 20));
    v5_next = 0ull;
    v10_next = 0u;
    v11_next = v13;
    v14_next = v16;
    v17_next = 0u;
    v26_next = v13;
    v29_next = 0ull;
    v30_next = 1u;
    v31_next = 0u;
    if ((_Bool)(v16 == 3u)) goto b48;
    goto b20;
b8:
    v5_next = v6;
    v10_next = 0u;
    v11_next = v12;
    v14_next = v15;
    v17_next = 0u;
    if (v23) goto b7;
    goto b20;
b7:
    v5_next = v6;
    v10_next = 1u;
    v11_next = v12;
    v14_next = v15;
    v17_next = (uint8_t)((_Bool)(v6 > (uint64_t)(v36 >> 3ull)));
b20:
    v5 = v5_next;
    v10 = v10_next;
    v11 = v11_next;
    v14 = v14_next;
    v17 = v17_next;
    v19_next = v11;
    v22_next = v10;
    v24_next = v5;
    v25_next = v17;
    v26_next = v11;
    v29_next = v5;
    v30_next = v17;
    v31_next = 1u;
    if ((_Bool)(v14 == 2u)) goto b48;
b27:
    v19 = v19_next;
    v22 = v22_next;
    v24 = v24_next;
    v25 = v25_next;
    v26_next = v19;
    v29_next = v24;
    v30_next = v25;
    v31_next = 0u;
    if (v22) goto b28;
    goto b48;
b28:
    v26_next = v19;
    v29_next = v24;
    v30_next = v25;
    v31_next = (uint8_t)((_Bool)(v24 > (uint64_t)(v36 >> 6ull)));
b48:
    v26 = v26_next;
    v29 = v29_next;
    v30 = v30_next;
    v31 = v31_next;
    STORE(64, AT(v0, 3), v34);
    STORE(64, AT(v0, 11), v36);
    STORE(64, AT(v0, 19), v29);
    STORE(32, AT(v0, 27), v2);
    STORE(8, v0, (uint8_t)((_Bool)(v26 == 3u)));
    STORE(8, AT(v0, 1), v30);
    STORE(8, AT(v0, 2), v31);
    return;
}

// <dwell_core::meter::key::Key>::repeat
PRIVATE void repeat_49(uint16_t v0, uint8_t v1, uint8_t v2) {
    uint32_t v15, v16;
    uint8_t v5;
    LOAD(8, v5, AT(v0, 1));
    if ((_Bool)((_Bool)(v5 == 0u) ? (_Bool)((v2) & 1) : 0u)) goto b9;
    goto b10;
b9:
    if (v1 == 0u) goto b12;
    if (v1 == 1u) goto b13;
    if (v1 == 2u) goto b10;
    goto b11;
b10:
    return;
b11:
    UNREACHABLE;
b12:
    LOAD(32, v15, AT(v0, 111));
    v16 = (uint32_t)((uint32_t)(0u + v15 + 1ul) < v15 ? 0xfffffffful : (uint32_t)(0u + v15 + 1ul));
    STORE(32, AT(v0, 111), v16);
    goto b10;
b13:
    STORE(8, AT(v0, 42), 3u);
    goto b10;
}

// <dwell_core::meter::line::Line>::is_due
PRIVATE _Bool is_due_50(uint16_t v0, uint64_t v1, _Bool v2, uint16_t v3) {
    _Bool v5_next, v5;
    uint32_t v16;
    uint64_t v10, v11;
    uint8_t v12, v18;
    LOAD(64, v10, AT(v0, 14));
    v11 = (uint64_t)(v1 - v10);
    LOAD(8, v12, v0);
    LOAD(32, v16, (uint16_t)(v3 + (uint16_t)((_Bool)((v12) & 1) ? 2u : 6u)));
    LOAD(8, v18, AT(v0, 1));
    v5_next = 0u;
    if ((_Bool)(v18 == 0u)) goto b20;
    v5_next = v2;
    if ((_Bool)((int64_t)v11 < (int64_t)0ull)) goto b20;
    goto b7;
b20:
    v5 = v5_next;
    return v5;
b7:
    v5_next = (_Bool)(v11 >= (uint64_t)(v16));
    goto b20;
}

// <dwell_core::keypad::queue::Entry>::event
PRIVATE void event_51(uint16_t v0, uint16_t v1) {
    uint16_t v4;
    uint32_t v8;
    uint8_t v6, v10;
    LOAD(16, v4, AT(v1, 5));
    LOAD(8, v6, v1);
    LOAD(32, v8, AT(v1, 1));
    LOAD(8, v10, AT(v1, 7));
    STORE(32, AT(v0, 4), (uint32_t)(v4));
    STORE(8, AT(v0, 3), v6);
    STORE(32, AT(v0, 8), v8);
    STORE(8, v0, (uint8_t)((unsigned)v10 & 1u));
    STORE(8, AT(v0, 1), (uint8_t)((unsigned)(uint8_t)((unsigned)v10 >> 1u) & 1u));
    STORE(8, AT(v0, 2), (uint8_t)((unsigned)(uint8_t)((unsigned)v10 >> 2u) & 1u));
    return;
}

// <dwell_core::gestures::table::Table>::check
PRIVATE uint32_t check_52(uint16_t v0, uint16_t v1) {
    _Bool v8_next, v9, v56, v8, v77, v95, v96, v97;
    uint16_t v3_next, v16_next, v32_next, v4, v38, v40, v43, v3, v6, v50, v58, v74, v78, v16, v84, v88;
    uint16_t v89, v93, v94, v98, v99, v100, v32, v34, v105, v110, v111, v112, v118, v123, v124;
    uint32_t v20_next, v44, v47, v52, v54, v55, v72, v75, v83, v85, v20, v104, v106, v126, v133, v139;
    uint8_t v45;
    LOAD(16, v4, AT(v0, 7));
    LOAD(16, v38, AT(v0, 9));
    v40 = v4 + (uint16_t)((unsigned)v38 * 20u);
    if ((_Bool)(v38 == 0u)) goto b19;
    goto b5;
b19:
    v16_next = v4;
    goto b22;
b5:
    LOAD(16, v43, AT(v0, 5));
    LOAD(32, v44, v43);
    v9 = v44 != 0ul;
    LOAD(8, v45, v0);
    LOAD(32, v47, AT(v0, 1));
    v3_next = v4;
b48:
    v3 = v3_next;
    v6 = v3 + 20u;
    LOAD(16, v50, AT(v3, 6));
    LOAD(32, v52, AT(v3, 12));
    LOAD(32, v54, AT(v3, 16));
    v55 = held_53(v45, v47, v3);
    v56 = v55 != 0ul;
    LOAD(16, v58, AT(v3, 4));
    if (v58 == 0u) goto b25;
    if (v58 == 1u) goto b26;
    if (v58 == 3u) goto b28;
    goto b27;
b25:
    v20_next = 4ul;
    if ((_Bool)((uint32_t)(v55 | v52) == 0ul)) goto b10;
    goto b61;
b26:
    v20_next = 4ul;
    if (v56) goto b11;
    goto b61;
b27:
    v20_next = 4ul;
    if ((_Bool)(((unsigned)(_Bool)(v52 == 0ul) & (_Bool)(v58 == 4u)) & 1)) goto b15;
    goto b61;
b28:
    v20_next = 4ul;
    if ((_Bool)(((unsigned)(_Bool)(v52 == 0ul) ^ v56) & 1)) goto b13;
    goto b61;
b15:
    v8_next = (_Bool)(v50 == 0u);
    goto b29;
b13:
    v8_next = (_Bool)(v50 == 0u);
    goto b29;
b11:
    v8_next = v9;
    if ((_Bool)(v50 == 0u)) goto b30;
b29:
    v8 = v8_next;
    v20_next = 4ul;
    if ((_Bool)(((unsigned)(_Bool)(v54 <= v52) & v8) & 1)) goto b31;
    goto b61;
b10:
    v8_next = v9;
    if ((_Bool)(v50 < 2u)) goto b30;
    goto b29;
b30:
    v20_next = 4ul;
    if ((_Bool)(v54 > v52)) goto b61;
b31:
    LOAD(32, v72, v3);
    v74 = (uint16_t)(v72);
    v75 = (uint32_t)(v72 >> 16ul);
    v77 = v75 == 0ul;
    v78 = (uint16_t)((unsigned)(uint16_t)(v75) + 0xffffu);
    v20_next = 4ul;
    if ((_Bool)(((unsigned)(_Bool)(v72 > 0xfffful) ^ (_Bool)(v77 ? 1u : (_Bool)(v78 == v74))) & 1)) goto b33;
    goto b61;
b22:
    v16 = v16_next;
    v20_next = 7ul;
    if ((_Bool)(v16 == v40)) goto b61;
    LOAD(32, v83, v16);
    v84 = (uint16_t)(v83);
    v85 = (uint32_t)(v83 >> 16ul);
    v88 = (uint16_t)((unsigned)(uint16_t)(v85) + 0xffffu);
    v89 = (uint16_t)(v88 > v84 ? v88 : v84);
    v16_next = (uint16_t)(v16 + 20u);
    v20_next = 5ul;
    if ((_Bool)((uint16_t)((_Bool)(v85 == 0ul) ? v84 : v89) < v1)) goto b22;
b61:
    v20 = v20_next;
    return v20;
b33:
    v93 = (uint16_t)((_Bool)(v58 == 0u));
    v94 = (uint16_t)(v93 > v50 ? v93 : v50);
    v95 = v58 != 3u;
    v96 = v52 != 0ul;
    v97 = v52 == 0ul;
    v98 = v77 ? v74 : v78;
    v99 = (uint16_t)(v98 < v74 ? v98 : v74);
    v100 = (uint16_t)(v98 > v74 ? v98 : v74);
    v32_next = v4;
b101:
    v32 = v32_next;
    v34 = v32 + 20u;
    if ((_Bool)(v3 == v32)) goto b35;
    LOAD(32, v104, v32);
    v105 = (uint16_t)(v104);
    v106 = (uint32_t)(v104 >> 16ul);
    v110 = (_Bool)(v106 == 0ul) ? v105 : (uint16_t)((unsigned)(uint16_t)(v106) + 0xffffu);
    v111 = (uint16_t)(v110 < v105 ? v110 : v105);
    v112 = (uint16_t)(v110 > v105 ? v110 : v105);
    if ((_Bool)(((unsigned)(_Bool)(v99 != v111) | (_Bool)(v100 != v112)) & 1)) goto b35;
    LOAD(16, v118, AT(v32, 4));
    if ((_Bool)(v58 == v118)) goto b120;
b121:
    if (v95) goto b35;
    goto b24;
b120:
    LOAD(16, v123, AT(v32, 6));
    v124 = (uint16_t)(v93 > v123 ? v93 : v123);
    if ((_Bool)(v94 == v124)) goto b23;
    goto b121;
b23:
    v126 = held_53(v45, v47, v32);
    v20_next = 4ul;
    if ((_Bool)(((unsigned)v95 & (_Bool)(((unsigned)(_Bool)(v55 != v126) & (_Bool)(((unsigned)v97 | (_Bool)(v55 >= v126)) & 1)) & 1)) & 1)) goto b35;
    goto b61;
b24:
    LOAD(32, v133, AT(v32, 12));
    v20_next = 4ul;
    if ((_Bool)(v96 ? (_Bool)(v133 != 0ul) : 0u)) goto b61;
    if ((_Bool)(v118 == 4u)) goto b21;
    goto b35;
b21:
    LOAD(32, v139, AT(v32, 8));
    v20_next = 4ul;
    if ((_Bool)(v139 == 0ul)) goto b35;
    goto b61;
b35:
    v32_next = v34;
    if ((_Bool)(v34 == v40)) goto b7;
    goto b101;
b7:
    v3_next = v6;
    if ((_Bool)(v6 == v40)) goto b19;
    goto b48;
}

// <dwell_core::gestures::table::Table>::held
PRIVATE uint32_t held_53(uint8_t v0, uint32_t v1, uint16_t v2) {
    uint16_t v12;
    uint32_t v4_next, v15, v9, v7, v4;
    LOAD(16, v12, AT(v2, 4));
    if ((_Bool)(v12 == 1u)) goto b8;
    LOAD(32, v15, AT(v2, 12));
    LOAD(32, v9, AT(v2, 8));
    v4_next = v9;
    if ((_Bool)(((unsigned)(_Bool)(v15 != 0ul) & (_Bool)(v9 == 0ul)) & 1)) goto b6;
    goto b20;
b8:
    LOAD(32, v7, AT(v2, 8));
    v4_next = v7;
    if ((_Bool)(v7 == 0ul)) goto b6;
    goto b20;
b6:
    v4_next = (uint32_t)((_Bool)((v0) & 1) ? v1 : 0ul);
b20:
    v4 = v4_next;
    return v4;
}

// <dwell_core::gestures::matcher::Memory>::pass
PRIVATE _Bool pass_54(uint16_t v0, uint16_t v1) {
    _Bool v27;
    uint32_t v3_next, v9, v11, v12, v17, v18, v6, v30, v32, v4, v3;
    uint8_t v13, v19, v23, v26, v36;
    LOAD(32, v9, AT(v0, 54));
    LOAD(32, v11, AT(v1, 1));
    v12 = (uint32_t)((uint32_t)(0u + v9 + v11) < v9 ? 0xfffffffful : (uint32_t)(0u + v9 + v11));
    STORE(32, AT(v0, 54), v12);
    LOAD(8, v13, v0);
    if ((_Bool)((v13) & 1)) goto b15;
    goto b7;
b15:
    LOAD(32, v17, AT(v0, 9));
    v18 = (uint32_t)((uint32_t)(0u + v17 + v11) < v17 ? 0xfffffffful : (uint32_t)(0u + v17 + v11));
    STORE(32, AT(v0, 9), v18);
    LOAD(8, v19, v1);
    if ((_Bool)((v19) & 1)) goto b21;
    goto b7;
b21:
    LOAD(8, v23, AT(v0, 15));
    STORE(8, AT(v0, 15), (uint8_t)((unsigned)v23 | 1u));
b7:
    LOAD(8, v26, AT(v0, 22));
    v27 = (v26) & 1;
    LOAD(32, v6, AT(v0, 23));
    v3_next = v6;
    if (v27) goto b5;
    goto b29;
b5:
    v30 = (uint32_t)(v6 > v11 ? 0u + v6 - v11 : 0);
    LOAD(32, v32, AT(v1, 5));
    v4 = (uint32_t)(v30 > v32 ? 0u + v30 - v32 : 0);
    STORE(32, AT(v0, 23), v4);
    v3_next = v4;
b29:
    v3 = v3_next;
    LOAD(8, v36, AT(v0, 21));
    return (_Bool)((_Bool)(v27 ? (_Bool)(v3 == 0ul) : 0u) ? 1u : (_Bool)((v36) & 1));
}

// <dwell_core::gestures::matcher::Matcher>::press
PRIVATE void press_55(uint16_t v0, uint16_t v1) {
    _Bool v27_next, v42_next, v115, v117, v27, v123, v138, v42, v205, v211, v231;
    uint16_t v3_next, v15_next, v17_next, v19_next, v23_next, v18_next, v25_next, v16_next, v38_next, v40_next, v49_next, v55_next, v61, v58, v62, v63;
    uint16_t v64, v65, v66, v67, v68, v71, v73, v4, v75, v6, v3, v87, v90, v15, v17, v19;
    uint16_t v20, v26, v23, v18, v25, v103, v16, v38, v40, v128, v130, v132, v49, v147, v153, v155;
    uint16_t v157, v165, v184, v186, v190, v192, v203, v217, v218, v56, v225, v228, v55;
    uint32_t v8_next, v69, v9, v10, v8, v107, v108, v112, v113, v119, v120, v134, v159, v182, v187, v194;
    uint32_t v219, v220, v248;
    uint8_t v11_next, v13_next, v41_next, v50_next, v51_next, v77, v81, v11, v95, v100, v116, v13, v41, v125, v50, v148;
    uint8_t v160, v166, v178, v180, v200, v51, v221, v234;
    union { uint8_t bytes[12]; uint8_t aligned; } v66_memory;
    union { uint8_t bytes[1]; uint8_t aligned; } v58_memory;
    union { uint8_t bytes[3]; uint8_t aligned; } v61_memory, v62_memory, v63_memory, v67_memory, v68_memory;
    union { uint8_t bytes[7]; uint8_t aligned; } v64_memory;
    union { uint8_t bytes[9]; uint8_t aligned; } v65_memory;
    (void)&v107;
    (void)&v108;
    v61 = (uintptr_t)&v61_memory;
    v58 = (uintptr_t)&v58_memory;
    v62 = (uintptr_t)&v62_memory;
    v63 = (uintptr_t)&v63_memory;
    v64 = (uintptr_t)&v64_memory;
    v65 = (uintptr_t)&v65_memory;
    v66 = (uintptr_t)&v66_memory;
    v67 = (uintptr_t)&v67_memory;
    v68 = (uintptr_t)&v68_memory;
    v69 = age_56(v0, v1);
    LOAD(16, v71, AT(v0, 4));
    LOAD(16, v73, AT(v0, 2));
    if ((_Bool)(v1 < v73)) goto b44;
    goto b48;
b44:
    LOAD(16, v4, v0);
    v75 = v4 + v1 * 27u;
    LOAD(8, v77, AT(v75, 14));
    LOAD(8, v81, AT(v71, 1));
    v42_next = 0u;
    v49_next = 0u;
    v50_next = 1u;
    if ((_Bool)((_Bool)((uint8_t)((unsigned)v77 & 4u) == 0u) ? 1u : (_Bool)((v81) & 1))) goto b5;
    goto b84;
b5:
    v9 = age_56(v0, v1);
    v3_next = v4;
    v8_next = v9;
    goto b12;
b48:
    v10 = age_56(v0, v1);
    v42_next = 0u;
    v49_next = 0u;
    v50_next = 2u;
    if ((_Bool)(v73 == 0u)) goto b84;
    LOAD(16, v6, v0);
    v3_next = v6;
    v8_next = v10;
b12:
    v3 = v3_next;
    v8 = v8_next;
    LOAD(16, v87, AT(v0, 6));
    LOAD(16, v90, AT(v0, 8));
    v11_next = 0u;
    v15_next = 0u;
    v17_next = 0u;
b22:
    v11 = v11_next;
    v15 = v15_next;
    v17 = v17_next;
    v19_next = v17;
b92:
    v19 = v19_next;
    v20 = (uint16_t)((unsigned)v19 + 1u);
    if ((_Bool)(v19 < v73)) goto b24;
    goto b21;
b24:
    v26 = v3 + v19 * 27u;
    LOAD(8, v95, AT(v26, 1));
    v23_next = v19;
    v18_next = v20;
    v25_next = v26;
    if ((_Bool)(v95 == 0u)) goto b21;
    goto b97;
b21:
    v19_next = v20;
    v40_next = v15;
    v41_next = v11;
    if ((_Bool)(v20 == v73)) goto b45;
    goto b92;
b97:
    v23 = v23_next;
    v18 = v18_next;
    v25 = v25_next;
    LOAD(8, v100, AT(v25, 24));
    if ((_Bool)(v100 < 2u)) goto b35;
    LOAD(16, v103, AT(v87, 9));
    if ((_Bool)(v103 == 0u)) goto b105;
    goto b39;
b35:
    v16_next = v15;
    v13_next = 0u;
    if ((_Bool)((v11) & 1)) goto b36;
    goto b14;
b36:
    v107 = age_56(v0, v23);
    v108 = age_56(v0, v15);
    v16_next = v15;
    v13_next = 1u;
    goto b14;
b105:
    if ((_Bool)(v100 == 2u)) goto b110;
    goto b35;
b39:
    v38_next = v23;
    if ((_Bool)((v11) & 1)) goto b34;
    goto b33;
b34:
    v112 = age_56(v0, v23);
    v113 = age_56(v0, v15);
    v16_next = v15;
    v13_next = 1u;
    v38_next = v23;
    if ((_Bool)(v112 < v113)) goto b33;
    goto b14;
b110:
    v115 = is_together_57(v0, v23, v8);
    if (v115) goto b30;
    goto b35;
b30:
    LOAD(8, v116, AT(v90, 38));
    v117 = v116 == 3u;
    v27_next = 1u;
    if ((_Bool)((v11) & 1)) goto b29;
    goto b31;
b29:
    v119 = age_56(v0, v23);
    v120 = age_56(v0, v15);
    v27_next = (_Bool)(v119 < v120);
b31:
    v27 = v27_next;
    v16_next = v15;
    v13_next = v11;
    v38_next = v23;
    if ((_Bool)(((unsigned)v117 & v27) & 1)) goto b33;
b14:
    v16 = v16_next;
    v13 = v13_next;
    v11_next = v13;
    v15_next = v16;
    v17_next = v18;
    v40_next = v16;
    v41_next = v13;
    if ((_Bool)(v18 < v73)) goto b22;
    goto b45;
b33:
    v38 = v38_next;
    v123 = pairs_58(v87, v1, v38);
    v16_next = (uint16_t)(v123 ? v23 : v15);
    v13_next = (uint8_t)(v123 ? 1u : v11);
    goto b14;
b45:
    v40 = v40_next;
    v41 = v41_next;
    v42_next = 0u;
    v49_next = v40;
    v50_next = 2u;
    if ((_Bool)((v41) & 1)) goto b46;
    goto b84;
b46:
    LOAD(8, v125, AT(v90, 38));
    v42_next = 1u;
    v49_next = v40;
    v50_next = 2u;
    if ((_Bool)(v125 == 3u)) goto b84;
    v128 = v90 + 39u;
    LOAD(16, v130, AT(v90, 42));
    LOAD(16, v132, AT(v90, 44));
    LOAD(32, v134, AT(v90, 46));
    if ((_Bool)(v40 == v132)) goto b136;
    v138 = is_steady_59(v0, v130);
    if ((_Bool)(((unsigned)(_Bool)(v125 != 1u) | v138) & 1)) goto b47;
    goto b43;
b136:
    if ((_Bool)(v125 == 1u)) goto b43;
b47:
    end_chord_60(v0, v130, v132);
    v42_next = 1u;
    v49_next = v40;
    v50_next = 2u;
    goto b84;
b43:
    STORE(8, v66, v125);
    MOVE((uint16_t)(v66 + 1u), v128, (size_t)3u);
    STORE(16, AT(v66, 4), v130);
    STORE(16, AT(v66, 6), v132);
    STORE(32, AT(v66, 8), v134);
    split_chord_61(v0, v66);
    v42_next = 1u;
    v49_next = v40;
    v50_next = 2u;
b84:
    v42 = v42_next;
    v49 = v49_next;
    v50 = v50_next;
    LOAD(16, v147, AT(v0, 8));
    LOAD(8, v148, v147);
    if ((_Bool)((v148) & 1)) goto b150;
    goto b151;
b150:
    LOAD(16, v153, AT(v147, 1));
    LOAD(16, v155, AT(v147, 3));
    LOAD(16, v157, AT(v147, 13));
    LOAD(32, v159, AT(v147, 9));
    pause_62(v65, v0);
    LOAD(8, v160, v65);
    if ((_Bool)((v160) & 1)) goto b162;
    LOAD(16, v165, AT(v0, 6));
    find_63(v64, v165, v153, v155, 1u, v157, 0xfffffffful);
    LOAD(8, v166, v64);
    if ((_Bool)(((unsigned)(_Bool)(v157 < 256u) & (_Bool)((v166) & 1)) & 1)) goto b170;
    goto b171;
b162:
    if ((_Bool)(((unsigned)(_Bool)(v1 == v153) | (_Bool)(v1 == v155)) & 1)) goto b175;
    goto b171;
b170:
    STORE(8, v147, 0u);
    stroke_64(v62, v0, v153, v155);
    LOAD(8, v178, AT(v62, 1));
    STORE(8, AT(v63, 1), v178);
    LOAD(8, v180, v62);
    STORE(8, v63, v180);
    STORE(8, AT(v63, 2), (uint8_t)(v157));
    set_stroke_65(v0, v153, v155, v63);
    goto b151;
b171:
    tell_taps_66(v0, v153, v155);
    goto b151;
b175:
    v182 = (uint32_t)(v159 > v69 ? 0u + v159 - v69 : 0);
    LOAD(16, v184, AT(v0, 6));
    LOAD(16, v186, AT(v184, 5));
    LOAD(32, v187, v186);
    if ((_Bool)(v182 > v187)) goto b171;
b151:
    LOAD(16, v190, AT(v147, 50));
    LOAD(16, v192, AT(v147, 52));
    LOAD(32, v194, AT(v147, 54));
    if (v42) goto b195;
    goto b196;
b195:
    if ((_Bool)(((unsigned)(_Bool)(v49 != v190) | (_Bool)(v49 != v192)) & 1)) goto b196;
    goto b54;
b196:
    give_press_67(v0, v190, v192);
b54:
    stroke_64(v67, v0, v1, v1);
    LOAD(8, v200, v67);
    LOAD(16, v203, AT(v0, 6));
    new_stroke_68(v68, v203, v1, v1, v50, (_Bool)(v200 == 2u));
    set_stroke_65(v0, v1, v1, v68);
    v51_next = 1u;
    if (v42) goto b53;
    goto b204;
b53:
    v205 = is_together_57(v0, v49, v69);
    v51_next = (uint8_t)((_Bool)(((unsigned)v205 ^ 1u) & 1));
b204:
    v51 = v51_next;
    if ((_Bool)(v69 > v194)) goto b208;
    goto b209;
b208:
    if (v42) goto b59;
    goto b210;
b209:
    v211 = v69 == v194;
    STORE(16, AT(v147, 50), v1);
    STORE(16, AT(v147, 52), v1);
    STORE(32, AT(v147, 54), v69);
    STORE(16, AT(v147, 58), (uint16_t)(v211 ? v190 : v1));
    STORE(16, AT(v147, 60), (uint16_t)(v211 ? v192 : v1));
    STORE(8, AT(v147, 27), 2u);
    goto b208;
b59:
    v217 = (uint16_t)(v1 < v49 ? v1 : v49);
    v218 = (uint16_t)(v1 > v49 ? v1 : v49);
    v219 = age_56(v0, v49);
    v220 = age_56(v0, v1);
    v56 = v147 + 16u;
    LOAD(8, v221, AT(v147, 16));
    v55_next = v58;
    if ((_Bool)((v221) & 1)) goto b60;
    goto b223;
b60:
    LOAD(16, v225, AT(v147, 17));
    LOAD(16, v228, AT(v147, 19));
    v55_next = v58;
    if ((_Bool)((_Bool)(v225 == v217) ? (_Bool)(v228 == v218) : 0u)) goto b57;
    goto b223;
b57:
    STORE(8, v58, 1u);
    v55_next = v56;
b223:
    v55 = v55_next;
    v231 = v219 < v220;
    STORE(8, v55, 0u);
    LOAD(8, v234, v58);
    new_stroke_68(v61, v203, v217, v218, 2u, (_Bool)((v234) & 1));
    STORE(8, AT(v147, 38), v51);
    MOVE((uint16_t)(v147 + 39u), v61, (size_t)3u);
    STORE(16, AT(v147, 42), (uint16_t)(v231 ? v1 : v49));
    STORE(16, AT(v147, 44), (uint16_t)(v231 ? v49 : v1));
    STORE(32, AT(v147, 46), (uint32_t)(v231 ? (uint32_t)(v220 - v219) : (uint32_t)(v219 - v220)));
    STORE(16, AT(v147, 50), v217);
    STORE(16, AT(v147, 52), v218);
    STORE(16, AT(v147, 58), v217);
    STORE(16, AT(v147, 60), v218);
    STORE(8, AT(v147, 27), 2u);
    goto b247;
b210:
    v248 = press_wait_69(v0, v1, v1);
    if ((_Bool)(v248 == 0ul)) goto b250;
    goto b247;
b250:
    give_press_67(v0, v1, v1);
b247:
    return;
}

// <dwell_core::keypad::view::View>::age
PRIVATE uint32_t age_56(uint16_t v0, uint16_t v1) {
    uint16_t v6, v8, v11, v12;
    uint32_t v3_next, v4, v3, v17, v18;
    uint8_t v14;
    union { uint8_t bytes[5]; uint8_t aligned; } v6_memory;
    v6 = (uintptr_t)&v6_memory;
    LOAD(16, v8, AT(v0, 2));
    v3_next = 0ul;
    if ((_Bool)(v1 < v8)) goto b5;
    goto b10;
b5:
    LOAD(16, v11, v0);
    v12 = v11 + v1 * 27u;
    LOAD(32, v4, AT(v12, 10));
    v3_next = v4;
b10:
    v3 = v3_next;
    settling_for_98(v6, v0, v1);
    LOAD(8, v14, v6);
    LOAD(32, v17, AT(v6, 1));
    v18 = (uint32_t)((uint32_t)(0u + v3 + v17) < v3 ? 0xfffffffful : (uint32_t)(0u + v3 + v17));
    return (uint32_t)((_Bool)((v14) & 1) ? v18 : v3);
}

// <dwell_core::gestures::matcher::Matcher>::is_together
PRIVATE _Bool is_together_57(uint16_t v0, uint16_t v1, uint32_t v2) {
    _Bool v11_next, v33, v11;
    uint16_t v16, v18, v20, v23, v25, v29, v38, v39, v45;
    uint32_t v4_next, v5, v8, v4, v51;
    uint8_t v41;
    LOAD(16, v16, AT(v0, 8));
    LOAD(16, v18, AT(v16, 50));
    LOAD(16, v20, AT(v16, 52));
    LOAD(32, v5, AT(v16, 54));
    LOAD(16, v23, AT(v0, 6));
    LOAD(16, v25, AT(v23, 9));
    if ((_Bool)(v25 == 0u)) goto b7;
    LOAD(16, v29, AT(v0, 2));
    v33 = (_Bool)(v18 == v1) ? (_Bool)(v20 == v1) : 0u;
    if ((_Bool)(v1 < v29)) goto b6;
    goto b10;
b6:
    v4_next = v5;
    if (v33) goto b13;
    goto b14;
b10:
    v4_next = v5;
    if (v33) goto b13;
    goto b9;
b7:
    v4_next = v5;
    v11_next = 0u;
    if ((_Bool)((_Bool)(v18 == v1) ? (_Bool)(v20 == v1) : 0u)) goto b13;
    goto b37;
b14:
    LOAD(16, v38, v0);
    v39 = v38 + v1 * 27u;
    LOAD(8, v41, AT(v39, 14));
    v11_next = 0u;
    if ((_Bool)((uint8_t)((unsigned)v41 & 1u) == 0u)) goto b9;
    goto b37;
b9:
    v8 = age_56(v0, v1);
    v4_next = v8;
b13:
    v4 = v4_next;
    LOAD(16, v45, AT(v23, 5));
    LOAD(32, v51, AT(v45, 8));
    v11_next = (_Bool)((uint32_t)((_Bool)(v4 < v2) ? (uint32_t)(v2 - v4) : (uint32_t)(v4 - v2)) <= v51);
b37:
    v11 = v11_next;
    return v11;
}

// <dwell_core::gestures::table::Table>::pairs
PRIVATE _Bool pairs_58(uint16_t v0, uint16_t v1, uint16_t v2) {
    _Bool v9_next, v9;
    uint16_t v4_next, v14, v17, v7, v22, v23, v24, v4, v27, v32, v33, v34;
    uint32_t v19, v26, v28;
    LOAD(16, v14, AT(v0, 9));
    if ((_Bool)(v14 == 0u)) goto b11;
    goto b8;
b11:
    LOAD(16, v17, AT(v0, 5));
    LOAD(32, v19, AT(v17, 8));
    v9_next = (_Bool)(v19 != 0ul);
    goto b20;
b8:
    LOAD(16, v7, AT(v0, 7));
    v22 = v7 + v14 * 20u;
    v23 = (uint16_t)(v2 < v1 ? v2 : v1);
    v24 = (uint16_t)(v2 > v1 ? v2 : v1);
    v4_next = v7;
b12:
    v4 = v4_next;
    v9_next = 0u;
    if ((_Bool)(v4 == v22)) goto b20;
    LOAD(32, v26, v4);
    v27 = (uint16_t)(v26);
    v28 = (uint32_t)(v26 >> 16ul);
    v32 = (_Bool)(v28 == 0ul) ? v27 : (uint16_t)((unsigned)(uint16_t)(v28) + 0xffffu);
    v33 = (uint16_t)(v32 < v27 ? v32 : v27);
    v34 = (uint16_t)(v32 > v27 ? v32 : v27);
    v4_next = (uint16_t)(v4 + 20u);
    v9_next = 1u;
    if ((_Bool)(((unsigned)(_Bool)(v33 == v23) & (_Bool)(v34 == v24)) & 1)) goto b20;
    goto b12;
b20:
    v9 = v9_next;
    return v9;
}

// <dwell_core::keypad::view::View>::is_steady
PRIVATE _Bool is_steady_59(uint16_t v0, uint16_t v1) {
    _Bool v3_next, v3;
    uint16_t v7, v9, v12, v13;
    uint8_t v15, v17;
    union { uint8_t bytes[5]; uint8_t aligned; } v7_memory;
    v7 = (uintptr_t)&v7_memory;
    LOAD(16, v9, AT(v0, 2));
    v3_next = 0u;
    if ((_Bool)(v1 < v9)) goto b6;
    goto b11;
b6:
    LOAD(16, v12, v0);
    v13 = v12 + v1 * 27u;
    LOAD(8, v15, AT(v13, 1));
    v3_next = 0u;
    if ((_Bool)(v15 == 0u)) goto b11;
    settling_for_98(v7, v0, v1);
    LOAD(8, v17, v7);
    v3_next = (_Bool)(((unsigned)(_Bool)((v17) & 1) ^ 1u) & 1);
b11:
    v3 = v3_next;
    return v3;
}

// <dwell_core::gestures::matcher::Matcher>::end_chord
PRIVATE void end_chord_60(uint16_t v0, uint16_t v1, uint16_t v2) {
    _Bool v6;
    uint16_t v4, v5, v9;
    confirm_chord_87(v0);
    v4 = (uint16_t)(v2 < v1 ? v2 : v1);
    v5 = (uint16_t)(v2 > v1 ? v2 : v1);
    v6 = finish_88(v0, v4, v5);
    LOAD(16, v9, AT(v0, 8));
    forget_chord_86(v9, (_Bool)(((unsigned)v6 ^ 1u) & 1));
    return;
}

// <dwell_core::gestures::matcher::Matcher>::split_chord
PRIVATE void split_chord_61(uint16_t v0, uint16_t v1) {
    uint16_t v4, v6, v7, v8, v13, v15, v18;
    uint8_t v10;
    LOAD(16, v4, AT(v1, 4));
    LOAD(16, v6, AT(v1, 6));
    v7 = (uint16_t)(v6 < v4 ? v6 : v4);
    v8 = (uint16_t)(v6 > v4 ? v6 : v4);
    tell_taps_66(v0, v7, v8);
    LOAD(8, v10, AT(v1, 1));
    LOAD(16, v13, AT(v0, 8));
    forget_chord_86(v13, (_Bool)(v10 == 2u));
    LOAD(16, v15, AT(v13, 50));
    LOAD(16, v18, AT(v13, 52));
    if ((_Bool)((_Bool)(v15 == v7) ? (_Bool)(v18 == v8) : 0u)) goto b21;
    goto b22;
b21:
    STORE(16, AT(v13, 50), v6);
    STORE(16, AT(v13, 52), v6);
b22:
    return;
}

// <dwell_core::gestures::matcher::Matcher>::pause
PRIVATE void pause_62(uint16_t v0, uint16_t v1) {
    uint16_t v6, v8, v11, v13;
    uint32_t v15;
    uint8_t v3_next, v9, v19, v3;
    union { uint8_t bytes[3]; uint8_t aligned; } v6_memory;
    v6 = (uintptr_t)&v6_memory;
    LOAD(16, v8, AT(v1, 8));
    LOAD(8, v9, v8);
    LOAD(16, v11, AT(v8, 1));
    LOAD(16, v13, AT(v8, 3));
    LOAD(32, v15, AT(v8, 9));
    v3_next = 0u;
    if ((_Bool)((v9) & 1)) goto b5;
    goto b17;
b5:
    stroke_64(v6, v1, v11, v13);
    LOAD(8, v19, AT(v6, 1));
    v3_next = 0u;
    if ((_Bool)(v19 == 2u)) goto b17;
    STORE(16, AT(v0, 1), v11);
    STORE(16, AT(v0, 3), v13);
    STORE(32, AT(v0, 5), v15);
    v3_next = 1u;
b17:
    v3 = v3_next;
    STORE(8, v0, v3);
    return;
}

// <dwell_core::gestures::table::Table>::find
PRIVATE void find_63(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3, uint8_t v4, uint16_t v5, uint32_t v6) {
    _Bool v59;
    struct fields_16_16 v34;
    uint16_t v8_next, v16_next, v18_next, v23_next, v11_next, v19, v35, v37, v40, v9, v44, v46, v8, v16, v18, v20;
    uint16_t v17, v51, v23, v11, v55, v56;
    uint32_t v13_next, v24_next, v15_next, v14, v49, v13, v24, v15, v58, v33;
    uint8_t v21_next, v25_next, v26_next, v22_next, v47, v21, v25, v26, v22;
    v34 = all_78(v1);
    v19 = v34.f0;
    v35 = v34.f1;
    v37 = v19 + (uint16_t)((unsigned)v35 * 20u);
    v26_next = 0u;
    if ((_Bool)(v35 == 0u)) goto b39;
    v40 = (uint16_t)(v4);
    LOAD(32, v14, AT(v0, 1));
    LOAD(16, v9, AT(v0, 5));
    v44 = (uint16_t)((_Bool)(v4 == 0u));
    LOAD(16, v46, AT(v1, 9));
    LOAD(8, v47, v1);
    LOAD(32, v49, AT(v1, 1));
    v8_next = v9;
    v13_next = v14;
    v16_next = 0u;
    v18_next = v19;
    v21_next = 0u;
b28:
    v8 = v8_next;
    v13 = v13_next;
    v16 = v16_next;
    v18 = v18_next;
    v21 = v21_next;
    v20 = v18 + 20u;
    v17 = (uint16_t)((unsigned)v16 + 1u);
    LOAD(16, v51, AT(v18, 4));
    v11_next = v8;
    v15_next = v13;
    v22_next = v21;
    if ((_Bool)(v51 == v40)) goto b31;
    goto b12;
b27:
    v23 = v23_next;
    v24 = v24_next;
    v25 = v25_next;
    STORE(32, AT(v0, 1), v24);
    STORE(16, AT(v0, 5), v23);
    v26_next = v25;
b39:
    v26 = v26_next;
    STORE(8, v0, v26);
    return;
b12:
    v11 = v11_next;
    v15 = v15_next;
    v22 = v22_next;
    v8_next = v11;
    v13_next = v15;
    v16_next = v17;
    v18_next = v20;
    v21_next = v22;
    v23_next = v11;
    v24_next = v15;
    v25_next = v22;
    if ((_Bool)(v20 == v37)) goto b27;
    goto b28;
b31:
    LOAD(16, v55, AT(v18, 6));
    v56 = (uint16_t)(v44 > v55 ? v44 : v55);
    v11_next = v8;
    v15_next = v13;
    v22_next = v21;
    if ((_Bool)(v56 == v5)) goto b32;
    goto b12;
b32:
    LOAD(32, v58, v18);
    v59 = applies_85(v46, v58, v2, v3);
    v11_next = v8;
    v15_next = v13;
    v22_next = v21;
    if (v59) goto b29;
    goto b12;
b29:
    v33 = held_53(v47, v49, v18);
    v11_next = v8;
    v15_next = v13;
    v22_next = v21;
    if ((_Bool)((_Bool)(v33 > v6) ? 1u : (_Bool)((_Bool)((v21) & 1) ? (_Bool)(v13 >= v33) : 0u))) goto b12;
    v11_next = v16;
    v15_next = v33;
    v22_next = 1u;
    goto b12;
}

// <dwell_core::gestures::matcher::Matcher>::stroke
PRIVATE void stroke_64(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3) {
    _Bool v14;
    uint16_t v5_next, v11, v13, v20, v21, v5;
    if ((_Bool)(v2 == v3)) goto b9;
    goto b7;
b9:
    LOAD(16, v11, v1);
    LOAD(16, v13, AT(v1, 2));
    v14 = v2 < v13;
    v5_next = (uint16_t)(v14 ? (uint16_t)((uint16_t)(v14 ? (uint16_t)(v11 + v2 * 27u) : 0u) + 23u) : (uintptr_t)&data_12);
    goto b18;
b7:
    LOAD(16, v20, AT(v1, 8));
    v21 = chord_of_81(v20, v2, v3);
    v5_next = (uint16_t)((_Bool)(v21 == 0u) ? (uintptr_t)&data_12 : (uint16_t)(v21 + 1u));
b18:
    v5 = v5_next;
    MOVE(v0, v5, (size_t)3u);
    return;
}

// <dwell_core::gestures::matcher::Matcher>::set_stroke
PRIVATE void set_stroke_65(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3) {
    _Bool v14, v23;
    uint16_t v5_next, v11, v13, v20, v5;
    uint8_t v22;
    if ((_Bool)(v1 == v2)) goto b9;
    goto b7;
b9:
    LOAD(16, v11, v0);
    LOAD(16, v13, AT(v0, 2));
    v14 = v1 < v13;
    v5_next = (uint16_t)((uint16_t)(v14 ? (uint16_t)(v11 + v1 * 27u) : 0u) + 23u);
    if (v14) goto b17;
    goto b18;
b7:
    LOAD(16, v20, AT(v0, 8));
    LOAD(8, v22, AT(v20, 38));
    v23 = v22 == 3u;
    v5_next = (uint16_t)((uint16_t)(v23 ? 0u : (uint16_t)(v20 + 38u)) + 1u);
    if (v23) goto b18;
b17:
    v5 = v5_next;
    MOVE(v5, v3, (size_t)3u);
b18:
    return;
}

// <dwell_core::gestures::matcher::Matcher>::tell_taps
PRIVATE void tell_taps_66(uint16_t v0, uint16_t v1, uint16_t v2) {
    uint16_t v4, v6, v8;
    union { uint8_t bytes[15]; uint8_t aligned; } v4_memory;
    v4 = (uintptr_t)&v4_memory;
    take_run_84(v4, v0, v1, v2);
    LOAD(16, v6, AT(v0, 6));
    LOAD(16, v8, AT(v0, 10));
    tell_83(v6, v8, v4);
    return;
}

// <dwell_core::gestures::matcher::Matcher>::give_press
PRIVATE void give_press_67(uint16_t v0, uint16_t v1, uint16_t v2) {
    _Bool v14;
    uint16_t v4, v5, v6, v7, v13, v17, v19, v30, v38;
    uint32_t v36;
    uint8_t v8, v24, v27, v31, v40;
    union { uint8_t bytes[3]; uint8_t aligned; } v6_memory, v7_memory;
    union { uint8_t bytes[5]; uint8_t aligned; } v4_memory;
    union { uint8_t bytes[7]; uint8_t aligned; } v5_memory;
    v4 = (uintptr_t)&v4_memory;
    v5 = (uintptr_t)&v5_memory;
    v6 = (uintptr_t)&v6_memory;
    v7 = (uintptr_t)&v7_memory;
    stroke_64(v7, v0, v1, v2);
    LOAD(8, v8, v7);
    if ((_Bool)(v8 == 1u)) goto b10;
    goto b11;
b10:
    LOAD(16, v13, AT(v0, 8));
    v14 = is_undecided_70(v13, v1);
    if (v14) goto b11;
    tell_chord_taps_71(v0, v1, v2);
    LOAD(16, v17, AT(v0, 10));
    LOAD(16, v19, AT(v17, 170));
    if ((_Bool)(v19 == 12u)) goto b21;
    LOAD(8, v24, AT(v7, 1));
    STORE(8, AT(v6, 1), v24);
    STORE(8, v6, 2u);
    LOAD(8, v27, AT(v7, 2));
    STORE(8, AT(v6, 2), v27);
    set_stroke_65(v0, v1, v2, v6);
    LOAD(16, v30, AT(v0, 6));
    find_63(v5, v30, v1, v2, 3u, 0u, 0xfffffffful);
    LOAD(8, v31, v5);
    if ((_Bool)((v31) & 1)) goto b33;
    goto b34;
b21:
    note_loss_72(v17);
    goto b11;
b33:
    LOAD(32, v36, AT(v5, 1));
    LOAD(16, v38, AT(v5, 5));
    hold_73(v4, v0, v1, v2);
    LOAD(8, v40, AT(v4, 4));
    announce_74(v0, v1, v2, v36, v38, 3u, 0ul, v40);
b34:
b11:
    return;
}

// <dwell_core::gestures::matcher::Matcher>::new_stroke
PRIVATE void new_stroke_68(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3, uint8_t v4, _Bool v5) {
    uint16_t v7;
    uint8_t v8;
    union { uint8_t bytes[7]; uint8_t aligned; } v7_memory;
    v7 = (uintptr_t)&v7_memory;
    find_63(v7, v1, v2, v3, 3u, 0u, 0xfffffffful);
    LOAD(8, v8, v7);
    STORE(8, AT(v0, 1), v4);
    STORE(8, v0, (uint8_t)((_Bool)((v8) & 1) ? (uint8_t)(v5 ? 2u : 1u) : 0u));
    STORE(8, AT(v0, 2), 0u);
    return;
}

// <dwell_core::gestures::matcher::Matcher>::press_wait
PRIVATE uint32_t press_wait_69(uint16_t v0, uint16_t v1, uint16_t v2) {
    uint16_t v4_next, v13, v20, v7, v23, v25, v4, v5, v31, v34, v35, v36, v42;
    uint32_t v9_next, v28, v44, v10, v9;
    uint8_t v17;
    union { uint8_t bytes[3]; uint8_t aligned; } v13_memory;
    v13 = (uintptr_t)&v13_memory;
    v9_next = 0ul;
    if ((_Bool)(v1 == v2)) goto b12;
    goto b15;
b12:
    stroke_64(v13, v0, v1, v1);
    LOAD(8, v17, AT(v13, 1));
    v9_next = 0ul;
    if ((_Bool)(v17 == 2u)) goto b8;
    goto b15;
b8:
    LOAD(16, v20, AT(v0, 6));
    LOAD(16, v7, AT(v20, 7));
    LOAD(16, v23, AT(v20, 9));
    v25 = v7 + (uint16_t)((unsigned)v23 * 20u);
    v4_next = v7;
    v9_next = 0ul;
    if ((_Bool)(v23 == 0u)) goto b15;
b27:
    v4 = v4_next;
    v5 = v4 + 20u;
    LOAD(32, v28, v4);
    if ((_Bool)(v28 > 0xfffful)) goto b30;
    goto b6;
b30:
    v31 = (uint16_t)(v28);
    v34 = (uint16_t)((unsigned)(uint16_t)((uint32_t)(v28 >> 16ul)) + 0xffffu);
    v35 = (uint16_t)(v34 < v31 ? v34 : v31);
    v36 = (uint16_t)(v34 > v31 ? v34 : v31);
    if ((_Bool)(((unsigned)(_Bool)(v1 == v35) | (_Bool)(v1 == v36)) & 1)) goto b11;
b6:
    v4_next = v5;
    v9_next = 0ul;
    if ((_Bool)(v5 == v25)) goto b15;
    goto b27;
b11:
    LOAD(16, v42, AT(v20, 5));
    LOAD(32, v44, AT(v42, 8));
    v10 = (uint32_t)((uint32_t)(0u + v44 + 1ul) < v44 ? 0xfffffffful : (uint32_t)(0u + v44 + 1ul));
    v9_next = v10;
b15:
    v9 = v9_next;
    return v9;
}

// <dwell_core::gestures::matcher::Matcher>::is_undecided
PRIVATE _Bool is_undecided_70(uint16_t v0, uint16_t v1) {
    _Bool v3_next, v3;
    uint16_t v11, v13, v14, v15;
    uint8_t v7;
    LOAD(8, v7, AT(v0, 38));
    v3_next = 0u;
    if ((_Bool)(v7 < 2u)) goto b5;
    goto b9;
b5:
    LOAD(16, v11, AT(v0, 44));
    LOAD(16, v13, AT(v0, 42));
    v14 = (uint16_t)(v11 < v13 ? v11 : v13);
    v15 = (uint16_t)(v11 > v13 ? v11 : v13);
    v3_next = (_Bool)(((unsigned)(_Bool)(v1 == v14) | (_Bool)(v1 == v15)) & 1);
b9:
    v3 = v3_next;
    return v3;
}

// <dwell_core::gestures::matcher::Matcher>::tell_chord_taps
PRIVATE void tell_chord_taps_71(uint16_t v0, uint16_t v1, uint16_t v2) {
    uint16_t v4_next, v7, v10, v5, v15, v16, v19, v4, v30, v32;
    uint8_t v12, v25;
    union { uint8_t bytes[15]; uint8_t aligned; } v10_memory;
    union { uint8_t bytes[1]; uint8_t aligned; } v7_memory;
    v7 = (uintptr_t)&v7_memory;
    v10 = (uintptr_t)&v10_memory;
    LOAD(16, v5, AT(v0, 8));
    LOAD(8, v12, v5);
    v4_next = v7;
    if ((_Bool)((v12) & 1)) goto b8;
    goto b14;
b8:
    v15 = v5 + 1u;
    LOAD(16, v16, AT(v5, 1));
    LOAD(16, v19, AT(v5, 3));
    v4_next = v7;
    if ((_Bool)((_Bool)(v16 != v1) ? 1u : (_Bool)(v19 != v2))) goto b9;
    goto b14;
b9:
    v4_next = v7;
    if ((_Bool)(((unsigned)(_Bool)(v1 == v16) | (_Bool)(v1 == v19)) & 1)) goto b6;
    goto b14;
b6:
    STORE(8, v7, 1u);
    MOVE(v10, v15, (size_t)15u);
    v4_next = v5;
b14:
    v4 = v4_next;
    STORE(8, v4, 0u);
    LOAD(8, v25, v7);
    if ((_Bool)((v25) & 1)) goto b27;
    goto b28;
b27:
    LOAD(16, v30, AT(v0, 6));
    LOAD(16, v32, AT(v0, 10));
    tell_83(v30, v32, v10);
b28:
    return;
}

// <dwell_core::gestures::outbox::Outbox>::note_loss
PRIVATE void note_loss_72(uint16_t v0) {
    uint16_t v2;
    uint8_t v7;
    v2 = last_79(v0);
    if ((_Bool)(v2 == 0u)) goto b4;
    LOAD(8, v7, AT(v2, 13));
    STORE(8, AT(v2, 13), (uint8_t)((unsigned)v7 | 2u));
b4:
    return;
}

// <dwell_core::gestures::matcher::Matcher>::hold
PRIVATE void hold_73(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3) {
    uint16_t v11, v12, v14, v17, v18, v24;
    uint32_t v5_next, v6, v5;
    uint8_t v8_next, v9, v8;
    LOAD(16, v11, AT(v1, 8));
    v12 = chord_of_81(v11, v2, v3);
    LOAD(16, v14, AT(v1, 2));
    v5_next = 0ul;
    v8_next = 0u;
    if ((_Bool)(v2 < v14)) goto b7;
    goto b16;
b7:
    LOAD(16, v17, v1);
    v18 = v17 + v2 * 27u;
    LOAD(32, v6, AT(v18, 10));
    LOAD(8, v9, AT(v18, 14));
    v5_next = v6;
    v8_next = v9;
b16:
    v5 = v5_next;
    v8 = v8_next;
    if ((_Bool)(v12 == 0u)) goto b22;
    LOAD(16, v24, v1);
    hold_82(v0, v12, v24, v14);
    goto b25;
b22:
    STORE(32, v0, v5);
    STORE(8, AT(v0, 4), v8);
b25:
    return;
}

// <dwell_core::gestures::matcher::Matcher>::announce
PRIVATE void announce_74(uint16_t v0, uint16_t v1, uint16_t v2, uint32_t v3, uint16_t v4, uint8_t v5, uint32_t v6, uint8_t v7) {
    _Bool v19;
    uint16_t v9, v10, v12, v21, v22, v32, v34, v37, v46, v52;
    uint32_t v27, v51;
    union { uint8_t bytes[11]; uint8_t aligned; } v9_memory;
    union { uint8_t bytes[14]; uint8_t aligned; } v10_memory;
    (void)&v52;
    v9 = (uintptr_t)&v9_memory;
    v10 = (uintptr_t)&v10_memory;
    LOAD(16, v12, AT(v0, 10));
    STORE(16, AT(v10, 1), v1);
    STORE(16, AT(v10, 3), v2);
    STORE(16, AT(v10, 5), v4);
    STORE(8, v10, v5);
    STORE(16, AT(v10, 7), 1u);
    STORE(32, AT(v10, 9), v6);
    STORE(8, AT(v10, 13), v7);
    v19 = push_75(v12, v10);
    LOAD(16, v21, AT(v0, 6));
    v22 = get_76(v21, v4);
    if ((_Bool)(v22 == 0u)) goto b24;
    LOAD(32, v27, AT(v22, 12));
    if ((_Bool)(((unsigned)v19 & (_Bool)(v27 != 0ul)) & 1)) goto b30;
    goto b24;
b30:
    LOAD(16, v32, AT(v0, 8));
    LOAD(16, v34, AT(v32, 50));
    LOAD(16, v37, AT(v32, 52));
    if ((_Bool)((_Bool)(v1 == v34) ? (_Bool)(v2 == v37) : 0u)) goto b40;
    goto b24;
b40:
    STORE(16, AT(v9, 1), v4);
    STORE(8, v9, (uint8_t)((unsigned)v7 & 1u));
    STORE(32, AT(v9, 3), v3);
    STORE(32, AT(v9, 7), v27);
    LOAD(16, v46, AT(v22, 4));
    if ((_Bool)(v46 == 1u)) goto b48;
    goto b49;
b48:
    LOAD(32, v51, AT(v22, 16));
    v52 = take_77(v9, v3, v51);
b49:
    MOVE((uint16_t)(v32 + 27u), v9, (size_t)11u);
b24:
    return;
}

// <dwell_core::gestures::outbox::Outbox>::push
PRIVATE _Bool push_75(uint16_t v0, uint16_t v1) {
    _Bool v3_next, v3;
    struct fields_1_16 v17;
    uint16_t v7, v19, v23, v25, v26;
    uint32_t v28;
    uint8_t v11, v13, v32, v33;
    v7 = last_79(v0);
    if ((_Bool)(v7 == 0u)) goto b9;
    LOAD(8, v11, v7);
    LOAD(8, v13, v1);
    if ((_Bool)((_Bool)(v11 == 2u) ? (_Bool)(v13 == 2u) : 0u)) goto b6;
b9:
    v17 = push_80((uint16_t)(v0 + 168u), 12u);
    v19 = v17.f1;
    if ((_Bool)((_Bool)(v17.f0) ? (_Bool)(v19 < 12u) : 0u)) goto b5;
    goto b4;
b6:
    LOAD(16, v23, AT(v7, 7));
    LOAD(16, v25, AT(v1, 7));
    v26 = (uint16_t)((uint16_t)(0u + v23 + v25) < v23 ? 0xffffu : (uint16_t)(0u + v23 + v25));
    STORE(16, AT(v7, 7), v26);
    LOAD(32, v28, AT(v1, 9));
    STORE(32, AT(v7, 9), v28);
    LOAD(8, v32, AT(v1, 13));
    LOAD(8, v33, AT(v7, 13));
    STORE(8, AT(v7, 13), (uint8_t)((unsigned)v33 | v32));
    v3_next = 1u;
    goto b35;
b5:
    MOVE((uint16_t)(v0 + v19 * 14u), v1, (size_t)14u);
    v3_next = 1u;
    goto b35;
b4:
    note_loss_72(v0);
    v3_next = 0u;
b35:
    v3 = v3_next;
    return v3;
}

// <dwell_core::gestures::table::Table>::get
PRIVATE uint16_t get_76(uint16_t v0, uint16_t v1) {
    struct fields_16_16 v3;
    v3 = all_78(v0);
    return (uint16_t)((_Bool)(v1 < (uint16_t)(v3.f1)) ? (uint16_t)((uint16_t)(v3.f0) + v1 * 20u) : 0u);
}

// <dwell_core::gestures::repeats::Repeats>::take
PRIVATE uint16_t take_77(uint16_t v0, uint32_t v1, uint32_t v2) {
    _Bool v34;
    uint16_t v9_next, v14_next, v16_next, v18_next, v27_next, v9, v14, v16, v18, v19, v27, v10;
    uint32_t v4_next, v11_next, v15_next, v22_next, v7_next, v26_next, v12, v5, v4, v11, v39, v15, v46, v24, v22, v23;
    uint32_t v7, v26, v13;
    LOAD(32, v12, AT(v0, 3));
    v16_next = 0u;
    if ((_Bool)(((unsigned)(_Bool)(v12 == 0xfffffffful) | (_Bool)(v1 < v12)) & 1)) goto b32;
    v34 = v2 != 0ul;
    LOAD(32, v5, AT(v0, 7));
    v4_next = v5;
    v9_next = 0u;
    v11_next = v12;
b35:
    v4 = v4_next;
    v9 = v9_next;
    v11 = v11_next;
    if ((_Bool)(((unsigned)v34 & (_Bool)(v4 > v2)) & 1)) goto b25;
    v39 = (uint32_t)((uint32_t)(v1 - v11) >> 1ul);
    v18_next = 1u;
    v22_next = v4;
    v7_next = v4;
    v26_next = v4;
    v27_next = 1u;
    if ((_Bool)(v4 > v39)) goto b8;
    goto b20;
b17:
    v14 = v14_next;
    v15 = v15_next;
    STORE(32, AT(v0, 3), v15);
    v16_next = v14;
b32:
    v16 = v16_next;
    return v16;
b25:
    v46 = (uint32_t)((uint32_t)(v4 - (uint32_t)(v4 >> 3ul)) + (uint32_t)(-(_Bool)((uint32_t)(v4 & 7ul) != 0ul)));
    v24 = (uint32_t)(v46 > v2 ? v46 : v2);
    STORE(32, AT(v0, 7), v24);
    v7_next = v24;
    v26_next = v4;
    v27_next = 1u;
    goto b8;
b20:
    v18 = v18_next;
    v22 = v22_next;
    v23 = (uint32_t)(v22 << 1ul);
    v19 = (uint16_t)((uint16_t)(0u + v18 + v18) < v18 ? 0xffffu : (uint16_t)(0u + v18 + v18));
    v18_next = v19;
    v22_next = v23;
    v7_next = v4;
    v26_next = v23;
    v27_next = v19;
    if ((_Bool)(v23 > v39)) goto b8;
    goto b20;
b8:
    v7 = v7_next;
    v26 = v26_next;
    v27 = v27_next;
    v10 = (uint16_t)((uint16_t)(0u + v9 + v27) < v9 ? 0xffffu : (uint16_t)(0u + v9 + v27));
    v13 = (uint32_t)((uint32_t)(0u + v11 + v26) < v11 ? 0xfffffffful : (uint32_t)(0u + v11 + v26));
    v4_next = v7;
    v9_next = v10;
    v11_next = v13;
    v14_next = v10;
    v15_next = v13;
    if ((_Bool)(((unsigned)(_Bool)(v13 == 0xfffffffful) | (_Bool)(v1 < v13)) & 1)) goto b17;
    goto b35;
}

// <dwell_core::gestures::table::Table>::all
PRIVATE struct fields_16_16 all_78(uint16_t v0) {
    _Bool v4;
    struct fields_16_16 v13, v14;
    uint16_t v3, v6;
    uint8_t v7;
    LOAD(16, v3, AT(v0, 9));
    v4 = v3 == 0u;
    LOAD(16, v6, AT(v0, 7));
    LOAD(8, v7, v0);
    v13 = (struct fields_16_16){0}, v13.f0 = (uint16_t)(v4 ? (uint16_t)(v0 + 11u) : v6);
    v14 = v13, v14.f1 = (uint16_t)(v4 ? (uint16_t)((_Bool)((v7) & 1) ? 2u : 1u) : v3);
    return v14;
}

// <dwell_core::gestures::outbox::Outbox>::last
PRIVATE uint16_t last_79(uint16_t v0) {
    uint16_t v3, v5, v8, v11;
    LOAD(16, v3, AT(v0, 168));
    LOAD(16, v5, AT(v0, 170));
    v8 = (uint16_t)((unsigned)(uint16_t)((unsigned)v3 + 0xffffu) + v5);
    v11 = (uint16_t)((unsigned)(uint16_t)((_Bool)(v8 < 12u) ? 0u : 0xfff4u) + v8);
    return (uint16_t)((_Bool)(((unsigned)(_Bool)(v5 != 0u) & (_Bool)(v11 < 12u)) & 1) ? (uint16_t)(v0 + v11 * 14u) : 0u);
}

// <dwell_core::ring::Ring>::push
PRIVATE struct fields_1_16 push_80(uint16_t v0, uint16_t v1) {
    _Bool v6_next, v7, v6;
    struct fields_1_16 v18, v19;
    uint16_t v3_next, v9, v12, v13, v14, v3;
    LOAD(16, v9, AT(v0, 2));
    v3_next = 0u;
    v6_next = 0u;
    if ((_Bool)(v9 == v1)) goto b11;
    v12 = (uint16_t)((unsigned)v9 + 1u);
    STORE(16, AT(v0, 2), v12);
    LOAD(16, v13, v0);
    v7 = v12 != 0u;
    v14 = (uint16_t)((unsigned)v13 + v9);
    v3_next = (uint16_t)(v7 ? (uint16_t)((unsigned)v14 - (uint16_t)((_Bool)(v14 < v1) ? 0u : v1)) : 0u);
    v6_next = v7;
b11:
    v3 = v3_next;
    v6 = v6_next;
    v18 = (struct fields_1_16){0}, v18.f0 = v6;
    v19 = v18, v19.f1 = v3;
    return v19;
}

// <dwell_core::gestures::matcher::Matcher>::chord_of
PRIVATE uint16_t chord_of_81(uint16_t v0, uint16_t v1, uint16_t v2) {
    uint16_t v4_next, v7, v12, v14, v15, v16, v4;
    uint8_t v8;
    v7 = v0 + 38u;
    LOAD(8, v8, AT(v0, 38));
    v4_next = 0u;
    if ((_Bool)(v8 == 3u)) goto b10;
    LOAD(16, v12, AT(v0, 42));
    LOAD(16, v14, AT(v0, 44));
    v15 = (uint16_t)(v14 < v12 ? v14 : v12);
    v16 = (uint16_t)(v14 > v12 ? v14 : v12);
    v4_next = (uint16_t)((_Bool)(((unsigned)(_Bool)(v15 == v1) & (_Bool)(v16 == v2)) & 1) ? v7 : 0u);
b10:
    v4 = v4_next;
    return v4;
}

// <dwell_core::gestures::matcher::chord::Chord>::hold
PRIVATE void hold_82(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3) {
    uint16_t v17, v19, v23, v26;
    uint32_t v5_next, v10_next, v6, v5, v11, v10, v31, v32, v33;
    uint8_t v8_next, v14_next, v9, v8, v29, v14;
    LOAD(16, v17, AT(v1, 4));
    v5_next = 0ul;
    v8_next = 0u;
    if ((_Bool)(v17 < v3)) goto b7;
    goto b13;
b7:
    v19 = v2 + v17 * 27u;
    LOAD(32, v6, AT(v19, 10));
    LOAD(8, v9, AT(v19, 14));
    v5_next = v6;
    v8_next = v9;
b13:
    v5 = v5_next;
    v8 = v8_next;
    LOAD(16, v23, AT(v1, 6));
    v10_next = 0ul;
    v14_next = v8;
    if ((_Bool)(v23 < v3)) goto b12;
    goto b25;
b12:
    v26 = v2 + v23 * 27u;
    LOAD(32, v11, AT(v26, 10));
    LOAD(8, v29, AT(v26, 14));
    v10_next = v11;
    v14_next = (uint8_t)((unsigned)v29 | v8);
b25:
    v10 = v10_next;
    v14 = v14_next;
    LOAD(32, v31, AT(v1, 8));
    v32 = (uint32_t)(v5 > v31 ? 0u + v5 - v31 : 0);
    v33 = (uint32_t)(v10 < v32 ? v10 : v32);
    STORE(32, v0, v33);
    STORE(8, AT(v0, 4), v14);
    return;
}

// <dwell_core::gestures::matcher::Matcher>::tell
PRIVATE void tell_83(uint16_t v0, uint16_t v1, uint16_t v2) {
    _Bool v37;
    uint16_t v4, v5, v6, v7, v9, v11, v29;
    uint32_t v13;
    uint8_t v15, v20, v25;
    union { uint8_t bytes[14]; uint8_t aligned; } v4_memory;
    union { uint8_t bytes[7]; uint8_t aligned; } v5_memory, v6_memory;
    (void)&v37;
    v4 = (uintptr_t)&v4_memory;
    v5 = (uintptr_t)&v5_memory;
    v6 = (uintptr_t)&v6_memory;
    LOAD(16, v7, v2);
    LOAD(16, v9, AT(v2, 2));
    LOAD(16, v11, AT(v2, 12));
    LOAD(32, v13, AT(v2, 4));
    LOAD(8, v15, AT(v2, 14));
    if ((_Bool)(v11 == 0u)) goto b17;
    goto b18;
b19:
b17:
    return;
b18:
    find_63(v5, v0, v7, v9, 0u, v11, 0ul);
    LOAD(8, v20, v5);
    if ((_Bool)((v20) & 1)) goto b22;
    goto b23;
b22:
    MOVE(v6, v5, (size_t)7u);
    goto b24;
b23:
    find_63(v6, v0, v7, v9, 0u, 1u, 0ul);
b24:
    LOAD(8, v25, v6);
    if ((_Bool)((v25) & 1)) goto b27;
    goto b19;
b27:
    LOAD(16, v29, AT(v6, 5));
    STORE(16, AT(v4, 1), v7);
    STORE(16, AT(v4, 3), v9);
    STORE(16, AT(v4, 5), v29);
    STORE(8, v4, 0u);
    STORE(16, AT(v4, 7), v11);
    STORE(32, AT(v4, 9), v13);
    STORE(8, AT(v4, 13), v15);
    v37 = push_75(v1, v4);
    goto b19;
}

// <dwell_core::gestures::matcher::Matcher>::take_run
PRIVATE void take_run_84(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3) {
    uint16_t v5_next, v10, v11, v12, v8, v13, v6, v18, v19, v22, v5;
    uint32_t v30;
    uint8_t v15, v25, v32, v34, v35, v37;
    union { uint8_t bytes[15]; uint8_t aligned; } v13_memory;
    union { uint8_t bytes[1]; uint8_t aligned; } v8_memory;
    union { uint8_t bytes[3]; uint8_t aligned; } v11_memory, v12_memory;
    union { uint8_t bytes[5]; uint8_t aligned; } v10_memory;
    v10 = (uintptr_t)&v10_memory;
    v11 = (uintptr_t)&v11_memory;
    v12 = (uintptr_t)&v12_memory;
    v8 = (uintptr_t)&v8_memory;
    v13 = (uintptr_t)&v13_memory;
    LOAD(16, v6, AT(v1, 8));
    LOAD(8, v15, v6);
    v5_next = v8;
    if ((_Bool)((v15) & 1)) goto b9;
    goto b17;
b9:
    v18 = v6 + 1u;
    LOAD(16, v19, AT(v6, 1));
    LOAD(16, v22, AT(v6, 3));
    v5_next = v8;
    if ((_Bool)((_Bool)(v19 == v2) ? (_Bool)(v22 == v3) : 0u)) goto b7;
    goto b17;
b7:
    STORE(8, v8, 1u);
    MOVE(v13, v18, (size_t)15u);
    v5_next = v6;
b17:
    v5 = v5_next;
    STORE(8, v5, 0u);
    LOAD(8, v25, v8);
    if ((_Bool)((v25) & 1)) goto b27;
    goto b28;
b27:
    MOVE(v0, v13, (size_t)15u);
    goto b29;
b28:
    stroke_64(v12, v1, v2, v3);
    hold_73(v10, v1, v2, v3);
    LOAD(32, v30, v10);
    LOAD(8, v32, AT(v10, 4));
    LOAD(8, v34, AT(v12, 1));
    LOAD(8, v35, v12);
    LOAD(8, v37, AT(v12, 2));
    if ((_Bool)(v37 == 0u)) goto b39;
    goto b40;
b29:
    return;
b39:
    STORE(16, v0, v2);
    STORE(16, AT(v0, 2), v3);
    STORE(16, AT(v0, 12), (uint16_t)(v37));
    STORE(32, AT(v0, 4), v30);
    STORE(8, AT(v0, 14), v32);
    STORE(32, AT(v0, 8), 0ul);
    goto b29;
b40:
    STORE(8, AT(v11, 1), v34);
    STORE(8, v11, v35);
    STORE(8, AT(v11, 2), 0u);
    set_stroke_65(v1, v2, v3, v11);
    goto b39;
}

// <dwell_core::gestures::table::Table>::applies
PRIVATE _Bool applies_85(uint16_t v0, uint32_t v1, uint16_t v2, uint16_t v3) {
    _Bool v5_next, v5;
    uint16_t v10, v15, v16, v17;
    uint32_t v11;
    v5_next = 1u;
    if ((_Bool)(v0 == 0u)) goto b9;
    v10 = (uint16_t)(v1);
    v11 = (uint32_t)(v1 >> 16ul);
    v15 = (_Bool)(v11 == 0ul) ? v10 : (uint16_t)((unsigned)(uint16_t)(v11) + 0xffffu);
    v16 = (uint16_t)(v15 < v10 ? v15 : v10);
    v17 = (uint16_t)(v15 > v10 ? v15 : v10);
    v5_next = (_Bool)(((unsigned)(_Bool)(v16 == v2) & (_Bool)(v17 == v3)) & 1);
b9:
    v5 = v5_next;
    return v5;
}

// <dwell_core::gestures::matcher::Matcher>::forget_chord
PRIVATE void forget_chord_86(uint16_t v0, _Bool v1) {
    uint16_t v6, v8, v13, v14;
    uint8_t v4;
    LOAD(8, v4, AT(v0, 38));
    LOAD(16, v6, AT(v0, 42));
    LOAD(16, v8, AT(v0, 44));
    STORE(8, AT(v0, 38), 3u);
    if ((_Bool)(((unsigned)v1 & (_Bool)(v4 != 3u)) & 1)) goto b11;
    goto b12;
b11:
    v13 = (uint16_t)(v8 < v6 ? v8 : v6);
    v14 = (uint16_t)(v8 > v6 ? v8 : v6);
    STORE(8, AT(v0, 16), 1u);
    STORE(16, AT(v0, 17), v13);
    STORE(16, AT(v0, 19), v14);
    STORE(8, AT(v0, 21), 1u);
b12:
    return;
}

// <dwell_core::gestures::matcher::Matcher>::confirm_chord
PRIVATE void confirm_chord_87(uint16_t v0) {
    _Bool v2_next, v2;
    uint16_t v5_next, v8_next, v11_next, v6, v9, v15, v16, v17, v19, v25, v27, v7, v5, v8, v32, v35;
    uint16_t v11, v41, v42, v44, v48, v49;
    uint64_t v34;
    uint8_t v21, v45;
    union { uint8_t bytes[12]; uint8_t aligned; } v17_memory;
    union { uint8_t bytes[3]; uint8_t aligned; } v15_memory, v16_memory;
    union { uint8_t bytes[4]; uint8_t aligned; } v9_memory;
    union { uint8_t bytes[8]; uint8_t aligned; } v6_memory;
    v6 = (uintptr_t)&v6_memory;
    v9 = (uintptr_t)&v9_memory;
    v15 = (uintptr_t)&v15_memory;
    v16 = (uintptr_t)&v16_memory;
    v17 = (uintptr_t)&v17_memory;
    LOAD(16, v19, AT(v0, 8));
    LOAD(8, v21, AT(v19, 38));
    if ((_Bool)(v21 == 3u)) goto b23;
    STORE(8, AT(v19, 38), 2u);
    LOAD(16, v25, AT(v19, 42));
    LOAD(16, v27, AT(v19, 44));
    STORE(32, v9, (uint32_t)((uint32_t)((uint32_t)(v27) << 16ul) | (uint32_t)(v25)));
    v7 = v6 + 4u;
    v2_next = 1u;
    v5_next = v6;
    v8_next = v9;
b4:
    v2 = v2_next;
    v5 = v5_next;
    v8 = v8_next;
    LOAD(16, v32, v8);
    STORE(16, v5, v32);
    STORE(16, AT(v5, 2), v32);
    v2_next = 0u;
    v5_next = v7;
    v8_next = (uint16_t)(v8 + 2u);
    if (v2) goto b4;
    LOAD(64, v34, v6);
    v35 = v17 + 4u;
    STORE(64, AT(v17, 4), v34);
    v11_next = 0u;
    goto b38;
b23:
    return;
b38:
    v11 = v11_next;
    if ((_Bool)(v11 == 2u)) goto b40;
    v41 = v35 + v11 * 4u;
    LOAD(16, v42, v41);
    LOAD(16, v44, AT(v41, 2));
    tell_taps_66(v0, v42, v44);
    stroke_64(v16, v0, v42, v44);
    LOAD(8, v45, v16);
    STORE(8, AT(v15, 1), 4u);
    STORE(8, v15, (uint8_t)((_Bool)(v45 == 2u) ? 2u : 0u));
    STORE(8, AT(v15, 2), 0u);
    set_stroke_65(v0, v42, v44, v15);
    v11_next = (uint16_t)((unsigned)v11 + 1u);
    goto b38;
b40:
    v48 = (uint16_t)(v27 < v25 ? v27 : v25);
    v49 = (uint16_t)(v27 > v25 ? v27 : v25);
    give_press_67(v0, v48, v49);
    goto b23;
}

// <dwell_core::gestures::matcher::Matcher>::finish
PRIVATE _Bool finish_88(uint16_t v0, uint16_t v1, uint16_t v2) {
    _Bool v4_next, v23_next, v48, v4, v191, v23;
    uint16_t v8_next, v13_next, v11, v26, v27, v28, v29, v30, v31, v32, v33, v34, v9, v59, v62, v83;
    uint16_t v91, v100, v101, v107, v109, v116, v118, v8, v131, v135, v138, v16, v143, v13, v14, v146;
    uint16_t v152, v156, v161, v162, v163, v170, v188;
    uint32_t v18_next, v19, v47, v54, v70, v87, v111, v155, v157, v171, v177, v186, v18;
    uint8_t v36, v37, v43, v52, v79, v80, v84, v92, v104, v121, v126, v182;
    union { uint8_t bytes[11]; uint8_t aligned; } v33_memory;
    union { uint8_t bytes[15]; uint8_t aligned; } v26_memory, v27_memory;
    union { uint8_t bytes[1]; uint8_t aligned; } v11_memory;
    union { uint8_t bytes[3]; uint8_t aligned; } v32_memory, v34_memory;
    union { uint8_t bytes[5]; uint8_t aligned; } v28_memory, v31_memory;
    union { uint8_t bytes[7]; uint8_t aligned; } v29_memory, v30_memory;
    v11 = (uintptr_t)&v11_memory;
    v26 = (uintptr_t)&v26_memory;
    v27 = (uintptr_t)&v27_memory;
    v28 = (uintptr_t)&v28_memory;
    v29 = (uintptr_t)&v29_memory;
    v30 = (uintptr_t)&v30_memory;
    v31 = (uintptr_t)&v31_memory;
    v32 = (uintptr_t)&v32_memory;
    v33 = (uintptr_t)&v33_memory;
    v34 = (uintptr_t)&v34_memory;
    hold_73(v31, v0, v1, v2);
    LOAD(32, v19, v31);
    LOAD(8, v36, AT(v31, 4));
    give_press_67(v0, v1, v2);
    stroke_64(v34, v0, v1, v2);
    LOAD(8, v37, v34);
    v23_next = 1u;
    if ((_Bool)(v37 == 1u)) goto b39;
b42:
    next_timer_89(v33, v0, v1, v2);
    LOAD(8, v43, v33);
    if ((_Bool)(v43 == 5u)) goto b45;
    LOAD(32, v47, AT(v33, 7));
    v48 = is_due_90(v0, v1, v2, v43, v47, v19);
    if (v48) goto b49;
b45:
    LOAD(16, v9, AT(v0, 8));
    LOAD(8, v52, AT(v9, 27));
    LOAD(32, v54, AT(v9, 30));
    if ((_Bool)(v52 == 2u)) goto b56;
    LOAD(16, v59, AT(v9, 50));
    LOAD(16, v62, AT(v9, 52));
    if ((_Bool)((_Bool)(v1 == v59) ? (_Bool)(v2 == v62) : 0u)) goto b65;
    goto b56;
b65:
    if ((_Bool)(v54 == 0xfffffffful)) goto b67;
    LOAD(32, v70, AT(v9, 54));
    if ((_Bool)(v54 > v70)) goto b67;
    goto b72;
b67:
    STORE(8, AT(v9, 27), 2u);
    goto b56;
b72:
    if ((_Bool)((_Bool)((uint8_t)((unsigned)v36 & 1u) == 0u) ? 1u : (_Bool)((v52) & 1))) goto b67;
    give_repeats_91(v0, v1, v2, 0ul);
    goto b67;
b56:
    stroke_64(v32, v0, v1, v2);
    LOAD(8, v79, AT(v32, 1));
    LOAD(8, v80, v32);
    if (v79 == 2u) goto b81;
    if (v79 == 4u) goto b20;
    goto b22;
b49:
    fire_92(v0, v1, v2, v33);
    goto b42;
b81:
    LOAD(16, v83, AT(v0, 6));
    tap_limit_93(v28, v83, v1, v2);
    LOAD(8, v84, v28);
    LOAD(32, v87, AT(v28, 1));
    if ((_Bool)((_Bool)((v84) & 1) ? (_Bool)(v19 >= v87) : 0u)) goto b90;
    goto b7;
b90:
    v91 = taps_before_94(v0, v1, v2);
    find_63(v30, v83, v1, v2, 1u, v91, v19);
    LOAD(8, v92, v30);
    if ((_Bool)((v92) & 1)) goto b94;
    goto b95;
b94:
    MOVE((uint16_t)(v29 + 1u), (uint16_t)(v30 + 1u), (size_t)6u);
    goto b98;
b7:
    tell_chord_taps_71(v0, v1, v2);
    take_run_84(v27, v0, v1, v2);
    LOAD(16, v100, AT(v27, 12));
    v101 = (uint16_t)((uint16_t)(0u + v100 + 1u) < v100 ? 0xffffu : (uint16_t)(0u + v100 + 1u));
    STORE(16, AT(v27, 12), v101);
    STORE(32, AT(v27, 4), v19);
    LOAD(8, v104, AT(v27, 14));
    STORE(8, AT(v27, 14), (uint8_t)((unsigned)v104 | v36));
    LOAD(16, v107, AT(v9, 50));
    LOAD(16, v109, AT(v9, 52));
    LOAD(32, v111, AT(v9, 54));
    v4_next = 1u;
    if ((_Bool)((_Bool)(v1 == v107) ? (_Bool)(v2 == v109) : 0u)) goto b12;
    LOAD(16, v116, AT(v9, 60));
    LOAD(16, v118, AT(v9, 58));
    v4_next = (_Bool)((_Bool)(v1 == v118) ? (_Bool)(v2 == v116) : 0u);
b12:
    v4 = v4_next;
    LOAD(8, v121, v9);
    v8_next = v11;
    if ((_Bool)((_Bool)((v121) & 1) ? v4 : 0u)) goto b10;
    goto b124;
b10:
    STORE(8, v11, 1u);
    MOVE(v26, (uint16_t)(v9 + 1u), (size_t)15u);
    v8_next = v9;
b124:
    v8 = v8_next;
    STORE(8, v8, 0u);
    LOAD(8, v126, v11);
    if ((_Bool)((v126) & 1)) goto b128;
    goto b129;
b128:
    LOAD(16, v131, AT(v0, 10));
    tell_83(v83, v131, v26);
b129:
    if (v4) goto b132;
b133:
    LOAD(16, v135, AT(v0, 10));
    tell_83(v83, v135, v27);
    goto b136;
b132:
    LOAD(16, v138, AT(v83, 9));
    if ((_Bool)(v138 == 0u)) goto b140;
    LOAD(16, v16, AT(v83, 7));
    v143 = v16 + (uint16_t)((unsigned)v138 * 20u);
    v13_next = v16;
b144:
    v13 = v13_next;
    v14 = v13 + 20u;
    LOAD(16, v146, AT(v13, 6));
    if ((_Bool)(v146 > v101)) goto b148;
    LOAD(16, v152, AT(v13, 4));
    if ((_Bool)((_Bool)(v146 == v101) ? (_Bool)(v152 != 0u) : 0u)) goto b148;
    goto b15;
b148:
    LOAD(32, v155, v13);
    v156 = (uint16_t)(v155);
    v157 = (uint32_t)(v155 >> 16ul);
    v161 = (_Bool)(v157 == 0ul) ? v156 : (uint16_t)((unsigned)(uint16_t)(v157) + 0xffffu);
    v162 = (uint16_t)(v161 < v156 ? v161 : v156);
    v163 = (uint16_t)(v161 > v156 ? v161 : v156);
    if ((_Bool)(((unsigned)(_Bool)(v162 == v1) & (_Bool)(v163 == v2)) & 1)) goto b167;
b15:
    v13_next = v14;
    if ((_Bool)(v14 == v143)) goto b133;
    goto b144;
b140:
    LOAD(16, v170, AT(v83, 5));
    LOAD(32, v171, v170);
    if ((_Bool)(((unsigned)(_Bool)(v1 == v2) & (_Bool)(v171 != 0ul)) & 1)) goto b167;
    goto b133;
b167:
    v177 = (uint32_t)(v111 > v19 ? 0u + v111 - v19 : 0);
    STORE(32, AT(v27, 8), (uint32_t)((_Bool)((uint8_t)((unsigned)v36 & 1u) == 0u) ? v177 : 0ul));
    STORE(8, v9, 1u);
    MOVE((uint16_t)(v9 + 1u), v27, (size_t)15u);
b136:
    goto b181;
b95:
    find_63(v29, v83, v1, v2, 1u, 0u, v19);
    tell_taps_66(v0, v1, v2);
    LOAD(8, v182, v29);
    if ((_Bool)((v182) & 1)) goto b98;
    goto b184;
b98:
    LOAD(32, v186, AT(v29, 1));
    LOAD(16, v188, AT(v29, 5));
    give_long_press_95(v0, v1, v2, v186, v188);
b184:
b181:
b22:
    v18_next = (uint32_t)((_Bool)(v79 == 1u) ? 0ul : v19);
    goto b25;
b20:
    v18_next = v19;
    v23_next = 1u;
    if ((_Bool)(v80 == 2u)) goto b25;
    goto b39;
b25:
    v18 = v18_next;
    v191 = give_release_96(v0, v1, v2, v18, v19, v36);
    v23_next = (_Bool)(((unsigned)v191 | (_Bool)(v80 != 2u)) & 1);
b39:
    v23 = v23_next;
    return v23;
}

// <dwell_core::gestures::matcher::Matcher>::next_timer
PRIVATE void next_timer_89(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3) {
    _Bool v5_next, v16, v5;
    uint16_t v10, v11, v12, v13, v15, v23, v27, v29, v44, v56, v59, v79;
    uint32_t v34, v42, v51, v67, v74, v83;
    uint8_t v19, v31, v37, v48, v65, v80;
    union { uint8_t bytes[3]; uint8_t aligned; } v13_memory;
    union { uint8_t bytes[5]; uint8_t aligned; } v10_memory, v11_memory;
    union { uint8_t bytes[7]; uint8_t aligned; } v12_memory;
    v10 = (uintptr_t)&v10_memory;
    v11 = (uintptr_t)&v11_memory;
    v12 = (uintptr_t)&v12_memory;
    v13 = (uintptr_t)&v13_memory;
    stroke_64(v13, v1, v2, v3);
    LOAD(16, v15, AT(v1, 8));
    v16 = is_undecided_70(v15, v2);
    if (v16) goto b17;
    LOAD(8, v19, v13);
    if ((_Bool)(v19 == 1u)) goto b21;
    goto b22;
b17:
    v23 = chord_of_81(v15, v2, v3);
    if ((_Bool)(v23 == 0u)) goto b25;
    goto b26;
b22:
    v27 = taps_before_94(v1, v2, v3);
    LOAD(16, v29, AT(v1, 6));
    find_63(v12, v29, v2, v3, 1u, v27, 0xfffffffful);
    LOAD(8, v31, AT(v13, 1));
    if ((_Bool)(v31 == 2u)) goto b33;
    goto b8;
b21:
    v34 = press_wait_69(v1, v2, v3);
    STORE(8, v0, 1u);
    STORE(32, AT(v0, 7), v34);
    goto b36;
b33:
    LOAD(8, v37, v12);
    if ((_Bool)((v37) & 1)) goto b9;
    goto b39;
b8:
    STORE(8, v0, 5u);
    v5_next = 1u;
    goto b40;
b9:
    LOAD(32, v42, AT(v12, 1));
    LOAD(16, v44, AT(v12, 5));
    STORE(8, v0, 3u);
    STORE(32, AT(v0, 1), v42);
    STORE(16, AT(v0, 5), v44);
    STORE(32, AT(v0, 7), v42);
    v5_next = 0u;
    goto b40;
b39:
    tap_limit_93(v11, v29, v2, v3);
    LOAD(8, v48, v11);
    LOAD(32, v51, AT(v11, 1));
    if ((_Bool)(((unsigned)(_Bool)(v27 != 0u) & (_Bool)((v48) & 1)) & 1)) goto b6;
    STORE(8, v0, 5u);
    v5_next = 1u;
    goto b40;
b6:
    STORE(8, v0, 2u);
    STORE(32, AT(v0, 7), v51);
    v5_next = 0u;
b40:
    v5 = v5_next;
    LOAD(16, v56, AT(v15, 50));
    LOAD(16, v59, AT(v15, 52));
    LOAD(8, v65, AT(v15, 27));
    LOAD(32, v67, AT(v15, 30));
    if ((_Bool)((_Bool)(((unsigned)(_Bool)(v65 == 2u) | (_Bool)(((unsigned)(_Bool)((_Bool)(v2 != v56) ? 1u : (_Bool)(v3 != v59)) | (_Bool)(v31 == 1u)) & 1)) & 1) ? 1u : (_Bool)(v67 == 0xfffffffful))) goto b36;
    LOAD(32, v74, AT(v0, 7));
    if ((_Bool)(v5 ? 1u : (_Bool)(v67 < v74))) goto b77;
    goto b36;
b77:
    STORE(8, v0, 4u);
    STORE(32, AT(v0, 7), v67);
b36:
    return;
b25:
    STORE(8, v0, 5u);
    goto b36;
b26:
    LOAD(16, v79, AT(v1, 6));
    sure_at_97(v10, v23, v79);
    LOAD(8, v80, v10);
    LOAD(32, v83, AT(v10, 1));
    if ((_Bool)((v80) & 1)) goto b84;
    STORE(8, v0, 5u);
    goto b36;
b84:
    STORE(8, v0, 0u);
    STORE(32, AT(v0, 7), v83);
    goto b36;
}

// <dwell_core::gestures::matcher::Matcher>::is_due
PRIVATE _Bool is_due_90(uint16_t v0, uint16_t v1, uint16_t v2, uint8_t v3, uint32_t v4, uint32_t v5) {
    _Bool v7_next, v18, v21, v7;
    uint16_t v14, v24;
    uint8_t v15, v26;
    LOAD(16, v14, AT(v0, 4));
    LOAD(8, v15, v14);
    if ((_Bool)((v15) & 1)) goto b12;
    v18 = is_steady_59(v0, v1);
    if (v18) goto b19;
    goto b8;
b12:
    v7_next = (_Bool)(v4 <= v5);
    goto b20;
b19:
    v21 = is_steady_59(v0, v2);
    if (v21) goto b12;
b8:
    v7_next = 0u;
    if ((_Bool)(v4 > v5)) goto b20;
    LOAD(16, v24, AT(v0, 8));
    LOAD(8, v26, AT(v24, 21));
    v7_next = (_Bool)((_Bool)((v26) & 1) ? 1u : (_Bool)(v3 != 4u));
b20:
    v7 = v7_next;
    return v7;
}

// <dwell_core::gestures::matcher::Matcher>::give_repeats
PRIVATE void give_repeats_91(uint16_t v0, uint16_t v1, uint16_t v2, uint32_t v3) {
    _Bool v37;
    uint16_t v5, v6, v11, v12, v18, v20, v21, v26, v29, v30;
    uint32_t v7, v25;
    uint8_t v9, v13;
    union { uint8_t bytes[14]; uint8_t aligned; } v6_memory;
    union { uint8_t bytes[5]; uint8_t aligned; } v5_memory;
    (void)&v37;
    v5 = (uintptr_t)&v5_memory;
    v6 = (uintptr_t)&v6_memory;
    hold_73(v5, v0, v1, v2);
    LOAD(32, v7, v5);
    LOAD(8, v9, AT(v5, 4));
    LOAD(16, v11, AT(v0, 8));
    v12 = v11 + 27u;
    LOAD(8, v13, AT(v11, 27));
    if ((_Bool)(v13 == 2u)) goto b15;
    LOAD(16, v18, AT(v0, 6));
    LOAD(16, v20, AT(v11, 28));
    v21 = get_76(v18, v20);
    if ((_Bool)(v21 == 0u)) goto b15;
    goto b23;
b15:
    return;
b23:
    LOAD(32, v25, AT(v21, 16));
    v26 = take_77(v12, v3, v25);
    STORE(8, AT(v11, 27), (uint8_t)((unsigned)v9 & 1u));
    LOAD(16, v29, AT(v0, 10));
    LOAD(16, v30, AT(v11, 28));
    STORE(16, AT(v6, 1), v1);
    STORE(16, AT(v6, 3), v2);
    STORE(16, AT(v6, 5), v30);
    STORE(8, v6, 2u);
    STORE(16, AT(v6, 7), v26);
    STORE(32, AT(v6, 9), v7);
    STORE(8, AT(v6, 13), v9);
    v37 = push_75(v29, v6);
    goto b15;
}

// <dwell_core::gestures::matcher::Matcher>::fire
PRIVATE void fire_92(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3) {
    uint16_t v5, v17;
    uint32_t v15, v18;
    uint8_t v6;
    union { uint8_t bytes[5]; uint8_t aligned; } v5_memory;
    v5 = (uintptr_t)&v5_memory;
    LOAD(8, v6, v3);
    if (v6 == 0u) goto b8;
    if (v6 == 1u) goto b9;
    if (v6 == 2u) goto b10;
    if (v6 == 3u) goto b11;
    if (v6 == 4u) goto b12;
    UNREACHABLE;
b8:
    confirm_chord_87(v0);
    goto b13;
b9:
    give_press_67(v0, v1, v2);
    goto b13;
b10:
    tell_taps_66(v0, v1, v2);
    goto b13;
b11:
    LOAD(32, v15, AT(v3, 1));
    LOAD(16, v17, AT(v3, 5));
    give_long_press_95(v0, v1, v2, v15, v17);
    goto b13;
b12:
    hold_73(v5, v0, v1, v2);
    LOAD(32, v18, v5);
    give_repeats_91(v0, v1, v2, v18);
b13:
    return;
}

// <dwell_core::gestures::table::Table>::tap_limit
PRIVATE void tap_limit_93(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3) {
    _Bool v41;
    struct fields_16_16 v23;
    uint16_t v5_next, v6, v24, v26, v33, v5, v8, v35;
    uint32_t v12_next, v15_next, v14_next, v13, v31, v12, v15, v37, v14, v40, v45, v46, v47;
    uint8_t v10_next, v16_next, v11_next, v29, v10, v16, v11;
    v23 = all_78(v1);
    v6 = v23.f0;
    v24 = v23.f1;
    v26 = v6 + (uint16_t)((unsigned)v24 * 20u);
    LOAD(32, v13, AT(v0, 1));
    v15_next = v13;
    v16_next = 0u;
    if ((_Bool)(v24 == 0u)) goto b28;
    LOAD(8, v29, v1);
    LOAD(32, v31, AT(v1, 1));
    LOAD(16, v33, AT(v1, 9));
    v5_next = v6;
    v10_next = 0u;
    v12_next = v13;
b17:
    v5 = v5_next;
    v10 = v10_next;
    v12 = v12_next;
    v8 = v5 + 20u;
    LOAD(16, v35, AT(v5, 4));
    v14_next = v12;
    v11_next = v10;
    if (v35 == 1u) goto b20;
    if (v35 == 4u) goto b21;
    goto b9;
b28:
    v15 = v15_next;
    v16 = v16_next;
    STORE(8, v0, v16);
    STORE(32, AT(v0, 1), v15);
    return;
b21:
    LOAD(32, v37, AT(v5, 8));
    v14_next = v12;
    v11_next = v10;
    if ((_Bool)(v37 == 0ul)) goto b9;
    goto b20;
b9:
    v14 = v14_next;
    v11 = v11_next;
    v5_next = v8;
    v10_next = v11;
    v12_next = v14;
    v15_next = v14;
    v16_next = v11;
    if ((_Bool)(v8 == v26)) goto b28;
    goto b17;
b20:
    LOAD(32, v40, v5);
    v41 = applies_85(v33, v40, v2, v3);
    v14_next = v12;
    v11_next = v10;
    if (v41) goto b19;
    goto b9;
b19:
    v45 = (_Bool)((v10) & 1) ? v12 : v31;
    v46 = held_53(v29, v31, v5);
    v47 = (uint32_t)(v46 < v45 ? v46 : v45);
    v14_next = (uint32_t)((_Bool)((uint8_t)((unsigned)v10 | v29) == 0u) ? v46 : v47);
    v11_next = 1u;
    goto b9;
}

// <dwell_core::gestures::matcher::Matcher>::taps_before
PRIVATE uint16_t taps_before_94(uint16_t v0, uint16_t v1, uint16_t v2) {
    uint16_t v4_next, v9, v11, v16, v19, v5, v4;
    uint8_t v12, v23;
    union { uint8_t bytes[3]; uint8_t aligned; } v9_memory;
    v9 = (uintptr_t)&v9_memory;
    LOAD(16, v11, AT(v0, 8));
    LOAD(8, v12, v11);
    if ((_Bool)((v12) & 1)) goto b14;
    goto b8;
b14:
    LOAD(16, v16, AT(v11, 1));
    LOAD(16, v19, AT(v11, 3));
    if ((_Bool)((_Bool)(v16 == v1) ? (_Bool)(v19 == v2) : 0u)) goto b6;
b8:
    stroke_64(v9, v0, v1, v2);
    LOAD(8, v23, AT(v9, 2));
    v4_next = (uint16_t)(v23);
    goto b24;
b6:
    LOAD(16, v5, AT(v11, 13));
    v4_next = v5;
b24:
    v4 = v4_next;
    return v4;
}

// <dwell_core::gestures::matcher::Matcher>::give_long_press
PRIVATE void give_long_press_95(uint16_t v0, uint16_t v1, uint16_t v2, uint32_t v3, uint16_t v4) {
    uint16_t v6, v7, v8, v9;
    uint32_t v15;
    uint8_t v12, v13, v17, v19;
    union { uint8_t bytes[15]; uint8_t aligned; } v8_memory;
    union { uint8_t bytes[3]; uint8_t aligned; } v6_memory, v7_memory;
    union { uint8_t bytes[5]; uint8_t aligned; } v9_memory;
    v6 = (uintptr_t)&v6_memory;
    v7 = (uintptr_t)&v7_memory;
    v8 = (uintptr_t)&v8_memory;
    v9 = (uintptr_t)&v9_memory;
    tell_chord_taps_71(v0, v1, v2);
    hold_73(v9, v0, v1, v2);
    take_run_84(v8, v0, v1, v2);
    LOAD(8, v12, AT(v8, 14));
    LOAD(8, v13, AT(v9, 4));
    LOAD(32, v15, v9);
    announce_74(v0, v1, v2, v3, v4, 1u, v15, (uint8_t)((unsigned)v13 | v12));
    stroke_64(v6, v0, v1, v2);
    STORE(8, AT(v7, 1), 3u);
    LOAD(8, v17, v6);
    STORE(8, v7, v17);
    LOAD(8, v19, AT(v6, 2));
    STORE(8, AT(v7, 2), v19);
    set_stroke_65(v0, v1, v2, v7);
    return;
}

// <dwell_core::gestures::matcher::Matcher>::give_release
PRIVATE _Bool give_release_96(uint16_t v0, uint16_t v1, uint16_t v2, uint32_t v3, uint32_t v4, uint8_t v5) {
    _Bool v7_next, v8, v7;
    uint16_t v11, v12, v14, v18, v20, v29;
    uint8_t v15, v31;
    union { uint8_t bytes[14]; uint8_t aligned; } v11_memory;
    union { uint8_t bytes[7]; uint8_t aligned; } v12_memory;
    v11 = (uintptr_t)&v11_memory;
    v12 = (uintptr_t)&v12_memory;
    LOAD(16, v14, AT(v0, 6));
    find_63(v12, v14, v1, v2, 4u, 0u, v3);
    LOAD(8, v15, v12);
    if ((_Bool)((v15) & 1)) goto b9;
    goto b10;
b9:
    LOAD(16, v18, AT(v12, 5));
    LOAD(16, v20, AT(v0, 10));
    STORE(16, AT(v11, 1), v1);
    STORE(16, AT(v11, 3), v2);
    STORE(16, AT(v11, 5), v18);
    STORE(8, v11, 4u);
    STORE(16, AT(v11, 7), 1u);
    STORE(32, AT(v11, 9), v4);
    STORE(8, AT(v11, 13), v5);
    v8 = push_75(v20, v11);
    LOAD(16, v29, AT(v0, 8));
    LOAD(8, v31, AT(v29, 21));
    STORE(8, AT(v29, 21), (uint8_t)((_Bool)(((unsigned)(_Bool)(((unsigned)v8 ^ 1u) & 1) | (_Bool)((v31) & 1)) & 1)));
    v7_next = v8;
    goto b35;
b10:
    v7_next = 1u;
b35:
    v7 = v7_next;
    return v7;
}

// <dwell_core::gestures::matcher::chord::Chord>::sure_at
PRIVATE void sure_at_97(uint16_t v0, uint16_t v1, uint16_t v2) {
    uint16_t v10, v15, v17, v18, v19;
    uint32_t v8_next, v23, v26, v8;
    uint8_t v4_next, v11, v20, v24, v4;
    union { uint8_t bytes[5]; uint8_t aligned; } v10_memory;
    v10 = (uintptr_t)&v10_memory;
    LOAD(8, v11, v1);
    v4_next = 1u;
    v8_next = 1ul;
    if (v11 == 0u) goto b13;
    if (v11 == 1u) goto b7;
    if (v11 == 2u) goto b5;
    UNREACHABLE;
b7:
    LOAD(16, v15, AT(v1, 4));
    LOAD(16, v17, AT(v1, 6));
    v18 = (uint16_t)(v17 < v15 ? v17 : v15);
    v19 = (uint16_t)(v17 > v15 ? v17 : v15);
    tap_limit_93(v10, v2, v18, v19);
    LOAD(8, v20, v10);
    LOAD(32, v23, AT(v10, 1));
    LOAD(8, v24, v2);
    LOAD(32, v26, AT(v2, 1));
    v4_next = (uint8_t)((unsigned)v24 | v20);
    v8_next = (uint32_t)((_Bool)((v20) & 1) ? v23 : v26);
    goto b13;
b5:
    v4_next = 1u;
    v8_next = 0ul;
b13:
    v4 = v4_next;
    v8 = v8_next;
    STORE(8, v0, v4);
    STORE(32, AT(v0, 1), v8);
    return;
}

// <dwell_core::keypad::view::View>::settling_for
PRIVATE void settling_for_98(uint16_t v0, uint16_t v1, uint16_t v2) {
    uint16_t v9, v12, v13, v15, v23;
    uint32_t v21;
    uint64_t v17;
    uint8_t v4_next, v4;
    LOAD(16, v9, AT(v1, 2));
    v4_next = 0u;
    if ((_Bool)(v2 < v9)) goto b7;
    goto b11;
b7:
    LOAD(16, v12, v1);
    v13 = v12 + v2 * 27u;
    LOAD(16, v15, AT(v1, 4));
    LOAD(64, v17, AT(v13, 2));
    v4_next = 0u;
    if ((_Bool)((uint8_t)(v17) == 2u)) goto b11;
    v21 = (uint32_t)((uint64_t)(v17 >> 8ull));
    LOAD(16, v23, AT(v15, 11));
    v4_next = 0u;
    if ((_Bool)((uint32_t)((uint32_t)(v23) << 4ul) < v21)) goto b11;
    STORE(32, AT(v0, 1), v21);
    v4_next = 1u;
b11:
    v4 = v4_next;
    STORE(8, v0, v4);
    return;
}

// <dwell_core::gestures::matcher::Matcher>::run_timers
PRIVATE void run_timers_99(uint16_t v0) {
    uint16_t v2, v3, v10, v13, v17, v18, v22;
    uint8_t v4, v19;
    union { uint8_t bytes[15]; uint8_t aligned; } v2_memory;
    v2 = (uintptr_t)&v2_memory;
    most_overdue_100(v2, v0);
    v3 = v2 + 4u;
    LOAD(8, v4, AT(v2, 4));
    if ((_Bool)(v4 == 5u)) goto b6;
    LOAD(16, v10, AT(v0, 10));
b12:
    LOAD(16, v13, AT(v10, 170));
    if ((_Bool)(v13 == 12u)) goto b15;
    LOAD(16, v17, AT(v2, 2));
    LOAD(16, v18, v2);
    fire_92(v0, v18, v17, v3);
    most_overdue_100(v2, v0);
    LOAD(8, v19, AT(v2, 4));
    if ((_Bool)(v19 == 5u)) goto b6;
    goto b12;
b15:
    LOAD(16, v22, AT(v0, 8));
    STORE(8, AT(v22, 21), 1u);
    note_loss_72(v10);
b6:
    return;
}

// <dwell_core::gestures::matcher::Matcher>::most_overdue
PRIVATE void most_overdue_100(uint16_t v0, uint16_t v1) {
    _Bool v115, v161, v169, v171;
    uint16_t v8_next, v14_next, v16_next, v20_next, v24_next, v29_next, v34_next, v36_next, v37_next, v41_next, v45_next, v46_next, v9_next, v57_next, v59_next, v71_next;
    uint16_t v17_next, v15_next, v88, v89, v90, v91, v92, v93, v95, v96, v99, v103, v106, v111, v113, v8;
    uint16_t v14, v16, v20, v22, v25, v123, v131, v136, v137, v27, v30, v24, v29, v34, v36, v37;
    uint16_t v41, v45, v46, v9, v57, v59, v71, v72, v17, v15;
    uint32_t v6_next, v10_next, v18_next, v31_next, v38_next, v43_next, v48_next, v49_next, v61_next, v64_next, v67_next, v69_next, v78_next, v79_next, v19_next, v11_next;
    uint32_t v6, v10, v18, v44, v135, v138, v139, v140, v33, v31, v32, v38, v65, v43, v66, v48;
    uint32_t v49, v61, v64, v153, v155, v7, v83, v67, v165, v73, v69, v78, v81, v79, v19, v11;
    uint64_t v143;
    uint8_t v3_next, v12_next, v39_next, v47_next, v50_next, v51_next, v63_next, v13_next, v3, v12, v125, v129, v132, v40, v39, v47;
    uint8_t v50, v51, v63, v162, v13;
    union { uint8_t bytes[11]; uint8_t aligned; } v89_memory;
    union { uint8_t bytes[5]; uint8_t aligned; } v88_memory;
    union { uint8_t bytes[6]; uint8_t aligned; } v91_memory, v92_memory, v93_memory;
    union { uint8_t bytes[9]; uint8_t aligned; } v90_memory;
    v88 = (uintptr_t)&v88_memory;
    v89 = (uintptr_t)&v89_memory;
    v90 = (uintptr_t)&v90_memory;
    v91 = (uintptr_t)&v91_memory;
    v92 = (uintptr_t)&v92_memory;
    v93 = (uintptr_t)&v93_memory;
    LOAD(16, v95, AT(v1, 2));
    v96 = (uint16_t)((unsigned)v95 + 2u);
    if ((_Bool)(v96 == 0u)) goto b53;
    goto b4;
b53:
    LOAD(16, v99, AT(v1, 8));
    STORE(8, AT(v99, 22), 0u);
    v51_next = 5u;
    goto b101;
b4:
    LOAD(16, v103, AT(v1, 6));
    LOAD(16, v106, AT(v1, 8));
    LOAD(16, v111, v1);
    v113 = v89 + 1u;
    v115 = v95 == 0u;
    v3_next = 0u;
    v6_next = 0ul;
    v8_next = 0u;
    v10_next = 0ul;
    v12_next = 5u;
    v14_next = 0u;
    v16_next = 0u;
    v18_next = 0ul;
b21:
    v3 = v3_next;
    v6 = v6_next;
    v8 = v8_next;
    v10 = v10_next;
    v12 = v12_next;
    v14 = v14_next;
    v16 = v16_next;
    v18 = v18_next;
    v20_next = v8;
b117:
    v20 = v20_next;
    v22 = (uint16_t)((unsigned)v20 + 1u);
    v25 = (uint16_t)((unsigned)v20 + 0xfffeu);
    if ((_Bool)(v20 > 1u)) goto b119;
    goto b120;
b119:
    if ((_Bool)(v25 < v95)) goto b122;
    goto b23;
b122:
    v123 = v111 + v25 * 27u;
    LOAD(8, v125, AT(v123, 1));
    if ((_Bool)(v125 == 0u)) goto b23;
    goto b26;
b120:
    if ((_Bool)(v20 == 1u)) goto b128;
    goto b42;
b128:
    LOAD(8, v129, AT(v106, 38));
    if ((_Bool)(v129 == 3u)) goto b23;
    goto b28;
b42:
    LOAD(16, v131, AT(v103, 5));
    LOAD(32, v44, v131);
    pause_62(v90, v1);
    LOAD(8, v132, v90);
    v41_next = v22;
    v43_next = v44;
    if ((_Bool)((v132) & 1)) goto b56;
    goto b23;
b28:
    LOAD(32, v135, AT(v106, 46));
    LOAD(16, v136, AT(v106, 44));
    LOAD(16, v137, AT(v106, 42));
    v27 = (uint16_t)(v136 < v137 ? v136 : v137);
    v30 = (uint16_t)(v136 > v137 ? v136 : v137);
    v138 = age_56(v1, v137);
    v139 = (uint32_t)(v138 > v135 ? 0u + v138 - v135 : 0);
    v140 = age_56(v1, v136);
    v33 = (uint32_t)(v140 < v139 ? v140 : v139);
    v24_next = v27;
    v29_next = v30;
    v31_next = v33;
b35:
    v24 = v24_next;
    v29 = v29_next;
    v31 = v31_next;
    next_timer_89(v89, v1, v24, v29);
    LOAD(8, v40, v89);
    v34_next = v22;
    v36_next = v24;
    v37_next = v29;
    v38_next = v31;
    v39_next = v40;
    if ((_Bool)(v40 == 5u)) goto b142;
    goto b55;
b26:
    v32 = age_56(v1, v25);
    v24_next = v25;
    v29_next = v25;
    v31_next = v32;
    goto b35;
b142:
    goto b23;
b55:
    v34 = v34_next;
    v36 = v36_next;
    v37 = v37_next;
    v38 = v38_next;
    v39 = v39_next;
    MOVE(v92, v113, (size_t)6u);
    LOAD(32, v65, AT(v89, 7));
    v9_next = v34;
    v57_next = v36;
    v59_next = v37;
    v61_next = v38;
    v63_next = v39;
    v64_next = v65;
    goto b85;
b56:
    v41 = v41_next;
    v43 = v43_next;
    v66 = (uint32_t)((uint32_t)(0u + v43 + 1ul) < v43 ? 0xfffffffful : (uint32_t)(0u + v43 + 1ul));
    LOAD(64, v143, AT(v90, 1));
    v9_next = v41;
    v57_next = (uint16_t)(v143);
    v59_next = (uint16_t)((uint64_t)(v143 >> 16ull));
    v61_next = (uint32_t)((uint64_t)(v143 >> 32ull));
    v63_next = 2u;
    v64_next = v66;
    goto b85;
b54:
    v45 = v45_next;
    v46 = v46_next;
    v47 = v47_next;
    v48 = v48_next;
    v49 = v49_next;
    v50 = v50_next;
    STORE(8, AT(v106, 22), v50);
    STORE(32, AT(v106, 23), v49);
    v51_next = 5u;
    if ((_Bool)(v47 == 5u)) goto b101;
    MOVE((uint16_t)(v0 + 5u), v91, (size_t)6u);
    STORE(32, AT(v0, 11), v48);
    STORE(16, v0, v45);
    STORE(16, AT(v0, 2), v46);
    v51_next = v47;
b101:
    v51 = v51_next;
    STORE(8, AT(v0, 4), v51);
    return;
b85:
    v9 = v9_next;
    v57 = v57_next;
    v59 = v59_next;
    v61 = v61_next;
    v63 = v63_next;
    v64 = v64_next;
    MOVE(v93, v92, (size_t)6u);
    v153 = (uint32_t)(v64 > v61 ? 0u + v64 - v61 : 0);
    v155 = (uint32_t)(v153 < v6 ? v153 : v6);
    v7 = (_Bool)((v3) & 1) ? v155 : v153;
    v19_next = v18;
    v17_next = v16;
    v15_next = v14;
    v13_next = v12;
    v11_next = v10;
    if ((_Bool)(v61 < v64)) goto b5;
    goto b87;
b23:
    v20_next = v22;
    v45_next = v16;
    v46_next = v14;
    v47_next = v12;
    v48_next = v10;
    v49_next = v6;
    v50_next = v3;
    if ((_Bool)(v22 < v96)) goto b117;
    goto b54;
b87:
    v83 = (uint32_t)(v61 - v64);
    v19_next = v18;
    v17_next = v16;
    v15_next = v14;
    v13_next = v12;
    v11_next = v10;
    if ((_Bool)((_Bool)(v12 == 5u) ? 1u : (_Bool)(v83 > v18))) goto b80;
    goto b5;
b80:
    v79_next = v61;
    if (v115) goto b86;
    v161 = v57 == v59;
    v67_next = 0ul;
    v71_next = 0u;
b77:
    v67 = v67_next;
    v71 = v71_next;
    v72 = (uint16_t)((unsigned)v71 + 1u);
    settling_for_98(v88, v1, v71);
    LOAD(8, v162, v88);
    v69_next = v67;
    if ((_Bool)((v162) & 1)) goto b164;
    goto b70;
b164:
    LOAD(32, v165, AT(v88, 1));
    if ((_Bool)(((unsigned)(_Bool)(v71 == v57) | (_Bool)(v71 == v59)) & 1)) goto b74;
    v69_next = v67;
    if (v161) goto b75;
    goto b70;
b74:
    v73 = (uint32_t)(v165 > v67 ? v165 : v67);
    v69_next = v73;
    goto b70;
b75:
    v169 = pairs_58(v103, v57, v71);
    v69_next = v67;
    if (v169) goto b74;
b70:
    v69 = v69_next;
    v67_next = v69;
    v71_next = v72;
    v78_next = v69;
    if ((_Bool)(v72 == v95)) goto b82;
    goto b77;
b82:
    v78 = v78_next;
    v81 = (uint32_t)(v61 > v78 ? 0u + v61 - v78 : 0);
    v79_next = v81;
b86:
    v79 = v79_next;
    v171 = is_due_90(v1, v57, v59, v63, v64, v79);
    v19_next = v18;
    v17_next = v16;
    v15_next = v14;
    v13_next = v12;
    v11_next = v10;
    if (v171) goto b84;
    goto b5;
b84:
    MOVE(v91, v93, (size_t)6u);
    v19_next = v83;
    v17_next = v57;
    v15_next = v59;
    v13_next = v63;
    v11_next = v64;
b5:
    v19 = v19_next;
    v17 = v17_next;
    v15 = v15_next;
    v13 = v13_next;
    v11 = v11_next;
    v3_next = 1u;
    v6_next = v7;
    v8_next = v9;
    v10_next = v11;
    v12_next = v13;
    v14_next = v15;
    v16_next = v17;
    v18_next = v19;
    v45_next = v17;
    v46_next = v15;
    v47_next = v13;
    v48_next = v11;
    v49_next = v7;
    v50_next = 1u;
    if ((_Bool)(v9 < v96)) goto b21;
    goto b54;
}

// <dwell_core::meter::scans::Scans>::new
PRIVATE void new_101(uint16_t v0, uint32_t v1, uint32_t v2) {
    uint16_t v4;
    uint32_t v6;
    union { uint8_t bytes[24]; uint8_t aligned; } v4_memory;
    v4 = (uintptr_t)&v4_memory;
    memset(POINTER(v4), 0u, (size_t)24u);
    memset(POINTER((uint16_t)(v0 + 30u)), 0u, (size_t)24u);
    v6 = (uint32_t)(v2 > v1 ? v2 : v1);
    longest_step_45((uint16_t)(v0 + 54u), v4, (uint64_t)((uint64_t)(v6) << 3ull));
    memset(POINTER(v0), 0u, (size_t)30ull);
    return;
}

// <dwell_core::meter::timeline::Timeline>::place
PRIVATE void place_102(uint16_t v0, uint16_t v1, uint64_t v2) {
    uint64_t v7, v12, v13, v15, v17, v18, v21, v23;
    uint8_t v4_next, v4;
    LOAD(64, v7, v1);
    if ((_Bool)(v2 > v7)) goto b6;
    goto b5;
b6:
    STORE(32, AT(v0, 1), 3ul);
    v4_next = 1u;
    goto b10;
b5:
    LOAD(64, v12, AT(v1, 16));
    v13 = (uint64_t)(v12 ^ v2);
    LOAD(64, v15, AT(v1, 32));
    LOAD(64, v17, AT(v1, 24));
    v18 = (uint64_t)(v13 - v15);
    v21 = (uint64_t)(v18 + (uint64_t)((_Bool)((int64_t)v18 < (int64_t)0ull) ? v17 : 0ull));
    LOAD(64, v23, AT(v1, 8));
    STORE(64, AT(v0, 1), v13);
    STORE(64, AT(v0, 9), (uint64_t)(v21 - (uint64_t)((_Bool)(v21 > v23) ? v17 : 0ull)));
    v4_next = 0u;
b10:
    v4 = v4_next;
    STORE(8, v0, v4);
    return;
}

// <dwell_core::keypad::contact::Contact>::end_burst
PRIVATE void end_burst_103(uint16_t v0, uint32_t v1, uint8_t v2, uint16_t v3) {
    _Bool v30, v39;
    uint32_t v5_next, v13_next, v7, v5, v14, v13, v52, v54;
    uint64_t v20;
    uint8_t v10_next, v17_next, v12, v10, v35, v38, v45, v49, v17;
    LOAD(64, v20, AT(v0, 2));
    STORE(64, AT(v0, 2), 2ull);
    if ((_Bool)((uint8_t)(v20) == 2u)) goto b23;
    v7 = (uint32_t)((uint64_t)(v20 >> 8ull));
    v12 = (uint8_t)((uint64_t)(v20 >> 56ull));
    v30 = (uint32_t)((uint32_t)(v3) << 4ul) < v7;
    if ((_Bool)((v2) & 1)) goto b8;
    v5_next = v7;
    v10_next = v12;
    if ((_Bool)(((unsigned)(_Bool)((uint32_t)(v7 >> 1ul) > v1) & v30) & 1)) goto b6;
    goto b34;
b8:
    v5_next = v7;
    v10_next = v12;
    if (v30) goto b6;
    goto b34;
b6:
    v5_next = 0ul;
    v10_next = (uint8_t)((unsigned)v12 | 1u);
b34:
    v5 = v5_next;
    v10 = v10_next;
    LOAD(8, v35, v0);
    LOAD(8, v38, AT(v0, 1));
    v39 = v38 == 0u;
    if ((_Bool)((v35) & 1)) goto b40;
    if (v39) goto b42;
    goto b43;
b40:
    if (v39) goto b16;
    LOAD(8, v45, AT(v0, 14));
    LOAD(32, v14, AT(v0, 10));
    v13_next = v14;
    v17_next = (uint8_t)((unsigned)v45 | v10);
    goto b47;
b16:
    STORE(8, AT(v0, 1), 1u);
    v13_next = 0ul;
    v17_next = v10;
    goto b47;
b43:
    LOAD(8, v49, AT(v0, 14));
    STORE(8, AT(v0, 14), (uint8_t)((unsigned)v49 | v10));
b42:
    STORE(8, AT(v0, 1), 0u);
    goto b23;
b47:
    v13 = v13_next;
    v17 = v17_next;
    STORE(8, AT(v0, 14), v17);
    v52 = (uint32_t)((uint32_t)(0u + v5 + v1) < v5 ? 0xfffffffful : (uint32_t)(0u + v5 + v1));
    v54 = (uint32_t)((uint32_t)(0u + v13 + v52) < v13 ? 0xfffffffful : (uint32_t)(0u + v13 + v52));
    STORE(32, AT(v0, 10), v54);
    if ((_Bool)(v54 == 0xfffffffful)) goto b56;
    goto b23;
b56:
    STORE(8, AT(v0, 14), (uint8_t)((unsigned)v17 | 1u));
b23:
    return;
}

// <dwell_core::keypad::key::KeypadKey>::untold
PRIVATE void untold_104(uint16_t v0, uint16_t v1, uint8_t v2, uint32_t v3) {
    uint32_t v6;
    uint8_t v8, v10, v33, v37;
    LOAD(32, v6, AT(v1, 10));
    LOAD(8, v8, AT(v1, 14));
    LOAD(8, v10, AT(v1, 26));
    if (v10 == 0u) goto b12;
    if (v10 == 1u) goto b13;
    if (v10 == 2u) goto b14;
    if (v10 == 3u) goto b15;
    if (v10 == 4u) goto b16;
    UNREACHABLE;
b12:
    STORE(8, v0, 0u);
    STORE(32, AT(v0, 1), 0ul);
    STORE(8, AT(v0, 5), 3u);
    goto b19;
b13:
    STORE(8, v0, 1u);
    STORE(32, AT(v0, 1), 0ul);
    STORE(8, AT(v0, 5), v8);
    goto b19;
b14:
    if ((_Bool)(v3 == 0ul)) goto b23;
    if ((_Bool)(((unsigned)(_Bool)(v3 <= v6) & (_Bool)((_Bool)((uint8_t)((unsigned)v8 & 4u) == 0u) ? 1u : (_Bool)((v2) & 1))) & 1)) goto b31;
    goto b23;
b15:
    LOAD(8, v33, AT(v1, 1));
    if ((_Bool)(v33 == 0u)) goto b35;
b16:
    STORE(8, v0, 3u);
b19:
    return;
b23:
    LOAD(8, v37, AT(v1, 1));
    if ((_Bool)(v37 == 0u)) goto b35;
    goto b16;
b31:
    STORE(8, v0, 2u);
    STORE(32, AT(v0, 1), v6);
    STORE(8, AT(v0, 5), v8);
    goto b19;
b35:
    STORE(8, v0, 0u);
    STORE(32, AT(v0, 1), v6);
    STORE(8, AT(v0, 5), v8);
    goto b19;
}

// <dwell_core::keypad::timeline::Timeline>::longest_sleep
PRIVATE uint32_t longest_sleep_105(uint16_t v0, uint8_t v1, uint32_t v2) {
    uint32_t v5, v8, v9, v10, v11, v13, v15, v17;
    uint64_t v7;
    LOAD(32, v5, AT(v0, 27));
    LOAD(64, v7, AT(v0, 31));
    v8 = longest_step_106(v1, v2, v5, v7);
    v9 = (uint32_t)(v8 > 2ul ? v8 : 2ul);
    v10 = (uint32_t)(v9 < 0x4000000ul ? v9 : 0x4000000ul);
    v11 = (uint32_t)(v10 >> 1ul);
    LOAD(32, v13, AT(v0, 19));
    LOAD(32, v15, AT(v0, 23));
    v17 = (uint32_t)(v11 < v15 ? v11 : v15);
    return (uint32_t)((_Bool)(v13 == 0ul) ? v11 : v17);
}

// <dwell_core::keypad::rules::Rules>::longest_step
PRIVATE uint32_t longest_step_106(uint8_t v0, uint32_t v1, uint32_t v2, uint64_t v3) {
    uint32_t v5_next, v12, v13, v6, v14, v5;
    v5_next = v1;
    if (v0 == 0u) goto b7;
    if (v0 == 1u) goto b9;
    if (v0 == 2u) goto b11;
    UNREACHABLE;
b7:
    v12 = ticks_44(v2, v3);
    v13 = (uint32_t)(v12 << 1ul);
    v6 = (uint32_t)(v13 > v1 ? v13 : v1);
    v5_next = v6;
    goto b11;
b9:
    v14 = ticks_44(v2, v3);
    v5_next = (uint32_t)((_Bool)(v14 < 0x8000000ul) ? (uint32_t)(v14 << 5ul) : 0xfffffffful);
b11:
    v5 = v5_next;
    return v5;
}

// <dwell_core::keypad::timeline::Timeline>::advance_with_care
PRIVATE void advance_with_care_107(uint16_t v0, uint32_t v1, uint16_t v2, _Bool v3) {
    _Bool v49_next, v91, v92, v113, v49, v120;
    uint16_t v29_next, v35_next, v43_next, v47_next, v68_next, v85, v89, v37, v31, v29, v35, v43, v47, v139, v146, v68;
    uint16_t v154;
    uint32_t v9_next, v24_next, v32_next, v45_next, v51_next, v57_next, v78, v79, v9, v52, v33, v25, v46, v108, v109, v112;
    uint32_t v34, v27, v24, v32, v45, v55, v51, v57, v163, v165;
    uint64_t v111;
    uint8_t v5_next, v11_next, v16_next, v19_next, v22_next, v38_next, v42_next, v60_next, v64_next, v72, v74, v5, v20, v14, v12, v17;
    uint8_t v11, v16, v19, v22, v39, v41, v38, v42, v60, v64;
    v72 = (uint8_t)(v3);
    LOAD(8, v74, AT(v0, 10));
    if ((_Bool)(v74 == 0u)) goto b76;
    LOAD(32, v78, AT(v0, 13));
    v79 = (uint32_t)(v78 - v1);
    v5_next = 1u;
    v9_next = v1;
    if ((_Bool)(v78 == v1)) goto b81;
    goto b8;
b76:
    STORE(8, AT(v0, 10), 1u);
    STORE(32, AT(v0, 13), v1);
    STORE(8, AT(v0, 9), 5u);
    LOAD(16, v85, AT(v2, 11));
    STORE(16, AT(v0, 17), v85);
    goto b87;
b8:
    LOAD(16, v89, AT(v2, 11));
    v91 = v79 > (uint32_t)(v89);
    v5_next = (uint8_t)(v91 ? 1u : 2u);
    v9_next = (uint32_t)(v91 ? v1 : v78);
b81:
    v5 = v5_next;
    v9 = v9_next;
    v52 = (uint32_t)(v9 - v78);
    v92 = (int32_t)v52 < (int32_t)0ul;
    if (v92) goto b21;
    if ((_Bool)(v52 > 0x4000000ul)) goto b13;
    goto b15;
b21:
    LOAD(8, v20, v2);
    STORE(32, AT(v0, 1), v52);
    v19_next = v20;
    v22_next = (uint8_t)((_Bool)((v20) & 1) ? v72 : 0u);
    goto b40;
b15:
    LOAD(8, v14, v2);
    STORE(32, AT(v0, 1), v52);
    v11_next = v14;
    v16_next = (uint8_t)((_Bool)((v14) & 1) ? v72 : 0u);
    goto b99;
b13:
    LOAD(8, v12, v2);
    v17 = (_Bool)((v12) & 1) ? v72 : 0u;
    STORE(32, AT(v0, 1), v52);
    v11_next = v12;
    v16_next = v17;
    v19_next = v12;
    v22_next = v17;
    if ((_Bool)(v9 < v78)) goto b40;
b99:
    v11 = v11_next;
    v16 = v16_next;
    if ((_Bool)((v16) & 1)) goto b26;
    goto b28;
b26:
    STORE(8, v0, 0u);
    LOAD(32, v33, AT(v0, 19));
    LOAD(32, v25, AT(v0, 23));
    STORE(32, AT(v0, 19), 0ul);
    v24_next = v25;
    v29_next = (uint16_t)(v0 + 23u);
    v32_next = v33;
    v35_next = (uint16_t)(v0 + 19u);
    goto b59;
b40:
    v19 = v19_next;
    v22 = v22_next;
    STORE(8, v0, 1u);
    LOAD(32, v46, AT(v0, 19));
    STORE(32, AT(v0, 19), 0ul);
    LOAD(8, v39, AT(v2, 2));
    v38_next = v39;
    v42_next = v19;
    v43_next = (uint16_t)(v0 + 23u);
    v45_next = v46;
    v47_next = (uint16_t)(v0 + 19u);
    v49_next = (_Bool)((v22) & 1);
    goto b53;
b28:
    LOAD(8, v41, AT(v2, 2));
    LOAD(32, v108, AT(v2, 3));
    LOAD(32, v109, AT(v0, 27));
    LOAD(64, v111, AT(v0, 31));
    v112 = longest_step_106(v41, v108, v109, v111);
    v113 = v52 > v112;
    STORE(8, v0, (uint8_t)(v113));
    v37 = v0 + 19u;
    LOAD(32, v34, AT(v0, 19));
    v31 = v0 + 23u;
    LOAD(32, v27, AT(v0, 23));
    STORE(32, AT(v0, 19), 0ul);
    v24_next = v27;
    v29_next = v31;
    v32_next = v34;
    v35_next = v37;
    v38_next = v41;
    v42_next = v11;
    v43_next = v31;
    v45_next = v34;
    v47_next = v37;
    v49_next = 0u;
    if (v113) goto b53;
b59:
    v24 = v24_next;
    v29 = v29_next;
    v32 = v32_next;
    v35 = v35_next;
    v57_next = v32;
    if ((_Bool)((_Bool)(v32 != 0ul) ? (_Bool)(v52 < v24) : 0u)) goto b58;
    goto b63;
b53:
    v38 = v38_next;
    v42 = v42_next;
    v43 = v43_next;
    v45 = v45_next;
    v47 = v47_next;
    v49 = v49_next;
    v120 = ((unsigned)(_Bool)(v74 == 3u) | (_Bool)(v52 > 0x4000000ul)) & 1;
    v51_next = v52;
    if (v38 == 0u) goto b54;
    if (v38 == 1u) goto b122;
    if (v38 == 2u) goto b62;
    goto b121;
b58:
    STORE(32, v35, v32);
    STORE(32, v29, (uint32_t)(v24 - v52));
    v57_next = 0ul;
    goto b63;
b61:
    STORE(32, v47, v52);
    STORE(32, v43, v51);
    STORE(32, AT(v0, 5), v45);
    v60_next = v42;
    if (v49) goto b125;
    goto b126;
b121:
    UNREACHABLE;
b54:
    LOAD(32, v55, AT(v2, 7));
    v51_next = 0ul;
    if ((_Bool)(v52 > (uint32_t)(v55 >> 1ul))) goto b56;
    goto b122;
b56:
    v51_next = v55;
    if ((_Bool)((uint32_t)((uint32_t)(v52 >> 3ul) + (uint32_t)((_Bool)((uint32_t)(v52 & 7ul) != 0ul))) > v55)) goto b62;
b122:
    v51 = v51_next;
    if (v120) goto b62;
    goto b61;
b62:
    STORE(32, AT(v0, 5), 0ul);
    v60_next = v42;
    if (v49) goto b125;
    goto b126;
b63:
    v57 = v57_next;
    STORE(32, AT(v0, 5), v57);
    v60_next = v11;
b125:
    v60 = v60_next;
    LOAD(16, v139, AT(v0, 17));
    if ((_Bool)(v52 < (uint32_t)(v139))) goto b71;
    v64_next = 0u;
    if ((_Bool)(v139 == 0u)) goto b69;
    goto b66;
b71:
    v68_next = (uint16_t)((unsigned)v139 - (uint16_t)(v52));
    goto b144;
b66:
    LOAD(16, v146, AT(v2, 11));
    v64_next = (uint8_t)((_Bool)(v52 > (uint32_t)(v146)) ? (uint8_t)((unsigned)v60 ^ 1u) : 0u);
b69:
    v64 = v64_next;
    STORE(8, AT(v0, 9), v64);
    v68_next = 0u;
b144:
    v68 = v68_next;
    STORE(16, AT(v0, 17), v68);
    goto b151;
b126:
    STORE(8, AT(v0, 9), 1u);
    LOAD(16, v154, AT(v2, 11));
    STORE(16, AT(v0, 17), v154);
b151:
    STORE(32, AT(v0, 13), v9);
    STORE(8, AT(v0, 10), v5);
    STORE(16, AT(v0, 11), (uint16_t)(v79));
    if (v92) goto b158;
    if ((_Bool)(v9 == v78)) goto b87;
    LOAD(32, v163, AT(v0, 27));
    LOAD(32, v165, AT(v0, 31));
    STORE(32, AT(v0, 27), v52);
    STORE(32, AT(v0, 31), v163);
    STORE(32, AT(v0, 35), v165);
    goto b87;
b158:
    STORE(8, AT(v0, 10), 3u);
b87:
    return;
}

#elif UINTPTR_MAX == 0xFFFFFFFF
static const union { uint8_t bytes[3]; uint8_t aligned; } data_0 = {"ok"};
static const union { uint8_t bytes[18]; uint8_t aligned; } data_1 = {"nothing to report"};
static const union { uint8_t bytes[27]; uint8_t aligned; } data_2 = {"NULL or misaligned pointer"};
static const union { uint8_t bytes[13]; uint8_t aligned; } data_3 = {"wrong length"};
static const union { uint8_t bytes[20]; uint8_t aligned; } data_4 = {"time went backwards"};
static const union { uint8_t bytes[30]; uint8_t aligned; } data_5 = {"reading or state out of range"};
static const union { uint8_t bytes[21]; uint8_t aligned; } data_6 = {"no slot for this key"};
static const union { uint8_t bytes[15]; uint8_t aligned; } data_7 = {"invalid config"};
static const union { uint8_t bytes[16]; uint8_t aligned; } data_8 = {"not initialized"};
static const union { uint8_t bytes[30]; uint8_t aligned; } data_9 = {"called from inside a callback"};
static const union { uint8_t bytes[15]; uint8_t aligned; } data_10 = {"unknown status"};
static const union { uint8_t bytes[28]; uint32_t aligned; } data_12 = {{255, 255, 255, 255, 253, 255, 255, 255, 252, 255, 255, 255, 251, 255, 255, 255, 249, 255, 255, 255, 250, 255, 255, 255, 247, 255, 255, 255}};
static const union { uint8_t bytes[32]; uint32_t aligned; } data_13 = {{255, 255, 255, 255, 253, 255, 255, 255, 252, 255, 255, 255, 251, 255, 255, 255, 249, 255, 255, 255, 250, 255, 255, 255, 247, 255, 255, 255, 0, 0, 0, 0}};
static const void *const data_11[] = {&data_9, &data_8, &data_7, &data_6, &data_5, &data_4, &data_3, &data_2, &data_1, &data_0};
struct fields_32_8 { uint32_t f0; uint8_t f1; };
struct fields_32_32 { uint32_t f0; uint32_t f1; };
PRIVATE void follow_14(uint32_t v0, uint32_t v1, _Bool v2);
PRIVATE uint32_t edge_15(uint32_t v0, uint32_t v1, uint32_t v2, uint64_t v3);
PRIVATE void forget_keys_16(uint32_t v0);
PRIVATE uint32_t look_17(uint32_t v0, uint32_t v1, uint32_t v2, uint32_t v3);
PRIVATE uint32_t look_18(uint32_t v0, uint32_t v1, uint32_t v2, uint32_t v3, uint32_t v4);
PRIVATE uint32_t skip_19(uint32_t v0, uint32_t v1, uint32_t v2);
PRIVATE uint32_t skip_20(uint32_t v0, uint32_t v1, uint32_t v2, uint32_t v3);
PRIVATE uint32_t climb_21(uint32_t v0, uint32_t v1);
PRIVATE uint32_t climb_22(uint32_t v0, uint32_t v1);
PRIVATE void cross_gap_23(uint32_t v0, uint64_t v1);
PRIVATE void show_step_24(uint32_t v0);
PRIVATE struct fields_32_32 next_25(uint32_t v0, uint32_t v1, uint32_t v2, uint32_t v3, uint32_t v4);
PRIVATE void note_26(uint32_t v0, uint32_t v1);
PRIVATE void visit_27(uint32_t v0, uint32_t v1, uint32_t v2, uint8_t v3);
PRIVATE void change_28(uint32_t v0, uint32_t v1, uint8_t v2, _Bool v3);
PRIVATE void end_burst_29(uint32_t v0, uint32_t v1);
PRIVATE void take_event_30(uint32_t v0, uint32_t v1);
PRIVATE struct fields_32_32 keys_due_in_31(uint32_t v0);
PRIVATE _Bool tell_32(uint32_t v0, uint16_t v1);
PRIVATE struct fields_32_32 next_due_33(uint32_t v0);
PRIVATE _Bool scan_key_34(uint32_t v0, uint16_t v1, _Bool v2, uint32_t v3);
PRIVATE void scan_rows_35(uint32_t v0, uint32_t v1, uint32_t v2);
PRIVATE void clock_36(uint32_t v0, uint32_t v1);
PRIVATE uint32_t record_entry_37(uint32_t v0, uint32_t v1, uint64_t v2);
PRIVATE uint32_t ticks_38(uint32_t v0, uint64_t v1);
PRIVATE uint64_t ticks_39(uint32_t v0);
PRIVATE struct fields_32_32 feed_events_40(uint32_t v0, uint32_t v1, uint32_t v2);
PRIVATE struct fields_32_32 feed_keys_41(uint32_t v0, uint32_t v1, uint32_t v2, uint32_t v3, uint32_t v4);
PRIVATE void hold_until_42(uint32_t v0, uint32_t v1, uint32_t v2, uint64_t v3);
PRIVATE uint32_t check_43(uint32_t v0, uint16_t v1);
PRIVATE _Bool pass_44(uint32_t v0, uint32_t v1);
PRIVATE void press_45(uint32_t v0, uint16_t v1);
PRIVATE struct fields_32_32 settling_for_46(uint32_t v0, uint16_t v1);
PRIVATE _Bool is_together_47(uint32_t v0, uint16_t v1, uint32_t v2);
PRIVATE _Bool pairs_48(uint32_t v0, uint16_t v1, uint16_t v2);
PRIVATE _Bool is_steady_49(uint32_t v0, uint16_t v1);
PRIVATE void end_chord_50(uint32_t v0, uint16_t v1, uint16_t v2);
PRIVATE void split_chord_51(uint32_t v0, uint32_t v1);
PRIVATE void pause_52(uint32_t v0, uint32_t v1);
PRIVATE void find_53(uint32_t v0, uint32_t v1, uint16_t v2, uint16_t v3, uint8_t v4, uint16_t v5, uint32_t v6);
PRIVATE uint32_t stroke_54(uint32_t v0, uint16_t v1, uint16_t v2);
PRIVATE void take_run_55(uint32_t v0, uint32_t v1, uint16_t v2, uint16_t v3);
PRIVATE void tell_56(uint32_t v0, uint32_t v1, uint32_t v2);
PRIVATE void give_press_57(uint32_t v0, uint16_t v1, uint16_t v2);
PRIVATE uint32_t press_wait_58(uint32_t v0, uint16_t v1, uint16_t v2);
PRIVATE void tell_chord_taps_59(uint32_t v0, uint16_t v1, uint16_t v2);
PRIVATE struct fields_32_8 hold_60(uint32_t v0, uint16_t v1, uint16_t v2);
PRIVATE void announce_61(uint32_t v0, uint16_t v1, uint16_t v2, uint32_t v3, uint16_t v4, uint8_t v5, uint32_t v6, uint8_t v7);
PRIVATE _Bool push_62(uint32_t v0, uint32_t v1);
PRIVATE uint16_t take_63(uint32_t v0, uint32_t v1, uint32_t v2);
PRIVATE void confirm_chord_64(uint32_t v0);
PRIVATE _Bool finish_65(uint32_t v0, uint16_t v1, uint16_t v2);
PRIVATE void next_timer_66(uint32_t v0, uint32_t v1, uint16_t v2, uint16_t v3);
PRIVATE _Bool is_due_67(uint32_t v0, uint16_t v1, uint16_t v2, uint32_t v3, uint32_t v4, uint32_t v5);
PRIVATE void give_repeats_68(uint32_t v0, uint16_t v1, uint16_t v2, uint32_t v3);
PRIVATE void fire_69(uint32_t v0, uint16_t v1, uint16_t v2, uint32_t v3);
PRIVATE struct fields_32_32 tap_limit_70(uint32_t v0, uint16_t v1, uint16_t v2);
PRIVATE uint16_t taps_before_71(uint32_t v0, uint16_t v1, uint16_t v2);
PRIVATE void give_long_press_72(uint32_t v0, uint16_t v1, uint16_t v2, uint32_t v3, uint16_t v4);
PRIVATE _Bool give_release_73(uint32_t v0, uint16_t v1, uint16_t v2, uint32_t v3, uint32_t v4, uint8_t v5);
PRIVATE struct fields_32_32 sure_at_74(uint32_t v0, uint32_t v1);
PRIVATE void run_timers_75(uint32_t v0);
PRIVATE void most_overdue_76(uint32_t v0, uint32_t v1);
PRIVATE void end_burst_77(uint32_t v0, uint32_t v1, uint16_t v2, uint8_t v3);
PRIVATE void untold_78(uint32_t v0, uint32_t v1, uint32_t v2, uint8_t v3);
PRIVATE uint32_t longest_sleep_79(uint32_t v0, uint32_t v1, uint32_t v2);
PRIVATE uint32_t longest_step_80(uint32_t v0, uint32_t v1, uint32_t v2, uint64_t v3);
PRIVATE void advance_with_care_81(uint32_t v0, uint32_t v1, uint32_t v2, _Bool v3);

// <dwell_core::gestures::Gestures>::follow::<dwell::array::Array<dwell_core::keypad::key::KeypadKey>>
PRIVATE void follow_14(uint32_t v0, uint32_t v1, _Bool v2) {
    _Bool v16_next, v75, v88, v159, v161, v16, v186;
    struct fields_32_32 v163, v175;
    uint16_t v62, v68, v72, v74, v80, v95, v116, v130, v136, v137, v143, v144;
    uint32_t v4_next, v8_next, v12_next, v18_next, v3, v21, v22, v23, v24, v26, v28, v33, v36, v38, v50, v51;
    uint32_t v52, v77, v4, v5, v81, v92, v121, v124, v125, v128, v129, v135, v138, v148, v151, v153;
    uint32_t v9, v8, v154, v156, v158, v13, v12, v18, v181, v187, v190;
    uint8_t v59, v120, v127;
    union { uint8_t bytes[12]; uint32_t aligned; } v3_memory, v22_memory;
    union { uint8_t bytes[24]; uint32_t aligned; } v21_memory, v23_memory;
    union { uint8_t bytes[60]; uint32_t aligned; } v24_memory;
    v3 = (uintptr_t)&v3_memory;
    v21 = (uintptr_t)&v21_memory;
    v22 = (uintptr_t)&v22_memory;
    v23 = (uintptr_t)&v23_memory;
    v24 = (uintptr_t)&v24_memory;
    LOAD(32, v26, (uint32_t)(v0 + 268ul));
    LOAD(32, v28, (uint32_t)(v0 + 272ul));
    LOAD(32, v33, AT(v1, 12));
    v36 = v24 + 24ul;
    STORE(32, v36 + 0, 0), STORE(32, v36 + 4, 0), STORE(32, v36 + 8, 0), STORE(32, v36 + 12, 0);
    LOAD(32, v38, (uint32_t)(v0 + 280ul));
    STORE(32, AT(v24, 8), (uint32_t)(v0 + 276ul));
    STORE(32, AT(v24, 12), v26);
    STORE(32, AT(v24, 16), v28);
    STORE(32, AT(v24, 20), 0ul);
    STORE(32, AT(v24, 40), 0ul);
    STORE(16, AT(v24, 44), 1u);
    STORE(16, AT(v24, 46), 0u);
    STORE(32, AT(v24, 48), 0ul);
    STORE(32, AT(v24, 52), v38);
    STORE(32, AT(v24, 56), 0ul);
    STORE(32, v24, (uint32_t)((_Bool)(v33 != 0ul)));
    STORE(32, AT(v24, 4), v33);
    v50 = v0 + 72ul;
    LOAD(32, v51, AT(v1, 144));
    LOAD(32, v52, AT(v1, 148));
    STORE(32, v23, v51);
    STORE(32, AT(v23, 4), v52);
    STORE(32, AT(v23, 8), v1);
    STORE(32, AT(v23, 12), v24);
    STORE(32, AT(v23, 16), v0);
    STORE(32, AT(v23, 20), v50);
    LOAD(8, v59, AT(v0, 70));
    LOAD(16, v62, (uint32_t)(v0 + 266ul));
    if ((_Bool)((_Bool)((v59) & 1) ? (_Bool)(v62 != 12u) : 0u)) goto b65;
    goto b66;
b65:
    STORE(8, AT(v0, 70), 0u);
    LOAD(16, v68, AT(v0, 64));
    if ((_Bool)((v68) & 1)) goto b70;
    goto b7;
b70:
    LOAD(16, v72, AT(v0, 66));
    LOAD(16, v74, AT(v0, 68));
    v75 = give_release_73(v23, v72, v74, 0ul, 0ul, 3u);
    if (v75) goto b76;
b7:
    v77 = (uint32_t)(v52 & 0xfffful);
    v4_next = 0ul;
    if ((_Bool)(v77 == 0ul)) goto b66;
    goto b79;
b76:
    STORE(16, AT(v0, 64), 0u);
    goto b7;
b79:
    v4 = v4_next;
    v5 = (uint32_t)(v4 + 1ul);
    v80 = (uint16_t)(v4);
    v81 = stroke_54(v23, v80, v80);
    if ((_Bool)(((unsigned)(_Bool)(v81 < 256ul) & (_Bool)((uint8_t)(v81) == 2u)) & 1)) goto b86;
b6:
    v4_next = v5;
    if ((_Bool)(v5 == v77)) goto b66;
    goto b79;
b86:
    v88 = give_release_73(v23, v80, v80, 0ul, 0ul, 3u);
    if ((_Bool)(((unsigned)v88 & (_Bool)(v52 > v4)) & 1)) goto b91;
    goto b6;
b91:
    v92 = v51 + v4 * 28u;
    memcpy(POINTER(AT(v92, 25)), &(uint32_t){0ul}, 3);
    goto b6;
b66:
    LOAD(16, v95, AT(v1, 16));
    if ((_Bool)(v2 ? (_Bool)(v95 == 0u) : 0u)) goto b98;
b99:
    goto b115;
b98:
    run_timers_75(v23);
    goto b99;
b115:
    LOAD(16, v116, AT(v1, 130));
    if ((_Bool)(v116 == 0u)) goto b118;
    take_event_30(v22, v1);
    LOAD(8, v120, AT(v22, 11));
    LOAD(32, v121, v22);
    if ((_Bool)(v120 == 2u)) goto b118;
    goto b123;
b118:
    LOAD(32, v124, AT(v1, 144));
    LOAD(32, v125, AT(v1, 148));
    STORE(32, v21, v124);
    STORE(32, AT(v21, 4), v125);
    STORE(32, AT(v21, 8), v1);
    STORE(32, AT(v21, 12), v24);
    STORE(32, AT(v21, 16), v0);
    STORE(32, AT(v21, 20), v50);
    goto b126;
b123:
    LOAD(8, v127, AT(v22, 8));
    LOAD(32, v128, AT(v1, 144));
    LOAD(32, v129, AT(v1, 148));
    STORE(32, v21, v128);
    STORE(32, AT(v21, 4), v129);
    STORE(32, AT(v21, 8), v1);
    STORE(32, AT(v21, 12), v24);
    STORE(32, AT(v21, 16), v0);
    STORE(32, AT(v21, 20), v50);
    v130 = (uint16_t)(v121);
    if (v127 == 3u) goto b126;
    if (v127 == 0u) goto b132;
    if (v127 == 1u) goto b133;
    if (v127 == 2u) goto b134;
    goto b131;
b126:
    run_timers_75(v21);
    return;
b131:
    UNREACHABLE;
b132:
    LOAD(32, v135, AT(v0, 40));
    LOAD(16, v136, AT(v0, 44));
    LOAD(16, v137, AT(v0, 46));
    LOAD(32, v138, AT(v0, 48));
    if ((_Bool)((uint32_t)(v138 & 0xff000000ul) == 0x3000000ul)) goto b141;
    v143 = (uint16_t)(v137 < v136 ? v137 : v136);
    v144 = (uint16_t)(v137 > v136 ? v137 : v136);
    if ((_Bool)(((unsigned)(_Bool)(v143 != v130) & (_Bool)(v144 != v130)) & 1)) goto b141;
    STORE(32, v3, v135);
    STORE(16, AT(v3, 4), v136);
    STORE(16, AT(v3, 6), v137);
    STORE(32, AT(v3, 8), v138);
    v148 = (uint32_t)(v136);
    v8_next = 0ul;
    if ((_Bool)(v129 > v148)) goto b10;
    goto b150;
b10:
    v151 = v128 + v148 * 28u;
    LOAD(32, v153, AT(v151, 16));
    v9 = (uint32_t)(v153 > v135 ? 0u + v153 - v135 : 0);
    v8_next = v9;
b150:
    v8 = v8_next;
    v154 = (uint32_t)(v137);
    if ((_Bool)(v129 > v154)) goto b19;
    goto b15;
b19:
    v156 = v128 + v154 * 28u;
    LOAD(32, v158, AT(v156, 16));
    v13 = (uint32_t)(v158 < v8 ? v158 : v8);
    v159 = is_steady_49(v21, v137);
    v18_next = v13;
    if (v159) goto b160;
    goto b14;
b15:
    v161 = is_steady_49(v21, v137);
    v12_next = 0ul;
    v16_next = 0u;
    v18_next = 0ul;
    if (v161) goto b160;
    goto b162;
b14:
    v12_next = v13;
    v16_next = (_Bool)(v8 < v158);
b162:
    v12 = v12_next;
    v16 = v16_next;
    v163 = sure_at_74(v3, v24);
    if ((_Bool)((_Bool)((_Bool)(((unsigned)(_Bool)(((uint32_t)(v163.f0)) & 1) ^ 1u) & 1) ? 1u : (_Bool)(v12 < (uint32_t)(v163.f1))) ? (_Bool)(((unsigned)(_Bool)(v12 == 0ul) | v16) & 1) : 0u)) goto b173;
    goto b174;
b160:
    v18 = v18_next;
    v175 = sure_at_74(v3, v24);
    if ((_Bool)((_Bool)(((uint32_t)(v175.f0)) & 1) ? (_Bool)(v18 >= (uint32_t)(v175.f1)) : 0u)) goto b174;
    goto b173;
b174:
    end_chord_50(v21, v136, v137);
    goto b141;
b173:
    split_chord_51(v21, v3);
b141:
    v181 = stroke_54(v21, v130, v130);
    if ((_Bool)((uint8_t)((uint32_t)((v181 >> 8ul) & 0xfffffful)) == 0u)) goto b134;
    v186 = finish_65(v21, v130, v130);
    v187 = (uint32_t)(v121 & 0xfffful);
    if ((_Bool)(v129 > v187)) goto b189;
    goto b134;
b189:
    v190 = v128 + v187 * 28u;
    memcpy(POINTER(AT(v190, 25)), &(uint32_t){(uint32_t)(v186 ? 0ul : 2ul)}, 3);
    goto b134;
b133:
    press_45(v21, v130);
b134:
    goto b115;
}

// <dwell_core::meter::Listening<dwell::array::Array<dwell_core::meter::active::Slot>, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#0}, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#1}>>::edge::<u32>
PRIVATE uint32_t edge_15(uint32_t v0, uint32_t v1, uint32_t v2, uint64_t v3) {
    _Bool v12_next, v47, v48, v82, v12, v128, v148;
    uint32_t v23_next, v28_next, v38, v39, v42, v45, v55, v56, v58, v79, v81, v90, v93, v99, v102, v122;
    uint32_t v145, v151, v153, v156, v157, v160, v169, v170, v172, v23, v28;
    uint64_t v5_next, v10_next, v60, v64, v65, v67, v69, v70, v73, v75, v78, v84, v97, v98, v8, v6;
    uint64_t v5, v10, v125;
    uint8_t v16_next, v18, v52, v113, v119, v127, v138, v16, v159;
    LOAD(32, v38, v0);
    LOAD(32, v39, v38);
    v23_next = 6ul;
    if ((_Bool)(v39 == 0ul)) goto b40;
    goto b41;
b40:
    STORE(32, v38, 0xfffffffful);
    v42 = v38 + 4ul;
    if ((_Bool)(v2 < 3ul)) goto b35;
    LOAD(32, v45, AT(v38, 40));
    v28_next = (uint32_t)((_Bool)(v1 < v45) ? 3ul : 5ul);
    goto b29;
b35:
    v47 = v2 == 0ul;
    v48 = v2 != 0ul;
    v18 = (uint8_t)((uint32_t)((0x30000ul >> ((uint32_t)(((uint32_t)((v2) & 0xfffffful) << 3ul) & 0xfffffful) & 31ul)) & 0xfffffful));
    v52 = (uint8_t)(v2);
    LOAD(32, v55, AT(v38, 40));
    LOAD(32, v56, AT(v38, 36));
    v58 = v56 + v1 * 136u;
    v28_next = 5ul;
    if ((_Bool)(v1 < v55)) goto b37;
    goto b29;
b37:
    LOAD(64, v60, AT(v38, 52));
    v28_next = 3ul;
    if ((_Bool)(v3 > v60)) goto b29;
    LOAD(64, v64, AT(v38, 68));
    v65 = (uint64_t)(v64 ^ v3);
    LOAD(64, v67, AT(v38, 84));
    LOAD(64, v69, AT(v38, 76));
    v70 = (uint64_t)(v65 - v67);
    v73 = (uint64_t)((uint64_t)((_Bool)((int64_t)v70 < (int64_t)0ull) ? v69 : 0ull) + v70);
    LOAD(64, v75, AT(v38, 60));
    v78 = (uint64_t)(v73 - (uint64_t)((_Bool)(v73 > v75) ? v69 : 0ull));
    v79 = v38 + 120ul;
    LOAD(32, v81, AT(v38, 136));
    v82 = v81 == 0ul;
    v84 = (uint64_t)((int64_t)v78 < 0 ? 0u - v78 : v78);
    if ((_Bool)(v82 ? 1u : (_Bool)(v84 <= (uint64_t)(v81)))) goto b87;
    LOAD(32, v90, AT(v38, 44));
    LOAD(32, v93, AT(v38, 48));
    if ((_Bool)((_Bool)(v90 != 0ul) ? 1u : (_Bool)(v93 != 0ul))) goto b17;
b87:
    LOAD(64, v97, AT(v38, 92));
    v98 = (uint64_t)(v97 + v78);
    LOAD(32, v99, v58);
    if ((_Bool)(v99 == 2ul)) goto b9;
    goto b7;
b9:
    LOAD(32, v102, AT(v58, 4));
    LOAD(64, v8, AT(v58, 16));
    v5_next = v8;
    v10_next = (uint64_t)(v8 + (uint64_t)(v102));
    goto b105;
b7:
    LOAD(64, v6, AT(v58, 16));
    v5_next = v6;
    v10_next = v6;
b105:
    v5 = v5_next;
    v10 = v10_next;
    if ((_Bool)((int64_t)(uint64_t)(v98 - v10) < (int64_t)0ull)) goto b13;
    goto b109;
b13:
    v12_next = 1u;
    if ((_Bool)(v2 == 1ul)) goto b111;
    LOAD(8, v113, AT(v58, 24));
    v12_next = (_Bool)(((unsigned)v48 ^ (_Bool)((v113) & 1)) & 1);
b111:
    v12 = v12_next;
    if ((_Bool)(v69 == 0ull)) goto b116;
    goto b117;
b17:
    LOAD(8, v119, AT(v58, 24));
    cross_gap_23(v42, v65);
    LOAD(32, v122, v38);
    STORE(32, v38, (uint32_t)(v122 + 1ul));
    visit_27(v0, 4ul, 0ul, 2u);
    v16_next = 3u;
    if ((_Bool)(((unsigned)v48 ^ (_Bool)((v119) & 1)) & 1)) goto b26;
    goto b31;
b116:
    if (v12) goto b34;
    goto b109;
b117:
    if (v12) goto b36;
    goto b109;
b34:
    v28_next = 2ul;
    if ((_Bool)(((unsigned)v47 | v82) & 1)) goto b29;
    goto b22;
b36:
    v28_next = 2ul;
    if (v47) goto b29;
    goto b22;
b109:
    v125 = (uint64_t)(v98 - v5);
    LOAD(8, v127, AT(v58, 24));
    v128 = (v127) & 1;
    if ((_Bool)((_Bool)(v99 == 0ul) ? 1u : (_Bool)((int64_t)v125 < (int64_t)0ull))) goto b21;
    goto b132;
b21:
    STORE(64, AT(v38, 84), v65);
    STORE(64, AT(v38, 92), (uint64_t)(v78 + v97));
    STORE(32, v38, 0ul);
    v16_next = v18;
    if ((_Bool)(((unsigned)v48 ^ v128) & 1)) goto b26;
    goto b136;
b22:
    LOAD(8, v138, AT(v58, 24));
    STORE(64, AT(v38, 84), v65);
    STORE(64, AT(v38, 92), (uint64_t)(v78 + v97));
    STORE(32, v38, 0ul);
    end_burst_29(v0, v1);
    v16_next = v18;
    if ((_Bool)(((unsigned)(_Bool)((v138) & 1) ^ 1u) & 1)) goto b26;
    goto b27;
b132:
    LOAD(32, v145, (uint32_t)(v79 + (uint32_t)(v128 ? 0ul : 4ul)));
    v148 = ((unsigned)v48 ^ v128) & 1;
    STORE(64, AT(v38, 84), v65);
    STORE(64, AT(v38, 92), (uint64_t)(v78 + v97));
    STORE(32, v38, 0ul);
    if ((_Bool)(v125 >= (uint64_t)(v145))) goto b20;
    v16_next = v18;
    if (v148) goto b26;
    goto b136;
b20:
    end_burst_29(v0, v1);
    v16_next = v18;
    if (v148) goto b26;
    goto b31;
b26:
    v16 = v16_next;
    change_28(v0, v1, v16, 0u);
    v23_next = 7ul;
    goto b41;
b31:
    LOAD(32, v151, v38);
    v23_next = 6ul;
    if ((_Bool)(v151 == 0ul)) goto b136;
    goto b41;
b27:
    change_28(v0, v1, 3u, 0u);
    end_burst_29(v0, v1);
    change_28(v0, v1, 2u, 0u);
    v23_next = 7ul;
    goto b41;
b136:
    STORE(32, v38, 0xfffffffful);
    LOAD(32, v153, AT(v38, 40));
    if ((_Bool)(v1 < v153)) goto b155;
    STORE(32, v38, 0ul);
    v23_next = 5ul;
    goto b41;
b155:
    LOAD(32, v156, AT(v38, 36));
    v157 = v156 + v1 * 136u;
    LOAD(8, v159, AT(v38, 141));
    LOAD(32, v160, v157);
    if ((_Bool)((_Bool)(v160 == 0ul) ? (_Bool)((v159) & 1) : 0u)) goto b164;
    goto b25;
b164:
    if (v52 == 0u) goto b166;
    if (v52 == 1u) goto b167;
    if (v52 == 2u) goto b25;
    UNREACHABLE;
b166:
    LOAD(32, v169, AT(v157, 124));
    v170 = (uint32_t)((uint32_t)(0u + v169 + 1ul) < v169 ? 0xfffffffful : (uint32_t)(0u + v169 + 1ul));
    STORE(32, AT(v157, 124), v170);
    goto b25;
b167:
    STORE(8, AT(v157, 61), 3u);
b25:
    LOAD(32, v172, v38);
    STORE(32, v38, (uint32_t)(v172 + 1ul));
    v23_next = 7ul;
b41:
    v23 = v23_next;
    return v23;
b29:
    v28 = v28_next;
    STORE(32, v38, 0ul);
    v23_next = v28;
    goto b41;
}

// dwell_core::gestures::forget_keys::<dwell::array::Array<dwell_core::keypad::key::KeypadKey>>
PRIVATE void forget_keys_16(uint32_t v0) {
    uint16_t v10;
    uint32_t v2_next, v7, v18, v20, v24, v2, v4;
    uint8_t v14;
    union { uint8_t bytes[12]; uint32_t aligned; } v7_memory;
    v7 = (uintptr_t)&v7_memory;
b9:
    LOAD(16, v10, AT(v0, 130));
    if ((_Bool)(v10 == 0u)) goto b12;
    take_event_30(v7, v0);
    LOAD(8, v14, AT(v7, 11));
    if ((_Bool)(v14 == 2u)) goto b12;
    goto b9;
b12:
    LOAD(32, v18, AT(v0, 144));
    LOAD(32, v20, AT(v0, 148));
    if ((_Bool)((uint32_t)(v20 & 0xfffful) == 0ul)) goto b23;
    v24 = (uint32_t)(v20 & 0xfffful);
    v2_next = 0ul;
b25:
    v2 = v2_next;
    v4 = (uint32_t)(v2 + 1ul);
    if ((_Bool)(v20 > v2)) goto b27;
    goto b5;
b23:
    return;
b27:
    memset(POINTER((uint32_t)((uint32_t)(v18 + v2 * 28u) + 25ul)), 0u, (size_t)3ul);
b5:
    v2_next = v4;
    if ((_Bool)(v4 == v24)) goto b23;
    goto b25;
}

// dwell_core::search::portable::look::<dwell_core::search::log::SplitLog>
PRIVATE uint32_t look_17(uint32_t v0, uint32_t v1, uint32_t v2, uint32_t v3) {
    uint32_t v5_next, v10_next, v13_next, v16_next, v8_next, v12_next, v22_next, v27, v30, v32, v33, v14, v11, v6, v5, v10;
    uint32_t v13, v16, v15, v19, v21, v8, v12, v22;
    uint8_t v41;
    LOAD(32, v27, AT(v0, 4));
    v22_next = v1;
    if ((_Bool)(v2 > v27)) goto b29;
    LOAD(32, v30, v0);
    LOAD(32, v32, AT(v0, 8));
    v33 = (uint32_t)(v1 + 0xfffffffful);
    v22_next = v1;
    if ((_Bool)(v33 < v2)) goto b7;
    goto b29;
b7:
    LOAD(32, v14, (uint32_t)(v30 + v33 * 4u));
    LOAD(32, v11, v3);
    LOAD(32, v6, AT(v3, 4));
    v5_next = v6;
    v10_next = v11;
    v13_next = v14;
    v16_next = v1;
b26:
    v5 = v5_next;
    v10 = v10_next;
    v13 = v13_next;
    v16 = v16_next;
    v22_next = v2;
    if ((_Bool)(v16 == v2)) goto b29;
    LOAD(32, v15, (uint32_t)(v30 + v16 * 4u));
    LOAD(8, v41, (uint32_t)(v32 + v16));
    v19 = (uint32_t)(v41);
    v21 = (uint32_t)(v15 - v13);
    v22_next = v16;
    if ((_Bool)(v15 < v13)) goto b29;
    if ((_Bool)(v21 > v10)) goto b20;
    v8_next = v5;
    v12_next = v10;
    if ((_Bool)(((unsigned)(_Bool)(v21 == v10) & (_Bool)(v5 < v19)) & 1)) goto b20;
    goto b9;
b20:
    STORE(32, v3, v21);
    STORE(32, AT(v3, 4), v19);
    STORE(32, AT(v3, 8), v16);
    v8_next = v19;
    v12_next = v21;
b9:
    v8 = v8_next;
    v12 = v12_next;
    v5_next = v8;
    v10_next = v12;
    v13_next = v15;
    v16_next = (uint32_t)(v16 + 1ul);
    goto b26;
b29:
    v22 = v22_next;
    return v22;
}

// dwell_core::search::portable::look::<&[dwell_core::search::log::Event]>
PRIVATE uint32_t look_18(uint32_t v0, uint32_t v1, uint32_t v2, uint32_t v3, uint32_t v4) {
    _Bool v5;
    uint32_t v6_next, v11_next, v14_next, v17_next, v9_next, v13_next, v23_next, v28, v30, v32, v15, v12, v7, v6, v11, v14;
    uint32_t v17, v37, v20, v16, v22, v9, v13, v23;
    v5 = v3 > v1;
    v28 = v5 ? 0ul : v0;
    v23_next = v2;
    if (v5) goto b29;
    v30 = (uint32_t)(v2 + 0xfffffffful);
    v23_next = v2;
    if ((_Bool)(v30 < v3)) goto b8;
    goto b29;
b8:
    v32 = v0 + v30 * 8u;
    LOAD(32, v15, AT(v32, 4));
    LOAD(32, v12, v4);
    LOAD(32, v7, AT(v4, 4));
    v6_next = v7;
    v11_next = v12;
    v14_next = v15;
    v17_next = v2;
b27:
    v6 = v6_next;
    v11 = v11_next;
    v14 = v14_next;
    v17 = v17_next;
    v23_next = v3;
    if ((_Bool)(v17 == v3)) goto b29;
    v37 = v28 + v17 * 8u;
    LOAD(32, v20, v37);
    LOAD(32, v16, AT(v37, 4));
    v22 = (uint32_t)(v16 - v14);
    v23_next = v17;
    if ((_Bool)(v16 < v14)) goto b29;
    if ((_Bool)(v22 > v11)) goto b21;
    v9_next = v6;
    v13_next = v11;
    if ((_Bool)(((unsigned)(_Bool)(v22 == v11) & (_Bool)(v20 < v6)) & 1)) goto b21;
    goto b10;
b21:
    STORE(32, v4, v22);
    STORE(32, AT(v4, 4), v20);
    STORE(32, AT(v4, 8), v17);
    v9_next = v20;
    v13_next = v22;
b10:
    v9 = v9_next;
    v13 = v13_next;
    v6_next = v9;
    v11_next = v13;
    v14_next = v16;
    v17_next = (uint32_t)(v17 + 1ul);
    goto b27;
b29:
    v23 = v23_next;
    return v23;
}

// dwell_core::search::portable::skip::<dwell_core::search::log::SplitLog>
PRIVATE uint32_t skip_19(uint32_t v0, uint32_t v1, uint32_t v2) {
    uint32_t v4_next, v9_next, v12_next, v15_next, v18_next, v13, v10, v5, v16, v4, v9, v12, v15, v11, v14, v7;
    uint32_t v45, v47, v49, v57, v59, v61, v69, v71, v73, v81, v83, v85, v93, v95, v97, v105;
    uint32_t v107, v109, v117, v119, v121, v17, v128, v130, v18;
    uint8_t v46, v58, v70, v82, v94, v106, v118, v127;
    LOAD(32, v13, v0);
    LOAD(32, v10, AT(v0, 4));
    LOAD(32, v5, AT(v0, 8));
    v18_next = 0ul;
    if ((_Bool)(v10 == 0ul)) goto b40;
    v18_next = v10;
    if ((_Bool)(v10 > 8ul)) goto b6;
    goto b40;
b6:
    LOAD(32, v16, v13);
    v4_next = v5;
    v9_next = v10;
    v12_next = v13;
    v15_next = v16;
b22:
    v4 = v4_next;
    v9 = v9_next;
    v12 = v12_next;
    v15 = v15_next;
    v11 = (uint32_t)(v9 + 0xfffffff8ul);
    v14 = v12 + 32ul;
    v7 = v4 + 8ul;
    LOAD(32, v45, AT(v12, 4));
    LOAD(8, v46, AT(v4, 1));
    v47 = (uint32_t)(v46);
    v49 = (uint32_t)(v45 - v15);
    v18_next = v9;
    if ((_Bool)(v45 < v15)) goto b40;
    if ((_Bool)(v49 < v1)) goto b24;
    v18_next = v9;
    if ((_Bool)(((unsigned)(_Bool)(v2 >= v47) & (_Bool)(v49 == v1)) & 1)) goto b24;
    goto b40;
b24:
    LOAD(32, v57, AT(v12, 8));
    LOAD(8, v58, AT(v4, 2));
    v59 = (uint32_t)(v58);
    v61 = (uint32_t)(v57 - v45);
    v18_next = v9;
    if ((_Bool)(v57 < v45)) goto b40;
    if ((_Bool)(v61 < v1)) goto b26;
    v18_next = v9;
    if ((_Bool)(((unsigned)(_Bool)(v2 >= v59) & (_Bool)(v61 == v1)) & 1)) goto b26;
    goto b40;
b26:
    LOAD(32, v69, AT(v12, 12));
    LOAD(8, v70, AT(v4, 3));
    v71 = (uint32_t)(v70);
    v73 = (uint32_t)(v69 - v57);
    v18_next = v9;
    if ((_Bool)(v69 < v57)) goto b40;
    if ((_Bool)(v73 < v1)) goto b28;
    v18_next = v9;
    if ((_Bool)(((unsigned)(_Bool)(v2 >= v71) & (_Bool)(v73 == v1)) & 1)) goto b28;
    goto b40;
b28:
    LOAD(32, v81, AT(v12, 16));
    LOAD(8, v82, AT(v4, 4));
    v83 = (uint32_t)(v82);
    v85 = (uint32_t)(v81 - v69);
    v18_next = v9;
    if ((_Bool)(v81 < v69)) goto b40;
    if ((_Bool)(v85 < v1)) goto b30;
    v18_next = v9;
    if ((_Bool)(((unsigned)(_Bool)(v2 >= v83) & (_Bool)(v85 == v1)) & 1)) goto b30;
    goto b40;
b30:
    LOAD(32, v93, AT(v12, 20));
    LOAD(8, v94, AT(v4, 5));
    v95 = (uint32_t)(v94);
    v97 = (uint32_t)(v93 - v81);
    v18_next = v9;
    if ((_Bool)(v93 < v81)) goto b40;
    if ((_Bool)(v97 < v1)) goto b32;
    v18_next = v9;
    if ((_Bool)(((unsigned)(_Bool)(v2 >= v95) & (_Bool)(v97 == v1)) & 1)) goto b32;
    goto b40;
b32:
    LOAD(32, v105, AT(v12, 24));
    LOAD(8, v106, AT(v4, 6));
    v107 = (uint32_t)(v106);
    v109 = (uint32_t)(v105 - v93);
    v18_next = v9;
    if ((_Bool)(v105 < v93)) goto b40;
    if ((_Bool)(v109 < v1)) goto b34;
    v18_next = v9;
    if ((_Bool)(((unsigned)(_Bool)(v2 >= v107) & (_Bool)(v109 == v1)) & 1)) goto b34;
    goto b40;
b34:
    LOAD(32, v117, AT(v12, 28));
    LOAD(8, v118, AT(v4, 7));
    v119 = (uint32_t)(v118);
    v121 = (uint32_t)(v117 - v105);
    v18_next = v9;
    if ((_Bool)(v117 < v105)) goto b40;
    if ((_Bool)(v121 < v1)) goto b36;
    v18_next = v9;
    if ((_Bool)(((unsigned)(_Bool)(v2 >= v119) & (_Bool)(v121 == v1)) & 1)) goto b36;
    goto b40;
b36:
    LOAD(32, v17, AT(v12, 32));
    LOAD(8, v127, AT(v4, 8));
    v128 = (uint32_t)(v127);
    v130 = (uint32_t)(v17 - v117);
    v18_next = v9;
    if ((_Bool)(v17 < v117)) goto b40;
    if ((_Bool)(v130 < v1)) goto b8;
    v18_next = v9;
    if ((_Bool)(((unsigned)(_Bool)(v2 >= v128) & (_Bool)(v130 == v1)) & 1)) goto b8;
    goto b40;
b8:
    v4_next = v7;
    v9_next = v11;
    v12_next = v14;
    v15_next = v17;
    v18_next = v11;
    if ((_Bool)(v11 > 8ul)) goto b22;
b40:
    v18 = v18_next;
    return v18;
}

// dwell_core::search::portable::skip::<&[dwell_core::search::log::Event]>
PRIVATE uint32_t skip_20(uint32_t v0, uint32_t v1, uint32_t v2, uint32_t v3) {
    uint32_t v5_next, v9_next, v11_next, v14_next, v12, v5, v9, v11, v7, v10, v37, v39, v41, v48, v50, v52;
    uint32_t v59, v61, v63, v70, v72, v74, v81, v83, v85, v92, v94, v96, v103, v105, v107, v113;
    uint32_t v13, v116, v14;
    v14_next = 0ul;
    if ((_Bool)(v1 == 0ul)) goto b34;
    v14_next = v1;
    if ((_Bool)(v1 > 8ul)) goto b6;
    goto b34;
b6:
    LOAD(32, v12, AT(v0, 4));
    v5_next = v1;
    v9_next = v0;
    v11_next = v12;
b26:
    v5 = v5_next;
    v9 = v9_next;
    v11 = v11_next;
    v7 = (uint32_t)(v5 + 0xfffffff8ul);
    v10 = v9 + 64ul;
    LOAD(32, v37, AT(v9, 8));
    LOAD(32, v39, AT(v9, 12));
    v41 = (uint32_t)(v39 - v11);
    v14_next = v5;
    if ((_Bool)(v39 < v11)) goto b34;
    if ((_Bool)(v41 < v2)) goto b28;
    v14_next = v5;
    if ((_Bool)(((unsigned)(_Bool)(v37 < v3) | (_Bool)(v41 != v2)) & 1)) goto b34;
b28:
    LOAD(32, v48, AT(v9, 16));
    LOAD(32, v50, AT(v9, 20));
    v52 = (uint32_t)(v50 - v39);
    v14_next = v5;
    if ((_Bool)(v50 < v39)) goto b34;
    if ((_Bool)(v52 < v2)) goto b30;
    v14_next = v5;
    if ((_Bool)(((unsigned)(_Bool)(v48 < v3) | (_Bool)(v52 != v2)) & 1)) goto b34;
b30:
    LOAD(32, v59, AT(v9, 24));
    LOAD(32, v61, AT(v9, 28));
    v63 = (uint32_t)(v61 - v50);
    v14_next = v5;
    if ((_Bool)(v61 < v50)) goto b34;
    if ((_Bool)(v63 < v2)) goto b32;
    v14_next = v5;
    if ((_Bool)(((unsigned)(_Bool)(v59 < v3) | (_Bool)(v63 != v2)) & 1)) goto b34;
b32:
    LOAD(32, v70, AT(v9, 32));
    LOAD(32, v72, AT(v9, 36));
    v74 = (uint32_t)(v72 - v61);
    v14_next = v5;
    if ((_Bool)(v72 < v61)) goto b34;
    if ((_Bool)(v74 < v2)) goto b24;
    v14_next = v5;
    if ((_Bool)(((unsigned)(_Bool)(v70 < v3) | (_Bool)(v74 != v2)) & 1)) goto b34;
b24:
    LOAD(32, v81, AT(v9, 40));
    LOAD(32, v83, AT(v9, 44));
    v85 = (uint32_t)(v83 - v72);
    v14_next = v5;
    if ((_Bool)(v83 < v72)) goto b34;
    if ((_Bool)(v85 < v2)) goto b23;
    v14_next = v5;
    if ((_Bool)(((unsigned)(_Bool)(v81 < v3) | (_Bool)(v85 != v2)) & 1)) goto b34;
b23:
    LOAD(32, v92, AT(v9, 48));
    LOAD(32, v94, AT(v9, 52));
    v96 = (uint32_t)(v94 - v83);
    v14_next = v5;
    if ((_Bool)(v94 < v83)) goto b34;
    if ((_Bool)(v96 < v2)) goto b20;
    v14_next = v5;
    if ((_Bool)(((unsigned)(_Bool)(v92 < v3) | (_Bool)(v96 != v2)) & 1)) goto b34;
b20:
    LOAD(32, v103, AT(v9, 56));
    LOAD(32, v105, AT(v9, 60));
    v107 = (uint32_t)(v105 - v94);
    v14_next = v5;
    if ((_Bool)(v105 < v94)) goto b34;
    if ((_Bool)(v107 < v2)) goto b21;
    v14_next = v5;
    if ((_Bool)(((unsigned)(_Bool)(v103 < v3) | (_Bool)(v107 != v2)) & 1)) goto b34;
b21:
    LOAD(32, v113, AT(v9, 64));
    LOAD(32, v13, AT(v9, 68));
    v116 = (uint32_t)(v13 - v105);
    v14_next = v5;
    if ((_Bool)(v13 < v105)) goto b34;
    if ((_Bool)(v116 < v2)) goto b8;
    v14_next = v5;
    if ((_Bool)(((unsigned)(_Bool)(v113 < v3) | (_Bool)(v116 != v2)) & 1)) goto b34;
b8:
    v5_next = v7;
    v9_next = v10;
    v11_next = v13;
    v14_next = v7;
    if ((_Bool)(v7 > 8ul)) goto b26;
b34:
    v14 = v14_next;
    return v14;
}

// dwell_core::search::portable::climb::<dwell_core::search::log::Event>
PRIVATE uint32_t climb_21(uint32_t v0, uint32_t v1) {
    _Bool v21;
    uint32_t v3_next, v8_next, v10_next, v12_next, v14_next, v4, v3, v8, v10, v12, v11, v6, v9, v14;
    v14_next = 0ul;
    if ((_Bool)(v1 == 0ul)) goto b18;
    LOAD(32, v4, AT(v0, 4));
    v3_next = v4;
    v8_next = 0ul;
    v10_next = v1;
    v12_next = v0;
b16:
    v3 = v3_next;
    v8 = v8_next;
    v10 = v10_next;
    v12 = v12_next;
    v11 = (uint32_t)(v10 + 0xfffffffful);
    v14_next = 1ul;
    if ((_Bool)(v11 == 0ul)) goto b18;
    LOAD(32, v6, AT(v12, 12));
    v21 = v6 >= v3;
    v9 = v21 ? (uint32_t)(v6 - v3) : 0ul;
    v3_next = v6;
    v8_next = v9;
    v10_next = v11;
    v12_next = (uint32_t)(v12 + 8ul);
    v14_next = v10;
    if ((_Bool)(v21 ? (_Bool)(v9 > v8) : 0u)) goto b16;
b18:
    v14 = v14_next;
    return v14;
}

// dwell_core::search::portable::climb::<u32>
PRIVATE uint32_t climb_22(uint32_t v0, uint32_t v1) {
    _Bool v20;
    uint32_t v3_next, v8_next, v10_next, v12_next, v14_next, v4, v3, v8, v10, v12, v11, v6, v9, v14;
    v14_next = 0ul;
    if ((_Bool)(v1 == 0ul)) goto b18;
    LOAD(32, v4, v0);
    v3_next = v4;
    v8_next = 0ul;
    v10_next = v1;
    v12_next = v0;
b16:
    v3 = v3_next;
    v8 = v8_next;
    v10 = v10_next;
    v12 = v12_next;
    v11 = (uint32_t)(v10 + 0xfffffffful);
    v14_next = 1ul;
    if ((_Bool)(v11 == 0ul)) goto b18;
    LOAD(32, v6, AT(v12, 4));
    v20 = v6 >= v3;
    v9 = v20 ? (uint32_t)(v6 - v3) : 0ul;
    v3_next = v6;
    v8_next = v9;
    v10_next = v11;
    v12_next = (uint32_t)(v12 + 4ul);
    v14_next = v10;
    if ((_Bool)(v20 ? (_Bool)(v9 > v8) : 0u)) goto b16;
b18:
    v14 = v14_next;
    return v14;
}

// <dwell_core::meter::inner::Inner<dwell::array::Array<dwell_core::meter::active::Slot>>>::cross_gap
PRIVATE void cross_gap_23(uint32_t v0, uint64_t v1) {
    uint32_t v3_next, v4, v11, v13, v3, v6, v19;
    uint64_t v17;
    uint8_t v22;
    STORE(64, AT(v0, 80), v1);
    LOAD(32, v4, AT(v0, 32));
    LOAD(32, v11, AT(v0, 36));
    v13 = v4 + (uint32_t)(v11 * 136ul);
    if ((_Bool)(v11 == 0ul)) goto b15;
    LOAD(64, v17, AT(v0, 88));
    v3_next = v4;
b18:
    v3 = v3_next;
    v6 = v3 + 136ul;
    LOAD(32, v19, v3);
    LOAD(8, v22, AT(v3, 60));
    if ((_Bool)((_Bool)(v19 != 0ul) ? 1u : (_Bool)(v22 > 1u))) goto b25;
    goto b26;
b25:
    STORE(8, AT(v3, 61), 3u);
b26:
    if ((_Bool)(v22 == 1u)) goto b29;
    goto b30;
b29:
    STORE(8, AT(v3, 60), 0u);
b30:
    if ((_Bool)(v19 == 0ul)) goto b32;
    goto b7;
b32:
    STORE(64, AT(v3, 16), v17);
b7:
    v3_next = v6;
    if ((_Bool)(v6 == v13)) goto b15;
    goto b18;
b15:
    return;
}

// <dwell_core::meter::inner::Inner<dwell::array::Array<dwell_core::meter::active::Slot>>>::show_step
PRIVATE void show_step_24(uint32_t v0) {
    _Bool v34;
    struct fields_32_32 v20;
    uint32_t v2_next, v16, v18, v2, v21, v27, v29, v37, v40;
    uint64_t v8, v10, v11, v38, v39;
    uint8_t v9, v13, v32, v41;
    LOAD(64, v8, AT(v0, 180));
    LOAD(8, v9, AT(v0, 188));
    LOAD(64, v10, AT(v0, 104));
    v11 = (uint64_t)(v8 > v10 ? v8 : v10);
    STORE(64, AT(v0, 104), v11);
    LOAD(8, v13, AT(v0, 112));
    STORE(8, AT(v0, 112), (uint8_t)((unsigned)v13 | v9));
    LOAD(32, v16, AT(v0, 32));
    LOAD(32, v18, AT(v0, 36));
    v2_next = 0ul;
b19:
    v2 = v2_next;
    v20 = next_25(v16, v18, 0ul, 0ul, v2);
    v21 = v20.f0;
    if ((_Bool)((_Bool)((uint32_t)(v20.f1) != 0ul) ? (_Bool)(v21 < v18) : 0u)) goto b5;
    return;
b5:
    v27 = v16 + v21 * 136u;
    LOAD(32, v29, v27);
    LOAD(8, v32, AT(v27, 60));
    v34 = (_Bool)(v29 != 0ul) ? (_Bool)(v32 > 1u) : 0u;
    v37 = v27 + (uint32_t)(v34 ? 48ul : 36ul);
    LOAD(64, v38, v37);
    v39 = (uint64_t)(v8 > v38 ? v8 : v38);
    STORE(64, v37, v39);
    v40 = (uint32_t)(v27 + 28ul) + (uint32_t)(v34 ? 28ul : 16ul);
    LOAD(8, v41, v40);
    STORE(8, v40, (uint8_t)((unsigned)v41 | v9));
    v2_next = (uint32_t)(v21 + 1ul);
    goto b19;
}

// <dwell_core::meter::active::Keys<dwell::array::Array<dwell_core::meter::active::Slot>>>::next
PRIVATE struct fields_32_32 next_25(uint32_t v0, uint32_t v1, uint32_t v2, uint32_t v3, uint32_t v4) {
    _Bool v34;
    struct fields_32_32 v48, v49;
    uint32_t v6_next, v11_next, v13_next, v15_next, v21_next, v24_next, v25_next, v29_next, v7, v14, v9, v6, v11, v13, v36, v16;
    uint32_t v39, v42, v15, v22, v21, v24, v45, v30, v25, v29;
    v7 = (uint32_t)(v4 & 0xffffffe0ul);
    v25_next = 0ul;
    v29_next = 0ul;
    if ((_Bool)(v7 < v1)) goto b8;
    goto b32;
b8:
    v34 = v2 == 0ul;
    v6_next = v7;
    v11_next = (uint32_t)(0xfffffffful << ((uint32_t)(v4 & 31ul) & 31ul));
    v13_next = (uint32_t)(v4 >> 5ul);
    goto b17;
b10:
    v14 = (uint32_t)(v13 + 1ul);
    v9 = (uint32_t)(v14 << 5ul);
    v6_next = v9;
    v11_next = 0xfffffffful;
    v13_next = v14;
    v25_next = 0ul;
    v29_next = 0ul;
    if ((_Bool)(v9 < v1)) goto b17;
    goto b32;
b17:
    v6 = v6_next;
    v11 = v11_next;
    v13 = v13_next;
    v36 = v0 + v6 * 136u;
    LOAD(32, v16, AT(v36, 128));
    LOAD(32, v39, AT(v36, 132));
    v15_next = v16;
    if (v34) goto b23;
    v15_next = 0ul;
    if ((_Bool)(v13 < v3)) goto b19;
    goto b23;
b19:
    LOAD(32, v42, (uint32_t)(v2 + v13 * 4u));
    v15_next = (uint32_t)(v42 ^ v16);
b23:
    v15 = v15_next;
    v22 = (uint32_t)((uint32_t)(v15 | v39) & v11);
    v21_next = v22;
    v24_next = v6;
    if ((_Bool)(v22 == 0ul)) goto b10;
    v21 = v21_next;
    v24 = v24_next;
    v45 = (uint32_t)(trailing_zeros(v21));
    v30 = (uint32_t)(v45 | v24);
    v25_next = (uint32_t)((_Bool)(v30 < v1) ? (uint32_t)(v0 + v30 * 136u) : 0ul);
    v29_next = v30;
b32:
    v25 = v25_next;
    v29 = v29_next;
    v48 = (struct fields_32_32){0}, v48.f0 = v29;
    v49 = v48, v49.f1 = v25;
    return v49;
}

// <dwell_core::meter::active::Keys<dwell::array::Array<dwell_core::meter::active::Slot>>>::note
PRIVATE void note_26(uint32_t v0, uint32_t v1) {
    _Bool v12, v14;
    uint32_t v4, v8, v9, v13, v16, v19, v20, v28, v32, v39;
    uint8_t v11;
    LOAD(32, v4, AT(v0, 4));
    if ((_Bool)(v1 < v4)) goto b6;
    goto b7;
b6:
    LOAD(32, v8, v0);
    v9 = v8 + v1 * 136u;
    LOAD(8, v11, AT(v9, 24));
    v12 = (v11) & 1;
    LOAD(32, v13, v9);
    v14 = v13 != 0ul;
    v16 = v8 + (uint32_t)(v1 & 0xffffffe0ul) * 136u;
    v19 = (uint32_t)(1ul << ((uint32_t)(v1 & 31ul) & 31ul));
    LOAD(32, v20, AT(v16, 128));
    if ((_Bool)(((unsigned)(_Bool)((uint32_t)(v20 & v19) != 0ul) ^ v12) & 1)) goto b24;
    goto b25;
b24:
    STORE(32, AT(v16, 128), (uint32_t)(v20 ^ v19));
    LOAD(32, v28, AT(v0, 8));
    STORE(32, AT(v0, 8), (uint32_t)(v28 + (uint32_t)(v12 ? 1ul : 0xfffffffful)));
b25:
    LOAD(32, v32, AT(v16, 132));
    if ((_Bool)(((unsigned)v14 ^ (_Bool)((uint32_t)(v32 & v19) != 0ul)) & 1)) goto b36;
    goto b7;
b36:
    STORE(32, AT(v16, 132), (uint32_t)(v32 ^ v19));
    LOAD(32, v39, AT(v0, 12));
    STORE(32, AT(v0, 12), (uint32_t)(v39 + (uint32_t)(v14 ? 1ul : 0xfffffffful)));
b7:
    return;
}

// <dwell_core::meter::Listening<dwell::array::Array<dwell_core::meter::active::Slot>, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#0}, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#1}>>::visit
PRIVATE void visit_27(uint32_t v0, uint32_t v1, uint32_t v2, uint8_t v3) {
    _Bool v18_next, v30, v51, v22, v18;
    struct fields_32_32 v37;
    uint32_t v5_next, v10_next, v12_next, v25, v6, v29, v5, v10, v35, v36, v38, v39, v12, v42, v46, v60;
    uint32_t v61, v11, v8;
    uint64_t v54, v56, v57;
    uint8_t v14_next, v32, v14, v50;
    LOAD(32, v25, v0);
    LOAD(32, v6, v25);
    if ((_Bool)(v6 < 0x7ffffffful)) goto b7;
    goto b27;
b7:
    v29 = v25 + 120ul;
    v30 = v3 == 2u;
    v32 = (_Bool)(v3 == 0u) ? 0u : 3u;
    v5_next = v6;
    v10_next = 0ul;
b13:
    v5 = v5_next;
    v10 = v10_next;
    STORE(32, v25, (uint32_t)(v5 + 1ul));
    LOAD(32, v35, AT(v25, 36));
    LOAD(32, v36, AT(v25, 40));
    v37 = next_25(v35, v36, v1, v2, v10);
    v38 = v37.f0;
    v39 = v37.f1;
    v12_next = v5;
    if ((_Bool)(v39 == 0ul)) goto b41;
    goto b17;
b41:
    v12 = v12_next;
    STORE(32, v25, v12);
    goto b27;
b17:
    v42 = (uint32_t)(v38 >> 5ul);
    v14_next = 2u;
    if ((_Bool)(v42 < v2)) goto b16;
    goto b19;
b16:
    LOAD(32, v46, (uint32_t)(v1 + v42 * 4u));
    v14_next = (uint8_t)((unsigned)(uint8_t)((uint32_t)(v46 >> ((uint32_t)(v38 & 31ul) & 31ul))) & 1u);
b19:
    v14 = v14_next;
    LOAD(8, v50, AT(v39, 24));
    v51 = (v50) & 1;
    v22 = v14 == (uint8_t)((_Bool)(((unsigned)v51 ^ 1u) & 1));
    LOAD(64, v54, AT(v25, 92));
    LOAD(64, v56, AT(v39, 16));
    v57 = (uint64_t)(v54 - v56);
    LOAD(32, v60, (uint32_t)(v29 + (uint32_t)(v51 ? 0ul : 4ul)));
    LOAD(32, v61, v39);
    v18_next = 0u;
    if ((_Bool)(v61 == 0ul)) goto b63;
    v18_next = v22;
    if ((_Bool)((int64_t)v57 < (int64_t)0ull)) goto b63;
    v18_next = (_Bool)(v57 >= (uint64_t)(v60));
b63:
    v18 = v18_next;
    STORE(32, v25, v5);
    v11 = (uint32_t)(v38 + 1ul);
    if ((_Bool)(((unsigned)v30 | v18) & 1)) goto b67;
    goto b68;
b27:
    return;
b67:
    end_burst_29(v0, v38);
b68:
    if (v22) goto b69;
b9:
    LOAD(32, v8, v25);
    v5_next = v8;
    v10_next = v11;
    if ((_Bool)(v8 < 0x7ffffffful)) goto b13;
    goto b27;
b69:
    change_28(v0, v38, v32, 1u);
    goto b9;
}

// <dwell_core::meter::Listening<dwell::array::Array<dwell_core::meter::active::Slot>, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#0}, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#1}>>::change
PRIVATE void change_28(uint32_t v0, uint32_t v1, uint8_t v2, _Bool v3) {
    _Bool v34_next, v87, v109, v34;
    uint32_t v5_next, v10_next, v15_next, v17_next, v23_next, v26_next, v29_next, v40, v41, v45, v49, v50, v51, v13, v53, v56;
    uint32_t v63, v25, v6, v100, v101, v24, v30, v113, v27, v18, v5, v10, v15, v28, v131, v132;
    uint32_t v135, v136, v17, v23, v26, v29, v140, v141;
    uint64_t v31_next, v68, v69, v70, v33, v77, v78, v32, v106, v127, v31;
    uint8_t v58, v72, v74, v82, v86, v89, v90, v91, v96, v97, v103, v105, v111;
    LOAD(32, v40, v0);
    LOAD(32, v41, v40);
    if ((_Bool)(v41 == 0ul)) goto b42;
    goto b43;
b42:
    STORE(32, v40, 0xfffffffful);
    LOAD(32, v45, AT(v40, 40));
    if ((_Bool)(v1 < v45)) goto b47;
    STORE(32, v40, 0ul);
    goto b43;
b47:
    v49 = v40 + 36ul;
    LOAD(32, v50, AT(v40, 36));
    v51 = v50 + v1 * 136u;
    v13 = v40 + 120ul;
    LOAD(32, v53, v51);
    if ((_Bool)(v53 == 0ul)) goto b55;
    goto b22;
b55:
    v56 = v51 + 48ul;
    STORE(32, v56 + 0, 0), STORE(32, v56 + 4, 0), STORE(32, v56 + 8, 0);
    LOAD(8, v58, AT(v51, 60));
    if ((_Bool)(v58 > 1u)) goto b60;
    STORE(8, AT(v51, 62), 0u);
    v63 = v51 + 36ul;
    STORE(32, v63 + 0, 0), STORE(32, v63 + 4, 0), STORE(32, v63 + 8, 0);
b60:
    if (v3) goto b64;
    goto b65;
b64:
    STORE(8, AT(v51, 62), 1u);
    LOAD(64, v68, AT(v51, 36));
    LOAD(64, v69, AT(v40, 184));
    v70 = (uint64_t)(v69 > v68 ? v69 : v68);
    STORE(64, AT(v51, 36), v70);
    LOAD(8, v72, AT(v40, 192));
    LOAD(8, v74, AT(v51, 44));
    STORE(8, AT(v51, 44), (uint8_t)((unsigned)v74 | v72));
b65:
    LOAD(64, v33, AT(v40, 92));
    v25 = v51 + 16ul;
    LOAD(64, v77, AT(v51, 16));
    v78 = (uint64_t)(v33 - v77);
    if ((_Bool)((int64_t)v78 < (int64_t)0ull)) goto b7;
    LOAD(8, v82, AT(v51, 24));
    if ((_Bool)((v82) & 1)) goto b9;
    goto b14;
b9:
    STORE(8, AT(v51, 24), 0u);
    v5_next = (uint32_t)(v78);
    goto b12;
b7:
    STORE(64, AT(v40, 100), v77);
    LOAD(8, v86, AT(v51, 24));
    v87 = (v86) & 1;
    LOAD(8, v89, AT(v51, 61));
    v90 = (uint8_t)(v2 > v89 ? v2 : v89);
    v91 = (uint8_t)(v90 > 1u ? v90 : 1u);
    STORE(8, AT(v51, 61), (uint8_t)(v87 ? 3u : v91));
    v6 = (uint32_t)(v78);
    STORE(8, AT(v51, 24), (uint8_t)((_Bool)(((unsigned)v87 ^ 1u) & 1)));
    v5_next = v6;
    v10_next = v13;
    v15_next = v6;
    if (v87) goto b12;
    goto b21;
b14:
    LOAD(8, v96, AT(v51, 61));
    v97 = (uint8_t)(v2 > v96 ? v2 : v96);
    STORE(8, AT(v51, 61), v97);
    STORE(8, AT(v51, 24), 1u);
    v10_next = v13;
    v15_next = (uint32_t)(v78);
    goto b21;
b22:
    LOAD(64, v32, AT(v40, 92));
    LOAD(32, v100, AT(v51, 116));
    v101 = (uint32_t)((uint32_t)(0u + v100 + 1ul) < v100 ? 0xfffffffful : (uint32_t)(0u + v100 + 1ul));
    STORE(32, AT(v51, 116), v101);
    LOAD(8, v103, AT(v51, 60));
    LOAD(8, v105, AT(v51, 24));
    v24 = v51 + 16ul;
    LOAD(64, v106, AT(v51, 16));
    v30 = (uint32_t)((uint64_t)(v32 - v106));
    v109 = ((uint8_t)((volatile uint8_t){v105})) & 1;
    LOAD(8, v111, AT(v51, 61));
    LOAD(32, v113, AT(v40, 132));
    STORE(8, AT(v51, 24), (uint8_t)((_Bool)(((unsigned)v109 ^ 1u) & 1)));
    LOAD(32, v27, (uint32_t)(v13 + (uint32_t)(v109 ? 4ul : 0ul)));
    v18 = v51 + 4ul;
    v17_next = v18;
    v23_next = v24;
    v26_next = v27;
    v29_next = v30;
    v31_next = v32;
    if ((_Bool)(v53 == 2ul)) goto b38;
    goto b19;
b12:
    v5 = v5_next;
    v10_next = (uint32_t)(v40 + 124ul);
    v15_next = v5;
b21:
    v10 = v10_next;
    v15 = v15_next;
    LOAD(32, v28, v10);
    STORE(64, AT(v51, 8), v33);
    v17_next = (uint32_t)(v51 + 4ul);
    v23_next = v25;
    v26_next = v28;
    v29_next = v15;
    v31_next = v33;
    goto b38;
b19:
    v17_next = v18;
    v23_next = v24;
    v26_next = v27;
    v29_next = v30;
    v31_next = v32;
    if ((_Bool)((_Bool)((_Bool)(v103 > 1u) ? 1u : (_Bool)(v111 != 3u)) ? (_Bool)(v113 > v30) : 0u)) goto b125;
    goto b38;
b125:
    LOAD(64, v127, AT(v51, 8));
    if ((_Bool)((int64_t)(uint64_t)(v127 - v106) < (int64_t)0ull)) goto b36;
    STORE(32, v51, 1ul);
    STORE(32, AT(v51, 4), v30);
    STORE(64, AT(v51, 16), v32);
    note_26(v49, v1);
    v131 = v40 + 108ul;
    STORE(32, v131 + 0, 0), STORE(32, v131 + 4, 0), STORE(32, v131 + 8, 0);
    LOAD(32, v132, v40);
    STORE(32, v40, (uint32_t)(v132 + 1ul));
    goto b134;
b36:
    LOAD(32, v135, AT(v51, 4));
    v136 = (uint32_t)((uint32_t)(0u + v135 + v30) < v135 ? 0xfffffffful : (uint32_t)(0u + v135 + v30));
    STORE(64, AT(v51, 16), (uint64_t)(v106 - (uint64_t)(v135)));
    STORE(32, v51, 2ul);
    STORE(32, AT(v51, 4), v136);
    v34_next = (_Bool)(v136 >= v27);
    goto b139;
b38:
    v17 = v17_next;
    v23 = v23_next;
    v26 = v26_next;
    v29 = v29_next;
    v31 = v31_next;
    STORE(32, v51, 1ul);
    STORE(32, v17, v29);
    STORE(64, v23, v31);
    v34_next = (_Bool)(v26 == 0ul);
b139:
    v34 = v34_next;
    note_26(v49, v1);
    v140 = v40 + 108ul;
    STORE(32, v140 + 0, 0), STORE(32, v140 + 4, 0), STORE(32, v140 + 8, 0);
    LOAD(32, v141, v40);
    STORE(32, v40, (uint32_t)(v141 + 1ul));
    if (v34) goto b134;
    goto b43;
b134:
    end_burst_29(v0, v1);
b43:
    return;
}

// <dwell_core::meter::Listening<dwell::array::Array<dwell_core::meter::active::Slot>, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#0}, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#1}>>::end_burst
PRIVATE void end_burst_29(uint32_t v0, uint32_t v1) {
    _Bool v30_next, v83, v90, v30, v251;
    uint32_t v9_next, v15_next, v25_next, v29_next, v34_next, v38_next, v43_next, v2, v48, v49, v44, v50, v55, v57, v58, v60;
    uint32_t v63, v76, v80, v84, v86, v87, v116, v117, v120, v122, v123, v10, v168, v170, v171, v189;
    uint32_t v9, v197, v198, v15, v199, v200, v201, v25, v29, v214, v215, v217, v218, v219, v230, v232;
    uint32_t v34, v38, v248, v249, v250, v43, v255, v257, v262, v269, v270, v274, v281;
    uint64_t v7_next, v11_next, v13_next, v26_next, v27_next, v28_next, v35_next, v36_next, v37_next, v68, v70, v72, v73, v103, v104, v105;
    uint64_t v119, v136, v137, v138, v140, v8, v14, v12, v167, v185, v186, v187, v194, v195, v7, v11;
    uint64_t v13, v26, v27, v28, v203, v204, v205, v206, v208, v209, v211, v225, v35, v36, v37;
    uint8_t v3_next, v18_next, v23_next, v39_next, v41_next, v42_next, v82, v94, v107, v109, v112, v125, v130, v24, v150, v153;
    uint8_t v40, v5, v164, v174, v179, v182, v3, v18, v23, v221, v228, v39, v41, v42;
    union { uint8_t bytes[24]; uint64_t aligned; } v49_memory;
    union { uint8_t bytes[32]; uint64_t aligned; } v2_memory, v48_memory;
    v2 = (uintptr_t)&v2_memory;
    v48 = (uintptr_t)&v48_memory;
    v49 = (uintptr_t)&v49_memory;
    LOAD(32, v44, v0);
    LOAD(32, v50, v44);
    if ((_Bool)(v50 == 0ul)) goto b52;
    goto b53;
b52:
    STORE(32, v44, 0xfffffffful);
    v55 = v44 + 36ul;
    LOAD(32, v57, AT(v44, 40));
    LOAD(32, v58, AT(v44, 36));
    v60 = v58 + v1 * 136u;
    if ((_Bool)(v1 < v57)) goto b61;
    goto b62;
b61:
    LOAD(32, v63, v60);
    if ((_Bool)(v63 == 0ul)) goto b62;
    LOAD(64, v68, AT(v44, 100));
    LOAD(64, v70, AT(v60, 16));
    LOAD(64, v72, AT(v60, 8));
    v73 = (uint64_t)(v70 - v72);
    LOAD(32, v76, AT(v60, 4));
    STORE(64, AT(v60, 16), (uint64_t)(v70 + (uint64_t)((uint32_t)((_Bool)(v63 == 2ul) ? v76 : 0ul))));
    STORE(32, v60, 0ul);
    v80 = v60 + 28ul;
    LOAD(8, v82, AT(v60, 24));
    v83 = (v82) & 1;
    LOAD(32, v84, AT(v44, 120));
    LOAD(32, v86, AT(v44, 124));
    v87 = (uint32_t)(v86 > v84 ? v86 : v84);
    v90 = v73 > (uint64_t)((uint64_t)(v87) << 4ull);
    if (v90) goto b91;
b92:
    LOAD(8, v94, AT(v60, 60));
    if ((_Bool)(v94 < 2u)) goto b96;
    goto b97;
b91:
    STORE(8, AT(v60, 61), 3u);
    goto b92;
b96:
    if (v83) goto b99;
    goto b17;
b97:
    if (v83) goto b16;
    goto b100;
b16:
    LOAD(64, v103, AT(v60, 36));
    LOAD(64, v104, AT(v60, 48));
    v105 = (uint64_t)(v104 > v103 ? v104 : v103);
    STORE(64, AT(v60, 36), v105);
    LOAD(8, v107, AT(v60, 56));
    LOAD(8, v109, AT(v60, 44));
    STORE(8, AT(v60, 44), (uint8_t)((unsigned)v109 | v107));
    v15_next = 120ul;
    goto b19;
b17:
    LOAD(8, v112, AT(v60, 61));
    STORE(8, AT(v60, 61), (uint8_t)((_Bool)(v112 != 0u)));
    LOAD(32, v116, AT(v60, 120));
    v117 = (uint32_t)((uint32_t)(0u + v116 + 1ul) < v116 ? 0xfffffffful : (uint32_t)(0u + v116 + 1ul));
    STORE(32, AT(v60, 120), v117);
    v15_next = 124ul;
    v18_next = 0u;
    v23_next = 0u;
    v25_next = 0ul;
    v26_next = 0ull;
    v27_next = 0ull;
    v28_next = 0ull;
    v29_next = 2ul;
    if (v90) goto b19;
    goto b31;
b100:
    v119 = (uint64_t)(v73 < 0xffffffffull ? v73 : 0xffffffffull);
    v120 = (uint32_t)(v119);
    LOAD(32, v122, AT(v60, 96));
    v123 = (uint32_t)(v122 > v120 ? v122 : v120);
    STORE(32, AT(v60, 96), v123);
    LOAD(8, v125, AT(v60, 56));
    if ((_Bool)((v125) & 1)) goto b127;
b128:
    LOAD(8, v130, AT(v60, 61));
    if ((_Bool)(v130 == 0u)) goto b132;
    goto b133;
b127:
    LOAD(64, v136, AT(v60, 36));
    LOAD(64, v137, AT(v60, 48));
    v138 = (uint64_t)(v137 > v136 ? v137 : v136);
    STORE(64, AT(v60, 36), v138);
    STORE(8, AT(v60, 44), 1u);
    goto b128;
b133:
    LOAD(64, v140, AT(v60, 28));
    if ((_Bool)(((unsigned)(_Bool)((int64_t)(uint64_t)(v72 - v68) < (int64_t)0ull) | (_Bool)((int64_t)(uint64_t)(v140 - v68) > (int64_t)0xffffffffffffffffull)) & 1)) goto b132;
    goto b146;
b132:
    hold_until_42(v2, v80, v1, v72);
    LOAD(8, v24, AT(v2, 29));
    if ((_Bool)((v24) & 1)) goto b4;
    goto b6;
b146:
    STORE(8, AT(v60, 61), 3u);
    goto b132;
b4:
    STORE(8, AT(v60, 60), 0u);
    STORE(8, AT(v60, 61), 0u);
    STORE(64, AT(v60, 28), v72);
    v3_next = 0u;
    v7_next = 0ull;
    v9_next = 0ul;
    v11_next = 0ull;
    v13_next = 0ull;
    goto b20;
b6:
    LOAD(8, v150, AT(v60, 62));
    LOAD(8, v153, AT(v60, 44));
    STORE(8, AT(v60, 60), (uint8_t)((_Bool)(((unsigned)(_Bool)((_Bool)((v150) & 1) ? (_Bool)((v153) & 1) : 0u) ^ 1u) & 1)));
    STORE(8, AT(v60, 61), 0u);
    STORE(64, AT(v60, 28), v72);
    LOAD(64, v8, v2);
    LOAD(64, v14, AT(v2, 8));
    LOAD(64, v12, AT(v2, 16));
    LOAD(32, v10, AT(v2, 24));
    LOAD(8, v40, AT(v2, 28));
    LOAD(8, v5, AT(v2, 30));
    LOAD(8, v164, AT(v2, 31));
    v3_next = v5;
    v7_next = v8;
    v9_next = v10;
    v11_next = v12;
    v13_next = v14;
    if ((_Bool)(v40 == 2u)) goto b20;
    goto b166;
b99:
    v167 = (uint64_t)(v73 < 0xffffffffull ? v73 : 0xffffffffull);
    v168 = (uint32_t)(v167);
    LOAD(32, v170, AT(v60, 96));
    v171 = (uint32_t)(v170 > v168 ? v170 : v168);
    STORE(32, AT(v60, 96), v171);
    LOAD(8, v174, AT(v60, 61));
    if ((_Bool)((_Bool)(v94 == 1u) ? (_Bool)(v174 == 0u) : 0u)) goto b177;
    goto b21;
b177:
    LOAD(8, v179, AT(v60, 62));
    LOAD(8, v182, AT(v60, 44));
    if ((_Bool)((_Bool)((v179) & 1) ? (_Bool)((v182) & 1) : 0u)) goto b21;
    LOAD(64, v185, AT(v60, 28));
    v186 = (uint64_t)(v72 - v185);
    v187 = (uint64_t)((int64_t)v186 > (int64_t)0ull ? v186 : 0ull);
    LOAD(32, v189, AT(v44, 128));
    STORE(8, AT(v60, 60), (uint8_t)((_Bool)(v187 < (uint64_t)(v189)) ? 3u : 2u));
    STORE(64, AT(v60, 28), v72);
    LOAD(64, v194, AT(v60, 104));
    v195 = (uint64_t)(v194 < v187 ? v194 : v187);
    STORE(64, AT(v60, 104), v195);
    v18_next = 0u;
    v23_next = 0u;
    v25_next = 0ul;
    v26_next = 0ull;
    v27_next = 0ull;
    v28_next = 0ull;
    v29_next = 1ul;
    goto b31;
b21:
    STORE(8, AT(v60, 60), 2u);
    STORE(64, AT(v60, 28), v72);
    v18_next = 0u;
    v23_next = 0u;
    v25_next = 0ul;
    v26_next = 0ull;
    v27_next = 0ull;
    v28_next = 0ull;
    v29_next = 1ul;
    goto b31;
b20:
    v3 = v3_next;
    v7 = v7_next;
    v9 = v9_next;
    v11 = v11_next;
    v13 = v13_next;
    LOAD(32, v197, AT(v60, 124));
    v198 = (uint32_t)((uint32_t)(0u + v197 + 1ul) < v197 ? 0xfffffffful : (uint32_t)(0u + v197 + 1ul));
    STORE(32, AT(v60, 124), v198);
    v18_next = v3;
    v23_next = v24;
    v25_next = v9;
    v26_next = v11;
    v27_next = v13;
    v28_next = v7;
    v29_next = 0ul;
    goto b31;
b19:
    v15 = v15_next;
    v199 = v60 + v15;
    LOAD(32, v200, v199);
    v201 = (uint32_t)((uint32_t)(0u + v200 + 1ul) < v200 ? 0xfffffffful : (uint32_t)(0u + v200 + 1ul));
    STORE(32, v199, v201);
    v18_next = 0u;
    v23_next = 0u;
    v25_next = 0ul;
    v26_next = 0ull;
    v27_next = 0ull;
    v28_next = 0ull;
    v29_next = 2ul;
b31:
    v18 = v18_next;
    v23 = v23_next;
    v25 = v25_next;
    v26 = v26_next;
    v27 = v27_next;
    v28 = v28_next;
    v29 = v29_next;
    note_26(v55, v1);
    v30_next = 1u;
    v34_next = v29;
    v35_next = v28;
    v36_next = v27;
    v37_next = v26;
    v38_next = v25;
    v39_next = 2u;
    v41_next = v23;
    v42_next = v18;
    goto b46;
b166:
    LOAD(64, v203, AT(v60, 72));
    v204 = (uint64_t)(v203 < v14 ? v203 : v14);
    STORE(64, AT(v60, 72), v204);
    LOAD(64, v205, AT(v60, 64));
    v206 = (uint64_t)(v205 > v14 ? v205 : v14);
    STORE(64, AT(v60, 64), v206);
    LOAD(64, v208, AT(v60, 88));
    v209 = (uint64_t)(v208 > v12 ? v208 : v12);
    STORE(64, AT(v60, 88), v209);
    LOAD(64, v211, AT(v60, 80));
    STORE(64, AT(v60, 80), (uint64_t)(v211 + v14));
    LOAD(32, v214, AT(v60, 100));
    v215 = (uint32_t)((uint32_t)(0u + v214 + 1ul) < v214 ? 0xfffffffful : (uint32_t)(0u + v214 + 1ul));
    STORE(32, AT(v60, 100), v215);
    LOAD(32, v217, AT(v60, 112));
    v218 = (uint32_t)(v40);
    v219 = (uint32_t)((uint32_t)(0u + v217 + v218) < v217 ? 0xfffffffful : (uint32_t)(0u + v217 + v218));
    STORE(32, AT(v60, 112), v219);
    note_26(v55, v1);
    LOAD(8, v221, AT(v44, 32));
    if ((_Bool)(v221 == 2u)) goto b32;
    LOAD(64, v225, AT(v44, 12));
    if ((_Bool)(v14 > v225)) goto b32;
    LOAD(8, v228, AT(v44, 140));
    LOAD(32, v230, AT(v44, 28));
    v232 = (uint32_t)(0ul - (uint32_t)(v228));
    v30_next = 0u;
    v34_next = 0ul;
    v35_next = v8;
    v36_next = v14;
    v37_next = v12;
    v38_next = v10;
    v39_next = v40;
    v41_next = 0u;
    v42_next = v5;
    if ((_Bool)((_Bool)(v14 == v225) ? (_Bool)((uint32_t)(v10 ^ v232) > (uint32_t)(v230 ^ v232)) : 0u)) goto b32;
    goto b46;
b32:
    STORE(64, AT(v44, 4), v8);
    STORE(64, AT(v44, 12), v14);
    STORE(64, AT(v44, 20), v12);
    STORE(32, AT(v44, 28), v10);
    STORE(8, AT(v44, 32), v40);
    STORE(8, AT(v44, 33), 0u);
    STORE(8, AT(v44, 34), v5);
    STORE(8, AT(v44, 35), v164);
    v30_next = 0u;
    v34_next = 0ul;
    v35_next = v8;
    v36_next = v14;
    v37_next = v12;
    v38_next = v10;
    v39_next = v40;
    v41_next = 0u;
    v42_next = v5;
    goto b46;
b62:
    STORE(32, v44, 0ul);
    goto b53;
b46:
    v30 = v30_next;
    v34 = v34_next;
    v35 = v35_next;
    v36 = v36_next;
    v37 = v37_next;
    v38 = v38_next;
    v39 = v39_next;
    v41 = v41_next;
    v42 = v42_next;
    v248 = (uint32_t)((uint8_t)((unsigned)(uint8_t)((unsigned)(uint8_t)((unsigned)v41 << 1u) | (uint8_t)((unsigned)v42 << 2u)) | v39));
    LOAD(32, v249, v44);
    v250 = (uint32_t)(v249 + 1ul);
    STORE(32, v44, v250);
    v251 = v250 > 0x7ffffffeul;
    v43_next = 0ul;
    if (v251) goto b252;
    STORE(32, v44, (uint32_t)(v249 + 2ul));
    v43_next = v44;
b252:
    v43 = v43_next;
    LOAD(32, v255, AT(v0, 8));
    LOAD(32, v257, AT(v255, 8));
    if ((_Bool)(v257 == 0ul)) goto b259;
    LOAD(32, v262, AT(v255, 12));
    STORE(64, v49, v72);
    STORE(64, AT(v49, 8), v73);
    STORE(32, AT(v49, 16), v1);
    STORE(32, AT(v49, 20), v34);
    ((callback *)(uintptr_t)v257)(POINTER(v262), POINTER(v49));
b259:
    if (v30) goto b266;
    LOAD(32, v269, AT(v0, 4));
    LOAD(32, v270, v269);
    if ((_Bool)(v270 == 0ul)) goto b266;
    LOAD(32, v274, AT(v269, 4));
    STORE(64, v48, v35);
    STORE(64, AT(v48, 8), v36);
    STORE(32, AT(v48, 16), v38);
    STORE(32, AT(v48, 20), v248);
    STORE(64, AT(v48, 24), v37);
    ((callback *)(uintptr_t)v270)(POINTER(v274), POINTER(v48));
b266:
    if (v251) goto b53;
    LOAD(32, v281, v43);
    STORE(32, v43, (uint32_t)(v281 + 0xfffffffful));
b53:
    return;
}

// <dwell_core::keypad::Keypad<dwell::array::Array<dwell_core::keypad::key::KeypadKey>>>::take_event
PRIVATE void take_event_30(uint32_t v0, uint32_t v1) {
    _Bool v70;
    uint16_t v8_next, v18, v24, v25, v66, v8;
    uint32_t v3_next, v13, v15, v16, v26, v32, v3, v44, v46;
    uint64_t v35, v36, v43;
    uint8_t v38, v48, v53;
    v13 = v1 + 64ul;
    LOAD(32, v15, AT(v1, 144));
    LOAD(32, v16, AT(v1, 148));
    LOAD(16, v18, AT(v1, 130));
    if ((_Bool)(v18 == 0u)) goto b20;
    v24 = (uint16_t)((unsigned)v18 + 0xffffu);
    STORE(16, AT(v1, 130), v24);
    LOAD(16, v25, AT(v1, 128));
    v26 = (uint32_t)(v25);
    STORE(16, AT(v1, 128), (uint16_t)((_Bool)((uint32_t)(v26 + 1ul) < (uint32_t)(v16 + 8ul)) ? (uint16_t)((unsigned)v25 + 1u) : 0u));
    if ((_Bool)(v25 > 7u)) goto b7;
    goto b5;
b7:
    v32 = (uint32_t)(v26 + 0xfffffff8ul);
    v3_next = (uint32_t)(v15 + v32 * 28u);
    if ((_Bool)(v32 < v16)) goto b34;
    goto b20;
b5:
    v3_next = (uint32_t)(v13 + v26 * 8u);
b34:
    v3 = v3_next;
    LOAD(64, v35, v3);
    v36 = (uint64_t)((v35) & 0xffffffffffffffull);
    v38 = (uint8_t)((uint64_t)(v35 >> 56ull));
    if ((_Bool)(v38 == 3u)) goto b20;
    goto b40;
b20:
    STORE(8, AT(v0, 11), 2u);
    goto b42;
b40:
    v43 = (uint64_t)(v36);
    v44 = (uint32_t)(v36);
    v46 = (uint32_t)((uint64_t)(v43 >> 32ull));
    v48 = (uint8_t)((uint64_t)(v43 >> 48ull));
    if ((_Bool)(v24 == 0u)) goto b50;
    goto b51;
b50:
    LOAD(8, v53, AT(v1, 132));
    if ((_Bool)((v53) & 1)) goto b11;
b51:
    STORE(32, v0, (uint32_t)(v46 & 0xfffful));
    STORE(8, AT(v0, 8), v38);
    STORE(32, AT(v0, 4), v44);
    STORE(8, AT(v0, 9), (uint8_t)((unsigned)v48 & 1u));
    STORE(8, AT(v0, 10), (uint8_t)((unsigned)(uint8_t)((unsigned)v48 >> 1u) & 1u));
    STORE(8, AT(v0, 11), (uint8_t)((unsigned)(uint8_t)((unsigned)v48 >> 2u) & 1u));
    goto b42;
b11:
    v66 = (uint16_t)(v16);
    v8_next = 0u;
b67:
    v8 = v8_next;
    if ((_Bool)(v8 < v66)) goto b10;
    goto b69;
b10:
    v70 = tell_32(v1, v8);
    v8_next = (uint16_t)((unsigned)v8 + 1u);
    if (v70) goto b67;
    goto b51;
b69:
    STORE(8, AT(v1, 132), 0u);
    goto b51;
b42:
    return;
}

// <dwell_core::keypad::Keypad<dwell::array::Array<dwell_core::keypad::key::KeypadKey>>>::keys_due_in
PRIVATE struct fields_32_32 keys_due_in_31(uint32_t v0) {
    _Bool v17_next, v41, v44, v18, v17, v65, v67;
    struct fields_32_32 v70, v71;
    uint16_t v38, v62;
    uint32_t v2_next, v7_next, v9_next, v11_next, v5_next, v19_next, v20_next, v27_next, v31_next, v33_next, v3, v35, v36, v40, v30, v2;
    uint32_t v7, v9, v11, v12, v5, v19, v53, v29, v20, v27, v66, v31, v33;
    uint8_t v15_next, v43, v16, v49, v15, v55;
    LOAD(32, v3, AT(v0, 144));
    LOAD(32, v35, AT(v0, 148));
    v36 = v3 + v35 * 28u;
    LOAD(16, v38, AT(v0, 16));
    LOAD(32, v40, AT(v0, 12));
    v41 = v40 == 0ul;
    LOAD(8, v43, AT(v0, 19));
    v44 = (v43) & 1;
    v30 = (uint32_t)(v38);
    v2_next = v3;
    v7_next = 0ul;
    v9_next = 0ul;
b14:
    v2 = v2_next;
    v7 = v7_next;
    v9 = v9_next;
    v11_next = v2;
b32:
    v11 = v11_next;
    v31_next = v7;
    v33_next = v9;
    if ((_Bool)(v11 == v36)) goto b46;
    v12 = v11 + 28ul;
    LOAD(8, v16, AT(v11, 15));
    LOAD(8, v49, AT(v11, 21));
    v18 = v49 != 0u;
    v11_next = v12;
    v5_next = v12;
    v15_next = v16;
    v17_next = v18;
    v19_next = v11;
    if ((_Bool)(v18 ? 1u : (_Bool)(v16 != 2u))) goto b26;
    goto b32;
b26:
    v5 = v5_next;
    v15 = v15_next;
    v17 = v17_next;
    v19 = v19_next;
    v20_next = 1ul;
    v27_next = v30;
    if (v15 == 2u) goto b21;
    if (v15 == 0u) goto b22;
    goto b6;
b21:
    LOAD(32, v53, AT(v19, 16));
    v20_next = 0ul;
    v27_next = 0ul;
    if (v41) goto b6;
    LOAD(8, v55, AT(v19, 20));
    v20_next = 0ul;
    v27_next = 0ul;
    if ((_Bool)((_Bool)((uint8_t)((unsigned)v55 & 4u) == 0u) ? 1u : v44)) goto b24;
    goto b6;
b24:
    v29 = (uint32_t)(v40 > v53 ? 0u + v40 - v53 : 0);
    v20_next = (uint32_t)((_Bool)(((unsigned)(_Bool)(v40 > v53) & v17) & 1));
    v27_next = v29;
    goto b6;
b22:
    LOAD(16, v62, AT(v19, 12));
    v20_next = 1ul;
    v27_next = (uint32_t)((uint16_t)((unsigned)v38 - v62));
b6:
    v20 = v20_next;
    v27 = v27_next;
    v65 = (uint32_t)(v20 & v9) == 0ul;
    v66 = (uint32_t)(v27 < v7 ? v27 : v7);
    v67 = (v9) & 1;
    v2_next = v5;
    v7_next = (uint32_t)(v65 ? (uint32_t)(v67 ? v7 : v27) : v66);
    v9_next = (uint32_t)(v65 ? (uint32_t)(v67 ? 1ul : v20) : 1ul);
    goto b14;
b46:
    v31 = v31_next;
    v33 = v33_next;
    v70 = (struct fields_32_32){0}, v70.f0 = v33;
    v71 = v70, v71.f1 = v31;
    return v71;
}

// <dwell_core::keypad::Keypad<dwell::array::Array<dwell_core::keypad::key::KeypadKey>>>::tell
PRIVATE _Bool tell_32(uint32_t v0, uint16_t v1) {
    _Bool v8_next, v10_next, v22_next, v9, v8, v10, v70, v22;
    uint16_t v3_next, v4, v6, v3, v75;
    uint32_t v12_next, v31, v33, v34, v35, v37, v42, v47, v52, v56, v77, v80, v82, v12;
    uint64_t v46, v64;
    uint8_t v17_next, v26_next, v53, v54, v20, v68, v18, v17, v91, v26;
    union { uint8_t bytes[12]; uint32_t aligned; } v31_memory;
    v31 = (uintptr_t)&v31_memory;
    LOAD(32, v33, AT(v0, 144));
    LOAD(32, v34, AT(v0, 148));
    v35 = (uint32_t)(v1);
    v37 = v33 + v35 * 28u;
    v22_next = 1u;
    if ((_Bool)(v34 > v35)) goto b38;
    goto b39;
b38:
    v42 = v0 + 64ul;
    v46 = (uint64_t)((uint64_t)(v1) << 32ull);
    v47 = (uint32_t)(v34 + 8ul);
b25:
    LOAD(32, v52, AT(v0, 12));
    LOAD(8, v53, AT(v0, 19));
    untold_78(v31, v37, v52, v53);
    LOAD(8, v54, v31);
    v22_next = 1u;
    if ((_Bool)(v54 == 3u)) goto b39;
    LOAD(32, v56, AT(v31, 4));
    LOAD(8, v20, AT(v31, 8));
    v64 = (uint64_t)((uint64_t)(v46 | (uint64_t)(v56)) | (uint64_t)((uint64_t)((uint64_t)(v54) << 56ull) | (uint64_t)((uint64_t)(v20) << 48ull)));
    LOAD(16, v4, AT(v0, 130));
    v3_next = v4;
    v8_next = 1u;
    v10_next = 0u;
    if ((_Bool)(v47 == (uint32_t)(v4))) goto b67;
    v6 = (uint16_t)((unsigned)v4 + 1u);
    STORE(16, AT(v0, 130), v6);
    v9 = v6 == 0u;
    v3_next = v6;
    v8_next = v9;
    v10_next = (_Bool)(((unsigned)v9 ^ 1u) & 1);
b67:
    v3 = v3_next;
    v8 = v8_next;
    v10 = v10_next;
    LOAD(8, v68, AT(v0, 132));
    v70 = ((unsigned)v8 | (_Bool)((v68) & 1)) & 1;
    STORE(8, AT(v0, 132), (uint8_t)(v70));
    if ((_Bool)(v3 == 0u)) goto b24;
    LOAD(16, v75, AT(v0, 128));
    v77 = (uint32_t)((uint16_t)((unsigned)(uint16_t)((unsigned)v3 + 0xffffu) + v75));
    v80 = (uint32_t)(v77 - (uint32_t)((_Bool)(v47 > v77) ? 0ul : v47));
    if ((_Bool)(v80 > 7ul)) goto b16;
    goto b14;
b16:
    v82 = (uint32_t)(v80 + 0xfffffff8ul);
    v12_next = (uint32_t)(v33 + v82 * 28u);
    if ((_Bool)(v82 < v34)) goto b84;
    goto b24;
b14:
    v12_next = (uint32_t)(v42 + v80 * 8u);
b84:
    v12 = v12_next;
    if (v8) goto b19;
    goto b21;
b19:
    LOAD(8, v18, AT(v12, 6));
    v17_next = v18;
    goto b86;
b21:
    STORE(64, v12, v64);
    v17_next = v20;
    if (v70) goto b86;
    goto b24;
b86:
    v17 = v17_next;
    STORE(8, AT(v12, 6), (uint8_t)((unsigned)v17 | 2u));
b24:
    v22_next = 0u;
    if (v10) goto b28;
b39:
    v22 = v22_next;
    return v22;
b28:
    v26_next = 2u;
    if (v54 == 0u) goto b30;
    if (v54 == 1u) goto b90;
    if (v54 == 2u) goto b27;
    UNREACHABLE;
b30:
    LOAD(8, v91, AT(v37, 24));
    v26_next = (uint8_t)((_Bool)(v91 == 0u) ? 1u : 4u);
    goto b90;
b27:
    v26_next = 3u;
b90:
    v26 = v26_next;
    STORE(8, AT(v37, 24), v26);
    goto b25;
}

// <dwell_core::keypad::Keypad<dwell::array::Array<dwell_core::keypad::key::KeypadKey>>>::next_due
PRIVATE struct fields_32_32 next_due_33(uint32_t v0) {
    _Bool v24;
    struct fields_32_32 v28, v29, v49;
    uint16_t v14, v19, v21, v55;
    uint32_t v2_next, v7_next, v8_next, v9, v26, v2, v7, v30, v32, v34, v37, v38, v39, v40, v42, v44;
    uint32_t v46, v47, v48, v10, v53, v12, v8;
    uint64_t v36;
    LOAD(16, v14, AT(v0, 130));
    v2_next = 0ul;
    v7_next = 1ul;
    if ((_Bool)(v14 == 0u)) goto b16;
    goto b17;
b16:
    LOAD(16, v19, AT(v0, 20));
    LOAD(16, v21, AT(v0, 60));
    v24 = (_Bool)(v19 == 0u) ? 1u : (_Bool)(v21 != 0u);
    v9 = (uint32_t)(v21);
    LOAD(32, v26, AT(v0, 164));
    if ((_Bool)(v26 == 0ul)) goto b6;
    goto b11;
b17:
    v2 = v2_next;
    v7 = v7_next;
    v28 = (struct fields_32_32){0}, v28.f0 = v7;
    v29 = v28, v29.f1 = v2;
    return v29;
b11:
    LOAD(32, v30, v0);
    LOAD(32, v32, AT(v0, 4));
    LOAD(32, v34, AT(v0, 48));
    LOAD(64, v36, AT(v0, 52));
    v37 = longest_step_80(v30, v32, v34, v36);
    v38 = (uint32_t)(v37 > 2ul ? v37 : 2ul);
    v39 = (uint32_t)(v38 < 0x4000000ul ? v38 : 0x4000000ul);
    v40 = (uint32_t)(v39 >> 1ul);
    LOAD(32, v42, AT(v0, 40));
    LOAD(32, v44, AT(v0, 44));
    v46 = (uint32_t)(v40 < v44 ? v40 : v44);
    v47 = (_Bool)(v42 == 0ul) ? v40 : v46;
    v48 = (uint32_t)(v47 < v9 ? v47 : v9);
    v10 = v24 ? v48 : v47;
    v49 = keys_due_in_31(v0);
    v8_next = v10;
    if ((_Bool)((uint32_t)((uint32_t)(v49.f0) & 1ul) == 0ul)) goto b5;
    v53 = v49.f1;
    v12 = (uint32_t)(v53 < v10 ? v53 : v10);
    v8_next = v12;
    goto b5;
b6:
    v2_next = 0ul;
    v7_next = 0ul;
    v8_next = v9;
    if (v24) goto b5;
    goto b17;
b5:
    v8 = v8_next;
    LOAD(16, v55, AT(v0, 22));
    v2_next = (uint32_t)(v8 + (uint32_t)((uint16_t)((_Bool)(v19 == 2u) ? v55 : 0u)));
    v7_next = 1ul;
    goto b17;
}

// <dwell_core::keypad::Keypad<dwell::array::Array<dwell_core::keypad::key::KeypadKey>>>::scan_key
PRIVATE _Bool scan_key_34(uint32_t v0, uint16_t v1, _Bool v2, uint32_t v3) {
    _Bool v31_next, v33_next, v53, v56, v57, v82, v31, v144, v34, v188, v33;
    uint16_t v48, v103;
    uint32_t v13_next, v15_next, v19_next, v25_next, v38, v40, v41, v42, v44, v51, v67, v69, v70, v14, v13, v15;
    uint32_t v100, v101, v104, v19, v25, v120, v121, v156, v165, v183;
    uint64_t v160;
    uint8_t v5_next, v9_next, v26_next, v50, v11, v55, v63, v74, v77, v81, v85, v89, v7, v5, v9, v125;
    uint8_t v29, v128, v133, v136, v26, v143, v150, v158, v180, v185, v186;
    union { uint8_t bytes[12]; uint32_t aligned; } v38_memory;
    (void)&v188;
    v38 = (uintptr_t)&v38_memory;
    LOAD(32, v40, AT(v0, 144));
    LOAD(32, v41, AT(v0, 148));
    v42 = (uint32_t)(v1);
    v44 = v40 + v42 * 28u;
    v33_next = 0u;
    if ((_Bool)(v41 > v42)) goto b45;
    goto b46;
b45:
    LOAD(16, v48, AT(v0, 16));
    LOAD(8, v50, AT(v0, 18));
    v51 = v44 + 8ul;
    LOAD(8, v11, AT(v44, 21));
    v53 = v11 != 0u;
    LOAD(8, v55, AT(v44, 22));
    v56 = (v55) & 1;
    v57 = ((unsigned)v2 ^ v56) & 1;
    if ((_Bool)(((unsigned)v2 & (_Bool)(v11 == 2u)) & 1)) goto b60;
b61:
    LOAD(8, v63, AT(v3, 9));
    if ((_Bool)((v63) & 1)) goto b65;
    goto b12;
b60:
    LOAD(32, v67, AT(v3, 4));
    LOAD(32, v69, AT(v44, 16));
    v70 = (uint32_t)((uint32_t)(0u + v69 + v67) < v69 ? 0xfffffffful : (uint32_t)(0u + v69 + v67));
    STORE(32, AT(v44, 16), v70);
    if ((_Bool)(v70 == 0xfffffffful)) goto b72;
    goto b61;
b72:
    LOAD(8, v74, AT(v44, 20));
    STORE(8, AT(v44, 20), (uint8_t)((unsigned)v74 | 1u));
    goto b61;
b12:
    LOAD(32, v14, v3);
    LOAD(8, v77, AT(v44, 15));
    v9_next = v11;
    v13_next = v14;
    if ((_Bool)(v77 == 2u)) goto b79;
    goto b18;
b65:
    LOAD(8, v81, AT(v44, 15));
    v82 = v81 == 2u;
    if (v82) goto b6;
    LOAD(8, v85, AT(v44, 14));
    STORE(8, AT(v44, 14), (uint8_t)((unsigned)v85 | 1u));
b6:
    v5_next = 0u;
    if ((_Bool)(v11 == 0u)) goto b10;
    LOAD(8, v89, AT(v44, 20));
    STORE(8, AT(v44, 20), (uint8_t)((unsigned)v89 | 1u));
    v7 = (_Bool)(((unsigned)v2 & v56) & 1) ? 2u : 1u;
    STORE(8, AT(v44, 21), v7);
    v5_next = v7;
b10:
    v5 = v5_next;
    v9_next = v5;
    v13_next = 0ul;
    if (v82) goto b79;
    goto b16;
b18:
    v15_next = v14;
    if ((_Bool)((_Bool)((v50) & 1) ? 1u : (_Bool)(((unsigned)v57 ^ 1u) & 1))) goto b95;
    goto b96;
b79:
    v9 = v9_next;
    v13 = v13_next;
    if ((_Bool)(v9 == 0u)) goto b98;
    goto b99;
b96:
    v15 = v15_next;
    LOAD(32, v100, AT(v44, 8));
    v101 = (uint32_t)((uint32_t)(0u + v100 + v15) < v100 ? 0xfffffffful : (uint32_t)(0u + v100 + v15));
    STORE(32, AT(v44, 8), v101);
    goto b98;
b95:
    LOAD(16, v103, AT(v44, 12));
    v104 = (uint32_t)(v103);
    if ((_Bool)((v77) & 1)) goto b106;
    v19_next = (uint32_t)(v14 + v104);
    goto b17;
b106:
    if ((_Bool)(v14 > (uint32_t)(v104 >> 2ul))) goto b22;
    goto b21;
b22:
    STORE(8, AT(v44, 15), 0u);
    v19_next = v14;
    goto b17;
b21:
    v19_next = (uint32_t)(v104 - (uint32_t)(v14 << 2ul));
b17:
    v19 = v19_next;
    STORE(16, AT(v44, 12), (uint16_t)(v19));
    v15_next = v14;
    v25_next = v14;
    if ((_Bool)(v19 < (uint32_t)(v48))) goto b96;
b113:
    v25 = v25_next;
    end_burst_77(v51, v25, v48, v50);
    goto b98;
b16:
    v15_next = 0ul;
    v25_next = 0ul;
    if ((_Bool)((_Bool)((v50) & 1) ? 1u : (_Bool)(((unsigned)v57 ^ 1u) & 1))) goto b113;
    goto b96;
b98:
    if (v57) goto b117;
    goto b118;
b99:
    LOAD(32, v120, AT(v44, 16));
    v121 = (uint32_t)((uint32_t)(0u + v120 + v13) < v120 ? 0xfffffffful : (uint32_t)(0u + v120 + v13));
    STORE(32, AT(v44, 16), v121);
    if ((_Bool)(v121 == 0xfffffffful)) goto b123;
    goto b98;
b123:
    LOAD(8, v125, AT(v44, 20));
    STORE(8, AT(v44, 20), (uint8_t)((unsigned)v125 | 1u));
    goto b98;
b117:
    LOAD(8, v29, AT(v3, 8));
    LOAD(8, v128, AT(v44, 22));
    STORE(8, AT(v44, 22), (uint8_t)((_Bool)(((unsigned)(_Bool)((v128) & 1) ^ 1u) & 1)));
    LOAD(8, v133, AT(v44, 15));
    if ((_Bool)(v133 == 2u)) goto b30;
    LOAD(8, v136, AT(v44, 14));
    v26_next = (uint8_t)((unsigned)v136 | v29);
    v31_next = (_Bool)(((unsigned)(_Bool)((v133) & 1) ^ 1u) & 1);
    goto b138;
b30:
    STORE(64, AT(v44, 8), 0ull);
    v26_next = v29;
    v31_next = 1u;
b138:
    v26 = v26_next;
    v31 = v31_next;
    STORE(8, AT(v44, 15), (uint8_t)(v31));
    STORE(8, AT(v44, 14), v26);
    if ((_Bool)(v48 == 0u)) goto b142;
    goto b118;
b142:
    end_burst_77(v51, 0ul, 0u, v50);
b118:
    LOAD(8, v143, AT(v44, 21));
    v144 = v143 != 0u;
    if ((_Bool)(((unsigned)v53 ^ v144) & 1)) goto b146;
    goto b37;
b146:
    if (v53) goto b147;
    LOAD(8, v150, AT(v44, 24));
    STORE(8, AT(v44, 24), (uint8_t)((_Bool)(((unsigned)(_Bool)(v150 == 1u) | (_Bool)(v150 == 4u)) & 1)));
    goto b37;
b147:
    LOAD(32, v156, AT(v44, 16));
    LOAD(8, v158, AT(v44, 20));
    LOAD(64, v160, AT(v0, 136));
    if ((_Bool)((uint64_t)(v160 & 0xff00000000000000ull) == 0x300000000000000ull)) goto b163;
    v165 = (uint32_t)(v160);
    if ((_Bool)((_Bool)(v156 == v165) ? (_Bool)(v1 > (uint16_t)((uint64_t)(v160 >> 32ull))) : (_Bool)(v156 > v165))) goto b163;
    goto b37;
b163:
    STORE(64, AT(v0, 136), (uint64_t)((uint64_t)((uint64_t)((uint64_t)(v158) << 48ull) | (uint64_t)((uint64_t)(v1) << 32ull)) | (uint64_t)(v156)));
b37:
    LOAD(8, v180, AT(v44, 15));
    v34 = v144 ? 1u : (_Bool)(v180 != 2u);
    LOAD(32, v183, AT(v0, 12));
    LOAD(8, v185, AT(v0, 19));
    untold_78(v38, v44, v183, v185);
    LOAD(8, v186, v38);
    v33_next = v34;
    if ((_Bool)(v186 == 3u)) goto b46;
    v188 = tell_32(v0, v1);
    v33_next = v34;
b46:
    v33 = v33_next;
    return v33;
}

// <dwell_core::keypad::Keypad<dwell::array::Array<dwell_core::keypad::key::KeypadKey>>>::scan_rows
PRIVATE void scan_rows_35(uint32_t v0, uint32_t v1, uint32_t v2) {
    _Bool v13_next, v77, v13, v92, v94, v112;
    struct fields_32_32 v74;
    uint16_t v23_next, v32_next, v41_next, v33_next, v23, v32, v41, v42, v33;
    uint32_t v4_next, v9_next, v17_next, v19_next, v25_next, v28_next, v30_next, v36_next, v38_next, v45_next, v37_next, v48, v49, v50, v26, v61;
    uint32_t v63, v65, v5, v4, v76, v80, v82, v83, v9, v10, v85, v87, v88, v17, v19, v25;
    uint32_t v28, v30, v31, v29, v96, v97, v27, v40, v36, v38, v45, v46, v37, v39, v114, v116;
    uint8_t v51, v55, v90, v105;
    union { uint8_t bytes[12]; uint32_t aligned; } v48_memory, v49_memory;
    (void)&v92;
    v48 = (uintptr_t)&v48_memory;
    v49 = (uintptr_t)&v49_memory;
    v50 = v0 + 24ul;
    COPY(32, v49 + 0, v50 + 0), COPY(32, v49 + 4, v50 + 4), COPY(32, v49 + 8, v50 + 8);
    LOAD(8, v51, AT(v0, 18));
    LOAD(8, v55, AT(v49, 9));
    if ((_Bool)((_Bool)(((unsigned)(_Bool)((v51) & 1) ^ 1u) & 1) ? 1u : (_Bool)((v55) & 1))) goto b58;
    goto b6;
b58:
    LOAD(32, v26, AT(v0, 164));
    LOAD(32, v61, AT(v0, 168));
    STORE(32, AT(v0, 164), 0ul);
    STORE(32, AT(v0, 168), 0ul);
    LOAD(32, v63, AT(v0, 152));
    LOAD(32, v65, AT(v0, 156));
    if ((_Bool)(v2 == 0ul)) goto b67;
    v19_next = 1ul;
    v23_next = 0u;
    v25_next = v26;
    v28_next = v2;
    v30_next = v1;
    goto b35;
b6:
    LOAD(32, v5, v49);
    v4_next = v5;
b18:
    v4 = v4_next;
    v74 = keys_due_in_31(v0);
    v76 = v74.f1;
    v77 = ((uint32_t)(v74.f0)) & 1;
    v80 = v77 ? v76 : 0ul;
    v17_next = v4;
    if ((_Bool)(v77 ? (_Bool)(v76 < v4) : 0u)) goto b12;
    goto b81;
b12:
    LOAD(32, v82, AT(v0, 148));
    v83 = (uint32_t)(v82 & 0xfffful);
    v9_next = 0ul;
    if ((_Bool)(v83 == 0ul)) goto b8;
b16:
    v9 = v9_next;
    v10 = (uint32_t)(v9 + 1ul);
    LOAD(32, v85, AT(v0, 148));
    v13_next = 0u;
    if ((_Bool)(v85 > v9)) goto b15;
    goto b11;
b15:
    LOAD(32, v87, AT(v0, 144));
    v88 = v87 + v9 * 28u;
    LOAD(8, v90, AT(v88, 22));
    v13_next = (_Bool)((v90) & 1);
b11:
    v13 = v13_next;
    STORE(32, v48, v80);
    STORE(8, AT(v48, 9), 0u);
    STORE(32, AT(v48, 4), 0ul);
    STORE(8, AT(v48, 8), 0u);
    v92 = scan_key_34(v0, (uint16_t)(v9), v13, v48);
    v9_next = v10;
    if ((_Bool)(v10 == v83)) goto b8;
    goto b16;
b8:
    v4_next = (uint32_t)(v4 - v80);
    goto b18;
b81:
    v17 = v17_next;
    STORE(32, v49, v17);
    goto b58;
b35:
    v19 = v19_next;
    v23 = v23_next;
    v25 = v25_next;
    v28 = v28_next;
    v30 = v30_next;
    v31 = v30 + 4ul;
    v29 = (uint32_t)(v28 + 0xfffffffful);
    v94 = v29 == 0ul;
    LOAD(32, v96, v30);
    v97 = (uint32_t)(v96 & (uint32_t)(v94 ? v65 : v63));
    v27 = (uint32_t)(v25 >> 1ul);
    v40 = (uint32_t)(v97 | (uint32_t)((_Bool)((uint32_t)(v25 & 1ul) == 0ul) ? 0ul : v61));
    v32_next = v23;
    v36_next = 1ul;
    v38_next = v40;
    if ((_Bool)(v40 == 0ul)) goto b22;
    goto b44;
b67:
    return;
b44:
    v32 = v32_next;
    v36 = v36_next;
    v38 = v38_next;
    v41_next = v32;
    v45_next = v36;
    v37_next = v36;
    v33_next = v32;
    if ((_Bool)((uint32_t)(v36 & v38) == 0ul)) goto b43;
    goto b104;
b22:
    LOAD(8, v105, AT(v0, 161));
    v19_next = (uint32_t)(v19 << 1ul);
    v23_next = (uint16_t)((unsigned)v23 + (uint16_t)(v105));
    v25_next = v27;
    v28_next = v29;
    v30_next = v31;
    if (v94) goto b67;
    goto b35;
b43:
    v41 = v41_next;
    v45 = v45_next;
    v46 = (uint32_t)(v45 << 1ul);
    v42 = (uint16_t)((unsigned)v41 + 1u);
    v41_next = v42;
    v45_next = v46;
    v37_next = v46;
    v33_next = v42;
    if ((_Bool)((uint32_t)(v46 & v38) == 0ul)) goto b43;
b104:
    v37 = v37_next;
    v33 = v33_next;
    v39 = (uint32_t)(v38 & (uint32_t)(v37 ^ 0xfffffffful));
    v112 = scan_key_34(v0, v33, (_Bool)((uint32_t)(v37 & v97) != 0ul), v49);
    if (v112) goto b113;
    goto b34;
b113:
    LOAD(32, v114, AT(v0, 164));
    STORE(32, AT(v0, 164), (uint32_t)(v114 | v19));
    LOAD(32, v116, AT(v0, 168));
    STORE(32, AT(v0, 168), (uint32_t)(v116 | v37));
b34:
    v32_next = v33;
    v36_next = v37;
    v38_next = v39;
    if ((_Bool)(v39 == 0ul)) goto b22;
    goto b44;
}

// dwell::config::clock
PRIVATE void clock_36(uint32_t v0, uint32_t v1) {
    uint32_t v3_next, v7_next, v13_next, v19, v3, v7, v29, v13;
    uint64_t v9_next, v11_next, v23, v9, v11, v10;
    LOAD(32, v19, AT(v1, 12));
    if ((_Bool)(v19 == 0ul)) goto b6;
    STORE(32, AT(v0, 4), 0xfffffff9ul);
    v13_next = 1ul;
    goto b22;
b6:
    LOAD(64, v23, v1);
    v3_next = 0x7ffffffful;
    v7_next = 0xfffffffful;
    v9_next = 0ull;
    v11_next = 0x7fffffffffffffffull;
    if ((_Bool)(v23 == 0xffffffffffffffffull)) goto b25;
    if ((_Bool)((int64_t)v23 < (int64_t)1ull)) goto b15;
    goto b5;
b25:
    v3 = v3_next;
    v7 = v7_next;
    v9 = v9_next;
    v11 = v11_next;
    LOAD(32, v29, AT(v1, 8));
    if ((_Bool)(v29 < 2ul)) goto b17;
    goto b14;
b15:
    STORE(32, AT(v0, 4), 0xfffffff9ul);
    v13_next = 1ul;
    goto b22;
b5:
    v10 = (uint64_t)(v23 + 1ull);
    v3_next = (uint32_t)((uint64_t)(v23 >> 32ull));
    v7_next = (uint32_t)(v23);
    v9_next = v10;
    v11_next = (uint64_t)(v23 - (uint64_t)((_Bool)(v23 < 0x80000000ull) ? (uint64_t)(v10 >> 4ull) : (uint64_t)((uint64_t)(v10 >> 2ull) + (uint64_t)(v10 >> 3ull))));
    goto b25;
b14:
    STORE(32, AT(v0, 4), 0xfffffff9ul);
    v13_next = 1ul;
    goto b22;
b17:
    STORE(64, AT(v0, 4), (uint64_t)((uint64_t)((uint64_t)(v3) << 32ull) | (uint64_t)(v7)));
    STORE(64, AT(v0, 12), v11);
    STORE(64, AT(v0, 20), (uint64_t)((int32_t)(uint32_t)(0ul - v29)));
    STORE(64, AT(v0, 28), v9);
    v13_next = 0ul;
b22:
    v13 = v13_next;
    STORE(32, v0, v13);
    return;
}

dwell_status dwell_gestures_init(dwell_gestures *gestures, const dwell_gestures_config *config, dwell_keypad *keypad) {
    uint32_t v0, v1, v2, v4_next, v8_next, v3, v32, v34, v36, v38, v40, v44, v46, v48, v50, v4;
    uint32_t v55, v6, v8;
    union { uint8_t bytes[192]; uint32_t aligned; } v3_memory;
    v0 = (uint32_t)(uintptr_t)gestures;
    v1 = (uint32_t)(uintptr_t)config;
    v2 = (uint32_t)(uintptr_t)keypad;
    v3 = (uintptr_t)&v3_memory;
    v8_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b21;
    v8_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v1) & 3ul) != 0ul)) & 1)) goto b21;
    v8_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v2 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v2) & 3ul) != 0ul)) & 1)) goto b21;
    LOAD(32, v32, AT(keypad, 0));
    v8_next = 0xfffffff8ul;
    if ((_Bool)(v32 == 0x4457454cul)) goto b13;
    goto b21;
b13:
    v34 = v2 + 4ul;
    LOAD(32, v36, AT(config, 12));
    LOAD(32, v38, AT(config, 16));
    LOAD(32, v40, AT(config, 20));
    v8_next = 0xfffffff9ul;
    if ((_Bool)((uint32_t)((uint32_t)(v38 | v36) | v40) == 0ul)) goto b15;
    goto b21;
b15:
    LOAD(32, v44, AT(config, 0));
    LOAD(32, v46, AT(config, 4));
    LOAD(32, v48, AT(config, 8));
    LOAD(32, v50, AT(keypad, 16));
    v8_next = 0xfffffff9ul;
    if ((_Bool)((_Bool)(v50 == 0ul) ? (_Bool)(v46 != 0ul) : (_Bool)(v48 > v50))) goto b21;
    forget_keys_16(v34);
    v4_next = 0ul;
b7:
    v4 = v4_next;
    v55 = v3 + v4 * 16u;
    v6 = (uint32_t)(v4 + 1ul);
    STORE(32, v55 + 0, 0), STORE(32, v55 + 4, 0), STORE(32, v55 + 8, 0), STORE(16, v55 + 12, 0);
    v4_next = v6;
    if ((_Bool)(v6 == 12ul)) goto b9;
    goto b7;
b9:
    STORE(32, AT(gestures, 0), 0x4457454cul);
    STORE(32, AT(gestures, 4), 0ul);
    STORE(32, AT(gestures, 24), 0ul);
    STORE(8, AT(gestures, 42), 2u);
    STORE(8, AT(gestures, 55), 3u);
    STORE(16, AT(gestures, 56), 0u);
    STORE(16, AT(gestures, 58), 0u);
    STORE(32, AT(gestures, 60), 0xfffffffful);
    STORE(16, AT(gestures, 64), 0u);
    STORE(16, AT(gestures, 66), 0u);
    STORE(16, AT(gestures, 68), 0u);
    STORE(8, AT(gestures, 74), 0u);
    MOVE((uint32_t)(v0 + 76ul), v3, (size_t)192ul);
    STORE(16, (uint32_t)(v0 + 268ul), 0u);
    STORE(16, (uint32_t)(v0 + 270ul), 0u);
    STORE(32, (uint32_t)(v0 + 272ul), 4ul);
    STORE(32, (uint32_t)(v0 + 276ul), 0ul);
    STORE(32, (uint32_t)(v0 + 280ul), v44);
    STORE(32, (uint32_t)(v0 + 284ul), v46);
    STORE(32, (uint32_t)(v0 + 288ul), v48);
    STORE(32, (uint32_t)(v0 + 292ul), v2);
    v8_next = 0ul;
b21:
    v8 = v8_next;
    return (dwell_status)v8;
}

dwell_status dwell_gestures_next(dwell_gestures *gestures, dwell_gesture *out) {
    _Bool v24;
    uint16_t v26, v30, v43, v48, v50, v54;
    uint32_t v0, v1, v3_next, v21, v23, v25, v28, v37, v41, v3;
    uint8_t v39, v46;
    v0 = (uint32_t)(uintptr_t)gestures;
    v1 = (uint32_t)(uintptr_t)out;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v1) & 3ul) != 0ul)) & 1)) goto b15;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b15;
    LOAD(32, v21, AT(gestures, 0));
    v3_next = 0xfffffff8ul;
    if ((_Bool)(v21 == 0x4457454cul)) goto b8;
    goto b15;
b8:
    LOAD(32, v23, (uint32_t)(v0 + 276ul));
    v24 = v23 == 0ul;
    v25 = v0 + 270ul;
    LOAD(16, v26, v25);
    v3_next = 0xfffffffful;
    if ((_Bool)(v26 == 0u)) goto b15;
    v28 = v0 + 268ul;
    STORE(16, v25, (uint16_t)((unsigned)v26 + 0xffffu));
    LOAD(16, v30, v28);
    STORE(16, v28, (uint16_t)((_Bool)(v30 < 11u) ? (uint16_t)((unsigned)v30 + 1u) : 0u));
    v3_next = 0xfffffffful;
    if ((_Bool)(v30 < 12u)) goto b5;
    goto b15;
b5:
    v37 = (uint32_t)(v0 + 76ul) + (uint32_t)(v30) * 16u;
    LOAD(8, v39, AT(v37, 12));
    LOAD(32, v41, AT(v37, 4));
    LOAD(16, v43, AT(v37, 10));
    LOAD(8, v46, AT(v37, 13));
    LOAD(16, v48, AT(v37, 2));
    LOAD(16, v50, v37);
    LOAD(16, v54, AT(v37, 8));
    STORE(32, AT(out, 0), (uint32_t)(v50));
    STORE(32, AT(out, 4), (uint32_t)((_Bool)(v50 == v48) ? 0xfffffffful : (uint32_t)(v48)));
    STORE(32, AT(out, 8), (uint32_t)(v46));
    STORE(32, AT(out, 12), (uint32_t)(v43));
    STORE(32, AT(out, 16), v41);
    STORE(32, AT(out, 20), (uint32_t)((uint8_t)((unsigned)v39 & 7u)));
    STORE(32, AT(out, 24), (uint32_t)(v24 ? 0xfffffffful : (uint32_t)(v54)));
    v3_next = 0ul;
b15:
    v3 = v3_next;
    return (dwell_status)v3;
}

dwell_status dwell_gestures_next_due(const dwell_gestures *gestures, uint32_t *ticks) {
    _Bool v55, v74;
    struct fields_32_32 v45;
    uint16_t v43, v64, v66;
    uint32_t v0, v1, v3_next, v7_next, v13_next, v31, v33, v39, v41, v46, v47, v52, v54, v3, v59, v61;
    uint32_t v62, v63, v70, v73, v7, v13;
    uint8_t v49;
    v0 = (uint32_t)(uintptr_t)gestures;
    v1 = (uint32_t)(uintptr_t)ticks;
    v13_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v1) & 3ul) != 0ul)) & 1)) goto b25;
    v13_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b25;
    LOAD(32, v31, AT(gestures, 0));
    v13_next = 0xfffffff8ul;
    if ((_Bool)(v31 == 0x4457454cul)) goto b17;
    goto b25;
b17:
    LOAD(32, v33, (uint32_t)(v0 + 292ul));
    v13_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v33 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v33) & 3ul) != 0ul)) & 1)) goto b25;
    LOAD(32, v39, v33);
    v13_next = 0xfffffff8ul;
    if ((_Bool)(v39 == 0x4457454cul)) goto b10;
    goto b25;
b10:
    v41 = v33 + 4ul;
    LOAD(16, v43, (uint32_t)(v0 + 270ul));
    v7_next = 0ul;
    if ((_Bool)(v43 == 0u)) goto b6;
    goto b15;
b6:
    v45 = next_due_33(v41);
    v46 = v45.f0;
    v47 = v45.f1;
    LOAD(8, v49, AT(gestures, 74));
    v3_next = 0ul;
    if ((_Bool)((v49) & 1)) goto b12;
    LOAD(32, v52, AT(gestures, 24));
    LOAD(32, v54, AT(gestures, 28));
    v55 = (v52) & 1;
    v3_next = (uint32_t)(v55 ? v54 : 0ul);
    if ((_Bool)(v55 ? (_Bool)(v54 != 0ul) : 0u)) goto b12;
    goto b9;
b12:
    v3 = v3_next;
    LOAD(32, v59, AT(v33, 4));
    LOAD(32, v61, AT(v33, 8));
    v62 = longest_sleep_79((uint32_t)(v33 + 24ul), v59, v61);
    v63 = (uint32_t)(v62 < v3 ? v62 : v3);
    LOAD(16, v64, AT(v33, 24));
    LOAD(16, v66, AT(v33, 26));
    v70 = (uint32_t)(v63 + (uint32_t)((uint16_t)((_Bool)(v64 == 2u) ? v66 : 0u)));
    v73 = (uint32_t)(v70 < v47 ? v70 : v47);
    v7_next = (uint32_t)((_Bool)((uint32_t)(v46 & 1ul) == 0ul) ? v70 : v73);
    goto b15;
b9:
    v74 = (v46) & 1;
    v7_next = (uint32_t)(v74 ? v47 : 0ul);
    v13_next = 0xfffffffful;
    if (v74) goto b15;
    goto b25;
b15:
    v7 = v7_next;
    STORE(32, AT(ticks, 0), v7);
    v13_next = 0ul;
b25:
    v13 = v13_next;
    return (dwell_status)v13;
}

dwell_status dwell_gestures_scan(dwell_gestures *gestures, const uint32_t *rows, size_t row_count, uint32_t now) {
    _Bool v35, v53, v69, v106, v125;
    uint16_t v73, v87, v115, v127;
    uint32_t v0, v1, v2, v3, v5_next, v11_next, v15_next, v18_next, v43, v45, v46, v52, v54, v55, v17, v67;
    uint32_t v6, v71, v72, v82, v9, v94, v96, v5, v100, v102, v11, v15, v12, v108, v111, v118;
    uint32_t v18;
    uint8_t v63, v78, v120;
    v0 = (uint32_t)(uintptr_t)gestures;
    v1 = (uint32_t)(uintptr_t)rows;
    v2 = (uint32_t)row_count;
    v3 = (uint32_t)now;
    v18_next = 0xfffffffeul;
    if ((_Bool)((uint32_t)((uint32_t)(v1) & 3ul) == 0ul)) goto b24;
    goto b34;
b24:
    v35 = v1 == 0ul;
    v18_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v35 & (_Bool)(v2 != 0ul)) & 1)) goto b34;
    v18_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b34;
    LOAD(32, v43, AT(gestures, 0));
    v18_next = 0xfffffff8ul;
    if ((_Bool)(v43 == 0x4457454cul)) goto b30;
    goto b34;
b30:
    v45 = v0 + 4ul;
    LOAD(32, v46, (uint32_t)(v0 + 292ul));
    v18_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v46 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v46) & 3ul) != 0ul)) & 1)) goto b34;
    LOAD(32, v52, v46);
    v53 = v52 == 0x4457454cul;
    v54 = v53 ? v46 : 0xfffffff8ul;
    v18_next = 0xfffffff8ul;
    if (v53) goto b27;
    goto b34;
b27:
    v55 = v46 + 4ul;
    v17 = v35 ? 4ul : v1;
    v18_next = 0xfffffffdul;
    if ((_Bool)(v2 > 0x1ffffffful)) goto b34;
    v18_next = 0xfffffffdul;
    if ((_Bool)((uint32_t)(v2 << 2ul) > (uint32_t)((uint32_t)(v17) ^ 0xfffffffful))) goto b34;
    LOAD(8, v63, AT(v46, 164));
    v18_next = 0xfffffffdul;
    if ((_Bool)(v2 == (uint32_t)(v63))) goto b66;
    goto b34;
b66:
    v67 = v46 + 24ul;
    LOAD(32, v6, AT(v46, 168));
    v69 = v6 == 0ul;
    LOAD(32, v71, AT(v46, 40));
    v72 = (uint32_t)(v3 - v71);
    LOAD(16, v73, AT(v46, 24));
    if ((_Bool)(v73 == 1u)) goto b75;
    goto b10;
b75:
    LOAD(8, v78, AT(v46, 36));
    if ((_Bool)(v78 == 0u)) goto b80;
    goto b10;
b80:
    LOAD(32, v82, AT(v46, 44));
    if ((_Bool)(v82 == 0ul)) goto b84;
b10:
    advance_with_care_81(v67, v3, v55, v69);
    LOAD(32, v9, AT(v46, 168));
    v5_next = v9;
    goto b85;
b84:
    LOAD(16, v87, AT(v46, 20));
    if ((_Bool)(v72 > (uint32_t)(v87))) goto b10;
    STORE(32, AT(v46, 28), v72);
    STORE(32, AT(v46, 32), 0ul);
    STORE(8, AT(v46, 36), 0u);
    STORE(8, AT(v46, 37), 0u);
    STORE(32, AT(v46, 40), v3);
    v5_next = v6;
    if ((_Bool)(v3 == v71)) goto b85;
    LOAD(32, v94, AT(v46, 52));
    LOAD(32, v96, AT(v46, 56));
    STORE(32, AT(v46, 52), v72);
    STORE(32, AT(v46, 56), v94);
    STORE(32, AT(v46, 60), v96);
    v5_next = v6;
b85:
    v5 = v5_next;
    if ((_Bool)(v5 == 0ul)) goto b14;
    goto b99;
b14:
    LOAD(32, v100, AT(v46, 156));
    LOAD(32, v102, AT(v46, 160));
    v11_next = v2;
    v15_next = v17;
    if ((_Bool)(v2 == 0ul)) goto b104;
    goto b105;
b13:
    v11_next = v12;
    v15_next = (uint32_t)(v15 + 4ul);
    if (v106) goto b104;
b105:
    v11 = v11_next;
    v15 = v15_next;
    v12 = (uint32_t)(v11 + 0xfffffffful);
    v106 = v12 == 0ul;
    LOAD(32, v108, v15);
    if ((_Bool)((uint32_t)(v108 & (uint32_t)(v106 ? v102 : v100)) == 0ul)) goto b13;
b99:
    scan_rows_35(v55, v17, v2);
    LOAD(32, v111, AT(v46, 168));
    if ((_Bool)(v111 == 0ul)) goto b104;
    goto b113;
b104:
    LOAD(16, v115, AT(v54, 134));
    if ((_Bool)(v115 == 0u)) goto b21;
    goto b113;
b21:
    LOAD(32, v118, AT(gestures, 24));
    LOAD(8, v120, AT(gestures, 74));
    v18_next = 0ul;
    if ((_Bool)((_Bool)(v118 != 0ul) ? 1u : (_Bool)((v120) & 1))) goto b113;
    goto b34;
b113:
    v125 = pass_44(v45, (uint32_t)(v54 + 28ul));
    if (v125) goto b22;
    LOAD(16, v127, AT(v54, 134));
    v18_next = 0ul;
    if ((_Bool)(v127 == 0u)) goto b34;
b22:
    follow_14(v45, v55, v125);
    v18_next = 0ul;
b34:
    v18 = v18_next;
    return (dwell_status)v18;
}

dwell_status dwell_gestures_set_actions(dwell_gestures *gestures, const dwell_action *actions, size_t count) {
    _Bool v21;
    uint32_t v0, v1, v2, v4_next, v16, v29, v32, v38, v40, v41, v49, v52, v55, v57, v70, v6;
    uint32_t v4;
    union { uint8_t bytes[60]; uint32_t aligned; } v16_memory;
    v0 = (uint32_t)(uintptr_t)gestures;
    v1 = (uint32_t)(uintptr_t)actions;
    v2 = (uint32_t)count;
    v16 = (uintptr_t)&v16_memory;
    v4_next = 0xfffffffeul;
    if ((_Bool)((uint32_t)((uint32_t)(v1) & 3ul) == 0ul)) goto b10;
    goto b20;
b10:
    v21 = v1 == 0ul;
    v4_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v21 & (_Bool)(v2 != 0ul)) & 1)) goto b20;
    v4_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b20;
    LOAD(32, v29, AT(gestures, 0));
    v4_next = 0xfffffff8ul;
    if ((_Bool)(v29 == 0x4457454cul)) goto b12;
    goto b20;
b12:
    LOAD(32, v32, (uint32_t)(v0 + 292ul));
    v4_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v32 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v32) & 3ul) != 0ul)) & 1)) goto b20;
    LOAD(32, v38, v32);
    v4_next = 0xfffffff8ul;
    if ((_Bool)(v38 == 0x4457454cul)) goto b15;
    goto b20;
b15:
    v40 = v32 + 4ul;
    v41 = v21 ? 4ul : v1;
    v4_next = 0xfffffffdul;
    if ((_Bool)(v2 > 0x6666666ul)) goto b20;
    v4_next = 0xfffffffdul;
    if ((_Bool)((uint32_t)(v2 * 20ul) > (uint32_t)((uint32_t)(v41) ^ 0xfffffffful))) goto b20;
    LOAD(32, v49, AT(v32, 152));
    LOAD(32, v52, AT(v32, 16));
    v55 = v16 + 24ul;
    STORE(32, v55 + 0, 0), STORE(32, v55 + 4, 0), STORE(32, v55 + 8, 0), STORE(32, v55 + 12, 0);
    LOAD(32, v57, (uint32_t)(v0 + 284ul));
    STORE(32, AT(v16, 8), (uint32_t)(v0 + 280ul));
    STORE(32, AT(v16, 12), v41);
    STORE(32, AT(v16, 16), v2);
    STORE(32, AT(v16, 20), 0ul);
    STORE(32, AT(v16, 40), 0ul);
    STORE(16, AT(v16, 44), 1u);
    STORE(16, AT(v16, 46), 0u);
    STORE(32, AT(v16, 48), 0ul);
    STORE(32, AT(v16, 52), v57);
    STORE(32, AT(v16, 56), 0ul);
    STORE(32, v16, (uint32_t)((_Bool)(v52 != 0ul)));
    STORE(32, AT(v16, 4), v52);
    v70 = check_43(v16, (uint16_t)(v49));
    if ((_Bool)(v70 == 7ul)) goto b5;
    LOAD(32, v6, (uint32_t)((uintptr_t)&data_12 + v70 * 4u));
    v4_next = v6;
    goto b20;
b5:
    forget_keys_16(v40);
    STORE(32, (uint32_t)(v0 + 272ul), v41);
    STORE(32, (uint32_t)(v0 + 276ul), v2);
    STORE(32, AT(gestures, 4), 0ul);
    STORE(32, AT(gestures, 24), 0ul);
    STORE(8, AT(gestures, 42), 2u);
    STORE(8, AT(gestures, 55), 3u);
    STORE(16, AT(gestures, 56), 0u);
    STORE(16, AT(gestures, 58), 0u);
    STORE(32, AT(gestures, 60), 0xfffffffful);
    STORE(16, AT(gestures, 64), 0u);
    STORE(16, AT(gestures, 66), 0u);
    STORE(16, AT(gestures, 68), 0u);
    STORE(8, AT(gestures, 74), 0u);
    STORE(16, (uint32_t)(v0 + 268ul), 0u);
    STORE(16, (uint32_t)(v0 + 270ul), 0u);
    v4_next = 0ul;
b20:
    v4 = v4_next;
    return (dwell_status)v4;
}

dwell_status dwell_keypad_clear(dwell_keypad *keypad) {
    uint32_t v0, v2_next, v12, v2;
    v0 = (uint32_t)(uintptr_t)keypad;
    v2_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b11;
    LOAD(32, v12, AT(keypad, 0));
    v2_next = 0xfffffff8ul;
    if ((_Bool)(v12 == 0x4457454cul)) goto b3;
    goto b11;
b3:
    STORE(8, AT(keypad, 147), 3u);
    v2_next = 0ul;
b11:
    v2 = v2_next;
    return (dwell_status)v2;
}

dwell_status dwell_keypad_down(const dwell_keypad *keypad, uint32_t *rows, size_t row_count) {
    _Bool v40;
    uint32_t v0, v1, v2, v4_next, v8_next, v11_next, v15_next, v17_next, v12_next, v16_next, v25_next, v10_next, v27_next, v28_next, v48, v9;
    uint32_t v51, v24, v56, v4, v8, v11, v15, v17, v21, v12, v16, v25, v18, v10, v27, v6;
    uint32_t v28;
    uint8_t v19_next, v53, v63, v19, v20, v67;
    v0 = (uint32_t)(uintptr_t)keypad;
    v1 = (uint32_t)(uintptr_t)rows;
    v2 = (uint32_t)row_count;
    v28_next = 0xfffffffeul;
    if ((_Bool)((uint32_t)((uint32_t)(v1) & 3ul) == 0ul)) goto b32;
    goto b39;
b32:
    v40 = v1 == 0ul;
    v28_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v40 & (_Bool)(v2 != 0ul)) & 1)) goto b39;
    v28_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b39;
    LOAD(32, v48, AT(keypad, 0));
    v28_next = 0xfffffff8ul;
    if ((_Bool)(v48 == 0x4457454cul)) goto b30;
    goto b39;
b30:
    LOAD(32, v9, AT(keypad, 148));
    LOAD(32, v51, AT(keypad, 152));
    v24 = v9 + v51 * 28u;
    LOAD(8, v53, AT(keypad, 164));
    v28_next = 0xfffffffdul;
    if ((_Bool)(v2 == (uint32_t)(v53))) goto b29;
    goto b39;
b29:
    v56 = v40 ? 4ul : v1;
    v28_next = 0xfffffffdul;
    if ((_Bool)((uint32_t)(v2 << 2ul) > (uint32_t)((uint32_t)(v56) ^ 0xfffffffful))) goto b39;
    v28_next = 0ul;
    if ((_Bool)(v53 == 0u)) goto b39;
    v4_next = 0ul;
    v8_next = v9;
b14:
    v4 = v4_next;
    v8 = v8_next;
    LOAD(8, v63, AT(keypad, 165));
    v11_next = v8;
    v15_next = v8;
    v17_next = 0ul;
    v19_next = 0u;
    v10_next = v8;
    v27_next = 0ul;
    if ((_Bool)(v63 == 0u)) goto b7;
b23:
    v11 = v11_next;
    v15 = v15_next;
    v17 = v17_next;
    v19 = v19_next;
    v20 = (uint8_t)((unsigned)v19 + 1u);
    v12_next = v11;
    v16_next = v24;
    v25_next = 0ul;
    if ((_Bool)(v15 == v24)) goto b13;
    v21 = v15 + 28ul;
    LOAD(8, v67, AT(v15, 21));
    v12_next = v21;
    v16_next = v21;
    v25_next = (uint32_t)((_Bool)(v67 != 0u));
b13:
    v12 = v12_next;
    v16 = v16_next;
    v25 = v25_next;
    v18 = (uint32_t)((uint32_t)(v25 << ((uint32_t)((uint8_t)((unsigned)v19 & 31u)) & 31ul)) | v17);
    v11_next = v12;
    v15_next = v16;
    v17_next = v18;
    v19_next = v20;
    v10_next = v12;
    v27_next = v18;
    if ((_Bool)(v20 < v63)) goto b23;
b7:
    v10 = v10_next;
    v27 = v27_next;
    STORE(32, (uint32_t)(v56 + v4 * 4u), v27);
    v6 = (uint32_t)(v4 + 1ul);
    v4_next = v6;
    v8_next = v10;
    v28_next = 0ul;
    if ((_Bool)(v6 == v2)) goto b39;
    goto b14;
b39:
    v28 = v28_next;
    return (dwell_status)v28;
}

dwell_status dwell_keypad_held_for(const dwell_keypad *keypad, uint32_t key, uint32_t *ticks) {
    uint32_t v0, v1, v2, v4_next, v22, v25, v29, v30, v35, v4;
    uint8_t v32;
    v0 = (uint32_t)(uintptr_t)keypad;
    v1 = (uint32_t)key;
    v2 = (uint32_t)(uintptr_t)ticks;
    v4_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v2 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v2) & 3ul) != 0ul)) & 1)) goto b16;
    v4_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b16;
    LOAD(32, v22, AT(keypad, 0));
    v4_next = 0xfffffff8ul;
    if ((_Bool)(v22 == 0x4457454cul)) goto b5;
    goto b16;
b5:
    LOAD(32, v25, AT(keypad, 152));
    v4_next = 0xfffffffaul;
    if ((_Bool)((_Bool)(v1 < 0x10000ul) ? (_Bool)(v25 > v1) : 0u)) goto b8;
    goto b16;
b8:
    LOAD(32, v29, AT(keypad, 148));
    v30 = v29 + v1 * 28u;
    LOAD(8, v32, AT(v30, 21));
    v4_next = 0xfffffffful;
    if ((_Bool)(v32 == 0u)) goto b16;
    LOAD(32, v35, AT(v30, 16));
    STORE(32, AT(ticks, 0), v35);
    v4_next = 0ul;
b16:
    v4 = v4_next;
    return (dwell_status)v4;
}

dwell_status dwell_keypad_init(dwell_keypad *keypad, const dwell_keypad_config *config, dwell_keypad_key *keys, size_t key_count) {
    _Bool v65, v88, v95;
    uint16_t v77, v130;
    uint32_t v0, v1, v2, v3, v9_next, v14_next, v18_next, v25_next, v26_next, v33_next, v37_next, v38_next, v51, v52, v75, v78;
    uint32_t v81, v83, v85, v91, v100, v101, v12, v104, v108, v9, v10, v14, v15, v18, v19, v25;
    uint32_t v125, v128, v131, v135, v137, v140, v141, v26, v33, v37, v145, v157, v38;
    uint64_t v69;
    uint8_t v5_next, v22_next, v24_next, v5, v89, v94, v22, v23, v24;
    union { uint8_t bytes[12]; uint16_t aligned; } v51_memory;
    union { uint8_t bytes[18]; uint32_t aligned; } v52_memory;
    v0 = (uint32_t)(uintptr_t)keypad;
    v1 = (uint32_t)(uintptr_t)config;
    v2 = (uint32_t)(uintptr_t)keys;
    v3 = (uint32_t)key_count;
    v51 = (uintptr_t)&v51_memory;
    v52 = (uintptr_t)&v52_memory;
    v38_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b58;
    v38_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 != 0ul) & (_Bool)((uint32_t)((uint32_t)((uint32_t)(v2) | (uint32_t)(v1)) & 3ul) == 0ul)) & 1)) goto b42;
    goto b58;
b42:
    v65 = v2 == 0ul;
    v38_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v65 & (_Bool)(v3 != 0ul)) & 1)) goto b58;
    LOAD(64, v69, AT(config, 24));
    v38_next = 0xfffffff9ul;
    if ((_Bool)((uint32_t)((uint64_t)((uint64_t)(v69 >> 32ull) | v69)) == 0ul)) goto b50;
    goto b58;
b50:
    LOAD(32, v75, AT(config, 4));
    v77 = (uint16_t)(v75);
    v38_next = 0xfffffff9ul;
    if ((_Bool)(v75 > 0xfffful)) goto b58;
    LOAD(32, v78, AT(config, 0));
    v5_next = 32u;
    if ((_Bool)(v78 == 0ul)) goto b48;
    goto b49;
b48:
    v5 = v5_next;
    LOAD(32, v81, AT(config, 8));
    LOAD(32, v83, AT(config, 12));
    LOAD(32, v85, AT(config, 16));
    v38_next = 0xfffffff9ul;
    if ((_Bool)(v85 < 2ul)) goto b47;
    goto b58;
b49:
    v38_next = 0xfffffff9ul;
    if ((_Bool)(v78 > 255ul)) goto b58;
    v5_next = (uint8_t)(v78);
    goto b48;
b47:
    v88 = v85 == 1ul;
    v89 = (uint8_t)(v88);
    LOAD(32, v91, AT(config, 20));
    v38_next = 0xfffffff9ul;
    if ((_Bool)(v91 < 2ul)) goto b46;
    goto b58;
b46:
    v94 = (uint8_t)((_Bool)(v91 == 1ul));
    v95 = v81 != 0ul;
    v38_next = 0xfffffff9ul;
    if ((_Bool)((_Bool)(((unsigned)v95 & (_Bool)(v81 < v75)) & 1) ? 1u : (_Bool)(v5 > 32u))) goto b58;
    v100 = (uint32_t)(v5);
    v101 = (uint32_t)(v100 << 5ul);
    v38_next = 0xfffffffdul;
    if ((_Bool)((uint32_t)(v3 + 0xfffffffful) < v101)) goto b41;
    goto b58;
b41:
    v12 = v65 ? 4ul : v2;
    v104 = (uint32_t)(v3 * 28ul);
    v38_next = 0xfffffffdul;
    if ((_Bool)(v104 > (uint32_t)((uint32_t)(v12) ^ 0xfffffffful))) goto b58;
    v108 = v12 + v104;
    v9_next = v12;
b11:
    v9 = v9_next;
    v10 = v9 + 28ul;
    STORE(64, v9, 0ull);
    STORE(8, AT(v9, 15), 2u);
    memset(POINTER((uint32_t)(v9 + 16ul)), 0u, (size_t)7ul);
    STORE(8, AT(v9, 24), 4u);
    memset(POINTER((uint32_t)(v9 + 25ul)), 0u, (size_t)3ul);
    v9_next = v10;
    if ((_Bool)(v10 == v108)) goto b17;
    goto b11;
b17:
    v14_next = v12;
    v38_next = 0xfffffffdul;
    if ((_Bool)(v3 > v101)) goto b58;
b16:
    v14 = v14_next;
    v15 = v14 + 28ul;
    STORE(64, v14, 0ull);
    STORE(8, AT(v14, 15), 2u);
    memset(POINTER((uint32_t)(v14 + 16ul)), 0u, (size_t)7ul);
    STORE(8, AT(v14, 24), 4u);
    memset(POINTER((uint32_t)(v14 + 25ul)), 0u, (size_t)3ul);
    v14_next = v15;
    if ((_Bool)(v15 == v108)) goto b21;
    goto b16;
b21:
    v18_next = v3;
    v22_next = 1u;
    v24_next = 1u;
    v25_next = v3;
    if ((_Bool)(v3 > v100)) goto b20;
    goto b32;
b20:
    v18 = v18_next;
    v22 = v22_next;
    v23 = (uint8_t)((unsigned)v22 + 1u);
    v19 = (uint32_t)(v18 - v100);
    v18_next = v19;
    v22_next = v23;
    v24_next = v23;
    v25_next = v19;
    if ((_Bool)(v19 > v100)) goto b20;
b32:
    v24 = v24_next;
    v25 = v25_next;
    v125 = (uint32_t)(0xfffffffful >> ((uint32_t)((uint8_t)((unsigned)(uint8_t)((unsigned)0u - v5) & 31u)) & 31ul));
    v128 = (uint32_t)(0xfffffffful >> ((uint32_t)((uint32_t)(0ul - v25) & 31ul) & 31ul));
    v130 = (_Bool)(v75 == 1ul) ? 2u : v77;
    v131 = (uint32_t)(v130);
    v26_next = 0ul;
    v33_next = (uint32_t)(v95 ? v81 : 0xfffffffful);
    v37_next = 2ul;
    if ((_Bool)(((unsigned)v95 | v88) & 1)) goto b39;
    if ((_Bool)(v83 == 0ul)) goto b27;
    v135 = (uint32_t)(v83 >> 3ul);
    v137 = (uint32_t)(v131 << 3ul);
    v140 = (uint32_t)(v131 << 1ul);
    v141 = (uint32_t)(v135 > v140 ? v135 : v140);
    v26_next = (uint32_t)(v83 - (uint32_t)(v83 >> 1ul));
    v33_next = (uint32_t)((_Bool)((_Bool)(v130 != 0u) ? (_Bool)(v137 < v135) : 0u) ? v137 : v141);
    v37_next = 0ul;
    goto b39;
b27:
    v26_next = 0ul;
    v33_next = 0ul;
    v37_next = 1ul;
    if ((_Bool)(v130 == 0u)) goto b39;
    v26_next = (uint32_t)(v131 << 5ul);
    v33_next = (uint32_t)(v131 << 3ul);
    v37_next = 0ul;
b39:
    v26 = v26_next;
    v33 = v33_next;
    v37 = v37_next;
    memset(POINTER((uint32_t)(v51 + 2ul)), 0u, (size_t)10ull);
    v145 = v52 + 4ul;
    STORE(32, v145 + 0, 0), STORE(32, v145 + 4, 0), STORE(32, v145 + 8, 0), STORE(16, v145 + 12, 0);
    STORE(32, AT(keypad, 0), 0x4457454cul);
    STORE(32, AT(keypad, 4), v37);
    STORE(32, AT(keypad, 8), v33);
    STORE(32, AT(keypad, 12), v26);
    STORE(32, AT(keypad, 16), v83);
    STORE(16, AT(keypad, 20), v130);
    STORE(8, AT(keypad, 22), v89);
    STORE(8, AT(keypad, 23), v94);
    STORE(16, AT(keypad, 24), 0u);
    MOVE((uint32_t)(v0 + 26ul), v51, (size_t)12ul);
    STORE(32, AT(keypad, 40), 0ul);
    STORE(32, AT(keypad, 44), 0ul);
    v157 = v0 + 48ul;
    COPY(32, v157 + 0, v52 + 0), COPY(32, v157 + 4, v52 + 4), COPY(32, v157 + 8, v52 + 8), COPY(32, v157 + 12, v52 + 12), COPY(16, v157 + 16, v52 + 16);
    memset(POINTER((uint32_t)(v0 + 68ul)), 0u, (size_t)72ul);
    STORE(8, AT(keypad, 147), 3u);
    STORE(32, AT(keypad, 148), v12);
    STORE(32, AT(keypad, 152), v3);
    STORE(32, AT(keypad, 156), v125);
    STORE(32, AT(keypad, 160), v128);
    STORE(8, AT(keypad, 164), v24);
    STORE(8, AT(keypad, 165), v5);
    STORE(32, AT(keypad, 168), 0ul);
    STORE(32, AT(keypad, 172), 0ul);
    v38_next = 0ul;
b58:
    v38 = v38_next;
    return (dwell_status)v38;
}

dwell_status dwell_keypad_longest(const dwell_keypad *keypad, dwell_keypad_event *out) {
    uint16_t v26;
    uint32_t v0, v1, v3_next, v20, v28, v3;
    uint8_t v22, v30;
    v0 = (uint32_t)(uintptr_t)keypad;
    v1 = (uint32_t)(uintptr_t)out;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v1) & 3ul) != 0ul)) & 1)) goto b14;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b14;
    LOAD(32, v20, AT(keypad, 0));
    v3_next = 0xfffffff8ul;
    if ((_Bool)(v20 == 0x4457454cul)) goto b8;
    goto b14;
b8:
    LOAD(8, v22, AT(keypad, 147));
    v3_next = 0xfffffffful;
    if ((_Bool)(v22 == 3u)) goto b14;
    LOAD(16, v26, AT(keypad, 144));
    LOAD(32, v28, AT(keypad, 140));
    LOAD(8, v30, AT(keypad, 146));
    STORE(32, AT(out, 0), (uint32_t)(v26));
    STORE(32, AT(out, 4), (uint32_t)(v22));
    STORE(32, AT(out, 8), v28);
    STORE(32, AT(out, 12), (uint32_t)((uint8_t)((unsigned)v30 & 7u)));
    STORE(64, AT(out, 16), 0ull);
    v3_next = 0ul;
b14:
    v3 = v3_next;
    return (dwell_status)v3;
}

dwell_status dwell_keypad_next(dwell_keypad *keypad, dwell_keypad_event *out) {
    uint16_t v24;
    uint32_t v0, v1, v3_next, v9, v21, v31, v33, v3;
    uint8_t v29, v35, v37, v39;
    union { uint8_t bytes[12]; uint32_t aligned; } v9_memory;
    v0 = (uint32_t)(uintptr_t)keypad;
    v1 = (uint32_t)(uintptr_t)out;
    v9 = (uintptr_t)&v9_memory;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v1) & 3ul) != 0ul)) & 1)) goto b15;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b15;
    LOAD(32, v21, AT(keypad, 0));
    v3_next = 0xfffffff8ul;
    if ((_Bool)(v21 == 0x4457454cul)) goto b23;
    goto b15;
b23:
    LOAD(16, v24, AT(keypad, 134));
    if ((_Bool)(v24 == 0u)) goto b4;
    take_event_30(v9, (uint32_t)(v0 + 4ul));
    LOAD(8, v29, AT(v9, 11));
    if ((_Bool)(v29 == 2u)) goto b4;
    goto b5;
b4:
    v3_next = 0xfffffffful;
    goto b15;
b5:
    LOAD(32, v31, v9);
    LOAD(32, v33, AT(v9, 4));
    LOAD(8, v35, AT(v9, 8));
    LOAD(8, v37, AT(v9, 9));
    LOAD(8, v39, AT(v9, 10));
    STORE(32, AT(out, 0), v31);
    STORE(32, AT(out, 4), (uint32_t)(v35));
    STORE(32, AT(out, 8), v33);
    STORE(32, AT(out, 12), (uint32_t)((uint8_t)((unsigned)(uint8_t)((unsigned)v37 | (uint8_t)((unsigned)v29 << 2u)) | (uint8_t)((unsigned)v39 << 1u))));
    STORE(64, AT(out, 16), 0ull);
    v3_next = 0ul;
b15:
    v3 = v3_next;
    return (dwell_status)v3;
}

dwell_status dwell_keypad_next_due(const dwell_keypad *keypad, uint32_t *ticks) {
    struct fields_32_32 v2;
    uint32_t v0, v1, v3_next, v20, v3;
    v0 = (uint32_t)(uintptr_t)keypad;
    v1 = (uint32_t)(uintptr_t)ticks;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v1) & 3ul) != 0ul)) & 1)) goto b14;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b14;
    LOAD(32, v20, AT(keypad, 0));
    v3_next = 0xfffffff8ul;
    if ((_Bool)(v20 == 0x4457454cul)) goto b4;
    goto b14;
b4:
    v2 = next_due_33((uint32_t)(v0 + 4ul));
    v3_next = 0xfffffffful;
    if ((_Bool)(((uint32_t)(v2.f0)) & 1)) goto b5;
    goto b14;
b5:
    STORE(32, AT(ticks, 0), (uint32_t)(v2.f1));
    v3_next = 0ul;
b14:
    v3 = v3_next;
    return (dwell_status)v3;
}

dwell_status dwell_keypad_scan(dwell_keypad *keypad, const uint32_t *rows, size_t row_count, uint32_t now) {
    _Bool v31, v54, v89;
    uint16_t v58, v72;
    uint32_t v0, v1, v2, v3, v5_next, v11_next, v15_next, v18_next, v39, v41, v17, v52, v6, v56, v57, v67;
    uint32_t v9, v79, v81, v5, v84, v86, v11, v15, v12, v91, v18;
    uint8_t v48, v63;
    v0 = (uint32_t)(uintptr_t)keypad;
    v1 = (uint32_t)(uintptr_t)rows;
    v2 = (uint32_t)row_count;
    v3 = (uint32_t)now;
    v18_next = 0xfffffffeul;
    if ((_Bool)((uint32_t)((uint32_t)(v1) & 3ul) == 0ul)) goto b23;
    goto b30;
b23:
    v31 = v1 == 0ul;
    v18_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v31 & (_Bool)(v2 != 0ul)) & 1)) goto b30;
    v18_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b30;
    LOAD(32, v39, AT(keypad, 0));
    v18_next = 0xfffffff8ul;
    if ((_Bool)(v39 == 0x4457454cul)) goto b25;
    goto b30;
b25:
    v41 = v0 + 4ul;
    v17 = v31 ? 4ul : v1;
    v18_next = 0xfffffffdul;
    if ((_Bool)(v2 > 0x1ffffffful)) goto b30;
    v18_next = 0xfffffffdul;
    if ((_Bool)((uint32_t)(v2 << 2ul) > (uint32_t)((uint32_t)(v17) ^ 0xfffffffful))) goto b30;
    LOAD(8, v48, AT(keypad, 164));
    v18_next = 0xfffffffdul;
    if ((_Bool)(v2 == (uint32_t)(v48))) goto b51;
    goto b30;
b51:
    v52 = v0 + 24ul;
    LOAD(32, v6, AT(keypad, 168));
    v54 = v6 == 0ul;
    LOAD(32, v56, AT(keypad, 40));
    v57 = (uint32_t)(v3 - v56);
    LOAD(16, v58, AT(keypad, 24));
    if ((_Bool)(v58 == 1u)) goto b60;
    goto b10;
b60:
    LOAD(8, v63, AT(keypad, 36));
    if ((_Bool)(v63 == 0u)) goto b65;
    goto b10;
b65:
    LOAD(32, v67, AT(keypad, 44));
    if ((_Bool)(v67 == 0ul)) goto b69;
b10:
    advance_with_care_81(v52, v3, v41, v54);
    LOAD(32, v9, AT(keypad, 168));
    v5_next = v9;
    goto b70;
b69:
    LOAD(16, v72, AT(keypad, 20));
    if ((_Bool)(v57 > (uint32_t)(v72))) goto b10;
    STORE(32, AT(keypad, 28), v57);
    STORE(32, AT(keypad, 32), 0ul);
    STORE(8, AT(keypad, 36), 0u);
    STORE(8, AT(keypad, 37), 0u);
    STORE(32, AT(keypad, 40), v3);
    v5_next = v6;
    if ((_Bool)(v3 == v56)) goto b70;
    LOAD(32, v79, AT(keypad, 52));
    LOAD(32, v81, AT(keypad, 56));
    STORE(32, AT(keypad, 52), v57);
    STORE(32, AT(keypad, 56), v79);
    STORE(32, AT(keypad, 60), v81);
    v5_next = v6;
b70:
    v5 = v5_next;
    if ((_Bool)(v5 == 0ul)) goto b14;
    goto b20;
b14:
    LOAD(32, v84, AT(keypad, 156));
    LOAD(32, v86, AT(keypad, 160));
    v11_next = v2;
    v15_next = v17;
    v18_next = 0ul;
    if ((_Bool)(v2 == 0ul)) goto b30;
    goto b88;
b13:
    v11_next = v12;
    v15_next = (uint32_t)(v15 + 4ul);
    v18_next = 0ul;
    if (v89) goto b30;
b88:
    v11 = v11_next;
    v15 = v15_next;
    v12 = (uint32_t)(v11 + 0xfffffffful);
    v89 = v12 == 0ul;
    LOAD(32, v91, v15);
    if ((_Bool)((uint32_t)(v91 & (uint32_t)(v89 ? v86 : v84)) == 0ul)) goto b13;
b20:
    scan_rows_35(v41, v17, v2);
    v18_next = 0ul;
b30:
    v18 = v18_next;
    return (dwell_status)v18;
}

dwell_status dwell_longest_push(const dwell_event *events, size_t len, dwell_longest *out) {
    _Bool v40, v41, v47, v54, v65;
    uint32_t v0, v1, v2, v4_next, v8_next, v6_next, v15_next, v18_next, v21_next, v23_next, v26_next, v35, v48, v49, v3, v25;
    uint32_t v60, v4, v61, v62, v9, v64, v67, v68, v16, v8, v75, v76, v77, v78, v6, v15;
    uint32_t v24, v22, v18, v21, v23, v26;
    union { uint8_t bytes[12]; uint32_t aligned; } v35_memory;
    v0 = (uint32_t)(uintptr_t)events;
    v1 = (uint32_t)len;
    v2 = (uint32_t)(uintptr_t)out;
    v35 = (uintptr_t)&v35_memory;
    v26_next = 0xfffffffeul;
    if ((_Bool)((uint32_t)((uint32_t)(v0) & 3ul) == 0ul)) goto b28;
    goto b39;
b28:
    v40 = v0 != 0ul;
    v41 = v1 == 0ul;
    v26_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(((unsigned)v40 | v41) & 1) & (_Bool)((uint32_t)((uint32_t)(v2) & 7ul) == 0ul)) & 1)) goto b30;
    goto b39;
b30:
    v47 = v2 == 0ul;
    v48 = v47 ? 0xfffffffeul : v2;
    v26_next = 0xfffffffeul;
    if (v47) goto b39;
    v49 = v40 ? v0 : 4ul;
    v26_next = 0xfffffffdul;
    if ((_Bool)(v1 > 0xffffffful)) goto b39;
    v54 = (uint32_t)(v1 << 3ul) > (uint32_t)((uint32_t)(v49) ^ 0xfffffffful);
    v26_next = (uint32_t)(v54 ? 0xfffffffdul : 0xfffffffful);
    if ((_Bool)(((unsigned)v54 | v41) & 1)) goto b39;
    LOAD(32, v3, v49);
    LOAD(32, v25, AT(v49, 4));
    STORE(32, v35, v25);
    STORE(32, AT(v35, 4), v3);
    STORE(32, AT(v35, 8), 0ul);
    v18_next = 0ul;
    v21_next = v3;
    v23_next = v25;
    if ((_Bool)(v1 == 1ul)) goto b29;
    v60 = (uint32_t)(v1 + 1ul);
    v4_next = 1ul;
b10:
    v4 = v4_next;
    v61 = (uint32_t)(v4 + 32ul);
    v62 = (uint32_t)(v61 < v1 ? v61 : v1);
    v9 = look_18(v49, v1, v4, v62, v35);
    v8_next = v9;
    if ((_Bool)(v9 < v62)) goto b33;
    v64 = (uint32_t)(v9 + 0xfffffffful);
    v65 = v1 >= v64;
    v67 = v49 + v64 * 8u;
    v68 = v65 ? (uint32_t)(v1 - v64) : 0ul;
    LOAD(32, v16, AT(v35, 8));
    v15_next = v16;
    if ((_Bool)(((unsigned)(_Bool)(v9 < v1) & v65) & 1)) goto b71;
    goto b19;
b33:
    v8 = v8_next;
    STORE(64, AT(v48, 8), (uint64_t)(v8));
    v26_next = 0xfffffffcul;
    goto b39;
b71:
    if ((_Bool)(v16 == v64)) goto b12;
    LOAD(32, v75, v35);
    LOAD(32, v76, AT(v35, 4));
    v77 = skip_20(v67, v68, v75, v76);
    v6_next = (uint32_t)(v60 - v77);
    goto b7;
b12:
    v78 = climb_21(v67, v68);
    v6_next = (uint32_t)(v1 - v78);
b7:
    v6 = v6_next;
    v4_next = v6;
    v15_next = v16;
    if ((_Bool)(v6 < v1)) goto b10;
b19:
    v15 = v15_next;
    LOAD(32, v24, v35);
    LOAD(32, v22, AT(v35, 4));
    v18_next = v15;
    v21_next = v22;
    v23_next = v24;
b29:
    v18 = v18_next;
    v21 = v21_next;
    v23 = v23_next;
    STORE(64, v48, (uint64_t)(v23));
    STORE(64, AT(v48, 8), (uint64_t)(v18));
    STORE(32, AT(v48, 16), v21);
    STORE(32, AT(v48, 20), 0ul);
    v26_next = 0ul;
b39:
    v26 = v26_next;
    return (dwell_status)v26;
}

dwell_status dwell_meter_clear(dwell_meter *m) {
    uint32_t v0, v2_next, v7_next, v10_next, v21, v24, v5, v28, v30, v2, v3, v34, v36, v38, v7, v10;
    v0 = (uint32_t)(uintptr_t)m;
    v10_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b20;
    LOAD(32, v21, AT(m, 0));
    v10_next = 0xfffffff8ul;
    if ((_Bool)(v21 == 0x4457454cul)) goto b13;
    goto b20;
b13:
    LOAD(32, v24, AT(m, 20));
    v10_next = 0xfffffff7ul;
    if ((_Bool)(v24 == 0ul)) goto b6;
    goto b20;
b6:
    STORE(32, AT(m, 20), 0xfffffffful);
    STORE(8, AT(m, 52), 2u);
    LOAD(32, v5, AT(m, 56));
    LOAD(32, v28, AT(m, 60));
    v30 = v5 + (uint32_t)(v28 * 136ul);
    v2_next = v5;
    v7_next = 0ul;
    if ((_Bool)(v28 == 0ul)) goto b11;
b4:
    v2 = v2_next;
    v3 = v2 + 136ul;
    STORE(64, AT(v2, 64), 0ull);
    STORE(64, AT(v2, 72), 0xffffffffffffffffull);
    v34 = v2 + 80ul;
    STORE(32, v34 + 0, 0), STORE(32, v34 + 4, 0), STORE(32, v34 + 8, 0), STORE(32, v34 + 12, 0), STORE(32, v34 + 16, 0), STORE(32, v34 + 20, 0);
    STORE(64, AT(v2, 104), 0xffffffffffffffffull);
    v36 = v2 + 112ul;
    STORE(32, v36 + 0, 0), STORE(32, v36 + 4, 0), STORE(32, v36 + 8, 0), STORE(32, v36 + 12, 0);
    v2_next = v3;
    if ((_Bool)(v3 == v30)) goto b9;
    goto b4;
b9:
    LOAD(32, v38, AT(m, 20));
    v7_next = (uint32_t)(v38 + 1ul);
b11:
    v7 = v7_next;
    STORE(32, AT(m, 20), v7);
    v10_next = 0ul;
b20:
    v10 = v10_next;
    return (dwell_status)v10;
}

dwell_status dwell_meter_edge(dwell_meter *m, uint32_t key, uint32_t state, uint64_t now) {
    uint32_t v0, v1, v2, v5_next, v11, v18, v20, v21, v23, v25, v7, v5;
    uint64_t v3;
    union { uint8_t bytes[12]; uint32_t aligned; } v11_memory;
    v0 = (uint32_t)(uintptr_t)m;
    v1 = (uint32_t)key;
    v2 = (uint32_t)state;
    v3 = (uint64_t)now;
    v11 = (uintptr_t)&v11_memory;
    v5_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b17;
    LOAD(32, v18, AT(m, 0));
    v5_next = 0xfffffff8ul;
    if ((_Bool)(v18 == 0x4457454cul)) goto b9;
    goto b17;
b9:
    v20 = v0 + 20ul;
    LOAD(32, v21, AT(m, 20));
    v5_next = 0xfffffff7ul;
    if ((_Bool)(v21 == 0ul)) goto b8;
    goto b17;
b8:
    v23 = v0 + 4ul;
    STORE(32, v11, v20);
    STORE(32, AT(v11, 4), v23);
    STORE(32, AT(v11, 8), v23);
    v25 = edge_15(v11, v1, v2, v3);
    LOAD(32, v7, (uint32_t)((uintptr_t)&data_13 + v25 * 4u));
    v5_next = v7;
b17:
    v5 = v5_next;
    return (dwell_status)v5;
}

dwell_status dwell_meter_feed(dwell_meter *m, const dwell_edge *edges, size_t len, size_t *taken) {
    _Bool v33;
    uint32_t v0, v1, v2, v3, v5_next, v10_next, v12_next, v14_next, v16_next, v24_next, v28, v45, v47, v48, v50, v8;
    uint32_t v57, v5, v10, v62, v64, v15, v12, v14, v20, v16, v24;
    uint64_t v60;
    union { uint8_t bytes[12]; uint32_t aligned; } v28_memory;
    v0 = (uint32_t)(uintptr_t)m;
    v1 = (uint32_t)(uintptr_t)edges;
    v2 = (uint32_t)len;
    v3 = (uint32_t)(uintptr_t)taken;
    v28 = (uintptr_t)&v28_memory;
    v24_next = 0xfffffffeul;
    if ((_Bool)((uint32_t)((uint32_t)(v1) & 7ul) == 0ul)) goto b27;
    goto b32;
b27:
    v33 = v1 != 0ul;
    v24_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(((unsigned)v33 | (_Bool)(v2 == 0ul)) & 1) & (_Bool)((uint32_t)((uint32_t)(v3) & 3ul) == 0ul)) & 1)) goto b18;
    goto b32;
b18:
    v16_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b26;
    LOAD(32, v45, AT(m, 0));
    v16_next = 0xfffffff8ul;
    if ((_Bool)(v45 == 0x4457454cul)) goto b22;
    goto b26;
b22:
    v47 = v0 + 20ul;
    LOAD(32, v48, AT(m, 20));
    v16_next = 0xfffffff7ul;
    if ((_Bool)(v48 == 0ul)) goto b19;
    goto b26;
b19:
    v50 = v0 + 4ul;
    STORE(32, v28, v47);
    STORE(32, AT(v28, 4), v50);
    STORE(32, AT(v28, 8), v50);
    v8 = v33 ? v1 : 8ul;
    v16_next = 0xfffffffdul;
    if ((_Bool)(v2 > 0x7fffffful)) goto b26;
    v16_next = 0xfffffffdul;
    if ((_Bool)((uint32_t)(v2 << 4ul) > (uint32_t)((uint32_t)(v8) ^ 0xfffffffful))) goto b26;
    v57 = v8 + v2 * 16u;
    v5_next = v8;
    v10_next = 0ul;
b13:
    v5 = v5_next;
    v10 = v10_next;
    v12_next = 0ul;
    v14_next = 7ul;
    if ((_Bool)(v5 == v57)) goto b59;
    LOAD(64, v60, v5);
    LOAD(32, v62, AT(v5, 8));
    LOAD(32, v64, AT(v5, 12));
    v15 = edge_15(v28, v62, v64, v60);
    v5_next = (uint32_t)(v5 + 16ul);
    v10_next = (uint32_t)(v10 + 1ul);
    v12_next = v10;
    v14_next = v15;
    if ((_Bool)(v15 == 7ul)) goto b13;
b59:
    v12 = v12_next;
    v14 = v14_next;
    if ((_Bool)(v3 == 0ul)) goto b21;
    STORE(32, AT(taken, 0), (uint32_t)((_Bool)(v14 == 7ul) ? v2 : v12));
b21:
    LOAD(32, v20, (uint32_t)((uintptr_t)&data_13 + v14 * 4u));
    v16_next = v20;
b26:
    v16 = v16_next;
    v24_next = v16;
b32:
    v24 = v24_next;
    return (dwell_status)v24;
}

dwell_status dwell_meter_flush(dwell_meter *m) {
    uint32_t v0, v2_next, v7, v14, v16, v17, v19, v2;
    union { uint8_t bytes[12]; uint32_t aligned; } v7_memory;
    v0 = (uint32_t)(uintptr_t)m;
    v7 = (uintptr_t)&v7_memory;
    v2_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b13;
    LOAD(32, v14, AT(m, 0));
    v2_next = 0xfffffff8ul;
    if ((_Bool)(v14 == 0x4457454cul)) goto b5;
    goto b13;
b5:
    v16 = v0 + 20ul;
    LOAD(32, v17, AT(m, 20));
    v2_next = 0xfffffff7ul;
    if ((_Bool)(v17 == 0ul)) goto b3;
    goto b13;
b3:
    v19 = v0 + 4ul;
    STORE(32, v7, v16);
    STORE(32, AT(v7, 4), v19);
    STORE(32, AT(v7, 8), v19);
    visit_27(v7, 4ul, 0ul, 2u);
    v2_next = 0ul;
b13:
    v2 = v2_next;
    return (dwell_status)v2;
}

dwell_status dwell_meter_init(dwell_meter *m, const dwell_meter_config *config, dwell_key_slot *slots, size_t key_count, uint64_t now) {
    _Bool v58;
    uint32_t v0, v1, v2, v3, v6_next, v13_next, v18_next, v22_next, v5, v31, v32, v33, v34, v35, v36, v37;
    uint32_t v38, v39, v40, v41, v42, v43, v62, v64, v66, v68, v74, v9, v78, v86, v6, v88;
    uint32_t v90, v92, v16, v96, v107, v108, v109, v13, v14, v114, v116, v119, v120, v18, v19, v125;
    uint32_t v127, v130, v136, v138, v157, v165, v167, v22;
    uint64_t v4, v80, v82, v84, v93, v94, v118, v132, v133, v134, v152, v155;
    uint8_t v11_next, v11;
    union { uint8_t bytes[21]; uint32_t aligned; } v5_memory, v33_memory, v35_memory, v37_memory;
    union { uint8_t bytes[24]; uint64_t aligned; } v32_memory;
    union { uint8_t bytes[36]; uint32_t aligned; } v39_memory;
    union { uint8_t bytes[38]; uint8_t aligned; } v31_memory, v34_memory, v36_memory, v38_memory;
    union { uint8_t bytes[8]; uint64_t aligned; } v40_memory, v41_memory, v42_memory, v43_memory;
    v0 = (uint32_t)(uintptr_t)m;
    v1 = (uint32_t)(uintptr_t)config;
    v2 = (uint32_t)(uintptr_t)slots;
    v3 = (uint32_t)key_count;
    v4 = (uint64_t)now;
    v5 = (uintptr_t)&v5_memory;
    v31 = (uintptr_t)&v31_memory;
    v32 = (uintptr_t)&v32_memory;
    v33 = (uintptr_t)&v33_memory;
    v34 = (uintptr_t)&v34_memory;
    v35 = (uintptr_t)&v35_memory;
    v36 = (uintptr_t)&v36_memory;
    v37 = (uintptr_t)&v37_memory;
    v38 = (uintptr_t)&v38_memory;
    v39 = (uintptr_t)&v39_memory;
    v40 = (uintptr_t)&v40_memory;
    v41 = (uintptr_t)&v41_memory;
    v42 = (uintptr_t)&v42_memory;
    v43 = (uintptr_t)&v43_memory;
    v22_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b49;
    v22_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 != 0ul) & (_Bool)((uint32_t)((uint32_t)((uint32_t)(v2) & 3ul) | (uint32_t)((uint32_t)(v1) & 7ul)) == 0ul)) & 1)) goto b25;
    goto b49;
b25:
    v58 = v2 == 0ul;
    v22_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v58 & (_Bool)(v3 != 0ul)) & 1)) goto b49;
    LOAD(32, v62, AT(config, 32));
    LOAD(32, v64, AT(config, 36));
    LOAD(32, v66, AT(config, 40));
    LOAD(32, v68, AT(config, 44));
    v6_next = 0xfffffff9ul;
    if ((_Bool)((uint32_t)((uint32_t)((uint32_t)(v64 | v62) | v66) | v68) == 0ul)) goto b73;
    goto b29;
b73:
    clock_36(v39, v1);
    LOAD(32, v74, v39);
    LOAD(32, v9, AT(v39, 4));
    if ((_Bool)((v74) & 1)) goto b10;
    goto b7;
b10:
    v6_next = v9;
    goto b29;
b7:
    LOAD(32, v78, AT(v39, 8));
    LOAD(64, v80, AT(v39, 12));
    STORE(64, v40, v80);
    LOAD(64, v82, AT(v39, 20));
    LOAD(64, v84, AT(v39, 28));
    STORE(64, v41, v84);
    LOAD(32, v86, AT(config, 16));
    v6_next = 0xfffffff9ul;
    v11_next = 0u;
    if (v86 == 0ul) goto b28;
    if (v86 == 1ul) goto b12;
    goto b29;
b12:
    v11_next = 1u;
    goto b28;
b29:
    v6 = v6_next;
    v22_next = v6;
    goto b49;
b28:
    v11 = v11_next;
    LOAD(32, v88, AT(config, 20));
    LOAD(32, v90, AT(config, 24));
    LOAD(32, v92, AT(config, 28));
    LOAD(64, v93, v40);
    STORE(64, v42, v93);
    LOAD(64, v94, v41);
    STORE(64, v43, v94);
    v16 = v58 ? 4ul : v2;
    v22_next = 0xfffffffdul;
    if ((_Bool)(v3 > 0xf0f0f0ul)) goto b49;
    v96 = (uint32_t)(v3 * 136ul);
    v22_next = 0xfffffffdul;
    if ((_Bool)(((unsigned)(_Bool)(v96 > (uint32_t)((uint32_t)(v16) ^ 0xfffffffful)) | (_Bool)(v3 == 0ul)) & 1)) goto b49;
    v22_next = 0xfffffffbul;
    if ((_Bool)(v4 > (uint64_t)((uint64_t)((uint64_t)(v78) << 32ull) | (uint64_t)(v9)))) goto b49;
    v107 = v16 + v96;
    v108 = v33 + 4ul;
    v109 = v34 + 3ul;
    v13_next = v16;
b15:
    v13 = v13_next;
    v14 = v13 + 136ul;
    memset(POINTER(v108), 0u, (size_t)17ull);
    memset(POINTER(v109), 0u, (size_t)35ull);
    MOVE(v37, v33, (size_t)21ul);
    MOVE(v38, v34, (size_t)38ul);
    STORE(32, v13, 0ul);
    MOVE((uint32_t)(v13 + 4ul), v37, (size_t)21ul);
    MOVE((uint32_t)(v13 + 25ul), v38, (size_t)38ul);
    STORE(64, AT(v13, 64), 0ull);
    STORE(64, AT(v13, 72), 0xffffffffffffffffull);
    v114 = v13 + 80ul;
    STORE(32, v114 + 0, 0), STORE(32, v114 + 4, 0), STORE(32, v114 + 8, 0), STORE(32, v114 + 12, 0), STORE(32, v114 + 16, 0), STORE(32, v114 + 20, 0);
    STORE(64, AT(v13, 104), 0xffffffffffffffffull);
    v116 = v13 + 112ul;
    STORE(32, v116 + 0, 0), STORE(32, v116 + 4, 0), STORE(32, v116 + 8, 0), STORE(32, v116 + 12, 0), STORE(32, v116 + 16, 0), STORE(32, v116 + 20, 0);
    v13_next = v14;
    if ((_Bool)(v14 == v107)) goto b21;
    goto b15;
b21:
    STORE(32, v32 + 0, 0), STORE(32, v32 + 4, 0), STORE(32, v32 + 8, 0), STORE(32, v32 + 12, 0), STORE(32, v32 + 16, 0), STORE(32, v32 + 20, 0);
    v118 = ticks_39(v32);
    v119 = v5 + 4ul;
    v120 = v31 + 3ul;
    v18_next = v16;
b20:
    v18 = v18_next;
    v19 = v18 + 136ul;
    memset(POINTER(v119), 0u, (size_t)17ull);
    memset(POINTER(v120), 0u, (size_t)35ull);
    MOVE(v35, v5, (size_t)21ul);
    MOVE(v36, v31, (size_t)38ul);
    STORE(32, v18, 0ul);
    MOVE((uint32_t)(v18 + 4ul), v35, (size_t)21ul);
    MOVE((uint32_t)(v18 + 25ul), v36, (size_t)38ul);
    STORE(64, AT(v18, 64), 0ull);
    STORE(64, AT(v18, 72), 0xffffffffffffffffull);
    v125 = v18 + 80ul;
    STORE(32, v125 + 0, 0), STORE(32, v125 + 4, 0), STORE(32, v125 + 8, 0), STORE(32, v125 + 12, 0), STORE(32, v125 + 16, 0), STORE(32, v125 + 20, 0);
    STORE(64, AT(v18, 104), 0xffffffffffffffffull);
    v127 = v18 + 112ul;
    STORE(32, v127 + 0, 0), STORE(32, v127 + 4, 0), STORE(32, v127 + 8, 0), STORE(32, v127 + 12, 0), STORE(32, v127 + 16, 0), STORE(32, v127 + 20, 0);
    v18_next = v19;
    if ((_Bool)(v19 == v107)) goto b23;
    goto b20;
b23:
    v130 = (uint32_t)(v90 > v88 ? v90 : v88);
    v132 = (uint64_t)((uint64_t)(v130) << 3ull);
    v133 = (uint64_t)(v118 << 1ull);
    v134 = (uint64_t)(v133 > v132 ? v133 : v132);
    LOAD(32, v136, AT(config, 48));
    LOAD(32, v138, AT(config, 52));
    STORE(32, AT(m, 0), 0x4457454cul);
    STORE(32, AT(m, 4), v136);
    STORE(32, AT(m, 8), v138);
    STORE(32, AT(m, 12), 0ul);
    STORE(32, AT(m, 16), 0ul);
    STORE(32, AT(m, 20), 0ul);
    STORE(8, AT(m, 52), 2u);
    STORE(32, AT(m, 56), v16);
    STORE(32, AT(m, 60), v3);
    STORE(32, AT(m, 64), 0ul);
    STORE(32, AT(m, 68), 0ul);
    STORE(32, AT(m, 72), v9);
    STORE(32, AT(m, 76), v78);
    LOAD(64, v152, v42);
    STORE(64, AT(m, 80), v152);
    STORE(64, AT(m, 88), v82);
    LOAD(64, v155, v43);
    STORE(64, AT(m, 96), v155);
    STORE(64, AT(m, 104), (uint64_t)(v82 ^ v4));
    v157 = v0 + 112ul;
    STORE(32, v157 + 0, 0), STORE(32, v157 + 4, 0), STORE(32, v157 + 8, 0), STORE(32, v157 + 12, 0), STORE(32, v157 + 16, 0), STORE(32, v157 + 20, 0), STORE(32, v157 + 24, 0);
    STORE(32, AT(m, 140), v88);
    STORE(32, AT(m, 144), v90);
    STORE(32, AT(m, 148), v92);
    STORE(32, AT(m, 152), 0ul);
    STORE(32, AT(m, 156), 0ul);
    STORE(8, AT(m, 160), v11);
    STORE(8, AT(m, 161), 1u);
    v165 = v0 + 164ul;
    STORE(32, v165 + 0, 0), STORE(32, v165 + 4, 0), STORE(32, v165 + 8, 0), STORE(32, v165 + 12, 0), STORE(32, v165 + 16, 0), STORE(32, v165 + 20, 0), STORE(32, v165 + 24, 0), STORE(32, v165 + 28, 0);
    STORE(64, AT(m, 196), v134);
    v167 = v0 + 204ul;
    STORE(32, v167 + 0, 0), STORE(32, v167 + 4, 0), STORE(32, v167 + 8, 0), STORE(32, v167 + 12, 0), STORE(32, v167 + 16, 0), STORE(32, v167 + 20, 0), STORE(32, v167 + 24, 0);
    v22_next = 0ul;
b49:
    v22 = v22_next;
    return (dwell_status)v22;
}

dwell_status dwell_meter_longest(const dwell_meter *m, dwell_hold *out) {
    uint32_t v0, v1, v3_next, v21, v24, v39, v3;
    uint64_t v29, v31, v33;
    uint8_t v26, v35, v37;
    v0 = (uint32_t)(uintptr_t)m;
    v1 = (uint32_t)(uintptr_t)out;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v1) & 7ul) != 0ul)) & 1)) goto b15;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b15;
    LOAD(32, v21, AT(m, 0));
    v3_next = 0xfffffff8ul;
    if ((_Bool)(v21 == 0x4457454cul)) goto b7;
    goto b15;
b7:
    LOAD(32, v24, AT(m, 20));
    v3_next = 0xfffffffful;
    if ((_Bool)(v24 < 0x7ffffffful)) goto b4;
    goto b15;
b4:
    LOAD(8, v26, AT(m, 52));
    v3_next = 0xfffffffful;
    if ((_Bool)(v26 == 2u)) goto b15;
    LOAD(64, v29, AT(m, 40));
    LOAD(64, v31, AT(m, 32));
    LOAD(64, v33, AT(m, 24));
    LOAD(8, v35, AT(m, 54));
    LOAD(8, v37, AT(m, 53));
    LOAD(32, v39, AT(m, 48));
    STORE(64, AT(out, 0), v33);
    STORE(64, AT(out, 8), v31);
    STORE(32, AT(out, 16), v39);
    STORE(32, AT(out, 20), (uint32_t)((uint8_t)((unsigned)(uint8_t)((unsigned)(uint8_t)((unsigned)v35 << 2u) | (uint8_t)((unsigned)v37 << 1u)) | v26)));
    STORE(64, AT(out, 24), v29);
    v3_next = 0ul;
b15:
    v3 = v3_next;
    return (dwell_status)v3;
}

dwell_status dwell_meter_longest_open(const dwell_meter *m, dwell_hold *out) {
    _Bool v42, v67;
    struct fields_32_32 v69;
    uint32_t v0, v1, v17_next, v19_next, v21_next, v18_next, v20_next, v29_next, v37, v43, v49, v52, v63, v65, v17, v19;
    uint32_t v21, v70, v73, v23, v28, v82, v18, v20, v29;
    uint64_t v3_next, v7_next, v9_next, v8_next, v56, v3, v7, v9, v25, v8, v10, v4;
    uint8_t v11_next, v13_next, v15_next, v11, v13, v15, v76, v80, v12, v14, v16;
    union { uint8_t bytes[32]; uint64_t aligned; } v37_memory;
    v0 = (uint32_t)(uintptr_t)m;
    v1 = (uint32_t)(uintptr_t)out;
    v37 = (uintptr_t)&v37_memory;
    v29_next = 0xfffffffeul;
    if ((_Bool)((uint32_t)((uint32_t)(v1) & 7ul) == 0ul)) goto b34;
    goto b41;
b34:
    v42 = v1 == 0ul;
    v43 = v42 ? 0xfffffffeul : v1;
    v29_next = 0xfffffffeul;
    if (v42) goto b41;
    v29_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b41;
    LOAD(32, v49, AT(m, 0));
    v29_next = 0xfffffff8ul;
    if ((_Bool)(v49 == 0x4457454cul)) goto b33;
    goto b41;
b33:
    LOAD(32, v52, AT(m, 20));
    v29_next = 0xfffffffful;
    if ((_Bool)(v52 < 0x7ffffffful)) goto b6;
    goto b41;
b6:
    STORE(32, AT(m, 20), (uint32_t)(v52 + 1ul));
    LOAD(64, v56, AT(m, 112));
    LOAD(32, v63, AT(m, 56));
    LOAD(32, v65, AT(m, 60));
    v3_next = 0ull;
    v7_next = 0ull;
    v9_next = 0ull;
    v11_next = 2u;
    v13_next = 0u;
    v15_next = 0u;
    v17_next = 0ul;
    v19_next = 0ul;
b22:
    v3 = v3_next;
    v7 = v7_next;
    v9 = v9_next;
    v11 = v11_next;
    v13 = v13_next;
    v15 = v15_next;
    v17 = v17_next;
    v19 = v19_next;
    v67 = v11 == 2u;
    v21_next = v19;
b68:
    v21 = v21_next;
    v69 = next_25(v63, v65, 0ul, 0ul, v21);
    v70 = v69.f1;
    if ((_Bool)(v70 == 0ul)) goto b30;
    v73 = v69.f0;
    v23 = (uint32_t)(v73 + 1ul);
    hold_until_42(v37, (uint32_t)(v70 + 28ul), v73, v56);
    LOAD(8, v76, AT(v70, 60));
    if ((_Bool)(v76 > 1u)) goto b27;
    goto b24;
b27:
    LOAD(64, v25, AT(v37, 8));
    LOAD(32, v28, AT(v37, 24));
    v8_next = v25;
    v18_next = v28;
    v20_next = v23;
    if ((_Bool)(v67 ? 1u : (_Bool)(v25 > v7))) goto b5;
    LOAD(8, v80, AT(m, 160));
    v82 = (uint32_t)(0ul - (uint32_t)(v80));
    v8_next = v25;
    v18_next = v28;
    v20_next = v23;
    if ((_Bool)((_Bool)(v25 == v7) ? (_Bool)((uint32_t)(v28 ^ v82) > (uint32_t)(v17 ^ v82)) : 0u)) goto b5;
b24:
    v21_next = v23;
    goto b68;
b5:
    v8 = v8_next;
    v18 = v18_next;
    v20 = v20_next;
    LOAD(64, v10, v37);
    LOAD(64, v4, AT(v37, 16));
    LOAD(8, v12, AT(v37, 28));
    LOAD(8, v14, AT(v37, 29));
    LOAD(8, v16, AT(v37, 30));
    v3_next = v4;
    v7_next = v8;
    v9_next = v10;
    v11_next = v12;
    v13_next = v14;
    v15_next = v16;
    v17_next = v18;
    v19_next = v20;
    goto b22;
b30:
    STORE(32, AT(m, 20), v52);
    v29_next = 0xfffffffful;
    if (v67) goto b41;
    STORE(64, v43, v9);
    STORE(64, AT(v43, 8), v7);
    STORE(32, AT(v43, 16), v17);
    STORE(32, AT(v43, 20), (uint32_t)((uint8_t)((unsigned)(uint8_t)((unsigned)(uint8_t)((unsigned)v13 << 1u) | (uint8_t)((unsigned)v15 << 2u)) | v11)));
    STORE(64, AT(v43, 24), v3);
    v29_next = 0ul;
b41:
    v29 = v29_next;
    return (dwell_status)v29;
}

dwell_status dwell_meter_next_due(const dwell_meter *m, uint64_t *ticks) {
    _Bool v42, v61, v78;
    struct fields_32_32 v90;
    uint32_t v0, v1, v22_next, v30_next, v43, v49, v52, v57, v60, v63, v65, v87, v89, v22, v91, v102;
    uint32_t v30;
    uint64_t v3_next, v7_next, v8_next, v13_next, v16_next, v17_next, v21_next, v24_next, v26_next, v27_next, v73, v3, v7, v77, v79, v9;
    uint64_t v8, v13, v16, v86, v17, v21, v95, v98, v103, v106, v108, v24, v26, v27;
    uint8_t v68, v97;
    v0 = (uint32_t)(uintptr_t)m;
    v1 = (uint32_t)(uintptr_t)ticks;
    v30_next = 0xfffffffeul;
    if ((_Bool)((uint32_t)((uint32_t)(v1) & 7ul) == 0ul)) goto b35;
    goto b41;
b35:
    v42 = v1 == 0ul;
    v43 = v42 ? 0xfffffffeul : v1;
    v30_next = 0xfffffffeul;
    if (v42) goto b41;
    v30_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b41;
    LOAD(32, v49, AT(m, 0));
    v30_next = 0xfffffff8ul;
    if ((_Bool)(v49 == 0x4457454cul)) goto b33;
    goto b41;
b33:
    LOAD(32, v52, AT(m, 20));
    v30_next = 0xfffffffful;
    if ((_Bool)(v52 < 0x7ffffffful)) goto b54;
    goto b41;
b54:
    STORE(32, AT(m, 20), (uint32_t)(v52 + 1ul));
    LOAD(32, v57, AT(m, 64));
    LOAD(32, v60, AT(m, 68));
    v61 = v60 == 0ul;
    if ((_Bool)((_Bool)(v57 == 0ul) ? v61 : 0u)) goto b34;
    goto b6;
b34:
    STORE(32, AT(m, 20), v52);
    v30_next = 0xfffffffful;
    goto b41;
b6:
    v63 = v0 + 140ul;
    LOAD(32, v65, AT(m, 156));
    LOAD(8, v68, AT(m, 231));
    v3_next = 0ull;
    v7_next = 0ull;
    if ((_Bool)((_Bool)(v65 != 0ul) ? 1u : (_Bool)((v68) & 1))) goto b5;
    goto b71;
b5:
    LOAD(64, v73, AT(m, 196));
    v3_next = (uint64_t)((_Bool)(v65 == 0ul) ? v73 : (uint64_t)(v65));
    v7_next = 1ull;
b71:
    v3 = v3_next;
    v7 = v7_next;
    LOAD(64, v77, AT(m, 96));
    v78 = v77 != 0ull;
    v79 = (uint64_t)(v78);
    if ((_Bool)((uint64_t)(v7 & v79) == 0ull)) goto b12;
    v9 = (uint64_t)(v3 < v77 ? v3 : v77);
    v8_next = v9;
    goto b15;
b12:
    v8_next = (uint64_t)(v78 ? v77 : v3);
    v13_next = 0ull;
    v16_next = 0ull;
    if ((_Bool)((uint64_t)(v7 | v79) == 0ull)) goto b84;
b15:
    v8 = v8_next;
    v13_next = (uint64_t)(v8 >> 1ull);
    v16_next = 1ull;
b84:
    v13 = v13_next;
    v16 = v16_next;
    if (v61) goto b28;
    LOAD(64, v86, AT(m, 112));
    LOAD(32, v87, AT(m, 56));
    LOAD(32, v89, AT(m, 60));
    v17_next = v13;
    v21_next = v16;
    v22_next = 0ul;
b25:
    v17 = v17_next;
    v21 = v21_next;
    v22 = v22_next;
    v90 = next_25(v87, v89, 4ul, 0ul, v22);
    v91 = v90.f1;
    v24_next = v17;
    v26_next = v21;
    if ((_Bool)(v91 == 0ul)) goto b29;
    LOAD(64, v95, AT(v91, 16));
    LOAD(8, v97, AT(v91, 24));
    v98 = (uint64_t)(v86 - v95);
    LOAD(32, v102, (uint32_t)(v63 + (uint32_t)((_Bool)((v97) & 1) ? 0ul : 4ul)));
    v103 = (uint64_t)(v102);
    v106 = (_Bool)((int64_t)v98 < (int64_t)v103) ? (uint64_t)(v103 - v98) : 0ull;
    v108 = (uint64_t)(v106 < v17 ? v106 : v17);
    v17_next = (uint64_t)((_Bool)(v21 == 0ull) ? v106 : v108);
    v21_next = 1ull;
    v22_next = (uint32_t)((uint32_t)(v90.f0) + 1ul);
    goto b25;
b29:
    v24 = v24_next;
    v26 = v26_next;
    STORE(32, AT(m, 20), v52);
    v27_next = v24;
    v30_next = 0xfffffffful;
    if ((_Bool)((v26) & 1)) goto b31;
    goto b41;
b28:
    STORE(32, AT(m, 20), v52);
    v27_next = v13;
    v30_next = 0xfffffffful;
    if ((_Bool)((v16) & 1)) goto b31;
    goto b41;
b31:
    v27 = v27_next;
    STORE(64, v43, v27);
    v30_next = 0ul;
b41:
    v30 = v30_next;
    return (dwell_status)v30;
}

dwell_status dwell_meter_resync(dwell_meter *m, uint64_t now) {
    uint32_t v0, v3_next, v8_next, v12_next, v14_next, v16_next, v18_next, v20_next, v21_next, v28, v35, v37, v38, v40, v67, v4;
    uint32_t v3, v73, v74, v13, v9, v8, v12, v77, v79, v81, v17, v14, v16, v83, v84, v6;
    uint32_t v18, v20, v21;
    uint64_t v1, v43, v46, v47, v49, v51, v52, v55, v57, v60, v62, v64;
    union { uint8_t bytes[12]; uint32_t aligned; } v28_memory;
    v0 = (uint32_t)(uintptr_t)m;
    v1 = (uint64_t)now;
    v28 = (uintptr_t)&v28_memory;
    v21_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b34;
    LOAD(32, v35, AT(m, 0));
    v21_next = 0xfffffff8ul;
    if ((_Bool)(v35 == 0x4457454cul)) goto b26;
    goto b34;
b26:
    v37 = v0 + 20ul;
    LOAD(32, v38, AT(m, 20));
    v21_next = 0xfffffff7ul;
    if ((_Bool)(v38 == 0ul)) goto b19;
    goto b34;
b19:
    v40 = v0 + 4ul;
    STORE(32, v28, v37);
    STORE(32, AT(v28, 4), v40);
    STORE(32, AT(v28, 8), v40);
    STORE(32, AT(m, 20), 0xfffffffful);
    LOAD(64, v43, AT(m, 72));
    v18_next = 0ul;
    v20_next = 0xfffffffbul;
    if ((_Bool)(v1 > v43)) goto b22;
    LOAD(64, v46, AT(m, 88));
    v47 = (uint64_t)(v46 ^ v1);
    LOAD(64, v49, AT(m, 104));
    LOAD(64, v51, AT(m, 96));
    v52 = (uint64_t)(v47 - v49);
    v55 = (uint64_t)((uint64_t)((_Bool)((int64_t)v52 < (int64_t)0ull) ? v51 : 0ull) + v52);
    LOAD(64, v57, AT(m, 80));
    v60 = (uint64_t)(v55 - (uint64_t)((_Bool)(v55 > v57) ? v51 : 0ull));
    v62 = (uint64_t)((int64_t)v60 > (int64_t)0ull ? v60 : 0ull);
    STORE(64, AT(m, 104), v47);
    LOAD(64, v64, AT(m, 112));
    STORE(64, AT(m, 112), (uint64_t)(v62 + v64));
    STORE(8, AT(m, 230), 0u);
    cross_gap_23((uint32_t)(v0 + 24ul), v47);
    LOAD(32, v67, AT(m, 20));
    STORE(32, AT(m, 20), (uint32_t)(v67 + 1ul));
    visit_27(v28, 4ul, 0ul, 2u);
    LOAD(32, v4, AT(m, 20));
    v21_next = 0ul;
    if ((_Bool)(v4 < 0x7ffffffful)) goto b5;
    goto b34;
b5:
    v3_next = v4;
b11:
    v3 = v3_next;
    STORE(32, AT(m, 20), (uint32_t)(v3 + 1ul));
    LOAD(32, v73, AT(m, 56));
    LOAD(32, v74, AT(m, 60));
    v8_next = 0ul;
    v12_next = 0ul;
    v18_next = v3;
    v20_next = 0ul;
    if ((_Bool)(v74 == 0ul)) goto b22;
    goto b15;
b10:
    v13 = (uint32_t)(v12 + 1ul);
    v9 = (uint32_t)(v13 << 5ul);
    v8_next = v9;
    v12_next = v13;
    v18_next = v3;
    v20_next = 0ul;
    if ((_Bool)(v9 < v74)) goto b15;
    goto b22;
b15:
    v8 = v8_next;
    v12 = v12_next;
    v77 = v73 + v8 * 136u;
    LOAD(32, v79, AT(v77, 128));
    LOAD(32, v81, AT(v77, 132));
    v17 = (uint32_t)(v79 | v81);
    v14_next = v8;
    v16_next = v17;
    if ((_Bool)(v17 == 0ul)) goto b10;
    v14 = v14_next;
    v16 = v16_next;
    v83 = (uint32_t)(trailing_zeros(v16));
    v84 = (uint32_t)(v83 | v14);
    STORE(32, AT(m, 20), v3);
    v21_next = 0ul;
    if ((_Bool)(v84 < v74)) goto b7;
    goto b34;
b7:
    change_28(v28, v84, 3u, 0u);
    end_burst_29(v28, v84);
    LOAD(32, v6, AT(m, 20));
    v3_next = v6;
    v21_next = 0ul;
    if ((_Bool)(v6 < 0x7ffffffful)) goto b11;
    goto b34;
b22:
    v18 = v18_next;
    v20 = v20_next;
    STORE(32, AT(m, 20), v18);
    v21_next = v20;
b34:
    v21 = v21_next;
    return (dwell_status)v21;
}

dwell_status dwell_meter_scan(dwell_meter *m, const uint32_t *down_bits, size_t words, uint64_t now) {
    _Bool v26_next, v29_next, v59, v72, v27, v26, v29;
    uint32_t v0, v1, v2, v19_next, v24_next, v33_next, v39_next, v44_next, v53, v54, v67, v69, v70, v71, v73, v20;
    uint32_t v81, v84, v116, v119, v123, v130, v133, v145, v161, v162, v163, v19, v24, v166, v25, v167;
    uint32_t v169, v170, v185, v197, v214, v222, v224, v225, v238, v34, v36, v33, v257, v39, v44;
    uint64_t v3, v5_next, v16_next, v93, v97, v98, v100, v102, v103, v106, v108, v111, v18, v137, v8, v6;
    uint64_t v5, v140, v141, v17, v143, v16, v176, v183, v198, v200, v201, v218, v220, v227, v228, v229;
    uint64_t v230, v245, v246;
    uint8_t v10_next, v11_next, v10, v11, v157, v160, v179, v192, v199, v203, v206, v207, v210, v211, v233, v248;
    uint8_t v250;
    union { uint8_t bytes[12]; uint32_t aligned; } v54_memory;
    union { uint8_t bytes[24]; uint64_t aligned; } v53_memory;
    v0 = (uint32_t)(uintptr_t)m;
    v1 = (uint32_t)(uintptr_t)down_bits;
    v2 = (uint32_t)words;
    v3 = (uint64_t)now;
    v53 = (uintptr_t)&v53_memory;
    v54 = (uintptr_t)&v54_memory;
    v44_next = 0xfffffffeul;
    if ((_Bool)((uint32_t)((uint32_t)(v1) & 3ul) == 0ul)) goto b46;
    goto b58;
b46:
    v59 = v1 == 0ul;
    v44_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v59 & (_Bool)(v2 != 0ul)) & 1)) goto b58;
    v44_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b58;
    LOAD(32, v67, AT(m, 0));
    v44_next = 0xfffffff8ul;
    if ((_Bool)(v67 == 0x4457454cul)) goto b51;
    goto b58;
b51:
    v69 = v0 + 4ul;
    v70 = v0 + 20ul;
    LOAD(32, v71, AT(m, 20));
    v72 = v71 == 0ul;
    v73 = v72 ? v69 : 0xfffffff7ul;
    v44_next = 0xfffffff7ul;
    if (v72) goto b50;
    goto b58;
b50:
    v20 = v59 ? 4ul : v1;
    v44_next = 0xfffffffdul;
    if ((_Bool)(v2 > 0x1ffffffful)) goto b58;
    v44_next = 0xfffffffdul;
    if ((_Bool)((uint32_t)(v2 << 2ul) > (uint32_t)((uint32_t)(v20) ^ 0xfffffffful))) goto b58;
    STORE(32, v54, v70);
    STORE(32, AT(v54, 4), v69);
    STORE(32, AT(v54, 8), v69);
    STORE(32, AT(m, 20), 0xfffffffful);
    v81 = v0 + 24ul;
    LOAD(32, v84, AT(m, 60));
    if ((_Bool)(v2 == (uint32_t)((uint32_t)(v84 >> 5ul) + (uint32_t)((_Bool)((uint32_t)(v84 & 31ul) != 0ul))))) goto b91;
    STORE(32, AT(m, 20), 0ul);
    v39_next = 0xfffffffdul;
    goto b52;
b91:
    LOAD(64, v93, AT(m, 72));
    if ((_Bool)(v3 > v93)) goto b40;
    LOAD(64, v97, AT(m, 88));
    v98 = (uint64_t)(v97 ^ v3);
    LOAD(64, v100, AT(m, 104));
    LOAD(64, v102, AT(m, 96));
    v103 = (uint64_t)(v98 - v100);
    v106 = (uint64_t)((uint64_t)((_Bool)((int64_t)v103 < (int64_t)0ull) ? v102 : 0ull) + v103);
    LOAD(64, v108, AT(m, 80));
    v111 = (uint64_t)(v106 - (uint64_t)((_Bool)(v106 > v108) ? v102 : 0ull));
    v18 = (uint64_t)((int64_t)v111 < 0 ? 0u - v111 : v111);
    if ((_Bool)((int64_t)v111 > (int64_t)0xffffffffffffffffull)) goto b113;
    LOAD(32, v116, AT(m, 64));
    LOAD(32, v119, AT(m, 68));
    if ((_Bool)((_Bool)(v116 == 0ul) ? (_Bool)(v119 == 0ul) : 0u)) goto b15;
    goto b13;
b113:
    LOAD(32, v123, AT(m, 156));
    if ((_Bool)(((unsigned)(_Bool)(v123 != 0ul) & (_Bool)(v18 > (uint64_t)(v123))) & 1)) goto b128;
    goto b9;
b128:
    LOAD(32, v130, AT(m, 64));
    LOAD(32, v133, AT(m, 68));
    if ((_Bool)((_Bool)(v130 != 0ul) ? 1u : (_Bool)(v133 != 0ul))) goto b7;
b9:
    STORE(64, AT(m, 104), v98);
    LOAD(64, v137, AT(m, 112));
    v8 = (uint64_t)(v111 + v137);
    STORE(64, AT(m, 112), v8);
    v5_next = v8;
    v10_next = 0u;
    goto b12;
b7:
    cross_gap_23(v81, v98);
    LOAD(64, v6, AT(m, 112));
    v5_next = v6;
    v10_next = 2u;
b12:
    v5 = v5_next;
    v10 = v10_next;
    LOAD(64, v140, AT(m, 164));
    v141 = (uint64_t)(v5 - v140);
    v17 = (uint64_t)((int64_t)v141 > (int64_t)0ull ? v141 : 0ull);
    v11_next = v10;
    v16_next = v17;
    goto b21;
b13:
    LOAD(64, v143, AT(m, 196));
    LOAD(32, v145, AT(m, 156));
    v11_next = 0u;
    v16_next = v18;
    if ((_Bool)(v18 > (uint64_t)((_Bool)(v145 == 0ul) ? v143 : (uint64_t)(v145)))) goto b150;
    goto b21;
b150:
    if ((_Bool)((_Bool)(v116 != 0ul) ? 1u : (_Bool)(v119 != 0ul))) goto b14;
b15:
    STORE(64, AT(m, 104), v98);
    v11_next = 0u;
    v16_next = v18;
    goto b21;
b14:
    cross_gap_23(v81, v98);
    v11_next = 2u;
    v16_next = v18;
b21:
    v11 = v11_next;
    v16 = v16_next;
    LOAD(8, v157, AT(m, 230));
    v160 = (_Bool)((_Bool)(v11 != 0u) ? 1u : (_Bool)((v157) & 1)) ? v11 : 1u;
    LOAD(32, v161, AT(m, 56));
    LOAD(32, v162, AT(m, 60));
    v163 = v20 + v2 * 4u;
    v19_next = v20;
    v24_next = 0ul;
b28:
    v19 = v19_next;
    v24 = v24_next;
    v27 = ((unsigned)(_Bool)(v19 == v163) | (_Bool)(v24 >= v162)) & 1;
    v26_next = v27;
    if (v27) goto b32;
    v166 = v161 + v24 * 136u;
    v25 = (uint32_t)(v24 + 32ul);
    v167 = (uint32_t)(v25 > v162 ? 0u + v25 - v162 : 0);
    LOAD(32, v169, AT(v166, 128));
    LOAD(32, v170, v19);
    v19_next = (uint32_t)(v19 + 4ul);
    v24_next = v25;
    v26_next = v27;
    if ((_Bool)((uint32_t)((uint32_t)(v170 ^ v169) << ((uint32_t)(v167 & 31ul) & 31ul)) == 0ul)) goto b28;
b32:
    v26 = v26_next;
    LOAD(64, v176, AT(v73, 108));
    STORE(64, AT(m, 164), v176);
    LOAD(8, v179, AT(v73, 227));
    v29_next = 0u;
    if ((_Bool)((v179) & 1)) goto b31;
    goto b181;
b31:
    LOAD(64, v183, AT(m, 196));
    LOAD(32, v185, AT(v73, 152));
    v29_next = (_Bool)(v16 > (uint64_t)((_Bool)(v185 == 0ul) ? v183 : (uint64_t)(v185)));
b181:
    v29 = v29_next;
    STORE(64, AT(v73, 200), v16);
    STORE(8, AT(v73, 208), (uint8_t)(v29));
    LOAD(8, v192, AT(m, 230));
    STORE(8, AT(m, 230), 1u);
    if ((_Bool)(((unsigned)(_Bool)(v16 != 0ull) & (_Bool)((v192) & 1)) & 1)) goto b196;
    goto b38;
b196:
    v197 = v73 + 212ul;
    LOAD(64, v198, AT(v73, 200));
    LOAD(8, v199, AT(v73, 208));
    LOAD(64, v200, AT(v73, 212));
    v201 = (uint64_t)(v198 > v200 ? v198 : v200);
    STORE(64, AT(v73, 212), v201);
    LOAD(8, v203, AT(v73, 220));
    STORE(8, AT(v73, 220), (uint8_t)((unsigned)v203 | v199));
    LOAD(8, v206, AT(v73, 224));
    v207 = (uint8_t)((unsigned)v206 + 1u);
    STORE(8, AT(v73, 224), v207);
    LOAD(8, v210, AT(v73, 225));
    v211 = (uint8_t)((unsigned)v210 + (uint8_t)(v26));
    STORE(8, AT(v73, 225), v211);
    if ((_Bool)(v207 == 16u)) goto b213;
    goto b38;
b213:
    v214 = v73 + 168ul;
    COPY(32, v53 + 0, v214 + 0), COPY(32, v53 + 4, v214 + 4), COPY(32, v53 + 8, v214 + 8), COPY(32, v53 + 12, v214 + 12), COPY(32, v53 + 16, v214 + 16), COPY(32, v53 + 20, v214 + 20);
    if ((_Bool)(v201 == 0ull)) goto b216;
    LOAD(64, v218, v53);
    LOAD(64, v220, AT(v53, 8));
    STORE(64, v53, v201);
    STORE(64, AT(v53, 8), v218);
    STORE(64, AT(v53, 16), v220);
b216:
    COPY(32, v214 + 0, v53 + 0), COPY(32, v214 + 4, v53 + 4), COPY(32, v214 + 8, v53 + 8), COPY(32, v214 + 12, v53 + 12), COPY(32, v214 + 16, v53 + 16), COPY(32, v214 + 20, v53 + 20);
    LOAD(32, v222, AT(v73, 136));
    LOAD(32, v224, AT(v73, 140));
    v225 = (uint32_t)(v224 > v222 ? v224 : v222);
    v227 = (uint64_t)((uint64_t)(v225) << 3ull);
    v228 = ticks_39(v53);
    v229 = (uint64_t)(v228 << 1ull);
    v230 = (uint64_t)(v229 > v227 ? v229 : v227);
    STORE(64, AT(v73, 192), v230);
    LOAD(8, v233, AT(v73, 227));
    STORE(8, AT(v73, 227), (uint8_t)((_Bool)(((unsigned)(_Bool)(v211 > 11u) | (_Bool)((v233) & 1)) & 1)));
    STORE(32, v197 + 0, 0), STORE(32, v197 + 4, 0), STORE(32, v197 + 8, 0), STORE(16, v197 + 12, 0);
b38:
    LOAD(32, v238, AT(v73, 60));
    LOAD(32, v34, AT(v73, 64));
    v33_next = 0ul;
    if ((_Bool)((_Bool)(v238 == 0ul) ? (_Bool)(v34 == 0ul) : 0u)) goto b43;
    LOAD(64, v245, AT(v73, 124));
    LOAD(64, v246, AT(v73, 200));
    if ((_Bool)(v245 < v246)) goto b37;
    LOAD(8, v248, AT(v73, 208));
    LOAD(8, v250, AT(v73, 132));
    v33_next = v34;
    if ((_Bool)((_Bool)(((unsigned)(_Bool)((v250) & 1) ^ 1u) & 1) ? (_Bool)((v248) & 1) : 0u)) goto b37;
    goto b43;
b37:
    show_step_24(v81);
    LOAD(32, v36, AT(v73, 64));
    v33_next = v36;
b43:
    v33 = v33_next;
    LOAD(32, v257, AT(m, 20));
    STORE(32, AT(m, 20), (uint32_t)(v257 + 1ul));
    v39_next = 0ul;
    if ((_Bool)(v26 ? (_Bool)(v33 == 0ul) : 0u)) goto b52;
    visit_27(v54, v20, v2, v160);
    v39_next = 0ul;
    goto b52;
b40:
    STORE(32, AT(m, 20), 0ul);
    v39_next = 0xfffffffbul;
b52:
    v39 = v39_next;
    v44_next = v39;
b58:
    v44 = v44_next;
    return (dwell_status)v44;
}

dwell_status dwell_meter_set_limits(dwell_meter *m, uint32_t min_pulse, uint32_t max_step) {
    uint32_t v0, v1, v2, v4_next, v8_next, v20, v23, v3, v27, v28, v4, v9, v8;
    uint64_t v33;
    v0 = (uint32_t)(uintptr_t)m;
    v1 = (uint32_t)min_pulse;
    v2 = (uint32_t)max_step;
    v8_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b19;
    LOAD(32, v20, AT(m, 0));
    v8_next = 0xfffffff8ul;
    if ((_Bool)(v20 == 0x4457454cul)) goto b12;
    goto b19;
b12:
    LOAD(32, v23, AT(m, 20));
    v8_next = 0xfffffff7ul;
    if ((_Bool)(v23 == 0ul)) goto b7;
    goto b19;
b7:
    LOAD(32, v3, AT(m, 140));
    LOAD(32, v27, AT(m, 144));
    v28 = (uint32_t)(v27 < v3 ? v27 : v3);
    v4_next = 4ul;
    if ((_Bool)(((unsigned)(_Bool)(v2 == 1ul) | (_Bool)(v1 > v28)) & 1)) goto b10;
    LOAD(64, v33, AT(m, 72));
    v4_next = 4ul;
    if ((_Bool)(v33 < (uint64_t)(v2))) goto b10;
    STORE(32, AT(m, 152), v1);
    STORE(32, AT(m, 156), v2);
    v4_next = 7ul;
b10:
    v4 = v4_next;
    STORE(32, AT(m, 20), 0ul);
    LOAD(32, v9, (uint32_t)((uintptr_t)&data_13 + v4 * 4u));
    v8_next = v9;
b19:
    v8 = v8_next;
    return (dwell_status)v8;
}

dwell_status dwell_meter_set_on_burst(dwell_meter *m, void (*on_burst)(void *user, const dwell_burst *burst), void *user) {
    uint32_t v0, v1, v2, v4_next, v15, v18, v4;
    v0 = (uint32_t)(uintptr_t)m;
    v1 = (uint32_t)(uintptr_t)on_burst;
    v2 = (uint32_t)(uintptr_t)user;
    v4_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b14;
    LOAD(32, v15, AT(m, 0));
    v4_next = 0xfffffff8ul;
    if ((_Bool)(v15 == 0x4457454cul)) goto b6;
    goto b14;
b6:
    LOAD(32, v18, AT(m, 20));
    v4_next = 0xfffffff7ul;
    if ((_Bool)(v18 == 0ul)) goto b5;
    goto b14;
b5:
    STORE(32, AT(m, 12), v1);
    STORE(32, AT(m, 16), v2);
    v4_next = 0ul;
b14:
    v4 = v4_next;
    return (dwell_status)v4;
}

dwell_status dwell_meter_set_strict(dwell_meter *m, uint32_t strict) {
    uint32_t v0, v1, v3_next, v15, v18, v3;
    v0 = (uint32_t)(uintptr_t)m;
    v1 = (uint32_t)strict;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b14;
    LOAD(32, v15, AT(m, 0));
    v3_next = 0xfffffff8ul;
    if ((_Bool)(v15 == 0x4457454cul)) goto b7;
    goto b14;
b7:
    LOAD(32, v18, AT(m, 20));
    v3_next = 0xfffffff7ul;
    if ((_Bool)(v18 == 0ul)) goto b5;
    goto b14;
b5:
    v3_next = 0xfffffff9ul;
    if ((_Bool)(v1 < 2ul)) goto b4;
    goto b14;
b4:
    STORE(8, AT(m, 161), (uint8_t)((_Bool)(v1 == 1ul)));
    v3_next = 0ul;
b14:
    v3 = v3_next;
    return (dwell_status)v3;
}

dwell_status dwell_meter_stats(const dwell_meter *m, uint32_t key, dwell_key_stats *out) {
    _Bool v50;
    uint32_t v0, v1, v2, v4_next, v8_next, v10_next, v15_next, v3, v33, v36, v41, v44, v45, v4, v8, v10;
    uint32_t v55, v63, v71, v73, v75, v77, v79, v15;
    uint64_t v11_next, v47, v53, v58, v59, v12, v11, v61, v65, v67, v69, v81, v91;
    uint8_t v49;
    union { uint8_t bytes[32]; uint64_t aligned; } v3_memory;
    v0 = (uint32_t)(uintptr_t)m;
    v1 = (uint32_t)key;
    v2 = (uint32_t)(uintptr_t)out;
    v3 = (uintptr_t)&v3_memory;
    v15_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v2 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v2) & 7ul) != 0ul)) & 1)) goto b27;
    v15_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b27;
    LOAD(32, v33, AT(m, 0));
    v15_next = 0xfffffff8ul;
    if ((_Bool)(v33 == 0x4457454cul)) goto b21;
    goto b27;
b21:
    LOAD(32, v36, AT(m, 20));
    v15_next = 0xfffffffaul;
    if ((_Bool)(v36 < 0x7ffffffful)) goto b38;
    goto b27;
b38:
    STORE(32, AT(m, 20), (uint32_t)(v36 + 1ul));
    LOAD(32, v41, AT(m, 60));
    if ((_Bool)(v1 < v41)) goto b7;
    STORE(32, AT(m, 20), v36);
    v15_next = 0xfffffffaul;
    goto b27;
b7:
    LOAD(32, v44, AT(m, 56));
    v45 = v44 + v1 * 136u;
    LOAD(64, v47, AT(m, 112));
    LOAD(8, v49, AT(v45, 60));
    v50 = v49 > 1u;
    v4_next = 0ul;
    v8_next = 0ul;
    v10_next = 0ul;
    if (v50) goto b6;
    goto b14;
b6:
    hold_until_42(v3, (uint32_t)(v45 + 28ul), 0ul, v47);
    LOAD(64, v53, AT(v3, 8));
    v4_next = (uint32_t)(v53);
    v8_next = (uint32_t)((uint64_t)(v53 >> 32ull));
    v10_next = 1ul;
b14:
    v4 = v4_next;
    v8 = v8_next;
    v10 = v10_next;
    LOAD(32, v55, v45);
    v11_next = 0ull;
    if ((_Bool)(v55 == 0ul)) goto b17;
    LOAD(64, v58, AT(v45, 8));
    v59 = (uint64_t)(v47 - v58);
    v12 = (uint64_t)((int64_t)v59 > (int64_t)0ull ? v59 : 0ull);
    v11_next = v12;
b17:
    v11 = v11_next;
    LOAD(64, v61, AT(v45, 64));
    LOAD(32, v63, AT(v45, 100));
    LOAD(64, v65, AT(v45, 72));
    LOAD(64, v67, AT(v45, 80));
    LOAD(64, v69, AT(v45, 88));
    LOAD(32, v71, AT(v45, 116));
    LOAD(32, v73, AT(v45, 120));
    LOAD(32, v75, AT(v45, 112));
    LOAD(32, v77, AT(v45, 124));
    LOAD(32, v79, AT(v45, 96));
    LOAD(64, v81, AT(v45, 104));
    STORE(32, AT(m, 20), v36);
    v91 = (uint64_t)(v81 > 1ull ? v81 : 1ull);
    STORE(64, AT(out, 0), v61);
    STORE(64, AT(out, 8), (uint64_t)((_Bool)(v63 == 0ul) ? 0ull : v65));
    STORE(64, AT(out, 16), v67);
    STORE(64, AT(out, 24), (uint64_t)(v50 ? (uint64_t)((uint64_t)((uint64_t)(v8) << 32ull) | (uint64_t)(v4)) : 0ull));
    STORE(64, AT(out, 32), v11);
    STORE(32, AT(out, 40), v63);
    STORE(32, AT(out, 44), v71);
    STORE(32, AT(out, 48), v73);
    STORE(32, AT(out, 52), v75);
    STORE(32, AT(out, 56), v77);
    STORE(32, AT(out, 60), v10);
    STORE(64, AT(out, 64), (uint64_t)(v79));
    STORE(64, AT(out, 72), (uint64_t)((_Bool)(v81 == 0xffffffffffffffffull) ? 0ull : v91));
    STORE(64, AT(out, 80), v69);
    v15_next = 0ul;
b27:
    v15 = v15_next;
    return (dwell_status)v15;
}

dwell_status dwell_meter_tick(dwell_meter *m, uint64_t now) {
    _Bool v71;
    uint32_t v0, v3_next, v11_next, v15_next, v22, v29, v31, v32, v35, v37, v59, v66, v69, v4, v3, v81;
    uint32_t v11, v15;
    uint64_t v1, v7_next, v39, v43, v44, v46, v48, v49, v52, v54, v57, v62, v77, v9, v8, v7;
    uint8_t v10_next, v10;
    union { uint8_t bytes[12]; uint32_t aligned; } v22_memory;
    v0 = (uint32_t)(uintptr_t)m;
    v1 = (uint64_t)now;
    v22 = (uintptr_t)&v22_memory;
    v15_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b28;
    LOAD(32, v29, AT(m, 0));
    v15_next = 0xfffffff8ul;
    if ((_Bool)(v29 == 0x4457454cul)) goto b21;
    goto b28;
b21:
    v31 = v0 + 20ul;
    LOAD(32, v32, AT(m, 20));
    v15_next = 0xfffffff7ul;
    if ((_Bool)(v32 == 0ul)) goto b34;
    goto b28;
b34:
    v35 = v0 + 4ul;
    STORE(32, v22, v31);
    STORE(32, AT(v22, 4), v35);
    STORE(32, AT(v22, 8), v35);
    STORE(32, AT(m, 20), 0xfffffffful);
    v37 = v0 + 24ul;
    LOAD(64, v39, AT(m, 72));
    if ((_Bool)(v1 > v39)) goto b16;
    LOAD(64, v43, AT(m, 88));
    v44 = (uint64_t)(v43 ^ v1);
    LOAD(64, v46, AT(m, 104));
    LOAD(64, v48, AT(m, 96));
    v49 = (uint64_t)(v44 - v46);
    v52 = (uint64_t)((uint64_t)((_Bool)((int64_t)v49 < (int64_t)0ull) ? v48 : 0ull) + v49);
    LOAD(64, v54, AT(m, 80));
    v57 = (uint64_t)(v52 - (uint64_t)((_Bool)(v52 > v54) ? v48 : 0ull));
    LOAD(32, v59, AT(m, 156));
    v62 = (uint64_t)((int64_t)v57 < 0 ? 0u - v57 : v57);
    if ((_Bool)((_Bool)(v59 != 0ul) ? (_Bool)(v62 > (uint64_t)(v59)) : 0u)) goto b14;
    goto b13;
b14:
    LOAD(32, v66, AT(m, 64));
    LOAD(32, v69, AT(m, 68));
    v71 = (_Bool)(v66 != 0ul) ? 1u : (_Bool)(v69 != 0ul);
    v11_next = 0xfffffffful;
    if ((_Bool)(((unsigned)(_Bool)((int64_t)v57 > (int64_t)0xffffffffffffffffull) | v71) & 1)) goto b74;
    goto b17;
b13:
    v11_next = 0xfffffffful;
    if ((_Bool)((int64_t)v57 > (int64_t)0xffffffffffffffffull)) goto b6;
    goto b17;
b74:
    if (v71) goto b5;
b6:
    STORE(64, AT(m, 104), v44);
    LOAD(64, v77, AT(m, 112));
    v9 = (uint64_t)(v57 + v77);
    STORE(64, AT(m, 112), v9);
    v3_next = 0xfffffffful;
    v7_next = v9;
    v10_next = 0u;
    goto b12;
b5:
    cross_gap_23(v37, v44);
    LOAD(64, v8, AT(m, 112));
    LOAD(32, v4, AT(m, 20));
    v3_next = v4;
    v7_next = v8;
    v10_next = 2u;
b12:
    v3 = v3_next;
    v7 = v7_next;
    v10 = v10_next;
    STORE(64, AT(m, 164), v7);
    LOAD(32, v81, AT(m, 68));
    v11_next = v3;
    if ((_Bool)(v81 == 0ul)) goto b17;
    goto b18;
b17:
    v11 = v11_next;
    STORE(32, AT(m, 20), (uint32_t)(v11 + 1ul));
    v15_next = 0ul;
    goto b28;
b18:
    STORE(32, AT(m, 20), (uint32_t)(v3 + 1ul));
    visit_27(v22, 4ul, 0ul, v10);
    v15_next = 0ul;
    goto b28;
b16:
    STORE(32, AT(m, 20), 0ul);
    v15_next = 0xfffffffbul;
b28:
    v15 = v15_next;
    return (dwell_status)v15;
}

dwell_status dwell_slowest_key(const uint32_t *release_times, const char *keys, size_t len, dwell_longest *out) {
    _Bool v39, v40, v42, v48;
    uint32_t v0, v1, v2, v3, v5_next, v7_next, v13_next, v18_next, v21_next, v32, v33, v34, v49, v50, v56, v57;
    uint32_t v4, v69, v5, v73, v74, v19, v77, v80, v81, v83, v17, v14, v87, v88, v89, v90;
    uint32_t v7, v13, v92, v93, v18, v21;
    uint8_t v61;
    union { uint8_t bytes[12]; uint32_t aligned; } v34_memory;
    union { uint8_t bytes[16]; uint32_t aligned; } v32_memory, v33_memory;
    v0 = (uint32_t)(uintptr_t)release_times;
    v1 = (uint32_t)(uintptr_t)keys;
    v2 = (uint32_t)len;
    v3 = (uint32_t)(uintptr_t)out;
    v32 = (uintptr_t)&v32_memory;
    v33 = (uintptr_t)&v33_memory;
    v34 = (uintptr_t)&v34_memory;
    v21_next = 0xfffffffeul;
    if ((_Bool)((uint32_t)((uint32_t)(v0) & 3ul) == 0ul)) goto b30;
    goto b38;
b30:
    v39 = v0 == 0ul;
    v40 = v2 != 0ul;
    v21_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v39 & v40) & 1)) goto b38;
    v42 = v1 == 0ul;
    v21_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(((unsigned)v42 & v40) & 1) | (_Bool)((uint32_t)((uint32_t)(v3) & 7ul) != 0ul)) & 1)) goto b38;
    v48 = v3 == 0ul;
    v49 = v48 ? 0xfffffffeul : v3;
    v21_next = 0xfffffffeul;
    if (v48) goto b38;
    v50 = v39 ? 4ul : v0;
    v21_next = 0xfffffffdul;
    if ((_Bool)(v2 > 0x1ffffffful)) goto b38;
    v21_next = 0xfffffffdul;
    if ((_Bool)((uint32_t)(v2 << 2ul) > (uint32_t)((uint32_t)(v50) ^ 0xfffffffful))) goto b38;
    v56 = v42 ? 1ul : v1;
    v57 = (uint32_t)(v56);
    v21_next = 0xfffffffdul;
    if ((_Bool)(v2 > (uint32_t)(v57 ^ 0xfffffffful))) goto b38;
    v21_next = 0xfffffffful;
    if ((_Bool)(v2 == 0ul)) goto b38;
    LOAD(32, v4, v50);
    LOAD(8, v61, v56);
    STORE(32, v34, v4);
    STORE(32, AT(v34, 4), (uint32_t)(v61));
    STORE(32, AT(v34, 8), 0ul);
    v13_next = 0ul;
    if ((_Bool)(v2 == 1ul)) goto b24;
    v69 = (uint32_t)(v2 + 1ul);
    v5_next = 1ul;
b20:
    v5 = v5_next;
    v73 = (uint32_t)(v5 + 32ul);
    v74 = (uint32_t)(v73 < v2 ? v73 : v2);
    STORE(32, v33, v50);
    STORE(32, AT(v33, 4), v2);
    STORE(32, AT(v33, 8), v57);
    STORE(32, AT(v33, 12), v2);
    v19 = look_17(v33, v5, v74, v34);
    v18_next = v19;
    if ((_Bool)(v19 < v74)) goto b27;
    v77 = (uint32_t)(v19 + 0xfffffffful);
    if ((_Bool)(v2 < v77)) goto b15;
    v80 = (uint32_t)(v2 - v77);
    v81 = v50 + v77 * 4u;
    v83 = (uint32_t)((uint32_t)(v56 + v77));
    if ((_Bool)(v19 < v2)) goto b85;
    goto b15;
b85:
    LOAD(32, v17, AT(v34, 8));
    if ((_Bool)(v17 == v77)) goto b10;
    goto b12;
b15:
    LOAD(32, v14, AT(v34, 8));
    v13_next = v14;
    goto b24;
b12:
    STORE(32, v32, v81);
    STORE(32, AT(v32, 4), v80);
    STORE(32, AT(v32, 8), v83);
    STORE(32, AT(v32, 12), v80);
    LOAD(32, v87, v34);
    LOAD(32, v88, AT(v34, 4));
    v89 = skip_19(v32, v87, v88);
    v7_next = (uint32_t)(v69 - v89);
    goto b8;
b10:
    v90 = climb_22(v81, v80);
    v7_next = (uint32_t)(v2 - v90);
b8:
    v7 = v7_next;
    v5_next = v7;
    v13_next = v17;
    if ((_Bool)(v7 < v2)) goto b20;
b24:
    v13 = v13_next;
    LOAD(32, v92, v34);
    LOAD(32, v93, AT(v34, 4));
    STORE(64, v49, (uint64_t)(v92));
    STORE(64, AT(v49, 8), (uint64_t)(v13));
    STORE(32, AT(v49, 16), v93);
    STORE(32, AT(v49, 20), 0ul);
    v21_next = 0ul;
    goto b38;
b27:
    v18 = v18_next;
    STORE(64, AT(v49, 8), (uint64_t)(v18));
    v21_next = 0xfffffffcul;
b38:
    v21 = v21_next;
    return (dwell_status)v21;
}

const char *dwell_status_text(dwell_status status) {
    uint32_t v0, v2_next, v6, v4, v2;
    v0 = (uint32_t)status;
    v6 = (uint32_t)(v0 + 9ul);
    v2_next = (uintptr_t)&data_10;
    if ((_Bool)(v6 < 10ul)) goto b5;
    goto b7;
b5:
    LOAD(32, v4, (uint32_t)((uintptr_t)&data_11 + v6 * 4u));
    v2_next = v4;
b7:
    v2 = v2_next;
    return (const char *)(uintptr_t)v2;
}

dwell_status dwell_tracker_clear(dwell_tracker *t) {
    uint32_t v0, v2_next, v12, v1, v2;
    v0 = (uint32_t)(uintptr_t)t;
    v2_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b11;
    LOAD(32, v12, AT(t, 0));
    v2_next = 0xfffffff8ul;
    if ((_Bool)(v12 == 0x4457454cul)) goto b3;
    goto b11;
b3:
    v1 = v0 + 52ul;
    STORE(64, AT(t, 76), 0ull);
    STORE(32, v1 + 0, 0), STORE(32, v1 + 4, 0), STORE(32, v1 + 8, 0), STORE(32, v1 + 12, 0), STORE(32, v1 + 16, 0);
    v2_next = 0ul;
b11:
    v2 = v2_next;
    return (dwell_status)v2;
}

dwell_status dwell_tracker_feed_events(dwell_tracker *t, const dwell_event *events, size_t len, size_t *taken) {
    _Bool v18;
    struct fields_32_32 v4;
    uint32_t v0, v1, v2, v3, v5_next, v30, v32, v33, v40, v7, v5;
    v0 = (uint32_t)(uintptr_t)t;
    v1 = (uint32_t)(uintptr_t)events;
    v2 = (uint32_t)len;
    v3 = (uint32_t)(uintptr_t)taken;
    v5_next = 0xfffffffeul;
    if ((_Bool)((uint32_t)((uint32_t)(v1) & 3ul) == 0ul)) goto b6;
    goto b17;
b6:
    v18 = v1 != 0ul;
    v5_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(((unsigned)v18 | (_Bool)(v2 == 0ul)) & 1) & (_Bool)((uint32_t)((uint32_t)(v3) & 3ul) == 0ul)) & 1)) goto b9;
    goto b17;
b9:
    v5_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b17;
    LOAD(32, v30, AT(t, 0));
    v5_next = 0xfffffff8ul;
    if ((_Bool)(v30 == 0x4457454cul)) goto b11;
    goto b17;
b11:
    v32 = v0 + 4ul;
    v33 = v18 ? v1 : 4ul;
    v5_next = 0xfffffffdul;
    if ((_Bool)(v2 > 0xffffffful)) goto b17;
    v5_next = 0xfffffffdul;
    if ((_Bool)((uint32_t)(v2 << 3ul) > (uint32_t)((uint32_t)(v33) ^ 0xfffffffful))) goto b17;
    v4 = feed_events_40(v32, v33, v2);
    v40 = v4.f0;
    if ((_Bool)(v3 == 0ul)) goto b8;
    STORE(32, AT(taken, 0), (uint32_t)((_Bool)(v40 == 7ul) ? v2 : (uint32_t)(v4.f1)));
b8:
    LOAD(32, v7, (uint32_t)((uintptr_t)&data_13 + v40 * 4u));
    v5_next = v7;
b17:
    v5 = v5_next;
    return (dwell_status)v5;
}

dwell_status dwell_tracker_feed_keys(dwell_tracker *t, const uint32_t *times, const char *keys, size_t len, size_t *taken) {
    _Bool v21, v22, v24;
    struct fields_32_32 v5;
    uint32_t v0, v1, v2, v3, v4, v6_next, v35, v37, v38, v44, v49, v9, v6;
    v0 = (uint32_t)(uintptr_t)t;
    v1 = (uint32_t)(uintptr_t)times;
    v2 = (uint32_t)(uintptr_t)keys;
    v3 = (uint32_t)len;
    v4 = (uint32_t)(uintptr_t)taken;
    v6_next = 0xfffffffeul;
    if ((_Bool)((uint32_t)((uint32_t)(v1) & 3ul) == 0ul)) goto b15;
    goto b20;
b15:
    v21 = v1 == 0ul;
    v22 = v3 != 0ul;
    v6_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v21 & v22) & 1)) goto b20;
    v24 = v2 == 0ul;
    v6_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(((unsigned)v24 & v22) & 1) | (_Bool)((uint32_t)((uint32_t)(v4) & 3ul) != 0ul)) & 1)) goto b20;
    v6_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b20;
    LOAD(32, v35, AT(t, 0));
    v6_next = 0xfffffff8ul;
    if ((_Bool)(v35 == 0x4457454cul)) goto b13;
    goto b20;
b13:
    v37 = v0 + 4ul;
    v38 = v21 ? 4ul : v1;
    v6_next = 0xfffffffdul;
    if ((_Bool)(v3 > 0x1ffffffful)) goto b20;
    v6_next = 0xfffffffdul;
    if ((_Bool)((uint32_t)(v3 << 2ul) > (uint32_t)((uint32_t)(v38) ^ 0xfffffffful))) goto b20;
    v44 = v24 ? 1ul : v2;
    v6_next = 0xfffffffdul;
    if ((_Bool)(v3 > (uint32_t)((uint32_t)(v44) ^ 0xfffffffful))) goto b20;
    v5 = feed_keys_41(v37, v38, v3, v44, v3);
    v49 = v5.f0;
    if ((_Bool)(v4 == 0ul)) goto b10;
    STORE(32, AT(taken, 0), (uint32_t)((_Bool)(v49 == 7ul) ? v3 : (uint32_t)(v5.f1)));
b10:
    LOAD(32, v9, (uint32_t)((uintptr_t)&data_13 + v49 * 4u));
    v6_next = v9;
b20:
    v6 = v6_next;
    return (dwell_status)v6;
}

dwell_status dwell_tracker_feed_u64(dwell_tracker *t, const uint64_t *times, const uint32_t *keys, size_t len, size_t *taken) {
    _Bool v29, v30, v36;
    uint32_t v0, v1, v2, v3, v4, v6_next, v10_next, v12_next, v14_next, v47, v49, v50, v56, v6, v66, v13;
    uint32_t v10, v12, v17, v14;
    uint64_t v67;
    v0 = (uint32_t)(uintptr_t)t;
    v1 = (uint32_t)(uintptr_t)times;
    v2 = (uint32_t)(uintptr_t)keys;
    v3 = (uint32_t)len;
    v4 = (uint32_t)(uintptr_t)taken;
    v14_next = 0xfffffffeul;
    if ((_Bool)((uint32_t)((uint32_t)(v1) & 7ul) == 0ul)) goto b23;
    goto b28;
b23:
    v29 = v1 == 0ul;
    v30 = v3 != 0ul;
    v14_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)((uint32_t)((uint32_t)(v2) & 3ul) != 0ul) | (_Bool)(((unsigned)v29 & v30) & 1)) & 1)) goto b28;
    v36 = v2 == 0ul;
    v14_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(((unsigned)v36 & v30) & 1) | (_Bool)((uint32_t)((uint32_t)(v4) & 3ul) != 0ul)) & 1)) goto b28;
    v14_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b28;
    LOAD(32, v47, AT(t, 0));
    v14_next = 0xfffffff8ul;
    if ((_Bool)(v47 == 0x4457454cul)) goto b20;
    goto b28;
b20:
    v49 = v0 + 4ul;
    v50 = v29 ? 8ul : v1;
    v14_next = 0xfffffffdul;
    if ((_Bool)(v3 > 0xffffffful)) goto b28;
    v14_next = 0xfffffffdul;
    if ((_Bool)((uint32_t)(v3 << 3ul) > (uint32_t)((uint32_t)(v50) ^ 0xfffffffful))) goto b28;
    v56 = v36 ? 4ul : v2;
    v14_next = 0xfffffffdul;
    if ((_Bool)((uint32_t)(v3 << 2ul) > (uint32_t)((uint32_t)(v56) ^ 0xfffffffful))) goto b28;
    v6_next = 0ul;
b11:
    v6 = v6_next;
    v10_next = v3;
    v12_next = 7ul;
    if ((_Bool)(v6 == v3)) goto b63;
    LOAD(32, v66, (uint32_t)(v56 + v6 * 4u));
    LOAD(64, v67, (uint32_t)(v50 + v6 * 8u));
    v13 = record_entry_37(v49, v66, v67);
    v6_next = (uint32_t)(v6 + 1ul);
    v10_next = v6;
    v12_next = v13;
    if ((_Bool)(v13 == 7ul)) goto b11;
b63:
    v10 = v10_next;
    v12 = v12_next;
    if ((_Bool)(v4 == 0ul)) goto b18;
    STORE(32, AT(taken, 0), (uint32_t)((_Bool)(v12 == 7ul) ? v3 : v10));
b18:
    LOAD(32, v17, (uint32_t)((uintptr_t)&data_13 + v12 * 4u));
    v14_next = v17;
b28:
    v14 = v14_next;
    return (dwell_status)v14;
}

dwell_status dwell_tracker_init(dwell_tracker *t, const dwell_tracker_config *config, uint64_t now) {
    _Bool v4_next, v4;
    uint32_t v0, v1, v7_next, v15, v16, v17, v29, v31, v33, v38, v12, v42, v50, v66, v7;
    uint64_t v2, v44, v46, v48, v61, v64;
    union { uint8_t bytes[36]; uint32_t aligned; } v17_memory;
    union { uint8_t bytes[8]; uint64_t aligned; } v15_memory, v16_memory;
    v0 = (uint32_t)(uintptr_t)t;
    v1 = (uint32_t)(uintptr_t)config;
    v2 = (uint64_t)now;
    v15 = (uintptr_t)&v15_memory;
    v16 = (uintptr_t)&v16_memory;
    v17 = (uintptr_t)&v17_memory;
    v7_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b23;
    v7_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v1) & 7ul) != 0ul)) & 1)) goto b23;
    LOAD(32, v29, AT(config, 20));
    LOAD(32, v31, AT(config, 24));
    LOAD(32, v33, AT(config, 28));
    v7_next = 0xfffffff9ul;
    if ((_Bool)((uint32_t)((uint32_t)(v31 | v29) | v33) == 0ul)) goto b37;
    goto b23;
b37:
    clock_36(v17, v1);
    LOAD(32, v38, v17);
    LOAD(32, v12, AT(v17, 4));
    if ((_Bool)((v38) & 1)) goto b13;
    goto b6;
b13:
    v7_next = v12;
    goto b23;
b6:
    LOAD(32, v42, AT(v17, 8));
    LOAD(64, v44, AT(v17, 12));
    STORE(64, v15, v44);
    LOAD(64, v46, AT(v17, 20));
    LOAD(64, v48, AT(v17, 28));
    STORE(64, v16, v48);
    LOAD(32, v50, AT(config, 16));
    v4_next = 0u;
    v7_next = 0xfffffff9ul;
    if (v50 == 0ul) goto b14;
    if (v50 == 1ul) goto b5;
    goto b23;
b5:
    v4_next = 1u;
b14:
    v4 = v4_next;
    v7_next = 0xfffffffbul;
    if ((_Bool)(v2 > (uint64_t)((uint64_t)((uint64_t)(v42) << 32ull) | (uint64_t)(v12)))) goto b23;
    STORE(32, AT(t, 0), 0x4457454cul);
    STORE(32, AT(t, 4), v12);
    STORE(32, AT(t, 8), v42);
    LOAD(64, v61, v15);
    STORE(64, AT(t, 12), v61);
    STORE(64, AT(t, 20), v46);
    LOAD(64, v64, v16);
    STORE(64, AT(t, 28), v64);
    STORE(64, AT(t, 36), (uint64_t)(v46 ^ v2));
    v66 = v0 + 44ul;
    STORE(32, v66 + 0, 0), STORE(32, v66 + 4, 0), STORE(32, v66 + 8, 0), STORE(32, v66 + 12, 0), STORE(32, v66 + 16, 0), STORE(32, v66 + 20, 0), STORE(32, v66 + 24, 0);
    STORE(64, AT(t, 76), 0ull);
    STORE(8, AT(t, 84), (uint8_t)(v4));
    v7_next = 0ul;
b23:
    v7 = v7_next;
    return (dwell_status)v7;
}

dwell_status dwell_tracker_longest(const dwell_tracker *t, dwell_longest *out) {
    uint32_t v0, v1, v3_next, v20, v25, v3;
    uint64_t v22, v27, v29;
    uint8_t v31;
    v0 = (uint32_t)(uintptr_t)t;
    v1 = (uint32_t)(uintptr_t)out;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v1) & 7ul) != 0ul)) & 1)) goto b14;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b14;
    LOAD(32, v20, AT(t, 0));
    v3_next = 0xfffffff8ul;
    if ((_Bool)(v20 == 0x4457454cul)) goto b8;
    goto b14;
b8:
    LOAD(64, v22, AT(t, 52));
    v3_next = 0xfffffffful;
    if ((_Bool)(v22 == 0ull)) goto b14;
    LOAD(32, v25, AT(t, 68));
    LOAD(64, v27, AT(t, 60));
    LOAD(64, v29, AT(t, 76));
    LOAD(8, v31, AT(t, 84));
    STORE(64, AT(out, 0), v27);
    STORE(64, AT(out, 8), v29);
    STORE(32, AT(out, 16), (uint32_t)(v25 ^ (uint32_t)(0ul - (uint32_t)(v31))));
    STORE(32, AT(out, 20), 0ul);
    v3_next = 0ul;
b14:
    v3 = v3_next;
    return (dwell_status)v3;
}

dwell_status dwell_tracker_record(dwell_tracker *t, uint32_t key, uint64_t now, uint64_t *duration) {
    uint32_t v0, v1, v3, v5_next, v22, v48, v57, v5;
    uint64_t v2, v25, v27, v28, v30, v32, v33, v36, v38, v42, v43, v50, v52;
    uint8_t v45;
    v0 = (uint32_t)(uintptr_t)t;
    v1 = (uint32_t)key;
    v2 = (uint64_t)now;
    v3 = (uint32_t)(uintptr_t)duration;
    v5_next = 0xfffffffeul;
    if ((_Bool)((uint32_t)((uint32_t)(v3) & 7ul) == 0ul)) goto b12;
    goto b16;
b12:
    v5_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b16;
    LOAD(32, v22, AT(t, 0));
    v5_next = 0xfffffff8ul;
    if ((_Bool)(v22 == 0x4457454cul)) goto b9;
    goto b16;
b9:
    LOAD(64, v25, AT(t, 4));
    v5_next = 0xfffffffbul;
    if ((_Bool)(v2 > v25)) goto b16;
    LOAD(64, v27, AT(t, 20));
    v28 = (uint64_t)(v27 ^ v2);
    LOAD(64, v30, AT(t, 36));
    LOAD(64, v32, AT(t, 28));
    v33 = (uint64_t)(v28 - v30);
    v36 = (uint64_t)((uint64_t)((_Bool)((int64_t)v33 < (int64_t)0ull) ? v32 : 0ull) + v33);
    LOAD(64, v38, AT(t, 12));
    v5_next = 0xfffffffcul;
    if ((_Bool)(v36 > v38)) goto b16;
    LOAD(64, v42, AT(t, 44));
    v43 = (uint64_t)(v42 + v36);
    STORE(64, AT(t, 36), v28);
    STORE(64, AT(t, 44), 0ull);
    LOAD(8, v45, AT(t, 84));
    v48 = (uint32_t)(v1 ^ (uint32_t)(0ul - (uint32_t)(v45)));
    LOAD(64, v50, AT(t, 52));
    LOAD(64, v52, AT(t, 60));
    if ((_Bool)(v43 > v52)) goto b55;
    LOAD(32, v57, AT(t, 68));
    if ((_Bool)(((unsigned)(_Bool)(v43 == v52) & (_Bool)(v48 > v57)) & 1)) goto b55;
    goto b7;
b55:
    STORE(64, AT(t, 60), v43);
    STORE(32, AT(t, 68), v48);
    STORE(64, AT(t, 76), v50);
b7:
    STORE(64, AT(t, 52), (uint64_t)(v50 + 1ull));
    v5_next = 0ul;
    if ((_Bool)(v3 == 0ul)) goto b16;
    STORE(64, AT(duration, 0), v43);
    v5_next = 0ul;
b16:
    v5 = v5_next;
    return (dwell_status)v5;
}

dwell_status dwell_tracker_restart(dwell_tracker *t, uint64_t now) {
    uint32_t v0, v3_next, v6_next, v17, v3, v7, v6;
    uint64_t v1, v2, v22;
    v0 = (uint32_t)(uintptr_t)t;
    v1 = (uint64_t)now;
    v6_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b16;
    LOAD(32, v17, AT(t, 0));
    v6_next = 0xfffffff8ul;
    if ((_Bool)(v17 == 0x4457454cul)) goto b5;
    goto b16;
b5:
    LOAD(64, v2, AT(t, 4));
    v3_next = 3ul;
    if ((_Bool)(v1 > v2)) goto b8;
    LOAD(64, v22, AT(t, 20));
    STORE(64, AT(t, 36), (uint64_t)(v22 ^ v1));
    STORE(64, AT(t, 44), 0ull);
    v3_next = 7ul;
b8:
    v3 = v3_next;
    LOAD(32, v7, (uint32_t)((uintptr_t)&data_13 + v3 * 4u));
    v6_next = v7;
b16:
    v6 = v6_next;
    return (dwell_status)v6;
}

dwell_status dwell_tracker_tick(dwell_tracker *t, uint64_t now) {
    uint32_t v0, v3_next, v7_next, v18, v3, v8, v7;
    uint64_t v1, v2, v23, v24, v26, v28, v29, v32, v34, v37;
    v0 = (uint32_t)(uintptr_t)t;
    v1 = (uint64_t)now;
    v7_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b17;
    LOAD(32, v18, AT(t, 0));
    v7_next = 0xfffffff8ul;
    if ((_Bool)(v18 == 0x4457454cul)) goto b6;
    goto b17;
b6:
    LOAD(64, v2, AT(t, 4));
    v3_next = 3ul;
    if ((_Bool)(v1 > v2)) goto b9;
    LOAD(64, v23, AT(t, 20));
    v24 = (uint64_t)(v23 ^ v1);
    LOAD(64, v26, AT(t, 36));
    LOAD(64, v28, AT(t, 28));
    v29 = (uint64_t)(v24 - v26);
    v32 = (uint64_t)((uint64_t)((_Bool)((int64_t)v29 < (int64_t)0ull) ? v28 : 0ull) + v29);
    LOAD(64, v34, AT(t, 12));
    v3_next = 7ul;
    if ((_Bool)(v32 > v34)) goto b9;
    LOAD(64, v37, AT(t, 44));
    STORE(64, AT(t, 44), (uint64_t)(v37 + v32));
    STORE(64, AT(t, 36), v24);
    v3_next = 7ul;
b9:
    v3 = v3_next;
    LOAD(32, v8, (uint32_t)((uintptr_t)&data_13 + v3 * 4u));
    v7_next = v8;
b17:
    v7 = v7_next;
    return (dwell_status)v7;
}

uint32_t dwell_version(void) {
    return (uint32_t)768ul;
}

// <dwell_core::tracker::Tracker>::record_entry
PRIVATE uint32_t record_entry_37(uint32_t v0, uint32_t v1, uint64_t v2) {
    uint32_t v4_next, v32, v41, v4;
    uint64_t v7, v11, v12, v14, v16, v17, v20, v22, v26, v27, v34, v36;
    uint8_t v29;
    LOAD(64, v7, v0);
    v4_next = 3ul;
    if ((_Bool)(v2 > v7)) goto b9;
    LOAD(64, v11, AT(v0, 16));
    v12 = (uint64_t)(v11 ^ v2);
    LOAD(64, v14, AT(v0, 32));
    LOAD(64, v16, AT(v0, 24));
    v17 = (uint64_t)(v12 - v14);
    v20 = (uint64_t)((uint64_t)((_Bool)((int64_t)v17 < (int64_t)0ull) ? v16 : 0ull) + v17);
    LOAD(64, v22, AT(v0, 8));
    v4_next = 2ul;
    if ((_Bool)(v20 > v22)) goto b9;
    LOAD(64, v26, AT(v0, 40));
    v27 = (uint64_t)(v26 + v20);
    STORE(64, AT(v0, 32), v12);
    STORE(64, AT(v0, 40), 0ull);
    LOAD(8, v29, AT(v0, 80));
    v32 = (uint32_t)(v1 ^ (uint32_t)(0ul - (uint32_t)(v29)));
    LOAD(64, v34, AT(v0, 48));
    LOAD(64, v36, AT(v0, 56));
    if ((_Bool)(v27 > v36)) goto b39;
    LOAD(32, v41, AT(v0, 64));
    if ((_Bool)((_Bool)(v27 == v36) ? (_Bool)(v32 > v41) : 0u)) goto b39;
    goto b5;
b39:
    STORE(64, AT(v0, 56), v27);
    STORE(32, AT(v0, 64), v32);
    STORE(64, AT(v0, 72), v34);
b5:
    STORE(64, AT(v0, 48), (uint64_t)(v34 + 1ull));
    v4_next = 7ul;
b9:
    v4 = v4_next;
    return v4;
}

// <dwell_core::pace::Pace<u32>>::ticks
PRIVATE uint32_t ticks_38(uint32_t v0, uint64_t v1) {
    uint32_t v3_next, v6_next, v8_next, v10, v11, v3, v6, v15, v17, v8, v18;
    union { uint8_t bytes[16]; uint32_t aligned; } v10_memory;
    v10 = (uintptr_t)&v10_memory;
    v11 = v10 + 8ul;
    STORE(64, AT(v10, 8), v1);
    v3_next = 0ul;
    v6_next = v0;
b9:
    v3 = v3_next;
    v6 = v6_next;
    v8_next = v6;
    if ((_Bool)(v3 == 2ul)) goto b13;
    LOAD(32, v15, (uint32_t)(v11 + v3 * 4u));
    v17 = (uint32_t)(v15 < v6 ? v15 : v6);
    v3_next = (uint32_t)(v3 + 1ul);
    v6_next = (uint32_t)((_Bool)(v15 == 0ul) ? v6 : v17);
    goto b9;
b13:
    v8 = v8_next;
    v18 = (uint32_t)(v8 > 1ul ? v8 : 1ul);
    return v18;
}

// <dwell_core::pace::Pace<u64>>::ticks
PRIVATE uint64_t ticks_39(uint32_t v0) {
    uint32_t v2_next, v11, v12, v2;
    uint64_t v5_next, v8_next, v6, v5, v16, v18, v8, v19;
    union { uint8_t bytes[24]; uint64_t aligned; } v10_memory;
    LOAD(64, v6, v0);
    v11 = v0 + 8ul;
    v12 = (uint32_t)((uintptr_t)&v10_memory) + 8ul;
    COPY(32, v12 + 0, v11 + 0), COPY(32, v12 + 4, v11 + 4), COPY(32, v12 + 8, v11 + 8), COPY(32, v12 + 12, v11 + 12);
    v2_next = 0ul;
    v5_next = v6;
b9:
    v2 = v2_next;
    v5 = v5_next;
    v8_next = v5;
    if ((_Bool)(v2 == 2ul)) goto b14;
    LOAD(64, v16, (uint32_t)(v12 + v2 * 8u));
    v18 = (uint64_t)(v16 < v5 ? v16 : v5);
    v2_next = (uint32_t)(v2 + 1ul);
    v5_next = (uint64_t)((_Bool)(v16 == 0ull) ? v5 : v18);
    goto b9;
b14:
    v8 = v8_next;
    v19 = (uint64_t)(v8 > 1ull ? v8 : 1ull);
    return v19;
}

// <dwell_core::tracker::Tracker>::feed_events
PRIVATE struct fields_32_32 feed_events_40(uint32_t v0, uint32_t v1, uint32_t v2) {
    struct fields_32_32 v13_next, v14, v13, v23;
    uint32_t v4_next, v7_next, v9_next, v10_next, v4, v17, v18, v20, v8, v7, v9, v10;
    v4_next = 0ul;
b12:
    v4 = v4_next;
    v10_next = v4;
    v13_next = (struct fields_32_32){7ul, 0ul};
    if ((_Bool)(v4 == v2)) goto b16;
    v17 = v1 + v4 * 8u;
    LOAD(32, v18, v17);
    LOAD(32, v20, AT(v17, 4));
    v8 = record_entry_37(v0, v18, (uint64_t)(v20));
    v4_next = (uint32_t)(v4 + 1ul);
    v7_next = v8;
    v9_next = v4;
    if ((_Bool)(v8 == 7ul)) goto b12;
    v7 = v7_next;
    v9 = v9_next;
    v14 = (struct fields_32_32){0}, v14.f0 = v7;
    v10_next = v9;
    v13_next = v14;
b16:
    v10 = v10_next;
    v13 = v13_next;
    v23 = v13, v23.f1 = v10;
    return v23;
}

// <dwell_core::tracker::Tracker>::feed_keys
PRIVATE struct fields_32_32 feed_keys_41(uint32_t v0, uint32_t v1, uint32_t v2, uint32_t v3, uint32_t v4) {
    struct fields_32_32 v16_next, v18_next, v17, v16, v19, v18;
    uint32_t v6_next, v10_next, v12_next, v13_next, v6, v28, v11, v10, v12, v13;
    uint8_t v26;
    v18_next = (struct fields_32_32){1ul, 0ul};
    if ((_Bool)(v2 == v4)) goto b7;
    goto b22;
b7:
    v6_next = 0ul;
b15:
    v6 = v6_next;
    v13_next = v6;
    v16_next = (struct fields_32_32){7ul, 0ul};
    if ((_Bool)(v6 == v2)) goto b20;
    LOAD(8, v26, (uint32_t)(v3 + v6));
    LOAD(32, v28, (uint32_t)(v1 + v6 * 4u));
    v11 = record_entry_37(v0, (uint32_t)(v26), (uint64_t)(v28));
    v6_next = (uint32_t)(v6 + 1ul);
    v10_next = v11;
    v12_next = v6;
    if ((_Bool)(v11 == 7ul)) goto b15;
    v10 = v10_next;
    v12 = v12_next;
    v17 = (struct fields_32_32){0}, v17.f0 = v10;
    v13_next = v12;
    v16_next = v17;
b20:
    v13 = v13_next;
    v16 = v16_next;
    v19 = v16, v19.f1 = v13;
    v18_next = v19;
b22:
    v18 = v18_next;
    return v18;
}

// <dwell_core::meter::hold::Stopwatch>::hold_until
PRIVATE void hold_until_42(uint32_t v0, uint32_t v1, uint32_t v2, uint64_t v3) {
    _Bool v5_next, v9_next, v11_next, v14_next, v21, v27, v5, v9, v11, v14;
    uint64_t v16, v17, v18, v23;
    uint8_t v20, v25, v29, v31;
    LOAD(64, v16, v1);
    v17 = (uint64_t)(v3 - v16);
    v18 = (uint64_t)((int64_t)v17 > (int64_t)0ull ? v17 : 0ull);
    LOAD(8, v20, AT(v1, 34));
    v21 = (v20) & 1;
    LOAD(64, v23, AT(v1, 8));
    LOAD(8, v25, AT(v1, 16));
    v27 = v21 ? (_Bool)((v25) & 1) : 0u;
    LOAD(8, v29, AT(v1, 32));
    LOAD(8, v31, AT(v1, 33));
    v9_next = 1u;
    if ((_Bool)(v31 == 3u)) goto b12;
    v5_next = 0u;
    if (v27) goto b8;
    goto b10;
b8:
    v5_next = (_Bool)(v23 > (uint64_t)(v18 >> 3ull));
b10:
    v5 = v5_next;
    v9_next = v5;
    v11_next = v5;
    v14_next = 1u;
    if ((_Bool)(v31 == 2u)) goto b35;
b12:
    v9 = v9_next;
    v11_next = v9;
    v14_next = 0u;
    if (v27) goto b13;
    goto b35;
b13:
    v11_next = v9;
    v14_next = (_Bool)(v23 > (uint64_t)(v18 >> 6ull));
b35:
    v11 = v11_next;
    v14 = v14_next;
    STORE(64, v0, v16);
    STORE(64, AT(v0, 8), v18);
    STORE(64, AT(v0, 16), (uint64_t)(v21 ? v23 : 0ull));
    STORE(32, AT(v0, 24), v2);
    STORE(8, AT(v0, 28), (uint8_t)((_Bool)(v29 == 3u)));
    STORE(8, AT(v0, 29), (uint8_t)(v11));
    STORE(8, AT(v0, 30), (uint8_t)(v14));
    return;
}

// <dwell_core::gestures::table::Table>::check
PRIVATE uint32_t check_43(uint32_t v0, uint16_t v1) {
    _Bool v13_next, v23_next, v16, v84, v24, v91, v13, v23, v116, v136, v137, v138, v140;
    uint16_t v77, v83, v112, v115, v122, v126, v127, v130, v131, v132, v134, v135, v145, v150, v151, v152;
    uint16_t v158, v163, v164;
    uint32_t v3_next, v8_next, v17_next, v28_next, v29_next, v32_next, v36_next, v46_next, v50_next, v55_next, v57_next, v4, v62, v67, v70, v71;
    uint32_t v73, v11, v3, v6, v79, v81, v9, v90, v19, v8, v104, v17, v28, v29, v110, v113;
    uint32_t v32, v121, v123, v36, v51, v53, v46, v48, v144, v146, v168, v59, v58, v50, v55, v57;
    uint32_t v181, v187;
    LOAD(32, v4, AT(v0, 12));
    LOAD(32, v62, AT(v0, 16));
    v36_next = 1ul;
    if ((_Bool)(v62 > 0xfffful)) goto b64;
    v67 = v4 + (uint32_t)(v62 * 20ul);
    if ((_Bool)(v62 == 0ul)) goto b35;
    goto b5;
b35:
    v32_next = v4;
    goto b38;
b5:
    LOAD(32, v70, AT(v0, 8));
    LOAD(32, v71, v0);
    LOAD(32, v73, AT(v0, 4));
    v11 = (_Bool)((v71) & 1) ? v73 : 0ul;
    v16 = v11 != 0ul;
    v3_next = v4;
b75:
    v3 = v3_next;
    v6 = v3 + 20ul;
    LOAD(16, v77, AT(v3, 6));
    LOAD(32, v79, AT(v3, 12));
    LOAD(32, v81, AT(v3, 16));
    LOAD(16, v83, AT(v3, 4));
    v84 = v83 == 1u;
    if (v84) goto b41;
    LOAD(32, v9, AT(v3, 8));
    LOAD(32, v90, v70);
    v24 = v90 != 0ul;
    v91 = v83 == 0u;
    if ((_Bool)(((unsigned)(_Bool)(v79 != 0ul) & (_Bool)(v9 == 0ul)) & 1)) goto b12;
    goto b10;
b41:
    LOAD(32, v19, AT(v3, 8));
    v36_next = 4ul;
    if ((_Bool)((_Bool)(v19 != 0ul) ? 1u : v16)) goto b20;
    goto b64;
b12:
    v8_next = v11;
    v13_next = v16;
    if (v91) goto b42;
    goto b95;
b10:
    v8_next = v9;
    if (v91) goto b42;
    v13_next = (_Bool)(v9 != 0ul);
    goto b95;
b42:
    v8 = v8_next;
    v36_next = 4ul;
    if ((_Bool)((uint32_t)(v8 | v79) == 0ul)) goto b18;
    goto b64;
b95:
    v13 = v13_next;
    if ((_Bool)(v83 == 3u)) goto b44;
    v36_next = 4ul;
    if ((_Bool)(((unsigned)(_Bool)(v79 == 0ul) & (_Bool)(v83 == 4u)) & 1)) goto b22;
    goto b64;
b44:
    v36_next = 4ul;
    if ((_Bool)(((unsigned)(_Bool)(v79 == 0ul) ^ v13) & 1)) goto b21;
    goto b64;
b22:
    v17_next = v9;
    v23_next = (_Bool)(v77 == 0u);
    goto b30;
b21:
    v17_next = v9;
    v23_next = (_Bool)(v77 == 0u);
    goto b30;
b20:
    LOAD(32, v104, v70);
    v17_next = v19;
    v23_next = (_Bool)(v104 != 0ul);
    v28_next = v19;
    if ((_Bool)(v77 == 0u)) goto b31;
b30:
    v17 = v17_next;
    v23 = v23_next;
    v29_next = v17;
    v36_next = 4ul;
    if ((_Bool)(((unsigned)(_Bool)(v81 <= v79) & v23) & 1)) goto b45;
    goto b64;
b18:
    v17_next = v9;
    v23_next = v24;
    v28_next = v9;
    if ((_Bool)(v77 < 2u)) goto b31;
    goto b30;
b31:
    v28 = v28_next;
    v29_next = v28;
    v36_next = 4ul;
    if ((_Bool)(v81 > v79)) goto b64;
b45:
    v29 = v29_next;
    LOAD(32, v110, v3);
    v112 = (uint16_t)(v110);
    v113 = (uint32_t)(v110 >> 16ul);
    v115 = (uint16_t)((unsigned)(uint16_t)(v113) + 0xffffu);
    v116 = v113 == 0ul;
    v36_next = 4ul;
    if ((_Bool)(((unsigned)(_Bool)(v110 > 0xfffful) ^ (_Bool)(v116 ? 1u : (_Bool)(v115 == v112))) & 1)) goto b47;
    goto b64;
b38:
    v32 = v32_next;
    v36_next = 7ul;
    if ((_Bool)(v32 == v67)) goto b64;
    LOAD(32, v121, v32);
    v122 = (uint16_t)(v121);
    v123 = (uint32_t)(v121 >> 16ul);
    v126 = (uint16_t)((unsigned)(uint16_t)(v123) + 0xffffu);
    v127 = (uint16_t)(v126 > v122 ? v126 : v122);
    v32_next = (uint32_t)(v32 + 20ul);
    v36_next = 5ul;
    if ((_Bool)((uint16_t)((_Bool)(v123 == 0ul) ? v122 : v127) < v1)) goto b38;
b64:
    v36 = v36_next;
    return v36;
b47:
    v130 = v116 ? v112 : v115;
    v131 = (uint16_t)(v130 < v112 ? v130 : v112);
    v132 = (uint16_t)(v130 > v112 ? v130 : v112);
    v134 = (uint16_t)((_Bool)(v83 == 0u));
    v135 = (uint16_t)(v134 > v77 ? v134 : v77);
    v136 = v83 != 3u;
    v137 = v79 != 0ul;
    v138 = v29 == 0ul;
    v51 = v138 ? v11 : v29;
    v140 = v79 == 0ul;
    v53 = (_Bool)(((unsigned)v137 & v138) & 1) ? v11 : v29;
    v46_next = v4;
b141:
    v46 = v46_next;
    v48 = v46 + 20ul;
    if ((_Bool)(v3 == v46)) goto b49;
    LOAD(32, v144, v46);
    v145 = (uint16_t)(v144);
    v146 = (uint32_t)(v144 >> 16ul);
    v150 = (_Bool)(v146 == 0ul) ? v145 : (uint16_t)((unsigned)(uint16_t)(v146) + 0xffffu);
    v151 = (uint16_t)(v150 < v145 ? v150 : v145);
    v152 = (uint16_t)(v150 > v145 ? v150 : v145);
    if ((_Bool)(((unsigned)(_Bool)(v131 != v151) | (_Bool)(v132 != v152)) & 1)) goto b49;
    LOAD(16, v158, AT(v46, 4));
    if ((_Bool)(v83 == v158)) goto b160;
b161:
    if (v136) goto b49;
    goto b40;
b160:
    LOAD(16, v163, AT(v46, 6));
    v164 = (uint16_t)(v134 > v163 ? v134 : v163);
    if ((_Bool)(v135 == v164)) goto b166;
    goto b161;
b166:
    if (v84) goto b52;
    LOAD(32, v168, AT(v46, 12));
    LOAD(32, v59, AT(v46, 8));
    v50_next = v53;
    v55_next = v53;
    v57_next = v59;
    if ((_Bool)(((unsigned)(_Bool)(v168 != 0ul) & (_Bool)(v59 == 0ul)) & 1)) goto b56;
    goto b39;
b52:
    LOAD(32, v58, AT(v46, 8));
    v50_next = v51;
    v55_next = v51;
    v57_next = v58;
    if ((_Bool)(v58 == 0ul)) goto b56;
    goto b39;
b56:
    v50 = v50_next;
    v55_next = v50;
    v57_next = v11;
b39:
    v55 = v55_next;
    v57 = v57_next;
    v36_next = 4ul;
    if ((_Bool)(((unsigned)v136 & (_Bool)(((unsigned)(_Bool)(v55 != v57) & (_Bool)(((unsigned)v140 | (_Bool)(v55 >= v57)) & 1)) & 1)) & 1)) goto b49;
    goto b64;
b40:
    LOAD(32, v181, AT(v46, 12));
    v36_next = 4ul;
    if ((_Bool)(v137 ? (_Bool)(v181 != 0ul) : 0u)) goto b64;
    if ((_Bool)(v158 == 4u)) goto b37;
    goto b49;
b37:
    LOAD(32, v187, AT(v46, 8));
    v36_next = 4ul;
    if ((_Bool)(v187 == 0ul)) goto b49;
    goto b64;
b49:
    v46_next = v48;
    if ((_Bool)(v48 == v67)) goto b7;
    goto b141;
b7:
    v3_next = v6;
    if ((_Bool)(v6 == v67)) goto b35;
    goto b75;
}

// <dwell_core::gestures::matcher::Memory>::pass
PRIVATE _Bool pass_44(uint32_t v0, uint32_t v1) {
    _Bool v27;
    uint32_t v3_next, v9, v10, v11, v12, v16, v17, v26, v6, v30, v32, v4, v3;
    uint8_t v19, v23, v36;
    LOAD(32, v9, AT(v0, 56));
    LOAD(32, v10, v1);
    v11 = (uint32_t)((uint32_t)(0u + v9 + v10) < v9 ? 0xfffffffful : (uint32_t)(0u + v9 + v10));
    STORE(32, AT(v0, 56), v11);
    LOAD(32, v12, v0);
    if ((_Bool)((v12) & 1)) goto b14;
    goto b7;
b14:
    LOAD(32, v16, AT(v0, 12));
    v17 = (uint32_t)((uint32_t)(0u + v16 + v10) < v16 ? 0xfffffffful : (uint32_t)(0u + v16 + v10));
    STORE(32, AT(v0, 12), v17);
    LOAD(8, v19, AT(v1, 9));
    if ((_Bool)((v19) & 1)) goto b21;
    goto b7;
b21:
    LOAD(8, v23, AT(v0, 18));
    STORE(8, AT(v0, 18), (uint8_t)((unsigned)v23 | 1u));
b7:
    LOAD(32, v26, AT(v0, 20));
    v27 = (v26) & 1;
    LOAD(32, v6, AT(v0, 24));
    v3_next = v6;
    if (v27) goto b5;
    goto b29;
b5:
    v30 = (uint32_t)(v6 > v10 ? 0u + v6 - v10 : 0);
    LOAD(32, v32, AT(v1, 4));
    v4 = (uint32_t)(v30 > v32 ? 0u + v30 - v32 : 0);
    STORE(32, AT(v0, 24), v4);
    v3_next = v4;
b29:
    v3 = v3_next;
    LOAD(8, v36, AT(v0, 70));
    return (_Bool)((_Bool)(v27 ? (_Bool)(v3 == 0ul) : 0u) ? 1u : (_Bool)((v36) & 1));
}

// <dwell_core::gestures::matcher::Matcher>::press
PRIVATE void press_45(uint32_t v0, uint16_t v1) {
    _Bool v33_next, v51_next, v71_next, v98, v186, v188, v33, v210, v226, v51, v270, v277, v316, v71, v321, v359;
    struct fields_32_32 v103, v123, v162, v163, v169, v179, v192, v202, v334, v338;
    uint16_t v10_next, v14_next, v15_next, v12_next, v44_next, v45_next, v46_next, v47_next, v48_next, v57_next, v129, v10, v14, v147, v148, v15;
    uint16_t v12, v44, v45, v46, v47, v48, v219, v221, v57, v241, v243, v245, v288, v290, v327, v328;
    uint16_t v339, v343, v346, v362;
    uint32_t v3_next, v6_next, v16_next, v18_next, v23_next, v17_next, v25_next, v29_next, v59_next, v64_next, v75_next, v79_next, v83_next, v89, v86, v90;
    uint32_t v91, v92, v93, v94, v96, v97, v100, v101, v4, v3, v105, v107, v108, v110, v111, v112;
    uint32_t v7, v6, v125, v127, v128, v131, v133, v136, v16, v18, v21, v140, v23, v17, v150, v152;
    uint32_t v157, v168, v170, v172, v26, v25, v176, v177, v181, v183, v191, v193, v195, v30, v29, v199;
    uint32_t v200, v204, v206, v217, v222, v235, v236, v247, v248, v69, v252, v65, v262, v266, v268, v269;
    uint32_t v59, v64, v280, v281, v67, v284, v285, v292, v299, v301, v302, v304, v305, v329, v331, v332;
    uint32_t v76, v75, v335, v336, v80, v79, v84, v83, v351, v352, v353, v356, v357, v358, v364, v381;
    uint8_t v58_next, v114, v118, v142, v154, v187, v213, v58, v276;
    union { uint8_t bytes[12]; uint32_t aligned; } v89_memory, v90_memory, v92_memory, v93_memory, v94_memory;
    union { uint8_t bytes[16]; uint32_t aligned; } v91_memory;
    union { uint8_t bytes[2]; uint16_t aligned; } v86_memory;
    (void)&v162;
    (void)&v163;
    v89 = (uintptr_t)&v89_memory;
    v86 = (uintptr_t)&v86_memory;
    v90 = (uintptr_t)&v90_memory;
    v91 = (uintptr_t)&v91_memory;
    v92 = (uintptr_t)&v92_memory;
    v93 = (uintptr_t)&v93_memory;
    v94 = (uintptr_t)&v94_memory;
    LOAD(32, v96, AT(v0, 4));
    v97 = (uint32_t)(v1);
    v98 = v96 > v97;
    v3_next = 0ul;
    if (v98) goto b5;
    goto b99;
b5:
    LOAD(32, v100, v0);
    v101 = v100 + v97 * 28u;
    LOAD(32, v4, AT(v101, 16));
    v3_next = v4;
b99:
    v3 = v3_next;
    v103 = settling_for_46(v0, v1);
    v105 = v103.f1;
    v107 = (uint32_t)((uint32_t)(0u + v3 + v105) < v3 ? 0xfffffffful : (uint32_t)(0u + v3 + v105));
    v108 = (_Bool)(((uint32_t)(v103.f0)) & 1) ? v107 : v3;
    LOAD(32, v110, AT(v0, 8));
    if (v98) goto b53;
    goto b9;
b53:
    LOAD(32, v111, v0);
    v112 = v111 + v97 * 28u;
    LOAD(8, v114, AT(v112, 20));
    LOAD(8, v118, AT(v110, 19));
    v51_next = 0u;
    v57_next = 0u;
    v58_next = 1u;
    if ((_Bool)((_Bool)((uint8_t)((unsigned)v114 & 4u) == 0u) ? 1u : (_Bool)((v118) & 1))) goto b8;
    goto b121;
b9:
    v6_next = 0ul;
    goto b56;
b8:
    LOAD(32, v7, AT(v112, 16));
    v6_next = v7;
b56:
    v6 = v6_next;
    v123 = settling_for_46(v0, v1);
    v125 = v123.f1;
    v127 = (uint32_t)((uint32_t)(0u + v6 + v125) < v6 ? 0xfffffffful : (uint32_t)(0u + v6 + v125));
    v128 = (_Bool)(((uint32_t)(v123.f0)) & 1) ? v127 : v6;
    v129 = (uint16_t)(v96);
    v51_next = 0u;
    v57_next = 0u;
    v58_next = 2u;
    if ((_Bool)(v129 == 0u)) goto b121;
    LOAD(32, v131, v0);
    LOAD(32, v133, AT(v0, 12));
    LOAD(32, v136, AT(v0, 16));
    v10_next = 0u;
    v14_next = 0u;
    v16_next = 0ul;
b20:
    v10 = v10_next;
    v14 = v14_next;
    v16 = v16_next;
    v18_next = (uint32_t)(v16 & 0xfffful);
b138:
    v18 = v18_next;
    v21 = (uint32_t)(v18 + 1ul);
    if ((_Bool)(v96 > v18)) goto b24;
    goto b22;
b24:
    v140 = v131 + v18 * 28u;
    LOAD(8, v142, AT(v140, 21));
    v23_next = v18;
    v17_next = v21;
    if ((_Bool)(v142 == 0u)) goto b22;
    goto b144;
b22:
    v18_next = v21;
    v44_next = v10;
    v45_next = v14;
    if ((_Bool)((uint16_t)(v21) == v129)) goto b49;
    goto b138;
b144:
    v23 = v23_next;
    v17 = v17_next;
    v147 = (uint16_t)(v23);
    v148 = (uint16_t)(v17);
    v150 = v131 + (uint32_t)(v23 & 0xfffful) * 28u;
    v152 = 0, memcpy(&v152, POINTER(AT(v150, 25)), 3);
    v154 = (uint8_t)((uint32_t)((v152 >> 8ul) & 0xfffffful));
    if ((_Bool)(v154 < 2u)) goto b42;
    LOAD(32, v157, AT(v133, 16));
    if ((_Bool)(v157 == 0ul)) goto b159;
    goto b160;
b42:
    v15_next = v14;
    v12_next = 0u;
    if ((_Bool)((v10) & 1)) goto b41;
    goto b13;
b41:
    v162 = settling_for_46(v0, v147);
    v163 = settling_for_46(v0, v14);
    v15_next = v14;
    v12_next = 1u;
    goto b13;
b159:
    if ((_Bool)(v154 == 2u)) goto b165;
    goto b42;
b160:
    if ((_Bool)((v10) & 1)) goto b28;
    goto b39;
b28:
    LOAD(32, v168, AT(v150, 16));
    v169 = settling_for_46(v0, v147);
    v170 = (uint32_t)(v14);
    v25_next = 0ul;
    if ((_Bool)(v96 > v170)) goto b27;
    goto b40;
b27:
    v172 = v131 + v170 * 28u;
    LOAD(32, v26, AT(v172, 16));
    v25_next = v26;
b40:
    v25 = v25_next;
    v176 = v169.f1;
    v177 = (uint32_t)((uint32_t)(0u + v168 + v176) < v168 ? 0xfffffffful : (uint32_t)(0u + v168 + v176));
    v179 = settling_for_46(v0, v14);
    v181 = v179.f1;
    v183 = (uint32_t)((uint32_t)(0u + v25 + v181) < v25 ? 0xfffffffful : (uint32_t)(0u + v25 + v181));
    v15_next = v14;
    v12_next = 1u;
    if ((_Bool)((uint32_t)((_Bool)(((uint32_t)(v169.f0)) & 1) ? v177 : v168) < (uint32_t)((_Bool)(((uint32_t)(v179.f0)) & 1) ? v183 : v25))) goto b39;
    goto b13;
b165:
    v186 = is_together_47(v0, v147, v128);
    if (v186) goto b36;
    goto b42;
b36:
    LOAD(8, v187, AT(v136, 51));
    v188 = v187 == 3u;
    v33_next = 1u;
    if ((_Bool)((v10) & 1)) goto b32;
    goto b37;
b32:
    LOAD(32, v191, AT(v150, 16));
    v192 = settling_for_46(v0, v147);
    v193 = (uint32_t)(v14);
    v29_next = 0ul;
    if ((_Bool)(v96 > v193)) goto b31;
    goto b35;
b31:
    v195 = v131 + v193 * 28u;
    LOAD(32, v30, AT(v195, 16));
    v29_next = v30;
b35:
    v29 = v29_next;
    v199 = v192.f1;
    v200 = (uint32_t)((uint32_t)(0u + v191 + v199) < v191 ? 0xfffffffful : (uint32_t)(0u + v191 + v199));
    v202 = settling_for_46(v0, v14);
    v204 = v202.f1;
    v206 = (uint32_t)((uint32_t)(0u + v29 + v204) < v29 ? 0xfffffffful : (uint32_t)(0u + v29 + v204));
    v33_next = (_Bool)((uint32_t)((_Bool)(((uint32_t)(v192.f0)) & 1) ? v200 : v191) < (uint32_t)((_Bool)(((uint32_t)(v202.f0)) & 1) ? v206 : v29));
b37:
    v33 = v33_next;
    v15_next = v14;
    v12_next = v10;
    if ((_Bool)(((unsigned)v188 & v33) & 1)) goto b39;
b13:
    v15 = v15_next;
    v12 = v12_next;
    v10_next = v12;
    v14_next = v15;
    v16_next = v17;
    v46_next = v15;
    v47_next = v12;
    if ((_Bool)(v148 < v129)) goto b20;
    goto b50;
b39:
    v210 = pairs_48(v133, v1, v147);
    v15_next = (uint16_t)(v210 ? v147 : v14);
    v12_next = (uint16_t)(v210 ? 1u : v10);
    goto b13;
b49:
    v44 = v44_next;
    v45 = v45_next;
    v48_next = v45;
    v51_next = 0u;
    v57_next = v45;
    v58_next = 2u;
    if ((_Bool)((v44) & 1)) goto b54;
    goto b121;
b50:
    v46 = v46_next;
    v47 = v47_next;
    v48_next = v46;
    v51_next = 0u;
    v57_next = v46;
    v58_next = 2u;
    if ((_Bool)((v47) & 1)) goto b54;
    goto b121;
b54:
    v48 = v48_next;
    LOAD(8, v213, AT(v136, 51));
    v51_next = 1u;
    v57_next = v48;
    v58_next = 2u;
    if ((_Bool)(v213 == 3u)) goto b121;
    LOAD(32, v217, AT(v136, 40));
    LOAD(16, v219, AT(v136, 44));
    LOAD(16, v221, AT(v136, 46));
    v222 = v136 + 48ul;
    if ((_Bool)(v48 == v221)) goto b224;
    v226 = is_steady_49(v0, v219);
    if ((_Bool)(((unsigned)(_Bool)(v213 != 1u) | v226) & 1)) goto b55;
    goto b52;
b224:
    if ((_Bool)(v213 == 1u)) goto b52;
b55:
    end_chord_50(v0, v219, v221);
    v51_next = 1u;
    v57_next = v48;
    v58_next = 2u;
    goto b121;
b52:
    STORE(32, v94, v217);
    STORE(16, AT(v94, 4), v219);
    STORE(16, AT(v94, 6), v221);
    MOVE((uint32_t)(v94 + 8ul), v222, (size_t)3ul);
    STORE(8, AT(v94, 11), v213);
    split_chord_51(v0, v94);
    v51_next = 1u;
    v57_next = v48;
    v58_next = 2u;
b121:
    v51 = v51_next;
    v57 = v57_next;
    v58 = v58_next;
    LOAD(32, v235, AT(v0, 16));
    LOAD(32, v236, v235);
    if ((_Bool)((v236) & 1)) goto b238;
    goto b239;
b238:
    LOAD(16, v241, AT(v235, 4));
    LOAD(16, v243, AT(v235, 6));
    LOAD(16, v245, AT(v235, 16));
    LOAD(32, v247, AT(v235, 12));
    pause_52(v93, v0);
    LOAD(32, v248, v93);
    if ((_Bool)(v248 == 0ul)) goto b70;
    goto b250;
b70:
    LOAD(32, v69, AT(v0, 12));
    find_53(v92, v69, v241, v243, 1u, v245, 0xfffffffful);
    LOAD(32, v252, v92);
    v64_next = v69;
    if ((_Bool)(((unsigned)(_Bool)(v245 > 255u) | (_Bool)(v252 == 0ul)) & 1)) goto b256;
    goto b257;
b250:
    if ((_Bool)(((unsigned)(_Bool)(v1 == v241) | (_Bool)(v1 == v243)) & 1)) goto b68;
    LOAD(32, v65, AT(v0, 12));
    v64_next = v65;
    goto b256;
b257:
    STORE(32, v235, 0ul);
    v262 = stroke_54(v0, v241, v243);
    v266 = (uint32_t)(((uint32_t)((v262 & 0xfffful) & 0xfffffful) | (uint32_t)(((uint32_t)((v245) & 0xfffffful) << 16ul) & 0xfffffful)) & 0xfffffful);
    if ((_Bool)(v241 == v243)) goto b63;
    goto b61;
b63:
    LOAD(32, v268, v0);
    v269 = (uint32_t)(v241);
    v270 = v96 > v269;
    v59_next = (uint32_t)((uint32_t)(v270 ? (uint32_t)(v268 + v269 * 28u) : 0ul) + 25ul);
    if (v270) goto b273;
    goto b239;
b61:
    LOAD(8, v276, AT(v235, 51));
    v277 = v276 == 3u;
    v59_next = (uint32_t)((uint32_t)(v277 ? 0ul : (uint32_t)(v235 + 40ul)) + 8ul);
    if (v277) goto b239;
b273:
    v59 = v59_next;
    memcpy(POINTER(v59), &(uint32_t){v266}, 3);
    goto b239;
b256:
    v64 = v64_next;
    take_run_55(v91, v0, v241, v243);
    LOAD(32, v280, AT(v0, 20));
    tell_56(v64, v280, v91);
    goto b239;
b68:
    v281 = (uint32_t)(v247 > v108 ? 0u + v247 - v108 : 0);
    LOAD(32, v67, AT(v0, 12));
    LOAD(32, v284, AT(v67, 8));
    LOAD(32, v285, v284);
    v64_next = v67;
    if ((_Bool)(v281 > v285)) goto b256;
b239:
    LOAD(16, v288, AT(v235, 52));
    LOAD(16, v290, AT(v235, 54));
    LOAD(32, v292, AT(v235, 56));
    if (v51) goto b293;
    goto b294;
b293:
    if ((_Bool)(((unsigned)(_Bool)(v57 != v288) | (_Bool)(v57 != v290)) & 1)) goto b294;
    goto b298;
b294:
    give_press_57(v0, v288, v290);
b298:
    v299 = stroke_54(v0, v1, v1);
    LOAD(32, v301, AT(v0, 12));
    find_53(v90, v301, v1, v1, 3u, 0u, 0xfffffffful);
    LOAD(32, v302, v90);
    if (v98) goto b303;
    goto b74;
b303:
    LOAD(32, v304, v0);
    v305 = v304 + v97 * 28u;
    memcpy(POINTER(AT(v305, 25)), &(uint32_t){(uint32_t)(((uint32_t)((_Bool)((v302) & 1) ? (uint32_t)((_Bool)((uint8_t)(v299) == 2u) ? 2ul : 1ul) : 0ul) | (uint32_t)(((uint32_t)((v58) & 0xfffffful) << 8ul) & 0xfffffful)) & 0xfffffful)}, 3);
b74:
    v71_next = 1u;
    if (v51) goto b73;
    goto b315;
b73:
    v316 = is_together_47(v0, v57, v108);
    v71_next = (_Bool)(((unsigned)v316 ^ 1u) & 1);
b315:
    v71 = v71_next;
    if ((_Bool)(v108 > v292)) goto b318;
    goto b319;
b318:
    if (v51) goto b78;
    goto b320;
b319:
    v321 = v108 == v292;
    STORE(16, AT(v235, 52), v1);
    STORE(16, AT(v235, 54), v1);
    STORE(32, AT(v235, 56), v108);
    STORE(16, AT(v235, 60), (uint16_t)(v321 ? v288 : v1));
    STORE(16, AT(v235, 62), (uint16_t)(v321 ? v290 : v1));
    STORE(8, AT(v235, 38), 2u);
    goto b318;
b78:
    v327 = (uint16_t)(v1 < v57 ? v1 : v57);
    v328 = (uint16_t)(v1 > v57 ? v1 : v57);
    v329 = (uint32_t)(v57);
    v75_next = 0ul;
    if ((_Bool)(v96 > v329)) goto b77;
    goto b82;
b77:
    LOAD(32, v331, v0);
    v332 = v331 + v329 * 28u;
    LOAD(32, v76, AT(v332, 16));
    v75_next = v76;
b82:
    v75 = v75_next;
    v334 = settling_for_46(v0, v57);
    v79_next = 0ul;
    if (v98) goto b81;
    goto b87;
b81:
    LOAD(32, v335, v0);
    v336 = v335 + v97 * 28u;
    LOAD(32, v80, AT(v336, 16));
    v79_next = v80;
b87:
    v79 = v79_next;
    v338 = settling_for_46(v0, v1);
    v84 = v235 + 64ul;
    LOAD(16, v339, AT(v235, 64));
    v83_next = v86;
    if ((_Bool)((v339) & 1)) goto b88;
    goto b341;
b88:
    LOAD(16, v343, AT(v235, 66));
    LOAD(16, v346, AT(v235, 68));
    v83_next = v86;
    if ((_Bool)((_Bool)(v343 == v327) ? (_Bool)(v346 == v328) : 0u)) goto b85;
    goto b341;
b85:
    STORE(16, v86, 1u);
    v83_next = v84;
b341:
    v83 = v83_next;
    v351 = v334.f1;
    v352 = (uint32_t)((uint32_t)(0u + v75 + v351) < v75 ? 0xfffffffful : (uint32_t)(0u + v75 + v351));
    v353 = (_Bool)(((uint32_t)(v334.f0)) & 1) ? v352 : v75;
    v356 = v338.f1;
    v357 = (uint32_t)((uint32_t)(0u + v79 + v356) < v79 ? 0xfffffffful : (uint32_t)(0u + v79 + v356));
    v358 = (_Bool)(((uint32_t)(v338.f0)) & 1) ? v357 : v79;
    v359 = v353 < v358;
    STORE(16, v83, 0u);
    LOAD(16, v362, v86);
    find_53(v89, v301, v327, v328, 3u, 0u, 0xfffffffful);
    LOAD(32, v364, v89);
    STORE(32, AT(v235, 40), (uint32_t)(v359 ? (uint32_t)(v358 - v353) : (uint32_t)(v353 - v358)));
    STORE(16, AT(v235, 44), (uint16_t)(v359 ? v1 : v57));
    STORE(16, AT(v235, 46), (uint16_t)(v359 ? v57 : v1));
    memcpy(POINTER(AT(v235, 48)), &(uint32_t){(uint32_t)((_Bool)((v364) & 1) ? (uint32_t)((_Bool)(v362 == 0u) ? 513ul : 514ul) : 512ul)}, 3);
    STORE(8, AT(v235, 51), (uint8_t)(v71));
    STORE(16, AT(v235, 52), v327);
    STORE(16, AT(v235, 54), v328);
    STORE(16, AT(v235, 60), v327);
    STORE(16, AT(v235, 62), v328);
    STORE(8, AT(v235, 38), 2u);
    goto b380;
b320:
    v381 = press_wait_58(v0, v1, v1);
    if ((_Bool)(v381 == 0ul)) goto b383;
    goto b380;
b383:
    give_press_57(v0, v1, v1);
b380:
    return;
}

// <dwell_core::keypad::view::View>::settling_for
PRIVATE struct fields_32_32 settling_for_46(uint32_t v0, uint16_t v1) {
    struct fields_32_32 v31, v32;
    uint16_t v25;
    uint32_t v3_next, v8_next, v10, v12, v13, v15, v19, v4, v3, v8;
    uint64_t v23;
    uint8_t v21;
    LOAD(32, v10, v0);
    LOAD(32, v12, AT(v0, 4));
    v13 = (uint32_t)(v1);
    v15 = v10 + v13 * 28u;
    v3_next = 0ul;
    v8_next = 0ul;
    if ((_Bool)(v12 > v13)) goto b6;
    goto b17;
b6:
    LOAD(32, v19, AT(v0, 8));
    LOAD(8, v21, AT(v15, 15));
    v3_next = 0ul;
    v8_next = 0ul;
    if ((_Bool)(v21 == 2u)) goto b17;
    LOAD(64, v23, AT(v15, 8));
    v4 = (uint32_t)(v23);
    LOAD(16, v25, AT(v19, 16));
    v3_next = 0ul;
    v8_next = 0ul;
    if ((_Bool)((uint32_t)((uint32_t)(v25) << 4ul) < v4)) goto b17;
    v3_next = v4;
    v8_next = (uint32_t)((_Bool)((uint64_t)(v23 & 0xff00000000000000ull) != 0x200000000000000ull));
b17:
    v3 = v3_next;
    v8 = v8_next;
    v31 = (struct fields_32_32){0}, v31.f0 = v8;
    v32 = v31, v32.f1 = v3;
    return v32;
}

// <dwell_core::gestures::matcher::Matcher>::is_together
PRIVATE _Bool is_together_47(uint32_t v0, uint16_t v1, uint32_t v2) {
    _Bool v14_next, v37, v14;
    struct fields_32_32 v49;
    uint16_t v21, v23;
    uint32_t v4_next, v8_next, v19, v11, v26, v28, v32, v33, v42, v43, v5, v4, v51, v53, v8, v55;
    uint32_t v61;
    uint8_t v45;
    LOAD(32, v19, AT(v0, 16));
    LOAD(16, v21, AT(v19, 52));
    LOAD(16, v23, AT(v19, 54));
    LOAD(32, v11, AT(v19, 56));
    LOAD(32, v26, AT(v0, 12));
    LOAD(32, v28, AT(v26, 16));
    if ((_Bool)(v28 == 0ul)) goto b12;
    LOAD(32, v32, AT(v0, 4));
    v33 = (uint32_t)(v1);
    v37 = (_Bool)(v21 == v1) ? (_Bool)(v23 == v1) : 0u;
    if ((_Bool)(v32 > v33)) goto b13;
    goto b7;
b13:
    v8_next = v11;
    if (v37) goto b16;
    goto b17;
b7:
    v4_next = 0ul;
    v8_next = v11;
    if (v37) goto b16;
    goto b10;
b12:
    v8_next = v11;
    v14_next = 0u;
    if ((_Bool)((_Bool)(v21 == v1) ? (_Bool)(v23 == v1) : 0u)) goto b16;
    goto b41;
b17:
    LOAD(32, v42, v0);
    v43 = v42 + v33 * 28u;
    LOAD(8, v45, AT(v43, 20));
    v14_next = 0u;
    if ((_Bool)((uint8_t)((unsigned)v45 & 1u) == 0u)) goto b6;
    goto b41;
b6:
    LOAD(32, v5, AT(v43, 16));
    v4_next = v5;
b10:
    v4 = v4_next;
    v49 = settling_for_46(v0, v1);
    v51 = v49.f1;
    v53 = (uint32_t)((uint32_t)(0u + v4 + v51) < v4 ? 0xfffffffful : (uint32_t)(0u + v4 + v51));
    v8_next = (uint32_t)((_Bool)(((uint32_t)(v49.f0)) & 1) ? v53 : v4);
b16:
    v8 = v8_next;
    LOAD(32, v55, AT(v26, 8));
    LOAD(32, v61, AT(v55, 8));
    v14_next = (_Bool)((uint32_t)((_Bool)(v8 < v2) ? (uint32_t)(v2 - v8) : (uint32_t)(v8 - v2)) <= v61);
b41:
    v14 = v14_next;
    return v14;
}

// <dwell_core::gestures::table::Table>::pairs
PRIVATE _Bool pairs_48(uint32_t v0, uint16_t v1, uint16_t v2) {
    _Bool v9_next, v9;
    uint16_t v23, v24, v27, v32, v33, v34;
    uint32_t v4_next, v14, v17, v19, v7, v22, v4, v26, v28;
    LOAD(32, v14, AT(v0, 16));
    if ((_Bool)(v14 == 0ul)) goto b11;
    goto b8;
b11:
    LOAD(32, v17, AT(v0, 8));
    LOAD(32, v19, AT(v17, 8));
    v9_next = (_Bool)(v19 != 0ul);
    goto b20;
b8:
    LOAD(32, v7, AT(v0, 12));
    v22 = v7 + v14 * 20u;
    v23 = (uint16_t)(v2 < v1 ? v2 : v1);
    v24 = (uint16_t)(v2 > v1 ? v2 : v1);
    v4_next = v7;
b12:
    v4 = v4_next;
    v9_next = 0u;
    if ((_Bool)(v4 == v22)) goto b20;
    LOAD(32, v26, v4);
    v27 = (uint16_t)(v26);
    v28 = (uint32_t)(v26 >> 16ul);
    v32 = (_Bool)(v28 == 0ul) ? v27 : (uint16_t)((unsigned)(uint16_t)(v28) + 0xffffu);
    v33 = (uint16_t)(v32 < v27 ? v32 : v27);
    v34 = (uint16_t)(v32 > v27 ? v32 : v27);
    v4_next = (uint32_t)(v4 + 20ul);
    v9_next = 1u;
    if ((_Bool)(((unsigned)(_Bool)(v33 == v23) & (_Bool)(v34 == v24)) & 1)) goto b20;
    goto b12;
b20:
    v9 = v9_next;
    return v9;
}

// <dwell_core::keypad::view::View>::is_steady
PRIVATE _Bool is_steady_49(uint32_t v0, uint16_t v1) {
    _Bool v3_next, v3;
    struct fields_32_32 v17;
    uint32_t v8, v9, v12, v13;
    uint8_t v15;
    LOAD(32, v8, AT(v0, 4));
    v9 = (uint32_t)(v1);
    v3_next = 0u;
    if ((_Bool)(v8 > v9)) goto b6;
    goto b11;
b6:
    LOAD(32, v12, v0);
    v13 = v12 + v9 * 28u;
    LOAD(8, v15, AT(v13, 21));
    v3_next = 0u;
    if ((_Bool)(v15 == 0u)) goto b11;
    v17 = settling_for_46(v0, v1);
    v3_next = (_Bool)((uint32_t)(v17.f0) == 0ul);
b11:
    v3 = v3_next;
    return v3;
}

// <dwell_core::gestures::matcher::Matcher>::end_chord
PRIVATE void end_chord_50(uint32_t v0, uint16_t v1, uint16_t v2) {
    _Bool v6;
    uint16_t v4, v5, v10, v12, v19, v20;
    uint32_t v8;
    uint8_t v14;
    confirm_chord_64(v0);
    v4 = (uint16_t)(v2 < v1 ? v2 : v1);
    v5 = (uint16_t)(v2 > v1 ? v2 : v1);
    v6 = finish_65(v0, v4, v5);
    LOAD(32, v8, AT(v0, 16));
    LOAD(16, v10, AT(v8, 44));
    LOAD(16, v12, AT(v8, 46));
    LOAD(8, v14, AT(v8, 51));
    STORE(8, AT(v8, 51), 3u);
    if ((_Bool)(((unsigned)v6 | (_Bool)(v14 == 3u)) & 1)) goto b17;
    v19 = (uint16_t)(v12 < v10 ? v12 : v10);
    v20 = (uint16_t)(v12 > v10 ? v12 : v10);
    STORE(16, AT(v8, 64), 1u);
    STORE(16, AT(v8, 66), v19);
    STORE(16, AT(v8, 68), v20);
    STORE(8, AT(v8, 70), 1u);
b17:
    return;
}

// <dwell_core::gestures::matcher::Matcher>::split_chord
PRIVATE void split_chord_51(uint32_t v0, uint32_t v1) {
    uint16_t v5, v7, v8, v9, v20, v22, v29, v30, v36, v39;
    uint32_t v3, v11, v13, v18;
    uint8_t v15, v24;
    union { uint8_t bytes[16]; uint32_t aligned; } v3_memory;
    v3 = (uintptr_t)&v3_memory;
    LOAD(16, v5, AT(v1, 4));
    LOAD(16, v7, AT(v1, 6));
    v8 = (uint16_t)(v7 < v5 ? v7 : v5);
    v9 = (uint16_t)(v7 > v5 ? v7 : v5);
    take_run_55(v3, v0, v8, v9);
    LOAD(32, v11, AT(v0, 12));
    LOAD(32, v13, AT(v0, 20));
    tell_56(v11, v13, v3);
    LOAD(8, v15, AT(v1, 8));
    LOAD(32, v18, AT(v0, 16));
    LOAD(16, v20, AT(v18, 44));
    LOAD(16, v22, AT(v18, 46));
    LOAD(8, v24, AT(v18, 51));
    STORE(8, AT(v18, 51), 3u);
    if ((_Bool)(((unsigned)(_Bool)(v15 == 2u) & (_Bool)(v24 != 3u)) & 1)) goto b27;
    goto b28;
b27:
    v29 = (uint16_t)(v22 < v20 ? v22 : v20);
    v30 = (uint16_t)(v22 > v20 ? v22 : v20);
    STORE(16, AT(v18, 64), 1u);
    STORE(16, AT(v18, 66), v29);
    STORE(16, AT(v18, 68), v30);
    STORE(8, AT(v18, 70), 1u);
b28:
    LOAD(16, v36, AT(v18, 52));
    LOAD(16, v39, AT(v18, 54));
    if ((_Bool)((_Bool)(v36 == v8) ? (_Bool)(v39 == v9) : 0u)) goto b42;
    goto b43;
b42:
    STORE(16, AT(v18, 52), v7);
    STORE(16, AT(v18, 54), v7);
b43:
    return;
}

// <dwell_core::gestures::matcher::Matcher>::pause
PRIVATE void pause_52(uint32_t v0, uint32_t v1) {
    uint16_t v10, v12;
    uint32_t v3_next, v7, v8, v14, v17, v3;
    LOAD(32, v7, AT(v1, 16));
    LOAD(32, v8, v7);
    LOAD(16, v10, AT(v7, 4));
    LOAD(16, v12, AT(v7, 6));
    LOAD(32, v14, AT(v7, 12));
    v3_next = 0ul;
    if ((_Bool)((v8) & 1)) goto b5;
    goto b16;
b5:
    v17 = stroke_54(v1, v10, v12);
    v3_next = 0ul;
    if ((_Bool)((uint8_t)((uint32_t)((v17 >> 8ul) & 0xfffffful)) == 2u)) goto b16;
    STORE(16, AT(v0, 4), v10);
    STORE(16, AT(v0, 6), v12);
    STORE(32, AT(v0, 8), v14);
    v3_next = 1ul;
b16:
    v3 = v3_next;
    STORE(32, v0, v3);
    return;
}

// <dwell_core::gestures::table::Table>::find
PRIVATE void find_53(uint32_t v0, uint32_t v1, uint16_t v2, uint16_t v3, uint8_t v4, uint16_t v5, uint32_t v6) {
    _Bool v40, v57;
    uint16_t v8_next, v22_next, v10_next, v49, v9, v56, v8, v59, v22, v10, v64, v65, v70, v75, v76, v77;
    uint32_t v12_next, v15_next, v17_next, v20_next, v23_next, v24_next, v14_next, v21_next, v31_next, v39, v42, v43, v18, v48, v51, v32;
    uint32_t v13, v12, v15, v17, v20, v19, v16, v23, v24, v14, v21, v69, v71, v82, v36, v34;
    uint32_t v31;
    LOAD(32, v39, AT(v1, 16));
    v40 = v39 == 0ul;
    LOAD(32, v42, AT(v1, 12));
    LOAD(32, v43, v1);
    v18 = v40 ? (uint32_t)(v1 + 20ul) : v42;
    v48 = v18 + (uint32_t)((uint32_t)(v40 ? (uint32_t)(v43 + 1ul) : v39) * 20ul);
    v49 = (uint16_t)(v4);
    LOAD(32, v51, AT(v1, 4));
    v32 = (_Bool)((v43) & 1) ? v51 : 0ul;
    LOAD(32, v13, AT(v0, 4));
    LOAD(16, v9, AT(v0, 8));
    v56 = (uint16_t)((_Bool)(v4 == 0u));
    v57 = v4 == 1u;
    v8_next = v9;
    v12_next = v13;
    v15_next = 0ul;
    v17_next = v18;
    v20_next = 0ul;
b25:
    v8 = v8_next;
    v12 = v12_next;
    v15 = v15_next;
    v17 = v17_next;
    v20 = v20_next;
    v19 = v17 + 20ul;
    v16 = (uint32_t)(v15 + 1ul);
    LOAD(16, v59, AT(v17, 4));
    v10_next = v8;
    v14_next = v12;
    v21_next = v20;
    if ((_Bool)(v59 == v49)) goto b29;
    goto b11;
b61:
    v22 = v22_next;
    v23 = v23_next;
    v24 = v24_next;
    STORE(32, AT(v0, 4), v23);
    STORE(16, AT(v0, 8), v22);
    STORE(32, v0, v24);
    return;
b11:
    v10 = v10_next;
    v14 = v14_next;
    v21 = v21_next;
    v8_next = v10;
    v12_next = v14;
    v15_next = v16;
    v17_next = v19;
    v20_next = v21;
    v22_next = v10;
    v23_next = v14;
    v24_next = v21;
    if ((_Bool)(v19 == v48)) goto b61;
    goto b25;
b29:
    LOAD(16, v64, AT(v17, 6));
    v65 = (uint16_t)(v56 > v64 ? v56 : v64);
    v10_next = v8;
    v14_next = v12;
    v21_next = v20;
    if ((_Bool)(v65 == v5)) goto b67;
    goto b11;
b67:
    if (v40) goto b68;
    LOAD(32, v69, v17);
    v70 = (uint16_t)(v69);
    v71 = (uint32_t)(v69 >> 16ul);
    v75 = (_Bool)(v71 == 0ul) ? v70 : (uint16_t)((unsigned)(uint16_t)(v71) + 0xffffu);
    v76 = (uint16_t)(v75 < v70 ? v75 : v70);
    v77 = (uint16_t)(v75 > v70 ? v75 : v70);
    v10_next = v8;
    v14_next = v12;
    v21_next = v20;
    if ((_Bool)(((unsigned)(_Bool)(v76 == v2) & (_Bool)(v77 == v3)) & 1)) goto b68;
    goto b11;
b68:
    if (v57) goto b35;
    LOAD(32, v82, AT(v17, 12));
    LOAD(32, v36, AT(v17, 8));
    v31_next = v36;
    if ((_Bool)(((unsigned)(_Bool)(v82 != 0ul) & (_Bool)(v36 == 0ul)) & 1)) goto b33;
    goto b26;
b35:
    LOAD(32, v34, AT(v17, 8));
    v31_next = v34;
    if ((_Bool)(v34 == 0ul)) goto b33;
    goto b26;
b33:
    v31_next = v32;
b26:
    v31 = v31_next;
    v10_next = v8;
    v14_next = v12;
    v21_next = v20;
    if ((_Bool)((_Bool)(v31 > v6) ? 1u : (_Bool)((_Bool)((v20) & 1) ? (_Bool)(v12 >= v31) : 0u))) goto b11;
    v10_next = (uint16_t)(v15);
    v14_next = v31;
    v21_next = 1ul;
    goto b11;
}

// <dwell_core::gestures::matcher::Matcher>::stroke
PRIVATE uint32_t stroke_54(uint32_t v0, uint16_t v1, uint16_t v2) {
    uint16_t v27, v29, v30, v31;
    uint32_t v4_next, v14, v15, v18, v19, v6, v22, v8, v4;
    uint8_t v24;
    if ((_Bool)(v1 == v2)) goto b5;
    goto b11;
b5:
    LOAD(32, v14, AT(v0, 4));
    v15 = (uint32_t)(v1);
    v4_next = 0ul;
    if ((_Bool)(v14 > v15)) goto b7;
    goto b17;
b7:
    LOAD(32, v18, v0);
    v19 = v18 + v15 * 28u;
    v6 = 0, memcpy(&v6, POINTER(AT(v19, 25)), 3);
    v4_next = v6;
    goto b17;
b11:
    LOAD(32, v22, AT(v0, 16));
    LOAD(8, v24, AT(v22, 51));
    v4_next = 0ul;
    if ((_Bool)(v24 == 3u)) goto b17;
    LOAD(16, v27, AT(v22, 44));
    LOAD(16, v29, AT(v22, 46));
    v30 = (uint16_t)(v29 < v27 ? v29 : v27);
    v31 = (uint16_t)(v29 > v27 ? v29 : v27);
    v4_next = 0ul;
    if ((_Bool)(((unsigned)(_Bool)(v30 == v1) & (_Bool)(v31 == v2)) & 1)) goto b9;
    goto b17;
b9:
    v8 = 0, memcpy(&v8, POINTER(AT(v22, 48)), 3);
    v4_next = v8;
b17:
    v4 = v4_next;
    return v4;
}

// <dwell_core::gestures::matcher::Matcher>::take_run
PRIVATE void take_run_55(uint32_t v0, uint32_t v1, uint16_t v2, uint16_t v3) {
    _Bool v52, v59;
    struct fields_32_8 v34;
    uint16_t v21, v24;
    uint32_t v5_next, v10_next, v8, v15, v6, v17, v20, v5, v27, v32, v33, v35, v46, v48, v50, v51;
    uint32_t v10;
    uint8_t v36, v58;
    union { uint8_t bytes[16]; uint32_t aligned; } v15_memory;
    union { uint8_t bytes[4]; uint32_t aligned; } v8_memory;
    v8 = (uintptr_t)&v8_memory;
    v15 = (uintptr_t)&v15_memory;
    LOAD(32, v6, AT(v1, 16));
    LOAD(32, v17, v6);
    v5_next = v8;
    if ((_Bool)((v17) & 1)) goto b9;
    goto b19;
b9:
    v20 = v6 + 4ul;
    LOAD(16, v21, AT(v6, 4));
    LOAD(16, v24, AT(v6, 6));
    v5_next = v8;
    if ((_Bool)((_Bool)(v21 == v2) ? (_Bool)(v24 == v3) : 0u)) goto b7;
    goto b19;
b7:
    STORE(32, v8, 1ul);
    COPY(32, v15 + 0, v20 + 0), COPY(32, v15 + 4, v20 + 4), COPY(32, v15 + 8, v20 + 8), COPY(32, v15 + 12, v20 + 12);
    v5_next = v6;
b19:
    v5 = v5_next;
    STORE(32, v5, 0ul);
    LOAD(32, v27, v8);
    if ((_Bool)((v27) & 1)) goto b29;
    goto b30;
b29:
    COPY(32, v0 + 0, v15 + 0), COPY(32, v0 + 4, v15 + 4), COPY(32, v0 + 8, v15 + 8), COPY(32, v0 + 12, v15 + 12);
    goto b31;
b30:
    v32 = stroke_54(v1, v2, v3);
    v33 = (uint32_t)((v32 >> 16ul) & 0xfffffful);
    v34 = hold_60(v1, v2, v3);
    v35 = v34.f0;
    v36 = v34.f1;
    if ((_Bool)(v33 == 0ul)) goto b38;
    goto b39;
b31:
    return;
b38:
    STORE(16, v0, v2);
    STORE(16, AT(v0, 2), v3);
    STORE(16, AT(v0, 12), (uint16_t)(v33));
    STORE(32, AT(v0, 4), v35);
    STORE(8, AT(v0, 14), v36);
    STORE(32, AT(v0, 8), 0ul);
    goto b31;
b39:
    v46 = (uint32_t)((v32 & 0xfffful) & 0xfffffful);
    if ((_Bool)(v2 == v3)) goto b14;
    goto b12;
b14:
    LOAD(32, v48, v1);
    LOAD(32, v50, AT(v1, 4));
    v51 = (uint32_t)(v2);
    v52 = v50 > v51;
    v10_next = (uint32_t)((uint32_t)(v52 ? (uint32_t)(v48 + v51 * 28u) : 0ul) + 25ul);
    if (v52) goto b55;
    goto b38;
b12:
    LOAD(8, v58, AT(v6, 51));
    v59 = v58 == 3u;
    v10_next = (uint32_t)((uint32_t)(v59 ? 0ul : (uint32_t)(v6 + 40ul)) + 8ul);
    if (v59) goto b38;
b55:
    v10 = v10_next;
    memcpy(POINTER(v10), &(uint32_t){v46}, 3);
    goto b38;
}

// <dwell_core::gestures::matcher::Matcher>::tell
PRIVATE void tell_56(uint32_t v0, uint32_t v1, uint32_t v2) {
    _Bool v37;
    uint16_t v7, v9, v11, v29;
    uint32_t v4, v5, v6, v13, v20, v25;
    uint8_t v15;
    union { uint8_t bytes[12]; uint32_t aligned; } v5_memory, v6_memory;
    union { uint8_t bytes[16]; uint32_t aligned; } v4_memory;
    (void)&v37;
    v4 = (uintptr_t)&v4_memory;
    v5 = (uintptr_t)&v5_memory;
    v6 = (uintptr_t)&v6_memory;
    LOAD(16, v7, v2);
    LOAD(16, v9, AT(v2, 2));
    LOAD(16, v11, AT(v2, 12));
    LOAD(32, v13, AT(v2, 4));
    LOAD(8, v15, AT(v2, 14));
    if ((_Bool)(v11 == 0u)) goto b17;
    goto b18;
b19:
b17:
    return;
b18:
    find_53(v5, v0, v7, v9, 0u, v11, 0ul);
    LOAD(32, v20, v5);
    if ((_Bool)((v20) & 1)) goto b22;
    goto b23;
b22:
    COPY(32, v6 + 0, v5 + 0), COPY(32, v6 + 4, v5 + 4), COPY(32, v6 + 8, v5 + 8);
    goto b24;
b23:
    find_53(v6, v0, v7, v9, 0u, 1u, 0ul);
b24:
    LOAD(32, v25, v6);
    if ((_Bool)((v25) & 1)) goto b27;
    goto b19;
b27:
    LOAD(16, v29, AT(v6, 8));
    STORE(16, v4, v7);
    STORE(16, AT(v4, 2), v9);
    STORE(16, AT(v4, 8), v29);
    STORE(8, AT(v4, 13), 0u);
    STORE(16, AT(v4, 10), v11);
    STORE(32, AT(v4, 4), v13);
    STORE(8, AT(v4, 12), v15);
    v37 = push_62(v1, v4);
    goto b19;
}

// <dwell_core::gestures::matcher::Matcher>::give_press
PRIVATE void give_press_57(uint32_t v0, uint16_t v1, uint16_t v2) {
    _Bool v45, v52;
    struct fields_32_8 v77;
    uint16_t v23, v25, v26, v27, v34, v61, v62, v76;
    uint32_t v4_next, v9, v10, v16, v32, v39, v41, v43, v44, v4, v55, v56, v66, v69, v74;
    uint8_t v18, v51, v71;
    union { uint8_t bytes[12]; uint32_t aligned; } v9_memory;
    v9 = (uintptr_t)&v9_memory;
    v10 = stroke_54(v0, v1, v2);
    if ((_Bool)((uint8_t)(v10) == 1u)) goto b13;
    goto b14;
b13:
    LOAD(32, v16, AT(v0, 16));
    LOAD(8, v18, AT(v16, 51));
    if ((_Bool)(v18 < 2u)) goto b20;
    goto b21;
b20:
    LOAD(16, v23, AT(v16, 46));
    LOAD(16, v25, AT(v16, 44));
    v26 = (uint16_t)(v23 < v25 ? v23 : v25);
    v27 = (uint16_t)(v23 > v25 ? v23 : v25);
    if ((_Bool)(((unsigned)(_Bool)(v1 == v26) | (_Bool)(v1 == v27)) & 1)) goto b14;
b21:
    tell_chord_taps_59(v0, v1, v2);
    LOAD(32, v32, AT(v0, 20));
    LOAD(16, v34, AT(v32, 194));
    if ((_Bool)(v34 == 12u)) goto b36;
    v39 = (uint32_t)(((uint32_t)((v10 & 0xffff00ul) & 0xfffffful) | 2ul) & 0xfffffful);
    if ((_Bool)(v1 == v2)) goto b8;
    goto b6;
b8:
    LOAD(32, v41, v0);
    LOAD(32, v43, AT(v0, 4));
    v44 = (uint32_t)(v1);
    v45 = v43 > v44;
    v4_next = (uint32_t)((uint32_t)(v45 ? (uint32_t)(v41 + v44 * 28u) : 0ul) + 25ul);
    if (v45) goto b48;
    goto b49;
b6:
    LOAD(8, v51, AT(v16, 51));
    v52 = v51 == 3u;
    v4_next = (uint32_t)((uint32_t)(v52 ? 0ul : (uint32_t)(v16 + 40ul)) + 8ul);
    if (v52) goto b49;
b48:
    v4 = v4_next;
    memcpy(POINTER(v4), &(uint32_t){v39}, 3);
b49:
    LOAD(32, v55, AT(v0, 12));
    find_53(v9, v55, v1, v2, 3u, 0u, 0xfffffffful);
    LOAD(32, v56, v9);
    if ((_Bool)((v56) & 1)) goto b58;
    goto b59;
b36:
    LOAD(16, v61, AT(v32, 192));
    v62 = (uint16_t)((unsigned)v61 + 11u);
    v66 = (uint32_t)((uint32_t)((_Bool)(v62 < 12u) ? 0ul : 0xfffffff4ul) + (uint32_t)(v62));
    if ((_Bool)(v66 < 12ul)) goto b68;
    goto b14;
b68:
    v69 = v32 + v66 * 16u;
    LOAD(8, v71, AT(v69, 12));
    STORE(8, AT(v69, 12), (uint8_t)((unsigned)v71 | 2u));
    goto b14;
b58:
    LOAD(32, v74, AT(v9, 4));
    LOAD(16, v76, AT(v9, 8));
    v77 = hold_60(v0, v1, v2);
    announce_61(v0, v1, v2, v74, v76, 3u, 0ul, (uint8_t)(v77.f1));
    goto b14;
b59:
b14:
    return;
}

// <dwell_core::gestures::matcher::Matcher>::press_wait
PRIVATE uint32_t press_wait_58(uint32_t v0, uint16_t v1, uint16_t v2) {
    uint16_t v31, v34, v35, v36;
    uint32_t v4_next, v9_next, v15, v20, v7, v23, v25, v4, v5, v28, v42, v44, v10, v9;
    v9_next = 0ul;
    if ((_Bool)(v1 == v2)) goto b12;
    goto b14;
b12:
    v15 = stroke_54(v0, v1, v1);
    v9_next = 0ul;
    if ((_Bool)((uint8_t)((uint32_t)((v15 >> 8ul) & 0xfffffful)) == 2u)) goto b8;
    goto b14;
b8:
    LOAD(32, v20, AT(v0, 12));
    LOAD(32, v7, AT(v20, 12));
    LOAD(32, v23, AT(v20, 16));
    v25 = v7 + (uint32_t)(v23 * 20ul);
    v4_next = v7;
    v9_next = 0ul;
    if ((_Bool)(v23 == 0ul)) goto b14;
b27:
    v4 = v4_next;
    v5 = v4 + 20ul;
    LOAD(32, v28, v4);
    if ((_Bool)(v28 > 0xfffful)) goto b30;
    goto b6;
b30:
    v31 = (uint16_t)(v28);
    v34 = (uint16_t)((unsigned)(uint16_t)((uint32_t)(v28 >> 16ul)) + 0xffffu);
    v35 = (uint16_t)(v34 < v31 ? v34 : v31);
    v36 = (uint16_t)(v34 > v31 ? v34 : v31);
    if ((_Bool)(((unsigned)(_Bool)(v1 == v35) | (_Bool)(v1 == v36)) & 1)) goto b11;
b6:
    v4_next = v5;
    v9_next = 0ul;
    if ((_Bool)(v5 == v25)) goto b14;
    goto b27;
b11:
    LOAD(32, v42, AT(v20, 8));
    LOAD(32, v44, AT(v42, 8));
    v10 = (uint32_t)((uint32_t)(0u + v44 + 1ul) < v44 ? 0xfffffffful : (uint32_t)(0u + v44 + 1ul));
    v9_next = v10;
b14:
    v9 = v9_next;
    return v9;
}

// <dwell_core::gestures::matcher::Matcher>::tell_chord_taps
PRIVATE void tell_chord_taps_59(uint32_t v0, uint16_t v1, uint16_t v2) {
    uint16_t v16, v19;
    uint32_t v4_next, v7, v10, v5, v12, v15, v4, v25, v30, v32;
    union { uint8_t bytes[16]; uint32_t aligned; } v10_memory;
    union { uint8_t bytes[4]; uint32_t aligned; } v7_memory;
    v7 = (uintptr_t)&v7_memory;
    v10 = (uintptr_t)&v10_memory;
    LOAD(32, v5, AT(v0, 16));
    LOAD(32, v12, v5);
    v4_next = v7;
    if ((_Bool)((v12) & 1)) goto b8;
    goto b14;
b8:
    v15 = v5 + 4ul;
    LOAD(16, v16, AT(v5, 4));
    LOAD(16, v19, AT(v5, 6));
    v4_next = v7;
    if ((_Bool)((_Bool)(v16 != v1) ? 1u : (_Bool)(v19 != v2))) goto b9;
    goto b14;
b9:
    v4_next = v7;
    if ((_Bool)(((unsigned)(_Bool)(v1 == v16) | (_Bool)(v1 == v19)) & 1)) goto b6;
    goto b14;
b6:
    STORE(32, v7, 1ul);
    COPY(32, v10 + 0, v15 + 0), COPY(32, v10 + 4, v15 + 4), COPY(32, v10 + 8, v15 + 8), COPY(32, v10 + 12, v15 + 12);
    v4_next = v5;
b14:
    v4 = v4_next;
    STORE(32, v4, 0ul);
    LOAD(32, v25, v7);
    if ((_Bool)((v25) & 1)) goto b27;
    goto b28;
b27:
    LOAD(32, v30, AT(v0, 12));
    LOAD(32, v32, AT(v0, 20));
    tell_56(v30, v32, v10);
b28:
    return;
}

// <dwell_core::gestures::matcher::Matcher>::hold
PRIVATE struct fields_32_8 hold_60(uint32_t v0, uint16_t v1, uint16_t v2) {
    struct fields_32_8 v75, v76;
    uint16_t v37, v39, v40, v41, v57, v65;
    uint32_t v4_next, v7_next, v13_next, v19_next, v25_next, v31, v4, v46, v47, v49, v50, v8, v7, v55, v58, v61;
    uint32_t v14, v13, v66, v69, v20, v19, v73, v74, v26, v25;
    uint8_t v11_next, v17_next, v23_next, v29_next, v33, v12, v11, v18, v17, v72, v23, v29;
    LOAD(32, v31, AT(v0, 16));
    LOAD(8, v33, AT(v31, 51));
    v4_next = 0ul;
    if ((_Bool)(v33 == 3u)) goto b10;
    LOAD(16, v37, AT(v31, 44));
    LOAD(16, v39, AT(v31, 46));
    v40 = (uint16_t)(v39 < v37 ? v39 : v37);
    v41 = (uint16_t)(v39 > v37 ? v39 : v37);
    v4_next = (uint32_t)((_Bool)(((unsigned)(_Bool)(v40 == v1) & (_Bool)(v41 == v2)) & 1) ? (uint32_t)(v31 + 40ul) : 0ul);
b10:
    v4 = v4_next;
    LOAD(32, v46, AT(v0, 4));
    v47 = (uint32_t)(v1);
    v7_next = 0ul;
    v11_next = 0u;
    if ((_Bool)(v46 > v47)) goto b9;
    goto b28;
b9:
    LOAD(32, v49, v0);
    v50 = v49 + v47 * 28u;
    LOAD(32, v8, AT(v50, 16));
    LOAD(8, v12, AT(v50, 20));
    v7_next = v8;
    v11_next = v12;
b28:
    v7 = v7_next;
    v11 = v11_next;
    v25_next = v7;
    v29_next = v11;
    if ((_Bool)(v4 == 0ul)) goto b54;
    LOAD(32, v55, v0);
    LOAD(16, v57, AT(v4, 4));
    v58 = (uint32_t)(v57);
    v13_next = 0ul;
    v17_next = 0u;
    if ((_Bool)(v46 > v58)) goto b15;
    goto b22;
b15:
    v61 = v55 + v58 * 28u;
    LOAD(32, v14, AT(v61, 16));
    LOAD(8, v18, AT(v61, 20));
    v13_next = v14;
    v17_next = v18;
b22:
    v13 = v13_next;
    v17 = v17_next;
    LOAD(16, v65, AT(v4, 6));
    v66 = (uint32_t)(v65);
    v19_next = 0ul;
    v23_next = v17;
    if ((_Bool)(v46 > v66)) goto b21;
    goto b27;
b21:
    v69 = v55 + v66 * 28u;
    LOAD(32, v20, AT(v69, 16));
    LOAD(8, v72, AT(v69, 20));
    v19_next = v20;
    v23_next = (uint8_t)((unsigned)v72 | v17);
b27:
    v19 = v19_next;
    v23 = v23_next;
    LOAD(32, v73, v4);
    v74 = (uint32_t)(v13 > v73 ? 0u + v13 - v73 : 0);
    v26 = (uint32_t)(v19 < v74 ? v19 : v74);
    v25_next = v26;
    v29_next = v23;
b54:
    v25 = v25_next;
    v29 = v29_next;
    v75 = (struct fields_32_8){0}, v75.f0 = v25;
    v76 = v75, v76.f1 = v29;
    return v76;
}

// <dwell_core::gestures::matcher::Matcher>::announce
PRIVATE void announce_61(uint32_t v0, uint16_t v1, uint16_t v2, uint32_t v3, uint16_t v4, uint8_t v5, uint32_t v6, uint8_t v7) {
    _Bool v19, v24;
    uint16_t v45, v48, v57, v63;
    uint32_t v9, v10, v12, v21, v23, v26, v27, v32, v34, v38, v43, v62, v64;
    union { uint8_t bytes[12]; uint32_t aligned; } v9_memory;
    union { uint8_t bytes[16]; uint32_t aligned; } v10_memory;
    (void)&v63;
    v9 = (uintptr_t)&v9_memory;
    v10 = (uintptr_t)&v10_memory;
    LOAD(32, v12, AT(v0, 20));
    STORE(16, v10, v1);
    STORE(16, AT(v10, 2), v2);
    STORE(16, AT(v10, 8), v4);
    STORE(8, AT(v10, 13), v5);
    STORE(16, AT(v10, 10), 1u);
    STORE(32, AT(v10, 4), v6);
    STORE(8, AT(v10, 12), v7);
    v19 = push_62(v12, v10);
    LOAD(32, v21, AT(v0, 12));
    LOAD(32, v23, AT(v21, 16));
    v24 = v23 == 0ul;
    LOAD(32, v26, AT(v21, 12));
    LOAD(32, v27, v21);
    v32 = (uint32_t)(v4);
    v34 = (uint32_t)(v24 ? (uint32_t)(v21 + 20ul) : v26) + v32 * 20u;
    if ((_Bool)((uint32_t)(v24 ? (uint32_t)(v27 + 1ul) : v23) > v32)) goto b35;
    goto b36;
b35:
    LOAD(32, v38, AT(v34, 12));
    if ((_Bool)(((unsigned)v19 & (_Bool)(v38 != 0ul)) & 1)) goto b41;
    goto b36;
b41:
    LOAD(32, v43, AT(v0, 16));
    LOAD(16, v45, AT(v43, 52));
    LOAD(16, v48, AT(v43, 54));
    if ((_Bool)((_Bool)(v1 == v45) ? (_Bool)(v2 == v48) : 0u)) goto b51;
    goto b36;
b51:
    STORE(16, AT(v9, 8), v4);
    STORE(8, AT(v9, 10), (uint8_t)((unsigned)v7 & 1u));
    STORE(32, v9, v3);
    STORE(32, AT(v9, 4), v38);
    LOAD(16, v57, AT(v34, 4));
    if ((_Bool)(v57 == 1u)) goto b59;
    goto b60;
b59:
    LOAD(32, v62, AT(v34, 16));
    v63 = take_63(v9, v3, v62);
b60:
    v64 = v43 + 28ul;
    COPY(32, v64 + 0, v9 + 0), COPY(32, v64 + 4, v9 + 4), COPY(32, v64 + 8, v9 + 8);
b36:
    return;
}

// <dwell_core::gestures::outbox::Outbox>::push
PRIVATE _Bool push_62(uint32_t v0, uint32_t v1) {
    _Bool v14_next, v14;
    uint16_t v3_next, v8_next, v10_next, v13_next, v20, v4, v6, v25, v9, v3, v8, v43, v50, v52, v53, v10;
    uint16_t v13, v64;
    uint32_t v29, v31, v47, v55, v62, v68, v70;
    uint8_t v34, v37, v59, v60, v72;
    LOAD(16, v20, AT(v0, 194));
    if ((_Bool)(v20 == 0u)) goto b5;
    goto b23;
b5:
    STORE(16, AT(v0, 194), 1u);
    LOAD(16, v4, AT(v0, 192));
    v3_next = v4;
    v8_next = 1u;
    goto b12;
b23:
    LOAD(16, v6, AT(v0, 192));
    v25 = (uint16_t)((unsigned)(uint16_t)((unsigned)v20 + 0xffffu) + v6);
    v29 = (uint32_t)((uint32_t)((_Bool)(v25 < 12u) ? 0ul : 0xfffffff4ul) + (uint32_t)(v25));
    v31 = v0 + v29 * 16u;
    if ((_Bool)(v29 < 12ul)) goto b32;
    goto b11;
b32:
    LOAD(8, v34, AT(v31, 13));
    LOAD(8, v37, AT(v1, 13));
    if ((_Bool)((_Bool)(v34 == 2u) ? (_Bool)(v37 == 2u) : 0u)) goto b15;
b11:
    v10_next = v6;
    v13_next = 12u;
    if ((_Bool)(v20 == 12u)) goto b18;
    v9 = (uint16_t)((unsigned)v20 + 1u);
    STORE(16, AT(v0, 194), v9);
    v3_next = v6;
    v8_next = v9;
    v14_next = 0u;
    if ((_Bool)(v9 == 0u)) goto b42;
b12:
    v3 = v3_next;
    v8 = v8_next;
    v43 = (uint16_t)((unsigned)v3 + v20);
    v47 = (uint32_t)((uint32_t)((_Bool)(v43 < 12u) ? 0ul : 0xfffffff4ul) + (uint32_t)(v43));
    v10_next = v3;
    v13_next = v8;
    if ((_Bool)(v47 > 11ul)) goto b18;
    goto b16;
b15:
    LOAD(16, v50, AT(v31, 10));
    LOAD(16, v52, AT(v1, 10));
    v53 = (uint16_t)((uint16_t)(0u + v50 + v52) < v50 ? 0xffffu : (uint16_t)(0u + v50 + v52));
    STORE(16, AT(v31, 10), v53);
    LOAD(32, v55, AT(v1, 4));
    STORE(32, AT(v31, 4), v55);
    LOAD(8, v59, AT(v1, 12));
    LOAD(8, v60, AT(v31, 12));
    STORE(8, AT(v31, 12), (uint8_t)((unsigned)v60 | v59));
    v14_next = 1u;
    goto b42;
b16:
    v62 = v0 + v47 * 16u;
    COPY(32, v62 + 0, v1 + 0), COPY(32, v62 + 4, v1 + 4), COPY(32, v62 + 8, v1 + 8), COPY(32, v62 + 12, v1 + 12);
    v14_next = 1u;
    goto b42;
b18:
    v10 = v10_next;
    v13 = v13_next;
    v64 = (uint16_t)((unsigned)(uint16_t)((unsigned)v13 + 0xffffu) + v10);
    v68 = (uint32_t)((uint32_t)((_Bool)(v64 < 12u) ? 0ul : 0xfffffff4ul) + (uint32_t)(v64));
    v14_next = 0u;
    if ((_Bool)(v68 < 12ul)) goto b17;
    goto b42;
b17:
    v70 = v0 + v68 * 16u;
    LOAD(8, v72, AT(v70, 12));
    STORE(8, AT(v70, 12), (uint8_t)((unsigned)v72 | 2u));
    v14_next = 0u;
b42:
    v14 = v14_next;
    return v14;
}

// <dwell_core::gestures::repeats::Repeats>::take
PRIVATE uint16_t take_63(uint32_t v0, uint32_t v1, uint32_t v2) {
    _Bool v29;
    uint16_t v9_next, v14_next, v20_next, v24_next, v9, v14, v20, v21, v24, v10;
    uint32_t v4_next, v11_next, v16_next, v7_next, v25_next, v12, v5, v4, v11, v31, v35, v42, v22, v16, v17, v7;
    uint32_t v25, v13;
    LOAD(32, v12, v0);
    v14_next = 0u;
    if ((_Bool)(v12 == 0xfffffffful)) goto b27;
    v29 = v2 != 0ul;
    LOAD(32, v5, AT(v0, 4));
    v4_next = v5;
    v9_next = 0u;
    v11_next = v12;
b15:
    v4 = v4_next;
    v9 = v9_next;
    v11 = v11_next;
    v31 = (uint32_t)(v1 - v11);
    v14_next = v9;
    if ((_Bool)(v1 < v11)) goto b27;
    if ((_Bool)(((unsigned)v29 & (_Bool)(v4 > v2)) & 1)) goto b23;
    v35 = (uint32_t)(v31 >> 1ul);
    v16_next = v4;
    v20_next = 1u;
    v7_next = v4;
    v24_next = 1u;
    v25_next = v4;
    if ((_Bool)(v4 > v35)) goto b8;
    goto b18;
b27:
    v14 = v14_next;
    return v14;
b23:
    v42 = (uint32_t)((uint32_t)(v4 - (uint32_t)(v4 >> 3ul)) + (uint32_t)(-(_Bool)((uint32_t)(v4 & 7ul) != 0ul)));
    v22 = (uint32_t)(v42 > v2 ? v42 : v2);
    STORE(32, AT(v0, 4), v22);
    v7_next = v22;
    v24_next = 1u;
    v25_next = v4;
    goto b8;
b18:
    v16 = v16_next;
    v20 = v20_next;
    v17 = (uint32_t)(v16 << 1ul);
    v21 = (uint16_t)((uint16_t)(0u + v20 + v20) < v20 ? 0xffffu : (uint16_t)(0u + v20 + v20));
    v16_next = v17;
    v20_next = v21;
    v7_next = v4;
    v24_next = v21;
    v25_next = v17;
    if ((_Bool)(v17 > v35)) goto b8;
    goto b18;
b8:
    v7 = v7_next;
    v24 = v24_next;
    v25 = v25_next;
    v10 = (uint16_t)((uint16_t)(0u + v9 + v24) < v9 ? 0xffffu : (uint16_t)(0u + v9 + v24));
    v13 = (uint32_t)((uint32_t)(0u + v11 + v25) < v11 ? 0xfffffffful : (uint32_t)(0u + v11 + v25));
    STORE(32, v0, v13);
    v4_next = v7;
    v9_next = v10;
    v11_next = v13;
    v14_next = v10;
    if ((_Bool)(v13 == 0xfffffffful)) goto b27;
    goto b15;
}

// <dwell_core::gestures::matcher::Matcher>::confirm_chord
PRIVATE void confirm_chord_64(uint32_t v0) {
    _Bool v2_next, v2, v64, v69;
    uint16_t v29, v31, v36, v53, v55, v71, v72;
    uint32_t v5_next, v8_next, v11_next, v15_next, v20, v6, v9, v21, v23, v7, v5, v8, v38, v40, v41, v43;
    uint32_t v45, v47, v11, v13, v52, v56, v61, v63, v15;
    uint64_t v39;
    uint8_t v25, v68;
    union { uint8_t bytes[16]; uint32_t aligned; } v20_memory, v21_memory;
    union { uint8_t bytes[4]; uint32_t aligned; } v9_memory;
    union { uint8_t bytes[8]; uint64_t aligned; } v6_memory;
    v20 = (uintptr_t)&v20_memory;
    v6 = (uintptr_t)&v6_memory;
    v9 = (uintptr_t)&v9_memory;
    v21 = (uintptr_t)&v21_memory;
    LOAD(32, v23, AT(v0, 16));
    LOAD(8, v25, AT(v23, 51));
    if ((_Bool)(v25 == 3u)) goto b27;
    STORE(8, AT(v23, 51), 2u);
    LOAD(16, v29, AT(v23, 44));
    LOAD(16, v31, AT(v23, 46));
    STORE(32, v9, (uint32_t)((uint32_t)((uint32_t)(v31) << 16ul) | (uint32_t)(v29)));
    v7 = v6 + 4ul;
    v2_next = 1u;
    v5_next = v6;
    v8_next = v9;
b4:
    v2 = v2_next;
    v5 = v5_next;
    v8 = v8_next;
    LOAD(16, v36, v8);
    STORE(16, v5, v36);
    STORE(16, AT(v5, 2), v36);
    v2_next = 0u;
    v5_next = v7;
    v8_next = (uint32_t)(v8 + 2ul);
    if (v2) goto b4;
    v38 = v23 + 40ul;
    LOAD(64, v39, v6);
    v40 = v21 + 8ul;
    STORE(64, AT(v21, 8), v39);
    LOAD(32, v41, v0);
    LOAD(32, v43, AT(v0, 4));
    LOAD(32, v45, AT(v0, 12));
    LOAD(32, v47, AT(v0, 20));
    v11_next = 0ul;
    goto b48;
b27:
    return;
b48:
    v11 = v11_next;
    if ((_Bool)(v11 == 2ul)) goto b50;
    v13 = (uint32_t)(v11 + 1ul);
    v52 = v40 + v11 * 4u;
    LOAD(16, v53, v52);
    LOAD(16, v55, AT(v52, 2));
    take_run_55(v20, v0, v53, v55);
    tell_56(v45, v47, v20);
    v56 = stroke_54(v0, v53, v55);
    v61 = (uint32_t)(((uint32_t)(((uint8_t)((_Bool)((uint8_t)(v56) == 2u) ? 2u : 0u)) & 0xfffffful) | 1024ul) & 0xfffffful);
    if ((_Bool)(v53 == v55)) goto b19;
    goto b17;
b19:
    v63 = (uint32_t)(v53);
    v64 = v43 > v63;
    v15_next = (uint32_t)((uint32_t)(v64 ? (uint32_t)(v41 + v63 * 28u) : 0ul) + 25ul);
    if (v64) goto b67;
    goto b14;
b17:
    LOAD(8, v68, AT(v23, 51));
    v69 = v68 == 3u;
    v15_next = (uint32_t)((uint32_t)(v69 ? 0ul : v38) + 8ul);
    if (v69) goto b14;
b67:
    v15 = v15_next;
    memcpy(POINTER(v15), &(uint32_t){v61}, 3);
b14:
    v11_next = v13;
    goto b48;
b50:
    v71 = (uint16_t)(v31 < v29 ? v31 : v29);
    v72 = (uint16_t)(v31 > v29 ? v31 : v29);
    give_press_57(v0, v71, v72);
    goto b27;
}

// <dwell_core::gestures::matcher::Matcher>::finish
PRIVATE _Bool finish_65(uint32_t v0, uint16_t v1, uint16_t v2) {
    _Bool v4_next, v31_next, v54, v4, v198, v31;
    struct fields_32_32 v91;
    struct fields_32_8 v40;
    uint16_t v18_next, v65, v68, v98, v107, v108, v114, v116, v123, v125, v153, v159, v163, v168, v169, v170;
    uint16_t v19, v18;
    uint32_t v8_next, v13_next, v23_next, v26_next, v34, v11, v35, v36, v37, v38, v39, v27, v42, v49, v53, v9;
    uint32_t v58, v74, v84, v90, v99, v118, v128, v132, v8, v133, v138, v142, v145, v16, v150, v13;
    uint32_t v14, v162, v164, v177, v178, v184, v187, v190, v191, v24, v23, v26;
    uint64_t v103;
    uint8_t v41, v60, v85, v87, v111;
    union { uint8_t bytes[12]; uint32_t aligned; } v37_memory, v38_memory;
    union { uint8_t bytes[16]; uint32_t aligned; } v34_memory, v35_memory, v36_memory, v39_memory;
    union { uint8_t bytes[4]; uint32_t aligned; } v11_memory;
    v34 = (uintptr_t)&v34_memory;
    v11 = (uintptr_t)&v11_memory;
    v35 = (uintptr_t)&v35_memory;
    v36 = (uintptr_t)&v36_memory;
    v37 = (uintptr_t)&v37_memory;
    v38 = (uintptr_t)&v38_memory;
    v39 = (uintptr_t)&v39_memory;
    v40 = hold_60(v0, v1, v2);
    v27 = v40.f0;
    v41 = v40.f1;
    give_press_57(v0, v1, v2);
    v42 = stroke_54(v0, v1, v2);
    v31_next = 1u;
    if ((_Bool)((uint8_t)(v42) == 1u)) goto b45;
b48:
    next_timer_66(v39, v0, v1, v2);
    LOAD(32, v49, v39);
    if ((_Bool)(v49 == 5ul)) goto b51;
    LOAD(32, v53, AT(v39, 12));
    v54 = is_due_67(v0, v1, v2, v49, v53, v27);
    if (v54) goto b55;
b51:
    LOAD(32, v9, AT(v0, 16));
    LOAD(32, v58, AT(v9, 28));
    LOAD(8, v60, AT(v9, 38));
    if ((_Bool)(v60 == 2u)) goto b62;
    LOAD(16, v65, AT(v9, 52));
    LOAD(16, v68, AT(v9, 54));
    if ((_Bool)((_Bool)(v1 == v65) ? (_Bool)(v2 == v68) : 0u)) goto b71;
    goto b62;
b71:
    LOAD(32, v74, AT(v9, 56));
    if ((_Bool)((_Bool)(v58 != 0xfffffffful) ? (_Bool)(v58 <= v74) : 0u)) goto b77;
b78:
    STORE(8, AT(v9, 38), 2u);
    goto b62;
b77:
    if ((_Bool)((_Bool)((uint8_t)((unsigned)v41 & 1u) == 0u) ? 1u : (_Bool)((v60) & 1))) goto b78;
    give_repeats_68(v0, v1, v2, 0ul);
    goto b78;
b62:
    v84 = stroke_54(v0, v1, v2);
    v85 = (uint8_t)(v84);
    v87 = (uint8_t)((uint32_t)((v84 >> 8ul) & 0xfffffful));
    if (v87 == 2u) goto b88;
    if (v87 == 4u) goto b28;
    goto b30;
b55:
    fire_69(v0, v1, v2, v39);
    goto b48;
b88:
    LOAD(32, v90, AT(v0, 12));
    v91 = tap_limit_70(v90, v1, v2);
    if ((_Bool)((_Bool)(((uint32_t)(v91.f0)) & 1) ? (_Bool)(v27 >= (uint32_t)(v91.f1)) : 0u)) goto b97;
    goto b7;
b97:
    v98 = taps_before_71(v0, v1, v2);
    find_53(v38, v90, v1, v2, 1u, v98, v27);
    LOAD(32, v99, v38);
    if ((_Bool)((v99) & 1)) goto b22;
    goto b101;
b22:
    LOAD(64, v103, AT(v38, 4));
    v18_next = (uint16_t)((uint64_t)(v103 >> 32ull));
    v23_next = (uint32_t)(v103);
    goto b105;
b7:
    tell_chord_taps_59(v0, v1, v2);
    take_run_55(v36, v0, v1, v2);
    LOAD(16, v107, AT(v36, 12));
    v108 = (uint16_t)((uint16_t)(0u + v107 + 1u) < v107 ? 0xffffu : (uint16_t)(0u + v107 + 1u));
    STORE(16, AT(v36, 12), v108);
    STORE(32, AT(v36, 4), v27);
    LOAD(8, v111, AT(v36, 14));
    STORE(8, AT(v36, 14), (uint8_t)((unsigned)v111 | v41));
    LOAD(16, v114, AT(v9, 52));
    LOAD(16, v116, AT(v9, 54));
    LOAD(32, v118, AT(v9, 56));
    v4_next = 1u;
    if ((_Bool)((_Bool)(v1 == v114) ? (_Bool)(v2 == v116) : 0u)) goto b12;
    LOAD(16, v123, AT(v9, 62));
    LOAD(16, v125, AT(v9, 60));
    v4_next = (_Bool)((_Bool)(v1 == v125) ? (_Bool)(v2 == v123) : 0u);
b12:
    v4 = v4_next;
    LOAD(32, v128, v9);
    v8_next = v11;
    if ((_Bool)((_Bool)((v128) & 1) ? v4 : 0u)) goto b10;
    goto b131;
b10:
    STORE(32, v11, 1ul);
    v132 = v9 + 4ul;
    COPY(32, v35 + 0, v132 + 0), COPY(32, v35 + 4, v132 + 4), COPY(32, v35 + 8, v132 + 8), COPY(32, v35 + 12, v132 + 12);
    v8_next = v9;
b131:
    v8 = v8_next;
    STORE(32, v8, 0ul);
    LOAD(32, v133, v11);
    if ((_Bool)((v133) & 1)) goto b135;
    goto b136;
b135:
    LOAD(32, v138, AT(v0, 20));
    tell_56(v90, v138, v35);
b136:
    if (v4) goto b139;
b140:
    LOAD(32, v142, AT(v0, 20));
    tell_56(v90, v142, v36);
    goto b143;
b139:
    LOAD(32, v145, AT(v90, 16));
    if ((_Bool)(v145 == 0ul)) goto b147;
    LOAD(32, v16, AT(v90, 12));
    v150 = v16 + (uint32_t)(v145 * 20ul);
    v13_next = v16;
b151:
    v13 = v13_next;
    v14 = v13 + 20ul;
    LOAD(16, v153, AT(v13, 6));
    if ((_Bool)(v153 > v108)) goto b155;
    LOAD(16, v159, AT(v13, 4));
    if ((_Bool)((_Bool)(v153 == v108) ? (_Bool)(v159 != 0u) : 0u)) goto b155;
    goto b15;
b155:
    LOAD(32, v162, v13);
    v163 = (uint16_t)(v162);
    v164 = (uint32_t)(v162 >> 16ul);
    v168 = (_Bool)(v164 == 0ul) ? v163 : (uint16_t)((unsigned)(uint16_t)(v164) + 0xffffu);
    v169 = (uint16_t)(v168 < v163 ? v168 : v163);
    v170 = (uint16_t)(v168 > v163 ? v168 : v163);
    if ((_Bool)(((unsigned)(_Bool)(v169 == v1) & (_Bool)(v170 == v2)) & 1)) goto b174;
b15:
    v13_next = v14;
    if ((_Bool)(v14 == v150)) goto b140;
    goto b151;
b147:
    LOAD(32, v177, AT(v90, 8));
    LOAD(32, v178, v177);
    if ((_Bool)(((unsigned)(_Bool)(v1 == v2) & (_Bool)(v178 != 0ul)) & 1)) goto b174;
    goto b140;
b174:
    v184 = (uint32_t)(v118 > v27 ? 0u + v118 - v27 : 0);
    STORE(32, AT(v36, 8), (uint32_t)((_Bool)((uint8_t)((unsigned)v41 & 1u) == 0u) ? v184 : 0ul));
    STORE(32, v9, 1ul);
    v187 = v9 + 4ul;
    COPY(32, v187 + 0, v36 + 0), COPY(32, v187 + 4, v36 + 4), COPY(32, v187 + 8, v36 + 8), COPY(32, v187 + 12, v36 + 12);
b143:
    goto b188;
b101:
    find_53(v37, v90, v1, v2, 1u, 0u, v27);
    take_run_55(v34, v0, v1, v2);
    LOAD(32, v190, AT(v0, 20));
    tell_56(v90, v190, v34);
    LOAD(32, v191, v37);
    if ((_Bool)((v191) & 1)) goto b20;
    goto b193;
b20:
    LOAD(32, v24, AT(v37, 4));
    LOAD(16, v19, AT(v37, 8));
    v18_next = v19;
    v23_next = v24;
b105:
    v18 = v18_next;
    v23 = v23_next;
    give_long_press_72(v0, v1, v2, v23, v18);
b193:
b188:
b30:
    v26_next = (uint32_t)((_Bool)(v87 == 1u) ? 0ul : v27);
    goto b33;
b28:
    v26_next = v27;
    v31_next = 1u;
    if ((_Bool)(v85 == 2u)) goto b33;
    goto b45;
b33:
    v26 = v26_next;
    v198 = give_release_73(v0, v1, v2, v26, v27, v41);
    v31_next = (_Bool)(((unsigned)v198 | (_Bool)(v85 != 2u)) & 1);
b45:
    v31 = v31_next;
    return v31;
}

// <dwell_core::gestures::matcher::Matcher>::next_timer
PRIVATE void next_timer_66(uint32_t v0, uint32_t v1, uint16_t v2, uint16_t v3) {
    _Bool v5_next, v5;
    struct fields_32_32 v59, v92;
    uint16_t v23, v25, v26, v27, v40, v55, v67, v70;
    uint32_t v10, v11, v16, v42, v45, v48, v53, v81, v85, v91;
    uint8_t v12, v14, v18, v74;
    union { uint8_t bytes[12]; uint32_t aligned; } v10_memory;
    v10 = (uintptr_t)&v10_memory;
    v11 = stroke_54(v1, v2, v3);
    v12 = (uint8_t)(v11);
    v14 = (uint8_t)((uint32_t)((v11 >> 8ul) & 0xfffffful));
    LOAD(32, v16, AT(v1, 16));
    LOAD(8, v18, AT(v16, 51));
    if ((_Bool)(v18 < 2u)) goto b20;
    goto b21;
b20:
    LOAD(16, v23, AT(v16, 46));
    LOAD(16, v25, AT(v16, 44));
    v26 = (uint16_t)(v23 < v25 ? v23 : v25);
    v27 = (uint16_t)(v23 > v25 ? v23 : v25);
    if ((_Bool)(((unsigned)(_Bool)(v2 == v26) | (_Bool)(v2 == v27)) & 1)) goto b31;
b21:
    if ((_Bool)(v12 == 1u)) goto b33;
    goto b34;
b31:
    if ((_Bool)(((unsigned)(_Bool)(v26 != v2) | (_Bool)(v27 != v3)) & 1)) goto b38;
    goto b39;
b34:
    v40 = taps_before_71(v1, v2, v3);
    LOAD(32, v42, AT(v1, 12));
    find_53(v10, v42, v2, v3, 1u, v40, 0xfffffffful);
    if ((_Bool)(v14 == 2u)) goto b44;
    goto b8;
b33:
    v45 = press_wait_58(v1, v2, v3);
    STORE(32, v0, 1ul);
    STORE(32, AT(v0, 12), v45);
    goto b47;
b44:
    LOAD(32, v48, v10);
    if ((_Bool)((v48) & 1)) goto b9;
    goto b50;
b8:
    STORE(32, v0, 5ul);
    v5_next = 1u;
    goto b51;
b9:
    LOAD(32, v53, AT(v10, 4));
    LOAD(16, v55, AT(v10, 8));
    STORE(32, v0, 3ul);
    STORE(32, AT(v0, 4), v53);
    STORE(16, AT(v0, 8), v55);
    STORE(32, AT(v0, 12), v53);
    v5_next = 0u;
    goto b51;
b50:
    v59 = tap_limit_70(v42, v2, v3);
    if ((_Bool)(((unsigned)(_Bool)(v40 != 0u) & (_Bool)(((uint32_t)(v59.f0)) & 1)) & 1)) goto b6;
    STORE(32, v0, 5ul);
    v5_next = 1u;
    goto b51;
b6:
    STORE(32, v0, 2ul);
    STORE(32, AT(v0, 12), (uint32_t)(v59.f1));
    v5_next = 0u;
b51:
    v5 = v5_next;
    LOAD(16, v67, AT(v16, 52));
    LOAD(16, v70, AT(v16, 54));
    LOAD(8, v74, AT(v16, 38));
    if ((_Bool)((_Bool)((_Bool)(((unsigned)(_Bool)(v74 != 2u) & (_Bool)(v2 == v67)) & 1) ? (_Bool)(v3 == v70) : 0u) ? (_Bool)(v14 != 1u) : 0u)) goto b79;
    goto b47;
b79:
    LOAD(32, v81, AT(v16, 28));
    if ((_Bool)(v81 == 0xfffffffful)) goto b47;
    LOAD(32, v85, AT(v0, 12));
    if ((_Bool)(v5 ? 1u : (_Bool)(v81 < v85))) goto b88;
    goto b47;
b88:
    STORE(32, v0, 4ul);
    STORE(32, AT(v0, 12), v81);
b47:
    return;
b38:
    STORE(32, v0, 5ul);
    goto b47;
b39:
    LOAD(32, v91, AT(v1, 12));
    v92 = sure_at_74((uint32_t)(v16 + 40ul), v91);
    if ((_Bool)(((uint32_t)(v92.f0)) & 1)) goto b95;
    STORE(32, v0, 5ul);
    goto b47;
b95:
    STORE(32, v0, 0ul);
    STORE(32, AT(v0, 12), (uint32_t)(v92.f1));
    goto b47;
}

// <dwell_core::gestures::matcher::Matcher>::is_due
PRIVATE _Bool is_due_67(uint32_t v0, uint16_t v1, uint16_t v2, uint32_t v3, uint32_t v4, uint32_t v5) {
    _Bool v7_next, v19, v22, v7;
    uint32_t v14, v25;
    uint8_t v16, v27;
    LOAD(32, v14, AT(v0, 8));
    LOAD(8, v16, AT(v14, 18));
    if ((_Bool)((v16) & 1)) goto b12;
    v19 = is_steady_49(v0, v1);
    if (v19) goto b20;
    goto b8;
b12:
    v7_next = (_Bool)(v4 <= v5);
    goto b21;
b20:
    v22 = is_steady_49(v0, v2);
    if (v22) goto b12;
b8:
    v7_next = 0u;
    if ((_Bool)(v4 > v5)) goto b21;
    LOAD(32, v25, AT(v0, 16));
    LOAD(8, v27, AT(v25, 70));
    v7_next = (_Bool)((_Bool)((v27) & 1) ? 1u : (_Bool)(v3 != 4ul));
b21:
    v7 = v7_next;
    return v7;
}

// <dwell_core::gestures::matcher::Matcher>::give_repeats
PRIVATE void give_repeats_68(uint32_t v0, uint16_t v1, uint16_t v2, uint32_t v3) {
    _Bool v23, v48;
    struct fields_32_8 v6;
    uint16_t v20, v37, v41;
    uint32_t v5, v7, v10, v11, v18, v22, v24, v27, v32, v34, v36, v40;
    uint8_t v8, v13;
    union { uint8_t bytes[16]; uint32_t aligned; } v5_memory;
    (void)&v48;
    v5 = (uintptr_t)&v5_memory;
    v6 = hold_60(v0, v1, v2);
    v7 = v6.f0;
    v8 = v6.f1;
    LOAD(32, v10, AT(v0, 16));
    v11 = v10 + 28ul;
    LOAD(8, v13, AT(v10, 38));
    if ((_Bool)(v13 == 2u)) goto b15;
    LOAD(32, v18, AT(v0, 12));
    LOAD(16, v20, AT(v10, 36));
    LOAD(32, v22, AT(v18, 16));
    v23 = v22 == 0ul;
    LOAD(32, v24, v18);
    v27 = (uint32_t)(v20);
    if ((_Bool)((uint32_t)(v23 ? (uint32_t)(v24 + 1ul) : v22) > v27)) goto b29;
b15:
    return;
b29:
    LOAD(32, v32, AT(v18, 12));
    v34 = (uint32_t)(v23 ? (uint32_t)(v18 + 20ul) : v32) + v27 * 20u;
    LOAD(32, v36, AT(v34, 16));
    v37 = take_63(v11, v3, v36);
    STORE(8, AT(v10, 38), (uint8_t)((unsigned)v8 & 1u));
    LOAD(32, v40, AT(v0, 20));
    LOAD(16, v41, AT(v10, 36));
    STORE(16, v5, v1);
    STORE(16, AT(v5, 2), v2);
    STORE(16, AT(v5, 8), v41);
    STORE(8, AT(v5, 13), 2u);
    STORE(16, AT(v5, 10), v37);
    STORE(32, AT(v5, 4), v7);
    STORE(8, AT(v5, 12), v8);
    v48 = push_62(v40, v5);
    goto b15;
}

// <dwell_core::gestures::matcher::Matcher>::fire
PRIVATE void fire_69(uint32_t v0, uint16_t v1, uint16_t v2, uint32_t v3) {
    struct fields_32_8 v22;
    uint16_t v21;
    uint32_t v5, v6, v15, v17, v19;
    union { uint8_t bytes[16]; uint32_t aligned; } v5_memory;
    v5 = (uintptr_t)&v5_memory;
    LOAD(32, v6, v3);
    if (v6 == 0ul) goto b8;
    if (v6 == 1ul) goto b9;
    if (v6 == 2ul) goto b10;
    if (v6 == 3ul) goto b11;
    if (v6 == 4ul) goto b12;
    UNREACHABLE;
b8:
    confirm_chord_64(v0);
    goto b13;
b9:
    give_press_57(v0, v1, v2);
    goto b13;
b10:
    take_run_55(v5, v0, v1, v2);
    LOAD(32, v15, AT(v0, 12));
    LOAD(32, v17, AT(v0, 20));
    tell_56(v15, v17, v5);
    goto b13;
b11:
    LOAD(32, v19, AT(v3, 4));
    LOAD(16, v21, AT(v3, 8));
    give_long_press_72(v0, v1, v2, v19, v21);
    goto b13;
b12:
    v22 = hold_60(v0, v1, v2);
    give_repeats_68(v0, v1, v2, (uint32_t)(v22.f0));
b13:
    return;
}

// <dwell_core::gestures::table::Table>::tap_limit
PRIVATE struct fields_32_32 tap_limit_70(uint32_t v0, uint16_t v1, uint16_t v2) {
    _Bool v28, v40, v44, v67;
    struct fields_32_32 v47, v48;
    uint16_t v43, v56, v61, v62, v63;
    uint32_t v4_next, v7_next, v9_next, v12_next, v13_next, v8_next, v5_next, v19_next, v27, v30, v31, v10, v36, v38, v20, v4;
    uint32_t v7, v9, v11, v12, v13, v51, v8, v5, v55, v57, v68, v70, v24, v22, v19, v78;
    LOAD(32, v27, AT(v0, 16));
    v28 = v27 == 0ul;
    LOAD(32, v30, AT(v0, 12));
    LOAD(32, v31, v0);
    v10 = v28 ? (uint32_t)(v0 + 20ul) : v30;
    v36 = v10 + (uint32_t)((uint32_t)(v28 ? (uint32_t)(v31 + 1ul) : v27) * 20ul);
    LOAD(32, v38, AT(v0, 4));
    v20 = (_Bool)((v31) & 1) ? v38 : 0ul;
    v40 = v31 != 0ul;
    v4_next = 0ul;
    v7_next = 0ul;
    v9_next = v10;
b41:
    v4 = v4_next;
    v7 = v7_next;
    v9 = v9_next;
    v11 = v9 + 20ul;
    LOAD(16, v43, AT(v9, 4));
    v44 = v43 == 1u;
    if (v44) goto b45;
    goto b18;
b46:
    v12 = v12_next;
    v13 = v13_next;
    v47 = (struct fields_32_32){0}, v47.f0 = v13;
    v48 = v47, v48.f1 = v12;
    return v48;
b18:
    v8_next = v7;
    v5_next = v4;
    if ((_Bool)(v43 == 4u)) goto b17;
    goto b6;
b17:
    LOAD(32, v51, AT(v9, 8));
    v8_next = v7;
    v5_next = v4;
    if ((_Bool)(v51 == 0ul)) goto b6;
    goto b45;
b6:
    v8 = v8_next;
    v5 = v5_next;
    v4_next = v5;
    v7_next = v8;
    v9_next = v11;
    v12_next = v8;
    v13_next = v5;
    if ((_Bool)(v11 == v36)) goto b46;
    goto b41;
b45:
    if (v28) goto b54;
    LOAD(32, v55, v9);
    v56 = (uint16_t)(v55);
    v57 = (uint32_t)(v55 >> 16ul);
    v61 = (_Bool)(v57 == 0ul) ? v56 : (uint16_t)((unsigned)(uint16_t)(v57) + 0xffffu);
    v62 = (uint16_t)(v61 < v56 ? v61 : v56);
    v63 = (uint16_t)(v61 > v56 ? v61 : v56);
    v8_next = v7;
    v5_next = v4;
    if ((_Bool)(((unsigned)(_Bool)(v62 == v1) & (_Bool)(v63 == v2)) & 1)) goto b54;
    goto b6;
b54:
    v67 = (v4) & 1;
    v68 = v67 ? v7 : v38;
    if (v44) goto b23;
    LOAD(32, v70, AT(v9, 12));
    LOAD(32, v24, AT(v9, 8));
    v19_next = v24;
    if ((_Bool)(((unsigned)(_Bool)(v70 != 0ul) & (_Bool)(v24 == 0ul)) & 1)) goto b21;
    goto b15;
b23:
    LOAD(32, v22, AT(v9, 8));
    v19_next = v22;
    if ((_Bool)(v22 == 0ul)) goto b21;
    goto b15;
b21:
    v19_next = v20;
b15:
    v19 = v19_next;
    v78 = (uint32_t)(v19 < v68 ? v19 : v68);
    v8_next = (uint32_t)((_Bool)(v67 ? 1u : v40) ? v78 : v19);
    v5_next = 1ul;
    goto b6;
}

// <dwell_core::gestures::matcher::Matcher>::taps_before
PRIVATE uint16_t taps_before_71(uint32_t v0, uint16_t v1, uint16_t v2) {
    uint16_t v4_next, v15, v18, v5, v4;
    uint32_t v10, v11, v21;
    LOAD(32, v10, AT(v0, 16));
    LOAD(32, v11, v10);
    if ((_Bool)((v11) & 1)) goto b13;
    goto b8;
b13:
    LOAD(16, v15, AT(v10, 4));
    LOAD(16, v18, AT(v10, 6));
    if ((_Bool)((_Bool)(v15 == v1) ? (_Bool)(v18 == v2) : 0u)) goto b6;
b8:
    v21 = stroke_54(v0, v1, v2);
    v4_next = (uint16_t)((uint32_t)((v21 >> 16ul) & 0xfffffful));
    goto b23;
b6:
    LOAD(16, v5, AT(v10, 16));
    v4_next = v5;
b23:
    v4 = v4_next;
    return v4;
}

// <dwell_core::gestures::matcher::Matcher>::give_long_press
PRIVATE void give_long_press_72(uint32_t v0, uint16_t v1, uint16_t v2, uint32_t v3, uint16_t v4) {
    _Bool v26, v36;
    struct fields_32_8 v12;
    uint32_t v6_next, v11, v18, v20, v22, v24, v25, v32, v6;
    uint8_t v16, v35;
    union { uint8_t bytes[16]; uint32_t aligned; } v11_memory;
    v11 = (uintptr_t)&v11_memory;
    tell_chord_taps_59(v0, v1, v2);
    v12 = hold_60(v0, v1, v2);
    take_run_55(v11, v0, v1, v2);
    LOAD(8, v16, AT(v11, 14));
    announce_61(v0, v1, v2, v3, v4, 1u, (uint32_t)(v12.f0), (uint8_t)((unsigned)v16 | (uint8_t)(v12.f1)));
    v18 = stroke_54(v0, v1, v2);
    v20 = (uint32_t)(((uint32_t)((v18 & 0xff00fful) & 0xfffffful) | 768ul) & 0xfffffful);
    if ((_Bool)(v1 == v2)) goto b10;
    goto b8;
b10:
    LOAD(32, v22, v0);
    LOAD(32, v24, AT(v0, 4));
    v25 = (uint32_t)(v1);
    v26 = v24 > v25;
    v6_next = (uint32_t)((uint32_t)(v26 ? (uint32_t)(v22 + v25 * 28u) : 0ul) + 25ul);
    if (v26) goto b29;
    goto b30;
b8:
    LOAD(32, v32, AT(v0, 16));
    LOAD(8, v35, AT(v32, 51));
    v36 = v35 == 3u;
    v6_next = (uint32_t)((uint32_t)(v36 ? 0ul : (uint32_t)(v32 + 40ul)) + 8ul);
    if (v36) goto b30;
b29:
    v6 = v6_next;
    memcpy(POINTER(v6), &(uint32_t){v20}, 3);
b30:
    return;
}

// <dwell_core::gestures::matcher::Matcher>::give_release
PRIVATE _Bool give_release_73(uint32_t v0, uint16_t v1, uint16_t v2, uint32_t v3, uint32_t v4, uint8_t v5) {
    _Bool v7_next, v8, v7;
    uint16_t v18;
    uint32_t v11, v12, v14, v15, v20, v29;
    uint8_t v31;
    union { uint8_t bytes[12]; uint32_t aligned; } v12_memory;
    union { uint8_t bytes[16]; uint32_t aligned; } v11_memory;
    v11 = (uintptr_t)&v11_memory;
    v12 = (uintptr_t)&v12_memory;
    LOAD(32, v14, AT(v0, 12));
    find_53(v12, v14, v1, v2, 4u, 0u, v3);
    LOAD(32, v15, v12);
    if ((_Bool)((v15) & 1)) goto b9;
    goto b10;
b9:
    LOAD(16, v18, AT(v12, 8));
    LOAD(32, v20, AT(v0, 20));
    STORE(16, v11, v1);
    STORE(16, AT(v11, 2), v2);
    STORE(16, AT(v11, 8), v18);
    STORE(8, AT(v11, 13), 4u);
    STORE(16, AT(v11, 10), 1u);
    STORE(32, AT(v11, 4), v4);
    STORE(8, AT(v11, 12), v5);
    v8 = push_62(v20, v11);
    LOAD(32, v29, AT(v0, 16));
    LOAD(8, v31, AT(v29, 70));
    STORE(8, AT(v29, 70), (uint8_t)((_Bool)(((unsigned)(_Bool)(((unsigned)v8 ^ 1u) & 1) | (_Bool)((v31) & 1)) & 1)));
    v7_next = v8;
    goto b35;
b10:
    v7_next = 1u;
b35:
    v7 = v7_next;
    return v7;
}

// <dwell_core::gestures::matcher::chord::Chord>::sure_at
PRIVATE struct fields_32_32 sure_at_74(uint32_t v0, uint32_t v1) {
    _Bool v25;
    struct fields_32_32 v19, v26, v27;
    uint16_t v14, v16, v17, v18;
    uint32_t v3_next, v7_next, v22, v24, v3, v7;
    uint8_t v10;
    LOAD(8, v10, AT(v0, 11));
    v3_next = 1ul;
    v7_next = 1ul;
    if (v10 == 0u) goto b12;
    if (v10 == 1u) goto b6;
    if (v10 == 2u) goto b4;
    UNREACHABLE;
b6:
    LOAD(16, v14, AT(v0, 4));
    LOAD(16, v16, AT(v0, 6));
    v17 = (uint16_t)(v16 < v14 ? v16 : v14);
    v18 = (uint16_t)(v16 > v14 ? v16 : v14);
    v19 = tap_limit_70(v1, v17, v18);
    LOAD(32, v22, v1);
    LOAD(32, v24, AT(v1, 4));
    v25 = ((uint32_t)(v19.f0)) & 1;
    v3_next = (uint32_t)(v25 ? (uint32_t)(v19.f1) : v24);
    v7_next = (uint32_t)(v25 ? 1ul : v22);
    goto b12;
b4:
    v3_next = 0ul;
    v7_next = 1ul;
b12:
    v3 = v3_next;
    v7 = v7_next;
    v26 = (struct fields_32_32){0}, v26.f0 = v7;
    v27 = v26, v27.f1 = v3;
    return v27;
}

// <dwell_core::gestures::matcher::Matcher>::run_timers
PRIVATE void run_timers_75(uint32_t v0) {
    uint16_t v13, v17, v18, v24, v29, v30;
    uint32_t v2, v3, v4, v10, v19, v22, v34, v37;
    uint8_t v39;
    union { uint8_t bytes[20]; uint32_t aligned; } v2_memory;
    v2 = (uintptr_t)&v2_memory;
    most_overdue_76(v2, v0);
    v3 = v2 + 4ul;
    LOAD(32, v4, AT(v2, 4));
    if ((_Bool)(v4 == 5ul)) goto b6;
    LOAD(32, v10, AT(v0, 20));
b12:
    LOAD(16, v13, AT(v10, 194));
    if ((_Bool)(v13 == 12u)) goto b15;
    LOAD(16, v17, AT(v2, 2));
    LOAD(16, v18, v2);
    fire_69(v0, v18, v17, v3);
    most_overdue_76(v2, v0);
    LOAD(32, v19, AT(v2, 4));
    if ((_Bool)(v19 == 5ul)) goto b6;
    goto b12;
b15:
    LOAD(32, v22, AT(v0, 16));
    STORE(8, AT(v22, 70), 1u);
    LOAD(16, v24, AT(v10, 194));
    if ((_Bool)(v24 == 0u)) goto b6;
    LOAD(16, v29, AT(v10, 192));
    v30 = (uint16_t)((unsigned)(uint16_t)((unsigned)v24 + 0xffffu) + v29);
    v34 = (uint32_t)((uint32_t)((_Bool)(v30 < 12u) ? 0ul : 0xfffffff4ul) + (uint32_t)(v30));
    if ((_Bool)(v34 < 12ul)) goto b36;
    goto b6;
b36:
    v37 = v10 + v34 * 16u;
    LOAD(8, v39, AT(v37, 12));
    STORE(8, AT(v37, 12), (uint8_t)((unsigned)v39 | 2u));
b6:
    return;
}

// <dwell_core::gestures::matcher::Matcher>::most_overdue
PRIVATE void most_overdue_76(uint32_t v0, uint32_t v1) {
    _Bool v7_next, v128, v7, v198, v204, v213, v215;
    struct fields_32_32 v153, v168, v178, v205;
    uint16_t v17_next, v19_next, v38_next, v43_next, v50_next, v51_next, v60_next, v61_next, v73_next, v75_next, v87_next, v20_next, v18_next, v108, v109, v17;
    uint16_t v19, v39, v145, v146, v44, v41, v38, v43, v50, v51, v60, v61, v73, v75, v193, v87;
    uint16_t v88, v20, v18;
    uint32_t v8_next, v9_next, v11_next, v13_next, v15_next, v21_next, v25_next, v30_next, v34_next, v45_next, v48_next, v52_next, v53_next, v55_next, v57_next, v62_next;
    uint32_t v63_next, v64_next, v65_next, v66_next, v12_next, v77_next, v79_next, v80_next, v83_next, v85_next, v94_next, v95_next, v22_next, v16_next, v14_next, v104;
    uint32_t v105, v107, v112, v116, v119, v124, v129, v8, v9, v11, v13, v15, v21, v25, v28, v135;
    uint32_t v138, v144, v149, v151, v31, v30, v154, v156, v35, v158, v58, v159, v34, v164, v165, v166;
    uint32_t v167, v170, v172, v173, v47, v45, v54, v177, v180, v182, v48, v52, v53, v81, v55, v57;
    uint32_t v82, v62, v63, v64, v65, v66, v12, v77, v79, v80, v194, v195, v10, v199, v103, v83;
    uint32_t v207, v89, v85, v94, v97, v95, v22, v16, v14;
    uint64_t v3_next, v23_next, v59_next, v5_next, v24_next, v3, v23, v72, v183, v59, v5, v24;
    uint8_t v140, v147;
    union { uint8_t bytes[12]; uint32_t aligned; } v105_memory;
    union { uint8_t bytes[16]; uint32_t aligned; } v104_memory;
    v104 = (uintptr_t)&v104_memory;
    v105 = (uintptr_t)&v105_memory;
    LOAD(32, v107, AT(v1, 4));
    v108 = (uint16_t)(v107);
    v109 = (uint16_t)((unsigned)v108 + 2u);
    if ((_Bool)(v109 == 0u)) goto b68;
    goto b4;
b68:
    LOAD(32, v112, AT(v1, 16));
    STORE(32, AT(v112, 20), 0ul);
    v66_next = 5ul;
    goto b114;
b4:
    LOAD(32, v116, AT(v1, 12));
    LOAD(32, v119, AT(v1, 16));
    LOAD(32, v124, v1);
    v128 = v108 == 0u;
    v129 = (uint32_t)(v109);
    v3_next = 0ull;
    v7_next = 1u;
    v8_next = 0ul;
    v9_next = 0ul;
    v11_next = 0ul;
    v13_next = 0ul;
    v15_next = 5ul;
    v17_next = 0u;
    v19_next = 0u;
    v21_next = 0ul;
    v23_next = 0ull;
b27:
    v3 = v3_next;
    v7 = v7_next;
    v8 = v8_next;
    v9 = v9_next;
    v11 = v11_next;
    v13 = v13_next;
    v15 = v15_next;
    v17 = v17_next;
    v19 = v19_next;
    v21 = v21_next;
    v23 = v23_next;
    v25_next = (uint32_t)(v11 & 0xfffful);
b130:
    v25 = v25_next;
    v28 = (uint32_t)(v25 + 1ul);
    v39 = (uint16_t)((unsigned)(uint16_t)(v25) + 0xfffeu);
    if ((_Bool)(v25 > 1ul)) goto b133;
    goto b134;
b133:
    v135 = (uint32_t)(v39);
    if ((_Bool)(v107 > v135)) goto b137;
    goto b29;
b137:
    v138 = v124 + v135 * 28u;
    LOAD(8, v140, AT(v138, 21));
    if ((_Bool)(v140 == 0u)) goto b29;
    goto b40;
b134:
    if ((_Bool)(v25 == 1ul)) goto b143;
    goto b56;
b143:
    LOAD(32, v144, AT(v119, 40));
    LOAD(16, v145, AT(v119, 44));
    LOAD(16, v146, AT(v119, 46));
    LOAD(8, v147, AT(v119, 51));
    if ((_Bool)(v147 == 3u)) goto b29;
    v149 = (uint32_t)(v145);
    v30_next = 0ul;
    if ((_Bool)(v107 > v149)) goto b32;
    goto b37;
b32:
    v151 = v124 + v149 * 28u;
    LOAD(32, v31, AT(v151, 16));
    v30_next = v31;
b37:
    v30 = v30_next;
    v153 = settling_for_46(v1, v145);
    v154 = (uint32_t)(v146);
    v34_next = 0ul;
    if ((_Bool)(v107 > v154)) goto b36;
    goto b42;
b36:
    v156 = v124 + v154 * 28u;
    LOAD(32, v35, AT(v156, 16));
    v34_next = v35;
    goto b42;
b56:
    LOAD(32, v158, AT(v116, 8));
    LOAD(32, v58, v158);
    pause_52(v105, v1);
    LOAD(32, v159, v105);
    v55_next = v28;
    v57_next = v58;
    if ((_Bool)((v159) & 1)) goto b71;
    goto b29;
b42:
    v34 = v34_next;
    v44 = (uint16_t)(v146 > v145 ? v146 : v145);
    v41 = (uint16_t)(v146 < v145 ? v146 : v145);
    v164 = v153.f1;
    v165 = (uint32_t)((uint32_t)(0u + v30 + v164) < v30 ? 0xfffffffful : (uint32_t)(0u + v30 + v164));
    v166 = (_Bool)(((uint32_t)(v153.f0)) & 1) ? v165 : v30;
    v167 = (uint32_t)(v166 > v144 ? 0u + v166 - v144 : 0);
    v168 = settling_for_46(v1, v146);
    v170 = v168.f1;
    v172 = (uint32_t)((uint32_t)(0u + v34 + v170) < v34 ? 0xfffffffful : (uint32_t)(0u + v34 + v170));
    v173 = (_Bool)(((uint32_t)(v168.f0)) & 1) ? v172 : v34;
    v47 = (uint32_t)(v173 < v167 ? v173 : v167);
    v38_next = v41;
    v43_next = v44;
    v45_next = v47;
b49:
    v38 = v38_next;
    v43 = v43_next;
    v45 = v45_next;
    next_timer_66(v104, v1, v38, v43);
    LOAD(32, v54, v104);
    v48_next = v28;
    v50_next = v38;
    v51_next = v43;
    v52_next = v45;
    v53_next = v54;
    if ((_Bool)(v54 == 5ul)) goto b175;
    goto b70;
b40:
    LOAD(32, v177, AT(v138, 16));
    v178 = settling_for_46(v1, v39);
    v180 = v178.f1;
    v182 = (uint32_t)((uint32_t)(0u + v177 + v180) < v177 ? 0xfffffffful : (uint32_t)(0u + v177 + v180));
    v38_next = v39;
    v43_next = v39;
    v45_next = (uint32_t)((_Bool)(((uint32_t)(v178.f0)) & 1) ? v182 : v177);
    goto b49;
b175:
    goto b29;
b70:
    v48 = v48_next;
    v50 = v50_next;
    v51 = v51_next;
    v52 = v52_next;
    v53 = v53_next;
    LOAD(64, v72, AT(v104, 4));
    LOAD(32, v81, AT(v104, 12));
    v12_next = v48;
    v5_next = v72;
    v73_next = v50;
    v75_next = v51;
    v77_next = v52;
    v79_next = v53;
    v80_next = v81;
    goto b101;
b71:
    v55 = v55_next;
    v57 = v57_next;
    v82 = (uint32_t)((uint32_t)(0u + v57 + 1ul) < v57 ? 0xfffffffful : (uint32_t)(0u + v57 + 1ul));
    LOAD(64, v183, AT(v105, 4));
    v12_next = v55;
    v5_next = v3;
    v73_next = (uint16_t)(v183);
    v75_next = (uint16_t)((uint64_t)(v183 >> 16ull));
    v77_next = (uint32_t)((uint64_t)(v183 >> 32ull));
    v79_next = 2ul;
    v80_next = v82;
    goto b101;
b69:
    v59 = v59_next;
    v60 = v60_next;
    v61 = v61_next;
    v62 = v62_next;
    v63 = v63_next;
    v64 = v64_next;
    v65 = v65_next;
    STORE(32, AT(v119, 20), v65);
    STORE(32, AT(v119, 24), v64);
    v66_next = 5ul;
    if ((_Bool)(v62 == 5ul)) goto b114;
    STORE(64, AT(v0, 8), v59);
    STORE(32, AT(v0, 16), v63);
    STORE(16, v0, v60);
    STORE(16, AT(v0, 2), v61);
    v66_next = v62;
b114:
    v66 = v66_next;
    STORE(32, AT(v0, 4), v66);
    return;
b101:
    v12 = v12_next;
    v5 = v5_next;
    v73 = v73_next;
    v75 = v75_next;
    v77 = v77_next;
    v79 = v79_next;
    v80 = v80_next;
    v193 = (uint16_t)(v12);
    v194 = (uint32_t)(v80 > v77 ? 0u + v80 - v77 : 0);
    v195 = (uint32_t)(v194 < v9 ? v194 : v9);
    v10 = v7 ? (uint32_t)((_Bool)((v8) & 1) ? v9 : v194) : v195;
    v198 = v77 < v80;
    v199 = (uint32_t)(v77 - v80);
    v103 = v198 ? 0ul : v199;
    v24_next = v23;
    v22_next = v21;
    v20_next = v19;
    v18_next = v17;
    v16_next = v15;
    v14_next = v13;
    if (v198) goto b6;
    goto b102;
b29:
    v25_next = v28;
    v59_next = v23;
    v60_next = v19;
    v61_next = v17;
    v62_next = v15;
    v63_next = v13;
    v64_next = v9;
    v65_next = v8;
    if ((_Bool)(v28 < v129)) goto b130;
    goto b69;
b102:
    v24_next = v23;
    v22_next = v21;
    v20_next = v19;
    v18_next = v17;
    v16_next = v15;
    v14_next = v13;
    if ((_Bool)((_Bool)(v15 == 5ul) ? 1u : (_Bool)(v199 > v21))) goto b96;
    goto b6;
b96:
    v95_next = v77;
    if (v128) goto b100;
    v204 = v73 == v75;
    v83_next = 0ul;
    v87_next = 0u;
b93:
    v83 = v83_next;
    v87 = v87_next;
    v88 = (uint16_t)((unsigned)v87 + 1u);
    v205 = settling_for_46(v1, v87);
    v207 = v205.f1;
    v85_next = v83;
    if ((_Bool)(((uint32_t)(v205.f0)) & 1)) goto b209;
    goto b86;
b209:
    if ((_Bool)(((unsigned)(_Bool)(v87 == v73) | (_Bool)(v87 == v75)) & 1)) goto b90;
    v85_next = v83;
    if (v204) goto b91;
    goto b86;
b90:
    v89 = (uint32_t)(v207 > v83 ? v207 : v83);
    v85_next = v89;
    goto b86;
b91:
    v213 = pairs_48(v116, v73, v87);
    v85_next = v83;
    if (v213) goto b90;
b86:
    v85 = v85_next;
    v83_next = v85;
    v87_next = v88;
    v94_next = v85;
    if ((_Bool)(v88 < v108)) goto b93;
    v94 = v94_next;
    v97 = (uint32_t)(v77 > v94 ? 0u + v77 - v94 : 0);
    v95_next = v97;
b100:
    v95 = v95_next;
    v215 = is_due_67(v1, v73, v75, v79, v80, v95);
    v24_next = v23;
    v22_next = v21;
    v20_next = v19;
    v18_next = v17;
    v16_next = v15;
    v14_next = v13;
    if (v215) goto b99;
    goto b6;
b99:
    v24_next = v5;
    v22_next = v103;
    v20_next = v73;
    v18_next = v75;
    v16_next = v79;
    v14_next = v80;
b6:
    v24 = v24_next;
    v22 = v22_next;
    v20 = v20_next;
    v18 = v18_next;
    v16 = v16_next;
    v14 = v14_next;
    v3_next = v5;
    v7_next = 0u;
    v8_next = 1ul;
    v9_next = v10;
    v11_next = v12;
    v13_next = v14;
    v15_next = v16;
    v17_next = v18;
    v19_next = v20;
    v21_next = v22;
    v23_next = v24;
    v59_next = v24;
    v60_next = v20;
    v61_next = v18;
    v62_next = v16;
    v63_next = v14;
    v64_next = v10;
    v65_next = 1ul;
    if ((_Bool)(v109 > v193)) goto b27;
    goto b69;
}

// <dwell_core::keypad::contact::Contact>::end_burst
PRIVATE void end_burst_77(uint32_t v0, uint32_t v1, uint16_t v2, uint8_t v3) {
    _Bool v28, v38;
    uint32_t v11_next, v13_next, v12, v11, v14, v13, v51, v53;
    uint64_t v19;
    uint8_t v5_next, v17_next, v8, v5, v34, v37, v44, v48, v17;
    LOAD(64, v19, v0);
    STORE(64, v0, 0x200000000000000ull);
    if ((_Bool)((uint64_t)(v19 & 0xff00000000000000ull) == 0x200000000000000ull)) goto b22;
    v12 = (uint32_t)(v19);
    v8 = (uint8_t)((uint64_t)(v19 >> 48ull));
    v28 = (uint32_t)((uint32_t)(v2) << 4ul) < v12;
    if ((_Bool)((v3) & 1)) goto b9;
    v5_next = v8;
    v11_next = v12;
    if ((_Bool)(((unsigned)(_Bool)((uint32_t)(v12 >> 1ul) > v1) & v28) & 1)) goto b7;
    goto b32;
b9:
    v5_next = v8;
    v11_next = v12;
    if (v28) goto b7;
    goto b32;
b7:
    v5_next = (uint8_t)((unsigned)v8 | 1u);
    v11_next = 0ul;
b32:
    v5 = v5_next;
    v11 = v11_next;
    LOAD(8, v34, AT(v0, 14));
    LOAD(8, v37, AT(v0, 13));
    v38 = v37 == 0u;
    if ((_Bool)((v34) & 1)) goto b39;
    if (v38) goto b41;
    goto b42;
b39:
    if (v38) goto b16;
    LOAD(8, v44, AT(v0, 12));
    LOAD(32, v14, AT(v0, 8));
    v13_next = v14;
    v17_next = (uint8_t)((unsigned)v44 | v5);
    goto b46;
b16:
    STORE(8, AT(v0, 13), 1u);
    v13_next = 0ul;
    v17_next = v5;
    goto b46;
b42:
    LOAD(8, v48, AT(v0, 12));
    STORE(8, AT(v0, 12), (uint8_t)((unsigned)v48 | v5));
b41:
    STORE(8, AT(v0, 13), 0u);
    goto b22;
b46:
    v13 = v13_next;
    v17 = v17_next;
    STORE(8, AT(v0, 12), v17);
    v51 = (uint32_t)((uint32_t)(0u + v11 + v1) < v11 ? 0xfffffffful : (uint32_t)(0u + v11 + v1));
    v53 = (uint32_t)((uint32_t)(0u + v13 + v51) < v13 ? 0xfffffffful : (uint32_t)(0u + v13 + v51));
    STORE(32, AT(v0, 8), v53);
    if ((_Bool)(v53 == 0xfffffffful)) goto b55;
    goto b22;
b55:
    STORE(8, AT(v0, 12), (uint8_t)((unsigned)v17 | 1u));
b22:
    return;
}

// <dwell_core::keypad::key::KeypadKey>::untold
PRIVATE void untold_78(uint32_t v0, uint32_t v1, uint32_t v2, uint8_t v3) {
    uint32_t v6;
    uint8_t v8, v10, v33, v37;
    LOAD(32, v6, AT(v1, 16));
    LOAD(8, v8, AT(v1, 20));
    LOAD(8, v10, AT(v1, 24));
    if (v10 == 0u) goto b12;
    if (v10 == 1u) goto b13;
    if (v10 == 2u) goto b14;
    if (v10 == 3u) goto b15;
    if (v10 == 4u) goto b16;
    UNREACHABLE;
b12:
    STORE(8, v0, 0u);
    STORE(32, AT(v0, 4), 0ul);
    STORE(8, AT(v0, 8), 3u);
    goto b19;
b13:
    STORE(8, v0, 1u);
    STORE(32, AT(v0, 4), 0ul);
    STORE(8, AT(v0, 8), v8);
    goto b19;
b14:
    if ((_Bool)(v2 == 0ul)) goto b23;
    if ((_Bool)(((unsigned)(_Bool)(v2 <= v6) & (_Bool)((_Bool)((uint8_t)((unsigned)v8 & 4u) == 0u) ? 1u : (_Bool)((v3) & 1))) & 1)) goto b31;
    goto b23;
b15:
    LOAD(8, v33, AT(v1, 21));
    if ((_Bool)(v33 == 0u)) goto b35;
b16:
    STORE(8, v0, 3u);
b19:
    return;
b23:
    LOAD(8, v37, AT(v1, 21));
    if ((_Bool)(v37 == 0u)) goto b35;
    goto b16;
b31:
    STORE(8, v0, 2u);
    STORE(32, AT(v0, 4), v6);
    STORE(8, AT(v0, 8), v8);
    goto b19;
b35:
    STORE(8, v0, 0u);
    STORE(32, AT(v0, 4), v6);
    STORE(8, AT(v0, 8), v8);
    goto b19;
}

// <dwell_core::keypad::timeline::Timeline>::longest_sleep
PRIVATE uint32_t longest_sleep_79(uint32_t v0, uint32_t v1, uint32_t v2) {
    uint32_t v5, v8, v9, v10, v11, v13, v15, v17;
    uint64_t v7;
    LOAD(32, v5, AT(v0, 28));
    LOAD(64, v7, AT(v0, 32));
    v8 = longest_step_80(v1, v2, v5, v7);
    v9 = (uint32_t)(v8 > 2ul ? v8 : 2ul);
    v10 = (uint32_t)(v9 < 0x4000000ul ? v9 : 0x4000000ul);
    v11 = (uint32_t)(v10 >> 1ul);
    LOAD(32, v13, AT(v0, 20));
    LOAD(32, v15, AT(v0, 24));
    v17 = (uint32_t)(v11 < v15 ? v11 : v15);
    return (uint32_t)((_Bool)(v13 == 0ul) ? v11 : v17);
}

// <dwell_core::keypad::rules::Rules>::longest_step
PRIVATE uint32_t longest_step_80(uint32_t v0, uint32_t v1, uint32_t v2, uint64_t v3) {
    uint32_t v5_next, v12, v13, v6, v14, v5;
    v5_next = v1;
    if (v0 == 0ul) goto b7;
    if (v0 == 1ul) goto b9;
    if (v0 == 2ul) goto b11;
    UNREACHABLE;
b7:
    v12 = ticks_38(v2, v3);
    v13 = (uint32_t)(v12 << 1ul);
    v6 = (uint32_t)(v13 > v1 ? v13 : v1);
    v5_next = v6;
    goto b11;
b9:
    v14 = ticks_38(v2, v3);
    v5_next = (uint32_t)((_Bool)(v14 < 0x8000000ul) ? (uint32_t)(v14 << 5ul) : 0xfffffffful);
b11:
    v5 = v5_next;
    return v5;
}

// <dwell_core::keypad::timeline::Timeline>::advance_with_care
PRIVATE void advance_with_care_81(uint32_t v0, uint32_t v1, uint32_t v2, _Bool v3) {
    _Bool v5_next, v10_next, v13_next, v17_next, v36_next, v43_next, v55_next, v75, v77, v6, v15, v8, v12, v5, v10, v13;
    _Bool v106, v17, v36, v43, v114, v55;
    uint16_t v59_next, v63, v72, v82, v133, v59;
    uint32_t v20_next, v23_next, v26_next, v29_next, v32_next, v37_next, v39_next, v41_next, v44_next, v45_next, v52_next, v68, v69, v73, v76, v49;
    uint32_t v40, v33, v27, v21, v35, v101, v102, v105, v31, v28, v25, v22, v20, v23, v26, v29;
    uint32_t v32, v37, v39, v41, v44, v47, v45, v52, v156, v158;
    uint64_t v104;
    uint8_t v87, v90, v95;
    LOAD(16, v63, v0);
    if ((_Bool)(v63 == 0u)) goto b65;
    LOAD(32, v68, AT(v0, 16));
    v69 = (uint32_t)(v68 - v1);
    LOAD(16, v72, AT(v2, 16));
    v73 = (uint32_t)(v72);
    v75 = (_Bool)(v68 != v1) ? (_Bool)(v69 <= v73) : 0u;
    v76 = v75 ? v68 : v1;
    v49 = (uint32_t)(v76 - v68);
    v77 = (int32_t)v49 < (int32_t)0ul;
    if (v77) goto b7;
    goto b78;
b65:
    STORE(16, v0, 1u);
    STORE(32, AT(v0, 16), v1);
    STORE(8, AT(v0, 12), 5u);
    LOAD(16, v82, AT(v2, 16));
    STORE(16, AT(v0, 40), v82);
    goto b84;
b78:
    if ((_Bool)(v49 > 0x4000000ul)) goto b9;
    goto b16;
b7:
    LOAD(8, v87, AT(v2, 18));
    v6 = (v87) & 1;
    STORE(32, AT(v0, 4), v49);
    v5_next = v6;
    v10_next = (_Bool)(((unsigned)v3 & v6) & 1);
    goto b34;
b16:
    LOAD(8, v90, AT(v2, 18));
    v15 = (v90) & 1;
    STORE(32, AT(v0, 4), v49);
    v13_next = v15;
    if ((_Bool)(((unsigned)v3 & v15) & 1)) goto b18;
    goto b19;
b9:
    LOAD(8, v95, AT(v2, 18));
    v8 = (v95) & 1;
    v12 = ((unsigned)v3 & v8) & 1;
    STORE(32, AT(v0, 4), v49);
    v5_next = v8;
    v10_next = v12;
    if ((_Bool)(v76 < v68)) goto b34;
    v13_next = v8;
    if (v12) goto b18;
    goto b19;
b34:
    v5 = v5_next;
    v10 = v10_next;
    STORE(8, AT(v0, 13), 1u);
    LOAD(32, v40, AT(v0, 20));
    STORE(32, AT(v0, 20), 0ul);
    LOAD(32, v33, v2);
    v32_next = v33;
    v36_next = v5;
    v37_next = (uint32_t)(v0 + 24ul);
    v39_next = v40;
    v41_next = (uint32_t)(v0 + 20ul);
    v43_next = v10;
    goto b50;
b18:
    STORE(8, AT(v0, 13), 0u);
    LOAD(32, v27, AT(v0, 20));
    LOAD(32, v21, AT(v0, 24));
    STORE(32, AT(v0, 20), 0ul);
    v17_next = 1u;
    v20_next = v21;
    v23_next = (uint32_t)(v0 + 24ul);
    v26_next = v27;
    v29_next = (uint32_t)(v0 + 20ul);
    goto b54;
b19:
    v13 = v13_next;
    LOAD(32, v35, v2);
    LOAD(32, v101, AT(v2, 4));
    LOAD(32, v102, AT(v0, 28));
    LOAD(64, v104, AT(v0, 32));
    v105 = longest_step_80(v35, v101, v102, v104);
    v106 = v49 > v105;
    STORE(8, AT(v0, 13), (uint8_t)(v106));
    v31 = v0 + 20ul;
    LOAD(32, v28, AT(v0, 20));
    v25 = v0 + 24ul;
    LOAD(32, v22, AT(v0, 24));
    STORE(32, AT(v0, 20), 0ul);
    v17_next = v13;
    v20_next = v22;
    v23_next = v25;
    v26_next = v28;
    v29_next = v31;
    v32_next = v35;
    v36_next = v13;
    v37_next = v25;
    v39_next = v28;
    v41_next = v31;
    v43_next = 0u;
    if (v106) goto b50;
b54:
    v17 = v17_next;
    v20 = v20_next;
    v23 = v23_next;
    v26 = v26_next;
    v29 = v29_next;
    v52_next = v26;
    if ((_Bool)((_Bool)(v26 == 0ul) ? 1u : (_Bool)(v49 >= v20))) goto b58;
    goto b53;
b50:
    v32 = v32_next;
    v36 = v36_next;
    v37 = v37_next;
    v39 = v39_next;
    v41 = v41_next;
    v43 = v43_next;
    v114 = ((unsigned)(_Bool)(v63 != 3u) & (_Bool)(v49 < 0x4000001ul)) & 1;
    v45_next = v49;
    if (v32 == 0ul) goto b51;
    if (v32 == 1ul) goto b46;
    if (v32 == 2ul) goto b57;
    goto b115;
b53:
    STORE(32, v29, v26);
    STORE(32, v23, (uint32_t)(v20 - v49));
    v52_next = 0ul;
    goto b58;
b56:
    v44 = v44_next;
    STORE(32, v41, v49);
    STORE(32, v37, v44);
    STORE(32, AT(v0, 8), v39);
    v55_next = v36;
    if (v43) goto b118;
    goto b119;
b115:
    UNREACHABLE;
b51:
    LOAD(32, v47, AT(v2, 8));
    v45_next = 0ul;
    if ((_Bool)(v49 > (uint32_t)(v47 >> 1ul))) goto b48;
    goto b46;
b48:
    v44_next = v47;
    if ((_Bool)(((unsigned)v114 & (_Bool)((uint32_t)((uint32_t)(v49 >> 3ul) + (uint32_t)((_Bool)((uint32_t)(v49 & 7ul) != 0ul))) <= v47)) & 1)) goto b56;
    goto b57;
b46:
    v45 = v45_next;
    v44_next = v45;
    if (v114) goto b56;
b57:
    STORE(32, AT(v0, 8), 0ul);
    v55_next = v36;
    if (v43) goto b118;
    goto b119;
b58:
    v52 = v52_next;
    STORE(32, AT(v0, 8), v52);
    v55_next = v17;
b118:
    v55 = v55_next;
    LOAD(16, v133, AT(v0, 40));
    if ((_Bool)(v49 < (uint32_t)(v133))) goto b62;
    STORE(8, AT(v0, 12), (uint8_t)((_Bool)((_Bool)(v133 != 0u) ? (_Bool)(((unsigned)(_Bool)((_Bool)(v49 <= v73) ? 1u : v55) ^ 1u) & 1) : 0u)));
    v59_next = 0u;
    goto b143;
b62:
    v59_next = (uint16_t)((unsigned)v133 - (uint16_t)(v49));
b143:
    v59 = v59_next;
    STORE(16, AT(v0, 40), v59);
    goto b145;
b119:
    STORE(8, AT(v0, 12), 1u);
    STORE(16, AT(v0, 40), v72);
b145:
    STORE(32, AT(v0, 16), v76);
    STORE(16, v0, (uint16_t)(v75 ? 2u : 1u));
    STORE(16, AT(v0, 2), (uint16_t)(v69));
    if (v77) goto b151;
    if ((_Bool)(v76 == v68)) goto b84;
    LOAD(32, v156, AT(v0, 28));
    LOAD(32, v158, AT(v0, 32));
    STORE(32, AT(v0, 28), v49);
    STORE(32, AT(v0, 32), v156);
    STORE(32, AT(v0, 36), v158);
    goto b84;
b151:
    STORE(16, v0, 3u);
b84:
    return;
}

#else
static const union { uint8_t bytes[3]; uint8_t aligned; } data_0 = {"ok"};
static const union { uint8_t bytes[18]; uint8_t aligned; } data_1 = {"nothing to report"};
static const union { uint8_t bytes[27]; uint8_t aligned; } data_2 = {"NULL or misaligned pointer"};
static const union { uint8_t bytes[13]; uint8_t aligned; } data_3 = {"wrong length"};
static const union { uint8_t bytes[20]; uint8_t aligned; } data_4 = {"time went backwards"};
static const union { uint8_t bytes[30]; uint8_t aligned; } data_5 = {"reading or state out of range"};
static const union { uint8_t bytes[21]; uint8_t aligned; } data_6 = {"no slot for this key"};
static const union { uint8_t bytes[15]; uint8_t aligned; } data_7 = {"invalid config"};
static const union { uint8_t bytes[16]; uint8_t aligned; } data_8 = {"not initialized"};
static const union { uint8_t bytes[30]; uint8_t aligned; } data_9 = {"called from inside a callback"};
static const union { uint8_t bytes[15]; uint8_t aligned; } data_10 = {"unknown status"};
static const union { uint8_t bytes[28]; uint32_t aligned; } data_12 = {{255, 255, 255, 255, 253, 255, 255, 255, 252, 255, 255, 255, 251, 255, 255, 255, 249, 255, 255, 255, 250, 255, 255, 255, 247, 255, 255, 255}};
static const union { uint8_t bytes[32]; uint32_t aligned; } data_13 = {{255, 255, 255, 255, 253, 255, 255, 255, 252, 255, 255, 255, 251, 255, 255, 255, 249, 255, 255, 255, 250, 255, 255, 255, 247, 255, 255, 255, 0, 0, 0, 0}};
static const void *const data_11[] = {&data_9, &data_8, &data_7, &data_6, &data_5, &data_4, &data_3, &data_2, &data_1, &data_0};
struct fields_32_8 { uint32_t f0; uint8_t f1; };
struct fields_32_32 { uint32_t f0; uint32_t f1; };
struct fields_32_64 { uint32_t f0; uint64_t f1; };
struct fields_64_32 { uint64_t f0; uint32_t f1; };
PRIVATE void follow_14(uint64_t v0, uint64_t v1, _Bool v2);
PRIVATE uint32_t edge_15(uint64_t v0, uint32_t v1, uint32_t v2, uint64_t v3);
PRIVATE uint64_t step_back_16(uint64_t v0, uint64_t v1);
PRIVATE uint64_t step_back_17(uint64_t v0, uint64_t v1);
PRIVATE void forget_keys_18(uint64_t v0);
PRIVATE uint64_t look_19(uint64_t v0, uint64_t v1, uint64_t v2, uint64_t v3);
PRIVATE uint64_t look_20(uint64_t v0, uint64_t v1, uint64_t v2, uint64_t v3, uint64_t v4);
PRIVATE uint64_t skip_21(uint64_t v0, uint32_t v1, uint32_t v2);
PRIVATE uint64_t skip_22(uint64_t v0, uint64_t v1, uint32_t v2, uint32_t v3);
PRIVATE uint64_t climb_23(uint64_t v0, uint64_t v1);
PRIVATE uint64_t climb_24(uint64_t v0, uint64_t v1);
PRIVATE uint32_t apart_25(uint64_t v0, uint64_t v1, uint64_t v2);
PRIVATE uint32_t apart_26(uint64_t v0, uint64_t v1, uint64_t v2, uint64_t v3);
PRIVATE void cross_gap_27(uint64_t v0, uint64_t v1);
PRIVATE void show_step_28(uint64_t v0);
PRIVATE struct fields_32_64 next_29(uint64_t v0, uint32_t v1, uint64_t v2, uint64_t v3, uint32_t v4);
PRIVATE void note_30(uint64_t v0, uint32_t v1);
PRIVATE void visit_31(uint64_t v0, uint64_t v1, uint64_t v2, uint8_t v3);
PRIVATE void change_32(uint64_t v0, uint32_t v1, uint8_t v2, _Bool v3);
PRIVATE void end_burst_33(uint64_t v0, uint32_t v1);
PRIVATE void take_event_34(uint64_t v0, uint64_t v1);
PRIVATE struct fields_32_32 keys_due_in_35(uint64_t v0);
PRIVATE _Bool tell_36(uint64_t v0, uint16_t v1);
PRIVATE struct fields_32_32 next_due_37(uint64_t v0);
PRIVATE _Bool scan_key_38(uint64_t v0, uint16_t v1, _Bool v2, uint64_t v3);
PRIVATE void scan_rows_39(uint64_t v0, uint64_t v1, uint64_t v2);
PRIVATE void clock_40(uint64_t v0, uint64_t v1);
PRIVATE uint32_t record_entry_41(uint64_t v0, uint32_t v1, uint64_t v2);
PRIVATE uint32_t ticks_42(uint32_t v0, uint64_t v1);
PRIVATE uint64_t ticks_43(uint64_t v0);
PRIVATE struct fields_64_32 feed_events_44(uint64_t v0, uint64_t v1, uint64_t v2);
PRIVATE struct fields_64_32 feed_keys_45(uint64_t v0, uint64_t v1, uint64_t v2, uint64_t v3, uint64_t v4);
PRIVATE void hold_until_46(uint64_t v0, uint64_t v1, uint32_t v2, uint64_t v3);
PRIVATE uint32_t check_47(uint64_t v0, uint16_t v1);
PRIVATE _Bool pass_48(uint64_t v0, uint64_t v1);
PRIVATE void press_49(uint64_t v0, uint16_t v1);
PRIVATE _Bool is_together_50(uint64_t v0, uint16_t v1, uint32_t v2);
PRIVATE _Bool pairs_51(uint64_t v0, uint16_t v1, uint16_t v2);
PRIVATE void end_chord_52(uint64_t v0, uint16_t v1, uint16_t v2);
PRIVATE void split_chord_53(uint64_t v0, uint64_t v1);
PRIVATE void pause_54(uint64_t v0, uint64_t v1);
PRIVATE void find_55(uint64_t v0, uint64_t v1, uint16_t v2, uint16_t v3, uint8_t v4, uint16_t v5, uint32_t v6);
PRIVATE uint32_t stroke_56(uint64_t v0, uint16_t v1, uint16_t v2);
PRIVATE void take_run_57(uint64_t v0, uint64_t v1, uint16_t v2, uint16_t v3);
PRIVATE void tell_58(uint64_t v0, uint64_t v1, uint64_t v2);
PRIVATE void give_press_59(uint64_t v0, uint16_t v1, uint16_t v2);
PRIVATE uint32_t press_wait_60(uint64_t v0, uint16_t v1, uint16_t v2);
PRIVATE void tell_chord_taps_61(uint64_t v0, uint16_t v1, uint16_t v2);
PRIVATE struct fields_32_8 hold_62(uint64_t v0, uint16_t v1, uint16_t v2);
PRIVATE void announce_63(uint64_t v0, uint16_t v1, uint16_t v2, uint32_t v3, uint16_t v4, uint8_t v5, uint32_t v6, uint8_t v7);
PRIVATE _Bool push_64(uint64_t v0, uint64_t v1);
PRIVATE uint16_t take_65(uint64_t v0, uint32_t v1, uint32_t v2);
PRIVATE void confirm_chord_66(uint64_t v0);
PRIVATE _Bool finish_67(uint64_t v0, uint16_t v1, uint16_t v2);
PRIVATE void next_timer_68(uint64_t v0, uint64_t v1, uint16_t v2, uint16_t v3);
PRIVATE _Bool is_due_69(uint64_t v0, uint16_t v1, uint16_t v2, uint32_t v3, uint32_t v4, uint32_t v5);
PRIVATE void give_repeats_70(uint64_t v0, uint16_t v1, uint16_t v2, uint32_t v3);
PRIVATE void fire_71(uint64_t v0, uint16_t v1, uint16_t v2, uint64_t v3);
PRIVATE struct fields_32_32 tap_limit_72(uint64_t v0, uint16_t v1, uint16_t v2);
PRIVATE uint16_t taps_before_73(uint64_t v0, uint16_t v1, uint16_t v2);
PRIVATE void give_long_press_74(uint64_t v0, uint16_t v1, uint16_t v2, uint32_t v3, uint16_t v4);
PRIVATE _Bool give_release_75(uint64_t v0, uint16_t v1, uint16_t v2, uint32_t v3, uint32_t v4, uint8_t v5);
PRIVATE struct fields_32_32 sure_at_76(uint64_t v0, uint64_t v1);
PRIVATE void run_timers_77(uint64_t v0);
PRIVATE void most_overdue_78(uint64_t v0, uint64_t v1);
PRIVATE void end_burst_79(uint64_t v0, uint32_t v1, uint16_t v2, uint8_t v3);
PRIVATE void untold_80(uint64_t v0, uint64_t v1, uint32_t v2, uint8_t v3);
PRIVATE uint32_t longest_sleep_81(uint64_t v0, uint32_t v1, uint32_t v2);
PRIVATE uint32_t longest_step_82(uint32_t v0, uint32_t v1, uint32_t v2, uint64_t v3);
PRIVATE void advance_with_care_83(uint64_t v0, uint32_t v1, uint64_t v2, _Bool v3);

// <dwell_core::gestures::Gestures>::follow::<dwell::array::Array<dwell_core::keypad::key::KeypadKey>>
PRIVATE void follow_14(uint64_t v0, uint64_t v1, _Bool v2) {
    _Bool v27_next, v86, v99, v105, v110, v115, v27, v224;
    struct fields_32_32 v201, v213;
    uint16_t v4_next, v8_next, v12_next, v72, v78, v83, v85, v88, v4, v8, v12, v118, v140, v156, v162, v163;
    uint16_t v169, v170, v195;
    uint32_t v19_next, v23_next, v42, v47, v61, v93, v145, v149, v154, v161, v164, v178, v20, v19, v185, v24;
    uint32_t v23, v219, v225;
    uint64_t v10_next, v14_next, v3, v30, v31, v32, v33, v35, v37, v45, v59, v60, v62, v90, v10, v103;
    uint64_t v11, v109, v14, v148, v153, v155, v174, v176, v179, v183, v191, v229;
    uint8_t v69, v114, v144, v152, v187;
    union { uint8_t bytes[12]; uint32_t aligned; } v3_memory, v31_memory;
    union { uint8_t bytes[48]; uint64_t aligned; } v30_memory, v32_memory;
    union { uint8_t bytes[72]; uint64_t aligned; } v33_memory;
    v3 = (uintptr_t)&v3_memory;
    v30 = (uintptr_t)&v30_memory;
    v31 = (uintptr_t)&v31_memory;
    v32 = (uintptr_t)&v32_memory;
    v33 = (uintptr_t)&v33_memory;
    LOAD(64, v35, AT(v0, 72));
    LOAD(64, v37, AT(v0, 80));
    LOAD(32, v42, AT(v1, 12));
    v45 = v33 + 36ull;
    STORE(32, v45 + 0, 0), STORE(32, v45 + 4, 0), STORE(32, v45 + 8, 0), STORE(32, v45 + 12, 0);
    LOAD(32, v47, (uint64_t)(v0 + 288ull));
    STORE(64, AT(v33, 8), (uint64_t)(v0 + 284ull));
    STORE(64, AT(v33, 16), v35);
    STORE(64, AT(v33, 24), v37);
    STORE(32, AT(v33, 32), 0ul);
    STORE(32, AT(v33, 52), 0ul);
    STORE(16, AT(v33, 56), 1u);
    STORE(16, AT(v33, 58), 0u);
    STORE(32, AT(v33, 60), 0ul);
    STORE(32, AT(v33, 64), v47);
    STORE(32, AT(v33, 68), 0ul);
    STORE(32, v33, (uint32_t)((_Bool)(v42 != 0ul)));
    STORE(32, AT(v33, 4), v42);
    v59 = v0 + 88ull;
    LOAD(64, v60, AT(v1, 144));
    LOAD(32, v61, AT(v1, 152));
    v62 = (uint64_t)(v61);
    STORE(64, v32, v60);
    STORE(64, AT(v32, 8), v62);
    STORE(64, AT(v32, 16), v1);
    STORE(64, AT(v32, 24), v33);
    STORE(64, AT(v32, 32), v0);
    STORE(64, AT(v32, 40), v59);
    LOAD(8, v69, AT(v0, 70));
    LOAD(16, v72, (uint64_t)(v0 + 282ull));
    if ((_Bool)((_Bool)((v69) & 1) ? (_Bool)(v72 != 12u) : 0u)) goto b75;
    goto b76;
b75:
    STORE(8, AT(v0, 70), 0u);
    LOAD(16, v78, AT(v0, 64));
    if ((_Bool)((v78) & 1)) goto b80;
    goto b81;
b80:
    LOAD(16, v83, AT(v0, 66));
    LOAD(16, v85, AT(v0, 68));
    v86 = give_release_75(v32, v83, v85, 0ul, 0ul, 3u);
    if (v86) goto b87;
b81:
    v88 = (uint16_t)(v61);
    if ((_Bool)(v88 == 0u)) goto b76;
    v90 = v0 + 40ull;
    v4_next = 0u;
    v8_next = 0u;
    v10_next = 0ull;
    v12_next = 1u;
    goto b92;
b87:
    STORE(16, AT(v0, 64), 0u);
    goto b81;
b92:
    v4 = v4_next;
    v8 = v8_next;
    v10 = v10_next;
    v12 = v12_next;
    v93 = stroke_56(v32, v8, v4);
    if ((_Bool)(((unsigned)(_Bool)(v93 < 256ul) & (_Bool)((uint8_t)(v93) == 2u)) & 1)) goto b98;
b7:
    v99 = v12 < v88;
    v103 = v99 ? (uint64_t)(((uint64_t)((v12) & 0xffffffffffffull) * 0x100010000ull) & 0xffffffffffffull) : 0ull;
    v11 = (uint64_t)((v103 >> 16ull) & 0xffffffffffffull);
    v4_next = (uint16_t)((uint64_t)((v103 >> 32ull) & 0xffffffffffffull));
    v8_next = (uint16_t)(v11);
    v10_next = v11;
    v12_next = (uint16_t)((unsigned)v12 + (uint16_t)(v99));
    if (v99) goto b92;
    goto b76;
b98:
    v105 = give_release_75(v32, v8, v4, 0ul, 0ul, 3u);
    if (v105) goto b106;
    goto b7;
b106:
    if ((_Bool)(v8 == v4)) goto b18;
    goto b16;
b18:
    v109 = (uint64_t)((uint64_t)((v10 & 0xffffull) & 0xffffffffffffull));
    v110 = v62 > v109;
    v14_next = (uint64_t)((uint64_t)(v110 ? (uint64_t)(v60 + v109 * 28u) : 0ull) + 25ull);
    if (v110) goto b113;
    goto b7;
b16:
    LOAD(8, v114, AT(v0, 51));
    v115 = v114 == 3u;
    v14_next = (uint64_t)((uint64_t)(v115 ? 0ull : v90) + 8ull);
    if (v115) goto b7;
b113:
    v14 = v14_next;
    memcpy(POINTER(v14), &(uint32_t){0ul}, 3);
    goto b7;
b76:
    LOAD(16, v118, AT(v1, 16));
    if ((_Bool)(v2 ? (_Bool)(v118 == 0u) : 0u)) goto b121;
b122:
    goto b139;
b121:
    run_timers_77(v32);
    goto b122;
b139:
    LOAD(16, v140, AT(v1, 130));
    if ((_Bool)(v140 == 0u)) goto b142;
    take_event_34(v31, v1);
    LOAD(8, v144, AT(v31, 11));
    LOAD(32, v145, v31);
    if ((_Bool)(v144 == 2u)) goto b142;
    goto b147;
b142:
    LOAD(64, v148, AT(v1, 144));
    LOAD(32, v149, AT(v1, 152));
    STORE(64, v30, v148);
    STORE(64, AT(v30, 8), (uint64_t)(v149));
    STORE(64, AT(v30, 16), v1);
    STORE(64, AT(v30, 24), v33);
    STORE(64, AT(v30, 32), v0);
    STORE(64, AT(v30, 40), v59);
    goto b151;
b147:
    LOAD(8, v152, AT(v31, 8));
    LOAD(64, v153, AT(v1, 144));
    LOAD(32, v154, AT(v1, 152));
    v155 = (uint64_t)(v154);
    STORE(64, v30, v153);
    STORE(64, AT(v30, 8), v155);
    STORE(64, AT(v30, 16), v1);
    STORE(64, AT(v30, 24), v33);
    STORE(64, AT(v30, 32), v0);
    STORE(64, AT(v30, 40), v59);
    v156 = (uint16_t)(v145);
    if (v152 == 3u) goto b151;
    if (v152 == 0u) goto b158;
    if (v152 == 1u) goto b159;
    if (v152 == 2u) goto b160;
    goto b157;
b151:
    run_timers_77(v30);
    return;
b157:
    UNREACHABLE;
b158:
    LOAD(32, v161, AT(v0, 40));
    LOAD(16, v162, AT(v0, 44));
    LOAD(16, v163, AT(v0, 46));
    LOAD(32, v164, AT(v0, 48));
    if ((_Bool)((uint32_t)(v164 & 0xff000000ul) == 0x3000000ul)) goto b167;
    v169 = (uint16_t)(v163 < v162 ? v163 : v162);
    v170 = (uint16_t)(v163 > v162 ? v163 : v162);
    if ((_Bool)(((unsigned)(_Bool)(v169 != v156) & (_Bool)(v170 != v156)) & 1)) goto b167;
    STORE(32, v3, v161);
    STORE(16, AT(v3, 4), v162);
    STORE(16, AT(v3, 6), v163);
    STORE(32, AT(v3, 8), v164);
    v174 = (uint64_t)(v162);
    v19_next = 0ul;
    if ((_Bool)(v155 > v174)) goto b21;
    goto b26;
b21:
    v176 = v153 + v174 * 28u;
    LOAD(32, v178, AT(v176, 16));
    v20 = (uint32_t)(v178 > v161 ? 0u + v178 - v161 : 0);
    v19_next = v20;
b26:
    v19 = v19_next;
    v179 = (uint64_t)(v163);
    v23_next = 0ul;
    v27_next = 0u;
    if ((_Bool)(v155 > v179)) goto b181;
    goto b182;
b181:
    v183 = v153 + v179 * 28u;
    LOAD(32, v185, AT(v183, 16));
    v24 = (uint32_t)(v185 < v19 ? v185 : v19);
    LOAD(8, v187, AT(v183, 21));
    if ((_Bool)(v187 == 0u)) goto b25;
    LOAD(64, v191, AT(v183, 8));
    LOAD(16, v195, AT(v1, 16));
    if ((_Bool)((_Bool)((uint64_t)(v191 & 0xff00000000000000ull) == 0x200000000000000ull) ? 1u : (_Bool)((uint32_t)((uint32_t)(v195) << 4ul) < (uint32_t)(v191)))) goto b200;
b25:
    v23_next = v24;
    v27_next = (_Bool)(v19 < v185);
b182:
    v23 = v23_next;
    v27 = v27_next;
    v201 = sure_at_76(v3, v33);
    if ((_Bool)(((unsigned)(_Bool)(((unsigned)v27 | (_Bool)(v23 == 0ul)) & 1) & (_Bool)((_Bool)(((unsigned)(_Bool)(((uint32_t)(v201.f0)) & 1) ^ 1u) & 1) ? 1u : (_Bool)(v23 < (uint32_t)(v201.f1)))) & 1)) goto b211;
    goto b212;
b200:
    v213 = sure_at_76(v3, v33);
    if ((_Bool)((_Bool)(((uint32_t)(v213.f0)) & 1) ? (_Bool)(v24 >= (uint32_t)(v213.f1)) : 0u)) goto b212;
    goto b211;
b212:
    end_chord_52(v30, v162, v163);
    goto b167;
b211:
    split_chord_53(v30, v3);
b167:
    v219 = stroke_56(v30, v156, v156);
    if ((_Bool)((uint8_t)((uint32_t)((v219 >> 8ul) & 0xfffffful)) == 0u)) goto b160;
    v224 = finish_67(v30, v156, v156);
    v225 = (uint32_t)(v145 & 0xfffful);
    if ((_Bool)(v154 > v225)) goto b227;
    goto b160;
b227:
    v229 = v153 + (uint64_t)(v225) * 28u;
    memcpy(POINTER(AT(v229, 25)), &(uint32_t){(uint32_t)(v224 ? 0ul : 2ul)}, 3);
    goto b160;
b159:
    press_49(v30, v156);
b160:
    goto b139;
}

// <dwell_core::meter::Listening<dwell::array::Array<dwell_core::meter::active::Slot>, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#0}, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#1}>>::edge::<u32>
PRIVATE uint32_t edge_15(uint64_t v0, uint32_t v1, uint32_t v2, uint64_t v3) {
    _Bool v17_next, v22_next, v27_next, v32_next, v35_next, v134, v17, v146, v23, v22, v27, v32, v35;
    uint32_t v40_next, v45_next, v69, v74, v100, v108, v111, v115, v118, v149, v150, v176, v183, v192, v193, v40;
    uint32_t v45;
    uint64_t v5_next, v10_next, v13_next, v18_next, v19_next, v25_next, v28_next, v33_next, v55, v56, v59, v64, v72, v75, v77, v79;
    uint64_t v83, v84, v86, v88, v89, v92, v94, v97, v98, v103, v6, v8, v12, v5, v10, v120;
    uint64_t v13, v18, v142, v143, v26, v19, v25, v163, v28, v33, v173, v179, v180, v195;
    uint8_t v36_next, v66, v132, v145, v159, v36, v182;
    LOAD(64, v55, v0);
    LOAD(64, v56, v55);
    v40_next = 6ul;
    if ((_Bool)(v56 == 0ull)) goto b57;
    goto b58;
b57:
    STORE(64, v55, 0xffffffffffffffffull);
    v59 = v55 + 8ull;
    v64 = (_Bool)(v2 < 3ul) ? (uint64_t)((uint64_t)((uint64_t)(v2) << 8ull) + 0x300000000ull) : 0x300000001ull;
    v66 = (uint8_t)((uint64_t)(v64 >> 8ull));
    if ((_Bool)((v64) & 1)) goto b50;
    goto b51;
b50:
    LOAD(32, v69, AT(v55, 104));
    v45_next = (uint32_t)((_Bool)(v1 < v69) ? 3ul : 5ul);
    goto b46;
b51:
    v72 = (uint64_t)(v1);
    LOAD(32, v74, AT(v55, 104));
    LOAD(64, v75, AT(v55, 96));
    v77 = v75 + v72 * 136u;
    v45_next = 5ul;
    if ((_Bool)(v1 < v74)) goto b54;
    goto b46;
b54:
    LOAD(64, v79, AT(v55, 40));
    v45_next = 3ul;
    if ((_Bool)(v3 > v79)) goto b46;
    LOAD(64, v83, AT(v55, 56));
    v84 = (uint64_t)(v83 ^ v3);
    LOAD(64, v86, AT(v55, 72));
    LOAD(64, v88, AT(v55, 64));
    v89 = (uint64_t)(v84 - v86);
    v92 = (uint64_t)((uint64_t)((_Bool)((int64_t)v89 < (int64_t)0ull) ? v88 : 0ull) + v89);
    LOAD(64, v94, AT(v55, 48));
    v97 = (uint64_t)(v92 - (uint64_t)((_Bool)(v92 > v94) ? v88 : 0ull));
    v98 = v55 + 128ull;
    LOAD(32, v100, AT(v55, 144));
    v103 = (uint64_t)((int64_t)v97 < 0 ? 0u - v97 : v97);
    if ((_Bool)((_Bool)(v100 != 0ul) ? (_Bool)(v103 > (uint64_t)(v100)) : 0u)) goto b9;
    LOAD(64, v6, AT(v55, 80));
    v5_next = v6;
    v10_next = (uint64_t)(v97 + v6);
    goto b16;
b9:
    LOAD(32, v108, AT(v55, 108));
    LOAD(32, v111, AT(v55, 112));
    LOAD(64, v8, AT(v55, 80));
    v12 = (uint64_t)(v97 + v8);
    v5_next = v8;
    v10_next = v12;
    v13_next = v8;
    v17_next = 1u;
    v18_next = v12;
    if ((_Bool)((_Bool)(v108 != 0ul) ? 1u : (_Bool)(v111 != 0ul))) goto b20;
b16:
    v5 = v5_next;
    v10 = v10_next;
    LOAD(32, v115, v77);
    LOAD(32, v118, AT(v77, 4));
    LOAD(64, v120, AT(v77, 16));
    v13_next = v5;
    v17_next = 0u;
    v18_next = v10;
    if ((_Bool)((int64_t)(uint64_t)(v10 - (uint64_t)(v120 + (uint64_t)((uint32_t)((_Bool)(v115 == 2ul) ? v118 : 0ul)))) < (int64_t)0ull)) goto b126;
    goto b20;
b126:
    if ((_Bool)(v66 == 1u)) goto b128;
    LOAD(8, v132, AT(v77, 24));
    v134 = ((unsigned)(_Bool)(v66 != 0u) ^ (_Bool)((v132) & 1)) & 1;
    if ((_Bool)(v88 == 0ull)) goto b15;
    goto b14;
b128:
    if ((_Bool)(v88 == 0ull)) goto b52;
    goto b21;
b15:
    v13_next = v5;
    v17_next = 0u;
    v18_next = v10;
    if (v134) goto b52;
    goto b20;
b14:
    v13_next = v5;
    v17_next = 0u;
    v18_next = v10;
    if (v134) goto b53;
    goto b20;
b52:
    v45_next = 2ul;
    if ((_Bool)(((unsigned)(_Bool)(v66 == 0u) | (_Bool)(v100 == 0ul)) & 1)) goto b46;
    goto b21;
b53:
    v45_next = 2ul;
    if ((_Bool)(v66 == 0u)) goto b46;
    goto b21;
b20:
    v13 = v13_next;
    v17 = v17_next;
    v18 = v18_next;
    LOAD(64, v142, AT(v77, 16));
    v143 = (uint64_t)(v18 - v142);
    LOAD(8, v145, AT(v77, 24));
    v146 = (v145) & 1;
    LOAD(32, v149, (uint64_t)(v98 + (uint64_t)(v146 ? 0ull : 4ull)));
    LOAD(32, v150, v77);
    v26 = (_Bool)((_Bool)((_Bool)(v150 == 0ul) ? 1u : (_Bool)((int64_t)v143 < (int64_t)0ull)) ? 1u : (_Bool)(v143 < (uint64_t)(v149))) ? 0ull : 256ull;
    v23 = ((unsigned)(_Bool)(v66 == 0u) ^ v146) & 1;
    v19_next = v13;
    v22_next = v23;
    v25_next = v26;
    v27_next = 0u;
    if (v17) goto b31;
    goto b29;
b21:
    LOAD(8, v159, AT(v77, 24));
    v19_next = v5;
    v22_next = (_Bool)((v159) & 1);
    v25_next = 256ull;
    v27_next = 1u;
b29:
    v19 = v19_next;
    v22 = v22_next;
    v25 = v25_next;
    v27 = v27_next;
    STORE(64, AT(v55, 72), v84);
    STORE(64, AT(v55, 80), (uint64_t)(v97 + v19));
    v28_next = 0ull;
    v32_next = v22;
    v33_next = v25;
    v35_next = v27;
    goto b162;
b31:
    cross_gap_27(v59, v84);
    LOAD(64, v163, v55);
    v28_next = (uint64_t)(v163 + 1ull);
    v32_next = v23;
    v33_next = (uint64_t)(v26 | 1ull);
    v35_next = 0u;
b162:
    v28 = v28_next;
    v32 = v32_next;
    v33 = v33_next;
    v35 = v35_next;
    STORE(64, v55, v28);
    if ((_Bool)((uint64_t)(v33 & 1ull) == 0ull)) goto b166;
    goto b37;
b166:
    if ((_Bool)((uint64_t)(v33 & 256ull) == 0ull)) goto b169;
    goto b170;
b37:
    visit_31(v0, 4ull, 0ull, 2u);
    v36_next = 3u;
    if (v32) goto b171;
    goto b43;
b169:
    if (v32) goto b171;
    goto b39;
b170:
    end_burst_33(v0, v1);
    goto b169;
b171:
    if (v35) goto b44;
    goto b48;
b39:
    v36_next = (uint8_t)((_Bool)(v66 == 2u) ? 3u : 0u);
b43:
    v36 = v36_next;
    change_32(v0, v1, v36, 0u);
    v40_next = 7ul;
    goto b58;
b48:
    LOAD(64, v173, v55);
    v40_next = 6ul;
    if ((_Bool)(v173 == 0ull)) goto b175;
    goto b58;
b44:
    change_32(v0, v1, 3u, 0u);
    end_burst_33(v0, v1);
    change_32(v0, v1, 2u, 0u);
    v40_next = 7ul;
    goto b58;
b175:
    STORE(64, v55, 0xffffffffffffffffull);
    LOAD(32, v176, AT(v55, 104));
    if ((_Bool)(v1 < v176)) goto b178;
    STORE(64, v55, 0ull);
    v40_next = 5ul;
    goto b58;
b178:
    LOAD(64, v179, AT(v55, 96));
    v180 = v179 + v72 * 136u;
    LOAD(8, v182, AT(v55, 149));
    LOAD(32, v183, v180);
    if ((_Bool)((_Bool)(v183 == 0ul) ? (_Bool)((v182) & 1) : 0u)) goto b187;
    goto b42;
b187:
    if (v66 == 0u) goto b189;
    if (v66 == 1u) goto b190;
    if (v66 == 2u) goto b42;
    UNREACHABLE;
b189:
    LOAD(32, v192, AT(v180, 124));
    v193 = (uint32_t)((uint32_t)(0u + v192 + 1ul) < v192 ? 0xfffffffful : (uint32_t)(0u + v192 + 1ul));
    STORE(32, AT(v180, 124), v193);
    goto b42;
b190:
    STORE(8, AT(v180, 61), 3u);
b42:
    LOAD(64, v195, v55);
    STORE(64, v55, (uint64_t)(v195 + 1ull));
    v40_next = 7ul;
b58:
    v40 = v40_next;
    return v40;
b46:
    v45 = v45_next;
    STORE(64, v55, 0ull);
    v40_next = v45;
    goto b58;
}

// dwell_core::search::step_back::<dwell_core::search::log::Event>
PRIVATE uint64_t step_back_16(uint64_t v0, uint64_t v1) {
    _Bool v15_next, v15;
    uint32_t v7_next, v10_next, v12_next, v11, v7, v10, v27, v12;
    uint64_t v3_next, v17_next, v3, v4, v22, v23, v25, v17;
    v3_next = 1ull;
b18:
    v3 = v3_next;
    v17_next = 1ull;
    if ((_Bool)(v3 == v1)) goto b20;
    v4 = (uint64_t)(v3 + 1ull);
    v7_next = 0ul;
    v10_next = 0ul;
    if ((_Bool)(v3 < v1)) goto b8;
    goto b14;
b8:
    v22 = v0 + v3 * 8u;
    LOAD(32, v11, AT(v22, 4));
    v7_next = 1ul;
    v10_next = v11;
b14:
    v7 = v7_next;
    v10 = v10_next;
    v23 = (uint64_t)(v3 + 0xffffffffffffffffull);
    v12_next = 0ul;
    v15_next = 0u;
    if ((_Bool)(v23 < v1)) goto b13;
    goto b5;
b13:
    v25 = v0 + v23 * 8u;
    LOAD(32, v27, AT(v25, 4));
    v12_next = 1ul;
    v15_next = (_Bool)(v10 < v27);
b5:
    v12 = v12_next;
    v15 = v15_next;
    v3_next = v4;
    v17_next = v3;
    if ((_Bool)((_Bool)((uint32_t)(v12 & v7) == 0ul) ? (_Bool)((_Bool)(((unsigned)(_Bool)((v7) & 1) ^ 1u) & 1) ? (_Bool)((v12) & 1) : 0u) : v15)) goto b20;
    goto b18;
b20:
    v17 = v17_next;
    return v17;
}

// dwell_core::search::step_back::<u32>
PRIVATE uint64_t step_back_17(uint64_t v0, uint64_t v1) {
    _Bool v15_next, v15;
    uint32_t v7_next, v10_next, v12_next, v11, v7, v10, v25, v12;
    uint64_t v3_next, v16_next, v3, v4, v22, v16;
    v3_next = 1ull;
b17:
    v3 = v3_next;
    v16_next = 1ull;
    if ((_Bool)(v3 == v1)) goto b19;
    v4 = (uint64_t)(v3 + 1ull);
    v7_next = 0ul;
    v10_next = 0ul;
    if ((_Bool)(v3 < v1)) goto b8;
    goto b14;
b8:
    LOAD(32, v11, (uint64_t)(v0 + v3 * 4u));
    v7_next = 1ul;
    v10_next = v11;
b14:
    v7 = v7_next;
    v10 = v10_next;
    v22 = (uint64_t)(v3 + 0xffffffffffffffffull);
    v12_next = 0ul;
    v15_next = 0u;
    if ((_Bool)(v22 < v1)) goto b13;
    goto b5;
b13:
    LOAD(32, v25, (uint64_t)(v0 + v22 * 4u));
    v12_next = 1ul;
    v15_next = (_Bool)(v10 < v25);
b5:
    v12 = v12_next;
    v15 = v15_next;
    v3_next = v4;
    v16_next = v3;
    if ((_Bool)((_Bool)((uint32_t)(v12 & v7) == 0ul) ? (_Bool)((_Bool)(((unsigned)(_Bool)((v7) & 1) ^ 1u) & 1) ? (_Bool)((v12) & 1) : 0u) : v15)) goto b19;
    goto b17;
b19:
    v16 = v16_next;
    return v16;
}

// dwell_core::gestures::forget_keys::<dwell::array::Array<dwell_core::keypad::key::KeypadKey>>
PRIVATE void forget_keys_18(uint64_t v0) {
    uint16_t v10;
    uint32_t v20;
    uint64_t v2_next, v7, v18, v24, v26, v2, v4;
    uint8_t v14;
    union { uint8_t bytes[12]; uint32_t aligned; } v7_memory;
    v7 = (uintptr_t)&v7_memory;
b9:
    LOAD(16, v10, AT(v0, 130));
    if ((_Bool)(v10 == 0u)) goto b12;
    take_event_34(v7, v0);
    LOAD(8, v14, AT(v7, 11));
    if ((_Bool)(v14 == 2u)) goto b12;
    goto b9;
b12:
    LOAD(64, v18, AT(v0, 144));
    LOAD(32, v20, AT(v0, 152));
    if ((_Bool)((uint32_t)(v20 & 0xfffful) == 0ul)) goto b23;
    v24 = (uint64_t)(v20);
    v26 = (uint64_t)((uint32_t)(v20 & 0xfffful));
    v2_next = 0ull;
b27:
    v2 = v2_next;
    v4 = (uint64_t)(v2 + 1ull);
    if ((_Bool)(v2 < v24)) goto b29;
    goto b5;
b23:
    return;
b29:
    memset(POINTER((uint64_t)((uint64_t)(v18 + v2 * 28u) + 25ull)), 0u, (size_t)3ull);
b5:
    v2_next = v4;
    if ((_Bool)(v4 == v26)) goto b23;
    goto b27;
}

// dwell_core::search::portable::look::<dwell_core::search::log::SplitLog>
PRIVATE uint64_t look_19(uint64_t v0, uint64_t v1, uint64_t v2, uint64_t v3) {
    uint32_t v5_next, v10_next, v13_next, v8_next, v12_next, v14, v11, v6, v5, v10, v13, v15, v19, v21, v8, v12;
    uint64_t v16_next, v22_next, v27, v30, v32, v33, v16, v22;
    uint8_t v41;
    LOAD(64, v27, AT(v0, 8));
    v22_next = v1;
    if ((_Bool)(v2 > v27)) goto b29;
    LOAD(64, v30, v0);
    LOAD(64, v32, AT(v0, 16));
    v33 = (uint64_t)(v1 + 0xffffffffffffffffull);
    v22_next = v1;
    if ((_Bool)(v33 < v2)) goto b7;
    goto b29;
b7:
    LOAD(32, v14, (uint64_t)(v30 + v33 * 4u));
    LOAD(32, v11, AT(v3, 8));
    LOAD(32, v6, AT(v3, 12));
    v5_next = v6;
    v10_next = v11;
    v13_next = v14;
    v16_next = v1;
b26:
    v5 = v5_next;
    v10 = v10_next;
    v13 = v13_next;
    v16 = v16_next;
    v22_next = v2;
    if ((_Bool)(v16 == v2)) goto b29;
    LOAD(32, v15, (uint64_t)(v30 + v16 * 4u));
    LOAD(8, v41, (uint64_t)(v32 + v16));
    v19 = (uint32_t)(v41);
    v21 = (uint32_t)(v15 - v13);
    v22_next = v16;
    if ((_Bool)(v15 < v13)) goto b29;
    if ((_Bool)(v21 > v10)) goto b20;
    v8_next = v5;
    v12_next = v10;
    if ((_Bool)(((unsigned)(_Bool)(v21 == v10) & (_Bool)(v5 < v19)) & 1)) goto b20;
    goto b9;
b20:
    STORE(64, v3, v16);
    STORE(32, AT(v3, 8), v21);
    STORE(32, AT(v3, 12), v19);
    v8_next = v19;
    v12_next = v21;
b9:
    v8 = v8_next;
    v12 = v12_next;
    v5_next = v8;
    v10_next = v12;
    v13_next = v15;
    v16_next = (uint64_t)(v16 + 1ull);
    goto b26;
b29:
    v22 = v22_next;
    return v22;
}

// dwell_core::search::portable::look::<&[dwell_core::search::log::Event]>
PRIVATE uint64_t look_20(uint64_t v0, uint64_t v1, uint64_t v2, uint64_t v3, uint64_t v4) {
    _Bool v5;
    uint32_t v6_next, v11_next, v14_next, v9_next, v13_next, v15, v12, v7, v6, v11, v14, v20, v16, v22, v9, v13;
    uint64_t v17_next, v23_next, v28, v30, v32, v17, v37, v23;
    v5 = v3 > v1;
    v28 = v5 ? 0ull : v0;
    v23_next = v2;
    if (v5) goto b29;
    v30 = (uint64_t)(v2 + 0xffffffffffffffffull);
    v23_next = v2;
    if ((_Bool)(v30 < v3)) goto b8;
    goto b29;
b8:
    v32 = v0 + v30 * 8u;
    LOAD(32, v15, AT(v32, 4));
    LOAD(32, v12, AT(v4, 8));
    LOAD(32, v7, AT(v4, 12));
    v6_next = v7;
    v11_next = v12;
    v14_next = v15;
    v17_next = v2;
b27:
    v6 = v6_next;
    v11 = v11_next;
    v14 = v14_next;
    v17 = v17_next;
    v23_next = v3;
    if ((_Bool)(v17 == v3)) goto b29;
    v37 = v28 + v17 * 8u;
    LOAD(32, v20, v37);
    LOAD(32, v16, AT(v37, 4));
    v22 = (uint32_t)(v16 - v14);
    v23_next = v17;
    if ((_Bool)(v16 < v14)) goto b29;
    if ((_Bool)(v22 > v11)) goto b21;
    v9_next = v6;
    v13_next = v11;
    if ((_Bool)(((unsigned)(_Bool)(v22 == v11) & (_Bool)(v20 < v6)) & 1)) goto b21;
    goto b10;
b21:
    STORE(64, v4, v17);
    STORE(32, AT(v4, 8), v22);
    STORE(32, AT(v4, 12), v20);
    v9_next = v20;
    v13_next = v22;
b10:
    v9 = v9_next;
    v13 = v13_next;
    v6_next = v9;
    v11_next = v13;
    v14_next = v16;
    v17_next = (uint64_t)(v17 + 1ull);
    goto b27;
b29:
    v23 = v23_next;
    return v23;
}

// dwell_core::search::portable::skip::<dwell_core::search::log::SplitLog>
PRIVATE uint64_t skip_21(uint64_t v0, uint32_t v1, uint32_t v2) {
    uint32_t v15_next, v16, v15, v45, v47, v49, v57, v59, v61, v69, v71, v73, v81, v83, v85, v93;
    uint32_t v95, v97, v105, v107, v109, v117, v119, v121, v17, v128, v130;
    uint64_t v4_next, v9_next, v12_next, v18_next, v13, v10, v5, v4, v9, v12, v11, v14, v7, v18;
    uint8_t v46, v58, v70, v82, v94, v106, v118, v127;
    LOAD(64, v13, v0);
    LOAD(64, v10, AT(v0, 8));
    LOAD(64, v5, AT(v0, 16));
    v18_next = 0ull;
    if ((_Bool)(v10 == 0ull)) goto b40;
    v18_next = v10;
    if ((_Bool)(v10 > 8ull)) goto b6;
    goto b40;
b6:
    LOAD(32, v16, v13);
    v4_next = v5;
    v9_next = v10;
    v12_next = v13;
    v15_next = v16;
b22:
    v4 = v4_next;
    v9 = v9_next;
    v12 = v12_next;
    v15 = v15_next;
    v11 = (uint64_t)(v9 + 0xfffffffffffffff8ull);
    v14 = v12 + 32ull;
    v7 = v4 + 8ull;
    LOAD(32, v45, AT(v12, 4));
    LOAD(8, v46, AT(v4, 1));
    v47 = (uint32_t)(v46);
    v49 = (uint32_t)(v45 - v15);
    v18_next = v9;
    if ((_Bool)(v45 < v15)) goto b40;
    if ((_Bool)(v49 < v1)) goto b24;
    v18_next = v9;
    if ((_Bool)(((unsigned)(_Bool)(v2 >= v47) & (_Bool)(v49 == v1)) & 1)) goto b24;
    goto b40;
b24:
    LOAD(32, v57, AT(v12, 8));
    LOAD(8, v58, AT(v4, 2));
    v59 = (uint32_t)(v58);
    v61 = (uint32_t)(v57 - v45);
    v18_next = v9;
    if ((_Bool)(v57 < v45)) goto b40;
    if ((_Bool)(v61 < v1)) goto b26;
    v18_next = v9;
    if ((_Bool)(((unsigned)(_Bool)(v2 >= v59) & (_Bool)(v61 == v1)) & 1)) goto b26;
    goto b40;
b26:
    LOAD(32, v69, AT(v12, 12));
    LOAD(8, v70, AT(v4, 3));
    v71 = (uint32_t)(v70);
    v73 = (uint32_t)(v69 - v57);
    v18_next = v9;
    if ((_Bool)(v69 < v57)) goto b40;
    if ((_Bool)(v73 < v1)) goto b28;
    v18_next = v9;
    if ((_Bool)(((unsigned)(_Bool)(v2 >= v71) & (_Bool)(v73 == v1)) & 1)) goto b28;
    goto b40;
b28:
    LOAD(32, v81, AT(v12, 16));
    LOAD(8, v82, AT(v4, 4));
    v83 = (uint32_t)(v82);
    v85 = (uint32_t)(v81 - v69);
    v18_next = v9;
    if ((_Bool)(v81 < v69)) goto b40;
    if ((_Bool)(v85 < v1)) goto b30;
    v18_next = v9;
    if ((_Bool)(((unsigned)(_Bool)(v2 >= v83) & (_Bool)(v85 == v1)) & 1)) goto b30;
    goto b40;
b30:
    LOAD(32, v93, AT(v12, 20));
    LOAD(8, v94, AT(v4, 5));
    v95 = (uint32_t)(v94);
    v97 = (uint32_t)(v93 - v81);
    v18_next = v9;
    if ((_Bool)(v93 < v81)) goto b40;
    if ((_Bool)(v97 < v1)) goto b32;
    v18_next = v9;
    if ((_Bool)(((unsigned)(_Bool)(v2 >= v95) & (_Bool)(v97 == v1)) & 1)) goto b32;
    goto b40;
b32:
    LOAD(32, v105, AT(v12, 24));
    LOAD(8, v106, AT(v4, 6));
    v107 = (uint32_t)(v106);
    v109 = (uint32_t)(v105 - v93);
    v18_next = v9;
    if ((_Bool)(v105 < v93)) goto b40;
    if ((_Bool)(v109 < v1)) goto b34;
    v18_next = v9;
    if ((_Bool)(((unsigned)(_Bool)(v2 >= v107) & (_Bool)(v109 == v1)) & 1)) goto b34;
    goto b40;
b34:
    LOAD(32, v117, AT(v12, 28));
    LOAD(8, v118, AT(v4, 7));
    v119 = (uint32_t)(v118);
    v121 = (uint32_t)(v117 - v105);
    v18_next = v9;
    if ((_Bool)(v117 < v105)) goto b40;
    if ((_Bool)(v121 < v1)) goto b36;
    v18_next = v9;
    if ((_Bool)(((unsigned)(_Bool)(v2 >= v119) & (_Bool)(v121 == v1)) & 1)) goto b36;
    goto b40;
b36:
    LOAD(32, v17, AT(v12, 32));
    LOAD(8, v127, AT(v4, 8));
    v128 = (uint32_t)(v127);
    v130 = (uint32_t)(v17 - v117);
    v18_next = v9;
    if ((_Bool)(v17 < v117)) goto b40;
    if ((_Bool)(v130 < v1)) goto b8;
    v18_next = v9;
    if ((_Bool)(((unsigned)(_Bool)(v2 >= v128) & (_Bool)(v130 == v1)) & 1)) goto b8;
    goto b40;
b8:
    v4_next = v7;
    v9_next = v11;
    v12_next = v14;
    v15_next = v17;
    v18_next = v11;
    if ((_Bool)(v11 > 8ull)) goto b22;
b40:
    v18 = v18_next;
    return v18;
}

// dwell_core::search::portable::skip::<&[dwell_core::search::log::Event]>
PRIVATE uint64_t skip_22(uint64_t v0, uint64_t v1, uint32_t v2, uint32_t v3) {
    uint32_t v11_next, v12, v11, v37, v39, v41, v48, v50, v52, v59, v61, v63, v70, v72, v74, v81;
    uint32_t v83, v85, v92, v94, v96, v103, v105, v107, v113, v13, v116;
    uint64_t v5_next, v9_next, v14_next, v5, v9, v7, v10, v14;
    v14_next = 0ull;
    if ((_Bool)(v1 == 0ull)) goto b34;
    v14_next = v1;
    if ((_Bool)(v1 > 8ull)) goto b6;
    goto b34;
b6:
    LOAD(32, v12, AT(v0, 4));
    v5_next = v1;
    v9_next = v0;
    v11_next = v12;
b26:
    v5 = v5_next;
    v9 = v9_next;
    v11 = v11_next;
    v7 = (uint64_t)(v5 + 0xfffffffffffffff8ull);
    v10 = v9 + 64ull;
    LOAD(32, v37, AT(v9, 8));
    LOAD(32, v39, AT(v9, 12));
    v41 = (uint32_t)(v39 - v11);
    v14_next = v5;
    if ((_Bool)(v39 < v11)) goto b34;
    if ((_Bool)(v41 < v2)) goto b28;
    v14_next = v5;
    if ((_Bool)(((unsigned)(_Bool)(v37 < v3) | (_Bool)(v41 != v2)) & 1)) goto b34;
b28:
    LOAD(32, v48, AT(v9, 16));
    LOAD(32, v50, AT(v9, 20));
    v52 = (uint32_t)(v50 - v39);
    v14_next = v5;
    if ((_Bool)(v50 < v39)) goto b34;
    if ((_Bool)(v52 < v2)) goto b30;
    v14_next = v5;
    if ((_Bool)(((unsigned)(_Bool)(v48 < v3) | (_Bool)(v52 != v2)) & 1)) goto b34;
b30:
    LOAD(32, v59, AT(v9, 24));
    LOAD(32, v61, AT(v9, 28));
    v63 = (uint32_t)(v61 - v50);
    v14_next = v5;
    if ((_Bool)(v61 < v50)) goto b34;
    if ((_Bool)(v63 < v2)) goto b32;
    v14_next = v5;
    if ((_Bool)(((unsigned)(_Bool)(v59 < v3) | (_Bool)(v63 != v2)) & 1)) goto b34;
b32:
    LOAD(32, v70, AT(v9, 32));
    LOAD(32, v72, AT(v9, 36));
    v74 = (uint32_t)(v72 - v61);
    v14_next = v5;
    if ((_Bool)(v72 < v61)) goto b34;
    if ((_Bool)(v74 < v2)) goto b24;
    v14_next = v5;
    if ((_Bool)(((unsigned)(_Bool)(v70 < v3) | (_Bool)(v74 != v2)) & 1)) goto b34;
b24:
    LOAD(32, v81, AT(v9, 40));
    LOAD(32, v83, AT(v9, 44));
    v85 = (uint32_t)(v83 - v72);
    v14_next = v5;
    if ((_Bool)(v83 < v72)) goto b34;
    if ((_Bool)(v85 < v2)) goto b23;
    v14_next = v5;
    if ((_Bool)(((unsigned)(_Bool)(v81 < v3) | (_Bool)(v85 != v2)) & 1)) goto b34;
b23:
    LOAD(32, v92, AT(v9, 48));
    LOAD(32, v94, AT(v9, 52));
    v96 = (uint32_t)(v94 - v83);
    v14_next = v5;
    if ((_Bool)(v94 < v83)) goto b34;
    if ((_Bool)(v96 < v2)) goto b20;
    v14_next = v5;
    if ((_Bool)(((unsigned)(_Bool)(v92 < v3) | (_Bool)(v96 != v2)) & 1)) goto b34;
b20:
    LOAD(32, v103, AT(v9, 56));
    LOAD(32, v105, AT(v9, 60));
    v107 = (uint32_t)(v105 - v94);
    v14_next = v5;
    if ((_Bool)(v105 < v94)) goto b34;
    if ((_Bool)(v107 < v2)) goto b21;
    v14_next = v5;
    if ((_Bool)(((unsigned)(_Bool)(v103 < v3) | (_Bool)(v107 != v2)) & 1)) goto b34;
b21:
    LOAD(32, v113, AT(v9, 64));
    LOAD(32, v13, AT(v9, 68));
    v116 = (uint32_t)(v13 - v105);
    v14_next = v5;
    if ((_Bool)(v13 < v105)) goto b34;
    if ((_Bool)(v116 < v2)) goto b8;
    v14_next = v5;
    if ((_Bool)(((unsigned)(_Bool)(v113 < v3) | (_Bool)(v116 != v2)) & 1)) goto b34;
b8:
    v5_next = v7;
    v9_next = v10;
    v11_next = v13;
    v14_next = v7;
    if ((_Bool)(v7 > 8ull)) goto b26;
b34:
    v14 = v14_next;
    return v14;
}

// dwell_core::search::portable::climb::<dwell_core::search::log::Event>
PRIVATE uint64_t climb_23(uint64_t v0, uint64_t v1) {
    _Bool v21;
    uint32_t v3_next, v8_next, v4, v3, v8, v6, v9;
    uint64_t v10_next, v12_next, v14_next, v10, v12, v11, v14;
    v14_next = 0ull;
    if ((_Bool)(v1 == 0ull)) goto b18;
    LOAD(32, v4, AT(v0, 4));
    v3_next = v4;
    v8_next = 0ul;
    v10_next = v1;
    v12_next = v0;
b16:
    v3 = v3_next;
    v8 = v8_next;
    v10 = v10_next;
    v12 = v12_next;
    v11 = (uint64_t)(v10 + 0xffffffffffffffffull);
    v14_next = 1ull;
    if ((_Bool)(v11 == 0ull)) goto b18;
    LOAD(32, v6, AT(v12, 12));
    v21 = v6 >= v3;
    v9 = v21 ? (uint32_t)(v6 - v3) : 0ul;
    v3_next = v6;
    v8_next = v9;
    v10_next = v11;
    v12_next = (uint64_t)(v12 + 8ull);
    v14_next = v10;
    if ((_Bool)(v21 ? (_Bool)(v9 > v8) : 0u)) goto b16;
b18:
    v14 = v14_next;
    return v14;
}

// dwell_core::search::portable::climb::<u32>
PRIVATE uint64_t climb_24(uint64_t v0, uint64_t v1) {
    _Bool v20;
    uint32_t v3_next, v8_next, v4, v3, v8, v6, v9;
    uint64_t v10_next, v12_next, v14_next, v10, v12, v11, v14;
    v14_next = 0ull;
    if ((_Bool)(v1 == 0ull)) goto b18;
    LOAD(32, v4, v0);
    v3_next = v4;
    v8_next = 0ul;
    v10_next = v1;
    v12_next = v0;
b16:
    v3 = v3_next;
    v8 = v8_next;
    v10 = v10_next;
    v12 = v12_next;
    v11 = (uint64_t)(v10 + 0xffffffffffffffffull);
    v14_next = 1ull;
    if ((_Bool)(v11 == 0ull)) goto b18;
    LOAD(32, v6, AT(v12, 4));
    v20 = v6 >= v3;
    v9 = v20 ? (uint32_t)(v6 - v3) : 0ul;
    v3_next = v6;
    v8_next = v9;
    v10_next = v11;
    v12_next = (uint64_t)(v12 + 4ull);
    v14_next = v10;
    if ((_Bool)(v20 ? (_Bool)(v9 > v8) : 0u)) goto b16;
b18:
    v14 = v14_next;
    return v14;
}

// dwell::solvers::by_length::apart::<*const dwell::solvers::dwell_event, *mut dwell::solvers::dwell_longest, dwell::solvers::dwell_longest_push::{closure#0}>
PRIVATE uint32_t apart_25(uint64_t v0, uint64_t v1, uint64_t v2) {
    _Bool v65, v111;
    uint32_t v16_next, v41_next, v44_next, v51_next, v81, v83, v87, v18, v16, v96, v17, v42, v45, v119, v120, v41;
    uint32_t v44, v51;
    uint64_t v4_next, v7_next, v9_next, v11_next, v13_next, v15_next, v19_next, v21_next, v25_next, v28_next, v23_next, v35_next, v37_next, v38_next, v47_next, v60;
    uint64_t v73, v85, v14, v4, v7, v9, v49, v11, v13, v15, v19, v95, v20, v100, v104, v5;
    uint64_t v8, v10, v21, v107, v108, v29, v25, v110, v113, v114, v26, v28, v121, v122, v23, v35;
    uint64_t v37, v124, v38, v47;
    union { uint8_t bytes[16]; uint64_t aligned; } v60_memory;
    v60 = (uintptr_t)&v60_memory;
    v51_next = 0xfffffffeul;
    if ((_Bool)((uint64_t)((uint64_t)(v0) & 3ull) == 0ull)) goto b55;
    goto b64;
b55:
    v65 = v0 == 0ull;
    v51_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v65 & (_Bool)(v1 != 0ull)) & 1)) goto b64;
    v51_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v2 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v2) & 7ull) != 0ull)) & 1)) goto b64;
    v73 = v65 ? 4ull : v0;
    v51_next = 0xfffffffdul;
    if ((_Bool)(v1 > 0xfffffffffffffffull)) goto b64;
    v51_next = 0xfffffffdul;
    if ((_Bool)((uint64_t)(v1 << 3ull) > (uint64_t)((uint64_t)(v73) ^ 0xffffffffffffffffull))) goto b64;
    if ((_Bool)(v1 > 8ull)) goto b22;
    goto b59;
b22:
    LOAD(32, v81, v73);
    LOAD(32, v83, AT(v73, 4));
    STORE(32, AT(v60, 8), v83);
    STORE(32, AT(v60, 12), v81);
    STORE(64, v60, 0ull);
    v85 = (uint64_t)(v1 + 1ull);
    v21_next = 1ull;
    goto b30;
b59:
    v51_next = 0xfffffffful;
    if ((_Bool)(v1 == 0ull)) goto b64;
    LOAD(32, v87, v73);
    LOAD(32, v18, AT(v73, 4));
    v14 = (uint64_t)((uint64_t)((uint64_t)(v18) << 32ull) | (uint64_t)((uint32_t)(v87 ^ 0xfffffffful)));
    v11_next = 0ull;
    v13_next = v14;
    v15_next = 0ull;
    v16_next = v18;
    v19_next = 1ull;
    v35_next = 0ull;
    v37_next = v14;
    if ((_Bool)(v1 == 1ull)) goto b40;
    goto b6;
b36:
    v4 = v4_next;
    v7 = v7_next;
    v9 = v9_next;
    v35_next = v4;
    v37_next = v7;
    if ((_Bool)((int64_t)v9 < (int64_t)0ull)) goto b50;
    goto b40;
b50:
    v49 = step_back_16(v73, v1);
    v47_next = v49;
    goto b57;
b6:
    v11 = v11_next;
    v13 = v13_next;
    v15 = v15_next;
    v16 = v16_next;
    v19 = v19_next;
    v95 = v73 + v19 * 8u;
    LOAD(32, v96, v95);
    LOAD(32, v17, AT(v95, 4));
    v20 = (uint64_t)(v19 + 1ull);
    v100 = (uint64_t)((uint64_t)(v17) - (uint64_t)(v16));
    v104 = (uint64_t)((uint64_t)(v100 << 32ull) | (uint64_t)((uint32_t)(v96 ^ 0xfffffffful)));
    v5 = (_Bool)(v13 < v104) ? v19 : v11;
    v8 = (uint64_t)(v104 > v13 ? v104 : v13);
    v10 = (uint64_t)(v100 | v15);
    v4_next = v5;
    v7_next = v8;
    v9_next = v10;
    v11_next = v5;
    v13_next = v8;
    v15_next = v10;
    v16_next = v17;
    v19_next = v20;
    if ((_Bool)(v20 == v1)) goto b36;
    goto b6;
b30:
    v21 = v21_next;
    v107 = (uint64_t)(v21 + 32ull);
    v108 = (uint64_t)(v107 < v1 ? v107 : v1);
    v29 = look_20(v73, v1, v21, v108, v60);
    v28_next = v29;
    if ((_Bool)(v29 < v108)) goto b48;
    goto b27;
b39:
    v25 = v25_next;
    LOAD(32, v42, AT(v60, 8));
    LOAD(32, v45, AT(v60, 12));
    v38_next = v25;
    v41_next = v42;
    v44_next = v45;
    goto b54;
b27:
    v110 = (uint64_t)(v29 + 0xffffffffffffffffull);
    v111 = v1 >= v110;
    v113 = v73 + v110 * 8u;
    v114 = v111 ? (uint64_t)(v1 - v110) : 0ull;
    LOAD(64, v26, v60);
    v25_next = v26;
    if ((_Bool)(((unsigned)(_Bool)(v29 < v1) & v111) & 1)) goto b117;
    goto b39;
b48:
    v28 = v28_next;
    v47_next = v28;
    goto b57;
b117:
    if ((_Bool)(v26 == v110)) goto b32;
    LOAD(32, v119, AT(v60, 8));
    LOAD(32, v120, AT(v60, 12));
    v121 = skip_22(v113, v114, v119, v120);
    v23_next = (uint64_t)(v85 - v121);
    goto b24;
b32:
    v122 = climb_23(v113, v114);
    v23_next = (uint64_t)(v1 - v122);
b24:
    v23 = v23_next;
    v21_next = v23;
    v25_next = v26;
    if ((_Bool)(v23 < v1)) goto b30;
    goto b39;
b40:
    v35 = v35_next;
    v37 = v37_next;
    v124 = v37 << 32ull | v37 >> (64 - 32ull);
    v38_next = v35;
    v41_next = (uint32_t)(v124);
    v44_next = (uint32_t)((uint32_t)((uint64_t)(v124 >> 32ull)) ^ 0xfffffffful);
b54:
    v38 = v38_next;
    v41 = v41_next;
    v44 = v44_next;
    STORE(64, v2, (uint64_t)(v41));
    STORE(64, AT(v2, 8), v38);
    STORE(32, AT(v2, 16), v44);
    STORE(32, AT(v2, 20), 0ul);
    v51_next = 0ul;
    goto b64;
b57:
    v47 = v47_next;
    STORE(64, AT(v2, 8), v47);
    v51_next = 0xfffffffcul;
b64:
    v51 = v51_next;
    return v51;
}

// dwell::solvers::by_length::apart::<(*const u32, *const u8), *mut dwell::solvers::dwell_longest, dwell::solvers::dwell_slowest_key::{closure#0}>
PRIVATE uint32_t apart_26(uint64_t v0, uint64_t v1, uint64_t v2, uint64_t v3) {
    _Bool v70, v71, v73;
    uint32_t v17_next, v39_next, v44_next, v52_next, v91, v93, v4, v17, v18, v113, v45, v40, v139, v140, v39, v44;
    uint32_t v52;
    uint64_t v5_next, v8_next, v10_next, v12_next, v14_next, v16_next, v19_next, v21_next, v25_next, v29_next, v23_next, v36_next, v38_next, v47_next, v48_next, v63;
    uint64_t v64, v65, v80, v86, v87, v15, v5, v8, v10, v50, v12, v14, v16, v19, v20, v107;
    uint64_t v110, v6, v9, v11, v121, v21, v126, v127, v30, v25, v130, v133, v134, v135, v29, v28;
    uint64_t v26, v141, v142, v23, v36, v38, v144, v47, v48;
    uint8_t v96, v104, v114;
    union { uint8_t bytes[16]; uint64_t aligned; } v65_memory;
    union { uint8_t bytes[32]; uint64_t aligned; } v63_memory, v64_memory;
    v63 = (uintptr_t)&v63_memory;
    v64 = (uintptr_t)&v64_memory;
    v65 = (uintptr_t)&v65_memory;
    v52_next = 0xfffffffeul;
    if ((_Bool)((uint64_t)((uint64_t)(v0) & 3ull) == 0ull)) goto b61;
    goto b69;
b61:
    v70 = v0 == 0ull;
    v71 = v2 != 0ull;
    v52_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v70 & v71) & 1)) goto b69;
    v73 = v1 == 0ull;
    v52_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v73 & v71) & 1)) goto b69;
    v52_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v3 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v3) & 7ull) != 0ull)) & 1)) goto b69;
    v80 = v70 ? 4ull : v0;
    v52_next = 0xfffffffdul;
    if ((_Bool)(v2 > 0x1fffffffffffffffull)) goto b69;
    v52_next = 0xfffffffdul;
    if ((_Bool)((uint64_t)(v2 << 2ull) > (uint64_t)((uint64_t)(v80) ^ 0xffffffffffffffffull))) goto b69;
    v86 = v73 ? 1ull : v1;
    v87 = (uint64_t)(v86);
    v52_next = 0xfffffffdul;
    if ((_Bool)(v2 > (uint64_t)(v87 ^ 0xffffffffffffffffull))) goto b69;
    v91 = (uint32_t)(v87);
    v93 = (uint32_t)((uint64_t)(v87 >> 32ull));
    if ((_Bool)(v2 > 8ull)) goto b22;
    v52_next = 0xfffffffful;
    if ((_Bool)(v2 == 0ull)) goto b69;
    LOAD(32, v4, v80);
    LOAD(8, v96, v86);
    v15 = (uint64_t)((uint64_t)((uint64_t)(v4) << 32ull) | (uint64_t)(v96));
    v12_next = 0ull;
    v14_next = v15;
    v16_next = 0ull;
    v17_next = v4;
    v19_next = 1ull;
    v36_next = 0ull;
    v38_next = v15;
    if ((_Bool)(v2 == 1ull)) goto b43;
    goto b7;
b37:
    v5 = v5_next;
    v8 = v8_next;
    v10 = v10_next;
    v36_next = v5;
    v38_next = v8;
    if ((_Bool)((int64_t)v10 < (int64_t)0ull)) goto b51;
    goto b43;
b51:
    v50 = step_back_17(v80, v2);
    v48_next = v50;
    goto b58;
b7:
    v12 = v12_next;
    v14 = v14_next;
    v16 = v16_next;
    v17 = v17_next;
    v19 = v19_next;
    LOAD(32, v18, (uint64_t)(v80 + v19 * 4u));
    LOAD(8, v104, (uint64_t)(v86 + v19));
    v20 = (uint64_t)(v19 + 1ull);
    v107 = (uint64_t)((uint64_t)(v18) - (uint64_t)(v17));
    v110 = (uint64_t)((uint64_t)(v107 << 32ull) | (uint64_t)(v104));
    v6 = (_Bool)(v14 < v110) ? v19 : v12;
    v9 = (uint64_t)(v110 > v14 ? v110 : v14);
    v11 = (uint64_t)(v107 | v16);
    v5_next = v6;
    v8_next = v9;
    v10_next = v11;
    v12_next = v6;
    v14_next = v9;
    v16_next = v11;
    v17_next = v18;
    v19_next = v20;
    if ((_Bool)(v20 == v2)) goto b37;
    goto b7;
b22:
    LOAD(32, v113, v80);
    LOAD(8, v114, v86);
    STORE(32, AT(v65, 8), v113);
    STORE(32, AT(v65, 12), (uint32_t)(v114));
    STORE(64, v65, 0ull);
    v121 = (uint64_t)(v2 + 1ull);
    v21_next = 1ull;
b31:
    v21 = v21_next;
    v126 = (uint64_t)(v21 + 32ull);
    v127 = (uint64_t)(v126 < v2 ? v126 : v2);
    STORE(64, v64, v80);
    STORE(64, AT(v64, 8), v2);
    STORE(32, AT(v64, 16), v91);
    STORE(32, AT(v64, 20), v93);
    STORE(64, AT(v64, 24), v2);
    v30 = look_19(v64, v21, v127, v65);
    v29_next = v30;
    if ((_Bool)(v30 < v127)) goto b49;
    goto b129;
b41:
    v25 = v25_next;
    LOAD(32, v45, AT(v65, 8));
    LOAD(32, v40, AT(v65, 12));
    v39_next = v40;
    v44_next = v45;
    v47_next = v25;
    goto b55;
b129:
    v130 = (uint64_t)(v30 + 0xffffffffffffffffull);
    if ((_Bool)(v2 < v130)) goto b27;
    v133 = (uint64_t)(v2 - v130);
    v134 = v80 + v130 * 4u;
    v135 = v86 + v130;
    if ((_Bool)(v30 < v2)) goto b137;
    goto b27;
b49:
    v29 = v29_next;
    v48_next = v29;
    goto b58;
b137:
    LOAD(64, v28, v65);
    if ((_Bool)(v28 == v130)) goto b33;
    goto b35;
b27:
    LOAD(64, v26, v65);
    v25_next = v26;
    goto b41;
b35:
    STORE(64, v63, v134);
    STORE(64, AT(v63, 8), v133);
    STORE(64, AT(v63, 16), v135);
    STORE(64, AT(v63, 24), v133);
    LOAD(32, v139, AT(v65, 8));
    LOAD(32, v140, AT(v65, 12));
    v141 = skip_21(v63, v139, v140);
    v23_next = (uint64_t)(v121 - v141);
    goto b24;
b33:
    v142 = climb_24(v134, v133);
    v23_next = (uint64_t)(v2 - v142);
b24:
    v23 = v23_next;
    v21_next = v23;
    v25_next = v28;
    if ((_Bool)(v23 < v2)) goto b31;
    goto b41;
b43:
    v36 = v36_next;
    v38 = v38_next;
    v144 = v38 << 32ull | v38 >> (64 - 32ull);
    v39_next = (uint32_t)((uint64_t)(v144 >> 32ull));
    v44_next = (uint32_t)(v144);
    v47_next = v36;
b55:
    v39 = v39_next;
    v44 = v44_next;
    v47 = v47_next;
    STORE(64, v3, (uint64_t)(v44));
    STORE(64, AT(v3, 8), v47);
    STORE(32, AT(v3, 16), v39);
    STORE(32, AT(v3, 20), 0ul);
    v52_next = 0ul;
    goto b69;
b58:
    v48 = v48_next;
    STORE(64, AT(v3, 8), v48);
    v52_next = 0xfffffffcul;
b69:
    v52 = v52_next;
    return v52;
}

// <dwell_core::meter::inner::Inner<dwell::array::Array<dwell_core::meter::active::Slot>>>::cross_gap
PRIVATE void cross_gap_27(uint64_t v0, uint64_t v1) {
    uint32_t v11, v20;
    uint64_t v3_next, v4, v14, v18, v3, v6;
    uint8_t v23;
    STORE(64, AT(v0, 64), v1);
    LOAD(64, v4, AT(v0, 88));
    LOAD(32, v11, AT(v0, 96));
    v14 = v4 + (uint64_t)((uint64_t)(v11) * 136ull);
    if ((_Bool)(v11 == 0ul)) goto b16;
    LOAD(64, v18, AT(v0, 72));
    v3_next = v4;
b19:
    v3 = v3_next;
    v6 = v3 + 136ull;
    LOAD(32, v20, v3);
    LOAD(8, v23, AT(v3, 60));
    if ((_Bool)((_Bool)(v20 != 0ul) ? 1u : (_Bool)(v23 > 1u))) goto b26;
    goto b27;
b26:
    STORE(8, AT(v3, 61), 3u);
b27:
    if ((_Bool)(v23 == 1u)) goto b30;
    goto b31;
b30:
    STORE(8, AT(v3, 60), 0u);
b31:
    if ((_Bool)(v20 == 0ul)) goto b33;
    goto b7;
b33:
    STORE(64, AT(v3, 16), v18);
b7:
    v3_next = v6;
    if ((_Bool)(v6 == v14)) goto b16;
    goto b19;
b16:
    return;
}

// <dwell_core::meter::inner::Inner<dwell::array::Array<dwell_core::meter::active::Slot>>>::show_step
PRIVATE void show_step_28(uint64_t v0) {
    _Bool v35;
    struct fields_32_64 v20;
    uint32_t v2_next, v18, v2, v21, v30;
    uint64_t v8, v10, v11, v16, v28, v38, v39, v40, v41;
    uint8_t v9, v13, v33, v42;
    LOAD(64, v8, AT(v0, 184));
    LOAD(8, v9, AT(v0, 192));
    LOAD(64, v10, AT(v0, 108));
    v11 = (uint64_t)(v8 > v10 ? v8 : v10);
    STORE(64, AT(v0, 108), v11);
    LOAD(8, v13, AT(v0, 116));
    STORE(8, AT(v0, 116), (uint8_t)((unsigned)v13 | v9));
    LOAD(64, v16, AT(v0, 88));
    LOAD(32, v18, AT(v0, 96));
    v2_next = 0ul;
b19:
    v2 = v2_next;
    v20 = next_29(v16, v18, 0ull, 0ull, v2);
    v21 = v20.f0;
    if ((_Bool)((_Bool)((uint64_t)(v20.f1) != 0ull) ? (_Bool)(v21 < v18) : 0u)) goto b5;
    return;
b5:
    v28 = v16 + (uint64_t)(v21) * 136u;
    LOAD(32, v30, v28);
    LOAD(8, v33, AT(v28, 60));
    v35 = (_Bool)(v30 != 0ul) ? (_Bool)(v33 > 1u) : 0u;
    v38 = v28 + (uint64_t)(v35 ? 48ull : 36ull);
    LOAD(64, v39, v38);
    v40 = (uint64_t)(v8 > v39 ? v8 : v39);
    STORE(64, v38, v40);
    v41 = (uint64_t)(v28 + 28ull) + (uint64_t)(v35 ? 28ull : 16ull);
    LOAD(8, v42, v41);
    STORE(8, v41, (uint8_t)((unsigned)v42 | v9));
    v2_next = (uint32_t)(v21 + 1ul);
    goto b19;
}

// <dwell_core::meter::active::Keys<dwell::array::Array<dwell_core::meter::active::Slot>>>::next
PRIVATE struct fields_32_64 next_29(uint64_t v0, uint32_t v1, uint64_t v2, uint64_t v3, uint32_t v4) {
    _Bool v36;
    struct fields_32_64 v53, v54;
    uint32_t v11_next, v16_next, v22_next, v30_next, v11, v17, v40, v43, v16, v23, v22, v48, v31, v30;
    uint64_t v6_next, v13_next, v25_next, v26_next, v14, v32, v7, v6, v13, v37, v25, v15, v9, v26;
    v14 = (uint64_t)((uint32_t)(v4 >> 5ul));
    v32 = (uint64_t)(v1);
    v7 = (uint64_t)(v14 << 5ull);
    v26_next = 0ull;
    v30_next = 0ul;
    if ((_Bool)(v7 < v32)) goto b8;
    goto b34;
b8:
    v36 = v2 == 0ull;
    v6_next = v7;
    v11_next = (uint32_t)(0xfffffffful << ((uint32_t)(v4 & 31ul) & 31ul));
    v13_next = v14;
b18:
    v6 = v6_next;
    v11 = v11_next;
    v13 = v13_next;
    v37 = v0 + v6 * 136u;
    LOAD(32, v17, AT(v37, 128));
    LOAD(32, v40, AT(v37, 132));
    v16_next = v17;
    if (v36) goto b24;
    v16_next = 0ul;
    if ((_Bool)(v13 < v3)) goto b20;
    goto b24;
b20:
    LOAD(32, v43, (uint64_t)(v2 + v13 * 4u));
    v16_next = (uint32_t)(v43 ^ v17);
b24:
    v16 = v16_next;
    v23 = (uint32_t)((uint32_t)(v16 | v40) & v11);
    v22_next = v23;
    v25_next = v13;
    if ((_Bool)(v23 == 0ul)) goto b10;
    v22 = v22_next;
    v25 = v25_next;
    v48 = (uint32_t)(trailing_zeros(v22));
    v31 = (uint32_t)(v48 | (uint32_t)((uint32_t)(v25) << 5ul));
    v26_next = (uint64_t)((_Bool)(v31 < v1) ? (uint64_t)(v0 + (uint64_t)(v31) * 136u) : 0ull);
    v30_next = v31;
    goto b34;
b10:
    v15 = (uint64_t)(v13 + 1ull);
    v9 = (uint64_t)(v15 << 5ull);
    v6_next = v9;
    v11_next = 0xfffffffful;
    v13_next = v15;
    v26_next = 0ull;
    v30_next = 0ul;
    if ((_Bool)(v9 < v32)) goto b18;
b34:
    v26 = v26_next;
    v30 = v30_next;
    v53 = (struct fields_32_64){0}, v53.f0 = v30;
    v54 = v53, v54.f1 = v26;
    return v54;
}

// <dwell_core::meter::active::Keys<dwell::array::Array<dwell_core::meter::active::Slot>>>::note
PRIVATE void note_30(uint64_t v0, uint32_t v1) {
    _Bool v13, v15;
    uint32_t v4, v14, v21, v22, v30, v34, v41;
    uint64_t v8, v10, v18;
    uint8_t v12;
    LOAD(32, v4, AT(v0, 8));
    if ((_Bool)(v1 < v4)) goto b6;
    goto b7;
b6:
    LOAD(64, v8, v0);
    v10 = v8 + (uint64_t)(v1) * 136u;
    LOAD(8, v12, AT(v10, 24));
    v13 = (v12) & 1;
    LOAD(32, v14, v10);
    v15 = v14 != 0ul;
    v18 = v8 + (uint64_t)((uint32_t)(v1 & 0xffffffe0ul)) * 136u;
    v21 = (uint32_t)(1ul << ((uint32_t)(v1 & 31ul) & 31ul));
    LOAD(32, v22, AT(v18, 128));
    if ((_Bool)(((unsigned)(_Bool)((uint32_t)(v22 & v21) != 0ul) ^ v13) & 1)) goto b26;
    goto b27;
b26:
    STORE(32, AT(v18, 128), (uint32_t)(v22 ^ v21));
    LOAD(32, v30, AT(v0, 12));
    STORE(32, AT(v0, 12), (uint32_t)(v30 + (uint32_t)(v13 ? 1ul : 0xfffffffful)));
b27:
    LOAD(32, v34, AT(v18, 132));
    if ((_Bool)(((unsigned)v15 ^ (_Bool)((uint32_t)(v34 & v21) != 0ul)) & 1)) goto b38;
    goto b7;
b38:
    STORE(32, AT(v18, 132), (uint32_t)(v34 ^ v21));
    LOAD(32, v41, AT(v0, 16));
    STORE(32, AT(v0, 16), (uint32_t)(v41 + (uint32_t)(v15 ? 1ul : 0xfffffffful)));
b7:
    return;
}

// <dwell_core::meter::Listening<dwell::array::Array<dwell_core::meter::active::Slot>, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#0}, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#1}>>::visit
PRIVATE void visit_31(uint64_t v0, uint64_t v1, uint64_t v2, uint8_t v3) {
    _Bool v18_next, v30, v52, v22, v18;
    struct fields_32_64 v37;
    uint32_t v10_next, v10, v36, v38, v47, v61, v62, v11;
    uint64_t v5_next, v12_next, v25, v6, v29, v5, v35, v39, v12, v43, v55, v57, v58, v8;
    uint8_t v14_next, v32, v14, v51;
    LOAD(64, v25, v0);
    LOAD(64, v6, v25);
    if ((_Bool)(v6 < 0x7fffffffffffffffull)) goto b7;
    goto b27;
b7:
    v29 = v25 + 128ull;
    v30 = v3 == 2u;
    v32 = (_Bool)(v3 == 0u) ? 0u : 3u;
    v5_next = v6;
    v10_next = 0ul;
b13:
    v5 = v5_next;
    v10 = v10_next;
    STORE(64, v25, (uint64_t)(v5 + 1ull));
    LOAD(64, v35, AT(v25, 96));
    LOAD(32, v36, AT(v25, 104));
    v37 = next_29(v35, v36, v1, v2, v10);
    v38 = v37.f0;
    v39 = v37.f1;
    v12_next = v5;
    if ((_Bool)(v39 == 0ull)) goto b41;
    goto b17;
b41:
    v12 = v12_next;
    STORE(64, v25, v12);
    goto b27;
b17:
    v43 = (uint64_t)((uint32_t)(v38 >> 5ul));
    v14_next = 2u;
    if ((_Bool)(v2 > v43)) goto b16;
    goto b19;
b16:
    LOAD(32, v47, (uint64_t)(v1 + v43 * 4u));
    v14_next = (uint8_t)((unsigned)(uint8_t)((uint32_t)(v47 >> ((uint32_t)(v38 & 31ul) & 31ul))) & 1u);
b19:
    v14 = v14_next;
    LOAD(8, v51, AT(v39, 24));
    v52 = (v51) & 1;
    v22 = v14 == (uint8_t)((_Bool)(((unsigned)v52 ^ 1u) & 1));
    LOAD(64, v55, AT(v25, 80));
    LOAD(64, v57, AT(v39, 16));
    v58 = (uint64_t)(v55 - v57);
    LOAD(32, v61, (uint64_t)(v29 + (uint64_t)(v52 ? 0ull : 4ull)));
    LOAD(32, v62, v39);
    v18_next = 0u;
    if ((_Bool)(v62 == 0ul)) goto b64;
    v18_next = v22;
    if ((_Bool)((int64_t)v58 < (int64_t)0ull)) goto b64;
    v18_next = (_Bool)(v58 >= (uint64_t)(v61));
b64:
    v18 = v18_next;
    STORE(64, v25, v5);
    v11 = (uint32_t)(v38 + 1ul);
    if ((_Bool)(((unsigned)v30 | v18) & 1)) goto b68;
    goto b69;
b27:
    return;
b68:
    end_burst_33(v0, v38);
b69:
    if (v22) goto b70;
b9:
    LOAD(64, v8, v25);
    v5_next = v8;
    v10_next = v11;
    if ((_Bool)(v8 < 0x7fffffffffffffffull)) goto b13;
    goto b27;
b70:
    change_32(v0, v38, v32, 1u);
    goto b9;
}

// <dwell_core::meter::Listening<dwell::array::Array<dwell_core::meter::active::Slot>, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#0}, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#1}>>::change
PRIVATE void change_32(uint64_t v0, uint32_t v1, uint8_t v2, _Bool v3) {
    _Bool v29_next, v84, v106, v29;
    uint32_t v17_next, v23_next, v40, v49, v97, v98, v110, v24, v18, v25, v132, v133, v17, v23;
    uint64_t v5_next, v11_next, v20_next, v26_next, v35, v36, v44, v45, v47, v8, v52, v59, v64, v65, v66, v28;
    uint64_t v22, v73, v74, v27, v21, v103, v12, v5, v124, v128, v129, v11, v20, v26, v137, v138;
    uint8_t v54, v68, v70, v78, v83, v86, v87, v88, v93, v94, v100, v102, v108;
    LOAD(64, v35, v0);
    LOAD(64, v36, v35);
    if ((_Bool)(v36 == 0ull)) goto b37;
    goto b38;
b37:
    STORE(64, v35, 0xffffffffffffffffull);
    LOAD(32, v40, AT(v35, 104));
    if ((_Bool)(v1 < v40)) goto b42;
    STORE(64, v35, 0ull);
    goto b38;
b42:
    v44 = v35 + 96ull;
    LOAD(64, v45, AT(v35, 96));
    v47 = v45 + (uint64_t)(v1) * 136u;
    v8 = v35 + 128ull;
    LOAD(32, v49, v47);
    if ((_Bool)(v49 == 0ul)) goto b51;
    goto b16;
b51:
    v52 = v47 + 48ull;
    STORE(32, v52 + 0, 0), STORE(32, v52 + 4, 0), STORE(32, v52 + 8, 0);
    LOAD(8, v54, AT(v47, 60));
    if ((_Bool)(v54 > 1u)) goto b56;
    STORE(8, AT(v47, 62), 0u);
    v59 = v47 + 36ull;
    STORE(32, v59 + 0, 0), STORE(32, v59 + 4, 0), STORE(32, v59 + 8, 0);
b56:
    if (v3) goto b60;
    goto b61;
b60:
    STORE(8, AT(v47, 62), 1u);
    LOAD(64, v64, AT(v47, 36));
    LOAD(64, v65, AT(v35, 192));
    v66 = (uint64_t)(v65 > v64 ? v65 : v64);
    STORE(64, AT(v47, 36), v66);
    LOAD(8, v68, AT(v35, 200));
    LOAD(8, v70, AT(v47, 44));
    STORE(8, AT(v47, 44), (uint8_t)((unsigned)v70 | v68));
b61:
    LOAD(64, v28, AT(v35, 80));
    v22 = v47 + 16ull;
    LOAD(64, v73, AT(v47, 16));
    v74 = (uint64_t)(v28 - v73);
    if ((_Bool)((int64_t)v74 < (int64_t)0ull)) goto b10;
    LOAD(8, v78, AT(v47, 24));
    if ((_Bool)((v78) & 1)) goto b80;
    goto b9;
b80:
    STORE(8, AT(v47, 24), 0u);
    goto b7;
b10:
    STORE(64, AT(v35, 88), v73);
    LOAD(8, v83, AT(v47, 24));
    v84 = (v83) & 1;
    LOAD(8, v86, AT(v47, 61));
    v87 = (uint8_t)(v2 > v86 ? v2 : v86);
    v88 = (uint8_t)(v87 > 1u ? v87 : 1u);
    STORE(8, AT(v47, 61), (uint8_t)(v84 ? 3u : v88));
    STORE(8, AT(v47, 24), (uint8_t)((_Bool)(((unsigned)v84 ^ 1u) & 1)));
    v5_next = v8;
    if (v84) goto b7;
    goto b15;
b9:
    LOAD(8, v93, AT(v47, 61));
    v94 = (uint8_t)(v2 > v93 ? v2 : v93);
    STORE(8, AT(v47, 61), v94);
    STORE(8, AT(v47, 24), 1u);
    v5_next = v8;
    goto b15;
b16:
    LOAD(64, v27, AT(v35, 80));
    LOAD(32, v97, AT(v47, 116));
    v98 = (uint32_t)((uint32_t)(0u + v97 + 1ul) < v97 ? 0xfffffffful : (uint32_t)(0u + v97 + 1ul));
    STORE(32, AT(v47, 116), v98);
    LOAD(8, v100, AT(v47, 60));
    LOAD(8, v102, AT(v47, 24));
    v21 = v47 + 16ull;
    LOAD(64, v103, AT(v47, 16));
    v106 = ((uint8_t)((volatile uint8_t){v102})) & 1;
    LOAD(8, v108, AT(v47, 61));
    LOAD(32, v110, AT(v35, 140));
    STORE(8, AT(v47, 24), (uint8_t)((_Bool)(((unsigned)v106 ^ 1u) & 1)));
    LOAD(32, v24, (uint64_t)(v8 + (uint64_t)(v106 ? 4ull : 0ull)));
    v18 = (uint32_t)((uint64_t)(v27 - v103));
    v12 = v47 + 4ull;
    v11_next = v12;
    v17_next = v18;
    v20_next = v21;
    v23_next = v24;
    v26_next = v27;
    if ((_Bool)(v49 == 2ul)) goto b33;
    goto b13;
b7:
    v5_next = (uint64_t)(v35 + 132ull);
b15:
    v5 = v5_next;
    LOAD(32, v25, v5);
    STORE(64, AT(v47, 8), v28);
    v11_next = (uint64_t)(v47 + 4ull);
    v17_next = (uint32_t)(v74);
    v20_next = v22;
    v23_next = v25;
    v26_next = v28;
    goto b33;
b13:
    v11_next = v12;
    v17_next = v18;
    v20_next = v21;
    v23_next = v24;
    v26_next = v27;
    if ((_Bool)((_Bool)((_Bool)(v100 > 1u) ? 1u : (_Bool)(v108 != 3u)) ? (_Bool)(v110 > v18) : 0u)) goto b122;
    goto b33;
b122:
    LOAD(64, v124, AT(v47, 8));
    if ((_Bool)((int64_t)(uint64_t)(v124 - v103) < (int64_t)0ull)) goto b31;
    STORE(32, v47, 1ul);
    STORE(32, AT(v47, 4), v18);
    STORE(64, AT(v47, 16), v27);
    note_30(v44, v1);
    v128 = v35 + 116ull;
    STORE(32, v128 + 0, 0), STORE(32, v128 + 4, 0), STORE(32, v128 + 8, 0);
    LOAD(64, v129, v35);
    STORE(64, v35, (uint64_t)(v129 + 1ull));
    goto b131;
b31:
    LOAD(32, v132, AT(v47, 4));
    v133 = (uint32_t)((uint32_t)(0u + v132 + v18) < v132 ? 0xfffffffful : (uint32_t)(0u + v132 + v18));
    STORE(64, AT(v47, 16), (uint64_t)(v103 - (uint64_t)(v132)));
    STORE(32, v47, 2ul);
    STORE(32, AT(v47, 4), v133);
    v29_next = (_Bool)(v133 >= v24);
    goto b136;
b33:
    v11 = v11_next;
    v17 = v17_next;
    v20 = v20_next;
    v23 = v23_next;
    v26 = v26_next;
    STORE(32, v47, 1ul);
    STORE(32, v11, v17);
    STORE(64, v20, v26);
    v29_next = (_Bool)(v23 == 0ul);
b136:
    v29 = v29_next;
    note_30(v44, v1);
    v137 = v35 + 116ull;
    STORE(32, v137 + 0, 0), STORE(32, v137 + 4, 0), STORE(32, v137 + 8, 0);
    LOAD(64, v138, v35);
    STORE(64, v35, (uint64_t)(v138 + 1ull));
    if (v29) goto b131;
    goto b38;
b131:
    end_burst_33(v0, v1);
b38:
    return;
}

// <dwell_core::meter::Listening<dwell::array::Array<dwell_core::meter::active::Slot>, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#0}, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#1}>>::end_burst
PRIVATE void end_burst_33(uint64_t v0, uint32_t v1) {
    _Bool v30_next, v84, v91, v185, v30, v253;
    uint32_t v7_next, v25_next, v29_next, v34_next, v38_next, v58, v64, v77, v85, v87, v88, v116, v117, v120, v122, v123;
    uint32_t v8, v168, v170, v171, v190, v7, v199, v200, v202, v203, v25, v29, v216, v217, v219, v220;
    uint32_t v221, v232, v234, v34, v38, v250;
    uint64_t v9_next, v11_next, v13_next, v15_next, v26_next, v27_next, v28_next, v35_next, v36_next, v37_next, v43_next, v2, v48, v49, v44, v50;
    uint64_t v55, v59, v61, v69, v71, v73, v74, v81, v103, v104, v105, v119, v136, v137, v138, v140;
    uint64_t v12, v14, v10, v167, v186, v187, v188, v196, v197, v9, v11, v13, v15, v201, v26, v27;
    uint64_t v28, v205, v206, v207, v208, v210, v211, v213, v227, v35, v36, v37, v251, v252, v43, v257;
    uint64_t v259, v264, v271, v273, v277, v284;
    uint8_t v3_next, v18_next, v23_next, v39_next, v41_next, v42_next, v83, v95, v107, v109, v112, v125, v130, v24, v150, v153;
    uint8_t v40, v5, v164, v174, v178, v181, v3, v18, v23, v223, v230, v39, v41, v42;
    union { uint8_t bytes[24]; uint64_t aligned; } v49_memory;
    union { uint8_t bytes[32]; uint64_t aligned; } v2_memory, v48_memory;
    v2 = (uintptr_t)&v2_memory;
    v48 = (uintptr_t)&v48_memory;
    v49 = (uintptr_t)&v49_memory;
    LOAD(64, v44, v0);
    LOAD(64, v50, v44);
    if ((_Bool)(v50 == 0ull)) goto b52;
    goto b53;
b52:
    STORE(64, v44, 0xffffffffffffffffull);
    v55 = v44 + 96ull;
    LOAD(32, v58, AT(v44, 104));
    LOAD(64, v59, AT(v44, 96));
    v61 = v59 + (uint64_t)(v1) * 136u;
    if ((_Bool)(v1 < v58)) goto b62;
    goto b63;
b62:
    LOAD(32, v64, v61);
    if ((_Bool)(v64 == 0ul)) goto b63;
    LOAD(64, v69, AT(v44, 88));
    LOAD(64, v71, AT(v61, 16));
    LOAD(64, v73, AT(v61, 8));
    v74 = (uint64_t)(v71 - v73);
    LOAD(32, v77, AT(v61, 4));
    STORE(64, AT(v61, 16), (uint64_t)(v71 + (uint64_t)((uint32_t)((_Bool)(v64 == 2ul) ? v77 : 0ul))));
    STORE(32, v61, 0ul);
    v81 = v61 + 28ull;
    LOAD(8, v83, AT(v61, 24));
    v84 = (v83) & 1;
    LOAD(32, v85, AT(v44, 128));
    LOAD(32, v87, AT(v44, 132));
    v88 = (uint32_t)(v87 > v85 ? v87 : v85);
    v91 = v74 > (uint64_t)((uint64_t)(v88) << 4ull);
    if (v91) goto b92;
b93:
    LOAD(8, v95, AT(v61, 60));
    if ((_Bool)(v95 < 2u)) goto b97;
    goto b98;
b92:
    STORE(8, AT(v61, 61), 3u);
    goto b93;
b97:
    if (v84) goto b22;
    goto b17;
b98:
    if (v84) goto b16;
    goto b100;
b16:
    LOAD(64, v103, AT(v61, 36));
    LOAD(64, v104, AT(v61, 48));
    v105 = (uint64_t)(v104 > v103 ? v104 : v103);
    STORE(64, AT(v61, 36), v105);
    LOAD(8, v107, AT(v61, 56));
    LOAD(8, v109, AT(v61, 44));
    STORE(8, AT(v61, 44), (uint8_t)((unsigned)v109 | v107));
    v15_next = 120ull;
    goto b19;
b17:
    LOAD(8, v112, AT(v61, 61));
    STORE(8, AT(v61, 61), (uint8_t)((_Bool)(v112 != 0u)));
    LOAD(32, v116, AT(v61, 120));
    v117 = (uint32_t)((uint32_t)(0u + v116 + 1ul) < v116 ? 0xfffffffful : (uint32_t)(0u + v116 + 1ul));
    STORE(32, AT(v61, 120), v117);
    v15_next = 124ull;
    v18_next = 0u;
    v23_next = 0u;
    v25_next = 0ul;
    v26_next = 0ull;
    v27_next = 0ull;
    v28_next = 0ull;
    v29_next = 2ul;
    if (v91) goto b19;
    goto b31;
b100:
    v119 = (uint64_t)(v74 < 0xffffffffull ? v74 : 0xffffffffull);
    v120 = (uint32_t)(v119);
    LOAD(32, v122, AT(v61, 96));
    v123 = (uint32_t)(v122 > v120 ? v122 : v120);
    STORE(32, AT(v61, 96), v123);
    LOAD(8, v125, AT(v61, 56));
    if ((_Bool)((v125) & 1)) goto b127;
b128:
    LOAD(8, v130, AT(v61, 61));
    if ((_Bool)(v130 == 0u)) goto b132;
    goto b133;
b127:
    LOAD(64, v136, AT(v61, 36));
    LOAD(64, v137, AT(v61, 48));
    v138 = (uint64_t)(v137 > v136 ? v137 : v136);
    STORE(64, AT(v61, 36), v138);
    STORE(8, AT(v61, 44), 1u);
    goto b128;
b133:
    LOAD(64, v140, AT(v61, 28));
    if ((_Bool)(((unsigned)(_Bool)((int64_t)(uint64_t)(v73 - v69) < (int64_t)0ull) | (_Bool)((int64_t)(uint64_t)(v140 - v69) > (int64_t)0xffffffffffffffffull)) & 1)) goto b132;
    goto b146;
b132:
    hold_until_46(v2, v81, v1, v73);
    LOAD(8, v24, AT(v2, 29));
    if ((_Bool)((v24) & 1)) goto b4;
    goto b6;
b146:
    STORE(8, AT(v61, 61), 3u);
    goto b132;
b4:
    STORE(8, AT(v61, 60), 0u);
    STORE(8, AT(v61, 61), 0u);
    STORE(64, AT(v61, 28), v73);
    v3_next = 0u;
    v7_next = 0ul;
    v9_next = 0ull;
    v11_next = 0ull;
    v13_next = 0ull;
    goto b20;
b6:
    LOAD(8, v150, AT(v61, 62));
    LOAD(8, v153, AT(v61, 44));
    STORE(8, AT(v61, 60), (uint8_t)((_Bool)(((unsigned)(_Bool)((_Bool)((v150) & 1) ? (_Bool)((v153) & 1) : 0u) ^ 1u) & 1)));
    STORE(8, AT(v61, 61), 0u);
    STORE(64, AT(v61, 28), v73);
    LOAD(64, v12, v2);
    LOAD(64, v14, AT(v2, 8));
    LOAD(64, v10, AT(v2, 16));
    LOAD(32, v8, AT(v2, 24));
    LOAD(8, v40, AT(v2, 28));
    LOAD(8, v5, AT(v2, 30));
    LOAD(8, v164, AT(v2, 31));
    v3_next = v5;
    v7_next = v8;
    v9_next = v10;
    v11_next = v12;
    v13_next = v14;
    if ((_Bool)(v40 == 2u)) goto b20;
    goto b166;
b22:
    v167 = (uint64_t)(v74 < 0xffffffffull ? v74 : 0xffffffffull);
    v168 = (uint32_t)(v167);
    LOAD(32, v170, AT(v61, 96));
    v171 = (uint32_t)(v170 > v168 ? v170 : v168);
    STORE(32, AT(v61, 96), v171);
    LOAD(8, v174, AT(v61, 61));
    LOAD(8, v178, AT(v61, 62));
    LOAD(8, v181, AT(v61, 44));
    v185 = (_Bool)((_Bool)(v95 == 1u) ? (_Bool)(v174 == 0u) : 0u) ? (_Bool)(((unsigned)(_Bool)((_Bool)((v178) & 1) ? (_Bool)((v181) & 1) : 0u) ^ 1u) & 1) : 0u;
    LOAD(64, v186, AT(v61, 28));
    v187 = (uint64_t)(v73 - v186);
    v188 = (uint64_t)((int64_t)v187 > (int64_t)0ull ? v187 : 0ull);
    LOAD(32, v190, AT(v44, 136));
    STORE(8, AT(v61, 60), (uint8_t)((_Bool)(v185 ? (_Bool)(v188 < (uint64_t)(v190)) : 0u) ? 3u : 2u));
    STORE(64, AT(v61, 28), v73);
    v18_next = 0u;
    v23_next = 0u;
    v25_next = 0ul;
    v26_next = 0ull;
    v27_next = 0ull;
    v28_next = 0ull;
    v29_next = 1ul;
    if (v185) goto b21;
    goto b31;
b21:
    LOAD(64, v196, AT(v61, 104));
    v197 = (uint64_t)(v196 < v188 ? v196 : v188);
    STORE(64, AT(v61, 104), v197);
    v18_next = 0u;
    v23_next = 0u;
    v25_next = 0ul;
    v26_next = 0ull;
    v27_next = 0ull;
    v28_next = 0ull;
    v29_next = 1ul;
    goto b31;
b20:
    v3 = v3_next;
    v7 = v7_next;
    v9 = v9_next;
    v11 = v11_next;
    v13 = v13_next;
    LOAD(32, v199, AT(v61, 124));
    v200 = (uint32_t)((uint32_t)(0u + v199 + 1ul) < v199 ? 0xfffffffful : (uint32_t)(0u + v199 + 1ul));
    STORE(32, AT(v61, 124), v200);
    v18_next = v3;
    v23_next = v24;
    v25_next = v7;
    v26_next = v9;
    v27_next = v13;
    v28_next = v11;
    v29_next = 0ul;
    goto b31;
b19:
    v15 = v15_next;
    v201 = v61 + v15;
    LOAD(32, v202, v201);
    v203 = (uint32_t)((uint32_t)(0u + v202 + 1ul) < v202 ? 0xfffffffful : (uint32_t)(0u + v202 + 1ul));
    STORE(32, v201, v203);
    v18_next = 0u;
    v23_next = 0u;
    v25_next = 0ul;
    v26_next = 0ull;
    v27_next = 0ull;
    v28_next = 0ull;
    v29_next = 2ul;
b31:
    v18 = v18_next;
    v23 = v23_next;
    v25 = v25_next;
    v26 = v26_next;
    v27 = v27_next;
    v28 = v28_next;
    v29 = v29_next;
    note_30(v55, v1);
    v30_next = 1u;
    v34_next = v29;
    v35_next = v28;
    v36_next = v27;
    v37_next = v26;
    v38_next = v25;
    v39_next = 2u;
    v41_next = v23;
    v42_next = v18;
    goto b46;
b166:
    LOAD(64, v205, AT(v61, 72));
    v206 = (uint64_t)(v205 < v14 ? v205 : v14);
    STORE(64, AT(v61, 72), v206);
    LOAD(64, v207, AT(v61, 64));
    v208 = (uint64_t)(v207 > v14 ? v207 : v14);
    STORE(64, AT(v61, 64), v208);
    LOAD(64, v210, AT(v61, 88));
    v211 = (uint64_t)(v210 > v10 ? v210 : v10);
    STORE(64, AT(v61, 88), v211);
    LOAD(64, v213, AT(v61, 80));
    STORE(64, AT(v61, 80), (uint64_t)(v213 + v14));
    LOAD(32, v216, AT(v61, 100));
    v217 = (uint32_t)((uint32_t)(0u + v216 + 1ul) < v216 ? 0xfffffffful : (uint32_t)(0u + v216 + 1ul));
    STORE(32, AT(v61, 100), v217);
    LOAD(32, v219, AT(v61, 112));
    v220 = (uint32_t)(v40);
    v221 = (uint32_t)((uint32_t)(0u + v219 + v220) < v219 ? 0xfffffffful : (uint32_t)(0u + v219 + v220));
    STORE(32, AT(v61, 112), v221);
    note_30(v55, v1);
    LOAD(8, v223, AT(v44, 36));
    if ((_Bool)(v223 == 2u)) goto b32;
    LOAD(64, v227, AT(v44, 16));
    if ((_Bool)(v14 > v227)) goto b32;
    LOAD(8, v230, AT(v44, 148));
    LOAD(32, v232, AT(v44, 32));
    v234 = (uint32_t)(0ul - (uint32_t)(v230));
    v30_next = 0u;
    v34_next = 0ul;
    v35_next = v12;
    v36_next = v14;
    v37_next = v10;
    v38_next = v8;
    v39_next = v40;
    v41_next = 0u;
    v42_next = v5;
    if ((_Bool)((_Bool)(v14 == v227) ? (_Bool)((uint32_t)(v8 ^ v234) > (uint32_t)(v232 ^ v234)) : 0u)) goto b32;
    goto b46;
b32:
    STORE(64, AT(v44, 8), v12);
    STORE(64, AT(v44, 16), v14);
    STORE(64, AT(v44, 24), v10);
    STORE(32, AT(v44, 32), v8);
    STORE(8, AT(v44, 36), v40);
    STORE(8, AT(v44, 37), 0u);
    STORE(8, AT(v44, 38), v5);
    STORE(8, AT(v44, 39), v164);
    v30_next = 0u;
    v34_next = 0ul;
    v35_next = v12;
    v36_next = v14;
    v37_next = v10;
    v38_next = v8;
    v39_next = v40;
    v41_next = 0u;
    v42_next = v5;
    goto b46;
b63:
    STORE(64, v44, 0ull);
    goto b53;
b46:
    v30 = v30_next;
    v34 = v34_next;
    v35 = v35_next;
    v36 = v36_next;
    v37 = v37_next;
    v38 = v38_next;
    v39 = v39_next;
    v41 = v41_next;
    v42 = v42_next;
    v250 = (uint32_t)((uint8_t)((unsigned)(uint8_t)((unsigned)(uint8_t)((unsigned)v41 << 1u) | (uint8_t)((unsigned)v42 << 2u)) | v39));
    LOAD(64, v251, v44);
    v252 = (uint64_t)(v251 + 1ull);
    STORE(64, v44, v252);
    v253 = v252 > 0x7ffffffffffffffeull;
    v43_next = 0ull;
    if (v253) goto b254;
    STORE(64, v44, (uint64_t)(v251 + 2ull));
    v43_next = v44;
b254:
    v43 = v43_next;
    LOAD(64, v257, AT(v0, 16));
    LOAD(64, v259, AT(v257, 240));
    if ((_Bool)(v259 == 0ull)) goto b261;
    LOAD(64, v264, AT(v257, 248));
    STORE(64, v49, v73);
    STORE(64, AT(v49, 8), v74);
    STORE(32, AT(v49, 16), v1);
    STORE(32, AT(v49, 20), v34);
    ((callback *)(uintptr_t)v259)(POINTER(v264), POINTER(v49));
b261:
    if (v30) goto b268;
    LOAD(64, v271, AT(v0, 8));
    LOAD(64, v273, AT(v271, 224));
    if ((_Bool)(v273 == 0ull)) goto b268;
    LOAD(64, v277, AT(v271, 232));
    STORE(64, v48, v35);
    STORE(64, AT(v48, 8), v36);
    STORE(32, AT(v48, 16), v38);
    STORE(32, AT(v48, 20), v250);
    STORE(64, AT(v48, 24), v37);
    ((callback *)(uintptr_t)v273)(POINTER(v277), POINTER(v48));
b268:
    if (v253) goto b53;
    LOAD(64, v284, v43);
    STORE(64, v43, (uint64_t)(v284 + 0xffffffffffffffffull));
b53:
    return;
}

// <dwell_core::keypad::Keypad<dwell::array::Array<dwell_core::keypad::key::KeypadKey>>>::take_event
PRIVATE void take_event_34(uint64_t v0, uint64_t v1) {
    _Bool v69;
    uint16_t v8_next, v19, v25, v26, v65, v8;
    uint32_t v16;
    uint64_t v3_next, v13, v15, v17, v27, v33, v3, v42;
    uint8_t v37, v47, v54;
    v13 = v1 + 64ull;
    LOAD(64, v15, AT(v1, 144));
    LOAD(32, v16, AT(v1, 152));
    v17 = (uint64_t)(v16);
    LOAD(16, v19, AT(v1, 130));
    if ((_Bool)(v19 == 0u)) goto b21;
    v25 = (uint16_t)((unsigned)v19 + 0xffffu);
    STORE(16, AT(v1, 130), v25);
    LOAD(16, v26, AT(v1, 128));
    v27 = (uint64_t)(v26);
    STORE(16, AT(v1, 128), (uint16_t)((_Bool)((uint64_t)(v27 + 1ull) < (uint64_t)(v17 + 8ull)) ? (uint16_t)((unsigned)v26 + 1u) : 0u));
    if ((_Bool)(v26 > 7u)) goto b7;
    goto b5;
b7:
    v33 = (uint64_t)(v27 + 0xfffffffffffffff8ull);
    v3_next = (uint64_t)(v15 + v33 * 28u);
    if ((_Bool)(v33 < v17)) goto b35;
    goto b21;
b5:
    v3_next = (uint64_t)(v13 + v27 * 8u);
b35:
    v3 = v3_next;
    LOAD(8, v37, AT(v3, 7));
    if ((_Bool)(v37 == 3u)) goto b21;
    goto b39;
b21:
    STORE(8, AT(v0, 11), 2u);
    goto b41;
b39:
    v42 = 0, memcpy(&v42, POINTER(v3), 7);
    if ((_Bool)(v25 == 0u)) goto b44;
    goto b45;
b44:
    LOAD(8, v47, AT(v1, 132));
    if ((_Bool)((v47) & 1)) goto b11;
b45:
    v54 = (uint8_t)((uint64_t)((v42 >> 48ull) & 0xffffffffffffffull));
    STORE(32, v0, (uint32_t)((uint32_t)((uint64_t)((v42 >> 32ull) & 0xffffffffffffffull)) & 0xfffful));
    STORE(8, AT(v0, 8), v37);
    STORE(32, AT(v0, 4), (uint32_t)(v42));
    STORE(8, AT(v0, 9), (uint8_t)((unsigned)v54 & 1u));
    STORE(8, AT(v0, 10), (uint8_t)((unsigned)(uint8_t)((unsigned)v54 >> 1u) & 1u));
    STORE(8, AT(v0, 11), (uint8_t)((unsigned)(uint8_t)((unsigned)v54 >> 2u) & 1u));
    goto b41;
b11:
    v65 = (uint16_t)(v16);
    v8_next = 0u;
b66:
    v8 = v8_next;
    if ((_Bool)(v8 < v65)) goto b10;
    goto b68;
b10:
    v69 = tell_36(v1, v8);
    v8_next = (uint16_t)((unsigned)v8 + 1u);
    if (v69) goto b66;
    goto b45;
b68:
    STORE(8, AT(v1, 132), 0u);
    goto b45;
b41:
    return;
}

// <dwell_core::keypad::Keypad<dwell::array::Array<dwell_core::keypad::key::KeypadKey>>>::keys_due_in
PRIVATE struct fields_32_32 keys_due_in_35(uint64_t v0) {
    _Bool v17_next, v42, v45, v18, v17, v66, v68;
    struct fields_32_32 v71, v72;
    uint16_t v39, v63;
    uint32_t v7_next, v9_next, v20_next, v27_next, v31_next, v33_next, v35, v41, v30, v7, v9, v54, v29, v20, v27, v67;
    uint32_t v31, v33;
    uint64_t v2_next, v11_next, v5_next, v19_next, v3, v37, v2, v11, v12, v5, v19;
    uint8_t v15_next, v44, v16, v50, v15, v56;
    LOAD(64, v3, AT(v0, 144));
    LOAD(32, v35, AT(v0, 152));
    v37 = v3 + (uint64_t)(v35) * 28u;
    LOAD(16, v39, AT(v0, 16));
    LOAD(32, v41, AT(v0, 12));
    v42 = v41 == 0ul;
    LOAD(8, v44, AT(v0, 19));
    v45 = (v44) & 1;
    v30 = (uint32_t)(v39);
    v2_next = v3;
    v7_next = 0ul;
    v9_next = 0ul;
b14:
    v2 = v2_next;
    v7 = v7_next;
    v9 = v9_next;
    v11_next = v2;
b32:
    v11 = v11_next;
    v31_next = v7;
    v33_next = v9;
    if ((_Bool)(v11 == v37)) goto b47;
    v12 = v11 + 28ull;
    LOAD(8, v16, AT(v11, 15));
    LOAD(8, v50, AT(v11, 21));
    v18 = v50 != 0u;
    v11_next = v12;
    v5_next = v12;
    v15_next = v16;
    v17_next = v18;
    v19_next = v11;
    if ((_Bool)(v18 ? 1u : (_Bool)(v16 != 2u))) goto b26;
    goto b32;
b26:
    v5 = v5_next;
    v15 = v15_next;
    v17 = v17_next;
    v19 = v19_next;
    v20_next = 1ul;
    v27_next = v30;
    if (v15 == 2u) goto b21;
    if (v15 == 0u) goto b22;
    goto b6;
b21:
    LOAD(32, v54, AT(v19, 16));
    v20_next = 0ul;
    v27_next = 0ul;
    if (v42) goto b6;
    LOAD(8, v56, AT(v19, 20));
    v20_next = 0ul;
    v27_next = 0ul;
    if ((_Bool)((_Bool)((uint8_t)((unsigned)v56 & 4u) == 0u) ? 1u : v45)) goto b24;
    goto b6;
b24:
    v29 = (uint32_t)(v41 > v54 ? 0u + v41 - v54 : 0);
    v20_next = (uint32_t)((_Bool)(((unsigned)(_Bool)(v41 > v54) & v17) & 1));
    v27_next = v29;
    goto b6;
b22:
    LOAD(16, v63, AT(v19, 12));
    v20_next = 1ul;
    v27_next = (uint32_t)((uint16_t)((unsigned)v39 - v63));
b6:
    v20 = v20_next;
    v27 = v27_next;
    v66 = (uint32_t)(v20 & v9) == 0ul;
    v67 = (uint32_t)(v27 < v7 ? v27 : v7);
    v68 = (v9) & 1;
    v2_next = v5;
    v7_next = (uint32_t)(v66 ? (uint32_t)(v68 ? v7 : v27) : v67);
    v9_next = (uint32_t)(v66 ? (uint32_t)(v68 ? 1ul : v20) : 1ul);
    goto b14;
b47:
    v31 = v31_next;
    v33 = v33_next;
    v71 = (struct fields_32_32){0}, v71.f0 = v33;
    v72 = v71, v72.f1 = v31;
    return v72;
}

// <dwell_core::keypad::Keypad<dwell::array::Array<dwell_core::keypad::key::KeypadKey>>>::tell
PRIVATE _Bool tell_36(uint64_t v0, uint16_t v1) {
    _Bool v8_next, v10_next, v22_next, v9, v8, v10, v70, v22;
    uint16_t v3_next, v4, v6, v3, v75;
    uint32_t v34, v52, v56;
    uint64_t v12_next, v31, v33, v35, v36, v38, v43, v44, v47, v64, v77, v80, v82, v12;
    uint8_t v17_next, v26_next, v53, v54, v20, v68, v18, v17, v91, v26;
    union { uint8_t bytes[12]; uint32_t aligned; } v31_memory;
    v31 = (uintptr_t)&v31_memory;
    LOAD(64, v33, AT(v0, 144));
    LOAD(32, v34, AT(v0, 152));
    v35 = (uint64_t)(v34);
    v36 = (uint64_t)(v1);
    v38 = v33 + v36 * 28u;
    v22_next = 1u;
    if ((_Bool)(v36 < v35)) goto b39;
    goto b40;
b39:
    v43 = v0 + 64ull;
    v44 = (uint64_t)(v36 << 32ull);
    v47 = (uint64_t)(v35 + 8ull);
b25:
    LOAD(32, v52, AT(v0, 12));
    LOAD(8, v53, AT(v0, 19));
    untold_80(v31, v38, v52, v53);
    LOAD(8, v54, v31);
    v22_next = 1u;
    if ((_Bool)(v54 == 3u)) goto b40;
    LOAD(32, v56, AT(v31, 4));
    LOAD(8, v20, AT(v31, 8));
    v64 = (uint64_t)((uint64_t)(v44 | (uint64_t)(v56)) | (uint64_t)((uint64_t)((uint64_t)(v54) << 56ull) | (uint64_t)((uint64_t)(v20) << 48ull)));
    LOAD(16, v4, AT(v0, 130));
    v3_next = v4;
    v8_next = 1u;
    v10_next = 0u;
    if ((_Bool)(v47 == (uint64_t)(v4))) goto b67;
    v6 = (uint16_t)((unsigned)v4 + 1u);
    STORE(16, AT(v0, 130), v6);
    v9 = v6 == 0u;
    v3_next = v6;
    v8_next = v9;
    v10_next = (_Bool)(((unsigned)v9 ^ 1u) & 1);
b67:
    v3 = v3_next;
    v8 = v8_next;
    v10 = v10_next;
    LOAD(8, v68, AT(v0, 132));
    v70 = ((unsigned)v8 | (_Bool)((v68) & 1)) & 1;
    STORE(8, AT(v0, 132), (uint8_t)(v70));
    if ((_Bool)(v3 == 0u)) goto b24;
    LOAD(16, v75, AT(v0, 128));
    v77 = (uint64_t)((uint16_t)((unsigned)(uint16_t)((unsigned)v3 + 0xffffu) + v75));
    v80 = (uint64_t)(v77 - (uint64_t)((_Bool)(v47 > v77) ? 0ull : v47));
    if ((_Bool)(v80 > 7ull)) goto b16;
    goto b14;
b16:
    v82 = (uint64_t)(v80 + 0xfffffffffffffff8ull);
    v12_next = (uint64_t)(v33 + v82 * 28u);
    if ((_Bool)(v82 < v35)) goto b84;
    goto b24;
b14:
    v12_next = (uint64_t)(v43 + v80 * 8u);
b84:
    v12 = v12_next;
    if (v8) goto b19;
    goto b21;
b19:
    LOAD(8, v18, AT(v12, 6));
    v17_next = v18;
    goto b86;
b21:
    STORE(64, v12, v64);
    v17_next = v20;
    if (v70) goto b86;
    goto b24;
b86:
    v17 = v17_next;
    STORE(8, AT(v12, 6), (uint8_t)((unsigned)v17 | 2u));
b24:
    v22_next = 0u;
    if (v10) goto b28;
b40:
    v22 = v22_next;
    return v22;
b28:
    v26_next = 2u;
    if (v54 == 0u) goto b30;
    if (v54 == 1u) goto b90;
    if (v54 == 2u) goto b27;
    UNREACHABLE;
b30:
    LOAD(8, v91, AT(v38, 24));
    v26_next = (uint8_t)((_Bool)(v91 == 0u) ? 1u : 4u);
    goto b90;
b27:
    v26_next = 3u;
b90:
    v26 = v26_next;
    STORE(8, AT(v38, 24), v26);
    goto b25;
}

// <dwell_core::keypad::Keypad<dwell::array::Array<dwell_core::keypad::key::KeypadKey>>>::next_due
PRIVATE struct fields_32_32 next_due_37(uint64_t v0) {
    _Bool v24;
    struct fields_32_32 v28, v29, v49;
    uint16_t v14, v19, v21, v55;
    uint32_t v2_next, v7_next, v8_next, v9, v26, v2, v7, v30, v32, v34, v37, v38, v39, v40, v42, v44;
    uint32_t v46, v47, v48, v10, v53, v12, v8;
    uint64_t v36;
    LOAD(16, v14, AT(v0, 130));
    v2_next = 0ul;
    v7_next = 1ul;
    if ((_Bool)(v14 == 0u)) goto b16;
    goto b17;
b16:
    LOAD(16, v19, AT(v0, 20));
    LOAD(16, v21, AT(v0, 60));
    v24 = (_Bool)(v19 == 0u) ? 1u : (_Bool)(v21 != 0u);
    v9 = (uint32_t)(v21);
    LOAD(32, v26, AT(v0, 168));
    if ((_Bool)(v26 == 0ul)) goto b6;
    goto b11;
b17:
    v2 = v2_next;
    v7 = v7_next;
    v28 = (struct fields_32_32){0}, v28.f0 = v7;
    v29 = v28, v29.f1 = v2;
    return v29;
b11:
    LOAD(32, v30, v0);
    LOAD(32, v32, AT(v0, 4));
    LOAD(32, v34, AT(v0, 48));
    LOAD(64, v36, AT(v0, 52));
    v37 = longest_step_82(v30, v32, v34, v36);
    v38 = (uint32_t)(v37 > 2ul ? v37 : 2ul);
    v39 = (uint32_t)(v38 < 0x4000000ul ? v38 : 0x4000000ul);
    v40 = (uint32_t)(v39 >> 1ul);
    LOAD(32, v42, AT(v0, 40));
    LOAD(32, v44, AT(v0, 44));
    v46 = (uint32_t)(v40 < v44 ? v40 : v44);
    v47 = (_Bool)(v42 == 0ul) ? v40 : v46;
    v48 = (uint32_t)(v47 < v9 ? v47 : v9);
    v10 = v24 ? v48 : v47;
    v49 = keys_due_in_35(v0);
    v8_next = v10;
    if ((_Bool)((uint32_t)((uint32_t)(v49.f0) & 1ul) == 0ul)) goto b5;
    v53 = v49.f1;
    v12 = (uint32_t)(v53 < v10 ? v53 : v10);
    v8_next = v12;
    goto b5;
b6:
    v2_next = 0ul;
    v7_next = 0ul;
    v8_next = v9;
    if (v24) goto b5;
    goto b17;
b5:
    v8 = v8_next;
    LOAD(16, v55, AT(v0, 22));
    v2_next = (uint32_t)(v8 + (uint32_t)((uint16_t)((_Bool)(v19 == 2u) ? v55 : 0u)));
    v7_next = 1ul;
    goto b17;
}

// <dwell_core::keypad::Keypad<dwell::array::Array<dwell_core::keypad::key::KeypadKey>>>::scan_key
PRIVATE _Bool scan_key_38(uint64_t v0, uint16_t v1, _Bool v2, uint64_t v3) {
    _Bool v31_next, v33_next, v54, v57, v58, v83, v31, v145, v34, v188, v33;
    uint16_t v49, v104;
    uint32_t v13_next, v15_next, v19_next, v25_next, v41, v68, v70, v71, v14, v13, v15, v101, v102, v105, v19, v25;
    uint32_t v121, v122, v157, v172, v183;
    uint64_t v38, v40, v42, v45, v52, v165, v167;
    uint8_t v5_next, v9_next, v26_next, v51, v11, v56, v64, v75, v78, v82, v86, v90, v7, v5, v9, v126;
    uint8_t v29, v129, v134, v137, v26, v144, v151, v159, v180, v185, v186;
    union { uint8_t bytes[12]; uint32_t aligned; } v38_memory;
    (void)&v188;
    v38 = (uintptr_t)&v38_memory;
    LOAD(64, v40, AT(v0, 144));
    LOAD(32, v41, AT(v0, 152));
    v42 = (uint64_t)(v1);
    v45 = v40 + v42 * 28u;
    v33_next = 0u;
    if ((_Bool)(v41 > (uint32_t)(v1))) goto b46;
    goto b47;
b46:
    LOAD(16, v49, AT(v0, 16));
    LOAD(8, v51, AT(v0, 18));
    v52 = v45 + 8ull;
    LOAD(8, v11, AT(v45, 21));
    v54 = v11 != 0u;
    LOAD(8, v56, AT(v45, 22));
    v57 = (v56) & 1;
    v58 = ((unsigned)v2 ^ v57) & 1;
    if ((_Bool)(((unsigned)v2 & (_Bool)(v11 == 2u)) & 1)) goto b61;
b62:
    LOAD(8, v64, AT(v3, 9));
    if ((_Bool)((v64) & 1)) goto b66;
    goto b12;
b61:
    LOAD(32, v68, AT(v3, 4));
    LOAD(32, v70, AT(v45, 16));
    v71 = (uint32_t)((uint32_t)(0u + v70 + v68) < v70 ? 0xfffffffful : (uint32_t)(0u + v70 + v68));
    STORE(32, AT(v45, 16), v71);
    if ((_Bool)(v71 == 0xfffffffful)) goto b73;
    goto b62;
b73:
    LOAD(8, v75, AT(v45, 20));
    STORE(8, AT(v45, 20), (uint8_t)((unsigned)v75 | 1u));
    goto b62;
b12:
    LOAD(32, v14, v3);
    LOAD(8, v78, AT(v45, 15));
    v9_next = v11;
    v13_next = v14;
    if ((_Bool)(v78 == 2u)) goto b80;
    goto b18;
b66:
    LOAD(8, v82, AT(v45, 15));
    v83 = v82 == 2u;
    if (v83) goto b6;
    LOAD(8, v86, AT(v45, 14));
    STORE(8, AT(v45, 14), (uint8_t)((unsigned)v86 | 1u));
b6:
    v5_next = 0u;
    if ((_Bool)(v11 == 0u)) goto b10;
    LOAD(8, v90, AT(v45, 20));
    STORE(8, AT(v45, 20), (uint8_t)((unsigned)v90 | 1u));
    v7 = (_Bool)(((unsigned)v2 & v57) & 1) ? 2u : 1u;
    STORE(8, AT(v45, 21), v7);
    v5_next = v7;
b10:
    v5 = v5_next;
    v9_next = v5;
    v13_next = 0ul;
    if (v83) goto b80;
    goto b16;
b18:
    v15_next = v14;
    if ((_Bool)((_Bool)((v51) & 1) ? 1u : (_Bool)(((unsigned)v58 ^ 1u) & 1))) goto b96;
    goto b97;
b80:
    v9 = v9_next;
    v13 = v13_next;
    if ((_Bool)(v9 == 0u)) goto b99;
    goto b100;
b97:
    v15 = v15_next;
    LOAD(32, v101, AT(v45, 8));
    v102 = (uint32_t)((uint32_t)(0u + v101 + v15) < v101 ? 0xfffffffful : (uint32_t)(0u + v101 + v15));
    STORE(32, AT(v45, 8), v102);
    goto b99;
b96:
    LOAD(16, v104, AT(v45, 12));
    v105 = (uint32_t)(v104);
    if ((_Bool)((v78) & 1)) goto b107;
    v19_next = (uint32_t)(v14 + v105);
    goto b17;
b107:
    if ((_Bool)(v14 > (uint32_t)(v105 >> 2ul))) goto b22;
    goto b21;
b22:
    STORE(8, AT(v45, 15), 0u);
    v19_next = v14;
    goto b17;
b21:
    v19_next = (uint32_t)(v105 - (uint32_t)(v14 << 2ul));
b17:
    v19 = v19_next;
    STORE(16, AT(v45, 12), (uint16_t)(v19));
    v15_next = v14;
    v25_next = v14;
    if ((_Bool)(v19 < (uint32_t)(v49))) goto b97;
b114:
    v25 = v25_next;
    end_burst_79(v52, v25, v49, v51);
    goto b99;
b16:
    v15_next = 0ul;
    v25_next = 0ul;
    if ((_Bool)((_Bool)((v51) & 1) ? 1u : (_Bool)(((unsigned)v58 ^ 1u) & 1))) goto b114;
    goto b97;
b99:
    if (v58) goto b118;
    goto b119;
b100:
    LOAD(32, v121, AT(v45, 16));
    v122 = (uint32_t)((uint32_t)(0u + v121 + v13) < v121 ? 0xfffffffful : (uint32_t)(0u + v121 + v13));
    STORE(32, AT(v45, 16), v122);
    if ((_Bool)(v122 == 0xfffffffful)) goto b124;
    goto b99;
b124:
    LOAD(8, v126, AT(v45, 20));
    STORE(8, AT(v45, 20), (uint8_t)((unsigned)v126 | 1u));
    goto b99;
b118:
    LOAD(8, v29, AT(v3, 8));
    LOAD(8, v129, AT(v45, 22));
    STORE(8, AT(v45, 22), (uint8_t)((_Bool)(((unsigned)(_Bool)((v129) & 1) ^ 1u) & 1)));
    LOAD(8, v134, AT(v45, 15));
    if ((_Bool)(v134 == 2u)) goto b30;
    LOAD(8, v137, AT(v45, 14));
    v26_next = (uint8_t)((unsigned)v137 | v29);
    v31_next = (_Bool)(((unsigned)(_Bool)((v134) & 1) ^ 1u) & 1);
    goto b139;
b30:
    STORE(64, AT(v45, 8), 0ull);
    v26_next = v29;
    v31_next = 1u;
b139:
    v26 = v26_next;
    v31 = v31_next;
    STORE(8, AT(v45, 15), (uint8_t)(v31));
    STORE(8, AT(v45, 14), v26);
    if ((_Bool)(v49 == 0u)) goto b143;
    goto b119;
b143:
    end_burst_79(v52, 0ul, 0u, v51);
b119:
    LOAD(8, v144, AT(v45, 21));
    v145 = v144 != 0u;
    if ((_Bool)(((unsigned)v54 ^ v145) & 1)) goto b147;
    goto b37;
b147:
    if (v54) goto b148;
    LOAD(8, v151, AT(v45, 24));
    STORE(8, AT(v45, 24), (uint8_t)((_Bool)(((unsigned)(_Bool)(v151 == 1u) | (_Bool)(v151 == 4u)) & 1)));
    goto b37;
b148:
    LOAD(32, v157, AT(v45, 16));
    LOAD(8, v159, AT(v45, 20));
    v165 = (uint64_t)((uint64_t)((uint64_t)((uint64_t)(v159) << 48ull) | (uint64_t)(v157)) | (uint64_t)(v42 << 32ull));
    LOAD(64, v167, AT(v0, 136));
    if ((_Bool)((uint64_t)(v167 & 0xff00000000000000ull) == 0x300000000000000ull)) goto b170;
    v172 = (uint32_t)(v167);
    if ((_Bool)((_Bool)(v157 == v172) ? (_Bool)(v1 > (uint16_t)((uint64_t)(v167 >> 32ull))) : (_Bool)(v157 > v172))) goto b170;
    goto b37;
b170:
    STORE(64, AT(v0, 136), v165);
b37:
    LOAD(8, v180, AT(v45, 15));
    v34 = v145 ? 1u : (_Bool)(v180 != 2u);
    LOAD(32, v183, AT(v0, 12));
    LOAD(8, v185, AT(v0, 19));
    untold_80(v38, v45, v183, v185);
    LOAD(8, v186, v38);
    v33_next = v34;
    if ((_Bool)(v186 == 3u)) goto b47;
    v188 = tell_36(v0, v1);
    v33_next = v34;
b47:
    v33 = v33_next;
    return v33;
}

// <dwell_core::keypad::Keypad<dwell::array::Array<dwell_core::keypad::key::KeypadKey>>>::scan_rows
PRIVATE void scan_rows_39(uint64_t v0, uint64_t v1, uint64_t v2) {
    _Bool v13_next, v77, v13, v95, v97, v115;
    struct fields_32_32 v74;
    uint16_t v23_next, v32_next, v41_next, v33_next, v23, v32, v41, v42, v33;
    uint32_t v4_next, v17_next, v19_next, v25_next, v36_next, v38_next, v45_next, v37_next, v26, v61, v63, v65, v5, v4, v76, v80;
    uint32_t v83, v84, v87, v17, v19, v25, v99, v100, v27, v40, v36, v38, v45, v46, v37, v39;
    uint32_t v117, v119;
    uint64_t v9_next, v28_next, v30_next, v48, v49, v50, v86, v9, v11, v90, v91, v28, v30, v31, v29;
    uint8_t v51, v55, v93, v108;
    union { uint8_t bytes[12]; uint32_t aligned; } v48_memory, v49_memory;
    (void)&v95;
    v48 = (uintptr_t)&v48_memory;
    v49 = (uintptr_t)&v49_memory;
    v50 = v0 + 24ull;
    COPY(32, v49 + 0, v50 + 0), COPY(32, v49 + 4, v50 + 4), COPY(32, v49 + 8, v50 + 8);
    LOAD(8, v51, AT(v0, 18));
    LOAD(8, v55, AT(v49, 9));
    if ((_Bool)((_Bool)(((unsigned)(_Bool)((v51) & 1) ^ 1u) & 1) ? 1u : (_Bool)((v55) & 1))) goto b58;
    goto b6;
b58:
    LOAD(32, v26, AT(v0, 168));
    LOAD(32, v61, AT(v0, 172));
    STORE(32, AT(v0, 168), 0ul);
    STORE(32, AT(v0, 172), 0ul);
    LOAD(32, v63, AT(v0, 156));
    LOAD(32, v65, AT(v0, 160));
    if ((_Bool)(v2 == 0ull)) goto b67;
    v19_next = 1ul;
    v23_next = 0u;
    v25_next = v26;
    v28_next = v2;
    v30_next = v1;
    goto b35;
b6:
    LOAD(32, v5, v49);
    v4_next = v5;
b18:
    v4 = v4_next;
    v74 = keys_due_in_35(v0);
    v76 = v74.f1;
    v77 = ((uint32_t)(v74.f0)) & 1;
    v80 = v77 ? v76 : 0ul;
    v17_next = v4;
    if ((_Bool)(v77 ? (_Bool)(v76 < v4) : 0u)) goto b81;
    goto b82;
b81:
    LOAD(32, v83, AT(v0, 152));
    v84 = (uint32_t)(v83 & 0xfffful);
    if ((_Bool)(v84 == 0ul)) goto b8;
    v86 = (uint64_t)(v84);
    v9_next = 0ull;
b16:
    v9 = v9_next;
    v11 = (uint64_t)(v9 + 1ull);
    LOAD(32, v87, AT(v0, 152));
    v13_next = 0u;
    if ((_Bool)(v87 > (uint32_t)(v9))) goto b15;
    goto b12;
b15:
    LOAD(64, v90, AT(v0, 144));
    v91 = v90 + v9 * 28u;
    LOAD(8, v93, AT(v91, 22));
    v13_next = (_Bool)((v93) & 1);
b12:
    v13 = v13_next;
    STORE(32, v48, v80);
    STORE(8, AT(v48, 9), 0u);
    STORE(32, AT(v48, 4), 0ul);
    STORE(8, AT(v48, 8), 0u);
    v95 = scan_key_38(v0, (uint16_t)(v9), v13, v48);
    v9_next = v11;
    if ((_Bool)(v11 == v86)) goto b8;
    goto b16;
b8:
    v4_next = (uint32_t)(v4 - v80);
    goto b18;
b82:
    v17 = v17_next;
    STORE(32, v49, v17);
    goto b58;
b35:
    v19 = v19_next;
    v23 = v23_next;
    v25 = v25_next;
    v28 = v28_next;
    v30 = v30_next;
    v31 = v30 + 4ull;
    v29 = (uint64_t)(v28 + 0xffffffffffffffffull);
    v97 = v29 == 0ull;
    LOAD(32, v99, v30);
    v100 = (uint32_t)(v99 & (uint32_t)(v97 ? v65 : v63));
    v27 = (uint32_t)(v25 >> 1ul);
    v40 = (uint32_t)(v100 | (uint32_t)((_Bool)((uint32_t)(v25 & 1ul) == 0ul) ? 0ul : v61));
    v32_next = v23;
    v36_next = 1ul;
    v38_next = v40;
    if ((_Bool)(v40 == 0ul)) goto b22;
    goto b44;
b67:
    return;
b44:
    v32 = v32_next;
    v36 = v36_next;
    v38 = v38_next;
    v41_next = v32;
    v45_next = v36;
    v37_next = v36;
    v33_next = v32;
    if ((_Bool)((uint32_t)(v36 & v38) == 0ul)) goto b43;
    goto b107;
b22:
    LOAD(8, v108, AT(v0, 165));
    v19_next = (uint32_t)(v19 << 1ul);
    v23_next = (uint16_t)((unsigned)v23 + (uint16_t)(v108));
    v25_next = v27;
    v28_next = v29;
    v30_next = v31;
    if (v97) goto b67;
    goto b35;
b43:
    v41 = v41_next;
    v45 = v45_next;
    v46 = (uint32_t)(v45 << 1ul);
    v42 = (uint16_t)((unsigned)v41 + 1u);
    v41_next = v42;
    v45_next = v46;
    v37_next = v46;
    v33_next = v42;
    if ((_Bool)((uint32_t)(v46 & v38) == 0ul)) goto b43;
b107:
    v37 = v37_next;
    v33 = v33_next;
    v39 = (uint32_t)(v38 & (uint32_t)(v37 ^ 0xfffffffful));
    v115 = scan_key_38(v0, v33, (_Bool)((uint32_t)(v37 & v100) != 0ul), v49);
    if (v115) goto b116;
    goto b34;
b116:
    LOAD(32, v117, AT(v0, 168));
    STORE(32, AT(v0, 168), (uint32_t)(v117 | v19));
    LOAD(32, v119, AT(v0, 172));
    STORE(32, AT(v0, 172), (uint32_t)(v119 | v37));
b34:
    v32_next = v33;
    v36_next = v37;
    v38_next = v39;
    if ((_Bool)(v39 == 0ul)) goto b22;
    goto b44;
}

// dwell::config::clock
PRIVATE void clock_40(uint64_t v0, uint64_t v1) {
    uint32_t v11_next, v17, v26, v11;
    uint64_t v3_next, v7_next, v9_next, v4, v3, v7, v9, v30, v33, v8;
    LOAD(32, v17, AT(v1, 12));
    if ((_Bool)(v17 == 0ul)) goto b6;
    STORE(32, AT(v0, 4), 0xfffffff9ul);
    v11_next = 1ul;
    goto b20;
b6:
    LOAD(64, v4, v1);
    v3_next = 0x7fffffffffffffffull;
    v7_next = 0ull;
    v9_next = 0x7fffffffffffffffull;
    if ((_Bool)(v4 == 0xffffffffffffffffull)) goto b22;
    if ((_Bool)((int64_t)v4 < (int64_t)1ull)) goto b13;
    goto b5;
b22:
    v3 = v3_next;
    v7 = v7_next;
    v9 = v9_next;
    LOAD(32, v26, AT(v1, 8));
    v30 = (_Bool)(v26 < 2ul) ? (uint64_t)((_Bool)(v26 == 1ul) ? 0xfffffff900000100ull : 0xfffffff900000000ull) : 0xfffffff900000001ull;
    v33 = (_Bool)((v30) & 1) ? 0xfffffff900000001ull : (uint64_t)(v30 & 0xfffffff900000100ull);
    if ((_Bool)((v33) & 1)) goto b12;
    goto b15;
b13:
    STORE(32, AT(v0, 4), 0xfffffff9ul);
    v11_next = 1ul;
    goto b20;
b5:
    v8 = (uint64_t)(v4 + 1ull);
    v3_next = v4;
    v7_next = v8;
    v9_next = (uint64_t)(v4 - (uint64_t)((_Bool)(v4 < 0x80000000ull) ? (uint64_t)(v8 >> 4ull) : (uint64_t)((uint64_t)(v8 >> 2ull) + (uint64_t)(v8 >> 3ull))));
    goto b22;
b12:
    STORE(32, AT(v0, 4), 0xfffffff9ul);
    v11_next = 1ul;
    goto b20;
b15:
    STORE(64, AT(v0, 4), v3);
    STORE(64, AT(v0, 12), v9);
    STORE(64, AT(v0, 20), (uint64_t)((int64_t)(uint64_t)(v33 << 55ull) >> 63ull));
    STORE(64, AT(v0, 28), v7);
    v11_next = 0ul;
b20:
    v11 = v11_next;
    STORE(32, v0, v11);
    return;
}

dwell_status dwell_gestures_init(dwell_gestures *gestures, const dwell_gestures_config *config, dwell_keypad *keypad) {
    uint32_t v8_next, v32, v36, v38, v40, v44, v46, v48, v50, v8;
    uint64_t v0, v1, v2, v4_next, v3, v34, v4, v55, v6;
    union { uint8_t bytes[192]; uint64_t aligned; } v3_memory;
    v0 = (uint64_t)(uintptr_t)gestures;
    v1 = (uint64_t)(uintptr_t)config;
    v2 = (uint64_t)(uintptr_t)keypad;
    v3 = (uintptr_t)&v3_memory;
    v8_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b21;
    v8_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v1) & 3ull) != 0ull)) & 1)) goto b21;
    v8_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v2 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v2) & 3ull) != 0ull)) & 1)) goto b21;
    LOAD(32, v32, AT(keypad, 0));
    v8_next = 0xfffffff8ul;
    if ((_Bool)(v32 == 0x4457454cul)) goto b9;
    goto b21;
b9:
    v34 = v2 + 4ull;
    LOAD(32, v36, AT(config, 12));
    LOAD(32, v38, AT(config, 16));
    LOAD(32, v40, AT(config, 20));
    v8_next = 0xfffffff9ul;
    if ((_Bool)((uint32_t)((uint32_t)(v38 | v36) | v40) == 0ul)) goto b15;
    goto b21;
b15:
    LOAD(32, v44, AT(config, 0));
    LOAD(32, v46, AT(config, 4));
    LOAD(32, v48, AT(config, 8));
    LOAD(32, v50, AT(keypad, 16));
    v8_next = 0xfffffff9ul;
    if ((_Bool)((_Bool)(v50 == 0ul) ? (_Bool)(v46 != 0ul) : (_Bool)(v48 > v50))) goto b21;
    forget_keys_18(v34);
    v4_next = 0ull;
b7:
    v4 = v4_next;
    v55 = v3 + v4 * 16u;
    v6 = (uint64_t)(v4 + 1ull);
    STORE(32, v55 + 0, 0), STORE(32, v55 + 4, 0), STORE(32, v55 + 8, 0), STORE(16, v55 + 12, 0);
    v4_next = v6;
    if ((_Bool)(v6 == 12ull)) goto b14;
    goto b7;
b14:
    STORE(32, AT(gestures, 0), 0x4457454cul);
    STORE(32, AT(gestures, 8), 0ul);
    STORE(32, AT(gestures, 28), 0ul);
    STORE(8, AT(gestures, 46), 2u);
    STORE(8, AT(gestures, 59), 3u);
    STORE(16, AT(gestures, 60), 0u);
    STORE(16, AT(gestures, 62), 0u);
    STORE(32, AT(gestures, 64), 0xfffffffful);
    STORE(16, AT(gestures, 68), 0u);
    STORE(16, AT(gestures, 70), 0u);
    STORE(16, AT(gestures, 72), 0u);
    STORE(8, AT(gestures, 78), 0u);
    STORE(64, AT(gestures, 80), 4ull);
    STORE(64, AT(gestures, 88), 0ull);
    MOVE((uint64_t)(v0 + 96ull), v3, (size_t)192ull);
    STORE(16, (uint64_t)(v0 + 288ull), 0u);
    STORE(16, (uint64_t)(v0 + 290ull), 0u);
    STORE(32, (uint64_t)(v0 + 292ull), v44);
    STORE(32, (uint64_t)(v0 + 296ull), v46);
    STORE(32, (uint64_t)(v0 + 300ull), v48);
    STORE(64, (uint64_t)(v0 + 304ull), v2);
    v8_next = 0ul;
b21:
    v8 = v8_next;
    return (dwell_status)v8;
}

dwell_status dwell_gestures_next(dwell_gestures *gestures, dwell_gesture *out) {
    _Bool v24;
    uint16_t v26, v30, v43, v48, v50, v54;
    uint32_t v3_next, v21, v41, v3;
    uint64_t v0, v1, v23, v25, v28, v37;
    uint8_t v39, v46;
    v0 = (uint64_t)(uintptr_t)gestures;
    v1 = (uint64_t)(uintptr_t)out;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v1) & 3ull) != 0ull)) & 1)) goto b15;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b15;
    LOAD(32, v21, AT(gestures, 0));
    v3_next = 0xfffffff8ul;
    if ((_Bool)(v21 == 0x4457454cul)) goto b8;
    goto b15;
b8:
    LOAD(64, v23, AT(gestures, 88));
    v24 = v23 == 0ull;
    v25 = v0 + 290ull;
    LOAD(16, v26, v25);
    v3_next = 0xfffffffful;
    if ((_Bool)(v26 == 0u)) goto b15;
    v28 = v0 + 288ull;
    STORE(16, v25, (uint16_t)((unsigned)v26 + 0xffffu));
    LOAD(16, v30, v28);
    STORE(16, v28, (uint16_t)((_Bool)(v30 < 11u) ? (uint16_t)((unsigned)v30 + 1u) : 0u));
    v3_next = 0xfffffffful;
    if ((_Bool)(v30 < 12u)) goto b5;
    goto b15;
b5:
    v37 = (uint64_t)(v0 + 96ull) + (uint64_t)(v30) * 16u;
    LOAD(8, v39, AT(v37, 12));
    LOAD(32, v41, AT(v37, 4));
    LOAD(16, v43, AT(v37, 10));
    LOAD(8, v46, AT(v37, 13));
    LOAD(16, v48, AT(v37, 2));
    LOAD(16, v50, v37);
    LOAD(16, v54, AT(v37, 8));
    STORE(32, AT(out, 0), (uint32_t)(v50));
    STORE(32, AT(out, 4), (uint32_t)((_Bool)(v50 == v48) ? 0xfffffffful : (uint32_t)(v48)));
    STORE(32, AT(out, 8), (uint32_t)(v46));
    STORE(32, AT(out, 12), (uint32_t)(v43));
    STORE(32, AT(out, 16), v41);
    STORE(32, AT(out, 20), (uint32_t)((uint8_t)((unsigned)v39 & 7u)));
    STORE(32, AT(out, 24), (uint32_t)(v24 ? 0xfffffffful : (uint32_t)(v54)));
    v3_next = 0ul;
b15:
    v3 = v3_next;
    return (dwell_status)v3;
}

dwell_status dwell_gestures_next_due(const dwell_gestures *gestures, uint32_t *ticks) {
    _Bool v55, v74;
    struct fields_32_32 v45;
    uint16_t v43, v64, v66;
    uint32_t v3_next, v7_next, v13_next, v31, v39, v46, v47, v52, v54, v3, v59, v61, v62, v63, v70, v73;
    uint32_t v7, v13;
    uint64_t v0, v1, v33, v41;
    uint8_t v49;
    v0 = (uint64_t)(uintptr_t)gestures;
    v1 = (uint64_t)(uintptr_t)ticks;
    v13_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v1) & 3ull) != 0ull)) & 1)) goto b25;
    v13_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b25;
    LOAD(32, v31, AT(gestures, 0));
    v13_next = 0xfffffff8ul;
    if ((_Bool)(v31 == 0x4457454cul)) goto b17;
    goto b25;
b17:
    LOAD(64, v33, (uint64_t)(v0 + 304ull));
    v13_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v33 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v33) & 3ull) != 0ull)) & 1)) goto b25;
    LOAD(32, v39, v33);
    v13_next = 0xfffffff8ul;
    if ((_Bool)(v39 == 0x4457454cul)) goto b10;
    goto b25;
b10:
    v41 = v33 + 4ull;
    LOAD(16, v43, (uint64_t)(v0 + 290ull));
    v7_next = 0ul;
    if ((_Bool)(v43 == 0u)) goto b6;
    goto b15;
b6:
    v45 = next_due_37(v41);
    v46 = v45.f0;
    v47 = v45.f1;
    LOAD(8, v49, AT(gestures, 78));
    v3_next = 0ul;
    if ((_Bool)((v49) & 1)) goto b12;
    LOAD(32, v52, AT(gestures, 28));
    LOAD(32, v54, AT(gestures, 32));
    v55 = (v52) & 1;
    v3_next = (uint32_t)(v55 ? v54 : 0ul);
    if ((_Bool)(v55 ? (_Bool)(v54 != 0ul) : 0u)) goto b12;
    goto b9;
b12:
    v3 = v3_next;
    LOAD(32, v59, AT(v33, 4));
    LOAD(32, v61, AT(v33, 8));
    v62 = longest_sleep_81((uint64_t)(v33 + 24ull), v59, v61);
    v63 = (uint32_t)(v62 < v3 ? v62 : v3);
    LOAD(16, v64, AT(v33, 24));
    LOAD(16, v66, AT(v33, 26));
    v70 = (uint32_t)(v63 + (uint32_t)((uint16_t)((_Bool)(v64 == 2u) ? v66 : 0u)));
    v73 = (uint32_t)(v70 < v47 ? v70 : v47);
    v7_next = (uint32_t)((_Bool)((uint32_t)(v46 & 1ul) == 0ul) ? v70 : v73);
    goto b15;
b9:
    v74 = (v46) & 1;
    v7_next = (uint32_t)(v74 ? v47 : 0ul);
    v13_next = 0xfffffffful;
    if (v74) goto b15;
    goto b25;
b15:
    v7 = v7_next;
    STORE(32, AT(ticks, 0), v7);
    v13_next = 0ul;
b25:
    v13 = v13_next;
    return (dwell_status)v13;
}

dwell_status dwell_gestures_scan(dwell_gestures *gestures, const uint32_t *rows, size_t row_count, uint32_t now) {
    _Bool v35, v68, v105, v124;
    uint16_t v72, v86, v114, v126;
    uint32_t v3, v5_next, v18_next, v43, v52, v6, v70, v71, v81, v9, v93, v95, v5, v99, v101, v107;
    uint32_t v110, v117, v18;
    uint64_t v0, v1, v2, v11_next, v15_next, v44, v46, v54, v17, v66, v11, v15, v12;
    uint8_t v62, v77, v119;
    v0 = (uint64_t)(uintptr_t)gestures;
    v1 = (uint64_t)(uintptr_t)rows;
    v2 = (uint64_t)row_count;
    v3 = (uint32_t)now;
    v18_next = 0xfffffffeul;
    if ((_Bool)((uint64_t)((uint64_t)(v1) & 3ull) == 0ull)) goto b25;
    goto b34;
b25:
    v35 = v1 == 0ull;
    v18_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v35 & (_Bool)(v2 != 0ull)) & 1)) goto b34;
    v18_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b34;
    LOAD(32, v43, AT(gestures, 0));
    v18_next = 0xfffffff8ul;
    if ((_Bool)(v43 == 0x4457454cul)) goto b24;
    goto b34;
b24:
    v44 = v0 + 8ull;
    LOAD(64, v46, (uint64_t)(v0 + 304ull));
    v18_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v46 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v46) & 3ull) != 0ull)) & 1)) goto b34;
    LOAD(32, v52, v46);
    v18_next = 0xfffffff8ul;
    if ((_Bool)(v52 == 0x4457454cul)) goto b29;
    goto b34;
b29:
    v54 = v46 + 4ull;
    v17 = v35 ? 4ull : v1;
    v18_next = 0xfffffffdul;
    if ((_Bool)(v2 > 0x1fffffffffffffffull)) goto b34;
    v18_next = 0xfffffffdul;
    if ((_Bool)((uint64_t)(v2 << 2ull) > (uint64_t)((uint64_t)(v17) ^ 0xffffffffffffffffull))) goto b34;
    LOAD(8, v62, AT(v46, 168));
    v18_next = 0xfffffffdul;
    if ((_Bool)(v2 == (uint64_t)(v62))) goto b65;
    goto b34;
b65:
    v66 = v46 + 24ull;
    LOAD(32, v6, AT(v46, 172));
    v68 = v6 == 0ul;
    LOAD(32, v70, AT(v46, 40));
    v71 = (uint32_t)(v3 - v70);
    LOAD(16, v72, AT(v46, 24));
    if ((_Bool)(v72 == 1u)) goto b74;
    goto b10;
b74:
    LOAD(8, v77, AT(v46, 36));
    if ((_Bool)(v77 == 0u)) goto b79;
    goto b10;
b79:
    LOAD(32, v81, AT(v46, 44));
    if ((_Bool)(v81 == 0ul)) goto b83;
b10:
    advance_with_care_83(v66, v3, v54, v68);
    LOAD(32, v9, AT(v46, 172));
    v5_next = v9;
    goto b84;
b83:
    LOAD(16, v86, AT(v46, 20));
    if ((_Bool)(v71 > (uint32_t)(v86))) goto b10;
    STORE(32, AT(v46, 28), v71);
    STORE(32, AT(v46, 32), 0ul);
    STORE(8, AT(v46, 36), 0u);
    STORE(8, AT(v46, 37), 0u);
    STORE(32, AT(v46, 40), v3);
    v5_next = v6;
    if ((_Bool)(v3 == v70)) goto b84;
    LOAD(32, v93, AT(v46, 52));
    LOAD(32, v95, AT(v46, 56));
    STORE(32, AT(v46, 52), v71);
    STORE(32, AT(v46, 56), v93);
    STORE(32, AT(v46, 60), v95);
    v5_next = v6;
b84:
    v5 = v5_next;
    if ((_Bool)(v5 == 0ul)) goto b14;
    goto b98;
b14:
    LOAD(32, v99, AT(v46, 160));
    LOAD(32, v101, AT(v46, 164));
    v11_next = v2;
    v15_next = v17;
    if ((_Bool)(v2 == 0ull)) goto b103;
    goto b104;
b13:
    v11_next = v12;
    v15_next = (uint64_t)(v15 + 4ull);
    if (v105) goto b103;
b104:
    v11 = v11_next;
    v15 = v15_next;
    v12 = (uint64_t)(v11 + 0xffffffffffffffffull);
    v105 = v12 == 0ull;
    LOAD(32, v107, v15);
    if ((_Bool)((uint32_t)(v107 & (uint32_t)(v105 ? v101 : v99)) == 0ul)) goto b13;
b98:
    scan_rows_39(v54, v17, v2);
    LOAD(32, v110, AT(v46, 172));
    if ((_Bool)(v110 == 0ul)) goto b103;
    goto b112;
b103:
    LOAD(16, v114, AT(v46, 134));
    if ((_Bool)(v114 == 0u)) goto b21;
    goto b112;
b21:
    LOAD(32, v117, AT(gestures, 28));
    LOAD(8, v119, AT(gestures, 78));
    v18_next = 0ul;
    if ((_Bool)((_Bool)(v117 != 0ul) ? 1u : (_Bool)((v119) & 1))) goto b112;
    goto b34;
b112:
    v124 = pass_48(v44, (uint64_t)(v46 + 28ull));
    if (v124) goto b22;
    LOAD(16, v126, AT(v46, 134));
    v18_next = 0ul;
    if ((_Bool)(v126 == 0u)) goto b34;
b22:
    follow_14(v44, v54, v124);
    v18_next = 0ul;
b34:
    v18 = v18_next;
    return (dwell_status)v18;
}

dwell_status dwell_gestures_set_actions(dwell_gestures *gestures, const dwell_action *actions, size_t count) {
    _Bool v21;
    uint32_t v4_next, v29, v38, v49, v52, v57, v70, v6, v4;
    uint64_t v0, v1, v2, v16, v32, v40, v41, v55;
    union { uint8_t bytes[72]; uint64_t aligned; } v16_memory;
    v0 = (uint64_t)(uintptr_t)gestures;
    v1 = (uint64_t)(uintptr_t)actions;
    v2 = (uint64_t)count;
    v16 = (uintptr_t)&v16_memory;
    v4_next = 0xfffffffeul;
    if ((_Bool)((uint64_t)((uint64_t)(v1) & 3ull) == 0ull)) goto b8;
    goto b20;
b8:
    v21 = v1 == 0ull;
    v4_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v21 & (_Bool)(v2 != 0ull)) & 1)) goto b20;
    v4_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b20;
    LOAD(32, v29, AT(gestures, 0));
    v4_next = 0xfffffff8ul;
    if ((_Bool)(v29 == 0x4457454cul)) goto b10;
    goto b20;
b10:
    LOAD(64, v32, (uint64_t)(v0 + 304ull));
    v4_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v32 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v32) & 3ull) != 0ull)) & 1)) goto b20;
    LOAD(32, v38, v32);
    v4_next = 0xfffffff8ul;
    if ((_Bool)(v38 == 0x4457454cul)) goto b13;
    goto b20;
b13:
    v40 = v32 + 4ull;
    v41 = v21 ? 4ull : v1;
    v4_next = 0xfffffffdul;
    if ((_Bool)(v2 > 0x666666666666666ull)) goto b20;
    v4_next = 0xfffffffdul;
    if ((_Bool)((uint64_t)(v2 * 20ull) > (uint64_t)((uint64_t)(v41) ^ 0xffffffffffffffffull))) goto b20;
    LOAD(32, v49, AT(v32, 156));
    LOAD(32, v52, AT(v32, 16));
    v55 = v16 + 36ull;
    STORE(32, v55 + 0, 0), STORE(32, v55 + 4, 0), STORE(32, v55 + 8, 0), STORE(32, v55 + 12, 0);
    LOAD(32, v57, (uint64_t)(v0 + 296ull));
    STORE(64, AT(v16, 8), (uint64_t)(v0 + 292ull));
    STORE(64, AT(v16, 16), v41);
    STORE(64, AT(v16, 24), v2);
    STORE(32, AT(v16, 32), 0ul);
    STORE(32, AT(v16, 52), 0ul);
    STORE(16, AT(v16, 56), 1u);
    STORE(16, AT(v16, 58), 0u);
    STORE(32, AT(v16, 60), 0ul);
    STORE(32, AT(v16, 64), v57);
    STORE(32, AT(v16, 68), 0ul);
    STORE(32, v16, (uint32_t)((_Bool)(v52 != 0ul)));
    STORE(32, AT(v16, 4), v52);
    v70 = check_47(v16, (uint16_t)(v49));
    if ((_Bool)(v70 == 7ul)) goto b5;
    LOAD(32, v6, (uint64_t)((uintptr_t)&data_12 + (uint64_t)(v70) * 4u));
    v4_next = v6;
    goto b20;
b5:
    forget_keys_18(v40);
    STORE(64, AT(gestures, 80), v41);
    STORE(64, AT(gestures, 88), v2);
    STORE(32, AT(gestures, 8), 0ul);
    STORE(32, AT(gestures, 28), 0ul);
    STORE(8, AT(gestures, 46), 2u);
    STORE(8, AT(gestures, 59), 3u);
    STORE(16, AT(gestures, 60), 0u);
    STORE(16, AT(gestures, 62), 0u);
    STORE(32, AT(gestures, 64), 0xfffffffful);
    STORE(16, AT(gestures, 68), 0u);
    STORE(16, AT(gestures, 70), 0u);
    STORE(16, AT(gestures, 72), 0u);
    STORE(8, AT(gestures, 78), 0u);
    STORE(16, (uint64_t)(v0 + 288ull), 0u);
    STORE(16, (uint64_t)(v0 + 290ull), 0u);
    v4_next = 0ul;
b20:
    v4 = v4_next;
    return (dwell_status)v4;
}

dwell_status dwell_keypad_clear(dwell_keypad *keypad) {
    uint32_t v2_next, v12, v2;
    uint64_t v0;
    v0 = (uint64_t)(uintptr_t)keypad;
    v2_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 3ull) != 0ull)) & 1)) goto b11;
    LOAD(32, v12, AT(keypad, 0));
    v2_next = 0xfffffff8ul;
    if ((_Bool)(v12 == 0x4457454cul)) goto b3;
    goto b11;
b3:
    STORE(8, AT(keypad, 147), 3u);
    v2_next = 0ul;
b11:
    v2 = v2_next;
    return (dwell_status)v2;
}

dwell_status dwell_keypad_down(const dwell_keypad *keypad, uint32_t *rows, size_t row_count) {
    _Bool v40;
    uint32_t v17_next, v25_next, v27_next, v28_next, v48, v51, v17, v25, v18, v27, v28;
    uint64_t v0, v1, v2, v4_next, v8_next, v11_next, v15_next, v12_next, v16_next, v10_next, v9, v24, v57, v4, v8, v11;
    uint64_t v15, v21, v12, v16, v10, v6;
    uint8_t v19_next, v54, v64, v19, v20, v68;
    v0 = (uint64_t)(uintptr_t)keypad;
    v1 = (uint64_t)(uintptr_t)rows;
    v2 = (uint64_t)row_count;
    v28_next = 0xfffffffeul;
    if ((_Bool)((uint64_t)((uint64_t)(v1) & 3ull) == 0ull)) goto b31;
    goto b39;
b31:
    v40 = v1 == 0ull;
    v28_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v40 & (_Bool)(v2 != 0ull)) & 1)) goto b39;
    v28_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 3ull) != 0ull)) & 1)) goto b39;
    LOAD(32, v48, AT(keypad, 0));
    v28_next = 0xfffffff8ul;
    if ((_Bool)(v48 == 0x4457454cul)) goto b30;
    goto b39;
b30:
    LOAD(64, v9, AT(keypad, 148));
    LOAD(32, v51, AT(keypad, 156));
    v24 = v9 + (uint64_t)(v51) * 28u;
    LOAD(8, v54, AT(keypad, 168));
    v28_next = 0xfffffffdul;
    if ((_Bool)(v2 == (uint64_t)(v54))) goto b29;
    goto b39;
b29:
    v57 = v40 ? 4ull : v1;
    v28_next = 0xfffffffdul;
    if ((_Bool)((uint64_t)(v2 << 2ull) > (uint64_t)((uint64_t)(v57) ^ 0xffffffffffffffffull))) goto b39;
    v28_next = 0ul;
    if ((_Bool)(v54 == 0u)) goto b39;
    v4_next = 0ull;
    v8_next = v9;
b14:
    v4 = v4_next;
    v8 = v8_next;
    LOAD(8, v64, AT(keypad, 169));
    v11_next = v8;
    v15_next = v8;
    v17_next = 0ul;
    v19_next = 0u;
    v10_next = v8;
    v27_next = 0ul;
    if ((_Bool)(v64 == 0u)) goto b7;
b23:
    v11 = v11_next;
    v15 = v15_next;
    v17 = v17_next;
    v19 = v19_next;
    v20 = (uint8_t)((unsigned)v19 + 1u);
    v12_next = v11;
    v16_next = v24;
    v25_next = 0ul;
    if ((_Bool)(v15 == v24)) goto b13;
    v21 = v15 + 28ull;
    LOAD(8, v68, AT(v15, 21));
    v12_next = v21;
    v16_next = v21;
    v25_next = (uint32_t)((_Bool)(v68 != 0u));
b13:
    v12 = v12_next;
    v16 = v16_next;
    v25 = v25_next;
    v18 = (uint32_t)((uint32_t)(v25 << ((uint32_t)((uint8_t)((unsigned)v19 & 31u)) & 31ul)) | v17);
    v11_next = v12;
    v15_next = v16;
    v17_next = v18;
    v19_next = v20;
    v10_next = v12;
    v27_next = v18;
    if ((_Bool)(v20 < v64)) goto b23;
b7:
    v10 = v10_next;
    v27 = v27_next;
    STORE(32, (uint64_t)(v57 + v4 * 4u), v27);
    v6 = (uint64_t)(v4 + 1ull);
    v4_next = v6;
    v8_next = v10;
    v28_next = 0ul;
    if ((_Bool)(v6 == v2)) goto b39;
    goto b14;
b39:
    v28 = v28_next;
    return (dwell_status)v28;
}

dwell_status dwell_keypad_held_for(const dwell_keypad *keypad, uint32_t key, uint32_t *ticks) {
    uint32_t v1, v4_next, v22, v25, v36, v4;
    uint64_t v0, v2, v29, v31;
    uint8_t v33;
    v0 = (uint64_t)(uintptr_t)keypad;
    v1 = (uint32_t)key;
    v2 = (uint64_t)(uintptr_t)ticks;
    v4_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v2 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v2) & 3ull) != 0ull)) & 1)) goto b16;
    v4_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 3ull) != 0ull)) & 1)) goto b16;
    LOAD(32, v22, AT(keypad, 0));
    v4_next = 0xfffffff8ul;
    if ((_Bool)(v22 == 0x4457454cul)) goto b5;
    goto b16;
b5:
    LOAD(32, v25, AT(keypad, 156));
    v4_next = 0xfffffffaul;
    if ((_Bool)((_Bool)(v1 < 0x10000ul) ? (_Bool)(v25 > v1) : 0u)) goto b8;
    goto b16;
b8:
    LOAD(64, v29, AT(keypad, 148));
    v31 = v29 + (uint64_t)(v1) * 28u;
    LOAD(8, v33, AT(v31, 21));
    v4_next = 0xfffffffful;
    if ((_Bool)(v33 == 0u)) goto b16;
    LOAD(32, v36, AT(v31, 16));
    STORE(32, AT(ticks, 0), v36);
    v4_next = 0ul;
b16:
    v4 = v4_next;
    return (dwell_status)v4;
}

dwell_status dwell_keypad_init(dwell_keypad *keypad, const dwell_keypad_config *config, dwell_keypad_key *keys, size_t key_count) {
    _Bool v72, v138;
    uint16_t v133, v177;
    uint32_t v27_next, v32_next, v40_next, v44_next, v45_next, v82, v84, v91, v43, v96, v106, v115, v125, v131, v30, v27;
    uint32_t v172, v175, v178, v182, v184, v187, v188, v32, v40, v44, v45;
    uint64_t v0, v1, v2, v3, v5_next, v10_next, v15_next, v19_next, v26_next, v58, v59, v76, v88, v90, v5, v93;
    uint64_t v100, v103, v110, v119, v122, v132, v134, v136, v147, v13, v150, v154, v10, v11, v15, v16;
    uint64_t v166, v19, v20, v26, v192, v204;
    uint8_t v23_next, v25_next, v31_next, v129, v135, v137, v23, v24, v25, v31;
    union { uint8_t bytes[12]; uint16_t aligned; } v58_memory;
    union { uint8_t bytes[18]; uint32_t aligned; } v59_memory;
    v0 = (uint64_t)(uintptr_t)keypad;
    v1 = (uint64_t)(uintptr_t)config;
    v2 = (uint64_t)(uintptr_t)keys;
    v3 = (uint64_t)key_count;
    v58 = (uintptr_t)&v58_memory;
    v59 = (uintptr_t)&v59_memory;
    v45_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 3ull) != 0ull)) & 1)) goto b65;
    v45_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 != 0ull) & (_Bool)((uint64_t)((uint64_t)((uint64_t)(v2) | (uint64_t)(v1)) & 3ull) == 0ull)) & 1)) goto b46;
    goto b65;
b46:
    v72 = v2 == 0ull;
    v45_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v72 & (_Bool)(v3 != 0ull)) & 1)) goto b65;
    LOAD(64, v76, AT(config, 24));
    v45_next = 0xfffffff9ul;
    if ((_Bool)((uint64_t)((uint64_t)(v76 & 0xffffffffull) | (uint64_t)(v76 >> 32ull)) == 0ull)) goto b52;
    goto b65;
b52:
    LOAD(32, v82, AT(config, 4));
    v84 = (uint32_t)(v82 < 0x10000ul ? v82 : 0x10000ul);
    v88 = (_Bool)(v82 > 0xfffful) ? 0xfffffff900000001ull : (uint64_t)((uint64_t)((uint32_t)(v84 << 16ul)) | 0xfffffff900000000ull);
    v45_next = 0xfffffff9ul;
    if ((_Bool)((v88) & 1)) goto b65;
    v90 = (uint64_t)(v88 << 16ull);
    LOAD(32, v91, AT(config, 0));
    v5_next = (uint64_t)(v90 & 0x20ffff00000000ull);
    if ((_Bool)(v91 == 0ul)) goto b56;
    goto b47;
b56:
    v5 = v5_next;
    v93 = (volatile uint64_t){v5};
    LOAD(32, v43, AT(config, 8));
    LOAD(32, v96, AT(config, 16));
    v100 = (_Bool)(v96 < 2ul) ? (uint64_t)((_Bool)(v96 == 1ul) ? 0xfffffff900000100ull : 0xfffffff900000000ull) : 0xfffffff900000001ull;
    v103 = (_Bool)((v100) & 1) ? 0xfffffff900000001ull : (uint64_t)(v100 & 0xfffffff900000100ull);
    v45_next = 0xfffffff9ul;
    if ((_Bool)((v103) & 1)) goto b65;
    goto b55;
b47:
    v106 = (uint32_t)(v91 < 256ul ? v91 : 256ul);
    v110 = (_Bool)(v91 > 255ul) ? 0xfffffff900000001ull : (uint64_t)((uint32_t)((uint32_t)(v106 << 8ul) & 0xff00ul));
    v45_next = 0xfffffff9ul;
    if ((_Bool)((v110) & 1)) goto b65;
    v5_next = (uint64_t)((uint64_t)(v110 << 40ull) | (uint64_t)(v90 & 0xffff00000000ull));
    goto b56;
b55:
    LOAD(32, v115, AT(config, 20));
    v119 = (_Bool)(v115 < 2ul) ? (uint64_t)((_Bool)(v115 == 1ul) ? 0xfffffff900000100ull : 0xfffffff900000000ull) : 0xfffffff900000001ull;
    v122 = (_Bool)((v119) & 1) ? 0xfffffff900000001ull : (uint64_t)(v119 & 0xfffffff900000100ull);
    v45_next = 0xfffffff9ul;
    if ((_Bool)((v122) & 1)) goto b65;
    LOAD(32, v125, AT(config, 12));
    v129 = (uint8_t)((uint64_t)(v122 >> 8ull));
    v131 = (uint32_t)(v125 | (uint32_t)(v93));
    v132 = (uint64_t)(v93 >> 32ull);
    v133 = (uint16_t)(v132);
    v134 = (uint64_t)(v93 >> 48ull);
    v135 = (uint8_t)(v134);
    v136 = (uint64_t)((uint64_t)((uint64_t)(v103 << 48ull) | v93) >> 56ull);
    v137 = (uint8_t)(v136);
    v138 = v43 != 0ul;
    v45_next = 0xfffffff9ul;
    if ((_Bool)(((unsigned)(_Bool)((uint8_t)((unsigned)v135 + 223u) < 224u) | (_Bool)(v138 ? (_Bool)(v43 < (uint32_t)((uint32_t)(v132) & 0xfffful)) : 0u)) & 1)) goto b65;
    v147 = (uint64_t)((uint64_t)(v134 << 5ull) & 0x1fe0ull);
    v45_next = 0xfffffffdul;
    if ((_Bool)((uint64_t)(v3 + 0xffffffffffffffffull) < v147)) goto b51;
    goto b65;
b51:
    v13 = v72 ? 4ull : v2;
    v150 = (uint64_t)(v3 * 28ull);
    v45_next = 0xfffffffdul;
    if ((_Bool)(v150 > (uint64_t)((uint64_t)(v13) ^ 0xffffffffffffffffull))) goto b65;
    v154 = v13 + v150;
    v10_next = v13;
b12:
    v10 = v10_next;
    v11 = v10 + 28ull;
    STORE(64, v10, 0ull);
    STORE(8, AT(v10, 15), 2u);
    memset(POINTER((uint64_t)(v10 + 16ull)), 0u, (size_t)7ull);
    STORE(8, AT(v10, 24), 4u);
    memset(POINTER((uint64_t)(v10 + 25ull)), 0u, (size_t)3ull);
    v10_next = v11;
    if ((_Bool)(v11 == v154)) goto b18;
    goto b12;
b18:
    v30 = (uint32_t)(v3);
    v15_next = v13;
    v45_next = 0xfffffffdul;
    if ((_Bool)(v3 > v147)) goto b65;
b17:
    v15 = v15_next;
    v16 = v15 + 28ull;
    STORE(64, v15, 0ull);
    STORE(8, AT(v15, 15), 2u);
    memset(POINTER((uint64_t)(v15 + 16ull)), 0u, (size_t)7ull);
    STORE(8, AT(v15, 24), 4u);
    memset(POINTER((uint64_t)(v15 + 25ull)), 0u, (size_t)3ull);
    v15_next = v16;
    if ((_Bool)(v16 == v154)) goto b22;
    goto b17;
b22:
    v166 = (uint64_t)(v134 & 255ull);
    v19_next = v3;
    v23_next = 1u;
    v27_next = v30;
    v31_next = 1u;
    if ((_Bool)(v3 > v166)) goto b21;
    goto b39;
b21:
    v19 = v19_next;
    v23 = v23_next;
    v24 = (uint8_t)((unsigned)v23 + 1u);
    v20 = (uint64_t)(v19 - v166);
    v19_next = v20;
    v23_next = v24;
    v25_next = v24;
    v26_next = v20;
    if ((_Bool)(v20 > v166)) goto b21;
    v25 = v25_next;
    v26 = v26_next;
    v27_next = (uint32_t)(v26);
    v31_next = v25;
b39:
    v27 = v27_next;
    v31 = v31_next;
    v172 = (uint32_t)(0xfffffffful >> ((uint32_t)((uint8_t)((unsigned)(uint8_t)((unsigned)0u - v135) & 31u)) & 31ul));
    v175 = (uint32_t)(0xfffffffful >> ((uint32_t)((uint32_t)(0ul - v27) & 31ul) & 31ul));
    v177 = (_Bool)(v133 == 1u) ? 2u : v133;
    v178 = (uint32_t)(v177);
    v32_next = 0ul;
    v40_next = v43;
    v44_next = 2ul;
    if (v138) goto b57;
    v32_next = 0ul;
    v40_next = 0xfffffffful;
    v44_next = 2ul;
    if ((_Bool)((v136) & 1)) goto b57;
    if ((_Bool)(v131 == 0ul)) goto b33;
    v182 = (uint32_t)(v131 >> 3ul);
    v184 = (uint32_t)(v178 << 3ul);
    v187 = (uint32_t)(v178 << 1ul);
    v188 = (uint32_t)(v182 > v187 ? v182 : v187);
    v32_next = (uint32_t)(v131 - (uint32_t)(v131 >> 1ul));
    v40_next = (uint32_t)((_Bool)((_Bool)(v177 != 0u) ? (_Bool)(v184 < v182) : 0u) ? v184 : v188);
    v44_next = 0ul;
    goto b57;
b33:
    v32_next = 0ul;
    v40_next = 0ul;
    v44_next = 1ul;
    if ((_Bool)(v177 == 0u)) goto b57;
    v32_next = (uint32_t)(v178 << 5ul);
    v40_next = (uint32_t)(v178 << 3ul);
    v44_next = 0ul;
b57:
    v32 = v32_next;
    v40 = v40_next;
    v44 = v44_next;
    memset(POINTER((uint64_t)(v58 + 2ull)), 0u, (size_t)10ull);
    v192 = v59 + 4ull;
    STORE(32, v192 + 0, 0), STORE(32, v192 + 4, 0), STORE(32, v192 + 8, 0), STORE(16, v192 + 12, 0);
    STORE(32, AT(keypad, 0), 0x4457454cul);
    STORE(32, AT(keypad, 4), v44);
    STORE(32, AT(keypad, 8), v40);
    STORE(32, AT(keypad, 12), v32);
    STORE(32, AT(keypad, 16), v131);
    STORE(16, AT(keypad, 20), v177);
    STORE(8, AT(keypad, 22), v137);
    STORE(8, AT(keypad, 23), v129);
    STORE(16, AT(keypad, 24), 0u);
    MOVE((uint64_t)(v0 + 26ull), v58, (size_t)12ull);
    STORE(32, AT(keypad, 40), 0ul);
    STORE(32, AT(keypad, 44), 0ul);
    v204 = v0 + 48ull;
    COPY(32, v204 + 0, v59 + 0), COPY(32, v204 + 4, v59 + 4), COPY(32, v204 + 8, v59 + 8), COPY(32, v204 + 12, v59 + 12), COPY(16, v204 + 16, v59 + 16);
    memset(POINTER((uint64_t)(v0 + 68ull)), 0u, (size_t)72ull);
    STORE(8, AT(keypad, 147), 3u);
    STORE(64, AT(keypad, 148), v13);
    STORE(32, AT(keypad, 156), v30);
    STORE(32, AT(keypad, 160), v172);
    STORE(32, AT(keypad, 164), v175);
    STORE(8, AT(keypad, 168), v31);
    STORE(8, AT(keypad, 169), v135);
    STORE(32, AT(keypad, 172), 0ul);
    STORE(32, AT(keypad, 176), 0ul);
    v45_next = 0ul;
b65:
    v45 = v45_next;
    return (dwell_status)v45;
}

dwell_status dwell_keypad_longest(const dwell_keypad *keypad, dwell_keypad_event *out) {
    uint16_t v26;
    uint32_t v3_next, v20, v28, v3;
    uint64_t v0, v1;
    uint8_t v22, v30;
    v0 = (uint64_t)(uintptr_t)keypad;
    v1 = (uint64_t)(uintptr_t)out;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v1) & 3ull) != 0ull)) & 1)) goto b14;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 3ull) != 0ull)) & 1)) goto b14;
    LOAD(32, v20, AT(keypad, 0));
    v3_next = 0xfffffff8ul;
    if ((_Bool)(v20 == 0x4457454cul)) goto b8;
    goto b14;
b8:
    LOAD(8, v22, AT(keypad, 147));
    v3_next = 0xfffffffful;
    if ((_Bool)(v22 == 3u)) goto b14;
    LOAD(16, v26, AT(keypad, 144));
    LOAD(32, v28, AT(keypad, 140));
    LOAD(8, v30, AT(keypad, 146));
    STORE(32, AT(out, 0), (uint32_t)(v26));
    STORE(32, AT(out, 4), (uint32_t)(v22));
    STORE(32, AT(out, 8), v28);
    STORE(32, AT(out, 12), (uint32_t)((uint8_t)((unsigned)v30 & 7u)));
    STORE(64, AT(out, 16), 0ull);
    v3_next = 0ul;
b14:
    v3 = v3_next;
    return (dwell_status)v3;
}

dwell_status dwell_keypad_next(dwell_keypad *keypad, dwell_keypad_event *out) {
    uint16_t v24;
    uint32_t v3_next, v21, v31, v33, v3;
    uint64_t v0, v1, v9;
    uint8_t v29, v35, v37, v39;
    union { uint8_t bytes[12]; uint32_t aligned; } v9_memory;
    v0 = (uint64_t)(uintptr_t)keypad;
    v1 = (uint64_t)(uintptr_t)out;
    v9 = (uintptr_t)&v9_memory;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v1) & 3ull) != 0ull)) & 1)) goto b15;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 3ull) != 0ull)) & 1)) goto b15;
    LOAD(32, v21, AT(keypad, 0));
    v3_next = 0xfffffff8ul;
    if ((_Bool)(v21 == 0x4457454cul)) goto b22;
    goto b15;
b22:
    LOAD(16, v24, AT(keypad, 134));
    if ((_Bool)(v24 == 0u)) goto b4;
    take_event_34(v9, (uint64_t)(v0 + 4ull));
    LOAD(8, v29, AT(v9, 11));
    if ((_Bool)(v29 == 2u)) goto b4;
    goto b5;
b4:
    v3_next = 0xfffffffful;
    goto b15;
b5:
    LOAD(32, v31, v9);
    LOAD(32, v33, AT(v9, 4));
    LOAD(8, v35, AT(v9, 8));
    LOAD(8, v37, AT(v9, 9));
    LOAD(8, v39, AT(v9, 10));
    STORE(32, AT(out, 0), v31);
    STORE(32, AT(out, 4), (uint32_t)(v35));
    STORE(32, AT(out, 8), v33);
    STORE(32, AT(out, 12), (uint32_t)((uint8_t)((unsigned)(uint8_t)((unsigned)v37 | (uint8_t)((unsigned)v29 << 2u)) | (uint8_t)((unsigned)v39 << 1u))));
    STORE(64, AT(out, 16), 0ull);
    v3_next = 0ul;
b15:
    v3 = v3_next;
    return (dwell_status)v3;
}

dwell_status dwell_keypad_next_due(const dwell_keypad *keypad, uint32_t *ticks) {
    struct fields_32_32 v22;
    uint32_t v3_next, v20, v3;
    uint64_t v0, v1;
    v0 = (uint64_t)(uintptr_t)keypad;
    v1 = (uint64_t)(uintptr_t)ticks;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v1) & 3ull) != 0ull)) & 1)) goto b14;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 3ull) != 0ull)) & 1)) goto b14;
    LOAD(32, v20, AT(keypad, 0));
    v3_next = 0xfffffff8ul;
    if ((_Bool)(v20 == 0x4457454cul)) goto b4;
    goto b14;
b4:
    v22 = next_due_37((uint64_t)(v0 + 4ull));
    v3_next = 0xfffffffful;
    if ((_Bool)(((uint32_t)(v22.f0)) & 1)) goto b5;
    goto b14;
b5:
    STORE(32, AT(ticks, 0), (uint32_t)(v22.f1));
    v3_next = 0ul;
b14:
    v3 = v3_next;
    return (dwell_status)v3;
}

dwell_status dwell_keypad_scan(dwell_keypad *keypad, const uint32_t *rows, size_t row_count, uint32_t now) {
    _Bool v31, v54, v89;
    uint16_t v58, v72;
    uint32_t v3, v5_next, v18_next, v39, v6, v56, v57, v67, v9, v79, v81, v5, v84, v86, v91, v18;
    uint64_t v0, v1, v2, v11_next, v15_next, v40, v17, v52, v11, v15, v12;
    uint8_t v48, v63;
    v0 = (uint64_t)(uintptr_t)keypad;
    v1 = (uint64_t)(uintptr_t)rows;
    v2 = (uint64_t)row_count;
    v3 = (uint32_t)now;
    v18_next = 0xfffffffeul;
    if ((_Bool)((uint64_t)((uint64_t)(v1) & 3ull) == 0ull)) goto b22;
    goto b30;
b22:
    v31 = v1 == 0ull;
    v18_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v31 & (_Bool)(v2 != 0ull)) & 1)) goto b30;
    v18_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 3ull) != 0ull)) & 1)) goto b30;
    LOAD(32, v39, AT(keypad, 0));
    v18_next = 0xfffffff8ul;
    if ((_Bool)(v39 == 0x4457454cul)) goto b26;
    goto b30;
b26:
    v40 = v0 + 4ull;
    v17 = v31 ? 4ull : v1;
    v18_next = 0xfffffffdul;
    if ((_Bool)(v2 > 0x1fffffffffffffffull)) goto b30;
    v18_next = 0xfffffffdul;
    if ((_Bool)((uint64_t)(v2 << 2ull) > (uint64_t)((uint64_t)(v17) ^ 0xffffffffffffffffull))) goto b30;
    LOAD(8, v48, AT(keypad, 168));
    v18_next = 0xfffffffdul;
    if ((_Bool)(v2 == (uint64_t)(v48))) goto b51;
    goto b30;
b51:
    v52 = v0 + 24ull;
    LOAD(32, v6, AT(keypad, 172));
    v54 = v6 == 0ul;
    LOAD(32, v56, AT(keypad, 40));
    v57 = (uint32_t)(v3 - v56);
    LOAD(16, v58, AT(keypad, 24));
    if ((_Bool)(v58 == 1u)) goto b60;
    goto b10;
b60:
    LOAD(8, v63, AT(keypad, 36));
    if ((_Bool)(v63 == 0u)) goto b65;
    goto b10;
b65:
    LOAD(32, v67, AT(keypad, 44));
    if ((_Bool)(v67 == 0ul)) goto b69;
b10:
    advance_with_care_83(v52, v3, v40, v54);
    LOAD(32, v9, AT(keypad, 172));
    v5_next = v9;
    goto b70;
b69:
    LOAD(16, v72, AT(keypad, 20));
    if ((_Bool)(v57 > (uint32_t)(v72))) goto b10;
    STORE(32, AT(keypad, 28), v57);
    STORE(32, AT(keypad, 32), 0ul);
    STORE(8, AT(keypad, 36), 0u);
    STORE(8, AT(keypad, 37), 0u);
    STORE(32, AT(keypad, 40), v3);
    v5_next = v6;
    if ((_Bool)(v3 == v56)) goto b70;
    LOAD(32, v79, AT(keypad, 52));
    LOAD(32, v81, AT(keypad, 56));
    STORE(32, AT(keypad, 52), v57);
    STORE(32, AT(keypad, 56), v79);
    STORE(32, AT(keypad, 60), v81);
    v5_next = v6;
b70:
    v5 = v5_next;
    if ((_Bool)(v5 == 0ul)) goto b14;
    goto b20;
b14:
    LOAD(32, v84, AT(keypad, 160));
    LOAD(32, v86, AT(keypad, 164));
    v11_next = v2;
    v15_next = v17;
    v18_next = 0ul;
    if ((_Bool)(v2 == 0ull)) goto b30;
    goto b88;
b13:
    v11_next = v12;
    v15_next = (uint64_t)(v15 + 4ull);
    v18_next = 0ul;
    if (v89) goto b30;
b88:
    v11 = v11_next;
    v15 = v15_next;
    v12 = (uint64_t)(v11 + 0xffffffffffffffffull);
    v89 = v12 == 0ull;
    LOAD(32, v91, v15);
    if ((_Bool)((uint32_t)(v91 & (uint32_t)(v89 ? v86 : v84)) == 0ul)) goto b13;
b20:
    scan_rows_39(v40, v17, v2);
    v18_next = 0ul;
b30:
    v18 = v18_next;
    return (dwell_status)v18;
}

dwell_status dwell_longest_push(const dwell_event *events, size_t len, dwell_longest *out) {
    uint32_t v16_next, v24_next, v25, v48, v18, v16, v59, v17, v24;
    uint64_t v0, v1, v2, v4_next, v7_next, v9_next, v11_next, v13_next, v15_next, v19_next, v21_next, v23_next, v35, v14, v4, v7;
    uint64_t v9, v56, v11, v13, v15, v19, v58, v20, v63, v67, v5, v8, v10, v21, v23, v70;
    v0 = (uint64_t)(uintptr_t)events;
    v1 = (uint64_t)len;
    v2 = (uint64_t)(uintptr_t)out;
    if ((_Bool)((uint64_t)(v1 + 0xffffffffffffffffull) < 8ull)) goto b30;
    v25 = apart_25(v0, v1, v2);
    v24_next = v25;
    goto b34;
b30:
    v35 = (uint64_t)(v0);
    v24_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)(v35 & 3ull) != 0ull)) & 1)) goto b34;
    v24_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v2 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v2) & 7ull) != 0ull)) & 1)) goto b34;
    v24_next = 0xfffffffdul;
    if ((_Bool)((uint64_t)(v1 << 3ull) > (uint64_t)(v35 ^ 0xffffffffffffffffull))) goto b34;
    LOAD(32, v48, AT(events, 0));
    LOAD(32, v18, AT(events, 4));
    v14 = (uint64_t)((uint64_t)((uint64_t)(v18) << 32ull) | (uint64_t)((uint32_t)(v48 ^ 0xfffffffful)));
    v11_next = 0ull;
    v13_next = v14;
    v15_next = 0ull;
    v16_next = v18;
    v19_next = 1ull;
    v21_next = 0ull;
    v23_next = v14;
    if ((_Bool)(v1 > 1ull)) goto b6;
    goto b29;
b22:
    v4 = v4_next;
    v7 = v7_next;
    v9 = v9_next;
    v21_next = v4;
    v23_next = v7;
    if ((_Bool)((int64_t)v9 < (int64_t)0ull)) goto b27;
    goto b29;
b27:
    v56 = step_back_16(v0, v1);
    STORE(64, AT(out, 8), v56);
    v24_next = 0xfffffffcul;
    goto b34;
b6:
    v11 = v11_next;
    v13 = v13_next;
    v15 = v15_next;
    v16 = v16_next;
    v19 = v19_next;
    v58 = v0 + v19 * 8u;
    LOAD(32, v59, v58);
    LOAD(32, v17, AT(v58, 4));
    v20 = (uint64_t)(v19 + 1ull);
    v63 = (uint64_t)((uint64_t)(v17) - (uint64_t)(v16));
    v67 = (uint64_t)((uint64_t)(v63 << 32ull) | (uint64_t)((uint32_t)(v59 ^ 0xfffffffful)));
    v5 = (_Bool)(v13 < v67) ? v19 : v11;
    v8 = (uint64_t)(v67 > v13 ? v67 : v13);
    v10 = (uint64_t)(v63 | v15);
    v4_next = v5;
    v7_next = v8;
    v9_next = v10;
    v11_next = v5;
    v13_next = v8;
    v15_next = v10;
    v16_next = v17;
    v19_next = v20;
    if ((_Bool)(v20 == v1)) goto b22;
    goto b6;
b29:
    v21 = v21_next;
    v23 = v23_next;
    v70 = v23 << 32ull | v23 >> (64 - 32ull);
    STORE(64, AT(out, 0), (uint64_t)(v70 & 0xffffffffull));
    STORE(64, AT(out, 8), v21);
    STORE(32, AT(out, 16), (uint32_t)((uint32_t)((uint64_t)(v70 >> 32ull)) ^ 0xfffffffful));
    STORE(32, AT(out, 20), 0ul);
    v24_next = 0ul;
b34:
    v24 = v24_next;
    return (dwell_status)v24;
}

dwell_status dwell_meter_clear(dwell_meter *m) {
    uint32_t v10_next, v21, v28, v10;
    uint64_t v0, v2_next, v7_next, v23, v5, v31, v2, v3, v35, v37, v39, v7;
    v0 = (uint64_t)(uintptr_t)m;
    v10_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b20;
    LOAD(32, v21, AT(m, 0));
    v10_next = 0xfffffff8ul;
    if ((_Bool)(v21 == 0x4457454cul)) goto b12;
    goto b20;
b12:
    LOAD(64, v23, AT(m, 8));
    v10_next = 0xfffffff7ul;
    if ((_Bool)(v23 == 0ull)) goto b6;
    goto b20;
b6:
    STORE(64, AT(m, 8), 0xffffffffffffffffull);
    STORE(8, AT(m, 44), 2u);
    LOAD(64, v5, AT(m, 104));
    LOAD(32, v28, AT(m, 112));
    v31 = v5 + (uint64_t)((uint64_t)(v28) * 136ull);
    v2_next = v5;
    v7_next = 0ull;
    if ((_Bool)(v28 == 0ul)) goto b11;
b4:
    v2 = v2_next;
    v3 = v2 + 136ull;
    STORE(64, AT(v2, 64), 0ull);
    STORE(64, AT(v2, 72), 0xffffffffffffffffull);
    v35 = v2 + 80ull;
    STORE(32, v35 + 0, 0), STORE(32, v35 + 4, 0), STORE(32, v35 + 8, 0), STORE(32, v35 + 12, 0), STORE(32, v35 + 16, 0), STORE(32, v35 + 20, 0);
    STORE(64, AT(v2, 104), 0xffffffffffffffffull);
    v37 = v2 + 112ull;
    STORE(32, v37 + 0, 0), STORE(32, v37 + 4, 0), STORE(32, v37 + 8, 0), STORE(32, v37 + 12, 0);
    v2_next = v3;
    if ((_Bool)(v3 == v31)) goto b9;
    goto b4;
b9:
    LOAD(64, v39, AT(m, 8));
    v7_next = (uint64_t)(v39 + 1ull);
b11:
    v7 = v7_next;
    STORE(64, AT(m, 8), v7);
    v10_next = 0ul;
b20:
    v10 = v10_next;
    return (dwell_status)v10;
}

dwell_status dwell_meter_edge(dwell_meter *m, uint32_t key, uint32_t state, uint64_t now) {
    uint32_t v1, v2, v5_next, v18, v24, v7, v5;
    uint64_t v0, v3, v11, v19, v20;
    union { uint8_t bytes[24]; uint64_t aligned; } v11_memory;
    v0 = (uint64_t)(uintptr_t)m;
    v1 = (uint32_t)key;
    v2 = (uint32_t)state;
    v3 = (uint64_t)now;
    v11 = (uintptr_t)&v11_memory;
    v5_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b17;
    LOAD(32, v18, AT(m, 0));
    v5_next = 0xfffffff8ul;
    if ((_Bool)(v18 == 0x4457454cul)) goto b10;
    goto b17;
b10:
    v19 = v0 + 8ull;
    LOAD(64, v20, AT(m, 8));
    v5_next = 0xfffffff7ul;
    if ((_Bool)(v20 == 0ull)) goto b8;
    goto b17;
b8:
    STORE(64, v11, v19);
    STORE(64, AT(v11, 8), v19);
    STORE(64, AT(v11, 16), v19);
    v24 = edge_15(v11, v1, v2, v3);
    LOAD(32, v7, (uint64_t)((uintptr_t)&data_13 + (uint64_t)(v24) * 4u));
    v5_next = v7;
b17:
    v5 = v5_next;
    return (dwell_status)v5;
}

dwell_status dwell_meter_feed(dwell_meter *m, const dwell_edge *edges, size_t len, size_t *taken) {
    _Bool v33;
    uint32_t v12_next, v16_next, v24_next, v45, v61, v63, v14, v12, v22, v16, v24;
    uint64_t v0, v1, v2, v3, v5_next, v10_next, v15_next, v28, v46, v47, v8, v56, v5, v10, v59, v15;
    union { uint8_t bytes[24]; uint64_t aligned; } v28_memory;
    v0 = (uint64_t)(uintptr_t)m;
    v1 = (uint64_t)(uintptr_t)edges;
    v2 = (uint64_t)len;
    v3 = (uint64_t)(uintptr_t)taken;
    v28 = (uintptr_t)&v28_memory;
    v24_next = 0xfffffffeul;
    if ((_Bool)((uint64_t)((uint64_t)(v1) & 7ull) == 0ull)) goto b27;
    goto b32;
b27:
    v33 = v1 != 0ull;
    v24_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(((unsigned)v33 | (_Bool)(v2 == 0ull)) & 1) & (_Bool)((uint64_t)((uint64_t)(v3) & 7ull) == 0ull)) & 1)) goto b20;
    goto b32;
b20:
    v16_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b26;
    LOAD(32, v45, AT(m, 0));
    v16_next = 0xfffffff8ul;
    if ((_Bool)(v45 == 0x4457454cul)) goto b18;
    goto b26;
b18:
    v46 = v0 + 8ull;
    LOAD(64, v47, AT(m, 8));
    v16_next = 0xfffffff7ul;
    if ((_Bool)(v47 == 0ull)) goto b21;
    goto b26;
b21:
    STORE(64, v28, v46);
    STORE(64, AT(v28, 8), v46);
    STORE(64, AT(v28, 16), v46);
    v8 = v33 ? v1 : 8ull;
    v16_next = 0xfffffffdul;
    if ((_Bool)(v2 > 0x7ffffffffffffffull)) goto b26;
    v16_next = 0xfffffffdul;
    if ((_Bool)((uint64_t)(v2 << 4ull) > (uint64_t)((uint64_t)(v8) ^ 0xffffffffffffffffull))) goto b26;
    v56 = v8 + v2 * 16u;
    v5_next = v8;
    v10_next = 0ull;
b13:
    v5 = v5_next;
    v10 = v10_next;
    v12_next = 7ul;
    v15_next = 0ull;
    if ((_Bool)(v5 == v56)) goto b58;
    LOAD(64, v59, v5);
    LOAD(32, v61, AT(v5, 8));
    LOAD(32, v63, AT(v5, 12));
    v14 = edge_15(v28, v61, v63, v59);
    v5_next = (uint64_t)(v5 + 16ull);
    v10_next = (uint64_t)(v10 + 1ull);
    v12_next = v14;
    v15_next = v10;
    if ((_Bool)(v14 == 7ul)) goto b13;
b58:
    v12 = v12_next;
    v15 = v15_next;
    if ((_Bool)(v3 == 0ull)) goto b23;
    STORE(64, AT(taken, 0), (uint64_t)((_Bool)(v12 == 7ul) ? v2 : v15));
b23:
    LOAD(32, v22, (uint64_t)((uintptr_t)&data_13 + (uint64_t)(v12) * 4u));
    v16_next = v22;
b26:
    v16 = v16_next;
    v24_next = v16;
b32:
    v24 = v24_next;
    return (dwell_status)v24;
}

dwell_status dwell_meter_flush(dwell_meter *m) {
    uint32_t v2_next, v14, v2;
    uint64_t v0, v7, v15, v16;
    union { uint8_t bytes[24]; uint64_t aligned; } v7_memory;
    v0 = (uint64_t)(uintptr_t)m;
    v7 = (uintptr_t)&v7_memory;
    v2_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b13;
    LOAD(32, v14, AT(m, 0));
    v2_next = 0xfffffff8ul;
    if ((_Bool)(v14 == 0x4457454cul)) goto b4;
    goto b13;
b4:
    v15 = v0 + 8ull;
    LOAD(64, v16, AT(m, 8));
    v2_next = 0xfffffff7ul;
    if ((_Bool)(v16 == 0ull)) goto b3;
    goto b13;
b3:
    STORE(64, v7, v15);
    STORE(64, AT(v7, 8), v15);
    STORE(64, AT(v7, 16), v15);
    visit_31(v7, 4ull, 0ull, 2u);
    v2_next = 0ul;
b13:
    v2 = v2_next;
    return (dwell_status)v2;
}

dwell_status dwell_meter_init(dwell_meter *m, const dwell_meter_config *config, dwell_key_slot *slots, size_t key_count, uint64_t now) {
    _Bool v15_next, v58, v114, v18, v15;
    uint32_t v20_next, v62, v64, v66, v68, v74, v29, v78, v86, v98, v100, v102, v116, v132, v137, v27;
    uint32_t v20;
    uint64_t v0, v1, v2, v3, v4, v6_next, v11_next, v5, v35, v36, v37, v38, v39, v40, v41, v42;
    uint64_t v43, v80, v82, v84, v90, v93, v9, v104, v119, v122, v123, v6, v7, v128, v130, v133;
    uint64_t v136, v139, v140, v141, v142, v144, v146, v147, v11, v12, v152, v154, v157, v159, v168, v171;
    uint64_t v179, v181, v184;
    uint8_t v96;
    union { uint8_t bytes[21]; uint32_t aligned; } v5_memory, v37_memory, v39_memory, v41_memory;
    union { uint8_t bytes[24]; uint64_t aligned; } v36_memory;
    union { uint8_t bytes[36]; uint32_t aligned; } v43_memory;
    union { uint8_t bytes[38]; uint8_t aligned; } v35_memory, v38_memory, v40_memory, v42_memory;
    v0 = (uint64_t)(uintptr_t)m;
    v1 = (uint64_t)(uintptr_t)config;
    v2 = (uint64_t)(uintptr_t)slots;
    v3 = (uint64_t)key_count;
    v4 = (uint64_t)now;
    v5 = (uintptr_t)&v5_memory;
    v35 = (uintptr_t)&v35_memory;
    v36 = (uintptr_t)&v36_memory;
    v37 = (uintptr_t)&v37_memory;
    v38 = (uintptr_t)&v38_memory;
    v39 = (uintptr_t)&v39_memory;
    v40 = (uintptr_t)&v40_memory;
    v41 = (uintptr_t)&v41_memory;
    v42 = (uintptr_t)&v42_memory;
    v43 = (uintptr_t)&v43_memory;
    v20_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b49;
    v20_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 != 0ull) & (_Bool)((uint64_t)((uint64_t)((uint64_t)(v2) & 3ull) | (uint64_t)((uint64_t)(v1) & 7ull)) == 0ull)) & 1)) goto b24;
    goto b49;
b24:
    v58 = v2 == 0ull;
    v20_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v58 & (_Bool)(v3 != 0ull)) & 1)) goto b49;
    LOAD(32, v62, AT(config, 32));
    LOAD(32, v64, AT(config, 36));
    LOAD(32, v66, AT(config, 40));
    LOAD(32, v68, AT(config, 44));
    v20_next = 0xfffffff9ul;
    if ((_Bool)((uint32_t)((uint32_t)((uint32_t)(v64 | v62) | v66) | v68) == 0ul)) goto b73;
    goto b49;
b73:
    clock_40(v43, v1);
    LOAD(32, v74, v43);
    LOAD(32, v29, AT(v43, 4));
    if ((_Bool)((v74) & 1)) goto b30;
    goto b31;
b30:
    v20_next = v29;
    goto b49;
b31:
    LOAD(32, v78, AT(v43, 8));
    LOAD(64, v80, AT(v43, 12));
    LOAD(64, v82, AT(v43, 20));
    LOAD(64, v84, AT(v43, 28));
    LOAD(32, v86, AT(config, 16));
    v90 = (_Bool)(v86 == 0ul) ? 0xfffffff900000000ull : (uint64_t)((_Bool)(v86 == 1ul) ? 0xfffffff900000100ull : 0xfffffff900000001ull);
    v93 = (_Bool)((v90) & 1) ? 0xfffffff900000001ull : (uint64_t)(v90 & 0xfffffff900000100ull);
    v20_next = 0xfffffff9ul;
    if ((_Bool)((v93) & 1)) goto b49;
    v96 = (uint8_t)((uint64_t)(v93 >> 8ull));
    LOAD(32, v98, AT(config, 20));
    LOAD(32, v100, AT(config, 24));
    LOAD(32, v102, AT(config, 28));
    v9 = v58 ? 4ull : v2;
    v20_next = 0xfffffffdul;
    if ((_Bool)(v3 > 0xf0f0f0f0f0f0f0ull)) goto b49;
    v104 = (uint64_t)(v3 * 136ull);
    v20_next = 0xfffffffdul;
    if ((_Bool)(v104 > (uint64_t)((uint64_t)(v9) ^ 0xffffffffffffffffull))) goto b49;
    v114 = v4 > (uint64_t)((uint64_t)((uint64_t)(v78) << 32ull) | (uint64_t)(v29));
    v116 = (_Bool)((uint64_t)(v3 + 0xffffffff00000000ull) < 0xffffffff00000001ull) ? 1ul : (uint32_t)(v114 ? 3ul : 7ul);
    v20_next = 0xfffffffdul;
    if (v116 == 7ul) goto b118;
    if (v116 == 3ul) goto b34;
    if (v116 == 1ul) goto b49;
    UNREACHABLE;
b34:
    v20_next = 0xfffffffbul;
    goto b49;
b118:
    v119 = v9 + v104;
    if ((_Bool)(v3 == 0ull)) goto b17;
    goto b10;
b17:
    v15_next = (_Bool)((uint64_t)(v3 & 0xffffffffull) == 0ull);
    goto b28;
b10:
    v122 = v37 + 4ull;
    v123 = v38 + 3ull;
    v6_next = v9;
b8:
    v6 = v6_next;
    v7 = v6 + 136ull;
    memset(POINTER(v122), 0u, (size_t)17ull);
    memset(POINTER(v123), 0u, (size_t)35ull);
    MOVE(v41, v37, (size_t)21ull);
    MOVE(v42, v38, (size_t)38ull);
    STORE(32, v6, 0ul);
    MOVE((uint64_t)(v6 + 4ull), v41, (size_t)21ull);
    MOVE((uint64_t)(v6 + 25ull), v42, (size_t)38ull);
    STORE(64, AT(v6, 64), 0ull);
    STORE(64, AT(v6, 72), 0xffffffffffffffffull);
    v128 = v6 + 80ull;
    STORE(32, v128 + 0, 0), STORE(32, v128 + 4, 0), STORE(32, v128 + 8, 0), STORE(32, v128 + 12, 0), STORE(32, v128 + 16, 0), STORE(32, v128 + 20, 0);
    STORE(64, AT(v6, 104), 0xffffffffffffffffull);
    v130 = v6 + 112ull;
    STORE(32, v130 + 0, 0), STORE(32, v130 + 4, 0), STORE(32, v130 + 8, 0), STORE(32, v130 + 12, 0), STORE(32, v130 + 16, 0), STORE(32, v130 + 20, 0);
    v6_next = v7;
    if ((_Bool)(v7 == v119)) goto b19;
    goto b8;
b19:
    v132 = (uint32_t)(v3);
    v133 = (uint64_t)(v3 & 0xffffffffull);
    v18 = v133 == 0ull;
    v15_next = v18;
    if ((_Bool)(v18 ? 1u : v114)) goto b28;
    v136 = (uint64_t)(v82 ^ v4);
    STORE(32, v36 + 0, 0), STORE(32, v36 + 4, 0), STORE(32, v36 + 8, 0), STORE(32, v36 + 12, 0), STORE(32, v36 + 16, 0), STORE(32, v36 + 20, 0);
    v137 = (uint32_t)(v100 > v98 ? v100 : v98);
    v139 = (uint64_t)((uint64_t)(v137) << 3ull);
    v140 = ticks_43(v36);
    v141 = (uint64_t)(v140 << 1ull);
    v142 = (uint64_t)(v141 > v139 ? v141 : v139);
    v144 = v9 + (uint64_t)(v133 * 136ull);
    if ((_Bool)(v132 == 0ul)) goto b22;
    v146 = v5 + 4ull;
    v147 = v35 + 3ull;
    v11_next = v9;
b13:
    v11 = v11_next;
    v12 = v11 + 136ull;
    memset(POINTER(v146), 0u, (size_t)17ull);
    memset(POINTER(v147), 0u, (size_t)35ull);
    MOVE(v39, v5, (size_t)21ull);
    MOVE(v40, v35, (size_t)38ull);
    STORE(32, v11, 0ul);
    MOVE((uint64_t)(v11 + 4ull), v39, (size_t)21ull);
    MOVE((uint64_t)(v11 + 25ull), v40, (size_t)38ull);
    STORE(64, AT(v11, 64), 0ull);
    STORE(64, AT(v11, 72), 0xffffffffffffffffull);
    v152 = v11 + 80ull;
    STORE(32, v152 + 0, 0), STORE(32, v152 + 4, 0), STORE(32, v152 + 8, 0), STORE(32, v152 + 12, 0), STORE(32, v152 + 16, 0), STORE(32, v152 + 20, 0);
    STORE(64, AT(v11, 104), 0xffffffffffffffffull);
    v154 = v11 + 112ull;
    STORE(32, v154 + 0, 0), STORE(32, v154 + 4, 0), STORE(32, v154 + 8, 0), STORE(32, v154 + 12, 0), STORE(32, v154 + 16, 0), STORE(32, v154 + 20, 0);
    v11_next = v12;
    if ((_Bool)(v12 == v144)) goto b22;
    goto b13;
b22:
    LOAD(64, v157, AT(config, 48));
    LOAD(64, v159, AT(config, 56));
    STORE(32, AT(m, 0), 0x4457454cul);
    STORE(64, AT(m, 8), 0ull);
    STORE(8, AT(m, 44), 2u);
    STORE(32, AT(m, 48), v29);
    STORE(32, AT(m, 52), v78);
    STORE(64, AT(m, 56), v80);
    STORE(64, AT(m, 64), v82);
    STORE(64, AT(m, 72), v84);
    STORE(64, AT(m, 80), v136);
    v168 = v0 + 88ull;
    STORE(32, v168 + 0, 0), STORE(32, v168 + 4, 0), STORE(32, v168 + 8, 0), STORE(32, v168 + 12, 0);
    STORE(64, AT(m, 104), v9);
    STORE(32, AT(m, 112), v132);
    v171 = v0 + 116ull;
    STORE(32, v171 + 0, 0), STORE(32, v171 + 4, 0), STORE(32, v171 + 8, 0), STORE(32, v171 + 12, 0), STORE(32, v171 + 16, 0);
    STORE(32, AT(m, 136), v98);
    STORE(32, AT(m, 140), v100);
    STORE(32, AT(m, 144), v102);
    STORE(32, AT(m, 148), 0ul);
    STORE(32, AT(m, 152), 0ul);
    STORE(8, AT(m, 156), v96);
    STORE(8, AT(m, 157), 1u);
    v179 = v0 + 160ull;
    STORE(32, v179 + 0, 0), STORE(32, v179 + 4, 0), STORE(32, v179 + 8, 0), STORE(32, v179 + 12, 0), STORE(32, v179 + 16, 0), STORE(32, v179 + 20, 0), STORE(32, v179 + 24, 0), STORE(32, v179 + 28, 0);
    STORE(64, AT(m, 192), v142);
    v181 = v0 + 200ull;
    STORE(32, v181 + 0, 0), STORE(32, v181 + 4, 0), STORE(32, v181 + 8, 0), STORE(32, v181 + 12, 0), STORE(32, v181 + 16, 0), STORE(32, v181 + 20, 0), STORE(32, v181 + 24, 0);
    STORE(64, AT(m, 232), v157);
    STORE(64, AT(m, 240), v159);
    v184 = v0 + 248ull;
    STORE(32, v184 + 0, 0), STORE(32, v184 + 4, 0), STORE(32, v184 + 8, 0), STORE(32, v184 + 12, 0);
    v20_next = 0ul;
    goto b49;
b28:
    v15 = v15_next;
    LOAD(32, v27, (uint64_t)((uintptr_t)&data_12 + (uint64_t)(v15 ? 1ull : 3ull) * 4u));
    v20_next = v27;
b49:
    v20 = v20_next;
    return (dwell_status)v20;
}

dwell_status dwell_meter_longest(const dwell_meter *m, dwell_hold *out) {
    uint32_t v3_next, v21, v34, v3;
    uint64_t v0, v1, v23, v36, v38, v39;
    uint8_t v26, v29, v32;
    v0 = (uint64_t)(uintptr_t)m;
    v1 = (uint64_t)(uintptr_t)out;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v1) & 7ull) != 0ull)) & 1)) goto b15;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b15;
    LOAD(32, v21, AT(m, 0));
    v3_next = 0xfffffff8ul;
    if ((_Bool)(v21 == 0x4457454cul)) goto b8;
    goto b15;
b8:
    LOAD(64, v23, AT(m, 8));
    v3_next = 0xfffffffful;
    if ((_Bool)(v23 < 0x7fffffffffffffffull)) goto b9;
    goto b15;
b9:
    LOAD(8, v26, AT(m, 44));
    v3_next = 0xfffffffful;
    if ((_Bool)(v26 == 2u)) goto b15;
    LOAD(8, v29, AT(m, 46));
    LOAD(8, v32, AT(m, 45));
    LOAD(32, v34, AT(m, 40));
    LOAD(64, v36, AT(m, 32));
    LOAD(64, v38, AT(m, 24));
    LOAD(64, v39, AT(m, 16));
    STORE(64, AT(out, 0), v39);
    STORE(64, AT(out, 8), v38);
    STORE(32, AT(out, 16), v34);
    STORE(32, AT(out, 20), (uint32_t)((uint8_t)((unsigned)(uint8_t)((unsigned)(uint8_t)((unsigned)v29 << 2u) | (uint8_t)((unsigned)v32 << 1u)) | v26)));
    STORE(64, AT(out, 24), v36);
    v3_next = 0ul;
b15:
    v3 = v3_next;
    return (dwell_status)v3;
}

dwell_status dwell_meter_longest_open(const dwell_meter *m, dwell_hold *out) {
    _Bool v66;
    struct fields_32_64 v68;
    uint32_t v9_next, v19_next, v21_next, v10_next, v20_next, v29_next, v48, v64, v9, v19, v21, v72, v23, v28, v81, v10;
    uint32_t v20, v29;
    uint64_t v0, v1, v3_next, v7_next, v17_next, v4_next, v36, v50, v55, v62, v3, v7, v17, v69, v25, v4;
    uint64_t v18, v8;
    uint8_t v11_next, v13_next, v15_next, v11, v13, v15, v75, v79, v12, v14, v16;
    union { uint8_t bytes[32]; uint64_t aligned; } v36_memory;
    v0 = (uint64_t)(uintptr_t)m;
    v1 = (uint64_t)(uintptr_t)out;
    v36 = (uintptr_t)&v36_memory;
    v29_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v1) & 7ull) != 0ull)) & 1)) goto b42;
    v29_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b42;
    LOAD(32, v48, AT(m, 0));
    v29_next = 0xfffffff8ul;
    if ((_Bool)(v48 == 0x4457454cul)) goto b34;
    goto b42;
b34:
    LOAD(64, v50, AT(m, 8));
    v29_next = 0xfffffffful;
    if ((_Bool)(v50 < 0x7fffffffffffffffull)) goto b6;
    goto b42;
b6:
    STORE(64, AT(m, 8), (uint64_t)(v50 + 1ull));
    LOAD(64, v55, AT(m, 88));
    LOAD(64, v62, AT(m, 104));
    LOAD(32, v64, AT(m, 112));
    v3_next = 0ull;
    v7_next = 0ull;
    v9_next = 0ul;
    v11_next = 2u;
    v13_next = 0u;
    v15_next = 0u;
    v17_next = 0ull;
    v19_next = 0ul;
b22:
    v3 = v3_next;
    v7 = v7_next;
    v9 = v9_next;
    v11 = v11_next;
    v13 = v13_next;
    v15 = v15_next;
    v17 = v17_next;
    v19 = v19_next;
    v66 = v11 == 2u;
    v21_next = v19;
b67:
    v21 = v21_next;
    v68 = next_29(v62, v64, 0ull, 0ull, v21);
    v69 = v68.f1;
    if ((_Bool)(v69 == 0ull)) goto b35;
    v72 = v68.f0;
    v23 = (uint32_t)(v72 + 1ul);
    hold_until_46(v36, (uint64_t)(v69 + 28ull), v72, v55);
    LOAD(8, v75, AT(v69, 60));
    if ((_Bool)(v75 > 1u)) goto b27;
    goto b24;
b27:
    LOAD(64, v25, AT(v36, 8));
    LOAD(32, v28, AT(v36, 24));
    v4_next = v25;
    v10_next = v28;
    v20_next = v23;
    if ((_Bool)(v66 ? 1u : (_Bool)(v25 > v3))) goto b5;
    LOAD(8, v79, AT(m, 156));
    v81 = (uint32_t)(0ul - (uint32_t)(v79));
    v4_next = v25;
    v10_next = v28;
    v20_next = v23;
    if ((_Bool)((_Bool)(v25 == v3) ? (_Bool)((uint32_t)(v28 ^ v81) > (uint32_t)(v9 ^ v81)) : 0u)) goto b5;
b24:
    v21_next = v23;
    goto b67;
b5:
    v4 = v4_next;
    v10 = v10_next;
    v20 = v20_next;
    LOAD(64, v18, v36);
    LOAD(64, v8, AT(v36, 16));
    LOAD(8, v12, AT(v36, 28));
    LOAD(8, v14, AT(v36, 29));
    LOAD(8, v16, AT(v36, 30));
    v3_next = v4;
    v7_next = v8;
    v9_next = v10;
    v11_next = v12;
    v13_next = v14;
    v15_next = v16;
    v17_next = v18;
    v19_next = v20;
    goto b22;
b35:
    STORE(64, AT(m, 8), v50);
    v29_next = 0xfffffffful;
    if (v66) goto b42;
    STORE(64, AT(out, 0), v17);
    STORE(64, AT(out, 8), v3);
    STORE(32, AT(out, 16), v9);
    STORE(32, AT(out, 20), (uint32_t)((uint8_t)((unsigned)(uint8_t)((unsigned)(uint8_t)((unsigned)v13 << 1u) | (uint8_t)((unsigned)v15 << 2u)) | v11)));
    STORE(64, AT(out, 24), v7);
    v29_next = 0ul;
b42:
    v29 = v29_next;
    return (dwell_status)v29;
}

dwell_status dwell_meter_next_due(const dwell_meter *m, uint64_t *ticks) {
    _Bool v52, v61, v68;
    struct fields_32_64 v79;
    uint32_t v8_next, v21_next, v40, v48, v51, v56, v78, v8, v91, v21;
    uint64_t v0, v1, v3_next, v7_next, v12_next, v15_next, v17_next, v20_next, v42, v54, v63, v3, v7, v67, v69, v16;
    uint64_t v14, v75, v76, v12, v15, v80, v84, v87, v92, v95, v97, v17, v20;
    uint8_t v59, v86;
    v0 = (uint64_t)(uintptr_t)m;
    v1 = (uint64_t)(uintptr_t)ticks;
    v21_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v1) & 7ull) != 0ull)) & 1)) goto b34;
    v21_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b34;
    LOAD(32, v40, AT(m, 0));
    v21_next = 0xfffffff8ul;
    if ((_Bool)(v40 == 0x4457454cul)) goto b28;
    goto b34;
b28:
    LOAD(64, v42, AT(m, 8));
    v21_next = 0xfffffffful;
    if ((_Bool)(v42 < 0x7fffffffffffffffull)) goto b44;
    goto b34;
b44:
    STORE(64, AT(m, 8), (uint64_t)(v42 + 1ull));
    LOAD(32, v48, AT(m, 116));
    LOAD(32, v51, AT(m, 120));
    v52 = v51 == 0ul;
    if ((_Bool)((_Bool)(v48 == 0ul) ? v52 : 0u)) goto b27;
    goto b6;
b27:
    STORE(64, AT(m, 8), v42);
    v21_next = 0xfffffffful;
    goto b34;
b6:
    v54 = v0 + 136ull;
    LOAD(32, v56, AT(m, 152));
    LOAD(8, v59, AT(m, 227));
    v61 = (_Bool)(v56 != 0ul) ? 1u : (_Bool)((v59) & 1);
    v3_next = 0ull;
    v7_next = 0ull;
    if (v61) goto b5;
    goto b18;
b5:
    LOAD(64, v63, AT(m, 192));
    v3_next = (uint64_t)((_Bool)(v56 == 0ul) ? v63 : (uint64_t)(v56));
    v7_next = 1ull;
b18:
    v3 = v3_next;
    v7 = v7_next;
    LOAD(64, v67, AT(m, 72));
    v68 = v67 == 0ull;
    v69 = (uint64_t)(v3 < v67 ? v3 : v67);
    v16 = v68 ? v7 : 1ull;
    v14 = (_Bool)((v16) & 1) ? (uint64_t)((uint64_t)(v68 ? v3 : (uint64_t)(v61 ? v69 : v67)) >> 1ull) : 0ull;
    v17_next = v14;
    v20_next = v16;
    if (v52) goto b26;
    LOAD(64, v75, AT(m, 88));
    LOAD(64, v76, AT(m, 104));
    LOAD(32, v78, AT(m, 112));
    v8_next = 0ul;
    v12_next = v14;
    v15_next = v16;
b19:
    v8 = v8_next;
    v12 = v12_next;
    v15 = v15_next;
    v79 = next_29(v76, v78, 4ull, 0ull, v8);
    v80 = v79.f1;
    v17_next = v12;
    v20_next = v15;
    if ((_Bool)(v80 == 0ull)) goto b26;
    LOAD(64, v84, AT(v80, 16));
    LOAD(8, v86, AT(v80, 24));
    v87 = (uint64_t)(v75 - v84);
    LOAD(32, v91, (uint64_t)(v54 + (uint64_t)((_Bool)((v86) & 1) ? 0ull : 4ull)));
    v92 = (uint64_t)(v91);
    v95 = (_Bool)((int64_t)v87 < (int64_t)v92) ? (uint64_t)(v92 - v87) : 0ull;
    v97 = (uint64_t)(v95 < v12 ? v95 : v12);
    v8_next = (uint32_t)((uint32_t)(v79.f0) + 1ul);
    v12_next = (uint64_t)((_Bool)(v15 == 0ull) ? v95 : v97);
    v15_next = 1ull;
    goto b19;
b26:
    v17 = v17_next;
    v20 = v20_next;
    STORE(64, AT(m, 8), v42);
    v21_next = 0xfffffffful;
    if ((_Bool)((v20) & 1)) goto b23;
    goto b34;
b23:
    STORE(64, AT(ticks, 0), v17);
    v21_next = 0ul;
b34:
    v21 = v21_next;
    return (dwell_status)v21;
}

dwell_status dwell_meter_resync(dwell_meter *m, uint64_t now) {
    struct fields_32_64 v62;
    uint32_t v8_next, v22, v61, v65, v8;
    uint64_t v0, v1, v3_next, v15, v23, v24, v30, v33, v34, v36, v38, v39, v42, v44, v47, v49;
    uint64_t v51, v54, v4, v3, v60, v6;
    union { uint8_t bytes[24]; uint64_t aligned; } v15_memory;
    v0 = (uint64_t)(uintptr_t)m;
    v1 = (uint64_t)now;
    v15 = (uintptr_t)&v15_memory;
    v8_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b21;
    LOAD(32, v22, AT(m, 0));
    v8_next = 0xfffffff8ul;
    if ((_Bool)(v22 == 0x4457454cul)) goto b9;
    goto b21;
b9:
    v23 = v0 + 8ull;
    LOAD(64, v24, AT(m, 8));
    v8_next = 0xfffffff7ul;
    if ((_Bool)(v24 == 0ull)) goto b26;
    goto b21;
b26:
    STORE(64, v15, v23);
    STORE(64, AT(v15, 8), v23);
    STORE(64, AT(v15, 16), v23);
    STORE(64, AT(m, 8), 0xffffffffffffffffull);
    LOAD(64, v30, AT(m, 48));
    if ((_Bool)(v1 > v30)) goto b10;
    LOAD(64, v33, AT(m, 64));
    v34 = (uint64_t)(v33 ^ v1);
    LOAD(64, v36, AT(m, 80));
    LOAD(64, v38, AT(m, 72));
    v39 = (uint64_t)(v34 - v36);
    v42 = (uint64_t)((uint64_t)((_Bool)((int64_t)v39 < (int64_t)0ull) ? v38 : 0ull) + v39);
    LOAD(64, v44, AT(m, 56));
    v47 = (uint64_t)(v42 - (uint64_t)((_Bool)(v42 > v44) ? v38 : 0ull));
    v49 = (uint64_t)((int64_t)v47 > (int64_t)0ull ? v47 : 0ull);
    STORE(64, AT(m, 80), v34);
    LOAD(64, v51, AT(m, 88));
    STORE(64, AT(m, 88), (uint64_t)(v49 + v51));
    STORE(8, AT(m, 226), 0u);
    cross_gap_27((uint64_t)(v0 + 16ull), v34);
    LOAD(64, v54, AT(m, 8));
    STORE(64, AT(m, 8), (uint64_t)(v54 + 1ull));
    visit_31(v15, 4ull, 0ull, 2u);
    LOAD(64, v4, AT(m, 8));
    v8_next = 0ul;
    if ((_Bool)(v4 < 0x7fffffffffffffffull)) goto b5;
    goto b21;
b5:
    v3_next = v4;
b14:
    v3 = v3_next;
    STORE(64, AT(m, 8), (uint64_t)(v3 + 1ull));
    LOAD(64, v60, AT(m, 104));
    LOAD(32, v61, AT(m, 112));
    v62 = next_29(v60, v61, 0ull, 0ull, 0ul);
    STORE(64, AT(m, 8), v3);
    v8_next = 0ul;
    if ((_Bool)((uint64_t)(v62.f1) == 0ull)) goto b21;
    v65 = v62.f0;
    change_32(v15, v65, 3u, 0u);
    end_burst_33(v15, v65);
    LOAD(64, v6, AT(m, 8));
    v3_next = v6;
    v8_next = 0ul;
    if ((_Bool)(v6 < 0x7fffffffffffffffull)) goto b14;
    goto b21;
b10:
    STORE(64, AT(m, 8), 0ull);
    v8_next = 0xfffffffbul;
b21:
    v8 = v8_next;
    return (dwell_status)v8;
}

dwell_status dwell_meter_scan(dwell_meter *m, const uint32_t *down_bits, size_t words, uint64_t now) {
    _Bool v26_next, v29_next, v65, v160, v161, v27, v26, v183, v29;
    uint32_t v33_next, v43_next, v50_next, v73, v88, v118, v121, v125, v132, v135, v147, v163, v171, v172, v188, v218;
    uint32_t v220, v221, v232, v34, v36, v33, v44, v43, v50;
    uint64_t v0, v1, v2, v3, v5_next, v16_next, v19_next, v24_next, v39_next, v59, v60, v74, v75, v20, v85, v95;
    uint64_t v99, v100, v102, v104, v105, v108, v110, v113, v18, v139, v8, v6, v5, v142, v143, v17;
    uint64_t v145, v16, v162, v164, v165, v19, v24, v168, v25, v169, v179, v186, v198, v199, v200, v213;
    uint64_t v214, v216, v223, v224, v225, v226, v240, v249, v41, v253, v39;
    uint8_t v10_next, v11_next, v10, v11, v159, v182, v192, v202, v205, v206, v209, v210, v243, v257;
    union { uint8_t bytes[24]; uint64_t aligned; } v59_memory, v60_memory;
    v0 = (uint64_t)(uintptr_t)m;
    v1 = (uint64_t)(uintptr_t)down_bits;
    v2 = (uint64_t)words;
    v3 = (uint64_t)now;
    v59 = (uintptr_t)&v59_memory;
    v60 = (uintptr_t)&v60_memory;
    v50_next = 0xfffffffeul;
    if ((_Bool)((uint64_t)((uint64_t)(v1) & 3ull) == 0ull)) goto b54;
    goto b64;
b54:
    v65 = v1 == 0ull;
    v50_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v65 & (_Bool)(v2 != 0ull)) & 1)) goto b64;
    v50_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b64;
    LOAD(32, v73, AT(m, 0));
    v50_next = 0xfffffff8ul;
    if ((_Bool)(v73 == 0x4457454cul)) goto b52;
    goto b64;
b52:
    v74 = v0 + 8ull;
    LOAD(64, v75, AT(m, 8));
    v50_next = 0xfffffff7ul;
    if ((_Bool)(v75 == 0ull)) goto b51;
    goto b64;
b51:
    v20 = v65 ? 4ull : v1;
    v50_next = 0xfffffffdul;
    if ((_Bool)(v2 > 0x1fffffffffffffffull)) goto b64;
    v50_next = 0xfffffffdul;
    if ((_Bool)((uint64_t)(v2 << 2ull) > (uint64_t)((uint64_t)(v20) ^ 0xffffffffffffffffull))) goto b64;
    STORE(64, v60, v74);
    STORE(64, AT(v60, 8), v74);
    STORE(64, AT(v60, 16), v74);
    STORE(64, AT(m, 8), 0xffffffffffffffffull);
    v85 = v0 + 16ull;
    LOAD(32, v88, AT(m, 112));
    if ((_Bool)(v2 == (uint64_t)((uint64_t)((uint64_t)(v88) + 31ull) >> 5ull))) goto b93;
    STORE(64, AT(m, 8), 0ull);
    v43_next = 0xfffffffdul;
    goto b58;
b93:
    LOAD(64, v95, AT(m, 48));
    if ((_Bool)(v3 > v95)) goto b40;
    goto b97;
b40:
    STORE(64, AT(m, 8), 0ull);
    v39_next = 0x300000001ull;
    goto b45;
b97:
    LOAD(64, v99, AT(m, 64));
    v100 = (uint64_t)(v99 ^ v3);
    LOAD(64, v102, AT(m, 80));
    LOAD(64, v104, AT(m, 72));
    v105 = (uint64_t)(v100 - v102);
    v108 = (uint64_t)((uint64_t)((_Bool)((int64_t)v105 < (int64_t)0ull) ? v104 : 0ull) + v105);
    LOAD(64, v110, AT(m, 56));
    v113 = (uint64_t)(v108 - (uint64_t)((_Bool)(v108 > v110) ? v104 : 0ull));
    v18 = (uint64_t)((int64_t)v113 < 0 ? 0u - v113 : v113);
    if ((_Bool)((int64_t)v113 > (int64_t)0xffffffffffffffffull)) goto b115;
    LOAD(32, v118, AT(m, 116));
    LOAD(32, v121, AT(m, 120));
    if ((_Bool)((_Bool)(v118 == 0ul) ? (_Bool)(v121 == 0ul) : 0u)) goto b15;
    goto b13;
b115:
    LOAD(32, v125, AT(m, 152));
    if ((_Bool)(((unsigned)(_Bool)(v125 != 0ul) & (_Bool)(v18 > (uint64_t)(v125))) & 1)) goto b130;
    goto b9;
b130:
    LOAD(32, v132, AT(m, 116));
    LOAD(32, v135, AT(m, 120));
    if ((_Bool)((_Bool)(v132 != 0ul) ? 1u : (_Bool)(v135 != 0ul))) goto b7;
b9:
    STORE(64, AT(m, 80), v100);
    LOAD(64, v139, AT(m, 88));
    v8 = (uint64_t)(v113 + v139);
    STORE(64, AT(m, 88), v8);
    v5_next = v8;
    v10_next = 0u;
    goto b12;
b7:
    cross_gap_27(v85, v100);
    LOAD(64, v6, AT(m, 88));
    v5_next = v6;
    v10_next = 2u;
b12:
    v5 = v5_next;
    v10 = v10_next;
    LOAD(64, v142, AT(m, 160));
    v143 = (uint64_t)(v5 - v142);
    v17 = (uint64_t)((int64_t)v143 > (int64_t)0ull ? v143 : 0ull);
    v11_next = v10;
    v16_next = v17;
    goto b21;
b13:
    LOAD(64, v145, AT(m, 192));
    LOAD(32, v147, AT(m, 152));
    v11_next = 0u;
    v16_next = v18;
    if ((_Bool)(v18 > (uint64_t)((_Bool)(v147 == 0ul) ? v145 : (uint64_t)(v147)))) goto b152;
    goto b21;
b152:
    if ((_Bool)((_Bool)(v118 != 0ul) ? 1u : (_Bool)(v121 != 0ul))) goto b14;
b15:
    STORE(64, AT(m, 80), v100);
    v11_next = 0u;
    v16_next = v18;
    goto b21;
b14:
    cross_gap_27(v85, v100);
    v11_next = 2u;
    v16_next = v18;
b21:
    v11 = v11_next;
    v16 = v16_next;
    LOAD(8, v159, AT(m, 226));
    v160 = (v159) & 1;
    v161 = (_Bool)(v11 != 0u) ? 1u : v160;
    LOAD(64, v162, AT(m, 104));
    LOAD(32, v163, AT(m, 112));
    v164 = (uint64_t)(v163);
    v165 = v20 + v2 * 4u;
    v19_next = v20;
    v24_next = 0ull;
b28:
    v19 = v19_next;
    v24 = v24_next;
    v27 = ((unsigned)(_Bool)(v19 == v165) | (_Bool)(v24 >= v164)) & 1;
    v26_next = v27;
    if (v27) goto b32;
    v168 = v162 + v24 * 136u;
    v25 = (uint64_t)(v24 + 32ull);
    v169 = (uint64_t)(v25 > v164 ? 0u + v25 - v164 : 0);
    LOAD(32, v171, AT(v168, 128));
    LOAD(32, v172, v19);
    v19_next = (uint64_t)(v19 + 4ull);
    v24_next = v25;
    v26_next = v27;
    if ((_Bool)((uint32_t)((uint32_t)(v172 ^ v171) << ((uint32_t)((uint32_t)(v169) & 31ul) & 31ul)) == 0ul)) goto b28;
b32:
    v26 = v26_next;
    LOAD(64, v179, AT(m, 88));
    STORE(64, AT(m, 160), v179);
    LOAD(8, v182, AT(m, 227));
    v183 = (v182) & 1;
    v29_next = 0u;
    if (v183) goto b31;
    goto b184;
b31:
    LOAD(64, v186, AT(m, 192));
    LOAD(32, v188, AT(m, 152));
    v29_next = (_Bool)(v16 > (uint64_t)((_Bool)(v188 == 0ul) ? v186 : (uint64_t)(v188)));
b184:
    v29 = v29_next;
    v192 = (uint8_t)(v29);
    STORE(64, AT(m, 200), v16);
    STORE(8, AT(m, 208), v192);
    STORE(8, AT(m, 226), 1u);
    if ((_Bool)(((unsigned)(_Bool)(v16 != 0ull) & v160) & 1)) goto b197;
    goto b38;
b197:
    v198 = v0 + 212ull;
    LOAD(64, v199, AT(m, 212));
    v200 = (uint64_t)(v16 > v199 ? v16 : v199);
    STORE(64, AT(m, 212), v200);
    LOAD(8, v202, AT(m, 220));
    STORE(8, AT(m, 220), (uint8_t)((unsigned)v202 | v192));
    LOAD(8, v205, AT(m, 224));
    v206 = (uint8_t)((unsigned)v205 + 1u);
    STORE(8, AT(m, 224), v206);
    LOAD(8, v209, AT(m, 225));
    v210 = (uint8_t)((unsigned)v209 + (uint8_t)(v26));
    STORE(8, AT(m, 225), v210);
    if ((_Bool)(v206 == 16u)) goto b212;
    goto b38;
b212:
    v213 = v0 + 168ull;
    COPY(32, v59 + 0, v213 + 0), COPY(32, v59 + 4, v213 + 4), COPY(32, v59 + 8, v213 + 8), COPY(32, v59 + 12, v213 + 12), COPY(32, v59 + 16, v213 + 16), COPY(32, v59 + 20, v213 + 20);
    LOAD(64, v214, v59);
    LOAD(64, v216, AT(v59, 8));
    STORE(64, v59, v200);
    STORE(64, AT(v59, 8), v214);
    STORE(64, AT(v59, 16), v216);
    COPY(32, v213 + 0, v59 + 0), COPY(32, v213 + 4, v59 + 4), COPY(32, v213 + 8, v59 + 8), COPY(32, v213 + 12, v59 + 12), COPY(32, v213 + 16, v59 + 16), COPY(32, v213 + 20, v59 + 20);
    LOAD(32, v218, AT(m, 136));
    LOAD(32, v220, AT(m, 140));
    v221 = (uint32_t)(v220 > v218 ? v220 : v218);
    v223 = (uint64_t)((uint64_t)(v221) << 3ull);
    v224 = ticks_43(v59);
    v225 = (uint64_t)(v224 << 1ull);
    v226 = (uint64_t)(v225 > v223 ? v225 : v223);
    STORE(64, AT(m, 192), v226);
    STORE(8, AT(m, 227), (uint8_t)((_Bool)(((unsigned)(_Bool)(v210 > 11u) | v183) & 1)));
    STORE(32, v198 + 0, 0), STORE(32, v198 + 4, 0), STORE(32, v198 + 8, 0), STORE(16, v198 + 12, 0);
b38:
    LOAD(32, v232, AT(m, 116));
    LOAD(32, v34, AT(m, 120));
    v33_next = 0ul;
    if ((_Bool)((_Bool)(v232 == 0ul) ? (_Bool)(v34 == 0ul) : 0u)) goto b237;
    LOAD(64, v240, AT(m, 124));
    if ((_Bool)(v240 < v16)) goto b37;
    LOAD(8, v243, AT(m, 132));
    v33_next = v34;
    if ((_Bool)((_Bool)((v243) & 1) ? 1u : (_Bool)(((unsigned)v29 ^ 1u) & 1))) goto b237;
b37:
    show_step_28(v85);
    LOAD(32, v36, AT(m, 120));
    v33_next = v36;
b237:
    v33 = v33_next;
    if ((_Bool)(v26 ? (_Bool)(v33 == 0ul) : 0u)) goto b49;
    goto b42;
b49:
    LOAD(64, v249, AT(m, 8));
    STORE(64, AT(m, 8), (uint64_t)(v249 + 1ull));
    v43_next = 0ul;
    goto b58;
b42:
    v41 = v161 ? (uint64_t)((uint64_t)(v11) << 8ull) : 256ull;
    LOAD(64, v253, AT(m, 8));
    STORE(64, AT(m, 8), (uint64_t)(v253 + 1ull));
    v39_next = v41;
    if ((_Bool)((v41) & 1)) goto b45;
    v257 = (uint8_t)((uint64_t)(v41 >> 8ull));
    v43_next = 0ul;
    if ((_Bool)(v257 == 3u)) goto b58;
    visit_31(v60, v20, v2, v257);
    v43_next = 0ul;
    goto b58;
b45:
    v39 = v39_next;
    LOAD(32, v44, (uint64_t)((uintptr_t)&data_12 + (uint64_t)(v39 >> 32ull) * 4u));
    v43_next = v44;
b58:
    v43 = v43_next;
    v50_next = v43;
b64:
    v50 = v50_next;
    return (dwell_status)v50;
}

dwell_status dwell_meter_set_limits(dwell_meter *m, uint32_t min_pulse, uint32_t max_step) {
    uint32_t v1, v2, v8_next, v20, v25, v27, v28, v9, v8;
    uint64_t v0, v4_next, v22, v33, v4;
    v0 = (uint64_t)(uintptr_t)m;
    v1 = (uint32_t)min_pulse;
    v2 = (uint32_t)max_step;
    v8_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b19;
    LOAD(32, v20, AT(m, 0));
    v8_next = 0xfffffff8ul;
    if ((_Bool)(v20 == 0x4457454cul)) goto b13;
    goto b19;
b13:
    LOAD(64, v22, AT(m, 8));
    v8_next = 0xfffffff7ul;
    if ((_Bool)(v22 == 0ull)) goto b7;
    goto b19;
b7:
    LOAD(32, v25, AT(m, 136));
    LOAD(32, v27, AT(m, 140));
    v28 = (uint32_t)(v27 < v25 ? v27 : v25);
    v4_next = 4ull;
    if ((_Bool)(((unsigned)(_Bool)(v2 == 1ul) | (_Bool)(v1 > v28)) & 1)) goto b10;
    LOAD(64, v33, AT(m, 48));
    v4_next = 4ull;
    if ((_Bool)(v33 < (uint64_t)(v2))) goto b10;
    STORE(32, AT(m, 148), v1);
    STORE(32, AT(m, 152), v2);
    v4_next = 7ull;
b10:
    v4 = v4_next;
    STORE(64, AT(m, 8), 0ull);
    LOAD(32, v9, (uint64_t)((uintptr_t)&data_13 + v4 * 4u));
    v8_next = v9;
b19:
    v8 = v8_next;
    return (dwell_status)v8;
}

dwell_status dwell_meter_set_on_burst(dwell_meter *m, void (*on_burst)(void *user, const dwell_burst *burst), void *user) {
    uint32_t v4_next, v15, v4;
    uint64_t v0, v1, v2, v17;
    v0 = (uint64_t)(uintptr_t)m;
    v1 = (uint64_t)(uintptr_t)on_burst;
    v2 = (uint64_t)(uintptr_t)user;
    v4_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b14;
    LOAD(32, v15, AT(m, 0));
    v4_next = 0xfffffff8ul;
    if ((_Bool)(v15 == 0x4457454cul)) goto b8;
    goto b14;
b8:
    LOAD(64, v17, AT(m, 8));
    v4_next = 0xfffffff7ul;
    if ((_Bool)(v17 == 0ull)) goto b5;
    goto b14;
b5:
    STORE(64, AT(m, 248), v1);
    STORE(64, (uint64_t)(v0 + 256ull), v2);
    v4_next = 0ul;
b14:
    v4 = v4_next;
    return (dwell_status)v4;
}

dwell_status dwell_meter_set_strict(dwell_meter *m, uint32_t strict) {
    uint32_t v1, v3_next, v15, v3;
    uint64_t v0, v17, v22, v25;
    v0 = (uint64_t)(uintptr_t)m;
    v1 = (uint32_t)strict;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b14;
    LOAD(32, v15, AT(m, 0));
    v3_next = 0xfffffff8ul;
    if ((_Bool)(v15 == 0x4457454cul)) goto b5;
    goto b14;
b5:
    LOAD(64, v17, AT(m, 8));
    v3_next = 0xfffffff7ul;
    if ((_Bool)(v17 == 0ull)) goto b6;
    goto b14;
b6:
    v22 = (_Bool)(v1 < 2ul) ? (uint64_t)((_Bool)(v1 == 1ul) ? 0xfffffff900000100ull : 0xfffffff900000000ull) : 0xfffffff900000001ull;
    v25 = (_Bool)((v22) & 1) ? 0xfffffff900000001ull : (uint64_t)(v22 & 0xfffffff900000100ull);
    v3_next = 0xfffffff9ul;
    if ((_Bool)((v25) & 1)) goto b14;
    STORE(8, AT(m, 157), (uint8_t)((uint64_t)(v25 >> 8ull)));
    v3_next = 0ul;
b14:
    v3 = v3_next;
    return (dwell_status)v3;
}

dwell_status dwell_meter_stats(const dwell_meter *m, uint32_t key, dwell_key_stats *out) {
    uint32_t v1, v9_next, v27, v35, v48, v54, v62, v64, v66, v68, v70, v9;
    uint64_t v0, v2, v4_next, v8_next, v3, v30, v38, v40, v42, v5, v4, v8, v50, v52, v56, v58;
    uint64_t v60, v72, v78, v79, v84;
    uint8_t v44;
    union { uint8_t bytes[32]; uint64_t aligned; } v3_memory;
    v0 = (uint64_t)(uintptr_t)m;
    v1 = (uint32_t)key;
    v2 = (uint64_t)(uintptr_t)out;
    v3 = (uintptr_t)&v3_memory;
    v9_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v2 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v2) & 7ull) != 0ull)) & 1)) goto b21;
    v9_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b21;
    LOAD(32, v27, AT(m, 0));
    v9_next = 0xfffffff8ul;
    if ((_Bool)(v27 == 0x4457454cul)) goto b15;
    goto b21;
b15:
    LOAD(64, v30, AT(m, 8));
    v9_next = 0xfffffffaul;
    if ((_Bool)(v30 < 0x7fffffffffffffffull)) goto b32;
    goto b21;
b32:
    STORE(64, AT(m, 8), (uint64_t)(v30 + 1ull));
    LOAD(32, v35, AT(m, 112));
    if ((_Bool)(v1 < v35)) goto b7;
    STORE(64, AT(m, 8), v30);
    v9_next = 0xfffffffaul;
    goto b21;
b7:
    LOAD(64, v38, AT(m, 104));
    v40 = v38 + (uint64_t)(v1) * 136u;
    LOAD(64, v42, AT(m, 88));
    LOAD(8, v44, AT(v40, 60));
    v4_next = 0ull;
    v8_next = 0ull;
    if ((_Bool)(v44 > 1u)) goto b6;
    goto b11;
b6:
    hold_until_46(v3, (uint64_t)(v40 + 28ull), 0ul, v42);
    LOAD(64, v5, AT(v3, 8));
    v4_next = v5;
    v8_next = 1ull;
b11:
    v4 = v4_next;
    v8 = v8_next;
    LOAD(32, v48, v40);
    LOAD(64, v50, AT(v40, 8));
    LOAD(64, v52, AT(v40, 64));
    LOAD(32, v54, AT(v40, 100));
    LOAD(64, v56, AT(v40, 72));
    LOAD(64, v58, AT(v40, 80));
    LOAD(64, v60, AT(v40, 88));
    LOAD(32, v62, AT(v40, 116));
    LOAD(32, v64, AT(v40, 120));
    LOAD(32, v66, AT(v40, 112));
    LOAD(32, v68, AT(v40, 124));
    LOAD(32, v70, AT(v40, 96));
    LOAD(64, v72, AT(v40, 104));
    STORE(64, AT(m, 8), v30);
    v78 = (uint64_t)(v42 - v50);
    v79 = (uint64_t)((int64_t)v78 > (int64_t)0ull ? v78 : 0ull);
    v84 = (uint64_t)(v72 > 1ull ? v72 : 1ull);
    STORE(64, AT(out, 0), v52);
    STORE(64, AT(out, 8), (uint64_t)((_Bool)(v54 == 0ul) ? 0ull : v56));
    STORE(64, AT(out, 16), v58);
    STORE(64, AT(out, 24), (uint64_t)((_Bool)((v8) & 1) ? v4 : 0ull));
    STORE(64, AT(out, 32), (uint64_t)((_Bool)(v48 == 0ul) ? 0ull : v79));
    STORE(32, AT(out, 40), v54);
    STORE(32, AT(out, 44), v62);
    STORE(32, AT(out, 48), v64);
    STORE(32, AT(out, 52), v66);
    STORE(32, AT(out, 56), v68);
    STORE(32, AT(out, 60), (uint32_t)(v8));
    STORE(64, AT(out, 64), (uint64_t)(v70));
    STORE(64, AT(out, 72), (uint64_t)((_Bool)(v72 == 0xffffffffffffffffull) ? 0ull : v84));
    STORE(64, AT(out, 80), v60);
    v9_next = 0ul;
b21:
    v9 = v9_next;
    return (dwell_status)v9;
}

dwell_status dwell_meter_tick(dwell_meter *m, uint64_t now) {
    _Bool v74;
    uint32_t v15_next, v31, v60, v69, v72, v85, v17, v15;
    uint64_t v0, v1, v3_next, v7_next, v10_next, v11_next, v24, v32, v33, v38, v40, v44, v45, v47, v49, v50;
    uint64_t v53, v55, v58, v63, v80, v9, v8, v82, v3, v7, v10, v13, v11;
    uint8_t v89;
    union { uint8_t bytes[24]; uint64_t aligned; } v24_memory;
    v0 = (uint64_t)(uintptr_t)m;
    v1 = (uint64_t)now;
    v24 = (uintptr_t)&v24_memory;
    v15_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b30;
    LOAD(32, v31, AT(m, 0));
    v15_next = 0xfffffff8ul;
    if ((_Bool)(v31 == 0x4457454cul)) goto b16;
    goto b30;
b16:
    v32 = v0 + 8ull;
    LOAD(64, v33, AT(m, 8));
    v15_next = 0xfffffff7ul;
    if ((_Bool)(v33 == 0ull)) goto b35;
    goto b30;
b35:
    STORE(64, v24, v32);
    STORE(64, AT(v24, 8), v32);
    STORE(64, AT(v24, 16), v32);
    STORE(64, AT(m, 8), 0xffffffffffffffffull);
    v38 = v0 + 16ull;
    LOAD(64, v40, AT(m, 48));
    if ((_Bool)(v1 > v40)) goto b12;
    goto b42;
b12:
    STORE(64, AT(m, 8), 0ull);
    v11_next = 0x300000001ull;
    goto b18;
b42:
    LOAD(64, v44, AT(m, 64));
    v45 = (uint64_t)(v44 ^ v1);
    LOAD(64, v47, AT(m, 80));
    LOAD(64, v49, AT(m, 72));
    v50 = (uint64_t)(v45 - v47);
    v53 = (uint64_t)((uint64_t)((_Bool)((int64_t)v50 < (int64_t)0ull) ? v49 : 0ull) + v50);
    LOAD(64, v55, AT(m, 56));
    v58 = (uint64_t)(v53 - (uint64_t)((_Bool)(v53 > v55) ? v49 : 0ull));
    LOAD(32, v60, AT(m, 152));
    v63 = (uint64_t)((int64_t)v58 < 0 ? 0u - v58 : v58);
    if ((_Bool)((_Bool)(v60 != 0ul) ? (_Bool)(v63 > (uint64_t)(v60)) : 0u)) goto b66;
    goto b67;
b66:
    LOAD(32, v69, AT(m, 116));
    LOAD(32, v72, AT(m, 120));
    v74 = (_Bool)(v69 != 0ul) ? 1u : (_Bool)(v72 != 0ul);
    if ((_Bool)(((unsigned)(_Bool)((int64_t)v58 > (int64_t)0xffffffffffffffffull) | v74) & 1)) goto b77;
    goto b21;
b67:
    if ((_Bool)((int64_t)v58 > (int64_t)0xffffffffffffffffull)) goto b6;
    goto b21;
b77:
    if (v74) goto b5;
b6:
    STORE(64, AT(m, 80), v45);
    LOAD(64, v80, AT(m, 88));
    v9 = (uint64_t)(v58 + v80);
    STORE(64, AT(m, 88), v9);
    v3_next = 0ull;
    v7_next = v9;
    v10_next = 0ull;
    goto b14;
b5:
    cross_gap_27(v38, v45);
    LOAD(64, v8, AT(m, 88));
    LOAD(64, v82, AT(m, 8));
    v3_next = (uint64_t)(v82 + 1ull);
    v7_next = v8;
    v10_next = 512ull;
    goto b14;
b21:
    STORE(64, AT(m, 8), 0ull);
    v15_next = 0ul;
    goto b30;
b14:
    v3 = v3_next;
    v7 = v7_next;
    v10 = v10_next;
    STORE(64, AT(m, 160), v7);
    LOAD(32, v85, AT(m, 120));
    v13 = (_Bool)(v85 == 0ul) ? 768ull : v10;
    STORE(64, AT(m, 8), v3);
    v11_next = v13;
    if ((_Bool)((v13) & 1)) goto b18;
    v89 = (uint8_t)((uint64_t)(v13 >> 8ull));
    v15_next = 0ul;
    if ((_Bool)(v89 == 3u)) goto b30;
    visit_31(v24, 4ull, 0ull, v89);
    v15_next = 0ul;
    goto b30;
b18:
    v11 = v11_next;
    LOAD(32, v17, (uint64_t)((uintptr_t)&data_12 + (uint64_t)(v11 >> 32ull) * 4u));
    v15_next = v17;
b30:
    v15 = v15_next;
    return (dwell_status)v15;
}

dwell_status dwell_slowest_key(const uint32_t *release_times, const char *keys, size_t len, dwell_longest *out) {
    uint32_t v17_next, v25_next, v26, v19, v17, v18, v25;
    uint64_t v0, v1, v2, v3, v5_next, v8_next, v10_next, v12_next, v14_next, v16_next, v20_next, v22_next, v24_next, v36, v15, v5;
    uint64_t v8, v10, v61, v12, v14, v16, v20, v21, v68, v71, v6, v9, v11, v22, v24, v74;
    uint8_t v55, v65;
    v0 = (uint64_t)(uintptr_t)release_times;
    v1 = (uint64_t)(uintptr_t)keys;
    v2 = (uint64_t)len;
    v3 = (uint64_t)(uintptr_t)out;
    if ((_Bool)((uint64_t)(v2 + 0xffffffffffffffffull) < 8ull)) goto b31;
    v26 = apart_26(v0, v1, v2, v3);
    v25_next = v26;
    goto b35;
b31:
    v36 = (uint64_t)(v0);
    v25_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ull) | (_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)(v36 & 3ull) != 0ull)) & 1)) & 1)) goto b35;
    v25_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v3 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v3) & 7ull) != 0ull)) & 1)) goto b35;
    v25_next = 0xfffffffdul;
    if ((_Bool)(((unsigned)(_Bool)(v2 > (uint64_t)((uint64_t)(v1) ^ 0xffffffffffffffffull)) | (_Bool)((uint64_t)(v2 << 2ull) > (uint64_t)(v36 ^ 0xffffffffffffffffull))) & 1)) goto b35;
    LOAD(32, v19, AT(release_times, 0));
    LOAD(8, v55, AT(keys, 0));
    v15 = (uint64_t)((uint64_t)((uint64_t)(v19) << 32ull) | (uint64_t)(v55));
    v12_next = 0ull;
    v14_next = v15;
    v16_next = 0ull;
    v17_next = v19;
    v20_next = 1ull;
    v22_next = 0ull;
    v24_next = v15;
    if ((_Bool)(v2 == 1ull)) goto b30;
    goto b7;
b23:
    v5 = v5_next;
    v8 = v8_next;
    v10 = v10_next;
    v22_next = v5;
    v24_next = v8;
    if ((_Bool)((int64_t)v10 < (int64_t)0ull)) goto b29;
    goto b30;
b29:
    v61 = step_back_17(v0, v2);
    STORE(64, AT(out, 8), v61);
    v25_next = 0xfffffffcul;
    goto b35;
b7:
    v12 = v12_next;
    v14 = v14_next;
    v16 = v16_next;
    v17 = v17_next;
    v20 = v20_next;
    LOAD(32, v18, (uint64_t)(v0 + v20 * 4u));
    LOAD(8, v65, (uint64_t)(v1 + v20));
    v21 = (uint64_t)(v20 + 1ull);
    v68 = (uint64_t)((uint64_t)(v18) - (uint64_t)(v17));
    v71 = (uint64_t)((uint64_t)(v68 << 32ull) | (uint64_t)(v65));
    v6 = (_Bool)(v14 < v71) ? v20 : v12;
    v9 = (uint64_t)(v71 > v14 ? v71 : v14);
    v11 = (uint64_t)(v68 | v16);
    v5_next = v6;
    v8_next = v9;
    v10_next = v11;
    v12_next = v6;
    v14_next = v9;
    v16_next = v11;
    v17_next = v18;
    v20_next = v21;
    if ((_Bool)(v21 == v2)) goto b23;
    goto b7;
b30:
    v22 = v22_next;
    v24 = v24_next;
    v74 = v24 << 32ull | v24 >> (64 - 32ull);
    STORE(64, AT(out, 0), (uint64_t)(v74 & 0xffffffffull));
    STORE(64, AT(out, 8), v22);
    STORE(32, AT(out, 16), (uint32_t)((uint64_t)(v74 >> 32ull)));
    STORE(32, AT(out, 20), 0ul);
    v25_next = 0ul;
b35:
    v25 = v25_next;
    return (dwell_status)v25;
}

const char *dwell_status_text(dwell_status status) {
    uint32_t v0, v6;
    uint64_t v2_next, v4, v2;
    v0 = (uint32_t)status;
    v6 = (uint32_t)(v0 + 9ul);
    v2_next = (uintptr_t)&data_10;
    if ((_Bool)(v6 < 10ul)) goto b5;
    goto b7;
b5:
    LOAD(64, v4, (uint64_t)((uintptr_t)&data_11 + (uint64_t)(v6) * 8u));
    v2_next = v4;
b7:
    v2 = v2_next;
    return (const char *)(uintptr_t)v2;
}

dwell_status dwell_tracker_clear(dwell_tracker *t) {
    uint32_t v2_next, v12, v2;
    uint64_t v0, v13;
    v0 = (uint64_t)(uintptr_t)t;
    v2_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 3ull) != 0ull)) & 1)) goto b11;
    LOAD(32, v12, AT(t, 0));
    v2_next = 0xfffffff8ul;
    if ((_Bool)(v12 == 0x4457454cul)) goto b3;
    goto b11;
b3:
    v13 = v0 + 52ull;
    STORE(64, AT(t, 76), 0ull);
    STORE(32, v13 + 0, 0), STORE(32, v13 + 4, 0), STORE(32, v13 + 8, 0), STORE(32, v13 + 12, 0), STORE(32, v13 + 16, 0);
    v2_next = 0ul;
b11:
    v2 = v2_next;
    return (dwell_status)v2;
}

dwell_status dwell_tracker_feed_events(dwell_tracker *t, const dwell_event *events, size_t len, size_t *taken) {
    _Bool v18;
    struct fields_64_32 v39;
    uint32_t v5_next, v30, v40, v7, v5;
    uint64_t v0, v1, v2, v3, v31, v32;
    v0 = (uint64_t)(uintptr_t)t;
    v1 = (uint64_t)(uintptr_t)events;
    v2 = (uint64_t)len;
    v3 = (uint64_t)(uintptr_t)taken;
    v5_next = 0xfffffffeul;
    if ((_Bool)((uint64_t)((uint64_t)(v1) & 3ull) == 0ull)) goto b6;
    goto b17;
b6:
    v18 = v1 != 0ull;
    v5_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(((unsigned)v18 | (_Bool)(v2 == 0ull)) & 1) & (_Bool)((uint64_t)((uint64_t)(v3) & 7ull) == 0ull)) & 1)) goto b9;
    goto b17;
b9:
    v5_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 3ull) != 0ull)) & 1)) goto b17;
    LOAD(32, v30, AT(t, 0));
    v5_next = 0xfffffff8ul;
    if ((_Bool)(v30 == 0x4457454cul)) goto b10;
    goto b17;
b10:
    v31 = v0 + 4ull;
    v32 = v18 ? v1 : 4ull;
    v5_next = 0xfffffffdul;
    if ((_Bool)(v2 > 0xfffffffffffffffull)) goto b17;
    v5_next = 0xfffffffdul;
    if ((_Bool)((uint64_t)(v2 << 3ull) > (uint64_t)((uint64_t)(v32) ^ 0xffffffffffffffffull))) goto b17;
    v39 = feed_events_44(v31, v32, v2);
    v40 = v39.f1;
    if ((_Bool)(v3 == 0ull)) goto b8;
    STORE(64, AT(taken, 0), (uint64_t)((_Bool)(v40 == 7ul) ? v2 : (uint64_t)(v39.f0)));
b8:
    LOAD(32, v7, (uint64_t)((uintptr_t)&data_13 + (uint64_t)(v40) * 4u));
    v5_next = v7;
b17:
    v5 = v5_next;
    return (dwell_status)v5;
}

dwell_status dwell_tracker_feed_keys(dwell_tracker *t, const uint32_t *times, const char *keys, size_t len, size_t *taken) {
    _Bool v21, v22, v24;
    struct fields_64_32 v48;
    uint32_t v6_next, v35, v49, v9, v6;
    uint64_t v0, v1, v2, v3, v4, v36, v37, v43;
    v0 = (uint64_t)(uintptr_t)t;
    v1 = (uint64_t)(uintptr_t)times;
    v2 = (uint64_t)(uintptr_t)keys;
    v3 = (uint64_t)len;
    v4 = (uint64_t)(uintptr_t)taken;
    v6_next = 0xfffffffeul;
    if ((_Bool)((uint64_t)((uint64_t)(v1) & 3ull) == 0ull)) goto b15;
    goto b20;
b15:
    v21 = v1 == 0ull;
    v22 = v3 != 0ull;
    v6_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v21 & v22) & 1)) goto b20;
    v24 = v2 == 0ull;
    v6_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(((unsigned)v24 & v22) & 1) | (_Bool)((uint64_t)((uint64_t)(v4) & 7ull) != 0ull)) & 1)) goto b20;
    v6_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 3ull) != 0ull)) & 1)) goto b20;
    LOAD(32, v35, AT(t, 0));
    v6_next = 0xfffffff8ul;
    if ((_Bool)(v35 == 0x4457454cul)) goto b12;
    goto b20;
b12:
    v36 = v0 + 4ull;
    v37 = v21 ? 4ull : v1;
    v6_next = 0xfffffffdul;
    if ((_Bool)(v3 > 0x1fffffffffffffffull)) goto b20;
    v6_next = 0xfffffffdul;
    if ((_Bool)((uint64_t)(v3 << 2ull) > (uint64_t)((uint64_t)(v37) ^ 0xffffffffffffffffull))) goto b20;
    v43 = v24 ? 1ull : v2;
    v6_next = 0xfffffffdul;
    if ((_Bool)(v3 > (uint64_t)((uint64_t)(v43) ^ 0xffffffffffffffffull))) goto b20;
    v48 = feed_keys_45(v36, v37, v3, v43, v3);
    v49 = v48.f1;
    if ((_Bool)(v4 == 0ull)) goto b10;
    STORE(64, AT(taken, 0), (uint64_t)((_Bool)(v49 == 7ul) ? v3 : (uint64_t)(v48.f0)));
b10:
    LOAD(32, v9, (uint64_t)((uintptr_t)&data_13 + (uint64_t)(v49) * 4u));
    v6_next = v9;
b20:
    v6 = v6_next;
    return (dwell_status)v6;
}

dwell_status dwell_tracker_feed_u64(dwell_tracker *t, const uint64_t *times, const uint32_t *keys, size_t len, size_t *taken) {
    _Bool v29, v30, v36;
    uint32_t v12_next, v14_next, v47, v64, v13, v12, v17, v14;
    uint64_t v0, v1, v2, v3, v4, v6_next, v10_next, v48, v49, v55, v6, v65, v10;
    v0 = (uint64_t)(uintptr_t)t;
    v1 = (uint64_t)(uintptr_t)times;
    v2 = (uint64_t)(uintptr_t)keys;
    v3 = (uint64_t)len;
    v4 = (uint64_t)(uintptr_t)taken;
    v14_next = 0xfffffffeul;
    if ((_Bool)((uint64_t)((uint64_t)(v1) & 7ull) == 0ull)) goto b23;
    goto b28;
b23:
    v29 = v1 == 0ull;
    v30 = v3 != 0ull;
    v14_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)((uint64_t)((uint64_t)(v2) & 3ull) != 0ull) | (_Bool)(((unsigned)v29 & v30) & 1)) & 1)) goto b28;
    v36 = v2 == 0ull;
    v14_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(((unsigned)v36 & v30) & 1) | (_Bool)((uint64_t)((uint64_t)(v4) & 7ull) != 0ull)) & 1)) goto b28;
    v14_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 3ull) != 0ull)) & 1)) goto b28;
    LOAD(32, v47, AT(t, 0));
    v14_next = 0xfffffff8ul;
    if ((_Bool)(v47 == 0x4457454cul)) goto b19;
    goto b28;
b19:
    v48 = v0 + 4ull;
    v49 = v29 ? 8ull : v1;
    v14_next = 0xfffffffdul;
    if ((_Bool)(v3 > 0xfffffffffffffffull)) goto b28;
    v14_next = 0xfffffffdul;
    if ((_Bool)((uint64_t)(v3 << 3ull) > (uint64_t)((uint64_t)(v49) ^ 0xffffffffffffffffull))) goto b28;
    v55 = v36 ? 4ull : v2;
    v14_next = 0xfffffffdul;
    if ((_Bool)((uint64_t)(v3 << 2ull) > (uint64_t)((uint64_t)(v55) ^ 0xffffffffffffffffull))) goto b28;
    v6_next = 0ull;
b11:
    v6 = v6_next;
    v10_next = v3;
    v12_next = 7ul;
    if ((_Bool)(v6 == v3)) goto b61;
    LOAD(32, v64, (uint64_t)(v55 + v6 * 4u));
    LOAD(64, v65, (uint64_t)(v49 + v6 * 8u));
    v13 = record_entry_41(v48, v64, v65);
    v6_next = (uint64_t)(v6 + 1ull);
    v10_next = v6;
    v12_next = v13;
    if ((_Bool)(v13 == 7ul)) goto b11;
b61:
    v10 = v10_next;
    v12 = v12_next;
    if ((_Bool)(v4 == 0ull)) goto b18;
    STORE(64, AT(taken, 0), (uint64_t)((_Bool)(v12 == 7ul) ? v3 : v10));
b18:
    LOAD(32, v17, (uint64_t)((uintptr_t)&data_13 + (uint64_t)(v12) * 4u));
    v14_next = v17;
b28:
    v14 = v14_next;
    return (dwell_status)v14;
}

dwell_status dwell_tracker_init(dwell_tracker *t, const dwell_tracker_config *config, uint64_t now) {
    uint32_t v4_next, v25, v27, v29, v34, v10, v38, v46, v4;
    uint64_t v0, v1, v2, v13, v40, v42, v44, v50, v53, v69;
    union { uint8_t bytes[36]; uint32_t aligned; } v13_memory;
    v0 = (uint64_t)(uintptr_t)t;
    v1 = (uint64_t)(uintptr_t)config;
    v2 = (uint64_t)now;
    v13 = (uintptr_t)&v13_memory;
    v4_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 3ull) != 0ull)) & 1)) goto b19;
    v4_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v1) & 7ull) != 0ull)) & 1)) goto b19;
    LOAD(32, v25, AT(config, 20));
    LOAD(32, v27, AT(config, 24));
    LOAD(32, v29, AT(config, 28));
    v4_next = 0xfffffff9ul;
    if ((_Bool)((uint32_t)((uint32_t)(v27 | v25) | v29) == 0ul)) goto b33;
    goto b19;
b33:
    clock_40(v13, v1);
    LOAD(32, v34, v13);
    LOAD(32, v10, AT(v13, 4));
    if ((_Bool)((v34) & 1)) goto b11;
    goto b7;
b11:
    v4_next = v10;
    goto b19;
b7:
    LOAD(32, v38, AT(v13, 8));
    LOAD(64, v40, AT(v13, 12));
    LOAD(64, v42, AT(v13, 20));
    LOAD(64, v44, AT(v13, 28));
    LOAD(32, v46, AT(config, 16));
    v50 = (_Bool)(v46 == 0ul) ? 0xfffffff900000000ull : (uint64_t)((_Bool)(v46 == 1ul) ? 0xfffffff900000100ull : 0xfffffff900000001ull);
    v53 = (_Bool)((v50) & 1) ? 0xfffffff900000001ull : (uint64_t)(v50 & 0xfffffff900000100ull);
    v4_next = 0xfffffff9ul;
    if ((_Bool)((v53) & 1)) goto b19;
    v4_next = 0xfffffffbul;
    if ((_Bool)(v2 > (uint64_t)((uint64_t)((uint64_t)(v38) << 32ull) | (uint64_t)(v10)))) goto b19;
    STORE(32, AT(t, 0), 0x4457454cul);
    STORE(32, AT(t, 4), v10);
    STORE(32, AT(t, 8), v38);
    STORE(64, AT(t, 12), v40);
    STORE(64, AT(t, 20), v42);
    STORE(64, AT(t, 28), v44);
    STORE(64, AT(t, 36), (uint64_t)(v42 ^ v2));
    v69 = v0 + 44ull;
    STORE(32, v69 + 0, 0), STORE(32, v69 + 4, 0), STORE(32, v69 + 8, 0), STORE(32, v69 + 12, 0), STORE(32, v69 + 16, 0), STORE(32, v69 + 20, 0), STORE(32, v69 + 24, 0);
    STORE(64, AT(t, 76), 0ull);
    STORE(8, AT(t, 84), (uint8_t)((uint64_t)(v53 >> 8ull)));
    v4_next = 0ul;
b19:
    v4 = v4_next;
    return (dwell_status)v4;
}

dwell_status dwell_tracker_longest(const dwell_tracker *t, dwell_longest *out) {
    uint32_t v3_next, v20, v25, v3;
    uint64_t v0, v1, v22, v27, v29;
    uint8_t v31;
    v0 = (uint64_t)(uintptr_t)t;
    v1 = (uint64_t)(uintptr_t)out;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v1) & 7ull) != 0ull)) & 1)) goto b14;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 3ull) != 0ull)) & 1)) goto b14;
    LOAD(32, v20, AT(t, 0));
    v3_next = 0xfffffff8ul;
    if ((_Bool)(v20 == 0x4457454cul)) goto b8;
    goto b14;
b8:
    LOAD(64, v22, AT(t, 52));
    v3_next = 0xfffffffful;
    if ((_Bool)(v22 == 0ull)) goto b14;
    LOAD(32, v25, AT(t, 68));
    LOAD(64, v27, AT(t, 60));
    LOAD(64, v29, AT(t, 76));
    LOAD(8, v31, AT(t, 84));
    STORE(64, AT(out, 0), v27);
    STORE(64, AT(out, 8), v29);
    STORE(32, AT(out, 16), (uint32_t)(v25 ^ (uint32_t)(0ul - (uint32_t)(v31))));
    STORE(32, AT(out, 20), 0ul);
    v3_next = 0ul;
b14:
    v3 = v3_next;
    return (dwell_status)v3;
}

dwell_status dwell_tracker_record(dwell_tracker *t, uint32_t key, uint64_t now, uint64_t *duration) {
    uint32_t v1, v5_next, v22, v48, v57, v5;
    uint64_t v0, v2, v3, v24, v27, v28, v30, v32, v33, v36, v38, v42, v43, v50, v52;
    uint8_t v45;
    v0 = (uint64_t)(uintptr_t)t;
    v1 = (uint32_t)key;
    v2 = (uint64_t)now;
    v3 = (uint64_t)(uintptr_t)duration;
    v5_next = 0xfffffffeul;
    if ((_Bool)((uint64_t)((uint64_t)(v3) & 7ull) == 0ull)) goto b10;
    goto b16;
b10:
    v5_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 3ull) != 0ull)) & 1)) goto b16;
    LOAD(32, v22, AT(t, 0));
    v5_next = 0xfffffff8ul;
    if ((_Bool)(v22 == 0x4457454cul)) goto b12;
    goto b16;
b12:
    LOAD(64, v24, AT(t, 4));
    v5_next = 0xfffffffbul;
    if ((_Bool)(v2 > v24)) goto b16;
    LOAD(64, v27, AT(t, 20));
    v28 = (uint64_t)(v27 ^ v2);
    LOAD(64, v30, AT(t, 36));
    LOAD(64, v32, AT(t, 28));
    v33 = (uint64_t)(v28 - v30);
    v36 = (uint64_t)((uint64_t)((_Bool)((int64_t)v33 < (int64_t)0ull) ? v32 : 0ull) + v33);
    LOAD(64, v38, AT(t, 12));
    v5_next = 0xfffffffcul;
    if ((_Bool)(v36 > v38)) goto b16;
    LOAD(64, v42, AT(t, 44));
    v43 = (uint64_t)(v42 + v36);
    STORE(64, AT(t, 36), v28);
    STORE(64, AT(t, 44), 0ull);
    LOAD(8, v45, AT(t, 84));
    v48 = (uint32_t)(v1 ^ (uint32_t)(0ul - (uint32_t)(v45)));
    LOAD(64, v50, AT(t, 52));
    LOAD(64, v52, AT(t, 60));
    if ((_Bool)(v43 > v52)) goto b55;
    LOAD(32, v57, AT(t, 68));
    if ((_Bool)((_Bool)(v43 == v52) ? (_Bool)(v48 > v57) : 0u)) goto b55;
    goto b7;
b55:
    STORE(64, AT(t, 60), v43);
    STORE(32, AT(t, 68), v48);
    STORE(64, AT(t, 76), v50);
b7:
    STORE(64, AT(t, 52), (uint64_t)(v50 + 1ull));
    v5_next = 0ul;
    if ((_Bool)(v3 == 0ull)) goto b16;
    STORE(64, AT(duration, 0), v43);
    v5_next = 0ul;
b16:
    v5 = v5_next;
    return (dwell_status)v5;
}

dwell_status dwell_tracker_restart(dwell_tracker *t, uint64_t now) {
    uint32_t v6_next, v17, v7, v6;
    uint64_t v0, v1, v3_next, v19, v22, v3;
    v0 = (uint64_t)(uintptr_t)t;
    v1 = (uint64_t)now;
    v6_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 3ull) != 0ull)) & 1)) goto b16;
    LOAD(32, v17, AT(t, 0));
    v6_next = 0xfffffff8ul;
    if ((_Bool)(v17 == 0x4457454cul)) goto b5;
    goto b16;
b5:
    LOAD(64, v19, AT(t, 4));
    v3_next = 3ull;
    if ((_Bool)(v1 > v19)) goto b8;
    LOAD(64, v22, AT(t, 20));
    STORE(64, AT(t, 36), (uint64_t)(v22 ^ v1));
    STORE(64, AT(t, 44), 0ull);
    v3_next = 7ull;
b8:
    v3 = v3_next;
    LOAD(32, v7, (uint64_t)((uintptr_t)&data_13 + v3 * 4u));
    v6_next = v7;
b16:
    v6 = v6_next;
    return (dwell_status)v6;
}

dwell_status dwell_tracker_tick(dwell_tracker *t, uint64_t now) {
    uint32_t v7_next, v18, v8, v7;
    uint64_t v0, v1, v3_next, v20, v23, v24, v26, v28, v29, v32, v34, v37, v3;
    v0 = (uint64_t)(uintptr_t)t;
    v1 = (uint64_t)now;
    v7_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 3ull) != 0ull)) & 1)) goto b17;
    LOAD(32, v18, AT(t, 0));
    v7_next = 0xfffffff8ul;
    if ((_Bool)(v18 == 0x4457454cul)) goto b6;
    goto b17;
b6:
    LOAD(64, v20, AT(t, 4));
    v3_next = 3ull;
    if ((_Bool)(v1 > v20)) goto b9;
    LOAD(64, v23, AT(t, 20));
    v24 = (uint64_t)(v23 ^ v1);
    LOAD(64, v26, AT(t, 36));
    LOAD(64, v28, AT(t, 28));
    v29 = (uint64_t)(v24 - v26);
    v32 = (uint64_t)((uint64_t)((_Bool)((int64_t)v29 < (int64_t)0ull) ? v28 : 0ull) + v29);
    LOAD(64, v34, AT(t, 12));
    v3_next = 7ull;
    if ((_Bool)(v32 > v34)) goto b9;
    LOAD(64, v37, AT(t, 44));
    STORE(64, AT(t, 44), (uint64_t)(v37 + v32));
    STORE(64, AT(t, 36), v24);
    v3_next = 7ull;
b9:
    v3 = v3_next;
    LOAD(32, v8, (uint64_t)((uintptr_t)&data_13 + v3 * 4u));
    v7_next = v8;
b17:
    v7 = v7_next;
    return (dwell_status)v7;
}

uint32_t dwell_version(void) {
    return (uint32_t)768ul;
}

// <dwell_core::tracker::Tracker>::record_entry
PRIVATE uint32_t record_entry_41(uint64_t v0, uint32_t v1, uint64_t v2) {
    uint32_t v4_next, v32, v41, v4;
    uint64_t v7, v11, v12, v14, v16, v17, v20, v22, v26, v27, v34, v36;
    uint8_t v29;
    LOAD(64, v7, v0);
    v4_next = 3ul;
    if ((_Bool)(v2 > v7)) goto b9;
    LOAD(64, v11, AT(v0, 16));
    v12 = (uint64_t)(v11 ^ v2);
    LOAD(64, v14, AT(v0, 32));
    LOAD(64, v16, AT(v0, 24));
    v17 = (uint64_t)(v12 - v14);
    v20 = (uint64_t)((uint64_t)((_Bool)((int64_t)v17 < (int64_t)0ull) ? v16 : 0ull) + v17);
    LOAD(64, v22, AT(v0, 8));
    v4_next = 2ul;
    if ((_Bool)(v20 > v22)) goto b9;
    LOAD(64, v26, AT(v0, 40));
    v27 = (uint64_t)(v26 + v20);
    STORE(64, AT(v0, 32), v12);
    STORE(64, AT(v0, 40), 0ull);
    LOAD(8, v29, AT(v0, 80));
    v32 = (uint32_t)(v1 ^ (uint32_t)(0ul - (uint32_t)(v29)));
    LOAD(64, v34, AT(v0, 48));
    LOAD(64, v36, AT(v0, 56));
    if ((_Bool)(v27 > v36)) goto b39;
    LOAD(32, v41, AT(v0, 64));
    if ((_Bool)((_Bool)(v27 == v36) ? (_Bool)(v32 > v41) : 0u)) goto b39;
    goto b5;
b39:
    STORE(64, AT(v0, 56), v27);
    STORE(32, AT(v0, 64), v32);
    STORE(64, AT(v0, 72), v34);
b5:
    STORE(64, AT(v0, 48), (uint64_t)(v34 + 1ull));
    v4_next = 7ul;
b9:
    v4 = v4_next;
    return v4;
}

// <dwell_core::pace::Pace<u32>>::ticks
PRIVATE uint32_t ticks_42(uint32_t v0, uint64_t v1) {
    uint32_t v6_next, v8_next, v6, v15, v17, v8, v18;
    uint64_t v3_next, v10, v11, v3;
    union { uint8_t bytes[24]; uint64_t aligned; } v10_memory;
    v10 = (uintptr_t)&v10_memory;
    v11 = v10 + 16ull;
    STORE(64, AT(v10, 16), v1);
    v3_next = 0ull;
    v6_next = v0;
b9:
    v3 = v3_next;
    v6 = v6_next;
    v8_next = v6;
    if ((_Bool)(v3 == 2ull)) goto b13;
    LOAD(32, v15, (uint64_t)(v11 + v3 * 4u));
    v17 = (uint32_t)(v15 < v6 ? v15 : v6);
    v3_next = (uint64_t)(v3 + 1ull);
    v6_next = (uint32_t)((_Bool)(v15 == 0ul) ? v6 : v17);
    goto b9;
b13:
    v8 = v8_next;
    v18 = (uint32_t)(v8 > 1ul ? v8 : 1ul);
    return v18;
}

// <dwell_core::pace::Pace<u64>>::ticks
PRIVATE uint64_t ticks_43(uint64_t v0) {
    uint64_t v2_next, v5_next, v8_next, v6, v11, v12, v2, v5, v16, v18, v8, v19;
    union { uint8_t bytes[32]; uint64_t aligned; } v10_memory;
    LOAD(64, v6, v0);
    v11 = v0 + 8ull;
    v12 = (uint64_t)((uintptr_t)&v10_memory) + 16ull;
    COPY(32, v12 + 0, v11 + 0), COPY(32, v12 + 4, v11 + 4), COPY(32, v12 + 8, v11 + 8), COPY(32, v12 + 12, v11 + 12);
    v2_next = 0ull;
    v5_next = v6;
b9:
    v2 = v2_next;
    v5 = v5_next;
    v8_next = v5;
    if ((_Bool)(v2 == 2ull)) goto b14;
    LOAD(64, v16, (uint64_t)(v12 + v2 * 8u));
    v18 = (uint64_t)(v16 < v5 ? v16 : v5);
    v2_next = (uint64_t)(v2 + 1ull);
    v5_next = (uint64_t)((_Bool)(v16 == 0ull) ? v5 : v18);
    goto b9;
b14:
    v8 = v8_next;
    v19 = (uint64_t)(v8 > 1ull ? v8 : 1ull);
    return v19;
}

// <dwell_core::tracker::Tracker>::feed_events
PRIVATE struct fields_64_32 feed_events_44(uint64_t v0, uint64_t v1, uint64_t v2) {
    struct fields_64_32 v19, v20;
    uint32_t v9_next, v14, v16, v10, v9;
    uint64_t v4_next, v7_next, v4, v13, v7;
    v4_next = 0ull;
b8:
    v4 = v4_next;
    v7_next = v4;
    v9_next = 7ul;
    if ((_Bool)(v4 == v2)) goto b12;
    v13 = v1 + v4 * 8u;
    LOAD(32, v14, v13);
    LOAD(32, v16, AT(v13, 4));
    v10 = record_entry_41(v0, v14, (uint64_t)(v16));
    v4_next = (uint64_t)(v4 + 1ull);
    v7_next = v4;
    v9_next = v10;
    if ((_Bool)(v10 == 7ul)) goto b8;
b12:
    v7 = v7_next;
    v9 = v9_next;
    v19 = (struct fields_64_32){0}, v19.f0 = v7;
    v20 = v19, v20.f1 = v9;
    return v20;
}

// <dwell_core::tracker::Tracker>::feed_keys
PRIVATE struct fields_64_32 feed_keys_45(uint64_t v0, uint64_t v1, uint64_t v2, uint64_t v3, uint64_t v4) {
    struct fields_64_32 v14_next, v27, v15, v14;
    uint32_t v12_next, v24, v13, v12;
    uint64_t v6_next, v10_next, v6, v10;
    uint8_t v22;
    v14_next = (struct fields_64_32){0ull, 1ul};
    if ((_Bool)(v2 == v4)) goto b7;
    goto b18;
b7:
    v6_next = 0ull;
b11:
    v6 = v6_next;
    v10_next = v6;
    v12_next = 7ul;
    if ((_Bool)(v6 == v2)) goto b16;
    LOAD(8, v22, (uint64_t)(v3 + v6));
    LOAD(32, v24, (uint64_t)(v1 + v6 * 4u));
    v13 = record_entry_41(v0, (uint32_t)(v22), (uint64_t)(v24));
    v6_next = (uint64_t)(v6 + 1ull);
    v10_next = v6;
    v12_next = v13;
    if ((_Bool)(v13 == 7ul)) goto b11;
b16:
    v10 = v10_next;
    v12 = v12_next;
    v27 = (struct fields_64_32){0}, v27.f0 = v10;
    v15 = v27, v15.f1 = v12;
    v14_next = v15;
b18:
    v14 = v14_next;
    return v14;
}

// <dwell_core::meter::hold::Stopwatch>::hold_until
PRIVATE void hold_until_46(uint64_t v0, uint64_t v1, uint32_t v2, uint64_t v3) {
    _Bool v5_next, v9_next, v11_next, v14_next, v21, v27, v5, v9, v11, v14;
    uint64_t v16, v17, v18, v23;
    uint8_t v20, v25, v29, v31;
    LOAD(64, v16, v1);
    v17 = (uint64_t)(v3 - v16);
    v18 = (uint64_t)((int64_t)v17 > (int64_t)0ull ? v17 : 0ull);
    LOAD(8, v20, AT(v1, 34));
    v21 = (v20) & 1;
    LOAD(64, v23, AT(v1, 8));
    LOAD(8, v25, AT(v1, 16));
    v27 = v21 ? (_Bool)((v25) & 1) : 0u;
    LOAD(8, v29, AT(v1, 32));
    LOAD(8, v31, AT(v1, 33));
    v9_next = 1u;
    if ((_Bool)(v31 == 3u)) goto b12;
    v5_next = 0u;
    if (v27) goto b8;
    goto b10;
b8:
    v5_next = (_Bool)(v23 > (uint64_t)(v18 >> 3ull));
b10:
    v5 = v5_next;
    v9_next = v5;
    v11_next = v5;
    v14_next = 1u;
    if ((_Bool)(v31 == 2u)) goto b35;
b12:
    v9 = v9_next;
    v11_next = v9;
    v14_next = 0u;
    if (v27) goto b13;
    goto b35;
b13:
    v11_next = v9;
    v14_next = (_Bool)(v23 > (uint64_t)(v18 >> 6ull));
b35:
    v11 = v11_next;
    v14 = v14_next;
    STORE(64, v0, v16);
    STORE(64, AT(v0, 8), v18);
    STORE(64, AT(v0, 16), (uint64_t)(v21 ? v23 : 0ull));
    STORE(32, AT(v0, 24), v2);
    STORE(8, AT(v0, 28), (uint8_t)((_Bool)(v29 == 3u)));
    STORE(8, AT(v0, 29), (uint8_t)(v11));
    STORE(8, AT(v0, 30), (uint8_t)(v14));
    return;
}

// <dwell_core::gestures::table::Table>::check
PRIVATE uint32_t check_47(uint64_t v0, uint16_t v1) {
    _Bool v13_next, v23_next, v16, v84, v24, v91, v13, v23, v116, v136, v137, v138, v140;
    uint16_t v77, v83, v112, v115, v122, v126, v127, v130, v131, v132, v134, v135, v145, v150, v151, v152;
    uint16_t v158, v163, v164;
    uint32_t v8_next, v17_next, v28_next, v29_next, v36_next, v50_next, v55_next, v57_next, v71, v73, v11, v79, v81, v9, v90, v19;
    uint32_t v8, v104, v17, v28, v29, v110, v113, v121, v123, v36, v51, v53, v144, v146, v168, v59;
    uint32_t v58, v50, v55, v57, v181, v187;
    uint64_t v3_next, v32_next, v46_next, v4, v62, v67, v70, v3, v6, v32, v46, v48;
    LOAD(64, v4, AT(v0, 16));
    LOAD(64, v62, AT(v0, 24));
    v36_next = 1ul;
    if ((_Bool)(v62 > 0xffffull)) goto b64;
    v67 = v4 + (uint64_t)(v62 * 20ull);
    if ((_Bool)(v62 == 0ull)) goto b35;
    goto b5;
b35:
    v32_next = v4;
    goto b38;
b5:
    LOAD(64, v70, AT(v0, 8));
    LOAD(32, v71, v0);
    LOAD(32, v73, AT(v0, 4));
    v11 = (_Bool)((v71) & 1) ? v73 : 0ul;
    v16 = v11 != 0ul;
    v3_next = v4;
b75:
    v3 = v3_next;
    v6 = v3 + 20ull;
    LOAD(16, v77, AT(v3, 6));
    LOAD(32, v79, AT(v3, 12));
    LOAD(32, v81, AT(v3, 16));
    LOAD(16, v83, AT(v3, 4));
    v84 = v83 == 1u;
    if (v84) goto b41;
    LOAD(32, v9, AT(v3, 8));
    LOAD(32, v90, v70);
    v24 = v90 != 0ul;
    v91 = v83 == 0u;
    if ((_Bool)(((unsigned)(_Bool)(v79 != 0ul) & (_Bool)(v9 == 0ul)) & 1)) goto b12;
    goto b10;
b41:
    LOAD(32, v19, AT(v3, 8));
    v36_next = 4ul;
    if ((_Bool)((_Bool)(v19 != 0ul) ? 1u : v16)) goto b20;
    goto b64;
b12:
    v8_next = v11;
    v13_next = v16;
    if (v91) goto b42;
    goto b95;
b10:
    v8_next = v9;
    if (v91) goto b42;
    v13_next = (_Bool)(v9 != 0ul);
    goto b95;
b42:
    v8 = v8_next;
    v36_next = 4ul;
    if ((_Bool)((uint32_t)(v8 | v79) == 0ul)) goto b18;
    goto b64;
b95:
    v13 = v13_next;
    if ((_Bool)(v83 == 3u)) goto b44;
    v36_next = 4ul;
    if ((_Bool)(((unsigned)(_Bool)(v79 == 0ul) & (_Bool)(v83 == 4u)) & 1)) goto b22;
    goto b64;
b44:
    v36_next = 4ul;
    if ((_Bool)(((unsigned)(_Bool)(v79 == 0ul) ^ v13) & 1)) goto b21;
    goto b64;
b22:
    v17_next = v9;
    v23_next = (_Bool)(v77 == 0u);
    goto b30;
b21:
    v17_next = v9;
    v23_next = (_Bool)(v77 == 0u);
    goto b30;
b20:
    LOAD(32, v104, v70);
    v17_next = v19;
    v23_next = (_Bool)(v104 != 0ul);
    v28_next = v19;
    if ((_Bool)(v77 == 0u)) goto b31;
b30:
    v17 = v17_next;
    v23 = v23_next;
    v29_next = v17;
    v36_next = 4ul;
    if ((_Bool)(((unsigned)(_Bool)(v81 <= v79) & v23) & 1)) goto b45;
    goto b64;
b18:
    v17_next = v9;
    v23_next = v24;
    v28_next = v9;
    if ((_Bool)(v77 < 2u)) goto b31;
    goto b30;
b31:
    v28 = v28_next;
    v29_next = v28;
    v36_next = 4ul;
    if ((_Bool)(v81 > v79)) goto b64;
b45:
    v29 = v29_next;
    LOAD(32, v110, v3);
    v112 = (uint16_t)(v110);
    v113 = (uint32_t)(v110 >> 16ul);
    v115 = (uint16_t)((unsigned)(uint16_t)(v113) + 0xffffu);
    v116 = v113 == 0ul;
    v36_next = 4ul;
    if ((_Bool)(((unsigned)(_Bool)(v110 > 0xfffful) ^ (_Bool)(v116 ? 1u : (_Bool)(v115 == v112))) & 1)) goto b47;
    goto b64;
b38:
    v32 = v32_next;
    v36_next = 7ul;
    if ((_Bool)(v32 == v67)) goto b64;
    LOAD(32, v121, v32);
    v122 = (uint16_t)(v121);
    v123 = (uint32_t)(v121 >> 16ul);
    v126 = (uint16_t)((unsigned)(uint16_t)(v123) + 0xffffu);
    v127 = (uint16_t)(v126 > v122 ? v126 : v122);
    v32_next = (uint64_t)(v32 + 20ull);
    v36_next = 5ul;
    if ((_Bool)((uint16_t)((_Bool)(v123 == 0ul) ? v122 : v127) < v1)) goto b38;
b64:
    v36 = v36_next;
    return v36;
b47:
    v130 = v116 ? v112 : v115;
    v131 = (uint16_t)(v130 < v112 ? v130 : v112);
    v132 = (uint16_t)(v130 > v112 ? v130 : v112);
    v134 = (uint16_t)((_Bool)(v83 == 0u));
    v135 = (uint16_t)(v134 > v77 ? v134 : v77);
    v136 = v83 != 3u;
    v137 = v79 != 0ul;
    v138 = v29 == 0ul;
    v51 = v138 ? v11 : v29;
    v140 = v79 == 0ul;
    v53 = (_Bool)(((unsigned)v137 & v138) & 1) ? v11 : v29;
    v46_next = v4;
b141:
    v46 = v46_next;
    v48 = v46 + 20ull;
    if ((_Bool)(v3 == v46)) goto b49;
    LOAD(32, v144, v46);
    v145 = (uint16_t)(v144);
    v146 = (uint32_t)(v144 >> 16ul);
    v150 = (_Bool)(v146 == 0ul) ? v145 : (uint16_t)((unsigned)(uint16_t)(v146) + 0xffffu);
    v151 = (uint16_t)(v150 < v145 ? v150 : v145);
    v152 = (uint16_t)(v150 > v145 ? v150 : v145);
    if ((_Bool)(((unsigned)(_Bool)(v131 != v151) | (_Bool)(v132 != v152)) & 1)) goto b49;
    LOAD(16, v158, AT(v46, 4));
    if ((_Bool)(v83 == v158)) goto b160;
b161:
    if (v136) goto b49;
    goto b40;
b160:
    LOAD(16, v163, AT(v46, 6));
    v164 = (uint16_t)(v134 > v163 ? v134 : v163);
    if ((_Bool)(v135 == v164)) goto b166;
    goto b161;
b166:
    if (v84) goto b52;
    LOAD(32, v168, AT(v46, 12));
    LOAD(32, v59, AT(v46, 8));
    v50_next = v53;
    v55_next = v53;
    v57_next = v59;
    if ((_Bool)(((unsigned)(_Bool)(v168 != 0ul) & (_Bool)(v59 == 0ul)) & 1)) goto b56;
    goto b39;
b52:
    LOAD(32, v58, AT(v46, 8));
    v50_next = v51;
    v55_next = v51;
    v57_next = v58;
    if ((_Bool)(v58 == 0ul)) goto b56;
    goto b39;
b56:
    v50 = v50_next;
    v55_next = v50;
    v57_next = v11;
b39:
    v55 = v55_next;
    v57 = v57_next;
    v36_next = 4ul;
    if ((_Bool)(((unsigned)v136 & (_Bool)(((unsigned)(_Bool)(v55 != v57) & (_Bool)(((unsigned)v140 | (_Bool)(v55 >= v57)) & 1)) & 1)) & 1)) goto b49;
    goto b64;
b40:
    LOAD(32, v181, AT(v46, 12));
    v36_next = 4ul;
    if ((_Bool)(v137 ? (_Bool)(v181 != 0ul) : 0u)) goto b64;
    if ((_Bool)(v158 == 4u)) goto b37;
    goto b49;
b37:
    LOAD(32, v187, AT(v46, 8));
    v36_next = 4ul;
    if ((_Bool)(v187 == 0ul)) goto b49;
    goto b64;
b49:
    v46_next = v48;
    if ((_Bool)(v48 == v67)) goto b7;
    goto b141;
b7:
    v3_next = v6;
    if ((_Bool)(v6 == v67)) goto b35;
    goto b75;
}

// <dwell_core::gestures::matcher::Memory>::pass
PRIVATE _Bool pass_48(uint64_t v0, uint64_t v1) {
    _Bool v27;
    uint32_t v3_next, v9, v10, v11, v12, v16, v17, v26, v6, v30, v32, v4, v3;
    uint8_t v19, v23, v36;
    LOAD(32, v9, AT(v0, 56));
    LOAD(32, v10, v1);
    v11 = (uint32_t)((uint32_t)(0u + v9 + v10) < v9 ? 0xfffffffful : (uint32_t)(0u + v9 + v10));
    STORE(32, AT(v0, 56), v11);
    LOAD(32, v12, v0);
    if ((_Bool)((v12) & 1)) goto b14;
    goto b7;
b14:
    LOAD(32, v16, AT(v0, 12));
    v17 = (uint32_t)((uint32_t)(0u + v16 + v10) < v16 ? 0xfffffffful : (uint32_t)(0u + v16 + v10));
    STORE(32, AT(v0, 12), v17);
    LOAD(8, v19, AT(v1, 9));
    if ((_Bool)((v19) & 1)) goto b21;
    goto b7;
b21:
    LOAD(8, v23, AT(v0, 18));
    STORE(8, AT(v0, 18), (uint8_t)((unsigned)v23 | 1u));
b7:
    LOAD(32, v26, AT(v0, 20));
    v27 = (v26) & 1;
    LOAD(32, v6, AT(v0, 24));
    v3_next = v6;
    if (v27) goto b5;
    goto b29;
b5:
    v30 = (uint32_t)(v6 > v10 ? 0u + v6 - v10 : 0);
    LOAD(32, v32, AT(v1, 4));
    v4 = (uint32_t)(v30 > v32 ? 0u + v30 - v32 : 0);
    STORE(32, AT(v0, 24), v4);
    v3_next = v4;
b29:
    v3 = v3_next;
    LOAD(8, v36, AT(v0, 70));
    return (_Bool)((_Bool)(v27 ? (_Bool)(v3 == 0ul) : 0u) ? 1u : (_Bool)((v36) & 1));
}

// <dwell_core::gestures::matcher::Matcher>::press
PRIVATE void press_49(uint64_t v0, uint16_t v1) {
    _Bool v25_next, v46_next, v51_next, v56_next, v73_next, v99, v189, v191, v25, v223, v46, v51, v56, v297, v304, v344;
    _Bool v73, v349, v405;
    uint16_t v10_next, v14_next, v15_next, v12_next, v39_next, v40_next, v41_next, v42_next, v43_next, v57_next, v111, v127, v10, v14, v145, v146;
    uint16_t v164, v197, v15, v12, v39, v40, v41, v42, v43, v232, v234, v250, v57, v268, v270, v272;
    uint16_t v315, v317, v322, v355, v356, v369, v385, v392, v396, v399;
    uint32_t v8_next, v58_next, v77_next, v81_next, v85_next, v103, v109, v116, v9, v8, v150, v161, v170, v171, v174, v178;
    uint32_t v183, v186, v194, v203, v204, v207, v211, v216, v219, v230, v58, v263, v274, v275, v279, v289;
    uint32_t v293, v308, v312, v319, v327, v330, v362, v367, v374, v77, v378, v383, v390, v81, v85, v408;
    uint32_t v424;
    uint64_t v3_next, v16_next, v18_next, v23_next, v17_next, v60_next, v61_next, v66_next, v90, v91, v92, v93, v94, v95, v97, v98;
    uint64_t v100, v101, v6, v106, v4, v3, v129, v131, v135, v16, v18, v21, v139, v23, v17, v148;
    uint64_t v155, v162, v166, v176, v180, v195, v199, v209, v213, v235, v238, v241, v246, v60, v262, v71;
    uint64_t v67, v295, v296, v61, v66, v307, v69, v311, v329, v332, v333, v357, v359, v360, v364, v375;
    uint64_t v376, v380, v402;
    uint8_t v59_next, v118, v122, v141, v152, v190, v226, v243, v59, v303;
    union { uint8_t bytes[12]; uint32_t aligned; } v90_memory, v91_memory, v93_memory, v94_memory, v95_memory;
    union { uint8_t bytes[16]; uint32_t aligned; } v92_memory;
    v90 = (uintptr_t)&v90_memory;
    v91 = (uintptr_t)&v91_memory;
    v92 = (uintptr_t)&v92_memory;
    v93 = (uintptr_t)&v93_memory;
    v94 = (uintptr_t)&v94_memory;
    v95 = (uintptr_t)&v95_memory;
    LOAD(64, v97, AT(v0, 8));
    v98 = (uint64_t)(v1);
    v99 = v97 > v98;
    if (v99) goto b7;
    goto b5;
b7:
    LOAD(64, v100, v0);
    v101 = v100 + v98 * 28u;
    LOAD(32, v103, AT(v101, 16));
    LOAD(64, v6, AT(v0, 16));
    LOAD(64, v106, AT(v101, 8));
    v109 = (uint32_t)(v106);
    LOAD(16, v111, AT(v6, 16));
    v116 = (uint32_t)((uint32_t)(0u + v103 + v109) < v103 ? 0xfffffffful : (uint32_t)(0u + v103 + v109));
    v9 = (_Bool)((_Bool)((uint64_t)(v106 & 0xff00000000000000ull) != 0x200000000000000ull) ? (_Bool)((uint32_t)((uint32_t)(v111) << 4ul) >= v109) : 0u) ? v116 : v103;
    LOAD(8, v118, AT(v101, 20));
    LOAD(8, v122, AT(v6, 19));
    v3_next = v6;
    v8_next = v9;
    v51_next = 0u;
    v56_next = 1u;
    v57_next = 0u;
    v58_next = v9;
    v59_next = 1u;
    v60_next = v6;
    if ((_Bool)((_Bool)((uint8_t)((unsigned)v118 & 4u) == 0u) ? 1u : (_Bool)((v122) & 1))) goto b55;
    goto b125;
b5:
    LOAD(64, v4, AT(v0, 16));
    v3_next = v4;
    v8_next = 0ul;
b55:
    v3 = v3_next;
    v8 = v8_next;
    v127 = (uint16_t)(v97);
    v51_next = 0u;
    v56_next = 1u;
    v57_next = 0u;
    v58_next = v8;
    v59_next = 2u;
    v60_next = v3;
    if ((_Bool)(v127 == 0u)) goto b125;
    LOAD(64, v129, v0);
    LOAD(64, v131, AT(v0, 24));
    LOAD(64, v135, AT(v0, 32));
    v10_next = 0u;
    v14_next = 0u;
    v16_next = 0ull;
b20:
    v10 = v10_next;
    v14 = v14_next;
    v16 = v16_next;
    v18_next = (uint64_t)(v16 & 0xffffull);
b137:
    v18 = v18_next;
    v21 = (uint64_t)(v18 + 1ull);
    if ((_Bool)(v97 > v18)) goto b24;
    goto b22;
b24:
    v139 = v129 + v18 * 28u;
    LOAD(8, v141, AT(v139, 21));
    v23_next = v18;
    v17_next = v21;
    if ((_Bool)(v141 == 0u)) goto b22;
    goto b37;
b22:
    v18_next = v21;
    v39_next = v10;
    v40_next = v14;
    if ((_Bool)((uint16_t)(v21) == v127)) goto b44;
    goto b137;
b37:
    v23 = v23_next;
    v17 = v17_next;
    v145 = (uint16_t)(v23);
    v146 = (uint16_t)(v17);
    v148 = v129 + (uint64_t)(v23 & 0xffffull) * 28u;
    v150 = 0, memcpy(&v150, POINTER(AT(v148, 25)), 3);
    v152 = (uint8_t)((uint32_t)((v150 >> 8ul) & 0xfffffful));
    v15_next = v14;
    v12_next = v10;
    if ((_Bool)(v152 < 2u)) goto b13;
    LOAD(64, v155, AT(v131, 24));
    if ((_Bool)(v155 == 0ull)) goto b36;
    goto b157;
b36:
    v15_next = v14;
    v12_next = v10;
    if ((_Bool)(v152 == 2u)) goto b35;
    goto b13;
b157:
    if ((_Bool)((v10) & 1)) goto b33;
    goto b31;
b33:
    LOAD(32, v161, AT(v148, 16));
    v162 = (uint64_t)(v14);
    v15_next = v14;
    v12_next = 1u;
    if ((_Bool)(v97 > v162)) goto b32;
    goto b13;
b32:
    LOAD(16, v164, AT(v3, 16));
    LOAD(64, v166, AT(v148, 8));
    v170 = (uint32_t)((uint32_t)(v164) << 4ul);
    v171 = (uint32_t)(v166);
    v174 = (uint32_t)((uint32_t)(0u + v161 + v171) < v161 ? 0xfffffffful : (uint32_t)(0u + v161 + v171));
    v176 = v129 + v162 * 28u;
    LOAD(32, v178, AT(v176, 16));
    LOAD(64, v180, AT(v176, 8));
    v183 = (uint32_t)(v180);
    v186 = (uint32_t)((uint32_t)(0u + v178 + v183) < v178 ? 0xfffffffful : (uint32_t)(0u + v178 + v183));
    v15_next = v14;
    v12_next = 1u;
    if ((_Bool)((uint32_t)((_Bool)((_Bool)((uint64_t)(v166 & 0xff00000000000000ull) != 0x200000000000000ull) ? (_Bool)(v170 >= v171) : 0u) ? v174 : v161) < (uint32_t)((_Bool)((_Bool)((uint64_t)(v180 & 0xff00000000000000ull) != 0x200000000000000ull) ? (_Bool)(v170 >= v183) : 0u) ? v186 : v178))) goto b31;
    goto b13;
b35:
    v189 = is_together_50(v0, v145, v8);
    v15_next = v14;
    v12_next = v10;
    if (v189) goto b26;
    goto b13;
b26:
    LOAD(8, v190, AT(v135, 51));
    v191 = v190 == 3u;
    v25_next = 1u;
    if ((_Bool)((v10) & 1)) goto b34;
    goto b29;
b34:
    LOAD(32, v194, AT(v148, 16));
    v195 = (uint64_t)(v14);
    v15_next = v14;
    v12_next = 1u;
    if ((_Bool)(v97 > v195)) goto b28;
    goto b13;
b28:
    LOAD(16, v197, AT(v3, 16));
    LOAD(64, v199, AT(v148, 8));
    v203 = (uint32_t)((uint32_t)(v197) << 4ul);
    v204 = (uint32_t)(v199);
    v207 = (uint32_t)((uint32_t)(0u + v194 + v204) < v194 ? 0xfffffffful : (uint32_t)(0u + v194 + v204));
    v209 = v129 + v195 * 28u;
    LOAD(32, v211, AT(v209, 16));
    LOAD(64, v213, AT(v209, 8));
    v216 = (uint32_t)(v213);
    v219 = (uint32_t)((uint32_t)(0u + v211 + v216) < v211 ? 0xfffffffful : (uint32_t)(0u + v211 + v216));
    v25_next = (_Bool)((uint32_t)((_Bool)((_Bool)((uint64_t)(v199 & 0xff00000000000000ull) != 0x200000000000000ull) ? (_Bool)(v203 >= v204) : 0u) ? v207 : v194) < (uint32_t)((_Bool)((_Bool)((uint64_t)(v213 & 0xff00000000000000ull) != 0x200000000000000ull) ? (_Bool)(v203 >= v216) : 0u) ? v219 : v211));
b29:
    v25 = v25_next;
    v15_next = v14;
    v12_next = v10;
    if ((_Bool)(((unsigned)v191 & v25) & 1)) goto b31;
b13:
    v15 = v15_next;
    v12 = v12_next;
    v10_next = v12;
    v14_next = v15;
    v16_next = v17;
    v41_next = v12;
    v42_next = v15;
    if ((_Bool)(v146 < v127)) goto b20;
    goto b45;
b31:
    v223 = pairs_51(v131, v1, v145);
    v15_next = (uint16_t)(v223 ? v145 : v14);
    v12_next = (uint16_t)(v223 ? 1u : v10);
    goto b13;
b44:
    v39 = v39_next;
    v40 = v40_next;
    v43_next = v40;
    v51_next = 0u;
    v56_next = 1u;
    v57_next = v40;
    v58_next = v8;
    v59_next = 2u;
    v60_next = v3;
    if ((_Bool)((v39) & 1)) goto b53;
    goto b125;
b45:
    v41 = v41_next;
    v42 = v42_next;
    v43_next = v42;
    v51_next = 0u;
    v56_next = 1u;
    v57_next = v42;
    v58_next = v8;
    v59_next = 2u;
    v60_next = v3;
    if ((_Bool)((v41) & 1)) goto b53;
    goto b125;
b53:
    v43 = v43_next;
    LOAD(8, v226, AT(v135, 51));
    v51_next = 1u;
    v56_next = 0u;
    v57_next = v43;
    v58_next = v8;
    v59_next = 2u;
    v60_next = v3;
    if ((_Bool)(v226 == 3u)) goto b125;
    LOAD(32, v230, AT(v135, 40));
    LOAD(16, v232, AT(v135, 44));
    LOAD(16, v234, AT(v135, 46));
    v235 = v135 + 48ull;
    if ((_Bool)(v43 == v234)) goto b237;
    v238 = (uint64_t)(v232);
    v46_next = 0u;
    if ((_Bool)(v97 > v238)) goto b49;
    goto b240;
b49:
    v241 = v129 + v238 * 28u;
    LOAD(8, v243, AT(v241, 21));
    v46_next = 0u;
    if ((_Bool)(v243 == 0u)) goto b240;
    LOAD(64, v246, AT(v241, 8));
    LOAD(16, v250, AT(v3, 16));
    v46_next = (_Bool)((_Bool)((uint64_t)(v246 & 0xff00000000000000ull) == 0x200000000000000ull) ? 1u : (_Bool)((uint32_t)((uint32_t)(v250) << 4ul) < (uint32_t)(v246)));
b240:
    v46 = v46_next;
    if ((_Bool)(((unsigned)(_Bool)(v226 != 1u) | v46) & 1)) goto b54;
    goto b52;
b237:
    if ((_Bool)(v226 == 1u)) goto b52;
b54:
    end_chord_52(v0, v232, v234);
    v51_next = 1u;
    v56_next = 0u;
    v57_next = v43;
    v58_next = v8;
    v59_next = 2u;
    v60_next = v3;
    goto b125;
b52:
    STORE(32, v95, v230);
    STORE(16, AT(v95, 4), v232);
    STORE(16, AT(v95, 6), v234);
    MOVE((uint64_t)(v95 + 8ull), v235, (size_t)3ull);
    STORE(8, AT(v95, 11), v226);
    split_chord_53(v0, v95);
    v51_next = 1u;
    v56_next = 0u;
    v57_next = v43;
    v58_next = v8;
    v59_next = 2u;
    v60_next = v3;
b125:
    v51 = v51_next;
    v56 = v56_next;
    v57 = v57_next;
    v58 = v58_next;
    v59 = v59_next;
    v60 = v60_next;
    LOAD(64, v262, AT(v0, 32));
    LOAD(32, v263, v262);
    if ((_Bool)((v263) & 1)) goto b265;
    goto b266;
b265:
    LOAD(16, v268, AT(v262, 4));
    LOAD(16, v270, AT(v262, 6));
    LOAD(16, v272, AT(v262, 16));
    LOAD(32, v274, AT(v262, 12));
    pause_54(v94, v0);
    LOAD(32, v275, v94);
    if ((_Bool)(v275 == 0ul)) goto b72;
    goto b277;
b72:
    LOAD(64, v71, AT(v0, 24));
    find_55(v93, v71, v268, v270, 1u, v272, 0xfffffffful);
    LOAD(32, v279, v93);
    v66_next = v71;
    if ((_Bool)(((unsigned)(_Bool)(v272 > 255u) | (_Bool)(v279 == 0ul)) & 1)) goto b283;
    goto b284;
b277:
    if ((_Bool)(((unsigned)(_Bool)(v1 == v268) | (_Bool)(v1 == v270)) & 1)) goto b70;
    LOAD(64, v67, AT(v0, 24));
    v66_next = v67;
    goto b283;
b284:
    STORE(32, v262, 0ul);
    v289 = stroke_56(v0, v268, v270);
    v293 = (uint32_t)(((uint32_t)((v289 & 0xfffful) & 0xfffffful) | (uint32_t)(((uint32_t)((v272) & 0xfffffful) << 16ul) & 0xfffffful)) & 0xfffffful);
    if ((_Bool)(v268 == v270)) goto b65;
    goto b63;
b65:
    LOAD(64, v295, v0);
    v296 = (uint64_t)(v268);
    v297 = v97 > v296;
    v61_next = (uint64_t)((uint64_t)(v297 ? (uint64_t)(v295 + v296 * 28u) : 0ull) + 25ull);
    if (v297) goto b300;
    goto b266;
b63:
    LOAD(8, v303, AT(v262, 51));
    v304 = v303 == 3u;
    v61_next = (uint64_t)((uint64_t)(v304 ? 0ull : (uint64_t)(v262 + 40ull)) + 8ull);
    if (v304) goto b266;
b300:
    v61 = v61_next;
    memcpy(POINTER(v61), &(uint32_t){v293}, 3);
    goto b266;
b283:
    v66 = v66_next;
    take_run_57(v92, v0, v268, v270);
    LOAD(64, v307, AT(v0, 40));
    tell_58(v66, v307, v92);
    goto b266;
b70:
    v308 = (uint32_t)(v274 > v58 ? 0u + v274 - v58 : 0);
    LOAD(64, v69, AT(v0, 24));
    LOAD(64, v311, AT(v69, 8));
    LOAD(32, v312, v311);
    v66_next = v69;
    if ((_Bool)(v308 > v312)) goto b283;
b266:
    LOAD(16, v315, AT(v262, 52));
    LOAD(16, v317, AT(v262, 54));
    LOAD(32, v319, AT(v262, 56));
    if (v56) goto b320;
    v322 = v51 ? v57 : 0u;
    if ((_Bool)(((unsigned)(_Bool)(v315 != v322) | (_Bool)(v317 != v322)) & 1)) goto b320;
    goto b326;
b320:
    give_press_59(v0, v315, v317);
b326:
    v327 = stroke_56(v0, v1, v1);
    LOAD(64, v329, AT(v0, 24));
    find_55(v91, v329, v1, v1, 3u, 0u, 0xfffffffful);
    LOAD(32, v330, v91);
    if (v99) goto b331;
    goto b76;
b331:
    LOAD(64, v332, v0);
    v333 = v332 + v98 * 28u;
    memcpy(POINTER(AT(v333, 25)), &(uint32_t){(uint32_t)(((uint32_t)((_Bool)((v330) & 1) ? (uint32_t)((_Bool)((uint8_t)(v327) == 2u) ? 2ul : 1ul) : 0ul) | (uint32_t)(((uint32_t)((v59) & 0xfffffful) << 8ul) & 0xfffffful)) & 0xfffffful)}, 3);
b76:
    v73_next = 1u;
    if (v51) goto b75;
    goto b343;
b75:
    v344 = is_together_50(v0, v57, v58);
    v73_next = (_Bool)(((unsigned)v344 ^ 1u) & 1);
b343:
    v73 = v73_next;
    if ((_Bool)(v58 > v319)) goto b346;
    goto b347;
b346:
    if (v51) goto b80;
    goto b348;
b347:
    v349 = v58 == v319;
    STORE(16, AT(v262, 52), v1);
    STORE(16, AT(v262, 54), v1);
    STORE(32, AT(v262, 56), v58);
    STORE(16, AT(v262, 60), (uint16_t)(v349 ? v315 : v1));
    STORE(16, AT(v262, 62), (uint16_t)(v349 ? v317 : v1));
    STORE(8, AT(v262, 38), 2u);
    goto b346;
b80:
    v355 = (uint16_t)(v1 < v57 ? v1 : v57);
    v356 = (uint16_t)(v1 > v57 ? v1 : v57);
    v357 = (uint64_t)(v57);
    v77_next = 0ul;
    if ((_Bool)(v97 > v357)) goto b79;
    goto b84;
b79:
    LOAD(64, v359, v0);
    v360 = v359 + v357 * 28u;
    LOAD(32, v362, AT(v360, 16));
    LOAD(64, v364, AT(v360, 8));
    v367 = (uint32_t)(v364);
    LOAD(16, v369, AT(v60, 16));
    v374 = (uint32_t)((uint32_t)(0u + v362 + v367) < v362 ? 0xfffffffful : (uint32_t)(0u + v362 + v367));
    v77_next = (uint32_t)((_Bool)((_Bool)((uint64_t)(v364 & 0xff00000000000000ull) != 0x200000000000000ull) ? (_Bool)((uint32_t)((uint32_t)(v369) << 4ul) >= v367) : 0u) ? v374 : v362);
b84:
    v77 = v77_next;
    v81_next = 0ul;
    if (v99) goto b83;
    goto b89;
b83:
    LOAD(64, v375, v0);
    v376 = v375 + v98 * 28u;
    LOAD(32, v378, AT(v376, 16));
    LOAD(64, v380, AT(v376, 8));
    v383 = (uint32_t)(v380);
    LOAD(16, v385, AT(v60, 16));
    v390 = (uint32_t)((uint32_t)(0u + v378 + v383) < v378 ? 0xfffffffful : (uint32_t)(0u + v378 + v383));
    v81_next = (uint32_t)((_Bool)((_Bool)((uint64_t)(v380 & 0xff00000000000000ull) != 0x200000000000000ull) ? (_Bool)((uint32_t)((uint32_t)(v385) << 4ul) >= v383) : 0u) ? v390 : v378);
b89:
    v81 = v81_next;
    LOAD(16, v392, AT(v262, 64));
    v85_next = 513ul;
    if ((_Bool)((v392) & 1)) goto b88;
    goto b394;
b88:
    LOAD(16, v396, AT(v262, 66));
    LOAD(16, v399, AT(v262, 68));
    v85_next = 513ul;
    if ((_Bool)((_Bool)(v396 == v355) ? (_Bool)(v399 == v356) : 0u)) goto b87;
    goto b394;
b87:
    v402 = 0, memcpy(&v402, POINTER(AT(v262, 64)), 6);
    memcpy(POINTER(AT(v262, 64)), &(uint64_t){0ull}, 6);
    v85_next = (uint32_t)((_Bool)((uint16_t)(v402) == 0u) ? 513ul : 514ul);
b394:
    v85 = v85_next;
    v405 = v77 < v81;
    find_55(v90, v329, v355, v356, 3u, 0u, 0xfffffffful);
    LOAD(32, v408, v90);
    STORE(32, AT(v262, 40), (uint32_t)(v405 ? (uint32_t)(v81 - v77) : (uint32_t)(v77 - v81)));
    STORE(16, AT(v262, 44), (uint16_t)(v405 ? v1 : v57));
    STORE(16, AT(v262, 46), (uint16_t)(v405 ? v57 : v1));
    memcpy(POINTER(AT(v262, 48)), &(uint32_t){(uint32_t)((_Bool)((v408) & 1) ? v85 : 512ul)}, 3);
    STORE(8, AT(v262, 51), (uint8_t)(v73));
    STORE(16, AT(v262, 52), v355);
    STORE(16, AT(v262, 54), v356);
    STORE(16, AT(v262, 60), v355);
    STORE(16, AT(v262, 62), v356);
    STORE(8, AT(v262, 38), 2u);
    goto b423;
b348:
    v424 = press_wait_60(v0, v1, v1);
    if ((_Bool)(v424 == 0ul)) goto b426;
    goto b423;
b426:
    give_press_59(v0, v1, v1);
b423:
    return;
}

// <dwell_core::gestures::matcher::Matcher>::is_together
PRIVATE _Bool is_together_50(uint64_t v0, uint16_t v1, uint32_t v2) {
    _Bool v12_next, v35, v12;
    uint16_t v19, v21, v56;
    uint32_t v4_next, v5, v47, v54, v61, v4, v69;
    uint64_t v17, v24, v26, v30, v31, v40, v41, v50, v51, v63;
    uint8_t v43;
    LOAD(64, v17, AT(v0, 32));
    LOAD(16, v19, AT(v17, 52));
    LOAD(16, v21, AT(v17, 54));
    LOAD(32, v5, AT(v17, 56));
    LOAD(64, v24, AT(v0, 24));
    LOAD(64, v26, AT(v24, 24));
    if ((_Bool)(v26 == 0ull)) goto b7;
    LOAD(64, v30, AT(v0, 8));
    v31 = (uint64_t)(v1);
    v35 = (_Bool)(v19 == v1) ? (_Bool)(v21 == v1) : 0u;
    if ((_Bool)(v30 > v31)) goto b6;
    goto b11;
b6:
    v4_next = v5;
    if (v35) goto b14;
    goto b15;
b11:
    v4_next = v5;
    if (v35) goto b14;
    goto b8;
b7:
    v4_next = v5;
    v12_next = 0u;
    if ((_Bool)((_Bool)(v19 == v1) ? (_Bool)(v21 == v1) : 0u)) goto b14;
    goto b39;
b15:
    LOAD(64, v40, v0);
    v41 = v40 + v31 * 28u;
    LOAD(8, v43, AT(v41, 20));
    v12_next = 0u;
    if ((_Bool)((uint8_t)((unsigned)v43 & 1u) == 0u)) goto b10;
    goto b39;
b8:
    v4_next = 0ul;
    goto b14;
b10:
    LOAD(32, v47, AT(v41, 16));
    LOAD(64, v50, AT(v0, 16));
    LOAD(64, v51, AT(v41, 8));
    v54 = (uint32_t)(v51);
    LOAD(16, v56, AT(v50, 16));
    v61 = (uint32_t)((uint32_t)(0u + v47 + v54) < v47 ? 0xfffffffful : (uint32_t)(0u + v47 + v54));
    v4_next = (uint32_t)((_Bool)((_Bool)((uint64_t)(v51 & 0xff00000000000000ull) != 0x200000000000000ull) ? (_Bool)((uint32_t)((uint32_t)(v56) << 4ul) >= v54) : 0u) ? v61 : v47);
b14:
    v4 = v4_next;
    LOAD(64, v63, AT(v24, 8));
    LOAD(32, v69, AT(v63, 8));
    v12_next = (_Bool)((uint32_t)((_Bool)(v4 < v2) ? (uint32_t)(v2 - v4) : (uint32_t)(v4 - v2)) <= v69);
b39:
    v12 = v12_next;
    return v12;
}

// <dwell_core::gestures::table::Table>::pairs
PRIVATE _Bool pairs_51(uint64_t v0, uint16_t v1, uint16_t v2) {
    _Bool v9_next, v9;
    uint16_t v23, v24, v27, v32, v33, v34;
    uint32_t v19, v26, v28;
    uint64_t v4_next, v14, v17, v7, v22, v4;
    LOAD(64, v14, AT(v0, 24));
    if ((_Bool)(v14 == 0ull)) goto b11;
    goto b8;
b11:
    LOAD(64, v17, AT(v0, 8));
    LOAD(32, v19, AT(v17, 8));
    v9_next = (_Bool)(v19 != 0ul);
    goto b20;
b8:
    LOAD(64, v7, AT(v0, 16));
    v22 = v7 + v14 * 20u;
    v23 = (uint16_t)(v2 < v1 ? v2 : v1);
    v24 = (uint16_t)(v2 > v1 ? v2 : v1);
    v4_next = v7;
b12:
    v4 = v4_next;
    v9_next = 0u;
    if ((_Bool)(v4 == v22)) goto b20;
    LOAD(32, v26, v4);
    v27 = (uint16_t)(v26);
    v28 = (uint32_t)(v26 >> 16ul);
    v32 = (_Bool)(v28 == 0ul) ? v27 : (uint16_t)((unsigned)(uint16_t)(v28) + 0xffffu);
    v33 = (uint16_t)(v32 < v27 ? v32 : v27);
    v34 = (uint16_t)(v32 > v27 ? v32 : v27);
    v4_next = (uint64_t)(v4 + 20ull);
    v9_next = 1u;
    if ((_Bool)(((unsigned)(_Bool)(v33 == v23) & (_Bool)(v34 == v24)) & 1)) goto b20;
    goto b12;
b20:
    v9 = v9_next;
    return v9;
}

// <dwell_core::gestures::matcher::Matcher>::end_chord
PRIVATE void end_chord_52(uint64_t v0, uint16_t v1, uint16_t v2) {
    _Bool v6;
    uint16_t v4, v5, v10, v12, v19, v20;
    uint64_t v8;
    uint8_t v14;
    confirm_chord_66(v0);
    v4 = (uint16_t)(v2 < v1 ? v2 : v1);
    v5 = (uint16_t)(v2 > v1 ? v2 : v1);
    v6 = finish_67(v0, v4, v5);
    LOAD(64, v8, AT(v0, 32));
    LOAD(16, v10, AT(v8, 44));
    LOAD(16, v12, AT(v8, 46));
    LOAD(8, v14, AT(v8, 51));
    STORE(8, AT(v8, 51), 3u);
    if ((_Bool)(((unsigned)v6 | (_Bool)(v14 == 3u)) & 1)) goto b17;
    v19 = (uint16_t)(v12 < v10 ? v12 : v10);
    v20 = (uint16_t)(v12 > v10 ? v12 : v10);
    STORE(16, AT(v8, 64), 1u);
    STORE(16, AT(v8, 66), v19);
    STORE(16, AT(v8, 68), v20);
    STORE(8, AT(v8, 70), 1u);
b17:
    return;
}

// <dwell_core::gestures::matcher::Matcher>::split_chord
PRIVATE void split_chord_53(uint64_t v0, uint64_t v1) {
    uint16_t v5, v7, v8, v9, v20, v22, v29, v30, v36, v39;
    uint64_t v3, v11, v13, v18;
    uint8_t v15, v24;
    union { uint8_t bytes[16]; uint32_t aligned; } v3_memory;
    v3 = (uintptr_t)&v3_memory;
    LOAD(16, v5, AT(v1, 4));
    LOAD(16, v7, AT(v1, 6));
    v8 = (uint16_t)(v7 < v5 ? v7 : v5);
    v9 = (uint16_t)(v7 > v5 ? v7 : v5);
    take_run_57(v3, v0, v8, v9);
    LOAD(64, v11, AT(v0, 24));
    LOAD(64, v13, AT(v0, 40));
    tell_58(v11, v13, v3);
    LOAD(8, v15, AT(v1, 8));
    LOAD(64, v18, AT(v0, 32));
    LOAD(16, v20, AT(v18, 44));
    LOAD(16, v22, AT(v18, 46));
    LOAD(8, v24, AT(v18, 51));
    STORE(8, AT(v18, 51), 3u);
    if ((_Bool)(((unsigned)(_Bool)(v15 == 2u) & (_Bool)(v24 != 3u)) & 1)) goto b27;
    goto b28;
b27:
    v29 = (uint16_t)(v22 < v20 ? v22 : v20);
    v30 = (uint16_t)(v22 > v20 ? v22 : v20);
    STORE(16, AT(v18, 64), 1u);
    STORE(16, AT(v18, 66), v29);
    STORE(16, AT(v18, 68), v30);
    STORE(8, AT(v18, 70), 1u);
b28:
    LOAD(16, v36, AT(v18, 52));
    LOAD(16, v39, AT(v18, 54));
    if ((_Bool)((_Bool)(v36 == v8) ? (_Bool)(v39 == v9) : 0u)) goto b42;
    goto b43;
b42:
    STORE(16, AT(v18, 52), v7);
    STORE(16, AT(v18, 54), v7);
b43:
    return;
}

// <dwell_core::gestures::matcher::Matcher>::pause
PRIVATE void pause_54(uint64_t v0, uint64_t v1) {
    uint16_t v10, v12;
    uint32_t v3_next, v8, v14, v17, v3;
    uint64_t v7;
    LOAD(64, v7, AT(v1, 32));
    LOAD(32, v8, v7);
    LOAD(16, v10, AT(v7, 4));
    LOAD(16, v12, AT(v7, 6));
    LOAD(32, v14, AT(v7, 12));
    v3_next = 0ul;
    if ((_Bool)((v8) & 1)) goto b5;
    goto b16;
b5:
    v17 = stroke_56(v1, v10, v12);
    v3_next = 0ul;
    if ((_Bool)((uint8_t)((uint32_t)((v17 >> 8ul) & 0xfffffful)) == 2u)) goto b16;
    STORE(16, AT(v0, 4), v10);
    STORE(16, AT(v0, 6), v12);
    STORE(32, AT(v0, 8), v14);
    v3_next = 1ul;
b16:
    v3 = v3_next;
    STORE(32, v0, v3);
    return;
}

// <dwell_core::gestures::table::Table>::find
PRIVATE void find_55(uint64_t v0, uint64_t v1, uint16_t v2, uint16_t v3, uint8_t v4, uint16_t v5, uint32_t v6) {
    _Bool v40, v44, v57;
    uint16_t v8_next, v22_next, v10_next, v50, v9, v56, v8, v59, v22, v10, v64, v65, v70, v75, v76, v77;
    uint32_t v12_next, v20_next, v23_next, v24_next, v14_next, v21_next, v31_next, v43, v52, v32, v13, v12, v20, v23, v24, v14;
    uint32_t v21, v69, v71, v82, v36, v34, v31;
    uint64_t v15_next, v17_next, v39, v42, v18, v49, v15, v17, v19, v16;
    LOAD(64, v39, AT(v1, 24));
    v40 = v39 == 0ull;
    LOAD(64, v42, AT(v1, 16));
    LOAD(32, v43, v1);
    v44 = (v43) & 1;
    v18 = v40 ? (uint64_t)(v1 + 32ull) : v42;
    v49 = v18 + (uint64_t)((uint64_t)(v40 ? (uint64_t)(v44 ? 2ull : 1ull) : v39) * 20ull);
    v50 = (uint16_t)(v4);
    LOAD(32, v52, AT(v1, 4));
    v32 = v44 ? v52 : 0ul;
    LOAD(32, v13, AT(v0, 4));
    LOAD(16, v9, AT(v0, 8));
    v56 = (uint16_t)((_Bool)(v4 == 0u));
    v57 = v4 == 1u;
    v8_next = v9;
    v12_next = v13;
    v15_next = 0ull;
    v17_next = v18;
    v20_next = 0ul;
b25:
    v8 = v8_next;
    v12 = v12_next;
    v15 = v15_next;
    v17 = v17_next;
    v20 = v20_next;
    v19 = v17 + 20ull;
    v16 = (uint64_t)(v15 + 1ull);
    LOAD(16, v59, AT(v17, 4));
    v10_next = v8;
    v14_next = v12;
    v21_next = v20;
    if ((_Bool)(v59 == v50)) goto b29;
    goto b11;
b61:
    v22 = v22_next;
    v23 = v23_next;
    v24 = v24_next;
    STORE(32, AT(v0, 4), v23);
    STORE(16, AT(v0, 8), v22);
    STORE(32, v0, v24);
    return;
b11:
    v10 = v10_next;
    v14 = v14_next;
    v21 = v21_next;
    v8_next = v10;
    v12_next = v14;
    v15_next = v16;
    v17_next = v19;
    v20_next = v21;
    v22_next = v10;
    v23_next = v14;
    v24_next = v21;
    if ((_Bool)(v19 == v49)) goto b61;
    goto b25;
b29:
    LOAD(16, v64, AT(v17, 6));
    v65 = (uint16_t)(v56 > v64 ? v56 : v64);
    v10_next = v8;
    v14_next = v12;
    v21_next = v20;
    if ((_Bool)(v65 == v5)) goto b67;
    goto b11;
b67:
    if (v40) goto b68;
    LOAD(32, v69, v17);
    v70 = (uint16_t)(v69);
    v71 = (uint32_t)(v69 >> 16ul);
    v75 = (_Bool)(v71 == 0ul) ? v70 : (uint16_t)((unsigned)(uint16_t)(v71) + 0xffffu);
    v76 = (uint16_t)(v75 < v70 ? v75 : v70);
    v77 = (uint16_t)(v75 > v70 ? v75 : v70);
    v10_next = v8;
    v14_next = v12;
    v21_next = v20;
    if ((_Bool)(((unsigned)(_Bool)(v76 == v2) & (_Bool)(v77 == v3)) & 1)) goto b68;
    goto b11;
b68:
    if (v57) goto b35;
    LOAD(32, v82, AT(v17, 12));
    LOAD(32, v36, AT(v17, 8));
    v31_next = v36;
    if ((_Bool)(((unsigned)(_Bool)(v82 != 0ul) & (_Bool)(v36 == 0ul)) & 1)) goto b33;
    goto b26;
b35:
    LOAD(32, v34, AT(v17, 8));
    v31_next = v34;
    if ((_Bool)(v34 == 0ul)) goto b33;
    goto b26;
b33:
    v31_next = v32;
b26:
    v31 = v31_next;
    v10_next = v8;
    v14_next = v12;
    v21_next = v20;
    if ((_Bool)((_Bool)(v31 > v6) ? 1u : (_Bool)((_Bool)((v20) & 1) ? (_Bool)(v12 >= v31) : 0u))) goto b11;
    v10_next = (uint16_t)(v15);
    v14_next = v31;
    v21_next = 1ul;
    goto b11;
}

// <dwell_core::gestures::matcher::Matcher>::stroke
PRIVATE uint32_t stroke_56(uint64_t v0, uint16_t v1, uint16_t v2) {
    uint16_t v27, v29, v30, v31;
    uint32_t v4_next, v6, v8, v4;
    uint64_t v14, v15, v18, v19, v22;
    uint8_t v24;
    if ((_Bool)(v1 == v2)) goto b5;
    goto b11;
b5:
    LOAD(64, v14, AT(v0, 8));
    v15 = (uint64_t)(v1);
    v4_next = 0ul;
    if ((_Bool)(v14 > v15)) goto b7;
    goto b17;
b7:
    LOAD(64, v18, v0);
    v19 = v18 + v15 * 28u;
    v6 = 0, memcpy(&v6, POINTER(AT(v19, 25)), 3);
    v4_next = v6;
    goto b17;
b11:
    LOAD(64, v22, AT(v0, 32));
    LOAD(8, v24, AT(v22, 51));
    v4_next = 0ul;
    if ((_Bool)(v24 == 3u)) goto b17;
    LOAD(16, v27, AT(v22, 44));
    LOAD(16, v29, AT(v22, 46));
    v30 = (uint16_t)(v29 < v27 ? v29 : v27);
    v31 = (uint16_t)(v29 > v27 ? v29 : v27);
    v4_next = 0ul;
    if ((_Bool)(((unsigned)(_Bool)(v30 == v1) & (_Bool)(v31 == v2)) & 1)) goto b9;
    goto b17;
b9:
    v8 = 0, memcpy(&v8, POINTER(AT(v22, 48)), 3);
    v4_next = v8;
b17:
    v4 = v4_next;
    return v4;
}

// <dwell_core::gestures::matcher::Matcher>::take_run
PRIVATE void take_run_57(uint64_t v0, uint64_t v1, uint16_t v2, uint16_t v3) {
    _Bool v52, v59;
    struct fields_32_8 v34;
    uint16_t v21, v24;
    uint32_t v17, v27, v32, v33, v35, v46;
    uint64_t v5_next, v10_next, v8, v15, v6, v20, v5, v48, v50, v51, v10;
    uint8_t v36, v58;
    union { uint8_t bytes[16]; uint32_t aligned; } v15_memory;
    union { uint8_t bytes[4]; uint32_t aligned; } v8_memory;
    v8 = (uintptr_t)&v8_memory;
    v15 = (uintptr_t)&v15_memory;
    LOAD(64, v6, AT(v1, 32));
    LOAD(32, v17, v6);
    v5_next = v8;
    if ((_Bool)((v17) & 1)) goto b9;
    goto b19;
b9:
    v20 = v6 + 4ull;
    LOAD(16, v21, AT(v6, 4));
    LOAD(16, v24, AT(v6, 6));
    v5_next = v8;
    if ((_Bool)((_Bool)(v21 == v2) ? (_Bool)(v24 == v3) : 0u)) goto b7;
    goto b19;
b7:
    STORE(32, v8, 1ul);
    COPY(32, v15 + 0, v20 + 0), COPY(32, v15 + 4, v20 + 4), COPY(32, v15 + 8, v20 + 8), COPY(32, v15 + 12, v20 + 12);
    v5_next = v6;
b19:
    v5 = v5_next;
    STORE(32, v5, 0ul);
    LOAD(32, v27, v8);
    if ((_Bool)((v27) & 1)) goto b29;
    goto b30;
b29:
    COPY(32, v0 + 0, v15 + 0), COPY(32, v0 + 4, v15 + 4), COPY(32, v0 + 8, v15 + 8), COPY(32, v0 + 12, v15 + 12);
    goto b31;
b30:
    v32 = stroke_56(v1, v2, v3);
    v33 = (uint32_t)((v32 >> 16ul) & 0xfffffful);
    v34 = hold_62(v1, v2, v3);
    v35 = v34.f0;
    v36 = v34.f1;
    if ((_Bool)(v33 == 0ul)) goto b38;
    goto b39;
b31:
    return;
b38:
    STORE(16, v0, v2);
    STORE(16, AT(v0, 2), v3);
    STORE(16, AT(v0, 12), (uint16_t)(v33));
    STORE(32, AT(v0, 4), v35);
    STORE(8, AT(v0, 14), v36);
    STORE(32, AT(v0, 8), 0ul);
    goto b31;
b39:
    v46 = (uint32_t)((v32 & 0xfffful) & 0xfffffful);
    if ((_Bool)(v2 == v3)) goto b14;
    goto b12;
b14:
    LOAD(64, v48, v1);
    LOAD(64, v50, AT(v1, 8));
    v51 = (uint64_t)(v2);
    v52 = v50 > v51;
    v10_next = (uint64_t)((uint64_t)(v52 ? (uint64_t)(v48 + v51 * 28u) : 0ull) + 25ull);
    if (v52) goto b55;
    goto b38;
b12:
    LOAD(8, v58, AT(v6, 51));
    v59 = v58 == 3u;
    v10_next = (uint64_t)((uint64_t)(v59 ? 0ull : (uint64_t)(v6 + 40ull)) + 8ull);
    if (v59) goto b38;
b55:
    v10 = v10_next;
    memcpy(POINTER(v10), &(uint32_t){v46}, 3);
    goto b38;
}

// <dwell_core::gestures::matcher::Matcher>::tell
PRIVATE void tell_58(uint64_t v0, uint64_t v1, uint64_t v2) {
    _Bool v37;
    uint16_t v7, v9, v11, v29;
    uint32_t v13, v20, v25;
    uint64_t v4, v5, v6;
    uint8_t v15;
    union { uint8_t bytes[12]; uint32_t aligned; } v5_memory, v6_memory;
    union { uint8_t bytes[16]; uint32_t aligned; } v4_memory;
    (void)&v37;
    v4 = (uintptr_t)&v4_memory;
    v5 = (uintptr_t)&v5_memory;
    v6 = (uintptr_t)&v6_memory;
    LOAD(16, v7, v2);
    LOAD(16, v9, AT(v2, 2));
    LOAD(16, v11, AT(v2, 12));
    LOAD(32, v13, AT(v2, 4));
    LOAD(8, v15, AT(v2, 14));
    if ((_Bool)(v11 == 0u)) goto b17;
    goto b18;
b19:
b17:
    return;
b18:
    find_55(v5, v0, v7, v9, 0u, v11, 0ul);
    LOAD(32, v20, v5);
    if ((_Bool)((v20) & 1)) goto b22;
    goto b23;
b22:
    COPY(32, v6 + 0, v5 + 0), COPY(32, v6 + 4, v5 + 4), COPY(32, v6 + 8, v5 + 8);
    goto b24;
b23:
    find_55(v6, v0, v7, v9, 0u, 1u, 0ul);
b24:
    LOAD(32, v25, v6);
    if ((_Bool)((v25) & 1)) goto b27;
    goto b19;
b27:
    LOAD(16, v29, AT(v6, 8));
    STORE(16, v4, v7);
    STORE(16, AT(v4, 2), v9);
    STORE(16, AT(v4, 8), v29);
    STORE(8, AT(v4, 13), 0u);
    STORE(16, AT(v4, 10), v11);
    STORE(32, AT(v4, 4), v13);
    STORE(8, AT(v4, 12), v15);
    v37 = push_64(v1, v4);
    goto b19;
}

// <dwell_core::gestures::matcher::Matcher>::give_press
PRIVATE void give_press_59(uint64_t v0, uint16_t v1, uint16_t v2) {
    _Bool v45, v52;
    struct fields_32_8 v77;
    uint16_t v23, v25, v26, v27, v34, v61, v62, v76;
    uint32_t v10, v39, v56, v74;
    uint64_t v4_next, v9, v16, v32, v41, v43, v44, v4, v55, v66, v69;
    uint8_t v18, v51, v71;
    union { uint8_t bytes[12]; uint32_t aligned; } v9_memory;
    v9 = (uintptr_t)&v9_memory;
    v10 = stroke_56(v0, v1, v2);
    if ((_Bool)((uint8_t)(v10) == 1u)) goto b13;
    goto b14;
b13:
    LOAD(64, v16, AT(v0, 32));
    LOAD(8, v18, AT(v16, 51));
    if ((_Bool)(v18 < 2u)) goto b20;
    goto b21;
b20:
    LOAD(16, v23, AT(v16, 46));
    LOAD(16, v25, AT(v16, 44));
    v26 = (uint16_t)(v23 < v25 ? v23 : v25);
    v27 = (uint16_t)(v23 > v25 ? v23 : v25);
    if ((_Bool)(((unsigned)(_Bool)(v1 == v26) | (_Bool)(v1 == v27)) & 1)) goto b14;
b21:
    tell_chord_taps_61(v0, v1, v2);
    LOAD(64, v32, AT(v0, 40));
    LOAD(16, v34, AT(v32, 194));
    if ((_Bool)(v34 == 12u)) goto b36;
    v39 = (uint32_t)(((uint32_t)((v10 & 0xffff00ul) & 0xfffffful) | 2ul) & 0xfffffful);
    if ((_Bool)(v1 == v2)) goto b8;
    goto b6;
b8:
    LOAD(64, v41, v0);
    LOAD(64, v43, AT(v0, 8));
    v44 = (uint64_t)(v1);
    v45 = v43 > v44;
    v4_next = (uint64_t)((uint64_t)(v45 ? (uint64_t)(v41 + v44 * 28u) : 0ull) + 25ull);
    if (v45) goto b48;
    goto b49;
b6:
    LOAD(8, v51, AT(v16, 51));
    v52 = v51 == 3u;
    v4_next = (uint64_t)((uint64_t)(v52 ? 0ull : (uint64_t)(v16 + 40ull)) + 8ull);
    if (v52) goto b49;
b48:
    v4 = v4_next;
    memcpy(POINTER(v4), &(uint32_t){v39}, 3);
b49:
    LOAD(64, v55, AT(v0, 24));
    find_55(v9, v55, v1, v2, 3u, 0u, 0xfffffffful);
    LOAD(32, v56, v9);
    if ((_Bool)((v56) & 1)) goto b58;
    goto b59;
b36:
    LOAD(16, v61, AT(v32, 192));
    v62 = (uint16_t)((unsigned)v61 + 11u);
    v66 = (uint64_t)((uint64_t)((_Bool)(v62 < 12u) ? 0ull : 0xfffffffffffffff4ull) + (uint64_t)(v62));
    if ((_Bool)(v66 < 12ull)) goto b68;
    goto b14;
b68:
    v69 = v32 + v66 * 16u;
    LOAD(8, v71, AT(v69, 12));
    STORE(8, AT(v69, 12), (uint8_t)((unsigned)v71 | 2u));
    goto b14;
b58:
    LOAD(32, v74, AT(v9, 4));
    LOAD(16, v76, AT(v9, 8));
    v77 = hold_62(v0, v1, v2);
    announce_63(v0, v1, v2, v74, v76, 3u, 0ul, (uint8_t)(v77.f1));
    goto b14;
b59:
b14:
    return;
}

// <dwell_core::gestures::matcher::Matcher>::press_wait
PRIVATE uint32_t press_wait_60(uint64_t v0, uint16_t v1, uint16_t v2) {
    uint16_t v31, v34, v35, v36;
    uint32_t v9_next, v15, v28, v44, v10, v9;
    uint64_t v4_next, v20, v7, v23, v25, v4, v5, v42;
    v9_next = 0ul;
    if ((_Bool)(v1 == v2)) goto b12;
    goto b14;
b12:
    v15 = stroke_56(v0, v1, v1);
    v9_next = 0ul;
    if ((_Bool)((uint8_t)((uint32_t)((v15 >> 8ul) & 0xfffffful)) == 2u)) goto b8;
    goto b14;
b8:
    LOAD(64, v20, AT(v0, 24));
    LOAD(64, v7, AT(v20, 16));
    LOAD(64, v23, AT(v20, 24));
    v25 = v7 + (uint64_t)(v23 * 20ull);
    v4_next = v7;
    v9_next = 0ul;
    if ((_Bool)(v23 == 0ull)) goto b14;
b27:
    v4 = v4_next;
    v5 = v4 + 20ull;
    LOAD(32, v28, v4);
    if ((_Bool)(v28 > 0xfffful)) goto b30;
    goto b6;
b30:
    v31 = (uint16_t)(v28);
    v34 = (uint16_t)((unsigned)(uint16_t)((uint32_t)(v28 >> 16ul)) + 0xffffu);
    v35 = (uint16_t)(v34 < v31 ? v34 : v31);
    v36 = (uint16_t)(v34 > v31 ? v34 : v31);
    if ((_Bool)(((unsigned)(_Bool)(v1 == v35) | (_Bool)(v1 == v36)) & 1)) goto b11;
b6:
    v4_next = v5;
    v9_next = 0ul;
    if ((_Bool)(v5 == v25)) goto b14;
    goto b27;
b11:
    LOAD(64, v42, AT(v20, 8));
    LOAD(32, v44, AT(v42, 8));
    v10 = (uint32_t)((uint32_t)(0u + v44 + 1ul) < v44 ? 0xfffffffful : (uint32_t)(0u + v44 + 1ul));
    v9_next = v10;
b14:
    v9 = v9_next;
    return v9;
}

// <dwell_core::gestures::matcher::Matcher>::tell_chord_taps
PRIVATE void tell_chord_taps_61(uint64_t v0, uint16_t v1, uint16_t v2) {
    uint16_t v16, v19;
    uint32_t v12, v25;
    uint64_t v4_next, v7, v10, v5, v15, v4, v30, v32;
    union { uint8_t bytes[16]; uint32_t aligned; } v10_memory;
    union { uint8_t bytes[4]; uint32_t aligned; } v7_memory;
    v7 = (uintptr_t)&v7_memory;
    v10 = (uintptr_t)&v10_memory;
    LOAD(64, v5, AT(v0, 32));
    LOAD(32, v12, v5);
    v4_next = v7;
    if ((_Bool)((v12) & 1)) goto b8;
    goto b14;
b8:
    v15 = v5 + 4ull;
    LOAD(16, v16, AT(v5, 4));
    LOAD(16, v19, AT(v5, 6));
    v4_next = v7;
    if ((_Bool)((_Bool)(v16 != v1) ? 1u : (_Bool)(v19 != v2))) goto b9;
    goto b14;
b9:
    v4_next = v7;
    if ((_Bool)(((unsigned)(_Bool)(v1 == v16) | (_Bool)(v1 == v19)) & 1)) goto b6;
    goto b14;
b6:
    STORE(32, v7, 1ul);
    COPY(32, v10 + 0, v15 + 0), COPY(32, v10 + 4, v15 + 4), COPY(32, v10 + 8, v15 + 8), COPY(32, v10 + 12, v15 + 12);
    v4_next = v5;
b14:
    v4 = v4_next;
    STORE(32, v4, 0ul);
    LOAD(32, v25, v7);
    if ((_Bool)((v25) & 1)) goto b27;
    goto b28;
b27:
    LOAD(64, v30, AT(v0, 24));
    LOAD(64, v32, AT(v0, 40));
    tell_58(v30, v32, v10);
b28:
    return;
}

// <dwell_core::gestures::matcher::Matcher>::hold
PRIVATE struct fields_32_8 hold_62(uint64_t v0, uint16_t v1, uint16_t v2) {
    struct fields_32_8 v75, v76;
    uint16_t v37, v39, v40, v41, v57, v65;
    uint32_t v7_next, v13_next, v19_next, v25_next, v8, v7, v14, v13, v20, v19, v73, v74, v26, v25;
    uint64_t v4_next, v31, v4, v46, v47, v49, v50, v55, v58, v61, v66, v69;
    uint8_t v11_next, v17_next, v23_next, v29_next, v33, v12, v11, v18, v17, v72, v23, v29;
    LOAD(64, v31, AT(v0, 32));
    LOAD(8, v33, AT(v31, 51));
    v4_next = 0ull;
    if ((_Bool)(v33 == 3u)) goto b10;
    LOAD(16, v37, AT(v31, 44));
    LOAD(16, v39, AT(v31, 46));
    v40 = (uint16_t)(v39 < v37 ? v39 : v37);
    v41 = (uint16_t)(v39 > v37 ? v39 : v37);
    v4_next = (uint64_t)((_Bool)(((unsigned)(_Bool)(v40 == v1) & (_Bool)(v41 == v2)) & 1) ? (uint64_t)(v31 + 40ull) : 0ull);
b10:
    v4 = v4_next;
    LOAD(64, v46, AT(v0, 8));
    v47 = (uint64_t)(v1);
    v7_next = 0ul;
    v11_next = 0u;
    if ((_Bool)(v46 > v47)) goto b9;
    goto b28;
b9:
    LOAD(64, v49, v0);
    v50 = v49 + v47 * 28u;
    LOAD(32, v8, AT(v50, 16));
    LOAD(8, v12, AT(v50, 20));
    v7_next = v8;
    v11_next = v12;
b28:
    v7 = v7_next;
    v11 = v11_next;
    v25_next = v7;
    v29_next = v11;
    if ((_Bool)(v4 == 0ull)) goto b54;
    LOAD(64, v55, v0);
    LOAD(16, v57, AT(v4, 4));
    v58 = (uint64_t)(v57);
    v13_next = 0ul;
    v17_next = 0u;
    if ((_Bool)(v46 > v58)) goto b15;
    goto b22;
b15:
    v61 = v55 + v58 * 28u;
    LOAD(32, v14, AT(v61, 16));
    LOAD(8, v18, AT(v61, 20));
    v13_next = v14;
    v17_next = v18;
b22:
    v13 = v13_next;
    v17 = v17_next;
    LOAD(16, v65, AT(v4, 6));
    v66 = (uint64_t)(v65);
    v19_next = 0ul;
    v23_next = v17;
    if ((_Bool)(v46 > v66)) goto b21;
    goto b27;
b21:
    v69 = v55 + v66 * 28u;
    LOAD(32, v20, AT(v69, 16));
    LOAD(8, v72, AT(v69, 20));
    v19_next = v20;
    v23_next = (uint8_t)((unsigned)v72 | v17);
b27:
    v19 = v19_next;
    v23 = v23_next;
    LOAD(32, v73, v4);
    v74 = (uint32_t)(v13 > v73 ? 0u + v13 - v73 : 0);
    v26 = (uint32_t)(v19 < v74 ? v19 : v74);
    v25_next = v26;
    v29_next = v23;
b54:
    v25 = v25_next;
    v29 = v29_next;
    v75 = (struct fields_32_8){0}, v75.f0 = v25;
    v76 = v75, v76.f1 = v29;
    return v76;
}

// <dwell_core::gestures::matcher::Matcher>::announce
PRIVATE void announce_63(uint64_t v0, uint16_t v1, uint16_t v2, uint32_t v3, uint16_t v4, uint8_t v5, uint32_t v6, uint8_t v7) {
    _Bool v19, v24;
    uint16_t v46, v49, v58, v64;
    uint32_t v27, v39, v63;
    uint64_t v9, v10, v12, v21, v23, v26, v33, v35, v44, v65;
    union { uint8_t bytes[12]; uint32_t aligned; } v9_memory;
    union { uint8_t bytes[16]; uint32_t aligned; } v10_memory;
    (void)&v64;
    v9 = (uintptr_t)&v9_memory;
    v10 = (uintptr_t)&v10_memory;
    LOAD(64, v12, AT(v0, 40));
    STORE(16, v10, v1);
    STORE(16, AT(v10, 2), v2);
    STORE(16, AT(v10, 8), v4);
    STORE(8, AT(v10, 13), v5);
    STORE(16, AT(v10, 10), 1u);
    STORE(32, AT(v10, 4), v6);
    STORE(8, AT(v10, 12), v7);
    v19 = push_64(v12, v10);
    LOAD(64, v21, AT(v0, 24));
    LOAD(64, v23, AT(v21, 24));
    v24 = v23 == 0ull;
    LOAD(64, v26, AT(v21, 16));
    LOAD(32, v27, v21);
    v33 = (uint64_t)(v4);
    v35 = (uint64_t)(v24 ? (uint64_t)(v21 + 32ull) : v26) + v33 * 20u;
    if ((_Bool)((uint64_t)(v24 ? (uint64_t)((_Bool)((v27) & 1) ? 2ull : 1ull) : v23) > v33)) goto b36;
    goto b37;
b36:
    LOAD(32, v39, AT(v35, 12));
    if ((_Bool)(((unsigned)v19 & (_Bool)(v39 != 0ul)) & 1)) goto b42;
    goto b37;
b42:
    LOAD(64, v44, AT(v0, 32));
    LOAD(16, v46, AT(v44, 52));
    LOAD(16, v49, AT(v44, 54));
    if ((_Bool)((_Bool)(v1 == v46) ? (_Bool)(v2 == v49) : 0u)) goto b52;
    goto b37;
b52:
    STORE(16, AT(v9, 8), v4);
    STORE(8, AT(v9, 10), (uint8_t)((unsigned)v7 & 1u));
    STORE(32, v9, v3);
    STORE(32, AT(v9, 4), v39);
    LOAD(16, v58, AT(v35, 4));
    if ((_Bool)(v58 == 1u)) goto b60;
    goto b61;
b60:
    LOAD(32, v63, AT(v35, 16));
    v64 = take_65(v9, v3, v63);
b61:
    v65 = v44 + 28ull;
    COPY(32, v65 + 0, v9 + 0), COPY(32, v65 + 4, v9 + 4), COPY(32, v65 + 8, v9 + 8);
b37:
    return;
}

// <dwell_core::gestures::outbox::Outbox>::push
PRIVATE _Bool push_64(uint64_t v0, uint64_t v1) {
    _Bool v14_next, v14;
    uint16_t v3_next, v8_next, v10_next, v13_next, v20, v4, v6, v25, v9, v3, v8, v43, v50, v52, v53, v10;
    uint16_t v13, v64;
    uint32_t v55;
    uint64_t v29, v31, v47, v62, v68, v70;
    uint8_t v34, v37, v59, v60, v72;
    LOAD(16, v20, AT(v0, 194));
    if ((_Bool)(v20 == 0u)) goto b5;
    goto b23;
b5:
    STORE(16, AT(v0, 194), 1u);
    LOAD(16, v4, AT(v0, 192));
    v3_next = v4;
    v8_next = 1u;
    goto b12;
b23:
    LOAD(16, v6, AT(v0, 192));
    v25 = (uint16_t)((unsigned)(uint16_t)((unsigned)v20 + 0xffffu) + v6);
    v29 = (uint64_t)((uint64_t)((_Bool)(v25 < 12u) ? 0ull : 0xfffffffffffffff4ull) + (uint64_t)(v25));
    v31 = v0 + v29 * 16u;
    if ((_Bool)(v29 < 12ull)) goto b32;
    goto b11;
b32:
    LOAD(8, v34, AT(v31, 13));
    LOAD(8, v37, AT(v1, 13));
    if ((_Bool)((_Bool)(v34 == 2u) ? (_Bool)(v37 == 2u) : 0u)) goto b15;
b11:
    v10_next = v6;
    v13_next = 12u;
    if ((_Bool)(v20 == 12u)) goto b18;
    v9 = (uint16_t)((unsigned)v20 + 1u);
    STORE(16, AT(v0, 194), v9);
    v3_next = v6;
    v8_next = v9;
    v14_next = 0u;
    if ((_Bool)(v9 == 0u)) goto b42;
b12:
    v3 = v3_next;
    v8 = v8_next;
    v43 = (uint16_t)((unsigned)v3 + v20);
    v47 = (uint64_t)((uint64_t)((_Bool)(v43 < 12u) ? 0ull : 0xfffffffffffffff4ull) + (uint64_t)(v43));
    v10_next = v3;
    v13_next = v8;
    if ((_Bool)(v47 > 11ull)) goto b18;
    goto b16;
b15:
    LOAD(16, v50, AT(v31, 10));
    LOAD(16, v52, AT(v1, 10));
    v53 = (uint16_t)((uint16_t)(0u + v50 + v52) < v50 ? 0xffffu : (uint16_t)(0u + v50 + v52));
    STORE(16, AT(v31, 10), v53);
    LOAD(32, v55, AT(v1, 4));
    STORE(32, AT(v31, 4), v55);
    LOAD(8, v59, AT(v1, 12));
    LOAD(8, v60, AT(v31, 12));
    STORE(8, AT(v31, 12), (uint8_t)((unsigned)v60 | v59));
    v14_next = 1u;
    goto b42;
b16:
    v62 = v0 + v47 * 16u;
    COPY(32, v62 + 0, v1 + 0), COPY(32, v62 + 4, v1 + 4), COPY(32, v62 + 8, v1 + 8), COPY(32, v62 + 12, v1 + 12);
    v14_next = 1u;
    goto b42;
b18:
    v10 = v10_next;
    v13 = v13_next;
    v64 = (uint16_t)((unsigned)(uint16_t)((unsigned)v13 + 0xffffu) + v10);
    v68 = (uint64_t)((uint64_t)((_Bool)(v64 < 12u) ? 0ull : 0xfffffffffffffff4ull) + (uint64_t)(v64));
    v14_next = 0u;
    if ((_Bool)(v68 < 12ull)) goto b17;
    goto b42;
b17:
    v70 = v0 + v68 * 16u;
    LOAD(8, v72, AT(v70, 12));
    STORE(8, AT(v70, 12), (uint8_t)((unsigned)v72 | 2u));
    v14_next = 0u;
b42:
    v14 = v14_next;
    return v14;
}

// <dwell_core::gestures::repeats::Repeats>::take
PRIVATE uint16_t take_65(uint64_t v0, uint32_t v1, uint32_t v2) {
    _Bool v29;
    uint16_t v9_next, v14_next, v20_next, v24_next, v9, v14, v20, v21, v24, v10;
    uint32_t v4_next, v11_next, v16_next, v7_next, v25_next, v12, v5, v4, v11, v31, v35, v42, v22, v16, v17, v7;
    uint32_t v25, v13;
    LOAD(32, v12, v0);
    v14_next = 0u;
    if ((_Bool)(v12 == 0xfffffffful)) goto b27;
    v29 = v2 != 0ul;
    LOAD(32, v5, AT(v0, 4));
    v4_next = v5;
    v9_next = 0u;
    v11_next = v12;
b15:
    v4 = v4_next;
    v9 = v9_next;
    v11 = v11_next;
    v31 = (uint32_t)(v1 - v11);
    v14_next = v9;
    if ((_Bool)(v1 < v11)) goto b27;
    if ((_Bool)(((unsigned)v29 & (_Bool)(v4 > v2)) & 1)) goto b23;
    v35 = (uint32_t)(v31 >> 1ul);
    v16_next = v4;
    v20_next = 1u;
    v7_next = v4;
    v24_next = 1u;
    v25_next = v4;
    if ((_Bool)(v4 > v35)) goto b8;
    goto b18;
b27:
    v14 = v14_next;
    return v14;
b23:
    v42 = (uint32_t)((uint32_t)(v4 - (uint32_t)(v4 >> 3ul)) + (uint32_t)(-(_Bool)((uint32_t)(v4 & 7ul) != 0ul)));
    v22 = (uint32_t)(v42 > v2 ? v42 : v2);
    STORE(32, AT(v0, 4), v22);
    v7_next = v22;
    v24_next = 1u;
    v25_next = v4;
    goto b8;
b18:
    v16 = v16_next;
    v20 = v20_next;
    v17 = (uint32_t)(v16 << 1ul);
    v21 = (uint16_t)((uint16_t)(0u + v20 + v20) < v20 ? 0xffffu : (uint16_t)(0u + v20 + v20));
    v16_next = v17;
    v20_next = v21;
    v7_next = v4;
    v24_next = v21;
    v25_next = v17;
    if ((_Bool)(v17 > v35)) goto b8;
    goto b18;
b8:
    v7 = v7_next;
    v24 = v24_next;
    v25 = v25_next;
    v10 = (uint16_t)((uint16_t)(0u + v9 + v24) < v9 ? 0xffffu : (uint16_t)(0u + v9 + v24));
    v13 = (uint32_t)((uint32_t)(0u + v11 + v25) < v11 ? 0xfffffffful : (uint32_t)(0u + v11 + v25));
    STORE(32, v0, v13);
    v4_next = v7;
    v9_next = v10;
    v11_next = v13;
    v14_next = v10;
    if ((_Bool)(v13 == 0xfffffffful)) goto b27;
    goto b15;
}

// <dwell_core::gestures::matcher::Matcher>::confirm_chord
PRIVATE void confirm_chord_66(uint64_t v0) {
    _Bool v2_next, v2, v66, v71;
    uint16_t v29, v31, v36, v52, v53, v55, v57;
    uint32_t v58, v63;
    uint64_t v5_next, v8_next, v11_next, v15_next, v20, v6, v9, v21, v23, v7, v5, v8, v38, v39, v40, v41;
    uint64_t v43, v45, v47, v11, v13, v54, v65, v15;
    uint8_t v25, v70;
    union { uint8_t bytes[16]; uint32_t aligned; } v20_memory;
    union { uint8_t bytes[24]; uint64_t aligned; } v21_memory;
    union { uint8_t bytes[4]; uint32_t aligned; } v9_memory;
    union { uint8_t bytes[8]; uint64_t aligned; } v6_memory;
    v20 = (uintptr_t)&v20_memory;
    v6 = (uintptr_t)&v6_memory;
    v9 = (uintptr_t)&v9_memory;
    v21 = (uintptr_t)&v21_memory;
    LOAD(64, v23, AT(v0, 32));
    LOAD(8, v25, AT(v23, 51));
    if ((_Bool)(v25 == 3u)) goto b27;
    STORE(8, AT(v23, 51), 2u);
    LOAD(16, v29, AT(v23, 44));
    LOAD(16, v31, AT(v23, 46));
    STORE(32, v9, (uint32_t)((uint32_t)((uint32_t)(v31) << 16ul) | (uint32_t)(v29)));
    v7 = v6 + 4ull;
    v2_next = 1u;
    v5_next = v6;
    v8_next = v9;
b4:
    v2 = v2_next;
    v5 = v5_next;
    v8 = v8_next;
    LOAD(16, v36, v8);
    STORE(16, v5, v36);
    STORE(16, AT(v5, 2), v36);
    v2_next = 0u;
    v5_next = v7;
    v8_next = (uint64_t)(v8 + 2ull);
    if (v2) goto b4;
    v38 = v23 + 40ull;
    LOAD(64, v39, v6);
    v40 = v21 + 16ull;
    STORE(64, AT(v21, 16), v39);
    LOAD(64, v41, v0);
    LOAD(64, v43, AT(v0, 8));
    LOAD(64, v45, AT(v0, 24));
    LOAD(64, v47, AT(v0, 40));
    v11_next = 0ull;
    goto b48;
b27:
    return;
b48:
    v11 = v11_next;
    if ((_Bool)(v11 == 2ull)) goto b50;
    goto b51;
b50:
    v52 = (uint16_t)(v31 < v29 ? v31 : v29);
    v53 = (uint16_t)(v31 > v29 ? v31 : v29);
    give_press_59(v0, v52, v53);
    goto b27;
b51:
    v13 = (uint64_t)(v11 + 1ull);
    v54 = v40 + v11 * 4u;
    LOAD(16, v55, v54);
    LOAD(16, v57, AT(v54, 2));
    take_run_57(v20, v0, v55, v57);
    tell_58(v45, v47, v20);
    v58 = stroke_56(v0, v55, v57);
    v63 = (uint32_t)(((uint32_t)(((uint8_t)((_Bool)((uint8_t)(v58) == 2u) ? 2u : 0u)) & 0xfffffful) | 1024ul) & 0xfffffful);
    if ((_Bool)(v55 == v57)) goto b19;
    goto b17;
b19:
    v65 = (uint64_t)(v55);
    v66 = v43 > v65;
    v15_next = (uint64_t)((uint64_t)(v66 ? (uint64_t)(v41 + v65 * 28u) : 0ull) + 25ull);
    if (v66) goto b69;
    goto b14;
b17:
    LOAD(8, v70, AT(v23, 51));
    v71 = v70 == 3u;
    v15_next = (uint64_t)((uint64_t)(v71 ? 0ull : v38) + 8ull);
    if (v71) goto b14;
b69:
    v15 = v15_next;
    memcpy(POINTER(v15), &(uint32_t){v63}, 3);
b14:
    v11_next = v13;
    goto b48;
}

// <dwell_core::gestures::matcher::Matcher>::finish
PRIVATE _Bool finish_67(uint64_t v0, uint16_t v1, uint16_t v2) {
    _Bool v4_next, v31_next, v54, v4, v198, v31;
    struct fields_32_32 v91;
    struct fields_32_8 v40;
    uint16_t v18_next, v65, v68, v98, v107, v108, v114, v116, v123, v125, v153, v159, v163, v168, v169, v170;
    uint16_t v19, v18;
    uint32_t v23_next, v26_next, v27, v42, v49, v53, v58, v74, v84, v99, v118, v128, v133, v162, v164, v178;
    uint32_t v184, v191, v24, v23, v26;
    uint64_t v8_next, v13_next, v34, v11, v35, v36, v37, v38, v39, v9, v90, v103, v132, v8, v138, v142;
    uint64_t v145, v16, v150, v13, v14, v177, v187, v190;
    uint8_t v41, v60, v85, v87, v111;
    union { uint8_t bytes[12]; uint32_t aligned; } v37_memory, v38_memory;
    union { uint8_t bytes[16]; uint32_t aligned; } v34_memory, v35_memory, v36_memory, v39_memory;
    union { uint8_t bytes[4]; uint32_t aligned; } v11_memory;
    v34 = (uintptr_t)&v34_memory;
    v11 = (uintptr_t)&v11_memory;
    v35 = (uintptr_t)&v35_memory;
    v36 = (uintptr_t)&v36_memory;
    v37 = (uintptr_t)&v37_memory;
    v38 = (uintptr_t)&v38_memory;
    v39 = (uintptr_t)&v39_memory;
    v40 = hold_62(v0, v1, v2);
    v27 = v40.f0;
    v41 = v40.f1;
    give_press_59(v0, v1, v2);
    v42 = stroke_56(v0, v1, v2);
    v31_next = 1u;
    if ((_Bool)((uint8_t)(v42) == 1u)) goto b45;
b48:
    next_timer_68(v39, v0, v1, v2);
    LOAD(32, v49, v39);
    if ((_Bool)(v49 == 5ul)) goto b51;
    LOAD(32, v53, AT(v39, 12));
    v54 = is_due_69(v0, v1, v2, v49, v53, v27);
    if (v54) goto b55;
b51:
    LOAD(64, v9, AT(v0, 32));
    LOAD(32, v58, AT(v9, 28));
    LOAD(8, v60, AT(v9, 38));
    if ((_Bool)(v60 == 2u)) goto b62;
    LOAD(16, v65, AT(v9, 52));
    LOAD(16, v68, AT(v9, 54));
    if ((_Bool)((_Bool)(v1 == v65) ? (_Bool)(v2 == v68) : 0u)) goto b71;
    goto b62;
b71:
    LOAD(32, v74, AT(v9, 56));
    if ((_Bool)((_Bool)(v58 != 0xfffffffful) ? (_Bool)(v58 <= v74) : 0u)) goto b77;
b78:
    STORE(8, AT(v9, 38), 2u);
    goto b62;
b77:
    if ((_Bool)((_Bool)((uint8_t)((unsigned)v41 & 1u) == 0u) ? 1u : (_Bool)((v60) & 1))) goto b78;
    give_repeats_70(v0, v1, v2, 0ul);
    goto b78;
b62:
    v84 = stroke_56(v0, v1, v2);
    v85 = (uint8_t)(v84);
    v87 = (uint8_t)((uint32_t)((v84 >> 8ul) & 0xfffffful));
    if (v87 == 2u) goto b88;
    if (v87 == 4u) goto b28;
    goto b30;
b55:
    fire_71(v0, v1, v2, v39);
    goto b48;
b88:
    LOAD(64, v90, AT(v0, 24));
    v91 = tap_limit_72(v90, v1, v2);
    if ((_Bool)((_Bool)(((uint32_t)(v91.f0)) & 1) ? (_Bool)(v27 >= (uint32_t)(v91.f1)) : 0u)) goto b97;
    goto b7;
b97:
    v98 = taps_before_73(v0, v1, v2);
    find_55(v38, v90, v1, v2, 1u, v98, v27);
    LOAD(32, v99, v38);
    if ((_Bool)((v99) & 1)) goto b22;
    goto b101;
b22:
    LOAD(64, v103, AT(v38, 4));
    v18_next = (uint16_t)((uint64_t)(v103 >> 32ull));
    v23_next = (uint32_t)(v103);
    goto b105;
b7:
    tell_chord_taps_61(v0, v1, v2);
    take_run_57(v36, v0, v1, v2);
    LOAD(16, v107, AT(v36, 12));
    v108 = (uint16_t)((uint16_t)(0u + v107 + 1u) < v107 ? 0xffffu : (uint16_t)(0u + v107 + 1u));
    STORE(16, AT(v36, 12), v108);
    STORE(32, AT(v36, 4), v27);
    LOAD(8, v111, AT(v36, 14));
    STORE(8, AT(v36, 14), (uint8_t)((unsigned)v111 | v41));
    LOAD(16, v114, AT(v9, 52));
    LOAD(16, v116, AT(v9, 54));
    LOAD(32, v118, AT(v9, 56));
    v4_next = 1u;
    if ((_Bool)((_Bool)(v1 == v114) ? (_Bool)(v2 == v116) : 0u)) goto b12;
    LOAD(16, v123, AT(v9, 62));
    LOAD(16, v125, AT(v9, 60));
    v4_next = (_Bool)((_Bool)(v1 == v125) ? (_Bool)(v2 == v123) : 0u);
b12:
    v4 = v4_next;
    LOAD(32, v128, v9);
    v8_next = v11;
    if ((_Bool)((_Bool)((v128) & 1) ? v4 : 0u)) goto b10;
    goto b131;
b10:
    STORE(32, v11, 1ul);
    v132 = v9 + 4ull;
    COPY(32, v35 + 0, v132 + 0), COPY(32, v35 + 4, v132 + 4), COPY(32, v35 + 8, v132 + 8), COPY(32, v35 + 12, v132 + 12);
    v8_next = v9;
b131:
    v8 = v8_next;
    STORE(32, v8, 0ul);
    LOAD(32, v133, v11);
    if ((_Bool)((v133) & 1)) goto b135;
    goto b136;
b135:
    LOAD(64, v138, AT(v0, 40));
    tell_58(v90, v138, v35);
b136:
    if (v4) goto b139;
b140:
    LOAD(64, v142, AT(v0, 40));
    tell_58(v90, v142, v36);
    goto b143;
b139:
    LOAD(64, v145, AT(v90, 24));
    if ((_Bool)(v145 == 0ull)) goto b147;
    LOAD(64, v16, AT(v90, 16));
    v150 = v16 + (uint64_t)(v145 * 20ull);
    v13_next = v16;
b151:
    v13 = v13_next;
    v14 = v13 + 20ull;
    LOAD(16, v153, AT(v13, 6));
    if ((_Bool)(v153 > v108)) goto b155;
    LOAD(16, v159, AT(v13, 4));
    if ((_Bool)((_Bool)(v153 == v108) ? (_Bool)(v159 != 0u) : 0u)) goto b155;
    goto b15;
b155:
    LOAD(32, v162, v13);
    v163 = (uint16_t)(v162);
    v164 = (uint32_t)(v162 >> 16ul);
    v168 = (_Bool)(v164 == 0ul) ? v163 : (uint16_t)((unsigned)(uint16_t)(v164) + 0xffffu);
    v169 = (uint16_t)(v168 < v163 ? v168 : v163);
    v170 = (uint16_t)(v168 > v163 ? v168 : v163);
    if ((_Bool)(((unsigned)(_Bool)(v169 == v1) & (_Bool)(v170 == v2)) & 1)) goto b174;
b15:
    v13_next = v14;
    if ((_Bool)(v14 == v150)) goto b140;
    goto b151;
b147:
    LOAD(64, v177, AT(v90, 8));
    LOAD(32, v178, v177);
    if ((_Bool)(((unsigned)(_Bool)(v1 == v2) & (_Bool)(v178 != 0ul)) & 1)) goto b174;
    goto b140;
b174:
    v184 = (uint32_t)(v118 > v27 ? 0u + v118 - v27 : 0);
    STORE(32, AT(v36, 8), (uint32_t)((_Bool)((uint8_t)((unsigned)v41 & 1u) == 0u) ? v184 : 0ul));
    STORE(32, v9, 1ul);
    v187 = v9 + 4ull;
    COPY(32, v187 + 0, v36 + 0), COPY(32, v187 + 4, v36 + 4), COPY(32, v187 + 8, v36 + 8), COPY(32, v187 + 12, v36 + 12);
b143:
    goto b188;
b101:
    find_55(v37, v90, v1, v2, 1u, 0u, v27);
    take_run_57(v34, v0, v1, v2);
    LOAD(64, v190, AT(v0, 40));
    tell_58(v90, v190, v34);
    LOAD(32, v191, v37);
    if ((_Bool)((v191) & 1)) goto b20;
    goto b193;
b20:
    LOAD(32, v24, AT(v37, 4));
    LOAD(16, v19, AT(v37, 8));
    v18_next = v19;
    v23_next = v24;
b105:
    v18 = v18_next;
    v23 = v23_next;
    give_long_press_74(v0, v1, v2, v23, v18);
b193:
b188:
b30:
    v26_next = (uint32_t)((_Bool)(v87 == 1u) ? 0ul : v27);
    goto b33;
b28:
    v26_next = v27;
    v31_next = 1u;
    if ((_Bool)(v85 == 2u)) goto b33;
    goto b45;
b33:
    v26 = v26_next;
    v198 = give_release_75(v0, v1, v2, v26, v27, v41);
    v31_next = (_Bool)(((unsigned)v198 | (_Bool)(v85 != 2u)) & 1);
b45:
    v31 = v31_next;
    return v31;
}

// <dwell_core::gestures::matcher::Matcher>::next_timer
PRIVATE void next_timer_68(uint64_t v0, uint64_t v1, uint16_t v2, uint16_t v3) {
    _Bool v5_next, v5;
    struct fields_32_32 v59, v92;
    uint16_t v23, v25, v26, v27, v40, v55, v67, v70;
    uint32_t v11, v45, v48, v53, v81, v85;
    uint64_t v10, v16, v42, v91;
    uint8_t v12, v14, v18, v74;
    union { uint8_t bytes[12]; uint32_t aligned; } v10_memory;
    v10 = (uintptr_t)&v10_memory;
    v11 = stroke_56(v1, v2, v3);
    v12 = (uint8_t)(v11);
    v14 = (uint8_t)((uint32_t)((v11 >> 8ul) & 0xfffffful));
    LOAD(64, v16, AT(v1, 32));
    LOAD(8, v18, AT(v16, 51));
    if ((_Bool)(v18 < 2u)) goto b20;
    goto b21;
b20:
    LOAD(16, v23, AT(v16, 46));
    LOAD(16, v25, AT(v16, 44));
    v26 = (uint16_t)(v23 < v25 ? v23 : v25);
    v27 = (uint16_t)(v23 > v25 ? v23 : v25);
    if ((_Bool)(((unsigned)(_Bool)(v2 == v26) | (_Bool)(v2 == v27)) & 1)) goto b31;
b21:
    if ((_Bool)(v12 == 1u)) goto b33;
    goto b34;
b31:
    if ((_Bool)(((unsigned)(_Bool)(v26 != v2) | (_Bool)(v27 != v3)) & 1)) goto b38;
    goto b39;
b34:
    v40 = taps_before_73(v1, v2, v3);
    LOAD(64, v42, AT(v1, 24));
    find_55(v10, v42, v2, v3, 1u, v40, 0xfffffffful);
    if ((_Bool)(v14 == 2u)) goto b44;
    goto b8;
b33:
    v45 = press_wait_60(v1, v2, v3);
    STORE(32, v0, 1ul);
    STORE(32, AT(v0, 12), v45);
    goto b47;
b44:
    LOAD(32, v48, v10);
    if ((_Bool)((v48) & 1)) goto b9;
    goto b50;
b8:
    STORE(32, v0, 5ul);
    v5_next = 1u;
    goto b51;
b9:
    LOAD(32, v53, AT(v10, 4));
    LOAD(16, v55, AT(v10, 8));
    STORE(32, v0, 3ul);
    STORE(32, AT(v0, 4), v53);
    STORE(16, AT(v0, 8), v55);
    STORE(32, AT(v0, 12), v53);
    v5_next = 0u;
    goto b51;
b50:
    v59 = tap_limit_72(v42, v2, v3);
    if ((_Bool)(((unsigned)(_Bool)(v40 != 0u) & (_Bool)(((uint32_t)(v59.f0)) & 1)) & 1)) goto b6;
    STORE(32, v0, 5ul);
    v5_next = 1u;
    goto b51;
b6:
    STORE(32, v0, 2ul);
    STORE(32, AT(v0, 12), (uint32_t)(v59.f1));
    v5_next = 0u;
b51:
    v5 = v5_next;
    LOAD(16, v67, AT(v16, 52));
    LOAD(16, v70, AT(v16, 54));
    LOAD(8, v74, AT(v16, 38));
    if ((_Bool)((_Bool)((_Bool)(((unsigned)(_Bool)(v74 != 2u) & (_Bool)(v2 == v67)) & 1) ? (_Bool)(v3 == v70) : 0u) ? (_Bool)(v14 != 1u) : 0u)) goto b79;
    goto b47;
b79:
    LOAD(32, v81, AT(v16, 28));
    if ((_Bool)(v81 == 0xfffffffful)) goto b47;
    LOAD(32, v85, AT(v0, 12));
    if ((_Bool)(v5 ? 1u : (_Bool)(v81 < v85))) goto b88;
    goto b47;
b88:
    STORE(32, v0, 4ul);
    STORE(32, AT(v0, 12), v81);
b47:
    return;
b38:
    STORE(32, v0, 5ul);
    goto b47;
b39:
    LOAD(64, v91, AT(v1, 24));
    v92 = sure_at_76((uint64_t)(v16 + 40ull), v91);
    if ((_Bool)(((uint32_t)(v92.f0)) & 1)) goto b95;
    STORE(32, v0, 5ul);
    goto b47;
b95:
    STORE(32, v0, 0ul);
    STORE(32, AT(v0, 12), (uint32_t)(v92.f1));
    goto b47;
}

// <dwell_core::gestures::matcher::Matcher>::is_due
PRIVATE _Bool is_due_69(uint64_t v0, uint16_t v1, uint16_t v2, uint32_t v3, uint32_t v4, uint32_t v5) {
    _Bool v7_next, v7;
    uint16_t v36;
    uint32_t v38;
    uint64_t v14, v20, v21, v24, v25, v31, v43, v46, v52, v60;
    uint8_t v16, v27, v48, v62;
    LOAD(64, v14, AT(v0, 16));
    LOAD(8, v16, AT(v14, 18));
    if ((_Bool)((v16) & 1)) goto b12;
    LOAD(64, v20, AT(v0, 8));
    v21 = (uint64_t)(v1);
    if ((_Bool)(v20 > v21)) goto b23;
    goto b8;
b23:
    LOAD(64, v24, v0);
    v25 = v24 + v21 * 28u;
    LOAD(8, v27, AT(v25, 21));
    if ((_Bool)(v27 == 0u)) goto b8;
    LOAD(64, v31, AT(v25, 8));
    LOAD(16, v36, AT(v14, 16));
    v38 = (uint32_t)((uint32_t)(v36) << 4ul);
    if ((_Bool)((_Bool)((uint64_t)(v31 & 0xff00000000000000ull) == 0x200000000000000ull) ? 1u : (_Bool)(v38 < (uint32_t)(v31)))) goto b41;
    goto b8;
b12:
    v7_next = (_Bool)(v4 <= v5);
    goto b42;
b41:
    v43 = (uint64_t)(v2);
    if ((_Bool)(v20 > v43)) goto b45;
    goto b8;
b45:
    v46 = v24 + v43 * 28u;
    LOAD(8, v48, AT(v46, 21));
    if ((_Bool)(v48 == 0u)) goto b8;
    LOAD(64, v52, AT(v46, 8));
    if ((_Bool)((_Bool)((uint64_t)(v52 & 0xff00000000000000ull) == 0x200000000000000ull) ? 1u : (_Bool)(v38 < (uint32_t)(v52)))) goto b12;
b8:
    v7_next = 0u;
    if ((_Bool)(v4 > v5)) goto b42;
    LOAD(64, v60, AT(v0, 32));
    LOAD(8, v62, AT(v60, 70));
    v7_next = (_Bool)((_Bool)((v62) & 1) ? 1u : (_Bool)(v3 != 4ul));
b42:
    v7 = v7_next;
    return v7;
}

// <dwell_core::gestures::matcher::Matcher>::give_repeats
PRIVATE void give_repeats_70(uint64_t v0, uint16_t v1, uint16_t v2, uint32_t v3) {
    _Bool v23, v49;
    struct fields_32_8 v6;
    uint16_t v20, v38, v42;
    uint32_t v7, v24, v37;
    uint64_t v5, v10, v11, v18, v22, v28, v33, v35, v41;
    uint8_t v8, v13;
    union { uint8_t bytes[16]; uint32_t aligned; } v5_memory;
    (void)&v49;
    v5 = (uintptr_t)&v5_memory;
    v6 = hold_62(v0, v1, v2);
    v7 = v6.f0;
    v8 = v6.f1;
    LOAD(64, v10, AT(v0, 32));
    v11 = v10 + 28ull;
    LOAD(8, v13, AT(v10, 38));
    if ((_Bool)(v13 == 2u)) goto b15;
    LOAD(64, v18, AT(v0, 24));
    LOAD(16, v20, AT(v10, 36));
    LOAD(64, v22, AT(v18, 24));
    v23 = v22 == 0ull;
    LOAD(32, v24, v18);
    v28 = (uint64_t)(v20);
    if ((_Bool)((uint64_t)(v23 ? (uint64_t)((_Bool)((v24) & 1) ? 2ull : 1ull) : v22) > v28)) goto b30;
b15:
    return;
b30:
    LOAD(64, v33, AT(v18, 16));
    v35 = (uint64_t)(v23 ? (uint64_t)(v18 + 32ull) : v33) + v28 * 20u;
    LOAD(32, v37, AT(v35, 16));
    v38 = take_65(v11, v3, v37);
    STORE(8, AT(v10, 38), (uint8_t)((unsigned)v8 & 1u));
    LOAD(64, v41, AT(v0, 40));
    LOAD(16, v42, AT(v10, 36));
    STORE(16, v5, v1);
    STORE(16, AT(v5, 2), v2);
    STORE(16, AT(v5, 8), v42);
    STORE(8, AT(v5, 13), 2u);
    STORE(16, AT(v5, 10), v38);
    STORE(32, AT(v5, 4), v7);
    STORE(8, AT(v5, 12), v8);
    v49 = push_64(v41, v5);
    goto b15;
}

// <dwell_core::gestures::matcher::Matcher>::fire
PRIVATE void fire_71(uint64_t v0, uint16_t v1, uint16_t v2, uint64_t v3) {
    struct fields_32_8 v22;
    uint16_t v21;
    uint32_t v6, v19;
    uint64_t v5, v15, v17;
    union { uint8_t bytes[16]; uint32_t aligned; } v5_memory;
    v5 = (uintptr_t)&v5_memory;
    LOAD(32, v6, v3);
    if (v6 == 0ul) goto b8;
    if (v6 == 1ul) goto b9;
    if (v6 == 2ul) goto b10;
    if (v6 == 3ul) goto b11;
    if (v6 == 4ul) goto b12;
    UNREACHABLE;
b8:
    confirm_chord_66(v0);
    goto b13;
b9:
    give_press_59(v0, v1, v2);
    goto b13;
b10:
    take_run_57(v5, v0, v1, v2);
    LOAD(64, v15, AT(v0, 24));
    LOAD(64, v17, AT(v0, 40));
    tell_58(v15, v17, v5);
    goto b13;
b11:
    LOAD(32, v19, AT(v3, 4));
    LOAD(16, v21, AT(v3, 8));
    give_long_press_74(v0, v1, v2, v19, v21);
    goto b13;
b12:
    v22 = hold_62(v0, v1, v2);
    give_repeats_70(v0, v1, v2, (uint32_t)(v22.f0));
b13:
    return;
}

// <dwell_core::gestures::table::Table>::tap_limit
PRIVATE struct fields_32_32 tap_limit_72(uint64_t v0, uint16_t v1, uint16_t v2) {
    _Bool v28, v32, v40, v44, v67;
    struct fields_32_32 v47, v48;
    uint16_t v43, v56, v61, v62, v63;
    uint32_t v4_next, v7_next, v12_next, v13_next, v8_next, v5_next, v19_next, v31, v39, v20, v4, v7, v12, v13, v51, v8;
    uint32_t v5, v55, v57, v68, v70, v24, v22, v19, v78;
    uint64_t v9_next, v27, v30, v10, v37, v9, v11;
    LOAD(64, v27, AT(v0, 24));
    v28 = v27 == 0ull;
    LOAD(64, v30, AT(v0, 16));
    LOAD(32, v31, v0);
    v32 = (v31) & 1;
    v10 = v28 ? (uint64_t)(v0 + 32ull) : v30;
    v37 = v10 + (uint64_t)((uint64_t)(v28 ? (uint64_t)(v32 ? 2ull : 1ull) : v27) * 20ull);
    LOAD(32, v39, AT(v0, 4));
    v20 = v32 ? v39 : 0ul;
    v40 = v31 != 0ul;
    v4_next = 0ul;
    v7_next = 0ul;
    v9_next = v10;
b41:
    v4 = v4_next;
    v7 = v7_next;
    v9 = v9_next;
    v11 = v9 + 20ull;
    LOAD(16, v43, AT(v9, 4));
    v44 = v43 == 1u;
    if (v44) goto b45;
    goto b18;
b46:
    v12 = v12_next;
    v13 = v13_next;
    v47 = (struct fields_32_32){0}, v47.f0 = v13;
    v48 = v47, v48.f1 = v12;
    return v48;
b18:
    v8_next = v7;
    v5_next = v4;
    if ((_Bool)(v43 == 4u)) goto b17;
    goto b6;
b17:
    LOAD(32, v51, AT(v9, 8));
    v8_next = v7;
    v5_next = v4;
    if ((_Bool)(v51 == 0ul)) goto b6;
    goto b45;
b6:
    v8 = v8_next;
    v5 = v5_next;
    v4_next = v5;
    v7_next = v8;
    v9_next = v11;
    v12_next = v8;
    v13_next = v5;
    if ((_Bool)(v11 == v37)) goto b46;
    goto b41;
b45:
    if (v28) goto b54;
    LOAD(32, v55, v9);
    v56 = (uint16_t)(v55);
    v57 = (uint32_t)(v55 >> 16ul);
    v61 = (_Bool)(v57 == 0ul) ? v56 : (uint16_t)((unsigned)(uint16_t)(v57) + 0xffffu);
    v62 = (uint16_t)(v61 < v56 ? v61 : v56);
    v63 = (uint16_t)(v61 > v56 ? v61 : v56);
    v8_next = v7;
    v5_next = v4;
    if ((_Bool)(((unsigned)(_Bool)(v62 == v1) & (_Bool)(v63 == v2)) & 1)) goto b54;
    goto b6;
b54:
    v67 = (v4) & 1;
    v68 = v67 ? v7 : v39;
    if (v44) goto b23;
    LOAD(32, v70, AT(v9, 12));
    LOAD(32, v24, AT(v9, 8));
    v19_next = v24;
    if ((_Bool)(((unsigned)(_Bool)(v70 != 0ul) & (_Bool)(v24 == 0ul)) & 1)) goto b21;
    goto b15;
b23:
    LOAD(32, v22, AT(v9, 8));
    v19_next = v22;
    if ((_Bool)(v22 == 0ul)) goto b21;
    goto b15;
b21:
    v19_next = v20;
b15:
    v19 = v19_next;
    v78 = (uint32_t)(v19 < v68 ? v19 : v68);
    v8_next = (uint32_t)((_Bool)(v67 ? 1u : v40) ? v78 : v19);
    v5_next = 1ul;
    goto b6;
}

// <dwell_core::gestures::matcher::Matcher>::taps_before
PRIVATE uint16_t taps_before_73(uint64_t v0, uint16_t v1, uint16_t v2) {
    uint16_t v4_next, v15, v18, v5, v4;
    uint32_t v11, v21;
    uint64_t v10;
    LOAD(64, v10, AT(v0, 32));
    LOAD(32, v11, v10);
    if ((_Bool)((v11) & 1)) goto b13;
    goto b8;
b13:
    LOAD(16, v15, AT(v10, 4));
    LOAD(16, v18, AT(v10, 6));
    if ((_Bool)((_Bool)(v15 == v1) ? (_Bool)(v18 == v2) : 0u)) goto b6;
b8:
    v21 = stroke_56(v0, v1, v2);
    v4_next = (uint16_t)((uint32_t)((v21 >> 16ul) & 0xfffffful));
    goto b23;
b6:
    LOAD(16, v5, AT(v10, 16));
    v4_next = v5;
b23:
    v4 = v4_next;
    return v4;
}

// <dwell_core::gestures::matcher::Matcher>::give_long_press
PRIVATE void give_long_press_74(uint64_t v0, uint16_t v1, uint16_t v2, uint32_t v3, uint16_t v4) {
    _Bool v26, v36;
    struct fields_32_8 v12;
    uint32_t v18, v20;
    uint64_t v6_next, v11, v22, v24, v25, v32, v6;
    uint8_t v16, v35;
    union { uint8_t bytes[16]; uint32_t aligned; } v11_memory;
    v11 = (uintptr_t)&v11_memory;
    tell_chord_taps_61(v0, v1, v2);
    v12 = hold_62(v0, v1, v2);
    take_run_57(v11, v0, v1, v2);
    LOAD(8, v16, AT(v11, 14));
    announce_63(v0, v1, v2, v3, v4, 1u, (uint32_t)(v12.f0), (uint8_t)((unsigned)v16 | (uint8_t)(v12.f1)));
    v18 = stroke_56(v0, v1, v2);
    v20 = (uint32_t)(((uint32_t)((v18 & 0xff00fful) & 0xfffffful) | 768ul) & 0xfffffful);
    if ((_Bool)(v1 == v2)) goto b10;
    goto b8;
b10:
    LOAD(64, v22, v0);
    LOAD(64, v24, AT(v0, 8));
    v25 = (uint64_t)(v1);
    v26 = v24 > v25;
    v6_next = (uint64_t)((uint64_t)(v26 ? (uint64_t)(v22 + v25 * 28u) : 0ull) + 25ull);
    if (v26) goto b29;
    goto b30;
b8:
    LOAD(64, v32, AT(v0, 32));
    LOAD(8, v35, AT(v32, 51));
    v36 = v35 == 3u;
    v6_next = (uint64_t)((uint64_t)(v36 ? 0ull : (uint64_t)(v32 + 40ull)) + 8ull);
    if (v36) goto b30;
b29:
    v6 = v6_next;
    memcpy(POINTER(v6), &(uint32_t){v20}, 3);
b30:
    return;
}

// <dwell_core::gestures::matcher::Matcher>::give_release
PRIVATE _Bool give_release_75(uint64_t v0, uint16_t v1, uint16_t v2, uint32_t v3, uint32_t v4, uint8_t v5) {
    _Bool v7_next, v8, v7;
    uint16_t v18;
    uint32_t v15;
    uint64_t v11, v12, v14, v20, v29;
    uint8_t v31;
    union { uint8_t bytes[12]; uint32_t aligned; } v12_memory;
    union { uint8_t bytes[16]; uint32_t aligned; } v11_memory;
    v11 = (uintptr_t)&v11_memory;
    v12 = (uintptr_t)&v12_memory;
    LOAD(64, v14, AT(v0, 24));
    find_55(v12, v14, v1, v2, 4u, 0u, v3);
    LOAD(32, v15, v12);
    if ((_Bool)((v15) & 1)) goto b9;
    goto b10;
b9:
    LOAD(16, v18, AT(v12, 8));
    LOAD(64, v20, AT(v0, 40));
    STORE(16, v11, v1);
    STORE(16, AT(v11, 2), v2);
    STORE(16, AT(v11, 8), v18);
    STORE(8, AT(v11, 13), 4u);
    STORE(16, AT(v11, 10), 1u);
    STORE(32, AT(v11, 4), v4);
    STORE(8, AT(v11, 12), v5);
    v8 = push_64(v20, v11);
    LOAD(64, v29, AT(v0, 32));
    LOAD(8, v31, AT(v29, 70));
    STORE(8, AT(v29, 70), (uint8_t)((_Bool)(((unsigned)(_Bool)(((unsigned)v8 ^ 1u) & 1) | (_Bool)((v31) & 1)) & 1)));
    v7_next = v8;
    goto b35;
b10:
    v7_next = 1u;
b35:
    v7 = v7_next;
    return v7;
}

// <dwell_core::gestures::matcher::chord::Chord>::sure_at
PRIVATE struct fields_32_32 sure_at_76(uint64_t v0, uint64_t v1) {
    _Bool v25;
    struct fields_32_32 v19, v26, v27;
    uint16_t v14, v16, v17, v18;
    uint32_t v3_next, v7_next, v22, v24, v3, v7;
    uint8_t v10;
    LOAD(8, v10, AT(v0, 11));
    v3_next = 1ul;
    v7_next = 1ul;
    if (v10 == 0u) goto b12;
    if (v10 == 1u) goto b6;
    if (v10 == 2u) goto b4;
    UNREACHABLE;
b6:
    LOAD(16, v14, AT(v0, 4));
    LOAD(16, v16, AT(v0, 6));
    v17 = (uint16_t)(v16 < v14 ? v16 : v14);
    v18 = (uint16_t)(v16 > v14 ? v16 : v14);
    v19 = tap_limit_72(v1, v17, v18);
    LOAD(32, v22, v1);
    LOAD(32, v24, AT(v1, 4));
    v25 = ((uint32_t)(v19.f0)) & 1;
    v3_next = (uint32_t)(v25 ? (uint32_t)(v19.f1) : v24);
    v7_next = (uint32_t)(v25 ? 1ul : v22);
    goto b12;
b4:
    v3_next = 0ul;
    v7_next = 1ul;
b12:
    v3 = v3_next;
    v7 = v7_next;
    v26 = (struct fields_32_32){0}, v26.f0 = v7;
    v27 = v26, v27.f1 = v3;
    return v27;
}

// <dwell_core::gestures::matcher::Matcher>::run_timers
PRIVATE void run_timers_77(uint64_t v0) {
    uint16_t v13, v17, v18, v24, v29, v30;
    uint32_t v4, v19;
    uint64_t v2, v3, v10, v22, v34, v37;
    uint8_t v39;
    union { uint8_t bytes[20]; uint32_t aligned; } v2_memory;
    v2 = (uintptr_t)&v2_memory;
    most_overdue_78(v2, v0);
    v3 = v2 + 4ull;
    LOAD(32, v4, AT(v2, 4));
    if ((_Bool)(v4 == 5ul)) goto b6;
    LOAD(64, v10, AT(v0, 40));
b12:
    LOAD(16, v13, AT(v10, 194));
    if ((_Bool)(v13 == 12u)) goto b15;
    LOAD(16, v17, AT(v2, 2));
    LOAD(16, v18, v2);
    fire_71(v0, v18, v17, v3);
    most_overdue_78(v2, v0);
    LOAD(32, v19, AT(v2, 4));
    if ((_Bool)(v19 == 5ul)) goto b6;
    goto b12;
b15:
    LOAD(64, v22, AT(v0, 32));
    STORE(8, AT(v22, 70), 1u);
    LOAD(16, v24, AT(v10, 194));
    if ((_Bool)(v24 == 0u)) goto b6;
    LOAD(16, v29, AT(v10, 192));
    v30 = (uint16_t)((unsigned)(uint16_t)((unsigned)v24 + 0xffffu) + v29);
    v34 = (uint64_t)((uint64_t)((_Bool)(v30 < 12u) ? 0ull : 0xfffffffffffffff4ull) + (uint64_t)(v30));
    if ((_Bool)(v34 < 12ull)) goto b36;
    goto b6;
b36:
    v37 = v10 + v34 * 16u;
    LOAD(8, v39, AT(v37, 12));
    STORE(8, AT(v37, 12), (uint8_t)((unsigned)v39 | 2u));
b6:
    return;
}

// <dwell_core::gestures::matcher::Matcher>::most_overdue
PRIVATE void most_overdue_78(uint64_t v0, uint64_t v1) {
    _Bool v3_next, v132, v3, v221, v227, v247, v249;
    uint16_t v19_next, v21_next, v38_next, v43_next, v49_next, v50_next, v58_next, v59_next, v71_next, v73_next, v22_next, v20_next, v109, v19, v21, v39;
    uint16_t v149, v150, v163, v180, v44, v41, v38, v43, v200, v49, v50, v58, v59, v71, v73, v216;
    uint16_t v237, v22, v20;
    uint32_t v6_next, v7_next, v11_next, v17_next, v23_next, v30_next, v34_next, v45_next, v51_next, v52_next, v56_next, v60_next, v62_next, v63_next, v64_next, v65_next;
    uint32_t v75_next, v77_next, v79_next, v86_next, v87_next, v94_next, v95_next, v24_next, v18_next, v12_next, v6, v7, v11, v17, v23, v148;
    uint32_t v157, v162, v168, v169, v31, v30, v174, v179, v185, v186, v35, v57, v188, v34, v45, v53;
    uint32_t v194, v199, v205, v51, v52, v80, v56, v81, v60, v62, v63, v64, v65, v75, v77, v79;
    uint32_t v217, v218, v8, v222, v99, v86, v236, v88, v87, v94, v97, v95, v24, v18, v12;
    uint64_t v9_next, v13_next, v15_next, v25_next, v47_next, v54_next, v61_next, v10_next, v14_next, v82_next, v16_next, v104, v105, v107, v112, v116;
    uint64_t v119, v124, v126, v131, v133, v9, v13, v15, v25, v28, v139, v142, v153, v155, v159, v170;
    uint64_t v172, v176, v187, v196, v47, v78, v54, v206, v61, v10, v14, v228, v229, v82, v84, v231;
    uint64_t v233, v16;
    uint8_t v144, v151;
    union { uint8_t bytes[12]; uint32_t aligned; } v105_memory;
    union { uint8_t bytes[16]; uint32_t aligned; } v104_memory;
    v104 = (uintptr_t)&v104_memory;
    v105 = (uintptr_t)&v105_memory;
    LOAD(64, v107, AT(v1, 8));
    v109 = (uint16_t)((unsigned)(uint16_t)(v107) + 2u);
    if ((_Bool)(v109 == 0u)) goto b67;
    goto b4;
b67:
    LOAD(64, v112, AT(v1, 32));
    STORE(32, AT(v112, 20), 0ul);
    v65_next = 5ul;
    goto b114;
b4:
    LOAD(64, v116, AT(v1, 24));
    LOAD(64, v119, AT(v1, 32));
    LOAD(64, v124, v1);
    LOAD(64, v126, AT(v1, 16));
    v131 = (uint64_t)(v107 & 0xffffull);
    v132 = v131 == 0ull;
    v133 = (uint64_t)(v109);
    v3_next = 1u;
    v6_next = 0ul;
    v7_next = 0ul;
    v9_next = 0ull;
    v11_next = 0ul;
    v13_next = 0ull;
    v15_next = 0ull;
    v17_next = 5ul;
    v19_next = 0u;
    v21_next = 0u;
    v23_next = 0ul;
b27:
    v3 = v3_next;
    v6 = v6_next;
    v7 = v7_next;
    v9 = v9_next;
    v11 = v11_next;
    v13 = v13_next;
    v15 = v15_next;
    v17 = v17_next;
    v19 = v19_next;
    v21 = v21_next;
    v23 = v23_next;
    v25_next = (uint64_t)(v9 & 0xffffull);
b134:
    v25 = v25_next;
    v28 = (uint64_t)(v25 + 1ull);
    if ((_Bool)(v25 > 1ull)) goto b136;
    goto b137;
b136:
    v39 = (uint16_t)((unsigned)(uint16_t)(v25) + 0xfffeu);
    v139 = (uint64_t)(v39);
    if ((_Bool)(v107 > v139)) goto b141;
    goto b29;
b141:
    v142 = v124 + v139 * 28u;
    LOAD(8, v144, AT(v142, 21));
    if ((_Bool)(v144 == 0u)) goto b29;
    goto b40;
b137:
    if ((_Bool)(v25 == 1ull)) goto b147;
    goto b55;
b147:
    LOAD(32, v148, AT(v119, 40));
    LOAD(16, v149, AT(v119, 44));
    LOAD(16, v150, AT(v119, 46));
    LOAD(8, v151, AT(v119, 51));
    if ((_Bool)(v151 == 3u)) goto b29;
    v153 = (uint64_t)(v149);
    v30_next = 0ul;
    if ((_Bool)(v107 > v153)) goto b32;
    goto b37;
b32:
    v155 = v124 + v153 * 28u;
    LOAD(32, v157, AT(v155, 16));
    LOAD(64, v159, AT(v155, 8));
    v162 = (uint32_t)(v159);
    LOAD(16, v163, AT(v126, 16));
    v168 = (uint32_t)((uint32_t)(0u + v157 + v162) < v157 ? 0xfffffffful : (uint32_t)(0u + v157 + v162));
    v169 = (_Bool)((_Bool)((uint64_t)(v159 & 0xff00000000000000ull) != 0x200000000000000ull) ? (_Bool)((uint32_t)((uint32_t)(v163) << 4ul) >= v162) : 0u) ? v168 : v157;
    v31 = (uint32_t)(v169 > v148 ? 0u + v169 - v148 : 0);
    v30_next = v31;
b37:
    v30 = v30_next;
    v170 = (uint64_t)(v150);
    v34_next = 0ul;
    if ((_Bool)(v107 > v170)) goto b36;
    goto b42;
b36:
    v172 = v124 + v170 * 28u;
    LOAD(32, v174, AT(v172, 16));
    LOAD(64, v176, AT(v172, 8));
    v179 = (uint32_t)(v176);
    LOAD(16, v180, AT(v126, 16));
    v185 = (uint32_t)((uint32_t)(0u + v174 + v179) < v174 ? 0xfffffffful : (uint32_t)(0u + v174 + v179));
    v186 = (_Bool)((_Bool)((uint64_t)(v176 & 0xff00000000000000ull) != 0x200000000000000ull) ? (_Bool)((uint32_t)((uint32_t)(v180) << 4ul) >= v179) : 0u) ? v185 : v174;
    v35 = (uint32_t)(v186 < v30 ? v186 : v30);
    v34_next = v35;
    goto b42;
b55:
    LOAD(64, v187, AT(v116, 8));
    LOAD(32, v57, v187);
    pause_54(v105, v1);
    LOAD(32, v188, v105);
    v54_next = v28;
    v56_next = v57;
    if ((_Bool)((v188) & 1)) goto b70;
    goto b29;
b42:
    v34 = v34_next;
    v44 = (uint16_t)(v150 > v149 ? v150 : v149);
    v41 = (uint16_t)(v150 < v149 ? v150 : v149);
    v38_next = v41;
    v43_next = v44;
    v45_next = v34;
b48:
    v38 = v38_next;
    v43 = v43_next;
    v45 = v45_next;
    next_timer_68(v104, v1, v38, v43);
    LOAD(32, v53, v104);
    v47_next = v28;
    v49_next = v38;
    v50_next = v43;
    v51_next = v45;
    v52_next = v53;
    if ((_Bool)(v53 == 5ul)) goto b192;
    goto b69;
b40:
    LOAD(32, v194, AT(v142, 16));
    LOAD(64, v196, AT(v142, 8));
    v199 = (uint32_t)(v196);
    LOAD(16, v200, AT(v126, 16));
    v205 = (uint32_t)((uint32_t)(0u + v194 + v199) < v194 ? 0xfffffffful : (uint32_t)(0u + v194 + v199));
    v38_next = v39;
    v43_next = v39;
    v45_next = (uint32_t)((_Bool)((_Bool)((uint64_t)(v196 & 0xff00000000000000ull) != 0x200000000000000ull) ? (_Bool)((uint32_t)((uint32_t)(v200) << 4ul) >= v199) : 0u) ? v205 : v194);
    goto b48;
b192:
    goto b29;
b69:
    v47 = v47_next;
    v49 = v49_next;
    v50 = v50_next;
    v51 = v51_next;
    v52 = v52_next;
    LOAD(64, v78, AT(v104, 4));
    LOAD(32, v80, AT(v104, 12));
    v10_next = v47;
    v71_next = v49;
    v73_next = v50;
    v75_next = v51;
    v77_next = v52;
    v14_next = v78;
    v79_next = v80;
    goto b102;
b70:
    v54 = v54_next;
    v56 = v56_next;
    v81 = (uint32_t)((uint32_t)(0u + v56 + 1ul) < v56 ? 0xfffffffful : (uint32_t)(0u + v56 + 1ul));
    LOAD(64, v206, AT(v105, 4));
    v10_next = v54;
    v71_next = (uint16_t)(v206);
    v73_next = (uint16_t)((uint64_t)(v206 >> 16ull));
    v75_next = (uint32_t)((uint64_t)(v206 >> 32ull));
    v77_next = 2ul;
    v14_next = v13;
    v79_next = v81;
    goto b102;
b68:
    v58 = v58_next;
    v59 = v59_next;
    v60 = v60_next;
    v61 = v61_next;
    v62 = v62_next;
    v63 = v63_next;
    v64 = v64_next;
    STORE(32, AT(v119, 20), v64);
    STORE(32, AT(v119, 24), v63);
    v65_next = 5ul;
    if ((_Bool)(v60 == 5ul)) goto b114;
    STORE(64, AT(v0, 8), v61);
    STORE(32, AT(v0, 16), v62);
    STORE(16, v0, v58);
    STORE(16, AT(v0, 2), v59);
    v65_next = v60;
b114:
    v65 = v65_next;
    STORE(32, AT(v0, 4), v65);
    return;
b102:
    v10 = v10_next;
    v71 = v71_next;
    v73 = v73_next;
    v75 = v75_next;
    v77 = v77_next;
    v14 = v14_next;
    v79 = v79_next;
    v216 = (uint16_t)(v10);
    v217 = (uint32_t)(v79 > v75 ? 0u + v79 - v75 : 0);
    v218 = (uint32_t)(v217 < v7 ? v217 : v7);
    v8 = v3 ? (uint32_t)((_Bool)((v6) & 1) ? v7 : v217) : v218;
    v221 = v75 < v79;
    v222 = (uint32_t)(v75 - v79);
    v99 = v221 ? 0ul : v222;
    v24_next = v23;
    v22_next = v21;
    v20_next = v19;
    v18_next = v17;
    v16_next = v15;
    v12_next = v11;
    if (v221) goto b5;
    goto b103;
b29:
    v25_next = v28;
    v58_next = v21;
    v59_next = v19;
    v60_next = v17;
    v61_next = v15;
    v62_next = v11;
    v63_next = v7;
    v64_next = v6;
    if ((_Bool)(v28 < v133)) goto b134;
    goto b68;
b103:
    v24_next = v23;
    v22_next = v21;
    v20_next = v19;
    v18_next = v17;
    v16_next = v15;
    v12_next = v11;
    if ((_Bool)((_Bool)(v17 == 5ul) ? 1u : (_Bool)(v222 > v23))) goto b96;
    goto b5;
b96:
    v95_next = v75;
    if (v132) goto b101;
    v227 = v71 == v73;
    v228 = (uint64_t)(v71);
    v229 = (uint64_t)(v73);
    v82_next = 0ull;
    v86_next = 0ul;
b93:
    v82 = v82_next;
    v86 = v86_next;
    v84 = (uint64_t)(v82 + 1ull);
    v87_next = v86;
    if ((_Bool)(v107 > v82)) goto b92;
    goto b85;
b92:
    v231 = v124 + v82 * 28u;
    LOAD(64, v233, AT(v231, 8));
    v236 = (uint32_t)(v233);
    LOAD(16, v237, AT(v126, 16));
    v87_next = v86;
    if ((_Bool)((_Bool)((uint64_t)(v233 & 0xff00000000000000ull) != 0x200000000000000ull) ? (_Bool)((uint32_t)((uint32_t)(v237) << 4ul) >= v236) : 0u)) goto b242;
    goto b85;
b242:
    if ((_Bool)(((unsigned)(_Bool)(v82 == v228) | (_Bool)(v82 == v229)) & 1)) goto b89;
    v87_next = v86;
    if (v227) goto b90;
    goto b85;
b89:
    v88 = (uint32_t)(v236 > v86 ? v236 : v86);
    v87_next = v88;
    goto b85;
b90:
    v247 = pairs_51(v116, v71, (uint16_t)(v82));
    v87_next = v86;
    if (v247) goto b89;
b85:
    v87 = v87_next;
    v82_next = v84;
    v86_next = v87;
    v94_next = v87;
    if ((_Bool)(v84 == v131)) goto b98;
    goto b93;
b98:
    v94 = v94_next;
    v97 = (uint32_t)(v75 > v94 ? 0u + v75 - v94 : 0);
    v95_next = v97;
b101:
    v95 = v95_next;
    v249 = is_due_69(v1, v71, v73, v77, v79, v95);
    v24_next = v23;
    v22_next = v21;
    v20_next = v19;
    v18_next = v17;
    v16_next = v15;
    v12_next = v11;
    if (v249) goto b100;
    goto b5;
b100:
    v24_next = v99;
    v22_next = v71;
    v20_next = v73;
    v18_next = v77;
    v16_next = v14;
    v12_next = v79;
b5:
    v24 = v24_next;
    v22 = v22_next;
    v20 = v20_next;
    v18 = v18_next;
    v16 = v16_next;
    v12 = v12_next;
    v3_next = 0u;
    v6_next = 1ul;
    v7_next = v8;
    v9_next = v10;
    v11_next = v12;
    v13_next = v14;
    v15_next = v16;
    v17_next = v18;
    v19_next = v20;
    v21_next = v22;
    v23_next = v24;
    v58_next = v22;
    v59_next = v20;
    v60_next = v18;
    v61_next = v16;
    v62_next = v12;
    v63_next = v8;
    v64_next = 1ul;
    if ((_Bool)(v109 > v216)) goto b27;
    goto b68;
}

// <dwell_core::keypad::contact::Contact>::end_burst
PRIVATE void end_burst_79(uint64_t v0, uint32_t v1, uint16_t v2, uint8_t v3) {
    _Bool v29, v41;
    uint32_t v10_next, v15_next, v12, v10, v16, v15, v54, v56;
    uint64_t v21;
    uint8_t v5_next, v13_next, v19_next, v8, v6, v5, v13, v37, v40, v47, v51, v19;
    LOAD(64, v21, v0);
    STORE(64, v0, 0x200000000000000ull);
    if ((_Bool)((uint64_t)(v21 & 0xff00000000000000ull) == 0x200000000000000ull)) goto b24;
    v12 = (uint32_t)(v21);
    v29 = (uint32_t)((uint32_t)(v2) << 4ul) < v12;
    if ((_Bool)((v3) & 1)) goto b7;
    v8 = (uint8_t)((uint64_t)(v21 >> 48ull));
    v5_next = v8;
    v10_next = v12;
    v13_next = v8;
    if ((_Bool)(((unsigned)(_Bool)((uint32_t)(v12 >> 1ul) > v1) & v29) & 1)) goto b11;
    goto b34;
b7:
    v6 = (uint8_t)((uint64_t)(v21 >> 48ull));
    v5_next = v6;
    v10_next = v12;
    v13_next = v6;
    if (v29) goto b11;
    goto b34;
b11:
    v5 = v5_next;
    v10_next = 0ul;
    v13_next = (uint8_t)((unsigned)v5 | 1u);
b34:
    v10 = v10_next;
    v13 = v13_next;
    LOAD(8, v37, AT(v0, 14));
    LOAD(8, v40, AT(v0, 13));
    v41 = v40 == 0u;
    if ((_Bool)((v37) & 1)) goto b42;
    if (v41) goto b44;
    goto b45;
b42:
    if (v41) goto b18;
    LOAD(8, v47, AT(v0, 12));
    LOAD(32, v16, AT(v0, 8));
    v15_next = v16;
    v19_next = (uint8_t)((unsigned)v47 | v13);
    goto b49;
b18:
    STORE(8, AT(v0, 13), 1u);
    v15_next = 0ul;
    v19_next = v13;
    goto b49;
b45:
    LOAD(8, v51, AT(v0, 12));
    STORE(8, AT(v0, 12), (uint8_t)((unsigned)v51 | v13));
b44:
    STORE(8, AT(v0, 13), 0u);
    goto b24;
b49:
    v15 = v15_next;
    v19 = v19_next;
    STORE(8, AT(v0, 12), v19);
    v54 = (uint32_t)((uint32_t)(0u + v10 + v1) < v10 ? 0xfffffffful : (uint32_t)(0u + v10 + v1));
    v56 = (uint32_t)((uint32_t)(0u + v15 + v54) < v15 ? 0xfffffffful : (uint32_t)(0u + v15 + v54));
    STORE(32, AT(v0, 8), v56);
    if ((_Bool)(v56 == 0xfffffffful)) goto b58;
    goto b24;
b58:
    STORE(8, AT(v0, 12), (uint8_t)((unsigned)v19 | 1u));
b24:
    return;
}

// <dwell_core::keypad::key::KeypadKey>::untold
PRIVATE void untold_80(uint64_t v0, uint64_t v1, uint32_t v2, uint8_t v3) {
    uint32_t v6;
    uint8_t v8, v10, v33, v37;
    LOAD(32, v6, AT(v1, 16));
    LOAD(8, v8, AT(v1, 20));
    LOAD(8, v10, AT(v1, 24));
    if (v10 == 0u) goto b12;
    if (v10 == 1u) goto b13;
    if (v10 == 2u) goto b14;
    if (v10 == 3u) goto b15;
    if (v10 == 4u) goto b16;
    UNREACHABLE;
b12:
    STORE(8, v0, 0u);
    STORE(32, AT(v0, 4), 0ul);
    STORE(8, AT(v0, 8), 3u);
    goto b19;
b13:
    STORE(8, v0, 1u);
    STORE(32, AT(v0, 4), 0ul);
    STORE(8, AT(v0, 8), v8);
    goto b19;
b14:
    if ((_Bool)(v2 == 0ul)) goto b23;
    if ((_Bool)(((unsigned)(_Bool)(v2 <= v6) & (_Bool)((_Bool)((uint8_t)((unsigned)v8 & 4u) == 0u) ? 1u : (_Bool)((v3) & 1))) & 1)) goto b31;
    goto b23;
b15:
    LOAD(8, v33, AT(v1, 21));
    if ((_Bool)(v33 == 0u)) goto b35;
b16:
    STORE(8, v0, 3u);
b19:
    return;
b23:
    LOAD(8, v37, AT(v1, 21));
    if ((_Bool)(v37 == 0u)) goto b35;
    goto b16;
b31:
    STORE(8, v0, 2u);
    STORE(32, AT(v0, 4), v6);
    STORE(8, AT(v0, 8), v8);
    goto b19;
b35:
    STORE(8, v0, 0u);
    STORE(32, AT(v0, 4), v6);
    STORE(8, AT(v0, 8), v8);
    goto b19;
}

// <dwell_core::keypad::timeline::Timeline>::longest_sleep
PRIVATE uint32_t longest_sleep_81(uint64_t v0, uint32_t v1, uint32_t v2) {
    uint32_t v5, v8, v9, v10, v11, v13, v15, v17;
    uint64_t v7;
    LOAD(32, v5, AT(v0, 28));
    LOAD(64, v7, AT(v0, 32));
    v8 = longest_step_82(v1, v2, v5, v7);
    v9 = (uint32_t)(v8 > 2ul ? v8 : 2ul);
    v10 = (uint32_t)(v9 < 0x4000000ul ? v9 : 0x4000000ul);
    v11 = (uint32_t)(v10 >> 1ul);
    LOAD(32, v13, AT(v0, 20));
    LOAD(32, v15, AT(v0, 24));
    v17 = (uint32_t)(v11 < v15 ? v11 : v15);
    return (uint32_t)((_Bool)(v13 == 0ul) ? v11 : v17);
}

// <dwell_core::keypad::rules::Rules>::longest_step
PRIVATE uint32_t longest_step_82(uint32_t v0, uint32_t v1, uint32_t v2, uint64_t v3) {
    uint32_t v5_next, v12, v13, v6, v14, v5;
    v5_next = v1;
    if (v0 == 0ul) goto b7;
    if (v0 == 1ul) goto b9;
    if (v0 == 2ul) goto b11;
    UNREACHABLE;
b7:
    v12 = ticks_42(v2, v3);
    v13 = (uint32_t)(v12 << 1ul);
    v6 = (uint32_t)(v13 > v1 ? v13 : v1);
    v5_next = v6;
    goto b11;
b9:
    v14 = ticks_42(v2, v3);
    v5_next = (uint32_t)((_Bool)(v14 < 0x8000000ul) ? (uint32_t)(v14 << 5ul) : 0xfffffffful);
b11:
    v5 = v5_next;
    return v5;
}

// <dwell_core::keypad::timeline::Timeline>::advance_with_care
PRIVATE void advance_with_care_83(uint64_t v0, uint32_t v1, uint64_t v2, _Bool v3) {
    _Bool v5_next, v10_next, v13_next, v17_next, v36_next, v43_next, v55_next, v75, v77, v6, v15, v8, v12, v5, v10, v13;
    _Bool v106, v17, v36, v43, v114, v55;
    uint16_t v59_next, v63, v72, v82, v133, v59;
    uint32_t v20_next, v26_next, v32_next, v39_next, v44_next, v45_next, v52_next, v68, v69, v73, v76, v49, v40, v33, v27, v21;
    uint32_t v35, v101, v102, v105, v28, v22, v20, v26, v32, v39, v44, v47, v45, v52, v156, v158;
    uint64_t v23_next, v29_next, v37_next, v41_next, v104, v31, v25, v23, v29, v37, v41;
    uint8_t v87, v90, v95;
    LOAD(16, v63, v0);
    if ((_Bool)(v63 == 0u)) goto b65;
    LOAD(32, v68, AT(v0, 16));
    v69 = (uint32_t)(v68 - v1);
    LOAD(16, v72, AT(v2, 16));
    v73 = (uint32_t)(v72);
    v75 = (_Bool)(v68 != v1) ? (_Bool)(v69 <= v73) : 0u;
    v76 = v75 ? v68 : v1;
    v49 = (uint32_t)(v76 - v68);
    v77 = (int32_t)v49 < (int32_t)0ul;
    if (v77) goto b7;
    goto b78;
b65:
    STORE(16, v0, 1u);
    STORE(32, AT(v0, 16), v1);
    STORE(8, AT(v0, 12), 5u);
    LOAD(16, v82, AT(v2, 16));
    STORE(16, AT(v0, 40), v82);
    goto b84;
b78:
    if ((_Bool)(v49 > 0x4000000ul)) goto b9;
    goto b16;
b7:
    LOAD(8, v87, AT(v2, 18));
    v6 = (v87) & 1;
    STORE(32, AT(v0, 4), v49);
    v5_next = v6;
    v10_next = (_Bool)(((unsigned)v3 & v6) & 1);
    goto b34;
b16:
    LOAD(8, v90, AT(v2, 18));
    v15 = (v90) & 1;
    STORE(32, AT(v0, 4), v49);
    v13_next = v15;
    if ((_Bool)(((unsigned)v3 & v15) & 1)) goto b18;
    goto b19;
b9:
    LOAD(8, v95, AT(v2, 18));
    v8 = (v95) & 1;
    v12 = ((unsigned)v3 & v8) & 1;
    STORE(32, AT(v0, 4), v49);
    v5_next = v8;
    v10_next = v12;
    if ((_Bool)(v76 < v68)) goto b34;
    v13_next = v8;
    if (v12) goto b18;
    goto b19;
b34:
    v5 = v5_next;
    v10 = v10_next;
    STORE(8, AT(v0, 13), 1u);
    LOAD(32, v40, AT(v0, 20));
    STORE(32, AT(v0, 20), 0ul);
    LOAD(32, v33, v2);
    v32_next = v33;
    v36_next = v5;
    v37_next = (uint64_t)(v0 + 24ull);
    v39_next = v40;
    v41_next = (uint64_t)(v0 + 20ull);
    v43_next = v10;
    goto b50;
b18:
    STORE(8, AT(v0, 13), 0u);
    LOAD(32, v27, AT(v0, 20));
    LOAD(32, v21, AT(v0, 24));
    STORE(32, AT(v0, 20), 0ul);
    v17_next = 1u;
    v20_next = v21;
    v23_next = (uint64_t)(v0 + 24ull);
    v26_next = v27;
    v29_next = (uint64_t)(v0 + 20ull);
    goto b54;
b19:
    v13 = v13_next;
    LOAD(32, v35, v2);
    LOAD(32, v101, AT(v2, 4));
    LOAD(32, v102, AT(v0, 28));
    LOAD(64, v104, AT(v0, 32));
    v105 = longest_step_82(v35, v101, v102, v104);
    v106 = v49 > v105;
    STORE(8, AT(v0, 13), (uint8_t)(v106));
    v31 = v0 + 20ull;
    LOAD(32, v28, AT(v0, 20));
    v25 = v0 + 24ull;
    LOAD(32, v22, AT(v0, 24));
    STORE(32, AT(v0, 20), 0ul);
    v17_next = v13;
    v20_next = v22;
    v23_next = v25;
    v26_next = v28;
    v29_next = v31;
    v32_next = v35;
    v36_next = v13;
    v37_next = v25;
    v39_next = v28;
    v41_next = v31;
    v43_next = 0u;
    if (v106) goto b50;
b54:
    v17 = v17_next;
    v20 = v20_next;
    v23 = v23_next;
    v26 = v26_next;
    v29 = v29_next;
    v52_next = v26;
    if ((_Bool)((_Bool)(v26 == 0ul) ? 1u : (_Bool)(v49 >= v20))) goto b58;
    goto b53;
b50:
    v32 = v32_next;
    v36 = v36_next;
    v37 = v37_next;
    v39 = v39_next;
    v41 = v41_next;
    v43 = v43_next;
    v114 = ((unsigned)(_Bool)(v63 != 3u) & (_Bool)(v49 < 0x4000001ul)) & 1;
    v45_next = v49;
    if (v32 == 0ul) goto b51;
    if (v32 == 1ul) goto b46;
    if (v32 == 2ul) goto b57;
    goto b115;
b53:
    STORE(32, v29, v26);
    STORE(32, v23, (uint32_t)(v20 - v49));
    v52_next = 0ul;
    goto b58;
b56:
    v44 = v44_next;
    STORE(32, v41, v49);
    STORE(32, v37, v44);
    STORE(32, AT(v0, 8), v39);
    v55_next = v36;
    if (v43) goto b118;
    goto b119;
b115:
    UNREACHABLE;
b51:
    LOAD(32, v47, AT(v2, 8));
    v45_next = 0ul;
    if ((_Bool)(v49 > (uint32_t)(v47 >> 1ul))) goto b48;
    goto b46;
b48:
    v44_next = v47;
    if ((_Bool)(((unsigned)v114 & (_Bool)((uint32_t)((uint32_t)(v49 >> 3ul) + (uint32_t)((_Bool)((uint32_t)(v49 & 7ul) != 0ul))) <= v47)) & 1)) goto b56;
    goto b57;
b46:
    v45 = v45_next;
    v44_next = v45;
    if (v114) goto b56;
b57:
    STORE(32, AT(v0, 8), 0ul);
    v55_next = v36;
    if (v43) goto b118;
    goto b119;
b58:
    v52 = v52_next;
    STORE(32, AT(v0, 8), v52);
    v55_next = v17;
b118:
    v55 = v55_next;
    LOAD(16, v133, AT(v0, 40));
    if ((_Bool)(v49 < (uint32_t)(v133))) goto b62;
    STORE(8, AT(v0, 12), (uint8_t)((_Bool)((_Bool)(v133 != 0u) ? (_Bool)(((unsigned)(_Bool)((_Bool)(v49 <= v73) ? 1u : v55) ^ 1u) & 1) : 0u)));
    v59_next = 0u;
    goto b143;
b62:
    v59_next = (uint16_t)((unsigned)v133 - (uint16_t)(v49));
b143:
    v59 = v59_next;
    STORE(16, AT(v0, 40), v59);
    goto b145;
b119:
    STORE(8, AT(v0, 12), 1u);
    STORE(16, AT(v0, 40), v72);
b145:
    STORE(32, AT(v0, 16), v76);
    STORE(16, v0, (uint16_t)(v75 ? 2u : 1u));
    STORE(16, AT(v0, 2), (uint16_t)(v69));
    if (v77) goto b151;
    if ((_Bool)(v76 == v68)) goto b84;
    LOAD(32, v156, AT(v0, 28));
    LOAD(32, v158, AT(v0, 32));
    STORE(32, AT(v0, 28), v49);
    STORE(32, AT(v0, 32), v156);
    STORE(32, AT(v0, 36), v158);
    goto b84;
b151:
    STORE(16, v0, 3u);
b84:
    return;
}

#endif
#endif // a CPU that this file serves
