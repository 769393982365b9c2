# Has Rust compile Dwell, for a target that the user names, or for this PC if it has cargo. That gives
# a PC the vector kernels. Everything else takes src/dwell.c.
set(DWELL_RUST_TARGET "" CACHE STRING "Rust's name for the CPU, to have Rust compile Dwell for it")
if(NOT DWELL_RUST_TARGET AND (CMAKE_CROSSCOMPILING OR CMAKE_OSX_ARCHITECTURES MATCHES ";"))
  return()
endif()

find_program(DWELL_CARGO cargo HINTS "$ENV{CARGO_HOME}/bin"
             PATHS "$ENV{HOME}/.cargo/bin" "$ENV{USERPROFILE}/.cargo/bin"
             NO_CMAKE_FIND_ROOT_PATH DOC "Rust's build tool, or OFF")
set(host "")
if(DWELL_CARGO)
  cmake_path(GET DWELL_CARGO PARENT_PATH folder)
  find_program(DWELL_RUSTC rustc HINTS "${folder}" NO_CMAKE_FIND_ROOT_PATH DOC "The Rust compiler")
  # This is asked where cargo will run, since rustup picks a toolchain by folder.
  execute_process(COMMAND "${DWELL_RUSTC}" -vV WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
                  OUTPUT_VARIABLE about ERROR_QUIET)
  if(about MATCHES "host: ([^\n]*)\nrelease: ([0-9.]+)" AND CMAKE_MATCH_2 VERSION_GREATER_EQUAL 1.88)
    set(host "${CMAKE_MATCH_1}")
  endif()
endif()
if(NOT host AND DWELL_RUST_TARGET)
  message(FATAL_ERROR "DWELL_RUST_TARGET needs cargo from Rust 1.88 or later. Install it from "
                      "https://rustup.rs, or name it with -DDWELL_CARGO=<path>.")
elseif(NOT host)
  message(STATUS "Dwell found no cargo from Rust 1.88 or later, so it builds src/dwell.c, which has no vector kernels.")
  return()
endif()

set(rust_target "${host}")
if(DWELL_RUST_TARGET)
  set(rust_target "${DWELL_RUST_TARGET}")
elseif(CMAKE_OSX_ARCHITECTURES)
  string(REPLACE arm64 aarch64 rust_target "${CMAKE_OSX_ARCHITECTURES}-apple-darwin")
elseif(CMAKE_SIZEOF_VOID_P EQUAL 4)
  string(REPLACE x86_64 i686 rust_target "${host}")
endif()
message(STATUS "Dwell's Rust target is ${rust_target}.")

set(emitted "${CMAKE_CURRENT_BINARY_DIR}/emitted.o")
set(object "${CMAKE_CURRENT_BINARY_DIR}/dwell.o")
set(profile dist)
set(finish_object "${CMAKE_COMMAND}" -E copy)
if(rust_target MATCHES "-none(-|$)")
  set(profile firmware)
  # Newlib's objects lack the stack note, and ld warns of an executable stack if only some have it.
  # Nothing unwinds through Dwell, and under a linker script that does not place Arm's unwind
  # tables, they would shift the initial values of .data in flash.
  set(finish_object "${CMAKE_OBJCOPY}" --remove-section=.note.GNU-stack "--remove-section=.ARM.ex*")
endif()

# file(GLOB) reads a folder's name as a pattern too, so it would find nothing under "dwell [1]".
string(REGEX REPLACE "[][*?]" "[\\0]" here "${CMAKE_CURRENT_SOURCE_DIR}")
file(GLOB_RECURSE rust_sources CONFIGURE_DEPENDS "${here}/core/src/*.rs" "${here}/ffi/src/*.rs")
add_custom_command(
  OUTPUT "${object}"
  COMMAND "${CMAKE_COMMAND}" "-DDWELL_CARGO=${DWELL_CARGO}" "-DDWELL_RUSTC=${DWELL_RUSTC}"
          "-DHOST=${host}" "-DTARGET=${rust_target}" -DPROFILE=${profile} "-DOUTPUT=${emitted}"
          -P "${CMAKE_CURRENT_LIST_DIR}/compile.cmake"
  COMMAND ${finish_object} "${emitted}" "${object}"
  DEPENDS ${rust_sources} Cargo.toml Cargo.lock core/Cargo.toml ffi/Cargo.toml
  COMMENT "Compiling Dwell for ${rust_target}"
  VERBATIM)
# Both libraries wait for this target, or a parallel build would run cargo twice at once.
add_custom_target(dwell_object DEPENDS "${object}")
