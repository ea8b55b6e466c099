/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* A slider with a "mark" at one call, or at none for 0. */
#define BINGO_TYPE_REPLAY_SLIDER (bingo_replay_slider_get_type ())
G_DECLARE_FINAL_TYPE (BingoReplaySlider, bingo_replay_slider, BINGO, REPLAY_SLIDER, GtkScale)

G_END_DECLS
