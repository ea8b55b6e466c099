/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Clean text for a reader, with a way back to what the user wrote. */
typedef struct
{
  char *text;

  /*< private >*/
  char *original;
  GArray *landmarks;
} TsrSource;

/* Takes the decoded @text, and folds it. Unless it @keeps_original, there is no way back. */
void tsr_source_init (TsrSource *self, char *text, gboolean keeps_original);
void tsr_source_clear (TsrSource *self);

/* What stood from @start to @end of the clean text before it was folded. */
char *tsr_source_dup_original (TsrSource *self, const char *start, const char *end);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TsrSource, tsr_source_clear)

G_END_DECLS
