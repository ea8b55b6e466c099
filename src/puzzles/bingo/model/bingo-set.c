/* SPDX-License-Identifier: MIT */

#include "bingo-set.h"

#include "core/tsr-i18n.h"

/* Without the letters that can be taken for digits. */
#define CODE_ALPHABET "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

BingoLabel
bingo_label_from_text (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  BingoLabel label;

  g_utf8_strncpy (label.text, g_strdelimit (valid, "\t\r\n", ' '), BINGO_MAX_LABEL_LENGTH);
  return label;
}

BingoSet *
bingo_set_new (const BingoRequest *request,
               const BingoPattern *pattern,
               const BingoCalls *calls,
               BingoCard *cards)
{
  BingoSet *self = g_atomic_rc_box_new (BingoSet);
  guint64 hash = 0;

  *self = (BingoSet){ *request, *pattern, *calls, .cards = cards };
  for (guint i = 0; i < request->n_cards; i++)
    hash = tsr_hash_mix (hash + bingo_card_hash (&cards[i]));
  for (gsize i = 0; i + 1 < sizeof self->code; i++, hash /= 32)
    self->code[i] = CODE_ALPHABET[hash % 32];
  return self;
}

BingoSet *
bingo_set_ref (const BingoSet *self)
{
  return g_atomic_rc_box_acquire ((BingoSet *) self);
}

static void
clear (gpointer self)
{
  g_free (((BingoSet *) self)->cards);
}

void
bingo_set_unref (BingoSet *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

char *
bingo_set_describe (const BingoSet *self)
{
  /* Translators: the placeholder is the code on a set of bingo cards, such as K7QD2. */
  g_autofree char *code = g_strdup_printf (_ ("Set %s"), self->code);

  return *self->request.name.text != '\0' ? g_strjoin (" · ", self->request.name.text, code, NULL)
                                          : g_steal_pointer (&code);
}
