/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "render/tsr-subject.h"

G_BEGIN_DECLS

/* Sets up the printing of a resolved subject, which is copied. */
GtkPrintOperation *tsr_print_operation_new (const TsrSubject *subject, const TsrPageSetup *setup);

G_END_DECLS
