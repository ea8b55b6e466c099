/* SPDX-License-Identifier: MIT */

#pragma once

#include "mills-model.h"

G_BEGIN_DECLS

/* The rules in force, and the choice of others. */
#define MILLS_TYPE_RULES_MODEL (mills_rules_model_get_type ())
G_DECLARE_FINAL_TYPE (MillsRulesModel, mills_rules_model, MILLS, RULES_MODEL, TsrModel)

G_END_DECLS
