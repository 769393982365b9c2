# The part of bundle.cmake that writes dwell.c: ffi/translator's C, in its template.

function(dwell_translate body ir)
  set(ENV{RUSTC} "${DWELL_RUSTC}")
  dwell_ask_rustc(host host-tuple)
  execute_process(
    COMMAND "${DWELL_CARGO}" run --locked --package dwell-translator --target ${host}
            --target-dir "${scratch}/translator" -- include/dwell.h "${ir}"
    WORKING_DIRECTORY "${source}" OUTPUT_VARIABLE c COMMAND_ERROR_IS_FATAL ANY)
  set(${body} "${c}" PARENT_SCOPE)
endfunction()

# RV32's code assumes nothing but the sizes and alignments that every 32-bit microcontroller has.
dwell_compile(riscv32imc-unknown-none-elf llvm-ir COMMAND_ERROR_IS_FATAL ANY)
dwell_translate(BODY_32_BIT "${output}")

# AVR is optional, so a failure here leaves it out and says so.
dwell_ask_rustc(sysroot sysroot)
set(output "")
if(EXISTS "${sysroot}/lib/rustlib/src/rust/library")
  dwell_compile(avr-none llvm-ir)
endif()
if(EXISTS "${output}")
  dwell_translate(BODY_AVR "${output}")
else()
  string(CONCAT advice "This bundle leaves AVR out. To add it, run `rustup component add rust-src` "
                       "and make the bundle again, with a network.")
  message(WARNING "${advice}")
  set(BODY_AVR "#error \"${advice}\"")
endif()

list(JOIN conditions ") || \\\n    (" ASSEMBLY_SERVES)
set(ASSEMBLY_SERVES "(${ASSEMBLY_SERVES})")
configure_file("${source}/ffi/translator/dwell.c.in" "${folder}/src/dwell.c" @ONLY)
