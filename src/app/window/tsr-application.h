/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define TSR_TYPE_APPLICATION (tsr_application_get_type ())
G_DECLARE_FINAL_TYPE (TsrApplication, tsr_application, TSR, APPLICATION, AdwApplication)

TsrApplication *tsr_application_new (void);
/* Closes every window with no question. */
void tsr_application_terminate (TsrApplication *self);
/* Writes the drafts and lets the documents go; the next window restores them. */
void tsr_application_close_session (TsrApplication *self);

G_END_DECLS
