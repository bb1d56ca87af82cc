/* Writes a PNG and a JPEG image, and decodes them with stb_image.  */

#include <stb/stb_image.h>
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb/stb_image_write.h>

#include "support.h"

enum
{
  SIDE = 40
};

static void
check_decodes (const char *path)
{
  int width, height, channels;
  unsigned char *pixels = stbi_load (path, &width, &height, &channels, 4);

  CHECK (pixels && width == SIDE && height == SIDE && channels == 3);
  stbi_image_free (pixels);
}

int
main (void)
{
  static unsigned char pixels[SIDE * SIDE * 3];

  for (unsigned i = 0; i < sizeof pixels; i++)
    pixels[i] = (unsigned char)(i % 97 + i / 300 * (i % 3) * 11);
  CHECK (stbi_write_png ("image.png", SIDE, SIDE, 3, pixels, 0));
  CHECK (stbi_write_jpg ("image.jpg", SIDE, SIDE, 3, pixels, 80));
  check_decodes ("image.png");
  check_decodes ("image.jpg");
  return 0;
}
