/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Writes all of @content to @file, or else leaves it as it was, or absent. With an @etag, a file
 * that has changed since is G_IO_ERROR_WRONG_ETAG. @new_etag can be NULL. */
gboolean tsr_file_replace (GFile *file,
                           GInputStream *content,
                           const char *etag,
                           char **new_etag,
                           GCancellable *cancellable,
                           GError **error);

/* A descriptor of a nameless file in which to gather the content for @file, or -1. However the
 * process ends, nothing is left of it. */
int tsr_file_open_spool (GFile *file, GError **error);

/* Whether it is a pipe or a device, which is written to and never replaced. */
gboolean tsr_file_is_special (GFile *file);
/* NULL if it is missing. */
char *tsr_file_dup_etag (GFile *file);
/* Its name as it can be shown. */
char *tsr_file_dup_name (GFile *file);

G_END_DECLS
