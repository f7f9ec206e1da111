; Installs the power helper, apart from Headframe, where only administrators can write. It offers no choice of folder:
; core/controls/installation_windows.cpp trusts this one alone. The script `build` defines VERSION, STAGE, ICON and OUTPUT.

Target amd64-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel admin
ManifestDPIAware true

!include LogicLib.nsh
!include MUI2.nsh

!define FOLDER "$PROGRAMFILES64\Headframe Power Helper"
!define HELPER "${FOLDER}\headframe-power.exe"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\HeadframePowerHelper"

Name "Headframe Power Helper"
BrandingText "Headframe ${VERSION}"
OutFile "${OUTPUT}"
AllowSkipFiles off

VIProductVersion "${VERSION}.0"
VIAddVersionKey FileDescription "Headframe power helper, installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "GPL-3.0-or-later"
VIAddVersionKey ProductName "Headframe"
VIAddVersionKey ProductVersion "${VERSION}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEPAGE_TEXT "$(HelperIntroduction)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!include texts.nsh

; Windows lets nobody write to a program that runs.
!macro REQUIRE_NOT_RUNNING
    ${DoWhile} ${FileExists} "${HELPER}"
        ClearErrors
        FileOpen $0 "${HELPER}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(HelperInUse)" /SD IDCANCEL IDRETRY +2
        Abort "$(NothingChanged)"
    ${Loop}
!macroend

Section
    !insertmacro REQUIRE_NOT_RUNNING
    SetOutPath "${FOLDER}"
    File /r "${STAGE}/*"
    WriteUninstaller "${FOLDER}\uninstall.exe"
    WriteRegStr HKLM "${UNINSTALL_KEY}" DisplayName "Headframe Power Helper"
    WriteRegStr HKLM "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKLM "${UNINSTALL_KEY}" DisplayIcon "${HELPER}"
    WriteRegStr HKLM "${UNINSTALL_KEY}" UninstallString '"${FOLDER}\uninstall.exe"'
    WriteRegDWORD HKLM "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKLM "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro REQUIRE_NOT_RUNNING
    ; Before its records go with it.
    ExecWait '"${HELPER}" --restore'
    RMDir /r "${FOLDER}"
    DeleteRegKey HKLM "${UNINSTALL_KEY}"
SectionEnd
