/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

#include "core/model/tsr-history.h"

G_BEGIN_DECLS

/* The .tessera format, which docs/documents.md describes. */
#define TSR_STORE_VERSION 1

/* @origin is the URI of the file that an autosaved tab belongs to, or NULL. */
char *tsr_store_serialize (const TsrHistory *history, const char *origin);

/* Whether @text sets out to be a document, whole or not. */
gboolean tsr_store_recognize (const char *text);
/* @puzzles is NULL-terminated, and @origin can be NULL. */
TsrHistory *
tsr_store_parse (const char *text, const TsrPuzzle *const *puzzles, char **origin, GError **error);

/* Replaces @file at once or not at all. A document that cannot be read, because it is damaged or
 * from a later release, is never replaced. */
gboolean tsr_store_save (GFile *file,
                         const TsrHistory *history,
                         const char *origin,
                         const TsrPuzzle *const *puzzles,
                         GError **error);
/* The same, for a file that is known to be sound. */
gboolean tsr_store_write (GFile *file, const char *text, GError **error);

G_END_DECLS
