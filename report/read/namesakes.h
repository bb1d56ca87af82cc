/* Telling apart the functions of a store that have one name, and likewise the
   variables.  Each gets a distinction, to follow its name, with only the parts
   in which they differ:

     put(int) const               its parameters
     invoke<...> (f::<lambda:7>)  the lambda among its template arguments
     init (db/table.c)            the end of the path of a static function
     f::<lambda:7> (#2)           its place among those that are still alike

   All the functions in the tables take part, whether or not they ran, so that
   every run of a program gives the same names.  */

#ifndef DYNCOUNT_REPORT_READ_NAMESAKES_H
#define DYNCOUNT_REPORT_READ_NAMESAKES_H

#include "report/read/unit-rows.h"

/* All zero, it is empty.  */
struct namesakes
{
  struct hash_set functions, groups;
  struct namesake *first, *last; /* In the order of the tables.  */
};

/* Learn of the functions of UNIT.  */
void namesakes_add (struct namesakes *namesakes, struct unit_reader *unit);

/* Work out the distinctions, once every unit has been added.  */
void namesakes_distinguish (struct namesakes *namesakes,
                            struct report *report);

/* Return that of the function with this NUMBER.  Most are empty.  */
const char *distinction_of (const struct namesakes *namesakes,
                            uint64_t number);

#endif
