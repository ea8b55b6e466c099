/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/model/tsr-bindable.h"
#include "tsr-transfer.h"

G_BEGIN_DECLS

/* The choices of the export dialog, each remembered as it is made, and its jobs.
 *
 * Signals: "saved" with the name of a file, and "rendered" with a TsrRendering to copy. */
#define TSR_TYPE_EXPORT_MODEL (tsr_export_model_get_type ())
G_DECLARE_FINAL_TYPE (TsrExportModel, tsr_export_model, TSR, EXPORT_MODEL, TsrBindable)

/* As for tsr_export_dialog_open(). */
void tsr_export_model_start (TsrExportModel *self,
                             const TsrPuzzle *puzzle,
                             GPtrArray *choices,
                             TsrFormat format);
void tsr_export_model_stop (TsrExportModel *self);

const TsrSubject *tsr_export_model_get_subject (TsrExportModel *self);
TsrExportSettings tsr_export_model_get_settings (TsrExportModel *self);

/* The ending of @file decides the format, or is refused in the "problem" property. */
void tsr_export_model_save (TsrExportModel *self, GFile *file);
void tsr_export_model_copy (TsrExportModel *self);

G_END_DECLS
