/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

#include "core/io/tsr-json.h"

G_BEGIN_DECLS

#define BINGO_MAX_WORDS 250
#define BINGO_MAX_WORD_LENGTH 120 /* in characters */

/* An entry of one's own list. A list is a GArray of these, no two with the same text. */
typedef struct
{
  char *text;       /* what the cards show, or the name of the picture that they do */
  GPtrArray *clues; /* the questions that it answers; with none, it is called as it is */
  GBytes *picture;  /* PNG or JPEG, or NULL */
} BingoWord;

/* An entry a line. A tab parts a question from its answer, and so does " = " if every line has it.
 */
GArray *bingo_words_parse (const char *text, GError **error);
char *bingo_words_to_text (const GArray *words);
/* A text file, or a folder of pictures. */
GArray *bingo_words_read (GFile *file, GCancellable *cancellable, GError **error);
GArray *bingo_words_new_times_tables (void);
/* About the bytes that they take in a document. */
gsize bingo_words_weigh (const GArray *words);

void bingo_words_save (const GArray *words, JsonBuilder *builder);
GArray *bingo_words_load (JsonObject *object, GError **error);

G_END_DECLS
