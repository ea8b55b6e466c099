/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/partition/model/partition-state.h"

G_BEGIN_DECLS

/* The members of the puzzle's table that turn states into text and back. */

extern const TsrNotation partition_notation;
TsrState *partition_parse (TsrReader *reader, GError **error);
char *partition_serialize (const TsrState *state);
char *partition_describe (const TsrState *state);

void partition_save (const TsrState *state, JsonBuilder *builder);
TsrState *partition_load (JsonObject *object, GError **error);

G_END_DECLS
