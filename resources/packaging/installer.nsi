; The Windows installer: for one user, with no administrator rights.
; windows.py writes game.nsh, which holds the names and the list of files.

; NSIS for Windows has only 32-bit stubs; they install the 64-bit game just as well.
!if /FileExists "${NSISDIR}\Stubs\lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Target x86-unicode
!endif
SetCompressor /SOLID lzma
SetCompressorDictSize 32
RequestExecutionLevel user
ManifestDPIAware true

!define BUILD "..\..\build"
!include "${BUILD}\game.nsh"
!include Integration.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define OLDEST_BUILD 17763 ; Windows 10 version 1809, the oldest on which Qt 6 starts
!define PROGRAM "$INSTDIR\${NAME}.exe"
!define UNINSTALLER "uninstall.exe"
!define SHORTCUT "$SMPROGRAMS\${NAME}.lnk"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\${PACKAGE}"
!define SCHEME_KEY "Software\Classes\${SCHEME}"
!define EXPORT_TYPE "${NAME}.Export"
!define EXPORT_KEY "Software\Classes\${EXPORT_TYPE}"
!define EXTENSION_KEY "Software\Classes\.${EXTENSION}"
!define LINK_COMMAND '"${PROGRAM}" --handle-link "%1"'

Name "${NAME}"
BrandingText "${NAME} ${VERSION}"
OutFile "..\..\dist\${INSTALLER}"
; Not $LOCALAPPDATA\${PACKAGE}: the player's games are there.
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!define MUI_ICON "${BUILD}\icons\canfield.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${BUILD}\icons\installer.bmp"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(GamesAreKept)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' own language is used if it is one of these; otherwise, the first.
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE English

LangString Welcome ${LANG_FRENCH} "Canfield est la réussite qui sait si vous pouvez encore gagner, et comment.$\n$\nLe jeu s’installe pour vous uniquement, sans droits d’administrateur. S’il est déjà installé, il est mis à jour et vos parties sont conservées.$\n$\nIl utilise Qt et PySide6 (GNU LGPL version 3) et Python (licence PSF). Leurs licences sont dans le dossier du jeu et dans Aide > À propos."
LangString Welcome ${LANG_ENGLISH} "Canfield is the solitaire that knows whether you can still win, and how.$\n$\nThe game is installed for you alone, with no administrator rights. If it is already installed, it is upgraded and your games are kept.$\n$\nIt uses Qt and PySide6 (GNU LGPL version 3) and Python (PSF licence). Their licences are in the game’s folder and in Help > About."
LangString GamesAreKept ${LANG_FRENCH} "Canfield va être désinstallé. Vos parties et vos préférences sont conservées."
LangString GamesAreKept ${LANG_ENGLISH} "Canfield will be uninstalled. Your games and preferences are kept."
LangString ExportType ${LANG_FRENCH} "Parties de Canfield"
LangString ExportType ${LANG_ENGLISH} "Canfield games"
LangString CloseTheGame ${LANG_FRENCH} "Canfield est ouvert. Fermez-le, puis recommencez."
LangString CloseTheGame ${LANG_ENGLISH} "Canfield is open. Close it, then try again."
LangString OldWindows ${LANG_FRENCH} "Canfield demande Windows 11, ou Windows 10 en 64 bits à partir de la version 1809 (octobre 2018).$\n$\nCe Windows ne convient pas : rien n’a été installé. Si c’est un Windows 10 en 64 bits, mettez-le à jour avec Windows Update, puis recommencez."
LangString OldWindows ${LANG_ENGLISH} "Canfield needs Windows 11, or a 64-bit Windows 10 of version 1809 (October 2018) or newer.$\n$\nIt cannot run on this Windows, so nothing was installed. If this is a 64-bit Windows 10, update it with Windows Update, then try again."
LangString CannotWrite ${LANG_FRENCH} "Impossible d’écrire dans $INSTDIR. Choisissez un autre dossier."
LangString CannotWrite ${LANG_ENGLISH} "$INSTDIR cannot be written to. Choose another folder."

VIProductVersion "${VERSION}.0"
!macro VERSION_INFORMATION language description
  VIAddVersionKey /LANG=${language} ProductName "${NAME}"
  VIAddVersionKey /LANG=${language} ProductVersion "${VERSION}"
  VIAddVersionKey /LANG=${language} FileVersion "${VERSION}"
  VIAddVersionKey /LANG=${language} FileDescription "${description}"
  VIAddVersionKey /LANG=${language} CompanyName "${PUBLISHER}"
  VIAddVersionKey /LANG=${language} LegalCopyright "${PUBLISHER}"
