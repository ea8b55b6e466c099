/* SPDX-License-Identifier: MIT */

/* Random opening, pasting, editing, undoing, saving, changes from outside, kills and restarts.
 *
 * Each piece of work has a thousand numbers to itself, and an edit stays among them. So any number
 * in a document or a file tells whose content it is. */

#include "core/tsr-random.h"
#include "puzzles/product/model/product-state.h"
#include "puzzles/tsr-registry.h"
#include "session-support.h"

#define N_SEEDS (g_test_thorough () ? 200U : 6U)
#define N_STEPS 150
#define N_FILES 3
#define WORK_OF(n) ((n) / 1000)

typedef struct
{
  TsrRandom dice;
  TsrSession *session;
  guint last_work;
  guint last_edit;

  char *paths[N_FILES];
  guint contents[N_FILES];
  /* For each document's id, every number that it has shown since the autosave last caught up. A
   * document that has been closed since then is not in it. */
  GHashTable *shown;
  GHashTable *kept; /* the ids that the autosave had then */
} World;

static guint
roll (World *self, guint sides)
{
  return tsr_random_below (&self->dice, sides);
}

static GPtrArray *
list_documents (World *self)
{
  return tsr_session_list (self->session, tsr_registry_find ("product"));
}

static void
note_what_is_shown (World *self, gboolean is_caught_up)
{
  g_autoptr (GPtrArray) documents = list_documents (self);
  g_autoptr (GHashTable) before = self->shown;

  self->shown =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_ptr_array_unref);
  if (is_caught_up)
    g_hash_table_remove_all (self->kept);
  for (guint i = 0; i < documents->len; i++)
    {
      const char *id = tsr_document_get_id (g_ptr_array_index (documents, i));
      GPtrArray *numbers = is_caught_up ? NULL : g_hash_table_lookup (before, id);

      numbers = numbers != NULL ? g_ptr_array_ref (numbers) : g_ptr_array_new ();
      g_ptr_array_add (numbers,
                       GUINT_TO_POINTER (session_get_number (g_ptr_array_index (documents, i))));
      g_hash_table_insert (self->shown, g_strdup (id), numbers);
      if (is_caught_up)
        g_hash_table_add (self->kept, g_strdup (id));
    }
}

static void
restart (World *self, gboolean is_kill)
{
  g_autoptr (GPtrArray) documents = NULL;

  note_what_is_shown (self, !is_kill);
  (is_kill ? session_kill : session_quit) (self->session);
  self->session = session_start ();

  documents = list_documents (self);
  if (!is_kill)
    g_assert_cmpuint (documents->len, ==, g_hash_table_size (self->shown));
  for (guint i = 0; i < documents->len; i++)
    {
      TsrDocument *document = g_ptr_array_index (documents, i);
      GPtrArray *numbers = g_hash_table_lookup (self->shown, tsr_document_get_id (document));

      g_assert_true (
          numbers == NULL ||
          g_ptr_array_find (numbers, GUINT_TO_POINTER (session_get_number (document)), NULL));
      g_hash_table_remove (self->shown, tsr_document_get_id (document));
    }

  /* Only one that was opened within the delay can be missing. */
  for (g_autoptr (GList) missing = g_hash_table_get_keys (self->shown); missing != NULL;
       missing = g_list_delete_link (missing, missing))
    g_assert_false (g_hash_table_contains (self->kept, missing->data));
  g_hash_table_remove_all (self->shown);
  g_hash_table_remove_all (self->kept);
}

static void
save (World *self, TsrDocument *document)
{
  g_autoptr (GError) error = NULL;
  guint file = 0;

  if (tsr_document_get_file (document) == NULL)
    return;
  while (!g_str_equal (self->paths[file], g_file_peek_path (tsr_document_get_file (document))))
    file++;

  if (session_save (self->session, document, NULL, &error))
    {
      /* With no question asked, it may replace only its own work. */
      g_assert_cmpuint (WORK_OF (session_get_number (document)), ==,
                        WORK_OF (self->contents[file]));
      g_assert_false (tsr_document_is_modified (document));
      self->contents[file] = session_get_number (document);
    }
  else
    g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
}

