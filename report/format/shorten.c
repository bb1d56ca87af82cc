/* Fitting names and places into a column.  */

#include "report/format/shorten.h"

#include <string.h>

#include "report/format/text-drawing.h"
#include "report/support/numerals.h"
#include "report/support/unicode.h"

#define ELLIPSIS "..."

enum
{
  ELLIPSIS_WIDTH = sizeof ELLIPSIS - 1,
  /* Template arguments nested more deeply than this never fit.  */
  USEFUL_DEPTH = 4,
  /* Even a difference is dropped below this depth, which bounds the work.  */
  DEPTH_LIMIT = 32,
  /* So many bytes of a word are kept on each side of a difference.  */
  WORD_REACH = 10,
  /* Each lookalike is compared with all the others, so no more are kept.  */
  LOOKALIKE_LIMIT = 256
};

struct lookalike
{
  const char *text;
  struct lookalike *next;
};

struct differences
{
  bool has_heading;
  bool is_kept[]; /* For each byte of the text.  */
};

/* A text, and for each of its bytes whether that must stay.  */
struct marked_text
{
  const char *text;
  const bool *is_kept;
};

static bool
is_word_char (char c)
{
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z')
         || (c >= '0' && c <= '9') || c == '_' || (c & 0x80);
}

static bool
is_inside_character (char c)
{
  return (c & 0xc0) == 0x80;
}

void
lookalikes_add (struct arena *arena, struct lookalikes *all, const char *text)
{
  if (all->count == LOOKALIKE_LIMIT)
    return;
  for (const struct lookalike *other = all->first; other; other = other->next)
    if (strcmp (other->text, text) == 0)
      return;

  struct lookalike *added = arena_take (arena, sizeof *added);
  *added = (struct lookalike){ .text = text, .next = all->first };
  all->first = added;
  all->count++;
}

/* Return the length of what must stay together at C: an operator's name, a
   lambda's line, an arrow, a word or one character.  */
static size_t
token_length (const char *c)
{
  size_t length = 0;

  if (*c == '<' && strncmp (c, "<lambda:", strlen ("<lambda:")) == 0)
    return strcspn (c, ">") + (strchr (c, '>') != NULL);
  if (c[0] == '-' && c[1] == '>')
    return 2;
  while (is_word_char (c[length]))
    length++;
  if (length == strlen ("operator") && strncmp (c, "operator", length) == 0)
    length += strspn (c + length, "<>=-");
  return length ? length : 1;
}

/* Return the end of the template argument or parameter that starts at C.  */
static const char *
argument_end (const char *c)
{
  for (size_t open = 0, length; *c && (open > 0 || !strchr (",>)", *c));
       c += length)
    if ((length = token_length (c)) == 1)
      open = open + (*c == '<' || *c == '(') - (*c == '>' || *c == ')');
  return c;
}

/* Return C after the scopes that it starts with.  */
static const char *
after_scopes (const char *c)
{
  while (is_word_char (*c) && strncmp (c + token_length (c), "::", 2) == 0)
    c += token_length (c) + 2;
  return c;
}

/* Set IS_KEPT for the word at which TEXT first differs from OTHER.  Of two
   types, "std::map" and "lib::list", that is the last.  */
static void
mark_difference (bool *is_kept, const char *text, const char *other)
{
  size_t at = 0;

  while (text[at] && text[at] == other[at])
    at++;
  if (text[at] == other[at])
    return;

  size_t start = at;
  while (start > 0 && is_word_char (text[start - 1]))
    start--;

  const char *last = after_scopes (text + start);
  if (last > text + start && *last && memchr (text, '<', start)
      && *last != *after_scopes (other + start))
    at = start = (size_t)(last - text);
  while (at - start > WORD_REACH || is_inside_character (text[start]))
    start++;

  size_t end = at + (text[at] != '\0');
  while (is_word_char (text[end])
         && (end - at < WORD_REACH || is_inside_character (text[end])))
    end++;
  while (start < end)
    is_kept[start++] = true;
}

