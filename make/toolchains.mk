# Longer tests: other compilers, other targets and many random programs.

GCC_VERSIONS ?= 11 12 13 14 15 16
COMPILERS ?= $(B)/compilers

WHOLE_SUITES := check-long check-compilers check-aarch64 check-riscv64 \
  check-i386 check-musl

.PHONY: $(WHOLE_SUITES) check-targets check-csmith check-oracle

$(WHOLE_SUITES): export LONG = yes

check-long: check

# Each build has a directory of its own.  Its tests already use every core.
check-compilers: FORCE
	+@failed=; for version in $(GCC_VERSIONS); do \
	  echo "GCC $$version"; \
	  COMPILERS='$(abspath $(COMPILERS))' make/with-gcc.sh $$version \
	    O=$(B)/gcc-$$version check || failed="$$failed $$version"; \
	done; \
	test -z "$$failed" || { echo "Failed with GCC$$failed"; exit 1; }

check-targets: check-aarch64 check-riscv64 check-i386 check-musl check-boards

check-aarch64 check-riscv64: check-%:
	@$(PACKAGES) install $*
	@CC=$*-linux-gnu-gcc CXX='$(CXX)' HOST_CC='$(HOST_CC)' \
	  make/packages.sh install plugin
	$(MAKE) O=$(B)/$* CC=$*-linux-gnu-gcc \
	  EMULATOR='qemu-$* -L /usr/$*-linux-gnu' check

# Debian's gcc-multilib supplies <asm/*.h>, but excludes the cross compilers.
check-i386:
	$(MAKE) O=$(B)/i386 check \
	  CC='$(CC) -m32 -idirafter /usr/include/$(shell $(CC) -print-multiarch)'

check-musl:
	$(MAKE) O=$(B)/musl CC=musl-gcc TEST_CXX=false TEST_FC=false \
	  TEST_GCOV=gcov check

check-csmith:
	CSMITH_SEEDS=$(or $(SEEDS),1-1000) $(MAKE) TESTS=csmith/ check

check-oracle:
	ORACLE_SEEDS=$(or $(SEEDS),1-2000) $(MAKE) TESTS=oracle/ check
