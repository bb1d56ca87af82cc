/* What the command says about its own work.  */

#ifndef DYNCOUNT_TOOL_SUPPORT_MESSAGES_H
#define DYNCOUNT_TOOL_SUPPORT_MESSAGES_H

#include <stdarg.h>

#define PRINTF_LIKE(n) __attribute__ ((format (printf, n, (n) + 1)))

enum
{
  EXIT_TROUBLE = 2
};

/* The status with which `fatal' exits.  */
extern int fatal_status;

/* Print a line on standard error.  */
void complain (const char *format, ...) PRINTF_LIKE (1);
_Noreturn void fatal (const char *format, ...) PRINTF_LIKE (1);
_Noreturn void usage_error (const char *format, ...) PRINTF_LIKE (1);

/* Return what vprintf would print.  The caller frees it.  */
char *format_arguments (const char *format, va_list arguments);
char *formatted (const char *format, ...) PRINTF_LIKE (1);

#endif
