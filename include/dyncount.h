/* dyncount: count how often statements run.  SPDX-License-Identifier: MIT

   With -fplugin=dyncount.so these count, exactly and from any thread, and the
   program prints a report at exit.  Without it they count nothing and need
   no library, so a project may keep its own copy of this file.  Either way a
   macro evaluates each argument once.  NAME is a string literal, and one
   name is one counter in the whole process.

   DYNCOUNT (NAME)            Count 1.
   DYNCOUNT_CTX (NAME)        The same, apart for each enclosing function.
   DYNCOUNT_ADD (NAME, n)     Count N.
   DYNCOUNT_IF (NAME, cond)   Count NAME/true or NAME/false; yield COND.
   DYNCOUNT_KEY (NAME, key)   Count NAME/key, for an integer, a value of enum
                              type or a string, which is copied.
   DYNCOUNT_VALUE (NAME, v)   Add the integer V to a distribution; yield V.
   DYNCOUNT_TIME (NAME)       Time from here to the end of the block.
   DYNCOUNT_ATTR (count, ...) dyncount's attributes, or nothing.

   void dyncount_report (void)     Print the report now.
   void dyncount_reset (void)      Start all counters again from zero.
   long long dyncount_get (name)   Return the count of NAME in the group
                                   "counters" or "functions", or -1.
   int dyncount_read (group, name, field, long long *value)
                                   Set *VALUE to any figure of a row or family
                                   and return 1, or return 0 if there is none.
   void dyncount_switch (globs, on)
                                   Switch counters that are on standby.
   void dyncount_dump (void (*put) (char))
                                   In freestanding code, write the counts
                                   through PUT, for the dyncount command.  */

#ifndef DYNCOUNT_H
#define DYNCOUNT_H

#ifdef __has_attribute
#if __has_attribute(count_context)
#define DYNCOUNT_ENABLED 1
#endif
#endif

#ifdef __GNUC__
#pragma GCC system_header
#define DYNCOUNT_INLINE_ static __inline__ __attribute__ ((__unused__))
#define DYNCOUNT_CHECKED_ __attribute__ ((__warn_unused_result__))
#elif defined __cplusplus || __STDC_VERSION__ >= 199901L
#define DYNCOUNT_INLINE_ static inline
#else
#define DYNCOUNT_INLINE_ static
#endif

#ifndef DYNCOUNT_CHECKED_
#define DYNCOUNT_CHECKED_
#endif

#if defined __cplusplus && __cplusplus >= 201103L
#define DYNCOUNT_CONSTEXPR_ constexpr
#else
#define DYNCOUNT_CONSTEXPR_ inline
#endif

#ifdef __cplusplus
#define DYNCOUNT_TRUTH_(cond) static_cast<bool> (cond)
#else
#define DYNCOUNT_TRUTH_(cond) (!!(cond))
#endif

#ifdef DYNCOUNT_ENABLED

/* The plugin replaces every call to a function named __dyncount_*.  */

#define DYNCOUNT(name) DYNCOUNT_ADD (name, 1)
#define DYNCOUNT_CTX(name) ((void)__dyncount_add_here (name, 1))
#define DYNCOUNT_ADD(name, n)                                                 \
  ((void)__dyncount_add (name, (__UINT64_TYPE__)(n)))
#define DYNCOUNT_IF(name, cond) __dyncount_if (name, DYNCOUNT_TRUTH_ (cond))
#define DYNCOUNT_ATTR(...) __attribute__ ((__VA_ARGS__))

