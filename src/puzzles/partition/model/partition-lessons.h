/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-state.h"

G_BEGIN_DECLS

#define PARTITION_N_LESSONS 6

/* A tiny puzzle with one solution, and the one idea that it teaches. */
typedef struct
{
  const char *title; /* N_() */
  const char *text;  /* N_() */
  const char *moral; /* N_(): once it is solved */
  const char *puzzle;
  guint32 ringed;  /* a bit for each cell that the text points to */
  guint32 painted; /* and for each that is joined from the start */
} PartitionLesson;

/* Numbers start at 1. NULL for any other. */
const PartitionLesson *partition_lesson_get (guint number);
TsrState *partition_lesson_start (guint number);

G_END_DECLS
