//! The traps of translating IR, one by one. CI also runs every C test against the real `dwell.c`.

use crate::Result;
use crate::translate::translate;

const HEADER: &str = "// A comment that names dwell_call(x);
dwell_status dwell_call(struct thing *t,
                        void (*on_event)(void *user, const struct event *event),
                        uint32_t count);";

fn module(triple: &str, ir: &str) -> Result<String> {
    translate(HEADER, &format!("target triple = \"{triple}\"\n{ir}"))
}

/// A function whose parameters become `v0` to `v3`, and whose first new value becomes `v6`. A later
/// block reads `%x`, if the body has that, so that it is neither dropped nor folded.
fn function(triple: &str, body: &str) -> Result<String> {
    let head = "define internal void @f(ptr %p, i32 %a, i16 %h, i1 %flag) {\nstart:";
    let reader = if body.contains("%x =") { "end:\nstore i8 %x, ptr %p, align 1\n" } else { "" };
    module(triple, &format!("{head}\n{body}\n{reader}ret void\n}}"))
}

#[track_caller]
fn assert_has(c: Result<String>, wanted: &str) {
    let c = c.unwrap().split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(c.contains(wanted), "no `{wanted}` in: {c}");
}

#[test]
fn each_instruction_is_defined_in_c_wherever_it_is_in_the_ir() {
    for (ir, c) in [
        ("%x = shl nuw i32 1, %a", "(uint32_t)(1ul << (v1 & 31ul))"),
        ("%x = mul i16 %h, %h", "(uint16_t)((unsigned)v2 * v2)"),
        ("%x = add i32 %a, -1", "v1 + 0xfffffffful"),
        ("%x = trunc i32 %a to i1", "v6 = (v1) & 1;"),
        ("%x = lshr i3 -2, %h", "(uint8_t)(((unsigned)6u >> (v2 & 3u)) & 7u)"),
        ("%x = getelementptr [9 x ptr], ptr %p, i32 1, i32 %a", "v0 + 1ul * 36u + v1 * 4u;"),
        ("store i8 1, ptr getelementptr nuw (i8, ptr null, i32 4), align 1", "(0ul + 4ul), 1u);"),
        ("%x = sext i1 %flag to i32", "(uint32_t)(-v3)"),
        ("%x = icmp slt i16 %h, -2", "(int16_t)v2 < (int16_t)0xfffeu"),
        ("%x = icmp ult i16 %h, -2", "v2 < 0xfffeu"),
        ("%x = select i1 %flag, ptr inttoptr (i32 4 to ptr), ptr undef", "v3 ? 4ul : 0ul"),
        ("%x = load i64, ptr %p, align 4, !noundef !3", "LOAD(64, v6, v0);"),
        ("%x = load i32, ptr %p, align 2", "memcpy(&v6, POINTER(v0), 4);"),
        ("store i24 -1, ptr %p, align 4", "memcpy(POINTER(v0), &(uint32_t){0xfffffful}, 3);"),
        ("store i16 %h, ptr %p, align 1", "memcpy(POINTER(v0), &(uint16_t){v2}, 2);"),
        (
            "call void @llvm.memset.p0.i32(ptr align 4 %p, i8 0, i32 6, i1 false)",
            "STORE(32, v0 + 0, 0), STORE(16, v0 + 4, 0);",
        ),
        (
            "call void @llvm.memcpy.p0.p0.i32(ptr align 4 %p, ptr align 2 %p, i32 8, i1 false)",
            "MOVE(v0, v0, (size_t)8ul);",
        ),
        ("%x = freeze i32 %a", "v6 = (volatile uint32_t){v1};"),
    ] {
        assert_has(function("riscv32", ir), c);
    }
}

#[test]
fn phis_take_their_values_at_once() {
    let swap = "br label %again
        again:
        %x = phi i32 [ 1, %start ], [ %y, %again ]
        %y = phi i32 [ 2, %start ], [ %x, %again ]
        br i1 %flag, label %again, label %done
        done:";
    let c = "v5 = v5_next; v7 = v7_next; v5_next = v7; v7_next = v5; if (v3)";
    assert_has(function("riscv32", swap), c);
}

#[test]
fn a_value_that_is_read_once_is_folded_but_a_load_stays_in_its_place() {
    let ir = "%field = getelementptr i8, ptr %p, i32 4
        %old = load i32, ptr %field, align 4
        %big = icmp ugt i32 %old, 9
        store i32 0, ptr %field, align 4
        %x = sext i1 %big to i64";
    let c =
        "LOAD(32, v7, AT(v0, 4)); STORE(32, AT(v0, 4), 0ul); v9 = (uint64_t)(-(_Bool)(v7 > 9ul));";
    assert_has(function("riscv32", ir), c);
}

#[test]
fn a_struct_has_padding_except_on_an_avr() {
    let index = |width| format!("%x = getelementptr {{ i8, i64, ptr }}, ptr %p, {width}, i32 2");
    assert_has(function("riscv32", &index("i32 %a")), "v0 + v1 * 24u + 16u;");
    assert_has(function("avr", &index("i16 %h")), "v0 + v2 * 11u + 9u;");
}

