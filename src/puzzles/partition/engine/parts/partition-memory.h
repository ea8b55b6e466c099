/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/jobs/tsr-budget.h"

G_BEGIN_DECLS

/* Memory that is charged to a budget, which must outlive it. A refusal does not stop the budget. */

/* Zeroed, or NULL if it is refused. */
gpointer partition_memory_new (TsrBudget *budget, gsize n_items, gsize item_size);
/* Lengthens @memory, which can be NULL, without zeroing. It stays as it was if that is refused, and
 * then @refused is set. */
gpointer partition_memory_grow (gpointer memory, TsrBudget *budget, gsize size, gboolean *refused);
/* Never keeps a cancelled job waiting, however large the memory. */
void partition_memory_free (gpointer memory);

G_END_DECLS
