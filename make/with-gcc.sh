#!/bin/sh
# Usage: with-gcc.sh VERSION MAKE-ARGUMENT...
# Runs make for GCC VERSION: the system's gcc-VERSION, or else conda-forge's,
# which micromamba installs in the directory $COMPILERS/gcc-VERSION.
set -eu

version=$1
shift

# Debian 12 packages these.
if [ "$version" -le 12 ] || command -v "gcc-$version" > /dev/null; then
  for part in plugin multilib; do
    CC=gcc-$version CXX=g++-$version HOST_CC=gcc make/packages.sh install $part
  done
  exec make CC="gcc-$version" CXX="g++-$version" "$@"
fi

root=${COMPILERS:?}/gcc-$version
tools=$root/bin/x86_64-conda-linux-gnu
if [ ! -x "$tools-g++" ]; then
  if ! command -v micromamba > /dev/null; then
    echo "GCC $version needs micromamba, or gcc-$version on the PATH." >&2
    exit 1
  fi
  micromamba create --yes --quiet --prefix "$root" --override-channels \
    --channel conda-forge "gxx_impl_linux-64=$version" sysroot_linux-64=2.34 \
    gmp mpfr mpc
fi
exec make CC="$tools-gcc" CXX="$tools-g++" CPPFLAGS="-isystem $root/include" "$@"
