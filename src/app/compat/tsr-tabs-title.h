/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* The middle of the header bar: a switcher for the stack of a switcher bar, or, where that does not
 * fit, a title. The bar is revealed then. It uses a breakpoint from libadwaita 1.4 on. */

/* The stack has all its pages. */
void tsr_tabs_title_install (AdwHeaderBar *header, AdwViewSwitcherBar *bar, GtkWidget *window);
void tsr_tabs_title_set (AdwHeaderBar *header, const char *title);

G_END_DECLS
