/* Opening files in the directory that DYNCOUNT_DATA names, whatever has become
   of the process's rights and root since it started.  */

#ifndef DYNCOUNT_RUNTIME_DATA_DIRECTORY_H
#define DYNCOUNT_RUNTIME_DATA_DIRECTORY_H

#include <stdbool.h>

/* Read the variables, and make the directory.  Return false if none is named.
 */
bool data_directory_configure (void);

/* Return its path, for messages.  */
const char *data_directory_path (void);

/* A file starts as a draft, under a name that readers pass over.  */
enum file_stage
{
  FILE_DRAFT,
  FILE_PUBLISHED
};

/* These return a descriptor, or -1 with errno set.  The first makes the draft
   of the file NAME, and the second opens that file again at this STAGE.  */
int data_directory_create (const char *name);
int data_directory_open (const char *name, enum file_stage stage);

/* Give the draft of NAME that name.  On failure, return false with errno set.
 */
bool data_directory_publish (const char *name);

void data_directory_discard (const char *name);

#endif
