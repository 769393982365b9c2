# The part of bundle.cmake that writes dwell.S: the compiler's output for each of `targets`.

# Without these, the user's assembler stamps the object with its own CPU and float ABI. Keil's
# linker needs attribute 25, which says that the code keeps the stack aligned.
set(stamps "eabi_attribute\t([^2]|2[^5])|attribute|file|ident|fpu|section\t\"\\.note\\.GNU-stack")
# Nothing unwinds through Dwell, and under a linker script that does not place Arm's unwind tables,
# they would shift the initial values of .data in flash.
set(unwinding "fnstart|fnend|cantunwind|save|setfp|pad")

set(assembly "// Dwell ${VERSION}: the compiler's output for each CPU. Generated, so do not edit.
// SPDX-License-Identifier: MIT OR Apache-2.0\n\n")
set(directive "#if")
foreach(target condition IN ZIP_LISTS targets conditions)
  dwell_compile(${target} asm COMMAND_ERROR_IS_FATAL ANY)
  file(READ "${output}" body)
  string(REGEX REPLACE "\n\t\\.(${stamps}|${unwinding})[^\n]*" "" body "\n${body}")
  # A build that takes dwell.c as well must not get each function twice.
  string(REPLACE "\n\t.globl\t" "\n\t.weak\t" body "${body}")
  string(APPEND assembly "${directive} ${condition}${body}\n")
  set(directive "#elif")
endforeach()

# Arduino builds every file of a library, so there dwell.c is sure to serve the other CPUs.
file(WRITE "${folder}/src/dwell.S" "${assembly}#elif !defined(ARDUINO) && !defined(DWELL_BOTH_FILES)
#error \"dwell.S is for little-endian Cortex-M and for RV32IMC. Check -mcpu or -march, use dwell.c instead, or build Dwell from source: see docs/cross.md there.\"
#endif\n")
