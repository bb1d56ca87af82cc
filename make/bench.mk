# The benchmarks; docs/performance.md has their figures and method.

BENCH ?= exact duktape tunings programs sizes events timers targets batch sites merge \
  stacks cost cost-accuracy heap firmware page
RUNS ?= 11
COMPILES ?= 3

.PHONY: bench

bench: all
	@$(PACKAGES) install check bench
	@set -e; for name in $(BENCH); do \
	  rm -rf $(B)/bench; mkdir $(B)/bench; \
	  (cd $(B)/bench && CC='$(CC)' CXX='$(TEST_CXX)' HOST_CC='$(HOST_CC)' \
	     TOP='$(CURDIR)' BUILT='$(abspath $(O))' \
	     RUNS=$(RUNS) COMPILES=$(COMPILES) \
	     '$(CURDIR)'/testsuite/bench/$$name.sh); \
	done
