# Formatting and static analysis.  Tests are formatted, but not analysed.

files_named = $(sort $(shell find .ci abi examples include make plugin report \
  runtime testsuite tool -type f \( $1 \)))

TIDY_C := $(RUNTIME_SOURCES) $(HEAP_SOURCES) $(TOOL_SOURCES)

# By default the analyser follows ten times as many paths, which is slow.
TIDY_NODES ?= 20000
TIDY = clang-tidy --quiet $(addprefix --extra-arg=, \
  -Xclang -analyzer-config -Xclang max-nodes=$(TIDY_NODES))

EXEMPT_SCRIPTS := $(shell grep '^[[:alpha:]]' make/lint/exempt.txt)
scripts_named = $(filter-out $(EXEMPT_SCRIPTS),$(call files_named,$1))

.PHONY: lint lint-format lint-includes lint-shell lint-exempt lint-js lint-tcl

lint: lint-format lint-includes lint-shell lint-exempt lint-js lint-tcl \
  $(addprefix lint-tidy/,$(PLUGIN_SOURCES) $(TIDY_C))

lint-format:
	@clang-format --dry-run --Werror \
	  $(call files_named,-name '*.[ch]' -o -name '*.cc')

lint-includes:
	make/check-includes.sh

lint-shell:
	shellcheck .ci/run $(call files_named,-name '*.sh' -o -name '*.bash')

lint-exempt:
	@make/lint/check-exempt.sh $(EXEMPT_SCRIPTS)

lint-tcl:
	expect -f make/lint/check-tcl.tcl \
	  $(call scripts_named,-name '*.exp' -o -name '*.tcl')

# The packages go under the build directory, and ESLint's configuration must be
# beside them to import them.  Each script is checked as an ES module.
NODE := $(B)/lint/node
JS_SOURCES = $(NODE)/eslint.config.mjs \
  $(filter-out make/lint/%,$(call scripts_named,-name '*.js' -o -name '*.mjs'))

$(NODE)/eslint.config.mjs: $(addprefix make/lint/,eslint.config.mjs \
  package.json package-lock.json)
	@mkdir -p $(@D)
	cp $(filter %.json,$^) $(@D)
	cd $(@D) && npm ci --ignore-scripts --no-audit --no-fund
	cp $< $@

lint-js: $(NODE)/eslint.config.mjs
	$(NODE)/node_modules/.bin/eslint --config $< $(JS_SOURCES)
	$(NODE)/node_modules/.bin/tsc --allowJs --checkJs --strict --noEmit \
	  --skipLibCheck --target es2022 --module es2022 --moduleDetection force \
	  --moduleResolution bundler $(JS_SOURCES)

lint-tidy/%.c: FORCE
	$(TIDY) $*.c -- $(C_FLAGS) -fexceptions

# Most of the time would go to parsing GCC's headers.
$(B)/lint/gcc.pch: plugin/support/gcc.h FORCE
	@mkdir -p $(@D)
	clang++ $(PLUGIN_FLAGS) -fpch-instantiate-templates -xc++-header $< -o $@

lint-tidy/%.cc: $(B)/lint/gcc.pch FORCE
	$(TIDY) $*.cc -- $(PLUGIN_FLAGS) -include-pch $<
