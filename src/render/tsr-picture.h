/* SPDX-License-Identifier: MIT */

#pragma once

#include "tsr-export.h"

G_BEGIN_DECLS

/* Writes a resolved subject as PNG, SVG or PDF. */
gboolean tsr_picture_write (const TsrSubject *subject,
                            const TsrExportSettings *settings,
                            GOutputStream *stream,
                            TsrBudget *budget,
                            GError **error);

G_END_DECLS
