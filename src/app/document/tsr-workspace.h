/* SPDX-License-Identifier: MIT */

#pragma once

#include "tsr-page.h"

G_BEGIN_DECLS

/* The documents of one puzzle, under a tab bar that shows when there are several. It follows the
 * session, and emits "close-requested" with a document in place of closing its tab. */
#define TSR_TYPE_WORKSPACE (tsr_workspace_get_type ())
G_DECLARE_FINAL_TYPE (TsrWorkspace, tsr_workspace, TSR, WORKSPACE, AdwBin)

TsrWorkspace *tsr_workspace_new (TsrSession *session, const TsrPuzzle *puzzle);

/* That of the selected document. */
TsrPage *tsr_workspace_get_page (TsrWorkspace *self);

/* The name of @document, after a dot if it has unsaved changes. */
char *tsr_workspace_dup_title (TsrSession *session, TsrDocument *document);

G_END_DECLS
