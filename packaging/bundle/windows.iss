; Inno Setup 6.3 or newer. build_bundle.py defines Version, Source, Output and Icon.

[Setup]
AppId=pie-annotator
AppName=PIE Annotator
AppVersion={#Version}
; For this user alone, so that it needs no administrator.
PrivilegesRequired=lowest
DefaultDirName={autopf}\PIE Annotator
DisableProgramGroupPage=yes
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
ChangesAssociations=yes
SetupIconFile={#Icon}
UninstallDisplayIcon={app}\PIE Annotator.exe
OutputDir={#Output}
OutputBaseFilename=pie-annotator-{#Version}-windows-setup

[Languages]
Name: "en"; MessagesFile: "compiler:Default.isl"
Name: "de"; MessagesFile: "compiler:Languages\German.isl"

[InstallDelete]
; An earlier version's libraries would mix with these.
Type: filesandordirs; Name: "{app}\_internal"

[Files]
Source: "{#Source}\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion

[Icons]
Name: "{autoprograms}\PIE Annotator"; Filename: "{app}\PIE Annotator.exe"

[Registry]
Root: HKA; Subkey: "Software\Classes\.pie"; ValueType: string; ValueData: "PieAnnotator.Project"; Flags: uninsdeletevalue
Root: HKA; Subkey: "Software\Classes\PieAnnotator.Project"; ValueType: string; ValueData: "PIE Annotator project"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\PieAnnotator.Project\DefaultIcon"; ValueType: string; ValueData: "{app}\PIE Annotator.exe,0"
Root: HKA; Subkey: "Software\Classes\PieAnnotator.Project\shell\open\command"; ValueType: string; ValueData: """{app}\PIE Annotator.exe"" ""%1"""

[Run]
Filename: "{app}\PIE Annotator.exe"; Description: "{cm:LaunchProgram,PIE Annotator}"; Flags: nowait postinstall skipifsilent
