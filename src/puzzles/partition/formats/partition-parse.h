/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/partition/model/partition-state.h"

G_BEGIN_DECLS

/* The members of the puzzle's table that turn states into text and back. */

TsrState *partition_parse (const char *text,
                           const TsrOptions *options,
                           const TsrState *previous,
                           GError **error);
char *partition_serialize (const TsrState *state);

void partition_save (const TsrState *state, JsonBuilder *builder);
TsrState *partition_load (JsonObject *object, GError **error);

G_END_DECLS
