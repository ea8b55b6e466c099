/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/model/tsr-session.h"
#include "support/test-support.h"

G_BEGIN_DECLS

/* Sessions of Product documents, each of which is just a number. */

TsrSession *session_start (void);
void session_forget_drafts (void);
TsrSession *session_start_afresh (void);
/* Both take @session. A kill writes nothing more, and loses what was still to be written. */
void session_quit (TsrSession *session);
void session_kill (TsrSession *session);
/* Lets the autosave's delay pass. */
void session_idle (TsrSession *session);

TsrState *session_make_state (guint n);
guint session_get_number (TsrDocument *document);
TsrDocument *session_get_selected (TsrSession *session);
TsrDocument *session_paste (TsrSession *session, guint n);
TsrDocument *session_open (TsrSession *session, const char *path);
/* To its own file if @path is NULL. */
gboolean
session_save (TsrSession *session, TsrDocument *document, const char *path, GError **error);

void session_write_number (const char *path, guint n);
/* 0 if the file is missing. */
guint session_read_number (const char *path);

G_END_DECLS