#[test]
fn constants_keep_their_bytes_and_alignment() {
    let ir = r#"@table = private unnamed_addr constant [1 x ptr] [ptr @text], align 4
        @text = private unnamed_addr constant [4 x i8] c"a;\\\00", align 1
        @words = private unnamed_addr constant [3 x i8] c"ok\00", align 1
        @numbers = private unnamed_addr constant [2 x i16] [i16 -2, i16 258], align 4"#;
    let c = "data_1 = {{97, 59, 92, 0}}; \
        static const union { uint8_t bytes[3]; uint8_t aligned; } data_2 = {\"ok\"}; \
        static const union { uint8_t bytes[4]; uint32_t aligned; } data_3 = {{254, 255, 2, 1}}; \
        static const void *const data_0[] = {&data_1};";
    assert_has(module("riscv32", ir), c);
}

#[test]
fn a_public_function_has_the_headers_prototype() {
    let ir = "define i32 @dwell_call(ptr %0, ptr noundef %1, i32 %count) {\nret i32 %count\n}";
    let c = "v0 = (uint32_t)(uintptr_t)t; v1 = (uint32_t)(uintptr_t)on_event; \
        v2 = (uint32_t)count; return (dwell_status)v2;";
    assert_has(module("riscv32", ir), c);
    assert!(module("riscv32", &ir.replace("dwell_call", "dwell_other")).is_err());
}

#[test]
fn anything_unknown_stops_it_with_the_offending_line() {
    for line in [
        "%x = udiv i32 %a, 3",
        "%x = fadd float 1.0, 2.0",
        "%x = zext i32 %a to i128",
        "%x = load volatile i32, ptr %p, align 4",
        "store atomic i32 %a, ptr %p seq_cst, align 4",
        "%x = getelementptr { i32, i32 }, ptr %p, i32 %a, i32 2",
        "%x = alloca i32, i32 %a, align 4",
        "%x = call i32 @llvm.fshl.i32(i32 %a, i32 %a, i32 1)",
        "%x = call i32 @llvm.sadd.sat.i32(i32 %a, i32 %a)",
        "call void @abort()",
        "call void @f(ptr byval(i32) %p, i32 %a, i16 %h, i1 %flag)",
    ] {
        let error = function("riscv32", line).unwrap_err();
        assert!(error.starts_with("line 4: ") && error.ends_with(line), "{error}");
    }
    assert!(module("riscv32", "@count = internal global i32 0, align 4").is_err());
    assert!(module("x86_64", "").is_err());
}

/// A little of everything that the translator reads.
const SAMPLE: &str = r#"%pair = type { i32, [2 x i16] }
@table = private unnamed_addr constant [1 x ptr] [ptr @text], align 4
@text = private unnamed_addr constant <{ [2 x i8], i16 }> <{ [2 x i8] c"a\00", i16 7 }>, align 2
@zeros = private unnamed_addr constant [4 x i8] zeroinitializer, align 1
define internal { i32, i1 } @f(ptr align 4 %0, i32 range(i32 0, 8) %a) {
  %room = alloca [8 x i8], align 4
  %field = getelementptr inbounds %pair, ptr %0, i32 %a, i32 1, i32 1
  call void @llvm.memcpy.p0.p0.i32(ptr align 4 %room, ptr align 4 @zeros, i32 4, i1 false)
  br label %again
again:
  %n = phi i32 [ 0, %1 ], [ %least, %again ]
  %byte = load i8, ptr getelementptr (i8, ptr @text, i32 1), align 1
  %wide = sext i8 %byte to i32
  %shifted = shl i32 %wide, %n
  %least = call i32 @llvm.umin.i32(i32 %shifted, i32 9)
  store i24 5, ptr %field, align 2
  switch i32 %least, label %again [ i32 3, label %done ]
done:
  %both = insertvalue { i32, i1 } { i32 poison, i1 true }, i32 %n, 0
  ret { i32, i1 } %both
}
define i32 @dwell_call(ptr %t, ptr %on_event, i32 %count) {
  %both = call { i32, i1 } @f(ptr %t, i32 %count)
  %flag = extractvalue { i32, i1 } %both, 1
  call void %on_event(ptr %t, ptr @table)
  %x = select i1 %flag, i32 0, i32 -1
  ret i32 %x
}"#;

#[test]
fn mutated_ir_ends_in_an_error_or_in_c() {
    assert_has(module("riscv32", SAMPLE), "dwell_call");
    let is_break = |c| " \n,()[]{}<>".contains(c);
    let pieces: Vec<_> = SAMPLE.split_inclusive(is_break).collect();
    let odd = [
        "",
        "i0 ",
        "i65 ",
        "%pair ",
        "%",
        "\"",
        "\\é",
        "-1 ",
        "18446744073709551615 ",
        "\n",
        "}\n",
    ];
    let (sender, receiver) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        let (mut seed, mut errors) = (1629u32, 0);
        let mut below = |limit: usize| {
            seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            (seed >> 8) as usize % limit
        };
        for _ in 0..5000 {
            let mut mutant = pieces.clone();
            for _ in 0..=below(2) {
                let source = if below(2) == 0 { &odd[..] } else { &pieces };
                mutant[below(pieces.len())] = source[below(source.len())];
            }
            errors += u32::from(module("riscv32", &mutant.concat()).is_err());
        }
        sender.send(errors)
    });
    // A panic drops the sender, and a hang runs out of time.
    let errors = receiver.recv_timeout(std::time::Duration::from_secs(120)).unwrap();
    assert!((1..5000).contains(&errors));
}
