/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* A stream to a file that takes the place of the old one only when it is committed. Unlike
 * g_file_replace(), it never falls back to writing over the old file. */
typedef struct _TsrDraft TsrDraft;

TsrDraft *tsr_draft_new (GFile *file, GError **error);
GOutputStream *tsr_draft_get_stream (TsrDraft *self);
gboolean tsr_draft_commit (TsrDraft *self, GError **error);
/* Without a commit, this leaves things as they were. */
void tsr_draft_free (TsrDraft *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsrDraft, tsr_draft_free)

G_END_DECLS
