// Dwell 0.2.0 as one C99 file. It needs only dwell.h, and memcpy, memmove and memset.
// SPDX-License-Identifier: MIT OR Apache-2.0
//
// This is the optimised output of rustc 1.95.0 (59807616e 2026-04-14), translated to C.
// Do not edit it: dwell.h documents every call, and the source to read is Dwell's Rust.
// `cargo run --package dwell-translator` writes it again.

#include "dwell.h"

#if defined(__i386__) || defined(_M_IX86) || (UINTPTR_MAX < 0xFFFFFFFF && !defined(__AVR__))
#error "dwell.c is not for 32-bit x86, or for 16-bit CPUs other than AVR. Set DWELL_RUST_TARGET: see docs/firmware.md."
#elif (defined(__BYTE_ORDER__) && __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__) || \
    defined(__ARM_BIG_ENDIAN) || (defined(__CC_ARM) && defined(__BIG_ENDIAN)) || \
    (defined(__IAR_SYSTEMS_ICC__) && !__LITTLE_ENDIAN__)
#error "dwell.c is for little-endian CPUs. Set DWELL_RUST_TARGET: see docs/firmware.md."
#elif defined(__BIGGEST_ALIGNMENT__) && __BIGGEST_ALIGNMENT__ < 8 && !defined(__AVR__)
#error "dwell.c needs a uint64_t to be aligned to 8 bytes. Set DWELL_RUST_TARGET: see docs/firmware.md."
#else

// The preprocessor cannot see every layout. If this is refused, set DWELL_RUST_TARGET.
#ifndef __AVR__
struct dwell_alignment { char first; uint64_t second; };
typedef char dwell_c_needs_uint64_t_aligned_to_8[offsetof(struct dwell_alignment, second) == 8 ? 1 : -1];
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
struct fields_1_8 { _Bool f0; uint8_t f1; };
struct fields_1_16 { _Bool f0; uint16_t f1; };
struct fields_16_16 { uint16_t f0; uint16_t f1; };
PRIVATE void follow_13(uint16_t v0, uint16_t v1, _Bool v2);
PRIVATE void fill_with_14(uint16_t v0, uint16_t v1);
PRIVATE void fill_with_15(uint16_t v0, uint16_t v1);
PRIVATE uint32_t edge_16(uint16_t v0, uint32_t v1, uint32_t v2, uint64_t v3);
PRIVATE void accept_usual_17(uint16_t v0, uint16_t v1, uint64_t v2, uint32_t v3, uint8_t v4, uint32_t v5);
PRIVATE void forget_keys_18(uint16_t v0);
PRIVATE uint16_t look_19(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3);
PRIVATE uint16_t look_20(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3, uint16_t v4);
PRIVATE uint16_t skip_21(uint64_t v0, uint32_t v1, uint32_t v2);
PRIVATE uint16_t skip_22(uint16_t v0, uint16_t v1, uint32_t v2, uint32_t v3);
PRIVATE uint16_t climb_23(uint16_t v0, uint16_t v1);
PRIVATE uint16_t climb_24(uint16_t v0, uint16_t v1);
PRIVATE void feed_u64_25(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3, uint16_t v4, uint16_t v5);
PRIVATE void mark_changes_26(uint16_t v0, uint32_t v1, uint16_t v2, uint16_t v3);
PRIVATE void next_27(uint16_t v0, uint16_t v1, _Bool v2, uint32_t v3);
PRIVATE uint32_t search_28(uint16_t v0, uint16_t v1, uint32_t v2);
PRIVATE void visit_29(uint16_t v0, uint16_t v1, uint16_t v2, _Bool v3, uint8_t v4);
PRIVATE void change_30(uint16_t v0, uint32_t v1, uint8_t v2);
PRIVATE void release_31(uint16_t v0, uint32_t v1);
PRIVATE void end_burst_32(uint16_t v0, uint32_t v1);
PRIVATE void take_event_33(uint16_t v0, uint16_t v1);
PRIVATE void keys_due_in_34(uint16_t v0, uint16_t v1);
PRIVATE _Bool tell_35(uint16_t v0, uint16_t v1);
PRIVATE void next_due_36(uint16_t v0, uint16_t v1);
PRIVATE _Bool scan_key_37(uint16_t v0, uint16_t v1, _Bool v2, uint16_t v3);
PRIVATE void scan_rows_38(uint16_t v0, uint16_t v1, uint16_t v2);
PRIVATE void find_longer_39(uint16_t v0, _Bool v1, uint16_t v2);
PRIVATE struct fields_1_8 admit_odd_step_40(uint16_t v0, uint64_t v1);
PRIVATE void place_41(uint16_t v0, uint16_t v1, uint64_t v2);
PRIVATE struct fields_1_8 accept_42(uint16_t v0, uint16_t v1);
PRIVATE void clock_43(uint16_t v0, uint16_t v1);
PRIVATE uint32_t report_taken_44(uint32_t v0, uint16_t v1, uint16_t v2, uint16_t v3);
PRIVATE void to_change_45(uint16_t v0, uint16_t v1);
PRIVATE uint32_t from_residual_46(uint32_t v0);
PRIVATE uint32_t record_entry_47(uint16_t v0, uint32_t v1, uint64_t v2);
PRIVATE void feed_keys_48(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3, uint16_t v4, uint16_t v5);
PRIVATE struct fields_1_16 pop_49(uint16_t v0, uint16_t v1);
PRIVATE _Bool is_misdated_50(uint16_t v0, uint8_t v1, uint64_t v2);
PRIVATE _Bool repeat_51(uint16_t v0, uint8_t v1);
PRIVATE uint32_t review_52(uint16_t v0, uint64_t v1, uint16_t v2);
PRIVATE uint32_t due_in_53(uint16_t v0, uint64_t v1, uint16_t v2);
PRIVATE uint32_t gap_54(uint32_t v0, uint32_t v1);
PRIVATE uint32_t limit_55(uint32_t v0, uint16_t v1);
PRIVATE void keep_longer_56(uint8_t v0, uint16_t v1, uint16_t v2);
PRIVATE void event_57(uint16_t v0, uint16_t v1);
PRIVATE uint32_t check_58(uint16_t v0, uint16_t v1);
PRIVATE uint32_t held_59(uint8_t v0, uint32_t v1, uint16_t v2);
PRIVATE _Bool pass_60(uint16_t v0, uint16_t v1);
PRIVATE void press_61(uint16_t v0, uint16_t v1);
PRIVATE uint32_t age_62(uint16_t v0, uint16_t v1);
PRIVATE void settling_for_63(uint16_t v0, uint16_t v1, uint16_t v2);
PRIVATE _Bool is_together_64(uint16_t v0, uint16_t v1, uint16_t v2, uint32_t v3);
PRIVATE _Bool pairs_65(uint16_t v0, uint16_t v1, uint16_t v2);
PRIVATE void end_chord_66(uint16_t v0);
PRIVATE void pause_67(uint16_t v0, uint16_t v1);
PRIVATE void find_68(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3, uint8_t v4, uint16_t v5, uint32_t v6);
PRIVATE void stroke_69(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3);
PRIVATE void set_stroke_70(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3);
PRIVATE void tell_taps_71(uint16_t v0, uint16_t v1, uint16_t v2);
PRIVATE void give_press_72(uint16_t v0, uint16_t v1, uint16_t v2);
PRIVATE void new_stroke_73(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3, uint8_t v4, _Bool v5);
PRIVATE void confirm_chord_74(uint16_t v0);
PRIVATE uint32_t press_wait_75(uint16_t v0, uint16_t v1, uint16_t v2);
PRIVATE _Bool is_undecided_76(uint16_t v0, uint16_t v1);
PRIVATE void tell_chord_taps_77(uint16_t v0, uint16_t v1, uint16_t v2);
PRIVATE void hold_78(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3);
PRIVATE void announce_79(uint16_t v0, uint16_t v1, uint16_t v2, uint32_t v3, uint16_t v4, uint8_t v5, uint32_t v6, uint8_t v7);
PRIVATE _Bool push_80(uint16_t v0, uint16_t v1);
PRIVATE uint16_t get_81(uint16_t v0, uint16_t v1);
PRIVATE uint16_t take_82(uint16_t v0, uint32_t v1, uint32_t v2);
PRIVATE struct fields_16_16 all_83(uint16_t v0);
PRIVATE uint16_t last_84(uint16_t v0);
PRIVATE struct fields_1_16 push_85(uint16_t v0, uint16_t v1);
PRIVATE void note_loss_86(uint16_t v0);
PRIVATE uint16_t chord_of_87(uint16_t v0, uint16_t v1, uint16_t v2);
PRIVATE void hold_88(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3);
PRIVATE void tell_89(uint16_t v0, uint16_t v1, uint16_t v2);
PRIVATE void take_run_90(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3);
PRIVATE _Bool applies_91(uint16_t v0, uint32_t v1, uint16_t v2, uint16_t v3);
PRIVATE _Bool finish_92(uint16_t v0, uint16_t v1, uint16_t v2);
PRIVATE void forget_chord_93(uint16_t v0, _Bool v1);
PRIVATE void next_timer_94(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3);
PRIVATE _Bool is_due_95(uint16_t v0, uint16_t v1, uint16_t v2, uint8_t v3, uint32_t v4, uint32_t v5);
PRIVATE void give_repeats_96(uint16_t v0, uint16_t v1, uint16_t v2, uint32_t v3);
PRIVATE void fire_97(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3);
PRIVATE void tap_limit_98(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3);
PRIVATE uint16_t taps_before_99(uint16_t v0, uint16_t v1, uint16_t v2);
PRIVATE void give_long_press_100(uint16_t v0, uint16_t v1, uint16_t v2, uint32_t v3, uint16_t v4);
PRIVATE _Bool give_release_101(uint16_t v0, uint16_t v1, uint16_t v2, uint32_t v3, uint32_t v4, uint8_t v5);
PRIVATE _Bool is_steady_102(uint16_t v0, uint16_t v1);
PRIVATE void roll_limit_103(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3);
PRIVATE void run_timers_104(uint16_t v0);
PRIVATE void most_overdue_105(uint16_t v0, uint16_t v1);
PRIVATE void end_burst_106(uint16_t v0, uint32_t v1, uint8_t v2, uint16_t v3);
PRIVATE void untold_107(uint16_t v0, uint16_t v1, uint8_t v2, uint32_t v3);
PRIVATE uint32_t longest_sleep_108(uint16_t v0, uint8_t v1, uint32_t v2);
PRIVATE uint32_t longest_step_109(uint8_t v0, uint32_t v1, uint16_t v2);
PRIVATE void advance_with_care_110(uint16_t v0, uint32_t v1, uint16_t v2, _Bool v3);

// <dwell_core::gestures::Gestures>::follow::<dwell::array::Array<dwell_core::keypad::key::KeypadKey>>
PRIVATE void follow_13(uint16_t v0, uint16_t v1, _Bool v2) {
    _Bool v70, v87, v153, v185;
    uint16_t v4_next, v3, v9, v10, v11, v12, v13, v14, v15, v16, v17, v19, v21, v43, v44, v46;
    uint16_t v58, v67, v69, v4, v6, v90, v117, v123, v126, v131, v133, v140, v141, v146, v147, v159;
    uint16_t v176, v178;
    uint32_t v26, v31, v45, v122, v127, v132, v138, v142, v152, v161, v169;
    uint8_t v53, v62, v76, v78, v83, v121, v130, v167, v182;
    union { uint8_t bytes[12]; uint8_t aligned; } v10_memory, v14_memory, v15_memory, v16_memory;
    union { uint8_t bytes[3]; uint8_t aligned; } v11_memory, v12_memory, v13_memory;
    union { uint8_t bytes[51]; uint8_t aligned; } v17_memory;
    union { uint8_t bytes[5]; uint8_t aligned; } v3_memory, v9_memory;
    v3 = (uintptr_t)&v3_memory;
    v9 = (uintptr_t)&v9_memory;
    v10 = (uintptr_t)&v10_memory;
    v11 = (uintptr_t)&v11_memory;
    v12 = (uintptr_t)&v12_memory;
    v13 = (uintptr_t)&v13_memory;
    v14 = (uintptr_t)&v14_memory;
    v15 = (uintptr_t)&v15_memory;
    v16 = (uintptr_t)&v16_memory;
    v17 = (uintptr_t)&v17_memory;
    LOAD(16, v19, AT(v0, 231));
    LOAD(16, v21, AT(v0, 233));
    LOAD(32, v26, AT(v1, 13));
    memset(POINTER((uint16_t)(v17 + 15u)), 0u, (size_t)16ull);
    LOAD(32, v31, AT(v0, 239));
    STORE(16, AT(v17, 5), (uint16_t)(v0 + 235u));
    STORE(16, AT(v17, 7), v19);
    STORE(16, AT(v17, 9), v21);
    STORE(32, AT(v17, 11), 0ul);
    STORE(32, AT(v17, 31), 0ul);
    STORE(16, AT(v17, 35), 1u);
    STORE(16, AT(v17, 37), 0u);
    STORE(32, AT(v17, 39), 0ul);
    STORE(32, AT(v17, 43), v31);
    STORE(32, AT(v17, 47), 0ul);
    STORE(8, v17, (uint8_t)((_Bool)(v26 != 0ul)));
    STORE(32, AT(v17, 1), v26);
    v43 = v0 + 59u;
    LOAD(16, v44, AT(v1, 133));
    LOAD(32, v45, AT(v1, 135));
    v46 = (uint16_t)(v45);
    STORE(16, v16, v44);
    STORE(16, AT(v16, 2), v46);
    STORE(16, AT(v16, 4), v1);
    STORE(16, AT(v16, 6), v17);
    STORE(16, AT(v16, 8), v0);
    STORE(16, AT(v16, 10), v43);
    LOAD(8, v53, AT(v0, 30));
    if ((_Bool)((v53) & 1)) goto b55;
    goto b56;
b55:
    LOAD(16, v58, AT(v0, 229));
    if ((_Bool)(v58 == 12u)) goto b56;
    STORE(8, AT(v0, 30), 0u);
    LOAD(8, v62, AT(v0, 25));
    if ((_Bool)((v62) & 1)) goto b64;
    goto b65;
b64:
    LOAD(16, v67, AT(v0, 26));
    LOAD(16, v69, AT(v0, 28));
    v70 = give_release_101(v16, v67, v69, 0ul, 0ul, 3u);
    if (v70) goto b71;
b65:
    if ((_Bool)(v46 == 0u)) goto b56;
    v4_next = 0u;
    goto b75;
b71:
    STORE(8, AT(v0, 25), 0u);
    goto b65;
b75:
    v4 = v4_next;
    v6 = (uint16_t)((unsigned)v4 + 1u);
    stroke_69(v13, v16, v4, v4);
    LOAD(8, v76, AT(v13, 2));
    LOAD(8, v78, AT(v13, 1));
    if ((_Bool)((_Bool)(v76 == 0u) ? (_Bool)(v78 == 0u) : 0u)) goto b81;
    goto b7;
b81:
    LOAD(8, v83, v13);
    if ((_Bool)(v83 == 2u)) goto b85;
b7:
    v4_next = v6;
    if ((_Bool)(v6 == v46)) goto b56;
    goto b75;
b85:
    v87 = give_release_101(v16, v4, v4, 0ul, 0ul, 3u);
    if (v87) goto b88;
    goto b7;
b88:
    set_stroke_70(v16, v4, v4, (uintptr_t)&data_12);
    goto b7;
b56:
    LOAD(16, v90, AT(v1, 11));
    if ((_Bool)(v2 ? (_Bool)(v90 == 0u) : 0u)) goto b93;
b94:
    goto b116;
b93:
    run_timers_104(v16);
    goto b94;
b116:
    LOAD(16, v117, AT(v1, 123));
    if ((_Bool)(v117 == 0u)) goto b119;
    take_event_33(v15, v1);
    LOAD(8, v121, v15);
    LOAD(32, v122, AT(v15, 4));
    v123 = (uint16_t)(v122);
    if ((_Bool)(v121 == 2u)) goto b119;
    goto b125;
b119:
    LOAD(16, v126, AT(v1, 133));
    LOAD(32, v127, AT(v1, 135));
    STORE(16, v14, v126);
    STORE(16, AT(v14, 2), (uint16_t)(v127));
    STORE(16, AT(v14, 4), v1);
    STORE(16, AT(v14, 6), v17);
    STORE(16, AT(v14, 8), v0);
    STORE(16, AT(v14, 10), v43);
    goto b129;
b125:
    LOAD(8, v130, AT(v15, 3));
    LOAD(16, v131, AT(v1, 133));
    LOAD(32, v132, AT(v1, 135));
    v133 = (uint16_t)(v132);
    STORE(16, v14, v131);
    STORE(16, AT(v14, 2), v133);
    STORE(16, AT(v14, 4), v1);
    STORE(16, AT(v14, 6), v17);
    STORE(16, AT(v14, 8), v0);
    STORE(16, AT(v14, 10), v43);
    if (v130 == 3u) goto b129;
    if (v130 == 0u) goto b135;
    if (v130 == 1u) goto b136;
    if (v130 == 2u) goto b137;
    goto b134;
b129:
    run_timers_104(v14);
    return;
b134:
    UNREACHABLE;
b135:
    LOAD(32, v138, AT(v0, 47));
    LOAD(16, v140, AT(v0, 51));
    LOAD(16, v141, AT(v0, 53));
    LOAD(32, v142, AT(v0, 55));
    if ((_Bool)((uint8_t)(v138) == 2u)) goto b144;
    v146 = (uint16_t)(v141 < v140 ? v141 : v140);
    v147 = (uint16_t)(v141 > v140 ? v141 : v140);
    if ((_Bool)(((unsigned)(_Bool)(v146 != v123) & (_Bool)(v147 != v123)) & 1)) goto b144;
    STORE(32, v10, v138);
    STORE(16, AT(v10, 4), v140);
    STORE(16, AT(v10, 6), v141);
    STORE(32, AT(v10, 8), v142);
    hold_88(v9, v10, v131, v133);
    LOAD(32, v152, v9);
    v153 = is_steady_102(v14, v141);
    if (v153) goto b154;
    if ((_Bool)(v141 < v133)) goto b157;
    goto b158;
b157:
    v159 = v131 + v141 * 27u;
    LOAD(32, v161, AT(v159, 10));
    if ((_Bool)(((unsigned)(_Bool)(v152 >= v161) | (_Bool)((v138) & 1)) & 1)) goto b158;
    goto b165;
b154:
    if ((_Bool)((v138) & 1)) goto b158;
b165:
    roll_limit_103(v3, v17, v146, v147);
    LOAD(8, v167, v3);
    LOAD(32, v169, AT(v3, 1));
    if ((_Bool)((_Bool)((v167) & 1) ? (_Bool)(v152 >= v169) : 0u)) goto b158;
    goto b172;
b158:
    end_chord_66(v14);
    goto b173;
b172:
    tell_taps_71(v14, v146, v147);
    forget_chord_93(v0, (_Bool)((uint32_t)(v138 & 0xff00ul) == 512ul));
    LOAD(16, v176, AT(v0, 1));
    LOAD(16, v178, AT(v0, 3));
    if ((_Bool)((_Bool)(v176 == v146) ? (_Bool)(v178 == v147) : 0u)) goto b181;
    goto b173;
b181:
    STORE(16, AT(v0, 1), v141);
    STORE(16, AT(v0, 3), v141);
b173:
b144:
    stroke_69(v12, v14, v123, v123);
    LOAD(8, v182, AT(v12, 1));
    if ((_Bool)(v182 == 0u)) goto b137;
    v185 = finish_92(v14, v123, v123);
    STORE(8, AT(v11, 1), 0u);
    STORE(8, v11, (uint8_t)(v185 ? 0u : 2u));
    STORE(8, AT(v11, 2), 0u);
    set_stroke_70(v14, v123, v123, v11);
    goto b137;
b136:
    press_61(v14, v123);
b137:
    goto b116;
}

// <[core::mem::maybe_uninit::MaybeUninit<dwell_core::meter::active::Slot>]>::fill_with::<<dwell::array::Array<dwell_core::meter::active::Slot>>::new<dwell::meter::types::dwell_key_slot, <dwell_core::meter::active::Slot>::new>::{closure#0}>
PRIVATE void fill_with_14(uint16_t v0, uint16_t v1) {
    uint16_t v3_next, v8, v3, v4;
    v8 = v0 + (uint16_t)((unsigned)v1 * 92u);
    v3_next = v0;
    if ((_Bool)(v1 == 0u)) goto b10;
b5:
    v3 = v3_next;
    v4 = v3 + 92u;
    memset(POINTER(v3), 0u, (size_t)10u);
    STORE(64, AT(v3, 10), 0xffffffffffffffffull);
    STORE(64, AT(v3, 18), 0ull);
    STORE(8, AT(v3, 26), 0u);
    STORE(8, AT(v3, 27), 0u);
    STORE(64, AT(v3, 28), 0xffffffffffffffffull);
    STORE(64, AT(v3, 36), 0ull);
    STORE(64, AT(v3, 44), 0xffffffffffffffffull);
    memset(POINTER((uint16_t)(v3 + 52u)), 0u, (size_t)16u);
    STORE(64, AT(v3, 68), 0xffffffffffffffffull);
    memset(POINTER((uint16_t)(v3 + 76u)), 0u, (size_t)16u);
    v3_next = v4;
    if ((_Bool)(v4 == v8)) goto b10;
    goto b5;
b10:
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
    _Bool v5_next, v11_next, v17_next, v22_next, v28_next, v5, v82, v14, v11, v17, v22, v117, v28, v133;
    struct fields_1_8 v95;
    uint16_t v23_next, v47_next, v54, v55, v56, v58, v66, v72, v74, v99, v104, v105, v106, v23, v123, v126;
    uint16_t v130, v134, v47;
    uint32_t v27_next, v41_next, v44_next, v62, v68, v96, v111, v27, v136, v41, v44;
    uint64_t v76, v79, v86, v88, v91, v109;
    uint8_t v9_next, v10_next, v33_next, v37_next, v9, v10, v81, v101, v114, v115, v121, v33, v38, v37;
    union { uint8_t bytes[21]; uint8_t aligned; } v54_memory;
    (void)&v95;
    v54 = (uintptr_t)&v54_memory;
    LOAD(16, v55, v0);
    LOAD(16, v56, v55);
    v41_next = 6ul;
    if ((_Bool)(v56 == 0u)) goto b8;
    goto b57;
b8:
    STORE(16, v55, 0xffffu);
    v58 = v55 + 2u;
    v5_next = 0u;
    v9_next = 0u;
    v10_next = 0u;
    if (v2 == 0ul) goto b50;
    if (v2 == 1ul) goto b6;
    if (v2 == 2ul) goto b7;
    goto b48;
b6:
    v5_next = 1u;
    v9_next = 0u;
    v10_next = 1u;
    goto b50;
b7:
    v5_next = 1u;
    v9_next = 4u;
    v10_next = 2u;
    goto b50;
b48:
    v47_next = 0u;
    v44_next = 5ul;
    if ((_Bool)(v1 > 0xfffful)) goto b45;
    LOAD(32, v62, AT(v55, 59));
    v47_next = 0u;
    v44_next = (uint32_t)((_Bool)((uint16_t)(v1) < (uint16_t)(v62)) ? 3ul : 5ul);
    goto b45;
b50:
    v5 = v5_next;
    v9 = v9_next;
    v10 = v10_next;
    v47_next = 0u;
    v44_next = 5ul;
    if ((_Bool)(v1 > 0xfffful)) goto b45;
    v66 = (uint16_t)(v1);
    LOAD(32, v68, AT(v55, 59));
    v47_next = 0u;
    v44_next = 5ul;
    if ((_Bool)(v66 < (uint16_t)(v68))) goto b24;
    goto b45;
b24:
    LOAD(16, v72, AT(v55, 57));
    v74 = (uint16_t)(v72 + v66 * 92u) + 4u;
    LOAD(64, v76, AT(v55, 79));
    v23_next = 0u;
    v27_next = 3ul;
    if ((_Bool)(v3 > v76)) goto b52;
    LOAD(64, v79, AT(v55, 95));
    place_41(v54, v58, (uint64_t)(v79 ^ v3));
    LOAD(8, v81, v54);
    v82 = (v81) & 1;
    v11_next = 0u;
    if (v82) goto b83;
    LOAD(64, v86, AT(v55, 71));
    LOAD(64, v88, AT(v54, 9));
    v14 = is_misdated_50(v74, v10, (uint64_t)(v88 + v86));
    LOAD(64, v91, AT(v55, 103));
    if ((_Bool)(v91 == 0ull)) goto b13;
    goto b15;
b13:
    v11_next = 0u;
    if (v14) goto b12;
    goto b83;
b15:
    v11_next = v14;
    v23_next = 0u;
    v27_next = 2ul;
    if ((_Bool)(((unsigned)v5 | (_Bool)(((unsigned)v14 ^ 1u) & 1)) & 1)) goto b83;
    goto b52;
b83:
    v11 = v11_next;
    v95 = accept_42(v58, v54);
    LOAD(32, v96, AT(v55, 59));
    if ((_Bool)(v66 < (uint16_t)(v96))) goto b20;
    LOAD(16, v99, v55);
    v23_next = (uint16_t)((unsigned)v99 + 1u);
    v27_next = 5ul;
    goto b52;
b12:
    LOAD(8, v101, AT(v55, 22));
    v11_next = 1u;
    v23_next = 0u;
    v27_next = 2ul;
    if ((_Bool)(v5 ? (_Bool)((v101) & 1) : 0u)) goto b83;
    goto b52;
b20:
    LOAD(16, v104, AT(v55, 57));
    v105 = v104 + v66 * 92u;
    v106 = v105 + 4u;
    v17_next = 1u;
    v22_next = 1u;
    if ((_Bool)(((unsigned)v11 | v82) & 1)) goto b32;
    LOAD(64, v109, AT(v55, 71));
    v111 = due_in_53(v106, v109, (uint16_t)(v55 + 20u));
    v17_next = 1u;
    v22_next = 1u;
    if ((_Bool)(v111 == 0ul)) goto b32;
    LOAD(8, v114, AT(v105, 5));
    v17_next = (_Bool)(v114 == 0u);
    v22_next = 0u;
b32:
    v17 = v17_next;
    v22 = v22_next;
    LOAD(8, v115, AT(v105, 4));
    v117 = ((unsigned)v5 ^ (_Bool)((v115) & 1)) & 1;
    v28_next = (_Bool)(((unsigned)v117 ^ 1u) & 1);
    if ((_Bool)(((unsigned)v11 | v117) & 1)) goto b119;
    LOAD(8, v121, AT(v55, 21));
    v28_next = (_Bool)(((unsigned)v17 & (_Bool)((v121) & 1)) & 1);
    goto b119;
b52:
    v23 = v23_next;
    v27 = v27_next;
    v47_next = v23;
    v44_next = v27;
    goto b45;
b119:
    v28 = v28_next;
    LOAD(16, v123, v55);
    STORE(16, v55, (uint16_t)((unsigned)v123 + 1u));
    if (v82) goto b34;
    v33_next = v9;
    if (v22) goto b35;
    goto b125;
b34:
    visit_29(v0, 1u, 0u, 1u, 4u);
    v33_next = 4u;
b125:
    v33 = v33_next;
    if (v28) goto b46;
    goto b40;
b35:
    end_burst_32(v0, v1);
    v33_next = v9;
    goto b125;
b46:
    LOAD(16, v126, v55);
    v41_next = 6ul;
    if ((_Bool)(v126 == 0u)) goto b128;
    goto b57;
b129:
    LOAD(16, v130, AT(v55, 57));
    v133 = repeat_51((uint16_t)((uint16_t)(v130 + v66 * 92u) + 4u), v10);
    LOAD(16, v134, v55);
    STORE(16, v55, (uint16_t)((unsigned)v134 + 1u));
    if (v133) goto b39;
    goto b40;
b128:
    STORE(16, v55, 0xffffu);
    LOAD(32, v136, AT(v55, 59));
    if ((_Bool)(v66 < (uint16_t)(v136))) goto b129;
    STORE(16, v55, 0u);
b40:
    v37_next = v33;
    v41_next = 7ul;
    if (v117) goto b43;
    goto b57;
b39:
    release_31(v0, v1);
    v38 = (uint8_t)(v33 > 3u ? v33 : 3u);
    v37_next = v38;
b43:
    v37 = v37_next;
    change_30(v0, v1, v37);
    v41_next = 7ul;
b57:
    v41 = v41_next;
    return v41;
b45:
    v47 = v47_next;
    v44 = v44_next;
    STORE(16, v55, v47);
    v41_next = v44;
    goto b57;
}

// <dwell_core::meter::timeline::Timeline>::accept_usual::<<dwell_core::meter::inner::Inner<dwell::array::Array<dwell_core::meter::active::Slot>>>::admit_scan::{closure#0}>
PRIVATE void accept_usual_17(uint16_t v0, uint16_t v1, uint64_t v2, uint32_t v3, uint8_t v4, uint32_t v5) {
    uint32_t v15;
    uint64_t v12, v6, v17, v18, v28;
    uint8_t v7_next, v7;
    LOAD(64, v12, v1);
    v6 = (uint64_t)(v2 - v12);
    v7_next = 0u;
    if ((_Bool)(v6 > 0xffffffffull)) goto b14;
    v15 = (uint32_t)(v6);
    LOAD(64, v17, AT(v1, 24));
    v18 = (uint64_t)(v17 < 0xffffffffull ? v17 : 0xffffffffull);
    v7_next = 0u;
    if ((_Bool)(v15 > (uint32_t)(v18))) goto b14;
    if ((_Bool)(v5 < v15)) goto b11;
    goto b8;
b11:
    v7_next = 0u;
    if ((_Bool)((_Bool)((uint32_t)(v15 >> 1ul) >= v3) ? 1u : (_Bool)((v4) & 1))) goto b14;
b8:
    LOAD(64, v28, AT(v1, 8));
    STORE(64, v1, v2);
    STORE(64, AT(v1, 8), (uint64_t)(v28 + v6));
    STORE(32, AT(v0, 1), v15);
    v7_next = 1u;
b14:
    v7 = v7_next;
    STORE(8, v0, v7);
    return;
}

// dwell_core::gestures::forget_keys::<dwell::array::Array<dwell_core::keypad::key::KeypadKey>>
PRIVATE void forget_keys_18(uint16_t v0) {
    uint16_t v2_next, v7, v9, v16, v19, v2, v3;
    uint32_t v18;
    uint8_t v12;
    union { uint8_t bytes[12]; uint8_t aligned; } v7_memory;
    v7 = (uintptr_t)&v7_memory;
b8:
    LOAD(16, v9, AT(v0, 123));
    if ((_Bool)(v9 == 0u)) goto b5;
    take_event_33(v7, v0);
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
PRIVATE uint16_t look_19(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3) {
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
PRIVATE uint16_t look_20(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3, uint16_t v4) {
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
PRIVATE uint16_t skip_21(uint64_t v0, uint32_t v1, uint32_t v2) {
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
PRIVATE uint16_t skip_22(uint16_t v0, uint16_t v1, uint32_t v2, uint32_t v3) {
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
PRIVATE uint16_t climb_23(uint16_t v0, uint16_t v1) {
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
PRIVATE uint16_t climb_24(uint16_t v0, uint16_t v1) {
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
PRIVATE void feed_u64_25(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3, uint16_t v4, uint16_t v5) {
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
    v14 = record_entry_47(v1, v26, v6);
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

// <dwell_core::meter::active::Keys<dwell::array::Array<dwell_core::meter::active::Slot>>>::mark_changes
PRIVATE void mark_changes_26(uint16_t v0, uint32_t v1, uint16_t v2, uint16_t v3) {
    uint16_t v5_next, v10, v13, v14, v15, v5, v6, v19;
    uint32_t v20, v21, v23;
    v10 = (uint16_t)(v1);
    if ((_Bool)(v3 > v10)) goto b12;
    v13 = v0 + v3 * 92u;
    v14 = (uint16_t)((unsigned)v10 - v3);
    v15 = (uint16_t)(v14 < v3 ? v14 : v3);
    v5_next = 0u;
    if ((_Bool)(v15 == 0u)) goto b12;
b7:
    v5 = v5_next;
    v6 = (uint16_t)((unsigned)v5 + 1u);
    v19 = v13 + v5 * 92u;
    LOAD(32, v20, (uint16_t)(v0 + v5 * 92u));
    LOAD(32, v21, (uint16_t)(v2 + v5 * 4u));
    LOAD(32, v23, v19);
    STORE(32, v19, (uint32_t)(v23 | (uint32_t)(v21 ^ v20)));
    v5_next = v6;
    if ((_Bool)(v6 == v15)) goto b12;
    goto b7;
b12:
    return;
}

// <dwell_core::meter::active::Keys<dwell::array::Array<dwell_core::meter::active::Slot>>>::next
PRIVATE void next_27(uint16_t v0, uint16_t v1, _Bool v2, uint32_t v3) {
    uint16_t v5_next, v10, v15, v21, v5;
    uint32_t v12, v17;
    LOAD(16, v10, AT(v1, 8));
    v12 = search_28(v1, (uint16_t)(v2 ? v10 : 0u), v3);
    v5_next = 0u;
    if ((_Bool)(v12 > 0xfffful)) goto b14;
    v15 = (uint16_t)(v12);
    LOAD(32, v17, AT(v1, 12));
    v5_next = 0u;
    if ((_Bool)(v15 < (uint16_t)(v17))) goto b7;
    goto b14;
b7:
    LOAD(16, v21, AT(v1, 10));
    STORE(32, v0, v12);
    v5_next = (uint16_t)((uint16_t)(v21 + v15 * 92u) + 4u);
b14:
    v5 = v5_next;
    STORE(16, AT(v0, 4), v5);
    return;
}

// <dwell_core::meter::active::Keys<dwell::array::Array<dwell_core::meter::active::Slot>>>::search
PRIVATE uint32_t search_28(uint16_t v0, uint16_t v1, uint32_t v2) {
    uint16_t v4_next, v10_next, v18_next, v3, v26, v28, v29, v35, v12, v38, v4, v10, v18, v11;
    uint32_t v8_next, v13_next, v20_next, v24, v8, v41, v21, v13, v20, v45;
    v3 = (uint16_t)((unsigned)(uint16_t)(v2) >> 5u);
    LOAD(32, v24, AT(v0, 12));
    v26 = (uint16_t)((unsigned)v3 + v1);
    LOAD(16, v28, AT(v0, 8));
    v29 = (uint16_t)((unsigned)v28 + v1);
    v13_next = v2;
    if ((_Bool)(((unsigned)(_Bool)(v29 < v26) | (_Bool)(v29 > (uint16_t)(v24))) & 1)) goto b33;
    LOAD(16, v35, AT(v0, 10));
    v12 = v35 + v26 * 92u;
    v38 = v12 + (uint16_t)((unsigned)(uint16_t)((unsigned)v28 - v3) * 92u);
    v13_next = 0xfffffffful;
    if ((_Bool)(v28 == v3)) goto b33;
    v4_next = v3;
    v8_next = (uint32_t)(0xfffffffful << ((uint32_t)(v2 & 31ul) & 31ul));
    v10_next = v12;
b19:
    v4 = v4_next;
    v8 = v8_next;
    v10 = v10_next;
    LOAD(32, v41, v10);
    v21 = (uint32_t)(v41 & v8);
    v18_next = v4;
    v20_next = v21;
    if ((_Bool)(v21 == 0ul)) goto b6;
    goto b16;
b33:
    v13 = v13_next;
    return v13;
b16:
    v18 = v18_next;
    v20 = v20_next;
    v45 = (uint32_t)(trailing_zeros(v20));
    v13_next = (uint32_t)(v45 | (uint32_t)((uint32_t)(v18) << 5ul));
    goto b33;
b6:
    v11 = v10 + 92u;
    v4_next = (uint16_t)((unsigned)v4 + 1u);
    v8_next = 0xfffffffful;
    v10_next = v11;
    v13_next = 0xfffffffful;
    if ((_Bool)(v11 == v38)) goto b33;
    goto b19;
}

// <dwell_core::meter::Listening<dwell::array::Array<dwell_core::meter::active::Slot>, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#0}, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#1}>>::visit
PRIVATE void visit_29(uint16_t v0, uint16_t v1, uint16_t v2, _Bool v3, uint8_t v4) {
    _Bool v20_next, v30, v24, v20;
    uint16_t v6_next, v13_next, v5, v27, v7, v32, v35, v6, v42, v45, v13, v9;
    uint32_t v11_next, v11, v37, v41, v49, v60, v12;
    uint64_t v54, v56, v57;
    uint8_t v16_next, v16, v52, v62;
    union { uint8_t bytes[6]; uint8_t aligned; } v5_memory;
    v5 = (uintptr_t)&v5_memory;
    LOAD(16, v27, v0);
    LOAD(16, v7, v27);
    if ((_Bool)(v7 < 0x7fffu)) goto b8;
    goto b29;
b8:
    v30 = v2 == 0u;
    v32 = v27 + 47u;
    v35 = v27 + 23u;
    v6_next = v7;
    v11_next = 0ul;
b14:
    v6 = v6_next;
    v11 = v11_next;
    STORE(16, v27, (uint16_t)((unsigned)v6 + 1u));
    LOAD(32, v37, AT(v27, 51));
    v13_next = v6;
    if ((_Bool)(v30 ? (_Bool)(v37 == 0ul) : 0u)) goto b40;
    next_27(v5, v32, 1u, v11);
    LOAD(32, v41, v5);
    LOAD(16, v42, AT(v5, 4));
    v13_next = v6;
    if ((_Bool)(v42 == 0u)) goto b40;
    v45 = (uint16_t)((unsigned)(uint16_t)(v41) >> 5u);
    v16_next = 2u;
    if ((_Bool)(v45 < v2)) goto b18;
    goto b21;
b18:
    LOAD(32, v49, (uint16_t)(v1 + v45 * 4u));
    v16_next = (uint8_t)((unsigned)(uint8_t)((uint32_t)(v49 >> ((uint32_t)(v41 & 31ul) & 31ul))) & 1u);
    goto b21;
b40:
    v13 = v13_next;
    STORE(16, v27, v13);
    goto b29;
b21:
    v16 = v16_next;
    LOAD(8, v52, v42);
    v24 = (uint8_t)((unsigned)v52 ^ v16) == 1u;
    LOAD(64, v54, AT(v27, 71));
    LOAD(64, v56, AT(v42, 14));
    v57 = (uint64_t)(v54 - v56);
    LOAD(32, v60, (uint16_t)(v35 + (uint16_t)(v52) * 4u));
    LOAD(8, v62, AT(v42, 1));
    v20_next = 0u;
    if ((_Bool)(v62 == 0u)) goto b64;
    v20_next = v24;
    if ((_Bool)((int64_t)v57 < (int64_t)0ull)) goto b64;
    v20_next = (_Bool)(v57 >= (uint64_t)(v60));
b64:
    v20 = v20_next;
    STORE(16, v27, v6);
    v12 = (uint32_t)(v41 + 1ul);
    if ((_Bool)(((unsigned)v3 | v20) & 1)) goto b68;
    goto b69;
b29:
    return;
b68:
    end_burst_32(v0, v41);
b69:
    if (v24) goto b70;
b10:
    LOAD(16, v9, v27);
    v6_next = v9;
    v11_next = v12;
    if ((_Bool)(v9 < 0x7fffu)) goto b14;
    goto b29;
b70:
    change_30(v0, v41, v4);
    goto b10;
}

// <dwell_core::meter::Listening<dwell::array::Array<dwell_core::meter::active::Slot>, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#0}, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#1}>>::change
PRIVATE void change_30(uint16_t v0, uint32_t v1, uint8_t v2) {
    _Bool v10_next, v37, v40, v68, v10;
    uint16_t v19, v20, v27, v34, v35, v104, v112, v113, v124, v125, v130, v131, v134, v137;
    uint32_t v30, v49, v50, v66, v73, v81, v95, v98, v100, v106, v107, v114, v122, v126, v132;
    uint64_t v42, v45, v79, v91;
    uint8_t v4_next, v5, v39, v54, v55, v56, v59, v60, v4, v62, v64;
    LOAD(16, v19, v0);
    LOAD(16, v20, v19);
    if ((_Bool)(v20 == 0u)) goto b21;
    goto b22;
b21:
    STORE(16, v19, 0xffffu);
    v27 = (uint16_t)(v1);
    if ((_Bool)(v1 > 0xfffful)) goto b28;
    LOAD(32, v30, AT(v19, 59));
    if ((_Bool)(v27 < (uint16_t)(v30))) goto b33;
    goto b28;
b33:
    LOAD(16, v34, AT(v19, 57));
    v35 = v34 + v27 * 92u;
    LOAD(8, v5, AT(v35, 4));
    v37 = (v5) & 1;
    LOAD(8, v39, AT(v35, 5));
    v40 = v39 == 0u;
    LOAD(64, v42, AT(v19, 71));
    if (v40) goto b43;
    goto b9;
b43:
    LOAD(64, v45, AT(v35, 18));
    if ((_Bool)((int64_t)(uint64_t)(v42 - v45) < (int64_t)0ull)) goto b6;
    goto b7;
b9:
    LOAD(32, v49, AT(v35, 80));
    v50 = (uint32_t)((uint32_t)(0u + v49 + 1ul) < v49 ? 0xfffffffful : (uint32_t)(0u + v49 + 1ul));
    STORE(32, AT(v35, 80), v50);
    v4_next = v5;
    goto b51;
b7:
    v4_next = 1u;
    if (v37) goto b51;
    goto b8;
b6:
    STORE(64, AT(v19, 123), v45);
    LOAD(8, v54, AT(v35, 27));
    v55 = (uint8_t)(v2 > v54 ? v2 : v54);
    v56 = (uint8_t)(v55 > 1u ? v55 : 1u);
    STORE(8, AT(v35, 27), (uint8_t)(v37 ? 4u : v56));
    v4_next = v5;
    goto b51;
b8:
    LOAD(8, v59, AT(v35, 27));
    v60 = (uint8_t)(v2 > v59 ? v2 : v59);
    STORE(8, AT(v35, 27), v60);
    v4_next = 0u;
b51:
    v4 = v4_next;
    LOAD(8, v62, AT(v35, 26));
    LOAD(8, v64, AT(v35, 27));
    LOAD(32, v66, AT(v19, 39));
    v68 = ((unsigned)(_Bool)((v4) & 1) ^ 1u) & 1;
    STORE(8, AT(v35, 4), (uint8_t)(v68));
    LOAD(32, v73, (uint16_t)((uint16_t)(v19 + 23u) + (uint16_t)(v68) * 4u));
    if (v40) goto b12;
    LOAD(64, v79, AT(v35, 18));
    v81 = (uint32_t)((uint64_t)(v42 - v79));
    if ((_Bool)(((unsigned)(_Bool)(v39 == 1u) & (_Bool)((_Bool)((_Bool)(v62 > 1u) ? 1u : (_Bool)(v64 != 4u)) ? (_Bool)(v66 > v81) : 0u)) & 1)) goto b86;
    goto b16;
b12:
    STORE(8, AT(v35, 5), 1u);
    STORE(64, AT(v35, 10), v42);
    STORE(64, AT(v35, 18), v42);
    v10_next = (_Bool)(v73 == 0ul);
    goto b88;
b17:
    STORE(8, AT(v35, 5), 1u);
    STORE(32, AT(v35, 6), v81);
    STORE(64, AT(v35, 18), v42);
    v10_next = 1u;
    goto b88;
b86:
    LOAD(64, v91, AT(v35, 10));
    if ((_Bool)((int64_t)(uint64_t)(v91 - v79) < (int64_t)0ull)) goto b14;
    goto b17;
b14:
    LOAD(32, v95, AT(v35, 6));
    STORE(64, AT(v35, 18), (uint64_t)(v79 - (uint64_t)(v95)));
    v98 = (uint32_t)((uint32_t)(0u + v95 + v81) < v95 ? 0xfffffffful : (uint32_t)(0u + v95 + v81));
    STORE(8, AT(v35, 5), 2u);
    STORE(32, AT(v35, 6), v98);
    v10_next = (_Bool)(v98 >= v73);
    goto b88;
b16:
    STORE(8, AT(v35, 5), 1u);
    STORE(32, AT(v35, 6), v81);
    STORE(64, AT(v35, 18), v42);
    v10_next = (_Bool)(v73 == 0ul);
b88:
    v10 = v10_next;
    LOAD(32, v100, AT(v19, 47));
    STORE(32, AT(v19, 47), (uint32_t)(v100 + (uint32_t)(v37 ? 0xfffffffful : 1ul)));
    v104 = (uint16_t)((unsigned)v27 >> 5u);
    v106 = (uint32_t)(1ul << ((uint32_t)(v1 & 31ul) & 31ul));
    LOAD(32, v107, AT(v19, 59));
    if ((_Bool)(v104 < (uint16_t)(v107))) goto b110;
    goto b111;
b110:
    LOAD(16, v112, AT(v19, 57));
    v113 = v112 + v104 * 92u;
    LOAD(32, v114, v113);
    STORE(32, v113, (uint32_t)(v37 ? (uint32_t)(v114 & (uint32_t)(v106 ^ 0xfffffffful)) : (uint32_t)(v114 | v106)));
b111:
    if (v40) goto b119;
    goto b120;
b119:
    LOAD(32, v122, AT(v19, 51));
    STORE(32, AT(v19, 51), (uint32_t)(v122 + 1ul));
    LOAD(16, v124, AT(v19, 55));
    v125 = (uint16_t)((unsigned)v124 + v104);
    LOAD(32, v126, AT(v19, 59));
    if ((_Bool)(v125 < (uint16_t)(v126))) goto b129;
    goto b120;
b129:
    LOAD(16, v130, AT(v19, 57));
    v131 = v130 + v125 * 92u;
    LOAD(32, v132, v131);
    STORE(32, v131, (uint32_t)(v132 | v106));
    LOAD(16, v134, v19);
    STORE(16, v19, (uint16_t)((unsigned)v134 + 1u));
    if (v10) goto b136;
    goto b22;
b28:
    STORE(16, v19, 0u);
    goto b22;
b120:
    LOAD(16, v137, v19);
    STORE(16, v19, (uint16_t)((unsigned)v137 + 1u));
    if (v10) goto b136;
    goto b22;
b136:
    end_burst_32(v0, v1);
b22:
    return;
}

// <dwell_core::meter::Listening<dwell::array::Array<dwell_core::meter::active::Slot>, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#0}, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#1}>>::release
PRIVATE void release_31(uint16_t v0, uint32_t v1) {
    change_30(v0, v1, 4u);
    end_burst_32(v0, v1);
    return;
}

// <dwell_core::meter::Listening<dwell::array::Array<dwell_core::meter::active::Slot>, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#0}, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#1}>>::end_burst
PRIVATE void end_burst_32(uint16_t v0, uint32_t v1) {
    _Bool v48_next, v103, v109, v136, v145, v48, v220;
    uint16_t v15_next, v20_next, v51_next, v55_next, v58_next, v61, v62, v63, v52, v64, v70, v76, v77, v82, v83, v101;
    uint16_t v15, v20, v180, v198, v200, v206, v207, v218, v219, v51, v224, v226, v231, v243, v245, v249;
    uint16_t v255, v55, v58;
    uint32_t v13_next, v32_next, v39_next, v72, v86, v88, v97, v119, v121, v122, v125, v126, v14, v13, v178, v179;
    uint32_t v181, v182, v32, v39, v195, v201, v210;
    uint64_t v24_next, v30_next, v43_next, v44_next, v90, v92, v100, v118, v45, v144, v25, v147, v157, v158, v159, v164;
    uint64_t v165, v171, v175, v24, v30, v43, v44;
    uint8_t v3_next, v6_next, v11_next, v23_next, v26_next, v28_next, v31_next, v46_next, v50_next, v79, v102, v9, v114, v3, v134, v12;
    uint8_t v7, v6, v11, v27, v154, v23, v26, v28, v31, v46, v50, v216;
    union { uint8_t bytes[24]; uint8_t aligned; } v61_memory, v62_memory;
    union { uint8_t bytes[44]; uint8_t aligned; } v63_memory;
    v61 = (uintptr_t)&v61_memory;
    v62 = (uintptr_t)&v62_memory;
    v63 = (uintptr_t)&v63_memory;
    LOAD(16, v52, v0);
    LOAD(16, v64, v52);
    if ((_Bool)(v64 == 0u)) goto b65;
    goto b66;
b65:
    STORE(16, v52, 0xffffu);
    v70 = (uint16_t)(v1);
    if ((_Bool)(v1 > 0xfffful)) goto b57;
    LOAD(32, v72, AT(v52, 59));
    if ((_Bool)(v70 < (uint16_t)(v72))) goto b75;
    goto b57;
b75:
    LOAD(16, v76, AT(v52, 57));
    v77 = v76 + v70 * 92u;
    LOAD(8, v79, AT(v77, 5));
    if ((_Bool)(v79 == 0u)) goto b57;
    v82 = v77 + 4u;
    v83 = v52 + 63u;
    LOAD(32, v86, AT(v52, 31));
    LOAD(32, v88, AT(v52, 35));
    LOAD(64, v90, AT(v77, 18));
    LOAD(64, v92, AT(v77, 10));
    if ((_Bool)(v79 == 2u)) goto b94;
    goto b95;
b94:
    LOAD(32, v97, AT(v77, 6));
    STORE(64, AT(v77, 18), (uint64_t)(v90 + (uint64_t)(v97)));
b95:
    v100 = (uint64_t)(v90 - v92);
    STORE(8, AT(v77, 5), 0u);
    v101 = v77 + 26u;
    LOAD(8, v102, AT(v77, 4));
    v103 = (v102) & 1;
    if ((_Bool)(v100 > (uint64_t)((uint64_t)(v86) << 4ull))) goto b107;
b108:
    LOAD(8, v9, AT(v77, 26));
    v109 = v9 < 2u;
    if (v109) goto b5;
    goto b4;
b107:
    STORE(8, AT(v77, 27), 4u);
    goto b108;
b5:
    v3_next = 1u;
    if (v103) goto b111;
    goto b112;
b4:
    v3_next = 0u;
    if (v103) goto b34;
    goto b111;
b112:
    LOAD(8, v114, AT(v77, 27));
    STORE(8, AT(v77, 27), (uint8_t)((_Bool)(v114 != 0u)));
    goto b34;
b111:
    v3 = v3_next;
    v118 = (uint64_t)(v100 < 0xffffffffull ? v100 : 0xffffffffull);
    v119 = (uint32_t)(v118);
    LOAD(32, v121, AT(v77, 60));
    v122 = (uint32_t)(v121 > v119 ? v121 : v119);
    STORE(32, AT(v77, 60), v122);
    if (v109) goto b123;
    goto b10;
b34:
    LOAD(32, v125, AT(v77, 84));
    v126 = (uint32_t)((uint32_t)(0u + v125 + 1ul) < v125 ? 0xfffffffful : (uint32_t)(0u + v125 + 1ul));
    STORE(32, AT(v77, 84), v126);
    STORE(8, v63, 2u);
    STORE(64, AT(v63, 1), v92);
    STORE(64, AT(v63, 9), v100);
    STORE(32, AT(v63, 17), v1);
    STORE(8, AT(v63, 21), 2u);
    v32_next = (uint32_t)((uint64_t)(v92 >> 32ull));
    v39_next = (uint32_t)(v92);
    v43_next = 0ull;
    v44_next = 0ull;
    v46_next = 2u;
    v48_next = 1u;
    v50_next = 2u;
    goto b132;
b10:
    LOAD(8, v134, AT(v77, 27));
    v6_next = v9;
    v11_next = 0u;
    v13_next = 0ul;
    if ((_Bool)(v134 == 0u)) goto b22;
    v14 = review_52(v101, v92, v83);
    LOAD(8, v12, AT(v77, 27));
    LOAD(8, v7, AT(v77, 26));
    v6_next = v7;
    v11_next = v12;
    v13_next = v14;
b22:
    v6 = v6_next;
    v11 = v11_next;
    v13 = v13_next;
    v136 = v11 != 4u;
    LOAD(64, v45, AT(v77, 28));
    STORE(8, AT(v77, 26), (uint8_t)((_Bool)(((unsigned)v136 & (_Bool)(v13 == 0ul)) & 1)));
    STORE(8, AT(v77, 27), 0u);
    STORE(64, AT(v77, 28), v92);
    v20_next = 84u;
    v23_next = 2u;
    v24_next = 0ull;
    v26_next = 0u;
    if (v136) goto b141;
    goto b29;
b141:
    v144 = (uint64_t)(v92 - (uint64_t)(v45 + (uint64_t)(v13)));
    v25 = (uint64_t)((int64_t)v144 > (int64_t)0ull ? v144 : 0ull);
    v27 = (uint8_t)((unsigned)v11 >> 1u);
    v145 = v6 == 3u;
    LOAD(64, v147, AT(v77, 44));
    if ((_Bool)(v25 < v147)) goto b149;
    goto b150;
b123:
    if ((_Bool)(v9 == 1u)) goto b17;
    v15_next = (uint16_t)(v77 + 28u);
    goto b152;
b17:
    LOAD(8, v154, AT(v77, 27));
    v15_next = (uint16_t)(v77 + 28u);
    if ((_Bool)(v154 == 0u)) goto b156;
b152:
    v15 = v15_next;
    STORE(8, AT(v77, 26), 2u);
    STORE(64, v15, v92);
    goto b36;
b156:
    LOAD(64, v157, AT(v77, 28));
    v158 = (uint64_t)(v92 - v157);
    v159 = (uint64_t)((int64_t)v158 > (int64_t)0ull ? v158 : 0ull);
    STORE(8, AT(v77, 26), (uint8_t)((_Bool)(v159 < (uint64_t)(v88)) ? 3u : 2u));
    STORE(64, AT(v77, 28), v92);
    LOAD(64, v164, AT(v77, 68));
    v165 = (uint64_t)(v164 < v159 ? v164 : v159);
    STORE(64, AT(v77, 68), v165);
b36:
    STORE(8, v63, v3);
    STORE(64, AT(v63, 1), v92);
    STORE(64, AT(v63, 9), v100);
    STORE(32, AT(v63, 17), v1);
    STORE(8, AT(v63, 21), 2u);
    v32_next = (uint32_t)((uint64_t)(v92 >> 32ull));
    v39_next = (uint32_t)(v92);
    v43_next = 0ull;
    v44_next = 0ull;
    v46_next = 2u;
    v48_next = 1u;
    v50_next = v3;
    goto b132;
b149:
    STORE(64, AT(v77, 44), v25);
b150:
    LOAD(64, v171, AT(v77, 36));
    if ((_Bool)(v25 > v171)) goto b173;
    goto b21;
b173:
    STORE(64, AT(v77, 36), v25);
b21:
    LOAD(64, v175, AT(v77, 52));
    STORE(64, AT(v77, 52), (uint64_t)(v175 + v25));
    LOAD(32, v178, AT(v77, 64));
    v179 = (uint32_t)((uint32_t)(0u + v178 + 1ul) < v178 ? 0xfffffffful : (uint32_t)(0u + v178 + 1ul));
    STORE(32, AT(v77, 64), v179);
    v20_next = 72u;
    v23_next = 1u;
    v24_next = v25;
    v26_next = v27;
    v28_next = 0u;
    v30_next = v25;
    v31_next = v27;
    if (v145) goto b29;
    goto b38;
b29:
    v20 = v20_next;
    v23 = v23_next;
    v24 = v24_next;
    v26 = v26_next;
    v180 = v82 + v20;
    LOAD(32, v181, v180);
    v182 = (uint32_t)((uint32_t)(0u + v181 + 1ul) < v181 ? 0xfffffffful : (uint32_t)(0u + v181 + 1ul));
    STORE(32, v180, v182);
    v28_next = v23;
    v30_next = v24;
    v31_next = v26;
b38:
    v28 = v28_next;
    v30 = v30_next;
    v31 = v31_next;
    STORE(8, v63, v3);
    STORE(64, AT(v63, 1), v92);
    STORE(64, AT(v63, 9), v100);
    STORE(32, AT(v63, 17), v1);
    STORE(8, AT(v63, 21), v28);
    STORE(8, AT(v63, 22), 0u);
    STORE(8, AT(v63, 23), v31);
    STORE(64, AT(v63, 24), v45);
    STORE(64, AT(v63, 32), v30);
    STORE(32, AT(v63, 40), v1);
    v32_next = (uint32_t)((uint64_t)(v92 >> 32ull));
    v39_next = (uint32_t)(v92);
    v43_next = v30;
    v44_next = v45;
    v46_next = (uint8_t)((unsigned)(uint8_t)((unsigned)v31 << 2u) | v28);
    v48_next = (_Bool)(v28 == 2u);
    v50_next = v3;
b132:
    v32 = v32_next;
    v39 = v39_next;
    v43 = v43_next;
    v44 = v44_next;
    v46 = v46_next;
    v48 = v48_next;
    v50 = v50_next;
    LOAD(32, v195, AT(v52, 51));
    STORE(32, AT(v52, 51), (uint32_t)(v195 + 0xfffffffful));
    LOAD(16, v198, AT(v52, 55));
    v200 = (uint16_t)((unsigned)v198 + (uint16_t)((unsigned)v70 >> 5u));
    LOAD(32, v201, AT(v52, 59));
    if ((_Bool)(v200 < (uint16_t)(v201))) goto b204;
    goto b205;
b204:
    LOAD(16, v206, AT(v52, 57));
    v207 = v206 + v200 * 92u;
    LOAD(32, v210, v207);
    STORE(32, v207, (uint32_t)(v210 & (uint32_t)((uint32_t)(1ul << ((uint32_t)(v1 & 31ul) & 31ul)) ^ 0xfffffffful)));
b205:
    if (v48) goto b54;
    LOAD(8, v216, AT(v52, 20));
    keep_longer_56(v216, (uint16_t)(v52 + 131u), (uint16_t)(v63 + 21u));
    goto b54;
b57:
    v55_next = v52;
    v58_next = 0u;
    goto b217;
b54:
    LOAD(16, v218, v52);
    v219 = (uint16_t)((unsigned)v218 + 1u);
    STORE(16, v52, v219);
    v220 = v219 > 0x7ffeu;
    v51_next = 0u;
    if (v220) goto b221;
    STORE(16, v52, (uint16_t)((unsigned)v218 + 2u));
    v51_next = v52;
b221:
    v51 = v51_next;
    LOAD(16, v224, AT(v0, 4));
    LOAD(16, v226, AT(v224, 158));
    if ((_Bool)(v226 == 0u)) goto b228;
    LOAD(16, v231, AT(v224, 160));
    STORE(64, v62, (uint64_t)((uint64_t)((uint64_t)(v32) << 32ull) | (uint64_t)(v39)));
    STORE(64, AT(v62, 8), v100);
    STORE(32, AT(v62, 16), v1);
    STORE(32, AT(v62, 20), (uint32_t)(v50));
    ((callback *)(uintptr_t)v226)(POINTER(v231), POINTER(v62));
b228:
    if (v48) goto b240;
    LOAD(16, v243, AT(v0, 2));
    LOAD(16, v245, AT(v243, 154));
    if ((_Bool)(v245 == 0u)) goto b240;
    LOAD(16, v249, AT(v243, 156));
    STORE(64, v61, v44);
    STORE(64, AT(v61, 8), v43);
    STORE(32, AT(v61, 16), v1);
    STORE(32, AT(v61, 20), (uint32_t)(v46));
    ((callback *)(uintptr_t)v245)(POINTER(v249), POINTER(v61));
b240:
    if (v220) goto b66;
    LOAD(16, v255, v51);
    v55_next = v51;
    v58_next = (uint16_t)((unsigned)v255 + 0xffffu);
b217:
    v55 = v55_next;
    v58 = v58_next;
    STORE(16, v55, v58);
b66:
    return;
}

// <dwell_core::keypad::Keypad<dwell::array::Array<dwell_core::keypad::key::KeypadKey>>>::take_event
PRIVATE void take_event_33(uint16_t v0, uint16_t v1) {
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
    v21 = pop_49((uint16_t)(v1 + 121u), (uint16_t)((unsigned)v18 + 8u));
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
    event_57(v0, v13);
    goto b40;
b11:
    LOAD(32, v48, AT(v1, 135));
    v49 = (uint16_t)(v48);
    v8_next = 0u;
b50:
    v8 = v8_next;
    if ((_Bool)(v8 == v49)) goto b52;
    v53 = tell_35(v1, v8);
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
PRIVATE void keys_due_in_34(uint16_t v0, uint16_t v1) {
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
PRIVATE _Bool tell_35(uint16_t v0, uint16_t v1) {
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
    untold_107(v17, v23, v38, v39);
    LOAD(8, v40, v17);
    v8_next = 1u;
    if ((_Bool)(v40 == 3u)) goto b25;
    LOAD(32, v43, AT(v17, 1));
    LOAD(8, v44, AT(v17, 5));
    v52 = (uint64_t)((uint64_t)((uint64_t)((uint64_t)((uint64_t)(v44) << 56ull) | v32) | (uint64_t)((uint64_t)(v43) << 8ull)) | (uint64_t)(v40));
    v53 = push_85(v34, v33);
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
PRIVATE void next_due_36(uint16_t v0, uint16_t v1) {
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
    v35 = longest_sleep_108((uint16_t)(v1 + 17u), v32, v34);
    v36 = (uint32_t)(v35 < v4 ? v35 : v4);
    v6 = v26 ? v36 : v35;
    keys_due_in_34(v2, v1);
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
PRIVATE _Bool scan_key_37(uint16_t v0, uint16_t v1, _Bool v2, uint16_t v3) {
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
    end_burst_106(v44, v25, v47, v49);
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
    end_burst_106(v44, 0ul, v47, 0u);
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
    untold_107(v38, v44, v180, v182);
    LOAD(8, v183, v38);
    v33_next = v34;
    if ((_Bool)(v183 == 3u)) goto b46;
    v185 = tell_35(v0, v1);
    v33_next = v34;
b46:
    v33 = v33_next;
    return v33;
}

// <dwell_core::keypad::Keypad<dwell::array::Array<dwell_core::keypad::key::KeypadKey>>>::scan_rows
PRIVATE void scan_rows_38(uint16_t v0, uint16_t v1, uint16_t v2) {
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
    keys_due_in_34(v3, v0);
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
    v90 = scan_key_37(v0, v9, v13, v48);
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
    v110 = scan_key_37(v0, v40, (_Bool)((uint32_t)(v38 & v95) != 0ul), v49);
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

// <dwell_core::meter::inner::Inner<dwell::array::Array<dwell_core::meter::active::Slot>>>::find_longer
PRIVATE void find_longer_39(uint16_t v0, _Bool v1, uint16_t v2) {
    uint16_t v3, v8, v9, v22;
    uint32_t v4_next, v4, v21, v6;
    uint64_t v13, v39, v40, v41;
    uint8_t v19, v27, v32;
    union { uint8_t bytes[23]; uint8_t aligned; } v8_memory;
    union { uint8_t bytes[6]; uint8_t aligned; } v3_memory;
    v3 = (uintptr_t)&v3_memory;
    v8 = (uintptr_t)&v8_memory;
    v9 = v0 + 45u;
    LOAD(64, v13, AT(v0, 69));
    LOAD(8, v19, AT(v0, 18));
    v4_next = 0ul;
b20:
    v4 = v4_next;
    next_27(v3, v9, v1, v4);
    LOAD(32, v21, v3);
    LOAD(16, v22, AT(v3, 4));
    if ((_Bool)(v22 == 0u)) goto b24;
    v6 = (uint32_t)(v21 + 1ul);
    LOAD(8, v27, AT(v22, 22));
    if ((_Bool)(v27 > 1u)) goto b29;
b7:
    v4_next = v6;
    goto b20;
b29:
    LOAD(8, v32, AT(v22, 23));
    LOAD(64, v39, AT(v22, 24));
    v40 = (uint64_t)(v13 - v39);
    v41 = (uint64_t)((int64_t)v40 > (int64_t)0ull ? v40 : 0ull);
    STORE(64, AT(v8, 3), v39);
    STORE(64, AT(v8, 11), v41);
    STORE(32, AT(v8, 19), v21);
    STORE(8, v8, (uint8_t)((_Bool)(v27 == 3u)));
    STORE(8, AT(v8, 1), (uint8_t)((_Bool)(v32 == 4u)));
    STORE(8, AT(v8, 2), (uint8_t)((unsigned)(uint8_t)((unsigned)v32 >> 1u) & 1u));
    keep_longer_56(v19, v2, v8);
    goto b7;
b24:
    return;
}

// <dwell_core::meter::inner::Inner<dwell::array::Array<dwell_core::meter::active::Slot>>>::admit_odd_step
PRIVATE struct fields_1_8 admit_odd_step_40(uint16_t v0, uint64_t v1) {
    _Bool v3_next, v18_next, v37_next, v46, v51, v57, v21, v3, v20, v79, v18, v120, v37;
    struct fields_1_8 v103, v146, v147;
    uint16_t v22_next, v40, v107, v23, v111, v113, v22, v25, v117;
    uint32_t v7_next, v11_next, v42, v43, v45, v53, v55, v70, v71, v72, v81, v12, v84, v88, v92, v95;
    uint32_t v7, v11, v110, v133;
    uint64_t v13_next, v27_next, v14, v77, v13, v116, v28, v30, v27, v135, v141, v143;
    uint8_t v32_next, v48, v61, v63, v73, v106, v119, v124, v129, v138, v32;
    union { uint8_t bytes[21]; uint8_t aligned; } v40_memory;
    v40 = (uintptr_t)&v40_memory;
    place_41(v40, v0, v1);
    LOAD(32, v42, AT(v0, 14));
    v43 = limit_55(v42, (uint16_t)(v0 + 18u));
    LOAD(32, v45, AT(v40, 17));
    v46 = v45 > v43;
    LOAD(8, v48, AT(v0, 1));
    v51 = (_Bool)(((unsigned)v46 ^ 1u) & 1) ? 1u : (_Bool)(v48 < 2u);
    LOAD(32, v53, AT(v0, 45));
    LOAD(32, v55, AT(v0, 49));
    v57 = (uint32_t)(v55 | v53) == 0ul;
    v21 = ((unsigned)v57 ^ 1u) & 1;
    LOAD(64, v14, AT(v40, 9));
    if ((_Bool)((int64_t)v14 < (int64_t)0ull)) goto b36;
    LOAD(8, v61, v0);
    if ((_Bool)((v61) & 1)) goto b6;
    LOAD(8, v63, v40);
    v13_next = v14;
    v18_next = (_Bool)((v63) & 1);
    goto b64;
b36:
    v32_next = 0u;
    v37_next = 0u;
    if ((_Bool)(((unsigned)v46 | v57) & 1)) goto b17;
    goto b66;
b6:
    v3_next = 0u;
    if ((_Bool)(((unsigned)v51 | v57) & 1)) goto b68;
    LOAD(32, v70, AT(v0, 29));
    v71 = gap_54(v42, v70);
    v72 = (uint32_t)(v71 < 0xfffffffeul ? v71 : 0xfffffffeul);
    v3_next = (_Bool)(v45 > v72);
b68:
    v3 = v3_next;
    LOAD(8, v73, v40);
    v20 = ((unsigned)v3 | (_Bool)((v73) & 1)) & 1;
    STORE(8, v40, (uint8_t)(v20));
    LOAD(64, v77, AT(v0, 69));
    v79 = v77 < (uint64_t)(v43);
    LOAD(32, v81, AT(v0, 10));
    v12 = (uint32_t)(v81 > v45 ? v81 : v45);
    LOAD(32, v84, AT(v0, 2));
    if ((_Bool)(v45 > (uint32_t)(v84 >> 1ul))) goto b8;
    LOAD(32, v88, AT(v0, 6));
    if ((_Bool)(v45 < (uint32_t)(v84 - v88))) goto b91;
b8:
    v92 = (uint32_t)(v84 < v12 ? v84 : v12);
    STORE(32, AT(v0, 14), (uint32_t)(v79 ? v12 : v92));
    STORE(32, AT(v0, 2), v12);
    v7_next = 0ul;
    v11_next = 0ul;
    goto b16;
b91:
    LOAD(32, v95, AT(v0, 41));
    if ((_Bool)((_Bool)(v88 <= v95) ? 1u : (_Bool)((uint32_t)(v88 >> 6ul) <= v45))) goto b10;
    goto b8;
b10:
    v7_next = (uint32_t)(v88 + v45);
    v11_next = v12;
b16:
    v7 = v7_next;
    v11 = v11_next;
    STORE(32, AT(v0, 6), v7);
    STORE(32, AT(v0, 10), v11);
    v13_next = v14;
    v18_next = v20;
b64:
    v13 = v13_next;
    v18 = v18_next;
    if ((_Bool)(v51 ? 1u : v18)) goto b35;
    goto b101;
b17:
    STORE(64, AT(v40, 9), 0ull);
    STORE(8, v40, (uint8_t)(v21));
    v13_next = 0ull;
    v18_next = v21;
    goto b64;
b35:
    v103 = accept_42(v0, v40);
    v32_next = (uint8_t)(v103.f1);
    v37_next = (_Bool)(v103.f0);
    goto b66;
b101:
    v106 = (_Bool)((uint32_t)(v45 >> 6ul) > v43) ? 2u : 3u;
    v107 = v0 + 61u;
    LOAD(16, v23, AT(v0, 55));
    LOAD(32, v110, AT(v0, 57));
    v111 = (uint16_t)(v110);
    v113 = v23 + (uint16_t)((unsigned)v111 * 92u);
    LOAD(64, v116, AT(v0, 69));
    if ((_Bool)(v111 == 0u)) goto b33;
    v28 = (uint64_t)(v116 + 1ull);
    v22_next = v23;
b29:
    v22 = v22_next;
    v25 = v22 + 92u;
    v117 = v22 + 26u;
    LOAD(8, v119, AT(v22, 5));
    v120 = v119 != 0u;
    v27_next = v28;
    if (v120) goto b31;
    goto b121;
b31:
    LOAD(64, v30, AT(v22, 10));
    v27_next = v30;
b121:
    v27 = v27_next;
    LOAD(8, v124, AT(v22, 27));
    if ((_Bool)((uint8_t)((unsigned)v124 & 2u) == 0u)) goto b127;
    goto b128;
b127:
    LOAD(8, v129, AT(v22, 26));
    if ((_Bool)(v120 ? 1u : (_Bool)(v129 > 1u))) goto b132;
    goto b26;
b128:
    STORE(8, AT(v22, 27), 3u);
    v133 = review_52(v117, v27, v107);
    LOAD(64, v135, AT(v22, 28));
    STORE(64, AT(v22, 28), (uint64_t)(v135 + (uint64_t)(v133)));
    goto b26;
b132:
    v138 = (uint8_t)(v106 > v124 ? v106 : v124);
    STORE(8, AT(v22, 27), v138);
b26:
    v22_next = v25;
    if ((_Bool)(v25 == v113)) goto b33;
    goto b29;
b33:
    LOAD(64, v141, AT(v40, 1));
    v143 = (uint64_t)(v13 + v116);
    STORE(64, AT(v0, 61), v141);
    STORE(64, AT(v0, 69), v143);
    STORE(64, AT(v0, 109), v143);
    STORE(32, AT(v0, 117), v45);
    v32_next = 3u;
    v37_next = 0u;
b66:
    v32 = v32_next;
    v37 = v37_next;
    v146 = (struct fields_1_8){0}, v146.f0 = v37;
    v147 = v146, v147.f1 = v32;
    return v147;
}

// <dwell_core::meter::inner::Inner<dwell::array::Array<dwell_core::meter::active::Slot>>>::place
PRIVATE void place_41(uint16_t v0, uint16_t v1, uint64_t v2) {
    _Bool v17;
    uint32_t v21, v23, v31, v33;
    uint64_t v3, v10, v11, v14, v16, v18, v19, v20;
    uint8_t v4_next, v26, v4;
    LOAD(64, v3, AT(v1, 61));
    LOAD(64, v10, AT(v1, 101));
    v11 = (uint64_t)(v2 - v3);
    v14 = (uint64_t)(v11 + (uint64_t)((_Bool)((int64_t)v11 < (int64_t)0ull) ? v10 : 0ull));
    LOAD(64, v16, AT(v1, 85));
    v17 = v14 > v16;
    v18 = (uint64_t)(v10 - v14);
    v19 = v17 ? v18 : v14;
    v20 = (uint64_t)(v19 < 0xffffffffull ? v19 : 0xffffffffull);
    v21 = (uint32_t)(v20);
    LOAD(32, v23, AT(v1, 41));
    LOAD(8, v26, AT(v1, 20));
    v4_next = 0u;
    if ((_Bool)((_Bool)(v23 < v21) ? (_Bool)((v26) & 1) : 0u)) goto b6;
    goto b29;
b6:
    LOAD(32, v31, AT(v1, 45));
    LOAD(32, v33, AT(v1, 49));
    v4_next = (uint8_t)((_Bool)((uint32_t)(v33 | v31) != 0ul));
b29:
    v4 = v4_next;
    STORE(64, AT(v0, 1), v2);
    STORE(64, AT(v0, 9), (uint64_t)(v17 ? (uint64_t)(0ull - v18) : v14));
    STORE(32, AT(v0, 17), v21);
    STORE(8, v0, v4);
    return;
}

// <dwell_core::meter::inner::Inner<dwell::array::Array<dwell_core::meter::active::Slot>>>::accept
PRIVATE struct fields_1_8 accept_42(uint16_t v0, uint16_t v1) {
    _Bool v11;
    struct fields_1_8 v54, v55;
    uint16_t v3_next, v6, v32, v34, v3, v4;
    uint32_t v31;
    uint64_t v14, v16, v18, v26, v28;
    uint8_t v8_next, v2, v22, v39, v41, v8;
    LOAD(8, v2, v1);
    v11 = (v2) & 1;
    if (v11) goto b7;
    LOAD(64, v14, AT(v1, 1));
    LOAD(64, v16, AT(v1, 9));
    LOAD(64, v18, AT(v0, 69));
    STORE(64, AT(v0, 61), v14);
    STORE(64, AT(v0, 69), (uint64_t)(v16 + v18));
    v8_next = 0u;
    goto b20;
b7:
    LOAD(8, v22, AT(v0, 1));
    STORE(8, AT(v0, 1), (uint8_t)((unsigned)v22 >> 4u));
    LOAD(64, v26, AT(v1, 1));
    LOAD(64, v28, AT(v0, 69));
    STORE(64, AT(v0, 61), v26);
    STORE(64, AT(v0, 69), v28);
    LOAD(16, v6, AT(v0, 55));
    LOAD(32, v31, AT(v0, 57));
    v32 = (uint16_t)(v31);
    v34 = v6 + (uint16_t)((unsigned)v32 * 92u);
    v3_next = v6;
    v8_next = 4u;
    if ((_Bool)(v32 == 0u)) goto b20;
b36:
    v3 = v3_next;
    v4 = v3 + 92u;
    LOAD(8, v39, AT(v3, 5));
    LOAD(8, v41, AT(v3, 26));
    if ((_Bool)((_Bool)(v39 != 0u) ? 1u : (_Bool)(v41 > 1u))) goto b44;
    goto b45;
b44:
    STORE(8, AT(v3, 27), 4u);
b45:
    if ((_Bool)(v41 == 1u)) goto b48;
    goto b49;
b48:
    STORE(8, AT(v3, 26), 0u);
b49:
    if ((_Bool)(v39 == 0u)) goto b51;
    goto b5;
b51:
    STORE(64, AT(v3, 18), v28);
b5:
    v3_next = v4;
    v8_next = 4u;
    if ((_Bool)(v4 == v34)) goto b20;
    goto b36;
b20:
    v8 = v8_next;
    v54 = (struct fields_1_8){0}, v54.f0 = v11;
    v55 = v54, v55.f1 = v8;
    return v55;
}

// dwell::config::clock
PRIVATE void clock_43(uint16_t v0, uint16_t v1) {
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
PRIVATE uint32_t report_taken_44(uint32_t v0, uint16_t v1, uint16_t v2, uint16_t v3) {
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

// dwell::meter::storage::to_change
PRIVATE void to_change_45(uint16_t v0, uint16_t v1) {
    uint16_t v3_next, v3, v16, v17;
    uint32_t v11;
    uint8_t v6_next, v6;
    v3_next = 0xfffeu;
    if ((_Bool)(v1 == 0u)) goto b7;
    LOAD(32, v11, v1);
    v3_next = 0xfff8u;
    if ((_Bool)(v11 == 0x4457454cul)) goto b12;
b7:
    v3 = v3_next;
    STORE(16, AT(v0, 1), v3);
    STORE(16, AT(v0, 3), 0xffffu);
    v6_next = 1u;
    goto b15;
b12:
    v16 = v1 + 4u;
    LOAD(16, v17, AT(v1, 4));
    if ((_Bool)(v17 == 0u)) goto b8;
    goto b9;
b8:
    STORE(16, AT(v0, 1), v16);
    v6_next = 0u;
    goto b15;
b9:
    STORE(32, AT(v0, 1), 0xfffffff7ul);
    v6_next = 1u;
b15:
    v6 = v6_next;
    STORE(8, v0, v6);
    return;
}

// <core::result::Result<(), dwell::status::Refusal> as core::ops::try_trait::FromResidual<core::result::Result<core::convert::Infallible, dwell_core::error::Error>>>::from_residual
PRIVATE uint32_t from_residual_46(uint32_t v0) {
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
    forget_keys_18(v21);
    STORE(32, AT(gestures, 0), 0x4457454cul);
    STORE(8, AT(gestures, 4), 0u);
    STORE(32, AT(gestures, 5), 0ul);
    STORE(32, AT(gestures, 9), 0xfffffffful);
    STORE(8, AT(gestures, 13), 0u);
    STORE(8, AT(gestures, 29), 0u);
    STORE(8, AT(gestures, 34), 0u);
    STORE(8, AT(gestures, 35), 0u);
    STORE(8, AT(gestures, 40), 2u);
    STORE(8, AT(gestures, 51), 2u);
    memset(POINTER((uint16_t)(v0 + 63u)), 0u, (size_t)172u);
    STORE(16, AT(gestures, 235), 1u);
    STORE(16, AT(gestures, 237), 0u);
    STORE(32, AT(gestures, 239), v41);
    STORE(32, AT(gestures, 243), v32);
    STORE(32, AT(gestures, 247), v34);
    STORE(16, AT(gestures, 251), v2);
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
    LOAD(16, v22, AT(gestures, 237));
    v24 = pop_49((uint16_t)(v0 + 231u), 12u);
    v26 = v24.f1;
    v6_next = 0xfffffffful;
    if ((_Bool)((_Bool)(v24.f0) ? (_Bool)(v26 < 12u) : 0u)) goto b13;
    goto b12;
b13:
    v30 = (uint16_t)(v0 + 63u) + v26 * 14u;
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
    LOAD(16, v39, AT(gestures, 251));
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
    LOAD(16, v45, AT(gestures, 233));
    v19_next = 0ul;
    if ((_Bool)(v45 == 0u)) goto b12;
    goto b26;
b12:
    next_due_36(v2, (uint16_t)(v39 + 4u));
    LOAD(8, v48, v2);
    v49 = (v48) & 1;
    LOAD(32, v51, AT(v2, 1));
    LOAD(8, v53, AT(gestures, 34));
    v9_next = 1u;
    v13_next = 0ul;
    if ((_Bool)((v53) & 1)) goto b16;
    LOAD(8, v56, AT(gestures, 35));
    v57 = (v56) & 1;
    LOAD(32, v59, AT(gestures, 36));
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
    v69 = longest_sleep_108((uint16_t)(v39 + 21u), v66, v68);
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
    LOAD(16, v47, AT(gestures, 251));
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
    advance_with_care_110(v64, v3, v52, v66);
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
    scan_rows_38(v52, v23, v2);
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
    LOAD(8, v120, AT(gestures, 34));
    LOAD(8, v122, AT(gestures, 35));
    v24_next = 0ul;
    if ((_Bool)((_Bool)((v122) & 1) ? 1u : (_Bool)((v120) & 1))) goto b115;
    goto b41;
b115:
    v126 = pass_60(v45, v64);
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
    LOAD(16, v32, AT(gestures, 251));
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
    LOAD(32, v54, AT(gestures, 243));
    STORE(16, AT(v22, 5), (uint16_t)(v0 + 239u));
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
    v66 = check_58(v22, (uint16_t)(v45));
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
    forget_keys_18(v37);
    STORE(16, AT(gestures, 235), v39);
    STORE(16, AT(gestures, 237), v2);
    STORE(8, AT(gestures, 4), 0u);
    STORE(16, AT(gestures, 5), 0u);
    STORE(16, AT(gestures, 7), 0u);
    STORE(32, AT(gestures, 9), 0xfffffffful);
    STORE(8, AT(gestures, 13), 0u);
    STORE(8, AT(gestures, 29), 0u);
    STORE(8, AT(gestures, 34), 0u);
    STORE(8, AT(gestures, 35), 0u);
    STORE(8, AT(gestures, 40), 2u);
    STORE(8, AT(gestures, 51), 2u);
    STORE(16, AT(gestures, 231), 0u);
    STORE(16, AT(gestures, 233), 0u);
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
    memset(POINTER((uint16_t)(v44 + 4u)), 255u, (size_t)12u);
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
    event_57(v13, v20);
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
    take_event_33(v12, (uint16_t)(v0 + 4u));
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
    next_due_36(v2, (uint16_t)(v0 + 4u));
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
    advance_with_care_110(v51, v3, v39, v53);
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
    scan_rows_38(v39, v20, v2);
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
    v24 = look_20(v41, v1, v4, v53, v33);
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
    v66 = skip_22(v58, v59, v64, v65);
    v6_next = (uint16_t)((unsigned)v51 - v66);
    goto b7;
b9:
    v67 = climb_23(v58, v59);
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
    uint16_t v0, v2_next, v7_next, v16, v19, v21, v26, v27, v5, v33, v35, v2, v3, v43, v7;
    uint32_t v10_next, v32, v10;
    uint8_t v1;
    union { uint8_t bytes[5]; uint8_t aligned; } v16_memory;
    v0 = (uint16_t)(uintptr_t)m;
    v16 = (uintptr_t)&v16_memory;
    to_change_45(v16, v0);
    LOAD(8, v1, v16);
    if ((_Bool)((v1) & 1)) goto b13;
    goto b14;
b13:
    LOAD(16, v19, AT(v16, 1));
    LOAD(16, v21, AT(v16, 3));
    v10_next = (uint32_t)((uint32_t)((uint32_t)(v21) << 16ul) | (uint32_t)(v19));
    goto b25;
b14:
    LOAD(16, v26, AT(v16, 1));
    LOAD(16, v27, v26);
    v10_next = 0xfffffff7ul;
    if ((_Bool)(v27 == 0u)) goto b6;
    goto b25;
b6:
    STORE(16, v26, 0xffffu);
    STORE(8, AT(v26, 131), 2u);
    LOAD(16, v5, AT(v26, 57));
    LOAD(32, v32, AT(v26, 59));
    v33 = (uint16_t)(v32);
    v35 = v5 + (uint16_t)((unsigned)v33 * 92u);
    v2_next = v5;
    v7_next = 0u;
    if ((_Bool)(v33 == 0u)) goto b11;
b4:
    v2 = v2_next;
    v3 = v2 + 92u;
    STORE(64, AT(v2, 36), 0ull);
    STORE(64, AT(v2, 44), 0xffffffffffffffffull);
    memset(POINTER((uint16_t)(v2 + 52u)), 0u, (size_t)16ull);
    STORE(64, AT(v2, 68), 0xffffffffffffffffull);
    memset(POINTER((uint16_t)(v2 + 76u)), 0u, (size_t)16ull);
    v2_next = v3;
    if ((_Bool)(v3 == v35)) goto b9;
    goto b4;
b9:
    LOAD(16, v43, v26);
    v7_next = (uint16_t)((unsigned)v43 + 1u);
b11:
    v7 = v7_next;
    STORE(16, v26, v7);
    v10_next = 0ul;
b25:
    v10 = v10_next;
    return (dwell_status)v10;
}

dwell_status dwell_meter_edge(dwell_meter *m, uint32_t key, uint32_t state, uint64_t now) {
    uint16_t v0, v15, v16, v19, v21, v26;
    uint32_t v1, v2, v5_next, v29, v5;
    uint64_t v3;
    uint8_t v4;
    union { uint8_t bytes[5]; uint8_t aligned; } v15_memory;
    union { uint8_t bytes[6]; uint8_t aligned; } v16_memory;
    v0 = (uint16_t)(uintptr_t)m;
    v1 = (uint32_t)key;
    v2 = (uint32_t)state;
    v3 = (uint64_t)now;
    v15 = (uintptr_t)&v15_memory;
    v16 = (uintptr_t)&v16_memory;
    to_change_45(v15, v0);
    LOAD(8, v4, v15);
    if ((_Bool)((v4) & 1)) goto b8;
    goto b13;
b8:
    LOAD(16, v19, AT(v15, 1));
    LOAD(16, v21, AT(v15, 3));
    v5_next = (uint32_t)((uint32_t)((uint32_t)(v21) << 16ul) | (uint32_t)(v19));
    goto b25;
b13:
    LOAD(16, v26, AT(v15, 1));
    STORE(16, v16, v26);
    STORE(16, AT(v16, 2), v26);
    STORE(16, AT(v16, 4), v26);
    v29 = edge_16(v16, v1, v2, v3);
    v5_next = 0xfffffffcul;
    if (v29 == 7ul) goto b6;
    if (v29 == 6ul) goto b9;
    if (v29 == 5ul) goto b10;
    if (v29 == 2ul) goto b25;
    if (v29 == 3ul) goto b12;
    if (v29 == 4ul) goto b11;
    UNREACHABLE;
b12:
    v5_next = 0xfffffffbul;
    goto b25;
b11:
    v5_next = 0xfffffff9ul;
    goto b25;
b10:
    v5_next = 0xfffffffaul;
    goto b25;
b9:
    v5_next = 0xfffffff7ul;
    goto b25;
b6:
    v5_next = 0ul;
b25:
    v5 = v5_next;
    return (dwell_status)v5;
}

dwell_status dwell_meter_feed(dwell_meter *m, const dwell_edge *edges, size_t len, size_t *taken) {
    _Bool v29;
    uint16_t v0, v1, v2, v3, v5_next, v9_next, v16_next, v27, v28, v36, v38, v42, v11, v46, v50, v51;
    uint16_t v5, v9, v10, v16;
    uint32_t v12_next, v17_next, v24_next, v56, v58, v14, v12, v18, v17, v24;
    uint64_t v54;
    uint8_t v4;
    union { uint8_t bytes[5]; uint8_t aligned; } v27_memory;
    union { uint8_t bytes[6]; uint8_t aligned; } v28_memory;
    v0 = (uint16_t)(uintptr_t)m;
    v1 = (uint16_t)(uintptr_t)edges;
    v2 = (uint16_t)len;
    v3 = (uint16_t)(uintptr_t)taken;
    v27 = (uintptr_t)&v27_memory;
    v28 = (uintptr_t)&v28_memory;
    v29 = v1 == 0u;
    v24_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v29 & (_Bool)(v2 != 0u)) & 1)) goto b32;
    to_change_45(v27, v0);
    LOAD(8, v4, v27);
    if ((_Bool)((v4) & 1)) goto b21;
    goto b22;
b21:
    LOAD(16, v36, AT(v27, 1));
    LOAD(16, v38, AT(v27, 3));
    v17_next = (uint32_t)((uint32_t)((uint32_t)(v38) << 16ul) | (uint32_t)(v36));
    goto b26;
b22:
    LOAD(16, v42, AT(v27, 1));
    STORE(16, v28, v42);
    STORE(16, AT(v28, 2), v42);
    STORE(16, AT(v28, 4), v42);
    v17_next = 0xfffffffdul;
    if ((_Bool)(v2 > 2047u)) goto b26;
    v11 = v29 ? 1u : v1;
    v46 = (uint16_t)((unsigned)v2 << 4u);
    v17_next = 0xfffffffdul;
    if ((_Bool)(v46 > (uint16_t)((unsigned)(uint16_t)(v11) ^ 0xffffu))) goto b26;
    v50 = v11 + v46;
    LOAD(16, v51, v42);
    v12_next = 6ul;
    v16_next = 0u;
    if ((_Bool)(v51 == 0u)) goto b8;
    goto b19;
b8:
    v5_next = 0u;
    v9_next = v11;
    v12_next = 7ul;
    v16_next = 0u;
    if ((_Bool)(v2 == 0u)) goto b19;
b15:
    v5 = v5_next;
    v9 = v9_next;
    LOAD(64, v54, v9);
    LOAD(32, v56, AT(v9, 8));
    LOAD(32, v58, AT(v9, 12));
    v14 = edge_16(v28, v56, v58, v54);
    v12_next = v14;
    v16_next = v5;
    if ((_Bool)(v14 == 7ul)) goto b7;
    goto b19;
b7:
    v10 = v9 + 16u;
    v5_next = (uint16_t)((unsigned)v5 + 1u);
    v9_next = v10;
    v12_next = 7ul;
    v16_next = 0u;
    if ((_Bool)(v10 == v50)) goto b19;
    goto b15;
b19:
    v12 = v12_next;
    v16 = v16_next;
    v18 = report_taken_44(v12, v16, v2, v3);
    v17_next = v18;
b26:
    v17 = v17_next;
    v24_next = v17;
b32:
    v24 = v24_next;
    return (dwell_status)v24;
}

dwell_status dwell_meter_flush(dwell_meter *m) {
    uint16_t v0, v8, v9, v12, v14, v19, v22;
    uint32_t v2_next, v2;
    uint8_t v1;
    union { uint8_t bytes[5]; uint8_t aligned; } v8_memory;
    union { uint8_t bytes[6]; uint8_t aligned; } v9_memory;
    v0 = (uint16_t)(uintptr_t)m;
    v8 = (uintptr_t)&v8_memory;
    v9 = (uintptr_t)&v9_memory;
    to_change_45(v8, v0);
    LOAD(8, v1, v8);
    if ((_Bool)((v1) & 1)) goto b5;
    goto b6;
b5:
    LOAD(16, v12, AT(v8, 1));
    LOAD(16, v14, AT(v8, 3));
    v2_next = (uint32_t)((uint32_t)((uint32_t)(v14) << 16ul) | (uint32_t)(v12));
    goto b18;
b6:
    LOAD(16, v19, AT(v8, 1));
    STORE(16, v9, v19);
    STORE(16, AT(v9, 2), v19);
    STORE(16, AT(v9, 4), v19);
    LOAD(16, v22, v19);
    v2_next = 0xfffffff7ul;
    if ((_Bool)(v22 == 0u)) goto b3;
    goto b18;
b3:
    visit_29(v9, 1u, 0u, 1u, 4u);
    v2_next = 0ul;
b18:
    v2 = v2_next;
    return (dwell_status)v2;
}

dwell_status dwell_meter_init(dwell_meter *m, const dwell_meter_config *config, dwell_key_slot *slots, size_t key_count, uint64_t now) {
    _Bool v36;
    uint16_t v0, v1, v2, v3, v25, v26, v27, v28, v29, v30, v31, v73, v95, v100, v102;
    uint32_t v6_next, v13_next, v16_next, v39, v41, v43, v45, v9, v55, v63, v6, v65, v67, v69, v85, v13;
    uint32_t v17, v16;
    uint64_t v4, v57, v59, v61, v70, v71, v82, v87, v123, v126;
    uint8_t v11_next, v51, v11;
    union { uint8_t bytes[16]; uint8_t aligned; } v29_memory;
    union { uint8_t bytes[33]; uint8_t aligned; } v25_memory;
    union { uint8_t bytes[5]; uint8_t aligned; } v28_memory;
    union { uint8_t bytes[8]; uint8_t aligned; } v26_memory, v27_memory, v30_memory, v31_memory;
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
    v16_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0u) | (_Bool)(v1 == 0u)) & 1)) goto b35;
    v36 = v2 == 0u;
    v16_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v36 & (_Bool)(v3 != 0u)) & 1)) goto b35;
    LOAD(32, v39, AT(config, 32));
    LOAD(32, v41, AT(config, 36));
    LOAD(32, v43, AT(config, 40));
    LOAD(32, v45, AT(config, 44));
    v6_next = 0xfffffff9ul;
    if ((_Bool)((uint32_t)((uint32_t)((uint32_t)(v41 | v39) | v43) | v45) == 0ul)) goto b50;
    goto b23;
b50:
    clock_43(v25, v1);
    LOAD(8, v51, v25);
    LOAD(32, v9, AT(v25, 1));
    if ((_Bool)((v51) & 1)) goto b10;
    goto b7;
b10:
    v6_next = v9;
    goto b23;
b7:
    LOAD(32, v55, AT(v25, 5));
    LOAD(64, v57, AT(v25, 9));
    STORE(64, v26, v57);
    LOAD(64, v59, AT(v25, 17));
    LOAD(64, v61, AT(v25, 25));
    STORE(64, v27, v61);
    LOAD(32, v63, AT(config, 16));
    v6_next = 0xfffffff9ul;
    v11_next = 0u;
    if (v63 == 0ul) goto b24;
    if (v63 == 1ul) goto b12;
    goto b23;
b12:
    v11_next = 1u;
    goto b24;
b23:
    v6 = v6_next;
    v16_next = v6;
    goto b35;
b24:
    v11 = v11_next;
    LOAD(32, v65, AT(config, 20));
    LOAD(32, v67, AT(config, 24));
    LOAD(32, v69, AT(config, 28));
    LOAD(64, v70, v26);
    STORE(64, v30, v70);
    LOAD(64, v71, v27);
    STORE(64, v31, v71);
    v16_next = 0xfffffffdul;
    if ((_Bool)(v3 > 341u)) goto b35;
    v73 = v36 ? 1u : v2;
    v16_next = 0xfffffffdul;
    if ((_Bool)((uint16_t)((unsigned)v3 * 96u) > (uint16_t)((unsigned)(uint16_t)(v73) ^ 0xffffu))) goto b35;
    v13_next = 1ul;
    if ((_Bool)(v3 == 0u)) goto b18;
    v82 = (uint64_t)((uint64_t)((uint64_t)(v55) << 32ull) | (uint64_t)(v9));
    v13_next = 3ul;
    if ((_Bool)(v4 > v82)) goto b18;
    fill_with_14(v73, v3);
    v85 = (uint32_t)(v67 > v65 ? v67 : v65);
    v87 = (uint64_t)(v59 ^ v4);
    memset(POINTER((uint16_t)(v29 + 3u)), 0u, (size_t)13ull);
    fill_with_14(v73, v3);
    STORE(8, v28, 0u);
    STORE(32, AT(v28, 1), 0ul);
    LOAD(16, v95, v28);
    MOVE(v29, (uint16_t)(v28 + 2u), (size_t)3u);
    LOAD(16, v100, AT(config, 48));
    LOAD(16, v102, AT(config, 50));
    STORE(32, AT(m, 0), 0x4457454cul);
    STORE(32, AT(m, 4), (uint32_t)((uint32_t)(v95) << 16ul));
    MOVE((uint16_t)(v0 + 8u), v29, (size_t)16u);
    STORE(8, AT(m, 24), v11);
    STORE(8, AT(m, 25), 1u);
    STORE(8, AT(m, 26), 0u);
    STORE(32, AT(m, 27), v67);
    STORE(32, AT(m, 31), v65);
    STORE(32, AT(m, 35), v85);
    STORE(32, AT(m, 39), v69);
    STORE(32, AT(m, 43), 0ul);
    STORE(32, AT(m, 47), (uint32_t)(v85 << 4ul));
    STORE(64, AT(m, 51), 0ull);
    STORE(16, AT(m, 59), (uint16_t)((unsigned)(uint16_t)((unsigned)v3 + 31u) >> 5u));
    STORE(16, AT(m, 61), v73);
    STORE(32, AT(m, 63), (uint32_t)(v3));
    STORE(32, AT(m, 67), (uint32_t)(v87));
    STORE(32, AT(m, 71), (uint32_t)((uint64_t)(v87 >> 32ull)));
    STORE(64, AT(m, 75), 0ull);
    STORE(64, AT(m, 83), v82);
    LOAD(64, v123, v30);
    STORE(64, AT(m, 91), v123);
    STORE(64, AT(m, 99), v59);
    LOAD(64, v126, v31);
    STORE(64, AT(m, 107), v126);
    STORE(64, AT(m, 115), 0xffffffffffffffffull);
    STORE(32, AT(m, 123), 0ul);
    STORE(64, AT(m, 127), 0ull);
    STORE(8, AT(m, 135), 2u);
    STORE(16, AT(m, 158), v100);
    STORE(16, AT(m, 160), v102);
    STORE(16, AT(m, 162), 0u);
    STORE(16, AT(m, 164), 0u);
    v16_next = 0ul;
    goto b35;
b18:
    v13 = v13_next;
    v17 = from_residual_46(v13);
    v16_next = v17;
b35:
    v16 = v16_next;
    return (dwell_status)v16;
}

dwell_status dwell_meter_longest(const dwell_meter *m, dwell_hold *out) {
    uint16_t v0, v1, v3_next, v3, v19;
    uint32_t v6_next, v16, v25, v29, v31, v6;
    uint64_t v27;
    uint8_t v22, v33, v35;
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
    LOAD(8, v22, AT(m, 135));
    v6_next = 0xfffffffful;
    if ((_Bool)(v22 == 2u)) goto b14;
    LOAD(32, v25, AT(m, 154));
    LOAD(64, v27, AT(m, 146));
    LOAD(32, v29, AT(m, 138));
    LOAD(32, v31, AT(m, 142));
    LOAD(8, v33, AT(m, 137));
    LOAD(8, v35, AT(m, 136));
    STORE(32, AT(out, 0), v29);
    STORE(32, AT(out, 4), v31);
    STORE(64, AT(out, 8), v27);
    STORE(32, AT(out, 16), v25);
    STORE(32, AT(out, 20), (uint32_t)((uint8_t)((unsigned)(uint8_t)((unsigned)(uint8_t)((unsigned)v33 << 2u) | (uint8_t)((unsigned)v35 << 1u)) | v22)));
    v6_next = 0ul;
b14:
    v6 = v6_next;
    return (dwell_status)v6;
}

dwell_status dwell_meter_longest_open(const dwell_meter *m, dwell_hold *out) {
    uint16_t v0, v1, v3_next, v13, v3, v20, v24;
    uint32_t v6_next, v17, v26, v35, v37, v41, v6;
    uint64_t v39;
    uint8_t v29, v31, v33;
    union { uint8_t bytes[23]; uint8_t aligned; } v13_memory;
    v0 = (uint16_t)(uintptr_t)m;
    v1 = (uint16_t)(uintptr_t)out;
    v13 = (uintptr_t)&v13_memory;
    v6_next = 0xfffffffeul;
    if ((_Bool)(v1 == 0u)) goto b15;
    v3_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b10;
    LOAD(32, v17, AT(m, 0));
    v3_next = 0xfff8u;
    if ((_Bool)(v17 == 0x4457454cul)) goto b12;
b10:
    v3 = v3_next;
    v6_next = (uint32_t)((uint32_t)(v3) | 0xffff0000ul);
    goto b15;
b12:
    LOAD(16, v20, AT(m, 4));
    v6_next = 0xfffffffful;
    if ((_Bool)(v20 < 0x7fffu)) goto b22;
    goto b15;
b22:
    STORE(16, AT(m, 4), (uint16_t)((unsigned)v20 + 1u));
    v24 = v0 + 6u;
    STORE(8, v13, 2u);
    find_longer_39(v24, 0u, v13);
    LOAD(32, v26, AT(m, 55));
    if ((_Bool)(v26 == 0ul)) goto b11;
    find_longer_39(v24, 1u, v13);
b11:
    LOAD(8, v29, v13);
    LOAD(8, v31, AT(v13, 1));
    LOAD(8, v33, AT(v13, 2));
    LOAD(32, v35, AT(v13, 3));
    LOAD(32, v37, AT(v13, 7));
    LOAD(64, v39, AT(v13, 11));
    LOAD(32, v41, AT(v13, 19));
    STORE(16, AT(m, 4), v20);
    v6_next = 0xfffffffful;
    if ((_Bool)(v29 == 2u)) goto b15;
    STORE(32, AT(out, 0), v35);
    STORE(32, AT(out, 4), v37);
    STORE(64, AT(out, 8), v39);
    STORE(32, AT(out, 16), v41);
    STORE(32, AT(out, 20), (uint32_t)((uint8_t)((unsigned)(uint8_t)((unsigned)(uint8_t)((unsigned)v31 << 1u) | (uint8_t)((unsigned)v33 << 2u)) | v29)));
    v6_next = 0ul;
b15:
    v6 = v6_next;
    return (dwell_status)v6;
}

dwell_status dwell_meter_next_due(const dwell_meter *m, uint64_t *ticks) {
    _Bool v55;
    uint16_t v0, v1, v3_next, v2, v3, v42, v46, v57, v74;
    uint32_t v6_next, v10_next, v14_next, v16_next, v18_next, v22_next, v26_next, v28_next, v38, v47, v49, v66, v67, v8, v6, v10;
    uint32_t v14, v73, v76, v15, v16, v18, v22, v26, v28;
    uint64_t v54, v56, v72, v77, v78;
    uint8_t v59, v62;
    union { uint8_t bytes[6]; uint8_t aligned; } v2_memory;
    v0 = (uint16_t)(uintptr_t)m;
    v1 = (uint16_t)(uintptr_t)ticks;
    v2 = (uintptr_t)&v2_memory;
    v28_next = 0xfffffffeul;
    if ((_Bool)(v1 == 0u)) goto b36;
    v3_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b32;
    LOAD(32, v38, AT(m, 0));
    v3_next = 0xfff8u;
    if ((_Bool)(v38 == 0x4457454cul)) goto b34;
b32:
    v3 = v3_next;
    v28_next = (uint32_t)((uint32_t)(v3) | 0xffff0000ul);
    goto b36;
b34:
    LOAD(16, v42, AT(m, 4));
    v28_next = 0xfffffffful;
    if ((_Bool)(v42 < 0x7fffu)) goto b44;
    goto b36;
b44:
    STORE(16, AT(m, 4), (uint16_t)((unsigned)v42 + 1u));
    v46 = v0 + 51u;
    LOAD(32, v47, AT(m, 51));
    LOAD(32, v49, AT(m, 55));
    if ((_Bool)((uint32_t)(v49 | v47) == 0ul)) goto b33;
    goto b52;
b33:
    STORE(16, AT(m, 4), v42);
    v28_next = 0xfffffffful;
    goto b36;
b52:
    LOAD(64, v54, AT(m, 107));
    v55 = v54 == 0ull;
    v56 = (uint64_t)(v54 >> 1ull);
    v57 = v0 + 24u;
    LOAD(8, v59, AT(m, 26));
    LOAD(8, v62, AT(m, 7));
    if ((_Bool)((_Bool)((v59) & 1) ? 1u : (_Bool)(v62 > 1u))) goto b9;
    goto b7;
b9:
    LOAD(32, v66, AT(m, 20));
    v67 = limit_55(v66, v57);
    v8 = (uint32_t)(v67 >> 1ul);
    v6_next = v8;
    v16_next = v8;
    if ((_Bool)(v49 == 0ul)) goto b21;
    goto b13;
b7:
    v6_next = 0xfffffffful;
    if ((_Bool)(v49 == 0ul)) goto b25;
b13:
    v6 = v6_next;
    LOAD(64, v72, AT(m, 75));
    v10_next = 0ul;
    v14_next = v6;
b17:
    v10 = v10_next;
    v14 = v14_next;
    next_27(v2, v46, 1u, v10);
    LOAD(32, v73, v2);
    LOAD(16, v74, AT(v2, 4));
    v16_next = v14;
    if ((_Bool)(v74 == 0u)) goto b21;
    v76 = due_in_53(v74, v72, v57);
    v15 = (uint32_t)(v76 < v14 ? v76 : v14);
    v10_next = (uint32_t)(v73 + 1ul);
    v14_next = v15;
    goto b17;
b21:
    v16 = v16_next;
    v18_next = v16;
    if (v55) goto b23;
    v77 = (uint64_t)(v16);
    v78 = (uint64_t)(v77 < v56 ? v77 : v56);
    v18_next = (uint32_t)(v78);
b23:
    v18 = v18_next;
    STORE(16, AT(m, 4), v42);
    v22_next = v18;
    v26_next = 0ul;
    goto b30;
b25:
    STORE(16, AT(m, 4), v42);
    v22_next = (uint32_t)(v56);
    v26_next = (uint32_t)((uint64_t)(v54 >> 33ull));
    v28_next = 0xfffffffful;
    if (v55) goto b36;
b30:
    v22 = v22_next;
    v26 = v26_next;
    STORE(64, AT(ticks, 0), (uint64_t)((uint64_t)((uint64_t)(v26) << 32ull) | (uint64_t)(v22)));
    v28_next = 0ul;
b36:
    v28 = v28_next;
    return (dwell_status)v28;
}

dwell_status dwell_meter_resync(dwell_meter *m, uint64_t now) {
    struct fields_1_8 v51;
    uint16_t v0, v3_next, v2, v16, v17, v18, v22, v24, v29, v32, v38, v54, v4, v57, v3, v61;
    uint16_t v6;
    uint32_t v8_next, v60, v8;
    uint64_t v1, v36, v40, v44, v45, v47, v49;
    uint8_t v19;
    union { uint8_t bytes[21]; uint8_t aligned; } v16_memory;
    union { uint8_t bytes[5]; uint8_t aligned; } v17_memory;
    union { uint8_t bytes[6]; uint8_t aligned; } v2_memory, v18_memory;
    v0 = (uint16_t)(uintptr_t)m;
    v1 = (uint64_t)now;
    v2 = (uintptr_t)&v2_memory;
    v16 = (uintptr_t)&v16_memory;
    v17 = (uintptr_t)&v17_memory;
    v18 = (uintptr_t)&v18_memory;
    to_change_45(v17, v0);
    LOAD(8, v19, v17);
    if ((_Bool)((v19) & 1)) goto b11;
    goto b9;
b11:
    LOAD(16, v22, AT(v17, 1));
    LOAD(16, v24, AT(v17, 3));
    v8_next = (uint32_t)((uint32_t)((uint32_t)(v24) << 16ul) | (uint32_t)(v22));
    goto b28;
b9:
    LOAD(16, v29, AT(v17, 1));
    STORE(16, v18, v29);
    STORE(16, AT(v18, 2), v29);
    STORE(16, AT(v18, 4), v29);
    LOAD(16, v32, v29);
    v8_next = 0xfffffff7ul;
    if ((_Bool)(v32 == 0u)) goto b34;
    goto b28;
b34:
    STORE(16, v29, 0xffffu);
    LOAD(64, v36, AT(v29, 79));
    if ((_Bool)(v1 > v36)) goto b12;
    v38 = v29 + 2u;
    LOAD(64, v40, AT(v29, 95));
    place_41(v16, v38, (uint64_t)(v40 ^ v1));
    LOAD(64, v44, AT(v16, 9));
    v45 = (uint64_t)((int64_t)v44 > (int64_t)0ull ? v44 : 0ull);
    STORE(64, AT(v16, 9), v45);
    STORE(8, v16, 1u);
    STORE(8, AT(v29, 2), 0u);
    LOAD(64, v47, AT(v16, 1));
    LOAD(64, v49, AT(v29, 71));
    STORE(64, AT(v29, 63), v47);
    STORE(64, AT(v29, 71), (uint64_t)(v45 + v49));
    v51 = accept_42(v38, v16);
    LOAD(16, v54, v29);
    STORE(16, v29, (uint16_t)((unsigned)v54 + 1u));
    visit_29(v18, 1u, 0u, (_Bool)(v51.f0), (uint8_t)(v51.f1));
    LOAD(16, v4, v29);
    v8_next = 0ul;
    if ((_Bool)(v4 < 0x7fffu)) goto b5;
    goto b28;
b5:
    v57 = v29 + 47u;
    v3_next = v4;
b14:
    v3 = v3_next;
    STORE(16, v29, (uint16_t)((unsigned)v3 + 1u));
    next_27(v2, v57, 0u, 0ul);
    LOAD(32, v60, v2);
    LOAD(16, v61, AT(v2, 4));
    STORE(16, v29, v3);
    v8_next = 0ul;
    if ((_Bool)(v61 == 0u)) goto b28;
    release_31(v18, v60);
    LOAD(16, v6, v29);
    v3_next = v6;
    v8_next = 0ul;
    if ((_Bool)(v6 < 0x7fffu)) goto b14;
    goto b28;
b12:
    STORE(16, v29, 0u);
    v8_next = 0xfffffffbul;
b28:
    v8 = v8_next;
    return (dwell_status)v8;
}

dwell_status dwell_meter_scan(dwell_meter *m, const uint32_t *down_bits, size_t words, uint64_t now) {
    _Bool v34_next, v48, v34;
    struct fields_1_8 v108;
    uint16_t v0, v1, v2, v5_next, v19_next, v27_next, v46, v47, v54, v55, v5, v59, v66, v69, v116, v119;
    uint16_t v123, v124, v126, v19, v20, v27, v155, v165, v169;
    uint32_t v9_next, v13_next, v23_next, v26_next, v35_next, v38_next, v53, v80, v84, v89, v91, v14, v94, v98, v102, v103;
    uint32_t v9, v13, v112, v118, v127, v130, v25, v23, v134, v24, v26, v139, v140, v149, v150, v167;
    uint32_t v35, v38;
    uint64_t v3, v72, v76, v77;
    uint8_t v15_next, v31_next, v82, v85, v17, v15, v153, v154, v31, v158, v162;
    union { uint8_t bytes[5]; uint8_t aligned; } v46_memory;
    union { uint8_t bytes[6]; uint8_t aligned; } v47_memory;
    v0 = (uint16_t)(uintptr_t)m;
    v1 = (uint16_t)(uintptr_t)down_bits;
    v2 = (uint16_t)words;
    v3 = (uint64_t)now;
    v46 = (uintptr_t)&v46_memory;
    v47 = (uintptr_t)&v47_memory;
    v48 = v1 == 0u;
    v38_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v48 & (_Bool)(v2 != 0u)) & 1)) goto b51;
    v5_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b43;
    LOAD(32, v53, AT(m, 0));
    v5_next = 0xfff8u;
    if ((_Bool)(v53 == 0x4457454cul)) goto b6;
    goto b43;
b6:
    v54 = v0 + 4u;
    LOAD(16, v55, AT(m, 4));
    v5_next = 0xfff7u;
    if ((_Bool)(v55 == 0u)) goto b44;
b43:
    v5 = v5_next;
    v38_next = (uint32_t)((uint32_t)(v5) | 0xffff0000ul);
    goto b51;
b44:
    v38_next = 0xfffffffdul;
    if ((_Bool)(v2 > 0x1fffu)) goto b51;
    v59 = v48 ? 1u : v1;
    v38_next = 0xfffffffdul;
    if ((_Bool)((uint16_t)((unsigned)v2 << 2u) > (uint16_t)((unsigned)(uint16_t)(v59) ^ 0xffffu))) goto b51;
    STORE(16, v47, v54);
    STORE(16, AT(v47, 2), v54);
    STORE(16, AT(v47, 4), v54);
    STORE(16, AT(m, 4), 0xffffu);
    v66 = v0 + 6u;
    LOAD(16, v69, AT(m, 59));
    v35_next = 0xfffffffdul;
    if ((_Bool)(v2 == v69)) goto b37;
    goto b41;
b37:
    LOAD(64, v72, AT(m, 83));
    v35_next = 0xfffffffbul;
    if ((_Bool)(v3 > v72)) goto b41;
    LOAD(64, v76, AT(m, 99));
    v77 = (uint64_t)(v76 ^ v3);
    LOAD(32, v80, AT(m, 20));
    LOAD(8, v82, AT(m, 26));
    LOAD(32, v84, AT(m, 47));
    accept_usual_17(v46, (uint16_t)(v0 + 67u), v77, v80, v82, v84);
    LOAD(8, v85, v46);
    if ((_Bool)((v85) & 1)) goto b87;
    goto b18;
b87:
    LOAD(32, v89, AT(v46, 1));
    LOAD(32, v91, AT(m, 16));
    v14 = (uint32_t)(v91 > v89 ? v91 : v89);
    LOAD(32, v94, AT(m, 8));
    if ((_Bool)(v89 > (uint32_t)(v94 >> 1ul))) goto b10;
    LOAD(32, v98, AT(m, 12));
    if ((_Bool)(v89 < (uint32_t)(v94 - v98))) goto b101;
b10:
    v102 = (uint32_t)(v94 < v14 ? v94 : v14);
    STORE(32, AT(m, 20), v102);
    STORE(32, AT(m, 8), v14);
    v9_next = 0ul;
    v13_next = 0ul;
    goto b16;
b101:
    LOAD(32, v103, AT(m, 47));
    if ((_Bool)((_Bool)(v98 <= v103) ? 1u : (_Bool)((uint32_t)(v98 >> 6ul) <= v89))) goto b12;
    goto b10;
b12:
    v9_next = (uint32_t)(v98 + v89);
    v13_next = v14;
b16:
    v9 = v9_next;
    v13 = v13_next;
    STORE(32, AT(m, 12), v9);
    STORE(32, AT(m, 16), v13);
    v15_next = 0u;
    goto b32;
b18:
    v108 = admit_odd_step_40(v66, v77);
    v17 = v108.f1;
    v15_next = v17;
    v31_next = v17;
    v34_next = 1u;
    if ((_Bool)(v108.f0)) goto b110;
b32:
    v15 = v15_next;
    LOAD(32, v112, AT(m, 55));
    v31_next = v15;
    v34_next = 0u;
    if ((_Bool)(v112 == 0ul)) goto b114;
    goto b110;
b114:
    LOAD(16, v116, AT(m, 61));
    LOAD(32, v118, AT(m, 63));
    v119 = (uint16_t)(v118);
    if ((_Bool)(v2 == 0u)) goto b121;
    v123 = (uint16_t)((unsigned)v2 + 0xffffu);
    v124 = v59 + v123 * 4u;
    v126 = (uint16_t)((unsigned)(uint16_t)((unsigned)0u - v119) & 31u);
    LOAD(32, v127, AT(m, 51));
    if ((_Bool)(v127 == 0ul)) goto b22;
    goto b129;
b22:
    LOAD(32, v130, v124);
    v25 = (uint32_t)(v130 << ((uint32_t)(v126) & 31ul));
    v19_next = 0u;
    v23_next = v25;
    v26_next = v25;
    if ((_Bool)(v123 == 0u)) goto b33;
b21:
    v19 = v19_next;
    v23 = v23_next;
    LOAD(32, v134, (uint16_t)(v59 + v19 * 4u));
    v24 = (uint32_t)(v134 | v23);
    v20 = (uint16_t)((unsigned)v19 + 1u);
    v19_next = v20;
    v23_next = v24;
    v26_next = v24;
    if ((_Bool)(v20 == v123)) goto b33;
    goto b21;
b33:
    v26 = v26_next;
    v31_next = v15;
    v34_next = 0u;
    if ((_Bool)(v26 == 0ul)) goto b121;
    goto b110;
b129:
    if ((_Bool)(v2 > v119)) goto b121;
    LOAD(32, v139, (uint16_t)(v116 + v123 * 92u));
    LOAD(32, v140, v124);
    v27_next = 0u;
    v31_next = v15;
    v34_next = 0u;
    if ((_Bool)((uint32_t)((uint32_t)(v140 ^ v139) << ((uint32_t)(v126) & 31ul)) == 0ul)) goto b145;
    goto b110;
b145:
    v27 = v27_next;
    if ((_Bool)(v27 == v123)) goto b121;
    LOAD(32, v149, (uint16_t)(v59 + v27 * 4u));
    LOAD(32, v150, (uint16_t)(v116 + v27 * 92u));
    v27_next = (uint16_t)((unsigned)v27 + 1u);
    v31_next = v15;
    v34_next = 0u;
    if ((_Bool)(v149 == v150)) goto b145;
    goto b110;
b121:
    LOAD(8, v153, AT(m, 7));
    v154 = (uint8_t)((uint8_t)(0u + v153 + 1u) < v153 ? 255u : (uint8_t)(0u + v153 + 1u));
    STORE(8, AT(m, 7), v154);
    STORE(8, AT(m, 6), 1u);
    LOAD(16, v155, AT(m, 4));
    STORE(16, AT(m, 4), (uint16_t)((unsigned)v155 + 1u));
    goto b39;
b110:
    v31 = v31_next;
    v34 = v34_next;
    LOAD(8, v158, AT(m, 7));
    if ((_Bool)(v158 > 1u)) goto b160;
    STORE(8, AT(m, 7), 0u);
b160:
    LOAD(8, v162, AT(m, 6));
    STORE(8, AT(m, 6), 1u);
    LOAD(16, v165, AT(m, 61));
    LOAD(32, v167, AT(m, 63));
    mark_changes_26(v165, v167, v59, v2);
    LOAD(16, v169, AT(m, 4));
    STORE(16, AT(m, 4), (uint16_t)((unsigned)v169 + 1u));
    visit_29(v47, v59, v2, v34, (uint8_t)((_Bool)((v162) & 1) ? v31 : 4u));
    goto b39;
b41:
    v35 = v35_next;
    STORE(16, AT(m, 4), 0u);
    v38_next = v35;
    goto b51;
b39:
    v38_next = 0ul;
b51:
    v38 = v38_next;
    return (dwell_status)v38;
}

dwell_status dwell_meter_set_limits(dwell_meter *m, uint32_t min_pulse, uint32_t max_step) {
    _Bool v38;
    uint16_t v0, v11, v14, v16, v21, v22;
    uint32_t v1, v2, v4_next, v26, v28, v29, v43, v4;
    uint64_t v35;
    uint8_t v3;
    union { uint8_t bytes[5]; uint8_t aligned; } v11_memory;
    v0 = (uint16_t)(uintptr_t)m;
    v1 = (uint32_t)min_pulse;
    v2 = (uint32_t)max_step;
    v11 = (uintptr_t)&v11_memory;
    to_change_45(v11, v0);
    LOAD(8, v3, v11);
    if ((_Bool)((v3) & 1)) goto b7;
    goto b9;
b7:
    LOAD(16, v14, AT(v11, 1));
    LOAD(16, v16, AT(v11, 3));
    v4_next = (uint32_t)((uint32_t)((uint32_t)(v16) << 16ul) | (uint32_t)(v14));
    goto b20;
b9:
    LOAD(16, v21, AT(v11, 1));
    LOAD(16, v22, v21);
    v4_next = 0xfffffff7ul;
    if ((_Bool)(v22 == 0u)) goto b24;
    goto b20;
b24:
    LOAD(32, v26, AT(v21, 23));
    LOAD(32, v28, AT(v21, 27));
    v29 = (uint32_t)(v28 < v26 ? v28 : v26);
    if ((_Bool)(((unsigned)(_Bool)(v2 == 1ul) | (_Bool)(v1 > v29)) & 1)) goto b8;
    LOAD(64, v35, AT(v21, 79));
    if ((_Bool)(v35 < (uint64_t)(v2))) goto b8;
    v38 = v2 != 0ul;
    STORE(32, AT(v21, 39), v1);
    STORE(8, AT(v21, 22), (uint8_t)(v38));
    LOAD(32, v43, AT(v21, 31));
    STORE(32, AT(v21, 43), (uint32_t)(v38 ? v2 : (uint32_t)(v43 << 4ul)));
    STORE(16, v21, 0u);
    v4_next = 0ul;
    goto b20;
b8:
    STORE(16, v21, 0u);
    v4_next = 0xfffffff9ul;
b20:
    v4 = v4_next;
    return (dwell_status)v4;
}

dwell_status dwell_meter_set_on_burst(dwell_meter *m, void (*on_burst)(void *user, const dwell_burst *burst), void *user) {
    uint16_t v0, v1, v2, v9, v12, v14, v19;
    uint32_t v4_next, v4;
    uint8_t v3;
    union { uint8_t bytes[5]; uint8_t aligned; } v9_memory;
    v0 = (uint16_t)(uintptr_t)m;
    v1 = (uint16_t)(uintptr_t)on_burst;
    v2 = (uint16_t)(uintptr_t)user;
    v9 = (uintptr_t)&v9_memory;
    to_change_45(v9, v0);
    LOAD(8, v3, v9);
    if ((_Bool)((v3) & 1)) goto b6;
    goto b7;
b6:
    LOAD(16, v12, AT(v9, 1));
    LOAD(16, v14, AT(v9, 3));
    v4_next = (uint32_t)((uint32_t)((uint32_t)(v14) << 16ul) | (uint32_t)(v12));
    goto b18;
b7:
    LOAD(16, v19, AT(v9, 1));
    STORE(16, AT(v19, 158), v1);
    STORE(16, AT(v19, 160), v2);
    v4_next = 0ul;
b18:
    v4 = v4_next;
    return (dwell_status)v4;
}

dwell_status dwell_meter_set_strict(dwell_meter *m, uint32_t strict) {
    uint16_t v0, v10, v13, v15, v20, v22;
    uint32_t v1, v3_next, v3;
    uint8_t v2;
    union { uint8_t bytes[5]; uint8_t aligned; } v10_memory;
    v0 = (uint16_t)(uintptr_t)m;
    v1 = (uint32_t)strict;
    v10 = (uintptr_t)&v10_memory;
    to_change_45(v10, v0);
    LOAD(8, v2, v10);
    if ((_Bool)((v2) & 1)) goto b6;
    goto b8;
b6:
    LOAD(16, v13, AT(v10, 1));
    LOAD(16, v15, AT(v10, 3));
    v3_next = (uint32_t)((uint32_t)((uint32_t)(v15) << 16ul) | (uint32_t)(v13));
    goto b19;
b8:
    LOAD(16, v20, AT(v10, 1));
    v3_next = 0xfffffff9ul;
    if ((_Bool)(v1 < 2ul)) goto b7;
    goto b19;
b7:
    LOAD(16, v22, v20);
    v3_next = 0xfffffff7ul;
    if ((_Bool)(v22 == 0u)) goto b4;
    goto b19;
b4:
    STORE(8, AT(v20, 21), (uint8_t)((_Bool)(v1 == 1ul)));
    v3_next = 0ul;
b19:
    v3 = v3_next;
    return (dwell_status)v3;
}

dwell_status dwell_meter_stats(const dwell_meter *m, uint32_t key, dwell_key_stats *out) {
    _Bool v48;
    uint16_t v0, v2, v4_next, v4, v30, v36, v42, v43;
    uint32_t v1, v7_next, v11_next, v17_next, v27, v38, v7, v11, v63, v69, v71, v73, v75, v77, v17;
    uint64_t v13_next, v45, v50, v51, v52, v58, v59, v14, v13, v61, v65, v67, v79;
    uint8_t v47, v55;
    v0 = (uint16_t)(uintptr_t)m;
    v1 = (uint32_t)key;
    v2 = (uint16_t)(uintptr_t)out;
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
    LOAD(16, v30, AT(m, 4));
    v17_next = 0xfffffffaul;
    if ((_Bool)(v30 < 0x7fffu)) goto b32;
    goto b25;
b32:
    STORE(16, AT(m, 4), (uint16_t)((unsigned)v30 + 1u));
    if ((_Bool)(v1 > 0xfffful)) goto b22;
    v36 = (uint16_t)(v1);
    LOAD(32, v38, AT(m, 63));
    if ((_Bool)(v36 < (uint16_t)(v38))) goto b10;
b22:
    STORE(16, AT(m, 4), v30);
    v17_next = 0xfffffffaul;
    goto b25;
b10:
    LOAD(16, v42, AT(m, 61));
    v43 = v42 + v36 * 92u;
    LOAD(64, v45, AT(m, 75));
    LOAD(8, v47, AT(v43, 26));
    v48 = v47 > 1u;
    v7_next = 0ul;
    v11_next = 0ul;
    if (v48) goto b9;
    goto b16;
b9:
    LOAD(64, v50, AT(v43, 28));
    v51 = (uint64_t)(v45 - v50);
    v52 = (uint64_t)((int64_t)v51 > (int64_t)0ull ? v51 : 0ull);
    v7_next = (uint32_t)(v52);
    v11_next = (uint32_t)((uint64_t)(v52 >> 32ull));
b16:
    v7 = v7_next;
    v11 = v11_next;
    LOAD(8, v55, AT(v43, 5));
    v13_next = 0ull;
    if ((_Bool)(v55 == 0u)) goto b19;
    LOAD(64, v58, AT(v43, 10));
    v59 = (uint64_t)(v45 - v58);
    v14 = (uint64_t)((int64_t)v59 > (int64_t)0ull ? v59 : 0ull);
    v13_next = v14;
b19:
    v13 = v13_next;
    LOAD(64, v61, AT(v43, 36));
    LOAD(32, v63, AT(v43, 64));
    LOAD(64, v65, AT(v43, 44));
    LOAD(64, v67, AT(v43, 52));
    LOAD(32, v69, AT(v43, 80));
    LOAD(32, v71, AT(v43, 84));
    LOAD(32, v73, AT(v43, 76));
    LOAD(32, v75, AT(v43, 88));
    LOAD(32, v77, AT(v43, 60));
    LOAD(64, v79, AT(v43, 68));
    STORE(16, AT(m, 4), v30);
    STORE(32, AT(out, 0), (uint32_t)(v61));
    STORE(32, AT(out, 4), (uint32_t)((uint64_t)(v61 >> 32ull)));
    STORE(64, AT(out, 8), (uint64_t)((_Bool)(v63 == 0ul) ? 0ull : v65));
    STORE(64, AT(out, 16), v67);
    STORE(64, AT(out, 24), (uint64_t)(v48 ? (uint64_t)((uint64_t)((uint64_t)(v11) << 32ull) | (uint64_t)(v7)) : 0ull));
    STORE(64, AT(out, 32), v13);
    STORE(32, AT(out, 40), v63);
    STORE(32, AT(out, 44), v69);
    STORE(32, AT(out, 48), v71);
    STORE(32, AT(out, 52), v73);
    STORE(32, AT(out, 56), v75);
    STORE(32, AT(out, 60), (uint32_t)(v48));
    STORE(64, AT(out, 64), (uint64_t)(v77));
    STORE(64, AT(out, 72), (uint64_t)((_Bool)(v79 == 0xffffffffffffffffull) ? 0ull : v79));
    v17_next = 0ul;
b25:
    v17 = v17_next;
    return (dwell_status)v17;
}

dwell_status dwell_meter_tick(dwell_meter *m, uint64_t now) {
    struct fields_1_8 v40;
    uint16_t v0, v3_next, v14, v15, v18, v19, v3, v26, v52;
    uint32_t v7_next, v17, v44, v50, v7;
    uint64_t v1, v28, v32, v35;
    uint8_t v37;
    union { uint8_t bytes[21]; uint8_t aligned; } v14_memory;
    union { uint8_t bytes[6]; uint8_t aligned; } v15_memory;
    v0 = (uint16_t)(uintptr_t)m;
    v1 = (uint64_t)now;
    v14 = (uintptr_t)&v14_memory;
    v15 = (uintptr_t)&v15_memory;
    v3_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b10;
    LOAD(32, v17, AT(m, 0));
    v3_next = 0xfff8u;
    if ((_Bool)(v17 == 0x4457454cul)) goto b4;
    goto b10;
b4:
    v18 = v0 + 4u;
    LOAD(16, v19, AT(m, 4));
    v3_next = 0xfff7u;
    if ((_Bool)(v19 == 0u)) goto b21;
b10:
    v3 = v3_next;
    v7_next = (uint32_t)((uint32_t)(v3) | 0xffff0000ul);
    goto b23;
b21:
    STORE(16, v15, v18);
    STORE(16, AT(v15, 2), v18);
    STORE(16, AT(v15, 4), v18);
    STORE(16, AT(m, 4), 0xffffu);
    v26 = v0 + 6u;
    LOAD(64, v28, AT(m, 83));
    if ((_Bool)(v1 > v28)) goto b8;
    LOAD(64, v32, AT(m, 99));
    place_41(v14, v26, (uint64_t)(v32 ^ v1));
    LOAD(64, v35, AT(v14, 9));
    LOAD(8, v37, v14);
    if ((_Bool)((_Bool)((int64_t)v35 > (int64_t)0xffffffffffffffffull) ? 1u : (_Bool)((v37) & 1))) goto b11;
    STORE(16, AT(m, 4), 0u);
    v7_next = 0ul;
    goto b23;
b11:
    v40 = accept_42(v26, v14);
    LOAD(32, v44, AT(m, 55));
    v50 = (_Bool)(v44 == 0ul) ? 2ul : (uint32_t)((uint32_t)((uint32_t)((uint8_t)(v40.f1)) << 8ul) | (uint32_t)((_Bool)(v40.f0)));
    LOAD(16, v52, AT(m, 4));
    STORE(16, AT(m, 4), (uint16_t)((unsigned)v52 + 1u));
    v7_next = 0ul;
    if ((_Bool)((uint8_t)(v50) == 2u)) goto b23;
    visit_29(v15, 1u, 0u, (_Bool)((v50) & 1), (uint8_t)((uint32_t)(v50 >> 8ul)));
    v7_next = 0ul;
    goto b23;
b8:
    STORE(16, AT(m, 4), 0u);
    v7_next = 0xfffffffbul;
b23:
    v7 = v7_next;
    return (dwell_status)v7;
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
    v19 = look_19(v30, v5, v69, v31);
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
    v96 = skip_21((uint64_t)((uint64_t)((uint64_t)((uint64_t)(v83) << 32ull) | (uint64_t)((uint64_t)(v75) << 16ull)) | (uint64_t)(v78)), v87, v88);
    v7_next = (uint16_t)((unsigned)v67 - v96);
    goto b8;
b10:
    v97 = climb_24(v76, v75);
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
    v15 = record_entry_47(v31, v40, (uint64_t)(v42));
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
    v17 = report_taken_44(v14, v12, v2, v3);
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
    feed_keys_48(v5, v29, v31, v3, v36, v3);
    LOAD(32, v40, v5);
    LOAD(16, v42, AT(v5, 4));
    v11 = report_taken_44(v40, v42, v3, v4);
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
    feed_u64_25(v5, v29, v31, v3, v36, v3);
    LOAD(32, v41, v5);
    LOAD(16, v43, AT(v5, 4));
    v11 = report_taken_44(v41, v43, v3, v4);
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
    clock_43(v16, v1);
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
    return (uint32_t)512ul;
}

// <dwell_core::tracker::Tracker>::record_entry
PRIVATE uint32_t record_entry_47(uint16_t v0, uint32_t v1, uint64_t v2) {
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

// <dwell_core::tracker::Tracker>::feed_keys
PRIVATE void feed_keys_48(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3, uint16_t v4, uint16_t v5) {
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
    v14 = record_entry_47(v1, (uint32_t)(v23), (uint64_t)(v25));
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
PRIVATE struct fields_1_16 pop_49(uint16_t v0, uint16_t v1) {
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

// <dwell_core::meter::key::Key>::is_misdated
PRIVATE _Bool is_misdated_50(uint16_t v0, uint8_t v1, uint64_t v2) {
    _Bool v4_next, v4;
    uint32_t v14;
    uint64_t v12;
    uint8_t v9, v23;
    LOAD(8, v9, AT(v0, 1));
    LOAD(64, v12, AT(v0, 14));
    LOAD(32, v14, AT(v0, 2));
    v4_next = 0u;
    if ((_Bool)((int64_t)(uint64_t)(v2 - (uint64_t)(v12 + (uint64_t)((_Bool)(v9 == 2u) ? (uint64_t)(v14) : 0ull))) < (int64_t)0ull)) goto b7;
    goto b20;
b7:
    v4_next = 1u;
    if ((_Bool)(v1 == 1u)) goto b20;
    goto b6;
b20:
    v4 = v4_next;
    return v4;
b6:
    LOAD(8, v23, v0);
    v4_next = (_Bool)(((unsigned)(_Bool)(v1 != 0u) ^ (_Bool)((v23) & 1)) & 1);
    goto b20;
}

// <dwell_core::meter::key::Key>::repeat
PRIVATE _Bool repeat_51(uint16_t v0, uint8_t v1) {
    uint32_t v7, v8;
    if (v1 == 0u) goto b4;
    if (v1 == 1u) goto b5;
    goto b3;
b4:
    LOAD(32, v7, AT(v0, 84));
    v8 = (uint32_t)((uint32_t)(0u + v7 + 1ul) < v7 ? 0xfffffffful : (uint32_t)(0u + v7 + 1ul));
    STORE(32, AT(v0, 84), v8);
    goto b3;
b5:
    STORE(8, AT(v0, 23), 4u);
b3:
    return (_Bool)(v1 == 1u);
}

// <dwell_core::meter::hold::Stopwatch>::review
PRIVATE uint32_t review_52(uint16_t v0, uint64_t v1, uint16_t v2) {
    uint32_t v4_next, v7, v4;
    uint64_t v11, v13, v16, v33, v34;
    uint8_t v44;
    LOAD(64, v11, AT(v0, 2));
    LOAD(64, v13, AT(v2, 48));
    LOAD(32, v7, AT(v2, 56));
    LOAD(64, v16, AT(v2, 60));
    if ((_Bool)(((unsigned)(_Bool)((int64_t)(uint64_t)(v11 - v16) < (int64_t)0ull) & (_Bool)((int64_t)(uint64_t)(v1 - v16) > (int64_t)0xffffffffffffffffull)) & 1)) goto b22;
    goto b6;
b22:
    STORE(8, AT(v0, 1), 4u);
b6:
    v4_next = 0ul;
    if ((_Bool)(((unsigned)(_Bool)((int64_t)(uint64_t)(v11 - v13) < (int64_t)0ull) & (_Bool)((int64_t)(uint64_t)(v1 - v13) > (int64_t)0xffffffffffffffffull)) & 1)) goto b29;
    goto b30;
b29:
    v33 = (uint64_t)(v1 - (uint64_t)(v11 + (uint64_t)(v7)));
    v34 = (uint64_t)((int64_t)v33 > (int64_t)0ull ? v33 : 0ull);
    if ((_Bool)(v34 < (uint64_t)((uint32_t)((uint32_t)(v7 >> 3ul) + (uint32_t)(v7 >> 4ul))))) goto b40;
    v4_next = v7;
    if ((_Bool)((int64_t)(uint64_t)(v13 - v1) < (int64_t)0ull)) goto b5;
    goto b30;
b40:
    LOAD(8, v44, AT(v0, 1));
    if ((_Bool)(v44 == 2u)) goto b46;
    v4_next = v7;
    if ((_Bool)((int64_t)(uint64_t)(v13 - v1) < (int64_t)0ull)) goto b49;
    goto b30;
b46:
    STORE(8, AT(v0, 1), 4u);
    goto b5;
b49:
    STORE(64, AT(v0, 2), v13);
    goto b5;
b30:
    v4 = v4_next;
    return v4;
b5:
    v4_next = 0ul;
    goto b30;
}

// <dwell_core::meter::line::Line>::due_in
PRIVATE uint32_t due_in_53(uint16_t v0, uint64_t v1, uint16_t v2) {
    uint32_t v4_next, v19, v4;
    uint64_t v13, v14, v20, v22, v23;
    uint8_t v9, v15;
    LOAD(8, v9, AT(v0, 1));
    v4_next = 0xfffffffful;
    if ((_Bool)(v9 == 0u)) goto b11;
    LOAD(64, v13, AT(v0, 14));
    v14 = (uint64_t)(v1 - v13);
    LOAD(8, v15, v0);
    LOAD(32, v19, (uint16_t)((uint16_t)(v2 + 3u) + (uint16_t)(v15) * 4u));
    v20 = (uint64_t)(v19);
    v4_next = 0ul;
    if ((_Bool)((int64_t)v14 < (int64_t)v20)) goto b6;
b11:
    v4 = v4_next;
    return v4;
b6:
    v22 = (uint64_t)(v20 - v14);
    v23 = (uint64_t)(v22 < 0xffffffffull ? v22 : 0xffffffffull);
    v4_next = (uint32_t)(v23);
    goto b11;
}

// <dwell_core::meter::pace::Pace>::gap
PRIVATE uint32_t gap_54(uint32_t v0, uint32_t v1) {
    uint32_t v3_next, v8, v10, v3;
    v3_next = 0xfffffffful;
    if ((_Bool)(v1 == 0ul)) goto b7;
    v8 = (uint32_t)(v1 << 5ul);
    v10 = (uint32_t)((uint32_t)(0u + v8 + v0) < v8 ? 0xfffffffful : (uint32_t)(0u + v8 + v0));
    v3_next = (uint32_t)((_Bool)(((unsigned)(_Bool)(v1 > 0x7fffffful) | (_Bool)((int32_t)v10 < (int32_t)0ul)) & 1) ? 0xfffffffful : (uint32_t)(v10 << 1ul));
b7:
    v3 = v3_next;
    return v3;
}

// <dwell_core::meter::pace::Pace>::limit
PRIVATE uint32_t limit_55(uint32_t v0, uint16_t v1) {
    uint32_t v3_next, v12, v13, v14, v16, v17, v18, v4, v3;
    uint8_t v9;
    LOAD(8, v9, AT(v1, 2));
    if ((_Bool)((v9) & 1)) goto b5;
    LOAD(32, v12, AT(v1, 11));
    v13 = (uint32_t)(v12 > v0 ? v12 : v0);
    v14 = (uint32_t)(v13 > 4ul ? v13 : 4ul);
    v16 = (uint32_t)(v14 << 4ul);
    v17 = gap_54(v0, v12);
    v18 = (uint32_t)(v17 < v16 ? v17 : v16);
    v3_next = (uint32_t)((_Bool)(v13 > 0xffffffful) ? v17 : v18);
    goto b19;
b5:
    LOAD(32, v4, AT(v1, 23));
    v3_next = v4;
b19:
    v3 = v3_next;
    return v3;
}

// <dwell_core::meter::rules::Rules>::keep_longer
PRIVATE void keep_longer_56(uint8_t v0, uint16_t v1, uint16_t v2) {
    uint32_t v15, v17, v20;
    uint64_t v9, v11;
    uint8_t v4;
    LOAD(8, v4, v1);
    if ((_Bool)(v4 == 2u)) goto b6;
    LOAD(64, v9, AT(v2, 11));
    LOAD(64, v11, AT(v1, 11));
    if ((_Bool)(v9 > v11)) goto b6;
    LOAD(32, v15, AT(v1, 19));
    v17 = (uint32_t)(-(_Bool)((v0) & 1));
    LOAD(32, v20, AT(v2, 19));
    if ((_Bool)((_Bool)(v9 == v11) ? (_Bool)((uint32_t)(v20 ^ v17) > (uint32_t)(v15 ^ v17)) : 0u)) goto b6;
    goto b25;
b6:
    MOVE(v1, v2, (size_t)23u);
b25:
    return;
}

// <dwell_core::keypad::queue::Entry>::event
PRIVATE void event_57(uint16_t v0, uint16_t v1) {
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
PRIVATE uint32_t check_58(uint16_t v0, uint16_t v1) {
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
    v55 = held_59(v45, v47, v3);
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
    v126 = held_59(v45, v47, v32);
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
PRIVATE uint32_t held_59(uint8_t v0, uint32_t v1, uint16_t v2) {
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
PRIVATE _Bool pass_60(uint16_t v0, uint16_t v1) {
    _Bool v28;
    uint32_t v3_next, v9, v11, v12, v18, v19, v6, v31, v33, v4, v3;
    uint8_t v14, v20, v24, v27, v37;
    LOAD(32, v9, AT(v0, 5));
    LOAD(32, v11, AT(v1, 1));
    v12 = (uint32_t)((uint32_t)(0u + v9 + v11) < v9 ? 0xfffffffful : (uint32_t)(0u + v9 + v11));
    STORE(32, AT(v0, 5), v12);
    LOAD(8, v14, AT(v0, 9));
    if ((_Bool)((v14) & 1)) goto b16;
    goto b7;
b16:
    LOAD(32, v18, AT(v0, 18));
    v19 = (uint32_t)((uint32_t)(0u + v18 + v11) < v18 ? 0xfffffffful : (uint32_t)(0u + v18 + v11));
    STORE(32, AT(v0, 18), v19);
    LOAD(8, v20, v1);
    if ((_Bool)((v20) & 1)) goto b22;
    goto b7;
b22:
    LOAD(8, v24, AT(v0, 24));
    STORE(8, AT(v0, 24), (uint8_t)((unsigned)v24 | 1u));
b7:
    LOAD(8, v27, AT(v0, 31));
    v28 = (v27) & 1;
    LOAD(32, v6, AT(v0, 32));
    v3_next = v6;
    if (v28) goto b5;
    goto b30;
b5:
    v31 = (uint32_t)(v6 > v11 ? 0u + v6 - v11 : 0);
    LOAD(32, v33, AT(v1, 5));
    v4 = (uint32_t)(v31 > v33 ? 0u + v31 - v33 : 0);
    STORE(32, AT(v0, 32), v4);
    v3_next = v4;
b30:
    v3 = v3_next;
    LOAD(8, v37, AT(v0, 30));
    return (_Bool)((_Bool)(v28 ? (_Bool)(v3 == 0ul) : 0u) ? 1u : (_Bool)((v37) & 1));
}

// <dwell_core::gestures::matcher::Matcher>::press
PRIVATE void press_61(uint16_t v0, uint16_t v1) {
    _Bool v27_next, v34_next, v44_next, v51_next, v27, v113, v34, v120, v123, v44, v52, v51, v201;
    uint16_t v3_next, v15_next, v17_next, v19_next, v23_next, v18_next, v25_next, v16_next, v42_next, v49_next, v60_next, v66, v63, v67, v68, v69;
    uint16_t v70, v71, v72, v73, v76, v78, v4, v80, v6, v3, v92, v95, v15, v17, v19, v20;
    uint16_t v26, v23, v18, v25, v107, v16, v42, v49, v126, v133, v135, v137, v145, v164, v166, v170;
    uint16_t v172, v183, v191, v192, v197, v198, v202, v203, v61, v208, v211, v60;
    uint32_t v8_next, v74, v9, v10, v8, v111, v115, v116, v139, v162, v167, v174, v199, v200, v227;
    uint8_t v11_next, v13_next, v43_next, v50_next, v55_next, v82, v86, v11, v101, v105, v109, v121, v13, v43, v50, v128;
    uint8_t v140, v146, v158, v160, v180, v194, v55, v204, v214;
    union { uint8_t bytes[1]; uint8_t aligned; } v63_memory;
    union { uint8_t bytes[3]; uint8_t aligned; } v66_memory, v67_memory, v68_memory, v72_memory, v73_memory;
    union { uint8_t bytes[5]; uint8_t aligned; } v71_memory;
    union { uint8_t bytes[7]; uint8_t aligned; } v69_memory;
    union { uint8_t bytes[9]; uint8_t aligned; } v70_memory;
    v66 = (uintptr_t)&v66_memory;
    v63 = (uintptr_t)&v63_memory;
    v67 = (uintptr_t)&v67_memory;
    v68 = (uintptr_t)&v68_memory;
    v69 = (uintptr_t)&v69_memory;
    v70 = (uintptr_t)&v70_memory;
    v71 = (uintptr_t)&v71_memory;
    v72 = (uintptr_t)&v72_memory;
    v73 = (uintptr_t)&v73_memory;
    v74 = age_62(v0, v1);
    LOAD(16, v76, AT(v0, 4));
    LOAD(16, v78, AT(v0, 2));
    if ((_Bool)(v1 < v78)) goto b45;
    goto b48;
b45:
    LOAD(16, v4, v0);
    v80 = v4 + v1 * 27u;
    LOAD(8, v82, AT(v80, 14));
    LOAD(8, v86, AT(v76, 1));
    v44_next = 0u;
    v49_next = 0u;
    v50_next = 1u;
    if ((_Bool)((_Bool)((uint8_t)((unsigned)v82 & 4u) == 0u) ? 1u : (_Bool)((v86) & 1))) goto b5;
    goto b89;
b5:
    v9 = age_62(v0, v1);
    v3_next = v4;
    v8_next = v9;
    goto b12;
b48:
    v10 = age_62(v0, v1);
    v44_next = 0u;
    v49_next = 0u;
    v50_next = 2u;
    if ((_Bool)(v78 == 0u)) goto b89;
    LOAD(16, v6, v0);
    v3_next = v6;
    v8_next = v10;
b12:
    v3 = v3_next;
    v8 = v8_next;
    LOAD(16, v92, AT(v0, 6));
    LOAD(16, v95, AT(v0, 8));
    v11_next = 0u;
    v15_next = 0u;
    v17_next = 0u;
b22:
    v11 = v11_next;
    v15 = v15_next;
    v17 = v17_next;
    v19_next = v17;
b98:
    v19 = v19_next;
    v20 = (uint16_t)((unsigned)v19 + 1u);
    if ((_Bool)(v19 < v78)) goto b24;
    goto b21;
b24:
    v26 = v3 + v19 * 27u;
    LOAD(8, v101, AT(v26, 1));
    v23_next = v19;
    v18_next = v20;
    v25_next = v26;
    if ((_Bool)(v101 == 0u)) goto b21;
    goto b28;
b21:
    v19_next = v20;
    v42_next = v15;
    v43_next = v11;
    if ((_Bool)(v20 == v78)) goto b46;
    goto b98;
b28:
    v23 = v23_next;
    v18 = v18_next;
    v25 = v25_next;
    LOAD(8, v105, AT(v25, 24));
    v27_next = 1u;
    if ((_Bool)(v105 < 2u)) goto b37;
    LOAD(16, v107, AT(v92, 9));
    v27_next = 0u;
    if ((_Bool)(v107 == 0u)) goto b32;
b37:
    v27 = v27_next;
    settling_for_63(v71, v0, v23);
    LOAD(8, v109, v71);
    LOAD(32, v111, AT(v71, 1));
    v113 = (_Bool)((v109) & 1) ? (_Bool)(v111 >= v8) : 0u;
    v34_next = 0u;
    if ((_Bool)((v11) & 1)) goto b36;
    goto b38;
b36:
    v115 = age_62(v0, v23);
    v116 = age_62(v0, v15);
    v34_next = (_Bool)(v115 >= v116);
b38:
    v34 = v34_next;
    v16_next = v15;
    v13_next = v11;
    if ((_Bool)(((unsigned)(_Bool)(((unsigned)v27 | v113) & 1) | v34) & 1)) goto b14;
    goto b40;
b32:
    v27_next = 1u;
    if ((_Bool)(v105 == 2u)) goto b33;
    goto b37;
b33:
    v120 = is_together_64(v92, v95, v23, v8);
    v27_next = 1u;
    if (v120) goto b31;
    goto b37;
b31:
    LOAD(8, v121, AT(v95, 47));
    v27_next = (_Bool)(v121 != 2u);
    goto b37;
b14:
    v16 = v16_next;
    v13 = v13_next;
    v11_next = v13;
    v15_next = v16;
    v17_next = v18;
    v42_next = v16;
    v43_next = v13;
    if ((_Bool)(v18 < v78)) goto b22;
    goto b46;
b40:
    v123 = pairs_65(v92, v1, v23);
    v16_next = (uint16_t)(v123 ? v23 : v15);
    v13_next = (uint8_t)(v123 ? 1u : v11);
    goto b14;
b46:
    v42 = v42_next;
    v43 = v43_next;
    v44_next = 0u;
    v49_next = v42;
    v50_next = 2u;
    if ((_Bool)((v43) & 1)) goto b47;
    goto b89;
b47:
    end_chord_66(v0);
    v44_next = 1u;
    v49_next = v42;
    v50_next = 2u;
b89:
    v44 = v44_next;
    v49 = v49_next;
    v50 = v50_next;
    LOAD(16, v126, AT(v0, 8));
    LOAD(8, v128, AT(v126, 9));
    if ((_Bool)((v128) & 1)) goto b130;
    goto b131;
b130:
    LOAD(16, v133, AT(v126, 10));
    LOAD(16, v135, AT(v126, 12));
    LOAD(16, v137, AT(v126, 22));
    LOAD(32, v139, AT(v126, 18));
    pause_67(v70, v0);
    LOAD(8, v140, v70);
    if ((_Bool)((v140) & 1)) goto b142;
    LOAD(16, v145, AT(v0, 6));
    find_68(v69, v145, v133, v135, 1u, v137, 0xfffffffful);
    LOAD(8, v146, v69);
    if ((_Bool)(((unsigned)(_Bool)(v137 < 256u) & (_Bool)((v146) & 1)) & 1)) goto b150;
    goto b151;
b142:
    if ((_Bool)(((unsigned)(_Bool)(v1 == v133) | (_Bool)(v1 == v135)) & 1)) goto b155;
    goto b151;
b150:
    STORE(8, AT(v126, 9), 0u);
    stroke_69(v67, v0, v133, v135);
    LOAD(8, v158, AT(v67, 1));
    STORE(8, AT(v68, 1), v158);
    LOAD(8, v160, v67);
    STORE(8, v68, v160);
    STORE(8, AT(v68, 2), (uint8_t)(v137));
    set_stroke_70(v0, v133, v135, v68);
    goto b131;
b151:
    tell_taps_71(v0, v133, v135);
    goto b131;
b155:
    v162 = (uint32_t)(v139 > v74 ? 0u + v139 - v74 : 0);
    LOAD(16, v164, AT(v0, 6));
    LOAD(16, v166, AT(v164, 5));
    LOAD(32, v167, v166);
    if ((_Bool)(v162 > v167)) goto b151;
b131:
    LOAD(16, v170, AT(v126, 1));
    LOAD(16, v172, AT(v126, 3));
    LOAD(32, v174, AT(v126, 5));
    if (v44) goto b175;
    goto b176;
b175:
    if ((_Bool)(((unsigned)(_Bool)(v49 != v170) | (_Bool)(v49 != v172)) & 1)) goto b176;
    goto b54;
b176:
    give_press_72(v0, v170, v172);
b54:
    stroke_69(v72, v0, v1, v1);
    LOAD(8, v180, v72);
    LOAD(16, v183, AT(v0, 6));
    new_stroke_73(v73, v183, v1, v1, v50, (_Bool)(v180 == 2u));
    set_stroke_70(v0, v1, v1, v73);
    v51_next = 0u;
    if (v44) goto b53;
    goto b184;
b53:
    v52 = is_together_64(v183, v126, v49, v74);
    v51_next = v52;
b184:
    v51 = v51_next;
    if ((_Bool)(v74 > v174)) goto b186;
    goto b56;
b186:
    if (v44) goto b64;
    goto b187;
b56:
    v55_next = 0u;
    if ((_Bool)(v74 == v174)) goto b59;
    goto b189;
b59:
    v55_next = 0u;
    if ((_Bool)(v170 < v78)) goto b58;
    goto b189;
b58:
    LOAD(16, v191, v0);
    v192 = v191 + v170 * 27u;
    LOAD(8, v194, AT(v192, 1));
    v55_next = (uint8_t)((_Bool)(v194 != 0u));
b189:
    v55 = v55_next;
    STORE(8, v126, v55);
    STORE(16, AT(v126, 1), v1);
    STORE(16, AT(v126, 3), v1);
    STORE(32, AT(v126, 5), v74);
    STORE(8, AT(v126, 36), 2u);
    goto b186;
b64:
    v197 = (uint16_t)(v1 < v49 ? v1 : v49);
    v198 = (uint16_t)(v1 > v49 ? v1 : v49);
    v199 = age_62(v0, v49);
    v200 = age_62(v0, v1);
    v201 = v199 < v200;
    v202 = v201 ? v1 : v49;
    v203 = v201 ? v49 : v1;
    v61 = v126 + 25u;
    LOAD(8, v204, AT(v126, 25));
    v60_next = v63;
    if ((_Bool)((v204) & 1)) goto b65;
    goto b206;
b65:
    LOAD(16, v208, AT(v126, 26));
    LOAD(16, v211, AT(v126, 28));
    v60_next = v63;
    if ((_Bool)((_Bool)(v208 == v197) ? (_Bool)(v211 == v198) : 0u)) goto b62;
    goto b206;
b62:
    STORE(8, v63, 1u);
    v60_next = v61;
b206:
    v60 = v60_next;
    STORE(8, v60, 0u);
    LOAD(8, v214, v63);
    new_stroke_73(v66, v183, v197, v198, 2u, (_Bool)((v214) & 1));
    STORE(8, AT(v126, 47), 0u);
    MOVE((uint16_t)(v126 + 48u), v66, (size_t)3u);
    STORE(16, AT(v126, 51), v202);
    STORE(16, AT(v126, 53), v203);
    STORE(32, AT(v126, 55), (uint32_t)(v201 ? (uint32_t)(v200 - v199) : (uint32_t)(v199 - v200)));
    STORE(8, v126, 0u);
    STORE(16, AT(v126, 1), v197);
    STORE(16, AT(v126, 3), v198);
    STORE(8, AT(v126, 36), 2u);
    if (v51) goto b225;
    goto b226;
b225:
    confirm_chord_74(v0);
    goto b226;
b187:
    v227 = press_wait_75(v0, v1, v1);
    if ((_Bool)(v227 == 0ul)) goto b229;
    goto b226;
b229:
    give_press_72(v0, v1, v1);
b226:
    return;
}

// <dwell_core::keypad::view::View>::age
PRIVATE uint32_t age_62(uint16_t v0, uint16_t v1) {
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
    settling_for_63(v6, v0, v1);
    LOAD(8, v14, v6);
    LOAD(32, v17, AT(v6, 1));
    v18 = (uint32_t)((uint32_t)(0u + v3 + v17) < v3 ? 0xfffffffful : (uint32_t)(0u + v3 + v17));
    return (uint32_t)((_Bool)((v14) & 1) ? v18 : v3);
}

// <dwell_core::keypad::view::View>::settling_for
PRIVATE void settling_for_63(uint16_t v0, uint16_t v1, uint16_t v2) {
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

// <dwell_core::gestures::matcher::Matcher>::is_together
PRIVATE _Bool is_together_64(uint16_t v0, uint16_t v1, uint16_t v2, uint32_t v3) {
    _Bool v5_next, v5;
    uint16_t v9, v11, v24;
    uint32_t v17, v26;
    LOAD(16, v9, AT(v1, 1));
    LOAD(16, v11, AT(v1, 3));
    v5_next = 0u;
    if ((_Bool)((_Bool)(v9 == v2) ? (_Bool)(v11 == v2) : 0u)) goto b7;
    goto b15;
b7:
    LOAD(32, v17, AT(v1, 5));
    LOAD(16, v24, AT(v0, 5));
    LOAD(32, v26, AT(v24, 8));
    v5_next = (_Bool)((uint32_t)((_Bool)(v17 < v3) ? (uint32_t)(v3 - v17) : (uint32_t)(v17 - v3)) <= v26);
b15:
    v5 = v5_next;
    return v5;
}

// <dwell_core::gestures::table::Table>::pairs
PRIVATE _Bool pairs_65(uint16_t v0, uint16_t v1, uint16_t v2) {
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

// <dwell_core::gestures::matcher::Matcher>::end_chord
PRIVATE void end_chord_66(uint16_t v0) {
    _Bool v15;
    uint16_t v3, v10, v12, v13, v14;
    uint8_t v5;
    LOAD(16, v3, AT(v0, 8));
    LOAD(8, v5, AT(v3, 47));
    if ((_Bool)(v5 == 2u)) goto b7;
    LOAD(16, v10, AT(v3, 51));
    LOAD(16, v12, AT(v3, 53));
    confirm_chord_74(v0);
    v13 = (uint16_t)(v12 < v10 ? v12 : v10);
    v14 = (uint16_t)(v12 > v10 ? v12 : v10);
    v15 = finish_92(v0, v13, v14);
    forget_chord_93(v3, (_Bool)(((unsigned)v15 ^ 1u) & 1));
b7:
    return;
}

// <dwell_core::gestures::matcher::Matcher>::pause
PRIVATE void pause_67(uint16_t v0, uint16_t v1) {
    uint16_t v6, v8, v12, v14;
    uint32_t v16;
    uint8_t v3_next, v10, v20, v3;
    union { uint8_t bytes[3]; uint8_t aligned; } v6_memory;
    v6 = (uintptr_t)&v6_memory;
    LOAD(16, v8, AT(v1, 8));
    LOAD(8, v10, AT(v8, 9));
    LOAD(16, v12, AT(v8, 10));
    LOAD(16, v14, AT(v8, 12));
    LOAD(32, v16, AT(v8, 18));
    v3_next = 0u;
    if ((_Bool)((v10) & 1)) goto b5;
    goto b18;
b5:
    stroke_69(v6, v1, v12, v14);
    LOAD(8, v20, AT(v6, 1));
    v3_next = 0u;
    if ((_Bool)(v20 == 2u)) goto b18;
    STORE(16, AT(v0, 1), v12);
    STORE(16, AT(v0, 3), v14);
    STORE(32, AT(v0, 5), v16);
    v3_next = 1u;
b18:
    v3 = v3_next;
    STORE(8, v0, v3);
    return;
}

// <dwell_core::gestures::table::Table>::find
PRIVATE void find_68(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3, uint8_t v4, uint16_t v5, uint32_t v6) {
    _Bool v59;
    struct fields_16_16 v34;
    uint16_t v8_next, v16_next, v18_next, v23_next, v11_next, v19, v35, v37, v40, v9, v44, v46, v8, v16, v18, v20;
    uint16_t v17, v51, v23, v11, v55, v56;
    uint32_t v13_next, v24_next, v15_next, v14, v49, v13, v24, v15, v58, v33;
    uint8_t v21_next, v25_next, v26_next, v22_next, v47, v21, v25, v26, v22;
    v34 = all_83(v1);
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
    v59 = applies_91(v46, v58, v2, v3);
    v11_next = v8;
    v15_next = v13;
    v22_next = v21;
    if (v59) goto b29;
    goto b12;
b29:
    v33 = held_59(v47, v49, v18);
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
PRIVATE void stroke_69(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3) {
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
    v21 = chord_of_87(v20, v2, v3);
    v5_next = (uint16_t)((_Bool)(v21 == 0u) ? (uintptr_t)&data_12 : (uint16_t)(v21 + 1u));
b18:
    v5 = v5_next;
    MOVE(v0, v5, (size_t)3u);
    return;
}

// <dwell_core::gestures::matcher::Matcher>::set_stroke
PRIVATE void set_stroke_70(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3) {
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
    LOAD(8, v22, AT(v20, 47));
    v23 = v22 == 2u;
    v5_next = (uint16_t)((uint16_t)(v23 ? 0u : (uint16_t)(v20 + 47u)) + 1u);
    if (v23) goto b18;
b17:
    v5 = v5_next;
    MOVE(v5, v3, (size_t)3u);
b18:
    return;
}

// <dwell_core::gestures::matcher::Matcher>::tell_taps
PRIVATE void tell_taps_71(uint16_t v0, uint16_t v1, uint16_t v2) {
    uint16_t v4, v6, v8;
    union { uint8_t bytes[15]; uint8_t aligned; } v4_memory;
    v4 = (uintptr_t)&v4_memory;
    take_run_90(v4, v0, v1, v2);
    LOAD(16, v6, AT(v0, 6));
    LOAD(16, v8, AT(v0, 10));
    tell_89(v6, v8, v4);
    return;
}

// <dwell_core::gestures::matcher::Matcher>::give_press
PRIVATE void give_press_72(uint16_t v0, uint16_t v1, uint16_t v2) {
    _Bool v14;
    uint16_t v4, v5, v6, v7, v13, v17, v19, v29, v37;
    uint32_t v35;
    uint8_t v8, v23, v26, v30, v39;
    union { uint8_t bytes[3]; uint8_t aligned; } v6_memory, v7_memory;
    union { uint8_t bytes[5]; uint8_t aligned; } v4_memory;
    union { uint8_t bytes[7]; uint8_t aligned; } v5_memory;
    v4 = (uintptr_t)&v4_memory;
    v5 = (uintptr_t)&v5_memory;
    v6 = (uintptr_t)&v6_memory;
    v7 = (uintptr_t)&v7_memory;
    stroke_69(v7, v0, v1, v2);
    LOAD(8, v8, v7);
    if ((_Bool)(v8 == 1u)) goto b10;
    goto b11;
b10:
    LOAD(16, v13, AT(v0, 8));
    v14 = is_undecided_76(v13, v1);
    if (v14) goto b11;
    tell_chord_taps_77(v0, v1, v2);
    LOAD(16, v17, AT(v0, 10));
    LOAD(16, v19, AT(v17, 170));
    if ((_Bool)(v19 == 12u)) goto b11;
    LOAD(8, v23, AT(v7, 1));
    STORE(8, AT(v6, 1), v23);
    STORE(8, v6, 2u);
    LOAD(8, v26, AT(v7, 2));
    STORE(8, AT(v6, 2), v26);
    set_stroke_70(v0, v1, v2, v6);
    LOAD(16, v29, AT(v0, 6));
    find_68(v5, v29, v1, v2, 3u, 0u, 0xfffffffful);
    LOAD(8, v30, v5);
    if ((_Bool)((v30) & 1)) goto b32;
    goto b33;
b32:
    LOAD(32, v35, AT(v5, 1));
    LOAD(16, v37, AT(v5, 5));
    hold_78(v4, v0, v1, v2);
    LOAD(8, v39, AT(v4, 4));
    announce_79(v0, v1, v2, v35, v37, 3u, 0ul, v39);
b33:
b11:
    return;
}

// <dwell_core::gestures::matcher::Matcher>::new_stroke
PRIVATE void new_stroke_73(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3, uint8_t v4, _Bool v5) {
    uint16_t v7;
    uint8_t v8;
    union { uint8_t bytes[7]; uint8_t aligned; } v7_memory;
    v7 = (uintptr_t)&v7_memory;
    find_68(v7, v1, v2, v3, 3u, 0u, 0xfffffffful);
    LOAD(8, v8, v7);
    STORE(8, AT(v0, 1), v4);
    STORE(8, v0, (uint8_t)((_Bool)((v8) & 1) ? (uint8_t)(v5 ? 2u : 1u) : 0u));
    STORE(8, AT(v0, 2), 0u);
    return;
}

// <dwell_core::gestures::matcher::Matcher>::confirm_chord
PRIVATE void confirm_chord_74(uint16_t v0) {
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
    LOAD(8, v21, AT(v19, 47));
    if ((_Bool)(v21 == 2u)) goto b23;
    STORE(8, AT(v19, 47), 1u);
    LOAD(16, v25, AT(v19, 51));
    LOAD(16, v27, AT(v19, 53));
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
    tell_taps_71(v0, v42, v44);
    stroke_69(v16, v0, v42, v44);
    LOAD(8, v45, v16);
    STORE(8, AT(v15, 1), 4u);
    STORE(8, v15, (uint8_t)((_Bool)(v45 == 2u) ? 2u : 0u));
    STORE(8, AT(v15, 2), 0u);
    set_stroke_70(v0, v42, v44, v15);
    v11_next = (uint16_t)((unsigned)v11 + 1u);
    goto b38;
b40:
    v48 = (uint16_t)(v27 < v25 ? v27 : v25);
    v49 = (uint16_t)(v27 > v25 ? v27 : v25);
    give_press_72(v0, v48, v49);
    goto b23;
}

// <dwell_core::gestures::matcher::Matcher>::press_wait
PRIVATE uint32_t press_wait_75(uint16_t v0, uint16_t v1, uint16_t v2) {
    uint16_t v4_next, v13, v20, v7, v23, v25, v4, v5, v31, v34, v35, v36, v42;
    uint32_t v9_next, v28, v44, v10, v9;
    uint8_t v17;
    union { uint8_t bytes[3]; uint8_t aligned; } v13_memory;
    v13 = (uintptr_t)&v13_memory;
    v9_next = 0ul;
    if ((_Bool)(v1 == v2)) goto b12;
    goto b15;
b12:
    stroke_69(v13, v0, v1, v1);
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
PRIVATE _Bool is_undecided_76(uint16_t v0, uint16_t v1) {
    _Bool v3_next, v3;
    uint16_t v11, v13, v14, v15;
    uint8_t v7;
    LOAD(8, v7, AT(v0, 47));
    v3_next = 0u;
    if ((_Bool)(v7 == 0u)) goto b5;
    goto b9;
b5:
    LOAD(16, v11, AT(v0, 53));
    LOAD(16, v13, AT(v0, 51));
    v14 = (uint16_t)(v11 < v13 ? v11 : v13);
    v15 = (uint16_t)(v11 > v13 ? v11 : v13);
    v3_next = (_Bool)(((unsigned)(_Bool)(v1 == v14) | (_Bool)(v1 == v15)) & 1);
b9:
    v3 = v3_next;
    return v3;
}

// <dwell_core::gestures::matcher::Matcher>::tell_chord_taps
PRIVATE void tell_chord_taps_77(uint16_t v0, uint16_t v1, uint16_t v2) {
    uint16_t v4_next, v7, v10, v12, v5, v16, v17, v20, v4, v31, v33;
    uint8_t v13, v26;
    union { uint8_t bytes[15]; uint8_t aligned; } v10_memory;
    union { uint8_t bytes[1]; uint8_t aligned; } v7_memory;
    v7 = (uintptr_t)&v7_memory;
    v10 = (uintptr_t)&v10_memory;
    LOAD(16, v12, AT(v0, 8));
    v5 = v12 + 9u;
    LOAD(8, v13, AT(v12, 9));
    v4_next = v7;
    if ((_Bool)((v13) & 1)) goto b8;
    goto b15;
b8:
    v16 = v12 + 10u;
    LOAD(16, v17, AT(v12, 10));
    LOAD(16, v20, AT(v12, 12));
    v4_next = v7;
    if ((_Bool)((_Bool)(v17 != v1) ? 1u : (_Bool)(v20 != v2))) goto b9;
    goto b15;
b9:
    v4_next = v7;
    if ((_Bool)(((unsigned)(_Bool)(v1 == v17) | (_Bool)(v1 == v20)) & 1)) goto b6;
    goto b15;
b6:
    STORE(8, v7, 1u);
    MOVE(v10, v16, (size_t)15u);
    v4_next = v5;
b15:
    v4 = v4_next;
    STORE(8, v4, 0u);
    LOAD(8, v26, v7);
    if ((_Bool)((v26) & 1)) goto b28;
    goto b29;
b28:
    LOAD(16, v31, AT(v0, 6));
    LOAD(16, v33, AT(v0, 10));
    tell_89(v31, v33, v10);
b29:
    return;
}

// <dwell_core::gestures::matcher::Matcher>::hold
PRIVATE void hold_78(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3) {
    uint16_t v11, v12, v14, v17, v18, v24;
    uint32_t v5_next, v6, v5;
    uint8_t v8_next, v9, v8;
    LOAD(16, v11, AT(v1, 8));
    v12 = chord_of_87(v11, v2, v3);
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
    hold_88(v0, v12, v24, v14);
    goto b25;
b22:
    STORE(32, v0, v5);
    STORE(8, AT(v0, 4), v8);
b25:
    return;
}

// <dwell_core::gestures::matcher::Matcher>::announce
PRIVATE void announce_79(uint16_t v0, uint16_t v1, uint16_t v2, uint32_t v3, uint16_t v4, uint8_t v5, uint32_t v6, uint8_t v7) {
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
    v19 = push_80(v12, v10);
    LOAD(16, v21, AT(v0, 6));
    v22 = get_81(v21, v4);
    if ((_Bool)(v22 == 0u)) goto b24;
    LOAD(32, v27, AT(v22, 12));
    if ((_Bool)(((unsigned)v19 & (_Bool)(v27 != 0ul)) & 1)) goto b30;
    goto b24;
b30:
    LOAD(16, v32, AT(v0, 8));
    LOAD(16, v34, AT(v32, 1));
    LOAD(16, v37, AT(v32, 3));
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
    v52 = take_82(v9, v3, v51);
b49:
    MOVE((uint16_t)(v32 + 36u), v9, (size_t)11u);
b24:
    return;
}

// <dwell_core::gestures::outbox::Outbox>::push
PRIVATE _Bool push_80(uint16_t v0, uint16_t v1) {
    _Bool v3_next, v3;
    struct fields_1_16 v17;
    uint16_t v7, v19, v23, v25, v26;
    uint32_t v28;
    uint8_t v11, v13, v32, v33;
    v7 = last_84(v0);
    if ((_Bool)(v7 == 0u)) goto b9;
    LOAD(8, v11, v7);
    LOAD(8, v13, v1);
    if ((_Bool)((_Bool)(v11 == 2u) ? (_Bool)(v13 == 2u) : 0u)) goto b6;
b9:
    v17 = push_85((uint16_t)(v0 + 168u), 12u);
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
    note_loss_86(v0);
    v3_next = 0u;
b35:
    v3 = v3_next;
    return v3;
}

// <dwell_core::gestures::table::Table>::get
PRIVATE uint16_t get_81(uint16_t v0, uint16_t v1) {
    struct fields_16_16 v3;
    v3 = all_83(v0);
    return (uint16_t)((_Bool)(v1 < (uint16_t)(v3.f1)) ? (uint16_t)((uint16_t)(v3.f0) + v1 * 20u) : 0u);
}

// <dwell_core::gestures::repeats::Repeats>::take
PRIVATE uint16_t take_82(uint16_t v0, uint32_t v1, uint32_t v2) {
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
PRIVATE struct fields_16_16 all_83(uint16_t v0) {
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
PRIVATE uint16_t last_84(uint16_t v0) {
    uint16_t v3, v5, v8, v11;
    LOAD(16, v3, AT(v0, 168));
    LOAD(16, v5, AT(v0, 170));
    v8 = (uint16_t)((unsigned)(uint16_t)((unsigned)v3 + 0xffffu) + v5);
    v11 = (uint16_t)((unsigned)(uint16_t)((_Bool)(v8 < 12u) ? 0u : 0xfff4u) + v8);
    return (uint16_t)((_Bool)(((unsigned)(_Bool)(v5 != 0u) & (_Bool)(v11 < 12u)) & 1) ? (uint16_t)(v0 + v11 * 14u) : 0u);
}

// <dwell_core::ring::Ring>::push
PRIVATE struct fields_1_16 push_85(uint16_t v0, uint16_t v1) {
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

// <dwell_core::gestures::outbox::Outbox>::note_loss
PRIVATE void note_loss_86(uint16_t v0) {
    uint16_t v2;
    uint8_t v7;
    v2 = last_84(v0);
    if ((_Bool)(v2 == 0u)) goto b4;
    LOAD(8, v7, AT(v2, 13));
    STORE(8, AT(v2, 13), (uint8_t)((unsigned)v7 | 2u));
b4:
    return;
}

// <dwell_core::gestures::matcher::Matcher>::chord_of
PRIVATE uint16_t chord_of_87(uint16_t v0, uint16_t v1, uint16_t v2) {
    uint16_t v4_next, v7, v12, v14, v15, v16, v4;
    uint8_t v8;
    v7 = v0 + 47u;
    LOAD(8, v8, AT(v0, 47));
    v4_next = 0u;
    if ((_Bool)(v8 == 2u)) goto b10;
    LOAD(16, v12, AT(v0, 51));
    LOAD(16, v14, AT(v0, 53));
    v15 = (uint16_t)(v14 < v12 ? v14 : v12);
    v16 = (uint16_t)(v14 > v12 ? v14 : v12);
    v4_next = (uint16_t)((_Bool)(((unsigned)(_Bool)(v15 == v1) & (_Bool)(v16 == v2)) & 1) ? v7 : 0u);
b10:
    v4 = v4_next;
    return v4;
}

// <dwell_core::gestures::matcher::chord::Chord>::hold
PRIVATE void hold_88(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3) {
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
PRIVATE void tell_89(uint16_t v0, uint16_t v1, uint16_t v2) {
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
    find_68(v5, v0, v7, v9, 0u, v11, 0ul);
    LOAD(8, v20, v5);
    if ((_Bool)((v20) & 1)) goto b22;
    goto b23;
b22:
    MOVE(v6, v5, (size_t)7u);
    goto b24;
b23:
    find_68(v6, v0, v7, v9, 0u, 1u, 0ul);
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
    v37 = push_80(v1, v4);
    goto b19;
}

// <dwell_core::gestures::matcher::Matcher>::take_run
PRIVATE void take_run_90(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3) {
    uint16_t v5_next, v10, v11, v12, v8, v13, v15, v6, v19, v20, v23, v5;
    uint32_t v31;
    uint8_t v16, v26, v33, v35, v36, v38;
    union { uint8_t bytes[15]; uint8_t aligned; } v13_memory;
    union { uint8_t bytes[1]; uint8_t aligned; } v8_memory;
    union { uint8_t bytes[3]; uint8_t aligned; } v11_memory, v12_memory;
    union { uint8_t bytes[5]; uint8_t aligned; } v10_memory;
    v10 = (uintptr_t)&v10_memory;
    v11 = (uintptr_t)&v11_memory;
    v12 = (uintptr_t)&v12_memory;
    v8 = (uintptr_t)&v8_memory;
    v13 = (uintptr_t)&v13_memory;
    LOAD(16, v15, AT(v1, 8));
    v6 = v15 + 9u;
    LOAD(8, v16, AT(v15, 9));
    v5_next = v8;
    if ((_Bool)((v16) & 1)) goto b9;
    goto b18;
b9:
    v19 = v15 + 10u;
    LOAD(16, v20, AT(v15, 10));
    LOAD(16, v23, AT(v15, 12));
    v5_next = v8;
    if ((_Bool)((_Bool)(v20 == v2) ? (_Bool)(v23 == v3) : 0u)) goto b7;
    goto b18;
b7:
    STORE(8, v8, 1u);
    MOVE(v13, v19, (size_t)15u);
    v5_next = v6;
b18:
    v5 = v5_next;
    STORE(8, v5, 0u);
    LOAD(8, v26, v8);
    if ((_Bool)((v26) & 1)) goto b28;
    goto b29;
b28:
    MOVE(v0, v13, (size_t)15u);
    goto b30;
b29:
    stroke_69(v12, v1, v2, v3);
    hold_78(v10, v1, v2, v3);
    LOAD(32, v31, v10);
    LOAD(8, v33, AT(v10, 4));
    LOAD(8, v35, AT(v12, 1));
    LOAD(8, v36, v12);
    LOAD(8, v38, AT(v12, 2));
    if ((_Bool)(v38 == 0u)) goto b40;
    goto b41;
b30:
    return;
b40:
    STORE(16, v0, v2);
    STORE(16, AT(v0, 2), v3);
    STORE(16, AT(v0, 12), (uint16_t)(v38));
    STORE(32, AT(v0, 4), v31);
    STORE(8, AT(v0, 14), v33);
    STORE(32, AT(v0, 8), 0ul);
    goto b30;
b41:
    STORE(8, AT(v11, 1), v35);
    STORE(8, v11, v36);
    STORE(8, AT(v11, 2), 0u);
    set_stroke_70(v1, v2, v3, v11);
    goto b40;
}

// <dwell_core::gestures::table::Table>::applies
PRIVATE _Bool applies_91(uint16_t v0, uint32_t v1, uint16_t v2, uint16_t v3) {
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

// <dwell_core::gestures::matcher::Matcher>::finish
PRIVATE _Bool finish_92(uint16_t v0, uint16_t v1, uint16_t v2) {
    _Bool v20_next, v46, v177, v20;
    uint16_t v4_next, v9_next, v12, v10, v24, v25, v26, v27, v28, v29, v30, v39, v49, v58, v61, v82;
    uint16_t v90, v99, v100, v107, v109, v120, v7, v124, v4, v5, v127, v133, v137, v142, v143, v144;
    uint16_t v150, v162, v9, v166, v174;
    uint32_t v15_next, v16, v45, v53, v69, v86, v111, v136, v138, v151, v157, v172, v15;
    uint8_t v32, v33, v41, v51, v78, v79, v83, v91, v103, v105, v161, v168;
    union { uint8_t bytes[11]; uint8_t aligned; } v29_memory;
    union { uint8_t bytes[15]; uint8_t aligned; } v12_memory, v10_memory;
    union { uint8_t bytes[3]; uint8_t aligned; } v28_memory, v30_memory;
    union { uint8_t bytes[5]; uint8_t aligned; } v24_memory, v27_memory;
    union { uint8_t bytes[7]; uint8_t aligned; } v25_memory, v26_memory;
    v12 = (uintptr_t)&v12_memory;
    v10 = (uintptr_t)&v10_memory;
    v24 = (uintptr_t)&v24_memory;
    v25 = (uintptr_t)&v25_memory;
    v26 = (uintptr_t)&v26_memory;
    v27 = (uintptr_t)&v27_memory;
    v28 = (uintptr_t)&v28_memory;
    v29 = (uintptr_t)&v29_memory;
    v30 = (uintptr_t)&v30_memory;
    hold_78(v27, v0, v1, v2);
    LOAD(32, v16, v27);
    LOAD(8, v32, AT(v27, 4));
    give_press_72(v0, v1, v2);
    stroke_69(v30, v0, v1, v2);
    LOAD(8, v33, v30);
    if ((_Bool)(v33 == 1u)) goto b21;
    goto b37;
b21:
    LOAD(16, v39, AT(v0, 10));
    note_loss_86(v39);
    v20_next = 1u;
    goto b40;
b37:
    next_timer_94(v29, v0, v1, v2);
    LOAD(8, v41, v29);
    if ((_Bool)(v41 == 5u)) goto b43;
    LOAD(32, v45, AT(v29, 7));
    v46 = is_due_95(v0, v1, v2, v41, v45, v16);
    if (v46) goto b47;
b43:
    LOAD(16, v49, AT(v0, 8));
    LOAD(8, v51, AT(v49, 36));
    LOAD(32, v53, AT(v49, 39));
    if ((_Bool)(v51 == 2u)) goto b55;
    LOAD(16, v58, AT(v49, 1));
    LOAD(16, v61, AT(v49, 3));
    if ((_Bool)((_Bool)(v1 == v58) ? (_Bool)(v2 == v61) : 0u)) goto b64;
    goto b55;
b64:
    if ((_Bool)(v53 == 0xfffffffful)) goto b66;
    LOAD(32, v69, AT(v49, 5));
    if ((_Bool)(v53 > v69)) goto b66;
    goto b71;
b66:
    STORE(8, AT(v49, 36), 2u);
    goto b55;
b71:
    if ((_Bool)((_Bool)((uint8_t)((unsigned)v32 & 1u) == 0u) ? 1u : (_Bool)((v51) & 1))) goto b66;
    give_repeats_96(v0, v1, v2, 0ul);
    goto b66;
b55:
    stroke_69(v28, v0, v1, v2);
    LOAD(8, v78, AT(v28, 1));
    LOAD(8, v79, v28);
    if (v78 == 2u) goto b80;
    if (v78 == 4u) goto b17;
    goto b19;
b47:
    fire_97(v0, v1, v2, v29);
    goto b37;
b80:
    LOAD(16, v82, AT(v0, 6));
    tap_limit_98(v24, v82, v1, v2);
    LOAD(8, v83, v24);
    LOAD(32, v86, AT(v24, 1));
    if ((_Bool)((_Bool)((v83) & 1) ? (_Bool)(v16 >= v86) : 0u)) goto b89;
    goto b11;
b89:
    v90 = taps_before_99(v0, v1, v2);
    find_68(v26, v82, v1, v2, 1u, v90, v16);
    LOAD(8, v91, v26);
    if ((_Bool)((v91) & 1)) goto b93;
    goto b94;
b93:
    MOVE((uint16_t)(v25 + 1u), (uint16_t)(v26 + 1u), (size_t)6u);
    goto b97;
b11:
    tell_chord_taps_77(v0, v1, v2);
    take_run_90(v10, v0, v1, v2);
    LOAD(16, v99, AT(v10, 12));
    v100 = (uint16_t)((uint16_t)(0u + v99 + 1u) < v99 ? 0xffffu : (uint16_t)(0u + v99 + 1u));
    STORE(16, AT(v10, 12), v100);
    STORE(32, AT(v10, 4), v16);
    LOAD(8, v103, AT(v10, 14));
    STORE(8, AT(v10, 14), (uint8_t)((unsigned)v103 | v32));
    LOAD(8, v105, v49);
    LOAD(16, v107, AT(v49, 1));
    LOAD(16, v109, AT(v49, 3));
    LOAD(32, v111, AT(v49, 5));
    v9_next = v10;
    if ((_Bool)((_Bool)((_Bool)(v1 != v107) ? 1u : (_Bool)(v2 != v109)) ? 1u : (_Bool)((v105) & 1))) goto b117;
    LOAD(16, v120, AT(v82, 9));
    if ((_Bool)(v120 == 0u)) goto b14;
    LOAD(16, v7, AT(v82, 7));
    v124 = v7 + (uint16_t)((unsigned)v120 * 20u);
    v4_next = v7;
b125:
    v4 = v4_next;
    v5 = v4 + 20u;
    LOAD(16, v127, AT(v4, 6));
    if ((_Bool)(v127 > v100)) goto b129;
    LOAD(16, v133, AT(v4, 4));
    if ((_Bool)((_Bool)(v127 == v100) ? (_Bool)(v133 != 0u) : 0u)) goto b129;
    goto b6;
b129:
    LOAD(32, v136, v4);
    v137 = (uint16_t)(v136);
    v138 = (uint32_t)(v136 >> 16ul);
    v142 = (_Bool)(v138 == 0ul) ? v137 : (uint16_t)((unsigned)(uint16_t)(v138) + 0xffffu);
    v143 = (uint16_t)(v142 < v137 ? v142 : v137);
    v144 = (uint16_t)(v142 > v137 ? v142 : v137);
    if ((_Bool)(((unsigned)(_Bool)(v143 == v1) & (_Bool)(v144 == v2)) & 1)) goto b13;
b6:
    v4_next = v5;
    v9_next = v10;
    if ((_Bool)(v5 == v124)) goto b117;
    goto b125;
b14:
    LOAD(16, v150, AT(v82, 5));
    LOAD(32, v151, v150);
    v9_next = v10;
    if ((_Bool)(((unsigned)(_Bool)(v1 == v2) & (_Bool)(v151 != 0ul)) & 1)) goto b13;
    goto b117;
b13:
    v157 = (uint32_t)(v111 > v16 ? 0u + v111 - v16 : 0);
    STORE(32, AT(v10, 8), (uint32_t)((_Bool)((uint8_t)((unsigned)v32 & 1u) == 0u) ? v157 : 0ul));
    LOAD(8, v161, AT(v49, 9));
    v162 = v49 + 10u;
    MOVE(v12, v162, (size_t)15u);
    STORE(8, AT(v49, 9), 1u);
    MOVE(v162, v10, (size_t)15u);
    v9_next = v12;
    if ((_Bool)((v161) & 1)) goto b117;
    goto b164;
b117:
    v9 = v9_next;
    LOAD(16, v166, AT(v0, 10));
    tell_89(v82, v166, v9);
b164:
    goto b167;
b94:
    find_68(v25, v82, v1, v2, 1u, 0u, v16);
    tell_taps_71(v0, v1, v2);
    LOAD(8, v168, v25);
    if ((_Bool)((v168) & 1)) goto b97;
    goto b170;
b97:
    LOAD(32, v172, AT(v25, 1));
    LOAD(16, v174, AT(v25, 5));
    give_long_press_100(v0, v1, v2, v172, v174);
b170:
b167:
b19:
    v15_next = (uint32_t)((_Bool)(v78 == 1u) ? 0ul : v16);
    goto b23;
b17:
    v15_next = v16;
    v20_next = 1u;
    if ((_Bool)(v79 == 2u)) goto b23;
    goto b40;
b23:
    v15 = v15_next;
    v177 = give_release_101(v0, v1, v2, v15, v16, v32);
    v20_next = (_Bool)(((unsigned)v177 | (_Bool)(v79 != 2u)) & 1);
b40:
    v20 = v20_next;
    return v20;
}

// <dwell_core::gestures::matcher::Matcher>::forget_chord
PRIVATE void forget_chord_93(uint16_t v0, _Bool v1) {
    uint16_t v6, v8, v13, v14;
    uint8_t v4;
    LOAD(8, v4, AT(v0, 47));
    LOAD(16, v6, AT(v0, 51));
    LOAD(16, v8, AT(v0, 53));
    STORE(8, AT(v0, 47), 2u);
    if ((_Bool)(((unsigned)v1 & (_Bool)(v4 != 2u)) & 1)) goto b11;
    goto b12;
b11:
    v13 = (uint16_t)(v8 < v6 ? v8 : v6);
    v14 = (uint16_t)(v8 > v6 ? v8 : v6);
    STORE(8, AT(v0, 25), 1u);
    STORE(16, AT(v0, 26), v13);
    STORE(16, AT(v0, 28), v14);
    STORE(8, AT(v0, 30), 1u);
b12:
    return;
}

// <dwell_core::gestures::matcher::Matcher>::next_timer
PRIVATE void next_timer_94(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3) {
    _Bool v5_next, v16, v5;
    uint16_t v10, v11, v12, v13, v15, v24, v35, v37, v51, v63, v66;
    uint32_t v28, v42, v49, v58, v74, v81;
    uint8_t v19, v25, v39, v44, v55, v72;
    union { uint8_t bytes[3]; uint8_t aligned; } v13_memory;
    union { uint8_t bytes[5]; uint8_t aligned; } v10_memory, v11_memory;
    union { uint8_t bytes[7]; uint8_t aligned; } v12_memory;
    v10 = (uintptr_t)&v10_memory;
    v11 = (uintptr_t)&v11_memory;
    v12 = (uintptr_t)&v12_memory;
    v13 = (uintptr_t)&v13_memory;
    stroke_69(v13, v1, v2, v3);
    LOAD(16, v15, AT(v1, 8));
    v16 = is_undecided_76(v15, v2);
    if (v16) goto b17;
    LOAD(8, v19, v13);
    if ((_Bool)(v19 == 1u)) goto b21;
    goto b22;
b17:
    LOAD(16, v24, AT(v1, 6));
    roll_limit_103(v10, v24, v2, v3);
    LOAD(8, v25, v10);
    LOAD(32, v28, AT(v10, 1));
    if ((_Bool)(((unsigned)(_Bool)(v2 != v3) & (_Bool)((v25) & 1)) & 1)) goto b31;
    STORE(8, v0, 5u);
    goto b33;
b31:
    STORE(8, v0, 0u);
    STORE(32, AT(v0, 7), v28);
    goto b33;
b22:
    v35 = taps_before_99(v1, v2, v3);
    LOAD(16, v37, AT(v1, 6));
    find_68(v12, v37, v2, v3, 1u, v35, 0xfffffffful);
    LOAD(8, v39, AT(v13, 1));
    if ((_Bool)(v39 == 2u)) goto b41;
    goto b8;
b21:
    v42 = press_wait_75(v1, v2, v3);
    STORE(8, v0, 1u);
    STORE(32, AT(v0, 7), v42);
    goto b33;
b41:
    LOAD(8, v44, v12);
    if ((_Bool)((v44) & 1)) goto b9;
    goto b46;
b8:
    STORE(8, v0, 5u);
    v5_next = 1u;
    goto b47;
b9:
    LOAD(32, v49, AT(v12, 1));
    LOAD(16, v51, AT(v12, 5));
    STORE(8, v0, 3u);
    STORE(32, AT(v0, 1), v49);
    STORE(16, AT(v0, 5), v51);
    STORE(32, AT(v0, 7), v49);
    v5_next = 0u;
    goto b47;
b46:
    tap_limit_98(v11, v37, v2, v3);
    LOAD(8, v55, v11);
    LOAD(32, v58, AT(v11, 1));
    if ((_Bool)(((unsigned)(_Bool)(v35 != 0u) & (_Bool)((v55) & 1)) & 1)) goto b6;
    STORE(8, v0, 5u);
    v5_next = 1u;
    goto b47;
b6:
    STORE(8, v0, 2u);
    STORE(32, AT(v0, 7), v58);
    v5_next = 0u;
b47:
    v5 = v5_next;
    LOAD(16, v63, AT(v15, 1));
    LOAD(16, v66, AT(v15, 3));
    LOAD(8, v72, AT(v15, 36));
    LOAD(32, v74, AT(v15, 39));
    if ((_Bool)((_Bool)(((unsigned)(_Bool)(v72 == 2u) | (_Bool)(((unsigned)(_Bool)((_Bool)(v2 != v63) ? 1u : (_Bool)(v3 != v66)) | (_Bool)(v39 == 1u)) & 1)) & 1) ? 1u : (_Bool)(v74 == 0xfffffffful))) goto b33;
    LOAD(32, v81, AT(v0, 7));
    if ((_Bool)(v5 ? 1u : (_Bool)(v74 < v81))) goto b84;
    goto b33;
b84:
    STORE(8, v0, 4u);
    STORE(32, AT(v0, 7), v74);
b33:
    return;
}

// <dwell_core::gestures::matcher::Matcher>::is_due
PRIVATE _Bool is_due_95(uint16_t v0, uint16_t v1, uint16_t v2, uint8_t v3, uint32_t v4, uint32_t v5) {
    _Bool v7_next, v18, v21, v7;
    uint16_t v14, v24;
    uint8_t v15, v26;
    LOAD(16, v14, AT(v0, 4));
    LOAD(8, v15, v14);
    if ((_Bool)((v15) & 1)) goto b12;
    v18 = is_steady_102(v0, v1);
    if (v18) goto b19;
    goto b8;
b12:
    v7_next = (_Bool)(v4 <= v5);
    goto b20;
b19:
    v21 = is_steady_102(v0, v2);
    if (v21) goto b12;
b8:
    v7_next = 0u;
    if ((_Bool)(v4 > v5)) goto b20;
    LOAD(16, v24, AT(v0, 8));
    LOAD(8, v26, AT(v24, 30));
    v7_next = (_Bool)((_Bool)((v26) & 1) ? 1u : (_Bool)(v3 != 4u));
b20:
    v7 = v7_next;
    return v7;
}

// <dwell_core::gestures::matcher::Matcher>::give_repeats
PRIVATE void give_repeats_96(uint16_t v0, uint16_t v1, uint16_t v2, uint32_t v3) {
    _Bool v38;
    uint16_t v5, v6, v11, v12, v18, v20, v21, v27, v30, v31;
    uint32_t v7, v26;
    uint8_t v9, v13;
    union { uint8_t bytes[14]; uint8_t aligned; } v6_memory;
    union { uint8_t bytes[5]; uint8_t aligned; } v5_memory;
    (void)&v38;
    v5 = (uintptr_t)&v5_memory;
    v6 = (uintptr_t)&v6_memory;
    hold_78(v5, v0, v1, v2);
    LOAD(32, v7, v5);
    LOAD(8, v9, AT(v5, 4));
    LOAD(16, v11, AT(v0, 8));
    v12 = v11 + 36u;
    LOAD(8, v13, AT(v11, 36));
    if ((_Bool)(v13 == 2u)) goto b15;
    LOAD(16, v18, AT(v0, 6));
    LOAD(16, v20, AT(v11, 37));
    v21 = get_81(v18, v20);
    if ((_Bool)(v21 == 0u)) goto b23;
    goto b24;
b15:
    return;
b24:
    LOAD(32, v26, AT(v21, 16));
    v27 = take_82(v12, v3, v26);
    STORE(8, AT(v11, 36), (uint8_t)((unsigned)v9 & 1u));
    LOAD(16, v30, AT(v0, 10));
    LOAD(16, v31, AT(v11, 37));
    STORE(16, AT(v6, 1), v1);
    STORE(16, AT(v6, 3), v2);
    STORE(16, AT(v6, 5), v31);
    STORE(8, v6, 2u);
    STORE(16, AT(v6, 7), v27);
    STORE(32, AT(v6, 9), v7);
    STORE(8, AT(v6, 13), v9);
    v38 = push_80(v30, v6);
    goto b15;
b23:
    STORE(8, AT(v11, 36), 2u);
    goto b15;
}

// <dwell_core::gestures::matcher::Matcher>::fire
PRIVATE void fire_97(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3) {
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
    confirm_chord_74(v0);
    goto b13;
b9:
    give_press_72(v0, v1, v2);
    goto b13;
b10:
    tell_taps_71(v0, v1, v2);
    goto b13;
b11:
    LOAD(32, v15, AT(v3, 1));
    LOAD(16, v17, AT(v3, 5));
    give_long_press_100(v0, v1, v2, v15, v17);
    goto b13;
b12:
    hold_78(v5, v0, v1, v2);
    LOAD(32, v18, v5);
    give_repeats_96(v0, v1, v2, v18);
b13:
    return;
}

// <dwell_core::gestures::table::Table>::tap_limit
PRIVATE void tap_limit_98(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3) {
    _Bool v41;
    struct fields_16_16 v23;
    uint16_t v5_next, v6, v24, v26, v33, v5, v8, v35;
    uint32_t v12_next, v15_next, v14_next, v13, v31, v12, v15, v37, v14, v40, v45, v46, v47;
    uint8_t v10_next, v16_next, v11_next, v29, v10, v16, v11;
    v23 = all_83(v1);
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
    v41 = applies_91(v33, v40, v2, v3);
    v14_next = v12;
    v11_next = v10;
    if (v41) goto b19;
    goto b9;
b19:
    v45 = (_Bool)((v10) & 1) ? v12 : v31;
    v46 = held_59(v29, v31, v5);
    v47 = (uint32_t)(v46 < v45 ? v46 : v45);
    v14_next = (uint32_t)((_Bool)((uint8_t)((unsigned)v10 | v29) == 0u) ? v46 : v47);
    v11_next = 1u;
    goto b9;
}

// <dwell_core::gestures::matcher::Matcher>::taps_before
PRIVATE uint16_t taps_before_99(uint16_t v0, uint16_t v1, uint16_t v2) {
    uint16_t v4_next, v9, v11, v17, v20, v5, v4;
    uint8_t v13, v24;
    union { uint8_t bytes[3]; uint8_t aligned; } v9_memory;
    v9 = (uintptr_t)&v9_memory;
    LOAD(16, v11, AT(v0, 8));
    LOAD(8, v13, AT(v11, 9));
    if ((_Bool)((v13) & 1)) goto b15;
    goto b8;
b15:
    LOAD(16, v17, AT(v11, 10));
    LOAD(16, v20, AT(v11, 12));
    if ((_Bool)((_Bool)(v17 == v1) ? (_Bool)(v20 == v2) : 0u)) goto b6;
b8:
    stroke_69(v9, v0, v1, v2);
    LOAD(8, v24, AT(v9, 2));
    v4_next = (uint16_t)(v24);
    goto b25;
b6:
    LOAD(16, v5, AT(v11, 22));
    v4_next = v5;
b25:
    v4 = v4_next;
    return v4;
}

// <dwell_core::gestures::matcher::Matcher>::give_long_press
PRIVATE void give_long_press_100(uint16_t v0, uint16_t v1, uint16_t v2, uint32_t v3, uint16_t v4) {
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
    tell_chord_taps_77(v0, v1, v2);
    hold_78(v9, v0, v1, v2);
    take_run_90(v8, v0, v1, v2);
    LOAD(8, v12, AT(v8, 14));
    LOAD(8, v13, AT(v9, 4));
    LOAD(32, v15, v9);
    announce_79(v0, v1, v2, v3, v4, 1u, v15, (uint8_t)((unsigned)v13 | v12));
    stroke_69(v6, v0, v1, v2);
    STORE(8, AT(v7, 1), 3u);
    LOAD(8, v17, v6);
    STORE(8, v7, v17);
    LOAD(8, v19, AT(v6, 2));
    STORE(8, AT(v7, 2), v19);
    set_stroke_70(v0, v1, v2, v7);
    return;
}

// <dwell_core::gestures::matcher::Matcher>::give_release
PRIVATE _Bool give_release_101(uint16_t v0, uint16_t v1, uint16_t v2, uint32_t v3, uint32_t v4, uint8_t v5) {
    _Bool v7_next, v8, v7;
    uint16_t v11, v12, v14, v18, v20, v29;
    uint8_t v15, v31;
    union { uint8_t bytes[14]; uint8_t aligned; } v11_memory;
    union { uint8_t bytes[7]; uint8_t aligned; } v12_memory;
    v11 = (uintptr_t)&v11_memory;
    v12 = (uintptr_t)&v12_memory;
    LOAD(16, v14, AT(v0, 6));
    find_68(v12, v14, v1, v2, 4u, 0u, v3);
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
    v8 = push_80(v20, v11);
    LOAD(16, v29, AT(v0, 8));
    LOAD(8, v31, AT(v29, 30));
    STORE(8, AT(v29, 30), (uint8_t)((_Bool)(((unsigned)(_Bool)(((unsigned)v8 ^ 1u) & 1) | (_Bool)((v31) & 1)) & 1)));
    v7_next = v8;
    goto b35;
b10:
    v7_next = 1u;
b35:
    v7 = v7_next;
    return v7;
}

// <dwell_core::keypad::view::View>::is_steady
PRIVATE _Bool is_steady_102(uint16_t v0, uint16_t v1) {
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
    settling_for_63(v7, v0, v1);
    LOAD(8, v17, v7);
    v3_next = (_Bool)(((unsigned)(_Bool)((v17) & 1) ^ 1u) & 1);
b11:
    v3 = v3_next;
    return v3;
}

// <dwell_core::gestures::table::Table>::roll_limit
PRIVATE void roll_limit_103(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3) {
    uint16_t v5;
    uint32_t v9, v12;
    uint8_t v6, v10;
    union { uint8_t bytes[5]; uint8_t aligned; } v5_memory;
    v5 = (uintptr_t)&v5_memory;
    tap_limit_98(v5, v1, v2, v3);
    LOAD(8, v6, v5);
    LOAD(32, v9, AT(v5, 1));
    LOAD(8, v10, v1);
    LOAD(32, v12, AT(v1, 1));
    STORE(8, v0, (uint8_t)((unsigned)v10 | v6));
    STORE(32, AT(v0, 1), (uint32_t)((_Bool)((v6) & 1) ? v9 : v12));
    return;
}

// <dwell_core::gestures::matcher::Matcher>::run_timers
PRIVATE void run_timers_104(uint16_t v0) {
    uint16_t v2, v3, v10, v13, v17, v18, v22;
    uint8_t v4, v19;
    union { uint8_t bytes[15]; uint8_t aligned; } v2_memory;
    v2 = (uintptr_t)&v2_memory;
    most_overdue_105(v2, v0);
    v3 = v2 + 4u;
    LOAD(8, v4, AT(v2, 4));
    if ((_Bool)(v4 == 5u)) goto b6;
    LOAD(16, v10, AT(v0, 10));
b12:
    LOAD(16, v13, AT(v10, 170));
    if ((_Bool)(v13 == 12u)) goto b15;
    LOAD(16, v17, AT(v2, 2));
    LOAD(16, v18, v2);
    fire_97(v0, v18, v17, v3);
    most_overdue_105(v2, v0);
    LOAD(8, v19, AT(v2, 4));
    if ((_Bool)(v19 == 5u)) goto b6;
    goto b12;
b15:
    LOAD(16, v22, AT(v0, 8));
    STORE(8, AT(v22, 30), 1u);
b6:
    return;
}

// <dwell_core::gestures::matcher::Matcher>::most_overdue
PRIVATE void most_overdue_105(uint16_t v0, uint16_t v1) {
    _Bool v150, v158, v160, v163, v192, v195, v224, v234, v236;
    uint16_t v7_next, v29_next, v31_next, v45_next, v47_next, v51_next, v53_next, v57_next, v52_next, v63_next, v46_next, v48_next, v83_next, v84_next, v90_next, v115_next;
    uint16_t v117_next, v125_next, v126_next, v127, v128, v129, v130, v131, v132, v133, v32, v30, v140, v142, v147, v7;
    uint16_t v8, v29, v31, v162, v164, v165, v169, v170, v45, v47, v51, v53, v55, v173, v57, v52;
    uint16_t v63, v64, v46, v48, v83, v84, v198, v204, v206, v118, v116, v226, v90, v91, v115, v117;
    uint16_t v125, v126;
    uint32_t v3_next, v5_next, v14_next, v15_next, v20_next, v25_next, v33_next, v35_next, v41_next, v49_next, v59_next, v60_next, v69_next, v37_next, v42_next, v50_next;
    uint32_t v78_next, v81_next, v85_next, v86_next, v88_next, v97_next, v98_next, v103_next, v111_next, v119_next, v123_next, v16, v143, v26, v21, v145;
    uint32_t v3, v154, v9, v5, v14, v18, v15, v20, v25, v33, v35, v41, v49, v178, v75, v181;
    uint32_t v182, v71, v77, v59, v190, v65, v60, v69, v194, v37, v42, v50, v78, v81, v85, v208;
    uint32_t v209, v210, v211, v99, v112, v216, v217, v105, v86, v230, v92, v88, v97, v101, v98, v103;
    uint32_t v111, v119, v123;
    uint8_t v24_next, v27_next, v39_next, v43_next, v40_next, v44_next, v80_next, v82_next, v110_next, v113_next, v122_next, v124_next, v134, v151, v24, v27;
    uint8_t v39, v43, v175, v76, v187, v40, v44, v80, v82, v200, v114, v227, v110, v113, v122, v124;
    union { uint8_t bytes[19]; uint8_t aligned; } v130_memory, v131_memory;
    union { uint8_t bytes[5]; uint8_t aligned; } v127_memory, v128_memory, v129_memory;
    union { uint8_t bytes[6]; uint8_t aligned; } v133_memory;
    union { uint8_t bytes[9]; uint8_t aligned; } v132_memory;
    v127 = (uintptr_t)&v127_memory;
    v128 = (uintptr_t)&v128_memory;
    v129 = (uintptr_t)&v129_memory;
    v130 = (uintptr_t)&v130_memory;
    v131 = (uintptr_t)&v131_memory;
    v132 = (uintptr_t)&v132_memory;
    v133 = (uintptr_t)&v133_memory;
    pause_67(v132, v1);
    LOAD(8, v134, v132);
    v20_next = 0ul;
    v24_next = 0u;
    v25_next = 0ul;
    v27_next = 5u;
    v29_next = 0u;
    v31_next = 0u;
    v33_next = 0ul;
    if ((_Bool)((v134) & 1)) goto b23;
    goto b79;
b23:
    LOAD(16, v32, AT(v132, 1));
    LOAD(16, v30, AT(v132, 3));
    LOAD(32, v16, AT(v132, 5));
    LOAD(16, v140, AT(v1, 6));
    LOAD(16, v142, AT(v140, 5));
    LOAD(32, v143, v142);
    v26 = (uint32_t)((uint32_t)(0u + v143 + 1ul) < v143 ? 0xfffffffful : (uint32_t)(0u + v143 + 1ul));
    v21 = (uint32_t)(v26 > v16 ? 0u + v26 - v16 : 0);
    v20_next = v21;
    v24_next = 1u;
    v25_next = v26;
    v27_next = 5u;
    v29_next = v30;
    v31_next = v32;
    v33_next = 0ul;
    if ((_Bool)(v16 < v26)) goto b79;
    v145 = (uint32_t)(v16 - v26);
    LOAD(16, v147, AT(v1, 2));
    v15_next = v16;
    if ((_Bool)(v147 == 0u)) goto b22;
    v150 = v32 == v30;
    v3_next = 0ul;
    v7_next = 0u;
b13:
    v3 = v3_next;
    v7 = v7_next;
    v8 = (uint16_t)((unsigned)v7 + 1u);
    settling_for_63(v129, v1, v7);
    LOAD(8, v151, v129);
    v5_next = v3;
    if ((_Bool)((v151) & 1)) goto b153;
    goto b6;
b153:
    LOAD(32, v154, AT(v129, 1));
    if ((_Bool)(((unsigned)(_Bool)(v7 == v32) | (_Bool)(v7 == v30)) & 1)) goto b10;
    v5_next = v3;
    if (v150) goto b11;
    goto b6;
b10:
    v9 = (uint32_t)(v154 > v3 ? v154 : v3);
    v5_next = v9;
    goto b6;
b11:
    v158 = pairs_65(v140, v32, v7);
    v5_next = v3;
    if (v158) goto b10;
b6:
    v5 = v5_next;
    v3_next = v5;
    v7_next = v8;
    v14_next = v5;
    if ((_Bool)(v8 == v147)) goto b19;
    goto b13;
b19:
    v14 = v14_next;
    v18 = (uint32_t)(v16 > v14 ? 0u + v16 - v14 : 0);
    v15_next = v18;
b22:
    v15 = v15_next;
    v160 = is_due_95(v1, v32, v30, 2u, v26, v15);
    v20_next = v21;
    v24_next = 1u;
    v25_next = v26;
    v27_next = (uint8_t)(v160 ? 2u : 5u);
    v29_next = v30;
    v31_next = v32;
    v33_next = (uint32_t)(v160 ? v145 : 0ul);
b79:
    v20 = v20_next;
    v24 = v24_next;
    v25 = v25_next;
    v27 = v27_next;
    v29 = v29_next;
    v31 = v31_next;
    v33 = v33_next;
    LOAD(16, v162, AT(v1, 2));
    v163 = v162 == 0u;
    v78_next = v20;
    v80_next = v24;
    v81_next = v25;
    v82_next = v27;
    v83_next = v29;
    v84_next = v31;
    v85_next = v33;
    if (v163) goto b120;
    v164 = v131 + 8u;
    LOAD(16, v165, v1);
    LOAD(16, v169, AT(v1, 6));
    v170 = v131 + 9u;
    v35_next = v20;
    v39_next = v24;
    v41_next = v25;
    v43_next = v27;
    v45_next = v29;
    v47_next = v31;
    v49_next = v33;
    v51_next = 0u;
b54:
    v35 = v35_next;
    v39 = v39_next;
    v41 = v41_next;
    v43 = v43_next;
    v45 = v45_next;
    v47 = v47_next;
    v49 = v49_next;
    v51 = v51_next;
    v53_next = v51;
b171:
    v53 = v53_next;
    v55 = (uint16_t)((unsigned)v53 + 1u);
    if ((_Bool)(v53 < v162)) goto b58;
    goto b56;
b58:
    v173 = v165 + v53 * 27u;
    LOAD(8, v175, AT(v173, 1));
    v57_next = v53;
    v52_next = v55;
    if ((_Bool)(v175 == 0u)) goto b56;
    goto b70;
b56:
    v53_next = v55;
    v78_next = v35;
    v80_next = v39;
    v81_next = v41;
    v82_next = v43;
    v83_next = v45;
    v84_next = v47;
    v85_next = v49;
    if ((_Bool)(v55 == v162)) goto b120;
    goto b171;
b70:
    v57 = v57_next;
    v52 = v52_next;
    v178 = age_62(v1, v57);
    next_timer_94(v164, v1, v57, v57);
    LOAD(8, v76, AT(v131, 8));
    v37_next = v35;
    v40_next = v39;
    v42_next = v41;
    v44_next = v43;
    v46_next = v45;
    v48_next = v47;
    v50_next = v49;
    if ((_Bool)(v76 == 5u)) goto b38;
    LOAD(32, v75, AT(v131, 15));
    v181 = (uint32_t)(v75 > v178 ? 0u + v75 - v178 : 0);
    v182 = (uint32_t)(v181 < v35 ? v181 : v35);
    v71 = (_Bool)((v39) & 1) ? v182 : v181;
    v37_next = v71;
    v40_next = 1u;
    v42_next = v41;
    v44_next = v43;
    v46_next = v45;
    v48_next = v47;
    v50_next = v49;
    if ((_Bool)(v178 < v75)) goto b38;
    v77 = (uint32_t)(v178 - v75);
    v59_next = 0ul;
    v63_next = 0u;
    v37_next = v71;
    v40_next = 1u;
    v42_next = v41;
    v44_next = v43;
    v46_next = v45;
    v48_next = v47;
    v50_next = v49;
    if ((_Bool)((_Bool)(v43 == 5u) ? 1u : (_Bool)(v77 > v49))) goto b68;
    goto b38;
b68:
    v59 = v59_next;
    v63 = v63_next;
    v64 = (uint16_t)((unsigned)v63 + 1u);
    settling_for_63(v128, v1, v63);
    LOAD(8, v187, v128);
    v60_next = v59;
    if ((_Bool)((v187) & 1)) goto b189;
    goto b61;
b189:
    LOAD(32, v190, AT(v128, 1));
    if ((_Bool)(v63 == v57)) goto b66;
    v192 = pairs_65(v169, v57, v63);
    v60_next = v59;
    if (v192) goto b66;
    goto b61;
b66:
    v65 = (uint32_t)(v190 > v59 ? v190 : v59);
    v60_next = v65;
b61:
    v60 = v60_next;
    v59_next = v60;
    v63_next = v64;
    v69_next = v60;
    if ((_Bool)(v64 == v162)) goto b74;
    goto b68;
b74:
    v69 = v69_next;
    v194 = (uint32_t)(v178 > v69 ? 0u + v178 - v69 : 0);
    v195 = is_due_95(v1, v57, v57, v76, v75, v194);
    v37_next = v71;
    v40_next = 1u;
    v42_next = v41;
    v44_next = v43;
    v46_next = v45;
    v48_next = v47;
    v50_next = v49;
    if (v195) goto b73;
    goto b38;
b73:
    MOVE(v133, v170, (size_t)6u);
    v37_next = v71;
    v40_next = 1u;
    v42_next = v75;
    v44_next = v76;
    v46_next = v57;
    v48_next = v57;
    v50_next = v77;
b38:
    v37 = v37_next;
    v40 = v40_next;
    v42 = v42_next;
    v44 = v44_next;
    v46 = v46_next;
    v48 = v48_next;
    v50 = v50_next;
    v35_next = v37;
    v39_next = v40;
    v41_next = v42;
    v43_next = v44;
    v45_next = v46;
    v47_next = v48;
    v49_next = v50;
    v51_next = v52;
    v78_next = v37;
    v80_next = v40;
    v81_next = v42;
    v82_next = v44;
    v83_next = v46;
    v84_next = v48;
    v85_next = v50;
    if ((_Bool)(v52 < v162)) goto b54;
b120:
    v78 = v78_next;
    v80 = v80_next;
    v81 = v81_next;
    v82 = v82_next;
    v83 = v83_next;
    v84 = v84_next;
    v85 = v85_next;
    LOAD(16, v198, AT(v1, 8));
    LOAD(8, v200, AT(v198, 47));
    v119_next = v78;
    v122_next = v80;
    v123_next = v81;
    v124_next = v82;
    v125_next = v83;
    v126_next = v84;
    if ((_Bool)(v200 == 2u)) goto b202;
    LOAD(16, v204, AT(v198, 51));
    LOAD(16, v206, AT(v198, 53));
    LOAD(32, v208, AT(v198, 55));
    v118 = (uint16_t)(v206 < v204 ? v206 : v204);
    v116 = (uint16_t)(v206 > v204 ? v206 : v204);
    v209 = age_62(v1, v204);
    v210 = (uint32_t)(v209 > v208 ? 0u + v209 - v208 : 0);
    v211 = age_62(v1, v206);
    v99 = (uint32_t)(v211 < v210 ? v211 : v210);
    next_timer_94((uint16_t)(v130 + 8u), v1, v118, v116);
    LOAD(8, v114, AT(v130, 8));
    v103_next = v78;
    v110_next = v80;
    v111_next = v81;
    v113_next = v82;
    v115_next = v83;
    v117_next = v84;
    if ((_Bool)(v114 == 5u)) goto b121;
    LOAD(32, v112, AT(v130, 15));
    v216 = (uint32_t)(v112 > v99 ? 0u + v112 - v99 : 0);
    v217 = (uint32_t)(v216 < v78 ? v216 : v78);
    v105 = (_Bool)((v80) & 1) ? v217 : v216;
    v103_next = v105;
    v110_next = 1u;
    v111_next = v81;
    v113_next = v82;
    v115_next = v83;
    v117_next = v84;
    if ((_Bool)(v99 < v112)) goto b121;
    v103_next = v105;
    v110_next = 1u;
    v111_next = v81;
    v113_next = v82;
    v115_next = v83;
    v117_next = v84;
    if ((_Bool)((_Bool)(v82 == 5u) ? 1u : (_Bool)((uint32_t)(v99 - v112) > v85))) goto b100;
    goto b121;
b100:
    v98_next = v99;
    if (v163) goto b108;
    v224 = v206 == v204;
    LOAD(16, v226, AT(v1, 6));
    v86_next = 0ul;
    v90_next = 0u;
b96:
    v86 = v86_next;
    v90 = v90_next;
    v91 = (uint16_t)((unsigned)v90 + 1u);
    settling_for_63(v127, v1, v90);
    LOAD(8, v227, v127);
    v88_next = v86;
    if ((_Bool)((v227) & 1)) goto b229;
    goto b89;
b229:
    LOAD(32, v230, AT(v127, 1));
    if ((_Bool)(((unsigned)(_Bool)(v90 == v118) | (_Bool)(v90 == v116)) & 1)) goto b93;
    v88_next = v86;
    if (v224) goto b94;
    goto b89;
b93:
    v92 = (uint32_t)(v230 > v86 ? v230 : v86);
    v88_next = v92;
    goto b89;
b94:
    v234 = pairs_65(v226, v118, v90);
    v88_next = v86;
    if (v234) goto b93;
b89:
    v88 = v88_next;
    v86_next = v88;
    v90_next = v91;
    v97_next = v88;
    if ((_Bool)(v91 == v162)) goto b102;
    goto b96;
b102:
    v97 = v97_next;
    v101 = (uint32_t)(v99 > v97 ? 0u + v99 - v97 : 0);
    v98_next = v101;
b108:
    v98 = v98_next;
    v236 = is_due_95(v1, v118, v116, v114, v112, v98);
    v103_next = v105;
    v110_next = 1u;
    v111_next = v81;
    v113_next = v82;
    v115_next = v83;
    v117_next = v84;
    if (v236) goto b107;
    goto b121;
b107:
    MOVE(v133, (uint16_t)(v130 + 9u), (size_t)6u);
    v103_next = v105;
    v110_next = 1u;
    v111_next = v112;
    v113_next = v114;
    v115_next = v116;
    v117_next = v118;
b121:
    v103 = v103_next;
    v110 = v110_next;
    v111 = v111_next;
    v113 = v113_next;
    v115 = v115_next;
    v117 = v117_next;
    v119_next = v103;
    v122_next = v110;
    v123_next = v111;
    v124_next = v113;
    v125_next = v115;
    v126_next = v117;
b202:
    v119 = v119_next;
    v122 = v122_next;
    v123 = v123_next;
    v124 = v124_next;
    v125 = v125_next;
    v126 = v126_next;
    STORE(8, AT(v198, 31), v122);
    STORE(32, AT(v198, 32), v119);
    if ((_Bool)(v124 == 5u)) goto b241;
    MOVE((uint16_t)(v0 + 5u), v133, (size_t)6u);
    STORE(32, AT(v0, 11), v123);
    STORE(16, v0, v126);
    STORE(16, AT(v0, 2), v125);
b241:
    STORE(8, AT(v0, 4), v124);
    return;
}

// <dwell_core::keypad::contact::Contact>::end_burst
PRIVATE void end_burst_106(uint16_t v0, uint32_t v1, uint8_t v2, uint16_t v3) {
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
PRIVATE void untold_107(uint16_t v0, uint16_t v1, uint8_t v2, uint32_t v3) {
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
PRIVATE uint32_t longest_sleep_108(uint16_t v0, uint8_t v1, uint32_t v2) {
    uint32_t v5, v6, v7, v8, v10, v12, v14;
    v5 = longest_step_109(v1, v2, (uint16_t)(v0 + 27u));
    v6 = (uint32_t)(v5 > 2ul ? v5 : 2ul);
    v7 = (uint32_t)(v6 < 0x4000000ul ? v6 : 0x4000000ul);
    v8 = (uint32_t)(v7 >> 1ul);
    LOAD(32, v10, AT(v0, 19));
    LOAD(32, v12, AT(v0, 23));
    v14 = (uint32_t)(v8 < v12 ? v8 : v12);
    return (uint32_t)((_Bool)(v10 == 0ul) ? v8 : v14);
}

// <dwell_core::keypad::rules::Rules>::longest_step
PRIVATE uint32_t longest_step_109(uint8_t v0, uint32_t v1, uint16_t v2) {
    uint32_t v4_next, v11, v13, v14, v16, v17, v21, v22, v23, v25, v26, v28, v29, v4;
    v4_next = v1;
    if (v0 == 0u) goto b6;
    if (v0 == 1u) goto b8;
    if (v0 == 2u) goto b10;
    UNREACHABLE;
b6:
    LOAD(32, v11, v2);
    LOAD(32, v13, AT(v2, 4));
    v14 = (uint32_t)(v13 < v11 ? v13 : v11);
    LOAD(32, v16, AT(v2, 8));
    v17 = (uint32_t)(v16 < v14 ? v16 : v14);
    v21 = (_Bool)(v17 == 0xfffffffful) ? 2ul : (uint32_t)(v17 << 1ul);
    v22 = (uint32_t)(v21 > v1 ? v21 : v1);
    v4_next = (uint32_t)((_Bool)((int32_t)v17 < (int32_t)0xfffffffful) ? 0xfffffffful : v22);
    goto b10;
b8:
    LOAD(32, v23, v2);
    LOAD(32, v25, AT(v2, 4));
    v26 = (uint32_t)(v25 < v23 ? v25 : v23);
    LOAD(32, v28, AT(v2, 8));
    v29 = (uint32_t)(v28 < v26 ? v28 : v26);
    v4_next = (uint32_t)((_Bool)((uint32_t)(v29 + 0xf8000000ul) < 0xf7fffffful) ? 0xfffffffful : (uint32_t)((_Bool)(v29 == 0xfffffffful) ? 32ul : (uint32_t)(v29 << 5ul)));
b10:
    v4 = v4_next;
    return v4;
}

// <dwell_core::keypad::timeline::Timeline>::advance_with_care
PRIVATE void advance_with_care_110(uint16_t v0, uint32_t v1, uint16_t v2, _Bool v3) {
    _Bool v49_next, v91, v92, v110, v49, v117;
    uint16_t v29_next, v35_next, v43_next, v47_next, v68_next, v85, v89, v37, v31, v29, v35, v43, v47, v136, v143, v68;
    uint16_t v151;
    uint32_t v9_next, v24_next, v32_next, v45_next, v51_next, v57_next, v78, v79, v9, v52, v33, v25, v46, v108, v109, v34;
    uint32_t v27, v24, v32, v45, v55, v51, v57, v160, v162;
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
    v109 = longest_step_109(v41, v108, (uint16_t)(v0 + 27u));
    v110 = v52 > v109;
    STORE(8, v0, (uint8_t)(v110));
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
    if (v110) goto b53;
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
    v117 = ((unsigned)(_Bool)(v74 == 3u) | (_Bool)(v52 > 0x4000000ul)) & 1;
    v51_next = v52;
    if (v38 == 0u) goto b54;
    if (v38 == 1u) goto b119;
    if (v38 == 2u) goto b62;
    goto b118;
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
    if (v49) goto b122;
    goto b123;
b118:
    UNREACHABLE;
b54:
    LOAD(32, v55, AT(v2, 7));
    v51_next = 0ul;
    if ((_Bool)(v52 > (uint32_t)(v55 >> 1ul))) goto b56;
    goto b119;
b56:
    v51_next = v55;
    if ((_Bool)((uint32_t)((uint32_t)(v52 >> 3ul) + (uint32_t)((_Bool)((uint32_t)(v52 & 7ul) != 0ul))) > v55)) goto b62;
b119:
    v51 = v51_next;
    if (v117) goto b62;
    goto b61;
b62:
    STORE(32, AT(v0, 5), 0ul);
    v60_next = v42;
    if (v49) goto b122;
    goto b123;
b63:
    v57 = v57_next;
    STORE(32, AT(v0, 5), v57);
    v60_next = v11;
b122:
    v60 = v60_next;
    LOAD(16, v136, AT(v0, 17));
    if ((_Bool)(v52 < (uint32_t)(v136))) goto b71;
    v64_next = 0u;
    if ((_Bool)(v136 == 0u)) goto b69;
    goto b66;
b71:
    v68_next = (uint16_t)((unsigned)v136 - (uint16_t)(v52));
    goto b141;
b66:
    LOAD(16, v143, AT(v2, 11));
    v64_next = (uint8_t)((_Bool)(v52 > (uint32_t)(v143)) ? (uint8_t)((unsigned)v60 ^ 1u) : 0u);
b69:
    v64 = v64_next;
    STORE(8, AT(v0, 9), v64);
    v68_next = 0u;
b141:
    v68 = v68_next;
    STORE(16, AT(v0, 17), v68);
    goto b148;
b123:
    STORE(8, AT(v0, 9), 1u);
    LOAD(16, v151, AT(v2, 11));
    STORE(16, AT(v0, 17), v151);
b148:
    STORE(32, AT(v0, 13), v9);
    STORE(8, AT(v0, 10), v5);
    STORE(16, AT(v0, 11), (uint16_t)(v79));
    if (v92) goto b155;
    if ((_Bool)(v9 == v78)) goto b87;
    LOAD(32, v160, AT(v0, 27));
    LOAD(32, v162, AT(v0, 31));
    STORE(32, AT(v0, 27), v52);
    STORE(32, AT(v0, 31), v160);
    STORE(32, AT(v0, 35), v162);
    goto b87;
b155:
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
static const union { uint8_t bytes[24]; uint32_t aligned; } data_11 = {{252, 255, 255, 255, 251, 255, 255, 255, 249, 255, 255, 255, 250, 255, 255, 255, 247, 255, 255, 255, 0, 0, 0, 0}};
static const union { uint8_t bytes[28]; uint32_t aligned; } data_13 = {{255, 255, 255, 255, 253, 255, 255, 255, 252, 255, 255, 255, 251, 255, 255, 255, 249, 255, 255, 255, 250, 255, 255, 255, 247, 255, 255, 255}};
static const union { uint8_t bytes[32]; uint32_t aligned; } data_14 = {{255, 255, 255, 255, 253, 255, 255, 255, 252, 255, 255, 255, 251, 255, 255, 255, 249, 255, 255, 255, 250, 255, 255, 255, 247, 255, 255, 255, 0, 0, 0, 0}};
static const void *const data_12[] = {&data_9, &data_8, &data_7, &data_6, &data_5, &data_4, &data_3, &data_2, &data_1, &data_0};
struct fields_1_8 { _Bool f0; uint8_t f1; };
struct fields_32_8 { uint32_t f0; uint8_t f1; };
struct fields_32_32 { uint32_t f0; uint32_t f1; };
PRIVATE void follow_15(uint32_t v0, uint32_t v1, _Bool v2);
PRIVATE void fill_with_16(uint32_t v0, uint32_t v1);
PRIVATE uint32_t edge_17(uint32_t v0, uint32_t v1, uint32_t v2, uint64_t v3);
PRIVATE void forget_keys_18(uint32_t v0);
PRIVATE uint32_t look_19(uint32_t v0, uint32_t v1, uint32_t v2, uint32_t v3);
PRIVATE uint32_t look_20(uint32_t v0, uint32_t v1, uint32_t v2, uint32_t v3, uint32_t v4);
PRIVATE uint32_t skip_21(uint32_t v0, uint32_t v1, uint32_t v2);
PRIVATE uint32_t skip_22(uint32_t v0, uint32_t v1, uint32_t v2, uint32_t v3);
PRIVATE uint32_t climb_23(uint32_t v0, uint32_t v1);
PRIVATE uint32_t climb_24(uint32_t v0, uint32_t v1);
PRIVATE void mark_changes_25(uint32_t v0, uint32_t v1, uint32_t v2, uint32_t v3);
PRIVATE uint32_t search_26(uint32_t v0, uint32_t v1, uint32_t v2);
PRIVATE void visit_27(uint32_t v0, uint32_t v1, uint32_t v2, _Bool v3, uint8_t v4);
PRIVATE void change_28(uint32_t v0, uint32_t v1, uint8_t v2);
PRIVATE void end_burst_29(uint32_t v0, uint32_t v1);
PRIVATE void take_event_30(uint32_t v0, uint32_t v1);
PRIVATE struct fields_32_32 keys_due_in_31(uint32_t v0);
PRIVATE _Bool tell_32(uint32_t v0, uint16_t v1);
PRIVATE struct fields_32_32 next_due_33(uint32_t v0);
PRIVATE _Bool scan_key_34(uint32_t v0, uint16_t v1, _Bool v2, uint32_t v3);
PRIVATE void scan_rows_35(uint32_t v0, uint32_t v1, uint32_t v2);
PRIVATE void find_longer_36(uint32_t v0, _Bool v1, uint32_t v2);
PRIVATE struct fields_1_8 admit_odd_step_37(uint32_t v0, uint64_t v1);
PRIVATE void place_38(uint32_t v0, uint32_t v1, uint64_t v2);
PRIVATE struct fields_1_8 accept_39(uint32_t v0, uint32_t v1);
PRIVATE void clock_40(uint32_t v0, uint32_t v1);
PRIVATE struct fields_32_32 to_change_41(uint32_t v0);
PRIVATE uint32_t record_entry_42(uint32_t v0, uint32_t v1, uint64_t v2);
PRIVATE struct fields_32_32 feed_events_43(uint32_t v0, uint32_t v1, uint32_t v2);
PRIVATE struct fields_32_32 feed_keys_44(uint32_t v0, uint32_t v1, uint32_t v2, uint32_t v3, uint32_t v4);
PRIVATE uint32_t review_45(uint32_t v0, uint64_t v1, uint32_t v2);
PRIVATE uint32_t gap_46(uint32_t v0, uint32_t v1);
PRIVATE uint32_t limit_47(uint32_t v0, uint32_t v1);
PRIVATE uint32_t check_48(uint32_t v0, uint16_t v1);
PRIVATE _Bool pass_49(uint32_t v0, uint32_t v1);
PRIVATE void press_50(uint32_t v0, uint16_t v1);
PRIVATE struct fields_32_32 settling_for_51(uint32_t v0, uint16_t v1);
PRIVATE _Bool pairs_52(uint32_t v0, uint16_t v1, uint16_t v2);
PRIVATE void end_chord_53(uint32_t v0);
PRIVATE void pause_54(uint32_t v0, uint32_t v1);
PRIVATE void find_55(uint32_t v0, uint32_t v1, uint16_t v2, uint16_t v3, uint8_t v4, uint16_t v5, uint32_t v6);
PRIVATE uint32_t stroke_56(uint32_t v0, uint16_t v1, uint16_t v2);
PRIVATE void take_run_57(uint32_t v0, uint32_t v1, uint16_t v2, uint16_t v3);
PRIVATE void tell_58(uint32_t v0, uint32_t v1, uint32_t v2);
PRIVATE void give_press_59(uint32_t v0, uint16_t v1, uint16_t v2);
PRIVATE void confirm_chord_60(uint32_t v0);
PRIVATE uint32_t press_wait_61(uint32_t v0, uint16_t v1, uint16_t v2);
PRIVATE void tell_chord_taps_62(uint32_t v0, uint16_t v1, uint16_t v2);
PRIVATE struct fields_32_8 hold_63(uint32_t v0, uint16_t v1, uint16_t v2);
PRIVATE void announce_64(uint32_t v0, uint16_t v1, uint16_t v2, uint32_t v3, uint16_t v4, uint8_t v5, uint32_t v6, uint8_t v7);
PRIVATE _Bool push_65(uint32_t v0, uint32_t v1);
PRIVATE uint16_t take_66(uint32_t v0, uint32_t v1, uint32_t v2);
PRIVATE _Bool finish_67(uint32_t v0, uint16_t v1, uint16_t v2);
PRIVATE void next_timer_68(uint32_t v0, uint32_t v1, uint16_t v2, uint16_t v3);
PRIVATE _Bool is_due_69(uint32_t v0, uint16_t v1, uint16_t v2, uint32_t v3, uint32_t v4, uint32_t v5);
PRIVATE void give_repeats_70(uint32_t v0, uint16_t v1, uint16_t v2, uint32_t v3);
PRIVATE void fire_71(uint32_t v0, uint16_t v1, uint16_t v2, uint32_t v3);
PRIVATE struct fields_32_32 tap_limit_72(uint32_t v0, uint16_t v1, uint16_t v2);
PRIVATE uint16_t taps_before_73(uint32_t v0, uint16_t v1, uint16_t v2);
PRIVATE void give_long_press_74(uint32_t v0, uint16_t v1, uint16_t v2, uint32_t v3, uint16_t v4);
PRIVATE _Bool give_release_75(uint32_t v0, uint16_t v1, uint16_t v2, uint32_t v3, uint32_t v4, uint8_t v5);
PRIVATE _Bool is_steady_76(uint32_t v0, uint16_t v1);
PRIVATE void run_timers_77(uint32_t v0);
PRIVATE void most_overdue_78(uint32_t v0, uint32_t v1);
PRIVATE void end_burst_79(uint32_t v0, uint32_t v1, uint16_t v2, uint8_t v3);
PRIVATE void untold_80(uint32_t v0, uint32_t v1, uint32_t v2, uint8_t v3);
PRIVATE uint32_t longest_step_81(uint32_t v0, uint32_t v1, uint32_t v2);
PRIVATE void advance_with_care_82(uint32_t v0, uint32_t v1, uint32_t v2, _Bool v3);

// <dwell_core::gestures::Gestures>::follow::<dwell::array::Array<dwell_core::keypad::key::KeypadKey>>
PRIVATE void follow_15(uint32_t v0, uint32_t v1, _Bool v2) {
    _Bool v74, v87, v164, v165, v206;
    struct fields_32_32 v172;
    uint16_t v61, v67, v71, v73, v79, v94, v118, v132, v138, v139, v145, v146, v186, v187, v193, v194;
    uint16_t v195, v197;
    uint32_t v4_next, v8_next, v12_next, v16_next, v3, v20, v21, v22, v23, v25, v27, v32, v35, v37, v49, v50;
    uint32_t v51, v76, v4, v5, v80, v91, v123, v126, v127, v130, v131, v137, v140, v151, v153, v156;
    uint32_t v158, v9, v8, v159, v161, v163, v14, v12, v16, v173, v175, v176, v201, v207, v210;
    uint8_t v58, v122, v129, v188;
    union { uint8_t bytes[12]; uint32_t aligned; } v21_memory;
    union { uint8_t bytes[16]; uint32_t aligned; } v3_memory;
    union { uint8_t bytes[24]; uint32_t aligned; } v20_memory, v22_memory;
    union { uint8_t bytes[60]; uint32_t aligned; } v23_memory;
    v3 = (uintptr_t)&v3_memory;
    v20 = (uintptr_t)&v20_memory;
    v21 = (uintptr_t)&v21_memory;
    v22 = (uintptr_t)&v22_memory;
    v23 = (uintptr_t)&v23_memory;
    LOAD(32, v25, (uint32_t)(v0 + 268ul));
    LOAD(32, v27, (uint32_t)(v0 + 272ul));
    LOAD(32, v32, AT(v1, 12));
    v35 = v23 + 24ul;
    STORE(32, v35 + 0, 0), STORE(32, v35 + 4, 0), STORE(32, v35 + 8, 0), STORE(32, v35 + 12, 0);
    LOAD(32, v37, (uint32_t)(v0 + 280ul));
    STORE(32, AT(v23, 8), (uint32_t)(v0 + 276ul));
    STORE(32, AT(v23, 12), v25);
    STORE(32, AT(v23, 16), v27);
    STORE(32, AT(v23, 20), 0ul);
    STORE(32, AT(v23, 40), 0ul);
    STORE(16, AT(v23, 44), 1u);
    STORE(16, AT(v23, 46), 0u);
    STORE(32, AT(v23, 48), 0ul);
    STORE(32, AT(v23, 52), v37);
    STORE(32, AT(v23, 56), 0ul);
    STORE(32, v23, (uint32_t)((_Bool)(v32 != 0ul)));
    STORE(32, AT(v23, 4), v32);
    v49 = v0 + 72ul;
    LOAD(32, v50, AT(v1, 144));
    LOAD(32, v51, AT(v1, 148));
    STORE(32, v22, v50);
    STORE(32, AT(v22, 4), v51);
    STORE(32, AT(v22, 8), v1);
    STORE(32, AT(v22, 12), v23);
    STORE(32, AT(v22, 16), v0);
    STORE(32, AT(v22, 20), v49);
    LOAD(8, v58, AT(v0, 70));
    LOAD(16, v61, (uint32_t)(v0 + 266ul));
    if ((_Bool)((_Bool)((v58) & 1) ? (_Bool)(v61 != 12u) : 0u)) goto b64;
    goto b65;
b64:
    STORE(8, AT(v0, 70), 0u);
    LOAD(16, v67, AT(v0, 64));
    if ((_Bool)((v67) & 1)) goto b69;
    goto b7;
b69:
    LOAD(16, v71, AT(v0, 66));
    LOAD(16, v73, AT(v0, 68));
    v74 = give_release_75(v22, v71, v73, 0ul, 0ul, 3u);
    if (v74) goto b75;
b7:
    v76 = (uint32_t)(v51 & 0xfffful);
    v4_next = 0ul;
    if ((_Bool)(v76 == 0ul)) goto b65;
    goto b78;
b75:
    STORE(16, AT(v0, 64), 0u);
    goto b7;
b78:
    v4 = v4_next;
    v5 = (uint32_t)(v4 + 1ul);
    v79 = (uint16_t)(v4);
    v80 = stroke_56(v22, v79, v79);
    if ((_Bool)(((unsigned)(_Bool)(v80 < 256ul) & (_Bool)((uint8_t)(v80) == 2u)) & 1)) goto b85;
b6:
    v4_next = v5;
    if ((_Bool)(v5 == v76)) goto b65;
    goto b78;
b85:
    v87 = give_release_75(v22, v79, v79, 0ul, 0ul, 3u);
    if ((_Bool)(((unsigned)v87 & (_Bool)(v51 > v4)) & 1)) goto b90;
    goto b6;
b90:
    v91 = v50 + v4 * 28u;
    memcpy(POINTER(AT(v91, 25)), &(uint32_t){0ul}, 3);
    goto b6;
b65:
    LOAD(16, v94, AT(v1, 16));
    if ((_Bool)(v2 ? (_Bool)(v94 == 0u) : 0u)) goto b97;
b98:
    goto b117;
b97:
    run_timers_77(v22);
    goto b98;
b117:
    LOAD(16, v118, AT(v1, 130));
    if ((_Bool)(v118 == 0u)) goto b120;
    take_event_30(v21, v1);
    LOAD(8, v122, AT(v21, 11));
    LOAD(32, v123, v21);
    if ((_Bool)(v122 == 2u)) goto b120;
    goto b125;
b120:
    LOAD(32, v126, AT(v1, 144));
    LOAD(32, v127, AT(v1, 148));
    STORE(32, v20, v126);
    STORE(32, AT(v20, 4), v127);
    STORE(32, AT(v20, 8), v1);
    STORE(32, AT(v20, 12), v23);
    STORE(32, AT(v20, 16), v0);
    STORE(32, AT(v20, 20), v49);
    goto b128;
b125:
    LOAD(8, v129, AT(v21, 8));
    LOAD(32, v130, AT(v1, 144));
    LOAD(32, v131, AT(v1, 148));
    STORE(32, v20, v130);
    STORE(32, AT(v20, 4), v131);
    STORE(32, AT(v20, 8), v1);
    STORE(32, AT(v20, 12), v23);
    STORE(32, AT(v20, 16), v0);
    STORE(32, AT(v20, 20), v49);
    v132 = (uint16_t)(v123);
    if (v129 == 3u) goto b128;
    if (v129 == 0u) goto b134;
    if (v129 == 1u) goto b135;
    if (v129 == 2u) goto b136;
    goto b133;
b128:
    run_timers_77(v20);
    return;
b133:
    UNREACHABLE;
b134:
    LOAD(32, v137, AT(v0, 52));
    LOAD(16, v138, AT(v0, 56));
    LOAD(16, v139, AT(v0, 58));
    LOAD(32, v140, AT(v0, 60));
    if ((_Bool)((uint32_t)(v140 & 0xff000000ul) == 0x2000000ul)) goto b143;
    v145 = (uint16_t)(v139 < v138 ? v139 : v138);
    v146 = (uint16_t)(v139 > v138 ? v139 : v138);
    if ((_Bool)(((unsigned)(_Bool)(v145 == v132) | (_Bool)(v146 == v132)) & 1)) goto b150;
    goto b143;
b150:
    v151 = (uint32_t)(v140 >> 24ul);
    if ((_Bool)(v151 == 2ul)) goto b143;
    v153 = (uint32_t)(v138);
    v8_next = 0ul;
    if ((_Bool)(v131 > v153)) goto b10;
    goto b155;
b10:
    v156 = v130 + v153 * 28u;
    LOAD(32, v158, AT(v156, 16));
    v9 = (uint32_t)(v158 > v137 ? 0u + v158 - v137 : 0);
    v8_next = v9;
b155:
    v8 = v8_next;
    v159 = (uint32_t)(v139);
    if ((_Bool)(v131 > v159)) goto b15;
    goto b13;
b15:
    v161 = v130 + v159 * 28u;
    LOAD(32, v163, AT(v161, 16));
    v14 = (uint32_t)(v163 < v8 ? v163 : v8);
    v164 = is_steady_76(v20, v139);
    v12_next = v14;
    if (v164) goto b17;
    goto b18;
b13:
    v165 = is_steady_76(v20, v139);
    v12_next = 0ul;
    if (v165) goto b17;
    goto b166;
b18:
    v16_next = v14;
    if ((_Bool)((_Bool)((v151) & 1) ? 1u : (_Bool)(v8 >= v163))) goto b166;
    goto b170;
b17:
    v12 = v12_next;
    v16_next = v12;
    if ((_Bool)((v151) & 1)) goto b166;
b170:
    v16 = v16_next;
    v172 = tap_limit_72(v23, v145, v146);
    v173 = v172.f0;
    LOAD(32, v175, v23);
    LOAD(32, v176, AT(v23, 4));
    if ((_Bool)((_Bool)((uint32_t)(v173 | v175) == 0ul) ? 1u : (_Bool)(v16 < (uint32_t)((_Bool)((v173) & 1) ? (uint32_t)(v172.f1) : v176)))) goto b183;
b166:
    end_chord_53(v20);
    goto b143;
b183:
    take_run_57(v3, v20, v145, v146);
    tell_58(v23, v49, v3);
    LOAD(16, v186, AT(v0, 56));
    LOAD(16, v187, AT(v0, 58));
    LOAD(8, v188, AT(v0, 63));
    STORE(8, AT(v0, 63), 2u);
    if ((_Bool)(((unsigned)(_Bool)((uint32_t)(v140 & 255ul) == 2ul) & (_Bool)(v188 != 2u)) & 1)) goto b191;
    goto b192;
b191:
    v193 = (uint16_t)(v187 < v186 ? v187 : v186);
    v194 = (uint16_t)(v187 > v186 ? v187 : v186);
    STORE(16, AT(v0, 64), 1u);
    STORE(16, AT(v0, 66), v193);
    STORE(16, AT(v0, 68), v194);
    STORE(8, AT(v0, 70), 1u);
b192:
    LOAD(16, v195, AT(v0, 28));
    LOAD(16, v197, AT(v0, 30));
    if ((_Bool)((_Bool)(v195 == v145) ? (_Bool)(v197 == v146) : 0u)) goto b200;
    goto b143;
b200:
    STORE(16, AT(v0, 28), v139);
    STORE(16, AT(v0, 30), v139);
b143:
    v201 = stroke_56(v20, v132, v132);
    if ((_Bool)((uint8_t)((uint32_t)((v201 >> 8ul) & 0xfffffful)) == 0u)) goto b136;
    v206 = finish_67(v20, v132, v132);
    v207 = (uint32_t)(v123 & 0xfffful);
    if ((_Bool)(v131 > v207)) goto b209;
    goto b136;
b209:
    v210 = v130 + v207 * 28u;
    memcpy(POINTER(AT(v210, 25)), &(uint32_t){(uint32_t)(v206 ? 0ul : 2ul)}, 3);
    goto b136;
b135:
    press_50(v20, v132);
b136:
    goto b117;
}

// <[core::mem::maybe_uninit::MaybeUninit<dwell_core::meter::active::Slot>]>::fill_with::<<dwell::array::Array<dwell_core::meter::active::Slot>>::new<dwell::meter::types::dwell_key_slot, <dwell_core::meter::active::Slot>::new>::{closure#0}>
PRIVATE void fill_with_16(uint32_t v0, uint32_t v1) {
    uint32_t v3_next, v8, v3, v4, v21, v23;
    v8 = v0 + (uint32_t)(v1 * 96ul);
    v3_next = v0;
    if ((_Bool)(v1 == 0ul)) goto b10;
b5:
    v3 = v3_next;
    v4 = v3 + 96ul;
    STORE(32, v3, 0ul);
    STORE(8, AT(v3, 4), 0u);
    STORE(8, AT(v3, 5), 0u);
    STORE(32, AT(v3, 8), 0ul);
    STORE(64, AT(v3, 12), 0xffffffffffffffffull);
    STORE(64, AT(v3, 20), 0ull);
    STORE(8, AT(v3, 28), 0u);
    STORE(8, AT(v3, 29), 0u);
    STORE(64, AT(v3, 32), 0xffffffffffffffffull);
    STORE(64, AT(v3, 40), 0ull);
    STORE(64, AT(v3, 48), 0xffffffffffffffffull);
    v21 = v3 + 56ul;
    STORE(32, v21 + 0, 0), STORE(32, v21 + 4, 0), STORE(32, v21 + 8, 0), STORE(32, v21 + 12, 0);
    STORE(64, AT(v3, 72), 0xffffffffffffffffull);
    v23 = v3 + 80ul;
    STORE(32, v23 + 0, 0), STORE(32, v23 + 4, 0), STORE(32, v23 + 8, 0), STORE(32, v23 + 12, 0);
    v3_next = v4;
    if ((_Bool)(v4 == v8)) goto b10;
    goto b5;
b10:
    return;
}

// <dwell_core::meter::Listening<dwell::array::Array<dwell_core::meter::active::Slot>, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#0}, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#1}>>::edge::<u32>
PRIVATE uint32_t edge_17(uint32_t v0, uint32_t v1, uint32_t v2, uint64_t v3) {
    _Bool v5_next, v9_next, v11_next, v17_next, v21_next, v28_next, v63, v83, v5, v9, v11, v113, v22, v17, v21, v31;
    _Bool v28;
    struct fields_1_8 v110;
    uint32_t v23_next, v27_next, v42_next, v48_next, v45_next, v53, v54, v55, v58, v61, v69, v71, v73, v96, v111, v112;
    uint32_t v114, v115, v117, v135, v23, v27, v146, v149, v153, v154, v159, v160, v163, v165, v42, v48;
    uint32_t v45;
    uint64_t v76, v79, v86, v88, v94, v106, v125, v129;
    uint8_t v33_next, v38_next, v35, v67, v82, v91, v103, v119, v127, v131, v138, v143, v33, v39, v38;
    union { uint8_t bytes[24]; uint64_t aligned; } v53_memory;
    (void)&v110;
    v53 = (uintptr_t)&v53_memory;
    LOAD(32, v54, v0);
    LOAD(32, v55, v54);
    v42_next = 6ul;
    if ((_Bool)(v55 == 0ul)) goto b56;
    goto b57;
b56:
    STORE(32, v54, 0xfffffffful);
    v58 = v54 + 8ul;
    if ((_Bool)(v2 < 3ul)) goto b51;
    LOAD(32, v61, AT(v54, 72));
    v48_next = 0ul;
    v45_next = (uint32_t)((_Bool)(v1 < v61) ? 3ul : 5ul);
    goto b46;
b51:
    v63 = v2 != 0ul;
    v35 = (uint8_t)((uint32_t)((0x40000ul >> ((uint32_t)(((uint32_t)((v2) & 0xfffffful) << 3ul) & 0xfffffful) & 31ul)) & 0xfffffful));
    v67 = (uint8_t)(v2);
    LOAD(32, v69, AT(v54, 72));
    LOAD(32, v71, AT(v54, 68));
    v73 = v71 + v1 * 96u;
    v48_next = 0ul;
    v45_next = 5ul;
    if ((_Bool)(v1 < v69)) goto b24;
    goto b46;
b24:
    LOAD(64, v76, AT(v54, 96));
    v23_next = 0ul;
    v27_next = 3ul;
    if ((_Bool)(v3 > v76)) goto b50;
    LOAD(64, v79, AT(v54, 112));
    place_38(v53, v58, (uint64_t)(v79 ^ v3));
    LOAD(8, v82, AT(v53, 20));
    v83 = (v82) & 1;
    v11_next = 0u;
    if (v83) goto b84;
    LOAD(64, v86, AT(v54, 88));
    LOAD(64, v88, AT(v53, 8));
    LOAD(8, v91, AT(v73, 5));
    LOAD(64, v94, AT(v73, 20));
    LOAD(32, v96, AT(v73, 8));
    v11_next = 0u;
    if ((_Bool)((int64_t)(uint64_t)((uint64_t)(v86 + v88) - (uint64_t)(v94 + (uint64_t)((_Bool)(v91 == 2u) ? (uint64_t)(v96) : 0ull))) < (int64_t)0ull)) goto b6;
    goto b84;
b6:
    v5_next = 1u;
    if ((_Bool)(v2 == 1ul)) goto b10;
    LOAD(8, v103, AT(v73, 4));
    v5_next = (_Bool)(((unsigned)v63 ^ (_Bool)((v103) & 1)) & 1);
b10:
    v5 = v5_next;
    LOAD(64, v106, AT(v54, 120));
    v9_next = v5;
    if ((_Bool)(v106 == 0ull)) goto b13;
    goto b14;
b13:
    v11_next = 0u;
    if (v5) goto b12;
    goto b84;
b14:
    v9 = v9_next;
    v11_next = v9;
    v23_next = 0ul;
    v27_next = 2ul;
    if ((_Bool)(((unsigned)v63 | (_Bool)(((unsigned)v9 ^ 1u) & 1)) & 1)) goto b84;
    goto b50;
b84:
    v11 = v11_next;
    v110 = accept_39(v58, v53);
    LOAD(32, v111, AT(v54, 72));
    LOAD(32, v112, AT(v54, 68));
    v113 = v1 < v111;
    v114 = v112 + v1 * 96u;
    v115 = v113 ? v114 : 0ul;
    if (v113) goto b19;
    LOAD(32, v117, v54);
    v23_next = (uint32_t)(v117 + 1ul);
    v27_next = 5ul;
    goto b50;
b12:
    LOAD(8, v119, AT(v54, 30));
    v11_next = 1u;
    v23_next = 0ul;
    v27_next = 2ul;
    if ((_Bool)(v63 ? (_Bool)((v119) & 1) : 0u)) goto b84;
    goto b50;
b19:
    v17_next = 0u;
    v21_next = 1u;
    if ((_Bool)(((unsigned)v11 | v83) & 1)) goto b32;
    LOAD(64, v125, AT(v54, 88));
    LOAD(8, v127, AT(v114, 5));
    v22 = v127 == 0u;
    if (v22) goto b18;
    LOAD(64, v129, AT(v114, 20));
    LOAD(8, v131, AT(v115, 4));
    LOAD(32, v135, (uint32_t)((uint32_t)(v54 + 32ul) + (uint32_t)(v131) * 4u));
    v17_next = 0u;
    v21_next = 1u;
    if ((_Bool)((int64_t)(uint64_t)(v125 - v129) < (int64_t)(uint64_t)(v135))) goto b18;
    goto b32;
b18:
    v17_next = 1u;
    v21_next = v22;
b32:
    v17 = v17_next;
    v21 = v21_next;
    LOAD(8, v138, AT(v115, 4));
    v31 = ((unsigned)v63 ^ (_Bool)((v138) & 1)) & 1;
    v28_next = v31;
    if ((_Bool)(((unsigned)v11 | v31) & 1)) goto b141;
    LOAD(8, v143, AT(v54, 29));
    v28_next = (_Bool)(((unsigned)(_Bool)(((unsigned)v21 & (_Bool)((v143) & 1)) & 1) ^ 1u) & 1);
    goto b141;
b50:
    v23 = v23_next;
    v27 = v27_next;
    v48_next = v23;
    v45_next = v27;
    goto b46;
b141:
    v28 = v28_next;
    LOAD(32, v146, v54);
    STORE(32, v54, (uint32_t)(v146 + 1ul));
    if (v83) goto b34;
    v33_next = v35;
    if (v17) goto b148;
    goto b36;
b34:
    visit_27(v0, 4ul, 0ul, 1u, 4u);
    v33_next = 4u;
b148:
    v33 = v33_next;
    if (v28) goto b41;
    goto b47;
b36:
    end_burst_29(v0, v1);
    v33_next = v35;
    goto b148;
b47:
    LOAD(32, v149, v54);
    v42_next = 6ul;
    if ((_Bool)(v149 == 0ul)) goto b151;
    goto b57;
b152:
    LOAD(32, v153, AT(v54, 68));
    v154 = v153 + v1 * 96u;
    if (v67 == 0u) goto b156;
    if (v67 == 1u) goto b157;
    goto b155;
b156:
    LOAD(32, v159, AT(v154, 92));
    v160 = (uint32_t)((uint32_t)(0u + v159 + 1ul) < v159 ? 0xfffffffful : (uint32_t)(0u + v159 + 1ul));
    STORE(32, AT(v154, 92), v160);
    goto b155;
b157:
    STORE(8, AT(v154, 29), 4u);
b155:
    LOAD(32, v163, v54);
    STORE(32, v54, (uint32_t)(v163 + 1ul));
    if ((_Bool)(v2 == 1ul)) goto b40;
    goto b41;
b151:
    STORE(32, v54, 0xfffffffful);
    LOAD(32, v165, AT(v54, 72));
    if ((_Bool)(v1 < v165)) goto b152;
    STORE(32, v54, 0ul);
b41:
    v38_next = v33;
    v42_next = 7ul;
    if (v31) goto b44;
    goto b57;
b40:
    change_28(v0, v1, 4u);
    end_burst_29(v0, v1);
    v39 = (uint8_t)(v33 > 3u ? v33 : 3u);
    v38_next = v39;
b44:
    v38 = v38_next;
    change_28(v0, v1, v38);
    v42_next = 7ul;
b57:
    v42 = v42_next;
    return v42;
b46:
    v48 = v48_next;
    v45 = v45_next;
    STORE(32, v54, v48);
    v42_next = v45;
    goto b57;
}

// dwell_core::gestures::forget_keys::<dwell::array::Array<dwell_core::keypad::key::KeypadKey>>
PRIVATE void forget_keys_18(uint32_t v0) {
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
PRIVATE uint32_t look_19(uint32_t v0, uint32_t v1, uint32_t v2, uint32_t v3) {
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
PRIVATE uint32_t look_20(uint32_t v0, uint32_t v1, uint32_t v2, uint32_t v3, uint32_t v4) {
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
PRIVATE uint32_t skip_21(uint32_t v0, uint32_t v1, uint32_t v2) {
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
PRIVATE uint32_t skip_22(uint32_t v0, uint32_t v1, uint32_t v2, uint32_t v3) {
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
PRIVATE uint32_t climb_23(uint32_t v0, uint32_t v1) {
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
PRIVATE uint32_t climb_24(uint32_t v0, uint32_t v1) {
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

// <dwell_core::meter::active::Keys<dwell::array::Array<dwell_core::meter::active::Slot>>>::mark_changes
PRIVATE void mark_changes_25(uint32_t v0, uint32_t v1, uint32_t v2, uint32_t v3) {
    uint32_t v5_next, v11, v12, v13, v5, v4, v17, v18, v19, v21;
    if ((_Bool)(v3 > v1)) goto b10;
    v11 = v0 + v3 * 96u;
    v12 = (uint32_t)(v1 - v3);
    v13 = (uint32_t)(v12 < v3 ? v12 : v3);
    v5_next = 0ul;
    if ((_Bool)(v13 == 0ul)) goto b10;
b6:
    v5 = v5_next;
    v4 = (uint32_t)(v5 + 1ul);
    v17 = v11 + v5 * 96u;
    LOAD(32, v18, (uint32_t)(v0 + v5 * 96u));
    LOAD(32, v19, (uint32_t)(v2 + v5 * 4u));
    LOAD(32, v21, v17);
    STORE(32, v17, (uint32_t)(v21 | (uint32_t)(v19 ^ v18)));
    v5_next = v4;
    if ((_Bool)(v4 == v13)) goto b10;
    goto b6;
b10:
    return;
}

// <dwell_core::meter::active::Keys<dwell::array::Array<dwell_core::meter::active::Slot>>>::search
PRIVATE uint32_t search_26(uint32_t v0, uint32_t v1, uint32_t v2) {
    uint32_t v4_next, v8_next, v10_next, v13_next, v18_next, v20_next, v3, v23, v24, v26, v27, v33, v12, v36, v4, v8;
    uint32_t v10, v39, v21, v13, v18, v20, v42, v11;
    v3 = (uint32_t)(v2 >> 5ul);
    LOAD(32, v23, AT(v0, 16));
    v24 = (uint32_t)(v3 + v1);
    LOAD(32, v26, AT(v0, 8));
    v27 = (uint32_t)(v26 + v1);
    v13_next = v2;
    if ((_Bool)(((unsigned)(_Bool)(v27 < v24) | (_Bool)(v27 > v23)) & 1)) goto b31;
    LOAD(32, v33, AT(v0, 12));
    v12 = v33 + v24 * 96u;
    v36 = v12 + (uint32_t)((uint32_t)(v26 - v3) * 96ul);
    v13_next = 0xfffffffful;
    if ((_Bool)(v26 == v3)) goto b31;
    v4_next = v3;
    v8_next = (uint32_t)(0xfffffffful << ((uint32_t)(v2 & 31ul) & 31ul));
    v10_next = v12;
b19:
    v4 = v4_next;
    v8 = v8_next;
    v10 = v10_next;
    LOAD(32, v39, v10);
    v21 = (uint32_t)(v39 & v8);
    v18_next = v4;
    v20_next = v21;
    if ((_Bool)(v21 == 0ul)) goto b6;
    goto b16;
b31:
    v13 = v13_next;
    return v13;
b16:
    v18 = v18_next;
    v20 = v20_next;
    v42 = (uint32_t)(trailing_zeros(v20));
    v13_next = (uint32_t)(v42 | (uint32_t)(v18 << 5ul));
    goto b31;
b6:
    v11 = v10 + 96ul;
    v4_next = (uint32_t)(v4 + 1ul);
    v8_next = 0xfffffffful;
    v10_next = v11;
    v13_next = 0xfffffffful;
    if ((_Bool)(v11 == v36)) goto b31;
    goto b19;
}

// <dwell_core::meter::Listening<dwell::array::Array<dwell_core::meter::active::Slot>, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#0}, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#1}>>::visit
PRIVATE void visit_27(uint32_t v0, uint32_t v1, uint32_t v2, _Bool v3, uint8_t v4) {
    _Bool v20_next, v30, v24, v20;
    uint32_t v6_next, v11_next, v13_next, v27, v7, v31, v36, v6, v11, v38, v42, v43, v44, v45, v47, v49;
    uint32_t v53, v13, v66, v12, v9;
    uint64_t v60, v62, v63;
    uint8_t v16_next, v16, v56, v68;
    LOAD(32, v27, v0);
    LOAD(32, v7, v27);
    if ((_Bool)(v7 < 0x7ffffffful)) goto b8;
    goto b29;
b8:
    v30 = v2 == 0ul;
    v31 = v27 + 56ul;
    v36 = v27 + 32ul;
    v6_next = v7;
    v11_next = 0ul;
b14:
    v6 = v6_next;
    v11 = v11_next;
    STORE(32, v27, (uint32_t)(v6 + 1ul));
    LOAD(32, v38, AT(v27, 60));
    v13_next = v6;
    if ((_Bool)(v30 ? (_Bool)(v38 == 0ul) : 0u)) goto b41;
    LOAD(32, v42, AT(v27, 64));
    v43 = search_26(v31, v42, v11);
    LOAD(32, v44, AT(v27, 72));
    LOAD(32, v45, AT(v27, 68));
    v47 = v45 + v43 * 96u;
    v13_next = v6;
    if ((_Bool)(v43 < v44)) goto b19;
    goto b41;
b19:
    v49 = (uint32_t)(v43 >> 5ul);
    v16_next = 2u;
    if ((_Bool)(v49 < v2)) goto b18;
    goto b21;
b18:
    LOAD(32, v53, (uint32_t)(v1 + v49 * 4u));
    v16_next = (uint8_t)((unsigned)(uint8_t)((uint32_t)(v53 >> ((uint32_t)(v43 & 31ul) & 31ul))) & 1u);
    goto b21;
b41:
    v13 = v13_next;
    STORE(32, v27, v13);
    goto b29;
b21:
    v16 = v16_next;
    LOAD(8, v56, AT(v47, 4));
    v24 = v16 == (uint8_t)((_Bool)(((unsigned)(_Bool)((v56) & 1) ^ 1u) & 1));
    LOAD(64, v60, AT(v27, 88));
    LOAD(64, v62, AT(v47, 20));
    v63 = (uint64_t)(v60 - v62);
    LOAD(32, v66, (uint32_t)(v36 + (uint32_t)(v56) * 4u));
    LOAD(8, v68, AT(v47, 5));
    v20_next = 0u;
    if ((_Bool)(v68 == 0u)) goto b70;
    v20_next = v24;
    if ((_Bool)((int64_t)v63 < (int64_t)0ull)) goto b70;
    v20_next = (_Bool)(v63 >= (uint64_t)(v66));
b70:
    v20 = v20_next;
    STORE(32, v27, v6);
    v12 = (uint32_t)(v43 + 1ul);
    if ((_Bool)(((unsigned)v3 | v20) & 1)) goto b74;
    goto b75;
b29:
    return;
b74:
    end_burst_29(v0, v43);
b75:
    if (v24) goto b76;
b10:
    LOAD(32, v9, v27);
    v6_next = v9;
    v11_next = v12;
    if ((_Bool)(v9 < 0x7ffffffful)) goto b14;
    goto b29;
b76:
    change_28(v0, v43, v4);
    goto b10;
}

// <dwell_core::meter::Listening<dwell::array::Array<dwell_core::meter::active::Slot>, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#0}, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#1}>>::change
PRIVATE void change_28(uint32_t v0, uint32_t v1, uint8_t v2) {
    _Bool v4_next, v10_next, v5, v36, v4, v63, v10;
    uint32_t v19, v20, v25, v30, v31, v45, v46, v62, v68, v76, v90, v93, v95, v99, v101, v102;
    uint32_t v106, v107, v108, v116, v118, v119, v120, v123, v124, v125, v127, v130;
    uint64_t v38, v41, v74, v85;
    uint8_t v33, v35, v50, v51, v52, v55, v56, v58, v60;
    LOAD(32, v19, v0);
    LOAD(32, v20, v19);
    if ((_Bool)(v20 == 0ul)) goto b21;
    goto b22;
b21:
    STORE(32, v19, 0xfffffffful);
    LOAD(32, v25, AT(v19, 72));
    if ((_Bool)(v1 < v25)) goto b27;
    STORE(32, v19, 0ul);
    goto b22;
b27:
    LOAD(32, v30, AT(v19, 68));
    v31 = v30 + v1 * 96u;
    LOAD(8, v33, AT(v31, 4));
    v5 = (v33) & 1;
    LOAD(8, v35, AT(v31, 5));
    v36 = v35 == 0u;
    LOAD(64, v38, AT(v19, 88));
    if (v36) goto b39;
    goto b9;
b39:
    LOAD(64, v41, AT(v31, 20));
    if ((_Bool)((int64_t)(uint64_t)(v38 - v41) < (int64_t)0ull)) goto b6;
    goto b7;
b9:
    LOAD(32, v45, AT(v31, 84));
    v46 = (uint32_t)((uint32_t)(0u + v45 + 1ul) < v45 ? 0xfffffffful : (uint32_t)(0u + v45 + 1ul));
    STORE(32, AT(v31, 84), v46);
    v4_next = v5;
    goto b47;
b7:
    v4_next = 1u;
    if (v5) goto b47;
    goto b8;
b6:
    STORE(64, AT(v19, 140), v41);
    LOAD(8, v50, AT(v31, 29));
    v51 = (uint8_t)(v2 > v50 ? v2 : v50);
    v52 = (uint8_t)(v51 > 1u ? v51 : 1u);
    STORE(8, AT(v31, 29), (uint8_t)(v5 ? 4u : v52));
    v4_next = v5;
    goto b47;
b8:
    LOAD(8, v55, AT(v31, 29));
    v56 = (uint8_t)(v2 > v55 ? v2 : v55);
    STORE(8, AT(v31, 29), v56);
    v4_next = 0u;
b47:
    v4 = v4_next;
    LOAD(8, v58, AT(v31, 28));
    LOAD(8, v60, AT(v31, 29));
    LOAD(32, v62, AT(v19, 48));
    v63 = ((unsigned)v4 ^ 1u) & 1;
    STORE(8, AT(v31, 4), (uint8_t)(v63));
    LOAD(32, v68, (uint32_t)((uint32_t)(v19 + 32ul) + (uint32_t)(v63) * 4u));
    if (v36) goto b12;
    LOAD(64, v74, AT(v31, 20));
    v76 = (uint32_t)((uint64_t)(v38 - v74));
    if ((_Bool)((_Bool)((_Bool)(v35 == 1u) ? (_Bool)((_Bool)(v58 > 1u) ? 1u : (_Bool)(v60 != 4u)) : 0u) ? (_Bool)(v62 > v76) : 0u)) goto b81;
    goto b16;
b12:
    STORE(8, AT(v31, 5), 1u);
    STORE(64, AT(v31, 12), v38);
    STORE(64, AT(v31, 20), v38);
    v10_next = (_Bool)(v68 == 0ul);
    goto b83;
b81:
    LOAD(64, v85, AT(v31, 12));
    if ((_Bool)((int64_t)(uint64_t)(v85 - v74) < (int64_t)0ull)) goto b14;
    STORE(8, AT(v31, 5), 1u);
    STORE(32, AT(v31, 8), v76);
    STORE(64, AT(v31, 20), v38);
    v10_next = 1u;
    goto b83;
b14:
    LOAD(32, v90, AT(v31, 8));
    STORE(64, AT(v31, 20), (uint64_t)(v74 - (uint64_t)(v90)));
    v93 = (uint32_t)((uint32_t)(0u + v90 + v76) < v90 ? 0xfffffffful : (uint32_t)(0u + v90 + v76));
    STORE(8, AT(v31, 5), 2u);
    STORE(32, AT(v31, 8), v93);
    v10_next = (_Bool)(v93 >= v68);
    goto b83;
b16:
    STORE(8, AT(v31, 5), 1u);
    STORE(32, AT(v31, 8), v76);
    STORE(64, AT(v31, 20), v38);
    v10_next = (_Bool)(v68 == 0ul);
b83:
    v10 = v10_next;
    LOAD(32, v95, AT(v19, 56));
    STORE(32, AT(v19, 56), (uint32_t)(v95 + (uint32_t)(v5 ? 0xfffffffful : 1ul)));
    v99 = (uint32_t)(v1 >> 5ul);
    v101 = (uint32_t)(1ul << ((uint32_t)(v1 & 31ul) & 31ul));
    LOAD(32, v102, AT(v19, 72));
    if ((_Bool)(v99 < v102)) goto b104;
    goto b105;
b104:
    LOAD(32, v106, AT(v19, 68));
    v107 = v106 + v99 * 96u;
    LOAD(32, v108, v107);
    STORE(32, v107, (uint32_t)(v5 ? (uint32_t)(v108 & (uint32_t)(v101 ^ 0xfffffffful)) : (uint32_t)(v108 | v101)));
b105:
    if (v36) goto b113;
    goto b114;
b113:
    LOAD(32, v116, AT(v19, 60));
    STORE(32, AT(v19, 60), (uint32_t)(v116 + 1ul));
    LOAD(32, v118, AT(v19, 64));
    v119 = (uint32_t)(v118 + v99);
    LOAD(32, v120, AT(v19, 72));
    if ((_Bool)(v119 < v120)) goto b122;
    goto b114;
b122:
    LOAD(32, v123, AT(v19, 68));
    v124 = v123 + v119 * 96u;
    LOAD(32, v125, v124);
    STORE(32, v124, (uint32_t)(v125 | v101));
    LOAD(32, v127, v19);
    STORE(32, v19, (uint32_t)(v127 + 1ul));
    if (v10) goto b129;
    goto b22;
b114:
    LOAD(32, v130, v19);
    STORE(32, v19, (uint32_t)(v130 + 1ul));
    if (v10) goto b129;
    goto b22;
b129:
    end_burst_29(v0, v1);
b22:
    return;
}

// <dwell_core::meter::Listening<dwell::array::Array<dwell_core::meter::active::Slot>, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#0}, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#1}>>::end_burst
PRIVATE void end_burst_29(uint32_t v0, uint32_t v1) {
    _Bool v82, v111, v120, v174, v206;
    uint32_t v10_next, v12_next, v17_next, v34_next, v35_next, v39_next, v43_next, v46, v47, v36, v48, v52, v55, v56, v61, v62;
    uint32_t v65, v67, v76, v80, v99, v100, v104, v106, v107, v11, v10, v127, v129, v130, v12, v151;
    uint32_t v152, v17, v153, v154, v155, v34, v157, v160, v162, v163, v167, v168, v171, v188, v190, v203;
    uint32_t v204, v205, v35, v210, v212, v217, v224, v226, v230, v235, v39, v43;
    uint64_t v23_next, v30_next, v31_next, v69, v71, v79, v103, v32, v119, v24, v122, v126, v135, v136, v137, v142;
    uint64_t v143, v144, v148, v23, v30, v31, v184;
    uint8_t v3_next, v8_next, v20_next, v21_next, v25_next, v33_next, v58, v81, v6, v95, v109, v9, v4, v3, v8, v22;
    uint8_t v133, v20, v21, v25, v33, v177, v179;
    union { uint8_t bytes[24]; uint64_t aligned; } v46_memory, v47_memory;
    v46 = (uintptr_t)&v46_memory;
    v47 = (uintptr_t)&v47_memory;
    LOAD(32, v36, v0);
    LOAD(32, v48, v36);
    if ((_Bool)(v48 == 0ul)) goto b42;
    goto b49;
b42:
    STORE(32, v36, 0xfffffffful);
    LOAD(32, v52, AT(v36, 72));
    v39_next = v36;
    v43_next = 0ul;
    if ((_Bool)(v1 < v52)) goto b41;
    goto b54;
b41:
    LOAD(32, v55, AT(v36, 68));
    v56 = v55 + v1 * 96u;
    LOAD(8, v58, AT(v56, 5));
    v39_next = v36;
    v43_next = 0ul;
    if ((_Bool)(v58 == 0u)) goto b54;
    v61 = v56 + 4ul;
    v62 = v36 + 80ul;
    LOAD(32, v65, AT(v36, 40));
    LOAD(32, v67, AT(v36, 44));
    LOAD(64, v69, AT(v56, 20));
    LOAD(64, v71, AT(v56, 12));
    if ((_Bool)(v58 == 2u)) goto b73;
    goto b74;
b73:
    LOAD(32, v76, AT(v56, 8));
    STORE(64, AT(v56, 20), (uint64_t)(v69 + (uint64_t)(v76)));
b74:
    v79 = (uint64_t)(v69 - v71);
    STORE(8, AT(v56, 5), 0u);
    v80 = v56 + 28ul;
    LOAD(8, v81, AT(v56, 4));
    v82 = (v81) & 1;
    if ((_Bool)(v79 > (uint64_t)((uint64_t)(v65) << 4ull))) goto b86;
b87:
    LOAD(8, v6, AT(v56, 28));
    if ((_Bool)(v6 < 2u)) goto b89;
    goto b90;
b86:
    STORE(8, AT(v56, 29), 4u);
    goto b87;
b89:
    if (v82) goto b92;
    goto b93;
b90:
    if (v82) goto b27;
    goto b7;
b93:
    LOAD(8, v95, AT(v56, 29));
    STORE(8, AT(v56, 29), (uint8_t)((_Bool)(v95 != 0u)));
b27:
    LOAD(32, v99, AT(v56, 88));
    v100 = (uint32_t)((uint32_t)(0u + v99 + 1ul) < v99 ? 0xfffffffful : (uint32_t)(0u + v99 + 1ul));
    STORE(32, AT(v56, 88), v100);
    v25_next = 2u;
    v30_next = 0ull;
    v31_next = 0ull;
    v33_next = 0u;
    v34_next = 2ul;
    goto b101;
b7:
    v103 = (uint64_t)(v79 < 0xffffffffull ? v79 : 0xffffffffull);
    v104 = (uint32_t)(v103);
    LOAD(32, v106, AT(v56, 64));
    v107 = (uint32_t)(v106 > v104 ? v106 : v104);
    STORE(32, AT(v56, 64), v107);
    LOAD(8, v109, AT(v56, 29));
    v3_next = v6;
    v8_next = 0u;
    v10_next = 0ul;
    if ((_Bool)(v109 == 0u)) goto b19;
    v11 = review_45(v80, v71, v62);
    LOAD(8, v9, AT(v56, 29));
    LOAD(8, v4, AT(v56, 28));
    v3_next = v4;
    v8_next = v9;
    v10_next = v11;
b19:
    v3 = v3_next;
    v8 = v8_next;
    v10 = v10_next;
    v111 = v8 != 4u;
    LOAD(64, v32, AT(v56, 32));
    STORE(8, AT(v56, 28), (uint8_t)((_Bool)(((unsigned)v111 & (_Bool)(v10 == 0ul)) & 1)));
    STORE(8, AT(v56, 29), 0u);
    STORE(64, AT(v56, 32), v71);
    v17_next = 88ul;
    v20_next = 2u;
    v21_next = 0u;
    v23_next = 0ull;
    if (v111) goto b116;
    goto b29;
b116:
    v119 = (uint64_t)(v71 - (uint64_t)(v32 + (uint64_t)(v10)));
    v24 = (uint64_t)((int64_t)v119 > (int64_t)0ull ? v119 : 0ull);
    v22 = (uint8_t)((unsigned)v8 >> 1u);
    v120 = v3 == 3u;
    LOAD(64, v122, AT(v56, 48));
    if ((_Bool)(v24 < v122)) goto b124;
    goto b125;
b92:
    v126 = (uint64_t)(v79 < 0xffffffffull ? v79 : 0xffffffffull);
    v127 = (uint32_t)(v126);
    LOAD(32, v129, AT(v56, 64));
    v130 = (uint32_t)(v129 > v127 ? v129 : v127);
    STORE(32, AT(v56, 64), v130);
    if ((_Bool)(v6 == 1u)) goto b16;
    v12_next = (uint32_t)(v56 + 32ul);
    goto b28;
b16:
    LOAD(8, v133, AT(v56, 29));
    v12_next = (uint32_t)(v56 + 32ul);
    if ((_Bool)(v133 == 0u)) goto b26;
    goto b28;
b26:
    LOAD(64, v135, AT(v56, 32));
    v136 = (uint64_t)(v71 - v135);
    v137 = (uint64_t)((int64_t)v136 > (int64_t)0ull ? v136 : 0ull);
    STORE(8, AT(v56, 28), (uint8_t)((_Bool)(v137 < (uint64_t)(v67)) ? 3u : 2u));
    STORE(64, AT(v56, 32), v71);
    LOAD(64, v142, AT(v56, 72));
    v143 = (uint64_t)(v142 < v137 ? v142 : v137);
    STORE(64, AT(v56, 72), v143);
    v25_next = 2u;
    v30_next = 0ull;
    v31_next = 0ull;
    v33_next = 0u;
    v34_next = 1ul;
    goto b101;
b28:
    v12 = v12_next;
    STORE(8, AT(v56, 28), 2u);
    STORE(64, v12, v71);
    v25_next = 2u;
    v30_next = 0ull;
    v31_next = 0ull;
    v33_next = 0u;
    v34_next = 1ul;
    goto b101;
b124:
    STORE(64, AT(v56, 48), v24);
b125:
    LOAD(64, v144, AT(v56, 40));
    if ((_Bool)(v24 > v144)) goto b146;
    goto b18;
b146:
    STORE(64, AT(v56, 40), v24);
b18:
    LOAD(64, v148, AT(v56, 56));
    STORE(64, AT(v56, 56), (uint64_t)(v148 + v24));
    LOAD(32, v151, AT(v56, 68));
    v152 = (uint32_t)((uint32_t)(0u + v151 + 1ul) < v151 ? 0xfffffffful : (uint32_t)(0u + v151 + 1ul));
    STORE(32, AT(v56, 68), v152);
    v17_next = 76ul;
    v20_next = 1u;
    v21_next = v22;
    v23_next = v24;
    v25_next = 0u;
    v30_next = v24;
    v31_next = v32;
    v33_next = v22;
    v34_next = 0ul;
    if (v120) goto b29;
    goto b101;
b29:
    v17 = v17_next;
    v20 = v20_next;
    v21 = v21_next;
    v23 = v23_next;
    v153 = v61 + v17;
    LOAD(32, v154, v153);
    v155 = (uint32_t)((uint32_t)(0u + v154 + 1ul) < v154 ? 0xfffffffful : (uint32_t)(0u + v154 + 1ul));
    STORE(32, v153, v155);
    v25_next = v20;
    v30_next = v23;
    v31_next = v32;
    v33_next = v21;
    v34_next = 0ul;
b101:
    v25 = v25_next;
    v30 = v30_next;
    v31 = v31_next;
    v33 = v33_next;
    v34 = v34_next;
    LOAD(32, v157, AT(v36, 60));
    STORE(32, AT(v36, 60), (uint32_t)(v157 + 0xfffffffful));
    LOAD(32, v160, AT(v36, 64));
    v162 = (uint32_t)(v160 + (uint32_t)(v1 >> 5ul));
    LOAD(32, v163, AT(v36, 72));
    if ((_Bool)(v162 < v163)) goto b165;
    goto b166;
b165:
    LOAD(32, v167, AT(v36, 68));
    v168 = v167 + v162 * 96u;
    LOAD(32, v171, v168);
    STORE(32, v168, (uint32_t)(v171 & (uint32_t)((uint32_t)(1ul << ((uint32_t)(v1 & 31ul) & 31ul)) ^ 0xfffffffful)));
b166:
    v174 = v25 == 2u;
    if (v174) goto b38;
    LOAD(8, v177, AT(v36, 28));
    LOAD(8, v179, AT(v36, 172));
    if ((_Bool)(v179 == 2u)) goto b181;
    LOAD(64, v184, AT(v36, 160));
    if ((_Bool)(v30 > v184)) goto b181;
    LOAD(32, v188, AT(v36, 168));
    v190 = (uint32_t)(0ul - (uint32_t)(v177));
    if ((_Bool)((_Bool)(v30 == v184) ? (_Bool)((uint32_t)(v1 ^ v190) > (uint32_t)(v188 ^ v190)) : 0u)) goto b181;
    goto b38;
b181:
    STORE(64, AT(v36, 152), v31);
    STORE(64, AT(v36, 160), v30);
    STORE(32, AT(v36, 168), v1);
    STORE(8, AT(v36, 172), v25);
    STORE(8, AT(v36, 173), 0u);
    STORE(8, AT(v36, 174), v33);
b38:
    v203 = (uint32_t)((uint8_t)((unsigned)(uint8_t)((unsigned)v33 << 2u) | v25));
    LOAD(32, v204, v36);
    v205 = (uint32_t)(v204 + 1ul);
    STORE(32, v36, v205);
    v206 = v205 > 0x7ffffffeul;
    v35_next = 0ul;
    if (v206) goto b207;
    STORE(32, v36, (uint32_t)(v204 + 2ul));
    v35_next = v36;
b207:
    v35 = v35_next;
    LOAD(32, v210, AT(v0, 8));
    LOAD(32, v212, AT(v210, 184));
    if ((_Bool)(v212 == 0ul)) goto b214;
    LOAD(32, v217, AT(v210, 188));
    STORE(64, v47, v71);
    STORE(64, AT(v47, 8), v79);
    STORE(32, AT(v47, 16), v1);
    STORE(32, AT(v47, 20), v34);
    ((callback *)(uintptr_t)v212)(POINTER(v217), POINTER(v47));
b214:
    if (v174) goto b221;
    LOAD(32, v224, AT(v0, 4));
    LOAD(32, v226, AT(v224, 176));
    if ((_Bool)(v226 == 0ul)) goto b221;
    LOAD(32, v230, AT(v224, 180));
    STORE(64, v46, v31);
    STORE(64, AT(v46, 8), v30);
    STORE(32, AT(v46, 16), v1);
    STORE(32, AT(v46, 20), v203);
    ((callback *)(uintptr_t)v226)(POINTER(v230), POINTER(v46));
b221:
    if (v206) goto b49;
    LOAD(32, v235, v35);
    v39_next = v35;
    v43_next = (uint32_t)(v235 + 0xfffffffful);
b54:
    v39 = v39_next;
    v43 = v43_next;
    STORE(32, v39, v43);
b49:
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
    untold_80(v31, v37, v52, v53);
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
    struct fields_32_32 v28, v29, v46;
    uint16_t v14, v19, v21, v52;
    uint32_t v2_next, v7_next, v8_next, v9, v26, v2, v7, v30, v32, v34, v35, v36, v37, v39, v41, v43;
    uint32_t v44, v45, v10, v50, v12, v8;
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
    v34 = longest_step_81(v30, v32, (uint32_t)(v0 + 48ul));
    v35 = (uint32_t)(v34 > 2ul ? v34 : 2ul);
    v36 = (uint32_t)(v35 < 0x4000000ul ? v35 : 0x4000000ul);
    v37 = (uint32_t)(v36 >> 1ul);
    LOAD(32, v39, AT(v0, 40));
    LOAD(32, v41, AT(v0, 44));
    v43 = (uint32_t)(v37 < v41 ? v37 : v41);
    v44 = (_Bool)(v39 == 0ul) ? v37 : v43;
    v45 = (uint32_t)(v44 < v9 ? v44 : v9);
    v10 = v24 ? v45 : v44;
    v46 = keys_due_in_31(v0);
    v8_next = v10;
    if ((_Bool)((uint32_t)((uint32_t)(v46.f0) & 1ul) == 0ul)) goto b5;
    v50 = v46.f1;
    v12 = (uint32_t)(v50 < v10 ? v50 : v10);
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
    LOAD(16, v52, AT(v0, 22));
    v2_next = (uint32_t)(v8 + (uint32_t)((uint16_t)((_Bool)(v19 == 2u) ? v52 : 0u)));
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
    end_burst_79(v51, v25, v48, v50);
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
    end_burst_79(v51, 0ul, 0u, v50);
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
    untold_80(v38, v44, v183, v185);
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

// <dwell_core::meter::inner::Inner<dwell::array::Array<dwell_core::meter::active::Slot>>>::find_longer
PRIVATE void find_longer_36(uint32_t v0, _Bool v1, uint32_t v2) {
    _Bool v49;
    uint32_t v4_next, v15_next, v17_next, v25_next, v16_next, v5_next, v31, v32, v33, v36, v37, v46, v7, v4, v15, v50;
    uint32_t v17, v30, v19, v26, v25, v16, v5;
    uint64_t v9_next, v27_next, v10_next, v40, v11, v9, v28, v58, v29, v27, v10;
    uint8_t v12_next, v21_next, v41, v14, v12, v22, v21, v67, v13;
    v31 = v0 + 48ul;
    LOAD(32, v32, AT(v0, 56));
    v33 = v1 ? v32 : 0ul;
    LOAD(32, v36, AT(v0, 64));
    LOAD(32, v37, AT(v0, 60));
    LOAD(64, v40, AT(v0, 80));
    LOAD(8, v41, AT(v0, 20));
    v46 = (uint32_t)(0ul - (uint32_t)(v41));
    LOAD(8, v14, AT(v2, 20));
    LOAD(64, v11, AT(v2, 8));
    LOAD(32, v7, AT(v2, 16));
    v4_next = v7;
    v9_next = v11;
    v12_next = v14;
    v15_next = 0ul;
b18:
    v4 = v4_next;
    v9 = v9_next;
    v12 = v12_next;
    v15 = v15_next;
    v49 = v12 == 2u;
    v50 = (uint32_t)(v4 ^ v46);
    v17_next = v15;
b51:
    v17 = v17_next;
    v30 = search_26(v31, v33, v17);
    if ((_Bool)(v30 < v36)) goto b53;
    goto b54;
b53:
    v19 = (uint32_t)(v30 + 1ul);
    v26 = v37 + v30 * 96u;
    LOAD(8, v22, AT(v26, 28));
    if ((_Bool)(v22 < 2u)) goto b20;
    goto b24;
b20:
    v17_next = v19;
    goto b51;
b24:
    LOAD(64, v28, AT(v26, 32));
    v58 = (uint64_t)(v40 - v28);
    v29 = (uint64_t)((int64_t)v58 > (int64_t)0ull ? v58 : 0ull);
    v21_next = v22;
    v25_next = v26;
    v27_next = v28;
    v10_next = v29;
    v16_next = v19;
    v5_next = v30;
    if ((_Bool)(v49 ? 1u : (_Bool)(v29 > v9))) goto b6;
    v21_next = v22;
    v25_next = v26;
    v27_next = v28;
    v10_next = v29;
    v16_next = v19;
    v5_next = v30;
    if ((_Bool)((_Bool)(v29 == v9) ? (_Bool)((uint32_t)(v30 ^ v46) > v50) : 0u)) goto b6;
    goto b20;
b6:
    v21 = v21_next;
    v25 = v25_next;
    v27 = v27_next;
    v10 = v10_next;
    v16 = v16_next;
    v5 = v5_next;
    LOAD(8, v67, AT(v25, 29));
    v13 = (uint8_t)((_Bool)(v21 == 3u));
    STORE(64, v2, v27);
    STORE(64, AT(v2, 8), v10);
    STORE(32, AT(v2, 16), v5);
    STORE(8, AT(v2, 20), v13);
    STORE(8, AT(v2, 21), (uint8_t)((_Bool)(v67 == 4u)));
    STORE(8, AT(v2, 22), (uint8_t)((unsigned)(uint8_t)((unsigned)v67 >> 1u) & 1u));
    v4_next = v5;
    v9_next = v10;
    v12_next = v13;
    v15_next = v16;
    goto b18;
b54:
    return;
}

// <dwell_core::meter::inner::Inner<dwell::array::Array<dwell_core::meter::active::Slot>>>::admit_odd_step
PRIVATE struct fields_1_8 admit_odd_step_37(uint32_t v0, uint64_t v1) {
    _Bool v3_next, v18_next, v37_next, v46, v51, v57, v21, v3, v20, v81, v18, v122, v37;
    struct fields_1_8 v106, v147, v148;
    uint32_t v7_next, v11_next, v22_next, v40, v42, v43, v45, v53, v55, v71, v72, v73, v83, v12, v86, v90;
    uint32_t v94, v97, v7, v11, v110, v25, v113, v115, v22, v23, v119, v135;
    uint64_t v13_next, v27_next, v14, v79, v13, v118, v30, v28, v27, v137, v142, v144;
    uint8_t v32_next, v48, v61, v64, v75, v109, v121, v126, v131, v140, v32;
    union { uint8_t bytes[24]; uint64_t aligned; } v40_memory;
    v40 = (uintptr_t)&v40_memory;
    place_38(v40, v0, v1);
    LOAD(32, v42, AT(v0, 16));
    v43 = limit_47(v42, (uint32_t)(v0 + 20ul));
    LOAD(32, v45, AT(v40, 16));
    v46 = v45 > v43;
    LOAD(8, v48, AT(v0, 1));
    v51 = (_Bool)(((unsigned)v46 ^ 1u) & 1) ? 1u : (_Bool)(v48 < 2u);
    LOAD(32, v53, AT(v0, 48));
    LOAD(32, v55, AT(v0, 52));
    v57 = (uint32_t)(v55 | v53) == 0ul;
    v21 = ((unsigned)v57 ^ 1u) & 1;
    LOAD(64, v14, AT(v40, 8));
    if ((_Bool)((int64_t)v14 < (int64_t)0ull)) goto b36;
    LOAD(8, v61, v0);
    if ((_Bool)((v61) & 1)) goto b6;
    LOAD(8, v64, AT(v40, 20));
    v13_next = v14;
    v18_next = (_Bool)((v64) & 1);
    goto b65;
b36:
    v32_next = 0u;
    v37_next = 0u;
    if ((_Bool)(((unsigned)v46 | v57) & 1)) goto b17;
    goto b67;
b6:
    v3_next = 0u;
    if ((_Bool)(((unsigned)v51 | v57) & 1)) goto b69;
    LOAD(32, v71, AT(v0, 32));
    v72 = gap_46(v42, v71);
    v73 = (uint32_t)(v72 < 0xfffffffeul ? v72 : 0xfffffffeul);
    v3_next = (_Bool)(v45 > v73);
b69:
    v3 = v3_next;
    LOAD(8, v75, AT(v40, 20));
    v20 = ((unsigned)v3 | (_Bool)((v75) & 1)) & 1;
    STORE(8, AT(v40, 20), (uint8_t)(v20));
    LOAD(64, v79, AT(v0, 80));
    v81 = v79 < (uint64_t)(v43);
    LOAD(32, v83, AT(v0, 12));
    v12 = (uint32_t)(v83 > v45 ? v83 : v45);
    LOAD(32, v86, AT(v0, 4));
    if ((_Bool)(v45 > (uint32_t)(v86 >> 1ul))) goto b8;
    LOAD(32, v90, AT(v0, 8));
    if ((_Bool)(v45 < (uint32_t)(v86 - v90))) goto b93;
b8:
    v94 = (uint32_t)(v86 < v12 ? v86 : v12);
    STORE(32, AT(v0, 16), (uint32_t)(v81 ? v12 : v94));
    STORE(32, AT(v0, 4), v12);
    v7_next = 0ul;
    v11_next = 0ul;
    goto b16;
b93:
    LOAD(32, v97, AT(v0, 44));
    if ((_Bool)((_Bool)(v90 <= v97) ? 1u : (_Bool)((uint32_t)(v90 >> 6ul) <= v45))) goto b10;
    goto b8;
b10:
    v7_next = (uint32_t)(v90 + v45);
    v11_next = v12;
b16:
    v7 = v7_next;
    v11 = v11_next;
    STORE(32, AT(v0, 8), v7);
    STORE(32, AT(v0, 12), v11);
    v13_next = v14;
    v18_next = v20;
b65:
    v13 = v13_next;
    v18 = v18_next;
    if ((_Bool)(v51 ? 1u : v18)) goto b35;
    goto b103;
b17:
    STORE(64, AT(v40, 8), 0ull);
    STORE(8, AT(v40, 20), (uint8_t)(v21));
    v13_next = 0ull;
    v18_next = v21;
    goto b65;
b35:
    v106 = accept_39(v0, v40);
    v32_next = (uint8_t)(v106.f1);
    v37_next = (_Bool)(v106.f0);
    goto b67;
b103:
    v109 = (_Bool)((uint32_t)(v45 >> 6ul) > v43) ? 2u : 3u;
    v110 = v0 + 72ul;
    LOAD(32, v25, AT(v0, 60));
    LOAD(32, v113, AT(v0, 64));
    v115 = v25 + (uint32_t)(v113 * 96ul);
    LOAD(64, v118, AT(v0, 80));
    if ((_Bool)(v113 == 0ul)) goto b33;
    v30 = (uint64_t)(v118 + 1ull);
    v22_next = v25;
b31:
    v22 = v22_next;
    v23 = v22 + 96ul;
    v119 = v22 + 28ul;
    LOAD(8, v121, AT(v22, 5));
    v122 = v121 != 0u;
    v27_next = v30;
    if (v122) goto b29;
    goto b123;
b29:
    LOAD(64, v28, AT(v22, 12));
    v27_next = v28;
b123:
    v27 = v27_next;
    LOAD(8, v126, AT(v22, 29));
    if ((_Bool)((uint8_t)((unsigned)v126 & 2u) == 0u)) goto b129;
    goto b130;
b129:
    LOAD(8, v131, AT(v22, 28));
    if ((_Bool)(v122 ? 1u : (_Bool)(v131 > 1u))) goto b134;
    goto b24;
b130:
    STORE(8, AT(v22, 29), 3u);
    v135 = review_45(v119, v27, v110);
    LOAD(64, v137, AT(v22, 32));
    STORE(64, AT(v22, 32), (uint64_t)(v137 + (uint64_t)(v135)));
    goto b24;
b134:
    v140 = (uint8_t)(v109 > v126 ? v109 : v126);
    STORE(8, AT(v22, 29), v140);
b24:
    v22_next = v23;
    if ((_Bool)(v23 == v115)) goto b33;
    goto b31;
b33:
    LOAD(64, v142, v40);
    v144 = (uint64_t)(v13 + v118);
    STORE(64, AT(v0, 72), v142);
    STORE(64, AT(v0, 80), v144);
    STORE(64, AT(v0, 120), v144);
    STORE(32, AT(v0, 128), v45);
    v32_next = 3u;
    v37_next = 0u;
b67:
    v32 = v32_next;
    v37 = v37_next;
    v147 = (struct fields_1_8){0}, v147.f0 = v37;
    v148 = v147, v148.f1 = v32;
    return v148;
}

// <dwell_core::meter::inner::Inner<dwell::array::Array<dwell_core::meter::active::Slot>>>::place
PRIVATE void place_38(uint32_t v0, uint32_t v1, uint64_t v2) {
    _Bool v4_next, v17, v4;
    uint32_t v21, v23, v31, v33;
    uint64_t v3, v10, v11, v14, v16, v18, v19, v20;
    uint8_t v26;
    LOAD(64, v3, AT(v1, 72));
    LOAD(64, v10, AT(v1, 112));
    v11 = (uint64_t)(v2 - v3);
    v14 = (uint64_t)((uint64_t)((_Bool)((int64_t)v11 < (int64_t)0ull) ? v10 : 0ull) + v11);
    LOAD(64, v16, AT(v1, 96));
    v17 = v14 > v16;
    v18 = (uint64_t)(v10 - v14);
    v19 = v17 ? v18 : v14;
    v20 = (uint64_t)(v19 < 0xffffffffull ? v19 : 0xffffffffull);
    v21 = (uint32_t)(v20);
    LOAD(32, v23, AT(v1, 44));
    LOAD(8, v26, AT(v1, 22));
    v4_next = 0u;
    if ((_Bool)((_Bool)(v23 < v21) ? (_Bool)((v26) & 1) : 0u)) goto b6;
    goto b29;
b6:
    LOAD(32, v31, AT(v1, 48));
    LOAD(32, v33, AT(v1, 52));
    v4_next = (_Bool)((uint32_t)(v33 | v31) != 0ul);
b29:
    v4 = v4_next;
    STORE(64, v0, v2);
    STORE(64, AT(v0, 8), (uint64_t)(v17 ? (uint64_t)(0ull - v18) : v14));
    STORE(32, AT(v0, 16), v21);
    STORE(8, AT(v0, 20), (uint8_t)(v4));
    return;
}

// <dwell_core::meter::inner::Inner<dwell::array::Array<dwell_core::meter::active::Slot>>>::accept
PRIVATE struct fields_1_8 accept_39(uint32_t v0, uint32_t v1) {
    _Bool v12;
    struct fields_1_8 v52, v53;
    uint32_t v3_next, v6, v30, v32, v3, v4;
    uint64_t v14, v16, v18, v25, v27;
    uint8_t v8_next, v11, v22, v37, v39, v8;
    LOAD(8, v11, AT(v1, 20));
    v12 = (v11) & 1;
    if (v12) goto b7;
    LOAD(64, v14, v1);
    LOAD(64, v16, AT(v1, 8));
    LOAD(64, v18, AT(v0, 80));
    STORE(64, AT(v0, 72), v14);
    STORE(64, AT(v0, 80), (uint64_t)(v16 + v18));
    v8_next = 0u;
    goto b20;
b7:
    LOAD(8, v22, AT(v0, 1));
    STORE(8, AT(v0, 1), (uint8_t)((unsigned)v22 >> 4u));
    LOAD(64, v25, v1);
    LOAD(64, v27, AT(v0, 80));
    STORE(64, AT(v0, 72), v25);
    STORE(64, AT(v0, 80), v27);
    LOAD(32, v6, AT(v0, 60));
    LOAD(32, v30, AT(v0, 64));
    v32 = v6 + (uint32_t)(v30 * 96ul);
    v3_next = v6;
    v8_next = 4u;
    if ((_Bool)(v30 == 0ul)) goto b20;
b34:
    v3 = v3_next;
    v4 = v3 + 96ul;
    LOAD(8, v37, AT(v3, 5));
    LOAD(8, v39, AT(v3, 28));
    if ((_Bool)((_Bool)(v37 != 0u) ? 1u : (_Bool)(v39 > 1u))) goto b42;
    goto b43;
b42:
    STORE(8, AT(v3, 29), 4u);
b43:
    if ((_Bool)(v39 == 1u)) goto b46;
    goto b47;
b46:
    STORE(8, AT(v3, 28), 0u);
b47:
    if ((_Bool)(v37 == 0u)) goto b49;
    goto b5;
b49:
    STORE(64, AT(v3, 20), v27);
b5:
    v3_next = v4;
    v8_next = 4u;
    if ((_Bool)(v4 == v32)) goto b20;
    goto b34;
b20:
    v8 = v8_next;
    v52 = (struct fields_1_8){0}, v52.f0 = v12;
    v53 = v52, v53.f1 = v8;
    return v53;
}

// dwell::config::clock
PRIVATE void clock_40(uint32_t v0, uint32_t v1) {
    uint32_t v11_next, v17, v26, v11;
    uint64_t v3_next, v7_next, v9_next, v10, v3, v7, v9, v4;
    LOAD(32, v17, AT(v1, 12));
    if ((_Bool)(v17 == 0ul)) goto b6;
    STORE(32, AT(v0, 4), 0xfffffff9ul);
    v11_next = 1ul;
    goto b20;
b6:
    LOAD(64, v10, v1);
    v3_next = 0ull;
    v7_next = 0x7fffffffffffffffull;
    v9_next = 0x7fffffffffffffffull;
    if ((_Bool)(v10 == 0xffffffffffffffffull)) goto b22;
    if ((_Bool)((int64_t)v10 < (int64_t)1ull)) goto b13;
    goto b5;
b22:
    v3 = v3_next;
    v7 = v7_next;
    v9 = v9_next;
    LOAD(32, v26, AT(v1, 8));
    if ((_Bool)(v26 < 2ul)) goto b15;
    goto b12;
b13:
    STORE(32, AT(v0, 4), 0xfffffff9ul);
    v11_next = 1ul;
    goto b20;
b5:
    v4 = (uint64_t)(v10 + 1ull);
    v3_next = v4;
    v7_next = (uint64_t)(v10 - (uint64_t)((_Bool)(v10 < 0x80000000ull) ? (uint64_t)(v4 >> 4ull) : (uint64_t)((uint64_t)(v4 >> 2ull) + (uint64_t)(v4 >> 3ull))));
    v9_next = v10;
    goto b22;
b12:
    STORE(32, AT(v0, 4), 0xfffffff9ul);
    v11_next = 1ul;
    goto b20;
b15:
    STORE(64, AT(v0, 8), v9);
    STORE(64, AT(v0, 16), v7);
    STORE(64, AT(v0, 24), (uint64_t)((int32_t)(uint32_t)(0ul - v26)));
    STORE(64, AT(v0, 32), v3);
    v11_next = 0ul;
b20:
    v11 = v11_next;
    STORE(32, v0, v11);
    return;
}

// dwell::meter::storage::to_change
PRIVATE struct fields_32_32 to_change_41(uint32_t v0) {
    _Bool v19;
    struct fields_32_32 v1, v20;
    uint32_t v2_next, v7_next, v15, v18, v2, v7;
    v2_next = 0xfffffffeul;
    v7_next = 1ul;
    if ((_Bool)(((unsigned)(_Bool)((uint32_t)((uint32_t)(v0) & 7ul) != 0ul) | (_Bool)(v0 == 0ul)) & 1)) goto b14;
    LOAD(32, v15, v0);
    v2_next = 0xfffffff8ul;
    v7_next = 1ul;
    if ((_Bool)(v15 == 0x4457454cul)) goto b4;
    goto b14;
b4:
    LOAD(32, v18, AT(v0, 8));
    v19 = v18 != 0ul;
    v2_next = (uint32_t)(v19 ? 0xfffffff7ul : (uint32_t)(v0 + 8ul));
    v7_next = (uint32_t)(v19);
b14:
    v2 = v2_next;
    v7 = v7_next;
    v1 = (struct fields_32_32){0}, v1.f0 = v7;
    v20 = v1, v20.f1 = v2;
    return v20;
}

dwell_status dwell_gestures_init(dwell_gestures *gestures, const dwell_gestures_config *config, dwell_keypad *keypad) {
    uint32_t v0, v1, v2, v4_next, v8_next, v3, v32, v34, v36, v38, v40, v44, v46, v48, v50, v4;
    uint32_t v55, v6, v58, v8;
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
    forget_keys_18(v34);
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
    v58 = v0 + 24ul;
    STORE(32, v58 + 0, 0), STORE(32, v58 + 4, 0), STORE(32, v58 + 8, 0);
    STORE(32, AT(gestures, 36), 0xfffffffful);
    STORE(8, AT(gestures, 40), 0u);
    STORE(8, AT(gestures, 54), 2u);
    STORE(8, AT(gestures, 67), 2u);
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
    _Bool v55, v85;
    struct fields_32_32 v45;
    uint16_t v43, v75, v77;
    uint32_t v0, v1, v3_next, v7_next, v13_next, v31, v33, v39, v41, v46, v47, v52, v54, v3, v59, v61;
    uint32_t v63, v64, v65, v66, v68, v70, v72, v73, v74, v81, v84, v7, v13;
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
    v63 = longest_step_81(v59, v61, (uint32_t)(v33 + 52ul));
    v64 = (uint32_t)(v63 > 2ul ? v63 : 2ul);
    v65 = (uint32_t)(v64 < 0x4000000ul ? v64 : 0x4000000ul);
    v66 = (uint32_t)(v65 >> 1ul);
    LOAD(32, v68, AT(v33, 44));
    LOAD(32, v70, AT(v33, 48));
    v72 = (uint32_t)(v66 < v70 ? v66 : v70);
    v73 = (_Bool)(v68 == 0ul) ? v66 : v72;
    v74 = (uint32_t)(v73 < v3 ? v73 : v3);
    LOAD(16, v75, AT(v33, 24));
    LOAD(16, v77, AT(v33, 26));
    v81 = (uint32_t)(v74 + (uint32_t)((uint16_t)((_Bool)(v75 == 2u) ? v77 : 0u)));
    v84 = (uint32_t)(v81 < v47 ? v81 : v47);
    v7_next = (uint32_t)((_Bool)((uint32_t)(v46 & 1ul) == 0ul) ? v81 : v84);
    goto b15;
b9:
    v85 = (v46) & 1;
    v7_next = (uint32_t)(v85 ? v47 : 0ul);
    v13_next = 0xfffffffful;
    if (v85) goto b15;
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
    advance_with_care_82(v67, v3, v55, v69);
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
    v125 = pass_49(v45, (uint32_t)(v54 + 28ul));
    if (v125) goto b22;
    LOAD(16, v127, AT(v54, 134));
    v18_next = 0ul;
    if ((_Bool)(v127 == 0u)) goto b34;
b22:
    follow_15(v45, v55, v125);
    v18_next = 0ul;
b34:
    v18 = v18_next;
    return (dwell_status)v18;
}

dwell_status dwell_gestures_set_actions(dwell_gestures *gestures, const dwell_action *actions, size_t count) {
    _Bool v21;
    uint32_t v0, v1, v2, v4_next, v16, v29, v32, v38, v40, v41, v49, v52, v55, v57, v70, v6;
    uint32_t v75, v4;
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
    v70 = check_48(v16, (uint16_t)(v49));
    if ((_Bool)(v70 == 7ul)) goto b5;
    LOAD(32, v6, (uint32_t)((uintptr_t)&data_13 + v70 * 4u));
    v4_next = v6;
    goto b20;
b5:
    forget_keys_18(v40);
    STORE(32, (uint32_t)(v0 + 272ul), v41);
    STORE(32, (uint32_t)(v0 + 276ul), v2);
    STORE(32, AT(gestures, 4), 0ul);
    v75 = v0 + 24ul;
    STORE(32, v75 + 0, 0), STORE(32, v75 + 4, 0), STORE(32, v75 + 8, 0);
    STORE(32, AT(gestures, 36), 0xfffffffful);
    STORE(8, AT(gestures, 40), 0u);
    STORE(8, AT(gestures, 54), 2u);
    STORE(8, AT(gestures, 67), 2u);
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
    uint32_t v125, v128, v131, v135, v137, v140, v141, v26, v33, v37, v157, v38;
    uint64_t v69;
    uint8_t v5_next, v22_next, v24_next, v5, v89, v94, v22, v23, v24;
    union { uint8_t bytes[12]; uint16_t aligned; } v51_memory;
    union { uint8_t bytes[16]; uint32_t aligned; } v52_memory;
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
    memset(POINTER((uint32_t)(v52 + 4ul)), 255u, (size_t)12ul);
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
    COPY(32, v157 + 0, v52 + 0), COPY(32, v157 + 4, v52 + 4), COPY(32, v157 + 8, v52 + 8), COPY(32, v157 + 12, v52 + 12);
    STORE(16, AT(keypad, 64), 0u);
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
    advance_with_care_82(v52, v3, v41, v54);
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
    v9 = look_20(v49, v1, v4, v62, v35);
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
    v77 = skip_22(v67, v68, v75, v76);
    v6_next = (uint32_t)(v60 - v77);
    goto b7;
b12:
    v78 = climb_23(v67, v68);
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
    struct fields_32_32 v1;
    uint32_t v0, v2_next, v7_next, v10_next, v17, v20, v5, v25, v27, v2, v3, v31, v33, v35, v7, v10;
    v0 = (uint32_t)(uintptr_t)m;
    v1 = to_change_41(v0);
    v17 = v1.f1;
    if ((_Bool)(((uint32_t)(v1.f0)) & 1)) goto b13;
    goto b14;
b13:
    v10_next = (uint32_t)(v17);
    goto b19;
b14:
    LOAD(32, v20, v17);
    v10_next = 0xfffffff7ul;
    if ((_Bool)(v20 == 0ul)) goto b6;
    goto b19;
b6:
    STORE(32, v17, 0xfffffffful);
    STORE(8, AT(v17, 172), 2u);
    LOAD(32, v5, AT(v17, 68));
    LOAD(32, v25, AT(v17, 72));
    v27 = v5 + (uint32_t)(v25 * 96ul);
    v2_next = v5;
    v7_next = 0ul;
    if ((_Bool)(v25 == 0ul)) goto b11;
b4:
    v2 = v2_next;
    v3 = v2 + 96ul;
    STORE(64, AT(v2, 40), 0ull);
    STORE(64, AT(v2, 48), 0xffffffffffffffffull);
    v31 = v2 + 56ul;
    STORE(32, v31 + 0, 0), STORE(32, v31 + 4, 0), STORE(32, v31 + 8, 0), STORE(32, v31 + 12, 0);
    STORE(64, AT(v2, 72), 0xffffffffffffffffull);
    v33 = v2 + 80ul;
    STORE(32, v33 + 0, 0), STORE(32, v33 + 4, 0), STORE(32, v33 + 8, 0), STORE(32, v33 + 12, 0);
    v2_next = v3;
    if ((_Bool)(v3 == v27)) goto b9;
    goto b4;
b9:
    LOAD(32, v35, v17);
    v7_next = (uint32_t)(v35 + 1ul);
b11:
    v7 = v7_next;
    STORE(32, v17, v7);
    v10_next = 0ul;
b19:
    v10 = v10_next;
    return (dwell_status)v10;
}

dwell_status dwell_meter_edge(dwell_meter *m, uint32_t key, uint32_t state, uint64_t now) {
    struct fields_32_32 v4;
    uint32_t v0, v1, v2, v5_next, v11, v13, v18, v6, v5;
    uint64_t v3;
    union { uint8_t bytes[12]; uint32_t aligned; } v11_memory;
    v0 = (uint32_t)(uintptr_t)m;
    v1 = (uint32_t)key;
    v2 = (uint32_t)state;
    v3 = (uint64_t)now;
    v11 = (uintptr_t)&v11_memory;
    v4 = to_change_41(v0);
    v13 = v4.f1;
    if ((_Bool)(((uint32_t)(v4.f0)) & 1)) goto b9;
    goto b7;
b9:
    v5_next = (uint32_t)(v13);
    goto b15;
b7:
    STORE(32, v11, v13);
    STORE(32, AT(v11, 4), v13);
    STORE(32, AT(v11, 8), v13);
    v18 = edge_17(v11, v1, v2, v3);
    LOAD(32, v6, (uint32_t)((uint32_t)((uintptr_t)&data_11 + v18 * 4u) + 0xfffffff8ul));
    v5_next = v6;
b15:
    v5 = v5_next;
    return (dwell_status)v5;
}

dwell_status dwell_meter_feed(dwell_meter *m, const dwell_edge *edges, size_t len, size_t *taken) {
    _Bool v32;
    struct fields_32_32 v4;
    uint32_t v0, v1, v2, v3, v5_next, v10_next, v12_next, v14_next, v16_next, v23_next, v27, v41, v8, v50, v51, v5;
    uint32_t v10, v57, v59, v15, v12, v14, v21, v16, v23;
    uint64_t v55;
    union { uint8_t bytes[12]; uint32_t aligned; } v27_memory;
    v0 = (uint32_t)(uintptr_t)m;
    v1 = (uint32_t)(uintptr_t)edges;
    v2 = (uint32_t)len;
    v3 = (uint32_t)(uintptr_t)taken;
    v27 = (uintptr_t)&v27_memory;
    v23_next = 0xfffffffeul;
    if ((_Bool)((uint32_t)((uint32_t)(v1) & 7ul) == 0ul)) goto b26;
    goto b31;
b26:
    v32 = v1 != 0ul;
    v23_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(((unsigned)v32 | (_Bool)(v2 == 0ul)) & 1) & (_Bool)((uint32_t)((uint32_t)(v3) & 3ul) == 0ul)) & 1)) goto b39;
    goto b31;
b39:
    v4 = to_change_41(v0);
    v41 = v4.f1;
    if ((_Bool)(((uint32_t)(v4.f0)) & 1)) goto b19;
    goto b20;
b19:
    v16_next = (uint32_t)(v41);
    goto b25;
b20:
    STORE(32, v27, v41);
    STORE(32, AT(v27, 4), v41);
    STORE(32, AT(v27, 8), v41);
    v8 = v32 ? v1 : 8ul;
    v16_next = 0xfffffffdul;
    if ((_Bool)(v2 > 0x7fffffful)) goto b25;
    v16_next = 0xfffffffdul;
    if ((_Bool)((uint32_t)(v2 << 4ul) > (uint32_t)((uint32_t)(v8) ^ 0xfffffffful))) goto b25;
    v50 = v8 + v2 * 16u;
    LOAD(32, v51, v41);
    v5_next = v8;
    v10_next = 0ul;
    v12_next = 0ul;
    v14_next = 6ul;
    if ((_Bool)(v51 == 0ul)) goto b13;
    goto b53;
b13:
    v5 = v5_next;
    v10 = v10_next;
    v12_next = 0ul;
    v14_next = 7ul;
    if ((_Bool)(v5 == v50)) goto b53;
    LOAD(64, v55, v5);
    LOAD(32, v57, AT(v5, 8));
    LOAD(32, v59, AT(v5, 12));
    v15 = edge_17(v27, v57, v59, v55);
    v5_next = (uint32_t)(v5 + 16ul);
    v10_next = (uint32_t)(v10 + 1ul);
    v12_next = v10;
    v14_next = v15;
    if ((_Bool)(v15 == 7ul)) goto b13;
b53:
    v12 = v12_next;
    v14 = v14_next;
    if ((_Bool)(v3 == 0ul)) goto b22;
    STORE(32, AT(taken, 0), (uint32_t)((_Bool)(v14 == 7ul) ? v2 : v12));
b22:
    LOAD(32, v21, (uint32_t)((uint32_t)((uintptr_t)&data_11 + v14 * 4u) + 0xfffffff8ul));
    v16_next = v21;
b25:
    v16 = v16_next;
    v23_next = v16;
b31:
    v23 = v23_next;
    return (dwell_status)v23;
}

dwell_status dwell_meter_flush(dwell_meter *m) {
    struct fields_32_32 v1;
    uint32_t v0, v2_next, v8, v10, v15, v2;
    union { uint8_t bytes[12]; uint32_t aligned; } v8_memory;
    v0 = (uint32_t)(uintptr_t)m;
    v8 = (uintptr_t)&v8_memory;
    v1 = to_change_41(v0);
    v10 = v1.f1;
    if ((_Bool)(((uint32_t)(v1.f0)) & 1)) goto b5;
    goto b6;
b5:
    v2_next = (uint32_t)(v10);
    goto b12;
b6:
    STORE(32, v8, v10);
    STORE(32, AT(v8, 4), v10);
    STORE(32, AT(v8, 8), v10);
    LOAD(32, v15, v10);
    v2_next = 0xfffffff7ul;
    if ((_Bool)(v15 == 0ul)) goto b3;
    goto b12;
b3:
    visit_27(v8, 4ul, 0ul, 1u, 4u);
    v2_next = 0ul;
b12:
    v2 = v2_next;
    return (dwell_status)v2;
}

dwell_status dwell_meter_init(dwell_meter *m, const dwell_meter_config *config, dwell_key_slot *slots, size_t key_count, uint64_t now) {
    _Bool v39;
    uint32_t v0, v1, v2, v3, v6_next, v13_next, v22, v23, v24, v25, v26, v43, v45, v47, v49, v55;
    uint32_t v9, v59, v61, v69, v6, v71, v73, v75, v78, v91, v97, v99, v103, v13;
    uint64_t v4, v63, v65, v67, v76, v77, v89, v121, v124;
    uint8_t v11_next, v11;
    union { uint8_t bytes[40]; uint64_t aligned; } v22_memory;
    union { uint8_t bytes[8]; uint64_t aligned; } v23_memory, v24_memory, v25_memory, v26_memory;
    v0 = (uint32_t)(uintptr_t)m;
    v1 = (uint32_t)(uintptr_t)config;
    v2 = (uint32_t)(uintptr_t)slots;
    v3 = (uint32_t)key_count;
    v4 = (uint64_t)now;
    v22 = (uintptr_t)&v22_memory;
    v23 = (uintptr_t)&v23_memory;
    v24 = (uintptr_t)&v24_memory;
    v25 = (uintptr_t)&v25_memory;
    v26 = (uintptr_t)&v26_memory;
    v13_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 7ul) != 0ul)) & 1)) goto b32;
    v13_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 != 0ul) & (_Bool)((uint32_t)((uint32_t)((uint32_t)(v2) | (uint32_t)(v1)) & 7ul) == 0ul)) & 1)) goto b16;
    goto b32;
b16:
    v39 = v2 == 0ul;
    v13_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v39 & (_Bool)(v3 != 0ul)) & 1)) goto b32;
    LOAD(32, v43, AT(config, 32));
    LOAD(32, v45, AT(config, 36));
    LOAD(32, v47, AT(config, 40));
    LOAD(32, v49, AT(config, 44));
    v6_next = 0xfffffff9ul;
    if ((_Bool)((uint32_t)((uint32_t)((uint32_t)(v45 | v43) | v47) | v49) == 0ul)) goto b54;
    goto b20;
b54:
    clock_40(v22, v1);
    LOAD(32, v55, v22);
    if ((_Bool)((v55) & 1)) goto b10;
    goto b7;
b10:
    LOAD(32, v9, AT(v22, 4));
    v6_next = v9;
    goto b20;
b7:
    LOAD(32, v59, AT(v22, 8));
    LOAD(32, v61, AT(v22, 12));
    LOAD(64, v63, AT(v22, 16));
    STORE(64, v23, v63);
    LOAD(64, v65, AT(v22, 24));
    LOAD(64, v67, AT(v22, 32));
    STORE(64, v24, v67);
    LOAD(32, v69, AT(config, 16));
    v6_next = 0xfffffff9ul;
    v11_next = 0u;
    if (v69 == 0ul) goto b19;
    if (v69 == 1ul) goto b12;
    goto b20;
b12:
    v11_next = 1u;
    goto b19;
b20:
    v6 = v6_next;
    v13_next = v6;
    goto b32;
b19:
    v11 = v11_next;
    LOAD(32, v71, AT(config, 20));
    LOAD(32, v73, AT(config, 24));
    LOAD(32, v75, AT(config, 28));
    LOAD(64, v76, v23);
    STORE(64, v25, v76);
    LOAD(64, v77, v24);
    STORE(64, v26, v77);
    v78 = v39 ? 8ul : v2;
    v13_next = 0xfffffffdul;
    if ((_Bool)(v3 > 0x1555555ul)) goto b32;
    v13_next = 0xfffffffdul;
    if ((_Bool)(((unsigned)(_Bool)((uint32_t)(v3 * 96ul) > (uint32_t)((uint32_t)(v78) ^ 0xfffffffful)) | (_Bool)(v3 == 0ul)) & 1)) goto b32;
    v89 = (uint64_t)((uint64_t)((uint64_t)(v61) << 32ull) | (uint64_t)(v59));
    v13_next = 0xfffffffbul;
    if ((_Bool)(v4 > v89)) goto b32;
    fill_with_16(v78, v3);
    v91 = (uint32_t)(v73 > v71 ? v73 : v71);
    fill_with_16(v78, v3);
    LOAD(32, v97, AT(config, 48));
    LOAD(32, v99, AT(config, 52));
    STORE(32, AT(m, 0), 0x4457454cul);
    STORE(32, AT(m, 8), 0ul);
    STORE(8, AT(m, 16), 0u);
    STORE(8, AT(m, 17), 0u);
    v103 = v0 + 20ul;
    STORE(32, v103 + 0, 0), STORE(32, v103 + 4, 0), STORE(32, v103 + 8, 0), STORE(32, v103 + 12, 0);
    STORE(8, AT(m, 36), v11);
    STORE(8, AT(m, 37), 1u);
    STORE(8, AT(m, 38), 0u);
    STORE(32, AT(m, 40), v73);
    STORE(32, AT(m, 44), v71);
    STORE(32, AT(m, 48), v91);
    STORE(32, AT(m, 52), v75);
    STORE(32, AT(m, 56), 0ul);
    STORE(32, AT(m, 60), (uint32_t)(v91 << 4ul));
    STORE(64, AT(m, 64), 0ull);
    STORE(32, AT(m, 72), (uint32_t)((uint32_t)(v3 + 31ul) >> 5ul));
    STORE(32, AT(m, 76), v78);
    STORE(32, AT(m, 80), v3);
    STORE(64, AT(m, 88), (uint64_t)(v65 ^ v4));
    STORE(64, AT(m, 96), 0ull);
    STORE(64, AT(m, 104), v89);
    LOAD(64, v121, v25);
    STORE(64, AT(m, 112), v121);
    STORE(64, AT(m, 120), v65);
    LOAD(64, v124, v26);
    STORE(64, AT(m, 128), v124);
    STORE(64, AT(m, 136), 0xffffffffffffffffull);
    STORE(32, AT(m, 144), 0ul);
    STORE(64, AT(m, 148), 0ull);
    STORE(8, AT(m, 180), 2u);
    STORE(32, AT(m, 184), v97);
    STORE(32, AT(m, 188), v99);
    STORE(32, AT(m, 192), 0ul);
    STORE(32, AT(m, 196), 0ul);
    v13_next = 0ul;
b32:
    v13 = v13_next;
    return (dwell_status)v13;
}

dwell_status dwell_meter_longest(const dwell_meter *m, dwell_hold *out) {
    uint32_t v0, v1, v3_next, v21, v24, v37, v3;
    uint64_t v2, v31;
    uint8_t v27, v33, v35;
    v0 = (uint32_t)(uintptr_t)m;
    v1 = (uint32_t)(uintptr_t)out;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v1) & 7ul) != 0ul)) & 1)) goto b15;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 7ul) != 0ul)) & 1)) goto b15;
    LOAD(32, v21, AT(m, 0));
    v3_next = 0xfffffff8ul;
    if ((_Bool)(v21 == 0x4457454cul)) goto b4;
    goto b15;
b4:
    LOAD(32, v24, AT(m, 8));
    v3_next = 0xfffffffful;
    if ((_Bool)(v24 < 0x7ffffffful)) goto b7;
    goto b15;
b7:
    LOAD(8, v27, AT(m, 180));
    v3_next = 0xfffffffful;
    if ((_Bool)(v27 == 2u)) goto b15;
    LOAD(64, v2, AT(m, 168));
    LOAD(64, v31, AT(m, 160));
    LOAD(8, v33, AT(m, 182));
    LOAD(8, v35, AT(m, 181));
    LOAD(32, v37, AT(m, 176));
    STORE(64, AT(out, 0), v31);
    STORE(64, AT(out, 8), v2);
    STORE(32, AT(out, 16), v37);
    STORE(32, AT(out, 20), (uint32_t)((uint8_t)((unsigned)(uint8_t)((unsigned)(uint8_t)((unsigned)v33 << 2u) | (uint8_t)((unsigned)v35 << 1u)) | v27)));
    v3_next = 0ul;
b15:
    v3 = v3_next;
    return (dwell_status)v3;
}

dwell_status dwell_meter_longest_open(const dwell_meter *m, dwell_hold *out) {
    uint32_t v0, v1, v3_next, v10, v22, v25, v29, v31, v38, v3;
    uint64_t v34, v36;
    uint8_t v39, v41, v43;
    union { uint8_t bytes[24]; uint64_t aligned; } v10_memory;
    v0 = (uint32_t)(uintptr_t)m;
    v1 = (uint32_t)(uintptr_t)out;
    v10 = (uintptr_t)&v10_memory;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v1) & 7ul) != 0ul)) & 1)) goto b16;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 7ul) != 0ul)) & 1)) goto b16;
    LOAD(32, v22, AT(m, 0));
    v3_next = 0xfffffff8ul;
    if ((_Bool)(v22 == 0x4457454cul)) goto b4;
    goto b16;
b4:
    LOAD(32, v25, AT(m, 8));
    v3_next = 0xfffffffful;
    if ((_Bool)(v25 < 0x7ffffffful)) goto b27;
    goto b16;
b27:
    STORE(32, AT(m, 8), (uint32_t)(v25 + 1ul));
    v29 = v0 + 16ul;
    STORE(8, AT(v10, 20), 2u);
    find_longer_36(v29, 0u, v10);
    LOAD(32, v31, AT(m, 68));
    if ((_Bool)(v31 == 0ul)) goto b7;
    find_longer_36(v29, 1u, v10);
b7:
    LOAD(64, v34, v10);
    LOAD(64, v36, AT(v10, 8));
    LOAD(32, v38, AT(v10, 16));
    LOAD(8, v39, AT(v10, 20));
    LOAD(8, v41, AT(v10, 21));
    LOAD(8, v43, AT(v10, 22));
    STORE(32, AT(m, 8), v25);
    v3_next = 0xfffffffful;
    if ((_Bool)(v39 == 2u)) goto b16;
    STORE(64, AT(out, 0), v34);
    STORE(64, AT(out, 8), v36);
    STORE(32, AT(out, 16), v38);
    STORE(32, AT(out, 20), (uint32_t)((uint8_t)((unsigned)(uint8_t)((unsigned)(uint8_t)((unsigned)v41 << 1u) | (uint8_t)((unsigned)v43 << 2u)) | v39)));
    v3_next = 0ul;
b16:
    v3 = v3_next;
    return (dwell_status)v3;
}

dwell_status dwell_meter_next_due(const dwell_meter *m, uint64_t *ticks) {
    _Bool v62;
    uint32_t v0, v1, v3_next, v7_next, v12_next, v13_next, v18_next, v20_next, v29_next, v47, v50, v54, v55, v56, v72, v73;
    uint32_t v5, v3, v77, v8, v79, v82, v85, v7, v12, v86, v87, v98, v103, v15, v13, v10;
    uint32_t v18, v20, v29;
    uint64_t v24_next, v61, v25, v84, v93, v94, v99, v101, v102, v105, v106, v24;
    uint8_t v64, v67, v89, v95;
    v0 = (uint32_t)(uintptr_t)m;
    v1 = (uint32_t)(uintptr_t)ticks;
    v29_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v1) & 7ul) != 0ul)) & 1)) goto b41;
    v29_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 7ul) != 0ul)) & 1)) goto b41;
    LOAD(32, v47, AT(m, 0));
    v29_next = 0xfffffff8ul;
    if ((_Bool)(v47 == 0x4457454cul)) goto b32;
    goto b41;
b32:
    LOAD(32, v50, AT(m, 8));
    v29_next = 0xfffffffful;
    if ((_Bool)(v50 < 0x7ffffffful)) goto b52;
    goto b41;
b52:
    STORE(32, AT(m, 8), (uint32_t)(v50 + 1ul));
    v54 = v0 + 64ul;
    LOAD(32, v55, AT(m, 64));
    LOAD(32, v56, AT(m, 68));
    if ((_Bool)((uint32_t)(v56 | v55) == 0ul)) goto b33;
    goto b59;
b33:
    STORE(32, AT(m, 8), v50);
    v29_next = 0xfffffffful;
    goto b41;
b59:
    LOAD(64, v61, AT(m, 128));
    v62 = v61 == 0ull;
    v25 = (uint64_t)(v61 >> 1ull);
    LOAD(8, v64, AT(m, 38));
    LOAD(8, v67, AT(m, 17));
    if ((_Bool)((_Bool)((v64) & 1) ? 1u : (_Bool)(v67 > 1u))) goto b6;
    goto b4;
b6:
    LOAD(32, v72, AT(m, 32));
    v73 = limit_47(v72, (uint32_t)(v0 + 36ul));
    v5 = (uint32_t)(v73 >> 1ul);
    v3_next = v5;
    v18_next = v5;
    if ((_Bool)(v56 == 0ul)) goto b23;
    goto b19;
b4:
    v3_next = 0xfffffffful;
    if ((_Bool)(v56 == 0ul)) goto b26;
b19:
    v3 = v3_next;
    LOAD(32, v77, AT(m, 72));
    v8 = search_26(v54, v77, 0ul);
    LOAD(32, v79, AT(m, 80));
    v18_next = v3;
    if ((_Bool)(v8 < v79)) goto b9;
    goto b23;
b9:
    LOAD(32, v82, AT(m, 76));
    LOAD(64, v84, AT(m, 96));
    v85 = v0 + 40ul;
    v7_next = v8;
    v12_next = v3;
b14:
    v7 = v7_next;
    v12 = v12_next;
    v86 = v82 + v7 * 96u;
    v87 = (uint32_t)(v7 + 1ul);
    LOAD(8, v89, AT(v86, 5));
    v13_next = v12;
    if ((_Bool)(v89 == 0u)) goto b11;
    LOAD(64, v93, AT(v86, 20));
    v94 = (uint64_t)(v84 - v93);
    LOAD(8, v95, AT(v86, 4));
    LOAD(32, v98, (uint32_t)(v85 + (uint32_t)(v95) * 4u));
    v99 = (uint64_t)(v98);
    v13_next = 0ul;
    if ((_Bool)((int64_t)v94 < (int64_t)v99)) goto b16;
    goto b11;
b16:
    v101 = (uint64_t)(v99 - v94);
    v102 = (uint64_t)(v101 < 0xffffffffull ? v101 : 0xffffffffull);
    v103 = (uint32_t)(v102);
    v15 = (uint32_t)(v103 < v12 ? v103 : v12);
    v13_next = v15;
b11:
    v13 = v13_next;
    v10 = search_26(v54, v77, v87);
    v7_next = v10;
    v12_next = v13;
    v18_next = v13;
    if ((_Bool)(v10 < v79)) goto b14;
b23:
    v18 = v18_next;
    v20_next = v18;
    if (v62) goto b28;
    v105 = (uint64_t)(v18);
    v106 = (uint64_t)(v105 < v25 ? v105 : v25);
    v20_next = (uint32_t)(v106);
b28:
    v20 = v20_next;
    STORE(32, AT(m, 8), v50);
    v24_next = (uint64_t)(v20);
    goto b30;
b26:
    STORE(32, AT(m, 8), v50);
    v24_next = v25;
    v29_next = 0xfffffffful;
    if (v62) goto b41;
b30:
    v24 = v24_next;
    STORE(64, AT(ticks, 0), v24);
    v29_next = 0ul;
b41:
    v29 = v29_next;
    return (dwell_status)v29;
}

dwell_status dwell_meter_resync(dwell_meter *m, uint64_t now) {
    struct fields_1_8 v43;
    struct fields_32_32 v2;
    uint32_t v0, v3_next, v8_next, v16, v17, v19, v24, v30, v46, v4, v49, v3, v52, v53, v6, v8;
    uint64_t v1, v28, v32, v36, v37, v39, v41;
    union { uint8_t bytes[12]; uint32_t aligned; } v17_memory;
    union { uint8_t bytes[24]; uint64_t aligned; } v16_memory;
    v0 = (uint32_t)(uintptr_t)m;
    v1 = (uint64_t)now;
    v16 = (uintptr_t)&v16_memory;
    v17 = (uintptr_t)&v17_memory;
    v2 = to_change_41(v0);
    v19 = v2.f1;
    if ((_Bool)(((uint32_t)(v2.f0)) & 1)) goto b11;
    goto b9;
b11:
    v8_next = (uint32_t)(v19);
    goto b21;
b9:
    STORE(32, v17, v19);
    STORE(32, AT(v17, 4), v19);
    STORE(32, AT(v17, 8), v19);
    LOAD(32, v24, v19);
    v8_next = 0xfffffff7ul;
    if ((_Bool)(v24 == 0ul)) goto b26;
    goto b21;
b26:
    STORE(32, v19, 0xfffffffful);
    LOAD(64, v28, AT(v19, 96));
    if ((_Bool)(v1 > v28)) goto b12;
    v30 = v19 + 8ul;
    LOAD(64, v32, AT(v19, 112));
    place_38(v16, v30, (uint64_t)(v32 ^ v1));
    LOAD(64, v36, AT(v16, 8));
    v37 = (uint64_t)((int64_t)v36 > (int64_t)0ull ? v36 : 0ull);
    STORE(64, AT(v16, 8), v37);
    STORE(8, AT(v16, 20), 1u);
    STORE(8, AT(v19, 8), 0u);
    LOAD(64, v39, v16);
    LOAD(64, v41, AT(v19, 88));
    STORE(64, AT(v19, 80), v39);
    STORE(64, AT(v19, 88), (uint64_t)(v37 + v41));
    v43 = accept_39(v30, v16);
    LOAD(32, v46, v19);
    STORE(32, v19, (uint32_t)(v46 + 1ul));
    visit_27(v17, 4ul, 0ul, (_Bool)(v43.f0), (uint8_t)(v43.f1));
    LOAD(32, v4, v19);
    v8_next = 0ul;
    if ((_Bool)(v4 < 0x7ffffffful)) goto b5;
    goto b21;
b5:
    v49 = v19 + 56ul;
    v3_next = v4;
b14:
    v3 = v3_next;
    STORE(32, v19, (uint32_t)(v3 + 1ul));
    v52 = search_26(v49, 0ul, 0ul);
    LOAD(32, v53, AT(v19, 72));
    STORE(32, v19, v3);
    v8_next = 0ul;
    if ((_Bool)(v52 < v53)) goto b7;
    goto b21;
b7:
    change_28(v17, v52, 4u);
    end_burst_29(v17, v52);
    LOAD(32, v6, v19);
    v3_next = v6;
    v8_next = 0ul;
    if ((_Bool)(v6 < 0x7ffffffful)) goto b14;
    goto b21;
b12:
    STORE(32, v19, 0ul);
    v8_next = 0xfffffffbul;
b21:
    v8 = v8_next;
    return (dwell_status)v8;
}

dwell_status dwell_meter_scan(dwell_meter *m, const uint32_t *down_bits, size_t words, uint64_t now) {
    _Bool v32_next, v57, v69, v32;
    struct fields_1_8 v135;
    uint32_t v0, v1, v2, v5_next, v10_next, v14_next, v20_next, v24_next, v27_next, v28_next, v36_next, v39_next, v43_next, v52, v65, v67;
    uint32_t v68, v70, v71, v78, v81, v8, v101, v107, v5, v118, v15, v121, v125, v129, v10, v14;
    uint32_t v139, v143, v145, v148, v149, v151, v152, v155, v26, v20, v24, v158, v25, v21, v27, v163;
    uint32_t v164, v28, v172, v173, v178, v188, v190, v191, v36, v39, v43;
    uint64_t v3, v84, v88, v89, v91, v92, v96, v97, v114;
    uint8_t v16_next, v35_next, v110, v18, v16, v176, v177, v35, v181, v184;
    union { uint8_t bytes[12]; uint32_t aligned; } v52_memory;
    v0 = (uint32_t)(uintptr_t)m;
    v1 = (uint32_t)(uintptr_t)down_bits;
    v2 = (uint32_t)words;
    v3 = (uint64_t)now;
    v52 = (uintptr_t)&v52_memory;
    v43_next = 0xfffffffeul;
    if ((_Bool)((uint32_t)((uint32_t)(v1) & 3ul) == 0ul)) goto b45;
    goto b56;
b45:
    v57 = v1 == 0ul;
    v43_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v57 & (_Bool)(v2 != 0ul)) & 1)) goto b56;
    v43_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 7ul) != 0ul)) & 1)) goto b56;
    LOAD(32, v65, AT(m, 0));
    v43_next = 0xfffffff8ul;
    if ((_Bool)(v65 == 0x4457454cul)) goto b50;
    goto b56;
b50:
    v67 = v0 + 8ul;
    LOAD(32, v68, AT(m, 8));
    v69 = v68 == 0ul;
    v70 = v69 ? v67 : 0xfffffff7ul;
    v43_next = 0xfffffff7ul;
    if (v69) goto b49;
    goto b56;
b49:
    v71 = v57 ? 4ul : v1;
    v43_next = 0xfffffffdul;
    if ((_Bool)(v2 > 0x1ffffffful)) goto b56;
    v43_next = 0xfffffffdul;
    if ((_Bool)((uint32_t)(v2 << 2ul) > (uint32_t)((uint32_t)(v71) ^ 0xfffffffful))) goto b56;
    STORE(32, v52, v67);
    STORE(32, AT(v52, 4), v67);
    STORE(32, AT(v52, 8), v67);
    STORE(32, AT(m, 8), 0xfffffffful);
    v78 = v0 + 16ul;
    LOAD(32, v81, AT(m, 72));
    v36_next = 0xfffffffdul;
    if ((_Bool)(v2 == v81)) goto b38;
    goto b40;
b38:
    LOAD(64, v84, AT(m, 104));
    v36_next = 0xfffffffbul;
    if ((_Bool)(v3 > v84)) goto b40;
    LOAD(64, v88, AT(m, 120));
    v89 = (uint64_t)(v88 ^ v3);
    LOAD(64, v91, AT(m, 88));
    v92 = (uint64_t)(v89 - v91);
    v8 = (uint32_t)(v92);
    if ((_Bool)(v92 < 0x100000000ull)) goto b94;
    goto b19;
b94:
    LOAD(64, v96, AT(m, 112));
    v97 = (uint64_t)(v96 < 0xffffffffull ? v96 : 0xffffffffull);
    if ((_Bool)(v8 > (uint32_t)(v97))) goto b19;
    LOAD(32, v101, AT(m, 60));
    v5_next = v8;
    if ((_Bool)(v101 < v8)) goto b103;
    goto b104;
b103:
    LOAD(32, v107, AT(m, 32));
    if ((_Bool)((uint32_t)(v8 >> 1ul) < v107)) goto b7;
    goto b19;
b7:
    LOAD(8, v110, AT(m, 38));
    v5_next = (uint32_t)((_Bool)(v110 == 0u) ? v8 : 0ul);
    if ((_Bool)((v110) & 1)) goto b19;
b104:
    v5 = v5_next;
    LOAD(64, v114, AT(m, 96));
    STORE(64, AT(m, 88), v89);
    STORE(64, AT(m, 96), (uint64_t)(v114 + (uint64_t)(v5)));
    LOAD(32, v118, AT(m, 28));
    v15 = (uint32_t)(v118 > v5 ? v118 : v5);
    LOAD(32, v121, AT(m, 20));
    if ((_Bool)(v5 > (uint32_t)(v121 >> 1ul))) goto b11;
    LOAD(32, v125, AT(m, 24));
    if ((_Bool)(v5 < (uint32_t)(v121 - v125))) goto b128;
b11:
    v129 = (uint32_t)(v121 < v15 ? v121 : v15);
    STORE(32, AT(m, 32), v129);
    STORE(32, AT(m, 20), v15);
    v10_next = 0ul;
    v14_next = 0ul;
    goto b17;
b128:
    if ((_Bool)((_Bool)(v125 <= v101) ? 1u : (_Bool)((uint32_t)(v125 >> 6ul) <= v5))) goto b13;
    goto b11;
b13:
    v10_next = (uint32_t)(v125 + v5);
    v14_next = v15;
b17:
    v10 = v10_next;
    v14 = v14_next;
    STORE(32, AT(m, 24), v10);
    STORE(32, AT(m, 28), v14);
    v16_next = 0u;
    goto b33;
b19:
    v135 = admit_odd_step_37(v78, v89);
    v18 = v135.f1;
    v16_next = v18;
    v32_next = 1u;
    v35_next = v18;
    if ((_Bool)(v135.f0)) goto b137;
b33:
    v16 = v16_next;
    LOAD(32, v139, AT(m, 68));
    v32_next = 0u;
    v35_next = v16;
    if ((_Bool)(v139 == 0ul)) goto b141;
    goto b137;
b141:
    LOAD(32, v143, AT(m, 76));
    LOAD(32, v145, AT(m, 80));
    if ((_Bool)(v2 == 0ul)) goto b42;
    v148 = (uint32_t)(v2 + 0xfffffffful);
    v149 = v71 + v148 * 4u;
    v151 = (uint32_t)((uint32_t)(0ul - v145) & 31ul);
    LOAD(32, v152, AT(m, 64));
    if ((_Bool)(v152 == 0ul)) goto b23;
    goto b154;
b23:
    LOAD(32, v155, v149);
    v26 = (uint32_t)(v155 << (v151 & 31ul));
    v20_next = 0ul;
    v24_next = v26;
    v27_next = v26;
    if ((_Bool)(v148 == 0ul)) goto b34;
b22:
    v20 = v20_next;
    v24 = v24_next;
    LOAD(32, v158, (uint32_t)(v71 + v20 * 4u));
    v25 = (uint32_t)(v158 | v24);
    v21 = (uint32_t)(v20 + 1ul);
    v20_next = v21;
    v24_next = v25;
    v27_next = v25;
    if ((_Bool)(v21 == v148)) goto b34;
    goto b22;
b34:
    v27 = v27_next;
    v32_next = 0u;
    v35_next = v16;
    if ((_Bool)(v27 == 0ul)) goto b42;
    goto b137;
b154:
    if ((_Bool)(v2 > v145)) goto b42;
    LOAD(32, v163, (uint32_t)(v143 + v148 * 96u));
    LOAD(32, v164, v149);
    v28_next = 0ul;
    v32_next = 0u;
    v35_next = v16;
    if ((_Bool)((uint32_t)((uint32_t)(v164 ^ v163) << (v151 & 31ul)) == 0ul)) goto b168;
    goto b137;
b168:
    v28 = v28_next;
    if ((_Bool)(v28 == v148)) goto b42;
    LOAD(32, v172, (uint32_t)(v71 + v28 * 4u));
    LOAD(32, v173, (uint32_t)(v143 + v28 * 96u));
    v28_next = (uint32_t)(v28 + 1ul);
    v32_next = 0u;
    v35_next = v16;
    if ((_Bool)(v172 == v173)) goto b168;
    goto b137;
b42:
    LOAD(8, v176, AT(m, 17));
    v177 = (uint8_t)((uint8_t)(0u + v176 + 1u) < v176 ? 255u : (uint8_t)(0u + v176 + 1u));
    STORE(8, AT(m, 17), v177);
    STORE(8, AT(m, 16), 1u);
    LOAD(32, v178, v70);
    STORE(32, v70, (uint32_t)(v178 + 1ul));
    v39_next = 0ul;
    goto b51;
b137:
    v32 = v32_next;
    v35 = v35_next;
    LOAD(8, v181, AT(m, 17));
    if ((_Bool)(v181 > 1u)) goto b41;
    STORE(8, AT(m, 17), 0u);
b41:
    LOAD(8, v184, AT(m, 16));
    STORE(8, AT(m, 16), 1u);
    LOAD(32, v188, AT(m, 76));
    LOAD(32, v190, AT(m, 80));
    mark_changes_25(v188, v190, v71, v2);
    LOAD(32, v191, v70);
    STORE(32, v70, (uint32_t)(v191 + 1ul));
    visit_27(v52, v71, v2, v32, (uint8_t)((_Bool)((v184) & 1) ? v35 : 4u));
    v39_next = 0ul;
    goto b51;
b40:
    v36 = v36_next;
    STORE(32, AT(m, 8), 0ul);
    v39_next = v36;
b51:
    v39 = v39_next;
    v43_next = v39;
b56:
    v43 = v43_next;
    return (dwell_status)v43;
}

dwell_status dwell_meter_set_limits(dwell_meter *m, uint32_t min_pulse, uint32_t max_step) {
    _Bool v33;
    struct fields_32_32 v3;
    uint32_t v0, v1, v2, v4_next, v8_next, v16, v19, v22, v24, v25, v38, v4, v9, v8;
    uint64_t v30;
    v0 = (uint32_t)(uintptr_t)m;
    v1 = (uint32_t)min_pulse;
    v2 = (uint32_t)max_step;
    v3 = to_change_41(v0);
    v16 = v3.f1;
    if ((_Bool)(((uint32_t)(v3.f0)) & 1)) goto b12;
    goto b13;
b12:
    v8_next = (uint32_t)(v16);
    goto b18;
b13:
    LOAD(32, v19, v16);
    v8_next = 0xfffffff7ul;
    if ((_Bool)(v19 == 0ul)) goto b7;
    goto b18;
b7:
    LOAD(32, v22, AT(v16, 32));
    LOAD(32, v24, AT(v16, 36));
    v25 = (uint32_t)(v24 < v22 ? v24 : v22);
    v4_next = 4ul;
    if ((_Bool)(((unsigned)(_Bool)(v2 == 1ul) | (_Bool)(v1 > v25)) & 1)) goto b10;
    LOAD(64, v30, AT(v16, 96));
    v4_next = 4ul;
    if ((_Bool)(v30 < (uint64_t)(v2))) goto b10;
    v33 = v2 != 0ul;
    STORE(32, AT(v16, 48), v1);
    STORE(8, AT(v16, 30), (uint8_t)(v33));
    LOAD(32, v38, AT(v16, 40));
    STORE(32, AT(v16, 52), (uint32_t)(v33 ? v2 : (uint32_t)(v38 << 4ul)));
    v4_next = 7ul;
b10:
    v4 = v4_next;
    STORE(32, v16, 0ul);
    LOAD(32, v9, (uint32_t)((uintptr_t)&data_14 + v4 * 4u));
    v8_next = v9;
b18:
    v8 = v8_next;
    return (dwell_status)v8;
}

dwell_status dwell_meter_set_on_burst(dwell_meter *m, void (*on_burst)(void *user, const dwell_burst *burst), void *user) {
    struct fields_32_32 v3;
    uint32_t v0, v1, v2, v4_next, v10, v4;
    v0 = (uint32_t)(uintptr_t)m;
    v1 = (uint32_t)(uintptr_t)on_burst;
    v2 = (uint32_t)(uintptr_t)user;
    v3 = to_change_41(v0);
    v10 = v3.f1;
    if ((_Bool)(((uint32_t)(v3.f0)) & 1)) goto b6;
    goto b7;
b6:
    v4_next = (uint32_t)(v10);
    goto b12;
b7:
    STORE(32, AT(v10, 184), v1);
    STORE(32, AT(v10, 188), v2);
    v4_next = 0ul;
b12:
    v4 = v4_next;
    return (dwell_status)v4;
}

dwell_status dwell_meter_set_strict(dwell_meter *m, uint32_t strict) {
    struct fields_32_32 v2;
    uint32_t v0, v1, v3_next, v11, v15, v3;
    v0 = (uint32_t)(uintptr_t)m;
    v1 = (uint32_t)strict;
    v2 = to_change_41(v0);
    v11 = v2.f1;
    if ((_Bool)(((uint32_t)(v2.f0)) & 1)) goto b6;
    goto b8;
b6:
    v3_next = (uint32_t)(v11);
    goto b13;
b8:
    v3_next = 0xfffffff9ul;
    if ((_Bool)(v1 < 2ul)) goto b7;
    goto b13;
b7:
    LOAD(32, v15, v11);
    v3_next = 0xfffffff7ul;
    if ((_Bool)(v15 == 0ul)) goto b4;
    goto b13;
b4:
    STORE(8, AT(v11, 29), (uint8_t)((_Bool)(v1 == 1ul)));
    v3_next = 0ul;
b13:
    v3 = v3_next;
    return (dwell_status)v3;
}

dwell_status dwell_meter_stats(const dwell_meter *m, uint32_t key, dwell_key_stats *out) {
    _Bool v49;
    uint32_t v0, v1, v2, v4_next, v8_next, v10_next, v15_next, v33, v36, v40, v43, v44, v4, v8, v10, v64;
    uint32_t v70, v72, v74, v76, v78, v15;
    uint64_t v11_next, v46, v51, v52, v53, v59, v60, v12, v11, v62, v66, v68, v80;
    uint8_t v48, v56;
    v0 = (uint32_t)(uintptr_t)m;
    v1 = (uint32_t)key;
    v2 = (uint32_t)(uintptr_t)out;
    v15_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v2 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v2) & 7ul) != 0ul)) & 1)) goto b27;
    v15_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 7ul) != 0ul)) & 1)) goto b27;
    LOAD(32, v33, AT(m, 0));
    v15_next = 0xfffffff8ul;
    if ((_Bool)(v33 == 0x4457454cul)) goto b21;
    goto b27;
b21:
    LOAD(32, v36, AT(m, 8));
    v15_next = 0xfffffffaul;
    if ((_Bool)(v36 < 0x7ffffffful)) goto b38;
    goto b27;
b38:
    STORE(32, AT(m, 8), (uint32_t)(v36 + 1ul));
    LOAD(32, v40, AT(m, 80));
    if ((_Bool)(v1 < v40)) goto b7;
    STORE(32, AT(m, 8), v36);
    v15_next = 0xfffffffaul;
    goto b27;
b7:
    LOAD(32, v43, AT(m, 76));
    v44 = v43 + v1 * 96u;
    LOAD(64, v46, AT(m, 96));
    LOAD(8, v48, AT(v44, 28));
    v49 = v48 > 1u;
    v4_next = 0ul;
    v8_next = 0ul;
    v10_next = 0ul;
    if (v49) goto b6;
    goto b14;
b6:
    LOAD(64, v51, AT(v44, 32));
    v52 = (uint64_t)(v46 - v51);
    v53 = (uint64_t)((int64_t)v52 > (int64_t)0ull ? v52 : 0ull);
    v4_next = (uint32_t)(v53);
    v8_next = (uint32_t)((uint64_t)(v53 >> 32ull));
    v10_next = 1ul;
b14:
    v4 = v4_next;
    v8 = v8_next;
    v10 = v10_next;
    LOAD(8, v56, AT(v44, 5));
    v11_next = 0ull;
    if ((_Bool)(v56 == 0u)) goto b17;
    LOAD(64, v59, AT(v44, 12));
    v60 = (uint64_t)(v46 - v59);
    v12 = (uint64_t)((int64_t)v60 > (int64_t)0ull ? v60 : 0ull);
    v11_next = v12;
b17:
    v11 = v11_next;
    LOAD(64, v62, AT(v44, 40));
    LOAD(32, v64, AT(v44, 68));
    LOAD(64, v66, AT(v44, 48));
    LOAD(64, v68, AT(v44, 56));
    LOAD(32, v70, AT(v44, 84));
    LOAD(32, v72, AT(v44, 88));
    LOAD(32, v74, AT(v44, 80));
    LOAD(32, v76, AT(v44, 92));
    LOAD(32, v78, AT(v44, 64));
    LOAD(64, v80, AT(v44, 72));
    STORE(32, AT(m, 8), v36);
    STORE(64, AT(out, 0), v62);
    STORE(64, AT(out, 8), (uint64_t)((_Bool)(v64 == 0ul) ? 0ull : v66));
    STORE(64, AT(out, 16), v68);
    STORE(64, AT(out, 24), (uint64_t)(v49 ? (uint64_t)((uint64_t)((uint64_t)(v8) << 32ull) | (uint64_t)(v4)) : 0ull));
    STORE(64, AT(out, 32), v11);
    STORE(32, AT(out, 40), v64);
    STORE(32, AT(out, 44), v70);
    STORE(32, AT(out, 48), v72);
    STORE(32, AT(out, 52), v74);
    STORE(32, AT(out, 56), v76);
    STORE(32, AT(out, 60), v10);
    STORE(64, AT(out, 64), (uint64_t)(v78));
    STORE(64, AT(out, 72), (uint64_t)((_Bool)(v80 == 0xffffffffffffffffull) ? 0ull : v80));
    v15_next = 0ul;
b27:
    v15 = v15_next;
    return (dwell_status)v15;
}

dwell_status dwell_meter_tick(dwell_meter *m, uint64_t now) {
    struct fields_1_8 v43;
    uint32_t v0, v3_next, v7_next, v14, v15, v22, v24, v25, v29, v45, v4, v3, v7;
    uint64_t v1, v31, v34, v37;
    uint8_t v40;
    union { uint8_t bytes[12]; uint32_t aligned; } v15_memory;
    union { uint8_t bytes[24]; uint64_t aligned; } v14_memory;
    v0 = (uint32_t)(uintptr_t)m;
    v1 = (uint64_t)now;
    v14 = (uintptr_t)&v14_memory;
    v15 = (uintptr_t)&v15_memory;
    v7_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 7ul) != 0ul)) & 1)) goto b21;
    LOAD(32, v22, AT(m, 0));
    v7_next = 0xfffffff8ul;
    if ((_Bool)(v22 == 0x4457454cul)) goto b12;
    goto b21;
b12:
    v24 = v0 + 8ul;
    LOAD(32, v25, AT(m, 8));
    v7_next = 0xfffffff7ul;
    if ((_Bool)(v25 == 0ul)) goto b27;
    goto b21;
b27:
    STORE(32, v15, v24);
    STORE(32, AT(v15, 4), v24);
    STORE(32, AT(v15, 8), v24);
    STORE(32, AT(m, 8), 0xfffffffful);
    v29 = v0 + 16ul;
    LOAD(64, v31, AT(m, 104));
    if ((_Bool)(v1 > v31)) goto b10;
    LOAD(64, v34, AT(m, 120));
    place_38(v14, v29, (uint64_t)(v34 ^ v1));
    LOAD(64, v37, AT(v14, 8));
    LOAD(8, v40, AT(v14, 20));
    v3_next = 0xfffffffful;
    if ((_Bool)((_Bool)((int64_t)v37 > (int64_t)0xffffffffffffffffull) ? 1u : (_Bool)((v40) & 1))) goto b5;
    goto b11;
b5:
    v43 = accept_39(v29, v14);
    LOAD(32, v45, AT(m, 68));
    LOAD(32, v4, AT(m, 8));
    v3_next = v4;
    if ((_Bool)(v45 == 0ul)) goto b11;
    goto b9;
b11:
    v3 = v3_next;
    STORE(32, AT(m, 8), (uint32_t)(v3 + 1ul));
    v7_next = 0ul;
    goto b21;
b9:
    STORE(32, AT(m, 8), (uint32_t)(v4 + 1ul));
    visit_27(v15, 4ul, 0ul, (_Bool)(v43.f0), (uint8_t)(v43.f1));
    v7_next = 0ul;
    goto b21;
b10:
    STORE(32, AT(m, 8), 0ul);
    v7_next = 0xfffffffbul;
b21:
    v7 = v7_next;
    return (dwell_status)v7;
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
    v19 = look_19(v33, v5, v74, v34);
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
    v89 = skip_21(v32, v87, v88);
    v7_next = (uint32_t)(v69 - v89);
    goto b8;
b10:
    v90 = climb_24(v81, v80);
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
    LOAD(32, v4, (uint32_t)((uintptr_t)&data_12 + v6 * 4u));
    v2_next = v4;
b7:
    v2 = v2_next;
    return (const char *)(uintptr_t)v2;
}

dwell_status dwell_tracker_clear(dwell_tracker *t) {
    uint32_t v0, v2_next, v12, v1, v2;
    v0 = (uint32_t)(uintptr_t)t;
    v2_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 7ul) != 0ul)) & 1)) goto b11;
    LOAD(32, v12, AT(t, 0));
    v2_next = 0xfffffff8ul;
    if ((_Bool)(v12 == 0x4457454cul)) goto b3;
    goto b11;
b3:
    v1 = v0 + 56ul;
    STORE(64, AT(t, 80), 0ull);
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
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 7ul) != 0ul)) & 1)) goto b17;
    LOAD(32, v30, AT(t, 0));
    v5_next = 0xfffffff8ul;
    if ((_Bool)(v30 == 0x4457454cul)) goto b11;
    goto b17;
b11:
    v32 = v0 + 8ul;
    v33 = v18 ? v1 : 4ul;
    v5_next = 0xfffffffdul;
    if ((_Bool)(v2 > 0xffffffful)) goto b17;
    v5_next = 0xfffffffdul;
    if ((_Bool)((uint32_t)(v2 << 3ul) > (uint32_t)((uint32_t)(v33) ^ 0xfffffffful))) goto b17;
    v4 = feed_events_43(v32, v33, v2);
    v40 = v4.f0;
    if ((_Bool)(v3 == 0ul)) goto b8;
    STORE(32, AT(taken, 0), (uint32_t)((_Bool)(v40 == 7ul) ? v2 : (uint32_t)(v4.f1)));
b8:
    LOAD(32, v7, (uint32_t)((uintptr_t)&data_14 + v40 * 4u));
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
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 7ul) != 0ul)) & 1)) goto b20;
    LOAD(32, v35, AT(t, 0));
    v6_next = 0xfffffff8ul;
    if ((_Bool)(v35 == 0x4457454cul)) goto b13;
    goto b20;
b13:
    v37 = v0 + 8ul;
    v38 = v21 ? 4ul : v1;
    v6_next = 0xfffffffdul;
    if ((_Bool)(v3 > 0x1ffffffful)) goto b20;
    v6_next = 0xfffffffdul;
    if ((_Bool)((uint32_t)(v3 << 2ul) > (uint32_t)((uint32_t)(v38) ^ 0xfffffffful))) goto b20;
    v44 = v24 ? 1ul : v2;
    v6_next = 0xfffffffdul;
    if ((_Bool)(v3 > (uint32_t)((uint32_t)(v44) ^ 0xfffffffful))) goto b20;
    v5 = feed_keys_44(v37, v38, v3, v44, v3);
    v49 = v5.f0;
    if ((_Bool)(v4 == 0ul)) goto b10;
    STORE(32, AT(taken, 0), (uint32_t)((_Bool)(v49 == 7ul) ? v3 : (uint32_t)(v5.f1)));
b10:
    LOAD(32, v9, (uint32_t)((uintptr_t)&data_14 + v49 * 4u));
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
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 7ul) != 0ul)) & 1)) goto b28;
    LOAD(32, v47, AT(t, 0));
    v14_next = 0xfffffff8ul;
    if ((_Bool)(v47 == 0x4457454cul)) goto b20;
    goto b28;
b20:
    v49 = v0 + 8ul;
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
    v13 = record_entry_42(v49, v66, v67);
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
    LOAD(32, v17, (uint32_t)((uintptr_t)&data_14 + v12 * 4u));
    v14_next = v17;
b28:
    v14 = v14_next;
    return (dwell_status)v14;
}

dwell_status dwell_tracker_init(dwell_tracker *t, const dwell_tracker_config *config, uint64_t now) {
    _Bool v4_next, v4;
    uint32_t v0, v1, v7_next, v15, v16, v17, v29, v31, v33, v38, v12, v50, v65, v7;
    uint64_t v2, v42, v44, v46, v48, v60, v63;
    union { uint8_t bytes[40]; uint64_t aligned; } v17_memory;
    union { uint8_t bytes[8]; uint64_t aligned; } v15_memory, v16_memory;
    v0 = (uint32_t)(uintptr_t)t;
    v1 = (uint32_t)(uintptr_t)config;
    v2 = (uint64_t)now;
    v15 = (uintptr_t)&v15_memory;
    v16 = (uintptr_t)&v16_memory;
    v17 = (uintptr_t)&v17_memory;
    v7_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 7ul) != 0ul)) & 1)) goto b23;
    v7_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v1) & 7ul) != 0ul)) & 1)) goto b23;
    LOAD(32, v29, AT(config, 20));
    LOAD(32, v31, AT(config, 24));
    LOAD(32, v33, AT(config, 28));
    v7_next = 0xfffffff9ul;
    if ((_Bool)((uint32_t)((uint32_t)(v31 | v29) | v33) == 0ul)) goto b37;
    goto b23;
b37:
    clock_40(v17, v1);
    LOAD(32, v38, v17);
    if ((_Bool)((v38) & 1)) goto b13;
    goto b6;
b13:
    LOAD(32, v12, AT(v17, 4));
    v7_next = v12;
    goto b23;
b6:
    LOAD(64, v42, AT(v17, 8));
    LOAD(64, v44, AT(v17, 16));
    STORE(64, v15, v44);
    LOAD(64, v46, AT(v17, 24));
    LOAD(64, v48, AT(v17, 32));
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
    if ((_Bool)(v2 > v42)) goto b23;
    STORE(32, AT(t, 0), 0x4457454cul);
    STORE(32, AT(t, 8), (uint32_t)(v42));
    STORE(32, AT(t, 12), (uint32_t)((uint64_t)(v42 >> 32ull)));
    LOAD(64, v60, v15);
    STORE(64, AT(t, 16), v60);
    STORE(64, AT(t, 24), v46);
    LOAD(64, v63, v16);
    STORE(64, AT(t, 32), v63);
    STORE(64, AT(t, 40), (uint64_t)(v46 ^ v2));
    v65 = v0 + 48ul;
    STORE(32, v65 + 0, 0), STORE(32, v65 + 4, 0), STORE(32, v65 + 8, 0), STORE(32, v65 + 12, 0), STORE(32, v65 + 16, 0), STORE(32, v65 + 20, 0), STORE(32, v65 + 24, 0);
    STORE(64, AT(t, 80), 0ull);
    STORE(8, AT(t, 88), (uint8_t)(v4));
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
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 7ul) != 0ul)) & 1)) goto b14;
    LOAD(32, v20, AT(t, 0));
    v3_next = 0xfffffff8ul;
    if ((_Bool)(v20 == 0x4457454cul)) goto b8;
    goto b14;
b8:
    LOAD(64, v22, AT(t, 56));
    v3_next = 0xfffffffful;
    if ((_Bool)(v22 == 0ull)) goto b14;
    LOAD(32, v25, AT(t, 72));
    LOAD(64, v27, AT(t, 64));
    LOAD(64, v29, AT(t, 80));
    LOAD(8, v31, AT(t, 88));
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
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 7ul) != 0ul)) & 1)) goto b16;
    LOAD(32, v22, AT(t, 0));
    v5_next = 0xfffffff8ul;
    if ((_Bool)(v22 == 0x4457454cul)) goto b9;
    goto b16;
b9:
    LOAD(64, v25, AT(t, 8));
    v5_next = 0xfffffffbul;
    if ((_Bool)(v2 > v25)) goto b16;
    LOAD(64, v27, AT(t, 24));
    v28 = (uint64_t)(v27 ^ v2);
    LOAD(64, v30, AT(t, 40));
    LOAD(64, v32, AT(t, 32));
    v33 = (uint64_t)(v28 - v30);
    v36 = (uint64_t)((uint64_t)((_Bool)((int64_t)v33 < (int64_t)0ull) ? v32 : 0ull) + v33);
    LOAD(64, v38, AT(t, 16));
    v5_next = 0xfffffffcul;
    if ((_Bool)(v36 > v38)) goto b16;
    LOAD(64, v42, AT(t, 48));
    v43 = (uint64_t)(v42 + v36);
    STORE(64, AT(t, 40), v28);
    STORE(64, AT(t, 48), 0ull);
    LOAD(8, v45, AT(t, 88));
    v48 = (uint32_t)(v1 ^ (uint32_t)(0ul - (uint32_t)(v45)));
    LOAD(64, v50, AT(t, 56));
    LOAD(64, v52, AT(t, 64));
    if ((_Bool)(v43 > v52)) goto b55;
    LOAD(32, v57, AT(t, 72));
    if ((_Bool)(((unsigned)(_Bool)(v43 == v52) & (_Bool)(v48 > v57)) & 1)) goto b55;
    goto b7;
b55:
    STORE(64, AT(t, 64), v43);
    STORE(32, AT(t, 72), v48);
    STORE(64, AT(t, 80), v50);
b7:
    STORE(64, AT(t, 56), (uint64_t)(v50 + 1ull));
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
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 7ul) != 0ul)) & 1)) goto b16;
    LOAD(32, v17, AT(t, 0));
    v6_next = 0xfffffff8ul;
    if ((_Bool)(v17 == 0x4457454cul)) goto b5;
    goto b16;
b5:
    LOAD(64, v2, AT(t, 8));
    v3_next = 3ul;
    if ((_Bool)(v1 > v2)) goto b8;
    LOAD(64, v22, AT(t, 24));
    STORE(64, AT(t, 40), (uint64_t)(v22 ^ v1));
    STORE(64, AT(t, 48), 0ull);
    v3_next = 7ul;
b8:
    v3 = v3_next;
    LOAD(32, v7, (uint32_t)((uintptr_t)&data_14 + v3 * 4u));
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
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 7ul) != 0ul)) & 1)) goto b17;
    LOAD(32, v18, AT(t, 0));
    v7_next = 0xfffffff8ul;
    if ((_Bool)(v18 == 0x4457454cul)) goto b6;
    goto b17;
b6:
    LOAD(64, v2, AT(t, 8));
    v3_next = 3ul;
    if ((_Bool)(v1 > v2)) goto b9;
    LOAD(64, v23, AT(t, 24));
    v24 = (uint64_t)(v23 ^ v1);
    LOAD(64, v26, AT(t, 40));
    LOAD(64, v28, AT(t, 32));
    v29 = (uint64_t)(v24 - v26);
    v32 = (uint64_t)((uint64_t)((_Bool)((int64_t)v29 < (int64_t)0ull) ? v28 : 0ull) + v29);
    LOAD(64, v34, AT(t, 16));
    v3_next = 7ul;
    if ((_Bool)(v32 > v34)) goto b9;
    LOAD(64, v37, AT(t, 48));
    STORE(64, AT(t, 48), (uint64_t)(v37 + v32));
    STORE(64, AT(t, 40), v24);
    v3_next = 7ul;
b9:
    v3 = v3_next;
    LOAD(32, v8, (uint32_t)((uintptr_t)&data_14 + v3 * 4u));
    v7_next = v8;
b17:
    v7 = v7_next;
    return (dwell_status)v7;
}

uint32_t dwell_version(void) {
    return (uint32_t)512ul;
}

// <dwell_core::tracker::Tracker>::record_entry
PRIVATE uint32_t record_entry_42(uint32_t v0, uint32_t v1, uint64_t v2) {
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

// <dwell_core::tracker::Tracker>::feed_events
PRIVATE struct fields_32_32 feed_events_43(uint32_t v0, uint32_t v1, uint32_t v2) {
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
    v8 = record_entry_42(v0, v18, (uint64_t)(v20));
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
PRIVATE struct fields_32_32 feed_keys_44(uint32_t v0, uint32_t v1, uint32_t v2, uint32_t v3, uint32_t v4) {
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
    v11 = record_entry_42(v0, (uint32_t)(v26), (uint64_t)(v28));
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

// <dwell_core::meter::hold::Stopwatch>::review
PRIVATE uint32_t review_45(uint32_t v0, uint64_t v1, uint32_t v2) {
    uint32_t v4_next, v6, v4;
    uint64_t v11, v13, v16, v33, v34;
    uint8_t v44;
    LOAD(64, v11, AT(v0, 4));
    LOAD(64, v13, AT(v2, 48));
    LOAD(32, v6, AT(v2, 56));
    LOAD(64, v16, AT(v2, 60));
    if ((_Bool)((_Bool)((int64_t)(uint64_t)(v11 - v16) < (int64_t)0ull) ? (_Bool)((int64_t)(uint64_t)(v1 - v16) > (int64_t)0xffffffffffffffffull) : 0u)) goto b22;
    goto b9;
b22:
    STORE(8, AT(v0, 1), 4u);
b9:
    v4_next = 0ul;
    if ((_Bool)((_Bool)((int64_t)(uint64_t)(v11 - v13) < (int64_t)0ull) ? (_Bool)((int64_t)(uint64_t)(v1 - v13) > (int64_t)0xffffffffffffffffull) : 0u)) goto b29;
    goto b30;
b29:
    v33 = (uint64_t)(v1 - (uint64_t)(v11 + (uint64_t)(v6)));
    v34 = (uint64_t)((int64_t)v33 > (int64_t)0ull ? v33 : 0ull);
    if ((_Bool)(v34 < (uint64_t)((uint32_t)((uint32_t)(v6 >> 3ul) + (uint32_t)(v6 >> 4ul))))) goto b40;
    v4_next = v6;
    if ((_Bool)((int64_t)(uint64_t)(v13 - v1) < (int64_t)0ull)) goto b5;
    goto b30;
b40:
    LOAD(8, v44, AT(v0, 1));
    if ((_Bool)(v44 == 2u)) goto b46;
    v4_next = v6;
    if ((_Bool)((int64_t)(uint64_t)(v13 - v1) < (int64_t)0ull)) goto b49;
    goto b30;
b46:
    STORE(8, AT(v0, 1), 4u);
    goto b5;
b49:
    STORE(64, AT(v0, 4), v13);
    goto b5;
b30:
    v4 = v4_next;
    return v4;
b5:
    v4_next = 0ul;
    goto b30;
}

// <dwell_core::meter::pace::Pace>::gap
PRIVATE uint32_t gap_46(uint32_t v0, uint32_t v1) {
    uint32_t v3_next, v8, v10, v3;
    v3_next = 0xfffffffful;
    if ((_Bool)(v1 == 0ul)) goto b7;
    v8 = (uint32_t)(v1 << 5ul);
    v10 = (uint32_t)((uint32_t)(0u + v8 + v0) < v8 ? 0xfffffffful : (uint32_t)(0u + v8 + v0));
    v3_next = (uint32_t)((_Bool)(((unsigned)(_Bool)(v1 > 0x7fffffful) | (_Bool)((int32_t)v10 < (int32_t)0ul)) & 1) ? 0xfffffffful : (uint32_t)(v10 << 1ul));
b7:
    v3 = v3_next;
    return v3;
}

// <dwell_core::meter::pace::Pace>::limit
PRIVATE uint32_t limit_47(uint32_t v0, uint32_t v1) {
    uint32_t v3_next, v12, v13, v14, v16, v17, v18, v4, v3;
    uint8_t v9;
    LOAD(8, v9, AT(v1, 2));
    if ((_Bool)((v9) & 1)) goto b5;
    LOAD(32, v12, AT(v1, 12));
    v13 = (uint32_t)(v12 > v0 ? v12 : v0);
    v14 = (uint32_t)(v13 > 4ul ? v13 : 4ul);
    v16 = (uint32_t)(v14 << 4ul);
    v17 = gap_46(v0, v12);
    v18 = (uint32_t)(v17 < v16 ? v17 : v16);
    v3_next = (uint32_t)((_Bool)(v13 > 0xffffffful) ? v17 : v18);
    goto b19;
b5:
    LOAD(32, v4, AT(v1, 24));
    v3_next = v4;
b19:
    v3 = v3_next;
    return v3;
}

// <dwell_core::gestures::table::Table>::check
PRIVATE uint32_t check_48(uint32_t v0, uint16_t v1) {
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
PRIVATE _Bool pass_49(uint32_t v0, uint32_t v1) {
    _Bool v27;
    uint32_t v3_next, v9, v10, v11, v12, v16, v17, v26, v6, v30, v32, v4, v3;
    uint8_t v19, v23, v36;
    LOAD(32, v9, AT(v0, 32));
    LOAD(32, v10, v1);
    v11 = (uint32_t)((uint32_t)(0u + v9 + v10) < v9 ? 0xfffffffful : (uint32_t)(0u + v9 + v10));
    STORE(32, AT(v0, 32), v11);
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
PRIVATE void press_50(uint32_t v0, uint16_t v1) {
    _Bool v25_next, v37_next, v47_next, v66_next, v71_next, v98, v25, v166, v37, v205, v47, v243, v250, v66, v71, v339;
    struct fields_32_32 v103, v123, v161, v170, v180, v324, v333;
    uint16_t v10_next, v14_next, v15_next, v12_next, v45_next, v46_next, v52_next, v129, v10, v14, v150, v151, v189, v190, v15, v12;
    uint16_t v45, v46, v52, v214, v216, v218, v261, v263, v289, v290, v317, v318, v340, v341, v342, v346;
    uint16_t v349, v352;
    uint32_t v3_next, v6_next, v16_next, v18_next, v23_next, v17_next, v33_next, v54_next, v59_next, v76_next, v80_next, v84_next, v90, v87, v91, v92;
    uint32_t v93, v94, v96, v97, v100, v101, v4, v3, v105, v107, v108, v110, v111, v112, v7, v6;
    uint32_t v125, v127, v128, v131, v133, v136, v16, v18, v21, v144, v23, v17, v153, v155, v159, v169;
    uint32_t v171, v173, v34, v33, v177, v178, v182, v184, v194, v199, v201, v208, v209, v220, v221, v64;
    uint32_t v225, v60, v235, v239, v241, v242, v54, v59, v253, v254, v62, v257, v258, v265, v272, v274;
    uint32_t v275, v277, v278, v294, v300, v302, v308, v310, v311, v319, v321, v322, v77, v76, v326, v328;
    uint32_t v329, v330, v331, v81, v80, v335, v337, v338, v85, v84, v354, v370;
    uint8_t v53_next, v114, v118, v146, v157, v203, v53, v249, v313;
    union { uint8_t bytes[12]; uint32_t aligned; } v90_memory, v91_memory, v93_memory, v94_memory;
    union { uint8_t bytes[16]; uint32_t aligned; } v92_memory;
    union { uint8_t bytes[2]; uint16_t aligned; } v87_memory;
    v90 = (uintptr_t)&v90_memory;
    v87 = (uintptr_t)&v87_memory;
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
    v103 = settling_for_51(v0, v1);
    v105 = v103.f1;
    v107 = (uint32_t)((uint32_t)(0u + v3 + v105) < v3 ? 0xfffffffful : (uint32_t)(0u + v3 + v105));
    v108 = (_Bool)(((uint32_t)(v103.f0)) & 1) ? v107 : v3;
    LOAD(32, v110, AT(v0, 8));
    if (v98) goto b48;
    goto b9;
b48:
    LOAD(32, v111, v0);
    v112 = v111 + v97 * 28u;
    LOAD(8, v114, AT(v112, 20));
    LOAD(8, v118, AT(v110, 19));
    v47_next = 0u;
    v52_next = 0u;
    v53_next = 1u;
    if ((_Bool)((_Bool)((uint8_t)((unsigned)v114 & 4u) == 0u) ? 1u : (_Bool)((v118) & 1))) goto b8;
    goto b121;
b9:
    v6_next = 0ul;
    goto b51;
b8:
    LOAD(32, v7, AT(v112, 16));
    v6_next = v7;
b51:
    v6 = v6_next;
    v123 = settling_for_51(v0, v1);
    v125 = v123.f1;
    v127 = (uint32_t)((uint32_t)(0u + v6 + v125) < v6 ? 0xfffffffful : (uint32_t)(0u + v6 + v125));
    v128 = (_Bool)(((uint32_t)(v123.f0)) & 1) ? v127 : v6;
    v129 = (uint16_t)(v96);
    v47_next = 0u;
    v52_next = 0u;
    v53_next = 2u;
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
b142:
    v18 = v18_next;
    v21 = (uint32_t)(v18 + 1ul);
    if ((_Bool)(v96 > v18)) goto b24;
    goto b22;
b24:
    v144 = v131 + v18 * 28u;
    LOAD(8, v146, AT(v144, 21));
    v23_next = v18;
    v17_next = v21;
    if ((_Bool)(v146 == 0u)) goto b22;
    goto b26;
b22:
    v18_next = v21;
    v45_next = v14;
    v46_next = v10;
    if ((_Bool)((uint16_t)(v21) == v129)) goto b49;
    goto b142;
b26:
    v23 = v23_next;
    v17 = v17_next;
    v150 = (uint16_t)(v23);
    v151 = (uint16_t)(v17);
    v153 = v131 + (uint32_t)(v23 & 0xfffful) * 28u;
    v155 = 0, memcpy(&v155, POINTER(AT(v153, 25)), 3);
    v157 = (uint8_t)((uint32_t)((v155 >> 8ul) & 0xfffffful));
    v25_next = 1u;
    if ((_Bool)(v157 < 2u)) goto b40;
    LOAD(32, v159, AT(v133, 16));
    v25_next = 0u;
    if ((_Bool)(v159 == 0ul)) goto b30;
b40:
    v25 = v25_next;
    v161 = settling_for_51(v0, v150);
    v166 = (_Bool)(((uint32_t)(v161.f0)) & 1) ? (_Bool)((uint32_t)(v161.f1) >= v128) : 0u;
    v37_next = 0u;
    if ((_Bool)((v10) & 1)) goto b36;
    goto b41;
b36:
    LOAD(32, v169, AT(v153, 16));
    v170 = settling_for_51(v0, v150);
    v171 = (uint32_t)(v14);
    v33_next = 0ul;
    if ((_Bool)(v96 > v171)) goto b35;
    goto b39;
b35:
    v173 = v131 + v171 * 28u;
    LOAD(32, v34, AT(v173, 16));
    v33_next = v34;
b39:
    v33 = v33_next;
    v177 = v170.f1;
    v178 = (uint32_t)((uint32_t)(0u + v169 + v177) < v169 ? 0xfffffffful : (uint32_t)(0u + v169 + v177));
    v180 = settling_for_51(v0, v14);
    v182 = v180.f1;
    v184 = (uint32_t)((uint32_t)(0u + v33 + v182) < v33 ? 0xfffffffful : (uint32_t)(0u + v33 + v182));
    v37_next = (_Bool)((uint32_t)((_Bool)(((uint32_t)(v170.f0)) & 1) ? v178 : v169) >= (uint32_t)((_Bool)(((uint32_t)(v180.f0)) & 1) ? v184 : v33));
b41:
    v37 = v37_next;
    v15_next = v14;
    v12_next = v10;
    if ((_Bool)(((unsigned)(_Bool)(((unsigned)v25 | v166) & 1) | v37) & 1)) goto b13;
    goto b43;
b30:
    v25_next = 1u;
    if ((_Bool)(v157 == 2u)) goto b32;
    goto b40;
b32:
    LOAD(16, v189, AT(v136, 28));
    LOAD(16, v190, AT(v136, 30));
    v25_next = 1u;
    if ((_Bool)((_Bool)(v189 == v150) ? (_Bool)(v190 == v150) : 0u)) goto b31;
    goto b40;
b31:
    LOAD(32, v194, AT(v136, 32));
    LOAD(32, v199, AT(v133, 8));
    LOAD(32, v201, AT(v199, 8));
    v25_next = 1u;
    if ((_Bool)((uint32_t)((_Bool)(v194 < v128) ? (uint32_t)(v128 - v194) : (uint32_t)(v194 - v128)) > v201)) goto b40;
    LOAD(8, v203, AT(v136, 63));
    v25_next = (_Bool)(v203 != 2u);
    goto b40;
b13:
    v15 = v15_next;
    v12 = v12_next;
    v10_next = v12;
    v14_next = v15;
    v16_next = v17;
    v45_next = v15;
    v46_next = v12;
    if ((_Bool)(v151 < v129)) goto b20;
    goto b49;
b43:
    v205 = pairs_52(v133, v1, v150);
    v15_next = (uint16_t)(v205 ? v150 : v14);
    v12_next = (uint16_t)(v205 ? 1u : v10);
    goto b13;
b49:
    v45 = v45_next;
    v46 = v46_next;
    v47_next = 0u;
    v52_next = v45;
    v53_next = 2u;
    if ((_Bool)(v46 == 0u)) goto b121;
    end_chord_53(v0);
    v47_next = 1u;
    v52_next = v45;
    v53_next = 2u;
b121:
    v47 = v47_next;
    v52 = v52_next;
    v53 = v53_next;
    LOAD(32, v208, AT(v0, 16));
    LOAD(32, v209, v208);
    if ((_Bool)((v209) & 1)) goto b211;
    goto b212;
b211:
    LOAD(16, v214, AT(v208, 4));
    LOAD(16, v216, AT(v208, 6));
    LOAD(16, v218, AT(v208, 16));
    LOAD(32, v220, AT(v208, 12));
    pause_54(v94, v0);
    LOAD(32, v221, v94);
    if ((_Bool)(v221 == 0ul)) goto b65;
    goto b223;
b65:
    LOAD(32, v64, AT(v0, 12));
    find_55(v93, v64, v214, v216, 1u, v218, 0xfffffffful);
    LOAD(32, v225, v93);
    v59_next = v64;
    if ((_Bool)(((unsigned)(_Bool)(v218 > 255u) | (_Bool)(v225 == 0ul)) & 1)) goto b229;
    goto b230;
b223:
    if ((_Bool)(((unsigned)(_Bool)(v1 == v214) | (_Bool)(v1 == v216)) & 1)) goto b63;
    LOAD(32, v60, AT(v0, 12));
    v59_next = v60;
    goto b229;
b230:
    STORE(32, v208, 0ul);
    v235 = stroke_56(v0, v214, v216);
    v239 = (uint32_t)(((uint32_t)((v235 & 0xfffful) & 0xfffffful) | (uint32_t)(((uint32_t)((v218) & 0xfffffful) << 16ul) & 0xfffffful)) & 0xfffffful);
    if ((_Bool)(v214 == v216)) goto b58;
    goto b56;
b58:
    LOAD(32, v241, v0);
    v242 = (uint32_t)(v214);
    v243 = v96 > v242;
    v54_next = (uint32_t)((uint32_t)(v243 ? (uint32_t)(v241 + v242 * 28u) : 0ul) + 25ul);
    if (v243) goto b246;
    goto b212;
b56:
    LOAD(8, v249, AT(v208, 63));
    v250 = v249 == 2u;
    v54_next = (uint32_t)((uint32_t)(v250 ? 0ul : (uint32_t)(v208 + 52ul)) + 8ul);
    if (v250) goto b212;
b246:
    v54 = v54_next;
    memcpy(POINTER(v54), &(uint32_t){v239}, 3);
    goto b212;
b229:
    v59 = v59_next;
    take_run_57(v92, v0, v214, v216);
    LOAD(32, v253, AT(v0, 20));
    tell_58(v59, v253, v92);
    goto b212;
b63:
    v254 = (uint32_t)(v220 > v108 ? 0u + v220 - v108 : 0);
    LOAD(32, v62, AT(v0, 12));
    LOAD(32, v257, AT(v62, 8));
    LOAD(32, v258, v257);
    v59_next = v62;
    if ((_Bool)(v254 > v258)) goto b229;
b212:
    LOAD(16, v261, AT(v208, 28));
    LOAD(16, v263, AT(v208, 30));
    LOAD(32, v265, AT(v208, 32));
    if (v47) goto b266;
    goto b267;
b266:
    if ((_Bool)(((unsigned)(_Bool)(v52 != v261) | (_Bool)(v52 != v263)) & 1)) goto b267;
    goto b271;
b267:
    give_press_59(v0, v261, v263);
b271:
    v272 = stroke_56(v0, v1, v1);
    LOAD(32, v274, AT(v0, 12));
    find_55(v91, v274, v1, v1, 3u, 0u, 0xfffffffful);
    LOAD(32, v275, v91);
    if (v98) goto b276;
    goto b67;
b276:
    LOAD(32, v277, v0);
    v278 = v277 + v97 * 28u;
    memcpy(POINTER(AT(v278, 25)), &(uint32_t){(uint32_t)(((uint32_t)((_Bool)((v275) & 1) ? (uint32_t)((_Bool)((uint8_t)(v272) == 2u) ? 2ul : 1ul) : 0ul) | (uint32_t)(((uint32_t)((v53) & 0xfffffful) << 8ul) & 0xfffffful)) & 0xfffffful)}, 3);
b67:
    v66_next = 0u;
    if (v47) goto b70;
    goto b288;
b70:
    LOAD(16, v289, AT(v208, 28));
    LOAD(16, v290, AT(v208, 30));
    v66_next = 0u;
    if ((_Bool)((_Bool)(v289 == v52) ? (_Bool)(v290 == v52) : 0u)) goto b69;
    goto b288;
b69:
    LOAD(32, v294, AT(v208, 32));
    LOAD(32, v300, AT(v274, 8));
    LOAD(32, v302, AT(v300, 8));
    v66_next = (_Bool)((uint32_t)((_Bool)(v294 < v108) ? (uint32_t)(v108 - v294) : (uint32_t)(v294 - v108)) <= v302);
b288:
    v66 = v66_next;
    if ((_Bool)(v108 > v265)) goto b304;
    goto b72;
b304:
    if (v47) goto b79;
    goto b305;
b72:
    v71_next = 0u;
    if ((_Bool)(v108 == v265)) goto b75;
    goto b307;
b75:
    v308 = (uint32_t)(v261);
    v71_next = 0u;
    if ((_Bool)(v96 > v308)) goto b74;
    goto b307;
b74:
    LOAD(32, v310, v0);
    v311 = v310 + v308 * 28u;
    LOAD(8, v313, AT(v311, 21));
    v71_next = (_Bool)(v313 != 0u);
b307:
    v71 = v71_next;
    STORE(16, AT(v208, 28), v1);
    STORE(16, AT(v208, 30), v1);
    STORE(32, AT(v208, 32), v108);
    STORE(8, AT(v208, 36), (uint8_t)(v71));
    STORE(8, AT(v208, 50), 2u);
    goto b304;
b79:
    v317 = (uint16_t)(v1 < v52 ? v1 : v52);
    v318 = (uint16_t)(v1 > v52 ? v1 : v52);
    v319 = (uint32_t)(v52);
    v76_next = 0ul;
    if ((_Bool)(v96 > v319)) goto b78;
    goto b83;
b78:
    LOAD(32, v321, v0);
    v322 = v321 + v319 * 28u;
    LOAD(32, v77, AT(v322, 16));
    v76_next = v77;
b83:
    v76 = v76_next;
    v324 = settling_for_51(v0, v52);
    v326 = v324.f1;
    v328 = (uint32_t)((uint32_t)(0u + v76 + v326) < v76 ? 0xfffffffful : (uint32_t)(0u + v76 + v326));
    v329 = (_Bool)(((uint32_t)(v324.f0)) & 1) ? v328 : v76;
    v80_next = 0ul;
    if (v98) goto b82;
    goto b88;
b82:
    LOAD(32, v330, v0);
    v331 = v330 + v97 * 28u;
    LOAD(32, v81, AT(v331, 16));
    v80_next = v81;
b88:
    v80 = v80_next;
    v333 = settling_for_51(v0, v1);
    v335 = v333.f1;
    v337 = (uint32_t)((uint32_t)(0u + v80 + v335) < v80 ? 0xfffffffful : (uint32_t)(0u + v80 + v335));
    v338 = (_Bool)(((uint32_t)(v333.f0)) & 1) ? v337 : v80;
    v339 = v329 < v338;
    v340 = v339 ? v1 : v52;
    v341 = v339 ? v52 : v1;
    v85 = v208 + 64ul;
    LOAD(16, v342, AT(v208, 64));
    v84_next = v87;
    if ((_Bool)((v342) & 1)) goto b89;
    goto b344;
b89:
    LOAD(16, v346, AT(v208, 66));
    LOAD(16, v349, AT(v208, 68));
    v84_next = v87;
    if ((_Bool)((_Bool)(v346 == v317) ? (_Bool)(v349 == v318) : 0u)) goto b86;
    goto b344;
b86:
    STORE(16, v87, 1u);
    v84_next = v85;
b344:
    v84 = v84_next;
    STORE(16, v84, 0u);
    LOAD(16, v352, v87);
    find_55(v90, v274, v317, v318, 3u, 0u, 0xfffffffful);
    LOAD(32, v354, v90);
    STORE(32, AT(v208, 52), (uint32_t)(v339 ? (uint32_t)(v338 - v329) : (uint32_t)(v329 - v338)));
    STORE(16, AT(v208, 56), v340);
    STORE(16, AT(v208, 58), v341);
    memcpy(POINTER(AT(v208, 60)), &(uint32_t){(uint32_t)((_Bool)((v354) & 1) ? (uint32_t)((_Bool)(v352 == 0u) ? 513ul : 514ul) : 512ul)}, 3);
    STORE(8, AT(v208, 63), 0u);
    STORE(16, AT(v208, 28), v317);
    STORE(16, AT(v208, 30), v318);
    STORE(8, AT(v208, 36), 0u);
    STORE(8, AT(v208, 50), 2u);
    if (v66) goto b368;
    goto b369;
b368:
    confirm_chord_60(v0);
    goto b369;
b305:
    v370 = press_wait_61(v0, v1, v1);
    if ((_Bool)(v370 == 0ul)) goto b372;
    goto b369;
b372:
    give_press_59(v0, v1, v1);
b369:
    return;
}

// <dwell_core::keypad::view::View>::settling_for
PRIVATE struct fields_32_32 settling_for_51(uint32_t v0, uint16_t v1) {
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

// <dwell_core::gestures::table::Table>::pairs
PRIVATE _Bool pairs_52(uint32_t v0, uint16_t v1, uint16_t v2) {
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

// <dwell_core::gestures::matcher::Matcher>::end_chord
PRIVATE void end_chord_53(uint32_t v0) {
    _Bool v15;
    uint16_t v10, v12, v13, v14, v16, v17, v22, v23;
    uint32_t v3;
    uint8_t v5, v18;
    LOAD(32, v3, AT(v0, 16));
    LOAD(8, v5, AT(v3, 63));
    if ((_Bool)(v5 == 2u)) goto b7;
    LOAD(16, v10, AT(v3, 56));
    LOAD(16, v12, AT(v3, 58));
    confirm_chord_60(v0);
    v13 = (uint16_t)(v12 < v10 ? v12 : v10);
    v14 = (uint16_t)(v12 > v10 ? v12 : v10);
    v15 = finish_67(v0, v13, v14);
    LOAD(16, v16, AT(v3, 56));
    LOAD(16, v17, AT(v3, 58));
    LOAD(8, v18, AT(v3, 63));
    STORE(8, AT(v3, 63), 2u);
    if ((_Bool)(((unsigned)v15 | (_Bool)(v18 == 2u)) & 1)) goto b7;
    v22 = (uint16_t)(v17 < v16 ? v17 : v16);
    v23 = (uint16_t)(v17 > v16 ? v17 : v16);
    STORE(16, AT(v3, 64), 1u);
    STORE(16, AT(v3, 66), v22);
    STORE(16, AT(v3, 68), v23);
    STORE(8, AT(v3, 70), 1u);
b7:
    return;
}

// <dwell_core::gestures::matcher::Matcher>::pause
PRIVATE void pause_54(uint32_t v0, uint32_t v1) {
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
PRIVATE void find_55(uint32_t v0, uint32_t v1, uint16_t v2, uint16_t v3, uint8_t v4, uint16_t v5, uint32_t v6) {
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
PRIVATE uint32_t stroke_56(uint32_t v0, uint16_t v1, uint16_t v2) {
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
    LOAD(8, v24, AT(v22, 63));
    v4_next = 0ul;
    if ((_Bool)(v24 == 2u)) goto b17;
    LOAD(16, v27, AT(v22, 56));
    LOAD(16, v29, AT(v22, 58));
    v30 = (uint16_t)(v29 < v27 ? v29 : v27);
    v31 = (uint16_t)(v29 > v27 ? v29 : v27);
    v4_next = 0ul;
    if ((_Bool)(((unsigned)(_Bool)(v30 == v1) & (_Bool)(v31 == v2)) & 1)) goto b9;
    goto b17;
b9:
    v8 = 0, memcpy(&v8, POINTER(AT(v22, 60)), 3);
    v4_next = v8;
b17:
    v4 = v4_next;
    return v4;
}

// <dwell_core::gestures::matcher::Matcher>::take_run
PRIVATE void take_run_57(uint32_t v0, uint32_t v1, uint16_t v2, uint16_t v3) {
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
    v32 = stroke_56(v1, v2, v3);
    v33 = (uint32_t)((v32 >> 16ul) & 0xfffffful);
    v34 = hold_63(v1, v2, v3);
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
    LOAD(8, v58, AT(v6, 63));
    v59 = v58 == 2u;
    v10_next = (uint32_t)((uint32_t)(v59 ? 0ul : (uint32_t)(v6 + 52ul)) + 8ul);
    if (v59) goto b38;
b55:
    v10 = v10_next;
    memcpy(POINTER(v10), &(uint32_t){v46}, 3);
    goto b38;
}

// <dwell_core::gestures::matcher::Matcher>::tell
PRIVATE void tell_58(uint32_t v0, uint32_t v1, uint32_t v2) {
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
    v37 = push_65(v1, v4);
    goto b19;
}

// <dwell_core::gestures::matcher::Matcher>::give_press
PRIVATE void give_press_59(uint32_t v0, uint16_t v1, uint16_t v2) {
    _Bool v44, v51;
    struct fields_32_8 v63;
    uint16_t v23, v25, v26, v27, v34, v62;
    uint32_t v4_next, v9, v10, v16, v32, v38, v40, v42, v43, v4, v54, v55, v60;
    uint8_t v18, v50;
    union { uint8_t bytes[12]; uint32_t aligned; } v9_memory;
    v9 = (uintptr_t)&v9_memory;
    v10 = stroke_56(v0, v1, v2);
    if ((_Bool)((uint8_t)(v10) == 1u)) goto b13;
    goto b14;
b13:
    LOAD(32, v16, AT(v0, 16));
    LOAD(8, v18, AT(v16, 63));
    if ((_Bool)(v18 == 0u)) goto b20;
    goto b21;
b20:
    LOAD(16, v23, AT(v16, 58));
    LOAD(16, v25, AT(v16, 56));
    v26 = (uint16_t)(v23 < v25 ? v23 : v25);
    v27 = (uint16_t)(v23 > v25 ? v23 : v25);
    if ((_Bool)(((unsigned)(_Bool)(v1 == v26) | (_Bool)(v1 == v27)) & 1)) goto b14;
b21:
    tell_chord_taps_62(v0, v1, v2);
    LOAD(32, v32, AT(v0, 20));
    LOAD(16, v34, AT(v32, 194));
    if ((_Bool)(v34 == 12u)) goto b14;
    v38 = (uint32_t)(((uint32_t)((v10 & 0xffff00ul) & 0xfffffful) | 2ul) & 0xfffffful);
    if ((_Bool)(v1 == v2)) goto b8;
    goto b6;
b8:
    LOAD(32, v40, v0);
    LOAD(32, v42, AT(v0, 4));
    v43 = (uint32_t)(v1);
    v44 = v42 > v43;
    v4_next = (uint32_t)((uint32_t)(v44 ? (uint32_t)(v40 + v43 * 28u) : 0ul) + 25ul);
    if (v44) goto b47;
    goto b48;
b6:
    LOAD(8, v50, AT(v16, 63));
    v51 = v50 == 2u;
    v4_next = (uint32_t)((uint32_t)(v51 ? 0ul : (uint32_t)(v16 + 52ul)) + 8ul);
    if (v51) goto b48;
b47:
    v4 = v4_next;
    memcpy(POINTER(v4), &(uint32_t){v38}, 3);
b48:
    LOAD(32, v54, AT(v0, 12));
    find_55(v9, v54, v1, v2, 3u, 0u, 0xfffffffful);
    LOAD(32, v55, v9);
    if ((_Bool)((v55) & 1)) goto b57;
    goto b58;
b57:
    LOAD(32, v60, AT(v9, 4));
    LOAD(16, v62, AT(v9, 8));
    v63 = hold_63(v0, v1, v2);
    announce_64(v0, v1, v2, v60, v62, 3u, 0ul, (uint8_t)(v63.f1));
b58:
b14:
    return;
}

// <dwell_core::gestures::matcher::Matcher>::confirm_chord
PRIVATE void confirm_chord_60(uint32_t v0) {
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
    LOAD(8, v25, AT(v23, 63));
    if ((_Bool)(v25 == 2u)) goto b27;
    STORE(8, AT(v23, 63), 1u);
    LOAD(16, v29, AT(v23, 56));
    LOAD(16, v31, AT(v23, 58));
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
    v38 = v23 + 52ul;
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
    take_run_57(v20, v0, v53, v55);
    tell_58(v45, v47, v20);
    v56 = stroke_56(v0, v53, v55);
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
    LOAD(8, v68, AT(v23, 63));
    v69 = v68 == 2u;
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
    give_press_59(v0, v71, v72);
    goto b27;
}

// <dwell_core::gestures::matcher::Matcher>::press_wait
PRIVATE uint32_t press_wait_61(uint32_t v0, uint16_t v1, uint16_t v2) {
    uint16_t v31, v34, v35, v36;
    uint32_t v4_next, v9_next, v15, v20, v7, v23, v25, v4, v5, v28, v42, v44, v10, v9;
    v9_next = 0ul;
    if ((_Bool)(v1 == v2)) goto b12;
    goto b14;
b12:
    v15 = stroke_56(v0, v1, v1);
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
PRIVATE void tell_chord_taps_62(uint32_t v0, uint16_t v1, uint16_t v2) {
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
    tell_58(v30, v32, v10);
b28:
    return;
}

// <dwell_core::gestures::matcher::Matcher>::hold
PRIVATE struct fields_32_8 hold_63(uint32_t v0, uint16_t v1, uint16_t v2) {
    struct fields_32_8 v75, v76;
    uint16_t v37, v39, v40, v41, v57, v65;
    uint32_t v4_next, v7_next, v13_next, v19_next, v25_next, v31, v4, v46, v47, v49, v50, v8, v7, v55, v58, v61;
    uint32_t v14, v13, v66, v69, v20, v19, v73, v74, v26, v25;
    uint8_t v11_next, v17_next, v23_next, v29_next, v33, v12, v11, v18, v17, v72, v23, v29;
    LOAD(32, v31, AT(v0, 16));
    LOAD(8, v33, AT(v31, 63));
    v4_next = 0ul;
    if ((_Bool)(v33 == 2u)) goto b10;
    LOAD(16, v37, AT(v31, 56));
    LOAD(16, v39, AT(v31, 58));
    v40 = (uint16_t)(v39 < v37 ? v39 : v37);
    v41 = (uint16_t)(v39 > v37 ? v39 : v37);
    v4_next = (uint32_t)((_Bool)(((unsigned)(_Bool)(v40 == v1) & (_Bool)(v41 == v2)) & 1) ? (uint32_t)(v31 + 52ul) : 0ul);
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
PRIVATE void announce_64(uint32_t v0, uint16_t v1, uint16_t v2, uint32_t v3, uint16_t v4, uint8_t v5, uint32_t v6, uint8_t v7) {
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
    v19 = push_65(v12, v10);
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
    LOAD(16, v45, AT(v43, 28));
    LOAD(16, v48, AT(v43, 30));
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
    v63 = take_66(v9, v3, v62);
b60:
    v64 = v43 + 40ul;
    COPY(32, v64 + 0, v9 + 0), COPY(32, v64 + 4, v9 + 4), COPY(32, v64 + 8, v9 + 8);
b36:
    return;
}

// <dwell_core::gestures::outbox::Outbox>::push
PRIVATE _Bool push_65(uint32_t v0, uint32_t v1) {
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
PRIVATE uint16_t take_66(uint32_t v0, uint32_t v1, uint32_t v2) {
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

// <dwell_core::gestures::matcher::Matcher>::finish
PRIVATE _Bool finish_67(uint32_t v0, uint16_t v1, uint16_t v2) {
    _Bool v28_next, v70, v202, v28;
    struct fields_32_32 v108;
    struct fields_32_8 v38;
    uint16_t v15_next, v49, v54, v55, v82, v85, v115, v124, v125, v131, v133, v153, v159, v163, v168, v169;
    uint16_t v170, v16, v15;
    uint32_t v4_next, v9_next, v20_next, v23_next, v34, v12, v10, v35, v36, v37, v24, v40, v47, v59, v61, v65;
    uint32_t v69, v73, v75, v91, v101, v107, v116, v135, v146, v7, v150, v4, v5, v162, v164, v176;
    uint32_t v177, v183, v186, v187, v9, v191, v194, v195, v21, v20, v23;
    uint64_t v120;
    uint8_t v39, v63, v77, v102, v104, v128, v137;
    union { uint8_t bytes[12]; uint32_t aligned; } v35_memory, v36_memory;
    union { uint8_t bytes[16]; uint32_t aligned; } v34_memory, v12_memory, v10_memory, v37_memory;
    v34 = (uintptr_t)&v34_memory;
    v12 = (uintptr_t)&v12_memory;
    v10 = (uintptr_t)&v10_memory;
    v35 = (uintptr_t)&v35_memory;
    v36 = (uintptr_t)&v36_memory;
    v37 = (uintptr_t)&v37_memory;
    v38 = hold_63(v0, v1, v2);
    v24 = v38.f0;
    v39 = v38.f1;
    give_press_59(v0, v1, v2);
    v40 = stroke_56(v0, v1, v2);
    if ((_Bool)((uint8_t)(v40) == 1u)) goto b30;
    goto b45;
b30:
    LOAD(32, v47, AT(v0, 20));
    LOAD(16, v49, AT(v47, 194));
    v28_next = 1u;
    if ((_Bool)(v49 == 0u)) goto b51;
    LOAD(16, v54, AT(v47, 192));
    v55 = (uint16_t)((unsigned)(uint16_t)((unsigned)v49 + 0xffffu) + v54);
    v59 = (uint32_t)((uint32_t)((_Bool)(v55 < 12u) ? 0ul : 0xfffffff4ul) + (uint32_t)(v55));
    v28_next = 1u;
    if ((_Bool)(v59 < 12ul)) goto b29;
    goto b51;
b29:
    v61 = v47 + v59 * 16u;
    LOAD(8, v63, AT(v61, 12));
    STORE(8, AT(v61, 12), (uint8_t)((unsigned)v63 | 2u));
    v28_next = 1u;
    goto b51;
b45:
    next_timer_68(v37, v0, v1, v2);
    LOAD(32, v65, v37);
    if ((_Bool)(v65 == 5ul)) goto b67;
    LOAD(32, v69, AT(v37, 12));
    v70 = is_due_69(v0, v1, v2, v65, v69, v24);
    if (v70) goto b71;
b67:
    LOAD(32, v73, AT(v0, 16));
    LOAD(32, v75, AT(v73, 40));
    LOAD(8, v77, AT(v73, 50));
    if ((_Bool)(v77 == 2u)) goto b79;
    LOAD(16, v82, AT(v73, 28));
    LOAD(16, v85, AT(v73, 30));
    if ((_Bool)((_Bool)(v1 == v82) ? (_Bool)(v2 == v85) : 0u)) goto b88;
    goto b79;
b88:
    LOAD(32, v91, AT(v73, 32));
    if ((_Bool)((_Bool)(v75 != 0xfffffffful) ? (_Bool)(v75 <= v91) : 0u)) goto b94;
b95:
    STORE(8, AT(v73, 50), 2u);
    goto b79;
b94:
    if ((_Bool)((_Bool)((uint8_t)((unsigned)v39 & 1u) == 0u) ? 1u : (_Bool)((v77) & 1))) goto b95;
    give_repeats_70(v0, v1, v2, 0ul);
    goto b95;
b79:
    v101 = stroke_56(v0, v1, v2);
    v102 = (uint8_t)(v101);
    v104 = (uint8_t)((uint32_t)((v101 >> 8ul) & 0xfffffful));
    if (v104 == 2u) goto b105;
    if (v104 == 4u) goto b25;
    goto b27;
b71:
    fire_71(v0, v1, v2, v37);
    goto b45;
b105:
    LOAD(32, v107, AT(v0, 12));
    v108 = tap_limit_72(v107, v1, v2);
    if ((_Bool)((_Bool)(((uint32_t)(v108.f0)) & 1) ? (_Bool)(v24 >= (uint32_t)(v108.f1)) : 0u)) goto b114;
    goto b11;
b114:
    v115 = taps_before_73(v0, v1, v2);
    find_55(v36, v107, v1, v2, 1u, v115, v24);
    LOAD(32, v116, v36);
    if ((_Bool)((v116) & 1)) goto b19;
    goto b118;
b19:
    LOAD(64, v120, AT(v36, 4));
    v15_next = (uint16_t)((uint64_t)(v120 >> 32ull));
    v20_next = (uint32_t)(v120);
    goto b122;
b11:
    tell_chord_taps_62(v0, v1, v2);
    take_run_57(v10, v0, v1, v2);
    LOAD(16, v124, AT(v10, 12));
    v125 = (uint16_t)((uint16_t)(0u + v124 + 1u) < v124 ? 0xffffu : (uint16_t)(0u + v124 + 1u));
    STORE(16, AT(v10, 12), v125);
    STORE(32, AT(v10, 4), v24);
    LOAD(8, v128, AT(v10, 14));
    STORE(8, AT(v10, 14), (uint8_t)((unsigned)v128 | v39));
    LOAD(16, v131, AT(v73, 28));
    LOAD(16, v133, AT(v73, 30));
    LOAD(32, v135, AT(v73, 32));
    LOAD(8, v137, AT(v73, 36));
    v9_next = v10;
    if ((_Bool)((_Bool)((_Bool)(v1 != v131) ? 1u : (_Bool)(v2 != v133)) ? 1u : (_Bool)((v137) & 1))) goto b143;
    LOAD(32, v146, AT(v107, 16));
    if ((_Bool)(v146 == 0ul)) goto b14;
    LOAD(32, v7, AT(v107, 12));
    v150 = v7 + (uint32_t)(v146 * 20ul);
    v4_next = v7;
b151:
    v4 = v4_next;
    v5 = v4 + 20ul;
    LOAD(16, v153, AT(v4, 6));
    if ((_Bool)(v153 > v125)) goto b155;
    LOAD(16, v159, AT(v4, 4));
    if ((_Bool)((_Bool)(v153 == v125) ? (_Bool)(v159 != 0u) : 0u)) goto b155;
    goto b6;
b155:
    LOAD(32, v162, v4);
    v163 = (uint16_t)(v162);
    v164 = (uint32_t)(v162 >> 16ul);
    v168 = (_Bool)(v164 == 0ul) ? v163 : (uint16_t)((unsigned)(uint16_t)(v164) + 0xffffu);
    v169 = (uint16_t)(v168 < v163 ? v168 : v163);
    v170 = (uint16_t)(v168 > v163 ? v168 : v163);
    if ((_Bool)(((unsigned)(_Bool)(v169 == v1) & (_Bool)(v170 == v2)) & 1)) goto b13;
b6:
    v4_next = v5;
    v9_next = v10;
    if ((_Bool)(v5 == v150)) goto b143;
    goto b151;
b14:
    LOAD(32, v176, AT(v107, 8));
    LOAD(32, v177, v176);
    v9_next = v10;
    if ((_Bool)(((unsigned)(_Bool)(v1 == v2) & (_Bool)(v177 != 0ul)) & 1)) goto b13;
    goto b143;
b13:
    v183 = (uint32_t)(v135 > v24 ? 0u + v135 - v24 : 0);
    STORE(32, AT(v10, 8), (uint32_t)((_Bool)((uint8_t)((unsigned)v39 & 1u) == 0u) ? v183 : 0ul));
    LOAD(32, v186, v73);
    v187 = v73 + 4ul;
    COPY(32, v12 + 0, v187 + 0), COPY(32, v12 + 4, v187 + 4), COPY(32, v12 + 8, v187 + 8), COPY(32, v12 + 12, v187 + 12);
    STORE(32, v73, 1ul);
    COPY(32, v187 + 0, v10 + 0), COPY(32, v187 + 4, v10 + 4), COPY(32, v187 + 8, v10 + 8), COPY(32, v187 + 12, v10 + 12);
    v9_next = v12;
    if ((_Bool)((v186) & 1)) goto b143;
    goto b189;
b143:
    v9 = v9_next;
    LOAD(32, v191, AT(v0, 20));
    tell_58(v107, v191, v9);
b189:
    goto b192;
b118:
    find_55(v35, v107, v1, v2, 1u, 0u, v24);
    take_run_57(v34, v0, v1, v2);
    LOAD(32, v194, AT(v0, 20));
    tell_58(v107, v194, v34);
    LOAD(32, v195, v35);
    if ((_Bool)((v195) & 1)) goto b17;
    goto b197;
b17:
    LOAD(32, v21, AT(v35, 4));
    LOAD(16, v16, AT(v35, 8));
    v15_next = v16;
    v20_next = v21;
b122:
    v15 = v15_next;
    v20 = v20_next;
    give_long_press_74(v0, v1, v2, v20, v15);
b197:
b192:
b27:
    v23_next = (uint32_t)((_Bool)(v104 == 1u) ? 0ul : v24);
    goto b33;
b25:
    v23_next = v24;
    v28_next = 1u;
    if ((_Bool)(v102 == 2u)) goto b33;
    goto b51;
b33:
    v23 = v23_next;
    v202 = give_release_75(v0, v1, v2, v23, v24, v39);
    v28_next = (_Bool)(((unsigned)v202 | (_Bool)(v102 != 2u)) & 1);
b51:
    v28 = v28_next;
    return v28;
}

// <dwell_core::gestures::matcher::Matcher>::next_timer
PRIVATE void next_timer_68(uint32_t v0, uint32_t v1, uint16_t v2, uint16_t v3) {
    _Bool v5_next, v5;
    struct fields_32_32 v37, v71;
    uint16_t v23, v25, v26, v27, v53, v67, v79, v82;
    uint32_t v10, v11, v16, v36, v38, v39, v45, v55, v58, v60, v65, v93, v97;
    uint8_t v12, v14, v18, v86;
    union { uint8_t bytes[12]; uint32_t aligned; } v10_memory;
    v10 = (uintptr_t)&v10_memory;
    v11 = stroke_56(v1, v2, v3);
    v12 = (uint8_t)(v11);
    v14 = (uint8_t)((uint32_t)((v11 >> 8ul) & 0xfffffful));
    LOAD(32, v16, AT(v1, 16));
    LOAD(8, v18, AT(v16, 63));
    if ((_Bool)(v18 == 0u)) goto b20;
    goto b21;
b20:
    LOAD(16, v23, AT(v16, 58));
    LOAD(16, v25, AT(v16, 56));
    v26 = (uint16_t)(v23 < v25 ? v23 : v25);
    v27 = (uint16_t)(v23 > v25 ? v23 : v25);
    if ((_Bool)(((unsigned)(_Bool)(v2 == v26) | (_Bool)(v2 == v27)) & 1)) goto b31;
b21:
    if ((_Bool)(v12 == 1u)) goto b33;
    goto b34;
b31:
    LOAD(32, v36, AT(v1, 12));
    v37 = tap_limit_72(v36, v2, v3);
    v38 = v37.f0;
    LOAD(32, v39, v36);
    if ((_Bool)((uint32_t)(v38 | v39) == 0ul)) goto b42;
    LOAD(32, v45, AT(v36, 4));
    if ((_Bool)(v2 == v3)) goto b42;
    goto b47;
b42:
    STORE(32, v0, 5ul);
    goto b48;
b47:
    STORE(32, v0, 0ul);
    STORE(32, AT(v0, 12), (uint32_t)((_Bool)((v38) & 1) ? (uint32_t)(v37.f1) : v45));
    goto b48;
b34:
    v53 = taps_before_73(v1, v2, v3);
    LOAD(32, v55, AT(v1, 12));
    find_55(v10, v55, v2, v3, 1u, v53, 0xfffffffful);
    if ((_Bool)(v14 == 2u)) goto b57;
    goto b8;
b33:
    v58 = press_wait_61(v1, v2, v3);
    STORE(32, v0, 1ul);
    STORE(32, AT(v0, 12), v58);
    goto b48;
b57:
    LOAD(32, v60, v10);
    if ((_Bool)((v60) & 1)) goto b9;
    goto b62;
b8:
    STORE(32, v0, 5ul);
    v5_next = 1u;
    goto b63;
b9:
    LOAD(32, v65, AT(v10, 4));
    LOAD(16, v67, AT(v10, 8));
    STORE(32, v0, 3ul);
    STORE(32, AT(v0, 4), v65);
    STORE(16, AT(v0, 8), v67);
    STORE(32, AT(v0, 12), v65);
    v5_next = 0u;
    goto b63;
b62:
    v71 = tap_limit_72(v55, v2, v3);
    if ((_Bool)(((unsigned)(_Bool)(v53 != 0u) & (_Bool)(((uint32_t)(v71.f0)) & 1)) & 1)) goto b6;
    STORE(32, v0, 5ul);
    v5_next = 1u;
    goto b63;
b6:
    STORE(32, v0, 2ul);
    STORE(32, AT(v0, 12), (uint32_t)(v71.f1));
    v5_next = 0u;
b63:
    v5 = v5_next;
    LOAD(16, v79, AT(v16, 28));
    LOAD(16, v82, AT(v16, 30));
    LOAD(8, v86, AT(v16, 50));
    if ((_Bool)((_Bool)((_Bool)(((unsigned)(_Bool)(v86 != 2u) & (_Bool)(v2 == v79)) & 1) ? (_Bool)(v3 == v82) : 0u) ? (_Bool)(v14 != 1u) : 0u)) goto b91;
    goto b48;
b91:
    LOAD(32, v93, AT(v16, 40));
    if ((_Bool)(v93 == 0xfffffffful)) goto b48;
    LOAD(32, v97, AT(v0, 12));
    if ((_Bool)(v5 ? 1u : (_Bool)(v93 < v97))) goto b100;
    goto b48;
b100:
    STORE(32, v0, 4ul);
    STORE(32, AT(v0, 12), v93);
b48:
    return;
}

// <dwell_core::gestures::matcher::Matcher>::is_due
PRIVATE _Bool is_due_69(uint32_t v0, uint16_t v1, uint16_t v2, uint32_t v3, uint32_t v4, uint32_t v5) {
    _Bool v7_next, v19, v22, v7;
    uint32_t v14, v25;
    uint8_t v16, v27;
    LOAD(32, v14, AT(v0, 8));
    LOAD(8, v16, AT(v14, 18));
    if ((_Bool)((v16) & 1)) goto b12;
    v19 = is_steady_76(v0, v1);
    if (v19) goto b20;
    goto b8;
b12:
    v7_next = (_Bool)(v4 <= v5);
    goto b21;
b20:
    v22 = is_steady_76(v0, v2);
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
PRIVATE void give_repeats_70(uint32_t v0, uint16_t v1, uint16_t v2, uint32_t v3) {
    _Bool v23, v49;
    struct fields_32_8 v6;
    uint16_t v20, v38, v42;
    uint32_t v5, v7, v10, v11, v18, v22, v24, v27, v33, v35, v37, v41;
    uint8_t v8, v13;
    union { uint8_t bytes[16]; uint32_t aligned; } v5_memory;
    (void)&v49;
    v5 = (uintptr_t)&v5_memory;
    v6 = hold_63(v0, v1, v2);
    v7 = v6.f0;
    v8 = v6.f1;
    LOAD(32, v10, AT(v0, 16));
    v11 = v10 + 40ul;
    LOAD(8, v13, AT(v10, 50));
    if ((_Bool)(v13 == 2u)) goto b15;
    LOAD(32, v18, AT(v0, 12));
    LOAD(16, v20, AT(v10, 48));
    LOAD(32, v22, AT(v18, 16));
    v23 = v22 == 0ul;
    LOAD(32, v24, v18);
    v27 = (uint32_t)(v20);
    if ((_Bool)((uint32_t)(v23 ? (uint32_t)(v24 + 1ul) : v22) > v27)) goto b29;
    goto b30;
b15:
    return;
b29:
    LOAD(32, v33, AT(v18, 12));
    v35 = (uint32_t)(v23 ? (uint32_t)(v18 + 20ul) : v33) + v27 * 20u;
    LOAD(32, v37, AT(v35, 16));
    v38 = take_66(v11, v3, v37);
    STORE(8, AT(v10, 50), (uint8_t)((unsigned)v8 & 1u));
    LOAD(32, v41, AT(v0, 20));
    LOAD(16, v42, AT(v10, 48));
    STORE(16, v5, v1);
    STORE(16, AT(v5, 2), v2);
    STORE(16, AT(v5, 8), v42);
    STORE(8, AT(v5, 13), 2u);
    STORE(16, AT(v5, 10), v38);
    STORE(32, AT(v5, 4), v7);
    STORE(8, AT(v5, 12), v8);
    v49 = push_65(v41, v5);
    goto b15;
b30:
    STORE(8, AT(v10, 50), 2u);
    goto b15;
}

// <dwell_core::gestures::matcher::Matcher>::fire
PRIVATE void fire_71(uint32_t v0, uint16_t v1, uint16_t v2, uint32_t v3) {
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
    confirm_chord_60(v0);
    goto b13;
b9:
    give_press_59(v0, v1, v2);
    goto b13;
b10:
    take_run_57(v5, v0, v1, v2);
    LOAD(32, v15, AT(v0, 12));
    LOAD(32, v17, AT(v0, 20));
    tell_58(v15, v17, v5);
    goto b13;
b11:
    LOAD(32, v19, AT(v3, 4));
    LOAD(16, v21, AT(v3, 8));
    give_long_press_74(v0, v1, v2, v19, v21);
    goto b13;
b12:
    v22 = hold_63(v0, v1, v2);
    give_repeats_70(v0, v1, v2, (uint32_t)(v22.f0));
b13:
    return;
}

// <dwell_core::gestures::table::Table>::tap_limit
PRIVATE struct fields_32_32 tap_limit_72(uint32_t v0, uint16_t v1, uint16_t v2) {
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
PRIVATE uint16_t taps_before_73(uint32_t v0, uint16_t v1, uint16_t v2) {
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
PRIVATE void give_long_press_74(uint32_t v0, uint16_t v1, uint16_t v2, uint32_t v3, uint16_t v4) {
    _Bool v26, v36;
    struct fields_32_8 v12;
    uint32_t v6_next, v11, v18, v20, v22, v24, v25, v32, v6;
    uint8_t v16, v35;
    union { uint8_t bytes[16]; uint32_t aligned; } v11_memory;
    v11 = (uintptr_t)&v11_memory;
    tell_chord_taps_62(v0, v1, v2);
    v12 = hold_63(v0, v1, v2);
    take_run_57(v11, v0, v1, v2);
    LOAD(8, v16, AT(v11, 14));
    announce_64(v0, v1, v2, v3, v4, 1u, (uint32_t)(v12.f0), (uint8_t)((unsigned)v16 | (uint8_t)(v12.f1)));
    v18 = stroke_56(v0, v1, v2);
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
    LOAD(8, v35, AT(v32, 63));
    v36 = v35 == 2u;
    v6_next = (uint32_t)((uint32_t)(v36 ? 0ul : (uint32_t)(v32 + 52ul)) + 8ul);
    if (v36) goto b30;
b29:
    v6 = v6_next;
    memcpy(POINTER(v6), &(uint32_t){v20}, 3);
b30:
    return;
}

// <dwell_core::gestures::matcher::Matcher>::give_release
PRIVATE _Bool give_release_75(uint32_t v0, uint16_t v1, uint16_t v2, uint32_t v3, uint32_t v4, uint8_t v5) {
    _Bool v7_next, v8, v7;
    uint16_t v18;
    uint32_t v11, v12, v14, v15, v20, v29;
    uint8_t v31;
    union { uint8_t bytes[12]; uint32_t aligned; } v12_memory;
    union { uint8_t bytes[16]; uint32_t aligned; } v11_memory;
    v11 = (uintptr_t)&v11_memory;
    v12 = (uintptr_t)&v12_memory;
    LOAD(32, v14, AT(v0, 12));
    find_55(v12, v14, v1, v2, 4u, 0u, v3);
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
    v8 = push_65(v20, v11);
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

// <dwell_core::keypad::view::View>::is_steady
PRIVATE _Bool is_steady_76(uint32_t v0, uint16_t v1) {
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
    v17 = settling_for_51(v0, v1);
    v3_next = (_Bool)((uint32_t)(v17.f0) == 0ul);
b11:
    v3 = v3_next;
    return v3;
}

// <dwell_core::gestures::matcher::Matcher>::run_timers
PRIVATE void run_timers_77(uint32_t v0) {
    uint16_t v13, v17, v18;
    uint32_t v2, v3, v4, v10, v19, v22;
    union { uint8_t bytes[20]; uint32_t aligned; } v2_memory;
    v2 = (uintptr_t)&v2_memory;
    most_overdue_78(v2, v0);
    v3 = v2 + 4ul;
    LOAD(32, v4, AT(v2, 4));
    if ((_Bool)(v4 == 5ul)) goto b6;
    LOAD(32, v10, AT(v0, 20));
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
    LOAD(32, v22, AT(v0, 16));
    STORE(8, AT(v22, 70), 1u);
b6:
    return;
}

// <dwell_core::gestures::matcher::Matcher>::most_overdue
PRIVATE void most_overdue_78(uint32_t v0, uint32_t v1) {
    _Bool v157, v164, v173, v175, v179, v208, v219, v222, v270, v281, v283;
    struct fields_32_32 v165, v198, v213, v241, v253, v273;
    uint16_t v7_next, v29_next, v31_next, v41_next, v43_next, v66_next, v44_next, v42_next, v89_next, v90_next, v104_next, v131_next, v133_next, v142_next, v143_next, v32;
    uint16_t v30, v162, v7, v8, v29, v31, v178, v41, v43, v81, v193, v66, v67, v44, v42, v89;
    uint16_t v90, v233, v235, v134, v132, v104, v105, v131, v133, v142, v143;
    uint32_t v3_next, v5_next, v14_next, v15_next, v20_next, v23_next, v25_next, v27_next, v33_next, v35_next, v39_next, v45_next, v47_next, v49_next, v51_next, v55_next;
    uint32_t v60_next, v37_next, v62_next, v63_next, v72_next, v52_next, v50_next, v48_next, v46_next, v40_next, v85_next, v86_next, v87_next, v88_next, v91_next, v92_next;
    uint32_t v96_next, v100_next, v102_next, v111_next, v112_next, v124_next, v125_next, v127_next, v129_next, v138_next, v139_next, v140_next, v141_next, v144, v145, v146;
    uint32_t v147, v16, v153, v155, v156, v26, v24, v159, v161, v3, v167, v9, v5, v14, v18, v15;
    uint32_t v20, v23, v25, v27, v33, v177, v180, v184, v35, v39, v45, v47, v49, v51, v55, v58;
    uint32_t v187, v60, v37, v195, v197, v200, v202, v203, v80, v79, v205, v207, v78, v209, v82, v62;
    uint32_t v215, v68, v63, v72, v221, v52, v50, v48, v46, v40, v85, v86, v87, v88, v91, v225;
    uint32_t v231, v236, v238, v239, v93, v92, v242, v244, v245, v97, v96, v249, v250, v251, v252, v255;
    uint32_t v257, v258, v113, v130, v128, v262, v264, v126, v272, v100, v275, v106, v102, v111, v115, v112;
    uint32_t v124, v125, v127, v129, v138, v139, v140, v141;
    uint64_t v53_next, v54_next, v83_next, v117_next, v135_next, v53, v75, v54, v83, v120, v117, v135;
    uint8_t v189, v227;
    union { uint8_t bytes[12]; uint32_t aligned; } v146_memory;
    union { uint8_t bytes[16]; uint32_t aligned; } v144_memory, v145_memory;
    v144 = (uintptr_t)&v144_memory;
    v145 = (uintptr_t)&v145_memory;
    v146 = (uintptr_t)&v146_memory;
    pause_54(v146, v1);
    LOAD(32, v147, v146);
    v20_next = 0ul;
    v23_next = 0ul;
    v25_next = 0ul;
    v27_next = 5ul;
    v29_next = 0u;
    v31_next = 0u;
    v33_next = 0ul;
    if ((_Bool)((v147) & 1)) goto b21;
    goto b84;
b21:
    LOAD(16, v32, AT(v146, 4));
    LOAD(16, v30, AT(v146, 6));
    LOAD(32, v16, AT(v146, 8));
    LOAD(32, v153, AT(v1, 12));
    LOAD(32, v155, AT(v153, 8));
    LOAD(32, v156, v155);
    v26 = (uint32_t)((uint32_t)(0u + v156 + 1ul) < v156 ? 0xfffffffful : (uint32_t)(0u + v156 + 1ul));
    v24 = (uint32_t)(v26 > v16 ? 0u + v26 - v16 : 0);
    v157 = v16 < v26;
    v159 = v157 ? 0ul : (uint32_t)(v16 - v26);
    v20_next = 1ul;
    v23_next = v24;
    v25_next = v26;
    v27_next = 5ul;
    v29_next = v30;
    v31_next = v32;
    v33_next = 0ul;
    if (v157) goto b84;
    LOAD(32, v161, AT(v1, 4));
    v162 = (uint16_t)(v161);
    v15_next = v16;
    if ((_Bool)(v162 == 0u)) goto b22;
    v164 = v32 == v30;
    v3_next = 0ul;
    v7_next = 0u;
b13:
    v3 = v3_next;
    v7 = v7_next;
    v8 = (uint16_t)((unsigned)v7 + 1u);
    v165 = settling_for_51(v1, v7);
    v167 = v165.f1;
    v5_next = v3;
    if ((_Bool)(((uint32_t)(v165.f0)) & 1)) goto b169;
    goto b6;
b169:
    if ((_Bool)(((unsigned)(_Bool)(v7 == v32) | (_Bool)(v7 == v30)) & 1)) goto b10;
    v5_next = v3;
    if (v164) goto b11;
    goto b6;
b10:
    v9 = (uint32_t)(v167 > v3 ? v167 : v3);
    v5_next = v9;
    goto b6;
b11:
    v173 = pairs_52(v153, v32, v7);
    v5_next = v3;
    if (v173) goto b10;
b6:
    v5 = v5_next;
    v3_next = v5;
    v7_next = v8;
    v14_next = v5;
    if ((_Bool)(v8 < v162)) goto b13;
    v14 = v14_next;
    v18 = (uint32_t)(v16 > v14 ? 0u + v16 - v14 : 0);
    v15_next = v18;
b22:
    v15 = v15_next;
    v175 = is_due_69(v1, v32, v30, 2ul, v26, v15);
    v20_next = 1ul;
    v23_next = v24;
    v25_next = v26;
    v27_next = (uint32_t)(v175 ? 2ul : 5ul);
    v29_next = v30;
    v31_next = v32;
    v33_next = (uint32_t)(v175 ? v159 : 0ul);
b84:
    v20 = v20_next;
    v23 = v23_next;
    v25 = v25_next;
    v27 = v27_next;
    v29 = v29_next;
    v31 = v31_next;
    v33 = v33_next;
    LOAD(32, v177, AT(v1, 4));
    v178 = (uint16_t)(v177);
    v179 = v178 == 0u;
    v83_next = 0ull;
    v85_next = v20;
    v86_next = v23;
    v87_next = v25;
    v88_next = v27;
    v89_next = v29;
    v90_next = v31;
    v91_next = v33;
    if (v179) goto b136;
    LOAD(32, v180, v1);
    LOAD(32, v184, AT(v1, 12));
    v35_next = 0ul;
    v39_next = v33;
    v41_next = v31;
    v43_next = v29;
    v45_next = v27;
    v47_next = v25;
    v49_next = v23;
    v51_next = v20;
    v53_next = 0ull;
b57:
    v35 = v35_next;
    v39 = v39_next;
    v41 = v41_next;
    v43 = v43_next;
    v45 = v45_next;
    v47 = v47_next;
    v49 = v49_next;
    v51 = v51_next;
    v53 = v53_next;
    v55_next = (uint32_t)(v35 & 0xfffful);
b185:
    v55 = v55_next;
    v58 = (uint32_t)(v55 + 1ul);
    if ((_Bool)(v177 > v55)) goto b61;
    goto b59;
b61:
    v187 = v180 + v55 * 28u;
    LOAD(8, v189, AT(v187, 21));
    v60_next = v55;
    v37_next = v58;
    if ((_Bool)(v189 == 0u)) goto b59;
    goto b73;
b59:
    v55_next = v58;
    v83_next = v53;
    v85_next = v51;
    v86_next = v49;
    v87_next = v47;
    v88_next = v45;
    v89_next = v43;
    v90_next = v41;
    v91_next = v39;
    if ((_Bool)((uint16_t)(v58) == v178)) goto b136;
    goto b185;
b73:
    v60 = v60_next;
    v37 = v37_next;
    v81 = (uint16_t)(v60);
    v193 = (uint16_t)(v37);
    v195 = v180 + (uint32_t)(v60 & 0xfffful) * 28u;
    LOAD(32, v197, AT(v195, 16));
    v198 = settling_for_51(v1, v81);
    v200 = v198.f1;
    v202 = (uint32_t)((uint32_t)(0u + v197 + v200) < v197 ? 0xfffffffful : (uint32_t)(0u + v197 + v200));
    v203 = (_Bool)(((uint32_t)(v198.f0)) & 1) ? v202 : v197;
    next_timer_68(v145, v1, v81, v81);
    LOAD(32, v80, v145);
    LOAD(64, v75, AT(v145, 4));
    LOAD(32, v79, AT(v145, 12));
    v54_next = v53;
    v52_next = v51;
    v50_next = v49;
    v48_next = v47;
    v46_next = v45;
    v44_next = v43;
    v42_next = v41;
    v40_next = v39;
    if ((_Bool)(v80 == 5ul)) goto b38;
    v205 = (uint32_t)(v79 > v203 ? 0u + v79 - v203 : 0);
    v207 = (uint32_t)(v205 < v49 ? v205 : v49);
    v78 = (_Bool)(v51 == 0ul) ? v205 : v207;
    v208 = v203 < v79;
    v209 = (uint32_t)(v203 - v79);
    v82 = v208 ? 0ul : v209;
    v54_next = v53;
    v52_next = 1ul;
    v50_next = v78;
    v48_next = v47;
    v46_next = v45;
    v44_next = v43;
    v42_next = v41;
    v40_next = v39;
    if (v208) goto b38;
    v62_next = 0ul;
    v66_next = 0u;
    v54_next = v53;
    v52_next = 1ul;
    v50_next = v78;
    v48_next = v47;
    v46_next = v45;
    v44_next = v43;
    v42_next = v41;
    v40_next = v39;
    if ((_Bool)((_Bool)(v45 == 5ul) ? 1u : (_Bool)(v209 > v39))) goto b71;
    goto b38;
b71:
    v62 = v62_next;
    v66 = v66_next;
    v67 = (uint16_t)((unsigned)v66 + 1u);
    v213 = settling_for_51(v1, v66);
    v215 = v213.f1;
    v63_next = v62;
    if ((_Bool)(((uint32_t)(v213.f0)) & 1)) goto b217;
    goto b64;
b217:
    if ((_Bool)(v66 == v81)) goto b69;
    goto b70;
b69:
    v68 = (uint32_t)(v215 > v62 ? v215 : v62);
    v63_next = v68;
    goto b64;
b70:
    v219 = pairs_52(v184, v81, v66);
    v63_next = v62;
    if (v219) goto b69;
b64:
    v63 = v63_next;
    v62_next = v63;
    v66_next = v67;
    v72_next = v63;
    if ((_Bool)(v67 < v178)) goto b71;
    v72 = v72_next;
    v221 = (uint32_t)(v203 > v72 ? 0u + v203 - v72 : 0);
    v222 = is_due_69(v1, v81, v81, v80, v79, v221);
    v54_next = v53;
    v52_next = 1ul;
    v50_next = v78;
    v48_next = v47;
    v46_next = v45;
    v44_next = v43;
    v42_next = v41;
    v40_next = v39;
    if (v222) goto b76;
    goto b38;
b76:
    v54_next = v75;
    v52_next = 1ul;
    v50_next = v78;
    v48_next = v79;
    v46_next = v80;
    v44_next = v81;
    v42_next = v81;
    v40_next = v82;
b38:
    v54 = v54_next;
    v52 = v52_next;
    v50 = v50_next;
    v48 = v48_next;
    v46 = v46_next;
    v44 = v44_next;
    v42 = v42_next;
    v40 = v40_next;
    v35_next = v37;
    v39_next = v40;
    v41_next = v42;
    v43_next = v44;
    v45_next = v46;
    v47_next = v48;
    v49_next = v50;
    v51_next = v52;
    v53_next = v54;
    v83_next = v54;
    v85_next = v52;
    v86_next = v50;
    v87_next = v48;
    v88_next = v46;
    v89_next = v44;
    v90_next = v42;
    v91_next = v40;
    if ((_Bool)(v193 < v178)) goto b57;
b136:
    v83 = v83_next;
    v85 = v85_next;
    v86 = v86_next;
    v87 = v87_next;
    v88 = v88_next;
    v89 = v89_next;
    v90 = v90_next;
    v91 = v91_next;
    LOAD(32, v225, AT(v1, 16));
    LOAD(8, v227, AT(v225, 63));
    v135_next = v83;
    v138_next = v85;
    v139_next = v86;
    v140_next = v87;
    v141_next = v88;
    v142_next = v89;
    v143_next = v90;
    if ((_Bool)(v227 == 2u)) goto b229;
    LOAD(32, v231, AT(v225, 52));
    LOAD(16, v233, AT(v225, 56));
    LOAD(16, v235, AT(v225, 58));
    v134 = (uint16_t)(v235 < v233 ? v235 : v233);
    v132 = (uint16_t)(v235 > v233 ? v235 : v233);
    v236 = (uint32_t)(v233);
    v92_next = 0ul;
    if ((_Bool)(v177 > v236)) goto b94;
    goto b99;
b94:
    LOAD(32, v238, v1);
    v239 = v238 + v236 * 28u;
    LOAD(32, v93, AT(v239, 16));
    v92_next = v93;
b99:
    v92 = v92_next;
    v241 = settling_for_51(v1, v233);
    v242 = (uint32_t)(v235);
    v96_next = 0ul;
    if ((_Bool)(v177 > v242)) goto b98;
    goto b118;
b98:
    LOAD(32, v244, v1);
    v245 = v244 + v242 * 28u;
    LOAD(32, v97, AT(v245, 16));
    v96_next = v97;
b118:
    v96 = v96_next;
    v249 = v241.f1;
    v250 = (uint32_t)((uint32_t)(0u + v92 + v249) < v92 ? 0xfffffffful : (uint32_t)(0u + v92 + v249));
    v251 = (_Bool)(((uint32_t)(v241.f0)) & 1) ? v250 : v92;
    v252 = (uint32_t)(v251 > v231 ? 0u + v251 - v231 : 0);
    v253 = settling_for_51(v1, v235);
    v255 = v253.f1;
    v257 = (uint32_t)((uint32_t)(0u + v96 + v255) < v96 ? 0xfffffffful : (uint32_t)(0u + v96 + v255));
    v258 = (_Bool)(((uint32_t)(v253.f0)) & 1) ? v257 : v96;
    v113 = (uint32_t)(v258 < v252 ? v258 : v252);
    next_timer_68(v144, v1, v134, v132);
    LOAD(32, v130, v144);
    LOAD(64, v120, AT(v144, 4));
    LOAD(32, v128, AT(v144, 12));
    v117_next = v83;
    v124_next = v85;
    v125_next = v86;
    v127_next = v87;
    v129_next = v88;
    v131_next = v89;
    v133_next = v90;
    if ((_Bool)(v130 == 5ul)) goto b137;
    v262 = (uint32_t)(v128 > v113 ? 0u + v128 - v113 : 0);
    v264 = (uint32_t)(v262 < v86 ? v262 : v86);
    v126 = (_Bool)(v85 == 0ul) ? v262 : v264;
    v117_next = v83;
    v124_next = 1ul;
    v125_next = v126;
    v127_next = v87;
    v129_next = v88;
    v131_next = v89;
    v133_next = v90;
    if ((_Bool)(v113 < v128)) goto b137;
    v117_next = v83;
    v124_next = 1ul;
    v125_next = v126;
    v127_next = v87;
    v129_next = v88;
    v131_next = v89;
    v133_next = v90;
    if ((_Bool)((_Bool)(v88 == 5ul) ? 1u : (_Bool)((uint32_t)(v113 - v128) > v91))) goto b114;
    goto b137;
b114:
    v112_next = v113;
    if (v179) goto b122;
    v270 = v235 == v233;
    LOAD(32, v272, AT(v1, 12));
    v100_next = 0ul;
    v104_next = 0u;
b110:
    v100 = v100_next;
    v104 = v104_next;
    v105 = (uint16_t)((unsigned)v104 + 1u);
    v273 = settling_for_51(v1, v104);
    v275 = v273.f1;
    v102_next = v100;
    if ((_Bool)(((uint32_t)(v273.f0)) & 1)) goto b277;
    goto b103;
b277:
    if ((_Bool)(((unsigned)(_Bool)(v104 == v134) | (_Bool)(v104 == v132)) & 1)) goto b107;
    v102_next = v100;
    if (v270) goto b108;
    goto b103;
b107:
    v106 = (uint32_t)(v275 > v100 ? v275 : v100);
    v102_next = v106;
    goto b103;
b108:
    v281 = pairs_52(v272, v134, v104);
    v102_next = v100;
    if (v281) goto b107;
b103:
    v102 = v102_next;
    v100_next = v102;
    v104_next = v105;
    v111_next = v102;
    if ((_Bool)(v105 < v178)) goto b110;
    v111 = v111_next;
    v115 = (uint32_t)(v113 > v111 ? 0u + v113 - v111 : 0);
    v112_next = v115;
b122:
    v112 = v112_next;
    v283 = is_due_69(v1, v134, v132, v130, v128, v112);
    v117_next = v83;
    v124_next = 1ul;
    v125_next = v126;
    v127_next = v87;
    v129_next = v88;
    v131_next = v89;
    v133_next = v90;
    if (v283) goto b121;
    goto b137;
b121:
    v117_next = v120;
    v124_next = 1ul;
    v125_next = v126;
    v127_next = v128;
    v129_next = v130;
    v131_next = v132;
    v133_next = v134;
b137:
    v117 = v117_next;
    v124 = v124_next;
    v125 = v125_next;
    v127 = v127_next;
    v129 = v129_next;
    v131 = v131_next;
    v133 = v133_next;
    v135_next = v117;
    v138_next = v124;
    v139_next = v125;
    v140_next = v127;
    v141_next = v129;
    v142_next = v131;
    v143_next = v133;
b229:
    v135 = v135_next;
    v138 = v138_next;
    v139 = v139_next;
    v140 = v140_next;
    v141 = v141_next;
    v142 = v142_next;
    v143 = v143_next;
    STORE(32, AT(v225, 20), v138);
    STORE(32, AT(v225, 24), v139);
    if ((_Bool)(v141 == 5ul)) goto b287;
    STORE(64, AT(v0, 8), v135);
    STORE(32, AT(v0, 16), v140);
    STORE(16, v0, v143);
    STORE(16, AT(v0, 2), v142);
b287:
    STORE(32, AT(v0, 4), v141);
    return;
}

// <dwell_core::keypad::contact::Contact>::end_burst
PRIVATE void end_burst_79(uint32_t v0, uint32_t v1, uint16_t v2, uint8_t v3) {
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
PRIVATE void untold_80(uint32_t v0, uint32_t v1, uint32_t v2, uint8_t v3) {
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

// <dwell_core::keypad::rules::Rules>::longest_step
PRIVATE uint32_t longest_step_81(uint32_t v0, uint32_t v1, uint32_t v2) {
    uint32_t v4_next, v11, v13, v14, v16, v17, v21, v22, v23, v25, v26, v28, v29, v4;
    v4_next = v1;
    if (v0 == 0ul) goto b6;
    if (v0 == 1ul) goto b8;
    if (v0 == 2ul) goto b10;
    UNREACHABLE;
b6:
    LOAD(32, v11, v2);
    LOAD(32, v13, AT(v2, 4));
    v14 = (uint32_t)(v13 < v11 ? v13 : v11);
    LOAD(32, v16, AT(v2, 8));
    v17 = (uint32_t)(v16 < v14 ? v16 : v14);
    v21 = (_Bool)(v17 == 0xfffffffful) ? 2ul : (uint32_t)(v17 << 1ul);
    v22 = (uint32_t)(v21 > v1 ? v21 : v1);
    v4_next = (uint32_t)((_Bool)((int32_t)v17 < (int32_t)0xfffffffful) ? 0xfffffffful : v22);
    goto b10;
b8:
    LOAD(32, v23, v2);
    LOAD(32, v25, AT(v2, 4));
    v26 = (uint32_t)(v25 < v23 ? v25 : v23);
    LOAD(32, v28, AT(v2, 8));
    v29 = (uint32_t)(v28 < v26 ? v28 : v26);
    v4_next = (uint32_t)((_Bool)((uint32_t)(v29 + 0xf8000000ul) < 0xf7fffffful) ? 0xfffffffful : (uint32_t)((_Bool)(v29 == 0xfffffffful) ? 32ul : (uint32_t)(v29 << 5ul)));
b10:
    v4 = v4_next;
    return v4;
}

// <dwell_core::keypad::timeline::Timeline>::advance_with_care
PRIVATE void advance_with_care_82(uint32_t v0, uint32_t v1, uint32_t v2, _Bool v3) {
    _Bool v5_next, v10_next, v13_next, v17_next, v36_next, v43_next, v55_next, v75, v77, v6, v15, v8, v12, v5, v10, v13;
    _Bool v103, v17, v36, v43, v111, v55;
    uint16_t v59_next, v63, v72, v82, v130, v59;
    uint32_t v20_next, v23_next, v26_next, v29_next, v32_next, v37_next, v39_next, v41_next, v44_next, v45_next, v52_next, v68, v69, v73, v76, v49;
    uint32_t v40, v33, v27, v21, v35, v101, v102, v31, v28, v25, v22, v20, v23, v26, v29, v32;
    uint32_t v37, v39, v41, v44, v47, v45, v52, v153, v155;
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
    v102 = longest_step_81(v35, v101, (uint32_t)(v0 + 28ul));
    v103 = v49 > v102;
    STORE(8, AT(v0, 13), (uint8_t)(v103));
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
    if (v103) goto b50;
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
    v111 = ((unsigned)(_Bool)(v63 != 3u) & (_Bool)(v49 < 0x4000001ul)) & 1;
    v45_next = v49;
    if (v32 == 0ul) goto b51;
    if (v32 == 1ul) goto b46;
    if (v32 == 2ul) goto b57;
    goto b112;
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
    if (v43) goto b115;
    goto b116;
b112:
    UNREACHABLE;
b51:
    LOAD(32, v47, AT(v2, 8));
    v45_next = 0ul;
    if ((_Bool)(v49 > (uint32_t)(v47 >> 1ul))) goto b48;
    goto b46;
b48:
    v44_next = v47;
    if ((_Bool)(((unsigned)v111 & (_Bool)((uint32_t)((uint32_t)(v49 >> 3ul) + (uint32_t)((_Bool)((uint32_t)(v49 & 7ul) != 0ul))) <= v47)) & 1)) goto b56;
    goto b57;
b46:
    v45 = v45_next;
    v44_next = v45;
    if (v111) goto b56;
b57:
    STORE(32, AT(v0, 8), 0ul);
    v55_next = v36;
    if (v43) goto b115;
    goto b116;
b58:
    v52 = v52_next;
    STORE(32, AT(v0, 8), v52);
    v55_next = v17;
b115:
    v55 = v55_next;
    LOAD(16, v130, AT(v0, 40));
    if ((_Bool)(v49 < (uint32_t)(v130))) goto b62;
    STORE(8, AT(v0, 12), (uint8_t)((_Bool)((_Bool)(v130 != 0u) ? (_Bool)(((unsigned)(_Bool)((_Bool)(v49 <= v73) ? 1u : v55) ^ 1u) & 1) : 0u)));
    v59_next = 0u;
    goto b140;
b62:
    v59_next = (uint16_t)((unsigned)v130 - (uint16_t)(v49));
b140:
    v59 = v59_next;
    STORE(16, AT(v0, 40), v59);
    goto b142;
b116:
    STORE(8, AT(v0, 12), 1u);
    STORE(16, AT(v0, 40), v72);
b142:
    STORE(32, AT(v0, 16), v76);
    STORE(16, v0, (uint16_t)(v75 ? 2u : 1u));
    STORE(16, AT(v0, 2), (uint16_t)(v69));
    if (v77) goto b148;
    if ((_Bool)(v76 == v68)) goto b84;
    LOAD(32, v153, AT(v0, 28));
    LOAD(32, v155, AT(v0, 32));
    STORE(32, AT(v0, 28), v49);
    STORE(32, AT(v0, 32), v153);
    STORE(32, AT(v0, 36), v155);
    goto b84;
b148:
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
static const union { uint8_t bytes[24]; uint32_t aligned; } data_11 = {{252, 255, 255, 255, 251, 255, 255, 255, 249, 255, 255, 255, 250, 255, 255, 255, 247, 255, 255, 255, 0, 0, 0, 0}};
static const union { uint8_t bytes[16]; uint32_t aligned; } data_12 = {{255, 255, 255, 255, 253, 255, 255, 255, 252, 255, 255, 255, 251, 255, 255, 255}};
static const union { uint8_t bytes[28]; uint32_t aligned; } data_14 = {{255, 255, 255, 255, 253, 255, 255, 255, 252, 255, 255, 255, 251, 255, 255, 255, 249, 255, 255, 255, 250, 255, 255, 255, 247, 255, 255, 255}};
static const union { uint8_t bytes[32]; uint32_t aligned; } data_15 = {{255, 255, 255, 255, 253, 255, 255, 255, 252, 255, 255, 255, 251, 255, 255, 255, 249, 255, 255, 255, 250, 255, 255, 255, 247, 255, 255, 255, 0, 0, 0, 0}};
static const void *const data_13[] = {&data_9, &data_8, &data_7, &data_6, &data_5, &data_4, &data_3, &data_2, &data_1, &data_0};
struct fields_1_8 { _Bool f0; uint8_t f1; };
struct fields_32_8 { uint32_t f0; uint8_t f1; };
struct fields_32_32 { uint32_t f0; uint32_t f1; };
struct fields_64_32 { uint64_t f0; uint32_t f1; };
PRIVATE void fill_with_16(uint64_t v0, uint64_t v1);
PRIVATE void follow_17(uint64_t v0, uint64_t v1, _Bool v2);
PRIVATE uint32_t edge_18(uint64_t v0, uint32_t v1, uint32_t v2, uint64_t v3);
PRIVATE uint64_t step_back_19(uint64_t v0, uint64_t v1);
PRIVATE uint64_t step_back_20(uint64_t v0, uint64_t v1);
PRIVATE void forget_keys_21(uint64_t v0);
PRIVATE uint64_t look_22(uint64_t v0, uint64_t v1, uint64_t v2, uint64_t v3);
PRIVATE uint64_t look_23(uint64_t v0, uint64_t v1, uint64_t v2, uint64_t v3, uint64_t v4);
PRIVATE uint64_t skip_24(uint64_t v0, uint32_t v1, uint32_t v2);
PRIVATE uint64_t skip_25(uint64_t v0, uint64_t v1, uint32_t v2, uint32_t v3);
PRIVATE uint64_t climb_26(uint64_t v0, uint64_t v1);
PRIVATE uint64_t climb_27(uint64_t v0, uint64_t v1);
PRIVATE uint32_t apart_28(uint64_t v0, uint64_t v1, uint64_t v2);
PRIVATE uint32_t apart_29(uint64_t v0, uint64_t v1, uint64_t v2, uint64_t v3);
PRIVATE void mark_changes_30(uint64_t v0, uint32_t v1, uint64_t v2, uint64_t v3);
PRIVATE uint32_t search_31(uint64_t v0, uint64_t v1, uint32_t v2);
PRIVATE void visit_32(uint64_t v0, uint64_t v1, uint64_t v2, _Bool v3, uint8_t v4);
PRIVATE void change_33(uint64_t v0, uint32_t v1, uint8_t v2);
PRIVATE void end_burst_34(uint64_t v0, uint32_t v1);
PRIVATE void take_event_35(uint64_t v0, uint64_t v1);
PRIVATE struct fields_32_32 keys_due_in_36(uint64_t v0);
PRIVATE _Bool tell_37(uint64_t v0, uint16_t v1);
PRIVATE struct fields_32_32 next_due_38(uint64_t v0);
PRIVATE _Bool scan_key_39(uint64_t v0, uint16_t v1, _Bool v2, uint64_t v3);
PRIVATE void scan_rows_40(uint64_t v0, uint64_t v1, uint64_t v2);
PRIVATE void find_longer_41(uint64_t v0, _Bool v1, uint64_t v2);
PRIVATE struct fields_1_8 admit_odd_step_42(uint64_t v0, uint64_t v1);
PRIVATE void place_43(uint64_t v0, uint64_t v1, uint64_t v2);
PRIVATE struct fields_1_8 accept_44(uint64_t v0, uint64_t v1);
PRIVATE void clock_45(uint64_t v0, uint64_t v1);
PRIVATE void to_change_46(uint64_t v0, uint64_t v1);
PRIVATE uint32_t record_entry_47(uint64_t v0, uint32_t v1, uint64_t v2);
PRIVATE struct fields_64_32 feed_events_48(uint64_t v0, uint64_t v1, uint64_t v2);
PRIVATE struct fields_64_32 feed_keys_49(uint64_t v0, uint64_t v1, uint64_t v2, uint64_t v3, uint64_t v4);
PRIVATE uint32_t review_50(uint64_t v0, uint64_t v1, uint64_t v2);
PRIVATE uint32_t gap_51(uint32_t v0, uint32_t v1);
PRIVATE uint32_t limit_52(uint32_t v0, uint64_t v1);
PRIVATE uint32_t check_53(uint64_t v0, uint16_t v1);
PRIVATE _Bool pass_54(uint64_t v0, uint64_t v1);
PRIVATE void press_55(uint64_t v0, uint16_t v1);
PRIVATE _Bool pairs_56(uint64_t v0, uint16_t v1, uint16_t v2);
PRIVATE void end_chord_57(uint64_t v0);
PRIVATE void pause_58(uint64_t v0, uint64_t v1);
PRIVATE void find_59(uint64_t v0, uint64_t v1, uint16_t v2, uint16_t v3, uint8_t v4, uint16_t v5, uint32_t v6);
PRIVATE uint32_t stroke_60(uint64_t v0, uint16_t v1, uint16_t v2);
PRIVATE void take_run_61(uint64_t v0, uint64_t v1, uint16_t v2, uint16_t v3);
PRIVATE void tell_62(uint64_t v0, uint64_t v1, uint64_t v2);
PRIVATE void give_press_63(uint64_t v0, uint16_t v1, uint16_t v2);
PRIVATE void confirm_chord_64(uint64_t v0);
PRIVATE uint32_t press_wait_65(uint64_t v0, uint16_t v1, uint16_t v2);
PRIVATE void tell_chord_taps_66(uint64_t v0, uint16_t v1, uint16_t v2);
PRIVATE struct fields_32_8 hold_67(uint64_t v0, uint16_t v1, uint16_t v2);
PRIVATE void announce_68(uint64_t v0, uint16_t v1, uint16_t v2, uint32_t v3, uint16_t v4, uint8_t v5, uint32_t v6, uint8_t v7);
PRIVATE _Bool push_69(uint64_t v0, uint64_t v1);
PRIVATE uint16_t take_70(uint64_t v0, uint32_t v1, uint32_t v2);
PRIVATE _Bool finish_71(uint64_t v0, uint16_t v1, uint16_t v2);
PRIVATE void next_timer_72(uint64_t v0, uint64_t v1, uint16_t v2, uint16_t v3);
PRIVATE _Bool is_due_73(uint64_t v0, uint16_t v1, uint16_t v2, uint32_t v3, uint32_t v4, uint32_t v5);
PRIVATE void give_repeats_74(uint64_t v0, uint16_t v1, uint16_t v2, uint32_t v3);
PRIVATE void fire_75(uint64_t v0, uint16_t v1, uint16_t v2, uint64_t v3);
PRIVATE struct fields_32_32 tap_limit_76(uint64_t v0, uint16_t v1, uint16_t v2);
PRIVATE uint16_t taps_before_77(uint64_t v0, uint16_t v1, uint16_t v2);
PRIVATE void give_long_press_78(uint64_t v0, uint16_t v1, uint16_t v2, uint32_t v3, uint16_t v4);
PRIVATE _Bool give_release_79(uint64_t v0, uint16_t v1, uint16_t v2, uint32_t v3, uint32_t v4, uint8_t v5);
PRIVATE void run_timers_80(uint64_t v0);
PRIVATE void most_overdue_81(uint64_t v0, uint64_t v1);
PRIVATE void closure_82(uint64_t v0, uint16_t v1, uint16_t v2, uint32_t v3, uint64_t v4);
PRIVATE void end_burst_83(uint64_t v0, uint32_t v1, uint16_t v2, uint8_t v3);
PRIVATE void untold_84(uint64_t v0, uint64_t v1, uint32_t v2, uint8_t v3);
PRIVATE uint32_t longest_step_85(uint32_t v0, uint32_t v1, uint64_t v2);
PRIVATE void advance_with_care_86(uint64_t v0, uint32_t v1, uint64_t v2, _Bool v3);

// <[core::mem::maybe_uninit::MaybeUninit<dwell_core::meter::active::Slot>]>::fill_with::<<dwell::array::Array<dwell_core::meter::active::Slot>>::new<dwell::meter::types::dwell_key_slot, <dwell_core::meter::active::Slot>::new>::{closure#0}>
PRIVATE void fill_with_16(uint64_t v0, uint64_t v1) {
    uint64_t v3_next, v8, v3, v4, v21, v23;
    v8 = v0 + (uint64_t)(v1 * 96ull);
    v3_next = v0;
    if ((_Bool)(v1 == 0ull)) goto b10;
b5:
    v3 = v3_next;
    v4 = v3 + 96ull;
    STORE(32, v3, 0ul);
    STORE(8, AT(v3, 4), 0u);
    STORE(8, AT(v3, 5), 0u);
    STORE(32, AT(v3, 8), 0ul);
    STORE(64, AT(v3, 12), 0xffffffffffffffffull);
    STORE(64, AT(v3, 20), 0ull);
    STORE(8, AT(v3, 28), 0u);
    STORE(8, AT(v3, 29), 0u);
    STORE(64, AT(v3, 32), 0xffffffffffffffffull);
    STORE(64, AT(v3, 40), 0ull);
    STORE(64, AT(v3, 48), 0xffffffffffffffffull);
    v21 = v3 + 56ull;
    STORE(32, v21 + 0, 0), STORE(32, v21 + 4, 0), STORE(32, v21 + 8, 0), STORE(32, v21 + 12, 0);
    STORE(64, AT(v3, 72), 0xffffffffffffffffull);
    v23 = v3 + 80ull;
    STORE(32, v23 + 0, 0), STORE(32, v23 + 4, 0), STORE(32, v23 + 8, 0), STORE(32, v23 + 12, 0);
    v3_next = v4;
    if ((_Bool)(v4 == v8)) goto b10;
    goto b5;
b10:
    return;
}

// <dwell_core::gestures::Gestures>::follow::<dwell::array::Array<dwell_core::keypad::key::KeypadKey>>
PRIVATE void follow_17(uint64_t v0, uint64_t v1, _Bool v2) {
    _Bool v80, v95, v101, v106, v111, v246;
    struct fields_32_32 v212;
    uint16_t v4_next, v8_next, v12_next, v66, v72, v77, v79, v83, v4, v8, v12, v137, v140, v156, v162, v163;
    uint16_t v169, v170, v201, v226, v227, v233, v234, v235, v237;
    uint32_t v19_next, v36, v41, v55, v89, v145, v149, v154, v161, v164, v175, v182, v20, v19, v189, v190;
    uint32_t v213, v215, v216, v241, v247;
    uint64_t v10_next, v14_next, v3, v24, v25, v26, v27, v29, v31, v39, v53, v54, v82, v85, v87, v10;
    uint64_t v99, v11, v105, v14, v135, v148, v153, v155, v177, v180, v183, v187, v197, v251;
    uint8_t v63, v110, v144, v152, v192, v228;
    union { uint8_t bytes[12]; uint32_t aligned; } v25_memory;
    union { uint8_t bytes[16]; uint32_t aligned; } v3_memory;
    union { uint8_t bytes[48]; uint64_t aligned; } v24_memory, v26_memory;
    union { uint8_t bytes[72]; uint64_t aligned; } v27_memory;
    v3 = (uintptr_t)&v3_memory;
    v24 = (uintptr_t)&v24_memory;
    v25 = (uintptr_t)&v25_memory;
    v26 = (uintptr_t)&v26_memory;
    v27 = (uintptr_t)&v27_memory;
    LOAD(64, v29, AT(v0, 72));
    LOAD(64, v31, AT(v0, 80));
    LOAD(32, v36, AT(v1, 12));
    v39 = v27 + 36ull;
    STORE(32, v39 + 0, 0), STORE(32, v39 + 4, 0), STORE(32, v39 + 8, 0), STORE(32, v39 + 12, 0);
    LOAD(32, v41, (uint64_t)(v0 + 288ull));
    STORE(64, AT(v27, 8), (uint64_t)(v0 + 284ull));
    STORE(64, AT(v27, 16), v29);
    STORE(64, AT(v27, 24), v31);
    STORE(32, AT(v27, 32), 0ul);
    STORE(32, AT(v27, 52), 0ul);
    STORE(16, AT(v27, 56), 1u);
    STORE(16, AT(v27, 58), 0u);
    STORE(32, AT(v27, 60), 0ul);
    STORE(32, AT(v27, 64), v41);
    STORE(32, AT(v27, 68), 0ul);
    STORE(32, v27, (uint32_t)((_Bool)(v36 != 0ul)));
    STORE(32, AT(v27, 4), v36);
    v53 = v0 + 88ull;
    LOAD(64, v54, AT(v1, 144));
    LOAD(32, v55, AT(v1, 152));
    STORE(64, v26, v54);
    STORE(64, AT(v26, 8), (uint64_t)(v55));
    STORE(64, AT(v26, 16), v1);
    STORE(64, AT(v26, 24), v27);
    STORE(64, AT(v26, 32), v0);
    STORE(64, AT(v26, 40), v53);
    LOAD(8, v63, AT(v0, 70));
    LOAD(16, v66, (uint64_t)(v0 + 282ull));
    if ((_Bool)((_Bool)((v63) & 1) ? (_Bool)(v66 != 12u) : 0u)) goto b69;
    goto b70;
b69:
    STORE(8, AT(v0, 70), 0u);
    LOAD(16, v72, AT(v0, 64));
    if ((_Bool)((v72) & 1)) goto b74;
    goto b75;
b74:
    LOAD(16, v77, AT(v0, 66));
    LOAD(16, v79, AT(v0, 68));
    v80 = give_release_79(v26, v77, v79, 0ul, 0ul, 3u);
    if (v80) goto b81;
b75:
    LOAD(64, v82, AT(v26, 8));
    v83 = (uint16_t)(v82);
    if ((_Bool)(v83 == 0u)) goto b70;
    v85 = v0 + 52ull;
    LOAD(64, v87, v26);
    v4_next = 0u;
    v8_next = 0u;
    v10_next = 0ull;
    v12_next = 1u;
    goto b88;
b81:
    STORE(16, AT(v0, 64), 0u);
    goto b75;
b88:
    v4 = v4_next;
    v8 = v8_next;
    v10 = v10_next;
    v12 = v12_next;
    v89 = stroke_60(v26, v8, v4);
    if ((_Bool)(((unsigned)(_Bool)(v89 < 256ul) & (_Bool)((uint8_t)(v89) == 2u)) & 1)) goto b94;
b7:
    v95 = v12 < v83;
    v99 = v95 ? (uint64_t)(((uint64_t)((v12) & 0xffffffffffffull) * 0x100010000ull) & 0xffffffffffffull) : 0ull;
    v11 = (uint64_t)((v99 >> 16ull) & 0xffffffffffffull);
    v4_next = (uint16_t)((uint64_t)((v99 >> 32ull) & 0xffffffffffffull));
    v8_next = (uint16_t)(v11);
    v10_next = v11;
    v12_next = (uint16_t)((unsigned)v12 + (uint16_t)(v95));
    if (v95) goto b88;
    goto b70;
b94:
    v101 = give_release_79(v26, v8, v4, 0ul, 0ul, 3u);
    if (v101) goto b102;
    goto b7;
b102:
    if ((_Bool)(v8 == v4)) goto b18;
    goto b16;
b18:
    v105 = (uint64_t)((uint64_t)((v10 & 0xffffull) & 0xffffffffffffull));
    v106 = v82 > v105;
    v14_next = (uint64_t)((uint64_t)(v106 ? (uint64_t)(v87 + v105 * 28u) : 0ull) + 25ull);
    if (v106) goto b109;
    goto b7;
b16:
    LOAD(8, v110, AT(v0, 63));
    v111 = v110 == 2u;
    v14_next = (uint64_t)((uint64_t)(v111 ? 0ull : v85) + 8ull);
    if (v111) goto b7;
b109:
    v14 = v14_next;
    memcpy(POINTER(v14), &(uint32_t){0ul}, 3);
    goto b7;
b70:
    if (v2) goto b113;
b114:
    goto b134;
b113:
    LOAD(64, v135, AT(v26, 16));
    LOAD(16, v137, AT(v135, 16));
    if ((_Bool)(v137 == 0u)) goto b139;
    goto b114;
b139:
    run_timers_80(v26);
    goto b114;
b134:
    LOAD(16, v140, AT(v1, 130));
    if ((_Bool)(v140 == 0u)) goto b142;
    take_event_35(v25, v1);
    LOAD(8, v144, AT(v25, 11));
    LOAD(32, v145, v25);
    if ((_Bool)(v144 == 2u)) goto b142;
    goto b147;
b142:
    LOAD(64, v148, AT(v1, 144));
    LOAD(32, v149, AT(v1, 152));
    STORE(64, v24, v148);
    STORE(64, AT(v24, 8), (uint64_t)(v149));
    STORE(64, AT(v24, 16), v1);
    STORE(64, AT(v24, 24), v27);
    STORE(64, AT(v24, 32), v0);
    STORE(64, AT(v24, 40), v53);
    goto b151;
b147:
    LOAD(8, v152, AT(v25, 8));
    LOAD(64, v153, AT(v1, 144));
    LOAD(32, v154, AT(v1, 152));
    v155 = (uint64_t)(v154);
    STORE(64, v24, v153);
    STORE(64, AT(v24, 8), v155);
    STORE(64, AT(v24, 16), v1);
    STORE(64, AT(v24, 24), v27);
    STORE(64, AT(v24, 32), v0);
    STORE(64, AT(v24, 40), v53);
    v156 = (uint16_t)(v145);
    if (v152 == 3u) goto b151;
    if (v152 == 0u) goto b158;
    if (v152 == 1u) goto b159;
    if (v152 == 2u) goto b160;
    goto b157;
b151:
    run_timers_80(v24);
    return;
b157:
    UNREACHABLE;
b158:
    LOAD(32, v161, AT(v0, 52));
    LOAD(16, v162, AT(v0, 56));
    LOAD(16, v163, AT(v0, 58));
    LOAD(32, v164, AT(v0, 60));
    if ((_Bool)((uint32_t)(v164 & 0xff000000ul) == 0x2000000ul)) goto b167;
    v169 = (uint16_t)(v163 < v162 ? v163 : v162);
    v170 = (uint16_t)(v163 > v162 ? v163 : v162);
    if ((_Bool)(((unsigned)(_Bool)(v169 == v156) | (_Bool)(v170 == v156)) & 1)) goto b174;
    goto b167;
b174:
    v175 = (uint32_t)(v164 >> 24ul);
    if ((_Bool)(v175 == 2ul)) goto b167;
    v177 = (uint64_t)(v162);
    v19_next = 0ul;
    if ((_Bool)(v155 > v177)) goto b21;
    goto b179;
b21:
    v180 = v153 + v177 * 28u;
    LOAD(32, v182, AT(v180, 16));
    v20 = (uint32_t)(v182 > v161 ? 0u + v182 - v161 : 0);
    v19_next = v20;
b179:
    v19 = v19_next;
    v183 = (uint64_t)(v163);
    if ((_Bool)(v155 > v183)) goto b185;
    goto b186;
b185:
    v187 = v153 + v183 * 28u;
    LOAD(32, v189, AT(v187, 16));
    v190 = (uint32_t)(v189 < v19 ? v189 : v19);
    LOAD(8, v192, AT(v187, 21));
    if ((_Bool)(v192 == 0u)) goto b194;
    LOAD(64, v197, AT(v187, 8));
    LOAD(16, v201, AT(v1, 16));
    if ((_Bool)((_Bool)((uint64_t)(v197 & 0xff00000000000000ull) == 0x200000000000000ull) ? 1u : (_Bool)((uint32_t)((uint32_t)(v201) << 4ul) < (uint32_t)(v197)))) goto b206;
b194:
    if ((_Bool)(((unsigned)(_Bool)(v19 >= v189) | (_Bool)((v175) & 1)) & 1)) goto b186;
    goto b210;
b206:
    if ((_Bool)((v175) & 1)) goto b186;
b210:
    v212 = tap_limit_76(v27, v169, v170);
    v213 = v212.f0;
    LOAD(32, v215, v27);
    LOAD(32, v216, AT(v27, 4));
    if ((_Bool)((_Bool)((uint32_t)(v213 | v215) == 0ul) ? 1u : (_Bool)(v190 < (uint32_t)((_Bool)((v213) & 1) ? (uint32_t)(v212.f1) : v216)))) goto b223;
b186:
    end_chord_57(v24);
    goto b167;
b223:
    take_run_61(v3, v24, v169, v170);
    tell_62(v27, v53, v3);
    LOAD(16, v226, AT(v0, 56));
    LOAD(16, v227, AT(v0, 58));
    LOAD(8, v228, AT(v0, 63));
    STORE(8, AT(v0, 63), 2u);
    if ((_Bool)(((unsigned)(_Bool)((uint32_t)(v164 & 255ul) == 2ul) & (_Bool)(v228 != 2u)) & 1)) goto b231;
    goto b232;
b231:
    v233 = (uint16_t)(v227 < v226 ? v227 : v226);
    v234 = (uint16_t)(v227 > v226 ? v227 : v226);
    STORE(16, AT(v0, 64), 1u);
    STORE(16, AT(v0, 66), v233);
    STORE(16, AT(v0, 68), v234);
    STORE(8, AT(v0, 70), 1u);
b232:
    LOAD(16, v235, AT(v0, 28));
    LOAD(16, v237, AT(v0, 30));
    if ((_Bool)((_Bool)(v235 == v169) ? (_Bool)(v237 == v170) : 0u)) goto b240;
    goto b167;
b240:
    STORE(16, AT(v0, 28), v163);
    STORE(16, AT(v0, 30), v163);
b167:
    v241 = stroke_60(v24, v156, v156);
    if ((_Bool)((uint8_t)((uint32_t)((v241 >> 8ul) & 0xfffffful)) == 0u)) goto b160;
    v246 = finish_71(v24, v156, v156);
    v247 = (uint32_t)(v145 & 0xfffful);
    if ((_Bool)(v154 > v247)) goto b249;
    goto b160;
b249:
    v251 = v153 + (uint64_t)(v247) * 28u;
    memcpy(POINTER(AT(v251, 25)), &(uint32_t){(uint32_t)(v246 ? 0ul : 2ul)}, 3);
    goto b160;
b159:
    press_55(v24, v156);
b160:
    goto b134;
}

// <dwell_core::meter::Listening<dwell::array::Array<dwell_core::meter::active::Slot>, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#0}, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#1}>>::edge::<u32>
PRIVATE uint32_t edge_18(uint64_t v0, uint32_t v1, uint32_t v2, uint64_t v3) {
    _Bool v5_next, v13_next, v17_next, v24_next, v87, v112, v5, v122, v18, v13, v17, v27, v24;
    struct fields_1_8 v119;
    uint32_t v23_next, v43_next, v46_next, v67, v73, v100, v120, v146, v23, v169, v170, v172, v43, v46;
    uint64_t v19_next, v34_next, v49_next, v54, v55, v56, v59, v64, v71, v75, v77, v80, v83, v90, v92, v98;
    uint64_t v114, v117, v121, v123, v124, v126, v136, v140, v19, v159, v163, v165, v166, v171, v34, v175;
    uint64_t v49;
    uint8_t v29_next, v39_next, v70, v86, v95, v110, v128, v138, v142, v149, v155, v31, v29, v40, v39;
    union { uint8_t bytes[24]; uint64_t aligned; } v54_memory;
    (void)&v119;
    v54 = (uintptr_t)&v54_memory;
    LOAD(64, v55, v0);
    LOAD(64, v56, v55);
    v43_next = 6ul;
    if ((_Bool)(v56 == 0ull)) goto b57;
    goto b58;
b57:
    STORE(64, v55, 0xffffffffffffffffull);
    v59 = v55 + 8ull;
    v64 = (_Bool)(v2 < 3ul) ? (uint64_t)((uint64_t)((uint64_t)(v2) << 8ull) + 0x300000000ull) : 0x300000001ull;
    if ((_Bool)((v64) & 1)) goto b50;
    goto b52;
b50:
    LOAD(32, v67, AT(v55, 80));
    v49_next = 0ull;
    v46_next = (uint32_t)((_Bool)(v1 < v67) ? 3ul : 5ul);
    goto b47;
b52:
    v70 = (uint8_t)((uint64_t)(v64 >> 8ull));
    v71 = (uint64_t)(v1);
    LOAD(32, v73, AT(v55, 80));
    LOAD(64, v75, AT(v55, 72));
    v77 = v75 + v71 * 96u;
    v49_next = 0ull;
    v46_next = 5ul;
    if ((_Bool)(v1 < v73)) goto b22;
    goto b47;
b22:
    LOAD(64, v80, AT(v55, 104));
    v19_next = 0ull;
    v23_next = 3ul;
    if ((_Bool)(v3 > v80)) goto b51;
    LOAD(64, v83, AT(v55, 120));
    place_43(v54, v59, (uint64_t)(v83 ^ v3));
    LOAD(8, v86, AT(v54, 20));
    v87 = (v86) & 1;
    v5_next = 0u;
    if (v87) goto b88;
    LOAD(64, v90, AT(v55, 96));
    LOAD(64, v92, AT(v54, 8));
    LOAD(8, v95, AT(v77, 5));
    LOAD(64, v98, AT(v77, 20));
    LOAD(32, v100, AT(v77, 8));
    v5_next = 0u;
    if ((_Bool)((int64_t)(uint64_t)((uint64_t)(v92 + v90) - (uint64_t)(v98 + (uint64_t)((_Bool)(v95 == 2u) ? (uint64_t)(v100) : 0ull))) < (int64_t)0ull)) goto b106;
    goto b88;
b106:
    if ((_Bool)(v70 == 1u)) goto b12;
    LOAD(8, v110, AT(v77, 4));
    v112 = ((unsigned)(_Bool)(v70 != 0u) ^ (_Bool)((v110) & 1)) & 1;
    LOAD(64, v114, AT(v55, 128));
    if ((_Bool)(v114 == 0ull)) goto b9;
    goto b8;
b12:
    LOAD(64, v117, AT(v55, 128));
    v5_next = 1u;
    if ((_Bool)(v117 == 0ull)) goto b6;
    goto b88;
b9:
    v5_next = 0u;
    if (v112) goto b6;
    goto b88;
b8:
    v5_next = 0u;
    if (v112) goto b7;
b88:
    v5 = v5_next;
    v119 = accept_44(v59, v54);
    LOAD(32, v120, AT(v55, 80));
    LOAD(64, v121, AT(v55, 72));
    v122 = v1 < v120;
    v123 = v121 + v71 * 96u;
    v124 = v122 ? v123 : 0ull;
    if (v122) goto b15;
    LOAD(64, v126, v55);
    v19_next = (uint64_t)(v126 + 1ull);
    v23_next = 5ul;
    goto b51;
b6:
    LOAD(8, v128, AT(v55, 30));
    v5_next = 1u;
    v19_next = 0ull;
    v23_next = 2ul;
    if ((_Bool)((_Bool)(v70 != 0u) ? (_Bool)((v128) & 1) : 0u)) goto b88;
    goto b51;
b7:
    v5_next = 1u;
    v19_next = 0ull;
    v23_next = 2ul;
    if ((_Bool)(v70 == 0u)) goto b51;
    goto b88;
b15:
    v13_next = 0u;
    v17_next = 1u;
    if ((_Bool)(((unsigned)v5 | v87) & 1)) goto b28;
    LOAD(64, v136, AT(v55, 96));
    LOAD(8, v138, AT(v123, 5));
    v18 = v138 == 0u;
    if (v18) goto b14;
    LOAD(64, v140, AT(v123, 20));
    LOAD(8, v142, AT(v124, 4));
    LOAD(32, v146, (uint64_t)((uint64_t)(v55 + 32ull) + (uint64_t)(v142) * 4u));
    v13_next = 0u;
    v17_next = 1u;
    if ((_Bool)((int64_t)(uint64_t)(v136 - v140) < (int64_t)(uint64_t)(v146))) goto b14;
    goto b28;
b14:
    v13_next = 1u;
    v17_next = v18;
b28:
    v13 = v13_next;
    v17 = v17_next;
    LOAD(8, v149, AT(v124, 4));
    v27 = ((unsigned)(_Bool)(v70 != 0u) ^ (_Bool)((v149) & 1)) & 1;
    v24_next = v27;
    if ((_Bool)(((unsigned)v5 | v27) & 1)) goto b153;
    LOAD(8, v155, AT(v55, 29));
    v24_next = (_Bool)(((unsigned)(_Bool)(((unsigned)v17 & (_Bool)((v155) & 1)) & 1) ^ 1u) & 1);
    goto b153;
b51:
    v19 = v19_next;
    v23 = v23_next;
    v49_next = v19;
    v46_next = v23;
    goto b47;
b153:
    v24 = v24_next;
    LOAD(64, v159, v55);
    STORE(64, v55, (uint64_t)(v159 + 1ull));
    if ((_Bool)(v86 == 0u)) goto b33;
    goto b30;
b33:
    v31 = (_Bool)(v70 == 2u) ? 4u : 0u;
    v29_next = v31;
    if (v13) goto b162;
    goto b32;
b30:
    visit_32(v0, 4ull, 0ull, 1u, 4u);
    v29_next = 4u;
b162:
    v29 = v29_next;
    if (v24) goto b42;
    goto b48;
b32:
    end_burst_34(v0, v1);
    v29_next = v31;
    goto b162;
b48:
    LOAD(64, v163, v55);
    v43_next = 6ul;
    if ((_Bool)(v163 == 0ull)) goto b38;
    goto b58;
b37:
    LOAD(64, v165, AT(v55, 72));
    v166 = v165 + v71 * 96u;
    v34_next = 0ull;
    if (v70 == 0u) goto b36;
    if (v70 == 1u) goto b41;
    goto b167;
b36:
    LOAD(32, v169, AT(v166, 92));
    v170 = (uint32_t)((uint32_t)(0u + v169 + 1ul) < v169 ? 0xfffffffful : (uint32_t)(0u + v169 + 1ul));
    STORE(32, AT(v166, 92), v170);
    LOAD(64, v171, v55);
    v34_next = (uint64_t)(v171 + 1ull);
    goto b167;
b38:
    STORE(64, v55, 0xffffffffffffffffull);
    LOAD(32, v172, AT(v55, 80));
    v34_next = 0ull;
    if ((_Bool)(v1 < v172)) goto b37;
b167:
    v34 = v34_next;
    STORE(64, v55, v34);
b42:
    v39_next = v29;
    v43_next = 7ul;
    if (v27) goto b45;
    goto b58;
b41:
    STORE(8, AT(v166, 29), 4u);
    LOAD(64, v175, v55);
    STORE(64, v55, (uint64_t)(v175 + 1ull));
    change_33(v0, v1, 4u);
    end_burst_34(v0, v1);
    v40 = (uint8_t)(v29 > 3u ? v29 : 3u);
    v39_next = v40;
b45:
    v39 = v39_next;
    change_33(v0, v1, v39);
    v43_next = 7ul;
b58:
    v43 = v43_next;
    return v43;
b47:
    v49 = v49_next;
    v46 = v46_next;
    STORE(64, v55, v49);
    v43_next = v46;
    goto b58;
}

// dwell_core::search::step_back::<dwell_core::search::log::Event>
PRIVATE uint64_t step_back_19(uint64_t v0, uint64_t v1) {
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
PRIVATE uint64_t step_back_20(uint64_t v0, uint64_t v1) {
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
PRIVATE void forget_keys_21(uint64_t v0) {
    uint16_t v10;
    uint32_t v20;
    uint64_t v2_next, v7, v18, v24, v26, v2, v4;
    uint8_t v14;
    union { uint8_t bytes[12]; uint32_t aligned; } v7_memory;
    v7 = (uintptr_t)&v7_memory;
b9:
    LOAD(16, v10, AT(v0, 130));
    if ((_Bool)(v10 == 0u)) goto b12;
    take_event_35(v7, v0);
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
PRIVATE uint64_t look_22(uint64_t v0, uint64_t v1, uint64_t v2, uint64_t v3) {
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
PRIVATE uint64_t look_23(uint64_t v0, uint64_t v1, uint64_t v2, uint64_t v3, uint64_t v4) {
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
PRIVATE uint64_t skip_24(uint64_t v0, uint32_t v1, uint32_t v2) {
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
PRIVATE uint64_t skip_25(uint64_t v0, uint64_t v1, uint32_t v2, uint32_t v3) {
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
PRIVATE uint64_t climb_26(uint64_t v0, uint64_t v1) {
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
PRIVATE uint64_t climb_27(uint64_t v0, uint64_t v1) {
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
PRIVATE uint32_t apart_28(uint64_t v0, uint64_t v1, uint64_t v2) {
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
    v49 = step_back_19(v73, v1);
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
    v29 = look_23(v73, v1, v21, v108, v60);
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
    v121 = skip_25(v113, v114, v119, v120);
    v23_next = (uint64_t)(v85 - v121);
    goto b24;
b32:
    v122 = climb_26(v113, v114);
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
PRIVATE uint32_t apart_29(uint64_t v0, uint64_t v1, uint64_t v2, uint64_t v3) {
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
    v50 = step_back_20(v80, v2);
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
    v30 = look_22(v64, v21, v127, v65);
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
    v141 = skip_24(v63, v139, v140);
    v23_next = (uint64_t)(v121 - v141);
    goto b24;
b33:
    v142 = climb_27(v134, v133);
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

// <dwell_core::meter::active::Keys<dwell::array::Array<dwell_core::meter::active::Slot>>>::mark_changes
PRIVATE void mark_changes_30(uint64_t v0, uint32_t v1, uint64_t v2, uint64_t v3) {
    uint32_t v19, v20, v22;
    uint64_t v5_next, v9, v12, v13, v14, v5, v4, v18;
    v9 = (uint64_t)(v1);
    if ((_Bool)(v3 > v9)) goto b11;
    v12 = v0 + v3 * 96u;
    v13 = (uint64_t)(v9 - v3);
    v14 = (uint64_t)(v13 < v3 ? v13 : v3);
    v5_next = 0ull;
    if ((_Bool)(v14 == 0ull)) goto b11;
b6:
    v5 = v5_next;
    v4 = (uint64_t)(v5 + 1ull);
    v18 = v12 + v5 * 96u;
    LOAD(32, v19, (uint64_t)(v0 + v5 * 96u));
    LOAD(32, v20, (uint64_t)(v2 + v5 * 4u));
    LOAD(32, v22, v18);
    STORE(32, v18, (uint32_t)(v22 | (uint32_t)(v20 ^ v19)));
    v5_next = v4;
    if ((_Bool)(v4 == v14)) goto b11;
    goto b6;
b11:
    return;
}

// <dwell_core::meter::active::Keys<dwell::array::Array<dwell_core::meter::active::Slot>>>::search
PRIVATE uint32_t search_31(uint64_t v0, uint64_t v1, uint32_t v2) {
    uint32_t v4_next, v8_next, v13_next, v18_next, v20_next, v3, v24, v4, v8, v41, v21, v13, v18, v20, v44;
    uint64_t v10_next, v22, v26, v28, v29, v35, v12, v38, v10, v11;
    v3 = (uint32_t)(v2 >> 5ul);
    v22 = (uint64_t)(v3);
    LOAD(32, v24, AT(v0, 24));
    v26 = (uint64_t)(v1 + v22);
    LOAD(64, v28, AT(v0, 8));
    v29 = (uint64_t)(v28 + v1);
    v13_next = v2;
    if ((_Bool)(((unsigned)(_Bool)(v29 < v26) | (_Bool)(v29 > (uint64_t)(v24))) & 1)) goto b33;
    LOAD(64, v35, AT(v0, 16));
    v12 = v35 + v26 * 96u;
    v38 = v12 + (uint64_t)((uint64_t)(v28 - v22) * 96ull);
    v13_next = 0xfffffffful;
    if ((_Bool)(v28 == v22)) goto b33;
    v4_next = v3;
    v8_next = (uint32_t)(0xfffffffful << ((uint32_t)(v2 & 31ul) & 31ul));
    v10_next = v12;
b19:
    v4 = v4_next;
    v8 = v8_next;
    v10 = v10_next;
    LOAD(32, v41, v10);
    v21 = (uint32_t)(v41 & v8);
    v18_next = v4;
    v20_next = v21;
    if ((_Bool)(v21 == 0ul)) goto b6;
    goto b16;
b33:
    v13 = v13_next;
    return v13;
b16:
    v18 = v18_next;
    v20 = v20_next;
    v44 = (uint32_t)(trailing_zeros(v20));
    v13_next = (uint32_t)(v44 | (uint32_t)(v18 << 5ul));
    goto b33;
b6:
    v11 = v10 + 96ull;
    v4_next = (uint32_t)(v4 + 1ul);
    v8_next = 0xfffffffful;
    v10_next = v11;
    v13_next = 0xfffffffful;
    if ((_Bool)(v11 == v38)) goto b33;
    goto b19;
}

// <dwell_core::meter::Listening<dwell::array::Array<dwell_core::meter::active::Slot>, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#0}, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#1}>>::visit
PRIVATE void visit_32(uint64_t v0, uint64_t v1, uint64_t v2, _Bool v3, uint8_t v4) {
    _Bool v20_next, v30, v24, v20;
    uint32_t v11_next, v11, v38, v43, v45, v55, v68, v12;
    uint64_t v6_next, v13_next, v27, v7, v31, v36, v6, v42, v46, v48, v51, v13, v62, v64, v65, v9;
    uint8_t v16_next, v16, v58, v70;
    LOAD(64, v27, v0);
    LOAD(64, v7, v27);
    if ((_Bool)(v7 < 0x7fffffffffffffffull)) goto b8;
    goto b29;
b8:
    v30 = v2 == 0ull;
    v31 = v27 + 56ull;
    v36 = v27 + 32ull;
    v6_next = v7;
    v11_next = 0ul;
b14:
    v6 = v6_next;
    v11 = v11_next;
    STORE(64, v27, (uint64_t)(v6 + 1ull));
    LOAD(32, v38, AT(v27, 60));
    v13_next = v6;
    if ((_Bool)(v30 ? (_Bool)(v38 == 0ul) : 0u)) goto b41;
    LOAD(64, v42, AT(v27, 64));
    v43 = search_31(v31, v42, v11);
    LOAD(32, v45, AT(v27, 80));
    LOAD(64, v46, AT(v27, 72));
    v48 = v46 + (uint64_t)(v43) * 96u;
    v13_next = v6;
    if ((_Bool)(v43 < v45)) goto b19;
    goto b41;
b19:
    v51 = (uint64_t)((uint32_t)(v43 >> 5ul));
    v16_next = 2u;
    if ((_Bool)(v2 > v51)) goto b18;
    goto b21;
b18:
    LOAD(32, v55, (uint64_t)(v1 + v51 * 4u));
    v16_next = (uint8_t)((unsigned)(uint8_t)((uint32_t)(v55 >> ((uint32_t)(v43 & 31ul) & 31ul))) & 1u);
    goto b21;
b41:
    v13 = v13_next;
    STORE(64, v27, v13);
    goto b29;
b21:
    v16 = v16_next;
    LOAD(8, v58, AT(v48, 4));
    v24 = v16 == (uint8_t)((_Bool)(((unsigned)(_Bool)((v58) & 1) ^ 1u) & 1));
    LOAD(64, v62, AT(v27, 96));
    LOAD(64, v64, AT(v48, 20));
    v65 = (uint64_t)(v62 - v64);
    LOAD(32, v68, (uint64_t)(v36 + (uint64_t)(v58) * 4u));
    LOAD(8, v70, AT(v48, 5));
    v20_next = 0u;
    if ((_Bool)(v70 == 0u)) goto b72;
    v20_next = v24;
    if ((_Bool)((int64_t)v65 < (int64_t)0ull)) goto b72;
    v20_next = (_Bool)(v65 >= (uint64_t)(v68));
b72:
    v20 = v20_next;
    STORE(64, v27, v6);
    v12 = (uint32_t)(v43 + 1ul);
    if ((_Bool)(((unsigned)v3 | v20) & 1)) goto b76;
    goto b77;
b29:
    return;
b76:
    end_burst_34(v0, v43);
b77:
    if (v24) goto b78;
b10:
    LOAD(64, v9, v27);
    v6_next = v9;
    v11_next = v12;
    if ((_Bool)(v9 < 0x7fffffffffffffffull)) goto b14;
    goto b29;
b78:
    change_33(v0, v43, v4);
    goto b10;
}

// <dwell_core::meter::Listening<dwell::array::Array<dwell_core::meter::active::Slot>, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#0}, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#1}>>::change
PRIVATE void change_33(uint64_t v0, uint32_t v1, uint8_t v2) {
    _Bool v4_next, v10_next, v5, v37, v4, v64, v10;
    uint32_t v25, v46, v47, v63, v69, v77, v91, v94, v96, v100, v103, v104, v110, v118, v122, v128;
    uint64_t v19, v20, v30, v32, v39, v42, v75, v86, v101, v108, v109, v120, v121, v126, v127, v130;
    uint64_t v133;
    uint8_t v34, v36, v51, v52, v53, v56, v57, v59, v61;
    LOAD(64, v19, v0);
    LOAD(64, v20, v19);
    if ((_Bool)(v20 == 0ull)) goto b21;
    goto b22;
b21:
    STORE(64, v19, 0xffffffffffffffffull);
    LOAD(32, v25, AT(v19, 80));
    if ((_Bool)(v1 < v25)) goto b27;
    STORE(64, v19, 0ull);
    goto b22;
b27:
    LOAD(64, v30, AT(v19, 72));
    v32 = v30 + (uint64_t)(v1) * 96u;
    LOAD(8, v34, AT(v32, 4));
    v5 = (v34) & 1;
    LOAD(8, v36, AT(v32, 5));
    v37 = v36 == 0u;
    LOAD(64, v39, AT(v19, 96));
    if (v37) goto b40;
    goto b9;
b40:
    LOAD(64, v42, AT(v32, 20));
    if ((_Bool)((int64_t)(uint64_t)(v39 - v42) < (int64_t)0ull)) goto b6;
    goto b7;
b9:
    LOAD(32, v46, AT(v32, 84));
    v47 = (uint32_t)((uint32_t)(0u + v46 + 1ul) < v46 ? 0xfffffffful : (uint32_t)(0u + v46 + 1ul));
    STORE(32, AT(v32, 84), v47);
    v4_next = v5;
    goto b48;
b7:
    v4_next = 1u;
    if (v5) goto b48;
    goto b8;
b6:
    STORE(64, AT(v19, 148), v42);
    LOAD(8, v51, AT(v32, 29));
    v52 = (uint8_t)(v2 > v51 ? v2 : v51);
    v53 = (uint8_t)(v52 > 1u ? v52 : 1u);
    STORE(8, AT(v32, 29), (uint8_t)(v5 ? 4u : v53));
    v4_next = v5;
    goto b48;
b8:
    LOAD(8, v56, AT(v32, 29));
    v57 = (uint8_t)(v2 > v56 ? v2 : v56);
    STORE(8, AT(v32, 29), v57);
    v4_next = 0u;
b48:
    v4 = v4_next;
    LOAD(8, v59, AT(v32, 28));
    LOAD(8, v61, AT(v32, 29));
    LOAD(32, v63, AT(v19, 48));
    v64 = ((unsigned)v4 ^ 1u) & 1;
    STORE(8, AT(v32, 4), (uint8_t)(v64));
    LOAD(32, v69, (uint64_t)((uint64_t)(v19 + 32ull) + (uint64_t)(v64) * 4u));
    if (v37) goto b12;
    LOAD(64, v75, AT(v32, 20));
    v77 = (uint32_t)((uint64_t)(v39 - v75));
    if ((_Bool)((_Bool)((_Bool)(v36 == 1u) ? (_Bool)((_Bool)(v59 > 1u) ? 1u : (_Bool)(v61 != 4u)) : 0u) ? (_Bool)(v63 > v77) : 0u)) goto b82;
    goto b16;
b12:
    STORE(8, AT(v32, 5), 1u);
    STORE(64, AT(v32, 12), v39);
    STORE(64, AT(v32, 20), v39);
    v10_next = (_Bool)(v69 == 0ul);
    goto b84;
b82:
    LOAD(64, v86, AT(v32, 12));
    if ((_Bool)((int64_t)(uint64_t)(v86 - v75) < (int64_t)0ull)) goto b14;
    STORE(8, AT(v32, 5), 1u);
    STORE(32, AT(v32, 8), v77);
    STORE(64, AT(v32, 20), v39);
    v10_next = 1u;
    goto b84;
b14:
    LOAD(32, v91, AT(v32, 8));
    STORE(64, AT(v32, 20), (uint64_t)(v75 - (uint64_t)(v91)));
    v94 = (uint32_t)((uint32_t)(0u + v91 + v77) < v91 ? 0xfffffffful : (uint32_t)(0u + v91 + v77));
    STORE(8, AT(v32, 5), 2u);
    STORE(32, AT(v32, 8), v94);
    v10_next = (_Bool)(v94 >= v69);
    goto b84;
b16:
    STORE(8, AT(v32, 5), 1u);
    STORE(32, AT(v32, 8), v77);
    STORE(64, AT(v32, 20), v39);
    v10_next = (_Bool)(v69 == 0ul);
b84:
    v10 = v10_next;
    LOAD(32, v96, AT(v19, 56));
    STORE(32, AT(v19, 56), (uint32_t)(v96 + (uint32_t)(v5 ? 0xfffffffful : 1ul)));
    v100 = (uint32_t)(v1 >> 5ul);
    v101 = (uint64_t)(v100);
    v103 = (uint32_t)(1ul << ((uint32_t)(v1 & 31ul) & 31ul));
    LOAD(32, v104, AT(v19, 80));
    if ((_Bool)(v100 < v104)) goto b106;
    goto b107;
b106:
    LOAD(64, v108, AT(v19, 72));
    v109 = v108 + v101 * 96u;
    LOAD(32, v110, v109);
    STORE(32, v109, (uint32_t)(v5 ? (uint32_t)(v110 & (uint32_t)(v103 ^ 0xfffffffful)) : (uint32_t)(v110 | v103)));
b107:
    if (v37) goto b115;
    goto b116;
b115:
    LOAD(32, v118, AT(v19, 60));
    STORE(32, AT(v19, 60), (uint32_t)(v118 + 1ul));
    LOAD(64, v120, AT(v19, 64));
    v121 = (uint64_t)(v120 + v101);
    LOAD(32, v122, AT(v19, 80));
    if ((_Bool)(v121 < (uint64_t)(v122))) goto b125;
    goto b116;
b125:
    LOAD(64, v126, AT(v19, 72));
    v127 = v126 + v121 * 96u;
    LOAD(32, v128, v127);
    STORE(32, v127, (uint32_t)(v128 | v103));
    LOAD(64, v130, v19);
    STORE(64, v19, (uint64_t)(v130 + 1ull));
    if (v10) goto b132;
    goto b22;
b116:
    LOAD(64, v133, v19);
    STORE(64, v19, (uint64_t)(v133 + 1ull));
    if (v10) goto b132;
    goto b22;
b132:
    end_burst_34(v0, v1);
b22:
    return;
}

// <dwell_core::meter::Listening<dwell::array::Array<dwell_core::meter::active::Slot>, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#0}, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#1}>>::end_burst
PRIVATE void end_burst_34(uint64_t v0, uint32_t v1) {
    _Bool v77, v105, v114, v129, v173, v205;
    uint32_t v10_next, v29_next, v46, v60, v62, v71, v93, v94, v98, v100, v101, v11, v10, v121, v123, v124;
    uint32_t v148, v149, v151, v152, v29, v154, v161, v170, v187, v189, v202;
    uint64_t v12_next, v18_next, v25_next, v26_next, v30_next, v34_next, v38_next, v40, v41, v31, v42, v49, v51, v56, v57, v64;
    uint64_t v66, v74, v75, v97, v27, v113, v19, v116, v120, v131, v132, v133, v139, v140, v141, v145;
    uint64_t v12, v18, v150, v25, v26, v157, v160, v166, v167, v183, v203, v204, v30, v209, v211, v216;
    uint64_t v223, v225, v229, v34, v38, v234;
    uint8_t v3_next, v8_next, v15_next, v16_next, v20_next, v28_next, v53, v76, v6, v89, v103, v9, v4, v3, v8, v17;
    uint8_t v127, v15, v16, v20, v28, v176, v178;
    union { uint8_t bytes[24]; uint64_t aligned; } v40_memory, v41_memory;
    v40 = (uintptr_t)&v40_memory;
    v41 = (uintptr_t)&v41_memory;
    LOAD(64, v31, v0);
    LOAD(64, v42, v31);
    if ((_Bool)(v42 == 0ull)) goto b37;
    goto b43;
b37:
    STORE(64, v31, 0xffffffffffffffffull);
    LOAD(32, v46, AT(v31, 80));
    v34_next = v31;
    v38_next = 1ull;
    if ((_Bool)(v1 < v46)) goto b36;
    goto b48;
b36:
    LOAD(64, v49, AT(v31, 72));
    v51 = v49 + (uint64_t)(v1) * 96u;
    LOAD(8, v53, AT(v51, 5));
    v34_next = v31;
    v38_next = 1ull;
    if ((_Bool)(v53 == 0u)) goto b48;
    v56 = v51 + 4ull;
    v57 = v31 + 88ull;
    LOAD(32, v60, AT(v31, 40));
    LOAD(32, v62, AT(v31, 44));
    LOAD(64, v64, AT(v51, 20));
    LOAD(64, v66, AT(v51, 12));
    if ((_Bool)(v53 == 2u)) goto b68;
    goto b69;
b68:
    LOAD(32, v71, AT(v51, 8));
    STORE(64, AT(v51, 20), (uint64_t)(v64 + (uint64_t)(v71)));
b69:
    v74 = (uint64_t)(v64 - v66);
    STORE(8, AT(v51, 5), 0u);
    v75 = v51 + 28ull;
    LOAD(8, v76, AT(v51, 4));
    v77 = (v76) & 1;
    if ((_Bool)(v74 > (uint64_t)((uint64_t)(v60) << 4ull))) goto b81;
b82:
    LOAD(8, v6, AT(v51, 28));
    if ((_Bool)(v6 < 2u)) goto b84;
    goto b85;
b81:
    STORE(8, AT(v51, 29), 4u);
    goto b82;
b84:
    if (v77) goto b21;
    goto b87;
b85:
    if (v77) goto b22;
    goto b7;
b87:
    LOAD(8, v89, AT(v51, 29));
    STORE(8, AT(v51, 29), (uint8_t)((_Bool)(v89 != 0u)));
b22:
    LOAD(32, v93, AT(v51, 88));
    v94 = (uint32_t)((uint32_t)(0u + v93 + 1ul) < v93 ? 0xfffffffful : (uint32_t)(0u + v93 + 1ul));
    STORE(32, AT(v51, 88), v94);
    v20_next = 2u;
    v25_next = 0ull;
    v26_next = 0ull;
    v28_next = 0u;
    v29_next = 2ul;
    goto b95;
b7:
    v97 = (uint64_t)(v74 < 0xffffffffull ? v74 : 0xffffffffull);
    v98 = (uint32_t)(v97);
    LOAD(32, v100, AT(v51, 64));
    v101 = (uint32_t)(v100 > v98 ? v100 : v98);
    STORE(32, AT(v51, 64), v101);
    LOAD(8, v103, AT(v51, 29));
    v3_next = v6;
    v8_next = 0u;
    v10_next = 0ul;
    if ((_Bool)(v103 == 0u)) goto b14;
    v11 = review_50(v75, v66, v57);
    LOAD(8, v9, AT(v51, 29));
    LOAD(8, v4, AT(v51, 28));
    v3_next = v4;
    v8_next = v9;
    v10_next = v11;
b14:
    v3 = v3_next;
    v8 = v8_next;
    v10 = v10_next;
    v105 = v8 != 4u;
    LOAD(64, v27, AT(v51, 32));
    STORE(8, AT(v51, 28), (uint8_t)((_Bool)(((unsigned)v105 & (_Bool)(v10 == 0ul)) & 1)));
    STORE(8, AT(v51, 29), 0u);
    STORE(64, AT(v51, 32), v66);
    v12_next = 88ull;
    v15_next = 2u;
    v16_next = 0u;
    v18_next = 0ull;
    if (v105) goto b110;
    goto b24;
b110:
    v113 = (uint64_t)(v66 - (uint64_t)(v27 + (uint64_t)(v10)));
    v19 = (uint64_t)((int64_t)v113 > (int64_t)0ull ? v113 : 0ull);
    v17 = (uint8_t)((unsigned)v8 >> 1u);
    v114 = v3 == 3u;
    LOAD(64, v116, AT(v51, 48));
    if ((_Bool)(v19 < v116)) goto b118;
    goto b119;
b21:
    v120 = (uint64_t)(v74 < 0xffffffffull ? v74 : 0xffffffffull);
    v121 = (uint32_t)(v120);
    LOAD(32, v123, AT(v51, 64));
    v124 = (uint32_t)(v123 > v121 ? v123 : v121);
    STORE(32, AT(v51, 64), v124);
    LOAD(8, v127, AT(v51, 29));
    v129 = (_Bool)(v6 == 1u) ? (_Bool)(v127 == 0u) : 0u;
    LOAD(64, v131, AT(v51, 32));
    v132 = (uint64_t)(v66 - v131);
    v133 = (uint64_t)((int64_t)v132 > (int64_t)0ull ? v132 : 0ull);
    STORE(8, AT(v51, 28), (uint8_t)((_Bool)(v129 ? (_Bool)(v133 < (uint64_t)(v62)) : 0u) ? 3u : 2u));
    STORE(64, AT(v51, 32), v66);
    v20_next = 2u;
    v25_next = 0ull;
    v26_next = 0ull;
    v28_next = 0u;
    v29_next = 1ul;
    if (v129) goto b23;
    goto b95;
b23:
    LOAD(64, v139, AT(v51, 72));
    v140 = (uint64_t)(v139 < v133 ? v139 : v133);
    STORE(64, AT(v51, 72), v140);
    v20_next = 2u;
    v25_next = 0ull;
    v26_next = 0ull;
    v28_next = 0u;
    v29_next = 1ul;
    goto b95;
b118:
    STORE(64, AT(v51, 48), v19);
b119:
    LOAD(64, v141, AT(v51, 40));
    if ((_Bool)(v19 > v141)) goto b143;
    goto b13;
b143:
    STORE(64, AT(v51, 40), v19);
b13:
    LOAD(64, v145, AT(v51, 56));
    STORE(64, AT(v51, 56), (uint64_t)(v145 + v19));
    LOAD(32, v148, AT(v51, 68));
    v149 = (uint32_t)((uint32_t)(0u + v148 + 1ul) < v148 ? 0xfffffffful : (uint32_t)(0u + v148 + 1ul));
    STORE(32, AT(v51, 68), v149);
    v12_next = 76ull;
    v15_next = 1u;
    v16_next = v17;
    v18_next = v19;
    v20_next = 0u;
    v25_next = v19;
    v26_next = v27;
    v28_next = v17;
    v29_next = 0ul;
    if (v114) goto b24;
    goto b95;
b24:
    v12 = v12_next;
    v15 = v15_next;
    v16 = v16_next;
    v18 = v18_next;
    v150 = v56 + v12;
    LOAD(32, v151, v150);
    v152 = (uint32_t)((uint32_t)(0u + v151 + 1ul) < v151 ? 0xfffffffful : (uint32_t)(0u + v151 + 1ul));
    STORE(32, v150, v152);
    v20_next = v15;
    v25_next = v18;
    v26_next = v27;
    v28_next = v16;
    v29_next = 0ul;
b95:
    v20 = v20_next;
    v25 = v25_next;
    v26 = v26_next;
    v28 = v28_next;
    v29 = v29_next;
    LOAD(32, v154, AT(v31, 60));
    STORE(32, AT(v31, 60), (uint32_t)(v154 + 0xfffffffful));
    LOAD(64, v157, AT(v31, 64));
    v160 = (uint64_t)(v157 + (uint64_t)((uint32_t)(v1 >> 5ul)));
    LOAD(32, v161, AT(v31, 80));
    if ((_Bool)(v160 < (uint64_t)(v161))) goto b164;
    goto b165;
b164:
    LOAD(64, v166, AT(v31, 72));
    v167 = v166 + v160 * 96u;
    LOAD(32, v170, v167);
    STORE(32, v167, (uint32_t)(v170 & (uint32_t)((uint32_t)(1ul << ((uint32_t)(v1 & 31ul) & 31ul)) ^ 0xfffffffful)));
b165:
    v173 = v20 == 2u;
    if (v173) goto b33;
    LOAD(8, v176, AT(v31, 28));
    LOAD(8, v178, AT(v31, 180));
    if ((_Bool)(v178 == 2u)) goto b180;
    LOAD(64, v183, AT(v31, 168));
    if ((_Bool)(v25 > v183)) goto b180;
    LOAD(32, v187, AT(v31, 176));
    v189 = (uint32_t)(0ul - (uint32_t)(v176));
    if ((_Bool)((_Bool)(v25 == v183) ? (_Bool)((uint32_t)(v1 ^ v189) > (uint32_t)(v187 ^ v189)) : 0u)) goto b180;
    goto b33;
b180:
    STORE(64, AT(v31, 160), v26);
    STORE(64, AT(v31, 168), v25);
    STORE(32, AT(v31, 176), v1);
    STORE(8, AT(v31, 180), v20);
    STORE(8, AT(v31, 181), 0u);
    STORE(8, AT(v31, 182), v28);
b33:
    v202 = (uint32_t)((uint8_t)((unsigned)(uint8_t)((unsigned)v28 << 2u) | v20));
    LOAD(64, v203, v31);
    v204 = (uint64_t)(v203 + 1ull);
    STORE(64, v31, v204);
    v205 = v204 > 0x7ffffffffffffffeull;
    v30_next = 0ull;
    if (v205) goto b206;
    STORE(64, v31, (uint64_t)(v203 + 2ull));
    v30_next = v31;
b206:
    v30 = v30_next;
    LOAD(64, v209, AT(v0, 16));
    LOAD(64, v211, AT(v209, 200));
    if ((_Bool)(v211 == 0ull)) goto b213;
    LOAD(64, v216, AT(v209, 208));
    STORE(64, v41, v66);
    STORE(64, AT(v41, 8), v74);
    STORE(32, AT(v41, 16), v1);
    STORE(32, AT(v41, 20), v29);
    ((callback *)(uintptr_t)v211)(POINTER(v216), POINTER(v41));
b213:
    if (v173) goto b220;
    LOAD(64, v223, AT(v0, 8));
    LOAD(64, v225, AT(v223, 184));
    if ((_Bool)(v225 == 0ull)) goto b220;
    LOAD(64, v229, AT(v223, 192));
    STORE(64, v40, v26);
    STORE(64, AT(v40, 8), v25);
    STORE(32, AT(v40, 16), v1);
    STORE(32, AT(v40, 20), v202);
    ((callback *)(uintptr_t)v225)(POINTER(v229), POINTER(v40));
b220:
    if (v205) goto b43;
    v34_next = v30;
    v38_next = 0xffffffffffffffffull;
b48:
    v34 = v34_next;
    v38 = v38_next;
    LOAD(64, v234, v34);
    STORE(64, v34, (uint64_t)(v234 + v38));
b43:
    return;
}

// <dwell_core::keypad::Keypad<dwell::array::Array<dwell_core::keypad::key::KeypadKey>>>::take_event
PRIVATE void take_event_35(uint64_t v0, uint64_t v1) {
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
    v69 = tell_37(v1, v8);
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
PRIVATE struct fields_32_32 keys_due_in_36(uint64_t v0) {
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
PRIVATE _Bool tell_37(uint64_t v0, uint16_t v1) {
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
    untold_84(v31, v38, v52, v53);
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
PRIVATE struct fields_32_32 next_due_38(uint64_t v0) {
    _Bool v24;
    struct fields_32_32 v28, v29, v46;
    uint16_t v14, v19, v21, v52;
    uint32_t v2_next, v7_next, v8_next, v9, v26, v2, v7, v30, v32, v34, v35, v36, v37, v39, v41, v43;
    uint32_t v44, v45, v10, v50, v12, v8;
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
    v34 = longest_step_85(v30, v32, (uint64_t)(v0 + 48ull));
    v35 = (uint32_t)(v34 > 2ul ? v34 : 2ul);
    v36 = (uint32_t)(v35 < 0x4000000ul ? v35 : 0x4000000ul);
    v37 = (uint32_t)(v36 >> 1ul);
    LOAD(32, v39, AT(v0, 40));
    LOAD(32, v41, AT(v0, 44));
    v43 = (uint32_t)(v37 < v41 ? v37 : v41);
    v44 = (_Bool)(v39 == 0ul) ? v37 : v43;
    v45 = (uint32_t)(v44 < v9 ? v44 : v9);
    v10 = v24 ? v45 : v44;
    v46 = keys_due_in_36(v0);
    v8_next = v10;
    if ((_Bool)((uint32_t)((uint32_t)(v46.f0) & 1ul) == 0ul)) goto b5;
    v50 = v46.f1;
    v12 = (uint32_t)(v50 < v10 ? v50 : v10);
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
    LOAD(16, v52, AT(v0, 22));
    v2_next = (uint32_t)(v8 + (uint32_t)((uint16_t)((_Bool)(v19 == 2u) ? v52 : 0u)));
    v7_next = 1ul;
    goto b17;
}

// <dwell_core::keypad::Keypad<dwell::array::Array<dwell_core::keypad::key::KeypadKey>>>::scan_key
PRIVATE _Bool scan_key_39(uint64_t v0, uint16_t v1, _Bool v2, uint64_t v3) {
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
    end_burst_83(v52, v25, v49, v51);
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
    end_burst_83(v52, 0ul, 0u, v51);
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
    untold_84(v38, v45, v183, v185);
    LOAD(8, v186, v38);
    v33_next = v34;
    if ((_Bool)(v186 == 3u)) goto b47;
    v188 = tell_37(v0, v1);
    v33_next = v34;
b47:
    v33 = v33_next;
    return v33;
}

// <dwell_core::keypad::Keypad<dwell::array::Array<dwell_core::keypad::key::KeypadKey>>>::scan_rows
PRIVATE void scan_rows_40(uint64_t v0, uint64_t v1, uint64_t v2) {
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
    v74 = keys_due_in_36(v0);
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
    v95 = scan_key_39(v0, (uint16_t)(v9), v13, v48);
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
    v115 = scan_key_39(v0, v33, (_Bool)((uint32_t)(v37 & v100) != 0ul), v49);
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

// <dwell_core::meter::inner::Inner<dwell::array::Array<dwell_core::meter::active::Slot>>>::find_longer
PRIVATE void find_longer_41(uint64_t v0, _Bool v1, uint64_t v2) {
    _Bool v49;
    uint32_t v4_next, v15_next, v17_next, v16_next, v5_next, v36, v46, v7, v4, v15, v50, v17, v30, v19, v16, v5;
    uint64_t v9_next, v25_next, v27_next, v10_next, v31, v32, v33, v37, v40, v11, v9, v26, v28, v59, v29, v25;
    uint64_t v27, v10;
    uint8_t v12_next, v21_next, v41, v14, v12, v22, v21, v68, v13;
    v31 = v0 + 48ull;
    LOAD(64, v32, AT(v0, 56));
    v33 = v1 ? v32 : 0ull;
    LOAD(32, v36, AT(v0, 72));
    LOAD(64, v37, AT(v0, 64));
    LOAD(64, v40, AT(v0, 88));
    LOAD(8, v41, AT(v0, 20));
    v46 = (uint32_t)(0ul - (uint32_t)(v41));
    LOAD(8, v14, AT(v2, 20));
    LOAD(64, v11, AT(v2, 8));
    LOAD(32, v7, AT(v2, 16));
    v4_next = v7;
    v9_next = v11;
    v12_next = v14;
    v15_next = 0ul;
b18:
    v4 = v4_next;
    v9 = v9_next;
    v12 = v12_next;
    v15 = v15_next;
    v49 = v12 == 2u;
    v50 = (uint32_t)(v4 ^ v46);
    v17_next = v15;
b51:
    v17 = v17_next;
    v30 = search_31(v31, v33, v17);
    if ((_Bool)(v30 < v36)) goto b53;
    goto b54;
b53:
    v19 = (uint32_t)(v30 + 1ul);
    v26 = v37 + (uint64_t)(v30) * 96u;
    LOAD(8, v22, AT(v26, 28));
    if ((_Bool)(v22 < 2u)) goto b20;
    goto b24;
b20:
    v17_next = v19;
    goto b51;
b24:
    LOAD(64, v28, AT(v26, 32));
    v59 = (uint64_t)(v40 - v28);
    v29 = (uint64_t)((int64_t)v59 > (int64_t)0ull ? v59 : 0ull);
    v21_next = v22;
    v25_next = v26;
    v27_next = v28;
    v10_next = v29;
    v16_next = v19;
    v5_next = v30;
    if ((_Bool)(v49 ? 1u : (_Bool)(v29 > v9))) goto b6;
    v21_next = v22;
    v25_next = v26;
    v27_next = v28;
    v10_next = v29;
    v16_next = v19;
    v5_next = v30;
    if ((_Bool)((_Bool)(v29 == v9) ? (_Bool)((uint32_t)(v30 ^ v46) > v50) : 0u)) goto b6;
    goto b20;
b6:
    v21 = v21_next;
    v25 = v25_next;
    v27 = v27_next;
    v10 = v10_next;
    v16 = v16_next;
    v5 = v5_next;
    LOAD(8, v68, AT(v25, 29));
    v13 = (uint8_t)((_Bool)(v21 == 3u));
    STORE(64, v2, v27);
    STORE(64, AT(v2, 8), v10);
    STORE(32, AT(v2, 16), v5);
    STORE(8, AT(v2, 20), v13);
    STORE(8, AT(v2, 21), (uint8_t)((_Bool)(v68 == 4u)));
    STORE(8, AT(v2, 22), (uint8_t)((unsigned)(uint8_t)((unsigned)v68 >> 1u) & 1u));
    v4_next = v5;
    v9_next = v10;
    v12_next = v13;
    v15_next = v16;
    goto b18;
b54:
    return;
}

// <dwell_core::meter::inner::Inner<dwell::array::Array<dwell_core::meter::active::Slot>>>::admit_odd_step
PRIVATE struct fields_1_8 admit_odd_step_42(uint64_t v0, uint64_t v1) {
    _Bool v3_next, v18_next, v37_next, v46, v51, v57, v21, v3, v20, v81, v18, v123, v37;
    struct fields_1_8 v106, v148, v149;
    uint32_t v7_next, v11_next, v42, v43, v45, v53, v55, v71, v72, v73, v83, v12, v86, v90, v94, v97;
    uint32_t v7, v11, v113, v136;
    uint64_t v13_next, v22_next, v27_next, v40, v14, v79, v13, v110, v25, v116, v119, v30, v22, v23, v120, v28;
    uint64_t v27, v138, v143, v145;
    uint8_t v32_next, v48, v61, v64, v75, v109, v122, v127, v132, v141, v32;
    union { uint8_t bytes[24]; uint64_t aligned; } v40_memory;
    v40 = (uintptr_t)&v40_memory;
    place_43(v40, v0, v1);
    LOAD(32, v42, AT(v0, 16));
    v43 = limit_52(v42, (uint64_t)(v0 + 20ull));
    LOAD(32, v45, AT(v40, 16));
    v46 = v45 > v43;
    LOAD(8, v48, AT(v0, 1));
    v51 = (_Bool)(((unsigned)v46 ^ 1u) & 1) ? 1u : (_Bool)(v48 < 2u);
    LOAD(32, v53, AT(v0, 48));
    LOAD(32, v55, AT(v0, 52));
    v57 = (uint32_t)(v55 | v53) == 0ul;
    v21 = ((unsigned)v57 ^ 1u) & 1;
    LOAD(64, v14, AT(v40, 8));
    if ((_Bool)((int64_t)v14 < (int64_t)0ull)) goto b36;
    LOAD(8, v61, v0);
    if ((_Bool)((v61) & 1)) goto b6;
    LOAD(8, v64, AT(v40, 20));
    v13_next = v14;
    v18_next = (_Bool)((v64) & 1);
    goto b65;
b36:
    v32_next = 0u;
    v37_next = 0u;
    if ((_Bool)(((unsigned)v46 | v57) & 1)) goto b17;
    goto b67;
b6:
    v3_next = 0u;
    if ((_Bool)(((unsigned)v51 | v57) & 1)) goto b69;
    LOAD(32, v71, AT(v0, 32));
    v72 = gap_51(v42, v71);
    v73 = (uint32_t)(v72 < 0xfffffffeul ? v72 : 0xfffffffeul);
    v3_next = (_Bool)(v45 > v73);
b69:
    v3 = v3_next;
    LOAD(8, v75, AT(v40, 20));
    v20 = ((unsigned)v3 | (_Bool)((v75) & 1)) & 1;
    STORE(8, AT(v40, 20), (uint8_t)(v20));
    LOAD(64, v79, AT(v0, 88));
    v81 = v79 < (uint64_t)(v43);
    LOAD(32, v83, AT(v0, 12));
    v12 = (uint32_t)(v83 > v45 ? v83 : v45);
    LOAD(32, v86, AT(v0, 4));
    if ((_Bool)(v45 > (uint32_t)(v86 >> 1ul))) goto b8;
    LOAD(32, v90, AT(v0, 8));
    if ((_Bool)(v45 < (uint32_t)(v86 - v90))) goto b93;
b8:
    v94 = (uint32_t)(v86 < v12 ? v86 : v12);
    STORE(32, AT(v0, 16), (uint32_t)(v81 ? v12 : v94));
    STORE(32, AT(v0, 4), v12);
    v7_next = 0ul;
    v11_next = 0ul;
    goto b16;
b93:
    LOAD(32, v97, AT(v0, 44));
    if ((_Bool)((_Bool)(v90 <= v97) ? 1u : (_Bool)((uint32_t)(v90 >> 6ul) <= v45))) goto b10;
    goto b8;
b10:
    v7_next = (uint32_t)(v90 + v45);
    v11_next = v12;
b16:
    v7 = v7_next;
    v11 = v11_next;
    STORE(32, AT(v0, 8), v7);
    STORE(32, AT(v0, 12), v11);
    v13_next = v14;
    v18_next = v20;
b65:
    v13 = v13_next;
    v18 = v18_next;
    if ((_Bool)(v51 ? 1u : v18)) goto b35;
    goto b103;
b17:
    STORE(64, AT(v40, 8), 0ull);
    STORE(8, AT(v40, 20), (uint8_t)(v21));
    v13_next = 0ull;
    v18_next = v21;
    goto b65;
b35:
    v106 = accept_44(v0, v40);
    v32_next = (uint8_t)(v106.f1);
    v37_next = (_Bool)(v106.f0);
    goto b67;
b103:
    v109 = (_Bool)((uint32_t)(v45 >> 6ul) > v43) ? 2u : 3u;
    v110 = v0 + 80ull;
    LOAD(64, v25, AT(v0, 64));
    LOAD(32, v113, AT(v0, 72));
    v116 = v25 + (uint64_t)((uint64_t)(v113) * 96ull);
    LOAD(64, v119, AT(v0, 88));
    if ((_Bool)(v113 == 0ul)) goto b33;
    v30 = (uint64_t)(v119 + 1ull);
    v22_next = v25;
b31:
    v22 = v22_next;
    v23 = v22 + 96ull;
    v120 = v22 + 28ull;
    LOAD(8, v122, AT(v22, 5));
    v123 = v122 != 0u;
    v27_next = v30;
    if (v123) goto b29;
    goto b124;
b29:
    LOAD(64, v28, AT(v22, 12));
    v27_next = v28;
b124:
    v27 = v27_next;
    LOAD(8, v127, AT(v22, 29));
    if ((_Bool)((uint8_t)((unsigned)v127 & 2u) == 0u)) goto b130;
    goto b131;
b130:
    LOAD(8, v132, AT(v22, 28));
    if ((_Bool)(v123 ? 1u : (_Bool)(v132 > 1u))) goto b135;
    goto b24;
b131:
    STORE(8, AT(v22, 29), 3u);
    v136 = review_50(v120, v27, v110);
    LOAD(64, v138, AT(v22, 32));
    STORE(64, AT(v22, 32), (uint64_t)(v138 + (uint64_t)(v136)));
    goto b24;
b135:
    v141 = (uint8_t)(v109 > v127 ? v109 : v127);
    STORE(8, AT(v22, 29), v141);
b24:
    v22_next = v23;
    if ((_Bool)(v23 == v116)) goto b33;
    goto b31;
b33:
    LOAD(64, v143, v40);
    v145 = (uint64_t)(v13 + v119);
    STORE(64, AT(v0, 80), v143);
    STORE(64, AT(v0, 88), v145);
    STORE(64, AT(v0, 128), v145);
    STORE(32, AT(v0, 136), v45);
    v32_next = 3u;
    v37_next = 0u;
b67:
    v32 = v32_next;
    v37 = v37_next;
    v148 = (struct fields_1_8){0}, v148.f0 = v37;
    v149 = v148, v149.f1 = v32;
    return v149;
}

// <dwell_core::meter::inner::Inner<dwell::array::Array<dwell_core::meter::active::Slot>>>::place
PRIVATE void place_43(uint64_t v0, uint64_t v1, uint64_t v2) {
    _Bool v4_next, v17, v4;
    uint32_t v21, v23, v31, v33;
    uint64_t v3, v10, v11, v14, v16, v18, v19, v20;
    uint8_t v26;
    LOAD(64, v3, AT(v1, 80));
    LOAD(64, v10, AT(v1, 120));
    v11 = (uint64_t)(v2 - v3);
    v14 = (uint64_t)((uint64_t)((_Bool)((int64_t)v11 < (int64_t)0ull) ? v10 : 0ull) + v11);
    LOAD(64, v16, AT(v1, 104));
    v17 = v14 > v16;
    v18 = (uint64_t)(v10 - v14);
    v19 = v17 ? v18 : v14;
    v20 = (uint64_t)(v19 < 0xffffffffull ? v19 : 0xffffffffull);
    v21 = (uint32_t)(v20);
    LOAD(32, v23, AT(v1, 44));
    LOAD(8, v26, AT(v1, 22));
    v4_next = 0u;
    if ((_Bool)((_Bool)(v23 < v21) ? (_Bool)((v26) & 1) : 0u)) goto b6;
    goto b29;
b6:
    LOAD(32, v31, AT(v1, 48));
    LOAD(32, v33, AT(v1, 52));
    v4_next = (_Bool)((uint32_t)(v33 | v31) != 0ul);
b29:
    v4 = v4_next;
    STORE(64, v0, v2);
    STORE(64, AT(v0, 8), (uint64_t)(v17 ? (uint64_t)(0ull - v18) : v14));
    STORE(32, AT(v0, 16), v21);
    STORE(8, AT(v0, 20), (uint8_t)(v4));
    return;
}

// <dwell_core::meter::inner::Inner<dwell::array::Array<dwell_core::meter::active::Slot>>>::accept
PRIVATE struct fields_1_8 accept_44(uint64_t v0, uint64_t v1) {
    _Bool v12;
    struct fields_1_8 v53, v54;
    uint32_t v30;
    uint64_t v3_next, v14, v16, v18, v25, v27, v6, v33, v3, v4;
    uint8_t v8_next, v11, v22, v38, v40, v8;
    LOAD(8, v11, AT(v1, 20));
    v12 = (v11) & 1;
    if (v12) goto b7;
    LOAD(64, v14, v1);
    LOAD(64, v16, AT(v1, 8));
    LOAD(64, v18, AT(v0, 88));
    STORE(64, AT(v0, 80), v14);
    STORE(64, AT(v0, 88), (uint64_t)(v16 + v18));
    v8_next = 0u;
    goto b20;
b7:
    LOAD(8, v22, AT(v0, 1));
    STORE(8, AT(v0, 1), (uint8_t)((unsigned)v22 >> 4u));
    LOAD(64, v25, v1);
    LOAD(64, v27, AT(v0, 88));
    STORE(64, AT(v0, 80), v25);
    STORE(64, AT(v0, 88), v27);
    LOAD(64, v6, AT(v0, 64));
    LOAD(32, v30, AT(v0, 72));
    v33 = v6 + (uint64_t)((uint64_t)(v30) * 96ull);
    v3_next = v6;
    v8_next = 4u;
    if ((_Bool)(v30 == 0ul)) goto b20;
b35:
    v3 = v3_next;
    v4 = v3 + 96ull;
    LOAD(8, v38, AT(v3, 5));
    LOAD(8, v40, AT(v3, 28));
    if ((_Bool)((_Bool)(v38 != 0u) ? 1u : (_Bool)(v40 > 1u))) goto b43;
    goto b44;
b43:
    STORE(8, AT(v3, 29), 4u);
b44:
    if ((_Bool)(v40 == 1u)) goto b47;
    goto b48;
b47:
    STORE(8, AT(v3, 28), 0u);
b48:
    if ((_Bool)(v38 == 0u)) goto b50;
    goto b5;
b50:
    STORE(64, AT(v3, 20), v27);
b5:
    v3_next = v4;
    v8_next = 4u;
    if ((_Bool)(v4 == v33)) goto b20;
    goto b35;
b20:
    v8 = v8_next;
    v53 = (struct fields_1_8){0}, v53.f0 = v12;
    v54 = v53, v54.f1 = v8;
    return v54;
}

// dwell::config::clock
PRIVATE void clock_45(uint64_t v0, uint64_t v1) {
    uint32_t v11_next, v17, v26, v11;
    uint64_t v3_next, v7_next, v9_next, v10, v3, v7, v9, v30, v33, v4;
    LOAD(32, v17, AT(v1, 12));
    if ((_Bool)(v17 == 0ul)) goto b6;
    STORE(32, AT(v0, 4), 0xfffffff9ul);
    v11_next = 1ul;
    goto b20;
b6:
    LOAD(64, v10, v1);
    v3_next = 0ull;
    v7_next = 0x7fffffffffffffffull;
    v9_next = 0x7fffffffffffffffull;
    if ((_Bool)(v10 == 0xffffffffffffffffull)) goto b22;
    if ((_Bool)((int64_t)v10 < (int64_t)1ull)) goto b13;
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
    v4 = (uint64_t)(v10 + 1ull);
    v3_next = v4;
    v7_next = (uint64_t)(v10 - (uint64_t)((_Bool)(v10 < 0x80000000ull) ? (uint64_t)(v4 >> 4ull) : (uint64_t)((uint64_t)(v4 >> 2ull) + (uint64_t)(v4 >> 3ull))));
    v9_next = v10;
    goto b22;
b12:
    STORE(32, AT(v0, 4), 0xfffffff9ul);
    v11_next = 1ul;
    goto b20;
b15:
    STORE(64, AT(v0, 8), v9);
    STORE(64, AT(v0, 16), v7);
    STORE(64, AT(v0, 24), (uint64_t)((int64_t)(uint64_t)(v33 << 55ull) >> 63ull));
    STORE(64, AT(v0, 32), v3);
    v11_next = 0ul;
b20:
    v11 = v11_next;
    STORE(32, v0, v11);
    return;
}

// dwell::meter::storage::to_change
PRIVATE void to_change_46(uint64_t v0, uint64_t v1) {
    uint32_t v3_next, v6_next, v15, v3, v6;
    uint64_t v19, v20;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v1) & 7ull) != 0ull)) & 1)) goto b7;
    LOAD(32, v15, v1);
    v3_next = 0xfffffff8ul;
    if ((_Bool)(v15 == 0x4457454cul)) goto b16;
b7:
    v3 = v3_next;
    STORE(32, AT(v0, 4), v3);
    v6_next = 1ul;
    goto b18;
b16:
    v19 = v1 + 8ull;
    LOAD(64, v20, AT(v1, 8));
    if ((_Bool)(v20 == 0ull)) goto b8;
    goto b9;
b8:
    STORE(64, AT(v0, 8), v19);
    v6_next = 0ul;
    goto b18;
b9:
    STORE(32, AT(v0, 4), 0xfffffff7ul);
    v6_next = 1ul;
b18:
    v6 = v6_next;
    STORE(32, v0, v6);
    return;
}

dwell_status dwell_gestures_init(dwell_gestures *gestures, const dwell_gestures_config *config, dwell_keypad *keypad) {
    uint32_t v8_next, v32, v36, v38, v40, v44, v46, v48, v50, v8;
    uint64_t v0, v1, v2, v4_next, v3, v34, v4, v55, v6, v58;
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
    forget_keys_21(v34);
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
    v58 = v0 + 28ull;
    STORE(32, v58 + 0, 0), STORE(32, v58 + 4, 0), STORE(32, v58 + 8, 0);
    STORE(32, AT(gestures, 40), 0xfffffffful);
    STORE(8, AT(gestures, 44), 0u);
    STORE(8, AT(gestures, 58), 2u);
    STORE(8, AT(gestures, 71), 2u);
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
    _Bool v55, v85;
    struct fields_32_32 v45;
    uint16_t v43, v75, v77;
    uint32_t v3_next, v7_next, v13_next, v31, v39, v46, v47, v52, v54, v3, v59, v61, v63, v64, v65, v66;
    uint32_t v68, v70, v72, v73, v74, v81, v84, v7, v13;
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
    v45 = next_due_38(v41);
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
    v63 = longest_step_85(v59, v61, (uint64_t)(v33 + 52ull));
    v64 = (uint32_t)(v63 > 2ul ? v63 : 2ul);
    v65 = (uint32_t)(v64 < 0x4000000ul ? v64 : 0x4000000ul);
    v66 = (uint32_t)(v65 >> 1ul);
    LOAD(32, v68, AT(v33, 44));
    LOAD(32, v70, AT(v33, 48));
    v72 = (uint32_t)(v66 < v70 ? v66 : v70);
    v73 = (_Bool)(v68 == 0ul) ? v66 : v72;
    v74 = (uint32_t)(v73 < v3 ? v73 : v3);
    LOAD(16, v75, AT(v33, 24));
    LOAD(16, v77, AT(v33, 26));
    v81 = (uint32_t)(v74 + (uint32_t)((uint16_t)((_Bool)(v75 == 2u) ? v77 : 0u)));
    v84 = (uint32_t)(v81 < v47 ? v81 : v47);
    v7_next = (uint32_t)((_Bool)((uint32_t)(v46 & 1ul) == 0ul) ? v81 : v84);
    goto b15;
b9:
    v85 = (v46) & 1;
    v7_next = (uint32_t)(v85 ? v47 : 0ul);
    v13_next = 0xfffffffful;
    if (v85) goto b15;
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
    advance_with_care_86(v66, v3, v54, v68);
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
    scan_rows_40(v54, v17, v2);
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
    v124 = pass_54(v44, (uint64_t)(v46 + 28ull));
    if (v124) goto b22;
    LOAD(16, v126, AT(v46, 134));
    v18_next = 0ul;
    if ((_Bool)(v126 == 0u)) goto b34;
b22:
    follow_17(v44, v54, v124);
    v18_next = 0ul;
b34:
    v18 = v18_next;
    return (dwell_status)v18;
}

dwell_status dwell_gestures_set_actions(dwell_gestures *gestures, const dwell_action *actions, size_t count) {
    _Bool v21;
    uint32_t v4_next, v29, v38, v49, v52, v57, v70, v6, v4;
    uint64_t v0, v1, v2, v16, v32, v40, v41, v55, v76;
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
    v70 = check_53(v16, (uint16_t)(v49));
    if ((_Bool)(v70 == 7ul)) goto b5;
    LOAD(32, v6, (uint64_t)((uintptr_t)&data_14 + (uint64_t)(v70) * 4u));
    v4_next = v6;
    goto b20;
b5:
    forget_keys_21(v40);
    STORE(64, AT(gestures, 80), v41);
    STORE(64, AT(gestures, 88), v2);
    STORE(32, AT(gestures, 8), 0ul);
    v76 = v0 + 28ull;
    STORE(32, v76 + 0, 0), STORE(32, v76 + 4, 0), STORE(32, v76 + 8, 0);
    STORE(32, AT(gestures, 40), 0xfffffffful);
    STORE(8, AT(gestures, 44), 0u);
    STORE(8, AT(gestures, 58), 2u);
    STORE(8, AT(gestures, 71), 2u);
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
    uint64_t v166, v19, v20, v26, v204;
    uint8_t v23_next, v25_next, v31_next, v129, v135, v137, v23, v24, v25, v31;
    union { uint8_t bytes[12]; uint16_t aligned; } v58_memory;
    union { uint8_t bytes[16]; uint32_t aligned; } v59_memory;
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
    memset(POINTER((uint64_t)(v59 + 4ull)), 255u, (size_t)12ull);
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
    COPY(32, v204 + 0, v59 + 0), COPY(32, v204 + 4, v59 + 4), COPY(32, v204 + 8, v59 + 8), COPY(32, v204 + 12, v59 + 12);
    STORE(16, AT(keypad, 64), 0u);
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
    take_event_35(v9, (uint64_t)(v0 + 4ull));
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
    v22 = next_due_38((uint64_t)(v0 + 4ull));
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
    advance_with_care_86(v52, v3, v40, v54);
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
    scan_rows_40(v40, v17, v2);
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
    v25 = apart_28(v0, v1, v2);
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
    v56 = step_back_19(v0, v1);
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
    uint32_t v10_next, v1, v12, v27, v10;
    uint64_t v0, v2_next, v7_next, v16, v21, v22, v5, v30, v2, v3, v34, v36, v38, v7;
    union { uint8_t bytes[16]; uint64_t aligned; } v16_memory;
    v0 = (uint64_t)(uintptr_t)m;
    v16 = (uintptr_t)&v16_memory;
    to_change_46(v16, v0);
    LOAD(32, v1, v16);
    if ((_Bool)((v1) & 1)) goto b13;
    goto b14;
b13:
    LOAD(32, v12, AT(v16, 4));
    v10_next = v12;
    goto b19;
b14:
    LOAD(64, v21, AT(v16, 8));
    LOAD(64, v22, v21);
    v10_next = 0xfffffff7ul;
    if ((_Bool)(v22 == 0ull)) goto b6;
    goto b19;
b6:
    STORE(64, v21, 0xffffffffffffffffull);
    STORE(8, AT(v21, 180), 2u);
    LOAD(64, v5, AT(v21, 72));
    LOAD(32, v27, AT(v21, 80));
    v30 = v5 + (uint64_t)((uint64_t)(v27) * 96ull);
    v2_next = v5;
    v7_next = 0ull;
    if ((_Bool)(v27 == 0ul)) goto b11;
b4:
    v2 = v2_next;
    v3 = v2 + 96ull;
    STORE(64, AT(v2, 40), 0ull);
    STORE(64, AT(v2, 48), 0xffffffffffffffffull);
    v34 = v2 + 56ull;
    STORE(32, v34 + 0, 0), STORE(32, v34 + 4, 0), STORE(32, v34 + 8, 0), STORE(32, v34 + 12, 0);
    STORE(64, AT(v2, 72), 0xffffffffffffffffull);
    v36 = v2 + 80ull;
    STORE(32, v36 + 0, 0), STORE(32, v36 + 4, 0), STORE(32, v36 + 8, 0), STORE(32, v36 + 12, 0);
    v2_next = v3;
    if ((_Bool)(v3 == v30)) goto b9;
    goto b4;
b9:
    LOAD(64, v38, v21);
    v7_next = (uint64_t)(v38 + 1ull);
b11:
    v7 = v7_next;
    STORE(64, v21, v7);
    v10_next = 0ul;
b19:
    v10 = v10_next;
    return (dwell_status)v10;
}

dwell_status dwell_meter_edge(dwell_meter *m, uint32_t key, uint32_t state, uint64_t now) {
    uint32_t v1, v2, v5_next, v4, v8, v20, v6, v5;
    uint64_t v0, v3, v11, v12, v17;
    union { uint8_t bytes[16]; uint64_t aligned; } v11_memory;
    union { uint8_t bytes[24]; uint64_t aligned; } v12_memory;
    v0 = (uint64_t)(uintptr_t)m;
    v1 = (uint32_t)key;
    v2 = (uint32_t)state;
    v3 = (uint64_t)now;
    v11 = (uintptr_t)&v11_memory;
    v12 = (uintptr_t)&v12_memory;
    to_change_46(v11, v0);
    LOAD(32, v4, v11);
    if ((_Bool)((v4) & 1)) goto b9;
    goto b7;
b9:
    LOAD(32, v8, AT(v11, 4));
    v5_next = v8;
    goto b15;
b7:
    LOAD(64, v17, AT(v11, 8));
    STORE(64, v12, v17);
    STORE(64, AT(v12, 8), v17);
    STORE(64, AT(v12, 16), v17);
    v20 = edge_18(v12, v1, v2, v3);
    LOAD(32, v6, (uint64_t)((uint64_t)((uintptr_t)&data_11 + (uint64_t)(v20) * 4u) + 0xfffffffffffffff8ull));
    v5_next = v6;
b15:
    v5 = v5_next;
    return (dwell_status)v5;
}

dwell_status dwell_meter_feed(dwell_meter *m, const dwell_edge *edges, size_t len, size_t *taken) {
    _Bool v33;
    uint32_t v12_next, v16_next, v23_next, v4, v18, v59, v61, v14, v12, v21, v16, v23;
    uint64_t v0, v1, v2, v3, v5_next, v10_next, v15_next, v27, v28, v44, v8, v52, v53, v5, v10, v57;
    uint64_t v15;
    union { uint8_t bytes[16]; uint64_t aligned; } v27_memory;
    union { uint8_t bytes[24]; uint64_t aligned; } v28_memory;
    v0 = (uint64_t)(uintptr_t)m;
    v1 = (uint64_t)(uintptr_t)edges;
    v2 = (uint64_t)len;
    v3 = (uint64_t)(uintptr_t)taken;
    v27 = (uintptr_t)&v27_memory;
    v28 = (uintptr_t)&v28_memory;
    v23_next = 0xfffffffeul;
    if ((_Bool)((uint64_t)((uint64_t)(v1) & 7ull) == 0ull)) goto b26;
    goto b32;
b26:
    v33 = v1 != 0ull;
    v23_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(((unsigned)v33 | (_Bool)(v2 == 0ull)) & 1) & (_Bool)((uint64_t)((uint64_t)(v3) & 7ull) == 0ull)) & 1)) goto b40;
    goto b32;
b40:
    to_change_46(v27, v0);
    LOAD(32, v4, v27);
    if ((_Bool)((v4) & 1)) goto b19;
    goto b20;
b19:
    LOAD(32, v18, AT(v27, 4));
    v16_next = v18;
    goto b25;
b20:
    LOAD(64, v44, AT(v27, 8));
    STORE(64, v28, v44);
    STORE(64, AT(v28, 8), v44);
    STORE(64, AT(v28, 16), v44);
    v8 = v33 ? v1 : 8ull;
    v16_next = 0xfffffffdul;
    if ((_Bool)(v2 > 0x7ffffffffffffffull)) goto b25;
    v16_next = 0xfffffffdul;
    if ((_Bool)((uint64_t)(v2 << 4ull) > (uint64_t)((uint64_t)(v8) ^ 0xffffffffffffffffull))) goto b25;
    v52 = v8 + v2 * 16u;
    LOAD(64, v53, v44);
    v5_next = v8;
    v10_next = 0ull;
    v12_next = 6ul;
    v15_next = 0ull;
    if ((_Bool)(v53 == 0ull)) goto b13;
    goto b55;
b13:
    v5 = v5_next;
    v10 = v10_next;
    v12_next = 7ul;
    v15_next = 0ull;
    if ((_Bool)(v5 == v52)) goto b55;
    LOAD(64, v57, v5);
    LOAD(32, v59, AT(v5, 8));
    LOAD(32, v61, AT(v5, 12));
    v14 = edge_18(v28, v59, v61, v57);
    v5_next = (uint64_t)(v5 + 16ull);
    v10_next = (uint64_t)(v10 + 1ull);
    v12_next = v14;
    v15_next = v10;
    if ((_Bool)(v14 == 7ul)) goto b13;
b55:
    v12 = v12_next;
    v15 = v15_next;
    if ((_Bool)(v3 == 0ull)) goto b22;
    STORE(64, AT(taken, 0), (uint64_t)((_Bool)(v12 == 7ul) ? v2 : v15));
b22:
    LOAD(32, v21, (uint64_t)((uint64_t)((uintptr_t)&data_11 + (uint64_t)(v12) * 4u) + 0xfffffffffffffff8ull));
    v16_next = v21;
b25:
    v16 = v16_next;
    v23_next = v16;
b32:
    v23 = v23_next;
    return (dwell_status)v23;
}

dwell_status dwell_meter_flush(dwell_meter *m) {
    uint32_t v2_next, v1, v4, v2;
    uint64_t v0, v8, v9, v14, v17;
    union { uint8_t bytes[16]; uint64_t aligned; } v8_memory;
    union { uint8_t bytes[24]; uint64_t aligned; } v9_memory;
    v0 = (uint64_t)(uintptr_t)m;
    v8 = (uintptr_t)&v8_memory;
    v9 = (uintptr_t)&v9_memory;
    to_change_46(v8, v0);
    LOAD(32, v1, v8);
    if ((_Bool)((v1) & 1)) goto b5;
    goto b6;
b5:
    LOAD(32, v4, AT(v8, 4));
    v2_next = v4;
    goto b12;
b6:
    LOAD(64, v14, AT(v8, 8));
    STORE(64, v9, v14);
    STORE(64, AT(v9, 8), v14);
    STORE(64, AT(v9, 16), v14);
    LOAD(64, v17, v14);
    v2_next = 0xfffffff7ul;
    if ((_Bool)(v17 == 0ull)) goto b3;
    goto b12;
b3:
    visit_32(v9, 4ull, 0ull, 1u, 4u);
    v2_next = 0ul;
b12:
    v2 = v2_next;
    return (dwell_status)v2;
}

dwell_status dwell_meter_init(dwell_meter *m, const dwell_meter_config *config, dwell_key_slot *slots, size_t key_count, uint64_t now) {
    _Bool v34, v93, v99;
    uint32_t v6_next, v38, v40, v42, v44, v50, v18, v54, v56, v64, v76, v78, v80, v95, v14, v104;
    uint32_t v6;
    uint64_t v0, v1, v2, v3, v4, v21, v58, v60, v62, v68, v71, v81, v90, v98, v113, v115;
    uint64_t v119, v145;
    uint8_t v74;
    union { uint8_t bytes[40]; uint64_t aligned; } v21_memory;
    v0 = (uint64_t)(uintptr_t)m;
    v1 = (uint64_t)(uintptr_t)config;
    v2 = (uint64_t)(uintptr_t)slots;
    v3 = (uint64_t)key_count;
    v4 = (uint64_t)now;
    v21 = (uintptr_t)&v21_memory;
    v6_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b27;
    v6_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 != 0ull) & (_Bool)((uint64_t)((uint64_t)((uint64_t)(v2) | (uint64_t)(v1)) & 7ull) == 0ull)) & 1)) goto b10;
    goto b27;
b10:
    v34 = v2 == 0ull;
    v6_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v34 & (_Bool)(v3 != 0ull)) & 1)) goto b27;
    LOAD(32, v38, AT(config, 32));
    LOAD(32, v40, AT(config, 36));
    LOAD(32, v42, AT(config, 40));
    LOAD(32, v44, AT(config, 44));
    v6_next = 0xfffffff9ul;
    if ((_Bool)((uint32_t)((uint32_t)((uint32_t)(v40 | v38) | v42) | v44) == 0ul)) goto b49;
    goto b27;
b49:
    clock_45(v21, v1);
    LOAD(32, v50, v21);
    if ((_Bool)((v50) & 1)) goto b19;
    goto b17;
b19:
    LOAD(32, v18, AT(v21, 4));
    v6_next = v18;
    goto b27;
b17:
    LOAD(32, v54, AT(v21, 8));
    LOAD(32, v56, AT(v21, 12));
    LOAD(64, v58, AT(v21, 16));
    LOAD(64, v60, AT(v21, 24));
    LOAD(64, v62, AT(v21, 32));
    LOAD(32, v64, AT(config, 16));
    v68 = (_Bool)(v64 == 0ul) ? 0xfffffff900000000ull : (uint64_t)((_Bool)(v64 == 1ul) ? 0xfffffff900000100ull : 0xfffffff900000001ull);
    v71 = (_Bool)((v68) & 1) ? 0xfffffff900000001ull : (uint64_t)(v68 & 0xfffffff900000100ull);
    v6_next = 0xfffffff9ul;
    if ((_Bool)((v71) & 1)) goto b27;
    v74 = (uint8_t)((uint64_t)(v71 >> 8ull));
    LOAD(32, v76, AT(config, 20));
    LOAD(32, v78, AT(config, 24));
    LOAD(32, v80, AT(config, 28));
    v81 = v34 ? 8ull : v2;
    v6_next = 0xfffffffdul;
    if ((_Bool)(v3 > 0x155555555555555ull)) goto b27;
    v6_next = 0xfffffffdul;
    if ((_Bool)((uint64_t)(v3 * 96ull) > (uint64_t)((uint64_t)(v81) ^ 0xffffffffffffffffull))) goto b27;
    v90 = (uint64_t)((uint64_t)((uint64_t)(v56) << 32ull) | (uint64_t)(v54));
    v93 = v4 > v90;
    v95 = (_Bool)((uint64_t)(v3 + 0xffffffff00000000ull) < 0xffffffff00000001ull) ? 1ul : (uint32_t)(v93 ? 3ul : 7ul);
    v6_next = 0xfffffffdul;
    if (v95 == 7ul) goto b97;
    if (v95 == 3ul) goto b20;
    if (v95 == 1ul) goto b27;
    UNREACHABLE;
b20:
    v6_next = 0xfffffffbul;
    goto b27;
b97:
    fill_with_16(v81, v3);
    v98 = (uint64_t)(v3 & 0xffffffffull);
    v99 = v98 == 0ull;
    if ((_Bool)(v99 ? 1u : v93)) goto b15;
    goto b8;
b15:
    LOAD(32, v14, (uint64_t)((uintptr_t)&data_14 + (uint64_t)(v99 ? 1ull : 3ull) * 4u));
    v6_next = v14;
    goto b27;
b8:
    v104 = (uint32_t)(v78 > v76 ? v78 : v76);
    fill_with_16(v81, v98);
    LOAD(64, v113, AT(config, 48));
    LOAD(64, v115, AT(config, 56));
    STORE(32, AT(m, 0), 0x4457454cul);
    STORE(64, AT(m, 8), 0ull);
    STORE(8, AT(m, 16), 0u);
    STORE(8, AT(m, 17), 0u);
    v119 = v0 + 20ull;
    STORE(32, v119 + 0, 0), STORE(32, v119 + 4, 0), STORE(32, v119 + 8, 0), STORE(32, v119 + 12, 0);
    STORE(8, AT(m, 36), v74);
    STORE(8, AT(m, 37), 1u);
    STORE(8, AT(m, 38), 0u);
    STORE(32, AT(m, 40), v78);
    STORE(32, AT(m, 44), v76);
    STORE(32, AT(m, 48), v104);
    STORE(32, AT(m, 52), v80);
    STORE(32, AT(m, 56), 0ul);
    STORE(32, AT(m, 60), (uint32_t)(v104 << 4ul));
    STORE(64, AT(m, 64), 0ull);
    STORE(64, AT(m, 72), (uint64_t)((uint64_t)(v98 >> 5ull) + (uint64_t)((_Bool)((uint64_t)(v3 & 31ull) != 0ull))));
    STORE(64, AT(m, 80), v81);
    STORE(32, AT(m, 88), (uint32_t)(v3));
    STORE(64, AT(m, 96), (uint64_t)(v60 ^ v4));
    STORE(64, AT(m, 104), 0ull);
    STORE(64, AT(m, 112), v90);
    STORE(64, AT(m, 120), v58);
    STORE(64, AT(m, 128), v60);
    STORE(64, AT(m, 136), v62);
    STORE(64, AT(m, 144), 0xffffffffffffffffull);
    STORE(32, AT(m, 152), 0ul);
    STORE(64, AT(m, 156), 0ull);
    STORE(8, AT(m, 188), 2u);
    STORE(64, AT(m, 192), v113);
    STORE(64, AT(m, 200), v115);
    v145 = v0 + 208ull;
    STORE(32, v145 + 0, 0), STORE(32, v145 + 4, 0), STORE(32, v145 + 8, 0), STORE(32, v145 + 12, 0);
    v6_next = 0ul;
b27:
    v6 = v6_next;
    return (dwell_status)v6;
}

dwell_status dwell_meter_longest(const dwell_meter *m, dwell_hold *out) {
    uint32_t v3_next, v21, v34, v3;
    uint64_t v0, v1, v23, v36, v37;
    uint8_t v26, v29, v32;
    v0 = (uint64_t)(uintptr_t)m;
    v1 = (uint64_t)(uintptr_t)out;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v1) & 7ull) != 0ull)) & 1)) goto b15;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b15;
    LOAD(32, v21, AT(m, 0));
    v3_next = 0xfffffff8ul;
    if ((_Bool)(v21 == 0x4457454cul)) goto b9;
    goto b15;
b9:
    LOAD(64, v23, AT(m, 8));
    v3_next = 0xfffffffful;
    if ((_Bool)(v23 < 0x7fffffffffffffffull)) goto b8;
    goto b15;
b8:
    LOAD(8, v26, AT(m, 188));
    v3_next = 0xfffffffful;
    if ((_Bool)(v26 == 2u)) goto b15;
    LOAD(8, v29, AT(m, 190));
    LOAD(8, v32, AT(m, 189));
    LOAD(32, v34, AT(m, 184));
    LOAD(64, v36, AT(m, 176));
    LOAD(64, v37, AT(m, 168));
    STORE(64, AT(out, 0), v37);
    STORE(64, AT(out, 8), v36);
    STORE(32, AT(out, 16), v34);
    STORE(32, AT(out, 20), (uint32_t)((uint8_t)((unsigned)(uint8_t)((unsigned)(uint8_t)((unsigned)v29 << 2u) | (uint8_t)((unsigned)v32 << 1u)) | v26)));
    v3_next = 0ul;
b15:
    v3 = v3_next;
    return (dwell_status)v3;
}

dwell_status dwell_meter_longest_open(const dwell_meter *m, dwell_hold *out) {
    uint32_t v3_next, v22, v31, v38, v3;
    uint64_t v0, v1, v10, v24, v28, v34, v36;
    uint8_t v39, v41, v43;
    union { uint8_t bytes[24]; uint64_t aligned; } v10_memory;
    v0 = (uint64_t)(uintptr_t)m;
    v1 = (uint64_t)(uintptr_t)out;
    v10 = (uintptr_t)&v10_memory;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v1) & 7ull) != 0ull)) & 1)) goto b16;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b16;
    LOAD(32, v22, AT(m, 0));
    v3_next = 0xfffffff8ul;
    if ((_Bool)(v22 == 0x4457454cul)) goto b9;
    goto b16;
b9:
    LOAD(64, v24, AT(m, 8));
    v3_next = 0xfffffffful;
    if ((_Bool)(v24 < 0x7fffffffffffffffull)) goto b26;
    goto b16;
b26:
    STORE(64, AT(m, 8), (uint64_t)(v24 + 1ull));
    v28 = v0 + 16ull;
    STORE(8, AT(v10, 20), 2u);
    find_longer_41(v28, 0u, v10);
    LOAD(32, v31, AT(m, 68));
    if ((_Bool)(v31 == 0ul)) goto b8;
    find_longer_41(v28, 1u, v10);
b8:
    LOAD(64, v34, v10);
    LOAD(64, v36, AT(v10, 8));
    LOAD(32, v38, AT(v10, 16));
    LOAD(8, v39, AT(v10, 20));
    LOAD(8, v41, AT(v10, 21));
    LOAD(8, v43, AT(v10, 22));
    STORE(64, AT(m, 8), v24);
    v3_next = 0xfffffffful;
    if ((_Bool)(v39 == 2u)) goto b16;
    STORE(64, AT(out, 0), v34);
    STORE(64, AT(out, 8), v36);
    STORE(32, AT(out, 16), v38);
    STORE(32, AT(out, 20), (uint32_t)((uint8_t)((unsigned)(uint8_t)((unsigned)(uint8_t)((unsigned)v41 << 1u) | (uint8_t)((unsigned)v43 << 2u)) | v39)));
    v3_next = 0ul;
b16:
    v3 = v3_next;
    return (dwell_status)v3;
}

dwell_status dwell_meter_next_due(const dwell_meter *m, uint64_t *ticks) {
    _Bool v58;
    uint32_t v3_next, v7_next, v12_next, v13_next, v18_next, v25_next, v43, v50, v52, v68, v69, v5, v3, v8, v75, v7;
    uint32_t v12, v84, v95, v100, v15, v13, v10, v18, v25;
    uint64_t v0, v1, v20_next, v45, v49, v57, v21, v73, v78, v80, v81, v83, v90, v91, v96, v98;
    uint64_t v99, v102, v103, v20;
    uint8_t v60, v63, v86, v92;
    v0 = (uint64_t)(uintptr_t)m;
    v1 = (uint64_t)(uintptr_t)ticks;
    v25_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v1) & 7ull) != 0ull)) & 1)) goto b37;
    v25_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b37;
    LOAD(32, v43, AT(m, 0));
    v25_next = 0xfffffff8ul;
    if ((_Bool)(v43 == 0x4457454cul)) goto b30;
    goto b37;
b30:
    LOAD(64, v45, AT(m, 8));
    v25_next = 0xfffffffful;
    if ((_Bool)(v45 < 0x7fffffffffffffffull)) goto b47;
    goto b37;
b47:
    STORE(64, AT(m, 8), (uint64_t)(v45 + 1ull));
    v49 = v0 + 64ull;
    LOAD(32, v50, AT(m, 64));
    LOAD(32, v52, AT(m, 68));
    if ((_Bool)((uint32_t)(v52 | v50) == 0ul)) goto b31;
    goto b55;
b31:
    STORE(64, AT(m, 8), v45);
    v25_next = 0xfffffffful;
    goto b37;
b55:
    LOAD(64, v57, AT(m, 136));
    v58 = v57 == 0ull;
    v21 = (uint64_t)(v57 >> 1ull);
    LOAD(8, v60, AT(m, 38));
    LOAD(8, v63, AT(m, 17));
    if ((_Bool)((_Bool)((v60) & 1) ? 1u : (_Bool)(v63 > 1u))) goto b6;
    goto b4;
b6:
    LOAD(32, v68, AT(m, 32));
    v69 = limit_52(v68, (uint64_t)(v0 + 36ull));
    v5 = (uint32_t)(v69 >> 1ul);
    v3_next = v5;
    v18_next = v5;
    if ((_Bool)(v52 == 0ul)) goto b24;
    goto b19;
b4:
    v3_next = 0xfffffffful;
    if ((_Bool)(v52 == 0ul)) goto b22;
b19:
    v3 = v3_next;
    LOAD(64, v73, AT(m, 72));
    v8 = search_31(v49, v73, 0ul);
    LOAD(32, v75, AT(m, 88));
    v18_next = v3;
    if ((_Bool)(v8 < v75)) goto b9;
    goto b24;
b9:
    LOAD(64, v78, AT(m, 80));
    LOAD(64, v80, AT(m, 104));
    v81 = v0 + 40ull;
    v7_next = v8;
    v12_next = v3;
b14:
    v7 = v7_next;
    v12 = v12_next;
    v83 = v78 + (uint64_t)(v7) * 96u;
    v84 = (uint32_t)(v7 + 1ul);
    LOAD(8, v86, AT(v83, 5));
    v13_next = v12;
    if ((_Bool)(v86 == 0u)) goto b11;
    LOAD(64, v90, AT(v83, 20));
    v91 = (uint64_t)(v80 - v90);
    LOAD(8, v92, AT(v83, 4));
    LOAD(32, v95, (uint64_t)(v81 + (uint64_t)(v92) * 4u));
    v96 = (uint64_t)(v95);
    v13_next = 0ul;
    if ((_Bool)((int64_t)v91 < (int64_t)v96)) goto b16;
    goto b11;
b16:
    v98 = (uint64_t)(v96 - v91);
    v99 = (uint64_t)(v98 < 0xffffffffull ? v98 : 0xffffffffull);
    v100 = (uint32_t)(v99);
    v15 = (uint32_t)(v100 < v12 ? v100 : v12);
    v13_next = v15;
b11:
    v13 = v13_next;
    v10 = search_31(v49, v73, v84);
    v7_next = v10;
    v12_next = v13;
    v18_next = v13;
    if ((_Bool)(v10 < v75)) goto b14;
b24:
    v18 = v18_next;
    v102 = (uint64_t)(v18);
    v103 = (uint64_t)(v102 < v21 ? v102 : v21);
    STORE(64, AT(m, 8), v45);
    v20_next = (uint64_t)((uint32_t)(v58 ? v18 : (uint32_t)(v103)));
    goto b27;
b22:
    STORE(64, AT(m, 8), v45);
    v20_next = v21;
    v25_next = 0xfffffffful;
    if (v58) goto b37;
b27:
    v20 = v20_next;
    STORE(64, AT(ticks, 0), v20);
    v25_next = 0ul;
b37:
    v25 = v25_next;
    return (dwell_status)v25;
}

dwell_status dwell_meter_resync(dwell_meter *m, uint64_t now) {
    struct fields_1_8 v45;
    uint32_t v8_next, v2, v10, v54, v55, v8;
    uint64_t v0, v1, v3_next, v16, v17, v18, v23, v26, v30, v32, v34, v38, v39, v41, v43, v48;
    uint64_t v4, v51, v3, v6;
    union { uint8_t bytes[16]; uint64_t aligned; } v17_memory;
    union { uint8_t bytes[24]; uint64_t aligned; } v16_memory, v18_memory;
    v0 = (uint64_t)(uintptr_t)m;
    v1 = (uint64_t)now;
    v16 = (uintptr_t)&v16_memory;
    v17 = (uintptr_t)&v17_memory;
    v18 = (uintptr_t)&v18_memory;
    to_change_46(v17, v0);
    LOAD(32, v2, v17);
    if ((_Bool)((v2) & 1)) goto b11;
    goto b9;
b11:
    LOAD(32, v10, AT(v17, 4));
    v8_next = v10;
    goto b21;
b9:
    LOAD(64, v23, AT(v17, 8));
    STORE(64, v18, v23);
    STORE(64, AT(v18, 8), v23);
    STORE(64, AT(v18, 16), v23);
    LOAD(64, v26, v23);
    v8_next = 0xfffffff7ul;
    if ((_Bool)(v26 == 0ull)) goto b28;
    goto b21;
b28:
    STORE(64, v23, 0xffffffffffffffffull);
    LOAD(64, v30, AT(v23, 104));
    if ((_Bool)(v1 > v30)) goto b12;
    v32 = v23 + 8ull;
    LOAD(64, v34, AT(v23, 120));
    place_43(v16, v32, (uint64_t)(v34 ^ v1));
    LOAD(64, v38, AT(v16, 8));
    v39 = (uint64_t)((int64_t)v38 > (int64_t)0ull ? v38 : 0ull);
    STORE(64, AT(v16, 8), v39);
    STORE(8, AT(v16, 20), 1u);
    STORE(8, AT(v23, 8), 0u);
    LOAD(64, v41, v16);
    LOAD(64, v43, AT(v23, 96));
    STORE(64, AT(v23, 88), v41);
    STORE(64, AT(v23, 96), (uint64_t)(v39 + v43));
    v45 = accept_44(v32, v16);
    LOAD(64, v48, v23);
    STORE(64, v23, (uint64_t)(v48 + 1ull));
    visit_32(v18, 4ull, 0ull, (_Bool)(v45.f0), (uint8_t)(v45.f1));
    LOAD(64, v4, v23);
    v8_next = 0ul;
    if ((_Bool)(v4 < 0x7fffffffffffffffull)) goto b5;
    goto b21;
b5:
    v51 = v23 + 56ull;
    v3_next = v4;
b14:
    v3 = v3_next;
    STORE(64, v23, (uint64_t)(v3 + 1ull));
    v54 = search_31(v51, 0ull, 0ul);
    LOAD(32, v55, AT(v23, 80));
    STORE(64, v23, v3);
    v8_next = 0ul;
    if ((_Bool)(v54 < v55)) goto b7;
    goto b21;
b7:
    change_33(v18, v54, 4u);
    end_burst_34(v18, v54);
    LOAD(64, v6, v23);
    v3_next = v6;
    v8_next = 0ul;
    if ((_Bool)(v6 < 0x7fffffffffffffffull)) goto b14;
    goto b21;
b12:
    STORE(64, v23, 0ull);
    v8_next = 0xfffffffbul;
b21:
    v8 = v8_next;
    return (dwell_status)v8;
}

dwell_status dwell_meter_scan(dwell_meter *m, const uint32_t *down_bits, size_t words, uint64_t now) {
    _Bool v32_next, v57, v32;
    struct fields_1_8 v132;
    uint32_t v5_next, v10_next, v14_next, v24_next, v27_next, v36_next, v39_next, v43_next, v65, v8, v98, v104, v5, v115, v15, v118;
    uint32_t v122, v126, v10, v14, v136, v142, v150, v153, v26, v24, v157, v25, v27, v162, v163, v172;
    uint32_t v173, v189, v36, v39, v43;
    uint64_t v0, v1, v2, v3, v20_next, v28_next, v52, v66, v67, v69, v77, v80, v83, v87, v88, v90;
    uint64_t v91, v95, v111, v140, v143, v146, v147, v149, v20, v21, v28, v178, v187, v190;
    uint8_t v16_next, v35_next, v107, v18, v16, v176, v177, v35, v181, v184;
    union { uint8_t bytes[24]; uint64_t aligned; } v52_memory;
    v0 = (uint64_t)(uintptr_t)m;
    v1 = (uint64_t)(uintptr_t)down_bits;
    v2 = (uint64_t)words;
    v3 = (uint64_t)now;
    v52 = (uintptr_t)&v52_memory;
    v43_next = 0xfffffffeul;
    if ((_Bool)((uint64_t)((uint64_t)(v1) & 3ull) == 0ull)) goto b47;
    goto b56;
b47:
    v57 = v1 == 0ull;
    v43_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v57 & (_Bool)(v2 != 0ull)) & 1)) goto b56;
    v43_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b56;
    LOAD(32, v65, AT(m, 0));
    v43_next = 0xfffffff8ul;
    if ((_Bool)(v65 == 0x4457454cul)) goto b49;
    goto b56;
b49:
    v66 = v0 + 8ull;
    LOAD(64, v67, AT(m, 8));
    v43_next = 0xfffffff7ul;
    if ((_Bool)(v67 == 0ull)) goto b44;
    goto b56;
b44:
    v69 = v57 ? 4ull : v1;
    v43_next = 0xfffffffdul;
    if ((_Bool)(v2 > 0x1fffffffffffffffull)) goto b56;
    v43_next = 0xfffffffdul;
    if ((_Bool)((uint64_t)(v2 << 2ull) > (uint64_t)((uint64_t)(v69) ^ 0xffffffffffffffffull))) goto b56;
    STORE(64, v52, v66);
    STORE(64, AT(v52, 8), v66);
    STORE(64, AT(v52, 16), v66);
    STORE(64, AT(m, 8), 0xffffffffffffffffull);
    v77 = v0 + 16ull;
    LOAD(64, v80, AT(m, 72));
    v36_next = 0xfffffffdul;
    if ((_Bool)(v2 == v80)) goto b38;
    goto b40;
b38:
    LOAD(64, v83, AT(m, 112));
    v36_next = 0xfffffffbul;
    if ((_Bool)(v3 > v83)) goto b40;
    LOAD(64, v87, AT(m, 128));
    v88 = (uint64_t)(v87 ^ v3);
    LOAD(64, v90, AT(m, 96));
    v91 = (uint64_t)(v88 - v90);
    v8 = (uint32_t)(v91);
    if ((_Bool)(v91 < 0x100000000ull)) goto b93;
    goto b19;
b93:
    LOAD(64, v95, AT(m, 120));
    if ((_Bool)(v95 < v91)) goto b19;
    LOAD(32, v98, AT(m, 60));
    v5_next = v8;
    if ((_Bool)(v98 < v8)) goto b100;
    goto b101;
b100:
    LOAD(32, v104, AT(m, 32));
    if ((_Bool)((uint32_t)(v8 >> 1ul) < v104)) goto b7;
    goto b19;
b7:
    LOAD(8, v107, AT(m, 38));
    v5_next = (uint32_t)((_Bool)(v107 == 0u) ? v8 : 0ul);
    if ((_Bool)((v107) & 1)) goto b19;
b101:
    v5 = v5_next;
    LOAD(64, v111, AT(m, 104));
    STORE(64, AT(m, 96), v88);
    STORE(64, AT(m, 104), (uint64_t)(v111 + (uint64_t)(v5)));
    LOAD(32, v115, AT(m, 28));
    v15 = (uint32_t)(v115 > v5 ? v115 : v5);
    LOAD(32, v118, AT(m, 20));
    if ((_Bool)(v5 > (uint32_t)(v118 >> 1ul))) goto b11;
    LOAD(32, v122, AT(m, 24));
    if ((_Bool)(v5 < (uint32_t)(v118 - v122))) goto b125;
b11:
    v126 = (uint32_t)(v118 < v15 ? v118 : v15);
    STORE(32, AT(m, 32), v126);
    STORE(32, AT(m, 20), v15);
    v10_next = 0ul;
    v14_next = 0ul;
    goto b17;
b125:
    if ((_Bool)((_Bool)(v122 <= v98) ? 1u : (_Bool)((uint32_t)(v122 >> 6ul) <= v5))) goto b13;
    goto b11;
b13:
    v10_next = (uint32_t)(v122 + v5);
    v14_next = v15;
b17:
    v10 = v10_next;
    v14 = v14_next;
    STORE(32, AT(m, 24), v10);
    STORE(32, AT(m, 28), v14);
    v16_next = 0u;
    goto b33;
b19:
    v132 = admit_odd_step_42(v77, v88);
    v18 = v132.f1;
    v16_next = v18;
    v32_next = 1u;
    v35_next = v18;
    if ((_Bool)(v132.f0)) goto b134;
b33:
    v16 = v16_next;
    LOAD(32, v136, AT(m, 68));
    v32_next = 0u;
    v35_next = v16;
    if ((_Bool)(v136 == 0ul)) goto b138;
    goto b134;
b138:
    LOAD(64, v140, AT(m, 80));
    LOAD(32, v142, AT(m, 88));
    v143 = (uint64_t)(v142);
    if ((_Bool)(v2 == 0ull)) goto b42;
    v146 = (uint64_t)(v2 + 0xffffffffffffffffull);
    v147 = v69 + v146 * 4u;
    v149 = (uint64_t)((uint64_t)(0ull - v143) & 31ull);
    LOAD(32, v150, AT(m, 64));
    if ((_Bool)(v150 == 0ul)) goto b23;
    goto b152;
b23:
    LOAD(32, v153, v147);
    v26 = (uint32_t)(v153 << ((uint32_t)(v149) & 31ul));
    v20_next = 0ull;
    v24_next = v26;
    v27_next = v26;
    if ((_Bool)(v146 == 0ull)) goto b34;
b22:
    v20 = v20_next;
    v24 = v24_next;
    LOAD(32, v157, (uint64_t)(v69 + v20 * 4u));
    v25 = (uint32_t)(v157 | v24);
    v21 = (uint64_t)(v20 + 1ull);
    v20_next = v21;
    v24_next = v25;
    v27_next = v25;
    if ((_Bool)(v21 == v146)) goto b34;
    goto b22;
b34:
    v27 = v27_next;
    v32_next = 0u;
    v35_next = v16;
    if ((_Bool)(v27 == 0ul)) goto b42;
    goto b134;
b152:
    if ((_Bool)(v2 > v143)) goto b42;
    LOAD(32, v162, (uint64_t)(v140 + v146 * 96u));
    LOAD(32, v163, v147);
    v28_next = 0ull;
    v32_next = 0u;
    v35_next = v16;
    if ((_Bool)((uint32_t)((uint32_t)(v163 ^ v162) << ((uint32_t)(v149) & 31ul)) == 0ul)) goto b168;
    goto b134;
b168:
    v28 = v28_next;
    if ((_Bool)(v28 == v146)) goto b42;
    LOAD(32, v172, (uint64_t)(v69 + v28 * 4u));
    LOAD(32, v173, (uint64_t)(v140 + v28 * 96u));
    v28_next = (uint64_t)(v28 + 1ull);
    v32_next = 0u;
    v35_next = v16;
    if ((_Bool)(v172 == v173)) goto b168;
    goto b134;
b42:
    LOAD(8, v176, AT(m, 17));
    v177 = (uint8_t)((uint8_t)(0u + v176 + 1u) < v176 ? 255u : (uint8_t)(0u + v176 + 1u));
    STORE(8, AT(m, 17), v177);
    STORE(8, AT(m, 16), 1u);
    LOAD(64, v178, AT(m, 8));
    STORE(64, AT(m, 8), (uint64_t)(v178 + 1ull));
    v39_next = 0ul;
    goto b51;
b134:
    v32 = v32_next;
    v35 = v35_next;
    LOAD(8, v181, AT(m, 17));
    if ((_Bool)(v181 > 1u)) goto b41;
    STORE(8, AT(m, 17), 0u);
b41:
    LOAD(8, v184, AT(m, 16));
    STORE(8, AT(m, 16), 1u);
    LOAD(64, v187, AT(m, 80));
    LOAD(32, v189, AT(m, 88));
    mark_changes_30(v187, v189, v69, v2);
    LOAD(64, v190, AT(m, 8));
    STORE(64, AT(m, 8), (uint64_t)(v190 + 1ull));
    visit_32(v52, v69, v2, v32, (uint8_t)((_Bool)((v184) & 1) ? v35 : 4u));
    v39_next = 0ul;
    goto b51;
b40:
    v36 = v36_next;
    STORE(64, AT(m, 8), 0ull);
    v39_next = v36;
b51:
    v39 = v39_next;
    v43_next = v39;
b56:
    v43 = v43_next;
    return (dwell_status)v43;
}

dwell_status dwell_meter_set_limits(dwell_meter *m, uint32_t min_pulse, uint32_t max_step) {
    _Bool v35;
    uint32_t v1, v2, v8_next, v3, v11, v24, v26, v27, v40, v9, v8;
    uint64_t v0, v4_next, v15, v20, v21, v32, v4;
    union { uint8_t bytes[16]; uint64_t aligned; } v15_memory;
    v0 = (uint64_t)(uintptr_t)m;
    v1 = (uint32_t)min_pulse;
    v2 = (uint32_t)max_step;
    v15 = (uintptr_t)&v15_memory;
    to_change_46(v15, v0);
    LOAD(32, v3, v15);
    if ((_Bool)((v3) & 1)) goto b12;
    goto b13;
b12:
    LOAD(32, v11, AT(v15, 4));
    v8_next = v11;
    goto b18;
b13:
    LOAD(64, v20, AT(v15, 8));
    LOAD(64, v21, v20);
    v8_next = 0xfffffff7ul;
    if ((_Bool)(v21 == 0ull)) goto b7;
    goto b18;
b7:
    LOAD(32, v24, AT(v20, 32));
    LOAD(32, v26, AT(v20, 36));
    v27 = (uint32_t)(v26 < v24 ? v26 : v24);
    v4_next = 4ull;
    if ((_Bool)(((unsigned)(_Bool)(v2 == 1ul) | (_Bool)(v1 > v27)) & 1)) goto b10;
    LOAD(64, v32, AT(v20, 104));
    v4_next = 4ull;
    if ((_Bool)(v32 < (uint64_t)(v2))) goto b10;
    v35 = v2 != 0ul;
    STORE(32, AT(v20, 48), v1);
    STORE(8, AT(v20, 30), (uint8_t)(v35));
    LOAD(32, v40, AT(v20, 40));
    STORE(32, AT(v20, 52), (uint32_t)(v35 ? v2 : (uint32_t)(v40 << 4ul)));
    v4_next = 7ull;
b10:
    v4 = v4_next;
    STORE(64, v20, 0ull);
    LOAD(32, v9, (uint64_t)((uintptr_t)&data_15 + v4 * 4u));
    v8_next = v9;
b18:
    v8 = v8_next;
    return (dwell_status)v8;
}

dwell_status dwell_meter_set_on_burst(dwell_meter *m, void (*on_burst)(void *user, const dwell_burst *burst), void *user) {
    uint32_t v4_next, v3, v5, v4;
    uint64_t v0, v1, v2, v9, v14;
    union { uint8_t bytes[16]; uint64_t aligned; } v9_memory;
    v0 = (uint64_t)(uintptr_t)m;
    v1 = (uint64_t)(uintptr_t)on_burst;
    v2 = (uint64_t)(uintptr_t)user;
    v9 = (uintptr_t)&v9_memory;
    to_change_46(v9, v0);
    LOAD(32, v3, v9);
    if ((_Bool)((v3) & 1)) goto b6;
    goto b7;
b6:
    LOAD(32, v5, AT(v9, 4));
    v4_next = v5;
    goto b12;
b7:
    LOAD(64, v14, AT(v9, 8));
    STORE(64, AT(v14, 200), v1);
    STORE(64, AT(v14, 208), v2);
    v4_next = 0ul;
b12:
    v4 = v4_next;
    return (dwell_status)v4;
}

dwell_status dwell_meter_set_strict(dwell_meter *m, uint32_t strict) {
    uint32_t v1, v3_next, v2, v5, v3;
    uint64_t v0, v10, v15, v19, v22, v24;
    union { uint8_t bytes[16]; uint64_t aligned; } v10_memory;
    v0 = (uint64_t)(uintptr_t)m;
    v1 = (uint32_t)strict;
    v10 = (uintptr_t)&v10_memory;
    to_change_46(v10, v0);
    LOAD(32, v2, v10);
    if ((_Bool)((v2) & 1)) goto b6;
    goto b7;
b6:
    LOAD(32, v5, AT(v10, 4));
    v3_next = v5;
    goto b13;
b7:
    LOAD(64, v15, AT(v10, 8));
    v19 = (_Bool)(v1 < 2ul) ? (uint64_t)((_Bool)(v1 == 1ul) ? 0xfffffff900000100ull : 0xfffffff900000000ull) : 0xfffffff900000001ull;
    v22 = (_Bool)((v19) & 1) ? 0xfffffff900000001ull : (uint64_t)(v19 & 0xfffffff900000100ull);
    v3_next = 0xfffffff9ul;
    if ((_Bool)((v22) & 1)) goto b13;
    LOAD(64, v24, v15);
    v3_next = 0xfffffff7ul;
    if ((_Bool)(v24 == 0ull)) goto b4;
    goto b13;
b4:
    STORE(8, AT(v15, 29), (uint8_t)((uint64_t)(v22 >> 8ull)));
    v3_next = 0ul;
b13:
    v3 = v3_next;
    return (dwell_status)v3;
}

dwell_status dwell_meter_stats(const dwell_meter *m, uint32_t key, dwell_key_stats *out) {
    _Bool v72;
    uint32_t v1, v4_next, v22, v29, v48, v54, v56, v58, v60, v62, v4;
    uint64_t v0, v2, v24, v32, v34, v36, v40, v44, v46, v50, v52, v64, v70, v71, v73, v74;
    uint8_t v38, v42;
    v0 = (uint64_t)(uintptr_t)m;
    v1 = (uint32_t)key;
    v2 = (uint64_t)(uintptr_t)out;
    v4_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v2 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v2) & 7ull) != 0ull)) & 1)) goto b16;
    v4_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b16;
    LOAD(32, v22, AT(m, 0));
    v4_next = 0xfffffff8ul;
    if ((_Bool)(v22 == 0x4457454cul)) goto b10;
    goto b16;
b10:
    LOAD(64, v24, AT(m, 8));
    v4_next = 0xfffffffaul;
    if ((_Bool)(v24 < 0x7fffffffffffffffull)) goto b26;
    goto b16;
b26:
    STORE(64, AT(m, 8), (uint64_t)(v24 + 1ull));
    LOAD(32, v29, AT(m, 88));
    if ((_Bool)(v1 < v29)) goto b6;
    STORE(64, AT(m, 8), v24);
    v4_next = 0xfffffffaul;
    goto b16;
b6:
    LOAD(64, v32, AT(m, 80));
    v34 = v32 + (uint64_t)(v1) * 96u;
    LOAD(64, v36, AT(m, 104));
    LOAD(8, v38, AT(v34, 28));
    LOAD(64, v40, AT(v34, 32));
    LOAD(8, v42, AT(v34, 5));
    LOAD(64, v44, AT(v34, 12));
    LOAD(64, v46, AT(v34, 40));
    LOAD(32, v48, AT(v34, 68));
    LOAD(64, v50, AT(v34, 48));
    LOAD(64, v52, AT(v34, 56));
    LOAD(32, v54, AT(v34, 84));
    LOAD(32, v56, AT(v34, 88));
    LOAD(32, v58, AT(v34, 80));
    LOAD(32, v60, AT(v34, 92));
    LOAD(32, v62, AT(v34, 64));
    LOAD(64, v64, AT(v34, 72));
    STORE(64, AT(m, 8), v24);
    v70 = (uint64_t)(v36 - v44);
    v71 = (uint64_t)((int64_t)v70 > (int64_t)0ull ? v70 : 0ull);
    v72 = v38 > 1u;
    v73 = (uint64_t)(v36 - v40);
    v74 = (uint64_t)((int64_t)v73 > (int64_t)0ull ? v73 : 0ull);
    STORE(64, AT(out, 0), v46);
    STORE(64, AT(out, 8), (uint64_t)((_Bool)(v48 == 0ul) ? 0ull : v50));
    STORE(64, AT(out, 16), v52);
    STORE(64, AT(out, 24), (uint64_t)(v72 ? v74 : 0ull));
    STORE(64, AT(out, 32), (uint64_t)((_Bool)(v42 == 0u) ? 0ull : v71));
    STORE(32, AT(out, 40), v48);
    STORE(32, AT(out, 44), v54);
    STORE(32, AT(out, 48), v56);
    STORE(32, AT(out, 52), v58);
    STORE(32, AT(out, 56), v60);
    STORE(32, AT(out, 60), (uint32_t)(v72));
    STORE(64, AT(out, 64), (uint64_t)(v62));
    STORE(64, AT(out, 72), (uint64_t)((_Bool)(v64 == 0xffffffffffffffffull) ? 0ull : v64));
    v4_next = 0ul;
b16:
    v4 = v4_next;
    return (dwell_status)v4;
}

dwell_status dwell_meter_tick(dwell_meter *m, uint64_t now) {
    _Bool v57;
    struct fields_1_8 v51;
    uint32_t v15_next, v31, v56, v18, v15;
    uint64_t v0, v1, v3_next, v6_next, v7_next, v8_next, v12_next, v13_next, v23, v24, v32, v33, v37, v39, v42, v45;
    uint64_t v3, v6, v7, v8, v12, v13, v64, v66, v75;
    uint8_t v48;
    union { uint8_t bytes[24]; uint64_t aligned; } v23_memory, v24_memory;
    v0 = (uint64_t)(uintptr_t)m;
    v1 = (uint64_t)now;
    v23 = (uintptr_t)&v23_memory;
    v24 = (uintptr_t)&v24_memory;
    v15_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b30;
    LOAD(32, v31, AT(m, 0));
    v15_next = 0xfffffff8ul;
    if ((_Bool)(v31 == 0x4457454cul)) goto b22;
    goto b30;
b22:
    v32 = v0 + 8ull;
    LOAD(64, v33, AT(m, 8));
    v15_next = 0xfffffff7ul;
    if ((_Bool)(v33 == 0ull)) goto b5;
    goto b30;
b5:
    STORE(64, v24, v32);
    STORE(64, AT(v24, 8), v32);
    STORE(64, AT(v24, 16), v32);
    STORE(64, AT(m, 8), 0xffffffffffffffffull);
    v37 = v0 + 16ull;
    LOAD(64, v39, AT(m, 112));
    v3_next = 0x300000000ull;
    v6_next = 0ull;
    v7_next = 1ull;
    if ((_Bool)(v1 > v39)) goto b9;
    LOAD(64, v42, AT(m, 128));
    place_43(v23, v37, (uint64_t)(v42 ^ v1));
    LOAD(64, v45, AT(v23, 8));
    LOAD(8, v48, AT(v23, 20));
    v3_next = 0ull;
    v6_next = 2ull;
    v7_next = 0ull;
    if ((_Bool)((_Bool)((int64_t)v45 > (int64_t)0xffffffffffffffffull) ? 1u : (_Bool)((v48) & 1))) goto b11;
    goto b9;
b11:
    v51 = accept_44(v37, v23);
    LOAD(32, v56, AT(m, 68));
    v57 = v56 == 0ul;
    v8_next = (uint64_t)(v57 ? 2ull : (uint64_t)((_Bool)(v51.f0)));
    v12_next = 0ull;
    v13_next = (uint64_t)(v57 ? 0ull : (uint64_t)((uint64_t)((uint8_t)(v51.f1)) << 16ull));
    goto b60;
b9:
    v3 = v3_next;
    v6 = v6_next;
    v7 = v7_next;
    v8_next = v6;
    v12_next = v7;
    v13_next = v3;
b60:
    v8 = v8_next;
    v12 = v12_next;
    v13 = v13_next;
    v64 = (uint64_t)((uint64_t)((uint64_t)((uint64_t)(v8 << 8ull) & 0xff00ull) | v12) | v13);
    if ((_Bool)((v64) & 1)) goto b19;
    LOAD(64, v66, AT(m, 8));
    STORE(64, AT(m, 8), (uint64_t)(v66 + 1ull));
    v15_next = 0ul;
    if ((_Bool)((uint64_t)(v64 & 0xff00ull) == 512ull)) goto b30;
    visit_32(v24, 4ull, 0ull, (_Bool)((uint64_t)(v64 & 256ull) != 0ull), (uint8_t)((uint64_t)(v64 >> 16ull)));
    v15_next = 0ul;
    goto b30;
b19:
    LOAD(64, v75, AT(m, 8));
    STORE(64, AT(m, 8), (uint64_t)(v75 + 1ull));
    LOAD(32, v18, (uint64_t)((uintptr_t)&data_12 + (uint64_t)(v64 >> 32ull) * 4u));
    v15_next = v18;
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
    v26 = apart_29(v0, v1, v2, v3);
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
    v61 = step_back_20(v0, v2);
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
    LOAD(64, v4, (uint64_t)((uintptr_t)&data_13 + (uint64_t)(v6) * 8u));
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
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b11;
    LOAD(32, v12, AT(t, 0));
    v2_next = 0xfffffff8ul;
    if ((_Bool)(v12 == 0x4457454cul)) goto b3;
    goto b11;
b3:
    v13 = v0 + 56ull;
    STORE(64, AT(t, 80), 0ull);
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
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b17;
    LOAD(32, v30, AT(t, 0));
    v5_next = 0xfffffff8ul;
    if ((_Bool)(v30 == 0x4457454cul)) goto b10;
    goto b17;
b10:
    v31 = v0 + 8ull;
    v32 = v18 ? v1 : 4ull;
    v5_next = 0xfffffffdul;
    if ((_Bool)(v2 > 0xfffffffffffffffull)) goto b17;
    v5_next = 0xfffffffdul;
    if ((_Bool)((uint64_t)(v2 << 3ull) > (uint64_t)((uint64_t)(v32) ^ 0xffffffffffffffffull))) goto b17;
    v39 = feed_events_48(v31, v32, v2);
    v40 = v39.f1;
    if ((_Bool)(v3 == 0ull)) goto b8;
    STORE(64, AT(taken, 0), (uint64_t)((_Bool)(v40 == 7ul) ? v2 : (uint64_t)(v39.f0)));
b8:
    LOAD(32, v7, (uint64_t)((uintptr_t)&data_15 + (uint64_t)(v40) * 4u));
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
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b20;
    LOAD(32, v35, AT(t, 0));
    v6_next = 0xfffffff8ul;
    if ((_Bool)(v35 == 0x4457454cul)) goto b12;
    goto b20;
b12:
    v36 = v0 + 8ull;
    v37 = v21 ? 4ull : v1;
    v6_next = 0xfffffffdul;
    if ((_Bool)(v3 > 0x1fffffffffffffffull)) goto b20;
    v6_next = 0xfffffffdul;
    if ((_Bool)((uint64_t)(v3 << 2ull) > (uint64_t)((uint64_t)(v37) ^ 0xffffffffffffffffull))) goto b20;
    v43 = v24 ? 1ull : v2;
    v6_next = 0xfffffffdul;
    if ((_Bool)(v3 > (uint64_t)((uint64_t)(v43) ^ 0xffffffffffffffffull))) goto b20;
    v48 = feed_keys_49(v36, v37, v3, v43, v3);
    v49 = v48.f1;
    if ((_Bool)(v4 == 0ull)) goto b10;
    STORE(64, AT(taken, 0), (uint64_t)((_Bool)(v49 == 7ul) ? v3 : (uint64_t)(v48.f0)));
b10:
    LOAD(32, v9, (uint64_t)((uintptr_t)&data_15 + (uint64_t)(v49) * 4u));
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
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b28;
    LOAD(32, v47, AT(t, 0));
    v14_next = 0xfffffff8ul;
    if ((_Bool)(v47 == 0x4457454cul)) goto b19;
    goto b28;
b19:
    v48 = v0 + 8ull;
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
    v13 = record_entry_47(v48, v64, v65);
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
    LOAD(32, v17, (uint64_t)((uintptr_t)&data_15 + (uint64_t)(v12) * 4u));
    v14_next = v17;
b28:
    v14 = v14_next;
    return (dwell_status)v14;
}

dwell_status dwell_tracker_init(dwell_tracker *t, const dwell_tracker_config *config, uint64_t now) {
    uint32_t v4_next, v25, v27, v29, v34, v10, v46, v4;
    uint64_t v0, v1, v2, v13, v38, v40, v42, v44, v50, v53, v68;
    union { uint8_t bytes[40]; uint64_t aligned; } v13_memory;
    v0 = (uint64_t)(uintptr_t)t;
    v1 = (uint64_t)(uintptr_t)config;
    v2 = (uint64_t)now;
    v13 = (uintptr_t)&v13_memory;
    v4_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b19;
    v4_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v1) & 7ull) != 0ull)) & 1)) goto b19;
    LOAD(32, v25, AT(config, 20));
    LOAD(32, v27, AT(config, 24));
    LOAD(32, v29, AT(config, 28));
    v4_next = 0xfffffff9ul;
    if ((_Bool)((uint32_t)((uint32_t)(v27 | v25) | v29) == 0ul)) goto b33;
    goto b19;
b33:
    clock_45(v13, v1);
    LOAD(32, v34, v13);
    if ((_Bool)((v34) & 1)) goto b11;
    goto b7;
b11:
    LOAD(32, v10, AT(v13, 4));
    v4_next = v10;
    goto b19;
b7:
    LOAD(64, v38, AT(v13, 8));
    LOAD(64, v40, AT(v13, 16));
    LOAD(64, v42, AT(v13, 24));
    LOAD(64, v44, AT(v13, 32));
    LOAD(32, v46, AT(config, 16));
    v50 = (_Bool)(v46 == 0ul) ? 0xfffffff900000000ull : (uint64_t)((_Bool)(v46 == 1ul) ? 0xfffffff900000100ull : 0xfffffff900000001ull);
    v53 = (_Bool)((v50) & 1) ? 0xfffffff900000001ull : (uint64_t)(v50 & 0xfffffff900000100ull);
    v4_next = 0xfffffff9ul;
    if ((_Bool)((v53) & 1)) goto b19;
    v4_next = 0xfffffffbul;
    if ((_Bool)(v2 > v38)) goto b19;
    STORE(32, AT(t, 0), 0x4457454cul);
    STORE(32, AT(t, 8), (uint32_t)(v38));
    STORE(32, AT(t, 12), (uint32_t)((uint64_t)(v38 >> 32ull)));
    STORE(64, AT(t, 16), v40);
    STORE(64, AT(t, 24), v42);
    STORE(64, AT(t, 32), v44);
    STORE(64, AT(t, 40), (uint64_t)(v42 ^ v2));
    v68 = v0 + 48ull;
    STORE(32, v68 + 0, 0), STORE(32, v68 + 4, 0), STORE(32, v68 + 8, 0), STORE(32, v68 + 12, 0), STORE(32, v68 + 16, 0), STORE(32, v68 + 20, 0), STORE(32, v68 + 24, 0);
    STORE(64, AT(t, 80), 0ull);
    STORE(8, AT(t, 88), (uint8_t)((uint64_t)(v53 >> 8ull)));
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
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b14;
    LOAD(32, v20, AT(t, 0));
    v3_next = 0xfffffff8ul;
    if ((_Bool)(v20 == 0x4457454cul)) goto b8;
    goto b14;
b8:
    LOAD(64, v22, AT(t, 56));
    v3_next = 0xfffffffful;
    if ((_Bool)(v22 == 0ull)) goto b14;
    LOAD(32, v25, AT(t, 72));
    LOAD(64, v27, AT(t, 64));
    LOAD(64, v29, AT(t, 80));
    LOAD(8, v31, AT(t, 88));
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
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b16;
    LOAD(32, v22, AT(t, 0));
    v5_next = 0xfffffff8ul;
    if ((_Bool)(v22 == 0x4457454cul)) goto b12;
    goto b16;
b12:
    LOAD(64, v24, AT(t, 8));
    v5_next = 0xfffffffbul;
    if ((_Bool)(v2 > v24)) goto b16;
    LOAD(64, v27, AT(t, 24));
    v28 = (uint64_t)(v27 ^ v2);
    LOAD(64, v30, AT(t, 40));
    LOAD(64, v32, AT(t, 32));
    v33 = (uint64_t)(v28 - v30);
    v36 = (uint64_t)((uint64_t)((_Bool)((int64_t)v33 < (int64_t)0ull) ? v32 : 0ull) + v33);
    LOAD(64, v38, AT(t, 16));
    v5_next = 0xfffffffcul;
    if ((_Bool)(v36 > v38)) goto b16;
    LOAD(64, v42, AT(t, 48));
    v43 = (uint64_t)(v42 + v36);
    STORE(64, AT(t, 40), v28);
    STORE(64, AT(t, 48), 0ull);
    LOAD(8, v45, AT(t, 88));
    v48 = (uint32_t)(v1 ^ (uint32_t)(0ul - (uint32_t)(v45)));
    LOAD(64, v50, AT(t, 56));
    LOAD(64, v52, AT(t, 64));
    if ((_Bool)(v43 > v52)) goto b55;
    LOAD(32, v57, AT(t, 72));
    if ((_Bool)((_Bool)(v43 == v52) ? (_Bool)(v48 > v57) : 0u)) goto b55;
    goto b7;
b55:
    STORE(64, AT(t, 64), v43);
    STORE(32, AT(t, 72), v48);
    STORE(64, AT(t, 80), v50);
b7:
    STORE(64, AT(t, 56), (uint64_t)(v50 + 1ull));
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
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b16;
    LOAD(32, v17, AT(t, 0));
    v6_next = 0xfffffff8ul;
    if ((_Bool)(v17 == 0x4457454cul)) goto b5;
    goto b16;
b5:
    LOAD(64, v19, AT(t, 8));
    v3_next = 3ull;
    if ((_Bool)(v1 > v19)) goto b8;
    LOAD(64, v22, AT(t, 24));
    STORE(64, AT(t, 40), (uint64_t)(v22 ^ v1));
    STORE(64, AT(t, 48), 0ull);
    v3_next = 7ull;
b8:
    v3 = v3_next;
    LOAD(32, v7, (uint64_t)((uintptr_t)&data_15 + v3 * 4u));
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
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b17;
    LOAD(32, v18, AT(t, 0));
    v7_next = 0xfffffff8ul;
    if ((_Bool)(v18 == 0x4457454cul)) goto b6;
    goto b17;
b6:
    LOAD(64, v20, AT(t, 8));
    v3_next = 3ull;
    if ((_Bool)(v1 > v20)) goto b9;
    LOAD(64, v23, AT(t, 24));
    v24 = (uint64_t)(v23 ^ v1);
    LOAD(64, v26, AT(t, 40));
    LOAD(64, v28, AT(t, 32));
    v29 = (uint64_t)(v24 - v26);
    v32 = (uint64_t)((uint64_t)((_Bool)((int64_t)v29 < (int64_t)0ull) ? v28 : 0ull) + v29);
    LOAD(64, v34, AT(t, 16));
    v3_next = 7ull;
    if ((_Bool)(v32 > v34)) goto b9;
    LOAD(64, v37, AT(t, 48));
    STORE(64, AT(t, 48), (uint64_t)(v37 + v32));
    STORE(64, AT(t, 40), v24);
    v3_next = 7ull;
b9:
    v3 = v3_next;
    LOAD(32, v8, (uint64_t)((uintptr_t)&data_15 + v3 * 4u));
    v7_next = v8;
b17:
    v7 = v7_next;
    return (dwell_status)v7;
}

uint32_t dwell_version(void) {
    return (uint32_t)512ul;
}

// <dwell_core::tracker::Tracker>::record_entry
PRIVATE uint32_t record_entry_47(uint64_t v0, uint32_t v1, uint64_t v2) {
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

// <dwell_core::tracker::Tracker>::feed_events
PRIVATE struct fields_64_32 feed_events_48(uint64_t v0, uint64_t v1, uint64_t v2) {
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
    v10 = record_entry_47(v0, v14, (uint64_t)(v16));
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
PRIVATE struct fields_64_32 feed_keys_49(uint64_t v0, uint64_t v1, uint64_t v2, uint64_t v3, uint64_t v4) {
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
    v13 = record_entry_47(v0, (uint32_t)(v22), (uint64_t)(v24));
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

// <dwell_core::meter::hold::Stopwatch>::review
PRIVATE uint32_t review_50(uint64_t v0, uint64_t v1, uint64_t v2) {
    uint32_t v4_next, v7, v4;
    uint64_t v11, v13, v16, v33, v34;
    uint8_t v44;
    LOAD(64, v11, AT(v0, 4));
    LOAD(64, v13, AT(v2, 48));
    LOAD(32, v7, AT(v2, 56));
    LOAD(64, v16, AT(v2, 60));
    if ((_Bool)((_Bool)((int64_t)(uint64_t)(v11 - v16) < (int64_t)0ull) ? (_Bool)((int64_t)(uint64_t)(v1 - v16) > (int64_t)0xffffffffffffffffull) : 0u)) goto b22;
    goto b6;
b22:
    STORE(8, AT(v0, 1), 4u);
b6:
    v4_next = 0ul;
    if ((_Bool)((_Bool)((int64_t)(uint64_t)(v11 - v13) < (int64_t)0ull) ? (_Bool)((int64_t)(uint64_t)(v1 - v13) > (int64_t)0xffffffffffffffffull) : 0u)) goto b29;
    goto b30;
b29:
    v33 = (uint64_t)(v1 - (uint64_t)(v11 + (uint64_t)(v7)));
    v34 = (uint64_t)((int64_t)v33 > (int64_t)0ull ? v33 : 0ull);
    if ((_Bool)(v34 < (uint64_t)((uint32_t)((uint32_t)(v7 >> 3ul) + (uint32_t)(v7 >> 4ul))))) goto b40;
    v4_next = v7;
    if ((_Bool)((int64_t)(uint64_t)(v13 - v1) < (int64_t)0ull)) goto b5;
    goto b30;
b40:
    LOAD(8, v44, AT(v0, 1));
    if ((_Bool)(v44 == 2u)) goto b46;
    v4_next = v7;
    if ((_Bool)((int64_t)(uint64_t)(v13 - v1) < (int64_t)0ull)) goto b49;
    goto b30;
b46:
    STORE(8, AT(v0, 1), 4u);
    goto b5;
b49:
    STORE(64, AT(v0, 4), v13);
    goto b5;
b30:
    v4 = v4_next;
    return v4;
b5:
    v4_next = 0ul;
    goto b30;
}

// <dwell_core::meter::pace::Pace>::gap
PRIVATE uint32_t gap_51(uint32_t v0, uint32_t v1) {
    uint32_t v3_next, v8, v10, v3;
    v3_next = 0xfffffffful;
    if ((_Bool)(v1 == 0ul)) goto b7;
    v8 = (uint32_t)(v1 << 5ul);
    v10 = (uint32_t)((uint32_t)(0u + v8 + v0) < v8 ? 0xfffffffful : (uint32_t)(0u + v8 + v0));
    v3_next = (uint32_t)((_Bool)(((unsigned)(_Bool)(v1 > 0x7fffffful) | (_Bool)((int32_t)v10 < (int32_t)0ul)) & 1) ? 0xfffffffful : (uint32_t)(v10 << 1ul));
b7:
    v3 = v3_next;
    return v3;
}

// <dwell_core::meter::pace::Pace>::limit
PRIVATE uint32_t limit_52(uint32_t v0, uint64_t v1) {
    uint32_t v3_next, v12, v13, v14, v16, v17, v18, v4, v3;
    uint8_t v9;
    LOAD(8, v9, AT(v1, 2));
    if ((_Bool)((v9) & 1)) goto b5;
    LOAD(32, v12, AT(v1, 12));
    v13 = (uint32_t)(v12 > v0 ? v12 : v0);
    v14 = (uint32_t)(v13 > 4ul ? v13 : 4ul);
    v16 = (uint32_t)(v14 << 4ul);
    v17 = gap_51(v0, v12);
    v18 = (uint32_t)(v17 < v16 ? v17 : v16);
    v3_next = (uint32_t)((_Bool)(v13 > 0xffffffful) ? v17 : v18);
    goto b19;
b5:
    LOAD(32, v4, AT(v1, 24));
    v3_next = v4;
b19:
    v3 = v3_next;
    return v3;
}

// <dwell_core::gestures::table::Table>::check
PRIVATE uint32_t check_53(uint64_t v0, uint16_t v1) {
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
PRIVATE _Bool pass_54(uint64_t v0, uint64_t v1) {
    _Bool v27;
    uint32_t v3_next, v9, v10, v11, v12, v16, v17, v26, v6, v30, v32, v4, v3;
    uint8_t v19, v23, v36;
    LOAD(32, v9, AT(v0, 32));
    LOAD(32, v10, v1);
    v11 = (uint32_t)((uint32_t)(0u + v9 + v10) < v9 ? 0xfffffffful : (uint32_t)(0u + v9 + v10));
    STORE(32, AT(v0, 32), v11);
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
PRIVATE void press_55(uint64_t v0, uint16_t v1) {
    _Bool v25_next, v33_next, v44_next, v48_next, v65_next, v70_next, v96, v25, v166, v168, v33, v207, v44, v48, v245, v252;
    _Bool v65, v70, v356;
    uint16_t v10_next, v14_next, v15_next, v12_next, v42_next, v43_next, v49_next, v108, v124, v10, v14, v146, v147, v162, v191, v192;
    uint16_t v15, v12, v42, v43, v49, v216, v218, v220, v263, v265, v270, v292, v293, v320, v321, v334;
    uint16_t v350, v357, v358, v360, v364, v367;
    uint32_t v8_next, v51_next, v75_next, v79_next, v83_next, v100, v106, v113, v9, v8, v151, v161, v164, v173, v174, v178;
    uint32_t v183, v186, v196, v203, v51, v211, v222, v223, v227, v237, v241, v256, v260, v267, v275, v278;
    uint32_t v297, v305, v327, v332, v339, v75, v343, v348, v355, v79, v83, v373, v388;
    uint64_t v3_next, v16_next, v18_next, v23_next, v17_next, v50_next, v53_next, v58_next, v88, v89, v90, v91, v92, v94, v95, v97;
    uint64_t v98, v6, v103, v4, v3, v126, v128, v131, v16, v18, v21, v140, v23, v17, v149, v155;
    uint64_t v158, v170, v176, v180, v201, v50, v210, v63, v59, v243, v244, v53, v58, v255, v61, v259;
    uint64_t v277, v280, v281, v303, v311, v313, v314, v322, v324, v325, v329, v340, v341, v345, v370;
    uint8_t v52_next, v115, v119, v142, v153, v205, v52, v251, v316;
    union { uint8_t bytes[12]; uint32_t aligned; } v88_memory, v89_memory, v91_memory, v92_memory;
    union { uint8_t bytes[16]; uint32_t aligned; } v90_memory;
    v88 = (uintptr_t)&v88_memory;
    v89 = (uintptr_t)&v89_memory;
    v90 = (uintptr_t)&v90_memory;
    v91 = (uintptr_t)&v91_memory;
    v92 = (uintptr_t)&v92_memory;
    LOAD(64, v94, AT(v0, 8));
    v95 = (uint64_t)(v1);
    v96 = v94 > v95;
    if (v96) goto b7;
    goto b5;
b7:
    LOAD(64, v97, v0);
    v98 = v97 + v95 * 28u;
    LOAD(32, v100, AT(v98, 16));
    LOAD(64, v6, AT(v0, 16));
    LOAD(64, v103, AT(v98, 8));
    v106 = (uint32_t)(v103);
    LOAD(16, v108, AT(v6, 16));
    v113 = (uint32_t)((uint32_t)(0u + v100 + v106) < v100 ? 0xfffffffful : (uint32_t)(0u + v100 + v106));
    v9 = (_Bool)((_Bool)((uint64_t)(v103 & 0xff00000000000000ull) != 0x200000000000000ull) ? (_Bool)((uint32_t)((uint32_t)(v108) << 4ul) >= v106) : 0u) ? v113 : v100;
    LOAD(8, v115, AT(v98, 20));
    LOAD(8, v119, AT(v6, 19));
    v3_next = v6;
    v8_next = v9;
    v44_next = 1u;
    v48_next = 0u;
    v49_next = 0u;
    v50_next = v6;
    v51_next = v9;
    v52_next = 1u;
    if ((_Bool)((_Bool)((uint8_t)((unsigned)v115 & 4u) == 0u) ? 1u : (_Bool)((v119) & 1))) goto b47;
    goto b122;
b5:
    LOAD(64, v4, AT(v0, 16));
    v3_next = v4;
    v8_next = 0ul;
b47:
    v3 = v3_next;
    v8 = v8_next;
    v124 = (uint16_t)(v94);
    v44_next = 1u;
    v48_next = 0u;
    v49_next = 0u;
    v50_next = v3;
    v51_next = v8;
    v52_next = 2u;
    if ((_Bool)(v124 == 0u)) goto b122;
    LOAD(64, v126, v0);
    LOAD(64, v128, AT(v0, 24));
    LOAD(64, v131, AT(v0, 32));
    v10_next = 0u;
    v14_next = 0u;
    v16_next = 0ull;
b20:
    v10 = v10_next;
    v14 = v14_next;
    v16 = v16_next;
    v18_next = (uint64_t)(v16 & 0xffffull);
b138:
    v18 = v18_next;
    v21 = (uint64_t)(v18 + 1ull);
    if ((_Bool)(v94 > v18)) goto b24;
    goto b22;
b24:
    v140 = v126 + v18 * 28u;
    LOAD(8, v142, AT(v140, 21));
    v23_next = v18;
    v17_next = v21;
    if ((_Bool)(v142 == 0u)) goto b22;
    goto b27;
b22:
    v18_next = v21;
    v42_next = v14;
    v43_next = v10;
    if ((_Bool)((uint16_t)(v21) == v124)) goto b45;
    goto b138;
b27:
    v23 = v23_next;
    v17 = v17_next;
    v146 = (uint16_t)(v23);
    v147 = (uint16_t)(v17);
    v149 = v126 + (uint64_t)(v23 & 0xffffull) * 28u;
    v151 = 0, memcpy(&v151, POINTER(AT(v149, 25)), 3);
    v153 = (uint8_t)((uint32_t)((v151 >> 8ul) & 0xfffffful));
    v25_next = 1u;
    if ((_Bool)(v153 < 2u)) goto b34;
    LOAD(64, v155, AT(v128, 24));
    v25_next = 0u;
    if ((_Bool)(v155 == 0ull)) goto b30;
b34:
    v25 = v25_next;
    LOAD(64, v158, AT(v149, 8));
    v161 = (uint32_t)(v158);
    LOAD(16, v162, AT(v3, 16));
    v164 = (uint32_t)((uint32_t)(v162) << 4ul);
    v166 = (_Bool)((uint64_t)(v158 & 0xff00000000000000ull) != 0x200000000000000ull) ? (_Bool)(v164 >= v161) : 0u;
    v168 = v166 ? (_Bool)(v8 <= v161) : 0u;
    v33_next = 0u;
    if ((_Bool)((v10) & 1)) goto b40;
    goto b37;
b40:
    v170 = (uint64_t)(v14);
    v15_next = v14;
    v12_next = 1u;
    if ((_Bool)(v94 > v170)) goto b36;
    goto b13;
b36:
    LOAD(32, v173, AT(v149, 16));
    v174 = (uint32_t)((uint32_t)(0u + v173 + v161) < v173 ? 0xfffffffful : (uint32_t)(0u + v173 + v161));
    v176 = v126 + v170 * 28u;
    LOAD(32, v178, AT(v176, 16));
    LOAD(64, v180, AT(v176, 8));
    v183 = (uint32_t)(v180);
    v186 = (uint32_t)((uint32_t)(0u + v178 + v183) < v178 ? 0xfffffffful : (uint32_t)(0u + v178 + v183));
    v33_next = (_Bool)((uint32_t)(v166 ? v174 : v173) >= (uint32_t)((_Bool)((_Bool)((uint64_t)(v180 & 0xff00000000000000ull) != 0x200000000000000ull) ? (_Bool)(v164 >= v183) : 0u) ? v186 : v178));
b37:
    v33 = v33_next;
    v15_next = v14;
    v12_next = v10;
    if ((_Bool)(((unsigned)(_Bool)(((unsigned)v25 | v168) & 1) | v33) & 1)) goto b13;
    goto b39;
b30:
    v25_next = 1u;
    if ((_Bool)(v153 == 2u)) goto b32;
    goto b34;
b32:
    LOAD(16, v191, AT(v131, 28));
    LOAD(16, v192, AT(v131, 30));
    v25_next = 1u;
    if ((_Bool)((_Bool)(v191 == v146) ? (_Bool)(v192 == v146) : 0u)) goto b31;
    goto b34;
b31:
    LOAD(32, v196, AT(v131, 32));
    LOAD(64, v201, AT(v128, 8));
    LOAD(32, v203, AT(v201, 8));
    v25_next = 1u;
    if ((_Bool)((uint32_t)((_Bool)(v196 < v8) ? (uint32_t)(v8 - v196) : (uint32_t)(v196 - v8)) > v203)) goto b34;
    LOAD(8, v205, AT(v131, 63));
    v25_next = (_Bool)(v205 != 2u);
    goto b34;
b13:
    v15 = v15_next;
    v12 = v12_next;
    v10_next = v12;
    v14_next = v15;
    v16_next = v17;
    v42_next = v15;
    v43_next = v12;
    if ((_Bool)(v147 < v124)) goto b20;
    goto b45;
b39:
    v207 = pairs_56(v128, v1, v146);
    v15_next = (uint16_t)(v207 ? v146 : v14);
    v12_next = (uint16_t)(v207 ? 1u : v10);
    goto b13;
b45:
    v42 = v42_next;
    v43 = v43_next;
    v44_next = 1u;
    v48_next = 0u;
    v49_next = v42;
    v50_next = v3;
    v51_next = v8;
    v52_next = 2u;
    if ((_Bool)(v43 == 0u)) goto b122;
    end_chord_57(v0);
    v44_next = 0u;
    v48_next = 1u;
    v49_next = v42;
    v50_next = v3;
    v51_next = v8;
    v52_next = 2u;
b122:
    v44 = v44_next;
    v48 = v48_next;
    v49 = v49_next;
    v50 = v50_next;
    v51 = v51_next;
    v52 = v52_next;
    LOAD(64, v210, AT(v0, 32));
    LOAD(32, v211, v210);
    if ((_Bool)((v211) & 1)) goto b213;
    goto b214;
b213:
    LOAD(16, v216, AT(v210, 4));
    LOAD(16, v218, AT(v210, 6));
    LOAD(16, v220, AT(v210, 16));
    LOAD(32, v222, AT(v210, 12));
    pause_58(v92, v0);
    LOAD(32, v223, v92);
    if ((_Bool)(v223 == 0ul)) goto b64;
    goto b225;
b64:
    LOAD(64, v63, AT(v0, 24));
    find_59(v91, v63, v216, v218, 1u, v220, 0xfffffffful);
    LOAD(32, v227, v91);
    v58_next = v63;
    if ((_Bool)(((unsigned)(_Bool)(v220 > 255u) | (_Bool)(v227 == 0ul)) & 1)) goto b231;
    goto b232;
b225:
    if ((_Bool)(((unsigned)(_Bool)(v1 == v216) | (_Bool)(v1 == v218)) & 1)) goto b62;
    LOAD(64, v59, AT(v0, 24));
    v58_next = v59;
    goto b231;
b232:
    STORE(32, v210, 0ul);
    v237 = stroke_60(v0, v216, v218);
    v241 = (uint32_t)(((uint32_t)((v237 & 0xfffful) & 0xfffffful) | (uint32_t)(((uint32_t)((v220) & 0xfffffful) << 16ul) & 0xfffffful)) & 0xfffffful);
    if ((_Bool)(v216 == v218)) goto b57;
    goto b55;
b57:
    LOAD(64, v243, v0);
    v244 = (uint64_t)(v216);
    v245 = v94 > v244;
    v53_next = (uint64_t)((uint64_t)(v245 ? (uint64_t)(v243 + v244 * 28u) : 0ull) + 25ull);
    if (v245) goto b248;
    goto b214;
b55:
    LOAD(8, v251, AT(v210, 63));
    v252 = v251 == 2u;
    v53_next = (uint64_t)((uint64_t)(v252 ? 0ull : (uint64_t)(v210 + 52ull)) + 8ull);
    if (v252) goto b214;
b248:
    v53 = v53_next;
    memcpy(POINTER(v53), &(uint32_t){v241}, 3);
    goto b214;
b231:
    v58 = v58_next;
    take_run_61(v90, v0, v216, v218);
    LOAD(64, v255, AT(v0, 40));
    tell_62(v58, v255, v90);
    goto b214;
b62:
    v256 = (uint32_t)(v222 > v51 ? 0u + v222 - v51 : 0);
    LOAD(64, v61, AT(v0, 24));
    LOAD(64, v259, AT(v61, 8));
    LOAD(32, v260, v259);
    v58_next = v61;
    if ((_Bool)(v256 > v260)) goto b231;
b214:
    LOAD(16, v263, AT(v210, 28));
    LOAD(16, v265, AT(v210, 30));
    LOAD(32, v267, AT(v210, 32));
    if (v44) goto b268;
    v270 = v48 ? v49 : 0u;
    if ((_Bool)(((unsigned)(_Bool)(v263 != v270) | (_Bool)(v265 != v270)) & 1)) goto b268;
    goto b274;
b268:
    give_press_63(v0, v263, v265);
b274:
    v275 = stroke_60(v0, v1, v1);
    LOAD(64, v277, AT(v0, 24));
    find_59(v89, v277, v1, v1, 3u, 0u, 0xfffffffful);
    LOAD(32, v278, v89);
    if (v96) goto b279;
    goto b66;
b279:
    LOAD(64, v280, v0);
    v281 = v280 + v95 * 28u;
    memcpy(POINTER(AT(v281, 25)), &(uint32_t){(uint32_t)(((uint32_t)((_Bool)((v278) & 1) ? (uint32_t)((_Bool)((uint8_t)(v275) == 2u) ? 2ul : 1ul) : 0ul) | (uint32_t)(((uint32_t)((v52) & 0xfffffful) << 8ul) & 0xfffffful)) & 0xfffffful)}, 3);
b66:
    v65_next = 0u;
    if (v48) goto b69;
    goto b291;
b69:
    LOAD(16, v292, AT(v210, 28));
    LOAD(16, v293, AT(v210, 30));
    v65_next = 0u;
    if ((_Bool)((_Bool)(v292 == v49) ? (_Bool)(v293 == v49) : 0u)) goto b68;
    goto b291;
b68:
    LOAD(32, v297, AT(v210, 32));
    LOAD(64, v303, AT(v277, 8));
    LOAD(32, v305, AT(v303, 8));
    v65_next = (_Bool)((uint32_t)((_Bool)(v297 < v51) ? (uint32_t)(v51 - v297) : (uint32_t)(v297 - v51)) <= v305);
b291:
    v65 = v65_next;
    if ((_Bool)(v51 > v267)) goto b307;
    goto b71;
b307:
    if (v48) goto b78;
    goto b308;
b71:
    v70_next = 0u;
    if ((_Bool)(v51 == v267)) goto b74;
    goto b310;
b74:
    v311 = (uint64_t)(v263);
    v70_next = 0u;
    if ((_Bool)(v94 > v311)) goto b73;
    goto b310;
b73:
    LOAD(64, v313, v0);
    v314 = v313 + v311 * 28u;
    LOAD(8, v316, AT(v314, 21));
    v70_next = (_Bool)(v316 != 0u);
b310:
    v70 = v70_next;
    STORE(16, AT(v210, 28), v1);
    STORE(16, AT(v210, 30), v1);
    STORE(32, AT(v210, 32), v51);
    STORE(8, AT(v210, 36), (uint8_t)(v70));
    STORE(8, AT(v210, 50), 2u);
    goto b307;
b78:
    v320 = (uint16_t)(v1 < v49 ? v1 : v49);
    v321 = (uint16_t)(v1 > v49 ? v1 : v49);
    v322 = (uint64_t)(v49);
    v75_next = 0ul;
    if ((_Bool)(v94 > v322)) goto b77;
    goto b82;
b77:
    LOAD(64, v324, v0);
    v325 = v324 + v322 * 28u;
    LOAD(32, v327, AT(v325, 16));
    LOAD(64, v329, AT(v325, 8));
    v332 = (uint32_t)(v329);
    LOAD(16, v334, AT(v50, 16));
    v339 = (uint32_t)((uint32_t)(0u + v327 + v332) < v327 ? 0xfffffffful : (uint32_t)(0u + v327 + v332));
    v75_next = (uint32_t)((_Bool)((_Bool)((uint64_t)(v329 & 0xff00000000000000ull) != 0x200000000000000ull) ? (_Bool)((uint32_t)((uint32_t)(v334) << 4ul) >= v332) : 0u) ? v339 : v327);
b82:
    v75 = v75_next;
    v79_next = 0ul;
    if (v96) goto b81;
    goto b87;
b81:
    LOAD(64, v340, v0);
    v341 = v340 + v95 * 28u;
    LOAD(32, v343, AT(v341, 16));
    LOAD(64, v345, AT(v341, 8));
    v348 = (uint32_t)(v345);
    LOAD(16, v350, AT(v50, 16));
    v355 = (uint32_t)((uint32_t)(0u + v343 + v348) < v343 ? 0xfffffffful : (uint32_t)(0u + v343 + v348));
    v79_next = (uint32_t)((_Bool)((_Bool)((uint64_t)(v345 & 0xff00000000000000ull) != 0x200000000000000ull) ? (_Bool)((uint32_t)((uint32_t)(v350) << 4ul) >= v348) : 0u) ? v355 : v343);
b87:
    v79 = v79_next;
    v356 = v75 < v79;
    v357 = v356 ? v1 : v49;
    v358 = v356 ? v49 : v1;
    LOAD(16, v360, AT(v210, 64));
    v83_next = 513ul;
    if ((_Bool)((v360) & 1)) goto b86;
    goto b362;
b86:
    LOAD(16, v364, AT(v210, 66));
    LOAD(16, v367, AT(v210, 68));
    v83_next = 513ul;
    if ((_Bool)((_Bool)(v364 == v320) ? (_Bool)(v367 == v321) : 0u)) goto b85;
    goto b362;
b85:
    v370 = 0, memcpy(&v370, POINTER(AT(v210, 64)), 6);
    memcpy(POINTER(AT(v210, 64)), &(uint64_t){0ull}, 6);
    v83_next = (uint32_t)((_Bool)((uint16_t)(v370) == 0u) ? 513ul : 514ul);
b362:
    v83 = v83_next;
    find_59(v88, v277, v320, v321, 3u, 0u, 0xfffffffful);
    LOAD(32, v373, v88);
    STORE(32, AT(v210, 52), (uint32_t)(v356 ? (uint32_t)(v79 - v75) : (uint32_t)(v75 - v79)));
    STORE(16, AT(v210, 56), v357);
    STORE(16, AT(v210, 58), v358);
    memcpy(POINTER(AT(v210, 60)), &(uint32_t){(uint32_t)((_Bool)((v373) & 1) ? v83 : 512ul)}, 3);
    STORE(8, AT(v210, 63), 0u);
    STORE(16, AT(v210, 28), v320);
    STORE(16, AT(v210, 30), v321);
    STORE(8, AT(v210, 36), 0u);
    STORE(8, AT(v210, 50), 2u);
    if (v65) goto b386;
    goto b387;
b386:
    confirm_chord_64(v0);
    goto b387;
b308:
    v388 = press_wait_65(v0, v1, v1);
    if ((_Bool)(v388 == 0ul)) goto b390;
    goto b387;
b390:
    give_press_63(v0, v1, v1);
b387:
    return;
}

// <dwell_core::gestures::table::Table>::pairs
PRIVATE _Bool pairs_56(uint64_t v0, uint16_t v1, uint16_t v2) {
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
PRIVATE void end_chord_57(uint64_t v0) {
    _Bool v15;
    uint16_t v10, v12, v13, v14, v16, v17, v22, v23;
    uint64_t v3;
    uint8_t v5, v18;
    LOAD(64, v3, AT(v0, 32));
    LOAD(8, v5, AT(v3, 63));
    if ((_Bool)(v5 == 2u)) goto b7;
    LOAD(16, v10, AT(v3, 56));
    LOAD(16, v12, AT(v3, 58));
    confirm_chord_64(v0);
    v13 = (uint16_t)(v12 < v10 ? v12 : v10);
    v14 = (uint16_t)(v12 > v10 ? v12 : v10);
    v15 = finish_71(v0, v13, v14);
    LOAD(16, v16, AT(v3, 56));
    LOAD(16, v17, AT(v3, 58));
    LOAD(8, v18, AT(v3, 63));
    STORE(8, AT(v3, 63), 2u);
    if ((_Bool)(((unsigned)v15 | (_Bool)(v18 == 2u)) & 1)) goto b7;
    v22 = (uint16_t)(v17 < v16 ? v17 : v16);
    v23 = (uint16_t)(v17 > v16 ? v17 : v16);
    STORE(16, AT(v3, 64), 1u);
    STORE(16, AT(v3, 66), v22);
    STORE(16, AT(v3, 68), v23);
    STORE(8, AT(v3, 70), 1u);
b7:
    return;
}

// <dwell_core::gestures::matcher::Matcher>::pause
PRIVATE void pause_58(uint64_t v0, uint64_t v1) {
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
    v17 = stroke_60(v1, v10, v12);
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
PRIVATE void find_59(uint64_t v0, uint64_t v1, uint16_t v2, uint16_t v3, uint8_t v4, uint16_t v5, uint32_t v6) {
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
PRIVATE uint32_t stroke_60(uint64_t v0, uint16_t v1, uint16_t v2) {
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
    LOAD(8, v24, AT(v22, 63));
    v4_next = 0ul;
    if ((_Bool)(v24 == 2u)) goto b17;
    LOAD(16, v27, AT(v22, 56));
    LOAD(16, v29, AT(v22, 58));
    v30 = (uint16_t)(v29 < v27 ? v29 : v27);
    v31 = (uint16_t)(v29 > v27 ? v29 : v27);
    v4_next = 0ul;
    if ((_Bool)(((unsigned)(_Bool)(v30 == v1) & (_Bool)(v31 == v2)) & 1)) goto b9;
    goto b17;
b9:
    v8 = 0, memcpy(&v8, POINTER(AT(v22, 60)), 3);
    v4_next = v8;
b17:
    v4 = v4_next;
    return v4;
}

// <dwell_core::gestures::matcher::Matcher>::take_run
PRIVATE void take_run_61(uint64_t v0, uint64_t v1, uint16_t v2, uint16_t v3) {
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
    v32 = stroke_60(v1, v2, v3);
    v33 = (uint32_t)((v32 >> 16ul) & 0xfffffful);
    v34 = hold_67(v1, v2, v3);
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
    LOAD(8, v58, AT(v6, 63));
    v59 = v58 == 2u;
    v10_next = (uint64_t)((uint64_t)(v59 ? 0ull : (uint64_t)(v6 + 52ull)) + 8ull);
    if (v59) goto b38;
b55:
    v10 = v10_next;
    memcpy(POINTER(v10), &(uint32_t){v46}, 3);
    goto b38;
}

// <dwell_core::gestures::matcher::Matcher>::tell
PRIVATE void tell_62(uint64_t v0, uint64_t v1, uint64_t v2) {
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
    find_59(v5, v0, v7, v9, 0u, v11, 0ul);
    LOAD(32, v20, v5);
    if ((_Bool)((v20) & 1)) goto b22;
    goto b23;
b22:
    COPY(32, v6 + 0, v5 + 0), COPY(32, v6 + 4, v5 + 4), COPY(32, v6 + 8, v5 + 8);
    goto b24;
b23:
    find_59(v6, v0, v7, v9, 0u, 1u, 0ul);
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
    v37 = push_69(v1, v4);
    goto b19;
}

// <dwell_core::gestures::matcher::Matcher>::give_press
PRIVATE void give_press_63(uint64_t v0, uint16_t v1, uint16_t v2) {
    _Bool v44, v51;
    struct fields_32_8 v63;
    uint16_t v23, v25, v26, v27, v34, v62;
    uint32_t v10, v38, v55, v60;
    uint64_t v4_next, v9, v16, v32, v40, v42, v43, v4, v54;
    uint8_t v18, v50;
    union { uint8_t bytes[12]; uint32_t aligned; } v9_memory;
    v9 = (uintptr_t)&v9_memory;
    v10 = stroke_60(v0, v1, v2);
    if ((_Bool)((uint8_t)(v10) == 1u)) goto b13;
    goto b14;
b13:
    LOAD(64, v16, AT(v0, 32));
    LOAD(8, v18, AT(v16, 63));
    if ((_Bool)(v18 == 0u)) goto b20;
    goto b21;
b20:
    LOAD(16, v23, AT(v16, 58));
    LOAD(16, v25, AT(v16, 56));
    v26 = (uint16_t)(v23 < v25 ? v23 : v25);
    v27 = (uint16_t)(v23 > v25 ? v23 : v25);
    if ((_Bool)(((unsigned)(_Bool)(v1 == v26) | (_Bool)(v1 == v27)) & 1)) goto b14;
b21:
    tell_chord_taps_66(v0, v1, v2);
    LOAD(64, v32, AT(v0, 40));
    LOAD(16, v34, AT(v32, 194));
    if ((_Bool)(v34 == 12u)) goto b14;
    v38 = (uint32_t)(((uint32_t)((v10 & 0xffff00ul) & 0xfffffful) | 2ul) & 0xfffffful);
    if ((_Bool)(v1 == v2)) goto b8;
    goto b6;
b8:
    LOAD(64, v40, v0);
    LOAD(64, v42, AT(v0, 8));
    v43 = (uint64_t)(v1);
    v44 = v42 > v43;
    v4_next = (uint64_t)((uint64_t)(v44 ? (uint64_t)(v40 + v43 * 28u) : 0ull) + 25ull);
    if (v44) goto b47;
    goto b48;
b6:
    LOAD(8, v50, AT(v16, 63));
    v51 = v50 == 2u;
    v4_next = (uint64_t)((uint64_t)(v51 ? 0ull : (uint64_t)(v16 + 52ull)) + 8ull);
    if (v51) goto b48;
b47:
    v4 = v4_next;
    memcpy(POINTER(v4), &(uint32_t){v38}, 3);
b48:
    LOAD(64, v54, AT(v0, 24));
    find_59(v9, v54, v1, v2, 3u, 0u, 0xfffffffful);
    LOAD(32, v55, v9);
    if ((_Bool)((v55) & 1)) goto b57;
    goto b58;
b57:
    LOAD(32, v60, AT(v9, 4));
    LOAD(16, v62, AT(v9, 8));
    v63 = hold_67(v0, v1, v2);
    announce_68(v0, v1, v2, v60, v62, 3u, 0ul, (uint8_t)(v63.f1));
b58:
b14:
    return;
}

// <dwell_core::gestures::matcher::Matcher>::confirm_chord
PRIVATE void confirm_chord_64(uint64_t v0) {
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
    LOAD(8, v25, AT(v23, 63));
    if ((_Bool)(v25 == 2u)) goto b27;
    STORE(8, AT(v23, 63), 1u);
    LOAD(16, v29, AT(v23, 56));
    LOAD(16, v31, AT(v23, 58));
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
    v38 = v23 + 52ull;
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
    give_press_63(v0, v52, v53);
    goto b27;
b51:
    v13 = (uint64_t)(v11 + 1ull);
    v54 = v40 + v11 * 4u;
    LOAD(16, v55, v54);
    LOAD(16, v57, AT(v54, 2));
    take_run_61(v20, v0, v55, v57);
    tell_62(v45, v47, v20);
    v58 = stroke_60(v0, v55, v57);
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
    LOAD(8, v70, AT(v23, 63));
    v71 = v70 == 2u;
    v15_next = (uint64_t)((uint64_t)(v71 ? 0ull : v38) + 8ull);
    if (v71) goto b14;
b69:
    v15 = v15_next;
    memcpy(POINTER(v15), &(uint32_t){v63}, 3);
b14:
    v11_next = v13;
    goto b48;
}

// <dwell_core::gestures::matcher::Matcher>::press_wait
PRIVATE uint32_t press_wait_65(uint64_t v0, uint16_t v1, uint16_t v2) {
    uint16_t v31, v34, v35, v36;
    uint32_t v9_next, v15, v28, v44, v10, v9;
    uint64_t v4_next, v20, v7, v23, v25, v4, v5, v42;
    v9_next = 0ul;
    if ((_Bool)(v1 == v2)) goto b12;
    goto b14;
b12:
    v15 = stroke_60(v0, v1, v1);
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
PRIVATE void tell_chord_taps_66(uint64_t v0, uint16_t v1, uint16_t v2) {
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
    tell_62(v30, v32, v10);
b28:
    return;
}

// <dwell_core::gestures::matcher::Matcher>::hold
PRIVATE struct fields_32_8 hold_67(uint64_t v0, uint16_t v1, uint16_t v2) {
    struct fields_32_8 v75, v76;
    uint16_t v37, v39, v40, v41, v57, v65;
    uint32_t v7_next, v13_next, v19_next, v25_next, v8, v7, v14, v13, v20, v19, v73, v74, v26, v25;
    uint64_t v4_next, v31, v4, v46, v47, v49, v50, v55, v58, v61, v66, v69;
    uint8_t v11_next, v17_next, v23_next, v29_next, v33, v12, v11, v18, v17, v72, v23, v29;
    LOAD(64, v31, AT(v0, 32));
    LOAD(8, v33, AT(v31, 63));
    v4_next = 0ull;
    if ((_Bool)(v33 == 2u)) goto b10;
    LOAD(16, v37, AT(v31, 56));
    LOAD(16, v39, AT(v31, 58));
    v40 = (uint16_t)(v39 < v37 ? v39 : v37);
    v41 = (uint16_t)(v39 > v37 ? v39 : v37);
    v4_next = (uint64_t)((_Bool)(((unsigned)(_Bool)(v40 == v1) & (_Bool)(v41 == v2)) & 1) ? (uint64_t)(v31 + 52ull) : 0ull);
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
PRIVATE void announce_68(uint64_t v0, uint16_t v1, uint16_t v2, uint32_t v3, uint16_t v4, uint8_t v5, uint32_t v6, uint8_t v7) {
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
    v19 = push_69(v12, v10);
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
    LOAD(16, v46, AT(v44, 28));
    LOAD(16, v49, AT(v44, 30));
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
    v64 = take_70(v9, v3, v63);
b61:
    v65 = v44 + 40ull;
    COPY(32, v65 + 0, v9 + 0), COPY(32, v65 + 4, v9 + 4), COPY(32, v65 + 8, v9 + 8);
b37:
    return;
}

// <dwell_core::gestures::outbox::Outbox>::push
PRIVATE _Bool push_69(uint64_t v0, uint64_t v1) {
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
PRIVATE uint16_t take_70(uint64_t v0, uint32_t v1, uint32_t v2) {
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

// <dwell_core::gestures::matcher::Matcher>::finish
PRIVATE _Bool finish_71(uint64_t v0, uint16_t v1, uint16_t v2) {
    _Bool v28_next, v70, v202, v28;
    struct fields_32_32 v108;
    struct fields_32_8 v38;
    uint16_t v15_next, v49, v54, v55, v82, v85, v115, v124, v125, v131, v133, v153, v159, v163, v168, v169;
    uint16_t v170, v16, v15;
    uint32_t v20_next, v23_next, v24, v40, v65, v69, v75, v91, v101, v116, v135, v162, v164, v177, v183, v186;
    uint32_t v195, v21, v20, v23;
    uint64_t v4_next, v9_next, v34, v12, v10, v35, v36, v37, v47, v59, v61, v73, v107, v120, v146, v7;
    uint64_t v150, v4, v5, v176, v187, v9, v191, v194;
    uint8_t v39, v63, v77, v102, v104, v128, v137;
    union { uint8_t bytes[12]; uint32_t aligned; } v35_memory, v36_memory;
    union { uint8_t bytes[16]; uint32_t aligned; } v34_memory, v12_memory, v10_memory, v37_memory;
    v34 = (uintptr_t)&v34_memory;
    v12 = (uintptr_t)&v12_memory;
    v10 = (uintptr_t)&v10_memory;
    v35 = (uintptr_t)&v35_memory;
    v36 = (uintptr_t)&v36_memory;
    v37 = (uintptr_t)&v37_memory;
    v38 = hold_67(v0, v1, v2);
    v24 = v38.f0;
    v39 = v38.f1;
    give_press_63(v0, v1, v2);
    v40 = stroke_60(v0, v1, v2);
    if ((_Bool)((uint8_t)(v40) == 1u)) goto b30;
    goto b45;
b30:
    LOAD(64, v47, AT(v0, 40));
    LOAD(16, v49, AT(v47, 194));
    v28_next = 1u;
    if ((_Bool)(v49 == 0u)) goto b51;
    LOAD(16, v54, AT(v47, 192));
    v55 = (uint16_t)((unsigned)(uint16_t)((unsigned)v49 + 0xffffu) + v54);
    v59 = (uint64_t)((uint64_t)((_Bool)(v55 < 12u) ? 0ull : 0xfffffffffffffff4ull) + (uint64_t)(v55));
    v28_next = 1u;
    if ((_Bool)(v59 < 12ull)) goto b29;
    goto b51;
b29:
    v61 = v47 + v59 * 16u;
    LOAD(8, v63, AT(v61, 12));
    STORE(8, AT(v61, 12), (uint8_t)((unsigned)v63 | 2u));
    v28_next = 1u;
    goto b51;
b45:
    next_timer_72(v37, v0, v1, v2);
    LOAD(32, v65, v37);
    if ((_Bool)(v65 == 5ul)) goto b67;
    LOAD(32, v69, AT(v37, 12));
    v70 = is_due_73(v0, v1, v2, v65, v69, v24);
    if (v70) goto b71;
b67:
    LOAD(64, v73, AT(v0, 32));
    LOAD(32, v75, AT(v73, 40));
    LOAD(8, v77, AT(v73, 50));
    if ((_Bool)(v77 == 2u)) goto b79;
    LOAD(16, v82, AT(v73, 28));
    LOAD(16, v85, AT(v73, 30));
    if ((_Bool)((_Bool)(v1 == v82) ? (_Bool)(v2 == v85) : 0u)) goto b88;
    goto b79;
b88:
    LOAD(32, v91, AT(v73, 32));
    if ((_Bool)((_Bool)(v75 != 0xfffffffful) ? (_Bool)(v75 <= v91) : 0u)) goto b94;
b95:
    STORE(8, AT(v73, 50), 2u);
    goto b79;
b94:
    if ((_Bool)((_Bool)((uint8_t)((unsigned)v39 & 1u) == 0u) ? 1u : (_Bool)((v77) & 1))) goto b95;
    give_repeats_74(v0, v1, v2, 0ul);
    goto b95;
b79:
    v101 = stroke_60(v0, v1, v2);
    v102 = (uint8_t)(v101);
    v104 = (uint8_t)((uint32_t)((v101 >> 8ul) & 0xfffffful));
    if (v104 == 2u) goto b105;
    if (v104 == 4u) goto b25;
    goto b27;
b71:
    fire_75(v0, v1, v2, v37);
    goto b45;
b105:
    LOAD(64, v107, AT(v0, 24));
    v108 = tap_limit_76(v107, v1, v2);
    if ((_Bool)((_Bool)(((uint32_t)(v108.f0)) & 1) ? (_Bool)(v24 >= (uint32_t)(v108.f1)) : 0u)) goto b114;
    goto b11;
b114:
    v115 = taps_before_77(v0, v1, v2);
    find_59(v36, v107, v1, v2, 1u, v115, v24);
    LOAD(32, v116, v36);
    if ((_Bool)((v116) & 1)) goto b19;
    goto b118;
b19:
    LOAD(64, v120, AT(v36, 4));
    v15_next = (uint16_t)((uint64_t)(v120 >> 32ull));
    v20_next = (uint32_t)(v120);
    goto b122;
b11:
    tell_chord_taps_66(v0, v1, v2);
    take_run_61(v10, v0, v1, v2);
    LOAD(16, v124, AT(v10, 12));
    v125 = (uint16_t)((uint16_t)(0u + v124 + 1u) < v124 ? 0xffffu : (uint16_t)(0u + v124 + 1u));
    STORE(16, AT(v10, 12), v125);
    STORE(32, AT(v10, 4), v24);
    LOAD(8, v128, AT(v10, 14));
    STORE(8, AT(v10, 14), (uint8_t)((unsigned)v128 | v39));
    LOAD(16, v131, AT(v73, 28));
    LOAD(16, v133, AT(v73, 30));
    LOAD(32, v135, AT(v73, 32));
    LOAD(8, v137, AT(v73, 36));
    v9_next = v10;
    if ((_Bool)((_Bool)((_Bool)(v1 != v131) ? 1u : (_Bool)(v2 != v133)) ? 1u : (_Bool)((v137) & 1))) goto b143;
    LOAD(64, v146, AT(v107, 24));
    if ((_Bool)(v146 == 0ull)) goto b14;
    LOAD(64, v7, AT(v107, 16));
    v150 = v7 + (uint64_t)(v146 * 20ull);
    v4_next = v7;
b151:
    v4 = v4_next;
    v5 = v4 + 20ull;
    LOAD(16, v153, AT(v4, 6));
    if ((_Bool)(v153 > v125)) goto b155;
    LOAD(16, v159, AT(v4, 4));
    if ((_Bool)((_Bool)(v153 == v125) ? (_Bool)(v159 != 0u) : 0u)) goto b155;
    goto b6;
b155:
    LOAD(32, v162, v4);
    v163 = (uint16_t)(v162);
    v164 = (uint32_t)(v162 >> 16ul);
    v168 = (_Bool)(v164 == 0ul) ? v163 : (uint16_t)((unsigned)(uint16_t)(v164) + 0xffffu);
    v169 = (uint16_t)(v168 < v163 ? v168 : v163);
    v170 = (uint16_t)(v168 > v163 ? v168 : v163);
    if ((_Bool)(((unsigned)(_Bool)(v169 == v1) & (_Bool)(v170 == v2)) & 1)) goto b13;
b6:
    v4_next = v5;
    v9_next = v10;
    if ((_Bool)(v5 == v150)) goto b143;
    goto b151;
b14:
    LOAD(64, v176, AT(v107, 8));
    LOAD(32, v177, v176);
    v9_next = v10;
    if ((_Bool)(((unsigned)(_Bool)(v1 == v2) & (_Bool)(v177 != 0ul)) & 1)) goto b13;
    goto b143;
b13:
    v183 = (uint32_t)(v135 > v24 ? 0u + v135 - v24 : 0);
    STORE(32, AT(v10, 8), (uint32_t)((_Bool)((uint8_t)((unsigned)v39 & 1u) == 0u) ? v183 : 0ul));
    LOAD(32, v186, v73);
    v187 = v73 + 4ull;
    COPY(32, v12 + 0, v187 + 0), COPY(32, v12 + 4, v187 + 4), COPY(32, v12 + 8, v187 + 8), COPY(32, v12 + 12, v187 + 12);
    STORE(32, v73, 1ul);
    COPY(32, v187 + 0, v10 + 0), COPY(32, v187 + 4, v10 + 4), COPY(32, v187 + 8, v10 + 8), COPY(32, v187 + 12, v10 + 12);
    v9_next = v12;
    if ((_Bool)((v186) & 1)) goto b143;
    goto b189;
b143:
    v9 = v9_next;
    LOAD(64, v191, AT(v0, 40));
    tell_62(v107, v191, v9);
b189:
    goto b192;
b118:
    find_59(v35, v107, v1, v2, 1u, 0u, v24);
    take_run_61(v34, v0, v1, v2);
    LOAD(64, v194, AT(v0, 40));
    tell_62(v107, v194, v34);
    LOAD(32, v195, v35);
    if ((_Bool)((v195) & 1)) goto b17;
    goto b197;
b17:
    LOAD(32, v21, AT(v35, 4));
    LOAD(16, v16, AT(v35, 8));
    v15_next = v16;
    v20_next = v21;
b122:
    v15 = v15_next;
    v20 = v20_next;
    give_long_press_78(v0, v1, v2, v20, v15);
b197:
b192:
b27:
    v23_next = (uint32_t)((_Bool)(v104 == 1u) ? 0ul : v24);
    goto b33;
b25:
    v23_next = v24;
    v28_next = 1u;
    if ((_Bool)(v102 == 2u)) goto b33;
    goto b51;
b33:
    v23 = v23_next;
    v202 = give_release_79(v0, v1, v2, v23, v24, v39);
    v28_next = (_Bool)(((unsigned)v202 | (_Bool)(v102 != 2u)) & 1);
b51:
    v28 = v28_next;
    return v28;
}

// <dwell_core::gestures::matcher::Matcher>::next_timer
PRIVATE void next_timer_72(uint64_t v0, uint64_t v1, uint16_t v2, uint16_t v3) {
    _Bool v5_next, v5;
    struct fields_32_32 v37, v71;
    uint16_t v23, v25, v26, v27, v53, v67, v79, v82;
    uint32_t v11, v38, v39, v45, v58, v60, v65, v93, v97;
    uint64_t v10, v16, v36, v55;
    uint8_t v12, v14, v18, v86;
    union { uint8_t bytes[12]; uint32_t aligned; } v10_memory;
    v10 = (uintptr_t)&v10_memory;
    v11 = stroke_60(v1, v2, v3);
    v12 = (uint8_t)(v11);
    v14 = (uint8_t)((uint32_t)((v11 >> 8ul) & 0xfffffful));
    LOAD(64, v16, AT(v1, 32));
    LOAD(8, v18, AT(v16, 63));
    if ((_Bool)(v18 == 0u)) goto b20;
    goto b21;
b20:
    LOAD(16, v23, AT(v16, 58));
    LOAD(16, v25, AT(v16, 56));
    v26 = (uint16_t)(v23 < v25 ? v23 : v25);
    v27 = (uint16_t)(v23 > v25 ? v23 : v25);
    if ((_Bool)(((unsigned)(_Bool)(v2 == v26) | (_Bool)(v2 == v27)) & 1)) goto b31;
b21:
    if ((_Bool)(v12 == 1u)) goto b33;
    goto b34;
b31:
    LOAD(64, v36, AT(v1, 24));
    v37 = tap_limit_76(v36, v2, v3);
    v38 = v37.f0;
    LOAD(32, v39, v36);
    if ((_Bool)((uint32_t)(v38 | v39) == 0ul)) goto b42;
    LOAD(32, v45, AT(v36, 4));
    if ((_Bool)(v2 == v3)) goto b42;
    goto b47;
b42:
    STORE(32, v0, 5ul);
    goto b48;
b47:
    STORE(32, v0, 0ul);
    STORE(32, AT(v0, 12), (uint32_t)((_Bool)((v38) & 1) ? (uint32_t)(v37.f1) : v45));
    goto b48;
b34:
    v53 = taps_before_77(v1, v2, v3);
    LOAD(64, v55, AT(v1, 24));
    find_59(v10, v55, v2, v3, 1u, v53, 0xfffffffful);
    if ((_Bool)(v14 == 2u)) goto b57;
    goto b8;
b33:
    v58 = press_wait_65(v1, v2, v3);
    STORE(32, v0, 1ul);
    STORE(32, AT(v0, 12), v58);
    goto b48;
b57:
    LOAD(32, v60, v10);
    if ((_Bool)((v60) & 1)) goto b9;
    goto b62;
b8:
    STORE(32, v0, 5ul);
    v5_next = 1u;
    goto b63;
b9:
    LOAD(32, v65, AT(v10, 4));
    LOAD(16, v67, AT(v10, 8));
    STORE(32, v0, 3ul);
    STORE(32, AT(v0, 4), v65);
    STORE(16, AT(v0, 8), v67);
    STORE(32, AT(v0, 12), v65);
    v5_next = 0u;
    goto b63;
b62:
    v71 = tap_limit_76(v55, v2, v3);
    if ((_Bool)(((unsigned)(_Bool)(v53 != 0u) & (_Bool)(((uint32_t)(v71.f0)) & 1)) & 1)) goto b6;
    STORE(32, v0, 5ul);
    v5_next = 1u;
    goto b63;
b6:
    STORE(32, v0, 2ul);
    STORE(32, AT(v0, 12), (uint32_t)(v71.f1));
    v5_next = 0u;
b63:
    v5 = v5_next;
    LOAD(16, v79, AT(v16, 28));
    LOAD(16, v82, AT(v16, 30));
    LOAD(8, v86, AT(v16, 50));
    if ((_Bool)((_Bool)((_Bool)(((unsigned)(_Bool)(v86 != 2u) & (_Bool)(v2 == v79)) & 1) ? (_Bool)(v3 == v82) : 0u) ? (_Bool)(v14 != 1u) : 0u)) goto b91;
    goto b48;
b91:
    LOAD(32, v93, AT(v16, 40));
    if ((_Bool)(v93 == 0xfffffffful)) goto b48;
    LOAD(32, v97, AT(v0, 12));
    if ((_Bool)(v5 ? 1u : (_Bool)(v93 < v97))) goto b100;
    goto b48;
b100:
    STORE(32, v0, 4ul);
    STORE(32, AT(v0, 12), v93);
b48:
    return;
}

// <dwell_core::gestures::matcher::Matcher>::is_due
PRIVATE _Bool is_due_73(uint64_t v0, uint16_t v1, uint16_t v2, uint32_t v3, uint32_t v4, uint32_t v5) {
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
PRIVATE void give_repeats_74(uint64_t v0, uint16_t v1, uint16_t v2, uint32_t v3) {
    _Bool v23, v50;
    struct fields_32_8 v6;
    uint16_t v20, v39, v43;
    uint32_t v7, v24, v38;
    uint64_t v5, v10, v11, v18, v22, v28, v34, v36, v42;
    uint8_t v8, v13;
    union { uint8_t bytes[16]; uint32_t aligned; } v5_memory;
    (void)&v50;
    v5 = (uintptr_t)&v5_memory;
    v6 = hold_67(v0, v1, v2);
    v7 = v6.f0;
    v8 = v6.f1;
    LOAD(64, v10, AT(v0, 32));
    v11 = v10 + 40ull;
    LOAD(8, v13, AT(v10, 50));
    if ((_Bool)(v13 == 2u)) goto b15;
    LOAD(64, v18, AT(v0, 24));
    LOAD(16, v20, AT(v10, 48));
    LOAD(64, v22, AT(v18, 24));
    v23 = v22 == 0ull;
    LOAD(32, v24, v18);
    v28 = (uint64_t)(v20);
    if ((_Bool)((uint64_t)(v23 ? (uint64_t)((_Bool)((v24) & 1) ? 2ull : 1ull) : v22) > v28)) goto b30;
    goto b31;
b15:
    return;
b30:
    LOAD(64, v34, AT(v18, 16));
    v36 = (uint64_t)(v23 ? (uint64_t)(v18 + 32ull) : v34) + v28 * 20u;
    LOAD(32, v38, AT(v36, 16));
    v39 = take_70(v11, v3, v38);
    STORE(8, AT(v10, 50), (uint8_t)((unsigned)v8 & 1u));
    LOAD(64, v42, AT(v0, 40));
    LOAD(16, v43, AT(v10, 48));
    STORE(16, v5, v1);
    STORE(16, AT(v5, 2), v2);
    STORE(16, AT(v5, 8), v43);
    STORE(8, AT(v5, 13), 2u);
    STORE(16, AT(v5, 10), v39);
    STORE(32, AT(v5, 4), v7);
    STORE(8, AT(v5, 12), v8);
    v50 = push_69(v42, v5);
    goto b15;
b31:
    STORE(8, AT(v10, 50), 2u);
    goto b15;
}

// <dwell_core::gestures::matcher::Matcher>::fire
PRIVATE void fire_75(uint64_t v0, uint16_t v1, uint16_t v2, uint64_t v3) {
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
    confirm_chord_64(v0);
    goto b13;
b9:
    give_press_63(v0, v1, v2);
    goto b13;
b10:
    take_run_61(v5, v0, v1, v2);
    LOAD(64, v15, AT(v0, 24));
    LOAD(64, v17, AT(v0, 40));
    tell_62(v15, v17, v5);
    goto b13;
b11:
    LOAD(32, v19, AT(v3, 4));
    LOAD(16, v21, AT(v3, 8));
    give_long_press_78(v0, v1, v2, v19, v21);
    goto b13;
b12:
    v22 = hold_67(v0, v1, v2);
    give_repeats_74(v0, v1, v2, (uint32_t)(v22.f0));
b13:
    return;
}

// <dwell_core::gestures::table::Table>::tap_limit
PRIVATE struct fields_32_32 tap_limit_76(uint64_t v0, uint16_t v1, uint16_t v2) {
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
PRIVATE uint16_t taps_before_77(uint64_t v0, uint16_t v1, uint16_t v2) {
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
    v21 = stroke_60(v0, v1, v2);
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
PRIVATE void give_long_press_78(uint64_t v0, uint16_t v1, uint16_t v2, uint32_t v3, uint16_t v4) {
    _Bool v26, v36;
    struct fields_32_8 v12;
    uint32_t v18, v20;
    uint64_t v6_next, v11, v22, v24, v25, v32, v6;
    uint8_t v16, v35;
    union { uint8_t bytes[16]; uint32_t aligned; } v11_memory;
    v11 = (uintptr_t)&v11_memory;
    tell_chord_taps_66(v0, v1, v2);
    v12 = hold_67(v0, v1, v2);
    take_run_61(v11, v0, v1, v2);
    LOAD(8, v16, AT(v11, 14));
    announce_68(v0, v1, v2, v3, v4, 1u, (uint32_t)(v12.f0), (uint8_t)((unsigned)v16 | (uint8_t)(v12.f1)));
    v18 = stroke_60(v0, v1, v2);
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
    LOAD(8, v35, AT(v32, 63));
    v36 = v35 == 2u;
    v6_next = (uint64_t)((uint64_t)(v36 ? 0ull : (uint64_t)(v32 + 52ull)) + 8ull);
    if (v36) goto b30;
b29:
    v6 = v6_next;
    memcpy(POINTER(v6), &(uint32_t){v20}, 3);
b30:
    return;
}

// <dwell_core::gestures::matcher::Matcher>::give_release
PRIVATE _Bool give_release_79(uint64_t v0, uint16_t v1, uint16_t v2, uint32_t v3, uint32_t v4, uint8_t v5) {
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
    find_59(v12, v14, v1, v2, 4u, 0u, v3);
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
    v8 = push_69(v20, v11);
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

// <dwell_core::gestures::matcher::Matcher>::run_timers
PRIVATE void run_timers_80(uint64_t v0) {
    uint16_t v13, v17, v18;
    uint32_t v4, v19;
    uint64_t v2, v3, v11, v22;
    union { uint8_t bytes[20]; uint32_t aligned; } v2_memory;
    v2 = (uintptr_t)&v2_memory;
    most_overdue_81(v2, v0);
    v3 = v2 + 4ull;
    LOAD(32, v4, AT(v2, 4));
    if ((_Bool)(v4 == 5ul)) goto b6;
b10:
    LOAD(64, v11, AT(v0, 40));
    LOAD(16, v13, AT(v11, 194));
    if ((_Bool)(v13 == 12u)) goto b15;
    LOAD(16, v17, AT(v2, 2));
    LOAD(16, v18, v2);
    fire_75(v0, v18, v17, v3);
    most_overdue_81(v2, v0);
    LOAD(32, v19, AT(v2, 4));
    if ((_Bool)(v19 == 5ul)) goto b6;
    goto b10;
b15:
    LOAD(64, v22, AT(v0, 32));
    STORE(8, AT(v22, 70), 1u);
b6:
    return;
}

// <dwell_core::gestures::matcher::Matcher>::most_overdue
PRIVATE void most_overdue_81(uint64_t v0, uint64_t v1) {
    uint16_t v42, v44, v59, v75, v88, v105, v107, v108, v109, v126, v147, v163, v165;
    uint32_t v14_next, v18_next, v37, v46, v51, v52, v80, v86, v93, v94, v103, v117, v124, v131, v132, v15;
    uint32_t v14, v138, v145, v152, v153, v19, v18, v158, v159, v166;
    uint64_t v3_next, v7_next, v12_next, v5_next, v22_next, v27, v28, v29, v30, v31, v32, v33, v48, v50, v58, v64;
    uint64_t v3, v65, v66, v7, v10, v69, v12, v5, v78, v82, v83, v25, v110, v111, v114, v115;
    uint64_t v120, v121, v133, v135, v136, v141, v142, v154, v23, v22, v170, v171;
    uint8_t v71, v98;
    union { uint8_t bytes[12]; uint32_t aligned; } v30_memory;
    union { uint8_t bytes[24]; uint32_t aligned; } v27_memory, v28_memory, v29_memory, v32_memory;
    union { uint8_t bytes[24]; uint64_t aligned; } v31_memory;
    union { uint8_t bytes[8]; uint32_t aligned; } v33_memory;
    v27 = (uintptr_t)&v27_memory;
    v28 = (uintptr_t)&v28_memory;
    v29 = (uintptr_t)&v29_memory;
    v30 = (uintptr_t)&v30_memory;
    v31 = (uintptr_t)&v31_memory;
    v32 = (uintptr_t)&v32_memory;
    v33 = (uintptr_t)&v33_memory;
    STORE(32, v33, 0ul);
    STORE(32, AT(v32, 8), 5ul);
    STORE(64, v31, v33);
    STORE(64, AT(v31, 8), v32);
    STORE(64, AT(v31, 16), v1);
    pause_58(v30, v1);
    LOAD(32, v37, v30);
    if ((_Bool)((v37) & 1)) goto b39;
    goto b40;
b39:
    LOAD(16, v42, AT(v30, 4));
    LOAD(16, v44, AT(v30, 6));
    LOAD(32, v46, AT(v30, 8));
    LOAD(64, v48, AT(v1, 24));
    LOAD(64, v50, AT(v48, 8));
    LOAD(32, v51, v50);
    v52 = (uint32_t)((uint32_t)(0u + v51 + 1ul) < v51 ? 0xfffffffful : (uint32_t)(0u + v51 + 1ul));
    STORE(16, v29, v42);
    STORE(16, AT(v29, 2), v44);
    STORE(32, AT(v29, 4), v46);
    STORE(32, AT(v29, 8), 2ul);
    STORE(32, AT(v29, 20), v52);
    closure_82(v31, v42, v44, v46, (uint64_t)(v29 + 8ull));
b40:
    LOAD(64, v58, AT(v1, 8));
    v59 = (uint16_t)(v58);
    if ((_Bool)(v59 == 0u)) goto b26;
    v64 = v28 + 8ull;
    v3_next = 0ull;
b9:
    v3 = v3_next;
    LOAD(64, v65, AT(v1, 8));
    LOAD(64, v66, v1);
    v7_next = (uint64_t)(v3 & 0xffffull);
b67:
    v7 = v7_next;
    v10 = (uint64_t)(v7 + 1ull);
    if ((_Bool)(v65 > v7)) goto b13;
    goto b11;
b13:
    v69 = v66 + v7 * 28u;
    LOAD(8, v71, AT(v69, 21));
    v12_next = v7;
    v5_next = v10;
    if ((_Bool)(v71 == 0u)) goto b11;
    goto b6;
b11:
    v7_next = v10;
    if ((_Bool)((uint16_t)(v10) == v59)) goto b26;
    goto b67;
b6:
    v12 = v12_next;
    v5 = v5_next;
    v75 = (uint16_t)(v12);
    v78 = v66 + (uint64_t)(v12 & 0xffffull) * 28u;
    LOAD(32, v80, AT(v78, 16));
    LOAD(64, v82, AT(v1, 16));
    LOAD(64, v83, AT(v78, 8));
    v86 = (uint32_t)(v83);
    LOAD(16, v88, AT(v82, 16));
    v93 = (uint32_t)((uint32_t)(0u + v80 + v86) < v80 ? 0xfffffffful : (uint32_t)(0u + v80 + v86));
    v94 = (_Bool)((_Bool)((uint64_t)(v83 & 0xff00000000000000ull) != 0x200000000000000ull) ? (_Bool)((uint32_t)((uint32_t)(v88) << 4ul) >= v86) : 0u) ? v93 : v80;
    next_timer_72(v64, v1, v75, v75);
    STORE(16, v28, v75);
    STORE(16, AT(v28, 2), v75);
    STORE(32, AT(v28, 4), v94);
    closure_82(v31, v75, v75, v94, v64);
    v3_next = v5;
    if ((_Bool)((uint16_t)(v5) < v59)) goto b9;
b26:
    LOAD(64, v25, AT(v1, 32));
    LOAD(8, v98, AT(v25, 63));
    v22_next = v25;
    if ((_Bool)(v98 == 2u)) goto b100;
    LOAD(32, v103, AT(v25, 52));
    LOAD(16, v105, AT(v25, 56));
    LOAD(16, v107, AT(v25, 58));
    v108 = (uint16_t)(v107 < v105 ? v107 : v105);
    v109 = (uint16_t)(v107 > v105 ? v107 : v105);
    LOAD(64, v110, AT(v1, 8));
    v111 = (uint64_t)(v105);
    if ((_Bool)(v110 > v111)) goto b16;
    v14_next = 0ul;
    goto b113;
b16:
    LOAD(64, v114, v1);
    v115 = v114 + v111 * 28u;
    LOAD(32, v117, AT(v115, 16));
    LOAD(64, v120, AT(v1, 16));
    LOAD(64, v121, AT(v115, 8));
    v124 = (uint32_t)(v121);
    LOAD(16, v126, AT(v120, 16));
    v131 = (uint32_t)((uint32_t)(0u + v117 + v124) < v117 ? 0xfffffffful : (uint32_t)(0u + v117 + v124));
    v132 = (_Bool)((_Bool)((uint64_t)(v121 & 0xff00000000000000ull) != 0x200000000000000ull) ? (_Bool)((uint32_t)((uint32_t)(v126) << 4ul) >= v124) : 0u) ? v131 : v117;
    v15 = (uint32_t)(v132 > v103 ? 0u + v132 - v103 : 0);
    v14_next = v15;
b113:
    v14 = v14_next;
    v133 = (uint64_t)(v107);
    if ((_Bool)(v110 > v133)) goto b20;
    v18_next = 0ul;
    goto b24;
b20:
    LOAD(64, v135, v1);
    v136 = v135 + v133 * 28u;
    LOAD(32, v138, AT(v136, 16));
    LOAD(64, v141, AT(v1, 16));
    LOAD(64, v142, AT(v136, 8));
    v145 = (uint32_t)(v142);
    LOAD(16, v147, AT(v141, 16));
    v152 = (uint32_t)((uint32_t)(0u + v138 + v145) < v138 ? 0xfffffffful : (uint32_t)(0u + v138 + v145));
    v153 = (_Bool)((_Bool)((uint64_t)(v142 & 0xff00000000000000ull) != 0x200000000000000ull) ? (_Bool)((uint32_t)((uint32_t)(v147) << 4ul) >= v145) : 0u) ? v152 : v138;
    v19 = (uint32_t)(v153 < v14 ? v153 : v14);
    v18_next = v19;
b24:
    v18 = v18_next;
    v154 = v27 + 8ull;
    next_timer_72(v154, v1, v108, v109);
    STORE(16, v27, v108);
    STORE(16, AT(v27, 2), v109);
    STORE(32, AT(v27, 4), v18);
    closure_82(v31, v108, v109, v18, v154);
    LOAD(64, v23, AT(v1, 32));
    v22_next = v23;
b100:
    v22 = v22_next;
    LOAD(32, v158, v33);
    LOAD(32, v159, AT(v33, 4));
    STORE(32, AT(v22, 20), v158);
    STORE(32, AT(v22, 24), v159);
    LOAD(16, v163, AT(v32, 4));
    LOAD(16, v165, AT(v32, 6));
    LOAD(32, v166, AT(v32, 8));
    if ((_Bool)(v166 == 5ul)) goto b168;
    v170 = v32 + 12ull;
    v171 = v0 + 8ull;
    COPY(32, v171 + 0, v170 + 0), COPY(32, v171 + 4, v170 + 4), COPY(32, v171 + 8, v170 + 8);
    STORE(16, v0, v163);
    STORE(16, AT(v0, 2), v165);
b168:
    STORE(32, AT(v0, 4), v166);
    return;
}

// <dwell_core::gestures::matcher::Matcher>::most_overdue::{closure#0}
PRIVATE void closure_82(uint64_t v0, uint16_t v1, uint16_t v2, uint32_t v3, uint64_t v4) {
    _Bool v37, v61, v83, v85;
    uint16_t v73;
    uint32_t v10_next, v11_next, v18_next, v19_next, v23, v28, v30, v32, v33, v35, v38, v39, v43, v46, v10, v72;
    uint32_t v12, v11, v18, v21, v19;
    uint64_t v6_next, v29, v42, v45, v51, v53, v54, v57, v59, v63, v64, v65, v6, v8, v67, v69;
    LOAD(32, v23, v4);
    if ((_Bool)(v23 == 5ul)) goto b25;
    LOAD(32, v28, AT(v4, 12));
    LOAD(64, v29, v0);
    LOAD(32, v30, v29);
    LOAD(32, v32, AT(v29, 4));
    v33 = (uint32_t)(v28 > v3 ? 0u + v28 - v3 : 0);
    v35 = (uint32_t)(v33 < v32 ? v33 : v32);
    STORE(32, v29, 1ul);
    STORE(32, AT(v29, 4), (uint32_t)((_Bool)(v30 == 0ul) ? v33 : v35));
    v37 = v3 < v28;
    v38 = (uint32_t)(v3 - v28);
    v39 = v37 ? 0ul : v38;
    if (v37) goto b25;
    goto b40;
b25:
    return;
b40:
    LOAD(64, v42, AT(v0, 8));
    LOAD(32, v43, v42);
    v45 = v42 + 8ull;
    LOAD(32, v46, AT(v42, 8));
    if ((_Bool)((_Bool)(v46 == 5ul) ? 1u : (_Bool)(v38 > v43))) goto b20;
    goto b25;
b20:
    LOAD(64, v51, AT(v0, 16));
    LOAD(64, v53, AT(v51, 8));
    v54 = (uint64_t)(v53 & 0xffffull);
    v19_next = v3;
    if ((_Bool)(v54 == 0ull)) goto b56;
    LOAD(64, v57, v51);
    LOAD(64, v59, AT(v51, 16));
    v61 = v1 == v2;
    LOAD(64, v63, AT(v51, 24));
    v64 = (uint64_t)(v1);
    v65 = (uint64_t)(v2);
    v6_next = 0ull;
    v10_next = 0ul;
b17:
    v6 = v6_next;
    v10 = v10_next;
    v8 = (uint64_t)(v6 + 1ull);
    v11_next = v10;
    if ((_Bool)(v53 > v6)) goto b16;
    goto b9;
b16:
    v67 = v57 + v6 * 28u;
    LOAD(64, v69, AT(v67, 8));
    v72 = (uint32_t)(v69);
    LOAD(16, v73, AT(v59, 16));
    v11_next = v10;
    if ((_Bool)((_Bool)((uint64_t)(v69 & 0xff00000000000000ull) != 0x200000000000000ull) ? (_Bool)((uint32_t)((uint32_t)(v73) << 4ul) >= v72) : 0u)) goto b78;
    goto b9;
b78:
    if ((_Bool)(((unsigned)(_Bool)(v6 == v64) | (_Bool)(v6 == v65)) & 1)) goto b13;
    v11_next = v10;
    if (v61) goto b14;
    goto b9;
b13:
    v12 = (uint32_t)(v72 > v10 ? v72 : v10);
    v11_next = v12;
    goto b9;
b14:
    v83 = pairs_56(v63, v1, (uint16_t)(v6));
    v11_next = v10;
    if (v83) goto b13;
b9:
    v11 = v11_next;
    v6_next = v8;
    v10_next = v11;
    v18_next = v11;
    if ((_Bool)(v8 == v54)) goto b22;
    goto b17;
b22:
    v18 = v18_next;
    v21 = (uint32_t)(v3 > v18 ? 0u + v3 - v18 : 0);
    v19_next = v21;
b56:
    v19 = v19_next;
    v85 = is_due_73(v51, v1, v2, v23, v28, v19);
    if (v85) goto b86;
    goto b25;
b86:
    STORE(32, v42, v39);
    STORE(16, AT(v42, 4), v1);
    STORE(16, AT(v42, 6), v2);
    COPY(32, v45 + 0, v4 + 0), COPY(32, v45 + 4, v4 + 4), COPY(32, v45 + 8, v4 + 8);
    STORE(32, AT(v42, 20), v28);
    goto b25;
}

// <dwell_core::keypad::contact::Contact>::end_burst
PRIVATE void end_burst_83(uint64_t v0, uint32_t v1, uint16_t v2, uint8_t v3) {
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
PRIVATE void untold_84(uint64_t v0, uint64_t v1, uint32_t v2, uint8_t v3) {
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

// <dwell_core::keypad::rules::Rules>::longest_step
PRIVATE uint32_t longest_step_85(uint32_t v0, uint32_t v1, uint64_t v2) {
    uint32_t v4_next, v11, v13, v14, v16, v17, v21, v22, v23, v25, v26, v28, v29, v4;
    v4_next = v1;
    if (v0 == 0ul) goto b6;
    if (v0 == 1ul) goto b8;
    if (v0 == 2ul) goto b10;
    UNREACHABLE;
b6:
    LOAD(32, v11, v2);
    LOAD(32, v13, AT(v2, 4));
    v14 = (uint32_t)(v13 < v11 ? v13 : v11);
    LOAD(32, v16, AT(v2, 8));
    v17 = (uint32_t)(v16 < v14 ? v16 : v14);
    v21 = (_Bool)(v17 == 0xfffffffful) ? 2ul : (uint32_t)(v17 << 1ul);
    v22 = (uint32_t)(v21 > v1 ? v21 : v1);
    v4_next = (uint32_t)((_Bool)((int32_t)v17 < (int32_t)0xfffffffful) ? 0xfffffffful : v22);
    goto b10;
b8:
    LOAD(32, v23, v2);
    LOAD(32, v25, AT(v2, 4));
    v26 = (uint32_t)(v25 < v23 ? v25 : v23);
    LOAD(32, v28, AT(v2, 8));
    v29 = (uint32_t)(v28 < v26 ? v28 : v26);
    v4_next = (uint32_t)((_Bool)((uint32_t)(v29 + 0xf8000000ul) < 0xf7fffffful) ? 0xfffffffful : (uint32_t)((_Bool)(v29 == 0xfffffffful) ? 32ul : (uint32_t)(v29 << 5ul)));
b10:
    v4 = v4_next;
    return v4;
}

// <dwell_core::keypad::timeline::Timeline>::advance_with_care
PRIVATE void advance_with_care_86(uint64_t v0, uint32_t v1, uint64_t v2, _Bool v3) {
    _Bool v5_next, v10_next, v13_next, v17_next, v36_next, v43_next, v55_next, v75, v77, v6, v15, v8, v12, v5, v10, v13;
    _Bool v103, v17, v36, v43, v111, v55;
    uint16_t v59_next, v63, v72, v82, v130, v59;
    uint32_t v20_next, v26_next, v32_next, v39_next, v44_next, v45_next, v52_next, v68, v69, v73, v76, v49, v40, v33, v27, v21;
    uint32_t v35, v101, v102, v28, v22, v20, v26, v32, v39, v44, v47, v45, v52, v153, v155;
    uint64_t v23_next, v29_next, v37_next, v41_next, v31, v25, v23, v29, v37, v41;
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
    v102 = longest_step_85(v35, v101, (uint64_t)(v0 + 28ull));
    v103 = v49 > v102;
    STORE(8, AT(v0, 13), (uint8_t)(v103));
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
    if (v103) goto b50;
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
    v111 = ((unsigned)(_Bool)(v63 != 3u) & (_Bool)(v49 < 0x4000001ul)) & 1;
    v45_next = v49;
    if (v32 == 0ul) goto b51;
    if (v32 == 1ul) goto b46;
    if (v32 == 2ul) goto b57;
    goto b112;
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
    if (v43) goto b115;
    goto b116;
b112:
    UNREACHABLE;
b51:
    LOAD(32, v47, AT(v2, 8));
    v45_next = 0ul;
    if ((_Bool)(v49 > (uint32_t)(v47 >> 1ul))) goto b48;
    goto b46;
b48:
    v44_next = v47;
    if ((_Bool)(((unsigned)v111 & (_Bool)((uint32_t)((uint32_t)(v49 >> 3ul) + (uint32_t)((_Bool)((uint32_t)(v49 & 7ul) != 0ul))) <= v47)) & 1)) goto b56;
    goto b57;
b46:
    v45 = v45_next;
    v44_next = v45;
    if (v111) goto b56;
b57:
    STORE(32, AT(v0, 8), 0ul);
    v55_next = v36;
    if (v43) goto b115;
    goto b116;
b58:
    v52 = v52_next;
    STORE(32, AT(v0, 8), v52);
    v55_next = v17;
b115:
    v55 = v55_next;
    LOAD(16, v130, AT(v0, 40));
    if ((_Bool)(v49 < (uint32_t)(v130))) goto b62;
    STORE(8, AT(v0, 12), (uint8_t)((_Bool)((_Bool)(v130 != 0u) ? (_Bool)(((unsigned)(_Bool)((_Bool)(v49 <= v73) ? 1u : v55) ^ 1u) & 1) : 0u)));
    v59_next = 0u;
    goto b140;
b62:
    v59_next = (uint16_t)((unsigned)v130 - (uint16_t)(v49));
b140:
    v59 = v59_next;
    STORE(16, AT(v0, 40), v59);
    goto b142;
b116:
    STORE(8, AT(v0, 12), 1u);
    STORE(16, AT(v0, 40), v72);
b142:
    STORE(32, AT(v0, 16), v76);
    STORE(16, v0, (uint16_t)(v75 ? 2u : 1u));
    STORE(16, AT(v0, 2), (uint16_t)(v69));
    if (v77) goto b148;
    if ((_Bool)(v76 == v68)) goto b84;
    LOAD(32, v153, AT(v0, 28));
    LOAD(32, v155, AT(v0, 32));
    STORE(32, AT(v0, 28), v49);
    STORE(32, AT(v0, 32), v153);
    STORE(32, AT(v0, 36), v155);
    goto b84;
b148:
    STORE(16, v0, 3u);
b84:
    return;
}

#endif
#endif // a CPU that this file serves
