#!/bin/bash
# What one event of each kind costs on other processors, under QEMU.
# shellcheck source=testsuite/bench/measure.sh
. "$TOP/testsuite/bench/measure.sh"

EVENTS=10000

# Usage: emulated PROGRAM KIND EVENTS
# QEMU logs a line for each instruction.
emulated() {
  "qemu-$target" -L "/usr/$target-linux-gnu" -singlestep -d nochain,exec -D /dev/stdout \
    "./$1" "$2" "$3" | wc -l
}

# Usage: each PROGRAM KIND
each() {
  echo $(($(emulated "$1" "$2" $((2 * EVENTS))) - $(emulated "$1" "$2" $EVENTS)))
}

heading "Instructions an event under QEMU"
printf '%-10s%10s%10s%10s%10s\n' "" count value key indirect
for target in aarch64 riscv64; do
  export CC=$target-linux-gnu-gcc
  "$TOP/make/packages.sh" install "$target" plugin
  make -s -C "$TOP" -j"$(nproc)" O="$PWD/$target" CC="$CC" CXXFLAGS=-O0 plugin runtime
  $CC -O2 -I"$TOP/include" "$HERE/events.c" -o plain
  $CC -O2 -fplugin="$target/dyncount.so" "$HERE/events.c" -o counted
  printf %-10s "$target"
  for kind in count value key indirect; do
    calculate %10.1f "($(each counted $kind) - $(each plain $kind)) / $EVENTS"
  done
  echo
done
