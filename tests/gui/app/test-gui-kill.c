/* SPDX-License-Identifier: MIT */

/* Kills the app while it writes its state, again and again. */

#include <glib/gstdio.h>
#include <poll.h>
#include <sys/inotify.h>
#include <unistd.h>

#include "core/io/tsr-store.h"
#include "core/tsr-random.h"
#include "gui/support/gui-process.h"
#include "puzzles/tsr-registry.h"
#include "support/test-support.h"

#ifdef __SANITIZE_ADDRESS__
#define N_KILLS 10U
#else
#define N_KILLS (g_test_thorough () ? 1000U : 100U)
#endif

#define N_PLANTED_STATES 40
#define SIDE 100

/* A long history of large grids, so that a save takes long enough to be interrupted. */
static void
plant_state (GFile *file)
{
  g_autofree char *zeros = g_strnfill (SIDE * SIDE, '0');
  g_autofree char *text = g_strconcat (zeros, " 4", NULL);
  g_autoptr (TsrState) state = test_read (tsr_registry_find ("partition"), text, NULL);
  g_autoptr (TsrHistory) history = tsr_history_new (state);

  for (guint i = 1; i < N_PLANTED_STATES; i++)
    tsr_history_push (history, state);
  g_assert_true (tsr_store_write (file, history, NULL, NULL, NULL, NULL));
}

static guint
count_stored_states (GFile *file)
{
  g_autofree char *text = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (TsrHistory) history = NULL;

  g_assert_true (g_file_load_contents (file, NULL, &text, NULL, NULL, NULL));
  history = tsr_store_parse (text, tsr_registry_list (), NULL, &error);
  g_assert_no_error (error);
  return tsr_history_get_length (history);
}

/* Types until the app begins to write, and kills it within the next moment. */
static void
kill_during_save (const char *state_home, const char *folder, guint round)
{
  TsrRandom dice = tsr_random_seeded (round, 0);
  GuiProcess app = gui_process_start (state_home);
  struct pollfd watch = { .fd = inotify_init (), .events = POLLIN };
  guint n_tries = 0;

  g_assert_cmpint (inotify_add_watch (watch.fd, folder, IN_CREATE | IN_MODIFY), >=, 0);
  do
    {
      g_assert_cmpuint (n_tries++, <, 100);
      gui_process_press (&app, (char[]){ (char) ('1' + (round + n_tries) % 9), '\0' });
    }
  while (poll (&watch, 1, 1000) == 0);
  g_usleep (tsr_random_below (&dice, 1 << tsr_random_below (&dice, 14)));
  g_assert_false (gui_process_end (&app, SIGKILL));
  close (watch.fd);
}

static void
test_kills (void)
{
  g_autofree char *state_home = g_dir_make_tmp ("tessera-kill-XXXXXX", NULL);
  g_autofree char *folder = g_build_filename (state_home, "tessera", "drafts", NULL);
  g_autoptr (GFile) file = g_file_new_build_filename (folder, "planted.tessera", NULL);
  guint n_states = N_PLANTED_STATES;
  guint n_cut_short = 0;
  GuiProcess app;

  g_mkdir_with_parents (folder, 0700);
  plant_state (file);
  for (guint round = 0; round < N_KILLS; round++)
    {
      const guint before = n_states;

      kill_during_save (state_home, folder, round);
      n_states = count_stored_states (file);
      g_assert_cmpuint (n_states, >=, before);
      n_cut_short += n_states == before;
    }
  g_test_message ("%u of %u kills came before the new file was in place", n_cut_short, N_KILLS);

  app = gui_process_start (state_home);
  g_assert_true (gui_process_end (&app, SIGTERM));
  g_assert_cmpuint (count_stored_states (file), ==, n_states);
  test_remove_tree (state_home);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/session/kills-during-autosave", test_kills);
  return g_test_run ();
}
