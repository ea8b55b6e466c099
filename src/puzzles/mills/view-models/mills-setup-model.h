/* SPDX-License-Identifier: MIT */

#pragma once

#include "mills-model.h"

G_BEGIN_DECLS

/* What a position to analyse has besides its men, and whether clicks change those. */
#define MILLS_TYPE_SETUP_MODEL (mills_setup_model_get_type ())
G_DECLARE_FINAL_TYPE (MillsSetupModel, mills_setup_model, MILLS, SETUP_MODEL, TsrModel)

G_END_DECLS
