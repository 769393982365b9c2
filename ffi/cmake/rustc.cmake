# Questions for the Rust compiler in DWELL_RUSTC, from a configuration or from a script.
include("${CMAKE_CURRENT_LIST_DIR}/glob.cmake")

# Asked in the folder where cargo will run, since rustup picks a toolchain by folder.
function(dwell_ask_rustc answer)
  execute_process(COMMAND "${DWELL_RUSTC}" --print ${ARGN}
                  WORKING_DIRECTORY "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../.."
                  OUTPUT_VARIABLE output OUTPUT_STRIP_TRAILING_WHITESPACE)
  set(${answer} "${output}" PARENT_SCOPE)
endfunction()

# Whether a target is installed, given its target-libdir. Not everyone has rustup to ask.
function(dwell_is_installed result libdir)
  dwell_escape_glob(libdir "${libdir}")
  file(GLOB core "${libdir}/libcore-*.rlib")
  set(${result} "${core}" PARENT_SCOPE)
endfunction()
