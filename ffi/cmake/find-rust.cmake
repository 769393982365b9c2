# Sets DWELL_CARGO and rust_target, or stops with a message that says what to do.

find_program(DWELL_CARGO cargo
             HINTS "$ENV{CARGO_HOME}/bin" PATHS "$ENV{HOME}/.cargo/bin" "$ENV{USERPROFILE}/.cargo/bin"
             NO_CMAKE_FIND_ROOT_PATH DOC "Rust's build tool")
if(NOT DWELL_CARGO)
  message(FATAL_ERROR
    "Dwell is compiled by cargo, Rust's build tool, which was not found. Install it from "
    "https://rustup.rs and run CMake again, or name it with -DDWELL_CARGO=<path>.")
endif()
cmake_path(GET DWELL_CARGO PARENT_PATH cargo_dir)
find_program(DWELL_RUSTC rustc HINTS "${cargo_dir}" NO_CMAKE_FIND_ROOT_PATH REQUIRED
             DOC "The Rust compiler")

# Asked in the folder where cargo will run, since rustup picks a toolchain by folder.
function(dwell_ask_rustc answer)
  execute_process(COMMAND "${DWELL_RUSTC}" --print ${ARGN} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
                  OUTPUT_VARIABLE output OUTPUT_STRIP_TRAILING_WHITESPACE)
  set(${answer} "${output}" PARENT_SCOPE)
endfunction()

dwell_ask_rustc(rust_host host-tuple)
if(NOT rust_host)
  message(FATAL_ERROR
    "${DWELL_RUSTC} is too old or has no toolchain. Run `rustup default stable` and "
    "`rustup update`, or install Rust from https://rustup.rs.")
elseif(DWELL_RUST_TARGET)
  set(rust_target "${DWELL_RUST_TARGET}")
elseif(CMAKE_CROSSCOMPILING)
  message(FATAL_ERROR
    "A cross build of Dwell needs the Rust name of your CPU, such as "
    "-DDWELL_RUST_TARGET=thumbv6m-none-eabi for a Cortex-M0. docs/cross.md has a table.")
else()
  set(rust_target "${rust_host}")
endif()

# Not everyone has rustup to ask, so look for the target's own files.
dwell_ask_rustc(rust_libdir target-libdir --target "${rust_target}")
if(NOT rust_libdir)
  message(FATAL_ERROR
    "Rust has no target named ${rust_target}. Set DWELL_RUST_TARGET from the table in "
    "docs/cross.md, or from `rustc --print target-list`.")
endif()
file(GLOB rust_core "${rust_libdir}/libcore-*.rlib")
if(NOT rust_core)
  message(FATAL_ERROR
    "The Rust target ${rust_target} is not installed. Run `rustup target add ${rust_target}`, "
    "then CMake again.")
endif()

dwell_ask_rustc(rust_cfg cfg --target "${rust_target}")
math(EXPR c_bits "8 * ${CMAKE_SIZEOF_VOID_P}")
if(NOT rust_cfg MATCHES "target_pointer_width=\"${c_bits}\"")
  message(FATAL_ERROR
    "The C compiler makes ${c_bits}-bit code, and the Rust target ${rust_target} does not. Set "
    "DWELL_RUST_TARGET to one that does, such as i686-unknown-linux-gnu for -m32.")
endif()
