# Compiles the library to one object file. Run it with `cmake -P`, and these variables:
#   DWELL_CARGO    the build tool
#   DWELL_RUSTC    the compiler
#   HOST           Rust's name for this machine
#   TARGET         Rust's name for the CPU and system
#   PROFILE        a profile of Cargo.toml
#   OUTPUT         the file to write; its folder also gets a scratch folder
#
# Cargo's own archive has some 300 more members, whose symbols would displace the user's libm and
# libgcc and clash with other Rust libraries. After link-time optimisation Dwell needs none of
# them, so rustc is asked for its own output alone.
cmake_minimum_required(VERSION 3.21)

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
if(NOT "${TARGET}" STREQUAL "${HOST}")
  unset(ENV{RUSTFLAGS})
  unset(ENV{CARGO_ENCODED_RUSTFLAGS})
  # Any flag for the target makes cargo ignore build.rustflags. This one repeats the profile.
  string(MAKE_C_IDENTIFIER "CARGO_TARGET_${TARGET}_RUSTFLAGS" flags)
  string(TOUPPER "${flags}" flags)
  set(ENV{${flags}} "$ENV{${flags}} -Cpanic=abort")
endif()

# The property is its type, its size and its bits: IBT and SHSTK, or BTI.
set(emit --emit=asm -Cllvm-args=-min-jump-table-entries=1000000)
if("${TARGET}" MATCHES "^x86_64-.*-linux")
  set(pad endbr64)
  set(property "0xc0000002, 4, 3")
  set(syntax att_syntax)
elseif("${TARGET}" MATCHES "^aarch64.*-linux")
  set(pad "hint #34")
  set(property "0xc0000000, 4, 1")
else()
  set(emit --emit=obj)
endif()

execute_process(
  COMMAND "${DWELL_CARGO}" rustc --locked --package dwell-ffi --no-default-features
          --crate-type staticlib --profile ${PROFILE} --target "${TARGET}"
          --target-dir "${scratch}" -- ${emit}
  WORKING_DIRECTORY "${source}" RESULT_VARIABLE failed)
if(failed)
  message(FATAL_ERROR
    "cargo, Rust's build tool, could not compile Dwell: see its message above. It needs the target "
    "(`rustup target add ${TARGET}`), and at first the network. To build src/dwell.c "
    "instead, which needs neither, pass -DDWELL_CARGO=OFF and no DWELL_RUST_TARGET to CMake.")
endif()

# --emit can take a path, but not one with a comma in it.
string(REGEX REPLACE "[][*?]" "[\\0]" folder "${scratch}")
file(GLOB_RECURSE emitted "${folder}/dwell*.[os]")
if(pad)
  include("${CMAKE_CURRENT_LIST_DIR}/landing-pads.cmake")
else()
  file(COPY_FILE "${emitted}" "${OUTPUT}")
endif()
