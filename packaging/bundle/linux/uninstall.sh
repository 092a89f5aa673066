#!/bin/sh
# Removes what install.sh put in place. Projects, backups, settings and downloads stay.
set -eu
app=$HOME/.local/opt/pie-annotator
share=${XDG_DATA_HOME:-$HOME/.local/share}

# A file manager gives a script no terminal, or one that closes as soon as it ends.
say() {
  echo "$1"
  notify-send "$1" 2>/dev/null || true
}

if readlink /proc/[0-9]*/exe 2>/dev/null | grep -qxF "$(readlink -f "$app/python")"; then
  say "PIE Annotator is still running. Close all its windows, and then try again." >&2
  exit 1
fi

# pip puts its command in the same place.
if [ "$(readlink "$HOME/.local/bin/pie-annotator")" = "$app/pie-annotator" ]; then
  rm "$HOME/.local/bin/pie-annotator"
fi
rm -f "$share/applications/pie-annotator.desktop" "$share/mime/packages/pie-annotator.xml" \
  "$share/icons/hicolor/scalable/apps/pie-annotator.svg"
if [ -e "$app/desktop/files.txt" ]; then
  (cd "$app" && xargs -d '\n' -a desktop/files.txt rm -f --)
  find "$app" -type d -empty -delete
fi
update-mime-database "$share/mime" 2>/dev/null || true
update-desktop-database "$share/applications" 2>/dev/null || true

[ "${1:-}" = --quiet ] || say "PIE Annotator was removed. Your projects, backups and settings are still there."
