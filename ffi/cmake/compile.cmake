# Compiles the library to one file. Run it with `cmake -P`, and these variables:
#   CARGO, RUSTC   the programs
#   TARGET         Rust's name for the CPU and system
#   PROFILE        a profile of Cargo.toml
#   EMIT           obj or asm
#   OUTPUT         the file to write; its folder also gets a scratch folder
#
# Cargo's own archive has some 300 more members, whose symbols would displace the user's libm and
# libgcc and clash with other Rust libraries. After link-time optimisation Dwell needs none of
# them, so rustc is asked for its own output alone.
cmake_minimum_required(VERSION 3.21)

set(scratch "${OUTPUT}.cargo")
# Cargo does not track that output, so it must not find its own work up to date.
file(REMOVE_RECURSE "${scratch}")
# Make does not pass its job server on, and cargo would warn of that.
unset(ENV{MAKEFLAGS})
unset(ENV{MFLAGS})
set(ENV{RUSTC} "${RUSTC}")
execute_process(
  COMMAND "${CARGO}" rustc --locked --package dwell-ffi --no-default-features
          --crate-type staticlib --profile ${PROFILE} --target "${TARGET}"
          --target-dir "${scratch}" -- "--emit=${EMIT}=${OUTPUT}"
  WORKING_DIRECTORY "${CMAKE_CURRENT_LIST_DIR}/../.."
  COMMAND_ERROR_IS_FATAL ANY)
