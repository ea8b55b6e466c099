/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/mills/model/mills-bits.h"

G_BEGIN_DECLS

/* A symmetry is a number: it swaps the inner and outer ring if MILLS_SWAP is set, then mirrors left
 * and right if MILLS_MIRROR is set, then makes as many quarter turns as its lowest two bits say. */
#define MILLS_N_SYMMETRIES 16
#define MILLS_TURNS 3
#define MILLS_MIRROR 4
#define MILLS_SWAP 8

static inline MillsPair
mills_symmetry_turn (MillsPair men, guint n_turns)
{
  guint shift = 2 * n_turns;
  MillsPair wrapped = MILLS_BOTH (0x010101) * ((1U << shift) - 1);

  return ((men << shift) & ~wrapped & MILLS_BOTH (MILLS_ALL_POINTS)) |
         ((men >> (8 - shift)) & wrapped);
}

static inline MillsPair
mills_symmetry_mirror (MillsPair men)
{
  return (men & MILLS_BOTH (0x111111)) | (men & MILLS_BOTH (0x020202)) << 6 |
         (men & MILLS_BOTH (0x040404)) << 4 | (men & MILLS_BOTH (0x080808)) << 2 |
         (men & MILLS_BOTH (0x202020)) >> 2 | (men & MILLS_BOTH (0x404040)) >> 4 |
         (men & MILLS_BOTH (0x808080)) >> 6;
}

static inline MillsPair
mills_symmetry_swap (MillsPair men)
{
  return (men & MILLS_BOTH (0x00ff00)) | (men & MILLS_BOTH (0x0000ff)) << 16 |
         (men & MILLS_BOTH (0xff0000)) >> 16;
}

static inline MillsPair
mills_symmetry_apply (guint symmetry, MillsPair men)
{
  men = (symmetry & MILLS_SWAP) ? mills_symmetry_swap (men) : men;
  men = (symmetry & MILLS_MIRROR) ? mills_symmetry_mirror (men) : men;
  return mills_symmetry_turn (men, symmetry & MILLS_TURNS);
}

static inline guint
mills_symmetry_invert (guint symmetry)
{
  if (symmetry & MILLS_MIRROR)
    return symmetry;

  return (symmetry & MILLS_SWAP) | (-symmetry & MILLS_TURNS);
}

/* Replaces @men by the least of their 16 images, and returns the symmetry that leads there. */
static inline guint
mills_symmetry_reduce (MillsPair *men)
{
  MillsPair mirrored = mills_symmetry_mirror (*men);
  MillsPair images[] = { *men, mirrored, mills_symmetry_swap (*men),
                         mills_symmetry_swap (mirrored) };
  guint64 least = G_MAXUINT64;

  /* The top byte of a pair is free, so the symmetry can ride along below the image. */
  for (guint i = 0; i < G_N_ELEMENTS (images); i++)
    for (guint n_turns = 0; n_turns <= MILLS_TURNS; n_turns++)
      {
        least = MIN (least, images[i] << 4 | i << 2 | n_turns);
        images[i] = mills_symmetry_turn (images[i], 1);
      }

  *men = least >> 4;
  return least % MILLS_N_SYMMETRIES;
}

G_END_DECLS
