/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A folder of data: @in_build of the build tree that the program runs from, or else @in_prefix of
 * its prefix, even one that has been moved. */
char *tsr_paths_find (const char *in_build, const char *in_prefix);
/* Sets the locale and finds the translations, installed or not. */
void tsr_paths_init_locale (void);

/* The folder of all that can be worked out again. */
char *tsr_paths_dup_cache (void);

/* The folder of the catalogues. */
char *tsr_paths_dup_locale (void);

G_END_DECLS
