/* SPDX-License-Identifier: MIT */

#pragma once

#include "mills-game.h"

G_BEGIN_DECLS

/* Changes to a set-up. Each leaves a valid position, with no removal due and a fresh count of
 * quiet plies. */

void mills_edit_remove (MillsPosition *position, guint point);
/* Refuses more men than the rules give. */
gboolean mills_edit_put (MillsPosition *position, guint point, MillsSide side, GError **error);
/* From empty to white to black to empty. A colour that has no man to spare is passed over, so that
 * the other stays within reach; @refusal then says why. */
void mills_edit_cycle (MillsPosition *position, guint point, GError **refusal);
/* Exchanges what stands on two points. */
void mills_edit_swap (MillsPosition *position, guint point, guint other);
void mills_edit_set_turn (MillsPosition *position, MillsSide side);
/* Gives @side as many of @n_men in hand as it has room for. */
void mills_edit_set_hand (MillsPosition *position, MillsSide side, guint n_men);

/* The men stay if they fit the new @rules. Otherwise, or if there are none, it is a game's start.
 */
void mills_edit_set_rules (MillsPosition *position, MillsRules rules);

G_END_DECLS
