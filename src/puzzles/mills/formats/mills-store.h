/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/io/tsr-json.h"
#include "puzzles/mills/model/mills-tree.h"

G_BEGIN_DECLS

/* The parts of a saved state. Positions and moves are kept in their public notations and are
 * replayed on loading, so a file can hold only a legal game. docs/mills-records.md has the members.
 */

/* Adds "start", and "rules" unless they are the standard ones. */
void mills_store_add_start (JsonBuilder *builder, const MillsPosition *start, guint number);
/* A game with no moves. */
MillsGame *mills_store_get_start (JsonObject *object, GError **error);

/* Adds "tags", "tree" and "shown". */
void mills_store_add_tree (JsonBuilder *builder, const MillsTree *tree, const GNode *shown);
/* Fills @tree, which has only its start. */
gboolean
mills_store_get_tree (JsonObject *object, MillsTree *tree, const GNode **shown, GError **error);

/* "puzzles", an array of MillsExercise. It is NULL if there are none. */
void mills_store_add_exercises (JsonBuilder *builder, const GArray *exercises);
gboolean mills_store_get_exercises (JsonObject *object, GArray **exercises, GError **error);

/* The element of @array if that is an object, and else NULL. */
JsonObject *mills_store_get_element (JsonArray *array, guint index);

G_END_DECLS
