#!/bin/sh
# Removes what install.sh put in place. Projects, backups, settings and downloads stay.
set -eu
app=$HOME/.local/opt/pie-annotator
share=${XDG_DATA_HOME:-$HOME/.local/share}

# pip puts its command in the same place.
if [ "$(readlink "$HOME/.local/bin/pie-annotator")" = "$app/pie-annotator" ]; then
  rm "$HOME/.local/bin/pie-annotator"
fi
rm -f "$share/applications/pie-annotator.desktop" "$share/mime/packages/pie-annotator.xml" \
  "$share/icons/hicolor/scalable/apps/pie-annotator.svg"
rm -rf "$app" "$app.new"
update-mime-database "$share/mime" 2>/dev/null || true
update-desktop-database "$share/applications" 2>/dev/null || true

done="PIE Annotator was removed. Your projects, backups and settings are still there."
echo "$done"
[ -t 1 ] || notify-send "$done" 2>/dev/null || true
