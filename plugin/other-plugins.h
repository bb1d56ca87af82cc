/* Counting for other plugins: the far end of <dyncount-plugin.h>.  */

#ifndef DYNCOUNT_OTHER_PLUGINS_H
#define DYNCOUNT_OTHER_PLUGINS_H

void register_count_event ();

#endif