const struct differences *
find_differences (struct arena *arena, const struct lookalikes *all,
                  const char *text)
{
  if (all->count < 2)
    return NULL;

  const size_t length = strlen (text);
  struct differences *found = arena_take (arena, sizeof *found + length + 1);
  found->has_heading = all->have_heading;
  for (const struct lookalike *other = all->first; other; other = other->next)
    mark_difference (found->is_kept, text, other->text);
  return found;
}

/* Return true if NAME must keep one of the LENGTH bytes at START.  */
static bool
keeps_any (struct marked_text name, const char *start, size_t length)
{
  return name.is_kept && memchr (&name.is_kept[start - name.text], 1, length);
}

/* Return NAME in at most WIDTH columns, with "..." for each part left out.
   Beside the bytes that must stay, it keeps HEAD_PERCENT of the remaining
   room for its start, and the rest for its end.  */
static const char *
elide (struct arena *arena, struct marked_text name, size_t width,
       size_t head_percent)
{
  if (utf8_width (name.text) <= width)
    return name.text;

  char *result = arena_array (arena, strlen (name.text) + 1, ELLIPSIS_WIDTH);
  for (size_t room = excess (width, ELLIPSIS_WIDTH);;)
    {
      const size_t head_width = room * head_percent / 100;
      const char *head_end = utf8_head (name.text, head_width);
      const char *tail = utf8_tail (name.text, room - head_width);
      char *end = result;

      for (const char *c = name.text; *c;)
        {
          const char *gap = c;

          while (c >= head_end && c < tail && !keeps_any (name, c, 1))
            c++;
          c += c == gap;
          end = c - gap > ELLIPSIS_WIDTH
                    ? stpcpy (end, ELLIPSIS)
                    : mempcpy (end, gap, (size_t)(c - gap));
        }
      *end = '\0';

      const size_t overshoot = excess (utf8_width (result), width);
      if (!name.is_kept || overshoot == 0)
        return result;
      if (room == 0)
        return shorten_text (arena, result, width);
      room = excess (room, overshoot);
    }
}

const char *
shorten_text (struct arena *arena, const char *text, size_t width)
{
  return elide (arena, (struct marked_text){ .text = text }, width, 50);
}

/* Return NAME with "..." for the template arguments that are nested more than
   DEPTH deep, and without the scopes of the others.  At depth 0, parameters
   lose their scopes too.  An argument or a scope stays if NAME must keep a
   part of it, and the outermost arguments then make room for it.  The result
   must keep its angle brackets too.  */
static struct marked_text
simplify (struct arena *arena, struct marked_text name, size_t depth)
{
  const size_t size = strlen (name.text) + 1;
  char *copy = arena_array (arena, size, sizeof ", " ELLIPSIS), *end = copy;
  bool *is_kept = arena_array (arena, size, sizeof ", " ELLIPSIS);
  size_t level = 0, parentheses = 0;

  for (const char *c = name.text, *last_gap = NULL; *c;)
    {
      const char *token = c;
      const size_t length = token_length (token);
      const bool opens = *token == '<' && length == 1;
      const bool closes = *token == '>' && level > 0;
      const bool starts_argument = opens || (*token == ',' && level > 0);
      char *start = end;

      c += length;
      level = level + opens - closes;
      parentheses += *token == '(';
      parentheses -= *token == ')' && parentheses > 0;
      if ((level > 0 || (depth == 0 && parentheses > 0))
          && is_word_char (*token) && strncmp (c, "::", 2) == 0
          && !keeps_any (name, token, length))
        {
          c += 2;
          continue;
        }

      const char *rest
          = starts_argument && (level > depth || (level == 1 && name.is_kept))
                ? argument_end (c)
                : c;
      if (rest > c
          && (level > DEPTH_LIMIT
              || !keeps_any (name, token, (size_t)(rest - token))))
        {
          /* One ellipsis stands for a run of arguments.  */
          if (token != last_gap)
            end = stpcpy (end, opens ? "<" ELLIPSIS : ", " ELLIPSIS);
          c = last_gap = rest;
        }
      else
        end = mempcpy (end, token, length);
      if (starts_argument || closes)
        memset (&is_kept[start - copy], 1, (size_t)(end - start));
      else if (name.is_kept)
        memcpy (&is_kept[start - copy], &name.is_kept[token - name.text],
                length);
    }
  return (struct marked_text){ copy, is_kept };
}

