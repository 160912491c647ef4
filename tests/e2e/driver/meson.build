probe = shared_module('probe', 'probe.c', dependencies: [adwaita_dep, x11_dep])
