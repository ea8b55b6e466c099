/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/io/tsr-input.h"
#include "puzzles/tsr-registry.h"
#include "support/test-support.h"

G_BEGIN_DECLS

/* Reads @text as a paste is read. @options can be NULL. */
gboolean test_read_input (TsrInput *input,
                          const char *puzzle,
                          const char *text,
                          const TsrOptions *options,
                          GError **error);
/* All that a document would keep of @state. */
char *test_save_state (const TsrState *state);
/* Fails the test unless @state is what the @clean text gives; @text is for the message. */
void test_assert_same_puzzle (const TsrState *state, const char *clean, const char *text);

G_END_DECLS
