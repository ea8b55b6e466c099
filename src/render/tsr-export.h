/* SPDX-License-Identifier: MIT */

#pragma once

#include "tsr-subject.h"

G_BEGIN_DECLS

/* What cairo can hold: 2 GiB of pixels. */
#define TSR_PNG_MAX_SIDE 32767
#define TSR_PNG_MAX_PIXELS (1 << 29)

typedef struct
{
  TsrFormat format;
  guint width; /* of a PNG in pixels; 0 for a size that suits the picture */
  gboolean dark;
  TsrPageSetup pages;
} TsrExportSettings;

/* 0 when the ending of @name is unknown. */
TsrFormat tsr_format_from_filename (const char *name);
const char *tsr_format_get_extension (TsrFormat format);

gboolean tsr_export_to_stream (const TsrSubject *subject,
                               const TsrExportSettings *settings,
                               GOutputStream *stream,
                               TsrBudget *budget,
                               GError **error);
/* On failure a file that was there stays whole, but a listing that times out is kept so far. */
gboolean tsr_export_to_file (const TsrSubject *subject,
                             const TsrExportSettings *settings,
                             GFile *file,
                             TsrBudget *budget,
                             GError **error);
GBytes *tsr_export_to_bytes (const TsrSubject *subject,
                             const TsrExportSettings *settings,
                             TsrBudget *budget,
                             GError **error);

G_END_DECLS
