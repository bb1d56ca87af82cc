lib_LTLIBRARIES = libsquare.la
libsquare_la_SOURCES = square.c
libsquare_la_LDFLAGS = -no-undefined -export-symbols-regex '^square'
bin_PROGRAMS = main
main_SOURCES = main.c
main_LDADD = libsquare.la
