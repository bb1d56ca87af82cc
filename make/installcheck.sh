#!/bin/sh
# Usage: installcheck.sh BINDIR LIBDIR [GCC-PLUGIN-DIRECTORY]
# Counts with the installed plugin, header, libraries and command.
set -eu

bindir=$1
libdir=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cat > "$work/test.c" << 'EOF'
#include <dyncount.h>
int main (void) { for (int i = 0; i < 3; i++) DYNCOUNT ("round"); return 0; }
EOF
printf '=== counters ===\n3: round\n3: total\n' > "$work/expected"

# Usage: check FLAG...
check() {
  $CC "$work/test.c" "$@" -o "$work/test"
  # shellcheck disable=SC2086 # The emulator has arguments, or is nothing.
  "$bindir/dyncount" run --format plain -- $EMULATOR "$work/test" 2>&1 \
    | diff "$work/expected" -
  echo "works: $*"
}

check -fplugin="$libdir/dyncount/dyncount.so"
check -fplugin="$libdir/dyncount/dyncount.so" -static -L"$libdir" -ldyncount
if [ $# = 3 ]; then
  check -iplugindir="$3" -fplugin=dyncount
fi
