/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/jobs/tsr-budget.h"

G_BEGIN_DECLS

/* One command-line option of a puzzle. The window passes the same names. */
typedef struct
{
  const char *name;        /* without the dashes; NULL ends a table */
  const char *argument;    /* N_() placeholder for --help, or NULL for a switch */
  const char *description; /* N_() */
} TsrOption;

/* Option values as text, by name; a switch has the value "". Set them before sharing. Every
 * getter takes NULL for "no options". */
typedef struct _TsrOptions TsrOptions;

/* Names and values by turns, then NULL. */
TsrOptions *tsr_options_new (const char *first_name, ...);
TsrOptions *tsr_options_copy (const TsrOptions *self);
void tsr_options_free (TsrOptions *self);

void tsr_options_set (TsrOptions *self, const char *name, const char *value);
void tsr_options_set_uint (TsrOptions *self, const char *name, guint64 value);

/* NULL when it was not given. */
const char *tsr_options_get (const TsrOptions *self, const char *name);
/* In these, @value holds the default, and a bad value is TSR_ERROR_INPUT. */
gboolean tsr_options_get_uint (const TsrOptions *self,
                               const char *name,
                               guint64 min,
                               guint64 max,
                               guint64 *value,
                               GError **error);
/* @value is an index into the NULL-terminated @choices. */
gboolean tsr_options_get_choice (const TsrOptions *self,
                                 const char *name,
                                 const char *const *choices,
                                 guint *value,
                                 GError **error);

/* Applies "timeout", "threads" and "memory". */
gboolean tsr_options_limit_budget (const TsrOptions *self, TsrBudget *budget, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsrOptions, tsr_options_free)

G_END_DECLS
