# Builds the static library, dwell, and the object file that the shared one takes too.

set(emitted "${CMAKE_CURRENT_BINARY_DIR}/emitted.o")
set(object "${CMAKE_CURRENT_BINARY_DIR}/dwell.o")

set(profile dist)
set(finish_object "${CMAKE_COMMAND}" -E copy)
if(rust_target MATCHES "-none(-|$)")
  set(profile firmware)
  # Newlib's objects lack the stack note, and ld warns of an executable stack if only some have it.
  # Nothing unwinds through Dwell, and under a linker script that does not place Arm's unwind
  # tables, they would shift the initial values of .data in flash.
  set(finish_object "${CMAKE_OBJCOPY}" --remove-section=.note.GNU-stack
                    "--remove-section=.ARM.ex*")
endif()

dwell_escape_glob(here "${CMAKE_CURRENT_SOURCE_DIR}")
file(GLOB_RECURSE rust_sources CONFIGURE_DEPENDS "${here}/core/src/*.rs" "${here}/ffi/src/*.rs")
add_custom_command(
  OUTPUT "${object}"
  COMMAND "${CMAKE_COMMAND}" "-DDWELL_CARGO=${DWELL_CARGO}" "-DDWELL_RUSTC=${DWELL_RUSTC}"
          "-DTARGET=${rust_target}" -DPROFILE=${profile} -DEMIT=obj "-DOUTPUT=${emitted}"
          -P "${CMAKE_CURRENT_LIST_DIR}/compile.cmake"
  COMMAND ${finish_object} "${emitted}" "${object}"
  DEPENDS ${rust_sources} Cargo.toml Cargo.lock core/Cargo.toml ffi/Cargo.toml
  COMMENT "Compiling Dwell for ${rust_target}"
  VERBATIM)
# Both libraries wait for this target, or a parallel build would run cargo twice at once.
add_custom_target(dwell_object DEPENDS "${object}")

function(dwell_add_library name type)
  add_library(${name} ${type} "${object}")
  add_dependencies(${name} dwell_object)
  set_target_properties(${name} PROPERTIES OUTPUT_NAME dwell LINKER_LANGUAGE C)
  target_include_directories(${name}
    INTERFACE "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
endfunction()

dwell_add_library(dwell STATIC)
add_library(dwell::dwell ALIAS dwell)

get_property(can_share GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
if(dwell_is_top_level AND can_share AND profile STREQUAL "dist")
  include("${CMAKE_CURRENT_LIST_DIR}/shared.cmake")
endif()
