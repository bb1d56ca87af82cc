/* Runs a script in Duktape, or under IMAGE encodes and decodes a picture, and
   then dumps the counts of dyncount or, under GCOV, those of gcov.  */

#include <dyncount.h>
#include <stdlib.h>

#include "board.h"

#ifdef IMAGE
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_NO_SIMD
#define STBI_NO_STDIO
#define STBI_NO_THREAD_LOCALS
#define STBI_WRITE_NO_STDIO
#define STBI_ASSERT(X)
#define STBIW_ASSERT(X)
#include <stb/stb_image.h>
#include <stb/stb_image_write.h>

enum
{
  SIDE = 64
};

static int
load (void)
{
  static unsigned char pixels[SIDE * SIDE * 3];
  int size, width, height, channels;

  for (unsigned i = 0; i < sizeof pixels; i++)
    pixels[i] = (unsigned char)(i % 251 * (i / 512 % 7));

  unsigned char *png = stbi_write_png_to_mem (pixels, 0, SIDE, SIDE, 3, &size);
  return !memcmp (
      stbi_load_from_memory (png, size, &width, &height, &channels, 3), pixels,
      sizeof pixels);
}
#else
#include <duktape.h>

static int
load (void)
{
  duk_context *context = duk_create_heap_default ();

  duk_eval_string (context,
                   "function fib(n){return n<2?n:fib(n-1)+fib(n-2);}"
                   "var a=[], i;"
                   "for(i=0;i<200;i++) a.push({k:'k'+i*7919%211, v:i});"
                   "for(i=0;i<a.length;i++) a[i].k.replace(/[0-4]+/g,'x');"
                   "fib(15)+JSON.parse(JSON.stringify(a)).length;");
  return duk_get_int (context, -1) == 610 + 200;
}
#endif

#ifdef GCOV
#include <gcov.h>

extern const struct gcov_info *const gcov_start[], *const gcov_end[];

static void
skip_name (const char *name, void *data)
{
}

static void
put_bytes (const void *bytes, unsigned size, void *data)
{
  for (unsigned i = 0; i < size; i++)
    board_put (((const char *)bytes)[i]);
}

static void *
allocate (unsigned size, void *data)
{
  return malloc (size);
}
#endif

int
main (void)
{
  if (!load ())
    return 1;
#ifdef GCOV
  for (const struct gcov_info *const *info = gcov_start; info < gcov_end;
       info++)
    __gcov_info_to_gcda (*info, skip_name, put_bytes, allocate, NULL);
#endif
  dyncount_dump (board_put);
  return 0;
}
