/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

#include "core/model/tsr-history.h"

G_BEGIN_DECLS

/* The .tessera format, which docs/documents.md describes. */
#define TSR_STORE_VERSION 4
#define TSR_STORE_ENDING "tessera"

/* @extras are the members that only a draft has, or NULL. */
char *tsr_store_serialize (const TsrHistory *history, JsonObject *extras);

/* Whether @text sets out to be a document, whole or not. */
gboolean tsr_store_recognize (const char *text);
/* @puzzles is NULL-terminated. @members, which can be NULL, gets the extras among others. */
TsrHistory *tsr_store_parse (const char *text,
                             const TsrPuzzle *const *puzzles,
                             JsonObject **members,
                             GError **error);

/* An empty file gives NULL and no error. */
TsrHistory *
tsr_store_read (GFile *file, const TsrPuzzle *const *puzzles, JsonObject **members, GError **error);
/* As tsr_file_replace() does. */
gboolean tsr_store_write (GFile *file,
                          const TsrHistory *history,
                          JsonObject *extras,
                          const char *etag,
                          char **new_etag,
                          GError **error);
/* Refuses a file that is damaged or from a later release, since someone may still recover it. */
gboolean tsr_store_check_replaceable (GFile *file, const TsrPuzzle *const *puzzles, GError **error);

G_END_DECLS
