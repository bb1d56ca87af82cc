# The dyncount command, and the fuzzer for its readers.

TOOL_OBJECTS := $(TOOL_SOURCES:%.c=$(B)/host/%.o)
TOOL_LIBS = -liberty -lelf -ljson-c -lncursesw -lm
# Keeps libiberty.h from declaring basename a second time.
TOOL_FLAGS = -DHAVE_DECL_BASENAME=1

.PHONY: tool fuzz

all: tool
tool: $(O)/dyncount

$(TOOL_OBJECTS) $(TOOL_SOURCES:%=lint-tidy/%): private C_FLAGS += $(TOOL_FLAGS)
$(B)/host/tool/export/html-script.o: $(wildcard tool/export/page/*)
# In its depend mode, ccache does not see the files that the assembler includes.
$(B)/host/tool/export/html-script.o: export CCACHE_DISABLE = 1

$(O)/dyncount: $(TOOL_OBJECTS) $(HOST_REPORT_OBJECTS)
	$(HOST_CC) $(CFLAGS) $(LDFLAGS) $^ $(TOOL_LIBS) -o $@

FUZZ_CC ?= clang
FUZZ_SECONDS ?= 60
FUZZ_SOURCES := testsuite/dyncount.tool/fuzz.c $(REPORT_SOURCES) \
  $(filter-out tool/main.c,$(TOOL_SOURCES))

$(B)/fuzz/reader: $(FUZZ_SOURCES) $(call files_under,abi report tool,*.h)
	@mkdir -p $(@D)/corpus
	$(FUZZ_CC) $(C_FLAGS) $(TOOL_FLAGS) -O1 -g -fno-sanitize-recover=all \
	  -fsanitize=fuzzer,address,undefined -D__SANITIZE_ADDRESS__ \
	  -DFIRMWARE='"testsuite/dyncount.compatibility/0.2.0/firmware.elf"' \
	  $(FUZZ_SOURCES) $(TOOL_LIBS) -o $@

fuzz: $(B)/fuzz/reader
	$< -max_total_time=$(FUZZ_SECONDS) -timeout=10 -max_len=16384 \
	  -artifact_prefix=$(B)/fuzz/ $(B)/fuzz/corpus \
	  testsuite/dyncount.compatibility/0.1.0 testsuite/dyncount.compatibility/0.2.0
