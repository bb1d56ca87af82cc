#!/bin/sh
# Usage: check-exempt.sh FILE...
# Fails unless each FILE, which is exempt from the checks of scripts, still
# exists and was in release 0.2.0.  So the list of them can only shrink.
set -eu

release=34b133c
status=0

if ! released=$(git ls-tree -r --name-only $release 2> /dev/null); then
  echo "left out, needs commit $release: the age of the exempt scripts"
  released=$(printf '%s\n' "$@")
fi
for file; do
  if [ ! -f "$file" ] || ! echo "$released" | grep -qxF "$file"; then
    echo "$file is gone or new: take it out of make/lint/exempt.txt" >&2
    status=1
  fi
done
exit $status
