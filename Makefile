# Builds the plugin, the runtime libraries and the dyncount command.
# docs/install.md lists the targets and variables.

VERSION := 0.3.0

# CC is the compiler that will load the plugin, and builds the runtime.  CXX
# and HOST_CC build what runs on this machine: the plugin and the command.
ifeq ($(origin CC),default)
CC := gcc
endif
HOST_CC ?= gcc
CFLAGS ?= -O2 -g
CXXFLAGS ?= -O2 -g
WARNING_FLAGS ?= -Wall -Wextra

# The products go to O, and everything else to its build/.
O ?= .
B := $(O)/build

GCC_PLUGIN_DIR = $(shell $(CC) -print-file-name=plugin)
# A target without an operating system gets no libraries.
IS_BARE := $(shell $(CC) -dumpmachine 2> /dev/null | grep -v linux)
OBJCOPY ?= $(shell $(CC) -print-prog-name=objcopy)
HOST_OBJCOPY ?= $(shell $(CXX) -print-prog-name=objcopy)

COMMON_FLAGS = -DDYNCOUNT_VERSION='"$(VERSION)"' -I. -Iinclude
C_FLAGS = $(COMMON_FLAGS) -std=gnu11 -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64
PLUGIN_FLAGS = $(COMMON_FLAGS) -std=gnu++14 -fno-rtti -fno-exceptions \
  -isystem $(GCC_PLUGIN_DIR)/include
SHARED_FLAGS = -fPIC -fvisibility=hidden
DEPENDENCY_FLAGS = -MMD -MP

# Follows the user's flags.  objcopy needs real symbols, and some files define
# theirs in assembler.
NO_LTO = -fno-lto

# $1 as one word for the shell.
quote = '$(subst ','\'',$1)'

# The files that match the pattern $2 in the directories $1, at any depth.
files_under = $(sort $(shell find $1 -name '$2'))

PLUGIN_SOURCES := $(call files_under,plugin,*.cc)
REPORT_SOURCES := $(call files_under,abi report,*.c)
HEAP_SOURCES := $(call files_under,runtime/heap,*.c)
RUNTIME_SOURCES := $(REPORT_SOURCES) \
  $(filter-out $(HEAP_SOURCES),$(call files_under,runtime,*.c))
TOOL_SOURCES := $(call files_under,tool,*.c)

PLUGIN_OBJECTS := $(PLUGIN_SOURCES:%.cc=$(B)/host/%.o)
HOST_REPORT_OBJECTS := $(REPORT_SOURCES:%.c=$(B)/host/%.o)
RUNTIME_OBJECTS := $(RUNTIME_SOURCES:%.c=$(B)/target/%.o)
HEAP_OBJECTS := $(HEAP_SOURCES:%.c=$(B)/target/%.o)

.DELETE_ON_ERROR:
.PHONY: all plugin runtime clean mostlyclean distclean maintainer-clean FORCE

all: plugin runtime
plugin: $(O)/dyncount.so
runtime: $(if $(IS_BARE),,$(addprefix $(O)/libdyncount,.so .a -heap.so))

# Changes when the compilers or their flags do, so that all is rebuilt.
SETTINGS = $(CC) $(CXX) $(HOST_CC) $(CPPFLAGS) $(CFLAGS) $(CXXFLAGS) \
  $(LDFLAGS) $(WARNING_FLAGS) $(VERSION) $(abspath $(O))
$(B)/settings: FORCE
	@mkdir -p $(@D)
	@printf '%s\n' $(call quote,$(SETTINGS)) | cmp -s - $@ \
	  || printf '%s\n' $(call quote,$(SETTINGS)) > $@

$(B)/host/%.o: %.c $(B)/settings
	@mkdir -p $(@D)
	$(HOST_CC) $(C_FLAGS) $(SHARED_FLAGS) $(DEPENDENCY_FLAGS) $(WARNING_FLAGS) \
	  $(CPPFLAGS) $(CFLAGS) $(NO_LTO) -c $< -o $@

