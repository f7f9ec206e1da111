<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Headframe</name>
    <message>
        <source>Channels</source>
        <translation>Canales</translation>
    </message>
    <message>
        <source>Latest alerts</source>
        <translation>Últimas alertas</translation>
    </message>
    <message>
        <source>For all channels</source>
        <translation>Para todos los canales</translation>
    </message>
    <message>
        <source>Rig&apos;s name</source>
        <translation>Nombre del rig</translation>
    </message>
    <message>
        <source>Hashrate drop</source>
        <translation>Caída de hashrate</translation>
    </message>
    <message>
        <source>In percent below a GPU&apos;s usual hashrate.</source>
        <translation>En porcentaje bajo el hashrate habitual de una GPU.</translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation>Proxy</translation>
    </message>
    <message>
        <source>Unencrypted</source>
        <translation>Sin cifrar</translation>
    </message>
    <message>
        <source>Allows http:// beyond your network, where others can read tokens.</source>
        <translation>Permite http:// fuera de tu red, donde otros pueden leer los tokens.</translation>
    </message>
    <message>
        <source>There has been none since Headframe was started. You are told of a GPU that fails or overheats, a hashrate that drops, a run of rejections, no pool, too few shares, a found block, and the return to normal.</source>
        <translation>No ha habido ninguna desde que se abrió Headframe. Se te avisa de una GPU que falla o se sobrecalienta, una caída de hashrate, una racha de rechazos, la falta de pool, muy pocos shares, un bloque encontrado y la vuelta a la normalidad.</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Segundo plano</translation>
    </message>
    <message>
        <source>Keep mining</source>
        <translation>Seguir minando</translation>
    </message>
    <message>
        <source>Slow down</source>
        <translation>Ralentizar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Running by itself</source>
        <translation>Ejecución automática</translation>
    </message>
    <message>
        <source>Mine only when I am away</source>
        <translation>Minar solo en mi ausencia</translation>
    </message>
    <message>
        <source>Starts at login, and pauses while you use the computer.</source>
        <translation>Arranca al iniciar sesión y se pausa mientras usas el equipo.</translation>
    </message>
    <message>
        <source>Open at login</source>
        <translation>Abrir con la sesión</translation>
    </message>
    <message>
        <source>In the tray, or as a window where there is none.</source>
        <translation>En la bandeja o, si no la hay, como ventana.</translation>
    </message>
    <message>
        <source>Mine when opened</source>
        <translation>Minar al abrir</translation>
    </message>
    <message>
        <source>Otherwise nothing is mined until you press Start.</source>
        <translation>Si no, no se mina hasta que pulses Iniciar.</translation>
    </message>
    <message>
        <source>Keep awake</source>
        <translation>No suspender</translation>
    </message>
    <message>
        <source>No suspend while mining is started. The screen still turns off.</source>
        <translation>No se suspende con el minado iniciado. La pantalla sí se apaga.</translation>
    </message>
    <message>
        <source>Notifications</source>
        <translation>Notificaciones</translation>
    </message>
    <message>
        <source>For overheating, a failed GPU, a lost pool and a found block.</source>
        <translation>Por sobrecalentamiento, GPU caída, pool perdido y bloque encontrado.</translation>
    </message>
    <message>
        <source>Auto-pause</source>
        <translation>Pausa automática</translation>
    </message>
    <message>
        <source>On battery</source>
        <translation>Con batería</translation>
    </message>
    <message>
        <source>Computer in use</source>
        <translation>Equipo en uso</translation>
    </message>
    <message>
        <source>Idle after</source>
        <translation>Inactivo tras</translation>
    </message>
    <message>
        <source>Minutes without keyboard or mouse.</source>
        <translation>Minutos sin teclado ni ratón.</translation>
    </message>
    <message>
        <source>Full-screen program</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Under Wayland, only with Xwayland, as most games are.</source>
        <translation>En Wayland, solo con Xwayland, como casi todos los juegos.</translation>
    </message>
    <message>
        <source>GPU in use</source>
        <translation>GPU en uso</translation>
    </message>
    <message>
        <source>By another program, such as a game played by controller.</source>
        <translation>Por otro programa, como un juego con gamepad.</translation>
    </message>
    <message>
        <source>Slow down to</source>
        <translation>Ralentizar al</translation>
    </message>
    <message>
        <source>Percent of full speed. A slowed GPU keeps its VRAM.</source>
        <translation>Porcentaje de la velocidad máxima. La GPU conserva su VRAM.</translation>
    </message>
    <message>
        <source>Display GPUs</source>
        <translation>GPU con pantalla</translation>
    </message>
    <message>
        <source>Every GPU</source>
        <translation>Todas las GPU</translation>
    </message>
    <message>
        <source>Both apply to</source>
        <translation>Ambos afectan a</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>Programas</translation>
    </message>
    <message>
        <source>The names of their program files, with commas between.</source>
        <translation>Los nombres de sus ejecutables, separados por comas.</translation>
    </message>
    <message>
        <source>While one runs</source>
        <translation>Si se ejecuta uno</translation>
    </message>
    <message>
        <source>Weekly schedule</source>
        <translation>Horario semanal</translation>
    </message>
    <message>
        <source>Mining hours</source>
        <translation>Horas de minado</translation>
    </message>
    <message>
        <source>At other times</source>
        <translation>Fuera de horario</translation>
    </message>
    <message>
        <source>Hours that pass midnight belong to the day on which they begin. The same time twice means 24 hours.</source>
        <translation>Las franjas que pasan de medianoche son del día en que empiezan. La misma hora dos veces equivale a 24 horas.</translation>
    </message>
    <message>
        <source>With none, any hour will do.</source>
        <translation>Sin franjas, vale cualquier hora.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The computer counts as in use. %1</source>
        <translation>El equipo se considera en uso. %1</translation>
    </message>
    <message>
        <source>No GPU that mines drives a display. On a laptop, choose every GPU.</source>
        <translation>Ninguna GPU que mina tiene pantalla. En un portátil, elige todas las GPU.</translation>
    </message>
    <message>
        <source>Driving a display: %1.</source>
        <translation>Con pantalla: %1.</translation>
    </message>
    <message>
        <source>How may it run in the background?</source>
        <translation>¿Cómo puede ejecutarse en segundo plano?</translation>
    </message>
    <message>
        <source>Closing the window while mining leaves an icon in the tray. The Background page also has a weekly schedule and a list of programs.</source>
        <translation>Al cerrar la ventana mientras minas, queda un icono en la bandeja. La página Segundo plano tiene además un horario semanal y una lista de programas.</translation>
    </message>
    <message>
        <source>Show secrets</source>
        <translation>Mostrar secretos</translation>
    </message>
    <message>
        <source>Send a test</source>
        <translation>Enviar prueba</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Whoever knows it can read your alerts.</source>
        <translation>Quien lo conozca puede leer tus alertas.</translation>
    </message>
    <message>
        <source>Make one up</source>
        <translation>Generar uno</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Only if the server asks for one. It may also be user:password.</source>
        <translation>Solo si el servidor lo pide. También puede ser usuario:contraseña.</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Servidor</translation>
    </message>
    <message>
        <source>Install the ntfy app on your phone, and subscribe to this topic there. It needs no account.</source>
        <translation>Instala la app ntfy en tu teléfono y suscríbete allí a este tema. No requiere cuenta.</translation>
    </message>
    <message>
        <source>Bot&apos;s token</source>
        <translation>Token del bot</translation>
    </message>
    <message>
        <source>Chat ID</source>
        <translation>ID del chat</translation>
    </message>
    <message>
        <source>Your own ID, a group&apos;s with its minus sign, or a channel&apos;s @name.</source>
        <translation>Tu ID, el de un grupo con su signo menos o el @nombre de un canal.</translation>
    </message>
    <message>
        <source>Make a bot with @BotFather in Telegram, then open the chat with your bot and press Start.</source>
        <translation>Crea un bot con @BotFather en Telegram, abre el chat con tu bot y pulsa Iniciar.</translation>
    </message>
    <message>
        <source>Webhook URL</source>
        <translation>URL del webhook</translation>
    </message>
    <message>
        <source>In the Discord channel&apos;s settings, open Integrations, make a webhook, and copy its URL.</source>
        <translation>En los ajustes del canal de Discord, abre Integraciones, crea un webhook y copia su URL.</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>If you give one, it is sent as a bearer token.</source>
        <translation>Si indicas uno, se envía como token bearer.</translation>
    </message>
    <message>
        <source>Each alert is posted as JSON, for your own script or home automation.</source>
        <translation>Cada alerta se envía como JSON, para tu propio script o domótica.</translation>
    </message>
    <message>
        <source>From a service such as Healthchecks or Uptime Kuma.</source>
        <translation>De un servicio como Healthchecks o Uptime Kuma.</translation>
    </message>
    <message>
        <source>Interval in seconds</source>
        <translation>Intervalo en segundos</translation>
    </message>
    <message>
        <source>A dead rig cannot send an alert. Headframe calls this URL while it mines, or is stopped or paused on purpose, and the service tells you when the calls end.</source>
        <translation>Un rig caído no puede enviar alertas. Headframe llama a esta URL mientras mina, o está detenido o pausado a propósito, y el servicio te avisa cuando cesan las llamadas.</translation>
    </message>
    <message>
        <source>The test is being sent…</source>
        <translation>Enviando la prueba…</translation>
    </message>
    <message>
        <source>The test was sent.</source>
        <translation>Se envió la prueba.</translation>
    </message>
    <message>
        <source>This is off until it is filled in.</source>
        <translation>Desactivado hasta que lo completes.</translation>
    </message>
    <message>
        <source>This is on, and was last used on %1.</source>
        <translation>Activado. Último uso: %1.</translation>
    </message>
    <message>
        <source>This is on.</source>
        <translation>Activado.</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>Moneda</translation>
    </message>
    <message>
        <source>What would you like to mine?</source>
        <translation>¿Qué quieres minar?</translation>
    </message>
    <message>
        <source>%1: no estimate</source>
        <translation>%1: sin estimación</translation>
    </message>
    <message>
        <source>Too little VRAM for %1.</source>
        <translation>VRAM insuficiente para %1.</translation>
    </message>
    <message>
        <source>&amp;Use %L1</source>
        <translation>&amp;Usar %L1</translation>
    </message>
    <message>
        <source>&amp;Keep %L1</source>
        <translation>&amp;Mantener %L1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Is that the price of one kWh?</source>
        <translation>¿Ese es el precio de un kWh?</translation>
    </message>
    <message>
        <source>&amp;Convert them</source>
        <translation>&amp;Convertirlos</translation>
    </message>
    <message>
        <source>&amp;Keep the numbers</source>
        <translation>&amp;Mantener las cifras</translation>
    </message>
    <message>
        <source>Your prices are stored in %1</source>
        <translation>Tus precios están guardados en %1</translation>
    </message>
    <message>
        <source>1 %1 is %L2 %3. Keep the numbers only if they were meant in %3 all along.</source>
        <translation>1 %1 son %L2 %3. Mantén las cifras solo si desde el principio eran en %3.</translation>
    </message>
    <message>
        <source>No exchange rate is known. If you keep the numbers, they count as %1: correct those that are not.</source>
        <translation>No se conoce el tipo de cambio. Si mantienes las cifras, contarán como %1: corrige las que no lo sean.</translation>
    </message>
    <message>
        <source>%1: choose which</source>
        <translation>%1: elige cuál</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>Perfiles</translation>
    </message>
    <message>
        <source>Open Pools</source>
        <translation>Abrir Pools</translation>
    </message>
    <message>
        <source>Open Devices</source>
        <translation>Abrir Dispositivos</translation>
    </message>
    <message>
        <source>Open the log</source>
        <translation>Abrir el registro</translation>
    </message>
    <message>
        <source>Ask the doctor</source>
        <translation>Consultar al doctor</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>Intensidad</translation>
    </message>
    <message>
        <source>Mine on %1</source>
        <translation>Minar con %1</translation>
    </message>
    <message>
        <source>Mining, preparing ahead</source>
        <translation>Minando y preparando</translation>
    </message>
    <message>
        <source>GPU temp</source>
        <extracomment>A caption with little room: about 10 letters.</extracomment>
        <translation>Temp. GPU</translation>
    </message>
    <message>
        <source>Hotspot</source>
        <translation>Hotspot</translation>
    </message>
    <message>
        <source>VRAM temp</source>
        <extracomment>A caption with little room: about 10 letters.</extracomment>
        <translation>Temp. VRAM</translation>
    </message>
    <message>
        <source>Fan</source>
        <translation>Vent.</translation>
    </message>
    <message>
        <source>Power</source>
        <extracomment>Electrical power, in watts.</extracomment>
        <translation>Consumo</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Eficiencia</translation>
    </message>
    <message>
        <source>Shares</source>
        <translation>Shares</translation>
    </message>
    <message>
        <source>%1 rpm</source>
        <translation>%1 rpm</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Dispositivos</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Dispositivo</translation>
    </message>
    <message>
        <source>Hashrate</source>
        <translation>Hashrate</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Views of the device</source>
        <translation>Vistas del dispositivo</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Tuning</source>
        <translation>Optimización</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Propiedades</translation>
    </message>
    <message>
        <source>Mine on it</source>
        <translation>Minar con él</translation>
    </message>
    <message>
        <source>Mines for</source>
        <translation>Mina para</translation>
    </message>
    <message>
        <source>To mine another coin or algorithm on this device, add a profile on the Pools page.</source>
        <translation>Para minar otra moneda o algoritmo con este dispositivo, añade un perfil en la página Pools.</translation>
    </message>
    <message>
        <source>The part of the time that it hashes. Lower keeps a desktop smoother and the GPU cooler.</source>
        <translation>La parte del tiempo que calcula hashes. Con menos, el escritorio va más fluido y la GPU, más fría.</translation>
    </message>
    <message>
        <source>Looking for devices…</source>
        <translation>Buscando dispositivos…</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>Nada aún</translation>
    </message>
    <message>
        <source>Welcome to Headframe</source>
        <translation>Te damos la bienvenida a Headframe</translation>
    </message>
    <message>
        <source>It mines only when you ask, only to your wallet, and takes no fee.</source>
        <translation>Solo mina cuando se lo pides, solo para tu billetera, y no cobra comisión.</translation>
    </message>
    <message>
        <source>Do you mine with another program? Import takes its coin, pools and wallet.</source>
        <translation>¿Minas con otro programa? Importar toma su moneda, sus pools y su billetera.</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Volver a buscar</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>I&amp;mportar…</translation>
    </message>
    <message>
        <source>The pools for %1 are imported. You check the wallet in a later step.</source>
        <translation>Se importaron los pools de %1. Revisarás la billetera en un paso posterior.</translation>
    </message>
    <message>
        <source>The processor can mine %1.</source>
        <translation>El procesador puede minar %1.</translation>
    </message>
    <message>
        <source>Only an integrated GPU was found. %1</source>
        <translation>Solo se encontró una GPU integrada. %1</translation>
    </message>
    <message>
        <source>No GPU can be used. %1</source>
        <translation>No se puede usar ninguna GPU. %1</translation>
    </message>
    <message>
        <source>Integrated, so off unless you choose it: it shares the system&apos;s memory and earns next to nothing.</source>
        <translation>Es integrada, así que no mina salvo que la elijas: comparte la memoria del sistema y no gana casi nada.</translation>
    </message>
    <message>
        <source>Copy report</source>
        <translation>Copiar informe</translation>
    </message>
    <message>
        <source>For a bug report. It holds no wallet, password or user name.</source>
        <translation>Para informar de un error. No incluye billetera, contraseña ni usuario.</translation>
    </message>
    <message>
        <source>The doctor reads drivers, devices and system settings at every start. It changes nothing on this computer: commands are for you to copy and run.</source>
        <translation>El doctor lee los drivers, los dispositivos y los ajustes del sistema en cada inicio. No cambia nada en este equipo: los comandos los copias y ejecutas tú.</translation>
    </message>
    <message>
        <source>Nothing needs your attention</source>
        <translation>Nada requiere tu atención</translation>
    </message>
    <message>
        <source>Problems: %1 · Warnings: %2</source>
        <translation>Problemas: %1 · Advertencias: %2</translation>
    </message>
    <message>
        <source>What pays</source>
        <translation>Qué rinde</translation>
    </message>
    <message>
        <source>Payouts</source>
        <translation>Pagos</translation>
    </message>
    <message>
        <source>Switching</source>
        <translation>Autocambio</translation>
    </message>
    <message>
        <source>Control and files</source>
        <translation>Control y archivos</translation>
    </message>
    <message>
        <source>Other computers</source>
        <translation>Otros equipos</translation>
    </message>
    <message>
        <source>Settings in force</source>
        <translation>Ajustes en vigor</translation>
    </message>
    <message>
        <source>Records</source>
        <extracomment>The folder of stored data.</extracomment>
        <translation>Datos</translation>
    </message>
    <message>
        <source>History, tuning results and found blocks.</source>
        <translation>Historial, optimizaciones y bloques encontrados.</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>Caché</translation>
    </message>
    <message>
        <source>Safe to delete. The next start is slower.</source>
        <translation>Se puede borrar. El próximo inicio será más lento.</translation>
    </message>
    <message>
        <source>Open folder</source>
        <translation>Abrir carpeta</translation>
    </message>
    <message>
        <source>Whoever logs in here as you over SSH may start, stop and edit mining. Each change is shown. They can always look.</source>
        <translation>Quien entre aquí con tu usuario por SSH puede iniciar, detener y editar el minado. Cada cambio se muestra. Siempre puede ver el estado.</translation>
    </message>
    <message>
        <source>Whether it takes changes over SSH is decided at its own window.</source>
        <translation>Si acepta o no cambios por SSH se decide en su propia ventana.</translation>
    </message>
    <message>
        <source>A miner without a window always takes changes over SSH.</source>
        <translation>Un minero sin ventana siempre acepta cambios por SSH.</translation>
    </message>
    <message>
        <source>Changes last only until that miner ends.</source>
        <translation>Los cambios solo duran hasta que ese minero se cierre.</translation>
    </message>
    <message>
        <source>On %1.</source>
        <translation>En %1.</translation>
    </message>
    <message>
        <source>Shared with the command line. It holds your pool passwords, so only you can read it.</source>
        <translation>Compartido con la línea de comandos. Contiene las contraseñas de tus pools, así que solo tú puedes leerlo.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Advertencia</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problema</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Evidencia</translation>
    </message>
    <message>
        <source>What it costs</source>
        <extracomment>What the owner loses through a fault.</extracomment>
        <translation>Qué pierdes</translation>
    </message>
    <message>
        <source>Fix</source>
        <extracomment>A noun: what to do about a fault.</extracomment>
        <translation>Solución</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Search the manual, which is in English</source>
        <translation>Buscar en el manual (en inglés)</translation>
    </message>
    <message>
        <source>Headframe&apos;s manual</source>
        <translation>Manual de Headframe</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Atrás</translation>
    </message>
    <message>
        <source>Contents</source>
        <extracomment>The manual&apos;s table of contents.</extracomment>
        <translation>Índice</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>No se encontró nada.</translation>
    </message>
    <message>
        <source>Plots of hashrate, temperature and power</source>
        <translation>Gráficos de hashrate, temperatura y consumo</translation>
    </message>
    <message>
        <source>Plus and minus zoom, the arrow keys move in time, and End returns to the present.</source>
        <translation>Más y menos cambian el zoom, las flechas desplazan en el tiempo y Fin vuelve al presente.</translation>
    </message>
    <message>
        <source>Import pools</source>
        <translation>Importar pools</translation>
    </message>
    <message>
        <source>Command line or configuration to import</source>
        <translation>Línea de comandos o configuración que importar</translation>
    </message>
    <message>
        <source>Paste here</source>
        <translation>Pega aquí</translation>
    </message>
    <message>
        <source>Take these pools</source>
        <translation>Usar estos pools</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>Algoritmo</translation>
    </message>
    <message>
        <source>Make sure that each wallet is yours: the scripts that come with miners hold their authors&apos;.</source>
        <translation>Comprueba que cada billetera sea tuya: los scripts que vienen con los mineros traen las de sus autores.</translation>
    </message>
    <message>
        <source>Paste a miner&apos;s command line, or open its .bat, .sh or configuration file, or a HiveOS flight sheet. Nothing in it is run.</source>
        <translation>Pega la línea de comandos de un minero, o abre su .bat, .sh o archivo de configuración, o una flight sheet de HiveOS. No se ejecuta nada de su contenido.</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Abrir archivo…</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>Leyendo %1…</translation>
    </message>
    <message>
        <source>The text does not say. Choose one.</source>
        <translation>El texto no lo indica. Elige uno.</translation>
    </message>
    <message>
        <source>%1, with no wallet yet</source>
        <translation>%1, aún sin billetera</translation>
    </message>
    <message>
        <source>%1 pays %2, in %3</source>
        <translation>%1 paga a %2, en %3</translation>
    </message>
    <message>
        <source>%1 pays %2</source>
        <translation>%1 paga a %2</translation>
    </message>
    <message>
        <source>GPU settings: %1</source>
        <translation>Ajustes de GPU: %1</translation>
    </message>
    <message>
        <source>Also give each GPU: %1</source>
        <translation>Aplicar también a cada GPU: %1</translation>
    </message>
    <message>
        <source>Left out:</source>
        <translation>Se omitió:</translation>
    </message>
    <message>
        <source>Search the properties</source>
        <translation>Buscar en las propiedades</translation>
    </message>
    <message>
        <source>Properties of the device</source>
        <translation>Propiedades del dispositivo</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Propiedad</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Intensity of %1</source>
        <translation>Intensidad de %1</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Tune again</source>
        <translation>Reoptimizar</translation>
    </message>
    <message>
        <source>Measures the variants on this device, which takes about 20 seconds, and keeps the fastest.</source>
        <translation>Mide las variantes en este dispositivo, en unos 20 segundos, y conserva la más rápida.</translation>
    </message>
    <message>
        <source>Clear my choices</source>
        <translation>Borrar mi selección</translation>
    </message>
    <message>
        <source>The kernel is chosen when this device has an algorithm to mine.</source>
        <translation>El kernel se elige cuando este dispositivo tiene un algoritmo que minar.</translation>
    </message>
    <message>
        <source>Automatic (%1)</source>
        <translation>Automático (%1)</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>El del sistema</translation>
    </message>
    <message>
        <source>Languages other than English are machine-translated.</source>
        <translation>Los idiomas distintos del inglés son traducciones automáticas.</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>Por día</translation>
    </message>
    <message>
        <source>By month</source>
        <translation>Por mes</translation>
    </message>
    <message>
        <source>By year</source>
        <translation>Por año</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detalle</translation>
    </message>
    <message>
        <source>Each profile</source>
        <translation>Por perfil</translation>
    </message>
    <message>
        <source>Each GPU</source>
        <translation>Por GPU</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Año</translation>
    </message>
    <message>
        <source>All years</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Nothing has been mined yet.</source>
        <translation>Aún no se ha minado nada.</translation>
    </message>
    <message>
        <source>Show earlier</source>
        <translation>Ver anteriores</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>Contabilidad</translation>
    </message>
    <message>
        <source>This table as CSV…</source>
        <translation>Esta tabla en CSV…</translation>
    </message>
    <message>
        <source>For a tax return, as CSV…</source>
        <translation>Para impuestos, en CSV…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Energy is what the GPUs reported while they worked, and for a profile also the rest of the computer as entered under Earnings. Estimates are valued at each day&apos;s price.</source>
        <translation>La energía es la que indicaron las GPU mientras trabajaban y, en un perfil, también la del resto del equipo según lo indicado en Ganancias. Las estimaciones se valoran al precio de cada día.</translation>
    </message>
    <message>
        <source>Heat and power</source>
        <translation>Calor y consumo</translation>
    </message>
    <message>
        <source>GPU temp target, °C</source>
        <translation>Temp. GPU objetivo, °C</translation>
    </message>
    <message>
        <source>Mining is throttled above this.</source>
        <translation>Por encima, se frena el minado.</translation>
    </message>
    <message>
        <source>GPU temp cut-off, °C</source>
        <translation>Corte por temp. GPU, °C</translation>
    </message>
    <message>
        <source>It stops here until cool.</source>
        <translation>Aquí para hasta enfriarse.</translation>
    </message>
    <message>
        <source>VRAM temp cut-off, °C</source>
        <translation>Corte por temp. VRAM, °C</translation>
    </message>
    <message>
        <source>The same for its VRAM.</source>
        <translation>Lo mismo para su VRAM.</translation>
    </message>
    <message>
        <source>Power target, W</source>
        <translation>Consumo objetivo, W</translation>
    </message>
    <message>
        <source>Met by throttling.</source>
        <translation>Se cumple frenando.</translation>
    </message>
    <message>
        <source>The device gives no such reading, so this has no effect.</source>
        <translation>El dispositivo no da esa lectura, así que esto no tiene efecto.</translation>
    </message>
    <message>
        <source>Now %1.</source>
        <translation>Ahora: %1.</translation>
    </message>
    <message>
        <source>Core %L1 MHz</source>
        <translation>Núcleo %L1 MHz</translation>
    </message>
    <message>
        <source>VRAM %L1 MHz</source>
        <translation>VRAM %L1 MHz</translation>
    </message>
    <message>
        <source>The GPU&apos;s own limit is %L1 W</source>
        <translation>El límite de la GPU es %L1 W</translation>
    </message>
    <message>
        <source>It is throttling itself: %1</source>
        <translation>Se frena por sí misma: %1</translation>
    </message>
    <message>
        <source>Type a target below the cut-off of %1 °C.</source>
        <translation>Escribe un objetivo inferior al corte de %1 °C.</translation>
    </message>
    <message>
        <source>Type a cut-off above the target of %1 °C.</source>
        <translation>Escribe un corte superior al objetivo de %1 °C.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Mensaje</translation>
    </message>
    <message>
        <source>Filter the log</source>
        <translation>Filtrar el registro</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Eventos</translation>
    </message>
    <message>
        <source>Warnings and errors</source>
        <translation>Advertencias y errores</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Dashboard</source>
        <translation>Panel</translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>Pools</translation>
    </message>
    <message>
        <source>Earnings</source>
        <translation>Ganancias</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>Alertas</translation>
    </message>
    <message>
        <source>Doctor</source>
        <translation>Doctor</translation>
    </message>
    <message>
        <source>Rigs</source>
        <translation>Rigs</translation>
    </message>
    <message>
        <source>%1 has not answered yet.</source>
        <translation>%1 aún no ha respondido.</translation>
    </message>
    <message>
        <source>%1 (this computer: %2)</source>
        <translation>%1 (este equipo: %2)</translation>
    </message>
    <message>
        <source>%1 – Headframe</source>
        <translation>%1 – Headframe</translation>
    </message>
    <message>
        <source>Set up %1</source>
        <translation>Configurar %1</translation>
    </message>
    <message>
        <source>&amp;Start mining</source>
        <translation>&amp;Iniciar minado</translation>
    </message>
    <message>
        <source>S&amp;top mining</source>
        <translation>&amp;Detener minado</translation>
    </message>
    <message>
        <source>&amp;Guided set-up…</source>
        <translation>Configuración &amp;guiada…</translation>
    </message>
    <message>
        <source>&amp;Import pools…</source>
        <translation>I&amp;mportar pools…</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>&amp;About Headframe</source>
        <translation>A&amp;cerca de Headframe</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Your pool edits for %1 have not been applied.</source>
        <translation>Tus cambios de pools para %1 no se han aplicado.</translation>
    </message>
    <message>
        <source>Your pool edits have not been applied.</source>
        <translation>Tus cambios de pools no se han aplicado.</translation>
    </message>
    <message>
        <source>Apply them before quitting?</source>
        <translation>¿Aplicarlos antes de salir?</translation>
    </message>
    <message>
        <source>&amp;Apply and quit</source>
        <translation>&amp;Aplicar y salir</translation>
    </message>
    <message>
        <source>&amp;Discard and quit</source>
        <translation>&amp;Descartar y salir</translation>
    </message>
    <message>
        <source>About Headframe</source>
        <translation>Acerca de Headframe</translation>
    </message>
    <message>
        <source>An open miner with no fee and no telemetry. It mines only when you ask, and only to your wallet.

Free software under the GNU General Public License, version 3 or later, with no warranty. Built with Qt, QCustomPlot, OpenCL and libcurl.</source>
        <translation>Un minero abierto, sin comisión ni telemetría. Solo mina cuando se lo pides, y solo para tu billetera.

Software libre bajo la Licencia Pública General de GNU, versión 3 o posterior, sin garantía. Creado con Qt, QCustomPlot, OpenCL y libcurl.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>This page of the manual is not installed. Install Headframe again to get it.</source>
        <translation>Esta página del manual no está instalada. Reinstala Headframe para obtenerla.</translation>
    </message>
    <message>
        <source>%1: measuring</source>
        <translation>%1: midiendo</translation>
    </message>
    <message>
        <source>%1: starting</source>
        <translation>%1: iniciando</translation>
    </message>
    <message>
        <source>Every device that was measured passed its self-test.</source>
        <translation>Todos los dispositivos medidos superaron su autoprueba.</translation>
    </message>
    <message>
        <source>Measuring tests each GPU on all coins that fit, in about a minute. It earns nothing. The figures are kept, until real mining replaces them.</source>
        <translation>La medición prueba cada GPU con todas las monedas que caben, en cerca de un minuto. No genera ganancias. Las cifras se guardan hasta que el minado real las reemplace.</translation>
    </message>
    <message>
        <source>Stop measuring</source>
        <translation>Dejar de medir</translation>
    </message>
    <message>
        <source>Pause mining and measure</source>
        <translation>Pausar minado y medir</translation>
    </message>
    <message>
        <source>Measure all coins</source>
        <translation>Medir cada moneda</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausar</translation>
    </message>
    <message>
        <source>Pause for an &amp;hour</source>
        <translation>Pausar una &amp;hora</translation>
    </message>
    <message>
        <source>&amp;Resume mining</source>
        <translation>&amp;Reanudar minado</translation>
    </message>
    <message>
        <source>Monitoring</source>
        <translation>Monitoreo</translation>
    </message>
    <message>
        <source>HTTP endpoint</source>
        <translation>Endpoint HTTP</translation>
    </message>
    <message>
        <source>Prometheus metrics and a JSON status. Read-only, and without your wallet.</source>
        <translation>Métricas de Prometheus y estado en JSON. Solo lectura y sin tu billetera.</translation>
    </message>
    <message>
        <source>Needed when other computers can reach the address, as 0.0.0.0:4038.</source>
        <translation>Necesario si otros equipos pueden acceder a la dirección, como 0.0.0.0:4038.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>cgminer API</source>
        <translation>API de cgminer</translation>
    </message>
    <message>
        <source>For farm monitors. Read-only, and without your wallet.</source>
        <translation>Para monitores de granjas. Solo lectura y sin tu billetera.</translation>
    </message>
    <message>
        <source>Allowed computers</source>
        <translation>Equipos permitidos</translation>
    </message>
    <message>
        <source>Needed when others can reach the address. Such as 192.168.1.20, 10.0.0.0/24.</source>
        <translation>Necesario si otros pueden acceder a la dirección. Ej.: 192.168.1.20, 10.0.0.0/24.</translation>
    </message>
    <message>
        <source>%1: address</source>
        <translation>%1: dirección</translation>
    </message>
    <message>
        <source>Serving /metrics and /status on %1.</source>
        <translation>Sirviendo /metrics y /status en %1.</translation>
    </message>
    <message>
        <source>Answering on %1.</source>
        <translation>Respondiendo en %1.</translation>
    </message>
    <message>
        <source>From the token file</source>
        <translation>Del archivo de token</translation>
    </message>
    <message>
        <source>Try now</source>
        <translation>Probar ahora</translation>
    </message>
    <message>
        <source>Load the file</source>
        <translation>Cargar archivo</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>Not done on %1. %2</source>
        <translation>No se hizo en %1. %2</translation>
    </message>
    <message>
        <source>Not done. %1</source>
        <translation>No se hizo. %1</translation>
    </message>
    <message>
        <source>On this computer, %1: %2</source>
        <translation>En este equipo, %1: %2</translation>
    </message>
    <message>
        <source>The Headframe service is running on this computer.</source>
        <translation>El servicio de Headframe se está ejecutando en este equipo.</translation>
    </message>
    <message>
        <source>headframe-cli is running on this computer, as process %1.</source>
        <translation>headframe-cli se está ejecutando en este equipo, como proceso %1.</translation>
    </message>
    <message>
        <source>This window can show it and control it.</source>
        <translation>Esta ventana puede mostrarlo y controlarlo.</translation>
    </message>
    <message>
        <source>Start mining</source>
        <translation>Iniciar minado</translation>
    </message>
    <message>
        <source>Pause mining</source>
        <translation>Pausar minado</translation>
    </message>
    <message>
        <source>Stop mining</source>
        <translation>Detener minado</translation>
    </message>
    <message>
        <source>Apply the profile</source>
        <translation>Aplicar el perfil</translation>
    </message>
    <message>
        <source>Rigs and their wallets</source>
        <translation>Rigs y sus billeteras</translation>
    </message>
    <message>
        <source>Rig</source>
        <translation>Rig</translation>
    </message>
    <message>
        <source>Pays now</source>
        <extracomment>Heads a column of the wallets that are paid now.</extracomment>
        <translation>Paga ahora a</translation>
    </message>
    <message>
        <source>Will pay</source>
        <extracomment>Heads a column of the wallets that will be paid.</extracomment>
        <translation>Pagará a</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Perfil</translation>
    </message>
    <message>
        <source>One of this computer&apos;s. Each rig keeps its worker name and its other profiles, and a stopped rig stays stopped.</source>
        <translation>Uno de este equipo. Cada rig conserva su nombre de worker y sus otros perfiles, y un rig detenido sigue detenido.</translation>
    </message>
    <message>
        <source>Nobody: it has no pool</source>
        <translation>Nadie: no tiene pool</translation>
    </message>
    <message>
        <source>Its own profile &quot;%1&quot; will be replaced.</source>
        <translation>Su propio perfil &quot;%1&quot; se reemplazará.</translation>
    </message>
    <message>
        <source>Nothing has been sent yet. It will go to %1 of %2.</source>
        <extracomment>Both are numbers of rigs.</extracomment>
        <translation>Aún no se ha enviado nada. Se enviará a %1 de %2.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>The answers are on their way.</source>
        <translation>Las respuestas están en camino.</translation>
    </message>
    <message>
        <source>Waiting for its answer…</source>
        <translation>Esperando su respuesta…</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Iniciado</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Detenido</translation>
    </message>
    <message>
        <source>Applied</source>
        <translation>Aplicado</translation>
    </message>
    <message>
        <source>Done on %1 of %2.</source>
        <extracomment>Both are numbers of rigs.</extracomment>
        <translation>Hecho en %1 de %2.</translation>
    </message>
    <message>
        <source>Agree and ask</source>
        <translation>Aceptar y consultar</translation>
    </message>
    <message>
        <source>Stop asking</source>
        <translation>No consultar más</translation>
    </message>
    <message>
        <source>The pool is being asked.</source>
        <translation>Consultando al pool.</translation>
    </message>
    <message>
        <source>The pool is asked once mining starts.</source>
        <translation>Se consultará al pool al iniciar el minado.</translation>
    </message>
    <message>
        <source>The pool is not asked until you agree. %1</source>
        <translation>No se consulta al pool hasta que aceptes. %1</translation>
    </message>
    <message>
        <source>Stop asking all</source>
        <translation>No consultar ninguno</translation>
    </message>
    <message>
        <source>Ask now</source>
        <translation>Consultar ya</translation>
    </message>
    <message>
        <source>No pool is asked for a balance.</source>
        <translation>No se consulta el saldo a ningún pool.</translation>
    </message>
    <message>
        <source>Your wallet may be sent to %1.</source>
        <translation>Tu dirección de billetera puede enviarse a %1.</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatura</translation>
    </message>
    <message>
        <source>%1: no reading</source>
        <translation>%1: sin lectura</translation>
    </message>
    <message>
        <source>Nothing was mined in this time</source>
        <translation>No se minó nada en este periodo</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>cut-off %1</source>
        <extracomment>The temperature at which mining stops.</extracomment>
        <translation>corte %1</translation>
    </message>
    <message>
        <source>target %1</source>
        <translation>objetivo %1</translation>
    </message>
    <message>
        <source>Shares: %1 accepted, %2 lost</source>
        <translation>Shares: %1 aceptados, %2 perdidos</translation>
    </message>
    <message>
        <source>Nothing ran.</source>
        <translation>Sin actividad.</translation>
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
        <translation>7 días</translation>
    </message>
    <message>
        <source>30 days</source>
        <translation>30 días</translation>
    </message>
    <message>
        <source>Time span: %1</source>
        <translation>Periodo: %1</translation>
    </message>
    <message>
        <source>Figures as CSV…</source>
        <translation>Cifras en CSV…</translation>
    </message>
    <message>
        <source>Picture as PNG…</source>
        <translation>Imagen en PNG…</translation>
    </message>
    <message>
        <source>Without the total, the devices&apos; own lines fill the plot.</source>
        <translation>Sin el total, las líneas de los dispositivos llenan el gráfico.</translation>
    </message>
    <message>
        <source>share</source>
        <extracomment>In a plot&apos;s legend: an accepted share.</extracomment>
        <translation>share</translation>
    </message>
    <message>
        <source>lost</source>
        <extracomment>In a plot&apos;s legend: a rejected or stale share.</extracomment>
        <translation>perdido</translation>
    </message>
    <message>
        <source>pool change</source>
        <translation>cambio de pool</translation>
    </message>
    <message>
        <source>pause</source>
        <extracomment>In a plot&apos;s legend; a noun.</extracomment>
        <translation>pausa</translation>
    </message>
    <message>
        <source>Back to now</source>
        <translation>Ir al presente</translation>
    </message>
    <message>
        <source>Protocol, proxy and certificate</source>
        <translation>Protocolo, proxy y certificado</translation>
    </message>
    <message>
        <source>Wallet or account</source>
        <translation>Billetera o cuenta</translation>
    </message>
    <message>
        <source>Where to get a wallet</source>
        <translation>Dónde obtener billetera</translation>
    </message>
    <message>
        <source>Paid in</source>
        <translation>Pago en</translation>
    </message>
    <message>
        <source>Pool URL</source>
        <translation>URL del pool</translation>
    </message>
    <message>
        <source>stratum+ssl://host:port, or http://host:port for your own node</source>
        <translation>stratum+ssl://host:puerto, o http://host:puerto para tu nodo</translation>
    </message>
    <message>
        <source>Worker name</source>
        <translation>Worker</translation>
    </message>
    <message>
        <source>Optional: tells your computers apart at the pool</source>
        <translation>Opcional: distingue tus equipos en el pool</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Contraseña</translation>
    </message>
    <message>
        <source>Most pools need none</source>
        <translation>Casi ningún pool la pide</translation>
    </message>
    <message>
        <source>Pay blocks to</source>
        <translation>Pagar bloques a</translation>
    </message>
    <message>
        <source>Your address. Leave it empty where the node pays its own.</source>
        <translation>Tu dirección. Déjala vacía si el nodo paga a la suya.</translation>
    </message>
    <message>
        <source>Cookie file</source>
        <translation>Archivo cookie</translation>
    </message>
    <message>
        <source>The node&apos;s .cookie file, in place of user name and password.</source>
        <translation>El archivo .cookie del nodo, en vez de usuario y contraseña.</translation>
    </message>
    <message>
        <source>Test connection</source>
        <translation>Probar conexión</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protocolo</translation>
    </message>
    <message>
        <source>socks5://host:port or http://host:port</source>
        <translation>socks5://host:puerto o http://host:puerto</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Certificado</translation>
    </message>
    <message>
        <source>The SHA-256 fingerprint of a self-signed certificate that you trust. Usually empty.</source>
        <translation>La huella SHA-256 de un certificado autofirmado en el que confíes. Suele ir vacío.</translation>
    </message>
    <message>
        <source>Trying each region of %1…</source>
        <translation>Probando cada región de %1…</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>Conectando con %1…</translation>
    </message>
    <message>
        <source>%1 answered soonest, and is now chosen. %2</source>
        <translation>%1 respondió antes, y es ahora la opción elegida. %2</translation>
    </message>
    <message>
        <source>Node&apos;s user name</source>
        <translation>Usuario del nodo</translation>
    </message>
    <message>
        <source>Find it automatically</source>
        <translation>Detectar automáticamente</translation>
    </message>
    <message>
        <source>I have no wallet</source>
        <translation>No tengo billetera</translation>
    </message>
    <message>
        <source>%1&apos;s own wallet is at %2. An exchange&apos;s address may not take mining payouts.</source>
        <translation>La billetera oficial de %1 está en %2. La dirección de un exchange puede no aceptar pagos de minería.</translation>
    </message>
    <message>
        <source>The coin that is mined</source>
        <translation>La moneda que se mina</translation>
    </message>
    <message>
        <source>No pool yet. Add the one that is to pay you; any further ones are backups.</source>
        <translation>Aún no hay pool. Añade el que te va a pagar; los demás serán de respaldo.</translation>
    </message>
    <message>
        <source>Pools, first choice first</source>
        <translation>Pools, el preferido primero</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Pool</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latencia</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Aceptados</translation>
    </message>
    <message>
        <source>Lost</source>
        <extracomment>Shares that were rejected, stale or hardware errors.</extracomment>
        <translation>Perdidos</translation>
    </message>
    <message>
        <source>Add pool</source>
        <translation>Añadir pool</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Up</source>
        <extracomment>A button: move the pool up the list.</extracomment>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Down</source>
        <extracomment>A button: move the pool down the list.</extracomment>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Pools, in order</source>
        <translation>Pools, en orden</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>Desactivado</translation>
    </message>
    <message>
        <source>Not in use</source>
        <translation>Sin usar</translation>
    </message>
    <message>
        <source>No Pool URL yet</source>
        <translation>Aún sin URL del pool</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Wallet and pool</source>
        <translation>Billetera y pool</translation>
    </message>
    <message>
        <source>Who is to be paid?</source>
        <translation>¿A quién hay que pagar?</translation>
    </message>
    <message>
        <source>A pool shares out the work and pays your wallet. Give its receiving address, never a private key or seed words.</source>
        <translation>Un pool reparte el trabajo y paga a tu billetera. Indica su dirección de recepción, nunca una clave privada ni la frase semilla.</translation>
    </message>
    <message>
        <source>Backup: %1</source>
        <translation>Respaldo: %1</translation>
    </message>
    <message>
        <source>Remove profile</source>
        <translation>Quitar perfil</translation>
    </message>
    <message>
        <source>Add profile</source>
        <translation>Añadir perfil</translation>
    </message>
    <message>
        <source>A second coin, for some of your devices.</source>
        <translation>Una segunda moneda, para algunos de tus dispositivos.</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Revertir</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Not applied yet, and the pools have changed since. Revert shows those in force.</source>
        <translation>Aún sin aplicar, y los pools cambiaron después. Revertir muestra los vigentes.</translation>
    </message>
    <message>
        <source>Practice is on, so these pools are not used and nothing is earned.</source>
        <translation>La práctica está activada, así que estos pools no se usan y no se gana nada.</translation>
    </message>
    <message>
        <source>Not applied yet. %1</source>
        <translation>Aún sin aplicar. %1</translation>
    </message>
    <message>
        <source>Not applied yet. Only the devices that it concerns are disturbed.</source>
        <translation>Aún sin aplicar. Solo se interrumpirán los dispositivos afectados.</translation>
    </message>
    <message>
        <source>profile %1</source>
        <translation>perfil %1</translation>
    </message>
    <message>
        <source>Not applied: each profile needs a name of its own.</source>
        <translation>Sin aplicar: cada perfil necesita su propio nombre.</translation>
    </message>
    <message>
        <source>Type a name that no other profile has.</source>
        <translation>Escribe un nombre que no tenga otro perfil.</translation>
    </message>
    <message>
        <source>Not applied: add a pool, enable one, or choose practice.</source>
        <translation>Sin aplicar: añade un pool, activa uno o elige la práctica.</translation>
    </message>
    <message>
        <source>Not applied: fix this pool, or untick it.</source>
        <translation>Sin aplicar: corrige este pool o desmárcalo.</translation>
    </message>
    <message>
        <source>Your edits would undo that change. In force now:</source>
        <translation>Tus cambios desharían esa modificación. En vigor ahora:</translation>
    </message>
    <message>
        <source>The pools have changed since you began to edit them.</source>
        <translation>Los pools cambiaron desde que empezaste a editarlos.</translation>
    </message>
    <message>
        <source>&amp;Replace them</source>
        <translation>&amp;Reemplazarlos</translation>
    </message>
    <message>
        <source>&amp;Discard my edits</source>
        <translation>&amp;Descartar mis cambios</translation>
    </message>
    <message>
        <source>Power limit and core clock</source>
        <translation>Límite de potencia y reloj del núcleo</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Sin cambios</translation>
    </message>
    <message>
        <source>Power limit, W</source>
        <translation>Lím. de potencia, W</translation>
    </message>
    <message>
        <source>At most the GPU&apos;s default.</source>
        <translation>Como máximo, el de fábrica.</translation>
    </message>
    <message>
        <source>Power limit, %</source>
        <translation>Lím. de potencia, %</translation>
    </message>
    <message>
        <source>Of the default, in place of watts.</source>
        <translation>Del de fábrica, en vez de vatios.</translation>
    </message>
    <message>
        <source>Core clock, MHz</source>
        <translation>Reloj núcleo, MHz</translation>
    </message>
    <message>
        <source>A ceiling, not an offset.</source>
        <translation>Es un tope, no un offset.</translation>
    </message>
    <message>
        <source>Use this limit</source>
        <translation>Usar este límite</translation>
    </message>
    <message>
        <source>For %1, and only while it mines. The system asks for an administrator&apos;s consent, and the old values come back afterwards.</source>
        <translation>Para %1, y solo mientras mina. El sistema pide permiso de administrador, y después se restauran los valores anteriores.</translation>
    </message>
    <message>
        <source>For %1. In force now: %2.</source>
        <translation>Para %1. En vigor ahora: %2.</translation>
    </message>
    <message>
        <source>This GPU takes %L1 to %L2.</source>
        <translation>Esta GPU admite de %L1 a %L2.</translation>
    </message>
    <message>
        <source>This GPU takes only a percentage.</source>
        <translation>Esta GPU solo admite un porcentaje.</translation>
    </message>
    <message>
        <source>Cancel the search</source>
        <translation>Cancelar búsqueda</translation>
    </message>
    <message>
        <source>Find the best power</source>
        <translation>Buscar la mejor potencia</translation>
    </message>
    <message>
        <source>Lowering the limit step by step, for up to six minutes. Leave the GPU to mine.</source>
        <translation>Bajando el límite paso a paso, hasta seis minutos. Deja que la GPU mine.</translation>
    </message>
    <message>
        <source>%1 gives %2 at %3 (%4).</source>
        <translation>%1 da %2 con %3 (%4).</translation>
    </message>
    <message>
        <source>Most profitable for %1: %2</source>
        <translation>Lo más rentable para %1: %2</translation>
    </message>
    <message>
        <source>Most efficient for %1: %2</source>
        <translation>Lo más eficiente para %1: %2</translation>
    </message>
    <message>
        <source>Start mining to find the best power.</source>
        <translation>Inicia el minado para buscar la mejor potencia.</translation>
    </message>
    <message>
        <source>Hashrate against power</source>
        <translation>Hashrate según el consumo</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Región</translation>
    </message>
    <message>
        <source>About the pool</source>
        <translation>Acerca del pool</translation>
    </message>
    <message>
        <source>Choose one, or type a Pool URL</source>
        <translation>Elige uno o escribe la URL del pool</translation>
    </message>
    <message>
        <source>Another pool or node</source>
        <translation>Otro pool o nodo</translation>
    </message>
    <message>
        <source>Any region</source>
        <translation>Cualquier región</translation>
    </message>
    <message>
        <source>register an account</source>
        <translation>crear una cuenta</translation>
    </message>
    <message>
        <source>website</source>
        <translation>sitio web</translation>
    </message>
    <message>
        <source>your balance</source>
        <translation>tu saldo</translation>
    </message>
    <message>
        <source>Sources: %1</source>
        <translation>Fuentes: %1</translation>
    </message>
    <message>
        <source>Use the built-in practice pool, which earns nothing</source>
        <translation>Usar el pool de práctica integrado, que no paga nada</translation>
    </message>
    <message>
        <source>Profile name</source>
        <translation>Nombre del perfil</translation>
    </message>
    <message>
        <source>Price of one coin</source>
        <translation>Precio por moneda</translation>
    </message>
    <message>
        <source>Network difficulty</source>
        <translation>Dificultad de la red</translation>
    </message>
    <message>
        <source>Such as 12.5 T. Used if the pool sends none.</source>
        <translation>Como 12.5 T. Se usa si el pool no la envía.</translation>
    </message>
    <message>
        <source>Block reward</source>
        <translation>Recompensa</translation>
    </message>
    <message>
        <source>The miner&apos;s part, in coins. Used if the pool&apos;s jobs do not tell.</source>
        <translation>La parte del minero por bloque, en monedas. Se usa si el pool no la indica.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Opcional</translation>
    </message>
    <message>
        <source>%1 (%2), %3</source>
        <translation>%1 (%2), %3</translation>
    </message>
    <message>
        <source>ASICs mine this coin, so a GPU earns next to nothing.</source>
        <translation>Esta moneda se mina con ASIC, así que una GPU no gana casi nada.</translation>
    </message>
    <message>
        <source>Its wallet addresses go unchecked.</source>
        <translation>Sus direcciones de billetera no se verifican.</translation>
    </message>
    <message>
        <source>What each coin pays</source>
        <translation>Qué rinde cada moneda</translation>
    </message>
    <message>
        <source>A day, after the pool&apos;s fee.</source>
        <translation>Al día, tras la comisión del pool.</translation>
    </message>
    <message>
        <source>The electricity price at which the profit is zero.</source>
        <translation>El precio de la electricidad con el que la ganancia es cero.</translation>
    </message>
    <message>
        <source>Back to this computer</source>
        <translation>Volver a este equipo</translation>
    </message>
    <message>
        <source>The page below is this computer&apos;s.</source>
        <translation>La página de abajo es de este equipo.</translation>
    </message>
    <message>
        <source>Live</source>
        <extracomment>The figures are up to date.</extracomment>
        <translation>En vivo</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>Cargando</translation>
    </message>
    <message>
        <source>Out of date: figures from %1</source>
        <translation>Desactualizado: cifras de %1</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Sin conexión</translation>
    </message>
    <message>
        <source>Rigs, trouble first</source>
        <translation>Rigs, primero los que fallan</translation>
    </message>
    <message>
        <source>Hottest GPU</source>
        <translation>GPU más caliente</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>headframe-cli here</source>
        <translation>headframe-cli local</translation>
    </message>
    <message>
        <source>Unknown host key</source>
        <translation>Clave de host nueva</translation>
    </message>
    <message>
        <source>%1 °C</source>
        <translation>%1 °C</translation>
    </message>
    <message>
        <source>%L1 · %L2 lost</source>
        <translation>%L1 · %L2 perd.</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>Conectando</translation>
    </message>
    <message>
        <source>Slow</source>
        <extracomment>A rig that answers slowly.</extracomment>
        <translation>Lento</translation>
    </message>
    <message>
        <source>Unreachable</source>
        <translation>Inaccesible</translation>
    </message>
    <message>
        <source>Other version</source>
        <translation>Otra versión</translation>
    </message>
    <message>
        <source>No miner</source>
        <translation>Sin minero</translation>
    </message>
    <message>
        <source>Several miners</source>
        <translation>Varios mineros</translation>
    </message>
    <message>
        <source>The window can show a rig only while one runs there, so end the others.</source>
        <translation>La ventana solo puede mostrar un rig si allí se ejecuta uno solo, así que cierra los demás.</translation>
    </message>
    <message>
        <source>Not installed</source>
        <translation>No instalado</translation>
    </message>
    <message>
        <source>Host key changed</source>
        <translation>Clave de host cambiada</translation>
    </message>
    <message>
        <source>Login refused</source>
        <translation>Acceso denegado</translation>
    </message>
    <message>
        <source>Invalid address</source>
        <translation>Dirección no válida</translation>
    </message>
    <message>
        <source>Preparing</source>
        <translation>Preparando</translation>
    </message>
    <message>
        <source>Not mining</source>
        <translation>Sin minar</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>Midiendo</translation>
    </message>
    <message>
        <source>Mining on %1 of %2</source>
        <translation>Minando con %1 de %2</translation>
    </message>
    <message>
        <source>Mining</source>
        <translation>Minando</translation>
    </message>
    <message>
        <source>%1 practice</source>
        <translation>%1 de práctica</translation>
    </message>
    <message>
        <source>the window on %1</source>
        <translation>la ventana en %1</translation>
    </message>
    <message>
        <source>the service on %1</source>
        <translation>el servicio en %1</translation>
    </message>
    <message>
        <source>headframe-cli on %1</source>
        <translation>headframe-cli en %1</translation>
    </message>
    <message>
        <source>Your pool edits are not applied.</source>
        <translation>Tus cambios de pools no están aplicados.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Quitar…</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Elegir todos</translation>
    </message>
    <message>
        <source>Start…</source>
        <translation>Iniciar…</translation>
    </message>
    <message>
        <source>Pause…</source>
        <translation>Pausar…</translation>
    </message>
    <message>
        <source>Stop…</source>
        <translation>Detener…</translation>
    </message>
    <message>
        <source>Profile…</source>
        <translation>Perfil…</translation>
    </message>
    <message>
        <source>A rig is reached with your own SSH key, and Headframe must already be running there.</source>
        <translation>A un rig se accede con tu propia clave SSH, y Headframe ya debe estar ejecutándose allí.</translation>
    </message>
    <message>
        <source>SSH address</source>
        <translation>Dirección SSH</translation>
    </message>
    <message>
        <source>user@host, or a name from your SSH config</source>
        <translation>usuario@host, o un nombre de tu config de SSH</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation>Nombre (opcional)</translation>
    </message>
    <message>
        <source>Add rig</source>
        <translation>Añadir rig</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>In need of attention: %1</source>
        <translation>Requieren atención: %1</translation>
    </message>
    <message>
        <source>None needs attention</source>
        <translation>Ninguno requiere atención</translation>
    </message>
    <message>
        <source>Devices at work: %1</source>
        <translation>Dispositivos activos: %1</translation>
    </message>
    <message>
        <source>Rigs: %1</source>
        <translation>Rigs: %1</translation>
    </message>
    <message>
        <source>They mine on as they are. Nothing is changed on them.</source>
        <translation>Siguen minando igual. No se cambia nada en ellos.</translation>
    </message>
    <message>
        <source>Your pool edits for %1 have not been applied, and will be lost.</source>
        <translation>Tus cambios de pools para %1 no se han aplicado y se perderán.</translation>
    </message>
    <message>
        <source>Remove these from the list?</source>
        <translation>¿Quitarlos de la lista?</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>Add hours</source>
        <translation>Añadir franja</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>until</source>
        <extracomment>Between two times of day.</extracomment>
        <translation>a</translation>
    </message>
    <message>
        <source>Electricity</source>
        <translation>Electricidad</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Divisa</translation>
    </message>
    <message>
        <source>Price of a kWh</source>
        <translation>Precio del kWh</translation>
    </message>
    <message>
        <source>From your electricity bill.</source>
        <translation>Según tu factura de electricidad.</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>A colour theme.</extracomment>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Appearance of this window</source>
        <translation>Apariencia de esta ventana</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Apariencia</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>It changes once your pool edits are applied or reverted.</source>
        <translation>Cambiará cuando apliques o reviertas tus cambios de pools.</translation>
    </message>
    <message>
        <source>Set up Headframe</source>
        <translation>Configurar Headframe</translation>
    </message>
    <message>
        <source>Save &amp;without starting</source>
        <translation>&amp;Guardar sin iniciar</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>A&amp;plicar</translation>
    </message>
    <message>
        <source>&amp;Apply and keep mining</source>
        <translation>A&amp;plicar y seguir minando</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Siguiente</translation>
    </message>
    <message>
        <source>The settings were changed from another place meanwhile.</source>
        <translation>Mientras tanto, los ajustes se cambiaron desde otro lugar.</translation>
    </message>
    <message>
        <source>Saving your choices undoes the changes to these settings: %1.</source>
        <translation>Guardar tu selección deshace los cambios en estos ajustes: %1.</translation>
    </message>
    <message>
        <source>&amp;Save my choices</source>
        <translation>&amp;Guardar mi selección</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>%1 · no fee</source>
        <translation>%1 · sin comisión</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Menu (F10)</source>
        <translation>Menú (F10)</translation>
    </message>
    <message>
        <source>Mining %1</source>
        <translation>Minando %1</translation>
    </message>
    <message>
        <source>Practice, earning nothing: %1</source>
        <translation>Práctica, sin ganancias: %1</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Ready when you are</source>
        <translation>Todo listo, cuando quieras</translation>
    </message>
    <message>
        <source>These choices are not saved yet. All of them can be changed later, also while mining.</source>
        <translation>Estas opciones aún no están guardadas. Todas se pueden cambiar después, incluso mientras minas.</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1, en %2</translation>
    </message>
    <message>
        <source>%1, as a backup</source>
        <translation>%1, como respaldo</translation>
    </message>
    <message>
        <source>Paid to</source>
        <translation>Se paga a</translation>
    </message>
    <message>
        <source>Estimated earnings</source>
        <translation>Ganancias estimadas</translation>
    </message>
    <message>
        <source>%1 a day, for %2 of electricity.</source>
        <translation>%1 al día, con %2 de electricidad.</translation>
    </message>
    <message>
        <source>%1 a day, before electricity.</source>
        <translation>%1 al día, sin restar la electricidad.</translation>
    </message>
    <message>
        <source>%1, on no device</source>
        <translation>%1, en ningún dispositivo</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1, en %2</translation>
    </message>
    <message>
        <source>Other profiles</source>
        <translation>Otros perfiles</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Cuándo</translation>
    </message>
    <message>
        <source>Only while you are away from the computer.</source>
        <translation>Solo mientras no usas el equipo.</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>Calor</translation>
    </message>
    <message>
        <source>A device that reports its temperature is throttled when warm and stops when hot.</source>
        <translation>Un dispositivo que informa de su temperatura se frena al calentarse y se detiene si se calienta demasiado.</translation>
    </message>
    <message>
        <source>Headframe&apos;s fee</source>
        <translation>Comisión de Headframe</translation>
    </message>
    <message>
        <source>No device would mine this. Switch one on, and choose its profile, on the Devices page.</source>
        <translation>Ningún dispositivo minaría esto. Activa uno y elige su perfil en la página Dispositivos.</translation>
    </message>
    <message>
        <source>This loses money: about %1 a day at your electricity price.</source>
        <translation>Con esto pierdes dinero: unos %1 al día con tu precio de electricidad.</translation>
    </message>
    <message>
        <source>Too little VRAM for this: %1. Give such a device a profile of its own on the Pools page.</source>
        <translation>VRAM insuficiente para esto: %1. Dale a ese dispositivo un perfil propio en la página Pools.</translation>
    </message>
    <message>
        <source>This replaces your present pools: %1. Cancel keeps them.</source>
        <translation>Esto reemplaza tus pools actuales: %1. Cancelar los conserva.</translation>
    </message>
    <message>
        <source>Accepted shares</source>
        <translation>Shares aceptados</translation>
    </message>
    <message>
        <source>Shares come by chance, so the pool&apos;s figure wanders around the true one. The true average since Start, pauses left out, lies in this range 95 times in 100.</source>
        <translation>Los shares llegan al azar, así que la cifra del pool oscila en torno a la real. El promedio real desde que pulsaste Iniciar, sin las pausas, está en este rango 95 de cada 100 veces.</translation>
    </message>
    <message>
        <source>%L1 rejected, %L2 stale</source>
        <translation>%L1 rechazados, %L2 stale</translation>
    </message>
    <message>
        <source>Pool sees %1</source>
        <translation>El pool ve %1</translation>
    </message>
    <message>
        <source>Too low for bad luck</source>
        <translation>Muy bajo para ser azar</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>A range of hashrates.</extracomment>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>Built-in practice pool</source>
        <translation>Pool de práctica integrado</translation>
    </message>
    <message>
        <source>#%L1</source>
        <extracomment>The height of a block.</extracomment>
        <translation>#%L1</translation>
    </message>
    <message>
        <source>No power reading</source>
        <translation>Sin dato de consumo</translation>
    </message>
    <message>
        <source>≥ %1</source>
        <translation>≥ %1</translation>
    </message>
    <message>
        <source>%L1 kWh in 24 h</source>
        <translation>%L1 kWh en 24 h</translation>
    </message>
    <message>
        <source>Cost: %1</source>
        <translation>Costo: %1</translation>
    </message>
    <message>
        <source>Cost: see Earnings</source>
        <translation>Costo: ver Ganancias</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Practice earns nothing</source>
        <translation>La práctica no paga</translation>
    </message>
    <message>
        <source>Add a pool to earn</source>
        <translation>Añade un pool y gana</translation>
    </message>
    <message>
        <source>Known while mining</source>
        <translation>Se sabrá al minar</translation>
    </message>
    <message>
        <source>Difficulty not known</source>
        <translation>Dificultad desconocida</translation>
    </message>
    <message>
        <source>Coin: see Pools</source>
        <translation>Moneda: ver Pools</translation>
    </message>
    <message>
        <source>Difficulty: see Pools</source>
        <translation>Dificultad: ver Pools</translation>
    </message>
    <message>
        <source>Reward: see Pools</source>
        <translation>Recompensa: ver Pools</translation>
    </message>
    <message>
        <source>blocks a day</source>
        <extracomment>Beneath a number of blocks, usually a fraction.</extracomment>
        <translation>bloques al día</translation>
    </message>
    <message>
        <source>Reward not known</source>
        <translation>Recompensa: sin dato</translation>
    </message>
    <message>
        <source>a day, after the fee</source>
        <extracomment>Beneath an amount of coins.</extracomment>
        <translation>al día, tras la comisión</translation>
    </message>
    <message>
        <source>Price: see Earnings</source>
        <translation>Precio: ver Ganancias</translation>
    </message>
    <message>
        <source>before electricity</source>
        <extracomment>Beneath an income: the cost of electricity is not yet taken off.</extracomment>
        <translation>sin restar electricidad</translation>
    </message>
    <message>
        <source>In doubt: %1</source>
        <translation>En duda: %1</translation>
    </message>
    <message>
        <source>%1 loss after power</source>
        <translation>%1 de pérdida neta</translation>
    </message>
    <message>
        <source>%1 profit after power</source>
        <translation>%1 de ganancia neta</translation>
    </message>
    <message>
        <source>%1 a day</source>
        <translation>%1 al día</translation>
    </message>
    <message>
        <source>%1 a day (%2)</source>
        <translation>%1 al día (%2)</translation>
    </message>
    <message>
        <source>Switch each GPU to the saved profile that pays best</source>
        <translation>Cambiar cada GPU al perfil guardado que más rinda</translation>
    </message>
    <message>
        <source>Pause a GPU while its electricity costs more than it earns</source>
        <translation>Pausar una GPU mientras su electricidad cueste más de lo que gana</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>Decisiones</translation>
    </message>
    <message>
        <source>Margin (%)</source>
        <translation>Margen (%)</translation>
    </message>
    <message>
        <source>How much more it must pay, after a rebuild.</source>
        <translation>Cuánto más debe rendir, tras regenerar el DAG.</translation>
    </message>
    <message>
        <source>Lead (minutes)</source>
        <extracomment>How long another coin must be ahead.</extracomment>
        <translation>Ventaja (minutos)</translation>
    </message>
    <message>
        <source>For how long it must pay that much more.</source>
        <translation>Cuánto tiempo debe rendir ese extra.</translation>
    </message>
    <message>
        <source>Shortest run (minutes)</source>
        <translation>Permanencia (minutos)</translation>
    </message>
    <message>
        <source>How long a GPU stays after a switch.</source>
        <translation>Cuánto se queda una GPU tras un cambio.</translation>
    </message>
    <message>
        <source>Switch to the best</source>
        <translation>Cambiar a la mejor</translation>
    </message>
    <message>
        <source>Only measured coins with valid prices count. Each pool keeps your balance until it reaches that pool&apos;s minimum payout.</source>
        <translation>Solo cuentan las monedas medidas y con precio válido. Cada pool retiene tu saldo hasta que alcanza su pago mínimo.</translation>
    </message>
    <message>
        <source>Pause at a loss</source>
        <translation>Pausar con pérdidas</translation>
    </message>
    <message>
        <source>Price of a kWh in these hours</source>
        <translation>Precio del kWh en esta franja</translation>
    </message>
    <message>
        <source>A kWh costs %1 %2, unless hours below give another price. The first match counts.</source>
        <translation>Un kWh cuesta %1 %2, salvo que una franja de abajo dé otro precio. Cuenta la primera que coincida.</translation>
    </message>
    <message>
        <source>Electricity has no usual price yet, so only hours with a price below can be paused.</source>
        <translation>La electricidad aún no tiene precio habitual, así que solo se puede pausar en las franjas con precio de abajo.</translation>
    </message>
    <message>
        <source>Decisions are made while a GPU is mining on a real pool.</source>
        <translation>Las decisiones se toman mientras una GPU mina en un pool real.</translation>
    </message>
    <message>
        <source>Both are off, so each GPU mines for the profile that you gave it.</source>
        <translation>Ambos están desactivados, así que cada GPU mina para el perfil que le asignaste.</translation>
    </message>
    <message>
        <source>--channel takes ntfy, telegram, discord, webhook or heartbeat.</source>
        <translation>--channel admite ntfy, telegram, discord, webhook o heartbeat.</translation>
    </message>
    <message>
        <source>No alert channel is set up. Fill one in on the window&apos;s Alerts page, or under &quot;alerts&quot; in the settings file; --config names another file, and --pid a running miner.</source>
        <translation>No hay ningún canal de alertas configurado. Completa uno en la página Alertas de la ventana, o en &quot;alerts&quot; en el archivo de ajustes; --config indica otro archivo, y --pid un minero en ejecución.</translation>
    </message>
    <message>
        <source>A running miner uses its own settings, so leave out --config.</source>
        <translation>Un minero en ejecución usa sus propios ajustes, así que omite --config.</translation>
    </message>
    <message>
        <source>The only action is test, as in headframe-cli alerts test.</source>
        <translation>La única acción es test, como en headframe-cli alerts test.</translation>
    </message>
    <message>
        <source>%1: The test was not sent. %2</source>
        <translation>%1: No se envió la prueba. %2</translation>
    </message>
    <message>
        <source>%1: The test was sent.</source>
        <translation>%1: Se envió la prueba.</translation>
    </message>
    <message>
        <source>Only this one: ntfy, telegram, discord, webhook or heartbeat.</source>
        <translation>Solo este: ntfy, telegram, discord, webhook o heartbeat.</translation>
    </message>
    <message>
        <source>With test: send a test to each alert channel, from here or from a running miner.</source>
        <translation>Con test: envía una prueba a cada canal de alertas, desde aquí o desde un minero en ejecución.</translation>
    </message>
    <message>
        <source>Give either --agree or --withdraw.</source>
        <translation>Indica --agree o --withdraw.</translation>
    </message>
    <message>
        <source>No saved pool tells its balance, at &quot;%1&quot; or elsewhere.</source>
        <translation>Ningún pool guardado informa del saldo, ni en &quot;%1&quot; ni en otro lugar.</translation>
    </message>
    <message>
        <source>No saved pool tells its balance at &quot;%1&quot;. The hosts that do: %2.</source>
        <translation>Ningún pool guardado informa del saldo en &quot;%1&quot;. Hosts que sí lo hacen: %2.</translation>
    </message>
    <message>
        <source>You have agreed. %1</source>
        <translation>Has aceptado. %1</translation>
    </message>
    <message>
        <source>No pool is asked any more.</source>
        <translation>Ya no se consulta a ningún pool.</translation>
    </message>
    <message>
        <source>%1 is not asked any more.</source>
        <translation>Ya no se consulta a %1.</translation>
    </message>
    <message>
        <source>The pool is not asked until you agree to this: %1</source>
        <translation>No se consulta al pool hasta que aceptes esto: %1</translation>
    </message>
    <message>
        <source>To agree, run: %1 --agree %2</source>
        <translation>Para aceptar, ejecuta: %1 --agree %2</translation>
    </message>
    <message>
        <source>A running miner has its own settings, so leave out --config.</source>
        <translation>Un minero en ejecución tiene sus propios ajustes, así que omite --config.</translation>
    </message>
    <message>
        <source>Agree that the wallet&apos;s address is sent to this host, to ask for its balance.</source>
        <translation>Acepta que la dirección de la billetera se envíe a este host para consultar su saldo.</translation>
    </message>
    <message>
        <source>Show what the pools in use owe and have paid, and when the next payout is expected.</source>
        <translation>Muestra lo que deben y han pagado los pools en uso, y cuándo se espera el próximo pago.</translation>
    </message>
    <message numerus="yes">
        <source>%1 ± %2% from %n shares</source>
        <comment>%1 ± %2% from %n share</comment>
        <translation>
            <numerusform>%1 ± %2% según %n share</numerusform>
            <numerusform>%1 ± %2% según %n shares</numerusform>
        </translation>
    </message>
    <message>
        <source>not reported</source>
        <translation>sin dato</translation>
    </message>
    <message>
        <source>DAG build</source>
        <translation>generar DAG</translation>
    </message>
    <message>
        <source>table build</source>
        <translation>generar tabla</translation>
    </message>
    <message>
        <source>dataset build</source>
        <translation>generar dataset</translation>
    </message>
    <message>
        <source>not built: a CPU runtime practises on items computed as they are read</source>
        <translation>sin generar: un runtime de CPU practica con elementos calculados al leerlos</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n changes of program or epoch</source>
        <comment>%1 in %n change of program or epoch</comment>
        <translation>
            <numerusform>%1 en %n cambio de programa o época</numerusform>
            <numerusform>%1 en %n cambios de programa o época</numerusform>
        </translation>
    </message>
    <message>
        <source>hashrate</source>
        <translation>hashrate</translation>
    </message>
    <message>
        <source>by accepted shares</source>
        <translation>por shares aceptados</translation>
    </message>
    <message>
        <source>rejected shares</source>
        <translation>shares rechazados</translation>
    </message>
    <message>
        <source>hardware errors</source>
        <translation>errores de hardware</translation>
    </message>
    <message>
        <source>power</source>
        <translation>consumo</translation>
    </message>
    <message>
        <source>core clock</source>
        <translation>reloj núcleo</translation>
    </message>
    <message>
        <source>start to first hash</source>
        <translation>de inicio a 1.er hash</translation>
    </message>
    <message>
        <source>new job to first hash</source>
        <translation>de trabajo a 1.er hash</translation>
    </message>
    <message>
        <source>%1 (99th percentile)</source>
        <translation>%1 (percentil 99)</translation>
    </message>
    <message>
        <source>longest stop</source>
        <translation>mayor parada</translation>
    </message>
    <message>
        <source>kernel</source>
        <translation>kernel</translation>
    </message>
    <message>
        <source>The benchmark was interrupted before it had a result.</source>
        <translation>El benchmark se interrumpió antes de tener un resultado.</translation>
    </message>
    <message>
        <source>%1 at height %3 (%4), %2 s on the practice pool, which earns nothing</source>
        <translation>%1 a la altura %3 (%4), %2 s en el pool de práctica, que no paga nada</translation>
    </message>
    <message>
        <source>%1, %2 s on the practice pool, which earns nothing</source>
        <translation>%1, %2 s en el pool de práctica, que no paga nada</translation>
    </message>
    <message>
        <source>Total %1, with the whole process at %2% of one core</source>
        <translation>Total: %1, con todo el proceso al %2% de un núcleo</translation>
    </message>
    <message>
        <source>The algorithm, such as kawpow.</source>
        <translation>El algoritmo, como kawpow.</translation>
    </message>
    <message>
        <source>The block height. The default is a recent one of the main net.</source>
        <translation>La altura del bloque. Por defecto, una reciente de la red principal.</translation>
    </message>
    <message>
        <source>How long to measure, after a warm-up. The default is 20.</source>
        <translation>Cuánto tiempo medir, tras calentar. Por defecto, 20.</translation>
    </message>
    <message>
        <source>Add a block this often, to time changes of job, program and DAG.</source>
        <translation>Añade un bloque con este intervalo, para cronometrar los cambios de trabajo, programa y DAG.</translation>
    </message>
    <message>
        <source>Aim at a share this often. More shares confirm the hashrate more tightly.</source>
        <translation>Busca un share con este intervalo. Más shares confirman mejor el hashrate.</translation>
    </message>
    <message>
        <source>Measure sustained hashrate, power and host load through the real engine.</source>
        <translation>Mide hashrate sostenido, consumo y carga del equipo con el motor real.</translation>
    </message>
    <message>
        <source>Name the algorithm with --algo, such as --algo kawpow.</source>
        <translation>Indica el algoritmo con --algo, como --algo kawpow.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number, not &quot;%2&quot;.</source>
        <translation>--%1 admite un número entero, no &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>--%1 takes a number of seconds above 0 and up to a year, such as 30 or 2.5, not &quot;%2&quot;.</source>
        <translation>--%1 admite un número de segundos mayor que 0 y de hasta un año, como 30 o 2.5, no &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>Use this settings file in place of the saved one.</source>
        <translation>Usa este archivo de ajustes en vez del guardado.</translation>
    </message>
    <message>
        <source>Fix a kernel parameter, such as work-size=128. Repeatable.</source>
        <translation>Fija un parámetro del kernel, como work-size=128. Repetible.</translation>
    </message>
    <message>
        <source>Log and synchronise every launch, for bug reports.</source>
        <translation>Registra y sincroniza cada lanzamiento, para informes de errores.</translation>
    </message>
    <message>
        <source>Log details too.</source>
        <translation>Registra también los detalles.</translation>
    </message>
    <message>
        <source>No device offers --set %1; choose from %2.</source>
        <translation>Ningún dispositivo ofrece --set %1; elige entre %2.</translation>
    </message>
    <message>
        <source>Stop that first, or choose other GPUs with --device.</source>
        <translation>Detenlo primero, o elige otras GPU con --device.</translation>
    </message>
    <message>
        <source>Print JSON, one object a line.</source>
        <translation>Imprime JSON, un objeto por línea.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>Mining is stopped.</source>
        <translation>El minado está detenido.</translation>
    </message>
    <message>
        <source>Mining is started, and no device hashes yet.</source>
        <translation>El minado está iniciado, pero aún no calcula ningún dispositivo.</translation>
    </message>
    <message>
        <source>It is mining.</source>
        <translation>Está minando.</translation>
    </message>
    <message>
        <source>It is measuring hashrates, which earns nothing.</source>
        <translation>Está midiendo hashrates, lo que no genera ganancias.</translation>
    </message>
    <message>
        <source>Mining is paused until %1.</source>
        <translation>El minado está en pausa hasta el %1.</translation>
    </message>
    <message>
        <source>Mining is paused until it is started again.</source>
        <translation>El minado está en pausa hasta que se inicie de nuevo.</translation>
    </message>
    <message>
        <source>Mining is started, but waits.</source>
        <translation>El minado está iniciado, pero en espera.</translation>
    </message>
    <message>
        <source>The window of Headframe %1 on %2, process %3.</source>
        <translation>La ventana de Headframe %1 en %2, proceso %3.</translation>
    </message>
    <message>
        <source>headframe-cli mine %1 on %2, process %3.</source>
        <translation>headframe-cli mine %1 en %2, proceso %3.</translation>
    </message>
    <message>
        <source>The service of Headframe %1 on %2, process %3.</source>
        <translation>El servicio de Headframe %1 en %2, proceso %3.</translation>
    </message>
    <message>
        <source>The profile &quot;%1&quot; is practice, which earns nothing.</source>
        <translation>El perfil &quot;%1&quot; es de práctica, y no paga nada.</translation>
    </message>
    <message>
        <source>The profile &quot;%1&quot; pays %2.</source>
        <translation>El perfil &quot;%1&quot; paga a %2.</translation>
    </message>
    <message>
        <source>The settings in force are those of %1.</source>
        <translation>Los ajustes en vigor son los de %1.</translation>
    </message>
    <message>
        <source>The miner took the command, but has not shown the outcome.</source>
        <translation>El minero recibió el comando, pero no ha mostrado el resultado.</translation>
    </message>
    <message>
        <source>Give the pause&apos;s length with its unit, such as 90s, 30m, 2h or 1h30m, from a second to a year.</source>
        <translation>Indica la duración de la pausa con su unidad, como 90s, 30m, 2h o 1h30m, de un segundo a un año.</translation>
    </message>
    <message>
        <source>Show what a running miner is doing: the window, mine or the service.</source>
        <translation>Muestra qué hace un minero en ejecución: la ventana, mine o el servicio.</translation>
    </message>
    <message>
        <source>Have a running miner mine again, after stop or pause. It launches none.</source>
        <translation>Hace que un minero en ejecución vuelva a minar tras stop o pause. No abre ninguno.</translation>
    </message>
    <message>
        <source>Have a running miner stop mining. The program goes on, idle.</source>
        <translation>Hace que un minero en ejecución deje de minar. El programa sigue, inactivo.</translation>
    </message>
    <message>
        <source>Pause a running miner until start, or for a time such as 30m or 2h.</source>
        <translation>Pausa un minero en ejecución hasta start, o un tiempo como 30m o 2h.</translation>
    </message>
    <message>
        <source>gpu, cpu, all, or indices from the devices command, such as 0,2.</source>
        <translation>gpu, cpu, all, o índices del comando devices, como 0,2.</translation>
    </message>
    <message>
        <source>--device takes gpu, cpu, all or indices such as 0,2, not &quot;%1&quot;.</source>
        <translation>--device admite gpu, cpu, all o índices como 0,2, no &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>No usable device for this algorithm matches --device %1; headframe-cli devices --verbose says what each can mine, and headframe-cli doctor why one is missing.</source>
        <translation>Ningún dispositivo apto para este algoritmo coincide con --device %1; headframe-cli devices --verbose dice qué puede minar cada uno, y headframe-cli doctor, por qué falta alguno.</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>Plataforma</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Driver</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>%1 cannot mine. %2</source>
        <translation>%1 no puede minar. %2</translation>
    </message>
    <message>
        <source>The driver %1 was left out; headframe-cli doctor says why.</source>
        <translation>Se omitió el driver %1; headframe-cli doctor dice por qué.</translation>
    </message>
    <message>
        <source>No OpenCL device was found; headframe-cli doctor says why, and what to install.</source>
        <translation>No se encontró ningún dispositivo OpenCL; headframe-cli doctor dice por qué y qué instalar.</translation>
    </message>
    <message>
        <source>List the OpenCL devices and the processor, with the indices that --device takes.</source>
        <translation>Lista los dispositivos OpenCL y el procesador, con los índices para --device.</translation>
    </message>
    <message>
        <source>Show what each can mine, and all that its driver reports.</source>
        <translation>Muestra qué puede minar cada uno y todo lo que informa su driver.</translation>
    </message>
    <message>
        <source>%1: %2 does not work.</source>
        <translation>%1: %2 no funciona.</translation>
    </message>
    <message>
        <source>%1: %2 ran a test kernel.</source>
        <translation>%1: %2 ejecutó un kernel de prueba.</translation>
    </message>
    <message>
        <source>%1: %2 computed test hashes.</source>
        <translation>%1: %2 calculó hashes de prueba.</translation>
    </message>
    <message>
        <source>The doctor found nothing wrong.</source>
        <translation>El doctor no encontró ningún problema.</translation>
    </message>
    <message>
        <source>No device works.</source>
        <translation>Ningún dispositivo funciona.</translation>
    </message>
    <message>
        <source>Check the drivers and devices, and say how to fix what is wrong.</source>
        <translation>Revisa los drivers y dispositivos, y dice cómo arreglar lo que falla.</translation>
    </message>
    <message>
        <source>Print a bug report, which holds no wallet, password or user name.</source>
        <translation>Imprime un informe de error, sin billetera, contraseña ni usuario.</translation>
    </message>
    <message>
        <source>Check for this algorithm, in place of those in the settings.</source>
        <translation>Revisa para este algoritmo, en vez de los de los ajustes.</translation>
    </message>
    <message>
        <source>--%1 takes two hex digits for each byte, and nothing else.</source>
        <translation>--%1 admite dos dígitos hex por byte, y nada más.</translation>
    </message>
    <message>
        <source>--%1 takes %2 bytes here, as %3 hex digits, not %4.</source>
        <translation>--%1 admite aquí %2 bytes, como %3 dígitos hex, no %4.</translation>
    </message>
    <message>
        <source>--%1 takes %2 bytes here, as %3 hex digits and nothing else.</source>
        <translation>--%1 admite aquí %2 bytes, como %3 dígitos hex y nada más.</translation>
    </message>
    <message>
        <source>This input is too short to hold a nonce; leave out --nonce.</source>
        <translation>Esta entrada es demasiado corta para contener un nonce; omite --nonce.</translation>
    </message>
    <message>
        <source>%1 needs --nonce, a hex number up to %2.</source>
        <translation>%1 necesita --nonce, un número hex de hasta %2.</translation>
    </message>
    <message>
        <source>%1 returned no hash; see headframe-cli doctor.</source>
        <translation>%1 no devolvió ningún hash; consulta headframe-cli doctor.</translation>
    </message>
    <message>
        <source>Compute one hash, on the CPU reference or with a device&apos;s kernel.</source>
        <translation>Calcula un hash, con la referencia de CPU o el kernel de un dispositivo.</translation>
    </message>
    <message>
        <source>The 80-byte header, the 32-byte header hash or message, or RandomX&apos;s blob.</source>
        <translation>La cabecera de 80 bytes, el hash de cabecera o mensaje de 32 bytes, o el blob de RandomX.</translation>
    </message>
    <message>
        <source>A number, most significant digit first. For a header or blob, the default is its own.</source>
        <translation>Un número, con el dígito más significativo primero. Con cabecera o blob, por defecto el suyo.</translation>
    </message>
    <message>
        <source>The block height.</source>
        <translation>La altura del bloque.</translation>
    </message>
    <message>
        <source>RandomX&apos;s key, or the epoch&apos;s seed hash where the height is not known.</source>
        <translation>La clave de RandomX, o el seed hash de la época si no se conoce la altura.</translation>
    </message>
    <message>
        <source>--%1 takes a date such as %2, a month such as %3 or a year, not &quot;%4&quot;.</source>
        <translation>--%1 admite una fecha como %2, un mes como %3 o un año, no &quot;%4&quot;.</translation>
    </message>
    <message>
        <source>--by takes day, month or year, not &quot;%1&quot;.</source>
        <translation>--by admite day, month o year, no &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>The date of --from is after that of --to; swap them.</source>
        <translation>La fecha de --from es posterior a la de --to; intercámbialas.</translation>
    </message>
    <message>
        <source>--json and the tables of --csv and --tax exclude each other.</source>
        <translation>--json y las tablas de --csv y --tax se excluyen entre sí.</translation>
    </message>
    <message>
        <source>--tax lists each day and profile, so leave out --by and --gpus.</source>
        <translation>--tax lista cada día y perfil, así que omite --by y --gpus.</translation>
    </message>
    <message>
        <source>The miner did not send its ledger in five minutes.</source>
        <translation>El minero no envió su contabilidad en cinco minutos.</translation>
    </message>
    <message>
        <source>The service&apos;s history is left out: only root and the group %1 may read it.</source>
        <translation>Se omite el historial del servicio: solo root y el grupo %1 pueden leerlo.</translation>
    </message>
    <message>
        <source>Nothing was mined in this time.</source>
        <translation>No se minó nada en este periodo.</translation>
    </message>
    <message>
        <source>A row for each day (the default), month or year.</source>
        <translation>Una fila por día (day, por defecto), mes (month) o año (year).</translation>
    </message>
    <message>
        <source>The first day, such as 2027-01-31, or a month or year.</source>
        <translation>El primer día, como 2027-01-31, o un mes o año.</translation>
    </message>
    <message>
        <source>The last day, month or year.</source>
        <translation>El último día, mes o año.</translation>
    </message>
    <message>
        <source>A row for each GPU, in place of each profile.</source>
        <translation>Una fila por GPU, en vez de por perfil.</translation>
    </message>
    <message>
        <source>Print CSV.</source>
        <translation>Imprime CSV.</translation>
    </message>
    <message>
        <source>Print CSV for a tax return: each day&apos;s payouts, estimates, prices and cost.</source>
        <translation>Imprime CSV para la declaración de impuestos: pagos, estimaciones, precios y costo de cada día.</translation>
    </message>
    <message>
        <source>Show the ledger: shares, hours, energy, cost and earnings.</source>
        <translation>Muestra la contabilidad: shares, horas, energía, costo y ganancias.</translation>
    </message>
    <message>
        <source>The text does not say what to mine. Add --algo with one of %1.</source>
        <translation>El texto no dice qué minar. Añade --algo con uno de estos: %1.</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>No se guardó nada.</translation>
    </message>
    <message>
        <source>Saved in %1.</source>
        <translation>Guardado en %1.</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <extracomment>A coin, and its algorithm.</extracomment>
        <translation>%1, con %2</translation>
    </message>
    <message>
        <source>A custom coin (address unchecked), with %1</source>
        <translation>Una moneda personalizada (dirección sin verificar), con %1</translation>
    </message>
    <message>
        <source>Pool %1: %2</source>
        <translation>Pool %1: %2</translation>
    </message>
    <message>
        <source>Pool %1: %2 (disabled)</source>
        <translation>Pool %1: %2 (desactivado)</translation>
    </message>
    <message>
        <source>pays</source>
        <extracomment>Stands before the wallet that a pool pays.</extracomment>
        <translation>paga a</translation>
    </message>
    <message>
        <source>in</source>
        <extracomment>Stands before the coin that a pool pays in.</extracomment>
        <translation>en</translation>
    </message>
    <message>
        <source>worker</source>
        <translation>worker</translation>
    </message>
    <message>
        <source>Proposed for each GPU: %1 (add --take-power to take this)</source>
        <translation>Propuesto para cada GPU: %1 (añade --take-power para usarlo)</translation>
    </message>
    <message>
        <source>Proposed for each GPU: %1</source>
        <translation>Propuesto para cada GPU: %1</translation>
    </message>
    <message>
        <source>To fix:</source>
        <translation>Por corregir:</translation>
    </message>
    <message>
        <source>Before you mine, check that the wallet is yours: sample scripts hold their authors&apos;.</source>
        <translation>Antes de minar, comprueba que la billetera sea tuya: los scripts de ejemplo traen las de sus autores.</translation>
    </message>
    <message>
        <source>Take the pools from another miner&apos;s configuration, script or command line (- for input).</source>
        <translation>Toma los pools de la configuración, script o línea de comandos de otro minero (- para stdin).</translation>
    </message>
    <message>
        <source>The algorithm, where the file names none or several.</source>
        <translation>El algoritmo, si el archivo no indica ninguno o indica varios.</translation>
    </message>
    <message>
        <source>The settings file to add to, in place of the saved settings.</source>
        <translation>El archivo de ajustes al que añadirlos, en vez de los ajustes guardados.</translation>
    </message>
    <message>
        <source>Also take the power limit and core clock that it proposes, for every GPU.</source>
        <translation>Toma también el límite de potencia y el reloj del núcleo que propone, para todas las GPU.</translation>
    </message>
    <message>
        <source>Show what would be taken, and save nothing.</source>
        <translation>Muestra qué se tomaría, sin guardar nada.</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Comandos:</translation>
    </message>
    <message>
        <source>Usage: headframe-cli COMMAND [options]</source>
        <translation>Uso: headframe-cli COMMAND [opciones]</translation>
    </message>
    <message>
        <source>An open, fee-free miner.</source>
        <translation>Un minero abierto y sin comisión.</translation>
    </message>
    <message>
        <source>Every command takes --help and --json. --version prints the version.</source>
        <translation>Todos los comandos admiten --help y --json. --version muestra la versión.</translation>
    </message>
    <message>
        <source>To try it with no wallet or network: headframe-cli mine --practice</source>
        <translation>Para probarlo sin billetera ni red: headframe-cli mine --practice</translation>
    </message>
    <message>
        <source>See headframe-cli %1 --help.</source>
        <translation>Consulta headframe-cli %1 --help.</translation>
    </message>
    <message>
        <source>Usage: headframe-cli %1 [options] %2</source>
        <translation>Uso: headframe-cli %1 [opciones] %2</translation>
    </message>
    <message>
        <source>A word belongs to no option.</source>
        <translation>Hay una palabra que no pertenece a ninguna opción.</translation>
    </message>
    <message>
        <source>Give one %1.</source>
        <translation>Indica un solo %1.</translation>
    </message>
    <message>
        <source>The command line holds a private key or recovery phrase.</source>
        <translation>La línea de comandos contiene una clave privada o frase de recuperación.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no command; start with one, such as mine, or see headframe-cli --help.</source>
        <translation>&quot;%1&quot; no es un comando; empieza por uno, como mine, o consulta headframe-cli --help.</translation>
    </message>
    <message>
        <source>No pool sent a job; check the Pool URL and its port.</source>
        <translation>Ningún pool envió trabajo; revisa la URL del pool y su puerto.</translation>
    </message>
    <message>
        <source>Starting afresh, to look for GPUs.</source>
        <translation>Reiniciando para buscar GPU.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Detenido.</translation>
    </message>
    <message>
        <source>The service waits, and keeps trying.</source>
        <translation>El servicio espera y sigue intentándolo.</translation>
    </message>
    <message>
        <source>A GPU&apos;s driver may have come up since the start; starting afresh to reach it.</source>
        <translation>Puede que el driver de una GPU se haya cargado tras el inicio; reiniciando para usarlo.</translation>
    </message>
    <message>
        <source>The settings were reloaded.</source>
        <translation>Se recargaron los ajustes.</translation>
    </message>
    <message>
        <source>The settings were not reloaded, and the old ones hold.</source>
        <translation>No se recargaron los ajustes; siguen los anteriores.</translation>
    </message>
    <message>
        <source>Stop after this long.</source>
        <translation>Se detiene pasado este tiempo.</translation>
    </message>
    <message>
        <source>Print plain lines in a terminal too, in place of the live table.</source>
        <translation>Imprime líneas simples también en un terminal, en vez de la tabla en vivo.</translation>
    </message>
    <message>
        <source>Reload the settings file whenever it changes.</source>
        <translation>Recarga el archivo de ajustes cada vez que cambie.</translation>
    </message>
    <message>
        <source>Run unattended: wait for drivers and pools, and exit with 75 to be started afresh.</source>
        <translation>Modo desatendido: espera a drivers y pools, y sale con 75 para que lo reinicien.</translation>
    </message>
    <message>
        <source>Mine on a pool, a node, the practice pool, or as the saved settings say.</source>
        <translation>Mina en un pool, un nodo, el pool de práctica o según los ajustes guardados.</translation>
    </message>
    <message numerus="yes">
        <source>%n lines were left out, because the output was not being read.</source>
        <comment>%n line was left out, because the output was not being read.</comment>
        <translation>
            <numerusform>Se omitió %n línea porque no se estaba leyendo la salida.</numerusform>
            <numerusform>Se omitieron %n líneas porque no se estaba leyendo la salida.</numerusform>
        </translation>
    </message>
    <message>
        <source>In %1 s: %2.</source>
        <translation>En %1 s: %2.</translation>
    </message>
    <message>
        <source>The coin, so that wallet addresses are checked. It stands in for --algo.</source>
        <translation>La moneda, para verificar las direcciones de billetera. Sustituye a --algo.</translation>
    </message>
    <message>
        <source>Mine on the built-in pool, which needs no wallet and earns nothing.</source>
        <translation>Mina en el pool integrado, que no necesita billetera y no paga nada.</translation>
    </message>
    <message>
        <source>With --practice: the block height to start at.</source>
        <translation>Con --practice: la altura de bloque inicial.</translation>
    </message>
    <message>
        <source>Serve Prometheus metrics and a JSON status on a loopback PORT, or on IP:PORT.</source>
        <translation>Sirve métricas de Prometheus y el estado en JSON en un PORT de loopback, o en IP:PORT.</translation>
    </message>
    <message>
        <source>Holds the token that HTTP requests must bear. Needed beyond loopback.</source>
        <translation>Contiene el token que deben llevar las peticiones HTTP. Necesario fuera de loopback.</translation>
    </message>
    <message>
        <source>Answer cgminer&apos;s read-only API on a loopback PORT, or on IP:PORT.</source>
        <translation>Atiende la API de solo lectura de cgminer en un PORT de loopback, o en IP:PORT.</translation>
    </message>
    <message>
        <source>The addresses and networks that may ask it. Needed beyond loopback.</source>
        <translation>Las direcciones y redes que pueden consultarla. Necesario fuera de loopback.</translation>
    </message>
    <message>
        <source>--practice and -o name different pools; leave one of them out.</source>
        <translation>--practice y -o indican pools distintos; omite uno de los dos.</translation>
    </message>
    <message>
        <source>--height is for --practice only, since a real pool sets the height.</source>
        <translation>--height es solo para --practice, ya que un pool real fija la altura.</translation>
    </message>
    <message>
        <source>No pool is given; name one with -o URL -u WALLET, or try --practice.</source>
        <translation>No se indicó ningún pool; indica uno con -o URL -u WALLET, o prueba --practice.</translation>
    </message>
    <message>
        <source>Profile &quot;%1&quot;, pool %2: %3</source>
        <translation>Perfil &quot;%1&quot;, pool %2: %3</translation>
    </message>
    <message>
        <source>Profile &quot;%1&quot;: %2</source>
        <translation>Perfil &quot;%1&quot;: %2</translation>
    </message>
    <message>
        <source>The settings name the device &quot;%1&quot;, which is not here; headframe-cli settings lists those that are.</source>
        <translation>Los ajustes nombran el dispositivo &quot;%1&quot;, que no está aquí; headframe-cli settings lista los que hay.</translation>
    </message>
    <message>
        <source>%1 has been changed. It undoes the edits to these settings: %2.</source>
        <translation>%1 ha cambiado. Eso deshace las ediciones de estos ajustes: %2.</translation>
    </message>
    <message>
        <source>The edited settings cannot be used, so %1 is in force. %2</source>
        <translation>Los ajustes editados no se pueden usar, así que rige %1. %2</translation>
    </message>
    <message>
        <source>The edits are kept in %1.</source>
        <translation>Las ediciones se guardan en %1.</translation>
    </message>
    <message>
        <source>The settings file undoes the edits to these settings: %1.</source>
        <translation>El archivo de ajustes deshace las ediciones de estos ajustes: %1.</translation>
    </message>
    <message>
        <source>Its pools came from its command line, so edits hold until it ends, and are not saved.</source>
        <translation>Sus pools vienen de su línea de comandos, así que las ediciones duran hasta que se cierre y no se guardan.</translation>
    </message>
    <message>
        <source>They were edited, and hold until %1 is changed.</source>
        <translation>Se editaron, y rigen hasta que %1 cambie.</translation>
    </message>
    <message>
        <source>Edits go to %1, which then holds until %2 is changed.</source>
        <translation>Las ediciones van a %1, que rige entonces hasta que %2 cambie.</translation>
    </message>
    <message>
        <source>Its option --%1 wins over the settings.</source>
        <translation>Su opción --%1 prevalece sobre los ajustes.</translation>
    </message>
    <message>
        <source>The miner&apos;s command line fixes these settings: %1.</source>
        <translation>La línea de comandos del minero fija estos ajustes: %1.</translation>
    </message>
    <message>
        <source>The change is in use until the miner ends. %1</source>
        <translation>El cambio rige hasta que el minero se cierre. %1</translation>
    </message>
    <message>
        <source>Their file is gone.</source>
        <translation>Su archivo ya no existe.</translation>
    </message>
    <message>
        <source>The Pool URL, or a node&apos;s. Repeat it, each with its own options, for backups.</source>
        <translation>La URL del pool o de un nodo. Repítela, cada una con sus opciones, para tener respaldos.</translation>
    </message>
    <message>
        <source>Your wallet address or account name.</source>
        <translation>Tu dirección de billetera o nombre de cuenta.</translation>
    </message>
    <message>
        <source>The password, if the pool wants one.</source>
        <translation>La contraseña, si el pool la pide.</translation>
    </message>
    <message>
        <source>This rig&apos;s name at the pool.</source>
        <translation>El nombre de este rig en el pool.</translation>
    </message>
    <message>
        <source>The coin that the pool pays in, such as bitcoin, if it is not the one that is mined.</source>
        <translation>La moneda en que paga el pool, como bitcoin, si no es la que se mina.</translation>
    </message>
    <message>
        <source>Force a stratum dialect in place of finding it.</source>
        <translation>Fuerza un dialecto de stratum en vez de detectarlo.</translation>
    </message>
    <message>
        <source>Connect through socks5://HOST:PORT or http://HOST:PORT.</source>
        <translation>Conecta a través de socks5://HOST:PORT o http://HOST:PORT.</translation>
    </message>
    <message>
        <source>Trust the one certificate with this SHA-256 fingerprint.</source>
        <translation>Confía solo en el certificado con esta huella SHA-256.</translation>
    </message>
    <message>
        <source>Solo mining: the address that blocks pay.</source>
        <translation>Minado en solitario: la dirección a la que pagan los bloques.</translation>
    </message>
    <message>
        <source>Solo mining: the node&apos;s cookie file, in place of user and password.</source>
        <translation>Minado en solitario: el archivo cookie del nodo, en vez de usuario y contraseña.</translation>
    </message>
    <message>
        <source>--%1 is given twice for one pool; put each pool&apos;s options straight after its -o.</source>
        <translation>--%1 aparece dos veces para un pool; pon las opciones de cada pool justo tras su -o.</translation>
    </message>
    <message>
        <source>The pool&apos;s options need a pool; name it with -o URL.</source>
        <translation>Las opciones de pool necesitan un pool; indícalo con -o URL.</translation>
    </message>
    <message>
        <source>There is no preset for this coin.</source>
        <translation>No hay ningún preajuste para esta moneda.</translation>
    </message>
    <message>
        <source>Add --coin NAME for the Pool URLs. Your own presets go in %1.</source>
        <translation>Añade --coin NAME para ver las URL de los pools. Tus preajustes van en %1.</translation>
    </message>
    <message>
        <source>List the pool presets, with fee, scheme and minimum payout. Nothing is contacted.</source>
        <translation>Lista los preajustes de pools, con comisión, esquema y pago mínimo. No se conecta a nada.</translation>
    </message>
    <message>
        <source>Only this coin&apos;s, with each Pool URL and a command that mines there.</source>
        <translation>Solo los de esta moneda, con cada URL del pool y un comando para minar allí.</translation>
    </message>
    <message>
        <source>No GPU is set to mine, so there is no power limit to find.</source>
        <translation>Ninguna GPU está configurada para minar, así que no hay límite de potencia que buscar.</translation>
    </message>
    <message>
        <source>draws %1 W</source>
        <translation>consume %1 W</translation>
    </message>
    <message>
        <source>%1 %2 a day</source>
        <extracomment>An amount of money, and its currency.</extracomment>
        <translation>%1 %2 al día</translation>
    </message>
    <message>
        <source>Most profitable: %1</source>
        <translation>Lo más rentable: %1</translation>
    </message>
    <message>
        <source>Most efficient: %1</source>
        <translation>Lo más eficiente: %1</translation>
    </message>
    <message>
        <source>The search was interrupted, and nothing was saved.</source>
        <translation>La búsqueda se interrumpió y no se guardó nada.</translation>
    </message>
    <message>
        <source>Practise this algorithm. The default is to mine as the settings say.</source>
        <translation>Practica con este algoritmo. Por defecto, mina según los ajustes.</translation>
    </message>
    <message>
        <source>The block height to practise at. The default is a recent one of the main net.</source>
        <translation>La altura de bloque para practicar. Por defecto, una reciente de la red principal.</translation>
    </message>
    <message>
        <source>How long to measure each step. The default is 30.</source>
        <translation>Cuánto tiempo medir cada paso. Por defecto, 30.</translation>
    </message>
    <message>
        <source>Put the proposed power limits in the settings.</source>
        <translation>Guarda en los ajustes los límites de potencia propuestos.</translation>
    </message>
    <message>
        <source>Find the best power: step each GPU&apos;s power limit down while it mines.</source>
        <translation>Busca la mejor potencia: baja por pasos el límite de cada GPU mientras mina.</translation>
    </message>
    <message>
        <source>It was interrupted before it had a result.</source>
        <translation>Se interrumpió antes de tener un resultado.</translation>
    </message>
    <message>
        <source>There is no device to measure. See headframe-cli doctor.</source>
        <translation>No hay ningún dispositivo que medir. Consulta headframe-cli doctor.</translation>
    </message>
    <message>
        <source>Measuring %1 (%2% done)</source>
        <translation>Midiendo %1 (%2% hecho)</translation>
    </message>
    <message>
        <source>The measuring was interrupted. What it had measured is kept.</source>
        <translation>La medición se interrumpió. Se conserva lo ya medido.</translation>
    </message>
    <message>
        <source>To withdraw: %1 --withdraw</source>
        <translation>Para retirar el consentimiento: %1 --withdraw</translation>
    </message>
    <message>
        <source>A running miner has its own settings, so leave out --%1.</source>
        <translation>Un minero en ejecución tiene sus propios ajustes, así que omite --%1.</translation>
    </message>
    <message>
        <source>The miner with process ID %1 goes on with its own settings. To change those, add --pid %1.</source>
        <translation>El minero con ID de proceso %1 sigue con sus propios ajustes. Para cambiarlos, añade --pid %1.</translation>
    </message>
    <message>
        <source>First measure all coins that fit, for about a minute a GPU.</source>
        <translation>Mide antes todas las monedas que caben, cerca de un minuto por GPU.</translation>
    </message>
    <message>
        <source>Show what each coin would earn here a day, after electricity.</source>
        <translation>Muestra cuánto daría aquí cada moneda al día, restada la electricidad.</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Precio</translation>
    </message>
    <message>
        <source>To measure all coins, which takes about a minute for a GPU: %1 --measure</source>
        <translation>Para medir todas las monedas, lo que tarda cerca de un minuto por GPU: %1 --measure</translation>
    </message>
    <message>
        <source>Until you say, Headframe neither switches coins nor pauses at a loss. For example: %1 --currency %2</source>
        <translation>Hasta que lo indiques, Headframe no cambia de moneda ni pausa con pérdidas. Por ejemplo: %1 --currency %2</translation>
    </message>
    <message>
        <source>To say what a kWh costs you, in %1: %2 --electricity-price PRICE</source>
        <translation>Para indicar cuánto te cuesta un kWh, en %1: %2 --electricity-price PRICE</translation>
    </message>
    <message>
        <source>To change it: %1 --electricity-price PRICE</source>
        <translation>Para cambiarlo: %1 --electricity-price PRICE</translation>
    </message>
    <message>
        <source>No price is looked up, because you have not agreed to that. If you do: %1 To agree: %2 --agree</source>
        <translation>No se consulta ningún precio, porque no lo has aceptado. Si aceptas: %1 Para aceptar: %2 --agree</translation>
    </message>
    <message>
        <source>--currency takes a code of three letters, such as %1.</source>
        <translation>--currency admite un código de tres letras, como %1.</translation>
    </message>
    <message>
        <source>Your stored prices are in %1, and no exchange rate to %2 is known. If their numbers are right in %2, add --keep-prices.</source>
        <translation>Tus precios guardados están en %1 y no se conoce el tipo de cambio a %2. Si sus cifras son correctas en %2, añade --keep-prices.</translation>
    </message>
    <message>
        <source>Your stored prices are converted at %1 %2 for 1 %3.</source>
        <translation>Tus precios guardados se convierten a razón de %1 %2 por 1 %3.</translation>
    </message>
    <message>
        <source>--electricity-price takes the price of a kWh as a plain number, such as 0.31.</source>
        <translation>--electricity-price admite el precio del kWh como número simple, como 0.31.</translation>
    </message>
    <message>
        <source>Nothing was saved. If it is right, add --confirm-price.</source>
        <translation>No se guardó nada. Si es correcto, añade --confirm-price.</translation>
    </message>
    <message>
        <source>Look prices up from now on. The feeds&apos; hosts see your IP address, but no wallet.</source>
        <translation>Consulta los precios desde ahora. Los hosts de las fuentes ven tu dirección IP, pero ninguna billetera.</translation>
    </message>
    <message>
        <source>Look no price up any more.</source>
        <translation>Deja de consultar precios.</translation>
    </message>
    <message>
        <source>Save your currency, such as EUR. Stored prices are converted.</source>
        <translation>Guarda tu divisa, como EUR. Los precios guardados se convierten.</translation>
    </message>
    <message>
        <source>With --currency: leave the stored prices&apos; numbers as they are.</source>
        <translation>Con --currency: deja como están las cifras de los precios guardados.</translation>
    </message>
    <message>
        <source>Save what a kWh costs, in your currency.</source>
        <translation>Guarda lo que cuesta un kWh, en tu divisa.</translation>
    </message>
    <message>
        <source>With --electricity-price: take it although it is implausible.</source>
        <translation>Con --electricity-price: lo acepta aunque sea inverosímil.</translation>
    </message>
    <message>
        <source>Save what the rest of the computer draws.</source>
        <translation>Guarda lo que consume el resto del equipo.</translation>
    </message>
    <message>
        <source>Give --agree or --withdraw, but not both.</source>
        <translation>Indica --agree o --withdraw, pero no ambos.</translation>
    </message>
    <message>
        <source>--other-watts takes at most %1.</source>
        <translation>--other-watts admite como máximo %1.</translation>
    </message>
    <message>
        <source>relay is what Headframe runs through ssh. To reach a rig, use status --rig HOST.</source>
        <translation>relay es lo que Headframe ejecuta a través de ssh. Para acceder a un rig, usa status --rig HOST.</translation>
    </message>
    <message>
        <source>The miner has ended.</source>
        <translation>El minero se ha cerrado.</translation>
    </message>
    <message>
        <source>Join standard input and output to a running miner. This is what --rig runs there.</source>
        <translation>Une la entrada y salida estándar a un minero en ejecución. Es lo que --rig ejecuta allí.</translation>
    </message>
    <message>
        <source>A command reaches one miner, so give --rig and --pid once at most.</source>
        <translation>Un comando llega a un solo minero, así que indica --rig y --pid como mucho una vez.</translation>
    </message>
    <message>
        <source>--pid takes the process ID of a miner, as headframe-cli status lists them.</source>
        <translation>--pid admite el ID de proceso de un minero, tal como los lista headframe-cli status.</translation>
    </message>
    <message>
        <source>Ask the miner on this other computer, through ssh.</source>
        <translation>Consulta al minero de este otro equipo, a través de ssh.</translation>
    </message>
    <message>
        <source>Where several miners are running: the process ID of the one that is meant.</source>
        <translation>Si hay varios mineros en ejecución: el ID de proceso del que quieres.</translation>
    </message>
    <message>
        <source>Choose one with --pid.</source>
        <translation>Elige uno con --pid.</translation>
    </message>
    <message>
        <source>The miner gave no answer in two minutes.</source>
        <translation>El minero no respondió en dos minutos.</translation>
    </message>
    <message>
        <source>--%1 holds a private key or recovery phrase.</source>
        <translation>--%1 contiene una clave privada o frase de recuperación.</translation>
    </message>
    <message numerus="yes">
        <source>%n off</source>
        <comment>%n off</comment>
        <extracomment>Devices.</extracomment>
        <translation>
            <numerusform>%n inactivo</numerusform>
            <numerusform>%n inactivos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n waiting</source>
        <comment>%n waiting</comment>
        <extracomment>Devices.</extracomment>
        <translation>
            <numerusform>%n en espera</numerusform>
            <numerusform>%n en espera</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n preparing</source>
        <comment>%n preparing</comment>
        <extracomment>Devices.</extracomment>
        <translation>
            <numerusform>%n preparando</numerusform>
            <numerusform>%n preparando</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mining</source>
        <comment>%n mining</comment>
        <extracomment>Devices.</extracomment>
        <translation>
            <numerusform>%n minando</numerusform>
            <numerusform>%n minando</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tuning</source>
        <comment>%n tuning</comment>
        <extracomment>Devices.</extracomment>
        <translation>
            <numerusform>%n optimizando</numerusform>
            <numerusform>%n optimizando</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n paused</source>
        <comment>%n paused</comment>
        <extracomment>Devices.</extracomment>
        <translation>
            <numerusform>%n en pausa</numerusform>
            <numerusform>%n en pausa</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n recovering</source>
        <comment>%n recovering</comment>
        <extracomment>Devices.</extracomment>
        <translation>
            <numerusform>%n recuperándose</numerusform>
            <numerusform>%n recuperándose</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <comment>%n failed</comment>
        <extracomment>Devices.</extracomment>
        <translation>
            <numerusform>%n con fallo</numerusform>
            <numerusform>%n con fallo</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking for devices.</source>
        <translation>Buscando dispositivos.</translation>
    </message>
    <message>
        <source>Waiting for a GPU and its driver.</source>
        <translation>Esperando una GPU y su driver.</translation>
    </message>
    <message>
        <source>Cannot mine; the log says why.</source>
        <translation>No puede minar; el registro dice por qué.</translation>
    </message>
    <message>
        <source>Devices: %1.</source>
        <translation>Dispositivos: %1.</translation>
    </message>
    <message>
        <source>Stopped by its owner, and idle until headframe-cli start.</source>
        <translation>Detenido por su dueño, e inactivo hasta headframe-cli start.</translation>
    </message>
    <message>
        <source>The last reload was refused; the log says why.</source>
        <translation>La última recarga se rechazó; el registro dice por qué.</translation>
    </message>
    <message>
        <source>The settings are valid.</source>
        <translation>Los ajustes son válidos.</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;: %3</source>
        <translation>%1 es &quot;%2&quot;: %3</translation>
    </message>
    <message>
        <source>On a terminal, the secrets of the alert channels read %1. Add &gt; FILE for a whole copy.</source>
        <translation>En un terminal, los secretos de los canales de alertas aparecen como %1. Añade &gt; FILE para una copia completa.</translation>
    </message>
    <message>
        <source>Only say whether the settings are valid. No driver is asked.</source>
        <translation>Solo dice si los ajustes son válidos. No se consulta a ningún driver.</translation>
    </message>
    <message>
        <source>Print a whole settings file, with every device, for what mine would do with these options.</source>
        <translation>Imprime un archivo de ajustes completo, con cada dispositivo, de lo que haría mine con estas opciones.</translation>
    </message>
    <message>
        <source>Acc</source>
        <extracomment>Short for accepted shares.</extracomment>
        <translation>Acep</translation>
    </message>
    <message>
        <source>Rej</source>
        <extracomment>Short for rejected shares.</extracomment>
        <translation>Rech</translation>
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
        <translation>Sin calcular</translation>
    </message>
    <message>
        <source>backup pool</source>
        <translation>pool de respaldo</translation>
    </message>
    <message>
        <source>block %1</source>
        <translation>bloque %1</translation>
    </message>
    <message>
        <source>difficulty %1</source>
        <translation>dificultad %1</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <comment>and %n more</comment>
        <translation>
            <numerusform>y %n más</numerusform>
            <numerusform>y %n más</numerusform>
        </translation>
    </message>
    <message>
        <source>failed, retry at %1</source>
        <translation>falló, reintento: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n accepted</source>
        <comment>%n accepted</comment>
        <extracomment>Shares.</extracomment>
        <translation>
            <numerusform>%n aceptado</numerusform>
            <numerusform>%n aceptados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rejected</source>
        <comment>%n rejected</comment>
        <extracomment>Shares.</extracomment>
        <translation>
            <numerusform>%n rechazado</numerusform>
            <numerusform>%n rechazados</numerusform>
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
            <numerusform>%n error de hardware</numerusform>
            <numerusform>%n errores de hardware</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (practice earns nothing)</source>
        <extracomment>%1 is a list of figures, such as the counts of shares.</extracomment>
        <translation>%1 (la práctica no paga nada)</translation>
    </message>
    <message>
        <source>Tuning was interrupted; earlier results are kept.</source>
        <translation>La optimización se interrumpió; se conservan los resultados anteriores.</translation>
    </message>
    <message>
        <source>chosen</source>
        <extracomment>Stands before the kernel parameters in use.</extracomment>
        <translation>elegido</translation>
    </message>
    <message>
        <source>from</source>
        <extracomment>Stands before all the values that they were chosen from.</extracomment>
        <translation>entre</translation>
    </message>
    <message>
        <source>The algorithm. The default is what each device is set to mine.</source>
        <translation>El algoritmo. Por defecto, el que tiene asignado cada dispositivo.</translation>
    </message>
    <message>
        <source>The most time to spend, up to 600. The default is 20.</source>
        <translation>El tiempo máximo que dedicar, hasta 600. Por defecto, 20.</translation>
    </message>
    <message>
        <source>Only show what is chosen now, and why.</source>
        <translation>Solo muestra qué está elegido ahora, y por qué.</translation>
    </message>
    <message>
        <source>Measure each device&apos;s kernel variants and remember the fastest.</source>
        <translation>Mide las variantes del kernel de cada dispositivo y recuerda la más rápida.</translation>
    </message>
    <message>
        <source>It must run as root. Headframe starts it by itself.</source>
        <translation>Debe ejecutarse como root. Headframe lo inicia por sí mismo.</translation>
    </message>
    <message>
        <source>An open, fee-free miner. Without a display, use headframe-cli.</source>
        <translation>Un minero abierto y sin comisión. Sin pantalla, usa headframe-cli.</translation>
    </message>
    <message>
        <source>Only options are taken.</source>
        <translation>Solo se admiten opciones.</translation>
    </message>
    <message>
        <source>See headframe --help.</source>
        <translation>Consulta headframe --help.</translation>
    </message>
    <message>
        <source>There is no display to open a window on; use headframe-cli here.</source>
        <translation>No hay pantalla donde abrir una ventana; usa headframe-cli aquí.</translation>
    </message>
    <message>
        <source>Headframe is already open; quit it first to use these options.</source>
        <translation>Headframe ya está abierto; ciérralo antes para usar estas opciones.</translation>
    </message>
    <message>
        <source>Headframe is already open.</source>
        <translation>Headframe ya está abierto.</translation>
    </message>
    <message>
        <source>Use this settings file.</source>
        <translation>Usa este archivo de ajustes.</translation>
    </message>
    <message>
        <source>Open with only the tray icon showing, if there is a tray.</source>
        <translation>Abre mostrando solo el icono de la bandeja, si la hay.</translation>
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
        <translation>No admite más mensajes por ahora.</translation>
    </message>
    <message>
        <source>It is out of order for now.</source>
        <translation>Está fuera de servicio por ahora.</translation>
    </message>
    <message>
        <source>It has moved, and Headframe follows no redirect with a secret. Enter the new URL.</source>
        <translation>Cambió de dirección, y Headframe no sigue redirecciones con un secreto. Escribe la nueva URL.</translation>
    </message>
    <message>
        <source>The group has a new ID. Enter %1 as the chat.</source>
        <translation>El grupo tiene un ID nuevo. Escribe %1 como chat.</translation>
    </message>
    <message>
        <source>Check the server, the token, and that it may write to this topic.</source>
        <translation>Revisa el servidor, el token y que este pueda escribir en el tema.</translation>
    </message>
    <message>
        <source>Check the bot&apos;s token.</source>
        <translation>Revisa el token del bot.</translation>
    </message>
    <message>
        <source>Check the chat&apos;s ID, and press Start in the chat with the bot.</source>
        <translation>Revisa el ID del chat y pulsa Iniciar en el chat con el bot.</translation>
    </message>
    <message>
        <source>Check that the webhook still exists, and copy its URL again.</source>
        <translation>Comprueba que el webhook aún exista y vuelve a copiar su URL.</translation>
    </message>
    <message>
        <source>Check the URL, and any token.</source>
        <translation>Revisa la URL y el token, si lo hay.</translation>
    </message>
    <message>
        <source>A web page answered in place of %1. Check the server&apos;s URL.</source>
        <translation>Respondió una página web en vez de %1. Revisa la URL del servidor.</translation>
    </message>
    <message>
        <source>The server answered with status %1.</source>
        <translation>El servidor respondió con el estado %1.</translation>
    </message>
    <message>
        <source>The server answered with status %1 (%2).</source>
        <translation>El servidor respondió con el estado %1 (%2).</translation>
    </message>
    <message>
        <source>The URL is missing.</source>
        <translation>Falta la URL.</translation>
    </message>
    <message>
        <source>The URL has a blank or a line break in it. Paste the URL alone.</source>
        <translation>La URL contiene un espacio o un salto de línea. Pega solo la URL.</translation>
    </message>
    <message>
        <source>The token is too long, or has blanks or other characters that no token has. Copy it again.</source>
        <translation>El token es demasiado largo, o tiene espacios u otros caracteres impropios de un token. Vuelve a copiarlo.</translation>
    </message>
    <message>
        <source>The topic must be 1 to 64 letters, digits, hyphens or underscores, as in the ntfy app.</source>
        <translation>El tema debe tener de 1 a 64 letras, dígitos, guiones o guiones bajos, como en la app ntfy.</translation>
    </message>
    <message>
        <source>The bot&apos;s token must be digits, a colon and letters, as BotFather gives it.</source>
        <translation>El token del bot debe constar de dígitos, dos puntos y letras, tal como lo da BotFather.</translation>
    </message>
    <message>
        <source>The chat must be its ID, such as 123456789 or -1001234567890, or a public channel&apos;s @name.</source>
        <translation>El chat debe ser su ID, como 123456789 o -1001234567890, o el @nombre de un canal público.</translation>
    </message>
    <message>
        <source>That is not a webhook&apos;s URL. Copy it from the channel&apos;s settings, under Integrations.</source>
        <translation>Esa no es la URL de un webhook. Cópiala de los ajustes del canal, en Integraciones.</translation>
    </message>
    <message>
        <source>It is not set up.</source>
        <translation>No está configurado.</translation>
    </message>
    <message>
        <source>One of its settings reads &quot;(hidden)&quot;, where a secret was left out. Enter it again.</source>
        <translation>Uno de sus ajustes dice &quot;(hidden)&quot;, donde se omitió un secreto. Vuelve a escribirlo.</translation>
    </message>
    <message>
        <source>One of its fields holds a private key or recovery phrase.</source>
        <translation>Uno de sus campos contiene una clave privada o frase de recuperación.</translation>
    </message>
    <message>
        <source>With http://, anyone on the way could read its secrets. Use https://, or allow unencrypted alerts (alerts.allowUnencrypted).</source>
        <translation>Con http://, cualquiera en el camino podría leer sus secretos. Usa https://, o permite las alertas sin cifrar (alerts.allowUnencrypted).</translation>
    </message>
    <message>
        <source>This is a test</source>
        <translation>Esto es una prueba</translation>
    </message>
    <message>
        <source>Headframe&apos;s alerts about this rig will arrive here. There is nothing to do.</source>
        <translation>Las alertas de Headframe sobre este rig llegarán aquí. No hay que hacer nada.</translation>
    </message>
    <message>
        <source>This alert is late: it dates from %1.</source>
        <translation>Esta alerta llega tarde. Su fecha: %1.</translation>
    </message>
    <message>
        <source>Older alerts that could not be sent: %1.</source>
        <translation>Alertas anteriores que no se pudieron enviar: %1.</translation>
    </message>
    <message>
        <source>%1 has failed</source>
        <translation>%1 ha fallado</translation>
    </message>
    <message numerus="yes">
        <source>%n GPUs have failed</source>
        <comment>%n GPU has failed</comment>
        <translation>
            <numerusform>%n GPU ha fallado</numerusform>
            <numerusform>%n GPU han fallado</numerusform>
        </translation>
    </message>
    <message>
        <source>Headframe keeps trying. If that does not help, lower the overclock, check riser and power cables, and run the doctor.</source>
        <translation>Headframe sigue intentándolo. Si no se arregla, baja el overclock, revisa el riser y los cables de alimentación, y ejecuta el doctor.</translation>
    </message>
    <message>
        <source>%1 is mining again</source>
        <translation>%1 vuelve a minar</translation>
    </message>
    <message numerus="yes">
        <source>%n GPUs are mining again</source>
        <comment>%n GPU is mining again</comment>
        <translation>
            <numerusform>%n GPU vuelve a minar</numerusform>
            <numerusform>%n GPU vuelven a minar</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is paused to protect it from heat</source>
        <translation>%1 está en pausa como protección contra el calor</translation>
    </message>
    <message numerus="yes">
        <source>%n GPUs are paused to protect them from heat</source>
        <comment>%n GPU is paused to protect it from heat</comment>
        <translation>
            <numerusform>%n GPU está en pausa para protegerla del calor</numerusform>
            <numerusform>%n GPU están en pausa para protegerlas del calor</numerusform>
        </translation>
    </message>
    <message>
        <source>Check the fans, dust and airflow, or lower the power limit.</source>
        <translation>Revisa los ventiladores, el polvo y el flujo de aire, o baja el límite de potencia.</translation>
    </message>
    <message>
        <source>%1 has cooled down</source>
        <translation>%1 se ha enfriado</translation>
    </message>
    <message numerus="yes">
        <source>%n GPUs have cooled down</source>
        <comment>%n GPU has cooled down</comment>
        <translation>
            <numerusform>%n GPU se ha enfriado</numerusform>
            <numerusform>%n GPU se han enfriado</numerusform>
        </translation>
    </message>
    <message>
        <source>The hashrate of %1 has dropped</source>
        <translation>El hashrate de %1 ha caído</translation>
    </message>
    <message numerus="yes">
        <source>The hashrate of %n GPUs has dropped</source>
        <comment>The hashrate of %n GPU has dropped</comment>
        <translation>
            <numerusform>El hashrate de %n GPU ha caído</numerusform>
            <numerusform>El hashrate de %n GPU ha caído</numerusform>
        </translation>
    </message>
    <message>
        <source>Check the cooling and the clocks, and whether another program uses the device.</source>
        <translation>Revisa la refrigeración y los relojes, y si otro programa usa el dispositivo.</translation>
    </message>
    <message>
        <source>The hashrate of %1 is back</source>
        <translation>El hashrate de %1 se ha recuperado</translation>
    </message>
    <message numerus="yes">
        <source>The hashrate of %n GPUs is back</source>
        <comment>The hashrate of %n GPU is back</comment>
        <translation>
            <numerusform>El hashrate de %n GPU se ha recuperado</numerusform>
            <numerusform>El hashrate de %n GPU se ha recuperado</numerusform>
        </translation>
    </message>
    <message>
        <source>Shares of the profile &quot;%1&quot; are being rejected</source>
        <translation>Se están rechazando shares del perfil &quot;%1&quot;</translation>
    </message>
    <message numerus="yes">
        <source>Shares of %n profiles are being rejected</source>
        <comment>Shares of %n profile are being rejected</comment>
        <translation>
            <numerusform>Se están rechazando shares de %n perfil</numerusform>
            <numerusform>Se están rechazando shares de %n perfiles</numerusform>
        </translation>
    </message>
    <message>
        <source>Check that the Pool URL and its port are meant for this coin, or try another pool.</source>
        <translation>Comprueba que la URL del pool y su puerto sean para esta moneda, o prueba otro pool.</translation>
    </message>
    <message>
        <source>Shares of the profile &quot;%1&quot; are accepted again</source>
        <translation>Vuelven a aceptarse los shares del perfil &quot;%1&quot;</translation>
    </message>
    <message numerus="yes">
        <source>Shares of %n profiles are accepted again</source>
        <comment>Shares of %n profile are accepted again</comment>
        <translation>
            <numerusform>Vuelven a aceptarse los shares de %n perfil</numerusform>
            <numerusform>Vuelven a aceptarse los shares de %n perfiles</numerusform>
        </translation>
    </message>
    <message>
        <source>The profile &quot;%1&quot; has no pool</source>
        <translation>El perfil &quot;%1&quot; no tiene pool</translation>
    </message>
    <message numerus="yes">
        <source>%n profiles have no pool</source>
        <comment>%n profile has no pool</comment>
        <translation>
            <numerusform>%n perfil no tiene pool</numerusform>
            <numerusform>%n perfiles no tienen pool</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is earned until a pool works. Check the pool&apos;s settings and the network, or add a backup pool.</source>
        <translation>No se gana nada hasta que funcione un pool. Revisa los ajustes del pool y la red, o añade un pool de respaldo.</translation>
    </message>
    <message>
        <source>The profile &quot;%1&quot; has a pool again</source>
        <translation>El perfil &quot;%1&quot; vuelve a tener pool</translation>
    </message>
    <message numerus="yes">
        <source>%n profiles have a pool again</source>
        <comment>%n profile has a pool again</comment>
        <translation>
            <numerusform>%n perfil vuelve a tener pool</numerusform>
            <numerusform>%n perfiles vuelven a tener pool</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost the pool %1</source>
        <translation>Se perdió el pool %1</translation>
    </message>
    <message numerus="yes">
        <source>Lost %n pools</source>
        <comment>Lost %n pool</comment>
        <translation>
            <numerusform>Se perdió %n pool</numerusform>
            <numerusform>Se perdieron %n pools</numerusform>
        </translation>
    </message>
    <message>
        <source>Mining goes on at another pool. If this lasts, check the pool&apos;s status page.</source>
        <translation>El minado sigue en otro pool. Si esto dura, revisa la página de estado del pool.</translation>
    </message>
    <message>
        <source>The pool %1 is back</source>
        <translation>El pool %1 ha vuelto</translation>
    </message>
    <message numerus="yes">
        <source>%n pools are back</source>
        <comment>%n pool is back</comment>
        <translation>
            <numerusform>%n pool ha vuelto</numerusform>
            <numerusform>%n pools han vuelto</numerusform>
        </translation>
    </message>
    <message>
        <source>The profile &quot;%1&quot; has too few shares</source>
        <translation>El perfil &quot;%1&quot; tiene muy pocos shares</translation>
    </message>
    <message numerus="yes">
        <source>%n profiles have too few shares</source>
        <comment>%n profile has too few shares</comment>
        <translation>
            <numerusform>%n perfil tiene muy pocos shares</numerusform>
            <numerusform>%n perfiles tienen muy pocos shares</numerusform>
        </translation>
    </message>
    <message>
        <source>Look for rejected or stale shares and hardware errors, lower the overclock, or try a nearer pool.</source>
        <translation>Mira si hay shares rechazados o stale y errores de hardware, baja el overclock o prueba un pool más cercano.</translation>
    </message>
    <message>
        <source>The profile &quot;%1&quot; has enough shares again</source>
        <translation>El perfil &quot;%1&quot; vuelve a tener suficientes shares</translation>
    </message>
    <message numerus="yes">
        <source>%n profiles have enough shares again</source>
        <comment>%n profile has enough shares again</comment>
        <translation>
            <numerusform>%n perfil vuelve a tener suficientes shares</numerusform>
            <numerusform>%n perfiles vuelven a tener suficientes shares</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no GPU to mine with</source>
        <translation>No hay ninguna GPU con la que minar</translation>
    </message>
    <message>
        <source>Check the driver and the risers, and restart the computer.</source>
        <translation>Revisa el driver y los risers, y reinicia el equipo.</translation>
    </message>
    <message>
        <source>Mining has begun</source>
        <translation>El minado ha comenzado</translation>
    </message>
    <message>
        <source>A driver crashed, and Headframe has started again</source>
        <translation>Un driver se cayó y Headframe se ha reiniciado</translation>
    </message>
    <message>
        <source>If this recurs, update the driver and undo any overclock.</source>
        <translation>Si se repite, actualiza el driver y quita cualquier overclock.</translation>
    </message>
    <message>
        <source>The driver has not crashed again</source>
        <translation>El driver no ha vuelto a caerse</translation>
    </message>
    <message>
        <source>This has happened before, so the next alert about it comes once it has stayed away for a while.</source>
        <translation>Ya ha pasado antes, así que la próxima alerta sobre esto llegará cuando lleve un tiempo sin ocurrir.</translation>
    </message>
    <message>
        <source>This is back to normal, and there is nothing to do.</source>
        <translation>Esto ha vuelto a la normalidad y no hay que hacer nada.</translation>
    </message>
    <message>
        <source>These are back to normal, and there is nothing to do: %1.</source>
        <translation>Han vuelto a la normalidad y no hay que hacer nada: %1.</translation>
    </message>
    <message numerus="yes">
        <source>You found %n blocks</source>
        <comment>You found a block</comment>
        <translation>
            <numerusform>Encontraste un bloque</numerusform>
            <numerusform>Encontraste %n bloques</numerusform>
        </translation>
    </message>
    <message>
        <source>It was accepted, for the profile &quot;%1&quot;. There is nothing to do: a pool shares the reward out as usual, and a node pays it once the block has matured.</source>
        <translation>Fue aceptado, para el perfil &quot;%1&quot;. No hay que hacer nada: un pool reparte la recompensa como siempre, y un nodo la paga cuando el bloque madura.</translation>
    </message>
    <message>
        <source>It does not hash, although its pool is connected. %1</source>
        <translation>No calcula hashes, aunque su pool está conectado. %1</translation>
    </message>
    <message>
        <source>It hashes at %1, where %2 is usual.</source>
        <translation>Va a %1, cuando lo habitual es %2.</translation>
    </message>
    <message>
        <source>It holds its clocks down: %1.</source>
        <translation>Mantiene bajos sus relojes: %1.</translation>
    </message>
    <message>
        <source>%1 has not answered.</source>
        <translation>%1 no ha respondido.</translation>
    </message>
    <message>
        <source>%1 of %2 shares were rejected.</source>
        <translation>Se rechazaron %1 de %2 shares.</translation>
    </message>
    <message>
        <source>The last warning about %1: %2</source>
        <translation>Última advertencia sobre %1: %2</translation>
    </message>
    <message>
        <source>The accepted shares stand for %1, but the devices count %2. That is too few for bad luck.</source>
        <translation>Los shares aceptados equivalen a %1, pero los dispositivos cuentan %2. Son demasiado pocos para ser mala suerte.</translation>
    </message>
    <message>
        <source>Its driver no longer lists it, so another GPU may have its number now. If you took it out, there is nothing to do.</source>
        <translation>Su driver ya no la lista, así que otra GPU puede tener ahora su número. Si la quitaste tú, no hay que hacer nada.</translation>
    </message>
    <message>
        <source>Autolykos 2 needs a block height of at most %1; check the coin.</source>
        <translation>Autolykos 2 necesita una altura de bloque de %1 como máximo; revisa la moneda.</translation>
    </message>
    <message>
        <source>4 begins four reads before it uses any; 1 leaves that to the compiler</source>
        <translation>4 inicia cuatro lecturas antes de usar ninguna; 1 lo deja al compilador</translation>
    </message>
    <message>
        <source>Hashes whose reads a team has in flight together</source>
        <translation>Hashes cuyas lecturas tiene un grupo en curso a la vez</translation>
    </message>
    <message>
        <source>1 multiplies residues with floats and 24-bit integers</source>
        <translation>1 multiplica residuos con floats y enteros de 24 bits</translation>
    </message>
    <message>
        <source>Work-items in a group</source>
        <translation>Work-items por grupo</translation>
    </message>
    <message>
        <source>Registers for each work-item; 0 is no limit</source>
        <translation>Registros por work-item; 0 es sin límite</translation>
    </message>
    <message>
        <source>1 moves additions to the multiplier</source>
        <translation>1 pasa las sumas al multiplicador</translation>
    </message>
    <message>
        <source>1 gives half as many threads twice the registers</source>
        <translation>1 da el doble de registros a la mitad de hilos</translation>
    </message>
    <message>
        <source>Work-items that share a thread and its registers</source>
        <translation>Work-items que comparten un hilo y sus registros</translation>
    </message>
    <message>
        <source>1 uses the vendor&apos;s own instructions, 0 only portable OpenCL</source>
        <translation>1 usa las instrucciones del fabricante; 0, solo OpenCL portable</translation>
    </message>
    <message>
        <source>2 starts a launch while the last one ends</source>
        <translation>2 inicia un lanzamiento mientras termina el anterior</translation>
    </message>
    <message>
        <source>Built the table (%1) in %2 s</source>
        <translation>Tabla generada (%1) en %2 s</translation>
    </message>
    <message>
        <source>Built the next table (%1) in %2 s</source>
        <translation>Siguiente tabla generada (%1) en %2 s</translation>
    </message>
    <message>
        <source>Built the DAG (%1) in %2 s</source>
        <translation>DAG generado (%1) en %2 s</translation>
    </message>
    <message>
        <source>Built the next DAG (%1) in %2 s</source>
        <translation>Siguiente DAG generado (%1) en %2 s</translation>
    </message>
    <message>
        <source>The kernel with the vendor&apos;s own instructions did not build or failed its self-test; using the portable one.</source>
        <translation>El kernel con las instrucciones del fabricante no compiló o falló su autoprueba; se usa el portable.</translation>
    </message>
    <message>
        <source>Choose another algorithm or device.</source>
        <translation>Elige otro algoritmo o dispositivo.</translation>
    </message>
    <message>
        <source>%1 needs 64-bit integers, which this device lacks.</source>
        <translation>%1 necesita enteros de 64 bits, que este dispositivo no tiene.</translation>
    </message>
    <message numerus="yes">
        <source>%1 needs groups of %n work-items, which this device lacks.</source>
        <comment>%1 needs groups of %n work-item, which this device lacks.</comment>
        <translation>
            <numerusform>%1 necesita grupos de %n work-item, que este dispositivo no tiene.</numerusform>
            <numerusform>%1 necesita grupos de %n work-items, que este dispositivo no tiene.</numerusform>
        </translation>
    </message>
    <message>
        <source>Building the light cache</source>
        <translation>Generando la caché ligera</translation>
    </message>
    <message>
        <source>Checking the results</source>
        <translation>Verificando resultados</translation>
    </message>
    <message>
        <source>Opening the device</source>
        <translation>Abriendo el dispositivo</translation>
    </message>
    <message>
        <source>Compiling the kernel</source>
        <translation>Compilando el kernel</translation>
    </message>
    <message>
        <source>Compiling the next kernel</source>
        <translation>Compilando el próximo kernel</translation>
    </message>
    <message>
        <source>Testing the device</source>
        <translation>Probando el dispositivo</translation>
    </message>
    <message>
        <source>The device returned a nonce that it was not given.</source>
        <translation>El dispositivo devolvió un nonce que no se le había dado.</translation>
    </message>
    <message>
        <source>Undo any overclock, or change the driver.</source>
        <translation>Quita cualquier overclock o cambia de driver.</translation>
    </message>
    <message>
        <source>1 runs the partial rounds&apos; linear algebra on tensor cores, 0 on the integer pipes</source>
        <translation>1 ejecuta el álgebra lineal de las rondas parciales en los tensor cores; 0, en las unidades de enteros</translation>
    </message>
    <message>
        <source>1 adds words with carries, as AMD and Intel do best; 0 adds 64-bit numbers</source>
        <translation>1 suma palabras con acarreo, lo mejor en AMD e Intel; 0 suma números de 64 bits</translation>
    </message>
    <message>
        <source>Partial rounds in one turn of the integer pipes&apos; loop</source>
        <translation>Rondas parciales por vuelta del bucle de las unidades de enteros</translation>
    </message>
    <message>
        <source>The system refused memory for RandomX.</source>
        <translation>El sistema denegó memoria para RandomX.</translation>
    </message>
    <message>
        <source>Close other programs, and let Headframe run code that it generates.</source>
        <translation>Cierra otros programas y permite que Headframe ejecute el código que genera.</translation>
    </message>
    <message>
        <source>no JIT</source>
        <translation>sin JIT</translation>
    </message>
    <message>
        <source>hardware AES</source>
        <translation>AES por hardware</translation>
    </message>
    <message>
        <source>software AES</source>
        <translation>AES por software</translation>
    </message>
    <message>
        <source>Expanding the key</source>
        <translation>Expandiendo la clave</translation>
    </message>
    <message>
        <source>Checking the dataset</source>
        <translation>Verificando el dataset</translation>
    </message>
    <message>
        <source>no huge pages</source>
        <translation>sin huge pages</translation>
    </message>
    <message>
        <source>transparent huge pages</source>
        <translation>huge pages transparentes</translation>
    </message>
    <message>
        <source>huge pages</source>
        <translation>huge pages</translation>
    </message>
    <message>
        <source>light mode</source>
        <translation>modo ligero</translation>
    </message>
    <message>
        <source>Threads: %1; %2, %3.</source>
        <translation>Hilos: %1; %2, %3.</translation>
    </message>
    <message>
        <source>Less than %1 of memory is free, so RandomX runs in light mode, at about a tenth of its speed; close other programs and start again.</source>
        <translation>Hay menos de %1 de memoria libre, así que RandomX va en modo ligero, a cerca de una décima parte de su velocidad; cierra otros programas y vuelve a iniciar.</translation>
    </message>
    <message>
        <source>Hashing threads. Each needs 2 MiB of the processor&apos;s cache.</source>
        <translation>Hilos de cálculo. Cada uno necesita 2 MiB de la caché del procesador.</translation>
    </message>
    <message>
        <source>1 goes without the 2 GiB dataset, at about a tenth of the speed. 0 does so only if it must.</source>
        <translation>1 prescinde del dataset de 2 GiB, a cerca de una décima parte de la velocidad. 0 solo lo hace si no hay remedio.</translation>
    </message>
    <message>
        <source>1 lets every other program go first. 0 competes with them.</source>
        <translation>1 da prioridad a todos los demás programas. 0 compite con ellos.</translation>
    </message>
    <message>
        <source>RandomX needs a key of 1 to %1 bytes, which on Monero is the seed hash.</source>
        <translation>RandomX necesita una clave de 1 a %1 bytes, que en Monero es el seed hash.</translation>
    </message>
    <message>
        <source>Stopped before the cache was ready.</source>
        <translation>Se detuvo antes de que la caché estuviera lista.</translation>
    </message>
    <message>
        <source>There is no algorithm &quot;%1&quot;; choose one of %2.</source>
        <translation>No existe el algoritmo &quot;%1&quot;; elige uno de estos: %2.</translation>
    </message>
    <message>
        <source>Hashes under way on each compute unit</source>
        <translation>Hashes en curso en cada unidad de cómputo</translation>
    </message>
    <message>
        <source>Building the DAG</source>
        <translation>Generando el DAG</translation>
    </message>
    <message>
        <source>Building the table</source>
        <translation>Generando la tabla</translation>
    </message>
    <message>
        <source>Building the dataset</source>
        <translation>Generando el dataset</translation>
    </message>
    <message>
        <source>Building the next DAG</source>
        <translation>Generando el próximo DAG</translation>
    </message>
    <message>
        <source>Building the next table</source>
        <translation>Generando la próxima tabla</translation>
    </message>
    <message>
        <source>Building the next dataset</source>
        <translation>Generando el próximo dataset</translation>
    </message>
    <message>
        <source>Choose a coin that needs less VRAM, or a larger GPU.</source>
        <translation>Elige una moneda que necesite menos VRAM, o una GPU con más.</translation>
    </message>
    <message>
        <source>Header versions that share a message schedule, where the pool allows version rolling</source>
        <translation>Versiones de cabecera que comparten un message schedule, si el pool permite version rolling</translation>
    </message>
    <message>
        <source>The device computed wrong hashes in its self-test.</source>
        <translation>El dispositivo calculó hashes erróneos en su autoprueba.</translation>
    </message>
    <message>
        <source>The device computed wrong hashes in a spot check against the CPU.</source>
        <translation>El dispositivo calculó hashes erróneos en una comprobación puntual con la CPU.</translation>
    </message>
    <message>
        <source>Closed.</source>
        <translation>Cerrado.</translation>
    </message>
    <message>
        <source>Listening on %1.</source>
        <translation>Escuchando en %1.</translation>
    </message>
    <message>
        <source>Both a token and a token file are set; remove one of them.</source>
        <translation>Hay definidos un token y un archivo de token; quita uno de los dos.</translation>
    </message>
    <message>
        <source>Cannot read the token file: %1. Check its path and permissions.</source>
        <translation>No se puede leer el archivo de token: %1. Revisa su ruta y sus permisos.</translation>
    </message>
    <message>
        <source>The token file is empty; write the token into it.</source>
        <translation>El archivo de token está vacío; escribe el token en él.</translation>
    </message>
    <message>
        <source>The HTTP endpoint&apos;s address must be a port, such as %1, or an IP address and a port, such as 0.0.0.0:%1.</source>
        <translation>La dirección del endpoint HTTP debe ser un puerto, como %1, o una dirección IP y un puerto, como 0.0.0.0:%1.</translation>
    </message>
    <message>
        <source>Other computers can reach %1, so it needs a token; set one, or give only a port.</source>
        <translation>Otros equipos pueden acceder a %1, así que necesita un token; define uno o indica solo un puerto.</translation>
    </message>
    <message>
        <source>The token must be %1 to %2 ASCII characters without spaces; choose a long random one.</source>
        <translation>El token debe tener de %1 a %2 caracteres ASCII sin espacios; elige uno largo y aleatorio.</translation>
    </message>
    <message>
        <source>The cgminer API&apos;s address must be a port, such as %1, or an IP address and a port, such as 0.0.0.0:%1.</source>
        <translation>La dirección de la API de cgminer debe ser un puerto, como %1, o una dirección IP y un puerto, como 0.0.0.0:%1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in the cgminer API&apos;s allow-list is no IP address or network; write it like 192.168.1.20 or 192.168.1.0/24.</source>
        <translation>&quot;%1&quot;, en la lista de permitidos de la API de cgminer, no es una dirección IP ni una red; escríbelo como 192.168.1.20 o 192.168.1.0/24.</translation>
    </message>
    <message>
        <source>Other computers can reach %1, so it needs an allow-list; name the computers that may ask, or give only a port.</source>
        <translation>Otros equipos pueden acceder a %1, así que necesita una lista de permitidos; indica los equipos que pueden consultar, o solo un puerto.</translation>
    </message>
    <message>
        <source>Cannot listen on %1: %2. Choose another port or address.</source>
        <translation>No se puede escuchar en %1: %2. Elige otro puerto o dirección.</translation>
    </message>
    <message>
        <source>This is an address of %1.</source>
        <translation>Esta es una dirección de %1.</translation>
    </message>
    <message>
        <source>This is a test-network address of %1.</source>
        <translation>Esta es una dirección de la red de pruebas de %1.</translation>
    </message>
    <message>
        <source>This is a stagenet address of %1.</source>
        <translation>Esta es una dirección stagenet de %1.</translation>
    </message>
    <message>
        <source>This is a regtest address of %1.</source>
        <translation>Esta es una dirección regtest de %1.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <extracomment>The end of a list of coins.</extracomment>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>Mining pays a Core Space address, which starts with cfx:, and not an eSpace one, which starts with 0x.</source>
        <translation>El minado paga a una dirección de Core Space, que empieza por cfx:, y no a una de eSpace, que empieza por 0x.</translation>
    </message>
    <message>
        <source>Quai&apos;s addresses start with 0x00, for zone Cyprus-1. Those from 0x0080 on hold Qi, which a pool may not pay.</source>
        <translation>Las direcciones de Quai empiezan por 0x00, en la zona Cyprus-1. Las de 0x0080 en adelante guardan Qi, que un pool quizá no pague.</translation>
    </message>
    <message>
        <source>That is not a valid %1 address: a character is wrong or missing. Copy it from your wallet again, or choose a custom coin if it is an account name.</source>
        <translation>No es una dirección de %1 válida: un carácter está mal o falta. Vuelve a copiarla de tu billetera, o elige una moneda personalizada si es un nombre de cuenta.</translation>
    </message>
    <message>
        <source>This is another coin&apos;s address.</source>
        <translation>Esta dirección es de otra moneda.</translation>
    </message>
    <message>
        <source>The pool is to pay in %1. Enter your %1 address, or set the payout coin if the pool really pays to that one.</source>
        <translation>El pool va a pagar en %1. Escribe tu dirección de %1, o indica la moneda de pago si el pool realmente paga a esa otra.</translation>
    </message>
    <message>
        <source>That is not a valid address: a blank or a mark stands inside it. Copy it from your wallet again.</source>
        <translation>No es una dirección válida: contiene un espacio o un signo. Vuelve a copiarla de tu billetera.</translation>
    </message>
    <message>
        <source>That is not a valid login: other text touches the address. Enter the address alone, or in a form from the pool&apos;s help page, such as ADDRESS.rig.</source>
        <translation>No es un login válido: hay otro texto pegado a la dirección. Escribe solo la dirección, o usa un formato de la página de ayuda del pool, como DIRECCIÓN.rig.</translation>
    </message>
    <message>
        <source>No known coin is chosen, so the address is unchecked.</source>
        <translation>No se eligió una moneda conocida, así que la dirección no se verifica.</translation>
    </message>
    <message>
        <source>The address has the right form, but with all its letters in one case it carries no checksum, so a typing error would go unnoticed.</source>
        <translation>La dirección tiene el formato correcto, pero al ir toda en mayúsculas o en minúsculas no lleva checksum, así que un error al escribirla pasaría inadvertido.</translation>
    </message>
    <message>
        <source>A valid %1 address.</source>
        <translation>Dirección de %1 válida.</translation>
    </message>
    <message>
        <source>That looks like an address of %1, but a character is wrong or missing. Copy it from your wallet again.</source>
        <translation>Parece una dirección de %1, pero un carácter está mal o falta. Vuelve a copiarla de tu billetera.</translation>
    </message>
    <message>
        <source>No known coin is chosen, so the address is unchecked; it passes no checksum that Headframe knows, so it may be mistyped.</source>
        <translation>No se eligió una moneda conocida, así que la dirección no se verifica; no supera ningún checksum que Headframe conozca, por lo que puede estar mal escrita.</translation>
    </message>
    <message>
        <source>That address is shortened, as wallets show it to save room. Copy the whole of it.</source>
        <translation>Esa dirección está abreviada, como la muestran las billeteras para ahorrar espacio. Cópiala entera.</translation>
    </message>
    <message>
        <source>That is a placeholder, and mining to it pays nobody. Enter your wallet&apos;s receiving address, or your account name at the pool.</source>
        <translation>Eso es un texto de ejemplo, y minar para él no paga a nadie. Escribe la dirección de recepción de tu billetera o tu nombre de cuenta en el pool.</translation>
    </message>
    <message>
        <source>No wallet is set. Enter your wallet&apos;s receiving address, or your account name at the pool.</source>
        <translation>No hay billetera. Escribe la dirección de recepción de tu billetera o tu nombre de cuenta en el pool.</translation>
    </message>
    <message>
        <source>This is taken as an account name, so it must be registered at the pool.</source>
        <translation>Se toma como nombre de cuenta, así que debe estar registrado en el pool.</translation>
    </message>
    <message>
        <source>%1 is the ticker of both %2 and %3. Write %4 if you mean %2; Headframe does not mine %3.</source>
        <translation>%1 es el ticker tanto de %2 como de %3. Escribe %4 si te refieres a %2; Headframe no mina %3.</translation>
    </message>
    <message>
        <source>The coin&apos;s name holds a private key or recovery phrase.</source>
        <translation>El nombre de la moneda contiene una clave privada o frase de recuperación.</translation>
    </message>
    <message>
        <source>The coin &quot;%1&quot; is not known. Choose one of %2, or none for a custom coin.</source>
        <translation>No se conoce la moneda &quot;%1&quot;. Elige una entre %2, o ninguna para una moneda personalizada.</translation>
    </message>
    <message>
        <source>%1 is mined with %2, not %3. Change the algorithm or the coin.</source>
        <translation>%1 se mina con %2, no con %3. Cambia el algoritmo o la moneda.</translation>
    </message>
    <message>
        <source>That is not a valid login: it is over %1 characters long.</source>
        <translation>No es un login válido: tiene más de %1 caracteres.</translation>
    </message>
    <message>
        <source>The login holds a private key or recovery phrase.</source>
        <translation>El login contiene una clave privada o frase de recuperación.</translation>
    </message>
    <message>
        <source>Whoever sees it can spend your coins. Remove it: mining needs only your wallet&apos;s receiving address.</source>
        <translation>Quien la vea puede gastar tus monedas. Quítala: para minar solo hace falta la dirección de recepción de tu billetera.</translation>
    </message>
    <message>
        <source>AMD&apos;s driver refused. In AMD Software, set the GPU&apos;s tuning to Custom.</source>
        <translation>El driver de AMD lo rechazó. En AMD Software, pon el ajuste de la GPU en Personalizado.</translation>
    </message>
    <message>
        <source>AMD&apos;s driver offers none for it.</source>
        <translation>El driver de AMD no lo ofrece para ella.</translation>
    </message>
    <message>
        <source>It would need a voltage or a clock offset.</source>
        <translation>Haría falta un offset de voltaje o de reloj.</translation>
    </message>
    <message>
        <source>Its driver gives no range for this.</source>
        <translation>Su driver no da un rango para esto.</translation>
    </message>
    <message>
        <source>The driver took %1, but kept %2.</source>
        <translation>El driver aceptó %1, pero mantuvo %2.</translation>
    </message>
    <message>
        <source>The recorded value is not a number.</source>
        <translation>El valor anotado no es un número.</translation>
    </message>
    <message>
        <source>The power limit of this GPU cannot be set.</source>
        <translation>No se puede fijar el límite de potencia de esta GPU.</translation>
    </message>
    <message>
        <source>A core clock ceiling is not available on this GPU.</source>
        <translation>Esta GPU no admite un tope de reloj del núcleo.</translation>
    </message>
    <message>
        <source>Cannot write in %1, so the old limits could not be recorded.</source>
        <translation>No se puede escribir en %1, así que no se pudieron anotar los límites anteriores.</translation>
    </message>
    <message>
        <source>The record of the old limits is damaged.</source>
        <translation>La copia de los límites anteriores está dañada.</translation>
    </message>
    <message>
        <source>Cannot remove %1.</source>
        <translation>No se puede eliminar %1.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s driver does not support it here, as on most laptops.</source>
        <translation>El driver de NVIDIA no lo admite aquí, como en la mayoría de los portátiles.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s driver refused permission.</source>
        <translation>El driver de NVIDIA denegó el permiso.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s driver answered %1 with error %2.</source>
        <translation>El driver de NVIDIA respondió a %1 con el error %2.</translation>
    </message>
    <message>
        <source>Before the GTX 16 and RTX series it would need a clock offset.</source>
        <translation>Antes de las series GTX 16 y RTX haría falta un offset de reloj.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s driver lists no clocks for it.</source>
        <translation>El driver de NVIDIA no lista relojes para ella.</translation>
    </message>
    <message>
        <source>The old limits of the GPU at %1 are not back. %2</source>
        <translation>No se restauraron los límites anteriores de la GPU en %1. %2</translation>
    </message>
    <message>
        <source>The power helper has found no GPU that it can set at this PCI address.</source>
        <translation>El auxiliar de potencia no encontró en esta dirección PCI ninguna GPU que pueda ajustar.</translation>
    </message>
    <message>
        <source>Another Headframe has set the limits of this GPU. Stop that one first.</source>
        <translation>Otro Headframe ha fijado los límites de esta GPU. Detenlo primero.</translation>
    </message>
    <message>
        <source>Headframe starts this helper by itself. Its only option is --restore.</source>
        <translation>Headframe inicia este auxiliar por sí mismo. Su única opción es --restore.</translation>
    </message>
    <message>
        <source>Cannot watch for signals: %1.</source>
        <translation>No se pueden vigilar las señales: %1.</translation>
    </message>
    <message>
        <source>The program that started the helper is not waiting for it.</source>
        <translation>El programa que inició el auxiliar no lo está esperando.</translation>
    </message>
    <message>
        <source>Cannot read %1.</source>
        <translation>No se puede leer %1.</translation>
    </message>
    <message>
        <source>Its driver has no power1_cap.</source>
        <translation>Su driver no tiene power1_cap.</translation>
    </message>
    <message>
        <source>Its driver does not tell the default, which Linux does from 5.13 on.</source>
        <translation>Su driver no indica el valor de fábrica, cosa que Linux hace desde la 5.13.</translation>
    </message>
    <message>
        <source>It would need a boot option.</source>
        <translation>Haría falta una opción de arranque.</translation>
    </message>
    <message>
        <source>This version of Linux offers none for it.</source>
        <translation>Esta versión de Linux no lo ofrece para ella.</translation>
    </message>
    <message>
        <source>Its driver lists no clocks for it.</source>
        <translation>Su driver no lista relojes para ella.</translation>
    </message>
    <message>
        <source>Cannot write %1 to %2: %3.</source>
        <translation>No se puede escribir %1 en %2: %3.</translation>
    </message>
    <message>
        <source>The power helper ended unexpectedly.</source>
        <translation>El auxiliar de potencia se cerró inesperadamente.</translation>
    </message>
    <message>
        <source>The power helper did not start.</source>
        <translation>El auxiliar de potencia no se inició.</translation>
    </message>
    <message>
        <source>The power helper did not start (%1).</source>
        <translation>El auxiliar de potencia no se inició (%1).</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>Falta %1.</translation>
    </message>
    <message>
        <source>%1 can be changed by others than root.</source>
        <translation>Otros usuarios además de root pueden modificar %1.</translation>
    </message>
    <message>
        <source>Power limits and core clocks need a helper that only root can change.</source>
        <translation>Los límites de potencia y de reloj del núcleo necesitan un auxiliar que solo root pueda modificar.</translation>
    </message>
    <message>
        <source>Install Headframe&apos;s .deb package; the archive cannot have the helper.</source>
        <translation>Instala el paquete .deb de Headframe; el archivo comprimido no puede incluir el auxiliar.</translation>
    </message>
    <message>
        <source>%1 is not in the helper&apos;s folder under Program Files.</source>
        <translation>%1 no está en la carpeta del auxiliar, en Archivos de programa.</translation>
    </message>
    <message>
        <source>Power limits and core clocks need a helper that only an administrator can change.</source>
        <translation>Los límites de potencia y de reloj del núcleo necesitan un auxiliar que solo un administrador pueda modificar.</translation>
    </message>
    <message>
        <source>Run the installer whose name starts with headframe-power.</source>
        <translation>Ejecuta el instalador cuyo nombre empieza por headframe-power.</translation>
    </message>
    <message>
        <source>Give the power limit in watts or in percent, not both.</source>
        <translation>Indica el límite de potencia en vatios o en porcentaje, no en ambos.</translation>
    </message>
    <message>
        <source>The power limit of this GPU must be from %1 to %2%, not %3%.</source>
        <translation>El límite de potencia de esta GPU debe ser de %1 a %2%, no %3%.</translation>
    </message>
    <message>
        <source>The driver of this GPU takes its power limit only in percent.</source>
        <translation>El driver de esta GPU solo admite el límite de potencia en porcentaje.</translation>
    </message>
    <message>
        <source>The power limit of this GPU must be from %1 to %2 W, not %3 W.</source>
        <translation>El límite de potencia de esta GPU debe ser de %1 a %2 W, no %3 W.</translation>
    </message>
    <message>
        <source>The core clock of this GPU must be from %1 to %2 MHz, not %3 MHz.</source>
        <translation>El reloj del núcleo de esta GPU debe ser de %1 a %2 MHz, no %3 MHz.</translation>
    </message>
    <message>
        <source>power limit %1 W</source>
        <translation>límite de potencia %1 W</translation>
    </message>
    <message>
        <source>power limit %1%</source>
        <translation>límite de potencia %1%</translation>
    </message>
    <message>
        <source>core clock at most %1 MHz</source>
        <translation>reloj del núcleo hasta %1 MHz</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number above 0.</source>
        <translation>&quot;%1&quot; debe ser un número entero mayor que 0.</translation>
    </message>
    <message>
        <source>A request must be at most %1 bytes.</source>
        <translation>Una petición debe tener %1 bytes como máximo.</translation>
    </message>
    <message>
        <source>A request must be a JSON object on one line, with a PCI address as &quot;gpu&quot;.</source>
        <translation>Una petición debe ser un objeto JSON en una línea, con una dirección PCI como &quot;gpu&quot;.</translation>
    </message>
    <message>
        <source>A request may hold only &quot;gpu&quot;, &quot;watts&quot;, &quot;percent&quot; and &quot;coreMegahertz&quot;.</source>
        <translation>Una petición solo puede contener &quot;gpu&quot;, &quot;watts&quot;, &quot;percent&quot; y &quot;coreMegahertz&quot;.</translation>
    </message>
    <message>
        <source>Cannot start the power helper: %1.</source>
        <translation>No se puede iniciar el auxiliar de potencia: %1.</translation>
    </message>
    <message>
        <source>Cannot start %1: %2.</source>
        <translation>No se puede iniciar %1: %2.</translation>
    </message>
    <message>
        <source>The power helper is started through polkit. Install the package pkexec.</source>
        <translation>El auxiliar de potencia se inicia mediante polkit. Instala el paquete pkexec.</translation>
    </message>
    <message>
        <source>Windows did not start the power helper. %1</source>
        <translation>Windows no inició el auxiliar de potencia. %1</translation>
    </message>
    <message>
        <source>The power helper ended before it answered. Install it again.</source>
        <translation>El auxiliar de potencia se cerró antes de responder. Reinstálalo.</translation>
    </message>
    <message>
        <source>Cannot wait for the power helper: %1.</source>
        <translation>No se puede esperar al auxiliar de potencia: %1.</translation>
    </message>
    <message>
        <source>This Wayland desktop does not report its idle time; switch the rule off, or use a schedule.</source>
        <translation>Este escritorio Wayland no informa del tiempo de inactividad; desactiva la regla o usa un horario.</translation>
    </message>
    <message>
        <source>This Wayland desktop tells only when the screen is locked; lock it to mine.</source>
        <translation>Este escritorio Wayland solo informa de cuándo está bloqueada la pantalla; bloquéala para minar.</translation>
    </message>
    <message>
        <source>Headframe runs apart from the desktop, as a service or by remote login; switch the rule off, or start it from the desktop.</source>
        <translation>Headframe se ejecuta fuera del escritorio, como servicio o en sesión remota; desactiva la regla o ábrelo desde el escritorio.</translation>
    </message>
    <message>
        <source>Headframe is mining</source>
        <translation>Headframe está minando</translation>
    </message>
    <message>
        <source>The system did not agree to stay awake; switch off automatic suspend in its power settings.</source>
        <translation>El sistema no aceptó mantenerse activo; desactiva la suspensión automática en sus ajustes de energía.</translation>
    </message>
    <message>
        <source>Windows did not agree to stay awake; switch off sleep in its power settings.</source>
        <translation>Windows no aceptó mantenerse activo; desactiva la suspensión en sus opciones de energía.</translation>
    </message>
    <message>
        <source>Cannot remove %1 (%2); delete it by hand.</source>
        <translation>No se puede eliminar %1 (%2); bórralo a mano.</translation>
    </message>
    <message>
        <source>Cannot change the programs that start at login (%1); an antivirus product or a policy may forbid it.</source>
        <translation>No se pueden cambiar los programas de inicio de sesión (%1); puede que lo impida un antivirus o una directiva.</translation>
    </message>
    <message>
        <source>Windows starts no command of more than %1 characters at login; move Headframe or its settings file to a shorter path.</source>
        <translation>Windows no ejecuta comandos de más de %1 caracteres al iniciar sesión; mueve Headframe o su archivo de ajustes a una ruta más corta.</translation>
    </message>
    <message>
        <source>There is no X display here; start Headframe from the desktop, or switch the rule off.</source>
        <translation>Aquí no hay pantalla X; abre Headframe desde el escritorio o desactiva la regla.</translation>
    </message>
    <message>
        <source>The X library is missing; install libxcb1.</source>
        <translation>Falta la biblioteca de X; instala libxcb1.</translation>
    </message>
    <message>
        <source>The X display does not answer; start Headframe from the desktop, or switch the rule off.</source>
        <translation>La pantalla X no responde; abre Headframe desde el escritorio o desactiva la regla.</translation>
    </message>
    <message>
        <source>The library that reads the idle time is missing; install libxcb-screensaver0.</source>
        <translation>Falta la biblioteca que lee el tiempo de inactividad; instala libxcb-screensaver0.</translation>
    </message>
    <message>
        <source>The X display does not report its idle time; switch the rule off, or use a schedule.</source>
        <translation>La pantalla X no informa del tiempo de inactividad; desactiva la regla o usa un horario.</translation>
    </message>
    <message>
        <source>It needs 64-bit integers.</source>
        <translation>Necesita enteros de 64 bits.</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>No.</translation>
    </message>
    <message>
        <source>Unknown: by this computer&apos;s date, the chain has passed the last height that Headframe knows.</source>
        <translation>No se sabe: según la fecha de este equipo, la cadena ya pasó la última altura que Headframe conoce.</translation>
    </message>
    <message>
        <source>Yes. It needs no DAG.</source>
        <translation>Sí. No necesita DAG.</translation>
    </message>
    <message>
        <source>Yes, but slowly, for lack of memory.</source>
        <translation>Sí, pero despacio, por falta de memoria.</translation>
    </message>
    <message>
        <source>Yes, at height %1.</source>
        <translation>Sí, a la altura %1.</translation>
    </message>
    <message>
        <source>Yes, for many years.</source>
        <translation>Sí, durante muchos años.</translation>
    </message>
    <message>
        <source>Yes, until about %1.</source>
        <extracomment>%1 is a year and a month, such as 2029-12</extracomment>
        <translation>Sí, hasta %1 aprox.</translation>
    </message>
    <message>
        <source>%1 needs at least %2 of memory, but there are only %3.</source>
        <translation>%1 necesita al menos %2 de memoria, pero solo hay %3.</translation>
    </message>
    <message>
        <source>%1 needs %2 of VRAM for its %3 DAG, light cache and buffers.</source>
        <translation>%1 necesita %2 de VRAM para su DAG de %3, la caché ligera y los búferes.</translation>
    </message>
    <message>
        <source>%1 needs %2 of VRAM for its %3 table and buffers.</source>
        <translation>%1 necesita %2 de VRAM para su tabla de %3 y los búferes.</translation>
    </message>
    <message>
        <source>This device has only %1 free, of %2.</source>
        <translation>Este dispositivo solo tiene %1 libres, de %2.</translation>
    </message>
    <message>
        <source>This device has only %1 usable, of %2.</source>
        <translation>Este dispositivo solo tiene %1 utilizables, de %2.</translation>
    </message>
    <message>
        <source>No coin that is worth mining would fit.</source>
        <translation>No cabría ninguna moneda que valga la pena minar.</translation>
    </message>
    <message>
        <source>Choose a coin that fits: %1.</source>
        <translation>Elige una moneda que quepa: %1.</translation>
    </message>
    <message>
        <source>Other programs hold the rest.</source>
        <translation>Otros programas ocupan el resto.</translation>
    </message>
    <message>
        <source>%1 cannot be used</source>
        <translation>No se puede usar %1</translation>
    </message>
    <message>
        <source>It does not mine.</source>
        <translation>No mina.</translation>
    </message>
    <message>
        <source>Close programs that hold it for themselves, and install its maker&apos;s full OpenCL driver.</source>
        <translation>Cierra los programas que lo acaparan e instala el driver OpenCL completo de su fabricante.</translation>
    </message>
    <message>
        <source>AMD APP SDK 2.6 or later slows %1</source>
        <translation>AMD APP SDK 2.6 o posterior ralentiza %1</translation>
    </message>
    <message>
        <source>The platform is %1.</source>
        <translation>La plataforma es %1.</translation>
    </message>
    <message>
        <source>This compiler makes slow SHA-256 code for Radeon HD 5000 and 6000 GPUs. Headframe starts from a plainer kernel, and uses no binary from another driver.</source>
        <translation>Este compilador genera código SHA-256 lento para las GPU Radeon HD 5000 y 6000. Headframe parte de un kernel más simple y no usa binarios de otro driver.</translation>
    </message>
    <message>
        <source>Install APP SDK 2.4 or 2.5 for the best speed.</source>
        <translation>Instala APP SDK 2.4 o 2.5 para la máxima velocidad.</translation>
    </message>
    <message>
        <source>%1 is set up for graphics, not compute</source>
        <translation>%1 está en modo de gráficos, no de cómputo</translation>
    </message>
    <message>
        <source>KMD_EnableInternalLargePage is not 2 for a Polaris GPU.</source>
        <translation>KMD_EnableInternalLargePage no vale 2 en una GPU Polaris.</translation>
    </message>
    <message>
        <source>Algorithms with a DAG run at about a third of their speed.</source>
        <translation>Los algoritmos con DAG van a cerca de un tercio de su velocidad.</translation>
    </message>
    <message>
        <source>In AMD Software, set GPU Workload to Compute for each GPU.</source>
        <translation>En AMD Software, pon Carga de trabajo de GPU en Cómputo (Compute) para cada GPU.</translation>
    </message>
    <message>
        <source>%1 runs on Mesa&apos;s retired Clover</source>
        <translation>%1 usa Clover, que Mesa ya retiró</translation>
    </message>
    <message>
        <source>The platform is Clover, %1.</source>
        <translation>La plataforma es Clover, %1.</translation>
    </message>
    <message>
        <source>Kernels may not build, or may compute wrongly. Wrong results are never sent.</source>
        <translation>Los kernels pueden no compilar o calcular mal. Los resultados erróneos nunca se envían.</translation>
    </message>
    <message>
        <source>Use the maker&apos;s runtime, or Mesa&apos;s rusticl from version 23.1 on.</source>
        <translation>Usa el runtime del fabricante, o rusticl de Mesa desde la versión 23.1.</translation>
    </message>
    <message>
        <source>%1 runs on the abandoned Beignet driver</source>
        <translation>%1 usa el driver Beignet, ya abandonado</translation>
    </message>
    <message>
        <source>Its version is %1.</source>
        <translation>Su versión es %1.</translation>
    </message>
    <message>
        <source>Kernels may not build, or may miss results.</source>
        <translation>Los kernels pueden no compilar o pasar por alto resultados.</translation>
    </message>
    <message>
        <source>Remove Beignet and install Intel&apos;s current runtime.</source>
        <translation>Quita Beignet e instala el runtime actual de Intel.</translation>
    </message>
    <message>
        <source>%1 runs through Microsoft&apos;s Direct3D layer</source>
        <translation>%1 funciona a través de la capa Direct3D de Microsoft</translation>
    </message>
    <message>
        <source>The platform is OpenCLOn12.</source>
        <translation>La plataforma es OpenCLOn12.</translation>
    </message>
    <message>
        <source>It is slow, and its compiler can crash.</source>
        <translation>Es lenta, y su compilador puede caerse.</translation>
    </message>
    <message>
        <source>Install the driver from the GPU&apos;s maker, and remove the OpenCL and OpenGL Compatibility Pack.</source>
        <translation>Instala el driver del fabricante de la GPU y quita el Paquete de compatibilidad de OpenCL y OpenGL.</translation>
    </message>
    <message>
        <source>%1 runs on Apple&apos;s unmaintained OpenCL</source>
        <translation>%1 usa el OpenCL de Apple, ya sin mantenimiento</translation>
    </message>
    <message>
        <source>Its largest buffer is %1.</source>
        <translation>Su búfer más grande es de %1.</translation>
    </message>
    <message>
        <source>DAGs are split into many buffers, and may not fit.</source>
        <translation>Los DAG se dividen en muchos búferes y pueden no caber.</translation>
    </message>
    <message>
        <source>Choose an algorithm that fits.</source>
        <translation>Elige un algoritmo que quepa.</translation>
    </message>
    <message>
        <source>%1 has no 64-bit integers</source>
        <translation>%1 no tiene enteros de 64 bits</translation>
    </message>
    <message>
        <source>It has an embedded profile, with work-groups of %1 at most.</source>
        <translation>Tiene un perfil embebido, con work-groups de %1 como máximo.</translation>
    </message>
    <message>
        <source>Algorithms with a DAG cannot run on it.</source>
        <translation>No puede ejecutar algoritmos con DAG.</translation>
    </message>
    <message>
        <source>Mine sha256d on it.</source>
        <translation>Úsalo para minar sha256d.</translation>
    </message>
    <message>
        <source>%1 reports no temperature</source>
        <translation>%1 no informa de su temperatura</translation>
    </message>
    <message>
        <source>This is a Remote Desktop session, which hides AMD&apos;s sensors.</source>
        <translation>Esta es una sesión de Escritorio remoto, que oculta los sensores de AMD.</translation>
    </message>
    <message>
        <source>Its driver gives no PCI address to match sensors by.</source>
        <translation>Su driver no da una dirección PCI con la que asociar los sensores.</translation>
    </message>
    <message>
        <source>Headframe&apos;s heat limits cannot act. Only the GPU&apos;s own protection does.</source>
        <translation>Los límites de calor de Headframe no pueden actuar. Solo lo hace la protección propia de la GPU.</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s management library, which comes with nvidia-smi.</source>
        <translation>Instala la biblioteca de gestión de NVIDIA, que viene con nvidia-smi.</translation>
    </message>
    <message>
        <source>Watch the GPU with AMD&apos;s own tool at the computer&apos;s console.</source>
        <translation>Vigila la GPU con la herramienta de AMD, en la consola del propio equipo.</translation>
    </message>
    <message>
        <source>Watch the GPU with its maker&apos;s tool, and lower its intensity if it runs hot.</source>
        <translation>Vigila la GPU con la herramienta de su fabricante y baja su intensidad si se calienta mucho.</translation>
    </message>
    <message>
        <source>The VRAM of %1 is hot</source>
        <translation>La VRAM de %1 está muy caliente</translation>
    </message>
    <message>
        <source>It reads %1 °C.</source>
        <translation>Marca %1 °C.</translation>
    </message>
    <message>
        <source>The GPU slows down even when its core is cool, and its VRAM ages faster.</source>
        <translation>La GPU se ralentiza aunque su núcleo esté frío, y su VRAM envejece más rápido.</translation>
    </message>
    <message>
        <source>Improve the airflow, undo any VRAM overclock, or lower the power limit.</source>
        <translation>Mejora el flujo de aire, quita cualquier overclock de VRAM o baja el límite de potencia.</translation>
    </message>
    <message>
        <source>A power limit would suit %1 better</source>
        <translation>A %1 le convendría más un límite de potencia</translation>
    </message>
    <message>
        <source>Your target is %1 W, and the GPU&apos;s own limit is %2 W.</source>
        <translation>Tu objetivo es %1 W, y el límite de la GPU es %2 W.</translation>
    </message>
    <message>
        <source>Headframe meets the target by throttling. A GPU that lowers its voltage instead hashes more per watt.</source>
        <translation>Headframe cumple el objetivo frenando. Una GPU que en cambio baja su voltaje da más hashes por vatio.</translation>
    </message>
    <message>
        <source>Set a power limit on the Devices page or in the settings, or by hand until the computer restarts.</source>
        <translation>Fija un límite de potencia en la página Dispositivos o en los ajustes, o a mano hasta que se reinicie el equipo.</translation>
    </message>
    <message>
        <source>The device earns nothing while this lasts.</source>
        <translation>El dispositivo no gana nada mientras esto dure.</translation>
    </message>
    <message>
        <source>If it goes on, send a bug report with the doctor&apos;s report.</source>
        <translation>Si persiste, informa del error adjuntando el informe del doctor.</translation>
    </message>
    <message>
        <source>%1 lacks a file of Mesa&apos;s compiler</source>
        <translation>A %1 le falta un archivo del compilador de Mesa</translation>
    </message>
    <message>
        <source>Install or update libclc.</source>
        <translation>Instala o actualiza libclc.</translation>
    </message>
    <message>
        <source>%1 has a driver that claims AMD&apos;s built-in functions but lacks them</source>
        <translation>El driver de %1 dice tener las funciones integradas de AMD, pero no las tiene</translation>
    </message>
    <message>
        <source>Use AMD&apos;s own runtime, or a newer Mesa.</source>
        <translation>Usa el runtime de AMD o un Mesa más reciente.</translation>
    </message>
    <message>
        <source>%1 cannot compile a kernel</source>
        <translation>%1 no puede compilar un kernel</translation>
    </message>
    <message>
        <source>Update the driver.</source>
        <translation>Actualiza el driver.</translation>
    </message>
    <message>
        <source>%1 has not worked since the computer woke</source>
        <translation>%1 no funciona desde que el equipo salió de suspensión</translation>
    </message>
    <message>
        <source>Quit every program that computes on it and reload NVIDIA&apos;s memory module, or restart the computer.</source>
        <translation>Cierra todos los programas que la usen para calcular y recarga el módulo de memoria de NVIDIA, o reinicia el equipo.</translation>
    </message>
    <message>
        <source>%1 refuses a buffer of a size that it claims to allow</source>
        <translation>%1 rechaza un búfer de un tamaño que dice admitir</translation>
    </message>
    <message>
        <source>Leave GPU_MAX_ALLOC_PERCENT and GPU_SINGLE_ALLOC_PERCENT unset, and update the driver.</source>
        <translation>Deja GPU_MAX_ALLOC_PERCENT y GPU_SINGLE_ALLOC_PERCENT sin definir, y actualiza el driver.</translation>
    </message>
    <message>
        <source>Update the driver, or choose a coin with a smaller DAG.</source>
        <translation>Actualiza el driver o elige una moneda con un DAG más pequeño.</translation>
    </message>
    <message>
        <source>%1 has too little free memory</source>
        <translation>%1 tiene muy poca memoria libre</translation>
    </message>
    <message>
        <source>Close programs that use the GPU, enlarge the page file, or choose a coin with a smaller DAG.</source>
        <translation>Cierra los programas que usen la GPU, amplía el archivo de paginación o elige una moneda con un DAG más pequeño.</translation>
    </message>
    <message>
        <source>Close programs that use the GPU, or choose a coin with a smaller DAG.</source>
        <translation>Cierra los programas que usen la GPU o elige una moneda con un DAG más pequeño.</translation>
    </message>
    <message>
        <source>It has %1 in all.</source>
        <translation>Tiene %1 en total.</translation>
    </message>
    <message>
        <source>%1 computes wrongly</source>
        <translation>%1 calcula mal</translation>
    </message>
    <message>
        <source>Undo any overclock or undervolt, of the VRAM first. At stock settings, try another version of the driver.</source>
        <translation>Quita cualquier overclock o undervolt, primero el de la VRAM. Con los valores de fábrica, prueba otra versión del driver.</translation>
    </message>
    <message>
        <source>Its wrong results earn nothing. None of them is sent to a pool.</source>
        <translation>Sus resultados erróneos no ganan nada. Ninguno se envía a un pool.</translation>
    </message>
    <message>
        <source>%1 was probably reset by Windows</source>
        <translation>Es probable que Windows haya reiniciado %1</translation>
    </message>
    <message>
        <source>Windows resets a GPU that is busy for two seconds. Undo any overclock and lower the intensity; leave the Tdr registry values alone.</source>
        <translation>Windows reinicia una GPU que lleva dos segundos ocupada. Quita cualquier overclock y baja la intensidad; no toques los valores Tdr del Registro.</translation>
    </message>
    <message>
        <source>%1 was probably stopped by the display&apos;s watchdog</source>
        <translation>Es probable que el watchdog de la pantalla haya detenido %1</translation>
    </message>
    <message>
        <source>The GPU drives a display, so long launches are ended. Undo any overclock, lower the intensity, or move the display to another GPU.</source>
        <translation>La GPU tiene una pantalla conectada, así que se cortan los lanzamientos largos. Quita cualquier overclock, baja la intensidad o pasa la pantalla a otra GPU.</translation>
    </message>
    <message>
        <source>%1 was probably reset by the kernel&apos;s hang check</source>
        <translation>Es probable que el detector de cuelgues del kernel haya reiniciado %1</translation>
    </message>
    <message>
        <source>Lower the intensity and leave the check on. The kernel&apos;s log tells whether it struck.</source>
        <translation>Baja la intensidad y deja el detector activado. El registro del kernel dice si actuó.</translation>
    </message>
    <message>
        <source>Undo any overclock, and check the GPU&apos;s power cables, riser and cooling. If it stays away, restart the computer.</source>
        <translation>Quita cualquier overclock y revisa los cables de alimentación, el riser y la refrigeración de la GPU. Si no vuelve, reinicia el equipo.</translation>
    </message>
    <message>
        <source>%1 was lost by its driver</source>
        <translation>El driver perdió %1</translation>
    </message>
    <message>
        <source>%1 stopped answering</source>
        <translation>%1 dejó de responder</translation>
    </message>
    <message>
        <source>%1 may be crashing its driver</source>
        <translation>%1 puede estar haciendo caer su driver</translation>
    </message>
    <message>
        <source>%1 crashed its driver</source>
        <translation>%1 hizo caer su driver</translation>
    </message>
    <message>
        <source>Undo any overclock, and update the driver.</source>
        <translation>Quita cualquier overclock y actualiza el driver.</translation>
    </message>
    <message>
        <source>Headframe was restarted after a crash</source>
        <translation>Headframe se reinició tras una caída</translation>
    </message>
    <message>
        <source>A few seconds of mining, and the counts since Start.</source>
        <translation>Unos segundos de minado y los contadores desde que pulsaste Iniciar.</translation>
    </message>
    <message>
        <source>%1 cannot do this work</source>
        <translation>%1 no puede hacer este trabajo</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 falló</translation>
    </message>
    <message>
        <source>The compiler says: %1</source>
        <translation>El compilador dice: %1</translation>
    </message>
    <message>
        <source>default</source>
        <translation>predeterminado</translation>
    </message>
    <message>
        <source>accelerator</source>
        <translation>acelerador</translation>
    </message>
    <message>
        <source>custom</source>
        <translation>personalizado</translation>
    </message>
    <message>
        <source>denormals</source>
        <translation>desnormalizados</translation>
    </message>
    <message>
        <source>infinity and NaN</source>
        <translation>infinito y NaN</translation>
    </message>
    <message>
        <source>round to nearest</source>
        <translation>redondeo al más cercano</translation>
    </message>
    <message>
        <source>round to zero</source>
        <translation>redondeo a cero</translation>
    </message>
    <message>
        <source>round to infinity</source>
        <translation>redondeo a infinito</translation>
    </message>
    <message>
        <source>fused multiply-add</source>
        <translation>multiplicación-suma fusionada</translation>
    </message>
    <message>
        <source>in software</source>
        <translation>por software</translation>
    </message>
    <message>
        <source>exact division and square root</source>
        <translation>división y raíz cuadrada exactas</translation>
    </message>
    <message>
        <source>out of order</source>
        <translation>fuera de orden</translation>
    </message>
    <message>
        <source>profiling</source>
        <translation>perfilado</translation>
    </message>
    <message>
        <source>read-only</source>
        <translation>solo lectura</translation>
    </message>
    <message>
        <source>read and write</source>
        <translation>lectura y escritura</translation>
    </message>
    <message>
        <source>dedicated</source>
        <translation>dedicada</translation>
    </message>
    <message>
        <source>in global memory</source>
        <translation>en memoria global</translation>
    </message>
    <message>
        <source>none</source>
        <translation>no hay</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message numerus="yes">
        <source>%n bits</source>
        <comment>%n bit</comment>
        <translation>
            <numerusform>%n bit</numerusform>
            <numerusform>%n bits</numerusform>
        </translation>
    </message>
    <message>
        <source>yes (cl_khr_fp64)</source>
        <translation>sí (cl_khr_fp64)</translation>
    </message>
    <message>
        <source>partly (cl_amd_fp64)</source>
        <translation>en parte (cl_amd_fp64)</translation>
    </message>
    <message>
        <source>yes (floating-point configuration)</source>
        <translation>sí (configuración de punto flotante)</translation>
    </message>
    <message>
        <source>Can mine</source>
        <translation>Puede minar</translation>
    </message>
    <message>
        <source>Identity in settings</source>
        <translation>Identidad en los ajustes</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Núcleos</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Hilos</translation>
    </message>
    <message>
        <source>Free when not mining</source>
        <translation>Libre sin minar</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>Aritmética</translation>
    </message>
    <message>
        <source>Double precision</source>
        <translation>Doble precisión</translation>
    </message>
    <message>
        <source>64-bit integers</source>
        <translation>Enteros de 64 bits</translation>
    </message>
    <message>
        <source>Driver library</source>
        <translation>Biblioteca del driver</translation>
    </message>
    <message>
        <source>%1 is reserved for a virtual machine</source>
        <translation>%1 está reservada para una máquina virtual</translation>
    </message>
    <message>
        <source>Its kernel driver is vfio-pci.</source>
        <translation>Su driver de kernel es vfio-pci.</translation>
    </message>
    <message>
        <source>Mine inside that machine, or take the GPU out of the vfio-pci settings.</source>
        <translation>Mina dentro de esa máquina, o saca la GPU de la configuración de vfio-pci.</translation>
    </message>
    <message>
        <source>You may not open %1.</source>
        <translation>No tienes permiso para abrir %1.</translation>
    </message>
    <message>
        <source>%1 is closed to this user</source>
        <translation>Este usuario no tiene acceso a %1</translation>
    </message>
    <message>
        <source>Give that file to the render group with a udev rule, and join the group.</source>
        <translation>Asigna ese archivo al grupo render con una regla de udev, y únete al grupo.</translation>
    </message>
    <message>
        <source>Join the group %1, then log out and in again.</source>
        <translation>Únete al grupo %1, cierra la sesión y vuelve a iniciarla.</translation>
    </message>
    <message>
        <source>%1 may be hidden by %2</source>
        <translation>%2 puede estar ocultando %1</translation>
    </message>
    <message>
        <source>%1=%2 is set.</source>
        <translation>Está definida %1=%2.</translation>
    </message>
    <message>
        <source>Unset it, unless that is what you want.</source>
        <translation>Quítala, salvo que sea lo que quieres.</translation>
    </message>
    <message>
        <source>%1 is held by nouveau</source>
        <translation>%1 está en manos de nouveau</translation>
    </message>
    <message>
        <source>Its kernel driver is nouveau, which NVIDIA&apos;s OpenCL cannot use.</source>
        <translation>Su driver de kernel es nouveau, que el OpenCL de NVIDIA no puede usar.</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s driver, which blocks nouveau, and restart the computer.</source>
        <translation>Instala el driver de NVIDIA, que bloquea nouveau, y reinicia el equipo.</translation>
    </message>
    <message>
        <source>%1 has a half-updated driver</source>
        <translation>%1 tiene un driver actualizado a medias</translation>
    </message>
    <message>
        <source>The kernel module is %1 and the libraries are %2.</source>
        <translation>El módulo del kernel es %1 y las bibliotecas son %2.</translation>
    </message>
    <message>
        <source>Restart the computer. If that does not help, reinstall one version of the driver.</source>
        <translation>Reinicia el equipo. Si no se arregla, reinstala una sola versión del driver.</translation>
    </message>
    <message>
        <source>%1 is too old for the installed driver</source>
        <translation>%1 es demasiado antigua para el driver instalado</translation>
    </message>
    <message>
        <source>Driver %1 supports only Turing (GTX 16, RTX 20) and later.</source>
        <translation>El driver %1 solo admite Turing (GTX 16, RTX 20) y posteriores.</translation>
    </message>
    <message>
        <source>Install the 580 branch, the last for Maxwell, Pascal and Volta.</source>
        <translation>Instala la rama 580, la última para Maxwell, Pascal y Volta.</translation>
    </message>
    <message>
        <source>%1 cannot use NVIDIA&apos;s open kernel module</source>
        <translation>%1 no puede usar el módulo de kernel abierto de NVIDIA</translation>
    </message>
    <message>
        <source>The open module is loaded, and supports only Turing (GTX 16, RTX 20) and later.</source>
        <translation>Está cargado el módulo abierto, que solo admite Turing (GTX 16, RTX 20) y posteriores.</translation>
    </message>
    <message>
        <source>Install the proprietary kernel module in its place, and restart the computer.</source>
        <translation>Instala en su lugar el módulo de kernel propietario y reinicia el equipo.</translation>
    </message>
    <message>
        <source>%1 has no kernel driver</source>
        <translation>%1 no tiene driver de kernel</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s libraries %1 are installed, but no kernel module has taken the GPU.</source>
        <translation>Las bibliotecas %1 de NVIDIA están instaladas, pero ningún módulo del kernel ha tomado la GPU.</translation>
    </message>
    <message>
        <source>Load the module to see why. Secure Boot refuses unsigned modules, a new kernel needs it rebuilt, and the open module needs a Turing GPU or later.</source>
        <translation>Carga el módulo para ver por qué. Secure Boot rechaza los módulos sin firmar, un kernel nuevo exige recompilarlo y el módulo abierto necesita una GPU Turing o posterior.</translation>
    </message>
    <message>
        <source>%1 has NVIDIA&apos;s driver but not its OpenCL</source>
        <translation>%1 tiene el driver de NVIDIA, pero no su OpenCL</translation>
    </message>
    <message>
        <source>libnvidia-opencl.so.1 is missing or offers no platform.</source>
        <translation>libnvidia-opencl.so.1 falta o no ofrece ninguna plataforma.</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s OpenCL library; a container needs the driver&apos;s compute capability. If it is installed, restart the computer.</source>
        <translation>Instala la biblioteca OpenCL de NVIDIA; un contenedor necesita la capacidad compute del driver. Si ya está instalada, reinicia el equipo.</translation>
    </message>
    <message>
        <source>%1 is no longer supported by ROCm</source>
        <translation>ROCm ya no admite %1</translation>
    </message>
    <message>
        <source>It is a Polaris GPU (RX 400 or 500), and AMD&apos;s runtime does not list it.</source>
        <translation>Es una GPU Polaris (RX 400 o 500), y el runtime de AMD no la lista.</translation>
    </message>
    <message>
        <source>It is a Vega GPU, and AMD&apos;s runtime does not list it.</source>
        <translation>Es una GPU Vega, y el runtime de AMD no la lista.</translation>
    </message>
    <message>
        <source>Use Mesa&apos;s rusticl. An older ROCm also works, in a slot with PCIe atomics.</source>
        <translation>Usa rusticl de Mesa. También sirve un ROCm anterior, en una ranura con PCIe atomics.</translation>
    </message>
    <message>
        <source>Use Mesa&apos;s rusticl, or an older ROCm.</source>
        <translation>Usa rusticl de Mesa o un ROCm anterior.</translation>
    </message>
    <message>
        <source>%1 is not switched on in rusticl</source>
        <translation>%1 no está activada en rusticl</translation>
    </message>
    <message>
        <source>RUSTICL_ENABLE=%1 leaves out %2.</source>
        <translation>RUSTICL_ENABLE=%1 deja fuera %2.</translation>
    </message>
    <message>
        <source>Unset the variable, and Headframe will choose for itself.</source>
        <translation>Quita la variable y Headframe elegirá por sí mismo.</translation>
    </message>
    <message>
        <source>%1 is listed by neither ROCm nor Mesa</source>
        <translation>Ni ROCm ni Mesa listan %1</translation>
    </message>
    <message>
        <source>Both runtimes are installed, and they can disturb each other.</source>
        <translation>Ambos runtimes están instalados y pueden interferir entre sí.</translation>
    </message>
    <message>
        <source>Remove one of them, and update the other.</source>
        <translation>Quita uno de ellos y actualiza el otro.</translation>
    </message>
    <message>
        <source>%1 is not listed by AMD&apos;s runtime</source>
        <translation>El runtime de AMD no lista %1</translation>
    </message>
    <message>
        <source>The runtime is installed. It skips chips that it does not support, and some GPUs in slots without PCIe atomics, such as risers and chipset slots.</source>
        <translation>El runtime está instalado. Omite los chips que no admite y algunas GPU en ranuras sin PCIe atomics, como risers y ranuras del chipset.</translation>
    </message>
    <message>
        <source>See what the kernel says. Move the GPU to a slot of the processor, or use Mesa&apos;s rusticl.</source>
        <translation>Mira qué dice el kernel. Pasa la GPU a una ranura del procesador o usa rusticl de Mesa.</translation>
    </message>
    <message>
        <source>%1 is too old for Intel&apos;s current runtime</source>
        <translation>%1 es demasiado antigua para el runtime actual de Intel</translation>
    </message>
    <message>
        <source>It is of generation 8 to 11, which runtimes after 24.35 leave out.</source>
        <translation>Es de las generaciones 8 a 11, que los runtimes posteriores al 24.35 dejan fuera.</translation>
    </message>
    <message>
        <source>Install intel-opencl-icd-legacy1 from Intel&apos;s compute-runtime releases.</source>
        <translation>Instala intel-opencl-icd-legacy1 desde las versiones publicadas de compute-runtime de Intel.</translation>
    </message>
    <message>
        <source>%1 is not offered by NVIDIA&apos;s driver</source>
        <translation>El driver de NVIDIA no ofrece %1</translation>
    </message>
    <message>
        <source>The driver lists other GPUs, but not this one.</source>
        <translation>El driver lista otras GPU, pero no esta.</translation>
    </message>
    <message>
        <source>In a container, pass the GPU in. Otherwise check its power cables and riser.</source>
        <translation>En un contenedor, pásale la GPU. Si no, revisa sus cables de alimentación y su riser.</translation>
    </message>
    <message>
        <source>Install AMD&apos;s ROCm OpenCL runtime, or Mesa&apos;s rusticl from version 23.1 on.</source>
        <translation>Instala el runtime OpenCL ROCm de AMD, o rusticl de Mesa desde la versión 23.1.</translation>
    </message>
    <message>
        <source>Install %1&apos;s driver with OpenCL.</source>
        <translation>Instala el driver de %1 con OpenCL.</translation>
    </message>
    <message>
        <source>%1 has no OpenCL driver</source>
        <translation>%1 no tiene driver OpenCL</translation>
    </message>
    <message>
        <source>No OpenCL platform lists it.</source>
        <translation>Ninguna plataforma OpenCL la lista.</translation>
    </message>
    <message>
        <source>%1 GPU</source>
        <extracomment>A GPU&apos;s name in a finding&apos;s title. %1 is its maker and %2 its PCI address.</extracomment>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>%1 GPU at %2</source>
        <translation>GPU %1 en %2</translation>
    </message>
    <message>
        <source>The GPU cannot mine.</source>
        <translation>La GPU no puede minar.</translation>
    </message>
    <message>
        <source>It is PCI device %1.</source>
        <translation>Es el dispositivo PCI %1.</translation>
    </message>
    <message>
        <source>An integrated GPU mines only if you choose it, since it shares the system&apos;s memory and earns next to nothing. Switch it on in the settings, or with --device %1.</source>
        <translation>Una GPU integrada solo mina si la eliges, ya que comparte la memoria del sistema y no gana casi nada. Actívala en los ajustes o con --device %1.</translation>
    </message>
    <message>
        <source>It has nothing to mine; give it a profile for %1.</source>
        <translation>No tiene nada que minar; asígnale un perfil de %1.</translation>
    </message>
    <message>
        <source>%1 (%2) is left off.</source>
        <translation>%1 (%2) queda sin activar.</translation>
    </message>
    <message>
        <source>Switch it on to mine for the profile &quot;%1&quot;.</source>
        <translation>Actívalo para minar con el perfil &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>There is too little memory for RandomX&apos;s dataset</source>
        <translation>No hay memoria suficiente para el dataset de RandomX</translation>
    </message>
    <message>
        <source>Headframe may use %1, and full speed takes %2 beside the system&apos;s own.</source>
        <translation>Headframe puede usar %1, y a plena velocidad necesita %2, aparte de la del sistema.</translation>
    </message>
    <message>
        <source>It mines in light mode, at about a tenth of the speed.</source>
        <translation>Mina en modo ligero, a cerca de una décima parte de la velocidad.</translation>
    </message>
    <message>
        <source>Add memory, or raise the limit of the container or service.</source>
        <translation>Añade memoria, o sube el límite del contenedor o servicio.</translation>
    </message>
    <message>
        <source>RandomX gets no huge pages</source>
        <translation>RandomX no obtiene huge pages</translation>
    </message>
    <message>
        <source>It loses roughly a sixth of its speed.</source>
        <translation>Pierde cerca de una sexta parte de su velocidad.</translation>
    </message>
    <message>
        <source>Your account lacks the right &quot;Lock pages in memory&quot;.</source>
        <translation>Tu cuenta no tiene el derecho &quot;Bloquear páginas en la memoria&quot;.</translation>
    </message>
    <message>
        <source>As an administrator, add your account to &quot;Lock pages in memory&quot; under Local Policies, User Rights Assignment, then sign in again. Home editions lack this tool.</source>
        <translation>Como administrador, añade tu cuenta a &quot;Bloquear páginas en la memoria&quot; en Directivas locales, Asignación de derechos de usuario, y vuelve a iniciar sesión. Las ediciones Home no tienen esta herramienta.</translation>
    </message>
    <message>
        <source>%1 are set aside, and it needs %2.</source>
        <translation>Hay %1 reservados, y necesita %2.</translation>
    </message>
    <message>
        <source>Set them aside; other programs then cannot use that memory. To keep them after a restart, put the same setting in a file under /etc/sysctl.d.</source>
        <translation>Reserva las huge pages; otros programas no podrán usar esa memoria. Para conservarlas tras reiniciar, pon el mismo ajuste en un archivo de /etc/sysctl.d.</translation>
    </message>
    <message>
        <source>No huge pages are set aside for RandomX</source>
        <translation>No hay huge pages reservadas para RandomX</translation>
    </message>
    <message>
        <source>It takes transparent huge pages, which are nearly as fast, but which run short when memory is fragmented.</source>
        <translation>Usa huge pages transparentes, que son casi igual de rápidas, pero escasean si la memoria está fragmentada.</translation>
    </message>
    <message>
        <source>%1 (no device)</source>
        <translation>%1 (sin dispositivos)</translation>
    </message>
    <message>
        <source>%1 (processor only)</source>
        <translation>%1 (solo procesador)</translation>
    </message>
    <message>
        <source>No working OpenCL driver is installed.</source>
        <translation>No hay instalado ningún driver OpenCL que funcione.</translation>
    </message>
    <message>
        <source>OpenCL platforms: %1.</source>
        <translation>Plataformas OpenCL: %1.</translation>
    </message>
    <message>
        <source>The library is %1.</source>
        <translation>La biblioteca es %1.</translation>
    </message>
    <message>
        <source>%1 names %2.</source>
        <translation>%1 indica %2.</translation>
    </message>
    <message>
        <source>A driver&apos;s ICD file cannot be read</source>
        <translation>No se puede leer el archivo ICD de un driver</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>No se puede leer %1: %2.</translation>
    </message>
    <message>
        <source>That driver&apos;s devices are missing.</source>
        <translation>Faltan los dispositivos de ese driver.</translation>
    </message>
    <message>
        <source>Let every user read the file, or reinstall the driver if the file is gone.</source>
        <translation>Permite que todos los usuarios lean el archivo, o reinstala el driver si el archivo ya no existe.</translation>
    </message>
    <message>
        <source>A driver&apos;s ICD file is empty</source>
        <translation>El archivo ICD de un driver está vacío</translation>
    </message>
    <message>
        <source>The driver library %1 does not load</source>
        <translation>La biblioteca de driver %1 no carga</translation>
    </message>
    <message>
        <source>%1 names no library.</source>
        <translation>%1 no indica ninguna biblioteca.</translation>
    </message>
    <message>
        <source>Reinstall the driver. If you removed it on purpose, set its leftover file aside.</source>
        <translation>Reinstala el driver. Si lo quitaste a propósito, aparta el archivo que dejó.</translation>
    </message>
    <message>
        <source>The driver %1 crashes</source>
        <translation>El driver %1 se cae</translation>
    </message>
    <message>
        <source>It crashed when asked for its devices.</source>
        <translation>Se cayó al pedirle sus dispositivos.</translation>
    </message>
    <message>
        <source>It is left out, with its devices.</source>
        <translation>Se omite, junto con sus dispositivos.</translation>
    </message>
    <message>
        <source>Update or reinstall the driver. If you do not need it, set its file aside.</source>
        <translation>Actualiza o reinstala el driver. Si no lo necesitas, aparta su archivo.</translation>
    </message>
    <message>
        <source>The driver %1 does not answer</source>
        <translation>El driver %1 no responde</translation>
    </message>
    <message>
        <source>It did not list its devices in time.</source>
        <translation>No listó sus dispositivos a tiempo.</translation>
    </message>
    <message>
        <source>It is left out, with its devices, and it delays every start.</source>
        <translation>Se omite, junto con sus dispositivos, y retrasa cada inicio.</translation>
    </message>
    <message>
        <source>Restart the computer, then update the driver or set its file aside. If it is merely slow, set HEADFRAME_DRIVER_TIMEOUT to more seconds.</source>
        <translation>Reinicia el equipo y luego actualiza el driver o aparta su archivo. Si solo es lento, pon más segundos en HEADFRAME_DRIVER_TIMEOUT.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s ICD file is missing, so Headframe opened the driver itself</source>
        <translation>Falta el archivo ICD de NVIDIA, así que Headframe abrió el driver por su cuenta</translation>
    </message>
    <message>
        <source>%1 is installed, but no file in /etc/OpenCL/vendors names it.</source>
        <translation>%1 está instalado, pero ningún archivo de /etc/OpenCL/vendors lo indica.</translation>
    </message>
    <message>
        <source>None here. Other OpenCL programs may not see the GPU.</source>
        <translation>Aquí, nada. Puede que otros programas OpenCL no vean la GPU.</translation>
    </message>
    <message>
        <source>To fix it for them too, create the file.</source>
        <translation>Para arreglarlo también para ellos, crea el archivo.</translation>
    </message>
    <message>
        <source>OpenCL is not installed</source>
        <translation>OpenCL no está instalado</translation>
    </message>
    <message>
        <source>No OpenCL device was found</source>
        <translation>No se encontró ningún dispositivo OpenCL</translation>
    </message>
    <message>
        <source>There is neither an OpenCL loader nor a driver.</source>
        <translation>No hay ni cargador de OpenCL ni driver.</translation>
    </message>
    <message>
        <source>No GPU can mine. Only Monero can be mined, on the processor.</source>
        <translation>Ninguna GPU puede minar. Solo se puede minar Monero, con el procesador.</translation>
    </message>
    <message>
        <source>Install the graphics driver from NVIDIA, AMD or Intel; it brings OpenCL with it.</source>
        <translation>Instala el driver gráfico de NVIDIA, AMD o Intel; ya incluye OpenCL.</translation>
    </message>
    <message>
        <source>Install the OpenCL driver of your GPU&apos;s maker. Without a GPU, PoCL (pocl-opencl-icd) lets you practise on the processor.</source>
        <translation>Instala el driver OpenCL del fabricante de tu GPU. Sin GPU, PoCL (pocl-opencl-icd) te permite practicar con el procesador.</translation>
    </message>
    <message>
        <source>OpenCL offers the processor but no GPU</source>
        <translation>OpenCL ofrece el procesador, pero ninguna GPU</translation>
    </message>
    <message>
        <source>Kernels are far too slow on a processor to earn anything, so it only practises them. It can mine Monero.</source>
        <translation>En un procesador los kernels son demasiado lentos para ganar algo, así que solo practica con ellos. Sí puede minar Monero.</translation>
    </message>
    <message>
        <source>If this computer has a GPU, install its maker&apos;s OpenCL driver.</source>
        <translation>Si este equipo tiene una GPU, instala el driver OpenCL de su fabricante.</translation>
    </message>
    <message>
        <source>The OpenCL drivers are chosen by %1</source>
        <translation>Los drivers OpenCL los elige %1</translation>
    </message>
    <message>
        <source>Installed drivers may be hidden, or others added.</source>
        <translation>Puede ocultar drivers instalados o añadir otros.</translation>
    </message>
    <message>
        <source>The CUDA toolkit&apos;s OpenCL loader hides the system&apos;s</source>
        <translation>El cargador de OpenCL del toolkit de CUDA oculta el del sistema</translation>
    </message>
    <message>
        <source>libOpenCL.so.1 is %1.</source>
        <translation>libOpenCL.so.1 es %1.</translation>
    </message>
    <message>
        <source>None here. Programs such as clinfo may warn of missing version information, or list other devices.</source>
        <translation>Aquí, nada. Programas como clinfo pueden avisar de que falta información de versión, o listar otros dispositivos.</translation>
    </message>
    <message>
        <source>Take the toolkit&apos;s folder out of LD_LIBRARY_PATH or /etc/ld.so.conf.d.</source>
        <translation>Quita la carpeta del toolkit de LD_LIBRARY_PATH o de /etc/ld.so.conf.d.</translation>
    </message>
    <message>
        <source>Headframe switched on Mesa&apos;s rusticl for itself</source>
        <translation>Headframe activó rusticl de Mesa para sí mismo</translation>
    </message>
    <message>
        <source>RUSTICL_ENABLE was not set, so this process uses %1.</source>
        <translation>RUSTICL_ENABLE no estaba definida, así que este proceso usa %1.</translation>
    </message>
    <message>
        <source>To choose otherwise, set the variable yourself.</source>
        <translation>Para elegir otra cosa, define tú la variable.</translation>
    </message>
    <message>
        <source>Headframe raised AMD&apos;s allocation limits for itself</source>
        <translation>Headframe subió para sí mismo los límites de asignación de AMD</translation>
    </message>
    <message>
        <source>This process uses %1.</source>
        <translation>Este proceso usa %1.</translation>
    </message>
    <message>
        <source>None: it lets a DAG use all of the VRAM.</source>
        <translation>Nada: permite que un DAG use toda la VRAM.</translation>
    </message>
    <message>
        <source>To choose otherwise, set those variables yourself.</source>
        <translation>Para elegir otra cosa, define tú esas variables.</translation>
    </message>
    <message>
        <source>amdgpu maps memory in small pieces</source>
        <translation>amdgpu mapea la memoria en fragmentos pequeños</translation>
    </message>
    <message>
        <source>amdgpu.vm_fragment_size is %1.</source>
        <translation>amdgpu.vm_fragment_size vale %1.</translation>
    </message>
    <message>
        <source>Random reads of a large DAG are much slower.</source>
        <translation>Las lecturas aleatorias de un DAG grande son mucho más lentas.</translation>
    </message>
    <message>
        <source>Add amdgpu.vm_fragment_size=9 to the kernel&apos;s command line, and restart the computer.</source>
        <translation>Añade amdgpu.vm_fragment_size=9 a la línea de comandos del kernel y reinicia el equipo.</translation>
    </message>
    <message>
        <source>AMD&apos;s Catalyst driver needs an X display</source>
        <translation>El driver Catalyst de AMD necesita una pantalla X</translation>
    </message>
    <message>
        <source>The driver is of the Catalyst era, and DISPLAY is not set.</source>
        <translation>El driver es de los tiempos de Catalyst, y DISPLAY no está definida.</translation>
    </message>
    <message>
        <source>GPUs may be missing.</source>
        <translation>Pueden faltar GPU.</translation>
    </message>
    <message>
        <source>Name the running X server before you start Headframe.</source>
        <translation>Indica el servidor X en ejecución antes de abrir Headframe.</translation>
    </message>
    <message>
        <source>The page file is small for these GPUs</source>
        <translation>El archivo de paginación es pequeño para estas GPU</translation>
    </message>
    <message>
        <source>It has %1, and the GPUs have %2.</source>
        <translation>Tiene %1, y las GPU tienen %2.</translation>
    </message>
    <message>
        <source>Windows may refuse memory for DAGs.</source>
        <translation>Windows puede denegar memoria para los DAG.</translation>
    </message>
    <message>
        <source>Under Advanced, Performance, Virtual memory, make it at least %1.</source>
        <translation>En Opciones avanzadas, Rendimiento, Memoria virtual, dale al menos %1.</translation>
    </message>
    <message>
        <source>WSL passes no GPU to OpenCL here</source>
        <translation>Aquí WSL no pasa ninguna GPU a OpenCL</translation>
    </message>
    <message>
        <source>The kernel is %1.</source>
        <translation>El kernel es %1.</translation>
    </message>
    <message>
        <source>NVIDIA GPUs cannot mine, even though nvidia-smi shows them.</source>
        <translation>Las GPU de NVIDIA no pueden minar, aunque nvidia-smi las muestre.</translation>
    </message>
    <message>
        <source>Run Headframe outside WSL. For an Intel GPU, install Intel&apos;s OpenCL driver inside it.</source>
        <translation>Ejecuta Headframe fuera de WSL. Para una GPU de Intel, instala dentro el driver OpenCL de Intel.</translation>
    </message>
    <message>
        <source>VC4CL does not run on this Raspberry Pi</source>
        <translation>VC4CL no funciona en esta Raspberry Pi</translation>
    </message>
    <message>
        <source>The board is a %1.</source>
        <translation>La placa es una %1.</translation>
    </message>
    <message>
        <source>Its GPU cannot mine.</source>
        <translation>Su GPU no puede minar.</translation>
    </message>
    <message>
        <source>There is none: VC4CL supports the Pi 1 to 3 only.</source>
        <translation>No la hay: VC4CL solo admite de la Pi 1 a la 3.</translation>
    </message>
    <message>
        <source>This Raspberry Pi&apos;s GPU is out of reach</source>
        <translation>La GPU de esta Raspberry Pi no es accesible</translation>
    </message>
    <message>
        <source>The board is a %1, and OpenCL lists no GPU.</source>
        <translation>La placa es una %1, y OpenCL no lista ninguna GPU.</translation>
    </message>
    <message>
        <source>Install VC4CL, which needs root or the video group. Its kernels can read and write all of the system&apos;s memory, so allow it only on a board that holds nothing of value.</source>
        <translation>Instala VC4CL, que necesita root o el grupo video. Sus kernels pueden leer y escribir toda la memoria del sistema, así que permítelo solo en una placa que no guarde nada de valor.</translation>
    </message>
    <message>
        <source>%1 is offered by two drivers</source>
        <translation>Dos drivers ofrecen %1</translation>
    </message>
    <message>
        <source>%1 (%2) lists it, and so does %3 (%4).</source>
        <translation>Aparece en %1 (%2) y también en %3 (%4).</translation>
    </message>
    <message>
        <source>None: Headframe uses the first only.</source>
        <translation>Nada: Headframe usa solo el primero.</translation>
    </message>
    <message>
        <source>Nothing needs doing.</source>
        <translation>No hay que hacer nada.</translation>
    </message>
    <message>
        <source>%1 does not fit in the VRAM of %2</source>
        <translation>%1 no cabe en la VRAM de %2</translation>
    </message>
    <message>
        <source>It does not mine this coin. Other GPUs go on.</source>
        <translation>No mina esta moneda. Las demás GPU siguen.</translation>
    </message>
    <message>
        <source>%1 does not fit in the free VRAM of %2</source>
        <translation>%1 no cabe en la VRAM libre de %2</translation>
    </message>
    <message>
        <source>Other programs hold the rest, perhaps a Headframe that is mining already.</source>
        <translation>Otros programas ocupan el resto, quizá un Headframe que ya está minando.</translation>
    </message>
    <message>
        <source>It does not start mining until enough is free.</source>
        <translation>No empieza a minar hasta que haya suficiente libre.</translation>
    </message>
    <message>
        <source>Close programs that use the GPU.</source>
        <translation>Cierra los programas que usen la GPU.</translation>
    </message>
    <message>
        <source>The driver of %1 is probably paging the DAG into system memory</source>
        <translation>Es probable que el driver de %1 esté paginando el DAG a la memoria del sistema</translation>
    </message>
    <message>
        <source>The driver of %1 is probably paging the table into system memory</source>
        <translation>Es probable que el driver de %1 esté paginando la tabla a la memoria del sistema</translation>
    </message>
    <message>
        <source>Its hashrate fell from %1 to %2 while Headframe did not throttle it.</source>
        <translation>Su hashrate cayó de %1 a %2 sin que Headframe la frenara.</translation>
    </message>
    <message>
        <source>Its %1 is the speed of the PCIe bus, and not of VRAM.</source>
        <translation>Sus %1 son la velocidad del bus PCIe, no la de la VRAM.</translation>
    </message>
    <message>
        <source>It earns a fraction of what it could.</source>
        <translation>Gana una fracción de lo que podría.</translation>
    </message>
    <message>
        <source>Close programs that use the GPU, then stop and start mining, or choose a coin with a smaller DAG.</source>
        <translation>Cierra los programas que usen la GPU y luego detén e inicia el minado, o elige una moneda con un DAG más pequeño.</translation>
    </message>
    <message>
        <source>%1 will soon outgrow the VRAM of %2</source>
        <translation>%1 pronto dejará de caber en la VRAM de %2</translation>
    </message>
    <message>
        <source>Around %1, it will need more than there is.</source>
        <translation>Hacia %1, necesitará más de la que hay.</translation>
    </message>
    <message>
        <source>From then on, this GPU does not mine this coin.</source>
        <translation>A partir de entonces, esta GPU no minará esta moneda.</translation>
    </message>
    <message>
        <source>Install the driver from %1&apos;s own site, and restart the computer.</source>
        <translation>Instala el driver desde el sitio oficial de %1 y reinicia el equipo.</translation>
    </message>
    <message>
        <source>Device Manager shows code %1.</source>
        <translation>El Administrador de dispositivos muestra el código %1.</translation>
    </message>
    <message>
        <source>%1 was given no address space</source>
        <translation>%1 no recibió espacio de direcciones</translation>
    </message>
    <message>
        <source>Switch on Above 4G Decoding in the computer&apos;s firmware settings. Rigs of many GPUs need it.</source>
        <translation>Activa Above 4G Decoding en la BIOS/UEFI del equipo. Los rigs con muchas GPU lo necesitan.</translation>
    </message>
    <message>
        <source>%1 waits for a restart</source>
        <translation>%1 espera un reinicio</translation>
    </message>
    <message>
        <source>Restart the computer.</source>
        <translation>Reinicia el equipo.</translation>
    </message>
    <message>
        <source>%1 is disabled</source>
        <translation>%1 está deshabilitada</translation>
    </message>
    <message>
        <source>Enable it in Device Manager.</source>
        <translation>Habilítala en el Administrador de dispositivos.</translation>
    </message>
    <message>
        <source>%1 was stopped by its driver</source>
        <translation>El driver detuvo %1</translation>
    </message>
    <message>
        <source>Check its power cables and riser, undo any overclock or changed firmware, and restart the computer.</source>
        <translation>Revisa sus cables de alimentación y su riser, quita cualquier overclock o firmware modificado y reinicia el equipo.</translation>
    </message>
    <message>
        <source>%1 is not started by Windows</source>
        <translation>Windows no inicia %1</translation>
    </message>
    <message>
        <source>%1 lacks its maker&apos;s driver</source>
        <translation>A %1 le falta el driver de su fabricante</translation>
    </message>
    <message>
        <source>No driver has taken it.</source>
        <translation>Ningún driver la ha tomado.</translation>
    </message>
    <message>
        <source>It runs as a Microsoft Basic Display Adapter, which has no OpenCL.</source>
        <translation>Funciona como Adaptador de pantalla básico de Microsoft, que no tiene OpenCL.</translation>
    </message>
    <message>
        <source>Windows is set to reset a busy GPU early</source>
        <translation>Windows está configurado para reiniciar antes de tiempo una GPU ocupada</translation>
    </message>
    <message>
        <source>Windows is set not to recover a GPU that hangs</source>
        <translation>Windows está configurado para no recuperar una GPU colgada</translation>
    </message>
    <message>
        <source>%1 is %2 in the registry.</source>
        <translation>%1 vale %2 en el Registro de Windows.</translation>
    </message>
    <message>
        <source>A healthy GPU may be reset while it mines.</source>
        <translation>Una GPU sana puede reiniciarse mientras mina.</translation>
    </message>
    <message>
        <source>One hang freezes or crashes the computer, where it would cost a few seconds.</source>
        <translation>Un solo cuelgue congela o hace caer el equipo, cuando costaría unos segundos.</translation>
    </message>
    <message>
        <source>Headframe&apos;s launches are short and need no such setting. Unless another program does, remove it as an administrator and restart the computer.</source>
        <translation>Los lanzamientos de Headframe son cortos y no necesitan ese ajuste. Salvo que lo necesite otro programa, quítalo como administrador y reinicia el equipo.</translation>
    </message>
    <message>
        <source>The total paid rose absurdly, as if its unit had changed, so no payout is booked.</source>
        <translation>El total pagado subió de forma absurda, como si hubiera cambiado de unidad, así que no se anota ningún pago.</translation>
    </message>
    <message>
        <source>The pool answered with HTTP status %1.</source>
        <translation>El pool respondió con el estado HTTP %1.</translation>
    </message>
    <message>
        <source>The pool&apos;s answer is not a JSON object.</source>
        <translation>La respuesta del pool no es un objeto JSON.</translation>
    </message>
    <message>
        <source>The pool&apos;s answer has no valid amount at &quot;%1&quot;. If its interface has changed, correct it in your presets file.</source>
        <translation>La respuesta del pool no tiene una cantidad válida en &quot;%1&quot;. Si su interfaz cambió, corrígela en tu archivo de preajustes.</translation>
    </message>
    <message>
        <source>Solo mining has no balance: a block pays the wallet.</source>
        <translation>El minado en solitario no tiene saldo: un bloque paga a la billetera.</translation>
    </message>
    <message>
        <source>No preset says how to ask %1 for a balance. Your own presets file can add that.</source>
        <translation>Ningún preajuste dice cómo consultar el saldo a %1. Puedes añadirlo en tu archivo de preajustes.</translation>
    </message>
    <message>
        <source>It is not known how %1 reports a balance that it pays in another coin; see its website.</source>
        <translation>No se sabe cómo informa %1 de un saldo que paga en otra moneda; consulta su sitio web.</translation>
    </message>
    <message>
        <source>The balance URLs in the preset of %1 must be valid, and lead to one host.</source>
        <translation>Las URL de saldo del preajuste de %1 deben ser válidas y apuntar a un solo host.</translation>
    </message>
    <message>
        <source>This profile mines on no real pool, and earns nothing.</source>
        <translation>Este perfil no mina en ningún pool real, y no gana nada.</translation>
    </message>
    <message>
        <source>Your wallet&apos;s address is sent to %1, to ask for its balance. That happens every 15 minutes while you mine at that pool, through the pool&apos;s proxy if it has one.</source>
        <translation>La dirección de tu billetera se envía a %1 para consultar su saldo. Ocurre cada 15 minutos mientras minas en ese pool, a través del proxy del pool si lo tiene.</translation>
    </message>
    <message>
        <source>%1 stays unpaid at %2, below its minimum payout of %3, until you mine there again.</source>
        <translation>Quedan %1 sin pagar en %2, por debajo de su pago mínimo de %3, hasta que vuelvas a minar allí.</translation>
    </message>
    <message>
        <source>%1 may stay unpaid at %2, whose minimum payout is not known.</source>
        <translation>Pueden quedar %1 sin pagar en %2, cuyo pago mínimo se desconoce.</translation>
    </message>
    <message numerus="yes">
        <source>The pool deletes a balance after %n idle days.</source>
        <comment>The pool deletes a balance after one idle day.</comment>
        <translation>
            <numerusform>El pool borra el saldo tras un día de inactividad.</numerusform>
            <numerusform>El pool borra el saldo tras %n días de inactividad.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 credited only %2 where %3 was estimated. Check the wallet and the rejected shares; a small pool may just be unlucky.</source>
        <translation>%1 solo acreditó %2, cuando se estimaban %3. Revisa la billetera y los shares rechazados; un pool pequeño puede haber tenido mala suerte.</translation>
    </message>
    <message>
        <source>%1 credited %2 where this computer&apos;s estimate is %3. That is usual if other rigs mine to the same wallet.</source>
        <translation>%1 acreditó %2, y la estimación de este equipo es %3. Es normal si otros rigs minan para la misma billetera.</translation>
    </message>
    <message>
        <source>Which currency are your prices in?</source>
        <translation>¿En qué divisa están tus precios?</translation>
    </message>
    <message>
        <source>Which currency does “%1” stand for?</source>
        <translation>¿A qué divisa corresponde “%1”?</translation>
    </message>
    <message>
        <source>%1 a kWh is very little. Is it the right currency?</source>
        <translation>%1 por kWh es muy poco. ¿Es la divisa correcta?</translation>
    </message>
    <message>
        <source>%1 a kWh is very much. Did you mean %2?</source>
        <translation>%1 por kWh es muchísimo. ¿Querías decir %2?</translation>
    </message>
    <message>
        <source>%1 a kWh is very much. Is it the right currency?</source>
        <translation>%1 por kWh es muchísimo. ¿Es la divisa correcta?</translation>
    </message>
    <message>
        <source>Its figures changed as if their unit had, and are ignored for: %1.</source>
        <translation>Sus cifras cambiaron como si hubiera cambiado su unidad, y se ignoran para: %1.</translation>
    </message>
    <message>
        <source>Type a number such as 1,234,567 or 12.5 T, or leave it empty.</source>
        <translation>Escribe un número como 1234567 o 12.5 T, o déjalo vacío.</translation>
    </message>
    <message>
        <source>That could be thousands or decimals. Leave out the separator, or use “%1” for decimals.</source>
        <translation>Podrían ser miles o decimales. Omite el separador, o usa “%1” para los decimales.</translation>
    </message>
    <message>
        <source>That is a hashrate. Explorers show the difficulty beside it.</source>
        <translation>Eso es un hashrate. Los exploradores muestran la dificultad al lado.</translation>
    </message>
    <message>
        <source>Its answer is not the JSON that was expected.</source>
        <translation>Su respuesta no es el JSON esperado.</translation>
    </message>
    <message>
        <source>It answered with HTTP status %1.</source>
        <translation>Respondió con el estado HTTP %1.</translation>
    </message>
    <message>
        <source>Some of its figures are missing. %1</source>
        <translation>Faltan algunas de sus cifras. %1</translation>
    </message>
    <message>
        <source>Exchange rates that cannot be what a dollar buys are ignored.</source>
        <translation>Se ignoran los tipos de cambio imposibles para un dólar.</translation>
    </message>
    <message>
        <source>Its answer lists no coins.</source>
        <translation>Su respuesta no lista ninguna moneda.</translation>
    </message>
    <message>
        <source>It no longer gives its prices in dollars.</source>
        <translation>Ya no da sus precios en dólares.</translation>
    </message>
    <message>
        <source>It gives no believable price of %1 in dollars.</source>
        <translation>No da un precio creíble de %1 en dólares.</translation>
    </message>
    <message>
        <source>It no longer gives the price of %1 in %2.</source>
        <translation>Ya no da el precio de %1 en %2.</translation>
    </message>
    <message>
        <source>No price feed has a URL in the settings, so there is none to ask.</source>
        <translation>Ninguna fuente de precios tiene URL en los ajustes, así que no hay ninguna que consultar.</translation>
    </message>
    <message>
        <source>Headframe asks for the prices and network figures of all coins every 20 minutes while it runs, at: %1. They see your IP address. No wallet is sent to them, and nothing about your GPUs or what you mine.</source>
        <translation>Mientras se ejecuta, Headframe consulta cada 20 minutos los precios y datos de red de todas las monedas en: %1. Ven tu dirección IP. No se les envía ninguna billetera, ni nada sobre tus GPU o lo que minas.</translation>
    </message>
    <message>
        <source>Income</source>
        <translation>Ingreso</translation>
    </message>
    <message>
        <source>Profit a day</source>
        <translation>Ganancia/día</translation>
    </message>
    <message>
        <source>Break-even</source>
        <translation>Equilibrio</translation>
    </message>
    <message>
        <source>First payout</source>
        <translation>Primer pago</translation>
    </message>
    <message>
        <source>Price from</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>years</source>
        <extracomment>How long a first payout takes, if over 1,000 days</extracomment>
        <translation>años</translation>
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
        <translation>Unos %1 %2 al día.</translation>
    </message>
    <message>
        <source>One %1 is %2.</source>
        <translation>Un %1 vale %2.</translation>
    </message>
    <message>
        <source>The network&apos;s figures are from %1.</source>
        <translation>Los datos de red son de %1.</translation>
    </message>
    <message>
        <source>The pool&apos;s fee is not known, and is taken as %1%.</source>
        <translation>No se conoce la comisión del pool; se supone un %1%.</translation>
    </message>
    <message>
        <source>%1 keeps %2%.</source>
        <translation>%1 se queda con el %2%.</translation>
    </message>
    <message>
        <source>Its minimum payout is not known; that of %1 is %2 %3.</source>
        <translation>No se conoce su pago mínimo; el de %1 es %2 %3.</translation>
    </message>
    <message>
        <source>It pays from %1 %2.</source>
        <translation>Paga a partir de %1 %2.</translation>
    </message>
    <message>
        <source>Its minimum payout is not known.</source>
        <translation>No se conoce su pago mínimo.</translation>
    </message>
    <message>
        <source>The hashrate is from mining on %1.</source>
        <translation>El hashrate procede del minado del %1.</translation>
    </message>
    <message>
        <source>The hashrate was measured on %1.</source>
        <translation>El hashrate se midió el %1.</translation>
    </message>
    <message>
        <source>No device that could mine is switched on here.</source>
        <translation>Aquí no hay activado ningún dispositivo que pueda minar.</translation>
    </message>
    <message>
        <source>Nothing has been measured yet, so it is not known what pays here.</source>
        <translation>Aún no se ha medido nada, así que no se sabe qué rinde aquí.</translation>
    </message>
    <message>
        <source>No measured coin has a price and network figures, so it is not known what pays.</source>
        <translation>Ninguna moneda medida tiene precio y datos de red, así que no se sabe qué rinde.</translation>
    </message>
    <message>
        <source>The profit is not known until the prices in US dollars can be converted to your currency.</source>
        <translation>No se sabrá la ganancia hasta que los precios en dólares de EE. UU. se puedan convertir a tu divisa.</translation>
    </message>
    <message>
        <source>No coin is recommended, because all the figures are in doubt.</source>
        <translation>No se recomienda ninguna moneda, porque todas las cifras están en duda.</translation>
    </message>
    <message>
        <source>%1 brings in the most, about %2 a day before electricity.</source>
        <translation>%1 da el mayor ingreso: unos %2 al día, sin restar la electricidad.</translation>
    </message>
    <message>
        <source>Its profit is not known, because a device does not report its watts.</source>
        <translation>No se conoce su ganancia, porque un dispositivo no informa de sus vatios.</translation>
    </message>
    <message>
        <source>Its profit is not known without your electricity price.</source>
        <translation>No se conoce su ganancia sin tu precio de electricidad.</translation>
    </message>
    <message>
        <source>%1 pays best: about %2 a day after electricity.</source>
        <translation>%1 es lo que más rinde: unos %2 al día, restada la electricidad.</translation>
    </message>
    <message>
        <source>Mining loses money here. Even the best coin, %1, loses about %2 a day.</source>
        <translation>Aquí minar da pérdidas. Incluso la mejor moneda, %1, pierde unos %2 al día.</translation>
    </message>
    <message>
        <source>Every coin whose cost is known loses money. The best of them, %1, loses about %2 a day.</source>
        <translation>Todas las monedas con costo conocido dan pérdidas. La mejor, %1, pierde unos %2 al día.</translation>
    </message>
    <message>
        <source>It would break even at %1 a kWh.</source>
        <translation>Cubriría costos a %1 por kWh.</translation>
    </message>
    <message>
        <source>The profit of %1 is not known, because a device does not report its watts.</source>
        <translation>No se conoce la ganancia de %1, porque un dispositivo no informa de sus vatios.</translation>
    </message>
    <message>
        <source>%1 does better on %2.</source>
        <translation>%1 rinde más con %2.</translation>
    </message>
    <message>
        <source>It is asked again in %1.</source>
        <translation>Se volverá a consultar en %1.</translation>
    </message>
    <message>
        <source>stale</source>
        <translation>desactualizado</translation>
    </message>
    <message>
        <source>thinly traded</source>
        <translation>poco volumen</translation>
    </message>
    <message>
        <source>feeds disagree</source>
        <translation>fuentes dispares</translation>
    </message>
    <message>
        <source>sudden jump</source>
        <translation>salto brusco</translation>
    </message>
    <message>
        <source>absurd</source>
        <translation>absurdo</translation>
    </message>
    <message>
        <source>in US dollars</source>
        <translation>en USD</translation>
    </message>
    <message>
        <source>The figures are out of date.</source>
        <translation>Las cifras están desactualizadas.</translation>
    </message>
    <message>
        <source>Under 5,000 dollars of it are traded a day, so you may not get this price.</source>
        <translation>Se negocian menos de 5000 dólares al día, así que quizá no consigas este precio.</translation>
    </message>
    <message>
        <source>The two feeds disagree, and the less hopeful figure is shown.</source>
        <translation>Las dos fuentes no coinciden, y se muestra la cifra menos optimista.</translation>
    </message>
    <message>
        <source>A figure has jumped. The earlier one is shown until the new one has lasted.</source>
        <translation>Una cifra dio un salto. Se muestra la anterior hasta que la nueva se mantenga.</translation>
    </message>
    <message>
        <source>A figure cannot be true, perhaps because a feed changed its unit.</source>
        <translation>Una cifra no puede ser cierta, quizá porque una fuente cambió de unidad.</translation>
    </message>
    <message>
        <source>The price is in US dollars, because your currency or its exchange rate is not known.</source>
        <translation>El precio está en dólares de EE. UU., porque no se conoce tu divisa o su tipo de cambio.</translation>
    </message>
    <message>
        <source>typed</source>
        <extracomment>Where a price comes from: the owner entered it</extracomment>
        <translation>manual</translation>
    </message>
    <message>
        <source>%1, age unknown</source>
        <translation>%1, sin fecha</translation>
    </message>
    <message>
        <source>%1, %2 ago</source>
        <translation>%1, hace %2</translation>
    </message>
    <message>
        <source>partly measured</source>
        <translation>medida en parte</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>sin medir</translation>
    </message>
    <message>
        <source>no device for it</source>
        <translation>sin dispositivo</translation>
    </message>
    <message>
        <source>no price</source>
        <translation>sin precio</translation>
    </message>
    <message>
        <source>no network figures</source>
        <translation>sin datos de red</translation>
    </message>
    <message>
        <source>best</source>
        <translation>mejor</translation>
    </message>
    <message>
        <source>most income</source>
        <translation>mayor ingreso</translation>
    </message>
    <message>
        <source>loses money</source>
        <translation>da pérdidas</translation>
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
        <translation>No hay precio para %1.</translation>
    </message>
    <message>
        <source>The network figures of %1 are not known.</source>
        <translation>No se conocen los datos de red de %1.</translation>
    </message>
    <message>
        <source>The figures for %1 are flagged: %2.</source>
        <translation>Las cifras de %1 están en duda: %2.</translation>
    </message>
    <message>
        <source>The profile names no coin that has a price.</source>
        <translation>El perfil no indica ninguna moneda con precio.</translation>
    </message>
    <message>
        <source>%1 has not been measured on it yet.</source>
        <translation>Aún no se ha medido %1 en ella.</translation>
    </message>
    <message>
        <source>It neither switches nor pauses until you say which currency &quot;%1&quot; means.</source>
        <translation>No cambia ni se pausa hasta que indiques a qué divisa corresponde &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>It mines again, since electricity has no price for this hour.</source>
        <translation>Vuelve a minar, ya que la electricidad no tiene precio para esta hora.</translation>
    </message>
    <message>
        <source>It keeps to the last good decision, and stays paused. %1</source>
        <translation>Mantiene la última decisión válida y sigue en pausa. %1</translation>
    </message>
    <message>
        <source>It keeps to the last good decision, and mines on. %1</source>
        <translation>Mantiene la última decisión válida y sigue minando. %1</translation>
    </message>
    <message>
        <source>%1 would bring %2 a day more, but the shortest run on %3 is not over.</source>
        <translation>%1 daría %2 más al día, pero la permanencia mínima en %3 no ha terminado.</translation>
    </message>
    <message>
        <source>%1 would bring %2 a day more than %3, and is switched to if that lasts.</source>
        <translation>%1 daría %2 más al día que %3, y se cambiará si eso se mantiene.</translation>
    </message>
    <message>
        <source>It switched from %1 to %2, which brings %3 a day more after a rebuild of %4 s.</source>
        <translation>Cambió de %1 a %2, que da %3 más al día tras una regeneración de %4 s.</translation>
    </message>
    <message>
        <source>It stays on %1, since no other profile is usable, measured and reliably priced.</source>
        <translation>Sigue en %1, ya que ningún otro perfil es utilizable, está medido y tiene un precio confiable.</translation>
    </message>
    <message>
        <source>It stays on %1, since no other profile pays %2% more.</source>
        <translation>Sigue en %1, ya que ningún otro perfil rinde un %2% más.</translation>
    </message>
    <message>
        <source>It cannot pause at a loss without an electricity price.</source>
        <translation>No puede pausar con pérdidas sin un precio de electricidad.</translation>
    </message>
    <message>
        <source>It cannot tell a loss, since its watts are not known.</source>
        <translation>No puede detectar pérdidas, ya que no se conocen sus vatios.</translation>
    </message>
    <message>
        <source>It is paused at a loss: %1 would earn %2 a day, and its electricity would cost %3.</source>
        <translation>Está en pausa por pérdidas: %1 daría %2 al día, y su electricidad costaría %3.</translation>
    </message>
    <message>
        <source>It stays paused so near to break-even: %1 would earn %2 a day for %3 of electricity.</source>
        <translation>Sigue en pausa por estar tan cerca del equilibrio: %1 daría %2 al día con %3 de electricidad.</translation>
    </message>
    <message>
        <source>It mines again, since %1 earns %2 a day for %3 of electricity.</source>
        <translation>Vuelve a minar, ya que %1 da %2 al día con %3 de electricidad.</translation>
    </message>
    <message>
        <source>%1 earns %2 a day for %3 of electricity.</source>
        <translation>%1 da %2 al día con %3 de electricidad.</translation>
    </message>
    <message>
        <source>The computer has woken; starting the devices afresh.</source>
        <translation>El equipo salió de suspensión; reiniciando los dispositivos.</translation>
    </message>
    <message>
        <source>Mining stopped.</source>
        <translation>Minado detenido.</translation>
    </message>
    <message>
        <source>The cause was &quot;%1&quot;.</source>
        <translation>La causa fue &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Mining %1 on the practice pool, which earns nothing.</source>
        <translation>Minando %1 en el pool de práctica, que no paga nada.</translation>
    </message>
    <message>
        <source>Mining %1.</source>
        <translation>Minando %1.</translation>
    </message>
    <message>
        <source>No usable GPU was found, so the processor practises in its place, far more slowly.</source>
        <translation>No se encontró ninguna GPU utilizable, así que el procesador practica en su lugar, mucho más despacio.</translation>
    </message>
    <message>
        <source>It could not mine this on a pool, and practises at height 0.</source>
        <translation>No podría minar esto en un pool, y practica a la altura 0.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <extracomment>The title of a finding, and what to do about it.</extracomment>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>This device is %1 from now on.</source>
        <translation>Este dispositivo es %1 a partir de ahora.</translation>
    </message>
    <message>
        <source>The algorithm changed before tuning was done.</source>
        <translation>El algoritmo cambió antes de terminar la optimización.</translation>
    </message>
    <message>
        <source>Tuning was stopped.</source>
        <translation>Se detuvo la optimización.</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>En pausa.</translation>
    </message>
    <message>
        <source>Resuming.</source>
        <translation>Reanudando.</translation>
    </message>
    <message>
        <source>No longer slowed.</source>
        <translation>Ya no está ralentizado.</translation>
    </message>
    <message>
        <source>The device&apos;s profile has no algorithm to tune.</source>
        <translation>El perfil del dispositivo no tiene algoritmo que optimizar.</translation>
    </message>
    <message>
        <source>The driver crashed and took Headframe with it (%1).</source>
        <translation>El driver se cayó y arrastró a Headframe (%1).</translation>
    </message>
    <message>
        <source>A driver keeps crashing, perhaps because of this device (%1).</source>
        <translation>Un driver se cae una y otra vez, quizá por este dispositivo (%1).</translation>
    </message>
    <message>
        <source>Update the driver, and undo any overclock.</source>
        <translation>Actualiza el driver y quita cualquier overclock.</translation>
    </message>
    <message>
        <source>Mining waits until it is free.</source>
        <translation>El minado espera a que quede libre.</translation>
    </message>
    <message>
        <source>A call into the driver has not returned.</source>
        <translation>Una llamada al driver no ha terminado.</translation>
    </message>
    <message>
        <source>If this recurs, restart the computer and update the driver.</source>
        <translation>Si se repite, reinicia el equipo y actualiza el driver.</translation>
    </message>
    <message>
        <source>Tuning needs the whole device; stop mining, then tune.</source>
        <translation>La optimización necesita todo el dispositivo; detén el minado y luego optimiza.</translation>
    </message>
    <message>
        <source>Tuning was given up; check the cooling, then tune again.</source>
        <translation>Se abandonó la optimización; revisa la refrigeración y vuelve a optimizar.</translation>
    </message>
    <message>
        <source>The GPU is free now.</source>
        <translation>La GPU ya está libre.</translation>
    </message>
    <message>
        <source>The GPU is in use by %1. Stop that first, then tune.</source>
        <translation>La GPU está en uso por %1. Detenlo primero y luego optimiza.</translation>
    </message>
    <message>
        <source>The GPU is in use by %1.</source>
        <translation>La GPU está en uso por %1.</translation>
    </message>
    <message>
        <source>Hardware error.</source>
        <translation>Error de hardware.</translation>
    </message>
    <message>
        <source>Such shares are not sent, and a few are normal with an overclock.</source>
        <translation>Esos shares no se envían, y unos pocos son normales con overclock.</translation>
    </message>
    <message>
        <source>Starting afresh in %1 s.</source>
        <translation>Reiniciando en %1 s.</translation>
    </message>
    <message>
        <source>The device has failed; retry at %1.</source>
        <translation>El dispositivo falló; reintento: %1.</translation>
    </message>
    <message>
        <source>Every nonce of this job has been tried.</source>
        <translation>Ya se probaron todos los nonces de este trabajo.</translation>
    </message>
    <message>
        <source>Waiting for a job.</source>
        <translation>Esperando trabajo.</translation>
    </message>
    <message>
        <source>The GPU temp has been missing or nonsense for 10 s; mining resumes when it is back.</source>
        <translation>La temp. de GPU lleva 10 s ausente o sin sentido; el minado se reanudará cuando vuelva.</translation>
    </message>
    <message>
        <source>The GPU temp reached its cut-off of %1 °C; mining resumes at %2 °C.</source>
        <translation>La temp. de GPU llegó a su corte de %1 °C; el minado se reanudará a %2 °C.</translation>
    </message>
    <message>
        <source>Throttling to %1% to hold its GPU temp at %2 °C.</source>
        <translation>Throttling al %1% para mantener la temp. de GPU en %2 °C.</translation>
    </message>
    <message>
        <source>The hotspot temp has been missing or nonsense for 10 s; mining resumes when it is back.</source>
        <translation>La temp. del hotspot lleva 10 s ausente o sin sentido; el minado se reanudará cuando vuelva.</translation>
    </message>
    <message>
        <source>The hotspot temp reached its cut-off of %1 °C; mining resumes at %2 °C.</source>
        <translation>La temp. del hotspot llegó a su corte de %1 °C; el minado se reanudará a %2 °C.</translation>
    </message>
    <message>
        <source>Throttling to %1% to hold its hotspot temp at %2 °C.</source>
        <translation>Throttling al %1% para mantener la temp. del hotspot en %2 °C.</translation>
    </message>
    <message>
        <source>The VRAM temp has been missing or nonsense for 10 s; mining resumes when it is back.</source>
        <translation>La temp. de VRAM lleva 10 s ausente o sin sentido; el minado se reanudará cuando vuelva.</translation>
    </message>
    <message>
        <source>The VRAM temp reached its cut-off of %1 °C; mining resumes at %2 °C.</source>
        <translation>La temp. de VRAM llegó a su corte de %1 °C; el minado se reanudará a %2 °C.</translation>
    </message>
    <message>
        <source>Throttling to %1% to hold its VRAM temp at %2 °C.</source>
        <translation>Throttling al %1% para mantener la temp. de VRAM en %2 °C.</translation>
    </message>
    <message>
        <source>Throttling to %1% to hold %2 W.</source>
        <translation>Throttling al %1% para mantener %2 W.</translation>
    </message>
    <message>
        <source>The sensors have not answered yet, so nothing is protected from heat.</source>
        <translation>Los sensores aún no han respondido, así que nada está protegido del calor.</translation>
    </message>
    <message>
        <source>This device reports no temperature, so Headframe cannot protect it from heat.</source>
        <translation>Este dispositivo no informa de su temperatura, así que Headframe no puede protegerlo del calor.</translation>
    </message>
    <message>
        <source>This device does not report its VRAM temp, so that is unprotected.</source>
        <translation>Este dispositivo no informa de su temp. de VRAM, así que esta queda sin protección.</translation>
    </message>
    <message>
        <source>This device does not report its GPU temp, so that is unprotected.</source>
        <translation>Este dispositivo no informa de su temp. de GPU, así que esta queda sin protección.</translation>
    </message>
    <message>
        <source>It reports no power, so the watt target cannot be met.</source>
        <translation>No informa de su consumo, así que no se puede cumplir el objetivo de vatios.</translation>
    </message>
    <message>
        <source>Too many hardware errors.</source>
        <translation>Demasiados errores de hardware.</translation>
    </message>
    <message>
        <source>They were not sent.</source>
        <translation>No se enviaron.</translation>
    </message>
    <message>
        <source>Lower the overclock, above all of the VRAM.</source>
        <translation>Baja el overclock, sobre todo el de la VRAM.</translation>
    </message>
    <message>
        <source>The device got its first share wrong.</source>
        <translation>El dispositivo calculó mal su primer share.</translation>
    </message>
    <message numerus="yes">
        <source>The device got %1 of its last %n shares wrong.</source>
        <comment>The device got %1 of its last %n share wrong.</comment>
        <translation>
            <numerusform>El dispositivo calculó mal %1 de %n share reciente.</numerusform>
            <numerusform>El dispositivo calculó mal %1 de sus últimos %n shares.</numerusform>
        </translation>
    </message>
    <message>
        <source>No device that can mine this is switched on; switch one on in the device settings.</source>
        <translation>No hay activado ningún dispositivo que pueda minar esto; activa uno en los ajustes de dispositivos.</translation>
    </message>
    <message>
        <source>No OpenCL device was found; the doctor (headframe-cli doctor) says which driver to install, and the processor can mine Monero (randomx) without one.</source>
        <translation>No se encontró ningún dispositivo OpenCL; el doctor (headframe-cli doctor) dice qué driver instalar, y el procesador puede minar Monero (randomx) sin driver.</translation>
    </message>
    <message>
        <source>No usable GPU was found, and kernels run on the processor for a real pool only if you choose it (--device cpu); see the doctor (headframe-cli doctor), or mine Monero (randomx).</source>
        <translation>No se encontró ninguna GPU utilizable, y los kernels solo se ejecutan en el procesador para un pool real si lo eliges (--device cpu); consulta al doctor (headframe-cli doctor) o mina Monero (randomx).</translation>
    </message>
    <message>
        <source>The algorithm changed before the search was done.</source>
        <translation>El algoritmo cambió antes de terminar la búsqueda.</translation>
    </message>
    <message>
        <source>Its old power limit and clocks are back.</source>
        <translation>Se restauraron su límite de potencia y sus relojes anteriores.</translation>
    </message>
    <message>
        <source>Now held to: %1.</source>
        <translation>Límites actuales: %1.</translation>
    </message>
    <message>
        <source>Its old power limit and clocks are not back.</source>
        <translation>No se restauraron su límite de potencia y sus relojes anteriores.</translation>
    </message>
    <message>
        <source>The power limit was not set.</source>
        <translation>No se fijó el límite de potencia.</translation>
    </message>
    <message>
        <source>The core clock was not set.</source>
        <translation>No se fijó el reloj del núcleo.</translation>
    </message>
    <message>
        <source>It throttles to %1 W instead.</source>
        <translation>En su lugar, se frena a %1 W.</translation>
    </message>
    <message>
        <source>The best power can be found only while the GPU mines.</source>
        <translation>La mejor potencia solo se puede buscar mientras la GPU mina.</translation>
    </message>
    <message>
        <source>The GPU does not report its power, so there is nothing to compare.</source>
        <translation>La GPU no informa de su consumo, así que no hay nada que comparar.</translation>
    </message>
    <message>
        <source>A power setting of %1 has no effect. %2</source>
        <translation>Un ajuste de potencia de %1 no tiene efecto. %2</translation>
    </message>
    <message>
        <source>Only a GPU has a power limit and a core clock.</source>
        <translation>Solo una GPU tiene límite de potencia y reloj del núcleo.</translation>
    </message>
    <message>
        <source>Its driver tells no PCI address, so its power limit and clock cannot be set.</source>
        <translation>Su driver no da una dirección PCI, así que no se pueden fijar su límite de potencia ni su reloj.</translation>
    </message>
    <message>
        <source>The power helper is waiting to be authorised.</source>
        <translation>El auxiliar de potencia espera autorización.</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>Se canceló la búsqueda.</translation>
    </message>
    <message>
        <source>Share accepted at difficulty %1</source>
        <translation>Share aceptado con dificultad %1</translation>
    </message>
    <message>
        <source>Share rejected</source>
        <translation>Share rechazado</translation>
    </message>
    <message>
        <source>Share stale</source>
        <translation>Share stale</translation>
    </message>
    <message>
        <source>Share rejected: %1</source>
        <translation>Share rechazado: %1</translation>
    </message>
    <message>
        <source>Share stale: %1</source>
        <translation>Share stale: %1</translation>
    </message>
    <message>
        <source>No pool is set up; add one, or choose the practice pool.</source>
        <translation>No hay ningún pool configurado; añade uno o elige el pool de práctica.</translation>
    </message>
    <message>
        <source>The job&apos;s seed hash does not fit its height (%1) under %2, so this port may be for another coin. If shares are rejected, check the pool&apos;s coin and port.</source>
        <translation>El seed hash del trabajo no corresponde a su altura (%1) en %2, así que este puerto puede ser de otra moneda. Si se rechazan shares, revisa la moneda y el puerto del pool.</translation>
    </message>
    <message>
        <source>The device began to compute wrongly while it was tuned.</source>
        <translation>El dispositivo empezó a calcular mal durante la optimización.</translation>
    </message>
    <message numerus="yes">
        <source>Tuned on %1: the fastest of %n variants, at %2 against %3 for the defaults.</source>
        <comment>Tuned on %1: the only variant, at %2 against %3 for the defaults.</comment>
        <translation>
            <numerusform>Optimizado (%1): la única variante, con %2 frente a %3 de los valores por defecto.</numerusform>
            <numerusform>Optimizado (%1): la más rápida de %n variantes, con %2 frente a %3 de los valores por defecto.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n failed or computed wrongly.</source>
        <comment>%n failed or computed wrongly.</comment>
        <extracomment>These are variants of a kernel.</extracomment>
        <translation>
            <numerusform>%n falló o calculó mal.</numerusform>
            <numerusform>%n fallaron o calcularon mal.</numerusform>
        </translation>
    </message>
    <message>
        <source>No result is saved there until you fix or delete it.</source>
        <translation>No se guardará ningún resultado allí hasta que lo corrijas o lo borres.</translation>
    </message>
    <message>
        <source>The tuning result holds only until Headframe quits.</source>
        <translation>El resultado de la optimización solo dura hasta que se cierre Headframe.</translation>
    </message>
    <message>
        <source>The defaults for this kind of device; not tuned yet.</source>
        <translation>Valores por defecto para este tipo de dispositivo; aún sin optimizar.</translation>
    </message>
    <message>
        <source>Your %1 is ignored, because this device does not offer it.</source>
        <translation>Se ignora tu %1, porque este dispositivo no lo ofrece.</translation>
    </message>
    <message>
        <source>You chose %1.</source>
        <translation>Elegiste %1.</translation>
    </message>
    <message>
        <source>The computer ran out of memory.</source>
        <translation>El equipo se quedó sin memoria.</translation>
    </message>
    <message>
        <source>Close other programs.</source>
        <translation>Cierra otros programas.</translation>
    </message>
    <message>
        <source>An unexpected error stopped the device (%1).</source>
        <translation>Un error inesperado detuvo el dispositivo (%1).</translation>
    </message>
    <message>
        <source>If this recurs, report it with the doctor&apos;s report.</source>
        <translation>Si se repite, comunícalo adjuntando el informe del doctor.</translation>
    </message>
    <message>
        <source>The device reported far more shares than chance allows.</source>
        <translation>El dispositivo informó de muchos más shares de los que permite el azar.</translation>
    </message>
    <message>
        <source>SQLite reports: %1.</source>
        <translation>SQLite informa: %1.</translation>
    </message>
    <message>
        <source>The earlier history in %1 cannot be read, and is left as it is.</source>
        <translation>No se puede leer el historial anterior en %1, y se deja como está.</translation>
    </message>
    <message>
        <source>It was written by a newer Headframe.</source>
        <translation>Lo escribió un Headframe más reciente.</translation>
    </message>
    <message>
        <source>The history cannot be saved to %1. %2 Check the free space and the permissions there. Mining goes on, and its figures are kept in memory meanwhile.</source>
        <translation>No se puede guardar el historial en %1. %2 Revisa allí el espacio libre y los permisos. El minado sigue, y mientras tanto sus cifras se conservan en memoria.</translation>
    </message>
    <message>
        <source>The history is being saved again.</source>
        <translation>El historial vuelve a guardarse.</translation>
    </message>
    <message>
        <source>The history in %1 cannot be read: that is no folder which you may open.</source>
        <translation>No se puede leer el historial en %1: no es una carpeta que puedas abrir.</translation>
    </message>
    <message>
        <source>The history in %1 cannot be read. %2</source>
        <translation>No se puede leer el historial en %1. %2</translation>
    </message>
    <message>
        <source>Another program is using it.</source>
        <translation>Otro programa lo está usando.</translation>
    </message>
    <message>
        <source>It is damaged, and cannot be renamed.</source>
        <translation>Está dañado y no se puede renombrar.</translation>
    </message>
    <message>
        <source>The history was damaged, and is kept as %1. What could be read of its ledger goes into a new one.</source>
        <translation>El historial estaba dañado y se conserva como %1. Lo que se pudo leer de su contabilidad pasa a uno nuevo.</translation>
    </message>
    <message>
        <source>The profile &quot;%1&quot; has these pools already.</source>
        <translation>El perfil &quot;%1&quot; ya tiene estos pools.</translation>
    </message>
    <message>
        <source>These now follow the pools that the profile &quot;%1&quot; had, as backups.</source>
        <translation>Estos van ahora, como respaldo, tras los pools que tenía el perfil &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Those that do not pay the profile&apos;s wallet are disabled until you enable them.</source>
        <translation>Los que no pagan a la billetera del perfil quedan desactivados hasta que los actives.</translation>
    </message>
    <message>
        <source>These are now the pools to mine on.</source>
        <translation>Estos son ahora los pools en los que se mina.</translation>
    </message>
    <message>
        <source>These now form the new profile &quot;%1&quot;. Assign devices to it to mine there.</source>
        <translation>Estos forman ahora el nuevo perfil &quot;%1&quot;. Asígnale dispositivos para minar allí.</translation>
    </message>
    <message>
        <source>The set-up for %1, which Headframe does not mine.</source>
        <translation>La configuración para %1, que Headframe no mina.</translation>
    </message>
    <message>
        <source>The set-up for %1. Choose that algorithm to import it.</source>
        <translation>La configuración para %1. Elige ese algoritmo para importarla.</translation>
    </message>
    <message>
        <source>Backup pools that the script adds only under some conditions.</source>
        <translation>Pools de respaldo que el script solo añade en ciertas condiciones.</translation>
    </message>
    <message>
        <source>Later commands or sections with other pools or logins. Only the first was read.</source>
        <translation>Comandos o secciones posteriores con otros pools o logins. Solo se leyó el primero.</translation>
    </message>
    <message>
        <source>What the script mines cannot be known without running it. Choose the algorithm, or import the miner&apos;s command with its values filled in.</source>
        <translation>No se puede saber qué mina el script sin ejecutarlo. Elige el algoritmo, o importa el comando del minero con sus valores ya puestos.</translation>
    </message>
    <message>
        <source>The second coin of dual mining.</source>
        <translation>La segunda moneda del minado dual.</translation>
    </message>
    <message>
        <source>The entries of pool_configs that no GPU mines.</source>
        <translation>Las entradas de pool_configs que ninguna GPU mina.</translation>
    </message>
    <message>
        <source>Only one profile of the file, %1, was read.</source>
        <translation>Solo se leyó un perfil del archivo, %1.</translation>
    </message>
    <message>
        <source>The configuration is not valid JSON near line %1 (%2). Fix it there, or copy the whole file again.</source>
        <translation>La configuración no es JSON válido cerca de la línea %1 (%2). Corrígela allí o vuelve a copiar el archivo entero.</translation>
    </message>
    <message>
        <source>GPU temp target %1 °C</source>
        <translation>temp. GPU objetivo %1 °C</translation>
    </message>
    <message>
        <source>GPU temp cut-off %1 °C</source>
        <translation>corte por temp. GPU %1 °C</translation>
    </message>
    <message>
        <source>VRAM temp cut-off %1 °C</source>
        <translation>corte por temp. VRAM %1 °C</translation>
    </message>
    <message>
        <source>no %1 GPUs</source>
        <translation>ninguna GPU %1</translation>
    </message>
    <message>
        <source>only GPUs %1 in PCI order</source>
        <translation>solo las GPU %1 en orden PCI</translation>
    </message>
    <message>
        <source>No GPU was found, so the GPU settings were not taken.</source>
        <translation>No se encontró ninguna GPU, así que no se tomaron los ajustes de GPU.</translation>
    </message>
    <message>
        <source>Each GPU has the heat limits.</source>
        <translation>Cada GPU tiene los límites de calor.</translation>
    </message>
    <message>
        <source>GPUs that had heat limits keep them, and the others have these.</source>
        <translation>Las GPU que tenían límites de calor los conservan, y las demás tienen estos.</translation>
    </message>
    <message>
        <source>Each GPU has the power settings.</source>
        <translation>Cada GPU tiene los ajustes de potencia.</translation>
    </message>
    <message>
        <source>GPUs that had power settings for this algorithm keep them, and the others have these.</source>
        <translation>Las GPU que tenían ajustes de potencia para este algoritmo los conservan, y las demás tienen estos.</translation>
    </message>
    <message>
        <source>The choice of GPUs was taken.</source>
        <translation>Se tomó la selección de GPU.</translation>
    </message>
    <message>
        <source>The choice of GPUs is not certain here, and was not taken. Choose them under Devices.</source>
        <translation>La selección de GPU no está clara aquí, y no se tomó. Elígelas en Dispositivos.</translation>
    </message>
    <message>
        <source>Clock, voltage, power and fan settings (%1). Miners count these in ways of their own, so set them anew.</source>
        <translation>Ajustes de reloj, voltaje, potencia y ventiladores (%1). Cada minero los cuenta a su manera, así que defínelos de nuevo.</translation>
    </message>
    <message>
        <source>Temperature settings that do not carry over with certainty (%1). Set the limits under Devices.</source>
        <translation>Ajustes de temperatura que no se pueden trasladar con certeza (%1). Fija los límites en Dispositivos.</translation>
    </message>
    <message>
        <source>The choice of GPUs (%1), which other miners number differently. Choose them under Devices.</source>
        <translation>La selección de GPU (%1), que otros mineros numeran de otra forma. Elígelas en Dispositivos.</translation>
    </message>
    <message>
        <source>The developer&apos;s fee (%1). Headframe has none.</source>
        <translation>La comisión del desarrollador (%1). Headframe no tiene.</translation>
    </message>
    <message>
        <source>Other options (%1).</source>
        <translation>Otras opciones (%1).</translation>
    </message>
    <message>
        <source>No pool was found, and the file is not UTF-8 text. Save it as UTF-8 and import it again.</source>
        <translation>No se encontró ningún pool, y el archivo no es texto UTF-8. Guárdalo como UTF-8 y vuelve a importarlo.</translation>
    </message>
    <message>
        <source>No pool was found. Import a miner&apos;s command line, start script or configuration file, with an option such as -o stratum+tcp://host:port. Where a script only names a configuration file, import that.</source>
        <translation>No se encontró ningún pool. Importa la línea de comandos, el script de inicio o el archivo de configuración de un minero, con una opción como -o stratum+tcp://host:puerto. Si un script solo indica un archivo de configuración, importa ese archivo.</translation>
    </message>
    <message>
        <source>That set-up is for %1, which Headframe does not mine. It mines %2.</source>
        <translation>Esa configuración es para %1, que Headframe no mina. Mina %2.</translation>
    </message>
    <message>
        <source>That set-up names no pool, so nanominer would use its built-in one, Nanopool. Add the pool from its help page as pool1 = HOST:PORT, and import it again.</source>
        <translation>Esa configuración no indica ningún pool, así que nanominer usaría el suyo, Nanopool. Añade el pool según su página de ayuda como pool1 = HOST:PORT y vuelve a importarla.</translation>
    </message>
    <message>
        <source>Pool %1 of the text. It is for another algorithm, %2.</source>
        <translation>El pool %1 del texto. Es para otro algoritmo, %2.</translation>
    </message>
    <message>
        <source>Pool %1 of the text. %2</source>
        <translation>El pool %1 del texto. %2</translation>
    </message>
    <message>
        <source>An http:// URL is taken as your own node. If it is a pool, use its stratum+tcp:// one.</source>
        <translation>Una URL http:// se toma como tu propio nodo. Si es un pool, usa su URL stratum+tcp://.</translation>
    </message>
    <message>
        <source>That set-up is for %1, not %2. Import it without choosing an algorithm.</source>
        <translation>Esa configuración es para %1, no para %2. Impórtala sin elegir algoritmo.</translation>
    </message>
    <message>
        <source>nanominer&apos;s second attempt without TLS, which it tries first unless useSSL is false. If a pool&apos;s port is not for TLS, change stratum+ssl:// in its URL to stratum+tcp://.</source>
        <translation>El segundo intento de nanominer, sin TLS; primero prueba con TLS salvo que useSSL sea false. Si el puerto de un pool no es para TLS, cambia stratum+ssl:// por stratum+tcp:// en su URL.</translation>
    </message>
    <message>
        <source>The file cannot be read (%1). Check the path.</source>
        <translation>No se puede leer el archivo (%1). Revisa la ruta.</translation>
    </message>
    <message>
        <source>%1 cannot be read (%2). Check the path.</source>
        <translation>No se puede leer %1 (%2). Revisa la ruta.</translation>
    </message>
    <message>
        <source>Standard input cannot be read. Give the path of a file.</source>
        <translation>No se puede leer la entrada estándar. Indica la ruta de un archivo.</translation>
    </message>
    <message>
        <source>It holds a private key or recovery phrase, and whoever sees it can spend your coins.</source>
        <translation>Contiene una clave privada o frase de recuperación, y quien la vea puede gastar tus monedas.</translation>
    </message>
    <message>
        <source>It has bytes that are not UTF-8. Save the file as UTF-8 and import it again.</source>
        <translation>Tiene bytes que no son UTF-8. Guarda el archivo como UTF-8 y vuelve a importarlo.</translation>
    </message>
    <message>
        <source>It comes from a variable or placeholder whose value cannot be known without running the script.</source>
        <translation>Viene de una variable o marcador cuyo valor no se puede saber sin ejecutar el script.</translation>
    </message>
    <message>
        <source>It is not certain, because the text has more than one.</source>
        <translation>No está claro, porque el texto tiene más de un valor.</translation>
    </message>
    <message>
        <source>It has a placeholder where the wallet belongs.</source>
        <translation>Tiene un texto de ejemplo donde va la billetera.</translation>
    </message>
    <message>
        <source>Its wallet was not taken.</source>
        <translation>No se tomó su billetera.</translation>
    </message>
    <message>
        <source>Enter your own address.</source>
        <translation>Escribe tu propia dirección.</translation>
    </message>
    <message>
        <source>Its worker name was not taken.</source>
        <translation>No se tomó su nombre de worker.</translation>
    </message>
    <message>
        <source>The Pool URL was not taken.</source>
        <translation>No se tomó la URL del pool.</translation>
    </message>
    <message>
        <source>Its user name was not taken.</source>
        <translation>No se tomó su nombre de usuario.</translation>
    </message>
    <message>
        <source>Its payout address was not taken.</source>
        <translation>No se tomó su dirección de pago.</translation>
    </message>
    <message>
        <source>Its password was not taken.</source>
        <translation>No se tomó su contraseña.</translation>
    </message>
    <message>
        <source>Its TLS fingerprint was not taken.</source>
        <translation>No se tomó su huella TLS.</translation>
    </message>
    <message>
        <source>Its proxy was not taken.</source>
        <translation>No se tomó su proxy.</translation>
    </message>
    <message>
        <source>It is disabled, so that nothing connects to it without the proxy.</source>
        <translation>Queda desactivado, para que nada se conecte a él sin el proxy.</translation>
    </message>
    <message>
        <source>Its URL has a placeholder where the host belongs. Enter the real one.</source>
        <translation>Su URL tiene un texto de ejemplo donde va el host. Escribe el real.</translation>
    </message>
    <message>
        <source>That is far more than a miner&apos;s configuration holds (the limits are %1 KiB, %2 options of %3 characters, %4 pools and %5 commands). Choose the miner&apos;s configuration file or start script.</source>
        <translation>Eso es mucho más de lo que contiene la configuración de un minero (los límites son %1 KiB, %2 opciones de %3 caracteres, %4 pools y %5 comandos). Elige el archivo de configuración o el script de inicio del minero.</translation>
    </message>
    <message>
        <source>The script is far longer, or has far more branches, than a miner&apos;s start script. Import the miner&apos;s command alone.</source>
        <translation>El script es mucho más largo, o tiene muchas más ramas, que el script de inicio de un minero. Importa solo el comando del minero.</translation>
    </message>
    <message>
        <source>The statement at line %1 is incomplete or not valid for %2. Fix it there, or import the miner&apos;s command alone.</source>
        <translation>La instrucción de la línea %1 está incompleta o no es válida para %2. Corrígela allí, o importa solo el comando del minero.</translation>
    </message>
    <message>
        <source>The device has too little free memory.</source>
        <translation>El dispositivo tiene muy poca memoria libre.</translation>
    </message>
    <message>
        <source>Close other programs that use it, or choose a coin with a smaller DAG.</source>
        <translation>Cierra otros programas que lo usen o elige una moneda con un DAG más pequeño.</translation>
    </message>
    <message>
        <source>The driver reported a fault.</source>
        <translation>El driver informó de un fallo.</translation>
    </message>
    <message>
        <source>If this recurs, see the doctor&apos;s findings.</source>
        <translation>Si se repite, mira los hallazgos del doctor.</translation>
    </message>
    <message>
        <source>A kernel failed with %1.</source>
        <translation>Un kernel falló con %1.</translation>
    </message>
    <message>
        <source>The device has not finished a launch in %1 s.</source>
        <translation>El dispositivo no ha terminado un lanzamiento en %1 s.</translation>
    </message>
    <message>
        <source>If this recurs, undo any overclock and check its power cables.</source>
        <translation>Si se repite, quita cualquier overclock y revisa sus cables de alimentación.</translation>
    </message>
    <message>
        <source>%1 failed with %2.</source>
        <extracomment>%1 is a function of the driver, and %2 an error code.</extracomment>
        <translation>%1 falló con %2.</translation>
    </message>
    <message>
        <source>A small test kernel gave wrong results.</source>
        <translation>Un pequeño kernel de prueba dio resultados erróneos.</translation>
    </message>
    <message>
        <source>A small test kernel did not build.</source>
        <translation>Un pequeño kernel de prueba no compiló.</translation>
    </message>
    <message>
        <source>Its driver reports it as unavailable.</source>
        <translation>Su driver indica que no está disponible.</translation>
    </message>
    <message>
        <source>Its driver has no OpenCL compiler.</source>
        <translation>Su driver no tiene compilador de OpenCL.</translation>
    </message>
    <message>
        <source>It is big-endian, and the kernels are written for little-endian devices.</source>
        <translation>Es big-endian, y los kernels están escritos para dispositivos little-endian.</translation>
    </message>
    <message>
        <source>Its driver does not report its limits.</source>
        <translation>Su driver no informa de sus límites.</translation>
    </message>
    <message>
        <source>The driver claims cl_khr_icd 2.0, but lacks its functions.</source>
        <translation>El driver dice admitir cl_khr_icd 2.0, pero le faltan sus funciones.</translation>
    </message>
    <message>
        <source>The driver crashed on a small test kernel.</source>
        <translation>El driver se cayó con un pequeño kernel de prueba.</translation>
    </message>
    <message>
        <source>The driver never finished a small test kernel.</source>
        <translation>El driver nunca terminó un pequeño kernel de prueba.</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 no existe.</translation>
    </message>
    <message>
        <source>%1 is not an OpenCL driver.</source>
        <translation>%1 no es un driver OpenCL.</translation>
    </message>
    <message>
        <source>OpenCL error %1</source>
        <translation>Error de OpenCL %1</translation>
    </message>
    <message>
        <source>The driver of %1 no longer loads.</source>
        <translation>El driver de %1 ya no carga.</translation>
    </message>
    <message>
        <source>Reinstall the driver.</source>
        <translation>Reinstala el driver.</translation>
    </message>
    <message>
        <source>The driver no longer lists %1.</source>
        <translation>El driver ya no lista %1.</translation>
    </message>
    <message>
        <source>Restart Headframe, or the computer if the GPU stays away.</source>
        <translation>Reinicia Headframe, o el equipo si la GPU no vuelve.</translation>
    </message>
    <message>
        <source>The driver could not compile the kernel.</source>
        <translation>El driver no pudo compilar el kernel.</translation>
    </message>
    <message>
        <source>Update the driver, or see the doctor&apos;s findings.</source>
        <translation>Actualiza el driver o mira los hallazgos del doctor.</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>Fabricante</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versión</translation>
    </message>
    <message>
        <source>Extensions</source>
        <translation>Extensiones</translation>
    </message>
    <message>
        <source>Processors</source>
        <translation>Procesadores</translation>
    </message>
    <message>
        <source>Board name</source>
        <translation>Nombre de la placa</translation>
    </message>
    <message>
        <source>Vendor ID</source>
        <translation>ID de fabricante</translation>
    </message>
    <message>
        <source>OpenCL version</source>
        <translation>Versión de OpenCL</translation>
    </message>
    <message>
        <source>OpenCL C version</source>
        <translation>Versión de OpenCL C</translation>
    </message>
    <message>
        <source>Driver version</source>
        <translation>Versión del driver</translation>
    </message>
    <message>
        <source>Available</source>
        <translation>Disponible</translation>
    </message>
    <message>
        <source>Compiler available</source>
        <translation>Compilador disponible</translation>
    </message>
    <message>
        <source>Linker available</source>
        <translation>Enlazador disponible</translation>
    </message>
    <message>
        <source>UUID</source>
        <translation>UUID</translation>
    </message>
    <message>
        <source>PCI address</source>
        <translation>Dirección PCI</translation>
    </message>
    <message>
        <source>PCI topology</source>
        <translation>Topología PCI</translation>
    </message>
    <message>
        <source>PCI domain</source>
        <translation>Dominio PCI</translation>
    </message>
    <message>
        <source>PCI bus</source>
        <translation>Bus PCI</translation>
    </message>
    <message>
        <source>PCI slot</source>
        <translation>Ranura PCI</translation>
    </message>
    <message>
        <source>Compute units</source>
        <translation>Unidades de cómputo</translation>
    </message>
    <message>
        <source>Highest clock</source>
        <translation>Reloj máximo</translation>
    </message>
    <message>
        <source>Compute capability, major</source>
        <translation>Compute capability, mayor</translation>
    </message>
    <message>
        <source>Compute capability, minor</source>
        <translation>Compute capability, menor</translation>
    </message>
    <message>
        <source>Largest work-group</source>
        <translation>Work-group máximo</translation>
    </message>
    <message>
        <source>Work-item dimensions</source>
        <translation>Dimensiones de work-item</translation>
    </message>
    <message>
        <source>Most work-items in each dimension</source>
        <translation>Máx. de work-items por dimensión</translation>
    </message>
    <message>
        <source>Preferred work-group multiple</source>
        <translation>Múltiplo de work-group preferido</translation>
    </message>
    <message>
        <source>Most sub-groups</source>
        <translation>Máx. de subgrupos</translation>
    </message>
    <message>
        <source>Warp size</source>
        <translation>Tamaño de warp</translation>
    </message>
    <message>
        <source>Wavefront width</source>
        <translation>Ancho de wavefront</translation>
    </message>
    <message>
        <source>Registers per block</source>
        <translation>Registros por bloque</translation>
    </message>
    <message>
        <source>Watchdog on long launches</source>
        <translation>Watchdog en lanzamientos largos</translation>
    </message>
    <message>
        <source>Queue properties</source>
        <translation>Propiedades de cola</translation>
    </message>
    <message>
        <source>Timer resolution</source>
        <translation>Resolución del timer</translation>
    </message>
    <message>
        <source>Global memory</source>
        <translation>Memoria global</translation>
    </message>
    <message>
        <source>Largest buffer</source>
        <translation>Búfer máximo</translation>
    </message>
    <message>
        <source>Shared with the host</source>
        <translation>Compartida con el host</translation>
    </message>
    <message>
        <source>Error correction</source>
        <translation>Corrección de errores</translation>
    </message>
    <message>
        <source>Address width</source>
        <translation>Ancho de dirección</translation>
    </message>
    <message>
        <source>Little-endian</source>
        <translation>Little-endian</translation>
    </message>
    <message>
        <source>Buffer alignment</source>
        <translation>Alineación de búfer</translation>
    </message>
    <message>
        <source>Cache type</source>
        <translation>Tipo de caché</translation>
    </message>
    <message>
        <source>Cache line</source>
        <translation>Línea de caché</translation>
    </message>
    <message>
        <source>Local memory type</source>
        <translation>Tipo de memoria local</translation>
    </message>
    <message>
        <source>Local memory</source>
        <translation>Memoria local</translation>
    </message>
    <message>
        <source>Largest constant buffer</source>
        <translation>Búfer constante máximo</translation>
    </message>
    <message>
        <source>Most constant arguments</source>
        <translation>Máx. de argumentos constantes</translation>
    </message>
    <message>
        <source>Kernel arguments in all</source>
        <translation>Total de argumentos del kernel</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>Single-precision features</source>
        <translation>Funciones de precisión simple</translation>
    </message>
    <message>
        <source>Double-precision features</source>
        <translation>Funciones de doble precisión</translation>
    </message>
    <message>
        <source>Preferred vector width, int</source>
        <translation>Ancho de vector preferido, int</translation>
    </message>
    <message>
        <source>Preferred vector width, long</source>
        <translation>Ancho de vector preferido, long</translation>
    </message>
    <message>
        <source>Preferred vector width, float</source>
        <translation>Ancho de vector preferido, float</translation>
    </message>
    <message>
        <source>Preferred vector width, double</source>
        <translation>Ancho de vector preferido, double</translation>
    </message>
    <message>
        <source>Native vector width, int</source>
        <translation>Ancho de vector nativo, int</translation>
    </message>
    <message>
        <source>Native vector width, long</source>
        <translation>Ancho de vector nativo, long</translation>
    </message>
    <message>
        <source>The header hash is not its job&apos;s.</source>
        <translation>El hash de cabecera no es el de su trabajo.</translation>
    </message>
    <message>
        <source>The target is not decimal text of up to 256 bits.</source>
        <translation>El target no es un texto decimal de hasta 256 bits.</translation>
    </message>
    <message>
        <source>The extranonce2 is not its nonce&apos;s.</source>
        <translation>El extranonce2 no es el de su nonce.</translation>
    </message>
    <message>
        <source>The pool sent a greeting without a nonce prefix.</source>
        <translation>El pool envió un saludo sin prefijo de nonce.</translation>
    </message>
    <message>
        <source>The form is not EthereumStratum&apos;s.</source>
        <translation>El formato no es el de EthereumStratum.</translation>
    </message>
    <message>
        <source>The height is missing or impossible.</source>
        <translation>La altura falta o es imposible.</translation>
    </message>
    <message>
        <source>The pool sent a job before it had opened a session.</source>
        <translation>El pool envió un trabajo antes de abrir una sesión.</translation>
    </message>
    <message>
        <source>The blob is too short or too long for a Monero block&apos;s.</source>
        <translation>El blob es demasiado corto o largo para un bloque de Monero.</translation>
    </message>
    <message>
        <source>The target is not 4 or 8 bytes.</source>
        <translation>El target no tiene 4 ni 8 bytes.</translation>
    </message>
    <message>
        <source>The seed hash is not 64 hex digits.</source>
        <translation>El seed hash no tiene 64 dígitos hex.</translation>
    </message>
    <message>
        <source>The pool&apos;s work is for RandomX 2 (rx/2), and Headframe&apos;s RandomX library has only the first version (rx/0), so nothing is hashed. Update Headframe, or choose a pool that is on rx/0.</source>
        <translation>El trabajo del pool es para RandomX 2 (rx/2), y la biblioteca RandomX de Headframe solo tiene la primera versión (rx/0), así que no se calcula nada. Actualiza Headframe o elige un pool que use rx/0.</translation>
    </message>
    <message>
        <source>The pool&apos;s work is for %1 and not for Monero&apos;s rx/0, so nothing is hashed. Choose the pool&apos;s port for Monero.</source>
        <translation>El trabajo del pool es para %1 y no para el rx/0 de Monero, así que no se calcula nada. Elige el puerto del pool para Monero.</translation>
    </message>
    <message>
        <source>The nonce prefix is unknown.</source>
        <translation>Se desconoce el prefijo de nonce.</translation>
    </message>
    <message>
        <source>The nonce is not 16 hex digits.</source>
        <translation>El nonce no tiene 16 dígitos hex.</translation>
    </message>
    <message>
        <source>The nonce lacks the pool&apos;s prefix.</source>
        <translation>Al nonce le falta el prefijo del pool.</translation>
    </message>
    <message>
        <source>The target is not 128 hex digits.</source>
        <translation>El target no tiene 128 dígitos hex.</translation>
    </message>
    <message>
        <source>The nonce is not 128 hex digits.</source>
        <translation>El nonce no tiene 128 dígitos hex.</translation>
    </message>
    <message>
        <source>The Merkle branches are not a list of up to %1.</source>
        <translation>Las ramas de Merkle no son una lista de hasta %1.</translation>
    </message>
    <message>
        <source>The extranonce is unknown.</source>
        <translation>Se desconoce el extranonce.</translation>
    </message>
    <message>
        <source>The extranonce2 is too short.</source>
        <translation>El extranonce2 es demasiado corto.</translation>
    </message>
    <message>
        <source>The ntime was lowered.</source>
        <translation>Se redujo el ntime.</translation>
    </message>
    <message>
        <source>The version is outside the mask.</source>
        <translation>La versión está fuera de la máscara.</translation>
    </message>
    <message>
        <source>Write it like %1.</source>
        <translation>Escríbela como %1.</translation>
    </message>
    <message>
        <source>The Pool URL is over %1 characters long.</source>
        <translation>La URL del pool tiene más de %1 caracteres.</translation>
    </message>
    <message>
        <source>The proxy address is over %1 characters long.</source>
        <translation>La dirección del proxy tiene más de %1 caracteres.</translation>
    </message>
    <message>
        <source>The Pool URL is empty.</source>
        <translation>La URL del pool está vacía.</translation>
    </message>
    <message>
        <source>The proxy address is empty.</source>
        <translation>La dirección del proxy está vacía.</translation>
    </message>
    <message>
        <source>The Pool URL needs brackets around its IPv6 address, as in [::1]:3333.</source>
        <translation>La URL del pool necesita corchetes en su dirección IPv6, como en [::1]:3333.</translation>
    </message>
    <message>
        <source>The proxy address needs brackets around its IPv6 address, as in [::1]:3333.</source>
        <translation>La dirección del proxy necesita corchetes en su dirección IPv6, como en [::1]:3333.</translation>
    </message>
    <message>
        <source>The Pool URL has no valid host and port.</source>
        <translation>La URL del pool no tiene un host y un puerto válidos.</translation>
    </message>
    <message>
        <source>The proxy address has no valid host and port.</source>
        <translation>La dirección del proxy no tiene un host y un puerto válidos.</translation>
    </message>
    <message>
        <source>The Pool URL has a port outside 1 to 65535.</source>
        <translation>La URL del pool tiene un puerto fuera del rango de 1 a 65535.</translation>
    </message>
    <message>
        <source>The proxy address has a port outside 1 to 65535.</source>
        <translation>La dirección del proxy tiene un puerto fuera del rango de 1 a 65535.</translation>
    </message>
    <message>
        <source>Proxies of the kind %1:// are not supported. Use socks5:// or http://.</source>
        <translation>No se admiten proxies de tipo %1://. Usa socks5:// o http://.</translation>
    </message>
    <message>
        <source>The proxy address has no port.</source>
        <translation>La dirección del proxy no tiene puerto.</translation>
    </message>
    <message>
        <source>The TLS fingerprint is not a SHA-256 one. Give the certificate&apos;s 64 hex digits.</source>
        <translation>La huella TLS no es SHA-256. Indica los 64 dígitos hex del certificado.</translation>
    </message>
    <message>
        <source>The Pool URL starts with %1://, which is not a mining protocol. Use stratum+tcp:// or stratum+ssl:// for a pool, or http:// for a node.</source>
        <translation>La URL del pool empieza por %1://, que no es un protocolo de minería. Usa stratum+tcp:// o stratum+ssl:// para un pool, o http:// para un nodo.</translation>
    </message>
    <message>
        <source>The Pool URL has no port. Add the one from the pool&apos;s help page, as in %1.</source>
        <translation>La URL del pool no tiene puerto. Añade el de la página de ayuda del pool, como en %1.</translation>
    </message>
    <message>
        <source>A TLS fingerprint is set, but the Pool URL does not use TLS. Start it with stratum+ssl:// or https://, or remove the fingerprint.</source>
        <translation>Hay una huella TLS, pero la URL del pool no usa TLS. Empiézala por stratum+ssl:// o https://, o quita la huella.</translation>
    </message>
    <message>
        <source>The URL is not valid. Write it like https://example.org/path, in at most %1 characters.</source>
        <translation>La URL no es válida. Escríbela como https://example.org/path, con %1 caracteres como máximo.</translation>
    </message>
    <message>
        <source>Connected, but the pool has sent no work.</source>
        <translation>Conectado, pero el pool no ha enviado trabajo.</translation>
    </message>
    <message>
        <source>its pool is no longer in the list</source>
        <translation>su pool ya no está en la lista</translation>
    </message>
    <message>
        <source>Connected.</source>
        <translation>Conectado.</translation>
    </message>
    <message>
        <source>Connected over %1.</source>
        <translation>Conectado por %1.</translation>
    </message>
    <message>
        <source>Mining goes on at this backup pool until an earlier one works.</source>
        <translation>El minado sigue en este pool de respaldo hasta que funcione uno anterior.</translation>
    </message>
    <message>
        <source>Back again. Mining returns here once it has stayed healthy.</source>
        <translation>Ha vuelto. El minado regresará aquí cuando se mantenga estable.</translation>
    </message>
    <message>
        <source>The pool&apos;s work is a block of version %1, and only those up to %2 are known to use RandomX 1 (rx/0), so nothing is hashed. If Monero has moved on to rx/2, update Headframe; otherwise check the pool&apos;s coin.</source>
        <translation>El trabajo del pool es un bloque de la versión %1, y solo consta que usen RandomX 1 (rx/0) las versiones hasta la %2, así que no se calcula nada. Si Monero pasó a rx/2, actualiza Headframe; si no, revisa la moneda del pool.</translation>
    </message>
    <message>
        <source>The node&apos;s work is a block of version %1, and only those up to %2 are known to use RandomX 1 (rx/0), so nothing is hashed. If Monero has moved on to rx/2, update Headframe; otherwise check the node&apos;s coin.</source>
        <translation>El trabajo del nodo es un bloque de la versión %1, y solo consta que usen RandomX 1 (rx/0) las versiones hasta la %2, así que no se calcula nada. Si Monero pasó a rx/2, actualiza Headframe; si no, revisa la moneda del nodo.</translation>
    </message>
    <message>
        <source>The pool&apos;s work has no seed hash, so it is for CryptoNight and not for RandomX, and nothing is hashed. Check the pool&apos;s coin.</source>
        <translation>El trabajo del pool no tiene seed hash, así que es para CryptoNight y no para RandomX, y no se calcula nada. Revisa la moneda del pool.</translation>
    </message>
    <message>
        <source>The node&apos;s work has no seed hash, so it is for CryptoNight and not for RandomX, and nothing is hashed. Check the node&apos;s coin.</source>
        <translation>El trabajo del nodo no tiene seed hash, así que es para CryptoNight y no para RandomX, y no se calcula nada. Revisa la moneda del nodo.</translation>
    </message>
    <message>
        <source>Blocks pay %1.</source>
        <translation>Los bloques pagan a %1.</translation>
    </message>
    <message>
        <source>Blocks pay %1, which only the node could check.</source>
        <translation>Los bloques pagan a %1, que solo el nodo pudo verificar.</translation>
    </message>
    <message>
        <source>This is a Litecoin node, which needs the scrypt algorithm. Choose that, or another node.</source>
        <translation>Este es un nodo de Litecoin, que necesita el algoritmo scrypt. Elige ese, u otro nodo.</translation>
    </message>
    <message>
        <source>The node does not say how a block can pay this address. Use an ordinary one.</source>
        <translation>El nodo no indica cómo puede un bloque pagar a esta dirección. Usa una normal.</translation>
    </message>
    <message>
        <source>The node would have blocks pay someone other than the payout address. Do not use it.</source>
        <translation>El nodo haría que los bloques paguen a alguien distinto de la dirección de pago. No lo uses.</translation>
    </message>
    <message>
        <source>%1 holds block %2, found for another node and still undecided. Mine with that node to send it, or delete the file to give it up.</source>
        <translation>%1 contiene el bloque %2, encontrado para otro nodo y aún sin resolver. Mina con ese nodo para enviarlo, o borra el archivo para renunciar a él.</translation>
    </message>
    <message>
        <source>%1 holds block %2, found for %3 and still undecided. Mine with that node to send it, or delete the file to give it up.</source>
        <translation>%1 contiene el bloque %2, encontrado para %3 y aún sin resolver. Mina con ese nodo para enviarlo, o borra el archivo para renunciar a él.</translation>
    </message>
    <message>
        <source>The found block in %1 cannot be read (%2). Check the file&apos;s permissions, and start again.</source>
        <translation>No se puede leer el bloque encontrado en %1 (%2). Revisa los permisos del archivo y vuelve a iniciar.</translation>
    </message>
    <message>
        <source>The found block in %1 is damaged and cannot be sent. Delete the file once you have looked at it.</source>
        <translation>El bloque encontrado en %1 está dañado y no se puede enviar. Borra el archivo cuando lo hayas revisado.</translation>
    </message>
    <message>
        <source>The found block %1 cannot be saved yet, so keep Headframe running until it can or the node has answered.</source>
        <translation>El bloque encontrado %1 aún no se puede guardar, así que deja Headframe abierto hasta que se pueda o el nodo haya respondido.</translation>
    </message>
    <message>
        <source>A copy is in %1; if you must quit, move it to %2 before the next start.</source>
        <translation>Hay una copia en %1; si tienes que salir, muévela a %2 antes del próximo inicio.</translation>
    </message>
    <message>
        <source>To send block %1 by hand, POST this to the node: %2</source>
        <translation>Para enviar el bloque %1 a mano, haz un POST de esto al nodo: %2</translation>
    </message>
    <message>
        <source>To send block %1 by hand, POST this to the node at %2: %3</source>
        <translation>Para enviar el bloque %1 a mano, haz un POST de esto al nodo en %2: %3</translation>
    </message>
    <message>
        <source>The found block %1 is saved now.</source>
        <translation>El bloque encontrado %1 ya está guardado.</translation>
    </message>
    <message>
        <source>the chain has moved on, and the node has not said whether it counted</source>
        <translation>la cadena avanzó, y el nodo no ha dicho si contó</translation>
    </message>
    <message>
        <source>Sending block %1 again, which was found in an earlier run.</source>
        <translation>Reenviando el bloque %1, encontrado en una ejecución anterior.</translation>
    </message>
    <message>
        <source>The found block %1 is kept, and sent again while it can still count. %2</source>
        <translation>El bloque encontrado %1 se conserva, y se reenvía mientras aún pueda contar. %2</translation>
    </message>
    <message>
        <source>The node accepted block %1.</source>
        <translation>El nodo aceptó el bloque %1.</translation>
    </message>
    <message>
        <source>The found block %1 came too late: %2</source>
        <translation>El bloque encontrado %1 llegó demasiado tarde: %2</translation>
    </message>
    <message>
        <source>The node rejected block %1: %2</source>
        <translation>El nodo rechazó el bloque %1: %2</translation>
    </message>
    <message>
        <source>This chain&apos;s blocks follow the rule &quot;%1&quot;, which Headframe cannot meet. Mine it through a pool.</source>
        <translation>Los bloques de esta cadena siguen la regla &quot;%1&quot;, que Headframe no puede cumplir. Mínala a través de un pool.</translation>
    </message>
    <message>
        <source>This server writes its own payee into the block and would ignore the payout address. Use a node of your own, or the pool&apos;s stratum URL.</source>
        <translation>Este servidor escribe su propio beneficiario en el bloque e ignoraría la dirección de pago. Usa un nodo propio o la URL stratum del pool.</translation>
    </message>
    <message>
        <source>The node says &quot;%1&quot;.</source>
        <translation>El nodo dice &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>The node says &quot;%1&quot;. It must have caught up with the chain, and have mining = true and an unlocked wallet or a miningPubKeyHex.</source>
        <translation>El nodo dice &quot;%1&quot;. Debe estar sincronizado con la cadena y tener mining = true y una billetera desbloqueada o un miningPubKeyHex.</translation>
    </message>
    <message>
        <source>Blocks pay the node&apos;s reward address, %1.</source>
        <translation>Los bloques pagan a la dirección de recompensa del nodo, %1.</translation>
    </message>
    <message>
        <source>Blocks pay the address in the node&apos;s configuration, which the node does not reveal.</source>
        <translation>Los bloques pagan a la dirección de la configuración del nodo, que este no revela.</translation>
    </message>
    <message>
        <source>The node pays its blocks to the zero address, where nobody can spend them. Start it with --miner.etherbase set to your address.</source>
        <translation>El nodo paga sus bloques a la dirección cero, donde nadie puede gastarlos. Inícialo con tu dirección en --miner.etherbase.</translation>
    </message>
    <message>
        <source>Blocks pay the node&apos;s address, 0x%1.</source>
        <translation>Los bloques pagan a la dirección del nodo, 0x%1.</translation>
    </message>
    <message>
        <source>too late or invalid; only the node&apos;s log says which</source>
        <translation>tardío o no válido; solo el registro del nodo lo aclara</translation>
    </message>
    <message>
        <source>Check the node&apos;s connection to its network.</source>
        <translation>Revisa la conexión del nodo a su red.</translation>
    </message>
    <message>
        <source>Mining begins once it has caught up.</source>
        <translation>El minado empezará cuando se haya sincronizado.</translation>
    </message>
    <message>
        <source>Check that the node belongs to the chosen coin and allows mining calls.</source>
        <translation>Comprueba que el nodo sea de la moneda elegida y permita llamadas de minado.</translation>
    </message>
    <message>
        <source>The node&apos;s own log may say more.</source>
        <translation>El registro del nodo puede dar más detalles.</translation>
    </message>
    <message>
        <source>The node says &quot;%1&quot;. %2</source>
        <translation>El nodo dice &quot;%1&quot;. %2</translation>
    </message>
    <message>
        <source>The node refused the login. Give its RPC user and password, or its cookie file.</source>
        <translation>El nodo rechazó el login. Indica su usuario y contraseña de RPC, o su archivo cookie.</translation>
    </message>
    <message>
        <source>The node does not take calls from this computer. Allow them in its configuration.</source>
        <translation>El nodo no acepta llamadas de este equipo. Permítelas en su configuración.</translation>
    </message>
    <message>
        <source>The node is too busy to answer. If that lasts, check its log.</source>
        <translation>El nodo está demasiado ocupado para responder. Si sigue así, revisa su registro.</translation>
    </message>
    <message>
        <source>The reply (HTTP status %1) is not that of a node for this algorithm. Check the host and port; a Pool URL starts with stratum+tcp://.</source>
        <translation>La respuesta (estado HTTP %1) no es la de un nodo para este algoritmo. Revisa el host y el puerto; una URL de pool empieza por stratum+tcp://.</translation>
    </message>
    <message>
        <source>The node&apos;s work has no valid &quot;%1&quot;. Check that it belongs to the chosen coin.</source>
        <translation>El trabajo del nodo no tiene un &quot;%1&quot; válido. Comprueba que sea de la moneda elegida.</translation>
    </message>
    <message>
        <source>The node has not caught up with the chain. Mining begins once it has.</source>
        <translation>El nodo no está sincronizado con la cadena. El minado empezará cuando lo esté.</translation>
    </message>
    <message>
        <source>The node is asked to pay %1. Monero&apos;s blocks hide their payee, so this cannot be checked: use only a node of your own.</source>
        <translation>Se pide al nodo que pague a %1. Los bloques de Monero ocultan su beneficiario, así que no se puede verificar: usa solo un nodo propio.</translation>
    </message>
    <message>
        <source>the node cannot read it, or finds it too large</source>
        <translation>el nodo no puede leerlo, o lo considera demasiado grande</translation>
    </message>
    <message>
        <source>The cookie file %1 cannot be read. Start the node, which writes it, and check the path and its permissions.</source>
        <translation>No se puede leer el archivo cookie %1. Inicia el nodo, que es quien lo escribe, y revisa la ruta y sus permisos.</translation>
    </message>
    <message>
        <source>%1 is not a cookie file. Choose the file named .cookie in the node&apos;s data folder.</source>
        <translation>%1 no es un archivo cookie. Elige el archivo llamado .cookie en la carpeta de datos del nodo.</translation>
    </message>
    <message>
        <source>The node&apos;s queue of calls stays full. Check what else is calling it.</source>
        <translation>La cola de llamadas del nodo sigue llena. Revisa qué más lo está llamando.</translation>
    </message>
    <message>
        <source>It has a wrong or missing character, or is another coin&apos;s.</source>
        <translation>Tiene un carácter erróneo o le falta uno, o es de otra moneda.</translation>
    </message>
    <message>
        <source>The payout address is not valid on the node&apos;s chain (%1).</source>
        <translation>La dirección de pago no es válida en la cadena del nodo (%1).</translation>
    </message>
    <message>
        <source>Copy one from a wallet for that chain.</source>
        <translation>Copia una de una billetera de esa cadena.</translation>
    </message>
    <message>
        <source>The node takes an address that is not one of %1&apos;s, so it belongs to another coin. Choose that coin, or a custom one.</source>
        <translation>El nodo acepta una dirección que no es de %1, así que pertenece a otra moneda. Elige esa moneda o una personalizada.</translation>
    </message>
    <message>
        <source>Headframe cannot solo-mine %1, so it cannot use a node (an http:// or https:// URL). Use a pool&apos;s stratum+tcp:// or stratum+ssl:// URL instead.</source>
        <translation>Headframe no puede minar %1 en solitario, así que no puede usar un nodo (una URL http:// o https://). Usa la URL stratum+tcp:// o stratum+ssl:// de un pool.</translation>
    </message>
    <message>
        <source>A %1 node pays its own address and would ignore the payout address (--coinbase-addr). Remove it here, and set the node&apos;s %2.</source>
        <translation>Un nodo de %1 paga a su propia dirección e ignoraría la dirección de pago (--coinbase-addr). Quítala de aquí y define %2 en el nodo.</translation>
    </message>
    <message>
        <source>Solo mining needs a payout address. Give your wallet&apos;s receiving address (--coinbase-addr).</source>
        <translation>El minado en solitario necesita una dirección de pago. Indica la dirección de recepción de tu billetera (--coinbase-addr).</translation>
    </message>
    <message>
        <source>A block cannot pay a subaddress or an integrated address. Give the primary address of a wallet of your own.</source>
        <translation>Un bloque no puede pagar a una subdirección ni a una dirección integrada. Indica la dirección principal de una billetera tuya.</translation>
    </message>
    <message>
        <source>A block cannot pay an MWEB address. Give an ordinary one.</source>
        <translation>Un bloque no puede pagar a una dirección MWEB. Indica una normal.</translation>
    </message>
    <message>
        <source>another block was found on the same parent first</source>
        <translation>antes se encontró otro bloque sobre el mismo padre</translation>
    </message>
    <message>
        <source>the chain has moved on</source>
        <translation>la cadena avanzó</translation>
    </message>
    <message>
        <source>Blocks pay the -miningaddress in the node&apos;s configuration, which the node does not reveal.</source>
        <translation>Los bloques pagan a la -miningaddress de la configuración del nodo, que este no revela.</translation>
    </message>
    <message>
        <source>The node offers no KawPow work. Start it with -miningaddress set to your address, and check that it belongs to the chosen coin. A node without that option cannot be solo-mined.</source>
        <translation>El nodo no ofrece trabajo de KawPow. Inícialo con tu dirección en -miningaddress y comprueba que sea de la moneda elegida. Con un nodo sin esa opción no se puede minar en solitario.</translation>
    </message>
    <message>
        <source>A node pays only in its own coin. Remove the payout coin.</source>
        <translation>Un nodo solo paga en su propia moneda. Quita la moneda de pago.</translation>
    </message>
    <message>
        <source>The pool needs to know whom to pay. Give your wallet address or account name as the user.</source>
        <translation>El pool necesita saber a quién pagar. Indica como usuario tu dirección de billetera o nombre de cuenta.</translation>
    </message>
    <message>
        <source>A pool pays its user, so the coinbase address would be ignored. Remove it, or use a node&apos;s http:// URL.</source>
        <translation>Un pool paga a su usuario, así que la dirección coinbase se ignoraría. Quítala, o usa la URL http:// de un nodo.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a pool dialect for %2. Leave it empty to have it found, or use one of: %3.</source>
        <translation>&quot;%1&quot; no es un dialecto de pool para %2. Déjalo vacío para que se detecte, o usa uno de estos: %3.</translation>
    </message>
    <message>
        <source>The pool sent a job for %1, not for %2.</source>
        <translation>El pool envió un trabajo para %1, no para %2.</translation>
    </message>
    <message>
        <source>Connecting again without version rolling.</source>
        <translation>Reconectando sin version rolling.</translation>
    </message>
    <message>
        <source>Connecting again without extranonce updates.</source>
        <translation>Reconectando sin actualizaciones de extranonce.</translation>
    </message>
    <message>
        <source>Connecting again without hashrate reports.</source>
        <translation>Reconectando sin informes de hashrate.</translation>
    </message>
    <message>
        <source>Connecting again without keep-alive messages.</source>
        <translation>Reconectando sin mensajes keep-alive.</translation>
    </message>
    <message>
        <source>The pool sent an invalid greeting.</source>
        <translation>El pool envió un saludo no válido.</translation>
    </message>
    <message>
        <source>The pool sent an invalid answer to the login.</source>
        <translation>El pool envió una respuesta no válida al login.</translation>
    </message>
    <message>
        <source>The pool sent an invalid job.</source>
        <translation>El pool envió un trabajo no válido.</translation>
    </message>
    <message>
        <source>The pool sent an invalid difficulty.</source>
        <translation>El pool envió una dificultad no válida.</translation>
    </message>
    <message>
        <source>The pool sent an invalid update.</source>
        <translation>El pool envió una actualización no válida.</translation>
    </message>
    <message>
        <source>The share is invalid.</source>
        <translation>El share no es válido.</translation>
    </message>
    <message>
        <source>The id is missing or over %1 characters.</source>
        <translation>El id falta o tiene más de %1 caracteres.</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; is not hex.</source>
        <translation>El campo &quot;%1&quot; no es hexadecimal.</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; is over %2 bytes.</source>
        <translation>El campo &quot;%1&quot; tiene más de %2 bytes.</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; is not 64 hex digits.</source>
        <translation>El campo &quot;%1&quot; no tiene 64 dígitos hex.</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; is not 8 hex digits.</source>
        <translation>El campo &quot;%1&quot; no tiene 8 dígitos hex.</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; is not a whole number up to %2.</source>
        <translation>El campo &quot;%1&quot; no es un número entero de hasta %2.</translation>
    </message>
    <message>
        <source>The value is not a number above zero.</source>
        <translation>El valor no es un número mayor que cero.</translation>
    </message>
    <message>
        <source>The target is not a hex number of up to 64 digits.</source>
        <translation>El target no es un número hex de hasta 64 dígitos.</translation>
    </message>
    <message>
        <source>The nonce prefix is over %1 bytes.</source>
        <translation>El prefijo de nonce tiene más de %1 bytes.</translation>
    </message>
    <message>
        <source>The nonce prefix is not hex.</source>
        <translation>El prefijo de nonce no es hexadecimal.</translation>
    </message>
    <message>
        <source>the pool has withdrawn its job</source>
        <translation>el pool retiró su trabajo</translation>
    </message>
    <message>
        <source>the pool has raised its job&apos;s difficulty</source>
        <translation>el pool subió la dificultad de su trabajo</translation>
    </message>
    <message>
        <source>it was sent before</source>
        <translation>ya se había enviado</translation>
    </message>
    <message>
        <source>The pool sent a message nested more than %1 levels deep.</source>
        <translation>El pool envió un mensaje con más de %1 niveles de anidamiento.</translation>
    </message>
    <message>
        <source>The pool sent a line that is not a JSON object.</source>
        <translation>El pool envió una línea que no es un objeto JSON.</translation>
    </message>
    <message>
        <source>The server speaks HTTP, not stratum. Use the pool&apos;s stratum port, or http:// if it is a node.</source>
        <translation>El servidor habla HTTP, no stratum. Usa el puerto stratum del pool, o http:// si es un nodo.</translation>
    </message>
    <message>
        <source>The pool reports an error: %1</source>
        <translation>El pool informa de un error: %1</translation>
    </message>
    <message>
        <source>The pool closed the connection. If this goes on, check the network or choose another pool.</source>
        <translation>El pool cerró la conexión. Si persiste, revisa la red o elige otro pool.</translation>
    </message>
    <message>
        <source>Then the pool hung up.</source>
        <translation>Después, el pool cortó la conexión.</translation>
    </message>
    <message>
        <source>The pool hung up without a word.</source>
        <translation>El pool cortó la conexión sin decir nada.</translation>
    </message>
    <message>
        <source>The pool hung up at the login. Check the wallet address or user name, and the password.</source>
        <translation>El pool cortó la conexión en el login. Revisa la dirección de billetera o el usuario, y la contraseña.</translation>
    </message>
    <message>
        <source>the connection ended before the pool answered</source>
        <translation>la conexión terminó antes de que el pool respondiera</translation>
    </message>
    <message>
        <source>its connection has ended</source>
        <translation>su conexión terminó</translation>
    </message>
    <message>
        <source>the pool has changed its rules</source>
        <translation>el pool cambió sus reglas</translation>
    </message>
    <message>
        <source>The pool refused the greeting (%1). %2</source>
        <translation>El pool rechazó el saludo (%1). %2</translation>
    </message>
    <message>
        <source>The pool refused the login (%1).</source>
        <translation>El pool rechazó el login (%1).</translation>
    </message>
    <message>
        <source>It is not ready, and will be tried again.</source>
        <translation>No está listo, y se volverá a intentar.</translation>
    </message>
    <message>
        <source>Check the wallet address or user name, and the password.</source>
        <translation>Revisa la dirección de billetera o el usuario, y la contraseña.</translation>
    </message>
    <message>
        <source>its node is not in sync</source>
        <translation>su nodo no está sincronizado</translation>
    </message>
    <message numerus="yes">
        <source>The pool refused %n shares in a row (%1).</source>
        <comment>The pool refused a share (%1).</comment>
        <translation>
            <numerusform>El pool rechazó un share (%1).</numerusform>
            <numerusform>El pool rechazó %n shares seguidos (%1).</numerusform>
        </translation>
    </message>
    <message>
        <source>The pool has ended the session (%1). If this goes on, choose another pool.</source>
        <translation>El pool terminó la sesión (%1). Si persiste, elige otro pool.</translation>
    </message>
    <message>
        <source>The pool keeps sending messages but does not answer the greeting.</source>
        <translation>El pool sigue enviando mensajes, pero no responde al saludo.</translation>
    </message>
    <message>
        <source>The pool says: %1</source>
        <translation>El pool dice: %1</translation>
    </message>
    <message>
        <source>The pool sent a request to reconnect to an impossible port.</source>
        <translation>El pool pidió reconectar a un puerto imposible.</translation>
    </message>
    <message>
        <source>The pool sent a job with a target of zero, which no share can meet.</source>
        <translation>El pool envió un trabajo con target cero, que ningún share puede cumplir.</translation>
    </message>
    <message>
        <source>The message was passed over.</source>
        <translation>Se ignoró el mensaje.</translation>
    </message>
    <message>
        <source>The pool sent more than %1 messages in %2 s. If this goes on, choose another pool.</source>
        <translation>El pool envió más de %1 mensajes en %2 s. Si persiste, elige otro pool.</translation>
    </message>
    <message>
        <source>The pool sent no usable job.</source>
        <translation>El pool no envió ningún trabajo utilizable.</translation>
    </message>
    <message>
        <source>The pool took the login but sent no job.</source>
        <translation>El pool aceptó el login, pero no envió trabajo.</translation>
    </message>
    <message>
        <source>The pool does not answer.</source>
        <translation>El pool no responde.</translation>
    </message>
    <message>
        <source>The pool has sent nothing for %1 s, not even when asked. If this goes on, check the network or choose another pool.</source>
        <translation>El pool no ha enviado nada en %1 s, ni siquiera al pedírselo. Si persiste, revisa la red o elige otro pool.</translation>
    </message>
    <message>
        <source>The pool has not answered a share in %1 s. If this goes on, choose another pool.</source>
        <translation>El pool no ha respondido a un share en %1 s. Si persiste, elige otro pool.</translation>
    </message>
    <message>
        <source>the pool never answered</source>
        <translation>el pool nunca respondió</translation>
    </message>
    <message>
        <source>error %1</source>
        <translation>error %1</translation>
    </message>
    <message>
        <source>no reason given</source>
        <translation>sin motivo indicado</translation>
    </message>
    <message>
        <source>The pool has no work (%1). It will be tried again; if this goes on, choose another pool.</source>
        <translation>El pool no tiene trabajo (%1). Se volverá a intentar; si persiste, elige otro pool.</translation>
    </message>
    <message>
        <source>Check that this port is for %1, and whether it needs stratum+ssl://, or http:// as a node does.</source>
        <translation>Comprueba que este puerto sea para %1, y si necesita stratum+ssl://, o http:// como un nodo.</translation>
    </message>
    <message>
        <source>Check that this Pool URL and port are for %1.</source>
        <translation>Comprueba que esta URL del pool y su puerto sean para %1.</translation>
    </message>
    <message>
        <source>Every nonce that the pool allotted has been tried. Connecting again for more.</source>
        <translation>Ya se probaron todos los nonces que asignó el pool. Reconectando para obtener más.</translation>
    </message>
    <message>
        <source>Redirected to %1.</source>
        <translation>Redirigido a %1.</translation>
    </message>
    <message>
        <source>Trying %1.</source>
        <translation>Probando %1.</translation>
    </message>
    <message>
        <source>The pool asked to move to %1, which is not one of your pools, and was ignored. Add that host as a pool if you trust it.</source>
        <translation>El pool pidió pasar a %1, que no es uno de tus pools, y se ignoró. Añade ese host como pool si confías en él.</translation>
    </message>
    <message>
        <source>The pool keeps asking to reconnect. If this goes on, choose another pool.</source>
        <translation>El pool pide reconectar una y otra vez. Si persiste, elige otro pool.</translation>
    </message>
    <message>
        <source>The pool asked to reconnect to %1.</source>
        <translation>El pool pidió reconectar a %1.</translation>
    </message>
    <message>
        <source>The pool has stopped reading what is sent to it. If this goes on, choose another pool.</source>
        <translation>El pool dejó de leer lo que se le envía. Si persiste, elige otro pool.</translation>
    </message>
    <message>
        <source>The pool sent a line of more than %1 KiB. Check that the Pool URL and port are a mining pool&apos;s.</source>
        <translation>El pool envió una línea de más de %1 KiB. Comprueba que la URL del pool y el puerto sean de un pool de minería.</translation>
    </message>
    <message>
        <source>unknown</source>
        <extracomment>In place of a TLS fingerprint.</extracomment>
        <translation>desconocida</translation>
    </message>
    <message>
        <source>The TLS certificate of %1 is not trusted (%2). Check the URL and this computer&apos;s clock.</source>
        <translation>El certificado TLS de %1 no es de confianza (%2). Revisa la URL y el reloj de este equipo.</translation>
    </message>
    <message>
        <source>The TLS certificate of %1 is not trusted (%2). If the operator confirms its SHA-256 fingerprint %3, enter that as the pool&apos;s TLS fingerprint (--tls-fingerprint).</source>
        <translation>El certificado TLS de %1 no es de confianza (%2). Si el operador confirma su huella SHA-256 %3, escríbela como huella TLS del pool (--tls-fingerprint).</translation>
    </message>
    <message>
        <source>The TLS certificate of %1 is not the pinned one: its fingerprint is %2. Change the pool&apos;s TLS fingerprint only if the operator confirms the new one.</source>
        <translation>El certificado TLS de %1 no es el fijado: su huella es %2. Cambia la huella TLS del pool solo si el operador confirma la nueva.</translation>
    </message>
    <message>
        <source>The proxy for %1 cannot be reached. Check its address, and that it is running.</source>
        <translation>No se puede acceder al proxy para %1. Revisa su dirección y que esté en marcha.</translation>
    </message>
    <message>
        <source>The proxy did not connect to %1 (%2). Check the proxy&apos;s login and the URL.</source>
        <translation>El proxy no se conectó a %1 (%2). Revisa el login del proxy y la URL.</translation>
    </message>
    <message>
        <source>The name %1 was not found. Check its spelling and the network.</source>
        <translation>No se encontró el nombre %1. Revisa cómo está escrito y la red.</translation>
    </message>
    <message>
        <source>Nothing accepts connections at %1. Check the host and port, and the network.</source>
        <translation>Nada acepta conexiones en %1. Revisa el host, el puerto y la red.</translation>
    </message>
    <message>
        <source>%1 did not answer in time. Check the host and port, and any firewall.</source>
        <translation>%1 no respondió a tiempo. Revisa el host, el puerto y el firewall, si lo hay.</translation>
    </message>
    <message>
        <source>The TLS handshake with %1 failed (%2). Check that this port uses TLS.</source>
        <translation>Falló la negociación TLS con %1 (%2). Comprueba que este puerto use TLS.</translation>
    </message>
    <message>
        <source>%1 sent a reply over the size limit. Check that it is the right server.</source>
        <translation>%1 envió una respuesta que supera el límite de tamaño. Comprueba que sea el servidor correcto.</translation>
    </message>
    <message>
        <source>The connection to %1 failed (%2). Check the URL and the network.</source>
        <translation>Falló la conexión con %1 (%2). Revisa la URL y la red.</translation>
    </message>
    <message>
        <source>The practice pool cannot open a port on this computer (%1). Check that loopback networking is up and that no firewall blocks it.</source>
        <translation>El pool de práctica no puede abrir un puerto en este equipo (%1). Comprueba que la red loopback esté activa y que ningún firewall la bloquee.</translation>
    </message>
    <message>
        <source>The desktop does not answer.</source>
        <translation>El escritorio no responde.</translation>
    </message>
    <message>
        <source>The driver does not say which programs use this device; list them by name instead.</source>
        <translation>El driver no indica qué programas usan este dispositivo; indícalos tú por su nombre.</translation>
    </message>
    <message>
        <source>It is outside the scheduled hours, which begin on Monday at %1.</source>
        <translation>Fuera del horario, que empieza el lunes a las %1.</translation>
    </message>
    <message>
        <source>It is outside the scheduled hours, which begin on Tuesday at %1.</source>
        <translation>Fuera del horario, que empieza el martes a las %1.</translation>
    </message>
    <message>
        <source>It is outside the scheduled hours, which begin on Wednesday at %1.</source>
        <translation>Fuera del horario, que empieza el miércoles a las %1.</translation>
    </message>
    <message>
        <source>It is outside the scheduled hours, which begin on Thursday at %1.</source>
        <translation>Fuera del horario, que empieza el jueves a las %1.</translation>
    </message>
    <message>
        <source>It is outside the scheduled hours, which begin on Friday at %1.</source>
        <translation>Fuera del horario, que empieza el viernes a las %1.</translation>
    </message>
    <message>
        <source>It is outside the scheduled hours, which begin on Saturday at %1.</source>
        <translation>Fuera del horario, que empieza el sábado a las %1.</translation>
    </message>
    <message>
        <source>It is outside the scheduled hours, which begin on Sunday at %1.</source>
        <translation>Fuera del horario, que empieza el domingo a las %1.</translation>
    </message>
    <message>
        <source>The schedule has no day chosen; choose one, or remove its hours.</source>
        <translation>El horario no tiene ningún día elegido; elige uno o quita sus franjas.</translation>
    </message>
    <message>
        <source>You paused mining until %1.</source>
        <translation>Pausaste el minado hasta las %1.</translation>
    </message>
    <message>
        <source>You paused mining.</source>
        <translation>Pausaste el minado.</translation>
    </message>
    <message>
        <source>Headframe cannot tell whether the computer is in use.</source>
        <translation>Headframe no puede saber si el equipo está en uso.</translation>
    </message>
    <message>
        <source>The computer is in use, until it has been left alone for %1 min.</source>
        <translation>El equipo está en uso, hasta que lleve %1 min inactivo.</translation>
    </message>
    <message>
        <source>Auto-pause lasts until %1 s after that ends.</source>
        <translation>La pausa automática dura hasta %1 s después de que eso termine.</translation>
    </message>
    <message>
        <source>A program is full screen.</source>
        <translation>Hay un programa en pantalla completa.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is full screen.</source>
        <translation>&quot;%1&quot; está en pantalla completa.</translation>
    </message>
    <message>
        <source>The computer is on battery.</source>
        <translation>El equipo funciona con batería.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is running.</source>
        <translation>&quot;%1&quot; se está ejecutando.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is using this GPU.</source>
        <translation>&quot;%1&quot; está usando esta GPU.</translation>
    </message>
    <message>
        <source>Slowed to %1%.</source>
        <translation>Ralentizado al %1%.</translation>
    </message>
    <message>
        <source>power limit</source>
        <extracomment>Why a GPU throttles itself, as an item of a list.</extracomment>
        <translation>límite de potencia</translation>
    </message>
    <message>
        <source>temperature</source>
        <extracomment>Why a GPU throttles itself, as an item of a list.</extracomment>
        <translation>temperatura</translation>
    </message>
    <message>
        <source>power supply</source>
        <extracomment>Why a GPU throttles itself, as an item of a list.</extracomment>
        <translation>fuente de alimentación</translation>
    </message>
    <message>
        <source>hardware protection</source>
        <extracomment>Why a GPU throttles itself, as an item of a list.</extracomment>
        <translation>protección de hardware</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>%1 at %2 (not in use)</source>
        <translation>%1 en %2 (sin usar)</translation>
    </message>
    <message>
        <source>%1 unpaid, of a minimum of %2</source>
        <translation>%1 sin pagar, de un mínimo de %2</translation>
    </message>
    <message>
        <source>%1 unpaid; the minimum is not known</source>
        <translation>%1 sin pagar; no se conoce el mínimo</translation>
    </message>
    <message>
        <source>%1 more awaits confirmation.</source>
        <translation>Hay %1 más esperando confirmación.</translation>
    </message>
    <message>
        <source>The minimum is reached, so the pool&apos;s next payout run is due to pay it.</source>
        <translation>Se alcanzó el mínimo, así que el pool debería pagarlo en su próxima ronda de pagos.</translation>
    </message>
    <message>
        <source>The next payout is expected on %1.</source>
        <translation>Próximo pago previsto: %1.</translation>
    </message>
    <message>
        <source>The date of the next payout cannot be told yet.</source>
        <translation>Aún no se puede saber la fecha del próximo pago.</translation>
    </message>
    <message>
        <source>%1 has been paid in all.</source>
        <translation>Total pagado: %1.</translation>
    </message>
    <message>
        <source>The pool tells no total paid, so no payout can be booked.</source>
        <translation>El pool no informa del total pagado, así que no se puede anotar ningún pago.</translation>
    </message>
    <message numerus="yes">
        <source>In the last %n hours of mining, %1 was credited and %2 estimated.</source>
        <comment>In the last hour of mining, %1 was credited and %2 estimated.</comment>
        <translation>
            <numerusform>En la última hora de minado se acreditaron %1 y se estimaron %2.</numerusform>
            <numerusform>En las últimas %n horas de minado se acreditaron %1 y se estimaron %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pool said so on %1.</source>
        <translation>Fecha del dato del pool: %1.</translation>
    </message>
    <message>
        <source>That rig is in the list already.</source>
        <translation>Ese rig ya está en la lista.</translation>
    </message>
    <message>
        <source>Another rig has that name.</source>
        <translation>Otro rig tiene ese nombre.</translation>
    </message>
    <message numerus="yes">
        <source>The list holds no more than %n rigs.</source>
        <comment>The list holds no more than one rig.</comment>
        <translation>
            <numerusform>La lista no admite más de un rig.</numerusform>
            <numerusform>La lista no admite más de %n rigs.</numerusform>
        </translation>
    </message>
    <message>
        <source>The service here</source>
        <translation>El servicio local</translation>
    </message>
    <message>
        <source>headframe-cli here (%1)</source>
        <translation>headframe-cli local (%1)</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Este equipo</translation>
    </message>
    <message>
        <source>It does not answer, so it is left as it is.</source>
        <translation>No responde, así que se deja como está.</translation>
    </message>
    <message>
        <source>Its profiles have changed since they were shown, so it is left as it is.</source>
        <translation>Sus perfiles cambiaron desde que se mostraron, así que se deja como está.</translation>
    </message>
    <message>
        <source>Practice (%1)</source>
        <translation>Práctica (%1)</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Día</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Mes</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Mined</source>
        <extracomment>Heading: the coin that was mined</extracomment>
        <translation>Moneda</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Horas</translation>
    </message>
    <message>
        <source>Work</source>
        <extracomment>Heading: the hashes that accepted shares stand for</extracomment>
        <translation>Trabajo</translation>
    </message>
    <message>
        <source>kWh</source>
        <translation>kWh</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Costo</translation>
    </message>
    <message>
        <source>Estimated</source>
        <translation>Estimado</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>Pagado</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Bloques</translation>
    </message>
    <message>
        <source>A pause lasts from a second to a year.</source>
        <translation>Una pausa dura de un segundo a un año.</translation>
    </message>
    <message>
        <source>That device is not here.</source>
        <translation>Ese dispositivo no está aquí.</translation>
    </message>
    <message>
        <source>The devices are not known yet.</source>
        <translation>Aún no se conocen los dispositivos.</translation>
    </message>
    <message>
        <source>The miner is still starting.</source>
        <translation>El minero aún se está iniciando.</translation>
    </message>
    <message>
        <source>Headframe %1 cannot do &quot;%2&quot; here.</source>
        <translation>Headframe %1 no puede hacer &quot;%2&quot; aquí.</translation>
    </message>
    <message>
        <source>The window on %1 takes no changes from other computers. Its user can allow them on its Settings page.</source>
        <translation>La ventana en %1 no acepta cambios de otros equipos. Su usuario puede permitirlos en la página Ajustes.</translation>
    </message>
    <message>
        <source>Mining was paused at the window on %1, and can be resumed only there.</source>
        <translation>El minado se pausó desde la ventana en %1, y solo se puede reanudar allí.</translation>
    </message>
    <message>
        <source>The change holds a private key or a recovery phrase. Mining needs only a wallet&apos;s address.</source>
        <translation>El cambio contiene una clave privada o una frase de recuperación. Para minar solo hace falta la dirección de una billetera.</translation>
    </message>
    <message>
        <source>Only the user at %1 can allow other computers, or have mining start by itself.</source>
        <translation>Solo el usuario que está en %1 puede permitir otros equipos o hacer que el minado se inicie solo.</translation>
    </message>
    <message>
        <source>%1 changed these settings: %2.</source>
        <translation>%1 cambió estos ajustes: %2.</translation>
    </message>
    <message>
        <source>Nothing can be sent to %1. %2</source>
        <translation>No se puede enviar nada a %1. %2</translation>
    </message>
    <message>
        <source>Sending to %1 works again.</source>
        <translation>El envío a %1 vuelve a funcionar.</translation>
    </message>
    <message>
        <source>%1 began a test of %2.</source>
        <translation>%1 inició una prueba de %2.</translation>
    </message>
    <message>
        <source>The pool has credited nothing to this wallet yet. A first credit can take some hours.</source>
        <translation>El pool aún no ha acreditado nada a esta billetera. El primer abono puede tardar unas horas.</translation>
    </message>
    <message>
        <source>%1 paid out %2.</source>
        <translation>%1 pagó %2.</translation>
    </message>
    <message>
        <source>No balance came from %1. %2</source>
        <translation>No llegó ningún saldo de %1. %2</translation>
    </message>
    <message>
        <source>No job came within %1 s. Check the Pool URL and its port.</source>
        <translation>No llegó ningún trabajo en %1 s. Revisa la URL del pool y su puerto.</translation>
    </message>
    <message>
        <source>First job after %1 ms: block %2, difficulty %3.</source>
        <translation>Primer trabajo tras %1 ms: bloque %2, dificultad %3.</translation>
    </message>
    <message>
        <source>First job after %1 ms: difficulty %2.</source>
        <translation>Primer trabajo tras %1 ms: dificultad %2.</translation>
    </message>
    <message>
        <source>Connected to %1 (%2).</source>
        <translation>Conectado a %1 (%2).</translation>
    </message>
    <message>
        <source>Latency %1 ms.</source>
        <translation>Latencia: %1 ms.</translation>
    </message>
    <message>
        <source>Another test has taken this one&apos;s place.</source>
        <translation>Otra prueba ha sustituido a esta.</translation>
    </message>
    <message>
        <source>%1 tested the connection to a pool.</source>
        <translation>%1 probó la conexión con un pool.</translation>
    </message>
    <message>
        <source>Other programs cannot reach this miner, so headframe-cli status will not find it. %1</source>
        <translation>Otros programas no pueden acceder a este minero, así que headframe-cli status no lo encontrará. %1</translation>
    </message>
    <message>
        <source>Too many programs are connected to the miner.</source>
        <translation>Hay demasiados programas conectados al minero.</translation>
    </message>
    <message>
        <source>Price feed %1: %2</source>
        <translation>Fuente de precios %1: %2</translation>
    </message>
    <message>
        <source>There is nothing to measure.</source>
        <translation>No hay nada que medir.</translation>
    </message>
    <message>
        <source>%1 began to measure hashrates.</source>
        <translation>%1 empezó a medir hashrates.</translation>
    </message>
    <message>
        <source>%1 ended the measuring of hashrates.</source>
        <translation>%1 terminó la medición de hashrates.</translation>
    </message>
    <message>
        <source>The feeds fail, so the last good prices and decision are kept.</source>
        <translation>Las fuentes fallan, así que se mantienen los últimos precios y la última decisión válidos.</translation>
    </message>
    <message>
        <source>A balance below the minimum payout stays unpaid at the pool that is left.</source>
        <translation>Un saldo inferior al pago mínimo queda sin pagar en el pool que se deja.</translation>
    </message>
    <message>
        <source>It goes back to &quot;%1&quot;, since the settings changed.</source>
        <translation>Vuelve a &quot;%1&quot;, ya que los ajustes cambiaron.</translation>
    </message>
    <message>
        <source>It may mine again, since pausing at a loss was turned off.</source>
        <translation>Puede volver a minar, ya que se desactivó la pausa con pérdidas.</translation>
    </message>
    <message>
        <source>It went back to &quot;%1&quot;, since it could not mine for &quot;%2&quot;.</source>
        <translation>Volvió a &quot;%1&quot;, ya que no pudo minar para &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>Mining would lose money, and resumes when it pays.</source>
        <translation>Minar daría pérdidas; se reanudará cuando sea rentable.</translation>
    </message>
    <message>
        <source>Paste your wallet&apos;s address, or type your account at the pool.</source>
        <translation>Pega la dirección de tu billetera o escribe tu cuenta del pool.</translation>
    </message>
    <message>
        <source>the node&apos;s own address</source>
        <translation>la dirección del propio nodo</translation>
    </message>
    <message>
        <source>The miner takes one JSON object a line, of at most %1.</source>
        <translation>El minero admite un objeto JSON por línea, de %1 como máximo.</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <extracomment>Who made a change, as in &quot;anna from 192.0.2.7 paused mining.&quot;</extracomment>
        <translation>%1 desde %2</translation>
    </message>
    <message>
        <source>%1 from another computer</source>
        <extracomment>Who made a change, as in &quot;anna from another computer paused mining.&quot;</extracomment>
        <translation>%1 desde otro equipo</translation>
    </message>
    <message>
        <source>This computer has no ssh. Install the OpenSSH client.</source>
        <translation>Este equipo no tiene ssh. Instala el cliente de OpenSSH.</translation>
    </message>
    <message>
        <source>ssh could not be started: %1</source>
        <translation>No se pudo iniciar ssh: %1</translation>
    </message>
    <message>
        <source>The miner sent more than Headframe takes.</source>
        <translation>El minero envió más de lo que Headframe admite.</translation>
    </message>
    <message>
        <source>No miner is running on %1 for this user.</source>
        <translation>No hay ningún minero en ejecución en %1 para este usuario.</translation>
    </message>
    <message>
        <source>The service is not running.</source>
        <translation>El servicio no se está ejecutando.</translation>
    </message>
    <message>
        <source>No miner on %1 has the process ID %2. These are running: %3.</source>
        <translation>Ningún minero en %1 tiene el ID de proceso %2. En ejecución: %3.</translation>
    </message>
    <message>
        <source>The service is running on %1, but only root and the group headframe can reach it. Join that group with &quot;sudo usermod -aG headframe $USER&quot;, and log in again.</source>
        <translation>El servicio se ejecuta en %1, pero solo root y el grupo headframe pueden acceder a él. Únete a ese grupo con &quot;sudo usermod -aG headframe $USER&quot; y vuelve a iniciar sesión.</translation>
    </message>
    <message>
        <source>Several miners are running on %1, with these process IDs: %2.</source>
        <translation>Hay varios mineros en ejecución en %1, con estos ID de proceso: %2.</translation>
    </message>
    <message>
        <source>The miner does not answer.</source>
        <translation>El minero no responde.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be written.</source>
        <translation>No se puede escribir en la carpeta %1.</translation>
    </message>
    <message>
        <source>The socket %1 cannot be opened: %2.</source>
        <translation>No se puede abrir el socket %1: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no host. Write it as host, user@host or user@host:port, without a password or options, or use a name from ~/.ssh/config.</source>
        <translation>&quot;%1&quot; no es un host. Escríbelo como host, usuario@host o usuario@host:puerto, sin contraseña ni opciones, o usa un nombre de ~/.ssh/config.</translation>
    </message>
    <message>
        <source>The Headframe there is too new for this one. Update this one.</source>
        <translation>El Headframe de allí es demasiado nuevo para este. Actualiza este.</translation>
    </message>
    <message>
        <source>The Headframe there is too old for this one. Update it.</source>
        <translation>El Headframe de allí es demasiado antiguo para este. Actualiza el de allí.</translation>
    </message>
    <message>
        <source>It runs Headframe %1, whose settings this one cannot read or change. Update this one.</source>
        <translation>Ejecuta Headframe %1, cuyos ajustes este no puede leer ni cambiar. Actualiza este.</translation>
    </message>
    <message>
        <source>It runs Headframe %1, and this is %2.</source>
        <translation>Ejecuta Headframe %1, y este es %2.</translation>
    </message>
    <message>
        <source>The miner is not connected yet.</source>
        <translation>El minero aún no está conectado.</translation>
    </message>
    <message>
        <source>Your change was taken back. %1</source>
        <translation>Tu cambio se deshizo. %1</translation>
    </message>
    <message>
        <source>The miner is slow to answer, so what is shown may be out of date.</source>
        <translation>El minero tarda en responder, así que lo que se muestra puede estar desactualizado.</translation>
    </message>
    <message>
        <source>%1 It may have got the request before that.</source>
        <translation>%1 Puede que recibiera la petición antes.</translation>
    </message>
    <message>
        <source>The pool has accepted fewer shares than bad luck explains.</source>
        <translation>El pool ha aceptado menos shares de lo que explica la mala suerte.</translation>
    </message>
    <message>
        <source>The host key of %1 is not the one that you accepted, so it may be another computer. If the rig was set up anew, remove the old key with ssh-keygen -R, and log in once with ssh.</source>
        <translation>La clave de host de %1 no es la que aceptaste, así que puede ser otro equipo. Si el rig se reinstaló, quita la clave antigua con ssh-keygen -R y entra una vez con ssh.</translation>
    </message>
    <message>
        <source>The host key of %1 is not known yet. Log in once with ssh in a terminal, and compare the fingerprint that it shows with the rig&apos;s.</source>
        <translation>Aún no se conoce la clave de host de %1. Entra una vez con ssh en un terminal y compara la huella que muestra con la del rig.</translation>
    </message>
    <message>
        <source>%1 refused the login. Headframe uses no password: copy your key there with ssh-copy-id, and add it to your agent with ssh-add if it has a passphrase.</source>
        <translation>%1 denegó el acceso. Headframe no usa contraseña: copia allí tu clave con ssh-copy-id y, si tiene frase de contraseña, añádela a tu agente con ssh-add.</translation>
    </message>
    <message>
        <source>%1 has no headframe-cli on the PATH that SSH commands get. Install Headframe there, or link headframe-cli into /usr/local/bin.</source>
        <translation>%1 no tiene headframe-cli en el PATH de los comandos SSH. Instala Headframe allí, o enlaza headframe-cli en /usr/local/bin.</translation>
    </message>
    <message>
        <source>The Headframe on %1 is too old to be reached. Update it.</source>
        <translation>El Headframe de %1 es demasiado antiguo para acceder a él. Actualízalo.</translation>
    </message>
    <message>
        <source>The connection to %1 ended.</source>
        <translation>La conexión con %1 terminó.</translation>
    </message>
    <message>
        <source>%1 cannot be reached: %2</source>
        <translation>No se puede acceder a %1: %2</translation>
    </message>
    <message>
        <source>%1 started mining.</source>
        <translation>%1 inició el minado.</translation>
    </message>
    <message>
        <source>%1 stopped mining.</source>
        <translation>%1 detuvo el minado.</translation>
    </message>
    <message>
        <source>%1 paused mining.</source>
        <translation>%1 pausó el minado.</translation>
    </message>
    <message>
        <source>%1 looked for devices again.</source>
        <translation>%1 volvió a buscar dispositivos.</translation>
    </message>
    <message>
        <source>%1 loaded the settings file again.</source>
        <translation>%1 recargó el archivo de ajustes.</translation>
    </message>
    <message>
        <source>%1 had %2 tuned.</source>
        <translation>%1 mandó optimizar %2.</translation>
    </message>
    <message>
        <source>%1 began a power search on %2.</source>
        <translation>%1 inició una búsqueda de potencia en %2.</translation>
    </message>
    <message>
        <source>%1 ended the power search on %2.</source>
        <translation>%1 terminó la búsqueda de potencia en %2.</translation>
    </message>
    <message>
        <source>These settings were changed from another place meanwhile: %1. Look at them, and make your change again.</source>
        <translation>Mientras tanto, estos ajustes se cambiaron desde otro lugar: %1. Revísalos y repite tu cambio.</translation>
    </message>
    <message>
        <source>Only the service&apos;s own settings file can say which files it reads and where it sends them, as %1 does.</source>
        <translation>Solo el archivo de ajustes del propio servicio puede indicar qué archivos lee y adónde los envía, como hace %1.</translation>
    </message>
    <message>
        <source>%1 The earlier settings hold until it is fixed.</source>
        <translation>%1 Rigen los ajustes anteriores hasta que se corrija.</translation>
    </message>
    <message>
        <source>%1 The defaults are in use until it is fixed.</source>
        <translation>%1 Se usan los valores por defecto hasta que se corrija.</translation>
    </message>
    <message>
        <source>The settings file was changed by another program, so your last change is in use but not saved. Load the file, then make the change again.</source>
        <translation>Otro programa cambió el archivo de ajustes, así que tu último cambio está en uso, pero sin guardar. Carga el archivo y repite el cambio.</translation>
    </message>
    <message>
        <source>%1 must be a Pool URL such as stratum+tcp://pool.example:3333, without a login.</source>
        <translation>%1 debe ser una URL de pool como stratum+tcp://pool.example:3333, sin login.</translation>
    </message>
    <message>
        <source>%1 must be a URL that starts with https:// or http://.</source>
        <translation>%1 debe ser una URL que empiece por https:// o http://.</translation>
    </message>
    <message>
        <source>%1 must name a known coin. %2</source>
        <translation>%1 debe indicar una moneda conocida. %2</translation>
    </message>
    <message>
        <source>%1 must be a URL with {wallet} in it.</source>
        <translation>%1 debe ser una URL que contenga {wallet}.</translation>
    </message>
    <message>
        <source>%1 must be a field&apos;s path, such as stats.balance.</source>
        <translation>%1 debe ser la ruta de un campo, como stats.balance.</translation>
    </message>
    <message>
        <source>%1 must be from 0 to 18.</source>
        <translation>%1 debe estar entre 0 y 18.</translation>
    </message>
    <message>
        <source>%1 must be a field&apos;s path.</source>
        <translation>%1 debe ser la ruta de un campo.</translation>
    </message>
    <message>
        <source>%1 must be a list of 1 to %2 servers.</source>
        <translation>%1 debe ser una lista de 1 a %2 servidores.</translation>
    </message>
    <message>
        <source>%1 must be {wallet}, {wallet}.{worker} or {wallet}/{worker}, after any prefix such as BTC:.</source>
        <translation>%1 debe ser {wallet}, {wallet}.{worker} o {wallet}/{worker}, tras un prefijo opcional como BTC:.</translation>
    </message>
    <message>
        <source>%1 must be at least 0 and below 100.</source>
        <translation>%1 debe ser al menos 0 y menor que 100.</translation>
    </message>
    <message>
        <source>%1 must be at least 0.</source>
        <translation>%1 debe ser al menos 0.</translation>
    </message>
    <message>
        <source>%1 must be at least 1.</source>
        <translation>%1 debe ser al menos 1.</translation>
    </message>
    <message>
        <source>%1 must be a date such as &quot;2026-10&quot; or &quot;2026-10-16&quot;.</source>
        <translation>%1 debe ser una fecha como &quot;2026-10&quot; o &quot;2026-10-16&quot;.</translation>
    </message>
    <message>
        <source>%1 must be the pool&apos;s name, on one line of at most 40 characters.</source>
        <translation>%1 debe ser el nombre del pool, en una línea de 40 caracteres como máximo.</translation>
    </message>
    <message>
        <source>%1 must be that of a built-in preset for this coin, unless the entry adds a pool with its servers.</source>
        <translation>%1 debe ser el de un preajuste integrado para esta moneda, salvo que la entrada añada un pool con sus servidores.</translation>
    </message>
    <message>
        <source>%1 must be a list in [ ] of at most %2 presets.</source>
        <translation>%1 debe ser una lista entre [ ] de %2 preajustes como máximo.</translation>
    </message>
    <message>
        <source>%1 must be a name that no other preset for this coin has.</source>
        <translation>%1 debe ser un nombre que no tenga otro preajuste de esta moneda.</translation>
    </message>
    <message>
        <source>That entry is left out.</source>
        <translation>Esa entrada se omite.</translation>
    </message>
    <message>
        <source>A small pool, so its pay is uneven.</source>
        <translation>Un pool pequeño, así que sus pagos son irregulares.</translation>
    </message>
    <message>
        <source>NiceHash buys your hashrate. Its account needs an identity check; enter the mining address that the account shows.</source>
        <translation>NiceHash compra tu hashrate. Su cuenta exige verificar la identidad; escribe la dirección de minado que muestra la cuenta.</translation>
    </message>
    <message>
        <source>It may need an account.</source>
        <translation>Puede requerir una cuenta.</translation>
    </message>
    <message>
        <source>Another source names other hosts.</source>
        <translation>Otra fuente indica otros hosts.</translation>
    </message>
    <message>
        <source>Nanopool&apos;s own miner uses port %1.</source>
        <translation>El minero propio de Nanopool usa el puerto %1.</translation>
    </message>
    <message>
        <source>It may no longer take this algorithm.</source>
        <translation>Puede que ya no admita este algoritmo.</translation>
    </message>
    <message>
        <source>Its fee of 0% is probably an opening offer.</source>
        <translation>Su comisión del 0% es probablemente una oferta de lanzamiento.</translation>
    </message>
    <message>
        <source>The form of the login is a guess.</source>
        <translation>El formato del login es una suposición.</translation>
    </message>
    <message>
        <source>It may have closed.</source>
        <translation>Puede que haya cerrado.</translation>
    </message>
    <message>
        <source>Start P2Pool first. It pays the --wallet that it was started with, whatever is entered here.</source>
        <translation>Inicia P2Pool primero. Paga a la --wallet con la que se inició, sin importar lo que se escriba aquí.</translation>
    </message>
    <message>
        <source>pays in %1</source>
        <translation>paga en %1</translation>
    </message>
    <message>
        <source>needs an account</source>
        <translation>requiere cuenta</translation>
    </message>
    <message>
        <source>weak evidence</source>
        <translation>poco confirmado</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Fee %1%</source>
        <translation>Comisión %1%</translation>
    </message>
    <message>
        <source>Fee not known</source>
        <translation>Comisión desconocida</translation>
    </message>
    <message>
        <source>scheme not known</source>
        <translation>esquema desconocido</translation>
    </message>
    <message>
        <source>minimum payout %1 %2</source>
        <translation>pago mínimo %1 %2</translation>
    </message>
    <message>
        <source>minimum payout not known</source>
        <translation>pago mínimo desconocido</translation>
    </message>
    <message>
        <source>date not known</source>
        <translation>fecha desconocida</translation>
    </message>
    <message>
        <source>as of %1</source>
        <translation>datos de %1</translation>
    </message>
    <message>
        <source>Only one source names this server, so test the connection.</source>
        <translation>Solo una fuente menciona este servidor, así que prueba la conexión.</translation>
    </message>
    <message>
        <source>The sources disagree about this server, so test the connection.</source>
        <translation>Las fuentes no coinciden sobre este servidor, así que prueba la conexión.</translation>
    </message>
    <message numerus="yes">
        <source>It deletes a balance after %n days without mining.</source>
        <comment>It deletes a balance after a day without mining.</comment>
        <translation>
            <numerusform>Borra el saldo tras un día sin minar.</numerusform>
            <numerusform>Borra el saldo tras %n días sin minar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Asia</source>
        <translation>Asia</translation>
    </message>
    <message>
        <source>Australia</source>
        <translation>Australia</translation>
    </message>
    <message>
        <source>Brazil</source>
        <translation>Brasil</translation>
    </message>
    <message>
        <source>Canada</source>
        <translation>Canadá</translation>
    </message>
    <message>
        <source>Canada (East)</source>
        <translation>Canadá (este)</translation>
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
        <translation>Finlandia</translation>
    </message>
    <message>
        <source>France</source>
        <translation>Francia</translation>
    </message>
    <message>
        <source>Germany</source>
        <translation>Alemania</translation>
    </message>
    <message>
        <source>Hong Kong</source>
        <translation>Hong Kong</translation>
    </message>
    <message>
        <source>India</source>
        <translation>India</translation>
    </message>
    <message>
        <source>Japan</source>
        <translation>Japón</translation>
    </message>
    <message>
        <source>Korea</source>
        <translation>Corea</translation>
    </message>
    <message>
        <source>Russia</source>
        <translation>Rusia</translation>
    </message>
    <message>
        <source>Singapore</source>
        <translation>Singapur</translation>
    </message>
    <message>
        <source>Spain</source>
        <translation>España</translation>
    </message>
    <message>
        <source>Thailand</source>
        <translation>Tailandia</translation>
    </message>
    <message>
        <source>Turkey</source>
        <translation>Turquía</translation>
    </message>
    <message>
        <source>US East</source>
        <translation>EE. UU. este</translation>
    </message>
    <message>
        <source>US West</source>
        <translation>EE. UU. oeste</translation>
    </message>
    <message>
        <source>USA</source>
        <translation>EE. UU.</translation>
    </message>
    <message>
        <source>USA (Central)</source>
        <translation>EE. UU. (centro)</translation>
    </message>
    <message>
        <source>USA (East)</source>
        <translation>EE. UU. (este)</translation>
    </message>
    <message>
        <source>USA (South)</source>
        <translation>EE. UU. (sur)</translation>
    </message>
    <message>
        <source>USA (West)</source>
        <translation>EE. UU. (oeste)</translation>
    </message>
    <message>
        <source>on this computer</source>
        <translation>en este equipo</translation>
    </message>
    <message>
        <source>They are over %1. Remove some pools.</source>
        <translation>Superan %1. Quita algunos pools.</translation>
    </message>
    <message>
        <source>Saving the settings removes the secret from %1. If it was ever sent to a pool, move your coins to a new wallet.</source>
        <translation>Al guardar los ajustes se elimina el secreto de %1. Si alguna vez se envió a un pool, mueve tus monedas a una billetera nueva.</translation>
    </message>
    <message>
        <source>The settings were not saved.</source>
        <translation>No se guardaron los ajustes.</translation>
    </message>
    <message>
        <source>%1 must be a list of at least one profile.</source>
        <translation>%1 debe ser una lista con al menos un perfil.</translation>
    </message>
    <message>
        <source>%1 must be a name that no other profile has.</source>
        <translation>%1 debe ser un nombre que no tenga otro perfil.</translation>
    </message>
    <message>
        <source>%1 must be the name of a profile, or empty for the first.</source>
        <translation>%1 debe ser el nombre de un perfil, o quedar vacío para el primero.</translation>
    </message>
    <message>
        <source>%1 must be below cutoffCelsius.</source>
        <translation>%1 debe ser menor que cutoffCelsius.</translation>
    </message>
    <message>
        <source>%1 must be left out where limitWatts is set.</source>
        <translation>%1 debe omitirse si se define limitWatts.</translation>
    </message>
    <message>
        <source>%1 shows that a newer Headframe wrote this file. Update Headframe.</source>
        <translation>%1 indica que este archivo lo escribió un Headframe más reciente. Actualiza Headframe.</translation>
    </message>
    <message>
        <source>The Pool URL holds a private key or recovery phrase.</source>
        <translation>La URL del pool contiene una clave privada o frase de recuperación.</translation>
    </message>
    <message>
        <source>The password holds a private key or recovery phrase.</source>
        <translation>La contraseña contiene una clave privada o frase de recuperación.</translation>
    </message>
    <message>
        <source>The worker name holds a private key or recovery phrase.</source>
        <translation>El nombre del worker contiene una clave privada o frase de recuperación.</translation>
    </message>
    <message>
        <source>The dialect holds a private key or recovery phrase.</source>
        <translation>El dialecto contiene una clave privada o frase de recuperación.</translation>
    </message>
    <message>
        <source>The proxy holds a private key or recovery phrase.</source>
        <translation>El proxy contiene una clave privada o frase de recuperación.</translation>
    </message>
    <message>
        <source>The TLS fingerprint holds a private key or recovery phrase.</source>
        <translation>La huella TLS contiene una clave privada o frase de recuperación.</translation>
    </message>
    <message>
        <source>The payout coin holds a private key or recovery phrase.</source>
        <translation>La moneda de pago contiene una clave privada o frase de recuperación.</translation>
    </message>
    <message>
        <source>The payout address holds a private key or recovery phrase.</source>
        <translation>La dirección de pago contiene una clave privada o frase de recuperación.</translation>
    </message>
    <message>
        <source>The cookie file&apos;s name holds a private key or recovery phrase.</source>
        <translation>El nombre del archivo cookie contiene una clave privada o frase de recuperación.</translation>
    </message>
    <message>
        <source>It is left out and the pool is disabled.</source>
        <translation>Se omite y el pool se desactiva.</translation>
    </message>
    <message>
        <source>It is left out.</source>
        <translation>Se omite.</translation>
    </message>
    <message>
        <source>A profile&apos;s name holds a private key or recovery phrase.</source>
        <translation>El nombre de un perfil contiene una clave privada o frase de recuperación.</translation>
    </message>
    <message>
        <source>Profile &quot;%1&quot;: The algorithm holds a private key or recovery phrase.</source>
        <translation>Perfil &quot;%1&quot;: El algoritmo contiene una clave privada o frase de recuperación.</translation>
    </message>
    <message>
        <source>Profile &quot;%1&quot;: The coin holds a private key or recovery phrase.</source>
        <translation>Perfil &quot;%1&quot;: La moneda contiene una clave privada o frase de recuperación.</translation>
    </message>
    <message>
        <source>The rig&apos;s name holds a private key or recovery phrase.</source>
        <translation>El nombre del rig contiene una clave privada o frase de recuperación.</translation>
    </message>
    <message>
        <source>A setting of the alerts holds a private key or recovery phrase, so it is left out.</source>
        <translation>Un ajuste de las alertas contiene una clave privada o frase de recuperación, así que se omite.</translation>
    </message>
    <message>
        <source>The currency holds a private key or recovery phrase.</source>
        <translation>La divisa contiene una clave privada o frase de recuperación.</translation>
    </message>
    <message>
        <source>A price feed&apos;s URL or proxy holds a private key or recovery phrase.</source>
        <translation>La URL o el proxy de una fuente de precios contiene una clave privada o frase de recuperación.</translation>
    </message>
    <message>
        <source>A monitoring address holds a private key or recovery phrase.</source>
        <translation>Una dirección de monitoreo contiene una clave privada o frase de recuperación.</translation>
    </message>
    <message>
        <source>A list&apos;s entry holds a private key or recovery phrase, so it is left out.</source>
        <translation>Una entrada de una lista contiene una clave privada o frase de recuperación, así que se omite.</translation>
    </message>
    <message>
        <source>%1 has a single backslash, which JSON takes as part of a code. Write each backslash twice, as in &quot;C:\\Coins&quot;, or use / in a path.</source>
        <translation>%1 tiene una barra invertida sola, que JSON toma como parte de un código. Escribe cada barra invertida dos veces, como en &quot;C:\\Coins&quot;, o usa / en las rutas.</translation>
    </message>
    <message>
        <source>%1 must be a number, without quotes.</source>
        <translation>%1 debe ser un número, sin comillas.</translation>
    </message>
    <message>
        <source>%1 must be a whole number.</source>
        <translation>%1 debe ser un número entero.</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3, not %4.</source>
        <translation>%1 debe estar entre %2 y %3, no %4.</translation>
    </message>
    <message>
        <source>%1 must be true or false, without quotes.</source>
        <translation>%1 debe ser true o false, sin comillas.</translation>
    </message>
    <message>
        <source>%1 must be text in double quotes.</source>
        <translation>%1 debe ser texto entre comillas dobles.</translation>
    </message>
    <message>
        <source>%1 must be at most %2 characters.</source>
        <translation>%1 debe tener %2 caracteres como máximo.</translation>
    </message>
    <message>
        <source>%1 must be a time on the 24-hour clock, such as &quot;22:30&quot;.</source>
        <translation>%1 debe ser una hora en formato de 24 horas, como &quot;22:30&quot;.</translation>
    </message>
    <message>
        <source>%1 must be one of %2.</source>
        <translation>%1 debe ser uno de estos: %2.</translation>
    </message>
    <message>
        <source>%1 must be a list in [ ].</source>
        <translation>%1 debe ser una lista entre [ ].</translation>
    </message>
    <message>
        <source>%1 must be an object in { }.</source>
        <translation>%1 debe ser un objeto entre { }.</translation>
    </message>
    <message>
        <source>%1 is not a setting. Remove it, or use one of %2.</source>
        <translation>%1 no es un ajuste. Quítalo o usa uno de estos: %2.</translation>
    </message>
    <message>
        <source>It has not answered yet.</source>
        <translation>Aún no ha respondido.</translation>
    </message>
    <message>
        <source>On the backup pool %1. %2: %3</source>
        <translation>En el pool de respaldo %1. %2: %3</translation>
    </message>
    <message>
        <source>Connected to %1, but it sends no work.</source>
        <translation>Conectado a %1, pero no envía trabajo.</translation>
    </message>
    <message>
        <source>%1: no pool</source>
        <translation>%1: sin pool</translation>
    </message>
    <message>
        <source>%1: %2 on the practice pool, which earns nothing</source>
        <extracomment>%1 is a profile, and %2 an algorithm.</extracomment>
        <translation>%1: %2 en el pool de práctica, que no paga nada</translation>
    </message>
    <message>
        <source>%1: %2 on %3</source>
        <translation>%1: %2 en %3</translation>
    </message>
    <message>
        <source>Device %1 paused.</source>
        <translation>Dispositivo %1 en pausa.</translation>
    </message>
    <message>
        <source>Devices %1 paused.</source>
        <translation>Dispositivos %1 en pausa.</translation>
    </message>
    <message>
        <source>off</source>
        <translation>inactivo</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>en espera</translation>
    </message>
    <message>
        <source>preparing</source>
        <translation>preparando</translation>
    </message>
    <message>
        <source>mining</source>
        <translation>minando</translation>
    </message>
    <message>
        <source>tuning</source>
        <translation>optimizando</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>en pausa</translation>
    </message>
    <message>
        <source>recovering</source>
        <translation>recuperándose</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>con fallo</translation>
    </message>
    <message>
        <source>standby</source>
        <translation>en espera</translation>
    </message>
    <message>
        <source>connecting</source>
        <translation>conectando</translation>
    </message>
    <message>
        <source>active</source>
        <translation>activo</translation>
    </message>
    <message>
        <source>retrying</source>
        <translation>reintentando</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>rechazado</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, and %3 says in whole sentences what is wrong there.</extracomment>
        <translation>%1, línea %2: %3</translation>
    </message>
    <message>
        <source>Cannot read %1: %2. Check the path and its permissions.</source>
        <translation>No se puede leer %1: %2. Revisa la ruta y sus permisos.</translation>
    </message>
    <message>
        <source>%1 is over %2, which is too large. Check that it is the right file.</source>
        <translation>%1 supera %2, y es demasiado grande. Comprueba que sea el archivo correcto.</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file again as UTF-8.</source>
        <translation>Esto no es texto UTF-8. Vuelve a guardar el archivo como UTF-8.</translation>
    </message>
    <message>
        <source>%1 is empty. Delete it to start from the defaults.</source>
        <translation>%1 está vacío. Bórralo para empezar con los valores por defecto.</translation>
    </message>
    <message>
        <source>This is not valid JSON. Write a number like 80 or 0.25, and text in double quotes.</source>
        <translation>Esto no es JSON válido. Escribe los números como 80 o 0.25, y el texto entre comillas dobles.</translation>
    </message>
    <message>
        <source>Write each backslash twice, as in &quot;C:\\Coins&quot;, or use / in a path.</source>
        <translation>Escribe cada barra invertida dos veces, como en &quot;C:\\Coins&quot;, o usa / en las rutas.</translation>
    </message>
    <message>
        <source>A single backslash is not valid JSON.</source>
        <translation>Una barra invertida sola no es JSON válido.</translation>
    </message>
    <message>
        <source>A text holds a tab or a line break, which is not valid JSON. Check its closing quote, and that no single backslash stands before that.</source>
        <translation>Un texto contiene un tabulador o un salto de línea, lo que no es JSON válido. Revisa sus comillas de cierre, y que no haya una barra invertida sola justo antes.</translation>
    </message>
    <message>
        <source>A \u stands for no character.</source>
        <translation>Un \u no representa ningún carácter.</translation>
    </message>
    <message>
        <source>This is not valid JSON (%1). Check the commas, quotes and brackets here and just before; JSON has no comments, and no comma after a last entry.</source>
        <translation>Esto no es JSON válido (%1). Revisa las comas, comillas, corchetes y llaves aquí y justo antes; JSON no admite comentarios ni coma tras la última entrada.</translation>
    </message>
    <message>
        <source>The file must hold one object in { }.</source>
        <translation>El archivo debe contener un solo objeto entre { }.</translation>
    </message>
    <message>
        <source>%1 is also on line %2. Keep one of them.</source>
        <translation>%1 también está en la línea %2. Deja solo uno.</translation>
    </message>
    <message>
        <source>(a name that is a wallet secret)</source>
        <extracomment>Stands in place of a setting&apos;s name.</extracomment>
        <translation>(un nombre que es un secreto de billetera)</translation>
    </message>
    <message>
        <source>Cannot write the log to %1 (%2); check the folder and the free space.</source>
        <translation>No se puede escribir el registro en %1 (%2); revisa la carpeta y el espacio libre.</translation>
    </message>
    <message>
        <source>Cannot write %1 and keep its owner and group. Do this as root, or change the file&apos;s owner and group to your own.</source>
        <translation>No se puede escribir %1 conservando su propietario y grupo. Hazlo como root, o cambia el propietario y el grupo del archivo a los tuyos.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. Check the free space and the folder&apos;s permissions.</source>
        <translation>No se puede escribir %1: %2. Revisa el espacio libre y los permisos de la carpeta.</translation>
    </message>
    <message numerus="yes">
        <source>Another program has been saving %1 for %n seconds. End it, and try again.</source>
        <comment>Another program has been saving %1 for %n second. End it, and try again.</comment>
        <translation>
            <numerusform>Otro programa lleva %n segundo guardando %1. Ciérralo y vuelve a intentarlo.</numerusform>
            <numerusform>Otro programa lleva %n segundos guardando %1. Ciérralo y vuelve a intentarlo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Headframe crashed (%1). Please report it, with the output of &quot;headframe-cli doctor --report&quot;.</source>
        <translation>Headframe se cerró por un fallo (%1). Por favor, informa de ello con la salida de &quot;headframe-cli doctor --report&quot;.</translation>
    </message>
    <message>
        <source>Headframe cannot start a process: %1.</source>
        <translation>Headframe no puede iniciar un proceso: %1.</translation>
    </message>
    <message>
        <source>another Headframe</source>
        <translation>otro Headframe</translation>
    </message>
    <message>
        <source>%1 (user %2)</source>
        <translation>%1 (usuario %2)</translation>
    </message>
    <message>
        <source>%1 (process %2)</source>
        <translation>%1 (proceso %2)</translation>
    </message>
    <message>
        <source>%1 (process %2, user %3)</source>
        <translation>%1 (proceso %2, usuario %3)</translation>
    </message>
    <message>
        <source>driver %1</source>
        <translation>driver %1</translation>
    </message>
    <message numerus="yes">
        <source>%n threads</source>
        <comment>%n thread</comment>
        <translation>
            <numerusform>%n hilo</numerusform>
            <numerusform>%n hilos</numerusform>
        </translation>
    </message>
    <message>
        <source>NOTE: %1 [%2]</source>
        <translation>NOTA: %1 [%2]</translation>
    </message>
    <message>
        <source>WARNING: %1 [%2]</source>
        <translation>ADVERTENCIA: %1 [%2]</translation>
    </message>
    <message>
        <source>PROBLEM: %1 [%2]</source>
        <translation>PROBLEMA: %1 [%2]</translation>
    </message>
    <message>
        <source>Seen:   %1</source>
        <extracomment>Seen, Cost, Remedy and Run stand under each other in a terminal. Pad them to one width.</extracomment>
        <translation>Visto:    %1</translation>
    </message>
    <message>
        <source>Cost:   %1</source>
        <translation>Pérdida:  %1</translation>
    </message>
    <message>
        <source>Remedy: %1</source>
        <translation>Solución: %1</translation>
    </message>
    <message>
        <source>Run:    %1</source>
        <translation>Ejecuta:  %1</translation>
    </message>
    <message>
        <source>Practice pool (earns nothing)</source>
        <translation>Pool de práctica (no paga nada)</translation>
    </message>
    <message>
        <source>%1 runs on the processor itself.</source>
        <translation>%1 se ejecuta en el propio procesador.</translation>
    </message>
    <message>
        <source>%1 runs on OpenCL devices.</source>
        <translation>%1 se ejecuta en dispositivos OpenCL.</translation>
    </message>
    <message>
        <source>This holds a private key or recovery phrase.</source>
        <translation>Esto contiene una clave privada o frase de recuperación.</translation>
    </message>
    <message numerus="yes">
        <source>%n alerts are waiting.</source>
        <comment>One alert is waiting.</comment>
        <translation>
            <numerusform>Hay una alerta en espera.</numerusform>
            <numerusform>Hay %n alertas en espera.</numerusform>
        </translation>
    </message>
    <message>
        <source>Headframe is running in the tray</source>
        <translation>Headframe se ejecuta en la bandeja</translation>
    </message>
    <message>
        <source>Mining is started. Click its icon to open the window, or use the menu to pause or quit.</source>
        <translation>El minado está en marcha. Haz clic en su icono para abrir la ventana, o usa el menú para pausar o salir.</translation>
    </message>
    <message>
        <source>A change from another computer</source>
        <translation>Un cambio desde otro equipo</translation>
    </message>
    <message>
        <source>Progress to the minimum payout</source>
        <translation>Avance hacia el pago mínimo</translation>
    </message>
    <message>
        <source>This change leaves a balance behind.</source>
        <translation>Este cambio deja un saldo sin cobrar.</translation>
    </message>
    <message>
        <source>&amp;Switch anyway</source>
        <translation>Cambiar &amp;igualmente</translation>
    </message>
    <message>
        <source>It is no longer in the list.</source>
        <translation>Ya no está en la lista.</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Imágenes PNG (*.png)</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>Tablas CSV (*.csv)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Type a number from %1 to %2.</source>
        <translation>Escribe un número de %1 a %2.</translation>
    </message>
    <message>
        <source>Type a whole number without its unit, or leave it empty.</source>
        <translation>Escribe un número entero sin unidad, o déjalo vacío.</translation>
    </message>
    <message>
        <source>Type a number without its unit, or leave it empty.</source>
        <translation>Escribe un número sin unidad, o déjalo vacío.</translation>
    </message>
    <message numerus="yes">
        <source>Found %n GPUs to mine on.</source>
        <comment>Found a GPU to mine on.</comment>
        <translation>
            <numerusform>Se encontró una GPU para minar.</numerusform>
            <numerusform>Se encontraron %n GPU para minar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, on %n devices</source>
        <comment>%1, on %n device</comment>
        <translation>
            <numerusform>%1, en %n dispositivo</numerusform>
            <numerusform>%1, en %n dispositivos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 rejected, %2 stale, %n hardware errors</source>
        <comment>%1 rejected, %2 stale, %n hardware error</comment>
        <translation>
            <numerusform>%1 rechazados, %2 stale, %n error de hardware</numerusform>
            <numerusform>%1 rechazados, %2 stale, %n errores de hardware</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n devices</source>
        <comment>%1 of %n device</comment>
        <translation>
            <numerusform>%1 de %n dispositivo</numerusform>
            <numerusform>%1 de %n dispositivos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n devices</source>
        <comment>%n device</comment>
        <translation>
            <numerusform>%n dispositivo</numerusform>
            <numerusform>%n dispositivos</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Open Headframe</source>
        <translation>&amp;Abrir Headframe</translation>
    </message>
    <message>
        <source>Headframe: %1</source>
        <translation>Headframe: %1</translation>
    </message>
    <message>
        <source>Hottest: %1, %2</source>
        <translation>Más caliente: %1, %2</translation>
    </message>
    <message>
        <source>Show the figures of</source>
        <translation>Mostrar cifras de</translation>
    </message>
    <message>
        <source>Rest of the computer, in watts</source>
        <translation>Resto del equipo, en vatios</translation>
    </message>
    <message>
        <source>All devices together</source>
        <translation>Todos los dispositivos</translation>
    </message>
    <message>
        <source>It is %1</source>
        <translation>Es %1</translation>
    </message>
    <message>
        <source>Choose it below. Until then, Headframe neither switches coins nor pauses at a loss.</source>
        <translation>Elígela abajo. Hasta entonces, Headframe no cambia de moneda ni pausa con pérdidas.</translation>
    </message>
    <message>
        <source>Stop looking up prices</source>
        <translation>No consultar más precios</translation>
    </message>
    <message>
        <source>Agree and look up prices</source>
        <translation>Aceptar y consultar precios</translation>
    </message>
    <message>
        <source>No price is looked up until you agree. If you do: %1</source>
        <translation>No se consulta ningún precio hasta que aceptes. Si aceptas: %1</translation>
    </message>
    <message>
        <source>Looking up prices…</source>
        <translation>Consultando precios…</translation>
    </message>
    <message>
        <source>Electricity often costs more than the coins are worth.</source>
        <translation>La electricidad a menudo cuesta más de lo que valen las monedas.</translation>
    </message>
    <message>
        <source>Select a coin to see where its figures come from.</source>
        <translation>Selecciona una moneda para ver de dónde salen sus cifras.</translation>
    </message>
    <message>
        <source>Practice: earns nothing</source>
        <translation>Práctica: no paga nada</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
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
        <translation>%L1 aceptados</translation>
    </message>
    <message>
        <source>Processor · %1 · threads: %2</source>
        <translation>Procesador · %1 · hilos: %2</translation>
    </message>
    <message>
        <source>Processor through OpenCL, for practice</source>
        <translation>Procesador vía OpenCL, para practicar</translation>
    </message>
    <message>
        <source>Accelerator</source>
        <translation>Acelerador</translation>
    </message>
    <message>
        <source>%1 · %2 · %3, driver %4</source>
        <translation>%1 · %2 · %3, driver %4</translation>
    </message>
    <message>
        <source>%1 practice, earns nothing</source>
        <translation>%1 de práctica, no paga nada</translation>
    </message>
    <message>
        <source>Cannot mine</source>
        <translation>No puede minar</translation>
    </message>
    <message>
        <source>Off</source>
        <extracomment>A device that is switched off.</extracomment>
        <translation>Inactivo</translation>
    </message>
    <message>
        <source>Waiting for work</source>
        <translation>Esperando trabajo</translation>
    </message>
    <message>
        <source>Recovering</source>
        <translation>Recuperándose</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Con fallo</translation>
    </message>
    <message>
        <source>Standby</source>
        <extracomment>A backup pool that is not needed now.</extracomment>
        <translation>En espera</translation>
    </message>
    <message>
        <source>No work</source>
        <translation>Sin trabajo</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Conectado</translation>
    </message>
    <message>
        <source>Retrying</source>
        <translation>Reintentando</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Rechazado</translation>
    </message>
    <message>
        <source>Looking for devices</source>
        <translation>Buscando dispositivos</translation>
    </message>
    <message>
        <source>Nothing is mined until you press Start.</source>
        <translation>No se mina hasta que pulses Iniciar.</translation>
    </message>
    <message>
        <source>Device %1: %2</source>
        <translation>Dispositivo %1: %2</translation>
    </message>
    <message>
        <source>Connected, but no work</source>
        <translation>Conectado, sin trabajo</translation>
    </message>
    <message>
        <source>No pool</source>
        <translation>Sin pool</translation>
    </message>
    <message>
        <source>Custom coin, on %1: no estimate</source>
        <translation>Moneda personalizada, con %1: sin estimación</translation>
    </message>
    <message>
        <source>Custom coin</source>
        <translation>Moneda personalizada</translation>
    </message>
    <message>
        <source>Withdraw that consent for this host; &quot;all&quot; stands for every host.</source>
        <translation>Retira ese consentimiento para este host; «all» vale por todos los hosts.</translation>
    </message>
    <message>
        <source>Stopped before the light cache was ready.</source>
        <translation>Se detuvo antes de que la caché ligera estuviera lista.</translation>
    </message>
    <message>
        <source>%1 needs a block height; give one.</source>
        <translation>%1 necesita una altura de bloque; indica una.</translation>
    </message>
    <message>
        <source>Epoch %1 is past the last that %2 supports, %3; check the height and the coin.</source>
        <translation>La época %1 supera la última que admite %2, la %3; revisa la altura y la moneda.</translation>
    </message>
    <message>
        <source>%1 needs a block height or a seed hash; give one of them.</source>
        <translation>%1 necesita una altura de bloque o un seed hash; indica uno de los dos.</translation>
    </message>
    <message>
        <source>The seed hash belongs to no %1 epoch; check the coin.</source>
        <translation>El seed hash no pertenece a ninguna época de %1; revisa la moneda.</translation>
    </message>
    <message>
        <source>Height %1 is past the last that %2 supports, %3; check the height and the coin.</source>
        <translation>La altura %1 supera la última que admite %2, la %3; revisa la altura y la moneda.</translation>
    </message>
    <message>
        <source>8 has fewer bank conflicts, and a work size of its own</source>
        <translation>8 tiene menos conflictos de banco y su propio tamaño de grupo</translation>
    </message>
    <message>
        <source>1 works out cache addresses on the multiplier</source>
        <translation>1 calcula las direcciones de caché en el multiplicador</translation>
    </message>
    <message>
        <source>One row in this many is recomputed and not stored; 0 stores all</source>
        <translation>Una de cada tantas filas se recalcula en vez de guardarse; 0 las guarda todas</translation>
    </message>
    <message>
        <source>%1 needs %2 of VRAM, and %3 is free.</source>
        <translation>%1 necesita %2 de VRAM y hay %3 libres.</translation>
    </message>
    <message>
        <source>It needs %1 of VRAM, and %2 is free.</source>
        <translation>Necesita %1 de VRAM y hay %2 libres.</translation>
    </message>
    <message>
        <source>It needs %1 of VRAM, and %2 is usable.</source>
        <translation>Necesita %1 de VRAM y hay %2 utilizables.</translation>
    </message>
    <message>
        <source>Another tool has locked its clocks, and Headframe could not put that lock back. Undo it first.</source>
        <translation>Otra herramienta ha bloqueado sus relojes, y Headframe no podría restaurar ese bloqueo. Quítalo primero.</translation>
    </message>
    <message>
        <source>Neither its driver nor the system has a sensor for %1.</source>
        <translation>Ni su driver ni el sistema tienen un sensor para %1.</translation>
    </message>
    <message>
        <source>Choose an algorithm that its Properties tab says it can mine, and leave its tuning to Headframe.</source>
        <translation>Elige un algoritmo que pueda minar según su pestaña Propiedades, y deja su optimización a Headframe.</translation>
    </message>
    <message>
        <source>No proxy</source>
        <translation>Sin proxy</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Sin definir</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>No devices</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>No fee</source>
        <translation>Ninguna</translation>
    </message>
</context>
</TS>
