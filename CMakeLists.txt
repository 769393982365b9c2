# Before 3.21, declaring a cache variable discards a parent project's plain set() of it.
cmake_minimum_required(VERSION 3.21)

file(STRINGS Cargo.toml version REGEX "^version = ")
string(REGEX MATCH "[0-9.]+" version "${version}")
project(dwell VERSION ${version} LANGUAGES C
        DESCRIPTION "Which key was held longest, and for how long")

set(DWELL_RUST_TARGET "" CACHE STRING
    "Rust's name for the CPU, such as thumbv6m-none-eabi, if the C flags do not name one")

# An SDK may wrap project() in a function, which leaves the parent's PROJECT_* variables in place.
string(COMPARE EQUAL "${CMAKE_CURRENT_BINARY_DIR}" "${CMAKE_BINARY_DIR}" dwell_is_top_level)

include(ffi/cmake/rustc.cmake)
include(ffi/cmake/find-rust.cmake)
include(ffi/cmake/probe.cmake)
include(ffi/cmake/target.cmake)
include(ffi/cmake/libraries.cmake)
if(dwell_is_top_level)
  include(ffi/cmake/install.cmake)
endif()
