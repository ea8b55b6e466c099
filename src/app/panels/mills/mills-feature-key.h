/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* The mark that the board has for a "feature". */
#define MILLS_TYPE_FEATURE_KEY (mills_feature_key_get_type ())
G_DECLARE_FINAL_TYPE (MillsFeatureKey, mills_feature_key, MILLS, FEATURE_KEY, GtkDrawingArea)

G_END_DECLS
