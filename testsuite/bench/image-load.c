/* Decodes a PNG and a JPEG image again and again.  stb_image itself is
   compiled apart, as the code under test.  */

#include <stdio.h>

#include <stb/stb_image.h>
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb/stb_image_write.h>

enum
{
  SIDE = 512,
  CHANNELS = 3,
  ROUNDS = 10
};

static void
write_images (void)
{
  static unsigned char pixels[SIDE * SIDE * CHANNELS];

  for (unsigned i = 0; i < sizeof pixels; i++)
    pixels[i] = (unsigned char)(i % 251 * (i / 4096 % 7) + (i * i >> 28));
  stbi_write_png ("image.png", SIDE, SIDE, CHANNELS, pixels, 0);
  stbi_write_jpg ("image.jpg", SIDE, SIDE, CHANNELS, pixels, 90);
}

/* With an argument, only write the images.  */
int
main (int argc, char **argv)
{
  (void)argv;
  if (argc > 1)
    {
      write_images ();
      return 0;
    }
  for (int i = 0; i < 2 * ROUNDS; i++)
    {
      int width, height, channels;
      unsigned char *pixels = stbi_load (i % 2 ? "image.png" : "image.jpg",
                                         &width, &height, &channels, 4);
      if (!pixels)
        return 1;
      stbi_image_free (pixels);
    }
  return 0;
}
