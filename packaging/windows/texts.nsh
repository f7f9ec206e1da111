; What the installers say, in the language of Windows. All but English is machine-translated. Include it after the pages.

!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Spanish
!insertmacro MUI_LANGUAGE Russian
!insertmacro MUI_LANGUAGE SimpChinese

!macro TEXT name english german spanish russian chinese
    LangString ${name} ${LANG_ENGLISH} "${english}"
    LangString ${name} ${LANG_GERMAN} "${german}"
    LangString ${name} ${LANG_SPANISH} "${spanish}"
    LangString ${name} ${LANG_RUSSIAN} "${russian}"
    LangString ${name} ${LANG_SIMPCHINESE} "${chinese}"
!macroend

!define PARAGRAPH "$\r$\n$\r$\n"

!insertmacro TEXT Introduction \
    "Headframe is a cryptocurrency miner, free software under the GNU GPL. It mines only when you ask, to your \
        own wallet, and takes no fee.${PARAGRAPH}Antivirus products flag all miners, and may remove this \
        one.${PARAGRAPH}It is installed for you alone. An upgrade keeps your settings and history." \
    "Headframe ist ein Krypto-Miner und freie Software unter der GNU GPL. Es mint nur auf deinen Wunsch, für \
        deine eigene Wallet und ohne Gebühr.${PARAGRAPH}Virenscanner melden alle Miner und können auch diesen \
        entfernen.${PARAGRAPH}Es wird nur für dich installiert. Ein Update behält Einstellungen und Verlauf." \
    "Headframe es un minero de criptomonedas, software libre bajo la GNU GPL. Solo mina cuando lo pides, para tu \
        propia billetera y sin comisión.${PARAGRAPH}Los antivirus señalan todos los mineros y pueden eliminar \
        este.${PARAGRAPH}Se instala solo para ti. Al actualizar se conservan los ajustes y el historial." \
    "Headframe — свободный майнер криптовалют под GNU GPL. Он майнит только по вашей команде, на ваш кошелёк и \
        без комиссии.${PARAGRAPH}Антивирусы реагируют на все майнеры и могут удалить и этот.${PARAGRAPH}Он \
        устанавливается только для вас. Обновление сохраняет настройки и историю." \
    "Headframe 是加密货币挖矿软件，遵循 GNU GPL \
        的自由软件。它只在你要求时挖矿，收益进入你自己的钱包，零抽水。${PARAGRAPH}杀毒软件会拦截所有挖矿软件，也可能删除本软件。${PARAGRAPH}仅为当前用户安装。升级会保留设置和历史记录。"

!insertmacro TEXT Installed \
    "Headframe is installed" \
    "Headframe ist installiert" \
    "Headframe está instalado" \
    "Headframe установлен" \
    "Headframe 已安装"

!insertmacro TEXT WhereToFind \
    "You will find it in the Start menu." \
    "Du findest es im Startmenü." \
    "Lo encontrarás en el menú Inicio." \
    "Его можно найти в меню «Пуск»." \
    "可在“开始”菜单中找到它。"

!insertmacro TEXT Open \
    "Open Headframe" \
    "Headframe öffnen" \
    "Abrir Headframe" \
    "Открыть Headframe" \
    "打开 Headframe"

!insertmacro TEXT Slogan \
    "An open, fee-free miner" \
    "Ein offener Miner ohne Gebühr" \
    "Un minero abierto y sin comisión" \
    "Открытый майнер без комиссии" \
    "开源、零抽水的挖矿软件"

!insertmacro TEXT WillQuit \
    "Headframe is running. It will stop mining and quit." \
    "Headframe läuft. Es stoppt das Mining und wird beendet." \
    "Headframe está en marcha. Dejará de minar y se cerrará." \
    "Headframe запущен. Он остановит майнинг и закроется." \
    "Headframe 正在运行。它将停止挖矿并退出。"

!insertmacro TEXT Waiting \
    "Waiting for Headframe to quit" \
    "Warten, bis Headframe beendet ist" \
    "Esperando a que Headframe se cierre" \
    "Ожидание закрытия Headframe" \
    "正在等待 Headframe 退出"

