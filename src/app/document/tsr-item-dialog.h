/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "tsr-load.h"

G_BEGIN_DECLS

/* Lists the puzzles or games of a text that has several. It emits "chosen" with the TsrLoaded of
 * the one that is picked, and closes. */
#define TSR_TYPE_ITEM_DIALOG (tsr_item_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TsrItemDialog, tsr_item_dialog, TSR, ITEM_DIALOG, AdwWindow)

/* @name is that of the file, or NULL. @current is as for tsr_load_item(). */
TsrItemDialog *tsr_item_dialog_new (GtkWindow *parent,
                                    const TsrLoaded *loaded,
                                    const char *name,
                                    const TsrState *current);

G_END_DECLS
