/* Precompiled headers.  */

#include "plugin/frontend/precompiled.h"

#include "plugin/frontend/notes.h"

static int (*next_valid_pch) (cpp_reader *, const char *, int);
static std::string used_header;

/* Return true if there is a file HEADER, or one that an #include could reach
   by the same name in another directory.  */
static bool
can_find (const std::string &header)
{
  std::vector<std::string> directories
      = { "",
          std::string (main_input_filename, lbasename (main_input_filename)) };

  for (const cpp_dir *dir = get_added_cpp_dirs (INC_QUOTE); dir;
       dir = dir->next)
    directories.push_back (std::string (dir->name) + "/");
  for (const cpp_dir *dir = get_added_cpp_dirs (INC_BRACKET); dir;
       dir = dir->next)
    directories.push_back (std::string (dir->name) + "/");
  for (const std::string &found_in : directories)
    if (header.compare (0, found_in.size (), found_in) == 0)
      for (const std::string &other : directories)
        if (access ((other + header.substr (found_in.size ())).c_str (), R_OK)
            == 0)
          return true;
  return false;
}

/* NAME is HEADER.gch, or a file in a directory of that name.  */
static int
valid_pch (cpp_reader *reader, const char *name, int fd)
{
  const std::string path = name;
  const std::string header = path.substr (0, (path + "/").rfind (".gch/"));
  const int validity
      = can_find (header) ? 0 : next_valid_pch (reader, name, fd);

  if (validity & 1)
    used_header = header;
  return validity;
}

void
avoid_precompiled_headers ()
{
  cpp_callbacks *callbacks = cpp_get_callbacks (parse_in);

  next_valid_pch = callbacks->valid_pch;
  if (next_valid_pch)
    callbacks->valid_pch = valid_pch;
}

void
note_precompiled_header ()
{
  if (!used_header.empty ())
    cannot_count (
        selection (), UNKNOWN_LOCATION, NULL_TREE,
        { NOTE_HEADER, used_header, "only its precompiled form was found" });
}
