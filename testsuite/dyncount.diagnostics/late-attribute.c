/* A body is instrumented as soon as it ends.
   { dg-do compile } */

/* clang-format off */
void late (void) {}
__attribute__ ((count)) void late (void); /* { dg-warning {count.*after the definition.*late} } */
__attribute__ ((no_count)) void late (void); /* { dg-warning {no_count.*after the definition} } */
__attribute__ ((count_calls, count_context)) void late (void);

__attribute__ ((count)) void repeated (void) {}
__attribute__ ((count)) void repeated (void);

void in_time (void);
__attribute__ ((count)) void in_time (void) {}

#ifdef __cplusplus
__attribute__ ((count)) void late (int);
namespace other { __attribute__ ((count)) void late (void); }
struct Other { __attribute__ ((count)) void late (void); };
#endif
