/* Which front end the plugin is in.  */

#ifndef DYNCOUNT_PLUGIN_SUPPORT_LANGUAGE_H
#define DYNCOUNT_PLUGIN_SUPPORT_LANGUAGE_H

static inline bool
is_c ()
{
  return lang_GNU_C ();
}

/* Once the compiler has dropped its front-end data to write LTO, C++ trees
   are like those of any language.  */
static inline bool
is_cxx ()
{
  return lang_GNU_CXX ()
         && !((flag_generate_lto || flag_generate_offload) && symtab
              && symtab->state > CONSTRUCTION);
}

static inline bool
is_c_family ()
{
  return is_c () || is_cxx ();
}

/* Unlike in_lto_p, this is known while the plugin starts.  */
static inline bool
is_link_time ()
{
  return strcmp (lang_hooks.name, gcc_names::link_time_language) == 0;
}

#endif
