/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/model/tsr-puzzle.h"
#include "tsr-reader.h"

G_BEGIN_DECLS

/* Reads the reader's text as @puzzle. If it holds several puzzles, this reads the one that the
 * "item" option picks, or else fails and leaves their titles in the reader's `items`. */
TsrState *tsr_reader_read (TsrReader *self, const TsrPuzzle *puzzle, GError **error);
/* Reads one puzzle from a JSON string within the text. Places are then counted within that string.
 */
TsrState *tsr_reader_read_string (TsrReader *self,
                                  const TsrPuzzle *puzzle,
                                  const TsrToken *value,
                                  GError **error);

G_END_DECLS
