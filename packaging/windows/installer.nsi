; Installs for one user, with no administrator rights. It starts nothing unasked and adds no login entry.
; The script `build` defines VERSION, STAGE, FILE_LIST, ICON, KILOBYTES and OUTPUT.

Target amd64-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!include LogicLib.nsh
!include MUI2.nsh
!include TextFunc.nsh
!include WinMessages.nsh
!include WinVer.nsh

!define WINDOWS_KEY "Software\Microsoft\Windows\CurrentVersion"
!define UNINSTALL_KEY "${WINDOWS_KEY}\Uninstall\Headframe"
!define SHORTCUT "$SMPROGRAMS\Headframe.lnk"
!define INSTALLED_LIST "$INSTDIR\installed-files.txt"

Name "Headframe"
BrandingText "Headframe ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Headframe"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" "InstallLocation"
AllowSkipFiles off

VIProductVersion "${VERSION}.0"
VIAddVersionKey FileDescription "Headframe miner, installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "GPL-3.0-or-later"
VIAddVersionKey ProductName "Headframe"
VIAddVersionKey ProductVersion "${VERSION}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_DIRECTORYPAGE_TEXT_TOP "$(Introduction)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "$(Installed)"
!define MUI_FINISHPAGE_TEXT "$(WhereToFind)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\headframe.exe"
!define MUI_FINISHPAGE_RUN_TEXT "$(Open)"
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!include texts.nsh

!macro NOTE_IF_IN_USE program
    ${If} ${FileExists} "${program}"
        ClearErrors
        FileOpen $1 "${program}" a
        ${If} ${Errors}
            StrCpy $0 1
        ${Else}
            FileClose $1
        ${EndIf}
    ${EndIf}
!macroend

; The installer and the uninstaller each need their own copy of a function.
!macro SHARED_FUNCTIONS un
    ; Leaves 1 in $0 while a program in $INSTDIR runs: Windows lets nobody write to it then.
    Function ${un}CheckInUse
        StrCpy $0 0
        !insertmacro NOTE_IF_IN_USE "$INSTDIR\headframe.exe"
        !insertmacro NOTE_IF_IN_USE "$INSTDIR\headframe-cli.exe"
    FunctionEnd

    ; Has the programs in $INSTDIR quit as they do at logout, saving what they have. Copies elsewhere go on. The window
    ; is that of core/supervision/end_requests_windows.cpp.
    Function ${un}QuitHeadframe
        Call ${un}CheckInUse
        ${If} $0 == 0
            Return
        ${EndIf}
        MessageBox MB_OKCANCEL|MB_ICONINFORMATION "$(WillQuit)" /SD IDOK IDOK ask
        Abort "$(NothingChanged)"
    ask:
        DetailPrint "$(Waiting)"
        ${For} $4 1 120
            FindWindow $1 "HeadframeEndRequests" "$INSTDIR"
            ${If} $1 <> 0
                SendMessage $1 ${WM_CLOSE} 0 0 /TIMEOUT=1000
            ${EndIf}
            Sleep 250
            Call ${un}CheckInUse
            ${If} $0 == 0
                Return
            ${EndIf}
        ${Next}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(FilesInUse)" /SD IDCANCEL IDRETRY ask
        Abort "$(NothingChanged)"
    FunctionEnd

    ; Only what was installed, because the folder may hold the owner's files too.
    Function ${un}RemoveInstalledFiles
        ClearErrors
        FileOpen $0 "${INSTALLED_LIST}" r
        ${If} ${Errors}
            Return
        ${EndIf}
        ${Do}
            FileRead $0 $1
            ${TrimNewLines} $1 $1
            ${If} $1 == ""
                ${Break}
            ${EndIf}
            Delete "$INSTDIR\$1"
            RMDir "$INSTDIR\$1"
        ${Loop}
        FileClose $0
        Delete "${INSTALLED_LIST}"
    FunctionEnd
!macroend
!insertmacro SHARED_FUNCTIONS ""
!insertmacro SHARED_FUNCTIONS "un."

Function .onInit
    ${IfNot} ${AtLeastWin10}
        MessageBox MB_ICONSTOP "$(NeedsWindows10)" /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Section
    Call QuitHeadframe
    Call RemoveInstalledFiles

    SetOutPath "$INSTDIR"
    File "${FILE_LIST}"
    File /r "${STAGE}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "${SHORTCUT}" "$INSTDIR\headframe.exe" "" "" "" "" "" "$(Slogan)"

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Headframe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\headframe.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

; Unless it starts another copy, such as a portable one. The values are those of core/desktop/login_entry_windows.cpp.
Function un.RemoveLoginEntry
    ReadRegStr $0 HKCU "${WINDOWS_KEY}\Run" "Headframe"
    StrCpy $1 '"$INSTDIR\headframe.exe"'
    StrLen $2 $1
    StrCpy $0 $0 $2
    ${If} $0 == $1
        DeleteRegValue HKCU "${WINDOWS_KEY}\Run" "Headframe"
        DeleteRegValue HKCU "${WINDOWS_KEY}\Explorer\StartupApproved\Run" "Headframe"
    ${EndIf}
FunctionEnd

; The folders are those of core/settings/paths.cpp. A silent run keeps the owner's files.
Function un.OfferToRemoveSettings
    RMDir /r "$LOCALAPPDATA\cache\headframe"
    RMDir "$LOCALAPPDATA\cache"
    ${If} ${FileExists} "$LOCALAPPDATA\headframe\*.*"
        MessageBox MB_YESNO|MB_ICONQUESTION|MB_DEFBUTTON2 "$(DeleteSettings)" /SD IDNO IDNO keep
        RMDir /r "$LOCALAPPDATA\headframe"
    keep:
    ${EndIf}
FunctionEnd

Section Uninstall
    Call un.QuitHeadframe
    Call un.RemoveLoginEntry
    Call un.RemoveInstalledFiles
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "${SHORTCUT}"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    Call un.OfferToRemoveSettings
SectionEnd
