/* What the count tests share.  None of it adds a function, a call by name or
   a branch that a test could select by accident.  */

#ifndef SUPPORT_H
#define SUPPORT_H

/* Stop the test unless CONDITION holds.  */
#define CHECK(condition) ((condition) ? (void)0 : __builtin_trap ())

/* The int N, which the optimisers cannot see through.  */
#define OPAQUE(n)                                                             \
  __extension__({                                                             \
    int opaque = (n);                                                         \
    __asm__ volatile("" : "+r"(opaque));                                      \
    opaque;                                                                   \
  })

#ifdef __cplusplus
#define EXTERN_C extern "C"
#define NOEXCEPT noexcept
#else
#define EXTERN_C extern
#define NOEXCEPT
#endif

#endif