!insertmacro TEXT NothingChanged \
    "Nothing was changed." \
    "Es wurde nichts geändert." \
    "No se cambió nada." \
    "Ничего не изменено." \
    "未做任何更改。"

!insertmacro TEXT FilesInUse \
    "Headframe's files in $INSTDIR are in use or read-only. Quit Headframe and headframe-cli, also where another \
        user runs them, and retry." \
    "Die Dateien von Headframe in $INSTDIR sind in Gebrauch oder schreibgeschützt. Beende Headframe und \
        headframe-cli, auch bei anderen Benutzern, und versuche es erneut." \
    "Los archivos de Headframe en $INSTDIR están en uso o son de solo lectura. Cierra Headframe y headframe-cli, \
        también los de otros usuarios, y reintenta." \
    "Файлы Headframe в $INSTDIR заняты или доступны только для чтения. Закройте Headframe и headframe-cli, в том \
        числе у других пользователей, и повторите." \
    "$INSTDIR 中的 Headframe 文件正被占用或为只读。请退出 Headframe 和 headframe-cli（包括其他用户运行的），然后重试。"

!insertmacro TEXT NeedsWindows10 \
    "Headframe needs Windows 10 or later." \
    "Headframe braucht Windows 10 oder neuer." \
    "Headframe necesita Windows 10 o posterior." \
    "Для Headframe нужна Windows 10 или новее." \
    "Headframe 需要 Windows 10 或更高版本。"

!insertmacro TEXT DeleteSettings \
    "Also delete your settings, with their pools and wallet addresses, your mining history and any found \
        blocks?${PARAGRAPH}They are in $LOCALAPPDATA\headframe." \
    "Auch deine Einstellungen mit Pools und Wallet-Adressen, den Mining-Verlauf und gefundene Blöcke \
        löschen?${PARAGRAPH}Sie liegen in $LOCALAPPDATA\headframe." \
    "¿Borrar también tus ajustes, con sus pools y direcciones de billetera, el historial de minería y los bloques \
        encontrados?${PARAGRAPH}Están en $LOCALAPPDATA\headframe." \
    "Удалить также настройки с пулами и адресами кошельков, историю майнинга и найденные блоки?${PARAGRAPH}Они \
        хранятся в $LOCALAPPDATA\headframe." \
    "是否同时删除设置（含矿池和钱包地址）、挖矿历史和已找到的区块？${PARAGRAPH}它们位于 $LOCALAPPDATA\headframe。"

!insertmacro TEXT HelperIntroduction \
    "This helper lets Headframe lower the power limit and core clock of your GPUs while it mines, and puts the \
        old values back afterwards.${PARAGRAPH}It runs only once you have set a limit in Headframe, and Windows asks \
        you each time that it starts." \
    "Mit diesem Hilfsprogramm senkt Headframe beim Mining Power-Limit und Kerntakt deiner GPUs und stellt danach \
        die alten Werte wieder her.${PARAGRAPH}Es läuft erst, wenn du in Headframe ein Limit gesetzt hast, und \
        Windows fragt bei jedem Start nach." \
    "Este auxiliar permite a Headframe bajar el límite de potencia y la frecuencia del núcleo de tus GPU mientras \
        mina, y después restaura los valores anteriores.${PARAGRAPH}Solo se ejecuta si has fijado un límite en \
        Headframe, y Windows te pregunta cada vez que se inicia." \
    "С этим помощником Headframe снижает лимит мощности и частоту ядра GPU на время майнинга, а затем возвращает \
        прежние значения.${PARAGRAPH}Он запускается, только если в Headframe задан лимит, и Windows каждый раз \
        спрашивает разрешение." \
    "此辅助程序让 Headframe 在挖矿时降低 GPU 的功耗墙和核心频率，之后恢复原值。${PARAGRAPH}只有在 Headframe 中设置了限制后它才会运行，每次启动时 Windows 都会询问你。"

!insertmacro TEXT HelperInUse \
    "The helper is in use. Quit Headframe, and retry." \
    "Das Hilfsprogramm ist in Gebrauch. Beende Headframe und versuche es erneut." \
    "El auxiliar está en uso. Cierra Headframe y reintenta." \
    "Помощник занят. Закройте Headframe и повторите." \
    "辅助程序正在使用中。请退出 Headframe 后重试。"
