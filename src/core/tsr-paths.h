/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The folder @name of the build tree when the program runs from there, and otherwise NULL. */
char *tsr_paths_find_in_build (const char *name);
/* Sets the locale and finds the translations, installed or not. */
void tsr_paths_init_locale (void);

G_END_DECLS
