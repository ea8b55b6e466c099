/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib/gi18n.h>

G_BEGIN_DECLS

/* In place of <glib/gi18n.h>: the same macros, but they follow tsr_language_enter(). */

const char *tsr_gettext (const char *message) G_GNUC_FORMAT (1);
const char *tsr_pgettext (const char *context, const char *message) G_GNUC_FORMAT (2);
const char *tsr_ngettext (const char *singular, const char *plural, gulong n) G_GNUC_FORMAT (1)
    G_GNUC_FORMAT (2);

#undef _
#undef C_
#undef ngettext
#define _(message) tsr_gettext (message)
#define C_(context, message) tsr_pgettext (context, message)
#define ngettext tsr_ngettext

G_END_DECLS
