/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/panels/tsr-panel.h"
#include "tsr-text-pane.h"

G_BEGIN_DECLS

/* One tab: the board over its status line, and the examples, the panel and the puzzle as text. */
#define TSR_TYPE_PAGE (tsr_page_get_type ())
G_DECLARE_FINAL_TYPE (TsrPage, tsr_page, TSR, PAGE, GtkWidget)

TsrPage *tsr_page_new (TsrDocument *document);

TsrDocument *tsr_page_get_document (TsrPage *self);
TsrBoard *tsr_page_get_board (TsrPage *self);
TsrTextPane *tsr_page_get_text_pane (TsrPage *self);
/* Never empty: the bare puzzle can always be exported. */
GPtrArray *tsr_page_list_exports (TsrPage *self);

void tsr_page_set_status (TsrPage *self, TsrStatusKind kind, const char *text);

G_END_DECLS
