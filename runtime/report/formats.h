/* The formats of a report.  Each sees only a listing.  */

#ifndef DYNCOUNT_FORMATS_H
#define DYNCOUNT_FORMATS_H

#include "listing.h"
#include "sink.h"

#define JSON_VERSION 1

void format_text (struct sink *sink, const struct listing *listing);
void format_plain (struct sink *sink, const struct listing *listing);
void format_json (struct sink *sink, const struct listing *listing);

#endif
