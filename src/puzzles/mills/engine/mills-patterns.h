/* SPDX-License-Identifier: MIT */

#pragma once

#include "mills-node.h"

G_BEGIN_DECLS

/* What the evaluation looks at: each ring, and each wedge of three points in a row on all three
 * rings. Every line lies in one of them together with each point from which it can be closed. A
 * pattern and its images have one number, so all images of a position have the same patterns. */
#define MILLS_N_RINGS 3
#define MILLS_N_WEDGES 8
#define MILLS_PATTERNS_PER_POSITION (MILLS_N_RINGS + MILLS_N_WEDGES)
#define MILLS_N_PATTERNS 12600

#define MILLS_RING_STATES 6561   /* 3 to the 8th */
#define MILLS_WEDGE_STATES 19683 /* 3 to the 9th */

typedef struct
{
  /* One side's men on a ring as digits in base 3: of the whole ring, and of each wedge. */
  guint16 ring_digits[256];
  guint16 wedge_digits[256][MILLS_N_WEDGES];
  /* The number of each state's pattern, for the two kinds of each that are no images of another. */
  guint16 rings[2][MILLS_RING_STATES];
  guint16 wedges[2][MILLS_WEDGE_STATES];
} MillsPatterns;

void mills_patterns_init (MillsPatterns *self);

static inline void
mills_patterns_find_states (const MillsPatterns *self,
                            MillsSet own,
                            MillsSet other,
                            guint16 rings[MILLS_N_RINGS],
                            guint16 wedges[restrict MILLS_N_WEDGES])
{
  memset (wedges, 0, MILLS_N_WEDGES * sizeof *wedges);
  for (guint ring = 0; ring < MILLS_N_RINGS; ring++, own >>= 8, other >>= 8)
    {
      const guint16 *own_digits = self->wedge_digits[own & 0xff];
      const guint16 *other_digits = self->wedge_digits[other & 0xff];

      rings[ring] = self->ring_digits[own & 0xff] + 2 * self->ring_digits[other & 0xff];
      for (guint i = 0; i < MILLS_N_WEDGES; i++)
        wedges[i] = 27 * wedges[i] + own_digits[i] + 2 * other_digits[i];
    }
}

static inline void
mills_patterns_find (const MillsPatterns *self,
                     const MillsNode *node,
                     guint patterns[MILLS_PATTERNS_PER_POSITION])
{
  guint16 rings[MILLS_N_RINGS];
  guint16 wedges[MILLS_N_WEDGES];

  mills_patterns_find_states (self, node->own, node->other, rings, wedges);
  for (guint i = 0; i < MILLS_N_RINGS; i++)
    patterns[i] = self->rings[i % 2][rings[i]];
#pragma GCC unroll 8
  for (guint i = 0; i < MILLS_N_WEDGES; i++)
    patterns[MILLS_N_RINGS + i] = self->wedges[i % 2][wedges[i]];
}

G_END_DECLS
