# Installs Sward for one user, with no need for an administrator. scripts/windows defines VERSION, FOLDER, ICON,
# REMOVALS and OUTPUT.
Target amd64-unicode
SetCompressor /SOLID lzma
ManifestDPIAware true
RequestExecutionLevel user
!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Sward"

Name "Sward"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Sward"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
BrandingText "Sward ${VERSION}"
VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 FileDescription "Sward's installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "GPL, version 3"
VIAddVersionKey /LANG=0 ProductName "Sward"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN
!define MUI_FINISHPAGE_RUN_FUNCTION StartSward
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Japanese

!macro AnnounceFileTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Function StartSward
    SetOutPath "$DOCUMENTS"
    Exec '"$INSTDIR\sward.exe"'
FunctionEnd

Section
    SetOutPath "$INSTDIR"
    File /r "${FOLDER}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"

    SetOutPath "$DOCUMENTS" # The shortcut's working folder, where a first save is offered.
    CreateShortcut "$SMPROGRAMS\Sward.lnk" "$INSTDIR\sward.exe"

    WriteRegStr HKCU "Software\Classes\.sward" "" "Sward.Look"
    WriteRegStr HKCU "Software\Classes\Sward.Look" "" "Sward look"
    WriteRegStr HKCU "Software\Classes\Sward.Look\DefaultIcon" "" "$INSTDIR\sward.exe,0"
    WriteRegStr HKCU "Software\Classes\Sward.Look\shell\open\command" "" '"$INSTDIR\sward.exe" "%1"'
    !insertmacro AnnounceFileTypes

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Sward"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\sward.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

# Removes each installed file by its name, so that a look saved among them stays, as do settings and presets.
Section Uninstall
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Sward.lnk"
    DeleteRegKey HKCU "Software\Classes\.sward"
    DeleteRegKey HKCU "Software\Classes\Sward.Look"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    !insertmacro AnnounceFileTypes
SectionEnd
