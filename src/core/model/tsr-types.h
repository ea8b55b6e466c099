/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct _TsrNotation TsrNotation;
typedef struct _TsrPuzzle TsrPuzzle;
typedef struct _TsrReader TsrReader;
typedef struct _TsrState TsrState;
typedef struct _TsrOperation TsrOperation;
typedef struct _TsrResult TsrResult;

/* Defined by the render layer. */
typedef struct _TsrFigure TsrFigure;
typedef struct _TsrBooklet TsrBooklet;

G_END_DECLS
