/* SPDX-License-Identifier: MIT */

#pragma once

#include "mills-node.h"

G_BEGIN_DECLS

/* An estimate for the side to move, which has not lost. It is the same for all 16 images of a
 * position, and stays well within MILLS_DECISIVE_SCORE. */
int mills_evaluate (const MillsNode *node);

G_END_DECLS