#define DYNCOUNT_TIME(name) DYNCOUNT_NUMBERED_TIME_ (name, __COUNTER__)
#define DYNCOUNT_NUMBERED_TIME_(name, n) DYNCOUNT_PASTED_TIME_ (name, n)
#define DYNCOUNT_PASTED_TIME_(name, n)                                        \
  char __dyncount_scope##n                                                    \
      __attribute__ ((__cleanup__ (__dyncount_leave), __unused__))            \
      = __dyncount_enter (name, &__dyncount_scope##n)

void __dyncount_report (void);
void __dyncount_reset (void);
__extension__ long long __dyncount_get (const char *);
__extension__ int __dyncount_read (const char *, const char *, const char *,
                                   long long *);
void __dyncount_switch (const char *, int);

#ifdef __cplusplus

extern "C++"
{
  /* The macros may stand in a constexpr function, but must not be folded
     away where it runs at run time.  */
  void __dyncount_opaque () __attribute__ ((__nothrow__));
#define DYNCOUNT_STUB_(result)                                                \
  {                                                                           \
    return __builtin_is_constant_evaluated ()                                 \
               ? (result)                                                     \
               : (__dyncount_opaque (), (result));                            \
  }

  /* clang-format off */
  __attribute__ ((__nothrow__)) DYNCOUNT_CONSTEXPR_ int
  __dyncount_add (const char *, __UINT64_TYPE__) DYNCOUNT_STUB_ (0)

  __attribute__ ((__nothrow__)) DYNCOUNT_CONSTEXPR_ int
  __dyncount_add_here (const char *, __UINT64_TYPE__) DYNCOUNT_STUB_ (0)

  __attribute__ ((__nothrow__)) DYNCOUNT_CONSTEXPR_ bool
  __dyncount_if (const char *, bool __cond) DYNCOUNT_STUB_ (__cond)

  __attribute__ ((__nothrow__)) DYNCOUNT_CONSTEXPR_ char
  __dyncount_enter (const char *, char *) DYNCOUNT_STUB_ (0)

  __attribute__ ((__nothrow__)) DYNCOUNT_CONSTEXPR_ int
  __dyncount_leave (char *) DYNCOUNT_STUB_ (0)

  template <typename _Type> DYNCOUNT_CONSTEXPR_ _Type
  __dyncount_value (const char *, _Type __value) DYNCOUNT_STUB_ (__value)

  template <typename _Type> DYNCOUNT_CONSTEXPR_ int
  __dyncount_key (const char *, _Type) DYNCOUNT_STUB_ (0)
  /* clang-format on */

#if __cplusplus >= 201103L
      /* A key such as a std::string or std::string_view becomes one of these.
       */
      struct __dyncount_span
  {
    const char *__data;
    __SIZE_TYPE__ __size;
  };

  template <typename _Text, typename = typename _Text::traits_type>
  constexpr __dyncount_span
  __dyncount_as_key (const _Text &__text, int)
  {
    return { __text.data (), __text.size () };
  }
#endif

  template <typename _Type>
  DYNCOUNT_CONSTEXPR_ _Type
  __dyncount_as_key (_Type __key, long)
  {
    return __key;
  }
}

#define DYNCOUNT_VALUE(name, v) __dyncount_value (name, (v))
#define DYNCOUNT_KEY(name, key)                                               \
  ((void)__dyncount_key (name, __dyncount_as_key ((key), 0)))

#else /* C.  */

int __dyncount_add (const char *, __UINT64_TYPE__);
int __dyncount_add_here (const char *, __UINT64_TYPE__);
int __dyncount_if (const char *, int);
char __dyncount_enter (const char *, char *);
int __dyncount_leave (char *);

/* These take an address, which shows the plugin the type unpromoted.  */
void __dyncount_value (const char *, const volatile void *);
void __dyncount_key (const char *, const volatile void *);

#define DYNCOUNT_VALUE(name, v)                                               \
  __extension__({                                                             \
    __auto_type __dyncount_v = ((void)0, (v));                                \
    __dyncount_value (name, &__dyncount_v);                                   \
    __dyncount_v;                                                             \
  })
#define DYNCOUNT_KEY(name, key)                                               \
  __extension__({                                                             \
    __auto_type __dyncount_k = ((void)0, (key));                              \
    __dyncount_key (name, &__dyncount_k);                                     \
  })

#endif

#else /* Without the plugin.  */

#define DYNCOUNT(name) ((void)sizeof ("" name))
#define DYNCOUNT_CTX(name) DYNCOUNT (name)
#define DYNCOUNT_ADD(name, n) (DYNCOUNT (name), (void)(n))
#define DYNCOUNT_KEY(name, key) (DYNCOUNT (name), (void)(key))
#define DYNCOUNT_TIME(name) DYNCOUNT (name)
#define DYNCOUNT_IF(name, cond) dyncount_yield_ (DYNCOUNT_TRUTH_ (cond))
#define DYNCOUNT_ATTR(...)

/* A call's result may be ignored without a warning.  */
#ifdef __cplusplus
extern "C++" template <typename Type>
DYNCOUNT_CONSTEXPR_ Type
dyncount_yield_ (Type value)
{
  return value;
}
#define DYNCOUNT_VALUE(name, v) dyncount_yield_ (v)
#else
DYNCOUNT_INLINE_ int
dyncount_yield_ (int value)
{
  return value;
}
#ifdef __GNUC__
#define DYNCOUNT_VALUE(name, v)                                               \
  __extension__({                                                             \
    __auto_type __dyncount_v = ((void)0, (v));                                \
    __dyncount_v;                                                             \
  })
#else
#define DYNCOUNT_VALUE(name, v) (v)
#endif
#endif

#define __dyncount_report() ((void)0)
#define __dyncount_reset() ((void)0)
#define __dyncount_get(name) ((void)(name), -1)
#define __dyncount_read(group, name, field, value)                            \
  ((void)(group), (void)(name), (void)(field), (void)(value), 0)
#define __dyncount_switch(globs, on) ((void)(globs), (void)(on))

#endif

DYNCOUNT_INLINE_ void
dyncount_report (void)
{
  __dyncount_report ();
}

#ifdef DYNCOUNT_FREESTANDING
#include <dyncount-freestanding.h>
#else
DYNCOUNT_INLINE_ void
dyncount_reset (void)
{
  __dyncount_reset ();
}

DYNCOUNT_INLINE_ void
dyncount_dump (void (*put) (char))
{
  (void)put;
}
#endif

DYNCOUNT_INLINE_ long long
dyncount_get (const char *name)
{
  return __dyncount_get (name);
}

DYNCOUNT_INLINE_ DYNCOUNT_CHECKED_ int
dyncount_read (const char *group, const char *name, const char *field,
               long long *value)
{
  return __dyncount_read (group, name, field, value) == 1;
}

DYNCOUNT_INLINE_ void
dyncount_switch (const char *globs, int on)
{
  __dyncount_switch (globs, on);
}

#endif
