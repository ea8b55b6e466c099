# SPDX-License-Identifier: MIT

# Where the files in screenshots/ are published. AppStream accepts only web addresses for them,
# so while there is none, the installed data leaves them out.
screenshots_url = ''

datadir = get_option('datadir')
po_dir = meson.project_source_root() / 'po'

desktop_file = i18n.merge_file(
  input: f'@app_id@.desktop.in',
  output: f'@app_id@.desktop',
  type: 'desktop',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'applications',
)

mime_file = i18n.merge_file(
  input: f'@app_id@.mime.xml.in',
  output: f'@app_id@.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'mime/packages',
)

metainfo_template = i18n.merge_file(
  input: f'@app_id@.metainfo.xml.in',
  output: 'metainfo-template.xml',
  po_dir: po_dir,
)

if screenshots_url == ''
  place_screenshots = '/<screenshots>/,/<.screenshots>/d'
else
  place_screenshots = 's|@screenshots_url@|' + screenshots_url + '|'
endif

metainfo_file = custom_target(
  input: metainfo_template,
  output: f'@app_id@.metainfo.xml',
  command: [find_program('sed'), place_screenshots, '@INPUT@'],
  capture: true,
  install: true,
  install_dir: datadir / 'metainfo',
)

install_data(f'icons/@app_id@.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data(f'icons/@app_id@-symbolic.svg', install_dir: datadir / 'icons/hicolor/symbolic/apps')
install_data(
  'completion/tessera',
  'completion/tessera-cli',
  install_dir: datadir / 'bash-completion/completions',
)
# The copy is for programs that run from the build folder.
configure_file(input: 'mills-book.gvariant', output: '@PLAINNAME@', copy: true, install_dir: data_dir)
install_man('man/tessera.1', 'man/tessera-cli.1')

# The app runs without these caches, so a missing tool must not stop the build.
gnome.post_install(
  gtk_update_icon_cache: find_program(
    'gtk4-update-icon-cache',
    'gtk-update-icon-cache',
    required: false,
  ).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
)
if meson.version().version_compare('>= 0.64.0')
  gnome.post_install(
    update_mime_database: find_program('update-mime-database', required: false).found(),
  )
endif

if get_option('tests')
  validate = find_program('validate')
  foreach name, arguments : {
    'completion': [cli],
    'desktop': [desktop_file],
    'man': [],
    'man-options': [cli],
    'metainfo': [metainfo_file, meson.project_version()],
    'mime': [mime_file],
    'schema': [],
    'screenshots': [metainfo_template],
    'scripts': [],
  }
    test(f'validate-@name@', validate, args: [name] + arguments, suite: 'data', timeout: 300)
  endforeach
endif
