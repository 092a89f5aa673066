; Installs PIE Annotator for one user, so that it needs no administrator.
; The module beside this file defines VERSION, SOURCE, WORK, INSTALLER and LONGEST_FOLDER.

Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor zlib
; A skipped file would leave a program that fails later, far from the cause.
AllowSkipFiles off

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include "${WORK}/removals.nsh"

!define NAME "PIE Annotator"
!define PROGRAM "$INSTDIR\${NAME}.exe"
!define UNINSTALLER "$INSTDIR\Uninstall ${NAME}.exe"
!define SHORTCUT "$SMPROGRAMS\${NAME}.lnk"
!define APP_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\pie-annotator"
!define TYPE "PieAnnotator.Project"
!define SHARING_VIOLATION 32

Name "${NAME}"
OutFile "${INSTALLER}"
BrandingText "${NAME} ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${APP_KEY}" InstallLocation
ShowInstDetails nevershow
ShowUninstDetails nevershow

!define MUI_ICON "${WORK}/icon.ico"
!define MUI_UNICON "${WORK}/icon.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${WORK}/welcome.bmp"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_TEXT "$(Finished)"
!define MUI_FINISHPAGE_RUN
!define MUI_FINISHPAGE_RUN_FUNCTION Start
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(WhatStays)"

!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' own language chooses between these, and the first serves all others.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German

!macro Text name english german
  LangString ${name} ${LANG_ENGLISH} "${english}"
  LangString ${name} ${LANG_GERMAN} "${german}"
!macroend

Var Megabytes

!insertmacro Text Welcome \
  "This installs ${NAME} ${VERSION} for you alone, and needs no administrator. It takes $Megabytes MB and a few minutes.$\n$\nAn earlier version is replaced. Your projects and settings stay as they are." \
  "${NAME} ${VERSION} wird nur für Sie installiert und braucht keine Administratorrechte. Das belegt $Megabytes MB und dauert einige Minuten.$\n$\nEine frühere Version wird ersetzt. Ihre Projekte und Einstellungen bleiben erhalten."
!insertmacro Text Finished \
  "${NAME} is now in your Start menu, and a double click on a .pie file opens it." \
  "${NAME} steht jetzt in Ihrem Startmenü, und ein Doppelklick öffnet eine .pie-Datei."
!insertmacro Text WhatStays \
  "This removes ${NAME}. Your projects, backups, settings and downloaded models stay." \
  "${NAME} wird entfernt. Ihre Projekte, Sicherungen, Einstellungen und heruntergeladenen Modelle bleiben erhalten."
!insertmacro Text Project "${NAME} project" "PIE-Annotator-Projekt"
!insertmacro Text RemovingEarlier "Removing the earlier version…" "Die frühere Version wird entfernt …"
!insertmacro Text Copying "Copying the program…" "Das Programm wird kopiert …"
!insertmacro Text Removing "Removing the program…" "Das Programm wird entfernt …"
!insertmacro Text Running \
  "${NAME} is still running. Close all its windows, and then try again." \
  "${NAME} läuft noch. Schließen Sie alle Fenster des Programms, und versuchen Sie es dann erneut."
!insertmacro Text OldWindows "${NAME} needs Windows 10 or newer." "${NAME} braucht Windows 10 oder neuer."
!insertmacro Text TooDeep \
  "The path $INSTDIR has more than ${LONGEST_FOLDER} characters, which is too long for Windows. Start the installer with /D= and a shorter one." \
  "Der Pfad $INSTDIR hat mehr als ${LONGEST_FOLDER} Zeichen und ist damit für Windows zu lang. Starten Sie die Installation mit /D= und einem kürzeren."
!insertmacro Text NoRoom \
  "${NAME} needs $Megabytes MB in $INSTDIR, and there is room for only $0 MB." \
  "${NAME} braucht $Megabytes MB in $INSTDIR, dort ist aber nur Platz für $0 MB."
!insertmacro Text Stuck \
  "Some files in $INSTDIR could not be removed, because they are in use or protected. Restart the computer, and then try again." \
  "Einige Dateien in $INSTDIR ließen sich nicht entfernen, weil sie in Gebrauch oder geschützt sind. Starten Sie den Computer neu, und versuchen Sie es dann erneut."

!macro Fail text
  MessageBox MB_OK|MB_ICONSTOP "${text}" /SD IDOK
  SetErrorLevel 2
  Quit
!macroend

; Windows lets nobody write to a library that a program has loaded, and each of ours loads this.
!macro WaitUntilClosed
  ${Do}
    System::Call 'kernel32::CreateFile(t "$INSTDIR\python3.dll", i 0x40000000, i 7, p 0, i 3, i 0, p 0) p .r0 ?e'
    Pop $1
    ${If} $0 P<> -1
      System::Call 'kernel32::CloseHandle(p r0)'
      ${Break}
    ${ElseIf} $1 <> ${SHARING_VIOLATION}
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} 'MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY'
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

