# Sets rust_target, or stops with a message that says what to do.
include("${CMAKE_CURRENT_LIST_DIR}/fit.cmake")

dwell_best_target(best_target)
if(NOT CMAKE_CROSSCOMPILING)
  dwell_misfit(host_misfit "${rust_host}")
  if(NOT host_misfit)
    set(best_target "${rust_host}")
  endif()
endif()
if(best_target)
  set(advice "Pass -DDWELL_RUST_TARGET=${best_target} to CMake.")
else()
  string(CONCAT advice "Pass Rust's name for your CPU to CMake, such as "
    "-DDWELL_RUST_TARGET=thumbv6m-none-eabi for a Cortex-M0. docs/cross.md has a table, and "
    "`rustc --print target-list` has them all.")
endif()

if(DWELL_RUST_TARGET)
  set(rust_target "${DWELL_RUST_TARGET}")
elseif(best_target AND (c_names_cpu OR WIN32 OR APPLE OR NOT CMAKE_CROSSCOMPILING))
  set(rust_target "${best_target}")
else()
  message(FATAL_ERROR "Dwell cannot tell from the C flags what to build for. ${advice}")
endif()

dwell_ask_rustc(rust_libdir target-libdir --target "${rust_target}")
if(NOT rust_libdir)
  message(FATAL_ERROR "Rust has no target named ${rust_target}. ${advice}")
endif()

dwell_misfit(misfit "${rust_target}")
if(misfit)
  message(FATAL_ERROR
    "The Rust target ${rust_target} does not suit the C compiler and its flags: it is for "
    "${misfit}. ${advice}")
endif()

dwell_is_installed(installed "${rust_libdir}")
if(NOT installed)
  message(FATAL_ERROR
    "The Rust target ${rust_target} is not installed. Run `rustup target add ${rust_target}`, "
    "then CMake again.")
endif()
message(STATUS "Dwell's Rust target is ${rust_target}.")
