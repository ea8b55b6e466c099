/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>
#include <xdo.h>

G_BEGIN_DECLS

/* The built app as a process of its own, for what cannot be seen from inside. */
typedef struct
{
  GSubprocess *process;
  xdo_t *xdo;
  Window window;
} GuiProcess;

/* Returns once its window has been drawn and has the keyboard. */
GuiProcess gui_process_start (const char *state_home);
void gui_process_press (GuiProcess *self, const char *keys);
/* Sends @signal_number and waits for the end. Returns whether it exited with success. */
gboolean gui_process_end (GuiProcess *self, int signal_number);

G_END_DECLS
