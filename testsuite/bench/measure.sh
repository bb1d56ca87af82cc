# shellcheck shell=bash
# How the benchmarks measure.  Each starts in an empty directory, with CC, CXX,
# HOST_CC, TOP and BUILT set; RUNS and COMPILES say how often to time.

set -euo pipefail
export LC_ALL=C DYNCOUNT_FORMAT=plain DYNCOUNT_OUTPUT=report.txt

# shellcheck disable=SC2034 # For the scripts that read this file.
{
  HERE=$TOP/testsuite/bench
  PLUGIN=-fplugin=$BUILT/dyncount.so
  ARG=-fplugin-arg-dyncount
  DUKTAPE=/usr/share/duktape
}

heading() {
  printf '\n== %s ==\n' "$*"
}

fail() {
  echo "bench: $*" >&2
  exit 1
}

# Usage: calculate FORMAT EXPRESSION
calculate() {
  awk "BEGIN { printf \"$1\", $2 }"
}

ratio() {
  calculate %.2f "$1 / $2"
}

# Usage: target WHAT FIGURE '<='|'>=' LIMIT
target() {
  local verdict=MISSED
  [ "$(calculate %d "($2 $3 $4)")" = 0 ] || verdict=met
  printf '%-52s %8s   %s %s: %s\n' "$@" "$verdict"
}

# Print how many instructions a command executes.
instructions() {
  valgrind --tool=cachegrind --cache-sim=no --cachegrind-out-file=cachegrind.out \
    --log-file=valgrind.log "$@" > /dev/null
  awk '/^summary:/ { print $2 }' cachegrind.out
}

# Print the most memory that a command has resident, in KiB.
peak_memory() {
  command time -f %M -o memory.txt "$@" > /dev/null
  cat memory.txt
}

# Usage: sample FILE FORMAT COMMAND
# Append to FILE the time of a shell COMMAND, in bash's TIMEFORMAT.
sample() {
  local TIMEFORMAT=$2
  { time eval "$3" > /dev/null 2>&3; } 3>&2 2>> "$1"
}

# Usage: race NAME COMMAND [NAME COMMAND]...
# Time the commands in turns, so that all meet the same noise.
race() {
  local turn i j
  for ((turn = 0; turn < RUNS; turn++)); do
    for ((i = 1, j = 2; i < $#; i += 2, j += 2)); do
      sample "${!i}.times" %R "${!j}"
    done
  done
}

# Usage: median NAME
median() {
  sort -n "$1.times" | awk '{ time[NR] = $1 } END { print time[int((NR + 1) / 2)] }'
}

# Print the total of the one group in the last report.
report_total() {
  sed -n 's/: total$//p' report.txt
}
