# Writes Dwell-VERSION.zip into the current folder: the library for firmware, with no Rust in it.
# Run it with `cmake -P`, and the variables DWELL_CARGO, DWELL_RUSTC, VERSION and URL.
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

# Make does not pass its job server on, and rustc would warn of that.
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
foreach(manifest library.properties library.json)
  configure_file("${source}/ffi/bundle/${manifest}" "${folder}/${manifest}" @ONLY)
endforeach()

# Compiles the library, and sets `output` to the file. More arguments go to execute_process.
function(dwell_compile target emit)
  set(file "${scratch}/${target}.${emit}")
  execute_process(
    COMMAND "${CMAKE_COMMAND}" "-DDWELL_CARGO=${DWELL_CARGO}" "-DDWELL_RUSTC=${DWELL_RUSTC}"
            -DTARGET=${target} -DPROFILE=firmware -DEMIT=${emit} "-DOUTPUT=${file}"
            -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/compile.cmake" ${ARGN})
  set(output "${file}" PARENT_SCOPE)
endfunction()

include("${CMAKE_CURRENT_LIST_DIR}/bundle-assembly.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/bundle-c.cmake")

set(zip "${CMAKE_CURRENT_BINARY_DIR}/Dwell-${VERSION}.zip")
execute_process(COMMAND "${CMAKE_COMMAND}" -E tar cf "${zip}" --format=zip Dwell
                WORKING_DIRECTORY "${scratch}" COMMAND_ERROR_IS_FATAL ANY)
message(STATUS "Wrote ${zip}")
