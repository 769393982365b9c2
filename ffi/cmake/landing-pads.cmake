# Assembles `emitted` into OUTPUT, with the landing pads that IBT and BTI need and the note that says
# so. Without the note, the linker turns that protection off for the whole program, and stable Rust
# has no option for either.
file(READ "${emitted}" assembly)
# A function is the only target of an indirect branch, unless the compiler made a jump table.
if(assembly MATCHES "\\.LJTI")
  message(WARNING "This Rust made a jump table, so Dwell turns off IBT and BTI in what links it.")
else()
  string(REGEX REPLACE ",@function\n[^\n]*:\n(\t\\.cfi_startproc\n)?" "\\0\t${pad}\n" assembly "${assembly}")
  # A property is padded to the size of a pointer.
  set(alignment 8)
  set(size 16)
  if("${TARGET}" MATCHES "(x32|ilp32)$")
    set(alignment 4)
    set(size 12)
  endif()
  string(APPEND assembly ".section .note.gnu.property, \"a\", @note\n.balign ${alignment}\n"
                         ".long 4, ${size}, 5\n.asciz \"GNU\"\n.long ${property}\n.balign ${alignment}\n")
endif()

# Rust's own assembler is sure to read what its compiler wrote.
file(WRITE "${scratch}/padded.s" "${assembly}")
file(WRITE "${scratch}/dwell.rs"
     "#![no_std] core::arch::global_asm!(include_str!(\"padded.s\"), options(raw, ${syntax}));")
execute_process(COMMAND "${DWELL_RUSTC}" "${scratch}/dwell.rs" --edition 2021 --crate-type lib
                        --emit obj -O --target "${TARGET}" -o "${OUTPUT}"
                WORKING_DIRECTORY "${source}" COMMAND_ERROR_IS_FATAL ANY)
