/* Fitting names and places into a column.  */

#include "shorten.h"

#include <string.h>

#include "numerals.h"
#include "unicode.h"

#define ELLIPSIS "..."

enum
{
  ELLIPSIS_WIDTH = sizeof ELLIPSIS - 1,
  /* Template arguments nested more deeply than this never fit.  */
  USEFUL_DEPTH = 4
};

const char *
shorten_text (struct arena *arena, const char *text, size_t width)
{
  if (utf8_width (text) <= width)
    return text;

  const size_t kept = width > ELLIPSIS_WIDTH ? width - ELLIPSIS_WIDTH : 0;
  const char *end = utf8_head (text, kept / 2);
  return arena_concat (arena, arena_string (arena, text, (size_t)(end - text)),
                       ELLIPSIS, utf8_tail (text, kept - kept / 2), NULL);
}

static bool
is_word_char (char c)
{
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z')
         || (c >= '0' && c <= '9') || c == '_' || (c & 0x80);
}

/* Return the length of what must stay together at C: an operator's name, a
   lambda's, a word or one character.  */
static size_t
token_length (const char *c)
{
  size_t length = 0;

  if (strncmp (c, "<lambda", strlen ("<lambda")) == 0)
    return strcspn (c, ">") + (strchr (c, '>') != NULL);
  while (is_word_char (c[length]))
    length++;
  if (length == strlen ("operator") && strncmp (c, "operator", length) == 0)
    length += strspn (c + length, "<>=-");
  return length ? length : 1;
}

/* Return NAME with "<...>" for template arguments nested more than DEPTH
   deep, and without the scopes of the others.  */
static const char *
simplify (struct arena *arena, const char *name, size_t depth)
{
  char *copy = arena_array (arena, strlen (name) + 1, 1 + ELLIPSIS_WIDTH);
  char *end = copy;
  size_t level = 0;

  for (const char *c = name; *c;)
    {
      const size_t length = token_length (c);

      level -= *c == '>' && level > 0;
      if (level > 0 && is_word_char (*c) && strncmp (c + length, "::", 2) == 0)
        c += 2;
      else if (level <= depth)
        end = mempcpy (end, c, length);
      if (*c == '<' && length == 1 && level++ == depth)
        end = stpcpy (end, ELLIPSIS);
      c += length;
    }
  return copy;
}

/* Return NAME without as few outer scopes as make it fit WIDTH, but always
   with the innermost, and with any that has template arguments.  */
static const char *
drop_scopes (const char *name, size_t width)
{
  for (size_t rest = utf8_width (name); rest > width;)
    {
      const size_t length = token_length (name);
      if (strncmp (name + length, "::", 2) != 0
          || !strpbrk (name + length + 2, ":<"))
        break;
      name += length + 2;
      rest = rest > length + 2 ? rest - length - 2 : 0;
    }
  return name;
}

const char *
shorten_name (struct arena *arena, const char *name, size_t width)
{
  const char *shorter = name;

  for (size_t depth = USEFUL_DEPTH + 1;
       depth-- > 0 && utf8_width (shorter) > width;)
    {
      shorter = simplify (arena, name, depth);
      if (depth <= 1)
        shorter = drop_scopes (shorter, width);
    }
  return shorten_text (arena, shorter, width);
}

/* Move the offsets *START and *END outwards, to the bounds of the template
   arguments of NAME that hold them.  */
static void
widen_to_arguments (const char *name, size_t *start, size_t *end)
{
  size_t open = 0;

  while (*start > 0 && !strchr ("<,", name[*start - 1]))
    --*start;
  *start += name[*start] == ' ';
  for (size_t i = *start; name[i]; i++)
    if (name[i] == '<')
      open++;
    else if (name[i] == '>' && open > 0)
      open--;
    else if (i >= *end && open == 0 && strchr (">,", name[i]))
      {
        *end = i;
        return;
      }
  *end = strlen (name);
}

const char *
shorten_sibling (struct arena *arena, const char *name, size_t head,
                 size_t tail, size_t width)
{
  const size_t length = strlen (name);
  size_t end = length - tail > head ? length - tail : head;

  if (utf8_width (name) <= width)
    return name;

  const char *whole = drop_scopes (simplify (arena, name, SIZE_MAX), width);
  if (utf8_width (whole) <= width)
    return whole;
  widen_to_arguments (name, &head, &end);
  if (head == 0 || end <= head)
    return shorten_name (arena, name, width);

  const char *arguments
      = arena_concat (arena, name[head - 1] == '<' ? "<" : "<" ELLIPSIS ", ",
                      arena_string (arena, name + head, end - head),
                      name[end] == ',' ? ", " ELLIPSIS ">"
                      : name[end]      ? ">"
                                       : "",
                      NULL);
  for (size_t depth = USEFUL_DEPTH; depth > 1; depth--)
    {
      whole = simplify (arena, arguments, depth);
      if (utf8_width (whole) <= width)
        break;
    }
  return shorten_text (arena, whole, width);
}

const char *
shorten_place (struct arena *arena, const struct place *place, size_t width)
{
  if (!place->file)
    return "";

  const struct numeral line = numeral_plain (wide_unsigned (place->line));
  const size_t line_width = 1 + strlen (line.text);
  const size_t room = width > line_width ? width - line_width : 0;
  const char *file = utf8_printable (arena, place->file);
  const char *tail = utf8_tail (file, room);

  if (tail != file)
    {
      const char *slash = strchr (tail - 1, '/'), *last = strrchr (file, '/');
      file = slash ? slash + 1
                   : shorten_text (arena, last ? last + 1 : file, room);
    }
  return arena_concat (arena, file, ":", line.text, NULL);
}
