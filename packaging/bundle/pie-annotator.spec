"""PyInstaller's recipe for all three systems. packaging/build_bundle.py runs it."""

import gc
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.config import CONF

sys.path.insert(0, SPECPATH)
import contents
from icons import write_icons
from notices import notices

HERE, WORK = Path(SPECPATH), Path(workpath)
WINDOWS, MAC = sys.platform == "win32", sys.platform == "darwin"
ico, icns = map(str, write_icons(WORK))

# The collector would walk a gigabyte of syntax trees again and again.
gc.disable()

# In a folder of its own, since the other analysis writes files whose dates PyInstaller goes by.
CONF["workpath"] = str(WORK / "large")
if not (empty := WORK / "large" / "empty.py").exists():
    empty.parent.mkdir(exist_ok=True)
    empty.touch()
large = Analysis(
    [str(empty)],
    datas=contents.large_files(),
    hiddenimports=contents.large_modules(),
    excludes=contents.large_excludes(),
    hooksconfig={"matplotlib": {"backends": ["Agg", "pdf", "svg"]}},
)
CONF["workpath"] = str(WORK)
own = Analysis(
    [str(HERE / "launcher.py")],
    datas=contents.own_files(),
    hiddenimports=contents.own_modules(),
    excludes=[*contents.EXCLUDED_MODULES, *contents.LARGE],
    runtime_hooks=[str(HERE / "torch_first.py")] * WINDOWS,
)
if sys.platform == "linux":
    for each in (own, large):
        each.exclude_system_libraries(contents.SYSTEM_LIBRARIES)
# An analysis lists its runtime hooks first and its script last.
scripts = [*own.scripts[:-1], *large.scripts[:-1], own.scripts[-1]]
scripts = [each for each in dict.fromkeys(scripts) if each[0] not in contents.EXCLUDED_HOOKS]
files = own.binaries + own.datas + large.binaries + large.datas
files = [each for each in files if contents.is_needed(each[0])]

licences = WORK / "LICENCES.txt"
sources = (source for _, source, _ in files + own.pure + large.pure if source)
licences.write_text(notices(sources), "utf-8")
files.append((licences.name, str(licences), "DATA"))

modules = PYZ(own.pure, large.pure)


def program(name, *, console):
    icon = ico if WINDOWS else None
    return EXE(modules, scripts, exclude_binaries=True, name=name, console=console, icon=icon)


# Only on Windows can one program not serve both a terminal and a double click.
programs = [program("pie-annotator", console=not MAC)]
programs += [program("PIE Annotator", console=False)] if WINDOWS else []
folder = COLLECT(*programs, files, name="pie-annotator")

if MAC:
    PROJECT_TYPE = "org.pie-annotator.project"
    BUNDLE(
        folder,
        name="PIE Annotator.app",
        icon=icns,
        bundle_identifier="org.pie-annotator.app",
        version=version("pie-annotator"),
        info_plist={
            "CFBundleLocalizations": list(contents.INTERFACE_LANGUAGES),
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "PIE Annotator project",
                    "CFBundleTypeRole": "Editor",
                    "CFBundleTypeIconFile": "icon.icns",
                    "LSHandlerRank": "Owner",
                    "LSItemContentTypes": [PROJECT_TYPE],
                }
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": PROJECT_TYPE,
                    "UTTypeDescription": "PIE Annotator project",
                    "UTTypeConformsTo": ["public.data"],
                    "UTTypeTagSpecification": {"public.filename-extension": ["pie"]},
                }
            ],
        },
    )
