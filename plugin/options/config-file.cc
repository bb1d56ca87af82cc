/* Options in a file: config=FILE.  */

#include "plugin/options/config-file.h"

#include "abi/hash.h"
#include "plugin/options/patterns.h"

enum
{
  CONFIG_SIZE_LIMIT = 16 << 20,
  CONFIG_DEPTH_LIMIT = 16
};

/* The contents of all the files read.  */
static std::vector<std::string> config_files;
static std::string all_text;

static bool
read_whole (const char *name, location_t location, std::string &text)
{
  FILE *file = fopen (name, "r");
  char buffer[BUFSIZ];

  while (file && !feof (file) && !ferror (file)
         && text.size () <= CONFIG_SIZE_LIMIT)
    text.append (buffer, fread (buffer, 1, sizeof buffer, file));

  const bool is_read = file && !ferror (file);
  if (!is_read)
    error_at (location, "cannot read dyncount config file %qs: %m", name);
  if (file)
    fclose (file);
  if (!is_read)
    return false;

  if (text.size () > CONFIG_SIZE_LIMIT)
    error_at (location, "dyncount config file %qs is larger than %d MiB", name,
              CONFIG_SIZE_LIMIT >> 20);
  else if (text.find ('\0') != std::string::npos)
    error_at (location,
              "dyncount config file %qs holds a null byte; save it as UTF-8",
              name);
  else
    return true;
  return false;
}

/* Return LINE without its comment, which begins a word.  */
static std::string
without_comment (const std::string &line)
{
  for (size_t i = 0; i < line.size (); i++)
    if (line[i] == '#' && (i == 0 || ISSPACE (line[i - 1])))
      return line.substr (0, i);
  return line;
}

/* People quote a value as they would for the shell.  */
static std::string
unquoted (const std::string &value)
{
  return value.size () > 1 && strchr ("\"'", value[0])
                 && value.back () == value[0]
             ? value.substr (1, value.size () - 2)
             : value;
}

static void
apply_line (const std::string &line, location_t location,
            option_applier *apply)
{
  const size_t equals = line.find ('=');

  if (equals == std::string::npos)
    apply (line.c_str (), NULL, location);
  else
    apply (trim (line.substr (0, equals)).c_str (),
           unquoted (trim (line.substr (equals + 1))).c_str (), location);
}

/* Each line gets a location, so that its errors read like any of GCC's.  */
static void
apply_lines (const char *name, const std::string &text, option_applier *apply)
{
  static const char byte_order_mark[] = "\xef\xbb\xbf";
  size_t start = text.compare (0, 3, byte_order_mark) == 0 ? 3 : 0;

  linemap_add (line_table, LC_ENTER, false, name, 1);
  for (linenum_type number = 1; start < text.size (); number++)
    {
      const size_t end
          = MIN (text.find_first_of ("\r\n", start), text.size ());
      const std::string line
          = trim (without_comment (text.substr (start, end - start)));

      if (!line.empty ())
        apply_line (line, linemap_line_start (line_table, number, 0), apply);
      start = end + (text.compare (end, 2, "\r\n") == 0 ? 2 : 1);
    }
  linemap_add (line_table, LC_LEAVE, false, NULL, 0);
}

void
read_config_file (const char *name, location_t location, option_applier *apply)
{
  static int depth;
  std::string text;

  if (depth == CONFIG_DEPTH_LIMIT)
    fatal_error (location, "dyncount config file %qs includes itself", name);
  if (!read_whole (name, location, text))
    return;
  config_files.push_back (name);
  all_text += text;
  depth++;
  apply_lines (xstrdup (name), text, apply);
  depth--;
}

static void (*next_file_change) (cpp_reader *, const line_map_ordinary *);

/* Pretend to include the file NAME, in the preprocessed output.  */
static void
mention_file (const char *name)
{
  cpp_change_file (parse_in, LC_ENTER, name);
  cpp_change_file (parse_in, LC_LEAVE, NULL);
}

/* Name the config files when GCC has done with the command line's macros and
   headers, and turns to line 1 of the source.  ccache takes a compilation's
   files from the line markers of -E, and when one has changed it compares that
   output, so the text must show too.  */
static void
file_change (cpp_reader *reader, const line_map_ordinary *map)
{
  if (!map || map->reason != LC_RENAME || !MAIN_FILE_P (map))
    return next_file_change (reader, map);

  const char *source = LINEMAP_FILE (map);
  cpp_get_callbacks (reader)->file_change = next_file_change;
  next_file_change (reader, map);

  if (class mkdeps *dependencies = cpp_get_deps (reader))
    for (const std::string &name : config_files)
      deps_add_dep (dependencies, name.c_str ());
  if (!flag_preprocess_only || cpp_get_options (reader)->preprocessed)
    return;
  for (const std::string &name : config_files)
    mention_file (name.c_str ());
  mention_file (xasprintf ("<dyncount-%016" PRIx64 ">",
                           hash_bytes (all_text.data (), all_text.size ())));
  cpp_change_file (reader, LC_RENAME, source);
}

void
declare_config_dependencies ()
{
  cpp_callbacks *callbacks = cpp_get_callbacks (parse_in);

  if (config_files.empty () || !callbacks->file_change)
    return;
  next_file_change = callbacks->file_change;
  callbacks->file_change = file_change;
}
