# SPDX-License-Identifier: MIT

subdir('play')