$(B)/target/%.o: %.c $(B)/settings
	@mkdir -p $(@D)
	$(CC) $(C_FLAGS) $(SHARED_FLAGS) -fexceptions $(DEPENDENCY_FLAGS) \
	  $(WARNING_FLAGS) $(CPPFLAGS) $(CFLAGS) $(NO_LTO) -c $< -o $@

# The plugin.  GCC's headers take most of the time, so they are precompiled.
COMPILE_PLUGIN = $(CXX) $(PLUGIN_FLAGS) $(SHARED_FLAGS) $(DEPENDENCY_FLAGS) \
  $(WARNING_FLAGS) $(CPPFLAGS) $(CXXFLAGS) $(NO_LTO)

$(B)/host/gcc.h.gch: plugin/support/gcc.h $(B)/settings
	@mkdir -p $(@D)
	$(COMPILE_PLUGIN) -x c++-header $< -o $@

$(B)/host/%.o: %.cc $(B)/host/gcc.h.gch
	@mkdir -p $(@D)
	$(COMPILE_PLUGIN) -I$(B)/host -Iplugin/support -include gcc.h -c $< -o $@

# This holds the source of the routines that run in firmware.
$(B)/host/plugin/lower/firmware/routines.o: \
  $(wildcard abi/*.h plugin/lower/firmware/target/*)

# With its references weak, the plugin loads into a compiler that lacks some
# of them: another front end, or another GCC, which it can then refuse clearly.
$(B)/host/plugin.o: $(PLUGIN_OBJECTS) $(HOST_REPORT_OBJECTS)
$(B)/host/plugin.o $(B)/install/plugin.o:
	$(CXX) -r -nostdlib $^ -o $@
	$(HOST_OBJCOPY) --weaken $@

OFFERED_HEADERS := include/dyncount.h include/dyncount-freestanding.h
$(O)/dyncount.so: $(B)/host/plugin.o | $(OFFERED_HEADERS:%=$(B)/%)
$(O)/dyncount.so $(B)/install/dyncount.so:
	$(CXX) -shared -Wl,--no-as-needed $(LDFLAGS) $^ -o $@

$(B)/include/%.h: include/%.h
	@mkdir -p $(@D)
	cp $< $@

# The libraries.  In the build tree each is named by its whole path, so that
# a program linked with -L. starts without LD_LIBRARY_PATH.
LINK_LIBRARY = $(CC) -shared -Wl,-z,now,-z,nodelete $(CFLAGS) $(LDFLAGS) \
  $^ -pthread -ldl -o $@

$(O)/libdyncount.so: $(RUNTIME_OBJECTS)
$(O)/libdyncount-heap.so: $(HEAP_OBJECTS)
$(O)/libdyncount.so $(O)/libdyncount-heap.so:
	$(LINK_LIBRARY) -Wl,-soname,$(abspath $@)

# Programs refer to the runtime weakly, which pulls nothing from an archive.
# So libdyncount.a is a linker script that names one object.
$(O)/libdyncount.o: $(RUNTIME_OBJECTS)
	$(CC) -r -nostdlib $(CFLAGS) $(NO_LTO) $^ -o $@
	$(OBJCOPY) --wildcard --keep-global-symbol='__*' $@

$(O)/libdyncount.a: $(O)/libdyncount.o
	echo 'INPUT(libdyncount.o)' > $@

clean mostlyclean:
	rm -rf $(B) $(O)/dyncount $(O)/dyncount.so $(O)/libdyncount* \
	  $(O)/dyncount-config*.cmake

distclean maintainer-clean: clean
	rm -f $(O)/dyncount-*.tar.gz

include $(sort $(wildcard make/*.mk))
-include $(wildcard $(addprefix $(B)/,*/*.d */*/*.d */*/*/*.d */*/*/*/*.d))
