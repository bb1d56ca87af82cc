/* The second file of service.cc.  */

#include <cstring>

static unsigned char journal[1024];
static volatile size_t header_size = 64;
static volatile unsigned journal_total;

void
log_request (const unsigned *fields)
{
  memcpy (journal, fields, header_size);
  for (int i = 0; i < 64; i++)
    journal_total = journal_total + journal[i];
}
