#!/bin/bash
# What counting lines costs on a Cortex-M3, beside gcov.
# shellcheck source=testsuite/bench/measure.sh
. "$TOP/testsuite/bench/measure.sh"

set -f
"$TOP/make/packages.sh" install boards newlib
make -s -C "$TOP" -j"$(nproc)" O="$PWD/arm" CC=arm-none-eabi-gcc CXXFLAGS=-O0 plugin
LINES=("-fplugin=$PWD/arm/dyncount.so" "$ARG-freestanding" "$ARG-lines=*")

# gcov needs a line in the linker script.
cp -r "$TOP/examples/board" .
sed -i '/^  .rodata/a .gcov : { gcov_start = .; KEEP (*(.gcov_info)) gcov_end = .; } > FLASH' \
  board/board.ld
mkdir include
ln -s /usr/include/stb include

# Usage: run NAME ARGUMENT...
run() {
  local name=$1
  shift
  board/board.sh m3 link -fbuiltin -Os -I"$TOP/include" -Iinclude -I$DUKTAPE "$HERE/firmware-load.c" "$@" \
    -Wl,--gc-sections,--defsym=end=bss_end,--no-warn-rwx-segments -lgcov -lm -lc -lnosys -lgcc \
    -o "$name.elf" 2> link.log || fail "$(cat link.log)"
  timeout 600 board/board.sh m3 run "$name.elf" < /dev/null > "$name.log"
  [ "$name" = plain ] || [ -s "$name.log" ] || fail "$name gave a wrong result"
}

# Usage: added NAME EXPRESSION
# Print how much more than the plain build NAME has, by the columns of `size'.
added() {
  size plain.elf "$1.elf" | awk "NR > 1 { n = $2 - n } END { print n }"
}

compile() {
  board/board.sh m3 cc -fbuiltin -c $DUKTAPE/duktape.c "$@"
}

# shellcheck disable=SC2016 # These are for awk.
for level in -Os -O2; do
  compile $level -o plain.o
  compile $level -o gcov.o -fprofile-arcs -fprofile-info-section
  compile $level -o lines.o "${LINES[@]}"
  run plain plain.o
  run gcov gcov.o -DGCOV
  run lines lines.o "${LINES[@]:0:2}"
  "$BUILT/dyncount" report --elf lines.elf lines.log > report.txt

  heading "Duktape on a Cortex-M3 at $level, in $(size plain.elf | awk 'END { print $1 + $2 }') bytes of flash; the limits are gcov's"
  target "lines=*, bytes of flash added" "$(added lines '$1 + $2')" '<=' "$(added gcov '$1 + $2')"
  target "lines=*, bytes of RAM added" "$(added lines '$2 + $3')" '<=' "$(added gcov '$2 + $3')"
  target "lines=*, bytes of the dump" "$(wc -c < lines.log)" '<=' "$(wc -c < gcov.log)"
done

IMAGE=(-DIMAGE "$ARG-lines=stbi*" "$ARG-system-headers=stb/*")
run image "${LINES[@]:0:2}" "${IMAGE[@]}"
"$BUILT/dyncount" report --elf image.elf image.log > board.txt
$CC -O2 "$PLUGIN" "${IMAGE[@]}" -Iboard "$HERE/firmware-load.c" \
  "$TOP/testsuite/dyncount.firmware/host-board.c" -lm -o image
./image
cmp board.txt report.txt || fail "the board and the host disagree"
echo "stb_image counts the same $(report_total) executions of lines there as on this machine."
