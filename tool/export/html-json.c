/* JSON that can stand inside an HTML page.  */

#include "report/format/shorten.h"
#include "report/support/unicode.h"
#include "tool/export/html.h"
#include "tool/support/output.h"

/* Below this, a number of JavaScript holds every whole number.  */
#define EXACT_LIMIT (UINT64_C (1) << 53)

enum
{
  /* C++ names are abridged to about so many characters.  */
  NAME_WIDTH = 64,
  /* Telling names apart takes quadratic time, so the page numbers any more. */
  MOST_LOOKALIKES = 32
};

struct numbered *
html_number (struct page *page, struct numbering *numbering, const void *key)
{
  struct numbered *entry = pair_record (&numbering->set, page->arena,
                                        (uintptr_t)key, 0, sizeof *entry);

  if (entry->number == 0)
    {
      entry->number = numbering->set.count;
      entry->item = key;
      *(numbering->last ? &numbering->last->next : &numbering->first) = entry;
      numbering->last = entry;
    }
  return entry;
}

void
html_open_part (struct page *page, const char *name, size_t number)
{
  sink_printf (page->sink, "<script type=\"application/json\" id=\"%s-%zu\">",
               name, number);
}

void
html_close_part (struct page *page)
{
  sink_text (page->sink, "</script>\n");
}

/* Without a '<', no text can end the element that it is in.  */
void
html_string (struct page *page, const char *text)
{
  struct sink *sink = page->sink;

  if (!text)
    {
      sink_text (sink, "null");
      return;
    }
  sink_text (sink, "\"");
  for (text = utf8_printable (page->arena, text); *text; text++)
    if (*text == '<' || (unsigned char)*text < ' ')
      sink_printf (sink, "\\u%04x", (unsigned)*text);
    else
      {
        sink_bytes (sink, "\\", *text == '"' || *text == '\\');
        sink_bytes (sink, text, 1);
      }
  sink_text (sink, "\"");
}

void
html_next_number (struct page *page, struct wide value)
{
  const bool is_large
      = !wide_less (wide_magnitude (value), wide_unsigned (EXACT_LIMIT));

  sink_text (page->sink, is_large ? ",\"" : ",");
  sink_text (page->sink, numeral_plain (value).text);
  sink_bytes (page->sink, "\"", is_large);
}

void
html_next_count (struct page *page, uint64_t count)
{
  html_next_number (page, wide_unsigned (count));
}

void
html_next_name (struct page *page, const char *name)
{
  if (name)
    name = report_intern (page->report, name, strlen (name));
  html_next_count (page,
                   name ? html_number (page, &page->names, name)->number : 0);
}

/* The names that have one abridged form.  */
struct abridgement
{
  struct pair_key text;
  struct lookalikes names;
};

/* Return the entry in ALL for NAME, or null if it is to stay as it is.  */
static struct abridgement *
abridgement_of (struct page *page, struct hash_set *all, const char *name)
{
  if (strlen (name) <= NAME_WIDTH || strchr (name, ';')
      || !strpbrk (name, "<:("))
    return NULL;

  const char *text = abridge_name (page->arena, name, NULL, NAME_WIDTH);
  return pair_record (
      all, page->arena,
      (uintptr_t)report_intern (page->report, text, strlen (text)), 0,
      sizeof (struct abridgement));
}

static void
print_name (struct page *page, const char *name,
            const struct abridgement *abridgement)
{
  if (!abridgement)
    {
      html_string (page, name);
      return;
    }

  const struct lookalikes *others = &abridgement->names;
  const struct differences *differences
      = others->count < MOST_LOOKALIKES
            ? find_differences (page->arena, others, name)
            : NULL;
  sink_text (page->sink, "[");
  html_string (page, name);
  sink_text (page->sink, ",");
  html_string (page,
               abridge_name (page->arena, name, differences, NAME_WIDTH));
  sink_text (page->sink, "]");
}

void
html_print_names (struct page *page)
{
  struct hash_set all = { 0 };
  struct abridgement **abridgements = arena_array (
      page->arena, page->names.set.count + 1, sizeof (struct abridgement *));

  for (const struct numbered *name = page->names.first; name;
       name = name->next)
    {
      struct abridgement *abridgement = abridgements[name->number]
          = abridgement_of (page, &all, name->item);

      if (abridgement && abridgement->names.count < MOST_LOOKALIKES)
        lookalikes_add (page->arena, &abridgement->names, name->item);
    }
  html_open_part (page, "names", 0);
  sink_text (page->sink, "[\"\"");
  for (const struct numbered *name = page->names.first; name;
       name = name->next)
    {
      sink_text (page->sink, ",");
      print_name (page, name->item, abridgements[name->number]);
    }
  sink_text (page->sink, "]");
  html_close_part (page);
}
