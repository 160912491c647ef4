<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/muster/report">
    <file>chronicle-page.css</file>
    <file>foundry-forces.js</file>
  </gresource>
</gresources>
