# Dwell as an ESP-IDF component, a Zephyr module or a subfolder of any CMake project.

if(ESP_PLATFORM)
  idf_component_register(SRCS src/dwell.S INCLUDE_DIRS src)
  return()
endif()

# Zephyr sets this while it loads a module. Only its own kind of library gets the CPU flags.
if(ZEPHYR_CURRENT_MODULE_DIR)
  if(CONFIG_DWELL)
    zephyr_library_named(dwell)
    zephyr_library_sources(src/dwell.S)
    zephyr_include_directories(src)
  endif()
  return()
endif()

add_library(dwell STATIC src/dwell.S)
add_library(dwell::dwell ALIAS dwell)
target_include_directories(dwell PUBLIC src)

# Many projects enable no assembler, or name their CPU only in the C flags. So the file goes to
# the C compiler, or to the C++ compiler in a project without C.
if(CMAKE_C_COMPILER_LOADED)
  set(language C)
else()
  set(language CXX)
endif()
set_source_files_properties(src/dwell.S PROPERTIES
  LANGUAGE ${language}
  COMPILE_OPTIONS "-xassembler-with-cpp")
