# Installing and packaging; docs/install.md describes these targets.

prefix ?= /usr/local
exec_prefix ?= $(prefix)
bindir ?= $(exec_prefix)/bin
libdir ?= $(exec_prefix)/lib
includedir ?= $(prefix)/include
datarootdir ?= $(prefix)/share
mandir ?= $(datarootdir)/man
docdir ?= $(datarootdir)/doc/dyncount
completiondir ?= $(datarootdir)/bash-completion/completions

# A link here makes -fplugin=dyncount work.  A private prefix gets none, unless
# the compiler lives in it too.
gccplugindir ?= $(if $(filter /usr /usr/local,$(prefix:/=)),$(GCC_PLUGIN_DIR),$\
  $(filter $(prefix:/=)/%,$(abspath $(GCC_PLUGIN_DIR))))

INSTALL ?= install
INSTALL_PROGRAM ?= $(INSTALL)
INSTALL_LIBRARY ?= $(INSTALL_PROGRAM)
INSTALL_DATA ?= $(INSTALL) -m 644

# The libraries may be for another machine.
STRIP ?= $(shell $(CC) -print-prog-name=strip)

.PHONY: install install-strip uninstall installcheck dist distcheck

# The installed plugin is libdir/dyncount/dyncount.so, and the installed
# libraries have plain names.  So they are linked a second time, in I.
I := $(B)/install
INSTALLED_LIBRARIES := $(I)/libdyncount.so $(I)/libdyncount-heap.so

all: $(I)/dyncount.so $(I)/completion/dyncount \
  $(if $(IS_BARE),,$(INSTALLED_LIBRARIES))

# Bash finds it by the name of the command.
$(I)/completion/dyncount: tool/completion.bash
	@mkdir -p $(@D)
	cp $< $@

$(I)/main.o: plugin/plugin.cc $(B)/host/plugin/plugin.o
	@mkdir -p $(@D)
	$(COMPILE_PLUGIN) -I$(B)/host -Iplugin/support -include gcc.h \
	  -DHEADER_DIRECTORY='"include"' -DRUNTIME_DIRECTORY='"../"' -c $< -o $@

$(I)/plugin.o: $(I)/main.o $(HOST_REPORT_OBJECTS) \
  $(filter-out %/plugin/plugin.o,$(PLUGIN_OBJECTS))
$(I)/dyncount.so: $(I)/plugin.o

$(I)/libdyncount.so: $(RUNTIME_OBJECTS)
$(I)/libdyncount-heap.so: $(HEAP_OBJECTS)
$(INSTALLED_LIBRARIES):
	@mkdir -p $(@D)
	$(LINK_LIBRARY) -Wl,-soname,$(@F)

# Calls the function $1 with each directory, its files, and how to copy them.
# The plugin has a header directory of its own, since it adds that to the
# search path of every compilation.
define for_each_directory
$(call $1,$(bindir),$(O)/dyncount,$(INSTALL_PROGRAM))
$(if $(IS_BARE),,$(call $1,$(libdir),$(INSTALLED_LIBRARIES),$(INSTALL_LIBRARY)))
$(if $(IS_BARE),,$(call $1,$(libdir),$(O)/libdyncount.a $(O)/libdyncount.o,$(INSTALL_DATA)))
$(call $1,$(libdir)/dyncount,$(I)/dyncount.so,$(INSTALL_PROGRAM))
$(call $1,$(libdir)/dyncount/include,$(OFFERED_HEADERS),$(INSTALL_DATA))
$(call $1,$(includedir),$(wildcard include/*.h),$(INSTALL_DATA))
$(call $1,$(mandir)/man1,docs/dyncount.1,$(INSTALL_DATA))
$(call $1,$(mandir)/man7,docs/dyncount-plugin.7,$(INSTALL_DATA))
$(call $1,$(completiondir),$(I)/completion/dyncount,$(INSTALL_DATA))
$(call $1,$(docdir),LICENSE README.md,$(INSTALL_DATA))
$(call $1,$(docdir)/docs,$(wildcard docs/*.md docs/*.png),$(INSTALL_DATA))
endef

install_files = $(INSTALL) -d '$(DESTDIR)$1' && $3 $2 '$(DESTDIR)$1'
remove_files = rm -f $(foreach name,$(notdir $2),'$(DESTDIR)$1/$(name)')

# Prints the template $1.  From a CMake package, $2 leads to the libraries, and
# from those $3 leads to the plugin.
fill_template = sed -e 's|@VERSION@|$(VERSION)|' -e 's|@libdir@|$(libdir)|' \
  -e 's|@includedir@|$(includedir)|' -e 's|@libraries@|$2|' -e 's|@plugin@|$3|' $1

# The build tree is a CMake package too.
all: $(O)/dyncount-config.cmake $(O)/dyncount-config-version.cmake
$(O)/dyncount-%.cmake: make/dyncount-%.cmake.in $(B)/settings
	$(call fill_template,$<,.,dyncount.so) > $@

# Installs make/$2.in as $2 in the directory $1.
install_template = $(INSTALL) -d '$(DESTDIR)$1' \
  && $(call fill_template,make/$2.in,../..,dyncount/dyncount.so) \
       > '$(DESTDIR)$1/$2' \
  && chmod 644 '$(DESTDIR)$1/$2'

define for_each_template
$(call $1,$(libdir)/pkgconfig,dyncount.pc)
$(call $1,$(libdir)/cmake/dyncount,dyncount-config.cmake)
$(call $1,$(libdir)/cmake/dyncount,dyncount-config-version.cmake)
endef

PLUGIN_LINK = '$(DESTDIR)$(gccplugindir)/dyncount.so'

install-strip: INSTALL_PROGRAM = $(INSTALL) -s
install-strip: INSTALL_LIBRARY = $(INSTALL) -s --strip-program='$(STRIP)'
install install-strip: all
	$(call for_each_directory,install_files)
	$(call for_each_template,install_template)
	$(if $(gccplugindir),$(INSTALL) -d '$(DESTDIR)$(gccplugindir)' \
	  && ln -sfr '$(DESTDIR)$(libdir)/dyncount/dyncount.so' $(PLUGIN_LINK))

uninstall:
	$(if $(gccplugindir),rm -f $(PLUGIN_LINK))
	$(call for_each_directory,remove_files)
	$(call for_each_template,remove_files)
	for directory in '$(libdir)'/dyncount/include '$(libdir)'/dyncount \
	  '$(libdir)'/cmake/dyncount '$(docdir)'/docs '$(docdir)'; do \
	  test ! -d "$(DESTDIR)$$directory" \
	    || rmdir --ignore-fail-on-non-empty "$(DESTDIR)$$directory"; \
	done

installcheck:
	@CC='$(CC)' EMULATOR='$(EMULATOR)' make/installcheck.sh \
	  '$(DESTDIR)$(bindir)' '$(DESTDIR)$(libdir)' \
	  $(if $(gccplugindir),'$(DESTDIR)$(gccplugindir)')

DIST_NAME := dyncount-$(VERSION)
DIST_FILES := $(wildcard .ci .clang-format .clang-tidy .gitignore ChangeLog \
  LICENSE Makefile NEWS *.md) abi docs examples include make plugin report \
  runtime testsuite tool

dist:
	@mkdir -p $(O)
	tar --create --gzip --file=$(O)/$(DIST_NAME).tar.gz --sort=name \
	  --owner=0 --group=0 --numeric-owner --exclude-backups \
	  --transform='s,^,$(DIST_NAME)/,S' $(DIST_FILES)

distcheck: dist
	+make/distcheck.sh $(O)/$(DIST_NAME).tar.gz
