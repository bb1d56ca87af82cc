/* A script of the kind that vendors supply, which knows nothing of dyncount.
   The link defines FLASH_START, RAM_START and RAM_SIZE.  */

MEMORY
{
  FLASH (rx) : ORIGIN = FLASH_START, LENGTH = 4M
  RAM (rw) : ORIGIN = RAM_START, LENGTH = RAM_SIZE
}

SECTIONS
{
  .text : { KEEP (*(.vectors)) *(.text*) } > FLASH
  .rodata : { *(.rodata* .srodata*) } > FLASH
  .ARM.exidx : { *(.ARM.exidx*) } > FLASH
  data_image = ALIGN (8);

  .data : AT (data_image) { data_start = .; *(.data* .sdata*) data_end = .; } > RAM
  .bss : { bss_start = .; *(.bss* .sbss* COMMON) bss_end = .; } > RAM
  stack_top = RAM_START + RAM_SIZE;
}
