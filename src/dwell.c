// Dwell 0.4.0 as one C99 file. It needs only dwell.h, and memcpy, memmove and memset.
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
static const union { uint8_t bytes[7]; uint8_t aligned; } data_12 = {{255, 253, 252, 251, 249, 250, 247}};
static const union { uint8_t bytes[8]; uint8_t aligned; } data_13 = {{255, 253, 252, 251, 249, 250, 247, 0}};
static const void *const data_11[] = {&data_9, &data_8, &data_7, &data_6, &data_5, &data_4, &data_3, &data_2, &data_1, &data_0};
struct fields_1_8 { _Bool f0; uint8_t f1; };
PRIVATE uint32_t edge_14(uint16_t v0, uint32_t v1, uint32_t v2, uint64_t v3);
PRIVATE uint16_t look_15(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3);
PRIVATE uint16_t look_16(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3, uint16_t v4);
PRIVATE uint16_t skip_17(uint16_t v0, uint32_t v1, uint32_t v2);
PRIVATE uint16_t skip_18(uint16_t v0, uint16_t v1, uint32_t v2, uint32_t v3);
PRIVATE uint16_t climb_19(uint16_t v0, uint16_t v1);
PRIVATE uint16_t climb_20(uint16_t v0, uint16_t v1);
PRIVATE void cross_gap_21(uint16_t v0, uint64_t v1);
PRIVATE void show_step_22(uint16_t v0);
PRIVATE void end_pauses_23(uint16_t v0);
PRIVATE uint16_t key_24(uint16_t v0, uint8_t v1);
PRIVATE void give_25(uint16_t v0, uint16_t v1, uint8_t v2);
PRIVATE void follow_26(uint16_t v0, _Bool v1);
PRIVATE uint16_t waiting_27(uint16_t v0, uint16_t v1, uint8_t v2);
PRIVATE void new_28(uint16_t v0, uint16_t v1, uint32_t v2);
PRIVATE void next_29(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3, uint32_t v4);
PRIVATE void note_30(uint16_t v0, uint32_t v1);
PRIVATE uint16_t pop_31(uint16_t v0);
PRIVATE void push_32(uint16_t v0, uint16_t v1, uint8_t v2);
PRIVATE uint16_t entry_33(uint16_t v0, uint8_t v1);
PRIVATE _Bool has_room_34(uint16_t v0);
PRIVATE void visit_35(uint16_t v0, uint16_t v1, uint16_t v2, uint8_t v3);
PRIVATE void change_36(uint16_t v0, uint32_t v1, uint8_t v2, _Bool v3);
PRIVATE void release_37(uint16_t v0, uint32_t v1);
PRIVATE void end_burst_38(uint16_t v0, uint32_t v1);
PRIVATE void next_due_before_39(uint16_t v0, uint16_t v1, uint32_t v2);
PRIVATE void tell_40(uint16_t v0);
PRIVATE _Bool scan_key_41(uint16_t v0, uint16_t v1, _Bool v2);
PRIVATE void note_rest_42(uint16_t v0);
PRIVATE _Bool scan_rows_43(uint16_t v0, uint16_t v1, uint16_t v2);
PRIVATE uint32_t head_start_44(uint16_t v0, uint8_t v1, uint8_t v2);
PRIVATE _Bool is_left_over_45(uint16_t v0, uint8_t v1);
PRIVATE uint32_t partner_wait_46(uint16_t v0, uint8_t v1);
PRIVATE struct fields_1_8 end_chord_47(uint16_t v0);
PRIVATE void clock_48(uint16_t v0, uint16_t v1);
PRIVATE uint32_t record_entry_49(uint16_t v0, uint32_t v1, uint64_t v2);
PRIVATE uint32_t due_in_50(uint16_t v0, uint16_t v1);
PRIVATE void next_due_51(uint16_t v0, uint16_t v1, uint32_t v2);
PRIVATE uint32_t longest_step_52(uint16_t v0, uint32_t v1);
PRIVATE void feed_keys_53(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3, uint16_t v4, uint16_t v5);
PRIVATE void hold_until_54(uint16_t v0, uint16_t v1, uint32_t v2, uint64_t v3);
PRIVATE void repeat_55(uint16_t v0, uint8_t v1, uint16_t v2);
PRIVATE _Bool is_due_56(uint16_t v0, uint64_t v1, _Bool v2, uint16_t v3);
PRIVATE void longest_step_57(uint16_t v0, uint16_t v1, uint64_t v2);
PRIVATE _Bool is_longer_58(uint16_t v0, uint16_t v1, uint16_t v2);
PRIVATE void scan_59(uint16_t v0, _Bool v1, uint16_t v2);
PRIVATE void add_time_60(uint16_t v0, uint32_t v1);
PRIVATE void end_burst_61(uint16_t v0, uint32_t v1, uint16_t v2);
PRIVATE void change_62(uint16_t v0, uint16_t v1);
PRIVATE void go_down_or_up_63(uint16_t v0);
PRIVATE void judge_step_64(uint16_t v0, _Bool v1);
PRIVATE void settle_debt_65(uint16_t v0, _Bool v1);
PRIVATE void wear_doubt_66(uint16_t v0, _Bool v1);
PRIVATE void set_alarm_67(uint16_t v0, uint32_t v1);
PRIVATE uint16_t action_68(uint16_t v0, uint8_t v1);
PRIVATE uint32_t held_69(uint16_t v0, uint16_t v1);
PRIVATE uint16_t pass_70(uint16_t v0, uint32_t v1);
PRIVATE void take_edge_71(uint16_t v0);
PRIVATE uint32_t pressed_for_72(uint16_t v0);
PRIVATE _Bool end_pause_73(uint16_t v0);
PRIVATE void leave_chord_74(uint16_t v0, _Bool v1, uint32_t v2);
PRIVATE void new_75(uint16_t v0, uint16_t v1);
PRIVATE void place_76(uint16_t v0, uint16_t v1, uint64_t v2);
PRIVATE void read_77(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3);
PRIVATE _Bool reaches_78(uint16_t v0, uint32_t v1, uint16_t v2);
PRIVATE _Bool has_chord_79(uint16_t v0, uint8_t v1, _Bool v2);
PRIVATE uint8_t partner_80(uint16_t v0, uint8_t v1, _Bool v2);

// <dwell_core::meter::Listening<dwell::array::Array<dwell_core::meter::active::Slot>, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#0}, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#1}>>::edge::<u32>
PRIVATE uint32_t edge_14(uint16_t v0, uint32_t v1, uint32_t v2, uint64_t v3) {
    _Bool v5_next, v9_next, v11_next, v18_next, v23_next, v28_next, v30_next, v5, v9, v11, v110, v18, v29, v23, v28, v30;
    uint16_t v52, v53, v54, v56, v65, v71, v72, v123, v138, v142, v145, v150, v153, v156, v158;
    uint32_t v34_next, v39_next, v60, v67, v49, v82, v91, v94, v104, v126, v147, v34, v39;
    uint64_t v13_next, v78, v80, v87, v98, v99, v106, v14, v13, v116, v136;
    uint8_t v10_next, v12_next, v31_next, v10, v12, v74, v101, v113, v120, v129, v132, v31;
    union { uint8_t bytes[17]; uint8_t aligned; } v52_memory;
    v52 = (uintptr_t)&v52_memory;
    LOAD(16, v53, v0);
    LOAD(16, v54, v53);
    v34_next = 6ul;
    if ((_Bool)(v54 == 0u)) goto b8;
    goto b55;
b8:
    STORE(16, v53, 0xffffu);
    v56 = v53 + 2u;
    v5_next = 0u;
    v9_next = 1u;
    v10_next = 0u;
    v11_next = 0u;
    v12_next = 0u;
    if (v2 == 0ul) goto b51;
    if (v2 == 1ul) goto b6;
    if (v2 == 2ul) goto b7;
    goto b43;
b6:
    v5_next = 1u;
    v9_next = 0u;
    v10_next = 0u;
    v11_next = 1u;
    v12_next = 1u;
    goto b51;
b7:
    v5_next = 1u;
    v9_next = 0u;
    v10_next = 3u;
    v11_next = 0u;
    v12_next = 2u;
    goto b51;
b43:
    v39_next = 5ul;
    if ((_Bool)(v1 > 0xfffful)) goto b40;
    LOAD(32, v60, AT(v53, 128));
    v39_next = (uint32_t)((_Bool)((uint16_t)(v1) < (uint16_t)(v60)) ? 3ul : 5ul);
    goto b40;
b51:
    v5 = v5_next;
    v9 = v9_next;
    v10 = v10_next;
    v11 = v11_next;
    v12 = v12_next;
    v39_next = 5ul;
    if ((_Bool)(v1 > 0xfffful)) goto b40;
    v65 = (uint16_t)(v1);
    LOAD(32, v67, AT(v53, 128));
    v39_next = 5ul;
    if ((_Bool)(v65 < (uint16_t)(v67))) goto b70;
    goto b40;
b70:
    LOAD(16, v71, AT(v53, 126));
    v72 = v71 + v65 * 123u;
    place_76(v52, (uint16_t)(v53 + 140u), v3);
    LOAD(8, v74, v52);
    if ((_Bool)((v74) & 1)) goto b50;
    goto b77;
b50:
    LOAD(32, v49, AT(v52, 1));
    v39_next = v49;
    goto b40;
b77:
    LOAD(64, v78, AT(v52, 1));
    LOAD(64, v80, AT(v52, 9));
    LOAD(32, v82, AT(v53, 20));
    if ((_Bool)(v82 == 0ul)) goto b84;
    v87 = (uint64_t)((int64_t)v80 < 0 ? 0u - v80 : v80);
    if ((_Bool)(v87 > (uint64_t)(v82))) goto b89;
    goto b84;
b89:
    LOAD(32, v91, AT(v53, 132));
    LOAD(32, v94, AT(v53, 136));
    if ((_Bool)((_Bool)(v91 != 0ul) ? 1u : (_Bool)(v94 != 0ul))) goto b32;
b84:
    LOAD(64, v98, AT(v53, 180));
    v99 = (uint64_t)(v80 + v98);
    LOAD(8, v101, AT(v72, 1));
    if ((_Bool)(v101 == 2u)) goto b17;
    goto b15;
b17:
    LOAD(32, v104, AT(v72, 2));
    LOAD(64, v106, AT(v72, 14));
    v13_next = (uint64_t)(v106 + (uint64_t)(v104));
    goto b20;
b15:
    LOAD(64, v14, AT(v72, 14));
    v13_next = v14;
b20:
    v13 = v13_next;
    v110 = (int64_t)(uint64_t)(v99 - v13) > (int64_t)0xffffffffffffffffull;
    v18_next = (_Bool)(((unsigned)v110 ^ 1u) & 1);
    if ((_Bool)(((unsigned)v110 | v11) & 1)) goto b112;
    LOAD(8, v113, v72);
    v18_next = (_Bool)(((unsigned)v5 ^ (_Bool)((v113) & 1)) & 1);
b112:
    v18 = v18_next;
    LOAD(64, v116, AT(v53, 164));
    if ((_Bool)(v116 == 0ull)) goto b118;
    goto b119;
b32:
    LOAD(8, v120, v72);
    cross_gap_21(v56, v78);
    LOAD(16, v123, v53);
    STORE(16, v53, (uint16_t)((unsigned)v123 + 1u));
    visit_35(v0, 1u, 0u, 2u);
    v31_next = 3u;
    if ((_Bool)(((unsigned)v5 ^ (_Bool)((v120) & 1)) & 1)) goto b37;
    goto b42;
b118:
    if (v18) goto b46;
    goto b25;
b119:
    if (v18) goto b47;
    goto b25;
b46:
    LOAD(32, v126, AT(v53, 20));
    v39_next = 2ul;
    if ((_Bool)(((unsigned)v5 & (_Bool)(v126 != 0ul)) & 1)) goto b27;
    goto b40;
b47:
    v39_next = 2ul;
    if (v9) goto b40;
    goto b27;
b25:
    v29 = is_due_56(v72, v99, 0u, v56);
    LOAD(8, v129, v72);
    v23_next = (_Bool)(((unsigned)v5 ^ (_Bool)((v129) & 1)) & 1);
    v28_next = v29;
    v30_next = 0u;
    goto b131;
b27:
    LOAD(8, v132, v72);
    v23_next = (_Bool)(((unsigned)(_Bool)((v132) & 1) ^ 1u) & 1);
    v28_next = 1u;
    v30_next = 1u;
b131:
    v23 = v23_next;
    v28 = v28_next;
    v30 = v30_next;
    STORE(64, AT(v53, 172), v78);
    LOAD(64, v136, AT(v53, 180));
    STORE(64, AT(v53, 180), (uint64_t)(v136 + v80));
    LOAD(16, v138, v53);
    STORE(16, v53, (uint16_t)((unsigned)v138 + 1u));
    if (v28) goto b140;
b33:
    v31_next = v10;
    if (v23) goto b37;
    goto b141;
b140:
    end_burst_38(v0, v1);
    goto b33;
b141:
    if (v30) goto b38;
    goto b42;
b37:
    v31 = v31_next;
    change_36(v0, v1, v31, 0u);
    v34_next = 7ul;
    goto b55;
b42:
    LOAD(16, v142, v53);
    v34_next = 6ul;
    if ((_Bool)(v142 == 0u)) goto b144;
    goto b55;
b38:
    release_37(v0, v1);
    change_36(v0, v1, 2u, 0u);
    v34_next = 7ul;
    goto b55;
b144:
    STORE(16, v53, 0xffffu);
    v145 = (uint16_t)(v1);
    LOAD(32, v147, AT(v53, 128));
    if ((_Bool)(v145 < (uint16_t)(v147))) goto b36;
    LOAD(16, v150, v53);
    STORE(16, v53, (uint16_t)((unsigned)v150 + 1u));
    v34_next = 5ul;
    goto b55;
b36:
    LOAD(16, v153, AT(v53, 126));
    repeat_55((uint16_t)(v153 + v145 * 123u), v12, (uint16_t)(v53 + 2u));
    LOAD(16, v156, v53);
    STORE(16, v53, (uint16_t)((unsigned)v156 + 1u));
    v34_next = 7ul;
b55:
    v34 = v34_next;
    return v34;
b40:
    v39 = v39_next;
    LOAD(16, v158, v53);
    STORE(16, v53, (uint16_t)((unsigned)v158 + 1u));
    v34_next = v39;
    goto b55;
}

// dwell_core::search::portable::look::<dwell_core::search::log::SplitLog>
PRIVATE uint16_t look_15(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3) {
    uint16_t v10_next, v12_next, v17, v20, v22, v23, v10, v12;
    uint32_t v5_next, v6, v5, v8, v30, v33, v34, v39;
    uint8_t v29;
    LOAD(16, v17, AT(v0, 2));
    v12_next = v1;
    if ((_Bool)(v2 > v17)) goto b19;
    LOAD(16, v20, v0);
    LOAD(16, v22, AT(v0, 4));
    v23 = (uint16_t)((unsigned)v1 + 0xffffu);
    v12_next = v1;
    if ((_Bool)(v23 < v2)) goto b7;
    goto b19;
b7:
    LOAD(32, v6, (uint16_t)(v20 + v23 * 4u));
    v5_next = v6;
    v10_next = v1;
b16:
    v5 = v5_next;
    v10 = v10_next;
    v12_next = v2;
    if ((_Bool)(v10 == v2)) goto b19;
    LOAD(32, v8, (uint16_t)(v20 + v10 * 4u));
    LOAD(8, v29, (uint16_t)(v22 + v10));
    v30 = (uint32_t)(v29);
    v12_next = v10;
    if ((_Bool)(v8 < v5)) goto b19;
    v33 = (uint32_t)(v8 - v5);
    LOAD(32, v34, v3);
    if ((_Bool)(v33 > v34)) goto b37;
    LOAD(32, v39, AT(v3, 4));
    if ((_Bool)(((unsigned)(_Bool)(v33 == v34) & (_Bool)(v39 < v30)) & 1)) goto b37;
    goto b9;
b37:
    STORE(32, v3, v33);
    STORE(32, AT(v3, 4), v30);
    STORE(16, AT(v3, 8), v10);
b9:
    v5_next = v8;
    v10_next = (uint16_t)((unsigned)v10 + 1u);
    goto b16;
b19:
    v12 = v12_next;
    return v12;
}

// dwell_core::search::portable::look::<&[dwell_core::search::log::Event]>
PRIVATE uint16_t look_16(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3, uint16_t v4) {
    _Bool v5;
    uint16_t v11_next, v13_next, v18, v20, v22, v11, v25, v13;
    uint32_t v6_next, v7, v6, v26, v9, v30, v31, v36;
    v5 = v3 > v1;
    v18 = v5 ? 0u : v0;
    v13_next = v2;
    if (v5) goto b19;
    v20 = (uint16_t)((unsigned)v2 + 0xffffu);
    v13_next = v2;
    if ((_Bool)(v20 < v3)) goto b8;
    goto b19;
b8:
    v22 = v0 + v20 * 8u;
    LOAD(32, v7, AT(v22, 4));
    v6_next = v7;
    v11_next = v2;
b17:
    v6 = v6_next;
    v11 = v11_next;
    v13_next = v3;
    if ((_Bool)(v11 == v3)) goto b19;
    v25 = v18 + v11 * 8u;
    LOAD(32, v26, v25);
    LOAD(32, v9, AT(v25, 4));
    v13_next = v11;
    if ((_Bool)(v9 < v6)) goto b19;
    v30 = (uint32_t)(v9 - v6);
    LOAD(32, v31, v4);
    if ((_Bool)(v30 > v31)) goto b34;
    LOAD(32, v36, AT(v4, 4));
    if ((_Bool)(((unsigned)(_Bool)(v30 == v31) & (_Bool)(v26 < v36)) & 1)) goto b34;
    goto b10;
b34:
    STORE(32, v4, v30);
    STORE(32, AT(v4, 4), v26);
    STORE(16, AT(v4, 8), v11);
b10:
    v6_next = v9;
    v11_next = (uint16_t)((unsigned)v11 + 1u);
    goto b17;
b19:
    v13 = v13_next;
    return v13;
}

// dwell_core::search::portable::skip::<dwell_core::search::log::SplitLog>
PRIVATE uint16_t skip_17(uint16_t v0, uint32_t v1, uint32_t v2) {
    uint16_t v4_next, v9_next, v12_next, v18_next, v3, v30, v4, v9, v12, v10, v5, v13, v18;
    uint32_t v15_next, v17, v15, v57, v59, v62, v71, v73, v76, v85, v87, v90, v99, v101, v104, v113;
    uint32_t v115, v118, v127, v129, v132, v141, v143, v146, v16, v160, v163;
    uint64_t v26, v39, v54;
    uint8_t v58, v72, v86, v100, v114, v128, v142, v159;
    LOAD(16, v3, AT(v0, 2));
    v18_next = 0u;
    if ((_Bool)(v3 == 0u)) goto b24;
    LOAD(64, v26, v0);
    if ((_Bool)((uint16_t)((uint64_t)(v26 >> 16ull)) > 8u)) goto b8;
    goto b20;
b8:
    LOAD(16, v30, v0);
    LOAD(32, v17, (uint16_t)(v30));
    v4_next = (uint16_t)((uint16_t)(v26));
    v9_next = (uint16_t)((uint64_t)(v26 >> 16ull));
    v12_next = (uint16_t)((uint16_t)((uint64_t)(v26 >> 32ull)));
    v15_next = v17;
b36:
    v4 = v4_next;
    v9 = v9_next;
    v12 = v12_next;
    v15 = v15_next;
    if ((_Bool)(v9 < 8u)) goto b20;
    goto b38;
b20:
    LOAD(64, v39, v0);
    v18_next = (uint16_t)((uint64_t)(v39 >> 16ull));
    goto b24;
b38:
    v10 = (uint16_t)((unsigned)v9 + 0xfff8u);
    v5 = v4 + 32u;
    v13 = v12 + 8u;
    v54 = (uint64_t)((uint64_t)((uint64_t)((uint64_t)((uint64_t)(v10) << 48ull) | (uint64_t)((uint64_t)((uint16_t)(v13)) << 32ull)) | (uint64_t)((uint16_t)(v5))) | (uint64_t)((uint64_t)(v10) << 16ull));
    LOAD(32, v57, AT(v4, 4));
    LOAD(8, v58, AT(v12, 1));
    v59 = (uint32_t)(v58);
    if ((_Bool)(v57 < v15)) goto b20;
    v62 = (uint32_t)(v57 - v15);
    if ((_Bool)(v62 < v1)) goto b64;
    if ((_Bool)(((unsigned)(_Bool)(v2 >= v59) & (_Bool)(v62 == v1)) & 1)) goto b64;
    goto b20;
b64:
    LOAD(32, v71, AT(v4, 8));
    LOAD(8, v72, AT(v12, 2));
    v73 = (uint32_t)(v72);
    if ((_Bool)(v71 < v57)) goto b20;
    v76 = (uint32_t)(v71 - v57);
    if ((_Bool)(v76 < v1)) goto b78;
    if ((_Bool)(((unsigned)(_Bool)(v2 >= v73) & (_Bool)(v76 == v1)) & 1)) goto b78;
    goto b20;
b78:
    LOAD(32, v85, AT(v4, 12));
    LOAD(8, v86, AT(v12, 3));
    v87 = (uint32_t)(v86);
    if ((_Bool)(v85 < v71)) goto b20;
    v90 = (uint32_t)(v85 - v71);
    if ((_Bool)(v90 < v1)) goto b92;
    if ((_Bool)(((unsigned)(_Bool)(v2 >= v87) & (_Bool)(v90 == v1)) & 1)) goto b92;
    goto b20;
b92:
    LOAD(32, v99, AT(v4, 16));
    LOAD(8, v100, AT(v12, 4));
    v101 = (uint32_t)(v100);
    if ((_Bool)(v99 < v85)) goto b20;
    v104 = (uint32_t)(v99 - v85);
    if ((_Bool)(v104 < v1)) goto b106;
    if ((_Bool)(((unsigned)(_Bool)(v2 >= v101) & (_Bool)(v104 == v1)) & 1)) goto b106;
    goto b20;
b106:
    LOAD(32, v113, AT(v4, 20));
    LOAD(8, v114, AT(v12, 5));
    v115 = (uint32_t)(v114);
    if ((_Bool)(v113 < v99)) goto b20;
    v118 = (uint32_t)(v113 - v99);
    if ((_Bool)(v118 < v1)) goto b120;
    if ((_Bool)(((unsigned)(_Bool)(v2 >= v115) & (_Bool)(v118 == v1)) & 1)) goto b120;
    goto b20;
b120:
    LOAD(32, v127, AT(v4, 24));
    LOAD(8, v128, AT(v12, 6));
    v129 = (uint32_t)(v128);
    if ((_Bool)(v127 < v113)) goto b20;
    v132 = (uint32_t)(v127 - v113);
    if ((_Bool)(v132 < v1)) goto b134;
    if ((_Bool)(((unsigned)(_Bool)(v2 >= v129) & (_Bool)(v132 == v1)) & 1)) goto b134;
    goto b20;
b134:
    LOAD(32, v141, AT(v4, 28));
    LOAD(8, v142, AT(v12, 7));
    v143 = (uint32_t)(v142);
    if ((_Bool)(v141 < v127)) goto b20;
    v146 = (uint32_t)(v141 - v127);
    if ((_Bool)(v146 < v1)) goto b148;
    if ((_Bool)(((unsigned)(_Bool)(((unsigned)(_Bool)(v2 < v143) | (_Bool)(v146 != v1)) & 1) | (_Bool)(v9 == 8u)) & 1)) goto b20;
    goto b155;
b148:
    if ((_Bool)(v9 == 8u)) goto b20;
b155:
    LOAD(32, v16, AT(v4, 32));
    LOAD(8, v159, AT(v12, 8));
    v160 = (uint32_t)(v159);
    if ((_Bool)(v16 < v141)) goto b20;
    v163 = (uint32_t)(v16 - v141);
    if ((_Bool)(v163 < v1)) goto b6;
    if ((_Bool)(((unsigned)(_Bool)(v2 >= v160) & (_Bool)(v163 == v1)) & 1)) goto b6;
    goto b20;
b6:
    STORE(64, v0, v54);
    v4_next = v5;
    v9_next = v10;
    v12_next = v13;
    v15_next = v16;
    if ((_Bool)(v10 > 8u)) goto b36;
    goto b20;
b24:
    v18 = v18_next;
    return v18;
}

// dwell_core::search::portable::skip::<&[dwell_core::search::log::Event]>
PRIVATE uint16_t skip_18(uint16_t v0, uint16_t v1, uint32_t v2, uint32_t v3) {
    uint16_t v5_next, v9_next, v14_next, v5, v9, v6, v10, v14;
    uint32_t v11_next, v13, v11, v37, v39, v42, v48, v50, v53, v59, v61, v64, v70, v72, v75, v81;
    uint32_t v83, v86, v92, v94, v97, v103, v105, v108, v114, v12, v118;
    v14_next = 0u;
    if ((_Bool)(v1 == 0u)) goto b34;
    v14_next = v1;
    if ((_Bool)(v1 > 8u)) goto b8;
    goto b34;
b8:
    LOAD(32, v13, AT(v0, 4));
    v5_next = v1;
    v9_next = v0;
    v11_next = v13;
b27:
    v5 = v5_next;
    v9 = v9_next;
    v11 = v11_next;
    v6 = (uint16_t)((unsigned)v5 + 0xfff8u);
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
    LOAD(32, v114, AT(v9, 64));
    LOAD(32, v12, AT(v9, 68));
    v14_next = v5;
    if ((_Bool)(v12 < v105)) goto b34;
    v118 = (uint32_t)(v12 - v105);
    if ((_Bool)(v118 < v2)) goto b7;
    v14_next = v5;
    if ((_Bool)(((unsigned)(_Bool)(v114 < v3) | (_Bool)(v118 != v2)) & 1)) goto b34;
b7:
    v5_next = v6;
    v9_next = v10;
    v11_next = v12;
    v14_next = v6;
    if ((_Bool)(v6 > 8u)) goto b27;
b34:
    v14 = v14_next;
    return v14;
}

// dwell_core::search::portable::climb::<dwell_core::search::log::Event>
PRIVATE uint16_t climb_19(uint16_t v0, uint16_t v1) {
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
PRIVATE uint16_t climb_20(uint16_t v0, uint16_t v1) {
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

// <dwell_core::meter::inner::Inner<dwell::array::Array<dwell_core::meter::active::Slot>>>::cross_gap
PRIVATE void cross_gap_21(uint16_t v0, uint64_t v1) {
    uint16_t v3_next, v6, v11, v13, v3, v4;
    uint32_t v10;
    uint64_t v18;
    uint8_t v20, v23;
    STORE(64, AT(v0, 170), v1);
    LOAD(16, v6, AT(v0, 124));
    LOAD(32, v10, AT(v0, 126));
    v11 = (uint16_t)(v10);
    v13 = v6 + (uint16_t)((unsigned)v11 * 123u);
    v3_next = v6;
    if ((_Bool)(v11 == 0u)) goto b15;
b16:
    v3 = v3_next;
    v4 = v3 + 123u;
    LOAD(64, v18, AT(v0, 178));
    LOAD(8, v20, AT(v3, 1));
    LOAD(8, v23, AT(v3, 41));
    if ((_Bool)((_Bool)(v20 != 0u) ? 1u : (_Bool)(v23 > 1u))) goto b26;
    goto b27;
b26:
    STORE(8, AT(v3, 42), 3u);
b27:
    if ((_Bool)(v23 == 1u)) goto b30;
    goto b31;
b30:
    STORE(8, AT(v3, 41), 0u);
b31:
    if ((_Bool)(v20 == 0u)) goto b33;
    goto b5;
b33:
    STORE(64, AT(v3, 14), v18);
b5:
    v3_next = v4;
    if ((_Bool)(v4 == v13)) goto b15;
    goto b16;
b15:
    return;
}

// <dwell_core::meter::inner::Inner<dwell::array::Array<dwell_core::meter::active::Slot>>>::show_step
PRIVATE void show_step_22(uint16_t v0) {
    uint16_t v6, v19, v26, v32, v33;
    uint32_t v2_next, v2, v23, v28;
    uint64_t v9, v11, v12, v46, v47, v48, v54, v55, v56;
    uint8_t v13, v14, v35, v38, v49, v50, v57, v58;
    union { uint8_t bytes[6]; uint8_t aligned; } v6_memory;
    v6 = (uintptr_t)&v6_memory;
    LOAD(64, v9, AT(v0, 85));
    LOAD(64, v11, AT(v0, 25));
    v12 = (uint64_t)(v11 > v9 ? v11 : v9);
    STORE(64, AT(v0, 85), v12);
    LOAD(8, v13, AT(v0, 24));
    LOAD(8, v14, AT(v0, 84));
    STORE(8, AT(v0, 84), (uint8_t)((unsigned)v14 | v13));
    v2_next = 0ul;
b16:
    v2 = v2_next;
    next_29(v6, (uint16_t)(v0 + 124u), 0u, 0u, v2);
    LOAD(16, v19, AT(v6, 4));
    if ((_Bool)(v19 == 0u)) goto b21;
    LOAD(32, v23, v6);
    if ((_Bool)(v23 > 0xfffful)) goto b21;
    v26 = (uint16_t)(v23);
    LOAD(32, v28, AT(v0, 126));
    if ((_Bool)(v26 < (uint16_t)(v28))) goto b31;
b21:
    return;
b31:
    LOAD(16, v32, AT(v0, 124));
    v33 = v32 + v26 * 123u;
    LOAD(8, v35, AT(v33, 1));
    LOAD(8, v38, AT(v33, 41));
    if ((_Bool)((_Bool)(v35 != 0u) ? (_Bool)(v38 > 1u) : 0u)) goto b42;
    LOAD(64, v46, AT(v33, 24));
    LOAD(64, v47, AT(v0, 25));
    v48 = (uint64_t)(v47 > v46 ? v47 : v46);
    STORE(64, AT(v33, 24), v48);
    LOAD(8, v49, AT(v0, 24));
    LOAD(8, v50, AT(v33, 23));
    STORE(8, AT(v33, 23), (uint8_t)((unsigned)v50 | v49));
    goto b5;
b42:
    LOAD(64, v54, AT(v33, 33));
    LOAD(64, v55, AT(v0, 25));
    v56 = (uint64_t)(v55 > v54 ? v55 : v54);
    STORE(64, AT(v33, 33), v56);
    LOAD(8, v57, AT(v0, 24));
    LOAD(8, v58, AT(v33, 32));
    STORE(8, AT(v33, 32), (uint8_t)((unsigned)v58 | v57));
b5:
    v2_next = (uint32_t)(v23 + 1ul);
    goto b16;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::end_pauses
PRIVATE void end_pauses_23(uint16_t v0) {
    _Bool v13;
    uint16_t v6, v12;
    uint32_t v8;
    uint8_t v2_next, v9, v2, v3;
    (void)&v13;
    LOAD(16, v6, AT(v0, 2));
    LOAD(32, v8, AT(v6, 5));
    v9 = (uint8_t)(v8);
    v2_next = 0u;
    if ((_Bool)(v9 == 0u)) goto b11;
b4:
    v2 = v2_next;
    v3 = (uint8_t)((unsigned)v2 + 1u);
    v12 = key_24(v0, v2);
    v13 = end_pause_73(v12);
    v2_next = v3;
    if ((_Bool)(v3 == v9)) goto b11;
    goto b4;
b11:
    return;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::key
PRIVATE uint16_t key_24(uint16_t v0, uint8_t v1) {
    uint16_t v4, v6, v10, v13;
    uint32_t v8;
    LOAD(16, v4, AT(v0, 2));
    LOAD(16, v6, AT(v4, 3));
    LOAD(32, v8, AT(v4, 5));
    v10 = (uint16_t)(v1);
    LOAD(16, v13, v0);
    return (uint16_t)((_Bool)(v10 < (uint16_t)(v8)) ? (uint16_t)(v6 + v10 * 33u) : v13);
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::give
PRIVATE void give_25(uint16_t v0, uint16_t v1, uint8_t v2) {
    uint16_t v8, v10, v15, v17, v19, v20;
    uint32_t v21;
    uint8_t v24, v25;
    if ((_Bool)(v2 == 2u)) goto b6;
    LOAD(16, v8, AT(v0, 2));
    push_32(v8, v1, v2);
    goto b9;
b6:
    v10 = waiting_27(v0, v1, 2u);
    if ((_Bool)(v10 == 0u)) goto b12;
    goto b13;
b12:
    LOAD(16, v15, AT(v0, 2));
    push_32(v15, v1, 2u);
    goto b9;
b13:
    LOAD(16, v17, AT(v10, 4));
    LOAD(16, v19, AT(v1, 4));
    v20 = (uint16_t)((uint16_t)(0u + v17 + v19) < v17 ? 0xffffu : (uint16_t)(0u + v17 + v19));
    STORE(16, AT(v10, 4), v20);
    LOAD(32, v21, v1);
    STORE(32, v10, v21);
    LOAD(8, v24, AT(v1, 9));
    LOAD(8, v25, AT(v10, 9));
    STORE(8, AT(v10, 9), (uint8_t)((unsigned)v25 | v24));
b9:
    return;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::follow
PRIVATE void follow_26(uint16_t v0, _Bool v1) {
    _Bool v3_next, v24_next, v48_next, v49_next, v69_next, v114_next, v119_next, v3, v24, v216, v222, v224, v226, v234, v48, v49;
    _Bool v252, v69, v258, v270, v279, v298, v408, v463, v482, v114, v119, v533, v547, v721, v738;
    struct fields_1_8 v74_next, v77, v75, v74, v403;
    uint16_t v13_next, v16_next, v35_next, v44_next, v89_next, v123_next, v2, v164, v165, v166, v175, v179, v183, v18, v13, v16;
    uint16_t v197, v35, v218, v227, v229, v231, v240, v44, v46, v243, v255, v261, v269, v276, v90, v286;
    uint16_t v307, v311, v324, v325, v327, v331, v332, v333, v334, v338, v364, v89, v395, v410, v417, v438;
    uint16_t v439, v440, v474, v491, v505, v528, v529, v124, v123, v538, v541, v544, v628, v643, v646, v648;
    uint16_t v649, v743, v17;
    uint32_t v22_next, v28_next, v42_next, v52_next, v53_next, v106_next, v132_next, v135_next, v190, v22, v28, v202, v207, v213, v23, v237;
    uint32_t v43, v42, v52, v53, v60, v271, v275, v278, v303, v306, v315, v318, v323, v339, v341, v342;
    uint32_t v359, v360, v361, v362, v366, v406, v429, v467, v469, v111, v479, v108, v106, v502, v503, v525;
    uint32_t v530, v539, v549, v134, v132, v627, v136, v632, v138, v637, v639, v135, v647, v650, v133, v694;
    uint32_t v696, v697, v699, v700, v754;
    uint8_t v8_next, v19_next, v27_next, v29_next, v30_next, v33_next, v36_next, v39_next, v50_next, v54_next, v51_next, v65_next, v70_next, v79_next, v85_next, v91_next;
    uint8_t v100_next, v104_next, v127_next, v140_next, v145_next, v146_next, v151_next, v154_next, v161_next, v168, v169, v174, v176, v180, v184, v11;
    uint8_t v8, v19, v27, v29, v30, v20, v198, v203, v33, v219, v223, v41, v235, v40, v36, v39;
    uint8_t v50, v55, v54, v245, v248, v51, v65, v257, v263, v266, v272, v70, v71, v281, v288, v295;
    uint8_t v299, v79, v313, v335, v343, v347, v350, v353, v356, v374, v379, v85, v397, v400, v91, v412;
    uint8_t v414, v105, v101, v100, v104, v415, v421, v423, v424, v431, v432, v444, v450, v455, v460, v462;
    uint8_t v465, v472, v476, v481, v484, v488, v492, v497, v506, v514, v518, v520, v536, v545, v552, v555;
    uint8_t v560, v565, v569, v574, v582, v586, v588, v592, v597, v599, v604, v608, v615, v619, v127, v652;
    uint8_t v140, v145, v655, v147, v660, v146, v667, v149, v674, v675, v677, v685, v690, v701, v706, v708;
    uint8_t v710, v715, v720, v726, v151, v154, v731, v735, v161, v749, v752, v9;
    union { uint8_t bytes[10]; uint8_t aligned; } v165_memory;
    union { uint8_t bytes[12]; uint8_t aligned; } v2_memory;
    union { uint8_t bytes[14]; uint8_t aligned; } v164_memory;
    (void)&v270;
    (void)&v298;
    (void)&v738;
    (void)&v646;
    (void)&v648;
    v2 = (uintptr_t)&v2_memory;
    v164 = (uintptr_t)&v164_memory;
    v165 = (uintptr_t)&v165_memory;
    LOAD(16, v166, v0);
    LOAD(8, v168, AT(v166, 24));
    LOAD(8, v169, v166);
    v3_next = 0u;
    if ((_Bool)((uint8_t)((unsigned)v169 & 2u) == 0u)) goto b172;
    LOAD(8, v174, AT(v166, 23));
    v175 = key_24(v0, v174);
    LOAD(8, v176, v175);
    v3_next = 0u;
    if ((_Bool)((uint8_t)((unsigned)v176 & 1u) == 0u)) goto b172;
    v179 = key_24(v0, v168);
    LOAD(8, v180, v179);
    v3_next = (_Bool)((uint8_t)((unsigned)v180 & 1u) != 0u);
b172:
    v3 = v3_next;
    LOAD(16, v183, AT(v0, 4));
    scan_59(v166, v3, v183);
    LOAD(8, v184, v166);
    if ((_Bool)(((unsigned)v1 | (_Bool)((uint8_t)((unsigned)v184 & 96u) != 0u)) & 1)) goto b12;
    goto b188;
b12:
    LOAD(16, v18, AT(v0, 2));
    LOAD(32, v190, AT(v18, 5));
    v11 = (uint8_t)((unsigned)(uint8_t)(v190) + 1u);
    v8_next = v11;
    v13_next = (uint16_t)(v18 + 5u);
    v16_next = v18;
    v35_next = v18;
    if ((_Bool)(v11 == 0u)) goto b193;
    goto b26;
b188:
    return;
b26:
    v8 = v8_next;
    v13 = v13_next;
    v16 = v16_next;
    v24_next = 0u;
    v27_next = 0u;
    v28_next = 0ul;
    v29_next = v8;
    goto b31;
b25:
    v19 = v19_next;
    v22 = v22_next;
    v24_next = 1u;
    v27_next = v19;
    v28_next = v22;
    v29_next = v19;
    v33_next = 0u;
    if ((_Bool)(v19 == 0u)) goto b195;
b31:
    v24 = v24_next;
    v27 = v27_next;
    v28 = v28_next;
    v29 = v29_next;
    v30_next = v29;
b196:
    v30 = v30_next;
    v20 = (uint8_t)((unsigned)v30 + 255u);
    v197 = key_24(v0, v20);
    LOAD(8, v198, v197);
    if ((_Bool)((uint8_t)((unsigned)v198 & 96u) == 0u)) goto b32;
    LOAD(32, v202, AT(v197, 16));
    LOAD(8, v203, v197);
    LOAD(32, v207, AT(v197, 12));
    LOAD(32, v213, AT(v197, 8));
    v23 = (uint32_t)(v213 - (uint32_t)((_Bool)((uint8_t)((unsigned)v203 & 32u) == 0u) ? (uint32_t)((_Bool)((uint8_t)((unsigned)v203 & 2u) == 0u) ? v207 : 0ul) : v202));
    v19_next = v20;
    v22_next = v23;
    if ((_Bool)(v23 < v28)) goto b32;
    goto b25;
b32:
    v30_next = v20;
    if ((_Bool)(v20 == 0u)) goto b34;
    goto b196;
b34:
    v33_next = v27;
    v35_next = v16;
    if (v24) goto b195;
    goto b193;
b195:
    v33 = v33_next;
    v216 = has_room_34(v16);
    if (v216) goto b217;
    goto b188;
b193:
    v35 = v35_next;
    STORE(8, v35, 0u);
    goto b188;
b217:
    v218 = key_24(v0, v33);
    LOAD(8, v219, v218);
    v222 = (uint8_t)((unsigned)v219 & 32u) == 0u;
    if ((_Bool)((int8_t)v219 < (int8_t)0u)) goto b95;
    v91_next = v33;
    if (v222) goto b66;
    goto b103;
b95:
    v91_next = v33;
    if (v222) goto b96;
    goto b103;
b66:
    LOAD(8, v223, v16);
    v224 = (v223) & 1;
    v65_next = 0u;
    v69_next = 0u;
    if (v224) goto b225;
    v226 = is_left_over_45(v0, v33);
    LOAD(16, v227, v0);
    LOAD(16, v229, AT(v227, 46));
    LOAD(16, v231, AT(v227, 48));
    v41 = (uint8_t)(v231);
    v36_next = 2u;
    v39_next = v41;
    v42_next = 0xfffffffful;
    if ((_Bool)(v41 == 0u)) goto b67;
    goto b45;
b67:
    v234 = has_chord_79((uint16_t)(v227 + 30u), v33, v226);
    v65_next = 0u;
    v69_next = 0u;
    if (v234) goto b68;
    goto b225;
b68:
    LOAD(8, v235, v227);
    v65_next = 0u;
    v69_next = 0u;
    if ((_Bool)((int8_t)v235 < (int8_t)0u)) goto b225;
    LOAD(32, v237, v13);
    v40 = (uint8_t)(v237);
    LOAD(32, v43, AT(v227, 38));
    v36_next = 1u;
    v39_next = v40;
    v42_next = v43;
    v65_next = 0u;
    v69_next = 0u;
    if ((_Bool)(v40 == 0u)) goto b225;
b45:
    v36 = v36_next;
    v39 = v39_next;
    v42 = v42_next;
    v240 = (uint16_t)(v39);
    v44_next = 0u;
    v48_next = 0u;
    v50_next = 0u;
    v52_next = v42;
b58:
    v44 = v44_next;
    v48 = v48_next;
    v50 = v50_next;
    v52 = v52_next;
    v46 = (uint16_t)((unsigned)v44 + 1u);
    v54_next = (uint8_t)(v44);
    if ((_Bool)(v231 > v44)) goto b56;
    goto b64;
b56:
    v55 = partner_80((uint16_t)(v229 + v44 * 20u), v33, v226);
    v54_next = v55;
b64:
    v54 = v54_next;
    v243 = key_24(v0, v54);
    LOAD(8, v245, AT(v243, 20));
    v53_next = v52;
    v51_next = v50;
    v49_next = v48;
    if ((_Bool)((uint8_t)((unsigned)v245 & v36) == 0u)) goto b47;
    LOAD(8, v248, v243);
    v53_next = v52;
    v51_next = v50;
    v49_next = v48;
    if ((_Bool)((uint8_t)((unsigned)v248 & 64u) == 0u)) goto b63;
b47:
    v53 = v53_next;
    v51 = v51_next;
    v49 = v49_next;
    v44_next = v46;
    v48_next = v49;
    v50_next = v51;
    v52_next = v53;
    v65_next = v51;
    v69_next = v49;
    if ((_Bool)(v46 == v240)) goto b225;
    goto b58;
b63:
    v252 = is_left_over_45(v0, v54);
    v53_next = v52;
    v51_next = v50;
    v49_next = v48;
    if ((_Bool)(((unsigned)v226 ^ v252) & 1)) goto b47;
    v60 = head_start_44(v0, v54, v33);
    v53_next = v52;
    v51_next = v50;
    v49_next = v48;
    if ((_Bool)(v60 > v52)) goto b47;
    v53_next = v60;
    v51_next = v54;
    v49_next = 1u;
    goto b47;
b225:
    v65 = v65_next;
    v69 = v69_next;
    v255 = key_24(v0, v33);
    LOAD(8, v257, AT(v255, 22));
    v258 = v257 == 0u;
    if (v258) goto b259;
    goto b260;
b259:
    end_pauses_23(v0);
    LOAD(16, v261, v0);
    LOAD(8, v263, AT(v261, 23));
    LOAD(8, v266, AT(v261, 24));
    if ((_Bool)((_Bool)(v33 == v263) ? 1u : (_Bool)(v33 == v266))) goto b73;
b260:
    LOAD(16, v269, v0);
    v270 = end_pause_73(v269);
b73:
    LOAD(32, v271, v13);
    v272 = (uint8_t)(v271);
    v70_next = 0u;
    if ((_Bool)(v272 == 255u)) goto b80;
b274:
    v70 = v70_next;
    v71 = (uint8_t)((unsigned)v70 + 1u);
    v275 = head_start_44(v0, v70, v33);
    LOAD(16, v276, v0);
    LOAD(32, v278, AT(v276, 38));
    v279 = v275 <= v278;
    v90 = key_24(v0, v70);
    LOAD(8, v281, AT(v90, 20));
    if (v258) goto b282;
    goto b283;
b80:
    v79_next = 15u;
    if (v69) goto b284;
    goto b285;
b284:
    LOAD(16, v286, v0);
    LOAD(8, v288, AT(v286, 23));
    if ((_Bool)(v65 == v288)) goto b290;
    goto b291;
b290:
    STORE(32, AT(v286, 25), 0ul);
    goto b293;
b291:
    LOAD(8, v295, AT(v286, 24));
    if ((_Bool)(v65 == v295)) goto b293;
    v298 = end_pause_73(v286);
b293:
    LOAD(8, v299, v286);
    if ((_Bool)((uint8_t)((unsigned)v299 & 32u) == 0u)) goto b78;
    goto b76;
b78:
    v77 = end_chord_47(v0);
    v74_next = v77;
    goto b302;
b76:
    LOAD(32, v303, v13);
    v75 = (struct fields_1_8){1u, 0u}, v75.f1 = (uint8_t)(v303);
    v74_next = v75;
b302:
    v74 = v74_next;
    if ((_Bool)(v74.f0)) goto b98;
    goto b81;
b285:
    v79 = v79_next;
    v306 = partner_wait_46(v0, v33);
    v307 = key_24(v0, v33);
    STORE(8, AT(v307, 20), v79);
    if (v224) goto b309;
    goto b310;
b98:
    v91_next = (uint8_t)(v74.f1);
    goto b103;
b81:
    v311 = key_24(v0, v65);
    LOAD(8, v313, AT(v311, 20));
    STORE(8, AT(v311, 20), (uint8_t)((unsigned)v313 | 128u));
    v315 = head_start_44(v0, v65, v33);
    STORE(8, AT(v286, 23), v65);
    STORE(8, AT(v286, 24), v33);
    LOAD(32, v318, AT(v286, 38));
    STORE(32, AT(v286, 25), (uint32_t)((_Bool)(v315 > v318) ? v315 : 0ul));
    STORE(8, AT(v286, 20), 141u);
    LOAD(32, v323, v13);
    v324 = (uint16_t)(v323);
    v325 = (uint16_t)(v65);
    v327 = (uint16_t)(v33);
    v79_next = 143u;
    if ((_Bool)(((unsigned)(_Bool)(v325 >= v324) | (_Bool)(v327 >= v324)) & 1)) goto b285;
    LOAD(16, v331, AT(v16, 3));
    v332 = v331 + v327 * 33u;
    v333 = v331 + v325 * 33u;
    LOAD(16, v334, AT(v0, 4));
    LOAD(8, v335, v333);
    v338 = (_Bool)((uint8_t)((unsigned)v335 & 6u) == 2u) ? v332 : v333;
    v339 = pressed_for_72(v338);
    LOAD(32, v341, AT(v338, 8));
    v342 = (uint32_t)(v339 - v341);
    LOAD(8, v343, v286);
    LOAD(8, v347, AT(v286, 1));
    LOAD(8, v350, v338);
    LOAD(8, v353, AT(v333, 1));
    LOAD(8, v356, AT(v332, 1));
    v359 = pressed_for_72(v333);
    v360 = pressed_for_72(v332);
    v361 = (uint32_t)(v360 < v359 ? v360 : v359);
    v362 = (uint32_t)(v361 > v342 ? 0u + v361 - v342 : 0);
    LOAD(16, v364, AT(v338, 2));
    LOAD(32, v366, AT(v338, 4));
    STORE(8, AT(v286, 1), (uint8_t)((unsigned)(uint8_t)((unsigned)(uint8_t)((unsigned)v353 & 7u) | (uint8_t)((_Bool)((uint8_t)((unsigned)v343 & 16u) == 0u) ? 0u : (uint8_t)((unsigned)v347 & 7u))) | v356));
    STORE(16, AT(v286, 2), v364);
    STORE(32, AT(v286, 4), v366);
    STORE(32, AT(v286, 8), v362);
    STORE(32, AT(v286, 16), 0ul);
    STORE(8, v286, (uint8_t)((unsigned)(uint8_t)((unsigned)v350 & 13u) | 162u));
    v79_next = 143u;
    if ((_Bool)((uint8_t)((unsigned)v350 & 1u) == 0u)) goto b285;
    LOAD(8, v374, v332);
    v79_next = 143u;
    if ((_Bool)((uint8_t)((unsigned)v374 & 1u) == 0u)) goto b84;
    goto b285;
b84:
    change_62(v286, v334);
    v79_next = 143u;
    goto b285;
b309:
    STORE(8, AT(v307, 22), 0u);
    LOAD(8, v379, AT(v307, 20));
    STORE(8, AT(v307, 20), (uint8_t)((unsigned)v379 & 248u));
    goto b310;
b283:
    if ((_Bool)((uint8_t)((unsigned)v281 & 136u) == 8u)) goto b88;
    goto b72;
b282:
    if (v279) goto b86;
    goto b87;
b88:
    v85_next = v70;
    v89_next = v90;
    if ((_Bool)((_Bool)(v279 ? v69 : 0u) ? (_Bool)(v65 == v70) : 0u)) goto b72;
b99:
    v85 = v85_next;
    v89 = v89_next;
    set_alarm_67(v89, 0ul);
    v91_next = v85;
    goto b103;
b87:
    STORE(8, AT(v90, 20), (uint8_t)((unsigned)v281 | 64u));
    v85_next = v70;
    v89_next = v90;
    if ((_Bool)((uint8_t)((unsigned)v281 & 136u) == 8u)) goto b99;
    goto b72;
b86:
    v85_next = v70;
    v89_next = v90;
    if ((_Bool)((_Bool)((uint8_t)((unsigned)v281 & 136u) != 8u) ? 1u : (_Bool)(v69 ? (_Bool)(v65 == v70) : 0u))) goto b72;
    goto b99;
b72:
    v70_next = v71;
    if ((_Bool)(v70 == v272)) goto b80;
    goto b274;
b310:
    take_edge_71(v307);
    set_alarm_67(v307, v306);
    goto b10;
b96:
    LOAD(16, v395, v0);
    LOAD(8, v397, AT(v395, 23));
    LOAD(8, v400, AT(v395, 24));
    v91_next = v33;
    if ((_Bool)((_Bool)(v33 == v397) ? 1u : (_Bool)(v33 == v400))) goto b93;
    goto b103;
b93:
    v403 = end_chord_47(v0);
    v91_next = (uint8_t)((_Bool)(v403.f0) ? (uint8_t)(v403.f1) : v33);
b103:
    v91 = v91_next;
    LOAD(32, v406, v13);
    v408 = v91 == (uint8_t)(v406);
    v100_next = v91;
    v104_next = v91;
    if (v408) goto b102;
    goto b409;
b102:
    LOAD(16, v410, v0);
    LOAD(8, v412, AT(v410, 23));
    LOAD(8, v414, AT(v410, 24));
    v105 = (uint8_t)(v414 < v412 ? v414 : v412);
    v101 = (uint8_t)(v414 > v412 ? v414 : v412);
    v100_next = v101;
    v104_next = v105;
b409:
    v100 = v100_next;
    v104 = v104_next;
    LOAD(8, v415, v16);
    v417 = key_24(v0, v91);
    if ((_Bool)((v415) & 1)) goto b418;
b419:
    LOAD(8, v421, AT(v417, 20));
    LOAD(8, v423, AT(v417, 22));
    LOAD(8, v424, v417);
    LOAD(32, v429, (uint16_t)(v417 + (uint16_t)((_Bool)((uint8_t)((unsigned)v424 & 66u) == 2u) ? 8u : 12u)));
    LOAD(8, v431, AT(v417, 1));
    v432 = (uint8_t)((unsigned)v431 & 7u);
    STORE(32, v165, v429);
    STORE(8, AT(v165, 6), v104);
    STORE(8, AT(v165, 7), v100);
    STORE(16, AT(v165, 4), 1u);
    STORE(8, AT(v165, 8), v423);
    STORE(8, AT(v165, 9), v432);
    LOAD(16, v438, v0);
    v439 = v438 + 30u;
    LOAD(16, v440, AT(v0, 4));
    read_77(v164, v439, v165, v440);
    if ((_Bool)(((unsigned)v408 & (_Bool)((int8_t)v421 < (int8_t)0u)) & 1)) goto b107;
    goto b443;
b418:
    LOAD(8, v444, v417);
    if ((_Bool)((uint8_t)((unsigned)v444 & 64u) == 0u)) goto b419;
    STORE(8, AT(v417, 22), 0u);
    LOAD(8, v450, AT(v417, 20));
    STORE(8, AT(v417, 20), (uint8_t)((unsigned)v450 & 248u));
    goto b419;
b443:
    LOAD(8, v455, AT(v164, 3));
    if ((_Bool)((_Bool)((uint8_t)((unsigned)v421 & 136u) != 8u) ? 1u : (_Bool)(v455 == 0u))) goto b126;
    goto b458;
b107:
    LOAD(8, v460, AT(v438, 23));
    LOAD(8, v462, AT(v438, 24));
    v463 = is_left_over_45(v0, v460);
    v106_next = 0xfffffffful;
    if (v463) goto b464;
    LOAD(8, v465, AT(v438, 23));
    LOAD(32, v467, AT(v438, 25));
    LOAD(32, v469, AT(v438, 42));
    v111 = (_Bool)(v469 == 0ul) ? 0xfffffffful : v469;
    v106_next = 1ul;
    if ((_Bool)(v467 == 0ul)) goto b464;
    LOAD(8, v472, v164);
    v106_next = v111;
    if ((_Bool)(v472 == 0u)) goto b464;
    v474 = key_24(v0, v465);
    LOAD(8, v476, AT(v474, 20));
    v106_next = v111;
    if ((_Bool)((uint8_t)((unsigned)v476 & 16u) == 0u)) goto b109;
    goto b464;
b109:
    v479 = (uint32_t)((uint32_t)(0u + v467 + v467) < v467 ? 0xfffffffful : (uint32_t)(0u + v467 + v467));
    v108 = (uint32_t)(v479 < v111 ? v479 : v111);
    v106_next = v108;
b464:
    v106 = v106_next;
    LOAD(8, v481, AT(v164, 5));
    v482 = (v481) & 1;
    if (v482) goto b115;
    LOAD(8, v484, AT(v164, 6));
    v114_next = (_Bool)((v484) & 1);
    goto b485;
b115:
    LOAD(8, v488, AT(v164, 6));
    v114_next = 1u;
    if ((_Bool)((_Bool)(v429 >= v106) ? 1u : (_Bool)((v488) & 1))) goto b485;
    goto b116;
b485:
    v114 = v114_next;
    v491 = key_24(v0, v462);
    LOAD(8, v492, v491);
    if ((_Bool)((uint8_t)((unsigned)v492 & 6u) == 2u)) goto b495;
    goto b496;
b116:
    LOAD(8, v497, v438);
    v114_next = 0u;
    if ((_Bool)((uint8_t)((unsigned)v497 & 32u) == 0u)) goto b485;
    LOAD(32, v502, AT(v164, 10));
    v503 = (uint32_t)(v502 < v106 ? v502 : v106);
    set_alarm_67(v438, v503);
    goto b504;
b496:
    v505 = key_24(v0, v460);
    LOAD(8, v506, v505);
    if ((_Bool)((uint8_t)((unsigned)v506 & 1u) == 0u)) goto b509;
    goto b510;
b495:
    if (v114) goto b120;
    goto b121;
b510:
    if (v114) goto b120;
    goto b511;
b509:
    if (v114) goto b120;
    goto b512;
b511:
    if (v463) goto b121;
    goto b122;
b120:
    LOAD(8, v514, AT(v438, 20));
    STORE(8, AT(v438, 20), (uint8_t)((unsigned)v514 & 127u));
    v119_next = 0u;
    goto b516;
b122:
    LOAD(8, v518, AT(v438, 20));
    STORE(8, AT(v438, 20), (uint8_t)((unsigned)v518 & 127u));
    v119_next = 0u;
    if (v482) goto b516;
    goto b121;
b512:
    LOAD(8, v520, v491);
    LOAD(32, v525, (uint16_t)(v491 + (uint16_t)((_Bool)((uint8_t)((unsigned)v520 & 66u) == 2u) ? 8u : 12u)));
    if ((_Bool)(((unsigned)v463 | (_Bool)(v525 > v429)) & 1)) goto b121;
    goto b122;
b516:
    v119 = v119_next;
    v528 = key_24(v0, v460);
    leave_chord_74(v528, v119, 0ul);
    v529 = key_24(v0, v462);
    v530 = (uint32_t)((uint32_t)(0u + v429 + 1ul) < v429 ? 0xfffffffful : (uint32_t)(0u + v429 + 1ul));
    leave_chord_74(v529, v119, v530);
    goto b504;
b121:
    STORE(8, AT(v438, 20), 0u);
    v119_next = 1u;
    goto b516;
b126:
    v123_next = 0u;
    if (v408) goto b125;
    goto b532;
b458:
    v533 = end_pause_73(v438);
    if (v533) goto b504;
    goto b126;
b125:
    LOAD(16, v124, AT(v440, 10));
    v123_next = v124;
b532:
    v123 = v123_next;
    LOAD(8, v536, AT(v440, 8));
    LOAD(16, v538, AT(v16, 3));
    LOAD(32, v539, v13);
    v541 = (uint16_t)(v91);
    v544 = (_Bool)(v541 < (uint16_t)(v539)) ? (uint16_t)(v538 + v541 * 33u) : v438;
    LOAD(8, v545, v544);
    v547 = (uint8_t)((unsigned)v545 & 32u) == 0u;
    LOAD(32, v549, AT(v544, 12));
    if ((_Bool)((int8_t)v545 < (int8_t)0u)) goto b551;
    LOAD(8, v552, v544);
    STORE(8, v544, (uint8_t)((unsigned)v552 & 207u));
    LOAD(8, v555, AT(v544, 22));
    STORE(8, AT(v544, 22), 0u);
    STORE(16, AT(v165, 4), (uint16_t)(v555));
    STORE(32, v165, v549);
    v154_next = 0u;
    if ((_Bool)(v555 == 0u)) goto b504;
    goto b163;
b551:
    LOAD(8, v560, AT(v544, 22));
    if ((_Bool)(v560 == 0u)) goto b562;
    LOAD(8, v565, AT(v544, 20));
    if ((_Bool)((uint8_t)((unsigned)v565 & 5u) == 0u)) goto b155;
b562:
    LOAD(8, v569, AT(v544, 20));
    if ((_Bool)((int8_t)v569 > (int8_t)255u)) goto b571;
    goto b572;
b155:
    LOAD(8, v574, AT(v544, 22));
    STORE(8, AT(v544, 22), 0u);
    STORE(16, AT(v165, 4), (uint16_t)(v574));
    STORE(32, v165, v549);
    v154_next = 0u;
    if ((_Bool)(v574 == 0u)) goto b504;
    goto b163;
b571:
    if ((_Bool)((uint8_t)((unsigned)v569 & 8u) == 0u)) goto b580;
    goto b581;
b572:
    LOAD(8, v582, v544);
    STORE(8, v544, (uint8_t)((unsigned)v582 & 207u));
    goto b504;
b581:
    STORE(8, AT(v544, 20), (uint8_t)((unsigned)v569 & 119u));
    LOAD(8, v586, AT(v164, 3));
    if ((_Bool)(v586 == 0u)) goto b580;
    goto b156;
b580:
    LOAD(8, v588, AT(v544, 20));
    LOAD(8, v592, AT(v164, 6));
    if ((_Bool)((_Bool)((uint8_t)((unsigned)v588 & 1u) != 0u) ? (_Bool)((v592) & 1) : 0u)) goto b595;
    goto b596;
b156:
    LOAD(8, v597, AT(v544, 20));
    STORE(8, AT(v544, 20), (uint8_t)((unsigned)v597 | 16u));
    STORE(32, v165, 0ul);
    v154_next = 3u;
    goto b163;
b596:
    if (v547) goto b148;
    goto b131;
b595:
    LOAD(8, v599, AT(v544, 22));
    if ((_Bool)(v599 == 0u)) goto b601;
    goto b602;
b601:
    LOAD(8, v604, AT(v164, 1));
    if ((_Bool)(v604 == 0u)) goto b596;
    goto b606;
b602:
    LOAD(8, v608, AT(v164, 7));
    if ((_Bool)((v608) & 1)) goto b610;
    goto b159;
b606:
    if (v547) goto b157;
    goto b611;
b131:
    LOAD(32, v134, AT(v164, 10));
    STORE(16, AT(v165, 4), 0u);
    LOAD(8, v615, AT(v544, 20));
    v127_next = 6u;
    v132_next = v134;
    if ((_Bool)((uint8_t)((unsigned)v615 & 4u) == 0u)) goto b152;
    LOAD(8, v619, AT(v164, 2));
    v127_next = 6u;
    v132_next = v134;
    if ((_Bool)(v619 == 0u)) goto b152;
    goto b621;
b152:
    v127 = v127_next;
    v132 = v132_next;
    set_alarm_67(v544, v132);
    v151_next = v127;
    if ((_Bool)(v132 == 0xfffffffful)) goto b142;
    goto b158;
b621:
    if ((_Bool)((v536) & 1)) goto b624;
    goto b625;
b624:
    LOAD(32, v627, AT(v544, 16));
    v628 = action_68(v439, v619);
    if ((_Bool)(v628 == 0u)) goto b137;
    goto b139;
b137:
    LOAD(32, v136, AT(v438, 42));
    LOAD(32, v632, AT(v438, 34));
    STORE(32, v2, v136);
    STORE(32, AT(v2, 4), v632);
    STORE(32, AT(v2, 8), 0ul);
    v135_next = v136;
    goto b635;
b139:
    v138 = held_69(v439, v628);
    LOAD(32, v637, AT(v628, 12));
    LOAD(32, v639, AT(v628, 16));
    STORE(32, v2, v138);
    STORE(32, AT(v2, 4), v637);
    STORE(32, AT(v2, 8), v639);
    LOAD(16, v643, AT(v628, 4));
    v135_next = v138;
    if ((_Bool)((uint16_t)((unsigned)v643 & 255u) == 3u)) goto b129;
b635:
    v135 = v135_next;
    v646 = pass_70(v2, v135);
b129:
    v647 = (uint32_t)(v627 > 1ul ? 0u + v627 - 1ul : 0);
    v648 = pass_70(v2, v647);
    v649 = pass_70(v2, v429);
    STORE(16, AT(v165, 4), v649);
    LOAD(32, v650, v2);
    v133 = (uint32_t)(v650 < v134 ? v650 : v134);
    v127_next = (uint8_t)((_Bool)(v649 == 0u) ? 6u : 2u);
    v132_next = v133;
    goto b152;
b625:
    LOAD(8, v652, v544);
    if ((_Bool)((uint8_t)((unsigned)v652 & 6u) == 2u)) goto b624;
    v140_next = (uint8_t)((unsigned)v652 & 223u);
    v145_next = 6u;
b153:
    v140 = v140_next;
    v145 = v145_next;
    STORE(8, v544, v140);
    v151_next = v145;
    goto b158;
b142:
    LOAD(8, v655, v544);
    v140_next = (uint8_t)((unsigned)v655 & 207u);
    v145_next = v127;
    goto b153;
b148:
    LOAD(8, v147, AT(v544, 20));
    LOAD(8, v660, AT(v164, 4));
    v146_next = v147;
    if ((_Bool)((_Bool)((uint8_t)((unsigned)v147 & 4u) == 0u) ? 1u : (_Bool)(v660 == 0u))) goto b663;
    goto b150;
b663:
    v146 = v146_next;
    LOAD(8, v667, AT(v164, 6));
    if ((_Bool)((_Bool)((uint8_t)((unsigned)v146 & 1u) == 0u) ? 1u : (_Bool)((v667) & 1))) goto b671;
    goto b672;
b150:
    v149 = (uint8_t)((unsigned)v147 | 16u);
    STORE(8, AT(v544, 20), v149);
    v146_next = v149;
    goto b663;
b671:
    STORE(8, AT(v544, 22), 0u);
    goto b673;
b672:
    LOAD(8, v674, AT(v544, 22));
    v675 = (uint8_t)((uint8_t)(0u + v674 + 1u) < v674 ? 255u : (uint8_t)(0u + v674 + 1u));
    STORE(8, AT(v544, 22), v675);
    LOAD(8, v677, AT(v164, 9));
    if ((_Bool)(((unsigned)(_Bool)((uint8_t)((unsigned)v146 & 64u) == 0u) & (_Bool)((v677) & 1)) & 1)) goto b673;
    STORE(8, AT(v544, 20), (uint8_t)((unsigned)v146 & 250u));
    LOAD(8, v685, v164);
    if ((_Bool)((_Bool)(v675 != 1u) ? 1u : (_Bool)(v685 == 0u))) goto b504;
    goto b688;
b673:
    take_edge_71(v544);
    LOAD(8, v690, AT(v544, 22));
    if ((_Bool)(v690 == 0u)) goto b692;
    LOAD(32, v694, AT(v438, 30));
    v696 = (uint32_t)((uint32_t)(v123) + 1ul);
    v697 = (uint32_t)((uint32_t)(0u + v694 + v696) < v694 ? 0xfffffffful : (uint32_t)(0u + v694 + v696));
    LOAD(32, v699, AT(v544, 12));
    v700 = (uint32_t)((uint32_t)(0u + v699 + v697) < v699 ? 0xfffffffful : (uint32_t)(0u + v699 + v697));
    set_alarm_67(v544, v700);
b692:
    LOAD(8, v701, AT(v544, 20));
    STORE(8, AT(v544, 20), (uint8_t)((unsigned)v701 & 32u));
    if ((_Bool)((uint8_t)((unsigned)v701 & 16u) == 0u)) goto b504;
    goto b162;
b611:
    LOAD(8, v706, AT(v164, 8));
    if ((_Bool)((v706) & 1)) goto b131;
b157:
    LOAD(8, v708, AT(v544, 20));
    STORE(8, AT(v544, 20), (uint8_t)((unsigned)v708 & 254u));
    v154_next = 1u;
    goto b163;
b159:
    LOAD(8, v710, v544);
    LOAD(8, v715, AT(v544, 22));
    STORE(8, AT(v544, 22), 0u);
    STORE(16, AT(v165, 4), (uint16_t)(v715));
    STORE(32, v165, (uint32_t)((_Bool)((uint8_t)((unsigned)v710 & 64u) == 0u) ? v549 : 0ul));
    v154_next = 0u;
    if ((_Bool)(v715 == 0u)) goto b504;
    goto b163;
b610:
    LOAD(8, v720, AT(v164, 1));
    v721 = v720 == 0u;
    if (v547) goto b722;
    if (v721) goto b131;
    goto b611;
b722:
    if (v721) goto b159;
    LOAD(8, v726, AT(v164, 1));
    if ((_Bool)(v726 == 0u)) goto b148;
    goto b157;
b158:
    v151 = v151_next;
    v154_next = v151;
    if ((_Bool)(v151 > 5u)) goto b504;
b163:
    v154 = v154_next;
    LOAD(8, v731, (uint16_t)(v164 + (uint16_t)(v154)));
    v161_next = v154;
    if ((_Bool)(v731 == 0u)) goto b504;
    goto b733;
b162:
    LOAD(8, v735, AT(v164, 4));
    v161_next = 4u;
    if ((_Bool)(v735 == 0u)) goto b737;
    goto b733;
b688:
    end_pauses_23(v0);
    v738 = end_pause_73(v438);
    goto b504;
b733:
    v161 = v161_next;
    if ((_Bool)((uint8_t)((unsigned)v421 & 32u) == 0u)) goto b741;
    goto b742;
b737:
    v743 = waiting_27(v0, v165, 3u);
    if ((_Bool)(v743 == 0u)) goto b504;
    STORE(16, AT(v743, 4), 0u);
    goto b504;
b741:
    STORE(8, AT(v165, 9), (uint8_t)((unsigned)v432 | 8u));
    LOAD(8, v749, AT(v544, 21));
    STORE(8, AT(v544, 21), (uint8_t)((unsigned)v749 | 4u));
b742:
    LOAD(8, v752, AT(v544, 20));
    STORE(8, AT(v544, 20), (uint8_t)((unsigned)v752 | 32u));
    give_25(v0, v165, v161);
b504:
b10:
    LOAD(16, v17, AT(v0, 2));
    LOAD(32, v754, AT(v17, 5));
    v9 = (uint8_t)((unsigned)(uint8_t)(v754) + 1u);
    v8_next = v9;
    v13_next = (uint16_t)(v17 + 5u);
    v16_next = v17;
    v35_next = v17;
    if ((_Bool)(v9 == 0u)) goto b193;
    goto b26;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::waiting
PRIVATE uint16_t waiting_27(uint16_t v0, uint16_t v1, uint8_t v2) {
    uint16_t v9_next, v14, v10, v9;
    uint8_t v4_next, v7, v4, v5, v20, v22, v26, v28, v31;
    LOAD(16, v14, AT(v0, 2));
    LOAD(8, v7, AT(v14, 2));
    v4_next = v7;
    v9_next = 0u;
    if ((_Bool)(v7 == 0u)) goto b17;
b18:
    v4 = v4_next;
    v5 = (uint8_t)((unsigned)v4 + 255u);
    v10 = entry_33(v14, v5);
    LOAD(8, v20, AT(v10, 6));
    LOAD(8, v22, AT(v1, 6));
    if ((_Bool)(v20 == v22)) goto b24;
    goto b12;
b24:
    LOAD(8, v26, AT(v10, 7));
    LOAD(8, v28, AT(v1, 7));
    if ((_Bool)(v26 == v28)) goto b11;
    goto b12;
b11:
    LOAD(8, v31, AT(v10, 9));
    v9_next = v10;
    if ((_Bool)((uint8_t)((unsigned)v31 >> 4u) == v2)) goto b17;
    v9_next = 0u;
    if ((_Bool)(((unsigned)(_Bool)((uint8_t)((unsigned)v31 & 8u) != 0u) | (_Bool)(v5 == 0u)) & 1)) goto b17;
    goto b6;
b17:
    v9 = v9_next;
    return v9;
b12:
    v9_next = 0u;
    if ((_Bool)(v5 == 0u)) goto b17;
b6:
    v4_next = v5;
    goto b18;
}

// <dwell_core::meter::active::Keys<dwell::array::Array<dwell_core::meter::active::Slot>>>::new
PRIVATE void new_28(uint16_t v0, uint16_t v1, uint32_t v2) {
    uint16_t v4_next, v3, v8, v9, v11, v4, v5;
    union { uint8_t bytes[20]; uint8_t aligned; } v3_memory, v8_memory;
    v3 = (uintptr_t)&v3_memory;
    v8 = (uintptr_t)&v8_memory;
    v9 = (uint16_t)(v2);
    v11 = v1 + (uint16_t)((unsigned)v9 * 123u);
    v4_next = v1;
    if ((_Bool)(v9 == 0u)) goto b13;
b6:
    v4 = v4_next;
    v5 = v4 + 123u;
    memset(POINTER((uint16_t)(v3 + 4u)), 0u, (size_t)16ull);
    MOVE(v8, v3, (size_t)20u);
    STORE(8, v4, 0u);
    STORE(8, AT(v4, 1), 0u);
    MOVE((uint16_t)(v4 + 2u), v8, (size_t)20u);
    memset(POINTER((uint16_t)(v4 + 22u)), 0u, (size_t)37ull);
    STORE(64, AT(v4, 59), 0xffffffffffffffffull);
    memset(POINTER((uint16_t)(v4 + 67u)), 0u, (size_t)24u);
    STORE(64, AT(v4, 91), 0xffffffffffffffffull);
    memset(POINTER((uint16_t)(v4 + 99u)), 0u, (size_t)24u);
    v4_next = v5;
    if ((_Bool)(v5 == v11)) goto b13;
    goto b6;
b13:
    STORE(32, AT(v0, 6), 0ul);
    STORE(32, AT(v0, 10), 0ul);
    STORE(16, v0, v1);
    STORE(32, AT(v0, 2), v2);
    return;
}

// <dwell_core::meter::active::Keys<dwell::array::Array<dwell_core::meter::active::Slot>>>::next
PRIVATE void next_29(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3, uint32_t v4) {
    uint16_t v6_next, v11_next, v16_next, v28_next, v29_next, v30_next, v32_next, v38, v13, v9, v6, v11, v16, v31, v43, v28;
    uint16_t v29, v30, v58, v17, v12, v7, v32;
    uint32_t v14_next, v19_next, v25_next, v39, v14, v20, v46, v50, v19, v26, v25, v55, v56, v60;
    v38 = (uint16_t)(v4);
    LOAD(32, v39, AT(v1, 2));
    v13 = (uint16_t)(v39);
    v9 = (uint16_t)((unsigned)v38 & 0xffe0u);
    v32_next = 0u;
    if ((_Bool)(v9 < v13)) goto b10;
    goto b41;
b10:
    v6_next = v9;
    v11_next = v13;
    v14_next = (uint32_t)(0xfffffffful << ((uint32_t)(v4 & 31ul) & 31ul));
    v16_next = (uint16_t)((unsigned)v38 >> 5u);
b21:
    v6 = v6_next;
    v11 = v11_next;
    v14 = v14_next;
    v16 = v16_next;
    LOAD(16, v31, v1);
    v43 = v31 + v6 * 123u;
    LOAD(32, v20, AT(v43, 115));
    LOAD(32, v46, AT(v43, 119));
    v19_next = v20;
    if ((_Bool)(v2 == 0u)) goto b27;
    v19_next = 0ul;
    if ((_Bool)(v16 < v3)) goto b23;
    goto b27;
b23:
    LOAD(32, v50, (uint16_t)(v2 + v16 * 4u));
    v19_next = (uint32_t)(v50 ^ v20);
b27:
    v19 = v19_next;
    v26 = (uint32_t)((uint32_t)(v19 | v46) & v14);
    v25_next = v26;
    v28_next = v11;
    v29_next = v16;
    v30_next = v31;
    if ((_Bool)(v26 == 0ul)) goto b8;
    v25 = v25_next;
    v28 = v28_next;
    v29 = v29_next;
    v30 = v30_next;
    v55 = (uint32_t)(trailing_zeros(v25));
    v56 = (uint32_t)(v55 | (uint32_t)((uint32_t)(v29) << 5ul));
    v32_next = 0u;
    if ((_Bool)(v29 > 2047u)) goto b41;
    v58 = (uint16_t)(v56);
    v32_next = 0u;
    if ((_Bool)(v28 > v58)) goto b34;
    goto b41;
b8:
    v17 = (uint16_t)((unsigned)v16 + 1u);
    LOAD(32, v60, AT(v1, 2));
    v12 = (uint16_t)(v60);
    v7 = (uint16_t)((unsigned)v17 << 5u);
    v6_next = v7;
    v11_next = v12;
    v14_next = 0xfffffffful;
    v16_next = v17;
    v32_next = 0u;
    if ((_Bool)(v7 < v12)) goto b21;
    goto b41;
b34:
    STORE(32, v0, v56);
    v32_next = (uint16_t)(v30 + v58 * 123u);
b41:
    v32 = v32_next;
    STORE(16, AT(v0, 4), v32);
    return;
}

// <dwell_core::meter::active::Keys<dwell::array::Array<dwell_core::meter::active::Slot>>>::note
PRIVATE void note_30(uint16_t v0, uint32_t v1) {
    _Bool v13, v16;
    uint16_t v4, v10, v11, v17, v22, v24;
    uint32_t v5, v19, v28, v29, v37, v41, v48;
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
    LOAD(16, v17, v0);
    LOAD(32, v19, AT(v0, 2));
    v22 = (uint16_t)((unsigned)(uint16_t)(v1) & 0xffe0u);
    v24 = v17 + v22 * 123u;
    if ((_Bool)(v22 < (uint16_t)(v19))) goto b25;
    goto b9;
b25:
    v28 = (uint32_t)(1ul << ((uint32_t)(v1 & 31ul) & 31ul));
    LOAD(32, v29, AT(v24, 115));
    if ((_Bool)(((unsigned)(_Bool)((uint32_t)(v29 & v28) != 0ul) ^ v13) & 1)) goto b33;
    goto b34;
b33:
    STORE(32, AT(v24, 115), (uint32_t)(v29 ^ v28));
    LOAD(32, v37, AT(v0, 6));
    STORE(32, AT(v0, 6), (uint32_t)(v37 + (uint32_t)(v13 ? 1ul : 0xfffffffful)));
b34:
    LOAD(32, v41, AT(v24, 119));
    if ((_Bool)(((unsigned)v16 ^ (_Bool)((uint32_t)(v41 & v28) != 0ul)) & 1)) goto b45;
    goto b9;
b45:
    STORE(32, AT(v24, 119), (uint32_t)(v41 ^ v28));
    LOAD(32, v48, AT(v0, 10));
    STORE(32, AT(v0, 10), (uint32_t)(v48 + (uint32_t)(v16 ? 1ul : 0xfffffffful)));
b9:
    return;
}

// <dwell_core::keypad::queue::Queue<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::pop
PRIVATE uint16_t pop_31(uint16_t v0) {
    uint16_t v2_next, v3, v2;
    uint32_t v11;
    uint8_t v6, v13, v15;
    LOAD(8, v6, AT(v0, 2));
    v2_next = 0u;
    if ((_Bool)(v6 == 0u)) goto b8;
    STORE(8, AT(v0, 2), (uint8_t)((unsigned)v6 + 255u));
    LOAD(32, v11, AT(v0, 5));
    v13 = (uint8_t)((unsigned)(uint8_t)(v11) + 11u);
    LOAD(8, v15, AT(v0, 1));
    STORE(8, AT(v0, 1), (uint8_t)((_Bool)(v15 == v13) ? 0u : (uint8_t)((unsigned)v15 + 1u)));
    v3 = entry_33(v0, v13);
    v2_next = v3;
b8:
    v2 = v2_next;
    return v2;
}

// <dwell_core::keypad::queue::Queue<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::push
PRIVATE void push_32(uint16_t v0, uint16_t v1, uint8_t v2) {
    uint16_t v18, v23;
    uint32_t v12;
    uint8_t v3, v7, v14, v16, v20, v22, v29;
    LOAD(8, v3, v0);
    LOAD(8, v7, AT(v1, 9));
    LOAD(32, v12, v1);
    LOAD(8, v14, AT(v1, 6));
    LOAD(8, v16, AT(v1, 7));
    LOAD(16, v18, AT(v1, 4));
    LOAD(8, v20, AT(v1, 8));
    LOAD(8, v22, AT(v0, 2));
    v23 = entry_33(v0, v22);
    STORE(32, v23, v12);
    STORE(16, AT(v23, 4), v18);
    STORE(8, AT(v23, 6), v14);
    STORE(8, AT(v23, 7), v16);
    STORE(8, AT(v23, 8), v20);
    STORE(8, AT(v23, 9), (uint8_t)((unsigned)(uint8_t)((unsigned)(uint8_t)((unsigned)v3 << 1u) | (uint8_t)((unsigned)v7 & 15u)) | (uint8_t)((unsigned)v2 << 4u)));
    LOAD(8, v29, AT(v0, 2));
    STORE(8, AT(v0, 2), (uint8_t)((unsigned)v29 + 1u));
    return;
}

// <dwell_core::keypad::queue::Queue<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::entry
PRIVATE uint16_t entry_33(uint16_t v0, uint8_t v1) {
    _Bool v19;
    uint16_t v5, v7, v12, v13, v16, v17, v18;
    uint32_t v6;
    uint8_t v9;
    LOAD(16, v5, AT(v0, 3));
    LOAD(32, v6, AT(v0, 5));
    v7 = (uint16_t)(v6);
    LOAD(8, v9, AT(v0, 1));
    v12 = (uint16_t)((unsigned)(uint16_t)(v9) + (uint16_t)(v1));
    v13 = (uint16_t)((unsigned)v7 + 12u);
    v16 = (uint16_t)((unsigned)v12 - (uint16_t)((_Bool)(v12 < v13) ? 0u : v13));
    v17 = (uint16_t)((unsigned)v16 - v7);
    v18 = (uint16_t)(v17 < 11u ? v17 : 11u);
    v19 = v16 < v7;
    return (uint16_t)(v19 ? (uint16_t)((uint16_t)(v19 ? (uint16_t)(v5 + v16 * 33u) : 0u) + 23u) : (uint16_t)((uint16_t)(v0 + 9u) + v18 * 10u));
}

// <dwell_core::keypad::queue::Queue<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::has_room
PRIVATE _Bool has_room_34(uint16_t v0) {
    _Bool v8;
    uint16_t v12;
    uint32_t v5;
    uint8_t v3, v14;
    LOAD(8, v3, AT(v0, 2));
    LOAD(32, v5, AT(v0, 5));
    v8 = v3 != (uint8_t)((unsigned)(uint8_t)(v5) + 12u);
    if (v8) goto b9;
    goto b10;
b9:
    return v8;
b10:
    STORE(8, v0, 1u);
    v12 = entry_33(v0, (uint8_t)((unsigned)v3 + 255u));
    LOAD(8, v14, AT(v12, 9));
    STORE(8, AT(v12, 9), (uint8_t)((unsigned)v14 | 2u));
    goto b9;
}

// <dwell_core::meter::Listening<dwell::array::Array<dwell_core::meter::active::Slot>, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#0}, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#1}>>::visit
PRIVATE void visit_35(uint16_t v0, uint16_t v1, uint16_t v2, uint8_t v3) {
    _Bool v44, v47;
    uint16_t v5_next, v10_next, v15_next, v4, v12, v8, v5, v10, v24, v28, v15, v31, v34, v48, v11, v6;
    uint32_t v13_next, v13, v26, v39, v14;
    uint64_t v46;
    uint8_t v17_next, v17, v42;
    union { uint8_t bytes[6]; uint8_t aligned; } v4_memory;
    v4 = (uintptr_t)&v4_memory;
    LOAD(16, v12, v0);
    LOAD(16, v8, v12);
    v5_next = v8;
    v10_next = v12;
    v13_next = 0ul;
    if ((_Bool)(v8 < 0x7fffu)) goto b16;
    goto b22;
b16:
    v5 = v5_next;
    v10 = v10_next;
    v13 = v13_next;
    STORE(16, v10, (uint16_t)((unsigned)v5 + 1u));
    v24 = v10 + 2u;
    next_29(v4, (uint16_t)(v10 + 126u), v1, v2, v13);
    LOAD(32, v26, v4);
    LOAD(16, v28, AT(v4, 4));
    v15_next = v10;
    if ((_Bool)(v28 == 0u)) goto b30;
    goto b20;
b30:
    v15 = v15_next;
    LOAD(16, v31, v15);
    STORE(16, v15, (uint16_t)((unsigned)v31 + 0xffffu));
    goto b22;
b20:
    v34 = (uint16_t)((unsigned)(uint16_t)(v26) >> 5u);
    v17_next = 2u;
    if ((_Bool)(v34 < v2)) goto b19;
    goto b36;
b19:
    LOAD(32, v39, (uint16_t)(v1 + v34 * 4u));
    v17_next = (uint8_t)((unsigned)(uint8_t)((uint32_t)(v39 >> ((uint32_t)(v26 & 31ul) & 31ul))) & 1u);
b36:
    v17 = v17_next;
    LOAD(8, v42, v28);
    v44 = (uint8_t)((unsigned)v42 ^ v17) == 1u;
    LOAD(64, v46, AT(v10, 180));
    v47 = is_due_56(v28, v46, v44, v24);
    LOAD(16, v48, v10);
    STORE(16, v10, (uint16_t)((unsigned)v48 + 0xffffu));
    v14 = (uint32_t)(v26 + 1ul);
    if ((_Bool)(((unsigned)(_Bool)(v3 == 2u) | v47) & 1)) goto b52;
    goto b53;
b22:
    return;
b52:
    end_burst_38(v0, v26);
b53:
    if (v44) goto b54;
b7:
    LOAD(16, v11, v0);
    LOAD(16, v6, v11);
    v5_next = v6;
    v10_next = v11;
    v13_next = v14;
    if ((_Bool)(v6 < 0x7fffu)) goto b16;
    goto b22;
b54:
    change_36(v0, v26, (uint8_t)((_Bool)(v3 == 0u) ? 0u : 3u), 1u);
    goto b7;
}

// <dwell_core::meter::Listening<dwell::array::Array<dwell_core::meter::active::Slot>, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#0}, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#1}>>::change
PRIVATE void change_36(uint16_t v0, uint32_t v1, uint8_t v2, _Bool v3) {
    _Bool v31_next, v31;
    uint16_t v14_next, v20_next, v37, v38, v41, v42, v46, v52, v54, v55, v61, v21, v15, v132, v14, v20;
    uint16_t v141;
    uint32_t v5_next, v23_next, v29_next, v48, v5, v25, v103, v104, v30, v114, v24, v135, v136, v23, v29;
    uint64_t v26_next, v72, v74, v75, v28, v81, v82, v27, v109, v127, v26;
    uint8_t v12_next, v58, v64, v76, v77, v84, v13, v89, v90, v91, v94, v95, v12, v106, v107, v112;
    LOAD(16, v37, v0);
    LOAD(16, v38, v37);
    if ((_Bool)(v38 == 0u)) goto b39;
    goto b40;
b39:
    STORE(16, v37, 0xffffu);
    v41 = v37 + 2u;
    v42 = v37 + 126u;
    if ((_Bool)(v1 > 0xfffful)) goto b44;
    v46 = (uint16_t)(v1);
    LOAD(32, v48, AT(v37, 128));
    if ((_Bool)(v46 < (uint16_t)(v48))) goto b51;
b44:
    LOAD(16, v52, v37);
    STORE(16, v37, (uint16_t)((unsigned)v52 + 1u));
    goto b40;
b51:
    LOAD(16, v54, AT(v37, 126));
    v55 = v54 + v46 * 123u;
    LOAD(8, v58, AT(v55, 1));
    if ((_Bool)(v58 == 0u)) goto b60;
    goto b19;
b60:
    v61 = v55 + 22u;
    memset(POINTER((uint16_t)(v55 + 32u)), 0u, (size_t)9u);
    LOAD(8, v64, AT(v55, 41));
    if ((_Bool)(v64 > 1u)) goto b66;
    memset(POINTER(v61), 0u, (size_t)10ull);
b66:
    if (v3) goto b68;
    goto b69;
b68:
    STORE(8, AT(v55, 22), 1u);
    LOAD(64, v72, AT(v55, 24));
    LOAD(64, v74, AT(v37, 27));
    v75 = (uint64_t)(v74 > v72 ? v74 : v72);
    STORE(64, AT(v55, 24), v75);
    LOAD(8, v76, AT(v37, 26));
    LOAD(8, v77, AT(v55, 23));
    STORE(8, AT(v55, 23), (uint8_t)((unsigned)v77 | v76));
b69:
    LOAD(64, v28, AT(v37, 180));
    LOAD(64, v81, AT(v55, 14));
    v82 = (uint64_t)(v28 - v81);
    if ((_Bool)((int64_t)v82 < (int64_t)0ull)) goto b11;
    LOAD(8, v84, v55);
    v5_next = (uint32_t)(v82);
    v12_next = 1u;
    if ((_Bool)((v84) & 1)) goto b18;
    goto b7;
b11:
    STORE(64, AT(v37, 188), v81);
    LOAD(8, v13, v55);
    LOAD(8, v89, AT(v55, 42));
    v90 = (uint8_t)(v2 > v89 ? v2 : v89);
    v91 = (uint8_t)(v90 > 1u ? v90 : 1u);
    STORE(8, AT(v55, 42), (uint8_t)((_Bool)((v13) & 1) ? 3u : v91));
    v5_next = (uint32_t)(v82);
    v12_next = v13;
    goto b18;
b7:
    LOAD(8, v94, AT(v55, 42));
    v95 = (uint8_t)(v2 > v94 ? v2 : v94);
    STORE(8, AT(v55, 42), v95);
    v5_next = (uint32_t)(v82);
    v12_next = 0u;
b18:
    v5 = v5_next;
    v12 = v12_next;
    STORE(8, v55, (uint8_t)((unsigned)v12 ^ 1u));
    LOAD(32, v25, (uint16_t)(v41 + (uint16_t)((_Bool)((v12) & 1) ? 6u : 2u)));
    STORE(64, AT(v55, 6), v28);
    v14_next = (uint16_t)(v55 + 2u);
    v20_next = (uint16_t)(v55 + 14u);
    v23_next = v25;
    v26_next = v28;
    v29_next = v5;
    goto b35;
b19:
    LOAD(64, v27, AT(v37, 180));
    LOAD(32, v103, AT(v55, 103));
    v104 = (uint32_t)((uint32_t)(0u + v103 + 1ul) < v103 ? 0xfffffffful : (uint32_t)(0u + v103 + 1ul));
    STORE(32, AT(v55, 103), v104);
    LOAD(8, v106, AT(v55, 41));
    LOAD(8, v107, v55);
    LOAD(64, v109, AT(v55, 14));
    v30 = (uint32_t)((uint64_t)(v27 - v109));
    LOAD(8, v112, AT(v55, 42));
    LOAD(32, v114, AT(v37, 16));
    STORE(8, v55, (uint8_t)((unsigned)v107 ^ 1u));
    LOAD(32, v24, (uint16_t)(v41 + (uint16_t)((_Bool)((v107) & 1) ? 6u : 2u)));
    v21 = v55 + 14u;
    v15 = v55 + 2u;
    v14_next = v15;
    v20_next = v21;
    v23_next = v24;
    v26_next = v27;
    v29_next = v30;
    if ((_Bool)(v58 == 2u)) goto b35;
    v14_next = v15;
    v20_next = v21;
    v23_next = v24;
    v26_next = v27;
    v29_next = v30;
    if ((_Bool)((_Bool)((_Bool)(v106 > 1u) ? 1u : (_Bool)(v112 != 3u)) ? (_Bool)(v114 > v30) : 0u)) goto b125;
    goto b35;
b125:
    LOAD(64, v127, AT(v55, 6));
    if ((_Bool)((int64_t)(uint64_t)(v127 - v109) < (int64_t)0ull)) goto b33;
    STORE(8, AT(v55, 1), 1u);
    STORE(32, AT(v55, 2), v30);
    STORE(64, AT(v55, 14), v27);
    note_30(v42, v1);
    memset(POINTER((uint16_t)(v37 + 86u)), 0u, (size_t)9u);
    LOAD(16, v132, v37);
    STORE(16, v37, (uint16_t)((unsigned)v132 + 1u));
    goto b134;
b33:
    LOAD(32, v135, AT(v55, 2));
    v136 = (uint32_t)((uint32_t)(0u + v135 + v30) < v135 ? 0xfffffffful : (uint32_t)(0u + v135 + v30));
    STORE(64, AT(v55, 14), (uint64_t)(v109 - (uint64_t)(v135)));
    STORE(8, AT(v55, 1), 2u);
    STORE(32, AT(v55, 2), v136);
    v31_next = (_Bool)(v136 >= v24);
    goto b139;
b35:
    v14 = v14_next;
    v20 = v20_next;
    v23 = v23_next;
    v26 = v26_next;
    v29 = v29_next;
    STORE(8, AT(v55, 1), 1u);
    STORE(32, v14, v29);
    STORE(64, v20, v26);
    v31_next = (_Bool)(v23 == 0ul);
b139:
    v31 = v31_next;
    note_30(v42, v1);
    memset(POINTER((uint16_t)(v37 + 86u)), 0u, (size_t)9u);
    LOAD(16, v141, v37);
    STORE(16, v37, (uint16_t)((unsigned)v141 + 1u));
    if (v31) goto b134;
    goto b40;
b134:
    end_burst_38(v0, v1);
b40:
    return;
}

// <dwell_core::meter::Listening<dwell::array::Array<dwell_core::meter::active::Slot>, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#0}, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#1}>>::release
PRIVATE void release_37(uint16_t v0, uint32_t v1) {
    change_36(v0, v1, 3u, 0u);
    end_burst_38(v0, v1);
    return;
}

// <dwell_core::meter::Listening<dwell::array::Array<dwell_core::meter::active::Slot>, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#0}, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#1}>>::end_burst
PRIVATE void end_burst_38(uint16_t v0, uint32_t v1) {
    _Bool v103, v111, v116, v251, v259, v265;
    uint16_t v6_next, v15_next, v55_next, v59_next, v64_next, v2, v66, v67, v68, v69, v56, v70, v73, v74, v77, v81;
    uint16_t v83, v101, v7, v6, v15, v240, v263, v264, v55, v269, v271, v276, v284, v286, v290, v59;
    uint16_t v64, v297;
    uint32_t v25_next, v31_next, v54_next, v79, v97, v105, v107, v108, v137, v139, v140, v144, v145, v26, v209, v25;
    uint32_t v217, v218, v220, v221, v31, v234, v235, v237, v238, v239, v54;
    uint64_t v11_next, v17_next, v27_next, v29_next, v37_next, v38_next, v39_next, v51_next, v52_next, v53_next, v89, v91, v92, v128, v130, v131;
    uint64_t v136, v160, v162, v163, v165, v167, v19, v28, v30, v201, v202, v12, v206, v207, v14, v11;
    uint64_t v214, v215, v17, v27, v29, v37, v38, v39, v223, v224, v225, v226, v228, v229, v231, v51;
    uint64_t v52, v53;
    uint8_t v3_next, v21_next, v23_next, v40_next, v41_next, v42_next, v43_next, v47_next, v49_next, v50_next, v85, v94, v102, v115, v122, v132;
    uint8_t v133, v3, v149, v154, v175, v178, v181, v48, v24, v22, v195, v199, v204, v21, v23, v40;
    uint8_t v41, v42, v247, v43, v47, v49, v50, v262;
    union { uint8_t bytes[24]; uint8_t aligned; } v67_memory;
    union { uint8_t bytes[31]; uint8_t aligned; } v2_memory, v68_memory, v69_memory;
    union { uint8_t bytes[32]; uint8_t aligned; } v66_memory;
    v2 = (uintptr_t)&v2_memory;
    v66 = (uintptr_t)&v66_memory;
    v67 = (uintptr_t)&v67_memory;
    v68 = (uintptr_t)&v68_memory;
    v69 = (uintptr_t)&v69_memory;
    LOAD(16, v56, v0);
    LOAD(16, v70, v56);
    if ((_Bool)(v70 == 0u)) goto b61;
    goto b72;
b61:
    STORE(16, v56, 0xffffu);
    v73 = v56 + 2u;
    v74 = v56 + 126u;
    v59_next = v56;
    v64_next = 1u;
    if ((_Bool)(v1 > 0xfffful)) goto b76;
    v77 = (uint16_t)(v1);
    LOAD(32, v79, AT(v56, 128));
    LOAD(16, v81, AT(v56, 126));
    v83 = v81 + v77 * 123u;
    v59_next = v56;
    v64_next = 1u;
    if ((_Bool)(v77 < (uint16_t)(v79))) goto b62;
    goto b76;
b62:
    LOAD(8, v85, AT(v83, 1));
    v59_next = v56;
    v64_next = 1u;
    if ((_Bool)(v85 == 0u)) goto b76;
    LOAD(64, v89, AT(v83, 14));
    LOAD(64, v91, AT(v83, 6));
    v92 = (uint64_t)(v89 - v91);
    LOAD(8, v94, AT(v83, 1));
    LOAD(32, v97, AT(v83, 2));
    STORE(64, AT(v83, 14), (uint64_t)((uint64_t)((_Bool)(v94 == 2u) ? (uint64_t)(v97) : 0ull) + v89));
    STORE(8, AT(v83, 1), 0u);
    v101 = v83 + 22u;
    LOAD(8, v102, v83);
    v103 = (v102) & 1;
    LOAD(32, v105, AT(v56, 4));
    LOAD(32, v107, AT(v56, 8));
    v108 = (uint32_t)(v107 > v105 ? v107 : v105);
    v111 = v92 <= (uint64_t)((uint64_t)(v108) << 4ull);
    if (v111) goto b112;
    goto b113;
b112:
    LOAD(8, v115, AT(v83, 41));
    v116 = v115 < 2u;
    if (v116) goto b5;
    goto b4;
b113:
    STORE(8, AT(v83, 42), 3u);
    goto b112;
b5:
    v3_next = 1u;
    if (v103) goto b118;
    goto b119;
b4:
    v3_next = 0u;
    if (v103) goto b120;
    goto b118;
b119:
    LOAD(8, v122, AT(v83, 42));
    STORE(8, AT(v83, 42), (uint8_t)((_Bool)(v122 != 0u)));
    goto b32;
b120:
    LOAD(64, v128, AT(v83, 24));
    LOAD(64, v130, AT(v83, 33));
    v131 = (uint64_t)(v130 > v128 ? v130 : v128);
    STORE(64, AT(v83, 24), v131);
    LOAD(8, v132, AT(v83, 32));
    LOAD(8, v133, AT(v83, 23));
    STORE(8, AT(v83, 23), (uint8_t)((unsigned)v133 | v132));
    goto b32;
b118:
    v3 = v3_next;
    v136 = (uint64_t)(v92 < 0xffffffffull ? v92 : 0xffffffffull);
    v137 = (uint32_t)(v136);
    LOAD(32, v139, AT(v83, 83));
    v140 = (uint32_t)(v139 > v137 ? v139 : v137);
    STORE(32, AT(v83, 83), v140);
    if (v116) goto b141;
    goto b142;
b32:
    LOAD(32, v144, AT(v83, 107));
    v145 = (uint32_t)((uint32_t)(0u + v144 + 1ul) < v144 ? 0xfffffffful : (uint32_t)(0u + v144 + 1ul));
    STORE(32, AT(v83, 107), v145);
    v31_next = 0ul;
    v37_next = 0ull;
    v38_next = 0ull;
    v39_next = 0ull;
    v40_next = 0u;
    v41_next = 0u;
    v42_next = 2u;
    if ((_Bool)(v111 ? 1u : (_Bool)(v115 > 1u))) goto b44;
    goto b33;
b142:
    LOAD(8, v149, AT(v83, 32));
    if ((_Bool)((v149) & 1)) goto b151;
b152:
    LOAD(8, v154, AT(v83, 42));
    if ((_Bool)(v154 == 0u)) goto b156;
    goto b157;
b151:
    LOAD(64, v160, AT(v83, 24));
    LOAD(64, v162, AT(v83, 33));
    v163 = (uint64_t)(v162 > v160 ? v162 : v160);
    STORE(64, AT(v83, 24), v163);
    STORE(8, AT(v83, 23), 1u);
    goto b152;
b157:
    LOAD(64, v165, AT(v56, 188));
    LOAD(64, v167, AT(v83, 43));
    if ((_Bool)(((unsigned)(_Bool)((int64_t)(uint64_t)(v91 - v165) < (int64_t)0ull) | (_Bool)((int64_t)(uint64_t)(v167 - v165) > (int64_t)0xffffffffffffffffull)) & 1)) goto b156;
    goto b173;
b156:
    hold_until_54(v2, v101, v1, v91);
    LOAD(8, v175, AT(v2, 1));
    if ((_Bool)((v175) & 1)) goto b18;
    goto b20;
b173:
    STORE(8, AT(v83, 42), 3u);
    goto b156;
b18:
    STORE(8, AT(v83, 41), 0u);
    STORE(8, AT(v83, 42), 0u);
    STORE(64, AT(v83, 43), v91);
    v17_next = 0ull;
    v21_next = 0u;
    v23_next = 0u;
    v25_next = 0ul;
    v27_next = 0ull;
    v29_next = 0ull;
    goto b34;
b20:
    LOAD(8, v178, AT(v83, 22));
    LOAD(8, v181, AT(v83, 23));
    STORE(8, AT(v83, 41), (uint8_t)((_Bool)((v178) & 1) ? (uint8_t)((unsigned)(uint8_t)((unsigned)v181 & 1u) ^ 1u) : 1u));
    STORE(8, AT(v83, 42), 0u);
    STORE(64, AT(v83, 43), v91);
    LOAD(8, v48, v2);
    LOAD(8, v24, AT(v2, 1));
    LOAD(8, v22, AT(v2, 2));
    LOAD(64, v19, AT(v2, 3));
    LOAD(64, v28, AT(v2, 11));
    LOAD(64, v30, AT(v2, 19));
    LOAD(32, v26, AT(v2, 27));
    v17_next = v19;
    v21_next = v22;
    v23_next = v24;
    v25_next = v26;
    v27_next = v28;
    v29_next = v30;
    if ((_Bool)(v48 == 2u)) goto b34;
    goto b192;
b141:
    LOAD(8, v195, AT(v83, 42));
    if ((_Bool)((_Bool)(v115 == 1u) ? (_Bool)(v195 == 0u) : 0u)) goto b198;
    goto b10;
b198:
    LOAD(8, v199, AT(v83, 22));
    if ((_Bool)((v199) & 1)) goto b8;
    LOAD(64, v201, AT(v83, 43));
    v202 = (uint64_t)(v91 - v201);
    v12 = (uint64_t)((int64_t)v202 > (int64_t)0ull ? v202 : 0ull);
    v11_next = v12;
    v15_next = (uint16_t)(v83 + 43u);
    goto b35;
b10:
    v6_next = (uint16_t)(v83 + 43u);
    goto b36;
b8:
    LOAD(8, v204, AT(v83, 23));
    v7 = v83 + 43u;
    LOAD(64, v206, AT(v83, 43));
    v207 = (uint64_t)(v91 - v206);
    v14 = (uint64_t)((int64_t)v207 > (int64_t)0ull ? v207 : 0ull);
    v6_next = v7;
    v11_next = v14;
    v15_next = v7;
    if ((_Bool)((v204) & 1)) goto b36;
    goto b35;
b36:
    v6 = v6_next;
    STORE(8, AT(v83, 41), 2u);
    STORE(64, v6, v91);
    v31_next = 0ul;
    v37_next = 0ull;
    v38_next = 0ull;
    v39_next = 0ull;
    v40_next = 0u;
    v41_next = 0u;
    v42_next = v3;
    goto b44;
b35:
    v11 = v11_next;
    v15 = v15_next;
    LOAD(32, v209, AT(v56, 12));
    STORE(8, AT(v83, 41), (uint8_t)((_Bool)(v11 < (uint64_t)(v209)) ? 3u : 2u));
    STORE(64, v15, v91);
    LOAD(64, v214, AT(v83, 91));
    v215 = (uint64_t)(v214 < v11 ? v214 : v11);
    STORE(64, AT(v83, 91), v215);
    v31_next = 0ul;
    v37_next = 0ull;
    v38_next = 0ull;
    v39_next = 0ull;
    v40_next = 0u;
    v41_next = 0u;
    v42_next = v3;
    goto b44;
b34:
    v17 = v17_next;
    v21 = v21_next;
    v23 = v23_next;
    v25 = v25_next;
    v27 = v27_next;
    v29 = v29_next;
    LOAD(32, v217, AT(v83, 111));
    v218 = (uint32_t)((uint32_t)(0u + v217 + 1ul) < v217 ? 0xfffffffful : (uint32_t)(0u + v217 + 1ul));
    STORE(32, AT(v83, 111), v218);
    v31_next = v25;
    v37_next = v29;
    v38_next = v27;
    v39_next = v17;
    v40_next = v21;
    v41_next = v23;
    v42_next = v3;
    goto b44;
b33:
    LOAD(32, v220, AT(v83, 111));
    v221 = (uint32_t)((uint32_t)(0u + v220 + 1ul) < v220 ? 0xfffffffful : (uint32_t)(0u + v220 + 1ul));
    STORE(32, AT(v83, 111), v221);
    v31_next = 0ul;
    v37_next = 0ull;
    v38_next = 0ull;
    v39_next = 0ull;
    v40_next = 0u;
    v41_next = 0u;
    v42_next = 2u;
b44:
    v31 = v31_next;
    v37 = v37_next;
    v38 = v38_next;
    v39 = v39_next;
    v40 = v40_next;
    v41 = v41_next;
    v42 = v42_next;
    note_30(v74, v1);
    v43_next = v42;
    v47_next = 2u;
    v49_next = v41;
    v50_next = v40;
    v51_next = v39;
    v52_next = v38;
    v53_next = v37;
    v54_next = v31;
    goto b58;
b192:
    LOAD(64, v223, AT(v83, 59));
    v224 = (uint64_t)(v223 < v28 ? v223 : v28);
    STORE(64, AT(v83, 59), v224);
    LOAD(64, v225, AT(v83, 51));
    v226 = (uint64_t)(v225 > v28 ? v225 : v28);
    STORE(64, AT(v83, 51), v226);
    LOAD(64, v228, AT(v83, 75));
    v229 = (uint64_t)(v228 > v30 ? v228 : v30);
    STORE(64, AT(v83, 75), v229);
    LOAD(64, v231, AT(v83, 67));
    STORE(64, AT(v83, 67), (uint64_t)(v231 + v28));
    LOAD(32, v234, AT(v83, 87));
    v235 = (uint32_t)((uint32_t)(0u + v234 + 1ul) < v234 ? 0xfffffffful : (uint32_t)(0u + v234 + 1ul));
    STORE(32, AT(v83, 87), v235);
    LOAD(32, v237, AT(v83, 99));
    v238 = (uint32_t)(v48);
    v239 = (uint32_t)((uint32_t)(0u + v237 + v238) < v237 ? 0xfffffffful : (uint32_t)(0u + v237 + v238));
    STORE(32, AT(v83, 99), v239);
    note_30(v74, v1);
    v240 = v56 + 95u;
    STORE(8, v69, v48);
    STORE(8, AT(v69, 1), v24);
    STORE(8, AT(v69, 2), v22);
    STORE(64, AT(v69, 3), v19);
    STORE(64, AT(v69, 11), v28);
    STORE(64, AT(v69, 19), v30);
    STORE(32, AT(v69, 27), v26);
    LOAD(8, v247, AT(v56, 95));
    if ((_Bool)(v247 == 2u)) goto b249;
    MOVE(v68, v240, (size_t)31u);
    goto b46;
b249:
    STORE(8, v68, 2u);
b46:
    v251 = is_longer_58(v73, v69, v68);
    v43_next = v3;
    v47_next = v48;
    v49_next = v24;
    v50_next = v22;
    v51_next = v19;
    v52_next = v28;
    v53_next = v30;
    v54_next = v26;
    if (v251) goto b45;
    goto b58;
b45:
    STORE(8, AT(v56, 95), v48);
    STORE(8, AT(v56, 96), v24);
    STORE(8, AT(v56, 97), v22);
    STORE(64, AT(v56, 98), v19);
    STORE(64, AT(v56, 106), v28);
    STORE(64, AT(v56, 114), v30);
    STORE(32, AT(v56, 122), v26);
    v43_next = v3;
    v47_next = v48;
    v49_next = v24;
    v50_next = v22;
    v51_next = v19;
    v52_next = v28;
    v53_next = v30;
    v54_next = v26;
b58:
    v43 = v43_next;
    v47 = v47_next;
    v49 = v49_next;
    v50 = v50_next;
    v51 = v51_next;
    v52 = v52_next;
    v53 = v53_next;
    v54 = v54_next;
    v259 = v47 == 2u;
    v262 = (uint8_t)((unsigned)(uint8_t)((unsigned)(uint8_t)((unsigned)v49 << 1u) | (uint8_t)((unsigned)v50 << 2u)) | v47);
    LOAD(16, v263, v56);
    v264 = (uint16_t)((unsigned)v263 + 1u);
    STORE(16, v56, v264);
    v265 = v264 > 0x7ffeu;
    v55_next = 0u;
    if (v265) goto b266;
    STORE(16, v56, (uint16_t)((unsigned)v264 + 1u));
    v55_next = v56;
b266:
    v55 = v55_next;
    LOAD(16, v269, AT(v0, 4));
    LOAD(16, v271, AT(v269, 200));
    if ((_Bool)(v271 == 0u)) goto b273;
    LOAD(16, v276, AT(v269, 202));
    STORE(64, v67, v91);
    STORE(64, AT(v67, 8), v92);
    STORE(32, AT(v67, 16), v1);
    STORE(32, AT(v67, 20), (uint32_t)(v43));
    ((callback *)(uintptr_t)v271)(POINTER(v276), POINTER(v67));
b273:
    if (v259) goto b281;
    LOAD(16, v284, AT(v0, 2));
    LOAD(16, v286, AT(v284, 196));
    if ((_Bool)(v286 == 0u)) goto b281;
    LOAD(16, v290, AT(v284, 198));
    STORE(64, v66, v51);
    STORE(64, AT(v66, 8), v52);
    STORE(32, AT(v66, 16), v54);
    STORE(32, AT(v66, 20), (uint32_t)(v262));
    STORE(64, AT(v66, 24), v53);
    ((callback *)(uintptr_t)v286)(POINTER(v290), POINTER(v66));
b281:
    if (v265) goto b72;
    v59_next = v55;
    v64_next = 0xffffu;
b76:
    v59 = v59_next;
    v64 = v64_next;
    LOAD(16, v297, v59);
    STORE(16, v59, (uint16_t)((unsigned)v297 + v64));
b72:
    return;
}

// <dwell_core::keypad::Keypad<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::next_due_before
PRIVATE void next_due_before_39(uint16_t v0, uint16_t v1, uint32_t v2) {
    uint16_t v8_next, v10, v23, v25, v8, v9;
    uint32_t v4_next, v11_next, v22, v4, v28, v5, v11;
    uint8_t v14, v18;
    LOAD(8, v14, AT(v1, 65));
    v11_next = 0ul;
    if ((_Bool)(v14 == 0u)) goto b12;
    goto b16;
b12:
    LOAD(8, v18, AT(v1, 1));
    v11_next = v2;
    if ((_Bool)(v18 == 0u)) goto b16;
    LOAD(16, v10, AT(v1, 66));
    LOAD(32, v22, AT(v1, 68));
    v23 = (uint16_t)(v22);
    v25 = v10 + (uint16_t)((unsigned)v23 * 33u);
    v4_next = v2;
    v8_next = v10;
    v11_next = v2;
    if ((_Bool)(v23 == 0u)) goto b16;
b6:
    v4 = v4_next;
    v8 = v8_next;
    v9 = v8 + 33u;
    v28 = due_in_50(v8, (uint16_t)(v1 + 12u));
    v5 = (uint32_t)(v28 < v4 ? v28 : v4);
    v4_next = v5;
    v8_next = v9;
    v11_next = v5;
    if ((_Bool)(v9 == v25)) goto b16;
    goto b6;
b16:
    v11 = v11_next;
    next_due_51(v0, (uint16_t)(v1 + 12u), v11);
    return;
}

// <dwell_core::keypad::Keypad<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::tell
PRIVATE void tell_40(uint16_t v0) {
    _Bool v15_next, v15, v71;
    uint16_t v37, v39, v46, v49, v51, v75, v79, v81;
    uint32_t v13_next, v19_next, v26_next, v13, v19, v47, v57, v62, v68, v14, v77, v28, v97, v34, v32, v26;
    uint8_t v2_next, v7_next, v10_next, v18_next, v20_next, v21_next, v24_next, v36_next, v9, v5, v2, v7, v10, v18, v20, v21;
    uint8_t v11, v53, v58, v24, v83, v88, v91, v93, v100, v104, v107, v36, v114, v8, v3;
    union { uint8_t bytes[10]; uint8_t aligned; } v37_memory;
    v37 = (uintptr_t)&v37_memory;
    LOAD(8, v9, v0);
    LOAD(8, v5, AT(v0, 1));
    v39 = v0 + 63u;
    v2_next = v5;
    v7_next = v9;
    if ((_Bool)(v9 < v5)) goto b17;
    goto b41;
b17:
    v2 = v2_next;
    v7 = v7_next;
    v15_next = 0u;
    v18_next = 0u;
    v19_next = 0ul;
    v20_next = v2;
    goto b22;
b16:
    v10 = v10_next;
    v13 = v13_next;
    v15_next = 1u;
    v18_next = v10;
    v19_next = v13;
    v20_next = v10;
    v24_next = v10;
    if ((_Bool)(v7 < v10)) goto b22;
    goto b43;
b22:
    v15 = v15_next;
    v18 = v18_next;
    v19 = v19_next;
    v20 = v20_next;
    v21_next = v20;
b44:
    v21 = v21_next;
    v11 = (uint8_t)((unsigned)v21 + 255u);
    LOAD(16, v46, AT(v0, 66));
    LOAD(32, v47, AT(v0, 68));
    v49 = (uint16_t)(v11);
    v51 = v46 + v49 * 33u;
    if ((_Bool)(v49 < (uint16_t)(v47))) goto b52;
    goto b23;
b52:
    LOAD(8, v53, v51);
    if ((_Bool)((uint8_t)((unsigned)v53 & 96u) == 0u)) goto b23;
    LOAD(32, v57, AT(v51, 16));
    LOAD(8, v58, v51);
    LOAD(32, v62, AT(v51, 12));
    LOAD(32, v68, AT(v51, 8));
    v14 = (uint32_t)(v68 - (uint32_t)((_Bool)((uint8_t)((unsigned)v58 & 32u) == 0u) ? (uint32_t)((_Bool)((uint8_t)((unsigned)v58 & 2u) == 0u) ? v62 : 0ul) : v57));
    v10_next = v11;
    v13_next = v14;
    if ((_Bool)(v14 < v19)) goto b23;
    goto b16;
b23:
    v21_next = v11;
    if ((_Bool)(v7 < v11)) goto b44;
    v24_next = v18;
    if (v15) goto b43;
    goto b41;
b43:
    v24 = v24_next;
    v71 = has_room_34(v39);
    if (v71) goto b72;
    goto b73;
b41:
    STORE(8, AT(v0, 63), 0u);
    goto b73;
b72:
    LOAD(16, v75, AT(v0, 66));
    LOAD(32, v77, AT(v0, 68));
    v79 = (uint16_t)(v24);
    v81 = v75 + v79 * 33u;
    if ((_Bool)(v79 < (uint16_t)(v77))) goto b82;
    goto b73;
b82:
    LOAD(8, v83, v81);
    if ((_Bool)((uint8_t)((unsigned)v83 & 32u) == 0u)) goto b86;
    goto b87;
b86:
    take_edge_71(v81);
    LOAD(8, v88, v81);
    if ((_Bool)((int8_t)v88 < (int8_t)0u)) goto b27;
    goto b29;
b87:
    LOAD(8, v91, v81);
    STORE(8, v81, (uint8_t)((unsigned)v91 & 207u));
    LOAD(8, v93, AT(v0, 20));
    if ((_Bool)((v93) & 1)) goto b33;
    goto b35;
b29:
    LOAD(32, v28, AT(v81, 12));
    v26_next = v28;
    v36_next = 0u;
    goto b4;
b27:
    LOAD(32, v97, AT(v0, 24));
    v26_next = 0ul;
    v36_next = 1u;
    if ((_Bool)(v97 == 0ul)) goto b4;
    LOAD(8, v100, AT(v81, 1));
    LOAD(8, v104, AT(v0, 21));
    v26_next = 0ul;
    v36_next = 1u;
    if ((_Bool)((_Bool)((uint8_t)((unsigned)v100 & 4u) == 0u) ? 1u : (_Bool)((v104) & 1))) goto b30;
    goto b4;
b30:
    set_alarm_67(v81, v97);
    v26_next = 0ul;
    v36_next = 1u;
    goto b4;
b35:
    LOAD(8, v107, v81);
    LOAD(32, v34, (uint16_t)(v81 + (uint16_t)((_Bool)((uint8_t)((unsigned)v107 & 66u) == 2u) ? 8u : 12u)));
    v26_next = v34;
    v36_next = 2u;
    goto b4;
b33:
    LOAD(32, v32, AT(v0, 24));
    v26_next = v32;
    v36_next = 2u;
b4:
    v26 = v26_next;
    v36 = v36_next;
    LOAD(8, v114, AT(v81, 1));
    STORE(32, v37, v26);
    STORE(8, AT(v37, 6), v24);
    STORE(8, AT(v37, 7), 0u);
    STORE(16, AT(v37, 4), 0u);
    STORE(8, AT(v37, 8), 0u);
    STORE(8, AT(v37, 9), (uint8_t)((unsigned)(uint8_t)((unsigned)(uint8_t)((unsigned)v114 >> 1u) & 1u) | (uint8_t)((unsigned)v114 & 7u)));
    push_32(v39, v37, v36);
    LOAD(8, v8, v0);
    LOAD(8, v3, AT(v0, 1));
    v2_next = v3;
    v7_next = v8;
    if ((_Bool)(v8 < v3)) goto b17;
    goto b41;
b73:
    return;
}

// <dwell_core::keypad::Keypad<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::scan_key
PRIVATE _Bool scan_key_41(uint16_t v0, uint16_t v1, _Bool v2) {
    _Bool v4_next, v25, v4;
    uint16_t v14, v18;
    uint32_t v15, v45, v51;
    uint8_t v11, v21, v23, v27, v32, v38, v40, v47, v49, v58;
    v11 = (uint8_t)(v1);
    v4_next = 0u;
    if ((_Bool)(v1 > 255u)) goto b12;
    LOAD(16, v14, AT(v0, 66));
    LOAD(32, v15, AT(v0, 68));
    v18 = v14 + v1 * 33u;
    v4_next = 0u;
    if ((_Bool)(v1 < (uint16_t)(v15))) goto b19;
    goto b12;
b19:
    if (v2) goto b20;
    LOAD(8, v21, v18);
    v4_next = 0u;
    if ((_Bool)(v21 == 0u)) goto b12;
b20:
    LOAD(8, v23, v18);
    v25 = (uint8_t)((unsigned)v23 & 2u) == 0u;
    scan_59(v18, v2, (uint16_t)(v0 + 12u));
    LOAD(8, v27, v18);
    if ((_Bool)(v27 == 0u)) goto b29;
    goto b30;
b12:
    v4 = v4_next;
    return v4;
b30:
    LOAD(8, v32, AT(v0, 1));
    if ((_Bool)(v32 == 0u)) goto b34;
    goto b35;
b29:
    if (v25) goto b7;
    goto b36;
b34:
    STORE(8, v0, v11);
b35:
    STORE(8, AT(v0, 1), (uint8_t)((unsigned)v11 + 1u));
    goto b29;
b7:
    LOAD(8, v38, v18);
    v4_next = (_Bool)((uint8_t)((unsigned)v38 & 96u) != 0u);
    goto b12;
b36:
    LOAD(8, v40, v18);
    if ((_Bool)((uint8_t)((unsigned)v40 & 2u) == 0u)) goto b43;
    goto b7;
b43:
    LOAD(32, v45, AT(v18, 12));
    LOAD(8, v47, AT(v18, 1));
    LOAD(8, v49, AT(v0, 56));
    LOAD(32, v51, AT(v0, 57));
    if ((_Bool)((_Bool)((v49) & 1) ? (_Bool)(v45 <= v51) : 0u)) goto b55;
    goto b56;
b55:
    LOAD(8, v58, AT(v0, 61));
    if ((_Bool)(((unsigned)(_Bool)(v45 == v51) & (_Bool)(v58 < v11)) & 1)) goto b56;
    goto b7;
b56:
    STORE(8, AT(v0, 56), 1u);
    STORE(32, AT(v0, 57), v45);
    STORE(8, AT(v0, 61), v11);
    STORE(8, AT(v0, 62), (uint8_t)((unsigned)v47 & 5u));
    goto b7;
}

// <dwell_core::keypad::Keypad<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::note_rest
PRIVATE void note_rest_42(uint16_t v0) {
    uint16_t v2_next, v3, v10, v2;
    uint32_t v8;
    uint8_t v14;
    LOAD(16, v3, AT(v0, 66));
    LOAD(32, v8, AT(v0, 68));
    v10 = v3 + (uint16_t)(v8) * 33u;
    v2_next = v3;
b11:
    v2 = v2_next;
    if ((_Bool)(v2 == v10)) goto b13;
    LOAD(8, v14, v2);
    v2_next = (uint16_t)(v2 + 33u);
    if ((_Bool)(v14 == 0u)) goto b11;
    goto b16;
b13:
    STORE(8, v0, 0u);
    STORE(8, AT(v0, 1), 0u);
b16:
    return;
}

// <dwell_core::keypad::Keypad<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::scan_rows
PRIVATE _Bool scan_rows_43(uint16_t v0, uint16_t v1, uint16_t v2) {
    _Bool v13_next, v13, v66;
    uint16_t v8_next, v10_next, v21_next, v27_next, v34_next, v40, v41, v43, v8, v10, v11, v9, v21, v27, v28, v34;
    uint32_t v16_next, v31_next, v33_next, v35_next, v46, v48, v16, v36, v31, v32, v37, v33, v35;
    uint8_t v4_next, v12_next, v23_next, v5_next, v38, v39, v4, v50, v12, v23, v5;
    LOAD(8, v38, v0);
    LOAD(8, v39, AT(v0, 1));
    STORE(8, v0, 0u);
    STORE(8, AT(v0, 1), 0u);
    v40 = (uint16_t)(v38);
    v41 = (uint16_t)(v39);
    v43 = v1 + (uint16_t)((unsigned)v2 << 2u);
    v4_next = 0u;
    v8_next = 0u;
    v10_next = v1;
    v13_next = 0u;
    if ((_Bool)(v2 == 0u)) goto b45;
b18:
    v4 = v4_next;
    v8 = v8_next;
    v10 = v10_next;
    v11 = v10 + 4u;
    LOAD(32, v46, v10);
    LOAD(32, v48, AT(v0, 4));
    LOAD(8, v50, AT(v0, 3));
    v9 = (uint16_t)((unsigned)v8 + (uint16_t)(v50));
    v16_next = (uint32_t)(v48 & v46);
    v21_next = v8;
    v23_next = v4;
    goto b52;
b15:
    v12 = v12_next;
    v13_next = (_Bool)((v12) & 1);
b45:
    v13 = v13_next;
    return v13;
b52:
    v16 = v16_next;
    v21 = v21_next;
    v23 = v23_next;
    if ((_Bool)(v16 == 0ul)) goto b26;
    goto b30;
b26:
    v5_next = v23;
    if ((_Bool)(v21 < v41)) goto b25;
    goto b6;
b25:
    v5_next = v23;
    if ((_Bool)(((unsigned)(_Bool)(v9 > v40) & (_Bool)(v21 < v9)) & 1)) goto b30;
    goto b6;
b30:
    v36 = (uint32_t)(v16 & 1ul);
    v27_next = v21;
    v31_next = v16;
    v33_next = v16;
    v34_next = v21;
    v35_next = v36;
    if ((_Bool)((_Bool)(v36 == 0ul) ? (_Bool)(v21 < v40) : 0u)) goto b29;
    goto b20;
b6:
    v5 = v5_next;
    v4_next = v5;
    v8_next = v9;
    v10_next = v11;
    v12_next = v5;
    if ((_Bool)(v11 == v43)) goto b15;
    goto b18;
b29:
    v27 = v27_next;
    v31 = v31_next;
    v32 = (uint32_t)(v31 >> 1ul);
    v28 = (uint16_t)((unsigned)v27 + 1u);
    v37 = (uint32_t)(v32 & 1ul);
    v27_next = v28;
    v31_next = v32;
    v33_next = v32;
    v34_next = v28;
    v35_next = v37;
    if ((_Bool)((_Bool)(v37 == 0ul) ? (_Bool)(v28 < v40) : 0u)) goto b29;
b20:
    v33 = v33_next;
    v34 = v34_next;
    v35 = v35_next;
    v66 = scan_key_41(v0, v34, (_Bool)(v35 != 0ul));
    v16_next = (uint32_t)(v33 >> 1ul);
    v21_next = (uint16_t)((unsigned)v34 + 1u);
    v23_next = (uint8_t)((_Bool)(((unsigned)v66 | (_Bool)((v23) & 1)) & 1));
    goto b52;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::head_start
PRIVATE uint32_t head_start_44(uint16_t v0, uint8_t v1, uint8_t v2) {
    uint16_t v5, v7;
    uint32_t v6, v8, v3;
    v5 = key_24(v0, v1);
    v6 = pressed_for_72(v5);
    v7 = key_24(v0, v2);
    v8 = pressed_for_72(v7);
    v3 = (uint32_t)(v6 > v8 ? 0u + v6 - v8 : 0);
    return v3;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::is_left_over
PRIVATE _Bool is_left_over_45(uint16_t v0, uint8_t v1) {
    uint16_t v4, v7;
    uint8_t v5, v11;
    v4 = key_24(v0, v1);
    LOAD(8, v5, AT(v4, 1));
    LOAD(16, v7, AT(v0, 4));
    LOAD(8, v11, AT(v7, 9));
    return (_Bool)((_Bool)((uint8_t)((unsigned)v5 & 4u) != 0u) ? (_Bool)(((unsigned)(_Bool)((v11) & 1) ^ 1u) & 1) : 0u);
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::partner_wait
PRIVATE uint32_t partner_wait_46(uint16_t v0, uint8_t v1) {
    _Bool v7, v10;
    uint16_t v8, v14, v16;
    uint32_t v3_next, v12, v18, v4, v3;
    v7 = is_left_over_45(v0, v1);
    LOAD(16, v8, v0);
    v10 = has_chord_79((uint16_t)(v8 + 30u), v1, v7);
    v3_next = 0ul;
    if (v10) goto b5;
    goto b11;
b5:
    LOAD(32, v12, AT(v8, 38));
    LOAD(16, v14, AT(v0, 4));
    LOAD(16, v16, AT(v14, 10));
    v18 = (uint32_t)((uint32_t)(v16) + 1ul);
    v4 = (uint32_t)((uint32_t)(0u + v12 + v18) < v12 ? 0xfffffffful : (uint32_t)(0u + v12 + v18));
    v3_next = v4;
b11:
    v3 = v3_next;
    return v3;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::end_chord
PRIVATE struct fields_1_8 end_chord_47(uint16_t v0) {
    _Bool v14;
    struct fields_1_8 v20, v21;
    uint16_t v10, v17;
    uint32_t v19;
    uint8_t v2_next, v6_next, v1, v13, v4, v2, v6;
    LOAD(16, v10, v0);
    LOAD(8, v1, v10);
    v2_next = v1;
    if ((_Bool)((uint8_t)((unsigned)v1 & 2u) == 0u)) goto b9;
    go_down_or_up_63(v10);
    LOAD(8, v13, v10);
    v4 = (uint8_t)((unsigned)v13 & 224u);
    STORE(8, v10, v4);
    v2_next = v4;
b9:
    v2 = v2_next;
    v14 = (int8_t)v2 < (int8_t)0u;
    v6_next = 0u;
    if (v14) goto b8;
    goto b15;
b8:
    LOAD(16, v17, AT(v0, 2));
    LOAD(32, v19, AT(v17, 5));
    v6_next = (uint8_t)(v19);
b15:
    v6 = v6_next;
    v20 = (struct fields_1_8){0}, v20.f0 = v14;
    v21 = v20, v21.f1 = v6;
    return v21;
}

// dwell::config::clock
PRIVATE void clock_48(uint16_t v0, uint16_t v1) {
    uint32_t v3_next, v7_next, v19, v3, v7, v29;
    uint64_t v9_next, v11_next, v23, v9, v11, v10;
    uint8_t v13_next, v13;
    LOAD(32, v19, AT(v1, 12));
    if ((_Bool)(v19 == 0ul)) goto b6;
    STORE(8, AT(v0, 1), 249u);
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
    if ((_Bool)(v29 > 1ul)) goto b14;
    goto b17;
b15:
    STORE(8, AT(v0, 1), 249u);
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
    STORE(8, AT(v0, 1), 249u);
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

dwell_status dwell_button_held_for(const dwell_button *button, uint32_t *ticks) {
    uint16_t v0, v1, v12;
    uint32_t v18;
    uint8_t v3_next, v14, v3;
    v0 = (uint16_t)(uintptr_t)button;
    v1 = (uint16_t)(uintptr_t)ticks;
    v3_next = 254u;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0u) | (_Bool)(v1 == 0u)) & 1)) goto b11;
    LOAD(16, v12, AT(button, 0));
    v3_next = 248u;
    if ((_Bool)(v12 == 0x4457u)) goto b7;
    goto b11;
b7:
    LOAD(8, v14, AT(button, 2));
    v3_next = 255u;
    if ((_Bool)((uint8_t)((unsigned)v14 & 2u) == 0u)) goto b11;
    LOAD(32, v18, AT(button, 10));
    STORE(32, AT(ticks, 0), v18);
    v3_next = 0u;
b11:
    v3 = v3_next;
    return (dwell_status)(uint32_t)((int8_t)v3);
}

dwell_status dwell_button_init(dwell_button *button, const dwell_keypad_config *config) {
    _Bool v37, v45;
    uint16_t v0, v1, v27;
    uint32_t v25, v28, v31, v33, v35, v41;
    uint64_t v19;
    uint8_t v3_next, v7_next, v3, v38, v44, v7;
    v0 = (uint16_t)(uintptr_t)button;
    v1 = (uint16_t)(uintptr_t)config;
    v7_next = 254u;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0u) | (_Bool)(v1 == 0u)) & 1)) goto b18;
    LOAD(64, v19, AT(config, 24));
    v7_next = 249u;
    if ((_Bool)((uint32_t)((uint64_t)((uint64_t)(v19 >> 32ull) | v19)) == 0ul)) goto b14;
    goto b18;
b14:
    LOAD(32, v25, AT(config, 4));
    v27 = (uint16_t)(v25);
    v7_next = 249u;
    if ((_Bool)(v25 > 0xfffful)) goto b18;
    LOAD(32, v28, AT(config, 0));
    v3_next = 32u;
    if ((_Bool)(v28 == 0ul)) goto b13;
    goto b6;
b13:
    v3 = v3_next;
    LOAD(32, v31, AT(config, 8));
    LOAD(32, v33, AT(config, 12));
    LOAD(32, v35, AT(config, 16));
    v37 = v35 != 0ul;
    v38 = (uint8_t)(v37);
    v7_next = 249u;
    if ((_Bool)(v35 > 1ul)) goto b18;
    goto b12;
b6:
    v3_next = (uint8_t)(v28);
    v7_next = 249u;
    if ((_Bool)(v28 > 255ul)) goto b18;
    goto b13;
b12:
    LOAD(32, v41, AT(config, 20));
    v44 = (uint8_t)((_Bool)(v41 != 0ul));
    v7_next = 249u;
    if ((_Bool)(v41 > 1ul)) goto b18;
    v45 = v31 != 0ul;
    v7_next = 249u;
    if ((_Bool)((_Bool)(((unsigned)v45 & (_Bool)(v31 < v25)) & 1) ? 1u : (_Bool)(v3 > 32u))) goto b18;
    STORE(16, AT(button, 0), 0x4457u);
    memset(POINTER((uint16_t)(v0 + 2u)), 0u, (size_t)28ull);
    STORE(8, AT(button, 30), v38);
    STORE(8, AT(button, 31), v44);
    STORE(16, AT(button, 32), (uint16_t)((_Bool)(v25 == 1ul) ? 2u : v27));
    STORE(32, AT(button, 34), v33);
    STORE(32, AT(button, 38), (uint32_t)(v45 ? v31 : (uint32_t)(-v37)));
    memset(POINTER((uint16_t)(v0 + 42u)), 0u, (size_t)24ull);
    v7_next = 0u;
b18:
    v7 = v7_next;
    return (dwell_status)(uint32_t)((int8_t)v7);
}

dwell_status dwell_button_next(dwell_button *button, dwell_keypad_event *out) {
    uint16_t v0, v1, v23, v24;
    uint32_t v3_next, v5, v43, v11, v9, v3;
    uint8_t v13_next, v14_next, v25, v29, v34, v37, v39, v46, v50, v53, v13, v60, v14;
    v0 = (uint16_t)(uintptr_t)button;
    v1 = (uint16_t)(uintptr_t)out;
    v14_next = 254u;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0u) | (_Bool)(v0 == 0u)) & 1)) goto b22;
    LOAD(16, v23, AT(button, 0));
    v14_next = 248u;
    if ((_Bool)(v23 == 0x4457u)) goto b15;
    goto b22;
b15:
    v24 = v0 + 2u;
    LOAD(8, v25, AT(button, 2));
    v14_next = 255u;
    if ((_Bool)((uint8_t)((unsigned)v25 & 96u) == 0u)) goto b22;
    LOAD(8, v29, AT(button, 2));
    if ((_Bool)((uint8_t)((unsigned)v29 & 32u) == 0u)) goto b32;
    goto b33;
b32:
    take_edge_71(v24);
    LOAD(8, v34, AT(button, 2));
    if ((_Bool)((int8_t)v34 < (int8_t)0u)) goto b4;
    goto b6;
b33:
    LOAD(8, v37, AT(button, 2));
    STORE(8, AT(button, 2), (uint8_t)((unsigned)v37 & 207u));
    LOAD(8, v39, AT(button, 30));
    if ((_Bool)((v39) & 1)) goto b10;
    goto b12;
b6:
    LOAD(32, v5, AT(button, 14));
    v3_next = v5;
    v13_next = 0u;
    goto b16;
b4:
    LOAD(32, v43, AT(button, 34));
    v3_next = 0ul;
    v13_next = 1u;
    if ((_Bool)(v43 == 0ul)) goto b16;
    LOAD(8, v46, AT(button, 3));
    LOAD(8, v50, AT(button, 31));
    v3_next = 0ul;
    v13_next = 1u;
    if ((_Bool)((_Bool)((uint8_t)((unsigned)v46 & 4u) == 0u) ? 1u : (_Bool)((v50) & 1))) goto b7;
    goto b16;
b7:
    set_alarm_67(v24, v43);
    v3_next = 0ul;
    v13_next = 1u;
    goto b16;
b12:
    LOAD(8, v53, AT(button, 2));
    LOAD(32, v11, (uint16_t)(v24 + (uint16_t)((_Bool)((uint8_t)((unsigned)v53 & 66u) == 2u) ? 8u : 12u)));
    v3_next = v11;
    v13_next = 2u;
    goto b16;
b10:
    LOAD(32, v9, AT(button, 34));
    v3_next = v9;
    v13_next = 2u;
b16:
    v3 = v3_next;
    v13 = v13_next;
    LOAD(8, v60, AT(button, 3));
    STORE(32, AT(out, 0), 0ul);
    STORE(32, AT(out, 4), (uint32_t)(v13));
    STORE(32, AT(out, 8), v3);
    STORE(32, AT(out, 12), (uint32_t)((uint8_t)((unsigned)(uint8_t)((unsigned)v60 & 6u) | (uint8_t)((unsigned)(uint8_t)((unsigned)(uint8_t)((unsigned)v60 >> 1u) | v60) & 1u))));
    STORE(64, AT(out, 16), 0ull);
    v14_next = 0u;
b22:
    v14 = v14_next;
    return (dwell_status)(uint32_t)((int8_t)v14);
}

dwell_status dwell_button_next_due(const dwell_button *button, uint32_t *ticks) {
    uint16_t v0, v1, v2, v12, v15;
    uint32_t v16, v20;
    uint8_t v3_next, v17, v3;
    union { uint8_t bytes[5]; uint8_t aligned; } v2_memory;
    v0 = (uint16_t)(uintptr_t)button;
    v1 = (uint16_t)(uintptr_t)ticks;
    v2 = (uintptr_t)&v2_memory;
    v3_next = 254u;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0u) | (_Bool)(v1 == 0u)) & 1)) goto b11;
    LOAD(16, v12, AT(button, 0));
    v3_next = 248u;
    if ((_Bool)(v12 == 0x4457u)) goto b4;
    goto b11;
b4:
    v15 = v0 + 22u;
    v16 = due_in_50((uint16_t)(v0 + 2u), v15);
    next_due_51(v2, v15, v16);
    LOAD(8, v17, v2);
    LOAD(32, v20, AT(v2, 1));
    v3_next = 255u;
    if ((_Bool)((v17) & 1)) goto b5;
    goto b11;
b5:
    STORE(32, AT(ticks, 0), v20);
    v3_next = 0u;
b11:
    v3 = v3_next;
    return (dwell_status)(uint32_t)((int8_t)v3);
}

dwell_status dwell_button_scan(dwell_button *button, uint32_t closed, uint32_t now) {
    _Bool v14, v16, v18;
    uint16_t v0, v11, v13, v17, v28;
    uint32_t v1, v2, v20, v21;
    uint8_t v4_next, v15, v23, v4;
    v0 = (uint16_t)(uintptr_t)button;
    v1 = (uint32_t)closed;
    v2 = (uint32_t)now;
    v4_next = 254u;
    if ((_Bool)(v0 == 0u)) goto b10;
    LOAD(16, v11, AT(button, 0));
    v4_next = 248u;
    if ((_Bool)(v11 == 0x4457u)) goto b12;
    goto b10;
b12:
    v13 = v0 + 2u;
    v14 = v1 != 0ul;
    LOAD(8, v15, AT(button, 2));
    v16 = v15 != 0u;
    v17 = v0 + 22u;
    v18 = ((unsigned)v16 ^ 1u) & 1;
    LOAD(32, v20, AT(button, 42));
    v21 = (uint32_t)(v2 - v20);
    STORE(32, AT(button, 42), v2);
    STORE(32, AT(button, 46), v21);
    LOAD(8, v23, AT(button, 22));
    if ((_Bool)(v23 == 3u)) goto b25;
    goto b26;
b25:
    LOAD(16, v28, AT(button, 32));
    if ((_Bool)(v21 > (uint32_t)(v28))) goto b26;
    goto b6;
b26:
    judge_step_64(v17, v18);
b6:
    v4_next = 0u;
    if ((_Bool)(((unsigned)v14 | v16) & 1)) goto b5;
    goto b10;
b5:
    scan_59(v13, v14, v17);
    v4_next = 0u;
b10:
    v4 = v4_next;
    return (dwell_status)(uint32_t)((int8_t)v4);
}

dwell_status dwell_gestures_init(dwell_gestures *gestures, const dwell_gestures_config *config, dwell_keypad *keypad) {
    uint16_t v0, v1, v2, v4_next, v22, v7, v47, v49, v4, v5;
    uint32_t v24, v26, v28, v33, v35, v37, v39, v46;
    uint8_t v9_next, v9;
    v0 = (uint16_t)(uintptr_t)gestures;
    v1 = (uint16_t)(uintptr_t)config;
    v2 = (uint16_t)(uintptr_t)keypad;
    v9_next = 254u;
    if ((_Bool)(((unsigned)(_Bool)(((unsigned)(_Bool)(v0 == 0u) | (_Bool)(v1 == 0u)) & 1) | (_Bool)(v2 == 0u)) & 1)) goto b21;
    LOAD(16, v22, AT(keypad, 0));
    v9_next = 248u;
    if ((_Bool)(v22 == 0x4457u)) goto b10;
    goto b21;
b10:
    LOAD(32, v24, AT(config, 12));
    LOAD(32, v26, AT(config, 16));
    LOAD(32, v28, AT(config, 20));
    v9_next = 249u;
    if ((_Bool)((uint32_t)((uint32_t)(v26 | v24) | v28) == 0ul)) goto b32;
    goto b21;
b32:
    LOAD(32, v33, AT(config, 0));
    LOAD(32, v35, AT(config, 4));
    LOAD(32, v37, AT(config, 8));
    LOAD(32, v39, AT(keypad, 26));
    if ((_Bool)(v39 == 0ul)) goto b15;
    goto b14;
b15:
    v9_next = 249u;
    if ((_Bool)(v35 == 0ul)) goto b8;
    goto b21;
b14:
    v9_next = 249u;
    if ((_Bool)(v37 > v39)) goto b21;
b8:
    STORE(8, AT(keypad, 67), 0u);
    LOAD(16, v7, AT(keypad, 68));
    LOAD(32, v46, AT(keypad, 70));
    v47 = (uint16_t)(v46);
    v49 = v7 + (uint16_t)((unsigned)v47 * 33u);
    v4_next = v7;
    if ((_Bool)(v47 == 0u)) goto b13;
b6:
    v4 = v4_next;
    v5 = v4 + 33u;
    STORE(8, AT(v4, 20), 0u);
    STORE(8, AT(v4, 22), 0u);
    v4_next = v5;
    if ((_Bool)(v5 == v49)) goto b13;
    goto b6;
b13:
    STORE(16, AT(gestures, 0), 0x4457u);
    memset(POINTER((uint16_t)(v0 + 2u)), 0u, (size_t)30ull);
    STORE(32, AT(gestures, 32), v33);
    STORE(32, AT(gestures, 36), v35);
    STORE(32, AT(gestures, 40), v37);
    STORE(32, AT(gestures, 44), v39);
    STORE(16, AT(gestures, 48), 1u);
    STORE(16, AT(gestures, 50), 0u);
    STORE(16, AT(gestures, 52), v2);
    v9_next = 0u;
b21:
    v9 = v9_next;
    return (dwell_status)(uint32_t)((int8_t)v9);
}

dwell_status dwell_gestures_next(dwell_gestures *gestures, dwell_gesture *out) {
    _Bool v8_next, v34_next, v35, v88, v8, v34;
    uint16_t v0, v1, v47, v48, v49, v54, v55, v57, v58, v60, v65, v69, v83, v97, v126, v135;
    uint16_t v140;
    uint32_t v82, v124;
    uint8_t v3_next, v12_next, v19_next, v23_next, v25_next, v27_next, v29_next, v31_next, v32_next, v36_next, v40_next, v62, v73, v74, v26, v28;
    uint8_t v30, v4, v33, v3, v90, v92, v100, v12, v106, v110, v115, v119, v21, v19, v23, v25;
    uint8_t v27, v29, v31, v32, v131, v36, v40;
    union { uint8_t bytes[10]; uint8_t aligned; } v48_memory;
    union { uint8_t bytes[14]; uint8_t aligned; } v47_memory;
    union { uint8_t bytes[6]; uint8_t aligned; } v49_memory;
    v0 = (uint16_t)(uintptr_t)gestures;
    v1 = (uint16_t)(uintptr_t)out;
    v47 = (uintptr_t)&v47_memory;
    v48 = (uintptr_t)&v48_memory;
    v49 = (uintptr_t)&v49_memory;
    v40_next = 254u;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0u) | (_Bool)(v1 == 0u)) & 1)) goto b53;
    LOAD(16, v54, AT(gestures, 0));
    v40_next = 248u;
    if ((_Bool)(v54 == 0x4457u)) goto b41;
    goto b53;
b41:
    v55 = v0 + 2u;
    LOAD(16, v57, AT(gestures, 52));
    LOAD(16, v58, v57);
    v40_next = 248u;
    if ((_Bool)(v58 == 0x4457u)) goto b46;
    goto b53;
b46:
    v60 = v57 + 65u;
    LOAD(8, v62, AT(v57, 67));
    v40_next = 255u;
    if ((_Bool)(v62 == 0u)) goto b53;
    v65 = v57 + 14u;
    STORE(16, v49, v55);
    STORE(16, AT(v49, 2), v60);
    STORE(16, AT(v49, 4), v65);
b68:
    v69 = pop_31(v60);
    if ((_Bool)(v69 == 0u)) goto b43;
    LOAD(8, v73, AT(gestures, 31));
    LOAD(8, v74, AT(v69, 9));
    STORE(8, AT(v69, 9), (uint8_t)((unsigned)v74 | v73));
    MOVE(v48, v69, (size_t)10u);
    read_77(v47, (uint16_t)(v0 + 32u), v48, v65);
    LOAD(8, v26, AT(v48, 9));
    v28 = (uint8_t)((unsigned)v26 >> 4u);
    v30 = (uint8_t)(v28 < 4u ? v28 : 4u);
    LOAD(8, v4, AT(v48, 6));
    LOAD(8, v33, AT(v48, 7));
    v35 = v4 == v33;
    v3_next = v4;
    if (v35) goto b80;
    LOAD(32, v82, AT(v57, 70));
    v3_next = (uint8_t)(v82);
b80:
    v3 = v3_next;
    v83 = key_24(v49, v3);
    if ((_Bool)((uint8_t)((unsigned)v26 & 8u) == 0u)) goto b11;
    goto b87;
b11:
    v88 = v26 < 64u;
    v8_next = 0u;
    if (v88) goto b89;
    goto b10;
b87:
    STORE(8, AT(v83, 21), 0u);
    goto b11;
b10:
    LOAD(8, v90, AT(v83, 21));
    v8_next = (_Bool)((uint8_t)((unsigned)v90 & 1u) != 0u);
b89:
    v8 = v8_next;
    LOAD(8, v92, AT(v83, 21));
    if ((_Bool)(((unsigned)v8 | (_Bool)((uint8_t)((unsigned)v92 & 2u) == 0u)) & 1)) goto b16;
    goto b14;
b16:
    LOAD(16, v97, AT(v48, 4));
    LOAD(8, v100, AT(v47, 4));
    v12_next = 2u;
    if ((_Bool)((_Bool)(v97 != 0u) ? 1u : (_Bool)(v100 == 0u))) goto b103;
    goto b20;
b14:
    v12_next = (uint8_t)((unsigned)v26 & 2u);
b20:
    v12 = v12_next;
    STORE(8, AT(gestures, 31), v12);
    v19_next = 0u;
    goto b24;
b103:
    if ((_Bool)(((unsigned)v88 | v8) & 1)) goto b17;
    LOAD(8, v106, AT(v47, 3));
    v12_next = 2u;
    if ((_Bool)(v106 == 0u)) goto b15;
    goto b20;
b17:
    LOAD(8, v110, (uint16_t)(v47 + (uint16_t)(v30)));
    v12_next = 2u;
    if ((_Bool)(v110 == 0u)) goto b20;
    goto b112;
b15:
    LOAD(8, v115, (uint16_t)(v47 + (uint16_t)(v30)));
    v12_next = 2u;
    if ((_Bool)(v115 == 0u)) goto b20;
    goto b22;
b112:
    if ((_Bool)(v28 == 3u)) goto b118;
    goto b22;
b118:
    LOAD(8, v119, AT(v83, 21));
    STORE(8, AT(v83, 21), (uint8_t)((unsigned)v119 | 1u));
b22:
    STORE(8, AT(gestures, 31), 0u);
    LOAD(8, v21, (uint16_t)(v47 + (uint16_t)(v30)));
    v19_next = v21;
b24:
    v19 = v19_next;
    v23_next = v19;
    v25_next = v26;
    v27_next = v28;
    v29_next = v30;
    v31_next = v4;
    v32_next = v33;
    v34_next = v35;
    if ((_Bool)(v19 == 0u)) goto b68;
    goto b39;
b43:
    v40_next = 255u;
    goto b53;
b39:
    v23 = v23_next;
    v25 = v25_next;
    v27 = v27_next;
    v29 = v29_next;
    v31 = v31_next;
    v32 = v32_next;
    v34 = v34_next;
    LOAD(32, v124, v48);
    LOAD(16, v126, AT(v48, 4));
    v36_next = v29;
    if ((_Bool)(v27 == 1u)) goto b38;
    goto b42;
b38:
    LOAD(8, v131, AT(v57, 23));
    v36_next = (uint8_t)((_Bool)((_Bool)((uint8_t)((unsigned)v25 & 4u) == 0u) ? 1u : (_Bool)((v131) & 1)) ? 1u : 5u);
b42:
    v36 = v36_next;
    LOAD(16, v135, AT(gestures, 50));
    v140 = (uint16_t)(v126 > 1u ? v126 : 1u);
    STORE(32, AT(out, 0), (uint32_t)(v31));
    STORE(32, AT(out, 4), (uint32_t)(v34 ? 0xfffffffful : (uint32_t)(v32)));
    STORE(32, AT(out, 8), (uint32_t)(v36));
    STORE(32, AT(out, 12), (uint32_t)(v140));
    STORE(32, AT(out, 16), v124);
    STORE(32, AT(out, 20), (uint32_t)((uint8_t)((unsigned)v25 & 7u)));
    STORE(32, AT(out, 24), (uint32_t)((_Bool)(v135 == 0u) ? 0xfffffffful : (uint32_t)((uint8_t)((unsigned)v23 + 255u))));
    v40_next = 0u;
b53:
    v40 = v40_next;
    return (dwell_status)(uint32_t)((int8_t)v40);
}

dwell_status dwell_gestures_next_due(const dwell_gestures *gestures, uint32_t *ticks) {
    uint16_t v0, v1, v2, v13, v16, v17;
    uint32_t v22, v26;
    uint8_t v3_next, v23, v3;
    union { uint8_t bytes[5]; uint8_t aligned; } v2_memory;
    v0 = (uint16_t)(uintptr_t)gestures;
    v1 = (uint16_t)(uintptr_t)ticks;
    v2 = (uintptr_t)&v2_memory;
    v3_next = 254u;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0u) | (_Bool)(v1 == 0u)) & 1)) goto b12;
    LOAD(16, v13, AT(gestures, 0));
    v3_next = 248u;
    if ((_Bool)(v13 == 0x4457u)) goto b8;
    goto b12;
b8:
    LOAD(16, v16, AT(gestures, 52));
    LOAD(16, v17, v16);
    v3_next = 248u;
    if ((_Bool)(v17 == 0x4457u)) goto b4;
    goto b12;
b4:
    v22 = due_in_50((uint16_t)(v0 + 2u), (uint16_t)(v16 + 14u));
    next_due_before_39(v2, (uint16_t)(v16 + 2u), v22);
    LOAD(8, v23, v2);
    LOAD(32, v26, AT(v2, 1));
    v3_next = 255u;
    if ((_Bool)((v23) & 1)) goto b5;
    goto b12;
b5:
    STORE(32, AT(ticks, 0), v26);
    v3_next = 0u;
b12:
    v3 = v3_next;
    return (dwell_status)(uint32_t)((int8_t)v3);
}

dwell_status dwell_gestures_scan(dwell_gestures *gestures, const uint32_t *rows, size_t row_count, uint32_t now) {
    _Bool v12_next, v45, v79, v12;
    uint16_t v0, v1, v2, v5_next, v21, v28, v29, v31, v32, v34, v37, v42, v55, v63, v5, v6;
    uint32_t v3, v9_next, v11_next, v47, v48, v66, v67, v68, v9, v72, v10, v11, v75;
    uint8_t v15_next, v36, v44, v50, v59, v80, v15;
    union { uint8_t bytes[6]; uint8_t aligned; } v21_memory;
    v0 = (uint16_t)(uintptr_t)gestures;
    v1 = (uint16_t)(uintptr_t)rows;
    v2 = (uint16_t)row_count;
    v3 = (uint32_t)now;
    v21 = (uintptr_t)&v21_memory;
    v15_next = 254u;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0u) | (_Bool)(((unsigned)(_Bool)(v1 == 0u) & (_Bool)(v2 != 0u)) & 1)) & 1)) goto b27;
    LOAD(16, v28, AT(gestures, 0));
    v15_next = 248u;
    if ((_Bool)(v28 == 0x4457u)) goto b19;
    goto b27;
b19:
    v29 = v0 + 2u;
    LOAD(16, v31, AT(gestures, 52));
    LOAD(16, v32, v31);
    v15_next = 248u;
    if ((_Bool)(v32 == 0x4457u)) goto b18;
    goto b27;
b18:
    v34 = v31 + 2u;
    LOAD(8, v36, AT(v31, 4));
    v37 = (uint16_t)(v36);
    v15_next = 253u;
    if ((_Bool)(((unsigned)(_Bool)(v1 != 0u) & (_Bool)(v2 == v37)) & 1)) goto b41;
    goto b27;
b41:
    v42 = v31 + 14u;
    LOAD(8, v44, AT(v31, 3));
    v45 = v44 == 0u;
    LOAD(32, v47, AT(v31, 34));
    v48 = (uint32_t)(v3 - v47);
    STORE(32, AT(v31, 34), v3);
    STORE(32, AT(v31, 38), v48);
    LOAD(8, v50, AT(v31, 14));
    if ((_Bool)(v50 == 3u)) goto b52;
    goto b53;
b52:
    LOAD(16, v55, AT(v31, 24));
    if ((_Bool)(v48 > (uint32_t)(v55))) goto b53;
    goto b58;
b53:
    judge_step_64(v42, v45);
b58:
    LOAD(8, v59, AT(v31, 3));
    if ((_Bool)(v59 == 0u)) goto b61;
    goto b14;
b61:
    if ((_Bool)(v36 == 0u)) goto b13;
    v63 = (uint16_t)((unsigned)v37 + 0xffffu);
    LOAD(32, v66, AT(v31, 10));
    LOAD(32, v67, (uint16_t)(v1 + v63 * 4u));
    v68 = (uint32_t)(v67 & v66);
    v5_next = 0u;
    v9_next = 0ul;
    v11_next = 0ul;
    if ((_Bool)(v63 == 0u)) goto b70;
b7:
    v5 = v5_next;
    v9 = v9_next;
    LOAD(32, v72, (uint16_t)(v1 + v5 * 4u));
    v10 = (uint32_t)(v72 | v9);
    v6 = (uint16_t)((unsigned)v5 + 1u);
    v5_next = v6;
    v9_next = v10;
    v11_next = v10;
    if ((_Bool)(v6 == v63)) goto b70;
    goto b7;
b70:
    v11 = v11_next;
    LOAD(32, v75, AT(v31, 6));
    if ((_Bool)((uint32_t)((uint32_t)(v75 & v11) | v68) == 0ul)) goto b13;
b14:
    v79 = scan_rows_43(v34, v1, v37);
    v12_next = 1u;
    if (v79) goto b17;
b13:
    LOAD(8, v80, AT(gestures, 2));
    v12_next = 0u;
    v15_next = 0u;
    if ((_Bool)(v80 == 0u)) goto b27;
b17:
    v12 = v12_next;
    STORE(16, v21, v29);
    STORE(16, AT(v21, 2), (uint16_t)(v31 + 65u));
    STORE(16, AT(v21, 4), v42);
    follow_26(v21, v12);
    note_rest_42(v34);
    v15_next = 0u;
b27:
    v15 = v15_next;
    return (dwell_status)(uint32_t)((int8_t)v15);
}

dwell_status dwell_gestures_set_actions(dwell_gestures *gestures, const dwell_action *actions, size_t count) {
    _Bool v31, v81, v123, v191;
    uint16_t v0, v1, v2, v10_next, v3, v29, v30, v37, v39, v41, v42, v12, v49, v51, v53, v57;
    uint16_t v60, v61, v64, v66, v68, v10, v79, v85, v11, v166, v184, v223;
    uint32_t v4_next, v13_next, v59, v4, v71, v73, v91, v118, v120, v130, v144, v13, v167, v5, v178, v179;
    uint32_t v180, v197, v220, v221, v222;
    uint8_t v8_next, v14_next, v18_next, v8, v9, v72, v74, v80, v82, v83, v86, v89, v90, v114, v151, v156;
    uint8_t v161, v181, v14, v15, v186, v189, v192, v200, v206, v211, v213, v18;
    union { uint8_t bytes[10]; uint8_t aligned; } v3_memory;
    union { uint8_t bytes[14]; uint8_t aligned; } v29_memory;
    union { uint8_t bytes[6]; uint8_t aligned; } v30_memory;
    v0 = (uint16_t)(uintptr_t)gestures;
    v1 = (uint16_t)(uintptr_t)actions;
    v2 = (uint16_t)count;
    v3 = (uintptr_t)&v3_memory;
    v29 = (uintptr_t)&v29_memory;
    v30 = (uintptr_t)&v30_memory;
    v31 = v1 == 0u;
    v18_next = 254u;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0u) | (_Bool)(((unsigned)v31 & (_Bool)(v2 != 0u)) & 1)) & 1)) goto b36;
    LOAD(16, v37, AT(gestures, 0));
    v18_next = 248u;
    if ((_Bool)(v37 == 0x4457u)) goto b24;
    goto b36;
b24:
    v39 = v0 + 2u;
    LOAD(16, v41, AT(gestures, 52));
    LOAD(16, v42, v41);
    v18_next = 248u;
    if ((_Bool)(v42 == 0x4457u)) goto b28;
    goto b36;
b28:
    v12 = v31 ? 1u : v1;
    v18_next = 253u;
    if ((_Bool)(v2 > 1638u)) goto b36;
    v18_next = 253u;
    if ((_Bool)((uint16_t)((unsigned)v2 * 20u) > (uint16_t)((unsigned)(uint16_t)(v12) ^ 0xffffu))) goto b36;
    v49 = v0 + 32u;
    LOAD(16, v51, AT(gestures, 48));
    LOAD(16, v53, AT(gestures, 50));
    v18_next = 0u;
    if ((_Bool)(((unsigned)(_Bool)(v51 == v12) & (_Bool)(v53 == v2)) & 1)) goto b36;
    v57 = v41 + 65u;
    LOAD(32, v59, AT(v41, 70));
    v60 = (uint16_t)(v59);
    v61 = v41 + 14u;
    v18_next = 253u;
    if ((_Bool)(v2 > 255u)) goto b36;
    LOAD(16, v64, AT(gestures, 48));
    LOAD(16, v66, AT(gestures, 50));
    STORE(16, AT(gestures, 48), v12);
    STORE(16, AT(gestures, 50), v2);
    v68 = v12 + (uint16_t)((unsigned)v2 * 20u);
    v4_next = 7ul;
    v8_next = 0u;
    v10_next = v12;
    if ((_Bool)(v2 == 0u)) goto b17;
b70:
    v4 = v4_next;
    v8 = v8_next;
    v10 = v10_next;
    v9 = (uint8_t)((unsigned)v8 + 1u);
    LOAD(32, v71, v10);
    v72 = (uint8_t)(v71);
    v73 = (uint32_t)(v71 >> 16ul);
    v74 = (uint8_t)(v73);
    LOAD(16, v79, AT(v10, 4));
    v80 = (uint8_t)(v79);
    v81 = v80 == 5u;
    v82 = (uint8_t)(v80 < 4u ? v80 : 4u);
    v83 = v81 ? 1u : v82;
    LOAD(16, v85, AT(v10, 6));
    v86 = (uint8_t)(v85);
    v89 = (uint8_t)((_Bool)((uint16_t)((unsigned)v79 & 255u) == 0u));
    v90 = (uint8_t)(v89 > v86 ? v89 : v86);
    v91 = held_69(v49, v10);
    STORE(32, v3, v91);
    STORE(8, AT(v3, 6), v72);
    STORE(8, AT(v3, 7), (uint8_t)((_Bool)(v74 == 0u) ? v72 : (uint8_t)((unsigned)v74 + 255u)));
    STORE(16, AT(v3, 4), 0u);
    STORE(8, AT(v3, 8), v90);
    STORE(8, AT(v3, 9), (uint8_t)(v81 ? 4u : 0u));
    read_77(v29, v49, v3, v61);
    if ((_Bool)(v79 < 6u)) goto b99;
    goto b100;
b99:
    if ((_Bool)(((unsigned)(_Bool)(v79 == 2u) | (_Bool)(v85 > 255u)) & 1)) goto b100;
    if ((_Bool)((_Bool)(v73 == 0ul) ? 1u : (_Bool)((uint16_t)((unsigned)(uint16_t)(v73) + 0xffffu) != (uint16_t)(v71)))) goto b111;
    goto b100;
b111:
    LOAD(8, v114, (uint16_t)(v29 + (uint16_t)(v83)));
    if ((_Bool)(v9 == v114)) goto b116;
    goto b100;
b116:
    LOAD(32, v118, AT(v10, 16));
    LOAD(32, v120, AT(v10, 12));
    if ((_Bool)(v118 > v120)) goto b100;
    v123 = v83 == 0u;
    if ((_Bool)(((unsigned)(_Bool)(v80 == 1u) | v123) & 1)) goto b126;
    if ((_Bool)(v90 == 0u)) goto b129;
    goto b100;
b126:
    LOAD(32, v130, AT(gestures, 32));
    if ((_Bool)(((unsigned)(_Bool)(v90 != (uint8_t)(v123)) & (_Bool)(v130 == 0ul)) & 1)) goto b100;
b129:
    if ((_Bool)(v120 == 0ul)) goto b136;
    goto b137;
b136:
    if ((_Bool)(v83 == 1u)) goto b139;
    goto b140;
b137:
    if (v83 == 3u) goto b141;
    if (v83 == 1u) goto b142;
    goto b100;
b140:
    LOAD(32, v144, AT(v10, 8));
    if ((_Bool)(v144 == 0ul)) goto b146;
    goto b147;
b146:
    goto b6;
b147:
    if ((_Bool)(v83 == 4u)) goto b149;
    goto b100;
b149:
    LOAD(8, v151, AT(v29, 3));
    if ((_Bool)(v151 == 0u)) goto b6;
    goto b25;
b141:
    if ((_Bool)(v91 == 0ul)) goto b100;
    goto b154;
b142:
    LOAD(8, v156, AT(v29, 8));
    if ((_Bool)(((unsigned)(_Bool)(v91 == 0ul) | (_Bool)((v156) & 1)) & 1)) goto b100;
b154:
    LOAD(8, v161, AT(v29, 2));
    if ((_Bool)(v9 == v161)) goto b6;
    goto b25;
b100:
    goto b25;
b139:
    if ((_Bool)(v91 == 0ul)) goto b25;
    goto b6;
b25:
    STORE(16, AT(gestures, 48), v64);
    STORE(16, AT(gestures, 50), v66);
    v18_next = 249u;
    goto b36;
b164:
    v13 = v13_next;
    if ((_Bool)(v13 == 7ul)) goto b17;
    goto b26;
b6:
    v11 = v10 + 20u;
    v166 = (uint16_t)((unsigned)v60 & 255u);
    LOAD(32, v167, v10);
    v5 = (_Bool)((_Bool)(v166 > (uint16_t)(v167)) ? (_Bool)(v166 >= (uint16_t)((uint32_t)(v167 >> 16ul))) : 0u) ? v4 : 5ul;
    v4_next = v5;
    v8_next = v9;
    v10_next = v11;
    v13_next = v5;
    if ((_Bool)(v11 == v68)) goto b164;
    goto b70;
b17:
    STORE(16, v30, v39);
    STORE(16, AT(v30, 2), v57);
    STORE(16, AT(v30, 4), v61);
    LOAD(32, v178, AT(gestures, 44));
    v179 = (uint32_t)(v178 + 0xfffffffful);
    LOAD(32, v180, AT(v41, 70));
    v181 = (uint8_t)(v180);
    v14_next = 0u;
    if ((_Bool)(v181 == 255u)) goto b20;
b183:
    v14 = v14_next;
    v15 = (uint8_t)((unsigned)v14 + 1u);
    v184 = key_24(v30, v14);
    LOAD(8, v186, AT(v184, 21));
    STORE(8, AT(v184, 21), (uint8_t)((unsigned)v186 | 2u));
    LOAD(8, v189, AT(v184, 20));
    v191 = (uint8_t)((unsigned)v189 & 32u) == 0u;
    LOAD(8, v192, v184);
    LOAD(32, v197, (uint16_t)(v184 + (uint16_t)((_Bool)((uint8_t)((unsigned)v192 & 66u) == 2u) ? 8u : 12u)));
    if (v191) goto b198;
    goto b199;
b198:
    LOAD(8, v200, v184);
    if ((_Bool)(((unsigned)(_Bool)(v197 > v179) & (_Bool)((int8_t)v200 < (int8_t)0u)) & 1)) goto b204;
    goto b205;
b199:
    LOAD(8, v206, AT(v184, 21));
    if ((_Bool)((uint8_t)((unsigned)v206 & 4u) == 0u)) goto b204;
    goto b198;
b204:
    STORE(8, AT(v184, 22), 0u);
    LOAD(8, v211, AT(v184, 20));
    STORE(8, AT(v184, 20), (uint8_t)((unsigned)v211 & 240u));
    goto b16;
b205:
    LOAD(8, v213, AT(v184, 20));
    if ((_Bool)((uint8_t)((unsigned)v213 & 1u) == 0u)) goto b16;
    if (v191) goto b217;
    goto b218;
b217:
    STORE(8, AT(v184, 20), (uint8_t)((unsigned)v213 | 8u));
b218:
    v220 = partner_wait_46(v30, v14);
    v221 = (uint32_t)(v197 + 1ul);
    v222 = (uint32_t)(v221 > v220 ? v221 : v220);
    v223 = key_24(v30, v14);
    set_alarm_67(v223, v222);
b16:
    v14_next = v15;
    if ((_Bool)(v14 == v181)) goto b20;
    goto b183;
b20:
    v18_next = 0u;
    goto b36;
b26:
    STORE(16, AT(gestures, 48), v64);
    STORE(16, AT(gestures, 50), v66);
    v18_next = 250u;
b36:
    v18 = v18_next;
    return (dwell_status)(uint32_t)((int8_t)v18);
}

dwell_status dwell_keypad_clear(dwell_keypad *keypad) {
    uint16_t v0, v8;
    uint8_t v2_next, v2;
    v0 = (uint16_t)(uintptr_t)keypad;
    v2_next = 254u;
    if ((_Bool)(v0 == 0u)) goto b7;
    LOAD(16, v8, AT(keypad, 0));
    v2_next = 248u;
    if ((_Bool)(v8 == 0x4457u)) goto b3;
    goto b7;
b3:
    STORE(8, AT(keypad, 58), 0u);
    v2_next = 0u;
b7:
    v2 = v2_next;
    return (dwell_status)(uint32_t)((int8_t)v2);
}

dwell_status dwell_keypad_down(const dwell_keypad *keypad, uint32_t *rows, size_t row_count) {
    _Bool v24_next, v32, v24;
    uint16_t v0, v1, v2, v4_next, v8_next, v13_next, v14_next, v9_next, v38, v10, v43, v48, v4, v8, v13, v14;
    uint16_t v9;
    uint32_t v17_next, v26_next, v41, v17, v18, v26;
    uint8_t v11_next, v19_next, v27_next, v45, v11, v12, v55, v19, v20, v58, v27;
    v0 = (uint16_t)(uintptr_t)keypad;
    v1 = (uint16_t)(uintptr_t)rows;
    v2 = (uint16_t)row_count;
    v32 = v1 == 0u;
    v27_next = 254u;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0u) | (_Bool)(((unsigned)v32 & (_Bool)(v2 != 0u)) & 1)) & 1)) goto b37;
    LOAD(16, v38, AT(keypad, 0));
    v27_next = 248u;
    if ((_Bool)(v38 == 0x4457u)) goto b29;
    goto b37;
b29:
    LOAD(16, v10, AT(keypad, 68));
    LOAD(32, v41, AT(keypad, 70));
    v43 = v10 + (uint16_t)(v41) * 33u;
    LOAD(8, v45, AT(keypad, 4));
    v27_next = 253u;
    if ((_Bool)(v2 == (uint16_t)(v45))) goto b28;
    goto b37;
b28:
    v48 = v32 ? 1u : v1;
    v27_next = 253u;
    if ((_Bool)((uint16_t)((unsigned)v2 << 2u) > (uint16_t)((unsigned)(uint16_t)(v48) ^ 0xffffu))) goto b37;
    v4_next = 0u;
    v8_next = v10;
    v11_next = 0u;
    v27_next = 0u;
    if ((_Bool)(v45 == 0u)) goto b37;
b16:
    v4 = v4_next;
    v8 = v8_next;
    v11 = v11_next;
    v12 = (uint8_t)((unsigned)v11 + 1u);
    LOAD(8, v55, AT(keypad, 5));
    v13_next = v8;
    v17_next = 0ul;
    v19_next = 0u;
    v9_next = v8;
    v26_next = 0ul;
    if ((_Bool)(v55 == 0u)) goto b6;
b21:
    v13 = v13_next;
    v17 = v17_next;
    v19 = v19_next;
    v20 = (uint8_t)((unsigned)v19 + 1u);
    v14_next = v13;
    v24_next = 0u;
    if ((_Bool)(v13 == v43)) goto b15;
    LOAD(8, v58, v13);
    v14_next = (uint16_t)(v13 + 33u);
    v24_next = (_Bool)((uint8_t)((unsigned)v58 & 2u) != 0u);
b15:
    v14 = v14_next;
    v24 = v24_next;
    v18 = (uint32_t)((uint32_t)((uint32_t)(v24) << ((uint32_t)((uint8_t)((unsigned)v19 & 31u)) & 31ul)) | v17);
    v13_next = v14;
    v17_next = v18;
    v19_next = v20;
    v9_next = v14;
    v26_next = v18;
    if ((_Bool)(v20 == v55)) goto b6;
    goto b21;
b6:
    v9 = v9_next;
    v26 = v26_next;
    STORE(32, (uint16_t)(v48 + v4 * 4u), v26);
    v4_next = (uint16_t)((unsigned)v4 + 1u);
    v8_next = v9;
    v11_next = v12;
    v27_next = 0u;
    if ((_Bool)(v12 == v45)) goto b37;
    goto b16;
b37:
    v27 = v27_next;
    return (dwell_status)(uint32_t)((int8_t)v27);
}

dwell_status dwell_keypad_held_for(const dwell_keypad *keypad, uint32_t key, uint32_t *ticks) {
    uint16_t v0, v2, v15, v17, v23, v24;
    uint32_t v1, v19, v29;
    uint8_t v4_next, v25, v4;
    v0 = (uint16_t)(uintptr_t)keypad;
    v1 = (uint32_t)key;
    v2 = (uint16_t)(uintptr_t)ticks;
    v4_next = 254u;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0u) | (_Bool)(v2 == 0u)) & 1)) goto b14;
    LOAD(16, v15, AT(keypad, 0));
    v4_next = 248u;
    if ((_Bool)(v15 == 0x4457u)) goto b5;
    goto b14;
b5:
    v4_next = 250u;
    if ((_Bool)(v1 < 0x10000ul)) goto b9;
    goto b14;
b9:
    v17 = (uint16_t)(v1);
    LOAD(32, v19, AT(keypad, 70));
    v4_next = 250u;
    if ((_Bool)(v17 < (uint16_t)(v19))) goto b10;
    goto b14;
b10:
    LOAD(16, v23, AT(keypad, 68));
    v24 = v23 + v17 * 33u;
    LOAD(8, v25, v24);
    v4_next = 255u;
    if ((_Bool)((uint8_t)((unsigned)v25 & 2u) == 0u)) goto b14;
    LOAD(32, v29, AT(v24, 8));
    STORE(32, AT(ticks, 0), v29);
    v4_next = 0u;
b14:
    v4 = v4_next;
    return (dwell_status)(uint32_t)((int8_t)v4);
}

dwell_status dwell_keypad_init(dwell_keypad *keypad, const dwell_keypad_config *config, dwell_keypad_key *keys, size_t key_count) {
    _Bool v37, v58, v66;
    uint16_t v0, v1, v2, v3, v9_next, v16_next, v17_next, v20_next, v48, v72, v77, v78, v9, v10, v16, v17;
    uint16_t v20;
    uint32_t v46, v49, v52, v54, v56, v62, v82;
    uint64_t v40;
    uint8_t v5_next, v13_next, v15_next, v21_next, v5, v59, v65, v13, v14, v15, v21;
    v0 = (uint16_t)(uintptr_t)keypad;
    v1 = (uint16_t)(uintptr_t)config;
    v2 = (uint16_t)(uintptr_t)keys;
    v3 = (uint16_t)key_count;
    v21_next = 254u;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0u) | (_Bool)(v1 == 0u)) & 1)) goto b36;
    v37 = v2 == 0u;
    v21_next = 254u;
    if ((_Bool)(((unsigned)v37 & (_Bool)(v3 != 0u)) & 1)) goto b36;
    LOAD(64, v40, AT(config, 24));
    v21_next = 249u;
    if ((_Bool)((uint32_t)((uint64_t)((uint64_t)(v40 >> 32ull) | v40)) == 0ul)) goto b24;
    goto b36;
b24:
    LOAD(32, v46, AT(config, 4));
    v48 = (uint16_t)(v46);
    v21_next = 249u;
    if ((_Bool)(v46 > 0xfffful)) goto b36;
    LOAD(32, v49, AT(config, 0));
    v5_next = 32u;
    if ((_Bool)(v49 == 0ul)) goto b32;
    goto b8;
b32:
    v5 = v5_next;
    LOAD(32, v52, AT(config, 8));
    LOAD(32, v54, AT(config, 12));
    LOAD(32, v56, AT(config, 16));
    v58 = v56 != 0ul;
    v59 = (uint8_t)(v58);
    v21_next = 249u;
    if ((_Bool)(v56 > 1ul)) goto b36;
    goto b31;
b8:
    v5_next = (uint8_t)(v49);
    v21_next = 249u;
    if ((_Bool)(v49 > 255ul)) goto b36;
    goto b32;
b31:
    LOAD(32, v62, AT(config, 20));
    v65 = (uint8_t)((_Bool)(v62 != 0ul));
    v21_next = 249u;
    if ((_Bool)(v62 > 1ul)) goto b36;
    v66 = v52 != 0ul;
    v21_next = 249u;
    if ((_Bool)((_Bool)(((unsigned)v66 & (_Bool)(v52 < v46)) & 1) ? 1u : (_Bool)(v5 > 32u))) goto b36;
    v21_next = 253u;
    if ((_Bool)(v3 == 0u)) goto b36;
    v72 = (uint16_t)(v5);
    v21_next = 253u;
    if ((_Bool)(((unsigned)(_Bool)(v3 > 240u) | (_Bool)(v3 > (uint16_t)((unsigned)v72 << 5u))) & 1)) goto b36;
    v77 = v37 ? 1u : v2;
    v78 = (uint16_t)((unsigned)v3 * 33u);
    v21_next = 253u;
    if ((_Bool)(v78 > (uint16_t)((unsigned)(uint16_t)(v77) ^ 0xffffu))) goto b36;
    memset(POINTER(v77), 0u, (size_t)v78);
    v82 = (uint32_t)(v3);
    v9_next = v3;
    v13_next = 1u;
    v17_next = 1u;
    v20_next = v3;
    if ((_Bool)(v3 > v72)) goto b11;
    goto b23;
b11:
    v9 = v9_next;
    v13 = v13_next;
    v14 = (uint8_t)((unsigned)v13 + 1u);
    v10 = (uint16_t)((unsigned)v9 - v72);
    v9_next = v10;
    v13_next = v14;
    v15_next = v14;
    v16_next = v10;
    if ((_Bool)(v10 > v72)) goto b11;
    v15 = v15_next;
    v16 = v16_next;
    v17_next = (uint16_t)(v15);
    v20_next = v16;
b23:
    v17 = v17_next;
    v20 = v20_next;
    STORE(16, AT(keypad, 0), 0x4457u);
    STORE(32, AT(keypad, 2), (uint32_t)((uint32_t)((uint16_t)((unsigned)v17 | (uint16_t)((unsigned)v72 << 8u))) << 16ul));
    STORE(32, AT(keypad, 6), (uint32_t)(0xfffffffful >> ((uint32_t)((uint8_t)((unsigned)(uint8_t)((unsigned)0u - v5) & 31u)) & 31ul)));
    STORE(32, AT(keypad, 10), (uint32_t)(0xfffffffful >> ((uint32_t)((uint16_t)((unsigned)(uint16_t)((unsigned)0u - v20) & 31u)) & 31ul)));
    STORE(64, AT(keypad, 14), 0ull);
    STORE(8, AT(keypad, 22), v59);
    STORE(8, AT(keypad, 23), v65);
    STORE(16, AT(keypad, 24), (uint16_t)((_Bool)(v46 == 1ul) ? 2u : v48));
    STORE(32, AT(keypad, 26), v54);
    STORE(32, AT(keypad, 30), (uint32_t)(v66 ? v52 : (uint32_t)(-v58)));
    memset(POINTER((uint16_t)(v0 + 34u)), 0u, (size_t)25ull);
    memset(POINTER((uint16_t)(v0 + 65u)), 0u, (size_t)3ull);
    STORE(16, AT(keypad, 68), v77);
    STORE(32, AT(keypad, 70), v82);
    memset(POINTER((uint16_t)(v0 + 74u)), 0u, (size_t)120u);
    v21_next = 0u;
b36:
    v21 = v21_next;
    return (dwell_status)(uint32_t)((int8_t)v21);
}

dwell_status dwell_keypad_longest(const dwell_keypad *keypad, dwell_keypad_event *out) {
    uint16_t v0, v1, v12;
    uint32_t v21;
    uint8_t v3_next, v14, v17, v19, v3;
    v0 = (uint16_t)(uintptr_t)keypad;
    v1 = (uint16_t)(uintptr_t)out;
    v3_next = 254u;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0u) | (_Bool)(v1 == 0u)) & 1)) goto b11;
    LOAD(16, v12, AT(keypad, 0));
    v3_next = 248u;
    if ((_Bool)(v12 == 0x4457u)) goto b7;
    goto b11;
b7:
    LOAD(8, v14, AT(keypad, 58));
    v3_next = 255u;
    if ((_Bool)((v14) & 1)) goto b5;
    goto b11;
b5:
    LOAD(8, v17, AT(keypad, 64));
    LOAD(8, v19, AT(keypad, 63));
    LOAD(32, v21, AT(keypad, 59));
    STORE(8, AT(out, 0), v19);
    memcpy(POINTER(AT(out, 1)), &(uint32_t){0ul}, 3);
    STORE(32, AT(out, 4), 0ul);
    STORE(32, AT(out, 8), v21);
    STORE(32, AT(out, 12), (uint32_t)((uint8_t)((unsigned)v17 & 7u)));
    STORE(64, AT(out, 16), 0ull);
    v3_next = 0u;
b11:
    v3 = v3_next;
    return (dwell_status)(uint32_t)((int8_t)v3);
}

dwell_status dwell_keypad_next(dwell_keypad *keypad, dwell_keypad_event *out) {
    uint16_t v0, v1, v12, v14;
    uint32_t v25;
    uint8_t v3_next, v17, v19, v20, v3;
    v0 = (uint16_t)(uintptr_t)keypad;
    v1 = (uint16_t)(uintptr_t)out;
    v3_next = 254u;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0u) | (_Bool)(v1 == 0u)) & 1)) goto b11;
    LOAD(16, v12, AT(keypad, 0));
    v3_next = 248u;
    if ((_Bool)(v12 == 0x4457u)) goto b7;
    goto b11;
b7:
    v14 = pop_31((uint16_t)(v0 + 65u));
    v3_next = 255u;
    if ((_Bool)(v14 == 0u)) goto b11;
    LOAD(8, v17, AT(v14, 9));
    LOAD(8, v19, AT(v14, 6));
    v20 = (uint8_t)((unsigned)v17 >> 4u);
    LOAD(32, v25, v14);
    STORE(8, AT(out, 0), v19);
    memcpy(POINTER(AT(out, 1)), &(uint32_t){0ul}, 3);
    STORE(32, AT(out, 4), (uint32_t)((uint8_t)((_Bool)(v20 == 0u) ? 0u : (uint8_t)((_Bool)(v20 == 1u) ? 1u : 2u))));
    STORE(32, AT(out, 8), v25);
    STORE(32, AT(out, 12), (uint32_t)((uint8_t)((unsigned)v17 & 7u)));
    STORE(64, AT(out, 16), 0ull);
    v3_next = 0u;
b11:
    v3 = v3_next;
    return (dwell_status)(uint32_t)((int8_t)v3);
}

dwell_status dwell_keypad_next_due(const dwell_keypad *keypad, uint32_t *ticks) {
    uint16_t v0, v1, v2, v12;
    uint32_t v18;
    uint8_t v3_next, v15, v3;
    union { uint8_t bytes[5]; uint8_t aligned; } v2_memory;
    v0 = (uint16_t)(uintptr_t)keypad;
    v1 = (uint16_t)(uintptr_t)ticks;
    v2 = (uintptr_t)&v2_memory;
    v3_next = 254u;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0u) | (_Bool)(v1 == 0u)) & 1)) goto b11;
    LOAD(16, v12, AT(keypad, 0));
    v3_next = 248u;
    if ((_Bool)(v12 == 0x4457u)) goto b4;
    goto b11;
b4:
    next_due_before_39(v2, (uint16_t)(v0 + 2u), 0xfffffffful);
    LOAD(8, v15, v2);
    LOAD(32, v18, AT(v2, 1));
    v3_next = 255u;
    if ((_Bool)((v15) & 1)) goto b5;
    goto b11;
b5:
    STORE(32, AT(ticks, 0), v18);
    v3_next = 0u;
b11:
    v3 = v3_next;
    return (dwell_status)(uint32_t)((int8_t)v3);
}

dwell_status dwell_keypad_scan(dwell_keypad *keypad, const uint32_t *rows, size_t row_count, uint32_t now) {
    _Bool v38, v70;
    uint16_t v0, v1, v2, v5_next, v26, v27, v30, v35, v48, v55, v5, v6;
    uint32_t v3, v9_next, v11_next, v40, v41, v58, v59, v60, v9, v63, v10, v11, v66;
    uint8_t v12_next, v29, v37, v43, v52, v12;
    v0 = (uint16_t)(uintptr_t)keypad;
    v1 = (uint16_t)(uintptr_t)rows;
    v2 = (uint16_t)row_count;
    v3 = (uint32_t)now;
    v12_next = 254u;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0u) | (_Bool)(((unsigned)(_Bool)(v1 == 0u) & (_Bool)(v2 != 0u)) & 1)) & 1)) goto b25;
    LOAD(16, v26, AT(keypad, 0));
    v12_next = 248u;
    if ((_Bool)(v26 == 0x4457u)) goto b16;
    goto b25;
b16:
    v27 = v0 + 2u;
    LOAD(8, v29, AT(keypad, 4));
    v30 = (uint16_t)(v29);
    v12_next = 253u;
    if ((_Bool)(((unsigned)(_Bool)(v1 != 0u) & (_Bool)(v2 == v30)) & 1)) goto b34;
    goto b25;
b34:
    v35 = v0 + 14u;
    LOAD(8, v37, AT(keypad, 3));
    v38 = v37 == 0u;
    LOAD(32, v40, AT(keypad, 34));
    v41 = (uint32_t)(v3 - v40);
    STORE(32, AT(keypad, 34), v3);
    STORE(32, AT(keypad, 38), v41);
    LOAD(8, v43, AT(keypad, 14));
    if ((_Bool)(v43 == 3u)) goto b45;
    goto b46;
b45:
    LOAD(16, v48, AT(keypad, 24));
    if ((_Bool)(v41 > (uint32_t)(v48))) goto b46;
    goto b51;
b46:
    judge_step_64(v35, v38);
b51:
    LOAD(8, v52, AT(keypad, 3));
    if ((_Bool)(v52 == 0u)) goto b17;
    goto b14;
b17:
    v12_next = 0u;
    if ((_Bool)(v29 == 0u)) goto b25;
    v55 = (uint16_t)((unsigned)v30 + 0xffffu);
    LOAD(32, v58, AT(keypad, 10));
    LOAD(32, v59, (uint16_t)(v1 + v55 * 4u));
    v60 = (uint32_t)(v59 & v58);
    v5_next = 0u;
    v9_next = 0ul;
    v11_next = 0ul;
    if ((_Bool)(v55 == 0u)) goto b19;
b7:
    v5 = v5_next;
    v9 = v9_next;
    LOAD(32, v63, (uint16_t)(v1 + v5 * 4u));
    v10 = (uint32_t)(v63 | v9);
    v6 = (uint16_t)((unsigned)v5 + 1u);
    v5_next = v6;
    v9_next = v10;
    v11_next = v10;
    if ((_Bool)(v6 == v55)) goto b19;
    goto b7;
b19:
    v11 = v11_next;
    LOAD(32, v66, AT(keypad, 6));
    v12_next = 0u;
    if ((_Bool)((uint32_t)((uint32_t)(v66 & v11) | v60) == 0ul)) goto b25;
b14:
    v70 = scan_rows_43(v27, v1, v30);
    v12_next = 0u;
    if (v70) goto b15;
    goto b25;
b15:
    tell_40(v27);
    note_rest_42(v27);
    v12_next = 0u;
b25:
    v12 = v12_next;
    return (dwell_status)(uint32_t)((int8_t)v12);
}

dwell_status dwell_longest_push(const dwell_event *events, size_t len, dwell_longest *out) {
    _Bool v23, v46;
    uint16_t v0, v1, v2, v4_next, v5_next, v12_next, v22, v29, v4, v41, v42, v13, v45, v48, v49, v53;
    uint16_t v58, v59, v5, v63, v12;
    uint32_t v3, v37, v56, v57, v61, v62;
    uint8_t v15_next, v15;
    union { uint8_t bytes[10]; uint8_t aligned; } v22_memory;
    v0 = (uint16_t)(uintptr_t)events;
    v1 = (uint16_t)len;
    v2 = (uint16_t)(uintptr_t)out;
    v22 = (uintptr_t)&v22_memory;
    v23 = v0 == 0u;
    v15_next = 254u;
    if ((_Bool)(((unsigned)(_Bool)(((unsigned)v23 & (_Bool)(v1 != 0u)) & 1) | (_Bool)(v2 == 0u)) & 1)) goto b28;
    v29 = v23 ? 1u : v0;
    v15_next = 253u;
    if ((_Bool)(v1 > 4095u)) goto b28;
    v15_next = 253u;
    if ((_Bool)((uint16_t)((unsigned)v1 << 3u) > (uint16_t)((unsigned)(uint16_t)(v29) ^ 0xffffu))) goto b28;
    v15_next = 255u;
    if ((_Bool)(v1 == 0u)) goto b28;
    LOAD(32, v3, v29);
    LOAD(32, v37, AT(v29, 4));
    STORE(32, v22, v37);
    STORE(32, AT(v22, 4), v3);
    STORE(16, AT(v22, 8), 0u);
    v4_next = 1u;
    if ((_Bool)(v1 == 1u)) goto b18;
b14:
    v4 = v4_next;
    v41 = (uint16_t)((unsigned)v4 + 32u);
    v42 = (uint16_t)(v41 < v1 ? v41 : v1);
    v13 = look_16(v29, v1, v4, v42, v22);
    v12_next = v13;
    if ((_Bool)(v13 < v42)) goto b19;
    v45 = (uint16_t)((unsigned)v13 + 0xffffu);
    v46 = v1 >= v45;
    v48 = v29 + v45 * 8u;
    v49 = v46 ? (uint16_t)((unsigned)v1 - v45) : 0u;
    if ((_Bool)(((unsigned)(_Bool)(v13 < v1) & v46) & 1)) goto b52;
    goto b18;
b52:
    LOAD(16, v53, AT(v22, 8));
    if ((_Bool)(v53 == v45)) goto b9;
    LOAD(32, v56, v22);
    LOAD(32, v57, AT(v22, 4));
    v58 = skip_18(v48, v49, v56, v57);
    v5_next = (uint16_t)((unsigned)(uint16_t)((unsigned)v1 + 1u) - v58);
    goto b6;
b9:
    v59 = climb_19(v48, v49);
    v5_next = (uint16_t)((unsigned)v1 - v59);
b6:
    v5 = v5_next;
    v4_next = v5;
    if ((_Bool)(v5 < v1)) goto b14;
b18:
    LOAD(32, v61, v22);
    LOAD(32, v62, AT(v22, 4));
    LOAD(16, v63, AT(v22, 8));
    STORE(64, AT(out, 0), (uint64_t)(v61));
    STORE(64, AT(out, 8), (uint64_t)(v63));
    STORE(32, AT(out, 16), v62);
    STORE(32, AT(out, 20), 0ul);
    v15_next = 0u;
    goto b28;
b19:
    v12 = v12_next;
    STORE(64, AT(out, 8), (uint64_t)(v12));
    v15_next = 252u;
b28:
    v15 = v15_next;
    return (dwell_status)(uint32_t)((int8_t)v15);
}

dwell_status dwell_meter_clear(dwell_meter *m) {
    uint16_t v0, v2_next, v14, v16, v5, v22, v24, v2, v3, v32;
    uint32_t v21;
    uint8_t v7_next, v7;
    v0 = (uint16_t)(uintptr_t)m;
    v7_next = 254u;
    if ((_Bool)(v0 == 0u)) goto b13;
    LOAD(16, v14, AT(m, 0));
    v7_next = 248u;
    if ((_Bool)(v14 == 0x4457u)) goto b10;
    goto b13;
b10:
    LOAD(16, v16, AT(m, 2));
    v7_next = 247u;
    if ((_Bool)(v16 == 0u)) goto b6;
    goto b13;
b6:
    STORE(16, AT(m, 2), 0xffffu);
    STORE(8, AT(m, 97), 2u);
    LOAD(16, v5, AT(m, 128));
    LOAD(32, v21, AT(m, 130));
    v22 = (uint16_t)(v21);
    v24 = v5 + (uint16_t)((unsigned)v22 * 123u);
    v2_next = v5;
    if ((_Bool)(v22 == 0u)) goto b8;
b4:
    v2 = v2_next;
    v3 = v2 + 123u;
    STORE(64, AT(v2, 51), 0ull);
    STORE(64, AT(v2, 59), 0xffffffffffffffffull);
    memset(POINTER((uint16_t)(v2 + 67u)), 0u, (size_t)24u);
    STORE(64, AT(v2, 91), 0xffffffffffffffffull);
    memset(POINTER((uint16_t)(v2 + 99u)), 0u, (size_t)16u);
    v2_next = v3;
    if ((_Bool)(v3 == v24)) goto b8;
    goto b4;
b8:
    LOAD(16, v32, AT(m, 2));
    STORE(16, AT(m, 2), (uint16_t)((unsigned)v32 + 1u));
    v7_next = 0u;
b13:
    v7 = v7_next;
    return (dwell_status)(uint32_t)((int8_t)v7);
}

dwell_status dwell_meter_edge(dwell_meter *m, uint32_t key, uint32_t state, uint64_t now) {
    uint16_t v0, v11, v14, v15, v16;
    uint32_t v1, v2, v20;
    uint64_t v3;
    uint8_t v5_next, v7, v5;
    union { uint8_t bytes[6]; uint8_t aligned; } v11_memory;
    v0 = (uint16_t)(uintptr_t)m;
    v1 = (uint32_t)key;
    v2 = (uint32_t)state;
    v3 = (uint64_t)now;
    v11 = (uintptr_t)&v11_memory;
    v5_next = 254u;
    if ((_Bool)(v0 == 0u)) goto b13;
    LOAD(16, v14, AT(m, 0));
    v5_next = 248u;
    if ((_Bool)(v14 == 0x4457u)) goto b9;
    goto b13;
b9:
    v15 = v0 + 2u;
    LOAD(16, v16, AT(m, 2));
    v5_next = 247u;
    if ((_Bool)(v16 == 0u)) goto b8;
    goto b13;
b8:
    STORE(16, v11, v15);
    STORE(16, AT(v11, 2), v15);
    STORE(16, AT(v11, 4), v15);
    v20 = edge_14(v11, v1, v2, v3);
    LOAD(8, v7, (uint16_t)((uintptr_t)&data_13 + (uint16_t)(v20)));
    v5_next = v7;
b13:
    v5 = v5_next;
    return (dwell_status)(uint32_t)((int8_t)v5);
}

dwell_status dwell_meter_feed(dwell_meter *m, const dwell_edge *edges, size_t len, size_t *taken) {
    _Bool v28;
    uint16_t v0, v1, v2, v3, v5_next, v9_next, v15_next, v27, v33, v34, v35, v11, v40, v44, v5, v9;
    uint16_t v10, v15;
    uint32_t v12_next, v49, v51, v13, v12;
    uint64_t v47;
    uint8_t v16_next, v24_next, v17, v16, v24;
    union { uint8_t bytes[6]; uint8_t aligned; } v27_memory;
    v0 = (uint16_t)(uintptr_t)m;
    v1 = (uint16_t)(uintptr_t)edges;
    v2 = (uint16_t)len;
    v3 = (uint16_t)(uintptr_t)taken;
    v27 = (uintptr_t)&v27_memory;
    v28 = v1 == 0u;
    v24_next = 254u;
    if ((_Bool)(((unsigned)v28 & (_Bool)(v2 != 0u)) & 1)) goto b31;
    v16_next = 254u;
    if ((_Bool)(v0 == 0u)) goto b26;
    LOAD(16, v33, AT(m, 0));
    v16_next = 248u;
    if ((_Bool)(v33 == 0x4457u)) goto b20;
    goto b26;
b20:
    v34 = v0 + 2u;
    LOAD(16, v35, AT(m, 2));
    v16_next = 247u;
    if ((_Bool)(v35 == 0u)) goto b22;
    goto b26;
b22:
    STORE(16, v27, v34);
    STORE(16, AT(v27, 2), v34);
    STORE(16, AT(v27, 4), v34);
    v11 = v28 ? 1u : v1;
    v16_next = 253u;
    if ((_Bool)(v2 > 2047u)) goto b26;
    v40 = (uint16_t)((unsigned)v2 << 4u);
    v16_next = 253u;
    if ((_Bool)(v40 > (uint16_t)((unsigned)(uint16_t)(v11) ^ 0xffffu))) goto b26;
    v44 = v11 + v40;
    v5_next = 0u;
    v9_next = v11;
    v12_next = 7ul;
    v15_next = 0u;
    if ((_Bool)(v2 == 0u)) goto b46;
b14:
    v5 = v5_next;
    v9 = v9_next;
    LOAD(64, v47, v9);
    LOAD(32, v49, AT(v9, 8));
    LOAD(32, v51, AT(v9, 12));
    v13 = edge_14(v27, v49, v51, v47);
    v12_next = v13;
    v15_next = v5;
    if ((_Bool)(v13 == 7ul)) goto b7;
    goto b46;
b7:
    v10 = v9 + 16u;
    v5_next = (uint16_t)((unsigned)v5 + 1u);
    v9_next = v10;
    v12_next = 7ul;
    v15_next = 0u;
    if ((_Bool)(v10 == v44)) goto b46;
    goto b14;
b46:
    v12 = v12_next;
    v15 = v15_next;
    if ((_Bool)(v3 == 0u)) goto b18;
    STORE(16, AT(taken, 0), (uint16_t)((_Bool)(v12 == 7ul) ? v2 : v15));
b18:
    LOAD(8, v17, (uint16_t)((uintptr_t)&data_13 + (uint16_t)(v12)));
    v16_next = v17;
b26:
    v16 = v16_next;
    v24_next = v16;
b31:
    v24 = v24_next;
    return (dwell_status)(uint32_t)((int8_t)v24);
}

dwell_status dwell_meter_flush(dwell_meter *m) {
    uint16_t v0, v7, v10, v11, v12;
    uint8_t v2_next, v2;
    union { uint8_t bytes[6]; uint8_t aligned; } v7_memory;
    v0 = (uint16_t)(uintptr_t)m;
    v7 = (uintptr_t)&v7_memory;
    v2_next = 254u;
    if ((_Bool)(v0 == 0u)) goto b9;
    LOAD(16, v10, AT(m, 0));
    v2_next = 248u;
    if ((_Bool)(v10 == 0x4457u)) goto b5;
    goto b9;
b5:
    v11 = v0 + 2u;
    LOAD(16, v12, AT(m, 2));
    v2_next = 247u;
    if ((_Bool)(v12 == 0u)) goto b3;
    goto b9;
b3:
    STORE(16, v7, v11);
    STORE(16, AT(v7, 2), v11);
    STORE(16, AT(v7, 4), v11);
    visit_35(v7, 1u, 0u, 2u);
    v2_next = 0u;
b9:
    v2 = v2_next;
    return (dwell_status)(uint32_t)((int8_t)v2);
}

dwell_status dwell_meter_init(dwell_meter *m, const dwell_meter_config *config, dwell_key_slot *slots, size_t key_count, uint64_t now) {
    _Bool v49, v113;
    uint16_t v0, v1, v2, v3, v13_next, v17_next, v21_next, v5, v33, v34, v35, v36, v37, v38, v39, v40;
    uint16_t v41, v42, v43, v44, v86, v13, v14, v98, v17, v138, v143, v145, v21;
    uint32_t v53, v55, v57, v59, v77, v79, v81, v83, v108, v134;
    uint64_t v4, v69, v71, v73, v75, v84, v85, v114, v117, v118, v160, v163;
    uint8_t v6_next, v11_next, v24_next, v65, v9, v6, v11, v136, v25, v24;
    union { uint8_t bytes[20]; uint8_t aligned; } v5_memory, v33_memory;
    union { uint8_t bytes[22]; uint8_t aligned; } v38_memory;
    union { uint8_t bytes[33]; uint8_t aligned; } v34_memory;
    union { uint8_t bytes[3]; uint8_t aligned; } v41_memory;
    union { uint8_t bytes[44]; uint8_t aligned; } v40_memory;
    union { uint8_t bytes[5]; uint8_t aligned; } v37_memory, v39_memory;
    union { uint8_t bytes[62]; uint8_t aligned; } v42_memory;
    union { uint8_t bytes[8]; uint8_t aligned; } v35_memory, v36_memory, v43_memory, v44_memory;
    v0 = (uint16_t)(uintptr_t)m;
    v1 = (uint16_t)(uintptr_t)config;
    v2 = (uint16_t)(uintptr_t)slots;
    v3 = (uint16_t)key_count;
    v4 = (uint64_t)now;
    v5 = (uintptr_t)&v5_memory;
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
    v44 = (uintptr_t)&v44_memory;
    v24_next = 254u;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0u) | (_Bool)(v1 == 0u)) & 1)) goto b48;
    v49 = v2 == 0u;
    v24_next = 254u;
    if ((_Bool)(((unsigned)v49 & (_Bool)(v3 != 0u)) & 1)) goto b48;
    LOAD(32, v53, AT(config, 32));
    LOAD(32, v55, AT(config, 36));
    LOAD(32, v57, AT(config, 40));
    LOAD(32, v59, AT(config, 44));
    v6_next = 249u;
    if ((_Bool)((uint32_t)((uint32_t)((uint32_t)(v55 | v53) | v57) | v59) == 0ul)) goto b64;
    goto b31;
b64:
    clock_48(v34, v1);
    LOAD(8, v65, v34);
    LOAD(8, v9, AT(v34, 1));
    if ((_Bool)((v65) & 1)) goto b10;
    goto b7;
b10:
    v6_next = v9;
    goto b31;
b7:
    v69 = 0, memcpy(&v69, POINTER(AT(v34, 2)), 7);
    LOAD(64, v71, AT(v34, 9));
    STORE(64, v35, v71);
    LOAD(64, v73, AT(v34, 17));
    LOAD(64, v75, AT(v34, 25));
    STORE(64, v36, v75);
    LOAD(32, v77, AT(config, 16));
    v6_next = 249u;
    v11_next = 0u;
    if (v77 == 0ul) goto b32;
    if (v77 == 1ul) goto b12;
    goto b31;
b12:
    v11_next = 1u;
    goto b32;
b31:
    v6 = v6_next;
    v24_next = v6;
    goto b48;
b32:
    v11 = v11_next;
    LOAD(32, v79, AT(config, 20));
    LOAD(32, v81, AT(config, 24));
    LOAD(32, v83, AT(config, 28));
    LOAD(64, v84, v35);
    STORE(64, v43, v84);
    LOAD(64, v85, v36);
    STORE(64, v44, v85);
    v86 = v49 ? 1u : v2;
    v24_next = 253u;
    if ((_Bool)(v3 > 240u)) goto b48;
    v24_next = 253u;
    if ((_Bool)((uint16_t)((unsigned)v3 * 136u) > (uint16_t)((unsigned)(uint16_t)(v86) ^ 0xffffu))) goto b48;
    v21_next = 1u;
    if ((_Bool)(v3 == 0u)) goto b26;
    v13_next = 0u;
    v21_next = 3u;
    if ((_Bool)(v4 > (uint64_t)((uint64_t)((uint64_t)(v69) << 8ull) | (uint64_t)(v9)))) goto b26;
b15:
    v13 = v13_next;
    v14 = (uint16_t)((unsigned)v13 + 1u);
    v98 = v86 + v13 * 123u;
    memset(POINTER((uint16_t)(v5 + 4u)), 0u, (size_t)16ull);
    MOVE(v33, v5, (size_t)20u);
    STORE(8, v98, 0u);
    STORE(8, AT(v98, 1), 0u);
    MOVE((uint16_t)(v98 + 2u), v33, (size_t)20u);
    memset(POINTER((uint16_t)(v98 + 22u)), 0u, (size_t)37ull);
    STORE(64, AT(v98, 59), 0xffffffffffffffffull);
    memset(POINTER((uint16_t)(v98 + 67u)), 0u, (size_t)24u);
    STORE(64, AT(v98, 91), 0xffffffffffffffffull);
    memset(POINTER((uint16_t)(v98 + 99u)), 0u, (size_t)24u);
    v13_next = v14;
    if ((_Bool)(v14 == v3)) goto b19;
    goto b15;
b19:
    v108 = (uint32_t)(v3);
    v113 = v4 > (uint64_t)((uint64_t)((uint64_t)(v69) << 8ull) | (uint64_t)(v9));
    v17_next = (uint16_t)(v113 ? 3u : 7u);
    if (v113) goto b22;
    v114 = (uint64_t)(v69);
    v117 = (uint64_t)((uint64_t)(v114 << 8ull) | (uint64_t)(v9));
    v118 = (uint64_t)(v114 >> 24ull);
    v17_next = 3u;
    if ((_Bool)(v4 > (uint64_t)((uint64_t)(v118 << 32ull) | (uint64_t)(v117 & 0xffffffffull)))) goto b22;
    goto b27;
b22:
    v17 = v17_next;
    v21_next = v17;
    goto b26;
b27:
    STORE(8, v38, v11);
    STORE(8, AT(v38, 1), 1u);
    STORE(32, AT(v38, 2), v79);
    STORE(32, AT(v38, 6), v81);
    STORE(32, AT(v38, 10), v83);
    STORE(32, AT(v38, 14), 0ul);
    STORE(32, AT(v38, 18), 0ul);
    new_75(v42, v38);
    new_28((uint16_t)(v40 + 30u), v86, v108);
    STORE(8, v37, 1u);
    STORE(32, AT(v37, 1), v79);
    LOAD(32, v134, v37);
    LOAD(8, v136, AT(v37, 4));
    STORE(8, v39, v11);
    STORE(32, AT(v39, 1), v134);
    LOAD(16, v138, v39);
    MOVE(v41, (uint16_t)(v39 + 2u), (size_t)3u);
    LOAD(16, v143, AT(config, 48));
    LOAD(16, v145, AT(config, 50));
    STORE(16, AT(m, 0), 0x4457u);
    STORE(32, AT(m, 2), (uint32_t)((uint32_t)(v138) << 16ul));
    MOVE((uint16_t)(v0 + 6u), v41, (size_t)3u);
    STORE(8, AT(m, 9), v136);
    STORE(32, AT(m, 10), v81);
    STORE(32, AT(m, 14), v83);
    STORE(32, AT(m, 18), 0ul);
    STORE(32, AT(m, 22), 0ul);
    MOVE((uint16_t)(v0 + 26u), v42, (size_t)62u);
    memset(POINTER((uint16_t)(v0 + 88u)), 0u, (size_t)9u);
    STORE(8, AT(m, 97), 2u);
    MOVE((uint16_t)(v0 + 98u), v40, (size_t)44u);
    STORE(32, AT(m, 142), (uint32_t)(v117));
    STORE(32, AT(m, 146), (uint32_t)(v118));
    LOAD(64, v160, v43);
    STORE(64, AT(m, 150), v160);
    STORE(64, AT(m, 158), v73);
    LOAD(64, v163, v44);
    STORE(64, AT(m, 166), v163);
    STORE(64, AT(m, 174), (uint64_t)(v73 ^ v4));
    memset(POINTER((uint16_t)(v0 + 182u)), 0u, (size_t)16u);
    STORE(16, AT(m, 198), v143);
    STORE(16, AT(m, 200), v145);
    STORE(16, AT(m, 202), 0u);
    STORE(16, AT(m, 204), 0u);
    v24_next = 0u;
    goto b48;
b26:
    v21 = v21_next;
    LOAD(8, v25, (uint16_t)((uintptr_t)&data_12 + v21));
    v24_next = v25;
b48:
    v24 = v24_next;
    return (dwell_status)(uint32_t)((int8_t)v24);
}

dwell_status dwell_meter_longest(const dwell_meter *m, dwell_hold *out) {
    uint16_t v0, v1, v13, v15;
    uint32_t v31;
    uint64_t v25, v27, v29;
    uint8_t v3_next, v18, v21, v23, v3;
    v0 = (uint16_t)(uintptr_t)m;
    v1 = (uint16_t)(uintptr_t)out;
    v3_next = 254u;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0u) | (_Bool)(v1 == 0u)) & 1)) goto b12;
    LOAD(16, v13, AT(m, 0));
    v3_next = 248u;
    if ((_Bool)(v13 == 0x4457u)) goto b4;
    goto b12;
b4:
    LOAD(16, v15, AT(m, 2));
    v3_next = 255u;
    if ((_Bool)(v15 < 0x7fffu)) goto b8;
    goto b12;
b8:
    LOAD(8, v18, AT(m, 97));
    v3_next = 255u;
    if ((_Bool)(v18 == 2u)) goto b12;
    LOAD(8, v21, AT(m, 98));
    LOAD(8, v23, AT(m, 99));
    LOAD(64, v25, AT(m, 100));
    LOAD(64, v27, AT(m, 108));
    LOAD(64, v29, AT(m, 116));
    LOAD(32, v31, AT(m, 124));
    STORE(8, AT(out, 0), (uint8_t)(v25));
    memcpy(POINTER(AT(out, 1)), &(uint64_t){(uint64_t)(((uint64_t)(v25 >> 8ull)) & 0xffffffffffffffull)}, 7);
    STORE(64, AT(out, 8), v27);
    STORE(32, AT(out, 16), v31);
    STORE(32, AT(out, 20), (uint32_t)((uint8_t)((unsigned)(uint8_t)((unsigned)(uint8_t)((unsigned)v21 << 1u) | (uint8_t)((unsigned)v23 << 2u)) | v18)));
    STORE(64, AT(out, 24), v29);
    v3_next = 0u;
b12:
    v3 = v3_next;
    return (dwell_status)(uint32_t)((int8_t)v3);
}

dwell_status dwell_meter_longest_open(const dwell_meter *m, dwell_hold *out) {
    _Bool v71;
    uint16_t v0, v1, v2, v40, v41, v46, v49, v52, v53, v56, v78;
    uint32_t v11_next, v19_next, v21_next, v20_next, v30_next, v11, v19, v21, v54, v23, v20, v12, v30;
    uint64_t v3_next, v7_next, v9_next, v26_next, v28_next, v29_next, v3, v7, v9, v61, v4, v8, v10, v26, v28, v29;
    uint8_t v13_next, v15_next, v17_next, v31_next, v32_next, v33_next, v34_next, v13, v15, v17, v63, v18, v14, v16, v31, v32;
    uint8_t v33, v34;
    union { uint8_t bytes[31]; uint8_t aligned; } v40_memory, v41_memory;
    union { uint8_t bytes[6]; uint8_t aligned; } v2_memory;
    v0 = (uint16_t)(uintptr_t)m;
    v1 = (uint16_t)(uintptr_t)out;
    v2 = (uintptr_t)&v2_memory;
    v40 = (uintptr_t)&v40_memory;
    v41 = (uintptr_t)&v41_memory;
    v34_next = 254u;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0u) | (_Bool)(v1 == 0u)) & 1)) goto b45;
    LOAD(16, v46, AT(m, 0));
    v34_next = 248u;
    if ((_Bool)(v46 == 0x4457u)) goto b39;
    goto b45;
b39:
    LOAD(16, v49, AT(m, 2));
    v34_next = 255u;
    if ((_Bool)(v49 < 0x7fffu)) goto b6;
    goto b45;
b6:
    STORE(16, AT(m, 2), (uint16_t)((unsigned)v49 + 1u));
    v52 = v0 + 4u;
    v53 = v0 + 128u;
    v3_next = 0ull;
    v7_next = 0ull;
    v9_next = 0ull;
    v11_next = 0ul;
    v13_next = 0u;
    v15_next = 0u;
    v17_next = 2u;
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
    v21_next = v19;
b27:
    v21 = v21_next;
    next_29(v2, v53, 0u, 0u, v21);
    LOAD(32, v54, v2);
    LOAD(16, v56, AT(v2, 4));
    v26_next = v3;
    v28_next = v7;
    v29_next = v9;
    v30_next = v11;
    v31_next = v13;
    v32_next = v15;
    v33_next = v17;
    if ((_Bool)(v56 == 0u)) goto b35;
    v23 = (uint32_t)(v54 + 1ul);
    LOAD(64, v61, AT(m, 182));
    hold_until_54(v41, (uint16_t)(v56 + 22u), v54, v61);
    LOAD(8, v63, AT(v56, 41));
    if ((_Bool)(v63 > 1u)) goto b25;
    goto b24;
b25:
    STORE(8, v40, v17);
    STORE(8, AT(v40, 1), v13);
    STORE(8, AT(v40, 2), v15);
    STORE(64, AT(v40, 3), v3);
    STORE(64, AT(v40, 11), v7);
    STORE(64, AT(v40, 19), v9);
    STORE(32, AT(v40, 27), v11);
    v71 = is_longer_58(v52, v41, v40);
    v20_next = v23;
    if (v71) goto b5;
b24:
    v21_next = v23;
    goto b27;
b5:
    v20 = v20_next;
    LOAD(8, v18, v41);
    LOAD(8, v14, AT(v41, 1));
    LOAD(8, v16, AT(v41, 2));
    LOAD(64, v4, AT(v41, 3));
    LOAD(64, v8, AT(v41, 11));
    LOAD(64, v10, AT(v41, 19));
    LOAD(32, v12, AT(v41, 27));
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
    v26 = v26_next;
    v28 = v28_next;
    v29 = v29_next;
    v30 = v30_next;
    v31 = v31_next;
    v32 = v32_next;
    v33 = v33_next;
    LOAD(16, v78, AT(m, 2));
    STORE(16, AT(m, 2), (uint16_t)((unsigned)v78 + 0xffffu));
    v34_next = 255u;
    if ((_Bool)(v33 == 2u)) goto b45;
    STORE(8, AT(out, 0), (uint8_t)(v26));
    memcpy(POINTER(AT(out, 1)), &(uint64_t){(uint64_t)(((uint64_t)(v26 >> 8ull)) & 0xffffffffffffffull)}, 7);
    STORE(64, AT(out, 8), v28);
    STORE(32, AT(out, 16), v30);
    STORE(32, AT(out, 20), (uint32_t)((uint8_t)((unsigned)(uint8_t)((unsigned)(uint8_t)((unsigned)v32 << 2u) | (uint8_t)((unsigned)v31 << 1u)) | v33)));
    STORE(64, AT(out, 24), v29);
    v34_next = 0u;
b45:
    v34 = v34_next;
    return (dwell_status)(uint32_t)((int8_t)v34);
}

dwell_status dwell_meter_next_due(const dwell_meter *m, uint64_t *ticks) {
    _Bool v3_next, v62, v3;
    uint16_t v0, v1, v2, v48, v51, v55, v56, v87, v106;
    uint32_t v24_next, v58, v61, v66, v73, v24, v85, v98;
    uint64_t v6_next, v8_next, v10_next, v11_next, v18_next, v26_next, v33_next, v77, v7, v9, v15, v6, v8, v10, v12, v11;
    uint64_t v21, v18, v90, v92, v93, v99, v102, v104, v26, v33;
    uint8_t v16_next, v23_next, v28_next, v29_next, v36_next, v37_next, v70, v16, v23, v94, v28, v29, v36, v37;
    union { uint8_t bytes[6]; uint8_t aligned; } v2_memory;
    v0 = (uint16_t)(uintptr_t)m;
    v1 = (uint16_t)(uintptr_t)ticks;
    v2 = (uintptr_t)&v2_memory;
    v37_next = 254u;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0u) | (_Bool)(v1 == 0u)) & 1)) goto b47;
    LOAD(16, v48, AT(m, 0));
    v37_next = 248u;
    if ((_Bool)(v48 == 0x4457u)) goto b38;
    goto b47;
b38:
    LOAD(16, v51, AT(m, 2));
    v37_next = 255u;
    if ((_Bool)(v51 < 0x7fffu)) goto b53;
    goto b47;
b53:
    STORE(16, AT(m, 2), (uint16_t)((unsigned)v51 + 1u));
    v55 = v0 + 4u;
    v56 = v0 + 128u;
    LOAD(32, v58, AT(m, 134));
    LOAD(32, v61, AT(m, 138));
    v62 = v61 == 0ul;
    if ((_Bool)((_Bool)(v58 == 0ul) ? v62 : 0u)) goto b42;
    goto b64;
b42:
    STORE(16, AT(m, 2), v51);
    v37_next = 255u;
    goto b47;
b64:
    LOAD(32, v66, AT(m, 22));
    if ((_Bool)(v66 == 0ul)) goto b68;
    goto b5;
b68:
    LOAD(8, v70, AT(m, 27));
    if ((_Bool)((v70) & 1)) goto b5;
    goto b4;
b5:
    LOAD(32, v73, AT(m, 22));
    LOAD(64, v77, AT(m, 80));
    v7 = (_Bool)(v73 == 0ul) ? v77 : (uint64_t)(v73);
    LOAD(64, v9, AT(m, 166));
    v3_next = 1u;
    v6_next = v7;
    v8_next = v9;
    v10_next = v7;
    if ((_Bool)(v9 == 0ull)) goto b14;
    goto b13;
b4:
    LOAD(64, v15, AT(m, 166));
    v3_next = 0u;
    v6_next = 0ull;
    v11_next = v15;
    v16_next = 1u;
    if ((_Bool)(v15 == 0ull)) goto b14;
    goto b22;
b14:
    v3 = v3_next;
    v6 = v6_next;
    v11_next = v6;
    v16_next = (uint8_t)(v3);
    goto b22;
b13:
    v8 = v8_next;
    v10 = v10_next;
    v12 = (uint64_t)(v10 < v8 ? v10 : v8);
    v11_next = v12;
    v16_next = 1u;
b22:
    v11 = v11_next;
    v16 = v16_next;
    v21 = (_Bool)((v16) & 1) ? (uint64_t)(v11 >> 1ull) : 0ull;
    v18_next = v21;
    v23_next = v16;
    v24_next = 0ul;
    v29_next = (uint8_t)(v21);
    v33_next = (uint64_t)(((uint64_t)(v21 >> 8ull)) & 0xffffffffffffffull);
    v36_next = v16;
    if (v62) goto b43;
b27:
    v18 = v18_next;
    v23 = v23_next;
    v24 = v24_next;
    next_29(v2, v56, 1u, 0u, v24);
    LOAD(32, v85, v2);
    LOAD(16, v87, AT(v2, 4));
    v26_next = v18;
    v28_next = v23;
    if ((_Bool)(v87 == 0u)) goto b32;
    LOAD(64, v90, AT(m, 182));
    LOAD(64, v92, AT(v87, 14));
    v93 = (uint64_t)(v90 - v92);
    LOAD(8, v94, v87);
    LOAD(32, v98, (uint16_t)(v55 + (uint16_t)((_Bool)((v94) & 1) ? 2u : 6u)));
    v99 = (uint64_t)(v98);
    v102 = (_Bool)((int64_t)v93 < (int64_t)v99) ? (uint64_t)(v99 - v93) : 0ull;
    v104 = (uint64_t)(v102 < v18 ? v102 : v18);
    v18_next = (uint64_t)((_Bool)((v23) & 1) ? v104 : v102);
    v23_next = 1u;
    v24_next = (uint32_t)(v85 + 1ul);
    goto b27;
b32:
    v26 = v26_next;
    v28 = v28_next;
    v29_next = (uint8_t)(v26);
    v33_next = (uint64_t)(((uint64_t)(v26 >> 8ull)) & 0xffffffffffffffull);
    v36_next = v28;
b43:
    v29 = v29_next;
    v33 = v33_next;
    v36 = v36_next;
    LOAD(16, v106, AT(m, 2));
    STORE(16, AT(m, 2), (uint16_t)((unsigned)v106 + 0xffffu));
    v37_next = 255u;
    if ((_Bool)((v36) & 1)) goto b39;
    goto b47;
b39:
    STORE(64, AT(ticks, 0), (uint64_t)((uint64_t)((uint64_t)(v33) << 8ull) | (uint64_t)(v29)));
    v37_next = 0u;
b47:
    v37 = v37_next;
    return (dwell_status)(uint32_t)((int8_t)v37);
}

dwell_status dwell_meter_resync(dwell_meter *m, uint64_t now) {
    uint16_t v0, v3_next, v2, v15, v16, v19, v21, v22, v41, v6, v3, v48, v4, v52;
    uint32_t v46, v51;
    uint64_t v1, v32, v34, v35, v38;
    uint8_t v8_next, v28, v10, v8;
    union { uint8_t bytes[17]; uint8_t aligned; } v15_memory;
    union { uint8_t bytes[6]; uint8_t aligned; } v2_memory, v16_memory;
    v0 = (uint16_t)(uintptr_t)m;
    v1 = (uint64_t)now;
    v2 = (uintptr_t)&v2_memory;
    v15 = (uintptr_t)&v15_memory;
    v16 = (uintptr_t)&v16_memory;
    v8_next = 254u;
    if ((_Bool)(v0 == 0u)) goto b18;
    LOAD(16, v19, AT(m, 0));
    v8_next = 248u;
    if ((_Bool)(v19 == 0x4457u)) goto b12;
    goto b18;
b12:
    v21 = v0 + 2u;
    LOAD(16, v22, AT(m, 2));
    v8_next = 247u;
    if ((_Bool)(v22 == 0u)) goto b24;
    goto b18;
b24:
    STORE(16, v16, v21);
    STORE(16, AT(v16, 2), v21);
    STORE(16, AT(v16, 4), v21);
    STORE(16, AT(m, 2), 0xffffu);
    place_76(v15, (uint16_t)(v0 + 142u), v1);
    LOAD(8, v28, v15);
    if ((_Bool)((v28) & 1)) goto b11;
    LOAD(64, v32, AT(v15, 1));
    LOAD(64, v34, AT(v15, 9));
    v35 = (uint64_t)((int64_t)v34 > (int64_t)0ull ? v34 : 0ull);
    STORE(64, AT(m, 174), v32);
    LOAD(64, v38, AT(m, 182));
    STORE(64, AT(m, 182), (uint64_t)(v38 + v35));
    STORE(8, AT(m, 26), 0u);
    cross_gap_21((uint16_t)(v0 + 4u), v32);
    LOAD(16, v41, AT(m, 2));
    STORE(16, AT(m, 2), (uint16_t)((unsigned)v41 + 1u));
    visit_35(v16, 1u, 0u, 2u);
    LOAD(16, v6, AT(m, 2));
    v3_next = v6;
    v8_next = 0u;
    if ((_Bool)(v6 < 0x7fffu)) goto b14;
    goto b18;
b14:
    v3 = v3_next;
    STORE(16, AT(m, 2), (uint16_t)((unsigned)v3 + 1u));
    next_29(v2, (uint16_t)(v0 + 128u), 0u, 0u, 0ul);
    LOAD(32, v46, v2);
    LOAD(16, v48, AT(v2, 4));
    STORE(16, AT(m, 2), v3);
    v8_next = 0u;
    if ((_Bool)(v48 == 0u)) goto b18;
    release_37(v16, v46);
    LOAD(16, v4, AT(m, 2));
    v3_next = v4;
    v8_next = 0u;
    if ((_Bool)(v4 < 0x7fffu)) goto b14;
    goto b18;
b11:
    LOAD(32, v51, AT(v15, 1));
    LOAD(16, v52, AT(m, 2));
    STORE(16, AT(m, 2), (uint16_t)((unsigned)v52 + 1u));
    LOAD(8, v10, (uint16_t)((uintptr_t)&data_12 + (uint16_t)(v51)));
    v8_next = v10;
b18:
    v8 = v8_next;
    return (dwell_status)(uint32_t)((int8_t)v8);
}

dwell_status dwell_meter_scan(dwell_meter *m, const uint32_t *down_bits, size_t words, uint64_t now) {
    _Bool v30_next, v53, v31, v30;
    uint16_t v0, v1, v2, v18_next, v23_next, v28_next, v4, v50, v51, v52, v59, v61, v62, v24, v72, v76;
    uint16_t v18, v144, v146, v147, v23, v28, v150, v29, v151, v183, v201, v250, v253;
    uint32_t v75, v96, v99, v104, v111, v114, v127, v134, v136, v145, v153, v154, v168, v212, v214, v215;
    uint32_t v227, v230, v247, v252;
    uint64_t v3, v8_next, v15_next, v89, v91, v11, v119, v122, v124, v125, v9, v131, v8, v15, v161, v172;
    uint64_t v185, v187, v188, v203, v207, v209, v218, v235, v237;
    uint8_t v5_next, v14_next, v21_next, v33_next, v37_next, v43_next, v85, v5, v14, v141, v21, v164, v33, v177, v189, v190;
    uint8_t v193, v194, v197, v220, v222, v242, v245, v38, v37, v43;
    union { uint8_t bytes[17]; uint8_t aligned; } v51_memory;
    union { uint8_t bytes[24]; uint8_t aligned; } v50_memory;
    union { uint8_t bytes[6]; uint8_t aligned; } v52_memory;
    union { uint8_t bytes[8]; uint8_t aligned; } v4_memory;
    v0 = (uint16_t)(uintptr_t)m;
    v1 = (uint16_t)(uintptr_t)down_bits;
    v2 = (uint16_t)words;
    v3 = (uint64_t)now;
    v4 = (uintptr_t)&v4_memory;
    v50 = (uintptr_t)&v50_memory;
    v51 = (uintptr_t)&v51_memory;
    v52 = (uintptr_t)&v52_memory;
    v53 = v1 == 0u;
    v43_next = 254u;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0u) | (_Bool)(((unsigned)v53 & (_Bool)(v2 != 0u)) & 1)) & 1)) goto b58;
    LOAD(16, v59, AT(m, 0));
    v43_next = 248u;
    if ((_Bool)(v59 == 0x4457u)) goto b48;
    goto b58;
b48:
    v61 = v0 + 2u;
    LOAD(16, v62, AT(m, 2));
    v43_next = 247u;
    if ((_Bool)(v62 == 0u)) goto b44;
    goto b58;
b44:
    v24 = v53 ? 1u : v1;
    v43_next = 253u;
    if ((_Bool)(v2 > 0x1fffu)) goto b58;
    v43_next = 253u;
    if ((_Bool)((uint16_t)((unsigned)v2 << 2u) > (uint16_t)((unsigned)(uint16_t)(v24) ^ 0xffffu))) goto b58;
    STORE(16, v52, v61);
    STORE(16, AT(v52, 2), v61);
    STORE(16, AT(v52, 4), v61);
    STORE(16, AT(m, 2), 0xffffu);
    v72 = v0 + 4u;
    LOAD(32, v75, AT(m, 130));
    v76 = (uint16_t)(v75);
    if ((_Bool)(v2 == (uint16_t)((unsigned)(uint16_t)((unsigned)v76 >> 5u) + (uint16_t)((_Bool)((uint16_t)((unsigned)v76 & 31u) != 0u))))) goto b83;
    STORE(16, AT(m, 2), 0u);
    v37_next = 253u;
    goto b45;
b83:
    place_76(v51, (uint16_t)(v0 + 142u), v3);
    LOAD(8, v85, v51);
    if ((_Bool)((v85) & 1)) goto b39;
    LOAD(64, v89, AT(v51, 1));
    LOAD(64, v91, AT(v51, 9));
    v11 = (uint64_t)((int64_t)v91 < 0 ? 0u - v91 : v91);
    if ((_Bool)((int64_t)v91 > (int64_t)0xffffffffffffffffull)) goto b93;
    LOAD(32, v96, AT(m, 134));
    LOAD(32, v99, AT(m, 138));
    if ((_Bool)((_Bool)(v96 == 0ul) ? (_Bool)(v99 == 0ul) : 0u)) goto b102;
    goto b13;
b93:
    LOAD(32, v104, AT(m, 22));
    if ((_Bool)(((unsigned)(_Bool)(v104 != 0ul) & (_Bool)(v11 > (uint64_t)(v104))) & 1)) goto b109;
    goto b7;
b109:
    LOAD(32, v111, AT(m, 134));
    LOAD(32, v114, AT(m, 138));
    if ((_Bool)((_Bool)(v111 != 0ul) ? 1u : (_Bool)(v114 != 0ul))) goto b6;
b7:
    STORE(64, AT(m, 174), v89);
    LOAD(64, v119, AT(m, 182));
    STORE(64, AT(m, 182), (uint64_t)(v119 + v91));
    v5_next = 0u;
    goto b10;
b6:
    cross_gap_21(v72, v89);
    v5_next = 2u;
b10:
    v5 = v5_next;
    LOAD(64, v122, AT(m, 182));
    LOAD(64, v124, AT(m, 46));
    v125 = (uint64_t)(v122 - v124);
    v9 = (uint64_t)((int64_t)v125 > (int64_t)0ull ? v125 : 0ull);
    v8_next = v9;
    v14_next = v5;
    goto b16;
b13:
    LOAD(32, v127, AT(m, 22));
    LOAD(64, v131, AT(m, 80));
    v8_next = v11;
    v14_next = 0u;
    if ((_Bool)(v11 > (uint64_t)((_Bool)(v127 == 0ul) ? v131 : (uint64_t)(v127)))) goto b102;
    goto b16;
b102:
    LOAD(32, v134, AT(m, 134));
    LOAD(32, v136, AT(m, 138));
    if ((_Bool)((_Bool)(v134 != 0ul) ? 1u : (_Bool)(v136 != 0ul))) goto b17;
    STORE(64, AT(m, 174), v89);
    v8_next = v11;
    v14_next = 0u;
    goto b16;
b17:
    cross_gap_21(v72, v89);
    v15_next = v11;
    v18_next = (uint16_t)(v0 + 26u);
    v21_next = 2u;
    goto b25;
b16:
    v8 = v8_next;
    v14 = v14_next;
    LOAD(8, v141, AT(m, 26));
    v15_next = v8;
    v18_next = (uint16_t)(v0 + 26u);
    v21_next = (uint8_t)((_Bool)((_Bool)(v14 != 0u) ? 1u : (_Bool)((v141) & 1)) ? v14 : 1u);
b25:
    v15 = v15_next;
    v18 = v18_next;
    v21 = v21_next;
    LOAD(16, v144, AT(m, 128));
    LOAD(32, v145, AT(m, 130));
    v146 = (uint16_t)(v145);
    v147 = v24 + v2 * 4u;
    v23_next = v24;
    v28_next = 0u;
b32:
    v23 = v23_next;
    v28 = v28_next;
    v31 = ((unsigned)(_Bool)(v23 == v147) | (_Bool)(v28 >= v146)) & 1;
    v30_next = v31;
    if (v31) goto b36;
    v150 = v144 + v28 * 123u;
    v29 = (uint16_t)((unsigned)v28 + 32u);
    v151 = (uint16_t)(v29 > v146 ? 0u + v29 - v146 : 0);
    LOAD(32, v153, AT(v150, 115));
    LOAD(32, v154, v23);
    v23_next = (uint16_t)(v23 + 4u);
    v28_next = v29;
    v30_next = v31;
    if ((_Bool)((uint32_t)((uint32_t)(v154 ^ v153) << ((uint32_t)((uint16_t)((unsigned)v151 & 31u)) & 31ul)) == 0ul)) goto b32;
b36:
    v30 = v30_next;
    LOAD(64, v161, AT(m, 182));
    STORE(64, AT(m, 46), v161);
    LOAD(8, v164, AT(m, 27));
    v33_next = 0u;
    if ((_Bool)((v164) & 1)) goto b35;
    goto b166;
b35:
    LOAD(32, v168, AT(m, 22));
    LOAD(64, v172, AT(m, 80));
    v33_next = (uint8_t)((_Bool)(v15 > (uint64_t)((_Bool)(v168 == 0ul) ? v172 : (uint64_t)(v168))));
b166:
    v33 = v33_next;
    STORE(8, AT(m, 28), v33);
    STORE(64, AT(m, 29), v15);
    LOAD(8, v177, v18);
    STORE(8, v18, 1u);
    if ((_Bool)(((unsigned)(_Bool)(v15 != 0ull) & (_Bool)((v177) & 1)) & 1)) goto b181;
    goto b182;
b181:
    v183 = v0 + 37u;
    LOAD(64, v185, AT(m, 38));
    LOAD(64, v187, AT(m, 29));
    v188 = (uint64_t)(v187 > v185 ? v187 : v185);
    STORE(64, AT(m, 38), v188);
    LOAD(8, v189, AT(m, 28));
    LOAD(8, v190, AT(m, 37));
    STORE(8, AT(m, 37), (uint8_t)((unsigned)v190 | v189));
    LOAD(8, v193, AT(m, 54));
    v194 = (uint8_t)((unsigned)v193 + 1u);
    STORE(8, AT(m, 54), v194);
    LOAD(8, v197, AT(m, 55));
    STORE(8, AT(m, 55), (uint8_t)((unsigned)v197 + (uint8_t)(v30)));
    if ((_Bool)(v194 == 16u)) goto b200;
    goto b182;
b200:
    v201 = v0 + 56u;
    MOVE(v50, v201, (size_t)24u);
    LOAD(64, v203, AT(m, 38));
    if ((_Bool)(v203 == 0ull)) goto b205;
    LOAD(64, v207, v50);
    LOAD(64, v209, AT(v50, 8));
    STORE(64, v50, v203);
    STORE(64, AT(v50, 8), v207);
    STORE(64, AT(v50, 16), v209);
b205:
    MOVE(v201, v50, (size_t)24u);
    LOAD(32, v212, AT(m, 6));
    LOAD(32, v214, AT(m, 10));
    v215 = (uint32_t)(v214 > v212 ? v214 : v212);
    longest_step_57(v4, v50, (uint64_t)((uint64_t)(v215) << 3ull));
    LOAD(64, v218, v4);
    STORE(64, AT(m, 80), v218);
    LOAD(8, v220, AT(m, 55));
    LOAD(8, v222, AT(m, 27));
    STORE(8, AT(m, 27), (uint8_t)((_Bool)(((unsigned)(_Bool)(v220 > 11u) | (_Bool)((v222) & 1)) & 1)));
    STORE(8, AT(m, 54), 0u);
    STORE(8, AT(m, 55), 0u);
    memset(POINTER(v183), 0u, (size_t)9u);
b182:
    LOAD(32, v227, AT(m, 134));
    LOAD(32, v230, AT(m, 138));
    if ((_Bool)((_Bool)(v227 == 0ul) ? (_Bool)(v230 == 0ul) : 0u)) goto b42;
    LOAD(64, v235, AT(m, 89));
    LOAD(64, v237, AT(m, 29));
    if ((_Bool)(v235 < v237)) goto b239;
    LOAD(8, v242, AT(m, 88));
    if ((_Bool)((v242) & 1)) goto b42;
    LOAD(8, v245, AT(m, 28));
    if ((_Bool)((v245) & 1)) goto b239;
    goto b42;
b239:
    show_step_22(v72);
b42:
    LOAD(32, v247, AT(m, 138));
    LOAD(16, v250, AT(m, 2));
    STORE(16, AT(m, 2), (uint16_t)((unsigned)v250 + 1u));
    v37_next = 0u;
    if ((_Bool)(v30 ? (_Bool)(v247 == 0ul) : 0u)) goto b45;
    visit_35(v52, v24, v2, v21);
    v37_next = 0u;
    goto b45;
b39:
    LOAD(32, v252, AT(v51, 1));
    LOAD(16, v253, AT(m, 2));
    STORE(16, AT(m, 2), (uint16_t)((unsigned)v253 + 1u));
    LOAD(8, v38, (uint16_t)((uintptr_t)&data_12 + (uint16_t)(v252)));
    v37_next = v38;
b45:
    v37 = v37_next;
    v43_next = v37;
b58:
    v43 = v43_next;
    return (dwell_status)(uint32_t)((int8_t)v43);
}

dwell_status dwell_meter_set_limits(dwell_meter *m, uint32_t min_pulse, uint32_t max_step) {
    uint16_t v0, v4_next, v16, v18, v4, v34;
    uint32_t v1, v2, v21, v23, v24;
    uint64_t v29;
    uint8_t v8_next, v9, v8;
    v0 = (uint16_t)(uintptr_t)m;
    v1 = (uint32_t)min_pulse;
    v2 = (uint32_t)max_step;
    v8_next = 254u;
    if ((_Bool)(v0 == 0u)) goto b15;
    LOAD(16, v16, AT(m, 0));
    v8_next = 248u;
    if ((_Bool)(v16 == 0x4457u)) goto b12;
    goto b15;
b12:
    LOAD(16, v18, AT(m, 2));
    v8_next = 247u;
    if ((_Bool)(v18 == 0u)) goto b7;
    goto b15;
b7:
    STORE(16, AT(m, 2), 0xffffu);
    LOAD(32, v21, AT(m, 6));
    LOAD(32, v23, AT(m, 10));
    v24 = (uint32_t)(v23 < v21 ? v23 : v21);
    v4_next = 4u;
    if ((_Bool)(((unsigned)(_Bool)(v2 == 1ul) | (_Bool)(v1 > v24)) & 1)) goto b10;
    LOAD(64, v29, AT(m, 142));
    v4_next = 4u;
    if ((_Bool)(v29 < (uint64_t)(v2))) goto b10;
    STORE(32, AT(m, 18), v1);
    STORE(32, AT(m, 22), v2);
    v4_next = 7u;
b10:
    v4 = v4_next;
    LOAD(16, v34, AT(m, 2));
    STORE(16, AT(m, 2), (uint16_t)((unsigned)v34 + 1u));
    LOAD(8, v9, (uint16_t)((uintptr_t)&data_13 + v4));
    v8_next = v9;
b15:
    v8 = v8_next;
    return (dwell_status)(uint32_t)((int8_t)v8);
}

dwell_status dwell_meter_set_on_burst(dwell_meter *m, void (*on_burst)(void *user, const dwell_burst *burst), void *user) {
    uint16_t v0, v1, v2, v11, v13;
    uint8_t v4_next, v4;
    v0 = (uint16_t)(uintptr_t)m;
    v1 = (uint16_t)(uintptr_t)on_burst;
    v2 = (uint16_t)(uintptr_t)user;
    v4_next = 254u;
    if ((_Bool)(v0 == 0u)) goto b10;
    LOAD(16, v11, AT(m, 0));
    v4_next = 248u;
    if ((_Bool)(v11 == 0x4457u)) goto b6;
    goto b10;
b6:
    LOAD(16, v13, AT(m, 2));
    v4_next = 247u;
    if ((_Bool)(v13 == 0u)) goto b5;
    goto b10;
b5:
    STORE(16, AT(m, 202), v1);
    STORE(16, AT(m, 204), v2);
    v4_next = 0u;
b10:
    v4 = v4_next;
    return (dwell_status)(uint32_t)((int8_t)v4);
}

dwell_status dwell_meter_set_strict(dwell_meter *m, uint32_t strict) {
    uint16_t v0, v11, v13;
    uint32_t v1;
    uint8_t v3_next, v3;
    v0 = (uint16_t)(uintptr_t)m;
    v1 = (uint32_t)strict;
    v3_next = 254u;
    if ((_Bool)(v0 == 0u)) goto b10;
    LOAD(16, v11, AT(m, 0));
    v3_next = 248u;
    if ((_Bool)(v11 == 0x4457u)) goto b7;
    goto b10;
b7:
    LOAD(16, v13, AT(m, 2));
    v3_next = 247u;
    if ((_Bool)(v13 == 0u)) goto b6;
    goto b10;
b6:
    v3_next = 249u;
    if ((_Bool)(v1 > 1ul)) goto b10;
    STORE(8, AT(m, 5), (uint8_t)((_Bool)(v1 == 1ul)));
    v3_next = 0u;
b10:
    v3 = v3_next;
    return (dwell_status)(uint32_t)((int8_t)v3);
}

dwell_status dwell_meter_stats(const dwell_meter *m, uint32_t key, dwell_key_stats *out) {
    _Bool v45;
    uint16_t v0, v2, v3, v24, v27, v33, v39, v40, v78;
    uint32_t v1, v4_next, v8_next, v35, v4, v8, v59, v67, v69, v71, v73, v75;
    uint64_t v10_next, v42, v48, v54, v55, v11, v10, v57, v61, v63, v65, v77, v90;
    uint8_t v14_next, v44, v51, v14;
    union { uint8_t bytes[31]; uint8_t aligned; } v3_memory;
    v0 = (uint16_t)(uintptr_t)m;
    v1 = (uint32_t)key;
    v2 = (uint16_t)(uintptr_t)out;
    v3 = (uintptr_t)&v3_memory;
    v14_next = 254u;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0u) | (_Bool)(v2 == 0u)) & 1)) goto b23;
    LOAD(16, v24, AT(m, 0));
    v14_next = 248u;
    if ((_Bool)(v24 == 0x4457u)) goto b19;
    goto b23;
b19:
    LOAD(16, v27, AT(m, 2));
    v14_next = 250u;
    if ((_Bool)(v27 < 0x7fffu)) goto b29;
    goto b23;
b29:
    STORE(16, AT(m, 2), (uint16_t)((unsigned)v27 + 1u));
    if ((_Bool)(v1 > 0xfffful)) goto b18;
    v33 = (uint16_t)(v1);
    LOAD(32, v35, AT(m, 130));
    if ((_Bool)(v33 < (uint16_t)(v35))) goto b7;
b18:
    STORE(16, AT(m, 2), v27);
    v14_next = 250u;
    goto b23;
b7:
    LOAD(16, v39, AT(m, 128));
    v40 = v39 + v33 * 123u;
    LOAD(64, v42, AT(m, 182));
    LOAD(8, v44, AT(v40, 41));
    v45 = v44 > 1u;
    v4_next = 0ul;
    v8_next = 0ul;
    if (v45) goto b6;
    goto b13;
b6:
    hold_until_54(v3, (uint16_t)(v40 + 22u), 0ul, v42);
    LOAD(64, v48, AT(v3, 11));
    v4_next = (uint32_t)(v48);
    v8_next = (uint32_t)((uint64_t)(v48 >> 32ull));
b13:
    v4 = v4_next;
    v8 = v8_next;
    LOAD(8, v51, AT(v40, 1));
    v10_next = 0ull;
    if ((_Bool)(v51 == 0u)) goto b16;
    LOAD(64, v54, AT(v40, 6));
    v55 = (uint64_t)(v42 - v54);
    v11 = (uint64_t)((int64_t)v55 > (int64_t)0ull ? v55 : 0ull);
    v10_next = v11;
b16:
    v10 = v10_next;
    LOAD(64, v57, AT(v40, 51));
    LOAD(32, v59, AT(v40, 87));
    LOAD(64, v61, AT(v40, 59));
    LOAD(64, v63, AT(v40, 67));
    LOAD(64, v65, AT(v40, 75));
    LOAD(32, v67, AT(v40, 103));
    LOAD(32, v69, AT(v40, 107));
    LOAD(32, v71, AT(v40, 99));
    LOAD(32, v73, AT(v40, 111));
    LOAD(32, v75, AT(v40, 83));
    LOAD(64, v77, AT(v40, 91));
    LOAD(16, v78, AT(m, 2));
    STORE(16, AT(m, 2), (uint16_t)((unsigned)v78 + 0xffffu));
    v90 = (uint64_t)(v77 > 1ull ? v77 : 1ull);
    STORE(8, AT(out, 0), (uint8_t)(v57));
    memcpy(POINTER(AT(out, 1)), &(uint64_t){(uint64_t)(((uint64_t)(v57 >> 8ull)) & 0xffffffffffffffull)}, 7);
    STORE(64, AT(out, 8), (uint64_t)((_Bool)(v59 == 0ul) ? 0ull : v61));
    STORE(64, AT(out, 16), v63);
    STORE(64, AT(out, 24), (uint64_t)(v45 ? (uint64_t)((uint64_t)((uint64_t)(v8) << 32ull) | (uint64_t)(v4)) : 0ull));
    STORE(64, AT(out, 32), v10);
    STORE(32, AT(out, 40), v59);
    STORE(32, AT(out, 44), v67);
    STORE(32, AT(out, 48), v69);
    STORE(32, AT(out, 52), v71);
    STORE(32, AT(out, 56), v73);
    STORE(32, AT(out, 60), (uint32_t)(v45));
    STORE(64, AT(out, 64), (uint64_t)(v75));
    STORE(64, AT(out, 72), (uint64_t)((_Bool)(v77 == 0xffffffffffffffffull) ? 0ull : v90));
    STORE(64, AT(out, 80), v65);
    v14_next = 0u;
b23:
    v14 = v14_next;
    return (dwell_status)(uint32_t)((int8_t)v14);
}

dwell_status dwell_meter_tick(dwell_meter *m, uint64_t now) {
    _Bool v50;
    uint16_t v0, v15, v16, v19, v20, v21, v26, v59, v67, v70;
    uint32_t v36, v45, v48, v65, v69;
    uint64_t v1, v32, v34, v41, v57, v62;
    uint8_t v3_next, v6_next, v28, v3, v8, v6;
    union { uint8_t bytes[17]; uint8_t aligned; } v15_memory;
    union { uint8_t bytes[6]; uint8_t aligned; } v16_memory;
    v0 = (uint16_t)(uintptr_t)m;
    v1 = (uint64_t)now;
    v15 = (uintptr_t)&v15_memory;
    v16 = (uintptr_t)&v16_memory;
    v6_next = 254u;
    if ((_Bool)(v0 == 0u)) goto b18;
    LOAD(16, v19, AT(m, 0));
    v6_next = 248u;
    if ((_Bool)(v19 == 0x4457u)) goto b10;
    goto b18;
b10:
    v20 = v0 + 2u;
    LOAD(16, v21, AT(m, 2));
    v6_next = 247u;
    if ((_Bool)(v21 == 0u)) goto b23;
    goto b18;
b23:
    STORE(16, v16, v20);
    STORE(16, AT(v16, 2), v20);
    STORE(16, AT(v16, 4), v20);
    STORE(16, AT(m, 2), 0xffffu);
    v26 = v0 + 4u;
    place_76(v15, (uint16_t)(v0 + 142u), v1);
    LOAD(8, v28, v15);
    if ((_Bool)((v28) & 1)) goto b9;
    LOAD(64, v32, AT(v15, 1));
    LOAD(64, v34, AT(v15, 9));
    LOAD(32, v36, AT(m, 22));
    if ((_Bool)(v36 == 0ul)) goto b38;
    v41 = (uint64_t)((int64_t)v34 < 0 ? 0u - v34 : v34);
    if ((_Bool)(v41 > (uint64_t)(v36))) goto b43;
    goto b38;
b43:
    LOAD(32, v45, AT(m, 134));
    LOAD(32, v48, AT(m, 138));
    v50 = (_Bool)(v45 != 0ul) ? 1u : (_Bool)(v48 != 0ul);
    if ((_Bool)(((unsigned)(_Bool)((int64_t)v34 > (int64_t)0xffffffffffffffffull) | v50) & 1)) goto b53;
    goto b12;
b38:
    if ((_Bool)((int64_t)v34 > (int64_t)0xffffffffffffffffull)) goto b5;
    goto b12;
b53:
    if (v50) goto b4;
b5:
    STORE(64, AT(m, 174), v32);
    LOAD(64, v57, AT(m, 182));
    STORE(64, AT(m, 182), (uint64_t)(v57 + v34));
    v3_next = 0u;
    goto b11;
b4:
    cross_gap_21(v26, v32);
    v3_next = 2u;
    goto b11;
b12:
    LOAD(16, v59, AT(m, 2));
    STORE(16, AT(m, 2), (uint16_t)((unsigned)v59 + 1u));
    v6_next = 0u;
    goto b18;
b11:
    v3 = v3_next;
    LOAD(64, v62, AT(m, 182));
    STORE(64, AT(m, 46), v62);
    LOAD(32, v65, AT(m, 138));
    LOAD(16, v67, AT(m, 2));
    STORE(16, AT(m, 2), (uint16_t)((unsigned)v67 + 1u));
    v6_next = 0u;
    if ((_Bool)(v65 == 0ul)) goto b18;
    visit_35(v16, 1u, 0u, v3);
    v6_next = 0u;
    goto b18;
b9:
    LOAD(32, v69, AT(v15, 1));
    LOAD(16, v70, AT(m, 2));
    STORE(16, AT(m, 2), (uint16_t)((unsigned)v70 + 1u));
    LOAD(8, v8, (uint16_t)((uintptr_t)&data_12 + (uint16_t)(v69)));
    v6_next = v8;
b18:
    v6 = v6_next;
    return (dwell_status)(uint32_t)((int8_t)v6);
}

dwell_status dwell_slowest_key(const uint32_t *release_times, const char *keys, size_t len, dwell_longest *out) {
    _Bool v28, v29, v32;
    uint16_t v0, v1, v2, v3, v5_next, v9_next, v6_next, v25, v26, v27, v36, v42, v5, v65, v66, v10;
    uint16_t v69, v72, v73, v75, v76, v9, v81, v89, v90, v6, v94;
    uint32_t v59, v87, v88, v92, v93;
    uint64_t v57;
    uint8_t v16_next, v60, v16;
    union { uint8_t bytes[10]; uint8_t aligned; } v27_memory;
    union { uint8_t bytes[8]; uint8_t aligned; } v25_memory, v26_memory;
    v0 = (uint16_t)(uintptr_t)release_times;
    v1 = (uint16_t)(uintptr_t)keys;
    v2 = (uint16_t)len;
    v3 = (uint16_t)(uintptr_t)out;
    v25 = (uintptr_t)&v25_memory;
    v26 = (uintptr_t)&v26_memory;
    v27 = (uintptr_t)&v27_memory;
    v28 = v0 == 0u;
    v29 = v2 != 0u;
    v16_next = 254u;
    if ((_Bool)(((unsigned)v28 & v29) & 1)) goto b31;
    v32 = v1 == 0u;
    v16_next = 254u;
    if ((_Bool)(((unsigned)(_Bool)(((unsigned)v32 & v29) & 1) | (_Bool)(v3 == 0u)) & 1)) goto b31;
    v36 = v28 ? 1u : v0;
    v16_next = 253u;
    if ((_Bool)(v2 > 0x1fffu)) goto b31;
    v16_next = 253u;
    if ((_Bool)((uint16_t)((unsigned)v2 << 2u) > (uint16_t)((unsigned)(uint16_t)(v36) ^ 0xffffu))) goto b31;
    v42 = v32 ? 1u : v1;
    v16_next = 253u;
    if ((_Bool)(v2 > (uint16_t)((unsigned)(uint16_t)(v42) ^ 0xffffu))) goto b31;
    v57 = (uint64_t)((uint64_t)((uint64_t)((uint64_t)(v2) << 48ull) | (uint64_t)((uint16_t)(v36))) | (uint64_t)((uint64_t)((uint32_t)((uint32_t)((uint32_t)((uint16_t)(v42)) << 16ul) | (uint32_t)(v2))) << 16ull));
    v16_next = 255u;
    if ((_Bool)(v2 == 0u)) goto b31;
    LOAD(32, v59, v36);
    LOAD(8, v60, v42);
    STORE(32, v27, v59);
    STORE(32, AT(v27, 4), (uint32_t)(v60));
    STORE(16, AT(v27, 8), 0u);
    v5_next = 1u;
    if ((_Bool)(v2 == 1u)) goto b19;
b11:
    v5 = v5_next;
    v65 = (uint16_t)((unsigned)v5 + 32u);
    v66 = (uint16_t)(v65 < v2 ? v65 : v2);
    STORE(64, v26, v57);
    v10 = look_15(v26, v5, v66, v27);
    v9_next = v10;
    if ((_Bool)(v10 < v66)) goto b22;
    v69 = (uint16_t)((unsigned)v10 + 0xffffu);
    if ((_Bool)(v2 < v69)) goto b19;
    v72 = (uint16_t)((unsigned)v2 - v69);
    v73 = v36 + v69 * 4u;
    v75 = (uint16_t)((uint16_t)(v42 + v69));
    v76 = (uint16_t)(v73);
    if ((_Bool)(v10 < v2)) goto b78;
    goto b19;
b22:
    v9 = v9_next;
    STORE(64, AT(out, 8), (uint64_t)(v9));
    v16_next = 252u;
    goto b31;
b78:
    LOAD(16, v81, AT(v27, 8));
    if ((_Bool)(v81 == v69)) goto b13;
    STORE(16, v25, v76);
    STORE(16, AT(v25, 2), v72);
    STORE(16, AT(v25, 4), v75);
    STORE(16, AT(v25, 6), v72);
    LOAD(32, v87, v27);
    LOAD(32, v88, AT(v27, 4));
    v89 = skip_17(v25, v87, v88);
    v6_next = (uint16_t)((unsigned)(uint16_t)((unsigned)v2 + 1u) - v89);
    goto b7;
b13:
    v90 = climb_20(v73, v72);
    v6_next = (uint16_t)((unsigned)v2 - v90);
b7:
    v6 = v6_next;
    v5_next = v6;
    if ((_Bool)(v6 < v2)) goto b11;
b19:
    LOAD(32, v92, v27);
    LOAD(32, v93, AT(v27, 4));
    LOAD(16, v94, AT(v27, 8));
    STORE(64, AT(out, 0), (uint64_t)(v92));
    STORE(64, AT(out, 8), (uint64_t)(v94));
    STORE(32, AT(out, 16), v93);
    STORE(32, AT(out, 20), 0ul);
    v16_next = 0u;
b31:
    v16 = v16_next;
    return (dwell_status)(uint32_t)((int8_t)v16);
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
    uint16_t v0, v8;
    uint8_t v2_next, v2;
    v0 = (uint16_t)(uintptr_t)t;
    v2_next = 254u;
    if ((_Bool)(v0 == 0u)) goto b7;
    LOAD(16, v8, AT(t, 0));
    v2_next = 248u;
    if ((_Bool)(v8 == 0x4457u)) goto b3;
    goto b7;
b3:
    memset(POINTER((uint16_t)(v0 + 51u)), 0u, (size_t)28ull);
    v2_next = 0u;
b7:
    v2 = v2_next;
    return (dwell_status)(uint32_t)((int8_t)v2);
}

dwell_status dwell_tracker_feed_events(dwell_tracker *t, const dwell_event *events, size_t len, size_t *taken) {
    _Bool v21;
    uint16_t v0, v1, v2, v3, v5_next, v9_next, v27, v28, v29, v5, v6, v38, v9;
    uint32_t v12_next, v40, v42, v13, v12;
    uint8_t v14_next, v15, v14;
    v0 = (uint16_t)(uintptr_t)t;
    v1 = (uint16_t)(uintptr_t)events;
    v2 = (uint16_t)len;
    v3 = (uint16_t)(uintptr_t)taken;
    v21 = v1 == 0u;
    v14_next = 254u;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0u) | (_Bool)(((unsigned)v21 & (_Bool)(v2 != 0u)) & 1)) & 1)) goto b26;
    LOAD(16, v27, AT(t, 0));
    v14_next = 248u;
    if ((_Bool)(v27 == 0x4457u)) goto b20;
    goto b26;
b20:
    v28 = v0 + 2u;
    v29 = v21 ? 1u : v1;
    v14_next = 253u;
    if ((_Bool)(v2 > 4095u)) goto b26;
    v14_next = 253u;
    if ((_Bool)((uint16_t)((unsigned)v2 << 3u) > (uint16_t)((unsigned)(uint16_t)(v29) ^ 0xffffu))) goto b26;
    v5_next = 0u;
    v9_next = 0u;
    v12_next = 7ul;
    if ((_Bool)(v2 == 0u)) goto b36;
b11:
    v5 = v5_next;
    v6 = (uint16_t)((unsigned)v5 + 1u);
    v9_next = 0u;
    v12_next = 7ul;
    if ((_Bool)(v5 == v2)) goto b36;
    v38 = v29 + v5 * 8u;
    LOAD(32, v40, (uint16_t)(v29 + v5 * 8u));
    LOAD(32, v42, AT(v38, 4));
    v13 = record_entry_49(v28, v40, (uint64_t)(v42));
    v9_next = v5;
    v12_next = v13;
    if ((_Bool)(v13 == 7ul)) goto b7;
    goto b36;
b7:
    v5_next = v6;
    v9_next = 0u;
    v12_next = 7ul;
    if ((_Bool)(v6 == v2)) goto b36;
    goto b11;
b36:
    v9 = v9_next;
    v12 = v12_next;
    if ((_Bool)(v3 == 0u)) goto b16;
    STORE(16, AT(taken, 0), (uint16_t)((_Bool)(v12 == 7ul) ? v2 : v9));
b16:
    LOAD(8, v15, (uint16_t)((uintptr_t)&data_13 + (uint16_t)(v12)));
    v14_next = v15;
b26:
    v14 = v14_next;
    return (dwell_status)(uint32_t)((int8_t)v14);
}

dwell_status dwell_tracker_feed_keys(dwell_tracker *t, const uint32_t *times, const char *keys, size_t len, size_t *taken) {
    _Bool v15, v16, v19;
    uint16_t v0, v1, v2, v3, v4, v5, v23, v25, v26, v32, v39;
    uint32_t v37;
    uint8_t v6_next, v8, v6;
    union { uint8_t bytes[6]; uint8_t aligned; } v5_memory;
    v0 = (uint16_t)(uintptr_t)t;
    v1 = (uint16_t)(uintptr_t)times;
    v2 = (uint16_t)(uintptr_t)keys;
    v3 = (uint16_t)len;
    v4 = (uint16_t)(uintptr_t)taken;
    v5 = (uintptr_t)&v5_memory;
    v15 = v1 == 0u;
    v16 = v3 != 0u;
    v6_next = 254u;
    if ((_Bool)(((unsigned)v15 & v16) & 1)) goto b18;
    v19 = v2 == 0u;
    v6_next = 254u;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0u) | (_Bool)(((unsigned)v19 & v16) & 1)) & 1)) goto b18;
    LOAD(16, v23, AT(t, 0));
    v6_next = 248u;
    if ((_Bool)(v23 == 0x4457u)) goto b14;
    goto b18;
b14:
    v25 = v0 + 2u;
    v26 = v15 ? 1u : v1;
    v6_next = 253u;
    if ((_Bool)(v3 > 0x1fffu)) goto b18;
    v6_next = 253u;
    if ((_Bool)((uint16_t)((unsigned)v3 << 2u) > (uint16_t)((unsigned)(uint16_t)(v26) ^ 0xffffu))) goto b18;
    v32 = v19 ? 1u : v2;
    v6_next = 253u;
    if ((_Bool)(v3 > (uint16_t)((unsigned)(uint16_t)(v32) ^ 0xffffu))) goto b18;
    feed_keys_53(v5, v25, v26, v3, v32, v3);
    LOAD(32, v37, v5);
    LOAD(16, v39, AT(v5, 4));
    if ((_Bool)(v4 == 0u)) goto b9;
    STORE(16, AT(taken, 0), (uint16_t)((_Bool)(v37 == 7ul) ? v3 : v39));
b9:
    LOAD(8, v8, (uint16_t)((uintptr_t)&data_13 + (uint16_t)(v37)));
    v6_next = v8;
b18:
    v6 = v6_next;
    return (dwell_status)(uint32_t)((int8_t)v6);
}

dwell_status dwell_tracker_feed_u64(dwell_tracker *t, const uint64_t *times, const uint32_t *keys, size_t len, size_t *taken) {
    _Bool v23, v24, v27;
    uint16_t v0, v1, v2, v3, v4, v6_next, v10_next, v31, v32, v33, v39, v6, v7, v10;
    uint32_t v12_next, v48, v13, v12;
    uint64_t v49;
    uint8_t v14_next, v16, v14;
    v0 = (uint16_t)(uintptr_t)t;
    v1 = (uint16_t)(uintptr_t)times;
    v2 = (uint16_t)(uintptr_t)keys;
    v3 = (uint16_t)len;
    v4 = (uint16_t)(uintptr_t)taken;
    v23 = v1 == 0u;
    v24 = v3 != 0u;
    v14_next = 254u;
    if ((_Bool)(((unsigned)v23 & v24) & 1)) goto b26;
    v27 = v2 == 0u;
    v14_next = 254u;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0u) | (_Bool)(((unsigned)v27 & v24) & 1)) & 1)) goto b26;
    LOAD(16, v31, AT(t, 0));
    v14_next = 248u;
    if ((_Bool)(v31 == 0x4457u)) goto b22;
    goto b26;
b22:
    v32 = v0 + 2u;
    v33 = v23 ? 1u : v1;
    v14_next = 253u;
    if ((_Bool)(v3 > 4095u)) goto b26;
    v14_next = 253u;
    if ((_Bool)((uint16_t)((unsigned)v3 << 3u) > (uint16_t)((unsigned)(uint16_t)(v33) ^ 0xffffu))) goto b26;
    v39 = v27 ? 1u : v2;
    v14_next = 253u;
    if ((_Bool)((uint16_t)((unsigned)v3 << 2u) > (uint16_t)((unsigned)(uint16_t)(v39) ^ 0xffffu))) goto b26;
    v6_next = 0u;
    v10_next = 0u;
    v12_next = 7ul;
    if ((_Bool)(v3 == 0u)) goto b45;
b11:
    v6 = v6_next;
    LOAD(32, v48, (uint16_t)(v39 + v6 * 4u));
    LOAD(64, v49, (uint16_t)(v33 + v6 * 8u));
    v13 = record_entry_49(v32, v48, v49);
    v10_next = v6;
    v12_next = v13;
    if ((_Bool)(v13 == 7ul)) goto b8;
    goto b45;
b8:
    v7 = (uint16_t)((unsigned)v6 + 1u);
    v6_next = v7;
    v10_next = v6;
    v12_next = 7ul;
    if ((_Bool)(v7 == v3)) goto b45;
    goto b11;
b45:
    v10 = v10_next;
    v12 = v12_next;
    if ((_Bool)(v4 == 0u)) goto b17;
    STORE(16, AT(taken, 0), (uint16_t)((_Bool)(v12 == 7ul) ? v3 : v10));
b17:
    LOAD(8, v16, (uint16_t)((uintptr_t)&data_13 + (uint16_t)(v12)));
    v14_next = v16;
b26:
    v14 = v14_next;
    return (dwell_status)(uint32_t)((int8_t)v14);
}

dwell_status dwell_tracker_init(dwell_tracker *t, const dwell_tracker_config *config, uint64_t now) {
    uint16_t v0, v1, v14, v15, v16;
    uint32_t v21, v23, v25, v42;
    uint64_t v2, v34, v36, v38, v40, v49, v60, v63;
    uint8_t v4_next, v7_next, v30, v10, v4, v7;
    union { uint8_t bytes[33]; uint8_t aligned; } v16_memory;
    union { uint8_t bytes[8]; uint8_t aligned; } v14_memory, v15_memory;
    v0 = (uint16_t)(uintptr_t)t;
    v1 = (uint16_t)(uintptr_t)config;
    v2 = (uint64_t)now;
    v14 = (uintptr_t)&v14_memory;
    v15 = (uintptr_t)&v15_memory;
    v16 = (uintptr_t)&v16_memory;
    v7_next = 254u;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0u) | (_Bool)(v1 == 0u)) & 1)) goto b20;
    LOAD(32, v21, AT(config, 20));
    LOAD(32, v23, AT(config, 24));
    LOAD(32, v25, AT(config, 28));
    v7_next = 249u;
    if ((_Bool)((uint32_t)((uint32_t)(v23 | v21) | v25) == 0ul)) goto b29;
    goto b20;
b29:
    clock_48(v16, v1);
    LOAD(8, v30, v16);
    LOAD(8, v10, AT(v16, 1));
    if ((_Bool)((v30) & 1)) goto b11;
    goto b6;
b11:
    v7_next = v10;
    goto b20;
b6:
    v34 = 0, memcpy(&v34, POINTER(AT(v16, 2)), 7);
    LOAD(64, v36, AT(v16, 9));
    STORE(64, v14, v36);
    LOAD(64, v38, AT(v16, 17));
    LOAD(64, v40, AT(v16, 25));
    STORE(64, v15, v40);
    LOAD(32, v42, AT(config, 16));
    v4_next = 0u;
    v7_next = 249u;
    if (v42 == 0ul) goto b13;
    if (v42 == 1ul) goto b5;
    goto b20;
b5:
    v4_next = 1u;
b13:
    v4 = v4_next;
    v7_next = 251u;
    if ((_Bool)(v2 > (uint64_t)((uint64_t)((uint64_t)(v34) << 8ull) | (uint64_t)(v10)))) goto b20;
    v49 = (uint64_t)(v34);
    STORE(16, AT(t, 0), 0x4457u);
    STORE(8, AT(t, 2), v4);
    STORE(32, AT(t, 3), (uint32_t)((uint64_t)((uint64_t)(v49 << 8ull) | (uint64_t)(v10))));
    STORE(32, AT(t, 7), (uint32_t)((uint64_t)(v49 >> 24ull)));
    LOAD(64, v60, v14);
    STORE(64, AT(t, 11), v60);
    STORE(64, AT(t, 19), v38);
    LOAD(64, v63, v15);
    STORE(64, AT(t, 27), v63);
    STORE(64, AT(t, 35), (uint64_t)(v38 ^ v2));
    memset(POINTER((uint16_t)(v0 + 43u)), 0u, (size_t)36u);
    v7_next = 0u;
b20:
    v7 = v7_next;
    return (dwell_status)(uint32_t)((int8_t)v7);
}

dwell_status dwell_tracker_longest(const dwell_tracker *t, dwell_longest *out) {
    uint16_t v0, v1, v12;
    uint32_t v17;
    uint64_t v14, v19, v22;
    uint8_t v3_next, v23, v3;
    v0 = (uint16_t)(uintptr_t)t;
    v1 = (uint16_t)(uintptr_t)out;
    v3_next = 254u;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0u) | (_Bool)(v1 == 0u)) & 1)) goto b11;
    LOAD(16, v12, AT(t, 0));
    v3_next = 248u;
    if ((_Bool)(v12 == 0x4457u)) goto b7;
    goto b11;
b7:
    LOAD(64, v14, AT(t, 51));
    v3_next = 255u;
    if ((_Bool)(v14 == 0ull)) goto b11;
    LOAD(32, v17, AT(t, 67));
    LOAD(64, v19, AT(t, 59));
    LOAD(64, v22, AT(t, 71));
    LOAD(8, v23, AT(t, 2));
    STORE(8, AT(out, 0), (uint8_t)(v19));
    memcpy(POINTER(AT(out, 1)), &(uint64_t){(uint64_t)(((uint64_t)(v19 >> 8ull)) & 0xffffffffffffffull)}, 7);
    STORE(64, AT(out, 8), v22);
    STORE(32, AT(out, 16), (uint32_t)(v17 ^ (uint32_t)(-(_Bool)((v23) & 1))));
    STORE(32, AT(out, 20), 0ul);
    v3_next = 0u;
b11:
    v3 = v3_next;
    return (dwell_status)(uint32_t)((int8_t)v3);
}

dwell_status dwell_tracker_record(dwell_tracker *t, uint32_t key, uint64_t now, uint64_t *duration) {
    uint16_t v0, v3, v14;
    uint32_t v1, v40, v49;
    uint64_t v2, v17, v20, v21, v23, v25, v26, v29, v31, v35, v36, v42, v44;
    uint8_t v5_next, v37, v5;
    v0 = (uint16_t)(uintptr_t)t;
    v1 = (uint32_t)key;
    v2 = (uint64_t)now;
    v3 = (uint16_t)(uintptr_t)duration;
    v5_next = 254u;
    if ((_Bool)(v0 == 0u)) goto b13;
    LOAD(16, v14, AT(t, 0));
    v5_next = 248u;
    if ((_Bool)(v14 == 0x4457u)) goto b11;
    goto b13;
b11:
    LOAD(64, v17, AT(t, 3));
    v5_next = 251u;
    if ((_Bool)(v2 > v17)) goto b13;
    LOAD(64, v20, AT(t, 19));
    v21 = (uint64_t)(v20 ^ v2);
    LOAD(64, v23, AT(t, 35));
    LOAD(64, v25, AT(t, 27));
    v26 = (uint64_t)(v21 - v23);
    v29 = (uint64_t)((uint64_t)((_Bool)((int64_t)v26 < (int64_t)0ull) ? v25 : 0ull) + v26);
    LOAD(64, v31, AT(t, 11));
    v5_next = 252u;
    if ((_Bool)(v29 > v31)) goto b13;
    LOAD(64, v35, AT(t, 43));
    v36 = (uint64_t)(v35 + v29);
    STORE(64, AT(t, 35), v21);
    STORE(64, AT(t, 43), 0ull);
    LOAD(8, v37, AT(t, 2));
    v40 = (uint32_t)(v1 ^ (uint32_t)(-(_Bool)((v37) & 1)));
    LOAD(64, v42, AT(t, 51));
    LOAD(64, v44, AT(t, 59));
    if ((_Bool)(v36 > v44)) goto b47;
    LOAD(32, v49, AT(t, 67));
    if ((_Bool)(((unsigned)(_Bool)(v36 == v44) & (_Bool)(v40 > v49)) & 1)) goto b47;
    goto b6;
b47:
    STORE(64, AT(t, 59), v36);
    STORE(32, AT(t, 67), v40);
    STORE(64, AT(t, 71), v42);
b6:
    STORE(64, AT(t, 51), (uint64_t)(v42 + 1ull));
    v5_next = 0u;
    if ((_Bool)(v3 == 0u)) goto b13;
    STORE(64, AT(duration, 0), v36);
    v5_next = 0u;
b13:
    v5 = v5_next;
    return (dwell_status)(uint32_t)((int8_t)v5);
}

dwell_status dwell_tracker_restart(dwell_tracker *t, uint64_t now) {
    uint16_t v0, v3_next, v13, v3;
    uint64_t v1, v15, v18;
    uint8_t v6_next, v7, v6;
    v0 = (uint16_t)(uintptr_t)t;
    v1 = (uint64_t)now;
    v6_next = 254u;
    if ((_Bool)(v0 == 0u)) goto b12;
    LOAD(16, v13, AT(t, 0));
    v6_next = 248u;
    if ((_Bool)(v13 == 0x4457u)) goto b5;
    goto b12;
b5:
    LOAD(64, v15, AT(t, 3));
    v3_next = 3u;
    if ((_Bool)(v1 > v15)) goto b8;
    LOAD(64, v18, AT(t, 19));
    STORE(64, AT(t, 35), (uint64_t)(v18 ^ v1));
    STORE(64, AT(t, 43), 0ull);
    v3_next = 7u;
b8:
    v3 = v3_next;
    LOAD(8, v7, (uint16_t)((uintptr_t)&data_13 + v3));
    v6_next = v7;
b12:
    v6 = v6_next;
    return (dwell_status)(uint32_t)((int8_t)v6);
}

dwell_status dwell_tracker_tick(dwell_tracker *t, uint64_t now) {
    uint16_t v0, v8_next, v19, v8;
    uint64_t v1, v3_next, v21, v24, v25, v27, v6, v30, v3, v32, v35;
    uint8_t v12_next, v13, v12;
    v0 = (uint16_t)(uintptr_t)t;
    v1 = (uint64_t)now;
    v12_next = 254u;
    if ((_Bool)(v0 == 0u)) goto b18;
    LOAD(16, v19, AT(t, 0));
    v12_next = 248u;
    if ((_Bool)(v19 == 0x4457u)) goto b9;
    goto b18;
b9:
    LOAD(64, v21, AT(t, 3));
    v8_next = 3u;
    if ((_Bool)(v1 > v21)) goto b14;
    LOAD(64, v24, AT(t, 19));
    v25 = (uint64_t)(v24 ^ v1);
    LOAD(64, v27, AT(t, 35));
    v6 = (uint64_t)(v25 - v27);
    v3_next = v6;
    if ((_Bool)((int64_t)v6 < (int64_t)0ull)) goto b5;
    goto b11;
b5:
    LOAD(64, v30, AT(t, 27));
    v3_next = (uint64_t)(v30 + v6);
b11:
    v3 = v3_next;
    LOAD(64, v32, AT(t, 11));
    v8_next = 7u;
    if ((_Bool)(v3 > v32)) goto b14;
    LOAD(64, v35, AT(t, 43));
    STORE(64, AT(t, 43), (uint64_t)(v35 + v3));
    STORE(64, AT(t, 35), v25);
    v8_next = 7u;
b14:
    v8 = v8_next;
    LOAD(8, v13, (uint16_t)((uintptr_t)&data_13 + v8));
    v12_next = v13;
b18:
    v12 = v12_next;
    return (dwell_status)(uint32_t)((int8_t)v12);
}

uint32_t dwell_version(void) {
    return (uint32_t)1024ul;
}

// <dwell_core::tracker::Tracker>::record_entry
PRIVATE uint32_t record_entry_49(uint16_t v0, uint32_t v1, uint64_t v2) {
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

// <dwell_core::switch::contact::Contact>::due_in
PRIVATE uint32_t due_in_50(uint16_t v0, uint16_t v1) {
    uint16_t v24, v28, v30;
    uint32_t v3_next, v36, v38, v39, v10, v3;
    uint8_t v12;
    LOAD(8, v12, v0);
    v3_next = 0ul;
    if ((_Bool)((uint8_t)((unsigned)v12 & 96u) == 0u)) goto b15;
    goto b16;
b15:
    if ((_Bool)((uint8_t)((unsigned)v12 & 8u) == 0u)) goto b19;
    goto b7;
b19:
    if ((_Bool)((uint8_t)((unsigned)v12 & 4u) == 0u)) goto b22;
    goto b9;
b7:
    LOAD(16, v24, AT(v1, 10));
    v3_next = (uint32_t)(v24);
    goto b16;
b22:
    if ((_Bool)((uint8_t)((unsigned)v12 & 16u) == 0u)) goto b5;
    goto b11;
b9:
    LOAD(16, v28, AT(v1, 10));
    LOAD(16, v30, AT(v0, 2));
    v3_next = (uint32_t)((uint16_t)((unsigned)v28 - v30));
    goto b16;
b5:
    v3_next = (uint32_t)((int8_t)(uint8_t)((unsigned)(uint8_t)((unsigned)(uint8_t)((unsigned)v12 >> 1u) & 1u) ^ 255u));
    goto b16;
b11:
    LOAD(32, v36, AT(v0, 16));
    LOAD(32, v38, AT(v0, 8));
    v39 = (uint32_t)(v36 - v38);
    v10 = (uint32_t)(v39 < 0xfffffffeul ? v39 : 0xfffffffeul);
    v3_next = v10;
b16:
    v3 = v3_next;
    return v3;
}

// <dwell_core::switch::timeline::Timeline>::next_due
PRIVATE void next_due_51(uint16_t v0, uint16_t v1, uint32_t v2) {
    uint16_t v24, v36;
    uint32_t v4_next, v13, v14, v15, v16, v17, v7, v19, v4, v27, v28, v29, v34, v5;
    uint8_t v21;
    v4_next = 0xfffffffful;
    if ((_Bool)(v2 == 0xfffffffful)) goto b10;
    LOAD(32, v13, AT(v1, 40));
    v14 = longest_step_52((uint16_t)(v1 + 8u), v13);
    v15 = (uint32_t)(v14 > 2ul ? v14 : 2ul);
    v16 = (uint32_t)(v15 < 0x4000000ul ? v15 : 0x4000000ul);
    v17 = (uint32_t)(v16 >> 1ul);
    v7 = (uint32_t)(v17 < v2 ? v17 : v2);
    LOAD(32, v19, AT(v1, 32));
    v4_next = v7;
    if ((_Bool)(v19 == 0ul)) goto b10;
    goto b6;
b10:
    v4 = v4_next;
    LOAD(8, v21, v1);
    LOAD(16, v24, AT(v1, 4));
    v27 = (uint32_t)(v24);
    v28 = (uint32_t)(v27 < v4 ? v27 : v4);
    v29 = (_Bool)((_Bool)(v21 == 0u) ? 1u : (_Bool)(v24 != 0u)) ? v28 : v4;
    if (v29 == 0xfffffffful) goto b31;
    if (v29 == 0ul) goto b32;
    goto b30;
b6:
    LOAD(32, v34, AT(v1, 36));
    v5 = (uint32_t)(v34 < v7 ? v34 : v7);
    v4_next = v5;
    goto b10;
b30:
    LOAD(16, v36, AT(v1, 6));
    STORE(32, AT(v0, 1), (uint32_t)(v29 + (uint32_t)(v36)));
    STORE(8, v0, 1u);
    goto b40;
b31:
    STORE(8, v0, 0u);
    goto b40;
b32:
    STORE(8, v0, 1u);
    STORE(32, AT(v0, 1), 0ul);
b40:
    return;
}

// <dwell_core::switch::rules::Rules>::longest_step
PRIVATE uint32_t longest_step_52(uint16_t v0, uint32_t v1) {
    uint16_t v21;
    uint32_t v3_next, v9_next, v4, v22, v23, v10, v25, v14, v29, v3, v9, v30, v31, v5, v12;
    LOAD(32, v4, AT(v0, 8));
    v3_next = v4;
    if ((_Bool)(v4 == 0ul)) goto b18;
    goto b19;
b18:
    LOAD(16, v21, AT(v0, 2));
    v22 = (uint32_t)(v21);
    v23 = (uint32_t)(v1 > 1ul ? v1 : 1ul);
    v10 = (uint32_t)(v22 << 3ul);
    LOAD(32, v25, AT(v0, 4));
    if ((_Bool)(v25 == 0ul)) goto b11;
    goto b15;
b11:
    v9_next = v10;
    if ((_Bool)(v21 == 0u)) goto b8;
    goto b6;
b15:
    v14 = (uint32_t)(v25 >> 3ul);
    v9_next = v14;
    if ((_Bool)(v21 == 0u)) goto b6;
    goto b13;
b8:
    v29 = (uint32_t)(v23 < 0x7fffffful ? v23 : 0x7fffffful);
    v3_next = (uint32_t)(v29 << 5ul);
b19:
    v3 = v3_next;
    return v3;
b6:
    v9 = v9_next;
    v30 = (uint32_t)(v22 > v23 ? v22 : v23);
    v31 = (uint32_t)(v30 << 1ul);
    v5 = (uint32_t)(v31 > v9 ? v31 : v9);
    v3_next = v5;
    goto b19;
b13:
    v12 = (uint32_t)(v14 < v10 ? v14 : v10);
    v9_next = v12;
    goto b6;
}

// <dwell_core::tracker::Tracker>::feed_keys
PRIVATE void feed_keys_53(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3, uint16_t v4, uint16_t v5) {
    uint16_t v7_next, v11_next, v7, v8, v11;
    uint32_t v13_next, v15_next, v27, v14, v13, v15;
    uint8_t v25;
    if ((_Bool)(v3 == v5)) goto b10;
    goto b19;
b10:
    v7_next = 0u;
    v15_next = 7ul;
    if ((_Bool)(v3 == 0u)) goto b21;
b17:
    v7 = v7_next;
    v8 = (uint16_t)((unsigned)v7 + 1u);
    v15_next = 7ul;
    if ((_Bool)(v7 == v3)) goto b21;
    LOAD(8, v25, (uint16_t)(v4 + v7));
    LOAD(32, v27, (uint16_t)(v2 + v7 * 4u));
    v14 = record_entry_49(v1, (uint32_t)(v25), (uint64_t)(v27));
    v11_next = v7;
    v13_next = v14;
    if ((_Bool)(v14 == 7ul)) goto b9;
    goto b16;
b9:
    v7_next = v8;
    v15_next = 7ul;
    if ((_Bool)(v8 == v3)) goto b21;
    goto b17;
b16:
    v11 = v11_next;
    v13 = v13_next;
    STORE(16, AT(v0, 4), v11);
    v15_next = v13;
b21:
    v15 = v15_next;
    STORE(32, v0, v15);
    goto b32;
b19:
    STORE(32, v0, 1ul);
    STORE(16, AT(v0, 4), 0u);
b32:
    return;
}

// <dwell_core::meter::hold::Stopwatch>::hold_until
PRIVATE void hold_until_54(uint16_t v0, uint16_t v1, uint32_t v2, uint64_t v3) {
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
PRIVATE void repeat_55(uint16_t v0, uint8_t v1, uint16_t v2) {
    uint32_t v17, v18;
    uint8_t v5, v8;
    LOAD(8, v5, AT(v0, 1));
    LOAD(8, v8, AT(v2, 1));
    if ((_Bool)((_Bool)(v5 == 0u) ? (_Bool)((v8) & 1) : 0u)) goto b11;
    goto b12;
b11:
    if (v1 == 0u) goto b14;
    if (v1 == 1u) goto b15;
    if (v1 == 2u) goto b12;
    goto b13;
b12:
    return;
b13:
    UNREACHABLE;
b14:
    LOAD(32, v17, AT(v0, 111));
    v18 = (uint32_t)((uint32_t)(0u + v17 + 1ul) < v17 ? 0xfffffffful : (uint32_t)(0u + v17 + 1ul));
    STORE(32, AT(v0, 111), v18);
    goto b12;
b15:
    STORE(8, AT(v0, 42), 3u);
    goto b12;
}

// <dwell_core::meter::line::Line>::is_due
PRIVATE _Bool is_due_56(uint16_t v0, uint64_t v1, _Bool v2, uint16_t v3) {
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

// <dwell_core::meter::pace::Pace>::longest_step
PRIVATE void longest_step_57(uint16_t v0, uint16_t v1, uint64_t v2) {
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

// <dwell_core::meter::rules::Rules>::is_longer
PRIVATE _Bool is_longer_58(uint16_t v0, uint16_t v1, uint16_t v2) {
    _Bool v4_next, v4;
    uint32_t v14, v20, v23;
    uint64_t v12, v16;
    uint8_t v8, v18;
    LOAD(8, v8, v2);
    v4_next = 1u;
    if ((_Bool)(v8 == 2u)) goto b10;
    LOAD(64, v12, AT(v2, 11));
    LOAD(32, v14, AT(v2, 27));
    LOAD(64, v16, AT(v1, 11));
    v4_next = 1u;
    if ((_Bool)(v16 > v12)) goto b10;
    LOAD(8, v18, v0);
    v20 = (uint32_t)(-(_Bool)((v18) & 1));
    LOAD(32, v23, AT(v1, 27));
    v4_next = (_Bool)((_Bool)(v16 == v12) ? (_Bool)((uint32_t)(v23 ^ v20) > (uint32_t)(v14 ^ v20)) : 0u);
b10:
    v4 = v4_next;
    return v4;
}

// <dwell_core::switch::contact::Contact>::scan
PRIVATE void scan_59(uint16_t v0, _Bool v1, uint16_t v2) {
    _Bool v14_next, v15_next, v36, v40, v52, v14, v15;
    uint16_t v27_next, v28, v87, v32, v30, v27, v95;
    uint32_t v25_next, v47, v26, v25, v79, v80, v83;
    uint8_t v4_next, v9_next, v18_next, v22_next, v5, v4, v39, v43, v7, v49, v50, v9, v23, v18, v22, v70;
    LOAD(8, v5, v0);
    v36 = ((unsigned)v1 ^ (_Bool)((uint8_t)((unsigned)v5 & 1u) != 0u)) & 1;
    v4_next = v5;
    if (v1) goto b6;
b37:
    v4 = v4_next;
    LOAD(8, v39, AT(v2, 1));
    v40 = v39 == 0u;
    if (v40) goto b20;
    goto b41;
b20:
    v18_next = (uint8_t)((unsigned)v4 & 4u);
    goto b24;
b6:
    LOAD(8, v43, AT(v0, 1));
    v4_next = v5;
    if ((_Bool)((uint8_t)((unsigned)v43 & 8u) == 0u)) goto b37;
    LOAD(32, v47, AT(v2, 28));
    add_time_60(v0, v47);
    LOAD(8, v7, v0);
    v4_next = v7;
    goto b37;
b41:
    LOAD(8, v49, AT(v0, 1));
    v50 = (uint8_t)((unsigned)v49 | 17u);
    STORE(8, AT(v0, 1), v50);
    v52 = (uint8_t)((unsigned)v4 & 2u) == 0u;
    if (v52) goto b13;
    if ((_Bool)(((unsigned)v36 | (_Bool)((uint8_t)((unsigned)v4 & 1u) == 0u)) & 1)) goto b13;
    goto b16;
b13:
    v9_next = (uint8_t)((unsigned)v50 & 247u);
    v14_next = 0u;
    goto b17;
b16:
    v15_next = 1u;
    if ((_Bool)(v39 == 2u)) goto b11;
    goto b21;
b17:
    v9 = v9_next;
    v14 = v14_next;
    STORE(8, AT(v0, 1), v9);
    v15_next = v14;
    goto b21;
b11:
    v9_next = (uint8_t)((unsigned)v49 | 25u);
    v14_next = 1u;
    goto b17;
b21:
    v15 = v15_next;
    v23 = (uint8_t)((unsigned)v4 & 4u);
    v18_next = 0u;
    v22_next = v23;
    v25_next = 0ul;
    if ((_Bool)(((unsigned)(_Bool)(v23 == 0u) & (_Bool)(((unsigned)v52 | (_Bool)(((unsigned)(_Bool)(v39 == 1u) & v15) & 1)) & 1)) & 1)) goto b24;
    goto b63;
b24:
    v18 = v18_next;
    LOAD(32, v26, AT(v2, 24));
    v22_next = v18;
    v25_next = v26;
b63:
    v22 = v22_next;
    v25 = v25_next;
    if ((_Bool)(v22 == 0u)) goto b66;
    goto b67;
b66:
    add_time_60(v0, v25);
    goto b68;
b67:
    LOAD(8, v70, AT(v2, 8));
    if ((_Bool)(((unsigned)(_Bool)(((unsigned)v36 ^ 1u) & 1) | (_Bool)((v70) & 1)) & 1)) goto b74;
    goto b75;
b68:
    if (v36) goto b76;
    goto b77;
b75:
    LOAD(32, v79, AT(v0, 4));
    v80 = (uint32_t)((uint32_t)(0u + v79 + v25) < v79 ? 0xfffffffful : (uint32_t)(0u + v79 + v25));
    STORE(32, AT(v0, 4), v80);
    goto b68;
b74:
    if (v40) goto b81;
    goto b82;
b81:
    v83 = (uint32_t)(v25 < 0xfffful ? v25 : 0xfffful);
    v28 = (uint16_t)(v83);
    LOAD(16, v87, AT(v0, 2));
    if ((_Bool)((uint8_t)((unsigned)v4 & 8u) == 0u)) goto b33;
    goto b88;
b33:
    v32 = (uint16_t)((uint16_t)(0u + v87 + v28) < v87 ? 0xffffu : (uint16_t)(0u + v87 + v28));
    STORE(16, AT(v0, 2), v32);
    v27_next = v32;
    goto b89;
b88:
    if ((_Bool)((uint16_t)((unsigned)v87 >> 2u) < v28)) goto b29;
    goto b31;
b29:
    STORE(16, AT(v0, 2), v28);
    STORE(8, v0, (uint8_t)((unsigned)v4 & 247u));
    v27_next = v28;
    goto b89;
b31:
    v30 = (uint16_t)((unsigned)v87 - (uint16_t)((unsigned)v28 << 2u));
    STORE(16, AT(v0, 2), v30);
    v27_next = v30;
b89:
    v27 = v27_next;
    LOAD(16, v95, AT(v2, 10));
    if ((_Bool)(v27 < v95)) goto b75;
b82:
    end_burst_61(v0, v25, v2);
    goto b68;
b77:
    return;
b76:
    change_62(v0, v2);
    goto b77;
}

// <dwell_core::switch::contact::Contact>::add_time
PRIVATE void add_time_60(uint16_t v0, uint32_t v1) {
    uint32_t v3_next, v7, v5, v3, v17;
    uint8_t v11, v13;
    LOAD(32, v7, AT(v0, 8));
    v5 = (uint32_t)(v7 + v1);
    v3_next = v5;
    if ((_Bool)(v5 < v7)) goto b4;
    goto b9;
b4:
    LOAD(8, v11, AT(v0, 1));
    STORE(8, AT(v0, 1), (uint8_t)((unsigned)v11 | 1u));
    v3_next = 0xfffffffful;
b9:
    v3 = v3_next;
    STORE(32, AT(v0, 8), v3);
    LOAD(8, v13, v0);
    LOAD(32, v17, AT(v0, 16));
    if ((_Bool)((_Bool)((uint8_t)((unsigned)v13 & 16u) == 0u) ? 1u : (_Bool)(v3 < v17))) goto b20;
    goto b21;
b20:
    return;
b21:
    STORE(8, v0, (uint8_t)((unsigned)v13 | 32u));
    goto b20;
}

// <dwell_core::switch::contact::Contact>::end_burst
PRIVATE void end_burst_61(uint16_t v0, uint32_t v1, uint16_t v2) {
    _Bool v28;
    uint16_t v25;
    uint32_t v4_next, v12_next, v6, v4, v14, v12;
    uint8_t v9_next, v16_next, v17, v11, v21, v9, v33, v18, v16;
    LOAD(8, v17, AT(v0, 1));
    v11 = (uint8_t)((unsigned)v17 >> 4u);
    LOAD(8, v21, AT(v2, 8));
    LOAD(32, v6, AT(v0, 4));
    LOAD(16, v25, AT(v2, 10));
    v28 = v6 > (uint32_t)((uint32_t)(v25) << 4ul);
    if ((_Bool)((v21) & 1)) goto b7;
    v4_next = v6;
    v9_next = v11;
    if ((_Bool)(((unsigned)(_Bool)((uint32_t)(v6 >> 1ul) > v1) & v28) & 1)) goto b5;
    goto b13;
b7:
    v4_next = v6;
    v9_next = v11;
    if (v28) goto b5;
    goto b13;
b5:
    STORE(32, AT(v0, 4), 0ul);
    v4_next = 0ul;
    v9_next = (uint8_t)((unsigned)v11 | 1u);
b13:
    v4 = v4_next;
    v9 = v9_next;
    LOAD(8, v33, v0);
    STORE(8, v0, (uint8_t)((unsigned)v33 & 243u));
    v12_next = v4;
    v16_next = v17;
    if ((_Bool)(((unsigned)(_Bool)((uint8_t)((unsigned)v33 & 1u) != 0u) ^ (_Bool)((uint8_t)((unsigned)v33 & 2u) != 0u)) & 1)) goto b15;
    goto b40;
b15:
    go_down_or_up_63(v0);
    LOAD(8, v18, AT(v0, 1));
    LOAD(32, v14, AT(v0, 4));
    v12_next = v14;
    v16_next = v18;
b40:
    v12 = v12_next;
    v16 = v16_next;
    STORE(8, AT(v0, 1), (uint8_t)((unsigned)v16 | v9));
    add_time_60(v0, v12);
    add_time_60(v0, v1);
    return;
}

// <dwell_core::switch::contact::Contact>::change
PRIVATE void change_62(uint16_t v0, uint16_t v1) {
    uint16_t v26;
    uint8_t v3_next, v8_next, v9, v4, v16, v3, v8, v22;
    LOAD(8, v9, v0);
    if ((_Bool)((uint8_t)((unsigned)v9 & 4u) == 0u)) goto b7;
    LOAD(8, v4, AT(v0, 1));
    v3_next = v4;
    v8_next = v9;
    goto b14;
b7:
    LOAD(8, v16, AT(v0, 1));
    STORE(16, AT(v0, 2), 0u);
    STORE(32, AT(v0, 4), 0ul);
    v3_next = (uint8_t)((unsigned)v16 & 15u);
    v8_next = (uint8_t)((unsigned)v9 | 4u);
b14:
    v3 = v3_next;
    v8 = v8_next;
    STORE(8, v0, (uint8_t)((unsigned)v8 ^ 9u));
    LOAD(8, v22, AT(v1, 2));
    STORE(8, AT(v0, 1), (uint8_t)((unsigned)v3 | (uint8_t)((unsigned)v22 << 4u)));
    LOAD(16, v26, AT(v1, 10));
    if ((_Bool)(v26 == 0u)) goto b28;
    goto b29;
b28:
    end_burst_61(v0, 0ul, v1);
b29:
    return;
}

// <dwell_core::switch::contact::Contact>::go_down_or_up
PRIVATE void go_down_or_up_63(uint16_t v0) {
    uint32_t v8, v10, v17;
    uint8_t v2, v20;
    LOAD(8, v2, v0);
    if ((_Bool)((uint8_t)((unsigned)v2 & 2u) == 0u)) goto b5;
    goto b6;
b5:
    LOAD(32, v8, AT(v0, 16));
    LOAD(32, v10, AT(v0, 8));
    STORE(32, AT(v0, 16), (uint32_t)(v8 - v10));
    STORE(32, AT(v0, 8), 0ul);
    if ((_Bool)((uint8_t)((unsigned)v2 & 64u) == 0u)) goto b14;
    goto b15;
b6:
    LOAD(32, v17, AT(v0, 8));
    STORE(32, AT(v0, 12), v17);
    LOAD(8, v20, AT(v0, 1));
    STORE(8, AT(v0, 1), (uint8_t)((unsigned)v20 & 247u));
    goto b22;
b14:
    if ((_Bool)((uint8_t)((unsigned)v2 & 16u) == 0u)) goto b25;
    goto b22;
b15:
    STORE(8, AT(v0, 1), 2u);
    goto b22;
b25:
    STORE(8, AT(v0, 1), 0u);
b22:
    STORE(8, v0, (uint8_t)((unsigned)(uint8_t)((unsigned)v2 & 175u) ^ 66u));
    return;
}

// <dwell_core::switch::timeline::Timeline>::judge_step
PRIVATE void judge_step_64(uint16_t v0, _Bool v1) {
    _Bool v10_next, v14_next, v58, v10, v14;
    uint16_t v23, v25;
    uint32_t v3_next, v7_next, v13_next, v5, v32, v33, v42, v3, v54, v7, v61, v62, v13, v82, v84;
    uint8_t v18_next, v26, v46, v50, v56, v21, v19, v18, v77;
    v23 = v0 + 8u;
    LOAD(16, v25, AT(v0, 10));
    LOAD(8, v26, v0);
    if ((_Bool)(v26 == 0u)) goto b28;
    STORE(16, AT(v0, 6), 0u);
    LOAD(32, v5, AT(v0, 24));
    v32 = (uint32_t)(0ul - v5);
    v33 = (uint32_t)(v25);
    if ((_Bool)(v32 > v33)) goto b35;
    goto b4;
b28:
    STORE(8, v0, 1u);
    STORE(32, AT(v0, 24), 0ul);
    STORE(8, AT(v0, 2), 5u);
    STORE(16, AT(v0, 4), v25);
    goto b39;
b4:
    STORE(16, AT(v0, 6), (uint16_t)(v32));
    LOAD(32, v42, AT(v0, 20));
    STORE(32, AT(v0, 20), (uint32_t)(v42 - v5));
    STORE(32, AT(v0, 24), 0ul);
    v3_next = 0ul;
    goto b8;
b35:
    if ((_Bool)((int32_t)v5 < (int32_t)0ul)) goto b12;
    v3_next = v5;
    if ((_Bool)(v5 > 0x4000000ul)) goto b9;
    goto b8;
b12:
    LOAD(8, v46, AT(v0, 8));
    v10_next = 1u;
    v13_next = v5;
    v14_next = (_Bool)(((unsigned)(_Bool)(((unsigned)v1 & (_Bool)((v46) & 1)) & 1) ^ 1u) & 1);
    goto b49;
b8:
    v3 = v3_next;
    LOAD(8, v50, AT(v0, 8));
    v7_next = v3;
    v10_next = 0u;
    v13_next = v3;
    v14_next = 0u;
    if ((_Bool)(((unsigned)v1 & (_Bool)((v50) & 1)) & 1)) goto b49;
    goto b11;
b9:
    LOAD(32, v54, AT(v0, 20));
    LOAD(8, v56, AT(v0, 8));
    v58 = ((unsigned)v1 & (_Bool)((v56) & 1)) & 1;
    v7_next = v5;
    v10_next = 0u;
    v13_next = v5;
    v14_next = (_Bool)(((unsigned)v58 ^ 1u) & 1);
    if ((_Bool)(((unsigned)(_Bool)(v54 < v5) | v58) & 1)) goto b49;
b11:
    v7 = v7_next;
    LOAD(32, v61, AT(v0, 40));
    v62 = longest_step_52(v23, v61);
    v10_next = 0u;
    v13_next = v7;
    v14_next = (_Bool)(v7 > v62);
b49:
    v10 = v10_next;
    v13 = v13_next;
    v14 = v14_next;
    settle_debt_65(v0, v14);
    wear_doubt_66(v0, v14);
    if (v10) goto b20;
    STORE(8, v0, 1u);
    LOAD(8, v21, AT(v0, 3));
    v18_next = v21;
    if ((_Bool)(v14 ? (_Bool)(v21 != 0u) : 0u)) goto b66;
    goto b67;
b20:
    STORE(8, v0, 2u);
    LOAD(8, v19, AT(v0, 3));
    v18_next = v19;
    if ((_Bool)(v14 ? (_Bool)(v19 != 0u) : 0u)) goto b66;
    goto b39;
b67:
    if ((_Bool)(v13 == 0ul)) goto b39;
    goto b71;
b66:
    v18 = v18_next;
    STORE(8, AT(v0, 3), (uint8_t)((unsigned)v18 + 255u));
    goto b39;
b71:
    STORE(32, AT(v0, 40), v13);
    STORE(8, AT(v0, 3), 2u);
    LOAD(8, v77, AT(v0, 2));
    if ((_Bool)((_Bool)(v13 <= v33) ? (_Bool)(v77 == 0u) : 0u)) goto b80;
    goto b39;
b80:
    LOAD(32, v82, AT(v0, 32));
    LOAD(32, v84, AT(v0, 28));
    if ((_Bool)((uint32_t)(v84 | v82) == 0ul)) goto b87;
    goto b39;
b87:
    STORE(8, v0, 3u);
b39:
    return;
}

// <dwell_core::switch::timeline::Timeline>::settle_debt
PRIVATE void settle_debt_65(uint16_t v0, _Bool v1) {
    uint16_t v31;
    uint32_t v3_next, v10_next, v15_next, v16_next, v17_next, v20_next, v25_next, v8, v28, v3, v11, v43, v10, v15, v16, v21;
    uint32_t v55, v17, v13, v23, v20, v25;
    uint8_t v52;
    LOAD(32, v8, AT(v0, 24));
    LOAD(32, v28, AT(v0, 12));
    if ((_Bool)(v28 == 0ul)) goto b9;
    goto b5;
b9:
    LOAD(16, v31, AT(v0, 10));
    v3_next = v8;
    if ((_Bool)(v31 == 0u)) goto b33;
    goto b7;
b5:
    v3_next = (uint32_t)(v28 - (uint32_t)(v28 >> 1ul));
    goto b33;
b7:
    v3_next = (uint32_t)((uint32_t)(v31) << 5ul);
b33:
    v3 = v3_next;
    STORE(32, AT(v0, 28), 0ul);
    STORE(8, AT(v0, 1), 0u);
    if (v1) goto b38;
    LOAD(32, v11, AT(v0, 36));
    v10_next = v11;
    v15_next = 0ul;
    v16_next = 0ul;
    if ((_Bool)(v8 < v11)) goto b22;
    LOAD(32, v43, AT(v0, 32));
    STORE(32, AT(v0, 28), v43);
    STORE(32, AT(v0, 32), 0ul);
    STORE(32, AT(v0, 36), v3);
    goto b44;
b38:
    STORE(8, AT(v0, 1), 3u);
    if ((_Bool)(v8 > 0x4000000ul)) goto b46;
    goto b47;
b22:
    v10 = v10_next;
    v15 = v15_next;
    v16 = v16_next;
    LOAD(32, v21, AT(v0, 32));
    v20_next = v21;
    v25_next = v16;
    if ((_Bool)(v21 > v15)) goto b50;
    goto b51;
b47:
    LOAD(8, v52, v0);
    LOAD(32, v55, AT(v0, 16));
    if ((_Bool)((_Bool)(v52 == 2u) ? 1u : (_Bool)(v55 != 0ul))) goto b46;
    goto b58;
b46:
    STORE(32, AT(v0, 32), 0ul);
    goto b44;
b58:
    if ((_Bool)((uint32_t)((uint32_t)(v8 + 7ul) >> 3ul) > v3)) goto b46;
    v17_next = v8;
    if ((_Bool)(v8 > (uint32_t)(v3 >> 1ul))) goto b14;
    STORE(8, AT(v0, 1), 1u);
    v17_next = 0ul;
b14:
    v17 = v17_next;
    LOAD(32, v13, AT(v0, 36));
    v10_next = v13;
    v15_next = v3;
    v16_next = v17;
    if ((_Bool)(v8 < v13)) goto b22;
    LOAD(32, v23, AT(v0, 32));
    v20_next = v23;
    v25_next = v17;
b51:
    v20 = v20_next;
    v25 = v25_next;
    STORE(32, AT(v0, 28), v20);
    STORE(32, AT(v0, 32), v25);
    STORE(32, AT(v0, 36), v3);
    if ((_Bool)(v25 == 0ul)) goto b44;
    goto b71;
b50:
    STORE(32, AT(v0, 36), (uint32_t)(v10 - v8));
    STORE(32, AT(v0, 32), (uint32_t)(v21 + v16));
    goto b44;
b71:
    STORE(8, AT(v0, 1), 2u);
b44:
    return;
}

// <dwell_core::switch::timeline::Timeline>::wear_doubt
PRIVATE void wear_doubt_66(uint16_t v0, _Bool v1) {
    uint16_t v8, v15, v19;
    uint32_t v6;
    uint8_t v24;
    if (v1) goto b3;
    LOAD(32, v6, AT(v0, 24));
    LOAD(16, v8, AT(v0, 4));
    if ((_Bool)(v6 < (uint32_t)(v8))) goto b11;
    goto b12;
b3:
    STORE(8, AT(v0, 2), 1u);
    LOAD(16, v15, AT(v0, 10));
    STORE(16, AT(v0, 4), v15);
    goto b17;
b12:
    LOAD(16, v19, AT(v0, 10));
    LOAD(8, v24, AT(v0, 8));
    STORE(8, AT(v0, 2), (uint8_t)((_Bool)(v6 > (uint32_t)(v19)) ? (uint8_t)((_Bool)(v8 == 0u) ? 0u : (uint8_t)((unsigned)v24 ^ 1u)) : 0u));
    STORE(16, AT(v0, 4), 0u);
    goto b17;
b11:
    STORE(16, AT(v0, 4), (uint16_t)((unsigned)v8 - (uint16_t)(v6)));
b17:
    return;
}

// <dwell_core::switch::contact::Contact>::set_alarm
PRIVATE void set_alarm_67(uint16_t v0, uint32_t v1) {
    uint32_t v13;
    uint8_t v3, v4;
    LOAD(8, v3, v0);
    v4 = (uint8_t)((unsigned)v3 & 207u);
    STORE(8, v0, v4);
    STORE(32, AT(v0, 16), v1);
    if ((_Bool)((uint8_t)((unsigned)v3 & 64u) == 0u)) goto b8;
    goto b9;
b8:
    STORE(8, v0, (uint8_t)((unsigned)v4 | 16u));
    add_time_60(v0, 0ul);
    goto b11;
b9:
    LOAD(32, v13, AT(v0, 12));
    if ((_Bool)(v13 < v1)) goto b11;
    goto b15;
b11:
    return;
b15:
    STORE(8, v0, (uint8_t)((unsigned)v4 | 32u));
    goto b11;
}

// <dwell_core::gestures::table::Table>::action
PRIVATE uint16_t action_68(uint16_t v0, uint8_t v1) {
    uint16_t v3_next, v9, v11, v13, v3;
    v3_next = 0u;
    if ((_Bool)(v1 == 0u)) goto b7;
    LOAD(16, v9, AT(v0, 18));
    LOAD(16, v11, AT(v0, 16));
    v13 = (uint16_t)((uint8_t)((unsigned)v1 + 255u));
    v3_next = (uint16_t)((_Bool)(v9 > v13) ? (uint16_t)(v11 + v13 * 20u) : 0u);
b7:
    v3 = v3_next;
    return v3;
}

// <dwell_core::gestures::table::Table>::held
PRIVATE uint32_t held_69(uint16_t v0, uint16_t v1) {
    uint16_t v12;
    uint32_t v3_next, v7, v5, v3;
    LOAD(32, v7, AT(v1, 8));
    v3_next = v7;
    if ((_Bool)(v7 == 0ul)) goto b4;
    goto b10;
b4:
    LOAD(16, v12, AT(v1, 4));
    v3_next = 0ul;
    if ((_Bool)((uint16_t)((unsigned)v12 & 255u) == 4u)) goto b10;
    LOAD(32, v5, AT(v0, 12));
    v3_next = v5;
b10:
    v3 = v3_next;
    return v3;
}

// <dwell_core::gestures::repeats::Repeats>::pass
PRIVATE uint16_t pass_70(uint16_t v0, uint32_t v1) {
    _Bool v34;
    uint16_t v3_next, v8_next, v14_next, v17_next, v26_next, v3, v8, v14, v17, v18, v26, v4;
    uint32_t v6_next, v10_next, v15_next, v21_next, v13_next, v25_next, v16, v33, v11, v6, v10, v15, v39, v41, v43, v23;
    uint32_t v21, v22, v13, v25, v7;
    LOAD(32, v16, v0);
    v8_next = 0u;
    if ((_Bool)(((unsigned)(_Bool)(v16 > v1) | (_Bool)(v16 == 0xfffffffful)) & 1)) goto b30;
    LOAD(32, v33, AT(v0, 8));
    v34 = v33 != 0ul;
    LOAD(32, v11, AT(v0, 4));
    v10_next = v11;
    v14_next = 0u;
    v15_next = v16;
    goto b35;
b9:
    v3 = v3_next;
    v6 = v6_next;
    STORE(32, v0, v6);
    v8_next = v3;
b30:
    v8 = v8_next;
    return v8;
b35:
    v10 = v10_next;
    v14 = v14_next;
    v15 = v15_next;
    if ((_Bool)(((unsigned)v34 & (_Bool)(v10 > v33)) & 1)) goto b24;
    v39 = (uint32_t)((uint32_t)(v1 - v15) >> 1ul);
    v17_next = 1u;
    v21_next = v10;
    v13_next = v10;
    v25_next = v10;
    v26_next = 1u;
    if ((_Bool)(v10 > v39)) goto b5;
    goto b19;
b24:
    v41 = (uint32_t)(v10 + 0xfffffffful);
    v43 = (uint32_t)(v41 - (uint32_t)(v41 >> 3ul));
    v23 = (uint32_t)(v43 > v33 ? v43 : v33);
    STORE(32, AT(v0, 4), v23);
    v13_next = v23;
    v25_next = v10;
    v26_next = 1u;
    goto b5;
b19:
    v17 = v17_next;
    v21 = v21_next;
    v22 = (uint32_t)(v21 << 1ul);
    v18 = (uint16_t)((uint16_t)(0u + v17 + v17) < v17 ? 0xffffu : (uint16_t)(0u + v17 + v17));
    v17_next = v18;
    v21_next = v22;
    v13_next = v10;
    v25_next = v22;
    v26_next = v18;
    if ((_Bool)(v22 > v39)) goto b5;
    goto b19;
b5:
    v13 = v13_next;
    v25 = v25_next;
    v26 = v26_next;
    v4 = (uint16_t)((uint16_t)(0u + v14 + v26) < v14 ? 0xffffu : (uint16_t)(0u + v14 + v26));
    v7 = (uint32_t)((uint32_t)(0u + v15 + v25) < v15 ? 0xfffffffful : (uint32_t)(0u + v15 + v25));
    v3_next = v4;
    v6_next = v7;
    v10_next = v13;
    v14_next = v4;
    v15_next = v7;
    if ((_Bool)(((unsigned)(_Bool)(v7 > v1) | (_Bool)(v7 == 0xfffffffful)) & 1)) goto b9;
    goto b35;
}

// <dwell_core::switch::contact::Contact>::take_edge
PRIVATE void take_edge_71(uint16_t v0) {
    uint8_t v2, v3;
    LOAD(8, v2, v0);
    v3 = (uint8_t)((unsigned)v2 ^ 128u);
    STORE(8, v0, (uint8_t)((_Bool)(((unsigned)(_Bool)((int8_t)v2 > (int8_t)255u) ^ (_Bool)((uint8_t)((unsigned)v2 & 2u) != 0u)) & 1) ? v3 : (uint8_t)((unsigned)v3 & 191u)));
    return;
}

// <dwell_core::switch::contact::Contact>::pressed_for
PRIVATE uint32_t pressed_for_72(uint16_t v0) {
    uint32_t v3, v8, v9;
    uint8_t v4;
    LOAD(32, v3, AT(v0, 8));
    LOAD(8, v4, v0);
    LOAD(32, v8, AT(v0, 4));
    v9 = (uint32_t)((uint32_t)(0u + v3 + v8) < v3 ? 0xfffffffful : (uint32_t)(0u + v3 + v8));
    return (uint32_t)((_Bool)((uint8_t)((unsigned)v4 & 4u) == 0u) ? v3 : v9);
}

// <dwell_core::switch::contact::Contact>::end_pause
PRIVATE _Bool end_pause_73(uint16_t v0) {
    _Bool v2_next, v2;
    uint32_t v10, v12;
    uint8_t v5;
    LOAD(8, v5, v0);
    v2_next = 0u;
    if ((_Bool)((uint8_t)((unsigned)v5 & 144u) == 16u)) goto b4;
    goto b8;
b4:
    LOAD(32, v10, AT(v0, 16));
    LOAD(32, v12, AT(v0, 12));
    v2_next = 0u;
    if ((_Bool)(v10 > v12)) goto b3;
b8:
    v2 = v2_next;
    return v2;
b3:
    set_alarm_67(v0, v12);
    v2_next = 1u;
    goto b8;
}

// <dwell_core::keypad::key::Key>::leave_chord
PRIVATE void leave_chord_74(uint16_t v0, _Bool v1, uint32_t v2) {
    uint32_t v4_next, v16, v5, v4;
    uint8_t v9;
    LOAD(8, v9, AT(v0, 20));
    STORE(8, AT(v0, 20), (uint8_t)((unsigned)v9 & 127u));
    if (v1) goto b6;
    if ((_Bool)((uint8_t)((unsigned)v9 & 1u) == 0u)) goto b14;
    goto b7;
b6:
    LOAD(32, v16, AT(v0, 16));
    v5 = (uint32_t)(v2 > v16 ? v2 : v16);
    v4_next = v5;
    goto b17;
b14:
    STORE(8, AT(v0, 22), 0u);
b7:
    STORE(8, AT(v0, 20), (uint8_t)((unsigned)v9 & 50u));
    v4_next = 0ul;
b17:
    v4 = v4_next;
    set_alarm_67(v0, v4);
    return;
}

// <dwell_core::meter::scans::Scans>::new
PRIVATE void new_75(uint16_t v0, uint16_t v1) {
    uint16_t v3;
    uint32_t v6, v8, v9;
    union { uint8_t bytes[24]; uint8_t aligned; } v3_memory;
    v3 = (uintptr_t)&v3_memory;
    memset(POINTER(v3), 0u, (size_t)24u);
    memset(POINTER((uint16_t)(v0 + 30u)), 0u, (size_t)24u);
    LOAD(32, v6, AT(v1, 2));
    LOAD(32, v8, AT(v1, 6));
    v9 = (uint32_t)(v8 > v6 ? v8 : v6);
    longest_step_57((uint16_t)(v0 + 54u), v3, (uint64_t)((uint64_t)(v9) << 3ull));
    memset(POINTER(v0), 0u, (size_t)30ull);
    return;
}

// <dwell_core::meter::timeline::Timeline>::place
PRIVATE void place_76(uint16_t v0, uint16_t v1, uint64_t v2) {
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

// <dwell_core::gestures::table::Table>::read
PRIVATE void read_77(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3) {
    _Bool v12_next, v26, v31, v62, v87, v90, v12, v110, v131, v135;
    uint16_t v9_next, v17, v10, v39, v45, v9, v11, v85, v101, v108, v144;
    uint32_t v51, v54, v59, v66, v70, v94, v126, v147, v150;
    uint8_t v5_next, v19, v23, v28, v30, v49, v5, v7, v71, v73, v76, v86, v88, v89, v102, v105;
    uint8_t v106, v109, v114, v140, v158;
    union { uint8_t bytes[14]; uint8_t aligned; } v17_memory;
    (void)&v135;
    v17 = (uintptr_t)&v17_memory;
    LOAD(8, v19, AT(v2, 9));
    LOAD(8, v23, AT(v3, 9));
    v26 = (_Bool)((uint8_t)((unsigned)v19 & 4u) != 0u) ? (_Bool)(((unsigned)(_Bool)((v23) & 1) ^ 1u) & 1) : 0u;
    LOAD(8, v28, AT(v2, 6));
    LOAD(8, v30, AT(v2, 7));
    v31 = v28 == v30;
    memset(POINTER(v17), 0u, (size_t)10ull);
    STORE(32, AT(v17, 10), 0xfffffffful);
    LOAD(16, v10, AT(v1, 16));
    LOAD(16, v39, AT(v1, 18));
    if ((_Bool)(((unsigned)v26 | (_Bool)(v39 != 0u)) & 1)) goto b42;
    goto b43;
b42:
    v45 = v10 + (uint16_t)((unsigned)v39 * 20u);
    if ((_Bool)(v39 == 0u)) goto b47;
    LOAD(8, v49, AT(v2, 8));
    LOAD(32, v51, AT(v1, 12));
    v5_next = 0u;
    v9_next = v10;
    goto b53;
b43:
    STORE(8, AT(v17, 5), 1u);
    STORE(8, v17, 1u);
    LOAD(32, v54, v1);
    STORE(8, AT(v17, 9), (uint8_t)((_Bool)(((unsigned)v31 & (_Bool)(v54 != 0ul)) & 1)));
    LOAD(32, v59, AT(v1, 12));
    if ((_Bool)(v59 == 0ul)) goto b47;
    v62 = reaches_78(v17, v59, v2);
    if (v62) goto b63;
    goto b47;
b63:
    STORE(8, AT(v17, 1), 1u);
    LOAD(32, v66, AT(v1, 4));
    STORE(8, AT(v17, 2), (uint8_t)((_Bool)(v66 != 0ul)));
    goto b47;
b53:
    v5 = v5_next;
    v9 = v9_next;
    v11 = v9 + 20u;
    v7 = (uint8_t)((unsigned)v5 + 1u);
    LOAD(32, v70, v9);
    v71 = (uint8_t)(v70);
    v73 = (uint8_t)((uint32_t)(v70 >> 16ul));
    v76 = (_Bool)(v73 == 0u) ? v71 : (uint8_t)((unsigned)v73 + 255u);
    if ((_Bool)(((unsigned)(_Bool)(v28 == v71) & (_Bool)(v76 == v30)) & 1)) goto b13;
    goto b80;
b47:
    MOVE(v0, v17, (size_t)14u);
    return;
b80:
    if ((_Bool)(((unsigned)(_Bool)(v30 == v71) & (_Bool)(v76 == v28)) & 1)) goto b13;
    goto b8;
b13:
    LOAD(16, v85, AT(v9, 4));
    v86 = (uint8_t)(v85);
    v87 = v86 == 5u;
    v88 = (uint8_t)(v86 < 4u ? v86 : 4u);
    v89 = v87 ? 1u : v88;
    v90 = v89 == 3u;
    v12_next = 1u;
    if (v90) goto b91;
    v12_next = 0u;
    if ((_Bool)(v89 == 4u)) goto b15;
    goto b91;
b15:
    LOAD(32, v94, AT(v9, 8));
    v12_next = (_Bool)(v94 == 0ul);
b91:
    v12 = v12_next;
    if ((_Bool)(((unsigned)(_Bool)(((unsigned)v31 & v12) & 1) | (_Bool)(((unsigned)(_Bool)(((unsigned)v26 ^ v87) & 1) ^ 1u) & 1)) & 1)) goto b99;
    goto b8;
b99:
    LOAD(16, v101, AT(v9, 6));
    v102 = (uint8_t)(v101);
    v105 = (uint8_t)((_Bool)((uint16_t)((unsigned)v85 & 255u) == 0u));
    v106 = (uint8_t)(v105 > v102 ? v105 : v102);
    v108 = v17 + (uint16_t)(v89);
    LOAD(8, v109, v108);
    STORE(8, AT(v17, 5), 1u);
    v110 = v89 == 0u;
    LOAD(8, v114, AT(v17, 9));
    STORE(8, AT(v17, 9), (uint8_t)((_Bool)(((unsigned)(_Bool)((uint8_t)((unsigned)v106 + (uint8_t)(-v110)) > v49) | (_Bool)((v114) & 1)) & 1)));
    if (v110) goto b118;
    if ((_Bool)(((unsigned)(_Bool)(v89 != 4u) & v12) & 1)) goto b122;
    goto b123;
b118:
    if ((_Bool)(v106 == v49)) goto b122;
    goto b125;
b123:
    v126 = held_69(v1, v9);
    if ((_Bool)(((unsigned)v26 | (_Bool)(v126 == 0ul)) & 1)) goto b129;
    goto b130;
b129:
    v131 = reaches_78(v17, v126, v2);
    if ((_Bool)(v89 == 1u)) goto b133;
    goto b134;
b130:
    v135 = reaches_78(v17, v51, v2);
    goto b129;
b133:
    if ((_Bool)(v106 == v49)) goto b137;
    goto b8;
b134:
    if (v131) goto b138;
    goto b8;
b137:
    STORE(8, AT(v17, 7), 1u);
    LOAD(8, v140, AT(v17, 8));
    STORE(8, AT(v17, 8), (uint8_t)((_Bool)(((unsigned)(_Bool)(((unsigned)v131 ^ 1u) & 1) | (_Bool)((v140) & 1)) & 1)));
    goto b134;
b138:
    v144 = action_68(v1, v109);
    if ((_Bool)(v144 == 0u)) goto b122;
    v147 = held_69(v1, v144);
    if ((_Bool)(v147 < v126)) goto b122;
    goto b8;
b122:
    STORE(8, v108, v7);
    LOAD(32, v150, AT(v9, 12));
    if ((_Bool)(v150 == 0ul)) goto b8;
    goto b152;
b125:
    if ((_Bool)(((unsigned)(_Bool)(v102 < 2u) & (_Bool)(v109 == 0u)) & 1)) goto b122;
    goto b8;
b152:
    if (v90) goto b156;
    LOAD(8, v158, AT(v17, 2));
    if ((_Bool)(v158 == 0u)) goto b160;
    goto b8;
b156:
    if (v26) goto b8;
b160:
    STORE(8, AT(v17, 2), v7);
b8:
    v5_next = v7;
    v9_next = v11;
    if ((_Bool)(v11 == v45)) goto b47;
    goto b53;
}

// <dwell_core::gestures::table::Rows>::reaches
PRIVATE _Bool reaches_78(uint16_t v0, uint32_t v1, uint16_t v2) {
    _Bool v5;
    uint32_t v4, v16, v17;
    uint8_t v10;
    LOAD(32, v4, v2);
    v5 = v1 <= v4;
    if (v5) goto b6;
    goto b7;
b6:
    LOAD(8, v10, AT(v0, 6));
    STORE(8, AT(v0, 6), (uint8_t)((_Bool)(((unsigned)(_Bool)(v1 != 0ul) | (_Bool)((v10) & 1)) & 1)));
    goto b14;
b7:
    LOAD(32, v16, AT(v0, 10));
    v17 = (uint32_t)(v1 < v16 ? v1 : v16);
    STORE(32, AT(v0, 10), v17);
b14:
    return v5;
}

// <dwell_core::gestures::table::Table>::has_chord
PRIVATE _Bool has_chord_79(uint16_t v0, uint8_t v1, _Bool v2) {
    _Bool v9_next, v9;
    uint16_t v4_next, v14, v7, v17, v4;
    uint32_t v23;
    uint8_t v20;
    LOAD(16, v14, AT(v0, 18));
    if ((_Bool)(v14 == 0u)) goto b11;
    LOAD(16, v7, AT(v0, 16));
    v17 = v7 + v14 * 20u;
    v4_next = v7;
b12:
    v4 = v4_next;
    v9_next = 0u;
    if ((_Bool)(v4 == v17)) goto b19;
    v20 = partner_80(v4, v1, v2);
    v4_next = (uint16_t)(v4 + 20u);
    v9_next = 1u;
    if ((_Bool)(v20 == v1)) goto b12;
    goto b19;
b11:
    LOAD(32, v23, AT(v0, 8));
    v9_next = (_Bool)(((unsigned)(_Bool)(v23 != 0ul) & (_Bool)(((unsigned)v2 ^ 1u) & 1)) & 1);
b19:
    v9 = v9_next;
    return v9;
}

// <dwell_core::gestures::types::Action>::partner
PRIVATE uint8_t partner_80(uint16_t v0, uint8_t v1, _Bool v2) {
    uint16_t v20;
    uint32_t v8;
    uint8_t v4_next, v9, v11, v14, v4;
    LOAD(32, v8, v0);
    v9 = (uint8_t)(v8);
    v11 = (uint8_t)((uint32_t)(v8 >> 16ul));
    v14 = (_Bool)(v11 == 0u) ? v9 : (uint8_t)((unsigned)v11 + 255u);
    v4_next = v1;
    if ((_Bool)(((unsigned)(_Bool)(v1 == v9) | (_Bool)(v14 == v1)) & 1)) goto b7;
    goto b18;
b7:
    LOAD(16, v20, AT(v0, 4));
    v4_next = v1;
    if ((_Bool)(((unsigned)v2 ^ (_Bool)((uint16_t)((unsigned)v20 & 255u) == 5u)) & 1)) goto b18;
    v4_next = (uint8_t)((unsigned)(uint8_t)((unsigned)v1 ^ v9) ^ v14);
b18:
    v4 = v4_next;
    return v4;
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
static const union { uint8_t bytes[32]; uint32_t aligned; } data_12 = {{255, 255, 255, 255, 253, 255, 255, 255, 252, 255, 255, 255, 251, 255, 255, 255, 249, 255, 255, 255, 250, 255, 255, 255, 247, 255, 255, 255, 0, 0, 0, 0}};
static const void *const data_11[] = {&data_9, &data_8, &data_7, &data_6, &data_5, &data_4, &data_3, &data_2, &data_1, &data_0};
struct fields_16_16 { uint16_t f0; uint16_t f1; };
struct fields_32_32 { uint32_t f0; uint32_t f1; };
PRIVATE uint32_t edge_13(uint32_t v0, uint32_t v1, uint32_t v2, uint64_t v3);
PRIVATE uint32_t look_14(uint32_t v0, uint32_t v1, uint32_t v2, uint32_t v3);
PRIVATE uint32_t look_15(uint32_t v0, uint32_t v1, uint32_t v2, uint32_t v3, uint32_t v4);
PRIVATE uint32_t skip_16(uint32_t v0, uint32_t v1, uint32_t v2);
PRIVATE uint32_t skip_17(uint32_t v0, uint32_t v1, uint32_t v2, uint32_t v3);
PRIVATE uint32_t climb_18(uint32_t v0, uint32_t v1);
PRIVATE uint32_t climb_19(uint32_t v0, uint32_t v1);
PRIVATE void cross_gap_20(uint32_t v0, uint32_t v1);
PRIVATE void show_step_21(uint32_t v0);
PRIVATE void end_pauses_22(uint32_t v0);
PRIVATE uint32_t key_23(uint32_t v0, uint16_t v1);
PRIVATE void give_24(uint32_t v0, uint32_t v1, uint8_t v2);
PRIVATE void follow_25(uint32_t v0, _Bool v1);
PRIVATE uint32_t waiting_26(uint32_t v0, uint32_t v1, uint8_t v2);
PRIVATE struct fields_32_32 next_27(uint32_t v0, uint32_t v1, uint32_t v2, uint32_t v3);
PRIVATE void note_28(uint32_t v0, uint32_t v1);
PRIVATE uint32_t pop_29(uint32_t v0);
PRIVATE void push_30(uint32_t v0, uint32_t v1, uint8_t v2);
PRIVATE uint32_t entry_31(uint32_t v0, uint16_t v1);
PRIVATE _Bool has_room_32(uint32_t v0);
PRIVATE void visit_33(uint32_t v0, uint32_t v1, uint32_t v2, uint8_t v3);
PRIVATE void change_34(uint32_t v0, uint32_t v1, uint8_t v2, _Bool v3);
PRIVATE void end_burst_35(uint32_t v0, uint32_t v1);
PRIVATE struct fields_32_32 next_due_before_36(uint32_t v0, uint32_t v1);
PRIVATE void tell_37(uint32_t v0);
PRIVATE _Bool scan_key_38(uint32_t v0, uint32_t v1, _Bool v2);
PRIVATE void note_rest_39(uint32_t v0);
PRIVATE _Bool scan_rows_40(uint32_t v0, uint32_t v1, uint32_t v2);
PRIVATE uint32_t head_start_41(uint32_t v0, uint16_t v1, uint16_t v2);
PRIVATE _Bool is_left_over_42(uint32_t v0, uint16_t v1);
PRIVATE uint32_t partner_wait_43(uint32_t v0, uint16_t v1);
PRIVATE struct fields_16_16 end_chord_44(uint32_t v0);
PRIVATE void clock_45(uint32_t v0, uint32_t v1);
PRIVATE uint32_t record_entry_46(uint32_t v0, uint32_t v1, uint64_t v2);
PRIVATE uint32_t due_in_47(uint32_t v0, uint32_t v1);
PRIVATE struct fields_32_32 next_due_48(uint32_t v0, uint32_t v1);
PRIVATE uint32_t longest_step_49(uint32_t v0, uint32_t v1);
PRIVATE struct fields_32_32 feed_events_50(uint32_t v0, uint32_t v1, uint32_t v2);
PRIVATE struct fields_32_32 feed_keys_51(uint32_t v0, uint32_t v1, uint32_t v2, uint32_t v3, uint32_t v4);
PRIVATE void hold_until_52(uint32_t v0, uint32_t v1, uint32_t v2, uint32_t v3);
PRIVATE uint64_t longest_step_53(uint32_t v0, uint64_t v1);
PRIVATE void scan_54(uint32_t v0, _Bool v1, uint32_t v2);
PRIVATE void add_time_55(uint32_t v0, uint32_t v1);
PRIVATE void end_burst_56(uint32_t v0, uint32_t v1, uint32_t v2);
PRIVATE void change_57(uint32_t v0, uint32_t v1);
PRIVATE void go_down_or_up_58(uint32_t v0);
PRIVATE void judge_step_59(uint32_t v0, _Bool v1);
PRIVATE void settle_debt_60(uint32_t v0, _Bool v1);
PRIVATE void wear_doubt_61(uint32_t v0, _Bool v1);
PRIVATE void set_alarm_62(uint32_t v0, uint32_t v1);
PRIVATE uint32_t action_63(uint32_t v0, uint16_t v1);
PRIVATE uint32_t held_64(uint32_t v0, uint32_t v1);
PRIVATE uint16_t pass_65(uint32_t v0, uint32_t v1);
PRIVATE uint32_t pressed_for_66(uint32_t v0);
PRIVATE _Bool end_pause_67(uint32_t v0);
PRIVATE void leave_chord_68(uint32_t v0, _Bool v1, uint32_t v2);
PRIVATE void read_69(uint32_t v0, uint32_t v1, uint32_t v2, uint32_t v3);
PRIVATE _Bool reaches_70(uint32_t v0, uint32_t v1, uint32_t v2);
PRIVATE _Bool can_come_71(uint32_t v0, uint32_t v1, uint16_t v2, uint32_t v3);
PRIVATE _Bool has_chord_72(uint32_t v0, uint16_t v1, _Bool v2);
PRIVATE uint16_t partner_73(uint32_t v0, uint16_t v1, _Bool v2);

// <dwell_core::meter::Listening<dwell::array::Array<dwell_core::meter::active::Slot>, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#0}, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#1}>>::edge::<u32>
PRIVATE uint32_t edge_13(uint32_t v0, uint32_t v1, uint32_t v2, uint64_t v3) {
    _Bool v12_next, v50, v51, v86, v12, v132, v152;
    uint32_t v16_next, v28_next, v33_next, v40, v41, v42, v45, v48, v58, v59, v61, v83, v85, v94, v97, v103;
    uint32_t v106, v126, v16, v149, v155, v157, v160, v161, v162, v173, v174, v176, v28, v33;
    uint64_t v5_next, v10_next, v63, v67, v68, v70, v72, v73, v76, v78, v81, v88, v101, v102, v8, v6;
    uint64_t v5, v10, v129;
    uint8_t v21_next, v23, v55, v117, v123, v131, v142, v21, v165;
    union { uint8_t bytes[16]; uint64_t aligned; } v40_memory;
    v40 = (uintptr_t)&v40_memory;
    LOAD(32, v41, v0);
    LOAD(32, v42, v41);
    v28_next = 6ul;
    if ((_Bool)(v42 == 0ul)) goto b43;
    goto b44;
b43:
    STORE(32, v41, 0xfffffffful);
    v45 = v41 + 4ul;
    if ((_Bool)(v2 < 3ul)) goto b18;
    LOAD(32, v48, AT(v41, 40));
    v33_next = (uint32_t)((_Bool)(v1 < v48) ? 3ul : 5ul);
    goto b34;
b18:
    v50 = v2 == 0ul;
    v51 = v2 != 0ul;
    v23 = (uint8_t)((uint32_t)((0x30000ul >> ((uint32_t)(((uint32_t)((v2) & 0xfffffful) << 3ul) & 0xfffffful) & 31ul)) & 0xfffffful));
    v55 = (uint8_t)(v2);
    LOAD(32, v58, AT(v41, 40));
    LOAD(32, v59, AT(v41, 36));
    v61 = v59 + v1 * 136u;
    v16_next = 5ul;
    if ((_Bool)(v1 < v58)) goto b20;
    goto b39;
b20:
    LOAD(64, v63, AT(v41, 52));
    v16_next = 3ul;
    if ((_Bool)(v3 > v63)) goto b39;
    LOAD(64, v67, AT(v41, 68));
    v68 = (uint64_t)(v67 ^ v3);
    LOAD(64, v70, AT(v41, 84));
    LOAD(64, v72, AT(v41, 76));
    v73 = (uint64_t)(v68 - v70);
    v76 = (uint64_t)((uint64_t)((_Bool)((int64_t)v73 < (int64_t)0ull) ? v72 : 0ull) + v73);
    LOAD(64, v78, AT(v41, 60));
    v81 = (uint64_t)(v76 - (uint64_t)((_Bool)(v76 > v78) ? v72 : 0ull));
    STORE(64, v40, v68);
    STORE(64, AT(v40, 8), v81);
    v83 = v41 + 120ul;
    LOAD(32, v85, AT(v41, 136));
    v86 = v85 == 0ul;
    v88 = (uint64_t)((int64_t)v81 < 0 ? 0u - v81 : v81);
    if ((_Bool)(v86 ? 1u : (_Bool)(v88 <= (uint64_t)(v85)))) goto b91;
    LOAD(32, v94, AT(v41, 44));
    LOAD(32, v97, AT(v41, 48));
    if ((_Bool)((_Bool)(v94 != 0ul) ? 1u : (_Bool)(v97 != 0ul))) goto b22;
b91:
    LOAD(64, v101, AT(v41, 92));
    v102 = (uint64_t)(v101 + v81);
    LOAD(32, v103, v61);
    if ((_Bool)(v103 == 2ul)) goto b9;
    goto b7;
b9:
    LOAD(32, v106, AT(v61, 4));
    LOAD(64, v8, AT(v61, 16));
    v5_next = v8;
    v10_next = (uint64_t)(v8 + (uint64_t)(v106));
    goto b109;
b7:
    LOAD(64, v6, AT(v61, 16));
    v5_next = v6;
    v10_next = v6;
b109:
    v5 = v5_next;
    v10 = v10_next;
    if ((_Bool)((int64_t)(uint64_t)(v102 - v10) < (int64_t)0ull)) goto b13;
    goto b113;
b13:
    v12_next = 1u;
    if ((_Bool)(v2 == 1ul)) goto b115;
    LOAD(8, v117, AT(v61, 24));
    v12_next = (_Bool)(((unsigned)v51 ^ (_Bool)((v117) & 1)) & 1);
b115:
    v12 = v12_next;
    if ((_Bool)(v72 == 0ull)) goto b120;
    goto b121;
b22:
    LOAD(8, v123, AT(v61, 24));
    cross_gap_20(v45, v40);
    LOAD(32, v126, v41);
    STORE(32, v41, (uint32_t)(v126 + 1ul));
    visit_33(v0, 4ul, 0ul, 2u);
    v21_next = 3u;
    if ((_Bool)(((unsigned)v51 ^ (_Bool)((v123) & 1)) & 1)) goto b31;
    goto b36;
b120:
    if (v12) goto b17;
    goto b113;
b121:
    if (v12) goto b19;
    goto b113;
b17:
    v16_next = 2ul;
    if ((_Bool)(((unsigned)v50 | v86) & 1)) goto b39;
    goto b27;
b19:
    v16_next = 2ul;
    if (v50) goto b39;
    goto b27;
b113:
    v129 = (uint64_t)(v102 - v5);
    LOAD(8, v131, AT(v61, 24));
    v132 = (v131) & 1;
    if ((_Bool)((_Bool)(v103 == 0ul) ? 1u : (_Bool)((int64_t)v129 < (int64_t)0ull))) goto b26;
    goto b136;
b26:
    STORE(64, AT(v41, 84), v68);
    STORE(64, AT(v41, 92), (uint64_t)(v81 + v101));
    STORE(32, v41, 0ul);
    v21_next = v23;
    if ((_Bool)(((unsigned)v51 ^ v132) & 1)) goto b31;
    goto b140;
b27:
    LOAD(8, v142, AT(v61, 24));
    STORE(64, AT(v41, 84), v68);
    STORE(64, AT(v41, 92), (uint64_t)(v81 + v101));
    STORE(32, v41, 0ul);
    end_burst_35(v0, v1);
    v21_next = v23;
    if ((_Bool)(((unsigned)(_Bool)((v142) & 1) ^ 1u) & 1)) goto b31;
    goto b32;
b39:
    v16 = v16_next;
    v33_next = v16;
    goto b34;
b136:
    LOAD(32, v149, (uint32_t)(v83 + (uint32_t)(v132 ? 0ul : 4ul)));
    v152 = ((unsigned)v51 ^ v132) & 1;
    STORE(64, AT(v41, 84), v68);
    STORE(64, AT(v41, 92), (uint64_t)(v81 + v101));
    STORE(32, v41, 0ul);
    if ((_Bool)(v129 >= (uint64_t)(v149))) goto b25;
    v21_next = v23;
    if (v152) goto b31;
    goto b140;
b25:
    end_burst_35(v0, v1);
    v21_next = v23;
    if (v152) goto b31;
    goto b36;
b31:
    v21 = v21_next;
    change_34(v0, v1, v21, 0u);
    v28_next = 7ul;
    goto b44;
b36:
    LOAD(32, v155, v41);
    v28_next = 6ul;
    if ((_Bool)(v155 == 0ul)) goto b140;
    goto b44;
b32:
    change_34(v0, v1, 3u, 0u);
    end_burst_35(v0, v1);
    change_34(v0, v1, 2u, 0u);
    v28_next = 7ul;
    goto b44;
b140:
    STORE(32, v41, 0xfffffffful);
    LOAD(32, v157, AT(v41, 40));
    if ((_Bool)(v1 < v157)) goto b159;
    STORE(32, v41, 0ul);
    v28_next = 5ul;
    goto b44;
b159:
    LOAD(32, v160, AT(v41, 36));
    v161 = v160 + v1 * 136u;
    LOAD(32, v162, v161);
    LOAD(8, v165, AT(v41, 141));
    if ((_Bool)((_Bool)(v162 == 0ul) ? (_Bool)((v165) & 1) : 0u)) goto b168;
    goto b30;
b168:
    if (v55 == 0u) goto b170;
    if (v55 == 1u) goto b171;
    if (v55 == 2u) goto b30;
    UNREACHABLE;
b170:
    LOAD(32, v173, AT(v161, 124));
    v174 = (uint32_t)((uint32_t)(0u + v173 + 1ul) < v173 ? 0xfffffffful : (uint32_t)(0u + v173 + 1ul));
    STORE(32, AT(v161, 124), v174);
    goto b30;
b171:
    STORE(8, AT(v161, 61), 3u);
b30:
    LOAD(32, v176, v41);
    STORE(32, v41, (uint32_t)(v176 + 1ul));
    v28_next = 7ul;
b44:
    v28 = v28_next;
    return v28;
b34:
    v33 = v33_next;
    STORE(32, v41, 0ul);
    v28_next = v33;
    goto b44;
}

// dwell_core::search::portable::look::<dwell_core::search::log::SplitLog>
PRIVATE uint32_t look_14(uint32_t v0, uint32_t v1, uint32_t v2, uint32_t v3) {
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
PRIVATE uint32_t look_15(uint32_t v0, uint32_t v1, uint32_t v2, uint32_t v3, uint32_t v4) {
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
PRIVATE uint32_t skip_16(uint32_t v0, uint32_t v1, uint32_t v2) {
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
PRIVATE uint32_t skip_17(uint32_t v0, uint32_t v1, uint32_t v2, uint32_t v3) {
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
PRIVATE uint32_t climb_18(uint32_t v0, uint32_t v1) {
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
PRIVATE uint32_t climb_19(uint32_t v0, uint32_t v1) {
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
PRIVATE void cross_gap_20(uint32_t v0, uint32_t v1) {
    uint32_t v3_next, v6, v13, v15, v3, v4, v19;
    uint64_t v2, v10;
    uint8_t v22;
    LOAD(64, v2, v1);
    STORE(64, AT(v0, 80), v2);
    LOAD(64, v10, AT(v0, 88));
    LOAD(32, v6, AT(v0, 32));
    LOAD(32, v13, AT(v0, 36));
    v15 = v6 + (uint32_t)(v13 * 136ul);
    v3_next = v6;
    if ((_Bool)(v13 == 0ul)) goto b17;
b18:
    v3 = v3_next;
    v4 = v3 + 136ul;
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
    goto b5;
b32:
    STORE(64, AT(v3, 16), v10);
b5:
    v3_next = v4;
    if ((_Bool)(v4 == v15)) goto b17;
    goto b18;
b17:
    return;
}

// <dwell_core::meter::inner::Inner<dwell::array::Array<dwell_core::meter::active::Slot>>>::show_step
PRIVATE void show_step_21(uint32_t v0) {
    _Bool v34;
    struct fields_32_32 v20;
    uint32_t v2_next, v15, v17, v18, v2, v21, v27, v29, v37, v40;
    uint64_t v1, v8, v9, v38, v39;
    uint8_t v11, v13, v32, v41;
    LOAD(64, v1, AT(v0, 104));
    LOAD(64, v8, AT(v0, 180));
    v9 = (uint64_t)(v8 > v1 ? v8 : v1);
    STORE(64, AT(v0, 104), v9);
    LOAD(8, v11, AT(v0, 188));
    LOAD(8, v13, AT(v0, 112));
    STORE(8, AT(v0, 112), (uint8_t)((unsigned)v13 | v11));
    v15 = v0 + 32ul;
    LOAD(32, v17, AT(v0, 36));
    LOAD(32, v18, AT(v0, 32));
    v2_next = 0ul;
b19:
    v2 = v2_next;
    v20 = next_27(v15, 0ul, 0ul, v2);
    v21 = v20.f0;
    if ((_Bool)((_Bool)((uint32_t)(v20.f1) != 0ul) ? (_Bool)(v21 < v17) : 0u)) goto b5;
    return;
b5:
    v27 = v18 + v21 * 136u;
    LOAD(32, v29, v27);
    LOAD(8, v32, AT(v27, 60));
    v34 = (_Bool)(v29 != 0ul) ? (_Bool)(v32 > 1u) : 0u;
    v37 = v27 + (uint32_t)(v34 ? 48ul : 36ul);
    LOAD(64, v38, v37);
    v39 = (uint64_t)(v8 > v38 ? v8 : v38);
    STORE(64, v37, v39);
    v40 = (uint32_t)(v27 + 28ul) + (uint32_t)(v34 ? 28ul : 16ul);
    LOAD(8, v41, v40);
    STORE(8, v40, (uint8_t)((unsigned)v41 | v11));
    v2_next = (uint32_t)(v21 + 1ul);
    goto b19;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::end_pauses
PRIVATE void end_pauses_22(uint32_t v0) {
    _Bool v13;
    uint16_t v2_next, v9, v2, v3;
    uint32_t v6, v8, v12;
    (void)&v13;
    LOAD(32, v6, AT(v0, 4));
    LOAD(32, v8, AT(v6, 12));
    v9 = (uint16_t)(v8);
    v2_next = 0u;
    if ((_Bool)(v9 == 0u)) goto b11;
b4:
    v2 = v2_next;
    v3 = (uint16_t)((unsigned)v2 + 1u);
    v12 = key_23(v0, v2);
    v13 = end_pause_67(v12);
    v2_next = v3;
    if ((_Bool)(v3 < v9)) goto b4;
b11:
    return;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::key
PRIVATE uint32_t key_23(uint32_t v0, uint16_t v1) {
    uint32_t v4, v6, v8, v9, v12;
    LOAD(32, v4, AT(v0, 4));
    LOAD(32, v6, AT(v4, 8));
    LOAD(32, v8, AT(v4, 12));
    v9 = (uint32_t)(v1);
    LOAD(32, v12, v0);
    return (uint32_t)((_Bool)(v8 > v9) ? (uint32_t)(v6 + v9 * 36u) : v12);
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::give
PRIVATE void give_24(uint32_t v0, uint32_t v1, uint8_t v2) {
    uint16_t v17, v19, v20;
    uint32_t v8, v10, v15, v21;
    uint8_t v24, v25;
    if ((_Bool)(v2 == 2u)) goto b6;
    LOAD(32, v8, AT(v0, 4));
    push_30(v8, v1, v2);
    goto b9;
b6:
    v10 = waiting_26(v0, v1, 2u);
    if ((_Bool)(v10 == 0ul)) goto b12;
    goto b13;
b12:
    LOAD(32, v15, AT(v0, 4));
    push_30(v15, v1, 2u);
    goto b9;
b13:
    LOAD(16, v17, AT(v10, 8));
    LOAD(16, v19, AT(v1, 8));
    v20 = (uint16_t)((uint16_t)(0u + v17 + v19) < v17 ? 0xffffu : (uint16_t)(0u + v17 + v19));
    STORE(16, AT(v10, 8), v20);
    LOAD(32, v21, v1);
    STORE(32, v10, v21);
    LOAD(8, v24, AT(v1, 11));
    LOAD(8, v25, AT(v10, 11));
    STORE(8, AT(v10, 11), (uint8_t)((unsigned)v25 | v24));
b9:
    return;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::follow
PRIVATE void follow_25(uint32_t v0, _Bool v1) {
    _Bool v3_next, v16_next, v34_next, v35_next, v55_next, v100_next, v113_next, v3, v16, v239, v256, v262, v264, v266, v270, v34;
    _Bool v35, v286, v55, v292, v300, v308, v323, v427, v467, v482, v100, v113, v522, v526, v535, v564;
    _Bool v655, v668;
    struct fields_16_16 v60_next, v63, v61, v60, v416;
    uint16_t v12_next, v15_next, v17_next, v36_next, v40_next, v37_next, v51_next, v56_next, v71_next, v77_next, v86_next, v90_next, v171, v177, v12, v15;
    uint16_t v17, v14, v36, v41, v40, v37, v51, v295, v297, v303, v56, v57, v315, v320, v382, v71;
    uint16_t v420, v422, v77, v429, v430, v91, v87, v86, v90, v461, v465, v466, v473, v523, v560, v572;
    uint16_t v581, v600, v603, v605, v606, v612, v633, v654, v661, v665;
    uint32_t v8_next, v10_next, v22_next, v28_next, v30_next, v38_next, v39_next, v75_next, v92_next, v115_next, v129_next, v132_next, v2, v167, v168, v169;
    uint32_t v178, v182, v186, v204, v208, v231, v8, v236, v241, v245, v251, v10, v258, v267, v268, v25;
    uint32_t v273, v29, v23, v22, v28, v30, v38, v32, v277, v39, v46, v289, v301, v306, v307, v76;
    uint32_t v328, v332, v333, v337, v341, v342, v345, v346, v348, v351, v352, v353, v357, v358, v360, v361;
    uint32_t v377, v378, v379, v380, v384, v75, v425, v433, v448, v469, v470, v97, v475, v480, v94, v92;
    uint32_t v489, v498, v499, v501, v515, v518, v519, v520, v115, v527, v528, v529, v532, v537, v131, v129;
    uint32_t v590, v591, v133, v593, v135, v596, v598, v132, v604, v607, v130, v641, v642, v643, v673;
    uint8_t v27_next, v65_next, v105_next, v119_next, v124_next, v137_next, v142_next, v143_next, v148_next, v150_next, v154_next, v157_next, v164_next, v172, v179, v183;
    uint8_t v187, v237, v259, v263, v271, v27, v279, v282, v291, v310, v324, v65, v339, v354, v362, v365;
    uint8_t v368, v371, v374, v388, v391, v392, v431, v434, v441, v443, v450, v451, v457, v477, v481, v483;
    uint8_t v486, v490, v494, v502, v508, v509, v105, v525, v533, v542, v546, v120, v122, v119, v146, v563;
    uint8_t v575, v124, v137, v142, v609, v143, v148, v149, v624, v625, v152, v150, v647, v154, v157, v164;
    uint8_t v679, v682;
    union { uint8_t bytes[12]; uint32_t aligned; } v2_memory, v168_memory;
    union { uint8_t bytes[20]; uint32_t aligned; } v167_memory;
    (void)&v300;
    (void)&v323;
    (void)&v668;
    (void)&v603;
    (void)&v605;
    v2 = (uintptr_t)&v2_memory;
    v167 = (uintptr_t)&v167_memory;
    v168 = (uintptr_t)&v168_memory;
    LOAD(32, v169, v0);
    LOAD(16, v171, AT(v169, 26));
    LOAD(8, v172, v169);
    v3_next = 0u;
    if ((_Bool)((uint8_t)((unsigned)v172 & 2u) == 0u)) goto b175;
    LOAD(16, v177, AT(v169, 24));
    v178 = key_23(v0, v177);
    LOAD(8, v179, v178);
    v3_next = 0u;
    if ((_Bool)((uint8_t)((unsigned)v179 & 1u) == 0u)) goto b175;
    v182 = key_23(v0, v171);
    LOAD(8, v183, v182);
    v3_next = (_Bool)((uint8_t)((unsigned)v183 & 1u) != 0u);
b175:
    v3 = v3_next;
    LOAD(32, v186, AT(v0, 8));
    scan_54(v169, v3, v186);
    LOAD(8, v187, v169);
    if ((_Bool)(((unsigned)v1 | (_Bool)((uint8_t)((unsigned)v187 & 96u) != 0u)) & 1)) goto b191;
    goto b192;
b191:
    LOAD(32, v204, AT(v0, 4));
    v208 = v169 + 36ul;
    goto b9;
b192:
    return;
b9:
    LOAD(32, v231, AT(v204, 12));
    v8_next = 0ul;
    v12_next = (uint16_t)((unsigned)(uint16_t)(v231) + 1u);
    v15_next = 0u;
    v16_next = 0u;
b18:
    v8 = v8_next;
    v12 = v12_next;
    v15 = v15_next;
    v16 = v16_next;
    v17_next = v12;
b233:
    v17 = v17_next;
    if ((_Bool)(v17 == 0u)) goto b235;
    v14 = (uint16_t)((unsigned)v17 + 0xffffu);
    v236 = key_23(v0, v14);
    LOAD(8, v237, v236);
    v239 = (uint8_t)((unsigned)v237 & 96u) != 0u;
    v10_next = 0ul;
    if (v239) goto b20;
    goto b11;
b20:
    LOAD(32, v241, AT(v236, 16));
    LOAD(32, v245, AT(v236, 12));
    LOAD(32, v251, AT(v236, 8));
    v10_next = (uint32_t)(v251 - (uint32_t)((_Bool)((uint8_t)((unsigned)v237 & 32u) == 0u) ? (uint32_t)((_Bool)((uint8_t)((unsigned)v237 & 2u) == 0u) ? v245 : 0ul) : v241));
b11:
    v10 = v10_next;
    v8_next = v10;
    v12_next = v14;
    v15_next = v14;
    v16_next = 1u;
    v17_next = v14;
    if ((_Bool)(v239 ? (_Bool)(v10 >= v8) : 0u)) goto b18;
    goto b233;
b235:
    if (v16) goto b254;
    goto b255;
b254:
    v256 = has_room_32(v204);
    if (v256) goto b257;
    goto b192;
b255:
    STORE(8, v204, 0u);
    goto b192;
b257:
    v258 = key_23(v0, v15);
    LOAD(8, v259, v258);
    v262 = (uint8_t)((unsigned)v259 & 32u) == 0u;
    if ((_Bool)((int8_t)v259 < (int8_t)0u)) goto b84;
    v77_next = v15;
    if (v262) goto b52;
    goto b89;
b84:
    v77_next = v15;
    if (v262) goto b83;
    goto b89;
b52:
    LOAD(8, v263, v204);
    v264 = (v263) & 1;
    v51_next = 0u;
    v55_next = 0u;
    if (v264) goto b265;
    v266 = is_left_over_42(v0, v15);
    LOAD(32, v267, AT(v169, 52));
    LOAD(32, v268, AT(v169, 56));
    v25 = (uint32_t)(v268 & 0xfffful);
    v22_next = v25;
    v27_next = 2u;
    v28_next = 0xfffffffful;
    if ((_Bool)(v25 == 0ul)) goto b53;
    goto b31;
b53:
    v270 = has_chord_72(v208, v15, v266);
    v51_next = 0u;
    v55_next = 0u;
    if (v270) goto b54;
    goto b265;
b54:
    LOAD(8, v271, v169);
    v51_next = 0u;
    v55_next = 0u;
    if ((_Bool)((int8_t)v271 < (int8_t)0u)) goto b265;
    LOAD(32, v273, AT(v204, 12));
    LOAD(32, v29, AT(v169, 44));
    v23 = (uint32_t)(v273 & 0xfffful);
    v22_next = v23;
    v27_next = 1u;
    v28_next = v29;
    v51_next = 0u;
    v55_next = 0u;
    if ((_Bool)(v23 == 0ul)) goto b265;
b31:
    v22 = v22_next;
    v27 = v27_next;
    v28 = v28_next;
    v30_next = 0ul;
    v34_next = 0u;
    v36_next = 0u;
    v38_next = v28;
b44:
    v30 = v30_next;
    v34 = v34_next;
    v36 = v36_next;
    v38 = v38_next;
    v32 = (uint32_t)(v30 + 1ul);
    v40_next = (uint16_t)(v30);
    if ((_Bool)(v268 > v30)) goto b42;
    goto b50;
b42:
    v41 = partner_73((uint32_t)(v267 + v30 * 20u), v15, v266);
    v40_next = v41;
b50:
    v40 = v40_next;
    v277 = key_23(v0, v40);
    LOAD(8, v279, AT(v277, 20));
    v39_next = v38;
    v37_next = v36;
    v35_next = v34;
    if ((_Bool)((uint8_t)((unsigned)v279 & v27) == 0u)) goto b33;
    LOAD(8, v282, v277);
    v39_next = v38;
    v37_next = v36;
    v35_next = v34;
    if ((_Bool)((uint8_t)((unsigned)v282 & 64u) == 0u)) goto b49;
b33:
    v39 = v39_next;
    v37 = v37_next;
    v35 = v35_next;
    v30_next = v32;
    v34_next = v35;
    v36_next = v37;
    v38_next = v39;
    v51_next = v37;
    v55_next = v35;
    if ((_Bool)(v32 == v22)) goto b265;
    goto b44;
b49:
    v286 = is_left_over_42(v0, v40);
    v39_next = v38;
    v37_next = v36;
    v35_next = v34;
    if ((_Bool)(((unsigned)v266 ^ v286) & 1)) goto b33;
    v46 = head_start_41(v0, v40, v15);
    v39_next = v38;
    v37_next = v36;
    v35_next = v34;
    if ((_Bool)(v46 > v38)) goto b33;
    v39_next = v46;
    v37_next = v40;
    v35_next = 1u;
    goto b33;
b265:
    v51 = v51_next;
    v55 = v55_next;
    v289 = key_23(v0, v15);
    LOAD(8, v291, AT(v289, 22));
    v292 = v291 == 0u;
    if (v292) goto b293;
    goto b294;
b293:
    end_pauses_22(v0);
    LOAD(16, v295, AT(v169, 24));
    LOAD(16, v297, AT(v169, 26));
    if ((_Bool)((_Bool)(v15 == v295) ? 1u : (_Bool)(v15 == v297))) goto b59;
b294:
    v300 = end_pause_67(v169);
b59:
    LOAD(32, v301, AT(v204, 12));
    v303 = (uint16_t)((unsigned)(uint16_t)(v301) + 1u);
    v56_next = 0u;
    if ((_Bool)(v303 == 0u)) goto b66;
b305:
    v56 = v56_next;
    v57 = (uint16_t)((unsigned)v56 + 1u);
    v306 = head_start_41(v0, v56, v15);
    LOAD(32, v307, AT(v169, 44));
    v308 = v306 <= v307;
    v76 = key_23(v0, v56);
    LOAD(8, v310, AT(v76, 20));
    if (v292) goto b311;
    goto b312;
b66:
    v65_next = 15u;
    if (v55) goto b313;
    goto b314;
b313:
    LOAD(16, v315, AT(v169, 24));
    if ((_Bool)(v51 == v315)) goto b317;
    goto b318;
b317:
    STORE(32, AT(v169, 28), 0ul);
    goto b319;
b318:
    LOAD(16, v320, AT(v169, 26));
    if ((_Bool)(v51 == v320)) goto b319;
    v323 = end_pause_67(v169);
b319:
    LOAD(8, v324, v169);
    if ((_Bool)((uint8_t)((unsigned)v324 & 32u) == 0u)) goto b64;
    goto b62;
b64:
    v63 = end_chord_44(v0);
    v60_next = v63;
    goto b327;
b62:
    LOAD(32, v328, AT(v204, 12));
    v61 = (struct fields_16_16){1u, 0u}, v61.f1 = (uint16_t)(v328);
    v60_next = v61;
b327:
    v60 = v60_next;
    if ((_Bool)(((uint16_t)(v60.f0)) & 1)) goto b82;
    goto b67;
b314:
    v65 = v65_next;
    v332 = partner_wait_43(v0, v15);
    v333 = key_23(v0, v15);
    STORE(8, AT(v333, 20), v65);
    if (v264) goto b335;
    goto b336;
b67:
    v337 = key_23(v0, v51);
    LOAD(8, v339, AT(v337, 20));
    STORE(8, AT(v337, 20), (uint8_t)((unsigned)v339 | 128u));
    v341 = head_start_41(v0, v51, v15);
    STORE(16, AT(v169, 24), v51);
    STORE(16, AT(v169, 26), v15);
    LOAD(32, v342, AT(v169, 44));
    STORE(32, AT(v169, 28), (uint32_t)((_Bool)(v341 > v342) ? v341 : 0ul));
    STORE(8, AT(v169, 20), 141u);
    LOAD(32, v345, AT(v204, 12));
    v346 = (uint32_t)(v51);
    v348 = (uint32_t)(v15);
    v65_next = 143u;
    if ((_Bool)(((unsigned)(_Bool)(v345 <= v346) | (_Bool)(v345 <= v348)) & 1)) goto b314;
    LOAD(32, v351, AT(v204, 8));
    v352 = v351 + v348 * 36u;
    v353 = v351 + v346 * 36u;
    LOAD(8, v354, v353);
    v357 = (_Bool)((uint8_t)((unsigned)v354 & 6u) == 2u) ? v352 : v353;
    v358 = pressed_for_66(v357);
    LOAD(32, v360, AT(v357, 8));
    v361 = (uint32_t)(v358 - v360);
    LOAD(8, v362, v169);
    LOAD(8, v365, AT(v169, 1));
    LOAD(8, v368, v357);
    LOAD(8, v371, AT(v353, 1));
    LOAD(8, v374, AT(v352, 1));
    v377 = pressed_for_66(v353);
    v378 = pressed_for_66(v352);
    v379 = (uint32_t)(v378 < v377 ? v378 : v377);
    v380 = (uint32_t)(v379 > v361 ? 0u + v379 - v361 : 0);
    LOAD(16, v382, AT(v357, 2));
    LOAD(32, v384, AT(v357, 4));
    STORE(8, AT(v169, 1), (uint8_t)((unsigned)(uint8_t)((unsigned)(uint8_t)((unsigned)v371 & 7u) | (uint8_t)((_Bool)((uint8_t)((unsigned)v362 & 16u) == 0u) ? 0u : (uint8_t)((unsigned)v365 & 7u))) | v374));
    STORE(16, AT(v169, 2), v382);
    STORE(32, AT(v169, 4), v384);
    STORE(32, AT(v169, 8), v380);
    STORE(32, AT(v169, 16), 0ul);
    STORE(8, v169, (uint8_t)((unsigned)(uint8_t)((unsigned)v368 & 13u) | 162u));
    v65_next = 143u;
    if ((_Bool)((uint8_t)((unsigned)v368 & 1u) == 0u)) goto b314;
    LOAD(8, v388, v352);
    v65_next = 143u;
    if ((_Bool)((uint8_t)((unsigned)v388 & 1u) == 0u)) goto b70;
    goto b314;
b70:
    change_57(v169, v186);
    v65_next = 143u;
    goto b314;
b336:
    LOAD(8, v391, v333);
    v392 = (uint8_t)((unsigned)v391 ^ 128u);
    STORE(8, v333, (uint8_t)((_Bool)(((unsigned)(_Bool)((int8_t)v391 > (int8_t)255u) ^ (_Bool)((uint8_t)((unsigned)v391 & 2u) != 0u)) & 1) ? v392 : (uint8_t)((unsigned)v392 & 191u)));
    set_alarm_62(v333, v332);
b399:
    goto b9;
b335:
    STORE(8, AT(v333, 22), 0u);
    STORE(8, AT(v333, 20), (uint8_t)((unsigned)v65 & 136u));
    goto b336;
b312:
    if ((_Bool)((uint8_t)((unsigned)v310 & 136u) == 8u)) goto b72;
    goto b58;
b311:
    if (v308) goto b74;
    goto b73;
b72:
    v71_next = v56;
    v75_next = v76;
    if ((_Bool)((_Bool)(v308 ? v55 : 0u) ? (_Bool)(v51 == v56) : 0u)) goto b58;
b78:
    v71 = v71_next;
    v75 = v75_next;
    set_alarm_62(v75, 0ul);
    v77_next = v71;
    goto b89;
b73:
    STORE(8, AT(v76, 20), (uint8_t)((unsigned)v310 | 64u));
    v71_next = v56;
    v75_next = v76;
    if ((_Bool)((uint8_t)((unsigned)v310 & 136u) == 8u)) goto b78;
    goto b58;
b74:
    v71_next = v56;
    v75_next = v76;
    if ((_Bool)((_Bool)((uint8_t)((unsigned)v310 & 136u) != 8u) ? 1u : (_Bool)(v55 ? (_Bool)(v51 == v56) : 0u))) goto b58;
    goto b78;
b58:
    v56_next = v57;
    if ((_Bool)(v57 < v303)) goto b305;
    goto b66;
b82:
    v77_next = (uint16_t)(v60.f1);
    goto b89;
b80:
    v416 = end_chord_44(v0);
    v77_next = (uint16_t)((_Bool)(((uint16_t)(v416.f0)) & 1) ? (uint16_t)(v416.f1) : v15);
    goto b89;
b83:
    LOAD(16, v420, AT(v169, 24));
    LOAD(16, v422, AT(v169, 26));
    v77_next = v15;
    if ((_Bool)((_Bool)(v15 == v420) ? 1u : (_Bool)(v15 == v422))) goto b80;
b89:
    v77 = v77_next;
    LOAD(32, v425, AT(v204, 12));
    v427 = v77 == (uint16_t)(v425);
    v86_next = v77;
    v90_next = v77;
    if (v427) goto b88;
    goto b428;
b88:
    LOAD(16, v429, AT(v169, 24));
    LOAD(16, v430, AT(v169, 26));
    v91 = (uint16_t)(v430 < v429 ? v430 : v429);
    v87 = (uint16_t)(v430 > v429 ? v430 : v429);
    v86_next = v87;
    v90_next = v91;
b428:
    v86 = v86_next;
    v90 = v90_next;
    LOAD(8, v431, v204);
    v433 = key_23(v0, v77);
    LOAD(8, v434, v433);
    if ((_Bool)((_Bool)((v431) & 1) ? (_Bool)((uint8_t)((unsigned)v434 & 64u) != 0u) : 0u)) goto b438;
b439:
    LOAD(8, v441, AT(v433, 20));
    LOAD(8, v443, AT(v433, 22));
    LOAD(32, v448, (uint32_t)(v433 + (uint32_t)((_Bool)((uint8_t)((unsigned)v434 & 66u) == 2u) ? 8ul : 12ul)));
    LOAD(8, v450, AT(v433, 1));
    v451 = (uint8_t)((unsigned)v450 & 7u);
    STORE(32, v168, v448);
    STORE(16, AT(v168, 4), v90);
    STORE(16, AT(v168, 6), v86);
    STORE(16, AT(v168, 8), 1u);
    STORE(8, AT(v168, 10), v443);
    STORE(8, AT(v168, 11), v451);
    read_69(v167, v208, v168, v186);
    if ((_Bool)(((unsigned)v427 & (_Bool)((int8_t)v441 < (int8_t)0u)) & 1)) goto b93;
    goto b454;
b438:
    STORE(8, AT(v433, 22), 0u);
    LOAD(8, v457, AT(v433, 20));
    STORE(8, AT(v433, 20), (uint8_t)((unsigned)v457 & 248u));
    goto b439;
b454:
    LOAD(16, v461, AT(v167, 6));
    if ((_Bool)((_Bool)((uint8_t)((unsigned)v441 & 136u) != 8u) ? 1u : (_Bool)(v461 == 0u))) goto b118;
    goto b464;
b93:
    LOAD(16, v465, AT(v169, 24));
    LOAD(16, v466, AT(v169, 26));
    v467 = is_left_over_42(v0, v465);
    v92_next = 0xfffffffful;
    if (v467) goto b468;
    LOAD(32, v469, AT(v169, 28));
    LOAD(32, v470, AT(v169, 48));
    v97 = (_Bool)(v470 == 0ul) ? 0xfffffffful : v470;
    v92_next = 1ul;
    if ((_Bool)(v469 == 0ul)) goto b468;
    LOAD(16, v473, v167);
    v92_next = v97;
    if ((_Bool)(v473 == 0u)) goto b468;
    v475 = key_23(v0, v465);
    LOAD(8, v477, AT(v475, 20));
    v92_next = v97;
    if ((_Bool)((uint8_t)((unsigned)v477 & 16u) == 0u)) goto b95;
    goto b468;
b95:
    v480 = (uint32_t)((uint32_t)(0u + v469 + v469) < v469 ? 0xfffffffful : (uint32_t)(0u + v469 + v469));
    v94 = (uint32_t)(v480 < v97 ? v480 : v97);
    v92_next = v94;
b468:
    v92 = v92_next;
    LOAD(8, v481, AT(v167, 10));
    v482 = (v481) & 1;
    if (v482) goto b101;
    LOAD(8, v483, AT(v167, 11));
    v100_next = (_Bool)((v483) & 1);
    goto b484;
b101:
    LOAD(8, v486, AT(v167, 11));
    v100_next = 1u;
    if ((_Bool)((_Bool)(v448 >= v92) ? 1u : (_Bool)((v486) & 1))) goto b484;
    goto b102;
b484:
    v100 = v100_next;
    v489 = key_23(v0, v466);
    LOAD(8, v490, v489);
    if ((_Bool)((uint8_t)((unsigned)v490 & 6u) == 2u)) goto b112;
    goto b493;
b102:
    LOAD(8, v494, v169);
    v100_next = 0u;
    if ((_Bool)((uint8_t)((unsigned)v494 & 32u) == 0u)) goto b484;
    LOAD(32, v498, AT(v167, 16));
    v499 = (uint32_t)(v498 < v92 ? v498 : v92);
    set_alarm_62(v169, v499);
    goto b500;
b493:
    v501 = key_23(v0, v465);
    LOAD(8, v502, v501);
    if ((_Bool)((uint8_t)((unsigned)v502 & 1u) == 0u)) goto b505;
    goto b506;
b112:
    v105_next = 0u;
    v113_next = 1u;
    if (v100) goto b109;
    goto b507;
b506:
    if (v100) goto b109;
    goto b111;
b505:
    if (v100) goto b109;
    goto b110;
b111:
    v105_next = 0u;
    v113_next = 1u;
    if (v467) goto b507;
    goto b107;
b109:
    LOAD(8, v508, AT(v169, 20));
    v105_next = (uint8_t)((unsigned)v508 & 127u);
    v113_next = 0u;
    goto b507;
b107:
    LOAD(8, v509, AT(v169, 20));
    v105_next = (uint8_t)(v482 ? (uint8_t)((unsigned)v509 & 127u) : 0u);
    v113_next = (_Bool)(v482 ? 0u : 1u);
    goto b507;
b110:
    LOAD(32, v515, (uint32_t)(v489 + (uint32_t)((_Bool)((uint8_t)((unsigned)v490 & 66u) == 2u) ? 8ul : 12ul)));
    v105_next = 0u;
    v113_next = 1u;
    if ((_Bool)(((unsigned)v467 | (_Bool)(v515 > v448)) & 1)) goto b507;
    goto b107;
b507:
    v105 = v105_next;
    v113 = v113_next;
    STORE(8, AT(v169, 20), v105);
    v518 = key_23(v0, v465);
    leave_chord_68(v518, v113, 0ul);
    v519 = key_23(v0, v466);
    v520 = (uint32_t)((uint32_t)(0u + v448 + 1ul) < v448 ? 0xfffffffful : (uint32_t)(0u + v448 + 1ul));
    leave_chord_68(v519, v113, v520);
    goto b500;
b118:
    v115_next = 1ul;
    if (v427) goto b117;
    goto b521;
b464:
    v522 = end_pause_67(v169);
    if (v522) goto b500;
    goto b118;
b117:
    LOAD(16, v523, AT(v186, 10));
    v115_next = (uint32_t)((uint32_t)(v523) + 1ul);
b521:
    v115 = v115_next;
    LOAD(8, v525, AT(v186, 8));
    v526 = (v525) & 1;
    LOAD(32, v527, AT(v204, 8));
    LOAD(32, v528, AT(v204, 12));
    v529 = (uint32_t)(v77);
    v532 = (_Bool)(v528 > v529) ? (uint32_t)(v527 + v529 * 36u) : v169;
    LOAD(8, v533, v532);
    v535 = (uint8_t)((unsigned)v533 & 32u) == 0u;
    LOAD(32, v537, AT(v532, 12));
    if ((_Bool)((int8_t)v533 < (int8_t)0u)) goto b539;
    STORE(8, v532, (uint8_t)((unsigned)v533 & 79u));
    LOAD(8, v542, AT(v532, 22));
    STORE(8, AT(v532, 22), 0u);
    STORE(16, AT(v168, 8), (uint16_t)(v542));
    STORE(32, v168, v537);
    v157_next = 0u;
    if ((_Bool)(v542 == 0u)) goto b500;
    goto b166;
b539:
    LOAD(8, v546, AT(v532, 22));
    LOAD(8, v120, AT(v532, 20));
    if ((_Bool)((_Bool)(v546 != 0u) ? (_Bool)((uint8_t)((unsigned)v120 & 5u) == 0u) : 0u)) goto b158;
    if ((_Bool)((int8_t)v120 > (int8_t)255u)) goto b121;
    goto b554;
b158:
    STORE(8, AT(v532, 22), 0u);
    STORE(16, AT(v168, 8), (uint16_t)(v546));
    STORE(32, v168, v537);
    v157_next = 0u;
    goto b166;
b121:
    v119_next = v120;
    if ((_Bool)((uint8_t)((unsigned)v120 & 8u) == 0u)) goto b558;
    goto b123;
b554:
    STORE(8, v532, (uint8_t)((unsigned)v533 & 207u));
    goto b500;
b123:
    v122 = (uint8_t)((unsigned)v120 & 119u);
    STORE(8, AT(v532, 20), v122);
    LOAD(16, v560, AT(v167, 6));
    v119_next = v122;
    if ((_Bool)(v560 == 0u)) goto b558;
    goto b159;
b558:
    v119 = v119_next;
    v146 = (uint8_t)((unsigned)v119 & 1u);
    LOAD(8, v563, AT(v167, 11));
    v564 = (v563) & 1;
    if ((_Bool)((_Bool)(v146 != 0u) ? v564 : 0u)) goto b566;
    goto b567;
b159:
    STORE(8, AT(v532, 20), (uint8_t)((unsigned)v122 | 16u));
    STORE(32, v168, 0ul);
    v157_next = 3u;
    goto b166;
b567:
    if (v535) goto b147;
    goto b128;
b566:
    if ((_Bool)(v546 == 0u)) goto b570;
    goto b571;
b570:
    LOAD(16, v572, AT(v167, 2));
    if ((_Bool)(v572 == 0u)) goto b567;
    goto b574;
b571:
    LOAD(8, v575, AT(v167, 12));
    if ((_Bool)((v575) & 1)) goto b577;
    goto b162;
b574:
    if (v535) goto b160;
    goto b578;
b128:
    LOAD(32, v131, AT(v167, 16));
    STORE(16, AT(v168, 8), 0u);
    v124_next = 6u;
    v129_next = v131;
    if ((_Bool)((uint8_t)((unsigned)v119 & 4u) == 0u)) goto b155;
    LOAD(16, v581, AT(v167, 4));
    v124_next = 6u;
    v129_next = v131;
    if ((_Bool)(v581 == 0u)) goto b155;
    goto b583;
b155:
    v124 = v124_next;
    v129 = v129_next;
    set_alarm_62(v532, v129);
    v154_next = v124;
    if ((_Bool)(v129 == 0xfffffffful)) goto b139;
    goto b161;
b583:
    if ((_Bool)(((unsigned)(_Bool)((uint8_t)((unsigned)v533 & 6u) == 2u) | v526) & 1)) goto b588;
    goto b141;
b588:
    LOAD(32, v590, AT(v532, 16));
    v591 = action_63(v208, v581);
    if ((_Bool)(v591 == 0ul)) goto b134;
    goto b136;
b134:
    LOAD(32, v133, AT(v169, 48));
    LOAD(32, v593, AT(v169, 40));
    STORE(32, v2, v133);
    STORE(32, AT(v2, 4), v593);
    STORE(32, AT(v2, 8), 0ul);
    v132_next = v133;
    goto b594;
b136:
    v135 = held_64(v208, v591);
    LOAD(32, v596, AT(v591, 12));
    LOAD(32, v598, AT(v591, 16));
    STORE(32, v2, v135);
    STORE(32, AT(v2, 4), v596);
    STORE(32, AT(v2, 8), v598);
    LOAD(16, v600, AT(v591, 4));
    v132_next = v135;
    if ((_Bool)((uint8_t)(v600) == 3u)) goto b126;
b594:
    v132 = v132_next;
    v603 = pass_65(v2, v132);
b126:
    v604 = (uint32_t)(v590 > 1ul ? 0u + v590 - 1ul : 0);
    v605 = pass_65(v2, v604);
    v606 = pass_65(v2, v448);
    STORE(16, AT(v168, 8), v606);
    LOAD(32, v607, v2);
    v130 = (uint32_t)(v607 < v131 ? v607 : v131);
    v124_next = (uint8_t)((_Bool)(v606 == 0u) ? 6u : 2u);
    v129_next = v130;
    goto b155;
b141:
    v137_next = (uint8_t)((unsigned)v533 & 223u);
    v142_next = 6u;
b156:
    v137 = v137_next;
    v142 = v142_next;
    STORE(8, v532, v137);
    v154_next = v142;
    goto b161;
b139:
    LOAD(8, v609, v532);
    v137_next = (uint8_t)((unsigned)v609 & 207u);
    v142_next = v124;
    goto b156;
b147:
    LOAD(16, v612, AT(v167, 8));
    v143_next = v146;
    v148_next = v119;
    if ((_Bool)((_Bool)((uint8_t)((unsigned)v119 & 4u) == 0u) ? 1u : (_Bool)(v612 == 0u))) goto b615;
    goto b145;
b615:
    v143 = v143_next;
    v148 = v148_next;
    if ((_Bool)((_Bool)(v143 == 0u) ? 1u : v564)) goto b151;
    goto b618;
b145:
    v149 = (uint8_t)((unsigned)v119 | 16u);
    STORE(8, AT(v532, 20), v149);
    v143_next = (uint8_t)((unsigned)v119 & 1u);
    v148_next = v149;
    goto b615;
b151:
    STORE(8, AT(v532, 22), 0u);
    STORE(8, v532, (uint8_t)((unsigned)v533 & (uint8_t)((_Bool)((uint8_t)((unsigned)v533 & 2u) == 0u) ? 63u : 127u)));
    v150_next = v148;
    goto b623;
b618:
    v624 = (uint8_t)((uint8_t)(0u + v546 + 1u) < v546 ? 255u : (uint8_t)(0u + v546 + 1u));
    STORE(8, AT(v532, 22), v624);
    LOAD(8, v625, AT(v167, 14));
    if ((_Bool)(((unsigned)(_Bool)((uint8_t)((unsigned)v148 & 64u) == 0u) & (_Bool)((v625) & 1)) & 1)) goto b153;
    STORE(8, AT(v532, 20), (uint8_t)((unsigned)v148 & 250u));
    LOAD(16, v633, v167);
    if ((_Bool)((_Bool)(v624 != 1u) ? 1u : (_Bool)(v633 == 0u))) goto b500;
    goto b636;
b153:
    STORE(8, v532, (uint8_t)((unsigned)v533 & (uint8_t)((_Bool)((uint8_t)((unsigned)v533 & 2u) == 0u) ? 63u : 127u)));
    LOAD(32, v641, AT(v169, 36));
    v642 = (uint32_t)((uint32_t)(0u + v641 + v115) < v641 ? 0xfffffffful : (uint32_t)(0u + v641 + v115));
    v643 = (uint32_t)((uint32_t)(0u + v537 + v642) < v537 ? 0xfffffffful : (uint32_t)(0u + v537 + v642));
    set_alarm_62(v532, v643);
    LOAD(8, v152, AT(v532, 20));
    v150_next = v152;
b623:
    v150 = v150_next;
    STORE(8, AT(v532, 20), (uint8_t)((unsigned)v150 & 32u));
    if ((_Bool)((uint8_t)((unsigned)v150 & 16u) == 0u)) goto b500;
    goto b165;
b578:
    LOAD(8, v647, AT(v167, 13));
    if ((_Bool)((v647) & 1)) goto b128;
b160:
    STORE(8, AT(v532, 20), (uint8_t)((unsigned)v119 & 126u));
    v157_next = 1u;
    goto b166;
b162:
    STORE(8, AT(v532, 22), 0u);
    STORE(16, AT(v168, 8), (uint16_t)(v546));
    STORE(32, v168, (uint32_t)((_Bool)((uint8_t)((unsigned)v533 & 64u) == 0u) ? v537 : 0ul));
    v157_next = 0u;
    goto b166;
b577:
    LOAD(16, v654, AT(v167, 2));
    v655 = v654 == 0u;
    if (v535) goto b656;
    if (v655) goto b128;
    goto b578;
b656:
    if (v655) goto b162;
    goto b160;
b161:
    v154 = v154_next;
    v157_next = v154;
    if ((_Bool)(v154 > 5u)) goto b500;
b166:
    v157 = v157_next;
    LOAD(16, v661, (uint32_t)(v167 + (uint32_t)(v157) * 2u));
    v164_next = v157;
    if ((_Bool)(v661 == 0u)) goto b500;
    goto b663;
b165:
    LOAD(16, v665, (uint32_t)(v167 + 4ul * 2u));
    v164_next = 4u;
    if ((_Bool)(v665 == 0u)) goto b667;
    goto b663;
b636:
    end_pauses_22(v0);
    v668 = end_pause_67(v169);
    goto b500;
b663:
    v164 = v164_next;
    if ((_Bool)((uint8_t)((unsigned)v441 & 32u) == 0u)) goto b671;
    goto b672;
b667:
    v673 = waiting_26(v0, v168, 3u);
    if ((_Bool)(v673 == 0ul)) goto b500;
    STORE(16, AT(v673, 8), 0u);
    goto b500;
b671:
    STORE(8, AT(v168, 11), (uint8_t)((unsigned)v451 | 8u));
    LOAD(8, v679, AT(v532, 21));
    STORE(8, AT(v532, 21), (uint8_t)((unsigned)v679 | 4u));
b672:
    LOAD(8, v682, AT(v532, 20));
    STORE(8, AT(v532, 20), (uint8_t)((unsigned)v682 | 32u));
    give_24(v0, v168, v164);
b500:
    goto b399;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::waiting
PRIVATE uint32_t waiting_26(uint32_t v0, uint32_t v1, uint8_t v2) {
    uint16_t v4_next, v5, v20, v22, v4, v7, v25, v29;
    uint32_t v9_next, v15, v11, v9;
    uint8_t v32;
    LOAD(32, v15, AT(v0, 4));
    LOAD(16, v5, AT(v15, 4));
    v9_next = 0ul;
    if ((_Bool)(v5 == 0u)) goto b18;
    LOAD(16, v20, AT(v1, 4));
    LOAD(16, v22, AT(v1, 6));
    v4_next = v5;
b23:
    v4 = v4_next;
    v7 = (uint16_t)((unsigned)v4 + 0xffffu);
    v11 = entry_31(v15, v7);
    LOAD(16, v25, AT(v11, 4));
    if ((_Bool)(v25 == v20)) goto b27;
    goto b13;
b27:
    LOAD(16, v29, AT(v11, 6));
    if ((_Bool)(v29 == v22)) goto b12;
    goto b13;
b12:
    LOAD(8, v32, AT(v11, 11));
    v9_next = v11;
    if ((_Bool)((uint8_t)((unsigned)v32 >> 4u) == v2)) goto b18;
    v9_next = 0ul;
    if ((_Bool)(((unsigned)(_Bool)((uint8_t)((unsigned)v32 & 8u) != 0u) | (_Bool)(v7 == 0u)) & 1)) goto b18;
    goto b8;
b18:
    v9 = v9_next;
    return v9;
b13:
    v9_next = 0ul;
    if ((_Bool)(v7 == 0u)) goto b18;
b8:
    v4_next = v7;
    goto b23;
}

// <dwell_core::meter::active::Keys<dwell::array::Array<dwell_core::meter::active::Slot>>>::next
PRIVATE struct fields_32_32 next_27(uint32_t v0, uint32_t v1, uint32_t v2, uint32_t v3) {
    _Bool v36;
    struct fields_32_32 v50, v51;
    uint32_t v5_next, v10_next, v12_next, v15_next, v21_next, v24_next, v25_next, v29_next, v31, v32, v6, v14, v8, v5, v10, v12;
    uint32_t v38, v16, v41, v44, v15, v22, v21, v24, v47, v30, v25, v29;
    LOAD(32, v31, v0);
    LOAD(32, v32, AT(v0, 4));
    v6 = (uint32_t)(v3 & 0xffffffe0ul);
    v25_next = 0ul;
    v29_next = 0ul;
    if ((_Bool)(v6 < v32)) goto b7;
    goto b34;
b7:
    v36 = v1 == 0ul;
    v5_next = v6;
    v10_next = (uint32_t)(0xfffffffful << ((uint32_t)(v3 & 31ul) & 31ul));
    v12_next = (uint32_t)(v3 >> 5ul);
    goto b17;
b9:
    v14 = (uint32_t)(v12 + 1ul);
    v8 = (uint32_t)(v14 << 5ul);
    v5_next = v8;
    v10_next = 0xfffffffful;
    v12_next = v14;
    v25_next = 0ul;
    v29_next = 0ul;
    if ((_Bool)(v8 < v32)) goto b17;
    goto b34;
b17:
    v5 = v5_next;
    v10 = v10_next;
    v12 = v12_next;
    v38 = v31 + v5 * 136u;
    LOAD(32, v16, AT(v38, 128));
    LOAD(32, v41, AT(v38, 132));
    v15_next = v16;
    if (v36) goto b23;
    v15_next = 0ul;
    if ((_Bool)(v12 < v2)) goto b19;
    goto b23;
b19:
    LOAD(32, v44, (uint32_t)(v1 + v12 * 4u));
    v15_next = (uint32_t)(v44 ^ v16);
b23:
    v15 = v15_next;
    v22 = (uint32_t)((uint32_t)(v15 | v41) & v10);
    v21_next = v22;
    v24_next = v5;
    if ((_Bool)(v22 == 0ul)) goto b9;
    v21 = v21_next;
    v24 = v24_next;
    v47 = (uint32_t)(trailing_zeros(v21));
    v30 = (uint32_t)(v47 | v24);
    v25_next = (uint32_t)((_Bool)(v30 < v32) ? (uint32_t)(v31 + v30 * 136u) : 0ul);
    v29_next = v30;
b34:
    v25 = v25_next;
    v29 = v29_next;
    v50 = (struct fields_32_32){0}, v50.f0 = v29;
    v51 = v50, v51.f1 = v25;
    return v51;
}

// <dwell_core::meter::active::Keys<dwell::array::Array<dwell_core::meter::active::Slot>>>::note
PRIVATE void note_28(uint32_t v0, uint32_t v1) {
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

// <dwell_core::keypad::queue::Queue<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::pop
PRIVATE uint32_t pop_29(uint32_t v0) {
    uint16_t v6, v13, v15;
    uint32_t v2_next, v11, v3, v2;
    LOAD(16, v6, AT(v0, 4));
    v2_next = 0ul;
    if ((_Bool)(v6 == 0u)) goto b8;
    STORE(16, AT(v0, 4), (uint16_t)((unsigned)v6 + 0xffffu));
    LOAD(32, v11, AT(v0, 12));
    v13 = (uint16_t)((unsigned)(uint16_t)(v11) + 11u);
    LOAD(16, v15, AT(v0, 2));
    STORE(16, AT(v0, 2), (uint16_t)((_Bool)(v15 == v13) ? 0u : (uint16_t)((unsigned)v15 + 1u)));
    v3 = entry_31(v0, v13);
    v2_next = v3;
b8:
    v2 = v2_next;
    return v2;
}

// <dwell_core::keypad::queue::Queue<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::push
PRIVATE void push_30(uint32_t v0, uint32_t v1, uint8_t v2) {
    uint16_t v14, v16, v18, v22, v29;
    uint32_t v12, v23;
    uint8_t v3, v7, v20;
    LOAD(8, v3, v0);
    LOAD(8, v7, AT(v1, 11));
    LOAD(32, v12, v1);
    LOAD(16, v14, AT(v1, 4));
    LOAD(16, v16, AT(v1, 6));
    LOAD(16, v18, AT(v1, 8));
    LOAD(8, v20, AT(v1, 10));
    LOAD(16, v22, AT(v0, 4));
    v23 = entry_31(v0, v22);
    STORE(32, v23, v12);
    STORE(16, AT(v23, 4), v14);
    STORE(16, AT(v23, 6), v16);
    STORE(16, AT(v23, 8), v18);
    STORE(8, AT(v23, 10), v20);
    STORE(8, AT(v23, 11), (uint8_t)((unsigned)(uint8_t)((unsigned)(uint8_t)((unsigned)v3 << 1u) | (uint8_t)((unsigned)v7 & 15u)) | (uint8_t)((unsigned)v2 << 4u)));
    LOAD(16, v29, AT(v0, 4));
    STORE(16, AT(v0, 4), (uint16_t)((unsigned)v29 + 1u));
    return;
}

// <dwell_core::keypad::queue::Queue<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::entry
PRIVATE uint32_t entry_31(uint32_t v0, uint16_t v1) {
    _Bool v18;
    uint16_t v8;
    uint32_t v5, v6, v11, v12, v15, v16, v17;
    LOAD(32, v5, AT(v0, 8));
    LOAD(32, v6, AT(v0, 12));
    LOAD(16, v8, AT(v0, 2));
    v11 = (uint32_t)((uint32_t)(v8) + (uint32_t)(v1));
    v12 = (uint32_t)(v6 + 12ul);
    v15 = (uint32_t)(v11 - (uint32_t)((_Bool)(v11 < v12) ? 0ul : v12));
    v16 = (uint32_t)(v15 - v6);
    v17 = (uint32_t)(v16 < 11ul ? v16 : 11ul);
    v18 = v15 < v6;
    return (uint32_t)(v18 ? (uint32_t)((uint32_t)(v18 ? (uint32_t)(v5 + v15 * 36u) : 0ul) + 24ul) : (uint32_t)((uint32_t)(v0 + 16ul) + v17 * 12u));
}

// <dwell_core::keypad::queue::Queue<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::has_room
PRIVATE _Bool has_room_32(uint32_t v0) {
    _Bool v8;
    uint16_t v3;
    uint32_t v5, v12;
    uint8_t v14;
    LOAD(16, v3, AT(v0, 4));
    LOAD(32, v5, AT(v0, 12));
    v8 = v3 != (uint16_t)((unsigned)(uint16_t)(v5) + 12u);
    if (v8) goto b9;
    goto b10;
b9:
    return v8;
b10:
    STORE(8, v0, 1u);
    v12 = entry_31(v0, (uint16_t)((unsigned)v3 + 0xffffu));
    LOAD(8, v14, AT(v12, 11));
    STORE(8, AT(v12, 11), (uint8_t)((unsigned)v14 | 2u));
    goto b9;
}

// <dwell_core::meter::Listening<dwell::array::Array<dwell_core::meter::active::Slot>, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#0}, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#1}>>::visit
PRIVATE void visit_33(uint32_t v0, uint32_t v1, uint32_t v2, uint8_t v3) {
    _Bool v18_next, v30, v48, v22, v18;
    struct fields_32_32 v34;
    uint32_t v5_next, v10_next, v12_next, v25, v6, v28, v29, v5, v10, v35, v36, v12, v39, v43, v57, v58;
    uint32_t v11, v8;
    uint64_t v51, v53, v54;
    uint8_t v14_next, v32, v14, v47;
    LOAD(32, v25, v0);
    LOAD(32, v6, v25);
    if ((_Bool)(v6 < 0x7ffffffful)) goto b7;
    goto b27;
b7:
    v28 = v25 + 36ul;
    v29 = v25 + 120ul;
    v30 = v3 == 2u;
    v32 = (_Bool)(v3 == 0u) ? 0u : 3u;
    v5_next = v6;
    v10_next = 0ul;
b13:
    v5 = v5_next;
    v10 = v10_next;
    STORE(32, v25, (uint32_t)(v5 + 1ul));
    v34 = next_27(v28, v1, v2, v10);
    v35 = v34.f0;
    v36 = v34.f1;
    v12_next = v5;
    if ((_Bool)(v36 == 0ul)) goto b38;
    goto b17;
b38:
    v12 = v12_next;
    STORE(32, v25, v12);
    goto b27;
b17:
    v39 = (uint32_t)(v35 >> 5ul);
    v14_next = 2u;
    if ((_Bool)(v39 < v2)) goto b16;
    goto b19;
b16:
    LOAD(32, v43, (uint32_t)(v1 + v39 * 4u));
    v14_next = (uint8_t)((unsigned)(uint8_t)((uint32_t)(v43 >> ((uint32_t)(v35 & 31ul) & 31ul))) & 1u);
b19:
    v14 = v14_next;
    LOAD(8, v47, AT(v36, 24));
    v48 = (v47) & 1;
    v22 = v14 == (uint8_t)((_Bool)(((unsigned)v48 ^ 1u) & 1));
    LOAD(64, v51, AT(v25, 92));
    LOAD(64, v53, AT(v36, 16));
    v54 = (uint64_t)(v51 - v53);
    LOAD(32, v57, (uint32_t)(v29 + (uint32_t)(v48 ? 0ul : 4ul)));
    LOAD(32, v58, v36);
    v18_next = 0u;
    if ((_Bool)(v58 == 0ul)) goto b60;
    v18_next = v22;
    if ((_Bool)((int64_t)v54 < (int64_t)0ull)) goto b60;
    v18_next = (_Bool)(v54 >= (uint64_t)(v57));
b60:
    v18 = v18_next;
    STORE(32, v25, v5);
    v11 = (uint32_t)(v35 + 1ul);
    if ((_Bool)(((unsigned)v30 | v18) & 1)) goto b64;
    goto b65;
b27:
    return;
b64:
    end_burst_35(v0, v35);
b65:
    if (v22) goto b66;
b9:
    LOAD(32, v8, v25);
    v5_next = v8;
    v10_next = v11;
    if ((_Bool)(v8 < 0x7ffffffful)) goto b13;
    goto b27;
b66:
    change_34(v0, v35, v32, 1u);
    goto b9;
}

// <dwell_core::meter::Listening<dwell::array::Array<dwell_core::meter::active::Slot>, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#0}, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#1}>>::change
PRIVATE void change_34(uint32_t v0, uint32_t v1, uint8_t v2, _Bool v3) {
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
    note_28(v49, v1);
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
    note_28(v49, v1);
    v140 = v40 + 108ul;
    STORE(32, v140 + 0, 0), STORE(32, v140 + 4, 0), STORE(32, v140 + 8, 0);
    LOAD(32, v141, v40);
    STORE(32, v40, (uint32_t)(v141 + 1ul));
    if (v34) goto b134;
    goto b43;
b134:
    end_burst_35(v0, v1);
b43:
    return;
}

// <dwell_core::meter::Listening<dwell::array::Array<dwell_core::meter::active::Slot>, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#0}, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#1}>>::end_burst
PRIVATE void end_burst_35(uint32_t v0, uint32_t v1) {
    _Bool v30_next, v82, v89, v30, v252;
    uint32_t v9_next, v15_next, v25_next, v29_next, v34_next, v38_next, v43_next, v2, v48, v49, v50, v44, v51, v56, v58, v59;
    uint32_t v61, v64, v75, v79, v83, v85, v86, v115, v116, v119, v121, v122, v10, v169, v171, v172;
    uint32_t v190, v9, v198, v199, v15, v200, v201, v202, v25, v29, v215, v216, v218, v219, v220, v229;
    uint32_t v233, v34, v38, v249, v250, v251, v43, v256, v258, v263, v270, v271, v275, v282;
    uint64_t v7_next, v11_next, v13_next, v26_next, v27_next, v28_next, v35_next, v36_next, v37_next, v69, v71, v72, v102, v103, v104, v118;
    uint64_t v135, v136, v137, v140, v141, v8, v14, v12, v168, v186, v187, v188, v195, v196, v7, v11;
    uint64_t v13, v26, v27, v28, v204, v205, v206, v207, v209, v210, v212, v226, v35, v36, v37;
    uint8_t v3_next, v18_next, v23_next, v39_next, v41_next, v42_next, v81, v93, v106, v108, v111, v124, v129, v24, v151, v154;
    uint8_t v40, v5, v165, v175, v180, v183, v3, v18, v23, v222, v231, v39, v41, v42;
    union { uint8_t bytes[24]; uint64_t aligned; } v50_memory;
    union { uint8_t bytes[32]; uint64_t aligned; } v48_memory, v49_memory;
    union { uint8_t bytes[8]; uint64_t aligned; } v2_memory;
    v2 = (uintptr_t)&v2_memory;
    v48 = (uintptr_t)&v48_memory;
    v49 = (uintptr_t)&v49_memory;
    v50 = (uintptr_t)&v50_memory;
    LOAD(32, v44, v0);
    LOAD(32, v51, v44);
    if ((_Bool)(v51 == 0ul)) goto b53;
    goto b54;
b53:
    STORE(32, v44, 0xfffffffful);
    v56 = v44 + 36ul;
    LOAD(32, v58, AT(v44, 40));
    LOAD(32, v59, AT(v44, 36));
    v61 = v59 + v1 * 136u;
    if ((_Bool)(v1 < v58)) goto b62;
    goto b63;
b62:
    LOAD(32, v64, v61);
    if ((_Bool)(v64 == 0ul)) goto b63;
    LOAD(64, v69, AT(v61, 16));
    LOAD(64, v71, AT(v61, 8));
    v72 = (uint64_t)(v69 - v71);
    LOAD(32, v75, AT(v61, 4));
    STORE(64, AT(v61, 16), (uint64_t)(v69 + (uint64_t)((uint32_t)((_Bool)(v64 == 2ul) ? v75 : 0ul))));
    STORE(32, v61, 0ul);
    v79 = v61 + 28ul;
    LOAD(8, v81, AT(v61, 24));
    v82 = (v81) & 1;
    LOAD(32, v83, AT(v44, 120));
    LOAD(32, v85, AT(v44, 124));
    v86 = (uint32_t)(v85 > v83 ? v85 : v83);
    v89 = v72 > (uint64_t)((uint64_t)(v86) << 4ull);
    if (v89) goto b90;
b91:
    LOAD(8, v93, AT(v61, 60));
    if ((_Bool)(v93 < 2u)) goto b95;
    goto b96;
b90:
    STORE(8, AT(v61, 61), 3u);
    goto b91;
b95:
    if (v82) goto b98;
    goto b17;
b96:
    if (v82) goto b16;
    goto b99;
b16:
    LOAD(64, v102, AT(v61, 36));
    LOAD(64, v103, AT(v61, 48));
    v104 = (uint64_t)(v103 > v102 ? v103 : v102);
    STORE(64, AT(v61, 36), v104);
    LOAD(8, v106, AT(v61, 56));
    LOAD(8, v108, AT(v61, 44));
    STORE(8, AT(v61, 44), (uint8_t)((unsigned)v108 | v106));
    v15_next = 120ul;
    goto b19;
b17:
    LOAD(8, v111, AT(v61, 61));
    STORE(8, AT(v61, 61), (uint8_t)((_Bool)(v111 != 0u)));
    LOAD(32, v115, AT(v61, 120));
    v116 = (uint32_t)((uint32_t)(0u + v115 + 1ul) < v115 ? 0xfffffffful : (uint32_t)(0u + v115 + 1ul));
    STORE(32, AT(v61, 120), v116);
    v15_next = 124ul;
    v18_next = 0u;
    v23_next = 0u;
    v25_next = 0ul;
    v26_next = 0ull;
    v27_next = 0ull;
    v28_next = 0ull;
    v29_next = 2ul;
    if (v89) goto b19;
    goto b31;
b99:
    v118 = (uint64_t)(v72 < 0xffffffffull ? v72 : 0xffffffffull);
    v119 = (uint32_t)(v118);
    LOAD(32, v121, AT(v61, 96));
    v122 = (uint32_t)(v121 > v119 ? v121 : v119);
    STORE(32, AT(v61, 96), v122);
    LOAD(8, v124, AT(v61, 56));
    if ((_Bool)((v124) & 1)) goto b126;
b127:
    LOAD(8, v129, AT(v61, 61));
    if ((_Bool)(v129 == 0u)) goto b131;
    goto b132;
b126:
    LOAD(64, v135, AT(v61, 36));
    LOAD(64, v136, AT(v61, 48));
    v137 = (uint64_t)(v136 > v135 ? v136 : v135);
    STORE(64, AT(v61, 36), v137);
    STORE(8, AT(v61, 44), 1u);
    goto b127;
b132:
    LOAD(64, v140, AT(v44, 100));
    LOAD(64, v141, AT(v61, 28));
    if ((_Bool)(((unsigned)(_Bool)((int64_t)(uint64_t)(v71 - v140) < (int64_t)0ull) | (_Bool)((int64_t)(uint64_t)(v141 - v140) > (int64_t)0xffffffffffffffffull)) & 1)) goto b131;
    goto b147;
b131:
    STORE(64, v2, v71);
    hold_until_52(v48, v79, v1, v2);
    LOAD(8, v24, AT(v48, 29));
    if ((_Bool)((v24) & 1)) goto b4;
    goto b6;
b147:
    STORE(8, AT(v61, 61), 3u);
    goto b131;
b4:
    STORE(8, AT(v61, 60), 0u);
    STORE(8, AT(v61, 61), 0u);
    STORE(64, AT(v61, 28), v71);
    v3_next = 0u;
    v7_next = 0ull;
    v9_next = 0ul;
    v11_next = 0ull;
    v13_next = 0ull;
    goto b20;
b6:
    LOAD(8, v151, AT(v61, 62));
    LOAD(8, v154, AT(v61, 44));
    STORE(8, AT(v61, 60), (uint8_t)((_Bool)(((unsigned)(_Bool)((_Bool)((v151) & 1) ? (_Bool)((v154) & 1) : 0u) ^ 1u) & 1)));
    STORE(8, AT(v61, 61), 0u);
    STORE(64, AT(v61, 28), v71);
    LOAD(64, v8, v48);
    LOAD(64, v14, AT(v48, 8));
    LOAD(64, v12, AT(v48, 16));
    LOAD(32, v10, AT(v48, 24));
    LOAD(8, v40, AT(v48, 28));
    LOAD(8, v5, AT(v48, 30));
    LOAD(8, v165, AT(v48, 31));
    v3_next = v5;
    v7_next = v8;
    v9_next = v10;
    v11_next = v12;
    v13_next = v14;
    if ((_Bool)(v40 == 2u)) goto b20;
    goto b167;
b98:
    v168 = (uint64_t)(v72 < 0xffffffffull ? v72 : 0xffffffffull);
    v169 = (uint32_t)(v168);
    LOAD(32, v171, AT(v61, 96));
    v172 = (uint32_t)(v171 > v169 ? v171 : v169);
    STORE(32, AT(v61, 96), v172);
    LOAD(8, v175, AT(v61, 61));
    if ((_Bool)((_Bool)(v93 == 1u) ? (_Bool)(v175 == 0u) : 0u)) goto b178;
    goto b21;
b178:
    LOAD(8, v180, AT(v61, 62));
    LOAD(8, v183, AT(v61, 44));
    if ((_Bool)((_Bool)((v180) & 1) ? (_Bool)((v183) & 1) : 0u)) goto b21;
    LOAD(64, v186, AT(v61, 28));
    v187 = (uint64_t)(v71 - v186);
    v188 = (uint64_t)((int64_t)v187 > (int64_t)0ull ? v187 : 0ull);
    LOAD(32, v190, AT(v44, 128));
    STORE(8, AT(v61, 60), (uint8_t)((_Bool)(v188 < (uint64_t)(v190)) ? 3u : 2u));
    STORE(64, AT(v61, 28), v71);
    LOAD(64, v195, AT(v61, 104));
    v196 = (uint64_t)(v195 < v188 ? v195 : v188);
    STORE(64, AT(v61, 104), v196);
    v18_next = 0u;
    v23_next = 0u;
    v25_next = 0ul;
    v26_next = 0ull;
    v27_next = 0ull;
    v28_next = 0ull;
    v29_next = 1ul;
    goto b31;
b21:
    STORE(8, AT(v61, 60), 2u);
    STORE(64, AT(v61, 28), v71);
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
    LOAD(32, v198, AT(v61, 124));
    v199 = (uint32_t)((uint32_t)(0u + v198 + 1ul) < v198 ? 0xfffffffful : (uint32_t)(0u + v198 + 1ul));
    STORE(32, AT(v61, 124), v199);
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
    v200 = v61 + v15;
    LOAD(32, v201, v200);
    v202 = (uint32_t)((uint32_t)(0u + v201 + 1ul) < v201 ? 0xfffffffful : (uint32_t)(0u + v201 + 1ul));
    STORE(32, v200, v202);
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
    note_28(v56, v1);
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
b167:
    LOAD(64, v204, AT(v61, 72));
    v205 = (uint64_t)(v204 < v14 ? v204 : v14);
    STORE(64, AT(v61, 72), v205);
    LOAD(64, v206, AT(v61, 64));
    v207 = (uint64_t)(v206 > v14 ? v206 : v14);
    STORE(64, AT(v61, 64), v207);
    LOAD(64, v209, AT(v61, 88));
    v210 = (uint64_t)(v209 > v12 ? v209 : v12);
    STORE(64, AT(v61, 88), v210);
    LOAD(64, v212, AT(v61, 80));
    STORE(64, AT(v61, 80), (uint64_t)(v212 + v14));
    LOAD(32, v215, AT(v61, 100));
    v216 = (uint32_t)((uint32_t)(0u + v215 + 1ul) < v215 ? 0xfffffffful : (uint32_t)(0u + v215 + 1ul));
    STORE(32, AT(v61, 100), v216);
    LOAD(32, v218, AT(v61, 112));
    v219 = (uint32_t)(v40);
    v220 = (uint32_t)((uint32_t)(0u + v218 + v219) < v218 ? 0xfffffffful : (uint32_t)(0u + v218 + v219));
    STORE(32, AT(v61, 112), v220);
    note_28(v56, v1);
    LOAD(8, v222, AT(v44, 32));
    if ((_Bool)(v222 == 2u)) goto b32;
    LOAD(64, v226, AT(v44, 12));
    if ((_Bool)(v14 > v226)) goto b32;
    LOAD(32, v229, AT(v44, 28));
    LOAD(8, v231, AT(v44, 140));
    v233 = (uint32_t)(0ul - (uint32_t)(v231));
    v30_next = 0u;
    v34_next = 0ul;
    v35_next = v8;
    v36_next = v14;
    v37_next = v12;
    v38_next = v10;
    v39_next = v40;
    v41_next = 0u;
    v42_next = v5;
    if ((_Bool)((_Bool)(v14 == v226) ? (_Bool)((uint32_t)(v10 ^ v233) > (uint32_t)(v229 ^ v233)) : 0u)) goto b32;
    goto b46;
b32:
    STORE(64, AT(v44, 4), v8);
    STORE(64, AT(v44, 12), v14);
    STORE(64, AT(v44, 20), v12);
    STORE(32, AT(v44, 28), v10);
    STORE(8, AT(v44, 32), v40);
    STORE(8, AT(v44, 33), 0u);
    STORE(8, AT(v44, 34), v5);
    STORE(8, AT(v44, 35), v165);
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
b63:
    STORE(32, v44, 0ul);
    goto b54;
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
    v249 = (uint32_t)((uint8_t)((unsigned)(uint8_t)((unsigned)(uint8_t)((unsigned)v41 << 1u) | (uint8_t)((unsigned)v42 << 2u)) | v39));
    LOAD(32, v250, v44);
    v251 = (uint32_t)(v250 + 1ul);
    STORE(32, v44, v251);
    v252 = v251 > 0x7ffffffeul;
    v43_next = 0ul;
    if (v252) goto b253;
    STORE(32, v44, (uint32_t)(v250 + 2ul));
    v43_next = v44;
b253:
    v43 = v43_next;
    LOAD(32, v256, AT(v0, 8));
    LOAD(32, v258, AT(v256, 8));
    if ((_Bool)(v258 == 0ul)) goto b260;
    LOAD(32, v263, AT(v256, 12));
    STORE(64, v50, v71);
    STORE(64, AT(v50, 8), v72);
    STORE(32, AT(v50, 16), v1);
    STORE(32, AT(v50, 20), v34);
    ((callback *)(uintptr_t)v258)(POINTER(v263), POINTER(v50));
b260:
    if (v30) goto b267;
    LOAD(32, v270, AT(v0, 4));
    LOAD(32, v271, v270);
    if ((_Bool)(v271 == 0ul)) goto b267;
    LOAD(32, v275, AT(v270, 4));
    STORE(64, v49, v35);
    STORE(64, AT(v49, 8), v36);
    STORE(32, AT(v49, 16), v38);
    STORE(32, AT(v49, 20), v249);
    STORE(64, AT(v49, 24), v37);
    ((callback *)(uintptr_t)v271)(POINTER(v275), POINTER(v49));
b267:
    if (v252) goto b54;
    LOAD(32, v282, v43);
    STORE(32, v43, (uint32_t)(v282 + 0xfffffffful));
b54:
    return;
}

// <dwell_core::keypad::Keypad<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::next_due_before
PRIVATE struct fields_32_32 next_due_before_36(uint32_t v0, uint32_t v1) {
    struct fields_32_32 v30;
    uint16_t v14, v18;
    uint32_t v3_next, v7_next, v10_next, v8, v22, v24, v26, v3, v7, v9, v27, v5, v10;
    LOAD(16, v14, AT(v0, 76));
    v10_next = 0ul;
    if ((_Bool)(v14 == 0u)) goto b11;
    goto b16;
b11:
    LOAD(16, v18, AT(v0, 2));
    v10_next = v1;
    if ((_Bool)(v18 == 0u)) goto b16;
    LOAD(32, v8, AT(v0, 80));
    LOAD(32, v22, AT(v0, 84));
    v24 = v8 + (uint32_t)(v22 * 36ul);
    v10_next = v1;
    if ((_Bool)(v22 == 0ul)) goto b16;
    v26 = v0 + 16ul;
    v3_next = v1;
    v7_next = v8;
b6:
    v3 = v3_next;
    v7 = v7_next;
    v9 = v7 + 36ul;
    v27 = due_in_47(v7, v26);
    v5 = (uint32_t)(v27 < v3 ? v27 : v3);
    v3_next = v5;
    v7_next = v9;
    v10_next = v5;
    if ((_Bool)(v9 == v24)) goto b16;
    goto b6;
b16:
    v10 = v10_next;
    v30 = next_due_48((uint32_t)(v0 + 16ul), v10);
    return v30;
}

// <dwell_core::keypad::Keypad<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::tell
PRIVATE void tell_37(uint32_t v0) {
    _Bool v14_next, v22_next, v14, v22, v73;
    uint16_t v10_next, v13_next, v45, v11, v12, v10, v13;
    uint32_t v2_next, v5_next, v7_next, v15_next, v3_next, v23_next, v35, v37, v42, v46, v47, v48, v2, v5, v7, v15;
    uint32_t v6, v53, v58, v62, v68, v3, v76, v77, v78, v80, v25, v100, v31, v29, v23;
    uint8_t v33_next, v54, v82, v87, v93, v96, v103, v106, v33, v114;
    union { uint8_t bytes[12]; uint32_t aligned; } v35_memory;
    v35 = (uintptr_t)&v35_memory;
    v37 = v0 + 72ul;
    v42 = v35 + 6ul;
b8:
    LOAD(16, v45, v0);
    LOAD(16, v11, AT(v0, 2));
    LOAD(32, v46, AT(v0, 80));
    LOAD(32, v47, AT(v0, 84));
    v48 = (uint32_t)(v45);
    v7_next = 0ul;
    v10_next = v11;
    v13_next = 0u;
    v14_next = 0u;
    goto b17;
b9:
    v2 = v2_next;
    v5 = v5_next;
    v12 = (uint16_t)(v5);
    v7_next = v2;
    v10_next = v12;
    v13_next = v12;
    v14_next = 1u;
b17:
    v7 = v7_next;
    v10 = v10_next;
    v13 = v13_next;
    v14 = v14_next;
    v15_next = (uint32_t)(v10);
b49:
    v15 = v15_next;
    if ((_Bool)(v15 > v48)) goto b18;
    goto b51;
b18:
    v6 = (uint32_t)(v15 + 0xfffffffful);
    v53 = v46 + v6 * 36u;
    v3_next = 0ul;
    v22_next = 0u;
    if ((_Bool)(v47 > v6)) goto b21;
    goto b4;
b21:
    LOAD(8, v54, v53);
    v3_next = 0ul;
    v22_next = 0u;
    if ((_Bool)((uint8_t)((unsigned)v54 & 96u) == 0u)) goto b4;
    LOAD(32, v58, AT(v53, 16));
    LOAD(32, v62, AT(v53, 12));
    LOAD(32, v68, AT(v53, 8));
    v3_next = (uint32_t)(v68 - (uint32_t)((_Bool)((uint8_t)((unsigned)v54 & 32u) == 0u) ? (uint32_t)((_Bool)((uint8_t)((unsigned)v54 & 2u) == 0u) ? v62 : 0ul) : v58));
    v22_next = 1u;
b4:
    v3 = v3_next;
    v22 = v22_next;
    v2_next = v3;
    v5_next = v6;
    v15_next = v6;
    if ((_Bool)(v22 ? (_Bool)(v3 >= v7) : 0u)) goto b9;
    goto b49;
b51:
    if (v14) goto b71;
    goto b72;
b71:
    v73 = has_room_32(v37);
    if (v73) goto b74;
    goto b75;
b72:
    STORE(8, AT(v0, 72), 0u);
    goto b75;
b74:
    LOAD(32, v76, AT(v0, 80));
    LOAD(32, v77, AT(v0, 84));
    v78 = (uint32_t)(v13);
    v80 = v76 + v78 * 36u;
    if ((_Bool)(v77 > v78)) goto b81;
    goto b75;
b81:
    LOAD(8, v82, v80);
    if ((_Bool)((uint8_t)((unsigned)v82 & 32u) == 0u)) goto b85;
    goto b86;
b85:
    v87 = (uint8_t)((unsigned)v82 ^ 128u);
    v93 = (_Bool)(((unsigned)(_Bool)((int8_t)v82 > (int8_t)255u) ^ (_Bool)((uint8_t)((unsigned)v82 & 2u) != 0u)) & 1) ? v87 : (uint8_t)((unsigned)v87 & 159u);
    STORE(8, v80, v93);
    if ((_Bool)((int8_t)v93 < (int8_t)0u)) goto b24;
    goto b26;
b86:
    STORE(8, v80, (uint8_t)((unsigned)v82 & 207u));
    LOAD(8, v96, AT(v0, 24));
    if ((_Bool)((v96) & 1)) goto b30;
    goto b32;
b26:
    LOAD(32, v25, AT(v80, 12));
    v23_next = v25;
    v33_next = 0u;
    goto b99;
b24:
    LOAD(32, v100, AT(v0, 28));
    v23_next = 0ul;
    v33_next = 1u;
    if ((_Bool)(v100 == 0ul)) goto b99;
    LOAD(8, v103, AT(v80, 1));
    LOAD(8, v106, AT(v0, 25));
    v23_next = 0ul;
    v33_next = 1u;
    if ((_Bool)((_Bool)((uint8_t)((unsigned)v103 & 4u) == 0u) ? 1u : (_Bool)((v106) & 1))) goto b28;
    goto b99;
b28:
    set_alarm_62(v80, v100);
    v23_next = 0ul;
    v33_next = 1u;
    goto b99;
b32:
    LOAD(32, v31, (uint32_t)(v80 + (uint32_t)((_Bool)((uint8_t)((unsigned)v82 & 66u) == 2u) ? 8ul : 12ul)));
    v23_next = v31;
    v33_next = 2u;
    goto b99;
b30:
    LOAD(32, v29, AT(v0, 28));
    v23_next = v29;
    v33_next = 2u;
b99:
    v23 = v23_next;
    v33 = v33_next;
    LOAD(8, v114, AT(v80, 1));
    STORE(32, v35, v23);
    STORE(16, AT(v35, 4), v13);
    memset(POINTER(v42), 0u, (size_t)5ull);
    STORE(8, AT(v35, 11), (uint8_t)((unsigned)(uint8_t)((unsigned)(uint8_t)((unsigned)v114 >> 1u) & 1u) | (uint8_t)((unsigned)v114 & 7u)));
    push_30(v37, v35, v33);
    goto b8;
b75:
    return;
}

// <dwell_core::keypad::Keypad<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::scan_key
PRIVATE _Bool scan_key_38(uint32_t v0, uint32_t v1, _Bool v2) {
    _Bool v9_next, v26, v9;
    uint16_t v15, v33;
    uint32_t v18, v19, v21, v44, v48, v54;
    uint64_t v50;
    uint8_t v4_next, v5, v7, v4, v28, v46;
    v15 = (uint16_t)(v1);
    v9_next = 0u;
    if ((_Bool)(v1 > 0xfffful)) goto b16;
    LOAD(32, v18, AT(v0, 80));
    LOAD(32, v19, AT(v0, 84));
    v21 = v18 + v1 * 36u;
    v9_next = 0u;
    if ((_Bool)(v19 > v1)) goto b22;
    goto b16;
b22:
    if (v2) goto b6;
    goto b8;
b6:
    LOAD(8, v5, v21);
    v4_next = v5;
    goto b23;
b8:
    LOAD(8, v7, v21);
    v4_next = v7;
    v9_next = 0u;
    if ((_Bool)(v7 == 0u)) goto b16;
b23:
    v4 = v4_next;
    v26 = (uint8_t)((unsigned)v4 & 2u) != 0u;
    scan_54(v21, v2, (uint32_t)(v0 + 16ul));
    LOAD(8, v28, v21);
    if ((_Bool)(v28 == 0u)) goto b30;
    goto b31;
b16:
    v9 = v9_next;
    return v9;
b31:
    LOAD(16, v33, AT(v0, 2));
    if ((_Bool)(v33 == 0u)) goto b35;
    goto b36;
b30:
    if ((_Bool)(((unsigned)v26 & (_Bool)((uint8_t)((unsigned)v28 & 2u) == 0u)) & 1)) goto b40;
    goto b12;
b35:
    STORE(16, v0, v15);
b36:
    STORE(16, AT(v0, 2), (uint16_t)((unsigned)v15 + 1u));
    goto b30;
b12:
    v9_next = (_Bool)((uint8_t)((unsigned)v28 & 96u) != 0u);
    goto b16;
b40:
    LOAD(32, v44, AT(v21, 12));
    LOAD(8, v46, AT(v21, 1));
    LOAD(32, v48, AT(v0, 60));
    LOAD(64, v50, AT(v0, 64));
    if ((_Bool)((v48) & 1)) goto b52;
    goto b53;
b52:
    v54 = (uint32_t)(v50);
    if ((_Bool)(v44 > v54)) goto b53;
    if ((_Bool)(((unsigned)(_Bool)(v44 == v54) & (_Bool)(v15 > (uint16_t)((uint64_t)(v50 >> 32ull)))) & 1)) goto b53;
    goto b12;
b53:
    STORE(32, AT(v0, 60), 1ul);
    STORE(32, AT(v0, 64), v44);
    STORE(16, AT(v0, 68), v15);
    STORE(8, AT(v0, 70), (uint8_t)((unsigned)v46 & 5u));
    goto b12;
}

// <dwell_core::keypad::Keypad<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::note_rest
PRIVATE void note_rest_39(uint32_t v0) {
    uint32_t v2_next, v5, v8, v9, v2;
    uint8_t v13;
    LOAD(32, v5, AT(v0, 80));
    LOAD(32, v8, AT(v0, 84));
    v9 = v5 + v8 * 36u;
    v2_next = v5;
b10:
    v2 = v2_next;
    if ((_Bool)(v2 == v9)) goto b12;
    LOAD(8, v13, v2);
    v2_next = (uint32_t)(v2 + 36ul);
    if ((_Bool)(v13 == 0u)) goto b10;
    goto b15;
b12:
    STORE(16, v0, 0u);
    STORE(16, AT(v0, 2), 0u);
b15:
    return;
}

// <dwell_core::keypad::Keypad<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::scan_rows
PRIVATE _Bool scan_rows_40(uint32_t v0, uint32_t v1, uint32_t v2) {
    _Bool v4_next, v12_next, v21_next, v6_next, v4, v49, v12, v21, v6, v64;
    uint16_t v35, v36;
    uint32_t v8_next, v10_next, v14_next, v19_next, v24_next, v28_next, v30_next, v31_next, v32_next, v37, v38, v40, v8, v10, v45, v46;
    uint32_t v9, v14, v19, v33, v11, v24, v28, v29, v25, v34, v30, v31, v32;
    uint8_t v47;
    LOAD(16, v35, v0);
    LOAD(16, v36, AT(v0, 2));
    STORE(16, v0, 0u);
    STORE(16, AT(v0, 2), 0u);
    v37 = (uint32_t)(v35);
    v38 = (uint32_t)(v36);
    v40 = v1 + (uint32_t)(v2 << 2ul);
    v12_next = 0u;
    if ((_Bool)(v2 == 0ul)) goto b42;
    v4_next = 0u;
    v8_next = 0ul;
    v10_next = v1;
b16:
    v4 = v4_next;
    v8 = v8_next;
    v10 = v10_next;
    LOAD(32, v45, v10);
    LOAD(32, v46, AT(v0, 8));
    LOAD(8, v47, AT(v0, 5));
    v9 = (uint32_t)(v8 + (uint32_t)(v47));
    v49 = v9 > v37;
    v14_next = (uint32_t)(v46 & v45);
    v19_next = v8;
    v21_next = v4;
    goto b50;
b42:
    v12 = v12_next;
    return v12;
b50:
    v14 = v14_next;
    v19 = v19_next;
    v21 = v21_next;
    if ((_Bool)(v14 == 0ul)) goto b23;
    goto b27;
b23:
    v6_next = v21;
    if ((_Bool)((_Bool)(v19 < v38) ? (_Bool)(((unsigned)v49 & (_Bool)(v19 < v9)) & 1) : 0u)) goto b27;
    goto b7;
b27:
    v33 = (uint32_t)(v14 & 1ul);
    v24_next = v19;
    v28_next = v14;
    v30_next = v14;
    v31_next = v19;
    v32_next = v33;
    if ((_Bool)((_Bool)(v33 == 0ul) ? (_Bool)(v19 < v37) : 0u)) goto b26;
    goto b18;
b7:
    v6 = v6_next;
    v11 = v10 + 4ul;
    v4_next = v6;
    v8_next = v9;
    v10_next = v11;
    v12_next = v6;
    if ((_Bool)(v11 == v40)) goto b42;
    goto b16;
b26:
    v24 = v24_next;
    v28 = v28_next;
    v29 = (uint32_t)(v28 >> 1ul);
    v25 = (uint32_t)(v24 + 1ul);
    v34 = (uint32_t)(v29 & 1ul);
    v24_next = v25;
    v28_next = v29;
    v30_next = v29;
    v31_next = v25;
    v32_next = v34;
    if ((_Bool)((_Bool)(v34 == 0ul) ? (_Bool)(v25 < v37) : 0u)) goto b26;
b18:
    v30 = v30_next;
    v31 = v31_next;
    v32 = v32_next;
    v64 = scan_key_38(v0, v31, (_Bool)(v32 != 0ul));
    v14_next = (uint32_t)(v30 >> 1ul);
    v19_next = (uint32_t)(v31 + 1ul);
    v21_next = (_Bool)(((unsigned)v21 | v64) & 1);
    goto b50;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::head_start
PRIVATE uint32_t head_start_41(uint32_t v0, uint16_t v1, uint16_t v2) {
    uint32_t v5, v6, v7, v8, v3;
    v5 = key_23(v0, v1);
    v6 = pressed_for_66(v5);
    v7 = key_23(v0, v2);
    v8 = pressed_for_66(v7);
    v3 = (uint32_t)(v6 > v8 ? 0u + v6 - v8 : 0);
    return v3;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::is_left_over
PRIVATE _Bool is_left_over_42(uint32_t v0, uint16_t v1) {
    uint32_t v4, v7;
    uint8_t v5, v11;
    v4 = key_23(v0, v1);
    LOAD(8, v5, AT(v4, 1));
    LOAD(32, v7, AT(v0, 8));
    LOAD(8, v11, AT(v7, 9));
    return (_Bool)((_Bool)((uint8_t)((unsigned)v5 & 4u) != 0u) ? (_Bool)(((unsigned)(_Bool)((v11) & 1) ^ 1u) & 1) : 0u);
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::partner_wait
PRIVATE uint32_t partner_wait_43(uint32_t v0, uint16_t v1) {
    _Bool v7, v10;
    uint16_t v16;
    uint32_t v3_next, v8, v12, v14, v18, v4, v3;
    v7 = is_left_over_42(v0, v1);
    LOAD(32, v8, v0);
    v10 = has_chord_72((uint32_t)(v8 + 36ul), v1, v7);
    v3_next = 0ul;
    if (v10) goto b5;
    goto b11;
b5:
    LOAD(32, v12, AT(v8, 44));
    LOAD(32, v14, AT(v0, 8));
    LOAD(16, v16, AT(v14, 10));
    v18 = (uint32_t)((uint32_t)(v16) + 1ul);
    v4 = (uint32_t)((uint32_t)(0u + v12 + v18) < v12 ? 0xfffffffful : (uint32_t)(0u + v12 + v18));
    v3_next = v4;
b11:
    v3 = v3_next;
    return v3;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::end_chord
PRIVATE struct fields_16_16 end_chord_44(uint32_t v0) {
    struct fields_16_16 v21, v22;
    uint16_t v6_next, v10_next, v6, v10;
    uint32_t v11, v18, v20;
    uint8_t v2_next, v1, v14, v4, v2;
    LOAD(32, v11, v0);
    LOAD(8, v1, v11);
    v2_next = v1;
    if ((_Bool)((uint8_t)((unsigned)v1 & 2u) == 0u)) goto b9;
    go_down_or_up_58(v11);
    LOAD(8, v14, v11);
    v4 = (uint8_t)((unsigned)v14 & 224u);
    STORE(8, v11, v4);
    v2_next = v4;
b9:
    v2 = v2_next;
    v6_next = 0u;
    v10_next = 0u;
    if ((_Bool)((int8_t)v2 < (int8_t)0u)) goto b8;
    goto b16;
b8:
    LOAD(32, v18, AT(v0, 4));
    LOAD(32, v20, AT(v18, 12));
    v6_next = (uint16_t)(v20);
    v10_next = 1u;
b16:
    v6 = v6_next;
    v10 = v10_next;
    v21 = (struct fields_16_16){0}, v21.f0 = v10;
    v22 = v21, v22.f1 = v6;
    return v22;
}

// dwell::config::clock
PRIVATE void clock_45(uint32_t v0, uint32_t v1) {
    uint32_t v3_next, v7_next, v19, v3, v7, v29;
    uint64_t v9_next, v11_next, v23, v9, v11, v10;
    uint8_t v13_next, v13;
    LOAD(32, v19, AT(v1, 12));
    if ((_Bool)(v19 == 0ul)) goto b6;
    STORE(8, AT(v0, 1), 249u);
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
    if ((_Bool)(v29 > 1ul)) goto b14;
    goto b17;
b15:
    STORE(8, AT(v0, 1), 249u);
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
    STORE(8, AT(v0, 1), 249u);
    v13_next = 1u;
    goto b22;
b17:
    STORE(64, AT(v0, 4), (uint64_t)((uint64_t)((uint64_t)(v3) << 32ull) | (uint64_t)(v7)));
    STORE(64, AT(v0, 12), v11);
    STORE(64, AT(v0, 20), (uint64_t)((int32_t)(uint32_t)(0ul - v29)));
    STORE(64, AT(v0, 28), v9);
    v13_next = 0u;
b22:
    v13 = v13_next;
    STORE(8, v0, v13);
    return;
}

dwell_status dwell_button_held_for(const dwell_button *button, uint32_t *ticks) {
    uint16_t v20;
    uint32_t v0, v1, v3_next, v26, v3;
    uint8_t v22;
    v0 = (uint32_t)(uintptr_t)button;
    v1 = (uint32_t)(uintptr_t)ticks;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v1) & 3ul) != 0ul)) & 1)) goto b14;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b14;
    LOAD(16, v20, AT(button, 0));
    v3_next = 0xfffffff8ul;
    if ((_Bool)(v20 == 0x4457u)) goto b8;
    goto b14;
b8:
    LOAD(8, v22, AT(button, 4));
    v3_next = 0xfffffffful;
    if ((_Bool)((uint8_t)((unsigned)v22 & 2u) == 0u)) goto b14;
    LOAD(32, v26, AT(button, 12));
    STORE(32, AT(ticks, 0), v26);
    v3_next = 0ul;
b14:
    v3 = v3_next;
    return (dwell_status)v3;
}

dwell_status dwell_button_init(dwell_button *button, const dwell_keypad_config *config) {
    _Bool v49, v57;
    uint16_t v39;
    uint32_t v0, v1, v7_next, v33, v36, v38, v40, v43, v45, v47, v53, v7;
    uint64_t v27;
    uint8_t v3_next, v3, v50, v56;
    v0 = (uint32_t)(uintptr_t)button;
    v1 = (uint32_t)(uintptr_t)config;
    v7_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b21;
    v7_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v1) & 3ul) != 0ul)) & 1)) goto b21;
    LOAD(64, v27, AT(config, 24));
    v7_next = 0xfffffff9ul;
    if ((_Bool)((uint32_t)((uint64_t)((uint64_t)(v27 >> 32ull) | v27)) == 0ul)) goto b14;
    goto b21;
b14:
    LOAD(32, v33, AT(config, 4));
    v36 = (_Bool)(v33 > 0xfffful) ? 0xf901ul : (uint32_t)(v33 << 16ul);
    v7_next = 0xfffffff9ul;
    if ((_Bool)((v36) & 1)) goto b21;
    v38 = (uint32_t)(v36 >> 16ul);
    v39 = (uint16_t)(v38);
    LOAD(32, v40, AT(config, 0));
    v3_next = 32u;
    if ((_Bool)(v40 == 0ul)) goto b13;
    goto b6;
b13:
    v3 = v3_next;
    LOAD(32, v43, AT(config, 8));
    LOAD(32, v45, AT(config, 12));
    LOAD(32, v47, AT(config, 16));
    v49 = v47 != 0ul;
    v50 = (uint8_t)(v49);
    v7_next = 0xfffffff9ul;
    if ((_Bool)(v47 > 1ul)) goto b21;
    goto b12;
b6:
    v3_next = (uint8_t)(v40);
    v7_next = 0xfffffff9ul;
    if ((_Bool)(v40 > 255ul)) goto b21;
    goto b13;
b12:
    LOAD(32, v53, AT(config, 20));
    v56 = (uint8_t)((_Bool)(v53 != 0ul));
    v7_next = 0xfffffff9ul;
    if ((_Bool)(v53 > 1ul)) goto b21;
    v57 = v43 != 0ul;
    v7_next = 0xfffffff9ul;
    if ((_Bool)((_Bool)(((unsigned)v57 & (_Bool)(v43 < v38)) & 1) ? 1u : (_Bool)(v3 > 32u))) goto b21;
    STORE(16, AT(button, 0), 0x4457u);
    memset(POINTER((uint32_t)(v0 + 4ul)), 0u, (size_t)28ull);
    STORE(8, AT(button, 32), v50);
    STORE(8, AT(button, 33), v56);
    STORE(16, AT(button, 34), (uint16_t)((_Bool)(v38 == 1ul) ? 2u : v39));
    STORE(32, AT(button, 36), v45);
    STORE(32, AT(button, 40), (uint32_t)(v57 ? v43 : (uint32_t)(-v49)));
    memset(POINTER((uint32_t)(v0 + 44ul)), 0u, (size_t)24ull);
    v7_next = 0ul;
b21:
    v7 = v7_next;
    return (dwell_status)v7;
}

dwell_status dwell_button_next(dwell_button *button, dwell_keypad_event *out) {
    uint16_t v31;
    uint32_t v0, v1, v3_next, v13_next, v14_next, v32, v5, v55, v11, v9, v3, v13, v14;
    uint8_t v33, v41, v47, v51, v58, v62, v71;
    v0 = (uint32_t)(uintptr_t)button;
    v1 = (uint32_t)(uintptr_t)out;
    v14_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v1) & 3ul) != 0ul)) & 1)) goto b25;
    v14_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b25;
    LOAD(16, v31, AT(button, 0));
    v14_next = 0xfffffff8ul;
    if ((_Bool)(v31 == 0x4457u)) goto b19;
    goto b25;
b19:
    v32 = v0 + 4ul;
    LOAD(8, v33, AT(button, 4));
    v14_next = 0xfffffffful;
    if ((_Bool)((uint8_t)((unsigned)v33 & 96u) == 0u)) goto b25;
    if ((_Bool)((uint8_t)((unsigned)v33 & 32u) == 0u)) goto b39;
    goto b40;
b39:
    v41 = (uint8_t)((unsigned)v33 ^ 128u);
    v47 = (_Bool)(((unsigned)(_Bool)((int8_t)v33 > (int8_t)255u) ^ (_Bool)((uint8_t)((unsigned)v33 & 2u) != 0u)) & 1) ? v41 : (uint8_t)((unsigned)v41 & 159u);
    STORE(8, AT(button, 4), v47);
    if ((_Bool)((int8_t)v47 < (int8_t)0u)) goto b4;
    goto b6;
b40:
    STORE(8, AT(button, 4), (uint8_t)((unsigned)v33 & 207u));
    LOAD(8, v51, AT(button, 32));
    if ((_Bool)((v51) & 1)) goto b10;
    goto b12;
b6:
    LOAD(32, v5, AT(button, 16));
    v3_next = v5;
    v13_next = 0ul;
    goto b16;
b4:
    LOAD(32, v55, AT(button, 36));
    v3_next = 0ul;
    v13_next = 1ul;
    if ((_Bool)(v55 == 0ul)) goto b16;
    LOAD(8, v58, AT(button, 5));
    LOAD(8, v62, AT(button, 33));
    v3_next = 0ul;
    v13_next = 1ul;
    if ((_Bool)((_Bool)((uint8_t)((unsigned)v58 & 4u) == 0u) ? 1u : (_Bool)((v62) & 1))) goto b8;
    goto b16;
b8:
    set_alarm_62(v32, v55);
    v3_next = 0ul;
    v13_next = 1ul;
    goto b16;
b12:
    LOAD(32, v11, (uint32_t)(v32 + (uint32_t)((_Bool)((uint8_t)((unsigned)v33 & 66u) == 2u) ? 8ul : 12ul)));
    v3_next = v11;
    v13_next = 2ul;
    goto b16;
b10:
    LOAD(32, v9, AT(button, 36));
    v3_next = v9;
    v13_next = 2ul;
b16:
    v3 = v3_next;
    v13 = v13_next;
    LOAD(8, v71, AT(button, 5));
    STORE(32, AT(out, 0), 0ul);
    STORE(32, AT(out, 4), v13);
    STORE(32, AT(out, 8), v3);
    STORE(32, AT(out, 12), (uint32_t)((uint8_t)((unsigned)(uint8_t)((unsigned)(uint8_t)((unsigned)(uint8_t)((unsigned)v71 >> 1u) | v71) & 1u) | (uint8_t)((unsigned)v71 & 6u))));
    STORE(64, AT(out, 16), 0ull);
    v14_next = 0ul;
b25:
    v14 = v14_next;
    return (dwell_status)v14;
}

dwell_status dwell_button_next_due(const dwell_button *button, uint32_t *ticks) {
    struct fields_32_32 v24;
    uint16_t v20;
    uint32_t v0, v1, v3_next, v22, v23, v3;
    v0 = (uint32_t)(uintptr_t)button;
    v1 = (uint32_t)(uintptr_t)ticks;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v1) & 3ul) != 0ul)) & 1)) goto b14;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b14;
    LOAD(16, v20, AT(button, 0));
    v3_next = 0xfffffff8ul;
    if ((_Bool)(v20 == 0x4457u)) goto b8;
    goto b14;
b8:
    v22 = v0 + 24ul;
    v23 = due_in_47((uint32_t)(v0 + 4ul), v22);
    v24 = next_due_48(v22, v23);
    v3_next = 0xfffffffful;
    if ((_Bool)(((uint32_t)(v24.f0)) & 1)) goto b5;
    goto b14;
b5:
    STORE(32, AT(ticks, 0), (uint32_t)(v24.f1));
    v3_next = 0ul;
b14:
    v3 = v3_next;
    return (dwell_status)v3;
}

dwell_status dwell_button_scan(dwell_button *button, uint32_t closed, uint32_t now) {
    _Bool v18, v20;
    uint16_t v15, v29;
    uint32_t v0, v1, v2, v4_next, v17, v21, v23, v24, v4;
    uint8_t v19, v26;
    v0 = (uint32_t)(uintptr_t)button;
    v1 = (uint32_t)closed;
    v2 = (uint32_t)now;
    v4_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b14;
    LOAD(16, v15, AT(button, 0));
    v4_next = 0xfffffff8ul;
    if ((_Bool)(v15 == 0x4457u)) goto b16;
    goto b14;
b16:
    v17 = v0 + 4ul;
    v18 = v1 != 0ul;
    LOAD(8, v19, AT(button, 4));
    v20 = v19 != 0u;
    v21 = v0 + 24ul;
    LOAD(32, v23, AT(button, 44));
    v24 = (uint32_t)(v2 - v23);
    STORE(32, AT(button, 44), v2);
    STORE(32, AT(button, 48), v24);
    LOAD(8, v26, AT(button, 24));
    LOAD(16, v29, AT(button, 34));
    if ((_Bool)((_Bool)(v26 != 3u) ? 1u : (_Bool)(v24 > (uint32_t)(v29)))) goto b33;
    goto b6;
b33:
    judge_step_59(v21, (_Bool)(((unsigned)v20 ^ 1u) & 1));
b6:
    v4_next = 0ul;
    if ((_Bool)(((unsigned)v18 | v20) & 1)) goto b5;
    goto b14;
b5:
    scan_54(v17, v18, v21);
    v4_next = 0ul;
b14:
    v4 = v4_next;
    return (dwell_status)v4;
}

dwell_status dwell_gestures_init(dwell_gestures *gestures, const dwell_gestures_config *config, dwell_keypad *keypad) {
    uint16_t v33;
    uint32_t v0, v1, v2, v4_next, v9_next, v35, v37, v39, v43, v45, v47, v49, v7, v57, v59, v4;
    uint32_t v5, v9;
    v0 = (uint32_t)(uintptr_t)gestures;
    v1 = (uint32_t)(uintptr_t)config;
    v2 = (uint32_t)(uintptr_t)keypad;
    v9_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b22;
    v9_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v1) & 3ul) != 0ul)) & 1)) goto b22;
    v9_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v2 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v2) & 3ul) != 0ul)) & 1)) goto b22;
    LOAD(16, v33, AT(keypad, 0));
    v9_next = 0xfffffff8ul;
    if ((_Bool)(v33 == 0x4457u)) goto b10;
    goto b22;
b10:
    LOAD(32, v35, AT(config, 12));
    LOAD(32, v37, AT(config, 16));
    LOAD(32, v39, AT(config, 20));
    v9_next = 0xfffffff9ul;
    if ((_Bool)((uint32_t)((uint32_t)(v37 | v35) | v39) == 0ul)) goto b16;
    goto b22;
b16:
    LOAD(32, v43, AT(config, 0));
    LOAD(32, v45, AT(config, 4));
    LOAD(32, v47, AT(config, 8));
    LOAD(32, v49, AT(keypad, 32));
    v9_next = 0xfffffff9ul;
    if ((_Bool)((_Bool)(v49 == 0ul) ? (_Bool)(v45 != 0ul) : (_Bool)(v47 > v49))) goto b22;
    STORE(16, AT(keypad, 80), 0u);
    LOAD(32, v7, AT(keypad, 84));
    LOAD(32, v57, AT(keypad, 88));
    v59 = v7 + (uint32_t)(v57 * 36ul);
    v4_next = v7;
    if ((_Bool)(v57 == 0ul)) goto b15;
b6:
    v4 = v4_next;
    v5 = v4 + 36ul;
    STORE(8, AT(v4, 20), 0u);
    STORE(8, AT(v4, 22), 0u);
    v4_next = v5;
    if ((_Bool)(v5 == v59)) goto b15;
    goto b6;
b15:
    STORE(16, AT(gestures, 0), 0x4457u);
    STORE(64, AT(gestures, 28), 0ull);
    STORE(8, AT(gestures, 36), 0u);
    memset(POINTER((uint32_t)(v0 + 4ul)), 0u, (size_t)23ull);
    STORE(32, AT(gestures, 40), v43);
    STORE(32, AT(gestures, 44), v45);
    STORE(32, AT(gestures, 48), v47);
    STORE(32, AT(gestures, 52), v49);
    STORE(32, AT(gestures, 56), 4ul);
    STORE(32, AT(gestures, 60), 0ul);
    STORE(32, AT(gestures, 64), v2);
    v9_next = 0ul;
b22:
    v9 = v9_next;
    return (dwell_status)v9;
}

dwell_status dwell_gestures_next(dwell_gestures *gestures, dwell_gesture *out) {
    _Bool v35_next, v36, v100, v102, v35;
    uint16_t v3_next, v20_next, v22_next, v32_next, v33_next, v63, v67, v71, v4, v34, v3, v108, v110, v115, v24, v21;
    uint16_t v20, v22, v32, v33, v129, v143;
    uint32_t v0, v1, v41_next, v49, v50, v51, v64, v66, v69, v74, v78, v87, v94, v95, v128, v138;
    uint32_t v41;
    uint8_t v8_next, v12_next, v26_next, v28_next, v30_next, v37_next, v90, v91, v27, v29, v31, v9, v8, v12, v26, v28;
    uint8_t v30, v134, v37;
    union { uint8_t bytes[12]; uint32_t aligned; } v50_memory, v51_memory;
    union { uint8_t bytes[20]; uint32_t aligned; } v49_memory;
    v0 = (uint32_t)(uintptr_t)gestures;
    v1 = (uint32_t)(uintptr_t)out;
    v49 = (uintptr_t)&v49_memory;
    v50 = (uintptr_t)&v50_memory;
    v51 = (uintptr_t)&v51_memory;
    v41_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v1) & 3ul) != 0ul)) & 1)) goto b57;
    v41_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b57;
    LOAD(16, v63, AT(gestures, 0));
    v41_next = 0xfffffff8ul;
    if ((_Bool)(v63 == 0x4457u)) goto b42;
    goto b57;
b42:
    v64 = v0 + 4ul;
    LOAD(32, v66, AT(gestures, 64));
    LOAD(16, v67, v66);
    v41_next = 0xfffffff8ul;
    if ((_Bool)(v67 == 0x4457u)) goto b47;
    goto b57;
b47:
    v69 = v66 + 76ul;
    LOAD(16, v71, AT(v66, 80));
    v41_next = 0xfffffffful;
    if ((_Bool)(v71 == 0u)) goto b57;
    v74 = v66 + 20ul;
    STORE(32, v51, v64);
    STORE(32, AT(v51, 4), v69);
    STORE(32, AT(v51, 8), v74);
    v78 = v0 + 40ul;
b86:
    v87 = pop_29(v69);
    if ((_Bool)(v87 == 0ul)) goto b48;
    LOAD(8, v90, AT(gestures, 36));
    LOAD(8, v91, AT(v87, 11));
    STORE(8, AT(v87, 11), (uint8_t)((unsigned)v91 | v90));
    COPY(32, v50 + 0, v87 + 0), COPY(32, v50 + 4, v87 + 4), COPY(32, v50 + 8, v87 + 8);
    read_69(v49, v78, v50, v74);
    LOAD(8, v27, AT(v50, 11));
    v29 = (uint8_t)((unsigned)v27 >> 4u);
    v31 = (uint8_t)(v29 < 4u ? v29 : 4u);
    LOAD(16, v4, AT(v50, 4));
    LOAD(16, v34, AT(v50, 6));
    v36 = v4 == v34;
    v3_next = v4;
    if (v36) goto b93;
    LOAD(32, v94, AT(v66, 88));
    v3_next = (uint16_t)(v94);
b93:
    v3 = v3_next;
    v95 = key_23(v51, v3);
    if ((_Bool)((uint8_t)((unsigned)v27 & 8u) == 0u)) goto b10;
    goto b11;
b10:
    LOAD(8, v9, AT(v95, 21));
    v8_next = v9;
b99:
    v8 = v8_next;
    v100 = v27 < 64u;
    v102 = (uint8_t)((unsigned)v8 & 1u) != 0u;
    if ((_Bool)(((unsigned)(_Bool)((uint8_t)((unsigned)v8 & 2u) == 0u) | (_Bool)(((unsigned)v102 & (_Bool)(((unsigned)v100 ^ 1u) & 1)) & 1)) & 1)) goto b18;
    goto b15;
b11:
    STORE(8, AT(v95, 21), 0u);
    v8_next = 0u;
    goto b99;
b18:
    LOAD(16, v108, AT(v50, 8));
    LOAD(16, v110, AT(v49, 8));
    v12_next = 2u;
    v20_next = 0u;
    if ((_Bool)((_Bool)(v108 != 0u) ? 1u : (_Bool)(v110 == 0u))) goto b113;
    goto b23;
b15:
    v12_next = (uint8_t)((unsigned)v27 & 2u);
    v20_next = 0u;
    goto b23;
b113:
    if ((_Bool)(((unsigned)v100 | v102) & 1)) goto b19;
    LOAD(16, v115, AT(v49, 6));
    v12_next = 2u;
    v20_next = 0u;
    if ((_Bool)(v115 == 0u)) goto b17;
    goto b23;
b19:
    LOAD(16, v24, (uint32_t)(v49 + (uint32_t)(v31) * 2u));
    v12_next = 2u;
    v20_next = 0u;
    if ((_Bool)(v24 == 0u)) goto b23;
    goto b120;
b17:
    LOAD(16, v21, (uint32_t)(v49 + (uint32_t)(v31) * 2u));
    v12_next = (uint8_t)((_Bool)(v21 == 0u) ? 2u : 0u);
    v20_next = v21;
    goto b23;
b120:
    if ((_Bool)(v29 == 3u)) goto b125;
    goto b25;
b125:
    STORE(8, AT(v95, 21), (uint8_t)((unsigned)v8 | 1u));
b25:
    STORE(8, AT(gestures, 36), 0u);
    v22_next = v24;
    v26_next = v27;
    v28_next = v29;
    v30_next = v31;
    v32_next = v4;
    v33_next = v34;
    v35_next = v36;
    goto b40;
b23:
    v12 = v12_next;
    v20 = v20_next;
    STORE(8, AT(gestures, 36), v12);
    v22_next = v20;
    v26_next = v27;
    v28_next = v29;
    v30_next = v31;
    v32_next = v4;
    v33_next = v34;
    v35_next = v36;
    if ((_Bool)(v20 == 0u)) goto b86;
    goto b40;
b48:
    v41_next = 0xfffffffful;
    goto b57;
b40:
    v22 = v22_next;
    v26 = v26_next;
    v28 = v28_next;
    v30 = v30_next;
    v32 = v32_next;
    v33 = v33_next;
    v35 = v35_next;
    LOAD(32, v128, v50);
    LOAD(16, v129, AT(v50, 8));
    v37_next = v30;
    if ((_Bool)(v28 == 1u)) goto b39;
    goto b43;
b39:
    LOAD(8, v134, AT(v66, 29));
    v37_next = (uint8_t)((_Bool)((_Bool)((uint8_t)((unsigned)v26 & 4u) == 0u) ? 1u : (_Bool)((v134) & 1)) ? 1u : 5u);
b43:
    v37 = v37_next;
    LOAD(32, v138, AT(gestures, 60));
    v143 = (uint16_t)(v129 > 1u ? v129 : 1u);
    STORE(32, AT(out, 0), (uint32_t)(v32));
    STORE(32, AT(out, 4), (uint32_t)(v35 ? 0xfffffffful : (uint32_t)(v33)));
    STORE(32, AT(out, 8), (uint32_t)(v37));
    STORE(32, AT(out, 12), (uint32_t)(v143));
    STORE(32, AT(out, 16), v128);
    STORE(32, AT(out, 20), (uint32_t)((uint8_t)((unsigned)v26 & 7u)));
    STORE(32, AT(out, 24), (uint32_t)((_Bool)(v138 == 0ul) ? 0xfffffffful : (uint32_t)((uint16_t)((unsigned)v22 + 0xffffu))));
    v41_next = 0ul;
b57:
    v41 = v41_next;
    return (dwell_status)v41;
}

dwell_status dwell_gestures_next_due(const dwell_gestures *gestures, uint32_t *ticks) {
    struct fields_32_32 v34;
    uint16_t v22, v29;
    uint32_t v0, v1, v3_next, v23, v25, v33, v3;
    v0 = (uint32_t)(uintptr_t)gestures;
    v1 = (uint32_t)(uintptr_t)ticks;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v1) & 3ul) != 0ul)) & 1)) goto b16;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b16;
    LOAD(16, v22, AT(gestures, 0));
    v3_next = 0xfffffff8ul;
    if ((_Bool)(v22 == 0x4457u)) goto b10;
    goto b16;
b10:
    v23 = v0 + 4ul;
    LOAD(32, v25, AT(gestures, 64));
    v3_next = 0xfffffffeul;
    if ((_Bool)((uint32_t)((uint32_t)(v25) & 3ul) == 0ul)) goto b9;
    goto b16;
b9:
    LOAD(16, v29, v25);
    v3_next = 0xfffffff8ul;
    if ((_Bool)(v29 == 0x4457u)) goto b8;
    goto b16;
b8:
    v33 = due_in_47(v23, (uint32_t)(v25 + 20ul));
    v34 = next_due_before_36((uint32_t)(v25 + 4ul), v33);
    v3_next = 0xfffffffful;
    if ((_Bool)(((uint32_t)(v34.f0)) & 1)) goto b5;
    goto b16;
b5:
    STORE(32, AT(ticks, 0), (uint32_t)(v34.f1));
    v3_next = 0ul;
b16:
    v3 = v3_next;
    return (dwell_status)v3;
}

dwell_status dwell_gestures_scan(dwell_gestures *gestures, const uint32_t *rows, size_t row_count, uint32_t now) {
    _Bool v17_next, v57, v88, v17;
    uint16_t v5_next, v41, v45, v8, v65, v6, v5;
    uint32_t v0, v1, v2, v3, v10_next, v14_next, v16_next, v20_next, v28, v42, v44, v47, v55, v59, v60, v72;
    uint32_t v75, v76, v77, v10, v14, v81, v15, v11, v16, v84, v20;
    uint8_t v49, v62, v89;
    union { uint8_t bytes[12]; uint32_t aligned; } v28_memory;
    v0 = (uint32_t)(uintptr_t)gestures;
    v1 = (uint32_t)(uintptr_t)rows;
    v2 = (uint32_t)row_count;
    v3 = (uint32_t)now;
    v28 = (uintptr_t)&v28_memory;
    v20_next = 0xfffffffeul;
    if ((_Bool)((uint32_t)((uint32_t)(v1) & 3ul) == 0ul)) goto b21;
    goto b32;
b21:
    v20_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ul) & (_Bool)(v2 != 0ul)) & 1)) goto b32;
    v20_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b32;
    LOAD(16, v41, AT(gestures, 0));
    v20_next = 0xfffffff8ul;
    if ((_Bool)(v41 == 0x4457u)) goto b24;
    goto b32;
b24:
    v42 = v0 + 4ul;
    LOAD(32, v44, AT(gestures, 64));
    LOAD(16, v45, v44);
    v20_next = 0xfffffff8ul;
    if ((_Bool)(v45 == 0x4457u)) goto b27;
    goto b32;
b27:
    v47 = v44 + 4ul;
    LOAD(8, v49, AT(v44, 8));
    v20_next = 0xfffffffdul;
    if ((_Bool)(((unsigned)(_Bool)(v1 != 0ul) & (_Bool)(v2 == (uint32_t)(v49))) & 1)) goto b54;
    goto b32;
b54:
    v55 = v44 + 20ul;
    LOAD(16, v8, AT(v44, 6));
    v57 = v8 == 0u;
    LOAD(32, v59, AT(v44, 40));
    v60 = (uint32_t)(v3 - v59);
    STORE(32, AT(v44, 40), v3);
    STORE(32, AT(v44, 44), v60);
    LOAD(8, v62, AT(v44, 20));
    if ((_Bool)(v62 == 3u)) goto b9;
    goto b7;
b9:
    LOAD(16, v65, AT(v44, 30));
    v5_next = v8;
    if ((_Bool)(v60 > (uint32_t)(v65))) goto b7;
    goto b68;
b7:
    judge_step_59(v55, v57);
    LOAD(16, v6, AT(v44, 6));
    v5_next = v6;
b68:
    v5 = v5_next;
    if ((_Bool)(v5 == 0u)) goto b70;
    goto b19;
b70:
    if ((_Bool)(v49 == 0u)) goto b18;
    v72 = (uint32_t)(v2 + 0xfffffffful);
    LOAD(32, v75, AT(v44, 16));
    LOAD(32, v76, (uint32_t)(v1 + v72 * 4u));
    v77 = (uint32_t)(v76 & v75);
    v10_next = 0ul;
    v14_next = 0ul;
    v16_next = 0ul;
    if ((_Bool)(v72 == 0ul)) goto b79;
b12:
    v10 = v10_next;
    v14 = v14_next;
    LOAD(32, v81, (uint32_t)(v1 + v10 * 4u));
    v15 = (uint32_t)(v81 | v14);
    v11 = (uint32_t)(v10 + 1ul);
    v10_next = v11;
    v14_next = v15;
    v16_next = v15;
    if ((_Bool)(v11 == v72)) goto b79;
    goto b12;
b79:
    v16 = v16_next;
    LOAD(32, v84, AT(v44, 12));
    if ((_Bool)((uint32_t)((uint32_t)(v84 & v16) | v77) == 0ul)) goto b18;
b19:
    v88 = scan_rows_40(v47, v1, v2);
    v17_next = 1u;
    if (v88) goto b22;
b18:
    LOAD(8, v89, AT(gestures, 4));
    v17_next = 0u;
    v20_next = 0ul;
    if ((_Bool)(v89 == 0u)) goto b32;
b22:
    v17 = v17_next;
    STORE(32, v28, v42);
    STORE(32, AT(v28, 4), (uint32_t)(v44 + 76ul));
    STORE(32, AT(v28, 8), v55);
    follow_25(v28, v17);
    note_rest_39(v47);
    v20_next = 0ul;
b32:
    v20 = v20_next;
    return (dwell_status)v20;
}

dwell_status dwell_gestures_set_actions(dwell_gestures *gestures, const dwell_action *actions, size_t count) {
    _Bool v36, v73, v100;
    uint16_t v8_next, v14_next, v44, v48, v8, v9, v90, v14, v15;
    uint32_t v0, v1, v2, v4_next, v10_next, v13_next, v18_next, v31, v45, v47, v11, v51, v55, v57, v59, v63;
    uint32_t v65, v66, v69, v71, v4, v10, v13, v12, v76, v6, v86, v87, v88, v93, v106, v124;
    uint32_t v125, v126, v127, v18;
    uint8_t v95, v98, v101;
    union { uint8_t bytes[12]; uint32_t aligned; } v31_memory;
    v0 = (uint32_t)(uintptr_t)gestures;
    v1 = (uint32_t)(uintptr_t)actions;
    v2 = (uint32_t)count;
    v31 = (uintptr_t)&v31_memory;
    v18_next = 0xfffffffeul;
    if ((_Bool)((uint32_t)((uint32_t)(v1) & 3ul) == 0ul)) goto b22;
    goto b35;
b22:
    v36 = v1 == 0ul;
    v18_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v36 & (_Bool)(v2 != 0ul)) & 1)) goto b35;
    v18_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b35;
    LOAD(16, v44, AT(gestures, 0));
    v18_next = 0xfffffff8ul;
    if ((_Bool)(v44 == 0x4457u)) goto b24;
    goto b35;
b24:
    v45 = v0 + 4ul;
    LOAD(32, v47, AT(gestures, 64));
    LOAD(16, v48, v47);
    v18_next = 0xfffffff8ul;
    if ((_Bool)(v48 == 0x4457u)) goto b29;
    goto b35;
b29:
    v11 = v36 ? 4ul : v1;
    v18_next = 0xfffffffdul;
    if ((_Bool)(v2 > 0x6666666ul)) goto b35;
    v51 = (uint32_t)(v2 * 20ul);
    v18_next = 0xfffffffdul;
    if ((_Bool)(v51 > (uint32_t)((uint32_t)(v11) ^ 0xfffffffful))) goto b35;
    v55 = v0 + 40ul;
    LOAD(32, v57, AT(gestures, 56));
    LOAD(32, v59, AT(gestures, 60));
    v18_next = 0ul;
    if ((_Bool)(((unsigned)(_Bool)(v57 == v11) & (_Bool)(v59 == v2)) & 1)) goto b35;
    v63 = v47 + 76ul;
    LOAD(32, v65, AT(v47, 88));
    v66 = v47 + 20ul;
    v18_next = 0xfffffffdul;
    if ((_Bool)(v2 > 0xfffful)) goto b35;
    STORE(32, AT(gestures, 56), v11);
    STORE(32, AT(gestures, 60), v2);
    v69 = v11 + v51;
    if ((_Bool)(v2 == 0ul)) goto b17;
    v71 = (uint32_t)(v65 & 0xfffful);
    v4_next = 7ul;
    v8_next = 0u;
    v10_next = v11;
b72:
    v4 = v4_next;
    v8 = v8_next;
    v10 = v10_next;
    v9 = (uint16_t)((unsigned)v8 + 1u);
    v73 = can_come_71(v55, v10, v9, v66);
    if (v73) goto b7;
    STORE(32, AT(gestures, 56), v57);
    STORE(32, AT(gestures, 60), v59);
    v18_next = 0xfffffff9ul;
    goto b35;
b74:
    v13 = v13_next;
    if ((_Bool)(v13 == 7ul)) goto b17;
    goto b26;
b7:
    v12 = v10 + 20ul;
    LOAD(32, v76, v10);
    v6 = (_Bool)(((unsigned)(_Bool)((uint32_t)(v76 & 0xfffful) < v71) & (_Bool)((uint32_t)(v76 >> 16ul) <= v71)) & 1) ? v4 : 5ul;
    v4_next = v6;
    v8_next = v9;
    v10_next = v12;
    v13_next = v6;
    if ((_Bool)(v12 == v69)) goto b74;
    goto b72;
b17:
    STORE(32, v31, v45);
    STORE(32, AT(v31, 4), v63);
    STORE(32, AT(v31, 8), v66);
    LOAD(32, v86, AT(gestures, 52));
    v87 = (uint32_t)(v86 + 0xfffffffful);
    LOAD(32, v88, AT(v47, 88));
    v90 = (uint16_t)((unsigned)(uint16_t)(v88) + 1u);
    v14_next = 0u;
    if ((_Bool)(v90 == 0u)) goto b20;
b92:
    v14 = v14_next;
    v15 = (uint16_t)((unsigned)v14 + 1u);
    v93 = key_23(v31, v14);
    LOAD(8, v95, AT(v93, 21));
    STORE(8, AT(v93, 21), (uint8_t)((unsigned)v95 | 2u));
    LOAD(8, v98, AT(v93, 20));
    v100 = (uint8_t)((unsigned)v98 & 32u) != 0u;
    LOAD(8, v101, v93);
    LOAD(32, v106, (uint32_t)(v93 + (uint32_t)((_Bool)((uint8_t)((unsigned)v101 & 66u) == 2u) ? 8ul : 12ul)));
    if ((_Bool)(((unsigned)v100 & (_Bool)((uint8_t)((unsigned)v95 & 4u) == 0u)) & 1)) goto b110;
    if ((_Bool)(((unsigned)(_Bool)(v106 > v87) & (_Bool)((int8_t)v101 < (int8_t)0u)) & 1)) goto b110;
    goto b115;
b110:
    STORE(8, AT(v93, 22), 0u);
    STORE(8, AT(v93, 20), (uint8_t)((unsigned)v98 & 240u));
    goto b16;
b115:
    if ((_Bool)((uint8_t)((unsigned)v98 & 1u) == 0u)) goto b16;
    if (v100) goto b121;
    STORE(8, AT(v93, 20), (uint8_t)((unsigned)v98 | 8u));
b121:
    v124 = partner_wait_43(v31, v14);
    v125 = (uint32_t)(v106 + 1ul);
    v126 = (uint32_t)(v125 > v124 ? v125 : v124);
    v127 = key_23(v31, v14);
    set_alarm_62(v127, v126);
b16:
    v14_next = v15;
    if ((_Bool)(v15 < v90)) goto b92;
b20:
    v18_next = 0ul;
    goto b35;
b26:
    STORE(32, AT(gestures, 56), v57);
    STORE(32, AT(gestures, 60), v59);
    v18_next = 0xfffffffaul;
b35:
    v18 = v18_next;
    return (dwell_status)v18;
}

dwell_status dwell_keypad_clear(dwell_keypad *keypad) {
    uint16_t v12;
    uint32_t v0, v2_next, v2;
    v0 = (uint32_t)(uintptr_t)keypad;
    v2_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b11;
    LOAD(16, v12, AT(keypad, 0));
    v2_next = 0xfffffff8ul;
    if ((_Bool)(v12 == 0x4457u)) goto b3;
    goto b11;
b3:
    STORE(32, AT(keypad, 64), 0ul);
    v2_next = 0ul;
b11:
    v2 = v2_next;
    return (dwell_status)v2;
}

dwell_status dwell_keypad_down(const dwell_keypad *keypad, uint32_t *rows, size_t row_count) {
    _Bool v40;
    uint16_t v48;
    uint32_t v0, v1, v2, v4_next, v8_next, v11_next, v15_next, v17_next, v12_next, v16_next, v25_next, v10_next, v27_next, v28_next, v9, v51;
    uint32_t v24, v56, v4, v8, v11, v15, v17, v21, v12, v16, v25, v18, v10, v27, v6, v28;
    uint8_t v19_next, v53, v63, v19, v20, v66;
    v0 = (uint32_t)(uintptr_t)keypad;
    v1 = (uint32_t)(uintptr_t)rows;
    v2 = (uint32_t)row_count;
    v28_next = 0xfffffffeul;
    if ((_Bool)((uint32_t)((uint32_t)(v1) & 3ul) == 0ul)) goto b31;
    goto b39;
b31:
    v40 = v1 == 0ul;
    v28_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v40 & (_Bool)(v2 != 0ul)) & 1)) goto b39;
    v28_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b39;
    LOAD(16, v48, AT(keypad, 0));
    v28_next = 0xfffffff8ul;
    if ((_Bool)(v48 == 0x4457u)) goto b30;
    goto b39;
b30:
    LOAD(32, v9, AT(keypad, 84));
    LOAD(32, v51, AT(keypad, 88));
    v24 = v9 + v51 * 36u;
    LOAD(8, v53, AT(keypad, 8));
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
    LOAD(8, v63, AT(keypad, 9));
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
    v21 = v15 + 36ul;
    LOAD(8, v66, v15);
    v12_next = v21;
    v16_next = v21;
    v25_next = (uint32_t)((uint8_t)((unsigned)(uint8_t)((unsigned)v66 >> 1u) & 1u));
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
    uint16_t v22;
    uint32_t v0, v1, v2, v4_next, v24, v27, v28, v33, v4;
    uint8_t v29;
    v0 = (uint32_t)(uintptr_t)keypad;
    v1 = (uint32_t)key;
    v2 = (uint32_t)(uintptr_t)ticks;
    v4_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v2 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v2) & 3ul) != 0ul)) & 1)) goto b16;
    v4_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b16;
    LOAD(16, v22, AT(keypad, 0));
    v4_next = 0xfffffff8ul;
    if ((_Bool)(v22 == 0x4457u)) goto b9;
    goto b16;
b9:
    LOAD(32, v24, AT(keypad, 88));
    v4_next = 0xfffffffaul;
    if ((_Bool)(v1 < v24)) goto b10;
    goto b16;
b10:
    LOAD(32, v27, AT(keypad, 84));
    v28 = v27 + v1 * 36u;
    LOAD(8, v29, v28);
    v4_next = 0xfffffffful;
    if ((_Bool)((uint8_t)((unsigned)v29 & 2u) == 0u)) goto b16;
    LOAD(32, v33, AT(v28, 8));
    STORE(32, AT(ticks, 0), v33);
    v4_next = 0ul;
b16:
    v4 = v4_next;
    return (dwell_status)v4;
}

dwell_status dwell_keypad_init(dwell_keypad *keypad, const dwell_keypad_config *config, dwell_keypad_key *keys, size_t key_count) {
    _Bool v42, v68, v76;
    uint16_t v58;
    uint32_t v0, v1, v2, v3, v9_next, v16_next, v17_next, v52, v55, v57, v59, v62, v64, v66, v72, v82;
    uint32_t v85, v86, v9, v10, v16, v17;
    uint64_t v46;
    uint8_t v5_next, v13_next, v15_next, v5, v69, v75, v13, v14, v15;
    v0 = (uint32_t)(uintptr_t)keypad;
    v1 = (uint32_t)(uintptr_t)config;
    v2 = (uint32_t)(uintptr_t)keys;
    v3 = (uint32_t)key_count;
    v17_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b35;
    v17_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 != 0ul) & (_Bool)((uint32_t)((uint32_t)((uint32_t)(v2) | (uint32_t)(v1)) & 3ul) == 0ul)) & 1)) goto b18;
    goto b35;
b18:
    v42 = v2 == 0ul;
    v17_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v42 & (_Bool)(v3 != 0ul)) & 1)) goto b35;
    LOAD(64, v46, AT(config, 24));
    v17_next = 0xfffffff9ul;
    if ((_Bool)((uint32_t)((uint64_t)((uint64_t)(v46 >> 32ull) | v46)) == 0ul)) goto b22;
    goto b35;
b22:
    LOAD(32, v52, AT(config, 4));
    v55 = (_Bool)(v52 > 0xfffful) ? 0xf901ul : (uint32_t)(v52 << 16ul);
    v17_next = 0xfffffff9ul;
    if ((_Bool)((v55) & 1)) goto b35;
    v57 = (uint32_t)(v55 >> 16ul);
    v58 = (uint16_t)(v57);
    LOAD(32, v59, AT(config, 0));
    v5_next = 32u;
    if ((_Bool)(v59 == 0ul)) goto b29;
    goto b8;
b29:
    v5 = v5_next;
    LOAD(32, v62, AT(config, 8));
    LOAD(32, v64, AT(config, 12));
    LOAD(32, v66, AT(config, 16));
    v68 = v66 != 0ul;
    v69 = (uint8_t)(v68);
    v17_next = 0xfffffff9ul;
    if ((_Bool)(v66 > 1ul)) goto b35;
    goto b28;
b8:
    v5_next = (uint8_t)(v59);
    v17_next = 0xfffffff9ul;
    if ((_Bool)(v59 > 255ul)) goto b35;
    goto b29;
b28:
    LOAD(32, v72, AT(config, 20));
    v75 = (uint8_t)((_Bool)(v72 != 0ul));
    v17_next = 0xfffffff9ul;
    if ((_Bool)(v72 > 1ul)) goto b35;
    v76 = v62 != 0ul;
    v17_next = 0xfffffff9ul;
    if ((_Bool)((_Bool)(((unsigned)v76 & (_Bool)(v62 < v57)) & 1) ? 1u : (_Bool)(v5 > 32u))) goto b35;
    v17_next = 0xfffffffdul;
    if ((_Bool)(v3 == 0ul)) goto b35;
    v82 = (uint32_t)(v5);
    v17_next = 0xfffffffdul;
    if ((_Bool)(v3 > (uint32_t)(v82 << 5ul))) goto b35;
    v85 = v42 ? 4ul : v2;
    v86 = (uint32_t)(v3 * 36ul);
    v17_next = 0xfffffffdul;
    if ((_Bool)(v86 > (uint32_t)((uint32_t)(v85) ^ 0xfffffffful))) goto b35;
    memset(POINTER(v85), 0u, (size_t)v86);
    v9_next = v3;
    v13_next = 1u;
    v15_next = 1u;
    v16_next = v3;
    if ((_Bool)(v3 > v82)) goto b11;
    goto b19;
b11:
    v9 = v9_next;
    v13 = v13_next;
    v14 = (uint8_t)((unsigned)v13 + 1u);
    v10 = (uint32_t)(v9 - v82);
    v9_next = v10;
    v13_next = v14;
    v15_next = v14;
    v16_next = v10;
    if ((_Bool)(v10 > v82)) goto b11;
b19:
    v15 = v15_next;
    v16 = v16_next;
    STORE(16, AT(keypad, 0), 0x4457u);
    STORE(32, AT(keypad, 4), 0ul);
    STORE(8, AT(keypad, 8), v15);
    STORE(8, AT(keypad, 9), v5);
    STORE(32, AT(keypad, 12), (uint32_t)(0xfffffffful >> ((uint32_t)((uint8_t)((unsigned)(uint8_t)((unsigned)0u - v5) & 31u)) & 31ul)));
    STORE(32, AT(keypad, 16), (uint32_t)(0xfffffffful >> ((uint32_t)((uint32_t)(0ul - v16) & 31ul) & 31ul)));
    STORE(64, AT(keypad, 20), 0ull);
    STORE(8, AT(keypad, 28), v69);
    STORE(8, AT(keypad, 29), v75);
    STORE(16, AT(keypad, 30), (uint16_t)((_Bool)(v57 == 1ul) ? 2u : v58));
    STORE(32, AT(keypad, 32), v64);
    STORE(32, AT(keypad, 36), (uint32_t)(v76 ? v62 : (uint32_t)(-v68)));
    STORE(8, AT(keypad, 76), 0u);
    STORE(16, AT(keypad, 78), 0u);
    STORE(16, AT(keypad, 80), 0u);
    memset(POINTER((uint32_t)(v0 + 40ul)), 0u, (size_t)28ull);
    STORE(32, AT(keypad, 84), v85);
    STORE(32, AT(keypad, 88), v3);
    memset(POINTER((uint32_t)(v0 + 92ul)), 0u, (size_t)144ul);
    v17_next = 0ul;
b35:
    v17 = v17_next;
    return (dwell_status)v17;
}

dwell_status dwell_keypad_longest(const dwell_keypad *keypad, dwell_keypad_event *out) {
    uint16_t v20;
    uint32_t v0, v1, v3_next, v22, v3;
    uint64_t v25;
    v0 = (uint32_t)(uintptr_t)keypad;
    v1 = (uint32_t)(uintptr_t)out;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v1) & 3ul) != 0ul)) & 1)) goto b14;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b14;
    LOAD(16, v20, AT(keypad, 0));
    v3_next = 0xfffffff8ul;
    if ((_Bool)(v20 == 0x4457u)) goto b8;
    goto b14;
b8:
    LOAD(32, v22, AT(keypad, 64));
    v3_next = 0xfffffffful;
    if ((_Bool)((v22) & 1)) goto b5;
    goto b14;
b5:
    LOAD(64, v25, AT(keypad, 68));
    STORE(32, AT(out, 0), (uint32_t)((uint32_t)((uint32_t)((uint64_t)(v25 >> 32ull)) & 0xff00ul) | (uint32_t)((uint32_t)((uint64_t)(v25 >> 32ull)) & 255ul)));
    STORE(32, AT(out, 4), 0ul);
    STORE(32, AT(out, 8), (uint32_t)(v25));
    STORE(32, AT(out, 12), (uint32_t)((uint32_t)((uint64_t)(v25 >> 48ull)) & 7ul));
    STORE(64, AT(out, 16), 0ull);
    v3_next = 0ul;
b14:
    v3 = v3_next;
    return (dwell_status)v3;
}

dwell_status dwell_keypad_next(dwell_keypad *keypad, dwell_keypad_event *out) {
    uint16_t v20, v26;
    uint32_t v0, v1, v3_next, v22, v24, v3;
    uint8_t v28, v29;
    v0 = (uint32_t)(uintptr_t)keypad;
    v1 = (uint32_t)(uintptr_t)out;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v1) & 3ul) != 0ul)) & 1)) goto b14;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b14;
    LOAD(16, v20, AT(keypad, 0));
    v3_next = 0xfffffff8ul;
    if ((_Bool)(v20 == 0x4457u)) goto b8;
    goto b14;
b8:
    v22 = pop_29((uint32_t)(v0 + 76ul));
    v3_next = 0xfffffffful;
    if ((_Bool)(v22 == 0ul)) goto b14;
    LOAD(32, v24, v22);
    LOAD(16, v26, AT(v22, 4));
    LOAD(8, v28, AT(v22, 11));
    v29 = (uint8_t)((unsigned)v28 >> 4u);
    STORE(32, AT(out, 0), (uint32_t)(v26));
    STORE(32, AT(out, 4), (uint32_t)((_Bool)(v29 == 0u) ? 0ul : (uint32_t)((_Bool)(v29 == 1u) ? 1ul : 2ul)));
    STORE(32, AT(out, 8), v24);
    STORE(32, AT(out, 12), (uint32_t)((uint8_t)((unsigned)v28 & 7u)));
    STORE(64, AT(out, 16), 0ull);
    v3_next = 0ul;
b14:
    v3 = v3_next;
    return (dwell_status)v3;
}

dwell_status dwell_keypad_next_due(const dwell_keypad *keypad, uint32_t *ticks) {
    struct fields_32_32 v22;
    uint16_t v20;
    uint32_t v0, v1, v3_next, v3;
    v0 = (uint32_t)(uintptr_t)keypad;
    v1 = (uint32_t)(uintptr_t)ticks;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v1) & 3ul) != 0ul)) & 1)) goto b14;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b14;
    LOAD(16, v20, AT(keypad, 0));
    v3_next = 0xfffffff8ul;
    if ((_Bool)(v20 == 0x4457u)) goto b8;
    goto b14;
b8:
    v22 = next_due_before_36((uint32_t)(v0 + 4ul), 0xfffffffful);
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
    _Bool v50, v79;
    uint16_t v5_next, v39, v8, v58, v6, v5;
    uint32_t v0, v1, v2, v3, v10_next, v14_next, v16_next, v17_next, v40, v48, v52, v53, v64, v67, v68, v69;
    uint32_t v10, v14, v72, v15, v11, v16, v75, v17;
    uint8_t v42, v55;
    v0 = (uint32_t)(uintptr_t)keypad;
    v1 = (uint32_t)(uintptr_t)rows;
    v2 = (uint32_t)row_count;
    v3 = (uint32_t)now;
    v17_next = 0xfffffffeul;
    if ((_Bool)((uint32_t)((uint32_t)(v1) & 3ul) == 0ul)) goto b18;
    goto b30;
b18:
    v17_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ul) & (_Bool)(v2 != 0ul)) & 1)) goto b30;
    v17_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b30;
    LOAD(16, v39, AT(keypad, 0));
    v17_next = 0xfffffff8ul;
    if ((_Bool)(v39 == 0x4457u)) goto b21;
    goto b30;
b21:
    v40 = v0 + 4ul;
    LOAD(8, v42, AT(keypad, 8));
    v17_next = 0xfffffffdul;
    if ((_Bool)(((unsigned)(_Bool)(v1 != 0ul) & (_Bool)(v2 == (uint32_t)(v42))) & 1)) goto b47;
    goto b30;
b47:
    v48 = v0 + 20ul;
    LOAD(16, v8, AT(keypad, 6));
    v50 = v8 == 0u;
    LOAD(32, v52, AT(keypad, 40));
    v53 = (uint32_t)(v3 - v52);
    STORE(32, AT(keypad, 40), v3);
    STORE(32, AT(keypad, 44), v53);
    LOAD(8, v55, AT(keypad, 20));
    if ((_Bool)(v55 == 3u)) goto b9;
    goto b7;
b9:
    LOAD(16, v58, AT(keypad, 30));
    v5_next = v8;
    if ((_Bool)(v53 > (uint32_t)(v58))) goto b7;
    goto b61;
b7:
    judge_step_59(v48, v50);
    LOAD(16, v6, AT(keypad, 6));
    v5_next = v6;
b61:
    v5 = v5_next;
    if ((_Bool)(v5 == 0u)) goto b26;
    goto b19;
b26:
    v17_next = 0ul;
    if ((_Bool)(v42 == 0u)) goto b30;
    v64 = (uint32_t)(v2 + 0xfffffffful);
    LOAD(32, v67, AT(keypad, 16));
    LOAD(32, v68, (uint32_t)(v1 + v64 * 4u));
    v69 = (uint32_t)(v68 & v67);
    v10_next = 0ul;
    v14_next = 0ul;
    v16_next = 0ul;
    if ((_Bool)(v64 == 0ul)) goto b25;
b12:
    v10 = v10_next;
    v14 = v14_next;
    LOAD(32, v72, (uint32_t)(v1 + v10 * 4u));
    v15 = (uint32_t)(v72 | v14);
    v11 = (uint32_t)(v10 + 1ul);
    v10_next = v11;
    v14_next = v15;
    v16_next = v15;
    if ((_Bool)(v11 == v64)) goto b25;
    goto b12;
b25:
    v16 = v16_next;
    LOAD(32, v75, AT(keypad, 12));
    v17_next = 0ul;
    if ((_Bool)((uint32_t)((uint32_t)(v75 & v16) | v69) == 0ul)) goto b30;
b19:
    v79 = scan_rows_40(v40, v1, v2);
    v17_next = 0ul;
    if (v79) goto b20;
    goto b30;
b20:
    tell_37(v40);
    note_rest_39(v40);
    v17_next = 0ul;
b30:
    v17 = v17_next;
    return (dwell_status)v17;
}

dwell_status dwell_longest_push(const dwell_event *events, size_t len, dwell_longest *out) {
    _Bool v40, v64;
    uint32_t v0, v1, v2, v4_next, v8_next, v6_next, v15_next, v18_next, v21_next, v23_next, v26_next, v35, v48, v3, v25, v59;
    uint32_t v4, v60, v61, v9, v63, v66, v67, v16, v8, v74, v75, v76, v77, v6, v15, v24;
    uint32_t v22, v18, v21, v23, v26;
    union { uint8_t bytes[12]; uint32_t aligned; } v35_memory;
    v0 = (uint32_t)(uintptr_t)events;
    v1 = (uint32_t)len;
    v2 = (uint32_t)(uintptr_t)out;
    v35 = (uintptr_t)&v35_memory;
    v26_next = 0xfffffffeul;
    if ((_Bool)((uint32_t)((uint32_t)(v0) & 3ul) == 0ul)) goto b30;
    goto b39;
b30:
    v40 = v0 == 0ul;
    v26_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v40 & (_Bool)(v1 != 0ul)) & 1)) goto b39;
    v26_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v2 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v2) & 7ul) != 0ul)) & 1)) goto b39;
    v48 = v40 ? 4ul : v0;
    v26_next = 0xfffffffdul;
    if ((_Bool)(v1 > 0xffffffful)) goto b39;
    v26_next = 0xfffffffdul;
    if ((_Bool)((uint32_t)(v1 << 3ul) > (uint32_t)((uint32_t)(v48) ^ 0xfffffffful))) goto b39;
    v26_next = 0xfffffffful;
    if ((_Bool)(v1 == 0ul)) goto b39;
    LOAD(32, v3, v48);
    LOAD(32, v25, AT(v48, 4));
    STORE(32, v35, v25);
    STORE(32, AT(v35, 4), v3);
    STORE(32, AT(v35, 8), 0ul);
    v18_next = 0ul;
    v21_next = v3;
    v23_next = v25;
    if ((_Bool)(v1 == 1ul)) goto b29;
    v59 = (uint32_t)(v1 + 1ul);
    v4_next = 1ul;
b10:
    v4 = v4_next;
    v60 = (uint32_t)(v4 + 32ul);
    v61 = (uint32_t)(v60 < v1 ? v60 : v1);
    v9 = look_15(v48, v1, v4, v61, v35);
    v8_next = v9;
    if ((_Bool)(v9 < v61)) goto b32;
    v63 = (uint32_t)(v9 + 0xfffffffful);
    v64 = v1 >= v63;
    v66 = v48 + v63 * 8u;
    v67 = v64 ? (uint32_t)(v1 - v63) : 0ul;
    LOAD(32, v16, AT(v35, 8));
    v15_next = v16;
    if ((_Bool)(((unsigned)(_Bool)(v9 < v1) & v64) & 1)) goto b70;
    goto b19;
b32:
    v8 = v8_next;
    STORE(64, AT(out, 8), (uint64_t)(v8));
    v26_next = 0xfffffffcul;
    goto b39;
b70:
    if ((_Bool)(v16 == v63)) goto b12;
    LOAD(32, v74, v35);
    LOAD(32, v75, AT(v35, 4));
    v76 = skip_17(v66, v67, v74, v75);
    v6_next = (uint32_t)(v59 - v76);
    goto b7;
b12:
    v77 = climb_18(v66, v67);
    v6_next = (uint32_t)(v1 - v77);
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
    STORE(64, AT(out, 0), (uint64_t)(v23));
    STORE(64, AT(out, 8), (uint64_t)(v18));
    STORE(32, AT(out, 16), v21);
    STORE(32, AT(out, 20), 0ul);
    v26_next = 0ul;
b39:
    v26 = v26_next;
    return (dwell_status)v26;
}

dwell_status dwell_meter_clear(dwell_meter *m) {
    uint16_t v21;
    uint32_t v0, v2_next, v7_next, v10_next, v23, v5, v28, v30, v2, v3, v34, v36, v38, v7, v10;
    v0 = (uint32_t)(uintptr_t)m;
    v10_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b20;
    LOAD(16, v21, AT(m, 0));
    v10_next = 0xfffffff8ul;
    if ((_Bool)(v21 == 0x4457u)) goto b13;
    goto b20;
b13:
    LOAD(32, v23, AT(m, 20));
    v10_next = 0xfffffff7ul;
    if ((_Bool)(v23 == 0ul)) goto b6;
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
    uint16_t v18;
    uint32_t v0, v1, v2, v5_next, v11, v19, v20, v22, v25, v7, v5;
    uint64_t v3;
    union { uint8_t bytes[12]; uint32_t aligned; } v11_memory;
    v0 = (uint32_t)(uintptr_t)m;
    v1 = (uint32_t)key;
    v2 = (uint32_t)state;
    v3 = (uint64_t)now;
    v11 = (uintptr_t)&v11_memory;
    v5_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b17;
    LOAD(16, v18, AT(m, 0));
    v5_next = 0xfffffff8ul;
    if ((_Bool)(v18 == 0x4457u)) goto b9;
    goto b17;
b9:
    v19 = v0 + 20ul;
    LOAD(32, v20, AT(m, 20));
    v5_next = 0xfffffff7ul;
    if ((_Bool)(v20 == 0ul)) goto b8;
    goto b17;
b8:
    v22 = v0 + 4ul;
    STORE(32, v11, v19);
    STORE(32, AT(v11, 4), v22);
    STORE(32, AT(v11, 8), v22);
    v25 = edge_13(v11, v1, v2, v3);
    LOAD(32, v7, (uint32_t)((uintptr_t)&data_12 + v25 * 4u));
    v5_next = v7;
b17:
    v5 = v5_next;
    return (dwell_status)v5;
}

dwell_status dwell_meter_feed(dwell_meter *m, const dwell_edge *edges, size_t len, size_t *taken) {
    _Bool v33;
    uint16_t v45;
    uint32_t v0, v1, v2, v3, v5_next, v10_next, v12_next, v14_next, v16_next, v24_next, v28, v46, v47, v49, v8, v57;
    uint32_t v5, v10, v62, v64, v15, v12, v14, v22, v16, v24;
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
    LOAD(16, v45, AT(m, 0));
    v16_next = 0xfffffff8ul;
    if ((_Bool)(v45 == 0x4457u)) goto b19;
    goto b26;
b19:
    v46 = v0 + 20ul;
    LOAD(32, v47, AT(m, 20));
    v16_next = 0xfffffff7ul;
    if ((_Bool)(v47 == 0ul)) goto b21;
    goto b26;
b21:
    v49 = v0 + 4ul;
    STORE(32, v28, v46);
    STORE(32, AT(v28, 4), v49);
    STORE(32, AT(v28, 8), v49);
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
    v15 = edge_13(v28, v62, v64, v60);
    v5_next = (uint32_t)(v5 + 16ul);
    v10_next = (uint32_t)(v10 + 1ul);
    v12_next = v10;
    v14_next = v15;
    if ((_Bool)(v15 == 7ul)) goto b13;
b59:
    v12 = v12_next;
    v14 = v14_next;
    if ((_Bool)(v3 == 0ul)) goto b23;
    STORE(32, AT(taken, 0), (uint32_t)((_Bool)(v14 == 7ul) ? v2 : v12));
b23:
    LOAD(32, v22, (uint32_t)((uintptr_t)&data_12 + v14 * 4u));
    v16_next = v22;
b26:
    v16 = v16_next;
    v24_next = v16;
b32:
    v24 = v24_next;
    return (dwell_status)v24;
}

dwell_status dwell_meter_flush(dwell_meter *m) {
    uint16_t v14;
    uint32_t v0, v2_next, v7, v15, v16, v18, v2;
    union { uint8_t bytes[12]; uint32_t aligned; } v7_memory;
    v0 = (uint32_t)(uintptr_t)m;
    v7 = (uintptr_t)&v7_memory;
    v2_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b13;
    LOAD(16, v14, AT(m, 0));
    v2_next = 0xfffffff8ul;
    if ((_Bool)(v14 == 0x4457u)) goto b5;
    goto b13;
b5:
    v15 = v0 + 20ul;
    LOAD(32, v16, AT(m, 20));
    v2_next = 0xfffffff7ul;
    if ((_Bool)(v16 == 0ul)) goto b3;
    goto b13;
b3:
    v18 = v0 + 4ul;
    STORE(32, v7, v15);
    STORE(32, AT(v7, 4), v18);
    STORE(32, AT(v7, 8), v18);
    visit_33(v7, 4ul, 0ul, 2u);
    v2_next = 0ul;
b13:
    v2 = v2_next;
    return (dwell_status)v2;
}

dwell_status dwell_meter_init(dwell_meter *m, const dwell_meter_config *config, dwell_key_slot *slots, size_t key_count, uint64_t now) {
    _Bool v60;
    uint32_t v0, v1, v2, v3, v6_next, v13_next, v17_next, v22_next, v5, v33, v34, v35, v36, v37, v38, v39;
    uint32_t v40, v41, v42, v43, v44, v45, v64, v66, v68, v70, v91, v6, v93, v95, v97, v20;
    uint32_t v101, v111, v112, v13, v14, v113, v118, v120, v122, v124, v129, v133, v134, v135, v17, v18;
    uint32_t v140, v142, v146, v148, v22;
    uint64_t v4, v83, v85, v87, v89, v98, v99, v105, v108, v123, v132, v162, v165;
    uint8_t v11_next, v76, v79, v81, v11;
    union { uint8_t bytes[21]; uint32_t aligned; } v5_memory, v35_memory, v37_memory, v39_memory;
    union { uint8_t bytes[24]; uint64_t aligned; } v34_memory;
    union { uint8_t bytes[36]; uint32_t aligned; } v41_memory;
    union { uint8_t bytes[38]; uint8_t aligned; } v33_memory, v36_memory, v38_memory, v40_memory;
    union { uint8_t bytes[8]; uint64_t aligned; } v42_memory, v43_memory, v44_memory, v45_memory;
    v0 = (uint32_t)(uintptr_t)m;
    v1 = (uint32_t)(uintptr_t)config;
    v2 = (uint32_t)(uintptr_t)slots;
    v3 = (uint32_t)key_count;
    v4 = (uint64_t)now;
    v5 = (uintptr_t)&v5_memory;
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
    v44 = (uintptr_t)&v44_memory;
    v45 = (uintptr_t)&v45_memory;
    v22_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b51;
    v22_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 != 0ul) & (_Bool)((uint32_t)((uint32_t)((uint32_t)(v2) & 3ul) | (uint32_t)((uint32_t)(v1) & 7ul)) == 0ul)) & 1)) goto b26;
    goto b51;
b26:
    v60 = v2 == 0ul;
    v22_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v60 & (_Bool)(v3 != 0ul)) & 1)) goto b51;
    LOAD(32, v64, AT(config, 32));
    LOAD(32, v66, AT(config, 36));
    LOAD(32, v68, AT(config, 40));
    LOAD(32, v70, AT(config, 44));
    v6_next = 0xfffffff9ul;
    if ((_Bool)((uint32_t)((uint32_t)((uint32_t)(v66 | v64) | v68) | v70) == 0ul)) goto b75;
    goto b29;
b75:
    clock_45(v41, v1);
    LOAD(8, v76, v41);
    if ((_Bool)((v76) & 1)) goto b10;
    goto b7;
b10:
    LOAD(8, v79, AT(v41, 1));
    v6_next = (uint32_t)((int8_t)v79);
    goto b29;
b7:
    LOAD(8, v81, AT(v41, 4));
    v83 = 0, memcpy(&v83, POINTER(AT(v41, 5)), 7);
    LOAD(64, v85, AT(v41, 12));
    STORE(64, v42, v85);
    LOAD(64, v87, AT(v41, 20));
    LOAD(64, v89, AT(v41, 28));
    STORE(64, v43, v89);
    LOAD(32, v91, AT(config, 16));
    v6_next = 0xfffffff9ul;
    v11_next = 0u;
    if (v91 == 0ul) goto b23;
    if (v91 == 1ul) goto b12;
    goto b29;
b12:
    v11_next = 1u;
    goto b23;
b29:
    v6 = v6_next;
    v22_next = v6;
    goto b51;
b23:
    v11 = v11_next;
    LOAD(32, v93, AT(config, 20));
    LOAD(32, v95, AT(config, 24));
    LOAD(32, v97, AT(config, 28));
    LOAD(64, v98, v42);
    STORE(64, v44, v98);
    LOAD(64, v99, v43);
    STORE(64, v45, v99);
    v20 = v60 ? 4ul : v2;
    v22_next = 0xfffffffdul;
    if ((_Bool)(v3 > 0xf0f0f0ul)) goto b51;
    v101 = (uint32_t)(v3 * 136ul);
    v22_next = 0xfffffffdul;
    if ((_Bool)(v101 > (uint32_t)((uint32_t)(v20) ^ 0xfffffffful))) goto b51;
    v105 = (uint64_t)(v83);
    v108 = (uint64_t)((uint64_t)(v105 << 8ull) | (uint64_t)(v81));
    v22_next = 0xfffffffdul;
    if ((_Bool)(v3 == 0ul)) goto b51;
    v22_next = 0xfffffffbul;
    if ((_Bool)(v4 > v108)) goto b51;
    v111 = v35 + 4ul;
    v112 = v36 + 3ul;
    v13_next = 0ul;
b15:
    v13 = v13_next;
    v14 = (uint32_t)(v13 + 1ul);
    v113 = v20 + v13 * 136u;
    memset(POINTER(v111), 0u, (size_t)17ull);
    memset(POINTER(v112), 0u, (size_t)35ull);
    MOVE(v39, v35, (size_t)21ul);
    MOVE(v40, v36, (size_t)38ul);
    STORE(32, v113, 0ul);
    MOVE((uint32_t)(v113 + 4ul), v39, (size_t)21ul);
    MOVE((uint32_t)(v113 + 25ul), v40, (size_t)38ul);
    STORE(64, AT(v113, 64), 0ull);
    STORE(64, AT(v113, 72), 0xffffffffffffffffull);
    v118 = v113 + 80ul;
    STORE(32, v118 + 0, 0), STORE(32, v118 + 4, 0), STORE(32, v118 + 8, 0), STORE(32, v118 + 12, 0), STORE(32, v118 + 16, 0), STORE(32, v118 + 20, 0);
    STORE(64, AT(v113, 104), 0xffffffffffffffffull);
    v120 = v113 + 112ul;
    STORE(32, v120 + 0, 0), STORE(32, v120 + 4, 0), STORE(32, v120 + 8, 0), STORE(32, v120 + 12, 0), STORE(32, v120 + 16, 0), STORE(32, v120 + 20, 0);
    v13_next = v14;
    if ((_Bool)(v14 == v3)) goto b32;
    goto b15;
b32:
    v122 = (uint32_t)(v108);
    v123 = (uint64_t)(v105 >> 24ull);
    v124 = (uint32_t)(v123);
    v22_next = 0xfffffffbul;
    if ((_Bool)(v4 > (uint64_t)((uint64_t)(v123 << 32ull) | (uint64_t)(v108 & 0xffffffffull)))) goto b51;
    STORE(32, v34 + 0, 0), STORE(32, v34 + 4, 0), STORE(32, v34 + 8, 0), STORE(32, v34 + 12, 0), STORE(32, v34 + 16, 0), STORE(32, v34 + 20, 0);
    v129 = (uint32_t)(v95 > v93 ? v95 : v93);
    v132 = longest_step_53(v34, (uint64_t)((uint64_t)(v129) << 3ull));
    v133 = v20 + v101;
    v134 = v5 + 4ul;
    v135 = v33 + 3ul;
    v17_next = v20;
b19:
    v17 = v17_next;
    v18 = v17 + 136ul;
    memset(POINTER(v134), 0u, (size_t)17ull);
    memset(POINTER(v135), 0u, (size_t)35ull);
    MOVE(v37, v5, (size_t)21ul);
    MOVE(v38, v33, (size_t)38ul);
    STORE(32, v17, 0ul);
    MOVE((uint32_t)(v17 + 4ul), v37, (size_t)21ul);
    MOVE((uint32_t)(v17 + 25ul), v38, (size_t)38ul);
    STORE(64, AT(v17, 64), 0ull);
    STORE(64, AT(v17, 72), 0xffffffffffffffffull);
    v140 = v17 + 80ul;
    STORE(32, v140 + 0, 0), STORE(32, v140 + 4, 0), STORE(32, v140 + 8, 0), STORE(32, v140 + 12, 0), STORE(32, v140 + 16, 0), STORE(32, v140 + 20, 0);
    STORE(64, AT(v17, 104), 0xffffffffffffffffull);
    v142 = v17 + 112ul;
    STORE(32, v142 + 0, 0), STORE(32, v142 + 4, 0), STORE(32, v142 + 8, 0), STORE(32, v142 + 12, 0), STORE(32, v142 + 16, 0), STORE(32, v142 + 20, 0);
    v17_next = v18;
    if ((_Bool)(v18 == v133)) goto b24;
    goto b19;
b24:
    LOAD(32, v146, AT(config, 48));
    LOAD(32, v148, AT(config, 52));
    STORE(16, AT(m, 0), 0x4457u);
    STORE(32, AT(m, 4), v146);
    STORE(32, AT(m, 8), v148);
    STORE(32, AT(m, 12), 0ul);
    STORE(32, AT(m, 16), 0ul);
    STORE(32, AT(m, 20), 0ul);
    STORE(8, AT(m, 52), 2u);
    STORE(32, AT(m, 56), v20);
    STORE(32, AT(m, 60), v3);
    STORE(32, AT(m, 64), 0ul);
    STORE(32, AT(m, 68), 0ul);
    STORE(32, AT(m, 72), v122);
    STORE(32, AT(m, 76), v124);
    LOAD(64, v162, v44);
    STORE(64, AT(m, 80), v162);
    STORE(64, AT(m, 88), v87);
    LOAD(64, v165, v45);
    STORE(64, AT(m, 96), v165);
    STORE(64, AT(m, 104), (uint64_t)(v87 ^ v4));
    memset(POINTER((uint32_t)(v0 + 112ul)), 0u, (size_t)28ull);
    STORE(32, AT(m, 140), v93);
    STORE(32, AT(m, 144), v95);
    STORE(32, AT(m, 148), v97);
    STORE(32, AT(m, 152), 0ul);
    STORE(32, AT(m, 156), 0ul);
    STORE(8, AT(m, 160), v11);
    STORE(8, AT(m, 161), 1u);
    memset(POINTER((uint32_t)(v0 + 164ul)), 0u, (size_t)32ul);
    STORE(64, AT(m, 196), v132);
    memset(POINTER((uint32_t)(v0 + 204ul)), 0u, (size_t)28ull);
    v22_next = 0ul;
b51:
    v22 = v22_next;
    return (dwell_status)v22;
}

dwell_status dwell_meter_longest(const dwell_meter *m, dwell_hold *out) {
    uint16_t v21;
    uint32_t v0, v1, v3_next, v23, v39, v3;
    uint64_t v29, v31, v33;
    uint8_t v26, v35, v37;
    v0 = (uint32_t)(uintptr_t)m;
    v1 = (uint32_t)(uintptr_t)out;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v1) & 7ul) != 0ul)) & 1)) goto b15;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b15;
    LOAD(16, v21, AT(m, 0));
    v3_next = 0xfffffff8ul;
    if ((_Bool)(v21 == 0x4457u)) goto b8;
    goto b15;
b8:
    LOAD(32, v23, AT(m, 20));
    v3_next = 0xfffffffful;
    if ((_Bool)(v23 < 0x7ffffffful)) goto b9;
    goto b15;
b9:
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
    _Bool v69;
    struct fields_32_32 v71;
    uint16_t v54;
    uint32_t v0, v1, v17_next, v19_next, v21_next, v29_next, v20_next, v18_next, v34_next, v41, v42, v56, v59, v17, v19, v21;
    uint32_t v72, v75, v23, v29, v32, v83, v33, v20, v18, v34;
    uint64_t v3_next, v7_next, v9_next, v25_next, v8_next, v61, v3, v7, v9, v26, v25, v8, v10, v4;
    uint8_t v11_next, v13_next, v15_next, v11, v13, v15, v78, v81, v12, v14, v16;
    union { uint8_t bytes[32]; uint64_t aligned; } v42_memory;
    union { uint8_t bytes[8]; uint64_t aligned; } v41_memory;
    v0 = (uint32_t)(uintptr_t)m;
    v1 = (uint32_t)(uintptr_t)out;
    v41 = (uintptr_t)&v41_memory;
    v42 = (uintptr_t)&v42_memory;
    v34_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v1) & 7ul) != 0ul)) & 1)) goto b48;
    v34_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b48;
    LOAD(16, v54, AT(m, 0));
    v34_next = 0xfffffff8ul;
    if ((_Bool)(v54 == 0x4457u)) goto b39;
    goto b48;
b39:
    LOAD(32, v56, AT(m, 20));
    v34_next = 0xfffffffful;
    if ((_Bool)(v56 < 0x7ffffffful)) goto b6;
    goto b48;
b6:
    STORE(32, AT(m, 20), (uint32_t)(v56 + 1ul));
    v59 = v0 + 56ul;
    LOAD(64, v61, AT(m, 112));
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
    v69 = v11 == 2u;
    v21_next = v19;
b70:
    v21 = v21_next;
    v71 = next_27(v59, 0ul, 0ul, v21);
    v72 = v71.f1;
    if ((_Bool)(v72 == 0ul)) goto b40;
    v75 = v71.f0;
    v23 = (uint32_t)(v75 + 1ul);
    STORE(64, v41, v61);
    hold_until_52(v42, (uint32_t)(v72 + 28ul), v75, v41);
    LOAD(8, v78, AT(v72, 60));
    if ((_Bool)(v78 > 1u)) goto b27;
    goto b24;
b27:
    LOAD(64, v26, AT(v42, 8));
    v25_next = v26;
    v29_next = v23;
    if (v69) goto b30;
    v25_next = v26;
    v29_next = v23;
    if ((_Bool)(v26 > v7)) goto b30;
    goto b31;
b30:
    v25 = v25_next;
    v29 = v29_next;
    LOAD(32, v32, AT(v42, 24));
    v20_next = v29;
    v18_next = v32;
    v8_next = v25;
    goto b5;
b31:
    LOAD(8, v81, AT(m, 160));
    v83 = (uint32_t)(0ul - (uint32_t)(v81));
    LOAD(32, v33, AT(v42, 24));
    v20_next = v23;
    v18_next = v33;
    v8_next = v7;
    if ((_Bool)((_Bool)(v26 == v7) ? (_Bool)((uint32_t)(v33 ^ v83) > (uint32_t)(v17 ^ v83)) : 0u)) goto b5;
b24:
    v21_next = v23;
    goto b70;
b5:
    v20 = v20_next;
    v18 = v18_next;
    v8 = v8_next;
    LOAD(64, v10, v42);
    LOAD(64, v4, AT(v42, 16));
    LOAD(8, v12, AT(v42, 28));
    LOAD(8, v14, AT(v42, 29));
    LOAD(8, v16, AT(v42, 30));
    v3_next = v4;
    v7_next = v8;
    v9_next = v10;
    v11_next = v12;
    v13_next = v14;
    v15_next = v16;
    v17_next = v18;
    v19_next = v20;
    goto b22;
b40:
    STORE(32, AT(m, 20), v56);
    v34_next = 0xfffffffful;
    if (v69) goto b48;
    STORE(64, AT(out, 0), v9);
    STORE(64, AT(out, 8), v7);
    STORE(32, AT(out, 16), v17);
    STORE(32, AT(out, 20), (uint32_t)((uint8_t)((unsigned)(uint8_t)((unsigned)(uint8_t)((unsigned)v13 << 1u) | (uint8_t)((unsigned)v15 << 2u)) | v11)));
    STORE(64, AT(out, 24), v3);
    v34_next = 0ul;
b48:
    v34 = v34_next;
    return (dwell_status)v34;
}

dwell_status dwell_meter_next_due(const dwell_meter *m, uint64_t *ticks) {
    _Bool v3_next, v66, v76, v6, v3, v85;
    struct fields_32_32 v88;
    uint16_t v54;
    uint32_t v0, v1, v27_next, v36_next, v56, v60, v62, v65, v69, v71, v27, v89, v100, v36;
    uint64_t v8_next, v11_next, v12_next, v14_next, v18_next, v21_next, v26_next, v29_next, v31_next, v32_next, v9, v81, v13, v10, v8, v11;
    uint64_t v12, v20, v14, v18, v33, v87, v21, v26, v93, v94, v101, v104, v106, v29, v31, v32;
    uint8_t v74, v96;
    v0 = (uint32_t)(uintptr_t)m;
    v1 = (uint32_t)(uintptr_t)ticks;
    v36_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v1) & 7ul) != 0ul)) & 1)) goto b48;
    v36_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b48;
    LOAD(16, v54, AT(m, 0));
    v36_next = 0xfffffff8ul;
    if ((_Bool)(v54 == 0x4457u)) goto b41;
    goto b48;
b41:
    LOAD(32, v56, AT(m, 20));
    v36_next = 0xfffffffful;
    if ((_Bool)(v56 < 0x7ffffffful)) goto b58;
    goto b48;
b58:
    STORE(32, AT(m, 20), (uint32_t)(v56 + 1ul));
    v60 = v0 + 56ul;
    LOAD(32, v62, AT(m, 64));
    LOAD(32, v65, AT(m, 68));
    v66 = v65 == 0ul;
    if ((_Bool)((_Bool)(v62 == 0ul) ? v66 : 0u)) goto b42;
    goto b68;
b42:
    STORE(32, AT(m, 20), v56);
    v36_next = 0xfffffffful;
    goto b48;
b68:
    v69 = v0 + 140ul;
    LOAD(32, v71, AT(m, 156));
    LOAD(8, v74, AT(m, 231));
    v76 = (_Bool)(v71 != 0ul) ? 1u : (_Bool)((v74) & 1);
    if (v76) goto b7;
    LOAD(64, v9, AT(m, 96));
    v3_next = (_Bool)(v9 != 0ull);
    v8_next = v9;
    v11_next = 0ull;
    v12_next = 0ull;
    goto b16;
b7:
    LOAD(64, v81, AT(m, 196));
    v13 = (_Bool)(v71 == 0ul) ? v81 : (uint64_t)(v71);
    LOAD(64, v10, AT(m, 96));
    v6 = v10 != 0ull;
    v3_next = v6;
    v8_next = v10;
    v11_next = 1ull;
    v12_next = v13;
    if ((_Bool)(((unsigned)v6 & v76) & 1)) goto b17;
b16:
    v3 = v3_next;
    v8 = v8_next;
    v11 = v11_next;
    v12 = v12_next;
    v14_next = (uint64_t)(v3 ? 1ull : v11);
    v18_next = (uint64_t)(v3 ? v8 : v12);
    goto b84;
b17:
    v20 = (uint64_t)(v13 < v10 ? v13 : v10);
    v14_next = 1ull;
    v18_next = v20;
b84:
    v14 = v14_next;
    v18 = v18_next;
    v85 = (v14) & 1;
    v33 = (uint64_t)(v18 >> 1ull);
    if (v66) goto b34;
    LOAD(64, v87, AT(m, 112));
    v21_next = (uint64_t)(v85 ? v33 : 0ull);
    v26_next = v14;
    v27_next = 0ul;
b30:
    v21 = v21_next;
    v26 = v26_next;
    v27 = v27_next;
    v88 = next_27(v60, 4ul, 0ul, v27);
    v89 = v88.f1;
    v29_next = v21;
    v31_next = v26;
    if ((_Bool)(v89 == 0ul)) goto b35;
    LOAD(64, v93, AT(v89, 16));
    v94 = (uint64_t)(v87 - v93);
    LOAD(8, v96, AT(v89, 24));
    LOAD(32, v100, (uint32_t)(v69 + (uint32_t)((_Bool)((v96) & 1) ? 0ul : 4ul)));
    v101 = (uint64_t)(v100);
    v104 = (_Bool)((int64_t)v94 < (int64_t)v101) ? (uint64_t)(v101 - v94) : 0ull;
    v106 = (uint64_t)(v104 < v21 ? v104 : v21);
    v21_next = (uint64_t)((_Bool)(v26 == 0ull) ? v104 : v106);
    v26_next = 1ull;
    v27_next = (uint32_t)((uint32_t)(v88.f0) + 1ul);
    goto b30;
b35:
    v29 = v29_next;
    v31 = v31_next;
    STORE(32, AT(m, 20), v56);
    v32_next = v29;
    v36_next = 0xfffffffful;
    if ((_Bool)((v31) & 1)) goto b38;
    goto b48;
b34:
    STORE(32, AT(m, 20), v56);
    v32_next = v33;
    v36_next = 0xfffffffful;
    if (v85) goto b38;
    goto b48;
b38:
    v32 = v32_next;
    STORE(64, AT(ticks, 0), v32);
    v36_next = 0ul;
b48:
    v36 = v36_next;
    return (dwell_status)v36;
}

dwell_status dwell_meter_resync(dwell_meter *m, uint64_t now) {
    struct fields_32_32 v62;
    uint16_t v23;
    uint32_t v0, v3_next, v8_next, v15, v16, v24, v25, v28, v57, v4, v60, v3, v65, v6, v8;
    uint64_t v1, v32, v35, v36, v38, v40, v41, v44, v46, v49, v52, v54;
    union { uint8_t bytes[12]; uint32_t aligned; } v16_memory;
    union { uint8_t bytes[16]; uint64_t aligned; } v15_memory;
    v0 = (uint32_t)(uintptr_t)m;
    v1 = (uint64_t)now;
    v15 = (uintptr_t)&v15_memory;
    v16 = (uintptr_t)&v16_memory;
    v8_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b22;
    LOAD(16, v23, AT(m, 0));
    v8_next = 0xfffffff8ul;
    if ((_Bool)(v23 == 0x4457u)) goto b11;
    goto b22;
b11:
    v24 = v0 + 20ul;
    LOAD(32, v25, AT(m, 20));
    v8_next = 0xfffffff7ul;
    if ((_Bool)(v25 == 0ul)) goto b27;
    goto b22;
b27:
    v28 = v0 + 4ul;
    STORE(32, v16, v24);
    STORE(32, AT(v16, 4), v28);
    STORE(32, AT(v16, 8), v28);
    STORE(32, AT(m, 20), 0xfffffffful);
    LOAD(64, v32, AT(m, 72));
    if ((_Bool)(v1 > v32)) goto b10;
    LOAD(64, v35, AT(m, 88));
    v36 = (uint64_t)(v35 ^ v1);
    LOAD(64, v38, AT(m, 104));
    LOAD(64, v40, AT(m, 96));
    v41 = (uint64_t)(v36 - v38);
    v44 = (uint64_t)((uint64_t)((_Bool)((int64_t)v41 < (int64_t)0ull) ? v40 : 0ull) + v41);
    LOAD(64, v46, AT(m, 80));
    v49 = (uint64_t)(v44 - (uint64_t)((_Bool)(v44 > v46) ? v40 : 0ull));
    STORE(64, v15, v36);
    STORE(64, AT(v15, 8), v49);
    v52 = (uint64_t)((int64_t)v49 > (int64_t)0ull ? v49 : 0ull);
    STORE(64, AT(m, 104), v36);
    LOAD(64, v54, AT(m, 112));
    STORE(64, AT(m, 112), (uint64_t)(v52 + v54));
    STORE(8, AT(m, 230), 0u);
    cross_gap_20((uint32_t)(v0 + 24ul), v15);
    LOAD(32, v57, AT(m, 20));
    STORE(32, AT(m, 20), (uint32_t)(v57 + 1ul));
    visit_33(v16, 4ul, 0ul, 2u);
    LOAD(32, v4, AT(m, 20));
    v8_next = 0ul;
    if ((_Bool)(v4 < 0x7ffffffful)) goto b5;
    goto b22;
b5:
    v60 = v0 + 56ul;
    v3_next = v4;
b14:
    v3 = v3_next;
    STORE(32, AT(m, 20), (uint32_t)(v3 + 1ul));
    v62 = next_27(v60, 0ul, 0ul, 0ul);
    STORE(32, AT(m, 20), v3);
    v8_next = 0ul;
    if ((_Bool)((uint32_t)(v62.f1) == 0ul)) goto b22;
    v65 = v62.f0;
    change_34(v16, v65, 3u, 0u);
    end_burst_35(v16, v65);
    LOAD(32, v6, AT(m, 20));
    v3_next = v6;
    v8_next = 0ul;
    if ((_Bool)(v6 < 0x7ffffffful)) goto b14;
    goto b22;
b10:
    STORE(32, AT(m, 20), 0ul);
    v8_next = 0xfffffffbul;
b22:
    v8 = v8_next;
    return (dwell_status)v8;
}

dwell_status dwell_meter_scan(dwell_meter *m, const uint32_t *down_bits, size_t words, uint64_t now) {
    _Bool v28_next, v31_next, v63, v164, v29, v28, v186, v31;
    uint16_t v71;
    uint32_t v0, v1, v2, v21_next, v26_next, v35_next, v41_next, v46_next, v55, v56, v57, v58, v72, v73, v75, v22;
    uint32_t v84, v87, v120, v123, v128, v135, v138, v148, v167, v168, v169, v21, v26, v172, v27, v173;
    uint32_t v175, v176, v189, v201, v216, v221, v223, v224, v233, v36, v38, v35, v249, v41, v46;
    uint64_t v3, v5_next, v18_next, v96, v100, v101, v103, v105, v106, v109, v111, v114, v20, v142, v8, v6;
    uint64_t v5, v145, v146, v19, v152, v18, v182, v193, v202, v203, v217, v219, v227, v240;
    uint8_t v10_next, v11_next, v14_next, v10, v11, v14, v163, v166, v185, v195, v205, v208, v209, v212, v213, v243;
    union { uint8_t bytes[12]; uint32_t aligned; } v58_memory;
    union { uint8_t bytes[16]; uint64_t aligned; } v56_memory, v57_memory;
    union { uint8_t bytes[24]; uint64_t aligned; } v55_memory;
    v0 = (uint32_t)(uintptr_t)m;
    v1 = (uint32_t)(uintptr_t)down_bits;
    v2 = (uint32_t)words;
    v3 = (uint64_t)now;
    v55 = (uintptr_t)&v55_memory;
    v56 = (uintptr_t)&v56_memory;
    v57 = (uintptr_t)&v57_memory;
    v58 = (uintptr_t)&v58_memory;
    v46_next = 0xfffffffeul;
    if ((_Bool)((uint32_t)((uint32_t)(v1) & 3ul) == 0ul)) goto b50;
    goto b62;
b50:
    v63 = v1 == 0ul;
    v46_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v63 & (_Bool)(v2 != 0ul)) & 1)) goto b62;
    v46_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b62;
    LOAD(16, v71, AT(m, 0));
    v46_next = 0xfffffff8ul;
    if ((_Bool)(v71 == 0x4457u)) goto b52;
    goto b62;
b52:
    v72 = v0 + 20ul;
    LOAD(32, v73, AT(m, 20));
    v46_next = 0xfffffff7ul;
    if ((_Bool)(v73 == 0ul)) goto b47;
    goto b62;
b47:
    v75 = v0 + 4ul;
    v22 = v63 ? 4ul : v1;
    v46_next = 0xfffffffdul;
    if ((_Bool)(v2 > 0x1ffffffful)) goto b62;
    v46_next = 0xfffffffdul;
    if ((_Bool)((uint32_t)(v2 << 2ul) > (uint32_t)((uint32_t)(v22) ^ 0xfffffffful))) goto b62;
    STORE(32, v58, v72);
    STORE(32, AT(v58, 4), v75);
    STORE(32, AT(v58, 8), v75);
    STORE(32, AT(m, 20), 0xfffffffful);
    v84 = v0 + 24ul;
    LOAD(32, v87, AT(m, 60));
    if ((_Bool)(v2 == (uint32_t)((uint32_t)(v87 >> 5ul) + (uint32_t)((_Bool)((uint32_t)(v87 & 31ul) != 0ul))))) goto b94;
    STORE(32, AT(m, 20), 0ul);
    v41_next = 0xfffffffdul;
    goto b54;
b94:
    LOAD(64, v96, AT(m, 72));
    if ((_Bool)(v3 > v96)) goto b42;
    LOAD(64, v100, AT(m, 88));
    v101 = (uint64_t)(v100 ^ v3);
    LOAD(64, v103, AT(m, 104));
    LOAD(64, v105, AT(m, 96));
    v106 = (uint64_t)(v101 - v103);
    v109 = (uint64_t)((uint64_t)((_Bool)((int64_t)v106 < (int64_t)0ull) ? v105 : 0ull) + v106);
    LOAD(64, v111, AT(m, 80));
    v114 = (uint64_t)(v109 - (uint64_t)((_Bool)(v109 > v111) ? v105 : 0ull));
    STORE(64, v57, v101);
    STORE(64, AT(v57, 8), v114);
    v20 = (uint64_t)((int64_t)v114 < 0 ? 0u - v114 : v114);
    if ((_Bool)((int64_t)v114 > (int64_t)0xffffffffffffffffull)) goto b117;
    LOAD(32, v120, AT(m, 64));
    LOAD(32, v123, AT(m, 68));
    if ((_Bool)((_Bool)(v120 == 0ul) ? (_Bool)(v123 == 0ul) : 0u)) goto b126;
    goto b17;
b126:
    goto b13;
b117:
    LOAD(32, v128, AT(m, 156));
    if ((_Bool)(((unsigned)(_Bool)(v128 != 0ul) & (_Bool)(v20 > (uint64_t)(v128))) & 1)) goto b133;
    goto b9;
b133:
    LOAD(32, v135, AT(m, 64));
    LOAD(32, v138, AT(m, 68));
    if ((_Bool)((_Bool)(v135 != 0ul) ? 1u : (_Bool)(v138 != 0ul))) goto b7;
b9:
    STORE(64, AT(m, 104), v101);
    LOAD(64, v142, AT(m, 112));
    v8 = (uint64_t)(v114 + v142);
    STORE(64, AT(m, 112), v8);
    v5_next = v8;
    v10_next = 0u;
    goto b15;
b7:
    cross_gap_20(v84, v57);
    LOAD(64, v6, AT(m, 112));
    v5_next = v6;
    v10_next = 2u;
b15:
    v5 = v5_next;
    v10 = v10_next;
    LOAD(64, v145, AT(m, 164));
    v146 = (uint64_t)(v5 - v145);
    v19 = (uint64_t)((int64_t)v146 > (int64_t)0ull ? v146 : 0ull);
    v14_next = v10;
    v18_next = v19;
    goto b23;
b17:
    LOAD(32, v148, AT(m, 156));
    LOAD(64, v152, AT(m, 196));
    v14_next = 0u;
    v18_next = v20;
    if ((_Bool)(v20 > (uint64_t)((_Bool)(v148 == 0ul) ? v152 : (uint64_t)(v148)))) goto b155;
    goto b23;
b155:
    STORE(64, v56, v101);
    STORE(64, AT(v56, 8), 0ull);
    if ((_Bool)((_Bool)(v120 != 0ul) ? 1u : (_Bool)(v123 != 0ul))) goto b12;
b13:
    STORE(64, AT(m, 104), v101);
    v11_next = 0u;
    goto b16;
b12:
    cross_gap_20(v84, v56);
    v11_next = 2u;
b16:
    v11 = v11_next;
    v14_next = v11;
    v18_next = v20;
b23:
    v14 = v14_next;
    v18 = v18_next;
    LOAD(8, v163, AT(m, 230));
    v164 = (v163) & 1;
    v166 = (_Bool)((_Bool)(v14 != 0u) ? 1u : v164) ? v14 : 1u;
    LOAD(32, v167, AT(m, 56));
    LOAD(32, v168, AT(m, 60));
    v169 = v22 + v2 * 4u;
    v21_next = v22;
    v26_next = 0ul;
b30:
    v21 = v21_next;
    v26 = v26_next;
    v29 = ((unsigned)(_Bool)(v21 == v169) | (_Bool)(v26 >= v168)) & 1;
    v28_next = v29;
    if (v29) goto b34;
    v172 = v167 + v26 * 136u;
    v27 = (uint32_t)(v26 + 32ul);
    v173 = (uint32_t)(v27 > v168 ? 0u + v27 - v168 : 0);
    LOAD(32, v175, AT(v172, 128));
    LOAD(32, v176, v21);
    v21_next = (uint32_t)(v21 + 4ul);
    v26_next = v27;
    v28_next = v29;
    if ((_Bool)((uint32_t)((uint32_t)(v176 ^ v175) << ((uint32_t)(v173 & 31ul) & 31ul)) == 0ul)) goto b30;
b34:
    v28 = v28_next;
    LOAD(64, v182, AT(m, 112));
    STORE(64, AT(m, 164), v182);
    LOAD(8, v185, AT(m, 231));
    v186 = (v185) & 1;
    v31_next = 0u;
    if (v186) goto b33;
    goto b187;
b33:
    LOAD(32, v189, AT(m, 156));
    LOAD(64, v193, AT(m, 196));
    v31_next = (_Bool)(v18 > (uint64_t)((_Bool)(v189 == 0ul) ? v193 : (uint64_t)(v189)));
b187:
    v31 = v31_next;
    v195 = (uint8_t)(v31);
    STORE(64, AT(m, 204), v18);
    STORE(8, AT(m, 212), v195);
    STORE(8, AT(m, 230), 1u);
    if ((_Bool)(((unsigned)(_Bool)(v18 != 0ull) & v164) & 1)) goto b200;
    goto b40;
b200:
    v201 = v0 + 216ul;
    LOAD(64, v202, AT(m, 216));
    v203 = (uint64_t)(v18 > v202 ? v18 : v202);
    STORE(64, AT(m, 216), v203);
    LOAD(8, v205, AT(m, 224));
    STORE(8, AT(m, 224), (uint8_t)((unsigned)v205 | v195));
    LOAD(8, v208, AT(m, 228));
    v209 = (uint8_t)((unsigned)v208 + 1u);
    STORE(8, AT(m, 228), v209);
    LOAD(8, v212, AT(m, 229));
    v213 = (uint8_t)((unsigned)v212 + (uint8_t)(v28));
    STORE(8, AT(m, 229), v213);
    if ((_Bool)(v209 == 16u)) goto b215;
    goto b40;
b215:
    v216 = v0 + 172ul;
    COPY(32, v55 + 0, v216 + 0), COPY(32, v55 + 4, v216 + 4), COPY(32, v55 + 8, v216 + 8), COPY(32, v55 + 12, v216 + 12), COPY(32, v55 + 16, v216 + 16), COPY(32, v55 + 20, v216 + 20);
    LOAD(64, v217, v55);
    LOAD(64, v219, AT(v55, 8));
    STORE(64, v55, v203);
    STORE(64, AT(v55, 8), v217);
    STORE(64, AT(v55, 16), v219);
    COPY(32, v216 + 0, v55 + 0), COPY(32, v216 + 4, v55 + 4), COPY(32, v216 + 8, v55 + 8), COPY(32, v216 + 12, v55 + 12), COPY(32, v216 + 16, v55 + 16), COPY(32, v216 + 20, v55 + 20);
    LOAD(32, v221, AT(m, 140));
    LOAD(32, v223, AT(m, 144));
    v224 = (uint32_t)(v223 > v221 ? v223 : v221);
    v227 = longest_step_53(v55, (uint64_t)((uint64_t)(v224) << 3ull));
    STORE(64, AT(m, 196), v227);
    STORE(8, AT(m, 231), (uint8_t)((_Bool)(((unsigned)(_Bool)(v213 > 11u) | v186) & 1)));
    STORE(32, v201 + 0, 0), STORE(32, v201 + 4, 0), STORE(32, v201 + 8, 0), STORE(16, v201 + 12, 0);
b40:
    LOAD(32, v233, AT(m, 64));
    LOAD(32, v36, AT(m, 68));
    v35_next = 0ul;
    if ((_Bool)((_Bool)(v233 == 0ul) ? (_Bool)(v36 == 0ul) : 0u)) goto b45;
    LOAD(64, v240, AT(m, 128));
    if ((_Bool)(v240 < v18)) goto b39;
    LOAD(8, v243, AT(m, 136));
    v35_next = v36;
    if ((_Bool)((_Bool)((v243) & 1) ? 1u : (_Bool)(((unsigned)v31 ^ 1u) & 1))) goto b45;
b39:
    show_step_21(v84);
    LOAD(32, v38, AT(m, 68));
    v35_next = v38;
b45:
    v35 = v35_next;
    LOAD(32, v249, AT(m, 20));
    STORE(32, AT(m, 20), (uint32_t)(v249 + 1ul));
    v41_next = 0ul;
    if ((_Bool)(v28 ? (_Bool)(v35 == 0ul) : 0u)) goto b54;
    visit_33(v58, v22, v2, v166);
    v41_next = 0ul;
    goto b54;
b42:
    STORE(32, AT(m, 20), 0ul);
    v41_next = 0xfffffffbul;
b54:
    v41 = v41_next;
    v46_next = v41;
b62:
    v46 = v46_next;
    return (dwell_status)v46;
}

dwell_status dwell_meter_set_limits(dwell_meter *m, uint32_t min_pulse, uint32_t max_step) {
    uint16_t v20;
    uint32_t v0, v1, v2, v4_next, v8_next, v22, v25, v27, v28, v4, v9, v8;
    uint64_t v33;
    v0 = (uint32_t)(uintptr_t)m;
    v1 = (uint32_t)min_pulse;
    v2 = (uint32_t)max_step;
    v8_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b19;
    LOAD(16, v20, AT(m, 0));
    v8_next = 0xfffffff8ul;
    if ((_Bool)(v20 == 0x4457u)) goto b12;
    goto b19;
b12:
    LOAD(32, v22, AT(m, 20));
    v8_next = 0xfffffff7ul;
    if ((_Bool)(v22 == 0ul)) goto b7;
    goto b19;
b7:
    LOAD(32, v25, AT(m, 140));
    LOAD(32, v27, AT(m, 144));
    v28 = (uint32_t)(v27 < v25 ? v27 : v25);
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
    LOAD(32, v9, (uint32_t)((uintptr_t)&data_12 + v4 * 4u));
    v8_next = v9;
b19:
    v8 = v8_next;
    return (dwell_status)v8;
}

dwell_status dwell_meter_set_on_burst(dwell_meter *m, void (*on_burst)(void *user, const dwell_burst *burst), void *user) {
    uint16_t v15;
    uint32_t v0, v1, v2, v4_next, v17, v4;
    v0 = (uint32_t)(uintptr_t)m;
    v1 = (uint32_t)(uintptr_t)on_burst;
    v2 = (uint32_t)(uintptr_t)user;
    v4_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b14;
    LOAD(16, v15, AT(m, 0));
    v4_next = 0xfffffff8ul;
    if ((_Bool)(v15 == 0x4457u)) goto b6;
    goto b14;
b6:
    LOAD(32, v17, AT(m, 20));
    v4_next = 0xfffffff7ul;
    if ((_Bool)(v17 == 0ul)) goto b5;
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
    uint16_t v15;
    uint32_t v0, v1, v3_next, v17, v3;
    v0 = (uint32_t)(uintptr_t)m;
    v1 = (uint32_t)strict;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b14;
    LOAD(16, v15, AT(m, 0));
    v3_next = 0xfffffff8ul;
    if ((_Bool)(v15 == 0x4457u)) goto b7;
    goto b14;
b7:
    LOAD(32, v17, AT(m, 20));
    v3_next = 0xfffffff7ul;
    if ((_Bool)(v17 == 0ul)) goto b6;
    goto b14;
b6:
    v3_next = 0xfffffff9ul;
    if ((_Bool)(v1 > 1ul)) goto b14;
    STORE(8, AT(m, 161), (uint8_t)((_Bool)(v1 == 1ul)));
    v3_next = 0ul;
b14:
    v3 = v3_next;
    return (dwell_status)v3;
}

dwell_status dwell_meter_stats(const dwell_meter *m, uint32_t key, dwell_key_stats *out) {
    _Bool v51;
    uint16_t v34;
    uint32_t v0, v1, v2, v4_next, v8_next, v10_next, v15_next, v3, v22, v37, v42, v45, v46, v4, v8, v10;
    uint32_t v56, v64, v72, v74, v76, v78, v80, v15;
    uint64_t v11_next, v48, v54, v59, v60, v12, v11, v62, v66, v68, v70, v82, v92;
    uint8_t v50;
    union { uint8_t bytes[32]; uint64_t aligned; } v22_memory;
    union { uint8_t bytes[8]; uint64_t aligned; } v3_memory;
    v0 = (uint32_t)(uintptr_t)m;
    v1 = (uint32_t)key;
    v2 = (uint32_t)(uintptr_t)out;
    v3 = (uintptr_t)&v3_memory;
    v22 = (uintptr_t)&v22_memory;
    v15_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v2 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v2) & 7ul) != 0ul)) & 1)) goto b28;
    v15_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b28;
    LOAD(16, v34, AT(m, 0));
    v15_next = 0xfffffff8ul;
    if ((_Bool)(v34 == 0x4457u)) goto b21;
    goto b28;
b21:
    LOAD(32, v37, AT(m, 20));
    v15_next = 0xfffffffaul;
    if ((_Bool)(v37 < 0x7ffffffful)) goto b39;
    goto b28;
b39:
    STORE(32, AT(m, 20), (uint32_t)(v37 + 1ul));
    LOAD(32, v42, AT(m, 60));
    if ((_Bool)(v1 < v42)) goto b7;
    STORE(32, AT(m, 20), v37);
    v15_next = 0xfffffffaul;
    goto b28;
b7:
    LOAD(32, v45, AT(m, 56));
    v46 = v45 + v1 * 136u;
    LOAD(64, v48, AT(m, 112));
    LOAD(8, v50, AT(v46, 60));
    v51 = v50 > 1u;
    v4_next = 0ul;
    v8_next = 0ul;
    v10_next = 0ul;
    if (v51) goto b6;
    goto b14;
b6:
    STORE(64, v3, v48);
    hold_until_52(v22, (uint32_t)(v46 + 28ul), 0ul, v3);
    LOAD(64, v54, AT(v22, 8));
    v4_next = (uint32_t)(v54);
    v8_next = (uint32_t)((uint64_t)(v54 >> 32ull));
    v10_next = 1ul;
b14:
    v4 = v4_next;
    v8 = v8_next;
    v10 = v10_next;
    LOAD(32, v56, v46);
    v11_next = 0ull;
    if ((_Bool)(v56 == 0ul)) goto b17;
    LOAD(64, v59, AT(v46, 8));
    v60 = (uint64_t)(v48 - v59);
    v12 = (uint64_t)((int64_t)v60 > (int64_t)0ull ? v60 : 0ull);
    v11_next = v12;
b17:
    v11 = v11_next;
    LOAD(64, v62, AT(v46, 64));
    LOAD(32, v64, AT(v46, 100));
    LOAD(64, v66, AT(v46, 72));
    LOAD(64, v68, AT(v46, 80));
    LOAD(64, v70, AT(v46, 88));
    LOAD(32, v72, AT(v46, 116));
    LOAD(32, v74, AT(v46, 120));
    LOAD(32, v76, AT(v46, 112));
    LOAD(32, v78, AT(v46, 124));
    LOAD(32, v80, AT(v46, 96));
    LOAD(64, v82, AT(v46, 104));
    STORE(32, AT(m, 20), v37);
    v92 = (uint64_t)(v82 > 1ull ? v82 : 1ull);
    STORE(64, AT(out, 0), v62);
    STORE(64, AT(out, 8), (uint64_t)((_Bool)(v64 == 0ul) ? 0ull : v66));
    STORE(64, AT(out, 16), v68);
    STORE(64, AT(out, 24), (uint64_t)(v51 ? (uint64_t)((uint64_t)((uint64_t)(v8) << 32ull) | (uint64_t)(v4)) : 0ull));
    STORE(64, AT(out, 32), v11);
    STORE(32, AT(out, 40), v64);
    STORE(32, AT(out, 44), v72);
    STORE(32, AT(out, 48), v74);
    STORE(32, AT(out, 52), v76);
    STORE(32, AT(out, 56), v78);
    STORE(32, AT(out, 60), v10);
    STORE(64, AT(out, 64), (uint64_t)(v80));
    STORE(64, AT(out, 72), (uint64_t)((_Bool)(v82 == 0xffffffffffffffffull) ? 0ull : v92));
    STORE(64, AT(out, 80), v70);
    v15_next = 0ul;
b28:
    v15 = v15_next;
    return (dwell_status)v15;
}

dwell_status dwell_meter_tick(dwell_meter *m, uint64_t now) {
    _Bool v73;
    uint16_t v30;
    uint32_t v0, v3_next, v11_next, v15_next, v22, v23, v31, v32, v35, v38, v61, v68, v71, v4, v3, v83;
    uint32_t v11, v15;
    uint64_t v1, v7_next, v40, v44, v45, v47, v49, v50, v53, v55, v58, v64, v79, v9, v8, v7;
    uint8_t v10_next, v10;
    union { uint8_t bytes[12]; uint32_t aligned; } v23_memory;
    union { uint8_t bytes[16]; uint64_t aligned; } v22_memory;
    v0 = (uint32_t)(uintptr_t)m;
    v1 = (uint64_t)now;
    v22 = (uintptr_t)&v22_memory;
    v23 = (uintptr_t)&v23_memory;
    v15_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b29;
    LOAD(16, v30, AT(m, 0));
    v15_next = 0xfffffff8ul;
    if ((_Bool)(v30 == 0x4457u)) goto b18;
    goto b29;
b18:
    v31 = v0 + 20ul;
    LOAD(32, v32, AT(m, 20));
    v15_next = 0xfffffff7ul;
    if ((_Bool)(v32 == 0ul)) goto b34;
    goto b29;
b34:
    v35 = v0 + 4ul;
    STORE(32, v23, v31);
    STORE(32, AT(v23, 4), v35);
    STORE(32, AT(v23, 8), v35);
    STORE(32, AT(m, 20), 0xfffffffful);
    v38 = v0 + 24ul;
    LOAD(64, v40, AT(m, 72));
    if ((_Bool)(v1 > v40)) goto b17;
    LOAD(64, v44, AT(m, 88));
    v45 = (uint64_t)(v44 ^ v1);
    LOAD(64, v47, AT(m, 104));
    LOAD(64, v49, AT(m, 96));
    v50 = (uint64_t)(v45 - v47);
    v53 = (uint64_t)((uint64_t)((_Bool)((int64_t)v50 < (int64_t)0ull) ? v49 : 0ull) + v50);
    LOAD(64, v55, AT(m, 80));
    v58 = (uint64_t)(v53 - (uint64_t)((_Bool)(v53 > v55) ? v49 : 0ull));
    STORE(64, v22, v45);
    STORE(64, AT(v22, 8), v58);
    LOAD(32, v61, AT(m, 156));
    v64 = (uint64_t)((int64_t)v58 < 0 ? 0u - v58 : v58);
    if ((_Bool)((_Bool)(v61 != 0ul) ? (_Bool)(v64 > (uint64_t)(v61)) : 0u)) goto b14;
    goto b13;
b14:
    LOAD(32, v68, AT(m, 64));
    LOAD(32, v71, AT(m, 68));
    v73 = (_Bool)(v68 != 0ul) ? 1u : (_Bool)(v71 != 0ul);
    v11_next = 0xfffffffful;
    if ((_Bool)(((unsigned)(_Bool)((int64_t)v58 > (int64_t)0xffffffffffffffffull) | v73) & 1)) goto b76;
    goto b19;
b13:
    v11_next = 0xfffffffful;
    if ((_Bool)((int64_t)v58 > (int64_t)0xffffffffffffffffull)) goto b6;
    goto b19;
b76:
    if (v73) goto b5;
b6:
    STORE(64, AT(m, 104), v45);
    LOAD(64, v79, AT(m, 112));
    v9 = (uint64_t)(v58 + v79);
    STORE(64, AT(m, 112), v9);
    v3_next = 0xfffffffful;
    v7_next = v9;
    v10_next = 0u;
    goto b12;
b5:
    cross_gap_20(v38, v22);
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
    LOAD(32, v83, AT(m, 68));
    v11_next = v3;
    if ((_Bool)(v83 == 0ul)) goto b19;
    goto b20;
b19:
    v11 = v11_next;
    STORE(32, AT(m, 20), (uint32_t)(v11 + 1ul));
    v15_next = 0ul;
    goto b29;
b20:
    STORE(32, AT(m, 20), (uint32_t)(v3 + 1ul));
    visit_33(v23, 4ul, 0ul, v10);
    v15_next = 0ul;
    goto b29;
b17:
    STORE(32, AT(m, 20), 0ul);
    v15_next = 0xfffffffbul;
b29:
    v15 = v15_next;
    return (dwell_status)v15;
}

dwell_status dwell_slowest_key(const uint32_t *release_times, const char *keys, size_t len, dwell_longest *out) {
    _Bool v39, v40, v42;
    uint32_t v0, v1, v2, v3, v5_next, v7_next, v13_next, v18_next, v21_next, v32, v33, v34, v49, v55, v56, v4;
    uint32_t v68, v5, v72, v73, v19, v76, v79, v80, v82, v17, v14, v86, v87, v88, v89, v7;
    uint32_t v13, v91, v92, v18, v21;
    uint8_t v60;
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
    if ((_Bool)(((unsigned)v42 & v40) & 1)) goto b38;
    v21_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v3 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v3) & 7ul) != 0ul)) & 1)) goto b38;
    v49 = v39 ? 4ul : v0;
    v21_next = 0xfffffffdul;
    if ((_Bool)(v2 > 0x1ffffffful)) goto b38;
    v21_next = 0xfffffffdul;
    if ((_Bool)((uint32_t)(v2 << 2ul) > (uint32_t)((uint32_t)(v49) ^ 0xfffffffful))) goto b38;
    v55 = v42 ? 1ul : v1;
    v56 = (uint32_t)(v55);
    v21_next = 0xfffffffdul;
    if ((_Bool)(v2 > (uint32_t)(v56 ^ 0xfffffffful))) goto b38;
    v21_next = 0xfffffffful;
    if ((_Bool)(v2 == 0ul)) goto b38;
    LOAD(32, v4, v49);
    LOAD(8, v60, v55);
    STORE(32, v34, v4);
    STORE(32, AT(v34, 4), (uint32_t)(v60));
    STORE(32, AT(v34, 8), 0ul);
    v13_next = 0ul;
    if ((_Bool)(v2 == 1ul)) goto b24;
    v68 = (uint32_t)(v2 + 1ul);
    v5_next = 1ul;
b20:
    v5 = v5_next;
    v72 = (uint32_t)(v5 + 32ul);
    v73 = (uint32_t)(v72 < v2 ? v72 : v2);
    STORE(32, v33, v49);
    STORE(32, AT(v33, 4), v2);
    STORE(32, AT(v33, 8), v56);
    STORE(32, AT(v33, 12), v2);
    v19 = look_14(v33, v5, v73, v34);
    v18_next = v19;
    if ((_Bool)(v19 < v73)) goto b27;
    v76 = (uint32_t)(v19 + 0xfffffffful);
    if ((_Bool)(v2 < v76)) goto b15;
    v79 = (uint32_t)(v2 - v76);
    v80 = v49 + v76 * 4u;
    v82 = (uint32_t)((uint32_t)(v55 + v76));
    if ((_Bool)(v19 < v2)) goto b84;
    goto b15;
b84:
    LOAD(32, v17, AT(v34, 8));
    if ((_Bool)(v17 == v76)) goto b10;
    goto b12;
b15:
    LOAD(32, v14, AT(v34, 8));
    v13_next = v14;
    goto b24;
b12:
    STORE(32, v32, v80);
    STORE(32, AT(v32, 4), v79);
    STORE(32, AT(v32, 8), v82);
    STORE(32, AT(v32, 12), v79);
    LOAD(32, v86, v34);
    LOAD(32, v87, AT(v34, 4));
    v88 = skip_16(v32, v86, v87);
    v7_next = (uint32_t)(v68 - v88);
    goto b8;
b10:
    v89 = climb_19(v80, v79);
    v7_next = (uint32_t)(v2 - v89);
b8:
    v7 = v7_next;
    v5_next = v7;
    v13_next = v17;
    if ((_Bool)(v7 < v2)) goto b20;
b24:
    v13 = v13_next;
    LOAD(32, v91, v34);
    LOAD(32, v92, AT(v34, 4));
    STORE(64, AT(out, 0), (uint64_t)(v91));
    STORE(64, AT(out, 8), (uint64_t)(v13));
    STORE(32, AT(out, 16), v92);
    STORE(32, AT(out, 20), 0ul);
    v21_next = 0ul;
    goto b38;
b27:
    v18 = v18_next;
    STORE(64, AT(out, 8), (uint64_t)(v18));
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
    uint16_t v12;
    uint32_t v0, v2_next, v13, v2;
    v0 = (uint32_t)(uintptr_t)t;
    v2_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b11;
    LOAD(16, v12, AT(t, 0));
    v2_next = 0xfffffff8ul;
    if ((_Bool)(v12 == 0x4457u)) goto b3;
    goto b11;
b3:
    v13 = v0 + 52ul;
    STORE(64, AT(t, 76), 0ull);
    STORE(32, v13 + 0, 0), STORE(32, v13 + 4, 0), STORE(32, v13 + 8, 0), STORE(32, v13 + 12, 0), STORE(32, v13 + 16, 0);
    v2_next = 0ul;
b11:
    v2 = v2_next;
    return (dwell_status)v2;
}

dwell_status dwell_tracker_feed_events(dwell_tracker *t, const dwell_event *events, size_t len, size_t *taken) {
    _Bool v18;
    struct fields_32_32 v39;
    uint16_t v30;
    uint32_t v0, v1, v2, v3, v5_next, v31, v32, v40, v7, v5;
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
    LOAD(16, v30, AT(t, 0));
    v5_next = 0xfffffff8ul;
    if ((_Bool)(v30 == 0x4457u)) goto b10;
    goto b17;
b10:
    v31 = v0 + 4ul;
    v32 = v18 ? v1 : 4ul;
    v5_next = 0xfffffffdul;
    if ((_Bool)(v2 > 0xffffffful)) goto b17;
    v5_next = 0xfffffffdul;
    if ((_Bool)((uint32_t)(v2 << 3ul) > (uint32_t)((uint32_t)(v32) ^ 0xfffffffful))) goto b17;
    v39 = feed_events_50(v31, v32, v2);
    v40 = v39.f0;
    if ((_Bool)(v3 == 0ul)) goto b8;
    STORE(32, AT(taken, 0), (uint32_t)((_Bool)(v40 == 7ul) ? v2 : (uint32_t)(v39.f1)));
b8:
    LOAD(32, v7, (uint32_t)((uintptr_t)&data_12 + v40 * 4u));
    v5_next = v7;
b17:
    v5 = v5_next;
    return (dwell_status)v5;
}

dwell_status dwell_tracker_feed_keys(dwell_tracker *t, const uint32_t *times, const char *keys, size_t len, size_t *taken) {
    _Bool v21, v22, v24;
    struct fields_32_32 v48;
    uint16_t v35;
    uint32_t v0, v1, v2, v3, v4, v6_next, v36, v37, v43, v49, v9, v6;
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
    LOAD(16, v35, AT(t, 0));
    v6_next = 0xfffffff8ul;
    if ((_Bool)(v35 == 0x4457u)) goto b12;
    goto b20;
b12:
    v36 = v0 + 4ul;
    v37 = v21 ? 4ul : v1;
    v6_next = 0xfffffffdul;
    if ((_Bool)(v3 > 0x1ffffffful)) goto b20;
    v6_next = 0xfffffffdul;
    if ((_Bool)((uint32_t)(v3 << 2ul) > (uint32_t)((uint32_t)(v37) ^ 0xfffffffful))) goto b20;
    v43 = v24 ? 1ul : v2;
    v6_next = 0xfffffffdul;
    if ((_Bool)(v3 > (uint32_t)((uint32_t)(v43) ^ 0xfffffffful))) goto b20;
    v48 = feed_keys_51(v36, v37, v3, v43, v3);
    v49 = v48.f0;
    if ((_Bool)(v4 == 0ul)) goto b10;
    STORE(32, AT(taken, 0), (uint32_t)((_Bool)(v49 == 7ul) ? v3 : (uint32_t)(v48.f1)));
b10:
    LOAD(32, v9, (uint32_t)((uintptr_t)&data_12 + v49 * 4u));
    v6_next = v9;
b20:
    v6 = v6_next;
    return (dwell_status)v6;
}

dwell_status dwell_tracker_feed_u64(dwell_tracker *t, const uint64_t *times, const uint32_t *keys, size_t len, size_t *taken) {
    _Bool v29, v30, v36;
    uint16_t v47;
    uint32_t v0, v1, v2, v3, v4, v6_next, v10_next, v12_next, v14_next, v48, v49, v55, v6, v65, v13, v10;
    uint32_t v12, v17, v14;
    uint64_t v66;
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
    LOAD(16, v47, AT(t, 0));
    v14_next = 0xfffffff8ul;
    if ((_Bool)(v47 == 0x4457u)) goto b19;
    goto b28;
b19:
    v48 = v0 + 4ul;
    v49 = v29 ? 8ul : v1;
    v14_next = 0xfffffffdul;
    if ((_Bool)(v3 > 0xffffffful)) goto b28;
    v14_next = 0xfffffffdul;
    if ((_Bool)((uint32_t)(v3 << 3ul) > (uint32_t)((uint32_t)(v49) ^ 0xfffffffful))) goto b28;
    v55 = v36 ? 4ul : v2;
    v14_next = 0xfffffffdul;
    if ((_Bool)((uint32_t)(v3 << 2ul) > (uint32_t)((uint32_t)(v55) ^ 0xfffffffful))) goto b28;
    v6_next = 0ul;
b11:
    v6 = v6_next;
    v10_next = v3;
    v12_next = 7ul;
    if ((_Bool)(v6 == v3)) goto b62;
    LOAD(32, v65, (uint32_t)(v55 + v6 * 4u));
    LOAD(64, v66, (uint32_t)(v49 + v6 * 8u));
    v13 = record_entry_46(v48, v65, v66);
    v6_next = (uint32_t)(v6 + 1ul);
    v10_next = v6;
    v12_next = v13;
    if ((_Bool)(v13 == 7ul)) goto b11;
b62:
    v10 = v10_next;
    v12 = v12_next;
    if ((_Bool)(v4 == 0ul)) goto b18;
    STORE(32, AT(taken, 0), (uint32_t)((_Bool)(v12 == 7ul) ? v3 : v10));
b18:
    LOAD(32, v17, (uint32_t)((uintptr_t)&data_12 + v12 * 4u));
    v14_next = v17;
b28:
    v14 = v14_next;
    return (dwell_status)v14;
}

dwell_status dwell_tracker_init(dwell_tracker *t, const dwell_tracker_config *config, uint64_t now) {
    _Bool v4_next, v4;
    uint32_t v0, v1, v7_next, v15, v16, v17, v29, v31, v33, v51, v7;
    uint64_t v2, v43, v45, v47, v49, v61, v64;
    uint8_t v38, v41;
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
    clock_45(v17, v1);
    LOAD(8, v38, v17);
    if ((_Bool)((v38) & 1)) goto b14;
    goto b6;
b14:
    LOAD(8, v41, AT(v17, 1));
    v7_next = (uint32_t)((int8_t)v41);
    goto b23;
b6:
    LOAD(64, v43, AT(v17, 4));
    LOAD(64, v45, AT(v17, 12));
    STORE(64, v15, v45);
    LOAD(64, v47, AT(v17, 20));
    LOAD(64, v49, AT(v17, 28));
    STORE(64, v16, v49);
    LOAD(32, v51, AT(config, 16));
    v4_next = 0u;
    v7_next = 0xfffffff9ul;
    if (v51 == 0ul) goto b10;
    if (v51 == 1ul) goto b5;
    goto b23;
b5:
    v4_next = 1u;
b10:
    v4 = v4_next;
    v7_next = 0xfffffffbul;
    if ((_Bool)(v2 > v43)) goto b23;
    STORE(16, AT(t, 0), 0x4457u);
    STORE(32, AT(t, 4), (uint32_t)(v43));
    STORE(32, AT(t, 8), (uint32_t)((uint64_t)(v43 >> 32ull)));
    LOAD(64, v61, v15);
    STORE(64, AT(t, 12), v61);
    STORE(64, AT(t, 20), v47);
    LOAD(64, v64, v16);
    STORE(64, AT(t, 28), v64);
    STORE(64, AT(t, 36), (uint64_t)(v47 ^ v2));
    memset(POINTER((uint32_t)(v0 + 44ul)), 0u, (size_t)28ul);
    STORE(64, AT(t, 76), 0ull);
    STORE(8, AT(t, 84), (uint8_t)(v4));
    v7_next = 0ul;
b23:
    v7 = v7_next;
    return (dwell_status)v7;
}

dwell_status dwell_tracker_longest(const dwell_tracker *t, dwell_longest *out) {
    uint16_t v20;
    uint32_t v0, v1, v3_next, v25, v3;
    uint64_t v22, v27, v29;
    uint8_t v31;
    v0 = (uint32_t)(uintptr_t)t;
    v1 = (uint32_t)(uintptr_t)out;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v1) & 7ul) != 0ul)) & 1)) goto b14;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b14;
    LOAD(16, v20, AT(t, 0));
    v3_next = 0xfffffff8ul;
    if ((_Bool)(v20 == 0x4457u)) goto b8;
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
    uint16_t v22;
    uint32_t v0, v1, v3, v5_next, v48, v57, v5;
    uint64_t v2, v24, v27, v28, v30, v32, v33, v36, v38, v42, v43, v50, v52;
    uint8_t v45;
    v0 = (uint32_t)(uintptr_t)t;
    v1 = (uint32_t)key;
    v2 = (uint64_t)now;
    v3 = (uint32_t)(uintptr_t)duration;
    v5_next = 0xfffffffeul;
    if ((_Bool)((uint32_t)((uint32_t)(v3) & 7ul) == 0ul)) goto b10;
    goto b16;
b10:
    v5_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b16;
    LOAD(16, v22, AT(t, 0));
    v5_next = 0xfffffff8ul;
    if ((_Bool)(v22 == 0x4457u)) goto b12;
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
    uint16_t v17;
    uint32_t v0, v3_next, v6_next, v3, v7, v6;
    uint64_t v1, v19, v22;
    v0 = (uint32_t)(uintptr_t)t;
    v1 = (uint64_t)now;
    v6_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b16;
    LOAD(16, v17, AT(t, 0));
    v6_next = 0xfffffff8ul;
    if ((_Bool)(v17 == 0x4457u)) goto b5;
    goto b16;
b5:
    LOAD(64, v19, AT(t, 4));
    v3_next = 3ul;
    if ((_Bool)(v1 > v19)) goto b8;
    LOAD(64, v22, AT(t, 20));
    STORE(64, AT(t, 36), (uint64_t)(v22 ^ v1));
    STORE(64, AT(t, 44), 0ull);
    v3_next = 7ul;
b8:
    v3 = v3_next;
    LOAD(32, v7, (uint32_t)((uintptr_t)&data_12 + v3 * 4u));
    v6_next = v7;
b16:
    v6 = v6_next;
    return (dwell_status)v6;
}

dwell_status dwell_tracker_tick(dwell_tracker *t, uint64_t now) {
    uint16_t v18;
    uint32_t v0, v3_next, v7_next, v3, v8, v7;
    uint64_t v1, v20, v23, v24, v26, v28, v29, v32, v34, v37;
    v0 = (uint32_t)(uintptr_t)t;
    v1 = (uint64_t)now;
    v7_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b17;
    LOAD(16, v18, AT(t, 0));
    v7_next = 0xfffffff8ul;
    if ((_Bool)(v18 == 0x4457u)) goto b6;
    goto b17;
b6:
    LOAD(64, v20, AT(t, 4));
    v3_next = 3ul;
    if ((_Bool)(v1 > v20)) goto b9;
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
    LOAD(32, v8, (uint32_t)((uintptr_t)&data_12 + v3 * 4u));
    v7_next = v8;
b17:
    v7 = v7_next;
    return (dwell_status)v7;
}

uint32_t dwell_version(void) {
    return (uint32_t)1024ul;
}

// <dwell_core::tracker::Tracker>::record_entry
PRIVATE uint32_t record_entry_46(uint32_t v0, uint32_t v1, uint64_t v2) {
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

// <dwell_core::switch::contact::Contact>::due_in
PRIVATE uint32_t due_in_47(uint32_t v0, uint32_t v1) {
    uint16_t v24, v28, v30;
    uint32_t v3_next, v36, v38, v39, v10, v3;
    uint8_t v12;
    LOAD(8, v12, v0);
    v3_next = 0ul;
    if ((_Bool)((uint8_t)((unsigned)v12 & 96u) == 0u)) goto b15;
    goto b16;
b15:
    if ((_Bool)((uint8_t)((unsigned)v12 & 8u) == 0u)) goto b19;
    goto b7;
b19:
    if ((_Bool)((uint8_t)((unsigned)v12 & 4u) == 0u)) goto b22;
    goto b9;
b7:
    LOAD(16, v24, AT(v1, 10));
    v3_next = (uint32_t)(v24);
    goto b16;
b22:
    if ((_Bool)((uint8_t)((unsigned)v12 & 16u) == 0u)) goto b5;
    goto b11;
b9:
    LOAD(16, v28, AT(v1, 10));
    LOAD(16, v30, AT(v0, 2));
    v3_next = (uint32_t)((uint16_t)((unsigned)v28 - v30));
    goto b16;
b5:
    v3_next = (uint32_t)((int8_t)(uint8_t)((unsigned)(uint8_t)((unsigned)(uint8_t)((unsigned)v12 >> 1u) & 1u) ^ 255u));
    goto b16;
b11:
    LOAD(32, v36, AT(v0, 16));
    LOAD(32, v38, AT(v0, 8));
    v39 = (uint32_t)(v36 - v38);
    v10 = (uint32_t)(v39 < 0xfffffffeul ? v39 : 0xfffffffeul);
    v3_next = v10;
b16:
    v3 = v3_next;
    return v3;
}

// <dwell_core::switch::timeline::Timeline>::next_due
PRIVATE struct fields_32_32 next_due_48(uint32_t v0, uint32_t v1) {
    struct fields_32_32 v40, v41;
    uint16_t v28, v38;
    uint32_t v3_next, v8_next, v13_next, v17, v18, v19, v20, v21, v6, v23, v3, v31, v32, v33, v36, v4;
    uint32_t v8, v13;
    uint8_t v25;
    v3_next = 0xfffffffful;
    if ((_Bool)(v1 == 0xfffffffful)) goto b12;
    LOAD(32, v17, AT(v0, 40));
    v18 = longest_step_49((uint32_t)(v0 + 8ul), v17);
    v19 = (uint32_t)(v18 > 2ul ? v18 : 2ul);
    v20 = (uint32_t)(v19 < 0x4000000ul ? v19 : 0x4000000ul);
    v21 = (uint32_t)(v20 >> 1ul);
    v6 = (uint32_t)(v21 < v1 ? v21 : v1);
    LOAD(32, v23, AT(v0, 32));
    v3_next = v6;
    if ((_Bool)(v23 == 0ul)) goto b12;
    goto b5;
b12:
    v3 = v3_next;
    LOAD(8, v25, v0);
    LOAD(16, v28, AT(v0, 4));
    v31 = (uint32_t)(v28);
    v32 = (uint32_t)(v31 < v3 ? v31 : v3);
    v33 = (_Bool)((_Bool)(v25 == 0u) ? 1u : (_Bool)(v28 != 0u)) ? v32 : v3;
    v8_next = 0ul;
    v13_next = 0ul;
    if (v33 == 0xfffffffful) goto b34;
    if (v33 == 0ul) goto b11;
    goto b10;
b5:
    LOAD(32, v36, AT(v0, 36));
    v4 = (uint32_t)(v36 < v6 ? v36 : v6);
    v3_next = v4;
    goto b12;
b10:
    LOAD(16, v38, AT(v0, 6));
    v8_next = (uint32_t)(v33 + (uint32_t)(v38));
    v13_next = 1ul;
    goto b34;
b11:
    v8_next = 0ul;
    v13_next = 1ul;
b34:
    v8 = v8_next;
    v13 = v13_next;
    v40 = (struct fields_32_32){0}, v40.f0 = v13;
    v41 = v40, v41.f1 = v8;
    return v41;
}

// <dwell_core::switch::rules::Rules>::longest_step
PRIVATE uint32_t longest_step_49(uint32_t v0, uint32_t v1) {
    uint16_t v19;
    uint32_t v3_next, v9_next, v4, v20, v21, v10, v23, v26, v28, v29, v3, v9, v30, v31, v5;
    LOAD(32, v4, AT(v0, 8));
    v3_next = v4;
    if ((_Bool)(v4 == 0ul)) goto b16;
    goto b17;
b16:
    LOAD(16, v19, AT(v0, 2));
    v20 = (uint32_t)(v19);
    v21 = (uint32_t)(v1 > 1ul ? v1 : 1ul);
    v10 = (uint32_t)(v20 << 3ul);
    LOAD(32, v23, AT(v0, 4));
    if ((_Bool)(v23 == 0ul)) goto b11;
    goto b13;
b11:
    v9_next = v10;
    if ((_Bool)(v19 == 0u)) goto b8;
    goto b6;
b13:
    v26 = (uint32_t)(v23 >> 3ul);
    v28 = (uint32_t)(v26 < v10 ? v26 : v10);
    v9_next = (uint32_t)((_Bool)(v19 == 0u) ? v26 : v28);
    goto b6;
b8:
    v29 = (uint32_t)(v21 < 0x7fffffful ? v21 : 0x7fffffful);
    v3_next = (uint32_t)(v29 << 5ul);
b17:
    v3 = v3_next;
    return v3;
b6:
    v9 = v9_next;
    v30 = (uint32_t)(v20 > v21 ? v20 : v21);
    v31 = (uint32_t)(v30 << 1ul);
    v5 = (uint32_t)(v31 > v9 ? v31 : v9);
    v3_next = v5;
    goto b17;
}

// <dwell_core::tracker::Tracker>::feed_events
PRIVATE struct fields_32_32 feed_events_50(uint32_t v0, uint32_t v1, uint32_t v2) {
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
    v8 = record_entry_46(v0, v18, (uint64_t)(v20));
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
PRIVATE struct fields_32_32 feed_keys_51(uint32_t v0, uint32_t v1, uint32_t v2, uint32_t v3, uint32_t v4) {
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
    v11 = record_entry_46(v0, (uint32_t)(v26), (uint64_t)(v28));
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
PRIVATE void hold_until_52(uint32_t v0, uint32_t v1, uint32_t v2, uint32_t v3) {
    _Bool v5_next, v9_next, v11_next, v14_next, v22, v28, v5, v9, v11, v14;
    uint64_t v16, v17, v18, v19, v24;
    uint8_t v21, v26, v30, v32;
    LOAD(64, v16, v1);
    LOAD(64, v17, v3);
    v18 = (uint64_t)(v17 - v16);
    v19 = (uint64_t)((int64_t)v18 > (int64_t)0ull ? v18 : 0ull);
    LOAD(8, v21, AT(v1, 34));
    v22 = (v21) & 1;
    LOAD(64, v24, AT(v1, 8));
    LOAD(8, v26, AT(v1, 16));
    v28 = v22 ? (_Bool)((v26) & 1) : 0u;
    LOAD(8, v30, AT(v1, 32));
    LOAD(8, v32, AT(v1, 33));
    v9_next = 1u;
    if ((_Bool)(v32 == 3u)) goto b12;
    v5_next = 0u;
    if (v28) goto b8;
    goto b10;
b8:
    v5_next = (_Bool)(v24 > (uint64_t)(v19 >> 3ull));
b10:
    v5 = v5_next;
    v9_next = v5;
    v11_next = v5;
    v14_next = 1u;
    if ((_Bool)(v32 == 2u)) goto b36;
b12:
    v9 = v9_next;
    v11_next = v9;
    v14_next = 0u;
    if (v28) goto b13;
    goto b36;
b13:
    v11_next = v9;
    v14_next = (_Bool)(v24 > (uint64_t)(v19 >> 6ull));
b36:
    v11 = v11_next;
    v14 = v14_next;
    STORE(64, v0, v16);
    STORE(64, AT(v0, 8), v19);
    STORE(64, AT(v0, 16), (uint64_t)(v22 ? v24 : 0ull));
    STORE(32, AT(v0, 24), v2);
    STORE(8, AT(v0, 28), (uint8_t)((_Bool)(v30 == 3u)));
    STORE(8, AT(v0, 29), (uint8_t)(v11));
    STORE(8, AT(v0, 30), (uint8_t)(v14));
    return;
}

// <dwell_core::meter::pace::Pace>::longest_step
PRIVATE uint64_t longest_step_53(uint32_t v0, uint64_t v1) {
    uint32_t v3_next, v12, v13, v3;
    uint64_t v6_next, v9_next, v7, v6, v17, v19, v9, v20, v21, v22;
    union { uint8_t bytes[24]; uint64_t aligned; } v11_memory;
    LOAD(64, v7, v0);
    v12 = v0 + 8ul;
    v13 = (uint32_t)((uintptr_t)&v11_memory) + 8ul;
    COPY(32, v13 + 0, v12 + 0), COPY(32, v13 + 4, v12 + 4), COPY(32, v13 + 8, v12 + 8), COPY(32, v13 + 12, v12 + 12);
    v3_next = 0ul;
    v6_next = v7;
b10:
    v3 = v3_next;
    v6 = v6_next;
    v9_next = v6;
    if ((_Bool)(v3 == 2ul)) goto b15;
    LOAD(64, v17, (uint32_t)(v13 + v3 * 8u));
    v19 = (uint64_t)(v17 < v6 ? v17 : v6);
    v3_next = (uint32_t)(v3 + 1ul);
    v6_next = (uint64_t)((_Bool)(v17 == 0ull) ? v6 : v19);
    goto b10;
b15:
    v9 = v9_next;
    v20 = (uint64_t)(v9 > 1ull ? v9 : 1ull);
    v21 = (uint64_t)(v20 << 1ull);
    v22 = (uint64_t)(v21 > v1 ? v21 : v1);
    return v22;
}

// <dwell_core::switch::contact::Contact>::scan
PRIVATE void scan_54(uint32_t v0, _Bool v1, uint32_t v2) {
    _Bool v14_next, v15_next, v36, v40, v52, v14, v15;
    uint16_t v27_next, v28, v87, v32, v30, v27, v95;
    uint32_t v25_next, v47, v26, v25, v79, v80, v83;
    uint8_t v4_next, v9_next, v18_next, v22_next, v5, v4, v39, v43, v7, v49, v50, v9, v23, v18, v22, v70;
    LOAD(8, v5, v0);
    v36 = ((unsigned)v1 ^ (_Bool)((uint8_t)((unsigned)v5 & 1u) != 0u)) & 1;
    v4_next = v5;
    if (v1) goto b6;
b37:
    v4 = v4_next;
    LOAD(8, v39, AT(v2, 1));
    v40 = v39 == 0u;
    if (v40) goto b20;
    goto b41;
b20:
    v18_next = (uint8_t)((unsigned)v4 & 4u);
    goto b24;
b6:
    LOAD(8, v43, AT(v0, 1));
    v4_next = v5;
    if ((_Bool)((uint8_t)((unsigned)v43 & 8u) == 0u)) goto b37;
    LOAD(32, v47, AT(v2, 28));
    add_time_55(v0, v47);
    LOAD(8, v7, v0);
    v4_next = v7;
    goto b37;
b41:
    LOAD(8, v49, AT(v0, 1));
    v50 = (uint8_t)((unsigned)v49 | 17u);
    STORE(8, AT(v0, 1), v50);
    v52 = (uint8_t)((unsigned)v4 & 2u) == 0u;
    if (v52) goto b13;
    if ((_Bool)(((unsigned)v36 | (_Bool)((uint8_t)((unsigned)v4 & 1u) == 0u)) & 1)) goto b13;
    goto b16;
b13:
    v9_next = (uint8_t)((unsigned)v50 & 247u);
    v14_next = 0u;
    goto b17;
b16:
    v15_next = 1u;
    if ((_Bool)(v39 == 2u)) goto b11;
    goto b21;
b17:
    v9 = v9_next;
    v14 = v14_next;
    STORE(8, AT(v0, 1), v9);
    v15_next = v14;
    goto b21;
b11:
    v9_next = (uint8_t)((unsigned)v49 | 25u);
    v14_next = 1u;
    goto b17;
b21:
    v15 = v15_next;
    v23 = (uint8_t)((unsigned)v4 & 4u);
    v18_next = 0u;
    v22_next = v23;
    v25_next = 0ul;
    if ((_Bool)(((unsigned)(_Bool)(v23 == 0u) & (_Bool)(((unsigned)v52 | (_Bool)(((unsigned)(_Bool)(v39 == 1u) & v15) & 1)) & 1)) & 1)) goto b24;
    goto b63;
b24:
    v18 = v18_next;
    LOAD(32, v26, AT(v2, 24));
    v22_next = v18;
    v25_next = v26;
b63:
    v22 = v22_next;
    v25 = v25_next;
    if ((_Bool)(v22 == 0u)) goto b66;
    goto b67;
b66:
    add_time_55(v0, v25);
    goto b68;
b67:
    LOAD(8, v70, AT(v2, 8));
    if ((_Bool)(((unsigned)(_Bool)(((unsigned)v36 ^ 1u) & 1) | (_Bool)((v70) & 1)) & 1)) goto b74;
    goto b75;
b68:
    if (v36) goto b76;
    goto b77;
b75:
    LOAD(32, v79, AT(v0, 4));
    v80 = (uint32_t)((uint32_t)(0u + v79 + v25) < v79 ? 0xfffffffful : (uint32_t)(0u + v79 + v25));
    STORE(32, AT(v0, 4), v80);
    goto b68;
b74:
    if (v40) goto b81;
    goto b82;
b81:
    v83 = (uint32_t)(v25 < 0xfffful ? v25 : 0xfffful);
    v28 = (uint16_t)(v83);
    LOAD(16, v87, AT(v0, 2));
    if ((_Bool)((uint8_t)((unsigned)v4 & 8u) == 0u)) goto b33;
    goto b88;
b33:
    v32 = (uint16_t)((uint16_t)(0u + v87 + v28) < v87 ? 0xffffu : (uint16_t)(0u + v87 + v28));
    STORE(16, AT(v0, 2), v32);
    v27_next = v32;
    goto b89;
b88:
    if ((_Bool)((uint16_t)((unsigned)v87 >> 2u) < v28)) goto b29;
    goto b31;
b29:
    STORE(16, AT(v0, 2), v28);
    STORE(8, v0, (uint8_t)((unsigned)v4 & 247u));
    v27_next = v28;
    goto b89;
b31:
    v30 = (uint16_t)((unsigned)v87 - (uint16_t)((unsigned)v28 << 2u));
    STORE(16, AT(v0, 2), v30);
    v27_next = v30;
b89:
    v27 = v27_next;
    LOAD(16, v95, AT(v2, 10));
    if ((_Bool)(v27 < v95)) goto b75;
b82:
    end_burst_56(v0, v25, v2);
    goto b68;
b77:
    return;
b76:
    change_57(v0, v2);
    goto b77;
}

// <dwell_core::switch::contact::Contact>::add_time
PRIVATE void add_time_55(uint32_t v0, uint32_t v1) {
    uint32_t v3_next, v7, v5, v3, v17;
    uint8_t v11, v13;
    LOAD(32, v7, AT(v0, 8));
    v5 = (uint32_t)(v7 + v1);
    v3_next = v5;
    if ((_Bool)(v5 < v7)) goto b4;
    goto b9;
b4:
    LOAD(8, v11, AT(v0, 1));
    STORE(8, AT(v0, 1), (uint8_t)((unsigned)v11 | 1u));
    v3_next = 0xfffffffful;
b9:
    v3 = v3_next;
    STORE(32, AT(v0, 8), v3);
    LOAD(8, v13, v0);
    LOAD(32, v17, AT(v0, 16));
    if ((_Bool)((_Bool)((uint8_t)((unsigned)v13 & 16u) == 0u) ? 1u : (_Bool)(v3 < v17))) goto b20;
    goto b21;
b20:
    return;
b21:
    STORE(8, v0, (uint8_t)((unsigned)v13 | 32u));
    goto b20;
}

// <dwell_core::switch::contact::Contact>::end_burst
PRIVATE void end_burst_56(uint32_t v0, uint32_t v1, uint32_t v2) {
    _Bool v28;
    uint16_t v25;
    uint32_t v4_next, v12_next, v6, v4, v14, v12;
    uint8_t v9_next, v16_next, v17, v11, v21, v9, v32, v18, v16;
    LOAD(8, v17, AT(v0, 1));
    v11 = (uint8_t)((unsigned)v17 >> 4u);
    LOAD(8, v21, AT(v2, 8));
    LOAD(32, v6, AT(v0, 4));
    LOAD(16, v25, AT(v2, 10));
    v28 = v6 > (uint32_t)((uint32_t)(v25) << 4ul);
    if ((_Bool)((v21) & 1)) goto b7;
    v4_next = v6;
    v9_next = v11;
    if ((_Bool)(((unsigned)(_Bool)((uint32_t)(v6 >> 1ul) > v1) & v28) & 1)) goto b5;
    goto b13;
b7:
    v4_next = v6;
    v9_next = v11;
    if (v28) goto b5;
    goto b13;
b5:
    STORE(32, AT(v0, 4), 0ul);
    v4_next = 0ul;
    v9_next = (uint8_t)((unsigned)v11 | 1u);
b13:
    v4 = v4_next;
    v9 = v9_next;
    LOAD(8, v32, v0);
    STORE(8, v0, (uint8_t)((unsigned)v32 & 243u));
    v12_next = v4;
    v16_next = v17;
    if ((_Bool)(((unsigned)(_Bool)((uint8_t)((unsigned)v32 & 1u) != 0u) ^ (_Bool)((uint8_t)((unsigned)v32 & 2u) != 0u)) & 1)) goto b15;
    goto b39;
b15:
    go_down_or_up_58(v0);
    LOAD(8, v18, AT(v0, 1));
    LOAD(32, v14, AT(v0, 4));
    v12_next = v14;
    v16_next = v18;
b39:
    v12 = v12_next;
    v16 = v16_next;
    STORE(8, AT(v0, 1), (uint8_t)((unsigned)v16 | v9));
    add_time_55(v0, v12);
    add_time_55(v0, v1);
    return;
}

// <dwell_core::switch::contact::Contact>::change
PRIVATE void change_57(uint32_t v0, uint32_t v1) {
    uint16_t v26;
    uint8_t v3_next, v8_next, v9, v4, v16, v3, v8, v22;
    LOAD(8, v9, v0);
    if ((_Bool)((uint8_t)((unsigned)v9 & 4u) == 0u)) goto b7;
    LOAD(8, v4, AT(v0, 1));
    v3_next = v4;
    v8_next = v9;
    goto b14;
b7:
    LOAD(8, v16, AT(v0, 1));
    STORE(16, AT(v0, 2), 0u);
    STORE(32, AT(v0, 4), 0ul);
    v3_next = (uint8_t)((unsigned)v16 & 15u);
    v8_next = (uint8_t)((unsigned)v9 | 4u);
b14:
    v3 = v3_next;
    v8 = v8_next;
    STORE(8, v0, (uint8_t)((unsigned)v8 ^ 9u));
    LOAD(8, v22, AT(v1, 2));
    STORE(8, AT(v0, 1), (uint8_t)((unsigned)v3 | (uint8_t)((unsigned)v22 << 4u)));
    LOAD(16, v26, AT(v1, 10));
    if ((_Bool)(v26 == 0u)) goto b28;
    goto b29;
b28:
    end_burst_56(v0, 0ul, v1);
b29:
    return;
}

// <dwell_core::switch::contact::Contact>::go_down_or_up
PRIVATE void go_down_or_up_58(uint32_t v0) {
    uint32_t v8, v10, v17;
    uint8_t v2, v20;
    LOAD(8, v2, v0);
    if ((_Bool)((uint8_t)((unsigned)v2 & 2u) == 0u)) goto b5;
    goto b6;
b5:
    LOAD(32, v8, AT(v0, 16));
    LOAD(32, v10, AT(v0, 8));
    STORE(32, AT(v0, 16), (uint32_t)(v8 - v10));
    STORE(32, AT(v0, 8), 0ul);
    if ((_Bool)((uint8_t)((unsigned)v2 & 64u) == 0u)) goto b14;
    goto b15;
b6:
    LOAD(32, v17, AT(v0, 8));
    STORE(32, AT(v0, 12), v17);
    LOAD(8, v20, AT(v0, 1));
    STORE(8, AT(v0, 1), (uint8_t)((unsigned)v20 & 247u));
    goto b22;
b14:
    if ((_Bool)((uint8_t)((unsigned)v2 & 16u) == 0u)) goto b25;
    goto b22;
b15:
    STORE(8, AT(v0, 1), 2u);
    goto b22;
b25:
    STORE(8, AT(v0, 1), 0u);
b22:
    STORE(8, v0, (uint8_t)((unsigned)(uint8_t)((unsigned)v2 & 175u) ^ 66u));
    return;
}

// <dwell_core::switch::timeline::Timeline>::judge_step
PRIVATE void judge_step_59(uint32_t v0, _Bool v1) {
    _Bool v10_next, v14_next, v58, v10, v14;
    uint16_t v25;
    uint32_t v3_next, v7_next, v13_next, v23, v5, v32, v33, v42, v3, v54, v7, v61, v62, v13, v81, v83;
    uint8_t v18_next, v26, v46, v50, v56, v21, v19, v18, v76;
    v23 = v0 + 8ul;
    LOAD(16, v25, AT(v0, 10));
    LOAD(8, v26, v0);
    if ((_Bool)(v26 == 0u)) goto b28;
    STORE(16, AT(v0, 6), 0u);
    LOAD(32, v5, AT(v0, 24));
    v32 = (uint32_t)(0ul - v5);
    v33 = (uint32_t)(v25);
    if ((_Bool)(v32 > v33)) goto b35;
    goto b4;
b28:
    STORE(8, v0, 1u);
    STORE(32, AT(v0, 24), 0ul);
    STORE(8, AT(v0, 2), 5u);
    STORE(16, AT(v0, 4), v25);
    goto b39;
b4:
    STORE(16, AT(v0, 6), (uint16_t)(v32));
    LOAD(32, v42, AT(v0, 20));
    STORE(32, AT(v0, 20), (uint32_t)(v42 - v5));
    STORE(32, AT(v0, 24), 0ul);
    v3_next = 0ul;
    goto b8;
b35:
    if ((_Bool)((int32_t)v5 < (int32_t)0ul)) goto b12;
    v3_next = v5;
    if ((_Bool)(v5 > 0x4000000ul)) goto b9;
    goto b8;
b12:
    LOAD(8, v46, AT(v0, 8));
    v10_next = 1u;
    v13_next = v5;
    v14_next = (_Bool)(((unsigned)(_Bool)(((unsigned)v1 & (_Bool)((v46) & 1)) & 1) ^ 1u) & 1);
    goto b49;
b8:
    v3 = v3_next;
    LOAD(8, v50, AT(v0, 8));
    v7_next = v3;
    v10_next = 0u;
    v13_next = v3;
    v14_next = 0u;
    if ((_Bool)(((unsigned)v1 & (_Bool)((v50) & 1)) & 1)) goto b49;
    goto b11;
b9:
    LOAD(32, v54, AT(v0, 20));
    LOAD(8, v56, AT(v0, 8));
    v58 = ((unsigned)v1 & (_Bool)((v56) & 1)) & 1;
    v7_next = v5;
    v10_next = 0u;
    v13_next = v5;
    v14_next = (_Bool)(((unsigned)v58 ^ 1u) & 1);
    if ((_Bool)(((unsigned)(_Bool)(v54 < v5) | v58) & 1)) goto b49;
b11:
    v7 = v7_next;
    LOAD(32, v61, AT(v0, 40));
    v62 = longest_step_49(v23, v61);
    v10_next = 0u;
    v13_next = v7;
    v14_next = (_Bool)(v7 > v62);
b49:
    v10 = v10_next;
    v13 = v13_next;
    v14 = v14_next;
    settle_debt_60(v0, v14);
    wear_doubt_61(v0, v14);
    if (v10) goto b20;
    STORE(8, v0, 1u);
    LOAD(8, v21, AT(v0, 3));
    v18_next = v21;
    if ((_Bool)(v14 ? (_Bool)(v21 != 0u) : 0u)) goto b66;
    goto b67;
b20:
    STORE(8, v0, 2u);
    LOAD(8, v19, AT(v0, 3));
    v18_next = v19;
    if ((_Bool)(v14 ? (_Bool)(v19 != 0u) : 0u)) goto b66;
    goto b39;
b67:
    if ((_Bool)(v13 == 0ul)) goto b39;
    goto b71;
b66:
    v18 = v18_next;
    STORE(8, AT(v0, 3), (uint8_t)((unsigned)v18 + 255u));
    goto b39;
b71:
    STORE(32, AT(v0, 40), v13);
    STORE(8, AT(v0, 3), 2u);
    LOAD(8, v76, AT(v0, 2));
    if ((_Bool)((_Bool)(v13 <= v33) ? (_Bool)(v76 == 0u) : 0u)) goto b79;
    goto b39;
b79:
    LOAD(32, v81, AT(v0, 32));
    LOAD(32, v83, AT(v0, 28));
    if ((_Bool)((uint32_t)(v83 | v81) == 0ul)) goto b86;
    goto b39;
b86:
    STORE(8, v0, 3u);
b39:
    return;
}

// <dwell_core::switch::timeline::Timeline>::settle_debt
PRIVATE void settle_debt_60(uint32_t v0, _Bool v1) {
    uint16_t v31;
    uint32_t v3_next, v10_next, v15_next, v16_next, v17_next, v20_next, v25_next, v8, v28, v3, v11, v43, v10, v15, v16, v21;
    uint32_t v55, v17, v13, v23, v20, v25;
    uint8_t v52;
    LOAD(32, v8, AT(v0, 24));
    LOAD(32, v28, AT(v0, 12));
    if ((_Bool)(v28 == 0ul)) goto b9;
    goto b5;
b9:
    LOAD(16, v31, AT(v0, 10));
    v3_next = v8;
    if ((_Bool)(v31 == 0u)) goto b33;
    goto b7;
b5:
    v3_next = (uint32_t)(v28 - (uint32_t)(v28 >> 1ul));
    goto b33;
b7:
    v3_next = (uint32_t)((uint32_t)(v31) << 5ul);
b33:
    v3 = v3_next;
    STORE(32, AT(v0, 28), 0ul);
    STORE(8, AT(v0, 1), 0u);
    if (v1) goto b38;
    LOAD(32, v11, AT(v0, 36));
    v10_next = v11;
    v15_next = 0ul;
    v16_next = 0ul;
    if ((_Bool)(v8 < v11)) goto b22;
    LOAD(32, v43, AT(v0, 32));
    STORE(32, AT(v0, 28), v43);
    STORE(32, AT(v0, 32), 0ul);
    STORE(32, AT(v0, 36), v3);
    goto b44;
b38:
    STORE(8, AT(v0, 1), 3u);
    if ((_Bool)(v8 > 0x4000000ul)) goto b46;
    goto b47;
b22:
    v10 = v10_next;
    v15 = v15_next;
    v16 = v16_next;
    LOAD(32, v21, AT(v0, 32));
    v20_next = v21;
    v25_next = v16;
    if ((_Bool)(v21 > v15)) goto b50;
    goto b51;
b47:
    LOAD(8, v52, v0);
    LOAD(32, v55, AT(v0, 16));
    if ((_Bool)((_Bool)(v52 == 2u) ? 1u : (_Bool)(v55 != 0ul))) goto b46;
    goto b58;
b46:
    STORE(32, AT(v0, 32), 0ul);
    goto b44;
b58:
    if ((_Bool)((uint32_t)((uint32_t)(v8 + 7ul) >> 3ul) > v3)) goto b46;
    v17_next = v8;
    if ((_Bool)(v8 > (uint32_t)(v3 >> 1ul))) goto b14;
    STORE(8, AT(v0, 1), 1u);
    v17_next = 0ul;
b14:
    v17 = v17_next;
    LOAD(32, v13, AT(v0, 36));
    v10_next = v13;
    v15_next = v3;
    v16_next = v17;
    if ((_Bool)(v8 < v13)) goto b22;
    LOAD(32, v23, AT(v0, 32));
    v20_next = v23;
    v25_next = v17;
b51:
    v20 = v20_next;
    v25 = v25_next;
    STORE(32, AT(v0, 28), v20);
    STORE(32, AT(v0, 32), v25);
    STORE(32, AT(v0, 36), v3);
    if ((_Bool)(v25 == 0ul)) goto b44;
    goto b71;
b50:
    STORE(32, AT(v0, 36), (uint32_t)(v10 - v8));
    STORE(32, AT(v0, 32), (uint32_t)(v21 + v16));
    goto b44;
b71:
    STORE(8, AT(v0, 1), 2u);
b44:
    return;
}

// <dwell_core::switch::timeline::Timeline>::wear_doubt
PRIVATE void wear_doubt_61(uint32_t v0, _Bool v1) {
    uint16_t v8, v15, v19;
    uint32_t v6;
    uint8_t v24;
    if (v1) goto b3;
    LOAD(32, v6, AT(v0, 24));
    LOAD(16, v8, AT(v0, 4));
    if ((_Bool)(v6 < (uint32_t)(v8))) goto b11;
    goto b12;
b3:
    STORE(8, AT(v0, 2), 1u);
    LOAD(16, v15, AT(v0, 10));
    STORE(16, AT(v0, 4), v15);
    goto b17;
b12:
    LOAD(16, v19, AT(v0, 10));
    LOAD(8, v24, AT(v0, 8));
    STORE(8, AT(v0, 2), (uint8_t)((_Bool)((_Bool)(v6 > (uint32_t)(v19)) ? (_Bool)(((unsigned)(_Bool)((_Bool)(v8 == 0u) ? 1u : (_Bool)((v24) & 1)) ^ 1u) & 1) : 0u)));
    STORE(16, AT(v0, 4), 0u);
    goto b17;
b11:
    STORE(16, AT(v0, 4), (uint16_t)((unsigned)v8 - (uint16_t)(v6)));
b17:
    return;
}

// <dwell_core::switch::contact::Contact>::set_alarm
PRIVATE void set_alarm_62(uint32_t v0, uint32_t v1) {
    uint32_t v13;
    uint8_t v3, v4;
    LOAD(8, v3, v0);
    v4 = (uint8_t)((unsigned)v3 & 207u);
    STORE(8, v0, v4);
    STORE(32, AT(v0, 16), v1);
    if ((_Bool)((uint8_t)((unsigned)v3 & 64u) == 0u)) goto b8;
    goto b9;
b8:
    STORE(8, v0, (uint8_t)((unsigned)v4 | 16u));
    add_time_55(v0, 0ul);
    goto b11;
b9:
    LOAD(32, v13, AT(v0, 12));
    if ((_Bool)(v13 < v1)) goto b11;
    goto b15;
b11:
    return;
b15:
    STORE(8, v0, (uint8_t)((unsigned)v4 | 32u));
    goto b11;
}

// <dwell_core::gestures::table::Table>::action
PRIVATE uint32_t action_63(uint32_t v0, uint16_t v1) {
    uint32_t v3_next, v9, v11, v13, v3;
    v3_next = 0ul;
    if ((_Bool)(v1 == 0u)) goto b7;
    LOAD(32, v9, AT(v0, 20));
    LOAD(32, v11, AT(v0, 16));
    v13 = (uint32_t)((uint16_t)((unsigned)v1 + 0xffffu));
    v3_next = (uint32_t)((_Bool)(v9 > v13) ? (uint32_t)(v11 + v13 * 20u) : 0ul);
b7:
    v3 = v3_next;
    return v3;
}

// <dwell_core::gestures::table::Table>::held
PRIVATE uint32_t held_64(uint32_t v0, uint32_t v1) {
    uint16_t v12;
    uint32_t v3_next, v7, v5, v3;
    LOAD(32, v7, AT(v1, 8));
    v3_next = v7;
    if ((_Bool)(v7 == 0ul)) goto b4;
    goto b10;
b4:
    LOAD(16, v12, AT(v1, 4));
    v3_next = 0ul;
    if ((_Bool)((uint8_t)(v12) == 4u)) goto b10;
    LOAD(32, v5, AT(v0, 12));
    v3_next = v5;
b10:
    v3 = v3_next;
    return v3;
}

// <dwell_core::gestures::repeats::Repeats>::pass
PRIVATE uint16_t pass_65(uint32_t v0, uint32_t v1) {
    _Bool v34;
    uint16_t v3_next, v8_next, v14_next, v17_next, v26_next, v3, v8, v14, v17, v18, v26, v4;
    uint32_t v6_next, v10_next, v15_next, v21_next, v13_next, v25_next, v16, v33, v11, v6, v10, v15, v39, v41, v43, v23;
    uint32_t v21, v22, v13, v25, v7;
    LOAD(32, v16, v0);
    v8_next = 0u;
    if ((_Bool)(((unsigned)(_Bool)(v16 > v1) | (_Bool)(v16 == 0xfffffffful)) & 1)) goto b30;
    LOAD(32, v33, AT(v0, 8));
    v34 = v33 != 0ul;
    LOAD(32, v11, AT(v0, 4));
    v10_next = v11;
    v14_next = 0u;
    v15_next = v16;
    goto b35;
b9:
    v3 = v3_next;
    v6 = v6_next;
    STORE(32, v0, v6);
    v8_next = v3;
b30:
    v8 = v8_next;
    return v8;
b35:
    v10 = v10_next;
    v14 = v14_next;
    v15 = v15_next;
    if ((_Bool)(((unsigned)v34 & (_Bool)(v10 > v33)) & 1)) goto b24;
    v39 = (uint32_t)((uint32_t)(v1 - v15) >> 1ul);
    v17_next = 1u;
    v21_next = v10;
    v13_next = v10;
    v25_next = v10;
    v26_next = 1u;
    if ((_Bool)(v10 > v39)) goto b5;
    goto b19;
b24:
    v41 = (uint32_t)(v10 + 0xfffffffful);
    v43 = (uint32_t)(v41 - (uint32_t)(v41 >> 3ul));
    v23 = (uint32_t)(v43 > v33 ? v43 : v33);
    STORE(32, AT(v0, 4), v23);
    v13_next = v23;
    v25_next = v10;
    v26_next = 1u;
    goto b5;
b19:
    v17 = v17_next;
    v21 = v21_next;
    v22 = (uint32_t)(v21 << 1ul);
    v18 = (uint16_t)((uint16_t)(0u + v17 + v17) < v17 ? 0xffffu : (uint16_t)(0u + v17 + v17));
    v17_next = v18;
    v21_next = v22;
    v13_next = v10;
    v25_next = v22;
    v26_next = v18;
    if ((_Bool)(v22 > v39)) goto b5;
    goto b19;
b5:
    v13 = v13_next;
    v25 = v25_next;
    v26 = v26_next;
    v4 = (uint16_t)((uint16_t)(0u + v14 + v26) < v14 ? 0xffffu : (uint16_t)(0u + v14 + v26));
    v7 = (uint32_t)((uint32_t)(0u + v15 + v25) < v15 ? 0xfffffffful : (uint32_t)(0u + v15 + v25));
    v3_next = v4;
    v6_next = v7;
    v10_next = v13;
    v14_next = v4;
    v15_next = v7;
    if ((_Bool)(((unsigned)(_Bool)(v7 > v1) | (_Bool)(v7 == 0xfffffffful)) & 1)) goto b9;
    goto b35;
}

// <dwell_core::switch::contact::Contact>::pressed_for
PRIVATE uint32_t pressed_for_66(uint32_t v0) {
    uint32_t v3, v8, v9;
    uint8_t v4;
    LOAD(32, v3, AT(v0, 8));
    LOAD(8, v4, v0);
    LOAD(32, v8, AT(v0, 4));
    v9 = (uint32_t)((uint32_t)(0u + v3 + v8) < v3 ? 0xfffffffful : (uint32_t)(0u + v3 + v8));
    return (uint32_t)((_Bool)((uint8_t)((unsigned)v4 & 4u) == 0u) ? v3 : v9);
}

// <dwell_core::switch::contact::Contact>::end_pause
PRIVATE _Bool end_pause_67(uint32_t v0) {
    _Bool v2_next, v2;
    uint32_t v10, v12;
    uint8_t v5;
    LOAD(8, v5, v0);
    v2_next = 0u;
    if ((_Bool)((uint8_t)((unsigned)v5 & 144u) == 16u)) goto b4;
    goto b8;
b4:
    LOAD(32, v10, AT(v0, 16));
    LOAD(32, v12, AT(v0, 12));
    v2_next = 0u;
    if ((_Bool)(v10 > v12)) goto b3;
b8:
    v2 = v2_next;
    return v2;
b3:
    set_alarm_62(v0, v12);
    v2_next = 1u;
    goto b8;
}

// <dwell_core::keypad::key::Key>::leave_chord
PRIVATE void leave_chord_68(uint32_t v0, _Bool v1, uint32_t v2) {
    uint32_t v4_next, v16, v5, v4;
    uint8_t v9;
    LOAD(8, v9, AT(v0, 20));
    STORE(8, AT(v0, 20), (uint8_t)((unsigned)v9 & 127u));
    if (v1) goto b6;
    if ((_Bool)((uint8_t)((unsigned)v9 & 1u) == 0u)) goto b14;
    goto b7;
b6:
    LOAD(32, v16, AT(v0, 16));
    v5 = (uint32_t)(v2 > v16 ? v2 : v16);
    v4_next = v5;
    goto b17;
b14:
    STORE(8, AT(v0, 22), 0u);
b7:
    STORE(8, AT(v0, 20), (uint8_t)((unsigned)v9 & 50u));
    v4_next = 0ul;
b17:
    v4 = v4_next;
    set_alarm_62(v0, v4);
    return;
}

// <dwell_core::gestures::table::Table>::read
PRIVATE void read_69(uint32_t v0, uint32_t v1, uint32_t v2, uint32_t v3) {
    _Bool v12_next, v26, v31, v53, v63, v88, v91, v12, v109, v130, v134;
    uint16_t v5_next, v28, v30, v5, v7, v72, v77, v86, v101, v108, v157;
    uint32_t v9_next, v17, v10, v39, v45, v51, v55, v60, v67, v9, v11, v71, v73, v95, v107, v125;
    uint32_t v143, v146, v149;
    uint8_t v19, v23, v49, v87, v89, v90, v102, v104, v105, v113, v139;
    union { uint8_t bytes[20]; uint32_t aligned; } v17_memory;
    (void)&v134;
    v17 = (uintptr_t)&v17_memory;
    LOAD(8, v19, AT(v2, 11));
    LOAD(8, v23, AT(v3, 9));
    v26 = (_Bool)((uint8_t)((unsigned)v19 & 4u) != 0u) ? (_Bool)(((unsigned)(_Bool)((v23) & 1) ^ 1u) & 1) : 0u;
    LOAD(16, v28, AT(v2, 4));
    LOAD(16, v30, AT(v2, 6));
    v31 = v28 == v30;
    memset(POINTER(v17), 0u, (size_t)15ull);
    STORE(32, AT(v17, 16), 0xfffffffful);
    LOAD(32, v10, AT(v1, 16));
    LOAD(32, v39, AT(v1, 20));
    if ((_Bool)(((unsigned)v26 | (_Bool)(v39 != 0ul)) & 1)) goto b42;
    goto b43;
b42:
    v45 = v10 + (uint32_t)(v39 * 20ul);
    if ((_Bool)(v39 == 0ul)) goto b47;
    LOAD(8, v49, AT(v2, 10));
    LOAD(32, v51, AT(v1, 12));
    v53 = ((unsigned)v26 ^ 1u) & 1;
    v5_next = 0u;
    v9_next = v10;
    goto b54;
b43:
    STORE(8, AT(v17, 10), 1u);
    STORE(16, v17, 1u);
    LOAD(32, v55, v1);
    STORE(8, AT(v17, 14), (uint8_t)((_Bool)(((unsigned)v31 & (_Bool)(v55 != 0ul)) & 1)));
    LOAD(32, v60, AT(v1, 12));
    if ((_Bool)(v60 == 0ul)) goto b47;
    v63 = reaches_70(v17, v60, v2);
    if (v63) goto b64;
    goto b47;
b64:
    STORE(16, AT(v17, 2), 1u);
    LOAD(32, v67, AT(v1, 4));
    STORE(16, AT(v17, 4), (uint16_t)((_Bool)(v67 != 0ul)));
    goto b47;
b54:
    v5 = v5_next;
    v9 = v9_next;
    v11 = v9 + 20ul;
    v7 = (uint16_t)((unsigned)v5 + 1u);
    LOAD(32, v71, v9);
    v72 = (uint16_t)(v71);
    v73 = (uint32_t)(v71 >> 16ul);
    v77 = (_Bool)(v73 == 0ul) ? v72 : (uint16_t)((unsigned)(uint16_t)(v73) + 0xffffu);
    if ((_Bool)((_Bool)(v28 == v72) ? (_Bool)(v77 == v30) : 0u)) goto b13;
    goto b81;
b47:
    COPY(32, v0 + 0, v17 + 0), COPY(32, v0 + 4, v17 + 4), COPY(32, v0 + 8, v17 + 8), COPY(32, v0 + 12, v17 + 12), COPY(32, v0 + 16, v17 + 16);
    return;
b81:
    if ((_Bool)(((unsigned)(_Bool)(v30 == v72) & (_Bool)(v77 == v28)) & 1)) goto b13;
    goto b8;
b13:
    LOAD(16, v86, AT(v9, 4));
    v87 = (uint8_t)(v86);
    v88 = v87 == 5u;
    v89 = (uint8_t)(v87 < 4u ? v87 : 4u);
    v90 = v88 ? 1u : v89;
    v91 = v90 == 3u;
    v12_next = 1u;
    if (v91) goto b92;
    v12_next = 0u;
    if ((_Bool)(v90 == 4u)) goto b15;
    goto b92;
b15:
    LOAD(32, v95, AT(v9, 8));
    v12_next = (_Bool)(v95 == 0ul);
b92:
    v12 = v12_next;
    if ((_Bool)(((unsigned)(_Bool)(((unsigned)v31 & v12) & 1) | (_Bool)(((unsigned)v88 ^ v53) & 1)) & 1)) goto b99;
    goto b8;
b99:
    LOAD(16, v101, AT(v9, 6));
    v102 = (uint8_t)(v101);
    v104 = (uint8_t)((_Bool)(v87 == 0u));
    v105 = (uint8_t)(v104 > v102 ? v104 : v102);
    v107 = v17 + (uint32_t)(v90) * 2u;
    LOAD(16, v108, v107);
    STORE(8, AT(v17, 10), 1u);
    v109 = v90 == 0u;
    LOAD(8, v113, AT(v17, 14));
    STORE(8, AT(v17, 14), (uint8_t)((_Bool)(((unsigned)(_Bool)((uint8_t)((unsigned)v105 + (uint8_t)(-v109)) > v49) | (_Bool)((v113) & 1)) & 1)));
    if (v109) goto b117;
    if ((_Bool)(((unsigned)(_Bool)(v90 != 4u) & v12) & 1)) goto b121;
    goto b122;
b117:
    if ((_Bool)(v105 == v49)) goto b121;
    goto b124;
b122:
    v125 = held_64(v1, v9);
    if ((_Bool)(((unsigned)v26 | (_Bool)(v125 == 0ul)) & 1)) goto b128;
    goto b129;
b128:
    v130 = reaches_70(v17, v125, v2);
    if ((_Bool)(v90 == 1u)) goto b132;
    goto b133;
b129:
    v134 = reaches_70(v17, v51, v2);
    goto b128;
b132:
    if ((_Bool)(v105 == v49)) goto b136;
    goto b8;
b133:
    if (v130) goto b137;
    goto b8;
b136:
    STORE(8, AT(v17, 12), 1u);
    LOAD(8, v139, AT(v17, 13));
    STORE(8, AT(v17, 13), (uint8_t)((_Bool)(((unsigned)(_Bool)(((unsigned)v130 ^ 1u) & 1) | (_Bool)((v139) & 1)) & 1)));
    goto b133;
b137:
    v143 = action_63(v1, v108);
    if ((_Bool)(v143 == 0ul)) goto b121;
    v146 = held_64(v1, v143);
    if ((_Bool)(v146 < v125)) goto b121;
    goto b8;
b121:
    STORE(16, v107, v7);
    LOAD(32, v149, AT(v9, 12));
    if ((_Bool)(v149 == 0ul)) goto b8;
    goto b151;
b124:
    if ((_Bool)(((unsigned)(_Bool)(v102 < 2u) & (_Bool)(v108 == 0u)) & 1)) goto b121;
    goto b8;
b151:
    if (v91) goto b155;
    LOAD(16, v157, AT(v17, 4));
    if ((_Bool)(v157 == 0u)) goto b159;
    goto b8;
b155:
    if (v26) goto b8;
b159:
    STORE(16, AT(v17, 4), v7);
b8:
    v5_next = v7;
    v9_next = v11;
    if ((_Bool)(v11 == v45)) goto b47;
    goto b54;
}

// <dwell_core::gestures::table::Rows>::reaches
PRIVATE _Bool reaches_70(uint32_t v0, uint32_t v1, uint32_t v2) {
    _Bool v5;
    uint32_t v4, v16, v17;
    uint8_t v10;
    LOAD(32, v4, v2);
    v5 = v1 <= v4;
    if (v5) goto b6;
    goto b7;
b6:
    LOAD(8, v10, AT(v0, 11));
    STORE(8, AT(v0, 11), (uint8_t)((_Bool)(((unsigned)(_Bool)(v1 != 0ul) | (_Bool)((v10) & 1)) & 1)));
    goto b14;
b7:
    LOAD(32, v16, AT(v0, 16));
    v17 = (uint32_t)(v1 < v16 ? v1 : v16);
    STORE(32, AT(v0, 16), v17);
b14:
    return v5;
}

// <dwell_core::gestures::table::Table>::can_come
PRIVATE _Bool can_come_71(uint32_t v0, uint32_t v1, uint16_t v2, uint32_t v3) {
    _Bool v5_next, v28, v34, v68, v5;
    uint16_t v25, v29, v32, v38, v60, v86, v94;
    uint32_t v22, v23, v24, v26, v43, v63, v65, v73, v82;
    uint8_t v33, v35, v36, v39, v41, v42, v89;
    union { uint8_t bytes[12]; uint32_t aligned; } v22_memory;
    union { uint8_t bytes[20]; uint32_t aligned; } v23_memory;
    v22 = (uintptr_t)&v22_memory;
    v23 = (uintptr_t)&v23_memory;
    LOAD(32, v24, v1);
    v25 = (uint16_t)(v24);
    v26 = (uint32_t)(v24 >> 16ul);
    v28 = v26 == 0ul;
    v29 = (uint16_t)((unsigned)(uint16_t)(v26) + 0xffffu);
    LOAD(16, v32, AT(v1, 4));
    v33 = (uint8_t)(v32);
    v34 = v33 == 5u;
    v35 = (uint8_t)(v33 < 4u ? v33 : 4u);
    v36 = v34 ? 1u : v35;
    LOAD(16, v38, AT(v1, 6));
    v39 = (uint8_t)(v38);
    v41 = (uint8_t)((_Bool)(v33 == 0u));
    v42 = (uint8_t)(v41 > v39 ? v41 : v39);
    v43 = held_64(v0, v1);
    STORE(32, v22, v43);
    STORE(16, AT(v22, 4), v25);
    STORE(16, AT(v22, 6), (uint16_t)(v28 ? v25 : v29));
    STORE(16, AT(v22, 8), 0u);
    STORE(8, AT(v22, 10), v42);
    STORE(8, AT(v22, 11), (uint8_t)(v34 ? 4u : 0u));
    read_69(v23, v0, v22, v3);
    v5_next = 0u;
    if ((_Bool)(v32 < 6u)) goto b7;
    goto b51;
b7:
    v5_next = 0u;
    if ((_Bool)((_Bool)(((unsigned)(_Bool)(v32 != 2u) & (_Bool)(v38 < 256u)) & 1) ? (_Bool)(v28 ? 1u : (_Bool)(v29 != v25)) : 0u)) goto b8;
    goto b51;
b8:
    LOAD(16, v60, (uint32_t)(v23 + (uint32_t)(v36) * 2u));
    v5_next = 0u;
    if ((_Bool)(v2 == v60)) goto b6;
    goto b51;
b6:
    LOAD(32, v63, AT(v1, 16));
    LOAD(32, v65, AT(v1, 12));
    v5_next = 0u;
    if ((_Bool)(v63 > v65)) goto b51;
    v68 = v36 == 0u;
    if ((_Bool)(((unsigned)(_Bool)(v33 == 1u) | v68) & 1)) goto b9;
    v5_next = 0u;
    if ((_Bool)(v42 == 0u)) goto b72;
    goto b51;
b9:
    LOAD(32, v73, v0);
    v5_next = 0u;
    if ((_Bool)(((unsigned)(_Bool)(v42 != (uint8_t)(v68)) & (_Bool)(v73 == 0ul)) & 1)) goto b51;
b72:
    if ((_Bool)(v65 == 0ul)) goto b79;
    goto b19;
b79:
    if ((_Bool)(v36 == 1u)) goto b15;
    goto b16;
b19:
    v5_next = 0u;
    if (v36 == 3u) goto b20;
    if (v36 == 1u) goto b21;
    goto b51;
b16:
    LOAD(32, v82, AT(v1, 8));
    v5_next = 1u;
    if ((_Bool)(v82 == 0ul)) goto b51;
    goto b13;
b15:
    v5_next = (_Bool)(v43 != 0ul);
    goto b51;
b13:
    v5_next = 0u;
    if ((_Bool)(v36 == 4u)) goto b18;
    goto b51;
b18:
    LOAD(16, v86, AT(v23, 6));
    v5_next = (_Bool)(v86 == 0u);
    goto b51;
b20:
    v5_next = 0u;
    if ((_Bool)(v43 == 0ul)) goto b51;
    goto b12;
b21:
    LOAD(8, v89, AT(v23, 13));
    v5_next = 0u;
    if ((_Bool)(((unsigned)(_Bool)(v43 == 0ul) | (_Bool)((v89) & 1)) & 1)) goto b51;
b12:
    LOAD(16, v94, AT(v23, 4));
    v5_next = (_Bool)(v2 == v94);
b51:
    v5 = v5_next;
    return v5;
}

// <dwell_core::gestures::table::Table>::has_chord
PRIVATE _Bool has_chord_72(uint32_t v0, uint16_t v1, _Bool v2) {
    _Bool v9_next, v9;
    uint16_t v20;
    uint32_t v4_next, v14, v7, v17, v4, v23;
    LOAD(32, v14, AT(v0, 20));
    if ((_Bool)(v14 == 0ul)) goto b11;
    LOAD(32, v7, AT(v0, 16));
    v17 = v7 + v14 * 20u;
    v4_next = v7;
b12:
    v4 = v4_next;
    v9_next = 0u;
    if ((_Bool)(v4 == v17)) goto b19;
    v20 = partner_73(v4, v1, v2);
    v4_next = (uint32_t)(v4 + 20ul);
    v9_next = 1u;
    if ((_Bool)(v20 == v1)) goto b12;
    goto b19;
b11:
    LOAD(32, v23, AT(v0, 8));
    v9_next = (_Bool)(((unsigned)(_Bool)(v23 != 0ul) & (_Bool)(((unsigned)v2 ^ 1u) & 1)) & 1);
b19:
    v9 = v9_next;
    return v9;
}

// <dwell_core::gestures::types::Action>::partner
PRIVATE uint16_t partner_73(uint32_t v0, uint16_t v1, _Bool v2) {
    uint16_t v4_next, v9, v14, v20, v4;
    uint32_t v8, v10;
    LOAD(32, v8, v0);
    v9 = (uint16_t)(v8);
    v10 = (uint32_t)(v8 >> 16ul);
    v14 = (_Bool)(v10 == 0ul) ? v9 : (uint16_t)((unsigned)(uint16_t)(v10) + 0xffffu);
    v4_next = v1;
    if ((_Bool)((_Bool)(v1 == v9) ? 1u : (_Bool)(v14 == v1))) goto b7;
    goto b18;
b7:
    LOAD(16, v20, AT(v0, 4));
    v4_next = v1;
    if ((_Bool)(((unsigned)v2 ^ (_Bool)((uint8_t)(v20) == 5u)) & 1)) goto b18;
    v4_next = (uint16_t)((unsigned)(uint16_t)((unsigned)v1 ^ v9) ^ v14);
b18:
    v4 = v4_next;
    return v4;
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
struct fields_16_16 { uint16_t f0; uint16_t f1; };
struct fields_32_32 { uint32_t f0; uint32_t f1; };
struct fields_32_64 { uint32_t f0; uint64_t f1; };
struct fields_64_32 { uint64_t f0; uint32_t f1; };
PRIVATE uint32_t edge_14(uint64_t v0, uint32_t v1, uint32_t v2, uint64_t v3);
PRIVATE uint64_t step_back_15(uint64_t v0, uint64_t v1);
PRIVATE uint64_t step_back_16(uint64_t v0, uint64_t v1);
PRIVATE uint64_t look_17(uint64_t v0, uint64_t v1, uint64_t v2, uint64_t v3);
PRIVATE uint64_t look_18(uint64_t v0, uint64_t v1, uint64_t v2, uint64_t v3, uint64_t v4);
PRIVATE uint64_t skip_19(uint64_t v0, uint32_t v1, uint32_t v2);
PRIVATE uint64_t skip_20(uint64_t v0, uint64_t v1, uint32_t v2, uint32_t v3);
PRIVATE uint64_t climb_21(uint64_t v0, uint64_t v1);
PRIVATE uint64_t climb_22(uint64_t v0, uint64_t v1);
PRIVATE uint32_t apart_23(uint64_t v0, uint64_t v1, uint64_t v2);
PRIVATE uint32_t apart_24(uint64_t v0, uint64_t v1, uint64_t v2, uint64_t v3);
PRIVATE void cross_gap_25(uint64_t v0, uint64_t v1);
PRIVATE void show_step_26(uint64_t v0);
PRIVATE void end_pauses_27(uint64_t v0);
PRIVATE uint64_t key_28(uint64_t v0, uint16_t v1);
PRIVATE void give_29(uint64_t v0, uint64_t v1, uint8_t v2);
PRIVATE void follow_30(uint64_t v0, _Bool v1);
PRIVATE uint64_t waiting_31(uint64_t v0, uint64_t v1, uint8_t v2);
PRIVATE struct fields_32_64 next_32(uint64_t v0, uint64_t v1, uint64_t v2, uint32_t v3);
PRIVATE void note_33(uint64_t v0, uint32_t v1);
PRIVATE uint64_t pop_34(uint64_t v0);
PRIVATE void push_35(uint64_t v0, uint64_t v1, uint8_t v2);
PRIVATE uint64_t entry_36(uint64_t v0, uint16_t v1);
PRIVATE _Bool has_room_37(uint64_t v0);
PRIVATE void visit_38(uint64_t v0, uint64_t v1, uint64_t v2, uint8_t v3);
PRIVATE void change_39(uint64_t v0, uint32_t v1, uint8_t v2, _Bool v3);
PRIVATE void end_burst_40(uint64_t v0, uint32_t v1);
PRIVATE struct fields_32_32 next_due_before_41(uint64_t v0, uint32_t v1);
PRIVATE void tell_42(uint64_t v0);
PRIVATE _Bool scan_key_43(uint64_t v0, uint64_t v1, _Bool v2);
PRIVATE void note_rest_44(uint64_t v0);
PRIVATE _Bool scan_rows_45(uint64_t v0, uint64_t v1, uint64_t v2);
PRIVATE uint32_t head_start_46(uint64_t v0, uint16_t v1, uint16_t v2);
PRIVATE _Bool is_left_over_47(uint64_t v0, uint16_t v1);
PRIVATE uint32_t partner_wait_48(uint64_t v0, uint16_t v1);
PRIVATE struct fields_16_16 end_chord_49(uint64_t v0);
PRIVATE void clock_50(uint64_t v0, uint64_t v1);
PRIVATE uint32_t record_entry_51(uint64_t v0, uint32_t v1, uint64_t v2);
PRIVATE uint32_t due_in_52(uint64_t v0, uint64_t v1);
PRIVATE struct fields_32_32 next_due_53(uint64_t v0, uint32_t v1);
PRIVATE uint32_t longest_step_54(uint64_t v0, uint32_t v1);
PRIVATE struct fields_64_32 feed_events_55(uint64_t v0, uint64_t v1, uint64_t v2);
PRIVATE struct fields_64_32 feed_keys_56(uint64_t v0, uint64_t v1, uint64_t v2, uint64_t v3, uint64_t v4);
PRIVATE void hold_until_57(uint64_t v0, uint64_t v1, uint32_t v2, uint64_t v3);
PRIVATE uint64_t longest_step_58(uint64_t v0, uint64_t v1);
PRIVATE void scan_59(uint64_t v0, _Bool v1, uint64_t v2);
PRIVATE void add_time_60(uint64_t v0, uint32_t v1);
PRIVATE void end_burst_61(uint64_t v0, uint32_t v1, uint64_t v2);
PRIVATE void change_62(uint64_t v0, uint64_t v1);
PRIVATE void go_down_or_up_63(uint64_t v0);
PRIVATE void judge_step_64(uint64_t v0, _Bool v1);
PRIVATE void settle_debt_65(uint64_t v0, _Bool v1);
PRIVATE void wear_doubt_66(uint64_t v0, _Bool v1);
PRIVATE void set_alarm_67(uint64_t v0, uint32_t v1);
PRIVATE uint64_t action_68(uint64_t v0, uint16_t v1);
PRIVATE uint32_t held_69(uint64_t v0, uint64_t v1);
PRIVATE uint16_t pass_70(uint64_t v0, uint32_t v1);
PRIVATE uint32_t pressed_for_71(uint64_t v0);
PRIVATE _Bool end_pause_72(uint64_t v0);
PRIVATE void leave_chord_73(uint64_t v0, _Bool v1, uint32_t v2);
PRIVATE void read_74(uint64_t v0, uint64_t v1, uint64_t v2, uint64_t v3);
PRIVATE _Bool reaches_75(uint64_t v0, uint32_t v1, uint64_t v2);
PRIVATE _Bool can_come_76(uint64_t v0, uint64_t v1, uint16_t v2, uint64_t v3);
PRIVATE _Bool has_chord_77(uint64_t v0, uint16_t v1, _Bool v2);
PRIVATE uint16_t partner_78(uint64_t v0, uint16_t v1, _Bool v2);

// <dwell_core::meter::Listening<dwell::array::Array<dwell_core::meter::active::Slot>, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#0}, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#1}>>::edge::<u32>
PRIVATE uint32_t edge_14(uint64_t v0, uint32_t v1, uint32_t v2, uint64_t v3) {
    _Bool v17_next, v22_next, v27_next, v37_next, v40_next, v138, v17, v150, v23, v22, v27, v37, v40;
    uint32_t v28_next, v45_next, v50_next, v72, v77, v104, v112, v115, v119, v122, v153, v154, v28, v180, v185, v196;
    uint32_t v197, v45, v50;
    uint64_t v5_next, v10_next, v13_next, v18_next, v19_next, v25_next, v33_next, v38_next, v57, v58, v59, v62, v67, v75, v78, v80;
    uint64_t v82, v86, v87, v89, v91, v92, v95, v97, v100, v102, v107, v6, v8, v12, v5, v10;
    uint64_t v124, v13, v18, v146, v147, v26, v19, v25, v167, v33, v38, v177, v183, v184, v199;
    uint8_t v41_next, v69, v136, v149, v163, v41, v188;
    union { uint8_t bytes[16]; uint64_t aligned; } v57_memory;
    v57 = (uintptr_t)&v57_memory;
    LOAD(64, v58, v0);
    LOAD(64, v59, v58);
    v45_next = 6ul;
    if ((_Bool)(v59 == 0ull)) goto b60;
    goto b61;
b60:
    STORE(64, v58, 0xffffffffffffffffull);
    v62 = v58 + 8ull;
    v67 = (_Bool)(v2 < 3ul) ? (uint64_t)((uint64_t)((uint64_t)(v2) << 8ull) + 0x300000000ull) : 0x300000001ull;
    v69 = (uint8_t)((uint64_t)(v67 >> 8ull));
    if ((_Bool)((v67) & 1)) goto b55;
    goto b29;
b55:
    LOAD(32, v72, AT(v58, 104));
    v50_next = (uint32_t)((_Bool)(v1 < v72) ? 3ul : 5ul);
    goto b51;
b29:
    v75 = (uint64_t)(v1);
    LOAD(32, v77, AT(v58, 104));
    LOAD(64, v78, AT(v58, 96));
    v80 = v78 + v75 * 136u;
    v28_next = 5ul;
    if ((_Bool)(v1 < v77)) goto b32;
    goto b56;
b32:
    LOAD(64, v82, AT(v58, 40));
    v28_next = 3ul;
    if ((_Bool)(v3 > v82)) goto b56;
    LOAD(64, v86, AT(v58, 56));
    v87 = (uint64_t)(v86 ^ v3);
    LOAD(64, v89, AT(v58, 72));
    LOAD(64, v91, AT(v58, 64));
    v92 = (uint64_t)(v87 - v89);
    v95 = (uint64_t)((uint64_t)((_Bool)((int64_t)v92 < (int64_t)0ull) ? v91 : 0ull) + v92);
    LOAD(64, v97, AT(v58, 48));
    v100 = (uint64_t)(v95 - (uint64_t)((_Bool)(v95 > v97) ? v91 : 0ull));
    STORE(64, v57, v87);
    STORE(64, AT(v57, 8), v100);
    v102 = v58 + 128ull;
    LOAD(32, v104, AT(v58, 144));
    v107 = (uint64_t)((int64_t)v100 < 0 ? 0u - v100 : v100);
    if ((_Bool)((_Bool)(v104 != 0ul) ? (_Bool)(v107 > (uint64_t)(v104)) : 0u)) goto b9;
    LOAD(64, v6, AT(v58, 80));
    v5_next = v6;
    v10_next = (uint64_t)(v100 + v6);
    goto b16;
b9:
    LOAD(32, v112, AT(v58, 108));
    LOAD(32, v115, AT(v58, 112));
    LOAD(64, v8, AT(v58, 80));
    v12 = (uint64_t)(v100 + v8);
    v5_next = v8;
    v10_next = v12;
    v13_next = v8;
    v17_next = 1u;
    v18_next = v12;
    if ((_Bool)((_Bool)(v112 != 0ul) ? 1u : (_Bool)(v115 != 0ul))) goto b20;
b16:
    v5 = v5_next;
    v10 = v10_next;
    LOAD(32, v119, v80);
    LOAD(32, v122, AT(v80, 4));
    LOAD(64, v124, AT(v80, 16));
    v13_next = v5;
    v17_next = 0u;
    v18_next = v10;
    if ((_Bool)((int64_t)(uint64_t)(v10 - (uint64_t)(v124 + (uint64_t)((uint32_t)((_Bool)(v119 == 2ul) ? v122 : 0ul)))) < (int64_t)0ull)) goto b130;
    goto b20;
b130:
    if ((_Bool)(v69 == 1u)) goto b132;
    LOAD(8, v136, AT(v80, 24));
    v138 = ((unsigned)(_Bool)(v69 != 0u) ^ (_Bool)((v136) & 1)) & 1;
    if ((_Bool)(v91 == 0ull)) goto b15;
    goto b14;
b132:
    if ((_Bool)(v91 == 0ull)) goto b30;
    goto b21;
b15:
    v13_next = v5;
    v17_next = 0u;
    v18_next = v10;
    if (v138) goto b30;
    goto b20;
b14:
    v13_next = v5;
    v17_next = 0u;
    v18_next = v10;
    if (v138) goto b31;
    goto b20;
b30:
    v28_next = 2ul;
    if ((_Bool)(((unsigned)(_Bool)(v69 == 0u) | (_Bool)(v104 == 0ul)) & 1)) goto b56;
    goto b21;
b31:
    v28_next = 2ul;
    if ((_Bool)(v69 == 0u)) goto b56;
    goto b21;
b20:
    v13 = v13_next;
    v17 = v17_next;
    v18 = v18_next;
    LOAD(64, v146, AT(v80, 16));
    v147 = (uint64_t)(v18 - v146);
    LOAD(8, v149, AT(v80, 24));
    v150 = (v149) & 1;
    LOAD(32, v153, (uint64_t)(v102 + (uint64_t)(v150 ? 0ull : 4ull)));
    LOAD(32, v154, v80);
    v26 = (_Bool)((_Bool)((_Bool)(v154 == 0ul) ? 1u : (_Bool)((int64_t)v147 < (int64_t)0ull)) ? 1u : (_Bool)(v147 < (uint64_t)(v153))) ? 0ull : 256ull;
    v23 = ((unsigned)(_Bool)(v69 == 0u) ^ v150) & 1;
    v19_next = v13;
    v22_next = v23;
    v25_next = v26;
    v27_next = 0u;
    if (v17) goto b36;
    goto b34;
b21:
    LOAD(8, v163, AT(v80, 24));
    v19_next = v5;
    v22_next = (_Bool)((v163) & 1);
    v25_next = 256ull;
    v27_next = 1u;
b34:
    v19 = v19_next;
    v22 = v22_next;
    v25 = v25_next;
    v27 = v27_next;
    STORE(64, AT(v58, 72), v87);
    STORE(64, AT(v58, 80), (uint64_t)(v100 + v19));
    v33_next = 0ull;
    v37_next = v22;
    v38_next = v25;
    v40_next = v27;
    goto b166;
b36:
    cross_gap_25(v62, v57);
    LOAD(64, v167, v58);
    v33_next = (uint64_t)(v167 + 1ull);
    v37_next = v23;
    v38_next = (uint64_t)(v26 | 1ull);
    v40_next = 0u;
    goto b166;
b56:
    v28 = v28_next;
    v50_next = v28;
    goto b51;
b166:
    v33 = v33_next;
    v37 = v37_next;
    v38 = v38_next;
    v40 = v40_next;
    STORE(64, v58, v33);
    if ((_Bool)((uint64_t)(v38 & 1ull) == 0ull)) goto b170;
    goto b42;
b170:
    if ((_Bool)((uint64_t)(v38 & 256ull) == 0ull)) goto b173;
    goto b174;
b42:
    visit_38(v0, 4ull, 0ull, 2u);
    v41_next = 3u;
    if (v37) goto b175;
    goto b48;
b173:
    if (v37) goto b175;
    goto b44;
b174:
    end_burst_40(v0, v1);
    goto b173;
b175:
    if (v40) goto b49;
    goto b53;
b44:
    v41_next = (uint8_t)((_Bool)(v69 == 2u) ? 3u : 0u);
b48:
    v41 = v41_next;
    change_39(v0, v1, v41, 0u);
    v45_next = 7ul;
    goto b61;
b53:
    LOAD(64, v177, v58);
    v45_next = 6ul;
    if ((_Bool)(v177 == 0ull)) goto b179;
    goto b61;
b49:
    change_39(v0, v1, 3u, 0u);
    end_burst_40(v0, v1);
    change_39(v0, v1, 2u, 0u);
    v45_next = 7ul;
    goto b61;
b179:
    STORE(64, v58, 0xffffffffffffffffull);
    LOAD(32, v180, AT(v58, 104));
    if ((_Bool)(v1 < v180)) goto b182;
    STORE(64, v58, 0ull);
    v45_next = 5ul;
    goto b61;
b182:
    LOAD(64, v183, AT(v58, 96));
    v184 = v183 + v75 * 136u;
    LOAD(32, v185, v184);
    LOAD(8, v188, AT(v58, 149));
    if ((_Bool)((_Bool)(v185 == 0ul) ? (_Bool)((v188) & 1) : 0u)) goto b191;
    goto b47;
b191:
    if (v69 == 0u) goto b193;
    if (v69 == 1u) goto b194;
    if (v69 == 2u) goto b47;
    UNREACHABLE;
b193:
    LOAD(32, v196, AT(v184, 124));
    v197 = (uint32_t)((uint32_t)(0u + v196 + 1ul) < v196 ? 0xfffffffful : (uint32_t)(0u + v196 + 1ul));
    STORE(32, AT(v184, 124), v197);
    goto b47;
b194:
    STORE(8, AT(v184, 61), 3u);
b47:
    LOAD(64, v199, v58);
    STORE(64, v58, (uint64_t)(v199 + 1ull));
    v45_next = 7ul;
b61:
    v45 = v45_next;
    return v45;
b51:
    v50 = v50_next;
    STORE(64, v58, 0ull);
    v45_next = v50;
    goto b61;
}

// dwell_core::search::step_back::<dwell_core::search::log::Event>
PRIVATE uint64_t step_back_15(uint64_t v0, uint64_t v1) {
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
PRIVATE uint64_t step_back_16(uint64_t v0, uint64_t v1) {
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

// dwell_core::search::portable::look::<dwell_core::search::log::SplitLog>
PRIVATE uint64_t look_17(uint64_t v0, uint64_t v1, uint64_t v2, uint64_t v3) {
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
PRIVATE uint64_t look_18(uint64_t v0, uint64_t v1, uint64_t v2, uint64_t v3, uint64_t v4) {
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
PRIVATE uint64_t skip_19(uint64_t v0, uint32_t v1, uint32_t v2) {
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
PRIVATE uint64_t skip_20(uint64_t v0, uint64_t v1, uint32_t v2, uint32_t v3) {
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
PRIVATE uint64_t climb_21(uint64_t v0, uint64_t v1) {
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
PRIVATE uint64_t climb_22(uint64_t v0, uint64_t v1) {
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
PRIVATE uint32_t apart_23(uint64_t v0, uint64_t v1, uint64_t v2) {
    _Bool v65, v111;
    uint32_t v16_next, v38_next, v43_next, v51_next, v81, v83, v87, v18, v16, v96, v17, v44, v39, v119, v120, v38;
    uint32_t v43, v51;
    uint64_t v4_next, v7_next, v9_next, v11_next, v13_next, v15_next, v19_next, v21_next, v25_next, v28_next, v23_next, v35_next, v37_next, v46_next, v47_next, v60;
    uint64_t v73, v85, v14, v4, v7, v9, v48, v11, v13, v15, v19, v95, v20, v100, v104, v5;
    uint64_t v8, v10, v21, v107, v108, v29, v25, v110, v113, v114, v26, v28, v121, v122, v23, v35;
    uint64_t v37, v124, v46, v47;
    union { uint8_t bytes[16]; uint64_t aligned; } v60_memory;
    v60 = (uintptr_t)&v60_memory;
    v51_next = 0xfffffffeul;
    if ((_Bool)((uint64_t)((uint64_t)(v0) & 3ull) == 0ull)) goto b56;
    goto b64;
b56:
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
    if ((_Bool)(v1 == 1ull)) goto b42;
    goto b6;
b36:
    v4 = v4_next;
    v7 = v7_next;
    v9 = v9_next;
    v35_next = v4;
    v37_next = v7;
    if ((_Bool)((int64_t)v9 < (int64_t)0ull)) goto b49;
    goto b42;
b49:
    v48 = step_back_15(v73, v1);
    v47_next = v48;
    goto b55;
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
    v29 = look_18(v73, v1, v21, v108, v60);
    v28_next = v29;
    if ((_Bool)(v29 < v108)) goto b50;
    goto b27;
b40:
    v25 = v25_next;
    LOAD(32, v44, AT(v60, 8));
    LOAD(32, v39, AT(v60, 12));
    v38_next = v39;
    v43_next = v44;
    v46_next = v25;
    goto b54;
b27:
    v110 = (uint64_t)(v29 + 0xffffffffffffffffull);
    v111 = v1 >= v110;
    v113 = v73 + v110 * 8u;
    v114 = v111 ? (uint64_t)(v1 - v110) : 0ull;
    LOAD(64, v26, v60);
    v25_next = v26;
    if ((_Bool)(((unsigned)(_Bool)(v29 < v1) & v111) & 1)) goto b117;
    goto b40;
b50:
    v28 = v28_next;
    v47_next = v28;
    goto b55;
b117:
    if ((_Bool)(v26 == v110)) goto b32;
    LOAD(32, v119, AT(v60, 8));
    LOAD(32, v120, AT(v60, 12));
    v121 = skip_20(v113, v114, v119, v120);
    v23_next = (uint64_t)(v85 - v121);
    goto b24;
b32:
    v122 = climb_21(v113, v114);
    v23_next = (uint64_t)(v1 - v122);
b24:
    v23 = v23_next;
    v21_next = v23;
    v25_next = v26;
    if ((_Bool)(v23 < v1)) goto b30;
    goto b40;
b42:
    v35 = v35_next;
    v37 = v37_next;
    v124 = v37 << 32ull | v37 >> (64 - 32ull);
    v38_next = (uint32_t)((uint32_t)((uint64_t)(v124 >> 32ull)) ^ 0xfffffffful);
    v43_next = (uint32_t)(v124);
    v46_next = v35;
b54:
    v38 = v38_next;
    v43 = v43_next;
    v46 = v46_next;
    STORE(64, v2, (uint64_t)(v43));
    STORE(64, AT(v2, 8), v46);
    STORE(32, AT(v2, 16), v38);
    STORE(32, AT(v2, 20), 0ul);
    v51_next = 0ul;
    goto b64;
b55:
    v47 = v47_next;
    STORE(64, AT(v2, 8), v47);
    v51_next = 0xfffffffcul;
b64:
    v51 = v51_next;
    return v51;
}

// dwell::solvers::by_length::apart::<(*const u32, *const u8), *mut dwell::solvers::dwell_longest, dwell::solvers::dwell_slowest_key::{closure#0}>
PRIVATE uint32_t apart_24(uint64_t v0, uint64_t v1, uint64_t v2, uint64_t v3) {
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
    v50 = step_back_16(v80, v2);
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
    v30 = look_17(v64, v21, v127, v65);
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
    v141 = skip_19(v63, v139, v140);
    v23_next = (uint64_t)(v121 - v141);
    goto b24;
b33:
    v142 = climb_22(v134, v133);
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
PRIVATE void cross_gap_25(uint64_t v0, uint64_t v1) {
    uint32_t v13, v20;
    uint64_t v3_next, v2, v10, v6, v16, v3, v4;
    uint8_t v23;
    LOAD(64, v2, v1);
    STORE(64, AT(v0, 64), v2);
    LOAD(64, v10, AT(v0, 72));
    LOAD(64, v6, AT(v0, 88));
    LOAD(32, v13, AT(v0, 96));
    v16 = v6 + (uint64_t)((uint64_t)(v13) * 136ull);
    v3_next = v6;
    if ((_Bool)(v13 == 0ul)) goto b18;
b19:
    v3 = v3_next;
    v4 = v3 + 136ull;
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
    goto b5;
b33:
    STORE(64, AT(v3, 16), v10);
b5:
    v3_next = v4;
    if ((_Bool)(v4 == v16)) goto b18;
    goto b19;
b18:
    return;
}

// <dwell_core::meter::inner::Inner<dwell::array::Array<dwell_core::meter::active::Slot>>>::show_step
PRIVATE void show_step_26(uint64_t v0) {
    _Bool v35;
    struct fields_32_64 v20;
    uint32_t v2_next, v17, v2, v21, v30;
    uint64_t v1, v8, v9, v15, v18, v28, v38, v39, v40, v41;
    uint8_t v11, v13, v33, v42;
    LOAD(64, v1, AT(v0, 108));
    LOAD(64, v8, AT(v0, 184));
    v9 = (uint64_t)(v8 > v1 ? v8 : v1);
    STORE(64, AT(v0, 108), v9);
    LOAD(8, v11, AT(v0, 192));
    LOAD(8, v13, AT(v0, 116));
    STORE(8, AT(v0, 116), (uint8_t)((unsigned)v13 | v11));
    v15 = v0 + 88ull;
    LOAD(32, v17, AT(v0, 96));
    LOAD(64, v18, AT(v0, 88));
    v2_next = 0ul;
b19:
    v2 = v2_next;
    v20 = next_32(v15, 0ull, 0ull, v2);
    v21 = v20.f0;
    if ((_Bool)((_Bool)((uint64_t)(v20.f1) != 0ull) ? (_Bool)(v21 < v17) : 0u)) goto b5;
    return;
b5:
    v28 = v18 + (uint64_t)(v21) * 136u;
    LOAD(32, v30, v28);
    LOAD(8, v33, AT(v28, 60));
    v35 = (_Bool)(v30 != 0ul) ? (_Bool)(v33 > 1u) : 0u;
    v38 = v28 + (uint64_t)(v35 ? 48ull : 36ull);
    LOAD(64, v39, v38);
    v40 = (uint64_t)(v8 > v39 ? v8 : v39);
    STORE(64, v38, v40);
    v41 = (uint64_t)(v28 + 28ull) + (uint64_t)(v35 ? 28ull : 16ull);
    LOAD(8, v42, v41);
    STORE(8, v41, (uint8_t)((unsigned)v42 | v11));
    v2_next = (uint32_t)(v21 + 1ul);
    goto b19;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::end_pauses
PRIVATE void end_pauses_27(uint64_t v0) {
    _Bool v13;
    uint16_t v2_next, v9, v2, v3;
    uint32_t v8;
    uint64_t v6, v12;
    (void)&v13;
    LOAD(64, v6, AT(v0, 8));
    LOAD(32, v8, AT(v6, 16));
    v9 = (uint16_t)(v8);
    v2_next = 0u;
    if ((_Bool)(v9 == 0u)) goto b11;
b4:
    v2 = v2_next;
    v3 = (uint16_t)((unsigned)v2 + 1u);
    v12 = key_28(v0, v2);
    v13 = end_pause_72(v12);
    v2_next = v3;
    if ((_Bool)(v3 < v9)) goto b4;
b11:
    return;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::key
PRIVATE uint64_t key_28(uint64_t v0, uint16_t v1) {
    uint32_t v8;
    uint64_t v4, v6, v13;
    LOAD(64, v4, AT(v0, 8));
    LOAD(64, v6, AT(v4, 8));
    LOAD(32, v8, AT(v4, 16));
    LOAD(64, v13, v0);
    return (uint64_t)((_Bool)(v8 > (uint32_t)(v1)) ? (uint64_t)(v6 + (uint64_t)(v1) * 36u) : v13);
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::give
PRIVATE void give_29(uint64_t v0, uint64_t v1, uint8_t v2) {
    uint16_t v17, v19, v20;
    uint32_t v21;
    uint64_t v8, v10, v15;
    uint8_t v24, v25;
    if ((_Bool)(v2 == 2u)) goto b6;
    LOAD(64, v8, AT(v0, 8));
    push_35(v8, v1, v2);
    goto b9;
b6:
    v10 = waiting_31(v0, v1, 2u);
    if ((_Bool)(v10 == 0ull)) goto b12;
    goto b13;
b12:
    LOAD(64, v15, AT(v0, 8));
    push_35(v15, v1, 2u);
    goto b9;
b13:
    LOAD(16, v17, AT(v10, 8));
    LOAD(16, v19, AT(v1, 8));
    v20 = (uint16_t)((uint16_t)(0u + v17 + v19) < v17 ? 0xffffu : (uint16_t)(0u + v17 + v19));
    STORE(16, AT(v10, 8), v20);
    LOAD(32, v21, v1);
    STORE(32, v10, v21);
    LOAD(8, v24, AT(v1, 11));
    LOAD(8, v25, AT(v10, 11));
    STORE(8, AT(v10, 11), (uint8_t)((unsigned)v25 | v24));
b9:
    return;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::follow
PRIVATE void follow_30(uint64_t v0, _Bool v1) {
    _Bool v3_next, v16_next, v34_next, v35_next, v55_next, v100_next, v113_next, v3, v16, v239, v256, v262, v264, v266, v270, v34;
    _Bool v35, v287, v55, v293, v301, v309, v324, v429, v469, v484, v100, v113, v524, v528, v538, v567;
    _Bool v658, v671;
    struct fields_16_16 v60_next, v63, v61, v60, v418;
    uint16_t v12_next, v15_next, v17_next, v25_next, v36_next, v40_next, v37_next, v51_next, v56_next, v71_next, v77_next, v86_next, v90_next, v171, v177, v12;
    uint16_t v15, v17, v14, v27, v26, v25, v36, v41, v40, v37, v51, v296, v298, v304, v56, v57;
    uint16_t v316, v321, v384, v71, v422, v424, v77, v431, v432, v91, v87, v86, v90, v463, v467, v468;
    uint16_t v475, v525, v563, v575, v584, v603, v606, v608, v609, v615, v636, v657, v664, v668;
    uint32_t v8_next, v10_next, v28_next, v38_next, v39_next, v92_next, v115_next, v129_next, v132_next, v231, v8, v241, v245, v251, v10, v273;
    uint32_t v29, v28, v38, v39, v46, v302, v307, v308, v329, v333, v342, v343, v346, v360, v362, v363;
    uint32_t v379, v380, v381, v382, v386, v427, v450, v471, v472, v97, v482, v94, v92, v500, v501, v517;
    uint32_t v522, v115, v530, v540, v131, v129, v593, v133, v596, v135, v599, v601, v132, v607, v610, v130;
    uint32_t v644, v645, v646;
    uint64_t v30_next, v75_next, v2, v167, v168, v169, v178, v182, v186, v204, v208, v236, v258, v267, v268, v275;
    uint64_t v30, v32, v278, v290, v76, v334, v338, v347, v348, v350, v353, v354, v355, v359, v75, v435;
    uint64_t v477, v491, v503, v520, v521, v529, v535, v594, v676;
    uint8_t v22_next, v65_next, v105_next, v119_next, v124_next, v137_next, v142_next, v143_next, v148_next, v150_next, v154_next, v157_next, v164_next, v172, v179, v183;
    uint8_t v187, v237, v259, v263, v271, v22, v280, v283, v292, v311, v325, v65, v340, v356, v364, v367;
    uint8_t v370, v373, v376, v390, v393, v394, v433, v436, v443, v445, v452, v453, v459, v479, v483, v485;
    uint8_t v488, v492, v496, v504, v510, v511, v105, v527, v536, v545, v549, v120, v122, v119, v146, v566;
    uint8_t v578, v124, v137, v142, v612, v143, v148, v149, v627, v628, v152, v150, v650, v154, v157, v164;
    uint8_t v682, v685;
    union { uint8_t bytes[12]; uint32_t aligned; } v2_memory, v168_memory;
    union { uint8_t bytes[20]; uint32_t aligned; } v167_memory;
    (void)&v301;
    (void)&v324;
    (void)&v671;
    (void)&v606;
    (void)&v608;
    v2 = (uintptr_t)&v2_memory;
    v167 = (uintptr_t)&v167_memory;
    v168 = (uintptr_t)&v168_memory;
    LOAD(64, v169, v0);
    LOAD(16, v171, AT(v169, 26));
    LOAD(8, v172, v169);
    v3_next = 0u;
    if ((_Bool)((uint8_t)((unsigned)v172 & 2u) == 0u)) goto b175;
    LOAD(16, v177, AT(v169, 24));
    v178 = key_28(v0, v177);
    LOAD(8, v179, v178);
    v3_next = 0u;
    if ((_Bool)((uint8_t)((unsigned)v179 & 1u) == 0u)) goto b175;
    v182 = key_28(v0, v171);
    LOAD(8, v183, v182);
    v3_next = (_Bool)((uint8_t)((unsigned)v183 & 1u) != 0u);
b175:
    v3 = v3_next;
    LOAD(64, v186, AT(v0, 16));
    scan_59(v169, v3, v186);
    LOAD(8, v187, v169);
    if ((_Bool)(((unsigned)v1 | (_Bool)((uint8_t)((unsigned)v187 & 96u) != 0u)) & 1)) goto b191;
    goto b192;
b191:
    LOAD(64, v204, AT(v0, 8));
    v208 = v169 + 40ull;
    goto b9;
b192:
    return;
b9:
    LOAD(32, v231, AT(v204, 16));
    v8_next = 0ul;
    v12_next = (uint16_t)((unsigned)(uint16_t)(v231) + 1u);
    v15_next = 0u;
    v16_next = 0u;
b18:
    v8 = v8_next;
    v12 = v12_next;
    v15 = v15_next;
    v16 = v16_next;
    v17_next = v12;
b233:
    v17 = v17_next;
    if ((_Bool)(v17 == 0u)) goto b235;
    v14 = (uint16_t)((unsigned)v17 + 0xffffu);
    v236 = key_28(v0, v14);
    LOAD(8, v237, v236);
    v239 = (uint8_t)((unsigned)v237 & 96u) != 0u;
    v10_next = 0ul;
    if (v239) goto b20;
    goto b11;
b20:
    LOAD(32, v241, AT(v236, 16));
    LOAD(32, v245, AT(v236, 12));
    LOAD(32, v251, AT(v236, 8));
    v10_next = (uint32_t)(v251 - (uint32_t)((_Bool)((uint8_t)((unsigned)v237 & 32u) == 0u) ? (uint32_t)((_Bool)((uint8_t)((unsigned)v237 & 2u) == 0u) ? v245 : 0ul) : v241));
b11:
    v10 = v10_next;
    v8_next = v10;
    v12_next = v14;
    v15_next = v14;
    v16_next = 1u;
    v17_next = v14;
    if ((_Bool)(v239 ? (_Bool)(v10 >= v8) : 0u)) goto b18;
    goto b233;
b235:
    if (v16) goto b254;
    goto b255;
b254:
    v256 = has_room_37(v204);
    if (v256) goto b257;
    goto b192;
b255:
    STORE(8, v204, 0u);
    goto b192;
b257:
    v258 = key_28(v0, v15);
    LOAD(8, v259, v258);
    v262 = (uint8_t)((unsigned)v259 & 32u) == 0u;
    if ((_Bool)((int8_t)v259 < (int8_t)0u)) goto b84;
    v77_next = v15;
    if (v262) goto b52;
    goto b89;
b84:
    v77_next = v15;
    if (v262) goto b83;
    goto b89;
b52:
    LOAD(8, v263, v204);
    v264 = (v263) & 1;
    v51_next = 0u;
    v55_next = 0u;
    if (v264) goto b265;
    v266 = is_left_over_47(v0, v15);
    LOAD(64, v267, AT(v169, 56));
    LOAD(64, v268, AT(v169, 64));
    v27 = (uint16_t)(v268);
    v22_next = 2u;
    v25_next = v27;
    v28_next = 0xfffffffful;
    if ((_Bool)(v27 == 0u)) goto b53;
    goto b31;
b53:
    v270 = has_chord_77(v208, v15, v266);
    v51_next = 0u;
    v55_next = 0u;
    if (v270) goto b54;
    goto b265;
b54:
    LOAD(8, v271, v169);
    v51_next = 0u;
    v55_next = 0u;
    if ((_Bool)((int8_t)v271 < (int8_t)0u)) goto b265;
    LOAD(32, v273, AT(v204, 16));
    v26 = (uint16_t)(v273);
    LOAD(32, v29, AT(v169, 48));
    v22_next = 1u;
    v25_next = v26;
    v28_next = v29;
    v51_next = 0u;
    v55_next = 0u;
    if ((_Bool)(v26 == 0u)) goto b265;
b31:
    v22 = v22_next;
    v25 = v25_next;
    v28 = v28_next;
    v275 = (uint64_t)(v25);
    v30_next = 0ull;
    v34_next = 0u;
    v36_next = 0u;
    v38_next = v28;
b44:
    v30 = v30_next;
    v34 = v34_next;
    v36 = v36_next;
    v38 = v38_next;
    v32 = (uint64_t)(v30 + 1ull);
    v40_next = (uint16_t)(v30);
    if ((_Bool)(v268 > v30)) goto b42;
    goto b50;
b42:
    v41 = partner_78((uint64_t)(v267 + v30 * 20u), v15, v266);
    v40_next = v41;
b50:
    v40 = v40_next;
    v278 = key_28(v0, v40);
    LOAD(8, v280, AT(v278, 20));
    v39_next = v38;
    v37_next = v36;
    v35_next = v34;
    if ((_Bool)((uint8_t)((unsigned)v280 & v22) == 0u)) goto b33;
    LOAD(8, v283, v278);
    v39_next = v38;
    v37_next = v36;
    v35_next = v34;
    if ((_Bool)((uint8_t)((unsigned)v283 & 64u) == 0u)) goto b49;
b33:
    v39 = v39_next;
    v37 = v37_next;
    v35 = v35_next;
    v30_next = v32;
    v34_next = v35;
    v36_next = v37;
    v38_next = v39;
    v51_next = v37;
    v55_next = v35;
    if ((_Bool)(v32 == v275)) goto b265;
    goto b44;
b49:
    v287 = is_left_over_47(v0, v40);
    v39_next = v38;
    v37_next = v36;
    v35_next = v34;
    if ((_Bool)(((unsigned)v266 ^ v287) & 1)) goto b33;
    v46 = head_start_46(v0, v40, v15);
    v39_next = v38;
    v37_next = v36;
    v35_next = v34;
    if ((_Bool)(v46 > v38)) goto b33;
    v39_next = v46;
    v37_next = v40;
    v35_next = 1u;
    goto b33;
b265:
    v51 = v51_next;
    v55 = v55_next;
    v290 = key_28(v0, v15);
    LOAD(8, v292, AT(v290, 22));
    v293 = v292 == 0u;
    if (v293) goto b294;
    goto b295;
b294:
    end_pauses_27(v0);
    LOAD(16, v296, AT(v169, 24));
    LOAD(16, v298, AT(v169, 26));
    if ((_Bool)((_Bool)(v15 == v296) ? 1u : (_Bool)(v15 == v298))) goto b59;
b295:
    v301 = end_pause_72(v169);
b59:
    LOAD(32, v302, AT(v204, 16));
    v304 = (uint16_t)((unsigned)(uint16_t)(v302) + 1u);
    v56_next = 0u;
    if ((_Bool)(v304 == 0u)) goto b66;
b306:
    v56 = v56_next;
    v57 = (uint16_t)((unsigned)v56 + 1u);
    v307 = head_start_46(v0, v56, v15);
    LOAD(32, v308, AT(v169, 48));
    v309 = v307 <= v308;
    v76 = key_28(v0, v56);
    LOAD(8, v311, AT(v76, 20));
    if (v293) goto b312;
    goto b313;
b66:
    v65_next = 15u;
    if (v55) goto b314;
    goto b315;
b314:
    LOAD(16, v316, AT(v169, 24));
    if ((_Bool)(v51 == v316)) goto b318;
    goto b319;
b318:
    STORE(32, AT(v169, 28), 0ul);
    goto b320;
b319:
    LOAD(16, v321, AT(v169, 26));
    if ((_Bool)(v51 == v321)) goto b320;
    v324 = end_pause_72(v169);
b320:
    LOAD(8, v325, v169);
    if ((_Bool)((uint8_t)((unsigned)v325 & 32u) == 0u)) goto b64;
    goto b62;
b64:
    v63 = end_chord_49(v0);
    v60_next = v63;
    goto b328;
b62:
    LOAD(32, v329, AT(v204, 16));
    v61 = (struct fields_16_16){1u, 0u}, v61.f1 = (uint16_t)(v329);
    v60_next = v61;
b328:
    v60 = v60_next;
    if ((_Bool)(((uint16_t)(v60.f0)) & 1)) goto b82;
    goto b67;
b315:
    v65 = v65_next;
    v333 = partner_wait_48(v0, v15);
    v334 = key_28(v0, v15);
    STORE(8, AT(v334, 20), v65);
    if (v264) goto b336;
    goto b337;
b67:
    v338 = key_28(v0, v51);
    LOAD(8, v340, AT(v338, 20));
    STORE(8, AT(v338, 20), (uint8_t)((unsigned)v340 | 128u));
    v342 = head_start_46(v0, v51, v15);
    STORE(16, AT(v169, 24), v51);
    STORE(16, AT(v169, 26), v15);
    LOAD(32, v343, AT(v169, 48));
    STORE(32, AT(v169, 28), (uint32_t)((_Bool)(v342 > v343) ? v342 : 0ul));
    STORE(8, AT(v169, 20), 141u);
    LOAD(32, v346, AT(v204, 16));
    v347 = (uint64_t)(v346);
    v348 = (uint64_t)(v51);
    v350 = (uint64_t)(v15);
    v65_next = 143u;
    if ((_Bool)(((unsigned)(_Bool)(v348 >= v347) | (_Bool)(v350 >= v347)) & 1)) goto b315;
    LOAD(64, v353, AT(v204, 8));
    v354 = v353 + v350 * 36u;
    v355 = v353 + v348 * 36u;
    LOAD(8, v356, v355);
    v359 = (_Bool)((uint8_t)((unsigned)v356 & 6u) == 2u) ? v354 : v355;
    v360 = pressed_for_71(v359);
    LOAD(32, v362, AT(v359, 8));
    v363 = (uint32_t)(v360 - v362);
    LOAD(8, v364, v169);
    LOAD(8, v367, AT(v169, 1));
    LOAD(8, v370, v359);
    LOAD(8, v373, AT(v355, 1));
    LOAD(8, v376, AT(v354, 1));
    v379 = pressed_for_71(v355);
    v380 = pressed_for_71(v354);
    v381 = (uint32_t)(v380 < v379 ? v380 : v379);
    v382 = (uint32_t)(v381 > v363 ? 0u + v381 - v363 : 0);
    LOAD(16, v384, AT(v359, 2));
    LOAD(32, v386, AT(v359, 4));
    STORE(8, AT(v169, 1), (uint8_t)((unsigned)(uint8_t)((unsigned)(uint8_t)((unsigned)v373 & 7u) | (uint8_t)((_Bool)((uint8_t)((unsigned)v364 & 16u) == 0u) ? 0u : (uint8_t)((unsigned)v367 & 7u))) | v376));
    STORE(16, AT(v169, 2), v384);
    STORE(32, AT(v169, 4), v386);
    STORE(32, AT(v169, 8), v382);
    STORE(32, AT(v169, 16), 0ul);
    STORE(8, v169, (uint8_t)((unsigned)(uint8_t)((unsigned)v370 & 13u) | 162u));
    v65_next = 143u;
    if ((_Bool)((uint8_t)((unsigned)v370 & 1u) == 0u)) goto b315;
    LOAD(8, v390, v354);
    v65_next = 143u;
    if ((_Bool)((uint8_t)((unsigned)v390 & 1u) == 0u)) goto b70;
    goto b315;
b70:
    change_62(v169, v186);
    v65_next = 143u;
    goto b315;
b337:
    LOAD(8, v393, v334);
    v394 = (uint8_t)((unsigned)v393 ^ 128u);
    STORE(8, v334, (uint8_t)((_Bool)(((unsigned)(_Bool)((int8_t)v393 > (int8_t)255u) ^ (_Bool)((uint8_t)((unsigned)v393 & 2u) != 0u)) & 1) ? v394 : (uint8_t)((unsigned)v394 & 191u)));
    set_alarm_67(v334, v333);
b401:
    goto b9;
b336:
    STORE(8, AT(v334, 22), 0u);
    STORE(8, AT(v334, 20), (uint8_t)((unsigned)v65 & 136u));
    goto b337;
b313:
    if ((_Bool)((uint8_t)((unsigned)v311 & 136u) == 8u)) goto b72;
    goto b58;
b312:
    if (v309) goto b74;
    goto b73;
b72:
    v71_next = v56;
    v75_next = v76;
    if ((_Bool)((_Bool)(v309 ? v55 : 0u) ? (_Bool)(v51 == v56) : 0u)) goto b58;
b78:
    v71 = v71_next;
    v75 = v75_next;
    set_alarm_67(v75, 0ul);
    v77_next = v71;
    goto b89;
b73:
    STORE(8, AT(v76, 20), (uint8_t)((unsigned)v311 | 64u));
    v71_next = v56;
    v75_next = v76;
    if ((_Bool)((uint8_t)((unsigned)v311 & 136u) == 8u)) goto b78;
    goto b58;
b74:
    v71_next = v56;
    v75_next = v76;
    if ((_Bool)((_Bool)((uint8_t)((unsigned)v311 & 136u) != 8u) ? 1u : (_Bool)(v55 ? (_Bool)(v51 == v56) : 0u))) goto b58;
    goto b78;
b58:
    v56_next = v57;
    if ((_Bool)(v57 < v304)) goto b306;
    goto b66;
b82:
    v77_next = (uint16_t)(v60.f1);
    goto b89;
b80:
    v418 = end_chord_49(v0);
    v77_next = (uint16_t)((_Bool)(((uint16_t)(v418.f0)) & 1) ? (uint16_t)(v418.f1) : v15);
    goto b89;
b83:
    LOAD(16, v422, AT(v169, 24));
    LOAD(16, v424, AT(v169, 26));
    v77_next = v15;
    if ((_Bool)((_Bool)(v15 == v422) ? 1u : (_Bool)(v15 == v424))) goto b80;
b89:
    v77 = v77_next;
    LOAD(32, v427, AT(v204, 16));
    v429 = v77 == (uint16_t)(v427);
    v86_next = v77;
    v90_next = v77;
    if (v429) goto b88;
    goto b430;
b88:
    LOAD(16, v431, AT(v169, 24));
    LOAD(16, v432, AT(v169, 26));
    v91 = (uint16_t)(v432 < v431 ? v432 : v431);
    v87 = (uint16_t)(v432 > v431 ? v432 : v431);
    v86_next = v87;
    v90_next = v91;
b430:
    v86 = v86_next;
    v90 = v90_next;
    LOAD(8, v433, v204);
    v435 = key_28(v0, v77);
    LOAD(8, v436, v435);
    if ((_Bool)((_Bool)((v433) & 1) ? (_Bool)((uint8_t)((unsigned)v436 & 64u) != 0u) : 0u)) goto b440;
b441:
    LOAD(8, v443, AT(v435, 20));
    LOAD(8, v445, AT(v435, 22));
    LOAD(32, v450, (uint64_t)(v435 + (uint64_t)((_Bool)((uint8_t)((unsigned)v436 & 66u) == 2u) ? 8ull : 12ull)));
    LOAD(8, v452, AT(v435, 1));
    v453 = (uint8_t)((unsigned)v452 & 7u);
    STORE(32, v168, v450);
    STORE(16, AT(v168, 4), v90);
    STORE(16, AT(v168, 6), v86);
    STORE(16, AT(v168, 8), 1u);
    STORE(8, AT(v168, 10), v445);
    STORE(8, AT(v168, 11), v453);
    read_74(v167, v208, v168, v186);
    if ((_Bool)(((unsigned)v429 & (_Bool)((int8_t)v443 < (int8_t)0u)) & 1)) goto b93;
    goto b456;
b440:
    STORE(8, AT(v435, 22), 0u);
    LOAD(8, v459, AT(v435, 20));
    STORE(8, AT(v435, 20), (uint8_t)((unsigned)v459 & 248u));
    goto b441;
b456:
    LOAD(16, v463, AT(v167, 6));
    if ((_Bool)((_Bool)((uint8_t)((unsigned)v443 & 136u) != 8u) ? 1u : (_Bool)(v463 == 0u))) goto b118;
    goto b466;
b93:
    LOAD(16, v467, AT(v169, 24));
    LOAD(16, v468, AT(v169, 26));
    v469 = is_left_over_47(v0, v467);
    v92_next = 0xfffffffful;
    if (v469) goto b470;
    LOAD(32, v471, AT(v169, 28));
    LOAD(32, v472, AT(v169, 52));
    v97 = (_Bool)(v472 == 0ul) ? 0xfffffffful : v472;
    v92_next = 1ul;
    if ((_Bool)(v471 == 0ul)) goto b470;
    LOAD(16, v475, v167);
    v92_next = v97;
    if ((_Bool)(v475 == 0u)) goto b470;
    v477 = key_28(v0, v467);
    LOAD(8, v479, AT(v477, 20));
    v92_next = v97;
    if ((_Bool)((uint8_t)((unsigned)v479 & 16u) == 0u)) goto b95;
    goto b470;
b95:
    v482 = (uint32_t)((uint32_t)(0u + v471 + v471) < v471 ? 0xfffffffful : (uint32_t)(0u + v471 + v471));
    v94 = (uint32_t)(v482 < v97 ? v482 : v97);
    v92_next = v94;
b470:
    v92 = v92_next;
    LOAD(8, v483, AT(v167, 10));
    v484 = (v483) & 1;
    if (v484) goto b101;
    LOAD(8, v485, AT(v167, 11));
    v100_next = (_Bool)((v485) & 1);
    goto b486;
b101:
    LOAD(8, v488, AT(v167, 11));
    v100_next = 1u;
    if ((_Bool)((_Bool)(v450 >= v92) ? 1u : (_Bool)((v488) & 1))) goto b486;
    goto b102;
b486:
    v100 = v100_next;
    v491 = key_28(v0, v468);
    LOAD(8, v492, v491);
    if ((_Bool)((uint8_t)((unsigned)v492 & 6u) == 2u)) goto b112;
    goto b495;
b102:
    LOAD(8, v496, v169);
    v100_next = 0u;
    if ((_Bool)((uint8_t)((unsigned)v496 & 32u) == 0u)) goto b486;
    LOAD(32, v500, AT(v167, 16));
    v501 = (uint32_t)(v500 < v92 ? v500 : v92);
    set_alarm_67(v169, v501);
    goto b502;
b495:
    v503 = key_28(v0, v467);
    LOAD(8, v504, v503);
    if ((_Bool)((uint8_t)((unsigned)v504 & 1u) == 0u)) goto b507;
    goto b508;
b112:
    v105_next = 0u;
    v113_next = 1u;
    if (v100) goto b109;
    goto b509;
b508:
    if (v100) goto b109;
    goto b111;
b507:
    if (v100) goto b109;
    goto b110;
b111:
    v105_next = 0u;
    v113_next = 1u;
    if (v469) goto b509;
    goto b107;
b109:
    LOAD(8, v510, AT(v169, 20));
    v105_next = (uint8_t)((unsigned)v510 & 127u);
    v113_next = 0u;
    goto b509;
b107:
    LOAD(8, v511, AT(v169, 20));
    v105_next = (uint8_t)(v484 ? (uint8_t)((unsigned)v511 & 127u) : 0u);
    v113_next = (_Bool)(v484 ? 0u : 1u);
    goto b509;
b110:
    LOAD(32, v517, (uint64_t)(v491 + (uint64_t)((_Bool)((uint8_t)((unsigned)v492 & 66u) == 2u) ? 8ull : 12ull)));
    v105_next = 0u;
    v113_next = 1u;
    if ((_Bool)(((unsigned)v469 | (_Bool)(v517 > v450)) & 1)) goto b509;
    goto b107;
b509:
    v105 = v105_next;
    v113 = v113_next;
    STORE(8, AT(v169, 20), v105);
    v520 = key_28(v0, v467);
    leave_chord_73(v520, v113, 0ul);
    v521 = key_28(v0, v468);
    v522 = (uint32_t)((uint32_t)(0u + v450 + 1ul) < v450 ? 0xfffffffful : (uint32_t)(0u + v450 + 1ul));
    leave_chord_73(v521, v113, v522);
    goto b502;
b118:
    v115_next = 1ul;
    if (v429) goto b117;
    goto b523;
b466:
    v524 = end_pause_72(v169);
    if (v524) goto b502;
    goto b118;
b117:
    LOAD(16, v525, AT(v186, 10));
    v115_next = (uint32_t)((uint32_t)(v525) + 1ul);
b523:
    v115 = v115_next;
    LOAD(8, v527, AT(v186, 8));
    v528 = (v527) & 1;
    LOAD(64, v529, AT(v204, 8));
    LOAD(32, v530, AT(v204, 16));
    v535 = (_Bool)(v530 > (uint32_t)(v77)) ? (uint64_t)(v529 + (uint64_t)(v77) * 36u) : v169;
    LOAD(8, v536, v535);
    v538 = (uint8_t)((unsigned)v536 & 32u) == 0u;
    LOAD(32, v540, AT(v535, 12));
    if ((_Bool)((int8_t)v536 < (int8_t)0u)) goto b542;
    STORE(8, v535, (uint8_t)((unsigned)v536 & 79u));
    LOAD(8, v545, AT(v535, 22));
    STORE(8, AT(v535, 22), 0u);
    STORE(16, AT(v168, 8), (uint16_t)(v545));
    STORE(32, v168, v540);
    v157_next = 0u;
    if ((_Bool)(v545 == 0u)) goto b502;
    goto b166;
b542:
    LOAD(8, v549, AT(v535, 22));
    LOAD(8, v120, AT(v535, 20));
    if ((_Bool)((_Bool)(v549 != 0u) ? (_Bool)((uint8_t)((unsigned)v120 & 5u) == 0u) : 0u)) goto b158;
    if ((_Bool)((int8_t)v120 > (int8_t)255u)) goto b121;
    goto b557;
b158:
    STORE(8, AT(v535, 22), 0u);
    STORE(16, AT(v168, 8), (uint16_t)(v549));
    STORE(32, v168, v540);
    v157_next = 0u;
    goto b166;
b121:
    v119_next = v120;
    if ((_Bool)((uint8_t)((unsigned)v120 & 8u) == 0u)) goto b561;
    goto b123;
b557:
    STORE(8, v535, (uint8_t)((unsigned)v536 & 207u));
    goto b502;
b123:
    v122 = (uint8_t)((unsigned)v120 & 119u);
    STORE(8, AT(v535, 20), v122);
    LOAD(16, v563, AT(v167, 6));
    v119_next = v122;
    if ((_Bool)(v563 == 0u)) goto b561;
    goto b159;
b561:
    v119 = v119_next;
    v146 = (uint8_t)((unsigned)v119 & 1u);
    LOAD(8, v566, AT(v167, 11));
    v567 = (v566) & 1;
    if ((_Bool)((_Bool)(v146 != 0u) ? v567 : 0u)) goto b569;
    goto b570;
b159:
    STORE(8, AT(v535, 20), (uint8_t)((unsigned)v122 | 16u));
    STORE(32, v168, 0ul);
    v157_next = 3u;
    goto b166;
b570:
    if (v538) goto b147;
    goto b128;
b569:
    if ((_Bool)(v549 == 0u)) goto b573;
    goto b574;
b573:
    LOAD(16, v575, AT(v167, 2));
    if ((_Bool)(v575 == 0u)) goto b570;
    goto b577;
b574:
    LOAD(8, v578, AT(v167, 12));
    if ((_Bool)((v578) & 1)) goto b580;
    goto b162;
b577:
    if (v538) goto b160;
    goto b581;
b128:
    LOAD(32, v131, AT(v167, 16));
    STORE(16, AT(v168, 8), 0u);
    v124_next = 6u;
    v129_next = v131;
    if ((_Bool)((uint8_t)((unsigned)v119 & 4u) == 0u)) goto b155;
    LOAD(16, v584, AT(v167, 4));
    v124_next = 6u;
    v129_next = v131;
    if ((_Bool)(v584 == 0u)) goto b155;
    goto b586;
b155:
    v124 = v124_next;
    v129 = v129_next;
    set_alarm_67(v535, v129);
    v154_next = v124;
    if ((_Bool)(v129 == 0xfffffffful)) goto b139;
    goto b161;
b586:
    if ((_Bool)(((unsigned)(_Bool)((uint8_t)((unsigned)v536 & 6u) == 2u) | v528) & 1)) goto b591;
    goto b141;
b591:
    LOAD(32, v593, AT(v535, 16));
    v594 = action_68(v208, v584);
    if ((_Bool)(v594 == 0ull)) goto b134;
    goto b136;
b134:
    LOAD(32, v133, AT(v169, 52));
    LOAD(32, v596, AT(v169, 44));
    STORE(32, v2, v133);
    STORE(32, AT(v2, 4), v596);
    STORE(32, AT(v2, 8), 0ul);
    v132_next = v133;
    goto b597;
b136:
    v135 = held_69(v208, v594);
    LOAD(32, v599, AT(v594, 12));
    LOAD(32, v601, AT(v594, 16));
    STORE(32, v2, v135);
    STORE(32, AT(v2, 4), v599);
    STORE(32, AT(v2, 8), v601);
    LOAD(16, v603, AT(v594, 4));
    v132_next = v135;
    if ((_Bool)((uint8_t)(v603) == 3u)) goto b126;
b597:
    v132 = v132_next;
    v606 = pass_70(v2, v132);
b126:
    v607 = (uint32_t)(v593 > 1ul ? 0u + v593 - 1ul : 0);
    v608 = pass_70(v2, v607);
    v609 = pass_70(v2, v450);
    STORE(16, AT(v168, 8), v609);
    LOAD(32, v610, v2);
    v130 = (uint32_t)(v610 < v131 ? v610 : v131);
    v124_next = (uint8_t)((_Bool)(v609 == 0u) ? 6u : 2u);
    v129_next = v130;
    goto b155;
b141:
    v137_next = (uint8_t)((unsigned)v536 & 223u);
    v142_next = 6u;
b156:
    v137 = v137_next;
    v142 = v142_next;
    STORE(8, v535, v137);
    v154_next = v142;
    goto b161;
b139:
    LOAD(8, v612, v535);
    v137_next = (uint8_t)((unsigned)v612 & 207u);
    v142_next = v124;
    goto b156;
b147:
    LOAD(16, v615, AT(v167, 8));
    v143_next = v146;
    v148_next = v119;
    if ((_Bool)((_Bool)((uint8_t)((unsigned)v119 & 4u) == 0u) ? 1u : (_Bool)(v615 == 0u))) goto b618;
    goto b145;
b618:
    v143 = v143_next;
    v148 = v148_next;
    if ((_Bool)((_Bool)(v143 == 0u) ? 1u : v567)) goto b151;
    goto b621;
b145:
    v149 = (uint8_t)((unsigned)v119 | 16u);
    STORE(8, AT(v535, 20), v149);
    v143_next = (uint8_t)((unsigned)v119 & 1u);
    v148_next = v149;
    goto b618;
b151:
    STORE(8, AT(v535, 22), 0u);
    STORE(8, v535, (uint8_t)((unsigned)v536 & (uint8_t)((_Bool)((uint8_t)((unsigned)v536 & 2u) == 0u) ? 63u : 127u)));
    v150_next = v148;
    goto b626;
b621:
    v627 = (uint8_t)((uint8_t)(0u + v549 + 1u) < v549 ? 255u : (uint8_t)(0u + v549 + 1u));
    STORE(8, AT(v535, 22), v627);
    LOAD(8, v628, AT(v167, 14));
    if ((_Bool)(((unsigned)(_Bool)((uint8_t)((unsigned)v148 & 64u) == 0u) & (_Bool)((v628) & 1)) & 1)) goto b153;
    STORE(8, AT(v535, 20), (uint8_t)((unsigned)v148 & 250u));
    LOAD(16, v636, v167);
    if ((_Bool)((_Bool)(v627 != 1u) ? 1u : (_Bool)(v636 == 0u))) goto b502;
    goto b639;
b153:
    STORE(8, v535, (uint8_t)((unsigned)v536 & (uint8_t)((_Bool)((uint8_t)((unsigned)v536 & 2u) == 0u) ? 63u : 127u)));
    LOAD(32, v644, AT(v169, 40));
    v645 = (uint32_t)((uint32_t)(0u + v644 + v115) < v644 ? 0xfffffffful : (uint32_t)(0u + v644 + v115));
    v646 = (uint32_t)((uint32_t)(0u + v540 + v645) < v540 ? 0xfffffffful : (uint32_t)(0u + v540 + v645));
    set_alarm_67(v535, v646);
    LOAD(8, v152, AT(v535, 20));
    v150_next = v152;
b626:
    v150 = v150_next;
    STORE(8, AT(v535, 20), (uint8_t)((unsigned)v150 & 32u));
    if ((_Bool)((uint8_t)((unsigned)v150 & 16u) == 0u)) goto b502;
    goto b165;
b581:
    LOAD(8, v650, AT(v167, 13));
    if ((_Bool)((v650) & 1)) goto b128;
b160:
    STORE(8, AT(v535, 20), (uint8_t)((unsigned)v119 & 126u));
    v157_next = 1u;
    goto b166;
b162:
    STORE(8, AT(v535, 22), 0u);
    STORE(16, AT(v168, 8), (uint16_t)(v549));
    STORE(32, v168, (uint32_t)((_Bool)((uint8_t)((unsigned)v536 & 64u) == 0u) ? v540 : 0ul));
    v157_next = 0u;
    goto b166;
b580:
    LOAD(16, v657, AT(v167, 2));
    v658 = v657 == 0u;
    if (v538) goto b659;
    if (v658) goto b128;
    goto b581;
b659:
    if (v658) goto b162;
    goto b160;
b161:
    v154 = v154_next;
    v157_next = v154;
    if ((_Bool)(v154 > 5u)) goto b502;
b166:
    v157 = v157_next;
    LOAD(16, v664, (uint64_t)(v167 + (uint64_t)(v157) * 2u));
    v164_next = v157;
    if ((_Bool)(v664 == 0u)) goto b502;
    goto b666;
b165:
    LOAD(16, v668, (uint64_t)(v167 + 4ull * 2u));
    v164_next = 4u;
    if ((_Bool)(v668 == 0u)) goto b670;
    goto b666;
b639:
    end_pauses_27(v0);
    v671 = end_pause_72(v169);
    goto b502;
b666:
    v164 = v164_next;
    if ((_Bool)((uint8_t)((unsigned)v443 & 32u) == 0u)) goto b674;
    goto b675;
b670:
    v676 = waiting_31(v0, v168, 3u);
    if ((_Bool)(v676 == 0ull)) goto b502;
    STORE(16, AT(v676, 8), 0u);
    goto b502;
b674:
    STORE(8, AT(v168, 11), (uint8_t)((unsigned)v453 | 8u));
    LOAD(8, v682, AT(v535, 21));
    STORE(8, AT(v535, 21), (uint8_t)((unsigned)v682 | 4u));
b675:
    LOAD(8, v685, AT(v535, 20));
    STORE(8, AT(v535, 20), (uint8_t)((unsigned)v685 | 32u));
    give_29(v0, v168, v164);
b502:
    goto b401;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::waiting
PRIVATE uint64_t waiting_31(uint64_t v0, uint64_t v1, uint8_t v2) {
    uint16_t v4_next, v5, v20, v22, v4, v7, v25, v29;
    uint64_t v9_next, v15, v11, v9;
    uint8_t v32;
    LOAD(64, v15, AT(v0, 8));
    LOAD(16, v5, AT(v15, 4));
    v9_next = 0ull;
    if ((_Bool)(v5 == 0u)) goto b18;
    LOAD(16, v20, AT(v1, 4));
    LOAD(16, v22, AT(v1, 6));
    v4_next = v5;
b23:
    v4 = v4_next;
    v7 = (uint16_t)((unsigned)v4 + 0xffffu);
    v11 = entry_36(v15, v7);
    LOAD(16, v25, AT(v11, 4));
    if ((_Bool)(v25 == v20)) goto b27;
    goto b13;
b27:
    LOAD(16, v29, AT(v11, 6));
    if ((_Bool)(v29 == v22)) goto b12;
    goto b13;
b12:
    LOAD(8, v32, AT(v11, 11));
    v9_next = v11;
    if ((_Bool)((uint8_t)((unsigned)v32 >> 4u) == v2)) goto b18;
    v9_next = 0ull;
    if ((_Bool)(((unsigned)(_Bool)((uint8_t)((unsigned)v32 & 8u) != 0u) | (_Bool)(v7 == 0u)) & 1)) goto b18;
    goto b8;
b18:
    v9 = v9_next;
    return v9;
b13:
    v9_next = 0ull;
    if ((_Bool)(v7 == 0u)) goto b18;
b8:
    v4_next = v7;
    goto b23;
}

// <dwell_core::meter::active::Keys<dwell::array::Array<dwell_core::meter::active::Slot>>>::next
PRIVATE struct fields_32_64 next_32(uint64_t v0, uint64_t v1, uint64_t v2, uint32_t v3) {
    _Bool v38;
    struct fields_32_64 v55, v56;
    uint32_t v10_next, v15_next, v21_next, v29_next, v33, v10, v16, v42, v45, v15, v22, v21, v50, v30, v29;
    uint64_t v5_next, v12_next, v24_next, v25_next, v13, v31, v34, v6, v5, v12, v39, v24, v14, v8, v25;
    v13 = (uint64_t)((uint32_t)(v3 >> 5ul));
    LOAD(64, v31, v0);
    LOAD(32, v33, AT(v0, 8));
    v34 = (uint64_t)(v33);
    v6 = (uint64_t)(v13 << 5ull);
    v25_next = 0ull;
    v29_next = 0ul;
    if ((_Bool)(v6 < v34)) goto b7;
    goto b36;
b7:
    v38 = v1 == 0ull;
    v5_next = v6;
    v10_next = (uint32_t)(0xfffffffful << ((uint32_t)(v3 & 31ul) & 31ul));
    v12_next = v13;
b17:
    v5 = v5_next;
    v10 = v10_next;
    v12 = v12_next;
    v39 = v31 + v5 * 136u;
    LOAD(32, v16, AT(v39, 128));
    LOAD(32, v42, AT(v39, 132));
    v15_next = v16;
    if (v38) goto b23;
    v15_next = 0ul;
    if ((_Bool)(v12 < v2)) goto b19;
    goto b23;
b19:
    LOAD(32, v45, (uint64_t)(v1 + v12 * 4u));
    v15_next = (uint32_t)(v45 ^ v16);
b23:
    v15 = v15_next;
    v22 = (uint32_t)((uint32_t)(v15 | v42) & v10);
    v21_next = v22;
    v24_next = v12;
    if ((_Bool)(v22 == 0ul)) goto b9;
    v21 = v21_next;
    v24 = v24_next;
    v50 = (uint32_t)(trailing_zeros(v21));
    v30 = (uint32_t)(v50 | (uint32_t)((uint32_t)(v24) << 5ul));
    v25_next = (uint64_t)((_Bool)(v30 < v33) ? (uint64_t)(v31 + (uint64_t)(v30) * 136u) : 0ull);
    v29_next = v30;
    goto b36;
b9:
    v14 = (uint64_t)(v12 + 1ull);
    v8 = (uint64_t)(v14 << 5ull);
    v5_next = v8;
    v10_next = 0xfffffffful;
    v12_next = v14;
    v25_next = 0ull;
    v29_next = 0ul;
    if ((_Bool)(v8 < v34)) goto b17;
b36:
    v25 = v25_next;
    v29 = v29_next;
    v55 = (struct fields_32_64){0}, v55.f0 = v29;
    v56 = v55, v56.f1 = v25;
    return v56;
}

// <dwell_core::meter::active::Keys<dwell::array::Array<dwell_core::meter::active::Slot>>>::note
PRIVATE void note_33(uint64_t v0, uint32_t v1) {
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

// <dwell_core::keypad::queue::Queue<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::pop
PRIVATE uint64_t pop_34(uint64_t v0) {
    uint16_t v6, v13, v15;
    uint32_t v11;
    uint64_t v2_next, v3, v2;
    LOAD(16, v6, AT(v0, 4));
    v2_next = 0ull;
    if ((_Bool)(v6 == 0u)) goto b8;
    STORE(16, AT(v0, 4), (uint16_t)((unsigned)v6 + 0xffffu));
    LOAD(32, v11, AT(v0, 16));
    v13 = (uint16_t)((unsigned)(uint16_t)(v11) + 11u);
    LOAD(16, v15, AT(v0, 2));
    STORE(16, AT(v0, 2), (uint16_t)((_Bool)(v15 == v13) ? 0u : (uint16_t)((unsigned)v15 + 1u)));
    v3 = entry_36(v0, v13);
    v2_next = v3;
b8:
    v2 = v2_next;
    return v2;
}

// <dwell_core::keypad::queue::Queue<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::push
PRIVATE void push_35(uint64_t v0, uint64_t v1, uint8_t v2) {
    uint16_t v14, v16, v18, v22, v29;
    uint32_t v12;
    uint64_t v23;
    uint8_t v3, v7, v20;
    LOAD(8, v3, v0);
    LOAD(8, v7, AT(v1, 11));
    LOAD(32, v12, v1);
    LOAD(16, v14, AT(v1, 4));
    LOAD(16, v16, AT(v1, 6));
    LOAD(16, v18, AT(v1, 8));
    LOAD(8, v20, AT(v1, 10));
    LOAD(16, v22, AT(v0, 4));
    v23 = entry_36(v0, v22);
    STORE(32, v23, v12);
    STORE(16, AT(v23, 4), v14);
    STORE(16, AT(v23, 6), v16);
    STORE(16, AT(v23, 8), v18);
    STORE(8, AT(v23, 10), v20);
    STORE(8, AT(v23, 11), (uint8_t)((unsigned)(uint8_t)((unsigned)(uint8_t)((unsigned)v3 << 1u) | (uint8_t)((unsigned)v7 & 15u)) | (uint8_t)((unsigned)v2 << 4u)));
    LOAD(16, v29, AT(v0, 4));
    STORE(16, AT(v0, 4), (uint16_t)((unsigned)v29 + 1u));
    return;
}

// <dwell_core::keypad::queue::Queue<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::entry
PRIVATE uint64_t entry_36(uint64_t v0, uint16_t v1) {
    _Bool v19;
    uint16_t v9;
    uint32_t v6;
    uint64_t v5, v7, v12, v13, v16, v17, v18;
    LOAD(64, v5, AT(v0, 8));
    LOAD(32, v6, AT(v0, 16));
    v7 = (uint64_t)(v6);
    LOAD(16, v9, AT(v0, 2));
    v12 = (uint64_t)((uint64_t)(v9) + (uint64_t)(v1));
    v13 = (uint64_t)(v7 + 12ull);
    v16 = (uint64_t)(v12 - (uint64_t)((_Bool)(v12 < v13) ? 0ull : v13));
    v17 = (uint64_t)(v16 - v7);
    v18 = (uint64_t)(v17 < 11ull ? v17 : 11ull);
    v19 = v16 < v7;
    return (uint64_t)(v19 ? (uint64_t)((uint64_t)(v19 ? (uint64_t)(v5 + v16 * 36u) : 0ull) + 24ull) : (uint64_t)((uint64_t)(v0 + 20ull) + v18 * 12u));
}

// <dwell_core::keypad::queue::Queue<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::has_room
PRIVATE _Bool has_room_37(uint64_t v0) {
    _Bool v8;
    uint16_t v3;
    uint32_t v5;
    uint64_t v12;
    uint8_t v14;
    LOAD(16, v3, AT(v0, 4));
    LOAD(32, v5, AT(v0, 16));
    v8 = v3 != (uint16_t)((unsigned)(uint16_t)(v5) + 12u);
    if (v8) goto b9;
    goto b10;
b9:
    return v8;
b10:
    STORE(8, v0, 1u);
    v12 = entry_36(v0, (uint16_t)((unsigned)v3 + 0xffffu));
    LOAD(8, v14, AT(v12, 11));
    STORE(8, AT(v12, 11), (uint8_t)((unsigned)v14 | 2u));
    goto b9;
}

// <dwell_core::meter::Listening<dwell::array::Array<dwell_core::meter::active::Slot>, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#0}, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#1}>>::visit
PRIVATE void visit_38(uint64_t v0, uint64_t v1, uint64_t v2, uint8_t v3) {
    _Bool v18_next, v30, v49, v22, v18;
    struct fields_32_64 v34;
    uint32_t v10_next, v10, v35, v44, v58, v59, v11;
    uint64_t v5_next, v12_next, v25, v6, v28, v29, v5, v36, v12, v40, v52, v54, v55, v8;
    uint8_t v14_next, v32, v14, v48;
    LOAD(64, v25, v0);
    LOAD(64, v6, v25);
    if ((_Bool)(v6 < 0x7fffffffffffffffull)) goto b7;
    goto b27;
b7:
    v28 = v25 + 96ull;
    v29 = v25 + 128ull;
    v30 = v3 == 2u;
    v32 = (_Bool)(v3 == 0u) ? 0u : 3u;
    v5_next = v6;
    v10_next = 0ul;
b13:
    v5 = v5_next;
    v10 = v10_next;
    STORE(64, v25, (uint64_t)(v5 + 1ull));
    v34 = next_32(v28, v1, v2, v10);
    v35 = v34.f0;
    v36 = v34.f1;
    v12_next = v5;
    if ((_Bool)(v36 == 0ull)) goto b38;
    goto b17;
b38:
    v12 = v12_next;
    STORE(64, v25, v12);
    goto b27;
b17:
    v40 = (uint64_t)((uint32_t)(v35 >> 5ul));
    v14_next = 2u;
    if ((_Bool)(v2 > v40)) goto b16;
    goto b19;
b16:
    LOAD(32, v44, (uint64_t)(v1 + v40 * 4u));
    v14_next = (uint8_t)((unsigned)(uint8_t)((uint32_t)(v44 >> ((uint32_t)(v35 & 31ul) & 31ul))) & 1u);
b19:
    v14 = v14_next;
    LOAD(8, v48, AT(v36, 24));
    v49 = (v48) & 1;
    v22 = v14 == (uint8_t)((_Bool)(((unsigned)v49 ^ 1u) & 1));
    LOAD(64, v52, AT(v25, 80));
    LOAD(64, v54, AT(v36, 16));
    v55 = (uint64_t)(v52 - v54);
    LOAD(32, v58, (uint64_t)(v29 + (uint64_t)(v49 ? 0ull : 4ull)));
    LOAD(32, v59, v36);
    v18_next = 0u;
    if ((_Bool)(v59 == 0ul)) goto b61;
    v18_next = v22;
    if ((_Bool)((int64_t)v55 < (int64_t)0ull)) goto b61;
    v18_next = (_Bool)(v55 >= (uint64_t)(v58));
b61:
    v18 = v18_next;
    STORE(64, v25, v5);
    v11 = (uint32_t)(v35 + 1ul);
    if ((_Bool)(((unsigned)v30 | v18) & 1)) goto b65;
    goto b66;
b27:
    return;
b65:
    end_burst_40(v0, v35);
b66:
    if (v22) goto b67;
b9:
    LOAD(64, v8, v25);
    v5_next = v8;
    v10_next = v11;
    if ((_Bool)(v8 < 0x7fffffffffffffffull)) goto b13;
    goto b27;
b67:
    change_39(v0, v35, v32, 1u);
    goto b9;
}

// <dwell_core::meter::Listening<dwell::array::Array<dwell_core::meter::active::Slot>, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#0}, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#1}>>::change
PRIVATE void change_39(uint64_t v0, uint32_t v1, uint8_t v2, _Bool v3) {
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
    note_33(v44, v1);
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
    note_33(v44, v1);
    v137 = v35 + 116ull;
    STORE(32, v137 + 0, 0), STORE(32, v137 + 4, 0), STORE(32, v137 + 8, 0);
    LOAD(64, v138, v35);
    STORE(64, v35, (uint64_t)(v138 + 1ull));
    if (v29) goto b131;
    goto b38;
b131:
    end_burst_40(v0, v1);
b38:
    return;
}

// <dwell_core::meter::Listening<dwell::array::Array<dwell_core::meter::active::Slot>, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#0}, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#1}>>::end_burst
PRIVATE void end_burst_40(uint64_t v0, uint32_t v1) {
    _Bool v30_next, v82, v89, v185, v30, v253;
    uint32_t v7_next, v25_next, v29_next, v34_next, v38_next, v58, v64, v75, v83, v85, v86, v114, v115, v118, v120, v121;
    uint32_t v8, v168, v170, v171, v190, v7, v199, v200, v202, v203, v25, v29, v216, v217, v219, v220;
    uint32_t v221, v230, v234, v34, v38, v250;
    uint64_t v9_next, v11_next, v13_next, v15_next, v26_next, v27_next, v28_next, v35_next, v36_next, v37_next, v43_next, v2, v48, v49, v44, v50;
    uint64_t v55, v59, v61, v69, v71, v72, v79, v101, v102, v103, v117, v134, v135, v136, v139, v140;
    uint64_t v12, v14, v10, v167, v186, v187, v188, v196, v197, v9, v11, v13, v15, v201, v26, v27;
    uint64_t v28, v205, v206, v207, v208, v210, v211, v213, v227, v35, v36, v37, v251, v252, v43, v257;
    uint64_t v259, v264, v271, v273, v277, v284;
    uint8_t v3_next, v18_next, v23_next, v39_next, v41_next, v42_next, v81, v93, v105, v107, v110, v123, v128, v24, v150, v153;
    uint8_t v40, v5, v164, v174, v178, v181, v3, v18, v23, v223, v232, v39, v41, v42;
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
    LOAD(64, v69, AT(v61, 16));
    LOAD(64, v71, AT(v61, 8));
    v72 = (uint64_t)(v69 - v71);
    LOAD(32, v75, AT(v61, 4));
    STORE(64, AT(v61, 16), (uint64_t)(v69 + (uint64_t)((uint32_t)((_Bool)(v64 == 2ul) ? v75 : 0ul))));
    STORE(32, v61, 0ul);
    v79 = v61 + 28ull;
    LOAD(8, v81, AT(v61, 24));
    v82 = (v81) & 1;
    LOAD(32, v83, AT(v44, 128));
    LOAD(32, v85, AT(v44, 132));
    v86 = (uint32_t)(v85 > v83 ? v85 : v83);
    v89 = v72 > (uint64_t)((uint64_t)(v86) << 4ull);
    if (v89) goto b90;
b91:
    LOAD(8, v93, AT(v61, 60));
    if ((_Bool)(v93 < 2u)) goto b95;
    goto b96;
b90:
    STORE(8, AT(v61, 61), 3u);
    goto b91;
b95:
    if (v82) goto b22;
    goto b17;
b96:
    if (v82) goto b16;
    goto b98;
b16:
    LOAD(64, v101, AT(v61, 36));
    LOAD(64, v102, AT(v61, 48));
    v103 = (uint64_t)(v102 > v101 ? v102 : v101);
    STORE(64, AT(v61, 36), v103);
    LOAD(8, v105, AT(v61, 56));
    LOAD(8, v107, AT(v61, 44));
    STORE(8, AT(v61, 44), (uint8_t)((unsigned)v107 | v105));
    v15_next = 120ull;
    goto b19;
b17:
    LOAD(8, v110, AT(v61, 61));
    STORE(8, AT(v61, 61), (uint8_t)((_Bool)(v110 != 0u)));
    LOAD(32, v114, AT(v61, 120));
    v115 = (uint32_t)((uint32_t)(0u + v114 + 1ul) < v114 ? 0xfffffffful : (uint32_t)(0u + v114 + 1ul));
    STORE(32, AT(v61, 120), v115);
    v15_next = 124ull;
    v18_next = 0u;
    v23_next = 0u;
    v25_next = 0ul;
    v26_next = 0ull;
    v27_next = 0ull;
    v28_next = 0ull;
    v29_next = 2ul;
    if (v89) goto b19;
    goto b31;
b98:
    v117 = (uint64_t)(v72 < 0xffffffffull ? v72 : 0xffffffffull);
    v118 = (uint32_t)(v117);
    LOAD(32, v120, AT(v61, 96));
    v121 = (uint32_t)(v120 > v118 ? v120 : v118);
    STORE(32, AT(v61, 96), v121);
    LOAD(8, v123, AT(v61, 56));
    if ((_Bool)((v123) & 1)) goto b125;
b126:
    LOAD(8, v128, AT(v61, 61));
    if ((_Bool)(v128 == 0u)) goto b130;
    goto b131;
b125:
    LOAD(64, v134, AT(v61, 36));
    LOAD(64, v135, AT(v61, 48));
    v136 = (uint64_t)(v135 > v134 ? v135 : v134);
    STORE(64, AT(v61, 36), v136);
    STORE(8, AT(v61, 44), 1u);
    goto b126;
b131:
    LOAD(64, v139, AT(v44, 88));
    LOAD(64, v140, AT(v61, 28));
    if ((_Bool)(((unsigned)(_Bool)((int64_t)(uint64_t)(v71 - v139) < (int64_t)0ull) | (_Bool)((int64_t)(uint64_t)(v140 - v139) > (int64_t)0xffffffffffffffffull)) & 1)) goto b130;
    goto b146;
b130:
    hold_until_57(v2, v79, v1, v71);
    LOAD(8, v24, AT(v2, 29));
    if ((_Bool)((v24) & 1)) goto b4;
    goto b6;
b146:
    STORE(8, AT(v61, 61), 3u);
    goto b130;
b4:
    STORE(8, AT(v61, 60), 0u);
    STORE(8, AT(v61, 61), 0u);
    STORE(64, AT(v61, 28), v71);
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
    STORE(64, AT(v61, 28), v71);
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
    v167 = (uint64_t)(v72 < 0xffffffffull ? v72 : 0xffffffffull);
    v168 = (uint32_t)(v167);
    LOAD(32, v170, AT(v61, 96));
    v171 = (uint32_t)(v170 > v168 ? v170 : v168);
    STORE(32, AT(v61, 96), v171);
    LOAD(8, v174, AT(v61, 61));
    LOAD(8, v178, AT(v61, 62));
    LOAD(8, v181, AT(v61, 44));
    v185 = (_Bool)((_Bool)(v93 == 1u) ? (_Bool)(v174 == 0u) : 0u) ? (_Bool)(((unsigned)(_Bool)((_Bool)((v178) & 1) ? (_Bool)((v181) & 1) : 0u) ^ 1u) & 1) : 0u;
    LOAD(64, v186, AT(v61, 28));
    v187 = (uint64_t)(v71 - v186);
    v188 = (uint64_t)((int64_t)v187 > (int64_t)0ull ? v187 : 0ull);
    LOAD(32, v190, AT(v44, 136));
    STORE(8, AT(v61, 60), (uint8_t)((_Bool)(v185 ? (_Bool)(v188 < (uint64_t)(v190)) : 0u) ? 3u : 2u));
    STORE(64, AT(v61, 28), v71);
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
    note_33(v55, v1);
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
    note_33(v55, v1);
    LOAD(8, v223, AT(v44, 36));
    if ((_Bool)(v223 == 2u)) goto b32;
    LOAD(64, v227, AT(v44, 16));
    if ((_Bool)(v14 > v227)) goto b32;
    LOAD(32, v230, AT(v44, 32));
    LOAD(8, v232, AT(v44, 148));
    v234 = (uint32_t)(0ul - (uint32_t)(v232));
    v30_next = 0u;
    v34_next = 0ul;
    v35_next = v12;
    v36_next = v14;
    v37_next = v10;
    v38_next = v8;
    v39_next = v40;
    v41_next = 0u;
    v42_next = v5;
    if ((_Bool)((_Bool)(v14 == v227) ? (_Bool)((uint32_t)(v8 ^ v234) > (uint32_t)(v230 ^ v234)) : 0u)) goto b32;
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
    STORE(64, v49, v71);
    STORE(64, AT(v49, 8), v72);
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

// <dwell_core::keypad::Keypad<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::next_due_before
PRIVATE struct fields_32_32 next_due_before_41(uint64_t v0, uint32_t v1) {
    struct fields_32_32 v31;
    uint16_t v14, v18;
    uint32_t v3_next, v10_next, v22, v3, v28, v5, v10;
    uint64_t v7_next, v8, v25, v27, v7, v9;
    LOAD(16, v14, AT(v0, 76));
    v10_next = 0ul;
    if ((_Bool)(v14 == 0u)) goto b11;
    goto b16;
b11:
    LOAD(16, v18, AT(v0, 2));
    v10_next = v1;
    if ((_Bool)(v18 == 0u)) goto b16;
    LOAD(64, v8, AT(v0, 80));
    LOAD(32, v22, AT(v0, 88));
    v25 = v8 + (uint64_t)((uint64_t)(v22) * 36ull);
    v10_next = v1;
    if ((_Bool)(v22 == 0ul)) goto b16;
    v27 = v0 + 16ull;
    v3_next = v1;
    v7_next = v8;
b6:
    v3 = v3_next;
    v7 = v7_next;
    v9 = v7 + 36ull;
    v28 = due_in_52(v7, v27);
    v5 = (uint32_t)(v28 < v3 ? v28 : v3);
    v3_next = v5;
    v7_next = v9;
    v10_next = v5;
    if ((_Bool)(v9 == v25)) goto b16;
    goto b6;
b16:
    v10 = v10_next;
    v31 = next_due_53((uint64_t)(v0 + 16ull), v10);
    return v31;
}

// <dwell_core::keypad::Keypad<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::tell
PRIVATE void tell_42(uint64_t v0) {
    _Bool v10_next, v19_next, v10, v19, v75;
    uint16_t v6_next, v9_next, v44, v7, v6, v9, v8;
    uint32_t v2_next, v4_next, v20_next, v46, v2, v60, v64, v70, v4, v79, v22, v103, v28, v26, v20;
    uint64_t v11_next, v32, v34, v45, v47, v11, v55, v78, v83;
    uint8_t v30_next, v56, v85, v90, v96, v99, v106, v109, v30, v117;
    union { uint8_t bytes[12]; uint32_t aligned; } v32_memory;
    v32 = (uintptr_t)&v32_memory;
    v34 = v0 + 72ull;
b3:
    LOAD(16, v44, v0);
    LOAD(16, v7, AT(v0, 2));
    LOAD(64, v45, AT(v0, 80));
    LOAD(32, v46, AT(v0, 88));
    v47 = (uint64_t)(v44);
    v2_next = 0ul;
    v6_next = v7;
    v9_next = 0u;
    v10_next = 0u;
b13:
    v2 = v2_next;
    v6 = v6_next;
    v9 = v9_next;
    v10 = v10_next;
    v11_next = (uint64_t)(v6);
b48:
    v11 = v11_next;
    if ((_Bool)(v11 > v47)) goto b15;
    goto b50;
b15:
    v8 = (uint16_t)((unsigned)(uint16_t)(v11) + 0xffffu);
    v55 = v45 + (uint64_t)(v8) * 36u;
    v4_next = 0ul;
    v19_next = 0u;
    if ((_Bool)(v46 > (uint32_t)(v8))) goto b18;
    goto b5;
b18:
    LOAD(8, v56, v55);
    v4_next = 0ul;
    v19_next = 0u;
    if ((_Bool)((uint8_t)((unsigned)v56 & 96u) == 0u)) goto b5;
    LOAD(32, v60, AT(v55, 16));
    LOAD(32, v64, AT(v55, 12));
    LOAD(32, v70, AT(v55, 8));
    v4_next = (uint32_t)(v70 - (uint32_t)((_Bool)((uint8_t)((unsigned)v56 & 32u) == 0u) ? (uint32_t)((_Bool)((uint8_t)((unsigned)v56 & 2u) == 0u) ? v64 : 0ul) : v60));
    v19_next = 1u;
b5:
    v4 = v4_next;
    v19 = v19_next;
    v2_next = v4;
    v6_next = v8;
    v9_next = v8;
    v10_next = 1u;
    v11_next = (uint64_t)(v11 + 0xffffffffffffffffull);
    if ((_Bool)(v19 ? (_Bool)(v4 >= v2) : 0u)) goto b13;
    goto b48;
b50:
    if (v10) goto b73;
    goto b74;
b73:
    v75 = has_room_37(v34);
    if (v75) goto b76;
    goto b77;
b74:
    STORE(8, AT(v0, 72), 0u);
    goto b77;
b76:
    LOAD(64, v78, AT(v0, 80));
    LOAD(32, v79, AT(v0, 88));
    v83 = v78 + (uint64_t)(v9) * 36u;
    if ((_Bool)(v79 > (uint32_t)(v9))) goto b84;
    goto b77;
b84:
    LOAD(8, v85, v83);
    if ((_Bool)((uint8_t)((unsigned)v85 & 32u) == 0u)) goto b88;
    goto b89;
b88:
    v90 = (uint8_t)((unsigned)v85 ^ 128u);
    v96 = (_Bool)(((unsigned)(_Bool)((int8_t)v85 > (int8_t)255u) ^ (_Bool)((uint8_t)((unsigned)v85 & 2u) != 0u)) & 1) ? v90 : (uint8_t)((unsigned)v90 & 159u);
    STORE(8, v83, v96);
    if ((_Bool)((int8_t)v96 < (int8_t)0u)) goto b21;
    goto b23;
b89:
    STORE(8, v83, (uint8_t)((unsigned)v85 & 207u));
    LOAD(8, v99, AT(v0, 24));
    if ((_Bool)((v99) & 1)) goto b27;
    goto b29;
b23:
    LOAD(32, v22, AT(v83, 12));
    v20_next = v22;
    v30_next = 0u;
    goto b102;
b21:
    LOAD(32, v103, AT(v0, 28));
    v20_next = 0ul;
    v30_next = 1u;
    if ((_Bool)(v103 == 0ul)) goto b102;
    LOAD(8, v106, AT(v83, 1));
    LOAD(8, v109, AT(v0, 25));
    v20_next = 0ul;
    v30_next = 1u;
    if ((_Bool)((_Bool)((uint8_t)((unsigned)v106 & 4u) == 0u) ? 1u : (_Bool)((v109) & 1))) goto b25;
    goto b102;
b25:
    set_alarm_67(v83, v103);
    v20_next = 0ul;
    v30_next = 1u;
    goto b102;
b29:
    LOAD(32, v28, (uint64_t)(v83 + (uint64_t)((_Bool)((uint8_t)((unsigned)v85 & 66u) == 2u) ? 8ull : 12ull)));
    v20_next = v28;
    v30_next = 2u;
    goto b102;
b27:
    LOAD(32, v26, AT(v0, 28));
    v20_next = v26;
    v30_next = 2u;
b102:
    v20 = v20_next;
    v30 = v30_next;
    LOAD(8, v117, AT(v83, 1));
    STORE(32, v32, v20);
    STORE(16, AT(v32, 4), v9);
    STORE(16, AT(v32, 6), 0u);
    STORE(16, AT(v32, 8), 0u);
    STORE(8, AT(v32, 10), 0u);
    STORE(8, AT(v32, 11), (uint8_t)((unsigned)(uint8_t)((unsigned)(uint8_t)((unsigned)v117 >> 1u) & 1u) | (uint8_t)((unsigned)v117 & 7u)));
    push_35(v34, v32, v30);
    goto b3;
b77:
    return;
}

// <dwell_core::keypad::Keypad<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::scan_key
PRIVATE _Bool scan_key_43(uint64_t v0, uint64_t v1, _Bool v2) {
    _Bool v9_next, v27, v9;
    uint16_t v15, v34;
    uint32_t v19, v20, v45, v49, v55;
    uint64_t v18, v22, v51;
    uint8_t v4_next, v5, v7, v4, v29, v47;
    v15 = (uint16_t)(v1);
    v9_next = 0u;
    if ((_Bool)(v1 > 0xffffull)) goto b16;
    LOAD(64, v18, AT(v0, 80));
    LOAD(32, v19, AT(v0, 88));
    v20 = (uint32_t)(v1);
    v22 = v18 + v1 * 36u;
    v9_next = 0u;
    if ((_Bool)(v19 > v20)) goto b23;
    goto b16;
b23:
    if (v2) goto b6;
    goto b8;
b6:
    LOAD(8, v5, v22);
    v4_next = v5;
    goto b24;
b8:
    LOAD(8, v7, v22);
    v4_next = v7;
    v9_next = 0u;
    if ((_Bool)(v7 == 0u)) goto b16;
b24:
    v4 = v4_next;
    v27 = (uint8_t)((unsigned)v4 & 2u) != 0u;
    scan_59(v22, v2, (uint64_t)(v0 + 16ull));
    LOAD(8, v29, v22);
    if ((_Bool)(v29 == 0u)) goto b31;
    goto b32;
b16:
    v9 = v9_next;
    return v9;
b32:
    LOAD(16, v34, AT(v0, 2));
    if ((_Bool)(v34 == 0u)) goto b36;
    goto b37;
b31:
    if ((_Bool)(((unsigned)v27 & (_Bool)((uint8_t)((unsigned)v29 & 2u) == 0u)) & 1)) goto b41;
    goto b12;
b36:
    STORE(16, v0, v15);
b37:
    STORE(16, AT(v0, 2), (uint16_t)((unsigned)v15 + 1u));
    goto b31;
b12:
    v9_next = (_Bool)((uint8_t)((unsigned)v29 & 96u) != 0u);
    goto b16;
b41:
    LOAD(32, v45, AT(v22, 12));
    LOAD(8, v47, AT(v22, 1));
    LOAD(32, v49, AT(v0, 60));
    LOAD(64, v51, AT(v0, 64));
    if ((_Bool)((v49) & 1)) goto b53;
    goto b54;
b53:
    v55 = (uint32_t)(v51);
    if ((_Bool)(v45 > v55)) goto b54;
    if ((_Bool)((_Bool)(v45 == v55) ? (_Bool)((uint32_t)((uint32_t)((uint64_t)(v51 >> 32ull)) & 0xfffful) < v20) : 0u)) goto b54;
    goto b12;
b54:
    STORE(32, AT(v0, 60), 1ul);
    STORE(64, AT(v0, 64), (uint64_t)((uint64_t)((uint64_t)((uint64_t)((uint8_t)((unsigned)v47 & 5u)) << 48ull) | (uint64_t)(v1 << 32ull)) | (uint64_t)(v45)));
    goto b12;
}

// <dwell_core::keypad::Keypad<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::note_rest
PRIVATE void note_rest_44(uint64_t v0) {
    uint32_t v8;
    uint64_t v2_next, v5, v10, v2;
    uint8_t v14;
    LOAD(64, v5, AT(v0, 80));
    LOAD(32, v8, AT(v0, 88));
    v10 = v5 + (uint64_t)(v8) * 36u;
    v2_next = v5;
b11:
    v2 = v2_next;
    if ((_Bool)(v2 == v10)) goto b13;
    LOAD(8, v14, v2);
    v2_next = (uint64_t)(v2 + 36ull);
    if ((_Bool)(v14 == 0u)) goto b11;
    goto b16;
b13:
    STORE(16, v0, 0u);
    STORE(16, AT(v0, 2), 0u);
b16:
    return;
}

// <dwell_core::keypad::Keypad<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::scan_rows
PRIVATE _Bool scan_rows_45(uint64_t v0, uint64_t v1, uint64_t v2) {
    _Bool v4_next, v12_next, v21_next, v6_next, v4, v49, v12, v21, v6, v64;
    uint16_t v35, v36;
    uint32_t v14_next, v28_next, v30_next, v32_next, v45, v46, v14, v33, v28, v29, v34, v30, v32;
    uint64_t v8_next, v10_next, v19_next, v24_next, v31_next, v37, v38, v40, v8, v10, v9, v19, v11, v24, v25, v31;
    uint8_t v47;
    LOAD(16, v35, v0);
    LOAD(16, v36, AT(v0, 2));
    STORE(16, v0, 0u);
    STORE(16, AT(v0, 2), 0u);
    v37 = (uint64_t)(v35);
    v38 = (uint64_t)(v36);
    v40 = v1 + (uint64_t)(v2 << 2ull);
    v12_next = 0u;
    if ((_Bool)(v2 == 0ull)) goto b42;
    v4_next = 0u;
    v8_next = 0ull;
    v10_next = v1;
b16:
    v4 = v4_next;
    v8 = v8_next;
    v10 = v10_next;
    LOAD(32, v45, v10);
    LOAD(32, v46, AT(v0, 8));
    LOAD(8, v47, AT(v0, 5));
    v9 = (uint64_t)(v8 + (uint64_t)(v47));
    v49 = v9 > v37;
    v14_next = (uint32_t)(v46 & v45);
    v19_next = v8;
    v21_next = v4;
    goto b50;
b42:
    v12 = v12_next;
    return v12;
b50:
    v14 = v14_next;
    v19 = v19_next;
    v21 = v21_next;
    if ((_Bool)(v14 == 0ul)) goto b23;
    goto b27;
b23:
    v6_next = v21;
    if ((_Bool)((_Bool)(v19 < v38) ? (_Bool)(((unsigned)v49 & (_Bool)(v19 < v9)) & 1) : 0u)) goto b27;
    goto b7;
b27:
    v33 = (uint32_t)(v14 & 1ul);
    v24_next = v19;
    v28_next = v14;
    v30_next = v14;
    v31_next = v19;
    v32_next = v33;
    if ((_Bool)((_Bool)(v33 == 0ul) ? (_Bool)(v19 < v37) : 0u)) goto b26;
    goto b18;
b7:
    v6 = v6_next;
    v11 = v10 + 4ull;
    v4_next = v6;
    v8_next = v9;
    v10_next = v11;
    v12_next = v6;
    if ((_Bool)(v11 == v40)) goto b42;
    goto b16;
b26:
    v24 = v24_next;
    v28 = v28_next;
    v29 = (uint32_t)(v28 >> 1ul);
    v25 = (uint64_t)(v24 + 1ull);
    v34 = (uint32_t)(v29 & 1ul);
    v24_next = v25;
    v28_next = v29;
    v30_next = v29;
    v31_next = v25;
    v32_next = v34;
    if ((_Bool)((_Bool)(v34 == 0ul) ? (_Bool)(v25 < v37) : 0u)) goto b26;
b18:
    v30 = v30_next;
    v31 = v31_next;
    v32 = v32_next;
    v64 = scan_key_43(v0, v31, (_Bool)(v32 != 0ul));
    v14_next = (uint32_t)(v30 >> 1ul);
    v19_next = (uint64_t)(v31 + 1ull);
    v21_next = (_Bool)(((unsigned)v21 | v64) & 1);
    goto b50;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::head_start
PRIVATE uint32_t head_start_46(uint64_t v0, uint16_t v1, uint16_t v2) {
    uint32_t v6, v8, v3;
    uint64_t v5, v7;
    v5 = key_28(v0, v1);
    v6 = pressed_for_71(v5);
    v7 = key_28(v0, v2);
    v8 = pressed_for_71(v7);
    v3 = (uint32_t)(v6 > v8 ? 0u + v6 - v8 : 0);
    return v3;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::is_left_over
PRIVATE _Bool is_left_over_47(uint64_t v0, uint16_t v1) {
    uint64_t v4, v7;
    uint8_t v5, v11;
    v4 = key_28(v0, v1);
    LOAD(8, v5, AT(v4, 1));
    LOAD(64, v7, AT(v0, 16));
    LOAD(8, v11, AT(v7, 9));
    return (_Bool)((_Bool)((uint8_t)((unsigned)v5 & 4u) != 0u) ? (_Bool)(((unsigned)(_Bool)((v11) & 1) ^ 1u) & 1) : 0u);
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::partner_wait
PRIVATE uint32_t partner_wait_48(uint64_t v0, uint16_t v1) {
    _Bool v7, v10;
    uint16_t v16;
    uint32_t v3_next, v12, v18, v4, v3;
    uint64_t v8, v14;
    v7 = is_left_over_47(v0, v1);
    LOAD(64, v8, v0);
    v10 = has_chord_77((uint64_t)(v8 + 40ull), v1, v7);
    v3_next = 0ul;
    if (v10) goto b5;
    goto b11;
b5:
    LOAD(32, v12, AT(v8, 48));
    LOAD(64, v14, AT(v0, 16));
    LOAD(16, v16, AT(v14, 10));
    v18 = (uint32_t)((uint32_t)(v16) + 1ul);
    v4 = (uint32_t)((uint32_t)(0u + v12 + v18) < v12 ? 0xfffffffful : (uint32_t)(0u + v12 + v18));
    v3_next = v4;
b11:
    v3 = v3_next;
    return v3;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::end_chord
PRIVATE struct fields_16_16 end_chord_49(uint64_t v0) {
    struct fields_16_16 v21, v22;
    uint16_t v6_next, v10_next, v6, v10;
    uint32_t v20;
    uint64_t v11, v18;
    uint8_t v2_next, v1, v14, v4, v2;
    LOAD(64, v11, v0);
    LOAD(8, v1, v11);
    v2_next = v1;
    if ((_Bool)((uint8_t)((unsigned)v1 & 2u) == 0u)) goto b9;
    go_down_or_up_63(v11);
    LOAD(8, v14, v11);
    v4 = (uint8_t)((unsigned)v14 & 224u);
    STORE(8, v11, v4);
    v2_next = v4;
b9:
    v2 = v2_next;
    v6_next = 0u;
    v10_next = 0u;
    if ((_Bool)((int8_t)v2 < (int8_t)0u)) goto b8;
    goto b16;
b8:
    LOAD(64, v18, AT(v0, 8));
    LOAD(32, v20, AT(v18, 16));
    v6_next = (uint16_t)(v20);
    v10_next = 1u;
b16:
    v6 = v6_next;
    v10 = v10_next;
    v21 = (struct fields_16_16){0}, v21.f0 = v10;
    v22 = v21, v22.f1 = v6;
    return v22;
}

// dwell::config::clock
PRIVATE void clock_50(uint64_t v0, uint64_t v1) {
    uint32_t v17, v26;
    uint64_t v3_next, v7_next, v9_next, v4, v3, v7, v9, v8;
    uint8_t v11_next, v11;
    LOAD(32, v17, AT(v1, 12));
    if ((_Bool)(v17 == 0ul)) goto b6;
    STORE(8, AT(v0, 1), 249u);
    v11_next = 1u;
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
    if ((_Bool)(v26 > 1ul)) goto b12;
    goto b15;
b13:
    STORE(8, AT(v0, 1), 249u);
    v11_next = 1u;
    goto b20;
b5:
    v8 = (uint64_t)(v4 + 1ull);
    v3_next = v4;
    v7_next = v8;
    v9_next = (uint64_t)(v4 - (uint64_t)((_Bool)(v4 < 0x80000000ull) ? (uint64_t)(v8 >> 4ull) : (uint64_t)((uint64_t)(v8 >> 2ull) + (uint64_t)(v8 >> 3ull))));
    goto b22;
b12:
    STORE(8, AT(v0, 1), 249u);
    v11_next = 1u;
    goto b20;
b15:
    STORE(64, AT(v0, 4), v3);
    STORE(64, AT(v0, 12), v9);
    STORE(64, AT(v0, 20), (uint64_t)((int32_t)(uint32_t)(0ul - v26)));
    STORE(64, AT(v0, 28), v7);
    v11_next = 0u;
b20:
    v11 = v11_next;
    STORE(8, v0, v11);
    return;
}

dwell_status dwell_button_held_for(const dwell_button *button, uint32_t *ticks) {
    uint16_t v20;
    uint32_t v3_next, v24, v3;
    uint64_t v0, v1, v29;
    uint8_t v22;
    v0 = (uint64_t)(uintptr_t)button;
    v1 = (uint64_t)(uintptr_t)ticks;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v1) & 3ull) != 0ull)) & 1)) goto b14;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 3ull) != 0ull)) & 1)) goto b14;
    LOAD(16, v20, AT(button, 0));
    v3_next = 0xfffffff8ul;
    if ((_Bool)(v20 == 0x4457u)) goto b8;
    goto b14;
b8:
    LOAD(8, v22, AT(button, 4));
    LOAD(32, v24, AT(button, 12));
    v29 = (_Bool)((uint8_t)((unsigned)v22 & 2u) == 0u) ? 0xff01ull : (uint64_t)((uint64_t)(v24) << 32ull);
    v3_next = 0xfffffffful;
    if ((_Bool)((v29) & 1)) goto b14;
    STORE(32, AT(ticks, 0), (uint32_t)((uint64_t)(v29 >> 32ull)));
    v3_next = 0ul;
b14:
    v3 = v3_next;
    return (dwell_status)v3;
}

dwell_status dwell_button_init(dwell_button *button, const dwell_keypad_config *config) {
    _Bool v49, v57;
    uint16_t v39;
    uint32_t v7_next, v33, v36, v38, v40, v43, v45, v47, v53, v7;
    uint64_t v0, v1, v27;
    uint8_t v3_next, v3, v50, v56;
    v0 = (uint64_t)(uintptr_t)button;
    v1 = (uint64_t)(uintptr_t)config;
    v7_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 3ull) != 0ull)) & 1)) goto b21;
    v7_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v1) & 3ull) != 0ull)) & 1)) goto b21;
    LOAD(64, v27, AT(config, 24));
    v7_next = 0xfffffff9ul;
    if ((_Bool)((uint64_t)((uint64_t)(v27 & 0xffffffffull) | (uint64_t)(v27 >> 32ull)) == 0ull)) goto b14;
    goto b21;
b14:
    LOAD(32, v33, AT(config, 4));
    v36 = (_Bool)(v33 > 0xfffful) ? 0xf901ul : (uint32_t)(v33 << 16ul);
    v7_next = 0xfffffff9ul;
    if ((_Bool)((v36) & 1)) goto b21;
    v38 = (uint32_t)(v36 >> 16ul);
    v39 = (uint16_t)(v38);
    LOAD(32, v40, AT(config, 0));
    v3_next = 32u;
    if ((_Bool)(v40 == 0ul)) goto b13;
    goto b6;
b13:
    v3 = v3_next;
    LOAD(32, v43, AT(config, 8));
    LOAD(32, v45, AT(config, 12));
    LOAD(32, v47, AT(config, 16));
    v49 = v47 != 0ul;
    v50 = (uint8_t)(v49);
    v7_next = 0xfffffff9ul;
    if ((_Bool)(v47 > 1ul)) goto b21;
    goto b12;
b6:
    v3_next = (uint8_t)(v40);
    v7_next = 0xfffffff9ul;
    if ((_Bool)(v40 > 255ul)) goto b21;
    goto b13;
b12:
    LOAD(32, v53, AT(config, 20));
    v56 = (uint8_t)((_Bool)(v53 != 0ul));
    v7_next = 0xfffffff9ul;
    if ((_Bool)(v53 > 1ul)) goto b21;
    v57 = v43 != 0ul;
    v7_next = 0xfffffff9ul;
    if ((_Bool)((_Bool)(((unsigned)v57 & (_Bool)(v43 < v38)) & 1) ? 1u : (_Bool)(v3 > 32u))) goto b21;
    STORE(16, AT(button, 0), 0x4457u);
    memset(POINTER((uint64_t)(v0 + 4ull)), 0u, (size_t)28ull);
    STORE(8, AT(button, 32), v50);
    STORE(8, AT(button, 33), v56);
    STORE(16, AT(button, 34), (uint16_t)((_Bool)(v38 == 1ul) ? 2u : v39));
    STORE(32, AT(button, 36), v45);
    STORE(32, AT(button, 40), (uint32_t)(v57 ? v43 : (uint32_t)(-v49)));
    memset(POINTER((uint64_t)(v0 + 44ull)), 0u, (size_t)24ull);
    v7_next = 0ul;
b21:
    v7 = v7_next;
    return (dwell_status)v7;
}

dwell_status dwell_button_next(dwell_button *button, dwell_keypad_event *out) {
    uint16_t v31;
    uint32_t v3_next, v13_next, v14_next, v5, v55, v11, v9, v3, v13, v14;
    uint64_t v0, v1, v32;
    uint8_t v33, v41, v47, v51, v58, v62, v71;
    v0 = (uint64_t)(uintptr_t)button;
    v1 = (uint64_t)(uintptr_t)out;
    v14_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v1) & 3ull) != 0ull)) & 1)) goto b25;
    v14_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 3ull) != 0ull)) & 1)) goto b25;
    LOAD(16, v31, AT(button, 0));
    v14_next = 0xfffffff8ul;
    if ((_Bool)(v31 == 0x4457u)) goto b19;
    goto b25;
b19:
    v32 = v0 + 4ull;
    LOAD(8, v33, AT(button, 4));
    v14_next = 0xfffffffful;
    if ((_Bool)((uint8_t)((unsigned)v33 & 96u) == 0u)) goto b25;
    if ((_Bool)((uint8_t)((unsigned)v33 & 32u) == 0u)) goto b39;
    goto b40;
b39:
    v41 = (uint8_t)((unsigned)v33 ^ 128u);
    v47 = (_Bool)(((unsigned)(_Bool)((int8_t)v33 > (int8_t)255u) ^ (_Bool)((uint8_t)((unsigned)v33 & 2u) != 0u)) & 1) ? v41 : (uint8_t)((unsigned)v41 & 159u);
    STORE(8, AT(button, 4), v47);
    if ((_Bool)((int8_t)v47 < (int8_t)0u)) goto b4;
    goto b6;
b40:
    STORE(8, AT(button, 4), (uint8_t)((unsigned)v33 & 207u));
    LOAD(8, v51, AT(button, 32));
    if ((_Bool)((v51) & 1)) goto b10;
    goto b12;
b6:
    LOAD(32, v5, AT(button, 16));
    v3_next = v5;
    v13_next = 0ul;
    goto b16;
b4:
    LOAD(32, v55, AT(button, 36));
    v3_next = 0ul;
    v13_next = 1ul;
    if ((_Bool)(v55 == 0ul)) goto b16;
    LOAD(8, v58, AT(button, 5));
    LOAD(8, v62, AT(button, 33));
    v3_next = 0ul;
    v13_next = 1ul;
    if ((_Bool)((_Bool)((uint8_t)((unsigned)v58 & 4u) == 0u) ? 1u : (_Bool)((v62) & 1))) goto b8;
    goto b16;
b8:
    set_alarm_67(v32, v55);
    v3_next = 0ul;
    v13_next = 1ul;
    goto b16;
b12:
    LOAD(32, v11, (uint64_t)(v32 + (uint64_t)((_Bool)((uint8_t)((unsigned)v33 & 66u) == 2u) ? 8ull : 12ull)));
    v3_next = v11;
    v13_next = 2ul;
    goto b16;
b10:
    LOAD(32, v9, AT(button, 36));
    v3_next = v9;
    v13_next = 2ul;
b16:
    v3 = v3_next;
    v13 = v13_next;
    LOAD(8, v71, AT(button, 5));
    STORE(32, AT(out, 0), 0ul);
    STORE(32, AT(out, 4), v13);
    STORE(32, AT(out, 8), v3);
    STORE(32, AT(out, 12), (uint32_t)((uint8_t)((unsigned)(uint8_t)((unsigned)(uint8_t)((unsigned)(uint8_t)((unsigned)v71 >> 1u) | v71) & 1u) | (uint8_t)((unsigned)v71 & 6u))));
    STORE(64, AT(out, 16), 0ull);
    v14_next = 0ul;
b25:
    v14 = v14_next;
    return (dwell_status)v14;
}

dwell_status dwell_button_next_due(const dwell_button *button, uint32_t *ticks) {
    struct fields_32_32 v24;
    uint16_t v20;
    uint32_t v3_next, v23, v3;
    uint64_t v0, v1, v22, v30;
    v0 = (uint64_t)(uintptr_t)button;
    v1 = (uint64_t)(uintptr_t)ticks;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v1) & 3ull) != 0ull)) & 1)) goto b14;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 3ull) != 0ull)) & 1)) goto b14;
    LOAD(16, v20, AT(button, 0));
    v3_next = 0xfffffff8ul;
    if ((_Bool)(v20 == 0x4457u)) goto b8;
    goto b14;
b8:
    v22 = v0 + 24ull;
    v23 = due_in_52((uint64_t)(v0 + 4ull), v22);
    v24 = next_due_53(v22, v23);
    v30 = (_Bool)(((uint32_t)(v24.f0)) & 1) ? (uint64_t)((uint64_t)((uint32_t)(v24.f1)) << 32ull) : 0xff01ull;
    v3_next = 0xfffffffful;
    if ((_Bool)((v30) & 1)) goto b14;
    STORE(32, AT(ticks, 0), (uint32_t)((uint64_t)(v30 >> 32ull)));
    v3_next = 0ul;
b14:
    v3 = v3_next;
    return (dwell_status)v3;
}

dwell_status dwell_button_scan(dwell_button *button, uint32_t closed, uint32_t now) {
    _Bool v18, v20;
    uint16_t v15, v29;
    uint32_t v1, v2, v4_next, v23, v24, v4;
    uint64_t v0, v17, v21;
    uint8_t v19, v26;
    v0 = (uint64_t)(uintptr_t)button;
    v1 = (uint32_t)closed;
    v2 = (uint32_t)now;
    v4_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 3ull) != 0ull)) & 1)) goto b14;
    LOAD(16, v15, AT(button, 0));
    v4_next = 0xfffffff8ul;
    if ((_Bool)(v15 == 0x4457u)) goto b16;
    goto b14;
b16:
    v17 = v0 + 4ull;
    v18 = v1 != 0ul;
    LOAD(8, v19, AT(button, 4));
    v20 = v19 != 0u;
    v21 = v0 + 24ull;
    LOAD(32, v23, AT(button, 44));
    v24 = (uint32_t)(v2 - v23);
    STORE(32, AT(button, 44), v2);
    STORE(32, AT(button, 48), v24);
    LOAD(8, v26, AT(button, 24));
    LOAD(16, v29, AT(button, 34));
    if ((_Bool)((_Bool)(v26 != 3u) ? 1u : (_Bool)(v24 > (uint32_t)(v29)))) goto b33;
    goto b6;
b33:
    judge_step_64(v21, (_Bool)(((unsigned)v20 ^ 1u) & 1));
b6:
    v4_next = 0ul;
    if ((_Bool)(((unsigned)v18 | v20) & 1)) goto b5;
    goto b14;
b5:
    scan_59(v17, v18, v21);
    v4_next = 0ul;
b14:
    v4 = v4_next;
    return (dwell_status)v4;
}

dwell_status dwell_gestures_init(dwell_gestures *gestures, const dwell_gestures_config *config, dwell_keypad *keypad) {
    uint16_t v33;
    uint32_t v9_next, v35, v37, v39, v43, v45, v47, v49, v61, v9;
    uint64_t v0, v1, v2, v4_next, v57, v7, v64, v4, v5;
    v0 = (uint64_t)(uintptr_t)gestures;
    v1 = (uint64_t)(uintptr_t)config;
    v2 = (uint64_t)(uintptr_t)keypad;
    v9_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b22;
    v9_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v1) & 3ull) != 0ull)) & 1)) goto b22;
    v9_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v2 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v2) & 3ull) != 0ull)) & 1)) goto b22;
    LOAD(16, v33, AT(keypad, 0));
    v9_next = 0xfffffff8ul;
    if ((_Bool)(v33 == 0x4457u)) goto b10;
    goto b22;
b10:
    LOAD(32, v35, AT(config, 12));
    LOAD(32, v37, AT(config, 16));
    LOAD(32, v39, AT(config, 20));
    v9_next = 0xfffffff9ul;
    if ((_Bool)((uint32_t)((uint32_t)(v37 | v35) | v39) == 0ul)) goto b16;
    goto b22;
b16:
    LOAD(32, v43, AT(config, 0));
    LOAD(32, v45, AT(config, 4));
    LOAD(32, v47, AT(config, 8));
    LOAD(32, v49, AT(keypad, 32));
    v9_next = 0xfffffff9ul;
    if ((_Bool)((_Bool)(v49 == 0ul) ? (_Bool)(v45 != 0ul) : (_Bool)(v47 > v49))) goto b22;
    v57 = (uint64_t)((uint64_t)((uint64_t)(v47) << 32ull) | (uint64_t)(v45));
    STORE(16, AT(keypad, 80), 0u);
    LOAD(64, v7, AT(keypad, 84));
    LOAD(32, v61, AT(keypad, 92));
    v64 = v7 + (uint64_t)((uint64_t)(v61) * 36ull);
    v4_next = v7;
    if ((_Bool)(v61 == 0ul)) goto b15;
b6:
    v4 = v4_next;
    v5 = v4 + 36ull;
    STORE(8, AT(v4, 20), 0u);
    STORE(8, AT(v4, 22), 0u);
    v4_next = v5;
    if ((_Bool)(v5 == v64)) goto b15;
    goto b6;
b15:
    STORE(16, AT(gestures, 0), 0x4457u);
    STORE(64, AT(gestures, 32), 0ull);
    STORE(8, AT(gestures, 40), 0u);
    memset(POINTER((uint64_t)(v0 + 8ull)), 0u, (size_t)23ull);
    STORE(32, AT(gestures, 48), v43);
    STORE(64, AT(gestures, 52), v57);
    STORE(32, AT(gestures, 60), v49);
    STORE(64, AT(gestures, 64), 4ull);
    STORE(64, AT(gestures, 72), 0ull);
    STORE(64, AT(gestures, 80), v2);
    v9_next = 0ul;
b22:
    v9 = v9_next;
    return (dwell_status)v9;
}

dwell_status dwell_gestures_next(dwell_gestures *gestures, dwell_gesture *out) {
    _Bool v35_next, v36, v100, v102, v35;
    uint16_t v3_next, v20_next, v22_next, v32_next, v33_next, v63, v67, v71, v4, v34, v3, v108, v110, v115, v24, v21;
    uint16_t v20, v22, v32, v33, v129, v143;
    uint32_t v41_next, v94, v128, v41;
    uint64_t v0, v1, v49, v50, v51, v64, v66, v69, v74, v78, v87, v95, v138;
    uint8_t v8_next, v12_next, v26_next, v28_next, v30_next, v37_next, v90, v91, v27, v29, v31, v9, v8, v12, v26, v28;
    uint8_t v30, v134, v37;
    union { uint8_t bytes[12]; uint32_t aligned; } v50_memory;
    union { uint8_t bytes[20]; uint32_t aligned; } v49_memory;
    union { uint8_t bytes[24]; uint64_t aligned; } v51_memory;
    v0 = (uint64_t)(uintptr_t)gestures;
    v1 = (uint64_t)(uintptr_t)out;
    v49 = (uintptr_t)&v49_memory;
    v50 = (uintptr_t)&v50_memory;
    v51 = (uintptr_t)&v51_memory;
    v41_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v1) & 3ull) != 0ull)) & 1)) goto b57;
    v41_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b57;
    LOAD(16, v63, AT(gestures, 0));
    v41_next = 0xfffffff8ul;
    if ((_Bool)(v63 == 0x4457u)) goto b42;
    goto b57;
b42:
    v64 = v0 + 8ull;
    LOAD(64, v66, AT(gestures, 80));
    LOAD(16, v67, v66);
    v41_next = 0xfffffff8ul;
    if ((_Bool)(v67 == 0x4457u)) goto b47;
    goto b57;
b47:
    v69 = v66 + 76ull;
    LOAD(16, v71, AT(v66, 80));
    v41_next = 0xfffffffful;
    if ((_Bool)(v71 == 0u)) goto b57;
    v74 = v66 + 20ull;
    STORE(64, v51, v64);
    STORE(64, AT(v51, 8), v69);
    STORE(64, AT(v51, 16), v74);
    v78 = v0 + 48ull;
b86:
    v87 = pop_34(v69);
    if ((_Bool)(v87 == 0ull)) goto b48;
    LOAD(8, v90, AT(gestures, 40));
    LOAD(8, v91, AT(v87, 11));
    STORE(8, AT(v87, 11), (uint8_t)((unsigned)v91 | v90));
    COPY(32, v50 + 0, v87 + 0), COPY(32, v50 + 4, v87 + 4), COPY(32, v50 + 8, v87 + 8);
    read_74(v49, v78, v50, v74);
    LOAD(8, v27, AT(v50, 11));
    v29 = (uint8_t)((unsigned)v27 >> 4u);
    v31 = (uint8_t)(v29 < 4u ? v29 : 4u);
    LOAD(16, v4, AT(v50, 4));
    LOAD(16, v34, AT(v50, 6));
    v36 = v4 == v34;
    v3_next = v4;
    if (v36) goto b93;
    LOAD(32, v94, AT(v66, 92));
    v3_next = (uint16_t)(v94);
b93:
    v3 = v3_next;
    v95 = key_28(v51, v3);
    if ((_Bool)((uint8_t)((unsigned)v27 & 8u) == 0u)) goto b10;
    goto b11;
b10:
    LOAD(8, v9, AT(v95, 21));
    v8_next = v9;
b99:
    v8 = v8_next;
    v100 = v27 < 64u;
    v102 = (uint8_t)((unsigned)v8 & 1u) != 0u;
    if ((_Bool)(((unsigned)(_Bool)((uint8_t)((unsigned)v8 & 2u) == 0u) | (_Bool)(((unsigned)v102 & (_Bool)(((unsigned)v100 ^ 1u) & 1)) & 1)) & 1)) goto b18;
    goto b15;
b11:
    STORE(8, AT(v95, 21), 0u);
    v8_next = 0u;
    goto b99;
b18:
    LOAD(16, v108, AT(v50, 8));
    LOAD(16, v110, AT(v49, 8));
    v12_next = 2u;
    v20_next = 0u;
    if ((_Bool)((_Bool)(v108 != 0u) ? 1u : (_Bool)(v110 == 0u))) goto b113;
    goto b23;
b15:
    v12_next = (uint8_t)((unsigned)v27 & 2u);
    v20_next = 0u;
    goto b23;
b113:
    if ((_Bool)(((unsigned)v100 | v102) & 1)) goto b19;
    LOAD(16, v115, AT(v49, 6));
    v12_next = 2u;
    v20_next = 0u;
    if ((_Bool)(v115 == 0u)) goto b17;
    goto b23;
b19:
    LOAD(16, v24, (uint64_t)(v49 + (uint64_t)(v31) * 2u));
    v12_next = 2u;
    v20_next = 0u;
    if ((_Bool)(v24 == 0u)) goto b23;
    goto b120;
b17:
    LOAD(16, v21, (uint64_t)(v49 + (uint64_t)(v31) * 2u));
    v12_next = (uint8_t)((_Bool)(v21 == 0u) ? 2u : 0u);
    v20_next = v21;
    goto b23;
b120:
    if ((_Bool)(v29 == 3u)) goto b125;
    goto b25;
b125:
    STORE(8, AT(v95, 21), (uint8_t)((unsigned)v8 | 1u));
b25:
    STORE(8, AT(gestures, 40), 0u);
    v22_next = v24;
    v26_next = v27;
    v28_next = v29;
    v30_next = v31;
    v32_next = v4;
    v33_next = v34;
    v35_next = v36;
    goto b40;
b23:
    v12 = v12_next;
    v20 = v20_next;
    STORE(8, AT(gestures, 40), v12);
    v22_next = v20;
    v26_next = v27;
    v28_next = v29;
    v30_next = v31;
    v32_next = v4;
    v33_next = v34;
    v35_next = v36;
    if ((_Bool)(v20 == 0u)) goto b86;
    goto b40;
b48:
    v41_next = 0xfffffffful;
    goto b57;
b40:
    v22 = v22_next;
    v26 = v26_next;
    v28 = v28_next;
    v30 = v30_next;
    v32 = v32_next;
    v33 = v33_next;
    v35 = v35_next;
    LOAD(32, v128, v50);
    LOAD(16, v129, AT(v50, 8));
    v37_next = v30;
    if ((_Bool)(v28 == 1u)) goto b39;
    goto b43;
b39:
    LOAD(8, v134, AT(v66, 29));
    v37_next = (uint8_t)((_Bool)((_Bool)((uint8_t)((unsigned)v26 & 4u) == 0u) ? 1u : (_Bool)((v134) & 1)) ? 1u : 5u);
b43:
    v37 = v37_next;
    LOAD(64, v138, AT(gestures, 72));
    v143 = (uint16_t)(v129 > 1u ? v129 : 1u);
    STORE(32, AT(out, 0), (uint32_t)(v32));
    STORE(32, AT(out, 4), (uint32_t)(v35 ? 0xfffffffful : (uint32_t)(v33)));
    STORE(32, AT(out, 8), (uint32_t)(v37));
    STORE(32, AT(out, 12), (uint32_t)(v143));
    STORE(32, AT(out, 16), v128);
    STORE(32, AT(out, 20), (uint32_t)((uint8_t)((unsigned)v26 & 7u)));
    STORE(32, AT(out, 24), (uint32_t)((_Bool)(v138 == 0ull) ? 0xfffffffful : (uint32_t)((uint16_t)((unsigned)v22 + 0xffffu))));
    v41_next = 0ul;
b57:
    v41 = v41_next;
    return (dwell_status)v41;
}

dwell_status dwell_gestures_next_due(const dwell_gestures *gestures, uint32_t *ticks) {
    struct fields_32_32 v38;
    uint16_t v26, v33;
    uint32_t v8_next, v37, v8;
    uint64_t v0, v1, v3_next, v27, v29, v4, v3;
    v0 = (uint64_t)(uintptr_t)gestures;
    v1 = (uint64_t)(uintptr_t)ticks;
    v8_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v1) & 3ull) != 0ull)) & 1)) goto b20;
    v8_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b20;
    LOAD(16, v26, AT(gestures, 0));
    v8_next = 0xfffffff8ul;
    if ((_Bool)(v26 == 0x4457u)) goto b6;
    goto b20;
b6:
    v27 = v0 + 8ull;
    LOAD(64, v29, AT(gestures, 80));
    v3_next = 0xfe01ull;
    if ((_Bool)((uint64_t)((uint64_t)(v29) & 3ull) == 0ull)) goto b7;
    goto b10;
b7:
    LOAD(16, v33, v29);
    v3_next = 0xf801ull;
    if ((_Bool)(v33 == 0x4457u)) goto b5;
    goto b10;
b5:
    v37 = due_in_52(v27, (uint64_t)(v29 + 20ull));
    v38 = next_due_before_41((uint64_t)(v29 + 4ull), v37);
    v4 = (_Bool)(((uint32_t)(v38.f0)) & 1) ? (uint64_t)((uint64_t)((uint64_t)((uint32_t)(v38.f1)) << 32ull) | 0xff00ull) : 0xff01ull;
    v3_next = v4;
    if ((_Bool)((v4) & 1)) goto b10;
    goto b11;
b10:
    v3 = v3_next;
    v8_next = (uint32_t)((int8_t)(uint8_t)((uint64_t)(v3 >> 8ull)));
    goto b20;
b11:
    STORE(32, AT(ticks, 0), (uint32_t)((uint64_t)(v4 >> 32ull)));
    v8_next = 0ul;
b20:
    v8 = v8_next;
    return (dwell_status)v8;
}

dwell_status dwell_gestures_scan(dwell_gestures *gestures, const uint32_t *rows, size_t row_count, uint32_t now) {
    _Bool v17_next, v57, v88, v17;
    uint16_t v5_next, v41, v45, v8, v65, v6, v5;
    uint32_t v3, v14_next, v16_next, v20_next, v59, v60, v75, v76, v77, v14, v81, v15, v16, v84, v20;
    uint64_t v0, v1, v2, v10_next, v28, v42, v44, v47, v55, v72, v10, v11;
    uint8_t v49, v62, v89;
    union { uint8_t bytes[24]; uint64_t aligned; } v28_memory;
    v0 = (uint64_t)(uintptr_t)gestures;
    v1 = (uint64_t)(uintptr_t)rows;
    v2 = (uint64_t)row_count;
    v3 = (uint32_t)now;
    v28 = (uintptr_t)&v28_memory;
    v20_next = 0xfffffffeul;
    if ((_Bool)((uint64_t)((uint64_t)(v1) & 3ull) == 0ull)) goto b25;
    goto b32;
b25:
    v20_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ull) & (_Bool)(v2 != 0ull)) & 1)) goto b32;
    v20_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b32;
    LOAD(16, v41, AT(gestures, 0));
    v20_next = 0xfffffff8ul;
    if ((_Bool)(v41 == 0x4457u)) goto b24;
    goto b32;
b24:
    v42 = v0 + 8ull;
    LOAD(64, v44, AT(gestures, 80));
    LOAD(16, v45, v44);
    v20_next = 0xfffffff8ul;
    if ((_Bool)(v45 == 0x4457u)) goto b21;
    goto b32;
b21:
    v47 = v44 + 4ull;
    LOAD(8, v49, AT(v44, 8));
    v20_next = 0xfffffffdul;
    if ((_Bool)(((unsigned)(_Bool)(v1 != 0ull) & (_Bool)(v2 == (uint64_t)(v49))) & 1)) goto b54;
    goto b32;
b54:
    v55 = v44 + 20ull;
    LOAD(16, v8, AT(v44, 6));
    v57 = v8 == 0u;
    LOAD(32, v59, AT(v44, 40));
    v60 = (uint32_t)(v3 - v59);
    STORE(32, AT(v44, 40), v3);
    STORE(32, AT(v44, 44), v60);
    LOAD(8, v62, AT(v44, 20));
    if ((_Bool)(v62 == 3u)) goto b9;
    goto b7;
b9:
    LOAD(16, v65, AT(v44, 30));
    v5_next = v8;
    if ((_Bool)(v60 > (uint32_t)(v65))) goto b7;
    goto b68;
b7:
    judge_step_64(v55, v57);
    LOAD(16, v6, AT(v44, 6));
    v5_next = v6;
b68:
    v5 = v5_next;
    if ((_Bool)(v5 == 0u)) goto b70;
    goto b19;
b70:
    if ((_Bool)(v49 == 0u)) goto b18;
    v72 = (uint64_t)(v2 + 0xffffffffffffffffull);
    LOAD(32, v75, AT(v44, 16));
    LOAD(32, v76, (uint64_t)(v1 + v72 * 4u));
    v77 = (uint32_t)(v76 & v75);
    v10_next = 0ull;
    v14_next = 0ul;
    v16_next = 0ul;
    if ((_Bool)(v72 == 0ull)) goto b79;
b12:
    v10 = v10_next;
    v14 = v14_next;
    LOAD(32, v81, (uint64_t)(v1 + v10 * 4u));
    v15 = (uint32_t)(v81 | v14);
    v11 = (uint64_t)(v10 + 1ull);
    v10_next = v11;
    v14_next = v15;
    v16_next = v15;
    if ((_Bool)(v11 == v72)) goto b79;
    goto b12;
b79:
    v16 = v16_next;
    LOAD(32, v84, AT(v44, 12));
    if ((_Bool)((uint32_t)((uint32_t)(v84 & v16) | v77) == 0ul)) goto b18;
b19:
    v88 = scan_rows_45(v47, v1, v2);
    v17_next = 1u;
    if (v88) goto b22;
b18:
    LOAD(8, v89, AT(gestures, 8));
    v17_next = 0u;
    v20_next = 0ul;
    if ((_Bool)(v89 == 0u)) goto b32;
b22:
    v17 = v17_next;
    STORE(64, v28, v42);
    STORE(64, AT(v28, 8), (uint64_t)(v44 + 76ull));
    STORE(64, AT(v28, 16), v55);
    follow_30(v28, v17);
    note_rest_44(v47);
    v20_next = 0ul;
b32:
    v20 = v20_next;
    return (dwell_status)v20;
}

dwell_status dwell_gestures_set_actions(dwell_gestures *gestures, const dwell_action *actions, size_t count) {
    _Bool v36, v73, v100;
    uint16_t v4_next, v14_next, v44, v48, v4, v6, v90, v14, v15;
    uint32_t v8_next, v13_next, v18_next, v65, v71, v8, v13, v76, v9, v86, v87, v88, v106, v124, v125, v126;
    uint32_t v18;
    uint64_t v0, v1, v2, v10_next, v31, v45, v47, v11, v51, v55, v57, v59, v63, v66, v69, v10;
    uint64_t v12, v93, v127;
    uint8_t v95, v98, v101;
    union { uint8_t bytes[24]; uint64_t aligned; } v31_memory;
    v0 = (uint64_t)(uintptr_t)gestures;
    v1 = (uint64_t)(uintptr_t)actions;
    v2 = (uint64_t)count;
    v31 = (uintptr_t)&v31_memory;
    v18_next = 0xfffffffeul;
    if ((_Bool)((uint64_t)((uint64_t)(v1) & 3ull) == 0ull)) goto b22;
    goto b35;
b22:
    v36 = v1 == 0ull;
    v18_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v36 & (_Bool)(v2 != 0ull)) & 1)) goto b35;
    v18_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b35;
    LOAD(16, v44, AT(gestures, 0));
    v18_next = 0xfffffff8ul;
    if ((_Bool)(v44 == 0x4457u)) goto b24;
    goto b35;
b24:
    v45 = v0 + 8ull;
    LOAD(64, v47, AT(gestures, 80));
    LOAD(16, v48, v47);
    v18_next = 0xfffffff8ul;
    if ((_Bool)(v48 == 0x4457u)) goto b29;
    goto b35;
b29:
    v11 = v36 ? 4ull : v1;
    v18_next = 0xfffffffdul;
    if ((_Bool)(v2 > 0x666666666666666ull)) goto b35;
    v51 = (uint64_t)(v2 * 20ull);
    v18_next = 0xfffffffdul;
    if ((_Bool)(v51 > (uint64_t)((uint64_t)(v11) ^ 0xffffffffffffffffull))) goto b35;
    v55 = v0 + 48ull;
    LOAD(64, v57, AT(gestures, 64));
    LOAD(64, v59, AT(gestures, 72));
    v18_next = 0ul;
    if ((_Bool)(((unsigned)(_Bool)(v57 == v11) & (_Bool)(v59 == v2)) & 1)) goto b35;
    v63 = v47 + 76ull;
    LOAD(32, v65, AT(v47, 92));
    v66 = v47 + 20ull;
    v18_next = 0xfffffffdul;
    if ((_Bool)(v2 > 0xffffull)) goto b35;
    STORE(64, AT(gestures, 64), v11);
    STORE(64, AT(gestures, 72), v2);
    v69 = v11 + v51;
    if ((_Bool)(v2 == 0ull)) goto b17;
    v71 = (uint32_t)(v65 & 0xfffful);
    v4_next = 0u;
    v8_next = 7ul;
    v10_next = v11;
b72:
    v4 = v4_next;
    v8 = v8_next;
    v10 = v10_next;
    v6 = (uint16_t)((unsigned)v4 + 1u);
    v73 = can_come_76(v55, v10, v6, v66);
    if (v73) goto b7;
    STORE(64, AT(gestures, 64), v57);
    STORE(64, AT(gestures, 72), v59);
    v18_next = 0xfffffff9ul;
    goto b35;
b74:
    v13 = v13_next;
    if ((_Bool)(v13 == 7ul)) goto b17;
    goto b26;
b7:
    v12 = v10 + 20ull;
    LOAD(32, v76, v10);
    v9 = (_Bool)((_Bool)(v71 > (uint32_t)(v76 & 0xfffful)) ? (_Bool)(v71 >= (uint32_t)(v76 >> 16ul)) : 0u) ? v8 : 5ul;
    v4_next = v6;
    v8_next = v9;
    v10_next = v12;
    v13_next = v9;
    if ((_Bool)(v12 == v69)) goto b74;
    goto b72;
b17:
    STORE(64, v31, v45);
    STORE(64, AT(v31, 8), v63);
    STORE(64, AT(v31, 16), v66);
    LOAD(32, v86, AT(gestures, 60));
    v87 = (uint32_t)(v86 + 0xfffffffful);
    LOAD(32, v88, AT(v47, 92));
    v90 = (uint16_t)((unsigned)(uint16_t)(v88) + 1u);
    v14_next = 0u;
    if ((_Bool)(v90 == 0u)) goto b20;
b92:
    v14 = v14_next;
    v15 = (uint16_t)((unsigned)v14 + 1u);
    v93 = key_28(v31, v14);
    LOAD(8, v95, AT(v93, 21));
    STORE(8, AT(v93, 21), (uint8_t)((unsigned)v95 | 2u));
    LOAD(8, v98, AT(v93, 20));
    v100 = (uint8_t)((unsigned)v98 & 32u) != 0u;
    LOAD(8, v101, v93);
    LOAD(32, v106, (uint64_t)(v93 + (uint64_t)((_Bool)((uint8_t)((unsigned)v101 & 66u) == 2u) ? 8ull : 12ull)));
    if ((_Bool)(((unsigned)v100 & (_Bool)((uint8_t)((unsigned)v95 & 4u) == 0u)) & 1)) goto b110;
    if ((_Bool)(((unsigned)(_Bool)(v106 > v87) & (_Bool)((int8_t)v101 < (int8_t)0u)) & 1)) goto b110;
    goto b115;
b110:
    STORE(8, AT(v93, 22), 0u);
    STORE(8, AT(v93, 20), (uint8_t)((unsigned)v98 & 240u));
    goto b16;
b115:
    if ((_Bool)((uint8_t)((unsigned)v98 & 1u) == 0u)) goto b16;
    if (v100) goto b121;
    STORE(8, AT(v93, 20), (uint8_t)((unsigned)v98 | 8u));
b121:
    v124 = partner_wait_48(v31, v14);
    v125 = (uint32_t)(v106 + 1ul);
    v126 = (uint32_t)(v125 > v124 ? v125 : v124);
    v127 = key_28(v31, v14);
    set_alarm_67(v127, v126);
b16:
    v14_next = v15;
    if ((_Bool)(v15 < v90)) goto b92;
b20:
    v18_next = 0ul;
    goto b35;
b26:
    STORE(64, AT(gestures, 64), v57);
    STORE(64, AT(gestures, 72), v59);
    v18_next = 0xfffffffaul;
b35:
    v18 = v18_next;
    return (dwell_status)v18;
}

dwell_status dwell_keypad_clear(dwell_keypad *keypad) {
    uint16_t v12;
    uint32_t v2_next, v2;
    uint64_t v0;
    v0 = (uint64_t)(uintptr_t)keypad;
    v2_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 3ull) != 0ull)) & 1)) goto b11;
    LOAD(16, v12, AT(keypad, 0));
    v2_next = 0xfffffff8ul;
    if ((_Bool)(v12 == 0x4457u)) goto b3;
    goto b11;
b3:
    STORE(32, AT(keypad, 64), 0ul);
    v2_next = 0ul;
b11:
    v2 = v2_next;
    return (dwell_status)v2;
}

dwell_status dwell_keypad_down(const dwell_keypad *keypad, uint32_t *rows, size_t row_count) {
    _Bool v40;
    uint16_t v48;
    uint32_t v17_next, v25_next, v27_next, v28_next, v51, v17, v25, v18, v27, v28;
    uint64_t v0, v1, v2, v4_next, v8_next, v11_next, v15_next, v12_next, v16_next, v10_next, v9, v24, v57, v4, v8, v11;
    uint64_t v15, v21, v12, v16, v10, v6;
    uint8_t v19_next, v54, v64, v19, v20, v67;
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
    LOAD(16, v48, AT(keypad, 0));
    v28_next = 0xfffffff8ul;
    if ((_Bool)(v48 == 0x4457u)) goto b30;
    goto b39;
b30:
    LOAD(64, v9, AT(keypad, 84));
    LOAD(32, v51, AT(keypad, 92));
    v24 = v9 + (uint64_t)(v51) * 36u;
    LOAD(8, v54, AT(keypad, 8));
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
    LOAD(8, v64, AT(keypad, 9));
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
    v21 = v15 + 36ull;
    LOAD(8, v67, v15);
    v12_next = v21;
    v16_next = v21;
    v25_next = (uint32_t)((uint8_t)((unsigned)(uint8_t)((unsigned)v67 >> 1u) & 1u));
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
    uint16_t v26;
    uint32_t v1, v8_next, v28, v36, v8;
    uint64_t v0, v2, v4_next, v31, v33, v5, v4;
    uint8_t v34;
    v0 = (uint64_t)(uintptr_t)keypad;
    v1 = (uint32_t)key;
    v2 = (uint64_t)(uintptr_t)ticks;
    v8_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v2 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v2) & 3ull) != 0ull)) & 1)) goto b20;
    v8_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 3ull) != 0ull)) & 1)) goto b20;
    LOAD(16, v26, AT(keypad, 0));
    v8_next = 0xfffffff8ul;
    if ((_Bool)(v26 == 0x4457u)) goto b7;
    goto b20;
b7:
    LOAD(32, v28, AT(keypad, 92));
    v4_next = 0xfa01ull;
    if ((_Bool)(v1 < v28)) goto b6;
    goto b10;
b6:
    LOAD(64, v31, AT(keypad, 84));
    v33 = v31 + (uint64_t)(v1) * 36u;
    LOAD(8, v34, v33);
    LOAD(32, v36, AT(v33, 8));
    v5 = (_Bool)((uint8_t)((unsigned)v34 & 2u) == 0u) ? 0xff01ull : (uint64_t)((uint64_t)((uint64_t)(v36) << 32ull) | 0xff00ull);
    v4_next = v5;
    if ((_Bool)((v5) & 1)) goto b10;
    goto b11;
b10:
    v4 = v4_next;
    v8_next = (uint32_t)((int8_t)(uint8_t)((uint64_t)(v4 >> 8ull)));
    goto b20;
b11:
    STORE(32, AT(ticks, 0), (uint32_t)((uint64_t)(v5 >> 32ull)));
    v8_next = 0ul;
b20:
    v8 = v8_next;
    return (dwell_status)v8;
}

dwell_status dwell_keypad_init(dwell_keypad *keypad, const dwell_keypad_config *config, dwell_keypad_key *keys, size_t key_count) {
    _Bool v47, v73, v81;
    uint16_t v63;
    uint32_t v17_next, v22_next, v57, v60, v62, v64, v67, v69, v71, v77, v20, v17, v22;
    uint64_t v0, v1, v2, v3, v9_next, v16_next, v51, v87, v90, v91, v9, v10, v16;
    uint8_t v5_next, v13_next, v15_next, v21_next, v5, v74, v80, v13, v14, v15, v21;
    v0 = (uint64_t)(uintptr_t)keypad;
    v1 = (uint64_t)(uintptr_t)config;
    v2 = (uint64_t)(uintptr_t)keys;
    v3 = (uint64_t)key_count;
    v22_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 3ull) != 0ull)) & 1)) goto b40;
    v22_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 != 0ull) & (_Bool)((uint64_t)((uint64_t)((uint64_t)(v2) | (uint64_t)(v1)) & 3ull) == 0ull)) & 1)) goto b23;
    goto b40;
b23:
    v47 = v2 == 0ull;
    v22_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v47 & (_Bool)(v3 != 0ull)) & 1)) goto b40;
    LOAD(64, v51, AT(config, 24));
    v22_next = 0xfffffff9ul;
    if ((_Bool)((uint64_t)((uint64_t)(v51 & 0xffffffffull) | (uint64_t)(v51 >> 32ull)) == 0ull)) goto b27;
    goto b40;
b27:
    LOAD(32, v57, AT(config, 4));
    v60 = (_Bool)(v57 > 0xfffful) ? 0xf901ul : (uint32_t)(v57 << 16ul);
    v22_next = 0xfffffff9ul;
    if ((_Bool)((v60) & 1)) goto b40;
    v62 = (uint32_t)(v60 >> 16ul);
    v63 = (uint16_t)(v62);
    LOAD(32, v64, AT(config, 0));
    v5_next = 32u;
    if ((_Bool)(v64 == 0ul)) goto b34;
    goto b8;
b34:
    v5 = v5_next;
    LOAD(32, v67, AT(config, 8));
    LOAD(32, v69, AT(config, 12));
    LOAD(32, v71, AT(config, 16));
    v73 = v71 != 0ul;
    v74 = (uint8_t)(v73);
    v22_next = 0xfffffff9ul;
    if ((_Bool)(v71 > 1ul)) goto b40;
    goto b33;
b8:
    v5_next = (uint8_t)(v64);
    v22_next = 0xfffffff9ul;
    if ((_Bool)(v64 > 255ul)) goto b40;
    goto b34;
b33:
    LOAD(32, v77, AT(config, 20));
    v80 = (uint8_t)((_Bool)(v77 != 0ul));
    v22_next = 0xfffffff9ul;
    if ((_Bool)(v77 > 1ul)) goto b40;
    v81 = v67 != 0ul;
    v22_next = 0xfffffff9ul;
    if ((_Bool)((_Bool)(((unsigned)v81 & (_Bool)(v67 < v62)) & 1) ? 1u : (_Bool)(v5 > 32u))) goto b40;
    v22_next = 0xfffffffdul;
    if ((_Bool)(v3 == 0ull)) goto b40;
    v87 = (uint64_t)(v5);
    v22_next = 0xfffffffdul;
    if ((_Bool)(v3 > (uint64_t)(v87 << 5ull))) goto b40;
    v90 = v47 ? 4ull : v2;
    v91 = (uint64_t)(v3 * 36ull);
    v22_next = 0xfffffffdul;
    if ((_Bool)(v91 > (uint64_t)((uint64_t)(v90) ^ 0xffffffffffffffffull))) goto b40;
    memset(POINTER(v90), 0u, (size_t)v91);
    v20 = (uint32_t)(v3);
    v9_next = v3;
    v13_next = 1u;
    v17_next = v20;
    v21_next = 1u;
    if ((_Bool)(v3 > v87)) goto b11;
    goto b24;
b11:
    v9 = v9_next;
    v13 = v13_next;
    v14 = (uint8_t)((unsigned)v13 + 1u);
    v10 = (uint64_t)(v9 - v87);
    v9_next = v10;
    v13_next = v14;
    v15_next = v14;
    v16_next = v10;
    if ((_Bool)(v10 > v87)) goto b11;
    v15 = v15_next;
    v16 = v16_next;
    v17_next = (uint32_t)(v16);
    v21_next = v15;
b24:
    v17 = v17_next;
    v21 = v21_next;
    STORE(16, AT(keypad, 0), 0x4457u);
    STORE(32, AT(keypad, 4), 0ul);
    STORE(8, AT(keypad, 8), v21);
    STORE(8, AT(keypad, 9), v5);
    STORE(32, AT(keypad, 12), (uint32_t)(0xfffffffful >> ((uint32_t)((uint8_t)((unsigned)(uint8_t)((unsigned)0u - v5) & 31u)) & 31ul)));
    STORE(32, AT(keypad, 16), (uint32_t)(0xfffffffful >> ((uint32_t)((uint32_t)(0ul - v17) & 31ul) & 31ul)));
    STORE(64, AT(keypad, 20), 0ull);
    STORE(8, AT(keypad, 28), v74);
    STORE(8, AT(keypad, 29), v80);
    STORE(16, AT(keypad, 30), (uint16_t)((_Bool)(v62 == 1ul) ? 2u : v63));
    STORE(32, AT(keypad, 32), v69);
    STORE(32, AT(keypad, 36), (uint32_t)(v81 ? v67 : (uint32_t)(-v73)));
    STORE(8, AT(keypad, 76), 0u);
    STORE(16, AT(keypad, 78), 0u);
    STORE(16, AT(keypad, 80), 0u);
    memset(POINTER((uint64_t)(v0 + 40ull)), 0u, (size_t)28ull);
    STORE(64, AT(keypad, 84), v90);
    STORE(32, AT(keypad, 92), v20);
    memset(POINTER((uint64_t)(v0 + 96ull)), 0u, (size_t)144ull);
    v22_next = 0ul;
b40:
    v22 = v22_next;
    return (dwell_status)v22;
}

dwell_status dwell_keypad_longest(const dwell_keypad *keypad, dwell_keypad_event *out) {
    uint16_t v20;
    uint32_t v3_next, v22, v3;
    uint64_t v0, v1, v25;
    v0 = (uint64_t)(uintptr_t)keypad;
    v1 = (uint64_t)(uintptr_t)out;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v1) & 3ull) != 0ull)) & 1)) goto b14;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 3ull) != 0ull)) & 1)) goto b14;
    LOAD(16, v20, AT(keypad, 0));
    v3_next = 0xfffffff8ul;
    if ((_Bool)(v20 == 0x4457u)) goto b8;
    goto b14;
b8:
    LOAD(32, v22, AT(keypad, 64));
    v3_next = 0xfffffffful;
    if ((_Bool)((v22) & 1)) goto b5;
    goto b14;
b5:
    LOAD(64, v25, AT(keypad, 68));
    STORE(32, AT(out, 0), (uint32_t)((uint32_t)((uint32_t)((uint64_t)(v25 >> 32ull)) & 0xff00ul) | (uint32_t)((uint32_t)((uint64_t)(v25 >> 32ull)) & 255ul)));
    STORE(32, AT(out, 4), 0ul);
    STORE(32, AT(out, 8), (uint32_t)(v25));
    STORE(32, AT(out, 12), (uint32_t)((uint32_t)((uint64_t)(v25 >> 48ull)) & 7ul));
    STORE(64, AT(out, 16), 0ull);
    v3_next = 0ul;
b14:
    v3 = v3_next;
    return (dwell_status)v3;
}

dwell_status dwell_keypad_next(dwell_keypad *keypad, dwell_keypad_event *out) {
    uint16_t v20, v26;
    uint32_t v3_next, v24, v3;
    uint64_t v0, v1, v22;
    uint8_t v28, v29;
    v0 = (uint64_t)(uintptr_t)keypad;
    v1 = (uint64_t)(uintptr_t)out;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v1) & 3ull) != 0ull)) & 1)) goto b14;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 3ull) != 0ull)) & 1)) goto b14;
    LOAD(16, v20, AT(keypad, 0));
    v3_next = 0xfffffff8ul;
    if ((_Bool)(v20 == 0x4457u)) goto b8;
    goto b14;
b8:
    v22 = pop_34((uint64_t)(v0 + 76ull));
    v3_next = 0xfffffffful;
    if ((_Bool)(v22 == 0ull)) goto b14;
    LOAD(32, v24, v22);
    LOAD(16, v26, AT(v22, 4));
    LOAD(8, v28, AT(v22, 11));
    v29 = (uint8_t)((unsigned)v28 >> 4u);
    STORE(32, AT(out, 0), (uint32_t)(v26));
    STORE(32, AT(out, 4), (uint32_t)((_Bool)(v29 == 0u) ? 0ul : (uint32_t)((_Bool)(v29 == 1u) ? 1ul : 2ul)));
    STORE(32, AT(out, 8), v24);
    STORE(32, AT(out, 12), (uint32_t)((uint8_t)((unsigned)v28 & 7u)));
    STORE(64, AT(out, 16), 0ull);
    v3_next = 0ul;
b14:
    v3 = v3_next;
    return (dwell_status)v3;
}

dwell_status dwell_keypad_next_due(const dwell_keypad *keypad, uint32_t *ticks) {
    struct fields_32_32 v22;
    uint16_t v20;
    uint32_t v3_next, v3;
    uint64_t v0, v1, v28;
    v0 = (uint64_t)(uintptr_t)keypad;
    v1 = (uint64_t)(uintptr_t)ticks;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v1) & 3ull) != 0ull)) & 1)) goto b14;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 3ull) != 0ull)) & 1)) goto b14;
    LOAD(16, v20, AT(keypad, 0));
    v3_next = 0xfffffff8ul;
    if ((_Bool)(v20 == 0x4457u)) goto b8;
    goto b14;
b8:
    v22 = next_due_before_41((uint64_t)(v0 + 4ull), 0xfffffffful);
    v28 = (_Bool)(((uint32_t)(v22.f0)) & 1) ? (uint64_t)((uint64_t)((uint32_t)(v22.f1)) << 32ull) : 0xff01ull;
    v3_next = 0xfffffffful;
    if ((_Bool)((v28) & 1)) goto b14;
    STORE(32, AT(ticks, 0), (uint32_t)((uint64_t)(v28 >> 32ull)));
    v3_next = 0ul;
b14:
    v3 = v3_next;
    return (dwell_status)v3;
}

dwell_status dwell_keypad_scan(dwell_keypad *keypad, const uint32_t *rows, size_t row_count, uint32_t now) {
    _Bool v50, v79;
    uint16_t v5_next, v39, v8, v58, v6, v5;
    uint32_t v3, v14_next, v16_next, v17_next, v52, v53, v67, v68, v69, v14, v72, v15, v16, v75, v17;
    uint64_t v0, v1, v2, v10_next, v40, v48, v64, v10, v11;
    uint8_t v42, v55;
    v0 = (uint64_t)(uintptr_t)keypad;
    v1 = (uint64_t)(uintptr_t)rows;
    v2 = (uint64_t)row_count;
    v3 = (uint32_t)now;
    v17_next = 0xfffffffeul;
    if ((_Bool)((uint64_t)((uint64_t)(v1) & 3ull) == 0ull)) goto b22;
    goto b30;
b22:
    v17_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ull) & (_Bool)(v2 != 0ull)) & 1)) goto b30;
    v17_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 3ull) != 0ull)) & 1)) goto b30;
    LOAD(16, v39, AT(keypad, 0));
    v17_next = 0xfffffff8ul;
    if ((_Bool)(v39 == 0x4457u)) goto b18;
    goto b30;
b18:
    v40 = v0 + 4ull;
    LOAD(8, v42, AT(keypad, 8));
    v17_next = 0xfffffffdul;
    if ((_Bool)(((unsigned)(_Bool)(v1 != 0ull) & (_Bool)(v2 == (uint64_t)(v42))) & 1)) goto b47;
    goto b30;
b47:
    v48 = v0 + 20ull;
    LOAD(16, v8, AT(keypad, 6));
    v50 = v8 == 0u;
    LOAD(32, v52, AT(keypad, 40));
    v53 = (uint32_t)(v3 - v52);
    STORE(32, AT(keypad, 40), v3);
    STORE(32, AT(keypad, 44), v53);
    LOAD(8, v55, AT(keypad, 20));
    if ((_Bool)(v55 == 3u)) goto b9;
    goto b7;
b9:
    LOAD(16, v58, AT(keypad, 30));
    v5_next = v8;
    if ((_Bool)(v53 > (uint32_t)(v58))) goto b7;
    goto b61;
b7:
    judge_step_64(v48, v50);
    LOAD(16, v6, AT(keypad, 6));
    v5_next = v6;
b61:
    v5 = v5_next;
    if ((_Bool)(v5 == 0u)) goto b26;
    goto b19;
b26:
    v17_next = 0ul;
    if ((_Bool)(v42 == 0u)) goto b30;
    v64 = (uint64_t)(v2 + 0xffffffffffffffffull);
    LOAD(32, v67, AT(keypad, 16));
    LOAD(32, v68, (uint64_t)(v1 + v64 * 4u));
    v69 = (uint32_t)(v68 & v67);
    v10_next = 0ull;
    v14_next = 0ul;
    v16_next = 0ul;
    if ((_Bool)(v64 == 0ull)) goto b25;
b12:
    v10 = v10_next;
    v14 = v14_next;
    LOAD(32, v72, (uint64_t)(v1 + v10 * 4u));
    v15 = (uint32_t)(v72 | v14);
    v11 = (uint64_t)(v10 + 1ull);
    v10_next = v11;
    v14_next = v15;
    v16_next = v15;
    if ((_Bool)(v11 == v64)) goto b25;
    goto b12;
b25:
    v16 = v16_next;
    LOAD(32, v75, AT(keypad, 12));
    v17_next = 0ul;
    if ((_Bool)((uint32_t)((uint32_t)(v75 & v16) | v69) == 0ul)) goto b30;
b19:
    v79 = scan_rows_45(v40, v1, v2);
    v17_next = 0ul;
    if (v79) goto b20;
    goto b30;
b20:
    tell_42(v40);
    note_rest_44(v40);
    v17_next = 0ul;
b30:
    v17 = v17_next;
    return (dwell_status)v17;
}

dwell_status dwell_longest_push(const dwell_event *events, size_t len, dwell_longest *out) {
    uint32_t v16_next, v24_next, v25, v48, v18, v16, v59, v17, v24;
    uint64_t v0, v1, v2, v4_next, v7_next, v9_next, v11_next, v13_next, v15_next, v19_next, v21_next, v23_next, v35, v14, v4, v7;
    uint64_t v9, v56, v11, v13, v15, v19, v58, v20, v63, v67, v5, v8, v10, v21, v23, v70;
    v0 = (uint64_t)(uintptr_t)events;
    v1 = (uint64_t)len;
    v2 = (uint64_t)(uintptr_t)out;
    if ((_Bool)((uint64_t)(v1 + 0xffffffffffffffffull) < 8ull)) goto b27;
    v25 = apart_23(v0, v1, v2);
    v24_next = v25;
    goto b34;
b27:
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
    if ((_Bool)((int64_t)v9 < (int64_t)0ull)) goto b30;
    goto b29;
b30:
    v56 = step_back_15(v0, v1);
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
    uint16_t v21;
    uint32_t v10_next, v28, v10;
    uint64_t v0, v2_next, v7_next, v23, v5, v31, v2, v3, v35, v37, v39, v7;
    v0 = (uint64_t)(uintptr_t)m;
    v10_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b20;
    LOAD(16, v21, AT(m, 0));
    v10_next = 0xfffffff8ul;
    if ((_Bool)(v21 == 0x4457u)) goto b12;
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
    uint16_t v18;
    uint32_t v1, v2, v5_next, v24, v7, v5;
    uint64_t v0, v3, v11, v19, v20;
    union { uint8_t bytes[24]; uint64_t aligned; } v11_memory;
    v0 = (uint64_t)(uintptr_t)m;
    v1 = (uint32_t)key;
    v2 = (uint32_t)state;
    v3 = (uint64_t)now;
    v11 = (uintptr_t)&v11_memory;
    v5_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b17;
    LOAD(16, v18, AT(m, 0));
    v5_next = 0xfffffff8ul;
    if ((_Bool)(v18 == 0x4457u)) goto b10;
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
    v24 = edge_14(v11, v1, v2, v3);
    LOAD(32, v7, (uint64_t)((uintptr_t)&data_13 + (uint64_t)(v24) * 4u));
    v5_next = v7;
b17:
    v5 = v5_next;
    return (dwell_status)v5;
}

dwell_status dwell_meter_feed(dwell_meter *m, const dwell_edge *edges, size_t len, size_t *taken) {
    _Bool v33;
    uint16_t v45;
    uint32_t v12_next, v16_next, v24_next, v61, v63, v14, v12, v22, v16, v24;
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
    LOAD(16, v45, AT(m, 0));
    v16_next = 0xfffffff8ul;
    if ((_Bool)(v45 == 0x4457u)) goto b18;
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
    v14 = edge_14(v28, v61, v63, v59);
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
    uint16_t v14;
    uint32_t v2_next, v2;
    uint64_t v0, v7, v15, v16;
    union { uint8_t bytes[24]; uint64_t aligned; } v7_memory;
    v0 = (uint64_t)(uintptr_t)m;
    v7 = (uintptr_t)&v7_memory;
    v2_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b13;
    LOAD(16, v14, AT(m, 0));
    v2_next = 0xfffffff8ul;
    if ((_Bool)(v14 == 0x4457u)) goto b4;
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
    visit_38(v7, 4ull, 0ull, 2u);
    v2_next = 0ul;
b13:
    v2 = v2_next;
    return (dwell_status)v2;
}

dwell_status dwell_meter_init(dwell_meter *m, const dwell_meter_config *config, dwell_key_slot *slots, size_t key_count, uint64_t now) {
    _Bool v61;
    uint32_t v18_next, v65, v67, v69, v71, v91, v93, v95, v97, v110, v111, v128, v19, v132, v134, v141;
    uint32_t v18;
    uint64_t v0, v1, v2, v3, v4, v9_next, v13_next, v5, v38, v39, v40, v41, v42, v43, v44, v45;
    uint64_t v46, v83, v85, v87, v89, v16, v103, v106, v117, v118, v9, v10, v119, v124, v126, v129;
    uint64_t v133, v140, v144, v146, v148, v149, v13, v14, v154, v156, v159, v161;
    uint8_t v6_next, v24_next, v77, v25, v81, v6, v24;
    union { uint8_t bytes[21]; uint32_t aligned; } v5_memory, v40_memory, v42_memory, v44_memory;
    union { uint8_t bytes[24]; uint64_t aligned; } v39_memory;
    union { uint8_t bytes[36]; uint32_t aligned; } v46_memory;
    union { uint8_t bytes[38]; uint8_t aligned; } v38_memory, v41_memory, v43_memory, v45_memory;
    v0 = (uint64_t)(uintptr_t)m;
    v1 = (uint64_t)(uintptr_t)config;
    v2 = (uint64_t)(uintptr_t)slots;
    v3 = (uint64_t)key_count;
    v4 = (uint64_t)now;
    v5 = (uintptr_t)&v5_memory;
    v38 = (uintptr_t)&v38_memory;
    v39 = (uintptr_t)&v39_memory;
    v40 = (uintptr_t)&v40_memory;
    v41 = (uintptr_t)&v41_memory;
    v42 = (uintptr_t)&v42_memory;
    v43 = (uintptr_t)&v43_memory;
    v44 = (uintptr_t)&v44_memory;
    v45 = (uintptr_t)&v45_memory;
    v46 = (uintptr_t)&v46_memory;
    v24_next = 254u;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b52;
    v24_next = 254u;
    if ((_Bool)(((unsigned)(_Bool)(v1 != 0ull) & (_Bool)((uint64_t)((uint64_t)((uint64_t)(v2) & 3ull) | (uint64_t)((uint64_t)(v1) & 7ull)) == 0ull)) & 1)) goto b29;
    goto b52;
b29:
    v61 = v2 == 0ull;
    v24_next = 254u;
    if ((_Bool)(((unsigned)v61 & (_Bool)(v3 != 0ull)) & 1)) goto b52;
    LOAD(32, v65, AT(config, 32));
    LOAD(32, v67, AT(config, 36));
    LOAD(32, v69, AT(config, 40));
    LOAD(32, v71, AT(config, 44));
    v24_next = 249u;
    if ((_Bool)((uint32_t)((uint32_t)((uint32_t)(v67 | v65) | v69) | v71) == 0ul)) goto b76;
    goto b52;
b76:
    clock_50(v46, v1);
    LOAD(8, v77, v46);
    if ((_Bool)((v77) & 1)) goto b26;
    goto b8;
b26:
    LOAD(8, v25, AT(v46, 1));
    v24_next = v25;
    goto b52;
b8:
    LOAD(8, v81, AT(v46, 4));
    v83 = 0, memcpy(&v83, POINTER(AT(v46, 5)), 7);
    LOAD(64, v85, AT(v46, 12));
    LOAD(64, v87, AT(v46, 20));
    LOAD(64, v89, AT(v46, 28));
    LOAD(32, v91, AT(config, 16));
    v6_next = 0u;
    v24_next = 249u;
    if (v91 == 0ul) goto b32;
    if (v91 == 1ul) goto b7;
    goto b52;
b7:
    v6_next = 1u;
b32:
    v6 = v6_next;
    LOAD(32, v93, AT(config, 20));
    LOAD(32, v95, AT(config, 24));
    LOAD(32, v97, AT(config, 28));
    v16 = v61 ? 4ull : v2;
    v24_next = 253u;
    if ((_Bool)(v3 > 0xf0f0f0f0f0f0f0ull)) goto b52;
    v24_next = 253u;
    if ((_Bool)((uint64_t)(v3 * 136ull) > (uint64_t)((uint64_t)(v16) ^ 0xffffffffffffffffull))) goto b52;
    v103 = (uint64_t)(v83);
    v106 = (uint64_t)((uint64_t)(v103 << 8ull) | (uint64_t)(v81));
    v110 = (_Bool)(v4 > v106) ? 3ul : 7ul;
    v111 = (_Bool)((uint64_t)(v3 + 0xffffffff00000000ull) < 0xffffffff00000001ull) ? 1ul : v110;
    v24_next = 253u;
    if (v111 == 7ul) goto b113;
    if (v111 == 3ul) goto b37;
    if (v111 == 1ul) goto b52;
    UNREACHABLE;
b37:
    v24_next = 251u;
    goto b52;
b113:
    if ((_Bool)(v3 == 0ull)) goto b23;
    goto b12;
b23:
    v18_next = (uint32_t)((_Bool)((uint64_t)(v3 & 0xffffffffull) == 0ull) ? 1ul : v110);
    goto b35;
b12:
    v117 = v40 + 4ull;
    v118 = v41 + 3ull;
    v9_next = 0ull;
b11:
    v9 = v9_next;
    v10 = (uint64_t)(v9 + 1ull);
    v119 = v16 + v9 * 136u;
    memset(POINTER(v117), 0u, (size_t)17ull);
    memset(POINTER(v118), 0u, (size_t)35ull);
    MOVE(v44, v40, (size_t)21ull);
    MOVE(v45, v41, (size_t)38ull);
    STORE(32, v119, 0ul);
    MOVE((uint64_t)(v119 + 4ull), v44, (size_t)21ull);
    MOVE((uint64_t)(v119 + 25ull), v45, (size_t)38ull);
    STORE(64, AT(v119, 64), 0ull);
    STORE(64, AT(v119, 72), 0xffffffffffffffffull);
    v124 = v119 + 80ull;
    STORE(32, v124 + 0, 0), STORE(32, v124 + 4, 0), STORE(32, v124 + 8, 0), STORE(32, v124 + 12, 0), STORE(32, v124 + 16, 0), STORE(32, v124 + 20, 0);
    STORE(64, AT(v119, 104), 0xffffffffffffffffull);
    v126 = v119 + 112ull;
    STORE(32, v126 + 0, 0), STORE(32, v126 + 4, 0), STORE(32, v126 + 8, 0), STORE(32, v126 + 12, 0), STORE(32, v126 + 16, 0), STORE(32, v126 + 20, 0);
    v9_next = v10;
    if ((_Bool)(v10 == v3)) goto b20;
    goto b11;
b20:
    v128 = (uint32_t)(v3);
    v129 = (uint64_t)(v3 & 0xffffffffull);
    v19 = (_Bool)(v129 == 0ull) ? 1ul : v110;
    v18_next = v19;
    if ((_Bool)(v19 == 7ul)) goto b21;
    goto b35;
b21:
    v132 = (uint32_t)(v106);
    v133 = (uint64_t)(v103 >> 24ull);
    v134 = (uint32_t)(v133);
    v18_next = 3ul;
    if ((_Bool)(v4 > (uint64_t)((uint64_t)(v133 << 32ull) | (uint64_t)(v106 & 0xffffffffull)))) goto b35;
    v140 = (uint64_t)(v87 ^ v4);
    STORE(32, v39 + 0, 0), STORE(32, v39 + 4, 0), STORE(32, v39 + 8, 0), STORE(32, v39 + 12, 0), STORE(32, v39 + 16, 0), STORE(32, v39 + 20, 0);
    v141 = (uint32_t)(v95 > v93 ? v95 : v93);
    v144 = longest_step_58(v39, (uint64_t)((uint64_t)(v141) << 3ull));
    v146 = v16 + (uint64_t)(v129 * 136ull);
    if ((_Bool)(v128 == 0ul)) goto b27;
    v148 = v5 + 4ull;
    v149 = v38 + 3ull;
    v13_next = v16;
b15:
    v13 = v13_next;
    v14 = v13 + 136ull;
    memset(POINTER(v148), 0u, (size_t)17ull);
    memset(POINTER(v149), 0u, (size_t)35ull);
    MOVE(v42, v5, (size_t)21ull);
    MOVE(v43, v38, (size_t)38ull);
    STORE(32, v13, 0ul);
    MOVE((uint64_t)(v13 + 4ull), v42, (size_t)21ull);
    MOVE((uint64_t)(v13 + 25ull), v43, (size_t)38ull);
    STORE(64, AT(v13, 64), 0ull);
    STORE(64, AT(v13, 72), 0xffffffffffffffffull);
    v154 = v13 + 80ull;
    STORE(32, v154 + 0, 0), STORE(32, v154 + 4, 0), STORE(32, v154 + 8, 0), STORE(32, v154 + 12, 0), STORE(32, v154 + 16, 0), STORE(32, v154 + 20, 0);
    STORE(64, AT(v13, 104), 0xffffffffffffffffull);
    v156 = v13 + 112ull;
    STORE(32, v156 + 0, 0), STORE(32, v156 + 4, 0), STORE(32, v156 + 8, 0), STORE(32, v156 + 12, 0), STORE(32, v156 + 16, 0), STORE(32, v156 + 20, 0);
    v13_next = v14;
    if ((_Bool)(v14 == v146)) goto b27;
    goto b15;
b27:
    LOAD(64, v159, AT(config, 48));
    LOAD(64, v161, AT(config, 56));
    STORE(16, AT(m, 0), 0x4457u);
    STORE(64, AT(m, 8), 0ull);
    STORE(8, AT(m, 44), 2u);
    STORE(32, AT(m, 48), v132);
    STORE(32, AT(m, 52), v134);
    STORE(64, AT(m, 56), v85);
    STORE(64, AT(m, 64), v87);
    STORE(64, AT(m, 72), v89);
    STORE(64, AT(m, 80), v140);
    memset(POINTER((uint64_t)(v0 + 88ull)), 0u, (size_t)16ull);
    STORE(64, AT(m, 104), v16);
    STORE(32, AT(m, 112), v128);
    memset(POINTER((uint64_t)(v0 + 116ull)), 0u, (size_t)20ull);
    STORE(32, AT(m, 136), v93);
    STORE(32, AT(m, 140), v95);
    STORE(32, AT(m, 144), v97);
    STORE(32, AT(m, 148), 0ul);
    STORE(32, AT(m, 152), 0ul);
    STORE(8, AT(m, 156), v6);
    STORE(8, AT(m, 157), 1u);
    memset(POINTER((uint64_t)(v0 + 160ull)), 0u, (size_t)32ull);
    STORE(64, AT(m, 192), v144);
    memset(POINTER((uint64_t)(v0 + 200ull)), 0u, (size_t)28ull);
    STORE(64, AT(m, 232), v159);
    STORE(64, AT(m, 240), v161);
    memset(POINTER((uint64_t)(v0 + 248ull)), 0u, (size_t)16ull);
    v24_next = 0u;
    goto b52;
b35:
    v18 = v18_next;
    v24_next = (uint8_t)((uint64_t)((0xf7faf9fbfcfdffull >> ((uint64_t)(((uint64_t)((v18) & 0xffffffffffffffull) << 3ull) & 0xffffffffffffffull) & 63ull)) & 0xffffffffffffffull));
b52:
    v24 = v24_next;
    return (dwell_status)(uint32_t)((int8_t)v24);
}

dwell_status dwell_meter_longest(const dwell_meter *m, dwell_hold *out) {
    uint16_t v21;
    uint32_t v3_next, v34, v3;
    uint64_t v0, v1, v23, v36, v38, v39;
    uint8_t v26, v29, v32;
    v0 = (uint64_t)(uintptr_t)m;
    v1 = (uint64_t)(uintptr_t)out;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v1) & 7ull) != 0ull)) & 1)) goto b15;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b15;
    LOAD(16, v21, AT(m, 0));
    v3_next = 0xfffffff8ul;
    if ((_Bool)(v21 == 0x4457u)) goto b8;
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
    _Bool v68;
    struct fields_32_64 v70;
    uint16_t v53;
    uint32_t v9_next, v19_next, v21_next, v29_next, v20_next, v10_next, v34_next, v9, v19, v21, v74, v23, v29, v32, v82, v33;
    uint32_t v20, v10, v34;
    uint64_t v0, v1, v3_next, v7_next, v17_next, v25_next, v4_next, v41, v55, v58, v60, v3, v7, v17, v71, v26;
    uint64_t v25, v4, v18, v8;
    uint8_t v11_next, v13_next, v15_next, v11, v13, v15, v77, v80, v12, v14, v16;
    union { uint8_t bytes[32]; uint64_t aligned; } v41_memory;
    v0 = (uint64_t)(uintptr_t)m;
    v1 = (uint64_t)(uintptr_t)out;
    v41 = (uintptr_t)&v41_memory;
    v34_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v1) & 7ull) != 0ull)) & 1)) goto b47;
    v34_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b47;
    LOAD(16, v53, AT(m, 0));
    v34_next = 0xfffffff8ul;
    if ((_Bool)(v53 == 0x4457u)) goto b39;
    goto b47;
b39:
    LOAD(64, v55, AT(m, 8));
    v34_next = 0xfffffffful;
    if ((_Bool)(v55 < 0x7fffffffffffffffull)) goto b6;
    goto b47;
b6:
    STORE(64, AT(m, 8), (uint64_t)(v55 + 1ull));
    v58 = v0 + 104ull;
    LOAD(64, v60, AT(m, 88));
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
    v68 = v11 == 2u;
    v21_next = v19;
b69:
    v21 = v21_next;
    v70 = next_32(v58, 0ull, 0ull, v21);
    v71 = v70.f1;
    if ((_Bool)(v71 == 0ull)) goto b40;
    v74 = v70.f0;
    v23 = (uint32_t)(v74 + 1ul);
    hold_until_57(v41, (uint64_t)(v71 + 28ull), v74, v60);
    LOAD(8, v77, AT(v71, 60));
    if ((_Bool)(v77 > 1u)) goto b27;
    goto b24;
b27:
    LOAD(64, v26, AT(v41, 8));
    v25_next = v26;
    v29_next = v23;
    if (v68) goto b30;
    v25_next = v26;
    v29_next = v23;
    if ((_Bool)(v26 > v3)) goto b30;
    goto b31;
b30:
    v25 = v25_next;
    v29 = v29_next;
    LOAD(32, v32, AT(v41, 24));
    v20_next = v29;
    v10_next = v32;
    v4_next = v25;
    goto b5;
b31:
    LOAD(8, v80, AT(m, 156));
    v82 = (uint32_t)(0ul - (uint32_t)(v80));
    LOAD(32, v33, AT(v41, 24));
    v20_next = v23;
    v10_next = v33;
    v4_next = v3;
    if ((_Bool)((_Bool)(v26 == v3) ? (_Bool)((uint32_t)(v33 ^ v82) > (uint32_t)(v9 ^ v82)) : 0u)) goto b5;
b24:
    v21_next = v23;
    goto b69;
b5:
    v20 = v20_next;
    v10 = v10_next;
    v4 = v4_next;
    LOAD(64, v18, v41);
    LOAD(64, v8, AT(v41, 16));
    LOAD(8, v12, AT(v41, 28));
    LOAD(8, v14, AT(v41, 29));
    LOAD(8, v16, AT(v41, 30));
    v3_next = v4;
    v7_next = v8;
    v9_next = v10;
    v11_next = v12;
    v13_next = v14;
    v15_next = v16;
    v17_next = v18;
    v19_next = v20;
    goto b22;
b40:
    STORE(64, AT(m, 8), v55);
    v34_next = 0xfffffffful;
    if (v68) goto b47;
    STORE(64, AT(out, 0), v17);
    STORE(64, AT(out, 8), v3);
    STORE(32, AT(out, 16), v9);
    STORE(32, AT(out, 20), (uint32_t)((uint8_t)((unsigned)(uint8_t)((unsigned)(uint8_t)((unsigned)v13 << 1u) | (uint8_t)((unsigned)v15 << 2u)) | v11)));
    STORE(64, AT(out, 24), v7);
    v34_next = 0ul;
b47:
    v34 = v34_next;
    return (dwell_status)v34;
}

dwell_status dwell_meter_next_due(const dwell_meter *m, uint64_t *ticks) {
    _Bool v53;
    struct fields_32_64 v79;
    uint16_t v41;
    uint32_t v10_next, v22_next, v49, v52, v58, v10, v91, v22;
    uint64_t v0, v1, v3_next, v7_next, v14_next, v17_next, v18_next, v21_next, v43, v47, v56, v67, v68, v70, v72, v9;
    uint64_t v3, v7, v16, v78, v14, v17, v80, v84, v85, v92, v95, v97, v18, v21;
    uint8_t v61, v87;
    v0 = (uint64_t)(uintptr_t)m;
    v1 = (uint64_t)(uintptr_t)ticks;
    v22_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v1) & 7ull) != 0ull)) & 1)) goto b35;
    v22_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b35;
    LOAD(16, v41, AT(m, 0));
    v22_next = 0xfffffff8ul;
    if ((_Bool)(v41 == 0x4457u)) goto b29;
    goto b35;
b29:
    LOAD(64, v43, AT(m, 8));
    v22_next = 0xfffffffful;
    if ((_Bool)(v43 < 0x7fffffffffffffffull)) goto b45;
    goto b35;
b45:
    STORE(64, AT(m, 8), (uint64_t)(v43 + 1ull));
    v47 = v0 + 104ull;
    LOAD(32, v49, AT(m, 116));
    LOAD(32, v52, AT(m, 120));
    v53 = v52 == 0ul;
    if ((_Bool)((_Bool)(v49 == 0ul) ? v53 : 0u)) goto b28;
    goto b55;
b28:
    STORE(64, AT(m, 8), v43);
    v22_next = 0xfffffffful;
    goto b35;
b55:
    v56 = v0 + 136ull;
    LOAD(32, v58, AT(m, 152));
    LOAD(8, v61, AT(m, 227));
    if ((_Bool)((_Bool)(v58 != 0ul) ? 1u : (_Bool)((v61) & 1))) goto b4;
    goto b6;
b4:
    LOAD(64, v67, AT(m, 192));
    v68 = (_Bool)(v58 == 0ul) ? v67 : (uint64_t)(v58);
    LOAD(64, v70, AT(m, 72));
    v72 = (uint64_t)(v68 < v70 ? v68 : v70);
    v3_next = 1ull;
    v7_next = (uint64_t)((_Bool)(v70 == 0ull) ? v68 : v72);
    goto b19;
b6:
    LOAD(64, v9, AT(m, 72));
    v3_next = (uint64_t)((_Bool)(v9 != 0ull) ? 1ull : 0ull);
    v7_next = v9;
b19:
    v3 = v3_next;
    v7 = v7_next;
    v16 = (_Bool)((v3) & 1) ? (uint64_t)(v7 >> 1ull) : 0ull;
    v18_next = v16;
    v21_next = v3;
    if (v53) goto b27;
    LOAD(64, v78, AT(m, 88));
    v10_next = 0ul;
    v14_next = v16;
    v17_next = v3;
b20:
    v10 = v10_next;
    v14 = v14_next;
    v17 = v17_next;
    v79 = next_32(v47, 4ull, 0ull, v10);
    v80 = v79.f1;
    v18_next = v14;
    v21_next = v17;
    if ((_Bool)(v80 == 0ull)) goto b27;
    LOAD(64, v84, AT(v80, 16));
    v85 = (uint64_t)(v78 - v84);
    LOAD(8, v87, AT(v80, 24));
    LOAD(32, v91, (uint64_t)(v56 + (uint64_t)((_Bool)((v87) & 1) ? 0ull : 4ull)));
    v92 = (uint64_t)(v91);
    v95 = (_Bool)((int64_t)v85 < (int64_t)v92) ? (uint64_t)(v92 - v85) : 0ull;
    v97 = (uint64_t)(v95 < v14 ? v95 : v14);
    v10_next = (uint32_t)((uint32_t)(v79.f0) + 1ul);
    v14_next = (uint64_t)((_Bool)(v17 == 0ull) ? v95 : v97);
    v17_next = 1ull;
    goto b20;
b27:
    v18 = v18_next;
    v21 = v21_next;
    STORE(64, AT(m, 8), v43);
    v22_next = 0xfffffffful;
    if ((_Bool)((v21) & 1)) goto b24;
    goto b35;
b24:
    STORE(64, AT(ticks, 0), v18);
    v22_next = 0ul;
b35:
    v22 = v22_next;
    return (dwell_status)v22;
}

dwell_status dwell_meter_resync(dwell_meter *m, uint64_t now) {
    struct fields_32_64 v61;
    uint16_t v23;
    uint32_t v8_next, v64, v8;
    uint64_t v0, v1, v3_next, v15, v16, v24, v25, v31, v34, v35, v37, v39, v40, v43, v45, v48;
    uint64_t v51, v53, v56, v4, v59, v3, v6;
    union { uint8_t bytes[16]; uint64_t aligned; } v15_memory;
    union { uint8_t bytes[24]; uint64_t aligned; } v16_memory;
    v0 = (uint64_t)(uintptr_t)m;
    v1 = (uint64_t)now;
    v15 = (uintptr_t)&v15_memory;
    v16 = (uintptr_t)&v16_memory;
    v8_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b22;
    LOAD(16, v23, AT(m, 0));
    v8_next = 0xfffffff8ul;
    if ((_Bool)(v23 == 0x4457u)) goto b9;
    goto b22;
b9:
    v24 = v0 + 8ull;
    LOAD(64, v25, AT(m, 8));
    v8_next = 0xfffffff7ul;
    if ((_Bool)(v25 == 0ull)) goto b27;
    goto b22;
b27:
    STORE(64, v16, v24);
    STORE(64, AT(v16, 8), v24);
    STORE(64, AT(v16, 16), v24);
    STORE(64, AT(m, 8), 0xffffffffffffffffull);
    LOAD(64, v31, AT(m, 48));
    if ((_Bool)(v1 > v31)) goto b10;
    LOAD(64, v34, AT(m, 64));
    v35 = (uint64_t)(v34 ^ v1);
    LOAD(64, v37, AT(m, 80));
    LOAD(64, v39, AT(m, 72));
    v40 = (uint64_t)(v35 - v37);
    v43 = (uint64_t)((uint64_t)((_Bool)((int64_t)v40 < (int64_t)0ull) ? v39 : 0ull) + v40);
    LOAD(64, v45, AT(m, 56));
    v48 = (uint64_t)(v43 - (uint64_t)((_Bool)(v43 > v45) ? v39 : 0ull));
    STORE(64, v15, v35);
    STORE(64, AT(v15, 8), v48);
    v51 = (uint64_t)((int64_t)v48 > (int64_t)0ull ? v48 : 0ull);
    STORE(64, AT(m, 80), v35);
    LOAD(64, v53, AT(m, 88));
    STORE(64, AT(m, 88), (uint64_t)(v51 + v53));
    STORE(8, AT(m, 226), 0u);
    cross_gap_25((uint64_t)(v0 + 16ull), v15);
    LOAD(64, v56, AT(m, 8));
    STORE(64, AT(m, 8), (uint64_t)(v56 + 1ull));
    visit_38(v16, 4ull, 0ull, 2u);
    LOAD(64, v4, AT(m, 8));
    v8_next = 0ul;
    if ((_Bool)(v4 < 0x7fffffffffffffffull)) goto b5;
    goto b22;
b5:
    v59 = v0 + 104ull;
    v3_next = v4;
b14:
    v3 = v3_next;
    STORE(64, AT(m, 8), (uint64_t)(v3 + 1ull));
    v61 = next_32(v59, 0ull, 0ull, 0ul);
    STORE(64, AT(m, 8), v3);
    v8_next = 0ul;
    if ((_Bool)((uint64_t)(v61.f1) == 0ull)) goto b22;
    v64 = v61.f0;
    change_39(v16, v64, 3u, 0u);
    end_burst_40(v16, v64);
    LOAD(64, v6, AT(m, 8));
    v3_next = v6;
    v8_next = 0ul;
    if ((_Bool)(v6 < 0x7fffffffffffffffull)) goto b14;
    goto b22;
b10:
    STORE(64, AT(m, 8), 0ull);
    v8_next = 0xfffffffbul;
b22:
    v8 = v8_next;
    return (dwell_status)v8;
}

dwell_status dwell_meter_scan(dwell_meter *m, const uint32_t *down_bits, size_t words, uint64_t now) {
    _Bool v28_next, v31_next, v69, v167, v168, v29, v28, v190, v31;
    uint16_t v77;
    uint32_t v35_next, v45_next, v52_next, v92, v123, v126, v131, v138, v141, v151, v170, v178, v179, v193, v225, v227;
    uint32_t v228, v237, v36, v38, v35, v46, v45, v52;
    uint64_t v0, v1, v2, v3, v5_next, v18_next, v21_next, v26_next, v41_next, v61, v62, v63, v64, v78, v79, v22;
    uint64_t v89, v99, v103, v104, v106, v108, v109, v112, v114, v117, v20, v145, v8, v6, v5, v148;
    uint64_t v149, v19, v155, v18, v169, v171, v172, v21, v26, v175, v27, v176, v186, v197, v205, v206;
    uint64_t v207, v220, v221, v223, v231, v245, v254, v43, v258, v41;
    uint8_t v10_next, v11_next, v14_next, v10, v11, v14, v166, v189, v199, v209, v212, v213, v216, v217, v248, v262;
    union { uint8_t bytes[16]; uint64_t aligned; } v62_memory, v63_memory;
    union { uint8_t bytes[24]; uint64_t aligned; } v61_memory, v64_memory;
    v0 = (uint64_t)(uintptr_t)m;
    v1 = (uint64_t)(uintptr_t)down_bits;
    v2 = (uint64_t)words;
    v3 = (uint64_t)now;
    v61 = (uintptr_t)&v61_memory;
    v62 = (uintptr_t)&v62_memory;
    v63 = (uintptr_t)&v63_memory;
    v64 = (uintptr_t)&v64_memory;
    v52_next = 0xfffffffeul;
    if ((_Bool)((uint64_t)((uint64_t)(v1) & 3ull) == 0ull)) goto b56;
    goto b68;
b56:
    v69 = v1 == 0ull;
    v52_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v69 & (_Bool)(v2 != 0ull)) & 1)) goto b68;
    v52_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b68;
    LOAD(16, v77, AT(m, 0));
    v52_next = 0xfffffff8ul;
    if ((_Bool)(v77 == 0x4457u)) goto b54;
    goto b68;
b54:
    v78 = v0 + 8ull;
    LOAD(64, v79, AT(m, 8));
    v52_next = 0xfffffff7ul;
    if ((_Bool)(v79 == 0ull)) goto b53;
    goto b68;
b53:
    v22 = v69 ? 4ull : v1;
    v52_next = 0xfffffffdul;
    if ((_Bool)(v2 > 0x1fffffffffffffffull)) goto b68;
    v52_next = 0xfffffffdul;
    if ((_Bool)((uint64_t)(v2 << 2ull) > (uint64_t)((uint64_t)(v22) ^ 0xffffffffffffffffull))) goto b68;
    STORE(64, v64, v78);
    STORE(64, AT(v64, 8), v78);
    STORE(64, AT(v64, 16), v78);
    STORE(64, AT(m, 8), 0xffffffffffffffffull);
    v89 = v0 + 16ull;
    LOAD(32, v92, AT(m, 112));
    if ((_Bool)(v2 == (uint64_t)((uint64_t)((uint64_t)(v92) + 31ull) >> 5ull))) goto b97;
    STORE(64, AT(m, 8), 0ull);
    v45_next = 0xfffffffdul;
    goto b60;
b97:
    LOAD(64, v99, AT(m, 48));
    if ((_Bool)(v3 > v99)) goto b42;
    goto b101;
b42:
    STORE(64, AT(m, 8), 0ull);
    v41_next = 0x300000001ull;
    goto b47;
b101:
    LOAD(64, v103, AT(m, 64));
    v104 = (uint64_t)(v103 ^ v3);
    LOAD(64, v106, AT(m, 80));
    LOAD(64, v108, AT(m, 72));
    v109 = (uint64_t)(v104 - v106);
    v112 = (uint64_t)((uint64_t)((_Bool)((int64_t)v109 < (int64_t)0ull) ? v108 : 0ull) + v109);
    LOAD(64, v114, AT(m, 56));
    v117 = (uint64_t)(v112 - (uint64_t)((_Bool)(v112 > v114) ? v108 : 0ull));
    STORE(64, v63, v104);
    STORE(64, AT(v63, 8), v117);
    v20 = (uint64_t)((int64_t)v117 < 0 ? 0u - v117 : v117);
    if ((_Bool)((int64_t)v117 > (int64_t)0xffffffffffffffffull)) goto b120;
    LOAD(32, v123, AT(m, 116));
    LOAD(32, v126, AT(m, 120));
    if ((_Bool)((_Bool)(v123 == 0ul) ? (_Bool)(v126 == 0ul) : 0u)) goto b129;
    goto b17;
b129:
    goto b13;
b120:
    LOAD(32, v131, AT(m, 152));
    if ((_Bool)(((unsigned)(_Bool)(v131 != 0ul) & (_Bool)(v20 > (uint64_t)(v131))) & 1)) goto b136;
    goto b9;
b136:
    LOAD(32, v138, AT(m, 116));
    LOAD(32, v141, AT(m, 120));
    if ((_Bool)((_Bool)(v138 != 0ul) ? 1u : (_Bool)(v141 != 0ul))) goto b7;
b9:
    STORE(64, AT(m, 80), v104);
    LOAD(64, v145, AT(m, 88));
    v8 = (uint64_t)(v117 + v145);
    STORE(64, AT(m, 88), v8);
    v5_next = v8;
    v10_next = 0u;
    goto b15;
b7:
    cross_gap_25(v89, v63);
    LOAD(64, v6, AT(m, 88));
    v5_next = v6;
    v10_next = 2u;
b15:
    v5 = v5_next;
    v10 = v10_next;
    LOAD(64, v148, AT(m, 160));
    v149 = (uint64_t)(v5 - v148);
    v19 = (uint64_t)((int64_t)v149 > (int64_t)0ull ? v149 : 0ull);
    v14_next = v10;
    v18_next = v19;
    goto b23;
b17:
    LOAD(32, v151, AT(m, 152));
    LOAD(64, v155, AT(m, 192));
    v14_next = 0u;
    v18_next = v20;
    if ((_Bool)(v20 > (uint64_t)((_Bool)(v151 == 0ul) ? v155 : (uint64_t)(v151)))) goto b158;
    goto b23;
b158:
    STORE(64, v62, v104);
    STORE(64, AT(v62, 8), 0ull);
    if ((_Bool)((_Bool)(v123 != 0ul) ? 1u : (_Bool)(v126 != 0ul))) goto b12;
b13:
    STORE(64, AT(m, 80), v104);
    v11_next = 0u;
    goto b16;
b12:
    cross_gap_25(v89, v62);
    v11_next = 2u;
b16:
    v11 = v11_next;
    v14_next = v11;
    v18_next = v20;
b23:
    v14 = v14_next;
    v18 = v18_next;
    LOAD(8, v166, AT(m, 226));
    v167 = (v166) & 1;
    v168 = (_Bool)(v14 != 0u) ? 1u : v167;
    LOAD(64, v169, AT(m, 104));
    LOAD(32, v170, AT(m, 112));
    v171 = (uint64_t)(v170);
    v172 = v22 + v2 * 4u;
    v21_next = v22;
    v26_next = 0ull;
b30:
    v21 = v21_next;
    v26 = v26_next;
    v29 = ((unsigned)(_Bool)(v21 == v172) | (_Bool)(v26 >= v171)) & 1;
    v28_next = v29;
    if (v29) goto b34;
    v175 = v169 + v26 * 136u;
    v27 = (uint64_t)(v26 + 32ull);
    v176 = (uint64_t)(v27 > v171 ? 0u + v27 - v171 : 0);
    LOAD(32, v178, AT(v175, 128));
    LOAD(32, v179, v21);
    v21_next = (uint64_t)(v21 + 4ull);
    v26_next = v27;
    v28_next = v29;
    if ((_Bool)((uint32_t)((uint32_t)(v179 ^ v178) << ((uint32_t)((uint32_t)(v176) & 31ul) & 31ul)) == 0ul)) goto b30;
b34:
    v28 = v28_next;
    LOAD(64, v186, AT(m, 88));
    STORE(64, AT(m, 160), v186);
    LOAD(8, v189, AT(m, 227));
    v190 = (v189) & 1;
    v31_next = 0u;
    if (v190) goto b33;
    goto b191;
b33:
    LOAD(32, v193, AT(m, 152));
    LOAD(64, v197, AT(m, 192));
    v31_next = (_Bool)(v18 > (uint64_t)((_Bool)(v193 == 0ul) ? v197 : (uint64_t)(v193)));
b191:
    v31 = v31_next;
    v199 = (uint8_t)(v31);
    STORE(64, AT(m, 200), v18);
    STORE(8, AT(m, 208), v199);
    STORE(8, AT(m, 226), 1u);
    if ((_Bool)(((unsigned)(_Bool)(v18 != 0ull) & v167) & 1)) goto b204;
    goto b40;
b204:
    v205 = v0 + 212ull;
    LOAD(64, v206, AT(m, 212));
    v207 = (uint64_t)(v18 > v206 ? v18 : v206);
    STORE(64, AT(m, 212), v207);
    LOAD(8, v209, AT(m, 220));
    STORE(8, AT(m, 220), (uint8_t)((unsigned)v209 | v199));
    LOAD(8, v212, AT(m, 224));
    v213 = (uint8_t)((unsigned)v212 + 1u);
    STORE(8, AT(m, 224), v213);
    LOAD(8, v216, AT(m, 225));
    v217 = (uint8_t)((unsigned)v216 + (uint8_t)(v28));
    STORE(8, AT(m, 225), v217);
    if ((_Bool)(v213 == 16u)) goto b219;
    goto b40;
b219:
    v220 = v0 + 168ull;
    COPY(32, v61 + 0, v220 + 0), COPY(32, v61 + 4, v220 + 4), COPY(32, v61 + 8, v220 + 8), COPY(32, v61 + 12, v220 + 12), COPY(32, v61 + 16, v220 + 16), COPY(32, v61 + 20, v220 + 20);
    LOAD(64, v221, v61);
    LOAD(64, v223, AT(v61, 8));
    STORE(64, v61, v207);
    STORE(64, AT(v61, 8), v221);
    STORE(64, AT(v61, 16), v223);
    COPY(32, v220 + 0, v61 + 0), COPY(32, v220 + 4, v61 + 4), COPY(32, v220 + 8, v61 + 8), COPY(32, v220 + 12, v61 + 12), COPY(32, v220 + 16, v61 + 16), COPY(32, v220 + 20, v61 + 20);
    LOAD(32, v225, AT(m, 136));
    LOAD(32, v227, AT(m, 140));
    v228 = (uint32_t)(v227 > v225 ? v227 : v225);
    v231 = longest_step_58(v61, (uint64_t)((uint64_t)(v228) << 3ull));
    STORE(64, AT(m, 192), v231);
    STORE(8, AT(m, 227), (uint8_t)((_Bool)(((unsigned)(_Bool)(v217 > 11u) | v190) & 1)));
    STORE(32, v205 + 0, 0), STORE(32, v205 + 4, 0), STORE(32, v205 + 8, 0), STORE(16, v205 + 12, 0);
b40:
    LOAD(32, v237, AT(m, 116));
    LOAD(32, v36, AT(m, 120));
    v35_next = 0ul;
    if ((_Bool)((_Bool)(v237 == 0ul) ? (_Bool)(v36 == 0ul) : 0u)) goto b242;
    LOAD(64, v245, AT(m, 124));
    if ((_Bool)(v245 < v18)) goto b39;
    LOAD(8, v248, AT(m, 132));
    v35_next = v36;
    if ((_Bool)((_Bool)((v248) & 1) ? 1u : (_Bool)(((unsigned)v31 ^ 1u) & 1))) goto b242;
b39:
    show_step_26(v89);
    LOAD(32, v38, AT(m, 120));
    v35_next = v38;
b242:
    v35 = v35_next;
    if ((_Bool)(v28 ? (_Bool)(v35 == 0ul) : 0u)) goto b51;
    goto b44;
b51:
    LOAD(64, v254, AT(m, 8));
    STORE(64, AT(m, 8), (uint64_t)(v254 + 1ull));
    v45_next = 0ul;
    goto b60;
b44:
    v43 = v168 ? (uint64_t)((uint64_t)(v14) << 8ull) : 256ull;
    LOAD(64, v258, AT(m, 8));
    STORE(64, AT(m, 8), (uint64_t)(v258 + 1ull));
    v41_next = v43;
    if ((_Bool)((v43) & 1)) goto b47;
    v262 = (uint8_t)((uint64_t)(v43 >> 8ull));
    v45_next = 0ul;
    if ((_Bool)(v262 == 3u)) goto b60;
    visit_38(v64, v22, v2, v262);
    v45_next = 0ul;
    goto b60;
b47:
    v41 = v41_next;
    LOAD(32, v46, (uint64_t)((uintptr_t)&data_12 + (uint64_t)(v41 >> 32ull) * 4u));
    v45_next = v46;
b60:
    v45 = v45_next;
    v52_next = v45;
b68:
    v52 = v52_next;
    return (dwell_status)v52;
}

dwell_status dwell_meter_set_limits(dwell_meter *m, uint32_t min_pulse, uint32_t max_step) {
    uint16_t v20;
    uint32_t v1, v2, v8_next, v25, v27, v28, v9, v8;
    uint64_t v0, v4_next, v22, v33, v4;
    v0 = (uint64_t)(uintptr_t)m;
    v1 = (uint32_t)min_pulse;
    v2 = (uint32_t)max_step;
    v8_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b19;
    LOAD(16, v20, AT(m, 0));
    v8_next = 0xfffffff8ul;
    if ((_Bool)(v20 == 0x4457u)) goto b13;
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
    uint16_t v15;
    uint32_t v4_next, v4;
    uint64_t v0, v1, v2, v17;
    v0 = (uint64_t)(uintptr_t)m;
    v1 = (uint64_t)(uintptr_t)on_burst;
    v2 = (uint64_t)(uintptr_t)user;
    v4_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b14;
    LOAD(16, v15, AT(m, 0));
    v4_next = 0xfffffff8ul;
    if ((_Bool)(v15 == 0x4457u)) goto b8;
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
    uint16_t v15;
    uint32_t v1, v3_next, v3;
    uint64_t v0, v17;
    v0 = (uint64_t)(uintptr_t)m;
    v1 = (uint32_t)strict;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b14;
    LOAD(16, v15, AT(m, 0));
    v3_next = 0xfffffff8ul;
    if ((_Bool)(v15 == 0x4457u)) goto b5;
    goto b14;
b5:
    LOAD(64, v17, AT(m, 8));
    v3_next = 0xfffffff7ul;
    if ((_Bool)(v17 == 0ull)) goto b6;
    goto b14;
b6:
    v3_next = 0xfffffff9ul;
    if ((_Bool)(v1 > 1ul)) goto b14;
    STORE(8, AT(m, 157), (uint8_t)((_Bool)(v1 == 1ul)));
    v3_next = 0ul;
b14:
    v3 = v3_next;
    return (dwell_status)v3;
}

dwell_status dwell_meter_stats(const dwell_meter *m, uint32_t key, dwell_key_stats *out) {
    uint16_t v27;
    uint32_t v1, v9_next, v35, v48, v54, v62, v64, v66, v68, v70, v9;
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
    LOAD(16, v27, AT(m, 0));
    v9_next = 0xfffffff8ul;
    if ((_Bool)(v27 == 0x4457u)) goto b15;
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
    hold_until_57(v3, (uint64_t)(v40 + 28ull), 0ul, v42);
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
    _Bool v76;
    uint16_t v32;
    uint32_t v15_next, v62, v71, v74, v87, v17, v15;
    uint64_t v0, v1, v3_next, v7_next, v10_next, v11_next, v24, v25, v33, v34, v39, v41, v45, v46, v48, v50;
    uint64_t v51, v54, v56, v59, v65, v82, v9, v8, v84, v3, v7, v10, v13, v11;
    uint8_t v91;
    union { uint8_t bytes[16]; uint64_t aligned; } v24_memory;
    union { uint8_t bytes[24]; uint64_t aligned; } v25_memory;
    v0 = (uint64_t)(uintptr_t)m;
    v1 = (uint64_t)now;
    v24 = (uintptr_t)&v24_memory;
    v25 = (uintptr_t)&v25_memory;
    v15_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b31;
    LOAD(16, v32, AT(m, 0));
    v15_next = 0xfffffff8ul;
    if ((_Bool)(v32 == 0x4457u)) goto b16;
    goto b31;
b16:
    v33 = v0 + 8ull;
    LOAD(64, v34, AT(m, 8));
    v15_next = 0xfffffff7ul;
    if ((_Bool)(v34 == 0ull)) goto b36;
    goto b31;
b36:
    STORE(64, v25, v33);
    STORE(64, AT(v25, 8), v33);
    STORE(64, AT(v25, 16), v33);
    STORE(64, AT(m, 8), 0xffffffffffffffffull);
    v39 = v0 + 16ull;
    LOAD(64, v41, AT(m, 48));
    if ((_Bool)(v1 > v41)) goto b12;
    goto b43;
b12:
    STORE(64, AT(m, 8), 0ull);
    v11_next = 0x300000001ull;
    goto b18;
b43:
    LOAD(64, v45, AT(m, 64));
    v46 = (uint64_t)(v45 ^ v1);
    LOAD(64, v48, AT(m, 80));
    LOAD(64, v50, AT(m, 72));
    v51 = (uint64_t)(v46 - v48);
    v54 = (uint64_t)((uint64_t)((_Bool)((int64_t)v51 < (int64_t)0ull) ? v50 : 0ull) + v51);
    LOAD(64, v56, AT(m, 56));
    v59 = (uint64_t)(v54 - (uint64_t)((_Bool)(v54 > v56) ? v50 : 0ull));
    STORE(64, v24, v46);
    STORE(64, AT(v24, 8), v59);
    LOAD(32, v62, AT(m, 152));
    v65 = (uint64_t)((int64_t)v59 < 0 ? 0u - v59 : v59);
    if ((_Bool)((_Bool)(v62 != 0ul) ? (_Bool)(v65 > (uint64_t)(v62)) : 0u)) goto b68;
    goto b69;
b68:
    LOAD(32, v71, AT(m, 116));
    LOAD(32, v74, AT(m, 120));
    v76 = (_Bool)(v71 != 0ul) ? 1u : (_Bool)(v74 != 0ul);
    if ((_Bool)(((unsigned)(_Bool)((int64_t)v59 > (int64_t)0xffffffffffffffffull) | v76) & 1)) goto b79;
    goto b21;
b69:
    if ((_Bool)((int64_t)v59 > (int64_t)0xffffffffffffffffull)) goto b6;
    goto b21;
b79:
    if (v76) goto b5;
b6:
    STORE(64, AT(m, 80), v46);
    LOAD(64, v82, AT(m, 88));
    v9 = (uint64_t)(v59 + v82);
    STORE(64, AT(m, 88), v9);
    v3_next = 0ull;
    v7_next = v9;
    v10_next = 0ull;
    goto b14;
b5:
    cross_gap_25(v39, v24);
    LOAD(64, v8, AT(m, 88));
    LOAD(64, v84, AT(m, 8));
    v3_next = (uint64_t)(v84 + 1ull);
    v7_next = v8;
    v10_next = 512ull;
    goto b14;
b21:
    STORE(64, AT(m, 8), 0ull);
    v15_next = 0ul;
    goto b31;
b14:
    v3 = v3_next;
    v7 = v7_next;
    v10 = v10_next;
    STORE(64, AT(m, 160), v7);
    LOAD(32, v87, AT(m, 120));
    v13 = (_Bool)(v87 == 0ul) ? 768ull : v10;
    STORE(64, AT(m, 8), v3);
    v11_next = v13;
    if ((_Bool)((v13) & 1)) goto b18;
    v91 = (uint8_t)((uint64_t)(v13 >> 8ull));
    v15_next = 0ul;
    if ((_Bool)(v91 == 3u)) goto b31;
    visit_38(v25, 4ull, 0ull, v91);
    v15_next = 0ul;
    goto b31;
b18:
    v11 = v11_next;
    LOAD(32, v17, (uint64_t)((uintptr_t)&data_12 + (uint64_t)(v11 >> 32ull) * 4u));
    v15_next = v17;
b31:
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
    v26 = apart_24(v0, v1, v2, v3);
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
    v61 = step_back_16(v0, v2);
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
    uint16_t v12;
    uint32_t v2_next, v2;
    uint64_t v0, v13;
    v0 = (uint64_t)(uintptr_t)t;
    v2_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 3ull) != 0ull)) & 1)) goto b11;
    LOAD(16, v12, AT(t, 0));
    v2_next = 0xfffffff8ul;
    if ((_Bool)(v12 == 0x4457u)) goto b3;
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
    uint16_t v30;
    uint32_t v5_next, v40, v7, v5;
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
    LOAD(16, v30, AT(t, 0));
    v5_next = 0xfffffff8ul;
    if ((_Bool)(v30 == 0x4457u)) goto b10;
    goto b17;
b10:
    v31 = v0 + 4ull;
    v32 = v18 ? v1 : 4ull;
    v5_next = 0xfffffffdul;
    if ((_Bool)(v2 > 0xfffffffffffffffull)) goto b17;
    v5_next = 0xfffffffdul;
    if ((_Bool)((uint64_t)(v2 << 3ull) > (uint64_t)((uint64_t)(v32) ^ 0xffffffffffffffffull))) goto b17;
    v39 = feed_events_55(v31, v32, v2);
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
    uint16_t v35;
    uint32_t v6_next, v49, v9, v6;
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
    LOAD(16, v35, AT(t, 0));
    v6_next = 0xfffffff8ul;
    if ((_Bool)(v35 == 0x4457u)) goto b12;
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
    v48 = feed_keys_56(v36, v37, v3, v43, v3);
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
    uint16_t v47;
    uint32_t v12_next, v14_next, v64, v13, v12, v17, v14;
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
    LOAD(16, v47, AT(t, 0));
    v14_next = 0xfffffff8ul;
    if ((_Bool)(v47 == 0x4457u)) goto b19;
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
    v13 = record_entry_51(v48, v64, v65);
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
    _Bool v4_next, v4;
    uint32_t v7_next, v27, v29, v31, v49, v7;
    uint64_t v0, v1, v2, v15, v41, v43, v45, v47;
    uint8_t v36, v39;
    union { uint8_t bytes[36]; uint32_t aligned; } v15_memory;
    v0 = (uint64_t)(uintptr_t)t;
    v1 = (uint64_t)(uintptr_t)config;
    v2 = (uint64_t)now;
    v15 = (uintptr_t)&v15_memory;
    v7_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 3ull) != 0ull)) & 1)) goto b21;
    v7_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v1) & 7ull) != 0ull)) & 1)) goto b21;
    LOAD(32, v27, AT(config, 20));
    LOAD(32, v29, AT(config, 24));
    LOAD(32, v31, AT(config, 28));
    v7_next = 0xfffffff9ul;
    if ((_Bool)((uint32_t)((uint32_t)(v29 | v27) | v31) == 0ul)) goto b35;
    goto b21;
b35:
    clock_50(v15, v1);
    LOAD(8, v36, v15);
    if ((_Bool)((v36) & 1)) goto b14;
    goto b6;
b14:
    LOAD(8, v39, AT(v15, 1));
    v7_next = (uint32_t)((int8_t)v39);
    goto b21;
b6:
    LOAD(64, v41, AT(v15, 4));
    LOAD(64, v43, AT(v15, 12));
    LOAD(64, v45, AT(v15, 20));
    LOAD(64, v47, AT(v15, 28));
    LOAD(32, v49, AT(config, 16));
    v4_next = 0u;
    v7_next = 0xfffffff9ul;
    if (v49 == 0ul) goto b10;
    if (v49 == 1ul) goto b5;
    goto b21;
b5:
    v4_next = 1u;
b10:
    v4 = v4_next;
    v7_next = 0xfffffffbul;
    if ((_Bool)(v2 > v41)) goto b21;
    STORE(16, AT(t, 0), 0x4457u);
    STORE(32, AT(t, 4), (uint32_t)(v41));
    STORE(32, AT(t, 8), (uint32_t)((uint64_t)(v41 >> 32ull)));
    STORE(64, AT(t, 12), v43);
    STORE(64, AT(t, 20), v45);
    STORE(64, AT(t, 28), v47);
    STORE(64, AT(t, 36), (uint64_t)(v45 ^ v2));
    memset(POINTER((uint64_t)(v0 + 44ull)), 0u, (size_t)28ull);
    STORE(64, AT(t, 76), 0ull);
    STORE(8, AT(t, 84), (uint8_t)(v4));
    v7_next = 0ul;
b21:
    v7 = v7_next;
    return (dwell_status)v7;
}

dwell_status dwell_tracker_longest(const dwell_tracker *t, dwell_longest *out) {
    uint16_t v20;
    uint32_t v3_next, v25, v3;
    uint64_t v0, v1, v22, v27, v29;
    uint8_t v31;
    v0 = (uint64_t)(uintptr_t)t;
    v1 = (uint64_t)(uintptr_t)out;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v1) & 7ull) != 0ull)) & 1)) goto b14;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 3ull) != 0ull)) & 1)) goto b14;
    LOAD(16, v20, AT(t, 0));
    v3_next = 0xfffffff8ul;
    if ((_Bool)(v20 == 0x4457u)) goto b8;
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
    uint16_t v22;
    uint32_t v1, v5_next, v48, v57, v5;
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
    LOAD(16, v22, AT(t, 0));
    v5_next = 0xfffffff8ul;
    if ((_Bool)(v22 == 0x4457u)) goto b12;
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
    uint16_t v17;
    uint32_t v6_next, v7, v6;
    uint64_t v0, v1, v3_next, v19, v22, v3;
    v0 = (uint64_t)(uintptr_t)t;
    v1 = (uint64_t)now;
    v6_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 3ull) != 0ull)) & 1)) goto b16;
    LOAD(16, v17, AT(t, 0));
    v6_next = 0xfffffff8ul;
    if ((_Bool)(v17 == 0x4457u)) goto b5;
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
    uint16_t v18;
    uint32_t v7_next, v8, v7;
    uint64_t v0, v1, v3_next, v20, v23, v24, v26, v28, v29, v32, v34, v37, v3;
    v0 = (uint64_t)(uintptr_t)t;
    v1 = (uint64_t)now;
    v7_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 3ull) != 0ull)) & 1)) goto b17;
    LOAD(16, v18, AT(t, 0));
    v7_next = 0xfffffff8ul;
    if ((_Bool)(v18 == 0x4457u)) goto b6;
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
    return (uint32_t)1024ul;
}

// <dwell_core::tracker::Tracker>::record_entry
PRIVATE uint32_t record_entry_51(uint64_t v0, uint32_t v1, uint64_t v2) {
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

// <dwell_core::switch::contact::Contact>::due_in
PRIVATE uint32_t due_in_52(uint64_t v0, uint64_t v1) {
    uint16_t v24, v28, v30;
    uint32_t v3_next, v36, v38, v39, v10, v3;
    uint8_t v12;
    LOAD(8, v12, v0);
    v3_next = 0ul;
    if ((_Bool)((uint8_t)((unsigned)v12 & 96u) == 0u)) goto b15;
    goto b16;
b15:
    if ((_Bool)((uint8_t)((unsigned)v12 & 8u) == 0u)) goto b19;
    goto b7;
b19:
    if ((_Bool)((uint8_t)((unsigned)v12 & 4u) == 0u)) goto b22;
    goto b9;
b7:
    LOAD(16, v24, AT(v1, 10));
    v3_next = (uint32_t)(v24);
    goto b16;
b22:
    if ((_Bool)((uint8_t)((unsigned)v12 & 16u) == 0u)) goto b5;
    goto b11;
b9:
    LOAD(16, v28, AT(v1, 10));
    LOAD(16, v30, AT(v0, 2));
    v3_next = (uint32_t)((uint16_t)((unsigned)v28 - v30));
    goto b16;
b5:
    v3_next = (uint32_t)((int8_t)(uint8_t)((unsigned)(uint8_t)((unsigned)(uint8_t)((unsigned)v12 >> 1u) & 1u) ^ 255u));
    goto b16;
b11:
    LOAD(32, v36, AT(v0, 16));
    LOAD(32, v38, AT(v0, 8));
    v39 = (uint32_t)(v36 - v38);
    v10 = (uint32_t)(v39 < 0xfffffffeul ? v39 : 0xfffffffeul);
    v3_next = v10;
b16:
    v3 = v3_next;
    return v3;
}

// <dwell_core::switch::timeline::Timeline>::next_due
PRIVATE struct fields_32_32 next_due_53(uint64_t v0, uint32_t v1) {
    struct fields_32_32 v40, v41;
    uint16_t v28, v38;
    uint32_t v3_next, v8_next, v13_next, v17, v18, v19, v20, v21, v6, v23, v3, v31, v32, v33, v36, v4;
    uint32_t v8, v13;
    uint8_t v25;
    v3_next = 0xfffffffful;
    if ((_Bool)(v1 == 0xfffffffful)) goto b12;
    LOAD(32, v17, AT(v0, 40));
    v18 = longest_step_54((uint64_t)(v0 + 8ull), v17);
    v19 = (uint32_t)(v18 > 2ul ? v18 : 2ul);
    v20 = (uint32_t)(v19 < 0x4000000ul ? v19 : 0x4000000ul);
    v21 = (uint32_t)(v20 >> 1ul);
    v6 = (uint32_t)(v21 < v1 ? v21 : v1);
    LOAD(32, v23, AT(v0, 32));
    v3_next = v6;
    if ((_Bool)(v23 == 0ul)) goto b12;
    goto b5;
b12:
    v3 = v3_next;
    LOAD(8, v25, v0);
    LOAD(16, v28, AT(v0, 4));
    v31 = (uint32_t)(v28);
    v32 = (uint32_t)(v31 < v3 ? v31 : v3);
    v33 = (_Bool)((_Bool)(v25 == 0u) ? 1u : (_Bool)(v28 != 0u)) ? v32 : v3;
    v8_next = 0ul;
    v13_next = 0ul;
    if (v33 == 0xfffffffful) goto b34;
    if (v33 == 0ul) goto b11;
    goto b10;
b5:
    LOAD(32, v36, AT(v0, 36));
    v4 = (uint32_t)(v36 < v6 ? v36 : v6);
    v3_next = v4;
    goto b12;
b10:
    LOAD(16, v38, AT(v0, 6));
    v8_next = (uint32_t)(v33 + (uint32_t)(v38));
    v13_next = 1ul;
    goto b34;
b11:
    v8_next = 0ul;
    v13_next = 1ul;
b34:
    v8 = v8_next;
    v13 = v13_next;
    v40 = (struct fields_32_32){0}, v40.f0 = v13;
    v41 = v40, v41.f1 = v8;
    return v41;
}

// <dwell_core::switch::rules::Rules>::longest_step
PRIVATE uint32_t longest_step_54(uint64_t v0, uint32_t v1) {
    uint16_t v19;
    uint32_t v3_next, v9_next, v4, v20, v21, v10, v23, v26, v28, v29, v3, v9, v30, v31, v5;
    LOAD(32, v4, AT(v0, 8));
    v3_next = v4;
    if ((_Bool)(v4 == 0ul)) goto b16;
    goto b17;
b16:
    LOAD(16, v19, AT(v0, 2));
    v20 = (uint32_t)(v19);
    v21 = (uint32_t)(v1 > 1ul ? v1 : 1ul);
    v10 = (uint32_t)(v20 << 3ul);
    LOAD(32, v23, AT(v0, 4));
    if ((_Bool)(v23 == 0ul)) goto b11;
    goto b13;
b11:
    v9_next = v10;
    if ((_Bool)(v19 == 0u)) goto b8;
    goto b6;
b13:
    v26 = (uint32_t)(v23 >> 3ul);
    v28 = (uint32_t)(v26 < v10 ? v26 : v10);
    v9_next = (uint32_t)((_Bool)(v19 == 0u) ? v26 : v28);
    goto b6;
b8:
    v29 = (uint32_t)(v21 < 0x7fffffful ? v21 : 0x7fffffful);
    v3_next = (uint32_t)(v29 << 5ul);
b17:
    v3 = v3_next;
    return v3;
b6:
    v9 = v9_next;
    v30 = (uint32_t)(v20 > v21 ? v20 : v21);
    v31 = (uint32_t)(v30 << 1ul);
    v5 = (uint32_t)(v31 > v9 ? v31 : v9);
    v3_next = v5;
    goto b17;
}

// <dwell_core::tracker::Tracker>::feed_events
PRIVATE struct fields_64_32 feed_events_55(uint64_t v0, uint64_t v1, uint64_t v2) {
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
    v10 = record_entry_51(v0, v14, (uint64_t)(v16));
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
PRIVATE struct fields_64_32 feed_keys_56(uint64_t v0, uint64_t v1, uint64_t v2, uint64_t v3, uint64_t v4) {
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
    v13 = record_entry_51(v0, (uint32_t)(v22), (uint64_t)(v24));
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
PRIVATE void hold_until_57(uint64_t v0, uint64_t v1, uint32_t v2, uint64_t v3) {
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

// <dwell_core::meter::pace::Pace>::longest_step
PRIVATE uint64_t longest_step_58(uint64_t v0, uint64_t v1) {
    uint64_t v3_next, v6_next, v9_next, v7, v12, v13, v3, v6, v17, v19, v9, v20, v21, v22;
    union { uint8_t bytes[32]; uint64_t aligned; } v11_memory;
    LOAD(64, v7, v0);
    v12 = v0 + 8ull;
    v13 = (uint64_t)((uintptr_t)&v11_memory) + 16ull;
    COPY(32, v13 + 0, v12 + 0), COPY(32, v13 + 4, v12 + 4), COPY(32, v13 + 8, v12 + 8), COPY(32, v13 + 12, v12 + 12);
    v3_next = 0ull;
    v6_next = v7;
b10:
    v3 = v3_next;
    v6 = v6_next;
    v9_next = v6;
    if ((_Bool)(v3 == 2ull)) goto b15;
    LOAD(64, v17, (uint64_t)(v13 + v3 * 8u));
    v19 = (uint64_t)(v17 < v6 ? v17 : v6);
    v3_next = (uint64_t)(v3 + 1ull);
    v6_next = (uint64_t)((_Bool)(v17 == 0ull) ? v6 : v19);
    goto b10;
b15:
    v9 = v9_next;
    v20 = (uint64_t)(v9 > 1ull ? v9 : 1ull);
    v21 = (uint64_t)(v20 << 1ull);
    v22 = (uint64_t)(v21 > v1 ? v21 : v1);
    return v22;
}

// <dwell_core::switch::contact::Contact>::scan
PRIVATE void scan_59(uint64_t v0, _Bool v1, uint64_t v2) {
    _Bool v14_next, v15_next, v36, v40, v52, v14, v15;
    uint16_t v27_next, v28, v87, v32, v30, v27, v95;
    uint32_t v25_next, v47, v26, v25, v79, v80, v83;
    uint8_t v4_next, v9_next, v18_next, v22_next, v5, v4, v39, v43, v7, v49, v50, v9, v23, v18, v22, v70;
    LOAD(8, v5, v0);
    v36 = ((unsigned)v1 ^ (_Bool)((uint8_t)((unsigned)v5 & 1u) != 0u)) & 1;
    v4_next = v5;
    if (v1) goto b6;
b37:
    v4 = v4_next;
    LOAD(8, v39, AT(v2, 1));
    v40 = v39 == 0u;
    if (v40) goto b20;
    goto b41;
b20:
    v18_next = (uint8_t)((unsigned)v4 & 4u);
    goto b24;
b6:
    LOAD(8, v43, AT(v0, 1));
    v4_next = v5;
    if ((_Bool)((uint8_t)((unsigned)v43 & 8u) == 0u)) goto b37;
    LOAD(32, v47, AT(v2, 28));
    add_time_60(v0, v47);
    LOAD(8, v7, v0);
    v4_next = v7;
    goto b37;
b41:
    LOAD(8, v49, AT(v0, 1));
    v50 = (uint8_t)((unsigned)v49 | 17u);
    STORE(8, AT(v0, 1), v50);
    v52 = (uint8_t)((unsigned)v4 & 2u) == 0u;
    if (v52) goto b13;
    if ((_Bool)(((unsigned)v36 | (_Bool)((uint8_t)((unsigned)v4 & 1u) == 0u)) & 1)) goto b13;
    goto b16;
b13:
    v9_next = (uint8_t)((unsigned)v50 & 247u);
    v14_next = 0u;
    goto b17;
b16:
    v15_next = 1u;
    if ((_Bool)(v39 == 2u)) goto b11;
    goto b21;
b17:
    v9 = v9_next;
    v14 = v14_next;
    STORE(8, AT(v0, 1), v9);
    v15_next = v14;
    goto b21;
b11:
    v9_next = (uint8_t)((unsigned)v49 | 25u);
    v14_next = 1u;
    goto b17;
b21:
    v15 = v15_next;
    v23 = (uint8_t)((unsigned)v4 & 4u);
    v18_next = 0u;
    v22_next = v23;
    v25_next = 0ul;
    if ((_Bool)(((unsigned)(_Bool)(v23 == 0u) & (_Bool)(((unsigned)v52 | (_Bool)(((unsigned)(_Bool)(v39 == 1u) & v15) & 1)) & 1)) & 1)) goto b24;
    goto b63;
b24:
    v18 = v18_next;
    LOAD(32, v26, AT(v2, 24));
    v22_next = v18;
    v25_next = v26;
b63:
    v22 = v22_next;
    v25 = v25_next;
    if ((_Bool)(v22 == 0u)) goto b66;
    goto b67;
b66:
    add_time_60(v0, v25);
    goto b68;
b67:
    LOAD(8, v70, AT(v2, 8));
    if ((_Bool)(((unsigned)(_Bool)(((unsigned)v36 ^ 1u) & 1) | (_Bool)((v70) & 1)) & 1)) goto b74;
    goto b75;
b68:
    if (v36) goto b76;
    goto b77;
b75:
    LOAD(32, v79, AT(v0, 4));
    v80 = (uint32_t)((uint32_t)(0u + v79 + v25) < v79 ? 0xfffffffful : (uint32_t)(0u + v79 + v25));
    STORE(32, AT(v0, 4), v80);
    goto b68;
b74:
    if (v40) goto b81;
    goto b82;
b81:
    v83 = (uint32_t)(v25 < 0xfffful ? v25 : 0xfffful);
    v28 = (uint16_t)(v83);
    LOAD(16, v87, AT(v0, 2));
    if ((_Bool)((uint8_t)((unsigned)v4 & 8u) == 0u)) goto b33;
    goto b88;
b33:
    v32 = (uint16_t)((uint16_t)(0u + v87 + v28) < v87 ? 0xffffu : (uint16_t)(0u + v87 + v28));
    STORE(16, AT(v0, 2), v32);
    v27_next = v32;
    goto b89;
b88:
    if ((_Bool)((uint16_t)((unsigned)v87 >> 2u) < v28)) goto b29;
    goto b31;
b29:
    STORE(16, AT(v0, 2), v28);
    STORE(8, v0, (uint8_t)((unsigned)v4 & 247u));
    v27_next = v28;
    goto b89;
b31:
    v30 = (uint16_t)((unsigned)v87 - (uint16_t)((unsigned)v28 << 2u));
    STORE(16, AT(v0, 2), v30);
    v27_next = v30;
b89:
    v27 = v27_next;
    LOAD(16, v95, AT(v2, 10));
    if ((_Bool)(v27 < v95)) goto b75;
b82:
    end_burst_61(v0, v25, v2);
    goto b68;
b77:
    return;
b76:
    change_62(v0, v2);
    goto b77;
}

// <dwell_core::switch::contact::Contact>::add_time
PRIVATE void add_time_60(uint64_t v0, uint32_t v1) {
    uint32_t v3_next, v7, v5, v3, v17;
    uint8_t v11, v13;
    LOAD(32, v7, AT(v0, 8));
    v5 = (uint32_t)(v7 + v1);
    v3_next = v5;
    if ((_Bool)(v5 < v7)) goto b4;
    goto b9;
b4:
    LOAD(8, v11, AT(v0, 1));
    STORE(8, AT(v0, 1), (uint8_t)((unsigned)v11 | 1u));
    v3_next = 0xfffffffful;
b9:
    v3 = v3_next;
    STORE(32, AT(v0, 8), v3);
    LOAD(8, v13, v0);
    LOAD(32, v17, AT(v0, 16));
    if ((_Bool)((_Bool)((uint8_t)((unsigned)v13 & 16u) == 0u) ? 1u : (_Bool)(v3 < v17))) goto b20;
    goto b21;
b20:
    return;
b21:
    STORE(8, v0, (uint8_t)((unsigned)v13 | 32u));
    goto b20;
}

// <dwell_core::switch::contact::Contact>::end_burst
PRIVATE void end_burst_61(uint64_t v0, uint32_t v1, uint64_t v2) {
    _Bool v28;
    uint16_t v25;
    uint32_t v4_next, v12_next, v6, v4, v14, v12;
    uint8_t v9_next, v16_next, v17, v11, v21, v9, v32, v18, v16;
    LOAD(8, v17, AT(v0, 1));
    v11 = (uint8_t)((unsigned)v17 >> 4u);
    LOAD(8, v21, AT(v2, 8));
    LOAD(32, v6, AT(v0, 4));
    LOAD(16, v25, AT(v2, 10));
    v28 = v6 > (uint32_t)((uint32_t)(v25) << 4ul);
    if ((_Bool)((v21) & 1)) goto b7;
    v4_next = v6;
    v9_next = v11;
    if ((_Bool)(((unsigned)(_Bool)((uint32_t)(v6 >> 1ul) > v1) & v28) & 1)) goto b5;
    goto b13;
b7:
    v4_next = v6;
    v9_next = v11;
    if (v28) goto b5;
    goto b13;
b5:
    STORE(32, AT(v0, 4), 0ul);
    v4_next = 0ul;
    v9_next = (uint8_t)((unsigned)v11 | 1u);
b13:
    v4 = v4_next;
    v9 = v9_next;
    LOAD(8, v32, v0);
    STORE(8, v0, (uint8_t)((unsigned)v32 & 243u));
    v12_next = v4;
    v16_next = v17;
    if ((_Bool)(((unsigned)(_Bool)((uint8_t)((unsigned)v32 & 1u) != 0u) ^ (_Bool)((uint8_t)((unsigned)v32 & 2u) != 0u)) & 1)) goto b15;
    goto b39;
b15:
    go_down_or_up_63(v0);
    LOAD(8, v18, AT(v0, 1));
    LOAD(32, v14, AT(v0, 4));
    v12_next = v14;
    v16_next = v18;
b39:
    v12 = v12_next;
    v16 = v16_next;
    STORE(8, AT(v0, 1), (uint8_t)((unsigned)v16 | v9));
    add_time_60(v0, v12);
    add_time_60(v0, v1);
    return;
}

// <dwell_core::switch::contact::Contact>::change
PRIVATE void change_62(uint64_t v0, uint64_t v1) {
    uint16_t v26;
    uint8_t v3_next, v8_next, v9, v4, v16, v3, v8, v22;
    LOAD(8, v9, v0);
    if ((_Bool)((uint8_t)((unsigned)v9 & 4u) == 0u)) goto b7;
    LOAD(8, v4, AT(v0, 1));
    v3_next = v4;
    v8_next = v9;
    goto b14;
b7:
    LOAD(8, v16, AT(v0, 1));
    STORE(16, AT(v0, 2), 0u);
    STORE(32, AT(v0, 4), 0ul);
    v3_next = (uint8_t)((unsigned)v16 & 15u);
    v8_next = (uint8_t)((unsigned)v9 | 4u);
b14:
    v3 = v3_next;
    v8 = v8_next;
    STORE(8, v0, (uint8_t)((unsigned)v8 ^ 9u));
    LOAD(8, v22, AT(v1, 2));
    STORE(8, AT(v0, 1), (uint8_t)((unsigned)v3 | (uint8_t)((unsigned)v22 << 4u)));
    LOAD(16, v26, AT(v1, 10));
    if ((_Bool)(v26 == 0u)) goto b28;
    goto b29;
b28:
    end_burst_61(v0, 0ul, v1);
b29:
    return;
}

// <dwell_core::switch::contact::Contact>::go_down_or_up
PRIVATE void go_down_or_up_63(uint64_t v0) {
    uint32_t v8, v10, v17;
    uint8_t v2, v20;
    LOAD(8, v2, v0);
    if ((_Bool)((uint8_t)((unsigned)v2 & 2u) == 0u)) goto b5;
    goto b6;
b5:
    LOAD(32, v8, AT(v0, 16));
    LOAD(32, v10, AT(v0, 8));
    STORE(32, AT(v0, 16), (uint32_t)(v8 - v10));
    STORE(32, AT(v0, 8), 0ul);
    if ((_Bool)((uint8_t)((unsigned)v2 & 64u) == 0u)) goto b14;
    goto b15;
b6:
    LOAD(32, v17, AT(v0, 8));
    STORE(32, AT(v0, 12), v17);
    LOAD(8, v20, AT(v0, 1));
    STORE(8, AT(v0, 1), (uint8_t)((unsigned)v20 & 247u));
    goto b22;
b14:
    if ((_Bool)((uint8_t)((unsigned)v2 & 16u) == 0u)) goto b25;
    goto b22;
b15:
    STORE(8, AT(v0, 1), 2u);
    goto b22;
b25:
    STORE(8, AT(v0, 1), 0u);
b22:
    STORE(8, v0, (uint8_t)((unsigned)(uint8_t)((unsigned)v2 & 175u) ^ 66u));
    return;
}

// <dwell_core::switch::timeline::Timeline>::judge_step
PRIVATE void judge_step_64(uint64_t v0, _Bool v1) {
    _Bool v10_next, v14_next, v58, v10, v14;
    uint16_t v25;
    uint32_t v3_next, v7_next, v13_next, v5, v32, v33, v42, v3, v54, v7, v61, v62, v13, v81, v83;
    uint64_t v23;
    uint8_t v18_next, v26, v46, v50, v56, v21, v19, v18, v76;
    v23 = v0 + 8ull;
    LOAD(16, v25, AT(v0, 10));
    LOAD(8, v26, v0);
    if ((_Bool)(v26 == 0u)) goto b28;
    STORE(16, AT(v0, 6), 0u);
    LOAD(32, v5, AT(v0, 24));
    v32 = (uint32_t)(0ul - v5);
    v33 = (uint32_t)(v25);
    if ((_Bool)(v32 > v33)) goto b35;
    goto b4;
b28:
    STORE(8, v0, 1u);
    STORE(32, AT(v0, 24), 0ul);
    STORE(8, AT(v0, 2), 5u);
    STORE(16, AT(v0, 4), v25);
    goto b39;
b4:
    STORE(16, AT(v0, 6), (uint16_t)(v32));
    LOAD(32, v42, AT(v0, 20));
    STORE(32, AT(v0, 20), (uint32_t)(v42 - v5));
    STORE(32, AT(v0, 24), 0ul);
    v3_next = 0ul;
    goto b8;
b35:
    if ((_Bool)((int32_t)v5 < (int32_t)0ul)) goto b12;
    v3_next = v5;
    if ((_Bool)(v5 > 0x4000000ul)) goto b9;
    goto b8;
b12:
    LOAD(8, v46, AT(v0, 8));
    v10_next = 1u;
    v13_next = v5;
    v14_next = (_Bool)(((unsigned)(_Bool)(((unsigned)v1 & (_Bool)((v46) & 1)) & 1) ^ 1u) & 1);
    goto b49;
b8:
    v3 = v3_next;
    LOAD(8, v50, AT(v0, 8));
    v7_next = v3;
    v10_next = 0u;
    v13_next = v3;
    v14_next = 0u;
    if ((_Bool)(((unsigned)v1 & (_Bool)((v50) & 1)) & 1)) goto b49;
    goto b11;
b9:
    LOAD(32, v54, AT(v0, 20));
    LOAD(8, v56, AT(v0, 8));
    v58 = ((unsigned)v1 & (_Bool)((v56) & 1)) & 1;
    v7_next = v5;
    v10_next = 0u;
    v13_next = v5;
    v14_next = (_Bool)(((unsigned)v58 ^ 1u) & 1);
    if ((_Bool)(((unsigned)(_Bool)(v54 < v5) | v58) & 1)) goto b49;
b11:
    v7 = v7_next;
    LOAD(32, v61, AT(v0, 40));
    v62 = longest_step_54(v23, v61);
    v10_next = 0u;
    v13_next = v7;
    v14_next = (_Bool)(v7 > v62);
b49:
    v10 = v10_next;
    v13 = v13_next;
    v14 = v14_next;
    settle_debt_65(v0, v14);
    wear_doubt_66(v0, v14);
    if (v10) goto b20;
    STORE(8, v0, 1u);
    LOAD(8, v21, AT(v0, 3));
    v18_next = v21;
    if ((_Bool)(v14 ? (_Bool)(v21 != 0u) : 0u)) goto b66;
    goto b67;
b20:
    STORE(8, v0, 2u);
    LOAD(8, v19, AT(v0, 3));
    v18_next = v19;
    if ((_Bool)(v14 ? (_Bool)(v19 != 0u) : 0u)) goto b66;
    goto b39;
b67:
    if ((_Bool)(v13 == 0ul)) goto b39;
    goto b71;
b66:
    v18 = v18_next;
    STORE(8, AT(v0, 3), (uint8_t)((unsigned)v18 + 255u));
    goto b39;
b71:
    STORE(32, AT(v0, 40), v13);
    STORE(8, AT(v0, 3), 2u);
    LOAD(8, v76, AT(v0, 2));
    if ((_Bool)((_Bool)(v13 <= v33) ? (_Bool)(v76 == 0u) : 0u)) goto b79;
    goto b39;
b79:
    LOAD(32, v81, AT(v0, 32));
    LOAD(32, v83, AT(v0, 28));
    if ((_Bool)((uint32_t)(v83 | v81) == 0ul)) goto b86;
    goto b39;
b86:
    STORE(8, v0, 3u);
b39:
    return;
}

// <dwell_core::switch::timeline::Timeline>::settle_debt
PRIVATE void settle_debt_65(uint64_t v0, _Bool v1) {
    uint16_t v31;
    uint32_t v3_next, v10_next, v15_next, v16_next, v17_next, v20_next, v25_next, v8, v28, v3, v11, v43, v10, v15, v16, v21;
    uint32_t v55, v17, v13, v23, v20, v25;
    uint8_t v52;
    LOAD(32, v8, AT(v0, 24));
    LOAD(32, v28, AT(v0, 12));
    if ((_Bool)(v28 == 0ul)) goto b9;
    goto b5;
b9:
    LOAD(16, v31, AT(v0, 10));
    v3_next = v8;
    if ((_Bool)(v31 == 0u)) goto b33;
    goto b7;
b5:
    v3_next = (uint32_t)(v28 - (uint32_t)(v28 >> 1ul));
    goto b33;
b7:
    v3_next = (uint32_t)((uint32_t)(v31) << 5ul);
b33:
    v3 = v3_next;
    STORE(32, AT(v0, 28), 0ul);
    STORE(8, AT(v0, 1), 0u);
    if (v1) goto b38;
    LOAD(32, v11, AT(v0, 36));
    v10_next = v11;
    v15_next = 0ul;
    v16_next = 0ul;
    if ((_Bool)(v8 < v11)) goto b22;
    LOAD(32, v43, AT(v0, 32));
    STORE(32, AT(v0, 28), v43);
    STORE(32, AT(v0, 32), 0ul);
    STORE(32, AT(v0, 36), v3);
    goto b44;
b38:
    STORE(8, AT(v0, 1), 3u);
    if ((_Bool)(v8 > 0x4000000ul)) goto b46;
    goto b47;
b22:
    v10 = v10_next;
    v15 = v15_next;
    v16 = v16_next;
    LOAD(32, v21, AT(v0, 32));
    v20_next = v21;
    v25_next = v16;
    if ((_Bool)(v21 > v15)) goto b50;
    goto b51;
b47:
    LOAD(8, v52, v0);
    LOAD(32, v55, AT(v0, 16));
    if ((_Bool)((_Bool)(v52 == 2u) ? 1u : (_Bool)(v55 != 0ul))) goto b46;
    goto b58;
b46:
    STORE(32, AT(v0, 32), 0ul);
    goto b44;
b58:
    if ((_Bool)((uint32_t)((uint32_t)(v8 + 7ul) >> 3ul) > v3)) goto b46;
    v17_next = v8;
    if ((_Bool)(v8 > (uint32_t)(v3 >> 1ul))) goto b14;
    STORE(8, AT(v0, 1), 1u);
    v17_next = 0ul;
b14:
    v17 = v17_next;
    LOAD(32, v13, AT(v0, 36));
    v10_next = v13;
    v15_next = v3;
    v16_next = v17;
    if ((_Bool)(v8 < v13)) goto b22;
    LOAD(32, v23, AT(v0, 32));
    v20_next = v23;
    v25_next = v17;
b51:
    v20 = v20_next;
    v25 = v25_next;
    STORE(32, AT(v0, 28), v20);
    STORE(32, AT(v0, 32), v25);
    STORE(32, AT(v0, 36), v3);
    if ((_Bool)(v25 == 0ul)) goto b44;
    goto b71;
b50:
    STORE(32, AT(v0, 36), (uint32_t)(v10 - v8));
    STORE(32, AT(v0, 32), (uint32_t)(v21 + v16));
    goto b44;
b71:
    STORE(8, AT(v0, 1), 2u);
b44:
    return;
}

// <dwell_core::switch::timeline::Timeline>::wear_doubt
PRIVATE void wear_doubt_66(uint64_t v0, _Bool v1) {
    uint16_t v8, v15, v19;
    uint32_t v6;
    uint8_t v24;
    if (v1) goto b3;
    LOAD(32, v6, AT(v0, 24));
    LOAD(16, v8, AT(v0, 4));
    if ((_Bool)(v6 < (uint32_t)(v8))) goto b11;
    goto b12;
b3:
    STORE(8, AT(v0, 2), 1u);
    LOAD(16, v15, AT(v0, 10));
    STORE(16, AT(v0, 4), v15);
    goto b17;
b12:
    LOAD(16, v19, AT(v0, 10));
    LOAD(8, v24, AT(v0, 8));
    STORE(8, AT(v0, 2), (uint8_t)((_Bool)((_Bool)(v6 > (uint32_t)(v19)) ? (_Bool)(((unsigned)(_Bool)((_Bool)(v8 == 0u) ? 1u : (_Bool)((v24) & 1)) ^ 1u) & 1) : 0u)));
    STORE(16, AT(v0, 4), 0u);
    goto b17;
b11:
    STORE(16, AT(v0, 4), (uint16_t)((unsigned)v8 - (uint16_t)(v6)));
b17:
    return;
}

// <dwell_core::switch::contact::Contact>::set_alarm
PRIVATE void set_alarm_67(uint64_t v0, uint32_t v1) {
    uint32_t v13;
    uint8_t v3, v4;
    LOAD(8, v3, v0);
    v4 = (uint8_t)((unsigned)v3 & 207u);
    STORE(8, v0, v4);
    STORE(32, AT(v0, 16), v1);
    if ((_Bool)((uint8_t)((unsigned)v3 & 64u) == 0u)) goto b8;
    goto b9;
b8:
    STORE(8, v0, (uint8_t)((unsigned)v4 | 16u));
    add_time_60(v0, 0ul);
    goto b11;
b9:
    LOAD(32, v13, AT(v0, 12));
    if ((_Bool)(v13 < v1)) goto b11;
    goto b15;
b11:
    return;
b15:
    STORE(8, v0, (uint8_t)((unsigned)v4 | 32u));
    goto b11;
}

// <dwell_core::gestures::table::Table>::action
PRIVATE uint64_t action_68(uint64_t v0, uint16_t v1) {
    uint64_t v3_next, v9, v11, v13, v3;
    v3_next = 0ull;
    if ((_Bool)(v1 == 0u)) goto b7;
    LOAD(64, v9, AT(v0, 24));
    LOAD(64, v11, AT(v0, 16));
    v13 = (uint64_t)((uint16_t)((unsigned)v1 + 0xffffu));
    v3_next = (uint64_t)((_Bool)(v9 > v13) ? (uint64_t)(v11 + v13 * 20u) : 0ull);
b7:
    v3 = v3_next;
    return v3;
}

// <dwell_core::gestures::table::Table>::held
PRIVATE uint32_t held_69(uint64_t v0, uint64_t v1) {
    uint16_t v12;
    uint32_t v3_next, v7, v5, v3;
    LOAD(32, v7, AT(v1, 8));
    v3_next = v7;
    if ((_Bool)(v7 == 0ul)) goto b4;
    goto b10;
b4:
    LOAD(16, v12, AT(v1, 4));
    v3_next = 0ul;
    if ((_Bool)((uint8_t)(v12) == 4u)) goto b10;
    LOAD(32, v5, AT(v0, 12));
    v3_next = v5;
b10:
    v3 = v3_next;
    return v3;
}

// <dwell_core::gestures::repeats::Repeats>::pass
PRIVATE uint16_t pass_70(uint64_t v0, uint32_t v1) {
    _Bool v34;
    uint16_t v3_next, v8_next, v14_next, v17_next, v26_next, v3, v8, v14, v17, v18, v26, v4;
    uint32_t v6_next, v10_next, v15_next, v21_next, v13_next, v25_next, v16, v33, v11, v6, v10, v15, v39, v41, v43, v23;
    uint32_t v21, v22, v13, v25, v7;
    LOAD(32, v16, v0);
    v8_next = 0u;
    if ((_Bool)(((unsigned)(_Bool)(v16 > v1) | (_Bool)(v16 == 0xfffffffful)) & 1)) goto b30;
    LOAD(32, v33, AT(v0, 8));
    v34 = v33 != 0ul;
    LOAD(32, v11, AT(v0, 4));
    v10_next = v11;
    v14_next = 0u;
    v15_next = v16;
    goto b35;
b9:
    v3 = v3_next;
    v6 = v6_next;
    STORE(32, v0, v6);
    v8_next = v3;
b30:
    v8 = v8_next;
    return v8;
b35:
    v10 = v10_next;
    v14 = v14_next;
    v15 = v15_next;
    if ((_Bool)(((unsigned)v34 & (_Bool)(v10 > v33)) & 1)) goto b24;
    v39 = (uint32_t)((uint32_t)(v1 - v15) >> 1ul);
    v17_next = 1u;
    v21_next = v10;
    v13_next = v10;
    v25_next = v10;
    v26_next = 1u;
    if ((_Bool)(v10 > v39)) goto b5;
    goto b19;
b24:
    v41 = (uint32_t)(v10 + 0xfffffffful);
    v43 = (uint32_t)(v41 - (uint32_t)(v41 >> 3ul));
    v23 = (uint32_t)(v43 > v33 ? v43 : v33);
    STORE(32, AT(v0, 4), v23);
    v13_next = v23;
    v25_next = v10;
    v26_next = 1u;
    goto b5;
b19:
    v17 = v17_next;
    v21 = v21_next;
    v22 = (uint32_t)(v21 << 1ul);
    v18 = (uint16_t)((uint16_t)(0u + v17 + v17) < v17 ? 0xffffu : (uint16_t)(0u + v17 + v17));
    v17_next = v18;
    v21_next = v22;
    v13_next = v10;
    v25_next = v22;
    v26_next = v18;
    if ((_Bool)(v22 > v39)) goto b5;
    goto b19;
b5:
    v13 = v13_next;
    v25 = v25_next;
    v26 = v26_next;
    v4 = (uint16_t)((uint16_t)(0u + v14 + v26) < v14 ? 0xffffu : (uint16_t)(0u + v14 + v26));
    v7 = (uint32_t)((uint32_t)(0u + v15 + v25) < v15 ? 0xfffffffful : (uint32_t)(0u + v15 + v25));
    v3_next = v4;
    v6_next = v7;
    v10_next = v13;
    v14_next = v4;
    v15_next = v7;
    if ((_Bool)(((unsigned)(_Bool)(v7 > v1) | (_Bool)(v7 == 0xfffffffful)) & 1)) goto b9;
    goto b35;
}

// <dwell_core::switch::contact::Contact>::pressed_for
PRIVATE uint32_t pressed_for_71(uint64_t v0) {
    uint32_t v3, v8, v9;
    uint8_t v4;
    LOAD(32, v3, AT(v0, 8));
    LOAD(8, v4, v0);
    LOAD(32, v8, AT(v0, 4));
    v9 = (uint32_t)((uint32_t)(0u + v3 + v8) < v3 ? 0xfffffffful : (uint32_t)(0u + v3 + v8));
    return (uint32_t)((_Bool)((uint8_t)((unsigned)v4 & 4u) == 0u) ? v3 : v9);
}

// <dwell_core::switch::contact::Contact>::end_pause
PRIVATE _Bool end_pause_72(uint64_t v0) {
    _Bool v2_next, v2;
    uint32_t v10, v12;
    uint8_t v5;
    LOAD(8, v5, v0);
    v2_next = 0u;
    if ((_Bool)((uint8_t)((unsigned)v5 & 144u) == 16u)) goto b4;
    goto b8;
b4:
    LOAD(32, v10, AT(v0, 16));
    LOAD(32, v12, AT(v0, 12));
    v2_next = 0u;
    if ((_Bool)(v10 > v12)) goto b3;
b8:
    v2 = v2_next;
    return v2;
b3:
    set_alarm_67(v0, v12);
    v2_next = 1u;
    goto b8;
}

// <dwell_core::keypad::key::Key>::leave_chord
PRIVATE void leave_chord_73(uint64_t v0, _Bool v1, uint32_t v2) {
    uint32_t v4_next, v16, v5, v4;
    uint8_t v9;
    LOAD(8, v9, AT(v0, 20));
    STORE(8, AT(v0, 20), (uint8_t)((unsigned)v9 & 127u));
    if (v1) goto b6;
    if ((_Bool)((uint8_t)((unsigned)v9 & 1u) == 0u)) goto b14;
    goto b7;
b6:
    LOAD(32, v16, AT(v0, 16));
    v5 = (uint32_t)(v2 > v16 ? v2 : v16);
    v4_next = v5;
    goto b17;
b14:
    STORE(8, AT(v0, 22), 0u);
b7:
    STORE(8, AT(v0, 20), (uint8_t)((unsigned)v9 & 50u));
    v4_next = 0ul;
b17:
    v4 = v4_next;
    set_alarm_67(v0, v4);
    return;
}

// <dwell_core::gestures::table::Table>::read
PRIVATE void read_74(uint64_t v0, uint64_t v1, uint64_t v2, uint64_t v3) {
    _Bool v12_next, v26, v31, v53, v63, v88, v91, v12, v109, v130, v134;
    uint16_t v5_next, v28, v30, v5, v7, v72, v77, v86, v101, v108, v157;
    uint32_t v51, v55, v60, v67, v71, v73, v95, v125, v146, v149;
    uint64_t v9_next, v17, v10, v39, v45, v9, v11, v107, v143;
    uint8_t v19, v23, v49, v87, v89, v90, v102, v104, v105, v113, v139;
    union { uint8_t bytes[20]; uint32_t aligned; } v17_memory;
    (void)&v134;
    v17 = (uintptr_t)&v17_memory;
    LOAD(8, v19, AT(v2, 11));
    LOAD(8, v23, AT(v3, 9));
    v26 = (_Bool)((uint8_t)((unsigned)v19 & 4u) != 0u) ? (_Bool)(((unsigned)(_Bool)((v23) & 1) ^ 1u) & 1) : 0u;
    LOAD(16, v28, AT(v2, 4));
    LOAD(16, v30, AT(v2, 6));
    v31 = v28 == v30;
    memset(POINTER(v17), 0u, (size_t)15ull);
    STORE(32, AT(v17, 16), 0xfffffffful);
    LOAD(64, v10, AT(v1, 16));
    LOAD(64, v39, AT(v1, 24));
    if ((_Bool)(((unsigned)v26 | (_Bool)(v39 != 0ull)) & 1)) goto b42;
    goto b43;
b42:
    v45 = v10 + (uint64_t)(v39 * 20ull);
    if ((_Bool)(v39 == 0ull)) goto b47;
    LOAD(8, v49, AT(v2, 10));
    LOAD(32, v51, AT(v1, 12));
    v53 = ((unsigned)v26 ^ 1u) & 1;
    v5_next = 0u;
    v9_next = v10;
    goto b54;
b43:
    STORE(8, AT(v17, 10), 1u);
    STORE(16, v17, 1u);
    LOAD(32, v55, v1);
    STORE(8, AT(v17, 14), (uint8_t)((_Bool)(((unsigned)v31 & (_Bool)(v55 != 0ul)) & 1)));
    LOAD(32, v60, AT(v1, 12));
    if ((_Bool)(v60 == 0ul)) goto b47;
    v63 = reaches_75(v17, v60, v2);
    if (v63) goto b64;
    goto b47;
b64:
    STORE(16, AT(v17, 2), 1u);
    LOAD(32, v67, AT(v1, 4));
    STORE(16, AT(v17, 4), (uint16_t)((_Bool)(v67 != 0ul)));
    goto b47;
b54:
    v5 = v5_next;
    v9 = v9_next;
    v11 = v9 + 20ull;
    v7 = (uint16_t)((unsigned)v5 + 1u);
    LOAD(32, v71, v9);
    v72 = (uint16_t)(v71);
    v73 = (uint32_t)(v71 >> 16ul);
    v77 = (_Bool)(v73 == 0ul) ? v72 : (uint16_t)((unsigned)(uint16_t)(v73) + 0xffffu);
    if ((_Bool)((_Bool)(v28 == v72) ? (_Bool)(v77 == v30) : 0u)) goto b13;
    goto b81;
b47:
    COPY(32, v0 + 0, v17 + 0), COPY(32, v0 + 4, v17 + 4), COPY(32, v0 + 8, v17 + 8), COPY(32, v0 + 12, v17 + 12), COPY(32, v0 + 16, v17 + 16);
    return;
b81:
    if ((_Bool)(((unsigned)(_Bool)(v30 == v72) & (_Bool)(v77 == v28)) & 1)) goto b13;
    goto b8;
b13:
    LOAD(16, v86, AT(v9, 4));
    v87 = (uint8_t)(v86);
    v88 = v87 == 5u;
    v89 = (uint8_t)(v87 < 4u ? v87 : 4u);
    v90 = v88 ? 1u : v89;
    v91 = v90 == 3u;
    v12_next = 1u;
    if (v91) goto b92;
    v12_next = 0u;
    if ((_Bool)(v90 == 4u)) goto b15;
    goto b92;
b15:
    LOAD(32, v95, AT(v9, 8));
    v12_next = (_Bool)(v95 == 0ul);
b92:
    v12 = v12_next;
    if ((_Bool)(((unsigned)(_Bool)(((unsigned)v31 & v12) & 1) | (_Bool)(((unsigned)v88 ^ v53) & 1)) & 1)) goto b99;
    goto b8;
b99:
    LOAD(16, v101, AT(v9, 6));
    v102 = (uint8_t)(v101);
    v104 = (uint8_t)((_Bool)(v87 == 0u));
    v105 = (uint8_t)(v104 > v102 ? v104 : v102);
    v107 = v17 + (uint64_t)(v90) * 2u;
    LOAD(16, v108, v107);
    STORE(8, AT(v17, 10), 1u);
    v109 = v90 == 0u;
    LOAD(8, v113, AT(v17, 14));
    STORE(8, AT(v17, 14), (uint8_t)((_Bool)(((unsigned)(_Bool)((uint8_t)((unsigned)v105 + (uint8_t)(-v109)) > v49) | (_Bool)((v113) & 1)) & 1)));
    if (v109) goto b117;
    if ((_Bool)(((unsigned)(_Bool)(v90 != 4u) & v12) & 1)) goto b121;
    goto b122;
b117:
    if ((_Bool)(v105 == v49)) goto b121;
    goto b124;
b122:
    v125 = held_69(v1, v9);
    if ((_Bool)(((unsigned)v26 | (_Bool)(v125 == 0ul)) & 1)) goto b128;
    goto b129;
b128:
    v130 = reaches_75(v17, v125, v2);
    if ((_Bool)(v90 == 1u)) goto b132;
    goto b133;
b129:
    v134 = reaches_75(v17, v51, v2);
    goto b128;
b132:
    if ((_Bool)(v105 == v49)) goto b136;
    goto b8;
b133:
    if (v130) goto b137;
    goto b8;
b136:
    STORE(8, AT(v17, 12), 1u);
    LOAD(8, v139, AT(v17, 13));
    STORE(8, AT(v17, 13), (uint8_t)((_Bool)(((unsigned)(_Bool)(((unsigned)v130 ^ 1u) & 1) | (_Bool)((v139) & 1)) & 1)));
    goto b133;
b137:
    v143 = action_68(v1, v108);
    if ((_Bool)(v143 == 0ull)) goto b121;
    v146 = held_69(v1, v143);
    if ((_Bool)(v146 < v125)) goto b121;
    goto b8;
b121:
    STORE(16, v107, v7);
    LOAD(32, v149, AT(v9, 12));
    if ((_Bool)(v149 == 0ul)) goto b8;
    goto b151;
b124:
    if ((_Bool)(((unsigned)(_Bool)(v102 < 2u) & (_Bool)(v108 == 0u)) & 1)) goto b121;
    goto b8;
b151:
    if (v91) goto b155;
    LOAD(16, v157, AT(v17, 4));
    if ((_Bool)(v157 == 0u)) goto b159;
    goto b8;
b155:
    if (v26) goto b8;
b159:
    STORE(16, AT(v17, 4), v7);
b8:
    v5_next = v7;
    v9_next = v11;
    if ((_Bool)(v11 == v45)) goto b47;
    goto b54;
}

// <dwell_core::gestures::table::Rows>::reaches
PRIVATE _Bool reaches_75(uint64_t v0, uint32_t v1, uint64_t v2) {
    _Bool v5;
    uint32_t v4, v16, v17;
    uint8_t v10;
    LOAD(32, v4, v2);
    v5 = v1 <= v4;
    if (v5) goto b6;
    goto b7;
b6:
    LOAD(8, v10, AT(v0, 11));
    STORE(8, AT(v0, 11), (uint8_t)((_Bool)(((unsigned)(_Bool)(v1 != 0ul) | (_Bool)((v10) & 1)) & 1)));
    goto b14;
b7:
    LOAD(32, v16, AT(v0, 16));
    v17 = (uint32_t)(v1 < v16 ? v1 : v16);
    STORE(32, AT(v0, 16), v17);
b14:
    return v5;
}

// <dwell_core::gestures::table::Table>::can_come
PRIVATE _Bool can_come_76(uint64_t v0, uint64_t v1, uint16_t v2, uint64_t v3) {
    _Bool v5_next, v28, v34, v68, v5;
    uint16_t v25, v29, v32, v38, v60, v86, v94;
    uint32_t v24, v26, v43, v63, v65, v73, v82;
    uint64_t v22, v23;
    uint8_t v33, v35, v36, v39, v41, v42, v89;
    union { uint8_t bytes[12]; uint32_t aligned; } v22_memory;
    union { uint8_t bytes[20]; uint32_t aligned; } v23_memory;
    v22 = (uintptr_t)&v22_memory;
    v23 = (uintptr_t)&v23_memory;
    LOAD(32, v24, v1);
    v25 = (uint16_t)(v24);
    v26 = (uint32_t)(v24 >> 16ul);
    v28 = v26 == 0ul;
    v29 = (uint16_t)((unsigned)(uint16_t)(v26) + 0xffffu);
    LOAD(16, v32, AT(v1, 4));
    v33 = (uint8_t)(v32);
    v34 = v33 == 5u;
    v35 = (uint8_t)(v33 < 4u ? v33 : 4u);
    v36 = v34 ? 1u : v35;
    LOAD(16, v38, AT(v1, 6));
    v39 = (uint8_t)(v38);
    v41 = (uint8_t)((_Bool)(v33 == 0u));
    v42 = (uint8_t)(v41 > v39 ? v41 : v39);
    v43 = held_69(v0, v1);
    STORE(32, v22, v43);
    STORE(16, AT(v22, 4), v25);
    STORE(16, AT(v22, 6), (uint16_t)(v28 ? v25 : v29));
    STORE(16, AT(v22, 8), 0u);
    STORE(8, AT(v22, 10), v42);
    STORE(8, AT(v22, 11), (uint8_t)(v34 ? 4u : 0u));
    read_74(v23, v0, v22, v3);
    v5_next = 0u;
    if ((_Bool)(v32 < 6u)) goto b7;
    goto b51;
b7:
    v5_next = 0u;
    if ((_Bool)((_Bool)(((unsigned)(_Bool)(v32 != 2u) & (_Bool)(v38 < 256u)) & 1) ? (_Bool)(v28 ? 1u : (_Bool)(v29 != v25)) : 0u)) goto b8;
    goto b51;
b8:
    LOAD(16, v60, (uint64_t)(v23 + (uint64_t)(v36) * 2u));
    v5_next = 0u;
    if ((_Bool)(v2 == v60)) goto b6;
    goto b51;
b6:
    LOAD(32, v63, AT(v1, 16));
    LOAD(32, v65, AT(v1, 12));
    v5_next = 0u;
    if ((_Bool)(v63 > v65)) goto b51;
    v68 = v36 == 0u;
    if ((_Bool)(((unsigned)(_Bool)(v33 == 1u) | v68) & 1)) goto b9;
    v5_next = 0u;
    if ((_Bool)(v42 == 0u)) goto b72;
    goto b51;
b9:
    LOAD(32, v73, v0);
    v5_next = 0u;
    if ((_Bool)(((unsigned)(_Bool)(v42 != (uint8_t)(v68)) & (_Bool)(v73 == 0ul)) & 1)) goto b51;
b72:
    if ((_Bool)(v65 == 0ul)) goto b79;
    goto b19;
b79:
    if ((_Bool)(v36 == 1u)) goto b15;
    goto b16;
b19:
    v5_next = 0u;
    if (v36 == 3u) goto b20;
    if (v36 == 1u) goto b21;
    goto b51;
b16:
    LOAD(32, v82, AT(v1, 8));
    v5_next = 1u;
    if ((_Bool)(v82 == 0ul)) goto b51;
    goto b13;
b15:
    v5_next = (_Bool)(v43 != 0ul);
    goto b51;
b13:
    v5_next = 0u;
    if ((_Bool)(v36 == 4u)) goto b18;
    goto b51;
b18:
    LOAD(16, v86, AT(v23, 6));
    v5_next = (_Bool)(v86 == 0u);
    goto b51;
b20:
    v5_next = 0u;
    if ((_Bool)(v43 == 0ul)) goto b51;
    goto b12;
b21:
    LOAD(8, v89, AT(v23, 13));
    v5_next = 0u;
    if ((_Bool)(((unsigned)(_Bool)(v43 == 0ul) | (_Bool)((v89) & 1)) & 1)) goto b51;
b12:
    LOAD(16, v94, AT(v23, 4));
    v5_next = (_Bool)(v2 == v94);
b51:
    v5 = v5_next;
    return v5;
}

// <dwell_core::gestures::table::Table>::has_chord
PRIVATE _Bool has_chord_77(uint64_t v0, uint16_t v1, _Bool v2) {
    _Bool v9_next, v9;
    uint16_t v20;
    uint32_t v23;
    uint64_t v4_next, v14, v7, v17, v4;
    LOAD(64, v14, AT(v0, 24));
    if ((_Bool)(v14 == 0ull)) goto b11;
    LOAD(64, v7, AT(v0, 16));
    v17 = v7 + v14 * 20u;
    v4_next = v7;
b12:
    v4 = v4_next;
    v9_next = 0u;
    if ((_Bool)(v4 == v17)) goto b19;
    v20 = partner_78(v4, v1, v2);
    v4_next = (uint64_t)(v4 + 20ull);
    v9_next = 1u;
    if ((_Bool)(v20 == v1)) goto b12;
    goto b19;
b11:
    LOAD(32, v23, AT(v0, 8));
    v9_next = (_Bool)(((unsigned)(_Bool)(v23 != 0ul) & (_Bool)(((unsigned)v2 ^ 1u) & 1)) & 1);
b19:
    v9 = v9_next;
    return v9;
}

// <dwell_core::gestures::types::Action>::partner
PRIVATE uint16_t partner_78(uint64_t v0, uint16_t v1, _Bool v2) {
    uint16_t v4_next, v9, v14, v20, v4;
    uint32_t v8, v10;
    LOAD(32, v8, v0);
    v9 = (uint16_t)(v8);
    v10 = (uint32_t)(v8 >> 16ul);
    v14 = (_Bool)(v10 == 0ul) ? v9 : (uint16_t)((unsigned)(uint16_t)(v10) + 0xffffu);
    v4_next = v1;
    if ((_Bool)((_Bool)(v1 == v9) ? 1u : (_Bool)(v14 == v1))) goto b7;
    goto b18;
b7:
    LOAD(16, v20, AT(v0, 4));
    v4_next = v1;
    if ((_Bool)(((unsigned)v2 ^ (_Bool)((uint8_t)(v20) == 5u)) & 1)) goto b18;
    v4_next = (uint16_t)((unsigned)(uint16_t)((unsigned)v1 ^ v9) ^ v14);
b18:
    v4 = v4_next;
    return v4;
}

#endif
#endif // a CPU that this file serves
