/* SPDX-License-Identifier: MIT */

#pragma once

#include "bingo-card.h"

G_BEGIN_DECLS

#define BINGO_MAX_SEED 999999999
/* Of a set's name and of a prize, in characters. */
#define BINGO_MAX_LABEL_LENGTH 60

typedef struct
{
  char text[4 * BINGO_MAX_LABEL_LENGTH + 1];
} BingoLabel;

typedef enum
{
  BINGO_SET_FAIR,
  BINGO_SET_ALL_WIN,
  BINGO_SET_ONE_WINS,
} BingoSetKind;

/* With the format, the calls and the pattern, this fixes every card of a set. */
typedef struct
{
  BingoSetKind kind;
  guint n_cards;
  guint win_on; /* a call; not used by a fair set */
  guint winner; /* a card, from 1; used by BINGO_SET_ONE_WINS */
  guint64 seed;
  gboolean varies_shapes; /* the second generator, whose winners use each possible shape equally */
  BingoLabel name;
} BingoRequest;

/* Cards that may have been printed, and so never change. */
typedef struct
{
  BingoRequest request; /* this and the next two are what they were made for */
  BingoPattern pattern;
  BingoCalls calls;
  char code[6]; /* printed on each, to tell it from the cards of another set */
  BingoCard *cards;
} BingoSet;

/* Makes @text one line, and cuts it short if need be. */
BingoLabel bingo_label_from_text (const char *text);

/* Takes @cards. */
BingoSet *bingo_set_new (const BingoRequest *request,
                         const BingoPattern *pattern,
                         const BingoCalls *calls,
                         BingoCard *cards);
BingoSet *bingo_set_ref (const BingoSet *self);
void bingo_set_unref (BingoSet *self);

/* Its name and its code. */
char *bingo_set_describe (const BingoSet *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BingoSet, bingo_set_unref)

G_END_DECLS
