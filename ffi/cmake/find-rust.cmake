# Sets DWELL_CARGO, DWELL_RUSTC and rust_host, or stops with a message that says what to do.

find_program(DWELL_CARGO cargo
             HINTS "$ENV{CARGO_HOME}/bin"
             PATHS "$ENV{HOME}/.cargo/bin" "$ENV{USERPROFILE}/.cargo/bin"
             NO_CMAKE_FIND_ROOT_PATH DOC "Rust's build tool")
if(NOT DWELL_CARGO)
  message(FATAL_ERROR
    "Dwell is compiled by cargo, Rust's build tool, which was not found. Install it from "
    "https://rustup.rs and run CMake again, or name it with -DDWELL_CARGO=<path>.")
endif()
cmake_path(GET DWELL_CARGO PARENT_PATH cargo_dir)
find_program(DWELL_RUSTC rustc HINTS "${cargo_dir}" NO_CMAKE_FIND_ROOT_PATH REQUIRED
             DOC "The Rust compiler")

dwell_ask_rustc(rust_host host-tuple)
if(NOT rust_host)
  message(FATAL_ERROR
    "${DWELL_RUSTC} is too old or has no toolchain. Run `rustup default stable` and "
    "`rustup update`, or install Rust from https://rustup.rs.")
endif()
