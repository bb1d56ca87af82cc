# Formatting and static analysis.  Tests are formatted, but not analysed.

files_named = $(sort $(shell find .ci abi examples include make plugin report \
  runtime testsuite tool -type f \( $1 \)))

TIDY_C := $(RUNTIME_SOURCES) $(HEAP_SOURCES) $(TOOL_SOURCES)

# By default the analyser follows ten times as many paths, which is slow.
TIDY_NODES ?= 20000
TIDY = clang-tidy --quiet $(addprefix --extra-arg=, \
  -Xclang -analyzer-config -Xclang max-nodes=$(TIDY_NODES))

.PHONY: lint lint-format lint-includes lint-shell

lint: lint-format lint-includes lint-shell \
  $(addprefix lint-tidy/,$(PLUGIN_SOURCES) $(TIDY_C))

lint-format:
	@clang-format --dry-run --Werror \
	  $(call files_named,-name '*.[ch]' -o -name '*.cc')

lint-includes:
	make/check-includes.sh

lint-shell:
	shellcheck .ci/run $(call files_named,-name '*.sh' -o -name '*.bash')

lint-tidy/%.c: FORCE
	$(TIDY) $*.c -- $(C_FLAGS) -fexceptions

# Most of the time would go to parsing GCC's headers.
$(B)/lint/gcc.pch: plugin/support/gcc.h FORCE
	@mkdir -p $(@D)
	clang++ $(PLUGIN_FLAGS) -fpch-instantiate-templates -xc++-header $< -o $@

lint-tidy/%.cc: $(B)/lint/gcc.pch FORCE
	$(TIDY) $*.cc -- $(PLUGIN_FLAGS) -include-pch $<
