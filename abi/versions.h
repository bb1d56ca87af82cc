/* The version of each interface that outlives a build.  Each is raised on its
   own, at most once a release, by a change that an older reader would misread.
   Every earlier version of what is stored stays readable.  */

#ifndef DYNCOUNT_ABI_VERSIONS_H
#define DYNCOUNT_ABI_VERSIONS_H

/* Between counted code and the runtime: module.h, services.def and nodes.h.
   It is in no stored file, and the runtime refuses any other version.  */
#define MODULE_VERSION 3

/* table.h, and the groups and shapes that a table may name.  */
#define TABLE_VERSION 2

/* store.h, and so data files.  */
#define STORE_VERSION 3

/* JSON reports.  A new key does not raise it.  */
#define JSON_VERSION 1

/* firmware.h, and so the notes and records of freestanding code.  */
#define FIRMWARE_VERSION 2

/* The text of one of these, for a name that has it.  */
#define STRINGIFY(VERSION) STRINGIFY_DIGITS (VERSION)
#define STRINGIFY_DIGITS(DIGITS) #DIGITS

#endif
