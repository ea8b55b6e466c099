/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "render/tsr-subject.h"

G_BEGIN_DECLS

/* Sets up the printing of a resolved subject, which is copied, with the printer and the
 * settings of the last job. */
GtkPrintOperation *tsr_print_operation_new (const TsrSubject *subject, const TsrPageSetup *setup);
/* Shows the print dialog. */
void tsr_print_run (GtkPrintOperation *operation, GtkWindow *parent);

G_END_DECLS
