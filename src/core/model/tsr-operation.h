/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/io/tsr-output.h"
#include "core/jobs/tsr-budget.h"
#include "tsr-puzzle.h"

G_BEGIN_DECLS

/* The third way to end, "stopped", is an error and never a verdict. */
typedef enum
{
  TSR_VERDICT_ANSWERED,
  TSR_VERDICT_IMPOSSIBLE,
} TsrVerdict;

/* The first member of each result, which never changes once returned or published. */
struct _TsrResult
{
  const TsrOperation *operation;
  TsrState *state; /* NULL if the operation had no input */
  TsrVerdict verdict;
  char *headline;      /* the answer in a few words: translated plain text */
  char *explanation;   /* why, or NULL; the CLI prints it to standard error when impossible */
  TsrResult *original; /* of a reworded copy, which shares all else with it */
};

typedef void (*TsrPublishFunc) (const TsrResult *result, gpointer user_data);

typedef struct
{
  const TsrOperation *operation;
  const TsrState *state;
  const TsrOptions *options; /* can be NULL */
  TsrBudget *budget;
  guint64 seed;           /* the "seed" option, or a random one; filled in by tsr_job_run() */
  TsrPublishFunc publish; /* NULL when nobody watches */
  gpointer publish_data;
  void (*notify) (const char *text); /* NULL where the caller says such things itself */
} TsrJob;

typedef enum
{
  TSR_INPUT_REQUIRED,
  TSR_INPUT_OPTIONAL, /* the CLI reads arguments or a file, but never standard input */
  TSR_INPUT_NONE,     /* the CLI reads nothing, and the job's state is NULL */
} TsrInputNeed;

/* Something to do with a state: solve, count, hint, generate… It runs on a worker thread. */
struct _TsrOperation
{
  const char *option; /* the option that picks it on the command line, or NULL */
  const char *const
      *accepts;      /* other options of the puzzle that go with it; NULL-terminated or NULL */
  TsrFormat formats; /* those that write() knows */
  const TsrFigure *figure; /* its picture, or NULL */
  gboolean fills_request;  /* it makes things to order, so that "impossible" is no answer to keep */
  gboolean
      takes_whole_state; /* the CLI hands it a document as it is, not read again from its text */

  /* Optional: whether the CLI reads input for these options. Without it, it does. */
  TsrInputNeed (*need_input) (const TsrOptions *options);

  /* Returns NULL with TSR_ERROR_STOPPED when the budget ends before there is a verdict. */
  TsrResult *(*run) (const TsrJob *job, GError **error);
  /* Sets the headline and the explanation from the rest. Needed where a picture shows them. */
  void (*describe) (TsrResult *result);
  /* Checks an answer with code that shares no logic with run(); see tsr_fail_check(). NULL where
   * only running it again could. */
  gboolean (*check) (const TsrResult *result, GError **error);
  /* Writes it the same in every language, ending in a newline; `None` included. */
  gboolean (*write) (const TsrResult *result, TsrOutput *output, GError **error);
  /* Optional: fills the pages of a PDF or a printout, in place of the single figure. */
  void (*paginate) (const TsrResult *result, TsrBooklet *booklet);
  /* Optional: frees what the result points to. */
  void (*clear) (TsrResult *result);
};

/* A zeroed, answered result of @size bytes. */
gpointer tsr_result_new (const TsrJob *job, gsize size);
TsrResult *tsr_result_ref (const TsrResult *self);
void tsr_result_unref (TsrResult *self);
/* The same answer, in the language that this thread has entered. */
TsrResult *tsr_result_reword (const TsrResult *self);
/* Whether it says that a request cannot be met, which is never worth a file. */
gboolean tsr_result_is_refusal (const TsrResult *self);

/* Runs the operation and checks its answer. */
TsrResult *tsr_job_run (TsrJob *self, GError **error);
/* Checks an interim result and shows it while the job goes on. Safe from any thread. */
void tsr_job_publish (const TsrJob *self, const TsrResult *result);
/* Tells a user of the command line something that is no part of the answer. */
void tsr_job_notify (const TsrJob *self, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsrResult, tsr_result_unref)

G_END_DECLS
