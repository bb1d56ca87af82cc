/* Which source function each instruction belongs to.  As for debug
   information, its location has the line and the lexical block.  */

#include "plugin/lower/cost/authors.h"

#include "plugin/emit/frames.h"
#include "plugin/emit/sites.h"
#include "plugin/frontend/names.h"
#include "plugin/frontend/source.h"
#include "plugin/lower/callers.h"
#include "plugin/lower/stacks/paths.h"
#include "plugin/options/options.h"
#include "plugin/support/roots.h"

static std::unordered_map<unsigned, tree> authors; /* By UID.  */

/* Return true if GCC has made FUNCTION to call constructors or destructors, as
   it does at link time.  */
static bool
is_made_for_start_up (tree function)
{
  return DECL_IGNORED_P (function)
         && (DECL_STATIC_CONSTRUCTOR (function)
             || DECL_STATIC_DESTRUCTOR (function));
}

static bool
is_counted (tree function)
{
  return (options.cost || carried_name (function, CARRIED_NAME))
         && !is_made_for_start_up (function)
         && DECL_SOURCE_LOCATION (function) != BUILTINS_LOCATION
         && !is_dyncounts_own (function) && !is_excluded (function);
}

void
attribute_code (tree holder, tree function)
{
  authors[DECL_UID (DECL_ORIGIN (holder))]
      = is_counted (function) ? keep (function) : NULL_TREE;
}

tree
author_of (tree decl)
{
  tree function = DECL_ORIGIN (written_function (decl));

  if (!authors.count (DECL_UID (function)))
    attribute_code (function, function);
  return authors[DECL_UID (function)];
}

/* Return the function whose inlined body BLOCK is, or null.  */
static tree
inlined_function (tree block)
{
  tree function = inlined_function_outer_scope_p (block)
                      ? block_ultimate_origin (block)
                      : NULL_TREE;

  return function && TREE_CODE (function) == FUNCTION_DECL ? function
                                                           : NULL_TREE;
}

static bool
has_counted_block (tree block)
{
  for (; block; block = BLOCK_CHAIN (block))
    if ((inlined_function (block) && author_of (inlined_function (block)))
        || has_counted_block (BLOCK_SUBBLOCKS (block)))
      return true;
  return false;
}

bool
has_counted_code ()
{
  return author_of (cfun->decl)
         || has_counted_block (DECL_INITIAL (cfun->decl));
}

/* At link time the options need not say that these have stacks.  */
static counter
with_stacks (counter counter)
{
  counter.flags |= COUNTER_HAS_STACKS;
  return counter;
}

static counter
instruction_counter (tree function)
{
  static std::unordered_map<unsigned, counter> counters;
  const auto entry = counters.emplace (DECL_UID (function), counter ());

  if (entry.second)
    entry.first->second
        = with_stacks ({ .group = GROUP_INSTRUCTIONS,
                         .name = display_name (function),
                         .owner = function,
                         .location = DECL_SOURCE_LOCATION (function) });
  return entry.first->second;
}

/* Give FRAME a counter.  It needs a row for what runs below it, even if it has
   no instructions of its own.  */
static void
count_frame (uint32_t frame)
{
  static std::unordered_set<uint32_t> counted;

  if (frame != TABLE_NONE && counted.insert (frame).second)
    add_frame_counter (
        frame, add_counter (instruction_counter (function_of_frame (frame))));
}

origin
origin_at (location_t location)
{
  tree block = LOCATION_BLOCK (location), function = cfun->decl;
  const std::vector<uint32_t> frames = frames_around (block);

  count_frame (own_frame ());
  for (const uint32_t frame : frames)
    count_frame (frame);
  for (; block && TREE_CODE (block) == BLOCK;
       block = BLOCK_SUPERCONTEXT (block))
    if (tree inlined = inlined_function (block))
      {
        if (!is_transparent (inlined))
          {
            function = inlined;
            break;
          }
        location = BLOCK_SOURCE_LOCATION (block);
      }
  location = LOCATION_LOCUS (location);
  return { .author = author_of (function),
           .path = intern_path (frames),
           .location = location > BUILTINS_LOCATION
                           ? location
                           : DECL_SOURCE_LOCATION (function) };
}

/* Return the placed site of ORIGIN's line that KEY tells from its others.
   COUNTER_FOR gives the counter of a new one.  */
static uint32_t
site_of_line (const origin &origin, enum shape shape, const std::string &key,
              const std::function<counter ()> &counter_for)
{
  static std::map<std::tuple<unsigned, int, const char *, int, std::string>,
                  uint32_t>
      sites;
  const place place = place_of (origin.location);
  const auto entry
      = sites.emplace (std::make_tuple (DECL_UID (origin.author), place.line,
                                        place.file, shape, key),
                       0);

  if (entry.second)
    entry.first->second
        = add_site (counter_for (), shape, origin.author, origin.location);
  return place_site ({ entry.first->second, origin.path });
}

uint32_t
instruction_site (const origin &origin)
{
  return site_of_line (origin, SHAPE_INSTRUCTIONS, "",
                       [&] { return instruction_counter (origin.author); });
}

/* Return SYMBOL demangled, with std::string under that name.  */
static std::string
demangled (const char *symbol)
{
  static const std::string long_form
      = "std::__cxx11::basic_string<char, std::char_traits<char>, "
        "std::allocator<char> >";
  /* The demangler would take a name such as "f" for a type.  */
  char *text = strncmp (symbol, "_Z", 2) == 0
                   ? abi::__cxa_demangle (symbol, NULL, NULL, NULL)
                   : NULL;
  std::string name = text ? text : symbol;

  free (text);
  for (size_t i = 0; (i = name.find (long_form, i)) != std::string::npos;)
    name.replace (i, long_form.size (), "std::string");
  return name;
}

static counter
outside_counter (const char *symbol)
{
  if (!symbol)
    return with_stacks ({ GROUP_OUTSIDE, "(indirect)" });

  return with_stacks ({ .group = GROUP_OUTSIDE,
                        .name = demangled (symbol),
                        .symbol = symbol });
}

uint32_t
outside_site (const origin &origin, const char *symbol, enum shape shape)
{
  return site_of_line (origin, shape, symbol ? symbol : "",
                       [&] { return outside_counter (symbol); });
}
