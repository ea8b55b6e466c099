/* SPDX-License-Identifier: MIT */

#pragma once

#include "render/tsr-export.h"

G_BEGIN_DECLS

/* g_test_init(), with the user's folders isolated and messages in English. */
void test_init (int *argc, char ***argv);

/* A path in a folder that is removed when the test program ends. */
char *test_scratch_path (const char *name);
/* The path of a file under tests/data. */
char *test_data_path (const char *name);
/* The rows of a TSV file under tests/data, each a GStrv. */
GPtrArray *test_read_table (const char *name, gboolean has_header);

void test_write_file (const char *path, const char *content);
/* NULL if it is missing. */
char *test_dup_file (const char *path);
void test_assert_file (const char *path, const char *expected);
/* Writes over a file as another program would, and makes sure that its time changes. */
void test_change_file (const char *path, const char *content);
guint test_count_files (const char *folder);
void test_remove_tree (const char *path);
/* A document that holds the puzzle @text, and the other way round: NULL if the file is missing. */
char *test_make_document (const char *puzzle_id, const char *text);
char *test_dup_saved_puzzle (const char *path);

/* The operation that @option picks on the command line. */
const TsrOperation *test_find_operation (const TsrPuzzle *puzzle, const char *option);

/* Each of these fails the test on an error. */
TsrState *test_read (const TsrPuzzle *puzzle, const char *text, const TsrOptions *options);
TsrResult *
test_run (const TsrOperation *operation, const TsrState *state, const TsrOptions *options);
char *test_write (const TsrResult *result, TsrFormat format);
GBytes *test_export (const TsrSubject *subject, const TsrExportSettings *settings);
cairo_surface_t *test_decode_png (GBytes *bytes);
/* The text of a PDF as pdftotext reads it, one string for each page. */
GStrv test_read_pdf_pages (GBytes *bytes);

/* How many pixels are, to the eye, @color. */
guint test_count_pixels (cairo_surface_t *image, TsrColor color);

/* Asserts that @text is refused with a message that contains @fragment. */
void test_assert_refused (const TsrPuzzle *puzzle, const char *text, const char *fragment);
void test_assert_contains (const char *text, const char *fragment);

/* Runs a program to its end and returns its exit status. The last three can be NULL. */
int test_run_program (const char *const *argv, GBytes *input, char **out, char **err);
/* Runs tessera-cli with shell-quoted @arguments and returns its exit status. @input, @out and
 * @err can be NULL. */
int test_run_cli (const char *arguments, const char *input, char **out, char **err);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)

G_END_DECLS
