/* SPDX-License-Identifier: MIT */

#pragma once

#include "render/tsr-export.h"

G_BEGIN_DECLS

/* What every state of every puzzle must bear. The contract tests and the fuzzer share these. */

/* Its text reads back as the same text, and its document as the same document. */
void test_exercise_round_trips (const TsrState *state);
/* The figure draws without error, and its targets lie inside it and have names. */
void test_exercise_figure (const TsrFigure *figure, const TsrScene *scene);

typedef enum
{
  TEST_ANSWERED,
  TEST_IMPOSSIBLE,
  TEST_STOPPED,
  TEST_REFUSED,
} TestOutcome;

/* Runs it on one thread, and writes and draws any result. Only the caller knows which outcomes are
 * right. */
TestOutcome test_exercise_operation (const TsrOperation *operation,
                                     const TsrState *state,
                                     const TsrOptions *options,
                                     guint64 work_limit);

G_END_DECLS
