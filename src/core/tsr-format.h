/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Numbers for people, in the locale's style. Results on standard output never use these. */

char *tsr_format_count (guint64 count);
/* @digits is a decimal integer of any length. */
char *tsr_format_digits (const char *digits);
char *tsr_format_decimal (double value, guint n_decimals);

/* Stands in for a count of any size in ngettext(), whose rules look at the last digits. */
gulong tsr_plural_of_digits (const char *digits);

gboolean tsr_language_is_right_to_left (void);
/* Keeps a formula, a move or a coordinate left to right inside a right-to-left sentence. */
char *tsr_format_left_to_right (const char *text);

G_END_DECLS
