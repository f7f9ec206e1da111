<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Headframe</name>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>Latest alerts</source>
        <translation>Letzte Alarme</translation>
    </message>
    <message>
        <source>For all channels</source>
        <translation>Für alle Kanäle</translation>
    </message>
    <message>
        <source>Rig&apos;s name</source>
        <translation>Rig-Name</translation>
    </message>
    <message>
        <source>Hashrate drop</source>
        <translation>Hashrate-Einbruch</translation>
    </message>
    <message>
        <source>In percent below a GPU&apos;s usual hashrate.</source>
        <translation>In Prozent unter der üblichen Hashrate einer GPU.</translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation>Proxy</translation>
    </message>
    <message>
        <source>Unencrypted</source>
        <translation>Unverschlüsselt</translation>
    </message>
    <message>
        <source>Allows http:// beyond your network, where others can read tokens.</source>
        <translation>Erlaubt http:// außerhalb deines Netzes, wo andere Tokens mitlesen können.</translation>
    </message>
    <message>
        <source>There has been none since Headframe was started. You are told of a GPU that fails or overheats, a hashrate that drops, a run of rejections, no pool, too few shares, a found block, and the return to normal.</source>
        <translation>Seit dem Start von Headframe gab es keinen. Gemeldet werden: Ausfall oder Überhitzung einer GPU, sinkende Hashrate, eine Serie von Ablehnungen, kein Pool, zu wenige Shares, ein gefundener Block und die Entwarnung.</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>Keep mining</source>
        <translation>Weiter minen</translation>
    </message>
    <message>
        <source>Slow down</source>
        <translation>Verlangsamen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausieren</translation>
    </message>
    <message>
        <source>Running by itself</source>
        <translation>Automatischer Betrieb</translation>
    </message>
    <message>
        <source>Mine only when I am away</source>
        <translation>Nur minen, wenn ich weg bin</translation>
    </message>
    <message>
        <source>Starts at login, and pauses while you use the computer.</source>
        <translation>Startet bei der Anmeldung und pausiert, während du den Computer nutzt.</translation>
    </message>
    <message>
        <source>Open at login</source>
        <translation>Bei Anmeldung öffnen</translation>
    </message>
    <message>
        <source>In the tray, or as a window where there is none.</source>
        <translation>Im Tray oder, wenn es keinen gibt, als Fenster.</translation>
    </message>
    <message>
        <source>Mine when opened</source>
        <translation>Beim Öffnen minen</translation>
    </message>
    <message>
        <source>Otherwise nothing is mined until you press Start.</source>
        <translation>Sonst wird erst gemint, wenn du „Start“ drückst.</translation>
    </message>
    <message>
        <source>Keep awake</source>
        <translation>Wach halten</translation>
    </message>
    <message>
        <source>No suspend while mining is started. The screen still turns off.</source>
        <translation>Kein Standby, solange das Mining gestartet ist. Der Bildschirm geht trotzdem aus.</translation>
    </message>
    <message>
        <source>Notifications</source>
        <translation>Mitteilungen</translation>
    </message>
    <message>
        <source>For overheating, a failed GPU, a lost pool and a found block.</source>
        <translation>Bei Überhitzung, GPU-Ausfall, Pool-Ausfall und Blockfund.</translation>
    </message>
    <message>
        <source>Auto-pause</source>
        <translation>Auto-Pause</translation>
    </message>
    <message>
        <source>On battery</source>
        <translation>Im Akkubetrieb</translation>
    </message>
    <message>
        <source>Computer in use</source>
        <translation>Computer in Benutzung</translation>
    </message>
    <message>
        <source>Idle after</source>
        <translation>Inaktiv nach</translation>
    </message>
    <message>
        <source>Minutes without keyboard or mouse.</source>
        <translation>Minuten ohne Tastatur oder Maus.</translation>
    </message>
    <message>
        <source>Full-screen program</source>
        <translation>Vollbildprogramm</translation>
    </message>
    <message>
        <source>Under Wayland, only with Xwayland, as most games are.</source>
        <translation>Unter Wayland nur mit Xwayland, wie bei den meisten Spielen.</translation>
    </message>
    <message>
        <source>GPU in use</source>
        <translation>GPU belegt</translation>
    </message>
    <message>
        <source>By another program, such as a game played by controller.</source>
        <translation>Durch ein anderes Programm, etwa ein Spiel mit Controller.</translation>
    </message>
    <message>
        <source>Slow down to</source>
        <translation>Verlangsamen auf</translation>
    </message>
    <message>
        <source>Percent of full speed. A slowed GPU keeps its VRAM.</source>
        <translation>Prozent des vollen Tempos. Der VRAM bleibt dabei belegt.</translation>
    </message>
    <message>
        <source>Display GPUs</source>
        <translation>GPUs mit Monitor</translation>
    </message>
    <message>
        <source>Every GPU</source>
        <translation>Alle GPUs</translation>
    </message>
    <message>
        <source>Both apply to</source>
        <translation>Beides gilt für</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>Programme</translation>
    </message>
    <message>
        <source>The names of their program files, with commas between.</source>
        <translation>Die Namen ihrer Programmdateien, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>While one runs</source>
        <translation>Wenn eines läuft</translation>
    </message>
    <message>
        <source>Weekly schedule</source>
        <translation>Wochenplan</translation>
    </message>
    <message>
        <source>Mining hours</source>
        <translation>Mining-Zeiten</translation>
    </message>
    <message>
        <source>At other times</source>
        <translation>Zu anderen Zeiten</translation>
    </message>
    <message>
        <source>Hours that pass midnight belong to the day on which they begin. The same time twice means 24 hours.</source>
        <translation>Zeiten über Mitternacht gehören zum Tag, an dem sie beginnen. Zweimal dieselbe Uhrzeit bedeutet 24 Stunden.</translation>
    </message>
    <message>
        <source>With none, any hour will do.</source>
        <translation>Ohne Eintrag ist jede Zeit erlaubt.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The computer counts as in use. %1</source>
        <translation>Der Computer gilt als in Benutzung. %1</translation>
    </message>
    <message>
        <source>No GPU that mines drives a display. On a laptop, choose every GPU.</source>
        <translation>An keiner minenden GPU hängt ein Monitor. Wähle auf einem Laptop „Alle GPUs“.</translation>
    </message>
    <message>
        <source>Driving a display: %1.</source>
        <translation>Mit Monitor: %1.</translation>
    </message>
    <message>
        <source>How may it run in the background?</source>
        <translation>Wie darf es im Hintergrund laufen?</translation>
    </message>
    <message>
        <source>Closing the window while mining leaves an icon in the tray. The Background page also has a weekly schedule and a list of programs.</source>
        <translation>Schließt du das Fenster beim Minen, bleibt ein Symbol im Tray. Auf der Seite „Hintergrund“ gibt es auch einen Wochenplan und eine Programmliste.</translation>
    </message>
    <message>
        <source>Show secrets</source>
        <translation>Geheimes anzeigen</translation>
    </message>
    <message>
        <source>Send a test</source>
        <translation>Test senden</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>Whoever knows it can read your alerts.</source>
        <translation>Wer es kennt, kann deine Alarme lesen.</translation>
    </message>
    <message>
        <source>Make one up</source>
        <translation>Erzeugen</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Only if the server asks for one. It may also be user:password.</source>
        <translation>Nur wenn der Server eines verlangt. Auch Benutzer:Passwort geht.</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>Install the ntfy app on your phone, and subscribe to this topic there. It needs no account.</source>
        <translation>Installiere die ntfy-App auf dem Handy und abonniere dort dieses Thema. Ein Konto ist nicht nötig.</translation>
    </message>
    <message>
        <source>Bot&apos;s token</source>
        <translation>Bot-Token</translation>
    </message>
    <message>
        <source>Chat ID</source>
        <translation>Chat-ID</translation>
    </message>
    <message>
        <source>Your own ID, a group&apos;s with its minus sign, or a channel&apos;s @name.</source>
        <translation>Deine ID, die einer Gruppe (mit Minus) oder der @Name eines Kanals.</translation>
    </message>
    <message>
        <source>Make a bot with @BotFather in Telegram, then open the chat with your bot and press Start.</source>
        <translation>Erstelle in Telegram mit @BotFather einen Bot, öffne den Chat mit ihm und drücke „Starten“.</translation>
    </message>
    <message>
        <source>Webhook URL</source>
        <translation>Webhook-URL</translation>
    </message>
    <message>
        <source>In the Discord channel&apos;s settings, open Integrations, make a webhook, and copy its URL.</source>
        <translation>Öffne in den Einstellungen des Discord-Kanals „Integrationen“, erstelle einen Webhook und kopiere seine URL.</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>If you give one, it is sent as a bearer token.</source>
        <translation>Falls angegeben, wird es als Bearer-Token gesendet.</translation>
    </message>
    <message>
        <source>Each alert is posted as JSON, for your own script or home automation.</source>
        <translation>Jeder Alarm wird als JSON gesendet, für dein Skript oder Smart Home.</translation>
    </message>
    <message>
        <source>From a service such as Healthchecks or Uptime Kuma.</source>
        <translation>Von einem Dienst wie Healthchecks oder Uptime Kuma.</translation>
    </message>
    <message>
        <source>Interval in seconds</source>
        <translation>Intervall in Sekunden</translation>
    </message>
    <message>
        <source>A dead rig cannot send an alert. Headframe calls this URL while it mines, or is stopped or paused on purpose, and the service tells you when the calls end.</source>
        <translation>Ein totes Rig kann keinen Alarm senden. Headframe ruft diese URL auf, solange es mint oder absichtlich gestoppt oder pausiert ist. Der Dienst meldet dir, wenn die Aufrufe ausbleiben.</translation>
    </message>
    <message>
        <source>The test is being sent…</source>
        <translation>Test wird gesendet…</translation>
    </message>
    <message>
        <source>The test was sent.</source>
        <translation>Test wurde gesendet.</translation>
    </message>
    <message>
        <source>This is off until it is filled in.</source>
        <translation>Bleibt aus, bis alles ausgefüllt ist.</translation>
    </message>
    <message>
        <source>This is on, and was last used on %1.</source>
        <translation>Ist aktiv, zuletzt genutzt: %1.</translation>
    </message>
    <message>
        <source>This is on.</source>
        <translation>Ist aktiv.</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>Coin</translation>
    </message>
    <message>
        <source>What would you like to mine?</source>
        <translation>Was möchtest du minen?</translation>
    </message>
    <message>
        <source>%1: no estimate</source>
        <translation>%1: keine Schätzung</translation>
    </message>
    <message>
        <source>Too little VRAM for %1.</source>
        <translation>Zu wenig VRAM für %1.</translation>
    </message>
    <message>
        <source>&amp;Use %L1</source>
        <translation>%L1 &amp;verwenden</translation>
    </message>
    <message>
        <source>&amp;Keep %L1</source>
        <translation>%L1 &amp;behalten</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Is that the price of one kWh?</source>
        <translation>Ist das der Preis für eine kWh?</translation>
    </message>
    <message>
        <source>&amp;Convert them</source>
        <translation>&amp;Umrechnen</translation>
    </message>
    <message>
        <source>&amp;Keep the numbers</source>
        <translation>Zahlen &amp;behalten</translation>
    </message>
    <message>
        <source>Your prices are stored in %1</source>
        <translation>Deine Preise sind in %1 gespeichert</translation>
    </message>
    <message>
        <source>1 %1 is %L2 %3. Keep the numbers only if they were meant in %3 all along.</source>
        <translation>1 %1 entspricht %L2 %3. Behalte die Zahlen nur, wenn sie schon immer in %3 gemeint waren.</translation>
    </message>
    <message>
        <source>No exchange rate is known. If you keep the numbers, they count as %1: correct those that are not.</source>
        <translation>Es ist kein Wechselkurs bekannt. Behältst du die Zahlen, gelten sie als %1: Korrigiere die, bei denen das nicht stimmt.</translation>
    </message>
    <message>
        <source>%1: choose which</source>
        <translation>%1: bitte wählen</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>Profile</translation>
    </message>
    <message>
        <source>Open Pools</source>
        <translation>Pools öffnen</translation>
    </message>
    <message>
        <source>Open Devices</source>
        <translation>Geräte öffnen</translation>
    </message>
    <message>
        <source>Open the log</source>
        <translation>Log öffnen</translation>
    </message>
    <message>
        <source>Ask the doctor</source>
        <translation>Diagnose öffnen</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>Intensität</translation>
    </message>
    <message>
        <source>Mine on %1</source>
        <translation>Auf %1 minen</translation>
    </message>
    <message>
        <source>Mining, preparing ahead</source>
        <translation>Mining, bereitet vor</translation>
    </message>
    <message>
        <source>GPU temp</source>
        <extracomment>A caption with little room: about 10 letters.</extracomment>
        <translation>GPU-Temp.</translation>
    </message>
    <message>
        <source>Hotspot</source>
        <translation>Hotspot</translation>
    </message>
    <message>
        <source>VRAM temp</source>
        <extracomment>A caption with little room: about 10 letters.</extracomment>
        <translation>VRAM-Temp.</translation>
    </message>
    <message>
        <source>Fan</source>
        <translation>Lüfter</translation>
    </message>
    <message>
        <source>Power</source>
        <extracomment>Electrical power, in watts.</extracomment>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Effizienz</translation>
    </message>
    <message>
        <source>Shares</source>
        <translation>Shares</translation>
    </message>
    <message>
        <source>%1 rpm</source>
        <translation>%1 U/min</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Hashrate</source>
        <translation>Hashrate</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Views of the device</source>
        <translation>Ansichten des Geräts</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Tuning</source>
        <translation>Tuning</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Mine on it</source>
        <translation>Damit minen</translation>
    </message>
    <message>
        <source>Mines for</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>To mine another coin or algorithm on this device, add a profile on the Pools page.</source>
        <translation>Um auf diesem Gerät einen anderen Coin oder Algorithmus zu minen, lege auf der Seite „Pools“ ein Profil an.</translation>
    </message>
    <message>
        <source>The part of the time that it hashes. Lower keeps a desktop smoother and the GPU cooler.</source>
        <translation>Der Anteil der Zeit, in dem es hasht. Weniger hält den Desktop flüssiger und die GPU kühler.</translation>
    </message>
    <message>
        <source>Looking for devices…</source>
        <translation>Geräte werden gesucht…</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>Noch nichts</translation>
    </message>
    <message>
        <source>Welcome to Headframe</source>
        <translation>Willkommen bei Headframe</translation>
    </message>
    <message>
        <source>It mines only when you ask, only to your wallet, and takes no fee.</source>
        <translation>Es mint nur, wenn du es willst, nur auf deine Wallet und ohne Gebühr.</translation>
    </message>
    <message>
        <source>Do you mine with another program? Import takes its coin, pools and wallet.</source>
        <translation>Minst du mit einem anderen Programm? „Import“ übernimmt Coin, Pools und Wallet.</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Erneut prüfen</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Import…</translation>
    </message>
    <message>
        <source>The pools for %1 are imported. You check the wallet in a later step.</source>
        <translation>Die Pools für %1 sind importiert. Die Wallet prüfst du in einem späteren Schritt.</translation>
    </message>
    <message>
        <source>The processor can mine %1.</source>
        <translation>Der Prozessor kann %1 minen.</translation>
    </message>
    <message>
        <source>Only an integrated GPU was found. %1</source>
        <translation>Nur eine integrierte GPU wurde gefunden. %1</translation>
    </message>
    <message>
        <source>No GPU can be used. %1</source>
        <translation>Keine GPU ist nutzbar. %1</translation>
    </message>
    <message>
        <source>Integrated, so off unless you choose it: it shares the system&apos;s memory and earns next to nothing.</source>
        <translation>Integriert, daher aus, solange du sie nicht wählst: Sie nutzt den Arbeitsspeicher mit und bringt fast nichts ein.</translation>
    </message>
    <message>
        <source>Copy report</source>
        <translation>Bericht kopieren</translation>
    </message>
    <message>
        <source>For a bug report. It holds no wallet, password or user name.</source>
        <translation>Für einen Fehlerbericht. Er enthält weder Wallet noch Passwort oder Benutzernamen.</translation>
    </message>
    <message>
        <source>The doctor reads drivers, devices and system settings at every start. It changes nothing on this computer: commands are for you to copy and run.</source>
        <translation>Die Diagnose liest bei jedem Start Treiber, Geräte und Systemeinstellungen. Sie ändert nichts an diesem Computer: Befehle kopierst und startest du selbst.</translation>
    </message>
    <message>
        <source>Nothing needs your attention</source>
        <translation>Kein Handlungsbedarf</translation>
    </message>
    <message>
        <source>Problems: %1 · Warnings: %2</source>
        <translation>Probleme: %1 · Warnungen: %2</translation>
    </message>
    <message>
        <source>What pays</source>
        <translation>Was sich lohnt</translation>
    </message>
    <message>
        <source>Payouts</source>
        <translation>Auszahlungen</translation>
    </message>
    <message>
        <source>Switching</source>
        <translation>Switching</translation>
    </message>
    <message>
        <source>Control and files</source>
        <translation>Steuerung und Dateien</translation>
    </message>
    <message>
        <source>Other computers</source>
        <translation>Andere Computer</translation>
    </message>
    <message>
        <source>Settings in force</source>
        <translation>Aktive Einstellungen</translation>
    </message>
    <message>
        <source>Records</source>
        <extracomment>The folder of stored data.</extracomment>
        <translation>Daten</translation>
    </message>
    <message>
        <source>History, tuning results and found blocks.</source>
        <translation>Verlauf, Tuning-Ergebnisse und gefundene Blöcke.</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>Cache</translation>
    </message>
    <message>
        <source>Safe to delete. The next start is slower.</source>
        <translation>Darf gelöscht werden. Der nächste Start dauert länger.</translation>
    </message>
    <message>
        <source>Open folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>Whoever logs in here as you over SSH may start, stop and edit mining. Each change is shown. They can always look.</source>
        <translation>Wer sich hier per SSH als du anmeldet, darf das Mining starten, stoppen und ändern. Jede Änderung wird angezeigt. Zusehen geht immer.</translation>
    </message>
    <message>
        <source>Whether it takes changes over SSH is decided at its own window.</source>
        <translation>Ob es Änderungen per SSH annimmt, wird in seinem eigenen Fenster festgelegt.</translation>
    </message>
    <message>
        <source>A miner without a window always takes changes over SSH.</source>
        <translation>Ein Miner ohne Fenster nimmt Änderungen per SSH immer an.</translation>
    </message>
    <message>
        <source>Changes last only until that miner ends.</source>
        <translation>Änderungen gelten nur, bis dieser Miner beendet wird.</translation>
    </message>
    <message>
        <source>On %1.</source>
        <translation>Auf %1.</translation>
    </message>
    <message>
        <source>Shared with the command line. It holds your pool passwords, so only you can read it.</source>
        <translation>Gilt auch für die Kommandozeile. Die Datei enthält deine Pool-Passwörter, daher kannst nur du sie lesen.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Beleg</translation>
    </message>
    <message>
        <source>What it costs</source>
        <extracomment>What the owner loses through a fault.</extracomment>
        <translation>Folge</translation>
    </message>
    <message>
        <source>Fix</source>
        <extracomment>A noun: what to do about a fault.</extracomment>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Search the manual, which is in English</source>
        <translation>Handbuch durchsuchen (auf Englisch)</translation>
    </message>
    <message>
        <source>Headframe&apos;s manual</source>
        <translation>Headframe-Handbuch</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>Suchergebnisse</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>Contents</source>
        <extracomment>The manual&apos;s table of contents.</extracomment>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>Nichts gefunden.</translation>
    </message>
    <message>
        <source>Plots of hashrate, temperature and power</source>
        <translation>Diagramme zu Hashrate, Temperatur und Leistung</translation>
    </message>
    <message>
        <source>Plus and minus zoom, the arrow keys move in time, and End returns to the present.</source>
        <translation>Plus und Minus zoomen, die Pfeiltasten verschieben die Zeit, Ende springt zur Gegenwart.</translation>
    </message>
    <message>
        <source>Import pools</source>
        <translation>Pools importieren</translation>
    </message>
    <message>
        <source>Command line or configuration to import</source>
        <translation>Zu importierende Kommandozeile oder Konfiguration</translation>
    </message>
    <message>
        <source>Paste here</source>
        <translation>Hier einfügen</translation>
    </message>
    <message>
        <source>Take these pools</source>
        <translation>Diese Pools übernehmen</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>Algorithmus</translation>
    </message>
    <message>
        <source>Make sure that each wallet is yours: the scripts that come with miners hold their authors&apos;.</source>
        <translation>Prüfe, ob jede Wallet deine ist: In den Skripten, die Minern beiliegen, stehen die ihrer Autoren.</translation>
    </message>
    <message>
        <source>Paste a miner&apos;s command line, or open its .bat, .sh or configuration file, or a HiveOS flight sheet. Nothing in it is run.</source>
        <translation>Füge die Kommandozeile eines Miners ein oder öffne seine .bat-, .sh- oder Konfigurationsdatei oder ein HiveOS-Flight-Sheet. Nichts davon wird ausgeführt.</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird gelesen…</translation>
    </message>
    <message>
        <source>The text does not say. Choose one.</source>
        <translation>Der Text nennt keinen. Wähle einen.</translation>
    </message>
    <message>
        <source>%1, with no wallet yet</source>
        <translation>%1, noch ohne Wallet</translation>
    </message>
    <message>
        <source>%1 pays %2, in %3</source>
        <translation>%1 zahlt an %2, in %3</translation>
    </message>
    <message>
        <source>%1 pays %2</source>
        <translation>%1 zahlt an %2</translation>
    </message>
    <message>
        <source>GPU settings: %1</source>
        <translation>GPU-Einstellungen: %1</translation>
    </message>
    <message>
        <source>Also give each GPU: %1</source>
        <translation>Auch für jede GPU setzen: %1</translation>
    </message>
    <message>
        <source>Left out:</source>
        <translation>Ausgelassen:</translation>
    </message>
    <message>
        <source>Search the properties</source>
        <translation>Eigenschaften durchsuchen</translation>
    </message>
    <message>
        <source>Properties of the device</source>
        <translation>Eigenschaften des Geräts</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Eigenschaft</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Intensity of %1</source>
        <translation>Intensität von %1</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Tune again</source>
        <translation>Neu tunen</translation>
    </message>
    <message>
        <source>Measures the variants on this device, which takes about 20 seconds, and keeps the fastest.</source>
        <translation>Misst die Varianten auf diesem Gerät (etwa 20 Sekunden) und behält die schnellste.</translation>
    </message>
    <message>
        <source>Clear my choices</source>
        <translation>Auswahl zurücksetzen</translation>
    </message>
    <message>
        <source>The kernel is chosen when this device has an algorithm to mine.</source>
        <translation>Der Kernel wird gewählt, sobald dieses Gerät einen Algorithmus zum Minen hat.</translation>
    </message>
    <message>
        <source>Automatic (%1)</source>
        <translation>Automatisch (%1)</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Languages other than English are machine-translated.</source>
        <translation>Alle Sprachen außer Englisch sind maschinell übersetzt.</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>Nach Tag</translation>
    </message>
    <message>
        <source>By month</source>
        <translation>Nach Monat</translation>
    </message>
    <message>
        <source>By year</source>
        <translation>Nach Jahr</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Each profile</source>
        <translation>Je Profil</translation>
    </message>
    <message>
        <source>Each GPU</source>
        <translation>Je GPU</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Jahr</translation>
    </message>
    <message>
        <source>All years</source>
        <translation>Alle Jahre</translation>
    </message>
    <message>
        <source>Nothing has been mined yet.</source>
        <translation>Bisher wurde nichts gemint.</translation>
    </message>
    <message>
        <source>Show earlier</source>
        <translation>Frühere zeigen</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>This table as CSV…</source>
        <translation>Diese Tabelle als CSV…</translation>
    </message>
    <message>
        <source>For a tax return, as CSV…</source>
        <translation>Für die Steuererklärung, als CSV…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Export…</translation>
    </message>
    <message>
        <source>Energy is what the GPUs reported while they worked, and for a profile also the rest of the computer as entered under Earnings. Estimates are valued at each day&apos;s price.</source>
        <translation>Die Energie ist, was die GPUs bei der Arbeit gemeldet haben, bei einem Profil zuzüglich des restlichen Computers, wie unter „Ertrag“ angegeben. Schätzungen sind zum jeweiligen Tageskurs bewertet.</translation>
    </message>
    <message>
        <source>Heat and power</source>
        <translation>Hitze und Leistung</translation>
    </message>
    <message>
        <source>GPU temp target, °C</source>
        <translation>GPU-Zieltemp., °C</translation>
    </message>
    <message>
        <source>Mining is throttled above this.</source>
        <translation>Darüber wird gedrosselt.</translation>
    </message>
    <message>
        <source>GPU temp cut-off, °C</source>
        <translation>GPU-Abschalttemp., °C</translation>
    </message>
    <message>
        <source>It stops here until cool.</source>
        <translation>Stoppt hier, bis es abkühlt.</translation>
    </message>
    <message>
        <source>VRAM temp cut-off, °C</source>
        <translation>VRAM-Abschalttemp., °C</translation>
    </message>
    <message>
        <source>The same for its VRAM.</source>
        <translation>Dasselbe für den VRAM.</translation>
    </message>
    <message>
        <source>Power target, W</source>
        <translation>Zielleistung, W</translation>
    </message>
    <message>
        <source>Met by throttling.</source>
        <translation>Durch Drosseln erreicht.</translation>
    </message>
    <message>
        <source>The device gives no such reading, so this has no effect.</source>
        <translation>Das Gerät liefert diesen Messwert nicht, daher ohne Wirkung.</translation>
    </message>
    <message>
        <source>Now %1.</source>
        <translation>Jetzt %1.</translation>
    </message>
    <message>
        <source>Core %L1 MHz</source>
        <translation>Kern %L1 MHz</translation>
    </message>
    <message>
        <source>VRAM %L1 MHz</source>
        <translation>VRAM %L1 MHz</translation>
    </message>
    <message>
        <source>The GPU&apos;s own limit is %L1 W</source>
        <translation>Eigenes Limit der GPU: %L1 W</translation>
    </message>
    <message>
        <source>It is throttling itself: %1</source>
        <translation>Drosselt sich selbst: %1</translation>
    </message>
    <message>
        <source>Type a target below the cut-off of %1 °C.</source>
        <translation>Gib ein Ziel unter der Abschalttemperatur von %1 °C ein.</translation>
    </message>
    <message>
        <source>Type a cut-off above the target of %1 °C.</source>
        <translation>Gib eine Abschalttemperatur über dem Ziel von %1 °C ein.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>Filter the log</source>
        <translation>Log filtern</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Warnings and errors</source>
        <translation>Warnungen und Fehler</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>Dashboard</source>
        <translation>Dashboard</translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>Pools</translation>
    </message>
    <message>
        <source>Earnings</source>
        <translation>Ertrag</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>Alarme</translation>
    </message>
    <message>
        <source>Doctor</source>
        <translation>Diagnose</translation>
    </message>
    <message>
        <source>Rigs</source>
        <translation>Rigs</translation>
    </message>
    <message>
        <source>%1 has not answered yet.</source>
        <translation>%1 hat noch nicht geantwortet.</translation>
    </message>
    <message>
        <source>%1 (this computer: %2)</source>
        <translation>%1 (dieser Computer: %2)</translation>
    </message>
    <message>
        <source>%1 – Headframe</source>
        <translation>%1 – Headframe</translation>
    </message>
    <message>
        <source>Set up %1</source>
        <translation>%1 einrichten</translation>
    </message>
    <message>
        <source>&amp;Start mining</source>
        <translation>Mining &amp;starten</translation>
    </message>
    <message>
        <source>S&amp;top mining</source>
        <translation>Mining s&amp;toppen</translation>
    </message>
    <message>
        <source>&amp;Guided set-up…</source>
        <translation>Einrichtungs&amp;assistent…</translation>
    </message>
    <message>
        <source>&amp;Import pools…</source>
        <translation>Pools &amp;importieren…</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>&amp;About Headframe</source>
        <translation>Ü&amp;ber Headframe</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Bee&amp;nden</translation>
    </message>
    <message>
        <source>Your pool edits for %1 have not been applied.</source>
        <translation>Deine Pool-Änderungen für %1 wurden nicht übernommen.</translation>
    </message>
    <message>
        <source>Your pool edits have not been applied.</source>
        <translation>Deine Pool-Änderungen wurden nicht übernommen.</translation>
    </message>
    <message>
        <source>Apply them before quitting?</source>
        <translation>Vor dem Beenden übernehmen?</translation>
    </message>
    <message>
        <source>&amp;Apply and quit</source>
        <translation>Ü&amp;bernehmen und beenden</translation>
    </message>
    <message>
        <source>&amp;Discard and quit</source>
        <translation>&amp;Verwerfen und beenden</translation>
    </message>
    <message>
        <source>About Headframe</source>
        <translation>Über Headframe</translation>
    </message>
    <message>
        <source>An open miner with no fee and no telemetry. It mines only when you ask, and only to your wallet.

Free software under the GNU General Public License, version 3 or later, with no warranty. Built with Qt, QCustomPlot, OpenCL and libcurl.</source>
        <translation>Ein offener Miner ohne Gebühr und ohne Telemetrie. Er mint nur, wenn du es willst, und nur auf deine Wallet.

Freie Software unter der GNU General Public License, Version 3 oder neuer, ohne Gewährleistung. Erstellt mit Qt, QCustomPlot, OpenCL und libcurl.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>This page of the manual is not installed. Install Headframe again to get it.</source>
        <translation>Diese Seite des Handbuchs ist nicht installiert. Installiere Headframe neu, um sie zu erhalten.</translation>
    </message>
    <message>
        <source>%1: measuring</source>
        <translation>%1: misst</translation>
    </message>
    <message>
        <source>%1: starting</source>
        <translation>%1: startet</translation>
    </message>
    <message>
        <source>Every device that was measured passed its self-test.</source>
        <translation>Alle gemessenen Geräte haben den Selbsttest bestanden.</translation>
    </message>
    <message>
        <source>Measuring tests each GPU on all coins that fit, in about a minute. It earns nothing. The figures are kept, until real mining replaces them.</source>
        <translation>Die Messung testet jede GPU in etwa einer Minute mit allen passenden Coins. Sie bringt nichts ein. Die Werte bleiben, bis echtes Mining sie ersetzt.</translation>
    </message>
    <message>
        <source>Stop measuring</source>
        <translation>Messung stoppen</translation>
    </message>
    <message>
        <source>Pause mining and measure</source>
        <translation>Mining pausieren und messen</translation>
    </message>
    <message>
        <source>Measure all coins</source>
        <translation>Alle Coins messen</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausieren</translation>
    </message>
    <message>
        <source>Pause for an &amp;hour</source>
        <translation>&amp;Eine Stunde pausieren</translation>
    </message>
    <message>
        <source>&amp;Resume mining</source>
        <translation>Mining &amp;fortsetzen</translation>
    </message>
    <message>
        <source>Monitoring</source>
        <translation>Monitoring</translation>
    </message>
    <message>
        <source>HTTP endpoint</source>
        <translation>HTTP-Endpunkt</translation>
    </message>
    <message>
        <source>Prometheus metrics and a JSON status. Read-only, and without your wallet.</source>
        <translation>Prometheus-Metriken und ein JSON-Status. Nur lesend und ohne deine Wallet.</translation>
    </message>
    <message>
        <source>Needed when other computers can reach the address, as 0.0.0.0:4038.</source>
        <translation>Nötig, wenn andere Computer die Adresse erreichen, etwa bei 0.0.0.0:4038.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>cgminer API</source>
        <translation>cgminer-API</translation>
    </message>
    <message>
        <source>For farm monitors. Read-only, and without your wallet.</source>
        <translation>Für Farm-Monitore. Nur lesend und ohne deine Wallet.</translation>
    </message>
    <message>
        <source>Allowed computers</source>
        <translation>Erlaubte Computer</translation>
    </message>
    <message>
        <source>Needed when others can reach the address. Such as 192.168.1.20, 10.0.0.0/24.</source>
        <translation>Nötig, wenn andere die Adresse erreichen. Z. B. 192.168.1.20, 10.0.0.0/24.</translation>
    </message>
    <message>
        <source>%1: address</source>
        <translation>%1: Adresse</translation>
    </message>
    <message>
        <source>Serving /metrics and /status on %1.</source>
        <translation>Liefert /metrics und /status auf %1.</translation>
    </message>
    <message>
        <source>Answering on %1.</source>
        <translation>Antwortet auf %1.</translation>
    </message>
    <message>
        <source>From the token file</source>
        <translation>Aus der Token-Datei</translation>
    </message>
    <message>
        <source>Try now</source>
        <translation>Jetzt versuchen</translation>
    </message>
    <message>
        <source>Load the file</source>
        <translation>Datei laden</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Not done on %1. %2</source>
        <translation>Auf %1 nicht ausgeführt. %2</translation>
    </message>
    <message>
        <source>Not done. %1</source>
        <translation>Nicht ausgeführt. %1</translation>
    </message>
    <message>
        <source>On this computer, %1: %2</source>
        <translation>Auf diesem Computer, %1: %2</translation>
    </message>
    <message>
        <source>The Headframe service is running on this computer.</source>
        <translation>Der Headframe-Dienst läuft auf diesem Computer.</translation>
    </message>
    <message>
        <source>headframe-cli is running on this computer, as process %1.</source>
        <translation>headframe-cli läuft auf diesem Computer, als Prozess %1.</translation>
    </message>
    <message>
        <source>This window can show it and control it.</source>
        <translation>Dieses Fenster kann ihn anzeigen und steuern.</translation>
    </message>
    <message>
        <source>Start mining</source>
        <translation>Mining starten</translation>
    </message>
    <message>
        <source>Pause mining</source>
        <translation>Mining pausieren</translation>
    </message>
    <message>
        <source>Stop mining</source>
        <translation>Mining stoppen</translation>
    </message>
    <message>
        <source>Apply the profile</source>
        <translation>Profil übernehmen</translation>
    </message>
    <message>
        <source>Rigs and their wallets</source>
        <translation>Rigs und ihre Wallets</translation>
    </message>
    <message>
        <source>Rig</source>
        <translation>Rig</translation>
    </message>
    <message>
        <source>Pays now</source>
        <extracomment>Heads a column of the wallets that are paid now.</extracomment>
        <translation>Zahlt jetzt an</translation>
    </message>
    <message>
        <source>Will pay</source>
        <extracomment>Heads a column of the wallets that will be paid.</extracomment>
        <translation>Künftig an</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>One of this computer&apos;s. Each rig keeps its worker name and its other profiles, and a stopped rig stays stopped.</source>
        <translation>Eines von diesem Computer. Jedes Rig behält seinen Worker-Namen und seine anderen Profile; ein gestopptes Rig bleibt gestoppt.</translation>
    </message>
    <message>
        <source>Nobody: it has no pool</source>
        <translation>Niemanden: kein Pool</translation>
    </message>
    <message>
        <source>Its own profile &quot;%1&quot; will be replaced.</source>
        <translation>Sein eigenes Profil „%1“ wird ersetzt.</translation>
    </message>
    <message>
        <source>Nothing has been sent yet. It will go to %1 of %2.</source>
        <extracomment>Both are numbers of rigs.</extracomment>
        <translation>Noch wurde nichts gesendet. Es geht an %1 von %2.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The answers are on their way.</source>
        <translation>Die Antworten sind unterwegs.</translation>
    </message>
    <message>
        <source>Waiting for its answer…</source>
        <translation>Warte auf Antwort…</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Gestartet</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
    <message>
        <source>Applied</source>
        <translation>Übernommen</translation>
    </message>
    <message>
        <source>Done on %1 of %2.</source>
        <extracomment>Both are numbers of rigs.</extracomment>
        <translation>Auf %1 von %2 ausgeführt.</translation>
    </message>
    <message>
        <source>Agree and ask</source>
        <translation>Zustimmen und abfragen</translation>
    </message>
    <message>
        <source>Stop asking</source>
        <translation>Nicht mehr abfragen</translation>
    </message>
    <message>
        <source>The pool is being asked.</source>
        <translation>Der Pool wird abgefragt.</translation>
    </message>
    <message>
        <source>The pool is asked once mining starts.</source>
        <translation>Der Pool wird abgefragt, sobald das Mining startet.</translation>
    </message>
    <message>
        <source>The pool is not asked until you agree. %1</source>
        <translation>Der Pool wird erst abgefragt, wenn du zustimmst. %1</translation>
    </message>
    <message>
        <source>Stop asking all</source>
        <translation>Keinen mehr abfragen</translation>
    </message>
    <message>
        <source>Ask now</source>
        <translation>Jetzt abfragen</translation>
    </message>
    <message>
        <source>No pool is asked for a balance.</source>
        <translation>Bei keinem Pool wird ein Guthaben abgefragt.</translation>
    </message>
    <message>
        <source>Your wallet may be sent to %1.</source>
        <translation>Deine Wallet-Adresse darf an %1 gesendet werden.</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>%1: no reading</source>
        <translation>%1: kein Messwert</translation>
    </message>
    <message>
        <source>Nothing was mined in this time</source>
        <translation>In dieser Zeit wurde nicht gemint</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>cut-off %1</source>
        <extracomment>The temperature at which mining stops.</extracomment>
        <translation>Abschaltung %1</translation>
    </message>
    <message>
        <source>target %1</source>
        <translation>Ziel %1</translation>
    </message>
    <message>
        <source>Shares: %1 accepted, %2 lost</source>
        <translation>Shares: %1 akzeptiert, %2 verloren</translation>
    </message>
    <message>
        <source>Nothing ran.</source>
        <translation>Nichts lief.</translation>
    </message>
    <message>
        <source>5 min</source>
        <translation>5 min</translation>
    </message>
    <message>
        <source>1 h</source>
        <translation>1 h</translation>
    </message>
    <message>
        <source>6 h</source>
        <translation>6 h</translation>
    </message>
    <message>
        <source>24 h</source>
        <translation>24 h</translation>
    </message>
    <message>
        <source>7 days</source>
        <translation>7 Tage</translation>
    </message>
    <message>
        <source>30 days</source>
        <translation>30 Tage</translation>
    </message>
    <message>
        <source>Time span: %1</source>
        <translation>Zeitraum: %1</translation>
    </message>
    <message>
        <source>Figures as CSV…</source>
        <translation>Zahlen als CSV…</translation>
    </message>
    <message>
        <source>Picture as PNG…</source>
        <translation>Bild als PNG…</translation>
    </message>
    <message>
        <source>Without the total, the devices&apos; own lines fill the plot.</source>
        <translation>Ohne die Summe füllen die Linien der Geräte das Diagramm.</translation>
    </message>
    <message>
        <source>share</source>
        <extracomment>In a plot&apos;s legend: an accepted share.</extracomment>
        <translation>Share</translation>
    </message>
    <message>
        <source>lost</source>
        <extracomment>In a plot&apos;s legend: a rejected or stale share.</extracomment>
        <translation>verloren</translation>
    </message>
    <message>
        <source>pool change</source>
        <translation>Poolwechsel</translation>
    </message>
    <message>
        <source>pause</source>
        <extracomment>In a plot&apos;s legend; a noun.</extracomment>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Back to now</source>
        <translation>Zurück zu jetzt</translation>
    </message>
    <message>
        <source>Protocol, proxy and certificate</source>
        <translation>Protokoll, Proxy und Zertifikat</translation>
    </message>
    <message>
        <source>Wallet or account</source>
        <translation>Wallet oder Konto</translation>
    </message>
    <message>
        <source>Where to get a wallet</source>
        <translation>Wo es eine Wallet gibt</translation>
    </message>
    <message>
        <source>Paid in</source>
        <translation>Auszahlung in</translation>
    </message>
    <message>
        <source>Pool URL</source>
        <translation>Pool-URL</translation>
    </message>
    <message>
        <source>stratum+ssl://host:port, or http://host:port for your own node</source>
        <translation>stratum+ssl://host:port, oder http://host:port für deinen Node</translation>
    </message>
    <message>
        <source>Worker name</source>
        <translation>Worker-Name</translation>
    </message>
    <message>
        <source>Optional: tells your computers apart at the pool</source>
        <translation>Optional: unterscheidet deine Computer beim Pool</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>Most pools need none</source>
        <translation>Bei den meisten Pools unnötig</translation>
    </message>
    <message>
        <source>Pay blocks to</source>
        <translation>Blöcke zahlen an</translation>
    </message>
    <message>
        <source>Your address. Leave it empty where the node pays its own.</source>
        <translation>Deine Adresse. Leer lassen, wenn der Node an seine eigene zahlt.</translation>
    </message>
    <message>
        <source>Cookie file</source>
        <translation>Cookie-Datei</translation>
    </message>
    <message>
        <source>The node&apos;s .cookie file, in place of user name and password.</source>
        <translation>Die .cookie-Datei des Nodes, statt Benutzername und Passwort.</translation>
    </message>
    <message>
        <source>Test connection</source>
        <translation>Verbindung testen</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>socks5://host:port or http://host:port</source>
        <translation>socks5://host:port oder http://host:port</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Zertifikat</translation>
    </message>
    <message>
        <source>The SHA-256 fingerprint of a self-signed certificate that you trust. Usually empty.</source>
        <translation>Der SHA-256-Fingerabdruck eines selbstsignierten Zertifikats, dem du vertraust. Meist leer.</translation>
    </message>
    <message>
        <source>Trying each region of %1…</source>
        <translation>Alle Regionen von %1 werden getestet…</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>Verbinde mit %1…</translation>
    </message>
    <message>
        <source>%1 answered soonest, and is now chosen. %2</source>
        <translation>%1 hat am schnellsten geantwortet und ist jetzt gewählt. %2</translation>
    </message>
    <message>
        <source>Node&apos;s user name</source>
        <translation>Node-Benutzername</translation>
    </message>
    <message>
        <source>Find it automatically</source>
        <translation>Automatisch erkennen</translation>
    </message>
    <message>
        <source>I have no wallet</source>
        <translation>Ich habe keine Wallet</translation>
    </message>
    <message>
        <source>%1&apos;s own wallet is at %2. An exchange&apos;s address may not take mining payouts.</source>
        <translation>Die offizielle Wallet von %1 gibt es unter %2. Die Adresse einer Börse nimmt eventuell keine Mining-Auszahlungen an.</translation>
    </message>
    <message>
        <source>The coin that is mined</source>
        <translation>Geminter Coin</translation>
    </message>
    <message>
        <source>No pool yet. Add the one that is to pay you; any further ones are backups.</source>
        <translation>Noch kein Pool. Füge den hinzu, der dich bezahlen soll; alle weiteren sind Backup-Pools.</translation>
    </message>
    <message>
        <source>Pools, first choice first</source>
        <translation>Pools, erste Wahl zuerst</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Pool</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latenz</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Akzeptiert</translation>
    </message>
    <message>
        <source>Lost</source>
        <extracomment>Shares that were rejected, stale or hardware errors.</extracomment>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Add pool</source>
        <translation>Neuer Pool</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Up</source>
        <extracomment>A button: move the pool up the list.</extracomment>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Down</source>
        <extracomment>A button: move the pool down the list.</extracomment>
        <translation>Runter</translation>
    </message>
    <message>
        <source>Pools, in order</source>
        <translation>Pool-Liste</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>Deaktiviert</translation>
    </message>
    <message>
        <source>Not in use</source>
        <translation>Ungenutzt</translation>
    </message>
    <message>
        <source>No Pool URL yet</source>
        <translation>Noch keine Pool-URL</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Wallet and pool</source>
        <translation>Wallet und Pool</translation>
    </message>
    <message>
        <source>Who is to be paid?</source>
        <translation>Wer soll bezahlt werden?</translation>
    </message>
    <message>
        <source>A pool shares out the work and pays your wallet. Give its receiving address, never a private key or seed words.</source>
        <translation>Ein Pool verteilt die Arbeit und zahlt an deine Wallet. Gib ihre Empfangsadresse an, nie einen privaten Schlüssel oder Seed-Wörter.</translation>
    </message>
    <message>
        <source>Backup: %1</source>
        <translation>Backup: %1</translation>
    </message>
    <message>
        <source>Remove profile</source>
        <translation>Profil entfernen</translation>
    </message>
    <message>
        <source>Add profile</source>
        <translation>Neues Profil</translation>
    </message>
    <message>
        <source>A second coin, for some of your devices.</source>
        <translation>Ein zweiter Coin, für einige deiner Geräte.</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Import…</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Not applied yet, and the pools have changed since. Revert shows those in force.</source>
        <translation>Noch nicht übernommen, und die Pools wurden inzwischen geändert. „Verwerfen“ zeigt die aktiven.</translation>
    </message>
    <message>
        <source>Practice is on, so these pools are not used and nothing is earned.</source>
        <translation>Der Übungsmodus ist an: Diese Pools werden nicht genutzt, und du verdienst nichts.</translation>
    </message>
    <message>
        <source>Not applied yet. %1</source>
        <translation>Noch nicht übernommen. %1</translation>
    </message>
    <message>
        <source>Not applied yet. Only the devices that it concerns are disturbed.</source>
        <translation>Noch nicht übernommen. Nur betroffene Geräte werden unterbrochen.</translation>
    </message>
    <message>
        <source>profile %1</source>
        <translation>Profil %1</translation>
    </message>
    <message>
        <source>Not applied: each profile needs a name of its own.</source>
        <translation>Nicht übernommen: Jedes Profil braucht einen eigenen Namen.</translation>
    </message>
    <message>
        <source>Type a name that no other profile has.</source>
        <translation>Gib einen Namen ein, den kein anderes Profil hat.</translation>
    </message>
    <message>
        <source>Not applied: add a pool, enable one, or choose practice.</source>
        <translation>Nicht übernommen: Füge einen Pool hinzu, aktiviere einen oder wähle den Übungspool.</translation>
    </message>
    <message>
        <source>Not applied: fix this pool, or untick it.</source>
        <translation>Nicht übernommen: Korrigiere diesen Pool oder wähle ihn ab.</translation>
    </message>
    <message>
        <source>Your edits would undo that change. In force now:</source>
        <translation>Deine Eingaben würden diese Änderung rückgängig machen. Derzeit gilt:</translation>
    </message>
    <message>
        <source>The pools have changed since you began to edit them.</source>
        <translation>Die Pools wurden geändert, seit du sie bearbeitest.</translation>
    </message>
    <message>
        <source>&amp;Replace them</source>
        <translation>Pools &amp;ersetzen</translation>
    </message>
    <message>
        <source>&amp;Discard my edits</source>
        <translation>Meine Änderungen &amp;verwerfen</translation>
    </message>
    <message>
        <source>Power limit and core clock</source>
        <translation>Power-Limit und Kerntakt</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>Power limit, W</source>
        <translation>Power-Limit, W</translation>
    </message>
    <message>
        <source>At most the GPU&apos;s default.</source>
        <translation>Höchstens der GPU-Standard.</translation>
    </message>
    <message>
        <source>Power limit, %</source>
        <translation>Power-Limit, %</translation>
    </message>
    <message>
        <source>Of the default, in place of watts.</source>
        <translation>Vom Standard, statt Watt.</translation>
    </message>
    <message>
        <source>Core clock, MHz</source>
        <translation>Kerntakt, MHz</translation>
    </message>
    <message>
        <source>A ceiling, not an offset.</source>
        <translation>Obergrenze, kein Offset.</translation>
    </message>
    <message>
        <source>Use this limit</source>
        <translation>Dieses Limit nutzen</translation>
    </message>
    <message>
        <source>For %1, and only while it mines. The system asks for an administrator&apos;s consent, and the old values come back afterwards.</source>
        <translation>Für %1, und nur beim Minen. Das System fragt nach der Zustimmung eines Administrators; danach gelten wieder die alten Werte.</translation>
    </message>
    <message>
        <source>For %1. In force now: %2.</source>
        <translation>Für %1. Derzeit gilt: %2.</translation>
    </message>
    <message>
        <source>This GPU takes %L1 to %L2.</source>
        <translation>Diese GPU erlaubt %L1 bis %L2.</translation>
    </message>
    <message>
        <source>This GPU takes only a percentage.</source>
        <translation>Diese GPU erlaubt nur Prozentwerte.</translation>
    </message>
    <message>
        <source>Cancel the search</source>
        <translation>Suche abbrechen</translation>
    </message>
    <message>
        <source>Find the best power</source>
        <translation>Bestes Limit suchen</translation>
    </message>
    <message>
        <source>Lowering the limit step by step, for up to six minutes. Leave the GPU to mine.</source>
        <translation>Das Limit wird schrittweise gesenkt, bis zu sechs Minuten lang. Lass die GPU minen.</translation>
    </message>
    <message>
        <source>%1 gives %2 at %3 (%4).</source>
        <translation>%1 ergibt %2 bei %3 (%4).</translation>
    </message>
    <message>
        <source>Most profitable for %1: %2</source>
        <translation>Am profitabelsten für %1: %2</translation>
    </message>
    <message>
        <source>Most efficient for %1: %2</source>
        <translation>Am effizientesten für %1: %2</translation>
    </message>
    <message>
        <source>Start mining to find the best power.</source>
        <translation>Starte das Mining, um das beste Limit zu suchen.</translation>
    </message>
    <message>
        <source>Hashrate against power</source>
        <translation>Hashrate nach Leistung</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>About the pool</source>
        <translation>Über den Pool</translation>
    </message>
    <message>
        <source>Choose one, or type a Pool URL</source>
        <translation>Auswählen oder Pool-URL eingeben</translation>
    </message>
    <message>
        <source>Another pool or node</source>
        <translation>Anderer Pool oder Node</translation>
    </message>
    <message>
        <source>Any region</source>
        <translation>Beliebige Region</translation>
    </message>
    <message>
        <source>register an account</source>
        <translation>Konto anlegen</translation>
    </message>
    <message>
        <source>website</source>
        <translation>Website</translation>
    </message>
    <message>
        <source>your balance</source>
        <translation>dein Guthaben</translation>
    </message>
    <message>
        <source>Sources: %1</source>
        <translation>Quellen: %1</translation>
    </message>
    <message>
        <source>Use the built-in practice pool, which earns nothing</source>
        <translation>Internen Übungspool nutzen, der nichts einbringt</translation>
    </message>
    <message>
        <source>Profile name</source>
        <translation>Profilname</translation>
    </message>
    <message>
        <source>Price of one coin</source>
        <translation>Kurs eines Coins</translation>
    </message>
    <message>
        <source>Network difficulty</source>
        <translation>Netzwerk-Difficulty</translation>
    </message>
    <message>
        <source>Such as 12.5 T. Used if the pool sends none.</source>
        <translation>Z. B. 12,5 T. Gilt, wenn der Pool keine sendet.</translation>
    </message>
    <message>
        <source>Block reward</source>
        <translation>Block-Reward</translation>
    </message>
    <message>
        <source>The miner&apos;s part, in coins. Used if the pool&apos;s jobs do not tell.</source>
        <translation>Anteil des Miners, in Coins. Gilt, wenn die Jobs des Pools ihn nicht nennen.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>%1 (%2), %3</source>
        <translation>%1 (%2), %3</translation>
    </message>
    <message>
        <source>ASICs mine this coin, so a GPU earns next to nothing.</source>
        <translation>Diesen Coin minen ASICs, eine GPU verdient also fast nichts.</translation>
    </message>
    <message>
        <source>Its wallet addresses go unchecked.</source>
        <translation>Seine Wallet-Adressen werden nicht geprüft.</translation>
    </message>
    <message>
        <source>What each coin pays</source>
        <translation>Was jeder Coin bringt</translation>
    </message>
    <message>
        <source>A day, after the pool&apos;s fee.</source>
        <translation>Pro Tag, nach Pool-Gebühr.</translation>
    </message>
    <message>
        <source>The electricity price at which the profit is zero.</source>
        <translation>Der Strompreis, bei dem der Gewinn null ist.</translation>
    </message>
    <message>
        <source>Back to this computer</source>
        <translation>Zurück zu diesem Computer</translation>
    </message>
    <message>
        <source>The page below is this computer&apos;s.</source>
        <translation>Die Seite unten gehört zu diesem Computer.</translation>
    </message>
    <message>
        <source>Live</source>
        <extracomment>The figures are up to date.</extracomment>
        <translation>Live</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>Lädt</translation>
    </message>
    <message>
        <source>Out of date: figures from %1</source>
        <translation>Veraltet: Stand %1</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Nicht verbunden</translation>
    </message>
    <message>
        <source>Rigs, trouble first</source>
        <translation>Rigs, Störungen zuerst</translation>
    </message>
    <message>
        <source>Hottest GPU</source>
        <translation>Heißeste GPU</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Bemerkung</translation>
    </message>
    <message>
        <source>headframe-cli here</source>
        <translation>headframe-cli hier</translation>
    </message>
    <message>
        <source>Unknown host key</source>
        <translation>Host-Key unbekannt</translation>
    </message>
    <message>
        <source>%1 °C</source>
        <translation>%1 °C</translation>
    </message>
    <message>
        <source>%L1 · %L2 lost</source>
        <translation>%L1 · %L2 verloren</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>Verbindet</translation>
    </message>
    <message>
        <source>Slow</source>
        <extracomment>A rig that answers slowly.</extracomment>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Unreachable</source>
        <translation>Unerreichbar</translation>
    </message>
    <message>
        <source>Other version</source>
        <translation>Andere Version</translation>
    </message>
    <message>
        <source>No miner</source>
        <translation>Kein Miner</translation>
    </message>
    <message>
        <source>Several miners</source>
        <translation>Mehrere Miner</translation>
    </message>
    <message>
        <source>The window can show a rig only while one runs there, so end the others.</source>
        <translation>Das Fenster kann ein Rig nur zeigen, wenn dort genau einer läuft. Beende die anderen.</translation>
    </message>
    <message>
        <source>Not installed</source>
        <translation>Nicht installiert</translation>
    </message>
    <message>
        <source>Host key changed</source>
        <translation>Host-Key geändert</translation>
    </message>
    <message>
        <source>Login refused</source>
        <translation>Login abgelehnt</translation>
    </message>
    <message>
        <source>Invalid address</source>
        <translation>Adresse ungültig</translation>
    </message>
    <message>
        <source>Preparing</source>
        <translation>Bereitet vor</translation>
    </message>
    <message>
        <source>Not mining</source>
        <translation>Kein Mining</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>Misst</translation>
    </message>
    <message>
        <source>Mining on %1 of %2</source>
        <translation>Mining auf %1 von %2</translation>
    </message>
    <message>
        <source>Mining</source>
        <translation>Mining</translation>
    </message>
    <message>
        <source>%1 practice</source>
        <translation>%1-Übung</translation>
    </message>
    <message>
        <source>the window on %1</source>
        <translation>das Fenster auf %1</translation>
    </message>
    <message>
        <source>the service on %1</source>
        <translation>der Dienst auf %1</translation>
    </message>
    <message>
        <source>headframe-cli on %1</source>
        <translation>headframe-cli auf %1</translation>
    </message>
    <message>
        <source>Your pool edits are not applied.</source>
        <translation>Deine Pool-Änderungen sind nicht übernommen.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Alle wählen</translation>
    </message>
    <message>
        <source>Start…</source>
        <translation>Start…</translation>
    </message>
    <message>
        <source>Pause…</source>
        <translation>Pause…</translation>
    </message>
    <message>
        <source>Stop…</source>
        <translation>Stopp…</translation>
    </message>
    <message>
        <source>Profile…</source>
        <translation>Profil…</translation>
    </message>
    <message>
        <source>A rig is reached with your own SSH key, and Headframe must already be running there.</source>
        <translation>Ein Rig wird mit deinem eigenen SSH-Schlüssel erreicht; Headframe muss dort schon laufen.</translation>
    </message>
    <message>
        <source>SSH address</source>
        <translation>SSH-Adresse</translation>
    </message>
    <message>
        <source>user@host, or a name from your SSH config</source>
        <translation>user@host oder ein Name aus deiner SSH-Config</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation>Name (optional)</translation>
    </message>
    <message>
        <source>Add rig</source>
        <translation>Rig hinzufügen</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>In need of attention: %1</source>
        <translation>Mit Handlungsbedarf: %1</translation>
    </message>
    <message>
        <source>None needs attention</source>
        <translation>Kein Handlungsbedarf</translation>
    </message>
    <message>
        <source>Devices at work: %1</source>
        <translation>Aktive Geräte: %1</translation>
    </message>
    <message>
        <source>Rigs: %1</source>
        <translation>Rigs: %1</translation>
    </message>
    <message>
        <source>They mine on as they are. Nothing is changed on them.</source>
        <translation>Sie minen weiter wie bisher. Auf ihnen wird nichts geändert.</translation>
    </message>
    <message>
        <source>Your pool edits for %1 have not been applied, and will be lost.</source>
        <translation>Deine Pool-Änderungen für %1 wurden nicht übernommen und gehen verloren.</translation>
    </message>
    <message>
        <source>Remove these from the list?</source>
        <translation>Diese aus der Liste entfernen?</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Add hours</source>
        <translation>Zeit hinzufügen</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>until</source>
        <extracomment>Between two times of day.</extracomment>
        <translation>bis</translation>
    </message>
    <message>
        <source>Electricity</source>
        <translation>Strom</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Währung</translation>
    </message>
    <message>
        <source>Price of a kWh</source>
        <translation>Preis pro kWh</translation>
    </message>
    <message>
        <source>From your electricity bill.</source>
        <translation>Von deiner Stromrechnung.</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>A colour theme.</extracomment>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Appearance of this window</source>
        <translation>Darstellung dieses Fensters</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Darstellung</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>It changes once your pool edits are applied or reverted.</source>
        <translation>Sie wechselt, sobald deine Pool-Änderungen übernommen oder verworfen sind.</translation>
    </message>
    <message>
        <source>Set up Headframe</source>
        <translation>Headframe einrichten</translation>
    </message>
    <message>
        <source>Save &amp;without starting</source>
        <translation>Speichern &amp;ohne Start</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>Ü&amp;bernehmen</translation>
    </message>
    <message>
        <source>&amp;Apply and keep mining</source>
        <translation>Ü&amp;bernehmen, weiter minen</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Weiter</translation>
    </message>
    <message>
        <source>The settings were changed from another place meanwhile.</source>
        <translation>Die Einstellungen wurden inzwischen von anderer Stelle geändert.</translation>
    </message>
    <message>
        <source>Saving your choices undoes the changes to these settings: %1.</source>
        <translation>Das Speichern deiner Auswahl macht die Änderungen an diesen Einstellungen rückgängig: %1.</translation>
    </message>
    <message>
        <source>&amp;Save my choices</source>
        <translation>Meine Auswahl &amp;speichern</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>%1 · no fee</source>
        <translation>%1 · ohne Gebühr</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Menu (F10)</source>
        <translation>Menü (F10)</translation>
    </message>
    <message>
        <source>Mining %1</source>
        <translation>Mining: %1</translation>
    </message>
    <message>
        <source>Practice, earning nothing: %1</source>
        <translation>Übung, ohne Ertrag: %1</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Ready when you are</source>
        <translation>Es kann losgehen</translation>
    </message>
    <message>
        <source>These choices are not saved yet. All of them can be changed later, also while mining.</source>
        <translation>Diese Auswahl ist noch nicht gespeichert. Alles lässt sich später ändern, auch beim Minen.</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1, in %2</translation>
    </message>
    <message>
        <source>%1, as a backup</source>
        <translation>%1, als Backup</translation>
    </message>
    <message>
        <source>Paid to</source>
        <translation>Auszahlung an</translation>
    </message>
    <message>
        <source>Estimated earnings</source>
        <translation>Geschätzter Ertrag</translation>
    </message>
    <message>
        <source>%1 a day, for %2 of electricity.</source>
        <translation>%1 pro Tag, bei %2 Stromkosten.</translation>
    </message>
    <message>
        <source>%1 a day, before electricity.</source>
        <translation>%1 pro Tag, vor Stromkosten.</translation>
    </message>
    <message>
        <source>%1, on no device</source>
        <translation>%1, auf keinem Gerät</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1, auf %2</translation>
    </message>
    <message>
        <source>Other profiles</source>
        <translation>Andere Profile</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Only while you are away from the computer.</source>
        <translation>Nur während du nicht am Computer bist.</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>Hitze</translation>
    </message>
    <message>
        <source>A device that reports its temperature is throttled when warm and stops when hot.</source>
        <translation>Ein Gerät, das seine Temperatur meldet, wird bei Wärme gedrosselt und bei Hitze gestoppt.</translation>
    </message>
    <message>
        <source>Headframe&apos;s fee</source>
        <translation>Headframe-Gebühr</translation>
    </message>
    <message>
        <source>No device would mine this. Switch one on, and choose its profile, on the Devices page.</source>
        <translation>Kein Gerät würde das minen. Schalte auf der Seite „Geräte“ eines ein und wähle sein Profil.</translation>
    </message>
    <message>
        <source>This loses money: about %1 a day at your electricity price.</source>
        <translation>Das macht Verlust: etwa %1 pro Tag bei deinem Strompreis.</translation>
    </message>
    <message>
        <source>Too little VRAM for this: %1. Give such a device a profile of its own on the Pools page.</source>
        <translation>Zu wenig VRAM dafür: %1. Gib so einem Gerät auf der Seite „Pools“ ein eigenes Profil.</translation>
    </message>
    <message>
        <source>This replaces your present pools: %1. Cancel keeps them.</source>
        <translation>Das ersetzt deine bisherigen Pools: %1. Mit „Abbrechen“ behältst du sie.</translation>
    </message>
    <message>
        <source>Accepted shares</source>
        <translation>Akzeptierte Shares</translation>
    </message>
    <message>
        <source>Shares come by chance, so the pool&apos;s figure wanders around the true one. The true average since Start, pauses left out, lies in this range 95 times in 100.</source>
        <translation>Shares kommen zufällig, daher schwankt der Wert des Pools um den wahren. Der wahre Schnitt seit dem Start, ohne Pausen, liegt in 95 von 100 Fällen in diesem Bereich.</translation>
    </message>
    <message>
        <source>%L1 rejected, %L2 stale</source>
        <translation>%L1 abgelehnt, %L2 stale</translation>
    </message>
    <message>
        <source>Pool sees %1</source>
        <translation>Pool sieht %1</translation>
    </message>
    <message>
        <source>Too low for bad luck</source>
        <translation>Mehr als nur Pech</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>A range of hashrates.</extracomment>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Built-in practice pool</source>
        <translation>Interner Übungspool</translation>
    </message>
    <message>
        <source>#%L1</source>
        <extracomment>The height of a block.</extracomment>
        <translation>#%L1</translation>
    </message>
    <message>
        <source>No power reading</source>
        <translation>Kein Leistungswert</translation>
    </message>
    <message>
        <source>≥ %1</source>
        <translation>≥ %1</translation>
    </message>
    <message>
        <source>%L1 kWh in 24 h</source>
        <translation>%L1 kWh in 24 h</translation>
    </message>
    <message>
        <source>Cost: %1</source>
        <translation>Kosten: %1</translation>
    </message>
    <message>
        <source>Cost: see Earnings</source>
        <translation>Kosten: siehe Ertrag</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Practice earns nothing</source>
        <translation>Üben bringt nichts ein</translation>
    </message>
    <message>
        <source>Add a pool to earn</source>
        <translation>Ertrag nur mit Pool</translation>
    </message>
    <message>
        <source>Known while mining</source>
        <translation>Erst beim Minen</translation>
    </message>
    <message>
        <source>Difficulty not known</source>
        <translation>Difficulty unbekannt</translation>
    </message>
    <message>
        <source>Coin: see Pools</source>
        <translation>Coin: siehe Pools</translation>
    </message>
    <message>
        <source>Difficulty: see Pools</source>
        <translation>Difficulty: siehe Pools</translation>
    </message>
    <message>
        <source>Reward: see Pools</source>
        <translation>Reward: siehe Pools</translation>
    </message>
    <message>
        <source>blocks a day</source>
        <extracomment>Beneath a number of blocks, usually a fraction.</extracomment>
        <translation>Blöcke pro Tag</translation>
    </message>
    <message>
        <source>Reward not known</source>
        <translation>Reward unbekannt</translation>
    </message>
    <message>
        <source>a day, after the fee</source>
        <extracomment>Beneath an amount of coins.</extracomment>
        <translation>pro Tag, nach Gebühr</translation>
    </message>
    <message>
        <source>Price: see Earnings</source>
        <translation>Kurs: siehe Ertrag</translation>
    </message>
    <message>
        <source>before electricity</source>
        <extracomment>Beneath an income: the cost of electricity is not yet taken off.</extracomment>
        <translation>vor Stromkosten</translation>
    </message>
    <message>
        <source>In doubt: %1</source>
        <translation>Fraglich: %1</translation>
    </message>
    <message>
        <source>%1 loss after power</source>
        <translation>%1 Verlust nach Strom</translation>
    </message>
    <message>
        <source>%1 profit after power</source>
        <translation>%1 Gewinn nach Strom</translation>
    </message>
    <message>
        <source>%1 a day</source>
        <translation>%1 pro Tag</translation>
    </message>
    <message>
        <source>%1 a day (%2)</source>
        <translation>%1 pro Tag (%2)</translation>
    </message>
    <message>
        <source>Switch each GPU to the saved profile that pays best</source>
        <translation>Jede GPU auf das gespeicherte Profil schalten, das am meisten bringt</translation>
    </message>
    <message>
        <source>Pause a GPU while its electricity costs more than it earns</source>
        <translation>Eine GPU pausieren, solange ihr Strom mehr kostet, als sie einbringt</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>Entscheidungen</translation>
    </message>
    <message>
        <source>Margin (%)</source>
        <translation>Vorsprung (%)</translation>
    </message>
    <message>
        <source>How much more it must pay, after a rebuild.</source>
        <translation>Wie viel mehr es bringen muss, nach dem Neuaufbau.</translation>
    </message>
    <message>
        <source>Lead (minutes)</source>
        <extracomment>How long another coin must be ahead.</extracomment>
        <translation>Dauer (Minuten)</translation>
    </message>
    <message>
        <source>For how long it must pay that much more.</source>
        <translation>Wie lange es so viel mehr bringen muss.</translation>
    </message>
    <message>
        <source>Shortest run (minutes)</source>
        <translation>Mindestlaufzeit (Minuten)</translation>
    </message>
    <message>
        <source>How long a GPU stays after a switch.</source>
        <translation>Wie lange eine GPU nach einem Wechsel bleibt.</translation>
    </message>
    <message>
        <source>Switch to the best</source>
        <translation>Zum besten wechseln</translation>
    </message>
    <message>
        <source>Only measured coins with valid prices count. Each pool keeps your balance until it reaches that pool&apos;s minimum payout.</source>
        <translation>Es zählen nur gemessene Coins mit gültigem Kurs. Jeder Pool behält dein Guthaben, bis es seine Mindestauszahlung erreicht.</translation>
    </message>
    <message>
        <source>Pause at a loss</source>
        <translation>Bei Verlust pausieren</translation>
    </message>
    <message>
        <source>Price of a kWh in these hours</source>
        <translation>Preis pro kWh in dieser Zeit</translation>
    </message>
    <message>
        <source>A kWh costs %1 %2, unless hours below give another price. The first match counts.</source>
        <translation>Eine kWh kostet %1 %2, sofern die Zeiten unten keinen anderen Preis nennen. Der erste Treffer zählt.</translation>
    </message>
    <message>
        <source>Electricity has no usual price yet, so only hours with a price below can be paused.</source>
        <translation>Es gibt noch keinen normalen Strompreis, daher kann nur in den Zeiten pausiert werden, die unten einen Preis haben.</translation>
    </message>
    <message>
        <source>Decisions are made while a GPU is mining on a real pool.</source>
        <translation>Entschieden wird, während eine GPU auf einem echten Pool mint.</translation>
    </message>
    <message>
        <source>Both are off, so each GPU mines for the profile that you gave it.</source>
        <translation>Beides ist aus, also mint jede GPU für das Profil, das du ihr gegeben hast.</translation>
    </message>
    <message>
        <source>--channel takes ntfy, telegram, discord, webhook or heartbeat.</source>
        <translation>--channel erwartet ntfy, telegram, discord, webhook oder heartbeat.</translation>
    </message>
    <message>
        <source>No alert channel is set up. Fill one in on the window&apos;s Alerts page, or under &quot;alerts&quot; in the settings file; --config names another file, and --pid a running miner.</source>
        <translation>Es ist kein Alarmkanal eingerichtet. Trage im Fenster auf der Seite „Alarme“ einen ein oder in der Einstellungsdatei unter &quot;alerts&quot;; --config nennt eine andere Datei, --pid einen laufenden Miner.</translation>
    </message>
    <message>
        <source>A running miner uses its own settings, so leave out --config.</source>
        <translation>Ein laufender Miner nutzt seine eigenen Einstellungen, lass also --config weg.</translation>
    </message>
    <message>
        <source>The only action is test, as in headframe-cli alerts test.</source>
        <translation>Die einzige Aktion ist test, wie in headframe-cli alerts test.</translation>
    </message>
    <message>
        <source>%1: The test was not sent. %2</source>
        <translation>%1: Der Test wurde nicht gesendet. %2</translation>
    </message>
    <message>
        <source>%1: The test was sent.</source>
        <translation>%1: Der Test wurde gesendet.</translation>
    </message>
    <message>
        <source>Only this one: ntfy, telegram, discord, webhook or heartbeat.</source>
        <translation>Nur dieser: ntfy, telegram, discord, webhook oder heartbeat.</translation>
    </message>
    <message>
        <source>With test: send a test to each alert channel, from here or from a running miner.</source>
        <translation>Mit test: einen Test an jeden Alarmkanal senden, von hier oder von einem laufenden Miner.</translation>
    </message>
    <message>
        <source>Give either --agree or --withdraw.</source>
        <translation>Gib entweder --agree oder --withdraw an.</translation>
    </message>
    <message>
        <source>No saved pool tells its balance, at &quot;%1&quot; or elsewhere.</source>
        <translation>Kein gespeicherter Pool nennt sein Guthaben, weder bei „%1“ noch anderswo.</translation>
    </message>
    <message>
        <source>No saved pool tells its balance at &quot;%1&quot;. The hosts that do: %2.</source>
        <translation>Kein gespeicherter Pool nennt sein Guthaben bei „%1“. Diese Hosts tun es: %2.</translation>
    </message>
    <message>
        <source>You have agreed. %1</source>
        <translation>Du hast zugestimmt. %1</translation>
    </message>
    <message>
        <source>No pool is asked any more.</source>
        <translation>Es wird kein Pool mehr abgefragt.</translation>
    </message>
    <message>
        <source>%1 is not asked any more.</source>
        <translation>%1 wird nicht mehr abgefragt.</translation>
    </message>
    <message>
        <source>The pool is not asked until you agree to this: %1</source>
        <translation>Der Pool wird erst abgefragt, wenn du dem zustimmst: %1</translation>
    </message>
    <message>
        <source>To agree, run: %1 --agree %2</source>
        <translation>Zum Zustimmen ausführen: %1 --agree %2</translation>
    </message>
    <message>
        <source>A running miner has its own settings, so leave out --config.</source>
        <translation>Ein laufender Miner hat eigene Einstellungen, lass also --config weg.</translation>
    </message>
    <message>
        <source>Agree that the wallet&apos;s address is sent to this host, to ask for its balance.</source>
        <translation>Zustimmen, dass die Wallet-Adresse an diesen Host gesendet wird, um ihr Guthaben abzufragen.</translation>
    </message>
    <message>
        <source>Show what the pools in use owe and have paid, and when the next payout is expected.</source>
        <translation>Zeigen, was die genutzten Pools schulden und gezahlt haben und wann die nächste Auszahlung zu erwarten ist.</translation>
    </message>
    <message numerus="yes">
        <source>%1 ± %2% from %n shares</source>
        <comment>%1 ± %2% from %n share</comment>
        <translation>
            <numerusform>%1 ± %2 % aus %n Share</numerusform>
            <numerusform>%1 ± %2 % aus %n Shares</numerusform>
        </translation>
    </message>
    <message>
        <source>not reported</source>
        <translation>nicht gemeldet</translation>
    </message>
    <message>
        <source>DAG build</source>
        <translation>DAG-Aufbau</translation>
    </message>
    <message>
        <source>table build</source>
        <translation>Tabellenaufbau</translation>
    </message>
    <message>
        <source>dataset build</source>
        <translation>Dataset-Aufbau</translation>
    </message>
    <message>
        <source>not built: a CPU runtime practises on items computed as they are read</source>
        <translation>nicht aufgebaut: Eine CPU-Runtime übt mit Einträgen, die beim Lesen berechnet werden</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n changes of program or epoch</source>
        <comment>%1 in %n change of program or epoch</comment>
        <translation>
            <numerusform>%1 bei %n Programm- oder Epochenwechsel</numerusform>
            <numerusform>%1 bei %n Programm- oder Epochenwechseln</numerusform>
        </translation>
    </message>
    <message>
        <source>hashrate</source>
        <translation>Hashrate</translation>
    </message>
    <message>
        <source>by accepted shares</source>
        <translation>laut akzept. Shares</translation>
    </message>
    <message>
        <source>rejected shares</source>
        <translation>abgelehnte Shares</translation>
    </message>
    <message>
        <source>hardware errors</source>
        <translation>Hardwarefehler</translation>
    </message>
    <message>
        <source>power</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>core clock</source>
        <translation>Kerntakt</translation>
    </message>
    <message>
        <source>start to first hash</source>
        <translation>Start bis 1. Hash</translation>
    </message>
    <message>
        <source>new job to first hash</source>
        <translation>neuer Job bis 1. Hash</translation>
    </message>
    <message>
        <source>%1 (99th percentile)</source>
        <translation>%1 (99. Perzentil)</translation>
    </message>
    <message>
        <source>longest stop</source>
        <translation>längster Stopp</translation>
    </message>
    <message>
        <source>kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>The benchmark was interrupted before it had a result.</source>
        <translation>Der Benchmark wurde abgebrochen, bevor ein Ergebnis vorlag.</translation>
    </message>
    <message>
        <source>%1 at height %3 (%4), %2 s on the practice pool, which earns nothing</source>
        <translation>%1 bei Höhe %3 (%4), %2 s auf dem Übungspool, der nichts einbringt</translation>
    </message>
    <message>
        <source>%1, %2 s on the practice pool, which earns nothing</source>
        <translation>%1, %2 s auf dem Übungspool, der nichts einbringt</translation>
    </message>
    <message>
        <source>Total %1, with the whole process at %2% of one core</source>
        <translation>Gesamt %1, der ganze Prozess bei %2 % eines Kerns</translation>
    </message>
    <message>
        <source>The algorithm, such as kawpow.</source>
        <translation>Der Algorithmus, z. B. kawpow.</translation>
    </message>
    <message>
        <source>The block height. The default is a recent one of the main net.</source>
        <translation>Die Blockhöhe. Standard ist eine aktuelle des Mainnets.</translation>
    </message>
    <message>
        <source>How long to measure, after a warm-up. The default is 20.</source>
        <translation>Messdauer nach dem Aufwärmen. Standard ist 20.</translation>
    </message>
    <message>
        <source>Add a block this often, to time changes of job, program and DAG.</source>
        <translation>In diesem Abstand einen Block anfügen, um Job-, Programm- und DAG-Wechsel zu messen.</translation>
    </message>
    <message>
        <source>Aim at a share this often. More shares confirm the hashrate more tightly.</source>
        <translation>In diesem Abstand einen Share anstreben. Mehr Shares bestätigen die Hashrate genauer.</translation>
    </message>
    <message>
        <source>Measure sustained hashrate, power and host load through the real engine.</source>
        <translation>Dauer-Hashrate, Leistung und Host-Last mit der echten Engine messen.</translation>
    </message>
    <message>
        <source>Name the algorithm with --algo, such as --algo kawpow.</source>
        <translation>Nenne den Algorithmus mit --algo, z. B. --algo kawpow.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number, not &quot;%2&quot;.</source>
        <translation>--%1 erwartet eine ganze Zahl, nicht „%2“.</translation>
    </message>
    <message>
        <source>--%1 takes a number of seconds above 0 and up to a year, such as 30 or 2.5, not &quot;%2&quot;.</source>
        <translation>--%1 erwartet Sekunden über 0 und bis zu einem Jahr, z. B. 30 oder 2.5, nicht „%2“.</translation>
    </message>
    <message>
        <source>Use this settings file in place of the saved one.</source>
        <translation>Diese Einstellungsdatei statt der gespeicherten nutzen.</translation>
    </message>
    <message>
        <source>Fix a kernel parameter, such as work-size=128. Repeatable.</source>
        <translation>Einen Kernel-Parameter festlegen, z. B. work-size=128. Wiederholbar.</translation>
    </message>
    <message>
        <source>Log and synchronise every launch, for bug reports.</source>
        <translation>Jeden Kernel-Aufruf loggen und synchronisieren, für Fehlerberichte.</translation>
    </message>
    <message>
        <source>Log details too.</source>
        <translation>Auch Details loggen.</translation>
    </message>
    <message>
        <source>No device offers --set %1; choose from %2.</source>
        <translation>Kein Gerät bietet --set %1; wähle aus %2.</translation>
    </message>
    <message>
        <source>Stop that first, or choose other GPUs with --device.</source>
        <translation>Stoppe das zuerst oder wähle mit --device andere GPUs.</translation>
    </message>
    <message>
        <source>Print JSON, one object a line.</source>
        <translation>JSON ausgeben, ein Objekt pro Zeile.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe zeigen.</translation>
    </message>
    <message>
        <source>Mining is stopped.</source>
        <translation>Das Mining ist gestoppt.</translation>
    </message>
    <message>
        <source>Mining is started, and no device hashes yet.</source>
        <translation>Das Mining ist gestartet, aber noch hasht kein Gerät.</translation>
    </message>
    <message>
        <source>It is mining.</source>
        <translation>Das Mining läuft.</translation>
    </message>
    <message>
        <source>It is measuring hashrates, which earns nothing.</source>
        <translation>Hashrates werden gemessen, was nichts einbringt.</translation>
    </message>
    <message>
        <source>Mining is paused until %1.</source>
        <translation>Das Mining ist bis %1 pausiert.</translation>
    </message>
    <message>
        <source>Mining is paused until it is started again.</source>
        <translation>Das Mining ist pausiert, bis es wieder gestartet wird.</translation>
    </message>
    <message>
        <source>Mining is started, but waits.</source>
        <translation>Das Mining ist gestartet, wartet aber.</translation>
    </message>
    <message>
        <source>The window of Headframe %1 on %2, process %3.</source>
        <translation>Das Fenster von Headframe %1 auf %2, Prozess %3.</translation>
    </message>
    <message>
        <source>headframe-cli mine %1 on %2, process %3.</source>
        <translation>headframe-cli mine %1 auf %2, Prozess %3.</translation>
    </message>
    <message>
        <source>The service of Headframe %1 on %2, process %3.</source>
        <translation>Der Dienst von Headframe %1 auf %2, Prozess %3.</translation>
    </message>
    <message>
        <source>The profile &quot;%1&quot; is practice, which earns nothing.</source>
        <translation>Das Profil „%1“ ist eine Übung, die nichts einbringt.</translation>
    </message>
    <message>
        <source>The profile &quot;%1&quot; pays %2.</source>
        <translation>Das Profil „%1“ zahlt an %2.</translation>
    </message>
    <message>
        <source>The settings in force are those of %1.</source>
        <translation>Es gelten die Einstellungen aus %1.</translation>
    </message>
    <message>
        <source>The miner took the command, but has not shown the outcome.</source>
        <translation>Der Miner hat den Befehl angenommen, aber kein Ergebnis gezeigt.</translation>
    </message>
    <message>
        <source>Give the pause&apos;s length with its unit, such as 90s, 30m, 2h or 1h30m, from a second to a year.</source>
        <translation>Gib die Dauer der Pause mit Einheit an, z. B. 90s, 30m, 2h oder 1h30m, von einer Sekunde bis zu einem Jahr.</translation>
    </message>
    <message>
        <source>Show what a running miner is doing: the window, mine or the service.</source>
        <translation>Zeigen, was ein laufender Miner tut: das Fenster, mine oder der Dienst.</translation>
    </message>
    <message>
        <source>Have a running miner mine again, after stop or pause. It launches none.</source>
        <translation>Einen laufenden Miner nach stop oder pause wieder minen lassen. Startet keinen neuen.</translation>
    </message>
    <message>
        <source>Have a running miner stop mining. The program goes on, idle.</source>
        <translation>Das Mining eines laufenden Miners stoppen. Das Programm läuft untätig weiter.</translation>
    </message>
    <message>
        <source>Pause a running miner until start, or for a time such as 30m or 2h.</source>
        <translation>Einen laufenden Miner bis start pausieren, oder für eine Dauer wie 30m oder 2h.</translation>
    </message>
    <message>
        <source>gpu, cpu, all, or indices from the devices command, such as 0,2.</source>
        <translation>gpu, cpu, all oder Indizes aus dem Befehl devices, z. B. 0,2.</translation>
    </message>
    <message>
        <source>--device takes gpu, cpu, all or indices such as 0,2, not &quot;%1&quot;.</source>
        <translation>--device erwartet gpu, cpu, all oder Indizes wie 0,2, nicht „%1“.</translation>
    </message>
    <message>
        <source>No usable device for this algorithm matches --device %1; headframe-cli devices --verbose says what each can mine, and headframe-cli doctor why one is missing.</source>
        <translation>Zu --device %1 passt kein für diesen Algorithmus nutzbares Gerät; headframe-cli devices --verbose zeigt, was jedes minen kann, und headframe-cli doctor, warum eines fehlt.</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Index</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>Plattform</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Treiber</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>%1 cannot mine. %2</source>
        <translation>%1 kann nicht minen. %2</translation>
    </message>
    <message>
        <source>The driver %1 was left out; headframe-cli doctor says why.</source>
        <translation>Der Treiber %1 wurde ausgelassen; headframe-cli doctor sagt, warum.</translation>
    </message>
    <message>
        <source>No OpenCL device was found; headframe-cli doctor says why, and what to install.</source>
        <translation>Kein OpenCL-Gerät gefunden; headframe-cli doctor sagt, warum und was zu installieren ist.</translation>
    </message>
    <message>
        <source>List the OpenCL devices and the processor, with the indices that --device takes.</source>
        <translation>Die OpenCL-Geräte und den Prozessor auflisten, mit den Indizes für --device.</translation>
    </message>
    <message>
        <source>Show what each can mine, and all that its driver reports.</source>
        <translation>Zeigen, was jedes minen kann, und alles, was sein Treiber meldet.</translation>
    </message>
    <message>
        <source>%1: %2 does not work.</source>
        <translation>%1: %2 funktioniert nicht.</translation>
    </message>
    <message>
        <source>%1: %2 ran a test kernel.</source>
        <translation>%1: %2 hat einen Test-Kernel ausgeführt.</translation>
    </message>
    <message>
        <source>%1: %2 computed test hashes.</source>
        <translation>%1: %2 hat Test-Hashes berechnet.</translation>
    </message>
    <message>
        <source>The doctor found nothing wrong.</source>
        <translation>Die Diagnose hat nichts zu beanstanden.</translation>
    </message>
    <message>
        <source>No device works.</source>
        <translation>Kein Gerät funktioniert.</translation>
    </message>
    <message>
        <source>Check the drivers and devices, and say how to fix what is wrong.</source>
        <translation>Treiber und Geräte prüfen und sagen, wie sich Fehler beheben lassen.</translation>
    </message>
    <message>
        <source>Print a bug report, which holds no wallet, password or user name.</source>
        <translation>Einen Fehlerbericht ausgeben, ohne Wallet, Passwort oder Benutzernamen.</translation>
    </message>
    <message>
        <source>Check for this algorithm, in place of those in the settings.</source>
        <translation>Für diesen Algorithmus prüfen statt für die in den Einstellungen.</translation>
    </message>
    <message>
        <source>--%1 takes two hex digits for each byte, and nothing else.</source>
        <translation>--%1 erwartet zwei Hex-Ziffern pro Byte und sonst nichts.</translation>
    </message>
    <message>
        <source>--%1 takes %2 bytes here, as %3 hex digits, not %4.</source>
        <translation>--%1 erwartet hier %2 Bytes als %3 Hex-Ziffern, nicht %4.</translation>
    </message>
    <message>
        <source>--%1 takes %2 bytes here, as %3 hex digits and nothing else.</source>
        <translation>--%1 erwartet hier %2 Bytes als %3 Hex-Ziffern und sonst nichts.</translation>
    </message>
    <message>
        <source>This input is too short to hold a nonce; leave out --nonce.</source>
        <translation>Diese Eingabe ist zu kurz für eine Nonce; lass --nonce weg.</translation>
    </message>
    <message>
        <source>%1 needs --nonce, a hex number up to %2.</source>
        <translation>%1 braucht --nonce, eine Hex-Zahl bis %2.</translation>
    </message>
    <message>
        <source>%1 returned no hash; see headframe-cli doctor.</source>
        <translation>%1 hat keinen Hash geliefert; siehe headframe-cli doctor.</translation>
    </message>
    <message>
        <source>Compute one hash, on the CPU reference or with a device&apos;s kernel.</source>
        <translation>Einen Hash berechnen, mit der CPU-Referenz oder dem Kernel eines Geräts.</translation>
    </message>
    <message>
        <source>The 80-byte header, the 32-byte header hash or message, or RandomX&apos;s blob.</source>
        <translation>Der 80-Byte-Header, Header-Hash oder Nachricht (32 Byte) oder der RandomX-Blob.</translation>
    </message>
    <message>
        <source>A number, most significant digit first. For a header or blob, the default is its own.</source>
        <translation>Eine Zahl, höchstwertige Ziffer zuerst. Bei Header oder Blob ist dessen eigene der Standard.</translation>
    </message>
    <message>
        <source>The block height.</source>
        <translation>Die Blockhöhe.</translation>
    </message>
    <message>
        <source>RandomX&apos;s key, or the epoch&apos;s seed hash where the height is not known.</source>
        <translation>Der RandomX-Schlüssel oder, bei unbekannter Höhe, der Seed-Hash der Epoche.</translation>
    </message>
    <message>
        <source>--%1 takes a date such as %2, a month such as %3 or a year, not &quot;%4&quot;.</source>
        <translation>--%1 erwartet ein Datum wie %2, einen Monat wie %3 oder ein Jahr, nicht „%4“.</translation>
    </message>
    <message>
        <source>--by takes day, month or year, not &quot;%1&quot;.</source>
        <translation>--by erwartet day, month oder year, nicht „%1“.</translation>
    </message>
    <message>
        <source>The date of --from is after that of --to; swap them.</source>
        <translation>Das Datum von --from liegt nach dem von --to; vertausche sie.</translation>
    </message>
    <message>
        <source>--json and the tables of --csv and --tax exclude each other.</source>
        <translation>--json und die Tabellen von --csv und --tax schließen sich aus.</translation>
    </message>
    <message>
        <source>--tax lists each day and profile, so leave out --by and --gpus.</source>
        <translation>--tax listet jeden Tag und jedes Profil, lass also --by und --gpus weg.</translation>
    </message>
    <message>
        <source>The miner did not send its ledger in five minutes.</source>
        <translation>Der Miner hat sein Journal nicht binnen fünf Minuten gesendet.</translation>
    </message>
    <message>
        <source>The service&apos;s history is left out: only root and the group %1 may read it.</source>
        <translation>Der Verlauf des Dienstes fehlt: Nur root und die Gruppe %1 dürfen ihn lesen.</translation>
    </message>
    <message>
        <source>Nothing was mined in this time.</source>
        <translation>In dieser Zeit wurde nicht gemint.</translation>
    </message>
    <message>
        <source>A row for each day (the default), month or year.</source>
        <translation>Eine Zeile je Tag (day, Standard), Monat (month) oder Jahr (year).</translation>
    </message>
    <message>
        <source>The first day, such as 2027-01-31, or a month or year.</source>
        <translation>Der erste Tag, z. B. 2027-01-31, oder ein Monat oder Jahr.</translation>
    </message>
    <message>
        <source>The last day, month or year.</source>
        <translation>Der letzte Tag, Monat oder das letzte Jahr.</translation>
    </message>
    <message>
        <source>A row for each GPU, in place of each profile.</source>
        <translation>Eine Zeile je GPU statt je Profil.</translation>
    </message>
    <message>
        <source>Print CSV.</source>
        <translation>CSV ausgeben.</translation>
    </message>
    <message>
        <source>Print CSV for a tax return: each day&apos;s payouts, estimates, prices and cost.</source>
        <translation>CSV für die Steuererklärung ausgeben: Auszahlungen, Schätzungen, Kurse und Kosten je Tag.</translation>
    </message>
    <message>
        <source>Show the ledger: shares, hours, energy, cost and earnings.</source>
        <translation>Das Journal zeigen: Shares, Stunden, Energie, Kosten und Ertrag.</translation>
    </message>
    <message>
        <source>The text does not say what to mine. Add --algo with one of %1.</source>
        <translation>Der Text sagt nicht, was gemint werden soll. Ergänze --algo mit einem von %1.</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Nichts wurde gespeichert.</translation>
    </message>
    <message>
        <source>Saved in %1.</source>
        <translation>Gespeichert in %1.</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <extracomment>A coin, and its algorithm.</extracomment>
        <translation>%1, mit %2</translation>
    </message>
    <message>
        <source>A custom coin (address unchecked), with %1</source>
        <translation>Ein eigener Coin (Adresse ungeprüft), mit %1</translation>
    </message>
    <message>
        <source>Pool %1: %2</source>
        <translation>Pool %1: %2</translation>
    </message>
    <message>
        <source>Pool %1: %2 (disabled)</source>
        <translation>Pool %1: %2 (deaktiviert)</translation>
    </message>
    <message>
        <source>pays</source>
        <extracomment>Stands before the wallet that a pool pays.</extracomment>
        <translation>zahlt an</translation>
    </message>
    <message>
        <source>in</source>
        <extracomment>Stands before the coin that a pool pays in.</extracomment>
        <translation>in</translation>
    </message>
    <message>
        <source>worker</source>
        <translation>Worker</translation>
    </message>
    <message>
        <source>Proposed for each GPU: %1 (add --take-power to take this)</source>
        <translation>Vorschlag für jede GPU: %1 (mit --take-power übernehmen)</translation>
    </message>
    <message>
        <source>Proposed for each GPU: %1</source>
        <translation>Vorschlag für jede GPU: %1</translation>
    </message>
    <message>
        <source>To fix:</source>
        <translation>Zu beheben:</translation>
    </message>
    <message>
        <source>Before you mine, check that the wallet is yours: sample scripts hold their authors&apos;.</source>
        <translation>Prüfe vor dem Minen, ob die Wallet deine ist: In Beispielskripten stehen die ihrer Autoren.</translation>
    </message>
    <message>
        <source>Take the pools from another miner&apos;s configuration, script or command line (- for input).</source>
        <translation>Pools aus Konfiguration, Skript oder Kommandozeile eines anderen Miners übernehmen (- für die Standardeingabe).</translation>
    </message>
    <message>
        <source>The algorithm, where the file names none or several.</source>
        <translation>Der Algorithmus, wenn die Datei keinen oder mehrere nennt.</translation>
    </message>
    <message>
        <source>The settings file to add to, in place of the saved settings.</source>
        <translation>Die zu ergänzende Einstellungsdatei, statt der gespeicherten Einstellungen.</translation>
    </message>
    <message>
        <source>Also take the power limit and core clock that it proposes, for every GPU.</source>
        <translation>Auch das vorgeschlagene Power-Limit und den Kerntakt übernehmen, für jede GPU.</translation>
    </message>
    <message>
        <source>Show what would be taken, and save nothing.</source>
        <translation>Zeigen, was übernommen würde, und nichts speichern.</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Befehle:</translation>
    </message>
    <message>
        <source>Usage: headframe-cli COMMAND [options]</source>
        <translation>Aufruf: headframe-cli COMMAND [Optionen]</translation>
    </message>
    <message>
        <source>An open, fee-free miner.</source>
        <translation>Ein offener Miner ohne Gebühr.</translation>
    </message>
    <message>
        <source>Every command takes --help and --json. --version prints the version.</source>
        <translation>Jeder Befehl kennt --help und --json. --version zeigt die Version.</translation>
    </message>
    <message>
        <source>To try it with no wallet or network: headframe-cli mine --practice</source>
        <translation>Ausprobieren ohne Wallet und Netz: headframe-cli mine --practice</translation>
    </message>
    <message>
        <source>See headframe-cli %1 --help.</source>
        <translation>Siehe headframe-cli %1 --help.</translation>
    </message>
    <message>
        <source>Usage: headframe-cli %1 [options] %2</source>
        <translation>Aufruf: headframe-cli %1 [Optionen] %2</translation>
    </message>
    <message>
        <source>A word belongs to no option.</source>
        <translation>Ein Wort gehört zu keiner Option.</translation>
    </message>
    <message>
        <source>Give one %1.</source>
        <translation>Gib %1 genau einmal an.</translation>
    </message>
    <message>
        <source>The command line holds a private key or recovery phrase.</source>
        <translation>Die Kommandozeile enthält einen privaten Schlüssel oder eine Seed-Phrase.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no command; start with one, such as mine, or see headframe-cli --help.</source>
        <translation>„%1“ ist kein Befehl; beginne mit einem, z. B. mine, oder siehe headframe-cli --help.</translation>
    </message>
    <message>
        <source>No pool sent a job; check the Pool URL and its port.</source>
        <translation>Kein Pool hat einen Job gesendet; prüfe die Pool-URL und ihren Port.</translation>
    </message>
    <message>
        <source>Starting afresh, to look for GPUs.</source>
        <translation>Neustart, um nach GPUs zu suchen.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Gestoppt.</translation>
    </message>
    <message>
        <source>The service waits, and keeps trying.</source>
        <translation>Der Dienst wartet und versucht es weiter.</translation>
    </message>
    <message>
        <source>A GPU&apos;s driver may have come up since the start; starting afresh to reach it.</source>
        <translation>Seit dem Start ist womöglich ein GPU-Treiber dazugekommen; Neustart, um ihn zu erreichen.</translation>
    </message>
    <message>
        <source>The settings were reloaded.</source>
        <translation>Die Einstellungen wurden neu geladen.</translation>
    </message>
    <message>
        <source>The settings were not reloaded, and the old ones hold.</source>
        <translation>Die Einstellungen wurden nicht neu geladen, die alten gelten weiter.</translation>
    </message>
    <message>
        <source>Stop after this long.</source>
        <translation>Nach dieser Dauer stoppen.</translation>
    </message>
    <message>
        <source>Print plain lines in a terminal too, in place of the live table.</source>
        <translation>Auch im Terminal einfache Zeilen statt der Live-Tabelle ausgeben.</translation>
    </message>
    <message>
        <source>Reload the settings file whenever it changes.</source>
        <translation>Die Einstellungsdatei bei jeder Änderung neu laden.</translation>
    </message>
    <message>
        <source>Run unattended: wait for drivers and pools, and exit with 75 to be started afresh.</source>
        <translation>Unbeaufsichtigt laufen: auf Treiber und Pools warten und für einen Neustart mit 75 enden.</translation>
    </message>
    <message>
        <source>Mine on a pool, a node, the practice pool, or as the saved settings say.</source>
        <translation>Auf einem Pool, einem Node, dem Übungspool oder laut gespeicherten Einstellungen minen.</translation>
    </message>
    <message numerus="yes">
        <source>%n lines were left out, because the output was not being read.</source>
        <comment>%n line was left out, because the output was not being read.</comment>
        <translation>
            <numerusform>%n Zeile wurde ausgelassen, weil die Ausgabe nicht gelesen wurde.</numerusform>
            <numerusform>%n Zeilen wurden ausgelassen, weil die Ausgabe nicht gelesen wurde.</numerusform>
        </translation>
    </message>
    <message>
        <source>In %1 s: %2.</source>
        <translation>In %1 s: %2.</translation>
    </message>
    <message>
        <source>The coin, so that wallet addresses are checked. It stands in for --algo.</source>
        <translation>Der Coin, damit Wallet-Adressen geprüft werden. Ersetzt --algo.</translation>
    </message>
    <message>
        <source>Mine on the built-in pool, which needs no wallet and earns nothing.</source>
        <translation>Auf dem internen Pool minen, der keine Wallet braucht und nichts einbringt.</translation>
    </message>
    <message>
        <source>With --practice: the block height to start at.</source>
        <translation>Mit --practice: die Blockhöhe zum Start.</translation>
    </message>
    <message>
        <source>Serve Prometheus metrics and a JSON status on a loopback PORT, or on IP:PORT.</source>
        <translation>Prometheus-Metriken und JSON-Status auf einem Loopback-PORT oder auf IP:PORT anbieten.</translation>
    </message>
    <message>
        <source>Holds the token that HTTP requests must bear. Needed beyond loopback.</source>
        <translation>Enthält das Token, das HTTP-Anfragen tragen müssen. Außerhalb von Loopback nötig.</translation>
    </message>
    <message>
        <source>Answer cgminer&apos;s read-only API on a loopback PORT, or on IP:PORT.</source>
        <translation>Die cgminer-API (nur lesend) auf einem Loopback-PORT oder auf IP:PORT anbieten.</translation>
    </message>
    <message>
        <source>The addresses and networks that may ask it. Needed beyond loopback.</source>
        <translation>Die Adressen und Netze, die sie abfragen dürfen. Außerhalb von Loopback nötig.</translation>
    </message>
    <message>
        <source>--practice and -o name different pools; leave one of them out.</source>
        <translation>--practice und -o nennen verschiedene Pools; lass eines davon weg.</translation>
    </message>
    <message>
        <source>--height is for --practice only, since a real pool sets the height.</source>
        <translation>--height gilt nur für --practice, da ein echter Pool die Höhe vorgibt.</translation>
    </message>
    <message>
        <source>No pool is given; name one with -o URL -u WALLET, or try --practice.</source>
        <translation>Kein Pool angegeben; nenne einen mit -o URL -u WALLET oder probiere --practice.</translation>
    </message>
    <message>
        <source>Profile &quot;%1&quot;, pool %2: %3</source>
        <translation>Profil „%1“, Pool %2: %3</translation>
    </message>
    <message>
        <source>Profile &quot;%1&quot;: %2</source>
        <translation>Profil „%1“: %2</translation>
    </message>
    <message>
        <source>The settings name the device &quot;%1&quot;, which is not here; headframe-cli settings lists those that are.</source>
        <translation>Die Einstellungen nennen das Gerät „%1“, das es hier nicht gibt; headframe-cli settings listet die vorhandenen.</translation>
    </message>
    <message>
        <source>%1 has been changed. It undoes the edits to these settings: %2.</source>
        <translation>%1 wurde geändert. Das macht die Änderungen an diesen Einstellungen rückgängig: %2.</translation>
    </message>
    <message>
        <source>The edited settings cannot be used, so %1 is in force. %2</source>
        <translation>Die bearbeiteten Einstellungen sind nicht nutzbar, daher gilt %1. %2</translation>
    </message>
    <message>
        <source>The edits are kept in %1.</source>
        <translation>Die Änderungen bleiben in %1 erhalten.</translation>
    </message>
    <message>
        <source>The settings file undoes the edits to these settings: %1.</source>
        <translation>Die Einstellungsdatei macht die Änderungen an diesen Einstellungen rückgängig: %1.</translation>
    </message>
    <message>
        <source>Its pools came from its command line, so edits hold until it ends, and are not saved.</source>
        <translation>Seine Pools stammen von der Kommandozeile, daher gelten Änderungen bis zum Beenden und werden nicht gespeichert.</translation>
    </message>
    <message>
        <source>They were edited, and hold until %1 is changed.</source>
        <translation>Sie wurden bearbeitet und gelten, bis %1 geändert wird.</translation>
    </message>
    <message>
        <source>Edits go to %1, which then holds until %2 is changed.</source>
        <translation>Änderungen landen in %1 und gelten dann, bis %2 geändert wird.</translation>
    </message>
    <message>
        <source>Its option --%1 wins over the settings.</source>
        <translation>Seine Option --%1 hat Vorrang vor den Einstellungen.</translation>
    </message>
    <message>
        <source>The miner&apos;s command line fixes these settings: %1.</source>
        <translation>Die Kommandozeile des Miners legt diese Einstellungen fest: %1.</translation>
    </message>
    <message>
        <source>The change is in use until the miner ends. %1</source>
        <translation>Die Änderung gilt, bis der Miner beendet wird. %1</translation>
    </message>
    <message>
        <source>Their file is gone.</source>
        <translation>Ihre Datei ist verschwunden.</translation>
    </message>
    <message>
        <source>The Pool URL, or a node&apos;s. Repeat it, each with its own options, for backups.</source>
        <translation>Die Pool-URL oder die eines Nodes. Für Backup-Pools wiederholen, jeweils mit eigenen Optionen.</translation>
    </message>
    <message>
        <source>Your wallet address or account name.</source>
        <translation>Deine Wallet-Adresse oder dein Kontoname.</translation>
    </message>
    <message>
        <source>The password, if the pool wants one.</source>
        <translation>Das Passwort, falls der Pool eines verlangt.</translation>
    </message>
    <message>
        <source>This rig&apos;s name at the pool.</source>
        <translation>Der Name dieses Rigs beim Pool.</translation>
    </message>
    <message>
        <source>The coin that the pool pays in, such as bitcoin, if it is not the one that is mined.</source>
        <translation>Der Coin, in dem der Pool auszahlt, z. B. bitcoin, falls es nicht der geminte ist.</translation>
    </message>
    <message>
        <source>Force a stratum dialect in place of finding it.</source>
        <translation>Einen Stratum-Dialekt erzwingen, statt ihn zu erkennen.</translation>
    </message>
    <message>
        <source>Connect through socks5://HOST:PORT or http://HOST:PORT.</source>
        <translation>Über socks5://HOST:PORT oder http://HOST:PORT verbinden.</translation>
    </message>
    <message>
        <source>Trust the one certificate with this SHA-256 fingerprint.</source>
        <translation>Nur dem Zertifikat mit diesem SHA-256-Fingerabdruck vertrauen.</translation>
    </message>
    <message>
        <source>Solo mining: the address that blocks pay.</source>
        <translation>Solo-Mining: die Adresse, an die Blöcke zahlen.</translation>
    </message>
    <message>
        <source>Solo mining: the node&apos;s cookie file, in place of user and password.</source>
        <translation>Solo-Mining: die Cookie-Datei des Nodes, statt Benutzer und Passwort.</translation>
    </message>
    <message>
        <source>--%1 is given twice for one pool; put each pool&apos;s options straight after its -o.</source>
        <translation>--%1 ist für einen Pool doppelt angegeben; setze die Optionen jedes Pools direkt hinter sein -o.</translation>
    </message>
    <message>
        <source>The pool&apos;s options need a pool; name it with -o URL.</source>
        <translation>Die Pool-Optionen brauchen einen Pool; nenne ihn mit -o URL.</translation>
    </message>
    <message>
        <source>There is no preset for this coin.</source>
        <translation>Für diesen Coin gibt es keine Vorlage.</translation>
    </message>
    <message>
        <source>Add --coin NAME for the Pool URLs. Your own presets go in %1.</source>
        <translation>Ergänze --coin NAME für die Pool-URLs. Eigene Vorlagen gehören in %1.</translation>
    </message>
    <message>
        <source>List the pool presets, with fee, scheme and minimum payout. Nothing is contacted.</source>
        <translation>Die Pool-Vorlagen mit Gebühr, Modell und Mindestauszahlung auflisten. Nichts wird kontaktiert.</translation>
    </message>
    <message>
        <source>Only this coin&apos;s, with each Pool URL and a command that mines there.</source>
        <translation>Nur die dieses Coins, mit jeder Pool-URL und einem Befehl, der dort mint.</translation>
    </message>
    <message>
        <source>No GPU is set to mine, so there is no power limit to find.</source>
        <translation>Keine GPU ist zum Minen eingestellt, also gibt es kein Power-Limit zu suchen.</translation>
    </message>
    <message>
        <source>draws %1 W</source>
        <translation>zieht %1 W</translation>
    </message>
    <message>
        <source>%1 %2 a day</source>
        <extracomment>An amount of money, and its currency.</extracomment>
        <translation>%1 %2 pro Tag</translation>
    </message>
    <message>
        <source>Most profitable: %1</source>
        <translation>Am profitabelsten: %1</translation>
    </message>
    <message>
        <source>Most efficient: %1</source>
        <translation>Am effizientesten: %1</translation>
    </message>
    <message>
        <source>The search was interrupted, and nothing was saved.</source>
        <translation>Die Suche wurde abgebrochen, nichts wurde gespeichert.</translation>
    </message>
    <message>
        <source>Practise this algorithm. The default is to mine as the settings say.</source>
        <translation>Mit diesem Algorithmus üben. Standard: laut Einstellungen minen.</translation>
    </message>
    <message>
        <source>The block height to practise at. The default is a recent one of the main net.</source>
        <translation>Die Blockhöhe zum Üben. Standard ist eine aktuelle des Mainnets.</translation>
    </message>
    <message>
        <source>How long to measure each step. The default is 30.</source>
        <translation>Messdauer je Schritt. Standard ist 30.</translation>
    </message>
    <message>
        <source>Put the proposed power limits in the settings.</source>
        <translation>Die vorgeschlagenen Power-Limits in die Einstellungen schreiben.</translation>
    </message>
    <message>
        <source>Find the best power: step each GPU&apos;s power limit down while it mines.</source>
        <translation>Bestes Limit suchen: das Power-Limit jeder GPU beim Minen schrittweise senken.</translation>
    </message>
    <message>
        <source>It was interrupted before it had a result.</source>
        <translation>Abgebrochen, bevor ein Ergebnis vorlag.</translation>
    </message>
    <message>
        <source>There is no device to measure. See headframe-cli doctor.</source>
        <translation>Es gibt kein Gerät zum Messen. Siehe headframe-cli doctor.</translation>
    </message>
    <message>
        <source>Measuring %1 (%2% done)</source>
        <translation>Messe %1 (%2 % fertig)</translation>
    </message>
    <message>
        <source>The measuring was interrupted. What it had measured is kept.</source>
        <translation>Die Messung wurde abgebrochen. Bisherige Messwerte bleiben erhalten.</translation>
    </message>
    <message>
        <source>To withdraw: %1 --withdraw</source>
        <translation>Zum Widerrufen: %1 --withdraw</translation>
    </message>
    <message>
        <source>A running miner has its own settings, so leave out --%1.</source>
        <translation>Ein laufender Miner hat eigene Einstellungen, lass also --%1 weg.</translation>
    </message>
    <message>
        <source>The miner with process ID %1 goes on with its own settings. To change those, add --pid %1.</source>
        <translation>Der Miner mit der Prozess-ID %1 läuft mit seinen eigenen Einstellungen weiter. Um diese zu ändern, ergänze --pid %1.</translation>
    </message>
    <message>
        <source>First measure all coins that fit, for about a minute a GPU.</source>
        <translation>Zuerst alle passenden Coins messen, etwa eine Minute pro GPU.</translation>
    </message>
    <message>
        <source>Show what each coin would earn here a day, after electricity.</source>
        <translation>Zeigen, was jeder Coin hier pro Tag bringen würde, nach Stromkosten.</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Kurs</translation>
    </message>
    <message>
        <source>To measure all coins, which takes about a minute for a GPU: %1 --measure</source>
        <translation>Alle Coins messen (etwa eine Minute pro GPU): %1 --measure</translation>
    </message>
    <message>
        <source>Until you say, Headframe neither switches coins nor pauses at a loss. For example: %1 --currency %2</source>
        <translation>Bis du es angibst, wechselt Headframe weder Coins noch pausiert es bei Verlust. Zum Beispiel: %1 --currency %2</translation>
    </message>
    <message>
        <source>To say what a kWh costs you, in %1: %2 --electricity-price PRICE</source>
        <translation>Angeben, was dich eine kWh kostet, in %1: %2 --electricity-price PRICE</translation>
    </message>
    <message>
        <source>To change it: %1 --electricity-price PRICE</source>
        <translation>Zum Ändern: %1 --electricity-price PRICE</translation>
    </message>
    <message>
        <source>No price is looked up, because you have not agreed to that. If you do: %1 To agree: %2 --agree</source>
        <translation>Es werden keine Kurse abgerufen, weil du nicht zugestimmt hast. Wenn du zustimmst: %1 Zum Zustimmen: %2 --agree</translation>
    </message>
    <message>
        <source>--currency takes a code of three letters, such as %1.</source>
        <translation>--currency erwartet einen Code aus drei Buchstaben, z. B. %1.</translation>
    </message>
    <message>
        <source>Your stored prices are in %1, and no exchange rate to %2 is known. If their numbers are right in %2, add --keep-prices.</source>
        <translation>Deine Preise sind in %1 gespeichert, und es ist kein Wechselkurs zu %2 bekannt. Wenn die Zahlen in %2 stimmen, ergänze --keep-prices.</translation>
    </message>
    <message>
        <source>Your stored prices are converted at %1 %2 for 1 %3.</source>
        <translation>Deine gespeicherten Preise werden mit %1 %2 für 1 %3 umgerechnet.</translation>
    </message>
    <message>
        <source>--electricity-price takes the price of a kWh as a plain number, such as 0.31.</source>
        <translation>--electricity-price erwartet den Preis pro kWh als reine Zahl, z. B. 0.31.</translation>
    </message>
    <message>
        <source>Nothing was saved. If it is right, add --confirm-price.</source>
        <translation>Nichts wurde gespeichert. Wenn der Preis stimmt, ergänze --confirm-price.</translation>
    </message>
    <message>
        <source>Look prices up from now on. The feeds&apos; hosts see your IP address, but no wallet.</source>
        <translation>Ab jetzt Kurse abrufen. Die Hosts der Kursquellen sehen deine IP-Adresse, aber keine Wallet.</translation>
    </message>
    <message>
        <source>Look no price up any more.</source>
        <translation>Keine Kurse mehr abrufen.</translation>
    </message>
    <message>
        <source>Save your currency, such as EUR. Stored prices are converted.</source>
        <translation>Deine Währung speichern, z. B. EUR. Gespeicherte Preise werden umgerechnet.</translation>
    </message>
    <message>
        <source>With --currency: leave the stored prices&apos; numbers as they are.</source>
        <translation>Mit --currency: die Zahlen der gespeicherten Preise unverändert lassen.</translation>
    </message>
    <message>
        <source>Save what a kWh costs, in your currency.</source>
        <translation>Speichern, was eine kWh kostet, in deiner Währung.</translation>
    </message>
    <message>
        <source>With --electricity-price: take it although it is implausible.</source>
        <translation>Mit --electricity-price: übernehmen, obwohl er unplausibel ist.</translation>
    </message>
    <message>
        <source>Save what the rest of the computer draws.</source>
        <translation>Speichern, was der restliche Computer verbraucht.</translation>
    </message>
    <message>
        <source>Give --agree or --withdraw, but not both.</source>
        <translation>Gib --agree oder --withdraw an, aber nicht beides.</translation>
    </message>
    <message>
        <source>--other-watts takes at most %1.</source>
        <translation>--other-watts erlaubt höchstens %1.</translation>
    </message>
    <message>
        <source>relay is what Headframe runs through ssh. To reach a rig, use status --rig HOST.</source>
        <translation>relay führt Headframe über ssh aus. Ein Rig erreichst du mit status --rig HOST.</translation>
    </message>
    <message>
        <source>The miner has ended.</source>
        <translation>Der Miner wurde beendet.</translation>
    </message>
    <message>
        <source>Join standard input and output to a running miner. This is what --rig runs there.</source>
        <translation>Standardein- und -ausgabe mit einem laufenden Miner verbinden. Das führt --rig dort aus.</translation>
    </message>
    <message>
        <source>A command reaches one miner, so give --rig and --pid once at most.</source>
        <translation>Ein Befehl erreicht einen Miner, gib --rig und --pid also höchstens einmal an.</translation>
    </message>
    <message>
        <source>--pid takes the process ID of a miner, as headframe-cli status lists them.</source>
        <translation>--pid erwartet die Prozess-ID eines Miners, wie headframe-cli status sie auflistet.</translation>
    </message>
    <message>
        <source>Ask the miner on this other computer, through ssh.</source>
        <translation>Den Miner auf diesem anderen Computer fragen, über ssh.</translation>
    </message>
    <message>
        <source>Where several miners are running: the process ID of the one that is meant.</source>
        <translation>Wenn mehrere Miner laufen: die Prozess-ID des gemeinten.</translation>
    </message>
    <message>
        <source>Choose one with --pid.</source>
        <translation>Wähle einen mit --pid.</translation>
    </message>
    <message>
        <source>The miner gave no answer in two minutes.</source>
        <translation>Der Miner hat zwei Minuten lang nicht geantwortet.</translation>
    </message>
    <message>
        <source>--%1 holds a private key or recovery phrase.</source>
        <translation>--%1 enthält einen privaten Schlüssel oder eine Seed-Phrase.</translation>
    </message>
    <message numerus="yes">
        <source>%n off</source>
        <comment>%n off</comment>
        <extracomment>Devices.</extracomment>
        <translation>
            <numerusform>%n aus</numerusform>
            <numerusform>%n aus</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n waiting</source>
        <comment>%n waiting</comment>
        <extracomment>Devices.</extracomment>
        <translation>
            <numerusform>%n wartet</numerusform>
            <numerusform>%n warten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n preparing</source>
        <comment>%n preparing</comment>
        <extracomment>Devices.</extracomment>
        <translation>
            <numerusform>%n bereitet vor</numerusform>
            <numerusform>%n bereiten vor</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mining</source>
        <comment>%n mining</comment>
        <extracomment>Devices.</extracomment>
        <translation>
            <numerusform>%n aktiv</numerusform>
            <numerusform>%n aktiv</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tuning</source>
        <comment>%n tuning</comment>
        <extracomment>Devices.</extracomment>
        <translation>
            <numerusform>%n im Tuning</numerusform>
            <numerusform>%n im Tuning</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n paused</source>
        <comment>%n paused</comment>
        <extracomment>Devices.</extracomment>
        <translation>
            <numerusform>%n pausiert</numerusform>
            <numerusform>%n pausiert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n recovering</source>
        <comment>%n recovering</comment>
        <extracomment>Devices.</extracomment>
        <translation>
            <numerusform>%n startet neu</numerusform>
            <numerusform>%n starten neu</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <comment>%n failed</comment>
        <extracomment>Devices.</extracomment>
        <translation>
            <numerusform>%n ausgefallen</numerusform>
            <numerusform>%n ausgefallen</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking for devices.</source>
        <translation>Geräte werden gesucht.</translation>
    </message>
    <message>
        <source>Waiting for a GPU and its driver.</source>
        <translation>Wartet auf eine GPU und ihren Treiber.</translation>
    </message>
    <message>
        <source>Cannot mine; the log says why.</source>
        <translation>Kann nicht minen; der Grund steht im Log.</translation>
    </message>
    <message>
        <source>Devices: %1.</source>
        <translation>Geräte: %1.</translation>
    </message>
    <message>
        <source>Stopped by its owner, and idle until headframe-cli start.</source>
        <translation>Vom Besitzer gestoppt und untätig bis headframe-cli start.</translation>
    </message>
    <message>
        <source>The last reload was refused; the log says why.</source>
        <translation>Das letzte Neuladen wurde abgelehnt; der Grund steht im Log.</translation>
    </message>
    <message>
        <source>The settings are valid.</source>
        <translation>Die Einstellungen sind gültig.</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;: %3</source>
        <translation>%1 ist „%2“: %3</translation>
    </message>
    <message>
        <source>On a terminal, the secrets of the alert channels read %1. Add &gt; FILE for a whole copy.</source>
        <translation>Im Terminal erscheinen die Geheimnisse der Alarmkanäle als %1. Ergänze &gt; FILE für eine vollständige Kopie.</translation>
    </message>
    <message>
        <source>Only say whether the settings are valid. No driver is asked.</source>
        <translation>Nur sagen, ob die Einstellungen gültig sind. Kein Treiber wird abgefragt.</translation>
    </message>
    <message>
        <source>Print a whole settings file, with every device, for what mine would do with these options.</source>
        <translation>Eine vollständige Einstellungsdatei mit allen Geräten für das ausgeben, was mine mit diesen Optionen täte.</translation>
    </message>
    <message>
        <source>Acc</source>
        <extracomment>Short for accepted shares.</extracomment>
        <translation>Akz</translation>
    </message>
    <message>
        <source>Rej</source>
        <extracomment>Short for rejected shares.</extracomment>
        <translation>Abg</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>Stale</translation>
    </message>
    <message>
        <source>HW</source>
        <extracomment>Short for hardware errors.</extracomment>
        <translation>HW</translation>
    </message>
    <message>
        <source>%1d %2</source>
        <extracomment>Days, and then hours, minutes and seconds.</extracomment>
        <translation>%1d %2</translation>
    </message>
    <message>
        <source>Not hashing</source>
        <translation>Hasht nicht</translation>
    </message>
    <message>
        <source>backup pool</source>
        <translation>Backup-Pool</translation>
    </message>
    <message>
        <source>block %1</source>
        <translation>Block %1</translation>
    </message>
    <message>
        <source>difficulty %1</source>
        <translation>Difficulty %1</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <comment>and %n more</comment>
        <translation>
            <numerusform>und %n mehr</numerusform>
            <numerusform>und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>failed, retry at %1</source>
        <translation>ausgefallen, erneut um %1</translation>
    </message>
    <message numerus="yes">
        <source>%n accepted</source>
        <comment>%n accepted</comment>
        <extracomment>Shares.</extracomment>
        <translation>
            <numerusform>%n akzeptiert</numerusform>
            <numerusform>%n akzeptiert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rejected</source>
        <comment>%n rejected</comment>
        <extracomment>Shares.</extracomment>
        <translation>
            <numerusform>%n abgelehnt</numerusform>
            <numerusform>%n abgelehnt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stale</source>
        <comment>%n stale</comment>
        <extracomment>Shares.</extracomment>
        <translation>
            <numerusform>%n stale</numerusform>
            <numerusform>%n stale</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hardware errors</source>
        <comment>%n hardware error</comment>
        <translation>
            <numerusform>%n HW-Fehler</numerusform>
            <numerusform>%n HW-Fehler</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (practice earns nothing)</source>
        <extracomment>%1 is a list of figures, such as the counts of shares.</extracomment>
        <translation>%1 (Üben bringt nichts ein)</translation>
    </message>
    <message>
        <source>Tuning was interrupted; earlier results are kept.</source>
        <translation>Das Tuning wurde abgebrochen; frühere Ergebnisse bleiben erhalten.</translation>
    </message>
    <message>
        <source>chosen</source>
        <extracomment>Stands before the kernel parameters in use.</extracomment>
        <translation>gewählt</translation>
    </message>
    <message>
        <source>from</source>
        <extracomment>Stands before all the values that they were chosen from.</extracomment>
        <translation>aus</translation>
    </message>
    <message>
        <source>The algorithm. The default is what each device is set to mine.</source>
        <translation>Der Algorithmus. Standard ist, was für jedes Gerät eingestellt ist.</translation>
    </message>
    <message>
        <source>The most time to spend, up to 600. The default is 20.</source>
        <translation>Die Höchstdauer, bis zu 600. Standard ist 20.</translation>
    </message>
    <message>
        <source>Only show what is chosen now, and why.</source>
        <translation>Nur zeigen, was derzeit gewählt ist und warum.</translation>
    </message>
    <message>
        <source>Measure each device&apos;s kernel variants and remember the fastest.</source>
        <translation>Die Kernel-Varianten jedes Geräts messen und die schnellste merken.</translation>
    </message>
    <message>
        <source>It must run as root. Headframe starts it by itself.</source>
        <translation>Es muss als root laufen. Headframe startet es selbst.</translation>
    </message>
    <message>
        <source>An open, fee-free miner. Without a display, use headframe-cli.</source>
        <translation>Ein offener Miner ohne Gebühr. Ohne Bildschirm nutze headframe-cli.</translation>
    </message>
    <message>
        <source>Only options are taken.</source>
        <translation>Es sind nur Optionen erlaubt.</translation>
    </message>
    <message>
        <source>See headframe --help.</source>
        <translation>Siehe headframe --help.</translation>
    </message>
    <message>
        <source>There is no display to open a window on; use headframe-cli here.</source>
        <translation>Es gibt keinen Bildschirm für ein Fenster; nutze hier headframe-cli.</translation>
    </message>
    <message>
        <source>Headframe is already open; quit it first to use these options.</source>
        <translation>Headframe ist schon geöffnet; beende es erst, um diese Optionen zu nutzen.</translation>
    </message>
    <message>
        <source>Headframe is already open.</source>
        <translation>Headframe ist schon geöffnet.</translation>
    </message>
    <message>
        <source>Use this settings file.</source>
        <translation>Diese Einstellungsdatei nutzen.</translation>
    </message>
    <message>
        <source>Open with only the tray icon showing, if there is a tray.</source>
        <translation>Nur mit dem Tray-Symbol öffnen, falls es einen Tray gibt.</translation>
    </message>
    <message>
        <source>Webhook</source>
        <translation>Webhook</translation>
    </message>
    <message>
        <source>Heartbeat</source>
        <translation>Heartbeat</translation>
    </message>
    <message>
        <source>It takes no more messages for now.</source>
        <translation>Der Dienst nimmt vorerst keine Nachrichten mehr an.</translation>
    </message>
    <message>
        <source>It is out of order for now.</source>
        <translation>Der Dienst ist vorerst gestört.</translation>
    </message>
    <message>
        <source>It has moved, and Headframe follows no redirect with a secret. Enter the new URL.</source>
        <translation>Der Dienst ist umgezogen, und Headframe folgt mit einem Geheimnis keiner Weiterleitung. Gib die neue URL ein.</translation>
    </message>
    <message>
        <source>The group has a new ID. Enter %1 as the chat.</source>
        <translation>Die Gruppe hat eine neue ID. Trage %1 als Chat ein.</translation>
    </message>
    <message>
        <source>Check the server, the token, and that it may write to this topic.</source>
        <translation>Prüfe den Server, das Token und ob es in dieses Thema schreiben darf.</translation>
    </message>
    <message>
        <source>Check the bot&apos;s token.</source>
        <translation>Prüfe das Bot-Token.</translation>
    </message>
    <message>
        <source>Check the chat&apos;s ID, and press Start in the chat with the bot.</source>
        <translation>Prüfe die Chat-ID und drücke im Chat mit dem Bot „Starten“.</translation>
    </message>
    <message>
        <source>Check that the webhook still exists, and copy its URL again.</source>
        <translation>Prüfe, ob es den Webhook noch gibt, und kopiere seine URL erneut.</translation>
    </message>
    <message>
        <source>Check the URL, and any token.</source>
        <translation>Prüfe die URL und ggf. das Token.</translation>
    </message>
    <message>
        <source>A web page answered in place of %1. Check the server&apos;s URL.</source>
        <translation>Statt %1 hat eine Webseite geantwortet. Prüfe die URL des Servers.</translation>
    </message>
    <message>
        <source>The server answered with status %1.</source>
        <translation>Der Server hat mit Status %1 geantwortet.</translation>
    </message>
    <message>
        <source>The server answered with status %1 (%2).</source>
        <translation>Der Server hat mit Status %1 geantwortet (%2).</translation>
    </message>
    <message>
        <source>The URL is missing.</source>
        <translation>Die URL fehlt.</translation>
    </message>
    <message>
        <source>The URL has a blank or a line break in it. Paste the URL alone.</source>
        <translation>Die URL enthält ein Leerzeichen oder einen Zeilenumbruch. Füge nur die URL ein.</translation>
    </message>
    <message>
        <source>The token is too long, or has blanks or other characters that no token has. Copy it again.</source>
        <translation>Das Token ist zu lang oder enthält Leerzeichen oder andere Zeichen, die kein Token hat. Kopiere es erneut.</translation>
    </message>
    <message>
        <source>The topic must be 1 to 64 letters, digits, hyphens or underscores, as in the ntfy app.</source>
        <translation>Das Thema muss wie in der ntfy-App aus 1 bis 64 Buchstaben, Ziffern, Binde- oder Unterstrichen bestehen.</translation>
    </message>
    <message>
        <source>The bot&apos;s token must be digits, a colon and letters, as BotFather gives it.</source>
        <translation>Das Bot-Token muss aus Ziffern, einem Doppelpunkt und Buchstaben bestehen, wie BotFather es ausgibt.</translation>
    </message>
    <message>
        <source>The chat must be its ID, such as 123456789 or -1001234567890, or a public channel&apos;s @name.</source>
        <translation>Als Chat ist seine ID nötig, z. B. 123456789 oder -1001234567890, oder der @Name eines öffentlichen Kanals.</translation>
    </message>
    <message>
        <source>That is not a webhook&apos;s URL. Copy it from the channel&apos;s settings, under Integrations.</source>
        <translation>Das ist keine Webhook-URL. Kopiere sie aus den Einstellungen des Kanals, unter „Integrationen“.</translation>
    </message>
    <message>
        <source>It is not set up.</source>
        <translation>Der Kanal ist nicht eingerichtet.</translation>
    </message>
    <message>
        <source>One of its settings reads &quot;(hidden)&quot;, where a secret was left out. Enter it again.</source>
        <translation>In einer seiner Einstellungen steht „(hidden)“, wo ein Geheimnis ausgelassen wurde. Gib es erneut ein.</translation>
    </message>
    <message>
        <source>One of its fields holds a private key or recovery phrase.</source>
        <translation>Eines seiner Felder enthält einen privaten Schlüssel oder eine Seed-Phrase.</translation>
    </message>
    <message>
        <source>With http://, anyone on the way could read its secrets. Use https://, or allow unencrypted alerts (alerts.allowUnencrypted).</source>
        <translation>Mit http:// könnte unterwegs jeder seine Geheimnisse mitlesen. Nutze https:// oder erlaube unverschlüsselte Alarme (alerts.allowUnencrypted).</translation>
    </message>
    <message>
        <source>This is a test</source>
        <translation>Das ist ein Test</translation>
    </message>
    <message>
        <source>Headframe&apos;s alerts about this rig will arrive here. There is nothing to do.</source>
        <translation>Hier kommen Headframes Alarme zu diesem Rig an. Es ist nichts zu tun.</translation>
    </message>
    <message>
        <source>This alert is late: it dates from %1.</source>
        <translation>Dieser Alarm kommt verspätet: Stand %1.</translation>
    </message>
    <message>
        <source>Older alerts that could not be sent: %1.</source>
        <translation>Ältere Alarme, die nicht gesendet werden konnten: %1.</translation>
    </message>
    <message>
        <source>%1 has failed</source>
        <translation>%1 ist ausgefallen</translation>
    </message>
    <message numerus="yes">
        <source>%n GPUs have failed</source>
        <comment>%n GPU has failed</comment>
        <translation>
            <numerusform>%n GPU ist ausgefallen</numerusform>
            <numerusform>%n GPUs sind ausgefallen</numerusform>
        </translation>
    </message>
    <message>
        <source>Headframe keeps trying. If that does not help, lower the overclock, check riser and power cables, and run the doctor.</source>
        <translation>Headframe versucht es weiter. Hilft das nicht, senke die Übertaktung, prüfe Riser und Stromkabel und starte die Diagnose.</translation>
    </message>
    <message>
        <source>%1 is mining again</source>
        <translation>%1 mint wieder</translation>
    </message>
    <message numerus="yes">
        <source>%n GPUs are mining again</source>
        <comment>%n GPU is mining again</comment>
        <translation>
            <numerusform>%n GPU mint wieder</numerusform>
            <numerusform>%n GPUs minen wieder</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is paused to protect it from heat</source>
        <translation>%1 ist zum Schutz vor Hitze pausiert</translation>
    </message>
    <message numerus="yes">
        <source>%n GPUs are paused to protect them from heat</source>
        <comment>%n GPU is paused to protect it from heat</comment>
        <translation>
            <numerusform>%n GPU ist zum Schutz vor Hitze pausiert</numerusform>
            <numerusform>%n GPUs sind zum Schutz vor Hitze pausiert</numerusform>
        </translation>
    </message>
    <message>
        <source>Check the fans, dust and airflow, or lower the power limit.</source>
        <translation>Prüfe Lüfter, Staub und Luftstrom oder senke das Power-Limit.</translation>
    </message>
    <message>
        <source>%1 has cooled down</source>
        <translation>%1 ist abgekühlt</translation>
    </message>
    <message numerus="yes">
        <source>%n GPUs have cooled down</source>
        <comment>%n GPU has cooled down</comment>
        <translation>
            <numerusform>%n GPU ist abgekühlt</numerusform>
            <numerusform>%n GPUs sind abgekühlt</numerusform>
        </translation>
    </message>
    <message>
        <source>The hashrate of %1 has dropped</source>
        <translation>Die Hashrate von %1 ist gesunken</translation>
    </message>
    <message numerus="yes">
        <source>The hashrate of %n GPUs has dropped</source>
        <comment>The hashrate of %n GPU has dropped</comment>
        <translation>
            <numerusform>Die Hashrate von %n GPU ist gesunken</numerusform>
            <numerusform>Die Hashrate von %n GPUs ist gesunken</numerusform>
        </translation>
    </message>
    <message>
        <source>Check the cooling and the clocks, and whether another program uses the device.</source>
        <translation>Prüfe Kühlung und Takt und ob ein anderes Programm das Gerät nutzt.</translation>
    </message>
    <message>
        <source>The hashrate of %1 is back</source>
        <translation>Die Hashrate von %1 ist wieder normal</translation>
    </message>
    <message numerus="yes">
        <source>The hashrate of %n GPUs is back</source>
        <comment>The hashrate of %n GPU is back</comment>
        <translation>
            <numerusform>Die Hashrate von %n GPU ist wieder normal</numerusform>
            <numerusform>Die Hashrate von %n GPUs ist wieder normal</numerusform>
        </translation>
    </message>
    <message>
        <source>Shares of the profile &quot;%1&quot; are being rejected</source>
        <translation>Shares des Profils „%1“ werden abgelehnt</translation>
    </message>
    <message numerus="yes">
        <source>Shares of %n profiles are being rejected</source>
        <comment>Shares of %n profile are being rejected</comment>
        <translation>
            <numerusform>Shares von %n Profil werden abgelehnt</numerusform>
            <numerusform>Shares von %n Profilen werden abgelehnt</numerusform>
        </translation>
    </message>
    <message>
        <source>Check that the Pool URL and its port are meant for this coin, or try another pool.</source>
        <translation>Prüfe, ob Pool-URL und Port für diesen Coin gedacht sind, oder probiere einen anderen Pool.</translation>
    </message>
    <message>
        <source>Shares of the profile &quot;%1&quot; are accepted again</source>
        <translation>Shares des Profils „%1“ werden wieder akzeptiert</translation>
    </message>
    <message numerus="yes">
        <source>Shares of %n profiles are accepted again</source>
        <comment>Shares of %n profile are accepted again</comment>
        <translation>
            <numerusform>Shares von %n Profil werden wieder akzeptiert</numerusform>
            <numerusform>Shares von %n Profilen werden wieder akzeptiert</numerusform>
        </translation>
    </message>
    <message>
        <source>The profile &quot;%1&quot; has no pool</source>
        <translation>Das Profil „%1“ hat keinen Pool</translation>
    </message>
    <message numerus="yes">
        <source>%n profiles have no pool</source>
        <comment>%n profile has no pool</comment>
        <translation>
            <numerusform>%n Profil hat keinen Pool</numerusform>
            <numerusform>%n Profile haben keinen Pool</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is earned until a pool works. Check the pool&apos;s settings and the network, or add a backup pool.</source>
        <translation>Du verdienst nichts, bis ein Pool funktioniert. Prüfe die Pool-Einstellungen und das Netzwerk oder füge einen Backup-Pool hinzu.</translation>
    </message>
    <message>
        <source>The profile &quot;%1&quot; has a pool again</source>
        <translation>Das Profil „%1“ hat wieder einen Pool</translation>
    </message>
    <message numerus="yes">
        <source>%n profiles have a pool again</source>
        <comment>%n profile has a pool again</comment>
        <translation>
            <numerusform>%n Profil hat wieder einen Pool</numerusform>
            <numerusform>%n Profile haben wieder einen Pool</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost the pool %1</source>
        <translation>Verbindung zum Pool %1 verloren</translation>
    </message>
    <message numerus="yes">
        <source>Lost %n pools</source>
        <comment>Lost %n pool</comment>
        <translation>
            <numerusform>Verbindung zu %n Pool verloren</numerusform>
            <numerusform>Verbindung zu %n Pools verloren</numerusform>
        </translation>
    </message>
    <message>
        <source>Mining goes on at another pool. If this lasts, check the pool&apos;s status page.</source>
        <translation>Das Mining läuft auf einem anderen Pool weiter. Hält das an, prüfe die Statusseite des Pools.</translation>
    </message>
    <message>
        <source>The pool %1 is back</source>
        <translation>Der Pool %1 ist wieder da</translation>
    </message>
    <message numerus="yes">
        <source>%n pools are back</source>
        <comment>%n pool is back</comment>
        <translation>
            <numerusform>%n Pool ist wieder da</numerusform>
            <numerusform>%n Pools sind wieder da</numerusform>
        </translation>
    </message>
    <message>
        <source>The profile &quot;%1&quot; has too few shares</source>
        <translation>Das Profil „%1“ hat zu wenige Shares</translation>
    </message>
    <message numerus="yes">
        <source>%n profiles have too few shares</source>
        <comment>%n profile has too few shares</comment>
        <translation>
            <numerusform>%n Profil hat zu wenige Shares</numerusform>
            <numerusform>%n Profile haben zu wenige Shares</numerusform>
        </translation>
    </message>
    <message>
        <source>Look for rejected or stale shares and hardware errors, lower the overclock, or try a nearer pool.</source>
        <translation>Achte auf abgelehnte Shares, Stale Shares und Hardwarefehler, senke die Übertaktung oder probiere einen näheren Pool.</translation>
    </message>
    <message>
        <source>The profile &quot;%1&quot; has enough shares again</source>
        <translation>Das Profil „%1“ hat wieder genug Shares</translation>
    </message>
    <message numerus="yes">
        <source>%n profiles have enough shares again</source>
        <comment>%n profile has enough shares again</comment>
        <translation>
            <numerusform>%n Profil hat wieder genug Shares</numerusform>
            <numerusform>%n Profile haben wieder genug Shares</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no GPU to mine with</source>
        <translation>Es gibt keine GPU zum Minen</translation>
    </message>
    <message>
        <source>Check the driver and the risers, and restart the computer.</source>
        <translation>Prüfe Treiber und Riser und starte den Computer neu.</translation>
    </message>
    <message>
        <source>Mining has begun</source>
        <translation>Das Mining hat begonnen</translation>
    </message>
    <message>
        <source>A driver crashed, and Headframe has started again</source>
        <translation>Ein Treiber ist abgestürzt, Headframe wurde neu gestartet</translation>
    </message>
    <message>
        <source>If this recurs, update the driver and undo any overclock.</source>
        <translation>Passiert das wieder, aktualisiere den Treiber und nimm jede Übertaktung zurück.</translation>
    </message>
    <message>
        <source>The driver has not crashed again</source>
        <translation>Der Treiber ist nicht wieder abgestürzt</translation>
    </message>
    <message>
        <source>This has happened before, so the next alert about it comes once it has stayed away for a while.</source>
        <translation>Das kam schon vor, daher folgt der nächste Alarm dazu erst, wenn es eine Weile ausgeblieben ist.</translation>
    </message>
    <message>
        <source>This is back to normal, and there is nothing to do.</source>
        <translation>Das ist wieder normal, es ist nichts zu tun.</translation>
    </message>
    <message>
        <source>These are back to normal, and there is nothing to do: %1.</source>
        <translation>Wieder normal, es ist nichts zu tun: %1.</translation>
    </message>
    <message numerus="yes">
        <source>You found %n blocks</source>
        <comment>You found a block</comment>
        <translation>
            <numerusform>Du hast einen Block gefunden</numerusform>
            <numerusform>Du hast %n Blöcke gefunden</numerusform>
        </translation>
    </message>
    <message>
        <source>It was accepted, for the profile &quot;%1&quot;. There is nothing to do: a pool shares the reward out as usual, and a node pays it once the block has matured.</source>
        <translation>Er wurde akzeptiert, für das Profil „%1“. Es ist nichts zu tun: Ein Pool verteilt den Reward wie üblich, ein Node zahlt ihn, sobald der Block gereift ist.</translation>
    </message>
    <message>
        <source>It does not hash, although its pool is connected. %1</source>
        <translation>Das Gerät hasht nicht, obwohl sein Pool verbunden ist. %1</translation>
    </message>
    <message>
        <source>It hashes at %1, where %2 is usual.</source>
        <translation>Das Gerät hasht mit %1, üblich sind %2.</translation>
    </message>
    <message>
        <source>It holds its clocks down: %1.</source>
        <translation>Es hält seinen Takt niedrig: %1.</translation>
    </message>
    <message>
        <source>%1 has not answered.</source>
        <translation>%1 hat nicht geantwortet.</translation>
    </message>
    <message>
        <source>%1 of %2 shares were rejected.</source>
        <translation>%1 von %2 Shares wurden abgelehnt.</translation>
    </message>
    <message>
        <source>The last warning about %1: %2</source>
        <translation>Die letzte Warnung zu %1: %2</translation>
    </message>
    <message>
        <source>The accepted shares stand for %1, but the devices count %2. That is too few for bad luck.</source>
        <translation>Die akzeptierten Shares entsprechen %1, die Geräte zählen aber %2. Das sind zu wenige, um Pech zu sein.</translation>
    </message>
    <message>
        <source>Its driver no longer lists it, so another GPU may have its number now. If you took it out, there is nothing to do.</source>
        <translation>Der Treiber listet sie nicht mehr, daher kann jetzt eine andere GPU ihre Nummer haben. Hast du sie ausgebaut, ist nichts zu tun.</translation>
    </message>
    <message>
        <source>Autolykos 2 needs a block height of at most %1; check the coin.</source>
        <translation>Autolykos 2 braucht eine Blockhöhe von höchstens %1; prüfe den Coin.</translation>
    </message>
    <message>
        <source>4 begins four reads before it uses any; 1 leaves that to the compiler</source>
        <translation>4 beginnt vier Lesezugriffe, bevor einer genutzt wird; 1 überlässt das dem Compiler</translation>
    </message>
    <message>
        <source>Hashes whose reads a team has in flight together</source>
        <translation>Hashes, deren Lesezugriffe ein Team gleichzeitig offen hat</translation>
    </message>
    <message>
        <source>1 multiplies residues with floats and 24-bit integers</source>
        <translation>1 multipliziert Reste mit Floats und 24-Bit-Ganzzahlen</translation>
    </message>
    <message>
        <source>Work-items in a group</source>
        <translation>Work-Items pro Gruppe</translation>
    </message>
    <message>
        <source>Registers for each work-item; 0 is no limit</source>
        <translation>Register pro Work-Item; 0 heißt ohne Limit</translation>
    </message>
    <message>
        <source>1 moves additions to the multiplier</source>
        <translation>1 verlagert Additionen auf den Multiplizierer</translation>
    </message>
    <message>
        <source>1 gives half as many threads twice the registers</source>
        <translation>1 gibt halb so vielen Threads doppelt so viele Register</translation>
    </message>
    <message>
        <source>Work-items that share a thread and its registers</source>
        <translation>Work-Items, die sich einen Thread und seine Register teilen</translation>
    </message>
    <message>
        <source>1 uses the vendor&apos;s own instructions, 0 only portable OpenCL</source>
        <translation>1 nutzt herstellereigene Befehle, 0 nur portables OpenCL</translation>
    </message>
    <message>
        <source>2 starts a launch while the last one ends</source>
        <translation>2 startet einen Aufruf, während der letzte endet</translation>
    </message>
    <message>
        <source>Built the table (%1) in %2 s</source>
        <translation>Tabelle (%1) in %2 s aufgebaut</translation>
    </message>
    <message>
        <source>Built the next table (%1) in %2 s</source>
        <translation>Nächste Tabelle (%1) in %2 s aufgebaut</translation>
    </message>
    <message>
        <source>Built the DAG (%1) in %2 s</source>
        <translation>DAG (%1) in %2 s aufgebaut</translation>
    </message>
    <message>
        <source>Built the next DAG (%1) in %2 s</source>
        <translation>Nächster DAG (%1) in %2 s aufgebaut</translation>
    </message>
    <message>
        <source>The kernel with the vendor&apos;s own instructions did not build or failed its self-test; using the portable one.</source>
        <translation>Der Kernel mit herstellereigenen Befehlen ließ sich nicht kompilieren oder bestand den Selbsttest nicht; der portable wird genutzt.</translation>
    </message>
    <message>
        <source>Choose another algorithm or device.</source>
        <translation>Wähle einen anderen Algorithmus oder ein anderes Gerät.</translation>
    </message>
    <message>
        <source>%1 needs 64-bit integers, which this device lacks.</source>
        <translation>%1 braucht 64-Bit-Ganzzahlen, die diesem Gerät fehlen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 needs groups of %n work-items, which this device lacks.</source>
        <comment>%1 needs groups of %n work-item, which this device lacks.</comment>
        <translation>
            <numerusform>%1 braucht Gruppen mit %n Work-Item, die diesem Gerät fehlen.</numerusform>
            <numerusform>%1 braucht Gruppen mit %n Work-Items, die diesem Gerät fehlen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Building the light cache</source>
        <translation>Baut den Light-Cache auf</translation>
    </message>
    <message>
        <source>Checking the results</source>
        <translation>Prüft die Ergebnisse</translation>
    </message>
    <message>
        <source>Opening the device</source>
        <translation>Öffnet das Gerät</translation>
    </message>
    <message>
        <source>Compiling the kernel</source>
        <translation>Kompiliert den Kernel</translation>
    </message>
    <message>
        <source>Compiling the next kernel</source>
        <translation>Kompiliert nächsten Kernel</translation>
    </message>
    <message>
        <source>Testing the device</source>
        <translation>Testet das Gerät</translation>
    </message>
    <message>
        <source>The device returned a nonce that it was not given.</source>
        <translation>Das Gerät hat eine Nonce geliefert, die es nicht bekommen hatte.</translation>
    </message>
    <message>
        <source>Undo any overclock, or change the driver.</source>
        <translation>Nimm jede Übertaktung zurück oder wechsle den Treiber.</translation>
    </message>
    <message>
        <source>1 runs the partial rounds&apos; linear algebra on tensor cores, 0 on the integer pipes</source>
        <translation>1 rechnet die lineare Algebra der Teilrunden auf Tensor-Kernen, 0 auf den Integer-Einheiten</translation>
    </message>
    <message>
        <source>1 adds words with carries, as AMD and Intel do best; 0 adds 64-bit numbers</source>
        <translation>1 addiert Wörter mit Übertrag, was AMD und Intel am besten können; 0 addiert 64-Bit-Zahlen</translation>
    </message>
    <message>
        <source>Partial rounds in one turn of the integer pipes&apos; loop</source>
        <translation>Teilrunden pro Schleifendurchlauf der Integer-Einheiten</translation>
    </message>
    <message>
        <source>The system refused memory for RandomX.</source>
        <translation>Das System hat Speicher für RandomX verweigert.</translation>
    </message>
    <message>
        <source>Close other programs, and let Headframe run code that it generates.</source>
        <translation>Schließe andere Programme und erlaube Headframe, selbst erzeugten Code auszuführen.</translation>
    </message>
    <message>
        <source>no JIT</source>
        <translation>kein JIT</translation>
    </message>
    <message>
        <source>hardware AES</source>
        <translation>Hardware-AES</translation>
    </message>
    <message>
        <source>software AES</source>
        <translation>Software-AES</translation>
    </message>
    <message>
        <source>Expanding the key</source>
        <translation>Expandiert den Schlüssel</translation>
    </message>
    <message>
        <source>Checking the dataset</source>
        <translation>Prüft das Dataset</translation>
    </message>
    <message>
        <source>no huge pages</source>
        <translation>keine Huge Pages</translation>
    </message>
    <message>
        <source>transparent huge pages</source>
        <translation>Transparent Huge Pages</translation>
    </message>
    <message>
        <source>huge pages</source>
        <translation>Huge Pages</translation>
    </message>
    <message>
        <source>light mode</source>
        <translation>Light-Modus</translation>
    </message>
    <message>
        <source>Threads: %1; %2, %3.</source>
        <translation>Threads: %1; %2, %3.</translation>
    </message>
    <message>
        <source>Less than %1 of memory is free, so RandomX runs in light mode, at about a tenth of its speed; close other programs and start again.</source>
        <translation>Weniger als %1 Speicher sind frei, daher läuft RandomX im Light-Modus mit etwa einem Zehntel des Tempos; schließe andere Programme und starte neu.</translation>
    </message>
    <message>
        <source>Hashing threads. Each needs 2 MiB of the processor&apos;s cache.</source>
        <translation>Hash-Threads. Jeder braucht 2 MiB Prozessor-Cache.</translation>
    </message>
    <message>
        <source>1 goes without the 2 GiB dataset, at about a tenth of the speed. 0 does so only if it must.</source>
        <translation>1 verzichtet auf das Dataset von 2 GiB, bei etwa einem Zehntel des Tempos. 0 tut das nur notfalls.</translation>
    </message>
    <message>
        <source>1 lets every other program go first. 0 competes with them.</source>
        <translation>1 lässt allen anderen Programmen den Vortritt. 0 konkurriert mit ihnen.</translation>
    </message>
    <message>
        <source>RandomX needs a key of 1 to %1 bytes, which on Monero is the seed hash.</source>
        <translation>RandomX braucht einen Schlüssel von 1 bis %1 Bytes, bei Monero ist das der Seed-Hash.</translation>
    </message>
    <message>
        <source>Stopped before the cache was ready.</source>
        <translation>Gestoppt, bevor der Cache fertig war.</translation>
    </message>
    <message>
        <source>There is no algorithm &quot;%1&quot;; choose one of %2.</source>
        <translation>Es gibt keinen Algorithmus „%1“; wähle aus %2.</translation>
    </message>
    <message>
        <source>Hashes under way on each compute unit</source>
        <translation>Gleichzeitige Hashes pro Compute Unit</translation>
    </message>
    <message>
        <source>Building the DAG</source>
        <translation>Baut den DAG auf</translation>
    </message>
    <message>
        <source>Building the table</source>
        <translation>Baut die Tabelle auf</translation>
    </message>
    <message>
        <source>Building the dataset</source>
        <translation>Baut das Dataset auf</translation>
    </message>
    <message>
        <source>Building the next DAG</source>
        <translation>Baut nächsten DAG auf</translation>
    </message>
    <message>
        <source>Building the next table</source>
        <translation>Baut nächste Tabelle auf</translation>
    </message>
    <message>
        <source>Building the next dataset</source>
        <translation>Baut nächstes Dataset auf</translation>
    </message>
    <message>
        <source>Choose a coin that needs less VRAM, or a larger GPU.</source>
        <translation>Wähle einen Coin, der weniger VRAM braucht, oder eine größere GPU.</translation>
    </message>
    <message>
        <source>Header versions that share a message schedule, where the pool allows version rolling</source>
        <translation>Header-Versionen mit gemeinsamem Message Schedule, wenn der Pool Version Rolling erlaubt</translation>
    </message>
    <message>
        <source>The device computed wrong hashes in its self-test.</source>
        <translation>Das Gerät hat im Selbsttest falsche Hashes berechnet.</translation>
    </message>
    <message>
        <source>The device computed wrong hashes in a spot check against the CPU.</source>
        <translation>Das Gerät hat bei einer Stichprobe gegen die CPU falsche Hashes berechnet.</translation>
    </message>
    <message>
        <source>Closed.</source>
        <translation>Geschlossen.</translation>
    </message>
    <message>
        <source>Listening on %1.</source>
        <translation>Lauscht auf %1.</translation>
    </message>
    <message>
        <source>Both a token and a token file are set; remove one of them.</source>
        <translation>Es sind sowohl ein Token als auch eine Token-Datei gesetzt; entferne eines davon.</translation>
    </message>
    <message>
        <source>Cannot read the token file: %1. Check its path and permissions.</source>
        <translation>Die Token-Datei ist nicht lesbar: %1. Prüfe Pfad und Rechte.</translation>
    </message>
    <message>
        <source>The token file is empty; write the token into it.</source>
        <translation>Die Token-Datei ist leer; schreibe das Token hinein.</translation>
    </message>
    <message>
        <source>The HTTP endpoint&apos;s address must be a port, such as %1, or an IP address and a port, such as 0.0.0.0:%1.</source>
        <translation>Die Adresse des HTTP-Endpunkts muss ein Port sein, z. B. %1, oder eine IP-Adresse mit Port, z. B. 0.0.0.0:%1.</translation>
    </message>
    <message>
        <source>Other computers can reach %1, so it needs a token; set one, or give only a port.</source>
        <translation>Andere Computer können %1 erreichen, daher ist ein Token nötig; setze eines oder gib nur einen Port an.</translation>
    </message>
    <message>
        <source>The token must be %1 to %2 ASCII characters without spaces; choose a long random one.</source>
        <translation>Das Token muss aus %1 bis %2 ASCII-Zeichen ohne Leerzeichen bestehen; wähle ein langes, zufälliges.</translation>
    </message>
    <message>
        <source>The cgminer API&apos;s address must be a port, such as %1, or an IP address and a port, such as 0.0.0.0:%1.</source>
        <translation>Die Adresse der cgminer-API muss ein Port sein, z. B. %1, oder eine IP-Adresse mit Port, z. B. 0.0.0.0:%1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in the cgminer API&apos;s allow-list is no IP address or network; write it like 192.168.1.20 or 192.168.1.0/24.</source>
        <translation>„%1“ in den erlaubten Computern der cgminer-API ist weder IP-Adresse noch Netz; schreibe es wie 192.168.1.20 oder 192.168.1.0/24.</translation>
    </message>
    <message>
        <source>Other computers can reach %1, so it needs an allow-list; name the computers that may ask, or give only a port.</source>
        <translation>Andere Computer können %1 erreichen, daher ist eine Liste erlaubter Computer nötig; nenne die, die abfragen dürfen, oder gib nur einen Port an.</translation>
    </message>
    <message>
        <source>Cannot listen on %1: %2. Choose another port or address.</source>
        <translation>Lauschen auf %1 nicht möglich: %2. Wähle einen anderen Port oder eine andere Adresse.</translation>
    </message>
    <message>
        <source>This is an address of %1.</source>
        <translation>Das ist eine Adresse von %1.</translation>
    </message>
    <message>
        <source>This is a test-network address of %1.</source>
        <translation>Das ist eine Testnet-Adresse von %1.</translation>
    </message>
    <message>
        <source>This is a stagenet address of %1.</source>
        <translation>Das ist eine Stagenet-Adresse von %1.</translation>
    </message>
    <message>
        <source>This is a regtest address of %1.</source>
        <translation>Das ist eine Regtest-Adresse von %1.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <extracomment>The end of a list of coins.</extracomment>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>Mining pays a Core Space address, which starts with cfx:, and not an eSpace one, which starts with 0x.</source>
        <translation>Das Mining zahlt an eine Core-Space-Adresse, die mit cfx: beginnt, nicht an eine eSpace-Adresse, die mit 0x beginnt.</translation>
    </message>
    <message>
        <source>Quai&apos;s addresses start with 0x00, for zone Cyprus-1. Those from 0x0080 on hold Qi, which a pool may not pay.</source>
        <translation>Quai-Adressen beginnen mit 0x00, für die Zone Cyprus-1. Die ab 0x0080 halten Qi, das ein Pool eventuell nicht auszahlt.</translation>
    </message>
    <message>
        <source>That is not a valid %1 address: a character is wrong or missing. Copy it from your wallet again, or choose a custom coin if it is an account name.</source>
        <translation>Das ist keine gültige %1-Adresse: Ein Zeichen ist falsch oder fehlt. Kopiere sie erneut aus deiner Wallet oder wähle einen eigenen Coin, wenn es ein Kontoname ist.</translation>
    </message>
    <message>
        <source>This is another coin&apos;s address.</source>
        <translation>Das ist die Adresse eines anderen Coins.</translation>
    </message>
    <message>
        <source>The pool is to pay in %1. Enter your %1 address, or set the payout coin if the pool really pays to that one.</source>
        <translation>Der Pool soll in %1 auszahlen. Gib deine %1-Adresse ein oder stelle den Auszahlungs-Coin ein, wenn der Pool wirklich an diese Adresse zahlt.</translation>
    </message>
    <message>
        <source>That is not a valid address: a blank or a mark stands inside it. Copy it from your wallet again.</source>
        <translation>Das ist keine gültige Adresse: Sie enthält ein Leer- oder Sonderzeichen. Kopiere sie erneut aus deiner Wallet.</translation>
    </message>
    <message>
        <source>That is not a valid login: other text touches the address. Enter the address alone, or in a form from the pool&apos;s help page, such as ADDRESS.rig.</source>
        <translation>Das ist kein gültiger Login: An der Adresse hängt anderer Text. Gib nur die Adresse ein oder eine Form von der Hilfeseite des Pools, z. B. ADRESSE.rig.</translation>
    </message>
    <message>
        <source>No known coin is chosen, so the address is unchecked.</source>
        <translation>Es ist kein bekannter Coin gewählt, daher ist die Adresse ungeprüft.</translation>
    </message>
    <message>
        <source>The address has the right form, but with all its letters in one case it carries no checksum, so a typing error would go unnoticed.</source>
        <translation>Die Adresse hat die richtige Form, aber nur groß oder nur klein geschrieben trägt sie keine Prüfsumme; ein Tippfehler bliebe unbemerkt.</translation>
    </message>
    <message>
        <source>A valid %1 address.</source>
        <translation>Eine gültige %1-Adresse.</translation>
    </message>
    <message>
        <source>That looks like an address of %1, but a character is wrong or missing. Copy it from your wallet again.</source>
        <translation>Das sieht nach einer Adresse von %1 aus, aber ein Zeichen ist falsch oder fehlt. Kopiere sie erneut aus deiner Wallet.</translation>
    </message>
    <message>
        <source>No known coin is chosen, so the address is unchecked; it passes no checksum that Headframe knows, so it may be mistyped.</source>
        <translation>Es ist kein bekannter Coin gewählt, daher ist die Adresse ungeprüft; sie besteht keine Prüfsumme, die Headframe kennt, und ist womöglich vertippt.</translation>
    </message>
    <message>
        <source>That address is shortened, as wallets show it to save room. Copy the whole of it.</source>
        <translation>Diese Adresse ist gekürzt, wie Wallets sie aus Platzgründen anzeigen. Kopiere sie vollständig.</translation>
    </message>
    <message>
        <source>That is a placeholder, and mining to it pays nobody. Enter your wallet&apos;s receiving address, or your account name at the pool.</source>
        <translation>Das ist ein Platzhalter; damit wird niemand bezahlt. Gib die Empfangsadresse deiner Wallet oder deinen Kontonamen beim Pool ein.</translation>
    </message>
    <message>
        <source>No wallet is set. Enter your wallet&apos;s receiving address, or your account name at the pool.</source>
        <translation>Es ist keine Wallet eingetragen. Gib die Empfangsadresse deiner Wallet oder deinen Kontonamen beim Pool ein.</translation>
    </message>
    <message>
        <source>This is taken as an account name, so it must be registered at the pool.</source>
        <translation>Das gilt als Kontoname und muss daher beim Pool registriert sein.</translation>
    </message>
    <message>
        <source>%1 is the ticker of both %2 and %3. Write %4 if you mean %2; Headframe does not mine %3.</source>
        <translation>%1 ist der Ticker von %2 und von %3. Schreibe %4, wenn du %2 meinst; %3 mint Headframe nicht.</translation>
    </message>
    <message>
        <source>The coin&apos;s name holds a private key or recovery phrase.</source>
        <translation>Der Name des Coins enthält einen privaten Schlüssel oder eine Seed-Phrase.</translation>
    </message>
    <message>
        <source>The coin &quot;%1&quot; is not known. Choose one of %2, or none for a custom coin.</source>
        <translation>Der Coin „%1“ ist unbekannt. Wähle aus %2, oder keinen für einen eigenen Coin.</translation>
    </message>
    <message>
        <source>%1 is mined with %2, not %3. Change the algorithm or the coin.</source>
        <translation>%1 wird mit %2 gemint, nicht mit %3. Ändere den Algorithmus oder den Coin.</translation>
    </message>
    <message>
        <source>That is not a valid login: it is over %1 characters long.</source>
        <translation>Das ist kein gültiger Login: Er ist länger als %1 Zeichen.</translation>
    </message>
    <message>
        <source>The login holds a private key or recovery phrase.</source>
        <translation>Der Login enthält einen privaten Schlüssel oder eine Seed-Phrase.</translation>
    </message>
    <message>
        <source>Whoever sees it can spend your coins. Remove it: mining needs only your wallet&apos;s receiving address.</source>
        <translation>Wer das sieht, kann deine Coins ausgeben. Entferne es: Zum Minen genügt die Empfangsadresse deiner Wallet.</translation>
    </message>
    <message>
        <source>AMD&apos;s driver refused. In AMD Software, set the GPU&apos;s tuning to Custom.</source>
        <translation>Der AMD-Treiber hat abgelehnt. Stelle in AMD Software das Tuning der GPU auf „Benutzerdefiniert“.</translation>
    </message>
    <message>
        <source>AMD&apos;s driver offers none for it.</source>
        <translation>Der AMD-Treiber bietet das für sie nicht an.</translation>
    </message>
    <message>
        <source>It would need a voltage or a clock offset.</source>
        <translation>Dafür wäre ein Spannungs- oder Takt-Offset nötig.</translation>
    </message>
    <message>
        <source>Its driver gives no range for this.</source>
        <translation>Ihr Treiber nennt dafür keinen Bereich.</translation>
    </message>
    <message>
        <source>The driver took %1, but kept %2.</source>
        <translation>Der Treiber hat %1 angenommen, aber %2 beibehalten.</translation>
    </message>
    <message>
        <source>The recorded value is not a number.</source>
        <translation>Der gesicherte Wert ist keine Zahl.</translation>
    </message>
    <message>
        <source>The power limit of this GPU cannot be set.</source>
        <translation>Das Power-Limit dieser GPU lässt sich nicht einstellen.</translation>
    </message>
    <message>
        <source>A core clock ceiling is not available on this GPU.</source>
        <translation>Der Kerntakt lässt sich bei dieser GPU nicht begrenzen.</translation>
    </message>
    <message>
        <source>Cannot write in %1, so the old limits could not be recorded.</source>
        <translation>In %1 kann nicht geschrieben werden, daher ließen sich die alten Limits nicht sichern.</translation>
    </message>
    <message>
        <source>The record of the old limits is damaged.</source>
        <translation>Die Sicherung der alten Limits ist beschädigt.</translation>
    </message>
    <message>
        <source>Cannot remove %1.</source>
        <translation>%1 lässt sich nicht entfernen.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s driver does not support it here, as on most laptops.</source>
        <translation>Der NVIDIA-Treiber unterstützt das hier nicht, wie auf den meisten Laptops.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s driver refused permission.</source>
        <translation>Der NVIDIA-Treiber hat die Berechtigung verweigert.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s driver answered %1 with error %2.</source>
        <translation>Der NVIDIA-Treiber hat auf %1 mit Fehler %2 geantwortet.</translation>
    </message>
    <message>
        <source>Before the GTX 16 and RTX series it would need a clock offset.</source>
        <translation>Vor den Serien GTX 16 und RTX wäre dafür ein Takt-Offset nötig.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s driver lists no clocks for it.</source>
        <translation>Der NVIDIA-Treiber nennt für sie keine Taktraten.</translation>
    </message>
    <message>
        <source>The old limits of the GPU at %1 are not back. %2</source>
        <translation>Die alten Limits der GPU an %1 sind nicht wiederhergestellt. %2</translation>
    </message>
    <message>
        <source>The power helper has found no GPU that it can set at this PCI address.</source>
        <translation>Der Power-Helper hat an dieser PCI-Adresse keine einstellbare GPU gefunden.</translation>
    </message>
    <message>
        <source>Another Headframe has set the limits of this GPU. Stop that one first.</source>
        <translation>Ein anderes Headframe hat die Limits dieser GPU gesetzt. Stoppe es zuerst.</translation>
    </message>
    <message>
        <source>Headframe starts this helper by itself. Its only option is --restore.</source>
        <translation>Headframe startet diesen Helper selbst. Seine einzige Option ist --restore.</translation>
    </message>
    <message>
        <source>Cannot watch for signals: %1.</source>
        <translation>Signale lassen sich nicht überwachen: %1.</translation>
    </message>
    <message>
        <source>The program that started the helper is not waiting for it.</source>
        <translation>Das Programm, das den Helper gestartet hat, wartet nicht auf ihn.</translation>
    </message>
    <message>
        <source>Cannot read %1.</source>
        <translation>%1 ist nicht lesbar.</translation>
    </message>
    <message>
        <source>Its driver has no power1_cap.</source>
        <translation>Ihr Treiber hat kein power1_cap.</translation>
    </message>
    <message>
        <source>Its driver does not tell the default, which Linux does from 5.13 on.</source>
        <translation>Ihr Treiber nennt den Standardwert nicht; Linux tut das ab 5.13.</translation>
    </message>
    <message>
        <source>It would need a boot option.</source>
        <translation>Dafür wäre eine Boot-Option nötig.</translation>
    </message>
    <message>
        <source>This version of Linux offers none for it.</source>
        <translation>Diese Linux-Version bietet das für sie nicht an.</translation>
    </message>
    <message>
        <source>Its driver lists no clocks for it.</source>
        <translation>Ihr Treiber nennt für sie keine Taktraten.</translation>
    </message>
    <message>
        <source>Cannot write %1 to %2: %3.</source>
        <translation>%1 lässt sich nicht in %2 schreiben: %3.</translation>
    </message>
    <message>
        <source>The power helper ended unexpectedly.</source>
        <translation>Der Power-Helper wurde unerwartet beendet.</translation>
    </message>
    <message>
        <source>The power helper did not start.</source>
        <translation>Der Power-Helper ist nicht gestartet.</translation>
    </message>
    <message>
        <source>The power helper did not start (%1).</source>
        <translation>Der Power-Helper ist nicht gestartet (%1).</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>%1 can be changed by others than root.</source>
        <translation>%1 kann nicht nur von root geändert werden.</translation>
    </message>
    <message>
        <source>Power limits and core clocks need a helper that only root can change.</source>
        <translation>Power-Limit und Kerntakt brauchen einen Helper, den nur root ändern kann.</translation>
    </message>
    <message>
        <source>Install Headframe&apos;s .deb package; the archive cannot have the helper.</source>
        <translation>Installiere das .deb-Paket von Headframe; das Archiv kann den Helper nicht enthalten.</translation>
    </message>
    <message>
        <source>%1 is not in the helper&apos;s folder under Program Files.</source>
        <translation>%1 liegt nicht im Ordner des Helpers unter „Programme“.</translation>
    </message>
    <message>
        <source>Power limits and core clocks need a helper that only an administrator can change.</source>
        <translation>Power-Limit und Kerntakt brauchen einen Helper, den nur ein Administrator ändern kann.</translation>
    </message>
    <message>
        <source>Run the installer whose name starts with headframe-power.</source>
        <translation>Starte den Installer, dessen Name mit headframe-power beginnt.</translation>
    </message>
    <message>
        <source>Give the power limit in watts or in percent, not both.</source>
        <translation>Gib das Power-Limit in Watt oder in Prozent an, nicht beides.</translation>
    </message>
    <message>
        <source>The power limit of this GPU must be from %1 to %2%, not %3%.</source>
        <translation>Das Power-Limit dieser GPU muss zwischen %1 und %2 % liegen, nicht bei %3 %.</translation>
    </message>
    <message>
        <source>The driver of this GPU takes its power limit only in percent.</source>
        <translation>Der Treiber dieser GPU nimmt das Power-Limit nur in Prozent an.</translation>
    </message>
    <message>
        <source>The power limit of this GPU must be from %1 to %2 W, not %3 W.</source>
        <translation>Das Power-Limit dieser GPU muss zwischen %1 und %2 W liegen, nicht bei %3 W.</translation>
    </message>
    <message>
        <source>The core clock of this GPU must be from %1 to %2 MHz, not %3 MHz.</source>
        <translation>Der Kerntakt dieser GPU muss zwischen %1 und %2 MHz liegen, nicht bei %3 MHz.</translation>
    </message>
    <message>
        <source>power limit %1 W</source>
        <translation>Power-Limit %1 W</translation>
    </message>
    <message>
        <source>power limit %1%</source>
        <translation>Power-Limit %1 %</translation>
    </message>
    <message>
        <source>core clock at most %1 MHz</source>
        <translation>Kerntakt max. %1 MHz</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number above 0.</source>
        <translation>&quot;%1&quot; muss eine ganze Zahl über 0 sein.</translation>
    </message>
    <message>
        <source>A request must be at most %1 bytes.</source>
        <translation>Eine Anfrage darf höchstens %1 Bytes haben.</translation>
    </message>
    <message>
        <source>A request must be a JSON object on one line, with a PCI address as &quot;gpu&quot;.</source>
        <translation>Eine Anfrage muss ein JSON-Objekt in einer Zeile sein, mit einer PCI-Adresse als &quot;gpu&quot;.</translation>
    </message>
    <message>
        <source>A request may hold only &quot;gpu&quot;, &quot;watts&quot;, &quot;percent&quot; and &quot;coreMegahertz&quot;.</source>
        <translation>Eine Anfrage darf nur &quot;gpu&quot;, &quot;watts&quot;, &quot;percent&quot; und &quot;coreMegahertz&quot; enthalten.</translation>
    </message>
    <message>
        <source>Cannot start the power helper: %1.</source>
        <translation>Der Power-Helper lässt sich nicht starten: %1.</translation>
    </message>
    <message>
        <source>Cannot start %1: %2.</source>
        <translation>%1 lässt sich nicht starten: %2.</translation>
    </message>
    <message>
        <source>The power helper is started through polkit. Install the package pkexec.</source>
        <translation>Der Power-Helper wird über polkit gestartet. Installiere das Paket pkexec.</translation>
    </message>
    <message>
        <source>Windows did not start the power helper. %1</source>
        <translation>Windows hat den Power-Helper nicht gestartet. %1</translation>
    </message>
    <message>
        <source>The power helper ended before it answered. Install it again.</source>
        <translation>Der Power-Helper wurde beendet, bevor er geantwortet hat. Installiere ihn neu.</translation>
    </message>
    <message>
        <source>Cannot wait for the power helper: %1.</source>
        <translation>Warten auf den Power-Helper nicht möglich: %1.</translation>
    </message>
    <message>
        <source>This Wayland desktop does not report its idle time; switch the rule off, or use a schedule.</source>
        <translation>Dieser Wayland-Desktop meldet keine Inaktivitätszeit; schalte die Regel aus oder nutze einen Wochenplan.</translation>
    </message>
    <message>
        <source>This Wayland desktop tells only when the screen is locked; lock it to mine.</source>
        <translation>Dieser Wayland-Desktop meldet nur, ob der Bildschirm gesperrt ist; sperre ihn, um zu minen.</translation>
    </message>
    <message>
        <source>Headframe runs apart from the desktop, as a service or by remote login; switch the rule off, or start it from the desktop.</source>
        <translation>Headframe läuft getrennt vom Desktop, als Dienst oder per Fernanmeldung; schalte die Regel aus oder starte es vom Desktop.</translation>
    </message>
    <message>
        <source>Headframe is mining</source>
        <translation>Headframe mint</translation>
    </message>
    <message>
        <source>The system did not agree to stay awake; switch off automatic suspend in its power settings.</source>
        <translation>Das System will nicht wach bleiben; schalte in seinen Energieeinstellungen den automatischen Standby aus.</translation>
    </message>
    <message>
        <source>Windows did not agree to stay awake; switch off sleep in its power settings.</source>
        <translation>Windows will nicht wach bleiben; schalte in den Energieoptionen den Energiesparmodus aus.</translation>
    </message>
    <message>
        <source>Cannot remove %1 (%2); delete it by hand.</source>
        <translation>%1 lässt sich nicht entfernen (%2); lösche es von Hand.</translation>
    </message>
    <message>
        <source>Cannot change the programs that start at login (%1); an antivirus product or a policy may forbid it.</source>
        <translation>Die Autostart-Programme lassen sich nicht ändern (%1); vielleicht verbietet es ein Virenscanner oder eine Richtlinie.</translation>
    </message>
    <message>
        <source>Windows starts no command of more than %1 characters at login; move Headframe or its settings file to a shorter path.</source>
        <translation>Windows startet bei der Anmeldung keinen Befehl mit mehr als %1 Zeichen; verschiebe Headframe oder seine Einstellungsdatei in einen kürzeren Pfad.</translation>
    </message>
    <message>
        <source>There is no X display here; start Headframe from the desktop, or switch the rule off.</source>
        <translation>Hier gibt es kein X-Display; starte Headframe vom Desktop oder schalte die Regel aus.</translation>
    </message>
    <message>
        <source>The X library is missing; install libxcb1.</source>
        <translation>Die X-Bibliothek fehlt; installiere libxcb1.</translation>
    </message>
    <message>
        <source>The X display does not answer; start Headframe from the desktop, or switch the rule off.</source>
        <translation>Das X-Display antwortet nicht; starte Headframe vom Desktop oder schalte die Regel aus.</translation>
    </message>
    <message>
        <source>The library that reads the idle time is missing; install libxcb-screensaver0.</source>
        <translation>Die Bibliothek zum Lesen der Inaktivitätszeit fehlt; installiere libxcb-screensaver0.</translation>
    </message>
    <message>
        <source>The X display does not report its idle time; switch the rule off, or use a schedule.</source>
        <translation>Das X-Display meldet keine Inaktivitätszeit; schalte die Regel aus oder nutze einen Wochenplan.</translation>
    </message>
    <message>
        <source>It needs 64-bit integers.</source>
        <translation>Braucht 64-Bit-Ganzzahlen.</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nein.</translation>
    </message>
    <message>
        <source>Unknown: by this computer&apos;s date, the chain has passed the last height that Headframe knows.</source>
        <translation>Unbekannt: Laut dem Datum dieses Computers ist die Chain über die letzte Höhe hinaus, die Headframe kennt.</translation>
    </message>
    <message>
        <source>Yes. It needs no DAG.</source>
        <translation>Ja. Braucht keinen DAG.</translation>
    </message>
    <message>
        <source>Yes, but slowly, for lack of memory.</source>
        <translation>Ja, aber mangels Speicher langsam.</translation>
    </message>
    <message>
        <source>Yes, at height %1.</source>
        <translation>Ja, bei Höhe %1.</translation>
    </message>
    <message>
        <source>Yes, for many years.</source>
        <translation>Ja, noch viele Jahre.</translation>
    </message>
    <message>
        <source>Yes, until about %1.</source>
        <extracomment>%1 is a year and a month, such as 2029-12</extracomment>
        <translation>Ja, bis etwa %1.</translation>
    </message>
    <message>
        <source>%1 needs at least %2 of memory, but there are only %3.</source>
        <translation>%1 braucht mindestens %2 Speicher, es gibt aber nur %3.</translation>
    </message>
    <message>
        <source>%1 needs %2 of VRAM for its %3 DAG, light cache and buffers.</source>
        <translation>%1 braucht %2 VRAM für DAG (%3), Light-Cache und Puffer.</translation>
    </message>
    <message>
        <source>%1 needs %2 of VRAM for its %3 table and buffers.</source>
        <translation>%1 braucht %2 VRAM für Tabelle (%3) und Puffer.</translation>
    </message>
    <message>
        <source>This device has only %1 free, of %2.</source>
        <translation>Auf diesem Gerät sind nur %1 von %2 frei.</translation>
    </message>
    <message>
        <source>This device has only %1 usable, of %2.</source>
        <translation>Auf diesem Gerät sind nur %1 von %2 nutzbar.</translation>
    </message>
    <message>
        <source>No coin that is worth mining would fit.</source>
        <translation>Kein lohnender Coin würde passen.</translation>
    </message>
    <message>
        <source>Choose a coin that fits: %1.</source>
        <translation>Wähle einen Coin, der passt: %1.</translation>
    </message>
    <message>
        <source>Other programs hold the rest.</source>
        <translation>Den Rest belegen andere Programme.</translation>
    </message>
    <message>
        <source>%1 cannot be used</source>
        <translation>%1 ist nicht nutzbar</translation>
    </message>
    <message>
        <source>It does not mine.</source>
        <translation>Das Gerät mint nicht.</translation>
    </message>
    <message>
        <source>Close programs that hold it for themselves, and install its maker&apos;s full OpenCL driver.</source>
        <translation>Schließe Programme, die es exklusiv belegen, und installiere den vollständigen OpenCL-Treiber des Herstellers.</translation>
    </message>
    <message>
        <source>AMD APP SDK 2.6 or later slows %1</source>
        <translation>AMD APP SDK ab 2.6 bremst %1</translation>
    </message>
    <message>
        <source>The platform is %1.</source>
        <translation>Die Plattform ist %1.</translation>
    </message>
    <message>
        <source>This compiler makes slow SHA-256 code for Radeon HD 5000 and 6000 GPUs. Headframe starts from a plainer kernel, and uses no binary from another driver.</source>
        <translation>Dieser Compiler erzeugt langsamen SHA-256-Code für Radeon HD 5000 und 6000. Headframe beginnt mit einem einfacheren Kernel und nutzt kein Binary eines anderen Treibers.</translation>
    </message>
    <message>
        <source>Install APP SDK 2.4 or 2.5 for the best speed.</source>
        <translation>Installiere APP SDK 2.4 oder 2.5 für das beste Tempo.</translation>
    </message>
    <message>
        <source>%1 is set up for graphics, not compute</source>
        <translation>%1 ist auf Grafik statt Compute eingestellt</translation>
    </message>
    <message>
        <source>KMD_EnableInternalLargePage is not 2 for a Polaris GPU.</source>
        <translation>KMD_EnableInternalLargePage ist bei einer Polaris-GPU nicht 2.</translation>
    </message>
    <message>
        <source>Algorithms with a DAG run at about a third of their speed.</source>
        <translation>Algorithmen mit DAG laufen mit etwa einem Drittel ihres Tempos.</translation>
    </message>
    <message>
        <source>In AMD Software, set GPU Workload to Compute for each GPU.</source>
        <translation>Stelle in AMD Software für jede GPU die GPU-Arbeitslast (GPU Workload) auf „Compute“.</translation>
    </message>
    <message>
        <source>%1 runs on Mesa&apos;s retired Clover</source>
        <translation>%1 läuft mit Mesas eingestelltem Clover</translation>
    </message>
    <message>
        <source>The platform is Clover, %1.</source>
        <translation>Die Plattform ist Clover, %1.</translation>
    </message>
    <message>
        <source>Kernels may not build, or may compute wrongly. Wrong results are never sent.</source>
        <translation>Kernel lassen sich eventuell nicht kompilieren oder rechnen falsch. Falsche Ergebnisse werden nie gesendet.</translation>
    </message>
    <message>
        <source>Use the maker&apos;s runtime, or Mesa&apos;s rusticl from version 23.1 on.</source>
        <translation>Nutze die Runtime des Herstellers oder Mesas rusticl ab Version 23.1.</translation>
    </message>
    <message>
        <source>%1 runs on the abandoned Beignet driver</source>
        <translation>%1 läuft mit dem aufgegebenen Beignet-Treiber</translation>
    </message>
    <message>
        <source>Its version is %1.</source>
        <translation>Seine Version ist %1.</translation>
    </message>
    <message>
        <source>Kernels may not build, or may miss results.</source>
        <translation>Kernel lassen sich eventuell nicht kompilieren oder übersehen Ergebnisse.</translation>
    </message>
    <message>
        <source>Remove Beignet and install Intel&apos;s current runtime.</source>
        <translation>Entferne Beignet und installiere Intels aktuelle Runtime.</translation>
    </message>
    <message>
        <source>%1 runs through Microsoft&apos;s Direct3D layer</source>
        <translation>%1 läuft über Microsofts Direct3D-Schicht</translation>
    </message>
    <message>
        <source>The platform is OpenCLOn12.</source>
        <translation>Die Plattform ist OpenCLOn12.</translation>
    </message>
    <message>
        <source>It is slow, and its compiler can crash.</source>
        <translation>Sie ist langsam, und ihr Compiler kann abstürzen.</translation>
    </message>
    <message>
        <source>Install the driver from the GPU&apos;s maker, and remove the OpenCL and OpenGL Compatibility Pack.</source>
        <translation>Installiere den Treiber des GPU-Herstellers und entferne das „OpenCL and OpenGL Compatibility Pack“.</translation>
    </message>
    <message>
        <source>%1 runs on Apple&apos;s unmaintained OpenCL</source>
        <translation>%1 läuft mit Apples nicht mehr gepflegtem OpenCL</translation>
    </message>
    <message>
        <source>Its largest buffer is %1.</source>
        <translation>Der größte Puffer hat %1.</translation>
    </message>
    <message>
        <source>DAGs are split into many buffers, and may not fit.</source>
        <translation>DAGs werden auf viele Puffer verteilt und passen eventuell nicht.</translation>
    </message>
    <message>
        <source>Choose an algorithm that fits.</source>
        <translation>Wähle einen Algorithmus, der passt.</translation>
    </message>
    <message>
        <source>%1 has no 64-bit integers</source>
        <translation>%1 hat keine 64-Bit-Ganzzahlen</translation>
    </message>
    <message>
        <source>It has an embedded profile, with work-groups of %1 at most.</source>
        <translation>Das Gerät hat ein Embedded-Profil, mit Work-Groups von höchstens %1.</translation>
    </message>
    <message>
        <source>Algorithms with a DAG cannot run on it.</source>
        <translation>Algorithmen mit DAG laufen darauf nicht.</translation>
    </message>
    <message>
        <source>Mine sha256d on it.</source>
        <translation>Nutze darauf sha256d.</translation>
    </message>
    <message>
        <source>%1 reports no temperature</source>
        <translation>%1 meldet keine Temperatur</translation>
    </message>
    <message>
        <source>This is a Remote Desktop session, which hides AMD&apos;s sensors.</source>
        <translation>Das ist eine Remotedesktop-Sitzung, die AMDs Sensoren verbirgt.</translation>
    </message>
    <message>
        <source>Its driver gives no PCI address to match sensors by.</source>
        <translation>Der Treiber nennt keine PCI-Adresse, um Sensoren zuzuordnen.</translation>
    </message>
    <message>
        <source>Headframe&apos;s heat limits cannot act. Only the GPU&apos;s own protection does.</source>
        <translation>Headframes Temperaturlimits können nicht greifen. Nur der eigene Schutz der GPU wirkt.</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s management library, which comes with nvidia-smi.</source>
        <translation>Installiere NVIDIAs Management-Bibliothek, die mit nvidia-smi kommt.</translation>
    </message>
    <message>
        <source>Watch the GPU with AMD&apos;s own tool at the computer&apos;s console.</source>
        <translation>Überwache die GPU direkt am Computer mit AMDs eigenem Tool.</translation>
    </message>
    <message>
        <source>Watch the GPU with its maker&apos;s tool, and lower its intensity if it runs hot.</source>
        <translation>Überwache die GPU mit dem Tool des Herstellers und senke die Intensität, wenn sie heiß wird.</translation>
    </message>
    <message>
        <source>The VRAM of %1 is hot</source>
        <translation>Der VRAM von %1 ist heiß</translation>
    </message>
    <message>
        <source>It reads %1 °C.</source>
        <translation>Er meldet %1 °C.</translation>
    </message>
    <message>
        <source>The GPU slows down even when its core is cool, and its VRAM ages faster.</source>
        <translation>Die GPU wird auch bei kühlem Kern langsamer, und ihr VRAM altert schneller.</translation>
    </message>
    <message>
        <source>Improve the airflow, undo any VRAM overclock, or lower the power limit.</source>
        <translation>Verbessere den Luftstrom, nimm jede VRAM-Übertaktung zurück oder senke das Power-Limit.</translation>
    </message>
    <message>
        <source>A power limit would suit %1 better</source>
        <translation>Ein Power-Limit wäre für %1 besser</translation>
    </message>
    <message>
        <source>Your target is %1 W, and the GPU&apos;s own limit is %2 W.</source>
        <translation>Dein Ziel ist %1 W, das eigene Limit der GPU %2 W.</translation>
    </message>
    <message>
        <source>Headframe meets the target by throttling. A GPU that lowers its voltage instead hashes more per watt.</source>
        <translation>Headframe erreicht das Ziel durch Drosseln. Eine GPU, die stattdessen ihre Spannung senkt, schafft mehr Hashes pro Watt.</translation>
    </message>
    <message>
        <source>Set a power limit on the Devices page or in the settings, or by hand until the computer restarts.</source>
        <translation>Setze ein Power-Limit auf der Seite „Geräte“ oder in den Einstellungen, oder von Hand bis zum Neustart des Computers.</translation>
    </message>
    <message>
        <source>The device earns nothing while this lasts.</source>
        <translation>Solange das anhält, bringt das Gerät nichts ein.</translation>
    </message>
    <message>
        <source>If it goes on, send a bug report with the doctor&apos;s report.</source>
        <translation>Hält es an, sende einen Fehlerbericht mit dem Bericht der Diagnose.</translation>
    </message>
    <message>
        <source>%1 lacks a file of Mesa&apos;s compiler</source>
        <translation>Für %1 fehlt eine Datei von Mesas Compiler</translation>
    </message>
    <message>
        <source>Install or update libclc.</source>
        <translation>Installiere oder aktualisiere libclc.</translation>
    </message>
    <message>
        <source>%1 has a driver that claims AMD&apos;s built-in functions but lacks them</source>
        <translation>Der Treiber von %1 meldet AMDs eingebaute Funktionen, hat sie aber nicht</translation>
    </message>
    <message>
        <source>Use AMD&apos;s own runtime, or a newer Mesa.</source>
        <translation>Nutze AMDs eigene Runtime oder ein neueres Mesa.</translation>
    </message>
    <message>
        <source>%1 cannot compile a kernel</source>
        <translation>%1 kann einen Kernel nicht kompilieren</translation>
    </message>
    <message>
        <source>Update the driver.</source>
        <translation>Aktualisiere den Treiber.</translation>
    </message>
    <message>
        <source>%1 has not worked since the computer woke</source>
        <translation>%1 funktioniert seit dem Aufwachen des Computers nicht</translation>
    </message>
    <message>
        <source>Quit every program that computes on it and reload NVIDIA&apos;s memory module, or restart the computer.</source>
        <translation>Beende alle Programme, die darauf rechnen, und lade NVIDIAs Speichermodul neu, oder starte den Computer neu.</translation>
    </message>
    <message>
        <source>%1 refuses a buffer of a size that it claims to allow</source>
        <translation>%1 verweigert einen Puffer in angeblich erlaubter Größe</translation>
    </message>
    <message>
        <source>Leave GPU_MAX_ALLOC_PERCENT and GPU_SINGLE_ALLOC_PERCENT unset, and update the driver.</source>
        <translation>Setze GPU_MAX_ALLOC_PERCENT und GPU_SINGLE_ALLOC_PERCENT nicht und aktualisiere den Treiber.</translation>
    </message>
    <message>
        <source>Update the driver, or choose a coin with a smaller DAG.</source>
        <translation>Aktualisiere den Treiber oder wähle einen Coin mit kleinerem DAG.</translation>
    </message>
    <message>
        <source>%1 has too little free memory</source>
        <translation>%1 hat zu wenig freien Speicher</translation>
    </message>
    <message>
        <source>Close programs that use the GPU, enlarge the page file, or choose a coin with a smaller DAG.</source>
        <translation>Schließe Programme, die die GPU nutzen, vergrößere die Auslagerungsdatei oder wähle einen Coin mit kleinerem DAG.</translation>
    </message>
    <message>
        <source>Close programs that use the GPU, or choose a coin with a smaller DAG.</source>
        <translation>Schließe Programme, die die GPU nutzen, oder wähle einen Coin mit kleinerem DAG.</translation>
    </message>
    <message>
        <source>It has %1 in all.</source>
        <translation>Insgesamt sind es %1.</translation>
    </message>
    <message>
        <source>%1 computes wrongly</source>
        <translation>%1 rechnet falsch</translation>
    </message>
    <message>
        <source>Undo any overclock or undervolt, of the VRAM first. At stock settings, try another version of the driver.</source>
        <translation>Nimm jede Übertaktung und jedes Undervolting zurück, zuerst beim VRAM. Probiere bei Werkseinstellungen eine andere Treiberversion.</translation>
    </message>
    <message>
        <source>Its wrong results earn nothing. None of them is sent to a pool.</source>
        <translation>Falsche Ergebnisse bringen nichts ein. Keines davon wird an einen Pool gesendet.</translation>
    </message>
    <message>
        <source>%1 was probably reset by Windows</source>
        <translation>%1 wurde wohl von Windows zurückgesetzt</translation>
    </message>
    <message>
        <source>Windows resets a GPU that is busy for two seconds. Undo any overclock and lower the intensity; leave the Tdr registry values alone.</source>
        <translation>Windows setzt eine GPU zurück, die zwei Sekunden lang beschäftigt ist. Nimm jede Übertaktung zurück und senke die Intensität; lass die Tdr-Werte in der Registry unverändert.</translation>
    </message>
    <message>
        <source>%1 was probably stopped by the display&apos;s watchdog</source>
        <translation>%1 wurde wohl vom Display-Watchdog gestoppt</translation>
    </message>
    <message>
        <source>The GPU drives a display, so long launches are ended. Undo any overclock, lower the intensity, or move the display to another GPU.</source>
        <translation>An der GPU hängt ein Monitor, daher werden lange Aufrufe abgebrochen. Nimm jede Übertaktung zurück, senke die Intensität oder stecke den Monitor an eine andere GPU.</translation>
    </message>
    <message>
        <source>%1 was probably reset by the kernel&apos;s hang check</source>
        <translation>%1 wurde wohl vom Hang-Check des Kernels zurückgesetzt</translation>
    </message>
    <message>
        <source>Lower the intensity and leave the check on. The kernel&apos;s log tells whether it struck.</source>
        <translation>Senke die Intensität und lass den Check an. Das Kernel-Log zeigt, ob er ausgelöst hat.</translation>
    </message>
    <message>
        <source>Undo any overclock, and check the GPU&apos;s power cables, riser and cooling. If it stays away, restart the computer.</source>
        <translation>Nimm jede Übertaktung zurück und prüfe Stromkabel, Riser und Kühlung der GPU. Bleibt sie weg, starte den Computer neu.</translation>
    </message>
    <message>
        <source>%1 was lost by its driver</source>
        <translation>Der Treiber hat %1 verloren</translation>
    </message>
    <message>
        <source>%1 stopped answering</source>
        <translation>%1 antwortet nicht mehr</translation>
    </message>
    <message>
        <source>%1 may be crashing its driver</source>
        <translation>%1 bringt womöglich den Treiber zum Absturz</translation>
    </message>
    <message>
        <source>%1 crashed its driver</source>
        <translation>%1 hat den Treiber zum Absturz gebracht</translation>
    </message>
    <message>
        <source>Undo any overclock, and update the driver.</source>
        <translation>Nimm jede Übertaktung zurück und aktualisiere den Treiber.</translation>
    </message>
    <message>
        <source>Headframe was restarted after a crash</source>
        <translation>Headframe wurde nach einem Absturz neu gestartet</translation>
    </message>
    <message>
        <source>A few seconds of mining, and the counts since Start.</source>
        <translation>Ein paar Sekunden Mining und die Zähler seit dem Start.</translation>
    </message>
    <message>
        <source>%1 cannot do this work</source>
        <translation>%1 kann diese Arbeit nicht ausführen</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 ist ausgefallen</translation>
    </message>
    <message>
        <source>The compiler says: %1</source>
        <translation>Der Compiler meldet: %1</translation>
    </message>
    <message>
        <source>default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>accelerator</source>
        <translation>Beschleuniger</translation>
    </message>
    <message>
        <source>custom</source>
        <translation>speziell</translation>
    </message>
    <message>
        <source>denormals</source>
        <translation>denormale Zahlen</translation>
    </message>
    <message>
        <source>infinity and NaN</source>
        <translation>Unendlich und NaN</translation>
    </message>
    <message>
        <source>round to nearest</source>
        <translation>Runden zum nächsten Wert</translation>
    </message>
    <message>
        <source>round to zero</source>
        <translation>Runden gegen null</translation>
    </message>
    <message>
        <source>round to infinity</source>
        <translation>Runden gegen unendlich</translation>
    </message>
    <message>
        <source>fused multiply-add</source>
        <translation>Fused Multiply-Add</translation>
    </message>
    <message>
        <source>in software</source>
        <translation>in Software</translation>
    </message>
    <message>
        <source>exact division and square root</source>
        <translation>exakte Division und Wurzel</translation>
    </message>
    <message>
        <source>out of order</source>
        <translation>Out-of-Order</translation>
    </message>
    <message>
        <source>profiling</source>
        <translation>Profiling</translation>
    </message>
    <message>
        <source>read-only</source>
        <translation>nur lesen</translation>
    </message>
    <message>
        <source>read and write</source>
        <translation>lesen und schreiben</translation>
    </message>
    <message>
        <source>dedicated</source>
        <translation>dediziert</translation>
    </message>
    <message>
        <source>in global memory</source>
        <translation>im globalen Speicher</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message numerus="yes">
        <source>%n bits</source>
        <comment>%n bit</comment>
        <translation>
            <numerusform>%n Bit</numerusform>
            <numerusform>%n Bit</numerusform>
        </translation>
    </message>
    <message>
        <source>yes (cl_khr_fp64)</source>
        <translation>ja (cl_khr_fp64)</translation>
    </message>
    <message>
        <source>partly (cl_amd_fp64)</source>
        <translation>teilweise (cl_amd_fp64)</translation>
    </message>
    <message>
        <source>yes (floating-point configuration)</source>
        <translation>ja (Gleitkomma-Konfiguration)</translation>
    </message>
    <message>
        <source>Can mine</source>
        <translation>Kann minen</translation>
    </message>
    <message>
        <source>Identity in settings</source>
        <translation>ID in den Einstellungen</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Kerne</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Threads</translation>
    </message>
    <message>
        <source>Free when not mining</source>
        <translation>Frei ohne Mining</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>Arithmetik</translation>
    </message>
    <message>
        <source>Double precision</source>
        <translation>Doppelte Genauigkeit</translation>
    </message>
    <message>
        <source>64-bit integers</source>
        <translation>64-Bit-Ganzzahlen</translation>
    </message>
    <message>
        <source>Driver library</source>
        <translation>Treiberbibliothek</translation>
    </message>
    <message>
        <source>%1 is reserved for a virtual machine</source>
        <translation>%1 ist für eine virtuelle Maschine reserviert</translation>
    </message>
    <message>
        <source>Its kernel driver is vfio-pci.</source>
        <translation>Ihr Kernel-Treiber ist vfio-pci.</translation>
    </message>
    <message>
        <source>Mine inside that machine, or take the GPU out of the vfio-pci settings.</source>
        <translation>Nutze sie in dieser Maschine zum Minen oder nimm die GPU aus den vfio-pci-Einstellungen.</translation>
    </message>
    <message>
        <source>You may not open %1.</source>
        <translation>Du darfst %1 nicht öffnen.</translation>
    </message>
    <message>
        <source>%1 is closed to this user</source>
        <translation>%1 ist für diesen Benutzer gesperrt</translation>
    </message>
    <message>
        <source>Give that file to the render group with a udev rule, and join the group.</source>
        <translation>Weise die Datei per udev-Regel der Gruppe render zu und tritt der Gruppe bei.</translation>
    </message>
    <message>
        <source>Join the group %1, then log out and in again.</source>
        <translation>Tritt der Gruppe %1 bei und melde dich dann ab und wieder an.</translation>
    </message>
    <message>
        <source>%1 may be hidden by %2</source>
        <translation>%1 wird womöglich durch %2 verborgen</translation>
    </message>
    <message>
        <source>%1=%2 is set.</source>
        <translation>%1=%2 ist gesetzt.</translation>
    </message>
    <message>
        <source>Unset it, unless that is what you want.</source>
        <translation>Entferne die Variable, falls das nicht gewollt ist.</translation>
    </message>
    <message>
        <source>%1 is held by nouveau</source>
        <translation>%1 ist von nouveau belegt</translation>
    </message>
    <message>
        <source>Its kernel driver is nouveau, which NVIDIA&apos;s OpenCL cannot use.</source>
        <translation>Ihr Kernel-Treiber ist nouveau, den NVIDIAs OpenCL nicht nutzen kann.</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s driver, which blocks nouveau, and restart the computer.</source>
        <translation>Installiere den NVIDIA-Treiber, der nouveau sperrt, und starte den Computer neu.</translation>
    </message>
    <message>
        <source>%1 has a half-updated driver</source>
        <translation>%1 hat einen halb aktualisierten Treiber</translation>
    </message>
    <message>
        <source>The kernel module is %1 and the libraries are %2.</source>
        <translation>Das Kernelmodul ist %1, die Bibliotheken sind %2.</translation>
    </message>
    <message>
        <source>Restart the computer. If that does not help, reinstall one version of the driver.</source>
        <translation>Starte den Computer neu. Hilft das nicht, installiere eine einzige Treiberversion neu.</translation>
    </message>
    <message>
        <source>%1 is too old for the installed driver</source>
        <translation>%1 ist zu alt für den installierten Treiber</translation>
    </message>
    <message>
        <source>Driver %1 supports only Turing (GTX 16, RTX 20) and later.</source>
        <translation>Treiber %1 unterstützt nur Turing (GTX 16, RTX 20) und neuer.</translation>
    </message>
    <message>
        <source>Install the 580 branch, the last for Maxwell, Pascal and Volta.</source>
        <translation>Installiere den Zweig 580, den letzten für Maxwell, Pascal und Volta.</translation>
    </message>
    <message>
        <source>%1 cannot use NVIDIA&apos;s open kernel module</source>
        <translation>%1 kann NVIDIAs offenes Kernelmodul nicht nutzen</translation>
    </message>
    <message>
        <source>The open module is loaded, and supports only Turing (GTX 16, RTX 20) and later.</source>
        <translation>Das offene Modul ist geladen und unterstützt nur Turing (GTX 16, RTX 20) und neuer.</translation>
    </message>
    <message>
        <source>Install the proprietary kernel module in its place, and restart the computer.</source>
        <translation>Installiere stattdessen das proprietäre Kernelmodul und starte den Computer neu.</translation>
    </message>
    <message>
        <source>%1 has no kernel driver</source>
        <translation>%1 hat keinen Kernel-Treiber</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s libraries %1 are installed, but no kernel module has taken the GPU.</source>
        <translation>NVIDIAs Bibliotheken %1 sind installiert, aber kein Kernelmodul hat die GPU übernommen.</translation>
    </message>
    <message>
        <source>Load the module to see why. Secure Boot refuses unsigned modules, a new kernel needs it rebuilt, and the open module needs a Turing GPU or later.</source>
        <translation>Lade das Modul, um den Grund zu sehen. Secure Boot lehnt unsignierte Module ab, für einen neuen Kernel muss es neu gebaut werden, und das offene Modul braucht mindestens eine Turing-GPU.</translation>
    </message>
    <message>
        <source>%1 has NVIDIA&apos;s driver but not its OpenCL</source>
        <translation>%1 hat den NVIDIA-Treiber, aber nicht dessen OpenCL</translation>
    </message>
    <message>
        <source>libnvidia-opencl.so.1 is missing or offers no platform.</source>
        <translation>libnvidia-opencl.so.1 fehlt oder bietet keine Plattform.</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s OpenCL library; a container needs the driver&apos;s compute capability. If it is installed, restart the computer.</source>
        <translation>Installiere NVIDIAs OpenCL-Bibliothek; ein Container braucht die Treiber-Capability compute. Ist sie installiert, starte den Computer neu.</translation>
    </message>
    <message>
        <source>%1 is no longer supported by ROCm</source>
        <translation>%1 wird von ROCm nicht mehr unterstützt</translation>
    </message>
    <message>
        <source>It is a Polaris GPU (RX 400 or 500), and AMD&apos;s runtime does not list it.</source>
        <translation>Es ist eine Polaris-GPU (RX 400 oder 500), und AMDs Runtime listet sie nicht.</translation>
    </message>
    <message>
        <source>It is a Vega GPU, and AMD&apos;s runtime does not list it.</source>
        <translation>Es ist eine Vega-GPU, und AMDs Runtime listet sie nicht.</translation>
    </message>
    <message>
        <source>Use Mesa&apos;s rusticl. An older ROCm also works, in a slot with PCIe atomics.</source>
        <translation>Nutze Mesas rusticl. Ein älteres ROCm geht auch, in einem Slot mit PCIe Atomics.</translation>
    </message>
    <message>
        <source>Use Mesa&apos;s rusticl, or an older ROCm.</source>
        <translation>Nutze Mesas rusticl oder ein älteres ROCm.</translation>
    </message>
    <message>
        <source>%1 is not switched on in rusticl</source>
        <translation>%1 ist in rusticl nicht aktiviert</translation>
    </message>
    <message>
        <source>RUSTICL_ENABLE=%1 leaves out %2.</source>
        <translation>In RUSTICL_ENABLE=%1 fehlt %2.</translation>
    </message>
    <message>
        <source>Unset the variable, and Headframe will choose for itself.</source>
        <translation>Entferne die Variable, dann wählt Headframe selbst.</translation>
    </message>
    <message>
        <source>%1 is listed by neither ROCm nor Mesa</source>
        <translation>%1 wird weder von ROCm noch von Mesa gelistet</translation>
    </message>
    <message>
        <source>Both runtimes are installed, and they can disturb each other.</source>
        <translation>Beide Runtimes sind installiert und können sich gegenseitig stören.</translation>
    </message>
    <message>
        <source>Remove one of them, and update the other.</source>
        <translation>Entferne eine davon und aktualisiere die andere.</translation>
    </message>
    <message>
        <source>%1 is not listed by AMD&apos;s runtime</source>
        <translation>%1 wird von AMDs Runtime nicht gelistet</translation>
    </message>
    <message>
        <source>The runtime is installed. It skips chips that it does not support, and some GPUs in slots without PCIe atomics, such as risers and chipset slots.</source>
        <translation>Die Runtime ist installiert. Sie übergeht nicht unterstützte Chips und manche GPUs in Slots ohne PCIe Atomics, etwa an Risern und Chipsatz-Slots.</translation>
    </message>
    <message>
        <source>See what the kernel says. Move the GPU to a slot of the processor, or use Mesa&apos;s rusticl.</source>
        <translation>Sieh nach, was der Kernel meldet. Stecke die GPU in einen Slot des Prozessors oder nutze Mesas rusticl.</translation>
    </message>
    <message>
        <source>%1 is too old for Intel&apos;s current runtime</source>
        <translation>%1 ist zu alt für Intels aktuelle Runtime</translation>
    </message>
    <message>
        <source>It is of generation 8 to 11, which runtimes after 24.35 leave out.</source>
        <translation>Sie gehört zu Generation 8 bis 11, die Runtimes nach 24.35 auslassen.</translation>
    </message>
    <message>
        <source>Install intel-opencl-icd-legacy1 from Intel&apos;s compute-runtime releases.</source>
        <translation>Installiere intel-opencl-icd-legacy1 aus Intels compute-runtime-Releases.</translation>
    </message>
    <message>
        <source>%1 is not offered by NVIDIA&apos;s driver</source>
        <translation>%1 wird vom NVIDIA-Treiber nicht angeboten</translation>
    </message>
    <message>
        <source>The driver lists other GPUs, but not this one.</source>
        <translation>Der Treiber listet andere GPUs, aber nicht diese.</translation>
    </message>
    <message>
        <source>In a container, pass the GPU in. Otherwise check its power cables and riser.</source>
        <translation>Reiche die GPU in einem Container durch. Prüfe sonst ihre Stromkabel und den Riser.</translation>
    </message>
    <message>
        <source>Install AMD&apos;s ROCm OpenCL runtime, or Mesa&apos;s rusticl from version 23.1 on.</source>
        <translation>Installiere AMDs ROCm-OpenCL-Runtime oder Mesas rusticl ab Version 23.1.</translation>
    </message>
    <message>
        <source>Install %1&apos;s driver with OpenCL.</source>
        <translation>Installiere den Treiber von %1 mit OpenCL.</translation>
    </message>
    <message>
        <source>%1 has no OpenCL driver</source>
        <translation>%1 hat keinen OpenCL-Treiber</translation>
    </message>
    <message>
        <source>No OpenCL platform lists it.</source>
        <translation>Keine OpenCL-Plattform listet sie.</translation>
    </message>
    <message>
        <source>%1 GPU</source>
        <extracomment>A GPU&apos;s name in a finding&apos;s title. %1 is its maker and %2 its PCI address.</extracomment>
        <translation>%1-GPU</translation>
    </message>
    <message>
        <source>%1 GPU at %2</source>
        <translation>%1-GPU an %2</translation>
    </message>
    <message>
        <source>The GPU cannot mine.</source>
        <translation>Die GPU kann nicht minen.</translation>
    </message>
    <message>
        <source>It is PCI device %1.</source>
        <translation>Sie ist das PCI-Gerät %1.</translation>
    </message>
    <message>
        <source>An integrated GPU mines only if you choose it, since it shares the system&apos;s memory and earns next to nothing. Switch it on in the settings, or with --device %1.</source>
        <translation>Eine integrierte GPU mint nur, wenn du sie wählst, da sie den Arbeitsspeicher mitnutzt und fast nichts einbringt. Schalte sie in den Einstellungen oder mit --device %1 ein.</translation>
    </message>
    <message>
        <source>It has nothing to mine; give it a profile for %1.</source>
        <translation>Das Gerät hat nichts zu minen; gib ihm ein Profil für %1.</translation>
    </message>
    <message>
        <source>%1 (%2) is left off.</source>
        <translation>%1 (%2) bleibt aus.</translation>
    </message>
    <message>
        <source>Switch it on to mine for the profile &quot;%1&quot;.</source>
        <translation>Schalte das Gerät ein, um für das Profil „%1“ zu minen.</translation>
    </message>
    <message>
        <source>There is too little memory for RandomX&apos;s dataset</source>
        <translation>Zu wenig Speicher für das RandomX-Dataset</translation>
    </message>
    <message>
        <source>Headframe may use %1, and full speed takes %2 beside the system&apos;s own.</source>
        <translation>Headframe darf %1 nutzen; volles Tempo braucht %2 zusätzlich zum Bedarf des Systems.</translation>
    </message>
    <message>
        <source>It mines in light mode, at about a tenth of the speed.</source>
        <translation>Gemint wird im Light-Modus, mit etwa einem Zehntel des Tempos.</translation>
    </message>
    <message>
        <source>Add memory, or raise the limit of the container or service.</source>
        <translation>Rüste Speicher nach oder erhöhe das Limit des Containers oder Dienstes.</translation>
    </message>
    <message>
        <source>RandomX gets no huge pages</source>
        <translation>RandomX bekommt keine Huge Pages</translation>
    </message>
    <message>
        <source>It loses roughly a sixth of its speed.</source>
        <translation>Es verliert etwa ein Sechstel seines Tempos.</translation>
    </message>
    <message>
        <source>Your account lacks the right &quot;Lock pages in memory&quot;.</source>
        <translation>Deinem Konto fehlt das Recht „Sperren von Seiten im Speicher“.</translation>
    </message>
    <message>
        <source>As an administrator, add your account to &quot;Lock pages in memory&quot; under Local Policies, User Rights Assignment, then sign in again. Home editions lack this tool.</source>
        <translation>Füge dein Konto als Administrator unter „Lokale Richtlinien“, „Zuweisen von Benutzerrechten“ zu „Sperren von Seiten im Speicher“ hinzu und melde dich neu an. Home-Editionen fehlt dieses Tool.</translation>
    </message>
    <message>
        <source>%1 are set aside, and it needs %2.</source>
        <translation>%1 sind reserviert, nötig sind %2.</translation>
    </message>
    <message>
        <source>Set them aside; other programs then cannot use that memory. To keep them after a restart, put the same setting in a file under /etc/sysctl.d.</source>
        <translation>Reserviere sie; andere Programme können diesen Speicher dann nicht nutzen. Damit das einen Neustart übersteht, trage dieselbe Einstellung in eine Datei unter /etc/sysctl.d ein.</translation>
    </message>
    <message>
        <source>No huge pages are set aside for RandomX</source>
        <translation>Für RandomX sind keine Huge Pages reserviert</translation>
    </message>
    <message>
        <source>It takes transparent huge pages, which are nearly as fast, but which run short when memory is fragmented.</source>
        <translation>Es nutzt Transparent Huge Pages, die fast so schnell sind, bei fragmentiertem Speicher aber knapp werden.</translation>
    </message>
    <message>
        <source>%1 (no device)</source>
        <translation>%1 (kein Gerät)</translation>
    </message>
    <message>
        <source>%1 (processor only)</source>
        <translation>%1 (nur Prozessor)</translation>
    </message>
    <message>
        <source>No working OpenCL driver is installed.</source>
        <translation>Es ist kein funktionierender OpenCL-Treiber installiert.</translation>
    </message>
    <message>
        <source>OpenCL platforms: %1.</source>
        <translation>OpenCL-Plattformen: %1.</translation>
    </message>
    <message>
        <source>The library is %1.</source>
        <translation>Die Bibliothek ist %1.</translation>
    </message>
    <message>
        <source>%1 names %2.</source>
        <translation>%1 nennt %2.</translation>
    </message>
    <message>
        <source>A driver&apos;s ICD file cannot be read</source>
        <translation>Die ICD-Datei eines Treibers ist nicht lesbar</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 ist nicht lesbar: %2.</translation>
    </message>
    <message>
        <source>That driver&apos;s devices are missing.</source>
        <translation>Die Geräte dieses Treibers fehlen.</translation>
    </message>
    <message>
        <source>Let every user read the file, or reinstall the driver if the file is gone.</source>
        <translation>Mach die Datei für alle Benutzer lesbar oder installiere den Treiber neu, wenn sie fehlt.</translation>
    </message>
    <message>
        <source>A driver&apos;s ICD file is empty</source>
        <translation>Die ICD-Datei eines Treibers ist leer</translation>
    </message>
    <message>
        <source>The driver library %1 does not load</source>
        <translation>Die Treiberbibliothek %1 lädt nicht</translation>
    </message>
    <message>
        <source>%1 names no library.</source>
        <translation>%1 nennt keine Bibliothek.</translation>
    </message>
    <message>
        <source>Reinstall the driver. If you removed it on purpose, set its leftover file aside.</source>
        <translation>Installiere den Treiber neu. Hast du ihn absichtlich entfernt, verschiebe seine übrig gebliebene Datei.</translation>
    </message>
    <message>
        <source>The driver %1 crashes</source>
        <translation>Der Treiber %1 stürzt ab</translation>
    </message>
    <message>
        <source>It crashed when asked for its devices.</source>
        <translation>Er ist bei der Abfrage seiner Geräte abgestürzt.</translation>
    </message>
    <message>
        <source>It is left out, with its devices.</source>
        <translation>Er wird samt seinen Geräten ausgelassen.</translation>
    </message>
    <message>
        <source>Update or reinstall the driver. If you do not need it, set its file aside.</source>
        <translation>Aktualisiere den Treiber oder installiere ihn neu. Brauchst du ihn nicht, verschiebe seine Datei.</translation>
    </message>
    <message>
        <source>The driver %1 does not answer</source>
        <translation>Der Treiber %1 antwortet nicht</translation>
    </message>
    <message>
        <source>It did not list its devices in time.</source>
        <translation>Er hat seine Geräte nicht rechtzeitig aufgelistet.</translation>
    </message>
    <message>
        <source>It is left out, with its devices, and it delays every start.</source>
        <translation>Er wird samt seinen Geräten ausgelassen und verzögert jeden Start.</translation>
    </message>
    <message>
        <source>Restart the computer, then update the driver or set its file aside. If it is merely slow, set HEADFRAME_DRIVER_TIMEOUT to more seconds.</source>
        <translation>Starte den Computer neu und aktualisiere dann den Treiber oder verschiebe seine Datei. Ist er nur langsam, setze HEADFRAME_DRIVER_TIMEOUT auf mehr Sekunden.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s ICD file is missing, so Headframe opened the driver itself</source>
        <translation>NVIDIAs ICD-Datei fehlt, daher hat Headframe den Treiber selbst geöffnet</translation>
    </message>
    <message>
        <source>%1 is installed, but no file in /etc/OpenCL/vendors names it.</source>
        <translation>%1 ist installiert, wird aber von keiner Datei in /etc/OpenCL/vendors genannt.</translation>
    </message>
    <message>
        <source>None here. Other OpenCL programs may not see the GPU.</source>
        <translation>Hier keine. Andere OpenCL-Programme sehen die GPU eventuell nicht.</translation>
    </message>
    <message>
        <source>To fix it for them too, create the file.</source>
        <translation>Um es auch für sie zu beheben, lege die Datei an.</translation>
    </message>
    <message>
        <source>OpenCL is not installed</source>
        <translation>OpenCL ist nicht installiert</translation>
    </message>
    <message>
        <source>No OpenCL device was found</source>
        <translation>Kein OpenCL-Gerät gefunden</translation>
    </message>
    <message>
        <source>There is neither an OpenCL loader nor a driver.</source>
        <translation>Es gibt weder einen OpenCL-Loader noch einen Treiber.</translation>
    </message>
    <message>
        <source>No GPU can mine. Only Monero can be mined, on the processor.</source>
        <translation>Keine GPU kann minen. Nur Monero lässt sich minen, auf dem Prozessor.</translation>
    </message>
    <message>
        <source>Install the graphics driver from NVIDIA, AMD or Intel; it brings OpenCL with it.</source>
        <translation>Installiere den Grafiktreiber von NVIDIA, AMD oder Intel; er bringt OpenCL mit.</translation>
    </message>
    <message>
        <source>Install the OpenCL driver of your GPU&apos;s maker. Without a GPU, PoCL (pocl-opencl-icd) lets you practise on the processor.</source>
        <translation>Installiere den OpenCL-Treiber deines GPU-Herstellers. Ohne GPU kannst du mit PoCL (pocl-opencl-icd) auf dem Prozessor üben.</translation>
    </message>
    <message>
        <source>OpenCL offers the processor but no GPU</source>
        <translation>OpenCL bietet den Prozessor an, aber keine GPU</translation>
    </message>
    <message>
        <source>Kernels are far too slow on a processor to earn anything, so it only practises them. It can mine Monero.</source>
        <translation>Kernel sind auf einem Prozessor viel zu langsam, um etwas einzubringen, daher übt er nur damit. Monero kann er minen.</translation>
    </message>
    <message>
        <source>If this computer has a GPU, install its maker&apos;s OpenCL driver.</source>
        <translation>Hat dieser Computer eine GPU, installiere den OpenCL-Treiber ihres Herstellers.</translation>
    </message>
    <message>
        <source>The OpenCL drivers are chosen by %1</source>
        <translation>Die OpenCL-Treiber werden durch %1 bestimmt</translation>
    </message>
    <message>
        <source>Installed drivers may be hidden, or others added.</source>
        <translation>Installierte Treiber können verborgen oder andere hinzugefügt sein.</translation>
    </message>
    <message>
        <source>The CUDA toolkit&apos;s OpenCL loader hides the system&apos;s</source>
        <translation>Der OpenCL-Loader des CUDA-Toolkits verdeckt den des Systems</translation>
    </message>
    <message>
        <source>libOpenCL.so.1 is %1.</source>
        <translation>libOpenCL.so.1 ist %1.</translation>
    </message>
    <message>
        <source>None here. Programs such as clinfo may warn of missing version information, or list other devices.</source>
        <translation>Hier keine. Programme wie clinfo warnen eventuell vor fehlenden Versionsangaben oder listen andere Geräte.</translation>
    </message>
    <message>
        <source>Take the toolkit&apos;s folder out of LD_LIBRARY_PATH or /etc/ld.so.conf.d.</source>
        <translation>Nimm den Ordner des Toolkits aus LD_LIBRARY_PATH oder /etc/ld.so.conf.d.</translation>
    </message>
    <message>
        <source>Headframe switched on Mesa&apos;s rusticl for itself</source>
        <translation>Headframe hat Mesas rusticl für sich aktiviert</translation>
    </message>
    <message>
        <source>RUSTICL_ENABLE was not set, so this process uses %1.</source>
        <translation>RUSTICL_ENABLE war nicht gesetzt, daher nutzt dieser Prozess %1.</translation>
    </message>
    <message>
        <source>To choose otherwise, set the variable yourself.</source>
        <translation>Willst du es anders, setze die Variable selbst.</translation>
    </message>
    <message>
        <source>Headframe raised AMD&apos;s allocation limits for itself</source>
        <translation>Headframe hat AMDs Speicherlimits für sich erhöht</translation>
    </message>
    <message>
        <source>This process uses %1.</source>
        <translation>Dieser Prozess nutzt %1.</translation>
    </message>
    <message>
        <source>None: it lets a DAG use all of the VRAM.</source>
        <translation>Keine: So kann ein DAG den ganzen VRAM nutzen.</translation>
    </message>
    <message>
        <source>To choose otherwise, set those variables yourself.</source>
        <translation>Willst du es anders, setze diese Variablen selbst.</translation>
    </message>
    <message>
        <source>amdgpu maps memory in small pieces</source>
        <translation>amdgpu bildet Speicher in kleinen Stücken ab</translation>
    </message>
    <message>
        <source>amdgpu.vm_fragment_size is %1.</source>
        <translation>amdgpu.vm_fragment_size ist %1.</translation>
    </message>
    <message>
        <source>Random reads of a large DAG are much slower.</source>
        <translation>Zufällige Lesezugriffe auf einen großen DAG sind viel langsamer.</translation>
    </message>
    <message>
        <source>Add amdgpu.vm_fragment_size=9 to the kernel&apos;s command line, and restart the computer.</source>
        <translation>Ergänze amdgpu.vm_fragment_size=9 in der Kernel-Kommandozeile und starte den Computer neu.</translation>
    </message>
    <message>
        <source>AMD&apos;s Catalyst driver needs an X display</source>
        <translation>AMDs Catalyst-Treiber braucht ein X-Display</translation>
    </message>
    <message>
        <source>The driver is of the Catalyst era, and DISPLAY is not set.</source>
        <translation>Der Treiber stammt aus der Catalyst-Zeit, und DISPLAY ist nicht gesetzt.</translation>
    </message>
    <message>
        <source>GPUs may be missing.</source>
        <translation>GPUs können fehlen.</translation>
    </message>
    <message>
        <source>Name the running X server before you start Headframe.</source>
        <translation>Gib den laufenden X-Server an, bevor du Headframe startest.</translation>
    </message>
    <message>
        <source>The page file is small for these GPUs</source>
        <translation>Die Auslagerungsdatei ist für diese GPUs zu klein</translation>
    </message>
    <message>
        <source>It has %1, and the GPUs have %2.</source>
        <translation>Sie hat %1, die GPUs haben %2.</translation>
    </message>
    <message>
        <source>Windows may refuse memory for DAGs.</source>
        <translation>Windows verweigert eventuell Speicher für DAGs.</translation>
    </message>
    <message>
        <source>Under Advanced, Performance, Virtual memory, make it at least %1.</source>
        <translation>Stelle sie unter „Erweitert“, „Leistung“, „Virtueller Arbeitsspeicher“ auf mindestens %1.</translation>
    </message>
    <message>
        <source>WSL passes no GPU to OpenCL here</source>
        <translation>WSL reicht hier keine GPU an OpenCL durch</translation>
    </message>
    <message>
        <source>The kernel is %1.</source>
        <translation>Der Kernel ist %1.</translation>
    </message>
    <message>
        <source>NVIDIA GPUs cannot mine, even though nvidia-smi shows them.</source>
        <translation>NVIDIA-GPUs können nicht minen, obwohl nvidia-smi sie zeigt.</translation>
    </message>
    <message>
        <source>Run Headframe outside WSL. For an Intel GPU, install Intel&apos;s OpenCL driver inside it.</source>
        <translation>Starte Headframe außerhalb von WSL. Installiere für eine Intel-GPU Intels OpenCL-Treiber in WSL.</translation>
    </message>
    <message>
        <source>VC4CL does not run on this Raspberry Pi</source>
        <translation>VC4CL läuft nicht auf diesem Raspberry Pi</translation>
    </message>
    <message>
        <source>The board is a %1.</source>
        <translation>Das Board ist ein %1.</translation>
    </message>
    <message>
        <source>Its GPU cannot mine.</source>
        <translation>Seine GPU kann nicht minen.</translation>
    </message>
    <message>
        <source>There is none: VC4CL supports the Pi 1 to 3 only.</source>
        <translation>Es gibt keine: VC4CL unterstützt nur Pi 1 bis 3.</translation>
    </message>
    <message>
        <source>This Raspberry Pi&apos;s GPU is out of reach</source>
        <translation>Die GPU dieses Raspberry Pi ist nicht erreichbar</translation>
    </message>
    <message>
        <source>The board is a %1, and OpenCL lists no GPU.</source>
        <translation>Das Board ist ein %1, und OpenCL listet keine GPU.</translation>
    </message>
    <message>
        <source>Install VC4CL, which needs root or the video group. Its kernels can read and write all of the system&apos;s memory, so allow it only on a board that holds nothing of value.</source>
        <translation>Installiere VC4CL, das root oder die Gruppe video braucht. Seine Kernel können den gesamten Systemspeicher lesen und schreiben; erlaube es daher nur auf einem Board, auf dem nichts Wertvolles liegt.</translation>
    </message>
    <message>
        <source>%1 is offered by two drivers</source>
        <translation>%1 wird von zwei Treibern angeboten</translation>
    </message>
    <message>
        <source>%1 (%2) lists it, and so does %3 (%4).</source>
        <translation>%1 (%2) listet das Gerät, ebenso %3 (%4).</translation>
    </message>
    <message>
        <source>None: Headframe uses the first only.</source>
        <translation>Keine: Headframe nutzt nur den ersten.</translation>
    </message>
    <message>
        <source>Nothing needs doing.</source>
        <translation>Es ist nichts zu tun.</translation>
    </message>
    <message>
        <source>%1 does not fit in the VRAM of %2</source>
        <translation>%1 passt nicht in den VRAM von %2</translation>
    </message>
    <message>
        <source>It does not mine this coin. Other GPUs go on.</source>
        <translation>Sie mint diesen Coin nicht. Andere GPUs laufen weiter.</translation>
    </message>
    <message>
        <source>%1 does not fit in the free VRAM of %2</source>
        <translation>%1 passt nicht in den freien VRAM von %2</translation>
    </message>
    <message>
        <source>Other programs hold the rest, perhaps a Headframe that is mining already.</source>
        <translation>Den Rest belegen andere Programme, vielleicht ein Headframe, das schon mint.</translation>
    </message>
    <message>
        <source>It does not start mining until enough is free.</source>
        <translation>Sie mint erst, wenn genug frei ist.</translation>
    </message>
    <message>
        <source>Close programs that use the GPU.</source>
        <translation>Schließe Programme, die die GPU nutzen.</translation>
    </message>
    <message>
        <source>The driver of %1 is probably paging the DAG into system memory</source>
        <translation>Der Treiber von %1 lagert den DAG wohl in den Arbeitsspeicher aus</translation>
    </message>
    <message>
        <source>The driver of %1 is probably paging the table into system memory</source>
        <translation>Der Treiber von %1 lagert die Tabelle wohl in den Arbeitsspeicher aus</translation>
    </message>
    <message>
        <source>Its hashrate fell from %1 to %2 while Headframe did not throttle it.</source>
        <translation>Ihre Hashrate fiel von %1 auf %2, ohne dass Headframe sie gedrosselt hat.</translation>
    </message>
    <message>
        <source>Its %1 is the speed of the PCIe bus, and not of VRAM.</source>
        <translation>Ihre %1 entsprechen dem Tempo des PCIe-Busses, nicht dem des VRAM.</translation>
    </message>
    <message>
        <source>It earns a fraction of what it could.</source>
        <translation>Sie bringt nur einen Bruchteil des Möglichen ein.</translation>
    </message>
    <message>
        <source>Close programs that use the GPU, then stop and start mining, or choose a coin with a smaller DAG.</source>
        <translation>Schließe Programme, die die GPU nutzen, und stoppe und starte dann das Mining, oder wähle einen Coin mit kleinerem DAG.</translation>
    </message>
    <message>
        <source>%1 will soon outgrow the VRAM of %2</source>
        <translation>%1 wird bald zu groß für den VRAM von %2</translation>
    </message>
    <message>
        <source>Around %1, it will need more than there is.</source>
        <translation>Etwa ab %1 wird mehr gebraucht, als vorhanden ist.</translation>
    </message>
    <message>
        <source>From then on, this GPU does not mine this coin.</source>
        <translation>Ab dann mint diese GPU diesen Coin nicht mehr.</translation>
    </message>
    <message>
        <source>Install the driver from %1&apos;s own site, and restart the computer.</source>
        <translation>Installiere den Treiber direkt von der %1-Website und starte den Computer neu.</translation>
    </message>
    <message>
        <source>Device Manager shows code %1.</source>
        <translation>Der Geräte-Manager zeigt Code %1.</translation>
    </message>
    <message>
        <source>%1 was given no address space</source>
        <translation>%1 hat keinen Adressraum erhalten</translation>
    </message>
    <message>
        <source>Switch on Above 4G Decoding in the computer&apos;s firmware settings. Rigs of many GPUs need it.</source>
        <translation>Aktiviere „Above 4G Decoding“ im BIOS/UEFI. Rigs mit vielen GPUs brauchen das.</translation>
    </message>
    <message>
        <source>%1 waits for a restart</source>
        <translation>%1 wartet auf einen Neustart</translation>
    </message>
    <message>
        <source>Restart the computer.</source>
        <translation>Starte den Computer neu.</translation>
    </message>
    <message>
        <source>%1 is disabled</source>
        <translation>%1 ist deaktiviert</translation>
    </message>
    <message>
        <source>Enable it in Device Manager.</source>
        <translation>Aktiviere sie im Geräte-Manager.</translation>
    </message>
    <message>
        <source>%1 was stopped by its driver</source>
        <translation>%1 wurde vom Treiber angehalten</translation>
    </message>
    <message>
        <source>Check its power cables and riser, undo any overclock or changed firmware, and restart the computer.</source>
        <translation>Prüfe Stromkabel und Riser, nimm jede Übertaktung und jeden BIOS-Mod zurück und starte den Computer neu.</translation>
    </message>
    <message>
        <source>%1 is not started by Windows</source>
        <translation>%1 wird von Windows nicht gestartet</translation>
    </message>
    <message>
        <source>%1 lacks its maker&apos;s driver</source>
        <translation>Für %1 fehlt der Treiber des Herstellers</translation>
    </message>
    <message>
        <source>No driver has taken it.</source>
        <translation>Kein Treiber hat sie übernommen.</translation>
    </message>
    <message>
        <source>It runs as a Microsoft Basic Display Adapter, which has no OpenCL.</source>
        <translation>Sie läuft als Microsoft Basic Display Adapter, der kein OpenCL hat.</translation>
    </message>
    <message>
        <source>Windows is set to reset a busy GPU early</source>
        <translation>Windows ist so eingestellt, dass es eine beschäftigte GPU früh zurücksetzt</translation>
    </message>
    <message>
        <source>Windows is set not to recover a GPU that hangs</source>
        <translation>Windows ist so eingestellt, dass es eine hängende GPU nicht zurücksetzt</translation>
    </message>
    <message>
        <source>%1 is %2 in the registry.</source>
        <translation>%1 steht in der Registry auf %2.</translation>
    </message>
    <message>
        <source>A healthy GPU may be reset while it mines.</source>
        <translation>Eine intakte GPU kann beim Minen zurückgesetzt werden.</translation>
    </message>
    <message>
        <source>One hang freezes or crashes the computer, where it would cost a few seconds.</source>
        <translation>Ein Hänger friert den Computer ein oder lässt ihn abstürzen, statt nur ein paar Sekunden zu kosten.</translation>
    </message>
    <message>
        <source>Headframe&apos;s launches are short and need no such setting. Unless another program does, remove it as an administrator and restart the computer.</source>
        <translation>Headframes Aufrufe sind kurz und brauchen diese Einstellung nicht. Wenn kein anderes Programm sie braucht, entferne sie als Administrator und starte den Computer neu.</translation>
    </message>
    <message>
        <source>The total paid rose absurdly, as if its unit had changed, so no payout is booked.</source>
        <translation>Die ausgezahlte Summe stieg absurd, als hätte sich ihre Einheit geändert, daher wird keine Auszahlung gebucht.</translation>
    </message>
    <message>
        <source>The pool answered with HTTP status %1.</source>
        <translation>Der Pool hat mit HTTP-Status %1 geantwortet.</translation>
    </message>
    <message>
        <source>The pool&apos;s answer is not a JSON object.</source>
        <translation>Die Antwort des Pools ist kein JSON-Objekt.</translation>
    </message>
    <message>
        <source>The pool&apos;s answer has no valid amount at &quot;%1&quot;. If its interface has changed, correct it in your presets file.</source>
        <translation>Die Antwort des Pools hat bei „%1“ keinen gültigen Betrag. Hat sich seine Schnittstelle geändert, korrigiere das in deiner Vorlagendatei.</translation>
    </message>
    <message>
        <source>Solo mining has no balance: a block pays the wallet.</source>
        <translation>Beim Solo-Mining gibt es kein Guthaben: Ein Block zahlt an die Wallet.</translation>
    </message>
    <message>
        <source>No preset says how to ask %1 for a balance. Your own presets file can add that.</source>
        <translation>Keine Vorlage beschreibt, wie man bei %1 ein Guthaben abfragt. Du kannst das in deiner Vorlagendatei ergänzen.</translation>
    </message>
    <message>
        <source>It is not known how %1 reports a balance that it pays in another coin; see its website.</source>
        <translation>Es ist unbekannt, wie %1 ein Guthaben meldet, das in einem anderen Coin ausgezahlt wird; sieh auf der Website nach.</translation>
    </message>
    <message>
        <source>The balance URLs in the preset of %1 must be valid, and lead to one host.</source>
        <translation>Die Guthaben-URLs in der Vorlage von %1 müssen gültig sein und zum selben Host führen.</translation>
    </message>
    <message>
        <source>This profile mines on no real pool, and earns nothing.</source>
        <translation>Dieses Profil mint auf keinem echten Pool und bringt nichts ein.</translation>
    </message>
    <message>
        <source>Your wallet&apos;s address is sent to %1, to ask for its balance. That happens every 15 minutes while you mine at that pool, through the pool&apos;s proxy if it has one.</source>
        <translation>Deine Wallet-Adresse wird an %1 gesendet, um ihr Guthaben abzufragen. Das geschieht alle 15 Minuten, solange du auf diesem Pool minst, über den Proxy des Pools, falls er einen hat.</translation>
    </message>
    <message>
        <source>%1 stays unpaid at %2, below its minimum payout of %3, until you mine there again.</source>
        <translation>%1 bleiben bei %2 unausgezahlt, unter der Mindestauszahlung von %3, bis du dort wieder minst.</translation>
    </message>
    <message>
        <source>%1 may stay unpaid at %2, whose minimum payout is not known.</source>
        <translation>%1 bleiben bei %2 eventuell unausgezahlt; die Mindestauszahlung ist unbekannt.</translation>
    </message>
    <message numerus="yes">
        <source>The pool deletes a balance after %n idle days.</source>
        <comment>The pool deletes a balance after one idle day.</comment>
        <translation>
            <numerusform>Der Pool löscht ein Guthaben nach einem Tag Inaktivität.</numerusform>
            <numerusform>Der Pool löscht ein Guthaben nach %n Tagen Inaktivität.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 credited only %2 where %3 was estimated. Check the wallet and the rejected shares; a small pool may just be unlucky.</source>
        <translation>%1 hat nur %2 gutgeschrieben, geschätzt waren %3. Prüfe die Wallet und die abgelehnten Shares; ein kleiner Pool hat vielleicht nur Pech.</translation>
    </message>
    <message>
        <source>%1 credited %2 where this computer&apos;s estimate is %3. That is usual if other rigs mine to the same wallet.</source>
        <translation>%1 hat %2 gutgeschrieben, die Schätzung dieses Computers liegt bei %3. Das ist normal, wenn andere Rigs auf dieselbe Wallet minen.</translation>
    </message>
    <message>
        <source>Which currency are your prices in?</source>
        <translation>In welcher Währung sind deine Preise?</translation>
    </message>
    <message>
        <source>Which currency does “%1” stand for?</source>
        <translation>Für welche Währung steht „%1“?</translation>
    </message>
    <message>
        <source>%1 a kWh is very little. Is it the right currency?</source>
        <translation>%1 pro kWh ist sehr wenig. Stimmt die Währung?</translation>
    </message>
    <message>
        <source>%1 a kWh is very much. Did you mean %2?</source>
        <translation>%1 pro kWh ist sehr viel. Meintest du %2?</translation>
    </message>
    <message>
        <source>%1 a kWh is very much. Is it the right currency?</source>
        <translation>%1 pro kWh ist sehr viel. Stimmt die Währung?</translation>
    </message>
    <message>
        <source>Its figures changed as if their unit had, and are ignored for: %1.</source>
        <translation>Ihre Zahlen haben sich verändert wie bei einem Wechsel der Einheit und werden ignoriert für: %1.</translation>
    </message>
    <message>
        <source>Type a number such as 1,234,567 or 12.5 T, or leave it empty.</source>
        <translation>Gib eine Zahl wie 1.234.567 oder 12,5 T ein oder lass das Feld leer.</translation>
    </message>
    <message>
        <source>That could be thousands or decimals. Leave out the separator, or use “%1” for decimals.</source>
        <translation>Das können Tausender oder Nachkommastellen sein. Lass das Trennzeichen weg oder nutze „%1“ für Nachkommastellen.</translation>
    </message>
    <message>
        <source>That is a hashrate. Explorers show the difficulty beside it.</source>
        <translation>Das ist eine Hashrate. Explorer zeigen die Difficulty daneben.</translation>
    </message>
    <message>
        <source>Its answer is not the JSON that was expected.</source>
        <translation>Die Antwort ist nicht das erwartete JSON.</translation>
    </message>
    <message>
        <source>It answered with HTTP status %1.</source>
        <translation>Die Antwort hatte den HTTP-Status %1.</translation>
    </message>
    <message>
        <source>Some of its figures are missing. %1</source>
        <translation>Einige ihrer Zahlen fehlen. %1</translation>
    </message>
    <message>
        <source>Exchange rates that cannot be what a dollar buys are ignored.</source>
        <translation>Wechselkurse, die für einen Dollar nicht stimmen können, werden ignoriert.</translation>
    </message>
    <message>
        <source>Its answer lists no coins.</source>
        <translation>Die Antwort enthält keine Coins.</translation>
    </message>
    <message>
        <source>It no longer gives its prices in dollars.</source>
        <translation>Sie nennt ihre Kurse nicht mehr in Dollar.</translation>
    </message>
    <message>
        <source>It gives no believable price of %1 in dollars.</source>
        <translation>Sie nennt keinen glaubhaften Dollarkurs für %1.</translation>
    </message>
    <message>
        <source>It no longer gives the price of %1 in %2.</source>
        <translation>Sie nennt den Kurs von %1 nicht mehr in %2.</translation>
    </message>
    <message>
        <source>No price feed has a URL in the settings, so there is none to ask.</source>
        <translation>Keine Kursquelle hat eine URL in den Einstellungen, also lässt sich keine abfragen.</translation>
    </message>
    <message>
        <source>Headframe asks for the prices and network figures of all coins every 20 minutes while it runs, at: %1. They see your IP address. No wallet is sent to them, and nothing about your GPUs or what you mine.</source>
        <translation>Solange es läuft, ruft Headframe alle 20 Minuten Kurse und Netzwerkdaten aller Coins ab, bei: %1. Diese sehen deine IP-Adresse. Sie erhalten keine Wallet und nichts über deine GPUs oder darüber, was du minst.</translation>
    </message>
    <message>
        <source>Income</source>
        <translation>Einnahmen</translation>
    </message>
    <message>
        <source>Profit a day</source>
        <translation>Gewinn/Tag</translation>
    </message>
    <message>
        <source>Break-even</source>
        <translation>Break-even</translation>
    </message>
    <message>
        <source>First payout</source>
        <translation>1. Auszahlung</translation>
    </message>
    <message>
        <source>Price from</source>
        <translation>Kursquelle</translation>
    </message>
    <message>
        <source>years</source>
        <extracomment>How long a first payout takes, if over 1,000 days</extracomment>
        <translation>Jahre</translation>
    </message>
    <message>
        <source>%1 W</source>
        <translation>%1 W</translation>
    </message>
    <message>
        <source>%1/kWh</source>
        <translation>%1/kWh</translation>
    </message>
    <message>
        <source>About %1 %2 a day.</source>
        <translation>Etwa %1 %2 pro Tag.</translation>
    </message>
    <message>
        <source>One %1 is %2.</source>
        <translation>1 %1 entspricht %2.</translation>
    </message>
    <message>
        <source>The network&apos;s figures are from %1.</source>
        <translation>Die Netzwerkdaten stammen von %1.</translation>
    </message>
    <message>
        <source>The pool&apos;s fee is not known, and is taken as %1%.</source>
        <translation>Die Pool-Gebühr ist unbekannt und wird mit %1 % angesetzt.</translation>
    </message>
    <message>
        <source>%1 keeps %2%.</source>
        <translation>%1 behält %2 %.</translation>
    </message>
    <message>
        <source>Its minimum payout is not known; that of %1 is %2 %3.</source>
        <translation>Seine Mindestauszahlung ist unbekannt; die von %1 beträgt %2 %3.</translation>
    </message>
    <message>
        <source>It pays from %1 %2.</source>
        <translation>Er zahlt ab %1 %2 aus.</translation>
    </message>
    <message>
        <source>Its minimum payout is not known.</source>
        <translation>Seine Mindestauszahlung ist unbekannt.</translation>
    </message>
    <message>
        <source>The hashrate is from mining on %1.</source>
        <translation>Die Hashrate stammt vom Mining am %1.</translation>
    </message>
    <message>
        <source>The hashrate was measured on %1.</source>
        <translation>Die Hashrate wurde am %1 gemessen.</translation>
    </message>
    <message>
        <source>No device that could mine is switched on here.</source>
        <translation>Hier ist kein Gerät eingeschaltet, das minen könnte.</translation>
    </message>
    <message>
        <source>Nothing has been measured yet, so it is not known what pays here.</source>
        <translation>Es wurde noch nichts gemessen, daher ist unbekannt, was sich hier lohnt.</translation>
    </message>
    <message>
        <source>No measured coin has a price and network figures, so it is not known what pays.</source>
        <translation>Kein gemessener Coin hat Kurs und Netzwerkdaten, daher ist unbekannt, was sich lohnt.</translation>
    </message>
    <message>
        <source>The profit is not known until the prices in US dollars can be converted to your currency.</source>
        <translation>Der Gewinn ist unbekannt, bis sich die Kurse in US-Dollar in deine Währung umrechnen lassen.</translation>
    </message>
    <message>
        <source>No coin is recommended, because all the figures are in doubt.</source>
        <translation>Es wird kein Coin empfohlen, weil alle Zahlen fraglich sind.</translation>
    </message>
    <message>
        <source>%1 brings in the most, about %2 a day before electricity.</source>
        <translation>%1 bringt am meisten ein, etwa %2 pro Tag vor Stromkosten.</translation>
    </message>
    <message>
        <source>Its profit is not known, because a device does not report its watts.</source>
        <translation>Sein Gewinn ist unbekannt, weil ein Gerät seinen Verbrauch nicht meldet.</translation>
    </message>
    <message>
        <source>Its profit is not known without your electricity price.</source>
        <translation>Ohne deinen Strompreis ist sein Gewinn unbekannt.</translation>
    </message>
    <message>
        <source>%1 pays best: about %2 a day after electricity.</source>
        <translation>%1 lohnt sich am meisten: etwa %2 pro Tag nach Stromkosten.</translation>
    </message>
    <message>
        <source>Mining loses money here. Even the best coin, %1, loses about %2 a day.</source>
        <translation>Mining macht hier Verlust. Selbst der beste Coin, %1, verliert etwa %2 pro Tag.</translation>
    </message>
    <message>
        <source>Every coin whose cost is known loses money. The best of them, %1, loses about %2 a day.</source>
        <translation>Jeder Coin mit bekannten Kosten macht Verlust. Der beste davon, %1, verliert etwa %2 pro Tag.</translation>
    </message>
    <message>
        <source>It would break even at %1 a kWh.</source>
        <translation>Der Break-even läge bei %1 pro kWh.</translation>
    </message>
    <message>
        <source>The profit of %1 is not known, because a device does not report its watts.</source>
        <translation>Der Gewinn von %1 ist unbekannt, weil ein Gerät seinen Verbrauch nicht meldet.</translation>
    </message>
    <message>
        <source>%1 does better on %2.</source>
        <translation>%1 fährt mit %2 besser.</translation>
    </message>
    <message>
        <source>It is asked again in %1.</source>
        <translation>Nächste Abfrage in %1.</translation>
    </message>
    <message>
        <source>stale</source>
        <translation>veraltet</translation>
    </message>
    <message>
        <source>thinly traded</source>
        <translation>kaum gehandelt</translation>
    </message>
    <message>
        <source>feeds disagree</source>
        <translation>Quellen uneins</translation>
    </message>
    <message>
        <source>sudden jump</source>
        <translation>jäher Sprung</translation>
    </message>
    <message>
        <source>absurd</source>
        <translation>absurd</translation>
    </message>
    <message>
        <source>in US dollars</source>
        <translation>in US-Dollar</translation>
    </message>
    <message>
        <source>The figures are out of date.</source>
        <translation>Die Zahlen sind veraltet.</translation>
    </message>
    <message>
        <source>Under 5,000 dollars of it are traded a day, so you may not get this price.</source>
        <translation>Pro Tag werden davon unter 5.000 Dollar gehandelt, du bekommst diesen Kurs also vielleicht nicht.</translation>
    </message>
    <message>
        <source>The two feeds disagree, and the less hopeful figure is shown.</source>
        <translation>Die beiden Kursquellen widersprechen sich; gezeigt wird der ungünstigere Wert.</translation>
    </message>
    <message>
        <source>A figure has jumped. The earlier one is shown until the new one has lasted.</source>
        <translation>Ein Wert ist gesprungen. Der frühere wird gezeigt, bis der neue Bestand hat.</translation>
    </message>
    <message>
        <source>A figure cannot be true, perhaps because a feed changed its unit.</source>
        <translation>Ein Wert kann nicht stimmen, vielleicht weil eine Kursquelle ihre Einheit geändert hat.</translation>
    </message>
    <message>
        <source>The price is in US dollars, because your currency or its exchange rate is not known.</source>
        <translation>Der Kurs ist in US-Dollar, weil deine Währung oder ihr Wechselkurs unbekannt ist.</translation>
    </message>
    <message>
        <source>typed</source>
        <extracomment>Where a price comes from: the owner entered it</extracomment>
        <translation>manuell</translation>
    </message>
    <message>
        <source>%1, age unknown</source>
        <translation>%1, Alter unbekannt</translation>
    </message>
    <message>
        <source>%1, %2 ago</source>
        <translation>%1, vor %2</translation>
    </message>
    <message>
        <source>partly measured</source>
        <translation>teils gemessen</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>nicht gemessen</translation>
    </message>
    <message>
        <source>no device for it</source>
        <translation>kein Gerät dafür</translation>
    </message>
    <message>
        <source>no price</source>
        <translation>kein Kurs</translation>
    </message>
    <message>
        <source>no network figures</source>
        <translation>keine Netzwerkdaten</translation>
    </message>
    <message>
        <source>best</source>
        <translation>Bester</translation>
    </message>
    <message>
        <source>most income</source>
        <translation>Top-Einnahmen</translation>
    </message>
    <message>
        <source>loses money</source>
        <translation>macht Verlust</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 d</translation>
    </message>
    <message>
        <source>There is no price for %1.</source>
        <translation>Für %1 gibt es keinen Kurs.</translation>
    </message>
    <message>
        <source>The network figures of %1 are not known.</source>
        <translation>Die Netzwerkdaten von %1 sind unbekannt.</translation>
    </message>
    <message>
        <source>The figures for %1 are flagged: %2.</source>
        <translation>Die Zahlen für %1 sind fraglich: %2.</translation>
    </message>
    <message>
        <source>The profile names no coin that has a price.</source>
        <translation>Das Profil nennt keinen Coin, der einen Kurs hat.</translation>
    </message>
    <message>
        <source>%1 has not been measured on it yet.</source>
        <translation>%1 wurde auf ihr noch nicht gemessen.</translation>
    </message>
    <message>
        <source>It neither switches nor pauses until you say which currency &quot;%1&quot; means.</source>
        <translation>Sie wechselt und pausiert nicht, bis du angibst, für welche Währung „%1“ steht.</translation>
    </message>
    <message>
        <source>It mines again, since electricity has no price for this hour.</source>
        <translation>Sie mint wieder, da für diese Stunde kein Strompreis angegeben ist.</translation>
    </message>
    <message>
        <source>It keeps to the last good decision, and stays paused. %1</source>
        <translation>Sie hält an der letzten gültigen Entscheidung fest und bleibt pausiert. %1</translation>
    </message>
    <message>
        <source>It keeps to the last good decision, and mines on. %1</source>
        <translation>Sie hält an der letzten gültigen Entscheidung fest und mint weiter. %1</translation>
    </message>
    <message>
        <source>%1 would bring %2 a day more, but the shortest run on %3 is not over.</source>
        <translation>%1 brächte %2 pro Tag mehr, aber die Mindestlaufzeit auf %3 ist nicht um.</translation>
    </message>
    <message>
        <source>%1 would bring %2 a day more than %3, and is switched to if that lasts.</source>
        <translation>%1 brächte %2 pro Tag mehr als %3; bleibt das so, wird dorthin gewechselt.</translation>
    </message>
    <message>
        <source>It switched from %1 to %2, which brings %3 a day more after a rebuild of %4 s.</source>
        <translation>Sie hat von %1 zu %2 gewechselt, was nach %4 s Neuaufbau %3 pro Tag mehr bringt.</translation>
    </message>
    <message>
        <source>It stays on %1, since no other profile is usable, measured and reliably priced.</source>
        <translation>Sie bleibt bei %1, da kein anderes Profil nutzbar und gemessen ist und einen verlässlichen Kurs hat.</translation>
    </message>
    <message>
        <source>It stays on %1, since no other profile pays %2% more.</source>
        <translation>Sie bleibt bei %1, da kein anderes Profil %2 % mehr bringt.</translation>
    </message>
    <message>
        <source>It cannot pause at a loss without an electricity price.</source>
        <translation>Ohne Strompreis kann sie bei Verlust nicht pausieren.</translation>
    </message>
    <message>
        <source>It cannot tell a loss, since its watts are not known.</source>
        <translation>Ein Verlust ist nicht erkennbar, da ihr Verbrauch unbekannt ist.</translation>
    </message>
    <message>
        <source>It is paused at a loss: %1 would earn %2 a day, and its electricity would cost %3.</source>
        <translation>Sie ist wegen Verlust pausiert: %1 brächte %2 pro Tag, der Strom würde %3 kosten.</translation>
    </message>
    <message>
        <source>It stays paused so near to break-even: %1 would earn %2 a day for %3 of electricity.</source>
        <translation>So nah am Break-even bleibt sie pausiert: %1 brächte %2 pro Tag bei %3 Stromkosten.</translation>
    </message>
    <message>
        <source>It mines again, since %1 earns %2 a day for %3 of electricity.</source>
        <translation>Sie mint wieder, da %1 pro Tag %2 bei %3 Stromkosten bringt.</translation>
    </message>
    <message>
        <source>%1 earns %2 a day for %3 of electricity.</source>
        <translation>%1 bringt %2 pro Tag bei %3 Stromkosten.</translation>
    </message>
    <message>
        <source>The computer has woken; starting the devices afresh.</source>
        <translation>Der Computer ist aufgewacht; die Geräte werden neu gestartet.</translation>
    </message>
    <message>
        <source>Mining stopped.</source>
        <translation>Mining gestoppt.</translation>
    </message>
    <message>
        <source>The cause was &quot;%1&quot;.</source>
        <translation>Die Ursache war „%1“.</translation>
    </message>
    <message>
        <source>Mining %1 on the practice pool, which earns nothing.</source>
        <translation>%1 wird auf dem Übungspool gemint, der nichts einbringt.</translation>
    </message>
    <message>
        <source>Mining %1.</source>
        <translation>%1 wird gemint.</translation>
    </message>
    <message>
        <source>No usable GPU was found, so the processor practises in its place, far more slowly.</source>
        <translation>Es wurde keine nutzbare GPU gefunden, daher übt stattdessen der Prozessor, viel langsamer.</translation>
    </message>
    <message>
        <source>It could not mine this on a pool, and practises at height 0.</source>
        <translation>Das Gerät könnte das auf einem Pool nicht minen und übt bei Höhe 0.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <extracomment>The title of a finding, and what to do about it.</extracomment>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>This device is %1 from now on.</source>
        <translation>Dieses Gerät ist ab jetzt %1.</translation>
    </message>
    <message>
        <source>The algorithm changed before tuning was done.</source>
        <translation>Der Algorithmus wurde vor dem Ende des Tunings gewechselt.</translation>
    </message>
    <message>
        <source>Tuning was stopped.</source>
        <translation>Das Tuning wurde gestoppt.</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>Pausiert.</translation>
    </message>
    <message>
        <source>Resuming.</source>
        <translation>Wird fortgesetzt.</translation>
    </message>
    <message>
        <source>No longer slowed.</source>
        <translation>Nicht mehr verlangsamt.</translation>
    </message>
    <message>
        <source>The device&apos;s profile has no algorithm to tune.</source>
        <translation>Das Profil des Geräts hat keinen Algorithmus zum Tunen.</translation>
    </message>
    <message>
        <source>The driver crashed and took Headframe with it (%1).</source>
        <translation>Der Treiber ist abgestürzt und hat Headframe mitgerissen (%1).</translation>
    </message>
    <message>
        <source>A driver keeps crashing, perhaps because of this device (%1).</source>
        <translation>Ein Treiber stürzt immer wieder ab, vielleicht wegen dieses Geräts (%1).</translation>
    </message>
    <message>
        <source>Update the driver, and undo any overclock.</source>
        <translation>Aktualisiere den Treiber und nimm jede Übertaktung zurück.</translation>
    </message>
    <message>
        <source>Mining waits until it is free.</source>
        <translation>Das Mining wartet, bis sie frei ist.</translation>
    </message>
    <message>
        <source>A call into the driver has not returned.</source>
        <translation>Ein Treiberaufruf ist nicht zurückgekehrt.</translation>
    </message>
    <message>
        <source>If this recurs, restart the computer and update the driver.</source>
        <translation>Passiert das wieder, starte den Computer neu und aktualisiere den Treiber.</translation>
    </message>
    <message>
        <source>Tuning needs the whole device; stop mining, then tune.</source>
        <translation>Das Tuning braucht das ganze Gerät; stoppe erst das Mining.</translation>
    </message>
    <message>
        <source>Tuning was given up; check the cooling, then tune again.</source>
        <translation>Das Tuning wurde aufgegeben; prüfe die Kühlung und tune dann erneut.</translation>
    </message>
    <message>
        <source>The GPU is free now.</source>
        <translation>Die GPU ist jetzt frei.</translation>
    </message>
    <message>
        <source>The GPU is in use by %1. Stop that first, then tune.</source>
        <translation>Die GPU ist belegt durch %1. Stoppe das vor dem Tuning.</translation>
    </message>
    <message>
        <source>The GPU is in use by %1.</source>
        <translation>Die GPU ist belegt durch %1.</translation>
    </message>
    <message>
        <source>Hardware error.</source>
        <translation>Hardwarefehler.</translation>
    </message>
    <message>
        <source>Such shares are not sent, and a few are normal with an overclock.</source>
        <translation>Solche Shares werden nicht gesendet; ein paar sind bei Übertaktung normal.</translation>
    </message>
    <message>
        <source>Starting afresh in %1 s.</source>
        <translation>Neustart in %1 s.</translation>
    </message>
    <message>
        <source>The device has failed; retry at %1.</source>
        <translation>Das Gerät ist ausgefallen; neuer Versuch um %1.</translation>
    </message>
    <message>
        <source>Every nonce of this job has been tried.</source>
        <translation>Alle Nonces dieses Jobs wurden probiert.</translation>
    </message>
    <message>
        <source>Waiting for a job.</source>
        <translation>Wartet auf einen Job.</translation>
    </message>
    <message>
        <source>The GPU temp has been missing or nonsense for 10 s; mining resumes when it is back.</source>
        <translation>Die GPU-Temperatur fehlt seit 10 s oder ist unsinnig; das Mining geht weiter, sobald sie wieder da ist.</translation>
    </message>
    <message>
        <source>The GPU temp reached its cut-off of %1 °C; mining resumes at %2 °C.</source>
        <translation>Die GPU hat ihre Abschalttemperatur von %1 °C erreicht; das Mining geht bei %2 °C weiter.</translation>
    </message>
    <message>
        <source>Throttling to %1% to hold its GPU temp at %2 °C.</source>
        <translation>Drosselt auf %1 %, um die GPU-Temperatur bei %2 °C zu halten.</translation>
    </message>
    <message>
        <source>The hotspot temp has been missing or nonsense for 10 s; mining resumes when it is back.</source>
        <translation>Die Hotspot-Temperatur fehlt seit 10 s oder ist unsinnig; das Mining geht weiter, sobald sie wieder da ist.</translation>
    </message>
    <message>
        <source>The hotspot temp reached its cut-off of %1 °C; mining resumes at %2 °C.</source>
        <translation>Der Hotspot hat seine Abschalttemperatur von %1 °C erreicht; das Mining geht bei %2 °C weiter.</translation>
    </message>
    <message>
        <source>Throttling to %1% to hold its hotspot temp at %2 °C.</source>
        <translation>Drosselt auf %1 %, um die Hotspot-Temperatur bei %2 °C zu halten.</translation>
    </message>
    <message>
        <source>The VRAM temp has been missing or nonsense for 10 s; mining resumes when it is back.</source>
        <translation>Die VRAM-Temperatur fehlt seit 10 s oder ist unsinnig; das Mining geht weiter, sobald sie wieder da ist.</translation>
    </message>
    <message>
        <source>The VRAM temp reached its cut-off of %1 °C; mining resumes at %2 °C.</source>
        <translation>Der VRAM hat seine Abschalttemperatur von %1 °C erreicht; das Mining geht bei %2 °C weiter.</translation>
    </message>
    <message>
        <source>Throttling to %1% to hold its VRAM temp at %2 °C.</source>
        <translation>Drosselt auf %1 %, um die VRAM-Temperatur bei %2 °C zu halten.</translation>
    </message>
    <message>
        <source>Throttling to %1% to hold %2 W.</source>
        <translation>Drosselt auf %1 %, um %2 W zu halten.</translation>
    </message>
    <message>
        <source>The sensors have not answered yet, so nothing is protected from heat.</source>
        <translation>Die Sensoren haben noch nicht geantwortet, daher ist nichts vor Hitze geschützt.</translation>
    </message>
    <message>
        <source>This device reports no temperature, so Headframe cannot protect it from heat.</source>
        <translation>Dieses Gerät meldet keine Temperatur, daher kann Headframe es nicht vor Hitze schützen.</translation>
    </message>
    <message>
        <source>This device does not report its VRAM temp, so that is unprotected.</source>
        <translation>Dieses Gerät meldet seine VRAM-Temperatur nicht, dafür gibt es also keinen Schutz.</translation>
    </message>
    <message>
        <source>This device does not report its GPU temp, so that is unprotected.</source>
        <translation>Dieses Gerät meldet seine GPU-Temperatur nicht, dafür gibt es also keinen Schutz.</translation>
    </message>
    <message>
        <source>It reports no power, so the watt target cannot be met.</source>
        <translation>Es meldet keine Leistung, daher lässt sich die Zielleistung nicht einhalten.</translation>
    </message>
    <message>
        <source>Too many hardware errors.</source>
        <translation>Zu viele Hardwarefehler.</translation>
    </message>
    <message>
        <source>They were not sent.</source>
        <translation>Sie wurden nicht gesendet.</translation>
    </message>
    <message>
        <source>Lower the overclock, above all of the VRAM.</source>
        <translation>Senke die Übertaktung, vor allem beim VRAM.</translation>
    </message>
    <message>
        <source>The device got its first share wrong.</source>
        <translation>Das Gerät hat seinen ersten Share falsch berechnet.</translation>
    </message>
    <message numerus="yes">
        <source>The device got %1 of its last %n shares wrong.</source>
        <comment>The device got %1 of its last %n share wrong.</comment>
        <translation>
            <numerusform>Das Gerät hat zuletzt %1 von %n Share falsch berechnet.</numerusform>
            <numerusform>Das Gerät hat %1 seiner letzten %n Shares falsch berechnet.</numerusform>
        </translation>
    </message>
    <message>
        <source>No device that can mine this is switched on; switch one on in the device settings.</source>
        <translation>Kein Gerät, das dies minen kann, ist eingeschaltet; schalte in den Geräteeinstellungen eines ein.</translation>
    </message>
    <message>
        <source>No OpenCL device was found; the doctor (headframe-cli doctor) says which driver to install, and the processor can mine Monero (randomx) without one.</source>
        <translation>Kein OpenCL-Gerät gefunden; die Diagnose (headframe-cli doctor) nennt den nötigen Treiber, und der Prozessor kann Monero (randomx) auch ohne minen.</translation>
    </message>
    <message>
        <source>No usable GPU was found, and kernels run on the processor for a real pool only if you choose it (--device cpu); see the doctor (headframe-cli doctor), or mine Monero (randomx).</source>
        <translation>Keine nutzbare GPU gefunden, und für einen echten Pool laufen Kernel nur dann auf dem Prozessor, wenn du ihn wählst (--device cpu); sieh in die Diagnose (headframe-cli doctor) oder mine Monero (randomx).</translation>
    </message>
    <message>
        <source>The algorithm changed before the search was done.</source>
        <translation>Der Algorithmus wurde vor dem Ende der Suche gewechselt.</translation>
    </message>
    <message>
        <source>Its old power limit and clocks are back.</source>
        <translation>Das alte Power-Limit und der alte Takt gelten wieder.</translation>
    </message>
    <message>
        <source>Now held to: %1.</source>
        <translation>Jetzt begrenzt auf: %1.</translation>
    </message>
    <message>
        <source>Its old power limit and clocks are not back.</source>
        <translation>Das alte Power-Limit und der alte Takt sind nicht wiederhergestellt.</translation>
    </message>
    <message>
        <source>The power limit was not set.</source>
        <translation>Das Power-Limit wurde nicht gesetzt.</translation>
    </message>
    <message>
        <source>The core clock was not set.</source>
        <translation>Der Kerntakt wurde nicht gesetzt.</translation>
    </message>
    <message>
        <source>It throttles to %1 W instead.</source>
        <translation>Stattdessen wird auf %1 W gedrosselt.</translation>
    </message>
    <message>
        <source>The best power can be found only while the GPU mines.</source>
        <translation>Das beste Limit lässt sich nur suchen, während die GPU mint.</translation>
    </message>
    <message>
        <source>The GPU does not report its power, so there is nothing to compare.</source>
        <translation>Die GPU meldet ihre Leistung nicht, es gibt also nichts zu vergleichen.</translation>
    </message>
    <message>
        <source>A power setting of %1 has no effect. %2</source>
        <translation>Eine Leistungseinstellung von %1 hat keine Wirkung. %2</translation>
    </message>
    <message>
        <source>Only a GPU has a power limit and a core clock.</source>
        <translation>Nur eine GPU hat Power-Limit und Kerntakt.</translation>
    </message>
    <message>
        <source>Its driver tells no PCI address, so its power limit and clock cannot be set.</source>
        <translation>Ihr Treiber nennt keine PCI-Adresse, daher lassen sich Power-Limit und Takt nicht setzen.</translation>
    </message>
    <message>
        <source>The power helper is waiting to be authorised.</source>
        <translation>Der Power-Helper wartet auf die Freigabe.</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>Die Suche wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Share accepted at difficulty %1</source>
        <translation>Share akzeptiert bei Difficulty %1</translation>
    </message>
    <message>
        <source>Share rejected</source>
        <translation>Share abgelehnt</translation>
    </message>
    <message>
        <source>Share stale</source>
        <translation>Share stale</translation>
    </message>
    <message>
        <source>Share rejected: %1</source>
        <translation>Share abgelehnt: %1</translation>
    </message>
    <message>
        <source>Share stale: %1</source>
        <translation>Share stale: %1</translation>
    </message>
    <message>
        <source>No pool is set up; add one, or choose the practice pool.</source>
        <translation>Es ist kein Pool eingerichtet; füge einen hinzu oder wähle den Übungspool.</translation>
    </message>
    <message>
        <source>The job&apos;s seed hash does not fit its height (%1) under %2, so this port may be for another coin. If shares are rejected, check the pool&apos;s coin and port.</source>
        <translation>Der Seed-Hash des Jobs passt bei %2 nicht zu seiner Höhe (%1), dieser Port ist also vielleicht für einen anderen Coin. Werden Shares abgelehnt, prüfe Coin und Port des Pools.</translation>
    </message>
    <message>
        <source>The device began to compute wrongly while it was tuned.</source>
        <translation>Das Gerät begann beim Tuning falsch zu rechnen.</translation>
    </message>
    <message numerus="yes">
        <source>Tuned on %1: the fastest of %n variants, at %2 against %3 for the defaults.</source>
        <comment>Tuned on %1: the only variant, at %2 against %3 for the defaults.</comment>
        <translation>
            <numerusform>Getunt am %1: die einzige Variante, mit %2 gegenüber %3 bei Standardwerten.</numerusform>
            <numerusform>Getunt am %1: die schnellste von %n Varianten, mit %2 gegenüber %3 bei Standardwerten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n failed or computed wrongly.</source>
        <comment>%n failed or computed wrongly.</comment>
        <extracomment>These are variants of a kernel.</extracomment>
        <translation>
            <numerusform>%n schlug fehl oder rechnete falsch.</numerusform>
            <numerusform>%n schlugen fehl oder rechneten falsch.</numerusform>
        </translation>
    </message>
    <message>
        <source>No result is saved there until you fix or delete it.</source>
        <translation>Dort wird kein Ergebnis gespeichert, bis du die Datei korrigierst oder löschst.</translation>
    </message>
    <message>
        <source>The tuning result holds only until Headframe quits.</source>
        <translation>Das Tuning-Ergebnis gilt nur, bis Headframe beendet wird.</translation>
    </message>
    <message>
        <source>The defaults for this kind of device; not tuned yet.</source>
        <translation>Die Standardwerte für diesen Gerätetyp; noch nicht getunt.</translation>
    </message>
    <message>
        <source>Your %1 is ignored, because this device does not offer it.</source>
        <translation>Deine Wahl %1 wird ignoriert, weil dieses Gerät sie nicht bietet.</translation>
    </message>
    <message>
        <source>You chose %1.</source>
        <translation>Du hast %1 gewählt.</translation>
    </message>
    <message>
        <source>The computer ran out of memory.</source>
        <translation>Dem Computer ist der Speicher ausgegangen.</translation>
    </message>
    <message>
        <source>Close other programs.</source>
        <translation>Schließe andere Programme.</translation>
    </message>
    <message>
        <source>An unexpected error stopped the device (%1).</source>
        <translation>Ein unerwarteter Fehler hat das Gerät gestoppt (%1).</translation>
    </message>
    <message>
        <source>If this recurs, report it with the doctor&apos;s report.</source>
        <translation>Passiert das wieder, melde es mit dem Bericht der Diagnose.</translation>
    </message>
    <message>
        <source>The device reported far more shares than chance allows.</source>
        <translation>Das Gerät hat weit mehr Shares gemeldet, als der Zufall erlaubt.</translation>
    </message>
    <message>
        <source>SQLite reports: %1.</source>
        <translation>SQLite meldet: %1.</translation>
    </message>
    <message>
        <source>The earlier history in %1 cannot be read, and is left as it is.</source>
        <translation>Der frühere Verlauf in %1 ist nicht lesbar und bleibt unverändert.</translation>
    </message>
    <message>
        <source>It was written by a newer Headframe.</source>
        <translation>Er wurde von einem neueren Headframe geschrieben.</translation>
    </message>
    <message>
        <source>The history cannot be saved to %1. %2 Check the free space and the permissions there. Mining goes on, and its figures are kept in memory meanwhile.</source>
        <translation>Der Verlauf lässt sich nicht in %1 speichern. %2 Prüfe dort den freien Platz und die Rechte. Das Mining läuft weiter, seine Zahlen bleiben solange im Arbeitsspeicher.</translation>
    </message>
    <message>
        <source>The history is being saved again.</source>
        <translation>Der Verlauf wird wieder gespeichert.</translation>
    </message>
    <message>
        <source>The history in %1 cannot be read: that is no folder which you may open.</source>
        <translation>Der Verlauf in %1 ist nicht lesbar: Das ist kein Ordner, den du öffnen darfst.</translation>
    </message>
    <message>
        <source>The history in %1 cannot be read. %2</source>
        <translation>Der Verlauf in %1 ist nicht lesbar. %2</translation>
    </message>
    <message>
        <source>Another program is using it.</source>
        <translation>Ein anderes Programm nutzt ihn.</translation>
    </message>
    <message>
        <source>It is damaged, and cannot be renamed.</source>
        <translation>Er ist beschädigt und lässt sich nicht umbenennen.</translation>
    </message>
    <message>
        <source>The history was damaged, and is kept as %1. What could be read of its ledger goes into a new one.</source>
        <translation>Der Verlauf war beschädigt und bleibt als %1 erhalten. Was von seinem Journal lesbar war, kommt in einen neuen.</translation>
    </message>
    <message>
        <source>The profile &quot;%1&quot; has these pools already.</source>
        <translation>Das Profil „%1“ hat diese Pools schon.</translation>
    </message>
    <message>
        <source>These now follow the pools that the profile &quot;%1&quot; had, as backups.</source>
        <translation>Diese folgen jetzt als Backup-Pools auf die bisherigen Pools des Profils „%1“.</translation>
    </message>
    <message>
        <source>Those that do not pay the profile&apos;s wallet are disabled until you enable them.</source>
        <translation>Die, die nicht an die Wallet des Profils zahlen, sind deaktiviert, bis du sie aktivierst.</translation>
    </message>
    <message>
        <source>These are now the pools to mine on.</source>
        <translation>Auf diesen Pools wird jetzt gemint.</translation>
    </message>
    <message>
        <source>These now form the new profile &quot;%1&quot;. Assign devices to it to mine there.</source>
        <translation>Diese bilden jetzt das neue Profil „%1“. Weise ihm Geräte zu, um dort zu minen.</translation>
    </message>
    <message>
        <source>The set-up for %1, which Headframe does not mine.</source>
        <translation>Die Konfiguration für %1, das Headframe nicht mint.</translation>
    </message>
    <message>
        <source>The set-up for %1. Choose that algorithm to import it.</source>
        <translation>Die Konfiguration für %1. Wähle diesen Algorithmus, um sie zu importieren.</translation>
    </message>
    <message>
        <source>Backup pools that the script adds only under some conditions.</source>
        <translation>Backup-Pools, die das Skript nur unter bestimmten Bedingungen hinzufügt.</translation>
    </message>
    <message>
        <source>Later commands or sections with other pools or logins. Only the first was read.</source>
        <translation>Spätere Befehle oder Abschnitte mit anderen Pools oder Logins. Nur der erste wurde gelesen.</translation>
    </message>
    <message>
        <source>What the script mines cannot be known without running it. Choose the algorithm, or import the miner&apos;s command with its values filled in.</source>
        <translation>Was das Skript mint, ist ohne Ausführen nicht erkennbar. Wähle den Algorithmus oder importiere den Befehl des Miners mit eingesetzten Werten.</translation>
    </message>
    <message>
        <source>The second coin of dual mining.</source>
        <translation>Der zweite Coin beim Dual-Mining.</translation>
    </message>
    <message>
        <source>The entries of pool_configs that no GPU mines.</source>
        <translation>Die Einträge in pool_configs, die keine GPU mint.</translation>
    </message>
    <message>
        <source>Only one profile of the file, %1, was read.</source>
        <translation>Nur ein Profil der Datei, %1, wurde gelesen.</translation>
    </message>
    <message>
        <source>The configuration is not valid JSON near line %1 (%2). Fix it there, or copy the whole file again.</source>
        <translation>Die Konfiguration ist nahe Zeile %1 kein gültiges JSON (%2). Korrigiere sie dort oder kopiere die ganze Datei erneut.</translation>
    </message>
    <message>
        <source>GPU temp target %1 °C</source>
        <translation>GPU-Zieltemperatur %1 °C</translation>
    </message>
    <message>
        <source>GPU temp cut-off %1 °C</source>
        <translation>GPU-Abschalttemperatur %1 °C</translation>
    </message>
    <message>
        <source>VRAM temp cut-off %1 °C</source>
        <translation>VRAM-Abschalttemperatur %1 °C</translation>
    </message>
    <message>
        <source>no %1 GPUs</source>
        <translation>keine %1-GPUs</translation>
    </message>
    <message>
        <source>only GPUs %1 in PCI order</source>
        <translation>nur GPUs %1 in PCI-Reihenfolge</translation>
    </message>
    <message>
        <source>No GPU was found, so the GPU settings were not taken.</source>
        <translation>Es wurde keine GPU gefunden, daher wurden die GPU-Einstellungen nicht übernommen.</translation>
    </message>
    <message>
        <source>Each GPU has the heat limits.</source>
        <translation>Jede GPU hat die Temperaturlimits erhalten.</translation>
    </message>
    <message>
        <source>GPUs that had heat limits keep them, and the others have these.</source>
        <translation>GPUs, die schon Temperaturlimits hatten, behalten sie; die anderen erhalten diese.</translation>
    </message>
    <message>
        <source>Each GPU has the power settings.</source>
        <translation>Jede GPU hat die Leistungseinstellungen erhalten.</translation>
    </message>
    <message>
        <source>GPUs that had power settings for this algorithm keep them, and the others have these.</source>
        <translation>GPUs, die für diesen Algorithmus schon Leistungseinstellungen hatten, behalten sie; die anderen erhalten diese.</translation>
    </message>
    <message>
        <source>The choice of GPUs was taken.</source>
        <translation>Die GPU-Auswahl wurde übernommen.</translation>
    </message>
    <message>
        <source>The choice of GPUs is not certain here, and was not taken. Choose them under Devices.</source>
        <translation>Die GPU-Auswahl ist hier nicht eindeutig und wurde nicht übernommen. Wähle sie unter „Geräte“.</translation>
    </message>
    <message>
        <source>Clock, voltage, power and fan settings (%1). Miners count these in ways of their own, so set them anew.</source>
        <translation>Takt-, Spannungs-, Leistungs- und Lüftereinstellungen (%1). Jeder Miner zählt sie anders, stelle sie also neu ein.</translation>
    </message>
    <message>
        <source>Temperature settings that do not carry over with certainty (%1). Set the limits under Devices.</source>
        <translation>Temperatureinstellungen, die sich nicht sicher übertragen lassen (%1). Setze die Limits unter „Geräte“.</translation>
    </message>
    <message>
        <source>The choice of GPUs (%1), which other miners number differently. Choose them under Devices.</source>
        <translation>Die GPU-Auswahl (%1), da andere Miner anders nummerieren. Wähle sie unter „Geräte“.</translation>
    </message>
    <message>
        <source>The developer&apos;s fee (%1). Headframe has none.</source>
        <translation>Die Entwicklergebühr (%1). Headframe hat keine.</translation>
    </message>
    <message>
        <source>Other options (%1).</source>
        <translation>Weitere Optionen (%1).</translation>
    </message>
    <message>
        <source>No pool was found, and the file is not UTF-8 text. Save it as UTF-8 and import it again.</source>
        <translation>Es wurde kein Pool gefunden, und die Datei ist kein UTF-8-Text. Speichere sie als UTF-8 und importiere sie erneut.</translation>
    </message>
    <message>
        <source>No pool was found. Import a miner&apos;s command line, start script or configuration file, with an option such as -o stratum+tcp://host:port. Where a script only names a configuration file, import that.</source>
        <translation>Es wurde kein Pool gefunden. Importiere Kommandozeile, Startskript oder Konfigurationsdatei eines Miners, mit einer Option wie -o stratum+tcp://host:port. Nennt ein Skript nur eine Konfigurationsdatei, importiere diese.</translation>
    </message>
    <message>
        <source>That set-up is for %1, which Headframe does not mine. It mines %2.</source>
        <translation>Diese Konfiguration ist für %1, das Headframe nicht mint. Es mint %2.</translation>
    </message>
    <message>
        <source>That set-up names no pool, so nanominer would use its built-in one, Nanopool. Add the pool from its help page as pool1 = HOST:PORT, and import it again.</source>
        <translation>Diese Konfiguration nennt keinen Pool, nanominer würde also seinen eingebauten nutzen, Nanopool. Ergänze den Pool laut dessen Hilfeseite als pool1 = HOST:PORT und importiere erneut.</translation>
    </message>
    <message>
        <source>Pool %1 of the text. It is for another algorithm, %2.</source>
        <translation>Pool %1 im Text. Er ist für einen anderen Algorithmus, %2.</translation>
    </message>
    <message>
        <source>Pool %1 of the text. %2</source>
        <translation>Pool %1 im Text. %2</translation>
    </message>
    <message>
        <source>An http:// URL is taken as your own node. If it is a pool, use its stratum+tcp:// one.</source>
        <translation>Eine http://-URL gilt als dein eigener Node. Ist es ein Pool, nutze seine stratum+tcp://-URL.</translation>
    </message>
    <message>
        <source>That set-up is for %1, not %2. Import it without choosing an algorithm.</source>
        <translation>Diese Konfiguration ist für %1, nicht für %2. Importiere sie, ohne einen Algorithmus zu wählen.</translation>
    </message>
    <message>
        <source>nanominer&apos;s second attempt without TLS, which it tries first unless useSSL is false. If a pool&apos;s port is not for TLS, change stratum+ssl:// in its URL to stratum+tcp://.</source>
        <translation>Der zweite Versuch von nanominer ohne TLS; zuerst probiert es TLS, sofern useSSL nicht false ist. Ist der Port eines Pools nicht für TLS, ändere in seiner URL stratum+ssl:// in stratum+tcp://.</translation>
    </message>
    <message>
        <source>The file cannot be read (%1). Check the path.</source>
        <translation>Die Datei ist nicht lesbar (%1). Prüfe den Pfad.</translation>
    </message>
    <message>
        <source>%1 cannot be read (%2). Check the path.</source>
        <translation>%1 ist nicht lesbar (%2). Prüfe den Pfad.</translation>
    </message>
    <message>
        <source>Standard input cannot be read. Give the path of a file.</source>
        <translation>Die Standardeingabe ist nicht lesbar. Gib den Pfad einer Datei an.</translation>
    </message>
    <message>
        <source>It holds a private key or recovery phrase, and whoever sees it can spend your coins.</source>
        <translation>Der Wert enthält einen privaten Schlüssel oder eine Seed-Phrase; wer das sieht, kann deine Coins ausgeben.</translation>
    </message>
    <message>
        <source>It has bytes that are not UTF-8. Save the file as UTF-8 and import it again.</source>
        <translation>Der Wert enthält Bytes, die kein UTF-8 sind. Speichere die Datei als UTF-8 und importiere sie erneut.</translation>
    </message>
    <message>
        <source>It comes from a variable or placeholder whose value cannot be known without running the script.</source>
        <translation>Der Wert stammt aus einer Variablen oder einem Platzhalter und ist ohne Ausführen des Skripts nicht erkennbar.</translation>
    </message>
    <message>
        <source>It is not certain, because the text has more than one.</source>
        <translation>Der Wert ist nicht eindeutig, weil der Text mehrere enthält.</translation>
    </message>
    <message>
        <source>It has a placeholder where the wallet belongs.</source>
        <translation>Anstelle der Wallet steht ein Platzhalter.</translation>
    </message>
    <message>
        <source>Its wallet was not taken.</source>
        <translation>Seine Wallet wurde nicht übernommen.</translation>
    </message>
    <message>
        <source>Enter your own address.</source>
        <translation>Gib deine eigene Adresse ein.</translation>
    </message>
    <message>
        <source>Its worker name was not taken.</source>
        <translation>Sein Worker-Name wurde nicht übernommen.</translation>
    </message>
    <message>
        <source>The Pool URL was not taken.</source>
        <translation>Die Pool-URL wurde nicht übernommen.</translation>
    </message>
    <message>
        <source>Its user name was not taken.</source>
        <translation>Sein Benutzername wurde nicht übernommen.</translation>
    </message>
    <message>
        <source>Its payout address was not taken.</source>
        <translation>Seine Auszahlungsadresse wurde nicht übernommen.</translation>
    </message>
    <message>
        <source>Its password was not taken.</source>
        <translation>Sein Passwort wurde nicht übernommen.</translation>
    </message>
    <message>
        <source>Its TLS fingerprint was not taken.</source>
        <translation>Sein TLS-Fingerabdruck wurde nicht übernommen.</translation>
    </message>
    <message>
        <source>Its proxy was not taken.</source>
        <translation>Sein Proxy wurde nicht übernommen.</translation>
    </message>
    <message>
        <source>It is disabled, so that nothing connects to it without the proxy.</source>
        <translation>Der Pool ist deaktiviert, damit sich nichts ohne den Proxy mit ihm verbindet.</translation>
    </message>
    <message>
        <source>Its URL has a placeholder where the host belongs. Enter the real one.</source>
        <translation>In seiner URL steht anstelle des Hosts ein Platzhalter. Gib den echten ein.</translation>
    </message>
    <message>
        <source>That is far more than a miner&apos;s configuration holds (the limits are %1 KiB, %2 options of %3 characters, %4 pools and %5 commands). Choose the miner&apos;s configuration file or start script.</source>
        <translation>Das ist weit mehr, als eine Miner-Konfiguration enthält (die Grenzen: %1 KiB, %2 Optionen mit %3 Zeichen, %4 Pools und %5 Befehle). Wähle die Konfigurationsdatei oder das Startskript des Miners.</translation>
    </message>
    <message>
        <source>The script is far longer, or has far more branches, than a miner&apos;s start script. Import the miner&apos;s command alone.</source>
        <translation>Das Skript ist viel länger oder verzweigter als das Startskript eines Miners. Importiere nur den Befehl des Miners.</translation>
    </message>
    <message>
        <source>The statement at line %1 is incomplete or not valid for %2. Fix it there, or import the miner&apos;s command alone.</source>
        <translation>Die Anweisung in Zeile %1 ist unvollständig oder für %2 ungültig. Korrigiere sie dort oder importiere nur den Befehl des Miners.</translation>
    </message>
    <message>
        <source>The device has too little free memory.</source>
        <translation>Das Gerät hat zu wenig freien Speicher.</translation>
    </message>
    <message>
        <source>Close other programs that use it, or choose a coin with a smaller DAG.</source>
        <translation>Schließe andere Programme, die es nutzen, oder wähle einen Coin mit kleinerem DAG.</translation>
    </message>
    <message>
        <source>The driver reported a fault.</source>
        <translation>Der Treiber hat einen Fehler gemeldet.</translation>
    </message>
    <message>
        <source>If this recurs, see the doctor&apos;s findings.</source>
        <translation>Passiert das wieder, sieh dir die Befunde der Diagnose an.</translation>
    </message>
    <message>
        <source>A kernel failed with %1.</source>
        <translation>Ein Kernel ist mit %1 fehlgeschlagen.</translation>
    </message>
    <message>
        <source>The device has not finished a launch in %1 s.</source>
        <translation>Das Gerät hat einen Aufruf nicht binnen %1 s beendet.</translation>
    </message>
    <message>
        <source>If this recurs, undo any overclock and check its power cables.</source>
        <translation>Passiert das wieder, nimm jede Übertaktung zurück und prüfe die Stromkabel.</translation>
    </message>
    <message>
        <source>%1 failed with %2.</source>
        <extracomment>%1 is a function of the driver, and %2 an error code.</extracomment>
        <translation>%1 ist mit %2 fehlgeschlagen.</translation>
    </message>
    <message>
        <source>A small test kernel gave wrong results.</source>
        <translation>Ein kleiner Test-Kernel lieferte falsche Ergebnisse.</translation>
    </message>
    <message>
        <source>A small test kernel did not build.</source>
        <translation>Ein kleiner Test-Kernel ließ sich nicht kompilieren.</translation>
    </message>
    <message>
        <source>Its driver reports it as unavailable.</source>
        <translation>Der Treiber meldet das Gerät als nicht verfügbar.</translation>
    </message>
    <message>
        <source>Its driver has no OpenCL compiler.</source>
        <translation>Der Treiber hat keinen OpenCL-Compiler.</translation>
    </message>
    <message>
        <source>It is big-endian, and the kernels are written for little-endian devices.</source>
        <translation>Das Gerät ist Big-Endian, die Kernel sind aber für Little-Endian geschrieben.</translation>
    </message>
    <message>
        <source>Its driver does not report its limits.</source>
        <translation>Der Treiber meldet die Grenzwerte des Geräts nicht.</translation>
    </message>
    <message>
        <source>The driver claims cl_khr_icd 2.0, but lacks its functions.</source>
        <translation>Der Treiber meldet cl_khr_icd 2.0, hat aber dessen Funktionen nicht.</translation>
    </message>
    <message>
        <source>The driver crashed on a small test kernel.</source>
        <translation>Der Treiber ist bei einem kleinen Test-Kernel abgestürzt.</translation>
    </message>
    <message>
        <source>The driver never finished a small test kernel.</source>
        <translation>Der Treiber hat einen kleinen Test-Kernel nie beendet.</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 existiert nicht.</translation>
    </message>
    <message>
        <source>%1 is not an OpenCL driver.</source>
        <translation>%1 ist kein OpenCL-Treiber.</translation>
    </message>
    <message>
        <source>OpenCL error %1</source>
        <translation>OpenCL-Fehler %1</translation>
    </message>
    <message>
        <source>The driver of %1 no longer loads.</source>
        <translation>Der Treiber von %1 lädt nicht mehr.</translation>
    </message>
    <message>
        <source>Reinstall the driver.</source>
        <translation>Installiere den Treiber neu.</translation>
    </message>
    <message>
        <source>The driver no longer lists %1.</source>
        <translation>Der Treiber listet %1 nicht mehr.</translation>
    </message>
    <message>
        <source>Restart Headframe, or the computer if the GPU stays away.</source>
        <translation>Starte Headframe neu, oder den Computer, wenn die GPU wegbleibt.</translation>
    </message>
    <message>
        <source>The driver could not compile the kernel.</source>
        <translation>Der Treiber konnte den Kernel nicht kompilieren.</translation>
    </message>
    <message>
        <source>Update the driver, or see the doctor&apos;s findings.</source>
        <translation>Aktualisiere den Treiber oder sieh dir die Befunde der Diagnose an.</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>Hersteller</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Extensions</source>
        <translation>Erweiterungen</translation>
    </message>
    <message>
        <source>Processors</source>
        <translation>Prozessoren</translation>
    </message>
    <message>
        <source>Board name</source>
        <translation>Kartenname</translation>
    </message>
    <message>
        <source>Vendor ID</source>
        <translation>Hersteller-ID</translation>
    </message>
    <message>
        <source>OpenCL version</source>
        <translation>OpenCL-Version</translation>
    </message>
    <message>
        <source>OpenCL C version</source>
        <translation>OpenCL-C-Version</translation>
    </message>
    <message>
        <source>Driver version</source>
        <translation>Treiberversion</translation>
    </message>
    <message>
        <source>Available</source>
        <translation>Verfügbar</translation>
    </message>
    <message>
        <source>Compiler available</source>
        <translation>Compiler verfügbar</translation>
    </message>
    <message>
        <source>Linker available</source>
        <translation>Linker verfügbar</translation>
    </message>
    <message>
        <source>UUID</source>
        <translation>UUID</translation>
    </message>
    <message>
        <source>PCI address</source>
        <translation>PCI-Adresse</translation>
    </message>
    <message>
        <source>PCI topology</source>
        <translation>PCI-Topologie</translation>
    </message>
    <message>
        <source>PCI domain</source>
        <translation>PCI-Domain</translation>
    </message>
    <message>
        <source>PCI bus</source>
        <translation>PCI-Bus</translation>
    </message>
    <message>
        <source>PCI slot</source>
        <translation>PCI-Slot</translation>
    </message>
    <message>
        <source>Compute units</source>
        <translation>Compute Units</translation>
    </message>
    <message>
        <source>Highest clock</source>
        <translation>Höchster Takt</translation>
    </message>
    <message>
        <source>Compute capability, major</source>
        <translation>Compute Capability, Major</translation>
    </message>
    <message>
        <source>Compute capability, minor</source>
        <translation>Compute Capability, Minor</translation>
    </message>
    <message>
        <source>Largest work-group</source>
        <translation>Größte Work-Group</translation>
    </message>
    <message>
        <source>Work-item dimensions</source>
        <translation>Work-Item-Dimensionen</translation>
    </message>
    <message>
        <source>Most work-items in each dimension</source>
        <translation>Max. Work-Items je Dimension</translation>
    </message>
    <message>
        <source>Preferred work-group multiple</source>
        <translation>Bevorzugtes Work-Group-Vielfaches</translation>
    </message>
    <message>
        <source>Most sub-groups</source>
        <translation>Max. Sub-Groups</translation>
    </message>
    <message>
        <source>Warp size</source>
        <translation>Warp-Größe</translation>
    </message>
    <message>
        <source>Wavefront width</source>
        <translation>Wavefront-Breite</translation>
    </message>
    <message>
        <source>Registers per block</source>
        <translation>Register pro Block</translation>
    </message>
    <message>
        <source>Watchdog on long launches</source>
        <translation>Watchdog bei langen Aufrufen</translation>
    </message>
    <message>
        <source>Queue properties</source>
        <translation>Queue-Eigenschaften</translation>
    </message>
    <message>
        <source>Timer resolution</source>
        <translation>Timer-Auflösung</translation>
    </message>
    <message>
        <source>Global memory</source>
        <translation>Globaler Speicher</translation>
    </message>
    <message>
        <source>Largest buffer</source>
        <translation>Größter Puffer</translation>
    </message>
    <message>
        <source>Shared with the host</source>
        <translation>Mit dem Host geteilt</translation>
    </message>
    <message>
        <source>Error correction</source>
        <translation>Fehlerkorrektur</translation>
    </message>
    <message>
        <source>Address width</source>
        <translation>Adressbreite</translation>
    </message>
    <message>
        <source>Little-endian</source>
        <translation>Little-Endian</translation>
    </message>
    <message>
        <source>Buffer alignment</source>
        <translation>Pufferausrichtung</translation>
    </message>
    <message>
        <source>Cache type</source>
        <translation>Cache-Typ</translation>
    </message>
    <message>
        <source>Cache line</source>
        <translation>Cache-Zeile</translation>
    </message>
    <message>
        <source>Local memory type</source>
        <translation>Typ des lokalen Speichers</translation>
    </message>
    <message>
        <source>Local memory</source>
        <translation>Lokaler Speicher</translation>
    </message>
    <message>
        <source>Largest constant buffer</source>
        <translation>Größter Konstantenpuffer</translation>
    </message>
    <message>
        <source>Most constant arguments</source>
        <translation>Max. konstante Argumente</translation>
    </message>
    <message>
        <source>Kernel arguments in all</source>
        <translation>Kernel-Argumente gesamt</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Single-precision features</source>
        <translation>Merkmale einfacher Genauigkeit</translation>
    </message>
    <message>
        <source>Double-precision features</source>
        <translation>Merkmale doppelter Genauigkeit</translation>
    </message>
    <message>
        <source>Preferred vector width, int</source>
        <translation>Bevorzugte Vektorbreite, int</translation>
    </message>
    <message>
        <source>Preferred vector width, long</source>
        <translation>Bevorzugte Vektorbreite, long</translation>
    </message>
    <message>
        <source>Preferred vector width, float</source>
        <translation>Bevorzugte Vektorbreite, float</translation>
    </message>
    <message>
        <source>Preferred vector width, double</source>
        <translation>Bevorzugte Vektorbreite, double</translation>
    </message>
    <message>
        <source>Native vector width, int</source>
        <translation>Native Vektorbreite, int</translation>
    </message>
    <message>
        <source>Native vector width, long</source>
        <translation>Native Vektorbreite, long</translation>
    </message>
    <message>
        <source>The header hash is not its job&apos;s.</source>
        <translation>Der Header-Hash gehört nicht zu seinem Job.</translation>
    </message>
    <message>
        <source>The target is not decimal text of up to 256 bits.</source>
        <translation>Das Target ist kein Dezimaltext mit bis zu 256 Bit.</translation>
    </message>
    <message>
        <source>The extranonce2 is not its nonce&apos;s.</source>
        <translation>Die extranonce2 gehört nicht zu seiner Nonce.</translation>
    </message>
    <message>
        <source>The pool sent a greeting without a nonce prefix.</source>
        <translation>Der Pool hat eine Begrüßung ohne Nonce-Präfix gesendet.</translation>
    </message>
    <message>
        <source>The form is not EthereumStratum&apos;s.</source>
        <translation>Das Format ist nicht das von EthereumStratum.</translation>
    </message>
    <message>
        <source>The height is missing or impossible.</source>
        <translation>Die Höhe fehlt oder ist unmöglich.</translation>
    </message>
    <message>
        <source>The pool sent a job before it had opened a session.</source>
        <translation>Der Pool hat einen Job gesendet, bevor er eine Sitzung eröffnet hatte.</translation>
    </message>
    <message>
        <source>The blob is too short or too long for a Monero block&apos;s.</source>
        <translation>Der Blob ist für einen Monero-Block zu kurz oder zu lang.</translation>
    </message>
    <message>
        <source>The target is not 4 or 8 bytes.</source>
        <translation>Das Target hat nicht 4 oder 8 Bytes.</translation>
    </message>
    <message>
        <source>The seed hash is not 64 hex digits.</source>
        <translation>Der Seed-Hash hat nicht 64 Hex-Ziffern.</translation>
    </message>
    <message>
        <source>The pool&apos;s work is for RandomX 2 (rx/2), and Headframe&apos;s RandomX library has only the first version (rx/0), so nothing is hashed. Update Headframe, or choose a pool that is on rx/0.</source>
        <translation>Die Jobs des Pools sind für RandomX 2 (rx/2), Headframes RandomX-Bibliothek kennt aber nur die erste Version (rx/0); daher wird nicht gehasht. Aktualisiere Headframe oder wähle einen Pool mit rx/0.</translation>
    </message>
    <message>
        <source>The pool&apos;s work is for %1 and not for Monero&apos;s rx/0, so nothing is hashed. Choose the pool&apos;s port for Monero.</source>
        <translation>Die Jobs des Pools sind für %1 und nicht für Moneros rx/0, daher wird nicht gehasht. Wähle den Monero-Port des Pools.</translation>
    </message>
    <message>
        <source>The nonce prefix is unknown.</source>
        <translation>Das Nonce-Präfix ist unbekannt.</translation>
    </message>
    <message>
        <source>The nonce is not 16 hex digits.</source>
        <translation>Die Nonce hat nicht 16 Hex-Ziffern.</translation>
    </message>
    <message>
        <source>The nonce lacks the pool&apos;s prefix.</source>
        <translation>Der Nonce fehlt das Präfix des Pools.</translation>
    </message>
    <message>
        <source>The target is not 128 hex digits.</source>
        <translation>Das Target hat nicht 128 Hex-Ziffern.</translation>
    </message>
    <message>
        <source>The nonce is not 128 hex digits.</source>
        <translation>Die Nonce hat nicht 128 Hex-Ziffern.</translation>
    </message>
    <message>
        <source>The Merkle branches are not a list of up to %1.</source>
        <translation>Die Merkle-Zweige sind keine Liste mit bis zu %1 Einträgen.</translation>
    </message>
    <message>
        <source>The extranonce is unknown.</source>
        <translation>Die extranonce ist unbekannt.</translation>
    </message>
    <message>
        <source>The extranonce2 is too short.</source>
        <translation>Die extranonce2 ist zu kurz.</translation>
    </message>
    <message>
        <source>The ntime was lowered.</source>
        <translation>Die ntime wurde verringert.</translation>
    </message>
    <message>
        <source>The version is outside the mask.</source>
        <translation>Die Version liegt außerhalb der Maske.</translation>
    </message>
    <message>
        <source>Write it like %1.</source>
        <translation>Schreibe sie wie %1.</translation>
    </message>
    <message>
        <source>The Pool URL is over %1 characters long.</source>
        <translation>Die Pool-URL ist länger als %1 Zeichen.</translation>
    </message>
    <message>
        <source>The proxy address is over %1 characters long.</source>
        <translation>Die Proxy-Adresse ist länger als %1 Zeichen.</translation>
    </message>
    <message>
        <source>The Pool URL is empty.</source>
        <translation>Die Pool-URL ist leer.</translation>
    </message>
    <message>
        <source>The proxy address is empty.</source>
        <translation>Die Proxy-Adresse ist leer.</translation>
    </message>
    <message>
        <source>The Pool URL needs brackets around its IPv6 address, as in [::1]:3333.</source>
        <translation>Die Pool-URL braucht eckige Klammern um die IPv6-Adresse, wie in [::1]:3333.</translation>
    </message>
    <message>
        <source>The proxy address needs brackets around its IPv6 address, as in [::1]:3333.</source>
        <translation>Die Proxy-Adresse braucht eckige Klammern um die IPv6-Adresse, wie in [::1]:3333.</translation>
    </message>
    <message>
        <source>The Pool URL has no valid host and port.</source>
        <translation>Die Pool-URL hat keinen gültigen Host und Port.</translation>
    </message>
    <message>
        <source>The proxy address has no valid host and port.</source>
        <translation>Die Proxy-Adresse hat keinen gültigen Host und Port.</translation>
    </message>
    <message>
        <source>The Pool URL has a port outside 1 to 65535.</source>
        <translation>Der Port der Pool-URL liegt nicht zwischen 1 und 65535.</translation>
    </message>
    <message>
        <source>The proxy address has a port outside 1 to 65535.</source>
        <translation>Der Port der Proxy-Adresse liegt nicht zwischen 1 und 65535.</translation>
    </message>
    <message>
        <source>Proxies of the kind %1:// are not supported. Use socks5:// or http://.</source>
        <translation>Proxys der Art %1:// werden nicht unterstützt. Nutze socks5:// oder http://.</translation>
    </message>
    <message>
        <source>The proxy address has no port.</source>
        <translation>Die Proxy-Adresse hat keinen Port.</translation>
    </message>
    <message>
        <source>The TLS fingerprint is not a SHA-256 one. Give the certificate&apos;s 64 hex digits.</source>
        <translation>Der TLS-Fingerabdruck ist kein SHA-256-Fingerabdruck. Gib die 64 Hex-Ziffern des Zertifikats an.</translation>
    </message>
    <message>
        <source>The Pool URL starts with %1://, which is not a mining protocol. Use stratum+tcp:// or stratum+ssl:// for a pool, or http:// for a node.</source>
        <translation>Die Pool-URL beginnt mit %1://, das ist kein Mining-Protokoll. Nutze stratum+tcp:// oder stratum+ssl:// für einen Pool oder http:// für einen Node.</translation>
    </message>
    <message>
        <source>The Pool URL has no port. Add the one from the pool&apos;s help page, as in %1.</source>
        <translation>Die Pool-URL hat keinen Port. Ergänze den von der Hilfeseite des Pools, wie in %1.</translation>
    </message>
    <message>
        <source>A TLS fingerprint is set, but the Pool URL does not use TLS. Start it with stratum+ssl:// or https://, or remove the fingerprint.</source>
        <translation>Es ist ein TLS-Fingerabdruck gesetzt, aber die Pool-URL nutzt kein TLS. Beginne sie mit stratum+ssl:// oder https:// oder entferne den Fingerabdruck.</translation>
    </message>
    <message>
        <source>The URL is not valid. Write it like https://example.org/path, in at most %1 characters.</source>
        <translation>Die URL ist ungültig. Schreibe sie wie https://example.org/path, mit höchstens %1 Zeichen.</translation>
    </message>
    <message>
        <source>Connected, but the pool has sent no work.</source>
        <translation>Verbunden, aber der Pool hat keinen Job gesendet.</translation>
    </message>
    <message>
        <source>its pool is no longer in the list</source>
        <translation>sein Pool ist nicht mehr in der Liste</translation>
    </message>
    <message>
        <source>Connected.</source>
        <translation>Verbunden.</translation>
    </message>
    <message>
        <source>Connected over %1.</source>
        <translation>Verbunden über %1.</translation>
    </message>
    <message>
        <source>Mining goes on at this backup pool until an earlier one works.</source>
        <translation>Das Mining läuft auf diesem Backup-Pool weiter, bis ein vorrangiger funktioniert.</translation>
    </message>
    <message>
        <source>Back again. Mining returns here once it has stayed healthy.</source>
        <translation>Wieder da. Das Mining kehrt hierher zurück, sobald er stabil bleibt.</translation>
    </message>
    <message>
        <source>The pool&apos;s work is a block of version %1, and only those up to %2 are known to use RandomX 1 (rx/0), so nothing is hashed. If Monero has moved on to rx/2, update Headframe; otherwise check the pool&apos;s coin.</source>
        <translation>Der Job des Pools ist ein Block der Version %1, und nur bis %2 ist bekannt, dass sie RandomX 1 (rx/0) nutzen; daher wird nicht gehasht. Ist Monero auf rx/2 umgestiegen, aktualisiere Headframe; prüfe sonst den Coin des Pools.</translation>
    </message>
    <message>
        <source>The node&apos;s work is a block of version %1, and only those up to %2 are known to use RandomX 1 (rx/0), so nothing is hashed. If Monero has moved on to rx/2, update Headframe; otherwise check the node&apos;s coin.</source>
        <translation>Der Job des Nodes ist ein Block der Version %1, und nur bis %2 ist bekannt, dass sie RandomX 1 (rx/0) nutzen; daher wird nicht gehasht. Ist Monero auf rx/2 umgestiegen, aktualisiere Headframe; prüfe sonst den Coin des Nodes.</translation>
    </message>
    <message>
        <source>The pool&apos;s work has no seed hash, so it is for CryptoNight and not for RandomX, and nothing is hashed. Check the pool&apos;s coin.</source>
        <translation>Der Job des Pools hat keinen Seed-Hash, ist also für CryptoNight und nicht für RandomX; es wird nicht gehasht. Prüfe den Coin des Pools.</translation>
    </message>
    <message>
        <source>The node&apos;s work has no seed hash, so it is for CryptoNight and not for RandomX, and nothing is hashed. Check the node&apos;s coin.</source>
        <translation>Der Job des Nodes hat keinen Seed-Hash, ist also für CryptoNight und nicht für RandomX; es wird nicht gehasht. Prüfe den Coin des Nodes.</translation>
    </message>
    <message>
        <source>Blocks pay %1.</source>
        <translation>Blöcke zahlen an %1.</translation>
    </message>
    <message>
        <source>Blocks pay %1, which only the node could check.</source>
        <translation>Blöcke zahlen an %1, was nur der Node prüfen konnte.</translation>
    </message>
    <message>
        <source>This is a Litecoin node, which needs the scrypt algorithm. Choose that, or another node.</source>
        <translation>Das ist ein Litecoin-Node, der den Algorithmus scrypt braucht. Wähle diesen oder einen anderen Node.</translation>
    </message>
    <message>
        <source>The node does not say how a block can pay this address. Use an ordinary one.</source>
        <translation>Der Node sagt nicht, wie ein Block an diese Adresse zahlen kann. Nutze eine gewöhnliche.</translation>
    </message>
    <message>
        <source>The node would have blocks pay someone other than the payout address. Do not use it.</source>
        <translation>Der Node würde Blöcke an jemand anderen als die Auszahlungsadresse zahlen lassen. Nutze ihn nicht.</translation>
    </message>
    <message>
        <source>%1 holds block %2, found for another node and still undecided. Mine with that node to send it, or delete the file to give it up.</source>
        <translation>%1 enthält Block %2, für einen anderen Node gefunden und noch nicht entschieden. Nutze diesen Node zum Minen, um ihn zu senden, oder lösche die Datei, um ihn aufzugeben.</translation>
    </message>
    <message>
        <source>%1 holds block %2, found for %3 and still undecided. Mine with that node to send it, or delete the file to give it up.</source>
        <translation>%1 enthält Block %2, für %3 gefunden und noch nicht entschieden. Nutze diesen Node zum Minen, um ihn zu senden, oder lösche die Datei, um ihn aufzugeben.</translation>
    </message>
    <message>
        <source>The found block in %1 cannot be read (%2). Check the file&apos;s permissions, and start again.</source>
        <translation>Der gefundene Block in %1 ist nicht lesbar (%2). Prüfe die Rechte der Datei und starte erneut.</translation>
    </message>
    <message>
        <source>The found block in %1 is damaged and cannot be sent. Delete the file once you have looked at it.</source>
        <translation>Der gefundene Block in %1 ist beschädigt und kann nicht gesendet werden. Lösche die Datei, nachdem du sie dir angesehen hast.</translation>
    </message>
    <message>
        <source>The found block %1 cannot be saved yet, so keep Headframe running until it can or the node has answered.</source>
        <translation>Der gefundene Block %1 lässt sich noch nicht speichern. Lass Headframe laufen, bis es klappt oder der Node geantwortet hat.</translation>
    </message>
    <message>
        <source>A copy is in %1; if you must quit, move it to %2 before the next start.</source>
        <translation>Eine Kopie liegt in %1; musst du beenden, verschiebe sie vor dem nächsten Start nach %2.</translation>
    </message>
    <message>
        <source>To send block %1 by hand, POST this to the node: %2</source>
        <translation>Um Block %1 von Hand zu senden, schicke dies per POST an den Node: %2</translation>
    </message>
    <message>
        <source>To send block %1 by hand, POST this to the node at %2: %3</source>
        <translation>Um Block %1 von Hand zu senden, schicke dies per POST an den Node unter %2: %3</translation>
    </message>
    <message>
        <source>The found block %1 is saved now.</source>
        <translation>Der gefundene Block %1 ist jetzt gespeichert.</translation>
    </message>
    <message>
        <source>the chain has moved on, and the node has not said whether it counted</source>
        <translation>die Chain ist weitergelaufen, und der Node hat nicht gesagt, ob er gezählt hat</translation>
    </message>
    <message>
        <source>Sending block %1 again, which was found in an earlier run.</source>
        <translation>Block %1 aus einem früheren Lauf wird erneut gesendet.</translation>
    </message>
    <message>
        <source>The found block %1 is kept, and sent again while it can still count. %2</source>
        <translation>Der gefundene Block %1 wird aufbewahrt und erneut gesendet, solange er noch zählen kann. %2</translation>
    </message>
    <message>
        <source>The node accepted block %1.</source>
        <translation>Der Node hat Block %1 akzeptiert.</translation>
    </message>
    <message>
        <source>The found block %1 came too late: %2</source>
        <translation>Der gefundene Block %1 kam zu spät: %2</translation>
    </message>
    <message>
        <source>The node rejected block %1: %2</source>
        <translation>Der Node hat Block %1 abgelehnt: %2</translation>
    </message>
    <message>
        <source>This chain&apos;s blocks follow the rule &quot;%1&quot;, which Headframe cannot meet. Mine it through a pool.</source>
        <translation>Die Blöcke dieser Chain folgen der Regel „%1“, die Headframe nicht erfüllen kann. Nutze dafür einen Pool.</translation>
    </message>
    <message>
        <source>This server writes its own payee into the block and would ignore the payout address. Use a node of your own, or the pool&apos;s stratum URL.</source>
        <translation>Dieser Server schreibt seinen eigenen Empfänger in den Block und würde die Auszahlungsadresse ignorieren. Nutze einen eigenen Node oder die Stratum-URL des Pools.</translation>
    </message>
    <message>
        <source>The node says &quot;%1&quot;.</source>
        <translation>Der Node meldet „%1“.</translation>
    </message>
    <message>
        <source>The node says &quot;%1&quot;. It must have caught up with the chain, and have mining = true and an unlocked wallet or a miningPubKeyHex.</source>
        <translation>Der Node meldet „%1“. Er muss mit der Chain synchron sein und braucht mining = true sowie eine entsperrte Wallet oder einen miningPubKeyHex.</translation>
    </message>
    <message>
        <source>Blocks pay the node&apos;s reward address, %1.</source>
        <translation>Blöcke zahlen an die Reward-Adresse des Nodes, %1.</translation>
    </message>
    <message>
        <source>Blocks pay the address in the node&apos;s configuration, which the node does not reveal.</source>
        <translation>Blöcke zahlen an die Adresse in der Konfiguration des Nodes, die er nicht preisgibt.</translation>
    </message>
    <message>
        <source>The node pays its blocks to the zero address, where nobody can spend them. Start it with --miner.etherbase set to your address.</source>
        <translation>Der Node zahlt seine Blöcke an die Null-Adresse, wo niemand sie ausgeben kann. Starte ihn mit deiner Adresse in --miner.etherbase.</translation>
    </message>
    <message>
        <source>Blocks pay the node&apos;s address, 0x%1.</source>
        <translation>Blöcke zahlen an die Adresse des Nodes, 0x%1.</translation>
    </message>
    <message>
        <source>too late or invalid; only the node&apos;s log says which</source>
        <translation>zu spät oder ungültig; was davon, steht nur im Log des Nodes</translation>
    </message>
    <message>
        <source>Check the node&apos;s connection to its network.</source>
        <translation>Prüfe die Verbindung des Nodes zu seinem Netzwerk.</translation>
    </message>
    <message>
        <source>Mining begins once it has caught up.</source>
        <translation>Das Mining beginnt, sobald er synchron ist.</translation>
    </message>
    <message>
        <source>Check that the node belongs to the chosen coin and allows mining calls.</source>
        <translation>Prüfe, ob der Node zum gewählten Coin gehört und Mining-Aufrufe erlaubt.</translation>
    </message>
    <message>
        <source>The node&apos;s own log may say more.</source>
        <translation>Vielleicht steht mehr im Log des Nodes.</translation>
    </message>
    <message>
        <source>The node says &quot;%1&quot;. %2</source>
        <translation>Der Node meldet „%1“. %2</translation>
    </message>
    <message>
        <source>The node refused the login. Give its RPC user and password, or its cookie file.</source>
        <translation>Der Node hat den Login abgelehnt. Gib seinen RPC-Benutzer mit Passwort oder seine Cookie-Datei an.</translation>
    </message>
    <message>
        <source>The node does not take calls from this computer. Allow them in its configuration.</source>
        <translation>Der Node nimmt keine Aufrufe von diesem Computer an. Erlaube sie in seiner Konfiguration.</translation>
    </message>
    <message>
        <source>The node is too busy to answer. If that lasts, check its log.</source>
        <translation>Der Node ist zu ausgelastet, um zu antworten. Hält das an, prüfe sein Log.</translation>
    </message>
    <message>
        <source>The reply (HTTP status %1) is not that of a node for this algorithm. Check the host and port; a Pool URL starts with stratum+tcp://.</source>
        <translation>Die Antwort (HTTP-Status %1) stammt nicht von einem Node für diesen Algorithmus. Prüfe Host und Port; eine Pool-URL beginnt mit stratum+tcp://.</translation>
    </message>
    <message>
        <source>The node&apos;s work has no valid &quot;%1&quot;. Check that it belongs to the chosen coin.</source>
        <translation>Der Job des Nodes hat kein gültiges „%1“. Prüfe, ob er zum gewählten Coin gehört.</translation>
    </message>
    <message>
        <source>The node has not caught up with the chain. Mining begins once it has.</source>
        <translation>Der Node ist noch nicht mit der Chain synchron. Danach beginnt das Mining.</translation>
    </message>
    <message>
        <source>The node is asked to pay %1. Monero&apos;s blocks hide their payee, so this cannot be checked: use only a node of your own.</source>
        <translation>Der Node soll an %1 zahlen. Monero-Blöcke verbergen ihren Empfänger, daher lässt sich das nicht prüfen: Nutze nur einen eigenen Node.</translation>
    </message>
    <message>
        <source>the node cannot read it, or finds it too large</source>
        <translation>der Node kann ihn nicht lesen oder findet ihn zu groß</translation>
    </message>
    <message>
        <source>The cookie file %1 cannot be read. Start the node, which writes it, and check the path and its permissions.</source>
        <translation>Die Cookie-Datei %1 ist nicht lesbar. Starte den Node, der sie schreibt, und prüfe Pfad und Rechte.</translation>
    </message>
    <message>
        <source>%1 is not a cookie file. Choose the file named .cookie in the node&apos;s data folder.</source>
        <translation>%1 ist keine Cookie-Datei. Wähle die Datei .cookie im Datenordner des Nodes.</translation>
    </message>
    <message>
        <source>The node&apos;s queue of calls stays full. Check what else is calling it.</source>
        <translation>Die Aufruf-Warteschlange des Nodes bleibt voll. Prüfe, was ihn sonst noch aufruft.</translation>
    </message>
    <message>
        <source>It has a wrong or missing character, or is another coin&apos;s.</source>
        <translation>Ein Zeichen ist falsch oder fehlt, oder sie gehört zu einem anderen Coin.</translation>
    </message>
    <message>
        <source>The payout address is not valid on the node&apos;s chain (%1).</source>
        <translation>Die Auszahlungsadresse ist auf der Chain des Nodes (%1) ungültig.</translation>
    </message>
    <message>
        <source>Copy one from a wallet for that chain.</source>
        <translation>Kopiere eine aus einer Wallet für diese Chain.</translation>
    </message>
    <message>
        <source>The node takes an address that is not one of %1&apos;s, so it belongs to another coin. Choose that coin, or a custom one.</source>
        <translation>Der Node akzeptiert eine Adresse, die keine von %1 ist, gehört also zu einem anderen Coin. Wähle diesen Coin oder einen eigenen.</translation>
    </message>
    <message>
        <source>Headframe cannot solo-mine %1, so it cannot use a node (an http:// or https:// URL). Use a pool&apos;s stratum+tcp:// or stratum+ssl:// URL instead.</source>
        <translation>Headframe kann %1 nicht solo minen und daher keinen Node nutzen (URL mit http:// oder https://). Nutze stattdessen eine Pool-URL mit stratum+tcp:// oder stratum+ssl://.</translation>
    </message>
    <message>
        <source>A %1 node pays its own address and would ignore the payout address (--coinbase-addr). Remove it here, and set the node&apos;s %2.</source>
        <translation>Ein %1-Node zahlt an seine eigene Adresse und würde die Auszahlungsadresse (--coinbase-addr) ignorieren. Entferne sie hier und setze beim Node %2.</translation>
    </message>
    <message>
        <source>Solo mining needs a payout address. Give your wallet&apos;s receiving address (--coinbase-addr).</source>
        <translation>Solo-Mining braucht eine Auszahlungsadresse. Gib die Empfangsadresse deiner Wallet an (--coinbase-addr).</translation>
    </message>
    <message>
        <source>A block cannot pay a subaddress or an integrated address. Give the primary address of a wallet of your own.</source>
        <translation>Ein Block kann nicht an eine Subadresse oder integrierte Adresse zahlen. Gib die Hauptadresse einer eigenen Wallet an.</translation>
    </message>
    <message>
        <source>A block cannot pay an MWEB address. Give an ordinary one.</source>
        <translation>Ein Block kann nicht an eine MWEB-Adresse zahlen. Gib eine gewöhnliche an.</translation>
    </message>
    <message>
        <source>another block was found on the same parent first</source>
        <translation>auf demselben Vorgänger wurde zuerst ein anderer Block gefunden</translation>
    </message>
    <message>
        <source>the chain has moved on</source>
        <translation>die Chain ist weitergelaufen</translation>
    </message>
    <message>
        <source>Blocks pay the -miningaddress in the node&apos;s configuration, which the node does not reveal.</source>
        <translation>Blöcke zahlen an die -miningaddress in der Konfiguration des Nodes, die er nicht preisgibt.</translation>
    </message>
    <message>
        <source>The node offers no KawPow work. Start it with -miningaddress set to your address, and check that it belongs to the chosen coin. A node without that option cannot be solo-mined.</source>
        <translation>Der Node bietet keine KawPow-Jobs an. Starte ihn mit deiner Adresse in -miningaddress und prüfe, ob er zum gewählten Coin gehört. Mit einem Node ohne diese Option ist kein Solo-Mining möglich.</translation>
    </message>
    <message>
        <source>A node pays only in its own coin. Remove the payout coin.</source>
        <translation>Ein Node zahlt nur in seinem eigenen Coin. Entferne den Auszahlungs-Coin.</translation>
    </message>
    <message>
        <source>The pool needs to know whom to pay. Give your wallet address or account name as the user.</source>
        <translation>Der Pool muss wissen, an wen er zahlen soll. Gib als Benutzer deine Wallet-Adresse oder deinen Kontonamen an.</translation>
    </message>
    <message>
        <source>A pool pays its user, so the coinbase address would be ignored. Remove it, or use a node&apos;s http:// URL.</source>
        <translation>Ein Pool zahlt an seinen Benutzer, die Coinbase-Adresse würde also ignoriert. Entferne sie oder nutze die http://-URL eines Nodes.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a pool dialect for %2. Leave it empty to have it found, or use one of: %3.</source>
        <translation>„%1“ ist kein Pool-Dialekt für %2. Lass ihn leer, damit er erkannt wird, oder nutze einen von: %3.</translation>
    </message>
    <message>
        <source>The pool sent a job for %1, not for %2.</source>
        <translation>Der Pool hat einen Job für %1 gesendet, nicht für %2.</translation>
    </message>
    <message>
        <source>Connecting again without version rolling.</source>
        <translation>Neue Verbindung ohne Version Rolling.</translation>
    </message>
    <message>
        <source>Connecting again without extranonce updates.</source>
        <translation>Neue Verbindung ohne Extranonce-Updates.</translation>
    </message>
    <message>
        <source>Connecting again without hashrate reports.</source>
        <translation>Neue Verbindung ohne Hashrate-Meldungen.</translation>
    </message>
    <message>
        <source>Connecting again without keep-alive messages.</source>
        <translation>Neue Verbindung ohne Keep-Alive-Nachrichten.</translation>
    </message>
    <message>
        <source>The pool sent an invalid greeting.</source>
        <translation>Der Pool hat eine ungültige Begrüßung gesendet.</translation>
    </message>
    <message>
        <source>The pool sent an invalid answer to the login.</source>
        <translation>Der Pool hat eine ungültige Antwort auf den Login gesendet.</translation>
    </message>
    <message>
        <source>The pool sent an invalid job.</source>
        <translation>Der Pool hat einen ungültigen Job gesendet.</translation>
    </message>
    <message>
        <source>The pool sent an invalid difficulty.</source>
        <translation>Der Pool hat eine ungültige Difficulty gesendet.</translation>
    </message>
    <message>
        <source>The pool sent an invalid update.</source>
        <translation>Der Pool hat ein ungültiges Update gesendet.</translation>
    </message>
    <message>
        <source>The share is invalid.</source>
        <translation>Der Share ist ungültig.</translation>
    </message>
    <message>
        <source>The id is missing or over %1 characters.</source>
        <translation>Die ID fehlt oder ist länger als %1 Zeichen.</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; is not hex.</source>
        <translation>Das Feld „%1“ ist nicht hexadezimal.</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; is over %2 bytes.</source>
        <translation>Das Feld „%1“ ist länger als %2 Bytes.</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; is not 64 hex digits.</source>
        <translation>Das Feld „%1“ hat nicht 64 Hex-Ziffern.</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; is not 8 hex digits.</source>
        <translation>Das Feld „%1“ hat nicht 8 Hex-Ziffern.</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; is not a whole number up to %2.</source>
        <translation>Das Feld „%1“ ist keine ganze Zahl bis %2.</translation>
    </message>
    <message>
        <source>The value is not a number above zero.</source>
        <translation>Der Wert ist keine Zahl über null.</translation>
    </message>
    <message>
        <source>The target is not a hex number of up to 64 digits.</source>
        <translation>Das Target ist keine Hex-Zahl mit bis zu 64 Ziffern.</translation>
    </message>
    <message>
        <source>The nonce prefix is over %1 bytes.</source>
        <translation>Das Nonce-Präfix ist länger als %1 Bytes.</translation>
    </message>
    <message>
        <source>The nonce prefix is not hex.</source>
        <translation>Das Nonce-Präfix ist nicht hexadezimal.</translation>
    </message>
    <message>
        <source>the pool has withdrawn its job</source>
        <translation>der Pool hat den Job zurückgezogen</translation>
    </message>
    <message>
        <source>the pool has raised its job&apos;s difficulty</source>
        <translation>der Pool hat die Difficulty des Jobs erhöht</translation>
    </message>
    <message>
        <source>it was sent before</source>
        <translation>er wurde schon gesendet</translation>
    </message>
    <message>
        <source>The pool sent a message nested more than %1 levels deep.</source>
        <translation>Der Pool hat eine Nachricht mit mehr als %1 Verschachtelungsebenen gesendet.</translation>
    </message>
    <message>
        <source>The pool sent a line that is not a JSON object.</source>
        <translation>Der Pool hat eine Zeile gesendet, die kein JSON-Objekt ist.</translation>
    </message>
    <message>
        <source>The server speaks HTTP, not stratum. Use the pool&apos;s stratum port, or http:// if it is a node.</source>
        <translation>Der Server spricht HTTP, nicht Stratum. Nutze den Stratum-Port des Pools oder http://, wenn es ein Node ist.</translation>
    </message>
    <message>
        <source>The pool reports an error: %1</source>
        <translation>Der Pool meldet einen Fehler: %1</translation>
    </message>
    <message>
        <source>The pool closed the connection. If this goes on, check the network or choose another pool.</source>
        <translation>Der Pool hat die Verbindung getrennt. Hält das an, prüfe das Netzwerk oder wähle einen anderen Pool.</translation>
    </message>
    <message>
        <source>Then the pool hung up.</source>
        <translation>Dann hat der Pool die Verbindung getrennt.</translation>
    </message>
    <message>
        <source>The pool hung up without a word.</source>
        <translation>Der Pool hat die Verbindung kommentarlos getrennt.</translation>
    </message>
    <message>
        <source>The pool hung up at the login. Check the wallet address or user name, and the password.</source>
        <translation>Der Pool hat die Verbindung beim Login getrennt. Prüfe Wallet-Adresse oder Benutzernamen und das Passwort.</translation>
    </message>
    <message>
        <source>the connection ended before the pool answered</source>
        <translation>die Verbindung endete, bevor der Pool geantwortet hat</translation>
    </message>
    <message>
        <source>its connection has ended</source>
        <translation>seine Verbindung wurde beendet</translation>
    </message>
    <message>
        <source>the pool has changed its rules</source>
        <translation>der Pool hat seine Regeln geändert</translation>
    </message>
    <message>
        <source>The pool refused the greeting (%1). %2</source>
        <translation>Der Pool hat die Begrüßung abgelehnt (%1). %2</translation>
    </message>
    <message>
        <source>The pool refused the login (%1).</source>
        <translation>Der Pool hat den Login abgelehnt (%1).</translation>
    </message>
    <message>
        <source>It is not ready, and will be tried again.</source>
        <translation>Er ist nicht bereit; es folgt ein neuer Versuch.</translation>
    </message>
    <message>
        <source>Check the wallet address or user name, and the password.</source>
        <translation>Prüfe Wallet-Adresse oder Benutzernamen und das Passwort.</translation>
    </message>
    <message>
        <source>its node is not in sync</source>
        <translation>sein Node ist nicht synchron</translation>
    </message>
    <message numerus="yes">
        <source>The pool refused %n shares in a row (%1).</source>
        <comment>The pool refused a share (%1).</comment>
        <translation>
            <numerusform>Der Pool hat einen Share abgelehnt (%1).</numerusform>
            <numerusform>Der Pool hat %n Shares in Folge abgelehnt (%1).</numerusform>
        </translation>
    </message>
    <message>
        <source>The pool has ended the session (%1). If this goes on, choose another pool.</source>
        <translation>Der Pool hat die Sitzung beendet (%1). Hält das an, wähle einen anderen Pool.</translation>
    </message>
    <message>
        <source>The pool keeps sending messages but does not answer the greeting.</source>
        <translation>Der Pool sendet ständig Nachrichten, beantwortet aber die Begrüßung nicht.</translation>
    </message>
    <message>
        <source>The pool says: %1</source>
        <translation>Der Pool meldet: %1</translation>
    </message>
    <message>
        <source>The pool sent a request to reconnect to an impossible port.</source>
        <translation>Der Pool hat eine Neuverbindung zu einem unmöglichen Port verlangt.</translation>
    </message>
    <message>
        <source>The pool sent a job with a target of zero, which no share can meet.</source>
        <translation>Der Pool hat einen Job mit Target null gesendet, das kein Share erreichen kann.</translation>
    </message>
    <message>
        <source>The message was passed over.</source>
        <translation>Die Nachricht wurde übergangen.</translation>
    </message>
    <message>
        <source>The pool sent more than %1 messages in %2 s. If this goes on, choose another pool.</source>
        <translation>Der Pool hat mehr als %1 Nachrichten in %2 s gesendet. Hält das an, wähle einen anderen Pool.</translation>
    </message>
    <message>
        <source>The pool sent no usable job.</source>
        <translation>Der Pool hat keinen nutzbaren Job gesendet.</translation>
    </message>
    <message>
        <source>The pool took the login but sent no job.</source>
        <translation>Der Pool hat den Login angenommen, aber keinen Job gesendet.</translation>
    </message>
    <message>
        <source>The pool does not answer.</source>
        <translation>Der Pool antwortet nicht.</translation>
    </message>
    <message>
        <source>The pool has sent nothing for %1 s, not even when asked. If this goes on, check the network or choose another pool.</source>
        <translation>Der Pool hat seit %1 s nichts gesendet, auch nicht auf Nachfrage. Hält das an, prüfe das Netzwerk oder wähle einen anderen Pool.</translation>
    </message>
    <message>
        <source>The pool has not answered a share in %1 s. If this goes on, choose another pool.</source>
        <translation>Der Pool hat einen Share nicht binnen %1 s beantwortet. Hält das an, wähle einen anderen Pool.</translation>
    </message>
    <message>
        <source>the pool never answered</source>
        <translation>der Pool hat nie geantwortet</translation>
    </message>
    <message>
        <source>error %1</source>
        <translation>Fehler %1</translation>
    </message>
    <message>
        <source>no reason given</source>
        <translation>ohne Begründung</translation>
    </message>
    <message>
        <source>The pool has no work (%1). It will be tried again; if this goes on, choose another pool.</source>
        <translation>Der Pool hat keinen Job (%1). Es folgt ein neuer Versuch; hält das an, wähle einen anderen Pool.</translation>
    </message>
    <message>
        <source>Check that this port is for %1, and whether it needs stratum+ssl://, or http:// as a node does.</source>
        <translation>Prüfe, ob dieser Port für %1 ist und ob er stratum+ssl:// braucht oder, wie ein Node, http://.</translation>
    </message>
    <message>
        <source>Check that this Pool URL and port are for %1.</source>
        <translation>Prüfe, ob Pool-URL und Port für %1 sind.</translation>
    </message>
    <message>
        <source>Every nonce that the pool allotted has been tried. Connecting again for more.</source>
        <translation>Alle vom Pool zugeteilten Nonces wurden probiert. Neue Verbindung, um weitere zu erhalten.</translation>
    </message>
    <message>
        <source>Redirected to %1.</source>
        <translation>Umgeleitet zu %1.</translation>
    </message>
    <message>
        <source>Trying %1.</source>
        <translation>Versuche %1.</translation>
    </message>
    <message>
        <source>The pool asked to move to %1, which is not one of your pools, and was ignored. Add that host as a pool if you trust it.</source>
        <translation>Der Pool wollte zu %1 umleiten, das keiner deiner Pools ist; das wurde ignoriert. Füge diesen Host als Pool hinzu, wenn du ihm vertraust.</translation>
    </message>
    <message>
        <source>The pool keeps asking to reconnect. If this goes on, choose another pool.</source>
        <translation>Der Pool verlangt ständig eine Neuverbindung. Hält das an, wähle einen anderen Pool.</translation>
    </message>
    <message>
        <source>The pool asked to reconnect to %1.</source>
        <translation>Der Pool hat eine Neuverbindung zu %1 verlangt.</translation>
    </message>
    <message>
        <source>The pool has stopped reading what is sent to it. If this goes on, choose another pool.</source>
        <translation>Der Pool liest nicht mehr, was ihm gesendet wird. Hält das an, wähle einen anderen Pool.</translation>
    </message>
    <message>
        <source>The pool sent a line of more than %1 KiB. Check that the Pool URL and port are a mining pool&apos;s.</source>
        <translation>Der Pool hat eine Zeile mit mehr als %1 KiB gesendet. Prüfe, ob Pool-URL und Port zu einem Mining-Pool gehören.</translation>
    </message>
    <message>
        <source>unknown</source>
        <extracomment>In place of a TLS fingerprint.</extracomment>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>The TLS certificate of %1 is not trusted (%2). Check the URL and this computer&apos;s clock.</source>
        <translation>Das TLS-Zertifikat von %1 ist nicht vertrauenswürdig (%2). Prüfe die URL und die Uhr dieses Computers.</translation>
    </message>
    <message>
        <source>The TLS certificate of %1 is not trusted (%2). If the operator confirms its SHA-256 fingerprint %3, enter that as the pool&apos;s TLS fingerprint (--tls-fingerprint).</source>
        <translation>Das TLS-Zertifikat von %1 ist nicht vertrauenswürdig (%2). Bestätigt der Betreiber den SHA-256-Fingerabdruck %3, trage ihn als TLS-Fingerabdruck des Pools ein (--tls-fingerprint).</translation>
    </message>
    <message>
        <source>The TLS certificate of %1 is not the pinned one: its fingerprint is %2. Change the pool&apos;s TLS fingerprint only if the operator confirms the new one.</source>
        <translation>Das TLS-Zertifikat von %1 ist nicht das hinterlegte: Sein Fingerabdruck ist %2. Ändere den TLS-Fingerabdruck des Pools nur, wenn der Betreiber den neuen bestätigt.</translation>
    </message>
    <message>
        <source>The proxy for %1 cannot be reached. Check its address, and that it is running.</source>
        <translation>Der Proxy für %1 ist nicht erreichbar. Prüfe seine Adresse und ob er läuft.</translation>
    </message>
    <message>
        <source>The proxy did not connect to %1 (%2). Check the proxy&apos;s login and the URL.</source>
        <translation>Der Proxy hat sich nicht mit %1 verbunden (%2). Prüfe den Proxy-Login und die URL.</translation>
    </message>
    <message>
        <source>The name %1 was not found. Check its spelling and the network.</source>
        <translation>Der Name %1 wurde nicht gefunden. Prüfe die Schreibweise und das Netzwerk.</translation>
    </message>
    <message>
        <source>Nothing accepts connections at %1. Check the host and port, and the network.</source>
        <translation>Unter %1 nimmt nichts Verbindungen an. Prüfe Host, Port und Netzwerk.</translation>
    </message>
    <message>
        <source>%1 did not answer in time. Check the host and port, and any firewall.</source>
        <translation>%1 hat nicht rechtzeitig geantwortet. Prüfe Host, Port und ggf. die Firewall.</translation>
    </message>
    <message>
        <source>The TLS handshake with %1 failed (%2). Check that this port uses TLS.</source>
        <translation>Der TLS-Handshake mit %1 ist fehlgeschlagen (%2). Prüfe, ob dieser Port TLS nutzt.</translation>
    </message>
    <message>
        <source>%1 sent a reply over the size limit. Check that it is the right server.</source>
        <translation>%1 hat eine zu große Antwort gesendet. Prüfe, ob es der richtige Server ist.</translation>
    </message>
    <message>
        <source>The connection to %1 failed (%2). Check the URL and the network.</source>
        <translation>Die Verbindung zu %1 ist fehlgeschlagen (%2). Prüfe die URL und das Netzwerk.</translation>
    </message>
    <message>
        <source>The practice pool cannot open a port on this computer (%1). Check that loopback networking is up and that no firewall blocks it.</source>
        <translation>Der Übungspool kann auf diesem Computer keinen Port öffnen (%1). Prüfe, ob das Loopback-Netz aktiv ist und keine Firewall es blockiert.</translation>
    </message>
    <message>
        <source>The desktop does not answer.</source>
        <translation>Der Desktop antwortet nicht.</translation>
    </message>
    <message>
        <source>The driver does not say which programs use this device; list them by name instead.</source>
        <translation>Der Treiber meldet nicht, welche Programme dieses Gerät nutzen; trage sie stattdessen mit Namen ein.</translation>
    </message>
    <message>
        <source>It is outside the scheduled hours, which begin on Monday at %1.</source>
        <translation>Außerhalb der Mining-Zeiten; sie beginnen am Montag um %1.</translation>
    </message>
    <message>
        <source>It is outside the scheduled hours, which begin on Tuesday at %1.</source>
        <translation>Außerhalb der Mining-Zeiten; sie beginnen am Dienstag um %1.</translation>
    </message>
    <message>
        <source>It is outside the scheduled hours, which begin on Wednesday at %1.</source>
        <translation>Außerhalb der Mining-Zeiten; sie beginnen am Mittwoch um %1.</translation>
    </message>
    <message>
        <source>It is outside the scheduled hours, which begin on Thursday at %1.</source>
        <translation>Außerhalb der Mining-Zeiten; sie beginnen am Donnerstag um %1.</translation>
    </message>
    <message>
        <source>It is outside the scheduled hours, which begin on Friday at %1.</source>
        <translation>Außerhalb der Mining-Zeiten; sie beginnen am Freitag um %1.</translation>
    </message>
    <message>
        <source>It is outside the scheduled hours, which begin on Saturday at %1.</source>
        <translation>Außerhalb der Mining-Zeiten; sie beginnen am Samstag um %1.</translation>
    </message>
    <message>
        <source>It is outside the scheduled hours, which begin on Sunday at %1.</source>
        <translation>Außerhalb der Mining-Zeiten; sie beginnen am Sonntag um %1.</translation>
    </message>
    <message>
        <source>The schedule has no day chosen; choose one, or remove its hours.</source>
        <translation>Im Wochenplan ist kein Tag gewählt; wähle einen oder entferne die Zeiten.</translation>
    </message>
    <message>
        <source>You paused mining until %1.</source>
        <translation>Du hast das Mining bis %1 pausiert.</translation>
    </message>
    <message>
        <source>You paused mining.</source>
        <translation>Du hast das Mining pausiert.</translation>
    </message>
    <message>
        <source>Headframe cannot tell whether the computer is in use.</source>
        <translation>Headframe kann nicht erkennen, ob der Computer benutzt wird.</translation>
    </message>
    <message>
        <source>The computer is in use, until it has been left alone for %1 min.</source>
        <translation>Der Computer gilt als in Benutzung, bis er %1 min unberührt bleibt.</translation>
    </message>
    <message>
        <source>Auto-pause lasts until %1 s after that ends.</source>
        <translation>Die Auto-Pause endet %1 s danach.</translation>
    </message>
    <message>
        <source>A program is full screen.</source>
        <translation>Ein Programm läuft im Vollbild.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is full screen.</source>
        <translation>„%1“ läuft im Vollbild.</translation>
    </message>
    <message>
        <source>The computer is on battery.</source>
        <translation>Der Computer läuft im Akkubetrieb.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is running.</source>
        <translation>„%1“ läuft.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is using this GPU.</source>
        <translation>„%1“ nutzt diese GPU.</translation>
    </message>
    <message>
        <source>Slowed to %1%.</source>
        <translation>Auf %1 % verlangsamt.</translation>
    </message>
    <message>
        <source>power limit</source>
        <extracomment>Why a GPU throttles itself, as an item of a list.</extracomment>
        <translation>Power-Limit</translation>
    </message>
    <message>
        <source>temperature</source>
        <extracomment>Why a GPU throttles itself, as an item of a list.</extracomment>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>power supply</source>
        <extracomment>Why a GPU throttles itself, as an item of a list.</extracomment>
        <translation>Stromversorgung</translation>
    </message>
    <message>
        <source>hardware protection</source>
        <extracomment>Why a GPU throttles itself, as an item of a list.</extracomment>
        <translation>Hardwareschutz</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>%1 at %2 (not in use)</source>
        <translation>%1 bei %2 (ungenutzt)</translation>
    </message>
    <message>
        <source>%1 unpaid, of a minimum of %2</source>
        <translation>%1 offen, Minimum %2</translation>
    </message>
    <message>
        <source>%1 unpaid; the minimum is not known</source>
        <translation>%1 offen; Minimum unbekannt</translation>
    </message>
    <message>
        <source>%1 more awaits confirmation.</source>
        <translation>Weitere %1 warten auf Bestätigung.</translation>
    </message>
    <message>
        <source>The minimum is reached, so the pool&apos;s next payout run is due to pay it.</source>
        <translation>Das Minimum ist erreicht, der nächste Auszahlungslauf des Pools sollte es also auszahlen.</translation>
    </message>
    <message>
        <source>The next payout is expected on %1.</source>
        <translation>Nächste Auszahlung voraussichtlich: %1.</translation>
    </message>
    <message>
        <source>The date of the next payout cannot be told yet.</source>
        <translation>Das Datum der nächsten Auszahlung ist noch nicht absehbar.</translation>
    </message>
    <message>
        <source>%1 has been paid in all.</source>
        <translation>Insgesamt wurden %1 ausgezahlt.</translation>
    </message>
    <message>
        <source>The pool tells no total paid, so no payout can be booked.</source>
        <translation>Der Pool nennt keine ausgezahlte Summe, daher lässt sich keine Auszahlung buchen.</translation>
    </message>
    <message numerus="yes">
        <source>In the last %n hours of mining, %1 was credited and %2 estimated.</source>
        <comment>In the last hour of mining, %1 was credited and %2 estimated.</comment>
        <translation>
            <numerusform>In der letzten Mining-Stunde wurden %1 gutgeschrieben, geschätzt waren %2.</numerusform>
            <numerusform>In den letzten %n Mining-Stunden wurden %1 gutgeschrieben, geschätzt waren %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pool said so on %1.</source>
        <translation>Stand laut Pool: %1.</translation>
    </message>
    <message>
        <source>That rig is in the list already.</source>
        <translation>Dieses Rig ist schon in der Liste.</translation>
    </message>
    <message>
        <source>Another rig has that name.</source>
        <translation>Ein anderes Rig hat diesen Namen.</translation>
    </message>
    <message numerus="yes">
        <source>The list holds no more than %n rigs.</source>
        <comment>The list holds no more than one rig.</comment>
        <translation>
            <numerusform>Die Liste fasst höchstens ein Rig.</numerusform>
            <numerusform>Die Liste fasst höchstens %n Rigs.</numerusform>
        </translation>
    </message>
    <message>
        <source>The service here</source>
        <translation>Der Dienst hier</translation>
    </message>
    <message>
        <source>headframe-cli here (%1)</source>
        <translation>headframe-cli hier (%1)</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Dieser Computer</translation>
    </message>
    <message>
        <source>It does not answer, so it is left as it is.</source>
        <translation>Es antwortet nicht und bleibt daher unverändert.</translation>
    </message>
    <message>
        <source>Its profiles have changed since they were shown, so it is left as it is.</source>
        <translation>Seine Profile wurden seit der Anzeige geändert, daher bleibt es unverändert.</translation>
    </message>
    <message>
        <source>Practice (%1)</source>
        <translation>Übung (%1)</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Monat</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Mined</source>
        <extracomment>Heading: the coin that was mined</extracomment>
        <translation>Gemint</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Stunden</translation>
    </message>
    <message>
        <source>Work</source>
        <extracomment>Heading: the hashes that accepted shares stand for</extracomment>
        <translation>Arbeit</translation>
    </message>
    <message>
        <source>kWh</source>
        <translation>kWh</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Estimated</source>
        <translation>Geschätzt</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>Gezahlt</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>A pause lasts from a second to a year.</source>
        <translation>Eine Pause dauert von einer Sekunde bis zu einem Jahr.</translation>
    </message>
    <message>
        <source>That device is not here.</source>
        <translation>Dieses Gerät gibt es hier nicht.</translation>
    </message>
    <message>
        <source>The devices are not known yet.</source>
        <translation>Die Geräte sind noch nicht bekannt.</translation>
    </message>
    <message>
        <source>The miner is still starting.</source>
        <translation>Der Miner startet noch.</translation>
    </message>
    <message>
        <source>Headframe %1 cannot do &quot;%2&quot; here.</source>
        <translation>Headframe %1 kann „%2“ hier nicht ausführen.</translation>
    </message>
    <message>
        <source>The window on %1 takes no changes from other computers. Its user can allow them on its Settings page.</source>
        <translation>Das Fenster auf %1 nimmt keine Änderungen von anderen Computern an. Sein Benutzer kann sie auf der Seite „Einstellungen“ erlauben.</translation>
    </message>
    <message>
        <source>Mining was paused at the window on %1, and can be resumed only there.</source>
        <translation>Das Mining wurde im Fenster auf %1 pausiert und lässt sich nur dort fortsetzen.</translation>
    </message>
    <message>
        <source>The change holds a private key or a recovery phrase. Mining needs only a wallet&apos;s address.</source>
        <translation>Die Änderung enthält einen privaten Schlüssel oder eine Seed-Phrase. Zum Minen genügt die Adresse einer Wallet.</translation>
    </message>
    <message>
        <source>Only the user at %1 can allow other computers, or have mining start by itself.</source>
        <translation>Nur der Benutzer an %1 kann andere Computer zulassen oder das Mining automatisch starten lassen.</translation>
    </message>
    <message>
        <source>%1 changed these settings: %2.</source>
        <translation>%1 hat diese Einstellungen geändert: %2.</translation>
    </message>
    <message>
        <source>Nothing can be sent to %1. %2</source>
        <translation>An %1 lässt sich nichts senden. %2</translation>
    </message>
    <message>
        <source>Sending to %1 works again.</source>
        <translation>Das Senden an %1 funktioniert wieder.</translation>
    </message>
    <message>
        <source>%1 began a test of %2.</source>
        <translation>%1 hat einen Test von %2 gestartet.</translation>
    </message>
    <message>
        <source>The pool has credited nothing to this wallet yet. A first credit can take some hours.</source>
        <translation>Der Pool hat dieser Wallet noch nichts gutgeschrieben. Die erste Gutschrift kann einige Stunden dauern.</translation>
    </message>
    <message>
        <source>%1 paid out %2.</source>
        <translation>%1 hat %2 ausgezahlt.</translation>
    </message>
    <message>
        <source>No balance came from %1. %2</source>
        <translation>Von %1 kam kein Guthabenstand. %2</translation>
    </message>
    <message>
        <source>No job came within %1 s. Check the Pool URL and its port.</source>
        <translation>Binnen %1 s kam kein Job. Prüfe die Pool-URL und ihren Port.</translation>
    </message>
    <message>
        <source>First job after %1 ms: block %2, difficulty %3.</source>
        <translation>Erster Job nach %1 ms: Block %2, Difficulty %3.</translation>
    </message>
    <message>
        <source>First job after %1 ms: difficulty %2.</source>
        <translation>Erster Job nach %1 ms: Difficulty %2.</translation>
    </message>
    <message>
        <source>Connected to %1 (%2).</source>
        <translation>Verbunden mit %1 (%2).</translation>
    </message>
    <message>
        <source>Latency %1 ms.</source>
        <translation>Latenz %1 ms.</translation>
    </message>
    <message>
        <source>Another test has taken this one&apos;s place.</source>
        <translation>Ein anderer Test hat diesen abgelöst.</translation>
    </message>
    <message>
        <source>%1 tested the connection to a pool.</source>
        <translation>%1 hat die Verbindung zu einem Pool getestet.</translation>
    </message>
    <message>
        <source>Other programs cannot reach this miner, so headframe-cli status will not find it. %1</source>
        <translation>Andere Programme erreichen diesen Miner nicht, headframe-cli status findet ihn also nicht. %1</translation>
    </message>
    <message>
        <source>Too many programs are connected to the miner.</source>
        <translation>Zu viele Programme sind mit dem Miner verbunden.</translation>
    </message>
    <message>
        <source>Price feed %1: %2</source>
        <translation>Kursquelle %1: %2</translation>
    </message>
    <message>
        <source>There is nothing to measure.</source>
        <translation>Es gibt nichts zu messen.</translation>
    </message>
    <message>
        <source>%1 began to measure hashrates.</source>
        <translation>%1 hat die Hashrate-Messung gestartet.</translation>
    </message>
    <message>
        <source>%1 ended the measuring of hashrates.</source>
        <translation>%1 hat die Hashrate-Messung beendet.</translation>
    </message>
    <message>
        <source>The feeds fail, so the last good prices and decision are kept.</source>
        <translation>Die Kursquellen fallen aus, daher bleiben die letzten gültigen Kurse und die letzte Entscheidung bestehen.</translation>
    </message>
    <message>
        <source>A balance below the minimum payout stays unpaid at the pool that is left.</source>
        <translation>Ein Guthaben unter der Mindestauszahlung bleibt beim verlassenen Pool unausgezahlt.</translation>
    </message>
    <message>
        <source>It goes back to &quot;%1&quot;, since the settings changed.</source>
        <translation>Sie kehrt zu „%1“ zurück, da die Einstellungen geändert wurden.</translation>
    </message>
    <message>
        <source>It may mine again, since pausing at a loss was turned off.</source>
        <translation>Sie darf wieder minen, da „Bei Verlust pausieren“ ausgeschaltet wurde.</translation>
    </message>
    <message>
        <source>It went back to &quot;%1&quot;, since it could not mine for &quot;%2&quot;.</source>
        <translation>Sie ist zu „%1“ zurückgekehrt, da sie nicht für „%2“ minen konnte.</translation>
    </message>
    <message>
        <source>Mining would lose money, and resumes when it pays.</source>
        <translation>Das Mining würde Verlust machen und geht weiter, sobald es sich lohnt.</translation>
    </message>
    <message>
        <source>Paste your wallet&apos;s address, or type your account at the pool.</source>
        <translation>Füge deine Wallet-Adresse ein oder gib dein Konto beim Pool an.</translation>
    </message>
    <message>
        <source>the node&apos;s own address</source>
        <translation>die eigene Adresse des Nodes</translation>
    </message>
    <message>
        <source>The miner takes one JSON object a line, of at most %1.</source>
        <translation>Der Miner erwartet ein JSON-Objekt pro Zeile, mit höchstens %1.</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <extracomment>Who made a change, as in &quot;anna from 192.0.2.7 paused mining.&quot;</extracomment>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 from another computer</source>
        <extracomment>Who made a change, as in &quot;anna from another computer paused mining.&quot;</extracomment>
        <translation>%1 von einem anderen Computer</translation>
    </message>
    <message>
        <source>This computer has no ssh. Install the OpenSSH client.</source>
        <translation>Dieser Computer hat kein ssh. Installiere den OpenSSH-Client.</translation>
    </message>
    <message>
        <source>ssh could not be started: %1</source>
        <translation>ssh ließ sich nicht starten: %1</translation>
    </message>
    <message>
        <source>The miner sent more than Headframe takes.</source>
        <translation>Der Miner hat mehr gesendet, als Headframe annimmt.</translation>
    </message>
    <message>
        <source>No miner is running on %1 for this user.</source>
        <translation>Auf %1 läuft für diesen Benutzer kein Miner.</translation>
    </message>
    <message>
        <source>The service is not running.</source>
        <translation>Der Dienst läuft nicht.</translation>
    </message>
    <message>
        <source>No miner on %1 has the process ID %2. These are running: %3.</source>
        <translation>Kein Miner auf %1 hat die Prozess-ID %2. Diese laufen: %3.</translation>
    </message>
    <message>
        <source>The service is running on %1, but only root and the group headframe can reach it. Join that group with &quot;sudo usermod -aG headframe $USER&quot;, and log in again.</source>
        <translation>Der Dienst läuft auf %1, aber nur root und die Gruppe headframe erreichen ihn. Tritt der Gruppe mit „sudo usermod -aG headframe $USER“ bei und melde dich neu an.</translation>
    </message>
    <message>
        <source>Several miners are running on %1, with these process IDs: %2.</source>
        <translation>Auf %1 laufen mehrere Miner, mit diesen Prozess-IDs: %2.</translation>
    </message>
    <message>
        <source>The miner does not answer.</source>
        <translation>Der Miner antwortet nicht.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be written.</source>
        <translation>Der Ordner %1 ist nicht beschreibbar.</translation>
    </message>
    <message>
        <source>The socket %1 cannot be opened: %2.</source>
        <translation>Der Socket %1 lässt sich nicht öffnen: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no host. Write it as host, user@host or user@host:port, without a password or options, or use a name from ~/.ssh/config.</source>
        <translation>„%1“ ist kein Host. Schreibe host, user@host oder user@host:port, ohne Passwort oder Optionen, oder nutze einen Namen aus ~/.ssh/config.</translation>
    </message>
    <message>
        <source>The Headframe there is too new for this one. Update this one.</source>
        <translation>Das Headframe dort ist zu neu für dieses. Aktualisiere dieses hier.</translation>
    </message>
    <message>
        <source>The Headframe there is too old for this one. Update it.</source>
        <translation>Das Headframe dort ist zu alt für dieses. Aktualisiere es dort.</translation>
    </message>
    <message>
        <source>It runs Headframe %1, whose settings this one cannot read or change. Update this one.</source>
        <translation>Dort läuft Headframe %1, dessen Einstellungen dieses weder lesen noch ändern kann. Aktualisiere dieses hier.</translation>
    </message>
    <message>
        <source>It runs Headframe %1, and this is %2.</source>
        <translation>Dort läuft Headframe %1, hier %2.</translation>
    </message>
    <message>
        <source>The miner is not connected yet.</source>
        <translation>Der Miner ist noch nicht verbunden.</translation>
    </message>
    <message>
        <source>Your change was taken back. %1</source>
        <translation>Deine Änderung wurde zurückgenommen. %1</translation>
    </message>
    <message>
        <source>The miner is slow to answer, so what is shown may be out of date.</source>
        <translation>Der Miner antwortet langsam, die Anzeige kann also veraltet sein.</translation>
    </message>
    <message>
        <source>%1 It may have got the request before that.</source>
        <translation>%1 Die Anfrage kann vorher noch angekommen sein.</translation>
    </message>
    <message>
        <source>The pool has accepted fewer shares than bad luck explains.</source>
        <translation>Der Pool hat weniger Shares akzeptiert, als sich mit Pech erklären lässt.</translation>
    </message>
    <message>
        <source>The host key of %1 is not the one that you accepted, so it may be another computer. If the rig was set up anew, remove the old key with ssh-keygen -R, and log in once with ssh.</source>
        <translation>Der Host-Key von %1 ist nicht der, den du akzeptiert hast; es kann also ein anderer Computer sein. Wurde das Rig neu aufgesetzt, entferne den alten Key mit ssh-keygen -R und melde dich einmal mit ssh an.</translation>
    </message>
    <message>
        <source>The host key of %1 is not known yet. Log in once with ssh in a terminal, and compare the fingerprint that it shows with the rig&apos;s.</source>
        <translation>Der Host-Key von %1 ist noch unbekannt. Melde dich einmal im Terminal mit ssh an und vergleiche den angezeigten Fingerabdruck mit dem des Rigs.</translation>
    </message>
    <message>
        <source>%1 refused the login. Headframe uses no password: copy your key there with ssh-copy-id, and add it to your agent with ssh-add if it has a passphrase.</source>
        <translation>%1 hat den Login abgelehnt. Headframe nutzt kein Passwort: Kopiere deinen Schlüssel mit ssh-copy-id dorthin und füge ihn mit ssh-add deinem Agenten hinzu, falls er eine Passphrase hat.</translation>
    </message>
    <message>
        <source>%1 has no headframe-cli on the PATH that SSH commands get. Install Headframe there, or link headframe-cli into /usr/local/bin.</source>
        <translation>Auf %1 liegt kein headframe-cli im PATH für SSH-Befehle. Installiere Headframe dort oder verlinke headframe-cli nach /usr/local/bin.</translation>
    </message>
    <message>
        <source>The Headframe on %1 is too old to be reached. Update it.</source>
        <translation>Das Headframe auf %1 ist zu alt, um erreichbar zu sein. Aktualisiere es.</translation>
    </message>
    <message>
        <source>The connection to %1 ended.</source>
        <translation>Die Verbindung zu %1 wurde beendet.</translation>
    </message>
    <message>
        <source>%1 cannot be reached: %2</source>
        <translation>%1 ist nicht erreichbar: %2</translation>
    </message>
    <message>
        <source>%1 started mining.</source>
        <translation>%1 hat das Mining gestartet.</translation>
    </message>
    <message>
        <source>%1 stopped mining.</source>
        <translation>%1 hat das Mining gestoppt.</translation>
    </message>
    <message>
        <source>%1 paused mining.</source>
        <translation>%1 hat das Mining pausiert.</translation>
    </message>
    <message>
        <source>%1 looked for devices again.</source>
        <translation>%1 hat erneut nach Geräten gesucht.</translation>
    </message>
    <message>
        <source>%1 loaded the settings file again.</source>
        <translation>%1 hat die Einstellungsdatei neu geladen.</translation>
    </message>
    <message>
        <source>%1 had %2 tuned.</source>
        <translation>%1 hat %2 tunen lassen.</translation>
    </message>
    <message>
        <source>%1 began a power search on %2.</source>
        <translation>%1 hat die Limit-Suche auf %2 gestartet.</translation>
    </message>
    <message>
        <source>%1 ended the power search on %2.</source>
        <translation>%1 hat die Limit-Suche auf %2 beendet.</translation>
    </message>
    <message>
        <source>These settings were changed from another place meanwhile: %1. Look at them, and make your change again.</source>
        <translation>Diese Einstellungen wurden inzwischen von anderer Stelle geändert: %1. Sieh sie dir an und wiederhole deine Änderung.</translation>
    </message>
    <message>
        <source>Only the service&apos;s own settings file can say which files it reads and where it sends them, as %1 does.</source>
        <translation>Nur die eigene Einstellungsdatei des Dienstes darf festlegen, welche Dateien er liest und wohin er sie sendet, wie %1 es tut.</translation>
    </message>
    <message>
        <source>%1 The earlier settings hold until it is fixed.</source>
        <translation>%1 Bis zur Korrektur gelten die bisherigen Einstellungen.</translation>
    </message>
    <message>
        <source>%1 The defaults are in use until it is fixed.</source>
        <translation>%1 Bis zur Korrektur gelten die Standardwerte.</translation>
    </message>
    <message>
        <source>The settings file was changed by another program, so your last change is in use but not saved. Load the file, then make the change again.</source>
        <translation>Die Einstellungsdatei wurde von einem anderen Programm geändert, daher ist deine letzte Änderung aktiv, aber nicht gespeichert. Lade die Datei und wiederhole die Änderung.</translation>
    </message>
    <message>
        <source>%1 must be a Pool URL such as stratum+tcp://pool.example:3333, without a login.</source>
        <translation>%1 muss eine Pool-URL wie stratum+tcp://pool.example:3333 sein, ohne Login.</translation>
    </message>
    <message>
        <source>%1 must be a URL that starts with https:// or http://.</source>
        <translation>%1 muss eine URL sein, die mit https:// oder http:// beginnt.</translation>
    </message>
    <message>
        <source>%1 must name a known coin. %2</source>
        <translation>%1 muss einen bekannten Coin nennen. %2</translation>
    </message>
    <message>
        <source>%1 must be a URL with {wallet} in it.</source>
        <translation>%1 muss eine URL sein, die {wallet} enthält.</translation>
    </message>
    <message>
        <source>%1 must be a field&apos;s path, such as stats.balance.</source>
        <translation>%1 muss der Pfad eines Felds sein, z. B. stats.balance.</translation>
    </message>
    <message>
        <source>%1 must be from 0 to 18.</source>
        <translation>%1 muss zwischen 0 und 18 liegen.</translation>
    </message>
    <message>
        <source>%1 must be a field&apos;s path.</source>
        <translation>%1 muss der Pfad eines Felds sein.</translation>
    </message>
    <message>
        <source>%1 must be a list of 1 to %2 servers.</source>
        <translation>%1 muss eine Liste mit 1 bis %2 Servern sein.</translation>
    </message>
    <message>
        <source>%1 must be {wallet}, {wallet}.{worker} or {wallet}/{worker}, after any prefix such as BTC:.</source>
        <translation>%1 muss {wallet}, {wallet}.{worker} oder {wallet}/{worker} sein, ggf. nach einem Präfix wie BTC:.</translation>
    </message>
    <message>
        <source>%1 must be at least 0 and below 100.</source>
        <translation>%1 muss mindestens 0 und kleiner als 100 sein.</translation>
    </message>
    <message>
        <source>%1 must be at least 0.</source>
        <translation>%1 muss mindestens 0 sein.</translation>
    </message>
    <message>
        <source>%1 must be at least 1.</source>
        <translation>%1 muss mindestens 1 sein.</translation>
    </message>
    <message>
        <source>%1 must be a date such as &quot;2026-10&quot; or &quot;2026-10-16&quot;.</source>
        <translation>%1 muss ein Datum wie &quot;2026-10&quot; oder &quot;2026-10-16&quot; sein.</translation>
    </message>
    <message>
        <source>%1 must be the pool&apos;s name, on one line of at most 40 characters.</source>
        <translation>%1 muss der Name des Pools sein, in einer Zeile mit höchstens 40 Zeichen.</translation>
    </message>
    <message>
        <source>%1 must be that of a built-in preset for this coin, unless the entry adds a pool with its servers.</source>
        <translation>%1 muss zu einer eingebauten Vorlage für diesen Coin passen, außer der Eintrag fügt einen Pool samt Servern hinzu.</translation>
    </message>
    <message>
        <source>%1 must be a list in [ ] of at most %2 presets.</source>
        <translation>%1 muss eine Liste in [ ] mit höchstens %2 Vorlagen sein.</translation>
    </message>
    <message>
        <source>%1 must be a name that no other preset for this coin has.</source>
        <translation>%1 muss ein Name sein, den keine andere Vorlage für diesen Coin hat.</translation>
    </message>
    <message>
        <source>That entry is left out.</source>
        <translation>Dieser Eintrag wird ausgelassen.</translation>
    </message>
    <message>
        <source>A small pool, so its pay is uneven.</source>
        <translation>Ein kleiner Pool, der Ertrag schwankt daher.</translation>
    </message>
    <message>
        <source>NiceHash buys your hashrate. Its account needs an identity check; enter the mining address that the account shows.</source>
        <translation>NiceHash kauft deine Hashrate. Das Konto erfordert eine Identitätsprüfung; gib die Mining-Adresse ein, die das Konto anzeigt.</translation>
    </message>
    <message>
        <source>It may need an account.</source>
        <translation>Eventuell ist ein Konto nötig.</translation>
    </message>
    <message>
        <source>Another source names other hosts.</source>
        <translation>Eine andere Quelle nennt andere Hosts.</translation>
    </message>
    <message>
        <source>Nanopool&apos;s own miner uses port %1.</source>
        <translation>Nanopools eigener Miner nutzt Port %1.</translation>
    </message>
    <message>
        <source>It may no longer take this algorithm.</source>
        <translation>Eventuell nimmt er diesen Algorithmus nicht mehr an.</translation>
    </message>
    <message>
        <source>Its fee of 0% is probably an opening offer.</source>
        <translation>Die Gebühr von 0 % ist wohl ein Startangebot.</translation>
    </message>
    <message>
        <source>The form of the login is a guess.</source>
        <translation>Das Login-Format ist geraten.</translation>
    </message>
    <message>
        <source>It may have closed.</source>
        <translation>Er hat eventuell geschlossen.</translation>
    </message>
    <message>
        <source>Start P2Pool first. It pays the --wallet that it was started with, whatever is entered here.</source>
        <translation>Starte zuerst P2Pool. Es zahlt an die --wallet, mit der es gestartet wurde, egal was hier steht.</translation>
    </message>
    <message>
        <source>pays in %1</source>
        <translation>zahlt in %1</translation>
    </message>
    <message>
        <source>needs an account</source>
        <translation>Konto nötig</translation>
    </message>
    <message>
        <source>weak evidence</source>
        <translation>schwach belegt</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Fee %1%</source>
        <translation>Gebühr %1 %</translation>
    </message>
    <message>
        <source>Fee not known</source>
        <translation>Gebühr unbekannt</translation>
    </message>
    <message>
        <source>scheme not known</source>
        <translation>Modell unbekannt</translation>
    </message>
    <message>
        <source>minimum payout %1 %2</source>
        <translation>Mindestauszahlung %1 %2</translation>
    </message>
    <message>
        <source>minimum payout not known</source>
        <translation>Mindestauszahlung unbekannt</translation>
    </message>
    <message>
        <source>date not known</source>
        <translation>Datum unbekannt</translation>
    </message>
    <message>
        <source>as of %1</source>
        <translation>Stand %1</translation>
    </message>
    <message>
        <source>Only one source names this server, so test the connection.</source>
        <translation>Nur eine Quelle nennt diesen Server, teste also die Verbindung.</translation>
    </message>
    <message>
        <source>The sources disagree about this server, so test the connection.</source>
        <translation>Die Quellen widersprechen sich bei diesem Server, teste also die Verbindung.</translation>
    </message>
    <message numerus="yes">
        <source>It deletes a balance after %n days without mining.</source>
        <comment>It deletes a balance after a day without mining.</comment>
        <translation>
            <numerusform>Er löscht ein Guthaben nach einem Tag ohne Mining.</numerusform>
            <numerusform>Er löscht ein Guthaben nach %n Tagen ohne Mining.</numerusform>
        </translation>
    </message>
    <message>
        <source>Asia</source>
        <translation>Asien</translation>
    </message>
    <message>
        <source>Australia</source>
        <translation>Australien</translation>
    </message>
    <message>
        <source>Brazil</source>
        <translation>Brasilien</translation>
    </message>
    <message>
        <source>Canada</source>
        <translation>Kanada</translation>
    </message>
    <message>
        <source>Canada (East)</source>
        <translation>Kanada (Ost)</translation>
    </message>
    <message>
        <source>China</source>
        <translation>China</translation>
    </message>
    <message>
        <source>Europe</source>
        <translation>Europa</translation>
    </message>
    <message>
        <source>Finland</source>
        <translation>Finnland</translation>
    </message>
    <message>
        <source>France</source>
        <translation>Frankreich</translation>
    </message>
    <message>
        <source>Germany</source>
        <translation>Deutschland</translation>
    </message>
    <message>
        <source>Hong Kong</source>
        <translation>Hongkong</translation>
    </message>
    <message>
        <source>India</source>
        <translation>Indien</translation>
    </message>
    <message>
        <source>Japan</source>
        <translation>Japan</translation>
    </message>
    <message>
        <source>Korea</source>
        <translation>Korea</translation>
    </message>
    <message>
        <source>Russia</source>
        <translation>Russland</translation>
    </message>
    <message>
        <source>Singapore</source>
        <translation>Singapur</translation>
    </message>
    <message>
        <source>Spain</source>
        <translation>Spanien</translation>
    </message>
    <message>
        <source>Thailand</source>
        <translation>Thailand</translation>
    </message>
    <message>
        <source>Turkey</source>
        <translation>Türkei</translation>
    </message>
    <message>
        <source>US East</source>
        <translation>US-Ost</translation>
    </message>
    <message>
        <source>US West</source>
        <translation>US-West</translation>
    </message>
    <message>
        <source>USA</source>
        <translation>USA</translation>
    </message>
    <message>
        <source>USA (Central)</source>
        <translation>USA (Mitte)</translation>
    </message>
    <message>
        <source>USA (East)</source>
        <translation>USA (Ost)</translation>
    </message>
    <message>
        <source>USA (South)</source>
        <translation>USA (Süd)</translation>
    </message>
    <message>
        <source>USA (West)</source>
        <translation>USA (West)</translation>
    </message>
    <message>
        <source>on this computer</source>
        <translation>auf diesem Computer</translation>
    </message>
    <message>
        <source>They are over %1. Remove some pools.</source>
        <translation>Sie sind größer als %1. Entferne einige Pools.</translation>
    </message>
    <message>
        <source>Saving the settings removes the secret from %1. If it was ever sent to a pool, move your coins to a new wallet.</source>
        <translation>Das Speichern der Einstellungen entfernt das Geheimnis aus %1. Wurde es je an einen Pool gesendet, übertrage deine Coins in eine neue Wallet.</translation>
    </message>
    <message>
        <source>The settings were not saved.</source>
        <translation>Die Einstellungen wurden nicht gespeichert.</translation>
    </message>
    <message>
        <source>%1 must be a list of at least one profile.</source>
        <translation>%1 muss eine Liste mit mindestens einem Profil sein.</translation>
    </message>
    <message>
        <source>%1 must be a name that no other profile has.</source>
        <translation>%1 muss ein Name sein, den kein anderes Profil hat.</translation>
    </message>
    <message>
        <source>%1 must be the name of a profile, or empty for the first.</source>
        <translation>%1 muss der Name eines Profils sein, oder leer für das erste.</translation>
    </message>
    <message>
        <source>%1 must be below cutoffCelsius.</source>
        <translation>%1 muss unter cutoffCelsius liegen.</translation>
    </message>
    <message>
        <source>%1 must be left out where limitWatts is set.</source>
        <translation>%1 muss entfallen, wenn limitWatts gesetzt ist.</translation>
    </message>
    <message>
        <source>%1 shows that a newer Headframe wrote this file. Update Headframe.</source>
        <translation>%1 zeigt, dass ein neueres Headframe diese Datei geschrieben hat. Aktualisiere Headframe.</translation>
    </message>
    <message>
        <source>The Pool URL holds a private key or recovery phrase.</source>
        <translation>Die Pool-URL enthält einen privaten Schlüssel oder eine Seed-Phrase.</translation>
    </message>
    <message>
        <source>The password holds a private key or recovery phrase.</source>
        <translation>Das Passwort enthält einen privaten Schlüssel oder eine Seed-Phrase.</translation>
    </message>
    <message>
        <source>The worker name holds a private key or recovery phrase.</source>
        <translation>Der Worker-Name enthält einen privaten Schlüssel oder eine Seed-Phrase.</translation>
    </message>
    <message>
        <source>The dialect holds a private key or recovery phrase.</source>
        <translation>Der Dialekt enthält einen privaten Schlüssel oder eine Seed-Phrase.</translation>
    </message>
    <message>
        <source>The proxy holds a private key or recovery phrase.</source>
        <translation>Der Proxy enthält einen privaten Schlüssel oder eine Seed-Phrase.</translation>
    </message>
    <message>
        <source>The TLS fingerprint holds a private key or recovery phrase.</source>
        <translation>Der TLS-Fingerabdruck enthält einen privaten Schlüssel oder eine Seed-Phrase.</translation>
    </message>
    <message>
        <source>The payout coin holds a private key or recovery phrase.</source>
        <translation>Der Auszahlungs-Coin enthält einen privaten Schlüssel oder eine Seed-Phrase.</translation>
    </message>
    <message>
        <source>The payout address holds a private key or recovery phrase.</source>
        <translation>Die Auszahlungsadresse enthält einen privaten Schlüssel oder eine Seed-Phrase.</translation>
    </message>
    <message>
        <source>The cookie file&apos;s name holds a private key or recovery phrase.</source>
        <translation>Der Name der Cookie-Datei enthält einen privaten Schlüssel oder eine Seed-Phrase.</translation>
    </message>
    <message>
        <source>It is left out and the pool is disabled.</source>
        <translation>Der Wert wird ausgelassen und der Pool deaktiviert.</translation>
    </message>
    <message>
        <source>It is left out.</source>
        <translation>Der Wert wird ausgelassen.</translation>
    </message>
    <message>
        <source>A profile&apos;s name holds a private key or recovery phrase.</source>
        <translation>Ein Profilname enthält einen privaten Schlüssel oder eine Seed-Phrase.</translation>
    </message>
    <message>
        <source>Profile &quot;%1&quot;: The algorithm holds a private key or recovery phrase.</source>
        <translation>Profil „%1“: Der Algorithmus enthält einen privaten Schlüssel oder eine Seed-Phrase.</translation>
    </message>
    <message>
        <source>Profile &quot;%1&quot;: The coin holds a private key or recovery phrase.</source>
        <translation>Profil „%1“: Der Coin enthält einen privaten Schlüssel oder eine Seed-Phrase.</translation>
    </message>
    <message>
        <source>The rig&apos;s name holds a private key or recovery phrase.</source>
        <translation>Der Rig-Name enthält einen privaten Schlüssel oder eine Seed-Phrase.</translation>
    </message>
    <message>
        <source>A setting of the alerts holds a private key or recovery phrase, so it is left out.</source>
        <translation>Eine Alarm-Einstellung enthält einen privaten Schlüssel oder eine Seed-Phrase und wird daher ausgelassen.</translation>
    </message>
    <message>
        <source>The currency holds a private key or recovery phrase.</source>
        <translation>Die Währung enthält einen privaten Schlüssel oder eine Seed-Phrase.</translation>
    </message>
    <message>
        <source>A price feed&apos;s URL or proxy holds a private key or recovery phrase.</source>
        <translation>URL oder Proxy einer Kursquelle enthält einen privaten Schlüssel oder eine Seed-Phrase.</translation>
    </message>
    <message>
        <source>A monitoring address holds a private key or recovery phrase.</source>
        <translation>Eine Monitoring-Adresse enthält einen privaten Schlüssel oder eine Seed-Phrase.</translation>
    </message>
    <message>
        <source>A list&apos;s entry holds a private key or recovery phrase, so it is left out.</source>
        <translation>Ein Listeneintrag enthält einen privaten Schlüssel oder eine Seed-Phrase und wird daher ausgelassen.</translation>
    </message>
    <message>
        <source>%1 has a single backslash, which JSON takes as part of a code. Write each backslash twice, as in &quot;C:\\Coins&quot;, or use / in a path.</source>
        <translation>%1 enthält einen einzelnen Backslash, den JSON als Teil eines Codes liest. Schreibe jeden Backslash doppelt, wie in &quot;C:\\Coins&quot;, oder nutze / im Pfad.</translation>
    </message>
    <message>
        <source>%1 must be a number, without quotes.</source>
        <translation>%1 muss eine Zahl sein, ohne Anführungszeichen.</translation>
    </message>
    <message>
        <source>%1 must be a whole number.</source>
        <translation>%1 muss eine ganze Zahl sein.</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3, not %4.</source>
        <translation>%1 muss zwischen %2 und %3 liegen, nicht bei %4.</translation>
    </message>
    <message>
        <source>%1 must be true or false, without quotes.</source>
        <translation>%1 muss true oder false sein, ohne Anführungszeichen.</translation>
    </message>
    <message>
        <source>%1 must be text in double quotes.</source>
        <translation>%1 muss Text in doppelten Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>%1 must be at most %2 characters.</source>
        <translation>%1 darf höchstens %2 Zeichen haben.</translation>
    </message>
    <message>
        <source>%1 must be a time on the 24-hour clock, such as &quot;22:30&quot;.</source>
        <translation>%1 muss eine Uhrzeit im 24-Stunden-Format sein, z. B. &quot;22:30&quot;.</translation>
    </message>
    <message>
        <source>%1 must be one of %2.</source>
        <translation>%1 muss einer dieser Werte sein: %2.</translation>
    </message>
    <message>
        <source>%1 must be a list in [ ].</source>
        <translation>%1 muss eine Liste in [ ] sein.</translation>
    </message>
    <message>
        <source>%1 must be an object in { }.</source>
        <translation>%1 muss ein Objekt in { } sein.</translation>
    </message>
    <message>
        <source>%1 is not a setting. Remove it, or use one of %2.</source>
        <translation>%1 ist keine Einstellung. Entferne den Eintrag oder nutze eine von %2.</translation>
    </message>
    <message>
        <source>It has not answered yet.</source>
        <translation>Er hat noch nicht geantwortet.</translation>
    </message>
    <message>
        <source>On the backup pool %1. %2: %3</source>
        <translation>Auf dem Backup-Pool %1. %2: %3</translation>
    </message>
    <message>
        <source>Connected to %1, but it sends no work.</source>
        <translation>Verbunden mit %1, aber es kommen keine Jobs.</translation>
    </message>
    <message>
        <source>%1: no pool</source>
        <translation>%1: kein Pool</translation>
    </message>
    <message>
        <source>%1: %2 on the practice pool, which earns nothing</source>
        <extracomment>%1 is a profile, and %2 an algorithm.</extracomment>
        <translation>%1: %2 auf dem Übungspool, der nichts einbringt</translation>
    </message>
    <message>
        <source>%1: %2 on %3</source>
        <translation>%1: %2 auf %3</translation>
    </message>
    <message>
        <source>Device %1 paused.</source>
        <translation>Gerät %1 pausiert.</translation>
    </message>
    <message>
        <source>Devices %1 paused.</source>
        <translation>Geräte %1 pausiert.</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>wartet</translation>
    </message>
    <message>
        <source>preparing</source>
        <translation>bereitet vor</translation>
    </message>
    <message>
        <source>mining</source>
        <translation>Mining</translation>
    </message>
    <message>
        <source>tuning</source>
        <translation>Tuning</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>pausiert</translation>
    </message>
    <message>
        <source>recovering</source>
        <translation>startet neu</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>ausgefallen</translation>
    </message>
    <message>
        <source>standby</source>
        <translation>Standby</translation>
    </message>
    <message>
        <source>connecting</source>
        <translation>verbindet</translation>
    </message>
    <message>
        <source>active</source>
        <translation>aktiv</translation>
    </message>
    <message>
        <source>retrying</source>
        <translation>neuer Versuch</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>abgewiesen</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, and %3 says in whole sentences what is wrong there.</extracomment>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>Cannot read %1: %2. Check the path and its permissions.</source>
        <translation>%1 ist nicht lesbar: %2. Prüfe Pfad und Rechte.</translation>
    </message>
    <message>
        <source>%1 is over %2, which is too large. Check that it is the right file.</source>
        <translation>%1 ist mit über %2 zu groß. Prüfe, ob es die richtige Datei ist.</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file again as UTF-8.</source>
        <translation>Das ist kein UTF-8-Text. Speichere die Datei erneut als UTF-8.</translation>
    </message>
    <message>
        <source>%1 is empty. Delete it to start from the defaults.</source>
        <translation>%1 ist leer. Lösche die Datei, um mit den Standardwerten zu beginnen.</translation>
    </message>
    <message>
        <source>This is not valid JSON. Write a number like 80 or 0.25, and text in double quotes.</source>
        <translation>Das ist kein gültiges JSON. Schreibe Zahlen wie 80 oder 0.25 und Text in doppelten Anführungszeichen.</translation>
    </message>
    <message>
        <source>Write each backslash twice, as in &quot;C:\\Coins&quot;, or use / in a path.</source>
        <translation>Schreibe jeden Backslash doppelt, wie in &quot;C:\\Coins&quot;, oder nutze / im Pfad.</translation>
    </message>
    <message>
        <source>A single backslash is not valid JSON.</source>
        <translation>Ein einzelner Backslash ist kein gültiges JSON.</translation>
    </message>
    <message>
        <source>A text holds a tab or a line break, which is not valid JSON. Check its closing quote, and that no single backslash stands before that.</source>
        <translation>Ein Text enthält einen Tab oder Zeilenumbruch, was kein gültiges JSON ist. Prüfe sein schließendes Anführungszeichen und dass davor kein einzelner Backslash steht.</translation>
    </message>
    <message>
        <source>A \u stands for no character.</source>
        <translation>Ein \u steht für kein Zeichen.</translation>
    </message>
    <message>
        <source>This is not valid JSON (%1). Check the commas, quotes and brackets here and just before; JSON has no comments, and no comma after a last entry.</source>
        <translation>Das ist kein gültiges JSON (%1). Prüfe Kommas, Anführungszeichen und Klammern hier und kurz davor; JSON kennt keine Kommentare und kein Komma nach dem letzten Eintrag.</translation>
    </message>
    <message>
        <source>The file must hold one object in { }.</source>
        <translation>Die Datei muss genau ein Objekt in { } enthalten.</translation>
    </message>
    <message>
        <source>%1 is also on line %2. Keep one of them.</source>
        <translation>%1 steht auch in Zeile %2. Behalte nur eines davon.</translation>
    </message>
    <message>
        <source>(a name that is a wallet secret)</source>
        <extracomment>Stands in place of a setting&apos;s name.</extracomment>
        <translation>(ein Name, der ein Wallet-Geheimnis ist)</translation>
    </message>
    <message>
        <source>Cannot write the log to %1 (%2); check the folder and the free space.</source>
        <translation>Das Log lässt sich nicht in %1 schreiben (%2); prüfe den Ordner und den freien Platz.</translation>
    </message>
    <message>
        <source>Cannot write %1 and keep its owner and group. Do this as root, or change the file&apos;s owner and group to your own.</source>
        <translation>%1 lässt sich nicht schreiben, ohne Besitzer und Gruppe zu ändern. Mach das als root oder setze Besitzer und Gruppe der Datei auf deine eigenen.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. Check the free space and the folder&apos;s permissions.</source>
        <translation>%1 lässt sich nicht schreiben: %2. Prüfe den freien Platz und die Rechte des Ordners.</translation>
    </message>
    <message numerus="yes">
        <source>Another program has been saving %1 for %n seconds. End it, and try again.</source>
        <comment>Another program has been saving %1 for %n second. End it, and try again.</comment>
        <translation>
            <numerusform>Ein anderes Programm speichert %1 seit %n Sekunde. Beende es und versuche es erneut.</numerusform>
            <numerusform>Ein anderes Programm speichert %1 seit %n Sekunden. Beende es und versuche es erneut.</numerusform>
        </translation>
    </message>
    <message>
        <source>Headframe crashed (%1). Please report it, with the output of &quot;headframe-cli doctor --report&quot;.</source>
        <translation>Headframe ist abgestürzt (%1). Bitte melde das, mit der Ausgabe von „headframe-cli doctor --report“.</translation>
    </message>
    <message>
        <source>Headframe cannot start a process: %1.</source>
        <translation>Headframe kann keinen Prozess starten: %1.</translation>
    </message>
    <message>
        <source>another Headframe</source>
        <translation>ein anderes Headframe</translation>
    </message>
    <message>
        <source>%1 (user %2)</source>
        <translation>%1 (Benutzer %2)</translation>
    </message>
    <message>
        <source>%1 (process %2)</source>
        <translation>%1 (Prozess %2)</translation>
    </message>
    <message>
        <source>%1 (process %2, user %3)</source>
        <translation>%1 (Prozess %2, Benutzer %3)</translation>
    </message>
    <message>
        <source>driver %1</source>
        <translation>Treiber %1</translation>
    </message>
    <message numerus="yes">
        <source>%n threads</source>
        <comment>%n thread</comment>
        <translation>
            <numerusform>%n Thread</numerusform>
            <numerusform>%n Threads</numerusform>
        </translation>
    </message>
    <message>
        <source>NOTE: %1 [%2]</source>
        <translation>HINWEIS: %1 [%2]</translation>
    </message>
    <message>
        <source>WARNING: %1 [%2]</source>
        <translation>WARNUNG: %1 [%2]</translation>
    </message>
    <message>
        <source>PROBLEM: %1 [%2]</source>
        <translation>PROBLEM: %1 [%2]</translation>
    </message>
    <message>
        <source>Seen:   %1</source>
        <extracomment>Seen, Cost, Remedy and Run stand under each other in a terminal. Pad them to one width.</extracomment>
        <translation>Beleg:  %1</translation>
    </message>
    <message>
        <source>Cost:   %1</source>
        <translation>Folge:  %1</translation>
    </message>
    <message>
        <source>Remedy: %1</source>
        <translation>Lösung: %1</translation>
    </message>
    <message>
        <source>Run:    %1</source>
        <translation>Befehl: %1</translation>
    </message>
    <message>
        <source>Practice pool (earns nothing)</source>
        <translation>Übungspool (kein Ertrag)</translation>
    </message>
    <message>
        <source>%1 runs on the processor itself.</source>
        <translation>%1 läuft direkt auf dem Prozessor.</translation>
    </message>
    <message>
        <source>%1 runs on OpenCL devices.</source>
        <translation>%1 läuft auf OpenCL-Geräten.</translation>
    </message>
    <message>
        <source>This holds a private key or recovery phrase.</source>
        <translation>Das enthält einen privaten Schlüssel oder eine Seed-Phrase.</translation>
    </message>
    <message numerus="yes">
        <source>%n alerts are waiting.</source>
        <comment>One alert is waiting.</comment>
        <translation>
            <numerusform>Ein Alarm wartet.</numerusform>
            <numerusform>%n Alarme warten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Headframe is running in the tray</source>
        <translation>Headframe läuft im Tray</translation>
    </message>
    <message>
        <source>Mining is started. Click its icon to open the window, or use the menu to pause or quit.</source>
        <translation>Das Mining ist gestartet. Ein Klick aufs Symbol öffnet das Fenster, im Menü kannst du pausieren oder beenden.</translation>
    </message>
    <message>
        <source>A change from another computer</source>
        <translation>Änderung von einem anderen Computer</translation>
    </message>
    <message>
        <source>Progress to the minimum payout</source>
        <translation>Fortschritt bis zur Mindestauszahlung</translation>
    </message>
    <message>
        <source>This change leaves a balance behind.</source>
        <translation>Bei dieser Änderung bleibt ein Guthaben zurück.</translation>
    </message>
    <message>
        <source>&amp;Switch anyway</source>
        <translation>Trotzdem &amp;wechseln</translation>
    </message>
    <message>
        <source>It is no longer in the list.</source>
        <translation>Es ist nicht mehr in der Liste.</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG-Bilder (*.png)</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>CSV-Tabellen (*.csv)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Type a number from %1 to %2.</source>
        <translation>Gib eine Zahl von %1 bis %2 ein.</translation>
    </message>
    <message>
        <source>Type a whole number without its unit, or leave it empty.</source>
        <translation>Gib eine ganze Zahl ohne Einheit ein oder lass das Feld leer.</translation>
    </message>
    <message>
        <source>Type a number without its unit, or leave it empty.</source>
        <translation>Gib eine Zahl ohne Einheit ein oder lass das Feld leer.</translation>
    </message>
    <message numerus="yes">
        <source>Found %n GPUs to mine on.</source>
        <comment>Found a GPU to mine on.</comment>
        <translation>
            <numerusform>Eine GPU zum Minen gefunden.</numerusform>
            <numerusform>%n GPUs zum Minen gefunden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, on %n devices</source>
        <comment>%1, on %n device</comment>
        <translation>
            <numerusform>%1, auf %n Gerät</numerusform>
            <numerusform>%1, auf %n Geräten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 rejected, %2 stale, %n hardware errors</source>
        <comment>%1 rejected, %2 stale, %n hardware error</comment>
        <translation>
            <numerusform>%1 abgelehnt, %2 stale, %n HW-Fehler</numerusform>
            <numerusform>%1 abgelehnt, %2 stale, %n HW-Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n devices</source>
        <comment>%1 of %n device</comment>
        <translation>
            <numerusform>%1 von %n Gerät</numerusform>
            <numerusform>%1 von %n Geräten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n devices</source>
        <comment>%n device</comment>
        <translation>
            <numerusform>%n Gerät</numerusform>
            <numerusform>%n Geräte</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Open Headframe</source>
        <translation>&amp;Headframe öffnen</translation>
    </message>
    <message>
        <source>Headframe: %1</source>
        <translation>Headframe: %1</translation>
    </message>
    <message>
        <source>Hottest: %1, %2</source>
        <translation>Am heißesten: %1, %2</translation>
    </message>
    <message>
        <source>Show the figures of</source>
        <translation>Werte anzeigen für</translation>
    </message>
    <message>
        <source>Rest of the computer, in watts</source>
        <translation>Restlicher Computer, in Watt</translation>
    </message>
    <message>
        <source>All devices together</source>
        <translation>Alle Geräte zusammen</translation>
    </message>
    <message>
        <source>It is %1</source>
        <translation>Es ist %1</translation>
    </message>
    <message>
        <source>Choose it below. Until then, Headframe neither switches coins nor pauses at a loss.</source>
        <translation>Wähle unten aus. Bis dahin wechselt Headframe weder Coins noch pausiert es bei Verlust.</translation>
    </message>
    <message>
        <source>Stop looking up prices</source>
        <translation>Keine Kurse mehr abrufen</translation>
    </message>
    <message>
        <source>Agree and look up prices</source>
        <translation>Zustimmen und Kurse abrufen</translation>
    </message>
    <message>
        <source>No price is looked up until you agree. If you do: %1</source>
        <translation>Kurse werden erst abgerufen, wenn du zustimmst. Dann gilt: %1</translation>
    </message>
    <message>
        <source>Looking up prices…</source>
        <translation>Kurse werden abgerufen…</translation>
    </message>
    <message>
        <source>Electricity often costs more than the coins are worth.</source>
        <translation>Der Strom kostet oft mehr, als die Coins wert sind.</translation>
    </message>
    <message>
        <source>Select a coin to see where its figures come from.</source>
        <translation>Wähle einen Coin, um zu sehen, woher seine Zahlen stammen.</translation>
    </message>
    <message>
        <source>Practice: earns nothing</source>
        <translation>Übung: kein Ertrag</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>%1 d %2 h</source>
        <translation>%1 d %2 h</translation>
    </message>
    <message>
        <source>%L1 accepted</source>
        <translation>%L1 akzeptiert</translation>
    </message>
    <message>
        <source>Processor · %1 · threads: %2</source>
        <translation>Prozessor · %1 · Threads: %2</translation>
    </message>
    <message>
        <source>Processor through OpenCL, for practice</source>
        <translation>Prozessor über OpenCL, zum Üben</translation>
    </message>
    <message>
        <source>Accelerator</source>
        <translation>Beschleuniger</translation>
    </message>
    <message>
        <source>%1 · %2 · %3, driver %4</source>
        <translation>%1 · %2 · %3, Treiber %4</translation>
    </message>
    <message>
        <source>%1 practice, earns nothing</source>
        <translation>%1-Übung, kein Ertrag</translation>
    </message>
    <message>
        <source>Cannot mine</source>
        <translation>Kann nicht minen</translation>
    </message>
    <message>
        <source>Off</source>
        <extracomment>A device that is switched off.</extracomment>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Waiting for work</source>
        <translation>Wartet auf Job</translation>
    </message>
    <message>
        <source>Recovering</source>
        <translation>Startet neu</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Ausgefallen</translation>
    </message>
    <message>
        <source>Standby</source>
        <extracomment>A backup pool that is not needed now.</extracomment>
        <translation>Standby</translation>
    </message>
    <message>
        <source>No work</source>
        <translation>Kein Job</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Verbunden</translation>
    </message>
    <message>
        <source>Retrying</source>
        <translation>Neuer Versuch</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Abgewiesen</translation>
    </message>
    <message>
        <source>Looking for devices</source>
        <translation>Sucht Geräte</translation>
    </message>
    <message>
        <source>Nothing is mined until you press Start.</source>
        <translation>Gemint wird erst, wenn du „Start“ drückst.</translation>
    </message>
    <message>
        <source>Device %1: %2</source>
        <translation>Gerät %1: %2</translation>
    </message>
    <message>
        <source>Connected, but no work</source>
        <translation>Verbunden, aber kein Job</translation>
    </message>
    <message>
        <source>No pool</source>
        <translation>Kein Pool</translation>
    </message>
    <message>
        <source>Custom coin, on %1: no estimate</source>
        <translation>Eigener Coin, mit %1: keine Schätzung</translation>
    </message>
    <message>
        <source>Custom coin</source>
        <translation>Eigener Coin</translation>
    </message>
    <message>
        <source>Withdraw that consent for this host; &quot;all&quot; stands for every host.</source>
        <translation>Diese Zustimmung für diesen Host widerrufen; „all“ steht für alle Hosts.</translation>
    </message>
    <message>
        <source>Stopped before the light cache was ready.</source>
        <translation>Gestoppt, bevor der Light-Cache fertig war.</translation>
    </message>
    <message>
        <source>%1 needs a block height; give one.</source>
        <translation>%1 braucht eine Blockhöhe; gib eine an.</translation>
    </message>
    <message>
        <source>Epoch %1 is past the last that %2 supports, %3; check the height and the coin.</source>
        <translation>Epoche %1 liegt hinter der letzten, die %2 unterstützt (%3); prüfe Höhe und Coin.</translation>
    </message>
    <message>
        <source>%1 needs a block height or a seed hash; give one of them.</source>
        <translation>%1 braucht eine Blockhöhe oder einen Seed-Hash; gib eines von beiden an.</translation>
    </message>
    <message>
        <source>The seed hash belongs to no %1 epoch; check the coin.</source>
        <translation>Der Seed-Hash gehört zu keiner Epoche von %1; prüfe den Coin.</translation>
    </message>
    <message>
        <source>Height %1 is past the last that %2 supports, %3; check the height and the coin.</source>
        <translation>Höhe %1 liegt hinter der letzten, die %2 unterstützt (%3); prüfe Höhe und Coin.</translation>
    </message>
    <message>
        <source>8 has fewer bank conflicts, and a work size of its own</source>
        <translation>8 hat weniger Bankkonflikte und eine eigene Work-Size</translation>
    </message>
    <message>
        <source>1 works out cache addresses on the multiplier</source>
        <translation>1 berechnet Cache-Adressen auf dem Multiplizierer</translation>
    </message>
    <message>
        <source>One row in this many is recomputed and not stored; 0 stores all</source>
        <translation>Jede n-te Zeile wird neu berechnet statt gespeichert; 0 speichert alle</translation>
    </message>
    <message>
        <source>%1 needs %2 of VRAM, and %3 is free.</source>
        <translation>%1 braucht %2 VRAM, frei sind %3.</translation>
    </message>
    <message>
        <source>It needs %1 of VRAM, and %2 is free.</source>
        <translation>Braucht %1 VRAM, frei sind %2.</translation>
    </message>
    <message>
        <source>It needs %1 of VRAM, and %2 is usable.</source>
        <translation>Braucht %1 VRAM, nutzbar sind %2.</translation>
    </message>
    <message>
        <source>Another tool has locked its clocks, and Headframe could not put that lock back. Undo it first.</source>
        <translation>Ein anderes Tool hat ihren Takt fixiert, und Headframe könnte das nicht wiederherstellen. Hebe es zuerst auf.</translation>
    </message>
    <message>
        <source>Neither its driver nor the system has a sensor for %1.</source>
        <translation>Weder der Treiber noch das System hat einen Sensor für %1.</translation>
    </message>
    <message>
        <source>Choose an algorithm that its Properties tab says it can mine, and leave its tuning to Headframe.</source>
        <translation>Wähle einen Algorithmus, den das Gerät laut „Eigenschaften“ minen kann, und überlass das Tuning Headframe.</translation>
    </message>
    <message>
        <source>No proxy</source>
        <translation>Kein Proxy</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Nicht festgelegt</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Kein Limit</translation>
    </message>
    <message>
        <source>No devices</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>No fee</source>
        <translation>Keine</translation>
    </message>
</context>
</TS>
