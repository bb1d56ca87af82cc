#!/bin/sh
# Usage: merge.sh [BUILT]
# Measures `dyncount report' on data files of 10,000 counters each: its time
# beside that of cat, and how time and memory grow from 100 files to 1,000.
# BUILT is the directory of the products.  Fails if a target is missed.
set -eu

built=$(cd "${1:-${BUILT:-.}}" && pwd)
counters=10000
rounds=7
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# Every function is entered once, and has a counter and a slot of its own.
awk -v count=$counters 'BEGIN {
  for (i = 0; i < count; i++)
    printf "void counted_function_%d (void) {}\n", i
  print "int main (void) {"
  for (i = 0; i < count; i++)
    printf "counted_function_%d ();\n", i
  print "}"
}' > program.c
${CC:-gcc} -fplugin="$built/dyncount.so" \
  -fplugin-arg-dyncount-functions='counted_*' program.c -o program

for directory in $(seq 10); do
  for _ in $(seq 100); do
    DYNCOUNT_DATA=data/$directory DYNCOUNT_OUTPUT=none ./program
  done
done

total=$("$built/dyncount" report --format plain data/* | grep ': total$')
if [ "$total" != "$((1000 * counters)): total" ]; then
  echo "merge.sh: the merge is wrong: $total" >&2
  exit 1
fi

# Prints the microseconds and the peak KiB of the command in its arguments.
cat > measure.c << 'END'
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
int main (int argc, char **argv)
{
  struct timespec start, end;
  struct rusage usage;
  int status;
  clock_gettime (CLOCK_MONOTONIC, &start);
  if (argc > 1 && fork () == 0)
    _exit (!freopen ("/dev/null", "w", stdout) || execvp (argv[1], argv + 1));
  if (wait3 (&status, 0, &usage) < 0 || status != 0)
    return 1;
  clock_gettime (CLOCK_MONOTONIC, &end);
  printf ("%ld %ld\n", (end.tv_sec - start.tv_sec) * 1000000
          + (end.tv_nsec - start.tv_nsec) / 1000, usage.ru_maxrss);
}
END
${HOST_CC:-gcc} measure.c -o measure

for _ in $(seq $rounds); do
  ./measure cat data/*/* >> reading
  ./measure "$built/dyncount" report data/* >> many
  ./measure "$built/dyncount" report data/1 >> few
done

# Usage: median FILE COLUMN
median() {
  cut -d ' ' -f "$2" "$1" | sort -n | sed -n "$((rounds / 2 + 1))p"
}

awk -v cat="$(median reading 1)" -v many="$(median many 1)" \
  -v few="$(median few 1)" -v many_kib="$(median many 2)" \
  -v few_kib="$(median few 2)" -v mib="$(du -sm data | cut -f 1)" '
  function judge(what, ratio, target) {
    printf "  %-36s %6.2f  (at most %s)%s\n", what, ratio, target,
      (ratio > target ? "  MISSED" : "")
    missed += ratio > target
  }
  BEGIN {
    printf "Merging 1,000 data files of 10,000 counters (%d MiB): ", mib
    printf "%.2f s, %.1f MiB\n", many / 1e6, many_kib / 1024
    judge("time, to that of cat", many / cat, 20)
    judge("time, to that for 100 files", many / few, 12)
    judge("peak memory, to that for 100 files", many_kib / few_kib, 1.2)
    exit missed > 0
  }'
