/* The unit's frames, and the paths of frames that GCC has inlined around
   statements.  */

#ifndef DYNCOUNT_PLUGIN_EMIT_FRAMES_H
#define DYNCOUNT_PLUGIN_EMIT_FRAMES_H

#include "abi/table.h"

/* Make FUNCTION a frame.  The code of HOLDER runs in it.  */
void add_frame (tree function, tree holder);

/* Work out the numbers of the frames, once the front end has finished.  */
void number_frames ();

/* Instead of those two, make frames as frame_of meets them.  SOURCE_OF gives
   the function that is the frame for some code, or null.  */
void make_frames_on_demand (tree (*source_of) (tree function));

/* Return the index of the frame in which the code of FUNCTION runs, or
   TABLE_NONE.  */
uint32_t frame_of (tree function);

uint64_t frame_number (uint32_t frame);
tree function_of_frame (uint32_t frame);

/* A path is known by where it starts in SECTION_PATHS.  */
enum : uint32_t
{
  EMPTY_PATH
};

uint32_t intern_path (const std::vector<uint32_t> &frames);

/* A site on one path.  */
struct placed_site
{
  uint32_t site, path;
};

/* Return a number for that, which serves wherever a site's does.  */
uint32_t place_site (placed_site placed);

bool is_placed (uint32_t site);

/* Return what SITE stands for, whether or not it is placed.  */
placed_site unplace (uint32_t site);

/* Return " in a;b" for PATH, for a dump file.  */
std::string describe_path (uint32_t path);

/* Return the contents of SECTION_FRAMES.  INTERN enters a string.  */
std::vector<table_frame>
    table_frames (uint32_t (*intern) (const std::string &));

const std::vector<uint32_t> &table_paths ();

#endif
