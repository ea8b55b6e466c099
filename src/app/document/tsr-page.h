/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/board/tsr-board.h"
#include "core/model/tsr-session.h"
#include "tsr-text-pane.h"

G_BEGIN_DECLS

/* One document: the board over its status line, and the examples, the panel and the puzzle as
 * text, all bound to a model of its own. A property of a model is remembered if the settings have a
 * key NAME-PROPERTY for it. */
#define TSR_TYPE_PAGE (tsr_page_get_type ())
G_DECLARE_FINAL_TYPE (TsrPage, tsr_page, TSR, PAGE, GtkWidget)

TsrPage *tsr_page_new (TsrSession *session, TsrDocument *document);

TsrModel *tsr_page_get_model (TsrPage *self);
TsrBoard *tsr_page_get_board (TsrPage *self);
TsrTextPane *tsr_page_get_text_pane (TsrPage *self);

/* Brings what has been typed, but not yet entered, into the document. */
void tsr_page_commit (TsrPage *self);

G_END_DECLS
