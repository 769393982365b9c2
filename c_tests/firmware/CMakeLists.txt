# Makes the tests bootable, and adds the programs that run only on boards.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "arm")
  set(memory flash_origin=0 flash_length=0x80000 ram_origin=0x20000000)
elseif(CMAKE_SYSTEM_PROCESSOR STREQUAL "xtensa")
  set(memory flash_origin=0x50000000 flash_length=0x80000 ram_origin=0x60000000)
else()
  # This board also runs dwell.c without optimisation, which takes more flash.
  set(memory flash_origin=0x80000000 flash_length=0x100000 ram_origin=0x80100000)
endif()
list(TRANSFORM memory PREPEND LINKER:--defsym=)

add_library(board INTERFACE)
target_sources(board INTERFACE board.c ${CMAKE_SYSTEM_PROCESSOR}.c)
if(CMAKE_EXE_LINKER_FLAGS MATCHES "-nostdlib")
  target_sources(board INTERFACE memory.c)
endif()
target_include_directories(board INTERFACE .)
target_compile_options(board INTERFACE -ffreestanding)
set(start_up -nostartfiles LINKER:--fatal-warnings ${memory})
target_link_options(board INTERFACE ${start_up} "-T${CMAKE_CURRENT_SOURCE_DIR}/board.ld")
target_compile_options(tests PRIVATE -Os) # Otherwise they outgrow a Cortex-M0's flash.
target_link_libraries(tests board)
target_link_libraries(abi board)

if(CMAKE_CXX_COMPILER)
  target_sources(tests PRIVATE ../tests/cpp/keypad.cpp ../tests/cpp/objects.cpp)
  target_compile_definitions(tests PRIVATE WITH_CPP)
  # Linked as C, which shows that dwell.hpp needs no C++ runtime.
  set_target_properties(tests PROPERTIES LINKER_LANGUAGE C)
endif()

# An Xtensa has no budgets.
if(NOT CMAKE_SYSTEM_PROCESSOR STREQUAL "xtensa")
  add_executable(measure ../bench/measure.c)
  target_link_libraries(measure board)
endif()

if(CMAKE_SYSTEM_PROCESSOR STREQUAL "arm")
  add_executable(systick ../examples/systick.c)
  target_link_libraries(systick board)
  add_test(NAME systick COMMAND systick)
  file(READ ../examples/systick.expected expected)
  set_tests_properties(systick PROPERTIES TIMEOUT 30 PASS_REGULAR_EXPRESSION "^${expected}$")

  # The link must drop print_number, since libgcc's long division has an unwind table of its own.
  add_executable(globals globals.c board.c arm.c)
  target_compile_options(globals PRIVATE -ffreestanding -ffunction-sections)
  target_link_options(globals PRIVATE ${start_up} "-T${CMAKE_CURRENT_SOURCE_DIR}/vendor.ld")
  add_test(NAME globals COMMAND globals)
  set_tests_properties(globals PROPERTIES TIMEOUT 30)
endif()
