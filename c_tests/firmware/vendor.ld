/* A script such as chip vendors ship. It does not place Arm's unwind tables, and start-up copies
   .data from the end of the text. The linker would put any such table between the two. */
MEMORY {
    FLASH (rx) : ORIGIN = flash_origin, LENGTH = 256K
    RAM (rw) : ORIGIN = ram_origin, LENGTH = 16K
}
ENTRY(reset)
stack_top = ORIGIN(RAM) + LENGTH(RAM);

SECTIONS {
    .text : { KEEP(*(.start)) *(.text*) *(.rodata*) . = ALIGN(4); data_image = .; } > FLASH
    .data : { data_start = .; *(.data*) data_end = .; } > RAM AT > FLASH
    .bss : { bss_start = .; *(.bss*) bss_end = .; } > RAM AT > RAM
}
