/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define TSR_ERROR (tsr_error_quark ())

/* Files that cannot be read or written are reported in G_IO_ERROR. */
typedef enum
{
  TSR_ERROR_INPUT,         /* bad input or usage; the message names the cause and the place */
  TSR_ERROR_STOPPED,       /* the budget ran out, so there is no verdict */
  TSR_ERROR_DAMAGED,       /* a stored file is not what it should be */
  TSR_ERROR_NEWER_VERSION, /* a stored file comes from a later release */
  TSR_ERROR_WRONG_ANSWER,  /* the checker refused an answer, which is a bug */
} TsrError;

GQuark tsr_error_quark (void);

/* Both set @error and return FALSE, so that a caller can `return tsr_fail_input (…)`. */
gboolean tsr_fail_input (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* @rule is an untranslated note for a bug report. */
gboolean tsr_fail_check (GError **error, const char *rule);

G_END_DECLS
