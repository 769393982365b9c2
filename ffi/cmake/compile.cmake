# Compiles the library to one file. Run it with `cmake -P`, and these variables:
#   DWELL_CARGO    the build tool
#   DWELL_RUSTC    the compiler
#   TARGET         Rust's name for the CPU and system
#   PROFILE        a profile of Cargo.toml
#   EMIT           obj, asm or llvm-ir
#   OUTPUT         the file to write; its folder also gets a scratch folder
#
# Cargo's own archive has some 300 more members, whose symbols would displace the user's libm and
# libgcc and clash with other Rust libraries. After link-time optimisation Dwell needs none of
# them, so rustc is asked for its own output alone.
cmake_minimum_required(VERSION 3.21)
include("${CMAKE_CURRENT_LIST_DIR}/rustc.cmake")

set(source "${CMAKE_CURRENT_LIST_DIR}/../..")
set(scratch "${OUTPUT}.cargo")
# Cargo does not track that output, so it must not find its own work up to date, here or in a
# build-dir of the user's. It reads braces in that setting as a template.
file(REMOVE_RECURSE "${scratch}")
if(NOT scratch MATCHES "[{}]")
  set(ENV{CARGO_BUILD_BUILD_DIR} "${scratch}")
endif()
# Make does not pass its job server on, and cargo would warn of that.
unset(ENV{MAKEFLAGS})
unset(ENV{MFLAGS})
set(ENV{RUSTC} "${DWELL_RUSTC}")

# Flags that name no target, such as -Ctarget-cpu=native, are meant for this machine.
dwell_ask_rustc(host host-tuple)
if(NOT "${TARGET}" STREQUAL "${host}")
  unset(ENV{RUSTFLAGS})
  unset(ENV{CARGO_ENCODED_RUSTFLAGS})
  # Any flag for the target makes cargo ignore build.rustflags. This one repeats the profile.
  string(MAKE_C_IDENTIFIER "CARGO_TARGET_${TARGET}_RUSTFLAGS" flags)
  string(TOUPPER "${flags}" flags)
  set(ENV{${flags}} "$ENV{${flags}} -Cpanic=abort")
endif()

# Rust ships no ready-made `core` for AVR, and only its unstable options can build one. The CPU is
# needed to get that far, and leaves no trace in dwell.c.
set(build_core "")
if("${TARGET}" STREQUAL "avr-none")
  set(ENV{RUSTC_BOOTSTRAP} 1)
  set(ENV{${flags}} "$ENV{${flags}} -Ctarget-cpu=atmega328p")
  set(build_core -Zbuild-std=core)
endif()

execute_process(
  COMMAND "${DWELL_CARGO}" rustc --locked ${build_core} --package dwell-ffi --no-default-features
          --crate-type staticlib --profile ${PROFILE} --target "${TARGET}"
          --target-dir "${scratch}" -- --emit=${EMIT}
  WORKING_DIRECTORY "${source}" RESULT_VARIABLE failed)
if(failed)
  message(FATAL_ERROR
    "cargo, Rust's build tool, could not compile Dwell: see its message above. Its first build "
    "needs the network, to reach crates.io. Firmware can use the bundle instead, which needs "
    "neither Rust nor a network: see docs/firmware.md.")
endif()

# --emit can take a path, but not one with a comma in it.
dwell_escape_glob(folder "${scratch}")
file(GLOB_RECURSE emitted "${folder}/dwell*.[os]" "${folder}/dwell*.ll")
file(COPY_FILE "${emitted}" "${OUTPUT}")
