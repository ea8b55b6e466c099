/* SPDX-License-Identifier: MIT */

#pragma once

#include "mills-model.h"

G_BEGIN_DECLS

/* What a person adds to a game or takes from it: comments, marks, tags, and the order of its lines.
 */
#define MILLS_TYPE_NOTES_MODEL (mills_notes_model_get_type ())
G_DECLARE_FINAL_TYPE (MillsNotesModel, mills_notes_model, MILLS, NOTES_MODEL, TsrModel)

G_END_DECLS
