/* SPDX-License-Identifier: MIT */

#pragma once

#include "mills-model.h"

G_BEGIN_DECLS

/* The player's side of a game: how it stands, hints, taking back, resigning and starting again. */
#define MILLS_TYPE_PLAY_MODEL (mills_play_model_get_type ())
G_DECLARE_FINAL_TYPE (MillsPlayModel, mills_play_model, MILLS, PLAY_MODEL, TsrModel)

/* For the position shown, or NULL. */
const TsrResult *mills_play_model_get_hint (MillsPlayModel *self);

G_END_DECLS
