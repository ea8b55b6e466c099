/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define TSR_MAX_INPUT_BYTES ((gsize) 32 << 20)
#define TSR_MAX_NESTING 32

/* Reads all of @stream, refusing more than TSR_MAX_INPUT_BYTES. */
GBytes *tsr_text_read_stream (GInputStream *stream, GCancellable *cancellable, GError **error);
GBytes *tsr_text_read_file (GFile *file, GCancellable *cancellable, GError **error);

/* UTF-8, UTF-16, UTF-32 or Windows-1252, with or without a byte-order mark, to UTF-8. */
char *tsr_text_decode (const char *bytes, gsize length, GError **error);

/* Folds, in place, what only looks different: line endings to \n; no-break and other spaces to
 * a space; curly quotes, dashes, ×, box drawing, full-width forms and digits of any script to
 * ASCII. Invisible marks and a spreadsheet's `sep=` line go. Tabs, letter case and line numbers
 * stay. */
void tsr_text_fold (char *text);
/* Decodes and folds, which gives clean text. */
char *tsr_text_clean (const char *bytes, gsize length, GError **error);

/* The same folding for one typed character; 0 for an invisible one. */
gunichar tsr_text_fold_char (gunichar character);

/* The same for the character or line ending at @text, which moves past it. */
gunichar tsr_text_fold_next (const char **text);

G_END_DECLS