!macroend
!insertmacro VERSION_INFORMATION ${LANG_FRENCH} "Installation de ${NAME}"
!insertmacro VERSION_INFORMATION ${LANG_ENGLISH} "${NAME} Setup"

!macro GIVE_UP
  SetErrorLevel 2
  Quit
!macroend

; A running program cannot be opened for writing. Going on would leave half a game.
!macro WAIT_UNTIL_CLOSED program
  ${DoWhile} ${FileExists} "${program}"
    ClearErrors
    FileOpen $0 "${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(CloseTheGame)" /SD IDCANCEL IDCANCEL`
      !insertmacro GIVE_UP
    ${EndIf}
  ${Loop}
!macroend

!macro WAIT_FOR_GAME folder
  !insertmacro WAIT_UNTIL_CLOSED "${folder}\${NAME}.exe"
  !insertmacro WAIT_UNTIL_CLOSED "${folder}\${CONSOLE_PROGRAM}.exe"
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${AtLeastBuild} ${OLDEST_BUILD}
  ${OrIf} ${IsNativeIA32}
    MessageBox MB_ICONSTOP "$(OldWindows)" /SD IDOK
    !insertmacro GIVE_UP
  ${EndIf}
FunctionEnd

; Before the old version goes, so that a bad choice of folder costs nothing.
Function CheckFolder
  CreateDirectory "$INSTDIR"
  ClearErrors
  GetTempFileName $0 "$INSTDIR"
  ${If} ${Errors}
    MessageBox MB_ICONSTOP "$(CannotWrite)" /SD IDOK
    !insertmacro GIVE_UP
  ${EndIf}
  Delete $0
FunctionEnd

; Only the old uninstaller knows which files the old version had.
Function RemoveOldVersion
  ReadRegStr $1 HKCU "${UNINSTALL_KEY}" InstallLocation
  ${If} $1 != ""
  ${AndIf} ${FileExists} "$1\${UNINSTALLER}"
    !insertmacro WAIT_FOR_GAME $1
    ; With _?= it runs in place and can be waited for, but cannot delete itself.
    ExecWait '"$1\${UNINSTALLER}" /S _?=$1'
    Delete "$1\${UNINSTALLER}"
    RMDir $1
  ${EndIf}
FunctionEnd

Section
  Call CheckFolder
  !insertmacro WAIT_FOR_GAME $INSTDIR
  Call RemoveOldVersion

  SetOutPath "$INSTDIR"
  File /r "${BUILD}\frozen\${PACKAGE}\*"
  WriteUninstaller "$INSTDIR\${UNINSTALLER}"
  CreateShortcut "${SHORTCUT}" "${PROGRAM}"

  WriteRegStr HKCU "${SCHEME_KEY}" "" "URL:${NAME}"
  WriteRegStr HKCU "${SCHEME_KEY}" "URL Protocol" ""
  WriteRegStr HKCU "${SCHEME_KEY}\DefaultIcon" "" '"${PROGRAM}",0'
  WriteRegStr HKCU "${SCHEME_KEY}\shell\open\command" "" '${LINK_COMMAND}'

  WriteRegStr HKCU "${EXTENSION_KEY}" "" "${EXPORT_TYPE}"
  WriteRegStr HKCU "${EXPORT_KEY}" "" "$(ExportType)"
  WriteRegStr HKCU "${EXPORT_KEY}\DefaultIcon" "" '"${PROGRAM}",0'
  WriteRegStr HKCU "${EXPORT_KEY}\shell\open\command" "" '${LINK_COMMAND}'
  ${NotifyShell_AssocChanged}

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "${NAME}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "${PUBLISHER}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\${UNINSTALLER}"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\${UNINSTALLER}" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro WAIT_FOR_GAME $INSTDIR
  !insertmacro REMOVE_GAME_FILES
  Delete "$INSTDIR\${UNINSTALLER}"
  RMDir "$INSTDIR"
  Delete "${SHORTCUT}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"

  ; Another program may have taken the links or the exports over since.
  ReadRegStr $0 HKCU "${SCHEME_KEY}\shell\open\command" ""
  ${If} $0 == '${LINK_COMMAND}'
    DeleteRegKey HKCU "${SCHEME_KEY}"
  ${EndIf}
  ReadRegStr $0 HKCU "${EXTENSION_KEY}" ""
  ${If} $0 == "${EXPORT_TYPE}"
    DeleteRegKey HKCU "${EXTENSION_KEY}"
  ${EndIf}
  DeleteRegKey HKCU "${EXPORT_KEY}"
  ${NotifyShell_AssocChanged}
SectionEnd
