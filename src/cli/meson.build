# SPDX-License-Identifier: MIT

cli_sources = files('main.c', 'tsr-command.c', 'tsr-meter.c')
