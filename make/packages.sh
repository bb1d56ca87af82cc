#!/bin/sh
# Usage: packages.sh require|install PART...
# Finds the Debian packages that are missing for the PARTs (plugin, tool,
# check and the others in find_missing), and either fails with their names or
# installs them.
# CC, CXX and HOST_CC are the Makefile's.
set -eu

missing=

# Usage: need PACKAGE COMMAND...
# PACKAGE is missing if COMMAND fails.
need() {
  package=$1
  shift
  "$@" > /dev/null 2>&1 || missing="$missing $package"
}

# The command $1 may have quotes in it, as it would in a recipe.
has_header() {
  echo "#include <$2>" | eval "$1 -E -xc -"
}

# Print the package of CC's plugin headers.  Where there is no CC yet, it is
# that of the version in its name, or else of the one that "gcc" will bring.
plugin_package() {
  if version=$($CC -dumpversion 2> /dev/null); then
    target=$($CC -dumpmachine | tr _ -)
    case ${CC%% *} in
      *-linux-*) [ "$target" = "$($HOST_CC -dumpmachine | tr _ -)" ] || cross=-$target ;;
    esac
  elif [ "${CC#gcc-[0-9]}" != "$CC" ]; then
    version=${CC#gcc-}
    version=${version%% *}
  else
    version=$(apt-cache depends gcc 2> /dev/null \
      | sed -n 's/.*Depends: gcc-\([0-9]*\)$/\1/p')
  fi
  echo "gcc-${version%%.*}-plugin-dev${cross-}"
}

has_plugin_headers() {
  test -f "$($CC -print-file-name=plugin)/include/gcc-plugin.h"
}

has_clang_profiler() {
  ls "$(clang -print-runtime-dir)"/*profile*
}

need_multilib() {
  if [ "$(uname -m)" = x86_64 ]; then
    need "g++-$($1 -dumpversion)-multilib" \
      test -f "$($1 -print-file-name=32/libstdc++.a)"
  fi
}

find_missing() {
  case $1 in
    plugin)
      case ${CC%% *} in
        *arm-none-eabi-*) need gcc-arm-none-eabi has_header "$CC" stddef.h ;;
        *riscv64-unknown-elf-*) need gcc-riscv64-unknown-elf has_header "$CC" stddef.h ;;
        *-elf-* | *-eabi-*) ;;
        *) need gcc has_header "$CC" stdio.h ;;
      esac
      need "$(basename "${CXX%% *}")" has_header "$CXX" stdio.h
      # A compiler for bare metal brings its own.
      case ${CC%% *} in
        *-elf-* | *-eabi-*) ;;
        *) has_plugin_headers > /dev/null 2>&1 || missing="$missing $(plugin_package)" ;;
      esac
      need libgmp-dev has_header "$CXX" gmp.h
      ;;
    tool)
      need libiberty-dev has_header "$HOST_CC" libiberty/libiberty.h
      need libelf-dev has_header "$HOST_CC" gelf.h
      need libjson-c-dev has_header "$HOST_CC" json-c/json.h
      need libncurses-dev has_header "$HOST_CC" curses.h
      ;;
    check)
      need dejagnu command -v runtest
      need duktape-dev test -f /usr/share/duktape/duktape.c
      need libstb-dev test -f /usr/include/stb/stb_image.h
      need nlohmann-json3-dev test -f /usr/include/nlohmann/json.hpp
      need libcsmith-dev test -f /usr/include/csmith/csmith.h
      need groff-base command -v groff
      need libtool command -v libtoolize
      need musl-tools command -v musl-gcc
      need ninja-build command -v ninja
      for program in automake ccache clang cmake csmith gfortran jq lld meson \
        mold pkg-config; do
        need $program command -v $program
      done
      need_multilib gcc
      ;;
    multilib)
      need_multilib "$CC"
      ;;
    aarch64 | riscv64)
      need "g++-$1-linux-gnu" command -v "$1-linux-gnu-g++"
      need qemu-user command -v "qemu-$1"
      ;;
    boards)
      need gcc-arm-none-eabi command -v arm-none-eabi-gcc
      need gcc-riscv64-unknown-elf command -v riscv64-unknown-elf-gcc
      need qemu-system-arm command -v qemu-system-arm
      need qemu-system-misc command -v qemu-system-riscv32
      need gdb-multiarch command -v gdb-multiarch
      ;;
    newlib)
      need libnewlib-arm-none-eabi has_header arm-none-eabi-gcc stdio.h
      ;;
    readers)
      # Without these, some tests are left out.
      need lcov command -v genhtml
      need libdevel-nytprof-perl test -f /usr/share/perl5/Devel/NYTProf/flamegraph.pl
      need btrfs-progs command -v mkfs.btrfs
      need libjemalloc2 test -f "$(gcc -print-file-name=libjemalloc.so.2)"
      need libmimalloc2.0 test -f "$(gcc -print-file-name=libmimalloc.so.2)"
      need libtcmalloc-minimal4 test -f "$(gcc -print-file-name=libtcmalloc_minimal.so.4)"
      need openmpi-bin command -v mpirun
      need libopenmpi-dev mpicc -E -include mpi.h -xc /dev/null
      need prometheus command -v promtool
      for program in chromium firefox-esr sqlite3 tmux valgrind; do
        need $program command -v $program
      done
      ;;
    bench)
      need libclang-rt-dev has_clang_profiler
      need time test -x /usr/bin/time
      for program in heaptrack uftrace valgrind; do
        need $program command -v $program
      done
      ;;
    lint)
      for program in clang-format clang-tidy expect git npm shellcheck; do
        need $program command -v $program
      done
      ;;
  esac
}

find_all_missing() {
  missing=
  for part; do
    find_missing "$part"
  done
}

apt_get() {
  if [ "$(id -u)" = 0 ]; then
    DEBIAN_FRONTEND=noninteractive apt-get "$@"
  else
    sudo DEBIAN_FRONTEND=noninteractive apt-get "$@"
  fi
}

action=$1
shift
find_all_missing "$@"

if [ -n "$missing" ] && [ "$action" = install ]; then
  if ! command -v apt-get > /dev/null; then
    echo "There is no apt-get here. Install what Debian calls:$missing" >&2
    exit 1
  fi
  apt_get update
  find_all_missing "$@"
  # shellcheck disable=SC2086 # One word a package.
  apt_get install -y --no-install-recommends $missing
  find_all_missing "$@"
fi

if [ -n "$missing" ]; then
  echo "These packages are missing:$missing" >&2
  [ "$action" = install ] || echo "'make deps' installs them." >&2
  exit 1
fi
