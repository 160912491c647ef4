ui_sources += files(
  'muster-hex-map.c',
  'muster-label-layout.c',
  'muster-map-label.c',
  'muster-mark-layer.c',
  'muster-painter.c',
  'muster-picture-chooser.c',
  'muster-picture-draw.c',
  'muster-picture-file.c',
  'muster-picture-loader.c',
  'muster-scene-draw.c',
  'muster-scene-ground.c',
  'muster-scene-units.c',
  'muster-scene.c',
  'muster-shown-scene.c',
  'muster-signposts.c',
  'muster-viewport.c',
  'muster-war-map-draw.c',
  'muster-war-map.c',
)

ui_styles += files('map.css')
