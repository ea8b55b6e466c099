/* SPDX-License-Identifier: MIT */

#pragma once

#include "bingo-cards.h"

G_BEGIN_DECLS

/* A BingoCards as text, JSON or CSV. The last two hold the whole set, and open again. */
gboolean bingo_cards_write (const TsrResult *result, TsrOutput *output, GError **error);

G_END_DECLS
