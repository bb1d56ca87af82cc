/* The unit's frames, and the paths of inlined ones.  */

#include "plugin/emit/frames.h"

#include "plugin/emit/identities.h"
#include "plugin/frontend/names.h"
#include "plugin/support/roots.h"

namespace
{

struct frame
{
  tree function;
  std::string name;
  uint64_t number;
};

}

/* Placed sites are numbered from here.  */
static const uint32_t FIRST_PLACED = UINT32_C (1) << 31;

static tree (*frame_source) (tree);
static std::vector<frame> frames;
static std::unordered_map<unsigned, uint32_t> frame_indices; /* By UID.  */
static std::vector<uint32_t> paths = { TABLE_NONE };
static std::map<std::vector<uint32_t>, uint32_t> path_starts
    = { { {}, EMPTY_PATH } };
static std::vector<placed_site> placed_sites;
static std::map<std::pair<uint32_t, uint32_t>, uint32_t> placed_numbers;

void
add_frame (tree function, tree holder)
{
  const auto entry
      = frame_indices.emplace (DECL_UID (function), frames.size ());
  const uint32_t index = entry.first->second;

  if (entry.second)
    frames.push_back ({ keep (function), display_name (function), 0 });
  frame_indices[DECL_UID (DECL_ORIGIN (holder))] = index;
}

void
number_frames ()
{
  cgraph_node *node;

  /* Under -flto, the variants of a constructor are about to forget it.  */
  FOR_EACH_FUNCTION (node)
    if (frame_of (node->decl) != TABLE_NONE)
      frame_indices.emplace (DECL_UID (node->decl), frame_of (node->decl));
  for (frame &frame : frames)
    frame.number = identify (frame.function, frame.name);
}

void
make_frames_on_demand (tree (*source_of) (tree function))
{
  frame_source = source_of;
}

/* Return the frame of the source function of FUNCTION, a new one if need be.
 */
static uint32_t
demand_frame (tree function)
{
  tree source = frame_source (function);

  if (!source)
    return TABLE_NONE;
  if (!frame_indices.count (DECL_UID (source)))
    {
      add_frame (source, source);
      frames.back ().number = identify (source, frames.back ().name);
    }
  return frame_indices[DECL_UID (source)];
}

uint32_t
frame_of (tree function)
{
  if (frame_source)
    return demand_frame (function);

  auto entry = frame_indices.find (DECL_UID (function));

  if (entry == frame_indices.end ())
    entry = frame_indices.find (DECL_UID (DECL_ORIGIN (function)));
  return entry == frame_indices.end () ? TABLE_NONE : entry->second;
}

uint64_t
frame_number (uint32_t frame)
{
  return frame == TABLE_NONE ? 0 : frames[frame].number;
}

tree
function_of_frame (uint32_t frame)
{
  return frames[frame].function;
}

uint32_t
intern_path (const std::vector<uint32_t> &run)
{
  const auto entry = path_starts.emplace (run, paths.size ());

  if (entry.second)
    {
      paths.insert (paths.end (), run.begin (), run.end ());
      paths.push_back (TABLE_NONE);
    }
  return entry.first->second;
}

uint32_t
place_site (placed_site placed)
{
  const auto entry
      = placed_numbers.emplace (std::make_pair (placed.site, placed.path),
                                FIRST_PLACED + placed_sites.size ());

  if (entry.second)
    placed_sites.push_back (placed);
  return entry.first->second;
}

bool
is_placed (uint32_t site)
{
  return site >= FIRST_PLACED;
}

placed_site
unplace (uint32_t site)
{
  return is_placed (site) ? placed_sites[site - FIRST_PLACED]
                          : placed_site{ site, EMPTY_PATH };
}

std::string
describe_path (uint32_t path)
{
  std::string text;

  for (; paths[path] != TABLE_NONE; path++)
    text += (text.empty () ? " in " : ";") + frames[paths[path]].name;
  return text;
}

std::vector<table_frame>
table_frames (uint32_t (*intern) (const std::string &))
{
  std::vector<table_frame> records;

  for (const frame &frame : frames)
    records.push_back ({ .number_low = (uint32_t)frame.number,
                         .number_high = (uint32_t)(frame.number >> 32),
                         .name = intern (frame.name) });
  return records;
}

const std::vector<uint32_t> &
table_paths ()
{
  return paths;
}