; Thousands of file names would only flicker, and take time to show.
!macro Status text
  SetDetailsPrint textonly
  DetailPrint "${text}"
  SetDetailsPrint none
!macroend

Section "" Everything
  !insertmacro WaitUntilClosed
  Call CheckRoom
  ${If} ${FileExists} "${UNINSTALLER}"
    ; An earlier version's libraries would mix with these, and only its uninstaller knows them.
    !insertmacro Status "$(RemovingEarlier)"
    ClearErrors
    ExecWait '"${UNINSTALLER}" /S _?=$INSTDIR' $0
    ${If} ${Errors}
    ${OrIf} $0 <> 0
      !insertmacro Fail "$(Stuck)"
    ${EndIf}
  ${EndIf}

  ; The uninstaller comes first, so that an installation that breaks off can be removed.
  !insertmacro Status "$(Copying)"
  SetOutPath "$INSTDIR"
  WriteUninstaller "${UNINSTALLER}"
  WriteRegStr HKCU "${APP_KEY}" DisplayName "${NAME}"
  WriteRegStr HKCU "${APP_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${APP_KEY}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${APP_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${APP_KEY}" UninstallString '"${UNINSTALLER}"'
  WriteRegStr HKCU "${APP_KEY}" QuietUninstallString '"${UNINSTALLER}" /S'
  SectionGetSize ${Everything} $0
  WriteRegDWORD HKCU "${APP_KEY}" EstimatedSize $0
  WriteRegDWORD HKCU "${APP_KEY}" NoModify 1
  WriteRegDWORD HKCU "${APP_KEY}" NoRepair 1

  File /r "${SOURCE}/*"

  ; The shortcut starts the program in this folder, so that it never holds its own one open.
  StrCpy $OUTDIR "$DOCUMENTS"
  CreateShortcut "${SHORTCUT}" "${PROGRAM}"
  WriteRegStr HKCU "Software\Classes\.pie" "" "${TYPE}"
  WriteRegStr HKCU "Software\Classes\${TYPE}" "" "$(Project)"
  WriteRegStr HKCU "Software\Classes\${TYPE}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "Software\Classes\${TYPE}\shell\open\command" "" '"${PROGRAM}" "%1"'
  ${RefreshShellIcons}
SectionEnd

Function .onInit
  ${IfNot} ${AtLeastWin10}
    !insertmacro Fail "$(OldWindows)"
  ${EndIf}
  StrLen $0 "$INSTDIR"
  ${If} $0 > ${LONGEST_FOLDER}
    !insertmacro Fail "$(TooDeep)"
  ${EndIf}
  SectionGetSize ${Everything} $Megabytes
  IntOp $Megabytes $Megabytes / 1024
FunctionEnd

; This runs before an earlier version goes, and counts the room that it will leave.
Function CheckRoom
  CreateDirectory "$INSTDIR"
  System::Call 'kernel32::GetDiskFreeSpaceEx(t "$INSTDIR", *l .r0, p 0, p 0) i .r1'
  ${If} $1 <> 0
    System::Int64Op $0 / 1048576
    Pop $0
    ${If} ${FileExists} "${UNINSTALLER}"
      ReadRegDWORD $1 HKCU "${APP_KEY}" EstimatedSize
      IntOp $1 $1 / 1024
      IntOp $0 $0 + $1
    ${EndIf}
    ${If} $0 < $Megabytes
      RMDir "$INSTDIR"
      !insertmacro Fail "$(NoRoom)"
    ${EndIf}
  ${EndIf}
FunctionEnd

Function Start
  ExecShell open "${SHORTCUT}"
FunctionEnd

Section Uninstall
  !insertmacro WaitUntilClosed
  !insertmacro Status "$(Removing)"
  ClearErrors
  !insertmacro DeleteFiles
  ${If} ${Errors}
    !insertmacro Fail "$(Stuck)"
  ${EndIf}
  !insertmacro RemoveEmptyFolders

  Delete "${SHORTCUT}"
  ReadRegStr $0 HKCU "Software\Classes\.pie" ""
  ${If} $0 == "${TYPE}"
    DeleteRegValue HKCU "Software\Classes\.pie" ""
    DeleteRegKey /ifempty HKCU "Software\Classes\.pie"
  ${EndIf}
  DeleteRegKey HKCU "Software\Classes\${TYPE}"
  DeleteRegKey HKCU "${APP_KEY}"
  ${RefreshShellIcons}
  Delete "${UNINSTALLER}"
  RMDir "$INSTDIR"
SectionEnd
