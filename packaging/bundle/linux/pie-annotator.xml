<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-pie-annotator">
    <comment>PIE Annotator project</comment>
    <comment xml:lang="de">PIE-Annotator-Projekt</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="pie-annotator"/>
    <glob pattern="*.pie"/>
  </mime-type>
</mime-info>
