/* Tallies of the calls that the linker's --wrap sends here, printed at exit as
   rows of the group "outside".  */

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define WRAP(TYPE, NAME, PARAMETERS, ARGUMENTS, BYTES)                        \
  TYPE __real_##NAME PARAMETERS;                                              \
  static size_t NAME##_calls, NAME##_bytes;                                   \
                                                                              \
  TYPE __wrap_##NAME PARAMETERS                                               \
  {                                                                           \
    TYPE result = __real_##NAME ARGUMENTS;                                    \
                                                                              \
    NAME##_calls++;                                                           \
    NAME##_bytes += BYTES;                                                    \
    return result;                                                            \
  }                                                                           \
                                                                              \
  static __attribute__ ((destructor)) void print_##NAME (void)                \
  {                                                                           \
    if (NAME##_calls > 0)                                                     \
      printf ("%zu: " #NAME " (sum %zu)\n", NAME##_calls, NAME##_bytes);      \
  }

WRAP (void *, memcpy, (void *to, void *from, size_t n), (to, from, n), n)
WRAP (void *, memmove, (void *to, void *from, size_t n), (to, from, n), n)
WRAP (void *, memset, (void *to, int byte, size_t n), (to, byte, n), n)
WRAP (int, memcmp, (void *a, void *b, size_t n), (a, b, n), n)
WRAP (size_t, strlen, (char *text), (text), result)
WRAP (ssize_t, read, (int file, void *to, size_t n), (file, to, n), n)
WRAP (ssize_t, write, (int file, void *from, size_t n), (file, from, n), n)
WRAP (size_t, fread, (void *to, size_t size, size_t n, FILE *file),
      (to, size, n, file), size *n)
WRAP (void *, malloc, (size_t n), (n), 0)
WRAP (int, uncounted, (int value), (value), 0)
#ifdef __GLIBC__
WRAP (void *, __memcpy_chk, (void *to, void *from, size_t n, size_t room),
      (to, from, n, room), n)
WRAP (void *, __memmove_chk, (void *to, void *from, size_t n, size_t room),
      (to, from, n, room), n)
WRAP (void *, __memset_chk, (void *to, int byte, size_t n, size_t room),
      (to, byte, n, room), n)
WRAP (ssize_t, __read_chk, (int file, void *to, size_t n, size_t room),
      (file, to, n, room), n)
WRAP (size_t, __fread_chk,
      (void *to, size_t room, size_t size, size_t n, FILE *file),
      (to, room, size, n, file), size *n)
#endif
