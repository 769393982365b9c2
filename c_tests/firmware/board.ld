/* Every board gets the memory of the smallest, at the addresses that CMakeLists.txt defines. */
MEMORY {
    FLASH (rx) : ORIGIN = flash_origin, LENGTH = DEFINED(flash_length) ? flash_length : 256K
    RAM (rw) : ORIGIN = ram_origin, LENGTH = 16K
}
ENTRY(reset)
stack_top = ORIGIN(RAM) + LENGTH(RAM);

SECTIONS {
    .text : { KEEP(*(.start)) *(.text*) *(.rodata* .srodata*) } > FLASH
    .ARM.exidx : { *(.ARM.exidx*) } > FLASH
    .data : { data_start = .; *(.data* .sdata*) data_end = .; } > RAM AT > FLASH
    .bss : { bss_start = .; *(.bss* .sbss*) bss_end = .; } > RAM AT > RAM
    data_image = LOADADDR(.data);
}
