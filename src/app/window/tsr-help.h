/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "core/model/tsr-puzzle.h"

G_BEGIN_DECLS

/* The rules of every puzzle, open at those of @puzzle. */
void tsr_help_show_rules (GtkWidget *parent, const TsrPuzzle *puzzle);
void tsr_help_show_shortcuts (GtkWidget *parent);
void tsr_help_show_about (GtkWidget *parent);

G_END_DECLS
