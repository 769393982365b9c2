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
static const union { uint8_t bytes[29]; uint8_t aligned; } data_0 = {{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0}};
static const union { uint8_t bytes[20]; uint8_t aligned; } data_1 = {{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0}};
static const union { uint8_t bytes[3]; uint8_t aligned; } data_2 = {"ok"};
static const union { uint8_t bytes[18]; uint8_t aligned; } data_3 = {"nothing to report"};
static const union { uint8_t bytes[27]; uint8_t aligned; } data_4 = {"NULL or misaligned pointer"};
static const union { uint8_t bytes[13]; uint8_t aligned; } data_5 = {"wrong length"};
static const union { uint8_t bytes[20]; uint8_t aligned; } data_6 = {"time went backwards"};
static const union { uint8_t bytes[30]; uint8_t aligned; } data_7 = {"reading or state out of range"};
static const union { uint8_t bytes[21]; uint8_t aligned; } data_8 = {"no slot for this key"};
static const union { uint8_t bytes[15]; uint8_t aligned; } data_9 = {"invalid config"};
static const union { uint8_t bytes[16]; uint8_t aligned; } data_10 = {"not initialized"};
static const union { uint8_t bytes[30]; uint8_t aligned; } data_11 = {"called from inside a callback"};
static const union { uint8_t bytes[15]; uint8_t aligned; } data_12 = {"unknown status"};
static const void *const data_13[] = {&data_11, &data_10, &data_9, &data_8, &data_7, &data_6, &data_5, &data_4, &data_3, &data_2};
struct fields_1_8 { _Bool f0; uint8_t f1; };
PRIVATE uint32_t edge_14(uint16_t v0, uint32_t v1, uint32_t v2, uint64_t v3);
PRIVATE uint16_t look_15(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3);
PRIVATE uint16_t look_16(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3, uint16_t v4);
PRIVATE uint16_t skip_17(uint64_t v0, uint32_t v1, uint32_t v2);
PRIVATE uint16_t skip_18(uint16_t v0, uint16_t v1, uint32_t v2, uint32_t v3);
PRIVATE uint16_t climb_19(uint16_t v0, uint16_t v1);
PRIVATE uint16_t climb_20(uint16_t v0, uint16_t v1);
PRIVATE void feed_u64_21(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3, uint16_t v4, uint16_t v5);
PRIVATE void cross_gap_22(uint16_t v0, uint64_t v1);
PRIVATE void show_step_23(uint16_t v0);
PRIVATE uint8_t of_24(uint16_t v0, uint8_t v1);
PRIVATE uint16_t waiting_25(uint16_t v0, uint16_t v1, uint8_t v2, uint8_t v3);
PRIVATE _Bool end_pauses_26(uint16_t v0, uint8_t v1);
PRIVATE _Bool give_press_27(uint16_t v0, uint8_t v1);
PRIVATE uint16_t key_28(uint16_t v0, uint16_t v1, uint32_t v2, uint8_t v3);
PRIVATE uint8_t give_29(uint16_t v0, uint8_t v1, uint8_t v2);
PRIVATE void hold_30(uint16_t v0, uint16_t v1, uint16_t v2, uint8_t v3);
PRIVATE _Bool look_31(uint16_t v0, uint8_t v1, _Bool v2);
PRIVATE void rows_32(uint16_t v0, uint16_t v1, uint16_t v2, uint8_t v3);
PRIVATE void follow_33(uint16_t v0, _Bool v1);
PRIVATE struct fields_1_8 oldest_34(uint16_t v0, uint16_t v1, uint32_t v2, _Bool v3, uint8_t v4);
PRIVATE _Bool end_taps_35(uint16_t v0, uint8_t v1);
PRIVATE _Bool give_taps_36(uint16_t v0, uint8_t v1);
PRIVATE void new_37(uint16_t v0, uint16_t v1, uint32_t v2);
PRIVATE void next_38(uint16_t v0, uint16_t v1, uint32_t v2, uint16_t v3, uint16_t v4, uint32_t v5);
PRIVATE void note_39(uint16_t v0, uint32_t v1);
PRIVATE uint16_t pop_40(uint16_t v0);
PRIVATE uint16_t push_41(uint16_t v0);
PRIVATE uint16_t entry_42(uint16_t v0, uint8_t v1);
PRIVATE void visit_43(uint16_t v0, uint16_t v1, uint16_t v2, uint8_t v3);
PRIVATE void change_44(uint16_t v0, uint32_t v1, uint8_t v2, _Bool v3);
PRIVATE void release_45(uint16_t v0, uint32_t v1);
PRIVATE void end_burst_46(uint16_t v0, uint32_t v1);
PRIVATE void next_due_before_47(uint16_t v0, uint16_t v1, uint32_t v2);
PRIVATE void tell_48(uint16_t v0);
PRIVATE _Bool scan_rows_49(uint16_t v0, uint16_t v1, uint16_t v2);
PRIVATE uint32_t head_start_50(uint16_t v0, uint16_t v1, uint32_t v2, uint8_t v3, uint8_t v4);
PRIVATE _Bool is_left_over_51(uint16_t v0, uint16_t v1, uint8_t v2);
PRIVATE _Bool end_chord_52(uint16_t v0);
PRIVATE void clock_53(uint16_t v0, uint16_t v1);
PRIVATE uint32_t report_taken_54(uint32_t v0, uint16_t v1, uint16_t v2, uint16_t v3);
PRIVATE uint32_t floor_55(uint32_t v0, uint32_t v1);
PRIVATE uint32_t from_residual_56(uint32_t v0);
PRIVATE uint32_t record_entry_57(uint16_t v0, uint32_t v1, uint64_t v2);
PRIVATE void longest_step_58(uint16_t v0, uint16_t v1, uint64_t v2);
PRIVATE uint32_t due_in_59(uint16_t v0, uint16_t v1);
PRIVATE void next_due_60(uint16_t v0, uint16_t v1, uint32_t v2);
PRIVATE uint32_t longest_step_61(uint16_t v0, uint32_t v1);
PRIVATE void feed_keys_62(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3, uint16_t v4, uint16_t v5);
PRIVATE void hold_until_63(uint16_t v0, uint16_t v1, uint32_t v2, uint64_t v3);
PRIVATE void repeat_64(uint16_t v0, uint8_t v1, uint8_t v2);
PRIVATE _Bool is_due_65(uint16_t v0, uint64_t v1, _Bool v2, uint16_t v3);
PRIVATE void scan_66(uint16_t v0, _Bool v1, uint16_t v2);
PRIVATE void add_time_67(uint16_t v0, uint32_t v1);
PRIVATE void end_burst_68(uint16_t v0, uint32_t v1, uint8_t v2, uint16_t v3);
PRIVATE void change_69(uint16_t v0, uint16_t v1);
PRIVATE void go_down_or_up_70(uint16_t v0);
PRIVATE void judge_step_71(uint16_t v0, _Bool v1);
PRIVATE uint16_t pass_72(uint16_t v0, uint32_t v1);
PRIVATE uint32_t news_age_73(uint16_t v0);
PRIVATE void set_alarm_74(uint16_t v0, uint32_t v1);
PRIVATE void take_edge_75(uint16_t v0);
PRIVATE void new_76(uint16_t v0, uint32_t v1, uint32_t v2);
PRIVATE void place_77(uint16_t v0, uint16_t v1, uint64_t v2);
PRIVATE uint32_t set_78(uint16_t v0, uint16_t v1, uint16_t v2, uint8_t v3, uint8_t v4);
PRIVATE uint32_t held_79(uint32_t v0, uint16_t v1, uint32_t v2);
PRIVATE void read_80(uint16_t v0, uint16_t v1, uint16_t v2, uint8_t v3);
PRIVATE _Bool is_well_formed_81(uint16_t v0);
PRIVATE _Bool reaches_82(uint16_t v0, uint32_t v1, uint32_t v2);
PRIVATE uint16_t action_83(uint16_t v0, uint16_t v1, uint8_t v2);

// <dwell_core::meter::Listening<dwell::array::Array<dwell_core::meter::active::Slot>, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#0}, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#1}>>::edge::<u32>
PRIVATE uint32_t edge_14(uint16_t v0, uint32_t v1, uint32_t v2, uint64_t v3) {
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
    place_77(v46, (uint16_t)(v47 + 140u), v3);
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
    cross_gap_22(v50, v72);
    LOAD(16, v117, v47);
    STORE(16, v47, (uint16_t)((unsigned)v117 + 1u));
    visit_43(v0, 1u, 0u, 2u);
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
    end_burst_46(v0, v1);
    v23_next = v10;
    if ((_Bool)(((unsigned)(_Bool)((v122) & 1) ^ 1u) & 1)) goto b31;
    goto b32;
b119:
    v126 = is_due_65(v66, v93, 0u, v50);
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
    end_burst_46(v0, v1);
    v23_next = v10;
    if (v129) goto b31;
    goto b36;
b31:
    v23 = v23_next;
    change_44(v0, v1, v23, 0u);
    v28_next = 7ul;
    goto b49;
b36:
    LOAD(16, v132, v47);
    v28_next = 6ul;
    if ((_Bool)(v132 == 0u)) goto b131;
    goto b49;
b32:
    release_45(v0, v1);
    change_44(v0, v1, 2u, 0u);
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
    repeat_64((uint16_t)(v137 + v59 * 123u), v12, v140);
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

// dwell_core::search::portable::look::<dwell_core::search::log::SplitLog>
PRIVATE uint16_t look_15(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3) {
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
PRIVATE uint16_t look_16(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3, uint16_t v4) {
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
PRIVATE uint16_t skip_17(uint64_t v0, uint32_t v1, uint32_t v2) {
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
PRIVATE uint16_t skip_18(uint16_t v0, uint16_t v1, uint32_t v2, uint32_t v3) {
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

// <dwell_core::tracker::Tracker>::feed_u64
PRIVATE void feed_u64_21(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3, uint16_t v4, uint16_t v5) {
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
    v14 = record_entry_57(v1, v26, v6);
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
PRIVATE void cross_gap_22(uint16_t v0, uint64_t v1) {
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
PRIVATE void show_step_23(uint16_t v0) {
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
    next_38(v6, v19, v20, 0u, 0u, v2);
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

// <dwell_core::gestures::table::Rows>::of
PRIVATE uint8_t of_24(uint16_t v0, uint8_t v1) {
    uint16_t v3_next, v3;
    uint8_t v14;
    v3_next = v0;
    if (v1 == 0u) goto b13;
    if (v1 == 1u) goto b4;
    if (v1 == 2u) goto b6;
    if (v1 == 3u) goto b8;
    if (v1 == 4u) goto b10;
    if (v1 == 5u) goto b4;
    UNREACHABLE;
b4:
    v3_next = (uint16_t)(v0 + 1u);
    goto b13;
b6:
    v3_next = (uint16_t)(v0 + 2u);
    goto b13;
b8:
    v3_next = (uint16_t)(v0 + 3u);
    goto b13;
b10:
    v3_next = (uint16_t)(v0 + 4u);
b13:
    v3 = v3_next;
    LOAD(8, v14, v3);
    return v14;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::waiting
PRIVATE uint16_t waiting_25(uint16_t v0, uint16_t v1, uint8_t v2, uint8_t v3) {
    uint16_t v10_next, v16, v17, v14, v10;
    uint8_t v5_next, v6, v21, v23, v5, v8, v26, v30, v33;
    union { uint8_t bytes[10]; uint8_t aligned; } v16_memory;
    v16 = (uintptr_t)&v16_memory;
    hold_30(v16, v0, v1, v2);
    v17 = v1 + 74u;
    LOAD(8, v6, AT(v1, 76));
    v10_next = 0u;
    if ((_Bool)(v6 == 0u)) goto b19;
    LOAD(8, v21, AT(v16, 6));
    LOAD(8, v23, AT(v16, 7));
    v5_next = v6;
b24:
    v5 = v5_next;
    v8 = (uint8_t)((unsigned)v5 + 255u);
    v14 = entry_42(v17, v8);
    LOAD(8, v26, AT(v14, 6));
    if ((_Bool)(v26 == v21)) goto b28;
    goto b13;
b28:
    LOAD(8, v30, AT(v14, 7));
    if ((_Bool)(v30 == v23)) goto b15;
    goto b13;
b15:
    LOAD(8, v33, AT(v14, 9));
    v10_next = v14;
    if ((_Bool)((uint8_t)((unsigned)v33 >> 4u) == v3)) goto b19;
    v10_next = 0u;
    if ((_Bool)(((unsigned)(_Bool)((uint8_t)((unsigned)v33 & 8u) != 0u) | (_Bool)(v8 == 0u)) & 1)) goto b19;
    goto b9;
b19:
    v10 = v10_next;
    return v10;
b13:
    v10_next = 0u;
    if ((_Bool)(v8 == 0u)) goto b19;
b9:
    v5_next = v8;
    goto b24;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::end_pauses
PRIVATE _Bool end_pauses_26(uint16_t v0, uint8_t v1) {
    _Bool v3_next, v4, v17, v3;
    struct fields_1_8 v14;
    uint16_t v8, v9, v12;
    uint32_t v13;
    LOAD(16, v8, v0);
    LOAD(16, v9, AT(v0, 2));
b6:
    LOAD(16, v12, AT(v9, 77));
    LOAD(32, v13, AT(v9, 79));
    v14 = oldest_34(v8, v12, v13, 1u, v1);
    v4 = v14.f0;
    v3_next = v4;
    if (v4) goto b5;
    goto b15;
b5:
    v17 = end_taps_35(v0, (uint8_t)(v14.f1));
    v3_next = v4;
    if (v17) goto b15;
    goto b6;
b15:
    v3 = v3_next;
    return v3;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::give_press
PRIVATE _Bool give_press_27(uint16_t v0, uint8_t v1) {
    _Bool v6_next, v6;
    uint16_t v9, v10, v12, v15, v21, v23;
    uint32_t v14, v22;
    uint8_t v3_next, v16, v20, v3, v24;
    LOAD(16, v9, v0);
    LOAD(16, v10, AT(v0, 2));
    LOAD(16, v12, AT(v10, 77));
    LOAD(32, v14, AT(v10, 79));
    v15 = key_28(v9, v12, v14, v1);
    LOAD(8, v16, v15);
    v6_next = 0u;
    if ((_Bool)((uint8_t)((unsigned)v16 & 136u) == 8u)) goto b5;
    goto b19;
b5:
    v20 = give_29(v0, v1, 3u);
    v3_next = 8u;
    v6_next = 1u;
    if (v20 == 2u) goto b19;
    if (v20 == 0u) goto b8;
    v3_next = 24u;
b8:
    v3 = v3_next;
    LOAD(16, v21, AT(v10, 77));
    LOAD(32, v22, AT(v10, 79));
    v23 = key_28(v9, v21, v22, v1);
    LOAD(8, v24, v23);
    STORE(8, v23, (uint8_t)((unsigned)v24 ^ v3));
    v6_next = 0u;
b19:
    v6 = v6_next;
    return v6;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::key
PRIVATE uint16_t key_28(uint16_t v0, uint16_t v1, uint32_t v2, uint8_t v3) {
    uint16_t v7;
    v7 = (uint16_t)(v3);
    return (uint16_t)((_Bool)(v7 < (uint16_t)(v2)) ? (uint16_t)(v1 + v7 * 33u) : (uint16_t)(v0 + 3u));
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::give
PRIVATE uint8_t give_29(uint16_t v0, uint8_t v1, uint8_t v2) {
    _Bool v61;
    uint16_t v10, v11, v12, v13, v21, v24, v46, v49, v66, v76, v78;
    uint32_t v23, v26, v48, v59, v77;
    uint8_t v4_next, v18, v29, v30, v38, v41, v50, v55, v63, v69, v71, v79, v4;
    union { uint8_t bytes[10]; uint8_t aligned; } v11_memory;
    union { uint8_t bytes[13]; uint8_t aligned; } v10_memory;
    v10 = (uintptr_t)&v10_memory;
    v11 = (uintptr_t)&v11_memory;
    LOAD(16, v12, v0);
    LOAD(16, v13, AT(v0, 2));
    hold_30(v11, v12, v13, v1);
    STORE(16, AT(v11, 4), 0u);
    if ((_Bool)(v2 == 0u)) goto b16;
    goto b8;
b16:
    LOAD(8, v18, AT(v11, 8));
    STORE(8, AT(v11, 8), (uint8_t)((unsigned)v18 + 255u));
    LOAD(16, v21, AT(v13, 77));
    LOAD(32, v23, AT(v13, 79));
    v24 = key_28(v12, v21, v23, v1);
    LOAD(32, v26, AT(v24, 15));
    STORE(32, v11, v26);
b8:
    LOAD(8, v29, AT(v13, 27));
    read_80(v10, (uint16_t)(v12 + 30u), v11, v29);
    v30 = of_24(v10, v2);
    v4_next = 0u;
    if ((_Bool)(v30 == 0u)) goto b32;
    if ((_Bool)(v2 == 4u)) goto b35;
    LOAD(8, v38, AT(v12, 1));
    LOAD(8, v41, AT(v12, 2));
    if ((_Bool)((_Bool)(v1 == v38) ? 1u : (_Bool)(v1 == v41))) goto b44;
b35:
    LOAD(16, v46, AT(v13, 77));
    LOAD(32, v48, AT(v13, 79));
    v49 = key_28(v12, v46, v48, v1);
    LOAD(8, v50, v49);
    if ((_Bool)((uint8_t)((unsigned)v50 & 32u) == 0u)) goto b53;
    goto b6;
b44:
    LOAD(8, v55, AT(v12, 6));
    if ((_Bool)((uint8_t)((unsigned)v55 & 144u) == 16u)) goto b7;
    goto b35;
b7:
    LOAD(32, v59, AT(v13, 79));
    v61 = end_taps_35(v0, (uint8_t)(v59));
    v4_next = 2u;
    if (v61) goto b32;
    goto b35;
b53:
    LOAD(8, v63, AT(v11, 9));
    STORE(8, AT(v11, 9), (uint8_t)((unsigned)v63 | 8u));
b6:
    v66 = push_41((uint16_t)(v13 + 74u));
    v4_next = 2u;
    if ((_Bool)(v66 == 0u)) goto b32;
    LOAD(8, v69, AT(v11, 9));
    LOAD(8, v71, AT(v66, 9));
    STORE(8, AT(v11, 9), (uint8_t)((unsigned)(uint8_t)((unsigned)(uint8_t)((unsigned)v71 | v69) & 15u) | (uint8_t)((unsigned)v2 << 4u)));
    memmove(POINTER(v66), POINTER(v11), (size_t)10u);
    LOAD(16, v76, AT(v13, 77));
    LOAD(32, v77, AT(v13, 79));
    v78 = key_28(v12, v76, v77, v1);
    LOAD(8, v79, v78);
    STORE(8, v78, (uint8_t)((unsigned)v79 | 32u));
    v4_next = 1u;
b32:
    v4 = v4_next;
    return v4;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::hold
PRIVATE void hold_30(uint16_t v0, uint16_t v1, uint16_t v2, uint8_t v3) {
    uint16_t v22, v23;
    uint32_t v11, v30;
    uint8_t v5_next, v9_next, v17, v19, v10, v6, v5, v9, v25, v32, v34;
    LOAD(32, v11, AT(v2, 79));
    v5_next = v3;
    v9_next = v3;
    if ((_Bool)(v3 == (uint8_t)(v11))) goto b7;
    goto b14;
b7:
    LOAD(8, v17, AT(v1, 1));
    LOAD(8, v19, AT(v1, 2));
    v10 = (uint8_t)(v19 < v17 ? v19 : v17);
    v6 = (uint8_t)(v19 > v17 ? v19 : v17);
    v5_next = v6;
    v9_next = v10;
b14:
    v5 = v5_next;
    v9 = v9_next;
    LOAD(16, v22, AT(v2, 77));
    v23 = key_28(v1, v22, v11, v3);
    LOAD(8, v25, AT(v23, 3));
    LOAD(32, v30, (uint16_t)((uint16_t)(v23 + 3u) + (uint16_t)((_Bool)((uint8_t)((unsigned)v25 & 66u) == 2u) ? 8u : 12u)));
    LOAD(8, v32, AT(v23, 2));
    LOAD(8, v34, AT(v23, 4));
    STORE(32, v0, v30);
    STORE(8, AT(v0, 6), v9);
    STORE(8, AT(v0, 7), v5);
    STORE(16, AT(v0, 4), 1u);
    STORE(8, AT(v0, 8), v32);
    STORE(8, AT(v0, 9), (uint8_t)((unsigned)v34 & 7u));
    return;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::look
PRIVATE _Bool look_31(uint16_t v0, uint8_t v1, _Bool v2) {
    _Bool v11_next, v19_next, v65_next, v70_next, v86, v101, v124, v141, v11, v150, v159, v19, v195, v212, v300, v65;
    _Bool v328, v329, v70;
    uint16_t v15_next, v39_next, v55_next, v66_next, v3, v75, v76, v77, v79, v87, v89, v90, v110, v126, v128, v129;
    uint16_t v147, v15, v16, v161, v163, v169, v171, v181, v183, v41, v56, v226, v228, v39, v58, v241;
    uint16_t v243, v244, v254, v264, v267, v270, v273, v279, v283, v284, v55, v335, v67, v66, v345, v346;
    uint16_t v347, v40;
    uint32_t v33_next, v42_next, v45_next, v50_next, v84, v108, v119, v127, v139, v162, v168, v170, v175, v176, v182, v44;
    uint32_t v36, v227, v33, v42, v53, v48, v248, v256, v46, v258, v260, v45, v51, v50, v268, v269;
    uint32_t v326, v339, v344, v351, v352, v355, v356, v357, v43, v34;
    uint8_t v4_next, v60_next, v81, v5, v4, v96, v7, v9, v104, v106, v111, v114, v122, v131, v155, v157;
    uint8_t v165, v172, v178, v184, v188, v194, v200, v205, v209, v215, v220, v223, v229, v234, v277, v287;
    uint8_t v288, v290, v294, v297, v302, v309, v61, v314, v63, v60, v316, v320, v333, v348, v349, v361;
    union { uint8_t bytes[10]; uint8_t aligned; } v75_memory;
    union { uint8_t bytes[12]; uint8_t aligned; } v3_memory;
    union { uint8_t bytes[13]; uint8_t aligned; } v77_memory;
    union { uint8_t bytes[6]; uint8_t aligned; } v76_memory;
    (void)&v267;
    v3 = (uintptr_t)&v3_memory;
    v75 = (uintptr_t)&v75_memory;
    v76 = (uintptr_t)&v76_memory;
    v77 = (uintptr_t)&v77_memory;
    LOAD(16, v79, AT(v0, 2));
    LOAD(8, v81, AT(v79, 74));
    LOAD(32, v84, AT(v79, 79));
    v86 = v1 == (uint8_t)(v84);
    LOAD(16, v87, v0);
    LOAD(16, v89, AT(v79, 77));
    v90 = key_28(v87, v89, v84, v1);
    if ((_Bool)((v81) & 1)) goto b8;
    LOAD(8, v5, v90);
    v4_next = v5;
b91:
    v4 = v4_next;
    if ((_Bool)((int8_t)v4 > (int8_t)255u)) goto b93;
    goto b94;
b8:
    LOAD(8, v96, AT(v90, 3));
    LOAD(8, v7, v90);
    v4_next = v7;
    if ((_Bool)((uint8_t)((unsigned)v96 & 64u) == 0u)) goto b91;
    v9 = (uint8_t)((unsigned)v7 & 248u);
    STORE(8, v90, v9);
    v4_next = v9;
    goto b91;
b93:
    rows_32(v77, v87, v79, v1);
    if (v86) goto b99;
    goto b22;
b94:
    if (v86) goto b100;
    goto b73;
b22:
    v101 = give_press_27(v0, v1);
    v19_next = 1u;
    if (v101) goto b71;
    goto b102;
b99:
    LOAD(8, v104, AT(v87, 1));
    LOAD(8, v106, AT(v87, 2));
    LOAD(32, v108, AT(v87, 26));
    v110 = v87 + 6u;
    LOAD(8, v111, AT(v87, 3));
    if ((_Bool)((int8_t)v111 > (int8_t)255u)) goto b22;
    LOAD(8, v114, AT(v87, 6));
    LOAD(32, v119, (uint16_t)(v110 + (uint16_t)((_Bool)((uint8_t)((unsigned)v114 & 66u) == 2u) ? 8u : 12u)));
    LOAD(8, v122, AT(v77, 5));
    v124 = (_Bool)(v119 >= v108) ? 1u : (_Bool)((v122) & 1);
    if ((_Bool)(((unsigned)v2 | v124) & 1)) goto b14;
    goto b20;
b14:
    LOAD(16, v126, AT(v79, 77));
    LOAD(32, v127, AT(v79, 79));
    v128 = key_28(v87, v126, v127, v106);
    v129 = v128 + 3u;
    v11_next = 0u;
    if (v124) goto b18;
    LOAD(8, v131, AT(v128, 3));
    if ((_Bool)((uint8_t)((unsigned)v131 & 6u) == 2u)) goto b21;
    LOAD(32, v139, (uint16_t)(v129 + (uint16_t)((_Bool)((uint8_t)((unsigned)v131 & 66u) == 2u) ? 8u : 12u)));
    if ((_Bool)(v139 > v119)) goto b21;
    v141 = is_left_over_51(v87, v79, v104);
    v11_next = 0u;
    if (v141) goto b21;
b18:
    v11 = v11_next;
    STORE(16, AT(v76, 2), 2u);
    v147 = v76 + 4u;
    STORE(16, AT(v76, 4), (uint16_t)((unsigned)(uint16_t)((unsigned)(uint16_t)(v106) << 8u) | (uint16_t)(v104)));
    v15_next = 0u;
    goto b148;
b21:
    v150 = give_taps_36(v0, (uint8_t)(v127));
    v19_next = 1u;
    if (v150) goto b71;
    STORE(8, AT(v87, 3), 0u);
    v11_next = 1u;
    goto b18;
b148:
    v15 = v15_next;
    if ((_Bool)(v15 == 2u)) goto b152;
    v16 = (uint16_t)((unsigned)v15 + 1u);
    STORE(16, v76, v16);
    LOAD(8, v155, (uint16_t)(v147 + v15));
    if (v11) goto b17;
    goto b156;
b152:
    LOAD(8, v157, AT(v87, 3));
    STORE(8, AT(v87, 3), (uint8_t)((unsigned)v157 & 127u));
    goto b22;
b156:
    v159 = give_taps_36(v0, v155);
    if (v159) goto b27;
    goto b160;
b17:
    LOAD(16, v161, AT(v79, 77));
    LOAD(32, v162, AT(v79, 79));
    v163 = key_28(v87, v161, v162, v155);
    LOAD(8, v165, v163);
    STORE(8, v163, (uint8_t)((unsigned)v165 & 127u));
    LOAD(32, v168, AT(v163, 19));
    set_alarm_74((uint16_t)(v163 + 3u), v168);
    v15_next = v16;
    goto b148;
b27:
    v19_next = 1u;
    goto b71;
b160:
    LOAD(16, v169, AT(v79, 77));
    LOAD(32, v170, AT(v79, 79));
    v171 = key_28(v87, v169, v170, v155);
    LOAD(8, v172, v171);
    STORE(8, v171, (uint8_t)((unsigned)v172 & 50u));
    goto b17;
b20:
    LOAD(32, v175, AT(v77, 9));
    v176 = (uint32_t)(v175 < v108 ? v175 : v108);
    set_alarm_74(v110, v176);
    v19_next = 0u;
    goto b71;
b73:
    LOAD(8, v178, AT(v90, 3));
    STORE(8, AT(v90, 3), (uint8_t)((unsigned)v178 & 207u));
    v70_next = 0u;
    goto b180;
b100:
    rows_32(v77, v87, v79, v1);
    goto b99;
b71:
    v19 = v19_next;
    v70_next = v19;
    goto b180;
b102:
    LOAD(16, v181, AT(v79, 77));
    LOAD(32, v182, AT(v79, 79));
    v183 = key_28(v87, v181, v182, v1);
    LOAD(8, v184, v183);
    LOAD(8, v188, AT(v77, 5));
    if ((_Bool)((_Bool)((uint8_t)((unsigned)v184 & 1u) != 0u) ? (_Bool)((v188) & 1) : 0u)) goto b191;
b38:
    LOAD(32, v44, AT(v77, 9));
    LOAD(8, v194, AT(v79, 26));
    v195 = (v194) & 1;
    LOAD(16, v41, AT(v79, 77));
    LOAD(32, v36, AT(v79, 79));
    v56 = key_28(v87, v41, v36, v1);
    v33_next = v36;
    v39_next = v41;
    v42_next = v44;
    if ((_Bool)((uint8_t)((unsigned)v184 & 4u) == 0u)) goto b59;
    goto b37;
b191:
    LOAD(8, v200, AT(v183, 2));
    if ((_Bool)(v200 == 0u)) goto b202;
    goto b203;
b202:
    LOAD(8, v205, AT(v77, 1));
    if ((_Bool)(v205 == 0u)) goto b38;
    goto b207;
b203:
    LOAD(8, v209, AT(v77, 6));
    if ((_Bool)((v209) & 1)) goto b211;
b26:
    v212 = give_taps_36(v0, v1);
    v19_next = 1u;
    if (v212) goto b71;
    goto b213;
b211:
    LOAD(8, v215, AT(v77, 1));
    if ((_Bool)(v2 ? (_Bool)(v215 == 0u) : 0u)) goto b26;
    goto b202;
b213:
    rows_32(v77, v87, v79, v1);
    goto b202;
b207:
    LOAD(8, v220, AT(v77, 7));
    if ((_Bool)((_Bool)(((unsigned)v2 ^ 1u) & 1) ? (_Bool)((v220) & 1) : 0u)) goto b38;
    v223 = give_29(v0, v1, 1u);
    v19_next = 1u;
    if ((_Bool)(v223 == 2u)) goto b71;
    LOAD(16, v226, AT(v79, 77));
    LOAD(32, v227, AT(v79, 79));
    v228 = key_28(v87, v226, v227, v1);
    LOAD(8, v229, v228);
    STORE(8, v228, (uint8_t)((unsigned)v229 & 254u));
    goto b38;
b59:
    v33 = v33_next;
    v39 = v39_next;
    v42 = v42_next;
    v58 = key_28(v87, v39, v33, v1);
    v55_next = v58;
    if (v2) goto b231;
    goto b232;
b37:
    LOAD(8, v234, AT(v77, 2));
    v33_next = v36;
    v39_next = v41;
    v42_next = v44;
    if ((_Bool)(v234 == 0u)) goto b59;
    if (v195) goto b237;
    goto b238;
b237:
    hold_30(v75, v87, v79, v1);
    LOAD(32, v53, AT(v56, 19));
    LOAD(16, v241, AT(v87, 30));
    LOAD(16, v243, AT(v87, 32));
    v244 = action_83(v241, v243, v234);
    LOAD(32, v48, AT(v87, 46));
    if ((_Bool)(v244 == 0u)) goto b49;
    goto b54;
b49:
    LOAD(32, v248, AT(v87, 38));
    STORE(32, v3, v48);
    STORE(32, AT(v3, 4), v248);
    STORE(32, AT(v3, 8), 0ul);
    v45_next = v48;
    v50_next = v53;
    if ((_Bool)(v53 > v48)) goto b252;
    goto b52;
b54:
    LOAD(16, v254, AT(v244, 4));
    LOAD(32, v256, AT(v244, 8));
    v46 = held_79(v48, v254, v256);
    LOAD(32, v258, AT(v244, 12));
    LOAD(32, v260, AT(v244, 16));
    STORE(32, v3, v46);
    STORE(32, AT(v3, 4), v258);
    STORE(32, AT(v3, 8), v260);
    v50_next = v53;
    if ((_Bool)(v53 > v46)) goto b252;
    LOAD(16, v264, AT(v244, 4));
    v45_next = v46;
    v50_next = v53;
    if ((_Bool)((uint16_t)((unsigned)v264 & 255u) == 3u)) goto b252;
b52:
    v45 = v45_next;
    v51 = (uint32_t)((uint32_t)(0u + v45 + 1ul) < v45 ? 0xfffffffful : (uint32_t)(0u + v45 + 1ul));
    v50_next = v51;
b252:
    v50 = v50_next;
    v267 = pass_72(v3, v50);
    LOAD(32, v268, v75);
    v269 = (uint32_t)((uint32_t)(0u + v268 + 1ul) < v268 ? 0xfffffffful : (uint32_t)(0u + v268 + 1ul));
    v270 = pass_72(v3, v269);
    if ((_Bool)(v270 == 0u)) goto b35;
    v273 = waiting_25(v87, v79, v1, 2u);
    if ((_Bool)(v273 == 0u)) goto b275;
    goto b276;
b275:
    v277 = give_29(v0, v1, 2u);
    if ((_Bool)(v277 == 2u)) goto b23;
b276:
    v279 = waiting_25(v87, v79, v1, 2u);
    if ((_Bool)(v279 == 0u)) goto b35;
    LOAD(16, v283, AT(v279, 4));
    v284 = (uint16_t)((uint16_t)(0u + v283 + v270) < v283 ? 0xffffu : (uint16_t)(0u + v283 + v270));
    STORE(16, AT(v279, 4), v284);
    STORE(32, v279, v268);
    LOAD(8, v287, AT(v75, 9));
    LOAD(8, v288, AT(v279, 9));
    STORE(8, AT(v279, 9), (uint8_t)((unsigned)v288 | v287));
    goto b35;
b238:
    LOAD(8, v290, AT(v56, 3));
    if ((_Bool)((uint8_t)((unsigned)v290 & 6u) == 2u)) goto b237;
    v55_next = v56;
    if (v2) goto b231;
    STORE(8, AT(v56, 3), (uint8_t)((unsigned)v290 & 223u));
    v19_next = 0u;
    goto b71;
b231:
    v55 = v55_next;
    LOAD(8, v294, v55);
    LOAD(8, v297, AT(v77, 5));
    v300 = (_Bool)((uint8_t)((unsigned)v294 & 1u) != 0u) ? (_Bool)(((unsigned)(_Bool)((v297) & 1) ^ 1u) & 1) : 0u;
    LOAD(8, v302, AT(v77, 8));
    if ((_Bool)(v300 ? (_Bool)((v302) & 1) : 0u)) goto b62;
    goto b305;
b62:
    LOAD(8, v309, AT(v55, 2));
    v61 = (uint8_t)((uint8_t)(0u + v309 + 1u) < v309 ? 255u : (uint8_t)(0u + v309 + 1u));
    STORE(8, AT(v55, 2), v61);
    v60_next = v61;
    v65_next = 1u;
    if ((_Bool)((uint8_t)((unsigned)v294 & 64u) == 0u)) goto b310;
    goto b311;
b305:
    if (v300) goto b64;
    STORE(8, AT(v55, 2), 0u);
    goto b28;
b64:
    LOAD(8, v314, AT(v55, 2));
    v63 = (uint8_t)((uint8_t)(0u + v314 + 1u) < v314 ? 255u : (uint8_t)(0u + v314 + 1u));
    STORE(8, AT(v55, 2), v63);
    v60_next = v63;
b311:
    v60 = v60_next;
    LOAD(8, v316, v77);
    if ((_Bool)((_Bool)(v60 != 1u) ? 1u : (_Bool)(v316 == 0u))) goto b28;
    goto b29;
b310:
    v65 = v65_next;
    LOAD(8, v320, AT(v77, 4));
    if ((_Bool)(((unsigned)(_Bool)((uint8_t)((unsigned)v294 & 20u) != 0u) & (_Bool)(v320 != 0u)) & 1)) goto b32;
    goto b325;
b29:
    LOAD(32, v326, AT(v79, 79));
    v328 = end_pauses_26(v0, (uint8_t)(v326));
    v19_next = 1u;
    if (v328) goto b71;
b28:
    v329 = give_taps_36(v0, v1);
    v19_next = 1u;
    v65_next = 0u;
    if (v329) goto b71;
    goto b310;
b325:
    if ((_Bool)((uint8_t)((unsigned)v294 & 16u) == 0u)) goto b69;
    goto b332;
b32:
    v333 = give_29(v0, v1, 4u);
    v19_next = 1u;
    if ((_Bool)(v333 == 2u)) goto b71;
    goto b69;
b332:
    v335 = waiting_25(v87, v79, v1, 3u);
    if ((_Bool)(v335 == 0u)) goto b69;
    STORE(16, AT(v335, 4), 1u);
b69:
    LOAD(32, v339, AT(v79, 79));
    v66_next = 0u;
    if ((_Bool)(v1 == (uint8_t)(v339))) goto b68;
    goto b30;
b68:
    LOAD(16, v67, AT(v79, 29));
    v66_next = v67;
b30:
    v66 = v66_next;
    LOAD(32, v344, AT(v87, 34));
    LOAD(16, v345, AT(v79, 77));
    v346 = key_28(v87, v345, v339, v1);
    v347 = v346 + 3u;
    take_edge_75(v347);
    LOAD(8, v348, v346);
    v349 = (uint8_t)((unsigned)v348 & 32u);
    STORE(8, v346, v349);
    v19_next = 0u;
    if (v65) goto b31;
    goto b71;
b31:
    v351 = (uint32_t)((uint32_t)(v66) + 1ul);
    v352 = (uint32_t)((uint32_t)(0u + v344 + v351) < v344 ? 0xfffffffful : (uint32_t)(0u + v344 + v351));
    STORE(8, v346, (uint8_t)((unsigned)v349 | 1u));
    LOAD(32, v355, AT(v346, 15));
    v356 = (uint32_t)((uint32_t)(0u + v355 + v352) < v355 ? 0xfffffffful : (uint32_t)(0u + v355 + v352));
    set_alarm_74(v347, v356);
    v19_next = 0u;
    goto b71;
b23:
    v19_next = 1u;
    goto b71;
b35:
    LOAD(32, v357, v3);
    v43 = (uint32_t)(v357 < v44 ? v357 : v44);
    LOAD(16, v40, AT(v79, 77));
    LOAD(32, v34, AT(v79, 79));
    v33_next = v34;
    v39_next = v40;
    v42_next = v43;
    goto b59;
b232:
    set_alarm_74((uint16_t)(v58 + 3u), v42);
    if ((_Bool)(v42 == 0xfffffffful)) goto b360;
    goto b72;
b360:
    LOAD(8, v361, AT(v58, 3));
    STORE(8, AT(v58, 3), (uint8_t)((unsigned)v361 & 207u));
b72:
    v70_next = 0u;
b180:
    v70 = v70_next;
    return v70;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::rows
PRIVATE void rows_32(uint16_t v0, uint16_t v1, uint16_t v2, uint8_t v3) {
    uint16_t v6;
    uint8_t v9;
    union { uint8_t bytes[10]; uint8_t aligned; } v6_memory;
    v6 = (uintptr_t)&v6_memory;
    hold_30(v6, v1, v2, v3);
    LOAD(8, v9, AT(v2, 27));
    read_80(v0, (uint16_t)(v1 + 30u), v6, v9);
    return;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::follow
PRIVATE void follow_33(uint16_t v0, _Bool v1) {
    _Bool v9_next, v64_next, v65_next, v87_next, v92_next, v93_next, v102_next, v105_next, v9, v188, v204, v207, v209, v79, v64, v65;
    _Bool v247, v87, v92, v93, v257, v102, v105, v259, v261, v272, v280, v293, v378, v404, v415, v420;
    _Bool v428, v429, v430;
    struct fields_1_8 v23_next, v25, v23, v24;
    uint16_t v3_next, v20_next, v26_next, v28_next, v33_next, v34_next, v46_next, v56_next, v57_next, v81_next, v123, v124, v127, v7, v4, v136;
    uint16_t v139, v144, v3, v148, v22, v20, v183, v26, v28, v33, v191, v34, v205, v206, v213, v46;
    uint16_t v49, v216, v232, v56, v57, v238, v81, v47, v218, v59, v264, v266, v295, v296, v298, v307;
    uint16_t v308, v309, v315, v360, v368, v370, v373, v382, v392, v395, v397, v398, v21;
    uint32_t v11_next, v16_next, v27_next, v43_next, v75_next, v76_next, v110_next, v118_next, v138, v12, v14, v11, v16, v27, v43, v44;
    uint32_t v220, v75, v76, v77, v258, v265, v274, v294, v317, v322, v323, v324, v340, v344, v345, v346;
    uint32_t v348, v353, v354, v355, v356, v357, v369, v374, v375, v376, v115, v380, v389, v111, v110, v391;
    uint32_t v394, v119, v118, v396, v402, v403, v17;
    uint8_t v38_next, v45_next, v51_next, v54_next, v61_next, v66_next, v73_next, v74_next, v67_next, v82_next, v86_next, v88_next, v91_next, v96_next, v97_next, v98_next;
    uint8_t v103_next, v104_next, v106_next, v126, v128, v133, v141, v146, v149, v156, v160, v182, v185, v196, v203, v39;
    uint8_t v210, v38, v45, v52, v222, v55, v51, v54, v61, v237, v239, v243, v66, v73, v74, v67;
    uint8_t v82, v86, v249, v88, v91, v255, v96, v97, v98, v103, v104, v106, v108, v268, v275, v276;
    uint8_t v282, v284, v303, v312, v318, v325, v328, v333, v336, v349, v371, v383, v387, v399, v418, v421;
    uint8_t v423;
    union { uint8_t bytes[13]; uint8_t aligned; } v123_memory;
    v123 = (uintptr_t)&v123_memory;
    LOAD(16, v124, v0);
    LOAD(8, v126, AT(v124, 2));
    v127 = v124 + 6u;
    LOAD(8, v128, AT(v124, 6));
    if ((_Bool)((uint8_t)((unsigned)v128 & 2u) == 0u)) goto b8;
    goto b6;
b8:
    LOAD(16, v7, AT(v0, 2));
    v3_next = v7;
    v9_next = 0u;
    goto b132;
b6:
    LOAD(8, v133, AT(v124, 1));
    LOAD(16, v4, AT(v0, 2));
    LOAD(16, v136, AT(v4, 77));
    LOAD(32, v138, AT(v4, 79));
    v139 = key_28(v124, v136, v138, v133);
    LOAD(8, v141, AT(v139, 3));
    v3_next = v4;
    v9_next = 0u;
    if ((_Bool)((uint8_t)((unsigned)v141 & 1u) == 0u)) goto b132;
    v144 = key_28(v124, v136, v138, v126);
    LOAD(8, v146, AT(v144, 3));
    v3_next = v4;
    v9_next = (_Bool)((uint8_t)((unsigned)v146 & 1u) != 0u);
b132:
    v3 = v3_next;
    v9 = v9_next;
    v148 = v3 + 18u;
    scan_66(v127, v9, v148);
    LOAD(8, v149, AT(v124, 6));
    if ((_Bool)(((unsigned)v1 | (_Bool)((uint8_t)((unsigned)v149 & 96u) != 0u)) & 1)) goto b153;
    goto b154;
b153:
    LOAD(8, v156, AT(v3, 74));
    if ((_Bool)((v156) & 1)) goto b15;
    LOAD(32, v12, AT(v3, 79));
    v11_next = v12;
    goto b32;
b15:
    LOAD(8, v160, AT(v3, 76));
    LOAD(32, v14, AT(v3, 79));
    v11_next = v14;
    if ((_Bool)(v160 == (uint8_t)((unsigned)(uint8_t)(v14) + 11u))) goto b154;
b32:
    v11 = v11_next;
    LOAD(16, v22, AT(v3, 77));
    v25 = oldest_34(v124, v22, v11, 0u, 0u);
    v28_next = (uint16_t)(v11);
    v33_next = v22;
    if ((_Bool)(v25.f0)) goto b19;
    goto b37;
b19:
    v16_next = v11;
    v20_next = v22;
    v23_next = v25;
b181:
    v16 = v16_next;
    v20 = v20_next;
    v23 = v23_next;
    v182 = v23.f1;
    v183 = key_28(v124, v20, v16, v182);
    LOAD(8, v185, AT(v183, 3));
    v188 = (uint8_t)((unsigned)v185 & 32u) == 0u;
    if ((_Bool)((int8_t)v185 < (int8_t)0u)) goto b189;
    goto b190;
b30:
    v26 = v26_next;
    v27 = v27_next;
    v28_next = (uint16_t)(v27);
    v33_next = v26;
b37:
    v28 = v28_next;
    v33 = v33_next;
    STORE(8, AT(v3, 74), 0u);
    v191 = v33 + v28 * 33u;
    v34_next = v33;
b192:
    v34 = v34_next;
    if ((_Bool)(v34 == v191)) goto b194;
    LOAD(8, v196, AT(v34, 3));
    v34_next = (uint16_t)(v34 + 33u);
    if ((_Bool)(v196 == 0u)) goto b192;
    goto b154;
b194:
    STORE(32, AT(v3, 10), 0ul);
    STORE(32, AT(v3, 14), 0ul);
    goto b154;
b190:
    if (v188) goto b90;
    goto b200;
b189:
    if (v188) goto b201;
    goto b202;
b90:
    LOAD(8, v203, AT(v3, 74));
    v204 = (v203) & 1;
    v88_next = 0u;
    v91_next = 0u;
    v92_next = 0u;
    if (v204) goto b94;
    LOAD(16, v205, AT(v124, 30));
    LOAD(16, v206, AT(v124, 32));
    v207 = is_left_over_51(v124, v3, v182);
    v39 = (uint8_t)(v206);
    v209 = ((unsigned)v207 | (_Bool)(v39 != 0u)) & 1;
    v38_next = v39;
    v43_next = 0xfffffffful;
    v45_next = 2u;
    if (v209) goto b83;
    LOAD(8, v210, AT(v124, 6));
    v82_next = 0u;
    v86_next = 0u;
    v87_next = 0u;
    if ((_Bool)((int8_t)v210 < (int8_t)0u)) goto b89;
    goto b84;
b83:
    v38 = v38_next;
    v43 = v43_next;
    v45 = v45_next;
    v79 = ((unsigned)v209 ^ 1u) & 1;
    v82_next = 0u;
    v86_next = 0u;
    v87_next = v79;
    if ((_Bool)(v38 == 0u)) goto b89;
    v213 = (uint16_t)(v38);
    v65_next = v79;
    v76_next = v43;
    v74_next = 0u;
    v67_next = 0u;
    v81_next = 0u;
    goto b48;
b84:
    LOAD(32, v44, AT(v124, 42));
    v82_next = 0u;
    v86_next = 0u;
    v87_next = 0u;
    if ((_Bool)(v44 == 0ul)) goto b89;
    v38_next = (uint8_t)(v16);
    v43_next = v44;
    v45_next = 1u;
    goto b83;
b215:
    v46 = v46_next;
    v49 = (uint16_t)((unsigned)v46 + 1u);
    v216 = v205 + v46 * 20u;
    if ((_Bool)(v46 == v218)) goto b60;
    LOAD(32, v220, v216);
    v52 = (uint8_t)(v220);
    v222 = (uint8_t)((uint32_t)(v220 >> 16ul));
    v55 = (uint8_t)((unsigned)v222 + 255u);
    if ((_Bool)(((unsigned)(_Bool)(v222 == 0u) | (_Bool)(v55 == v52)) & 1)) goto b50;
    if ((_Bool)(((unsigned)(_Bool)(v182 != v52) & (_Bool)(v55 != v182)) & 1)) goto b50;
    goto b53;
b50:
    v46_next = v49;
    v82_next = v67;
    v86_next = v74;
    v87_next = v65;
    if ((_Bool)(v49 < v213)) goto b215;
    goto b89;
b53:
    LOAD(16, v232, AT(v216, 4));
    v51_next = v52;
    v54_next = v55;
    v56_next = v49;
    if ((_Bool)(((unsigned)v207 ^ (_Bool)((uint16_t)((unsigned)v232 & 255u) == 5u)) & 1)) goto b50;
    v51 = v51_next;
    v54 = v54_next;
    v56 = v56_next;
    v57_next = v56;
    v61_next = (uint8_t)((unsigned)(uint8_t)((unsigned)v54 ^ v182) ^ v51);
    v64_next = 1u;
    goto b68;
b60:
    v57_next = v59;
    v61_next = (uint8_t)(v218);
    v64_next = v65;
b68:
    v57 = v57_next;
    v61 = v61_next;
    v64 = v64_next;
    v237 = (uint8_t)(v57);
    v238 = key_28(v124, v20, v16, v61);
    LOAD(8, v239, v238);
    v66_next = v67;
    v73_next = v74;
    v75_next = v76;
    if ((_Bool)((uint8_t)((unsigned)v239 & v45) == 0u)) goto b78;
    LOAD(8, v243, AT(v238, 3));
    v66_next = v67;
    v73_next = v74;
    v75_next = v76;
    if ((_Bool)((int8_t)v243 < (int8_t)192u)) goto b71;
b78:
    v66 = v66_next;
    v73 = v73_next;
    v75 = v75_next;
    v65_next = v64;
    v76_next = v75;
    v74_next = v73;
    v67_next = v66;
    v81_next = v57;
    v82_next = v66;
    v86_next = v73;
    v87_next = v64;
    if ((_Bool)(v38 > v237)) goto b48;
    goto b89;
b48:
    v65 = v65_next;
    v76 = v76_next;
    v74 = v74_next;
    v67 = v67_next;
    v81 = v81_next;
    v47 = (uint16_t)((unsigned)v81 & 255u);
    v218 = (uint16_t)(v206 > v47 ? v206 : v47);
    v59 = (uint16_t)((unsigned)v218 + 1u);
    v46_next = v47;
    goto b215;
b71:
    v77 = head_start_50(v124, v20, v16, v61, v182);
    v66_next = v67;
    v73_next = v74;
    v75_next = v76;
    if ((_Bool)(v77 > v76)) goto b78;
    v247 = is_left_over_51(v124, v3, v61);
    v66_next = v67;
    v73_next = v74;
    v75_next = v76;
    if ((_Bool)(((unsigned)v207 ^ v247) & 1)) goto b78;
    v66_next = 1u;
    v73_next = v61;
    v75_next = v77;
    goto b78;
b89:
    v82 = v82_next;
    v86 = v86_next;
    v87 = v87_next;
    LOAD(8, v249, v183);
    v88_next = v86;
    v91_next = v82;
    v92_next = v87;
    if ((_Bool)((uint8_t)((unsigned)v249 & 1u) == 0u)) goto b94;
    goto b95;
b94:
    v88 = v88_next;
    v91 = v91_next;
    v92 = v92_next;
    STORE(8, AT(v183, 2), 0u);
    v93_next = v92;
    v96_next = v91;
    v97_next = v88;
    goto b253;
b95:
    LOAD(8, v255, AT(v183, 2));
    v93_next = v87;
    v96_next = v82;
    v97_next = v86;
    v98_next = (uint8_t)(v16);
    v102_next = v87;
    v103_next = v82;
    v104_next = v86;
    v105_next = 0u;
    if ((_Bool)(v255 == 0u)) goto b253;
    goto b107;
b253:
    v93 = v93_next;
    v96 = v96_next;
    v97 = v97_next;
    v257 = end_pauses_26(v0, v182);
    if (v257) goto b154;
    LOAD(32, v258, AT(v3, 79));
    v98_next = (uint8_t)(v258);
    v102_next = v93;
    v103_next = v96;
    v104_next = v97;
    v105_next = 1u;
b107:
    v98 = v98_next;
    v102 = v102_next;
    v103 = v103_next;
    v104 = v104_next;
    v105 = v105_next;
    v259 = v103 != 0u;
    v106_next = 0u;
b260:
    v106 = v106_next;
    v261 = v106 >= v98;
    v108 = (uint8_t)((unsigned)v106 + (uint8_t)((_Bool)(((unsigned)v261 ^ 1u) & 1)));
    LOAD(16, v264, AT(v3, 77));
    LOAD(32, v265, AT(v3, 79));
    v266 = key_28(v124, v264, v265, v106);
    LOAD(8, v268, AT(v266, 3));
    if ((_Bool)((int8_t)v268 < (int8_t)0u)) goto b270;
    goto b109;
b271:
    v272 = (v103) & 1;
    if (v272) goto b273;
    goto b121;
b273:
    LOAD(32, v274, AT(v3, 79));
    v275 = (uint8_t)(v274);
    LOAD(8, v276, AT(v124, 1));
    if ((_Bool)(v104 == v276)) goto b278;
    goto b279;
b278:
    STORE(32, AT(v124, 26), 0ul);
b279:
    v280 = end_chord_52(v0);
    if (v280) goto b154;
    LOAD(8, v282, AT(v124, 1));
    LOAD(8, v284, AT(v124, 2));
    if ((_Bool)((_Bool)(v104 == v282) ? 1u : (_Bool)(v104 == v284))) goto b287;
    goto b288;
b287:
    if ((_Bool)((_Bool)(v182 == v282) ? 1u : (_Bool)(v182 == v284))) goto b292;
b288:
    v293 = end_taps_35(v0, v275);
    if (v293) goto b154;
b292:
    STORE(8, AT(v124, 1), v104);
    STORE(8, AT(v124, 2), v182);
    LOAD(32, v294, AT(v3, 79));
    v295 = (uint16_t)(v294);
    v296 = (uint16_t)(v104);
    v298 = (uint16_t)(v182);
    if ((_Bool)(((unsigned)(_Bool)(v296 >= v295) | (_Bool)(v298 >= v295)) & 1)) goto b301;
    goto b302;
b301:
    LOAD(8, v303, AT(v124, 3));
    if ((_Bool)((uint8_t)((unsigned)v303 & 1u) == 0u)) goto b306;
    goto b113;
b302:
    LOAD(16, v307, AT(v3, 77));
    v308 = v307 + v298 * 33u;
    v309 = v307 + v296 * 33u;
    LOAD(8, v312, AT(v309, 3));
    v315 = (_Bool)((uint8_t)((unsigned)v312 & 6u) == 2u) ? (uint16_t)(v308 + 3u) : (uint16_t)(v309 + 3u);
    LOAD(32, v317, AT(v315, 8));
    LOAD(8, v318, v315);
    LOAD(32, v322, AT(v315, 4));
    v323 = (uint32_t)((uint32_t)(0u + v317 + v322) < v317 ? 0xfffffffful : (uint32_t)(0u + v317 + v322));
    v324 = (uint32_t)(v323 - v317);
    LOAD(8, v325, AT(v124, 6));
    LOAD(8, v328, AT(v124, 7));
    LOAD(8, v333, AT(v309, 4));
    LOAD(8, v336, AT(v308, 4));
    LOAD(32, v340, AT(v309, 11));
    LOAD(32, v344, AT(v309, 7));
    v345 = (uint32_t)((uint32_t)(0u + v340 + v344) < v340 ? 0xfffffffful : (uint32_t)(0u + v340 + v344));
    v346 = (_Bool)((uint8_t)((unsigned)v312 & 4u) == 0u) ? v340 : v345;
    LOAD(32, v348, AT(v308, 11));
    LOAD(8, v349, AT(v308, 3));
    LOAD(32, v353, AT(v308, 7));
    v354 = (uint32_t)((uint32_t)(0u + v348 + v353) < v348 ? 0xfffffffful : (uint32_t)(0u + v348 + v353));
    v355 = (_Bool)((uint8_t)((unsigned)v349 & 4u) == 0u) ? v348 : v354;
    v356 = (uint32_t)(v355 < v346 ? v355 : v346);
    v357 = (uint32_t)(v356 > v324 ? 0u + v356 - v324 : 0);
    LOAD(16, v360, AT(v315, 2));
    STORE(8, AT(v124, 7), (uint8_t)((unsigned)(uint8_t)((unsigned)v336 | (uint8_t)((unsigned)v333 & 7u)) | (uint8_t)((_Bool)((uint8_t)((unsigned)v325 & 16u) == 0u) ? 0u : (uint8_t)((unsigned)v328 & 7u))));
    STORE(16, AT(v124, 8), v360);
    STORE(32, AT(v124, 10), v322);
    STORE(32, AT(v124, 14), (uint32_t)((_Bool)((uint8_t)((unsigned)v318 & 4u) == 0u) ? v356 : v357));
    STORE(32, AT(v124, 22), 0ul);
    STORE(8, AT(v124, 6), (uint8_t)((unsigned)(uint8_t)((unsigned)v318 & 13u) | 162u));
    if ((_Bool)(((unsigned)(_Bool)((uint8_t)((unsigned)v318 & 1u) != 0u) & (_Bool)((uint8_t)((unsigned)v349 & 1u) == 0u)) & 1)) goto b367;
    goto b301;
b367:
    change_69(v127, v148);
    goto b301;
b306:
    STORE(8, AT(v124, 5), 0u);
b113:
    STORE(8, AT(v124, 3), 141u);
    LOAD(16, v368, AT(v3, 77));
    LOAD(32, v369, AT(v3, 79));
    v370 = key_28(v124, v368, v369, v104);
    LOAD(8, v371, v370);
    STORE(8, v370, (uint8_t)((unsigned)v371 | 128u));
    LOAD(16, v373, AT(v3, 77));
    LOAD(32, v374, AT(v3, 79));
    v375 = head_start_50(v124, v373, v374, v104, v182);
    LOAD(32, v376, AT(v124, 46));
    v115 = (_Bool)(v376 == 0ul) ? 0xfffffffful : v376;
    v378 = is_left_over_51(v124, v3, v104);
    v110_next = 0xfffffffful;
    if (v378) goto b379;
    LOAD(32, v380, AT(v124, 42));
    v110_next = 1ul;
    if ((_Bool)(v375 > v380)) goto b116;
    goto b379;
b116:
    v382 = key_28(v124, v373, v374, v104);
    LOAD(8, v383, v382);
    v110_next = v115;
    if ((_Bool)((uint8_t)((unsigned)v383 & 16u) == 0u)) goto b117;
    goto b379;
b117:
    rows_32(v123, v124, v3, (uint8_t)(v374));
    LOAD(8, v387, v123);
    v110_next = v115;
    if ((_Bool)(v387 == 0u)) goto b379;
    v389 = (uint32_t)((uint32_t)(0u + v375 + v375) < v375 ? 0xfffffffful : (uint32_t)(0u + v375 + v375));
    v111 = (uint32_t)(v389 < v115 ? v389 : v115);
    v110_next = v111;
b379:
    v110 = v110_next;
    STORE(32, AT(v124, 26), v110);
b121:
    v118_next = 0ul;
    if (v102) goto b120;
    goto b390;
b120:
    LOAD(32, v391, AT(v124, 42));
    LOAD(16, v392, AT(v3, 29));
    v394 = (uint32_t)((uint32_t)(v392) + 1ul);
    v119 = (uint32_t)((uint32_t)(0u + v391 + v394) < v391 ? 0xfffffffful : (uint32_t)(0u + v391 + v394));
    v118_next = v119;
b390:
    v118 = v118_next;
    LOAD(16, v395, AT(v3, 77));
    LOAD(32, v396, AT(v3, 79));
    v397 = key_28(v124, v395, v396, v182);
    v398 = v397 + 3u;
    take_edge_75(v398);
    set_alarm_74(v398, v118);
    v399 = v204 ? 8u : 15u;
    STORE(8, v397, v399);
    if (v272) goto b400;
    goto b18;
b400:
    STORE(8, v397, (uint8_t)((unsigned)v399 | 128u));
    goto b18;
b270:
    v402 = head_start_50(v124, v264, v265, v106, v182);
    LOAD(32, v403, AT(v124, 42));
    v404 = v402 <= v403;
    if (v105) goto b405;
    goto b406;
b109:
    v106_next = v108;
    if ((_Bool)(v261 ? 1u : (_Bool)(v108 > v98))) goto b271;
    goto b260;
b406:
    if ((_Bool)((_Bool)(v404 ? v259 : 0u) ? (_Bool)(v104 == v106) : 0u)) goto b109;
    goto b412;
b405:
    if (v404) goto b413;
    goto b414;
b412:
    v415 = give_press_27(v0, v106);
    if (v415) goto b154;
    goto b109;
b413:
    if ((_Bool)(v259 ? (_Bool)(v104 == v106) : 0u)) goto b109;
    goto b412;
b414:
    LOAD(8, v418, v266);
    STORE(8, v266, (uint8_t)((unsigned)v418 | 64u));
    goto b412;
b200:
    v420 = end_taps_35(v0, v182);
    if (v420) goto b154;
    goto b18;
b201:
    LOAD(8, v421, AT(v124, 1));
    LOAD(8, v423, AT(v124, 2));
    if ((_Bool)((_Bool)(v182 == v421) ? 1u : (_Bool)(v182 == v423))) goto b426;
    goto b427;
b426:
    v428 = end_chord_52(v0);
    if (v428) goto b154;
b427:
    v429 = look_31(v0, v182, 1u);
    if (v429) goto b154;
    goto b18;
b202:
    v430 = look_31(v0, v182, 0u);
    if (v430) goto b154;
b18:
    LOAD(16, v21, AT(v3, 77));
    LOAD(32, v17, AT(v3, 79));
    v24 = oldest_34(v124, v21, v17, 0u, 0u);
    v16_next = v17;
    v20_next = v21;
    v23_next = v24;
    v26_next = v21;
    v27_next = v17;
    if ((_Bool)(v24.f0)) goto b181;
    goto b30;
b154:
    return;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::oldest
PRIVATE struct fields_1_8 oldest_34(uint16_t v0, uint16_t v1, uint32_t v2, _Bool v3, uint8_t v4) {
    _Bool v23_next, v24_next, v53_next, v23, v24, v53;
    struct fields_1_8 v80, v81;
    uint16_t v6_next, v11_next, v15_next, v27_next, v29_next, v33_next, v37_next, v35_next, v38_next, v44_next, v28_next, v30_next, v48_next, v12_next, v16_next, v51_next;
    uint16_t v56, v6, v11, v15, v27, v29, v33, v37, v35, v38, v44, v28, v30, v48, v12, v16;
    uint16_t v51;
    uint32_t v19_next, v19, v78, v20;
    uint8_t v17_next, v21_next, v31_next, v39_next, v49_next, v32_next, v22_next, v18_next, v52_next, v58, v61, v17, v21, v31, v39, v40;
    uint8_t v73, v49, v32, v22, v18, v52;
    v56 = v1 + (uint16_t)(v2) * 33u;
    if (v3) goto b10;
    v6_next = (uint16_t)(v0 + 6u);
    goto b14;
b10:
    LOAD(8, v58, AT(v0, 1));
    LOAD(8, v61, AT(v0, 2));
    v6_next = (uint16_t)((_Bool)((volatile _Bool){(_Bool)((_Bool)(v4 != v58) ? (_Bool)(v4 != v61) : 0u)}) ? (uint16_t)(v0 + 6u) : 0u);
b14:
    v6 = v6_next;
    v11_next = v6;
    v15_next = v1;
    v17_next = 0u;
    v19_next = 0ul;
    v21_next = 0u;
    v23_next = 0u;
b26:
    v11 = v11_next;
    v15 = v15_next;
    v17 = v17_next;
    v19 = v19_next;
    v21 = v21_next;
    v23 = v23_next;
    v24_next = v23;
    v27_next = v11;
    v29_next = v15;
    v31_next = v17;
b34:
    v24 = v24_next;
    v27 = v27_next;
    v29 = v29_next;
    v31 = v31_next;
    v33_next = v27;
    v37_next = v29;
    v39_next = v31;
b66:
    v33 = v33_next;
    v37 = v37_next;
    v39 = v39_next;
    v40 = (uint8_t)((unsigned)v39 + 1u);
    if ((_Bool)((_Bool)(v37 == 0u) ? 1u : (_Bool)(v37 == v56))) goto b42;
    v35_next = v33;
    v38_next = (uint16_t)(v37 + 33u);
    v44_next = (uint16_t)(v37 + 3u);
    goto b70;
b42:
    v35_next = 0u;
    v38_next = 0u;
    v44_next = v33;
    v52_next = v21;
    v53_next = v23;
    if ((_Bool)(v33 == 0u)) goto b72;
b70:
    v35 = v35_next;
    v38 = v38_next;
    v44 = v44_next;
    LOAD(8, v73, v44);
    if (v3) goto b46;
    goto b47;
b46:
    v28_next = v35;
    v30_next = v38;
    v48_next = v44;
    v49_next = v39;
    v32_next = v40;
    if ((_Bool)((uint8_t)((unsigned)v73 & 144u) == 16u)) goto b50;
b36:
    v33_next = v35;
    v37_next = v38;
    v39_next = v40;
    goto b66;
b47:
    v28_next = v35;
    v30_next = v38;
    v48_next = v44;
    v49_next = v39;
    v32_next = v40;
    if ((_Bool)((uint8_t)((unsigned)v73 & 96u) == 0u)) goto b36;
b50:
    v28 = v28_next;
    v30 = v30_next;
    v48 = v48_next;
    v49 = v49_next;
    v32 = v32_next;
    v12_next = v28;
    v16_next = v30;
    v51_next = v48;
    v22_next = v49;
    v18_next = v32;
    if (v24) goto b25;
    goto b13;
b25:
    v78 = news_age_73(v48);
    v24_next = 1u;
    v27_next = v28;
    v29_next = v30;
    v31_next = v32;
    v12_next = v28;
    v16_next = v30;
    v51_next = v48;
    v22_next = v49;
    v18_next = v32;
    if ((_Bool)(v78 > v19)) goto b13;
    goto b34;
b13:
    v12 = v12_next;
    v16 = v16_next;
    v51 = v51_next;
    v22 = v22_next;
    v18 = v18_next;
    v20 = news_age_73(v51);
    v11_next = v12;
    v15_next = v16;
    v17_next = v18;
    v19_next = v20;
    v21_next = v22;
    v23_next = 1u;
    goto b26;
b72:
    v52 = v52_next;
    v53 = v53_next;
    v80 = (struct fields_1_8){0}, v80.f0 = v53;
    v81 = v80, v81.f1 = v52;
    return v81;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::end_taps
PRIVATE _Bool end_taps_35(uint16_t v0, uint8_t v1) {
    _Bool v4;
    uint16_t v7, v8, v10, v13;
    uint32_t v12;
    uint8_t v15;
    v4 = give_taps_36(v0, v1);
    if (v4) goto b5;
    LOAD(16, v7, v0);
    LOAD(16, v8, AT(v0, 2));
    LOAD(16, v10, AT(v8, 77));
    LOAD(32, v12, AT(v8, 79));
    v13 = key_28(v7, v10, v12, v1);
    LOAD(8, v15, AT(v13, 3));
    STORE(8, AT(v13, 3), (uint8_t)((unsigned)v15 & 207u));
b5:
    return v4;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::give_taps
PRIVATE _Bool give_taps_36(uint16_t v0, uint8_t v1) {
    _Bool v3_next, v3;
    uint16_t v8, v9, v11, v14, v24, v26;
    uint32_t v13, v25;
    uint8_t v16, v19, v22;
    LOAD(16, v8, v0);
    LOAD(16, v9, AT(v0, 2));
    LOAD(16, v11, AT(v9, 77));
    LOAD(32, v13, AT(v9, 79));
    v14 = key_28(v8, v11, v13, v1);
    LOAD(8, v16, AT(v14, 2));
    v3_next = 0u;
    if ((_Bool)(v16 == 0u)) goto b18;
    LOAD(8, v19, v14);
    v3_next = 0u;
    if ((_Bool)((uint8_t)((unsigned)v19 & 1u) == 0u)) goto b18;
    v22 = give_29(v0, v1, 0u);
    v3_next = 1u;
    if ((_Bool)(v22 == 2u)) goto b18;
    LOAD(16, v24, AT(v9, 77));
    LOAD(32, v25, AT(v9, 79));
    v26 = key_28(v8, v24, v25, v1);
    STORE(8, AT(v26, 2), 0u);
    v3_next = 0u;
b18:
    v3 = v3_next;
    return v3;
}

// <dwell_core::meter::active::Keys<dwell::array::Array<dwell_core::meter::active::Slot>>>::new
PRIVATE void new_37(uint16_t v0, uint16_t v1, uint32_t v2) {
    uint16_t v4_next, v3, v9, v10, v12, v15, v4, v5;
    union { uint8_t bytes[20]; uint8_t aligned; } v3_memory, v9_memory;
    v3 = (uintptr_t)&v3_memory;
    v9 = (uintptr_t)&v9_memory;
    v10 = (uint16_t)(v2);
    v12 = v1 + (uint16_t)((unsigned)v10 * 123u);
    if ((_Bool)(v10 == 0u)) goto b14;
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
PRIVATE void next_38(uint16_t v0, uint16_t v1, uint32_t v2, uint16_t v3, uint16_t v4, uint32_t v5) {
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
PRIVATE void note_39(uint16_t v0, uint32_t v1) {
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

// <dwell_core::keypad::queue::Queue<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::pop
PRIVATE uint16_t pop_40(uint16_t v0) {
    uint16_t v2_next, v3, v2;
    uint32_t v11;
    uint8_t v6, v13, v15;
    LOAD(8, v6, AT(v0, 2));
    v2_next = 0u;
    if ((_Bool)(v6 == 0u)) goto b8;
    STORE(8, AT(v0, 2), (uint8_t)((unsigned)v6 + 255u));
    LOAD(32, v11, AT(v0, 5));
    v13 = (uint8_t)((unsigned)(uint8_t)(v11) + 10u);
    LOAD(8, v15, AT(v0, 1));
    STORE(8, AT(v0, 1), (uint8_t)((_Bool)(v15 == v13) ? 0u : (uint8_t)((unsigned)v15 + 1u)));
    v3 = entry_42(v0, v13);
    v2_next = v3;
b8:
    v2 = v2_next;
    return v2;
}

// <dwell_core::keypad::queue::Queue<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::push
PRIVATE uint16_t push_41(uint16_t v0) {
    _Bool v12;
    uint16_t v2_next, v4, v2;
    uint32_t v9;
    uint8_t v7, v13, v19, v25;
    LOAD(8, v7, AT(v0, 2));
    LOAD(32, v9, AT(v0, 5));
    v12 = v7 == (uint8_t)((unsigned)(uint8_t)(v9) + 11u);
    LOAD(8, v13, v0);
    STORE(8, v0, (uint8_t)((_Bool)(((unsigned)v12 | (_Bool)((v13) & 1)) & 1)));
    v19 = (uint8_t)((unsigned)v7 + (uint8_t)((_Bool)(((unsigned)v12 ^ 1u) & 1)));
    STORE(8, AT(v0, 2), v19);
    v4 = entry_42(v0, (uint8_t)((unsigned)v19 + 255u));
    if (v12) goto b3;
    STORE(8, AT(v4, 9), (uint8_t)((unsigned)v13 << 1u));
    v2_next = v4;
    goto b23;
b3:
    LOAD(8, v25, AT(v4, 9));
    STORE(8, AT(v4, 9), (uint8_t)((unsigned)v25 | 2u));
    v2_next = 0u;
b23:
    v2 = v2_next;
    return v2;
}

// <dwell_core::keypad::queue::Queue<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::entry
PRIVATE uint16_t entry_42(uint16_t v0, uint8_t v1) {
    uint16_t v5, v7, v12, v13, v16, v18, v19;
    uint32_t v6;
    uint8_t v9;
    LOAD(16, v5, AT(v0, 3));
    LOAD(32, v6, AT(v0, 5));
    v7 = (uint16_t)(v6);
    LOAD(8, v9, AT(v0, 1));
    v12 = (uint16_t)((unsigned)(uint16_t)(v9) + (uint16_t)(v1));
    v13 = (uint16_t)((unsigned)v7 + 11u);
    v16 = (uint16_t)((unsigned)v12 - (uint16_t)((_Bool)(v12 < v13) ? 0u : v13));
    v18 = (uint16_t)((unsigned)v16 - v7);
    v19 = (uint16_t)(v18 < 10u ? v18 : 10u);
    return (uint16_t)((_Bool)(v16 < v7) ? (uint16_t)((uint16_t)(v5 + v16 * 33u) + 23u) : (uint16_t)((uint16_t)(v0 + 9u) + v19 * 10u));
}

// <dwell_core::meter::Listening<dwell::array::Array<dwell_core::meter::active::Slot>, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#0}, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#1}>>::visit
PRIVATE void visit_43(uint16_t v0, uint16_t v1, uint16_t v2, uint8_t v3) {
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
    next_38(v4, v31, v32, v1, v2, v10);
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
    v50 = is_due_65(v34, v49, v48, v22);
    LOAD(16, v51, v19);
    STORE(16, v19, (uint16_t)((unsigned)v51 + 0xffffu));
    v11 = (uint32_t)(v33 + 1ul);
    if ((_Bool)(((unsigned)v26 | v50) & 1)) goto b54;
    goto b55;
b21:
    return;
b54:
    end_burst_46(v0, v33);
b55:
    if (v48) goto b56;
b9:
    LOAD(16, v8, v19);
    v5_next = v8;
    v10_next = v11;
    if ((_Bool)(v8 < 0x7fffu)) goto b13;
    goto b21;
b56:
    change_44(v0, v33, v28, 1u);
    goto b9;
}

// <dwell_core::meter::Listening<dwell::array::Array<dwell_core::meter::active::Slot>, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#0}, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#1}>>::change
PRIVATE void change_44(uint16_t v0, uint32_t v1, uint8_t v2, _Bool v3) {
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
    note_39(v41, v1);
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
    note_39(v41, v1);
    memset(POINTER((uint16_t)(v36 + 86u)), 0u, (size_t)9u);
    LOAD(16, v136, v36);
    STORE(16, v36, (uint16_t)((unsigned)v136 + 1u));
    if (v30) goto b129;
    goto b39;
b129:
    end_burst_46(v0, v1);
b39:
    return;
}

// <dwell_core::meter::Listening<dwell::array::Array<dwell_core::meter::active::Slot>, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#0}, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#1}>>::release
PRIVATE void release_45(uint16_t v0, uint32_t v1) {
    change_44(v0, v1, 3u, 0u);
    end_burst_46(v0, v1);
    return;
}

// <dwell_core::meter::Listening<dwell::array::Array<dwell_core::meter::active::Slot>, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#0}, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#1}>>::end_burst
PRIVATE void end_burst_46(uint16_t v0, uint32_t v1) {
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
    hold_until_63(v2, v96, v1, v88);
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
    note_39(v67, v1);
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
    note_39(v67, v1);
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

// <dwell_core::keypad::Keypad<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::next_due_before
PRIVATE void next_due_before_47(uint16_t v0, uint16_t v1, uint32_t v2) {
    uint16_t v8_next, v9, v24, v26, v29, v8, v10;
    uint32_t v4_next, v11_next, v19, v23, v4, v31, v6, v11;
    uint8_t v15;
    LOAD(8, v15, AT(v1, 76));
    v11_next = 0ul;
    if ((_Bool)(v15 == 0u)) goto b13;
    goto b17;
b13:
    LOAD(32, v19, AT(v1, 10));
    v11_next = v2;
    if ((_Bool)(v19 == 0ul)) goto b17;
    LOAD(16, v9, AT(v1, 77));
    LOAD(32, v23, AT(v1, 79));
    v24 = (uint16_t)(v23);
    v26 = v9 + (uint16_t)((unsigned)v24 * 33u);
    v11_next = v2;
    if ((_Bool)(v24 == 0u)) goto b17;
    LOAD(16, v29, AT(v1, 29));
    v4_next = v2;
    v8_next = v9;
b7:
    v4 = v4_next;
    v8 = v8_next;
    v10 = v8 + 33u;
    v31 = due_in_59((uint16_t)(v8 + 3u), v29);
    v6 = (uint32_t)(v31 < v4 ? v31 : v4);
    v4_next = v6;
    v8_next = v10;
    v11_next = v6;
    if ((_Bool)(v10 == v26)) goto b17;
    goto b7;
b17:
    v11 = v11_next;
    next_due_60(v0, (uint16_t)(v1 + 18u), v11);
    return;
}

// <dwell_core::keypad::Keypad<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::tell
PRIVATE void tell_48(uint16_t v0) {
    _Bool v14_next, v27_next, v28_next, v14, v27, v28;
    uint16_t v2_next, v7_next, v21_next, v30_next, v22_next, v35_next, v39_next, v41_next, v42_next, v58, v9, v63, v5, v2, v7, v21;
    uint16_t v30, v31, v36, v22, v35, v75, v39, v41, v42, v91, v94, v95, v96, v129, v8, v133;
    uint16_t v3;
    uint32_t v17_next, v46_next, v62, v17, v18, v73, v89, v48, v108, v54, v52, v46, v132;
    uint8_t v10_next, v15_next, v19_next, v23_next, v29_next, v20_next, v16_next, v37_next, v56_next, v10, v15, v19, v23, v29, v67, v20;
    uint8_t v16, v37, v83, v88, v97, v102, v105, v111, v112, v56, v122, v127;
    v58 = v0 + 74u;
    LOAD(16, v9, AT(v0, 77));
    LOAD(32, v62, AT(v0, 79));
    v63 = (uint16_t)(v62);
    v5 = v9 + (uint16_t)((unsigned)v63 * 33u);
    v39_next = v9;
    v41_next = v5;
    if ((_Bool)(v63 == 0u)) goto b45;
    v2_next = v5;
    v7_next = v9;
b13:
    v2 = v2_next;
    v7 = v7_next;
    v10_next = 1u;
    v14_next = 0u;
    v15_next = 0u;
    v17_next = 0ul;
    v19_next = 0u;
    v21_next = v7;
b26:
    v10 = v10_next;
    v14 = v14_next;
    v15 = v15_next;
    v17 = v17_next;
    v19 = v19_next;
    v21 = v21_next;
    v23_next = v10;
    v27_next = v14;
    v29_next = v19;
    v30_next = v21;
b32:
    v23 = v23_next;
    v27 = v27_next;
    v29 = v29_next;
    v30 = v30_next;
    v31 = v30 + 33u;
    v36 = v30 + 3u;
    LOAD(8, v67, AT(v30, 3));
    v28_next = v27;
    if ((_Bool)((uint8_t)((unsigned)v67 & 96u) == 0u)) goto b25;
    v20_next = v23;
    v16_next = v29;
    v22_next = v31;
    v35_next = v36;
    if (v27) goto b33;
    goto b12;
b25:
    v28 = v28_next;
    v23_next = (uint8_t)((unsigned)v23 + 1u);
    v27_next = v28;
    v29_next = v23;
    v30_next = v31;
    if ((_Bool)(v31 == v2)) goto b38;
    goto b32;
b12:
    v20 = v20_next;
    v16 = v16_next;
    v22 = v22_next;
    v35 = v35_next;
    v18 = news_age_73(v35);
    v10_next = (uint8_t)((unsigned)v20 + 1u);
    v14_next = 1u;
    v15_next = v16;
    v17_next = v18;
    v19_next = v20;
    v21_next = v22;
    v37_next = v16;
    if ((_Bool)(v22 == v2)) goto b72;
    goto b26;
b33:
    v73 = news_age_73(v36);
    v28_next = 1u;
    v20_next = v23;
    v16_next = v29;
    v22_next = v31;
    v35_next = v36;
    if ((_Bool)(v73 > v17)) goto b12;
    goto b25;
b38:
    v37_next = v15;
    v39_next = v7;
    v41_next = v2;
    if (v14) goto b72;
    goto b45;
b72:
    v37 = v37_next;
    v75 = push_41(v58);
    if ((_Bool)(v75 == 0u)) goto b77;
    goto b78;
b45:
    v39 = v39_next;
    v41 = v41_next;
    STORE(8, AT(v0, 74), 0u);
    v42_next = v39;
b79:
    v42 = v42_next;
    if ((_Bool)(v42 == v41)) goto b81;
    LOAD(8, v83, AT(v42, 3));
    v42_next = (uint16_t)(v42 + 33u);
    if ((_Bool)(v83 == 0u)) goto b79;
    goto b77;
b81:
    STORE(32, AT(v0, 10), 0ul);
    STORE(32, AT(v0, 14), 0ul);
    goto b77;
b78:
    LOAD(8, v88, AT(v75, 9));
    LOAD(32, v89, AT(v0, 79));
    v91 = (uint16_t)(v37);
    if ((_Bool)(v91 < (uint16_t)(v89))) goto b93;
    goto b77;
b93:
    LOAD(16, v94, AT(v0, 77));
    v95 = v94 + v91 * 33u;
    v96 = v95 + 3u;
    LOAD(8, v97, AT(v95, 3));
    if ((_Bool)((uint8_t)((unsigned)v97 & 32u) == 0u)) goto b100;
    goto b101;
b100:
    take_edge_75(v96);
    LOAD(8, v102, AT(v95, 3));
    if ((_Bool)((int8_t)v102 < (int8_t)0u)) goto b47;
    goto b49;
b101:
    STORE(8, AT(v95, 3), (uint8_t)((unsigned)v97 & 207u));
    LOAD(8, v105, AT(v0, 26));
    if ((_Bool)((v105) & 1)) goto b53;
    goto b55;
b49:
    LOAD(32, v48, AT(v95, 15));
    v46_next = v48;
    v56_next = 0u;
    goto b4;
b47:
    LOAD(32, v108, AT(v0, 31));
    v46_next = 0ul;
    v56_next = 16u;
    if ((_Bool)(v108 == 0ul)) goto b4;
    LOAD(8, v111, AT(v95, 4));
    LOAD(8, v112, AT(v0, 27));
    v46_next = 0ul;
    v56_next = 16u;
    if ((_Bool)((_Bool)((uint8_t)((unsigned)v111 & 4u) == 0u) ? 1u : (_Bool)((v112) & 1))) goto b50;
    goto b4;
b50:
    set_alarm_74(v96, v108);
    v46_next = 0ul;
    v56_next = 16u;
    goto b4;
b55:
    LOAD(32, v54, (uint16_t)(v96 + (uint16_t)((_Bool)((uint8_t)((unsigned)v97 & 66u) == 2u) ? 8u : 12u)));
    v46_next = v54;
    v56_next = 32u;
    goto b4;
b53:
    LOAD(32, v52, AT(v0, 31));
    v46_next = v52;
    v56_next = 32u;
b4:
    v46 = v46_next;
    v56 = v56_next;
    LOAD(8, v122, AT(v95, 4));
    LOAD(8, v127, AT(v0, 76));
    v129 = entry_42(v58, (uint8_t)((unsigned)v127 + 255u));
    STORE(32, v129, v46);
    STORE(8, AT(v129, 6), v37);
    STORE(8, AT(v129, 9), (uint8_t)((unsigned)(uint8_t)((unsigned)(uint8_t)((unsigned)v122 & 7u) | (uint8_t)((unsigned)v88 & 15u)) | v56));
    LOAD(16, v8, AT(v0, 77));
    LOAD(32, v132, AT(v0, 79));
    v133 = (uint16_t)(v132);
    v3 = v8 + (uint16_t)((unsigned)v133 * 33u);
    v2_next = v3;
    v7_next = v8;
    v39_next = v8;
    v41_next = v3;
    if ((_Bool)(v133 == 0u)) goto b45;
    goto b13;
b77:
    return;
}

// <dwell_core::keypad::Keypad<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::scan_rows
PRIVATE _Bool scan_rows_49(uint16_t v0, uint16_t v1, uint16_t v2) {
    _Bool v30_next, v30;
    uint16_t v27_next, v101, v107, v115, v116, v27, v28, v130, v134;
    uint32_t v4_next, v8_next, v13_next, v21_next, v25_next, v34_next, v38_next, v42_next, v46_next, v48_next, v52_next, v60_next, v63_next, v6_next, v9_next, v15_next;
    uint32_t v70_next, v64_next, v77_next, v81_next, v35_next, v39_next, v43_next, v47_next, v49_next, v53_next, v88_next, v91_next, v3, v99, v113, v114;
    uint32_t v14, v4, v8, v13, v21, v25, v118, v26, v62, v34, v38, v42, v46, v48, v52, v60;
    uint32_t v63, v6, v9, v15, v70, v71, v64, v61, v78, v77, v81, v35, v39, v43, v47, v49;
    uint32_t v53, v88, v91, v86, v83;
    uint8_t v10_next, v16_next, v19_next, v23_next, v29_next, v40_next, v44_next, v50_next, v54_next, v56_next, v58_next, v12_next, v18_next, v20_next, v66_next, v59_next;
    uint8_t v72_next, v79_next, v80_next, v82_next, v41_next, v45_next, v51_next, v55_next, v57_next, v87_next, v89_next, v90_next, v92_next, v93_next, v117, v17;
    uint8_t v11, v10, v16, v19, v23, v29, v40, v44, v50, v54, v56, v58, v12, v18, v20, v66;
    uint8_t v67, v59, v136, v139, v155, v72, v79, v80, v82, v94, v41, v45, v51, v55, v57, v87;
    uint8_t v89, v90, v92, v93;
    LOAD(32, v3, AT(v0, 10));
    LOAD(32, v99, AT(v0, 14));
    STORE(32, AT(v0, 10), 0ul);
    STORE(32, AT(v0, 14), 0ul);
    v101 = v1 + (uint16_t)((unsigned)v2 << 2u);
    v30_next = 0u;
    if ((_Bool)(v2 == 0u)) goto b103;
    v107 = v0 + 18u;
    LOAD(32, v113, AT(v0, 2));
    LOAD(32, v114, AT(v0, 79));
    v115 = (uint16_t)(v114);
    LOAD(16, v116, AT(v0, 77));
    LOAD(8, v117, AT(v0, 1));
    LOAD(8, v17, AT(v0, 67));
    LOAD(32, v14, AT(v0, 68));
    LOAD(8, v11, AT(v0, 72));
    v4_next = 0ul;
    v8_next = 0ul;
    v10_next = v11;
    v13_next = v14;
    v16_next = v17;
    v19_next = 0u;
    v21_next = 1ul;
    v23_next = 0u;
    v25_next = v3;
    v27_next = v1;
b37:
    v4 = v4_next;
    v8 = v8_next;
    v10 = v10_next;
    v13 = v13_next;
    v16 = v16_next;
    v19 = v19_next;
    v21 = v21_next;
    v23 = v23_next;
    v25 = v25_next;
    v27 = v27_next;
    v28 = v27 + 4u;
    LOAD(32, v118, v27);
    v26 = (uint32_t)(v25 >> 1ul);
    v62 = (uint32_t)((uint32_t)(v113 & v118) | (uint32_t)((_Bool)((uint32_t)(v25 & 1ul) == 0ul) ? 0ul : v99));
    v34_next = v4;
    v38_next = v8;
    v40_next = v10;
    v42_next = v13;
    v44_next = v16;
    v46_next = v4;
    v48_next = v8;
    v50_next = v10;
    v52_next = v13;
    v54_next = v16;
    v56_next = v19;
    v58_next = v23;
    v60_next = v62;
    v63_next = 1ul;
    v6_next = v4;
    v9_next = v8;
    v12_next = v10;
    v15_next = v13;
    v18_next = v16;
    v20_next = v19;
    if ((_Bool)(v62 == 0ul)) goto b7;
    goto b69;
b33:
    v29 = v29_next;
    v30_next = (_Bool)((v29) & 1);
b103:
    v30 = v30_next;
    return v30;
b69:
    v34 = v34_next;
    v38 = v38_next;
    v40 = v40_next;
    v42 = v42_next;
    v44 = v44_next;
    v46 = v46_next;
    v48 = v48_next;
    v50 = v50_next;
    v52 = v52_next;
    v54 = v54_next;
    v56 = v56_next;
    v58 = v58_next;
    v60 = v60_next;
    v63 = v63_next;
    v66_next = v58;
    v70_next = v63;
    v64_next = v63;
    v59_next = v58;
    if ((_Bool)((uint32_t)(v63 & v60) == 0ul)) goto b68;
    goto b65;
b7:
    v6 = v6_next;
    v9 = v9_next;
    v12 = v12_next;
    v15 = v15_next;
    v18 = v18_next;
    v20 = v20_next;
    v4_next = v6;
    v8_next = v9;
    v10_next = v12;
    v13_next = v15;
    v16_next = v18;
    v19_next = v20;
    v21_next = (uint32_t)(v21 << 1ul);
    v23_next = (uint8_t)((unsigned)v117 + v23);
    v25_next = v26;
    v27_next = v28;
    v29_next = v20;
    if ((_Bool)(v28 == v101)) goto b33;
    goto b37;
b68:
    v66 = v66_next;
    v70 = v70_next;
    v71 = (uint32_t)(v70 << 1ul);
    v67 = (uint8_t)((uint8_t)(0u + v66 + 1u) < v66 ? 255u : (uint8_t)(0u + v66 + 1u));
    v66_next = v67;
    v70_next = v71;
    v64_next = v71;
    v59_next = v67;
    if ((_Bool)((uint32_t)(v71 & v60) == 0ul)) goto b68;
b65:
    v64 = v64_next;
    v59 = v59_next;
    v61 = (uint32_t)(v60 & (uint32_t)(v64 ^ 0xfffffffful));
    v130 = (uint16_t)(v59);
    v6_next = v34;
    v9_next = v38;
    v12_next = v40;
    v15_next = v42;
    v18_next = v44;
    v20_next = v56;
    if ((_Bool)(v130 < v115)) goto b73;
    goto b7;
b73:
    v134 = v116 + v130 * 33u;
    LOAD(8, v136, AT(v134, 3));
    scan_66((uint16_t)(v134 + 3u), (_Bool)((uint32_t)(v64 & v118) != 0ul), v107);
    LOAD(8, v139, AT(v134, 3));
    v72_next = v40;
    v77_next = v42;
    v79_next = v44;
    v80_next = v50;
    v81_next = v52;
    v82_next = v54;
    if ((_Bool)((uint8_t)((unsigned)v136 & 2u) == 0u)) goto b85;
    if ((_Bool)((uint8_t)((unsigned)v139 & 2u) == 0u)) goto b143;
    v87_next = v40;
    v88_next = v42;
    v89_next = v44;
    v90_next = v50;
    v91_next = v52;
    v92_next = v54;
    v93_next = (uint8_t)((_Bool)(((unsigned)(_Bool)((uint8_t)((unsigned)v139 & 96u) != 0u) | (_Bool)((v56) & 1)) & 1));
    goto b84;
b143:
    LOAD(32, v78, AT(v134, 15));
    if ((_Bool)((v54) & 1)) goto b150;
    goto b74;
b150:
    if ((_Bool)(v78 == v52)) goto b75;
    goto b76;
b75:
    v72_next = v40;
    v77_next = v42;
    v79_next = v44;
    v80_next = v50;
    v81_next = v52;
    v82_next = 1u;
    if ((_Bool)(v59 > v50)) goto b74;
    goto b85;
b76:
    v72_next = v40;
    v77_next = v42;
    v79_next = v44;
    v80_next = v50;
    v81_next = v52;
    v82_next = 1u;
    if ((_Bool)(v78 > v52)) goto b74;
    goto b85;
b74:
    LOAD(8, v155, AT(v134, 4));
    STORE(8, AT(v0, 67), 1u);
    STORE(32, AT(v0, 68), v78);
    STORE(8, AT(v0, 72), v59);
    STORE(8, AT(v0, 73), (uint8_t)((unsigned)v155 & 7u));
    v72_next = v59;
    v77_next = v78;
    v79_next = 1u;
    v80_next = v59;
    v81_next = v78;
    v82_next = 1u;
b85:
    v72 = v72_next;
    v77 = v77_next;
    v79 = v79_next;
    v80 = v80_next;
    v81 = v81_next;
    v82 = v82_next;
    v94 = (uint8_t)((_Bool)(((unsigned)(_Bool)((uint8_t)((unsigned)v139 & 96u) != 0u) | (_Bool)((v56) & 1)) & 1));
    v35_next = v34;
    v39_next = v38;
    v41_next = v72;
    v43_next = v77;
    v45_next = v79;
    v47_next = v46;
    v49_next = v48;
    v51_next = v80;
    v53_next = v81;
    v55_next = v82;
    v57_next = v94;
    v87_next = v72;
    v88_next = v77;
    v89_next = v79;
    v90_next = v80;
    v91_next = v81;
    v92_next = v82;
    v93_next = v94;
    if ((_Bool)(v139 == 0u)) goto b36;
    goto b84;
b36:
    v35 = v35_next;
    v39 = v39_next;
    v41 = v41_next;
    v43 = v43_next;
    v45 = v45_next;
    v47 = v47_next;
    v49 = v49_next;
    v51 = v51_next;
    v53 = v53_next;
    v55 = v55_next;
    v57 = v57_next;
    v34_next = v35;
    v38_next = v39;
    v40_next = v41;
    v42_next = v43;
    v44_next = v45;
    v46_next = v47;
    v48_next = v49;
    v50_next = v51;
    v52_next = v53;
    v54_next = v55;
    v56_next = v57;
    v58_next = v59;
    v60_next = v61;
    v63_next = v64;
    v6_next = v35;
    v9_next = v39;
    v12_next = v41;
    v15_next = v43;
    v18_next = v45;
    v20_next = v57;
    if ((_Bool)(v61 == 0ul)) goto b7;
    goto b69;
b84:
    v87 = v87_next;
    v88 = v88_next;
    v89 = v89_next;
    v90 = v90_next;
    v91 = v91_next;
    v92 = v92_next;
    v93 = v93_next;
    v86 = (uint32_t)(v48 | v21);
    STORE(32, AT(v0, 10), v86);
    v83 = (uint32_t)(v46 | v64);
    STORE(32, AT(v0, 14), v83);
    v35_next = v83;
    v39_next = v86;
    v41_next = v87;
    v43_next = v88;
    v45_next = v89;
    v47_next = v83;
    v49_next = v86;
    v51_next = v90;
    v53_next = v91;
    v55_next = v92;
    v57_next = v93;
    goto b36;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::head_start
PRIVATE uint32_t head_start_50(uint16_t v0, uint16_t v1, uint32_t v2, uint8_t v3, uint8_t v4) {
    uint16_t v7, v18;
    uint32_t v9, v14, v15, v16, v21, v26, v27, v28, v29;
    uint8_t v10, v22;
    v7 = key_28(v0, v1, v2, v3);
    LOAD(32, v9, AT(v7, 11));
    LOAD(8, v10, AT(v7, 3));
    LOAD(32, v14, AT(v7, 7));
    v15 = (uint32_t)((uint32_t)(0u + v9 + v14) < v9 ? 0xfffffffful : (uint32_t)(0u + v9 + v14));
    v16 = (_Bool)((uint8_t)((unsigned)v10 & 4u) == 0u) ? v9 : v15;
    v18 = key_28(v0, v1, v2, v4);
    LOAD(32, v21, AT(v18, 11));
    LOAD(8, v22, AT(v18, 3));
    LOAD(32, v26, AT(v18, 7));
    v27 = (uint32_t)((uint32_t)(0u + v21 + v26) < v21 ? 0xfffffffful : (uint32_t)(0u + v21 + v26));
    v28 = (_Bool)((uint8_t)((unsigned)v22 & 4u) == 0u) ? v21 : v27;
    v29 = (uint32_t)(v16 > v28 ? 0u + v16 - v28 : 0);
    return v29;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::is_left_over
PRIVATE _Bool is_left_over_51(uint16_t v0, uint16_t v1, uint8_t v2) {
    uint16_t v5, v8;
    uint32_t v7;
    uint8_t v10, v12;
    LOAD(16, v5, AT(v1, 77));
    LOAD(32, v7, AT(v1, 79));
    v8 = key_28(v0, v5, v7, v2);
    LOAD(8, v10, AT(v8, 4));
    LOAD(8, v12, AT(v1, 27));
    return (_Bool)((_Bool)((uint8_t)((unsigned)v10 & 4u) != 0u) ? (_Bool)(((unsigned)(_Bool)((v12) & 1) ^ 1u) & 1) : 0u);
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::end_chord
PRIVATE _Bool end_chord_52(uint16_t v0) {
    _Bool v7_next, v8, v7;
    uint16_t v11, v12, v18;
    uint32_t v20;
    uint8_t v2_next, v3, v5, v2;
    LOAD(16, v11, v0);
    v12 = v11 + 6u;
    LOAD(8, v3, AT(v11, 6));
    v7_next = 0u;
    if ((_Bool)((int8_t)v3 < (int8_t)0u)) goto b4;
    goto b13;
b4:
    v2_next = v3;
    if ((_Bool)((uint8_t)((unsigned)v3 & 2u) == 0u)) goto b9;
    go_down_or_up_70(v12);
    LOAD(8, v5, AT(v11, 6));
    v2_next = v5;
b9:
    v2 = v2_next;
    STORE(8, AT(v11, 6), (uint8_t)((unsigned)v2 & 192u));
    LOAD(16, v18, AT(v0, 2));
    LOAD(32, v20, AT(v18, 79));
    v8 = look_31(v0, (uint8_t)(v20), 1u);
    v7_next = v8;
b13:
    v7 = v7_next;
    return v7;
}

// dwell::config::clock
PRIVATE void clock_53(uint16_t v0, uint16_t v1) {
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
PRIVATE uint32_t report_taken_54(uint32_t v0, uint16_t v1, uint16_t v2, uint16_t v3) {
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

// dwell_core::switch::rules::floor
PRIVATE uint32_t floor_55(uint32_t v0, uint32_t v1) {
    uint32_t v3_next, v11, v8, v16, v4, v3;
    v11 = (uint32_t)(v1 >> 3ul);
    if ((_Bool)(v1 == 0ul)) goto b7;
    goto b9;
b7:
    v3_next = (uint32_t)(v0 << 3ul);
    goto b12;
b9:
    v8 = (uint32_t)(v0 << 3ul);
    v3_next = v8;
    if ((_Bool)(((unsigned)(_Bool)(v0 != 0ul) & (_Bool)(v8 < v11)) & 1)) goto b12;
    v16 = (uint32_t)(v0 << 1ul);
    v4 = (uint32_t)(v11 > v16 ? v11 : v16);
    v3_next = v4;
b12:
    v3 = v3_next;
    return v3;
}

// <core::result::Result<(), dwell::status::Refusal> as core::ops::try_trait::FromResidual<core::result::Result<core::convert::Infallible, dwell_core::error::Error>>>::from_residual
PRIVATE uint32_t from_residual_56(uint32_t v0) {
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

dwell_status dwell_button_held_for(const dwell_button *button, uint32_t *ticks) {
    uint16_t v0, v1, v3_next, v15, v3;
    uint32_t v6_next, v22, v6;
    uint8_t v18;
    v0 = (uint16_t)(uintptr_t)button;
    v1 = (uint16_t)(uintptr_t)ticks;
    v6_next = 0xfffffffeul;
    if ((_Bool)(v1 == 0u)) goto b13;
    v3_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b10;
    LOAD(16, v15, AT(button, 0));
    v3_next = 0xfff8u;
    if ((_Bool)(v15 == 0x4457u)) goto b11;
b10:
    v3 = v3_next;
    v6_next = (uint32_t)((uint32_t)(v3) | 0xffff0000ul);
    goto b13;
b11:
    LOAD(8, v18, AT(button, 2));
    v6_next = 0xfffffffful;
    if ((_Bool)((uint8_t)((unsigned)v18 & 2u) == 0u)) goto b13;
    LOAD(32, v22, AT(button, 10));
    STORE(32, AT(ticks, 0), v22);
    v6_next = 0ul;
b13:
    v6 = v6_next;
    return (dwell_status)v6;
}

dwell_status dwell_button_init(dwell_button *button, const dwell_keypad_config *config) {
    _Bool v47, v56;
    uint16_t v0, v1;
    uint32_t v3_next, v8_next, v13_next, v33, v35, v36, v3, v39, v41, v43, v50, v64, v11, v8, v13;
    uint64_t v27;
    uint8_t v48, v55;
    v0 = (uint16_t)(uintptr_t)button;
    v1 = (uint16_t)(uintptr_t)config;
    v13_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0u) | (_Bool)(v1 == 0u)) & 1)) goto b26;
    LOAD(64, v27, AT(config, 24));
    v13_next = 0xfffffff9ul;
    if ((_Bool)((uint32_t)((uint64_t)((uint64_t)(v27 >> 32ull) | v27)) == 0ul)) goto b20;
    goto b26;
b20:
    LOAD(32, v33, AT(config, 4));
    v13_next = 0xfffffff9ul;
    if ((_Bool)(v33 > 0xfffful)) goto b26;
    v35 = (uint32_t)(v33 << 16ul);
    LOAD(32, v36, AT(config, 0));
    v3_next = (uint32_t)(v35 | 0x2000ul);
    if ((_Bool)(v36 == 0ul)) goto b22;
    goto b21;
b22:
    v3 = v3_next;
    LOAD(32, v39, AT(config, 8));
    LOAD(32, v41, AT(config, 12));
    LOAD(32, v43, AT(config, 16));
    v13_next = 0xfffffff9ul;
    if ((_Bool)(v43 < 2ul)) goto b15;
    goto b26;
b21:
    v13_next = 0xfffffff9ul;
    if ((_Bool)(v36 > 255ul)) goto b26;
    v3_next = (uint32_t)((uint32_t)(v36 << 8ul) | v35);
    goto b22;
b15:
    v47 = v43 == 1ul;
    v48 = (uint8_t)(v47);
    LOAD(32, v50, AT(config, 20));
    v13_next = 0xfffffff9ul;
    if ((_Bool)(v50 < 2ul)) goto b18;
    goto b26;
b18:
    v55 = (uint8_t)((uint32_t)(v3 | (uint32_t)((_Bool)(v50 == 1ul))));
    v56 = v39 != 0ul;
    v13_next = 0xfffffff9ul;
    if ((_Bool)(((unsigned)v56 & (_Bool)(v39 < v33)) & 1)) goto b26;
    v13_next = 0xfffffff9ul;
    if ((_Bool)((uint8_t)((unsigned)(uint8_t)((uint32_t)(v3 >> 8ul)) + 223u) < 224u)) goto b26;
    v64 = (_Bool)(v33 == 1ul) ? 2ul : v33;
    v8_next = (uint32_t)(v56 ? v39 : 0xfffffffful);
    if ((_Bool)(((unsigned)v56 | v47) & 1)) goto b14;
    v11 = floor_55(v64, v41);
    v8_next = v11;
b14:
    v8 = v8_next;
    STORE(16, AT(button, 0), 0x4457u);
    STORE(32, AT(button, 2), 0ul);
    MOVE((uint16_t)(v0 + 6u), ((uintptr_t)&data_1 + 4u), (size_t)16u);
    STORE(64, AT(button, 22), 0ull);
    STORE(8, AT(button, 30), v48);
    STORE(8, AT(button, 31), v55);
    STORE(8, AT(button, 32), (uint8_t)((_Bool)(v39 == 0ul) ? v48 : 1u));
    STORE(16, AT(button, 33), (uint16_t)(v64));
    STORE(32, AT(button, 35), v41);
    STORE(32, AT(button, 39), v8);
    STORE(32, AT(button, 43), (uint32_t)((_Bool)(v41 == 0ul) ? (uint32_t)(v64 << 5ul) : (uint32_t)(v41 - (uint32_t)(v41 >> 1ul))));
    memset(POINTER((uint16_t)(v0 + 47u)), 0u, (size_t)24ull);
    v13_next = 0ul;
b26:
    v13 = v13_next;
    return (dwell_status)v13;
}

dwell_status dwell_button_next(dwell_button *button, dwell_keypad_event *out) {
    uint16_t v0, v1, v3_next, v25, v26, v30, v3, v32;
    uint32_t v6_next, v17_next, v21_next, v8, v49, v14, v12, v6, v74, v78, v17, v21;
    uint8_t v16_next, v33, v41, v45, v52, v54, v16, v65;
    union { uint8_t bytes[7]; uint8_t aligned; } v25_memory, v26_memory;
    v0 = (uint16_t)(uintptr_t)button;
    v1 = (uint16_t)(uintptr_t)out;
    v25 = (uintptr_t)&v25_memory;
    v26 = (uintptr_t)&v26_memory;
    v21_next = 0xfffffffeul;
    if ((_Bool)(v1 == 0u)) goto b28;
    v3_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b19;
    LOAD(16, v30, AT(button, 0));
    v3_next = 0xfff8u;
    if ((_Bool)(v30 == 0x4457u)) goto b20;
b19:
    v3 = v3_next;
    v17_next = (uint32_t)((uint32_t)(v3) | 0xffff0000ul);
    goto b23;
b20:
    v32 = v0 + 2u;
    LOAD(8, v33, AT(button, 2));
    v17_next = 0xfffffffful;
    if ((_Bool)((uint8_t)((unsigned)v33 & 96u) == 0u)) goto b23;
    if ((_Bool)((uint8_t)((unsigned)v33 & 32u) == 0u)) goto b39;
    goto b40;
b39:
    take_edge_75(v32);
    LOAD(8, v41, AT(button, 2));
    if ((_Bool)((int8_t)v41 < (int8_t)0u)) goto b7;
    goto b9;
b40:
    STORE(8, AT(button, 2), (uint8_t)((unsigned)v33 & 207u));
    LOAD(8, v45, AT(button, 30));
    if ((_Bool)((v45) & 1)) goto b13;
    goto b15;
b9:
    LOAD(32, v8, AT(button, 14));
    v6_next = v8;
    v16_next = 0u;
    goto b24;
b7:
    LOAD(32, v49, AT(button, 35));
    v6_next = 0ul;
    v16_next = 1u;
    if ((_Bool)(v49 == 0ul)) goto b24;
    LOAD(8, v52, AT(button, 3));
    LOAD(8, v54, AT(button, 31));
    v6_next = 0ul;
    v16_next = 1u;
    if ((_Bool)((_Bool)((uint8_t)((unsigned)v52 & 4u) == 0u) ? 1u : (_Bool)((v54) & 1))) goto b10;
    goto b24;
b10:
    set_alarm_74(v32, v49);
    v6_next = 0ul;
    v16_next = 1u;
    goto b24;
b15:
    LOAD(32, v14, (uint16_t)(v32 + (uint16_t)((_Bool)((uint8_t)((unsigned)v33 & 66u) == 2u) ? 8u : 12u)));
    v6_next = v14;
    v16_next = 2u;
    goto b24;
b13:
    LOAD(32, v12, AT(button, 35));
    v6_next = v12;
    v16_next = 2u;
b24:
    v6 = v6_next;
    v16 = v16_next;
    LOAD(8, v65, AT(button, 3));
    STORE(32, AT(v26, 3), 0ul);
    STORE(8, AT(v26, 2), v16);
    STORE(8, v26, (uint8_t)((unsigned)(uint8_t)((unsigned)v65 >> 1u) & 1u));
    STORE(8, AT(v26, 1), (uint8_t)((unsigned)(uint8_t)((unsigned)v65 >> 2u) & 1u));
    LOAD(32, v74, v26);
    MOVE((uint16_t)(v25 + 4u), (uint16_t)(v26 + 4u), (size_t)3u);
    STORE(32, v25, v74);
    LOAD(32, v78, AT(v25, 3));
    STORE(32, AT(out, 0), v78);
    STORE(32, AT(out, 4), (uint32_t)((uint32_t)(v74 >> 16ul) & 255ul));
    STORE(32, AT(out, 8), v6);
    STORE(32, AT(out, 12), (uint32_t)((uint8_t)((unsigned)(uint8_t)((unsigned)(uint8_t)((unsigned)(uint8_t)(v74) << 1u) | (uint8_t)((unsigned)(uint8_t)((uint32_t)(v74 >> 6ul)) & 252u)) | (uint8_t)((unsigned)v65 & 1u))));
    STORE(64, AT(out, 16), 0ull);
    v21_next = 0ul;
    goto b28;
b23:
    v17 = v17_next;
    v21_next = v17;
b28:
    v21 = v21_next;
    return (dwell_status)v21;
}

dwell_status dwell_button_next_due(const dwell_button *button, uint32_t *ticks) {
    uint16_t v0, v1, v3_next, v2, v15, v3, v21;
    uint32_t v6_next, v22, v26, v6;
    uint8_t v23;
    union { uint8_t bytes[5]; uint8_t aligned; } v2_memory;
    v0 = (uint16_t)(uintptr_t)button;
    v1 = (uint16_t)(uintptr_t)ticks;
    v2 = (uintptr_t)&v2_memory;
    v6_next = 0xfffffffeul;
    if ((_Bool)(v1 == 0u)) goto b13;
    v3_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b10;
    LOAD(16, v15, AT(button, 0));
    v3_next = 0xfff8u;
    if ((_Bool)(v15 == 0x4457u)) goto b7;
b10:
    v3 = v3_next;
    v6_next = (uint32_t)((uint32_t)(v3) | 0xffff0000ul);
    goto b13;
b7:
    LOAD(16, v21, AT(button, 33));
    v22 = due_in_59((uint16_t)(v0 + 2u), v21);
    next_due_60(v2, (uint16_t)(v0 + 22u), v22);
    LOAD(8, v23, v2);
    LOAD(32, v26, AT(v2, 1));
    v6_next = 0xfffffffful;
    if ((_Bool)((v23) & 1)) goto b8;
    goto b13;
b8:
    STORE(32, AT(ticks, 0), v26);
    v6_next = 0ul;
b13:
    v6 = v6_next;
    return (dwell_status)v6;
}

dwell_status dwell_button_scan(dwell_button *button, uint32_t closed, uint32_t now) {
    _Bool v18, v20, v22;
    uint16_t v0, v4_next, v13, v4, v17, v21, v32;
    uint32_t v1, v2, v7_next, v24, v25, v7;
    uint8_t v19, v27;
    v0 = (uint16_t)(uintptr_t)button;
    v1 = (uint32_t)closed;
    v2 = (uint32_t)now;
    v4_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b9;
    LOAD(16, v13, AT(button, 0));
    v4_next = 0xfff8u;
    if ((_Bool)(v13 == 0x4457u)) goto b14;
b9:
    v4 = v4_next;
    v7_next = (uint32_t)((uint32_t)(v4) | 0xffff0000ul);
    goto b16;
b14:
    v17 = v0 + 2u;
    v18 = v1 != 0ul;
    LOAD(8, v19, AT(button, 2));
    v20 = v19 != 0u;
    v21 = v0 + 22u;
    v22 = ((unsigned)v20 ^ 1u) & 1;
    LOAD(32, v24, AT(button, 47));
    v25 = (uint32_t)(v2 - v24);
    STORE(32, AT(button, 47), v2);
    STORE(32, AT(button, 51), v25);
    LOAD(8, v27, AT(button, 22));
    if ((_Bool)(v27 == 3u)) goto b29;
    goto b30;
b29:
    LOAD(16, v32, AT(button, 33));
    if ((_Bool)(v25 > (uint32_t)(v32))) goto b30;
    goto b10;
b30:
    judge_step_71(v21, v22);
b10:
    v7_next = 0ul;
    if ((_Bool)(((unsigned)v18 | v20) & 1)) goto b11;
    goto b16;
b11:
    scan_66(v17, v18, v21);
    v7_next = 0ul;
b16:
    v7 = v7_next;
    return (dwell_status)v7;
}

dwell_status dwell_gestures_init(dwell_gestures *gestures, const dwell_gestures_config *config, dwell_keypad *keypad) {
    uint16_t v0, v1, v2, v4_next, v7_next, v18, v24, v4, v52, v60, v7, v9, v66;
    uint32_t v11_next, v27, v29, v31, v36, v38, v40, v42, v50, v55, v62, v11;
    union { uint8_t bytes[6]; uint8_t aligned; } v18_memory;
    v0 = (uint16_t)(uintptr_t)gestures;
    v1 = (uint16_t)(uintptr_t)config;
    v2 = (uint16_t)(uintptr_t)keypad;
    v18 = (uintptr_t)&v18_memory;
    v11_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0u) | (_Bool)(v1 == 0u)) & 1)) goto b22;
    v4_next = 0xfffeu;
    if ((_Bool)(v2 == 0u)) goto b14;
    LOAD(16, v24, AT(keypad, 0));
    v4_next = 0xfff8u;
    if ((_Bool)(v24 == 0x4457u)) goto b12;
b14:
    v4 = v4_next;
    v11_next = (uint32_t)((uint32_t)(v4) | 0xffff0000ul);
    goto b22;
b12:
    LOAD(32, v27, AT(config, 12));
    LOAD(32, v29, AT(config, 16));
    LOAD(32, v31, AT(config, 20));
    v11_next = 0xfffffff9ul;
    if ((_Bool)((uint32_t)((uint32_t)(v29 | v27) | v31) == 0ul)) goto b35;
    goto b22;
b35:
    LOAD(32, v36, AT(config, 0));
    LOAD(32, v38, AT(config, 4));
    LOAD(32, v40, AT(config, 8));
    LOAD(32, v42, AT(keypad, 33));
    if ((_Bool)(v42 == 0ul)) goto b44;
    goto b45;
b44:
    if ((_Bool)(v38 == 0ul)) goto b47;
    goto b16;
b45:
    if ((_Bool)(v40 > v42)) goto b16;
b47:
    STORE(16, v18, 0u);
    STORE(32, AT(v18, 2), v36);
    LOAD(32, v50, v18);
    v52 = (uint16_t)((uint32_t)(v36 >> 16ul));
    STORE(8, AT(keypad, 78), 0u);
    LOAD(32, v55, AT(keypad, 81));
    if ((_Bool)((uint8_t)(v55) == 0u)) goto b15;
    v60 = (uint16_t)((unsigned)(uint16_t)(v55) & 255u);
    v7_next = 0u;
b61:
    v7 = v7_next;
    v9 = (uint16_t)((unsigned)v7 + 1u);
    LOAD(32, v62, AT(keypad, 81));
    if ((_Bool)(v7 < (uint16_t)(v62))) goto b65;
    goto b10;
b65:
    LOAD(16, v66, AT(keypad, 79));
    STORE(8, (uint16_t)(v66 + v7 * 33u), 0u);
b10:
    v7_next = v9;
    if ((_Bool)(v9 == v60)) goto b15;
    goto b61;
b16:
    v11_next = 0xfffffff9ul;
    goto b22;
b15:
    STORE(16, AT(gestures, 0), 0x4457u);
    STORE(8, AT(gestures, 2), 0u);
    STORE(32, AT(gestures, 3), 0ul);
    MOVE((uint16_t)(v0 + 7u), ((uintptr_t)&data_0 + 4u), (size_t)25u);
    STORE(16, AT(gestures, 32), 1u);
    STORE(32, AT(gestures, 34), v50);
    STORE(16, AT(gestures, 38), v52);
    STORE(32, AT(gestures, 40), v38);
    STORE(32, AT(gestures, 44), v40);
    STORE(32, AT(gestures, 48), v42);
    STORE(16, AT(gestures, 52), v2);
    v11_next = 0ul;
b22:
    v11 = v11_next;
    return (dwell_status)v11;
}

dwell_status dwell_gestures_next(dwell_gestures *gestures, dwell_gesture *out) {
    _Bool v20_next, v37_next, v20, v127, v132, v38, v37;
    uint16_t v0, v1, v3_next, v6_next, v31_next, v50_next, v66, v67, v68, v69, v73, v3, v75, v77, v79, v6;
    uint16_t v82, v87, v98, v109, v110, v32, v116, v31, v52, v51, v155, v50;
    uint32_t v54_next, v57_next, v106, v54, v162, v171, v177, v57;
    uint8_t v9_next, v13_next, v23_next, v26_next, v27_next, v29_next, v33_next, v44_next, v47_next, v53_next, v84, v101, v28, v30, v102, v103;
    uint8_t v104, v10, v9, v16, v119, v120, v14, v125, v13, v24, v23, v26, v27, v29, v138, v144;
    uint8_t v145, v33, v49, v46, v48, v45, v153, v44, v47, v53, v164, v165;
    union { uint8_t bytes[10]; uint8_t aligned; } v68_memory;
    union { uint8_t bytes[13]; uint8_t aligned; } v67_memory;
    union { uint8_t bytes[7]; uint8_t aligned; } v66_memory, v69_memory;
    v0 = (uint16_t)(uintptr_t)gestures;
    v1 = (uint16_t)(uintptr_t)out;
    v66 = (uintptr_t)&v66_memory;
    v67 = (uintptr_t)&v67_memory;
    v68 = (uintptr_t)&v68_memory;
    v69 = (uintptr_t)&v69_memory;
    v57_next = 0xfffffffeul;
    if ((_Bool)(v1 == 0u)) goto b71;
    v3_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b61;
    LOAD(16, v73, AT(gestures, 0));
    v3_next = 0xfff8u;
    if ((_Bool)(v73 == 0x4457u)) goto b8;
b61:
    v3 = v3_next;
    v57_next = (uint32_t)((uint32_t)(v3) | 0xffff0000ul);
    goto b71;
b8:
    v75 = v0 + 2u;
    LOAD(16, v77, AT(gestures, 52));
    v6_next = 0xfffeu;
    if ((_Bool)(v77 == 0u)) goto b63;
    LOAD(16, v79, v77);
    v6_next = 0xfff8u;
    if ((_Bool)(v79 == 0x4457u)) goto b64;
b63:
    v6 = v6_next;
    v57_next = (uint32_t)((uint32_t)(v6) | 0xffff0000ul);
    goto b71;
b64:
    v82 = v77 + 76u;
    LOAD(8, v84, AT(v77, 78));
    v57_next = 0xfffffffful;
    if ((_Bool)(v84 == 0u)) goto b71;
    v87 = v0 + 32u;
b97:
    v98 = pop_40(v82);
    if ((_Bool)(v98 == 0u)) goto b65;
    goto b100;
b65:
    v57_next = 0xfffffffful;
    goto b71;
b100:
    MOVE(v68, v98, (size_t)10u);
    LOAD(8, v101, AT(v68, 9));
    v28 = (uint8_t)((unsigned)v101 >> 4u);
    v30 = (uint8_t)(v28 < 4u ? v28 : 4u);
    LOAD(8, v102, AT(v77, 29));
    read_80(v67, v87, v68, v102);
    LOAD(8, v103, AT(v68, 6));
    LOAD(8, v104, AT(v68, 7));
    LOAD(32, v106, AT(v77, 81));
    LOAD(16, v109, AT(v77, 79));
    v110 = key_28(v75, v109, v106, (uint8_t)((_Bool)(v103 == v104) ? v103 : (uint8_t)(v106)));
    v32 = v110 + 1u;
    if ((_Bool)((uint8_t)((unsigned)v101 & 8u) == 0u)) goto b11;
    goto b12;
b11:
    LOAD(8, v10, AT(v110, 1));
    v9_next = v10;
b113:
    v9 = v9_next;
    if ((_Bool)(v101 > 63u)) goto b19;
    goto b18;
b12:
    STORE(8, AT(v110, 1), 0u);
    v9_next = 0u;
    goto b113;
b18:
    v16 = (uint8_t)((unsigned)v9 >> 1u);
    LOAD(16, v116, AT(v68, 4));
    v13_next = v16;
    v20_next = 0u;
    if ((_Bool)((_Bool)(v28 == 3u) ? (_Bool)(v116 == 1u) : 0u)) goto b17;
    goto b25;
b15:
    LOAD(8, v119, AT(v67, 3));
    v13_next = v14;
    v20_next = (_Bool)(v119 != 0u);
    goto b25;
b19:
    v120 = (uint8_t)((unsigned)v9 & 1u);
    v14 = (_Bool)((uint8_t)((unsigned)v9 & 2u) == 0u) ? 0u : (uint8_t)((unsigned)v120 ^ 1u);
    v13_next = v14;
    v20_next = 0u;
    if ((_Bool)(v120 == 0u)) goto b15;
    goto b25;
b17:
    LOAD(8, v125, AT(v67, 4));
    v13_next = v16;
    v20_next = (_Bool)(v125 != 0u);
b25:
    v13 = v13_next;
    v20 = v20_next;
    v24 = of_24(v67, v30);
    v127 = (v13) & 1;
    v23_next = v24;
    v26_next = v9;
    v27_next = v28;
    v29_next = v30;
    v31_next = v32;
    if ((_Bool)(((unsigned)(_Bool)(((unsigned)v20 | (_Bool)(v24 == 0u)) & 1) | v127) & 1)) goto b130;
    v23 = v23_next;
    v26 = v26_next;
    v27 = v27_next;
    v29 = v29_next;
    v31 = v31_next;
    v132 = v27 == 3u;
    if (v132) goto b34;
    goto b133;
b130:
    LOAD(8, v138, AT(gestures, 2));
    STORE(8, AT(gestures, 2), (uint8_t)((_Bool)(((unsigned)(_Bool)(((unsigned)(_Bool)((uint8_t)((unsigned)v101 & 2u) != 0u) | (_Bool)(((unsigned)v127 ^ 1u) & 1)) & 1) | (_Bool)((v138) & 1)) & 1)));
    goto b97;
b34:
    STORE(8, v31, (uint8_t)((unsigned)v26 | 1u));
    v33_next = 3u;
    goto b43;
b133:
    if ((_Bool)(v27 == 1u)) goto b36;
    goto b41;
b36:
    LOAD(8, v144, AT(v68, 9));
    LOAD(8, v145, AT(v77, 29));
    v33_next = (uint8_t)((_Bool)((_Bool)((uint8_t)((unsigned)v144 & 4u) == 0u) ? 1u : (_Bool)((v145) & 1)) ? 1u : 5u);
b43:
    v33 = v33_next;
    LOAD(16, v52, AT(gestures, 34));
    LOAD(8, v49, AT(v68, 6));
    LOAD(8, v46, AT(v68, 7));
    v37_next = (_Bool)(v46 != v49);
    v44_next = v46;
    v47_next = v49;
    v50_next = v52;
    v53_next = v33;
    v54_next = 1ul;
    goto b58;
b41:
    LOAD(16, v51, AT(gestures, 34));
    LOAD(8, v48, AT(v68, 6));
    LOAD(8, v45, AT(v68, 7));
    v38 = v45 != v48;
    v37_next = v38;
    v44_next = v45;
    v47_next = v48;
    v50_next = v51;
    v53_next = v29;
    v54_next = 1ul;
    if (v29 == 0u) goto b40;
    if (v29 == 2u) goto b39;
    goto b58;
b40:
    LOAD(8, v153, AT(v68, 8));
    v37_next = v38;
    v44_next = v45;
    v47_next = v48;
    v50_next = v51;
    v53_next = 0u;
    v54_next = (uint32_t)((uint32_t)(v153) + 1ul);
    goto b58;
b39:
    LOAD(16, v155, AT(v68, 4));
    v37_next = v38;
    v44_next = v45;
    v47_next = v48;
    v50_next = v51;
    v53_next = 2u;
    v54_next = (uint32_t)(v155);
b58:
    v37 = v37_next;
    v44 = v44_next;
    v47 = v47_next;
    v50 = v50_next;
    v53 = v53_next;
    v54 = v54_next;
    LOAD(32, v162, v68);
    LOAD(8, v164, AT(v68, 9));
    LOAD(8, v165, AT(gestures, 2));
    STORE(8, AT(gestures, 2), 0u);
    STORE(16, v66, (uint16_t)((uint8_t)((unsigned)v23 + 255u)));
    STORE(8, AT(v66, 2), (uint8_t)(v37));
    STORE(32, AT(v66, 3), (uint32_t)(v44));
    LOAD(32, v171, v66);
    MOVE((uint16_t)(v69 + 4u), (uint16_t)(v66 + 4u), (size_t)3u);
    STORE(32, v69, v171);
    LOAD(32, v177, AT(v69, 3));
    STORE(32, AT(out, 0), (uint32_t)(v47));
    STORE(32, AT(out, 4), (uint32_t)((_Bool)((uint32_t)(v171 & 0x10000ul) == 0ul) ? 0xfffffffful : v177));
    STORE(32, AT(out, 8), (uint32_t)(v53));
    STORE(32, AT(out, 12), v54);
    STORE(32, AT(out, 16), (uint32_t)(v132 ? 0ul : v162));
    STORE(32, AT(out, 20), (uint32_t)((uint8_t)((unsigned)(uint8_t)((_Bool)((v165) & 1) ? 2u : (uint8_t)((unsigned)v164 & 2u)) | (uint8_t)((unsigned)v164 & 5u))));
    STORE(32, AT(out, 24), (uint32_t)((_Bool)(v50 == 0u) ? 0xfffffffful : (uint32_t)(v171 & 0xfffful)));
    v57_next = 0ul;
b71:
    v57 = v57_next;
    return (dwell_status)v57;
}

dwell_status dwell_gestures_next_due(const dwell_gestures *gestures, uint32_t *ticks) {
    uint16_t v0, v1, v3_next, v6_next, v2, v20, v3, v24, v26, v6, v32;
    uint32_t v9_next, v33, v37, v9;
    uint8_t v34;
    union { uint8_t bytes[5]; uint8_t aligned; } v2_memory;
    v0 = (uint16_t)(uintptr_t)gestures;
    v1 = (uint16_t)(uintptr_t)ticks;
    v2 = (uintptr_t)&v2_memory;
    v9_next = 0xfffffffeul;
    if ((_Bool)(v1 == 0u)) goto b18;
    v3_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b13;
    LOAD(16, v20, AT(gestures, 0));
    v3_next = 0xfff8u;
    if ((_Bool)(v20 == 0x4457u)) goto b8;
b13:
    v3 = v3_next;
    v9_next = (uint32_t)((uint32_t)(v3) | 0xffff0000ul);
    goto b18;
b8:
    LOAD(16, v24, AT(gestures, 52));
    v6_next = 0xfffeu;
    if ((_Bool)(v24 == 0u)) goto b15;
    LOAD(16, v26, v24);
    v6_next = 0xfff8u;
    if ((_Bool)(v26 == 0x4457u)) goto b10;
b15:
    v6 = v6_next;
    v9_next = (uint32_t)((uint32_t)(v6) | 0xffff0000ul);
    goto b18;
b10:
    LOAD(16, v32, AT(v24, 31));
    v33 = due_in_59((uint16_t)(v0 + 8u), v32);
    next_due_before_47(v2, (uint16_t)(v24 + 2u), v33);
    LOAD(8, v34, v2);
    LOAD(32, v37, AT(v2, 1));
    v9_next = 0xfffffffful;
    if ((_Bool)((v34) & 1)) goto b11;
    goto b18;
b11:
    STORE(32, AT(ticks, 0), v37);
    v9_next = 0ul;
b18:
    v9 = v9_next;
    return (dwell_status)v9;
}

dwell_status dwell_gestures_scan(dwell_gestures *gestures, const uint32_t *rows, size_t row_count, uint32_t now) {
    _Bool v23_next, v58, v89, v23;
    uint16_t v0, v1, v2, v5_next, v8_next, v16_next, v34, v40, v5, v42, v44, v46, v8, v49, v56, v66;
    uint16_t v73, v16, v17;
    uint32_t v3, v11_next, v20_next, v22_next, v26_next, v14, v60, v61, v12, v11, v76, v77, v78, v20, v82, v21;
    uint32_t v22, v85, v26;
    uint8_t v50, v63, v91;
    union { uint8_t bytes[4]; uint8_t aligned; } v34_memory;
    v0 = (uint16_t)(uintptr_t)gestures;
    v1 = (uint16_t)(uintptr_t)rows;
    v2 = (uint16_t)row_count;
    v3 = (uint32_t)now;
    v34 = (uintptr_t)&v34_memory;
    v26_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0u) & (_Bool)(v2 != 0u)) & 1)) goto b38;
    v5_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b28;
    LOAD(16, v40, AT(gestures, 0));
    v5_next = 0xfff8u;
    if ((_Bool)(v40 == 0x4457u)) goto b10;
b28:
    v5 = v5_next;
    v26_next = (uint32_t)((uint32_t)(v5) | 0xffff0000ul);
    goto b38;
b10:
    v42 = v0 + 2u;
    LOAD(16, v44, AT(gestures, 52));
    v8_next = 0xfffeu;
    if ((_Bool)(v44 == 0u)) goto b31;
    LOAD(16, v46, v44);
    v8_next = 0xfff8u;
    if ((_Bool)(v46 == 0x4457u)) goto b33;
b31:
    v8 = v8_next;
    v26_next = (uint32_t)((uint32_t)(v8) | 0xffff0000ul);
    goto b38;
b33:
    v49 = v44 + 2u;
    LOAD(8, v50, AT(v44, 2));
    v26_next = 0xfffffffdul;
    if ((_Bool)(((unsigned)(_Bool)(v1 != 0u) & (_Bool)(v2 == (uint16_t)(v50))) & 1)) goto b55;
    goto b38;
b55:
    v56 = v44 + 20u;
    LOAD(32, v14, AT(v44, 12));
    v58 = v14 == 0ul;
    LOAD(32, v60, AT(v44, 45));
    v61 = (uint32_t)(v3 - v60);
    STORE(32, AT(v44, 45), v3);
    STORE(32, AT(v44, 49), v61);
    LOAD(8, v63, AT(v44, 20));
    if ((_Bool)(v63 == 3u)) goto b15;
    goto b13;
b15:
    LOAD(16, v66, AT(v44, 31));
    v11_next = v14;
    if ((_Bool)(v61 > (uint32_t)(v66))) goto b13;
    goto b69;
b13:
    judge_step_71(v56, v58);
    LOAD(32, v12, AT(v44, 12));
    v11_next = v12;
b69:
    v11 = v11_next;
    if ((_Bool)(v11 == 0ul)) goto b71;
    goto b25;
b71:
    if ((_Bool)(v50 == 0u)) goto b24;
    v73 = (uint16_t)((unsigned)v2 + 0xffffu);
    LOAD(32, v76, AT(v44, 8));
    LOAD(32, v77, (uint16_t)(v1 + v73 * 4u));
    v78 = (uint32_t)(v77 & v76);
    v16_next = 0u;
    v20_next = 0ul;
    v22_next = 0ul;
    if ((_Bool)(v73 == 0u)) goto b80;
b18:
    v16 = v16_next;
    v20 = v20_next;
    LOAD(32, v82, (uint16_t)(v1 + v16 * 4u));
    v21 = (uint32_t)(v82 | v20);
    v17 = (uint16_t)((unsigned)v16 + 1u);
    v16_next = v17;
    v20_next = v21;
    v22_next = v21;
    if ((_Bool)(v17 == v73)) goto b80;
    goto b18;
b80:
    v22 = v22_next;
    LOAD(32, v85, AT(v44, 4));
    if ((_Bool)((uint32_t)((uint32_t)(v85 & v22) | v78) == 0ul)) goto b24;
b25:
    v89 = scan_rows_49(v49, v1, v2);
    v23_next = 1u;
    if (v89) goto b29;
b24:
    LOAD(8, v91, AT(gestures, 8));
    v23_next = 0u;
    v26_next = 0ul;
    if ((_Bool)(v91 == 0u)) goto b38;
b29:
    v23 = v23_next;
    STORE(16, v34, v42);
    STORE(16, AT(v34, 2), v49);
    follow_33(v34, v23);
    v26_next = 0ul;
b38:
    v26 = v26_next;
    return (dwell_status)v26;
}

dwell_status dwell_gestures_set_actions(dwell_gestures *gestures, const dwell_action *actions, size_t count) {
    _Bool v29, v72, v75;
    uint16_t v0, v1, v2, v4_next, v7_next, v34, v4, v36, v38, v40, v7, v44, v49, v50, v52, v68;
    uint16_t v78, v80, v82;
    uint32_t v14_next, v57, v61, v64, v66, v70, v71, v79, v102, v14;
    uint8_t v10_next, v58, v60, v10, v12, v83, v85, v90;
    v0 = (uint16_t)(uintptr_t)gestures;
    v1 = (uint16_t)(uintptr_t)actions;
    v2 = (uint16_t)count;
    v29 = v1 == 0u;
    v14_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v29 & (_Bool)(v2 != 0u)) & 1)) goto b32;
    v4_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b19;
    LOAD(16, v34, AT(gestures, 0));
    v4_next = 0xfff8u;
    if ((_Bool)(v34 == 0x4457u)) goto b9;
b19:
    v4 = v4_next;
    v14_next = (uint32_t)((uint32_t)(v4) | 0xffff0000ul);
    goto b32;
b9:
    v36 = v0 + 2u;
    LOAD(16, v38, AT(gestures, 52));
    v7_next = 0xfffeu;
    if ((_Bool)(v38 == 0u)) goto b21;
    LOAD(16, v40, v38);
    v7_next = 0xfff8u;
    if ((_Bool)(v40 == 0x4457u)) goto b16;
b21:
    v7 = v7_next;
    v14_next = (uint32_t)((uint32_t)(v7) | 0xffff0000ul);
    goto b32;
b16:
    v14_next = 0xfffffffdul;
    if ((_Bool)(v2 > 1638u)) goto b32;
    v44 = v29 ? 1u : v1;
    v14_next = 0xfffffffdul;
    if ((_Bool)((uint16_t)((unsigned)v2 * 20u) > (uint16_t)((unsigned)(uint16_t)(v44) ^ 0xffffu))) goto b32;
    v49 = v0 + 32u;
    LOAD(16, v50, AT(gestures, 32));
    LOAD(16, v52, AT(gestures, 34));
    v14_next = 0ul;
    if ((_Bool)(((unsigned)(_Bool)(v50 == v44) & (_Bool)(v52 == v2)) & 1)) goto b32;
    LOAD(32, v57, AT(v38, 81));
    v58 = (uint8_t)(v57);
    LOAD(8, v60, AT(v38, 29));
    v61 = set_78(v49, v44, v2, v58, v60);
    v14_next = 0xfffffffdul;
    if (v61 == 7ul) goto b11;
    if (v61 == 6ul) goto b23;
    if (v61 == 1ul) goto b32;
    if (v61 == 2ul) goto b25;
    if (v61 == 3ul) goto b26;
    if (v61 == 4ul) goto b27;
    if (v61 == 5ul) goto b28;
    goto b62;
b11:
    LOAD(32, v64, AT(gestures, 48));
    LOAD(32, v66, AT(gestures, 44));
    LOAD(16, v68, AT(v38, 31));
    v70 = (uint32_t)((uint32_t)(v68) + 1ul);
    v71 = (uint32_t)((uint32_t)(0u + v66 + v70) < v66 ? 0xfffffffful : (uint32_t)(0u + v66 + v70));
    v72 = v64 == 0ul;
    v10_next = 0u;
b74:
    v10 = v10_next;
    v75 = v10 >= v58;
    v12 = (uint8_t)((unsigned)v10 + (uint8_t)((_Bool)(((unsigned)v75 ^ 1u) & 1)));
    LOAD(16, v78, AT(v38, 79));
    LOAD(32, v79, AT(v38, 81));
    v80 = key_28(v36, v78, v79, v10);
    v82 = v80 + 3u;
    LOAD(8, v83, AT(v80, 1));
    STORE(8, AT(v80, 1), (uint8_t)((unsigned)v83 | 2u));
    LOAD(8, v85, v80);
    if ((_Bool)((uint8_t)((unsigned)v85 & 32u) == 0u)) goto b88;
    goto b89;
b88:
    LOAD(8, v90, AT(v80, 3));
    if ((_Bool)((int8_t)v90 < (int8_t)0u)) goto b92;
    goto b13;
b92:
    if (v72) goto b93;
    goto b94;
b93:
    if ((_Bool)((uint8_t)((unsigned)v85 & 1u) == 0u)) goto b13;
    goto b97;
b94:
    LOAD(32, v102, (uint16_t)(v82 + (uint16_t)((_Bool)((uint8_t)((unsigned)v90 & 66u) == 2u) ? 8u : 12u)));
    if ((_Bool)(v102 < v64)) goto b93;
    goto b89;
b97:
    STORE(8, v80, (uint8_t)((unsigned)v85 | 8u));
    set_alarm_74(v82, v71);
b13:
    v10_next = v12;
    v14_next = 0ul;
    if ((_Bool)(v75 ? 1u : (_Bool)(v12 > v58))) goto b32;
    goto b74;
b89:
    STORE(8, v80, (uint8_t)((unsigned)v85 & 176u));
    goto b13;
b62:
    UNREACHABLE;
b25:
    v14_next = 0xfffffffcul;
    goto b32;
b26:
    v14_next = 0xfffffffbul;
    goto b32;
b27:
    v14_next = 0xfffffff9ul;
    goto b32;
b28:
    v14_next = 0xfffffffaul;
    goto b32;
b23:
    v14_next = 0xfffffff7ul;
b32:
    v14 = v14_next;
    return (dwell_status)v14;
}

dwell_status dwell_keypad_clear(dwell_keypad *keypad) {
    uint16_t v0, v2_next, v10, v2;
    uint32_t v5_next, v5;
    v0 = (uint16_t)(uintptr_t)keypad;
    v2_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b7;
    LOAD(16, v10, AT(keypad, 0));
    v2_next = 0xfff8u;
    if ((_Bool)(v10 == 0x4457u)) goto b8;
b7:
    v2 = v2_next;
    v5_next = (uint32_t)((uint32_t)(v2) | 0xffff0000ul);
    goto b12;
b8:
    STORE(8, AT(keypad, 69), 0u);
    v5_next = 0ul;
b12:
    v5 = v5_next;
    return (dwell_status)v5;
}

dwell_status dwell_keypad_down(const dwell_keypad *keypad, uint32_t *rows, size_t row_count) {
    _Bool v30_next, v40, v30;
    uint16_t v0, v1, v2, v4_next, v7_next, v11_next, v16_next, v20_next, v17_next, v21_next, v13_next, v45, v4, v12, v29, v55;
    uint16_t v7, v11, v16, v20, v26, v17, v21, v13;
    uint32_t v22_next, v32_next, v33_next, v50, v22, v23, v32, v33;
    uint8_t v14_next, v24_next, v52, v14, v15, v62, v24, v25, v66;
    v0 = (uint16_t)(uintptr_t)keypad;
    v1 = (uint16_t)(uintptr_t)rows;
    v2 = (uint16_t)row_count;
    v40 = v1 == 0u;
    v33_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v40 & (_Bool)(v2 != 0u)) & 1)) goto b43;
    v4_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b38;
    LOAD(16, v45, AT(keypad, 0));
    v4_next = 0xfff8u;
    if ((_Bool)(v45 == 0x4457u)) goto b36;
b38:
    v4 = v4_next;
    v33_next = (uint32_t)((uint32_t)(v4) | 0xffff0000ul);
    goto b43;
b36:
    LOAD(16, v12, AT(keypad, 79));
    LOAD(32, v50, AT(keypad, 81));
    v29 = v12 + (uint16_t)(v50) * 33u;
    LOAD(8, v52, AT(keypad, 2));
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
    LOAD(8, v62, AT(keypad, 3));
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
    v26 = v20 + 33u;
    LOAD(8, v66, AT(v20, 3));
    v17_next = v26;
    v21_next = v26;
    v30_next = (_Bool)((uint8_t)((unsigned)v66 & 2u) != 0u);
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
    uint16_t v0, v2, v4_next, v18, v4, v21, v27, v28;
    uint32_t v1, v7_next, v23, v34, v7;
    uint8_t v30;
    v0 = (uint16_t)(uintptr_t)keypad;
    v1 = (uint32_t)key;
    v2 = (uint16_t)(uintptr_t)ticks;
    v7_next = 0xfffffffeul;
    if ((_Bool)(v2 == 0u)) goto b16;
    v4_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b11;
    LOAD(16, v18, AT(keypad, 0));
    v4_next = 0xfff8u;
    if ((_Bool)(v18 == 0x4457u)) goto b8;
b11:
    v4 = v4_next;
    v7_next = (uint32_t)((uint32_t)(v4) | 0xffff0000ul);
    goto b16;
b8:
    v7_next = 0xfffffffaul;
    if ((_Bool)(v1 < 0x10000ul)) goto b13;
    goto b16;
b13:
    v21 = (uint16_t)(v1);
    LOAD(32, v23, AT(keypad, 81));
    v7_next = 0xfffffffaul;
    if ((_Bool)(v21 < (uint16_t)(v23))) goto b14;
    goto b16;
b14:
    LOAD(16, v27, AT(keypad, 79));
    v28 = v27 + v21 * 33u;
    LOAD(8, v30, AT(v28, 3));
    v7_next = 0xfffffffful;
    if ((_Bool)((uint8_t)((unsigned)v30 & 2u) == 0u)) goto b16;
    LOAD(32, v34, AT(v28, 11));
    STORE(32, AT(ticks, 0), v34);
    v7_next = 0ul;
b16:
    v7 = v7_next;
    return (dwell_status)v7;
}

dwell_status dwell_keypad_init(dwell_keypad *keypad, const dwell_keypad_config *config, dwell_keypad_key *keys, size_t key_count) {
    _Bool v45, v68, v81;
    uint16_t v0, v1, v2, v3, v10_next, v14_next, v21_next, v40, v80, v89, v94, v95, v10, v12, v14, v15;
    uint16_t v21, v115, v119;
    uint32_t v5_next, v22_next, v27_next, v54, v56, v57, v5, v60, v62, v64, v71, v77, v79, v99, v106, v111;
    uint32_t v116, v25, v22, v127, v27;
    uint64_t v48;
    uint8_t v18_next, v20_next, v69, v76, v78, v18, v19, v20;
    union { uint8_t bytes[6]; uint8_t aligned; } v40_memory;
    v0 = (uint16_t)(uintptr_t)keypad;
    v1 = (uint16_t)(uintptr_t)config;
    v2 = (uint16_t)(uintptr_t)keys;
    v3 = (uint16_t)key_count;
    v40 = (uintptr_t)&v40_memory;
    v27_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0u) | (_Bool)(v1 == 0u)) & 1)) goto b44;
    v45 = v2 == 0u;
    v27_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v45 & (_Bool)(v3 != 0u)) & 1)) goto b44;
    LOAD(64, v48, AT(config, 24));
    v27_next = 0xfffffff9ul;
    if ((_Bool)((uint32_t)((uint64_t)((uint64_t)(v48 >> 32ull) | v48)) == 0ul)) goto b33;
    goto b44;
b33:
    LOAD(32, v54, AT(config, 4));
    v27_next = 0xfffffff9ul;
    if ((_Bool)(v54 > 0xfffful)) goto b44;
    v56 = (uint32_t)(v54 << 16ul);
    LOAD(32, v57, AT(config, 0));
    v5_next = (uint32_t)(v56 | 0x2000ul);
    if ((_Bool)(v57 == 0ul)) goto b39;
    goto b30;
b39:
    v5 = v5_next;
    LOAD(32, v60, AT(config, 8));
    LOAD(32, v62, AT(config, 12));
    LOAD(32, v64, AT(config, 16));
    v27_next = 0xfffffff9ul;
    if ((_Bool)(v64 < 2ul)) goto b38;
    goto b44;
b30:
    v27_next = 0xfffffff9ul;
    if ((_Bool)(v57 > 255ul)) goto b44;
    v5_next = (uint32_t)((uint32_t)(v57 << 8ul) | v56);
    goto b39;
b38:
    v68 = v64 == 1ul;
    v69 = (uint8_t)(v68);
    LOAD(32, v71, AT(config, 20));
    v27_next = 0xfffffff9ul;
    if ((_Bool)(v71 < 2ul)) goto b34;
    goto b44;
b34:
    v76 = (uint8_t)((uint32_t)(v5 | (uint32_t)((_Bool)(v71 == 1ul))));
    v77 = (uint32_t)(v5 >> 8ul);
    v78 = (uint8_t)(v77);
    v79 = (uint32_t)(v5 >> 16ul);
    v80 = (uint16_t)(v79);
    v81 = v60 != 0ul;
    v27_next = 0xfffffff9ul;
    if ((_Bool)((_Bool)(v81 ? (_Bool)(v60 < v79) : 0u) ? 1u : (_Bool)((uint8_t)((unsigned)v78 + 223u) < 224u))) goto b44;
    v27_next = 0xfffffffdul;
    if ((_Bool)(v3 == 0u)) goto b44;
    v89 = (uint16_t)((unsigned)(uint16_t)(v77) & 255u);
    v27_next = 0xfffffffdul;
    if ((_Bool)(((unsigned)(_Bool)(v3 > 240u) | (_Bool)(v3 > (uint16_t)((unsigned)v89 << 5u))) & 1)) goto b44;
    v94 = v45 ? 1u : v2;
    v95 = (uint16_t)((unsigned)v3 * 33u);
    v27_next = 0xfffffffdul;
    if ((_Bool)(v95 > (uint16_t)((unsigned)(uint16_t)(v94) ^ 0xffffu))) goto b44;
    memset(POINTER(v94), 0u, (size_t)v95);
    v99 = (uint32_t)(v3);
    v10_next = 0u;
b13:
    v10 = v10_next;
    v12 = (uint16_t)((unsigned)v10 + 1u);
    memset(POINTER((uint16_t)(v94 + v10 * 33u)), 0u, (size_t)33u);
    v10_next = v12;
    if ((_Bool)(v12 == v3)) goto b17;
    goto b13;
b17:
    v14_next = v3;
    v18_next = 1u;
    v20_next = 1u;
    v21_next = v3;
    if ((_Bool)(v3 > v89)) goto b16;
    goto b24;
b16:
    v14 = v14_next;
    v18 = v18_next;
    v19 = (uint8_t)((unsigned)v18 + 1u);
    v15 = (uint16_t)((unsigned)v14 - v89);
    v14_next = v15;
    v18_next = v19;
    v20_next = v19;
    v21_next = v15;
    if ((_Bool)(v15 > v89)) goto b16;
b24:
    v20 = v20_next;
    v21 = v21_next;
    v106 = (uint32_t)((uint8_t)((unsigned)(uint8_t)((unsigned)0u - v78) & 31u));
    v111 = (uint32_t)(0xfffffffful >> ((uint32_t)((uint16_t)((unsigned)(uint16_t)((unsigned)0u - v21) & 31u)) & 31ul));
    STORE(8, v40, v20);
    STORE(8, AT(v40, 1), v78);
    STORE(32, AT(v40, 2), (uint32_t)(0xfffffffful >> (v106 & 31ul)));
    v115 = (_Bool)(v79 == 1ul) ? 2u : v80;
    v116 = (uint32_t)(v115);
    v119 = (uint16_t)((uint32_t)(0xfffful >> (v106 & 31ul)));
    v22_next = (uint32_t)(v81 ? v60 : 0xfffffffful);
    if ((_Bool)(((unsigned)v81 | v68) & 1)) goto b29;
    v25 = floor_55(v116, v62);
    v22_next = v25;
b29:
    v22 = v22_next;
    LOAD(32, v127, v40);
    STORE(16, AT(keypad, 0), 0x4457u);
    STORE(32, AT(keypad, 2), v127);
    STORE(16, AT(keypad, 6), v119);
    STORE(32, AT(keypad, 8), v111);
    memset(POINTER((uint16_t)(v0 + 12u)), 0u, (size_t)16ull);
    STORE(8, AT(keypad, 28), v69);
    STORE(8, AT(keypad, 29), v76);
    STORE(8, AT(keypad, 30), (uint8_t)((_Bool)(v60 == 0ul) ? v69 : 1u));
    STORE(16, AT(keypad, 31), v115);
    STORE(32, AT(keypad, 33), v62);
    STORE(32, AT(keypad, 37), v22);
    STORE(32, AT(keypad, 41), (uint32_t)((_Bool)(v62 == 0ul) ? (uint32_t)(v116 << 5ul) : (uint32_t)(v62 - (uint32_t)(v62 >> 1ul))));
    memset(POINTER((uint16_t)(v0 + 45u)), 0u, (size_t)25ull);
    memset(POINTER((uint16_t)(v0 + 76u)), 0u, (size_t)3ull);
    STORE(16, AT(keypad, 79), v94);
    STORE(32, AT(keypad, 81), v99);
    memset(POINTER((uint16_t)(v0 + 85u)), 0u, (size_t)110u);
    v27_next = 0ul;
b44:
    v27 = v27_next;
    return (dwell_status)v27;
}

dwell_status dwell_keypad_longest(const dwell_keypad *keypad, dwell_keypad_event *out) {
    uint16_t v0, v1, v3_next, v12, v13, v17, v3;
    uint32_t v6_next, v28, v38, v42, v6;
    uint8_t v21, v24, v26;
    union { uint8_t bytes[7]; uint8_t aligned; } v12_memory, v13_memory;
    v0 = (uint16_t)(uintptr_t)keypad;
    v1 = (uint16_t)(uintptr_t)out;
    v12 = (uintptr_t)&v12_memory;
    v13 = (uintptr_t)&v13_memory;
    v6_next = 0xfffffffeul;
    if ((_Bool)(v1 == 0u)) goto b15;
    v3_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b10;
    LOAD(16, v17, AT(keypad, 0));
    v3_next = 0xfff8u;
    if ((_Bool)(v17 == 0x4457u)) goto b18;
b10:
    v3 = v3_next;
    v6_next = (uint32_t)((uint32_t)(v3) | 0xffff0000ul);
    goto b15;
b18:
    LOAD(8, v21, AT(keypad, 69));
    if ((_Bool)((v21) & 1)) goto b8;
    goto b7;
b8:
    LOAD(8, v24, AT(keypad, 75));
    LOAD(8, v26, AT(keypad, 74));
    LOAD(32, v28, AT(keypad, 70));
    STORE(32, AT(v13, 3), (uint32_t)(v26));
    STORE(8, AT(v13, 2), 0u);
    STORE(8, v13, (uint8_t)((unsigned)(uint8_t)((unsigned)v24 >> 1u) & 1u));
    STORE(8, AT(v13, 1), (uint8_t)((unsigned)(uint8_t)((unsigned)v24 >> 2u) & 1u));
    LOAD(32, v38, v13);
    MOVE((uint16_t)(v12 + 4u), (uint16_t)(v13 + 4u), (size_t)3u);
    STORE(32, v12, v38);
    LOAD(32, v42, AT(v12, 3));
    STORE(32, AT(out, 0), v42);
    STORE(32, AT(out, 4), (uint32_t)((uint32_t)(v38 >> 16ul) & 255ul));
    STORE(32, AT(out, 8), v28);
    STORE(32, AT(out, 12), (uint32_t)((uint8_t)((unsigned)(uint8_t)((unsigned)(uint8_t)((unsigned)(uint8_t)(v38) << 1u) | (uint8_t)((unsigned)(uint8_t)((uint32_t)(v38 >> 6ul)) & 252u)) | (uint8_t)((unsigned)v24 & 1u))));
    STORE(64, AT(out, 16), 0ull);
    v6_next = 0ul;
    goto b15;
b7:
    v6_next = 0xfffffffful;
b15:
    v6 = v6_next;
    return (dwell_status)v6;
}

dwell_status dwell_keypad_next(dwell_keypad *keypad, dwell_keypad_event *out) {
    uint16_t v0, v1, v3_next, v15, v3, v18;
    uint32_t v6_next, v30, v6;
    uint8_t v21, v23, v25;
    v0 = (uint16_t)(uintptr_t)keypad;
    v1 = (uint16_t)(uintptr_t)out;
    v6_next = 0xfffffffeul;
    if ((_Bool)(v1 == 0u)) goto b13;
    v3_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b10;
    LOAD(16, v15, AT(keypad, 0));
    v3_next = 0xfff8u;
    if ((_Bool)(v15 == 0x4457u)) goto b11;
b10:
    v3 = v3_next;
    v6_next = (uint32_t)((uint32_t)(v3) | 0xffff0000ul);
    goto b13;
b11:
    v18 = pop_40((uint16_t)(v0 + 76u));
    v6_next = 0xfffffffful;
    if ((_Bool)(v18 == 0u)) goto b13;
    LOAD(8, v21, AT(v18, 9));
    LOAD(8, v23, AT(v18, 6));
    v25 = (uint8_t)((unsigned)v21 >> 4u);
    LOAD(32, v30, v18);
    STORE(32, AT(out, 0), (uint32_t)(v23));
    STORE(32, AT(out, 4), (uint32_t)((uint8_t)((_Bool)(v25 == 0u) ? 0u : (uint8_t)((_Bool)(v25 == 1u) ? 1u : 2u))));
    STORE(32, AT(out, 8), v30);
    STORE(32, AT(out, 12), (uint32_t)((uint8_t)((unsigned)v21 & 7u)));
    STORE(64, AT(out, 16), 0ull);
    v6_next = 0ul;
b13:
    v6 = v6_next;
    return (dwell_status)v6;
}

dwell_status dwell_keypad_next_due(const dwell_keypad *keypad, uint32_t *ticks) {
    uint16_t v0, v1, v3_next, v2, v15, v3;
    uint32_t v6_next, v22, v6;
    uint8_t v19;
    union { uint8_t bytes[5]; uint8_t aligned; } v2_memory;
    v0 = (uint16_t)(uintptr_t)keypad;
    v1 = (uint16_t)(uintptr_t)ticks;
    v2 = (uintptr_t)&v2_memory;
    v6_next = 0xfffffffeul;
    if ((_Bool)(v1 == 0u)) goto b13;
    v3_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b10;
    LOAD(16, v15, AT(keypad, 0));
    v3_next = 0xfff8u;
    if ((_Bool)(v15 == 0x4457u)) goto b7;
b10:
    v3 = v3_next;
    v6_next = (uint32_t)((uint32_t)(v3) | 0xffff0000ul);
    goto b13;
b7:
    next_due_before_47(v2, (uint16_t)(v0 + 2u), 0xfffffffful);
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
    _Bool v45, v74;
    uint16_t v0, v1, v2, v5_next, v13_next, v34, v5, v36, v43, v53, v59, v13, v14;
    uint32_t v3, v8_next, v17_next, v19_next, v20_next, v11, v47, v48, v9, v8, v62, v63, v64, v17, v67, v18;
    uint32_t v19, v70, v20;
    uint8_t v37, v50;
    v0 = (uint16_t)(uintptr_t)keypad;
    v1 = (uint16_t)(uintptr_t)rows;
    v2 = (uint16_t)row_count;
    v3 = (uint32_t)now;
    v20_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0u) & (_Bool)(v2 != 0u)) & 1)) goto b32;
    v5_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b22;
    LOAD(16, v34, AT(keypad, 0));
    v5_next = 0xfff8u;
    if ((_Bool)(v34 == 0x4457u)) goto b25;
b22:
    v5 = v5_next;
    v20_next = (uint32_t)((uint32_t)(v5) | 0xffff0000ul);
    goto b32;
b25:
    v36 = v0 + 2u;
    LOAD(8, v37, AT(keypad, 2));
    v20_next = 0xfffffffdul;
    if ((_Bool)(((unsigned)(_Bool)(v1 != 0u) & (_Bool)(v2 == (uint16_t)(v37))) & 1)) goto b42;
    goto b32;
b42:
    v43 = v0 + 20u;
    LOAD(32, v11, AT(keypad, 12));
    v45 = v11 == 0ul;
    LOAD(32, v47, AT(keypad, 45));
    v48 = (uint32_t)(v3 - v47);
    STORE(32, AT(keypad, 45), v3);
    STORE(32, AT(keypad, 49), v48);
    LOAD(8, v50, AT(keypad, 20));
    if ((_Bool)(v50 == 3u)) goto b12;
    goto b10;
b12:
    LOAD(16, v53, AT(keypad, 31));
    v8_next = v11;
    if ((_Bool)(v48 > (uint32_t)(v53))) goto b10;
    goto b56;
b10:
    judge_step_71(v43, v45);
    LOAD(32, v9, AT(keypad, 12));
    v8_next = v9;
b56:
    v8 = v8_next;
    if ((_Bool)(v8 == 0ul)) goto b28;
    goto b23;
b28:
    v20_next = 0ul;
    if ((_Bool)(v37 == 0u)) goto b32;
    v59 = (uint16_t)((unsigned)v2 + 0xffffu);
    LOAD(32, v62, AT(keypad, 8));
    LOAD(32, v63, (uint16_t)(v1 + v59 * 4u));
    v64 = (uint32_t)(v63 & v62);
    v13_next = 0u;
    v17_next = 0ul;
    v19_next = 0ul;
    if ((_Bool)(v59 == 0u)) goto b27;
b15:
    v13 = v13_next;
    v17 = v17_next;
    LOAD(32, v67, (uint16_t)(v1 + v13 * 4u));
    v18 = (uint32_t)(v67 | v17);
    v14 = (uint16_t)((unsigned)v13 + 1u);
    v13_next = v14;
    v17_next = v18;
    v19_next = v18;
    if ((_Bool)(v14 == v59)) goto b27;
    goto b15;
b27:
    v19 = v19_next;
    LOAD(32, v70, AT(keypad, 4));
    v20_next = 0ul;
    if ((_Bool)((uint32_t)((uint32_t)(v70 & v19) | v64) == 0ul)) goto b32;
b23:
    v74 = scan_rows_49(v36, v1, v2);
    v20_next = 0ul;
    if (v74) goto b24;
    goto b32;
b24:
    tell_48(v36);
    v20_next = 0ul;
b32:
    v20 = v20_next;
    return (dwell_status)v20;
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
    v24 = look_16(v41, v1, v4, v53, v33);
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
    v66 = skip_18(v58, v59, v64, v65);
    v6_next = (uint16_t)((unsigned)v51 - v66);
    goto b7;
b9:
    v67 = climb_19(v58, v59);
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
    uint16_t v0, v2_next, v6_next, v11_next, v19, v21, v2, v9, v29, v31, v6, v7, v39, v11;
    uint32_t v14_next, v28, v14;
    v0 = (uint16_t)(uintptr_t)m;
    v2_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b17;
    LOAD(16, v19, AT(m, 0));
    v2_next = 0xfff8u;
    if ((_Bool)(v19 == 0x4457u)) goto b3;
    goto b17;
b3:
    LOAD(16, v21, AT(m, 2));
    v2_next = 0xfff7u;
    if ((_Bool)(v21 == 0u)) goto b10;
b17:
    v2 = v2_next;
    v14_next = (uint32_t)((uint32_t)(v2) | 0xffff0000ul);
    goto b24;
b10:
    STORE(16, AT(m, 2), 0xffffu);
    STORE(8, AT(m, 97), 2u);
    LOAD(16, v9, AT(m, 128));
    LOAD(32, v28, AT(m, 130));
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
    LOAD(16, v39, AT(m, 2));
    v11_next = (uint16_t)((unsigned)v39 + 1u);
b15:
    v11 = v11_next;
    STORE(16, AT(m, 2), v11);
    v14_next = 0ul;
b24:
    v14 = v14_next;
    return (dwell_status)v14;
}

dwell_status dwell_meter_edge(dwell_meter *m, uint32_t key, uint32_t state, uint64_t now) {
    uint16_t v0, v5_next, v20, v22, v23, v24, v5;
    uint32_t v1, v2, v9_next, v30, v9;
    uint64_t v3;
    union { uint8_t bytes[6]; uint8_t aligned; } v20_memory;
    v0 = (uint16_t)(uintptr_t)m;
    v1 = (uint32_t)key;
    v2 = (uint32_t)state;
    v3 = (uint64_t)now;
    v20 = (uintptr_t)&v20_memory;
    v5_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b12;
    LOAD(16, v22, AT(m, 0));
    v5_next = 0xfff8u;
    if ((_Bool)(v22 == 0x4457u)) goto b6;
    goto b12;
b6:
    v23 = v0 + 2u;
    LOAD(16, v24, AT(m, 2));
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
    v30 = edge_14(v20, v1, v2, v3);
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
    uint16_t v0, v1, v2, v3, v5_next, v9_next, v13_next, v19_next, v30, v36, v37, v38, v5, v15, v44, v48;
    uint16_t v9, v13, v14, v19;
    uint32_t v16_next, v20_next, v27_next, v52, v54, v17, v16, v21, v20, v27;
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
    LOAD(16, v36, AT(m, 0));
    v5_next = 0xfff8u;
    if ((_Bool)(v36 == 0x4457u)) goto b6;
    goto b24;
b6:
    v37 = v0 + 2u;
    LOAD(16, v38, AT(m, 2));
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
    v17 = edge_14(v30, v52, v54, v50);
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
    v21 = report_taken_54(v16, v19, v2, v3);
    v20_next = v21;
b29:
    v20 = v20_next;
    v27_next = v20;
b34:
    v27 = v27_next;
    return (dwell_status)v27;
}

dwell_status dwell_meter_flush(dwell_meter *m) {
    uint16_t v0, v2_next, v10, v12, v13, v14, v2;
    uint32_t v6_next, v6;
    union { uint8_t bytes[6]; uint8_t aligned; } v10_memory;
    v0 = (uint16_t)(uintptr_t)m;
    v10 = (uintptr_t)&v10_memory;
    v2_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b8;
    LOAD(16, v12, AT(m, 0));
    v2_next = 0xfff8u;
    if ((_Bool)(v12 == 0x4457u)) goto b3;
    goto b8;
b3:
    v13 = v0 + 2u;
    LOAD(16, v14, AT(m, 2));
    v2_next = 0xfff7u;
    if ((_Bool)(v14 == 0u)) goto b9;
    goto b8;
b9:
    STORE(16, v10, v13);
    STORE(16, AT(v10, 2), v13);
    STORE(16, AT(v10, 4), v13);
    visit_43(v10, 1u, 0u, 2u);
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
    _Bool v44;
    uint16_t v0, v1, v2, v3, v13_next, v5, v29, v30, v31, v32, v33, v34, v35, v36, v37, v38;
    uint16_t v39, v82, v93, v13, v14, v94, v111, v116, v118;
    uint32_t v6_next, v17_next, v20_next, v48, v50, v52, v54, v9, v64, v72, v6, v74, v76, v78, v107, v17;
    uint32_t v21, v20;
    uint64_t v4, v66, v68, v70, v79, v80, v133, v136;
    uint8_t v11_next, v60, v11;
    union { uint8_t bytes[20]; uint8_t aligned; } v5_memory, v29_memory;
    union { uint8_t bytes[33]; uint8_t aligned; } v30_memory;
    union { uint8_t bytes[3]; uint8_t aligned; } v36_memory;
    union { uint8_t bytes[44]; uint8_t aligned; } v35_memory;
    union { uint8_t bytes[5]; uint8_t aligned; } v33_memory, v34_memory;
    union { uint8_t bytes[62]; uint8_t aligned; } v37_memory;
    union { uint8_t bytes[8]; uint8_t aligned; } v31_memory, v32_memory, v38_memory, v39_memory;
    v0 = (uint16_t)(uintptr_t)m;
    v1 = (uint16_t)(uintptr_t)config;
    v2 = (uint16_t)(uintptr_t)slots;
    v3 = (uint16_t)key_count;
    v4 = (uint64_t)now;
    v5 = (uintptr_t)&v5_memory;
    v29 = (uintptr_t)&v29_memory;
    v30 = (uintptr_t)&v30_memory;
    v31 = (uintptr_t)&v31_memory;
    v32 = (uintptr_t)&v32_memory;
    v33 = (uintptr_t)&v33_memory;
    v34 = (uintptr_t)&v34_memory;
    v35 = (uintptr_t)&v35_memory;
    v36 = (uintptr_t)&v36_memory;
    v37 = (uintptr_t)&v37_memory;
    v38 = (uintptr_t)&v38_memory;
    v39 = (uintptr_t)&v39_memory;
    v20_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0u) | (_Bool)(v1 == 0u)) & 1)) goto b43;
    v44 = v2 == 0u;
    v20_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v44 & (_Bool)(v3 != 0u)) & 1)) goto b43;
    LOAD(32, v48, AT(config, 32));
    LOAD(32, v50, AT(config, 36));
    LOAD(32, v52, AT(config, 40));
    LOAD(32, v54, AT(config, 44));
    v6_next = 0xfffffff9ul;
    if ((_Bool)((uint32_t)((uint32_t)((uint32_t)(v50 | v48) | v52) | v54) == 0ul)) goto b59;
    goto b27;
b59:
    clock_53(v30, v1);
    LOAD(8, v60, v30);
    LOAD(32, v9, AT(v30, 1));
    if ((_Bool)((v60) & 1)) goto b10;
    goto b7;
b10:
    v6_next = v9;
    goto b27;
b7:
    LOAD(32, v64, AT(v30, 5));
    LOAD(64, v66, AT(v30, 9));
    STORE(64, v31, v66);
    LOAD(64, v68, AT(v30, 17));
    LOAD(64, v70, AT(v30, 25));
    STORE(64, v32, v70);
    LOAD(32, v72, AT(config, 16));
    v6_next = 0xfffffff9ul;
    v11_next = 0u;
    if (v72 == 0ul) goto b28;
    if (v72 == 1ul) goto b12;
    goto b27;
b12:
    v11_next = 1u;
    goto b28;
b27:
    v6 = v6_next;
    v20_next = v6;
    goto b43;
b28:
    v11 = v11_next;
    LOAD(32, v74, AT(config, 20));
    LOAD(32, v76, AT(config, 24));
    LOAD(32, v78, AT(config, 28));
    LOAD(64, v79, v31);
    STORE(64, v38, v79);
    LOAD(64, v80, v32);
    STORE(64, v39, v80);
    v20_next = 0xfffffffdul;
    if ((_Bool)(v3 > 240u)) goto b43;
    v82 = v44 ? 1u : v2;
    v20_next = 0xfffffffdul;
    if ((_Bool)((uint16_t)((unsigned)v3 * 136u) > (uint16_t)((unsigned)(uint16_t)(v82) ^ 0xffffu))) goto b43;
    v17_next = 1ul;
    if ((_Bool)(v3 == 0u)) goto b22;
    v17_next = 3ul;
    if ((_Bool)(v4 > (uint64_t)((uint64_t)((uint64_t)(v64) << 32ull) | (uint64_t)(v9)))) goto b22;
    v93 = v5 + 4u;
    v13_next = 0u;
b15:
    v13 = v13_next;
    v14 = (uint16_t)((unsigned)v13 + 1u);
    v94 = v82 + v13 * 123u;
    memset(POINTER(v93), 0u, (size_t)16ull);
    MOVE(v29, v5, (size_t)20u);
    STORE(8, v94, 0u);
    STORE(8, AT(v94, 1), 0u);
    MOVE((uint16_t)(v94 + 2u), v29, (size_t)20u);
    memset(POINTER((uint16_t)(v94 + 22u)), 0u, (size_t)37ull);
    STORE(64, AT(v94, 59), 0xffffffffffffffffull);
    memset(POINTER((uint16_t)(v94 + 67u)), 0u, (size_t)24u);
    STORE(64, AT(v94, 91), 0xffffffffffffffffull);
    memset(POINTER((uint16_t)(v94 + 99u)), 0u, (size_t)24u);
    v13_next = v14;
    if ((_Bool)(v14 == v3)) goto b23;
    goto b15;
b23:
    new_76(v37, v74, v76);
    new_37((uint16_t)(v35 + 30u), v82, (uint32_t)(v3));
    STORE(8, v33, 1u);
    STORE(32, AT(v33, 1), v74);
    LOAD(32, v107, v33);
    STORE(8, v34, v11);
    STORE(32, AT(v34, 1), v107);
    LOAD(16, v111, v34);
    MOVE(v36, (uint16_t)(v34 + 2u), (size_t)3u);
    LOAD(16, v116, AT(config, 48));
    LOAD(16, v118, AT(config, 50));
    STORE(16, AT(m, 0), 0x4457u);
    STORE(32, AT(m, 2), (uint32_t)((uint32_t)(v111) << 16ul));
    MOVE((uint16_t)(v0 + 6u), v36, (size_t)3u);
    STORE(8, AT(m, 9), (uint8_t)((uint32_t)(v74 >> 24ul)));
    STORE(32, AT(m, 10), v76);
    STORE(32, AT(m, 14), v78);
    STORE(32, AT(m, 18), 0ul);
    STORE(32, AT(m, 22), 0ul);
    MOVE((uint16_t)(v0 + 26u), v37, (size_t)62u);
    memset(POINTER((uint16_t)(v0 + 88u)), 0u, (size_t)9u);
    STORE(8, AT(m, 97), 2u);
    MOVE((uint16_t)(v0 + 98u), v35, (size_t)44u);
    STORE(32, AT(m, 142), v9);
    STORE(32, AT(m, 146), v64);
    LOAD(64, v133, v38);
    STORE(64, AT(m, 150), v133);
    STORE(64, AT(m, 158), v68);
    LOAD(64, v136, v39);
    STORE(64, AT(m, 166), v136);
    STORE(64, AT(m, 174), (uint64_t)(v68 ^ v4));
    memset(POINTER((uint16_t)(v0 + 182u)), 0u, (size_t)16u);
    STORE(16, AT(m, 198), v116);
    STORE(16, AT(m, 200), v118);
    STORE(16, AT(m, 202), 0u);
    STORE(16, AT(m, 204), 0u);
    v20_next = 0ul;
    goto b43;
b22:
    v17 = v17_next;
    v21 = from_residual_56(v17);
    v20_next = v21;
b43:
    v20 = v20_next;
    return (dwell_status)v20;
}

dwell_status dwell_meter_longest(const dwell_meter *m, dwell_hold *out) {
    uint16_t v0, v1, v3_next, v16, v3, v19;
    uint32_t v6_next, v35, v6;
    uint64_t v29, v31, v33;
    uint8_t v22, v25, v27;
    v0 = (uint16_t)(uintptr_t)m;
    v1 = (uint16_t)(uintptr_t)out;
    v6_next = 0xfffffffeul;
    if ((_Bool)(v1 == 0u)) goto b14;
    v3_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b10;
    LOAD(16, v16, AT(m, 0));
    v3_next = 0xfff8u;
    if ((_Bool)(v16 == 0x4457u)) goto b12;
b10:
    v3 = v3_next;
    v6_next = (uint32_t)((uint32_t)(v3) | 0xffff0000ul);
    goto b14;
b12:
    LOAD(16, v19, AT(m, 2));
    v6_next = 0xfffffffful;
    if ((_Bool)(v19 < 0x7fffu)) goto b11;
    goto b14;
b11:
    LOAD(8, v22, AT(m, 97));
    v6_next = 0xfffffffful;
    if ((_Bool)(v22 == 2u)) goto b14;
    LOAD(8, v25, AT(m, 98));
    LOAD(8, v27, AT(m, 99));
    LOAD(64, v29, AT(m, 100));
    LOAD(64, v31, AT(m, 108));
    LOAD(64, v33, AT(m, 116));
    LOAD(32, v35, AT(m, 124));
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
    uint16_t v0, v1, v3_next, v2, v41, v45, v3, v49, v66, v69, v88;
    uint32_t v6_next, v14_next, v16_next, v24_next, v26_next, v7_next, v25_next, v34_next, v6, v14, v16, v24, v26, v67, v68, v28;
    uint32_t v33, v80, v7, v25, v34;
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
    LOAD(16, v45, AT(m, 0));
    v3_next = 0xfff8u;
    if ((_Bool)(v45 == 0x4457u)) goto b39;
b38:
    v3 = v3_next;
    v34_next = (uint32_t)((uint32_t)(v3) | 0xffff0000ul);
    goto b43;
b39:
    LOAD(16, v49, AT(m, 2));
    v34_next = 0xfffffffful;
    if ((_Bool)(v49 < 0x7fffu)) goto b9;
    goto b43;
b9:
    STORE(16, AT(m, 2), (uint16_t)((unsigned)v49 + 1u));
    LOAD(64, v56, AT(m, 182));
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
    LOAD(16, v66, AT(m, 128));
    LOAD(32, v67, AT(m, 130));
    next_38(v2, v66, v67, 0u, 0u, v26);
    LOAD(32, v68, v2);
    LOAD(16, v69, AT(v2, 4));
    if ((_Bool)(v69 == 0u)) goto b40;
    v28 = (uint32_t)(v68 + 1ul);
    hold_until_63(v41, (uint16_t)(v69 + 22u), v68, v56);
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
    LOAD(8, v78, AT(m, 4));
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
    LOAD(16, v88, AT(m, 2));
    STORE(16, AT(m, 2), (uint16_t)((unsigned)v88 + 0xffffu));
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
    uint16_t v0, v1, v3_next, v30_next, v2, v53, v3, v31, v60, v93, v96, v113, v30;
    uint32_t v25_next, v35_next, v38_next, v42_next, v63, v66, v71, v25, v94, v95, v105, v35, v38, v42;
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
    LOAD(16, v53, AT(m, 0));
    v3_next = 0xfff8u;
    if ((_Bool)(v53 == 0x4457u)) goto b49;
b46:
    v3 = v3_next;
    v42_next = (uint32_t)((uint32_t)(v3) | 0xffff0000ul);
    goto b51;
b49:
    LOAD(16, v31, AT(m, 2));
    v42_next = 0xfffffffful;
    if ((_Bool)(v31 < 0x7fffu)) goto b58;
    goto b51;
b58:
    STORE(16, AT(m, 2), (uint16_t)((unsigned)v31 + 1u));
    v60 = v0 + 4u;
    LOAD(32, v63, AT(m, 134));
    LOAD(32, v66, AT(m, 138));
    v67 = v66 == 0ul;
    if ((_Bool)((_Bool)(v63 == 0ul) ? v67 : 0u)) goto b47;
    goto b69;
b47:
    STORE(16, AT(m, 2), v31);
    v42_next = 0xfffffffful;
    goto b51;
b69:
    LOAD(32, v71, AT(m, 22));
    v72 = v71 == 0ul;
    if (v72) goto b9;
    goto b8;
b9:
    LOAD(8, v74, AT(m, 27));
    v6_next = 0ull;
    v10_next = 0u;
    if ((_Bool)((v74) & 1)) goto b8;
    goto b76;
b8:
    LOAD(64, v78, AT(m, 80));
    v6_next = (uint64_t)(v72 ? v78 : (uint64_t)(v71));
    v10_next = 1u;
b76:
    v6 = v6_next;
    v10 = v10_next;
    LOAD(64, v81, AT(m, 166));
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
    LOAD(64, v91, AT(m, 182));
    v20_next = v16;
    v24_next = v19;
    v25_next = 0ul;
b28:
    v20 = v20_next;
    v24 = v24_next;
    v25 = v25_next;
    LOAD(16, v93, AT(m, 128));
    LOAD(32, v94, AT(m, 130));
    next_38(v2, v93, v94, 1u, 0u, v25);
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
    LOAD(16, v113, AT(m, 2));
    v30_next = (uint16_t)((unsigned)v113 + 0xffffu);
    v35_next = (uint32_t)(v27);
    v38_next = (uint32_t)((uint64_t)(v27 >> 32ull));
    v41_next = v29;
b48:
    v30 = v30_next;
    v35 = v35_next;
    v38 = v38_next;
    v41 = v41_next;
    STORE(16, AT(m, 2), v30);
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
    uint16_t v0, v3_next, v7_next, v2, v24, v25, v27, v29, v30, v3, v51, v8, v7, v58, v61, v10;
    uint32_t v12_next, v59, v60, v64, v12;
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
    LOAD(16, v27, AT(m, 0));
    v3_next = 0xfff8u;
    if ((_Bool)(v27 == 0x4457u)) goto b4;
    goto b15;
b4:
    v29 = v0 + 2u;
    LOAD(16, v30, AT(m, 2));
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
    STORE(16, AT(m, 2), 0xffffu);
    place_77(v24, (uint16_t)(v0 + 142u), v1);
    LOAD(8, v38, v24);
    if ((_Bool)((v38) & 1)) goto b13;
    LOAD(64, v42, AT(v24, 1));
    LOAD(64, v44, AT(v24, 9));
    v45 = (uint64_t)((int64_t)v44 > (int64_t)0ull ? v44 : 0ull);
    STORE(64, AT(m, 174), v42);
    LOAD(64, v48, AT(m, 182));
    STORE(64, AT(m, 182), (uint64_t)(v48 + v45));
    STORE(8, AT(m, 26), 0u);
    cross_gap_22((uint16_t)(v0 + 4u), v42);
    LOAD(16, v51, AT(m, 2));
    STORE(16, AT(m, 2), (uint16_t)((unsigned)v51 + 1u));
    visit_43(v25, 1u, 0u, 2u);
    LOAD(16, v8, AT(m, 2));
    v12_next = 0ul;
    if ((_Bool)(v8 < 0x7fffu)) goto b9;
    goto b34;
b9:
    v7_next = v8;
b23:
    v7 = v7_next;
    STORE(16, AT(m, 2), (uint16_t)((unsigned)v7 + 1u));
    LOAD(16, v58, AT(m, 128));
    LOAD(32, v59, AT(m, 130));
    next_38(v2, v58, v59, 0u, 0u, 0ul);
    LOAD(32, v60, v2);
    LOAD(16, v61, AT(v2, 4));
    STORE(16, AT(m, 2), v7);
    v12_next = 0ul;
    if ((_Bool)(v61 == 0u)) goto b34;
    release_45(v25, v60);
    LOAD(16, v10, AT(m, 2));
    v7_next = v10;
    v12_next = 0ul;
    if ((_Bool)(v10 < 0x7fffu)) goto b23;
    goto b34;
b13:
    LOAD(32, v64, AT(v24, 1));
    STORE(16, AT(m, 2), 0u);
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
    uint16_t v0, v1, v2, v5_next, v25_next, v30_next, v35_next, v4, v66, v67, v68, v74, v76, v77, v5, v31;
    uint16_t v88, v92, v27, v25, v157, v159, v160, v30, v35, v163, v36, v164, v195, v210, v246;
    uint32_t v44_next, v50_next, v58_next, v91, v113, v116, v120, v127, v130, v143, v158, v166, v167, v183, v216, v218;
    uint32_t v219, v228, v45, v47, v44, v249, v50, v58;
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
    LOAD(16, v74, AT(m, 0));
    v5_next = 0xfff8u;
    if ((_Bool)(v74 == 0x4457u)) goto b6;
    goto b63;
b6:
    v76 = v0 + 2u;
    LOAD(16, v77, AT(m, 2));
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
    STORE(16, AT(m, 2), 0xffffu);
    v88 = v0 + 4u;
    LOAD(32, v91, AT(m, 130));
    v92 = (uint16_t)(v91);
    if ((_Bool)(v2 == (uint16_t)((unsigned)(uint16_t)((unsigned)v92 >> 5u) + (uint16_t)((_Bool)((uint16_t)((unsigned)v92 & 31u) != 0u))))) goto b99;
    STORE(16, AT(m, 2), 0u);
    goto b52;
b99:
    place_77(v67, (uint16_t)(v0 + 142u), v3);
    LOAD(8, v102, v67);
    if ((_Bool)((v102) & 1)) goto b57;
    LOAD(64, v106, AT(v67, 1));
    LOAD(64, v108, AT(v67, 9));
    v18 = (uint64_t)((int64_t)v108 < 0 ? 0u - v108 : v108);
    if ((_Bool)((int64_t)v108 > (int64_t)0xffffffffffffffffull)) goto b110;
    LOAD(32, v113, AT(m, 134));
    LOAD(32, v116, AT(m, 138));
    if ((_Bool)((_Bool)(v113 == 0ul) ? (_Bool)(v116 == 0ul) : 0u)) goto b19;
    goto b20;
b110:
    LOAD(32, v120, AT(m, 22));
    if ((_Bool)(((unsigned)(_Bool)(v120 != 0ul) & (_Bool)(v18 > (uint64_t)(v120))) & 1)) goto b125;
    goto b13;
b125:
    LOAD(32, v127, AT(m, 134));
    LOAD(32, v130, AT(m, 138));
    if ((_Bool)((_Bool)(v127 != 0ul) ? 1u : (_Bool)(v130 != 0ul))) goto b11;
b13:
    STORE(64, AT(m, 174), v106);
    LOAD(64, v135, AT(m, 182));
    v12 = (uint64_t)(v135 + v108);
    STORE(64, AT(m, 182), v12);
    v9_next = v12;
    v14_next = 0u;
    goto b17;
b11:
    cross_gap_22(v88, v106);
    LOAD(64, v10, AT(m, 182));
    v9_next = v10;
    v14_next = 2u;
b17:
    v9 = v9_next;
    v14 = v14_next;
    LOAD(64, v138, AT(m, 46));
    v139 = (uint64_t)(v9 - v138);
    v16 = (uint64_t)((int64_t)v139 > (int64_t)0ull ? v139 : 0ull);
    v15_next = v16;
    v21_next = v14;
    goto b23;
b20:
    v27 = v0 + 26u;
    LOAD(64, v141, AT(m, 80));
    LOAD(32, v143, AT(m, 22));
    v15_next = v18;
    v21_next = 0u;
    if ((_Bool)(v18 > (uint64_t)((_Bool)(v143 == 0ul) ? v141 : (uint64_t)(v143)))) goto b148;
    goto b23;
b148:
    if ((_Bool)((_Bool)(v113 != 0ul) ? 1u : (_Bool)(v116 != 0ul))) goto b24;
b19:
    STORE(64, AT(m, 174), v106);
    v15_next = v18;
    v21_next = 0u;
    goto b23;
b24:
    cross_gap_22(v88, v106);
    v22_next = v18;
    v25_next = v27;
    v28_next = 2u;
    goto b32;
b23:
    v15 = v15_next;
    v21 = v21_next;
    LOAD(8, v154, AT(m, 26));
    v22_next = v15;
    v25_next = (uint16_t)(v0 + 26u);
    v28_next = (uint8_t)((_Bool)((_Bool)(v21 != 0u) ? 1u : (_Bool)((v154) & 1)) ? v21 : 1u);
b32:
    v22 = v22_next;
    v25 = v25_next;
    v28 = v28_next;
    LOAD(16, v157, AT(m, 128));
    LOAD(32, v158, AT(m, 130));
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
    LOAD(64, v174, AT(m, 182));
    STORE(64, AT(m, 46), v174);
    LOAD(8, v177, AT(m, 27));
    v178 = (v177) & 1;
    v40_next = 0u;
    if (v178) goto b42;
    goto b179;
b42:
    LOAD(64, v181, AT(m, 80));
    LOAD(32, v183, AT(m, 22));
    v40_next = (uint8_t)((_Bool)(v22 > (uint64_t)((_Bool)(v183 == 0ul) ? v181 : (uint64_t)(v183))));
b179:
    v40 = v40_next;
    STORE(8, AT(m, 28), v40);
    STORE(64, AT(m, 29), v22);
    LOAD(8, v190, v25);
    STORE(8, v25, 1u);
    if ((_Bool)(((unsigned)(_Bool)(v22 != 0ull) & (_Bool)((v190) & 1)) & 1)) goto b194;
    goto b49;
b194:
    v195 = v0 + 37u;
    LOAD(64, v197, AT(m, 38));
    v198 = (uint64_t)(v22 > v197 ? v22 : v197);
    STORE(64, AT(m, 38), v198);
    LOAD(8, v199, AT(m, 37));
    STORE(8, AT(m, 37), (uint8_t)((unsigned)v199 | v40));
    LOAD(8, v202, AT(m, 54));
    v203 = (uint8_t)((unsigned)v202 + 1u);
    STORE(8, AT(m, 54), v203);
    LOAD(8, v206, AT(m, 55));
    v207 = (uint8_t)((unsigned)v206 + (uint8_t)(v37));
    STORE(8, AT(m, 55), v207);
    if ((_Bool)(v203 == 16u)) goto b209;
    goto b49;
b209:
    v210 = v0 + 56u;
    MOVE(v66, v210, (size_t)24u);
    LOAD(64, v211, v66);
    LOAD(64, v213, AT(v66, 8));
    STORE(64, v66, v198);
    STORE(64, AT(v66, 8), v211);
    STORE(64, AT(v66, 16), v213);
    MOVE(v210, v66, (size_t)24u);
    LOAD(32, v216, AT(m, 6));
    LOAD(32, v218, AT(m, 10));
    v219 = (uint32_t)(v218 > v216 ? v218 : v216);
    longest_step_58(v4, v66, (uint64_t)((uint64_t)(v219) << 3ull));
    LOAD(64, v222, v4);
    STORE(64, AT(m, 80), v222);
    STORE(8, AT(m, 27), (uint8_t)((_Bool)(((unsigned)(_Bool)(v207 > 11u) | v178) & 1)));
    STORE(8, AT(m, 54), 0u);
    STORE(8, AT(m, 55), 0u);
    memset(POINTER(v195), 0u, (size_t)9u);
b49:
    LOAD(32, v228, AT(m, 134));
    LOAD(32, v45, AT(m, 138));
    v44_next = 0ul;
    if ((_Bool)((_Bool)(v228 == 0ul) ? (_Bool)(v45 == 0ul) : 0u)) goto b233;
    LOAD(64, v236, AT(m, 89));
    if ((_Bool)(v236 < v22)) goto b48;
    LOAD(8, v239, AT(m, 88));
    v44_next = v45;
    if ((_Bool)((_Bool)(((unsigned)(_Bool)((v239) & 1) ^ 1u) & 1) ? (_Bool)((v40) & 1) : 0u)) goto b48;
    goto b233;
b48:
    show_step_23(v88);
    LOAD(32, v47, AT(m, 138));
    v44_next = v47;
b233:
    v44 = v44_next;
    LOAD(16, v246, AT(m, 2));
    STORE(16, AT(m, 2), (uint16_t)((unsigned)v246 + 1u));
    if ((_Bool)(v37 ? (_Bool)(v44 == 0ul) : 0u)) goto b59;
    visit_43(v68, v31, v2, v28);
    goto b59;
b57:
    LOAD(32, v249, AT(v67, 1));
    STORE(16, AT(m, 2), 0u);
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
    uint16_t v0, v4_next, v14, v16, v4;
    uint32_t v1, v2, v8_next, v22, v24, v25, v8;
    uint64_t v31;
    v0 = (uint16_t)(uintptr_t)m;
    v1 = (uint32_t)min_pulse;
    v2 = (uint32_t)max_step;
    v4_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b11;
    LOAD(16, v14, AT(m, 0));
    v4_next = 0xfff8u;
    if ((_Bool)(v14 == 0x4457u)) goto b5;
    goto b11;
b5:
    LOAD(16, v16, AT(m, 2));
    v4_next = 0xfff7u;
    if ((_Bool)(v16 == 0u)) goto b18;
b11:
    v4 = v4_next;
    v8_next = (uint32_t)((uint32_t)(v4) | 0xffff0000ul);
    goto b20;
b18:
    LOAD(32, v22, AT(m, 6));
    LOAD(32, v24, AT(m, 10));
    v25 = (uint32_t)(v24 < v22 ? v24 : v22);
    if ((_Bool)(((unsigned)(_Bool)(v2 == 1ul) | (_Bool)(v1 > v25)) & 1)) goto b12;
    LOAD(64, v31, AT(m, 142));
    if ((_Bool)(v31 < (uint64_t)(v2))) goto b12;
    STORE(32, AT(m, 18), v1);
    STORE(32, AT(m, 22), v2);
    STORE(16, AT(m, 2), 0u);
    v8_next = 0ul;
    goto b20;
b12:
    STORE(16, AT(m, 2), 0u);
    v8_next = 0xfffffff9ul;
b20:
    v8 = v8_next;
    return (dwell_status)v8;
}

dwell_status dwell_meter_set_on_burst(dwell_meter *m, void (*on_burst)(void *user, const dwell_burst *burst), void *user) {
    uint16_t v0, v1, v2, v4_next, v13, v15, v4;
    uint32_t v8_next, v8;
    v0 = (uint16_t)(uintptr_t)m;
    v1 = (uint16_t)(uintptr_t)on_burst;
    v2 = (uint16_t)(uintptr_t)user;
    v4_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b10;
    LOAD(16, v13, AT(m, 0));
    v4_next = 0xfff8u;
    if ((_Bool)(v13 == 0x4457u)) goto b5;
    goto b10;
b5:
    LOAD(16, v15, AT(m, 2));
    v4_next = 0xfff7u;
    if ((_Bool)(v15 == 0u)) goto b11;
b10:
    v4 = v4_next;
    v8_next = (uint32_t)((uint32_t)(v4) | 0xffff0000ul);
    goto b18;
b11:
    STORE(16, AT(m, 202), v1);
    STORE(16, AT(m, 204), v2);
    v8_next = 0ul;
b18:
    v8 = v8_next;
    return (dwell_status)v8;
}

dwell_status dwell_meter_set_strict(dwell_meter *m, uint32_t strict) {
    uint16_t v0, v3_next, v13, v15, v3;
    uint32_t v1, v7_next, v7;
    v0 = (uint16_t)(uintptr_t)m;
    v1 = (uint32_t)strict;
    v3_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b10;
    LOAD(16, v13, AT(m, 0));
    v3_next = 0xfff8u;
    if ((_Bool)(v13 == 0x4457u)) goto b4;
    goto b10;
b4:
    LOAD(16, v15, AT(m, 2));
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
    STORE(8, AT(m, 5), (uint8_t)((_Bool)(v1 == 1ul)));
    v7_next = 0ul;
b18:
    v7 = v7_next;
    return (dwell_status)v7;
}

dwell_status dwell_meter_stats(const dwell_meter *m, uint32_t key, dwell_key_stats *out) {
    _Bool v49;
    uint16_t v0, v2, v4_next, v3, v27, v4, v31, v37, v43, v44;
    uint32_t v1, v7_next, v11_next, v17_next, v39, v7, v11, v63, v71, v73, v75, v77, v79, v17;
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
    LOAD(16, v27, AT(m, 0));
    v4_next = 0xfff8u;
    if ((_Bool)(v27 == 0x4457u)) goto b23;
b21:
    v4 = v4_next;
    v17_next = (uint32_t)((uint32_t)(v4) | 0xffff0000ul);
    goto b25;
b23:
    LOAD(16, v31, AT(m, 2));
    v17_next = 0xfffffffaul;
    if ((_Bool)(v31 < 0x7fffu)) goto b33;
    goto b25;
b33:
    STORE(16, AT(m, 2), (uint16_t)((unsigned)v31 + 1u));
    if ((_Bool)(v1 > 0xfffful)) goto b22;
    v37 = (uint16_t)(v1);
    LOAD(32, v39, AT(m, 130));
    if ((_Bool)(v37 < (uint16_t)(v39))) goto b10;
b22:
    STORE(16, AT(m, 2), v31);
    v17_next = 0xfffffffaul;
    goto b25;
b10:
    LOAD(16, v43, AT(m, 128));
    v44 = v43 + v37 * 123u;
    LOAD(64, v46, AT(m, 182));
    LOAD(8, v48, AT(v44, 41));
    v49 = v48 > 1u;
    v7_next = 0ul;
    v11_next = 0ul;
    if (v49) goto b9;
    goto b16;
b9:
    hold_until_63(v3, (uint16_t)(v44 + 22u), 0ul, v46);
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
    STORE(16, AT(m, 2), v31);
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
    uint16_t v0, v3_next, v7_next, v28, v29, v31, v32, v33, v3, v40, v73, v7;
    uint32_t v15_next, v50, v59, v62, v76, v78, v15;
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
    LOAD(16, v31, AT(m, 0));
    v3_next = 0xfff8u;
    if ((_Bool)(v31 == 0x4457u)) goto b4;
    goto b18;
b4:
    v32 = v0 + 2u;
    LOAD(16, v33, AT(m, 2));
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
    STORE(16, AT(m, 2), 0xffffu);
    v40 = v0 + 4u;
    place_77(v28, (uint16_t)(v0 + 142u), v1);
    LOAD(8, v42, v28);
    if ((_Bool)((v42) & 1)) goto b16;
    LOAD(64, v46, AT(v28, 1));
    LOAD(64, v48, AT(v28, 9));
    LOAD(32, v50, AT(m, 22));
    if ((_Bool)(v50 == 0ul)) goto b52;
    v55 = (uint64_t)((int64_t)v48 < 0 ? 0u - v48 : v48);
    if ((_Bool)(v55 > (uint64_t)(v50))) goto b57;
    goto b52;
b57:
    LOAD(32, v59, AT(m, 134));
    LOAD(32, v62, AT(m, 138));
    v64 = (_Bool)(v59 != 0ul) ? 1u : (_Bool)(v62 != 0ul);
    if ((_Bool)(((unsigned)(_Bool)((int64_t)v48 > (int64_t)0xffffffffffffffffull) | v64) & 1)) goto b67;
    goto b26;
b52:
    if ((_Bool)((int64_t)v48 > (int64_t)0xffffffffffffffffull)) goto b10;
    goto b26;
b67:
    if (v64) goto b9;
b10:
    STORE(64, AT(m, 174), v46);
    LOAD(64, v71, AT(m, 182));
    v13 = (uint64_t)(v71 + v48);
    STORE(64, AT(m, 182), v13);
    v7_next = 0u;
    v11_next = v13;
    v14_next = 0u;
    goto b27;
b9:
    cross_gap_22(v40, v46);
    LOAD(64, v12, AT(m, 182));
    LOAD(16, v73, AT(m, 2));
    v7_next = (uint16_t)((unsigned)v73 + 1u);
    v11_next = v12;
    v14_next = 2u;
    goto b27;
b26:
    STORE(16, AT(m, 2), 0u);
    v15_next = 0ul;
    goto b37;
b27:
    v7 = v7_next;
    v11 = v11_next;
    v14 = v14_next;
    STORE(64, AT(m, 46), v11);
    LOAD(32, v76, AT(m, 138));
    STORE(16, AT(m, 2), v7);
    v15_next = 0ul;
    if ((_Bool)(v76 == 0ul)) goto b37;
    visit_43(v29, 1u, 0u, v14);
    v15_next = 0ul;
    goto b37;
b16:
    LOAD(32, v78, AT(v28, 1));
    STORE(16, AT(m, 2), 0u);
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
    v19 = look_15(v30, v5, v69, v31);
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
    v96 = skip_17((uint64_t)((uint64_t)((uint64_t)((uint64_t)(v83) << 32ull) | (uint64_t)((uint64_t)(v75) << 16ull)) | (uint64_t)(v78)), v87, v88);
    v7_next = (uint16_t)((unsigned)v67 - v96);
    goto b8;
b10:
    v97 = climb_20(v76, v75);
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
    v2_next = (uintptr_t)&data_12;
    if ((_Bool)(v6 < 10ul)) goto b5;
    goto b7;
b5:
    LOAD(16, v4, (uint16_t)((uintptr_t)&data_13 + (uint16_t)(v6) * 2u));
    v2_next = v4;
b7:
    v2 = v2_next;
    return (const char *)(uintptr_t)v2;
}

dwell_status dwell_tracker_clear(dwell_tracker *t) {
    uint16_t v0, v2_next, v10, v2;
    uint32_t v5_next, v5;
    v0 = (uint16_t)(uintptr_t)t;
    v2_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b7;
    LOAD(16, v10, AT(t, 0));
    v2_next = 0xfff8u;
    if ((_Bool)(v10 == 0x4457u)) goto b8;
b7:
    v2 = v2_next;
    v5_next = (uint32_t)((uint32_t)(v2) | 0xffff0000ul);
    goto b12;
b8:
    memset(POINTER((uint16_t)(v0 + 51u)), 0u, (size_t)28ull);
    v5_next = 0ul;
b12:
    v5 = v5_next;
    return (dwell_status)v5;
}

dwell_status dwell_tracker_feed_events(dwell_tracker *t, const dwell_event *events, size_t len, size_t *taken) {
    _Bool v24;
    uint16_t v0, v1, v2, v3, v5_next, v8_next, v12_next, v29, v5, v31, v33, v8, v39, v9, v12;
    uint32_t v14_next, v16_next, v40, v42, v15, v14, v17, v16;
    v0 = (uint16_t)(uintptr_t)t;
    v1 = (uint16_t)(uintptr_t)events;
    v2 = (uint16_t)len;
    v3 = (uint16_t)(uintptr_t)taken;
    v24 = v1 == 0u;
    v16_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v24 & (_Bool)(v2 != 0u)) & 1)) goto b27;
    v5_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b21;
    LOAD(16, v29, AT(t, 0));
    v5_next = 0xfff8u;
    if ((_Bool)(v29 == 0x4457u)) goto b22;
b21:
    v5 = v5_next;
    v16_next = (uint32_t)((uint32_t)(v5) | 0xffff0000ul);
    goto b27;
b22:
    v31 = v0 + 2u;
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
    v15 = record_entry_57(v31, v40, (uint64_t)(v42));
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
    v17 = report_taken_54(v14, v12, v2, v3);
    v16_next = v17;
b27:
    v16 = v16_next;
    return (dwell_status)v16;
}

dwell_status dwell_tracker_feed_keys(dwell_tracker *t, const uint32_t *times, const char *keys, size_t len, size_t *taken) {
    _Bool v19, v20, v23;
    uint16_t v0, v1, v2, v3, v4, v6_next, v5, v26, v6, v29, v31, v36, v42;
    uint32_t v9_next, v40, v11, v9;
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
    LOAD(16, v26, AT(t, 0));
    v6_next = 0xfff8u;
    if ((_Bool)(v26 == 0x4457u)) goto b17;
b14:
    v6 = v6_next;
    v9_next = (uint32_t)((uint32_t)(v6) | 0xffff0000ul);
    goto b22;
b17:
    v29 = v0 + 2u;
    v9_next = 0xfffffffdul;
    if ((_Bool)(v3 > 0x1fffu)) goto b22;
    v31 = v19 ? 1u : v1;
    v9_next = 0xfffffffdul;
    if ((_Bool)((uint16_t)((unsigned)v3 << 2u) > (uint16_t)((unsigned)(uint16_t)(v31) ^ 0xffffu))) goto b22;
    v36 = v23 ? 1u : v2;
    v9_next = 0xfffffffdul;
    if ((_Bool)(v3 > (uint16_t)((unsigned)(uint16_t)(v36) ^ 0xffffu))) goto b22;
    feed_keys_62(v5, v29, v31, v3, v36, v3);
    LOAD(32, v40, v5);
    LOAD(16, v42, AT(v5, 4));
    v11 = report_taken_54(v40, v42, v3, v4);
    v9_next = v11;
b22:
    v9 = v9_next;
    return (dwell_status)v9;
}

dwell_status dwell_tracker_feed_u64(dwell_tracker *t, const uint64_t *times, const uint32_t *keys, size_t len, size_t *taken) {
    _Bool v19, v20, v23;
    uint16_t v0, v1, v2, v3, v4, v6_next, v5, v26, v6, v29, v31, v36, v43;
    uint32_t v9_next, v41, v11, v9;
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
    LOAD(16, v26, AT(t, 0));
    v6_next = 0xfff8u;
    if ((_Bool)(v26 == 0x4457u)) goto b17;
b14:
    v6 = v6_next;
    v9_next = (uint32_t)((uint32_t)(v6) | 0xffff0000ul);
    goto b22;
b17:
    v29 = v0 + 2u;
    v9_next = 0xfffffffdul;
    if ((_Bool)(v3 > 4095u)) goto b22;
    v31 = v19 ? 1u : v1;
    v9_next = 0xfffffffdul;
    if ((_Bool)((uint16_t)((unsigned)v3 << 3u) > (uint16_t)((unsigned)(uint16_t)(v31) ^ 0xffffu))) goto b22;
    v36 = v23 ? 1u : v2;
    v9_next = 0xfffffffdul;
    if ((_Bool)((uint16_t)((unsigned)v3 << 2u) > (uint16_t)((unsigned)(uint16_t)(v36) ^ 0xffffu))) goto b22;
    feed_u64_21(v5, v29, v31, v3, v36, v3);
    LOAD(32, v41, v5);
    LOAD(16, v43, AT(v5, 4));
    v11 = report_taken_54(v41, v43, v3, v4);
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
    clock_53(v16, v1);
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
    STORE(16, AT(t, 0), 0x4457u);
    STORE(8, AT(t, 2), v4);
    STORE(32, AT(t, 3), v10);
    STORE(32, AT(t, 7), v34);
    LOAD(64, v53, v14);
    STORE(64, AT(t, 11), v53);
    STORE(64, AT(t, 19), v38);
    LOAD(64, v56, v15);
    STORE(64, AT(t, 27), v56);
    STORE(64, AT(t, 35), (uint64_t)(v38 ^ v2));
    memset(POINTER((uint16_t)(v0 + 43u)), 0u, (size_t)36u);
    v7_next = 0ul;
b20:
    v7 = v7_next;
    return (dwell_status)v7;
}

dwell_status dwell_tracker_longest(const dwell_tracker *t, dwell_longest *out) {
    uint16_t v0, v1, v3_next, v15, v3;
    uint32_t v6_next, v21, v6;
    uint64_t v18, v23, v26;
    uint8_t v27;
    v0 = (uint16_t)(uintptr_t)t;
    v1 = (uint16_t)(uintptr_t)out;
    v6_next = 0xfffffffeul;
    if ((_Bool)(v1 == 0u)) goto b13;
    v3_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b10;
    LOAD(16, v15, AT(t, 0));
    v3_next = 0xfff8u;
    if ((_Bool)(v15 == 0x4457u)) goto b11;
b10:
    v3 = v3_next;
    v6_next = (uint32_t)((uint32_t)(v3) | 0xffff0000ul);
    goto b13;
b11:
    LOAD(64, v18, AT(t, 51));
    v6_next = 0xfffffffful;
    if ((_Bool)(v18 == 0ull)) goto b13;
    LOAD(32, v21, AT(t, 67));
    LOAD(64, v23, AT(t, 59));
    LOAD(64, v26, AT(t, 71));
    LOAD(8, v27, AT(t, 2));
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
    uint16_t v0, v3, v5_next, v16, v5;
    uint32_t v1, v8_next, v44, v53, v8;
    uint64_t v2, v21, v24, v25, v27, v29, v30, v33, v35, v39, v40, v46, v48;
    uint8_t v41;
    v0 = (uint16_t)(uintptr_t)t;
    v1 = (uint32_t)key;
    v2 = (uint64_t)now;
    v3 = (uint16_t)(uintptr_t)duration;
    v5_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b12;
    LOAD(16, v16, AT(t, 0));
    v5_next = 0xfff8u;
    if ((_Bool)(v16 == 0x4457u)) goto b14;
b12:
    v5 = v5_next;
    v8_next = (uint32_t)((uint32_t)(v5) | 0xffff0000ul);
    goto b18;
b14:
    LOAD(64, v21, AT(t, 3));
    v8_next = 0xfffffffbul;
    if ((_Bool)(v2 > v21)) goto b18;
    LOAD(64, v24, AT(t, 19));
    v25 = (uint64_t)(v24 ^ v2);
    LOAD(64, v27, AT(t, 35));
    LOAD(64, v29, AT(t, 27));
    v30 = (uint64_t)(v25 - v27);
    v33 = (uint64_t)((uint64_t)((_Bool)((int64_t)v30 < (int64_t)0ull) ? v29 : 0ull) + v30);
    LOAD(64, v35, AT(t, 11));
    v8_next = 0xfffffffcul;
    if ((_Bool)(v33 > v35)) goto b18;
    LOAD(64, v39, AT(t, 43));
    v40 = (uint64_t)(v39 + v33);
    STORE(64, AT(t, 35), v25);
    STORE(64, AT(t, 43), 0ull);
    LOAD(8, v41, AT(t, 2));
    v44 = (uint32_t)(v1 ^ (uint32_t)(-(_Bool)((v41) & 1)));
    LOAD(64, v46, AT(t, 51));
    LOAD(64, v48, AT(t, 59));
    if ((_Bool)(v40 > v48)) goto b51;
    LOAD(32, v53, AT(t, 67));
    if ((_Bool)(((unsigned)(_Bool)(v40 == v48) & (_Bool)(v44 > v53)) & 1)) goto b51;
    goto b9;
b51:
    STORE(64, AT(t, 59), v40);
    STORE(32, AT(t, 67), v44);
    STORE(64, AT(t, 71), v46);
b9:
    STORE(64, AT(t, 51), (uint64_t)(v46 + 1ull));
    v8_next = 0ul;
    if ((_Bool)(v3 == 0u)) goto b18;
    STORE(64, AT(duration, 0), v40);
    v8_next = 0ul;
b18:
    v8 = v8_next;
    return (dwell_status)v8;
}

dwell_status dwell_tracker_restart(dwell_tracker *t, uint64_t now) {
    uint16_t v0, v3_next, v12, v3;
    uint32_t v6_next, v6;
    uint64_t v1, v16, v19;
    v0 = (uint16_t)(uintptr_t)t;
    v1 = (uint64_t)now;
    v3_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b9;
    LOAD(16, v12, AT(t, 0));
    v3_next = 0xfff8u;
    if ((_Bool)(v12 == 0x4457u)) goto b10;
b9:
    v3 = v3_next;
    v6_next = (uint32_t)((uint32_t)(v3) | 0xffff0000ul);
    goto b14;
b10:
    LOAD(64, v16, AT(t, 3));
    v6_next = 0xfffffffbul;
    if ((_Bool)(v1 > v16)) goto b14;
    LOAD(64, v19, AT(t, 19));
    STORE(64, AT(t, 35), (uint64_t)(v19 ^ v1));
    STORE(64, AT(t, 43), 0ull);
    v6_next = 0ul;
b14:
    v6 = v6_next;
    return (dwell_status)v6;
}

dwell_status dwell_tracker_tick(dwell_tracker *t, uint64_t now) {
    uint16_t v0, v3_next, v18, v3;
    uint32_t v11_next, v11;
    uint64_t v1, v6_next, v22, v25, v26, v28, v9, v31, v6, v33, v36;
    v0 = (uint16_t)(uintptr_t)t;
    v1 = (uint64_t)now;
    v3_next = 0xfffeu;
    if ((_Bool)(v0 == 0u)) goto b14;
    LOAD(16, v18, AT(t, 0));
    v3_next = 0xfff8u;
    if ((_Bool)(v18 == 0x4457u)) goto b12;
b14:
    v3 = v3_next;
    v11_next = (uint32_t)((uint32_t)(v3) | 0xffff0000ul);
    goto b20;
b12:
    LOAD(64, v22, AT(t, 3));
    v11_next = 0xfffffffbul;
    if ((_Bool)(v1 > v22)) goto b20;
    LOAD(64, v25, AT(t, 19));
    v26 = (uint64_t)(v25 ^ v1);
    LOAD(64, v28, AT(t, 35));
    v9 = (uint64_t)(v26 - v28);
    v6_next = v9;
    if ((_Bool)((int64_t)v9 < (int64_t)0ull)) goto b8;
    goto b16;
b8:
    LOAD(64, v31, AT(t, 27));
    v6_next = (uint64_t)(v31 + v9);
b16:
    v6 = v6_next;
    LOAD(64, v33, AT(t, 11));
    v11_next = 0ul;
    if ((_Bool)(v6 > v33)) goto b20;
    LOAD(64, v36, AT(t, 43));
    STORE(64, AT(t, 43), (uint64_t)(v36 + v6));
    STORE(64, AT(t, 35), v26);
    v11_next = 0ul;
b20:
    v11 = v11_next;
    return (dwell_status)v11;
}

uint32_t dwell_version(void) {
    return (uint32_t)768ul;
}

// <dwell_core::tracker::Tracker>::record_entry
PRIVATE uint32_t record_entry_57(uint16_t v0, uint32_t v1, uint64_t v2) {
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

// <dwell_core::pace::Pace<u64>>::longest_step
PRIVATE void longest_step_58(uint16_t v0, uint16_t v1, uint64_t v2) {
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

// <dwell_core::switch::contact::Contact>::due_in
PRIVATE uint32_t due_in_59(uint16_t v0, uint16_t v1) {
    uint16_t v26;
    uint32_t v3_next, v32, v34, v35, v10, v3;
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
    v3_next = (uint32_t)(v1);
    goto b16;
b22:
    if ((_Bool)((uint8_t)((unsigned)v12 & 16u) == 0u)) goto b5;
    goto b11;
b9:
    LOAD(16, v26, AT(v0, 2));
    v3_next = (uint32_t)((uint16_t)((unsigned)v1 - v26));
    goto b16;
b5:
    v3_next = (uint32_t)((int8_t)(uint8_t)((unsigned)(uint8_t)((unsigned)(uint8_t)((unsigned)v12 >> 1u) & 1u) ^ 255u));
    goto b16;
b11:
    LOAD(32, v32, AT(v0, 16));
    LOAD(32, v34, AT(v0, 8));
    v35 = (uint32_t)(v32 - v34);
    v10 = (uint32_t)(v35 < 0xfffffffeul ? v35 : 0xfffffffeul);
    v3_next = v10;
b16:
    v3 = v3_next;
    return v3;
}

// <dwell_core::switch::timeline::Timeline>::next_due
PRIVATE void next_due_60(uint16_t v0, uint16_t v1, uint32_t v2) {
    uint16_t v24, v36;
    uint32_t v4_next, v13, v14, v15, v16, v17, v7, v19, v4, v27, v28, v29, v34, v5;
    uint8_t v21;
    v4_next = 0xfffffffful;
    if ((_Bool)(v2 == 0xfffffffful)) goto b10;
    LOAD(32, v13, AT(v1, 45));
    v14 = longest_step_61((uint16_t)(v1 + 8u), v13);
    v15 = (uint32_t)(v14 > 2ul ? v14 : 2ul);
    v16 = (uint32_t)(v15 < 0x4000000ul ? v15 : 0x4000000ul);
    v17 = (uint32_t)(v16 >> 1ul);
    v7 = (uint32_t)(v17 < v2 ? v17 : v2);
    LOAD(32, v19, AT(v1, 37));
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
    LOAD(32, v34, AT(v1, 41));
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
PRIVATE uint32_t longest_step_61(uint16_t v0, uint32_t v1) {
    uint32_t v3_next, v15, v4, v20, v23, v24, v8, v3;
    uint8_t v11;
    LOAD(8, v11, AT(v0, 2));
    if ((_Bool)((v11) & 1)) goto b5;
    LOAD(32, v15, AT(v0, 13));
    if ((_Bool)(v15 == 0ul)) goto b7;
    goto b9;
b5:
    LOAD(32, v4, AT(v0, 9));
    v3_next = v4;
    goto b18;
b7:
    v20 = (uint32_t)(v1 < 0x7fffffful ? v1 : 0x7fffffful);
    v3_next = (uint32_t)((_Bool)(v1 == 0ul) ? 32ul : (uint32_t)(v20 << 5ul));
    goto b18;
b9:
    LOAD(32, v23, AT(v0, 9));
    v24 = (uint32_t)(v1 << 1ul);
    v8 = (uint32_t)(v24 > v23 ? v24 : v23);
    v3_next = v8;
b18:
    v3 = v3_next;
    return v3;
}

// <dwell_core::tracker::Tracker>::feed_keys
PRIVATE void feed_keys_62(uint16_t v0, uint16_t v1, uint16_t v2, uint16_t v3, uint16_t v4, uint16_t v5) {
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
    v14 = record_entry_57(v1, (uint32_t)(v23), (uint64_t)(v25));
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

// <dwell_core::meter::hold::Stopwatch>::hold_until
PRIVATE void hold_until_63(uint16_t v0, uint16_t v1, uint32_t v2, uint64_t v3) {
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
PRIVATE void repeat_64(uint16_t v0, uint8_t v1, uint8_t v2) {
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
PRIVATE _Bool is_due_65(uint16_t v0, uint64_t v1, _Bool v2, uint16_t v3) {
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

// <dwell_core::switch::contact::Contact>::scan
PRIVATE void scan_66(uint16_t v0, _Bool v1, uint16_t v2) {
    _Bool v14_next, v15_next, v41, v45, v57, v14, v15;
    uint16_t v27_next, v34_next, v35, v28, v93, v32, v30, v27, v37, v34;
    uint32_t v25_next, v52, v26, v25, v84, v85, v89;
    uint8_t v4_next, v9_next, v18_next, v22_next, v5, v4, v44, v48, v7, v54, v55, v9, v23, v18, v22, v75;
    LOAD(8, v5, v0);
    v41 = ((unsigned)v1 ^ (_Bool)((uint8_t)((unsigned)v5 & 1u) != 0u)) & 1;
    v4_next = v5;
    if (v1) goto b6;
b42:
    v4 = v4_next;
    LOAD(8, v44, AT(v2, 1));
    v45 = v44 == 0u;
    if (v45) goto b20;
    goto b46;
b20:
    v18_next = (uint8_t)((unsigned)v4 & 4u);
    goto b24;
b6:
    LOAD(8, v48, AT(v0, 1));
    v4_next = v5;
    if ((_Bool)((uint8_t)((unsigned)v48 & 8u) == 0u)) goto b42;
    LOAD(32, v52, AT(v2, 33));
    add_time_67(v0, v52);
    LOAD(8, v7, v0);
    v4_next = v7;
    goto b42;
b46:
    LOAD(8, v54, AT(v0, 1));
    v55 = (uint8_t)((unsigned)v54 | 17u);
    STORE(8, AT(v0, 1), v55);
    v57 = (uint8_t)((unsigned)v4 & 2u) == 0u;
    if (v57) goto b13;
    if ((_Bool)(((unsigned)v41 | (_Bool)((uint8_t)((unsigned)v4 & 1u) == 0u)) & 1)) goto b13;
    goto b16;
b13:
    v9_next = (uint8_t)((unsigned)v55 & 247u);
    v14_next = 0u;
    goto b17;
b16:
    v15_next = 1u;
    if ((_Bool)(v44 == 2u)) goto b11;
    goto b21;
b17:
    v9 = v9_next;
    v14 = v14_next;
    STORE(8, AT(v0, 1), v9);
    v15_next = v14;
    goto b21;
b11:
    v9_next = (uint8_t)((unsigned)v54 | 25u);
    v14_next = 1u;
    goto b17;
b21:
    v15 = v15_next;
    v23 = (uint8_t)((unsigned)v4 & 4u);
    v18_next = 0u;
    v22_next = v23;
    v25_next = 0ul;
    if ((_Bool)(((unsigned)(_Bool)(v23 == 0u) & (_Bool)(((unsigned)v57 | (_Bool)(((unsigned)(_Bool)(v44 == 1u) & v15) & 1)) & 1)) & 1)) goto b24;
    goto b68;
b24:
    v18 = v18_next;
    LOAD(32, v26, AT(v2, 29));
    v22_next = v18;
    v25_next = v26;
b68:
    v22 = v22_next;
    v25 = v25_next;
    if ((_Bool)(v22 == 0u)) goto b71;
    goto b72;
b71:
    add_time_67(v0, v25);
    goto b73;
b72:
    LOAD(8, v75, AT(v2, 8));
    if ((_Bool)(((unsigned)(_Bool)(((unsigned)v41 ^ 1u) & 1) | (_Bool)((v75) & 1)) & 1)) goto b79;
    goto b80;
b73:
    if (v41) goto b81;
    goto b82;
b80:
    LOAD(32, v84, AT(v0, 4));
    v85 = (uint32_t)((uint32_t)(0u + v84 + v25) < v84 ? 0xfffffffful : (uint32_t)(0u + v84 + v25));
    STORE(32, AT(v0, 4), v85);
    goto b73;
b79:
    if (v45) goto b86;
    LOAD(16, v35, AT(v2, 11));
    v34_next = v35;
    goto b88;
b86:
    v89 = (uint32_t)(v25 < 0xfffful ? v25 : 0xfffful);
    v28 = (uint16_t)(v89);
    LOAD(16, v93, AT(v0, 2));
    if ((_Bool)((uint8_t)((unsigned)v4 & 8u) == 0u)) goto b33;
    goto b94;
b33:
    v32 = (uint16_t)((uint16_t)(0u + v93 + v28) < v93 ? 0xffffu : (uint16_t)(0u + v93 + v28));
    STORE(16, AT(v0, 2), v32);
    v27_next = v32;
    goto b38;
b94:
    if ((_Bool)((uint16_t)((unsigned)v93 >> 2u) < v28)) goto b29;
    goto b31;
b29:
    STORE(16, AT(v0, 2), v28);
    STORE(8, v0, (uint8_t)((unsigned)v4 & 247u));
    v27_next = v28;
    goto b38;
b31:
    v30 = (uint16_t)((unsigned)v93 - (uint16_t)((unsigned)v28 << 2u));
    STORE(16, AT(v0, 2), v30);
    v27_next = v30;
b38:
    v27 = v27_next;
    LOAD(16, v37, AT(v2, 11));
    v34_next = v37;
    if ((_Bool)(v27 < v37)) goto b80;
b88:
    v34 = v34_next;
    end_burst_68(v0, v25, v75, v34);
    goto b73;
b82:
    return;
b81:
    change_69(v0, v2);
    goto b82;
}

// <dwell_core::switch::contact::Contact>::add_time
PRIVATE void add_time_67(uint16_t v0, uint32_t v1) {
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
PRIVATE void end_burst_68(uint16_t v0, uint32_t v1, uint8_t v2, uint16_t v3) {
    _Bool v25;
    uint32_t v5_next, v13_next, v7, v5, v15, v13;
    uint8_t v10_next, v17_next, v18, v12, v10, v29, v19, v17;
    LOAD(8, v18, AT(v0, 1));
    v12 = (uint8_t)((unsigned)v18 >> 4u);
    LOAD(32, v7, AT(v0, 4));
    v25 = v7 > (uint32_t)((uint32_t)(v3) << 4ul);
    if ((_Bool)((v2) & 1)) goto b8;
    v5_next = v7;
    v10_next = v12;
    if ((_Bool)(((unsigned)(_Bool)((uint32_t)(v7 >> 1ul) > v1) & v25) & 1)) goto b6;
    goto b14;
b8:
    v5_next = v7;
    v10_next = v12;
    if (v25) goto b6;
    goto b14;
b6:
    STORE(32, AT(v0, 4), 0ul);
    v5_next = 0ul;
    v10_next = (uint8_t)((unsigned)v12 | 1u);
b14:
    v5 = v5_next;
    v10 = v10_next;
    LOAD(8, v29, v0);
    STORE(8, v0, (uint8_t)((unsigned)v29 & 243u));
    v13_next = v5;
    v17_next = v18;
    if ((_Bool)(((unsigned)(_Bool)((uint8_t)((unsigned)v29 & 1u) != 0u) ^ (_Bool)((uint8_t)((unsigned)v29 & 2u) != 0u)) & 1)) goto b16;
    goto b36;
b16:
    go_down_or_up_70(v0);
    LOAD(8, v19, AT(v0, 1));
    LOAD(32, v15, AT(v0, 4));
    v13_next = v15;
    v17_next = v19;
b36:
    v13 = v13_next;
    v17 = v17_next;
    STORE(8, AT(v0, 1), (uint8_t)((unsigned)v17 | v10));
    add_time_67(v0, v13);
    add_time_67(v0, v1);
    return;
}

// <dwell_core::switch::contact::Contact>::change
PRIVATE void change_69(uint16_t v0, uint16_t v1) {
    uint16_t v26;
    uint8_t v3_next, v8_next, v9, v4, v16, v3, v8, v22, v31;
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
    LOAD(16, v26, AT(v1, 11));
    if ((_Bool)(v26 == 0u)) goto b28;
    goto b29;
b28:
    LOAD(8, v31, AT(v1, 8));
    end_burst_68(v0, 0ul, v31, 0u);
b29:
    return;
}

// <dwell_core::switch::contact::Contact>::go_down_or_up
PRIVATE void go_down_or_up_70(uint16_t v0) {
    uint32_t v12;
    uint8_t v2, v15;
    LOAD(8, v2, v0);
    if ((_Bool)((uint8_t)((unsigned)v2 & 2u) == 0u)) goto b6;
    goto b7;
b6:
    STORE(32, AT(v0, 8), 0ul);
    if ((_Bool)((uint8_t)((unsigned)v2 & 64u) == 0u)) goto b10;
    goto b11;
b7:
    LOAD(32, v12, AT(v0, 8));
    STORE(32, AT(v0, 12), v12);
    LOAD(8, v15, AT(v0, 1));
    STORE(8, AT(v0, 1), (uint8_t)((unsigned)v15 & 247u));
    goto b17;
b10:
    if ((_Bool)((uint8_t)((unsigned)v2 & 16u) == 0u)) goto b20;
    goto b17;
b11:
    STORE(8, AT(v0, 1), 3u);
    goto b17;
b20:
    STORE(8, AT(v0, 1), 0u);
b17:
    STORE(8, v0, (uint8_t)((unsigned)(uint8_t)((unsigned)v2 & 175u) ^ 66u));
    return;
}

// <dwell_core::switch::timeline::Timeline>::judge_step
PRIVATE void judge_step_71(uint16_t v0, _Bool v1) {
    _Bool v7_next, v27_next, v7, v27;
    uint16_t v20_next, v47, v49, v20, v131;
    uint32_t v3_next, v11_next, v16_next, v23_next, v26_next, v28_next, v31_next, v36_next, v5, v56, v57, v66, v3, v78, v11, v81;
    uint32_t v16, v86, v87, v90, v25, v23, v26, v95, v33, v28, v121, v124, v31, v36, v172;
    uint8_t v12_next, v17_next, v42_next, v50, v70, v13, v14, v12, v17, v106, v45, v43, v42, v166;
    v47 = v0 + 8u;
    LOAD(16, v49, AT(v0, 11));
    LOAD(8, v50, v0);
    if ((_Bool)(v50 == 0u)) goto b52;
    STORE(16, AT(v0, 6), 0u);
    LOAD(32, v5, AT(v0, 29));
    v56 = (uint32_t)(0ul - v5);
    v57 = (uint32_t)(v49);
    if ((_Bool)(v56 > v57)) goto b59;
    goto b4;
b52:
    STORE(8, v0, 1u);
    STORE(32, AT(v0, 29), 0ul);
    STORE(8, AT(v0, 2), 5u);
    STORE(16, AT(v0, 4), v49);
    goto b63;
b4:
    STORE(16, AT(v0, 6), (uint16_t)(v56));
    LOAD(32, v66, AT(v0, 25));
    STORE(32, AT(v0, 25), (uint32_t)(v66 - v5));
    STORE(32, AT(v0, 29), 0ul);
    v3_next = 0ul;
    goto b9;
b59:
    if ((_Bool)((int32_t)v5 < (int32_t)0ul)) goto b8;
    v3_next = v5;
    if ((_Bool)(v5 > 0x4000000ul)) goto b10;
    goto b9;
b8:
    LOAD(8, v70, AT(v0, 8));
    v7_next = 1u;
    v11_next = v5;
    if ((_Bool)(((unsigned)v1 & (_Bool)((v70) & 1)) & 1)) goto b18;
    goto b44;
b9:
    v3 = v3_next;
    LOAD(8, v13, AT(v0, 8));
    v7_next = 0u;
    v11_next = v3;
    v12_next = v13;
    v16_next = v3;
    if ((_Bool)(((unsigned)v1 & (_Bool)((v13) & 1)) & 1)) goto b18;
    goto b19;
b10:
    LOAD(8, v14, AT(v0, 8));
    v7_next = 0u;
    v11_next = v5;
    if ((_Bool)(((unsigned)v1 & (_Bool)((v14) & 1)) & 1)) goto b18;
    LOAD(32, v78, AT(v0, 25));
    v12_next = v14;
    v16_next = v5;
    if ((_Bool)(v78 < v5)) goto b38;
    goto b19;
b18:
    v7 = v7_next;
    v11 = v11_next;
    LOAD(32, v81, AT(v0, 21));
    STORE(32, AT(v0, 33), 0ul);
    STORE(8, AT(v0, 1), 0u);
    v17_next = 1u;
    v20_next = (uint16_t)(v0 + 33u);
    v23_next = (uint32_t)((_Bool)(v81 == 0ul) ? v11 : v81);
    v26_next = v11;
    v27_next = v7;
    goto b84;
b19:
    v12 = v12_next;
    v16 = v16_next;
    LOAD(32, v86, AT(v0, 45));
    v87 = longest_step_61(v47, v86);
    LOAD(32, v90, AT(v0, 21));
    v25 = (_Bool)(v90 == 0ul) ? v16 : v90;
    STORE(32, AT(v0, 33), 0ul);
    STORE(8, AT(v0, 1), 0u);
    v17_next = v12;
    v20_next = (uint16_t)(v0 + 33u);
    v23_next = v25;
    v26_next = v16;
    v27_next = 0u;
    if ((_Bool)(v16 > v87)) goto b93;
b84:
    v17 = v17_next;
    v20 = v20_next;
    v23 = v23_next;
    v26 = v26_next;
    v27 = v27_next;
    LOAD(32, v95, AT(v0, 41));
    LOAD(32, v33, AT(v0, 37));
    if ((_Bool)(v26 < v95)) goto b98;
    STORE(32, v20, v33);
    STORE(32, AT(v0, 37), 0ul);
    STORE(32, AT(v0, 41), v23);
    v31_next = 0ul;
    goto b99;
b93:
    STORE(8, AT(v0, 1), 3u);
    if ((_Bool)(v16 > 0x4000000ul)) goto b37;
    goto b101;
b98:
    if ((_Bool)(v33 == 0ul)) goto b32;
    STORE(32, AT(v0, 41), (uint32_t)(v95 - v26));
    STORE(32, AT(v0, 37), v33);
    v31_next = v33;
    goto b99;
b101:
    LOAD(8, v106, AT(v0, 10));
    if ((_Bool)((_Bool)(v50 == 2u) ? 1u : (_Bool)((v106) & 1))) goto b37;
    goto b109;
b37:
    STORE(32, AT(v0, 37), 0ul);
    v36_next = v16;
    goto b46;
b38:
    STORE(32, AT(v0, 33), 0ul);
    STORE(8, AT(v0, 1), 3u);
    STORE(32, AT(v0, 37), 0ul);
    v36_next = v5;
    goto b46;
b109:
    if ((_Bool)((uint32_t)((uint32_t)(v16 + 7ul) >> 3ul) > v25)) goto b37;
    v28_next = v16;
    if ((_Bool)(v16 > (uint32_t)(v25 >> 1ul))) goto b119;
    STORE(8, AT(v0, 1), 1u);
    v28_next = 0ul;
b119:
    v28 = v28_next;
    LOAD(32, v121, AT(v0, 41));
    LOAD(32, v124, AT(v0, 37));
    if ((_Bool)((_Bool)(v16 < v121) ? (_Bool)(v124 > v25) : 0u)) goto b40;
    STORE(32, AT(v0, 33), v124);
    STORE(32, AT(v0, 37), v28);
    STORE(32, AT(v0, 41), v25);
    v36_next = v16;
    if ((_Bool)(v28 == 0ul)) goto b46;
    goto b39;
b32:
    STORE(32, v20, 0ul);
    STORE(32, AT(v0, 41), v23);
    v31_next = 0ul;
    goto b99;
b40:
    STORE(32, AT(v0, 41), (uint32_t)(v121 - v16));
    STORE(32, AT(v0, 37), (uint32_t)(v124 + v28));
    v36_next = v16;
    goto b46;
b39:
    STORE(8, AT(v0, 1), 2u);
    v36_next = v16;
    goto b46;
b99:
    v31 = v31_next;
    LOAD(16, v131, AT(v0, 4));
    if ((_Bool)(v26 < (uint32_t)(v131))) goto b134;
    goto b135;
b134:
    STORE(16, AT(v0, 4), (uint16_t)((unsigned)v131 - (uint16_t)(v26)));
    if (v27) goto b138;
    goto b139;
b135:
    STORE(8, AT(v0, 2), (uint8_t)((_Bool)(v26 > v57) ? (uint8_t)((_Bool)(v131 == 0u) ? 0u : (uint8_t)((unsigned)v17 ^ 1u)) : 0u));
    STORE(16, AT(v0, 4), 0u);
    if (v27) goto b138;
    goto b139;
b46:
    v36 = v36_next;
    STORE(8, AT(v0, 2), 1u);
    STORE(16, AT(v0, 4), v49);
    STORE(8, v0, 1u);
    LOAD(8, v45, AT(v0, 3));
    v42_next = v45;
    if ((_Bool)(v45 == 0u)) goto b150;
    goto b151;
b150:
    STORE(32, AT(v0, 45), v36);
    STORE(8, AT(v0, 3), 2u);
    goto b63;
b138:
    STORE(8, v0, 2u);
    goto b63;
b44:
    STORE(32, AT(v0, 33), 0ul);
    STORE(8, AT(v0, 1), 3u);
    STORE(32, AT(v0, 37), 0ul);
    STORE(8, AT(v0, 2), 1u);
    STORE(16, AT(v0, 4), v49);
    STORE(8, v0, 2u);
    LOAD(8, v43, AT(v0, 3));
    v42_next = v43;
    if ((_Bool)(v43 == 0u)) goto b63;
    goto b151;
b139:
    STORE(8, v0, 1u);
    if ((_Bool)(v26 == 0ul)) goto b63;
    goto b161;
b151:
    v42 = v42_next;
    STORE(8, AT(v0, 3), (uint8_t)((unsigned)v42 + 255u));
    goto b63;
b161:
    LOAD(8, v166, AT(v0, 2));
    STORE(32, AT(v0, 45), v26);
    STORE(8, AT(v0, 3), 2u);
    if ((_Bool)((_Bool)(v26 <= v57) ? (_Bool)(v166 == 0u) : 0u)) goto b171;
    goto b63;
b171:
    LOAD(32, v172, v20);
    if ((_Bool)((uint32_t)(v172 | v31) == 0ul)) goto b175;
    goto b63;
b175:
    STORE(8, v0, 3u);
b63:
    return;
}

// <dwell_core::gestures::repeats::Repeats>::pass
PRIVATE uint16_t pass_72(uint16_t v0, uint32_t v1) {
    _Bool v32;
    uint16_t v3_next, v8_next, v14_next, v17_next, v26_next, v3, v8, v14, v17, v18, v26, v4;
    uint32_t v6_next, v10_next, v15_next, v21_next, v13_next, v25_next, v16, v31, v11, v6, v10, v15, v37, v39, v41, v23;
    uint32_t v21, v22, v13, v25, v7;
    LOAD(32, v16, v0);
    v8_next = 0u;
    if ((_Bool)(v16 < v1)) goto b12;
    goto b28;
b12:
    LOAD(32, v31, AT(v0, 8));
    v32 = v31 != 0ul;
    LOAD(32, v11, AT(v0, 4));
    v10_next = v11;
    v14_next = 0u;
    v15_next = v16;
    goto b33;
b9:
    v3 = v3_next;
    v6 = v6_next;
    STORE(32, v0, v6);
    v8_next = v3;
b28:
    v8 = v8_next;
    return v8;
b33:
    v10 = v10_next;
    v14 = v14_next;
    v15 = v15_next;
    if ((_Bool)(((unsigned)v32 & (_Bool)(v10 > v31)) & 1)) goto b24;
    v37 = (uint32_t)((uint32_t)(v1 - v15) >> 1ul);
    v17_next = 1u;
    v21_next = v10;
    v13_next = v10;
    v25_next = v10;
    v26_next = 1u;
    if ((_Bool)(v10 > v37)) goto b5;
    goto b19;
b24:
    v39 = (uint32_t)(v10 + 0xfffffffful);
    v41 = (uint32_t)(v39 - (uint32_t)(v39 >> 3ul));
    v23 = (uint32_t)(v41 > v31 ? v41 : v31);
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
    if ((_Bool)(v22 > v37)) goto b5;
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
    if ((_Bool)(v7 < v1)) goto b33;
    goto b9;
}

// <dwell_core::switch::contact::Contact>::news_age
PRIVATE uint32_t news_age_73(uint16_t v0) {
    uint32_t v6, v9, v13, v14, v15;
    uint8_t v2;
    LOAD(8, v2, v0);
    LOAD(32, v6, AT(v0, 12));
    LOAD(32, v9, AT(v0, 8));
    LOAD(32, v13, AT(v0, 16));
    v14 = (_Bool)((uint8_t)((unsigned)v2 & 32u) == 0u) ? (uint32_t)((_Bool)((uint8_t)((unsigned)v2 & 2u) == 0u) ? v6 : 0ul) : v13;
    v15 = (uint32_t)(v9 > v14 ? 0u + v9 - v14 : 0);
    return v15;
}

// <dwell_core::switch::contact::Contact>::set_alarm
PRIVATE void set_alarm_74(uint16_t v0, uint32_t v1) {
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
    add_time_67(v0, 0ul);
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

// <dwell_core::switch::contact::Contact>::take_edge
PRIVATE void take_edge_75(uint16_t v0) {
    uint8_t v2, v3;
    LOAD(8, v2, v0);
    v3 = (uint8_t)((unsigned)v2 ^ 128u);
    STORE(8, v0, (uint8_t)((_Bool)(((unsigned)(_Bool)((int8_t)v2 > (int8_t)255u) ^ (_Bool)((uint8_t)((unsigned)v2 & 2u) != 0u)) & 1) ? v3 : (uint8_t)((unsigned)v3 & 191u)));
    return;
}

// <dwell_core::meter::scans::Scans>::new
PRIVATE void new_76(uint16_t v0, uint32_t v1, uint32_t v2) {
    uint16_t v4;
    uint32_t v6;
    union { uint8_t bytes[24]; uint8_t aligned; } v4_memory;
    v4 = (uintptr_t)&v4_memory;
    memset(POINTER(v4), 0u, (size_t)24u);
    memset(POINTER((uint16_t)(v0 + 30u)), 0u, (size_t)24u);
    v6 = (uint32_t)(v2 > v1 ? v2 : v1);
    longest_step_58((uint16_t)(v0 + 54u), v4, (uint64_t)((uint64_t)(v6) << 3ull));
    memset(POINTER(v0), 0u, (size_t)30ull);
    return;
}

// <dwell_core::meter::timeline::Timeline>::place
PRIVATE void place_77(uint16_t v0, uint16_t v1, uint64_t v2) {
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

// <dwell_core::gestures::table::Table>::set
PRIVATE uint32_t set_78(uint16_t v0, uint16_t v1, uint16_t v2, uint8_t v3, uint8_t v4) {
    _Bool v42, v44, v70, v72, v75, v79, v109, v116, v124;
    uint16_t v12_next, v22, v23, v26, v28, v30, v46, v12, v13, v58, v61;
    uint32_t v6_next, v14_next, v15_next, v19_next, v41, v48, v6, v50, v52, v67, v68, v74, v130, v14, v15, v8;
    uint32_t v19;
    uint8_t v10_next, v10, v11, v51, v53, v59, v64, v65, v69, v84, v88, v91, v95, v102, v105, v122;
    union { uint8_t bytes[10]; uint8_t aligned; } v22_memory;
    union { uint8_t bytes[13]; uint8_t aligned; } v23_memory;
    v22 = (uintptr_t)&v22_memory;
    v23 = (uintptr_t)&v23_memory;
    v19_next = 1ul;
    if ((_Bool)(v2 > 255u)) goto b25;
    LOAD(16, v26, v0);
    LOAD(16, v28, AT(v0, 2));
    STORE(16, v0, v1);
    STORE(16, AT(v0, 2), v2);
    v30 = v1 + (uint16_t)((unsigned)v2 * 20u);
    v19_next = 7ul;
    if ((_Bool)(v2 == 0u)) goto b25;
    LOAD(32, v41, AT(v0, 4));
    v42 = v41 == 0ul;
    v44 = v41 != 0ul;
    v46 = (uint16_t)(v3);
    LOAD(32, v48, AT(v0, 16));
    v6_next = 7ul;
    v10_next = 0u;
    v12_next = v1;
b49:
    v6 = v6_next;
    v10 = v10_next;
    v12 = v12_next;
    v13 = v12 + 20u;
    v11 = (uint8_t)((unsigned)v10 + 1u);
    LOAD(32, v50, v12);
    v51 = (uint8_t)(v50);
    v52 = (uint32_t)(v50 >> 16ul);
    v53 = (uint8_t)(v52);
    LOAD(16, v58, AT(v12, 6));
    v59 = (uint8_t)(v58);
    LOAD(16, v61, AT(v12, 4));
    v64 = (uint8_t)((_Bool)((uint16_t)((unsigned)v61 & 255u) == 0u));
    v65 = (uint8_t)(v59 > v64 ? 0u + v59 - v64 : 0);
    LOAD(32, v67, AT(v12, 8));
    v68 = held_79(v48, v61, v67);
    v69 = (uint8_t)(v61);
    v70 = v69 == 5u;
    STORE(32, v22, v68);
    STORE(8, AT(v22, 6), v51);
    STORE(8, AT(v22, 7), (uint8_t)((_Bool)(v53 == 0u) ? v51 : (uint8_t)((unsigned)v53 + 255u)));
    STORE(16, AT(v22, 4), 0u);
    STORE(8, AT(v22, 8), v65);
    STORE(8, AT(v22, 9), (uint8_t)(v70 ? 4u : 0u));
    read_80(v23, v0, v22, v4);
    v72 = v67 != 0ul;
    LOAD(32, v74, AT(v12, 12));
    v75 = v74 != 0ul;
    if ((_Bool)(v69 == 0u)) goto b77;
    v79 = v69 != 1u;
    if (v69 == 3u) goto b81;
    if (v69 == 4u) goto b82;
    if (v69 == 1u) goto b83;
    goto b80;
b77:
    LOAD(8, v84, v23);
    if ((_Bool)(((unsigned)v72 | (_Bool)(v11 != v84)) & 1)) goto b17;
    goto b87;
b81:
    LOAD(8, v88, AT(v23, 3));
    if ((_Bool)(v11 == v88)) goto b90;
    goto b17;
b82:
    LOAD(8, v91, AT(v23, 4));
    if ((_Bool)(((unsigned)v75 | (_Bool)(v11 != v91)) & 1)) goto b17;
    goto b94;
b80:
    if (v70) goto b83;
    goto b17;
b83:
    LOAD(8, v95, AT(v23, 1));
    if ((_Bool)(((unsigned)(_Bool)(v68 != 0ul) & (_Bool)(v11 == v95)) & 1)) goto b99;
    goto b17;
b99:
    if (v75) goto b100;
    goto b101;
b100:
    LOAD(8, v102, AT(v23, 7));
    if ((_Bool)((v102) & 1)) goto b17;
    goto b104;
b94:
    LOAD(8, v105, AT(v23, 3));
    if ((_Bool)(v72 ? (_Bool)(v105 != 0u) : 0u)) goto b17;
    goto b101;
b108:
    if (v72) goto b17;
b101:
    v109 = is_well_formed_81(v12);
    if (v109) goto b110;
    goto b17;
b90:
    if (v75) goto b111;
    goto b108;
b111:
    if ((_Bool)(v68 == 0ul)) goto b17;
    goto b104;
b110:
    if ((_Bool)((_Bool)(v59 > v64) ? (_Bool)(v79 ? 1u : v42) : 0u)) goto b17;
    goto b18;
b104:
    v116 = is_well_formed_81(v12);
    if (v116) goto b117;
    goto b17;
b117:
    if ((_Bool)((_Bool)(v59 > v64) ? (_Bool)(v79 ? 1u : v42) : 0u)) goto b17;
b121:
    LOAD(8, v122, AT(v23, 2));
    if ((_Bool)(v11 == v122)) goto b18;
    goto b17;
b87:
    v124 = is_well_formed_81(v12);
    if ((_Bool)(v124 ? (_Bool)((_Bool)(v59 <= v64) ? 1u : v44) : 0u)) goto b128;
    goto b17;
b128:
    if (v75) goto b121;
    goto b18;
b17:
    v15_next = 4ul;
    goto b20;
b18:
    LOAD(32, v130, AT(v12, 16));
    v15_next = 4ul;
    if ((_Bool)(v130 > v74)) goto b20;
    goto b9;
b16:
    v14 = v14_next;
    v15_next = v14;
    v19_next = 7ul;
    if ((_Bool)(v14 == 7ul)) goto b25;
b20:
    v15 = v15_next;
    STORE(16, v0, v26);
    STORE(16, AT(v0, 2), v28);
    v19_next = v15;
    goto b25;
b9:
    v8 = (_Bool)((_Bool)(v46 > (uint16_t)(v50)) ? (_Bool)(v46 >= (uint16_t)(v52)) : 0u) ? v6 : 5ul;
    v6_next = v8;
    v10_next = v11;
    v12_next = v13;
    v14_next = v8;
    if ((_Bool)(v13 == v30)) goto b16;
    goto b49;
b25:
    v19 = v19_next;
    return v19;
}

// <dwell_core::gestures::table::Table>::held
PRIVATE uint32_t held_79(uint32_t v0, uint16_t v1, uint32_t v2) {
    return (uint32_t)((_Bool)(v2 == 0ul) ? (uint32_t)((_Bool)((uint16_t)((unsigned)v1 & 255u) == 4u) ? 0ul : v0) : v2);
}

// <dwell_core::gestures::table::Table>::read
PRIVATE void read_80(uint16_t v0, uint16_t v1, uint16_t v2, uint8_t v3) {
    _Bool v42, v47, v64, v65, v81, v168, v172;
    uint16_t v13_next, v24_next, v27_next, v30_next, v35, v31, v33, v14, v55, v60, v13, v15, v108, v115, v138, v25;
    uint16_t v29, v148, v26, v24, v27, v173, v30, v184, v189;
    uint32_t v16_next, v69, v70, v74, v79, v80, v91, v93, v127, v17, v19, v16, v163, v191, v192, v195;
    uint8_t v5_next, v9_next, v21_next, v37, v44, v46, v63, v67, v82, v84, v87, v5, v9, v11, v94, v96;
    uint8_t v99, v109, v116, v119, v120, v122, v139, v22, v141, v143, v149, v23, v151, v153, v21, v174;
    uint8_t v175, v178, v183, v198, v203;
    union { uint8_t bytes[13]; uint8_t aligned; } v35_memory;
    (void)&v81;
    (void)&v172;
    v35 = (uintptr_t)&v35_memory;
    LOAD(8, v37, AT(v2, 9));
    v42 = (_Bool)((uint8_t)((unsigned)v37 & 4u) != 0u) ? (_Bool)(((unsigned)(_Bool)((v3) & 1) ^ 1u) & 1) : 0u;
    LOAD(8, v44, AT(v2, 6));
    LOAD(8, v46, AT(v2, 7));
    v47 = v44 == v46;
    v31 = v35 + 1u;
    v33 = v35 + 4u;
    memset(POINTER(v35), 0u, (size_t)9ull);
    STORE(32, AT(v35, 9), 0xfffffffful);
    LOAD(16, v14, v1);
    LOAD(16, v55, AT(v1, 2));
    if ((_Bool)(((unsigned)v42 | (_Bool)(v55 != 0u)) & 1)) goto b58;
    goto b8;
b58:
    v60 = v14 + (uint16_t)((unsigned)v55 * 20u);
    if ((_Bool)(v55 == 0u)) goto b62;
    v63 = (uint8_t)((unsigned)v46 ^ v44);
    v64 = ((unsigned)v42 ^ 1u) & 1;
    v65 = ((unsigned)v47 | v64) & 1;
    LOAD(8, v67, AT(v2, 8));
    LOAD(32, v69, AT(v1, 16));
    LOAD(32, v70, v2);
    v9_next = 0u;
    v13_next = v14;
    goto b71;
b8:
    STORE(8, v35, 1u);
    LOAD(32, v74, AT(v1, 4));
    STORE(8, AT(v35, 8), (uint8_t)((_Bool)(((unsigned)v47 & (_Bool)(v74 != 0ul)) & 1)));
    LOAD(32, v79, AT(v1, 16));
    LOAD(32, v80, v2);
    v81 = reaches_82(v35, v79, v80);
    LOAD(8, v82, v35);
    LOAD(8, v84, AT(v35, 5));
    v87 = (_Bool)(v82 == 0u) ? 0u : (uint8_t)((_Bool)((v84) & 1) ? v82 : 0u);
    STORE(8, AT(v35, 1), v87);
    v5_next = 0u;
    if ((_Bool)(v87 == 0u)) goto b89;
    LOAD(32, v91, AT(v1, 8));
    v5_next = (uint8_t)((_Bool)(v91 == 0ul) ? 0u : v87);
b89:
    v5 = v5_next;
    STORE(8, AT(v35, 2), v5);
    goto b62;
b71:
    v9 = v9_next;
    v13 = v13_next;
    v15 = v13 + 20u;
    v11 = (uint8_t)((unsigned)v9 + 1u);
    LOAD(32, v93, v13);
    v94 = (uint8_t)(v93);
    v96 = (uint8_t)((uint32_t)(v93 >> 16ul));
    v99 = (_Bool)(v96 == 0u) ? v94 : (uint8_t)((unsigned)v96 + 255u);
    if ((_Bool)(((unsigned)(_Bool)(((unsigned)(_Bool)(v44 == v94) | (_Bool)(v99 == v44)) & 1) & (_Bool)((uint8_t)((unsigned)v99 ^ v94) == v63)) & 1)) goto b106;
    goto b12;
b62:
    MOVE(v0, v35, (size_t)13u);
    return;
b106:
    LOAD(16, v108, AT(v13, 4));
    v109 = (uint8_t)(v108);
    if (v109 == 3u) goto b111;
    if (v109 == 4u) goto b112;
    goto b110;
b111:
    if (v65) goto b113;
    goto b12;
b113:
    LOAD(16, v115, AT(v13, 6));
    v116 = (uint8_t)(v115);
    v119 = (uint8_t)((_Bool)((uint16_t)((unsigned)v108 & 255u) == 0u));
    v120 = (uint8_t)(v116 > v119 ? 0u + v116 - v119 : 0);
    LOAD(8, v122, AT(v35, 8));
    STORE(8, AT(v35, 8), (uint8_t)((_Bool)(((unsigned)(_Bool)(v120 > v67) | (_Bool)((v122) & 1)) & 1)));
    STORE(8, AT(v35, 3), v11);
    LOAD(32, v127, AT(v13, 12));
    if ((_Bool)(((unsigned)v42 | (_Bool)(v127 == 0ul)) & 1)) goto b12;
    goto b130;
b110:
    if ((_Bool)(((unsigned)v42 ^ (_Bool)(v109 == 5u)) & 1)) goto b12;
    goto b133;
b112:
    LOAD(32, v17, AT(v13, 8));
    if ((_Bool)(((unsigned)(_Bool)(((unsigned)v47 & (_Bool)(v17 == 0ul)) & 1) | v64) & 1)) goto b18;
    goto b12;
b18:
    LOAD(16, v138, AT(v13, 6));
    v139 = (uint8_t)(v138);
    v25 = (uint16_t)((unsigned)v108 & 255u);
    v22 = (uint8_t)((_Bool)(v25 == 0u));
    v141 = (uint8_t)(v139 > v22 ? 0u + v139 - v22 : 0);
    LOAD(8, v143, AT(v35, 8));
    STORE(8, AT(v35, 8), (uint8_t)((_Bool)(((unsigned)(_Bool)(v141 > v67) | (_Bool)((v143) & 1)) & 1)));
    v16_next = v17;
    v21_next = v22;
    v24_next = v25;
    v27_next = (uint16_t)(v13 + 6u);
    goto b147;
b133:
    v29 = v13 + 6u;
    LOAD(16, v148, AT(v13, 6));
    v149 = (uint8_t)(v148);
    v26 = (uint16_t)((unsigned)v108 & 255u);
    v23 = (uint8_t)((_Bool)(v26 == 0u));
    v151 = (uint8_t)(v149 > v23 ? 0u + v149 - v23 : 0);
    LOAD(8, v153, AT(v35, 8));
    STORE(8, AT(v35, 8), (uint8_t)((_Bool)(((unsigned)(_Bool)(v151 > v67) | (_Bool)((v153) & 1)) & 1)));
    if ((_Bool)(v109 == 0u)) goto b158;
    LOAD(32, v19, AT(v13, 8));
    v16_next = v19;
    v21_next = v23;
    v24_next = v26;
    v27_next = v29;
    goto b147;
b158:
    if ((_Bool)(v151 == v67)) goto b161;
    goto b162;
b147:
    v16 = v16_next;
    v21 = v21_next;
    v24 = v24_next;
    v27 = v27_next;
    v163 = held_79(v69, v108, v16);
    if ((_Bool)(((unsigned)(_Bool)(v24 == 5u) | (_Bool)(v163 == 0ul)) & 1)) goto b34;
    goto b167;
b34:
    v168 = reaches_82(v35, v163, v70);
    v30_next = v33;
    if ((_Bool)(v24 == 4u)) goto b170;
    goto b171;
b167:
    v172 = reaches_82(v35, v69, v70);
    goto b34;
b171:
    LOAD(16, v173, v27);
    v174 = (uint8_t)(v173);
    v175 = (uint8_t)(v174 > v21 ? 0u + v174 - v21 : 0);
    if ((_Bool)(v175 == v67)) goto b32;
    goto b12;
b32:
    STORE(8, AT(v35, 6), 1u);
    LOAD(8, v178, AT(v35, 7));
    STORE(8, AT(v35, 7), (uint8_t)((_Bool)(((unsigned)(_Bool)(((unsigned)v168 ^ 1u) & 1) | (_Bool)((v178) & 1)) & 1)));
    v30_next = v31;
b170:
    v30 = v30_next;
    if (v168) goto b182;
    goto b12;
b182:
    LOAD(8, v183, v30);
    v184 = action_83(v14, v55, v183);
    if ((_Bool)(v184 == 0u)) goto b186;
    LOAD(16, v189, AT(v184, 4));
    LOAD(32, v191, AT(v184, 8));
    v192 = held_79(v69, v189, v191);
    if ((_Bool)(v192 < v163)) goto b186;
    goto b12;
b186:
    STORE(8, v30, v11);
    LOAD(32, v195, AT(v13, 12));
    if ((_Bool)(v195 == 0ul)) goto b12;
    LOAD(8, v198, AT(v35, 2));
    STORE(8, AT(v35, 2), (uint8_t)((_Bool)(v198 == 0u) ? v11 : v198));
    goto b12;
b130:
    STORE(8, AT(v35, 2), v11);
b12:
    v9_next = v11;
    v13_next = v15;
    if ((_Bool)(v15 == v60)) goto b62;
    goto b71;
b162:
    LOAD(8, v203, v35);
    if ((_Bool)((_Bool)(v149 <= v23) ? (_Bool)(v203 == 0u) : 0u)) goto b161;
    goto b12;
b161:
    STORE(8, v35, v11);
    goto b12;
}

// <dwell_core::gestures::types::Action>::is_well_formed
PRIVATE _Bool is_well_formed_81(uint16_t v0) {
    _Bool v2_next, v2;
    uint16_t v6, v8;
    uint32_t v12;
    LOAD(16, v6, AT(v0, 4));
    LOAD(16, v8, AT(v0, 6));
    v2_next = 0u;
    if ((_Bool)((uint16_t)((unsigned)v8 | v6) < 256u)) goto b4;
    goto b11;
b4:
    LOAD(32, v12, v0);
    v2_next = (_Bool)((uint32_t)(v12 >> 16ul) != (uint32_t)((uint32_t)(v12 & 0xfffful) + 1ul));
b11:
    v2 = v2_next;
    return v2;
}

// <dwell_core::gestures::table::Rows>::reaches
PRIVATE _Bool reaches_82(uint16_t v0, uint32_t v1, uint32_t v2) {
    _Bool v4;
    uint32_t v15, v16;
    uint8_t v9;
    v4 = v1 <= v2;
    if (v4) goto b5;
    goto b6;
b5:
    LOAD(8, v9, AT(v0, 5));
    STORE(8, AT(v0, 5), (uint8_t)((_Bool)(((unsigned)(_Bool)(v1 != 0ul) | (_Bool)((v9) & 1)) & 1)));
    goto b13;
b6:
    LOAD(32, v15, AT(v0, 9));
    v16 = (uint32_t)(v1 < v15 ? v1 : v15);
    STORE(32, AT(v0, 9), v16);
b13:
    return v4;
}

// <dwell_core::gestures::table::Table>::action
PRIVATE uint16_t action_83(uint16_t v0, uint16_t v1, uint8_t v2) {
    uint16_t v4_next, v11, v4;
    v4_next = 0u;
    if ((_Bool)(v2 == 0u)) goto b8;
    v11 = (uint16_t)((uint8_t)((unsigned)v2 + 255u));
    v4_next = (uint16_t)((_Bool)(v1 > v11) ? (uint16_t)(v0 + v11 * 20u) : 0u);
b8:
    v4 = v4_next;
    return v4;
}

#elif UINTPTR_MAX == 0xFFFFFFFF
static const union { uint8_t bytes[32]; uint32_t aligned; } data_0 = {{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0}};
static const union { uint8_t bytes[20]; uint32_t aligned; } data_1 = {{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0}};
static const union { uint8_t bytes[3]; uint8_t aligned; } data_2 = {"ok"};
static const union { uint8_t bytes[18]; uint8_t aligned; } data_3 = {"nothing to report"};
static const union { uint8_t bytes[27]; uint8_t aligned; } data_4 = {"NULL or misaligned pointer"};
static const union { uint8_t bytes[13]; uint8_t aligned; } data_5 = {"wrong length"};
static const union { uint8_t bytes[20]; uint8_t aligned; } data_6 = {"time went backwards"};
static const union { uint8_t bytes[30]; uint8_t aligned; } data_7 = {"reading or state out of range"};
static const union { uint8_t bytes[21]; uint8_t aligned; } data_8 = {"no slot for this key"};
static const union { uint8_t bytes[15]; uint8_t aligned; } data_9 = {"invalid config"};
static const union { uint8_t bytes[16]; uint8_t aligned; } data_10 = {"not initialized"};
static const union { uint8_t bytes[30]; uint8_t aligned; } data_11 = {"called from inside a callback"};
static const union { uint8_t bytes[15]; uint8_t aligned; } data_12 = {"unknown status"};
static const union { uint8_t bytes[32]; uint32_t aligned; } data_14 = {{255, 255, 255, 255, 253, 255, 255, 255, 252, 255, 255, 255, 251, 255, 255, 255, 249, 255, 255, 255, 250, 255, 255, 255, 247, 255, 255, 255, 0, 0, 0, 0}};
static const void *const data_13[] = {&data_11, &data_10, &data_9, &data_8, &data_7, &data_6, &data_5, &data_4, &data_3, &data_2};
struct fields_16_16 { uint16_t f0; uint16_t f1; };
struct fields_32_32 { uint32_t f0; uint32_t f1; };
PRIVATE uint32_t edge_15(uint32_t v0, uint32_t v1, uint32_t v2, uint64_t v3);
PRIVATE uint32_t look_16(uint32_t v0, uint32_t v1, uint32_t v2, uint32_t v3);
PRIVATE uint32_t look_17(uint32_t v0, uint32_t v1, uint32_t v2, uint32_t v3, uint32_t v4);
PRIVATE uint32_t skip_18(uint32_t v0, uint32_t v1, uint32_t v2);
PRIVATE uint32_t skip_19(uint32_t v0, uint32_t v1, uint32_t v2, uint32_t v3);
PRIVATE uint32_t climb_20(uint32_t v0, uint32_t v1);
PRIVATE uint32_t climb_21(uint32_t v0, uint32_t v1);
PRIVATE void cross_gap_22(uint32_t v0, uint64_t v1);
PRIVATE void show_step_23(uint32_t v0);
PRIVATE uint32_t waiting_24(uint32_t v0, uint32_t v1, uint16_t v2, uint8_t v3);
PRIVATE _Bool end_pauses_25(uint32_t v0, uint16_t v1);
PRIVATE _Bool give_press_26(uint32_t v0, uint16_t v1);
PRIVATE uint32_t key_27(uint32_t v0, uint32_t v1, uint32_t v2, uint16_t v3);
PRIVATE uint8_t give_28(uint32_t v0, uint16_t v1, uint8_t v2);
PRIVATE void hold_29(uint32_t v0, uint32_t v1, uint32_t v2, uint16_t v3);
PRIVATE _Bool look_30(uint32_t v0, uint16_t v1, _Bool v2);
PRIVATE void rows_31(uint32_t v0, uint32_t v1, uint32_t v2, uint16_t v3);
PRIVATE void follow_32(uint32_t v0, _Bool v1);
PRIVATE struct fields_16_16 oldest_33(uint32_t v0, uint32_t v1, uint32_t v2, uint16_t v3, uint16_t v4);
PRIVATE _Bool end_taps_34(uint32_t v0, uint16_t v1);
PRIVATE _Bool give_taps_35(uint32_t v0, uint16_t v1);
PRIVATE struct fields_32_32 next_36(uint32_t v0, uint32_t v1, uint32_t v2, uint32_t v3, uint32_t v4);
PRIVATE void note_37(uint32_t v0, uint32_t v1);
PRIVATE uint32_t pop_38(uint32_t v0);
PRIVATE uint32_t push_39(uint32_t v0);
PRIVATE uint32_t entry_40(uint32_t v0, uint16_t v1);
PRIVATE void visit_41(uint32_t v0, uint32_t v1, uint32_t v2, uint8_t v3);
PRIVATE void change_42(uint32_t v0, uint32_t v1, uint8_t v2, _Bool v3);
PRIVATE void end_burst_43(uint32_t v0, uint32_t v1);
PRIVATE struct fields_32_32 next_due_before_44(uint32_t v0, uint32_t v1);
PRIVATE void tell_45(uint32_t v0);
PRIVATE _Bool scan_rows_46(uint32_t v0, uint32_t v1, uint32_t v2);
PRIVATE uint32_t head_start_47(uint32_t v0, uint32_t v1, uint32_t v2, uint16_t v3, uint16_t v4);
PRIVATE _Bool is_left_over_48(uint32_t v0, uint32_t v1, uint16_t v2);
PRIVATE _Bool end_chord_49(uint32_t v0);
PRIVATE void clock_50(uint32_t v0, uint32_t v1);
PRIVATE uint32_t record_entry_51(uint32_t v0, uint32_t v1, uint64_t v2);
PRIVATE uint64_t ticks_52(uint32_t v0);
PRIVATE uint32_t due_in_53(uint32_t v0, uint16_t v1);
PRIVATE struct fields_32_32 next_due_54(uint32_t v0, uint32_t v1);
PRIVATE struct fields_32_32 feed_events_55(uint32_t v0, uint32_t v1, uint32_t v2);
PRIVATE struct fields_32_32 feed_keys_56(uint32_t v0, uint32_t v1, uint32_t v2, uint32_t v3, uint32_t v4);
PRIVATE void hold_until_57(uint32_t v0, uint32_t v1, uint32_t v2, uint64_t v3);
PRIVATE void scan_58(uint32_t v0, _Bool v1, uint32_t v2);
PRIVATE void add_time_59(uint32_t v0, uint32_t v1);
PRIVATE void end_burst_60(uint32_t v0, uint32_t v1, uint8_t v2, uint16_t v3);
PRIVATE void change_61(uint32_t v0, uint32_t v1);
PRIVATE void go_down_or_up_62(uint32_t v0);
PRIVATE void judge_step_63(uint32_t v0, _Bool v1);
PRIVATE uint16_t pass_64(uint32_t v0, uint32_t v1);
PRIVATE void set_alarm_65(uint32_t v0, uint32_t v1);
PRIVATE uint32_t set_66(uint32_t v0, uint32_t v1, uint32_t v2, uint16_t v3, uint8_t v4);
PRIVATE uint32_t held_67(uint32_t v0, uint16_t v1, uint32_t v2);
PRIVATE void read_68(uint32_t v0, uint32_t v1, uint32_t v2, uint8_t v3);
PRIVATE _Bool reaches_69(uint32_t v0, uint32_t v1, uint32_t v2);
PRIVATE uint32_t action_70(uint32_t v0, uint32_t v1, uint16_t v2);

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
    cross_gap_22(v42, v65);
    LOAD(32, v122, v38);
    STORE(32, v38, (uint32_t)(v122 + 1ul));
    visit_41(v0, 4ul, 0ul, 2u);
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
    end_burst_43(v0, v1);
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
    end_burst_43(v0, v1);
    v16_next = v18;
    if (v148) goto b26;
    goto b31;
b26:
    v16 = v16_next;
    change_42(v0, v1, v16, 0u);
    v23_next = 7ul;
    goto b41;
b31:
    LOAD(32, v151, v38);
    v23_next = 6ul;
    if ((_Bool)(v151 == 0ul)) goto b136;
    goto b41;
b27:
    change_42(v0, v1, 3u, 0u);
    end_burst_43(v0, v1);
    change_42(v0, v1, 2u, 0u);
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

// dwell_core::search::portable::look::<dwell_core::search::log::SplitLog>
PRIVATE uint32_t look_16(uint32_t v0, uint32_t v1, uint32_t v2, uint32_t v3) {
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
PRIVATE uint32_t look_17(uint32_t v0, uint32_t v1, uint32_t v2, uint32_t v3, uint32_t v4) {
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
PRIVATE uint32_t skip_18(uint32_t v0, uint32_t v1, uint32_t v2) {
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
PRIVATE uint32_t skip_19(uint32_t v0, uint32_t v1, uint32_t v2, uint32_t v3) {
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
PRIVATE uint32_t climb_20(uint32_t v0, uint32_t v1) {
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
PRIVATE uint32_t climb_21(uint32_t v0, uint32_t v1) {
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
PRIVATE void cross_gap_22(uint32_t v0, uint64_t v1) {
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
PRIVATE void show_step_23(uint32_t v0) {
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
    v20 = next_36(v16, v18, 0ul, 0ul, v2);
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

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::waiting
PRIVATE uint32_t waiting_24(uint32_t v0, uint32_t v1, uint16_t v2, uint8_t v3) {
    uint16_t v5_next, v6, v21, v23, v5, v8, v26, v30;
    uint32_t v10_next, v16, v17, v14, v10;
    uint8_t v33;
    union { uint8_t bytes[12]; uint32_t aligned; } v16_memory;
    v16 = (uintptr_t)&v16_memory;
    hold_29(v16, v0, v1, v2);
    v17 = v1 + 84ul;
    LOAD(16, v6, AT(v1, 88));
    v10_next = 0ul;
    if ((_Bool)(v6 == 0u)) goto b19;
    LOAD(16, v21, AT(v16, 4));
    LOAD(16, v23, AT(v16, 6));
    v5_next = v6;
b24:
    v5 = v5_next;
    v8 = (uint16_t)((unsigned)v5 + 0xffffu);
    v14 = entry_40(v17, v8);
    LOAD(16, v26, AT(v14, 4));
    if ((_Bool)(v26 == v21)) goto b28;
    goto b13;
b28:
    LOAD(16, v30, AT(v14, 6));
    if ((_Bool)(v30 == v23)) goto b15;
    goto b13;
b15:
    LOAD(8, v33, AT(v14, 11));
    v10_next = v14;
    if ((_Bool)((uint8_t)((unsigned)v33 >> 4u) == v3)) goto b19;
    v10_next = 0ul;
    if ((_Bool)(((unsigned)(_Bool)((uint8_t)((unsigned)v33 & 8u) != 0u) | (_Bool)(v8 == 0u)) & 1)) goto b19;
    goto b9;
b19:
    v10 = v10_next;
    return v10;
b13:
    v10_next = 0ul;
    if ((_Bool)(v8 == 0u)) goto b19;
b9:
    v5_next = v8;
    goto b24;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::end_pauses
PRIVATE _Bool end_pauses_25(uint32_t v0, uint16_t v1) {
    _Bool v3_next, v4, v18, v3;
    struct fields_16_16 v14;
    uint32_t v8, v9, v12, v13;
    LOAD(32, v8, v0);
    LOAD(32, v9, AT(v0, 4));
b6:
    LOAD(32, v12, AT(v9, 92));
    LOAD(32, v13, AT(v9, 96));
    v14 = oldest_33(v8, v12, v13, 1u, v1);
    v4 = ((uint16_t)(v14.f0)) & 1;
    v3_next = v4;
    if (v4) goto b5;
    goto b16;
b5:
    v18 = end_taps_34(v0, (uint16_t)(v14.f1));
    v3_next = v4;
    if (v18) goto b16;
    goto b6;
b16:
    v3 = v3_next;
    return v3;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::give_press
PRIVATE _Bool give_press_26(uint32_t v0, uint16_t v1) {
    _Bool v6_next, v6;
    uint32_t v9, v10, v12, v14, v15, v21, v22, v23;
    uint8_t v3_next, v16, v20, v3, v24;
    LOAD(32, v9, v0);
    LOAD(32, v10, AT(v0, 4));
    LOAD(32, v12, AT(v10, 92));
    LOAD(32, v14, AT(v10, 96));
    v15 = key_27(v9, v12, v14, v1);
    LOAD(8, v16, v15);
    v6_next = 0u;
    if ((_Bool)((uint8_t)((unsigned)v16 & 136u) == 8u)) goto b5;
    goto b19;
b5:
    v20 = give_28(v0, v1, 3u);
    v3_next = 8u;
    v6_next = 1u;
    if (v20 == 2u) goto b19;
    if (v20 == 0u) goto b8;
    v3_next = 24u;
b8:
    v3 = v3_next;
    LOAD(32, v21, AT(v10, 92));
    LOAD(32, v22, AT(v10, 96));
    v23 = key_27(v9, v21, v22, v1);
    LOAD(8, v24, v23);
    STORE(8, v23, (uint8_t)((unsigned)v24 ^ v3));
    v6_next = 0u;
b19:
    v6 = v6_next;
    return v6;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::key
PRIVATE uint32_t key_27(uint32_t v0, uint32_t v1, uint32_t v2, uint16_t v3) {
    uint32_t v6;
    v6 = (uint32_t)(v3);
    return (uint32_t)((_Bool)(v2 > v6) ? (uint32_t)(v1 + v6 * 36u) : (uint32_t)(v0 + 8ul));
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::give
PRIVATE uint8_t give_28(uint32_t v0, uint16_t v1, uint8_t v2) {
    _Bool v77;
    uint16_t v44, v48, v54, v57;
    uint32_t v4_next, v11, v19, v20, v21, v29, v31, v32, v34, v4, v62, v64, v65, v75, v82, v92;
    uint32_t v93, v94;
    uint8_t v13_next, v26, v37, v41, v66, v71, v79, v85, v87, v95, v13;
    union { uint8_t bytes[12]; uint32_t aligned; } v19_memory;
    union { uint8_t bytes[20]; uint32_t aligned; } v11_memory;
    v11 = (uintptr_t)&v11_memory;
    v19 = (uintptr_t)&v19_memory;
    LOAD(32, v20, v0);
    LOAD(32, v21, AT(v0, 4));
    hold_29(v19, v20, v21, v1);
    STORE(16, AT(v19, 8), 0u);
    if ((_Bool)(v2 == 0u)) goto b12;
    goto b24;
b12:
    LOAD(8, v26, AT(v19, 10));
    STORE(8, AT(v19, 10), (uint8_t)((unsigned)v26 + 255u));
    LOAD(32, v29, AT(v21, 92));
    LOAD(32, v31, AT(v21, 96));
    v32 = key_27(v20, v29, v31, v1);
    LOAD(32, v34, AT(v32, 16));
    STORE(32, v19, v34);
    LOAD(8, v37, AT(v21, 29));
    read_68(v11, (uint32_t)(v20 + 36ul), v19, v37);
    v4_next = v11;
    goto b38;
b24:
    LOAD(8, v41, AT(v21, 29));
    read_68(v11, (uint32_t)(v20 + 36ul), v19, v41);
    if (v2 == 4u) goto b43;
    if (v2 == 1u) goto b6;
    if (v2 == 2u) goto b8;
    if (v2 == 3u) goto b10;
    UNREACHABLE;
b6:
    v4_next = (uint32_t)(v11 + 2ul);
    goto b38;
b8:
    v4_next = (uint32_t)(v11 + 4ul);
    goto b38;
b10:
    v4_next = (uint32_t)(v11 + 6ul);
b38:
    v4 = v4_next;
    LOAD(16, v44, v4);
    if ((_Bool)(v44 == 0u)) goto b15;
    goto b46;
b43:
    LOAD(16, v48, AT(v11, 8));
    if ((_Bool)(v48 == 0u)) goto b15;
    goto b51;
b15:
    v13_next = 0u;
    goto b52;
b46:
    LOAD(16, v54, AT(v20, 4));
    LOAD(16, v57, AT(v20, 6));
    if ((_Bool)((_Bool)(v1 == v54) ? 1u : (_Bool)(v1 == v57))) goto b60;
b51:
    LOAD(32, v62, AT(v21, 92));
    LOAD(32, v64, AT(v21, 96));
    v65 = key_27(v20, v62, v64, v1);
    LOAD(8, v66, v65);
    if ((_Bool)((uint8_t)((unsigned)v66 & 32u) == 0u)) goto b69;
    goto b17;
b60:
    LOAD(8, v71, AT(v20, 12));
    if ((_Bool)((uint8_t)((unsigned)v71 & 144u) == 16u)) goto b16;
    goto b51;
b16:
    LOAD(32, v75, AT(v21, 96));
    v77 = end_taps_34(v0, (uint16_t)(v75));
    v13_next = 2u;
    if (v77) goto b52;
    goto b51;
b69:
    LOAD(8, v79, AT(v19, 11));
    STORE(8, AT(v19, 11), (uint8_t)((unsigned)v79 | 8u));
b17:
    v82 = push_39((uint32_t)(v21 + 84ul));
    v13_next = 2u;
    if ((_Bool)(v82 == 0ul)) goto b52;
    LOAD(8, v85, AT(v19, 11));
    LOAD(8, v87, AT(v82, 11));
    STORE(8, AT(v19, 11), (uint8_t)((unsigned)(uint8_t)((unsigned)(uint8_t)((unsigned)v87 | v85) & 15u) | (uint8_t)((unsigned)v2 << 4u)));
    memmove(POINTER(v82), POINTER(v19), (size_t)12ul);
    LOAD(32, v92, AT(v21, 92));
    LOAD(32, v93, AT(v21, 96));
    v94 = key_27(v20, v92, v93, v1);
    LOAD(8, v95, v94);
    STORE(8, v94, (uint8_t)((unsigned)v95 | 32u));
    v13_next = 1u;
b52:
    v13 = v13_next;
    return v13;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::hold
PRIVATE void hold_29(uint32_t v0, uint32_t v1, uint32_t v2, uint16_t v3) {
    uint16_t v5_next, v9_next, v17, v19, v10, v6, v5, v9;
    uint32_t v11, v22, v23, v30;
    uint8_t v25, v32, v34;
    LOAD(32, v11, AT(v2, 96));
    v5_next = v3;
    v9_next = v3;
    if ((_Bool)(v3 == (uint16_t)(v11))) goto b7;
    goto b14;
b7:
    LOAD(16, v17, AT(v1, 4));
    LOAD(16, v19, AT(v1, 6));
    v10 = (uint16_t)(v19 < v17 ? v19 : v17);
    v6 = (uint16_t)(v19 > v17 ? v19 : v17);
    v5_next = v6;
    v9_next = v10;
b14:
    v5 = v5_next;
    v9 = v9_next;
    LOAD(32, v22, AT(v2, 92));
    v23 = key_27(v1, v22, v11, v3);
    LOAD(8, v25, AT(v23, 4));
    LOAD(32, v30, (uint32_t)((uint32_t)(v23 + 4ul) + (uint32_t)((_Bool)((uint8_t)((unsigned)v25 & 66u) == 2u) ? 8ul : 12ul)));
    LOAD(8, v32, AT(v23, 2));
    LOAD(8, v34, AT(v23, 5));
    STORE(32, v0, v30);
    STORE(16, AT(v0, 4), v9);
    STORE(16, AT(v0, 6), v5);
    STORE(16, AT(v0, 8), 1u);
    STORE(8, AT(v0, 10), v32);
    STORE(8, AT(v0, 11), (uint8_t)((unsigned)v34 & 7u));
    return;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::look
PRIVATE _Bool look_30(uint32_t v0, uint16_t v1, _Bool v2) {
    _Bool v9_next, v17_next, v63_next, v68_next, v84, v101, v124, v141, v9, v150, v159, v17, v195, v212, v300, v63;
    _Bool v328, v329, v68;
    uint16_t v104, v106, v155, v205, v215, v234, v254, v264, v267, v270, v283, v284, v316, v320, v343;
    uint32_t v13_next, v31_next, v37_next, v40_next, v43_next, v48_next, v53_next, v64_next, v3, v73, v74, v75, v77, v82, v85, v87;
    uint32_t v88, v108, v110, v119, v126, v127, v128, v129, v139, v147, v13, v14, v161, v162, v163, v168;
    uint32_t v169, v170, v171, v175, v176, v181, v182, v183, v42, v39, v34, v54, v226, v227, v228, v31;
    uint32_t v37, v40, v56, v51, v241, v243, v244, v46, v248, v256, v44, v258, v260, v43, v49, v48;
    uint32_t v268, v269, v273, v279, v53, v326, v335, v339, v64, v346, v347, v348, v349, v360, v363, v364;
    uint32_t v365, v41, v38, v32;
    uint8_t v4_next, v58_next, v79, v5, v4, v95, v98, v7, v111, v114, v122, v131, v157, v165, v172, v178;
    uint8_t v184, v188, v194, v200, v209, v220, v223, v229, v277, v287, v288, v290, v294, v297, v302, v309;
    uint8_t v59, v314, v61, v58, v333, v350, v351, v358, v359, v369;
    union { uint8_t bytes[12]; uint32_t aligned; } v3_memory, v73_memory, v74_memory;
    union { uint8_t bytes[20]; uint32_t aligned; } v75_memory;
    (void)&v267;
    v3 = (uintptr_t)&v3_memory;
    v73 = (uintptr_t)&v73_memory;
    v74 = (uintptr_t)&v74_memory;
    v75 = (uintptr_t)&v75_memory;
    LOAD(32, v77, AT(v0, 4));
    LOAD(8, v79, AT(v77, 84));
    LOAD(32, v82, AT(v77, 96));
    v84 = v1 == (uint16_t)(v82);
    LOAD(32, v85, v0);
    LOAD(32, v87, AT(v77, 92));
    v88 = key_27(v85, v87, v82, v1);
    if ((_Bool)((v79) & 1)) goto b89;
b6:
    LOAD(8, v5, v88);
    v4_next = v5;
b90:
    v4 = v4_next;
    if ((_Bool)((int8_t)v4 > (int8_t)255u)) goto b92;
    goto b93;
b89:
    LOAD(8, v95, AT(v88, 4));
    if ((_Bool)((uint8_t)((unsigned)v95 & 64u) == 0u)) goto b6;
    LOAD(8, v98, v88);
    v7 = (uint8_t)((unsigned)v98 & 248u);
    STORE(8, v88, v7);
    v4_next = v7;
    goto b90;
b92:
    rows_31(v75, v85, v77, v1);
    if (v84) goto b99;
    goto b20;
b93:
    if (v84) goto b100;
    goto b71;
b20:
    v101 = give_press_26(v0, v1);
    v17_next = 1u;
    if (v101) goto b69;
    goto b102;
b99:
    LOAD(16, v104, AT(v85, 4));
    LOAD(16, v106, AT(v85, 6));
    LOAD(32, v108, AT(v85, 32));
    v110 = v85 + 12ul;
    LOAD(8, v111, AT(v85, 8));
    if ((_Bool)((int8_t)v111 > (int8_t)255u)) goto b20;
    LOAD(8, v114, AT(v85, 12));
    LOAD(32, v119, (uint32_t)(v110 + (uint32_t)((_Bool)((uint8_t)((unsigned)v114 & 66u) == 2u) ? 8ul : 12ul)));
    LOAD(8, v122, AT(v75, 10));
    v124 = (_Bool)(v119 >= v108) ? 1u : (_Bool)((v122) & 1);
    if ((_Bool)(((unsigned)v2 | v124) & 1)) goto b12;
    goto b18;
b12:
    LOAD(32, v126, AT(v77, 92));
    LOAD(32, v127, AT(v77, 96));
    v128 = key_27(v85, v126, v127, v106);
    v129 = v128 + 4ul;
    v9_next = 0u;
    if (v124) goto b16;
    LOAD(8, v131, AT(v128, 4));
    if ((_Bool)((uint8_t)((unsigned)v131 & 6u) == 2u)) goto b19;
    LOAD(32, v139, (uint32_t)(v129 + (uint32_t)((_Bool)((uint8_t)((unsigned)v131 & 66u) == 2u) ? 8ul : 12ul)));
    if ((_Bool)(v139 > v119)) goto b19;
    v141 = is_left_over_48(v85, v77, v104);
    v9_next = 0u;
    if (v141) goto b19;
b16:
    v9 = v9_next;
    STORE(32, AT(v74, 4), 2ul);
    v147 = v74 + 8ul;
    STORE(32, AT(v74, 8), (uint32_t)((uint32_t)((uint32_t)(v106) << 16ul) | (uint32_t)(v104)));
    v13_next = 0ul;
    goto b148;
b19:
    v150 = give_taps_35(v0, (uint16_t)(v127));
    v17_next = 1u;
    if (v150) goto b69;
    STORE(8, AT(v85, 8), 0u);
    v9_next = 1u;
    goto b16;
b148:
    v13 = v13_next;
    if ((_Bool)(v13 == 2ul)) goto b152;
    v14 = (uint32_t)(v13 + 1ul);
    STORE(32, v74, v14);
    LOAD(16, v155, (uint32_t)(v147 + v13 * 2u));
    if (v9) goto b15;
    goto b156;
b152:
    LOAD(8, v157, AT(v85, 8));
    STORE(8, AT(v85, 8), (uint8_t)((unsigned)v157 & 127u));
    goto b20;
b156:
    v159 = give_taps_35(v0, v155);
    if (v159) goto b25;
    goto b160;
b15:
    LOAD(32, v161, AT(v77, 92));
    LOAD(32, v162, AT(v77, 96));
    v163 = key_27(v85, v161, v162, v155);
    LOAD(8, v165, v163);
    STORE(8, v163, (uint8_t)((unsigned)v165 & 127u));
    LOAD(32, v168, AT(v163, 20));
    set_alarm_65((uint32_t)(v163 + 4ul), v168);
    v13_next = v14;
    goto b148;
b25:
    v17_next = 1u;
    goto b69;
b160:
    LOAD(32, v169, AT(v77, 92));
    LOAD(32, v170, AT(v77, 96));
    v171 = key_27(v85, v169, v170, v155);
    LOAD(8, v172, v171);
    STORE(8, v171, (uint8_t)((unsigned)v172 & 50u));
    goto b15;
b18:
    LOAD(32, v175, AT(v75, 16));
    v176 = (uint32_t)(v175 < v108 ? v175 : v108);
    set_alarm_65(v110, v176);
    v17_next = 0u;
    goto b69;
b71:
    LOAD(8, v178, AT(v88, 4));
    STORE(8, AT(v88, 4), (uint8_t)((unsigned)v178 & 207u));
    v68_next = 0u;
    goto b180;
b100:
    rows_31(v75, v85, v77, v1);
    goto b99;
b69:
    v17 = v17_next;
    v68_next = v17;
    goto b180;
b102:
    LOAD(32, v181, AT(v77, 92));
    LOAD(32, v182, AT(v77, 96));
    v183 = key_27(v85, v181, v182, v1);
    LOAD(8, v184, v183);
    LOAD(8, v188, AT(v75, 10));
    if ((_Bool)((_Bool)((uint8_t)((unsigned)v184 & 1u) != 0u) ? (_Bool)((v188) & 1) : 0u)) goto b191;
b36:
    LOAD(32, v42, AT(v75, 16));
    LOAD(8, v194, AT(v77, 28));
    v195 = (v194) & 1;
    LOAD(32, v39, AT(v77, 92));
    LOAD(32, v34, AT(v77, 96));
    v54 = key_27(v85, v39, v34, v1);
    v31_next = v34;
    v37_next = v39;
    v40_next = v42;
    if ((_Bool)((uint8_t)((unsigned)v184 & 4u) == 0u)) goto b57;
    goto b35;
b191:
    LOAD(8, v200, AT(v183, 2));
    if ((_Bool)(v200 == 0u)) goto b202;
    goto b203;
b202:
    LOAD(16, v205, AT(v75, 2));
    if ((_Bool)(v205 == 0u)) goto b36;
    goto b207;
b203:
    LOAD(8, v209, AT(v75, 11));
    if ((_Bool)((v209) & 1)) goto b211;
b24:
    v212 = give_taps_35(v0, v1);
    v17_next = 1u;
    if (v212) goto b69;
    goto b213;
b211:
    LOAD(16, v215, AT(v75, 2));
    if ((_Bool)(v2 ? (_Bool)(v215 == 0u) : 0u)) goto b24;
    goto b202;
b213:
    rows_31(v75, v85, v77, v1);
    goto b202;
b207:
    LOAD(8, v220, AT(v75, 12));
    if ((_Bool)((_Bool)(((unsigned)v2 ^ 1u) & 1) ? (_Bool)((v220) & 1) : 0u)) goto b36;
    v223 = give_28(v0, v1, 1u);
    v17_next = 1u;
    if ((_Bool)(v223 == 2u)) goto b69;
    LOAD(32, v226, AT(v77, 92));
    LOAD(32, v227, AT(v77, 96));
    v228 = key_27(v85, v226, v227, v1);
    LOAD(8, v229, v228);
    STORE(8, v228, (uint8_t)((unsigned)v229 & 254u));
    goto b36;
b57:
    v31 = v31_next;
    v37 = v37_next;
    v40 = v40_next;
    v56 = key_27(v85, v37, v31, v1);
    v53_next = v56;
    if (v2) goto b231;
    goto b232;
b35:
    LOAD(16, v234, AT(v75, 4));
    v31_next = v34;
    v37_next = v39;
    v40_next = v42;
    if ((_Bool)(v234 == 0u)) goto b57;
    if (v195) goto b237;
    goto b238;
b237:
    hold_29(v73, v85, v77, v1);
    LOAD(32, v51, AT(v54, 20));
    LOAD(32, v241, AT(v85, 36));
    LOAD(32, v243, AT(v85, 40));
    v244 = action_70(v241, v243, v234);
    LOAD(32, v46, AT(v85, 56));
    if ((_Bool)(v244 == 0ul)) goto b47;
    goto b52;
b47:
    LOAD(32, v248, AT(v85, 48));
    STORE(32, v3, v46);
    STORE(32, AT(v3, 4), v248);
    STORE(32, AT(v3, 8), 0ul);
    v43_next = v46;
    v48_next = v51;
    if ((_Bool)(v51 > v46)) goto b252;
    goto b50;
b52:
    LOAD(16, v254, AT(v244, 4));
    LOAD(32, v256, AT(v244, 8));
    v44 = held_67(v46, v254, v256);
    LOAD(32, v258, AT(v244, 12));
    LOAD(32, v260, AT(v244, 16));
    STORE(32, v3, v44);
    STORE(32, AT(v3, 4), v258);
    STORE(32, AT(v3, 8), v260);
    v48_next = v51;
    if ((_Bool)(v51 > v44)) goto b252;
    LOAD(16, v264, AT(v244, 4));
    v43_next = v44;
    v48_next = v51;
    if ((_Bool)((uint8_t)(v264) == 3u)) goto b252;
b50:
    v43 = v43_next;
    v49 = (uint32_t)((uint32_t)(0u + v43 + 1ul) < v43 ? 0xfffffffful : (uint32_t)(0u + v43 + 1ul));
    v48_next = v49;
b252:
    v48 = v48_next;
    v267 = pass_64(v3, v48);
    LOAD(32, v268, v73);
    v269 = (uint32_t)((uint32_t)(0u + v268 + 1ul) < v268 ? 0xfffffffful : (uint32_t)(0u + v268 + 1ul));
    v270 = pass_64(v3, v269);
    if ((_Bool)(v270 == 0u)) goto b33;
    v273 = waiting_24(v85, v77, v1, 2u);
    if ((_Bool)(v273 == 0ul)) goto b275;
    goto b276;
b275:
    v277 = give_28(v0, v1, 2u);
    if ((_Bool)(v277 == 2u)) goto b21;
b276:
    v279 = waiting_24(v85, v77, v1, 2u);
    if ((_Bool)(v279 == 0ul)) goto b33;
    LOAD(16, v283, AT(v279, 8));
    v284 = (uint16_t)((uint16_t)(0u + v283 + v270) < v283 ? 0xffffu : (uint16_t)(0u + v283 + v270));
    STORE(16, AT(v279, 8), v284);
    STORE(32, v279, v268);
    LOAD(8, v287, AT(v73, 11));
    LOAD(8, v288, AT(v279, 11));
    STORE(8, AT(v279, 11), (uint8_t)((unsigned)v288 | v287));
    goto b33;
b238:
    LOAD(8, v290, AT(v54, 4));
    if ((_Bool)((uint8_t)((unsigned)v290 & 6u) == 2u)) goto b237;
    v53_next = v54;
    if (v2) goto b231;
    STORE(8, AT(v54, 4), (uint8_t)((unsigned)v290 & 223u));
    v17_next = 0u;
    goto b69;
b231:
    v53 = v53_next;
    LOAD(8, v294, v53);
    LOAD(8, v297, AT(v75, 10));
    v300 = (_Bool)((uint8_t)((unsigned)v294 & 1u) != 0u) ? (_Bool)(((unsigned)(_Bool)((v297) & 1) ^ 1u) & 1) : 0u;
    LOAD(8, v302, AT(v75, 13));
    if ((_Bool)(v300 ? (_Bool)((v302) & 1) : 0u)) goto b60;
    goto b305;
b60:
    LOAD(8, v309, AT(v53, 2));
    v59 = (uint8_t)((uint8_t)(0u + v309 + 1u) < v309 ? 255u : (uint8_t)(0u + v309 + 1u));
    STORE(8, AT(v53, 2), v59);
    v58_next = v59;
    v63_next = 1u;
    if ((_Bool)((uint8_t)((unsigned)v294 & 64u) == 0u)) goto b310;
    goto b311;
b305:
    if (v300) goto b62;
    STORE(8, AT(v53, 2), 0u);
    goto b26;
b62:
    LOAD(8, v314, AT(v53, 2));
    v61 = (uint8_t)((uint8_t)(0u + v314 + 1u) < v314 ? 255u : (uint8_t)(0u + v314 + 1u));
    STORE(8, AT(v53, 2), v61);
    v58_next = v61;
b311:
    v58 = v58_next;
    LOAD(16, v316, v75);
    if ((_Bool)((_Bool)(v58 != 1u) ? 1u : (_Bool)(v316 == 0u))) goto b26;
    goto b27;
b310:
    v63 = v63_next;
    LOAD(16, v320, AT(v75, 8));
    if ((_Bool)(((unsigned)(_Bool)((uint8_t)((unsigned)v294 & 20u) != 0u) & (_Bool)(v320 != 0u)) & 1)) goto b30;
    goto b325;
b27:
    LOAD(32, v326, AT(v77, 96));
    v328 = end_pauses_25(v0, (uint16_t)(v326));
    v17_next = 1u;
    if (v328) goto b69;
b26:
    v329 = give_taps_35(v0, v1);
    v17_next = 1u;
    v63_next = 0u;
    if (v329) goto b69;
    goto b310;
b325:
    if ((_Bool)((uint8_t)((unsigned)v294 & 16u) == 0u)) goto b67;
    goto b332;
b30:
    v333 = give_28(v0, v1, 4u);
    v17_next = 1u;
    if ((_Bool)(v333 == 2u)) goto b69;
    goto b67;
b332:
    v335 = waiting_24(v85, v77, v1, 3u);
    if ((_Bool)(v335 == 0ul)) goto b67;
    STORE(16, AT(v335, 8), 1u);
b67:
    LOAD(32, v339, AT(v77, 96));
    v64_next = 1ul;
    if ((_Bool)(v1 == (uint16_t)(v339))) goto b66;
    goto b28;
b66:
    LOAD(16, v343, AT(v77, 32));
    v64_next = (uint32_t)((uint32_t)(v343) + 1ul);
b28:
    v64 = v64_next;
    LOAD(32, v346, AT(v85, 44));
    LOAD(32, v347, AT(v77, 92));
    v348 = key_27(v85, v347, v339, v1);
    v349 = v348 + 4ul;
    LOAD(8, v350, AT(v348, 4));
    v351 = (uint8_t)((unsigned)v350 ^ 128u);
    STORE(8, AT(v348, 4), (uint8_t)((_Bool)(((unsigned)(_Bool)((int8_t)v350 > (int8_t)255u) ^ (_Bool)((uint8_t)((unsigned)v350 & 2u) != 0u)) & 1) ? v351 : (uint8_t)((unsigned)v351 & 191u)));
    LOAD(8, v358, v348);
    v359 = (uint8_t)((unsigned)v358 & 32u);
    STORE(8, v348, v359);
    v17_next = 0u;
    if (v63) goto b29;
    goto b69;
b29:
    v360 = (uint32_t)((uint32_t)(0u + v346 + v64) < v346 ? 0xfffffffful : (uint32_t)(0u + v346 + v64));
    STORE(8, v348, (uint8_t)((unsigned)v359 | 1u));
    LOAD(32, v363, AT(v348, 16));
    v364 = (uint32_t)((uint32_t)(0u + v363 + v360) < v363 ? 0xfffffffful : (uint32_t)(0u + v363 + v360));
    set_alarm_65(v349, v364);
    v17_next = 0u;
    goto b69;
b21:
    v17_next = 1u;
    goto b69;
b33:
    LOAD(32, v365, v3);
    v41 = (uint32_t)(v365 < v42 ? v365 : v42);
    LOAD(32, v38, AT(v77, 92));
    LOAD(32, v32, AT(v77, 96));
    v31_next = v32;
    v37_next = v38;
    v40_next = v41;
    goto b57;
b232:
    set_alarm_65((uint32_t)(v56 + 4ul), v40);
    if ((_Bool)(v40 == 0xfffffffful)) goto b368;
    goto b70;
b368:
    LOAD(8, v369, AT(v56, 4));
    STORE(8, AT(v56, 4), (uint8_t)((unsigned)v369 & 207u));
b70:
    v68_next = 0u;
b180:
    v68 = v68_next;
    return v68;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::rows
PRIVATE void rows_31(uint32_t v0, uint32_t v1, uint32_t v2, uint16_t v3) {
    uint32_t v6;
    uint8_t v9;
    union { uint8_t bytes[12]; uint32_t aligned; } v6_memory;
    v6 = (uintptr_t)&v6_memory;
    hold_29(v6, v1, v2, v3);
    LOAD(8, v9, AT(v2, 29));
    read_68(v0, (uint32_t)(v1 + 36ul), v6, v9);
    return;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::follow
PRIVATE void follow_32(uint32_t v0, _Bool v1) {
    _Bool v9_next, v59_next, v60_next, v84_next, v89_next, v90_next, v92_next, v95_next, v101_next, v102_next, v105_next, v9, v189, v205, v208, v210;
    _Bool v77, v59, v60, v248, v84, v91, v89, v90, v92, v95, v258, v101, v102, v105, v260, v262;
    _Bool v280, v293, v377, v412, v423, v428, v438, v439, v440;
    struct fields_16_16 v23_next, v24, v23, v25;
    uint16_t v33_next, v46_next, v49_next, v56_next, v68_next, v70_next, v71_next, v69_next, v79_next, v83_next, v85_next, v88_next, v96_next, v97_next, v103_next, v104_next;
    uint16_t v106_next, v126, v133, v160, v183, v34, v33, v47, v50, v233, v46, v49, v56, v238, v68, v70;
    uint16_t v71, v69, v79, v83, v85, v88, v96, v97, v103, v104, v259, v106, v108, v275, v276, v282;
    uint16_t v284, v359, v386, v391, v431, v433;
    uint32_t v3_next, v11_next, v16_next, v20_next, v26_next, v28_next, v29_next, v38_next, v41_next, v51_next, v52_next, v61_next, v72_next, v62_next, v73_next, v78_next;
    uint32_t v98_next, v110_next, v118_next, v123, v124, v127, v7, v4, v136, v138, v139, v144, v3, v148, v12, v14;
    uint32_t v11, v21, v16, v20, v184, v26, v28, v192, v29, v206, v207, v38, v214, v39, v41, v44;
    uint32_t v217, v221, v222, v51, v52, v239, v61, v72, v62, v73, v78, v42, v219, v54, v74, v99;
    uint32_t v98, v265, v266, v267, v274, v294, v295, v297, v306, v307, v308, v314, v316, v321, v322, v323;
    uint32_t v339, v343, v344, v345, v347, v352, v353, v354, v355, v356, v367, v368, v369, v372, v373, v374;
    uint32_t v375, v115, v379, v381, v388, v111, v110, v390, v393, v119, v118, v394, v395, v396, v410, v411;
    uint32_t v22, v18;
    uint8_t v40_next, v128, v141, v146, v149, v156, v186, v197, v204, v211, v40, v240, v244, v250, v256, v269;
    uint8_t v302, v311, v317, v324, v327, v332, v335, v348, v370, v382, v398, v399, v406, v426;
    union { uint8_t bytes[20]; uint32_t aligned; } v123_memory;
    v123 = (uintptr_t)&v123_memory;
    LOAD(32, v124, v0);
    LOAD(16, v126, AT(v124, 6));
    v127 = v124 + 12ul;
    LOAD(8, v128, AT(v124, 12));
    if ((_Bool)((uint8_t)((unsigned)v128 & 2u) == 0u)) goto b8;
    goto b6;
b8:
    LOAD(32, v7, AT(v0, 4));
    v3_next = v7;
    v9_next = 0u;
    goto b132;
b6:
    LOAD(16, v133, AT(v124, 4));
    LOAD(32, v4, AT(v0, 4));
    LOAD(32, v136, AT(v4, 92));
    LOAD(32, v138, AT(v4, 96));
    v139 = key_27(v124, v136, v138, v133);
    LOAD(8, v141, AT(v139, 4));
    v3_next = v4;
    v9_next = 0u;
    if ((_Bool)((uint8_t)((unsigned)v141 & 1u) == 0u)) goto b132;
    v144 = key_27(v124, v136, v138, v126);
    LOAD(8, v146, AT(v144, 4));
    v3_next = v4;
    v9_next = (_Bool)((uint8_t)((unsigned)v146 & 1u) != 0u);
b132:
    v3 = v3_next;
    v9 = v9_next;
    v148 = v3 + 20ul;
    scan_58(v127, v9, v148);
    LOAD(8, v149, AT(v124, 12));
    if ((_Bool)(((unsigned)v1 | (_Bool)((uint8_t)((unsigned)v149 & 96u) != 0u)) & 1)) goto b153;
    goto b154;
b153:
    LOAD(8, v156, AT(v3, 84));
    if ((_Bool)((v156) & 1)) goto b15;
    LOAD(32, v12, AT(v3, 96));
    v11_next = v12;
    goto b27;
b15:
    LOAD(16, v160, AT(v3, 88));
    LOAD(32, v14, AT(v3, 96));
    v11_next = v14;
    if ((_Bool)(v160 == (uint16_t)((unsigned)(uint16_t)(v14) + 11u))) goto b154;
b27:
    v11 = v11_next;
    LOAD(32, v21, AT(v3, 92));
    v24 = oldest_33(v124, v21, v11, 0u, 0u);
    v26_next = v11;
    v28_next = v21;
    if ((_Bool)(((uint16_t)(v24.f0)) & 1)) goto b17;
    goto b32;
b17:
    v16_next = v11;
    v20_next = v21;
    v23_next = v24;
b182:
    v16 = v16_next;
    v20 = v20_next;
    v23 = v23_next;
    v183 = v23.f1;
    v184 = key_27(v124, v20, v16, v183);
    LOAD(8, v186, AT(v184, 4));
    v189 = (uint8_t)((unsigned)v186 & 32u) == 0u;
    if ((_Bool)((int8_t)v186 < (int8_t)0u)) goto b190;
    goto b191;
b32:
    v26 = v26_next;
    v28 = v28_next;
    STORE(8, AT(v3, 84), 0u);
    v192 = v28 + v26 * 36u;
    v29_next = v28;
b193:
    v29 = v29_next;
    if ((_Bool)(v29 == v192)) goto b195;
    LOAD(8, v197, AT(v29, 4));
    v29_next = (uint32_t)(v29 + 36ul);
    if ((_Bool)(v197 == 0u)) goto b193;
    goto b154;
b195:
    STORE(32, AT(v3, 12), 0ul);
    STORE(32, AT(v3, 16), 0ul);
    goto b154;
b191:
    if (v189) goto b87;
    goto b201;
b190:
    if (v189) goto b202;
    goto b203;
b87:
    LOAD(8, v204, AT(v3, 84));
    v205 = (v204) & 1;
    v85_next = 0u;
    v88_next = 0u;
    v89_next = 0u;
    v90_next = 0u;
    if (v205) goto b93;
    LOAD(32, v206, AT(v124, 36));
    LOAD(32, v207, AT(v124, 40));
    v208 = is_left_over_48(v124, v3, v183);
    v34 = (uint16_t)(v207);
    v210 = ((unsigned)v208 | (_Bool)(v34 != 0u)) & 1;
    v33_next = v34;
    v38_next = 0xfffffffful;
    v40_next = 2u;
    if (v210) goto b80;
    LOAD(8, v211, AT(v124, 12));
    v79_next = 0u;
    v83_next = 0u;
    v84_next = 0u;
    if ((_Bool)((int8_t)v211 < (int8_t)0u)) goto b86;
    goto b81;
b80:
    v33 = v33_next;
    v38 = v38_next;
    v40 = v40_next;
    v77 = ((unsigned)v210 ^ 1u) & 1;
    v79_next = 0u;
    v83_next = 0u;
    v84_next = v77;
    if ((_Bool)(v33 == 0u)) goto b86;
    v214 = (uint32_t)(v33);
    v62_next = v16;
    v60_next = v77;
    v73_next = v38;
    v71_next = 0u;
    v69_next = 0u;
    v78_next = 0ul;
    goto b43;
b81:
    LOAD(32, v39, AT(v124, 52));
    v79_next = 0u;
    v83_next = 0u;
    v84_next = 0u;
    if ((_Bool)(v39 == 0ul)) goto b86;
    v33_next = (uint16_t)(v16);
    v38_next = v39;
    v40_next = 1u;
    goto b80;
b216:
    v41 = v41_next;
    v44 = (uint32_t)(v41 + 1ul);
    v217 = v206 + v41 * 20u;
    if ((_Bool)(v41 == v219)) goto b55;
    LOAD(32, v221, v217);
    v47 = (uint16_t)(v221);
    v222 = (uint32_t)(v221 >> 16ul);
    v50 = (uint16_t)((unsigned)(uint16_t)(v222) + 0xffffu);
    if ((_Bool)((_Bool)(v222 == 0ul) ? 1u : (_Bool)(v50 == v47))) goto b45;
    if ((_Bool)(((unsigned)(_Bool)(v183 != v47) & (_Bool)(v50 != v183)) & 1)) goto b45;
    goto b48;
b45:
    v41_next = v44;
    v79_next = v69;
    v83_next = v71;
    v84_next = v60;
    if ((_Bool)(v44 < v214)) goto b216;
    goto b86;
b48:
    LOAD(16, v233, AT(v217, 4));
    v46_next = v47;
    v49_next = v50;
    v51_next = v44;
    if ((_Bool)(((unsigned)v208 ^ (_Bool)((uint8_t)(v233) == 5u)) & 1)) goto b45;
    v46 = v46_next;
    v49 = v49_next;
    v51 = v51_next;
    v52_next = v51;
    v56_next = (uint16_t)((unsigned)(uint16_t)((unsigned)v49 ^ v183) ^ v46);
    v59_next = 1u;
    goto b63;
b55:
    v52_next = v54;
    v56_next = (uint16_t)(v219);
    v59_next = v60;
b63:
    v52 = v52_next;
    v56 = v56_next;
    v59 = v59_next;
    v238 = (uint16_t)(v52);
    v239 = key_27(v124, v20, v62, v56);
    LOAD(8, v240, v239);
    v61_next = v62;
    v68_next = v69;
    v70_next = v71;
    v72_next = v73;
    if ((_Bool)((uint8_t)((unsigned)v240 & v40) == 0u)) goto b75;
    LOAD(8, v244, AT(v239, 4));
    v61_next = v62;
    v68_next = v69;
    v70_next = v71;
    v72_next = v73;
    if ((_Bool)((int8_t)v244 < (int8_t)192u)) goto b66;
b75:
    v61 = v61_next;
    v68 = v68_next;
    v70 = v70_next;
    v72 = v72_next;
    v62_next = v61;
    v60_next = v59;
    v73_next = v72;
    v71_next = v70;
    v69_next = v68;
    v78_next = v52;
    v79_next = v68;
    v83_next = v70;
    v84_next = v59;
    if ((_Bool)(v33 > v238)) goto b43;
    goto b86;
b43:
    v62 = v62_next;
    v60 = v60_next;
    v73 = v73_next;
    v71 = v71_next;
    v69 = v69_next;
    v78 = v78_next;
    v42 = (uint32_t)(v78 & 0xfffful);
    v219 = (uint32_t)(v207 > v42 ? v207 : v42);
    v54 = (uint32_t)(v219 + 1ul);
    v41_next = v42;
    goto b216;
b66:
    v74 = head_start_47(v124, v20, v16, v56, v183);
    v61_next = v16;
    v68_next = v69;
    v70_next = v71;
    v72_next = v73;
    if ((_Bool)(v74 > v73)) goto b75;
    v248 = is_left_over_48(v124, v3, v56);
    v61_next = v16;
    v68_next = v69;
    v70_next = v71;
    v72_next = v73;
    if ((_Bool)(((unsigned)v208 ^ v248) & 1)) goto b75;
    v61_next = v16;
    v68_next = 1u;
    v70_next = v56;
    v72_next = v74;
    goto b75;
b86:
    v79 = v79_next;
    v83 = v83_next;
    v84 = v84_next;
    LOAD(8, v250, v184);
    v91 = (v79) & 1;
    v85_next = v83;
    v88_next = v79;
    v89_next = v84;
    v90_next = v91;
    if ((_Bool)((uint8_t)((unsigned)v250 & 1u) == 0u)) goto b93;
    goto b94;
b93:
    v85 = v85_next;
    v88 = v88_next;
    v89 = v89_next;
    v90 = v90_next;
    STORE(8, AT(v184, 2), 0u);
    v92_next = v90;
    v95_next = v89;
    v96_next = v88;
    v97_next = v85;
    goto b254;
b94:
    LOAD(8, v256, AT(v184, 2));
    v92_next = v91;
    v95_next = v84;
    v96_next = v79;
    v97_next = v83;
    v98_next = v16;
    v101_next = v91;
    v102_next = v84;
    v103_next = v79;
    v104_next = v83;
    v105_next = 0u;
    if ((_Bool)(v256 == 0u)) goto b254;
    goto b107;
b254:
    v92 = v92_next;
    v95 = v95_next;
    v96 = v96_next;
    v97 = v97_next;
    v258 = end_pauses_25(v0, v183);
    if (v258) goto b154;
    LOAD(32, v99, AT(v3, 96));
    v98_next = v99;
    v101_next = v92;
    v102_next = v95;
    v103_next = v96;
    v104_next = v97;
    v105_next = 1u;
b107:
    v98 = v98_next;
    v101 = v101_next;
    v102 = v102_next;
    v103 = v103_next;
    v104 = v104_next;
    v105 = v105_next;
    v259 = (uint16_t)(v98);
    v260 = v103 != 0u;
    v106_next = 0u;
b261:
    v106 = v106_next;
    v262 = v106 >= v259;
    v108 = (uint16_t)((unsigned)v106 + (uint16_t)((_Bool)(((unsigned)v262 ^ 1u) & 1)));
    LOAD(32, v265, AT(v3, 92));
    LOAD(32, v266, AT(v3, 96));
    v267 = key_27(v124, v265, v266, v106);
    LOAD(8, v269, AT(v267, 4));
    if ((_Bool)((int8_t)v269 < (int8_t)0u)) goto b271;
    goto b109;
b272:
    if (v101) goto b273;
    goto b121;
b273:
    LOAD(32, v274, AT(v3, 96));
    v275 = (uint16_t)(v274);
    LOAD(16, v276, AT(v124, 4));
    if ((_Bool)(v104 == v276)) goto b278;
    goto b279;
b278:
    STORE(32, AT(v124, 32), 0ul);
b279:
    v280 = end_chord_49(v0);
    if (v280) goto b154;
    LOAD(16, v282, AT(v124, 4));
    LOAD(16, v284, AT(v124, 6));
    if ((_Bool)((_Bool)(v104 == v282) ? 1u : (_Bool)(v104 == v284))) goto b287;
    goto b288;
b287:
    if ((_Bool)((_Bool)(v183 == v282) ? 1u : (_Bool)(v183 == v284))) goto b292;
b288:
    v293 = end_taps_34(v0, v275);
    if (v293) goto b154;
b292:
    STORE(16, AT(v124, 4), v104);
    STORE(16, AT(v124, 6), v183);
    LOAD(32, v294, AT(v3, 96));
    v295 = (uint32_t)(v104);
    v297 = (uint32_t)(v183);
    if ((_Bool)(((unsigned)(_Bool)(v294 <= v295) | (_Bool)(v294 <= v297)) & 1)) goto b300;
    goto b301;
b300:
    LOAD(8, v302, AT(v124, 8));
    if ((_Bool)((uint8_t)((unsigned)v302 & 1u) == 0u)) goto b305;
    goto b113;
b301:
    LOAD(32, v306, AT(v3, 92));
    v307 = v306 + v297 * 36u;
    v308 = v306 + v295 * 36u;
    LOAD(8, v311, AT(v308, 4));
    v314 = (_Bool)((uint8_t)((unsigned)v311 & 6u) == 2u) ? (uint32_t)(v307 + 4ul) : (uint32_t)(v308 + 4ul);
    LOAD(32, v316, AT(v314, 8));
    LOAD(8, v317, v314);
    LOAD(32, v321, AT(v314, 4));
    v322 = (uint32_t)((uint32_t)(0u + v316 + v321) < v316 ? 0xfffffffful : (uint32_t)(0u + v316 + v321));
    v323 = (uint32_t)(v322 - v316);
    LOAD(8, v324, AT(v124, 12));
    LOAD(8, v327, AT(v124, 13));
    LOAD(8, v332, AT(v308, 5));
    LOAD(8, v335, AT(v307, 5));
    LOAD(32, v339, AT(v308, 12));
    LOAD(32, v343, AT(v308, 8));
    v344 = (uint32_t)((uint32_t)(0u + v339 + v343) < v339 ? 0xfffffffful : (uint32_t)(0u + v339 + v343));
    v345 = (_Bool)((uint8_t)((unsigned)v311 & 4u) == 0u) ? v339 : v344;
    LOAD(32, v347, AT(v307, 12));
    LOAD(8, v348, AT(v307, 4));
    LOAD(32, v352, AT(v307, 8));
    v353 = (uint32_t)((uint32_t)(0u + v347 + v352) < v347 ? 0xfffffffful : (uint32_t)(0u + v347 + v352));
    v354 = (_Bool)((uint8_t)((unsigned)v348 & 4u) == 0u) ? v347 : v353;
    v355 = (uint32_t)(v354 < v345 ? v354 : v345);
    v356 = (uint32_t)(v355 > v323 ? 0u + v355 - v323 : 0);
    LOAD(16, v359, AT(v314, 2));
    STORE(8, AT(v124, 13), (uint8_t)((unsigned)(uint8_t)((unsigned)v335 | (uint8_t)((unsigned)v332 & 7u)) | (uint8_t)((_Bool)((uint8_t)((unsigned)v324 & 16u) == 0u) ? 0u : (uint8_t)((unsigned)v327 & 7u))));
    STORE(16, AT(v124, 14), v359);
    STORE(32, AT(v124, 16), v321);
    STORE(32, AT(v124, 20), (uint32_t)((_Bool)((uint8_t)((unsigned)v317 & 4u) == 0u) ? v355 : v356));
    STORE(32, AT(v124, 28), 0ul);
    STORE(8, AT(v124, 12), (uint8_t)((unsigned)(uint8_t)((unsigned)v317 & 13u) | 162u));
    if ((_Bool)(((unsigned)(_Bool)((uint8_t)((unsigned)v317 & 1u) != 0u) & (_Bool)((uint8_t)((unsigned)v348 & 1u) == 0u)) & 1)) goto b366;
    goto b300;
b366:
    change_61(v127, v148);
    goto b300;
b305:
    STORE(8, AT(v124, 10), 0u);
b113:
    STORE(8, AT(v124, 8), 141u);
    LOAD(32, v367, AT(v3, 92));
    LOAD(32, v368, AT(v3, 96));
    v369 = key_27(v124, v367, v368, v104);
    LOAD(8, v370, v369);
    STORE(8, v369, (uint8_t)((unsigned)v370 | 128u));
    LOAD(32, v372, AT(v3, 92));
    LOAD(32, v373, AT(v3, 96));
    v374 = head_start_47(v124, v372, v373, v104, v183);
    LOAD(32, v375, AT(v124, 56));
    v115 = (_Bool)(v375 == 0ul) ? 0xfffffffful : v375;
    v377 = is_left_over_48(v124, v3, v104);
    v110_next = 0xfffffffful;
    if (v377) goto b378;
    LOAD(32, v379, AT(v124, 52));
    v110_next = 1ul;
    if ((_Bool)(v374 > v379)) goto b116;
    goto b378;
b116:
    v381 = key_27(v124, v372, v373, v104);
    LOAD(8, v382, v381);
    v110_next = v115;
    if ((_Bool)((uint8_t)((unsigned)v382 & 16u) == 0u)) goto b117;
    goto b378;
b117:
    rows_31(v123, v124, v3, (uint16_t)(v373));
    LOAD(16, v386, v123);
    v110_next = v115;
    if ((_Bool)(v386 == 0u)) goto b378;
    v388 = (uint32_t)((uint32_t)(0u + v374 + v374) < v374 ? 0xfffffffful : (uint32_t)(0u + v374 + v374));
    v111 = (uint32_t)(v388 < v115 ? v388 : v115);
    v110_next = v111;
b378:
    v110 = v110_next;
    STORE(32, AT(v124, 32), v110);
b121:
    v118_next = 0ul;
    if (v102) goto b120;
    goto b389;
b120:
    LOAD(32, v390, AT(v124, 52));
    LOAD(16, v391, AT(v3, 32));
    v393 = (uint32_t)((uint32_t)(v391) + 1ul);
    v119 = (uint32_t)((uint32_t)(0u + v390 + v393) < v390 ? 0xfffffffful : (uint32_t)(0u + v390 + v393));
    v118_next = v119;
b389:
    v118 = v118_next;
    LOAD(32, v394, AT(v3, 92));
    LOAD(32, v395, AT(v3, 96));
    v396 = key_27(v124, v394, v395, v183);
    LOAD(8, v398, AT(v396, 4));
    v399 = (uint8_t)((unsigned)v398 ^ 128u);
    STORE(8, AT(v396, 4), (uint8_t)((_Bool)(((unsigned)(_Bool)((int8_t)v398 > (int8_t)255u) ^ (_Bool)((uint8_t)((unsigned)v398 & 2u) != 0u)) & 1) ? v399 : (uint8_t)((unsigned)v399 & 191u)));
    set_alarm_65((uint32_t)(v396 + 4ul), v118);
    v406 = v205 ? 8u : 15u;
    STORE(8, v396, v406);
    if ((_Bool)(v103 == 0u)) goto b19;
    STORE(8, v396, (uint8_t)((unsigned)v406 | 128u));
    goto b19;
b271:
    v410 = head_start_47(v124, v265, v266, v106, v183);
    LOAD(32, v411, AT(v124, 52));
    v412 = v410 <= v411;
    if (v105) goto b413;
    goto b414;
b109:
    v106_next = v108;
    if ((_Bool)(v262 ? 1u : (_Bool)(v108 > v259))) goto b272;
    goto b261;
b414:
    if ((_Bool)((_Bool)(v412 ? v260 : 0u) ? (_Bool)(v104 == v106) : 0u)) goto b109;
    goto b420;
b413:
    if (v412) goto b421;
    goto b422;
b420:
    v423 = give_press_26(v0, v106);
    if (v423) goto b154;
    goto b109;
b421:
    if ((_Bool)(v260 ? (_Bool)(v104 == v106) : 0u)) goto b109;
    goto b420;
b422:
    LOAD(8, v426, v267);
    STORE(8, v267, (uint8_t)((unsigned)v426 | 64u));
    goto b420;
b201:
    v428 = end_taps_34(v0, v183);
    if (v428) goto b154;
b19:
    LOAD(32, v22, AT(v3, 92));
    LOAD(32, v18, AT(v3, 96));
    v25 = oldest_33(v124, v22, v18, 0u, 0u);
    v16_next = v18;
    v20_next = v22;
    v23_next = v25;
    v26_next = v18;
    v28_next = v22;
    if ((_Bool)(((uint16_t)(v25.f0)) & 1)) goto b182;
    goto b32;
b202:
    LOAD(16, v431, AT(v124, 4));
    LOAD(16, v433, AT(v124, 6));
    if ((_Bool)((_Bool)(v183 == v431) ? 1u : (_Bool)(v183 == v433))) goto b436;
    goto b437;
b436:
    v438 = end_chord_49(v0);
    if (v438) goto b154;
b437:
    v439 = look_30(v0, v183, 1u);
    if (v439) goto b154;
    goto b19;
b203:
    v440 = look_30(v0, v183, 0u);
    if (v440) goto b154;
    goto b19;
b154:
    return;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::oldest
PRIVATE struct fields_16_16 oldest_33(uint32_t v0, uint32_t v1, uint32_t v2, uint16_t v3, uint16_t v4) {
    _Bool v23_next, v25_next, v90, v23, v25;
    struct fields_16_16 v118, v119;
    uint16_t v17_next, v21_next, v24_next, v32_next, v40_next, v52_next, v33_next, v60_next, v61_next, v22_next, v18_next, v76_next, v77_next, v82, v85, v17;
    uint16_t v21, v24, v32, v40, v41, v52, v33, v60, v61, v22, v18, v76, v77;
    uint32_t v6_next, v11_next, v15_next, v19_next, v28_next, v30_next, v34_next, v38_next, v36_next, v39_next, v45_next, v29_next, v31_next, v49_next, v56_next, v57_next;
    uint32_t v58_next, v13_next, v16_next, v67_next, v70_next, v73_next, v79, v6, v11, v15, v19, v28, v30, v34, v38, v36;
    uint32_t v39, v45, v29, v31, v49, v56, v57, v58, v74, v71, v68, v75, v72, v69, v111, v112;
    uint32_t v13, v16, v67, v70, v73, v117, v20;
    uint8_t v50_next, v53_next, v59_next, v62_next, v64_next, v51, v50, v54, v53, v59, v66, v62, v64;
    v79 = v1 + v2 * 36u;
    if ((_Bool)((v3) & 1)) goto b8;
    v6_next = (uint32_t)(v0 + 12ul);
    goto b12;
b8:
    LOAD(16, v82, AT(v0, 4));
    LOAD(16, v85, AT(v0, 6));
    v6_next = (uint32_t)((_Bool)((volatile _Bool){(_Bool)((_Bool)(v4 != v82) ? (_Bool)(v4 != v85) : 0u)}) ? (uint32_t)(v0 + 12ul) : 0ul);
b12:
    v6 = v6_next;
    v90 = v3 == 0u;
    v11_next = v6;
    v15_next = v1;
    v17_next = 0u;
    v19_next = 0ul;
    v21_next = 0u;
    v23_next = 1u;
    v24_next = 0u;
b27:
    v11 = v11_next;
    v15 = v15_next;
    v17 = v17_next;
    v19 = v19_next;
    v21 = v21_next;
    v23 = v23_next;
    v24 = v24_next;
    v25_next = v23;
    v28_next = v11;
    v30_next = v15;
    v32_next = v17;
b35:
    v25 = v25_next;
    v28 = v28_next;
    v30 = v30_next;
    v32 = v32_next;
    v34_next = v28;
    v38_next = v30;
    v40_next = v32;
b91:
    v34 = v34_next;
    v38 = v38_next;
    v40 = v40_next;
    v41 = (uint16_t)((unsigned)v40 + 1u);
    if ((_Bool)((_Bool)(v38 == 0ul) ? 1u : (_Bool)(v38 == v79))) goto b43;
    v36_next = v34;
    v39_next = (uint32_t)(v38 + 36ul);
    v45_next = (uint32_t)(v38 + 4ul);
    goto b95;
b43:
    v36_next = 0ul;
    v39_next = 0ul;
    v45_next = v34;
    v76_next = v21;
    v77_next = v24;
    if ((_Bool)(v34 == 0ul)) goto b97;
b95:
    v36 = v36_next;
    v39 = v39_next;
    v45 = v45_next;
    LOAD(8, v51, v45);
    if (v90) goto b48;
    v29_next = v36;
    v31_next = v39;
    v49_next = v45;
    v50_next = v51;
    v52_next = v40;
    v33_next = v41;
    if ((_Bool)((uint8_t)((unsigned)v51 & 144u) == 16u)) goto b55;
b37:
    v34_next = v36;
    v38_next = v39;
    v40_next = v41;
    goto b91;
b48:
    v29_next = v36;
    v31_next = v39;
    v49_next = v45;
    v50_next = v51;
    v52_next = v40;
    v33_next = v41;
    if ((_Bool)((uint8_t)((unsigned)v51 & 96u) == 0u)) goto b37;
b55:
    v29 = v29_next;
    v31 = v31_next;
    v49 = v49_next;
    v50 = v50_next;
    v52 = v52_next;
    v33 = v33_next;
    v54 = (uint8_t)((unsigned)v50 & 32u);
    v53_next = v54;
    v56_next = v29;
    v57_next = v31;
    v58_next = v49;
    v59_next = v50;
    v60_next = v52;
    v61_next = v33;
    if (v25) goto b63;
    goto b26;
b63:
    v53 = v53_next;
    v56 = v56_next;
    v57 = v57_next;
    v58 = v58_next;
    v59 = v59_next;
    v60 = v60_next;
    v61 = v61_next;
    LOAD(32, v74, AT(v58, 12));
    LOAD(32, v71, AT(v58, 8));
    LOAD(32, v68, AT(v58, 16));
    v62_next = v53;
    v13_next = v56;
    v16_next = v57;
    v22_next = v60;
    v18_next = v61;
    v64_next = (uint8_t)((unsigned)v59 & 2u);
    v67_next = v68;
    v70_next = v71;
    v73_next = v74;
    goto b14;
b26:
    v66 = (uint8_t)((unsigned)v50 & 2u);
    LOAD(32, v75, AT(v49, 12));
    LOAD(32, v72, AT(v49, 8));
    LOAD(32, v69, AT(v49, 16));
    v111 = (_Bool)(v54 == 0u) ? (uint32_t)((_Bool)(v66 == 0u) ? v75 : 0ul) : v69;
    v112 = (uint32_t)(v72 > v111 ? 0u + v72 - v111 : 0);
    v25_next = 0u;
    v28_next = v29;
    v30_next = v31;
    v32_next = v33;
    v62_next = v54;
    v13_next = v29;
    v16_next = v31;
    v22_next = v52;
    v18_next = v33;
    v64_next = v66;
    v67_next = v69;
    v70_next = v72;
    v73_next = v75;
    if ((_Bool)(v112 > v19)) goto b14;
    goto b35;
b14:
    v62 = v62_next;
    v13 = v13_next;
    v16 = v16_next;
    v22 = v22_next;
    v18 = v18_next;
    v64 = v64_next;
    v67 = v67_next;
    v70 = v70_next;
    v73 = v73_next;
    v117 = (_Bool)(v62 == 0u) ? (uint32_t)((_Bool)(v64 == 0u) ? v73 : 0ul) : v67;
    v20 = (uint32_t)(v70 > v117 ? 0u + v70 - v117 : 0);
    v11_next = v13;
    v15_next = v16;
    v17_next = v18;
    v19_next = v20;
    v21_next = v22;
    v23_next = 0u;
    v24_next = 1u;
    goto b27;
b97:
    v76 = v76_next;
    v77 = v77_next;
    v118 = (struct fields_16_16){0}, v118.f0 = v77;
    v119 = v118, v119.f1 = v76;
    return v119;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::end_taps
PRIVATE _Bool end_taps_34(uint32_t v0, uint16_t v1) {
    _Bool v4;
    uint32_t v7, v8, v10, v12, v13;
    uint8_t v15;
    v4 = give_taps_35(v0, v1);
    if (v4) goto b5;
    LOAD(32, v7, v0);
    LOAD(32, v8, AT(v0, 4));
    LOAD(32, v10, AT(v8, 92));
    LOAD(32, v12, AT(v8, 96));
    v13 = key_27(v7, v10, v12, v1);
    LOAD(8, v15, AT(v13, 4));
    STORE(8, AT(v13, 4), (uint8_t)((unsigned)v15 & 207u));
b5:
    return v4;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::give_taps
PRIVATE _Bool give_taps_35(uint32_t v0, uint16_t v1) {
    _Bool v3_next, v3;
    uint32_t v8, v9, v11, v13, v14, v24, v25, v26;
    uint8_t v16, v19, v22;
    LOAD(32, v8, v0);
    LOAD(32, v9, AT(v0, 4));
    LOAD(32, v11, AT(v9, 92));
    LOAD(32, v13, AT(v9, 96));
    v14 = key_27(v8, v11, v13, v1);
    LOAD(8, v16, AT(v14, 2));
    v3_next = 0u;
    if ((_Bool)(v16 == 0u)) goto b18;
    LOAD(8, v19, v14);
    v3_next = 0u;
    if ((_Bool)((uint8_t)((unsigned)v19 & 1u) == 0u)) goto b18;
    v22 = give_28(v0, v1, 0u);
    v3_next = 1u;
    if ((_Bool)(v22 == 2u)) goto b18;
    LOAD(32, v24, AT(v9, 92));
    LOAD(32, v25, AT(v9, 96));
    v26 = key_27(v8, v24, v25, v1);
    STORE(8, AT(v26, 2), 0u);
    v3_next = 0u;
b18:
    v3 = v3_next;
    return v3;
}

// <dwell_core::meter::active::Keys<dwell::array::Array<dwell_core::meter::active::Slot>>>::next
PRIVATE struct fields_32_32 next_36(uint32_t v0, uint32_t v1, uint32_t v2, uint32_t v3, uint32_t v4) {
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
PRIVATE void note_37(uint32_t v0, uint32_t v1) {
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
PRIVATE uint32_t pop_38(uint32_t v0) {
    uint16_t v6, v13, v15;
    uint32_t v2_next, v11, v3, v2;
    LOAD(16, v6, AT(v0, 4));
    v2_next = 0ul;
    if ((_Bool)(v6 == 0u)) goto b8;
    STORE(16, AT(v0, 4), (uint16_t)((unsigned)v6 + 0xffffu));
    LOAD(32, v11, AT(v0, 12));
    v13 = (uint16_t)((unsigned)(uint16_t)(v11) + 10u);
    LOAD(16, v15, AT(v0, 2));
    STORE(16, AT(v0, 2), (uint16_t)((_Bool)(v15 == v13) ? 0u : (uint16_t)((unsigned)v15 + 1u)));
    v3 = entry_40(v0, v13);
    v2_next = v3;
b8:
    v2 = v2_next;
    return v2;
}

// <dwell_core::keypad::queue::Queue<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::push
PRIVATE uint32_t push_39(uint32_t v0) {
    _Bool v12;
    uint16_t v7, v19;
    uint32_t v2_next, v9, v4, v2;
    uint8_t v13, v25;
    LOAD(16, v7, AT(v0, 4));
    LOAD(32, v9, AT(v0, 12));
    v12 = v7 == (uint16_t)((unsigned)(uint16_t)(v9) + 11u);
    LOAD(8, v13, v0);
    STORE(8, v0, (uint8_t)((_Bool)(((unsigned)v12 | (_Bool)((v13) & 1)) & 1)));
    v19 = (uint16_t)((unsigned)v7 + (uint16_t)((_Bool)(((unsigned)v12 ^ 1u) & 1)));
    STORE(16, AT(v0, 4), v19);
    v4 = entry_40(v0, (uint16_t)((unsigned)v19 + 0xffffu));
    if (v12) goto b3;
    STORE(8, AT(v4, 11), (uint8_t)((unsigned)v13 << 1u));
    v2_next = v4;
    goto b23;
b3:
    LOAD(8, v25, AT(v4, 11));
    STORE(8, AT(v4, 11), (uint8_t)((unsigned)v25 | 2u));
    v2_next = 0ul;
b23:
    v2 = v2_next;
    return v2;
}

// <dwell_core::keypad::queue::Queue<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::entry
PRIVATE uint32_t entry_40(uint32_t v0, uint16_t v1) {
    uint16_t v8;
    uint32_t v5, v6, v11, v12, v15, v17, v18;
    LOAD(32, v5, AT(v0, 8));
    LOAD(32, v6, AT(v0, 12));
    LOAD(16, v8, AT(v0, 2));
    v11 = (uint32_t)((uint32_t)(v8) + (uint32_t)(v1));
    v12 = (uint32_t)(v6 + 11ul);
    v15 = (uint32_t)(v11 - (uint32_t)((_Bool)(v11 < v12) ? 0ul : v12));
    v17 = (uint32_t)(v15 - v6);
    v18 = (uint32_t)(v17 < 10ul ? v17 : 10ul);
    return (uint32_t)((_Bool)(v15 < v6) ? (uint32_t)((uint32_t)(v5 + v15 * 36u) + 24ul) : (uint32_t)((uint32_t)(v0 + 16ul) + v18 * 12u));
}

// <dwell_core::meter::Listening<dwell::array::Array<dwell_core::meter::active::Slot>, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#0}, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#1}>>::visit
PRIVATE void visit_41(uint32_t v0, uint32_t v1, uint32_t v2, uint8_t v3) {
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
    v37 = next_36(v35, v36, v1, v2, v10);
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
    end_burst_43(v0, v38);
b68:
    if (v22) goto b69;
b9:
    LOAD(32, v8, v25);
    v5_next = v8;
    v10_next = v11;
    if ((_Bool)(v8 < 0x7ffffffful)) goto b13;
    goto b27;
b69:
    change_42(v0, v38, v32, 1u);
    goto b9;
}

// <dwell_core::meter::Listening<dwell::array::Array<dwell_core::meter::active::Slot>, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#0}, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#1}>>::change
PRIVATE void change_42(uint32_t v0, uint32_t v1, uint8_t v2, _Bool v3) {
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
    note_37(v49, v1);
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
    note_37(v49, v1);
    v140 = v40 + 108ul;
    STORE(32, v140 + 0, 0), STORE(32, v140 + 4, 0), STORE(32, v140 + 8, 0);
    LOAD(32, v141, v40);
    STORE(32, v40, (uint32_t)(v141 + 1ul));
    if (v34) goto b134;
    goto b43;
b134:
    end_burst_43(v0, v1);
b43:
    return;
}

// <dwell_core::meter::Listening<dwell::array::Array<dwell_core::meter::active::Slot>, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#0}, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#1}>>::end_burst
PRIVATE void end_burst_43(uint32_t v0, uint32_t v1) {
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
    hold_until_57(v2, v80, v1, v72);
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
    note_37(v55, v1);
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
    note_37(v55, v1);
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

// <dwell_core::keypad::Keypad<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::next_due_before
PRIVATE struct fields_32_32 next_due_before_44(uint32_t v0, uint32_t v1) {
    struct fields_32_32 v32;
    uint16_t v14, v27;
    uint32_t v3_next, v7_next, v10_next, v18, v8, v22, v24, v3, v7, v9, v29, v5, v10;
    LOAD(16, v14, AT(v0, 88));
    v10_next = 0ul;
    if ((_Bool)(v14 == 0u)) goto b12;
    goto b16;
b12:
    LOAD(32, v18, AT(v0, 12));
    v10_next = v1;
    if ((_Bool)(v18 == 0ul)) goto b16;
    LOAD(32, v8, AT(v0, 92));
    LOAD(32, v22, AT(v0, 96));
    v24 = v8 + (uint32_t)(v22 * 36ul);
    v10_next = v1;
    if ((_Bool)(v22 == 0ul)) goto b16;
    LOAD(16, v27, AT(v0, 32));
    v3_next = v1;
    v7_next = v8;
b6:
    v3 = v3_next;
    v7 = v7_next;
    v9 = v7 + 36ul;
    v29 = due_in_53((uint32_t)(v7 + 4ul), v27);
    v5 = (uint32_t)(v29 < v3 ? v29 : v3);
    v3_next = v5;
    v7_next = v9;
    v10_next = v5;
    if ((_Bool)(v9 == v24)) goto b16;
    goto b6;
b16:
    v10 = v10_next;
    v32 = next_due_54((uint32_t)(v0 + 20ul), v10);
    return v32;
}

// <dwell_core::keypad::Keypad<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::tell
PRIVATE void tell_45(uint32_t v0) {
    _Bool v14_next, v14;
    uint16_t v10_next, v15_next, v19_next, v20_next, v24_next, v28_next, v30_next, v33_next, v35_next, v29_next, v21_next, v16_next, v58_next, v10, v15, v19;
    uint16_t v20, v24, v28, v30, v33, v35, v29, v21, v16, v58, v167;
    uint32_t v2_next, v7_next, v17_next, v22_next, v31_next, v36_next, v37_next, v23_next, v49_next, v52_next, v55_next, v60_next, v62_next, v63_next, v67_next, v79;
    uint32_t v9, v83, v5, v2, v7, v17, v22, v31, v32, v36, v37, v56, v53, v50, v23, v49;
    uint32_t v52, v55, v98, v18, v57, v54, v51, v107, v108, v110, v60, v62, v63, v124, v125, v128;
    uint32_t v129, v130, v69, v148, v75, v73, v67, v169, v8, v172, v3;
    uint8_t v38_next, v40_next, v45_next, v46_next, v77_next, v39, v41, v38, v40, v45, v46, v48, v118, v123, v131, v136;
    uint8_t v142, v145, v151, v152, v77, v162;
    v79 = v0 + 84ul;
    LOAD(32, v9, AT(v0, 92));
    LOAD(32, v83, AT(v0, 96));
    v5 = v9 + (uint32_t)(v83 * 36ul);
    v60_next = v9;
    v62_next = v5;
    if ((_Bool)(v83 == 0ul)) goto b66;
    v2_next = v5;
    v7_next = v9;
b13:
    v2 = v2_next;
    v7 = v7_next;
    v10_next = 1u;
    v14_next = 0u;
    v15_next = 0u;
    v17_next = 0ul;
    v19_next = 0u;
    v20_next = 0u;
    v22_next = v7;
b27:
    v10 = v10_next;
    v14 = v14_next;
    v15 = v15_next;
    v17 = v17_next;
    v19 = v19_next;
    v20 = v20_next;
    v22 = v22_next;
    v24_next = v10;
    v28_next = v19;
    v30_next = v20;
    v31_next = v22;
b42:
    v24 = v24_next;
    v28 = v28_next;
    v30 = v30_next;
    v31 = v31_next;
    v32 = v31 + 36ul;
    LOAD(8, v39, AT(v31, 4));
    v29_next = v28;
    if ((_Bool)((uint8_t)((unsigned)v39 & 96u) == 0u)) goto b26;
    v41 = (uint8_t)((unsigned)v39 & 32u);
    v33_next = v24;
    v35_next = v30;
    v36_next = v31;
    v37_next = v32;
    v38_next = v39;
    v40_next = v41;
    if ((_Bool)(v28 == 0u)) goto b44;
    goto b43;
b44:
    v33 = v33_next;
    v35 = v35_next;
    v36 = v36_next;
    v37 = v37_next;
    v38 = v38_next;
    v40 = v40_next;
    LOAD(32, v56, AT(v36, 16));
    LOAD(32, v53, AT(v36, 12));
    LOAD(32, v50, AT(v36, 20));
    v21_next = v33;
    v16_next = v35;
    v23_next = v37;
    v45_next = v40;
    v46_next = (uint8_t)((unsigned)v38 & 2u);
    v49_next = v50;
    v52_next = v53;
    v55_next = v56;
    goto b12;
b26:
    v29 = v29_next;
    v24_next = (uint16_t)((unsigned)v24 + 1u);
    v28_next = v29;
    v30_next = v24;
    v31_next = v32;
    if ((_Bool)(v32 == v2)) goto b59;
    goto b42;
b12:
    v21 = v21_next;
    v16 = v16_next;
    v23 = v23_next;
    v45 = v45_next;
    v46 = v46_next;
    v49 = v49_next;
    v52 = v52_next;
    v55 = v55_next;
    v98 = (_Bool)(v45 == 0u) ? (uint32_t)((_Bool)(v46 == 0u) ? v55 : 0ul) : v49;
    v18 = (uint32_t)(v52 > v98 ? 0u + v52 - v98 : 0);
    v10_next = (uint16_t)((unsigned)v21 + 1u);
    v14_next = 1u;
    v15_next = v16;
    v17_next = v18;
    v19_next = 1u;
    v20_next = v21;
    v22_next = v23;
    v58_next = v16;
    if ((_Bool)(v23 == v2)) goto b100;
    goto b27;
b43:
    v48 = (uint8_t)((unsigned)v39 & 2u);
    LOAD(32, v57, AT(v31, 16));
    LOAD(32, v54, AT(v31, 12));
    LOAD(32, v51, AT(v31, 20));
    v107 = (_Bool)(v41 == 0u) ? (uint32_t)((_Bool)(v48 == 0u) ? v57 : 0ul) : v51;
    v108 = (uint32_t)(v54 > v107 ? 0u + v54 - v107 : 0);
    v29_next = 1u;
    v21_next = v24;
    v16_next = v30;
    v23_next = v32;
    v45_next = v41;
    v46_next = v48;
    v49_next = v51;
    v52_next = v54;
    v55_next = v57;
    if ((_Bool)(v108 > v17)) goto b12;
    goto b26;
b59:
    v58_next = v15;
    v60_next = v7;
    v62_next = v2;
    if (v14) goto b100;
    goto b66;
b100:
    v58 = v58_next;
    v110 = push_39(v79);
    if ((_Bool)(v110 == 0ul)) goto b112;
    goto b113;
b66:
    v60 = v60_next;
    v62 = v62_next;
    STORE(8, AT(v0, 84), 0u);
    v63_next = v60;
b114:
    v63 = v63_next;
    if ((_Bool)(v63 == v62)) goto b116;
    LOAD(8, v118, AT(v63, 4));
    v63_next = (uint32_t)(v63 + 36ul);
    if ((_Bool)(v118 == 0u)) goto b114;
    goto b112;
b116:
    STORE(32, AT(v0, 12), 0ul);
    STORE(32, AT(v0, 16), 0ul);
    goto b112;
b113:
    LOAD(8, v123, AT(v110, 11));
    LOAD(32, v124, AT(v0, 96));
    v125 = (uint32_t)(v58);
    if ((_Bool)(v124 > v125)) goto b127;
    goto b112;
b127:
    LOAD(32, v128, AT(v0, 92));
    v129 = v128 + v125 * 36u;
    v130 = v129 + 4ul;
    LOAD(8, v131, AT(v129, 4));
    if ((_Bool)((uint8_t)((unsigned)v131 & 32u) == 0u)) goto b134;
    goto b135;
b134:
    v136 = (uint8_t)((unsigned)v131 ^ 128u);
    v142 = (_Bool)(((unsigned)(_Bool)((int8_t)v131 > (int8_t)255u) ^ (_Bool)((uint8_t)((unsigned)v131 & 2u) != 0u)) & 1) ? v136 : (uint8_t)((unsigned)v136 & 159u);
    STORE(8, AT(v129, 4), v142);
    if ((_Bool)((int8_t)v142 < (int8_t)0u)) goto b68;
    goto b70;
b135:
    STORE(8, AT(v129, 4), (uint8_t)((unsigned)v131 & 207u));
    LOAD(8, v145, AT(v0, 28));
    if ((_Bool)((v145) & 1)) goto b74;
    goto b76;
b70:
    LOAD(32, v69, AT(v129, 16));
    v67_next = v69;
    v77_next = 0u;
    goto b4;
b68:
    LOAD(32, v148, AT(v0, 36));
    v67_next = 0ul;
    v77_next = 16u;
    if ((_Bool)(v148 == 0ul)) goto b4;
    LOAD(8, v151, AT(v129, 5));
    LOAD(8, v152, AT(v0, 29));
    v67_next = 0ul;
    v77_next = 16u;
    if ((_Bool)((_Bool)((uint8_t)((unsigned)v151 & 4u) == 0u) ? 1u : (_Bool)((v152) & 1))) goto b72;
    goto b4;
b72:
    set_alarm_65(v130, v148);
    v67_next = 0ul;
    v77_next = 16u;
    goto b4;
b76:
    LOAD(32, v75, (uint32_t)(v130 + (uint32_t)((_Bool)((uint8_t)((unsigned)v131 & 66u) == 2u) ? 8ul : 12ul)));
    v67_next = v75;
    v77_next = 32u;
    goto b4;
b74:
    LOAD(32, v73, AT(v0, 36));
    v67_next = v73;
    v77_next = 32u;
b4:
    v67 = v67_next;
    v77 = v77_next;
    LOAD(8, v162, AT(v129, 5));
    LOAD(16, v167, AT(v0, 88));
    v169 = entry_40(v79, (uint16_t)((unsigned)v167 + 0xffffu));
    STORE(32, v169, v67);
    STORE(16, AT(v169, 4), v58);
    STORE(8, AT(v169, 11), (uint8_t)((unsigned)(uint8_t)((unsigned)(uint8_t)((unsigned)v162 & 7u) | (uint8_t)((unsigned)v123 & 15u)) | v77));
    LOAD(32, v8, AT(v0, 92));
    LOAD(32, v172, AT(v0, 96));
    v3 = v8 + (uint32_t)(v172 * 36ul);
    v2_next = v3;
    v7_next = v8;
    v60_next = v8;
    v62_next = v3;
    if ((_Bool)(v172 == 0ul)) goto b66;
    goto b13;
b112:
    return;
}

// <dwell_core::keypad::Keypad<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::scan_rows
PRIVATE _Bool scan_rows_46(uint32_t v0, uint32_t v1, uint32_t v2) {
    _Bool v13_next, v24_next, v40_next, v14_next, v41_next, v67_next, v13, v24, v40, v14, v68, v41, v67;
    uint16_t v17_next, v42_next, v50_next, v43_next, v90, v17, v42, v50, v51, v43;
    uint32_t v4_next, v8_next, v10_next, v15_next, v19_next, v22_next, v26_next, v30_next, v32_next, v34_next, v36_next, v38_next, v44_next, v47_next, v6_next, v9_next;
    uint32_t v12_next, v54_next, v48_next, v56_next, v60_next, v27_next, v31_next, v33_next, v35_next, v37_next, v39_next, v65_next, v66_next, v20, v72, v74;
    uint32_t v80, v86, v87, v88, v11, v4, v8, v10, v15, v19, v22, v23, v91, v21, v46, v26;
    uint32_t v30, v32, v34, v36, v38, v44, v47, v6, v9, v12, v54, v55, v48, v45, v103, v107;
    uint32_t v120, v123, v56, v60, v27, v31, v33, v35, v37, v39, v65, v66, v64, v61;
    uint64_t v122;
    uint8_t v89, v109, v112, v131;
    LOAD(32, v20, AT(v0, 12));
    LOAD(32, v72, AT(v0, 16));
    STORE(32, AT(v0, 12), 0ul);
    STORE(32, AT(v0, 16), 0ul);
    v74 = v1 + (uint32_t)(v2 << 2ul);
    v24_next = 0u;
    if ((_Bool)(v2 == 0ul)) goto b76;
    v80 = v0 + 20ul;
    LOAD(32, v86, AT(v0, 4));
    LOAD(32, v87, AT(v0, 96));
    LOAD(32, v88, AT(v0, 92));
    LOAD(8, v89, AT(v0, 1));
    v90 = (uint16_t)(v89);
    LOAD(32, v11, AT(v0, 72));
    v4_next = 0ul;
    v8_next = 0ul;
    v10_next = v11;
    v13_next = 0u;
    v15_next = 1ul;
    v17_next = 0u;
    v19_next = v20;
    v22_next = v1;
b29:
    v4 = v4_next;
    v8 = v8_next;
    v10 = v10_next;
    v13 = v13_next;
    v15 = v15_next;
    v17 = v17_next;
    v19 = v19_next;
    v22 = v22_next;
    v23 = v22 + 4ul;
    LOAD(32, v91, v22);
    v21 = (uint32_t)(v19 >> 1ul);
    v46 = (uint32_t)((uint32_t)(v86 & v91) | (uint32_t)((_Bool)((uint32_t)(v19 & 1ul) == 0ul) ? 0ul : v72));
    v26_next = v4;
    v30_next = v8;
    v32_next = v10;
    v34_next = v4;
    v36_next = v8;
    v38_next = v10;
    v40_next = v13;
    v42_next = v17;
    v44_next = v46;
    v47_next = 1ul;
    v6_next = v4;
    v9_next = v8;
    v12_next = v10;
    v14_next = v13;
    if ((_Bool)(v46 == 0ul)) goto b7;
    goto b53;
b76:
    v24 = v24_next;
    return v24;
b53:
    v26 = v26_next;
    v30 = v30_next;
    v32 = v32_next;
    v34 = v34_next;
    v36 = v36_next;
    v38 = v38_next;
    v40 = v40_next;
    v42 = v42_next;
    v44 = v44_next;
    v47 = v47_next;
    v50_next = v42;
    v54_next = v47;
    v48_next = v47;
    v43_next = v42;
    if ((_Bool)((uint32_t)(v47 & v44) == 0ul)) goto b52;
    goto b49;
b7:
    v6 = v6_next;
    v9 = v9_next;
    v12 = v12_next;
    v14 = v14_next;
    v4_next = v6;
    v8_next = v9;
    v10_next = v12;
    v13_next = v14;
    v15_next = (uint32_t)(v15 << 1ul);
    v17_next = (uint16_t)((unsigned)v17 + v90);
    v19_next = v21;
    v22_next = v23;
    v24_next = v14;
    if ((_Bool)(v23 == v74)) goto b76;
    goto b29;
b52:
    v50 = v50_next;
    v54 = v54_next;
    v55 = (uint32_t)(v54 << 1ul);
    v51 = (uint16_t)((uint16_t)(0u + v50 + 1u) < v50 ? 0xffffu : (uint16_t)(0u + v50 + 1u));
    v50_next = v51;
    v54_next = v55;
    v48_next = v55;
    v43_next = v51;
    if ((_Bool)((uint32_t)(v55 & v44) == 0ul)) goto b52;
b49:
    v48 = v48_next;
    v43 = v43_next;
    v45 = (uint32_t)(v44 & (uint32_t)(v48 ^ 0xfffffffful));
    v103 = (uint32_t)(v43);
    v6_next = v26;
    v9_next = v30;
    v12_next = v32;
    v14_next = v40;
    if ((_Bool)(v87 > v103)) goto b57;
    goto b7;
b57:
    v107 = v88 + v103 * 36u;
    LOAD(8, v109, AT(v107, 4));
    scan_58((uint32_t)(v107 + 4ul), (_Bool)((uint32_t)(v48 & v91) != 0ul), v80);
    LOAD(8, v112, AT(v107, 4));
    v56_next = v32;
    v60_next = v38;
    if ((_Bool)((uint8_t)((unsigned)v109 & 2u) == 0u)) goto b63;
    if ((_Bool)((uint8_t)((unsigned)v112 & 2u) == 0u)) goto b116;
    v65_next = v32;
    v66_next = v38;
    v67_next = (_Bool)(((unsigned)v40 | (_Bool)((uint8_t)((unsigned)v112 & 96u) != 0u)) & 1);
    goto b62;
b116:
    LOAD(32, v120, AT(v107, 16));
    if ((_Bool)((v38) & 1)) goto b59;
    goto b58;
b59:
    LOAD(64, v122, AT(v0, 76));
    v123 = (uint32_t)(v122);
    v56_next = v32;
    v60_next = 1ul;
    if ((_Bool)((_Bool)(v120 == v123) ? (_Bool)(v43 > (uint16_t)((uint64_t)(v122 >> 32ull))) : (_Bool)(v120 > v123))) goto b58;
    goto b63;
b58:
    LOAD(8, v131, AT(v107, 5));
    STORE(32, AT(v0, 72), 1ul);
    STORE(32, AT(v0, 76), v120);
    STORE(16, AT(v0, 80), v43);
    STORE(8, AT(v0, 82), (uint8_t)((unsigned)v131 & 7u));
    v56_next = 1ul;
    v60_next = 1ul;
b63:
    v56 = v56_next;
    v60 = v60_next;
    v68 = ((unsigned)v40 | (_Bool)((uint8_t)((unsigned)v112 & 96u) != 0u)) & 1;
    v27_next = v26;
    v31_next = v30;
    v33_next = v56;
    v35_next = v34;
    v37_next = v36;
    v39_next = v60;
    v41_next = v68;
    v65_next = v56;
    v66_next = v60;
    v67_next = v68;
    if ((_Bool)(v112 == 0u)) goto b28;
    goto b62;
b28:
    v27 = v27_next;
    v31 = v31_next;
    v33 = v33_next;
    v35 = v35_next;
    v37 = v37_next;
    v39 = v39_next;
    v41 = v41_next;
    v26_next = v27;
    v30_next = v31;
    v32_next = v33;
    v34_next = v35;
    v36_next = v37;
    v38_next = v39;
    v40_next = v41;
    v42_next = v43;
    v44_next = v45;
    v47_next = v48;
    v6_next = v27;
    v9_next = v31;
    v12_next = v33;
    v14_next = v41;
    if ((_Bool)(v45 == 0ul)) goto b7;
    goto b53;
b62:
    v65 = v65_next;
    v66 = v66_next;
    v67 = v67_next;
    v64 = (uint32_t)(v36 | v15);
    STORE(32, AT(v0, 12), v64);
    v61 = (uint32_t)(v34 | v48);
    STORE(32, AT(v0, 16), v61);
    v27_next = v61;
    v31_next = v64;
    v33_next = v65;
    v35_next = v61;
    v37_next = v64;
    v39_next = v66;
    v41_next = v67;
    goto b28;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::head_start
PRIVATE uint32_t head_start_47(uint32_t v0, uint32_t v1, uint32_t v2, uint16_t v3, uint16_t v4) {
    uint32_t v7, v9, v14, v15, v16, v18, v21, v26, v27, v28, v29;
    uint8_t v10, v22;
    v7 = key_27(v0, v1, v2, v3);
    LOAD(32, v9, AT(v7, 12));
    LOAD(8, v10, AT(v7, 4));
    LOAD(32, v14, AT(v7, 8));
    v15 = (uint32_t)((uint32_t)(0u + v9 + v14) < v9 ? 0xfffffffful : (uint32_t)(0u + v9 + v14));
    v16 = (_Bool)((uint8_t)((unsigned)v10 & 4u) == 0u) ? v9 : v15;
    v18 = key_27(v0, v1, v2, v4);
    LOAD(32, v21, AT(v18, 12));
    LOAD(8, v22, AT(v18, 4));
    LOAD(32, v26, AT(v18, 8));
    v27 = (uint32_t)((uint32_t)(0u + v21 + v26) < v21 ? 0xfffffffful : (uint32_t)(0u + v21 + v26));
    v28 = (_Bool)((uint8_t)((unsigned)v22 & 4u) == 0u) ? v21 : v27;
    v29 = (uint32_t)(v16 > v28 ? 0u + v16 - v28 : 0);
    return v29;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::is_left_over
PRIVATE _Bool is_left_over_48(uint32_t v0, uint32_t v1, uint16_t v2) {
    uint32_t v5, v7, v8;
    uint8_t v10, v12;
    LOAD(32, v5, AT(v1, 92));
    LOAD(32, v7, AT(v1, 96));
    v8 = key_27(v0, v5, v7, v2);
    LOAD(8, v10, AT(v8, 5));
    LOAD(8, v12, AT(v1, 29));
    return (_Bool)((_Bool)((uint8_t)((unsigned)v10 & 4u) != 0u) ? (_Bool)(((unsigned)(_Bool)((v12) & 1) ^ 1u) & 1) : 0u);
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::end_chord
PRIVATE _Bool end_chord_49(uint32_t v0) {
    _Bool v7_next, v8, v7;
    uint32_t v11, v12, v18, v20;
    uint8_t v2_next, v3, v5, v2;
    LOAD(32, v11, v0);
    v12 = v11 + 12ul;
    LOAD(8, v3, AT(v11, 12));
    v7_next = 0u;
    if ((_Bool)((int8_t)v3 < (int8_t)0u)) goto b4;
    goto b13;
b4:
    v2_next = v3;
    if ((_Bool)((uint8_t)((unsigned)v3 & 2u) == 0u)) goto b9;
    go_down_or_up_62(v12);
    LOAD(8, v5, AT(v11, 12));
    v2_next = v5;
b9:
    v2 = v2_next;
    STORE(8, AT(v11, 12), (uint8_t)((unsigned)v2 & 192u));
    LOAD(32, v18, AT(v0, 4));
    LOAD(32, v20, AT(v18, 96));
    v8 = look_30(v0, (uint16_t)(v20), 1u);
    v7_next = v8;
b13:
    v7 = v7_next;
    return v7;
}

// dwell::config::clock
PRIVATE void clock_50(uint32_t v0, uint32_t v1) {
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

dwell_status dwell_button_held_for(const dwell_button *button, uint32_t *ticks) {
    uint16_t v20;
    uint32_t v0, v1, v3_next, v26, v3;
    uint8_t v23;
    v0 = (uint32_t)(uintptr_t)button;
    v1 = (uint32_t)(uintptr_t)ticks;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v1) & 3ul) != 0ul)) & 1)) goto b14;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b14;
    LOAD(16, v20, AT(button, 0));
    v3_next = 0xfffffff8ul;
    if ((_Bool)(v20 == 0x4457u)) goto b4;
    goto b14;
b4:
    LOAD(8, v23, AT(button, 4));
    v3_next = 0xfffffffful;
    if ((_Bool)((uint8_t)((unsigned)v23 & 2u) == 0u)) goto b14;
    LOAD(32, v26, AT(button, 12));
    STORE(32, AT(ticks, 0), v26);
    v3_next = 0ul;
b14:
    v3 = v3_next;
    return (dwell_status)v3;
}

dwell_status dwell_button_init(dwell_button *button, const dwell_keypad_config *config) {
    _Bool v3_next, v3, v60, v67, v74;
    uint32_t v0, v1, v7_next, v12_next, v15_next, v18_next, v21_next, v48, v50, v53, v55, v57, v63, v73, v77, v79;
    uint32_t v82, v83, v10, v7, v12, v15, v18, v21;
    uint64_t v42;
    uint8_t v61, v66;
    v0 = (uint32_t)(uintptr_t)button;
    v1 = (uint32_t)(uintptr_t)config;
    v21_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b36;
    v21_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v1) & 3ul) != 0ul)) & 1)) goto b36;
    LOAD(64, v42, AT(config, 24));
    v21_next = 0xfffffff9ul;
    if ((_Bool)((uint32_t)((uint64_t)((uint64_t)(v42 >> 32ull) | v42)) == 0ul)) goto b27;
    goto b36;
b27:
    LOAD(32, v48, AT(config, 4));
    v21_next = 0xfffffff9ul;
    if ((_Bool)(v48 > 0xfffful)) goto b36;
    LOAD(32, v50, AT(config, 0));
    v3_next = 0u;
    if ((_Bool)(v50 == 0ul)) goto b29;
    goto b28;
b29:
    v3 = v3_next;
    LOAD(32, v53, AT(config, 8));
    LOAD(32, v55, AT(config, 12));
    LOAD(32, v57, AT(config, 16));
    v21_next = 0xfffffff9ul;
    if ((_Bool)(v57 < 2ul)) goto b24;
    goto b36;
b28:
    v21_next = 0xfffffff9ul;
    if ((_Bool)(v50 > 255ul)) goto b36;
    v3_next = (_Bool)(v50 > 32ul);
    goto b29;
b24:
    v60 = v57 == 1ul;
    v61 = (uint8_t)(v60);
    LOAD(32, v63, AT(config, 20));
    v21_next = 0xfffffff9ul;
    if ((_Bool)(v63 < 2ul)) goto b25;
    goto b36;
b25:
    v66 = (uint8_t)((_Bool)(v63 == 1ul));
    v67 = v53 != 0ul;
    v21_next = 0xfffffff9ul;
    if ((_Bool)(((unsigned)v3 | (_Bool)(((unsigned)v67 & (_Bool)(v53 < v48)) & 1)) & 1)) goto b36;
    v73 = (_Bool)(v48 == 1ul) ? 2ul : v48;
    v74 = ((unsigned)v67 | v60) & 1;
    if (v74) goto b11;
    if ((_Bool)(v55 == 0ul)) goto b9;
    goto b14;
b9:
    v7_next = (uint32_t)(v73 << 3ul);
    goto b16;
b14:
    v77 = (uint32_t)(v55 >> 3ul);
    v79 = (uint32_t)(v73 << 3ul);
    v82 = (uint32_t)(v73 << 1ul);
    v83 = (uint32_t)(v77 > v82 ? v77 : v82);
    v12_next = (uint32_t)((_Bool)(((unsigned)(_Bool)(v73 != 0ul) & (_Bool)(v79 < v77)) & 1) ? v79 : v83);
    goto b17;
b11:
    v10 = v67 ? v53 : 0xfffffffful;
    v7_next = v10;
    v12_next = v10;
    if ((_Bool)(v55 == 0ul)) goto b16;
    goto b17;
b16:
    v7 = v7_next;
    v15_next = v7;
    v18_next = (uint32_t)(v73 << 5ul);
    goto b22;
b17:
    v12 = v12_next;
    v15_next = v12;
    v18_next = (uint32_t)(v55 - (uint32_t)(v55 >> 1ul));
b22:
    v15 = v15_next;
    v18 = v18_next;
    STORE(16, AT(button, 0), 0x4457u);
    STORE(32, AT(button, 4), 0ul);
    MOVE((uint32_t)(v0 + 8ul), ((uintptr_t)&data_1 + 4ul), (size_t)16ul);
    STORE(64, AT(button, 24), 0ull);
    STORE(8, AT(button, 32), v61);
    STORE(8, AT(button, 33), v66);
    STORE(8, AT(button, 34), (uint8_t)(v74));
    STORE(16, AT(button, 36), (uint16_t)(v73));
    STORE(32, AT(button, 40), v55);
    STORE(32, AT(button, 44), v15);
    STORE(32, AT(button, 48), v18);
    memset(POINTER((uint32_t)(v0 + 52ul)), 0u, (size_t)24ull);
    v21_next = 0ul;
b36:
    v21 = v21_next;
    return (dwell_status)v21;
}

dwell_status dwell_button_next(dwell_button *button, dwell_keypad_event *out) {
    uint16_t v31;
    uint32_t v0, v1, v3_next, v13_next, v14_next, v33, v5, v55, v11, v9, v3, v13, v14;
    uint8_t v34, v41, v47, v51, v58, v60, v71;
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
    v33 = v0 + 4ul;
    LOAD(8, v34, AT(button, 4));
    v14_next = 0xfffffffful;
    if ((_Bool)((uint8_t)((unsigned)v34 & 96u) == 0u)) goto b25;
    if ((_Bool)((uint8_t)((unsigned)v34 & 32u) == 0u)) goto b39;
    goto b40;
b39:
    v41 = (uint8_t)((unsigned)v34 ^ 128u);
    v47 = (_Bool)(((unsigned)(_Bool)((int8_t)v34 > (int8_t)255u) ^ (_Bool)((uint8_t)((unsigned)v34 & 2u) != 0u)) & 1) ? v41 : (uint8_t)((unsigned)v41 & 159u);
    STORE(8, AT(button, 4), v47);
    if ((_Bool)((int8_t)v47 < (int8_t)0u)) goto b4;
    goto b6;
b40:
    STORE(8, AT(button, 4), (uint8_t)((unsigned)v34 & 207u));
    LOAD(8, v51, AT(button, 32));
    if ((_Bool)((v51) & 1)) goto b10;
    goto b12;
b6:
    LOAD(32, v5, AT(button, 16));
    v3_next = v5;
    v13_next = 0ul;
    goto b16;
b4:
    LOAD(32, v55, AT(button, 40));
    v3_next = 0ul;
    v13_next = 1ul;
    if ((_Bool)(v55 == 0ul)) goto b16;
    LOAD(8, v58, AT(button, 5));
    LOAD(8, v60, AT(button, 33));
    v3_next = 0ul;
    v13_next = 1ul;
    if ((_Bool)((_Bool)((uint8_t)((unsigned)v58 & 4u) == 0u) ? 1u : (_Bool)((v60) & 1))) goto b8;
    goto b16;
b8:
    set_alarm_65(v33, v55);
    v3_next = 0ul;
    v13_next = 1ul;
    goto b16;
b12:
    LOAD(32, v11, (uint32_t)(v33 + (uint32_t)((_Bool)((uint8_t)((unsigned)v34 & 66u) == 2u) ? 8ul : 12ul)));
    v3_next = v11;
    v13_next = 2ul;
    goto b16;
b10:
    LOAD(32, v9, AT(button, 40));
    v3_next = v9;
    v13_next = 2ul;
b16:
    v3 = v3_next;
    v13 = v13_next;
    LOAD(8, v71, AT(button, 5));
    STORE(32, AT(out, 0), 0ul);
    STORE(32, AT(out, 4), v13);
    STORE(32, AT(out, 8), v3);
    STORE(32, AT(out, 12), (uint32_t)((uint8_t)((unsigned)v71 & 7u)));
    STORE(64, AT(out, 16), 0ull);
    v14_next = 0ul;
b25:
    v14 = v14_next;
    return (dwell_status)v14;
}

dwell_status dwell_button_next_due(const dwell_button *button, uint32_t *ticks) {
    struct fields_32_32 v26;
    uint16_t v20, v24;
    uint32_t v0, v1, v3_next, v25, v3;
    v0 = (uint32_t)(uintptr_t)button;
    v1 = (uint32_t)(uintptr_t)ticks;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v1) & 3ul) != 0ul)) & 1)) goto b14;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b14;
    LOAD(16, v20, AT(button, 0));
    v3_next = 0xfffffff8ul;
    if ((_Bool)(v20 == 0x4457u)) goto b4;
    goto b14;
b4:
    LOAD(16, v24, AT(button, 36));
    v25 = due_in_53((uint32_t)(v0 + 4ul), v24);
    v26 = next_due_54((uint32_t)(v0 + 24ul), v25);
    v3_next = 0xfffffffful;
    if ((_Bool)(((uint32_t)(v26.f0)) & 1)) goto b5;
    goto b14;
b5:
    STORE(32, AT(ticks, 0), (uint32_t)(v26.f1));
    v3_next = 0ul;
b14:
    v3 = v3_next;
    return (dwell_status)v3;
}

dwell_status dwell_button_scan(dwell_button *button, uint32_t closed, uint32_t now) {
    _Bool v19, v3;
    uint16_t v15, v29;
    uint32_t v0, v1, v2, v4_next, v18, v21, v23, v24, v4;
    uint8_t v20, v26;
    v0 = (uint32_t)(uintptr_t)button;
    v1 = (uint32_t)closed;
    v2 = (uint32_t)now;
    v4_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b14;
    LOAD(16, v15, AT(button, 0));
    v4_next = 0xfffffff8ul;
    if ((_Bool)(v15 == 0x4457u)) goto b17;
    goto b14;
b17:
    v18 = v0 + 4ul;
    v19 = v1 != 0ul;
    LOAD(8, v20, AT(button, 4));
    v3 = v20 != 0u;
    v21 = v0 + 24ul;
    LOAD(32, v23, AT(button, 52));
    v24 = (uint32_t)(v2 - v23);
    STORE(32, AT(button, 52), v2);
    STORE(32, AT(button, 56), v24);
    LOAD(8, v26, AT(button, 24));
    LOAD(16, v29, AT(button, 36));
    if ((_Bool)((_Bool)(v26 != 3u) ? 1u : (_Bool)(v24 > (uint32_t)(v29)))) goto b33;
    goto b6;
b33:
    judge_step_63(v21, (_Bool)(((unsigned)v3 ^ 1u) & 1));
b6:
    v4_next = 0ul;
    if ((_Bool)(((unsigned)v19 | v3) & 1)) goto b5;
    goto b14;
b5:
    scan_58(v18, v19, v21);
    v4_next = 0ul;
b14:
    v4 = v4_next;
    return (dwell_status)v4;
}

dwell_status dwell_gestures_init(dwell_gestures *gestures, const dwell_gestures_config *config, dwell_keypad *keypad) {
    _Bool v21;
    uint16_t v33;
    uint32_t v0, v1, v2, v4_next, v8_next, v22, v35, v37, v39, v43, v45, v47, v49, v57, v58, v4;
    uint32_t v6, v62, v65, v8;
    v0 = (uint32_t)(uintptr_t)gestures;
    v1 = (uint32_t)(uintptr_t)config;
    v2 = (uint32_t)(uintptr_t)keypad;
    v8_next = 0xfffffffeul;
    if ((_Bool)((uint32_t)((uint32_t)(v0) & 3ul) == 0ul)) goto b14;
    goto b20;
b14:
    v21 = v0 == 0ul;
    v22 = v21 ? 0xfffffffeul : v0;
    v8_next = 0xfffffffeul;
    if (v21) goto b20;
    v8_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v1) & 3ul) != 0ul)) & 1)) goto b20;
    v8_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v2 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v2) & 3ul) != 0ul)) & 1)) goto b20;
    LOAD(16, v33, AT(keypad, 0));
    v8_next = 0xfffffff8ul;
    if ((_Bool)(v33 == 0x4457u)) goto b12;
    goto b20;
b12:
    LOAD(32, v35, AT(config, 12));
    LOAD(32, v37, AT(config, 16));
    LOAD(32, v39, AT(config, 20));
    v8_next = 0xfffffff9ul;
    if ((_Bool)((uint32_t)((uint32_t)(v37 | v35) | v39) == 0ul)) goto b13;
    goto b20;
b13:
    LOAD(32, v43, AT(config, 0));
    LOAD(32, v45, AT(config, 4));
    LOAD(32, v47, AT(config, 8));
    LOAD(32, v49, AT(keypad, 40));
    v8_next = 0xfffffff9ul;
    if ((_Bool)((_Bool)(v49 == 0ul) ? (_Bool)(v45 != 0ul) : (_Bool)(v47 > v49))) goto b20;
    STORE(16, AT(keypad, 92), 0u);
    LOAD(32, v57, AT(keypad, 100));
    v58 = (uint32_t)(v57 & 0xfffful);
    if ((_Bool)(v58 == 0ul)) goto b9;
    v4_next = 0ul;
b61:
    v4 = v4_next;
    v6 = (uint32_t)(v4 + 1ul);
    LOAD(32, v62, AT(keypad, 100));
    if ((_Bool)(v62 > v4)) goto b64;
    goto b7;
b64:
    LOAD(32, v65, AT(keypad, 96));
    STORE(8, (uint32_t)(v65 + v4 * 36u), 0u);
b7:
    v4_next = v6;
    if ((_Bool)(v6 == v58)) goto b9;
    goto b61;
b9:
    STORE(16, v22, 0x4457u);
    STORE(8, AT(v22, 4), 0u);
    STORE(32, AT(v22, 8), 0ul);
    MOVE((uint32_t)(v22 + 12ul), ((uintptr_t)&data_0 + 4ul), (size_t)28ul);
    STORE(32, AT(v22, 40), 4ul);
    STORE(32, AT(v22, 44), 0ul);
    STORE(32, AT(v22, 48), v43);
    STORE(32, AT(v22, 52), v45);
    STORE(32, AT(v22, 56), v47);
    STORE(32, AT(v22, 60), v49);
    STORE(32, AT(v22, 64), v2);
    v8_next = 0ul;
b20:
    v8 = v8_next;
    return (dwell_status)v8;
}

dwell_status dwell_gestures_next(dwell_gestures *gestures, dwell_gesture *out) {
    _Bool v7_next, v14_next, v31_next, v63_next, v85, v93, v103, v8, v11, v7, v14, v31, v64, v63;
    uint16_t v21_next, v42_next, v44_next, v51_next, v55_next, v92, v102, v107, v125, v126, v142, v22, v148, v150, v43, v21;
    uint16_t v52, v45, v171, v54, v49, v42, v53, v47, v44, v51, v55;
    uint32_t v0, v1, v16_next, v29_next, v33_next, v41_next, v56_next, v60_next, v67_next, v70_next, v20, v80, v86, v94, v95, v96;
    uint32_t v104, v105, v110, v18, v17, v19, v120, v128, v131, v132, v30, v16, v29, v57, v33, v68;
    uint32_t v59, v69, v41, v58, v56, v60, v67, v70;
    uint8_t v3_next, v24_next, v25_next, v27_next, v39_next, v61_next, v123, v26, v28, v124, v4, v3, v24, v25, v27, v162;
    uint8_t v169, v172, v174, v39, v61, v187, v188;
    union { uint8_t bytes[12]; uint32_t aligned; } v80_memory;
    union { uint8_t bytes[20]; uint32_t aligned; } v20_memory;
    v0 = (uint32_t)(uintptr_t)gestures;
    v1 = (uint32_t)(uintptr_t)out;
    v20 = (uintptr_t)&v20_memory;
    v80 = (uintptr_t)&v80_memory;
    v70_next = 0xfffffffeul;
    if ((_Bool)((uint32_t)((uint32_t)(v1) & 3ul) == 0ul)) goto b76;
    goto b84;
b76:
    v85 = v1 == 0ul;
    v86 = v85 ? 0xfffffffeul : v1;
    v70_next = 0xfffffffeul;
    if (v85) goto b84;
    v70_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b84;
    LOAD(16, v92, AT(gestures, 0));
    v93 = v92 == 0x4457u;
    v94 = v93 ? v0 : 0xfffffff8ul;
    v70_next = 0xfffffff8ul;
    if (v93) goto b79;
    goto b84;
b79:
    v95 = v0 + 4ul;
    LOAD(32, v96, AT(gestures, 64));
    v70_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v96 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v96) & 3ul) != 0ul)) & 1)) goto b84;
    LOAD(16, v102, v96);
    v103 = v102 == 0x4457u;
    v104 = v103 ? v96 : 0xfffffff8ul;
    v70_next = 0xfffffff8ul;
    if (v103) goto b75;
    goto b84;
b75:
    v105 = v96 + 88ul;
    LOAD(16, v107, AT(v96, 92));
    v70_next = 0xfffffffful;
    if ((_Bool)(v107 == 0u)) goto b84;
    v110 = v0 + 40ul;
    v18 = v20 + 4ul;
    v17 = v20 + 2ul;
    v19 = v20 + 8ul;
b119:
    v120 = pop_38(v105);
    if ((_Bool)(v120 == 0ul)) goto b73;
    goto b122;
b73:
    v70_next = 0xfffffffful;
    goto b84;
b122:
    COPY(32, v80 + 0, v120 + 0), COPY(32, v80 + 4, v120 + 4), COPY(32, v80 + 8, v120 + 8);
    LOAD(8, v123, AT(v80, 11));
    v26 = (uint8_t)((unsigned)v123 >> 4u);
    v28 = (uint8_t)(v26 < 4u ? v26 : 4u);
    LOAD(8, v124, AT(v96, 33));
    read_68(v20, v110, v80, v124);
    LOAD(16, v125, AT(v80, 4));
    LOAD(16, v126, AT(v80, 6));
    LOAD(32, v128, AT(v96, 100));
    LOAD(32, v131, AT(v96, 96));
    v132 = key_27(v95, v131, v128, (uint16_t)((_Bool)(v125 == v126) ? v125 : (uint16_t)(v128)));
    v30 = v132 + 1ul;
    if ((_Bool)((uint8_t)((unsigned)v123 & 8u) == 0u)) goto b5;
    goto b6;
b5:
    LOAD(8, v4, AT(v132, 1));
    v3_next = v4;
b135:
    v3 = v3_next;
    if ((_Bool)(v123 > 63u)) goto b12;
    goto b13;
b6:
    STORE(8, AT(v132, 1), 0u);
    v3_next = 0u;
    goto b135;
b13:
    v8 = (uint8_t)((unsigned)v3 & 2u) != 0u;
    v7_next = v8;
    v14_next = v8;
    v16_next = v20;
    if (v28 == 3u) goto b32;
    if (v28 == 0u) goto b23;
    if (v28 == 1u) goto b9;
    if (v28 == 2u) goto b10;
    goto b138;
b12:
    v11 = (uint8_t)((unsigned)v3 & 3u) == 2u;
    LOAD(16, v142, AT(v20, 6));
    v7_next = v11;
    v14_next = (_Bool)(((unsigned)v11 | (_Bool)((_Bool)((uint8_t)((unsigned)v3 & 1u) == 0u) ? (_Bool)(v142 != 0u) : 0u)) & 1);
    v16_next = v19;
    goto b23;
b138:
    UNREACHABLE;
b9:
    v7_next = v8;
    v14_next = v8;
    v16_next = v17;
    goto b23;
b10:
    v7_next = v8;
    v14_next = v8;
    v16_next = v18;
b23:
    v7 = v7_next;
    v14 = v14_next;
    v16 = v16_next;
    LOAD(16, v22, v16);
    v21_next = v22;
    v24_next = v3;
    v25_next = v26;
    v27_next = v28;
    v29_next = v30;
    v31_next = v7;
    if ((_Bool)((_Bool)(v22 == 0u) ? 1u : v14)) goto b147;
    goto b40;
b32:
    LOAD(16, v148, AT(v80, 8));
    LOAD(16, v150, AT(v20, 8));
    LOAD(16, v43, AT(v20, 6));
    v31_next = v8;
    v39_next = v3;
    v41_next = v30;
    v42_next = v43;
    if ((_Bool)((_Bool)(v43 == 0u) ? 1u : (_Bool)(((unsigned)v8 | (_Bool)((_Bool)(v148 == 1u) ? (_Bool)(v150 != 0u) : 0u)) & 1))) goto b147;
    goto b48;
b40:
    v21 = v21_next;
    v24 = v24_next;
    v25 = v25_next;
    v27 = v27_next;
    v29 = v29_next;
    v39_next = v24;
    v41_next = v29;
    v42_next = v21;
    if ((_Bool)(v25 == 3u)) goto b48;
    goto b157;
b147:
    v31 = v31_next;
    LOAD(8, v162, AT(gestures, 4));
    STORE(8, AT(gestures, 4), (uint8_t)((_Bool)(((unsigned)(_Bool)(((unsigned)(_Bool)((uint8_t)((unsigned)v123 & 2u) != 0u) | (_Bool)(((unsigned)v31 ^ 1u) & 1)) & 1) | (_Bool)((v162) & 1)) & 1)));
    goto b119;
b157:
    if ((_Bool)(v25 == 1u)) goto b50;
    LOAD(32, v57, AT(v94, 44));
    LOAD(16, v52, AT(v80, 4));
    LOAD(16, v45, AT(v80, 6));
    v64 = v45 == v52;
    v33_next = 1ul;
    if (v27 == 0u) goto b36;
    if (v27 == 2u) goto b38;
    goto b46;
b36:
    LOAD(8, v169, AT(v80, 10));
    v33_next = (uint32_t)((uint32_t)(v169) + 1ul);
    goto b46;
b38:
    LOAD(16, v171, AT(v80, 8));
    v33_next = (uint32_t)(v171);
b46:
    v33 = v33_next;
    LOAD(32, v68, v80);
    v44_next = v45;
    v51_next = v52;
    v55_next = v21;
    v56_next = v57;
    v60_next = v33;
    v61_next = v27;
    v63_next = v64;
    v67_next = v68;
    goto b71;
b50:
    LOAD(8, v172, AT(v80, 11));
    LOAD(8, v174, AT(v104, 33));
    LOAD(32, v59, AT(v94, 44));
    LOAD(16, v54, AT(v80, 4));
    LOAD(16, v49, AT(v80, 6));
    LOAD(32, v69, v80);
    v44_next = v49;
    v51_next = v54;
    v55_next = v21;
    v56_next = v59;
    v60_next = 1ul;
    v61_next = (uint8_t)((_Bool)((_Bool)((uint8_t)((unsigned)v172 & 4u) == 0u) ? 1u : (_Bool)((v174) & 1)) ? 1u : 5u);
    v63_next = (_Bool)(v49 == v54);
    v67_next = v69;
    goto b71;
b48:
    v39 = v39_next;
    v41 = v41_next;
    v42 = v42_next;
    STORE(8, v41, (uint8_t)((unsigned)v39 | 1u));
    LOAD(32, v58, AT(v94, 44));
    LOAD(16, v53, AT(v80, 4));
    LOAD(16, v47, AT(v80, 6));
    v44_next = v47;
    v51_next = v53;
    v55_next = v42;
    v56_next = v58;
    v60_next = 1ul;
    v61_next = 3u;
    v63_next = (_Bool)(v47 == v53);
    v67_next = 0ul;
b71:
    v44 = v44_next;
    v51 = v51_next;
    v55 = v55_next;
    v56 = v56_next;
    v60 = v60_next;
    v61 = v61_next;
    v63 = v63_next;
    v67 = v67_next;
    LOAD(8, v187, AT(v80, 11));
    LOAD(8, v188, AT(gestures, 4));
    STORE(8, AT(gestures, 4), 0u);
    STORE(32, v86, (uint32_t)(v51));
    STORE(32, AT(v86, 4), (uint32_t)(v63 ? 0xfffffffful : (uint32_t)(v44)));
    STORE(32, AT(v86, 8), (uint32_t)(v61));
    STORE(32, AT(v86, 12), v60);
    STORE(32, AT(v86, 16), v67);
    STORE(32, AT(v86, 20), (uint32_t)((uint8_t)((unsigned)(uint8_t)((_Bool)(((unsigned)(_Bool)((uint8_t)((unsigned)v187 & 2u) != 0u) | (_Bool)((v188) & 1)) & 1) ? 2u : 0u) | (uint8_t)((unsigned)v187 & 5u))));
    STORE(32, AT(v86, 24), (uint32_t)((_Bool)(v56 == 0ul) ? 0xfffffffful : (uint32_t)((uint16_t)((unsigned)v55 + 0xffffu))));
    v70_next = 0ul;
b84:
    v70 = v70_next;
    return (dwell_status)v70;
}

dwell_status dwell_gestures_next_due(const dwell_gestures *gestures, uint32_t *ticks) {
    struct fields_32_32 v37;
    uint16_t v22, v30, v35;
    uint32_t v0, v1, v3_next, v24, v36, v3;
    v0 = (uint32_t)(uintptr_t)gestures;
    v1 = (uint32_t)(uintptr_t)ticks;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v1) & 3ul) != 0ul)) & 1)) goto b16;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b16;
    LOAD(16, v22, AT(gestures, 0));
    v3_next = 0xfffffff8ul;
    if ((_Bool)(v22 == 0x4457u)) goto b8;
    goto b16;
b8:
    LOAD(32, v24, AT(gestures, 64));
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v24 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v24) & 3ul) != 0ul)) & 1)) goto b16;
    LOAD(16, v30, v24);
    v3_next = 0xfffffff8ul;
    if ((_Bool)(v30 == 0x4457u)) goto b7;
    goto b16;
b7:
    LOAD(16, v35, AT(v24, 36));
    v36 = due_in_53((uint32_t)(v0 + 16ul), v35);
    v37 = next_due_before_44((uint32_t)(v24 + 4ul), v36);
    v3_next = 0xfffffffful;
    if ((_Bool)(((uint32_t)(v37.f0)) & 1)) goto b5;
    goto b16;
b5:
    STORE(32, AT(ticks, 0), (uint32_t)(v37.f1));
    v3_next = 0ul;
b16:
    v3 = v3_next;
    return (dwell_status)v3;
}

dwell_status dwell_gestures_scan(dwell_gestures *gestures, const uint32_t *rows, size_t row_count, uint32_t now) {
    _Bool v17_next, v62, v93, v17;
    uint16_t v42, v51, v70;
    uint32_t v0, v1, v2, v3, v5_next, v10_next, v14_next, v16_next, v20_next, v29, v44, v45, v53, v60, v8, v64;
    uint32_t v65, v6, v5, v77, v80, v81, v82, v10, v14, v86, v15, v11, v16, v89, v20;
    uint8_t v54, v67, v95;
    union { uint8_t bytes[8]; uint32_t aligned; } v29_memory;
    v0 = (uint32_t)(uintptr_t)gestures;
    v1 = (uint32_t)(uintptr_t)rows;
    v2 = (uint32_t)row_count;
    v3 = (uint32_t)now;
    v29 = (uintptr_t)&v29_memory;
    v20_next = 0xfffffffeul;
    if ((_Bool)((uint32_t)((uint32_t)(v1) & 3ul) == 0ul)) goto b24;
    goto b33;
b24:
    v20_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ul) & (_Bool)(v2 != 0ul)) & 1)) goto b33;
    v20_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b33;
    LOAD(16, v42, AT(gestures, 0));
    v20_next = 0xfffffff8ul;
    if ((_Bool)(v42 == 0x4457u)) goto b28;
    goto b33;
b28:
    v44 = v0 + 4ul;
    LOAD(32, v45, AT(gestures, 64));
    v20_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v45 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v45) & 3ul) != 0ul)) & 1)) goto b33;
    LOAD(16, v51, v45);
    v20_next = 0xfffffff8ul;
    if ((_Bool)(v51 == 0x4457u)) goto b21;
    goto b33;
b21:
    v53 = v45 + 4ul;
    LOAD(8, v54, AT(v45, 4));
    v20_next = 0xfffffffdul;
    if ((_Bool)(((unsigned)(_Bool)(v1 != 0ul) & (_Bool)(v2 == (uint32_t)(v54))) & 1)) goto b59;
    goto b33;
b59:
    v60 = v45 + 24ul;
    LOAD(32, v8, AT(v45, 16));
    v62 = v8 == 0ul;
    LOAD(32, v64, AT(v45, 52));
    v65 = (uint32_t)(v3 - v64);
    STORE(32, AT(v45, 52), v3);
    STORE(32, AT(v45, 56), v65);
    LOAD(8, v67, AT(v45, 24));
    if ((_Bool)(v67 == 3u)) goto b9;
    goto b7;
b9:
    LOAD(16, v70, AT(v45, 36));
    v5_next = v8;
    if ((_Bool)(v65 > (uint32_t)(v70))) goto b7;
    goto b73;
b7:
    judge_step_63(v60, v62);
    LOAD(32, v6, AT(v45, 16));
    v5_next = v6;
b73:
    v5 = v5_next;
    if ((_Bool)(v5 == 0ul)) goto b75;
    goto b19;
b75:
    if ((_Bool)(v54 == 0u)) goto b18;
    v77 = (uint32_t)(v2 + 0xfffffffful);
    LOAD(32, v80, AT(v45, 12));
    LOAD(32, v81, (uint32_t)(v1 + v77 * 4u));
    v82 = (uint32_t)(v81 & v80);
    v10_next = 0ul;
    v14_next = 0ul;
    v16_next = 0ul;
    if ((_Bool)(v77 == 0ul)) goto b84;
b12:
    v10 = v10_next;
    v14 = v14_next;
    LOAD(32, v86, (uint32_t)(v1 + v10 * 4u));
    v15 = (uint32_t)(v86 | v14);
    v11 = (uint32_t)(v10 + 1ul);
    v10_next = v11;
    v14_next = v15;
    v16_next = v15;
    if ((_Bool)(v11 == v77)) goto b84;
    goto b12;
b84:
    v16 = v16_next;
    LOAD(32, v89, AT(v45, 8));
    if ((_Bool)((uint32_t)((uint32_t)(v89 & v16) | v82) == 0ul)) goto b18;
b19:
    v93 = scan_rows_46(v53, v1, v2);
    v17_next = 1u;
    if (v93) goto b22;
b18:
    LOAD(8, v95, AT(gestures, 16));
    v17_next = 0u;
    v20_next = 0ul;
    if ((_Bool)(v95 == 0u)) goto b33;
b22:
    v17 = v17_next;
    STORE(32, v29, v44);
    STORE(32, AT(v29, 4), v53);
    follow_32(v29, v17);
    v20_next = 0ul;
b33:
    v20 = v20_next;
    return (dwell_status)v20;
}

dwell_status dwell_gestures_set_actions(dwell_gestures *gestures, const dwell_action *actions, size_t count) {
    _Bool v28, v76, v79;
    uint16_t v4_next, v36, v45, v62, v72, v4, v6;
    uint32_t v0, v1, v2, v8_next, v38, v39, v47, v53, v54, v56, v61, v65, v68, v70, v74, v75;
    uint32_t v82, v83, v84, v86, v106, v8;
    uint8_t v64, v87, v89, v94;
    v0 = (uint32_t)(uintptr_t)gestures;
    v1 = (uint32_t)(uintptr_t)actions;
    v2 = (uint32_t)count;
    v8_next = 0xfffffffeul;
    if ((_Bool)((uint32_t)((uint32_t)(v1) & 3ul) == 0ul)) goto b14;
    goto b27;
b14:
    v28 = v1 == 0ul;
    v8_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v28 & (_Bool)(v2 != 0ul)) & 1)) goto b27;
    v8_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b27;
    LOAD(16, v36, AT(gestures, 0));
    v8_next = 0xfffffff8ul;
    if ((_Bool)(v36 == 0x4457u)) goto b11;
    goto b27;
b11:
    v38 = v0 + 4ul;
    LOAD(32, v39, AT(gestures, 64));
    v8_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v39 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v39) & 3ul) != 0ul)) & 1)) goto b27;
    LOAD(16, v45, v39);
    v8_next = 0xfffffff8ul;
    if ((_Bool)(v45 == 0x4457u)) goto b22;
    goto b27;
b22:
    v47 = v28 ? 4ul : v1;
    v8_next = 0xfffffffdul;
    if ((_Bool)(v2 > 0x6666666ul)) goto b27;
    v8_next = 0xfffffffdul;
    if ((_Bool)((uint32_t)(v2 * 20ul) > (uint32_t)((uint32_t)(v47) ^ 0xfffffffful))) goto b27;
    v53 = v0 + 40ul;
    LOAD(32, v54, AT(gestures, 40));
    LOAD(32, v56, AT(gestures, 44));
    v8_next = 0ul;
    if ((_Bool)(((unsigned)(_Bool)(v54 == v47) & (_Bool)(v56 == v2)) & 1)) goto b27;
    LOAD(32, v61, AT(v39, 100));
    v62 = (uint16_t)(v61);
    LOAD(8, v64, AT(v39, 33));
    v65 = set_66(v53, v47, v2, v62, v64);
    v8_next = 0xfffffffdul;
    if (v65 == 7ul) goto b5;
    if (v65 == 6ul) goto b15;
    if (v65 == 1ul) goto b27;
    if (v65 == 2ul) goto b17;
    if (v65 == 3ul) goto b18;
    if (v65 == 4ul) goto b19;
    if (v65 == 5ul) goto b20;
    goto b66;
b5:
    LOAD(32, v68, AT(gestures, 60));
    LOAD(32, v70, AT(gestures, 56));
    LOAD(16, v72, AT(v39, 36));
    v74 = (uint32_t)((uint32_t)(v72) + 1ul);
    v75 = (uint32_t)((uint32_t)(0u + v70 + v74) < v70 ? 0xfffffffful : (uint32_t)(0u + v70 + v74));
    v76 = v68 == 0ul;
    v4_next = 0u;
b78:
    v4 = v4_next;
    v79 = v4 >= v62;
    v6 = (uint16_t)((unsigned)v4 + (uint16_t)((_Bool)(((unsigned)v79 ^ 1u) & 1)));
    LOAD(32, v82, AT(v39, 96));
    LOAD(32, v83, AT(v39, 100));
    v84 = key_27(v38, v82, v83, v4);
    v86 = v84 + 4ul;
    LOAD(8, v87, AT(v84, 1));
    STORE(8, AT(v84, 1), (uint8_t)((unsigned)v87 | 2u));
    LOAD(8, v89, v84);
    if ((_Bool)((uint8_t)((unsigned)v89 & 32u) == 0u)) goto b92;
    goto b93;
b92:
    LOAD(8, v94, AT(v84, 4));
    if ((_Bool)((int8_t)v94 < (int8_t)0u)) goto b96;
    goto b7;
b96:
    if (v76) goto b97;
    goto b98;
b97:
    if ((_Bool)((uint8_t)((unsigned)v89 & 1u) == 0u)) goto b7;
    goto b101;
b98:
    LOAD(32, v106, (uint32_t)(v86 + (uint32_t)((_Bool)((uint8_t)((unsigned)v94 & 66u) == 2u) ? 8ul : 12ul)));
    if ((_Bool)(v106 < v68)) goto b97;
    goto b93;
b101:
    STORE(8, v84, (uint8_t)((unsigned)v89 | 8u));
    set_alarm_65(v86, v75);
b7:
    v4_next = v6;
    v8_next = 0ul;
    if ((_Bool)(v79 ? 1u : (_Bool)(v6 > v62))) goto b27;
    goto b78;
b93:
    STORE(8, v84, (uint8_t)((unsigned)v89 & 176u));
    goto b7;
b66:
    UNREACHABLE;
b17:
    v8_next = 0xfffffffcul;
    goto b27;
b18:
    v8_next = 0xfffffffbul;
    goto b27;
b19:
    v8_next = 0xfffffff9ul;
    goto b27;
b20:
    v8_next = 0xfffffffaul;
    goto b27;
b15:
    v8_next = 0xfffffff7ul;
b27:
    v8 = v8_next;
    return (dwell_status)v8;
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
    STORE(32, AT(keypad, 76), 0ul);
    v2_next = 0ul;
b11:
    v2 = v2_next;
    return (dwell_status)v2;
}

dwell_status dwell_keypad_down(const dwell_keypad *keypad, uint32_t *rows, size_t row_count) {
    _Bool v40;
    uint16_t v48;
    uint32_t v0, v1, v2, v4_next, v8_next, v11_next, v15_next, v17_next, v12_next, v16_next, v25_next, v10_next, v27_next, v28_next, v9, v52;
    uint32_t v24, v56, v4, v8, v11, v15, v17, v21, v12, v16, v25, v18, v10, v27, v6, v28;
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
    LOAD(16, v48, AT(keypad, 0));
    v28_next = 0xfffffff8ul;
    if ((_Bool)(v48 == 0x4457u)) goto b30;
    goto b39;
b30:
    LOAD(32, v9, AT(keypad, 96));
    LOAD(32, v52, AT(keypad, 100));
    v24 = v9 + v52 * 36u;
    LOAD(8, v53, AT(keypad, 4));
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
    LOAD(8, v63, AT(keypad, 5));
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
    LOAD(8, v67, AT(v15, 4));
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
    uint32_t v0, v1, v2, v4_next, v24, v27, v28, v34, v4;
    uint8_t v30;
    v0 = (uint32_t)(uintptr_t)keypad;
    v1 = (uint32_t)key;
    v2 = (uint32_t)(uintptr_t)ticks;
    v4_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v2 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v2) & 3ul) != 0ul)) & 1)) goto b16;
    v4_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b16;
    LOAD(16, v22, AT(keypad, 0));
    v4_next = 0xfffffff8ul;
    if ((_Bool)(v22 == 0x4457u)) goto b5;
    goto b16;
b5:
    LOAD(32, v24, AT(keypad, 100));
    v4_next = 0xfffffffaul;
    if ((_Bool)(v1 < v24)) goto b8;
    goto b16;
b8:
    LOAD(32, v27, AT(keypad, 96));
    v28 = v27 + v1 * 36u;
    LOAD(8, v30, AT(v28, 4));
    v4_next = 0xfffffffful;
    if ((_Bool)((uint8_t)((unsigned)v30 & 2u) == 0u)) goto b16;
    LOAD(32, v34, AT(v28, 12));
    STORE(32, AT(ticks, 0), v34);
    v4_next = 0ul;
b16:
    v4 = v4_next;
    return (dwell_status)v4;
}

dwell_status dwell_keypad_init(dwell_keypad *keypad, const dwell_keypad_config *config, dwell_keypad_key *keys, size_t key_count) {
    _Bool v65, v88, v95, v126;
    uint16_t v77, v124;
    uint32_t v0, v1, v2, v3, v9_next, v13_next, v20_next, v21_next, v24_next, v25_next, v30_next, v33_next, v36_next, v39_next, v75, v78;
    uint32_t v81, v83, v85, v91, v101, v104, v105, v9, v11, v13, v14, v20, v21, v24, v117, v120;
    uint32_t v122, v125, v129, v131, v134, v135, v28, v25, v30, v33, v36, v39;
    uint64_t v69;
    uint8_t v5_next, v17_next, v19_next, v5, v89, v94, v17, v18, v19;
    v0 = (uint32_t)(uintptr_t)keypad;
    v1 = (uint32_t)(uintptr_t)config;
    v2 = (uint32_t)(uintptr_t)keys;
    v3 = (uint32_t)key_count;
    v39_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b58;
    v39_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 != 0ul) & (_Bool)((uint32_t)((uint32_t)((uint32_t)(v2) | (uint32_t)(v1)) & 3ul) == 0ul)) & 1)) goto b43;
    goto b58;
b43:
    v65 = v2 == 0ul;
    v39_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v65 & (_Bool)(v3 != 0ul)) & 1)) goto b58;
    LOAD(64, v69, AT(config, 24));
    v39_next = 0xfffffff9ul;
    if ((_Bool)((uint32_t)((uint64_t)((uint64_t)(v69 >> 32ull) | v69)) == 0ul)) goto b42;
    goto b58;
b42:
    LOAD(32, v75, AT(config, 4));
    v77 = (uint16_t)(v75);
    v39_next = 0xfffffff9ul;
    if ((_Bool)(v75 > 0xfffful)) goto b58;
    LOAD(32, v78, AT(config, 0));
    v5_next = 32u;
    if ((_Bool)(v78 == 0ul)) goto b51;
    goto b52;
b51:
    v5 = v5_next;
    LOAD(32, v81, AT(config, 8));
    LOAD(32, v83, AT(config, 12));
    LOAD(32, v85, AT(config, 16));
    v39_next = 0xfffffff9ul;
    if ((_Bool)(v85 < 2ul)) goto b50;
    goto b58;
b52:
    v39_next = 0xfffffff9ul;
    if ((_Bool)(v78 > 255ul)) goto b58;
    v5_next = (uint8_t)(v78);
    goto b51;
b50:
    v88 = v85 == 1ul;
    v89 = (uint8_t)(v88);
    LOAD(32, v91, AT(config, 20));
    v39_next = 0xfffffff9ul;
    if ((_Bool)(v91 < 2ul)) goto b48;
    goto b58;
b48:
    v94 = (uint8_t)((_Bool)(v91 == 1ul));
    v95 = v81 != 0ul;
    v39_next = 0xfffffff9ul;
    if ((_Bool)((_Bool)(((unsigned)v95 & (_Bool)(v81 < v75)) & 1) ? 1u : (_Bool)(v5 > 32u))) goto b58;
    v39_next = 0xfffffffdul;
    if ((_Bool)(v3 == 0ul)) goto b58;
    v101 = (uint32_t)(v5);
    v39_next = 0xfffffffdul;
    if ((_Bool)(v3 > (uint32_t)(v101 << 5ul))) goto b58;
    v104 = v65 ? 4ul : v2;
    v105 = (uint32_t)(v3 * 36ul);
    v39_next = 0xfffffffdul;
    if ((_Bool)(v105 > (uint32_t)((uint32_t)(v104) ^ 0xfffffffful))) goto b58;
    memset(POINTER(v104), 0u, (size_t)v105);
    v9_next = 0ul;
b12:
    v9 = v9_next;
    v11 = (uint32_t)(v9 + 1ul);
    memset(POINTER((uint32_t)(v104 + v9 * 36u)), 0u, (size_t)36ul);
    v9_next = v11;
    if ((_Bool)(v11 == v3)) goto b16;
    goto b12;
b16:
    v13_next = v3;
    v17_next = 1u;
    v21_next = 1ul;
    v24_next = v3;
    if ((_Bool)(v3 > v101)) goto b15;
    goto b112;
b15:
    v13 = v13_next;
    v17 = v17_next;
    v18 = (uint8_t)((unsigned)v17 + 1u);
    v14 = (uint32_t)(v13 - v101);
    v13_next = v14;
    v17_next = v18;
    v19_next = v18;
    v20_next = v14;
    if ((_Bool)(v14 > v101)) goto b15;
    v19 = v19_next;
    v20 = v20_next;
    v21_next = (uint32_t)(v19);
    v24_next = v20;
b112:
    v21 = v21_next;
    v24 = v24_next;
    v117 = (uint32_t)(0xfffffffful >> ((uint32_t)((uint8_t)((unsigned)(uint8_t)((unsigned)0u - v5) & 31u)) & 31ul));
    v120 = (uint32_t)(0xfffffffful >> ((uint32_t)((uint32_t)(0ul - v24) & 31ul) & 31ul));
    v122 = (uint32_t)(v21 | (uint32_t)(v101 << 8ul));
    v124 = (_Bool)(v75 == 1ul) ? 2u : v77;
    v125 = (uint32_t)(v124);
    v126 = ((unsigned)v95 | v88) & 1;
    if (v126) goto b29;
    if ((_Bool)(v83 == 0ul)) goto b27;
    goto b32;
b27:
    v25_next = (uint32_t)(v125 << 3ul);
    goto b34;
b32:
    v129 = (uint32_t)(v83 >> 3ul);
    v131 = (uint32_t)(v125 << 3ul);
    v134 = (uint32_t)(v125 << 1ul);
    v135 = (uint32_t)(v129 > v134 ? v129 : v134);
    v30_next = (uint32_t)((_Bool)(((unsigned)(_Bool)(v124 != 0u) & (_Bool)(v131 < v129)) & 1) ? v131 : v135);
    goto b35;
b29:
    v28 = v95 ? v81 : 0xfffffffful;
    v25_next = v28;
    v30_next = v28;
    if ((_Bool)(v83 == 0ul)) goto b34;
    goto b35;
b34:
    v25 = v25_next;
    v33_next = v25;
    v36_next = (uint32_t)(v125 << 5ul);
    goto b40;
b35:
    v30 = v30_next;
    v33_next = v30;
    v36_next = (uint32_t)(v83 - (uint32_t)(v83 >> 1ul));
b40:
    v33 = v33_next;
    v36 = v36_next;
    STORE(16, AT(keypad, 0), 0x4457u);
    STORE(32, AT(keypad, 4), v122);
    STORE(32, AT(keypad, 8), v117);
    STORE(32, AT(keypad, 12), v120);
    memset(POINTER((uint32_t)(v0 + 16ul)), 0u, (size_t)16ull);
    STORE(8, AT(keypad, 32), v89);
    STORE(8, AT(keypad, 33), v94);
    STORE(8, AT(keypad, 34), (uint8_t)(v126));
    STORE(16, AT(keypad, 36), v124);
    STORE(32, AT(keypad, 40), v83);
    STORE(32, AT(keypad, 44), v33);
    STORE(32, AT(keypad, 48), v36);
    STORE(8, AT(keypad, 88), 0u);
    STORE(16, AT(keypad, 90), 0u);
    STORE(16, AT(keypad, 92), 0u);
    memset(POINTER((uint32_t)(v0 + 52ul)), 0u, (size_t)28ull);
    STORE(32, AT(keypad, 96), v104);
    STORE(32, AT(keypad, 100), v3);
    memset(POINTER((uint32_t)(v0 + 104ul)), 0u, (size_t)132ul);
    v39_next = 0ul;
b58:
    v39 = v39_next;
    return (dwell_status)v39;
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
    LOAD(32, v22, AT(keypad, 76));
    v3_next = 0xfffffffful;
    if ((_Bool)((v22) & 1)) goto b5;
    goto b14;
b5:
    LOAD(64, v25, AT(keypad, 80));
    STORE(32, AT(out, 0), (uint32_t)((uint32_t)((uint64_t)(v25 >> 32ull)) & 0xfffful));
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
    uint32_t v0, v1, v3_next, v23, v24, v3;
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
    v23 = pop_38((uint32_t)(v0 + 88ul));
    v3_next = 0xfffffffful;
    if ((_Bool)(v23 == 0ul)) goto b14;
    LOAD(32, v24, v23);
    LOAD(16, v26, AT(v23, 4));
    LOAD(8, v28, AT(v23, 11));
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
    struct fields_32_32 v2;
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
    if ((_Bool)(v20 == 0x4457u)) goto b4;
    goto b14;
b4:
    v2 = next_due_before_44((uint32_t)(v0 + 4ul), 0xfffffffful);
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
    _Bool v50, v78;
    uint16_t v39, v57;
    uint32_t v0, v1, v2, v3, v5_next, v10_next, v14_next, v16_next, v17_next, v41, v48, v8, v51, v52, v6, v5;
    uint32_t v63, v66, v67, v68, v10, v14, v71, v15, v11, v16, v74, v17;
    uint8_t v42, v54;
    v0 = (uint32_t)(uintptr_t)keypad;
    v1 = (uint32_t)(uintptr_t)rows;
    v2 = (uint32_t)row_count;
    v3 = (uint32_t)now;
    v17_next = 0xfffffffeul;
    if ((_Bool)((uint32_t)((uint32_t)(v1) & 3ul) == 0ul)) goto b22;
    goto b30;
b22:
    v17_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ul) & (_Bool)(v2 != 0ul)) & 1)) goto b30;
    v17_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b30;
    LOAD(16, v39, AT(keypad, 0));
    v17_next = 0xfffffff8ul;
    if ((_Bool)(v39 == 0x4457u)) goto b21;
    goto b30;
b21:
    v41 = v0 + 4ul;
    LOAD(8, v42, AT(keypad, 4));
    v17_next = 0xfffffffdul;
    if ((_Bool)(((unsigned)(_Bool)(v1 != 0ul) & (_Bool)(v2 == (uint32_t)(v42))) & 1)) goto b47;
    goto b30;
b47:
    v48 = v0 + 24ul;
    LOAD(32, v8, AT(keypad, 16));
    v50 = v8 == 0ul;
    LOAD(32, v51, AT(keypad, 52));
    v52 = (uint32_t)(v3 - v51);
    STORE(32, AT(keypad, 52), v3);
    STORE(32, AT(keypad, 56), v52);
    LOAD(8, v54, AT(keypad, 24));
    if ((_Bool)(v54 == 3u)) goto b9;
    goto b7;
b9:
    LOAD(16, v57, AT(keypad, 36));
    v5_next = v8;
    if ((_Bool)(v52 > (uint32_t)(v57))) goto b7;
    goto b60;
b7:
    judge_step_63(v48, v50);
    LOAD(32, v6, AT(keypad, 16));
    v5_next = v6;
b60:
    v5 = v5_next;
    if ((_Bool)(v5 == 0ul)) goto b18;
    goto b19;
b18:
    v17_next = 0ul;
    if ((_Bool)(v42 == 0u)) goto b30;
    v63 = (uint32_t)(v2 + 0xfffffffful);
    LOAD(32, v66, AT(keypad, 12));
    LOAD(32, v67, (uint32_t)(v1 + v63 * 4u));
    v68 = (uint32_t)(v67 & v66);
    v10_next = 0ul;
    v14_next = 0ul;
    v16_next = 0ul;
    if ((_Bool)(v63 == 0ul)) goto b24;
b12:
    v10 = v10_next;
    v14 = v14_next;
    LOAD(32, v71, (uint32_t)(v1 + v10 * 4u));
    v15 = (uint32_t)(v71 | v14);
    v11 = (uint32_t)(v10 + 1ul);
    v10_next = v11;
    v14_next = v15;
    v16_next = v15;
    if ((_Bool)(v11 == v63)) goto b24;
    goto b12;
b24:
    v16 = v16_next;
    LOAD(32, v74, AT(keypad, 8));
    v17_next = 0ul;
    if ((_Bool)((uint32_t)((uint32_t)(v74 & v16) | v68) == 0ul)) goto b30;
b19:
    v78 = scan_rows_46(v41, v1, v2);
    v17_next = 0ul;
    if (v78) goto b20;
    goto b30;
b20:
    tell_45(v41);
    v17_next = 0ul;
b30:
    v17 = v17_next;
    return (dwell_status)v17;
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
    v9 = look_17(v49, v1, v4, v62, v35);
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
    v77 = skip_19(v67, v68, v75, v76);
    v6_next = (uint32_t)(v60 - v77);
    goto b7;
b12:
    v78 = climb_20(v67, v68);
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
    uint16_t v21;
    uint32_t v0, v2_next, v7_next, v10_next, v24, v5, v28, v30, v2, v3, v34, v36, v38, v7, v10;
    v0 = (uint32_t)(uintptr_t)m;
    v10_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b20;
    LOAD(16, v21, AT(m, 0));
    v10_next = 0xfffffff8ul;
    if ((_Bool)(v21 == 0x4457u)) goto b13;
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
    uint16_t v18;
    uint32_t v0, v1, v2, v5_next, v11, v20, v21, v23, v25, v7, v5;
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
    LOAD(32, v7, (uint32_t)((uintptr_t)&data_14 + v25 * 4u));
    v5_next = v7;
b17:
    v5 = v5_next;
    return (dwell_status)v5;
}

dwell_status dwell_meter_feed(dwell_meter *m, const dwell_edge *edges, size_t len, size_t *taken) {
    _Bool v33;
    uint16_t v45;
    uint32_t v0, v1, v2, v3, v5_next, v10_next, v12_next, v14_next, v16_next, v24_next, v28, v47, v48, v50, v8, v57;
    uint32_t v5, v10, v62, v64, v15, v12, v14, v20, v16, v24;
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
    if ((_Bool)(v45 == 0x4457u)) goto b22;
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
    LOAD(32, v20, (uint32_t)((uintptr_t)&data_14 + v14 * 4u));
    v16_next = v20;
b26:
    v16 = v16_next;
    v24_next = v16;
b32:
    v24 = v24_next;
    return (dwell_status)v24;
}

dwell_status dwell_meter_flush(dwell_meter *m) {
    uint16_t v14;
    uint32_t v0, v2_next, v7, v16, v17, v19, v2;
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
    visit_41(v7, 4ul, 0ul, 2u);
    v2_next = 0ul;
b13:
    v2 = v2_next;
    return (dwell_status)v2;
}

dwell_status dwell_meter_init(dwell_meter *m, const dwell_meter_config *config, dwell_key_slot *slots, size_t key_count, uint64_t now) {
    _Bool v58;
    uint32_t v0, v1, v2, v3, v6_next, v13_next, v17_next, v22_next, v5, v31, v32, v33, v34, v35, v36, v37;
    uint32_t v38, v39, v40, v41, v42, v43, v62, v64, v66, v68, v74, v9, v78, v86, v6, v88;
    uint32_t v90, v92, v20, v96, v107, v108, v13, v14, v109, v114, v116, v119, v120, v121, v17, v18;
    uint32_t v126, v128, v131, v137, v139, v22;
    uint64_t v4, v80, v82, v84, v93, v94, v118, v133, v134, v135, v153, v156;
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
    clock_50(v39, v1);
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
    v20 = v58 ? 4ul : v2;
    v22_next = 0xfffffffdul;
    if ((_Bool)(v3 > 0xf0f0f0ul)) goto b49;
    v96 = (uint32_t)(v3 * 136ul);
    v22_next = 0xfffffffdul;
    if ((_Bool)(((unsigned)(_Bool)(v96 > (uint32_t)((uint32_t)(v20) ^ 0xfffffffful)) | (_Bool)(v3 == 0ul)) & 1)) goto b49;
    v22_next = 0xfffffffbul;
    if ((_Bool)(v4 > (uint64_t)((uint64_t)((uint64_t)(v78) << 32ull) | (uint64_t)(v9)))) goto b49;
    v107 = v33 + 4ul;
    v108 = v34 + 3ul;
    v13_next = 0ul;
b15:
    v13 = v13_next;
    v14 = (uint32_t)(v13 + 1ul);
    v109 = v20 + v13 * 136u;
    memset(POINTER(v107), 0u, (size_t)17ull);
    memset(POINTER(v108), 0u, (size_t)35ull);
    MOVE(v37, v33, (size_t)21ul);
    MOVE(v38, v34, (size_t)38ul);
    STORE(32, v109, 0ul);
    MOVE((uint32_t)(v109 + 4ul), v37, (size_t)21ul);
    MOVE((uint32_t)(v109 + 25ul), v38, (size_t)38ul);
    STORE(64, AT(v109, 64), 0ull);
    STORE(64, AT(v109, 72), 0xffffffffffffffffull);
    v114 = v109 + 80ul;
    STORE(32, v114 + 0, 0), STORE(32, v114 + 4, 0), STORE(32, v114 + 8, 0), STORE(32, v114 + 12, 0), STORE(32, v114 + 16, 0), STORE(32, v114 + 20, 0);
    STORE(64, AT(v109, 104), 0xffffffffffffffffull);
    v116 = v109 + 112ul;
    STORE(32, v116 + 0, 0), STORE(32, v116 + 4, 0), STORE(32, v116 + 8, 0), STORE(32, v116 + 12, 0), STORE(32, v116 + 16, 0), STORE(32, v116 + 20, 0);
    v13_next = v14;
    if ((_Bool)(v14 == v3)) goto b21;
    goto b15;
b21:
    STORE(32, v32 + 0, 0), STORE(32, v32 + 4, 0), STORE(32, v32 + 8, 0), STORE(32, v32 + 12, 0), STORE(32, v32 + 16, 0), STORE(32, v32 + 20, 0);
    v118 = ticks_52(v32);
    v119 = v20 + v96;
    v120 = v5 + 4ul;
    v121 = v31 + 3ul;
    v17_next = v20;
b19:
    v17 = v17_next;
    v18 = v17 + 136ul;
    memset(POINTER(v120), 0u, (size_t)17ull);
    memset(POINTER(v121), 0u, (size_t)35ull);
    MOVE(v35, v5, (size_t)21ul);
    MOVE(v36, v31, (size_t)38ul);
    STORE(32, v17, 0ul);
    MOVE((uint32_t)(v17 + 4ul), v35, (size_t)21ul);
    MOVE((uint32_t)(v17 + 25ul), v36, (size_t)38ul);
    STORE(64, AT(v17, 64), 0ull);
    STORE(64, AT(v17, 72), 0xffffffffffffffffull);
    v126 = v17 + 80ul;
    STORE(32, v126 + 0, 0), STORE(32, v126 + 4, 0), STORE(32, v126 + 8, 0), STORE(32, v126 + 12, 0), STORE(32, v126 + 16, 0), STORE(32, v126 + 20, 0);
    STORE(64, AT(v17, 104), 0xffffffffffffffffull);
    v128 = v17 + 112ul;
    STORE(32, v128 + 0, 0), STORE(32, v128 + 4, 0), STORE(32, v128 + 8, 0), STORE(32, v128 + 12, 0), STORE(32, v128 + 16, 0), STORE(32, v128 + 20, 0);
    v17_next = v18;
    if ((_Bool)(v18 == v119)) goto b23;
    goto b19;
b23:
    v131 = (uint32_t)(v90 > v88 ? v90 : v88);
    v133 = (uint64_t)((uint64_t)(v131) << 3ull);
    v134 = (uint64_t)(v118 << 1ull);
    v135 = (uint64_t)(v134 > v133 ? v134 : v133);
    LOAD(32, v137, AT(config, 48));
    LOAD(32, v139, AT(config, 52));
    STORE(16, AT(m, 0), 0x4457u);
    STORE(32, AT(m, 4), v137);
    STORE(32, AT(m, 8), v139);
    STORE(32, AT(m, 12), 0ul);
    STORE(32, AT(m, 16), 0ul);
    STORE(32, AT(m, 20), 0ul);
    STORE(8, AT(m, 52), 2u);
    STORE(32, AT(m, 56), v20);
    STORE(32, AT(m, 60), v3);
    STORE(32, AT(m, 64), 0ul);
    STORE(32, AT(m, 68), 0ul);
    STORE(32, AT(m, 72), v9);
    STORE(32, AT(m, 76), v78);
    LOAD(64, v153, v42);
    STORE(64, AT(m, 80), v153);
    STORE(64, AT(m, 88), v82);
    LOAD(64, v156, v43);
    STORE(64, AT(m, 96), v156);
    STORE(64, AT(m, 104), (uint64_t)(v82 ^ v4));
    memset(POINTER((uint32_t)(v0 + 112ul)), 0u, (size_t)28ull);
    STORE(32, AT(m, 140), v88);
    STORE(32, AT(m, 144), v90);
    STORE(32, AT(m, 148), v92);
    STORE(32, AT(m, 152), 0ul);
    STORE(32, AT(m, 156), 0ul);
    STORE(8, AT(m, 160), v11);
    STORE(8, AT(m, 161), 1u);
    memset(POINTER((uint32_t)(v0 + 164ul)), 0u, (size_t)32ul);
    STORE(64, AT(m, 196), v135);
    memset(POINTER((uint32_t)(v0 + 204ul)), 0u, (size_t)28ull);
    v22_next = 0ul;
b49:
    v22 = v22_next;
    return (dwell_status)v22;
}

dwell_status dwell_meter_longest(const dwell_meter *m, dwell_hold *out) {
    uint16_t v21;
    uint32_t v0, v1, v3_next, v24, v39, v3;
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
    if ((_Bool)(v21 == 0x4457u)) goto b7;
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
    uint16_t v49;
    uint32_t v0, v1, v17_next, v19_next, v21_next, v18_next, v20_next, v29_next, v37, v43, v52, v63, v65, v17, v19, v21;
    uint32_t v70, v73, v23, v28, v82, v18, v20, v29;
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
    LOAD(16, v49, AT(m, 0));
    v29_next = 0xfffffff8ul;
    if ((_Bool)(v49 == 0x4457u)) goto b33;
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
    v69 = next_36(v63, v65, 0ul, 0ul, v21);
    v70 = v69.f1;
    if ((_Bool)(v70 == 0ul)) goto b30;
    v73 = v69.f0;
    v23 = (uint32_t)(v73 + 1ul);
    hold_until_57(v37, (uint32_t)(v70 + 28ul), v73, v56);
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
    uint16_t v49;
    uint32_t v0, v1, v22_next, v30_next, v43, v52, v57, v60, v63, v65, v87, v89, v22, v91, v102, v30;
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
    LOAD(16, v49, AT(m, 0));
    v30_next = 0xfffffff8ul;
    if ((_Bool)(v49 == 0x4457u)) goto b33;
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
    v90 = next_36(v87, v89, 4ul, 0ul, v22);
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
    uint16_t v35;
    uint32_t v0, v3_next, v8_next, v12_next, v14_next, v16_next, v18_next, v20_next, v21_next, v28, v37, v38, v40, v67, v4, v3;
    uint32_t v73, v74, v13, v9, v8, v12, v77, v79, v81, v17, v14, v16, v83, v84, v6, v18;
    uint32_t v20, v21;
    uint64_t v1, v43, v46, v47, v49, v51, v52, v55, v57, v60, v62, v64;
    union { uint8_t bytes[12]; uint32_t aligned; } v28_memory;
    v0 = (uint32_t)(uintptr_t)m;
    v1 = (uint64_t)now;
    v28 = (uintptr_t)&v28_memory;
    v21_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b34;
    LOAD(16, v35, AT(m, 0));
    v21_next = 0xfffffff8ul;
    if ((_Bool)(v35 == 0x4457u)) goto b26;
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
    cross_gap_22((uint32_t)(v0 + 24ul), v47);
    LOAD(32, v67, AT(m, 20));
    STORE(32, AT(m, 20), (uint32_t)(v67 + 1ul));
    visit_41(v28, 4ul, 0ul, 2u);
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
    change_42(v28, v84, 3u, 0u);
    end_burst_43(v28, v84);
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
    uint16_t v67;
    uint32_t v0, v1, v2, v19_next, v24_next, v33_next, v39_next, v44_next, v53, v54, v69, v70, v71, v73, v20, v81;
    uint32_t v84, v116, v119, v123, v130, v133, v145, v161, v162, v163, v19, v24, v166, v25, v167, v169;
    uint32_t v170, v185, v197, v214, v222, v224, v225, v238, v34, v36, v33, v257, v39, v44;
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
    LOAD(16, v67, AT(m, 0));
    v44_next = 0xfffffff8ul;
    if ((_Bool)(v67 == 0x4457u)) goto b51;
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
    cross_gap_22(v81, v98);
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
    cross_gap_22(v81, v98);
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
    v228 = ticks_52(v53);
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
    show_step_23(v81);
    LOAD(32, v36, AT(v73, 64));
    v33_next = v36;
b43:
    v33 = v33_next;
    LOAD(32, v257, AT(m, 20));
    STORE(32, AT(m, 20), (uint32_t)(v257 + 1ul));
    v39_next = 0ul;
    if ((_Bool)(v26 ? (_Bool)(v33 == 0ul) : 0u)) goto b52;
    visit_41(v54, v20, v2, v160);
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
    uint16_t v20;
    uint32_t v0, v1, v2, v4_next, v8_next, v23, v3, v27, v28, v4, v9, v8;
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
    LOAD(32, v9, (uint32_t)((uintptr_t)&data_14 + v4 * 4u));
    v8_next = v9;
b19:
    v8 = v8_next;
    return (dwell_status)v8;
}

dwell_status dwell_meter_set_on_burst(dwell_meter *m, void (*on_burst)(void *user, const dwell_burst *burst), void *user) {
    uint16_t v15;
    uint32_t v0, v1, v2, v4_next, v18, v4;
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
    uint16_t v15;
    uint32_t v0, v1, v3_next, v18, v3;
    v0 = (uint32_t)(uintptr_t)m;
    v1 = (uint32_t)strict;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b14;
    LOAD(16, v15, AT(m, 0));
    v3_next = 0xfffffff8ul;
    if ((_Bool)(v15 == 0x4457u)) goto b7;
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
    uint16_t v33;
    uint32_t v0, v1, v2, v4_next, v8_next, v10_next, v15_next, v3, v36, v41, v44, v45, v4, v8, v10, v55;
    uint32_t v63, v71, v73, v75, v77, v79, v15;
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
    LOAD(16, v33, AT(m, 0));
    v15_next = 0xfffffff8ul;
    if ((_Bool)(v33 == 0x4457u)) goto b21;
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
    hold_until_57(v3, (uint32_t)(v45 + 28ul), 0ul, v47);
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
    uint16_t v29;
    uint32_t v0, v3_next, v11_next, v15_next, v22, v31, v32, v35, v37, v59, v66, v69, v4, v3, v81, v11;
    uint32_t v15;
    uint64_t v1, v7_next, v39, v43, v44, v46, v48, v49, v52, v54, v57, v62, v77, v9, v8, v7;
    uint8_t v10_next, v10;
    union { uint8_t bytes[12]; uint32_t aligned; } v22_memory;
    v0 = (uint32_t)(uintptr_t)m;
    v1 = (uint64_t)now;
    v22 = (uintptr_t)&v22_memory;
    v15_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b28;
    LOAD(16, v29, AT(m, 0));
    v15_next = 0xfffffff8ul;
    if ((_Bool)(v29 == 0x4457u)) goto b21;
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
    cross_gap_22(v37, v44);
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
    visit_41(v22, 4ul, 0ul, v10);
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
    v19 = look_16(v33, v5, v74, v34);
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
    v89 = skip_18(v32, v87, v88);
    v7_next = (uint32_t)(v69 - v89);
    goto b8;
b10:
    v90 = climb_21(v81, v80);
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
    v2_next = (uintptr_t)&data_12;
    if ((_Bool)(v6 < 10ul)) goto b5;
    goto b7;
b5:
    LOAD(32, v4, (uint32_t)((uintptr_t)&data_13 + v6 * 4u));
    v2_next = v4;
b7:
    v2 = v2_next;
    return (const char *)(uintptr_t)v2;
}

dwell_status dwell_tracker_clear(dwell_tracker *t) {
    uint16_t v12;
    uint32_t v0, v2_next, v1, v2;
    v0 = (uint32_t)(uintptr_t)t;
    v2_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b11;
    LOAD(16, v12, AT(t, 0));
    v2_next = 0xfffffff8ul;
    if ((_Bool)(v12 == 0x4457u)) goto b3;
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
    uint16_t v30;
    uint32_t v0, v1, v2, v3, v5_next, v32, v33, v40, v7, v5;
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
    if ((_Bool)(v30 == 0x4457u)) goto b11;
    goto b17;
b11:
    v32 = v0 + 4ul;
    v33 = v18 ? v1 : 4ul;
    v5_next = 0xfffffffdul;
    if ((_Bool)(v2 > 0xffffffful)) goto b17;
    v5_next = 0xfffffffdul;
    if ((_Bool)((uint32_t)(v2 << 3ul) > (uint32_t)((uint32_t)(v33) ^ 0xfffffffful))) goto b17;
    v4 = feed_events_55(v32, v33, v2);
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
    uint16_t v35;
    uint32_t v0, v1, v2, v3, v4, v6_next, v37, v38, v44, v49, v9, v6;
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
    if ((_Bool)(v35 == 0x4457u)) goto b13;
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
    v5 = feed_keys_56(v37, v38, v3, v44, v3);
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
    uint16_t v47;
    uint32_t v0, v1, v2, v3, v4, v6_next, v10_next, v12_next, v14_next, v49, v50, v56, v6, v66, v13, v10;
    uint32_t v12, v17, v14;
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
    LOAD(16, v47, AT(t, 0));
    v14_next = 0xfffffff8ul;
    if ((_Bool)(v47 == 0x4457u)) goto b20;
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
    v13 = record_entry_51(v49, v66, v67);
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
    uint32_t v0, v1, v7_next, v15, v16, v17, v29, v31, v33, v38, v12, v42, v50, v7;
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
    clock_50(v17, v1);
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
    STORE(16, AT(t, 0), 0x4457u);
    STORE(32, AT(t, 4), v12);
    STORE(32, AT(t, 8), v42);
    LOAD(64, v61, v15);
    STORE(64, AT(t, 12), v61);
    STORE(64, AT(t, 20), v46);
    LOAD(64, v64, v16);
    STORE(64, AT(t, 28), v64);
    STORE(64, AT(t, 36), (uint64_t)(v46 ^ v2));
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
    LOAD(16, v22, AT(t, 0));
    v5_next = 0xfffffff8ul;
    if ((_Bool)(v22 == 0x4457u)) goto b9;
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
    uint16_t v17;
    uint32_t v0, v3_next, v6_next, v3, v7, v6;
    uint64_t v1, v2, v22;
    v0 = (uint32_t)(uintptr_t)t;
    v1 = (uint64_t)now;
    v6_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b16;
    LOAD(16, v17, AT(t, 0));
    v6_next = 0xfffffff8ul;
    if ((_Bool)(v17 == 0x4457u)) goto b5;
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
    LOAD(32, v7, (uint32_t)((uintptr_t)&data_14 + v3 * 4u));
    v6_next = v7;
b16:
    v6 = v6_next;
    return (dwell_status)v6;
}

dwell_status dwell_tracker_tick(dwell_tracker *t, uint64_t now) {
    uint16_t v18;
    uint32_t v0, v3_next, v7_next, v3, v8, v7;
    uint64_t v1, v2, v23, v24, v26, v28, v29, v32, v34, v37;
    v0 = (uint32_t)(uintptr_t)t;
    v1 = (uint64_t)now;
    v7_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ul) | (_Bool)((uint32_t)((uint32_t)(v0) & 3ul) != 0ul)) & 1)) goto b17;
    LOAD(16, v18, AT(t, 0));
    v7_next = 0xfffffff8ul;
    if ((_Bool)(v18 == 0x4457u)) goto b6;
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
    LOAD(32, v8, (uint32_t)((uintptr_t)&data_14 + v3 * 4u));
    v7_next = v8;
b17:
    v7 = v7_next;
    return (dwell_status)v7;
}

uint32_t dwell_version(void) {
    return (uint32_t)768ul;
}

// <dwell_core::tracker::Tracker>::record_entry
PRIVATE uint32_t record_entry_51(uint32_t v0, uint32_t v1, uint64_t v2) {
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

// <dwell_core::pace::Pace<u64>>::ticks
PRIVATE uint64_t ticks_52(uint32_t v0) {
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

// <dwell_core::switch::contact::Contact>::due_in
PRIVATE uint32_t due_in_53(uint32_t v0, uint16_t v1) {
    uint16_t v26;
    uint32_t v3_next, v32, v34, v35, v10, v3;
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
    v3_next = (uint32_t)(v1);
    goto b16;
b22:
    if ((_Bool)((uint8_t)((unsigned)v12 & 16u) == 0u)) goto b5;
    goto b11;
b9:
    LOAD(16, v26, AT(v0, 2));
    v3_next = (uint32_t)((uint16_t)((unsigned)v1 - v26));
    goto b16;
b5:
    v3_next = (uint32_t)((int8_t)(uint8_t)((unsigned)(uint8_t)((unsigned)(uint8_t)((unsigned)v12 >> 1u) & 1u) ^ 255u));
    goto b16;
b11:
    LOAD(32, v32, AT(v0, 16));
    LOAD(32, v34, AT(v0, 8));
    v35 = (uint32_t)(v32 - v34);
    v10 = (uint32_t)(v35 < 0xfffffffeul ? v35 : 0xfffffffeul);
    v3_next = v10;
b16:
    v3 = v3_next;
    return v3;
}

// <dwell_core::switch::timeline::Timeline>::next_due
PRIVATE struct fields_32_32 next_due_54(uint32_t v0, uint32_t v1) {
    struct fields_32_32 v60, v61;
    uint16_t v48, v58;
    uint32_t v3_next, v10_next, v15_next, v20_next, v24, v30, v4, v34, v37, v38, v8, v3, v39, v40, v41, v13;
    uint32_t v43, v10, v51, v52, v53, v56, v11, v15, v20;
    uint8_t v26, v45;
    v10_next = 0xfffffffful;
    if ((_Bool)(v1 == 0xfffffffful)) goto b19;
    LOAD(32, v24, AT(v0, 48));
    LOAD(8, v26, AT(v0, 10));
    if ((_Bool)((v26) & 1)) goto b5;
    LOAD(32, v30, AT(v0, 24));
    if ((_Bool)(v30 == 0ul)) goto b7;
    goto b9;
b5:
    LOAD(32, v4, AT(v0, 20));
    v3_next = v4;
    goto b14;
b7:
    v34 = (uint32_t)(v24 < 0x7fffffful ? v24 : 0x7fffffful);
    v3_next = (uint32_t)((_Bool)(v24 == 0ul) ? 32ul : (uint32_t)(v34 << 5ul));
    goto b14;
b9:
    LOAD(32, v37, AT(v0, 20));
    v38 = (uint32_t)(v24 << 1ul);
    v8 = (uint32_t)(v38 > v37 ? v38 : v37);
    v3_next = v8;
b14:
    v3 = v3_next;
    v39 = (uint32_t)(v3 > 2ul ? v3 : 2ul);
    v40 = (uint32_t)(v39 < 0x4000000ul ? v39 : 0x4000000ul);
    v41 = (uint32_t)(v40 >> 1ul);
    v13 = (uint32_t)(v41 < v1 ? v41 : v1);
    LOAD(32, v43, AT(v0, 40));
    v10_next = v13;
    if ((_Bool)(v43 == 0ul)) goto b19;
    goto b12;
b19:
    v10 = v10_next;
    LOAD(8, v45, v0);
    LOAD(16, v48, AT(v0, 4));
    v51 = (uint32_t)(v48);
    v52 = (uint32_t)(v51 < v10 ? v51 : v10);
    v53 = (_Bool)((_Bool)(v45 == 0u) ? 1u : (_Bool)(v48 != 0u)) ? v52 : v10;
    v15_next = 0ul;
    v20_next = 0ul;
    if (v53 == 0xfffffffful) goto b54;
    if (v53 == 0ul) goto b18;
    goto b17;
b12:
    LOAD(32, v56, AT(v0, 44));
    v11 = (uint32_t)(v56 < v13 ? v56 : v13);
    v10_next = v11;
    goto b19;
b17:
    LOAD(16, v58, AT(v0, 6));
    v15_next = (uint32_t)(v53 + (uint32_t)(v58));
    v20_next = 1ul;
    goto b54;
b18:
    v15_next = 0ul;
    v20_next = 1ul;
b54:
    v15 = v15_next;
    v20 = v20_next;
    v60 = (struct fields_32_32){0}, v60.f0 = v20;
    v61 = v60, v61.f1 = v15;
    return v61;
}

// <dwell_core::tracker::Tracker>::feed_events
PRIVATE struct fields_32_32 feed_events_55(uint32_t v0, uint32_t v1, uint32_t v2) {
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
    v8 = record_entry_51(v0, v18, (uint64_t)(v20));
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
PRIVATE struct fields_32_32 feed_keys_56(uint32_t v0, uint32_t v1, uint32_t v2, uint32_t v3, uint32_t v4) {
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
    v11 = record_entry_51(v0, (uint32_t)(v26), (uint64_t)(v28));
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
PRIVATE void hold_until_57(uint32_t v0, uint32_t v1, uint32_t v2, uint64_t v3) {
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

// <dwell_core::switch::contact::Contact>::scan
PRIVATE void scan_58(uint32_t v0, _Bool v1, uint32_t v2) {
    _Bool v14_next, v15_next, v41, v45, v57, v14, v15;
    uint16_t v27_next, v34_next, v35, v28, v93, v32, v30, v27, v37, v34;
    uint32_t v25_next, v52, v26, v25, v84, v85, v89;
    uint8_t v4_next, v9_next, v18_next, v22_next, v5, v4, v44, v48, v7, v54, v55, v9, v23, v18, v22, v75;
    LOAD(8, v5, v0);
    v41 = ((unsigned)v1 ^ (_Bool)((uint8_t)((unsigned)v5 & 1u) != 0u)) & 1;
    v4_next = v5;
    if (v1) goto b6;
b42:
    v4 = v4_next;
    LOAD(8, v44, AT(v2, 1));
    v45 = v44 == 0u;
    if (v45) goto b20;
    goto b46;
b20:
    v18_next = (uint8_t)((unsigned)v4 & 4u);
    goto b24;
b6:
    LOAD(8, v48, AT(v0, 1));
    v4_next = v5;
    if ((_Bool)((uint8_t)((unsigned)v48 & 8u) == 0u)) goto b42;
    LOAD(32, v52, AT(v2, 36));
    add_time_59(v0, v52);
    LOAD(8, v7, v0);
    v4_next = v7;
    goto b42;
b46:
    LOAD(8, v54, AT(v0, 1));
    v55 = (uint8_t)((unsigned)v54 | 17u);
    STORE(8, AT(v0, 1), v55);
    v57 = (uint8_t)((unsigned)v4 & 2u) == 0u;
    if (v57) goto b13;
    if ((_Bool)(((unsigned)v41 | (_Bool)((uint8_t)((unsigned)v4 & 1u) == 0u)) & 1)) goto b13;
    goto b16;
b13:
    v9_next = (uint8_t)((unsigned)v55 & 247u);
    v14_next = 0u;
    goto b17;
b16:
    v15_next = 1u;
    if ((_Bool)(v44 == 2u)) goto b11;
    goto b21;
b17:
    v9 = v9_next;
    v14 = v14_next;
    STORE(8, AT(v0, 1), v9);
    v15_next = v14;
    goto b21;
b11:
    v9_next = (uint8_t)((unsigned)v54 | 25u);
    v14_next = 1u;
    goto b17;
b21:
    v15 = v15_next;
    v23 = (uint8_t)((unsigned)v4 & 4u);
    v18_next = 0u;
    v22_next = v23;
    v25_next = 0ul;
    if ((_Bool)(((unsigned)(_Bool)(v23 == 0u) & (_Bool)(((unsigned)v57 | (_Bool)(((unsigned)(_Bool)(v44 == 1u) & v15) & 1)) & 1)) & 1)) goto b24;
    goto b68;
b24:
    v18 = v18_next;
    LOAD(32, v26, AT(v2, 32));
    v22_next = v18;
    v25_next = v26;
b68:
    v22 = v22_next;
    v25 = v25_next;
    if ((_Bool)(v22 == 0u)) goto b71;
    goto b72;
b71:
    add_time_59(v0, v25);
    goto b73;
b72:
    LOAD(8, v75, AT(v2, 8));
    if ((_Bool)(((unsigned)(_Bool)(((unsigned)v41 ^ 1u) & 1) | (_Bool)((v75) & 1)) & 1)) goto b79;
    goto b80;
b73:
    if (v41) goto b81;
    goto b82;
b80:
    LOAD(32, v84, AT(v0, 4));
    v85 = (uint32_t)((uint32_t)(0u + v84 + v25) < v84 ? 0xfffffffful : (uint32_t)(0u + v84 + v25));
    STORE(32, AT(v0, 4), v85);
    goto b73;
b79:
    if (v45) goto b86;
    LOAD(16, v35, AT(v2, 12));
    v34_next = v35;
    goto b88;
b86:
    v89 = (uint32_t)(v25 < 0xfffful ? v25 : 0xfffful);
    v28 = (uint16_t)(v89);
    LOAD(16, v93, AT(v0, 2));
    if ((_Bool)((uint8_t)((unsigned)v4 & 8u) == 0u)) goto b33;
    goto b94;
b33:
    v32 = (uint16_t)((uint16_t)(0u + v93 + v28) < v93 ? 0xffffu : (uint16_t)(0u + v93 + v28));
    STORE(16, AT(v0, 2), v32);
    v27_next = v32;
    goto b38;
b94:
    if ((_Bool)((uint16_t)((unsigned)v93 >> 2u) < v28)) goto b29;
    goto b31;
b29:
    STORE(16, AT(v0, 2), v28);
    STORE(8, v0, (uint8_t)((unsigned)v4 & 247u));
    v27_next = v28;
    goto b38;
b31:
    v30 = (uint16_t)((unsigned)v93 - (uint16_t)((unsigned)v28 << 2u));
    STORE(16, AT(v0, 2), v30);
    v27_next = v30;
b38:
    v27 = v27_next;
    LOAD(16, v37, AT(v2, 12));
    v34_next = v37;
    if ((_Bool)(v27 < v37)) goto b80;
b88:
    v34 = v34_next;
    end_burst_60(v0, v25, v75, v34);
    goto b73;
b82:
    return;
b81:
    change_61(v0, v2);
    goto b82;
}

// <dwell_core::switch::contact::Contact>::add_time
PRIVATE void add_time_59(uint32_t v0, uint32_t v1) {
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
PRIVATE void end_burst_60(uint32_t v0, uint32_t v1, uint8_t v2, uint16_t v3) {
    _Bool v25;
    uint32_t v5_next, v13_next, v7, v5, v15, v13;
    uint8_t v10_next, v17_next, v18, v12, v10, v29, v19, v17;
    LOAD(8, v18, AT(v0, 1));
    v12 = (uint8_t)((unsigned)v18 >> 4u);
    LOAD(32, v7, AT(v0, 4));
    v25 = v7 > (uint32_t)((uint32_t)(v3) << 4ul);
    if ((_Bool)((v2) & 1)) goto b8;
    v5_next = v7;
    v10_next = v12;
    if ((_Bool)(((unsigned)(_Bool)((uint32_t)(v7 >> 1ul) > v1) & v25) & 1)) goto b6;
    goto b14;
b8:
    v5_next = v7;
    v10_next = v12;
    if (v25) goto b6;
    goto b14;
b6:
    STORE(32, AT(v0, 4), 0ul);
    v5_next = 0ul;
    v10_next = (uint8_t)((unsigned)v12 | 1u);
b14:
    v5 = v5_next;
    v10 = v10_next;
    LOAD(8, v29, v0);
    STORE(8, v0, (uint8_t)((unsigned)v29 & 243u));
    v13_next = v5;
    v17_next = v18;
    if ((_Bool)(((unsigned)(_Bool)((uint8_t)((unsigned)v29 & 1u) != 0u) ^ (_Bool)((uint8_t)((unsigned)v29 & 2u) != 0u)) & 1)) goto b16;
    goto b36;
b16:
    go_down_or_up_62(v0);
    LOAD(8, v19, AT(v0, 1));
    LOAD(32, v15, AT(v0, 4));
    v13_next = v15;
    v17_next = v19;
b36:
    v13 = v13_next;
    v17 = v17_next;
    STORE(8, AT(v0, 1), (uint8_t)((unsigned)v17 | v10));
    add_time_59(v0, v13);
    add_time_59(v0, v1);
    return;
}

// <dwell_core::switch::contact::Contact>::change
PRIVATE void change_61(uint32_t v0, uint32_t v1) {
    uint16_t v26;
    uint8_t v3_next, v8_next, v9, v4, v16, v3, v8, v22, v31;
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
    LOAD(16, v26, AT(v1, 12));
    if ((_Bool)(v26 == 0u)) goto b28;
    goto b29;
b28:
    LOAD(8, v31, AT(v1, 8));
    end_burst_60(v0, 0ul, v31, 0u);
b29:
    return;
}

// <dwell_core::switch::contact::Contact>::go_down_or_up
PRIVATE void go_down_or_up_62(uint32_t v0) {
    uint32_t v12;
    uint8_t v2, v15;
    LOAD(8, v2, v0);
    if ((_Bool)((uint8_t)((unsigned)v2 & 2u) == 0u)) goto b6;
    goto b7;
b6:
    STORE(32, AT(v0, 8), 0ul);
    if ((_Bool)((uint8_t)((unsigned)v2 & 64u) == 0u)) goto b10;
    goto b11;
b7:
    LOAD(32, v12, AT(v0, 8));
    STORE(32, AT(v0, 12), v12);
    LOAD(8, v15, AT(v0, 1));
    STORE(8, AT(v0, 1), (uint8_t)((unsigned)v15 & 247u));
    goto b17;
b10:
    if ((_Bool)((uint8_t)((unsigned)v2 & 16u) == 0u)) goto b20;
    goto b17;
b11:
    STORE(8, AT(v0, 1), 3u);
    goto b17;
b20:
    STORE(8, AT(v0, 1), 0u);
b17:
    STORE(8, v0, (uint8_t)((unsigned)(uint8_t)((unsigned)v2 & 175u) ^ 66u));
    return;
}

// <dwell_core::switch::timeline::Timeline>::judge_step
PRIVATE void judge_step_63(uint32_t v0, _Bool v1) {
    _Bool v7_next, v13_next, v17_next, v31_next, v7, v13, v17, v31;
    uint16_t v54, v155;
    uint32_t v3_next, v12_next, v16_next, v22_next, v26_next, v30_next, v32_next, v33_next, v36_next, v41_next, v5, v61, v62, v71, v3, v12;
    uint32_t v86, v28, v24, v95, v102, v103, v104, v107, v16, v110, v114, v116, v117, v22, v26, v30;
    uint32_t v123, v38, v32, v33, v145, v148, v36, v41, v197;
    uint8_t v47_next, v55, v75, v78, v82, v88, v50, v48, v47, v191;
    LOAD(16, v54, AT(v0, 12));
    LOAD(8, v55, v0);
    if ((_Bool)(v55 == 0u)) goto b57;
    STORE(16, AT(v0, 6), 0u);
    LOAD(32, v5, AT(v0, 32));
    v61 = (uint32_t)(0ul - v5);
    v62 = (uint32_t)(v54);
    if ((_Bool)(v61 > v62)) goto b64;
    goto b4;
b57:
    STORE(8, v0, 1u);
    STORE(32, AT(v0, 32), 0ul);
    STORE(8, AT(v0, 2), 5u);
    STORE(16, AT(v0, 4), v54);
    goto b68;
b4:
    STORE(16, AT(v0, 6), (uint16_t)(v61));
    LOAD(32, v71, AT(v0, 28));
    STORE(32, AT(v0, 28), (uint32_t)(v71 - v5));
    STORE(32, AT(v0, 32), 0ul);
    v3_next = 0ul;
    goto b9;
b64:
    if ((_Bool)((int32_t)v5 < (int32_t)0ul)) goto b14;
    v3_next = v5;
    if ((_Bool)(v5 > 0x4000000ul)) goto b15;
    goto b9;
b14:
    LOAD(8, v75, AT(v0, 8));
    v13_next = 1u;
    v16_next = v5;
    if ((_Bool)(((unsigned)v1 & (_Bool)((v75) & 1)) & 1)) goto b18;
    goto b49;
b9:
    v3 = v3_next;
    LOAD(8, v78, AT(v0, 8));
    v7_next = (_Bool)((v78) & 1);
    v12_next = v3;
    v13_next = 0u;
    v16_next = v3;
    if ((_Bool)(((unsigned)v1 & (_Bool)((v78) & 1)) & 1)) goto b18;
    goto b81;
b15:
    LOAD(8, v82, AT(v0, 8));
    v13_next = 0u;
    v16_next = v5;
    if ((_Bool)(((unsigned)v1 & (_Bool)((v82) & 1)) & 1)) goto b18;
    goto b11;
b81:
    v7 = v7_next;
    v12 = v12_next;
    LOAD(32, v86, AT(v0, 48));
    LOAD(8, v88, AT(v0, 10));
    if ((_Bool)((v88) & 1)) goto b21;
    LOAD(32, v28, AT(v0, 24));
    v24 = v0 + 36ul;
    if ((_Bool)(v28 == 0ul)) goto b19;
    goto b20;
b19:
    v95 = (uint32_t)(v86 < 0x7fffffful ? v86 : 0x7fffffful);
    STORE(32, AT(v0, 36), 0ul);
    STORE(8, AT(v0, 1), 0u);
    v17_next = v7;
    v22_next = v24;
    v26_next = v12;
    v30_next = v12;
    v31_next = 0u;
    v32_next = v12;
    if ((_Bool)(v12 > (uint32_t)((_Bool)(v86 == 0ul) ? 32ul : (uint32_t)(v95 << 5ul)))) goto b99;
    goto b100;
b20:
    LOAD(32, v102, AT(v0, 20));
    v103 = (uint32_t)(v86 << 1ul);
    v104 = (uint32_t)(v103 > v102 ? v103 : v102);
    STORE(32, AT(v0, 36), 0ul);
    STORE(8, AT(v0, 1), 0u);
    v17_next = v7;
    v22_next = v24;
    v26_next = v28;
    v30_next = v12;
    v31_next = 0u;
    v32_next = v28;
    if ((_Bool)(v12 > v104)) goto b99;
    goto b100;
b11:
    LOAD(32, v107, AT(v0, 28));
    v7_next = (_Bool)((v82) & 1);
    v12_next = v5;
    if ((_Bool)(v107 < v5)) goto b43;
    goto b81;
b18:
    v13 = v13_next;
    v16 = v16_next;
    LOAD(32, v110, AT(v0, 24));
    STORE(32, AT(v0, 36), 0ul);
    STORE(8, AT(v0, 1), 0u);
    v17_next = 1u;
    v22_next = (uint32_t)(v0 + 36ul);
    v26_next = (uint32_t)((_Bool)(v110 == 0ul) ? v16 : v110);
    v30_next = v16;
    v31_next = v13;
    goto b100;
b21:
    LOAD(32, v114, AT(v0, 20));
    LOAD(32, v116, AT(v0, 24));
    v117 = (volatile uint32_t){v116};
    STORE(32, AT(v0, 36), 0ul);
    STORE(8, AT(v0, 1), 0u);
    v17_next = v7;
    v22_next = (uint32_t)(v0 + 36ul);
    v26_next = (uint32_t)((_Bool)(v117 == 0ul) ? v12 : v117);
    v30_next = v12;
    v31_next = 0u;
    if ((_Bool)(v12 > v114)) goto b121;
    goto b100;
b121:
    STORE(8, AT(v0, 1), 3u);
    goto b42;
b100:
    v17 = v17_next;
    v22 = v22_next;
    v26 = v26_next;
    v30 = v30_next;
    v31 = v31_next;
    LOAD(32, v123, AT(v0, 44));
    LOAD(32, v38, AT(v0, 40));
    if ((_Bool)(v30 < v123)) goto b126;
    STORE(32, v22, v38);
    STORE(32, AT(v0, 40), 0ul);
    STORE(32, AT(v0, 44), v26);
    v36_next = 0ul;
    goto b127;
b99:
    v32 = v32_next;
    STORE(8, AT(v0, 1), 3u);
    if ((_Bool)(((unsigned)(_Bool)(v55 == 2u) | (_Bool)(v12 > 0x4000000ul)) & 1)) goto b42;
    goto b131;
b126:
    if ((_Bool)(v38 == 0ul)) goto b37;
    STORE(32, AT(v0, 44), (uint32_t)(v123 - v30));
    STORE(32, AT(v0, 40), v38);
    v36_next = v38;
    goto b127;
b42:
    STORE(32, AT(v0, 40), 0ul);
    v41_next = v12;
    goto b51;
b43:
    STORE(32, AT(v0, 36), 0ul);
    STORE(8, AT(v0, 1), 3u);
    STORE(32, AT(v0, 40), 0ul);
    v41_next = v5;
    goto b51;
b131:
    if ((_Bool)((uint32_t)((uint32_t)(v12 + 7ul) >> 3ul) > v32)) goto b42;
    v33_next = v12;
    if ((_Bool)(v12 > (uint32_t)(v32 >> 1ul))) goto b143;
    STORE(8, AT(v0, 1), 1u);
    v33_next = 0ul;
b143:
    v33 = v33_next;
    LOAD(32, v145, AT(v0, 44));
    LOAD(32, v148, AT(v0, 40));
    if ((_Bool)((_Bool)(v12 < v145) ? (_Bool)(v148 > v32) : 0u)) goto b45;
    STORE(32, AT(v0, 36), v148);
    STORE(32, AT(v0, 40), v33);
    STORE(32, AT(v0, 44), v32);
    v41_next = v12;
    if ((_Bool)(v33 == 0ul)) goto b51;
    goto b44;
b37:
    STORE(32, v22, 0ul);
    STORE(32, AT(v0, 44), v26);
    v36_next = 0ul;
    goto b127;
b45:
    STORE(32, AT(v0, 44), (uint32_t)(v145 - v12));
    STORE(32, AT(v0, 40), (uint32_t)(v148 + v33));
    v41_next = v12;
    goto b51;
b44:
    STORE(8, AT(v0, 1), 2u);
    v41_next = v12;
    goto b51;
b127:
    v36 = v36_next;
    LOAD(16, v155, AT(v0, 4));
    if ((_Bool)(v30 < (uint32_t)(v155))) goto b158;
    goto b159;
b158:
    STORE(16, AT(v0, 4), (uint16_t)((unsigned)v155 - (uint16_t)(v30)));
    if (v31) goto b162;
    goto b163;
b159:
    STORE(8, AT(v0, 2), (uint8_t)((_Bool)((_Bool)(v30 > v62) ? (_Bool)(((unsigned)(_Bool)((_Bool)(v155 == 0u) ? 1u : v17) ^ 1u) & 1) : 0u)));
    STORE(16, AT(v0, 4), 0u);
    if (v31) goto b162;
    goto b163;
b51:
    v41 = v41_next;
    STORE(8, AT(v0, 2), 1u);
    STORE(16, AT(v0, 4), v54);
    STORE(8, v0, 1u);
    LOAD(8, v50, AT(v0, 3));
    v47_next = v50;
    if ((_Bool)(v50 == 0u)) goto b175;
    goto b176;
b175:
    STORE(32, AT(v0, 48), v41);
    STORE(8, AT(v0, 3), 2u);
    goto b68;
b162:
    STORE(8, v0, 2u);
    goto b68;
b49:
    STORE(32, AT(v0, 36), 0ul);
    STORE(8, AT(v0, 1), 3u);
    STORE(32, AT(v0, 40), 0ul);
    STORE(8, AT(v0, 2), 1u);
    STORE(16, AT(v0, 4), v54);
    STORE(8, v0, 2u);
    LOAD(8, v48, AT(v0, 3));
    v47_next = v48;
    if ((_Bool)(v48 == 0u)) goto b68;
    goto b176;
b163:
    STORE(8, v0, 1u);
    if ((_Bool)(v30 == 0ul)) goto b68;
    goto b186;
b176:
    v47 = v47_next;
    STORE(8, AT(v0, 3), (uint8_t)((unsigned)v47 + 255u));
    goto b68;
b186:
    LOAD(8, v191, AT(v0, 2));
    STORE(32, AT(v0, 48), v30);
    STORE(8, AT(v0, 3), 2u);
    if ((_Bool)((_Bool)(v30 <= v62) ? (_Bool)(v191 == 0u) : 0u)) goto b196;
    goto b68;
b196:
    LOAD(32, v197, v22);
    if ((_Bool)((uint32_t)(v197 | v36) == 0ul)) goto b200;
    goto b68;
b200:
    STORE(8, v0, 3u);
b68:
    return;
}

// <dwell_core::gestures::repeats::Repeats>::pass
PRIVATE uint16_t pass_64(uint32_t v0, uint32_t v1) {
    _Bool v32;
    uint16_t v3_next, v8_next, v14_next, v17_next, v26_next, v3, v8, v14, v17, v18, v26, v4;
    uint32_t v6_next, v10_next, v15_next, v21_next, v13_next, v25_next, v16, v31, v11, v6, v10, v15, v37, v39, v41, v23;
    uint32_t v21, v22, v13, v25, v7;
    LOAD(32, v16, v0);
    v8_next = 0u;
    if ((_Bool)(v16 < v1)) goto b12;
    goto b28;
b12:
    LOAD(32, v31, AT(v0, 8));
    v32 = v31 != 0ul;
    LOAD(32, v11, AT(v0, 4));
    v10_next = v11;
    v14_next = 0u;
    v15_next = v16;
    goto b33;
b9:
    v3 = v3_next;
    v6 = v6_next;
    STORE(32, v0, v6);
    v8_next = v3;
b28:
    v8 = v8_next;
    return v8;
b33:
    v10 = v10_next;
    v14 = v14_next;
    v15 = v15_next;
    if ((_Bool)(((unsigned)v32 & (_Bool)(v10 > v31)) & 1)) goto b24;
    v37 = (uint32_t)((uint32_t)(v1 - v15) >> 1ul);
    v17_next = 1u;
    v21_next = v10;
    v13_next = v10;
    v25_next = v10;
    v26_next = 1u;
    if ((_Bool)(v10 > v37)) goto b5;
    goto b19;
b24:
    v39 = (uint32_t)(v10 + 0xfffffffful);
    v41 = (uint32_t)(v39 - (uint32_t)(v39 >> 3ul));
    v23 = (uint32_t)(v41 > v31 ? v41 : v31);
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
    if ((_Bool)(v22 > v37)) goto b5;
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
    if ((_Bool)(v7 < v1)) goto b33;
    goto b9;
}

// <dwell_core::switch::contact::Contact>::set_alarm
PRIVATE void set_alarm_65(uint32_t v0, uint32_t v1) {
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
    add_time_59(v0, 0ul);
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

// <dwell_core::gestures::table::Table>::set
PRIVATE uint32_t set_66(uint32_t v0, uint32_t v1, uint32_t v2, uint16_t v3, uint8_t v4) {
    _Bool v42, v61, v67, v69, v72, v75;
    uint16_t v10_next, v10, v11, v49, v51, v56, v59, v80, v87, v90, v94, v104, v131;
    uint32_t v6_next, v12_next, v14_next, v15_next, v19_next, v22, v23, v26, v28, v30, v41, v46, v6, v12, v13, v48;
    uint32_t v50, v65, v66, v71, v141, v14, v15, v8, v19;
    uint8_t v57, v60, v62, v63, v101;
    union { uint8_t bytes[12]; uint32_t aligned; } v22_memory;
    union { uint8_t bytes[20]; uint32_t aligned; } v23_memory;
    v22 = (uintptr_t)&v22_memory;
    v23 = (uintptr_t)&v23_memory;
    v19_next = 1ul;
    if ((_Bool)(v2 > 0xfffful)) goto b25;
    LOAD(32, v26, v0);
    LOAD(32, v28, AT(v0, 4));
    STORE(32, v0, v1);
    STORE(32, AT(v0, 4), v2);
    v30 = v1 + (uint32_t)(v2 * 20ul);
    v19_next = 7ul;
    if ((_Bool)(v2 == 0ul)) goto b25;
    LOAD(32, v41, AT(v0, 8));
    v42 = v41 == 0ul;
    LOAD(32, v46, AT(v0, 20));
    v6_next = 7ul;
    v10_next = 0u;
    v12_next = v1;
b47:
    v6 = v6_next;
    v10 = v10_next;
    v12 = v12_next;
    v13 = v12 + 20ul;
    v11 = (uint16_t)((unsigned)v10 + 1u);
    LOAD(32, v48, v12);
    v49 = (uint16_t)(v48);
    v50 = (uint32_t)(v48 >> 16ul);
    v51 = (uint16_t)(v50);
    LOAD(16, v56, AT(v12, 6));
    v57 = (uint8_t)(v56);
    LOAD(16, v59, AT(v12, 4));
    v60 = (uint8_t)(v59);
    v61 = v60 == 0u;
    v62 = (uint8_t)(v61);
    v63 = (uint8_t)(v57 > v62 ? 0u + v57 - v62 : 0);
    LOAD(32, v65, AT(v12, 8));
    v66 = held_67(v46, v59, v65);
    v67 = v60 == 5u;
    STORE(32, v22, v66);
    STORE(16, AT(v22, 4), v49);
    STORE(16, AT(v22, 6), (uint16_t)((_Bool)(v50 == 0ul) ? v49 : (uint16_t)((unsigned)v51 + 0xffffu)));
    STORE(16, AT(v22, 8), 0u);
    STORE(8, AT(v22, 10), v63);
    STORE(8, AT(v22, 11), (uint8_t)(v67 ? 4u : 0u));
    read_68(v23, v0, v22, v4);
    v69 = v65 != 0ul;
    LOAD(32, v71, AT(v12, 12));
    v72 = v71 != 0ul;
    if (v61) goto b73;
    v75 = v60 != 1u;
    if (v60 == 3u) goto b77;
    if (v60 == 4u) goto b78;
    if (v60 == 1u) goto b79;
    goto b76;
b73:
    LOAD(16, v80, v23);
    if ((_Bool)(((unsigned)v69 | (_Bool)(((unsigned)(_Bool)((uint16_t)((unsigned)v59 | v56) > 255u) | (_Bool)(v11 != v80)) & 1)) & 1)) goto b17;
    goto b86;
b77:
    LOAD(16, v87, AT(v23, 6));
    if ((_Bool)(v11 == v87)) goto b89;
    goto b17;
b78:
    LOAD(16, v90, AT(v23, 8));
    if ((_Bool)(((unsigned)v72 | (_Bool)(v11 != v90)) & 1)) goto b17;
    goto b93;
b76:
    if (v67) goto b79;
    goto b17;
b79:
    LOAD(16, v94, AT(v23, 2));
    if ((_Bool)(((unsigned)(_Bool)(v66 != 0ul) & (_Bool)(v11 == v94)) & 1)) goto b98;
    goto b17;
b98:
    if (v72) goto b99;
    goto b100;
b99:
    LOAD(8, v101, AT(v23, 12));
    if ((_Bool)((v101) & 1)) goto b17;
    goto b103;
b93:
    LOAD(16, v104, AT(v23, 6));
    if ((_Bool)(v69 ? (_Bool)(v104 != 0u) : 0u)) goto b17;
    goto b100;
b107:
    if (v69) goto b17;
b100:
    if ((_Bool)((uint16_t)((unsigned)v59 | v56) < 256u)) goto b110;
    goto b17;
b110:
    if ((_Bool)(v50 == (uint32_t)((uint32_t)(v48 & 0xfffful) + 1ul))) goto b17;
    goto b114;
b89:
    if (v72) goto b115;
    goto b107;
b115:
    if ((_Bool)(v66 == 0ul)) goto b17;
    goto b103;
b114:
    if ((_Bool)((_Bool)(v57 > v62) ? (_Bool)(v75 ? 1u : v42) : 0u)) goto b17;
    goto b18;
b103:
    if ((_Bool)((uint16_t)((unsigned)v59 | v56) < 256u)) goto b122;
    goto b17;
b122:
    if ((_Bool)(v50 == (uint32_t)((uint32_t)(v48 & 0xfffful) + 1ul))) goto b17;
    if ((_Bool)((_Bool)(v57 > v62) ? (_Bool)(v75 ? 1u : v42) : 0u)) goto b17;
b130:
    LOAD(16, v131, AT(v23, 4));
    if ((_Bool)(v11 == v131)) goto b18;
    goto b17;
b86:
    if ((_Bool)((_Bool)(v50 == (uint32_t)((uint32_t)(v48 & 0xfffful) + 1ul)) ? 1u : (_Bool)((_Bool)(v57 > v62) ? v42 : 0u))) goto b17;
    if (v72) goto b130;
    goto b18;
b17:
    v15_next = 4ul;
    goto b20;
b18:
    LOAD(32, v141, AT(v12, 16));
    v15_next = 4ul;
    if ((_Bool)(v141 > v71)) goto b20;
    goto b9;
b16:
    v14 = v14_next;
    v15_next = v14;
    v19_next = 7ul;
    if ((_Bool)(v14 == 7ul)) goto b25;
b20:
    v15 = v15_next;
    STORE(32, v0, v26);
    STORE(32, AT(v0, 4), v28);
    v19_next = v15;
    goto b25;
b9:
    v8 = (_Bool)((_Bool)(v3 > v49) ? (_Bool)(v3 >= v51) : 0u) ? v6 : 5ul;
    v6_next = v8;
    v10_next = v11;
    v12_next = v13;
    v14_next = v8;
    if ((_Bool)(v13 == v30)) goto b16;
    goto b47;
b25:
    v19 = v19_next;
    return v19;
}

// <dwell_core::gestures::table::Table>::held
PRIVATE uint32_t held_67(uint32_t v0, uint16_t v1, uint32_t v2) {
    return (uint32_t)((_Bool)(v2 == 0ul) ? (uint32_t)((_Bool)((uint8_t)(v1) == 4u) ? 0ul : v0) : v2);
}

// <dwell_core::gestures::table::Table>::read
PRIVATE void read_68(uint32_t v0, uint32_t v1, uint32_t v2, uint8_t v3) {
    _Bool v32, v37, v55, v56, v72, v136, v154, v158;
    uint16_t v5_next, v34, v36, v54, v73, v78, v5, v7, v86, v91, v100, v107, v126, v134, v159, v168;
    uint16_t v174, v183, v188;
    uint32_t v9_next, v12_next, v17_next, v20_next, v25, v21, v23, v10, v45, v51, v60, v61, v65, v70, v71, v81;
    uint32_t v9, v11, v85, v87, v115, v13, v19, v15, v12, v17, v149, v20, v169, v176, v177, v180;
    uint8_t v27, v58, v75, v101, v110, v129, v135, v137, v138, v140, v163;
    union { uint8_t bytes[20]; uint32_t aligned; } v25_memory;
    (void)&v72;
    (void)&v158;
    v25 = (uintptr_t)&v25_memory;
    LOAD(8, v27, AT(v2, 11));
    v32 = (_Bool)((uint8_t)((unsigned)v27 & 4u) != 0u) ? (_Bool)(((unsigned)(_Bool)((v3) & 1) ^ 1u) & 1) : 0u;
    LOAD(16, v34, AT(v2, 4));
    LOAD(16, v36, AT(v2, 6));
    v37 = v34 == v36;
    v21 = v25 + 2ul;
    v23 = v25 + 8ul;
    STORE(32, v25 + 0, 0), STORE(32, v25 + 4, 0), STORE(32, v25 + 8, 0), STORE(16, v25 + 12, 0);
    STORE(32, AT(v25, 16), 0xfffffffful);
    LOAD(32, v10, v1);
    LOAD(32, v45, AT(v1, 4));
    if ((_Bool)(((unsigned)v32 | (_Bool)(v45 != 0ul)) & 1)) goto b48;
    goto b49;
b48:
    v51 = v10 + (uint32_t)(v45 * 20ul);
    if ((_Bool)(v45 == 0ul)) goto b53;
    v54 = (uint16_t)((unsigned)v36 ^ v34);
    v55 = ((unsigned)v32 ^ 1u) & 1;
    v56 = ((unsigned)v37 | v55) & 1;
    LOAD(8, v58, AT(v2, 10));
    LOAD(32, v60, AT(v1, 20));
    LOAD(32, v61, v2);
    v5_next = 0u;
    v9_next = v10;
    goto b62;
b49:
    STORE(16, v25, 1u);
    LOAD(32, v65, AT(v1, 8));
    STORE(8, AT(v25, 13), (uint8_t)((_Bool)(((unsigned)v37 & (_Bool)(v65 != 0ul)) & 1)));
    LOAD(32, v70, AT(v1, 20));
    LOAD(32, v71, v2);
    v72 = reaches_69(v25, v70, v71);
    LOAD(16, v73, v25);
    LOAD(8, v75, AT(v25, 10));
    v78 = (_Bool)(v73 == 0u) ? 0u : (uint16_t)((_Bool)((v75) & 1) ? v73 : 0u);
    STORE(16, AT(v25, 2), v78);
    LOAD(32, v81, AT(v1, 12));
    STORE(16, AT(v25, 4), (uint16_t)((_Bool)((_Bool)(v78 == 0u) ? 1u : (_Bool)(v81 == 0ul)) ? 0u : v78));
    goto b53;
b62:
    v5 = v5_next;
    v9 = v9_next;
    v11 = v9 + 20ul;
    v7 = (uint16_t)((unsigned)v5 + 1u);
    LOAD(32, v85, v9);
    v86 = (uint16_t)(v85);
    v87 = (uint32_t)(v85 >> 16ul);
    v91 = (_Bool)(v87 == 0ul) ? v86 : (uint16_t)((unsigned)(uint16_t)(v87) + 0xffffu);
    if ((_Bool)((_Bool)((_Bool)(v34 == v86) ? 1u : (_Bool)(v91 == v34)) ? (_Bool)((uint16_t)((unsigned)v91 ^ v86) == v54) : 0u)) goto b98;
    goto b8;
b53:
    COPY(32, v0 + 0, v25 + 0), COPY(32, v0 + 4, v25 + 4), COPY(32, v0 + 8, v25 + 8), COPY(32, v0 + 12, v25 + 12), COPY(32, v0 + 16, v25 + 16);
    return;
b98:
    LOAD(16, v100, AT(v9, 4));
    v101 = (uint8_t)(v100);
    if (v101 == 3u) goto b103;
    if (v101 == 4u) goto b104;
    goto b102;
b103:
    if (v56) goto b105;
    goto b8;
b105:
    LOAD(16, v107, AT(v9, 6));
    LOAD(8, v110, AT(v25, 13));
    STORE(8, AT(v25, 13), (uint8_t)((_Bool)(((unsigned)(_Bool)(v58 < (uint8_t)(v107)) | (_Bool)((v110) & 1)) & 1)));
    STORE(16, AT(v25, 6), v7);
    LOAD(32, v115, AT(v9, 12));
    if ((_Bool)(((unsigned)v32 | (_Bool)(v115 == 0ul)) & 1)) goto b8;
    goto b118;
b102:
    if ((_Bool)(((unsigned)v32 ^ (_Bool)(v101 == 5u)) & 1)) goto b8;
    goto b121;
b104:
    LOAD(32, v13, AT(v9, 8));
    if ((_Bool)(((unsigned)(_Bool)(((unsigned)v37 & (_Bool)(v13 == 0ul)) & 1) | v55) & 1)) goto b14;
    goto b8;
b14:
    LOAD(16, v126, AT(v9, 6));
    LOAD(8, v129, AT(v25, 13));
    STORE(8, AT(v25, 13), (uint8_t)((_Bool)(((unsigned)(_Bool)(v58 < (uint8_t)(v126)) | (_Bool)((v129) & 1)) & 1)));
    v12_next = v13;
    v17_next = (uint32_t)(v9 + 6ul);
    goto b133;
b121:
    v19 = v9 + 6ul;
    LOAD(16, v134, AT(v9, 6));
    v135 = (uint8_t)(v134);
    v136 = v101 == 0u;
    v137 = (uint8_t)(v136);
    v138 = (uint8_t)(v135 > v137 ? 0u + v135 - v137 : 0);
    LOAD(8, v140, AT(v25, 13));
    STORE(8, AT(v25, 13), (uint8_t)((_Bool)(((unsigned)(_Bool)(v138 > v58) | (_Bool)((v140) & 1)) & 1)));
    if (v136) goto b144;
    LOAD(32, v15, AT(v9, 8));
    v12_next = v15;
    v17_next = v19;
    goto b133;
b144:
    if ((_Bool)(v138 == v58)) goto b147;
    goto b148;
b133:
    v12 = v12_next;
    v17 = v17_next;
    v149 = held_67(v60, v100, v12);
    if ((_Bool)(((unsigned)(_Bool)(v101 == 5u) | (_Bool)(v149 == 0ul)) & 1)) goto b24;
    goto b153;
b24:
    v154 = reaches_69(v25, v149, v61);
    v20_next = v23;
    if ((_Bool)(v101 == 4u)) goto b156;
    goto b157;
b153:
    v158 = reaches_69(v25, v60, v61);
    goto b24;
b157:
    LOAD(16, v159, v17);
    if ((_Bool)(v58 == (uint8_t)(v159))) goto b22;
    goto b8;
b22:
    STORE(8, AT(v25, 11), 1u);
    LOAD(8, v163, AT(v25, 12));
    STORE(8, AT(v25, 12), (uint8_t)((_Bool)(((unsigned)(_Bool)(((unsigned)v154 ^ 1u) & 1) | (_Bool)((v163) & 1)) & 1)));
    v20_next = v21;
b156:
    v20 = v20_next;
    if (v154) goto b167;
    goto b8;
b167:
    LOAD(16, v168, v20);
    v169 = action_70(v10, v45, v168);
    if ((_Bool)(v169 == 0ul)) goto b171;
    LOAD(16, v174, AT(v169, 4));
    LOAD(32, v176, AT(v169, 8));
    v177 = held_67(v60, v174, v176);
    if ((_Bool)(v177 < v149)) goto b171;
    goto b8;
b171:
    STORE(16, v20, v7);
    LOAD(32, v180, AT(v9, 12));
    if ((_Bool)(v180 == 0ul)) goto b8;
    LOAD(16, v183, AT(v25, 4));
    STORE(16, AT(v25, 4), (uint16_t)((_Bool)(v183 == 0u) ? v7 : v183));
    goto b8;
b118:
    STORE(16, AT(v25, 4), v7);
b8:
    v5_next = v7;
    v9_next = v11;
    if ((_Bool)(v11 == v51)) goto b53;
    goto b62;
b148:
    LOAD(16, v188, v25);
    if ((_Bool)((_Bool)(v135 <= v137) ? (_Bool)(v188 == 0u) : 0u)) goto b147;
    goto b8;
b147:
    STORE(16, v25, v7);
    goto b8;
}

// <dwell_core::gestures::table::Rows>::reaches
PRIVATE _Bool reaches_69(uint32_t v0, uint32_t v1, uint32_t v2) {
    _Bool v4;
    uint32_t v15, v16;
    uint8_t v9;
    v4 = v1 <= v2;
    if (v4) goto b5;
    goto b6;
b5:
    LOAD(8, v9, AT(v0, 10));
    STORE(8, AT(v0, 10), (uint8_t)((_Bool)(((unsigned)(_Bool)(v1 != 0ul) | (_Bool)((v9) & 1)) & 1)));
    goto b13;
b6:
    LOAD(32, v15, AT(v0, 16));
    v16 = (uint32_t)(v1 < v15 ? v1 : v15);
    STORE(32, AT(v0, 16), v16);
b13:
    return v4;
}

// <dwell_core::gestures::table::Table>::action
PRIVATE uint32_t action_70(uint32_t v0, uint32_t v1, uint16_t v2) {
    uint32_t v4_next, v11, v4;
    v4_next = 0ul;
    if ((_Bool)(v2 == 0u)) goto b8;
    v11 = (uint32_t)((uint16_t)((unsigned)v2 + 0xffffu));
    v4_next = (uint32_t)((_Bool)(v1 > v11) ? (uint32_t)(v0 + v11 * 20u) : 0ul);
b8:
    v4 = v4_next;
    return v4;
}

#else
static const union { uint8_t bytes[32]; uint32_t aligned; } data_0 = {{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0}};
static const union { uint8_t bytes[20]; uint32_t aligned; } data_1 = {{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0}};
static const union { uint8_t bytes[3]; uint8_t aligned; } data_2 = {"ok"};
static const union { uint8_t bytes[18]; uint8_t aligned; } data_3 = {"nothing to report"};
static const union { uint8_t bytes[27]; uint8_t aligned; } data_4 = {"NULL or misaligned pointer"};
static const union { uint8_t bytes[13]; uint8_t aligned; } data_5 = {"wrong length"};
static const union { uint8_t bytes[20]; uint8_t aligned; } data_6 = {"time went backwards"};
static const union { uint8_t bytes[30]; uint8_t aligned; } data_7 = {"reading or state out of range"};
static const union { uint8_t bytes[21]; uint8_t aligned; } data_8 = {"no slot for this key"};
static const union { uint8_t bytes[15]; uint8_t aligned; } data_9 = {"invalid config"};
static const union { uint8_t bytes[16]; uint8_t aligned; } data_10 = {"not initialized"};
static const union { uint8_t bytes[30]; uint8_t aligned; } data_11 = {"called from inside a callback"};
static const union { uint8_t bytes[15]; uint8_t aligned; } data_12 = {"unknown status"};
static const union { uint8_t bytes[28]; uint32_t aligned; } data_14 = {{255, 255, 255, 255, 253, 255, 255, 255, 252, 255, 255, 255, 251, 255, 255, 255, 249, 255, 255, 255, 250, 255, 255, 255, 247, 255, 255, 255}};
static const union { uint8_t bytes[32]; uint32_t aligned; } data_15 = {{255, 255, 255, 255, 253, 255, 255, 255, 252, 255, 255, 255, 251, 255, 255, 255, 249, 255, 255, 255, 250, 255, 255, 255, 247, 255, 255, 255, 0, 0, 0, 0}};
static const void *const data_13[] = {&data_11, &data_10, &data_9, &data_8, &data_7, &data_6, &data_5, &data_4, &data_3, &data_2};
struct fields_16_16 { uint16_t f0; uint16_t f1; };
struct fields_32_32 { uint32_t f0; uint32_t f1; };
struct fields_32_64 { uint32_t f0; uint64_t f1; };
struct fields_64_32 { uint64_t f0; uint32_t f1; };
PRIVATE uint32_t edge_16(uint64_t v0, uint32_t v1, uint32_t v2, uint64_t v3);
PRIVATE uint64_t step_back_17(uint64_t v0, uint64_t v1);
PRIVATE uint64_t step_back_18(uint64_t v0, uint64_t v1);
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
PRIVATE uint64_t waiting_29(uint64_t v0, uint64_t v1, uint16_t v2, uint8_t v3);
PRIVATE _Bool end_pauses_30(uint64_t v0, uint16_t v1);
PRIVATE _Bool give_press_31(uint64_t v0, uint16_t v1);
PRIVATE uint64_t key_32(uint64_t v0, uint64_t v1, uint32_t v2, uint16_t v3);
PRIVATE uint8_t give_33(uint64_t v0, uint16_t v1, uint8_t v2);
PRIVATE void hold_34(uint64_t v0, uint64_t v1, uint64_t v2, uint16_t v3);
PRIVATE _Bool look_35(uint64_t v0, uint16_t v1, _Bool v2);
PRIVATE void rows_36(uint64_t v0, uint64_t v1, uint64_t v2, uint16_t v3);
PRIVATE void follow_37(uint64_t v0, _Bool v1);
PRIVATE struct fields_16_16 oldest_38(uint64_t v0, uint64_t v1, uint32_t v2, uint16_t v3, uint16_t v4);
PRIVATE _Bool end_taps_39(uint64_t v0, uint16_t v1);
PRIVATE _Bool give_taps_40(uint64_t v0, uint16_t v1);
PRIVATE struct fields_32_64 next_41(uint64_t v0, uint32_t v1, uint64_t v2, uint64_t v3, uint32_t v4);
PRIVATE void note_42(uint64_t v0, uint32_t v1);
PRIVATE uint64_t pop_43(uint64_t v0);
PRIVATE uint64_t push_44(uint64_t v0);
PRIVATE uint64_t entry_45(uint64_t v0, uint16_t v1);
PRIVATE void visit_46(uint64_t v0, uint64_t v1, uint64_t v2, uint8_t v3);
PRIVATE void change_47(uint64_t v0, uint32_t v1, uint8_t v2, _Bool v3);
PRIVATE void end_burst_48(uint64_t v0, uint32_t v1);
PRIVATE struct fields_32_32 next_due_before_49(uint64_t v0, uint32_t v1);
PRIVATE void tell_50(uint64_t v0);
PRIVATE _Bool scan_rows_51(uint64_t v0, uint64_t v1, uint64_t v2);
PRIVATE uint32_t head_start_52(uint64_t v0, uint64_t v1, uint32_t v2, uint16_t v3, uint16_t v4);
PRIVATE _Bool is_left_over_53(uint64_t v0, uint64_t v1, uint16_t v2);
PRIVATE _Bool end_chord_54(uint64_t v0);
PRIVATE void clock_55(uint64_t v0, uint64_t v1);
PRIVATE uint32_t record_entry_56(uint64_t v0, uint32_t v1, uint64_t v2);
PRIVATE uint64_t ticks_57(uint64_t v0);
PRIVATE uint32_t due_in_58(uint64_t v0, uint16_t v1);
PRIVATE struct fields_32_32 next_due_59(uint64_t v0, uint32_t v1);
PRIVATE struct fields_64_32 feed_events_60(uint64_t v0, uint64_t v1, uint64_t v2);
PRIVATE struct fields_64_32 feed_keys_61(uint64_t v0, uint64_t v1, uint64_t v2, uint64_t v3, uint64_t v4);
PRIVATE void hold_until_62(uint64_t v0, uint64_t v1, uint32_t v2, uint64_t v3);
PRIVATE void scan_63(uint64_t v0, _Bool v1, uint64_t v2);
PRIVATE void add_time_64(uint64_t v0, uint32_t v1);
PRIVATE void end_burst_65(uint64_t v0, uint32_t v1, uint8_t v2, uint16_t v3);
PRIVATE void change_66(uint64_t v0, uint64_t v1);
PRIVATE void go_down_or_up_67(uint64_t v0);
PRIVATE void judge_step_68(uint64_t v0, _Bool v1);
PRIVATE uint16_t pass_69(uint64_t v0, uint32_t v1);
PRIVATE void set_alarm_70(uint64_t v0, uint32_t v1);
PRIVATE uint32_t set_71(uint64_t v0, uint64_t v1, uint64_t v2, uint16_t v3, uint8_t v4);
PRIVATE uint32_t held_72(uint32_t v0, uint16_t v1, uint32_t v2);
PRIVATE void read_73(uint64_t v0, uint64_t v1, uint64_t v2, uint8_t v3);
PRIVATE _Bool reaches_74(uint64_t v0, uint32_t v1, uint32_t v2);
PRIVATE uint64_t action_75(uint64_t v0, uint64_t v1, uint16_t v2);

// <dwell_core::meter::Listening<dwell::array::Array<dwell_core::meter::active::Slot>, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#0}, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#1}>>::edge::<u32>
PRIVATE uint32_t edge_16(uint64_t v0, uint32_t v1, uint32_t v2, uint64_t v3) {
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
    visit_46(v0, 4ull, 0ull, 2u);
    v36_next = 3u;
    if (v32) goto b171;
    goto b43;
b169:
    if (v32) goto b171;
    goto b39;
b170:
    end_burst_48(v0, v1);
    goto b169;
b171:
    if (v35) goto b44;
    goto b48;
b39:
    v36_next = (uint8_t)((_Bool)(v66 == 2u) ? 3u : 0u);
b43:
    v36 = v36_next;
    change_47(v0, v1, v36, 0u);
    v40_next = 7ul;
    goto b58;
b48:
    LOAD(64, v173, v55);
    v40_next = 6ul;
    if ((_Bool)(v173 == 0ull)) goto b175;
    goto b58;
b44:
    change_47(v0, v1, 3u, 0u);
    end_burst_48(v0, v1);
    change_47(v0, v1, 2u, 0u);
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
PRIVATE uint64_t step_back_17(uint64_t v0, uint64_t v1) {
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
PRIVATE uint64_t step_back_18(uint64_t v0, uint64_t v1) {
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
    v49 = step_back_17(v73, v1);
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
    v50 = step_back_18(v80, v2);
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
    v20 = next_41(v16, v18, 0ull, 0ull, v2);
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

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::waiting
PRIVATE uint64_t waiting_29(uint64_t v0, uint64_t v1, uint16_t v2, uint8_t v3) {
    uint16_t v5_next, v6, v21, v23, v5, v8, v26, v30;
    uint64_t v10_next, v16, v17, v14, v10;
    uint8_t v33;
    union { uint8_t bytes[12]; uint32_t aligned; } v16_memory;
    v16 = (uintptr_t)&v16_memory;
    hold_34(v16, v0, v1, v2);
    v17 = v1 + 84ull;
    LOAD(16, v6, AT(v1, 88));
    v10_next = 0ull;
    if ((_Bool)(v6 == 0u)) goto b19;
    LOAD(16, v21, AT(v16, 4));
    LOAD(16, v23, AT(v16, 6));
    v5_next = v6;
b24:
    v5 = v5_next;
    v8 = (uint16_t)((unsigned)v5 + 0xffffu);
    v14 = entry_45(v17, v8);
    LOAD(16, v26, AT(v14, 4));
    if ((_Bool)(v26 == v21)) goto b28;
    goto b13;
b28:
    LOAD(16, v30, AT(v14, 6));
    if ((_Bool)(v30 == v23)) goto b15;
    goto b13;
b15:
    LOAD(8, v33, AT(v14, 11));
    v10_next = v14;
    if ((_Bool)((uint8_t)((unsigned)v33 >> 4u) == v3)) goto b19;
    v10_next = 0ull;
    if ((_Bool)(((unsigned)(_Bool)((uint8_t)((unsigned)v33 & 8u) != 0u) | (_Bool)(v8 == 0u)) & 1)) goto b19;
    goto b9;
b19:
    v10 = v10_next;
    return v10;
b13:
    v10_next = 0ull;
    if ((_Bool)(v8 == 0u)) goto b19;
b9:
    v5_next = v8;
    goto b24;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::end_pauses
PRIVATE _Bool end_pauses_30(uint64_t v0, uint16_t v1) {
    _Bool v3_next, v4, v18, v3;
    struct fields_16_16 v14;
    uint32_t v13;
    uint64_t v8, v9, v12;
    LOAD(64, v8, v0);
    LOAD(64, v9, AT(v0, 8));
b6:
    LOAD(64, v12, AT(v9, 92));
    LOAD(32, v13, AT(v9, 100));
    v14 = oldest_38(v8, v12, v13, 1u, v1);
    v4 = ((uint16_t)(v14.f0)) & 1;
    v3_next = v4;
    if (v4) goto b5;
    goto b16;
b5:
    v18 = end_taps_39(v0, (uint16_t)(v14.f1));
    v3_next = v4;
    if (v18) goto b16;
    goto b6;
b16:
    v3 = v3_next;
    return v3;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::give_press
PRIVATE _Bool give_press_31(uint64_t v0, uint16_t v1) {
    _Bool v6_next, v6;
    uint32_t v14, v22;
    uint64_t v9, v10, v12, v15, v21, v23;
    uint8_t v3_next, v16, v20, v3, v24;
    LOAD(64, v9, v0);
    LOAD(64, v10, AT(v0, 8));
    LOAD(64, v12, AT(v10, 92));
    LOAD(32, v14, AT(v10, 100));
    v15 = key_32(v9, v12, v14, v1);
    LOAD(8, v16, v15);
    v6_next = 0u;
    if ((_Bool)((uint8_t)((unsigned)v16 & 136u) == 8u)) goto b5;
    goto b19;
b5:
    v20 = give_33(v0, v1, 3u);
    v3_next = 8u;
    v6_next = 1u;
    if (v20 == 2u) goto b19;
    if (v20 == 0u) goto b8;
    v3_next = 24u;
b8:
    v3 = v3_next;
    LOAD(64, v21, AT(v10, 92));
    LOAD(32, v22, AT(v10, 100));
    v23 = key_32(v9, v21, v22, v1);
    LOAD(8, v24, v23);
    STORE(8, v23, (uint8_t)((unsigned)v24 ^ v3));
    v6_next = 0u;
b19:
    v6 = v6_next;
    return v6;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::key
PRIVATE uint64_t key_32(uint64_t v0, uint64_t v1, uint32_t v2, uint16_t v3) {
    return (uint64_t)((_Bool)(v2 > (uint32_t)(v3)) ? (uint64_t)(v1 + (uint64_t)(v3) * 36u) : (uint64_t)(v0 + 8ull));
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::give
PRIVATE uint8_t give_33(uint64_t v0, uint16_t v1, uint8_t v2) {
    _Bool v77;
    uint16_t v44, v48, v54, v57;
    uint32_t v31, v34, v64, v75, v93;
    uint64_t v4_next, v11, v19, v20, v21, v29, v32, v4, v62, v65, v82, v92, v94;
    uint8_t v13_next, v26, v37, v41, v66, v71, v79, v85, v87, v95, v13;
    union { uint8_t bytes[12]; uint32_t aligned; } v19_memory;
    union { uint8_t bytes[20]; uint32_t aligned; } v11_memory;
    v11 = (uintptr_t)&v11_memory;
    v19 = (uintptr_t)&v19_memory;
    LOAD(64, v20, v0);
    LOAD(64, v21, AT(v0, 8));
    hold_34(v19, v20, v21, v1);
    STORE(16, AT(v19, 8), 0u);
    if ((_Bool)(v2 == 0u)) goto b12;
    goto b24;
b12:
    LOAD(8, v26, AT(v19, 10));
    STORE(8, AT(v19, 10), (uint8_t)((unsigned)v26 + 255u));
    LOAD(64, v29, AT(v21, 92));
    LOAD(32, v31, AT(v21, 100));
    v32 = key_32(v20, v29, v31, v1);
    LOAD(32, v34, AT(v32, 16));
    STORE(32, v19, v34);
    LOAD(8, v37, AT(v21, 29));
    read_73(v11, (uint64_t)(v20 + 40ull), v19, v37);
    v4_next = v11;
    goto b38;
b24:
    LOAD(8, v41, AT(v21, 29));
    read_73(v11, (uint64_t)(v20 + 40ull), v19, v41);
    if (v2 == 4u) goto b43;
    if (v2 == 1u) goto b6;
    if (v2 == 2u) goto b8;
    if (v2 == 3u) goto b10;
    UNREACHABLE;
b6:
    v4_next = (uint64_t)(v11 + 2ull);
    goto b38;
b8:
    v4_next = (uint64_t)(v11 + 4ull);
    goto b38;
b10:
    v4_next = (uint64_t)(v11 + 6ull);
b38:
    v4 = v4_next;
    LOAD(16, v44, v4);
    if ((_Bool)(v44 == 0u)) goto b15;
    goto b46;
b43:
    LOAD(16, v48, AT(v11, 8));
    if ((_Bool)(v48 == 0u)) goto b15;
    goto b51;
b15:
    v13_next = 0u;
    goto b52;
b46:
    LOAD(16, v54, AT(v20, 4));
    LOAD(16, v57, AT(v20, 6));
    if ((_Bool)((_Bool)(v1 == v54) ? 1u : (_Bool)(v1 == v57))) goto b60;
b51:
    LOAD(64, v62, AT(v21, 92));
    LOAD(32, v64, AT(v21, 100));
    v65 = key_32(v20, v62, v64, v1);
    LOAD(8, v66, v65);
    if ((_Bool)((uint8_t)((unsigned)v66 & 32u) == 0u)) goto b69;
    goto b17;
b60:
    LOAD(8, v71, AT(v20, 12));
    if ((_Bool)((uint8_t)((unsigned)v71 & 144u) == 16u)) goto b16;
    goto b51;
b16:
    LOAD(32, v75, AT(v21, 100));
    v77 = end_taps_39(v0, (uint16_t)(v75));
    v13_next = 2u;
    if (v77) goto b52;
    goto b51;
b69:
    LOAD(8, v79, AT(v19, 11));
    STORE(8, AT(v19, 11), (uint8_t)((unsigned)v79 | 8u));
b17:
    v82 = push_44((uint64_t)(v21 + 84ull));
    v13_next = 2u;
    if ((_Bool)(v82 == 0ull)) goto b52;
    LOAD(8, v85, AT(v19, 11));
    LOAD(8, v87, AT(v82, 11));
    STORE(8, AT(v19, 11), (uint8_t)((unsigned)(uint8_t)((unsigned)(uint8_t)((unsigned)v87 | v85) & 15u) | (uint8_t)((unsigned)v2 << 4u)));
    memmove(POINTER(v82), POINTER(v19), (size_t)12ull);
    LOAD(64, v92, AT(v21, 92));
    LOAD(32, v93, AT(v21, 100));
    v94 = key_32(v20, v92, v93, v1);
    LOAD(8, v95, v94);
    STORE(8, v94, (uint8_t)((unsigned)v95 | 32u));
    v13_next = 1u;
b52:
    v13 = v13_next;
    return v13;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::hold
PRIVATE void hold_34(uint64_t v0, uint64_t v1, uint64_t v2, uint16_t v3) {
    uint16_t v5_next, v9_next, v17, v19, v10, v6, v5, v9;
    uint32_t v11, v30;
    uint64_t v22, v23;
    uint8_t v25, v32, v34;
    LOAD(32, v11, AT(v2, 100));
    v5_next = v3;
    v9_next = v3;
    if ((_Bool)(v3 == (uint16_t)(v11))) goto b7;
    goto b14;
b7:
    LOAD(16, v17, AT(v1, 4));
    LOAD(16, v19, AT(v1, 6));
    v10 = (uint16_t)(v19 < v17 ? v19 : v17);
    v6 = (uint16_t)(v19 > v17 ? v19 : v17);
    v5_next = v6;
    v9_next = v10;
b14:
    v5 = v5_next;
    v9 = v9_next;
    LOAD(64, v22, AT(v2, 92));
    v23 = key_32(v1, v22, v11, v3);
    LOAD(8, v25, AT(v23, 4));
    LOAD(32, v30, (uint64_t)((uint64_t)(v23 + 4ull) + (uint64_t)((_Bool)((uint8_t)((unsigned)v25 & 66u) == 2u) ? 8ull : 12ull)));
    LOAD(8, v32, AT(v23, 2));
    LOAD(8, v34, AT(v23, 5));
    STORE(32, v0, v30);
    STORE(16, AT(v0, 4), v9);
    STORE(16, AT(v0, 6), v5);
    STORE(16, AT(v0, 8), 1u);
    STORE(8, AT(v0, 10), v32);
    STORE(8, AT(v0, 11), (uint8_t)((unsigned)v34 & 7u));
    return;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::look
PRIVATE _Bool look_35(uint64_t v0, uint16_t v1, _Bool v2) {
    _Bool v9_next, v17_next, v63_next, v68_next, v84, v101, v124, v141, v9, v150, v159, v17, v195, v212, v300, v63;
    _Bool v328, v329, v68;
    uint16_t v104, v106, v155, v205, v215, v234, v254, v264, v267, v270, v283, v284, v316, v320, v343;
    uint32_t v31_next, v40_next, v43_next, v48_next, v64_next, v82, v108, v119, v127, v139, v162, v168, v170, v175, v176, v182;
    uint32_t v42, v34, v227, v31, v40, v51, v46, v248, v256, v44, v258, v260, v43, v49, v48, v268;
    uint32_t v269, v326, v339, v64, v346, v360, v363, v364, v365, v41, v32;
    uint64_t v13_next, v37_next, v53_next, v3, v73, v74, v75, v77, v85, v87, v88, v110, v126, v128, v129, v147;
    uint64_t v13, v14, v161, v163, v169, v171, v181, v183, v39, v54, v226, v228, v37, v56, v241, v243;
    uint64_t v244, v273, v279, v53, v335, v347, v348, v349, v38;
    uint8_t v4_next, v58_next, v79, v5, v4, v95, v98, v7, v111, v114, v122, v131, v157, v165, v172, v178;
    uint8_t v184, v188, v194, v200, v209, v220, v223, v229, v277, v287, v288, v290, v294, v297, v302, v309;
    uint8_t v59, v314, v61, v58, v333, v350, v351, v358, v359, v369;
    union { uint8_t bytes[12]; uint32_t aligned; } v3_memory, v73_memory;
    union { uint8_t bytes[20]; uint32_t aligned; } v75_memory;
    union { uint8_t bytes[24]; uint64_t aligned; } v74_memory;
    (void)&v267;
    v3 = (uintptr_t)&v3_memory;
    v73 = (uintptr_t)&v73_memory;
    v74 = (uintptr_t)&v74_memory;
    v75 = (uintptr_t)&v75_memory;
    LOAD(64, v77, AT(v0, 8));
    LOAD(8, v79, AT(v77, 84));
    LOAD(32, v82, AT(v77, 100));
    v84 = v1 == (uint16_t)(v82);
    LOAD(64, v85, v0);
    LOAD(64, v87, AT(v77, 92));
    v88 = key_32(v85, v87, v82, v1);
    if ((_Bool)((v79) & 1)) goto b89;
b6:
    LOAD(8, v5, v88);
    v4_next = v5;
b90:
    v4 = v4_next;
    if ((_Bool)((int8_t)v4 > (int8_t)255u)) goto b92;
    goto b93;
b89:
    LOAD(8, v95, AT(v88, 4));
    if ((_Bool)((uint8_t)((unsigned)v95 & 64u) == 0u)) goto b6;
    LOAD(8, v98, v88);
    v7 = (uint8_t)((unsigned)v98 & 248u);
    STORE(8, v88, v7);
    v4_next = v7;
    goto b90;
b92:
    rows_36(v75, v85, v77, v1);
    if (v84) goto b99;
    goto b20;
b93:
    if (v84) goto b100;
    goto b71;
b20:
    v101 = give_press_31(v0, v1);
    v17_next = 1u;
    if (v101) goto b69;
    goto b102;
b99:
    LOAD(16, v104, AT(v85, 4));
    LOAD(16, v106, AT(v85, 6));
    LOAD(32, v108, AT(v85, 32));
    v110 = v85 + 12ull;
    LOAD(8, v111, AT(v85, 8));
    if ((_Bool)((int8_t)v111 > (int8_t)255u)) goto b20;
    LOAD(8, v114, AT(v85, 12));
    LOAD(32, v119, (uint64_t)(v110 + (uint64_t)((_Bool)((uint8_t)((unsigned)v114 & 66u) == 2u) ? 8ull : 12ull)));
    LOAD(8, v122, AT(v75, 10));
    v124 = (_Bool)(v119 >= v108) ? 1u : (_Bool)((v122) & 1);
    if ((_Bool)(((unsigned)v2 | v124) & 1)) goto b12;
    goto b18;
b12:
    LOAD(64, v126, AT(v77, 92));
    LOAD(32, v127, AT(v77, 100));
    v128 = key_32(v85, v126, v127, v106);
    v129 = v128 + 4ull;
    v9_next = 0u;
    if (v124) goto b16;
    LOAD(8, v131, AT(v128, 4));
    if ((_Bool)((uint8_t)((unsigned)v131 & 6u) == 2u)) goto b19;
    LOAD(32, v139, (uint64_t)(v129 + (uint64_t)((_Bool)((uint8_t)((unsigned)v131 & 66u) == 2u) ? 8ull : 12ull)));
    if ((_Bool)(v139 > v119)) goto b19;
    v141 = is_left_over_53(v85, v77, v104);
    v9_next = 0u;
    if (v141) goto b19;
b16:
    v9 = v9_next;
    STORE(64, AT(v74, 8), 2ull);
    v147 = v74 + 16ull;
    STORE(32, AT(v74, 16), (uint32_t)((uint32_t)((uint32_t)(v106) << 16ul) | (uint32_t)(v104)));
    v13_next = 0ull;
    goto b148;
b19:
    v150 = give_taps_40(v0, (uint16_t)(v127));
    v17_next = 1u;
    if (v150) goto b69;
    STORE(8, AT(v85, 8), 0u);
    v9_next = 1u;
    goto b16;
b148:
    v13 = v13_next;
    if ((_Bool)(v13 == 2ull)) goto b152;
    v14 = (uint64_t)(v13 + 1ull);
    STORE(64, v74, v14);
    LOAD(16, v155, (uint64_t)(v147 + v13 * 2u));
    if (v9) goto b15;
    goto b156;
b152:
    LOAD(8, v157, AT(v85, 8));
    STORE(8, AT(v85, 8), (uint8_t)((unsigned)v157 & 127u));
    goto b20;
b156:
    v159 = give_taps_40(v0, v155);
    if (v159) goto b25;
    goto b160;
b15:
    LOAD(64, v161, AT(v77, 92));
    LOAD(32, v162, AT(v77, 100));
    v163 = key_32(v85, v161, v162, v155);
    LOAD(8, v165, v163);
    STORE(8, v163, (uint8_t)((unsigned)v165 & 127u));
    LOAD(32, v168, AT(v163, 20));
    set_alarm_70((uint64_t)(v163 + 4ull), v168);
    v13_next = v14;
    goto b148;
b25:
    v17_next = 1u;
    goto b69;
b160:
    LOAD(64, v169, AT(v77, 92));
    LOAD(32, v170, AT(v77, 100));
    v171 = key_32(v85, v169, v170, v155);
    LOAD(8, v172, v171);
    STORE(8, v171, (uint8_t)((unsigned)v172 & 50u));
    goto b15;
b18:
    LOAD(32, v175, AT(v75, 16));
    v176 = (uint32_t)(v175 < v108 ? v175 : v108);
    set_alarm_70(v110, v176);
    v17_next = 0u;
    goto b69;
b71:
    LOAD(8, v178, AT(v88, 4));
    STORE(8, AT(v88, 4), (uint8_t)((unsigned)v178 & 207u));
    v68_next = 0u;
    goto b180;
b100:
    rows_36(v75, v85, v77, v1);
    goto b99;
b69:
    v17 = v17_next;
    v68_next = v17;
    goto b180;
b102:
    LOAD(64, v181, AT(v77, 92));
    LOAD(32, v182, AT(v77, 100));
    v183 = key_32(v85, v181, v182, v1);
    LOAD(8, v184, v183);
    LOAD(8, v188, AT(v75, 10));
    if ((_Bool)((_Bool)((uint8_t)((unsigned)v184 & 1u) != 0u) ? (_Bool)((v188) & 1) : 0u)) goto b191;
b36:
    LOAD(32, v42, AT(v75, 16));
    LOAD(8, v194, AT(v77, 28));
    v195 = (v194) & 1;
    LOAD(64, v39, AT(v77, 92));
    LOAD(32, v34, AT(v77, 100));
    v54 = key_32(v85, v39, v34, v1);
    v31_next = v34;
    v37_next = v39;
    v40_next = v42;
    if ((_Bool)((uint8_t)((unsigned)v184 & 4u) == 0u)) goto b57;
    goto b35;
b191:
    LOAD(8, v200, AT(v183, 2));
    if ((_Bool)(v200 == 0u)) goto b202;
    goto b203;
b202:
    LOAD(16, v205, AT(v75, 2));
    if ((_Bool)(v205 == 0u)) goto b36;
    goto b207;
b203:
    LOAD(8, v209, AT(v75, 11));
    if ((_Bool)((v209) & 1)) goto b211;
b24:
    v212 = give_taps_40(v0, v1);
    v17_next = 1u;
    if (v212) goto b69;
    goto b213;
b211:
    LOAD(16, v215, AT(v75, 2));
    if ((_Bool)(v2 ? (_Bool)(v215 == 0u) : 0u)) goto b24;
    goto b202;
b213:
    rows_36(v75, v85, v77, v1);
    goto b202;
b207:
    LOAD(8, v220, AT(v75, 12));
    if ((_Bool)((_Bool)(((unsigned)v2 ^ 1u) & 1) ? (_Bool)((v220) & 1) : 0u)) goto b36;
    v223 = give_33(v0, v1, 1u);
    v17_next = 1u;
    if ((_Bool)(v223 == 2u)) goto b69;
    LOAD(64, v226, AT(v77, 92));
    LOAD(32, v227, AT(v77, 100));
    v228 = key_32(v85, v226, v227, v1);
    LOAD(8, v229, v228);
    STORE(8, v228, (uint8_t)((unsigned)v229 & 254u));
    goto b36;
b57:
    v31 = v31_next;
    v37 = v37_next;
    v40 = v40_next;
    v56 = key_32(v85, v37, v31, v1);
    v53_next = v56;
    if (v2) goto b231;
    goto b232;
b35:
    LOAD(16, v234, AT(v75, 4));
    v31_next = v34;
    v37_next = v39;
    v40_next = v42;
    if ((_Bool)(v234 == 0u)) goto b57;
    if (v195) goto b237;
    goto b238;
b237:
    hold_34(v73, v85, v77, v1);
    LOAD(32, v51, AT(v54, 20));
    LOAD(64, v241, AT(v85, 40));
    LOAD(64, v243, AT(v85, 48));
    v244 = action_75(v241, v243, v234);
    LOAD(32, v46, AT(v85, 68));
    if ((_Bool)(v244 == 0ull)) goto b47;
    goto b52;
b47:
    LOAD(32, v248, AT(v85, 60));
    STORE(32, v3, v46);
    STORE(32, AT(v3, 4), v248);
    STORE(32, AT(v3, 8), 0ul);
    v43_next = v46;
    v48_next = v51;
    if ((_Bool)(v51 > v46)) goto b252;
    goto b50;
b52:
    LOAD(16, v254, AT(v244, 4));
    LOAD(32, v256, AT(v244, 8));
    v44 = held_72(v46, v254, v256);
    LOAD(32, v258, AT(v244, 12));
    LOAD(32, v260, AT(v244, 16));
    STORE(32, v3, v44);
    STORE(32, AT(v3, 4), v258);
    STORE(32, AT(v3, 8), v260);
    v48_next = v51;
    if ((_Bool)(v51 > v44)) goto b252;
    LOAD(16, v264, AT(v244, 4));
    v43_next = v44;
    v48_next = v51;
    if ((_Bool)((uint8_t)(v264) == 3u)) goto b252;
b50:
    v43 = v43_next;
    v49 = (uint32_t)((uint32_t)(0u + v43 + 1ul) < v43 ? 0xfffffffful : (uint32_t)(0u + v43 + 1ul));
    v48_next = v49;
b252:
    v48 = v48_next;
    v267 = pass_69(v3, v48);
    LOAD(32, v268, v73);
    v269 = (uint32_t)((uint32_t)(0u + v268 + 1ul) < v268 ? 0xfffffffful : (uint32_t)(0u + v268 + 1ul));
    v270 = pass_69(v3, v269);
    if ((_Bool)(v270 == 0u)) goto b33;
    v273 = waiting_29(v85, v77, v1, 2u);
    if ((_Bool)(v273 == 0ull)) goto b275;
    goto b276;
b275:
    v277 = give_33(v0, v1, 2u);
    if ((_Bool)(v277 == 2u)) goto b21;
b276:
    v279 = waiting_29(v85, v77, v1, 2u);
    if ((_Bool)(v279 == 0ull)) goto b33;
    LOAD(16, v283, AT(v279, 8));
    v284 = (uint16_t)((uint16_t)(0u + v283 + v270) < v283 ? 0xffffu : (uint16_t)(0u + v283 + v270));
    STORE(16, AT(v279, 8), v284);
    STORE(32, v279, v268);
    LOAD(8, v287, AT(v73, 11));
    LOAD(8, v288, AT(v279, 11));
    STORE(8, AT(v279, 11), (uint8_t)((unsigned)v288 | v287));
    goto b33;
b238:
    LOAD(8, v290, AT(v54, 4));
    if ((_Bool)((uint8_t)((unsigned)v290 & 6u) == 2u)) goto b237;
    v53_next = v54;
    if (v2) goto b231;
    STORE(8, AT(v54, 4), (uint8_t)((unsigned)v290 & 223u));
    v17_next = 0u;
    goto b69;
b231:
    v53 = v53_next;
    LOAD(8, v294, v53);
    LOAD(8, v297, AT(v75, 10));
    v300 = (_Bool)((uint8_t)((unsigned)v294 & 1u) != 0u) ? (_Bool)(((unsigned)(_Bool)((v297) & 1) ^ 1u) & 1) : 0u;
    LOAD(8, v302, AT(v75, 13));
    if ((_Bool)(v300 ? (_Bool)((v302) & 1) : 0u)) goto b60;
    goto b305;
b60:
    LOAD(8, v309, AT(v53, 2));
    v59 = (uint8_t)((uint8_t)(0u + v309 + 1u) < v309 ? 255u : (uint8_t)(0u + v309 + 1u));
    STORE(8, AT(v53, 2), v59);
    v58_next = v59;
    v63_next = 1u;
    if ((_Bool)((uint8_t)((unsigned)v294 & 64u) == 0u)) goto b310;
    goto b311;
b305:
    if (v300) goto b62;
    STORE(8, AT(v53, 2), 0u);
    goto b26;
b62:
    LOAD(8, v314, AT(v53, 2));
    v61 = (uint8_t)((uint8_t)(0u + v314 + 1u) < v314 ? 255u : (uint8_t)(0u + v314 + 1u));
    STORE(8, AT(v53, 2), v61);
    v58_next = v61;
b311:
    v58 = v58_next;
    LOAD(16, v316, v75);
    if ((_Bool)((_Bool)(v58 != 1u) ? 1u : (_Bool)(v316 == 0u))) goto b26;
    goto b27;
b310:
    v63 = v63_next;
    LOAD(16, v320, AT(v75, 8));
    if ((_Bool)(((unsigned)(_Bool)((uint8_t)((unsigned)v294 & 20u) != 0u) & (_Bool)(v320 != 0u)) & 1)) goto b30;
    goto b325;
b27:
    LOAD(32, v326, AT(v77, 100));
    v328 = end_pauses_30(v0, (uint16_t)(v326));
    v17_next = 1u;
    if (v328) goto b69;
b26:
    v329 = give_taps_40(v0, v1);
    v17_next = 1u;
    v63_next = 0u;
    if (v329) goto b69;
    goto b310;
b325:
    if ((_Bool)((uint8_t)((unsigned)v294 & 16u) == 0u)) goto b67;
    goto b332;
b30:
    v333 = give_33(v0, v1, 4u);
    v17_next = 1u;
    if ((_Bool)(v333 == 2u)) goto b69;
    goto b67;
b332:
    v335 = waiting_29(v85, v77, v1, 3u);
    if ((_Bool)(v335 == 0ull)) goto b67;
    STORE(16, AT(v335, 8), 1u);
b67:
    LOAD(32, v339, AT(v77, 100));
    v64_next = 1ul;
    if ((_Bool)(v1 == (uint16_t)(v339))) goto b66;
    goto b28;
b66:
    LOAD(16, v343, AT(v77, 32));
    v64_next = (uint32_t)((uint32_t)(v343) + 1ul);
b28:
    v64 = v64_next;
    LOAD(32, v346, AT(v85, 56));
    LOAD(64, v347, AT(v77, 92));
    v348 = key_32(v85, v347, v339, v1);
    v349 = v348 + 4ull;
    LOAD(8, v350, AT(v348, 4));
    v351 = (uint8_t)((unsigned)v350 ^ 128u);
    STORE(8, AT(v348, 4), (uint8_t)((_Bool)(((unsigned)(_Bool)((int8_t)v350 > (int8_t)255u) ^ (_Bool)((uint8_t)((unsigned)v350 & 2u) != 0u)) & 1) ? v351 : (uint8_t)((unsigned)v351 & 191u)));
    LOAD(8, v358, v348);
    v359 = (uint8_t)((unsigned)v358 & 32u);
    STORE(8, v348, v359);
    v17_next = 0u;
    if (v63) goto b29;
    goto b69;
b29:
    v360 = (uint32_t)((uint32_t)(0u + v346 + v64) < v346 ? 0xfffffffful : (uint32_t)(0u + v346 + v64));
    STORE(8, v348, (uint8_t)((unsigned)v359 | 1u));
    LOAD(32, v363, AT(v348, 16));
    v364 = (uint32_t)((uint32_t)(0u + v363 + v360) < v363 ? 0xfffffffful : (uint32_t)(0u + v363 + v360));
    set_alarm_70(v349, v364);
    v17_next = 0u;
    goto b69;
b21:
    v17_next = 1u;
    goto b69;
b33:
    LOAD(32, v365, v3);
    v41 = (uint32_t)(v365 < v42 ? v365 : v42);
    LOAD(64, v38, AT(v77, 92));
    LOAD(32, v32, AT(v77, 100));
    v31_next = v32;
    v37_next = v38;
    v40_next = v41;
    goto b57;
b232:
    set_alarm_70((uint64_t)(v56 + 4ull), v40);
    if ((_Bool)(v40 == 0xfffffffful)) goto b368;
    goto b70;
b368:
    LOAD(8, v369, AT(v56, 4));
    STORE(8, AT(v56, 4), (uint8_t)((unsigned)v369 & 207u));
b70:
    v68_next = 0u;
b180:
    v68 = v68_next;
    return v68;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::rows
PRIVATE void rows_36(uint64_t v0, uint64_t v1, uint64_t v2, uint16_t v3) {
    uint64_t v6;
    uint8_t v9;
    union { uint8_t bytes[12]; uint32_t aligned; } v6_memory;
    v6 = (uintptr_t)&v6_memory;
    hold_34(v6, v1, v2, v3);
    LOAD(8, v9, AT(v2, 29));
    read_73(v0, (uint64_t)(v1 + 40ull), v6, v9);
    return;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::follow
PRIVATE void follow_37(uint64_t v0, _Bool v1) {
    _Bool v9_next, v46_next, v50_next, v47_next, v88_next, v94_next, v95_next, v97_next, v100_next, v106_next, v107_next, v110_next, v9, v194, v211, v214;
    _Bool v216, v48, v46, v50, v47, v254, v88, v96, v94, v95, v97, v100, v264, v106, v107, v110;
    _Bool v266, v268, v286, v299, v384, v419, v430, v435, v445, v446, v447;
    struct fields_16_16 v23_next, v24, v23, v25;
    uint16_t v38_next, v52_next, v55_next, v58_next, v61_next, v68_next, v54_next, v57_next, v56_next, v53_next, v83_next, v87_next, v90_next, v93_next, v101_next, v102_next;
    uint16_t v108_next, v109_next, v111_next, v131, v138, v165, v188, v39, v38, v52, v55, v59, v62, v239, v58, v61;
    uint16_t v68, v244, v54, v57, v56, v53, v83, v87, v90, v93, v101, v102, v108, v109, v265, v111;
    uint16_t v113, v281, v282, v288, v290, v366, v393, v398, v438, v440;
    uint32_t v11_next, v16_next, v26_next, v33_next, v71_next, v78_next, v72_next, v79_next, v103_next, v115_next, v123_next, v143, v12, v14, v11, v16;
    uint32_t v26, v33, v35, v227, v228, v71, v78, v72, v79, v80, v104, v103, v272, v280, v300, v323;
    uint32_t v328, v329, v330, v346, v350, v351, v352, v354, v359, v360, v361, v362, v363, v375, v380, v381;
    uint32_t v382, v120, v386, v395, v116, v115, v397, v400, v124, v123, v402, v417, v418, v18;
    uint64_t v3_next, v20_next, v28_next, v29_next, v41_next, v63_next, v64_next, v82_next, v128, v129, v132, v7, v4, v141, v144, v149;
    uint64_t v3, v153, v21, v20, v189, v28, v198, v29, v212, v213, v220, v41, v44, v223, v63, v64;
    uint64_t v245, v82, v42, v225, v66, v271, v273, v301, v302, v304, v313, v314, v315, v321, v374, v376;
    uint64_t v379, v388, v401, v403, v22;
    uint8_t v37_next, v133, v146, v151, v154, v161, v191, v203, v210, v217, v37, v246, v250, v256, v262, v275;
    uint8_t v309, v318, v324, v331, v334, v339, v342, v355, v377, v389, v405, v406, v413, v433;
    union { uint8_t bytes[20]; uint32_t aligned; } v128_memory;
    v128 = (uintptr_t)&v128_memory;
    LOAD(64, v129, v0);
    LOAD(16, v131, AT(v129, 6));
    v132 = v129 + 12ull;
    LOAD(8, v133, AT(v129, 12));
    if ((_Bool)((uint8_t)((unsigned)v133 & 2u) == 0u)) goto b8;
    goto b6;
b8:
    LOAD(64, v7, AT(v0, 8));
    v3_next = v7;
    v9_next = 0u;
    goto b137;
b6:
    LOAD(16, v138, AT(v129, 4));
    LOAD(64, v4, AT(v0, 8));
    LOAD(64, v141, AT(v4, 92));
    LOAD(32, v143, AT(v4, 100));
    v144 = key_32(v129, v141, v143, v138);
    LOAD(8, v146, AT(v144, 4));
    v3_next = v4;
    v9_next = 0u;
    if ((_Bool)((uint8_t)((unsigned)v146 & 1u) == 0u)) goto b137;
    v149 = key_32(v129, v141, v143, v131);
    LOAD(8, v151, AT(v149, 4));
    v3_next = v4;
    v9_next = (_Bool)((uint8_t)((unsigned)v151 & 1u) != 0u);
b137:
    v3 = v3_next;
    v9 = v9_next;
    v153 = v3 + 20ull;
    scan_63(v132, v9, v153);
    LOAD(8, v154, AT(v129, 12));
    if ((_Bool)(((unsigned)v1 | (_Bool)((uint8_t)((unsigned)v154 & 96u) != 0u)) & 1)) goto b158;
    goto b159;
b158:
    LOAD(8, v161, AT(v3, 84));
    if ((_Bool)((v161) & 1)) goto b15;
    LOAD(32, v12, AT(v3, 100));
    v11_next = v12;
    goto b27;
b15:
    LOAD(16, v165, AT(v3, 88));
    LOAD(32, v14, AT(v3, 100));
    v11_next = v14;
    if ((_Bool)(v165 == (uint16_t)((unsigned)(uint16_t)(v14) + 11u))) goto b159;
b27:
    v11 = v11_next;
    LOAD(64, v21, AT(v3, 92));
    v24 = oldest_38(v129, v21, v11, 0u, 0u);
    v26_next = v11;
    v28_next = v21;
    if ((_Bool)(((uint16_t)(v24.f0)) & 1)) goto b17;
    goto b32;
b17:
    v16_next = v11;
    v20_next = v21;
    v23_next = v24;
b187:
    v16 = v16_next;
    v20 = v20_next;
    v23 = v23_next;
    v188 = v23.f1;
    v189 = key_32(v129, v20, v16, v188);
    LOAD(8, v191, AT(v189, 4));
    v194 = (uint8_t)((unsigned)v191 & 32u) == 0u;
    if ((_Bool)((int8_t)v191 < (int8_t)0u)) goto b195;
    goto b196;
b32:
    v26 = v26_next;
    v28 = v28_next;
    STORE(8, AT(v3, 84), 0u);
    v198 = v28 + (uint64_t)(v26) * 36u;
    v29_next = v28;
b199:
    v29 = v29_next;
    if ((_Bool)(v29 == v198)) goto b201;
    LOAD(8, v203, AT(v29, 4));
    v29_next = (uint64_t)(v29 + 36ull);
    if ((_Bool)(v203 == 0u)) goto b199;
    goto b159;
b201:
    STORE(32, AT(v3, 12), 0ul);
    STORE(32, AT(v3, 16), 0ul);
    goto b159;
b196:
    if (v194) goto b92;
    goto b207;
b195:
    if (v194) goto b208;
    goto b209;
b92:
    LOAD(8, v210, AT(v3, 84));
    v211 = (v210) & 1;
    v90_next = 0u;
    v93_next = 0u;
    v94_next = 0u;
    v95_next = 0u;
    if (v211) goto b98;
    LOAD(64, v212, AT(v129, 40));
    LOAD(64, v213, AT(v129, 48));
    v214 = is_left_over_53(v129, v3, v188);
    v39 = (uint16_t)(v213);
    v216 = ((unsigned)v214 | (_Bool)(v39 != 0u)) & 1;
    v33_next = 0xfffffffful;
    v37_next = 2u;
    v38_next = v39;
    if (v216) goto b49;
    LOAD(8, v217, AT(v129, 12));
    v83_next = 0u;
    v87_next = 0u;
    v88_next = 0u;
    if ((_Bool)((int8_t)v217 < (int8_t)0u)) goto b91;
    goto b86;
b49:
    v33 = v33_next;
    v37 = v37_next;
    v38 = v38_next;
    v48 = ((unsigned)v216 ^ 1u) & 1;
    v46_next = v48;
    v52_next = 0u;
    v55_next = 0u;
    if ((_Bool)(v38 == 0u)) goto b85;
    v220 = (uint64_t)(v38);
    v72_next = v16;
    v56_next = 0u;
    v53_next = 0u;
    v47_next = v48;
    v79_next = v33;
    v82_next = 0ull;
    goto b43;
b86:
    LOAD(32, v35, AT(v129, 64));
    v83_next = 0u;
    v87_next = 0u;
    v88_next = 0u;
    if ((_Bool)(v35 == 0ul)) goto b91;
    v33_next = v35;
    v37_next = 1u;
    v38_next = (uint16_t)(v16);
    goto b49;
b222:
    v41 = v41_next;
    v44 = (uint64_t)(v41 + 1ull);
    v223 = v212 + v41 * 20u;
    if ((_Bool)(v41 == v225)) goto b67;
    goto b226;
b85:
    v46 = v46_next;
    v52 = v52_next;
    v55 = v55_next;
    v83_next = v55;
    v87_next = v52;
    v88_next = (_Bool)((volatile _Bool){v46});
    goto b91;
b226:
    LOAD(32, v227, v223);
    v59 = (uint16_t)(v227);
    v228 = (uint32_t)(v227 >> 16ul);
    v62 = (uint16_t)((unsigned)(uint16_t)(v228) + 0xffffu);
    if ((_Bool)((_Bool)(v228 == 0ul) ? 1u : (_Bool)(v62 == v59))) goto b45;
    if ((_Bool)(((unsigned)(_Bool)(v188 != v59) & (_Bool)(v62 != v188)) & 1)) goto b45;
    goto b60;
b45:
    v41_next = v44;
    v46_next = v47;
    v52_next = v53;
    v55_next = v56;
    if ((_Bool)(v44 < v220)) goto b222;
    goto b85;
b60:
    LOAD(16, v239, AT(v223, 4));
    v58_next = v59;
    v61_next = v62;
    v63_next = v44;
    if ((_Bool)(((unsigned)v214 ^ (_Bool)((uint8_t)(v239) == 5u)) & 1)) goto b45;
    v58 = v58_next;
    v61 = v61_next;
    v63 = v63_next;
    v64_next = v63;
    v50_next = 1u;
    v68_next = (uint16_t)((unsigned)(uint16_t)((unsigned)v61 ^ v188) ^ v58);
    goto b73;
b67:
    v64_next = v66;
    v50_next = v47;
    v68_next = (uint16_t)(v225);
b73:
    v64 = v64_next;
    v50 = v50_next;
    v68 = v68_next;
    v244 = (uint16_t)(v64);
    v245 = key_32(v129, v20, v72, v68);
    LOAD(8, v246, v245);
    v71_next = v72;
    v78_next = v79;
    v54_next = v53;
    v57_next = v56;
    if ((_Bool)((uint8_t)((unsigned)v246 & v37) == 0u)) goto b51;
    LOAD(8, v250, AT(v245, 4));
    v71_next = v72;
    v78_next = v79;
    v54_next = v53;
    v57_next = v56;
    if ((_Bool)((int8_t)v250 < (int8_t)192u)) goto b76;
b51:
    v71 = v71_next;
    v78 = v78_next;
    v54 = v54_next;
    v57 = v57_next;
    v46_next = v50;
    v52_next = v54;
    v55_next = v57;
    v72_next = v71;
    v56_next = v57;
    v53_next = v54;
    v47_next = v50;
    v79_next = v78;
    v82_next = v64;
    if ((_Bool)(v38 > v244)) goto b43;
    goto b85;
b43:
    v72 = v72_next;
    v56 = v56_next;
    v53 = v53_next;
    v47 = v47_next;
    v79 = v79_next;
    v82 = v82_next;
    v42 = (uint64_t)(v82 & 0xffffull);
    v225 = (uint64_t)(v213 > v42 ? v213 : v42);
    v66 = (uint64_t)(v225 + 1ull);
    v41_next = v42;
    goto b222;
b76:
    v80 = head_start_52(v129, v20, v16, v68, v188);
    v71_next = v16;
    v78_next = v79;
    v54_next = v53;
    v57_next = v56;
    if ((_Bool)(v80 > v79)) goto b51;
    v254 = is_left_over_53(v129, v3, v68);
    v71_next = v16;
    v78_next = v79;
    v54_next = v53;
    v57_next = v56;
    if ((_Bool)(((unsigned)v214 ^ v254) & 1)) goto b51;
    v71_next = v16;
    v78_next = v80;
    v54_next = 1u;
    v57_next = v68;
    goto b51;
b91:
    v83 = v83_next;
    v87 = v87_next;
    v88 = v88_next;
    LOAD(8, v256, v189);
    v96 = (v87) & 1;
    v90_next = v83;
    v93_next = v87;
    v94_next = v88;
    v95_next = v96;
    if ((_Bool)((uint8_t)((unsigned)v256 & 1u) == 0u)) goto b98;
    goto b99;
b98:
    v90 = v90_next;
    v93 = v93_next;
    v94 = v94_next;
    v95 = v95_next;
    STORE(8, AT(v189, 2), 0u);
    v97_next = v95;
    v100_next = v94;
    v101_next = v93;
    v102_next = v90;
    goto b260;
b99:
    LOAD(8, v262, AT(v189, 2));
    v97_next = v96;
    v100_next = v88;
    v101_next = v87;
    v102_next = v83;
    v103_next = v16;
    v106_next = v96;
    v107_next = v88;
    v108_next = v87;
    v109_next = v83;
    v110_next = 0u;
    if ((_Bool)(v262 == 0u)) goto b260;
    goto b112;
b260:
    v97 = v97_next;
    v100 = v100_next;
    v101 = v101_next;
    v102 = v102_next;
    v264 = end_pauses_30(v0, v188);
    if (v264) goto b159;
    LOAD(32, v104, AT(v3, 100));
    v103_next = v104;
    v106_next = v97;
    v107_next = v100;
    v108_next = v101;
    v109_next = v102;
    v110_next = 1u;
b112:
    v103 = v103_next;
    v106 = v106_next;
    v107 = v107_next;
    v108 = v108_next;
    v109 = v109_next;
    v110 = v110_next;
    v265 = (uint16_t)(v103);
    v266 = v108 != 0u;
    v111_next = 0u;
b267:
    v111 = v111_next;
    v268 = v111 >= v265;
    v113 = (uint16_t)((unsigned)v111 + (uint16_t)((_Bool)(((unsigned)v268 ^ 1u) & 1)));
    LOAD(64, v271, AT(v3, 92));
    LOAD(32, v272, AT(v3, 100));
    v273 = key_32(v129, v271, v272, v111);
    LOAD(8, v275, AT(v273, 4));
    if ((_Bool)((int8_t)v275 < (int8_t)0u)) goto b277;
    goto b114;
b278:
    if (v106) goto b279;
    goto b126;
b279:
    LOAD(32, v280, AT(v3, 100));
    v281 = (uint16_t)(v280);
    LOAD(16, v282, AT(v129, 4));
    if ((_Bool)(v109 == v282)) goto b284;
    goto b285;
b284:
    STORE(32, AT(v129, 32), 0ul);
b285:
    v286 = end_chord_54(v0);
    if (v286) goto b159;
    LOAD(16, v288, AT(v129, 4));
    LOAD(16, v290, AT(v129, 6));
    if ((_Bool)((_Bool)(v109 == v288) ? 1u : (_Bool)(v109 == v290))) goto b293;
    goto b294;
b293:
    if ((_Bool)((_Bool)(v188 == v288) ? 1u : (_Bool)(v188 == v290))) goto b298;
b294:
    v299 = end_taps_39(v0, v281);
    if (v299) goto b159;
b298:
    STORE(16, AT(v129, 4), v109);
    STORE(16, AT(v129, 6), v188);
    LOAD(32, v300, AT(v3, 100));
    v301 = (uint64_t)(v300);
    v302 = (uint64_t)(v109);
    v304 = (uint64_t)(v188);
    if ((_Bool)(((unsigned)(_Bool)(v302 >= v301) | (_Bool)(v304 >= v301)) & 1)) goto b307;
    goto b308;
b307:
    LOAD(8, v309, AT(v129, 8));
    if ((_Bool)((uint8_t)((unsigned)v309 & 1u) == 0u)) goto b312;
    goto b118;
b308:
    LOAD(64, v313, AT(v3, 92));
    v314 = v313 + v304 * 36u;
    v315 = v313 + v302 * 36u;
    LOAD(8, v318, AT(v315, 4));
    v321 = (_Bool)((uint8_t)((unsigned)v318 & 6u) == 2u) ? (uint64_t)(v314 + 4ull) : (uint64_t)(v315 + 4ull);
    LOAD(32, v323, AT(v321, 8));
    LOAD(8, v324, v321);
    LOAD(32, v328, AT(v321, 4));
    v329 = (uint32_t)((uint32_t)(0u + v323 + v328) < v323 ? 0xfffffffful : (uint32_t)(0u + v323 + v328));
    v330 = (uint32_t)(v329 - v323);
    LOAD(8, v331, AT(v129, 12));
    LOAD(8, v334, AT(v129, 13));
    LOAD(8, v339, AT(v315, 5));
    LOAD(8, v342, AT(v314, 5));
    LOAD(32, v346, AT(v315, 12));
    LOAD(32, v350, AT(v315, 8));
    v351 = (uint32_t)((uint32_t)(0u + v346 + v350) < v346 ? 0xfffffffful : (uint32_t)(0u + v346 + v350));
    v352 = (_Bool)((uint8_t)((unsigned)v318 & 4u) == 0u) ? v346 : v351;
    LOAD(32, v354, AT(v314, 12));
    LOAD(8, v355, AT(v314, 4));
    LOAD(32, v359, AT(v314, 8));
    v360 = (uint32_t)((uint32_t)(0u + v354 + v359) < v354 ? 0xfffffffful : (uint32_t)(0u + v354 + v359));
    v361 = (_Bool)((uint8_t)((unsigned)v355 & 4u) == 0u) ? v354 : v360;
    v362 = (uint32_t)(v361 < v352 ? v361 : v352);
    v363 = (uint32_t)(v362 > v330 ? 0u + v362 - v330 : 0);
    LOAD(16, v366, AT(v321, 2));
    STORE(8, AT(v129, 13), (uint8_t)((unsigned)(uint8_t)((unsigned)v342 | (uint8_t)((unsigned)v339 & 7u)) | (uint8_t)((_Bool)((uint8_t)((unsigned)v331 & 16u) == 0u) ? 0u : (uint8_t)((unsigned)v334 & 7u))));
    STORE(16, AT(v129, 14), v366);
    STORE(32, AT(v129, 16), v328);
    STORE(32, AT(v129, 20), (uint32_t)((_Bool)((uint8_t)((unsigned)v324 & 4u) == 0u) ? v362 : v363));
    STORE(32, AT(v129, 28), 0ul);
    STORE(8, AT(v129, 12), (uint8_t)((unsigned)(uint8_t)((unsigned)v324 & 13u) | 162u));
    if ((_Bool)(((unsigned)(_Bool)((uint8_t)((unsigned)v324 & 1u) != 0u) & (_Bool)((uint8_t)((unsigned)v355 & 1u) == 0u)) & 1)) goto b373;
    goto b307;
b373:
    change_66(v132, v153);
    goto b307;
b312:
    STORE(8, AT(v129, 10), 0u);
b118:
    STORE(8, AT(v129, 8), 141u);
    LOAD(64, v374, AT(v3, 92));
    LOAD(32, v375, AT(v3, 100));
    v376 = key_32(v129, v374, v375, v109);
    LOAD(8, v377, v376);
    STORE(8, v376, (uint8_t)((unsigned)v377 | 128u));
    LOAD(64, v379, AT(v3, 92));
    LOAD(32, v380, AT(v3, 100));
    v381 = head_start_52(v129, v379, v380, v109, v188);
    LOAD(32, v382, AT(v129, 68));
    v120 = (_Bool)(v382 == 0ul) ? 0xfffffffful : v382;
    v384 = is_left_over_53(v129, v3, v109);
    v115_next = 0xfffffffful;
    if (v384) goto b385;
    LOAD(32, v386, AT(v129, 64));
    v115_next = 1ul;
    if ((_Bool)(v381 > v386)) goto b121;
    goto b385;
b121:
    v388 = key_32(v129, v379, v380, v109);
    LOAD(8, v389, v388);
    v115_next = v120;
    if ((_Bool)((uint8_t)((unsigned)v389 & 16u) == 0u)) goto b122;
    goto b385;
b122:
    rows_36(v128, v129, v3, (uint16_t)(v380));
    LOAD(16, v393, v128);
    v115_next = v120;
    if ((_Bool)(v393 == 0u)) goto b385;
    v395 = (uint32_t)((uint32_t)(0u + v381 + v381) < v381 ? 0xfffffffful : (uint32_t)(0u + v381 + v381));
    v116 = (uint32_t)(v395 < v120 ? v395 : v120);
    v115_next = v116;
b385:
    v115 = v115_next;
    STORE(32, AT(v129, 32), v115);
b126:
    v123_next = 0ul;
    if (v107) goto b125;
    goto b396;
b125:
    LOAD(32, v397, AT(v129, 64));
    LOAD(16, v398, AT(v3, 32));
    v400 = (uint32_t)((uint32_t)(v398) + 1ul);
    v124 = (uint32_t)((uint32_t)(0u + v397 + v400) < v397 ? 0xfffffffful : (uint32_t)(0u + v397 + v400));
    v123_next = v124;
b396:
    v123 = v123_next;
    LOAD(64, v401, AT(v3, 92));
    LOAD(32, v402, AT(v3, 100));
    v403 = key_32(v129, v401, v402, v188);
    LOAD(8, v405, AT(v403, 4));
    v406 = (uint8_t)((unsigned)v405 ^ 128u);
    STORE(8, AT(v403, 4), (uint8_t)((_Bool)(((unsigned)(_Bool)((int8_t)v405 > (int8_t)255u) ^ (_Bool)((uint8_t)((unsigned)v405 & 2u) != 0u)) & 1) ? v406 : (uint8_t)((unsigned)v406 & 191u)));
    set_alarm_70((uint64_t)(v403 + 4ull), v123);
    v413 = v211 ? 8u : 15u;
    STORE(8, v403, v413);
    if ((_Bool)(v108 == 0u)) goto b19;
    STORE(8, v403, (uint8_t)((unsigned)v413 | 128u));
    goto b19;
b277:
    v417 = head_start_52(v129, v271, v272, v111, v188);
    LOAD(32, v418, AT(v129, 64));
    v419 = v417 <= v418;
    if (v110) goto b420;
    goto b421;
b114:
    v111_next = v113;
    if ((_Bool)(v268 ? 1u : (_Bool)(v113 > v265))) goto b278;
    goto b267;
b421:
    if ((_Bool)((_Bool)(v419 ? v266 : 0u) ? (_Bool)(v109 == v111) : 0u)) goto b114;
    goto b427;
b420:
    if (v419) goto b428;
    goto b429;
b427:
    v430 = give_press_31(v0, v111);
    if (v430) goto b159;
    goto b114;
b428:
    if ((_Bool)(v266 ? (_Bool)(v109 == v111) : 0u)) goto b114;
    goto b427;
b429:
    LOAD(8, v433, v273);
    STORE(8, v273, (uint8_t)((unsigned)v433 | 64u));
    goto b427;
b207:
    v435 = end_taps_39(v0, v188);
    if (v435) goto b159;
b19:
    LOAD(64, v22, AT(v3, 92));
    LOAD(32, v18, AT(v3, 100));
    v25 = oldest_38(v129, v22, v18, 0u, 0u);
    v16_next = v18;
    v20_next = v22;
    v23_next = v25;
    v26_next = v18;
    v28_next = v22;
    if ((_Bool)(((uint16_t)(v25.f0)) & 1)) goto b187;
    goto b32;
b208:
    LOAD(16, v438, AT(v129, 4));
    LOAD(16, v440, AT(v129, 6));
    if ((_Bool)((_Bool)(v188 == v438) ? 1u : (_Bool)(v188 == v440))) goto b443;
    goto b444;
b443:
    v445 = end_chord_54(v0);
    if (v445) goto b159;
b444:
    v446 = look_35(v0, v188, 1u);
    if (v446) goto b159;
    goto b19;
b209:
    v447 = look_35(v0, v188, 0u);
    if (v447) goto b159;
    goto b19;
b159:
    return;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::oldest
PRIVATE struct fields_16_16 oldest_38(uint64_t v0, uint64_t v1, uint32_t v2, uint16_t v3, uint16_t v4) {
    _Bool v23_next, v25_next, v91, v23, v25;
    struct fields_16_16 v119, v120;
    uint16_t v17_next, v21_next, v24_next, v32_next, v40_next, v52_next, v33_next, v60_next, v61_next, v22_next, v18_next, v76_next, v77_next, v83, v86, v17;
    uint16_t v21, v24, v32, v40, v41, v52, v33, v60, v61, v22, v18, v76, v77;
    uint32_t v19_next, v67_next, v70_next, v73_next, v19, v74, v71, v68, v75, v72, v69, v112, v113, v67, v70, v73;
    uint32_t v118, v20;
    uint64_t v6_next, v11_next, v15_next, v28_next, v30_next, v34_next, v38_next, v36_next, v39_next, v45_next, v29_next, v31_next, v49_next, v56_next, v57_next, v58_next;
    uint64_t v13_next, v16_next, v80, v6, v11, v15, v28, v30, v34, v38, v36, v39, v45, v29, v31, v49;
    uint64_t v56, v57, v58, v13, v16;
    uint8_t v50_next, v53_next, v59_next, v62_next, v64_next, v51, v50, v54, v53, v59, v66, v62, v64;
    v80 = v1 + (uint64_t)(v2) * 36u;
    if ((_Bool)((v3) & 1)) goto b8;
    v6_next = (uint64_t)(v0 + 12ull);
    goto b12;
b8:
    LOAD(16, v83, AT(v0, 4));
    LOAD(16, v86, AT(v0, 6));
    v6_next = (uint64_t)((_Bool)((volatile _Bool){(_Bool)((_Bool)(v4 != v83) ? (_Bool)(v4 != v86) : 0u)}) ? (uint64_t)(v0 + 12ull) : 0ull);
b12:
    v6 = v6_next;
    v91 = v3 == 0u;
    v11_next = v6;
    v15_next = v1;
    v17_next = 0u;
    v19_next = 0ul;
    v21_next = 0u;
    v23_next = 1u;
    v24_next = 0u;
b27:
    v11 = v11_next;
    v15 = v15_next;
    v17 = v17_next;
    v19 = v19_next;
    v21 = v21_next;
    v23 = v23_next;
    v24 = v24_next;
    v25_next = v23;
    v28_next = v11;
    v30_next = v15;
    v32_next = v17;
b35:
    v25 = v25_next;
    v28 = v28_next;
    v30 = v30_next;
    v32 = v32_next;
    v34_next = v28;
    v38_next = v30;
    v40_next = v32;
b92:
    v34 = v34_next;
    v38 = v38_next;
    v40 = v40_next;
    v41 = (uint16_t)((unsigned)v40 + 1u);
    if ((_Bool)((_Bool)(v38 == 0ull) ? 1u : (_Bool)(v38 == v80))) goto b43;
    v36_next = v34;
    v39_next = (uint64_t)(v38 + 36ull);
    v45_next = (uint64_t)(v38 + 4ull);
    goto b96;
b43:
    v36_next = 0ull;
    v39_next = 0ull;
    v45_next = v34;
    v76_next = v21;
    v77_next = v24;
    if ((_Bool)(v34 == 0ull)) goto b98;
b96:
    v36 = v36_next;
    v39 = v39_next;
    v45 = v45_next;
    LOAD(8, v51, v45);
    if (v91) goto b48;
    v29_next = v36;
    v31_next = v39;
    v49_next = v45;
    v50_next = v51;
    v52_next = v40;
    v33_next = v41;
    if ((_Bool)((uint8_t)((unsigned)v51 & 144u) == 16u)) goto b55;
b37:
    v34_next = v36;
    v38_next = v39;
    v40_next = v41;
    goto b92;
b48:
    v29_next = v36;
    v31_next = v39;
    v49_next = v45;
    v50_next = v51;
    v52_next = v40;
    v33_next = v41;
    if ((_Bool)((uint8_t)((unsigned)v51 & 96u) == 0u)) goto b37;
b55:
    v29 = v29_next;
    v31 = v31_next;
    v49 = v49_next;
    v50 = v50_next;
    v52 = v52_next;
    v33 = v33_next;
    v54 = (uint8_t)((unsigned)v50 & 32u);
    v53_next = v54;
    v56_next = v29;
    v57_next = v31;
    v58_next = v49;
    v59_next = v50;
    v60_next = v52;
    v61_next = v33;
    if (v25) goto b63;
    goto b26;
b63:
    v53 = v53_next;
    v56 = v56_next;
    v57 = v57_next;
    v58 = v58_next;
    v59 = v59_next;
    v60 = v60_next;
    v61 = v61_next;
    LOAD(32, v74, AT(v58, 12));
    LOAD(32, v71, AT(v58, 8));
    LOAD(32, v68, AT(v58, 16));
    v62_next = v53;
    v13_next = v56;
    v16_next = v57;
    v22_next = v60;
    v18_next = v61;
    v64_next = (uint8_t)((unsigned)v59 & 2u);
    v67_next = v68;
    v70_next = v71;
    v73_next = v74;
    goto b14;
b26:
    v66 = (uint8_t)((unsigned)v50 & 2u);
    LOAD(32, v75, AT(v49, 12));
    LOAD(32, v72, AT(v49, 8));
    LOAD(32, v69, AT(v49, 16));
    v112 = (_Bool)(v54 == 0u) ? (uint32_t)((_Bool)(v66 == 0u) ? v75 : 0ul) : v69;
    v113 = (uint32_t)(v72 > v112 ? 0u + v72 - v112 : 0);
    v25_next = 0u;
    v28_next = v29;
    v30_next = v31;
    v32_next = v33;
    v62_next = v54;
    v13_next = v29;
    v16_next = v31;
    v22_next = v52;
    v18_next = v33;
    v64_next = v66;
    v67_next = v69;
    v70_next = v72;
    v73_next = v75;
    if ((_Bool)(v113 > v19)) goto b14;
    goto b35;
b14:
    v62 = v62_next;
    v13 = v13_next;
    v16 = v16_next;
    v22 = v22_next;
    v18 = v18_next;
    v64 = v64_next;
    v67 = v67_next;
    v70 = v70_next;
    v73 = v73_next;
    v118 = (_Bool)(v62 == 0u) ? (uint32_t)((_Bool)(v64 == 0u) ? v73 : 0ul) : v67;
    v20 = (uint32_t)(v70 > v118 ? 0u + v70 - v118 : 0);
    v11_next = v13;
    v15_next = v16;
    v17_next = v18;
    v19_next = v20;
    v21_next = v22;
    v23_next = 0u;
    v24_next = 1u;
    goto b27;
b98:
    v76 = v76_next;
    v77 = v77_next;
    v119 = (struct fields_16_16){0}, v119.f0 = v77;
    v120 = v119, v120.f1 = v76;
    return v120;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::end_taps
PRIVATE _Bool end_taps_39(uint64_t v0, uint16_t v1) {
    _Bool v4;
    uint32_t v12;
    uint64_t v7, v8, v10, v13;
    uint8_t v15;
    v4 = give_taps_40(v0, v1);
    if (v4) goto b5;
    LOAD(64, v7, v0);
    LOAD(64, v8, AT(v0, 8));
    LOAD(64, v10, AT(v8, 92));
    LOAD(32, v12, AT(v8, 100));
    v13 = key_32(v7, v10, v12, v1);
    LOAD(8, v15, AT(v13, 4));
    STORE(8, AT(v13, 4), (uint8_t)((unsigned)v15 & 207u));
b5:
    return v4;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::give_taps
PRIVATE _Bool give_taps_40(uint64_t v0, uint16_t v1) {
    _Bool v3_next, v3;
    uint32_t v13, v25;
    uint64_t v8, v9, v11, v14, v24, v26;
    uint8_t v16, v19, v22;
    LOAD(64, v8, v0);
    LOAD(64, v9, AT(v0, 8));
    LOAD(64, v11, AT(v9, 92));
    LOAD(32, v13, AT(v9, 100));
    v14 = key_32(v8, v11, v13, v1);
    LOAD(8, v16, AT(v14, 2));
    v3_next = 0u;
    if ((_Bool)(v16 == 0u)) goto b18;
    LOAD(8, v19, v14);
    v3_next = 0u;
    if ((_Bool)((uint8_t)((unsigned)v19 & 1u) == 0u)) goto b18;
    v22 = give_33(v0, v1, 0u);
    v3_next = 1u;
    if ((_Bool)(v22 == 2u)) goto b18;
    LOAD(64, v24, AT(v9, 92));
    LOAD(32, v25, AT(v9, 100));
    v26 = key_32(v8, v24, v25, v1);
    STORE(8, AT(v26, 2), 0u);
    v3_next = 0u;
b18:
    v3 = v3_next;
    return v3;
}

// <dwell_core::meter::active::Keys<dwell::array::Array<dwell_core::meter::active::Slot>>>::next
PRIVATE struct fields_32_64 next_41(uint64_t v0, uint32_t v1, uint64_t v2, uint64_t v3, uint32_t v4) {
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
PRIVATE void note_42(uint64_t v0, uint32_t v1) {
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
PRIVATE uint64_t pop_43(uint64_t v0) {
    uint16_t v6, v13, v15;
    uint32_t v11;
    uint64_t v2_next, v3, v2;
    LOAD(16, v6, AT(v0, 4));
    v2_next = 0ull;
    if ((_Bool)(v6 == 0u)) goto b8;
    STORE(16, AT(v0, 4), (uint16_t)((unsigned)v6 + 0xffffu));
    LOAD(32, v11, AT(v0, 16));
    v13 = (uint16_t)((unsigned)(uint16_t)(v11) + 10u);
    LOAD(16, v15, AT(v0, 2));
    STORE(16, AT(v0, 2), (uint16_t)((_Bool)(v15 == v13) ? 0u : (uint16_t)((unsigned)v15 + 1u)));
    v3 = entry_45(v0, v13);
    v2_next = v3;
b8:
    v2 = v2_next;
    return v2;
}

// <dwell_core::keypad::queue::Queue<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::push
PRIVATE uint64_t push_44(uint64_t v0) {
    _Bool v12;
    uint16_t v7, v19;
    uint32_t v9;
    uint64_t v2_next, v4, v2;
    uint8_t v13, v25;
    LOAD(16, v7, AT(v0, 4));
    LOAD(32, v9, AT(v0, 16));
    v12 = v7 == (uint16_t)((unsigned)(uint16_t)(v9) + 11u);
    LOAD(8, v13, v0);
    STORE(8, v0, (uint8_t)((_Bool)(((unsigned)v12 | (_Bool)((v13) & 1)) & 1)));
    v19 = (uint16_t)((unsigned)v7 + (uint16_t)((_Bool)(((unsigned)v12 ^ 1u) & 1)));
    STORE(16, AT(v0, 4), v19);
    v4 = entry_45(v0, (uint16_t)((unsigned)v19 + 0xffffu));
    if (v12) goto b3;
    STORE(8, AT(v4, 11), (uint8_t)((unsigned)v13 << 1u));
    v2_next = v4;
    goto b23;
b3:
    LOAD(8, v25, AT(v4, 11));
    STORE(8, AT(v4, 11), (uint8_t)((unsigned)v25 | 2u));
    v2_next = 0ull;
b23:
    v2 = v2_next;
    return v2;
}

// <dwell_core::keypad::queue::Queue<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::entry
PRIVATE uint64_t entry_45(uint64_t v0, uint16_t v1) {
    uint16_t v9;
    uint32_t v6;
    uint64_t v5, v7, v12, v13, v16, v18, v19;
    LOAD(64, v5, AT(v0, 8));
    LOAD(32, v6, AT(v0, 16));
    v7 = (uint64_t)(v6);
    LOAD(16, v9, AT(v0, 2));
    v12 = (uint64_t)((uint64_t)(v9) + (uint64_t)(v1));
    v13 = (uint64_t)(v7 + 11ull);
    v16 = (uint64_t)(v12 - (uint64_t)((_Bool)(v12 < v13) ? 0ull : v13));
    v18 = (uint64_t)(v16 - v7);
    v19 = (uint64_t)(v18 < 10ull ? v18 : 10ull);
    return (uint64_t)((_Bool)(v16 < v7) ? (uint64_t)((uint64_t)(v5 + v16 * 36u) + 24ull) : (uint64_t)((uint64_t)(v0 + 20ull) + v19 * 12u));
}

// <dwell_core::meter::Listening<dwell::array::Array<dwell_core::meter::active::Slot>, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#0}, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#1}>>::visit
PRIVATE void visit_46(uint64_t v0, uint64_t v1, uint64_t v2, uint8_t v3) {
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
    v37 = next_41(v35, v36, v1, v2, v10);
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
    end_burst_48(v0, v38);
b69:
    if (v22) goto b70;
b9:
    LOAD(64, v8, v25);
    v5_next = v8;
    v10_next = v11;
    if ((_Bool)(v8 < 0x7fffffffffffffffull)) goto b13;
    goto b27;
b70:
    change_47(v0, v38, v32, 1u);
    goto b9;
}

// <dwell_core::meter::Listening<dwell::array::Array<dwell_core::meter::active::Slot>, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#0}, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#1}>>::change
PRIVATE void change_47(uint64_t v0, uint32_t v1, uint8_t v2, _Bool v3) {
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
    note_42(v44, v1);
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
    note_42(v44, v1);
    v137 = v35 + 116ull;
    STORE(32, v137 + 0, 0), STORE(32, v137 + 4, 0), STORE(32, v137 + 8, 0);
    LOAD(64, v138, v35);
    STORE(64, v35, (uint64_t)(v138 + 1ull));
    if (v29) goto b131;
    goto b38;
b131:
    end_burst_48(v0, v1);
b38:
    return;
}

// <dwell_core::meter::Listening<dwell::array::Array<dwell_core::meter::active::Slot>, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#0}, <dwell::meter::storage::MeterAndCallbacks>::listen::{closure#1}>>::end_burst
PRIVATE void end_burst_48(uint64_t v0, uint32_t v1) {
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
    hold_until_62(v2, v81, v1, v73);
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
    note_42(v55, v1);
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
    note_42(v55, v1);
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

// <dwell_core::keypad::Keypad<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::next_due_before
PRIVATE struct fields_32_32 next_due_before_49(uint64_t v0, uint32_t v1) {
    struct fields_32_32 v33;
    uint16_t v14, v28;
    uint32_t v3_next, v10_next, v18, v22, v3, v30, v5, v10;
    uint64_t v7_next, v8, v25, v7, v9;
    LOAD(16, v14, AT(v0, 88));
    v10_next = 0ul;
    if ((_Bool)(v14 == 0u)) goto b12;
    goto b16;
b12:
    LOAD(32, v18, AT(v0, 12));
    v10_next = v1;
    if ((_Bool)(v18 == 0ul)) goto b16;
    LOAD(64, v8, AT(v0, 92));
    LOAD(32, v22, AT(v0, 100));
    v25 = v8 + (uint64_t)((uint64_t)(v22) * 36ull);
    v10_next = v1;
    if ((_Bool)(v22 == 0ul)) goto b16;
    LOAD(16, v28, AT(v0, 32));
    v3_next = v1;
    v7_next = v8;
b6:
    v3 = v3_next;
    v7 = v7_next;
    v9 = v7 + 36ull;
    v30 = due_in_58((uint64_t)(v7 + 4ull), v28);
    v5 = (uint32_t)(v30 < v3 ? v30 : v3);
    v3_next = v5;
    v7_next = v9;
    v10_next = v5;
    if ((_Bool)(v9 == v25)) goto b16;
    goto b6;
b16:
    v10 = v10_next;
    v33 = next_due_59((uint64_t)(v0 + 20ull), v10);
    return v33;
}

// <dwell_core::keypad::Keypad<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::tell
PRIVATE void tell_50(uint64_t v0) {
    _Bool v14_next, v14;
    uint16_t v10_next, v15_next, v19_next, v20_next, v24_next, v28_next, v30_next, v33_next, v35_next, v29_next, v21_next, v16_next, v58_next, v10, v15, v19;
    uint16_t v20, v24, v28, v30, v33, v35, v29, v21, v16, v58, v169;
    uint32_t v17_next, v49_next, v52_next, v55_next, v67_next, v83, v17, v56, v53, v50, v49, v52, v55, v99, v18, v57;
    uint32_t v54, v51, v108, v109, v125, v69, v150, v75, v73, v67, v174;
    uint64_t v2_next, v7_next, v22_next, v31_next, v36_next, v37_next, v23_next, v60_next, v62_next, v63_next, v79, v9, v5, v2, v7, v22;
    uint64_t v31, v32, v36, v37, v23, v111, v60, v62, v63, v129, v131, v132, v171, v8, v3;
    uint8_t v38_next, v40_next, v45_next, v46_next, v77_next, v39, v41, v38, v40, v45, v46, v48, v119, v124, v133, v138;
    uint8_t v144, v147, v153, v154, v77, v164;
    v79 = v0 + 84ull;
    LOAD(64, v9, AT(v0, 92));
    LOAD(32, v83, AT(v0, 100));
    v5 = v9 + (uint64_t)((uint64_t)(v83) * 36ull);
    v60_next = v9;
    v62_next = v5;
    if ((_Bool)(v83 == 0ul)) goto b66;
    v2_next = v5;
    v7_next = v9;
b13:
    v2 = v2_next;
    v7 = v7_next;
    v10_next = 1u;
    v14_next = 0u;
    v15_next = 0u;
    v17_next = 0ul;
    v19_next = 0u;
    v20_next = 0u;
    v22_next = v7;
b27:
    v10 = v10_next;
    v14 = v14_next;
    v15 = v15_next;
    v17 = v17_next;
    v19 = v19_next;
    v20 = v20_next;
    v22 = v22_next;
    v24_next = v10;
    v28_next = v19;
    v30_next = v20;
    v31_next = v22;
b42:
    v24 = v24_next;
    v28 = v28_next;
    v30 = v30_next;
    v31 = v31_next;
    v32 = v31 + 36ull;
    LOAD(8, v39, AT(v31, 4));
    v29_next = v28;
    if ((_Bool)((uint8_t)((unsigned)v39 & 96u) == 0u)) goto b26;
    v41 = (uint8_t)((unsigned)v39 & 32u);
    v33_next = v24;
    v35_next = v30;
    v36_next = v31;
    v37_next = v32;
    v38_next = v39;
    v40_next = v41;
    if ((_Bool)(v28 == 0u)) goto b44;
    goto b43;
b44:
    v33 = v33_next;
    v35 = v35_next;
    v36 = v36_next;
    v37 = v37_next;
    v38 = v38_next;
    v40 = v40_next;
    LOAD(32, v56, AT(v36, 16));
    LOAD(32, v53, AT(v36, 12));
    LOAD(32, v50, AT(v36, 20));
    v21_next = v33;
    v16_next = v35;
    v23_next = v37;
    v45_next = v40;
    v46_next = (uint8_t)((unsigned)v38 & 2u);
    v49_next = v50;
    v52_next = v53;
    v55_next = v56;
    goto b12;
b26:
    v29 = v29_next;
    v24_next = (uint16_t)((unsigned)v24 + 1u);
    v28_next = v29;
    v30_next = v24;
    v31_next = v32;
    if ((_Bool)(v32 == v2)) goto b59;
    goto b42;
b12:
    v21 = v21_next;
    v16 = v16_next;
    v23 = v23_next;
    v45 = v45_next;
    v46 = v46_next;
    v49 = v49_next;
    v52 = v52_next;
    v55 = v55_next;
    v99 = (_Bool)(v45 == 0u) ? (uint32_t)((_Bool)(v46 == 0u) ? v55 : 0ul) : v49;
    v18 = (uint32_t)(v52 > v99 ? 0u + v52 - v99 : 0);
    v10_next = (uint16_t)((unsigned)v21 + 1u);
    v14_next = 1u;
    v15_next = v16;
    v17_next = v18;
    v19_next = 1u;
    v20_next = v21;
    v22_next = v23;
    v58_next = v16;
    if ((_Bool)(v23 == v2)) goto b101;
    goto b27;
b43:
    v48 = (uint8_t)((unsigned)v39 & 2u);
    LOAD(32, v57, AT(v31, 16));
    LOAD(32, v54, AT(v31, 12));
    LOAD(32, v51, AT(v31, 20));
    v108 = (_Bool)(v41 == 0u) ? (uint32_t)((_Bool)(v48 == 0u) ? v57 : 0ul) : v51;
    v109 = (uint32_t)(v54 > v108 ? 0u + v54 - v108 : 0);
    v29_next = 1u;
    v21_next = v24;
    v16_next = v30;
    v23_next = v32;
    v45_next = v41;
    v46_next = v48;
    v49_next = v51;
    v52_next = v54;
    v55_next = v57;
    if ((_Bool)(v109 > v17)) goto b12;
    goto b26;
b59:
    v58_next = v15;
    v60_next = v7;
    v62_next = v2;
    if (v14) goto b101;
    goto b66;
b101:
    v58 = v58_next;
    v111 = push_44(v79);
    if ((_Bool)(v111 == 0ull)) goto b113;
    goto b114;
b66:
    v60 = v60_next;
    v62 = v62_next;
    STORE(8, AT(v0, 84), 0u);
    v63_next = v60;
b115:
    v63 = v63_next;
    if ((_Bool)(v63 == v62)) goto b117;
    LOAD(8, v119, AT(v63, 4));
    v63_next = (uint64_t)(v63 + 36ull);
    if ((_Bool)(v119 == 0u)) goto b115;
    goto b113;
b117:
    STORE(32, AT(v0, 12), 0ul);
    STORE(32, AT(v0, 16), 0ul);
    goto b113;
b114:
    LOAD(8, v124, AT(v111, 11));
    LOAD(32, v125, AT(v0, 100));
    if ((_Bool)(v125 > (uint32_t)(v58))) goto b128;
    goto b113;
b128:
    LOAD(64, v129, AT(v0, 92));
    v131 = v129 + (uint64_t)(v58) * 36u;
    v132 = v131 + 4ull;
    LOAD(8, v133, AT(v131, 4));
    if ((_Bool)((uint8_t)((unsigned)v133 & 32u) == 0u)) goto b136;
    goto b137;
b136:
    v138 = (uint8_t)((unsigned)v133 ^ 128u);
    v144 = (_Bool)(((unsigned)(_Bool)((int8_t)v133 > (int8_t)255u) ^ (_Bool)((uint8_t)((unsigned)v133 & 2u) != 0u)) & 1) ? v138 : (uint8_t)((unsigned)v138 & 159u);
    STORE(8, AT(v131, 4), v144);
    if ((_Bool)((int8_t)v144 < (int8_t)0u)) goto b68;
    goto b70;
b137:
    STORE(8, AT(v131, 4), (uint8_t)((unsigned)v133 & 207u));
    LOAD(8, v147, AT(v0, 28));
    if ((_Bool)((v147) & 1)) goto b74;
    goto b76;
b70:
    LOAD(32, v69, AT(v131, 16));
    v67_next = v69;
    v77_next = 0u;
    goto b4;
b68:
    LOAD(32, v150, AT(v0, 36));
    v67_next = 0ul;
    v77_next = 16u;
    if ((_Bool)(v150 == 0ul)) goto b4;
    LOAD(8, v153, AT(v131, 5));
    LOAD(8, v154, AT(v0, 29));
    v67_next = 0ul;
    v77_next = 16u;
    if ((_Bool)((_Bool)((uint8_t)((unsigned)v153 & 4u) == 0u) ? 1u : (_Bool)((v154) & 1))) goto b72;
    goto b4;
b72:
    set_alarm_70(v132, v150);
    v67_next = 0ul;
    v77_next = 16u;
    goto b4;
b76:
    LOAD(32, v75, (uint64_t)(v132 + (uint64_t)((_Bool)((uint8_t)((unsigned)v133 & 66u) == 2u) ? 8ull : 12ull)));
    v67_next = v75;
    v77_next = 32u;
    goto b4;
b74:
    LOAD(32, v73, AT(v0, 36));
    v67_next = v73;
    v77_next = 32u;
b4:
    v67 = v67_next;
    v77 = v77_next;
    LOAD(8, v164, AT(v131, 5));
    LOAD(16, v169, AT(v0, 88));
    v171 = entry_45(v79, (uint16_t)((unsigned)v169 + 0xffffu));
    STORE(32, v171, v67);
    STORE(16, AT(v171, 4), v58);
    STORE(8, AT(v171, 11), (uint8_t)((unsigned)(uint8_t)((unsigned)(uint8_t)((unsigned)v164 & 7u) | (uint8_t)((unsigned)v124 & 15u)) | v77));
    LOAD(64, v8, AT(v0, 92));
    LOAD(32, v174, AT(v0, 100));
    v3 = v8 + (uint64_t)((uint64_t)(v174) * 36ull);
    v2_next = v3;
    v7_next = v8;
    v60_next = v8;
    v62_next = v3;
    if ((_Bool)(v174 == 0ul)) goto b66;
    goto b13;
b113:
    return;
}

// <dwell_core::keypad::Keypad<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::scan_rows
PRIVATE _Bool scan_rows_51(uint64_t v0, uint64_t v1, uint64_t v2) {
    _Bool v16_next, v27_next, v47_next, v17_next, v48_next, v79_next, v16, v27, v47, v17, v80, v48, v79;
    uint16_t v20_next, v49_next, v57_next, v50_next, v100, v20, v49, v57, v58, v50;
    uint32_t v4_next, v8_next, v13_next, v18_next, v22_next, v29_next, v33_next, v37_next, v39_next, v41_next, v45_next, v51_next, v54_next, v6_next, v9_next, v15_next;
    uint32_t v61_next, v55_next, v68_next, v70_next, v30_next, v34_next, v38_next, v40_next, v42_next, v46_next, v76_next, v78_next, v23, v84, v96, v97;
    uint32_t v14, v4, v8, v13, v18, v22, v101, v24, v53, v29, v33, v37, v39, v41, v45, v51;
    uint32_t v54, v6, v9, v15, v61, v62, v55, v52, v131, v133, v68, v70, v30, v34, v38, v40;
    uint32_t v42, v46, v76, v78, v74, v71;
    uint64_t v10_next, v25_next, v35_next, v43_next, v12_next, v63_next, v69_next, v36_next, v44_next, v75_next, v77_next, v86, v92, v98, v11, v10;
    uint64_t v25, v26, v35, v43, v12, v113, v118, v65, v63, v69, v36, v44, v75, v77;
    uint8_t v99, v120, v123, v141;
    LOAD(32, v23, AT(v0, 12));
    LOAD(32, v84, AT(v0, 16));
    STORE(32, AT(v0, 12), 0ul);
    STORE(32, AT(v0, 16), 0ul);
    v86 = v1 + (uint64_t)(v2 << 2ull);
    v27_next = 0u;
    if ((_Bool)(v2 == 0ull)) goto b88;
    v92 = v0 + 20ull;
    LOAD(32, v96, AT(v0, 4));
    LOAD(32, v97, AT(v0, 100));
    LOAD(64, v98, AT(v0, 92));
    LOAD(8, v99, AT(v0, 1));
    v100 = (uint16_t)(v99);
    LOAD(32, v14, AT(v0, 72));
    LOAD(64, v11, AT(v0, 76));
    v4_next = 0ul;
    v8_next = 0ul;
    v10_next = v11;
    v13_next = v14;
    v16_next = 0u;
    v18_next = 1ul;
    v20_next = 0u;
    v22_next = v23;
    v25_next = v1;
b32:
    v4 = v4_next;
    v8 = v8_next;
    v10 = v10_next;
    v13 = v13_next;
    v16 = v16_next;
    v18 = v18_next;
    v20 = v20_next;
    v22 = v22_next;
    v25 = v25_next;
    v26 = v25 + 4ull;
    LOAD(32, v101, v25);
    v24 = (uint32_t)(v22 >> 1ul);
    v53 = (uint32_t)((uint32_t)(v96 & v101) | (uint32_t)((_Bool)((uint32_t)(v22 & 1ul) == 0ul) ? 0ul : v84));
    v29_next = v4;
    v33_next = v8;
    v35_next = v10;
    v37_next = v13;
    v39_next = v4;
    v41_next = v8;
    v43_next = v10;
    v45_next = v13;
    v47_next = v16;
    v49_next = v20;
    v51_next = v53;
    v54_next = 1ul;
    v6_next = v4;
    v9_next = v8;
    v12_next = v10;
    v15_next = v13;
    v17_next = v16;
    if ((_Bool)(v53 == 0ul)) goto b7;
    goto b60;
b88:
    v27 = v27_next;
    return v27;
b60:
    v29 = v29_next;
    v33 = v33_next;
    v35 = v35_next;
    v37 = v37_next;
    v39 = v39_next;
    v41 = v41_next;
    v43 = v43_next;
    v45 = v45_next;
    v47 = v47_next;
    v49 = v49_next;
    v51 = v51_next;
    v54 = v54_next;
    v57_next = v49;
    v61_next = v54;
    v55_next = v54;
    v50_next = v49;
    if ((_Bool)((uint32_t)(v54 & v51) == 0ul)) goto b59;
    goto b56;
b7:
    v6 = v6_next;
    v9 = v9_next;
    v12 = v12_next;
    v15 = v15_next;
    v17 = v17_next;
    v4_next = v6;
    v8_next = v9;
    v10_next = v12;
    v13_next = v15;
    v16_next = v17;
    v18_next = (uint32_t)(v18 << 1ul);
    v20_next = (uint16_t)((unsigned)v20 + v100);
    v22_next = v24;
    v25_next = v26;
    v27_next = v17;
    if ((_Bool)(v26 == v86)) goto b88;
    goto b32;
b59:
    v57 = v57_next;
    v61 = v61_next;
    v62 = (uint32_t)(v61 << 1ul);
    v58 = (uint16_t)((uint16_t)(0u + v57 + 1u) < v57 ? 0xffffu : (uint16_t)(0u + v57 + 1u));
    v57_next = v58;
    v61_next = v62;
    v55_next = v62;
    v50_next = v58;
    if ((_Bool)((uint32_t)(v62 & v51) == 0ul)) goto b59;
b56:
    v55 = v55_next;
    v50 = v50_next;
    v52 = (uint32_t)(v51 & (uint32_t)(v55 ^ 0xfffffffful));
    v113 = (uint64_t)(v50);
    v6_next = v29;
    v9_next = v33;
    v12_next = v35;
    v15_next = v37;
    v17_next = v47;
    if ((_Bool)(v97 > (uint32_t)(v50))) goto b64;
    goto b7;
b64:
    v118 = v98 + v113 * 36u;
    LOAD(8, v120, AT(v118, 4));
    scan_63((uint64_t)(v118 + 4ull), (_Bool)((uint32_t)(v55 & v101) != 0ul), v92);
    LOAD(8, v123, AT(v118, 4));
    v63_next = v35;
    v68_next = v37;
    v69_next = v43;
    v70_next = v45;
    if ((_Bool)((uint8_t)((unsigned)v120 & 2u) == 0u)) goto b73;
    if ((_Bool)((uint8_t)((unsigned)v123 & 2u) == 0u)) goto b127;
    v75_next = v35;
    v76_next = v37;
    v77_next = v43;
    v78_next = v45;
    v79_next = (_Bool)(((unsigned)v47 | (_Bool)((uint8_t)((unsigned)v123 & 96u) != 0u)) & 1);
    goto b72;
b127:
    LOAD(32, v131, AT(v118, 16));
    if ((_Bool)((v45) & 1)) goto b67;
    goto b66;
b67:
    v133 = (uint32_t)(v43);
    v63_next = v35;
    v68_next = v37;
    v69_next = v43;
    v70_next = 1ul;
    if ((_Bool)((_Bool)(v131 == v133) ? (_Bool)(v50 > (uint16_t)((uint64_t)(v43 >> 32ull))) : (_Bool)(v131 > v133))) goto b66;
    goto b73;
b66:
    LOAD(8, v141, AT(v118, 5));
    v65 = (uint64_t)((uint64_t)((uint64_t)((uint64_t)((uint8_t)((unsigned)v141 & 7u)) << 48ull) | (uint64_t)(v113 << 32ull)) | (uint64_t)(v131));
    STORE(32, AT(v0, 72), 1ul);
    STORE(64, AT(v0, 76), v65);
    v63_next = v65;
    v68_next = 1ul;
    v69_next = v65;
    v70_next = 1ul;
b73:
    v63 = v63_next;
    v68 = v68_next;
    v69 = v69_next;
    v70 = v70_next;
    v80 = ((unsigned)v47 | (_Bool)((uint8_t)((unsigned)v123 & 96u) != 0u)) & 1;
    v30_next = v29;
    v34_next = v33;
    v36_next = v63;
    v38_next = v68;
    v40_next = v39;
    v42_next = v41;
    v44_next = v69;
    v46_next = v70;
    v48_next = v80;
    v75_next = v63;
    v76_next = v68;
    v77_next = v69;
    v78_next = v70;
    v79_next = v80;
    if ((_Bool)(v123 == 0u)) goto b31;
    goto b72;
b31:
    v30 = v30_next;
    v34 = v34_next;
    v36 = v36_next;
    v38 = v38_next;
    v40 = v40_next;
    v42 = v42_next;
    v44 = v44_next;
    v46 = v46_next;
    v48 = v48_next;
    v29_next = v30;
    v33_next = v34;
    v35_next = v36;
    v37_next = v38;
    v39_next = v40;
    v41_next = v42;
    v43_next = v44;
    v45_next = v46;
    v47_next = v48;
    v49_next = v50;
    v51_next = v52;
    v54_next = v55;
    v6_next = v30;
    v9_next = v34;
    v12_next = v36;
    v15_next = v38;
    v17_next = v48;
    if ((_Bool)(v52 == 0ul)) goto b7;
    goto b60;
b72:
    v75 = v75_next;
    v76 = v76_next;
    v77 = v77_next;
    v78 = v78_next;
    v79 = v79_next;
    v74 = (uint32_t)(v41 | v18);
    STORE(32, AT(v0, 12), v74);
    v71 = (uint32_t)(v39 | v55);
    STORE(32, AT(v0, 16), v71);
    v30_next = v71;
    v34_next = v74;
    v36_next = v75;
    v38_next = v76;
    v40_next = v71;
    v42_next = v74;
    v44_next = v77;
    v46_next = v78;
    v48_next = v79;
    goto b31;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::head_start
PRIVATE uint32_t head_start_52(uint64_t v0, uint64_t v1, uint32_t v2, uint16_t v3, uint16_t v4) {
    uint32_t v9, v14, v15, v16, v21, v26, v27, v28, v29;
    uint64_t v7, v18;
    uint8_t v10, v22;
    v7 = key_32(v0, v1, v2, v3);
    LOAD(32, v9, AT(v7, 12));
    LOAD(8, v10, AT(v7, 4));
    LOAD(32, v14, AT(v7, 8));
    v15 = (uint32_t)((uint32_t)(0u + v9 + v14) < v9 ? 0xfffffffful : (uint32_t)(0u + v9 + v14));
    v16 = (_Bool)((uint8_t)((unsigned)v10 & 4u) == 0u) ? v9 : v15;
    v18 = key_32(v0, v1, v2, v4);
    LOAD(32, v21, AT(v18, 12));
    LOAD(8, v22, AT(v18, 4));
    LOAD(32, v26, AT(v18, 8));
    v27 = (uint32_t)((uint32_t)(0u + v21 + v26) < v21 ? 0xfffffffful : (uint32_t)(0u + v21 + v26));
    v28 = (_Bool)((uint8_t)((unsigned)v22 & 4u) == 0u) ? v21 : v27;
    v29 = (uint32_t)(v16 > v28 ? 0u + v16 - v28 : 0);
    return v29;
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::is_left_over
PRIVATE _Bool is_left_over_53(uint64_t v0, uint64_t v1, uint16_t v2) {
    uint32_t v7;
    uint64_t v5, v8;
    uint8_t v10, v12;
    LOAD(64, v5, AT(v1, 92));
    LOAD(32, v7, AT(v1, 100));
    v8 = key_32(v0, v5, v7, v2);
    LOAD(8, v10, AT(v8, 5));
    LOAD(8, v12, AT(v1, 29));
    return (_Bool)((_Bool)((uint8_t)((unsigned)v10 & 4u) != 0u) ? (_Bool)(((unsigned)(_Bool)((v12) & 1) ^ 1u) & 1) : 0u);
}

// <dwell_core::gestures::teller::Teller<dwell::array::Array<dwell_core::keypad::queue::KeypadKey>>>::end_chord
PRIVATE _Bool end_chord_54(uint64_t v0) {
    _Bool v7_next, v8, v7;
    uint32_t v20;
    uint64_t v11, v12, v18;
    uint8_t v2_next, v3, v5, v2;
    LOAD(64, v11, v0);
    v12 = v11 + 12ull;
    LOAD(8, v3, AT(v11, 12));
    v7_next = 0u;
    if ((_Bool)((int8_t)v3 < (int8_t)0u)) goto b4;
    goto b13;
b4:
    v2_next = v3;
    if ((_Bool)((uint8_t)((unsigned)v3 & 2u) == 0u)) goto b9;
    go_down_or_up_67(v12);
    LOAD(8, v5, AT(v11, 12));
    v2_next = v5;
b9:
    v2 = v2_next;
    STORE(8, AT(v11, 12), (uint8_t)((unsigned)v2 & 192u));
    LOAD(64, v18, AT(v0, 8));
    LOAD(32, v20, AT(v18, 100));
    v8 = look_35(v0, (uint16_t)(v20), 1u);
    v7_next = v8;
b13:
    v7 = v7_next;
    return v7;
}

// dwell::config::clock
PRIVATE void clock_55(uint64_t v0, uint64_t v1) {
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

dwell_status dwell_button_held_for(const dwell_button *button, uint32_t *ticks) {
    uint16_t v20;
    uint32_t v3_next, v26, v3;
    uint64_t v0, v1;
    uint8_t v22;
    v0 = (uint64_t)(uintptr_t)button;
    v1 = (uint64_t)(uintptr_t)ticks;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v1) & 3ull) != 0ull)) & 1)) goto b14;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 3ull) != 0ull)) & 1)) goto b14;
    LOAD(16, v20, AT(button, 0));
    v3_next = 0xfffffff8ul;
    if ((_Bool)(v20 == 0x4457u)) goto b4;
    goto b14;
b4:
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
    _Bool v12_next, v17_next, v21_next, v108, v12, v17, v21;
    uint32_t v8_next, v15_next, v19_next, v24_next, v25_next, v28_next, v56, v58, v65, v10, v69, v79, v88, v98, v104, v110;
    uint32_t v119, v123, v125, v128, v129, v8, v15, v19, v24, v25, v28;
    uint64_t v0, v1, v3_next, v50, v62, v64, v3, v73, v76, v83, v92, v95, v106;
    uint8_t v102, v107;
    v0 = (uint64_t)(uintptr_t)button;
    v1 = (uint64_t)(uintptr_t)config;
    v28_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 3ull) != 0ull)) & 1)) goto b44;
    v28_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v1) & 3ull) != 0ull)) & 1)) goto b44;
    LOAD(64, v50, AT(config, 24));
    v28_next = 0xfffffff9ul;
    if ((_Bool)((uint64_t)((uint64_t)(v50 & 0xffffffffull) | (uint64_t)(v50 >> 32ull)) == 0ull)) goto b35;
    goto b44;
b35:
    LOAD(32, v56, AT(config, 4));
    v58 = (uint32_t)(v56 < 0x10000ul ? v56 : 0x10000ul);
    v62 = (_Bool)(v56 > 0xfffful) ? 0xfffffff900000001ull : (uint64_t)((uint64_t)((uint32_t)(v58 << 16ul)) | 0xfffffff900000000ull);
    v28_next = 0xfffffff9ul;
    if ((_Bool)((v62) & 1)) goto b44;
    v64 = (uint64_t)(v62 << 16ull);
    LOAD(32, v65, AT(config, 0));
    v3_next = (uint64_t)(v64 & 0x20ffff00000000ull);
    if ((_Bool)(v65 == 0ul)) goto b37;
    goto b36;
b37:
    v3 = v3_next;
    LOAD(32, v10, AT(config, 8));
    LOAD(32, v69, AT(config, 16));
    v73 = (_Bool)(v69 < 2ul) ? (uint64_t)((_Bool)(v69 == 1ul) ? 0xfffffff900000100ull : 0xfffffff900000000ull) : 0xfffffff900000001ull;
    v76 = (_Bool)((v73) & 1) ? 0xfffffff900000001ull : (uint64_t)(v73 & 0xfffffff900000100ull);
    v28_next = 0xfffffff9ul;
    if ((_Bool)((v76) & 1)) goto b44;
    goto b38;
b36:
    v79 = (uint32_t)(v65 < 256ul ? v65 : 256ul);
    v83 = (_Bool)(v65 > 255ul) ? 0xfffffff900000001ull : (uint64_t)((uint32_t)((uint32_t)(v79 << 8ul) & 0xff00ul));
    v28_next = 0xfffffff9ul;
    if ((_Bool)((v83) & 1)) goto b44;
    v3_next = (uint64_t)((uint64_t)(v83 << 40ull) | (uint64_t)(v64 & 0xffff00000000ull));
    goto b37;
b38:
    LOAD(32, v88, AT(config, 20));
    v92 = (_Bool)(v88 < 2ul) ? (uint64_t)((_Bool)(v88 == 1ul) ? 0xfffffff900000100ull : 0xfffffff900000000ull) : 0xfffffff900000001ull;
    v95 = (_Bool)((v92) & 1) ? 0xfffffff900000001ull : (uint64_t)(v92 & 0xfffffff900000100ull);
    v28_next = 0xfffffff9ul;
    if ((_Bool)((v95) & 1)) goto b44;
    LOAD(32, v98, AT(config, 12));
    v102 = (uint8_t)((uint64_t)(v95 >> 8ull));
    v104 = (uint32_t)(v98 | (uint32_t)(v3));
    v106 = (uint64_t)((uint64_t)((uint64_t)(v76 << 48ull) | v3) >> 56ull);
    v107 = (uint8_t)(v106);
    v108 = v10 != 0ul;
    v110 = (uint32_t)((uint32_t)((uint64_t)(v3 >> 32ull)) & 0xfffful);
    v28_next = 0xfffffff9ul;
    if ((_Bool)(v108 ? (_Bool)(v10 < v110) : 0u)) goto b44;
    v28_next = 0xfffffff9ul;
    if ((_Bool)((uint8_t)((unsigned)(uint8_t)((uint64_t)(v3 >> 48ull)) + 223u) < 224u)) goto b44;
    v119 = (_Bool)((uint64_t)(v3 & 0xffff00000000ull) == 0x100000000ull) ? 2ul : v110;
    v8_next = v10;
    if (v108) goto b14;
    v8_next = 0xfffffffful;
    if ((_Bool)((v106) & 1)) goto b14;
    if ((_Bool)(v104 == 0ul)) goto b13;
    goto b18;
b13:
    v12_next = 0u;
    v15_next = (uint32_t)(v119 << 3ul);
    goto b22;
b18:
    v123 = (uint32_t)(v104 >> 3ul);
    v125 = (uint32_t)(v119 << 3ul);
    v128 = (uint32_t)(v119 << 1ul);
    v129 = (uint32_t)(v123 > v128 ? v123 : v128);
    v17_next = 0u;
    v19_next = (uint32_t)((_Bool)(((unsigned)(_Bool)(v119 != 0ul) & (_Bool)(v125 < v123)) & 1) ? v125 : v129);
    goto b23;
b14:
    v8 = v8_next;
    v12_next = 1u;
    v15_next = v8;
    v17_next = 1u;
    v19_next = v8;
    if ((_Bool)(v104 == 0ul)) goto b22;
    goto b23;
b22:
    v12 = v12_next;
    v15 = v15_next;
    v21_next = v12;
    v24_next = v15;
    v25_next = (uint32_t)(v119 << 5ul);
    goto b29;
b23:
    v17 = v17_next;
    v19 = v19_next;
    v21_next = v17;
    v24_next = v19;
    v25_next = (uint32_t)(v104 - (uint32_t)(v104 >> 1ul));
b29:
    v21 = v21_next;
    v24 = v24_next;
    v25 = v25_next;
    STORE(16, AT(button, 0), 0x4457u);
    STORE(32, AT(button, 4), 0ul);
    MOVE((uint64_t)(v0 + 8ull), ((uintptr_t)&data_1 + 4ull), (size_t)16ull);
    STORE(64, AT(button, 24), 0ull);
    STORE(8, AT(button, 32), v107);
    STORE(8, AT(button, 33), v102);
    STORE(8, AT(button, 34), (uint8_t)(v21));
    STORE(16, AT(button, 36), (uint16_t)(v119));
    STORE(32, AT(button, 40), v104);
    STORE(32, AT(button, 44), v24);
    STORE(32, AT(button, 48), v25);
    memset(POINTER((uint64_t)(v0 + 52ull)), 0u, (size_t)24ull);
    v28_next = 0ul;
b44:
    v28 = v28_next;
    return (dwell_status)v28;
}

dwell_status dwell_button_next(dwell_button *button, dwell_keypad_event *out) {
    uint16_t v31;
    uint32_t v3_next, v13_next, v14_next, v5, v55, v11, v9, v3, v13, v14;
    uint64_t v0, v1, v32;
    uint8_t v33, v41, v47, v51, v58, v60, v71;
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
    LOAD(32, v55, AT(button, 40));
    v3_next = 0ul;
    v13_next = 1ul;
    if ((_Bool)(v55 == 0ul)) goto b16;
    LOAD(8, v58, AT(button, 5));
    LOAD(8, v60, AT(button, 33));
    v3_next = 0ul;
    v13_next = 1ul;
    if ((_Bool)((_Bool)((uint8_t)((unsigned)v58 & 4u) == 0u) ? 1u : (_Bool)((v60) & 1))) goto b8;
    goto b16;
b8:
    set_alarm_70(v32, v55);
    v3_next = 0ul;
    v13_next = 1ul;
    goto b16;
b12:
    LOAD(32, v11, (uint64_t)(v32 + (uint64_t)((_Bool)((uint8_t)((unsigned)v33 & 66u) == 2u) ? 8ull : 12ull)));
    v3_next = v11;
    v13_next = 2ul;
    goto b16;
b10:
    LOAD(32, v9, AT(button, 40));
    v3_next = v9;
    v13_next = 2ul;
b16:
    v3 = v3_next;
    v13 = v13_next;
    LOAD(8, v71, AT(button, 5));
    STORE(32, AT(out, 0), 0ul);
    STORE(32, AT(out, 4), v13);
    STORE(32, AT(out, 8), v3);
    STORE(32, AT(out, 12), (uint32_t)((uint8_t)((unsigned)v71 & 7u)));
    STORE(64, AT(out, 16), 0ull);
    v14_next = 0ul;
b25:
    v14 = v14_next;
    return (dwell_status)v14;
}

dwell_status dwell_button_next_due(const dwell_button *button, uint32_t *ticks) {
    struct fields_32_32 v26;
    uint16_t v20, v24;
    uint32_t v3_next, v25, v3;
    uint64_t v0, v1;
    v0 = (uint64_t)(uintptr_t)button;
    v1 = (uint64_t)(uintptr_t)ticks;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v1) & 3ull) != 0ull)) & 1)) goto b14;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 3ull) != 0ull)) & 1)) goto b14;
    LOAD(16, v20, AT(button, 0));
    v3_next = 0xfffffff8ul;
    if ((_Bool)(v20 == 0x4457u)) goto b4;
    goto b14;
b4:
    LOAD(16, v24, AT(button, 36));
    v25 = due_in_58((uint64_t)(v0 + 4ull), v24);
    v26 = next_due_59((uint64_t)(v0 + 24ull), v25);
    v3_next = 0xfffffffful;
    if ((_Bool)(((uint32_t)(v26.f0)) & 1)) goto b5;
    goto b14;
b5:
    STORE(32, AT(ticks, 0), (uint32_t)(v26.f1));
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
    LOAD(32, v23, AT(button, 52));
    v24 = (uint32_t)(v2 - v23);
    STORE(32, AT(button, 52), v2);
    STORE(32, AT(button, 56), v24);
    LOAD(8, v26, AT(button, 24));
    LOAD(16, v29, AT(button, 36));
    if ((_Bool)((_Bool)(v26 != 3u) ? 1u : (_Bool)(v24 > (uint32_t)(v29)))) goto b33;
    goto b6;
b33:
    judge_step_68(v21, (_Bool)(((unsigned)v20 ^ 1u) & 1));
b6:
    v4_next = 0ul;
    if ((_Bool)(((unsigned)v18 | v20) & 1)) goto b5;
    goto b14;
b5:
    scan_63(v17, v18, v21);
    v4_next = 0ul;
b14:
    v4 = v4_next;
    return (dwell_status)v4;
}

dwell_status dwell_gestures_init(dwell_gestures *gestures, const dwell_gestures_config *config, dwell_keypad *keypad) {
    uint16_t v32;
    uint32_t v8_next, v34, v36, v38, v42, v44, v46, v48, v56, v57, v62, v8;
    uint64_t v0, v1, v2, v4_next, v60, v4, v6, v66;
    v0 = (uint64_t)(uintptr_t)gestures;
    v1 = (uint64_t)(uintptr_t)config;
    v2 = (uint64_t)(uintptr_t)keypad;
    v8_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b21;
    v8_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v1) & 3ull) != 0ull)) & 1)) goto b21;
    v8_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v2 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v2) & 3ull) != 0ull)) & 1)) goto b21;
    LOAD(16, v32, AT(keypad, 0));
    v8_next = 0xfffffff8ul;
    if ((_Bool)(v32 == 0x4457u)) goto b9;
    goto b21;
b9:
    LOAD(32, v34, AT(config, 12));
    LOAD(32, v36, AT(config, 16));
    LOAD(32, v38, AT(config, 20));
    v8_next = 0xfffffff9ul;
    if ((_Bool)((uint32_t)((uint32_t)(v36 | v34) | v38) == 0ul)) goto b15;
    goto b21;
b15:
    LOAD(32, v42, AT(config, 0));
    LOAD(32, v44, AT(config, 4));
    LOAD(32, v46, AT(config, 8));
    LOAD(32, v48, AT(keypad, 40));
    v8_next = 0xfffffff9ul;
    if ((_Bool)((_Bool)(v48 == 0ul) ? (_Bool)(v44 != 0ul) : (_Bool)(v46 > v48))) goto b21;
    STORE(16, AT(keypad, 92), 0u);
    LOAD(32, v56, AT(keypad, 104));
    v57 = (uint32_t)(v56 & 0xfffful);
    if ((_Bool)(v57 == 0ul)) goto b14;
    v60 = (uint64_t)(v57);
    v4_next = 0ull;
b61:
    v4 = v4_next;
    v6 = (uint64_t)(v4 + 1ull);
    LOAD(32, v62, AT(keypad, 104));
    if ((_Bool)(v62 > (uint32_t)(v4))) goto b65;
    goto b7;
b65:
    LOAD(64, v66, AT(keypad, 96));
    STORE(8, (uint64_t)(v66 + v4 * 36u), 0u);
b7:
    v4_next = v6;
    if ((_Bool)(v6 == v60)) goto b14;
    goto b61;
b14:
    STORE(16, AT(gestures, 0), 0x4457u);
    STORE(8, AT(gestures, 8), 0u);
    STORE(32, AT(gestures, 12), 0ul);
    MOVE((uint64_t)(v0 + 16ull), ((uintptr_t)&data_0 + 4ull), (size_t)28ull);
    STORE(64, AT(gestures, 48), 4ull);
    STORE(32, AT(gestures, 56), 0ul);
    STORE(32, AT(gestures, 60), 0ul);
    STORE(32, AT(gestures, 64), v42);
    STORE(32, AT(gestures, 68), v44);
    STORE(32, AT(gestures, 72), v46);
    STORE(32, AT(gestures, 76), v48);
    STORE(64, AT(gestures, 80), v2);
    v8_next = 0ul;
b21:
    v8 = v8_next;
    return (dwell_status)v8;
}

dwell_status dwell_gestures_next(dwell_gestures *gestures, dwell_gesture *out) {
    _Bool v7_next, v14_next, v31_next, v63_next, v8, v11, v7, v14, v31, v64, v63;
    uint16_t v21_next, v42_next, v44_next, v51_next, v59_next, v91, v100, v104, v122, v123, v139, v22, v145, v147, v43, v21;
    uint16_t v52, v45, v168, v54, v49, v42, v53, v47, v44, v51, v59;
    uint32_t v33_next, v60_next, v67_next, v70_next, v125, v33, v68, v69, v60, v67, v70;
    uint64_t v0, v1, v16_next, v29_next, v41_next, v55_next, v20, v79, v92, v94, v102, v107, v18, v17, v19, v117;
    uint64_t v128, v129, v30, v16, v29, v56, v58, v41, v57, v55;
    uint8_t v3_next, v24_next, v25_next, v27_next, v39_next, v61_next, v120, v26, v28, v121, v4, v3, v24, v25, v27, v159;
    uint8_t v166, v169, v170, v39, v61, v182, v183;
    union { uint8_t bytes[12]; uint32_t aligned; } v79_memory;
    union { uint8_t bytes[20]; uint32_t aligned; } v20_memory;
    v0 = (uint64_t)(uintptr_t)gestures;
    v1 = (uint64_t)(uintptr_t)out;
    v20 = (uintptr_t)&v20_memory;
    v79 = (uintptr_t)&v79_memory;
    v70_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v1) & 3ull) != 0ull)) & 1)) goto b85;
    v70_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b85;
    LOAD(16, v91, AT(gestures, 0));
    v70_next = 0xfffffff8ul;
    if ((_Bool)(v91 == 0x4457u)) goto b71;
    goto b85;
b71:
    v92 = v0 + 8ull;
    LOAD(64, v94, AT(gestures, 80));
    v70_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v94 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v94) & 3ull) != 0ull)) & 1)) goto b85;
    LOAD(16, v100, v94);
    v70_next = 0xfffffff8ul;
    if ((_Bool)(v100 == 0x4457u)) goto b77;
    goto b85;
b77:
    v102 = v94 + 88ull;
    LOAD(16, v104, AT(v94, 92));
    v70_next = 0xfffffffful;
    if ((_Bool)(v104 == 0u)) goto b85;
    v107 = v0 + 48ull;
    v18 = v20 + 4ull;
    v17 = v20 + 2ull;
    v19 = v20 + 8ull;
b116:
    v117 = pop_43(v102);
    if ((_Bool)(v117 == 0ull)) goto b78;
    goto b119;
b78:
    v70_next = 0xfffffffful;
    goto b85;
b119:
    COPY(32, v79 + 0, v117 + 0), COPY(32, v79 + 4, v117 + 4), COPY(32, v79 + 8, v117 + 8);
    LOAD(8, v120, AT(v79, 11));
    v26 = (uint8_t)((unsigned)v120 >> 4u);
    v28 = (uint8_t)(v26 < 4u ? v26 : 4u);
    LOAD(8, v121, AT(v94, 33));
    read_73(v20, v107, v79, v121);
    LOAD(16, v122, AT(v79, 4));
    LOAD(16, v123, AT(v79, 6));
    LOAD(32, v125, AT(v94, 104));
    LOAD(64, v128, AT(v94, 96));
    v129 = key_32(v92, v128, v125, (uint16_t)((_Bool)(v122 == v123) ? v122 : (uint16_t)(v125)));
    v30 = v129 + 1ull;
    if ((_Bool)((uint8_t)((unsigned)v120 & 8u) == 0u)) goto b5;
    goto b6;
b5:
    LOAD(8, v4, AT(v129, 1));
    v3_next = v4;
b132:
    v3 = v3_next;
    if ((_Bool)(v120 > 63u)) goto b12;
    goto b13;
b6:
    STORE(8, AT(v129, 1), 0u);
    v3_next = 0u;
    goto b132;
b13:
    v8 = (uint8_t)((unsigned)v3 & 2u) != 0u;
    v7_next = v8;
    v14_next = v8;
    v16_next = v20;
    if (v28 == 3u) goto b32;
    if (v28 == 0u) goto b23;
    if (v28 == 1u) goto b9;
    if (v28 == 2u) goto b10;
    goto b135;
b12:
    v11 = (uint8_t)((unsigned)v3 & 3u) == 2u;
    LOAD(16, v139, AT(v20, 6));
    v7_next = v11;
    v14_next = (_Bool)(((unsigned)v11 | (_Bool)((_Bool)((uint8_t)((unsigned)v3 & 1u) == 0u) ? (_Bool)(v139 != 0u) : 0u)) & 1);
    v16_next = v19;
    goto b23;
b135:
    UNREACHABLE;
b9:
    v7_next = v8;
    v14_next = v8;
    v16_next = v17;
    goto b23;
b10:
    v7_next = v8;
    v14_next = v8;
    v16_next = v18;
b23:
    v7 = v7_next;
    v14 = v14_next;
    v16 = v16_next;
    LOAD(16, v22, v16);
    v21_next = v22;
    v24_next = v3;
    v25_next = v26;
    v27_next = v28;
    v29_next = v30;
    v31_next = v7;
    if ((_Bool)((_Bool)(v22 == 0u) ? 1u : v14)) goto b144;
    goto b40;
b32:
    LOAD(16, v145, AT(v79, 8));
    LOAD(16, v147, AT(v20, 8));
    LOAD(16, v43, AT(v20, 6));
    v31_next = v8;
    v39_next = v3;
    v41_next = v30;
    v42_next = v43;
    if ((_Bool)((_Bool)(v43 == 0u) ? 1u : (_Bool)(((unsigned)v8 | (_Bool)((_Bool)(v145 == 1u) ? (_Bool)(v147 != 0u) : 0u)) & 1))) goto b144;
    goto b48;
b40:
    v21 = v21_next;
    v24 = v24_next;
    v25 = v25_next;
    v27 = v27_next;
    v29 = v29_next;
    v39_next = v24;
    v41_next = v29;
    v42_next = v21;
    if ((_Bool)(v25 == 3u)) goto b48;
    goto b154;
b144:
    v31 = v31_next;
    LOAD(8, v159, AT(gestures, 8));
    STORE(8, AT(gestures, 8), (uint8_t)((_Bool)(((unsigned)(_Bool)(((unsigned)(_Bool)((uint8_t)((unsigned)v120 & 2u) != 0u) | (_Bool)(((unsigned)v31 ^ 1u) & 1)) & 1) | (_Bool)((v159) & 1)) & 1)));
    goto b116;
b154:
    if ((_Bool)(v25 == 1u)) goto b50;
    LOAD(64, v56, AT(gestures, 56));
    LOAD(16, v52, AT(v79, 4));
    LOAD(16, v45, AT(v79, 6));
    v64 = v45 == v52;
    v33_next = 1ul;
    if (v27 == 0u) goto b36;
    if (v27 == 2u) goto b38;
    goto b46;
b36:
    LOAD(8, v166, AT(v79, 10));
    v33_next = (uint32_t)((uint32_t)(v166) + 1ul);
    goto b46;
b38:
    LOAD(16, v168, AT(v79, 8));
    v33_next = (uint32_t)(v168);
b46:
    v33 = v33_next;
    LOAD(32, v68, v79);
    v44_next = v45;
    v51_next = v52;
    v55_next = v56;
    v59_next = v21;
    v60_next = v33;
    v61_next = v27;
    v63_next = v64;
    v67_next = v68;
    goto b72;
b50:
    LOAD(8, v169, AT(v79, 11));
    LOAD(8, v170, AT(v94, 33));
    LOAD(64, v58, AT(gestures, 56));
    LOAD(16, v54, AT(v79, 4));
    LOAD(16, v49, AT(v79, 6));
    LOAD(32, v69, v79);
    v44_next = v49;
    v51_next = v54;
    v55_next = v58;
    v59_next = v21;
    v60_next = 1ul;
    v61_next = (uint8_t)((_Bool)((_Bool)((uint8_t)((unsigned)v169 & 4u) == 0u) ? 1u : (_Bool)((v170) & 1)) ? 1u : 5u);
    v63_next = (_Bool)(v49 == v54);
    v67_next = v69;
    goto b72;
b48:
    v39 = v39_next;
    v41 = v41_next;
    v42 = v42_next;
    STORE(8, v41, (uint8_t)((unsigned)v39 | 1u));
    LOAD(64, v57, AT(gestures, 56));
    LOAD(16, v53, AT(v79, 4));
    LOAD(16, v47, AT(v79, 6));
    v44_next = v47;
    v51_next = v53;
    v55_next = v57;
    v59_next = v42;
    v60_next = 1ul;
    v61_next = 3u;
    v63_next = (_Bool)(v47 == v53);
    v67_next = 0ul;
b72:
    v44 = v44_next;
    v51 = v51_next;
    v55 = v55_next;
    v59 = v59_next;
    v60 = v60_next;
    v61 = v61_next;
    v63 = v63_next;
    v67 = v67_next;
    LOAD(8, v182, AT(v79, 11));
    LOAD(8, v183, AT(gestures, 8));
    STORE(8, AT(gestures, 8), 0u);
    STORE(32, AT(out, 0), (uint32_t)(v51));
    STORE(32, AT(out, 4), (uint32_t)(v63 ? 0xfffffffful : (uint32_t)(v44)));
    STORE(32, AT(out, 8), (uint32_t)(v61));
    STORE(32, AT(out, 12), v60);
    STORE(32, AT(out, 16), v67);
    STORE(32, AT(out, 20), (uint32_t)((uint8_t)((unsigned)(uint8_t)((_Bool)(((unsigned)(_Bool)((uint8_t)((unsigned)v182 & 2u) != 0u) | (_Bool)((v183) & 1)) & 1) ? 2u : 0u) | (uint8_t)((unsigned)v182 & 5u))));
    STORE(32, AT(out, 24), (uint32_t)((_Bool)(v55 == 0ull) ? 0xfffffffful : (uint32_t)((uint16_t)((unsigned)v59 + 0xffffu))));
    v70_next = 0ul;
b85:
    v70 = v70_next;
    return (dwell_status)v70;
}

dwell_status dwell_gestures_next_due(const dwell_gestures *gestures, uint32_t *ticks) {
    struct fields_32_32 v37;
    uint16_t v22, v30, v35;
    uint32_t v3_next, v36, v3;
    uint64_t v0, v1, v24;
    v0 = (uint64_t)(uintptr_t)gestures;
    v1 = (uint64_t)(uintptr_t)ticks;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v1) & 3ull) != 0ull)) & 1)) goto b16;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b16;
    LOAD(16, v22, AT(gestures, 0));
    v3_next = 0xfffffff8ul;
    if ((_Bool)(v22 == 0x4457u)) goto b8;
    goto b16;
b8:
    LOAD(64, v24, AT(gestures, 80));
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v24 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v24) & 3ull) != 0ull)) & 1)) goto b16;
    LOAD(16, v30, v24);
    v3_next = 0xfffffff8ul;
    if ((_Bool)(v30 == 0x4457u)) goto b7;
    goto b16;
b7:
    LOAD(16, v35, AT(v24, 36));
    v36 = due_in_58((uint64_t)(v0 + 20ull), v35);
    v37 = next_due_before_49((uint64_t)(v24 + 4ull), v36);
    v3_next = 0xfffffffful;
    if ((_Bool)(((uint32_t)(v37.f0)) & 1)) goto b5;
    goto b16;
b5:
    STORE(32, AT(ticks, 0), (uint32_t)(v37.f1));
    v3_next = 0ul;
b16:
    v3 = v3_next;
    return (dwell_status)v3;
}

dwell_status dwell_gestures_scan(dwell_gestures *gestures, const uint32_t *rows, size_t row_count, uint32_t now) {
    _Bool v17_next, v62, v93, v17;
    uint16_t v42, v51, v70;
    uint32_t v3, v5_next, v14_next, v16_next, v20_next, v8, v64, v65, v6, v5, v80, v81, v82, v14, v86, v15;
    uint32_t v16, v89, v20;
    uint64_t v0, v1, v2, v10_next, v29, v43, v45, v53, v60, v77, v10, v11;
    uint8_t v54, v67, v95;
    union { uint8_t bytes[16]; uint64_t aligned; } v29_memory;
    v0 = (uint64_t)(uintptr_t)gestures;
    v1 = (uint64_t)(uintptr_t)rows;
    v2 = (uint64_t)row_count;
    v3 = (uint32_t)now;
    v29 = (uintptr_t)&v29_memory;
    v20_next = 0xfffffffeul;
    if ((_Bool)((uint64_t)((uint64_t)(v1) & 3ull) == 0ull)) goto b25;
    goto b33;
b25:
    v20_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ull) & (_Bool)(v2 != 0ull)) & 1)) goto b33;
    v20_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b33;
    LOAD(16, v42, AT(gestures, 0));
    v20_next = 0xfffffff8ul;
    if ((_Bool)(v42 == 0x4457u)) goto b24;
    goto b33;
b24:
    v43 = v0 + 8ull;
    LOAD(64, v45, AT(gestures, 80));
    v20_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v45 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v45) & 3ull) != 0ull)) & 1)) goto b33;
    LOAD(16, v51, v45);
    v20_next = 0xfffffff8ul;
    if ((_Bool)(v51 == 0x4457u)) goto b21;
    goto b33;
b21:
    v53 = v45 + 4ull;
    LOAD(8, v54, AT(v45, 4));
    v20_next = 0xfffffffdul;
    if ((_Bool)(((unsigned)(_Bool)(v1 != 0ull) & (_Bool)(v2 == (uint64_t)(v54))) & 1)) goto b59;
    goto b33;
b59:
    v60 = v45 + 24ull;
    LOAD(32, v8, AT(v45, 16));
    v62 = v8 == 0ul;
    LOAD(32, v64, AT(v45, 52));
    v65 = (uint32_t)(v3 - v64);
    STORE(32, AT(v45, 52), v3);
    STORE(32, AT(v45, 56), v65);
    LOAD(8, v67, AT(v45, 24));
    if ((_Bool)(v67 == 3u)) goto b9;
    goto b7;
b9:
    LOAD(16, v70, AT(v45, 36));
    v5_next = v8;
    if ((_Bool)(v65 > (uint32_t)(v70))) goto b7;
    goto b73;
b7:
    judge_step_68(v60, v62);
    LOAD(32, v6, AT(v45, 16));
    v5_next = v6;
b73:
    v5 = v5_next;
    if ((_Bool)(v5 == 0ul)) goto b75;
    goto b19;
b75:
    if ((_Bool)(v54 == 0u)) goto b18;
    v77 = (uint64_t)(v2 + 0xffffffffffffffffull);
    LOAD(32, v80, AT(v45, 12));
    LOAD(32, v81, (uint64_t)(v1 + v77 * 4u));
    v82 = (uint32_t)(v81 & v80);
    v10_next = 0ull;
    v14_next = 0ul;
    v16_next = 0ul;
    if ((_Bool)(v77 == 0ull)) goto b84;
b12:
    v10 = v10_next;
    v14 = v14_next;
    LOAD(32, v86, (uint64_t)(v1 + v10 * 4u));
    v15 = (uint32_t)(v86 | v14);
    v11 = (uint64_t)(v10 + 1ull);
    v10_next = v11;
    v14_next = v15;
    v16_next = v15;
    if ((_Bool)(v11 == v77)) goto b84;
    goto b12;
b84:
    v16 = v16_next;
    LOAD(32, v89, AT(v45, 8));
    if ((_Bool)((uint32_t)((uint32_t)(v89 & v16) | v82) == 0ul)) goto b18;
b19:
    v93 = scan_rows_51(v53, v1, v2);
    v17_next = 1u;
    if (v93) goto b22;
b18:
    LOAD(8, v95, AT(gestures, 20));
    v17_next = 0u;
    v20_next = 0ul;
    if ((_Bool)(v95 == 0u)) goto b33;
b22:
    v17 = v17_next;
    STORE(64, v29, v43);
    STORE(64, AT(v29, 8), v53);
    follow_37(v29, v17);
    v20_next = 0ul;
b33:
    v20 = v20_next;
    return (dwell_status)v20;
}

dwell_status dwell_gestures_set_actions(dwell_gestures *gestures, const dwell_action *actions, size_t count) {
    _Bool v28, v76, v79;
    uint16_t v4_next, v36, v45, v62, v72, v4, v6;
    uint32_t v8_next, v61, v65, v68, v70, v74, v75, v83, v106, v8;
    uint64_t v0, v1, v2, v37, v39, v47, v53, v54, v56, v82, v84, v86;
    uint8_t v64, v87, v89, v94;
    v0 = (uint64_t)(uintptr_t)gestures;
    v1 = (uint64_t)(uintptr_t)actions;
    v2 = (uint64_t)count;
    v8_next = 0xfffffffeul;
    if ((_Bool)((uint64_t)((uint64_t)(v1) & 3ull) == 0ull)) goto b12;
    goto b27;
b12:
    v28 = v1 == 0ull;
    v8_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v28 & (_Bool)(v2 != 0ull)) & 1)) goto b27;
    v8_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b27;
    LOAD(16, v36, AT(gestures, 0));
    v8_next = 0xfffffff8ul;
    if ((_Bool)(v36 == 0x4457u)) goto b14;
    goto b27;
b14:
    v37 = v0 + 8ull;
    LOAD(64, v39, AT(gestures, 80));
    v8_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v39 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v39) & 3ull) != 0ull)) & 1)) goto b27;
    LOAD(16, v45, v39);
    v8_next = 0xfffffff8ul;
    if ((_Bool)(v45 == 0x4457u)) goto b10;
    goto b27;
b10:
    v47 = v28 ? 4ull : v1;
    v8_next = 0xfffffffdul;
    if ((_Bool)(v2 > 0x666666666666666ull)) goto b27;
    v8_next = 0xfffffffdul;
    if ((_Bool)((uint64_t)(v2 * 20ull) > (uint64_t)((uint64_t)(v47) ^ 0xffffffffffffffffull))) goto b27;
    v53 = v0 + 48ull;
    LOAD(64, v54, AT(gestures, 48));
    LOAD(64, v56, AT(gestures, 56));
    v8_next = 0ul;
    if ((_Bool)(((unsigned)(_Bool)(v54 == v47) & (_Bool)(v56 == v2)) & 1)) goto b27;
    LOAD(32, v61, AT(v39, 104));
    v62 = (uint16_t)(v61);
    LOAD(8, v64, AT(v39, 33));
    v65 = set_71(v53, v47, v2, v62, v64);
    v8_next = 0xfffffffdul;
    if (v65 == 7ul) goto b5;
    if (v65 == 6ul) goto b15;
    if (v65 == 1ul) goto b27;
    if (v65 == 2ul) goto b17;
    if (v65 == 3ul) goto b18;
    if (v65 == 4ul) goto b19;
    if (v65 == 5ul) goto b20;
    goto b66;
b5:
    LOAD(32, v68, AT(gestures, 76));
    LOAD(32, v70, AT(gestures, 72));
    LOAD(16, v72, AT(v39, 36));
    v74 = (uint32_t)((uint32_t)(v72) + 1ul);
    v75 = (uint32_t)((uint32_t)(0u + v70 + v74) < v70 ? 0xfffffffful : (uint32_t)(0u + v70 + v74));
    v76 = v68 == 0ul;
    v4_next = 0u;
b78:
    v4 = v4_next;
    v79 = v4 >= v62;
    v6 = (uint16_t)((unsigned)v4 + (uint16_t)((_Bool)(((unsigned)v79 ^ 1u) & 1)));
    LOAD(64, v82, AT(v39, 96));
    LOAD(32, v83, AT(v39, 104));
    v84 = key_32(v37, v82, v83, v4);
    v86 = v84 + 4ull;
    LOAD(8, v87, AT(v84, 1));
    STORE(8, AT(v84, 1), (uint8_t)((unsigned)v87 | 2u));
    LOAD(8, v89, v84);
    if ((_Bool)((uint8_t)((unsigned)v89 & 32u) == 0u)) goto b92;
    goto b93;
b92:
    LOAD(8, v94, AT(v84, 4));
    if ((_Bool)((int8_t)v94 < (int8_t)0u)) goto b96;
    goto b7;
b96:
    if (v76) goto b97;
    goto b98;
b97:
    if ((_Bool)((uint8_t)((unsigned)v89 & 1u) == 0u)) goto b7;
    goto b101;
b98:
    LOAD(32, v106, (uint64_t)(v86 + (uint64_t)((_Bool)((uint8_t)((unsigned)v94 & 66u) == 2u) ? 8ull : 12ull)));
    if ((_Bool)(v106 < v68)) goto b97;
    goto b93;
b101:
    STORE(8, v84, (uint8_t)((unsigned)v89 | 8u));
    set_alarm_70(v86, v75);
b7:
    v4_next = v6;
    v8_next = 0ul;
    if ((_Bool)(v79 ? 1u : (_Bool)(v6 > v62))) goto b27;
    goto b78;
b93:
    STORE(8, v84, (uint8_t)((unsigned)v89 & 176u));
    goto b7;
b66:
    UNREACHABLE;
b17:
    v8_next = 0xfffffffcul;
    goto b27;
b18:
    v8_next = 0xfffffffbul;
    goto b27;
b19:
    v8_next = 0xfffffff9ul;
    goto b27;
b20:
    v8_next = 0xfffffffaul;
    goto b27;
b15:
    v8_next = 0xfffffff7ul;
b27:
    v8 = v8_next;
    return (dwell_status)v8;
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
    STORE(32, AT(keypad, 76), 0ul);
    v2_next = 0ul;
b11:
    v2 = v2_next;
    return (dwell_status)v2;
}

dwell_status dwell_keypad_down(const dwell_keypad *keypad, uint32_t *rows, size_t row_count) {
    _Bool v40;
    uint16_t v48;
    uint32_t v17_next, v25_next, v27_next, v28_next, v52, v17, v25, v18, v27, v28;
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
    LOAD(16, v48, AT(keypad, 0));
    v28_next = 0xfffffff8ul;
    if ((_Bool)(v48 == 0x4457u)) goto b30;
    goto b39;
b30:
    LOAD(64, v9, AT(keypad, 96));
    LOAD(32, v52, AT(keypad, 104));
    v24 = v9 + (uint64_t)(v52) * 36u;
    LOAD(8, v54, AT(keypad, 4));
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
    LOAD(8, v64, AT(keypad, 5));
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
    LOAD(8, v68, AT(v15, 4));
    v12_next = v21;
    v16_next = v21;
    v25_next = (uint32_t)((uint8_t)((unsigned)(uint8_t)((unsigned)v68 >> 1u) & 1u));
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
    uint16_t v22;
    uint32_t v1, v4_next, v24, v35, v4;
    uint64_t v0, v2, v27, v29;
    uint8_t v31;
    v0 = (uint64_t)(uintptr_t)keypad;
    v1 = (uint32_t)key;
    v2 = (uint64_t)(uintptr_t)ticks;
    v4_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v2 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v2) & 3ull) != 0ull)) & 1)) goto b16;
    v4_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 3ull) != 0ull)) & 1)) goto b16;
    LOAD(16, v22, AT(keypad, 0));
    v4_next = 0xfffffff8ul;
    if ((_Bool)(v22 == 0x4457u)) goto b5;
    goto b16;
b5:
    LOAD(32, v24, AT(keypad, 104));
    v4_next = 0xfffffffaul;
    if ((_Bool)(v1 < v24)) goto b8;
    goto b16;
b8:
    LOAD(64, v27, AT(keypad, 96));
    v29 = v27 + (uint64_t)(v1) * 36u;
    LOAD(8, v31, AT(v29, 4));
    v4_next = 0xfffffffful;
    if ((_Bool)((uint8_t)((unsigned)v31 & 2u) == 0u)) goto b16;
    LOAD(32, v35, AT(v29, 12));
    STORE(32, AT(ticks, 0), v35);
    v4_next = 0ul;
b16:
    v4 = v4_next;
    return (dwell_status)v4;
}

dwell_status dwell_keypad_init(dwell_keypad *keypad, const dwell_keypad_config *config, dwell_keypad_key *keys, size_t key_count) {
    _Bool v32_next, v37_next, v41_next, v74, v138, v32, v37, v41;
    uint32_t v22_next, v26_next, v28_next, v35_next, v39_next, v44_next, v45_next, v48_next, v84, v86, v93, v30, v97, v107, v116, v126;
    uint32_t v132, v140, v25, v22, v26, v171, v178, v182, v184, v187, v188, v28, v35, v39, v44, v45;
    uint32_t v48;
    uint64_t v0, v1, v2, v3, v5_next, v10_next, v14_next, v21_next, v78, v90, v92, v5, v101, v104, v111, v120;
    uint64_t v123, v134, v136, v152, v153, v10, v12, v14, v15, v21, v175;
    uint8_t v18_next, v20_next, v130, v135, v137, v18, v19, v20;
    v0 = (uint64_t)(uintptr_t)keypad;
    v1 = (uint64_t)(uintptr_t)config;
    v2 = (uint64_t)(uintptr_t)keys;
    v3 = (uint64_t)key_count;
    v48_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 3ull) != 0ull)) & 1)) goto b67;
    v48_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 != 0ull) & (_Bool)((uint64_t)((uint64_t)((uint64_t)(v2) | (uint64_t)(v1)) & 3ull) == 0ull)) & 1)) goto b49;
    goto b67;
b49:
    v74 = v2 == 0ull;
    v48_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)v74 & (_Bool)(v3 != 0ull)) & 1)) goto b67;
    LOAD(64, v78, AT(config, 24));
    v48_next = 0xfffffff9ul;
    if ((_Bool)((uint64_t)((uint64_t)(v78 & 0xffffffffull) | (uint64_t)(v78 >> 32ull)) == 0ull)) goto b56;
    goto b67;
b56:
    LOAD(32, v84, AT(config, 4));
    v86 = (uint32_t)(v84 < 0x10000ul ? v84 : 0x10000ul);
    v90 = (_Bool)(v84 > 0xfffful) ? 0xfffffff900000001ull : (uint64_t)((uint64_t)((uint32_t)(v86 << 16ul)) | 0xfffffff900000000ull);
    v48_next = 0xfffffff9ul;
    if ((_Bool)((v90) & 1)) goto b67;
    v92 = (uint64_t)(v90 << 16ull);
    LOAD(32, v93, AT(config, 0));
    v5_next = (uint64_t)(v92 & 0x20ffff00000000ull);
    if ((_Bool)(v93 == 0ul)) goto b61;
    goto b53;
b61:
    v5 = v5_next;
    LOAD(32, v30, AT(config, 8));
    LOAD(32, v97, AT(config, 16));
    v101 = (_Bool)(v97 < 2ul) ? (uint64_t)((_Bool)(v97 == 1ul) ? 0xfffffff900000100ull : 0xfffffff900000000ull) : 0xfffffff900000001ull;
    v104 = (_Bool)((v101) & 1) ? 0xfffffff900000001ull : (uint64_t)(v101 & 0xfffffff900000100ull);
    v48_next = 0xfffffff9ul;
    if ((_Bool)((v104) & 1)) goto b67;
    goto b60;
b53:
    v107 = (uint32_t)(v93 < 256ul ? v93 : 256ul);
    v111 = (_Bool)(v93 > 255ul) ? 0xfffffff900000001ull : (uint64_t)((uint32_t)((uint32_t)(v107 << 8ul) & 0xff00ul));
    v48_next = 0xfffffff9ul;
    if ((_Bool)((v111) & 1)) goto b67;
    v5_next = (uint64_t)((uint64_t)(v111 << 40ull) | (uint64_t)(v92 & 0xffff00000000ull));
    goto b61;
b60:
    LOAD(32, v116, AT(config, 20));
    v120 = (_Bool)(v116 < 2ul) ? (uint64_t)((_Bool)(v116 == 1ul) ? 0xfffffff900000100ull : 0xfffffff900000000ull) : 0xfffffff900000001ull;
    v123 = (_Bool)((v120) & 1) ? 0xfffffff900000001ull : (uint64_t)(v120 & 0xfffffff900000100ull);
    v48_next = 0xfffffff9ul;
    if ((_Bool)((v123) & 1)) goto b67;
    LOAD(32, v126, AT(config, 12));
    v130 = (uint8_t)((uint64_t)(v123 >> 8ull));
    v132 = (uint32_t)(v126 | (uint32_t)(v5));
    v134 = (uint64_t)(v5 >> 48ull);
    v135 = (uint8_t)(v134);
    v136 = (uint64_t)((uint64_t)((uint64_t)(v104 << 48ull) | v5) >> 56ull);
    v137 = (uint8_t)(v136);
    v138 = v30 != 0ul;
    v140 = (uint32_t)((uint32_t)((uint64_t)(v5 >> 32ull)) & 0xfffful);
    v48_next = 0xfffffff9ul;
    if ((_Bool)((_Bool)(v138 ? (_Bool)(v30 < v140) : 0u) ? 1u : (_Bool)((uint8_t)((unsigned)v135 + 223u) < 224u))) goto b67;
    v48_next = 0xfffffffdul;
    if ((_Bool)(v3 == 0ull)) goto b67;
    v48_next = 0xfffffffdul;
    if ((_Bool)(((unsigned)(_Bool)(v3 > 1024ull) | (_Bool)(v3 > (uint64_t)((uint64_t)(v134 << 5ull) & 0x1fe0ull))) & 1)) goto b67;
    v152 = v74 ? 4ull : v2;
    v153 = (uint64_t)(v3 * 36ull);
    v48_next = 0xfffffffdul;
    if ((_Bool)(v153 > (uint64_t)((uint64_t)(v152) ^ 0xffffffffffffffffull))) goto b67;
    memset(POINTER(v152), 0u, (size_t)v153);
    v25 = (uint32_t)(v3);
    v10_next = 0ull;
b13:
    v10 = v10_next;
    v12 = (uint64_t)(v10 + 1ull);
    memset(POINTER((uint64_t)(v152 + v10 * 36u)), 0u, (size_t)36ull);
    v10_next = v12;
    if ((_Bool)(v12 == v3)) goto b17;
    goto b13;
b17:
    v14_next = v3;
    v18_next = 1u;
    v22_next = v25;
    v26_next = 1ul;
    if ((_Bool)(v3 > v134)) goto b16;
    goto b31;
b16:
    v14 = v14_next;
    v18 = v18_next;
    v19 = (uint8_t)((unsigned)v18 + 1u);
    v15 = (uint64_t)(v14 - v134);
    v14_next = v15;
    v18_next = v19;
    v20_next = v19;
    v21_next = v15;
    if ((_Bool)(v15 > v134)) goto b16;
    v20 = v20_next;
    v21 = v21_next;
    v22_next = (uint32_t)(v21);
    v26_next = (uint32_t)(v20);
b31:
    v22 = v22_next;
    v26 = v26_next;
    v171 = (uint32_t)(v26 | (uint32_t)((uint32_t)((uint32_t)(v134) << 8ul) & 0xff00ul));
    v175 = (uint64_t)((uint64_t)((uint64_t)((uint32_t)(0xfffffffful >> ((uint32_t)((uint32_t)(0ul - v22) & 31ul) & 31ul))) << 32ull) | (uint64_t)((uint32_t)(0xfffffffful >> ((uint32_t)((uint8_t)((unsigned)(uint8_t)((unsigned)0u - v135) & 31u)) & 31ul))));
    v178 = (_Bool)((uint64_t)(v5 & 0xffff00000000ull) == 0x100000000ull) ? 2ul : v140;
    v28_next = v30;
    if (v138) goto b34;
    v28_next = 0xfffffffful;
    if ((_Bool)((v136) & 1)) goto b34;
    if ((_Bool)(v132 == 0ul)) goto b33;
    goto b38;
b33:
    v32_next = 0u;
    v35_next = (uint32_t)(v178 << 3ul);
    goto b42;
b38:
    v182 = (uint32_t)(v132 >> 3ul);
    v184 = (uint32_t)(v178 << 3ul);
    v187 = (uint32_t)(v178 << 1ul);
    v188 = (uint32_t)(v182 > v187 ? v182 : v187);
    v37_next = 0u;
    v39_next = (uint32_t)((_Bool)(((unsigned)(_Bool)(v178 != 0ul) & (_Bool)(v184 < v182)) & 1) ? v184 : v188);
    goto b43;
b34:
    v28 = v28_next;
    v32_next = 1u;
    v35_next = v28;
    v37_next = 1u;
    v39_next = v28;
    if ((_Bool)(v132 == 0ul)) goto b42;
    goto b43;
b42:
    v32 = v32_next;
    v35 = v35_next;
    v41_next = v32;
    v44_next = v35;
    v45_next = (uint32_t)(v178 << 5ul);
    goto b50;
b43:
    v37 = v37_next;
    v39 = v39_next;
    v41_next = v37;
    v44_next = v39;
    v45_next = (uint32_t)(v132 - (uint32_t)(v132 >> 1ul));
b50:
    v41 = v41_next;
    v44 = v44_next;
    v45 = v45_next;
    STORE(16, AT(keypad, 0), 0x4457u);
    STORE(32, AT(keypad, 4), v171);
    STORE(64, AT(keypad, 8), v175);
    memset(POINTER((uint64_t)(v0 + 16ull)), 0u, (size_t)16ull);
    STORE(8, AT(keypad, 32), v137);
    STORE(8, AT(keypad, 33), v130);
    STORE(8, AT(keypad, 34), (uint8_t)(v41));
    STORE(16, AT(keypad, 36), (uint16_t)(v178));
    STORE(32, AT(keypad, 40), v132);
    STORE(32, AT(keypad, 44), v44);
    STORE(32, AT(keypad, 48), v45);
    STORE(8, AT(keypad, 88), 0u);
    STORE(16, AT(keypad, 90), 0u);
    STORE(16, AT(keypad, 92), 0u);
    memset(POINTER((uint64_t)(v0 + 52ull)), 0u, (size_t)28ull);
    STORE(64, AT(keypad, 96), v152);
    STORE(32, AT(keypad, 104), v25);
    memset(POINTER((uint64_t)(v0 + 108ull)), 0u, (size_t)132ull);
    v48_next = 0ul;
b67:
    v48 = v48_next;
    return (dwell_status)v48;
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
    LOAD(32, v22, AT(keypad, 76));
    v3_next = 0xfffffffful;
    if ((_Bool)((v22) & 1)) goto b5;
    goto b14;
b5:
    LOAD(64, v25, AT(keypad, 80));
    STORE(32, AT(out, 0), (uint32_t)((uint32_t)((uint64_t)(v25 >> 32ull)) & 0xfffful));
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
    v22 = pop_43((uint64_t)(v0 + 88ull));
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
    uint64_t v0, v1;
    v0 = (uint64_t)(uintptr_t)keypad;
    v1 = (uint64_t)(uintptr_t)ticks;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v1) & 3ull) != 0ull)) & 1)) goto b14;
    v3_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 3ull) != 0ull)) & 1)) goto b14;
    LOAD(16, v20, AT(keypad, 0));
    v3_next = 0xfffffff8ul;
    if ((_Bool)(v20 == 0x4457u)) goto b4;
    goto b14;
b4:
    v22 = next_due_before_49((uint64_t)(v0 + 4ull), 0xfffffffful);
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
    _Bool v49, v78;
    uint16_t v39, v57;
    uint32_t v3, v5_next, v14_next, v16_next, v17_next, v8, v51, v52, v6, v5, v66, v67, v68, v14, v71, v15;
    uint32_t v16, v74, v17;
    uint64_t v0, v1, v2, v10_next, v40, v47, v63, v10, v11;
    uint8_t v41, v54;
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
    LOAD(8, v41, AT(keypad, 4));
    v17_next = 0xfffffffdul;
    if ((_Bool)(((unsigned)(_Bool)(v1 != 0ull) & (_Bool)(v2 == (uint64_t)(v41))) & 1)) goto b46;
    goto b30;
b46:
    v47 = v0 + 24ull;
    LOAD(32, v8, AT(keypad, 16));
    v49 = v8 == 0ul;
    LOAD(32, v51, AT(keypad, 52));
    v52 = (uint32_t)(v3 - v51);
    STORE(32, AT(keypad, 52), v3);
    STORE(32, AT(keypad, 56), v52);
    LOAD(8, v54, AT(keypad, 24));
    if ((_Bool)(v54 == 3u)) goto b9;
    goto b7;
b9:
    LOAD(16, v57, AT(keypad, 36));
    v5_next = v8;
    if ((_Bool)(v52 > (uint32_t)(v57))) goto b7;
    goto b60;
b7:
    judge_step_68(v47, v49);
    LOAD(32, v6, AT(keypad, 16));
    v5_next = v6;
b60:
    v5 = v5_next;
    if ((_Bool)(v5 == 0ul)) goto b26;
    goto b19;
b26:
    v17_next = 0ul;
    if ((_Bool)(v41 == 0u)) goto b30;
    v63 = (uint64_t)(v2 + 0xffffffffffffffffull);
    LOAD(32, v66, AT(keypad, 12));
    LOAD(32, v67, (uint64_t)(v1 + v63 * 4u));
    v68 = (uint32_t)(v67 & v66);
    v10_next = 0ull;
    v14_next = 0ul;
    v16_next = 0ul;
    if ((_Bool)(v63 == 0ull)) goto b25;
b12:
    v10 = v10_next;
    v14 = v14_next;
    LOAD(32, v71, (uint64_t)(v1 + v10 * 4u));
    v15 = (uint32_t)(v71 | v14);
    v11 = (uint64_t)(v10 + 1ull);
    v10_next = v11;
    v14_next = v15;
    v16_next = v15;
    if ((_Bool)(v11 == v63)) goto b25;
    goto b12;
b25:
    v16 = v16_next;
    LOAD(32, v74, AT(keypad, 8));
    v17_next = 0ul;
    if ((_Bool)((uint32_t)((uint32_t)(v74 & v16) | v68) == 0ul)) goto b30;
b19:
    v78 = scan_rows_51(v40, v1, v2);
    v17_next = 0ul;
    if (v78) goto b20;
    goto b30;
b20:
    tell_50(v40);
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
    v56 = step_back_17(v0, v1);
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
    v24 = edge_16(v11, v1, v2, v3);
    LOAD(32, v7, (uint64_t)((uintptr_t)&data_15 + (uint64_t)(v24) * 4u));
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
    v14 = edge_16(v28, v61, v63, v59);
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
    LOAD(32, v22, (uint64_t)((uintptr_t)&data_15 + (uint64_t)(v12) * 4u));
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
    visit_46(v7, 4ull, 0ull, 2u);
    v2_next = 0ul;
b13:
    v2 = v2_next;
    return (dwell_status)v2;
}

dwell_status dwell_meter_init(dwell_meter *m, const dwell_meter_config *config, dwell_key_slot *slots, size_t key_count, uint64_t now) {
    _Bool v15_next, v58, v114, v18, v15;
    uint32_t v20_next, v62, v64, v66, v68, v74, v29, v78, v86, v98, v100, v102, v116, v132, v137, v27;
    uint32_t v20;
    uint64_t v0, v1, v2, v3, v4, v6_next, v10_next, v5, v35, v36, v37, v38, v39, v40, v41, v42;
    uint64_t v43, v80, v82, v84, v90, v93, v13, v121, v122, v6, v7, v123, v128, v130, v133, v136;
    uint64_t v139, v140, v141, v142, v144, v146, v147, v10, v11, v152, v154, v157, v159;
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
    clock_55(v43, v1);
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
    v13 = v58 ? 4ull : v2;
    v20_next = 0xfffffffdul;
    if ((_Bool)(v3 > 0xf0f0f0f0f0f0f0ull)) goto b49;
    v20_next = 0xfffffffdul;
    if ((_Bool)((uint64_t)(v3 * 136ull) > (uint64_t)((uint64_t)(v13) ^ 0xffffffffffffffffull))) goto b49;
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
    if ((_Bool)(v3 == 0ull)) goto b17;
    goto b9;
b17:
    v15_next = (_Bool)((uint64_t)(v3 & 0xffffffffull) == 0ull);
    goto b28;
b9:
    v121 = v37 + 4ull;
    v122 = v38 + 3ull;
    v6_next = 0ull;
b8:
    v6 = v6_next;
    v7 = (uint64_t)(v6 + 1ull);
    v123 = v13 + v6 * 136u;
    memset(POINTER(v121), 0u, (size_t)17ull);
    memset(POINTER(v122), 0u, (size_t)35ull);
    MOVE(v41, v37, (size_t)21ull);
    MOVE(v42, v38, (size_t)38ull);
    STORE(32, v123, 0ul);
    MOVE((uint64_t)(v123 + 4ull), v41, (size_t)21ull);
    MOVE((uint64_t)(v123 + 25ull), v42, (size_t)38ull);
    STORE(64, AT(v123, 64), 0ull);
    STORE(64, AT(v123, 72), 0xffffffffffffffffull);
    v128 = v123 + 80ull;
    STORE(32, v128 + 0, 0), STORE(32, v128 + 4, 0), STORE(32, v128 + 8, 0), STORE(32, v128 + 12, 0), STORE(32, v128 + 16, 0), STORE(32, v128 + 20, 0);
    STORE(64, AT(v123, 104), 0xffffffffffffffffull);
    v130 = v123 + 112ull;
    STORE(32, v130 + 0, 0), STORE(32, v130 + 4, 0), STORE(32, v130 + 8, 0), STORE(32, v130 + 12, 0), STORE(32, v130 + 16, 0), STORE(32, v130 + 20, 0);
    v6_next = v7;
    if ((_Bool)(v7 == v3)) goto b19;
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
    v140 = ticks_57(v36);
    v141 = (uint64_t)(v140 << 1ull);
    v142 = (uint64_t)(v141 > v139 ? v141 : v139);
    v144 = v13 + (uint64_t)(v133 * 136ull);
    if ((_Bool)(v132 == 0ul)) goto b22;
    v146 = v5 + 4ull;
    v147 = v35 + 3ull;
    v10_next = v13;
b12:
    v10 = v10_next;
    v11 = v10 + 136ull;
    memset(POINTER(v146), 0u, (size_t)17ull);
    memset(POINTER(v147), 0u, (size_t)35ull);
    MOVE(v39, v5, (size_t)21ull);
    MOVE(v40, v35, (size_t)38ull);
    STORE(32, v10, 0ul);
    MOVE((uint64_t)(v10 + 4ull), v39, (size_t)21ull);
    MOVE((uint64_t)(v10 + 25ull), v40, (size_t)38ull);
    STORE(64, AT(v10, 64), 0ull);
    STORE(64, AT(v10, 72), 0xffffffffffffffffull);
    v152 = v10 + 80ull;
    STORE(32, v152 + 0, 0), STORE(32, v152 + 4, 0), STORE(32, v152 + 8, 0), STORE(32, v152 + 12, 0), STORE(32, v152 + 16, 0), STORE(32, v152 + 20, 0);
    STORE(64, AT(v10, 104), 0xffffffffffffffffull);
    v154 = v10 + 112ull;
    STORE(32, v154 + 0, 0), STORE(32, v154 + 4, 0), STORE(32, v154 + 8, 0), STORE(32, v154 + 12, 0), STORE(32, v154 + 16, 0), STORE(32, v154 + 20, 0);
    v10_next = v11;
    if ((_Bool)(v11 == v144)) goto b22;
    goto b12;
b22:
    LOAD(64, v157, AT(config, 48));
    LOAD(64, v159, AT(config, 56));
    STORE(16, AT(m, 0), 0x4457u);
    STORE(64, AT(m, 8), 0ull);
    STORE(8, AT(m, 44), 2u);
    STORE(32, AT(m, 48), v29);
    STORE(32, AT(m, 52), v78);
    STORE(64, AT(m, 56), v80);
    STORE(64, AT(m, 64), v82);
    STORE(64, AT(m, 72), v84);
    STORE(64, AT(m, 80), v136);
    memset(POINTER((uint64_t)(v0 + 88ull)), 0u, (size_t)16ull);
    STORE(64, AT(m, 104), v13);
    STORE(32, AT(m, 112), v132);
    memset(POINTER((uint64_t)(v0 + 116ull)), 0u, (size_t)20ull);
    STORE(32, AT(m, 136), v98);
    STORE(32, AT(m, 140), v100);
    STORE(32, AT(m, 144), v102);
    STORE(32, AT(m, 148), 0ul);
    STORE(32, AT(m, 152), 0ul);
    STORE(8, AT(m, 156), v96);
    STORE(8, AT(m, 157), 1u);
    memset(POINTER((uint64_t)(v0 + 160ull)), 0u, (size_t)32ull);
    STORE(64, AT(m, 192), v142);
    memset(POINTER((uint64_t)(v0 + 200ull)), 0u, (size_t)28ull);
    STORE(64, AT(m, 232), v157);
    STORE(64, AT(m, 240), v159);
    memset(POINTER((uint64_t)(v0 + 248ull)), 0u, (size_t)16ull);
    v20_next = 0ul;
    goto b49;
b28:
    v15 = v15_next;
    LOAD(32, v27, (uint64_t)((uintptr_t)&data_14 + (uint64_t)(v15 ? 1ull : 3ull) * 4u));
    v20_next = v27;
b49:
    v20 = v20_next;
    return (dwell_status)v20;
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
    _Bool v66;
    struct fields_32_64 v68;
    uint16_t v48;
    uint32_t v9_next, v19_next, v21_next, v10_next, v20_next, v29_next, v64, v9, v19, v21, v72, v23, v28, v81, v10, v20;
    uint32_t v29;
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
    LOAD(16, v48, AT(m, 0));
    v29_next = 0xfffffff8ul;
    if ((_Bool)(v48 == 0x4457u)) goto b34;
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
    v68 = next_41(v62, v64, 0ull, 0ull, v21);
    v69 = v68.f1;
    if ((_Bool)(v69 == 0ull)) goto b35;
    v72 = v68.f0;
    v23 = (uint32_t)(v72 + 1ul);
    hold_until_62(v36, (uint64_t)(v69 + 28ull), v72, v55);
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
    uint16_t v40;
    uint32_t v8_next, v21_next, v48, v51, v56, v78, v8, v91, v21;
    uint64_t v0, v1, v3_next, v7_next, v12_next, v15_next, v17_next, v20_next, v42, v54, v63, v3, v7, v67, v69, v16;
    uint64_t v14, v75, v76, v12, v15, v80, v84, v87, v92, v95, v97, v17, v20;
    uint8_t v59, v86;
    v0 = (uint64_t)(uintptr_t)m;
    v1 = (uint64_t)(uintptr_t)ticks;
    v21_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v1 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v1) & 7ull) != 0ull)) & 1)) goto b34;
    v21_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b34;
    LOAD(16, v40, AT(m, 0));
    v21_next = 0xfffffff8ul;
    if ((_Bool)(v40 == 0x4457u)) goto b28;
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
    v79 = next_41(v76, v78, 4ull, 0ull, v8);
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
    uint16_t v22;
    uint32_t v8_next, v61, v65, v8;
    uint64_t v0, v1, v3_next, v15, v23, v24, v30, v33, v34, v36, v38, v39, v42, v44, v47, v49;
    uint64_t v51, v54, v4, v3, v60, v6;
    union { uint8_t bytes[24]; uint64_t aligned; } v15_memory;
    v0 = (uint64_t)(uintptr_t)m;
    v1 = (uint64_t)now;
    v15 = (uintptr_t)&v15_memory;
    v8_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b21;
    LOAD(16, v22, AT(m, 0));
    v8_next = 0xfffffff8ul;
    if ((_Bool)(v22 == 0x4457u)) goto b9;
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
    visit_46(v15, 4ull, 0ull, 2u);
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
    v62 = next_41(v60, v61, 0ull, 0ull, 0ul);
    STORE(64, AT(m, 8), v3);
    v8_next = 0ul;
    if ((_Bool)((uint64_t)(v62.f1) == 0ull)) goto b21;
    v65 = v62.f0;
    change_47(v15, v65, 3u, 0u);
    end_burst_48(v15, v65);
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
    uint16_t v73;
    uint32_t v33_next, v43_next, v50_next, v88, v118, v121, v125, v132, v135, v147, v163, v171, v172, v188, v218, v220;
    uint32_t v221, v232, v34, v36, v33, v44, v43, v50;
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
    LOAD(16, v73, AT(m, 0));
    v50_next = 0xfffffff8ul;
    if ((_Bool)(v73 == 0x4457u)) goto b52;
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
    v224 = ticks_57(v59);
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
    visit_46(v60, v20, v2, v257);
    v43_next = 0ul;
    goto b58;
b45:
    v39 = v39_next;
    LOAD(32, v44, (uint64_t)((uintptr_t)&data_14 + (uint64_t)(v39 >> 32ull) * 4u));
    v43_next = v44;
b58:
    v43 = v43_next;
    v50_next = v43;
b64:
    v50 = v50_next;
    return (dwell_status)v50;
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
    LOAD(32, v9, (uint64_t)((uintptr_t)&data_15 + v4 * 4u));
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
    uint64_t v0, v17, v22, v25;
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
    hold_until_62(v3, (uint64_t)(v40 + 28ull), 0ul, v42);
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
    uint16_t v31;
    uint32_t v15_next, v60, v69, v72, v85, v17, v15;
    uint64_t v0, v1, v3_next, v7_next, v10_next, v11_next, v24, v32, v33, v38, v40, v44, v45, v47, v49, v50;
    uint64_t v53, v55, v58, v63, v80, v9, v8, v82, v3, v7, v10, v13, v11;
    uint8_t v89;
    union { uint8_t bytes[24]; uint64_t aligned; } v24_memory;
    v0 = (uint64_t)(uintptr_t)m;
    v1 = (uint64_t)now;
    v24 = (uintptr_t)&v24_memory;
    v15_next = 0xfffffffeul;
    if ((_Bool)(((unsigned)(_Bool)(v0 == 0ull) | (_Bool)((uint64_t)((uint64_t)(v0) & 7ull) != 0ull)) & 1)) goto b30;
    LOAD(16, v31, AT(m, 0));
    v15_next = 0xfffffff8ul;
    if ((_Bool)(v31 == 0x4457u)) goto b16;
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
    visit_46(v24, 4ull, 0ull, v89);
    v15_next = 0ul;
    goto b30;
b18:
    v11 = v11_next;
    LOAD(32, v17, (uint64_t)((uintptr_t)&data_14 + (uint64_t)(v11 >> 32ull) * 4u));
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
    v61 = step_back_18(v0, v2);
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
    v2_next = (uintptr_t)&data_12;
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
    v39 = feed_events_60(v31, v32, v2);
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
    v48 = feed_keys_61(v36, v37, v3, v43, v3);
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
    v13 = record_entry_56(v48, v64, v65);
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
    uint32_t v4_next, v25, v27, v29, v34, v10, v38, v46, v4;
    uint64_t v0, v1, v2, v13, v40, v42, v44, v50, v53;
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
    clock_55(v13, v1);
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
    STORE(16, AT(t, 0), 0x4457u);
    STORE(32, AT(t, 4), v10);
    STORE(32, AT(t, 8), v38);
    STORE(64, AT(t, 12), v40);
    STORE(64, AT(t, 20), v42);
    STORE(64, AT(t, 28), v44);
    STORE(64, AT(t, 36), (uint64_t)(v42 ^ v2));
    memset(POINTER((uint64_t)(v0 + 44ull)), 0u, (size_t)28ull);
    STORE(64, AT(t, 76), 0ull);
    STORE(8, AT(t, 84), (uint8_t)((uint64_t)(v53 >> 8ull)));
    v4_next = 0ul;
b19:
    v4 = v4_next;
    return (dwell_status)v4;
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
    LOAD(32, v7, (uint64_t)((uintptr_t)&data_15 + v3 * 4u));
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
    LOAD(32, v8, (uint64_t)((uintptr_t)&data_15 + v3 * 4u));
    v7_next = v8;
b17:
    v7 = v7_next;
    return (dwell_status)v7;
}

uint32_t dwell_version(void) {
    return (uint32_t)768ul;
}

// <dwell_core::tracker::Tracker>::record_entry
PRIVATE uint32_t record_entry_56(uint64_t v0, uint32_t v1, uint64_t v2) {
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

// <dwell_core::pace::Pace<u64>>::ticks
PRIVATE uint64_t ticks_57(uint64_t v0) {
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

// <dwell_core::switch::contact::Contact>::due_in
PRIVATE uint32_t due_in_58(uint64_t v0, uint16_t v1) {
    uint16_t v26;
    uint32_t v3_next, v32, v34, v35, v10, v3;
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
    v3_next = (uint32_t)(v1);
    goto b16;
b22:
    if ((_Bool)((uint8_t)((unsigned)v12 & 16u) == 0u)) goto b5;
    goto b11;
b9:
    LOAD(16, v26, AT(v0, 2));
    v3_next = (uint32_t)((uint16_t)((unsigned)v1 - v26));
    goto b16;
b5:
    v3_next = (uint32_t)((int8_t)(uint8_t)((unsigned)(uint8_t)((unsigned)(uint8_t)((unsigned)v12 >> 1u) & 1u) ^ 255u));
    goto b16;
b11:
    LOAD(32, v32, AT(v0, 16));
    LOAD(32, v34, AT(v0, 8));
    v35 = (uint32_t)(v32 - v34);
    v10 = (uint32_t)(v35 < 0xfffffffeul ? v35 : 0xfffffffeul);
    v3_next = v10;
b16:
    v3 = v3_next;
    return v3;
}

// <dwell_core::switch::timeline::Timeline>::next_due
PRIVATE struct fields_32_32 next_due_59(uint64_t v0, uint32_t v1) {
    struct fields_32_32 v60, v61;
    uint16_t v48, v58;
    uint32_t v3_next, v10_next, v15_next, v20_next, v24, v30, v4, v34, v37, v38, v8, v3, v39, v40, v41, v13;
    uint32_t v43, v10, v51, v52, v53, v56, v11, v15, v20;
    uint8_t v26, v45;
    v10_next = 0xfffffffful;
    if ((_Bool)(v1 == 0xfffffffful)) goto b19;
    LOAD(32, v24, AT(v0, 48));
    LOAD(8, v26, AT(v0, 10));
    if ((_Bool)((v26) & 1)) goto b5;
    LOAD(32, v30, AT(v0, 24));
    if ((_Bool)(v30 == 0ul)) goto b7;
    goto b9;
b5:
    LOAD(32, v4, AT(v0, 20));
    v3_next = v4;
    goto b14;
b7:
    v34 = (uint32_t)(v24 < 0x7fffffful ? v24 : 0x7fffffful);
    v3_next = (uint32_t)((_Bool)(v24 == 0ul) ? 32ul : (uint32_t)(v34 << 5ul));
    goto b14;
b9:
    LOAD(32, v37, AT(v0, 20));
    v38 = (uint32_t)(v24 << 1ul);
    v8 = (uint32_t)(v38 > v37 ? v38 : v37);
    v3_next = v8;
b14:
    v3 = v3_next;
    v39 = (uint32_t)(v3 > 2ul ? v3 : 2ul);
    v40 = (uint32_t)(v39 < 0x4000000ul ? v39 : 0x4000000ul);
    v41 = (uint32_t)(v40 >> 1ul);
    v13 = (uint32_t)(v41 < v1 ? v41 : v1);
    LOAD(32, v43, AT(v0, 40));
    v10_next = v13;
    if ((_Bool)(v43 == 0ul)) goto b19;
    goto b12;
b19:
    v10 = v10_next;
    LOAD(8, v45, v0);
    LOAD(16, v48, AT(v0, 4));
    v51 = (uint32_t)(v48);
    v52 = (uint32_t)(v51 < v10 ? v51 : v10);
    v53 = (_Bool)((_Bool)(v45 == 0u) ? 1u : (_Bool)(v48 != 0u)) ? v52 : v10;
    v15_next = 0ul;
    v20_next = 0ul;
    if (v53 == 0xfffffffful) goto b54;
    if (v53 == 0ul) goto b18;
    goto b17;
b12:
    LOAD(32, v56, AT(v0, 44));
    v11 = (uint32_t)(v56 < v13 ? v56 : v13);
    v10_next = v11;
    goto b19;
b17:
    LOAD(16, v58, AT(v0, 6));
    v15_next = (uint32_t)(v53 + (uint32_t)(v58));
    v20_next = 1ul;
    goto b54;
b18:
    v15_next = 0ul;
    v20_next = 1ul;
b54:
    v15 = v15_next;
    v20 = v20_next;
    v60 = (struct fields_32_32){0}, v60.f0 = v20;
    v61 = v60, v61.f1 = v15;
    return v61;
}

// <dwell_core::tracker::Tracker>::feed_events
PRIVATE struct fields_64_32 feed_events_60(uint64_t v0, uint64_t v1, uint64_t v2) {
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
    v10 = record_entry_56(v0, v14, (uint64_t)(v16));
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
PRIVATE struct fields_64_32 feed_keys_61(uint64_t v0, uint64_t v1, uint64_t v2, uint64_t v3, uint64_t v4) {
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
    v13 = record_entry_56(v0, (uint32_t)(v22), (uint64_t)(v24));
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
PRIVATE void hold_until_62(uint64_t v0, uint64_t v1, uint32_t v2, uint64_t v3) {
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

// <dwell_core::switch::contact::Contact>::scan
PRIVATE void scan_63(uint64_t v0, _Bool v1, uint64_t v2) {
    _Bool v14_next, v15_next, v41, v45, v57, v14, v15;
    uint16_t v27_next, v34_next, v35, v28, v93, v32, v30, v27, v37, v34;
    uint32_t v25_next, v52, v26, v25, v84, v85, v89;
    uint8_t v4_next, v9_next, v18_next, v22_next, v5, v4, v44, v48, v7, v54, v55, v9, v23, v18, v22, v75;
    LOAD(8, v5, v0);
    v41 = ((unsigned)v1 ^ (_Bool)((uint8_t)((unsigned)v5 & 1u) != 0u)) & 1;
    v4_next = v5;
    if (v1) goto b6;
b42:
    v4 = v4_next;
    LOAD(8, v44, AT(v2, 1));
    v45 = v44 == 0u;
    if (v45) goto b20;
    goto b46;
b20:
    v18_next = (uint8_t)((unsigned)v4 & 4u);
    goto b24;
b6:
    LOAD(8, v48, AT(v0, 1));
    v4_next = v5;
    if ((_Bool)((uint8_t)((unsigned)v48 & 8u) == 0u)) goto b42;
    LOAD(32, v52, AT(v2, 36));
    add_time_64(v0, v52);
    LOAD(8, v7, v0);
    v4_next = v7;
    goto b42;
b46:
    LOAD(8, v54, AT(v0, 1));
    v55 = (uint8_t)((unsigned)v54 | 17u);
    STORE(8, AT(v0, 1), v55);
    v57 = (uint8_t)((unsigned)v4 & 2u) == 0u;
    if (v57) goto b13;
    if ((_Bool)(((unsigned)v41 | (_Bool)((uint8_t)((unsigned)v4 & 1u) == 0u)) & 1)) goto b13;
    goto b16;
b13:
    v9_next = (uint8_t)((unsigned)v55 & 247u);
    v14_next = 0u;
    goto b17;
b16:
    v15_next = 1u;
    if ((_Bool)(v44 == 2u)) goto b11;
    goto b21;
b17:
    v9 = v9_next;
    v14 = v14_next;
    STORE(8, AT(v0, 1), v9);
    v15_next = v14;
    goto b21;
b11:
    v9_next = (uint8_t)((unsigned)v54 | 25u);
    v14_next = 1u;
    goto b17;
b21:
    v15 = v15_next;
    v23 = (uint8_t)((unsigned)v4 & 4u);
    v18_next = 0u;
    v22_next = v23;
    v25_next = 0ul;
    if ((_Bool)(((unsigned)(_Bool)(v23 == 0u) & (_Bool)(((unsigned)v57 | (_Bool)(((unsigned)(_Bool)(v44 == 1u) & v15) & 1)) & 1)) & 1)) goto b24;
    goto b68;
b24:
    v18 = v18_next;
    LOAD(32, v26, AT(v2, 32));
    v22_next = v18;
    v25_next = v26;
b68:
    v22 = v22_next;
    v25 = v25_next;
    if ((_Bool)(v22 == 0u)) goto b71;
    goto b72;
b71:
    add_time_64(v0, v25);
    goto b73;
b72:
    LOAD(8, v75, AT(v2, 8));
    if ((_Bool)(((unsigned)(_Bool)(((unsigned)v41 ^ 1u) & 1) | (_Bool)((v75) & 1)) & 1)) goto b79;
    goto b80;
b73:
    if (v41) goto b81;
    goto b82;
b80:
    LOAD(32, v84, AT(v0, 4));
    v85 = (uint32_t)((uint32_t)(0u + v84 + v25) < v84 ? 0xfffffffful : (uint32_t)(0u + v84 + v25));
    STORE(32, AT(v0, 4), v85);
    goto b73;
b79:
    if (v45) goto b86;
    LOAD(16, v35, AT(v2, 12));
    v34_next = v35;
    goto b88;
b86:
    v89 = (uint32_t)(v25 < 0xfffful ? v25 : 0xfffful);
    v28 = (uint16_t)(v89);
    LOAD(16, v93, AT(v0, 2));
    if ((_Bool)((uint8_t)((unsigned)v4 & 8u) == 0u)) goto b33;
    goto b94;
b33:
    v32 = (uint16_t)((uint16_t)(0u + v93 + v28) < v93 ? 0xffffu : (uint16_t)(0u + v93 + v28));
    STORE(16, AT(v0, 2), v32);
    v27_next = v32;
    goto b38;
b94:
    if ((_Bool)((uint16_t)((unsigned)v93 >> 2u) < v28)) goto b29;
    goto b31;
b29:
    STORE(16, AT(v0, 2), v28);
    STORE(8, v0, (uint8_t)((unsigned)v4 & 247u));
    v27_next = v28;
    goto b38;
b31:
    v30 = (uint16_t)((unsigned)v93 - (uint16_t)((unsigned)v28 << 2u));
    STORE(16, AT(v0, 2), v30);
    v27_next = v30;
b38:
    v27 = v27_next;
    LOAD(16, v37, AT(v2, 12));
    v34_next = v37;
    if ((_Bool)(v27 < v37)) goto b80;
b88:
    v34 = v34_next;
    end_burst_65(v0, v25, v75, v34);
    goto b73;
b82:
    return;
b81:
    change_66(v0, v2);
    goto b82;
}

// <dwell_core::switch::contact::Contact>::add_time
PRIVATE void add_time_64(uint64_t v0, uint32_t v1) {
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
PRIVATE void end_burst_65(uint64_t v0, uint32_t v1, uint8_t v2, uint16_t v3) {
    _Bool v25;
    uint32_t v5_next, v13_next, v7, v5, v15, v13;
    uint8_t v10_next, v17_next, v18, v12, v10, v29, v19, v17;
    LOAD(8, v18, AT(v0, 1));
    v12 = (uint8_t)((unsigned)v18 >> 4u);
    LOAD(32, v7, AT(v0, 4));
    v25 = v7 > (uint32_t)((uint32_t)(v3) << 4ul);
    if ((_Bool)((v2) & 1)) goto b8;
    v5_next = v7;
    v10_next = v12;
    if ((_Bool)(((unsigned)(_Bool)((uint32_t)(v7 >> 1ul) > v1) & v25) & 1)) goto b6;
    goto b14;
b8:
    v5_next = v7;
    v10_next = v12;
    if (v25) goto b6;
    goto b14;
b6:
    STORE(32, AT(v0, 4), 0ul);
    v5_next = 0ul;
    v10_next = (uint8_t)((unsigned)v12 | 1u);
b14:
    v5 = v5_next;
    v10 = v10_next;
    LOAD(8, v29, v0);
    STORE(8, v0, (uint8_t)((unsigned)v29 & 243u));
    v13_next = v5;
    v17_next = v18;
    if ((_Bool)(((unsigned)(_Bool)((uint8_t)((unsigned)v29 & 1u) != 0u) ^ (_Bool)((uint8_t)((unsigned)v29 & 2u) != 0u)) & 1)) goto b16;
    goto b36;
b16:
    go_down_or_up_67(v0);
    LOAD(8, v19, AT(v0, 1));
    LOAD(32, v15, AT(v0, 4));
    v13_next = v15;
    v17_next = v19;
b36:
    v13 = v13_next;
    v17 = v17_next;
    STORE(8, AT(v0, 1), (uint8_t)((unsigned)v17 | v10));
    add_time_64(v0, v13);
    add_time_64(v0, v1);
    return;
}

// <dwell_core::switch::contact::Contact>::change
PRIVATE void change_66(uint64_t v0, uint64_t v1) {
    uint16_t v26;
    uint8_t v3_next, v8_next, v9, v4, v16, v3, v8, v22, v31;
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
    LOAD(16, v26, AT(v1, 12));
    if ((_Bool)(v26 == 0u)) goto b28;
    goto b29;
b28:
    LOAD(8, v31, AT(v1, 8));
    end_burst_65(v0, 0ul, v31, 0u);
b29:
    return;
}

// <dwell_core::switch::contact::Contact>::go_down_or_up
PRIVATE void go_down_or_up_67(uint64_t v0) {
    uint32_t v12;
    uint8_t v2, v15;
    LOAD(8, v2, v0);
    if ((_Bool)((uint8_t)((unsigned)v2 & 2u) == 0u)) goto b6;
    goto b7;
b6:
    STORE(32, AT(v0, 8), 0ul);
    if ((_Bool)((uint8_t)((unsigned)v2 & 64u) == 0u)) goto b10;
    goto b11;
b7:
    LOAD(32, v12, AT(v0, 8));
    STORE(32, AT(v0, 12), v12);
    LOAD(8, v15, AT(v0, 1));
    STORE(8, AT(v0, 1), (uint8_t)((unsigned)v15 & 247u));
    goto b17;
b10:
    if ((_Bool)((uint8_t)((unsigned)v2 & 16u) == 0u)) goto b20;
    goto b17;
b11:
    STORE(8, AT(v0, 1), 3u);
    goto b17;
b20:
    STORE(8, AT(v0, 1), 0u);
b17:
    STORE(8, v0, (uint8_t)((unsigned)(uint8_t)((unsigned)v2 & 175u) ^ 66u));
    return;
}

// <dwell_core::switch::timeline::Timeline>::judge_step
PRIVATE void judge_step_68(uint64_t v0, _Bool v1) {
    _Bool v7_next, v13_next, v17_next, v31_next, v7, v13, v17, v31;
    uint16_t v54, v155;
    uint32_t v3_next, v12_next, v16_next, v26_next, v30_next, v32_next, v33_next, v36_next, v41_next, v5, v61, v62, v71, v3, v12, v86;
    uint32_t v28, v95, v102, v103, v104, v107, v16, v110, v114, v116, v117, v26, v30, v123, v38, v32;
    uint32_t v33, v145, v148, v36, v41, v197;
    uint64_t v22_next, v24, v22;
    uint8_t v47_next, v55, v75, v78, v82, v88, v50, v48, v47, v191;
    LOAD(16, v54, AT(v0, 12));
    LOAD(8, v55, v0);
    if ((_Bool)(v55 == 0u)) goto b57;
    STORE(16, AT(v0, 6), 0u);
    LOAD(32, v5, AT(v0, 32));
    v61 = (uint32_t)(0ul - v5);
    v62 = (uint32_t)(v54);
    if ((_Bool)(v61 > v62)) goto b64;
    goto b4;
b57:
    STORE(8, v0, 1u);
    STORE(32, AT(v0, 32), 0ul);
    STORE(8, AT(v0, 2), 5u);
    STORE(16, AT(v0, 4), v54);
    goto b68;
b4:
    STORE(16, AT(v0, 6), (uint16_t)(v61));
    LOAD(32, v71, AT(v0, 28));
    STORE(32, AT(v0, 28), (uint32_t)(v71 - v5));
    STORE(32, AT(v0, 32), 0ul);
    v3_next = 0ul;
    goto b9;
b64:
    if ((_Bool)((int32_t)v5 < (int32_t)0ul)) goto b14;
    v3_next = v5;
    if ((_Bool)(v5 > 0x4000000ul)) goto b15;
    goto b9;
b14:
    LOAD(8, v75, AT(v0, 8));
    v13_next = 1u;
    v16_next = v5;
    if ((_Bool)(((unsigned)v1 & (_Bool)((v75) & 1)) & 1)) goto b18;
    goto b49;
b9:
    v3 = v3_next;
    LOAD(8, v78, AT(v0, 8));
    v7_next = (_Bool)((v78) & 1);
    v12_next = v3;
    v13_next = 0u;
    v16_next = v3;
    if ((_Bool)(((unsigned)v1 & (_Bool)((v78) & 1)) & 1)) goto b18;
    goto b81;
b15:
    LOAD(8, v82, AT(v0, 8));
    v13_next = 0u;
    v16_next = v5;
    if ((_Bool)(((unsigned)v1 & (_Bool)((v82) & 1)) & 1)) goto b18;
    goto b11;
b81:
    v7 = v7_next;
    v12 = v12_next;
    LOAD(32, v86, AT(v0, 48));
    LOAD(8, v88, AT(v0, 10));
    if ((_Bool)((v88) & 1)) goto b21;
    LOAD(32, v28, AT(v0, 24));
    v24 = v0 + 36ull;
    if ((_Bool)(v28 == 0ul)) goto b19;
    goto b20;
b19:
    v95 = (uint32_t)(v86 < 0x7fffffful ? v86 : 0x7fffffful);
    STORE(32, AT(v0, 36), 0ul);
    STORE(8, AT(v0, 1), 0u);
    v17_next = v7;
    v22_next = v24;
    v26_next = v12;
    v30_next = v12;
    v31_next = 0u;
    v32_next = v12;
    if ((_Bool)(v12 > (uint32_t)((_Bool)(v86 == 0ul) ? 32ul : (uint32_t)(v95 << 5ul)))) goto b99;
    goto b100;
b20:
    LOAD(32, v102, AT(v0, 20));
    v103 = (uint32_t)(v86 << 1ul);
    v104 = (uint32_t)(v103 > v102 ? v103 : v102);
    STORE(32, AT(v0, 36), 0ul);
    STORE(8, AT(v0, 1), 0u);
    v17_next = v7;
    v22_next = v24;
    v26_next = v28;
    v30_next = v12;
    v31_next = 0u;
    v32_next = v28;
    if ((_Bool)(v12 > v104)) goto b99;
    goto b100;
b11:
    LOAD(32, v107, AT(v0, 28));
    v7_next = (_Bool)((v82) & 1);
    v12_next = v5;
    if ((_Bool)(v107 < v5)) goto b43;
    goto b81;
b18:
    v13 = v13_next;
    v16 = v16_next;
    LOAD(32, v110, AT(v0, 24));
    STORE(32, AT(v0, 36), 0ul);
    STORE(8, AT(v0, 1), 0u);
    v17_next = 1u;
    v22_next = (uint64_t)(v0 + 36ull);
    v26_next = (uint32_t)((_Bool)(v110 == 0ul) ? v16 : v110);
    v30_next = v16;
    v31_next = v13;
    goto b100;
b21:
    LOAD(32, v114, AT(v0, 20));
    LOAD(32, v116, AT(v0, 24));
    v117 = (volatile uint32_t){v116};
    STORE(32, AT(v0, 36), 0ul);
    STORE(8, AT(v0, 1), 0u);
    v17_next = v7;
    v22_next = (uint64_t)(v0 + 36ull);
    v26_next = (uint32_t)((_Bool)(v117 == 0ul) ? v12 : v117);
    v30_next = v12;
    v31_next = 0u;
    if ((_Bool)(v12 > v114)) goto b121;
    goto b100;
b121:
    STORE(8, AT(v0, 1), 3u);
    goto b42;
b100:
    v17 = v17_next;
    v22 = v22_next;
    v26 = v26_next;
    v30 = v30_next;
    v31 = v31_next;
    LOAD(32, v123, AT(v0, 44));
    LOAD(32, v38, AT(v0, 40));
    if ((_Bool)(v30 < v123)) goto b126;
    STORE(32, v22, v38);
    STORE(32, AT(v0, 40), 0ul);
    STORE(32, AT(v0, 44), v26);
    v36_next = 0ul;
    goto b127;
b99:
    v32 = v32_next;
    STORE(8, AT(v0, 1), 3u);
    if ((_Bool)(((unsigned)(_Bool)(v55 == 2u) | (_Bool)(v12 > 0x4000000ul)) & 1)) goto b42;
    goto b131;
b126:
    if ((_Bool)(v38 == 0ul)) goto b37;
    STORE(32, AT(v0, 44), (uint32_t)(v123 - v30));
    STORE(32, AT(v0, 40), v38);
    v36_next = v38;
    goto b127;
b42:
    STORE(32, AT(v0, 40), 0ul);
    v41_next = v12;
    goto b51;
b43:
    STORE(32, AT(v0, 36), 0ul);
    STORE(8, AT(v0, 1), 3u);
    STORE(32, AT(v0, 40), 0ul);
    v41_next = v5;
    goto b51;
b131:
    if ((_Bool)((uint32_t)((uint32_t)(v12 + 7ul) >> 3ul) > v32)) goto b42;
    v33_next = v12;
    if ((_Bool)(v12 > (uint32_t)(v32 >> 1ul))) goto b143;
    STORE(8, AT(v0, 1), 1u);
    v33_next = 0ul;
b143:
    v33 = v33_next;
    LOAD(32, v145, AT(v0, 44));
    LOAD(32, v148, AT(v0, 40));
    if ((_Bool)((_Bool)(v12 < v145) ? (_Bool)(v148 > v32) : 0u)) goto b45;
    STORE(32, AT(v0, 36), v148);
    STORE(32, AT(v0, 40), v33);
    STORE(32, AT(v0, 44), v32);
    v41_next = v12;
    if ((_Bool)(v33 == 0ul)) goto b51;
    goto b44;
b37:
    STORE(32, v22, 0ul);
    STORE(32, AT(v0, 44), v26);
    v36_next = 0ul;
    goto b127;
b45:
    STORE(32, AT(v0, 44), (uint32_t)(v145 - v12));
    STORE(32, AT(v0, 40), (uint32_t)(v148 + v33));
    v41_next = v12;
    goto b51;
b44:
    STORE(8, AT(v0, 1), 2u);
    v41_next = v12;
    goto b51;
b127:
    v36 = v36_next;
    LOAD(16, v155, AT(v0, 4));
    if ((_Bool)(v30 < (uint32_t)(v155))) goto b158;
    goto b159;
b158:
    STORE(16, AT(v0, 4), (uint16_t)((unsigned)v155 - (uint16_t)(v30)));
    if (v31) goto b162;
    goto b163;
b159:
    STORE(8, AT(v0, 2), (uint8_t)((_Bool)((_Bool)(v30 > v62) ? (_Bool)(((unsigned)(_Bool)((_Bool)(v155 == 0u) ? 1u : v17) ^ 1u) & 1) : 0u)));
    STORE(16, AT(v0, 4), 0u);
    if (v31) goto b162;
    goto b163;
b51:
    v41 = v41_next;
    STORE(8, AT(v0, 2), 1u);
    STORE(16, AT(v0, 4), v54);
    STORE(8, v0, 1u);
    LOAD(8, v50, AT(v0, 3));
    v47_next = v50;
    if ((_Bool)(v50 == 0u)) goto b175;
    goto b176;
b175:
    STORE(32, AT(v0, 48), v41);
    STORE(8, AT(v0, 3), 2u);
    goto b68;
b162:
    STORE(8, v0, 2u);
    goto b68;
b49:
    STORE(32, AT(v0, 36), 0ul);
    STORE(8, AT(v0, 1), 3u);
    STORE(32, AT(v0, 40), 0ul);
    STORE(8, AT(v0, 2), 1u);
    STORE(16, AT(v0, 4), v54);
    STORE(8, v0, 2u);
    LOAD(8, v48, AT(v0, 3));
    v47_next = v48;
    if ((_Bool)(v48 == 0u)) goto b68;
    goto b176;
b163:
    STORE(8, v0, 1u);
    if ((_Bool)(v30 == 0ul)) goto b68;
    goto b186;
b176:
    v47 = v47_next;
    STORE(8, AT(v0, 3), (uint8_t)((unsigned)v47 + 255u));
    goto b68;
b186:
    LOAD(8, v191, AT(v0, 2));
    STORE(32, AT(v0, 48), v30);
    STORE(8, AT(v0, 3), 2u);
    if ((_Bool)((_Bool)(v30 <= v62) ? (_Bool)(v191 == 0u) : 0u)) goto b196;
    goto b68;
b196:
    LOAD(32, v197, v22);
    if ((_Bool)((uint32_t)(v197 | v36) == 0ul)) goto b200;
    goto b68;
b200:
    STORE(8, v0, 3u);
b68:
    return;
}

// <dwell_core::gestures::repeats::Repeats>::pass
PRIVATE uint16_t pass_69(uint64_t v0, uint32_t v1) {
    _Bool v32;
    uint16_t v3_next, v8_next, v14_next, v17_next, v26_next, v3, v8, v14, v17, v18, v26, v4;
    uint32_t v6_next, v10_next, v15_next, v21_next, v13_next, v25_next, v16, v31, v11, v6, v10, v15, v37, v39, v41, v23;
    uint32_t v21, v22, v13, v25, v7;
    LOAD(32, v16, v0);
    v8_next = 0u;
    if ((_Bool)(v16 < v1)) goto b12;
    goto b28;
b12:
    LOAD(32, v31, AT(v0, 8));
    v32 = v31 != 0ul;
    LOAD(32, v11, AT(v0, 4));
    v10_next = v11;
    v14_next = 0u;
    v15_next = v16;
    goto b33;
b9:
    v3 = v3_next;
    v6 = v6_next;
    STORE(32, v0, v6);
    v8_next = v3;
b28:
    v8 = v8_next;
    return v8;
b33:
    v10 = v10_next;
    v14 = v14_next;
    v15 = v15_next;
    if ((_Bool)(((unsigned)v32 & (_Bool)(v10 > v31)) & 1)) goto b24;
    v37 = (uint32_t)((uint32_t)(v1 - v15) >> 1ul);
    v17_next = 1u;
    v21_next = v10;
    v13_next = v10;
    v25_next = v10;
    v26_next = 1u;
    if ((_Bool)(v10 > v37)) goto b5;
    goto b19;
b24:
    v39 = (uint32_t)(v10 + 0xfffffffful);
    v41 = (uint32_t)(v39 - (uint32_t)(v39 >> 3ul));
    v23 = (uint32_t)(v41 > v31 ? v41 : v31);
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
    if ((_Bool)(v22 > v37)) goto b5;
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
    if ((_Bool)(v7 < v1)) goto b33;
    goto b9;
}

// <dwell_core::switch::contact::Contact>::set_alarm
PRIVATE void set_alarm_70(uint64_t v0, uint32_t v1) {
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
    add_time_64(v0, 0ul);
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

// <dwell_core::gestures::table::Table>::set
PRIVATE uint32_t set_71(uint64_t v0, uint64_t v1, uint64_t v2, uint16_t v3, uint8_t v4) {
    _Bool v42, v61, v67, v69, v72, v75;
    uint16_t v6_next, v6, v8, v49, v51, v56, v59, v80, v87, v90, v94, v104, v131;
    uint32_t v10_next, v14_next, v15_next, v19_next, v41, v46, v10, v48, v50, v65, v66, v71, v141, v14, v15, v11;
    uint32_t v19;
    uint64_t v12_next, v22, v23, v26, v28, v30, v12, v13;
    uint8_t v57, v60, v62, v63, v101;
    union { uint8_t bytes[12]; uint32_t aligned; } v22_memory;
    union { uint8_t bytes[20]; uint32_t aligned; } v23_memory;
    v22 = (uintptr_t)&v22_memory;
    v23 = (uintptr_t)&v23_memory;
    v19_next = 1ul;
    if ((_Bool)(v2 > 0xffffull)) goto b25;
    LOAD(64, v26, v0);
    LOAD(64, v28, AT(v0, 8));
    STORE(64, v0, v1);
    STORE(64, AT(v0, 8), v2);
    v30 = v1 + (uint64_t)(v2 * 20ull);
    v19_next = 7ul;
    if ((_Bool)(v2 == 0ull)) goto b25;
    LOAD(32, v41, AT(v0, 16));
    v42 = v41 == 0ul;
    LOAD(32, v46, AT(v0, 28));
    v6_next = 0u;
    v10_next = 7ul;
    v12_next = v1;
b47:
    v6 = v6_next;
    v10 = v10_next;
    v12 = v12_next;
    v13 = v12 + 20ull;
    v8 = (uint16_t)((unsigned)v6 + 1u);
    LOAD(32, v48, v12);
    v49 = (uint16_t)(v48);
    v50 = (uint32_t)(v48 >> 16ul);
    v51 = (uint16_t)(v50);
    LOAD(16, v56, AT(v12, 6));
    v57 = (uint8_t)(v56);
    LOAD(16, v59, AT(v12, 4));
    v60 = (uint8_t)(v59);
    v61 = v60 == 0u;
    v62 = (uint8_t)(v61);
    v63 = (uint8_t)(v57 > v62 ? 0u + v57 - v62 : 0);
    LOAD(32, v65, AT(v12, 8));
    v66 = held_72(v46, v59, v65);
    v67 = v60 == 5u;
    STORE(32, v22, v66);
    STORE(16, AT(v22, 4), v49);
    STORE(16, AT(v22, 6), (uint16_t)((_Bool)(v50 == 0ul) ? v49 : (uint16_t)((unsigned)v51 + 0xffffu)));
    STORE(16, AT(v22, 8), 0u);
    STORE(8, AT(v22, 10), v63);
    STORE(8, AT(v22, 11), (uint8_t)(v67 ? 4u : 0u));
    read_73(v23, v0, v22, v4);
    v69 = v65 != 0ul;
    LOAD(32, v71, AT(v12, 12));
    v72 = v71 != 0ul;
    if (v61) goto b73;
    v75 = v60 != 1u;
    if (v60 == 3u) goto b77;
    if (v60 == 4u) goto b78;
    if (v60 == 1u) goto b79;
    goto b76;
b73:
    LOAD(16, v80, v23);
    if ((_Bool)(((unsigned)v69 | (_Bool)(((unsigned)(_Bool)((uint16_t)((unsigned)v59 | v56) > 255u) | (_Bool)(v8 != v80)) & 1)) & 1)) goto b17;
    goto b86;
b77:
    LOAD(16, v87, AT(v23, 6));
    if ((_Bool)(v8 == v87)) goto b89;
    goto b17;
b78:
    LOAD(16, v90, AT(v23, 8));
    if ((_Bool)(((unsigned)v72 | (_Bool)(v8 != v90)) & 1)) goto b17;
    goto b93;
b76:
    if (v67) goto b79;
    goto b17;
b79:
    LOAD(16, v94, AT(v23, 2));
    if ((_Bool)(((unsigned)(_Bool)(v66 != 0ul) & (_Bool)(v8 == v94)) & 1)) goto b98;
    goto b17;
b98:
    if (v72) goto b99;
    goto b100;
b99:
    LOAD(8, v101, AT(v23, 12));
    if ((_Bool)((v101) & 1)) goto b17;
    goto b103;
b93:
    LOAD(16, v104, AT(v23, 6));
    if ((_Bool)(v69 ? (_Bool)(v104 != 0u) : 0u)) goto b17;
    goto b100;
b107:
    if (v69) goto b17;
b100:
    if ((_Bool)((uint16_t)((unsigned)v59 | v56) < 256u)) goto b110;
    goto b17;
b110:
    if ((_Bool)(v50 == (uint32_t)((uint32_t)(v48 & 0xfffful) + 1ul))) goto b17;
    goto b114;
b89:
    if (v72) goto b115;
    goto b107;
b115:
    if ((_Bool)(v66 == 0ul)) goto b17;
    goto b103;
b114:
    if ((_Bool)((_Bool)(v57 > v62) ? (_Bool)(v75 ? 1u : v42) : 0u)) goto b17;
    goto b18;
b103:
    if ((_Bool)((uint16_t)((unsigned)v59 | v56) < 256u)) goto b122;
    goto b17;
b122:
    if ((_Bool)(v50 == (uint32_t)((uint32_t)(v48 & 0xfffful) + 1ul))) goto b17;
    if ((_Bool)((_Bool)(v57 > v62) ? (_Bool)(v75 ? 1u : v42) : 0u)) goto b17;
b130:
    LOAD(16, v131, AT(v23, 4));
    if ((_Bool)(v8 == v131)) goto b18;
    goto b17;
b86:
    if ((_Bool)((_Bool)(v50 == (uint32_t)((uint32_t)(v48 & 0xfffful) + 1ul)) ? 1u : (_Bool)((_Bool)(v57 > v62) ? v42 : 0u))) goto b17;
    if (v72) goto b130;
    goto b18;
b17:
    v15_next = 4ul;
    goto b20;
b18:
    LOAD(32, v141, AT(v12, 16));
    v15_next = 4ul;
    if ((_Bool)(v141 > v71)) goto b20;
    goto b9;
b16:
    v14 = v14_next;
    v15_next = v14;
    v19_next = 7ul;
    if ((_Bool)(v14 == 7ul)) goto b25;
b20:
    v15 = v15_next;
    STORE(64, v0, v26);
    STORE(64, AT(v0, 8), v28);
    v19_next = v15;
    goto b25;
b9:
    v11 = (_Bool)((_Bool)(v3 > v49) ? (_Bool)(v3 >= v51) : 0u) ? v10 : 5ul;
    v6_next = v8;
    v10_next = v11;
    v12_next = v13;
    v14_next = v11;
    if ((_Bool)(v13 == v30)) goto b16;
    goto b47;
b25:
    v19 = v19_next;
    return v19;
}

// <dwell_core::gestures::table::Table>::held
PRIVATE uint32_t held_72(uint32_t v0, uint16_t v1, uint32_t v2) {
    return (uint32_t)((_Bool)(v2 == 0ul) ? (uint32_t)((_Bool)((uint8_t)(v1) == 4u) ? 0ul : v0) : v2);
}

// <dwell_core::gestures::table::Table>::read
PRIVATE void read_73(uint64_t v0, uint64_t v1, uint64_t v2, uint8_t v3) {
    _Bool v32, v37, v55, v56, v72, v136, v154, v158;
    uint16_t v5_next, v34, v36, v54, v73, v78, v5, v7, v86, v91, v100, v107, v126, v134, v159, v168;
    uint16_t v174, v183, v188;
    uint32_t v12_next, v60, v61, v65, v70, v71, v81, v85, v87, v115, v13, v15, v12, v149, v176, v177;
    uint32_t v180;
    uint64_t v9_next, v17_next, v20_next, v25, v21, v23, v10, v45, v51, v9, v11, v19, v17, v20, v169;
    uint8_t v27, v58, v75, v101, v110, v129, v135, v137, v138, v140, v163;
    union { uint8_t bytes[20]; uint32_t aligned; } v25_memory;
    (void)&v72;
    (void)&v158;
    v25 = (uintptr_t)&v25_memory;
    LOAD(8, v27, AT(v2, 11));
    v32 = (_Bool)((uint8_t)((unsigned)v27 & 4u) != 0u) ? (_Bool)(((unsigned)(_Bool)((v3) & 1) ^ 1u) & 1) : 0u;
    LOAD(16, v34, AT(v2, 4));
    LOAD(16, v36, AT(v2, 6));
    v37 = v34 == v36;
    v21 = v25 + 2ull;
    v23 = v25 + 8ull;
    STORE(32, v25 + 0, 0), STORE(32, v25 + 4, 0), STORE(32, v25 + 8, 0), STORE(16, v25 + 12, 0);
    STORE(32, AT(v25, 16), 0xfffffffful);
    LOAD(64, v10, v1);
    LOAD(64, v45, AT(v1, 8));
    if ((_Bool)(((unsigned)v32 | (_Bool)(v45 != 0ull)) & 1)) goto b48;
    goto b49;
b48:
    v51 = v10 + (uint64_t)(v45 * 20ull);
    if ((_Bool)(v45 == 0ull)) goto b53;
    v54 = (uint16_t)((unsigned)v36 ^ v34);
    v55 = ((unsigned)v32 ^ 1u) & 1;
    v56 = ((unsigned)v37 | v55) & 1;
    LOAD(8, v58, AT(v2, 10));
    LOAD(32, v60, AT(v1, 28));
    LOAD(32, v61, v2);
    v5_next = 0u;
    v9_next = v10;
    goto b62;
b49:
    STORE(16, v25, 1u);
    LOAD(32, v65, AT(v1, 16));
    STORE(8, AT(v25, 13), (uint8_t)((_Bool)(((unsigned)v37 & (_Bool)(v65 != 0ul)) & 1)));
    LOAD(32, v70, AT(v1, 28));
    LOAD(32, v71, v2);
    v72 = reaches_74(v25, v70, v71);
    LOAD(16, v73, v25);
    LOAD(8, v75, AT(v25, 10));
    v78 = (_Bool)(v73 == 0u) ? 0u : (uint16_t)((_Bool)((v75) & 1) ? v73 : 0u);
    STORE(16, AT(v25, 2), v78);
    LOAD(32, v81, AT(v1, 20));
    STORE(16, AT(v25, 4), (uint16_t)((_Bool)((_Bool)(v78 == 0u) ? 1u : (_Bool)(v81 == 0ul)) ? 0u : v78));
    goto b53;
b62:
    v5 = v5_next;
    v9 = v9_next;
    v11 = v9 + 20ull;
    v7 = (uint16_t)((unsigned)v5 + 1u);
    LOAD(32, v85, v9);
    v86 = (uint16_t)(v85);
    v87 = (uint32_t)(v85 >> 16ul);
    v91 = (_Bool)(v87 == 0ul) ? v86 : (uint16_t)((unsigned)(uint16_t)(v87) + 0xffffu);
    if ((_Bool)((_Bool)((_Bool)(v34 == v86) ? 1u : (_Bool)(v91 == v34)) ? (_Bool)((uint16_t)((unsigned)v91 ^ v86) == v54) : 0u)) goto b98;
    goto b8;
b53:
    COPY(32, v0 + 0, v25 + 0), COPY(32, v0 + 4, v25 + 4), COPY(32, v0 + 8, v25 + 8), COPY(32, v0 + 12, v25 + 12), COPY(32, v0 + 16, v25 + 16);
    return;
b98:
    LOAD(16, v100, AT(v9, 4));
    v101 = (uint8_t)(v100);
    if (v101 == 3u) goto b103;
    if (v101 == 4u) goto b104;
    goto b102;
b103:
    if (v56) goto b105;
    goto b8;
b105:
    LOAD(16, v107, AT(v9, 6));
    LOAD(8, v110, AT(v25, 13));
    STORE(8, AT(v25, 13), (uint8_t)((_Bool)(((unsigned)(_Bool)(v58 < (uint8_t)(v107)) | (_Bool)((v110) & 1)) & 1)));
    STORE(16, AT(v25, 6), v7);
    LOAD(32, v115, AT(v9, 12));
    if ((_Bool)(((unsigned)v32 | (_Bool)(v115 == 0ul)) & 1)) goto b8;
    goto b118;
b102:
    if ((_Bool)(((unsigned)v32 ^ (_Bool)(v101 == 5u)) & 1)) goto b8;
    goto b121;
b104:
    LOAD(32, v13, AT(v9, 8));
    if ((_Bool)(((unsigned)(_Bool)(((unsigned)v37 & (_Bool)(v13 == 0ul)) & 1) | v55) & 1)) goto b14;
    goto b8;
b14:
    LOAD(16, v126, AT(v9, 6));
    LOAD(8, v129, AT(v25, 13));
    STORE(8, AT(v25, 13), (uint8_t)((_Bool)(((unsigned)(_Bool)(v58 < (uint8_t)(v126)) | (_Bool)((v129) & 1)) & 1)));
    v12_next = v13;
    v17_next = (uint64_t)(v9 + 6ull);
    goto b133;
b121:
    v19 = v9 + 6ull;
    LOAD(16, v134, AT(v9, 6));
    v135 = (uint8_t)(v134);
    v136 = v101 == 0u;
    v137 = (uint8_t)(v136);
    v138 = (uint8_t)(v135 > v137 ? 0u + v135 - v137 : 0);
    LOAD(8, v140, AT(v25, 13));
    STORE(8, AT(v25, 13), (uint8_t)((_Bool)(((unsigned)(_Bool)(v138 > v58) | (_Bool)((v140) & 1)) & 1)));
    if (v136) goto b144;
    LOAD(32, v15, AT(v9, 8));
    v12_next = v15;
    v17_next = v19;
    goto b133;
b144:
    if ((_Bool)(v138 == v58)) goto b147;
    goto b148;
b133:
    v12 = v12_next;
    v17 = v17_next;
    v149 = held_72(v60, v100, v12);
    if ((_Bool)(((unsigned)(_Bool)(v101 == 5u) | (_Bool)(v149 == 0ul)) & 1)) goto b24;
    goto b153;
b24:
    v154 = reaches_74(v25, v149, v61);
    v20_next = v23;
    if ((_Bool)(v101 == 4u)) goto b156;
    goto b157;
b153:
    v158 = reaches_74(v25, v60, v61);
    goto b24;
b157:
    LOAD(16, v159, v17);
    if ((_Bool)(v58 == (uint8_t)(v159))) goto b22;
    goto b8;
b22:
    STORE(8, AT(v25, 11), 1u);
    LOAD(8, v163, AT(v25, 12));
    STORE(8, AT(v25, 12), (uint8_t)((_Bool)(((unsigned)(_Bool)(((unsigned)v154 ^ 1u) & 1) | (_Bool)((v163) & 1)) & 1)));
    v20_next = v21;
b156:
    v20 = v20_next;
    if (v154) goto b167;
    goto b8;
b167:
    LOAD(16, v168, v20);
    v169 = action_75(v10, v45, v168);
    if ((_Bool)(v169 == 0ull)) goto b171;
    LOAD(16, v174, AT(v169, 4));
    LOAD(32, v176, AT(v169, 8));
    v177 = held_72(v60, v174, v176);
    if ((_Bool)(v177 < v149)) goto b171;
    goto b8;
b171:
    STORE(16, v20, v7);
    LOAD(32, v180, AT(v9, 12));
    if ((_Bool)(v180 == 0ul)) goto b8;
    LOAD(16, v183, AT(v25, 4));
    STORE(16, AT(v25, 4), (uint16_t)((_Bool)(v183 == 0u) ? v7 : v183));
    goto b8;
b118:
    STORE(16, AT(v25, 4), v7);
b8:
    v5_next = v7;
    v9_next = v11;
    if ((_Bool)(v11 == v51)) goto b53;
    goto b62;
b148:
    LOAD(16, v188, v25);
    if ((_Bool)((_Bool)(v135 <= v137) ? (_Bool)(v188 == 0u) : 0u)) goto b147;
    goto b8;
b147:
    STORE(16, v25, v7);
    goto b8;
}

// <dwell_core::gestures::table::Rows>::reaches
PRIVATE _Bool reaches_74(uint64_t v0, uint32_t v1, uint32_t v2) {
    _Bool v4;
    uint32_t v15, v16;
    uint8_t v9;
    v4 = v1 <= v2;
    if (v4) goto b5;
    goto b6;
b5:
    LOAD(8, v9, AT(v0, 10));
    STORE(8, AT(v0, 10), (uint8_t)((_Bool)(((unsigned)(_Bool)(v1 != 0ul) | (_Bool)((v9) & 1)) & 1)));
    goto b13;
b6:
    LOAD(32, v15, AT(v0, 16));
    v16 = (uint32_t)(v1 < v15 ? v1 : v15);
    STORE(32, AT(v0, 16), v16);
b13:
    return v4;
}

// <dwell_core::gestures::table::Table>::action
PRIVATE uint64_t action_75(uint64_t v0, uint64_t v1, uint16_t v2) {
    uint64_t v4_next, v11, v4;
    v4_next = 0ull;
    if ((_Bool)(v2 == 0u)) goto b8;
    v11 = (uint64_t)((uint16_t)((unsigned)v2 + 0xffffu));
    v4_next = (uint64_t)((_Bool)(v1 > v11) ? (uint64_t)(v0 + v11 * 20u) : 0ull);
b8:
    v4 = v4_next;
    return v4;
}

#endif
#endif // a CPU that this file serves
