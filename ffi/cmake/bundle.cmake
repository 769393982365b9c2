# Writes Dwell-VERSION.zip into the current folder: the library for firmware, with no Rust in it.
# Run it with `cmake -P`, and the variables DWELL_CARGO, DWELL_RUSTC and VERSION.
cmake_minimum_required(VERSION 3.21)
include("${CMAKE_CURRENT_LIST_DIR}/rustc.cmake")
cmake_path(SET source NORMALIZE "${CMAKE_CURRENT_LIST_DIR}/../..")
set(scratch "${CMAKE_CURRENT_BINARY_DIR}/bundle")
set(folder "${scratch}/Dwell")

# Each body of dwell.S, and the compilers that get it. Dwell passes no float, so one body serves
# every float ABI.
set(targets thumbv7m-none-eabi thumbv6m-none-eabi riscv32imc-unknown-none-elf)
set(cortex_m "defined(__ARMEL__) && defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 'M'")
set(conditions
  "${cortex_m} && __ARM_ARCH_ISA_THUMB == 2"
  "${cortex_m}"
  "defined(__riscv_mul) && defined(__riscv_compressed) && !defined(__riscv_32e) && __riscv_xlen == 32")

# Or rustc would warn that Make has kept its job server to itself.
unset(ENV{MAKEFLAGS})
unset(ENV{MFLAGS})
set(missing "")
foreach(target IN LISTS targets)
  dwell_ask_rustc(libdir target-libdir --target ${target})
  dwell_is_installed(installed "${libdir}")
  if(NOT installed)
    string(APPEND missing " ${target}")
  endif()
endforeach()
if(missing)
  message(FATAL_ERROR "The bundle takes Rust targets that are not installed. Run this, and build "
                      "again:\n  rustup target add${missing}")
endif()

file(REMOVE_RECURSE "${scratch}")
file(COPY "${source}/ffi/bundle/" "${source}/LICENSE-APACHE" "${source}/LICENSE-MIT" DESTINATION "${folder}")
file(COPY "${source}/include/" DESTINATION "${folder}/src")
configure_file("${source}/ffi/bundle/library.properties" "${folder}/library.properties" @ONLY)

set(assembly "// Dwell ${VERSION}: the compiler's output for each CPU. Generated, so do not edit.
// SPDX-License-Identifier: MIT OR Apache-2.0\n\n")
set(directive "#if")
foreach(target condition IN ZIP_LISTS targets conditions)
  execute_process(
    COMMAND "${CMAKE_COMMAND}" "-DDWELL_CARGO=${DWELL_CARGO}" "-DDWELL_RUSTC=${DWELL_RUSTC}"
            -DTARGET=${target} -DPROFILE=firmware -DEMIT=asm "-DOUTPUT=${scratch}/${target}.s"
            -P "${CMAKE_CURRENT_LIST_DIR}/compile.cmake"
    COMMAND_ERROR_IS_FATAL ANY)
  file(READ "${scratch}/${target}.s" body)
  # Without these, the user's assembler stamps the object with its own CPU and float ABI. Keil's
  # linker needs attribute 25, which says that the code keeps the stack aligned.
  set(stamps "eabi_attribute\t([^2]|2[^5])|attribute|file|ident|fpu|section\t\"\\.note\\.GNU-stack")
  # Nothing unwinds through Dwell, and under a linker script that does not place Arm's unwind
  # tables, they would shift the initial values of .data in flash.
  set(unwinding "fnstart|fnend|cantunwind|save|setfp|pad")
  string(REGEX REPLACE "\n\t\\.(${stamps}|${unwinding})[^\n]*" "" body "\n${body}")
  # A build that takes dwell.c as well must not get each function twice.
  string(REPLACE "\n\t.globl\t" "\n\t.weak\t" body "${body}")
  string(APPEND assembly "${directive} ${condition}${body}\n")
  set(directive "#elif")
endforeach()
file(WRITE "${folder}/src/dwell.S" "${assembly}#elif !defined(ARDUINO)
#error \"dwell.S is for little-endian Cortex-M and for RV32IMC. Check -mcpu or -march, or build Dwell from source for this CPU: see docs/cross.md there.\"
#endif\n")

set(zip "${CMAKE_CURRENT_BINARY_DIR}/Dwell-${VERSION}.zip")
execute_process(COMMAND "${CMAKE_COMMAND}" -E tar cf "${zip}" --format=zip Dwell
                WORKING_DIRECTORY "${scratch}" COMMAND_ERROR_IS_FATAL ANY)
message(STATUS "Wrote ${zip}")
