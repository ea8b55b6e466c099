/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/panels/tsr-panel.h"

G_BEGIN_DECLS

#define PRODUCT_TYPE_PANEL (product_panel_get_type ())
G_DECLARE_FINAL_TYPE (ProductPanel, product_panel, PRODUCT, PANEL, TsrPanel)

G_END_DECLS
