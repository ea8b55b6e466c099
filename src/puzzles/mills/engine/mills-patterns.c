/* SPDX-License-Identifier: MIT */

#include "mills-patterns.h"

#include "mills-symmetry.h"

#define UNNUMBERED G_MAXUINT16

static guint
get_digits (guint bits)
{
  return bits == 0 ? 0 : bits % 2 + 3 * get_digits (bits / 2);
}

/* Of the first or second ring or wedge. */
static guint
get_state (const MillsPatterns *self, gboolean is_wedge, guint which, MillsPair men)
{
  guint16 rings[MILLS_N_RINGS];
  guint16 wedges[MILLS_N_WEDGES];

  mills_patterns_find_states (self, (MillsSet) men, men >> 32, rings, wedges);
  return is_wedge ? wedges[which] : rings[which];
}

static MillsPair
place_men (MillsSet points, guint digits)
{
  MillsPair men = 0;

  for (; points != 0; digits /= 3)
    {
      const MillsSet point = MILLS_BIT (mills_bits_pop (&points));

      men |= mills_pair (digits % 3 == 1 ? point : 0, digits % 3 == 2 ? point : 0);
    }

  return men;
}

/* Returns the next free number. */
static guint
number_patterns (MillsPatterns *self, gboolean is_wedge, guint which, guint number)
{
  const MillsSet points = is_wedge ? (which == 0 ? 0x838383 : 0x070707) : 0xff << 8 * which;
  const guint n_states = is_wedge ? MILLS_WEDGE_STATES : MILLS_RING_STATES;
  guint16 *numbers = is_wedge ? self->wedges[which] : self->rings[which];
  MillsSet symmetries = 0;

  for (guint symmetry = 0; symmetry < MILLS_N_SYMMETRIES; symmetry++)
    symmetries |= (mills_symmetry_apply (symmetry, points) == points) << symmetry;

  memset (numbers, 0xff, n_states * sizeof *numbers);
  for (guint digits = 0; digits < n_states; digits++)
    {
      const MillsPair men = place_men (points, digits);

      if (numbers[get_state (self, is_wedge, which, men)] != UNNUMBERED)
        continue;
      for (MillsSet left = symmetries; left != 0;)
        numbers[get_state (self, is_wedge, which,
                           mills_symmetry_apply (mills_bits_pop (&left), men))] = number;
      number++;
    }

  return number;
}

void
mills_patterns_init (MillsPatterns *self)
{
  guint n_patterns = 0;

  for (guint men = 0; men < G_N_ELEMENTS (self->ring_digits); men++)
    {
      self->ring_digits[men] = get_digits (men);
      /* Wedge n has point n in its middle. */
      for (guint i = 0; i < MILLS_N_WEDGES; i++)
        self->wedge_digits[men][i] = get_digits ((men * 0x010101 >> (7 + i)) & 7);
    }

  for (guint kind = 0; kind < 4; kind++)
    n_patterns = number_patterns (self, kind / 2, kind % 2, n_patterns);
  g_assert_cmpuint (n_patterns, ==, MILLS_N_PATTERNS);
}
