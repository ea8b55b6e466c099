/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "core/model/tsr-document.h"

G_BEGIN_DECLS

/* The puzzle as editable text, in step with the board. */
#define TSR_TYPE_TEXT_PANE (tsr_text_pane_get_type ())
G_DECLARE_FINAL_TYPE (TsrTextPane, tsr_text_pane, TSR, TEXT_PANE, AdwBin)

void tsr_text_pane_set_document (TsrTextPane *self, TsrDocument *document);
/* Reads what has been typed now, without waiting for a pause. If it is refused, it becomes the
 * refused text of the document. */
void tsr_text_pane_commit (TsrTextPane *self);
gboolean tsr_text_pane_can_show (const char *text);
/* Shows text that was refused, with the reason, so that it can be put right here. */
void tsr_text_pane_show_refused (TsrTextPane *self, const char *text, const GError *error);

G_END_DECLS
