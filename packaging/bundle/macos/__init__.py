"""Makes the app for macOS, and the disk image that it is dragged out of."""

import plistlib
import shutil
from pathlib import Path

from bundle.contents import OLDEST_MACOS
from bundle.tools import ICON, RECIPE, ROOT, draw, run

PROGRAMS = ("codesign", "hdiutil")
_APP = Path("image", "PIE Annotator.app")
_PROJECT_TYPE = "org.pie-annotator.project"


def runtime_in(work: Path) -> Path:
    return work / _APP / "Contents" / "Resources"


def furnish(work: Path, version: str) -> Path:
    runtime = runtime_in(work)
    contents, programs = runtime.parent, runtime.parent / "MacOS"
    programs.mkdir()
    # macOS takes a process for the app only if its program lies in this folder. Python looks for
    # its libraries beside that folder, where a signed app may have nothing but a link.
    shutil.copy(runtime / "bin" / "python", programs)
    shutil.rmtree(runtime / "bin")
    (contents / "lib").symlink_to("Resources/lib")
    shutil.copy(RECIPE / "pie-annotator", programs)
    draw(ICON, runtime / "icon.icns")
    (contents / "Info.plist").write_bytes(plistlib.dumps(_description(version)))
    # A signature without a name lets the user allow the app, where none has it called damaged.
    run("codesign", "--force", "--sign", "-", programs / "python")
    run("codesign", "--force", "--sign", "-", work / _APP)
    run("codesign", "--verify", "--strict", work / _APP)
    return programs / "pie-annotator"


def _description(version: str) -> dict[str, object]:
    translations = sorted((ROOT / "resources" / "translations").glob("*.qm"))
    return {
        "CFBundleName": "PIE Annotator",
        "CFBundleIdentifier": "org.pie-annotator.app",
        "CFBundlePackageType": "APPL",
        "CFBundleExecutable": "pie-annotator",
        "CFBundleIconFile": "icon.icns",
        "CFBundleVersion": version,
        "CFBundleShortVersionString": version,
        "CFBundleLocalizations": ["en", *(each.stem for each in translations)],
        "LSMinimumSystemVersion": OLDEST_MACOS,
        # macOS would otherwise take a script for an Intel program, and ask for Rosetta.
        "LSArchitecturePriority": ["arm64"],
        "NSHighResolutionCapable": True,
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": "PIE Annotator project",
                "CFBundleTypeRole": "Editor",
                "CFBundleTypeIconFile": "icon.icns",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [_PROJECT_TYPE],
            }
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": _PROJECT_TYPE,
                "UTTypeDescription": "PIE Annotator project",
                "UTTypeConformsTo": ["public.data"],
                "UTTypeTagSpecification": {"public.filename-extension": ["pie"]},
            }
        ],
    }


def wrap(work: Path, version: str, stem: Path) -> Path:
    folder, image = work / _APP.parent, Path(f"{stem}.dmg")
    (folder / "Applications").symlink_to("/Applications")
    settings = ("-ov", "-fs", "HFS+", "-format", "ULFO", "-volname", "PIE Annotator")
    run("hdiutil", "create", *settings, "-srcfolder", folder, image)
    return image
