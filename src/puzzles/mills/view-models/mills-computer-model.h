/* SPDX-License-Identifier: MIT */

#pragma once

#include "mills-model.h"

G_BEGIN_DECLS

/* The computer as an opponent: its side, its level, and when it makes the move that it has found.
 */
#define MILLS_TYPE_COMPUTER_MODEL (mills_computer_model_get_type ())
G_DECLARE_FINAL_TYPE (MillsComputerModel, mills_computer_model, MILLS, COMPUTER_MODEL, TsrModel)

/* In Play: whether its move is on the way. */
gboolean mills_computer_model_is_thinking (MillsComputerModel *self);

G_END_DECLS
