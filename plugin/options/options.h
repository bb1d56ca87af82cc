/* The plugin's options, apart from the patterns that each kind keeps.  */

#ifndef DYNCOUNT_PLUGIN_OPTIONS_OPTIONS_H
#define DYNCOUNT_PLUGIN_OPTIONS_OPTIONS_H

#include "plugin/options/model.h"
#include "plugin/options/patterns.h"

/* The ways in which counting is made cheaper, each in lower/tuning.  */
enum tuning
{
  TUNING_MERGE = 1 << 0,
  TUNING_DERIVE = 1 << 1,
  TUNING_REUSE = 1 << 2,
  TUNING_TRUST = 1 << 3
};

struct plugin_options
{
  pattern_list exclude, files, system_headers;
  bool context, verbose, dump, batch, standby, static_tls, pass_stats;
  bool cost, freestanding, help;
  unsigned untuned;
  const struct model *model; /* The one that the other options call for.  */
  uint32_t counter_flags;    /* Those that every counter gets.  */
  std::string pass_stats_file;
  std::string runtime; /* The library's path.  */
};

extern plugin_options options;

static inline bool
is_tuned (tuning which)
{
  return !(options.untuned & which);
}

/* Apply the option KEY, whose VALUE may be null.  Errors are given at
   LOCATION.  */
void apply_option (const char *key, const char *value, location_t location);

#endif
