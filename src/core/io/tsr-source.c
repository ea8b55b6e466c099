/* SPDX-License-Identifier: MIT */

#include "tsr-source.h"

#include "tsr-text.h"

#define LANDMARK_BYTES 256

/* One place, in bytes from the start of each text. */
typedef struct
{
  guint32 clean;
  guint32 original;
} Place;

void
tsr_source_init (TsrSource *self, char *text, gboolean keeps_original)
{
  *self = (TsrSource){ text, keeps_original ? g_strdup (text) : NULL };
  tsr_text_fold (text);
}

void
tsr_source_clear (TsrSource *self)
{
  g_clear_pointer (&self->text, g_free);
  g_clear_pointer (&self->original, g_free);
  g_clear_pointer (&self->landmarks, g_array_unref);
}

static Place
step (const TsrSource *self, Place place)
{
  const char *next = self->original + place.original;
  const gunichar folded = tsr_text_fold_next (&next);

  return (Place){ place.clean + (folded != 0 ? g_unichar_to_utf8 (folded, NULL) : 0),
                  next - self->original };
}

/* The first place at or after @clean bytes of clean text. */
static Place
advance (const TsrSource *self, Place place, gsize clean)
{
  while (place.clean < clean)
    place = step (self, place);
  return place;
}

static Place
locate (TsrSource *self, gsize clean)
{
  if (self->landmarks == NULL)
    self->landmarks = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (Place)), 1);

  for (gsize n = self->landmarks->len; n <= clean / LANDMARK_BYTES; n++)
    {
      const Place next =
          advance (self, g_array_index (self->landmarks, Place, n - 1), n * LANDMARK_BYTES);

      g_array_append_val (self->landmarks, next);
    }
  return advance (self, g_array_index (self->landmarks, Place, clean / LANDMARK_BYTES), clean);
}

char *
tsr_source_dup_original (TsrSource *self, const char *start, const char *end)
{
  Place first, last;

  if (self->original == NULL)
    return g_strndup (start, end - start);

  first = locate (self, start - self->text);
  last = locate (self, end - self->text);
  /* Invisible marks at the end belong to it too. */
  while (self->original[last.original] != '\0' && step (self, last).clean == last.clean)
    last = step (self, last);
  return g_strndup (self->original + first.original, last.original - first.original);
}
