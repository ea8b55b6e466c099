/* SPDX-License-Identifier: MIT */

#include "tsr-print.h"

#include "app/widgets/tsr-toast.h"
#include "app/window/tsr-settings.h"

static void
on_draw_page (GtkPrintOperation *operation,
              GtkPrintContext *context,
              int page,
              const TsrBooklet *booklet)
{
  g_autoptr (TsrCanvas) canvas = tsr_canvas_new (gtk_print_context_get_cairo_context (context),
                                                 tsr_palette_get (FALSE, FALSE));

  canvas->vector = TRUE;
  tsr_booklet_draw_page (
      booklet, (guint) page, canvas,
      (TsrSize){ gtk_print_context_get_width (context), gtk_print_context_get_height (context) });
}

static void
free_booklet (gpointer booklet, GClosure *closure)
{
  tsr_booklet_free (booklet);
}

static void
remember_settings (GtkPrintOperation *operation, GtkPrintOperationResult result)
{
  g_autoptr (GtkPrintSettings) settings = NULL;

  if (result != GTK_PRINT_OPERATION_RESULT_APPLY)
    return;

  /* These belong to one job, and would cut the next one short or multiply it. */
  settings = gtk_print_settings_copy (gtk_print_operation_get_print_settings (operation));
  gtk_print_settings_unset (settings, GTK_PRINT_SETTINGS_PRINT_PAGES);
  gtk_print_settings_unset (settings, GTK_PRINT_SETTINGS_PAGE_RANGES);
  gtk_print_settings_unset (settings, GTK_PRINT_SETTINGS_N_COPIES);
  g_settings_set_value (tsr_settings_get (), "print-settings",
                        gtk_print_settings_to_gvariant (settings));
}

static void
report_error (GtkWidget *parent, GtkPrintOperationResult result, GtkPrintOperation *operation)
{
  g_autoptr (GError) error = NULL;

  if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
    gtk_print_operation_get_error (operation, &error);
  if (error != NULL)
    tsr_toast_show (parent, error->message);
}

void
tsr_print_run (GtkPrintOperation *operation, GtkWindow *parent)
{
  g_signal_connect_object (operation, "done", G_CALLBACK (report_error), parent, G_CONNECT_SWAPPED);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, NULL);
}

GtkPrintOperation *
tsr_print_operation_new (const TsrSubject *subject, const TsrPageSetup *setup)
{
  GtkPrintOperation *operation = gtk_print_operation_new ();
  TsrBooklet *booklet = tsr_subject_paginate (subject, setup);
  g_autoptr (GtkPageSetup) page_setup = gtk_page_setup_new ();
  g_autoptr (GtkPaperSize) paper = gtk_paper_size_new (
      setup->paper == TSR_PAPER_LETTER ? GTK_PAPER_NAME_LETTER : GTK_PAPER_NAME_A4);
  g_autoptr (GVariant) stored = g_settings_get_value (tsr_settings_get (), "print-settings");
  g_autoptr (GtkPrintSettings) settings = gtk_print_settings_new_from_gvariant (stored);

  gtk_print_settings_set_paper_size (settings, paper);
  gtk_print_operation_set_print_settings (operation, settings);
  g_signal_connect (operation, "done", G_CALLBACK (remember_settings), NULL);

  gtk_page_setup_set_paper_size (page_setup, paper);
  gtk_page_setup_set_orientation (page_setup, gtk_print_settings_get_orientation (settings));
  gtk_print_operation_set_default_page_setup (operation, page_setup);
  gtk_print_operation_set_embed_page_setup (operation, TRUE);
  gtk_print_operation_set_n_pages (operation, (int) tsr_booklet_count_pages (booklet));
  gtk_print_operation_set_unit (operation, GTK_UNIT_POINTS);
  gtk_print_operation_set_use_full_page (operation, TRUE);
  /* GTK then draws one page at a time between events, under a dialog with a Cancel button. */
  gtk_print_operation_set_allow_async (operation, TRUE);
  gtk_print_operation_set_show_progress (operation, TRUE);
  g_signal_connect_data (operation, "draw-page", G_CALLBACK (on_draw_page), booklet, free_booklet,
                         0);
  return operation;
}
