#!/bin/sh
# Installs PIE Annotator for this user alone, with a menu entry and the .pie file type.
set -eu
here=$(dirname "$(readlink -f "$0")")
app=$HOME/.local/opt/pie-annotator
share=${XDG_DATA_HOME:-$HOME/.local/share}

# A file manager gives a script no terminal, or one that closes as soon as it ends.
finish() {
  [ $? = 0 ] || notify-send "PIE Annotator was not installed." \
    "Close its windows, check that the disk has 2 GB free, and try again." 2>/dev/null || true
  rm -rf "$app.new"
}
trap finish EXIT

if [ "$here" != "$(readlink -f "$app")" ]; then
  # An earlier version stays until the new one is whole.
  rm -rf "$app.new"
  mkdir -p "$app.new"
  cp -RPp "$here/." "$app.new"
  [ ! -e "$app/uninstall.sh" ] || "$app/uninstall.sh" --quiet
  mkdir -p "$app"
  cp -RPlf "$app.new/." "$app"
fi

mkdir -p "$HOME/.local/bin" "$share/applications" "$share/mime/packages" \
  "$share/icons/hicolor/scalable/apps"
ln -sfn "$app/pie-annotator" "$HOME/.local/bin/pie-annotator"
cp "$app/desktop/pie-annotator.svg" "$share/icons/hicolor/scalable/apps/"
cp "$app/desktop/pie-annotator.xml" "$share/mime/packages/"
# The path is escaped for a quoted argument, for the desktop file, and for sed.
quoted=$(printf %s "$app" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g' -e 's/[\\&|]/\\&/g')
sed "s|@APP@|$quoted|" "$app/desktop/pie-annotator.desktop" \
  >"$share/applications/pie-annotator.desktop"
update-mime-database "$share/mime" 2>/dev/null || true
update-desktop-database "$share/applications" 2>/dev/null || true
touch "$share/icons/hicolor"

echo "PIE Annotator is now in your menu of applications. You can delete the folder that you unpacked."
# It starts in a session of its own, so that it outlives the terminal.
[ "${1:-}" = --no-start ] || setsid -f "$app/pie-annotator" </dev/null >/dev/null 2>&1
