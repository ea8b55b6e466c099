/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-job.h"

G_BEGIN_DECLS

/* Tries every group in turn. It is complete, and needs little memory. */
extern const PartitionMethod partition_backtrack_method;

G_END_DECLS
