# SPDX-License-Identifier: MIT

tools += {
  'fit-mills-network': files('fit-mills-network.c') + mills_engine_support,
  'make-mills-book': files('make-mills-book.c'),
}
