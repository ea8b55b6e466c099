/* SPDX-License-Identifier: MIT */

#include "core/jobs/tsr-runner.h"
#include "core/tsr-error.h"
#include "support/test-support.h"

static void
test_child_budget (void)
{
  g_autoptr (TsrBudget) parent = tsr_budget_new (NULL);
  TsrBudget *child;

  tsr_budget_set_work_limit (parent, 100);
  tsr_budget_set_memory_limit (parent, 1000);
  child = tsr_budget_new_child (parent);
  tsr_budget_set_work_limit (child, 10);

  g_assert_true (tsr_budget_reserve (parent, 400));
  g_assert_false (tsr_budget_reserve (child, 601));
  g_assert_true (tsr_budget_reserve (child, 600));
  g_assert_cmpuint (tsr_budget_get_memory_left (parent), ==, 0);
  g_assert_true (tsr_budget_spend (child, 10));
  g_assert_false (tsr_budget_spend (child, 1));
  tsr_budget_free (child);

  g_assert_cmpuint (tsr_budget_get_memory_left (parent), ==, 600);
  g_assert_true (tsr_budget_spend (parent, 89));
  g_assert_false (tsr_budget_spend (parent, 1));
  g_assert_cmpint (tsr_budget_get_stop (parent), ==, TSR_STOP_WORK);
}

static void
test_deadline (void)
{
  g_autoptr (TsrBudget) parent = tsr_budget_new (NULL);
  g_autoptr (TsrBudget) child = tsr_budget_new_child (parent);
  g_autoptr (GError) error = NULL;

  g_assert_false (tsr_budget_set_error_if_stopped (child, &error));
  tsr_budget_set_timeout (parent, 0);
  g_assert_cmpint (tsr_budget_get_stop (child), ==, TSR_STOP_TIMEOUT);
  g_assert_true (tsr_budget_set_error_if_stopped (child, &error));
  g_assert_error (error, TSR_ERROR, TSR_ERROR_STOPPED);
}

static TsrResult *
answer (const TsrJob *job, const char *headline)
{
  TsrResult *result = tsr_result_new (job, sizeof (TsrResult));

  result->headline = g_strdup (headline);
  return result;
}

static TsrResult *
answer_at_once (const TsrJob *job, GError **error)
{
  return answer (job, "quick");
}

/* Ignores the reason for its stop, and answers all the same. */
static TsrResult *
answer_when_stopped (const TsrJob *job, GError **error)
{
  g_autoptr (TsrResult) interim = answer (job, "interim");

  tsr_job_publish (job, interim);
  while (tsr_budget_spend (job->budget, 1))
    g_usleep (100);
  return answer (job, "stale");
}

static gboolean
refuse (const TsrResult *result, GError **error)
{
  return tsr_fail_check (error, "always");
}

static const TsrOperation quick = { .run = answer_at_once };
static const TsrOperation slow = { .run = answer_when_stopped };
static const TsrOperation wrong = { .run = answer_at_once, .check = refuse };

static void
count_signal (guint *count)
{
  (*count)++;
}

static void
wait_for_workers (void)
{
  while (tsr_runner_count_workers () > 0)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_stale_result_is_dropped (void)
{
  g_autoptr (TsrRunner) runner = tsr_runner_new ();
  guint n_finished = 0;

  g_signal_connect_swapped (runner, "finished", G_CALLBACK (count_signal), &n_finished);
  tsr_runner_start (runner, &slow, NULL, NULL);
  tsr_runner_start (runner, &quick, NULL, NULL);
  wait_for_workers ();
  g_assert_cmpstr (tsr_runner_get_result (runner)->headline, ==, "quick");
  g_assert_cmpuint (n_finished, ==, 1);
}

static void
test_stop_keeps_interim (void)
{
  g_autoptr (TsrRunner) runner = tsr_runner_new ();

  tsr_runner_start (runner, &slow, NULL, NULL);
  while (tsr_runner_get_result (runner) == NULL)
    g_main_context_iteration (NULL, TRUE);
  tsr_runner_stop (runner);
  g_assert_false (tsr_runner_is_running (runner));
  wait_for_workers ();
  g_assert_cmpstr (tsr_runner_get_result (runner)->headline, ==, "interim");
  g_assert_error (tsr_runner_get_error (runner), TSR_ERROR, TSR_ERROR_STOPPED);
}

static void
test_wrong_answer_is_withheld (void)
{
  g_autoptr (TsrRunner) runner = tsr_runner_new ();

  tsr_runner_start (runner, &wrong, NULL, NULL);
  wait_for_workers ();
  g_assert_null (tsr_runner_get_result (runner));
  g_assert_error (tsr_runner_get_error (runner), TSR_ERROR, TSR_ERROR_WRONG_ANSWER);
}

static void
test_dropping_a_runner_stops_its_job (void)
{
  TsrRunner *runner = tsr_runner_new ();

  tsr_runner_start (runner, &slow, NULL, NULL);
  g_assert_cmpuint (tsr_runner_count_workers (), ==, 1);
  g_assert_finalize_object (runner);
  wait_for_workers ();
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/budget/child", test_child_budget);
  g_test_add_func ("/budget/deadline", test_deadline);
  g_test_add_func ("/runner/stale-result-is-dropped", test_stale_result_is_dropped);
  g_test_add_func ("/runner/stop-keeps-interim", test_stop_keeps_interim);
  g_test_add_func ("/runner/wrong-answer-is-withheld", test_wrong_answer_is_withheld);
  g_test_add_func ("/runner/dropping-stops-its-job", test_dropping_a_runner_stops_its_job);
  return g_test_run ();
}