/* Return NAME without as few outer scopes as make it fit WIDTH.  The innermost
   stays, as does any that has template arguments or must be kept.  */
static struct marked_text
drop_scopes (struct marked_text name, size_t width)
{
  for (size_t rest = utf8_width (name.text); rest > width;)
    {
      const size_t length = token_length (name.text);

      if (strncmp (name.text + length, "::", 2) != 0
          || !strpbrk (name.text + length + 2, ":<")
          || keeps_any (name, name.text, length))
        break;
      name.text += length + 2;
      name.is_kept += length + 2;
      rest = excess (rest, length + 2);
    }
  return name;
}

/* Return the innermost list of template arguments that holds all that NAME
   must keep, or NAME if there is no such list.  */
static struct marked_text
differing_arguments (struct arena *arena, struct marked_text name)
{
  const char *start = name.text, *end = strchr (start, '\0'), *c = start;

  for (size_t level = 0;
       *c && level < DEPTH_LIMIT && !keeps_any (name, c, token_length (c));)
    {
      const char *list = c;

      c += token_length (c);
      if (*list != '<' || c != list + 1)
        continue;
      while (*(c = argument_end (c)) == ',')
        c++;
      c += *c != '\0';
      if (!keeps_any (name, list, (size_t)(c - list)))
        continue;
      if (keeps_any (name, c, strlen (c)))
        break;
      start = list;
      end = c;
      c = list + 1;
      level++;
    }
  name.is_kept += start - name.text;
  name.text = arena_string (arena, start, (size_t)(end - start));
  return name;
}

static struct marked_text
abridge (struct arena *arena, const char *name,
         const struct differences *differences, size_t width)
{
  struct marked_text whole
      = { name, differences ? differences->is_kept : NULL };
  struct marked_text shorter = whole;

  if (differences && differences->has_heading && utf8_width (name) > width)
    whole = differing_arguments (arena, whole);
  for (size_t depth = USEFUL_DEPTH + 1;
       depth-- > 0 && utf8_width (shorter.text) > width;)
    {
      shorter = simplify (arena, whole, depth);
      if (depth <= 1 || differences)
        shorter = drop_scopes (shorter, width);
    }
  return shorter;
}

const char *
abridge_name (struct arena *arena, const char *name,
              const struct differences *differences, size_t width)
{
  return abridge (arena, name, differences, width).text;
}

const char *
shorten_name (struct arena *arena, const char *name,
              const struct differences *differences, size_t width)
{
  return elide (arena, abridge (arena, name, differences, width), width, 50);
}

const char *
abridge_context (struct arena *arena, const char *context, size_t width)
{
  const char *last = strrchr (context, ';');
  const size_t lead = strlen (ELLIPSIS ";");

  if (!last || utf8_width (context) <= width)
    return abridge_name (arena, context, NULL, width);
  width = excess (width, lead);

  const char *tail = utf8_tail (context, width);
  return arena_concat (arena, ELLIPSIS ";",
                       tail <= last
                           ? strchr (tail - 1, ';') + 1
                           : abridge_name (arena, last + 1, NULL, width),
                       NULL);
}

const char *
shorten_context (struct arena *arena, const char *context,
                 const struct differences *differences, size_t width)
{
  if (!differences)
    return shorten_name (arena, abridge_context (arena, context, width), NULL,
                         width);
  return elide (arena, abridge (arena, context, differences, width), width, 0);
}

const char *
abridge_place (struct arena *arena, const struct place *place, size_t width)
{
  if (!place->file)
    return "";

  const char *file = place->distinct_length
                         ? strchr (place->path, '\0') - place->distinct_length
                         : place->file;
  const char *text
      = arena_concat (arena, utf8_printable (arena, file), ":",
                      numeral_plain (wide_unsigned (place->line)).text,
                      place->is_one_of_several ? "+" : "", NULL);
  const char *tail = utf8_tail (text, width);
  if (tail == text || place->distinct_length)
    return text;

  const char *slash = strchr (tail - 1, '/');
  slash = slash ? slash : strrchr (text, '/');
  return slash ? slash + 1 : text;
}
