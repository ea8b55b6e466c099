/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "core/model/tsr-document.h"
#include "render/tsr-subject.h"

G_BEGIN_DECLS

/* Previews one of a document's exports, and saves, copies or prints it. */
#define TSR_TYPE_EXPORT_DIALOG (tsr_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TsrExportDialog, tsr_export_dialog, TSR, EXPORT_DIALOG, AdwWindow)

/* @choices holds TsrExportChoice. A @format of 0 is the one that was used last. */
void tsr_export_dialog_open (GtkWidget *parent,
                             TsrDocument *document,
                             GPtrArray *choices,
                             TsrFormat format);

G_END_DECLS
