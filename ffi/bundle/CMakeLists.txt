# Dwell as an ESP-IDF component, a Zephyr module or a subfolder of any CMake project.
#
# Only the compiler knows the CPU for sure, so it gets both files. With DWELL_BOTH_FILES, dwell.S
# serves the CPUs that it can, dwell.c serves the rest, and the file that is not needed is empty.

if(ESP_PLATFORM)
  idf_component_register(SRCS src/dwell.S src/dwell.c INCLUDE_DIRS src)
  target_compile_definitions(${COMPONENT_LIB} PRIVATE DWELL_BOTH_FILES)
  return()
endif()

# Zephyr sets this while it loads a module. Only its own kind of library gets the CPU flags.
if(ZEPHYR_CURRENT_MODULE_DIR)
  if(CONFIG_DWELL)
    zephyr_library_named(dwell)
    zephyr_library_sources(src/dwell.S src/dwell.c)
    zephyr_library_compile_definitions(DWELL_BOTH_FILES)
    zephyr_include_directories(src)
  endif()
  return()
endif()

add_library(dwell STATIC)
add_library(dwell::dwell ALIAS dwell)
target_include_directories(dwell PUBLIC src)

if(CMAKE_C_COMPILER_LOADED)
  set(language C)
  target_sources(dwell PRIVATE src/dwell.c)
else()
  set(language CXX)
endif()

# Other compilers, such as IAR's, cannot read dwell.S.
if(CMAKE_${language}_COMPILER_ID MATCHES "GNU|Clang")
  target_sources(dwell PRIVATE src/dwell.S)
  # Many projects enable no assembler, or name their CPU only in the C flags. So the file goes to
  # the C compiler, or to the C++ compiler in a project without C.
  set_source_files_properties(src/dwell.S PROPERTIES
    LANGUAGE ${language}
    COMPILE_OPTIONS "-xassembler-with-cpp")
  target_compile_definitions(dwell PRIVATE $<$<STREQUAL:${language},C>:DWELL_BOTH_FILES>)
  # These let --gc-sections drop the calls that a program does not use.
  set_source_files_properties(src/dwell.c PROPERTIES
    COMPILE_OPTIONS "-ffunction-sections;-fdata-sections")
endif()
