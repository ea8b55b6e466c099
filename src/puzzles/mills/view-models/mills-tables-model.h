/* SPDX-License-Identifier: MIT */

#pragma once

#include "mills-model.h"

G_BEGIN_DECLS

/* Extends the endgame tables. All documents have the same tables, and share the one job. */
#define MILLS_TYPE_TABLES_MODEL (mills_tables_model_get_type ())
G_DECLARE_FINAL_TYPE (MillsTablesModel, mills_tables_model, MILLS, TABLES_MODEL, TsrModel)

G_END_DECLS
