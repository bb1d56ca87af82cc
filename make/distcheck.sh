#!/bin/sh
# Usage: distcheck.sh TARBALL
# Builds and installs from TARBALL, and from a clone if this is a git
# checkout.  Checks each installation once its source is gone, and uninstalls.
set -eu

tarball=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

check_source() {
  make -C "$work/source" O=. prefix="$work/prefix" install
  rm -rf "$work/source"
  make prefix="$work/prefix" installcheck
  make prefix="$work/prefix" uninstall
  if find "$work/prefix" ! -type d | grep .; then
    echo "uninstall left these files" >&2
    exit 1
  fi
}

mkdir "$work/source"
tar -xzf "$tarball" -C "$work/source" --strip-components=1
check_source
echo "The tarball installs."

if [ -e .git ]; then
  git clone --quiet . "$work/source"
  check_source
  echo "A clone installs."
fi
