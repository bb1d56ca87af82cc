/* The words by which users choose a view.  */

#include "report/rows/view.h"

#include <stdlib.h>
#include <string.h>

enum
{
  DEFAULT_TOP = 50
};

const char *const view_formats[] = { "text", "plain", "json", NULL };
const char *const view_contexts[]
    = { "none", "function", "line", "stack", "thread", NULL };
const char *const view_sorts[] = { "ascending", "descending", "name", NULL };

#define BLANKS " \t\r\n"

/* Return true if VALUE is WORD, give or take the blanks around it.  */
static bool
is_word (const char *value, const char *word)
{
  const size_t length = strlen (word);

  value += strspn (value, BLANKS);
  return strncmp (value, word, length) == 0
         && !value[length + strspn (value + length, BLANKS)];
}

/* Return the index of VALUE among WORDS, which end in null, or -1.  */
static int
choose (const char *value, const char *const *words)
{
  for (int i = 0; words[i]; i++)
    if (is_word (value, words[i]))
      return i;
  return -1;
}

bool
parse_size (const char *value, size_t *result)
{
  const char *start = value + strspn (value, BLANKS), *c = start;
  size_t size = 0;

  for (; *c >= '0' && *c <= '9'; c++)
    if (__builtin_mul_overflow (size, 10, &size)
        || __builtin_add_overflow (size, *c - '0', &size))
      return false;
  if (c == start || !is_word (c, ""))
    return false;
  *result = size;
  return true;
}

const char *
view_set (struct report_view *view, enum view_setting setting,
          const char *value)
{
  int choice;

  switch (setting)
    {
    case VIEW_FORMAT:
      if ((choice = choose (value, view_formats)) < 0)
        return "text, plain or json";
      view->format = (enum report_format)choice;
      return NULL;
    case VIEW_CONTEXT:
      if ((choice = choose (value, view_contexts)) < 0)
        return "function, line, stack, thread or none";
      view->context = (enum report_context) (CONTEXT_NONE + choice);
      return NULL;
    case VIEW_SORT:
      if ((choice = choose (value, view_sorts)) < 0)
        return "ascending, descending or name";
      view->sort = (enum report_sort)choice;
      return NULL;
    default:
      if (!parse_size (value, &view->top))
        return "a number of rows, or 0 for all";
      view->has_own_top = true;
      return NULL;
    }
}

/* Return true if the user's locale, which the program need not have set, is
   one of UTF-8.  */
static bool
user_reads_utf8 (void)
{
  static const char *const variables[] = { "LC_ALL", "LC_CTYPE", "LANG" };

  for (size_t i = 0; i < sizeof variables / sizeof *variables; i++)
    {
      const char *locale = getenv (variables[i]);
      if (locale && *locale)
        return strstr (locale, "UTF-8") || strstr (locale, "utf-8")
               || strstr (locale, "UTF8") || strstr (locale, "utf8");
    }
  return false;
}

struct report_view
report_view_from_environment (void (*complain) (const char *, const char *,
                                                const char *))
{
  static const char *const variables[VIEW_SETTING_LIMIT]
      = { "DYNCOUNT_FORMAT", "DYNCOUNT_CONTEXT", "DYNCOUNT_SORT",
          "DYNCOUNT_TOP" };
  struct report_view view
      = { .top = DEFAULT_TOP, .draws_utf8 = user_reads_utf8 () };

  for (enum view_setting setting = 0; setting < VIEW_SETTING_LIMIT; setting++)
    {
      const char *value = getenv (variables[setting]);
      const char *expected
          = value && *value ? view_set (&view, setting, value) : NULL;
      if (expected)
        complain (variables[setting], value, expected);
    }
  return view;
}
