#!/bin/sh
# Usage: board.sh BOARD compiler | cc ARGUMENT... | link ARGUMENT... | run ELF [ARGUMENT]...
# Names the compiler for BOARD, which is m0, m3, riscv32 or riscv32-imc; or
# compiles for it; or links with its start-up code; or runs a program in QEMU.
set -eu

here=$(dirname "$0")
case $1 in
  m0 | m3)
    compiler=arm-none-eabi-gcc flags="-mthumb -mcpu=cortex-$1" source=cortex-m.c
    flash=0 ram=0x20000000 size=0x400000
    qemu='qemu-system-arm -M mps2-an385 -nic user,restrict=on'
    [ "$1" = m3 ] || size=0x4000 qemu='qemu-system-arm -M microbit'
    ;;
  riscv32 | riscv32-imc)
    compiler=riscv64-unknown-elf-gcc flags='-mabi=ilp32 -march=rv32imac' source=riscv.c
    flash=0x80000000 ram=0x80400000 size=0x400000 qemu='qemu-system-riscv32 -M virt -bios none'
    [ "$1" = riscv32 ] || flags='-mabi=ilp32 -march=rv32imc'
    ;;
  *)
    echo "board.sh: '$1' is not m0, m3, riscv32 or riscv32-imc" >&2
    exit 2
    ;;
esac
action=$2
shift 2

# shellcheck disable=SC2086 # These hold several words.
case $action in
  compiler) echo $compiler ;;
  cc) exec $compiler $flags -ffreestanding -I"$here" "$@" ;;
  link)
    exec $compiler $flags -ffreestanding -I"$here" -nostdlib \
      -Wl,--defsym=FLASH_START=$flash,--defsym=RAM_START=$ram,--defsym=RAM_SIZE=$size \
      -T "$here/board.ld" "$here/start.c" "$here/$source" "$@"
    ;;
  # With -icount an interrupt may come after any instruction, and runs repeat.
  run)
    exec $qemu -display none -monitor none -serial stdio -no-reboot \
      -icount shift=4,sleep=off -kernel "$@"
    ;;
esac
