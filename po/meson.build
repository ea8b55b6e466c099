# SPDX-License-Identifier: MIT

i18n.gettext('tessera', preset: 'glib')
