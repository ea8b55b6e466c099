/* SPDX-License-Identifier: MIT */

#pragma once

#include "render/tsr-export.h"

G_BEGIN_DECLS

/* One command line, understood. */
typedef struct
{
  const TsrPuzzle *puzzle;
  const TsrOperation *operation;
  TsrOptions *options;
  TsrExportSettings settings;
  GString *arguments; /* the input given as arguments, or NULL */
  char *input_path;
  char *output_path;
} TsrCommand;

/* @arguments starts with the puzzle's name. Prints the help and exits when asked to. */
TsrCommand *
tsr_command_parse (const TsrPuzzle *puzzle, const char *const *arguments, GError **error);
void tsr_command_free (TsrCommand *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsrCommand, tsr_command_free)

G_END_DECLS
