# The testsuite; testsuite/README.md describes these variables.

TESTS ?=
TEST_JOBS ?= $(shell nproc)
TEST_FLAGS ?=
EMULATOR ?=
REQUIRE ?=
BOARD_PLUGINS ?=
LONG ?=

# The compiler for another language that belongs with CC.
sibling = $(shell echo '$(CC)' | sed -nE 's,g?cc([^/ ]*( |$$)),$1\1,p')
TEST_CXX ?= $(or $(call sibling,g++),false)
TEST_FC ?= $(or $(call sibling,gfortran),false)
TEST_GCOV ?= $(firstword $(call sibling,gcov))

.PHONY: check demo

check: all | have-check-packages
	@CC='$(CC)' CXX='$(TEST_CXX)' FC='$(TEST_FC)' GCOV='$(TEST_GCOV)' \
	  HOST_CC='$(HOST_CC)' HOST_CXX=$(call quote,$(CXX) $(CPPFLAGS)) \
	  EMULATOR='$(EMULATOR)' TEST_FLAGS='$(TEST_FLAGS)' \
	  TESTS='$(TESTS)' REQUIRE='$(REQUIRE)' LONG='$(LONG)' \
	  BOARD_PLUGINS='$(abspath $(BOARD_PLUGINS))' \
	  TOP='$(CURDIR)' BUILT='$(abspath $(O))' \
	  RESULTS='$(abspath $(B))/testsuite' \
	  testsuite/run.sh '$(CURDIR)/testsuite' $(TEST_JOBS)

demo: all
	$(CC) -O2 -fplugin=$(O)/dyncount.so examples/fib.c -o $(B)/fib
	$(EMULATOR) $(B)/fib
