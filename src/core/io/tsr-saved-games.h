/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

#include "core/model/tsr-puzzle.h"

G_BEGIN_DECLS

/* The progress that a puzzle keeps apart from any document, as states under names of its choosing.
 * It emits "changed". docs/documents.md describes its file. */
#define TSR_TYPE_SAVED_GAMES (tsr_saved_games_get_type ())
G_DECLARE_FINAL_TYPE (TsrSavedGames, tsr_saved_games, TSR, SAVED_GAMES, GObject)

TsrSavedGames *tsr_saved_games_new (void);
/* For another thread to write. */
TsrSavedGames *tsr_saved_games_copy (TsrSavedGames *self);

/* NULL if there is none. */
const TsrState *tsr_saved_games_get (TsrSavedGames *self, const char *name);
void tsr_saved_games_put (TsrSavedGames *self, const char *name, const TsrState *state);
/* The names that start with @prefix, in order. */
GStrv tsr_saved_games_list (TsrSavedGames *self, const char *prefix);

/* Whether what is put reaches a file, as far as is known. */
gboolean tsr_saved_games_is_lasting (TsrSavedGames *self);
void tsr_saved_games_set_lasting (TsrSavedGames *self, gboolean is_lasting);

/* Both block. A file that is missing or empty holds no games. */
TsrSavedGames *tsr_saved_games_read (GFile *file, const TsrPuzzle *puzzle, GError **error);
gboolean tsr_saved_games_write (TsrSavedGames *self, GFile *file, GError **error);

G_END_DECLS
