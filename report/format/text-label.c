/* The name, context and place at the end of a line of text.  */

#include "report/format/text-label.h"

#include "report/format/shorten.h"
#include "report/support/unicode.h"

/* A label as it is printed.  */
struct label
{
  const char *text;
  const char *context; /* If it is on a second line, with its '@'; else "".  */
  const char *place;
  bool is_folded; /* The place is on a second line.  */
};

/* The lines whose labels look the same, under the same heading or none.  */
struct likeness
{
  struct pair_key key;
  struct lookalikes names, contexts;
};

/* Return the columns that the prefix, the suffix and the " @ " of LINE take.
 */
static size_t
trimmings_width (const struct text_line *line)
{
  return strlen (line->prefix) + strlen (line->suffix)
         + (line->context ? strlen (" @ ") : 0);
}

size_t
label_width (const struct text_line *line)
{
  return trimmings_width (line) + utf8_width (line->name)
         + (line->context ? utf8_width (line->context) : 0);
}

const char *
label_place (struct arena *arena, const struct text_line *line, size_t width)
{
  return line->place ? abridge_place (arena, line->place, width) : "";
}

/* Return LINE's name with its trimmings, abridged towards WIDTH columns.  */
static const char *
abridge_label (struct arena *arena, const struct text_line *line, size_t width)
{
  const char *name = line->name, *context = line->context ? line->context : "";

  width = excess (width, trimmings_width (line));
  if (!line->has_short_context)
    context = abridge_context (
        arena, context, most (width / 2, excess (width, utf8_width (name))));
  name = abridge_name (arena, name, line->differences,
                       excess (width, utf8_width (context)));
  return arena_concat (arena, line->prefix, name, line->context ? " @ " : "",
                       context, line->suffix, NULL);
}

/* Return a label that does not fit beside its PLACE.  Rather than have a name
   cut, the place takes a second line, and if need be the context too.  */
static struct label
fold_label (struct arena *arena, size_t room, struct text_line line,
            const char *place)
{
  struct label label = { .context = "",
                         .place = shorten_text (arena, place, TEXT_WIDTH / 2),
                         .is_folded = true };

  if (line.context && utf8_width (abridge_label (arena, &line, room)) > room)
    {
      const size_t width
          = TEXT_WIDTH - utf8_width (label.place) - 4 * COLUMN_GAP;

      label.context = arena_concat (
          arena, "@ ", shorten_context (arena, line.context, NULL, width),
          NULL);
      line.context = NULL;
    }
  if (!line.context)
    {
      line.name = shorten_name (arena, line.name, line.differences,
                                excess (room, trimmings_width (&line)));
      line.differences = NULL;
    }
  label.text = abridge_label (arena, &line, room);
  return label;
}

static struct label
make_label (struct arena *arena, const struct label_room *room,
            const struct text_line *line)
{
  const char *place = label_place (arena, line, room->place);
  const size_t width
      = excess (room->whole, *place ? COLUMN_GAP + utf8_width (place) : 0);
  const char *text
      = abridge_label (arena, line, room->keeps_names ? room->whole : width);

  return utf8_width (text) > width
             ? fold_label (arena, room->whole, *line, place)
             : (struct label){ .text = text, .context = "", .place = place };
}

static struct likeness *
likeness_of (struct arena *arena, const struct label_room *room,
             struct hash_set *set, const struct text_line *line)
{
  const struct label label = make_label (arena, room, line);

  return pair_record (set, arena, hash_bytes (label.text, strlen (label.text)),
                      hash_bytes (label.context, strlen (label.context))
                          + (uintptr_t)line->heading,
                      sizeof (struct likeness));
}

void
tell_labels_apart (struct arena *arena, const struct label_room *room,
                   struct text_line *first)
{
  struct hash_set set = { 0 };

  if (room->place != 0)
    return;
  for (const struct text_line *line = first; line; line = line->next)
    {
      struct likeness *all = likeness_of (arena, room, &set, line);

      lookalikes_add (arena, &all->names, line->name);
      lookalikes_add (arena, &all->contexts,
                      line->context ? line->context : "");
    }
  for (struct text_line *line = first; line; line = line->next)
    {
      const struct likeness *all = likeness_of (arena, room, &set, line);

      if (all->names.count > 1)
        line->differences = find_differences (arena, &all->names, line->name);
      line->has_short_context = line->context && all->contexts.count > 1;
      if (line->has_short_context)
        line->context = shorten_context (
            arena, line->context,
            find_differences (arena, &all->contexts, line->context),
            TEXT_WIDTH / 2);
    }
}

void
print_label (struct sink *sink, struct arena *arena,
             const struct label_room *room, const struct text_line *line)
{
  const struct label label = make_label (arena, room, line);
  const size_t width = utf8_width (label.text);

  sink_text (sink, label.text);
  if (label.is_folded && (*label.context || *label.place))
    {
      sink_text (sink, "\n");
      text_print_right (
          sink,
          arena_concat (arena, label.context,
                        *label.context && *label.place ? "  " : "",
                        label.place, NULL),
          TEXT_WIDTH);
    }
  else if (*label.place)
    text_print_right (sink, label.place,
                      room->place == 0
                          ? room->whole - width
                          : excess (room->name, width) + COLUMN_GAP
                                + utf8_width (label.place));
}
