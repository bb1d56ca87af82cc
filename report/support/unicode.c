/* Users' names as text.  */

#include "report/support/unicode.h"

#include <stdint.h>
#include <string.h>

/* Set *CODE to the character at TEXT, of which ROOM bytes may be read.
   Return its length, or 0 if it is not valid.  */
static size_t
decode (const char *text, size_t room, uint32_t *code)
{
  static const uint32_t least[] = { 0, 0, 0x80, 0x800, 0x10000 };
  const unsigned char lead = (unsigned char)*text;

  *code = lead;
  if (lead < 0x80)
    return 1;

  const size_t length = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;
  if (lead < 0xc0 || lead > 0xf4 || length > room)
    return 0;
  *code &= 0x7fU >> length;
  for (size_t i = 1; i < length; i++)
    {
      if ((text[i] & 0xc0) != 0x80)
        return 0;
      *code = *code << 6 | (text[i] & 0x3f);
    }
  return *code < least[length] || *code > 0x10ffff
                 || (*code >= 0xd800 && *code <= 0xdfff)
             ? 0
             : length;
}

bool
utf8_is_valid (const char *text, size_t length)
{
  uint32_t code;

  for (const char *end = text + length; text < end; text++)
    if (*text & 0x80)
      {
        const size_t size = decode (text, (size_t)(end - text), &code);
        if (size == 0)
          return false;
        text += size - 1;
      }
  return true;
}

/* Write the escape for BYTE at END, and return the new end.  */
static char *
escape_byte (char *end, unsigned char byte)
{
  static const char digits[] = "0123456789abcdef";

  *end++ = '\\';
  if (byte == '\n' || byte == '\t' || byte == '\r')
    *end++ = (char)(byte == '\n' ? 'n' : byte == '\t' ? 't' : 'r');
  else
    {
      *end++ = 'x';
      *end++ = digits[byte >> 4];
      *end++ = digits[byte & 15];
    }
  return end;
}

const char *
utf8_repair (struct arena *arena, const char *text, size_t length)
{
  char *copy = arena_array (arena, length + 1, 4), *end = copy;
  uint32_t code;

  for (size_t i = 0; i < length;)
    {
      const size_t step = decode (text + i, length - i, &code);
      if (step == 0)
        end = escape_byte (end, (unsigned char)text[i++]);
      else
        {
          end = mempcpy (end, text + i, step);
          i += step;
        }
    }
  return copy;
}

/* Return true if the ROOM bytes at TEXT start with what utf8_distinct escapes,
   or with what follows the backslash of one of its escapes.  */
static bool
starts_like_escape (const char *text, size_t room)
{
  uint32_t code;

  if (room == 0)
    return false;
  if (!*text || decode (text, room, &code) == 0)
    return true;
  return room >= 3 && text[0] == 'x' && text[1] && text[2]
         && ((text[1] == '0' && text[2] == '0')
             || (strchr ("89abcdef", text[1])
                 && strchr ("0123456789abcdef", text[2])));
}

const char *
utf8_distinct (struct arena *arena, const char *text, size_t length)
{
  char *copy = arena_array (arena, length + 1, 4), *end = copy;
  uint32_t code;

  for (size_t i = 0, step; i < length; i += step)
    {
      step = text[i] ? decode (text + i, length - i, &code) : 0;
      if (step == 0)
        {
          end = escape_byte (end, (unsigned char)text[i]);
          step = 1;
          continue;
        }

      const bool is_backslash = text[i] == '\\';
      while (is_backslash && i + step < length && text[i + step] == '\\')
        step++;
      end = mempcpy (end, text + i, step);
      if (is_backslash
          && starts_like_escape (text + i + step, length - i - step))
        end = mempcpy (end, text + i, step);
    }
  return copy;
}

static int
hex_value (char digit)
{
  return digit <= '9' ? digit - '0' : digit - 'a' + 10;
}

const char *
utf8_original (struct arena *arena, const char *text)
{
  if (!strchr (text, '\\'))
    return text;

  char *copy = arena_take (arena, strlen (text) + 1), *end = copy;
  while (*text)
    {
      const size_t run = strspn (text, "\\");
      const char *rest = text + run;

      if (run == 0 || *rest != 'x'
          || !starts_like_escape (rest, strnlen (rest, 3)))
        {
          end = mempcpy (end, text, run ? run : 1);
          text += run ? run : 1;
          continue;
        }
      end = mempcpy (end, text, run / 2);
      text = rest;
      if (run % 2 != 0)
        {
          *end++ = (char)(hex_value (text[1]) << 4 | hex_value (text[2]));
          text += 3;
        }
    }
  return copy;
}

size_t
utf8_control (const char *text, uint32_t *code)
{
  const size_t length = decode (text, 4, code);
  const uint32_t c = *code;

  /* Beside C0 and C1, those that break lines or change their direction.  */
  return c < ' ' || (c >= 0x7f && c < 0xa0) || c == 0x61c || c == 0x200e
                 || c == 0x200f || (c >= 0x2028 && c <= 0x202e)
                 || (c >= 0x2066 && c <= 0x2069)
             ? length
             : 0;
}

const char *
utf8_printable (struct arena *arena, const char *text)
{
  const char *c = text;
  uint32_t code;

  if (is_plain_ascii (text, strlen (text)))
    return text;
  while (utf8_control (c, &code) == 0)
    c++;
  if (!*c)
    return text;

  char *copy = arena_array (arena, strlen (text) + 1, 4), *end = copy;
  for (c = text; *c;)
    {
      size_t length = utf8_control (c, &code);
      if (length == 0)
        *end++ = *c++;
      for (; length > 0; length--)
        end = escape_byte (end, (unsigned char)*c++);
    }
  return copy;
}

/* Move *TEXT past a character and return its width.  Only the main blocks of
   combining and of wide characters are known.  */
static size_t
advance (const char **text)
{
  static const struct
  {
    uint32_t first, last, width;
  } ranges[] = { { 0x300, 0x36f, 0 },     { 0x1100, 0x115f, 2 },
                 { 0x200b, 0x200f, 0 },   { 0x2e80, 0xa4cf, 2 },
                 { 0xac00, 0xd7a3, 2 },   { 0xf900, 0xfaff, 2 },
                 { 0xfe00, 0xfe0f, 0 },   { 0xff01, 0xff60, 2 },
                 { 0x1f300, 0x1faff, 2 }, { 0x20000, 0x3fffd, 2 } };
  uint32_t code;
  const size_t length = decode (*text, 4, &code);

  *text += length ? length : 1;
  for (size_t i = 0;
       i < sizeof ranges / sizeof *ranges && code >= ranges[i].first; i++)
    if (code <= ranges[i].last)
      return ranges[i].width;
  return 1;
}

size_t
utf8_width (const char *text)
{
  size_t width = 0;

  while (*text)
    if (*text & 0x80)
      width += advance (&text);
    else
      {
        width++;
        text++;
      }
  return width;
}

const char *
utf8_head (const char *text, size_t width)
{
  for (const char *next = text; *text; text = next)
    {
      const size_t step = advance (&next);
      if (step > width)
        break;
      width -= step;
    }
  return text;
}

const char *
utf8_tail (const char *text, size_t width)
{
  for (size_t rest = utf8_width (text); rest > width;)
    rest -= advance (&text);
  return text;
}