static void
save_as (World *self, TsrDocument *document, guint file)
{
  g_assert_true (session_save (self->session, document, self->paths[file], NULL));
  self->contents[file] = session_get_number (document);
}

static void
take_step (World *self)
{
  g_autoptr (GPtrArray) documents = list_documents (self);
  TsrDocument *document = session_get_selected (self->session);
  const guint file = roll (self, N_FILES);
  const guint kind = roll (self, 100);

  if (kind < 22)
    tsr_document_edit (
        document,
        session_make_state (1000 * WORK_OF (session_get_number (document)) + ++self->last_edit));
  else if (kind < 40)
    tsr_document_travel (document, kind < 35 ? -1 - (int) roll (self, 3) : 1);
  else if (kind < 50)
    session_paste (self->session, 1000 * ++self->last_work);
  else if (kind < 60)
    session_open (self->session, self->paths[file]);
  else if (kind < 74)
    save (self, document);
  else if (kind < 79)
    save_as (self, document, file);
  else if (kind < 84)
    session_write_number (self->paths[file], self->contents[file] = 1000 * ++self->last_work);
  else if (kind < 89)
    tsr_session_select (self->session, g_ptr_array_index (documents, roll (self, documents->len)));
  else if (kind < 92)
    tsr_session_close (self->session, document);
  else if (kind < 95)
    {
      session_idle (self->session);
      note_what_is_shown (self, TRUE);
    }
  else
    {
      g_clear_pointer (&documents, g_ptr_array_unref);
      restart (self, kind < 98);
    }
}

static void
check_world (World *self)
{
  g_autoptr (GPtrArray) documents = list_documents (self);

  for (guint file = 0; file < N_FILES; file++)
    g_assert_cmpuint (session_read_number (self->paths[file]), ==, self->contents[file]);

  for (guint i = 0; i < documents->len; i++)
    {
      TsrDocument *document = g_ptr_array_index (documents, i);
      const TsrHistory *history = tsr_document_get_history (document);

      for (guint step = 0;
           tsr_document_get_file (document) != NULL && step < tsr_history_get_length (history);
           step++)
        g_assert_cmpuint (
            WORK_OF (mpz_get_ui (((const ProductState *) tsr_history_get (history, step))->n)), ==,
            WORK_OF (session_get_number (document)));
    }
}

static void
test_random_steps (gconstpointer seed)
{
  World world = {
    .dice = tsr_random_seeded (GPOINTER_TO_UINT (seed), 0),
    .session = session_start_afresh (),
    .shown = g_hash_table_new (NULL, NULL),
    .kept = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
  };

  for (guint file = 0; file < N_FILES; file++)
    {
      world.paths[file] = test_scratch_path ((char[]){ (char) ('a' + file), '\0' });
      session_write_number (world.paths[file], world.contents[file] = 1000 * ++world.last_work);
    }
  note_what_is_shown (&world, TRUE);
  g_hash_table_remove_all (world.kept);

  for (guint step = 0; step < N_STEPS; step++)
    {
      take_step (&world);
      note_what_is_shown (&world, FALSE);
      check_world (&world);
    }

  restart (&world, FALSE);
  session_quit (world.session);
  g_hash_table_unref (world.shown);
  g_hash_table_unref (world.kept);
  for (guint file = 0; file < N_FILES; file++)
    g_free (world.paths[file]);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  for (guint seed = 0; seed < N_SEEDS; seed++)
    {
      g_autofree char *path = g_strdup_printf ("/session/random/%u", seed);

      g_test_add_data_func (path, GUINT_TO_POINTER (seed), test_random_steps);
    }
  return g_test_run ();
}
