/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define BINGO_MAX_RANGES 200

/* Some cards of a set, by their numbers from 1. With no ranges it is all of them. */
typedef struct
{
  guint n_ranges;
  struct
  {
    guint16 first;
    guint16 last;
  } ranges[BINGO_MAX_RANGES];
} BingoSelection;

/* Clean text such as "1-40, 45". */
gboolean
bingo_selection_parse (BingoSelection *self, const char *text, guint n_cards, GError **error);
char *bingo_selection_to_string (const BingoSelection *self);
gboolean bingo_selection_has (const BingoSelection *self, guint number);
/* The indices of the cards, from 0, as guint. */
GArray *bingo_selection_list (const BingoSelection *self, guint n_cards);

gboolean bingo_fail_no_card (const char *number, guint n_cards, GError **error);

G_END_DECLS
