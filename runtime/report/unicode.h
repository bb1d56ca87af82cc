/* Users' names as text.  */

#ifndef DYNCOUNT_UNICODE_H
#define DYNCOUNT_UNICODE_H

#include <stdbool.h>

#include "arena.h"

bool utf8_is_valid (const char *text, size_t length);

/* Return the LENGTH bytes at TEXT with "\xNN" for each that is not UTF-8.  */
const char *utf8_repair (struct arena *arena, const char *text, size_t length);

/* The rest take valid UTF-8.  */

/* Return TEXT, or a copy in which control characters are escaped as in C.  */
const char *utf8_printable (struct arena *arena, const char *text);

/* Return how many columns of a terminal TEXT takes.  */
size_t utf8_width (const char *text);

/* Return the end of the longest start of TEXT that fits WIDTH columns.  */
const char *utf8_head (const char *text, size_t width);

/* Return the longest end of TEXT that fits WIDTH columns.  */
const char *utf8_tail (const char *text, size_t width);

#endif
