/* Options in a file.  */

#ifndef DYNCOUNT_PLUGIN_OPTIONS_CONFIG_FILE_H
#define DYNCOUNT_PLUGIN_OPTIONS_CONFIG_FILE_H

typedef void option_applier (const char *key, const char *value, location_t);

/* APPLY the options in the file NAME, which was named at LOCATION.  */
void read_config_file (const char *name, location_t location,
                       option_applier *apply);

/* Let make and ccache see that the output depends on the files read.  Only
   the C family can.  */
void declare_config_dependencies ();

#endif
