/* The sites of the unit that lie in system headers.  */

#include "plugin/emit/header-sites.h"

/* Whether each is in use.  */
static std::map<uint32_t, bool> header_sites;

void
add_header_site (uint32_t site)
{
  header_sites[site] = false;
}

bool
is_header_site (uint32_t site)
{
  return header_sites.count (site);
}

bool
unit_has_header_sites ()
{
  return !header_sites.empty ();
}

void
keep_header_site (uint32_t site)
{
  if (is_header_site (site))
    header_sites[site] = true;
}

/* A helper has no row.  If a counter has no other site, one keeps its shape,
   to give it a row of zero.  */
void
drop_header_sites (std::vector<table_site> &sites)
{
  std::unordered_map<uint32_t, uint32_t> site_counts; /* By counter.  */

  for (const table_site &site : sites)
    site_counts[site.counter]++;
  for (const auto &entry : header_sites)
    if (!entry.second)
      {
        table_site &site = sites[entry.first];

        site.function = site.file = TABLE_NONE;
        if (--site_counts[site.counter] > 0)
          {
            site.shape = SHAPE_HELPER;
            site.slot = TABLE_NONE;
          }
      }
  header_sites.clear ();
}
