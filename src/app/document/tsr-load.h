/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/io/tsr-input.h"
#include "core/jobs/tsr-runner.h"

G_BEGIN_DECLS

/* The result of reading a paste or a file on a runner. */
typedef struct
{
  TsrResult base;
  TsrInput input;
  const TsrPuzzle *puzzle; /* that plain text was read as */
  GBytes *bytes;
  char *etag; /* of a file */
} TsrLoaded;

/* Plain text is read as the puzzle of @current, which supplies what the text leaves out. */
void tsr_load_bytes (TsrRunner *runner, GBytes *bytes, const TsrState *current);
/* A plain file that this puzzle refuses, and just one other accepts, is read as that one. */
void tsr_load_file (TsrRunner *runner, GFile *file, const TsrState *current);
/* Reads one of the items of @list, from 0. */
void tsr_load_item (TsrRunner *runner, const TsrLoaded *list, guint index, const TsrState *current);

G_END_DECLS
