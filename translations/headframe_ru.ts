<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>Headframe</name>
    <message>
        <source>Channels</source>
        <translation>Каналы</translation>
    </message>
    <message>
        <source>Latest alerts</source>
        <translation>Последние оповещения</translation>
    </message>
    <message>
        <source>For all channels</source>
        <translation>Для всех каналов</translation>
    </message>
    <message>
        <source>Rig&apos;s name</source>
        <translation>Имя рига</translation>
    </message>
    <message>
        <source>Hashrate drop</source>
        <translation>Падение хешрейта</translation>
    </message>
    <message>
        <source>In percent below a GPU&apos;s usual hashrate.</source>
        <translation>На сколько процентов ниже обычного хешрейта GPU.</translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation>Прокси</translation>
    </message>
    <message>
        <source>Unencrypted</source>
        <translation>Без шифрования</translation>
    </message>
    <message>
        <source>Allows http:// beyond your network, where others can read tokens.</source>
        <translation>Разрешает http:// вне вашей сети, где токены могут прочесть другие.</translation>
    </message>
    <message>
        <source>There has been none since Headframe was started. You are told of a GPU that fails or overheats, a hashrate that drops, a run of rejections, no pool, too few shares, a found block, and the return to normal.</source>
        <translation>С запуска Headframe их не было. Вы узнаете о сбое или перегреве GPU, падении хешрейта, серии отклонённых шар, потере пула, нехватке шар, найденном блоке и возврате к норме.</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>В фоне</translation>
    </message>
    <message>
        <source>Keep mining</source>
        <translation>Майнить дальше</translation>
    </message>
    <message>
        <source>Slow down</source>
        <translation>Замедлить</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Running by itself</source>
        <translation>Автономная работа</translation>
    </message>
    <message>
        <source>Mine only when I am away</source>
        <translation>Майнить, только когда меня нет</translation>
    </message>
    <message>
        <source>Starts at login, and pauses while you use the computer.</source>
        <translation>Стартует при входе и ждёт, пока вы за компьютером.</translation>
    </message>
    <message>
        <source>Open at login</source>
        <translation>Открывать при входе</translation>
    </message>
    <message>
        <source>In the tray, or as a window where there is none.</source>
        <translation>В трее, а если его нет — в окне.</translation>
    </message>
    <message>
        <source>Mine when opened</source>
        <translation>Майнить при открытии</translation>
    </message>
    <message>
        <source>Otherwise nothing is mined until you press Start.</source>
        <translation>Иначе майнинг не начнётся, пока вы не нажмёте «Старт».</translation>
    </message>
    <message>
        <source>Keep awake</source>
        <translation>Не засыпать</translation>
    </message>
    <message>
        <source>No suspend while mining is started. The screen still turns off.</source>
        <translation>Без сна, пока запущен майнинг. Экран по-прежнему гаснет.</translation>
    </message>
    <message>
        <source>Notifications</source>
        <translation>Уведомления</translation>
    </message>
    <message>
        <source>For overheating, a failed GPU, a lost pool and a found block.</source>
        <translation>О перегреве, сбое GPU, потере пула и найденном блоке.</translation>
    </message>
    <message>
        <source>Auto-pause</source>
        <translation>Автопауза</translation>
    </message>
    <message>
        <source>On battery</source>
        <translation>От батареи</translation>
    </message>
    <message>
        <source>Computer in use</source>
        <translation>Компьютер занят</translation>
    </message>
    <message>
        <source>Idle after</source>
        <translation>Простой через</translation>
    </message>
    <message>
        <source>Minutes without keyboard or mouse.</source>
        <translation>Минут без клавиатуры и мыши.</translation>
    </message>
    <message>
        <source>Full-screen program</source>
        <translation>Полноэкранная программа</translation>
    </message>
    <message>
        <source>Under Wayland, only with Xwayland, as most games are.</source>
        <translation>В Wayland — только через Xwayland, как большинство игр.</translation>
    </message>
    <message>
        <source>GPU in use</source>
        <translation>GPU занят</translation>
    </message>
    <message>
        <source>By another program, such as a game played by controller.</source>
        <translation>Другой программой, например игрой с геймпадом.</translation>
    </message>
    <message>
        <source>Slow down to</source>
        <translation>Замедлять до</translation>
    </message>
    <message>
        <source>Percent of full speed. A slowed GPU keeps its VRAM.</source>
        <translation>Процент полной скорости. VRAM при этом остаётся занята.</translation>
    </message>
    <message>
        <source>Display GPUs</source>
        <translation>GPU с монитором</translation>
    </message>
    <message>
        <source>Every GPU</source>
        <translation>Все GPU</translation>
    </message>
    <message>
        <source>Both apply to</source>
        <translation>Оба правила для</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>Программы</translation>
    </message>
    <message>
        <source>The names of their program files, with commas between.</source>
        <translation>Имена их исполняемых файлов через запятую.</translation>
    </message>
    <message>
        <source>While one runs</source>
        <translation>Если запущена</translation>
    </message>
    <message>
        <source>Weekly schedule</source>
        <translation>Расписание на неделю</translation>
    </message>
    <message>
        <source>Mining hours</source>
        <translation>Часы майнинга</translation>
    </message>
    <message>
        <source>At other times</source>
        <translation>В другое время</translation>
    </message>
    <message>
        <source>Hours that pass midnight belong to the day on which they begin. The same time twice means 24 hours.</source>
        <translation>Часы, переходящие за полночь, относятся ко дню их начала. Одинаковое время означает 24 часа.</translation>
    </message>
    <message>
        <source>With none, any hour will do.</source>
        <translation>Если не заданы, подходит любое время.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The computer counts as in use. %1</source>
        <translation>Компьютер считается занятым. %1</translation>
    </message>
    <message>
        <source>No GPU that mines drives a display. On a laptop, choose every GPU.</source>
        <translation>Ни один из майнящих GPU не выводит изображение. На ноутбуке выберите «Все GPU».</translation>
    </message>
    <message>
        <source>Driving a display: %1.</source>
        <translation>Выводят изображение: %1.</translation>
    </message>
    <message>
        <source>How may it run in the background?</source>
        <translation>Как работать в фоне?</translation>
    </message>
    <message>
        <source>Closing the window while mining leaves an icon in the tray. The Background page also has a weekly schedule and a list of programs.</source>
        <translation>Если закрыть окно во время майнинга, в трее останется значок. На странице «В фоне» есть также расписание на неделю и список программ.</translation>
    </message>
    <message>
        <source>Show secrets</source>
        <translation>Показать секреты</translation>
    </message>
    <message>
        <source>Send a test</source>
        <translation>Отправить тест</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>Whoever knows it can read your alerts.</source>
        <translation>Кто её знает, может читать ваши оповещения.</translation>
    </message>
    <message>
        <source>Make one up</source>
        <translation>Придумать</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Токен</translation>
    </message>
    <message>
        <source>Only if the server asks for one. It may also be user:password.</source>
        <translation>Только если его требует сервер. Можно и user:password.</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Сервер</translation>
    </message>
    <message>
        <source>Install the ntfy app on your phone, and subscribe to this topic there. It needs no account.</source>
        <translation>Установите на телефон приложение ntfy и подпишитесь в нём на эту тему. Аккаунт не нужен.</translation>
    </message>
    <message>
        <source>Bot&apos;s token</source>
        <translation>Токен бота</translation>
    </message>
    <message>
        <source>Chat ID</source>
        <translation>ID чата</translation>
    </message>
    <message>
        <source>Your own ID, a group&apos;s with its minus sign, or a channel&apos;s @name.</source>
        <translation>Ваш ID, ID группы (с минусом) или @имя канала.</translation>
    </message>
    <message>
        <source>Make a bot with @BotFather in Telegram, then open the chat with your bot and press Start.</source>
        <translation>Создайте бота через @BotFather в Telegram, откройте чат с ним и нажмите «Запустить».</translation>
    </message>
    <message>
        <source>Webhook URL</source>
        <translation>URL вебхука</translation>
    </message>
    <message>
        <source>In the Discord channel&apos;s settings, open Integrations, make a webhook, and copy its URL.</source>
        <translation>В настройках канала Discord откройте «Интеграция», создайте вебхук и скопируйте его URL.</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>If you give one, it is sent as a bearer token.</source>
        <translation>Если указан, отправляется как bearer-токен.</translation>
    </message>
    <message>
        <source>Each alert is posted as JSON, for your own script or home automation.</source>
        <translation>Каждое оповещение отправляется в JSON — для вашего скрипта или умного дома.</translation>
    </message>
    <message>
        <source>From a service such as Healthchecks or Uptime Kuma.</source>
        <translation>Из сервиса вроде Healthchecks или Uptime Kuma.</translation>
    </message>
    <message>
        <source>Interval in seconds</source>
        <translation>Интервал в секундах</translation>
    </message>
    <message>
        <source>A dead rig cannot send an alert. Headframe calls this URL while it mines, or is stopped or paused on purpose, and the service tells you when the calls end.</source>
        <translation>Упавший риг не пришлёт оповещение. Headframe вызывает этот URL, пока майнит либо намеренно остановлен или на паузе, а сервис сообщит, когда вызовы прекратятся.</translation>
    </message>
    <message>
        <source>The test is being sent…</source>
        <translation>Тест отправляется…</translation>
    </message>
    <message>
        <source>The test was sent.</source>
        <translation>Тест отправлен.</translation>
    </message>
    <message>
        <source>This is off until it is filled in.</source>
        <translation>Выключено, пока не заполнены поля.</translation>
    </message>
    <message>
        <source>This is on, and was last used on %1.</source>
        <translation>Включено, последняя отправка: %1.</translation>
    </message>
    <message>
        <source>This is on.</source>
        <translation>Включено.</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>Монета</translation>
    </message>
    <message>
        <source>What would you like to mine?</source>
        <translation>Что будете майнить?</translation>
    </message>
    <message>
        <source>%1: no estimate</source>
        <translation>%1: нет оценки</translation>
    </message>
    <message>
        <source>Too little VRAM for %1.</source>
        <translation>Мало VRAM для %1.</translation>
    </message>
    <message>
        <source>&amp;Use %L1</source>
        <translation>&amp;Использовать %L1</translation>
    </message>
    <message>
        <source>&amp;Keep %L1</source>
        <translation>&amp;Оставить %L1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Is that the price of one kWh?</source>
        <translation>Это цена одного kWh?</translation>
    </message>
    <message>
        <source>&amp;Convert them</source>
        <translation>&amp;Пересчитать</translation>
    </message>
    <message>
        <source>&amp;Keep the numbers</source>
        <translation>&amp;Оставить числа</translation>
    </message>
    <message>
        <source>Your prices are stored in %1</source>
        <translation>Ваши цены сохранены в %1</translation>
    </message>
    <message>
        <source>1 %1 is %L2 %3. Keep the numbers only if they were meant in %3 all along.</source>
        <translation>1 %1 = %L2 %3. Оставляйте числа, только если они с самого начала были в %3.</translation>
    </message>
    <message>
        <source>No exchange rate is known. If you keep the numbers, they count as %1: correct those that are not.</source>
        <translation>Курс неизвестен. Если оставить числа, они будут считаться в %1: исправьте те, что в другой валюте.</translation>
    </message>
    <message>
        <source>%1: choose which</source>
        <translation>%1: выберите, что именно</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>Профили</translation>
    </message>
    <message>
        <source>Open Pools</source>
        <translation>Открыть «Пулы»</translation>
    </message>
    <message>
        <source>Open Devices</source>
        <translation>Открыть «Устройства»</translation>
    </message>
    <message>
        <source>Open the log</source>
        <translation>Открыть журнал</translation>
    </message>
    <message>
        <source>Ask the doctor</source>
        <translation>Спросить доктора</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>Интенсивность</translation>
    </message>
    <message>
        <source>Mine on %1</source>
        <translation>Майнить на %1</translation>
    </message>
    <message>
        <source>Mining, preparing ahead</source>
        <translation>Майнинг, идёт подготовка</translation>
    </message>
    <message>
        <source>GPU temp</source>
        <extracomment>A caption with little room: about 10 letters.</extracomment>
        <translation>Темп. GPU</translation>
    </message>
    <message>
        <source>Hotspot</source>
        <translation>Хотспот</translation>
    </message>
    <message>
        <source>VRAM temp</source>
        <extracomment>A caption with little room: about 10 letters.</extracomment>
        <translation>Темп. VRAM</translation>
    </message>
    <message>
        <source>Fan</source>
        <translation>Кулер</translation>
    </message>
    <message>
        <source>Power</source>
        <extracomment>Electrical power, in watts.</extracomment>
        <translation>Мощность</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Эффективность</translation>
    </message>
    <message>
        <source>Shares</source>
        <translation>Шары</translation>
    </message>
    <message>
        <source>%1 rpm</source>
        <translation>%1 об/мин</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Устройства</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Устройство</translation>
    </message>
    <message>
        <source>Hashrate</source>
        <translation>Хешрейт</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Статус</translation>
    </message>
    <message>
        <source>Views of the device</source>
        <translation>Вкладки устройства</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Tuning</source>
        <translation>Тюнинг</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Свойства</translation>
    </message>
    <message>
        <source>Mine on it</source>
        <translation>Майнить на нём</translation>
    </message>
    <message>
        <source>Mines for</source>
        <translation>Профиль</translation>
    </message>
    <message>
        <source>To mine another coin or algorithm on this device, add a profile on the Pools page.</source>
        <translation>Чтобы майнить на этом устройстве другую монету или алгоритм, добавьте профиль на странице «Пулы».</translation>
    </message>
    <message>
        <source>The part of the time that it hashes. Lower keeps a desktop smoother and the GPU cooler.</source>
        <translation>Доля времени под нагрузкой. Чем ниже, тем плавнее рабочий стол и холоднее GPU.</translation>
    </message>
    <message>
        <source>Looking for devices…</source>
        <translation>Поиск устройств…</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>Пока ничего</translation>
    </message>
    <message>
        <source>Welcome to Headframe</source>
        <translation>Добро пожаловать в Headframe</translation>
    </message>
    <message>
        <source>It mines only when you ask, only to your wallet, and takes no fee.</source>
        <translation>Он майнит только по вашей команде, только на ваш кошелёк и не берёт комиссии.</translation>
    </message>
    <message>
        <source>Do you mine with another program? Import takes its coin, pools and wallet.</source>
        <translation>Майните другой программой? Импорт возьмёт из неё монету, пулы и кошелёк.</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Проверить снова</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Импорт…</translation>
    </message>
    <message>
        <source>The pools for %1 are imported. You check the wallet in a later step.</source>
        <translation>Пулы для %1 импортированы. Кошелёк вы проверите на одном из следующих шагов.</translation>
    </message>
    <message>
        <source>The processor can mine %1.</source>
        <translation>Процессор может майнить %1.</translation>
    </message>
    <message>
        <source>Only an integrated GPU was found. %1</source>
        <translation>Найден только встроенный GPU. %1</translation>
    </message>
    <message>
        <source>No GPU can be used. %1</source>
        <translation>Нет пригодных GPU. %1</translation>
    </message>
    <message>
        <source>Integrated, so off unless you choose it: it shares the system&apos;s memory and earns next to nothing.</source>
        <translation>Встроенный, поэтому выключен, пока вы его не выберете: он использует системную память и почти ничего не приносит.</translation>
    </message>
    <message>
        <source>Copy report</source>
        <translation>Копировать отчёт</translation>
    </message>
    <message>
        <source>For a bug report. It holds no wallet, password or user name.</source>
        <translation>Для сообщения об ошибке. В нём нет кошелька, пароля и имени пользователя.</translation>
    </message>
    <message>
        <source>The doctor reads drivers, devices and system settings at every start. It changes nothing on this computer: commands are for you to copy and run.</source>
        <translation>При каждом запуске доктор проверяет драйверы, устройства и настройки системы. Он ничего не меняет на компьютере: команды вы копируете и выполняете сами.</translation>
    </message>
    <message>
        <source>Nothing needs your attention</source>
        <translation>Ничто не требует внимания</translation>
    </message>
    <message>
        <source>Problems: %1 · Warnings: %2</source>
        <translation>Проблем: %1 · Предупреждений: %2</translation>
    </message>
    <message>
        <source>What pays</source>
        <translation>Что выгодно</translation>
    </message>
    <message>
        <source>Payouts</source>
        <translation>Выплаты</translation>
    </message>
    <message>
        <source>Switching</source>
        <translation>Переключение</translation>
    </message>
    <message>
        <source>Control and files</source>
        <translation>Управление и файлы</translation>
    </message>
    <message>
        <source>Other computers</source>
        <translation>Другие компьютеры</translation>
    </message>
    <message>
        <source>Settings in force</source>
        <translation>Текущие настройки</translation>
    </message>
    <message>
        <source>Records</source>
        <extracomment>The folder of stored data.</extracomment>
        <translation>Данные</translation>
    </message>
    <message>
        <source>History, tuning results and found blocks.</source>
        <translation>История, результаты тюнинга и найденные блоки.</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>Кеш</translation>
    </message>
    <message>
        <source>Safe to delete. The next start is slower.</source>
        <translation>Можно удалить. Следующий запуск будет дольше.</translation>
    </message>
    <message>
        <source>Open folder</source>
        <translation>Открыть папку</translation>
    </message>
    <message>
        <source>Whoever logs in here as you over SSH may start, stop and edit mining. Each change is shown. They can always look.</source>
        <translation>Любой, кто войдёт сюда по SSH под вашим именем, сможет запускать, останавливать и настраивать майнинг. Каждое изменение показывается. Просмотр доступен всегда.</translation>
    </message>
    <message>
        <source>Whether it takes changes over SSH is decided at its own window.</source>
        <translation>Принимать ли изменения по SSH, задаётся в его собственном окне.</translation>
    </message>
    <message>
        <source>A miner without a window always takes changes over SSH.</source>
        <translation>Майнер без окна всегда принимает изменения по SSH.</translation>
    </message>
    <message>
        <source>Changes last only until that miner ends.</source>
        <translation>Изменения действуют только до завершения того майнера.</translation>
    </message>
    <message>
        <source>On %1.</source>
        <translation>На %1.</translation>
    </message>
    <message>
        <source>Shared with the command line. It holds your pool passwords, so only you can read it.</source>
        <translation>Общий с командной строкой. В нём ваши пароли от пулов, поэтому читать его можете только вы.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Заметка</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Внимание</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Проблема</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Признаки</translation>
    </message>
    <message>
        <source>What it costs</source>
        <extracomment>What the owner loses through a fault.</extracomment>
        <translation>Что теряете</translation>
    </message>
    <message>
        <source>Fix</source>
        <extracomment>A noun: what to do about a fault.</extracomment>
        <translation>Решение</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Команда</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Search the manual, which is in English</source>
        <translation>Поиск по руководству (оно на английском)</translation>
    </message>
    <message>
        <source>Headframe&apos;s manual</source>
        <translation>Руководство Headframe</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>Результаты поиска</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Назад</translation>
    </message>
    <message>
        <source>Contents</source>
        <extracomment>The manual&apos;s table of contents.</extracomment>
        <translation>Содержание</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>Ничего не найдено.</translation>
    </message>
    <message>
        <source>Plots of hashrate, temperature and power</source>
        <translation>Графики хешрейта, температуры и мощности</translation>
    </message>
    <message>
        <source>Plus and minus zoom, the arrow keys move in time, and End returns to the present.</source>
        <translation>Плюс и минус меняют масштаб, стрелки сдвигают время, End возвращает к текущему моменту.</translation>
    </message>
    <message>
        <source>Import pools</source>
        <translation>Импорт пулов</translation>
    </message>
    <message>
        <source>Command line or configuration to import</source>
        <translation>Командная строка или конфиг для импорта</translation>
    </message>
    <message>
        <source>Paste here</source>
        <translation>Вставьте сюда</translation>
    </message>
    <message>
        <source>Take these pools</source>
        <translation>Взять эти пулы</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>Алгоритм</translation>
    </message>
    <message>
        <source>Make sure that each wallet is yours: the scripts that come with miners hold their authors&apos;.</source>
        <translation>Убедитесь, что каждый кошелёк ваш: в скриптах из комплекта майнеров стоят кошельки их авторов.</translation>
    </message>
    <message>
        <source>Paste a miner&apos;s command line, or open its .bat, .sh or configuration file, or a HiveOS flight sheet. Nothing in it is run.</source>
        <translation>Вставьте командную строку майнера или откройте его .bat, .sh, конфиг либо полётный лист HiveOS. Ничего из этого не запускается.</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Открыть файл…</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>Чтение %1…</translation>
    </message>
    <message>
        <source>The text does not say. Choose one.</source>
        <translation>В тексте не указан. Выберите сами.</translation>
    </message>
    <message>
        <source>%1, with no wallet yet</source>
        <translation>%1, пока без кошелька</translation>
    </message>
    <message>
        <source>%1 pays %2, in %3</source>
        <translation>%1 платит на %2, в %3</translation>
    </message>
    <message>
        <source>%1 pays %2</source>
        <translation>%1 платит на %2</translation>
    </message>
    <message>
        <source>GPU settings: %1</source>
        <translation>Настройки GPU: %1</translation>
    </message>
    <message>
        <source>Also give each GPU: %1</source>
        <translation>Также задать каждому GPU: %1</translation>
    </message>
    <message>
        <source>Left out:</source>
        <translation>Пропущено:</translation>
    </message>
    <message>
        <source>Search the properties</source>
        <translation>Поиск по свойствам</translation>
    </message>
    <message>
        <source>Properties of the device</source>
        <translation>Свойства устройства</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Свойство</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Значение</translation>
    </message>
    <message>
        <source>Intensity of %1</source>
        <translation>Интенсивность %1</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Кернел</translation>
    </message>
    <message>
        <source>Tune again</source>
        <translation>Повторить тюнинг</translation>
    </message>
    <message>
        <source>Measures the variants on this device, which takes about 20 seconds, and keeps the fastest.</source>
        <translation>Замеряет варианты на этом устройстве (около 20 секунд) и оставляет самый быстрый.</translation>
    </message>
    <message>
        <source>Clear my choices</source>
        <translation>Сбросить мой выбор</translation>
    </message>
    <message>
        <source>The kernel is chosen when this device has an algorithm to mine.</source>
        <translation>Кернел выбирается, когда устройству назначен алгоритм.</translation>
    </message>
    <message>
        <source>Automatic (%1)</source>
        <translation>Авто (%1)</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Авто</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>Languages other than English are machine-translated.</source>
        <translation>Все языки, кроме английского, — машинный перевод.</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Период</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>По дням</translation>
    </message>
    <message>
        <source>By month</source>
        <translation>По месяцам</translation>
    </message>
    <message>
        <source>By year</source>
        <translation>По годам</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Разбивка</translation>
    </message>
    <message>
        <source>Each profile</source>
        <translation>По профилям</translation>
    </message>
    <message>
        <source>Each GPU</source>
        <translation>По GPU</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Год</translation>
    </message>
    <message>
        <source>All years</source>
        <translation>Все годы</translation>
    </message>
    <message>
        <source>Nothing has been mined yet.</source>
        <translation>Пока ничего не намайнено.</translation>
    </message>
    <message>
        <source>Show earlier</source>
        <translation>Показать ранние</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>Учёт</translation>
    </message>
    <message>
        <source>This table as CSV…</source>
        <translation>Эту таблицу в CSV…</translation>
    </message>
    <message>
        <source>For a tax return, as CSV…</source>
        <translation>Для налоговой, в CSV…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>Energy is what the GPUs reported while they worked, and for a profile also the rest of the computer as entered under Earnings. Estimates are valued at each day&apos;s price.</source>
        <translation>Энергия — по показаниям GPU во время работы; для профиля добавлен остальной компьютер, как указано на странице «Доход». Оценки — по цене каждого дня.</translation>
    </message>
    <message>
        <source>Heat and power</source>
        <translation>Нагрев и мощность</translation>
    </message>
    <message>
        <source>GPU temp target, °C</source>
        <translation>Целевая темп. GPU, °C</translation>
    </message>
    <message>
        <source>Mining is throttled above this.</source>
        <translation>Выше неё включается троттлинг.</translation>
    </message>
    <message>
        <source>GPU temp cut-off, °C</source>
        <translation>Отсечка по темп. GPU, °C</translation>
    </message>
    <message>
        <source>It stops here until cool.</source>
        <translation>Остановка, пока не остынет.</translation>
    </message>
    <message>
        <source>VRAM temp cut-off, °C</source>
        <translation>Отсечка по темп. VRAM, °C</translation>
    </message>
    <message>
        <source>The same for its VRAM.</source>
        <translation>То же для VRAM.</translation>
    </message>
    <message>
        <source>Power target, W</source>
        <translation>Целевая мощность, W</translation>
    </message>
    <message>
        <source>Met by throttling.</source>
        <translation>Держится троттлингом.</translation>
    </message>
    <message>
        <source>The device gives no such reading, so this has no effect.</source>
        <translation>Устройство не даёт таких показаний, поэтому это не действует.</translation>
    </message>
    <message>
        <source>Now %1.</source>
        <translation>Сейчас %1.</translation>
    </message>
    <message>
        <source>Core %L1 MHz</source>
        <translation>Ядро %L1 MHz</translation>
    </message>
    <message>
        <source>VRAM %L1 MHz</source>
        <translation>VRAM %L1 MHz</translation>
    </message>
    <message>
        <source>The GPU&apos;s own limit is %L1 W</source>
        <translation>Лимит самого GPU — %L1 W</translation>
    </message>
    <message>
        <source>It is throttling itself: %1</source>
        <translation>GPU троттлит сам: %1</translation>
    </message>
    <message>
        <source>Type a target below the cut-off of %1 °C.</source>
        <translation>Введите цель ниже отсечки %1 °C.</translation>
    </message>
    <message>
        <source>Type a cut-off above the target of %1 °C.</source>
        <translation>Введите отсечку выше цели %1 °C.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Источник</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Сообщение</translation>
    </message>
    <message>
        <source>Filter the log</source>
        <translation>Фильтр журнала</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Всё</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>События</translation>
    </message>
    <message>
        <source>Warnings and errors</source>
        <translation>Предупреждения и ошибки</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Ошибки</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Журнал</translation>
    </message>
    <message>
        <source>Dashboard</source>
        <translation>Обзор</translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>Пулы</translation>
    </message>
    <message>
        <source>Earnings</source>
        <translation>Доход</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>Оповещения</translation>
    </message>
    <message>
        <source>Doctor</source>
        <translation>Доктор</translation>
    </message>
    <message>
        <source>Rigs</source>
        <translation>Риги</translation>
    </message>
    <message>
        <source>%1 has not answered yet.</source>
        <translation>От %1 пока нет ответа.</translation>
    </message>
    <message>
        <source>%1 (this computer: %2)</source>
        <translation>%1 (этот компьютер: %2)</translation>
    </message>
    <message>
        <source>%1 – Headframe</source>
        <translation>%1 – Headframe</translation>
    </message>
    <message>
        <source>Set up %1</source>
        <translation>Настроить %1</translation>
    </message>
    <message>
        <source>&amp;Start mining</source>
        <translation>&amp;Начать майнинг</translation>
    </message>
    <message>
        <source>S&amp;top mining</source>
        <translation>Ос&amp;тановить майнинг</translation>
    </message>
    <message>
        <source>&amp;Guided set-up…</source>
        <translation>&amp;Мастер настройки…</translation>
    </message>
    <message>
        <source>&amp;Import pools…</source>
        <translation>&amp;Импорт пулов…</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Справка</translation>
    </message>
    <message>
        <source>&amp;About Headframe</source>
        <translation>О про&amp;грамме</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Выход</translation>
    </message>
    <message>
        <source>Your pool edits for %1 have not been applied.</source>
        <translation>Ваши правки пулов для %1 не применены.</translation>
    </message>
    <message>
        <source>Your pool edits have not been applied.</source>
        <translation>Ваши правки пулов не применены.</translation>
    </message>
    <message>
        <source>Apply them before quitting?</source>
        <translation>Применить их перед выходом?</translation>
    </message>
    <message>
        <source>&amp;Apply and quit</source>
        <translation>&amp;Применить и выйти</translation>
    </message>
    <message>
        <source>&amp;Discard and quit</source>
        <translation>&amp;Сбросить и выйти</translation>
    </message>
    <message>
        <source>About Headframe</source>
        <translation>О программе Headframe</translation>
    </message>
    <message>
        <source>An open miner with no fee and no telemetry. It mines only when you ask, and only to your wallet.

Free software under the GNU General Public License, version 3 or later, with no warranty. Built with Qt, QCustomPlot, OpenCL and libcurl.</source>
        <translation>Открытый майнер без комиссии и телеметрии. Майнит только по вашей команде и только на ваш кошелёк.

Свободное ПО под лицензией GNU General Public License версии 3 или новее, без гарантий. Использует Qt, QCustomPlot, OpenCL и libcurl.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Руководство</translation>
    </message>
    <message>
        <source>This page of the manual is not installed. Install Headframe again to get it.</source>
        <translation>Эта страница руководства не установлена. Переустановите Headframe, чтобы она появилась.</translation>
    </message>
    <message>
        <source>%1: measuring</source>
        <translation>%1: замер</translation>
    </message>
    <message>
        <source>%1: starting</source>
        <translation>%1: запуск</translation>
    </message>
    <message>
        <source>Every device that was measured passed its self-test.</source>
        <translation>Все замеренные устройства прошли самотест.</translation>
    </message>
    <message>
        <source>Measuring tests each GPU on all coins that fit, in about a minute. It earns nothing. The figures are kept, until real mining replaces them.</source>
        <translation>Замер проверяет каждый GPU на всех подходящих монетах примерно за минуту. Дохода он не приносит. Результаты хранятся, пока их не заменят данные реального майнинга.</translation>
    </message>
    <message>
        <source>Stop measuring</source>
        <translation>Остановить замер</translation>
    </message>
    <message>
        <source>Pause mining and measure</source>
        <translation>Приостановить майнинг и замерить</translation>
    </message>
    <message>
        <source>Measure all coins</source>
        <translation>Замерить все монеты</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Пауза</translation>
    </message>
    <message>
        <source>Pause for an &amp;hour</source>
        <translation>Пауза на &amp;час</translation>
    </message>
    <message>
        <source>&amp;Resume mining</source>
        <translation>Про&amp;должить майнинг</translation>
    </message>
    <message>
        <source>Monitoring</source>
        <translation>Мониторинг</translation>
    </message>
    <message>
        <source>HTTP endpoint</source>
        <translation>HTTP-сервер</translation>
    </message>
    <message>
        <source>Prometheus metrics and a JSON status. Read-only, and without your wallet.</source>
        <translation>Метрики Prometheus и статус в JSON. Только чтение, без вашего кошелька.</translation>
    </message>
    <message>
        <source>Needed when other computers can reach the address, as 0.0.0.0:4038.</source>
        <translation>Нужен, если адрес доступен другим компьютерам, например 0.0.0.0:4038.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Новый</translation>
    </message>
    <message>
        <source>cgminer API</source>
        <translation>API cgminer</translation>
    </message>
    <message>
        <source>For farm monitors. Read-only, and without your wallet.</source>
        <translation>Для мониторинга ферм. Только чтение, без вашего кошелька.</translation>
    </message>
    <message>
        <source>Allowed computers</source>
        <translation>Разрешённые компьютеры</translation>
    </message>
    <message>
        <source>Needed when others can reach the address. Such as 192.168.1.20, 10.0.0.0/24.</source>
        <translation>Нужны, если адрес доступен другим. Например: 192.168.1.20, 10.0.0.0/24.</translation>
    </message>
    <message>
        <source>%1: address</source>
        <translation>%1: адрес</translation>
    </message>
    <message>
        <source>Serving /metrics and /status on %1.</source>
        <translation>/metrics и /status доступны на %1.</translation>
    </message>
    <message>
        <source>Answering on %1.</source>
        <translation>Отвечает на %1.</translation>
    </message>
    <message>
        <source>From the token file</source>
        <translation>Из файла токена</translation>
    </message>
    <message>
        <source>Try now</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>Load the file</source>
        <translation>Загрузить файл</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Скрыть</translation>
    </message>
    <message>
        <source>Not done on %1. %2</source>
        <translation>Не выполнено на %1. %2</translation>
    </message>
    <message>
        <source>Not done. %1</source>
        <translation>Не выполнено. %1</translation>
    </message>
    <message>
        <source>On this computer, %1: %2</source>
        <translation>На этом компьютере, %1: %2</translation>
    </message>
    <message>
        <source>The Headframe service is running on this computer.</source>
        <translation>На этом компьютере работает служба Headframe.</translation>
    </message>
    <message>
        <source>headframe-cli is running on this computer, as process %1.</source>
        <translation>На этом компьютере работает headframe-cli, процесс %1.</translation>
    </message>
    <message>
        <source>This window can show it and control it.</source>
        <translation>Из этого окна можно следить за работой и управлять ею.</translation>
    </message>
    <message>
        <source>Start mining</source>
        <translation>Начать майнинг</translation>
    </message>
    <message>
        <source>Pause mining</source>
        <translation>Приостановить майнинг</translation>
    </message>
    <message>
        <source>Stop mining</source>
        <translation>Остановить майнинг</translation>
    </message>
    <message>
        <source>Apply the profile</source>
        <translation>Применить профиль</translation>
    </message>
    <message>
        <source>Rigs and their wallets</source>
        <translation>Риги и их кошельки</translation>
    </message>
    <message>
        <source>Rig</source>
        <translation>Риг</translation>
    </message>
    <message>
        <source>Pays now</source>
        <extracomment>Heads a column of the wallets that are paid now.</extracomment>
        <translation>Платит сейчас на</translation>
    </message>
    <message>
        <source>Will pay</source>
        <extracomment>Heads a column of the wallets that will be paid.</extracomment>
        <translation>Будет платить на</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Профиль</translation>
    </message>
    <message>
        <source>One of this computer&apos;s. Each rig keeps its worker name and its other profiles, and a stopped rig stays stopped.</source>
        <translation>Один из профилей этого компьютера. Каждый риг сохранит имя воркера и другие профили, а остановленный риг не запустится.</translation>
    </message>
    <message>
        <source>Nobody: it has no pool</source>
        <translation>Никому: нет пула</translation>
    </message>
    <message>
        <source>Its own profile &quot;%1&quot; will be replaced.</source>
        <translation>Его собственный профиль «%1» будет заменён.</translation>
    </message>
    <message>
        <source>Nothing has been sent yet. It will go to %1 of %2.</source>
        <extracomment>Both are numbers of rigs.</extracomment>
        <translation>Пока ничего не отправлено. Ригов-получателей: %1 из %2.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>The answers are on their way.</source>
        <translation>Ожидание ответов.</translation>
    </message>
    <message>
        <source>Waiting for its answer…</source>
        <translation>Ожидание ответа…</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Запущен</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>На паузе</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Остановлен</translation>
    </message>
    <message>
        <source>Applied</source>
        <translation>Применено</translation>
    </message>
    <message>
        <source>Done on %1 of %2.</source>
        <extracomment>Both are numbers of rigs.</extracomment>
        <translation>Выполнено на %1 из %2.</translation>
    </message>
    <message>
        <source>Agree and ask</source>
        <translation>Согласиться и запросить</translation>
    </message>
    <message>
        <source>Stop asking</source>
        <translation>Не запрашивать</translation>
    </message>
    <message>
        <source>The pool is being asked.</source>
        <translation>Идёт запрос к пулу.</translation>
    </message>
    <message>
        <source>The pool is asked once mining starts.</source>
        <translation>Запрос к пулу — после начала майнинга.</translation>
    </message>
    <message>
        <source>The pool is not asked until you agree. %1</source>
        <translation>Без вашего согласия запросов к пулу не будет. %1</translation>
    </message>
    <message>
        <source>Stop asking all</source>
        <translation>Отключить все запросы</translation>
    </message>
    <message>
        <source>Ask now</source>
        <translation>Запросить</translation>
    </message>
    <message>
        <source>No pool is asked for a balance.</source>
        <translation>Баланс не запрашивается ни у одного пула.</translation>
    </message>
    <message>
        <source>Your wallet may be sent to %1.</source>
        <translation>Ваш кошелёк может отправляться на %1.</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Температура</translation>
    </message>
    <message>
        <source>%1: no reading</source>
        <translation>%1: нет данных</translation>
    </message>
    <message>
        <source>Nothing was mined in this time</source>
        <translation>За этот период майнинга не было</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Всего</translation>
    </message>
    <message>
        <source>cut-off %1</source>
        <extracomment>The temperature at which mining stops.</extracomment>
        <translation>отсечка %1</translation>
    </message>
    <message>
        <source>target %1</source>
        <translation>цель %1</translation>
    </message>
    <message>
        <source>Shares: %1 accepted, %2 lost</source>
        <translation>Шары: принято %1, потеряно %2</translation>
    </message>
    <message>
        <source>Nothing ran.</source>
        <translation>Ничего не работало.</translation>
    </message>
    <message>
        <source>5 min</source>
        <translation>5 мин</translation>
    </message>
    <message>
        <source>1 h</source>
        <translation>1 ч</translation>
    </message>
    <message>
        <source>6 h</source>
        <translation>6 ч</translation>
    </message>
    <message>
        <source>24 h</source>
        <translation>24 ч</translation>
    </message>
    <message>
        <source>7 days</source>
        <translation>7 дней</translation>
    </message>
    <message>
        <source>30 days</source>
        <translation>30 дней</translation>
    </message>
    <message>
        <source>Time span: %1</source>
        <translation>Период: %1</translation>
    </message>
    <message>
        <source>Figures as CSV…</source>
        <translation>Данные в CSV…</translation>
    </message>
    <message>
        <source>Picture as PNG…</source>
        <translation>Картинка в PNG…</translation>
    </message>
    <message>
        <source>Without the total, the devices&apos; own lines fill the plot.</source>
        <translation>Без общей линии весь график занимают линии устройств.</translation>
    </message>
    <message>
        <source>share</source>
        <extracomment>In a plot&apos;s legend: an accepted share.</extracomment>
        <translation>шара</translation>
    </message>
    <message>
        <source>lost</source>
        <extracomment>In a plot&apos;s legend: a rejected or stale share.</extracomment>
        <translation>потеря</translation>
    </message>
    <message>
        <source>pool change</source>
        <translation>смена пула</translation>
    </message>
    <message>
        <source>pause</source>
        <extracomment>In a plot&apos;s legend; a noun.</extracomment>
        <translation>пауза</translation>
    </message>
    <message>
        <source>Back to now</source>
        <translation>К текущему</translation>
    </message>
    <message>
        <source>Protocol, proxy and certificate</source>
        <translation>Протокол, прокси и сертификат</translation>
    </message>
    <message>
        <source>Wallet or account</source>
        <translation>Кошелёк или аккаунт</translation>
    </message>
    <message>
        <source>Where to get a wallet</source>
        <translation>Где взять кошелёк</translation>
    </message>
    <message>
        <source>Paid in</source>
        <translation>Выплата в</translation>
    </message>
    <message>
        <source>Pool URL</source>
        <translation>URL пула</translation>
    </message>
    <message>
        <source>stratum+ssl://host:port, or http://host:port for your own node</source>
        <translation>stratum+ssl://host:port или http://host:port для своей ноды</translation>
    </message>
    <message>
        <source>Worker name</source>
        <translation>Имя воркера</translation>
    </message>
    <message>
        <source>Optional: tells your computers apart at the pool</source>
        <translation>Необязательно: различает ваши компьютеры на пуле</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Пароль</translation>
    </message>
    <message>
        <source>Most pools need none</source>
        <translation>Обычно не нужен</translation>
    </message>
    <message>
        <source>Pay blocks to</source>
        <translation>Адрес для наград</translation>
    </message>
    <message>
        <source>Your address. Leave it empty where the node pays its own.</source>
        <translation>Ваш адрес. Оставьте пустым, если нода платит на свой.</translation>
    </message>
    <message>
        <source>Cookie file</source>
        <translation>Файл cookie</translation>
    </message>
    <message>
        <source>The node&apos;s .cookie file, in place of user name and password.</source>
        <translation>Файл .cookie ноды — вместо логина и пароля.</translation>
    </message>
    <message>
        <source>Test connection</source>
        <translation>Проверить связь</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Протокол</translation>
    </message>
    <message>
        <source>socks5://host:port or http://host:port</source>
        <translation>socks5://host:port или http://host:port</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Сертификат</translation>
    </message>
    <message>
        <source>The SHA-256 fingerprint of a self-signed certificate that you trust. Usually empty.</source>
        <translation>Отпечаток SHA-256 самоподписанного сертификата, которому вы доверяете. Обычно пусто.</translation>
    </message>
    <message>
        <source>Trying each region of %1…</source>
        <translation>Проверка регионов %1…</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>Подключение к %1…</translation>
    </message>
    <message>
        <source>%1 answered soonest, and is now chosen. %2</source>
        <translation>Выбран самый быстрый регион: %1. %2</translation>
    </message>
    <message>
        <source>Node&apos;s user name</source>
        <translation>Логин ноды</translation>
    </message>
    <message>
        <source>Find it automatically</source>
        <translation>Определить автоматически</translation>
    </message>
    <message>
        <source>I have no wallet</source>
        <translation>У меня нет кошелька</translation>
    </message>
    <message>
        <source>%1&apos;s own wallet is at %2. An exchange&apos;s address may not take mining payouts.</source>
        <translation>Официальный кошелёк %1: %2. Адрес биржи может не принимать выплаты с майнинга.</translation>
    </message>
    <message>
        <source>The coin that is mined</source>
        <translation>Монета, которую майните</translation>
    </message>
    <message>
        <source>No pool yet. Add the one that is to pay you; any further ones are backups.</source>
        <translation>Пулов пока нет. Добавьте тот, что будет вам платить; остальные станут резервными.</translation>
    </message>
    <message>
        <source>Pools, first choice first</source>
        <translation>Пулы, первым — основной</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Пул</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Пинг</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Принято</translation>
    </message>
    <message>
        <source>Lost</source>
        <extracomment>Shares that were rejected, stale or hardware errors.</extracomment>
        <translation>Потери</translation>
    </message>
    <message>
        <source>Add pool</source>
        <translation>Добавить пул</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Up</source>
        <extracomment>A button: move the pool up the list.</extracomment>
        <translation>Выше</translation>
    </message>
    <message>
        <source>Down</source>
        <extracomment>A button: move the pool down the list.</extracomment>
        <translation>Ниже</translation>
    </message>
    <message>
        <source>Pools, in order</source>
        <translation>Пулы по порядку</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>Отключён</translation>
    </message>
    <message>
        <source>Not in use</source>
        <translation>Не используется</translation>
    </message>
    <message>
        <source>No Pool URL yet</source>
        <translation>Нет URL пула</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 мс</translation>
    </message>
    <message>
        <source>Wallet and pool</source>
        <translation>Кошелёк и пул</translation>
    </message>
    <message>
        <source>Who is to be paid?</source>
        <translation>Кому платить?</translation>
    </message>
    <message>
        <source>A pool shares out the work and pays your wallet. Give its receiving address, never a private key or seed words.</source>
        <translation>Пул раздаёт задания и платит на ваш кошелёк. Укажите адрес для получения, но ни в коем случае не приватный ключ и не сид-фразу.</translation>
    </message>
    <message>
        <source>Backup: %1</source>
        <translation>Резервный: %1</translation>
    </message>
    <message>
        <source>Remove profile</source>
        <translation>Удалить профиль</translation>
    </message>
    <message>
        <source>Add profile</source>
        <translation>Добавить профиль</translation>
    </message>
    <message>
        <source>A second coin, for some of your devices.</source>
        <translation>Вторая монета для части ваших устройств.</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Импорт…</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Откатить</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Применить</translation>
    </message>
    <message>
        <source>Not applied yet, and the pools have changed since. Revert shows those in force.</source>
        <translation>Ещё не применено, а пулы уже изменились. «Откатить» покажет действующие.</translation>
    </message>
    <message>
        <source>Practice is on, so these pools are not used and nothing is earned.</source>
        <translation>Включён учебный режим: эти пулы не используются, дохода нет.</translation>
    </message>
    <message>
        <source>Not applied yet. %1</source>
        <translation>Ещё не применено. %1</translation>
    </message>
    <message>
        <source>Not applied yet. Only the devices that it concerns are disturbed.</source>
        <translation>Ещё не применено. Прервутся только затронутые устройства.</translation>
    </message>
    <message>
        <source>profile %1</source>
        <translation>профиль %1</translation>
    </message>
    <message>
        <source>Not applied: each profile needs a name of its own.</source>
        <translation>Не применено: у каждого профиля должно быть своё имя.</translation>
    </message>
    <message>
        <source>Type a name that no other profile has.</source>
        <translation>Введите имя, которого нет у других профилей.</translation>
    </message>
    <message>
        <source>Not applied: add a pool, enable one, or choose practice.</source>
        <translation>Не применено: добавьте или включите пул либо выберите учебный.</translation>
    </message>
    <message>
        <source>Not applied: fix this pool, or untick it.</source>
        <translation>Не применено: исправьте этот пул или снимите с него галочку.</translation>
    </message>
    <message>
        <source>Your edits would undo that change. In force now:</source>
        <translation>Ваши правки отменят это изменение. Сейчас действует:</translation>
    </message>
    <message>
        <source>The pools have changed since you began to edit them.</source>
        <translation>Пока вы правили пулы, они изменились.</translation>
    </message>
    <message>
        <source>&amp;Replace them</source>
        <translation>&amp;Заменить их</translation>
    </message>
    <message>
        <source>&amp;Discard my edits</source>
        <translation>&amp;Сбросить мои правки</translation>
    </message>
    <message>
        <source>Power limit and core clock</source>
        <translation>Лимит мощности и частота ядра</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Без изменений</translation>
    </message>
    <message>
        <source>Power limit, W</source>
        <translation>Лимит мощности, W</translation>
    </message>
    <message>
        <source>At most the GPU&apos;s default.</source>
        <translation>Не выше штатного для GPU.</translation>
    </message>
    <message>
        <source>Power limit, %</source>
        <translation>Лимит мощности, %</translation>
    </message>
    <message>
        <source>Of the default, in place of watts.</source>
        <translation>От штатного, вместо ватт.</translation>
    </message>
    <message>
        <source>Core clock, MHz</source>
        <translation>Частота ядра, MHz</translation>
    </message>
    <message>
        <source>A ceiling, not an offset.</source>
        <translation>Потолок, а не смещение.</translation>
    </message>
    <message>
        <source>Use this limit</source>
        <translation>Задать этот лимит</translation>
    </message>
    <message>
        <source>For %1, and only while it mines. The system asks for an administrator&apos;s consent, and the old values come back afterwards.</source>
        <translation>Для %1 и только на время майнинга. Система запросит согласие администратора, а потом вернутся прежние значения.</translation>
    </message>
    <message>
        <source>For %1. In force now: %2.</source>
        <translation>Для %1. Сейчас действует: %2.</translation>
    </message>
    <message>
        <source>This GPU takes %L1 to %L2.</source>
        <translation>Этот GPU допускает от %L1 до %L2.</translation>
    </message>
    <message>
        <source>This GPU takes only a percentage.</source>
        <translation>Этот GPU допускает только проценты.</translation>
    </message>
    <message>
        <source>Cancel the search</source>
        <translation>Отменить подбор</translation>
    </message>
    <message>
        <source>Find the best power</source>
        <translation>Подобрать мощность</translation>
    </message>
    <message>
        <source>Lowering the limit step by step, for up to six minutes. Leave the GPU to mine.</source>
        <translation>Лимит снижается по шагам, это займёт до шести минут. Не мешайте GPU майнить.</translation>
    </message>
    <message>
        <source>%1 gives %2 at %3 (%4).</source>
        <translation>%1 даёт %2 при %3 (%4).</translation>
    </message>
    <message>
        <source>Most profitable for %1: %2</source>
        <translation>Выгоднее всего для %1: %2</translation>
    </message>
    <message>
        <source>Most efficient for %1: %2</source>
        <translation>Эффективнее всего для %1: %2</translation>
    </message>
    <message>
        <source>Start mining to find the best power.</source>
        <translation>Запустите майнинг, чтобы подобрать мощность.</translation>
    </message>
    <message>
        <source>Hashrate against power</source>
        <translation>Зависимость хешрейта от мощности</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Регион</translation>
    </message>
    <message>
        <source>About the pool</source>
        <translation>О пуле</translation>
    </message>
    <message>
        <source>Choose one, or type a Pool URL</source>
        <translation>Выберите или введите URL пула</translation>
    </message>
    <message>
        <source>Another pool or node</source>
        <translation>Другой пул или нода</translation>
    </message>
    <message>
        <source>Any region</source>
        <translation>Любой регион</translation>
    </message>
    <message>
        <source>register an account</source>
        <translation>регистрация</translation>
    </message>
    <message>
        <source>website</source>
        <translation>сайт</translation>
    </message>
    <message>
        <source>your balance</source>
        <translation>ваш баланс</translation>
    </message>
    <message>
        <source>Sources: %1</source>
        <translation>Источники: %1</translation>
    </message>
    <message>
        <source>Use the built-in practice pool, which earns nothing</source>
        <translation>Использовать встроенный учебный пул (без дохода)</translation>
    </message>
    <message>
        <source>Profile name</source>
        <translation>Имя профиля</translation>
    </message>
    <message>
        <source>Price of one coin</source>
        <translation>Цена одной монеты</translation>
    </message>
    <message>
        <source>Network difficulty</source>
        <translation>Сложность сети</translation>
    </message>
    <message>
        <source>Such as 12.5 T. Used if the pool sends none.</source>
        <translation>Например, 12.5 T. Нужна, если её не передаёт пул.</translation>
    </message>
    <message>
        <source>Block reward</source>
        <translation>Награда за блок</translation>
    </message>
    <message>
        <source>The miner&apos;s part, in coins. Used if the pool&apos;s jobs do not tell.</source>
        <translation>Доля майнера в монетах. Нужна, если её нет в заданиях пула.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Учебный режим</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Необязательно</translation>
    </message>
    <message>
        <source>%1 (%2), %3</source>
        <translation>%1 (%2), %3</translation>
    </message>
    <message>
        <source>ASICs mine this coin, so a GPU earns next to nothing.</source>
        <translation>Эту монету майнят ASIC, поэтому GPU почти ничего не заработает.</translation>
    </message>
    <message>
        <source>Its wallet addresses go unchecked.</source>
        <translation>Адреса её кошельков не проверяются.</translation>
    </message>
    <message>
        <source>What each coin pays</source>
        <translation>Доходность монет</translation>
    </message>
    <message>
        <source>A day, after the pool&apos;s fee.</source>
        <translation>В день, после комиссии пула.</translation>
    </message>
    <message>
        <source>The electricity price at which the profit is zero.</source>
        <translation>Цена электричества, при которой прибыль равна нулю.</translation>
    </message>
    <message>
        <source>Back to this computer</source>
        <translation>К этому компьютеру</translation>
    </message>
    <message>
        <source>The page below is this computer&apos;s.</source>
        <translation>Страница ниже относится к этому компьютеру.</translation>
    </message>
    <message>
        <source>Live</source>
        <extracomment>The figures are up to date.</extracomment>
        <translation>Онлайн</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>Загрузка</translation>
    </message>
    <message>
        <source>Out of date: figures from %1</source>
        <translation>Устарело: данные на %1</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Нет связи</translation>
    </message>
    <message>
        <source>Rigs, trouble first</source>
        <translation>Риги, сначала проблемные</translation>
    </message>
    <message>
        <source>Hottest GPU</source>
        <translation>Макс. темп. GPU</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Заметка</translation>
    </message>
    <message>
        <source>headframe-cli here</source>
        <translation>локальный headframe-cli</translation>
    </message>
    <message>
        <source>Unknown host key</source>
        <translation>Неизвестный ключ хоста</translation>
    </message>
    <message>
        <source>%1 °C</source>
        <translation>%1 °C</translation>
    </message>
    <message>
        <source>%L1 · %L2 lost</source>
        <translation>%L1 · потери %L2</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>Подключение</translation>
    </message>
    <message>
        <source>Slow</source>
        <extracomment>A rig that answers slowly.</extracomment>
        <translation>Тормозит</translation>
    </message>
    <message>
        <source>Unreachable</source>
        <translation>Недоступен</translation>
    </message>
    <message>
        <source>Other version</source>
        <translation>Другая версия</translation>
    </message>
    <message>
        <source>No miner</source>
        <translation>Нет майнера</translation>
    </message>
    <message>
        <source>Several miners</source>
        <translation>Несколько майнеров</translation>
    </message>
    <message>
        <source>The window can show a rig only while one runs there, so end the others.</source>
        <translation>Окно показывает риг, только если на нём работает один майнер. Завершите остальные.</translation>
    </message>
    <message>
        <source>Not installed</source>
        <translation>Не установлен</translation>
    </message>
    <message>
        <source>Host key changed</source>
        <translation>Ключ хоста изменился</translation>
    </message>
    <message>
        <source>Login refused</source>
        <translation>Вход отклонён</translation>
    </message>
    <message>
        <source>Invalid address</source>
        <translation>Неверный адрес</translation>
    </message>
    <message>
        <source>Preparing</source>
        <translation>Подготовка</translation>
    </message>
    <message>
        <source>Not mining</source>
        <translation>Не майнит</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>Замер</translation>
    </message>
    <message>
        <source>Mining on %1 of %2</source>
        <translation>Майнит на %1 из %2</translation>
    </message>
    <message>
        <source>Mining</source>
        <translation>Майнинг</translation>
    </message>
    <message>
        <source>%1 practice</source>
        <translation>%1, учебный</translation>
    </message>
    <message>
        <source>the window on %1</source>
        <translation>окно на %1</translation>
    </message>
    <message>
        <source>the service on %1</source>
        <translation>служба на %1</translation>
    </message>
    <message>
        <source>headframe-cli on %1</source>
        <translation>headframe-cli на %1</translation>
    </message>
    <message>
        <source>Your pool edits are not applied.</source>
        <translation>Ваши правки пулов не применены.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Удалить…</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Выбрать все</translation>
    </message>
    <message>
        <source>Start…</source>
        <translation>Старт…</translation>
    </message>
    <message>
        <source>Pause…</source>
        <translation>Пауза…</translation>
    </message>
    <message>
        <source>Stop…</source>
        <translation>Стоп…</translation>
    </message>
    <message>
        <source>Profile…</source>
        <translation>Профиль…</translation>
    </message>
    <message>
        <source>A rig is reached with your own SSH key, and Headframe must already be running there.</source>
        <translation>Связь с ригом идёт по вашему SSH-ключу; Headframe там должен быть уже запущен.</translation>
    </message>
    <message>
        <source>SSH address</source>
        <translation>SSH-адрес</translation>
    </message>
    <message>
        <source>user@host, or a name from your SSH config</source>
        <translation>user@host или имя из вашего конфига SSH</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation>Имя (необязательно)</translation>
    </message>
    <message>
        <source>Add rig</source>
        <translation>Добавить риг</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>In need of attention: %1</source>
        <translation>Требуют внимания: %1</translation>
    </message>
    <message>
        <source>None needs attention</source>
        <translation>Все в порядке</translation>
    </message>
    <message>
        <source>Devices at work: %1</source>
        <translation>Устройств в работе: %1</translation>
    </message>
    <message>
        <source>Rigs: %1</source>
        <translation>Ригов: %1</translation>
    </message>
    <message>
        <source>They mine on as they are. Nothing is changed on them.</source>
        <translation>Они продолжат майнить как есть. На них ничего не изменится.</translation>
    </message>
    <message>
        <source>Your pool edits for %1 have not been applied, and will be lost.</source>
        <translation>Ваши правки пулов для %1 не применены и будут потеряны.</translation>
    </message>
    <message>
        <source>Remove these from the list?</source>
        <translation>Удалить их из списка?</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Удалить</translation>
    </message>
    <message>
        <source>Add hours</source>
        <translation>Добавить часы</translation>
    </message>
    <message>
        <source>From</source>
        <translation>С</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>До</translation>
    </message>
    <message>
        <source>until</source>
        <extracomment>Between two times of day.</extracomment>
        <translation>до</translation>
    </message>
    <message>
        <source>Electricity</source>
        <translation>Энергия</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Валюта</translation>
    </message>
    <message>
        <source>Price of a kWh</source>
        <translation>Цена за kWh</translation>
    </message>
    <message>
        <source>From your electricity bill.</source>
        <translation>Из вашего счёта за электричество.</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>A colour theme.</extracomment>
        <translation>Светлая</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмная</translation>
    </message>
    <message>
        <source>Appearance of this window</source>
        <translation>Оформление этого окна</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Оформление</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>It changes once your pool edits are applied or reverted.</source>
        <translation>Сменится, когда вы примените или откатите правки пулов.</translation>
    </message>
    <message>
        <source>Set up Headframe</source>
        <translation>Настройка Headframe</translation>
    </message>
    <message>
        <source>Save &amp;without starting</source>
        <translation>Сохранить &amp;без запуска</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>&amp;Применить</translation>
    </message>
    <message>
        <source>&amp;Apply and keep mining</source>
        <translation>&amp;Применить и майнить дальше</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Далее</translation>
    </message>
    <message>
        <source>The settings were changed from another place meanwhile.</source>
        <translation>Тем временем настройки изменили из другого места.</translation>
    </message>
    <message>
        <source>Saving your choices undoes the changes to these settings: %1.</source>
        <translation>Если сохранить ваш выбор, отменятся изменения этих настроек: %1.</translation>
    </message>
    <message>
        <source>&amp;Save my choices</source>
        <translation>&amp;Сохранить мой выбор</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Страницы</translation>
    </message>
    <message>
        <source>%1 · no fee</source>
        <translation>%1 · без комиссии</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Старт</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Меню</translation>
    </message>
    <message>
        <source>Menu (F10)</source>
        <translation>Меню (F10)</translation>
    </message>
    <message>
        <source>Mining %1</source>
        <translation>Майнинг %1</translation>
    </message>
    <message>
        <source>Practice, earning nothing: %1</source>
        <translation>Учебный режим, без дохода: %1</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Ready when you are</source>
        <translation>Всё готово к старту</translation>
    </message>
    <message>
        <source>These choices are not saved yet. All of them can be changed later, also while mining.</source>
        <translation>Выбор ещё не сохранён. Всё это можно изменить позже, даже во время майнинга.</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1, в %2</translation>
    </message>
    <message>
        <source>%1, as a backup</source>
        <translation>%1, резервный</translation>
    </message>
    <message>
        <source>Paid to</source>
        <translation>Выплаты на</translation>
    </message>
    <message>
        <source>Estimated earnings</source>
        <translation>Оценка дохода</translation>
    </message>
    <message>
        <source>%1 a day, for %2 of electricity.</source>
        <translation>%1 в день при затратах на электричество %2.</translation>
    </message>
    <message>
        <source>%1 a day, before electricity.</source>
        <translation>%1 в день без учёта электричества.</translation>
    </message>
    <message>
        <source>%1, on no device</source>
        <translation>%1, без устройств</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1, на %2</translation>
    </message>
    <message>
        <source>Other profiles</source>
        <translation>Другие профили</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Когда</translation>
    </message>
    <message>
        <source>Only while you are away from the computer.</source>
        <translation>Только пока вас нет за компьютером.</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>Нагрев</translation>
    </message>
    <message>
        <source>A device that reports its temperature is throttled when warm and stops when hot.</source>
        <translation>Если устройство сообщает температуру, при нагреве включается троттлинг, а при перегреве оно останавливается.</translation>
    </message>
    <message>
        <source>Headframe&apos;s fee</source>
        <translation>Комиссия Headframe</translation>
    </message>
    <message>
        <source>No device would mine this. Switch one on, and choose its profile, on the Devices page.</source>
        <translation>Это не будет майнить ни одно устройство. Включите устройство и выберите ему профиль на странице «Устройства».</translation>
    </message>
    <message>
        <source>This loses money: about %1 a day at your electricity price.</source>
        <translation>Это убыточно: около %1 в день при вашей цене электричества.</translation>
    </message>
    <message>
        <source>Too little VRAM for this: %1. Give such a device a profile of its own on the Pools page.</source>
        <translation>Для этого мало VRAM: %1. Создайте такому устройству отдельный профиль на странице «Пулы».</translation>
    </message>
    <message>
        <source>This replaces your present pools: %1. Cancel keeps them.</source>
        <translation>Это заменит ваши нынешние пулы: %1. «Отмена» их сохранит.</translation>
    </message>
    <message>
        <source>Accepted shares</source>
        <translation>Принятые шары</translation>
    </message>
    <message>
        <source>Shares come by chance, so the pool&apos;s figure wanders around the true one. The true average since Start, pauses left out, lies in this range 95 times in 100.</source>
        <translation>Шары находятся случайно, поэтому цифра пула колеблется вокруг истинной. Истинное среднее с момента старта, без пауз, лежит в этом диапазоне в 95 случаях из 100.</translation>
    </message>
    <message>
        <source>%L1 rejected, %L2 stale</source>
        <translation>откл. %L1, устар. %L2</translation>
    </message>
    <message>
        <source>Pool sees %1</source>
        <translation>Пул видит %1</translation>
    </message>
    <message>
        <source>Too low for bad luck</source>
        <translation>Мало даже для невезения</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>A range of hashrates.</extracomment>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>Built-in practice pool</source>
        <translation>Встроенный учебный пул</translation>
    </message>
    <message>
        <source>#%L1</source>
        <extracomment>The height of a block.</extracomment>
        <translation>№%L1</translation>
    </message>
    <message>
        <source>No power reading</source>
        <translation>Нет данных о мощности</translation>
    </message>
    <message>
        <source>≥ %1</source>
        <translation>≥ %1</translation>
    </message>
    <message>
        <source>%L1 kWh in 24 h</source>
        <translation>%L1 kWh за 24 ч</translation>
    </message>
    <message>
        <source>Cost: %1</source>
        <translation>Расходы: %1</translation>
    </message>
    <message>
        <source>Cost: see Earnings</source>
        <translation>Расходы: см. «Доход»</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Ничего</translation>
    </message>
    <message>
        <source>Practice earns nothing</source>
        <translation>Учебный пул не платит</translation>
    </message>
    <message>
        <source>Add a pool to earn</source>
        <translation>Для дохода нужен пул</translation>
    </message>
    <message>
        <source>Known while mining</source>
        <translation>Видно при майнинге</translation>
    </message>
    <message>
        <source>Difficulty not known</source>
        <translation>Сложность неизвестна</translation>
    </message>
    <message>
        <source>Coin: see Pools</source>
        <translation>Монета: см. «Пулы»</translation>
    </message>
    <message>
        <source>Difficulty: see Pools</source>
        <translation>Сложность: см. «Пулы»</translation>
    </message>
    <message>
        <source>Reward: see Pools</source>
        <translation>Награда: см. «Пулы»</translation>
    </message>
    <message>
        <source>blocks a day</source>
        <extracomment>Beneath a number of blocks, usually a fraction.</extracomment>
        <translation>блоков в день</translation>
    </message>
    <message>
        <source>Reward not known</source>
        <translation>Награда неизвестна</translation>
    </message>
    <message>
        <source>a day, after the fee</source>
        <extracomment>Beneath an amount of coins.</extracomment>
        <translation>в день, после комиссии</translation>
    </message>
    <message>
        <source>Price: see Earnings</source>
        <translation>Цена: см. «Доход»</translation>
    </message>
    <message>
        <source>before electricity</source>
        <extracomment>Beneath an income: the cost of electricity is not yet taken off.</extracomment>
        <translation>без учёта розетки</translation>
    </message>
    <message>
        <source>In doubt: %1</source>
        <translation>Под вопросом: %1</translation>
    </message>
    <message>
        <source>%1 loss after power</source>
        <translation>чистый убыток %1</translation>
    </message>
    <message>
        <source>%1 profit after power</source>
        <translation>чистая прибыль %1</translation>
    </message>
    <message>
        <source>%1 a day</source>
        <translation>%1 в день</translation>
    </message>
    <message>
        <source>%1 a day (%2)</source>
        <translation>%1 в день (%2)</translation>
    </message>
    <message>
        <source>Switch each GPU to the saved profile that pays best</source>
        <translation>Переключать каждый GPU на самый выгодный сохранённый профиль</translation>
    </message>
    <message>
        <source>Pause a GPU while its electricity costs more than it earns</source>
        <translation>Ставить GPU на паузу, пока электричество дороже дохода</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>Решения</translation>
    </message>
    <message>
        <source>Margin (%)</source>
        <translation>Перевес (%)</translation>
    </message>
    <message>
        <source>How much more it must pay, after a rebuild.</source>
        <translation>Насколько выгоднее, с учётом пересборки.</translation>
    </message>
    <message>
        <source>Lead (minutes)</source>
        <extracomment>How long another coin must be ahead.</extracomment>
        <translation>Лидерство (мин)</translation>
    </message>
    <message>
        <source>For how long it must pay that much more.</source>
        <translation>Как долго должен держаться перевес.</translation>
    </message>
    <message>
        <source>Shortest run (minutes)</source>
        <translation>Минимум работы (мин)</translation>
    </message>
    <message>
        <source>How long a GPU stays after a switch.</source>
        <translation>Сколько GPU не переключается снова.</translation>
    </message>
    <message>
        <source>Switch to the best</source>
        <translation>Переходить на лучшее</translation>
    </message>
    <message>
        <source>Only measured coins with valid prices count. Each pool keeps your balance until it reaches that pool&apos;s minimum payout.</source>
        <translation>Учитываются только замеренные монеты с действительными ценами. Каждый пул держит ваш баланс, пока он не достигнет минимальной выплаты этого пула.</translation>
    </message>
    <message>
        <source>Pause at a loss</source>
        <translation>Пауза при убытке</translation>
    </message>
    <message>
        <source>Price of a kWh in these hours</source>
        <translation>Цена kWh в эти часы</translation>
    </message>
    <message>
        <source>A kWh costs %1 %2, unless hours below give another price. The first match counts.</source>
        <translation>Один kWh стоит %1 %2, если для часов ниже не задана другая цена. Действует первое совпадение.</translation>
    </message>
    <message>
        <source>Electricity has no usual price yet, so only hours with a price below can be paused.</source>
        <translation>Обычная цена электричества ещё не задана, поэтому пауза возможна только в часы с ценой, указанной ниже.</translation>
    </message>
    <message>
        <source>Decisions are made while a GPU is mining on a real pool.</source>
        <translation>Решения принимаются, пока GPU майнит на настоящем пуле.</translation>
    </message>
    <message>
        <source>Both are off, so each GPU mines for the profile that you gave it.</source>
        <translation>Обе функции выключены: каждый GPU майнит по назначенному вами профилю.</translation>
    </message>
    <message>
        <source>--channel takes ntfy, telegram, discord, webhook or heartbeat.</source>
        <translation>--channel принимает ntfy, telegram, discord, webhook или heartbeat.</translation>
    </message>
    <message>
        <source>No alert channel is set up. Fill one in on the window&apos;s Alerts page, or under &quot;alerts&quot; in the settings file; --config names another file, and --pid a running miner.</source>
        <translation>Не настроен ни один канал оповещений. Заполните его в окне на странице «Оповещения» или в разделе &quot;alerts&quot; файла настроек; --config задаёт другой файл, а --pid — запущенный майнер.</translation>
    </message>
    <message>
        <source>A running miner uses its own settings, so leave out --config.</source>
        <translation>У запущенного майнера свои настройки, поэтому уберите --config.</translation>
    </message>
    <message>
        <source>The only action is test, as in headframe-cli alerts test.</source>
        <translation>Единственное действие — test: headframe-cli alerts test.</translation>
    </message>
    <message>
        <source>%1: The test was not sent. %2</source>
        <translation>%1: тест не отправлен. %2</translation>
    </message>
    <message>
        <source>%1: The test was sent.</source>
        <translation>%1: тест отправлен.</translation>
    </message>
    <message>
        <source>Only this one: ntfy, telegram, discord, webhook or heartbeat.</source>
        <translation>Только этот канал: ntfy, telegram, discord, webhook или heartbeat.</translation>
    </message>
    <message>
        <source>With test: send a test to each alert channel, from here or from a running miner.</source>
        <translation>С test: отправить тест в каждый канал оповещений, отсюда или из запущенного майнера.</translation>
    </message>
    <message>
        <source>Give either --agree or --withdraw.</source>
        <translation>Укажите либо --agree, либо --withdraw.</translation>
    </message>
    <message>
        <source>No saved pool tells its balance, at &quot;%1&quot; or elsewhere.</source>
        <translation>Ни один сохранённый пул не сообщает баланс — ни на «%1», ни где-либо ещё.</translation>
    </message>
    <message>
        <source>No saved pool tells its balance at &quot;%1&quot;. The hosts that do: %2.</source>
        <translation>Ни один сохранённый пул не сообщает баланс на «%1». Хосты, которые сообщают: %2.</translation>
    </message>
    <message>
        <source>You have agreed. %1</source>
        <translation>Вы дали согласие. %1</translation>
    </message>
    <message>
        <source>No pool is asked any more.</source>
        <translation>Запросы ко всем пулам прекращены.</translation>
    </message>
    <message>
        <source>%1 is not asked any more.</source>
        <translation>Запросы к %1 прекращены.</translation>
    </message>
    <message>
        <source>The pool is not asked until you agree to this: %1</source>
        <translation>Запросов к пулу не будет, пока вы не согласитесь с этим: %1</translation>
    </message>
    <message>
        <source>To agree, run: %1 --agree %2</source>
        <translation>Чтобы согласиться, выполните: %1 --agree %2</translation>
    </message>
    <message>
        <source>A running miner has its own settings, so leave out --config.</source>
        <translation>У запущенного майнера свои настройки, поэтому уберите --config.</translation>
    </message>
    <message>
        <source>Agree that the wallet&apos;s address is sent to this host, to ask for its balance.</source>
        <translation>Разрешить отправку адреса кошелька на этот хост для запроса баланса.</translation>
    </message>
    <message>
        <source>Show what the pools in use owe and have paid, and when the next payout is expected.</source>
        <translation>Показать, сколько используемые пулы должны и выплатили и когда ждать следующую выплату.</translation>
    </message>
    <message numerus="yes">
        <source>%1 ± %2% from %n shares</source>
        <comment>%1 ± %2% from %n share</comment>
        <translation>
            <numerusform>%1 ± %2% по %n шаре</numerusform>
            <numerusform>%1 ± %2% по %n шарам</numerusform>
            <numerusform>%1 ± %2% по %n шарам</numerusform>
        </translation>
    </message>
    <message>
        <source>not reported</source>
        <translation>нет данных</translation>
    </message>
    <message>
        <source>DAG build</source>
        <translation>сборка DAG</translation>
    </message>
    <message>
        <source>table build</source>
        <translation>сборка таблицы</translation>
    </message>
    <message>
        <source>dataset build</source>
        <translation>сборка датасета</translation>
    </message>
    <message>
        <source>not built: a CPU runtime practises on items computed as they are read</source>
        <translation>не собирается: среда для CPU в учебном режиме вычисляет элементы при чтении</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n changes of program or epoch</source>
        <comment>%1 in %n change of program or epoch</comment>
        <translation>
            <numerusform>%1 за %n смену программы или эпохи</numerusform>
            <numerusform>%1 за %n смены программы или эпохи</numerusform>
            <numerusform>%1 за %n смен программы или эпохи</numerusform>
        </translation>
    </message>
    <message>
        <source>hashrate</source>
        <translation>хешрейт</translation>
    </message>
    <message>
        <source>by accepted shares</source>
        <translation>по принятым шарам</translation>
    </message>
    <message>
        <source>rejected shares</source>
        <translation>отклонённые шары</translation>
    </message>
    <message>
        <source>hardware errors</source>
        <translation>ошибки HW</translation>
    </message>
    <message>
        <source>power</source>
        <translation>мощность</translation>
    </message>
    <message>
        <source>core clock</source>
        <translation>частота ядра</translation>
    </message>
    <message>
        <source>start to first hash</source>
        <translation>от старта до хеша</translation>
    </message>
    <message>
        <source>new job to first hash</source>
        <translation>от задания до хеша</translation>
    </message>
    <message>
        <source>%1 (99th percentile)</source>
        <translation>%1 (99-й перцентиль)</translation>
    </message>
    <message>
        <source>longest stop</source>
        <translation>макс. простой</translation>
    </message>
    <message>
        <source>kernel</source>
        <translation>кернел</translation>
    </message>
    <message>
        <source>The benchmark was interrupted before it had a result.</source>
        <translation>Бенчмарк прерван до получения результата.</translation>
    </message>
    <message>
        <source>%1 at height %3 (%4), %2 s on the practice pool, which earns nothing</source>
        <translation>%1 на высоте %3 (%4), %2 с на учебном пуле, без дохода</translation>
    </message>
    <message>
        <source>%1, %2 s on the practice pool, which earns nothing</source>
        <translation>%1, %2 с на учебном пуле, без дохода</translation>
    </message>
    <message>
        <source>Total %1, with the whole process at %2% of one core</source>
        <translation>Всего %1, весь процесс занимает %2% одного ядра</translation>
    </message>
    <message>
        <source>The algorithm, such as kawpow.</source>
        <translation>Алгоритм, например kawpow.</translation>
    </message>
    <message>
        <source>The block height. The default is a recent one of the main net.</source>
        <translation>Высота блока. По умолчанию — недавняя в основной сети.</translation>
    </message>
    <message>
        <source>How long to measure, after a warm-up. The default is 20.</source>
        <translation>Длительность замера после прогрева. По умолчанию 20.</translation>
    </message>
    <message>
        <source>Add a block this often, to time changes of job, program and DAG.</source>
        <translation>Добавлять блок с таким интервалом, чтобы замерить смену задания, программы и DAG.</translation>
    </message>
    <message>
        <source>Aim at a share this often. More shares confirm the hashrate more tightly.</source>
        <translation>Желаемый интервал между шарами. Чем больше шар, тем точнее подтверждается хешрейт.</translation>
    </message>
    <message>
        <source>Measure sustained hashrate, power and host load through the real engine.</source>
        <translation>Замерить устойчивый хешрейт, мощность и нагрузку на систему на реальном движке.</translation>
    </message>
    <message>
        <source>Name the algorithm with --algo, such as --algo kawpow.</source>
        <translation>Укажите алгоритм через --algo, например --algo kawpow.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number, not &quot;%2&quot;.</source>
        <translation>--%1 принимает целое число, а не «%2».</translation>
    </message>
    <message>
        <source>--%1 takes a number of seconds above 0 and up to a year, such as 30 or 2.5, not &quot;%2&quot;.</source>
        <translation>--%1 принимает число секунд больше 0 и не больше года, например 30 или 2.5, а не «%2».</translation>
    </message>
    <message>
        <source>Use this settings file in place of the saved one.</source>
        <translation>Использовать этот файл настроек вместо сохранённого.</translation>
    </message>
    <message>
        <source>Fix a kernel parameter, such as work-size=128. Repeatable.</source>
        <translation>Зафиксировать параметр кернела, например work-size=128. Можно повторять.</translation>
    </message>
    <message>
        <source>Log and synchronise every launch, for bug reports.</source>
        <translation>Записывать и синхронизировать каждый запуск кернела, для отчётов об ошибках.</translation>
    </message>
    <message>
        <source>Log details too.</source>
        <translation>Писать в журнал и подробности.</translation>
    </message>
    <message>
        <source>No device offers --set %1; choose from %2.</source>
        <translation>Ни одно устройство не поддерживает --set %1; выберите из: %2.</translation>
    </message>
    <message>
        <source>Stop that first, or choose other GPUs with --device.</source>
        <translation>Сначала остановите его или выберите другие GPU через --device.</translation>
    </message>
    <message>
        <source>Print JSON, one object a line.</source>
        <translation>Выводить JSON, по объекту в строке.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Показать эту справку.</translation>
    </message>
    <message>
        <source>Mining is stopped.</source>
        <translation>Майнинг остановлен.</translation>
    </message>
    <message>
        <source>Mining is started, and no device hashes yet.</source>
        <translation>Майнинг запущен, но устройства ещё не считают.</translation>
    </message>
    <message>
        <source>It is mining.</source>
        <translation>Идёт майнинг.</translation>
    </message>
    <message>
        <source>It is measuring hashrates, which earns nothing.</source>
        <translation>Идёт замер хешрейта, дохода он не приносит.</translation>
    </message>
    <message>
        <source>Mining is paused until %1.</source>
        <translation>Майнинг на паузе до %1.</translation>
    </message>
    <message>
        <source>Mining is paused until it is started again.</source>
        <translation>Майнинг на паузе до нового запуска.</translation>
    </message>
    <message>
        <source>Mining is started, but waits.</source>
        <translation>Майнинг запущен, но ждёт.</translation>
    </message>
    <message>
        <source>The window of Headframe %1 on %2, process %3.</source>
        <translation>Окно Headframe %1 на %2, процесс %3.</translation>
    </message>
    <message>
        <source>headframe-cli mine %1 on %2, process %3.</source>
        <translation>headframe-cli mine %1 на %2, процесс %3.</translation>
    </message>
    <message>
        <source>The service of Headframe %1 on %2, process %3.</source>
        <translation>Служба Headframe %1 на %2, процесс %3.</translation>
    </message>
    <message>
        <source>The profile &quot;%1&quot; is practice, which earns nothing.</source>
        <translation>Профиль «%1» — учебный, без дохода.</translation>
    </message>
    <message>
        <source>The profile &quot;%1&quot; pays %2.</source>
        <translation>Профиль «%1» платит на %2.</translation>
    </message>
    <message>
        <source>The settings in force are those of %1.</source>
        <translation>Действуют настройки из %1.</translation>
    </message>
    <message>
        <source>The miner took the command, but has not shown the outcome.</source>
        <translation>Майнер принял команду, но не сообщил результат.</translation>
    </message>
    <message>
        <source>Give the pause&apos;s length with its unit, such as 90s, 30m, 2h or 1h30m, from a second to a year.</source>
        <translation>Укажите длительность паузы с единицей, например 90s, 30m, 2h или 1h30m, от секунды до года.</translation>
    </message>
    <message>
        <source>Show what a running miner is doing: the window, mine or the service.</source>
        <translation>Показать, что делает запущенный майнер: окно, mine или служба.</translation>
    </message>
    <message>
        <source>Have a running miner mine again, after stop or pause. It launches none.</source>
        <translation>Возобновить майнинг в запущенном майнере после stop или pause. Сам майнер не запускает.</translation>
    </message>
    <message>
        <source>Have a running miner stop mining. The program goes on, idle.</source>
        <translation>Остановить майнинг в запущенном майнере. Программа продолжит работать вхолостую.</translation>
    </message>
    <message>
        <source>Pause a running miner until start, or for a time such as 30m or 2h.</source>
        <translation>Поставить запущенный майнер на паузу до start или на время, например 30m или 2h.</translation>
    </message>
    <message>
        <source>gpu, cpu, all, or indices from the devices command, such as 0,2.</source>
        <translation>gpu, cpu, all или номера из команды devices, например 0,2.</translation>
    </message>
    <message>
        <source>--device takes gpu, cpu, all or indices such as 0,2, not &quot;%1&quot;.</source>
        <translation>--device принимает gpu, cpu, all или номера вроде 0,2, а не «%1».</translation>
    </message>
    <message>
        <source>No usable device for this algorithm matches --device %1; headframe-cli devices --verbose says what each can mine, and headframe-cli doctor why one is missing.</source>
        <translation>Под --device %1 не подходит ни одно устройство, пригодное для этого алгоритма; headframe-cli devices --verbose покажет, что может майнить каждое, а headframe-cli doctor — почему какого-то нет.</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Номер</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>Платформа</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Драйвер</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Тип</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Память</translation>
    </message>
    <message>
        <source>%1 cannot mine. %2</source>
        <translation>%1 не может майнить. %2</translation>
    </message>
    <message>
        <source>The driver %1 was left out; headframe-cli doctor says why.</source>
        <translation>Драйвер %1 пропущен; причину покажет headframe-cli doctor.</translation>
    </message>
    <message>
        <source>No OpenCL device was found; headframe-cli doctor says why, and what to install.</source>
        <translation>Устройства OpenCL не найдены; headframe-cli doctor покажет, почему и что установить.</translation>
    </message>
    <message>
        <source>List the OpenCL devices and the processor, with the indices that --device takes.</source>
        <translation>Вывести устройства OpenCL и процессор с номерами для --device.</translation>
    </message>
    <message>
        <source>Show what each can mine, and all that its driver reports.</source>
        <translation>Показать, что может майнить каждое, и всё, что сообщает его драйвер.</translation>
    </message>
    <message>
        <source>%1: %2 does not work.</source>
        <translation>%1: %2 не работает.</translation>
    </message>
    <message>
        <source>%1: %2 ran a test kernel.</source>
        <translation>%1: %2 — тестовый кернел выполнен.</translation>
    </message>
    <message>
        <source>%1: %2 computed test hashes.</source>
        <translation>%1: %2 — тестовые хеши вычислены.</translation>
    </message>
    <message>
        <source>The doctor found nothing wrong.</source>
        <translation>Доктор не нашёл проблем.</translation>
    </message>
    <message>
        <source>No device works.</source>
        <translation>Ни одно устройство не работает.</translation>
    </message>
    <message>
        <source>Check the drivers and devices, and say how to fix what is wrong.</source>
        <translation>Проверить драйверы и устройства и подсказать, как исправить проблемы.</translation>
    </message>
    <message>
        <source>Print a bug report, which holds no wallet, password or user name.</source>
        <translation>Вывести отчёт об ошибке — без кошелька, пароля и имени пользователя.</translation>
    </message>
    <message>
        <source>Check for this algorithm, in place of those in the settings.</source>
        <translation>Проверить для этого алгоритма вместо указанных в настройках.</translation>
    </message>
    <message>
        <source>--%1 takes two hex digits for each byte, and nothing else.</source>
        <translation>--%1 принимает только по две hex-цифры на байт.</translation>
    </message>
    <message>
        <source>--%1 takes %2 bytes here, as %3 hex digits, not %4.</source>
        <translation>Для --%1 здесь нужно байт: %2, то есть hex-цифр: %3, а не %4.</translation>
    </message>
    <message>
        <source>--%1 takes %2 bytes here, as %3 hex digits and nothing else.</source>
        <translation>Для --%1 здесь нужно байт: %2, то есть hex-цифр: %3, и ничего больше.</translation>
    </message>
    <message>
        <source>This input is too short to hold a nonce; leave out --nonce.</source>
        <translation>Эти данные слишком коротки, чтобы вместить nonce; уберите --nonce.</translation>
    </message>
    <message>
        <source>%1 needs --nonce, a hex number up to %2.</source>
        <translation>Для %1 нужен --nonce — hex-число до %2.</translation>
    </message>
    <message>
        <source>%1 returned no hash; see headframe-cli doctor.</source>
        <translation>Нет хеша от %1; см. headframe-cli doctor.</translation>
    </message>
    <message>
        <source>Compute one hash, on the CPU reference or with a device&apos;s kernel.</source>
        <translation>Вычислить один хеш — эталоном на CPU или кернелом устройства.</translation>
    </message>
    <message>
        <source>The 80-byte header, the 32-byte header hash or message, or RandomX&apos;s blob.</source>
        <translation>Заголовок (80 байт), хеш заголовка или сообщение (32 байта) либо blob RandomX.</translation>
    </message>
    <message>
        <source>A number, most significant digit first. For a header or blob, the default is its own.</source>
        <translation>Число, старшая цифра первой. Для заголовка или blob по умолчанию берётся его собственное.</translation>
    </message>
    <message>
        <source>The block height.</source>
        <translation>Высота блока.</translation>
    </message>
    <message>
        <source>RandomX&apos;s key, or the epoch&apos;s seed hash where the height is not known.</source>
        <translation>Ключ RandomX или seed-хеш эпохи, если высота неизвестна.</translation>
    </message>
    <message>
        <source>--%1 takes a date such as %2, a month such as %3 or a year, not &quot;%4&quot;.</source>
        <translation>--%1 принимает дату вроде %2, месяц вроде %3 или год, а не «%4».</translation>
    </message>
    <message>
        <source>--by takes day, month or year, not &quot;%1&quot;.</source>
        <translation>--by принимает day, month или year, а не «%1».</translation>
    </message>
    <message>
        <source>The date of --from is after that of --to; swap them.</source>
        <translation>Дата --from позже даты --to; поменяйте их местами.</translation>
    </message>
    <message>
        <source>--json and the tables of --csv and --tax exclude each other.</source>
        <translation>--json несовместим с таблицами --csv и --tax.</translation>
    </message>
    <message>
        <source>--tax lists each day and profile, so leave out --by and --gpus.</source>
        <translation>--tax выводит каждый день и профиль, поэтому уберите --by и --gpus.</translation>
    </message>
    <message>
        <source>The miner did not send its ledger in five minutes.</source>
        <translation>Майнер не прислал данные учёта за пять минут.</translation>
    </message>
    <message>
        <source>The service&apos;s history is left out: only root and the group %1 may read it.</source>
        <translation>История службы пропущена: читать её могут только root и группа %1.</translation>
    </message>
    <message>
        <source>Nothing was mined in this time.</source>
        <translation>За этот период майнинга не было.</translation>
    </message>
    <message>
        <source>A row for each day (the default), month or year.</source>
        <translation>По строке на день (day, по умолчанию), месяц (month) или год (year).</translation>
    </message>
    <message>
        <source>The first day, such as 2027-01-31, or a month or year.</source>
        <translation>Первый день, например 2027-01-31, либо месяц или год.</translation>
    </message>
    <message>
        <source>The last day, month or year.</source>
        <translation>Последний день, месяц или год.</translation>
    </message>
    <message>
        <source>A row for each GPU, in place of each profile.</source>
        <translation>По строке на каждый GPU, а не на профиль.</translation>
    </message>
    <message>
        <source>Print CSV.</source>
        <translation>Вывести CSV.</translation>
    </message>
    <message>
        <source>Print CSV for a tax return: each day&apos;s payouts, estimates, prices and cost.</source>
        <translation>Вывести CSV для налоговой: выплаты, оценки, цены и расходы за каждый день.</translation>
    </message>
    <message>
        <source>Show the ledger: shares, hours, energy, cost and earnings.</source>
        <translation>Показать учёт: шары, часы, энергию, расходы и доход.</translation>
    </message>
    <message>
        <source>The text does not say what to mine. Add --algo with one of %1.</source>
        <translation>В тексте не указано, что майнить. Добавьте --algo с одним из значений: %1.</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Ничего не сохранено.</translation>
    </message>
    <message>
        <source>Saved in %1.</source>
        <translation>Сохранено в %1.</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <extracomment>A coin, and its algorithm.</extracomment>
        <translation>%1, алгоритм %2</translation>
    </message>
    <message>
        <source>A custom coin (address unchecked), with %1</source>
        <translation>Своя монета (адрес не проверен), алгоритм %1</translation>
    </message>
    <message>
        <source>Pool %1: %2</source>
        <translation>Пул %1: %2</translation>
    </message>
    <message>
        <source>Pool %1: %2 (disabled)</source>
        <translation>Пул %1: %2 (отключён)</translation>
    </message>
    <message>
        <source>pays</source>
        <extracomment>Stands before the wallet that a pool pays.</extracomment>
        <translation>платит на</translation>
    </message>
    <message>
        <source>in</source>
        <extracomment>Stands before the coin that a pool pays in.</extracomment>
        <translation>в</translation>
    </message>
    <message>
        <source>worker</source>
        <translation>воркер</translation>
    </message>
    <message>
        <source>Proposed for each GPU: %1 (add --take-power to take this)</source>
        <translation>Предложено для каждого GPU: %1 (чтобы принять, добавьте --take-power)</translation>
    </message>
    <message>
        <source>Proposed for each GPU: %1</source>
        <translation>Предложено для каждого GPU: %1</translation>
    </message>
    <message>
        <source>To fix:</source>
        <translation>Нужно исправить:</translation>
    </message>
    <message>
        <source>Before you mine, check that the wallet is yours: sample scripts hold their authors&apos;.</source>
        <translation>Перед майнингом проверьте, что кошелёк ваш: в примерах скриптов стоят кошельки их авторов.</translation>
    </message>
    <message>
        <source>Take the pools from another miner&apos;s configuration, script or command line (- for input).</source>
        <translation>Взять пулы из конфига, скрипта или командной строки другого майнера (- означает stdin).</translation>
    </message>
    <message>
        <source>The algorithm, where the file names none or several.</source>
        <translation>Алгоритм, если в файле он не указан или их несколько.</translation>
    </message>
    <message>
        <source>The settings file to add to, in place of the saved settings.</source>
        <translation>Файл настроек, который нужно дополнить, вместо сохранённых настроек.</translation>
    </message>
    <message>
        <source>Also take the power limit and core clock that it proposes, for every GPU.</source>
        <translation>Взять также предложенные лимит мощности и частоту ядра для всех GPU.</translation>
    </message>
    <message>
        <source>Show what would be taken, and save nothing.</source>
        <translation>Показать, что будет взято, ничего не сохраняя.</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Команды:</translation>
    </message>
    <message>
        <source>Usage: headframe-cli COMMAND [options]</source>
        <translation>Использование: headframe-cli COMMAND [параметры]</translation>
    </message>
    <message>
        <source>An open, fee-free miner.</source>
        <translation>Открытый майнер без комиссии.</translation>
    </message>
    <message>
        <source>Every command takes --help and --json. --version prints the version.</source>
        <translation>Все команды принимают --help и --json. --version выводит версию.</translation>
    </message>
    <message>
        <source>To try it with no wallet or network: headframe-cli mine --practice</source>
        <translation>Попробовать без кошелька и сети: headframe-cli mine --practice</translation>
    </message>
    <message>
        <source>See headframe-cli %1 --help.</source>
        <translation>См. headframe-cli %1 --help.</translation>
    </message>
    <message>
        <source>Usage: headframe-cli %1 [options] %2</source>
        <translation>Использование: headframe-cli %1 [параметры] %2</translation>
    </message>
    <message>
        <source>A word belongs to no option.</source>
        <translation>Одно из слов не относится ни к какому параметру.</translation>
    </message>
    <message>
        <source>Give one %1.</source>
        <translation>Укажите одно значение %1.</translation>
    </message>
    <message>
        <source>The command line holds a private key or recovery phrase.</source>
        <translation>В командной строке есть приватный ключ или сид-фраза.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no command; start with one, such as mine, or see headframe-cli --help.</source>
        <translation>«%1» — не команда; начните с команды, например mine, или см. headframe-cli --help.</translation>
    </message>
    <message>
        <source>No pool sent a job; check the Pool URL and its port.</source>
        <translation>Ни один пул не прислал задание; проверьте URL пула и порт.</translation>
    </message>
    <message>
        <source>Starting afresh, to look for GPUs.</source>
        <translation>Перезапуск для поиска GPU.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Остановлено.</translation>
    </message>
    <message>
        <source>The service waits, and keeps trying.</source>
        <translation>Служба ждёт и продолжает попытки.</translation>
    </message>
    <message>
        <source>A GPU&apos;s driver may have come up since the start; starting afresh to reach it.</source>
        <translation>После старта мог загрузиться драйвер GPU; перезапуск, чтобы его подключить.</translation>
    </message>
    <message>
        <source>The settings were reloaded.</source>
        <translation>Настройки перечитаны.</translation>
    </message>
    <message>
        <source>The settings were not reloaded, and the old ones hold.</source>
        <translation>Настройки не перечитаны, действуют прежние.</translation>
    </message>
    <message>
        <source>Stop after this long.</source>
        <translation>Остановиться через это время.</translation>
    </message>
    <message>
        <source>Print plain lines in a terminal too, in place of the live table.</source>
        <translation>Выводить обычные строки и в терминале, вместо обновляемой таблицы.</translation>
    </message>
    <message>
        <source>Reload the settings file whenever it changes.</source>
        <translation>Перечитывать файл настроек при каждом изменении.</translation>
    </message>
    <message>
        <source>Run unattended: wait for drivers and pools, and exit with 75 to be started afresh.</source>
        <translation>Работать без присмотра: ждать драйверы и пулы, а для перезапуска выходить с кодом 75.</translation>
    </message>
    <message>
        <source>Mine on a pool, a node, the practice pool, or as the saved settings say.</source>
        <translation>Майнить на пуле, ноде, учебном пуле или по сохранённым настройкам.</translation>
    </message>
    <message numerus="yes">
        <source>%n lines were left out, because the output was not being read.</source>
        <comment>%n line was left out, because the output was not being read.</comment>
        <translation>
            <numerusform>Пропущена %n строка, так как вывод никто не читал.</numerusform>
            <numerusform>Пропущены %n строки, так как вывод никто не читал.</numerusform>
            <numerusform>Пропущено %n строк, так как вывод никто не читал.</numerusform>
        </translation>
    </message>
    <message>
        <source>In %1 s: %2.</source>
        <translation>За %1 с: %2.</translation>
    </message>
    <message>
        <source>The coin, so that wallet addresses are checked. It stands in for --algo.</source>
        <translation>Монета, чтобы проверялись адреса кошельков. Заменяет --algo.</translation>
    </message>
    <message>
        <source>Mine on the built-in pool, which needs no wallet and earns nothing.</source>
        <translation>Майнить на встроенном пуле: кошелёк не нужен, дохода нет.</translation>
    </message>
    <message>
        <source>With --practice: the block height to start at.</source>
        <translation>С --practice: начальная высота блока.</translation>
    </message>
    <message>
        <source>Serve Prometheus metrics and a JSON status on a loopback PORT, or on IP:PORT.</source>
        <translation>Отдавать метрики Prometheus и статус в JSON на локальном PORT или на IP:PORT.</translation>
    </message>
    <message>
        <source>Holds the token that HTTP requests must bear. Needed beyond loopback.</source>
        <translation>Содержит токен, обязательный для HTTP-запросов. Нужен вне loopback.</translation>
    </message>
    <message>
        <source>Answer cgminer&apos;s read-only API on a loopback PORT, or on IP:PORT.</source>
        <translation>Отвечать по API cgminer (только чтение) на локальном PORT или на IP:PORT.</translation>
    </message>
    <message>
        <source>The addresses and networks that may ask it. Needed beyond loopback.</source>
        <translation>Адреса и сети, которым разрешены запросы. Нужны вне loopback.</translation>
    </message>
    <message>
        <source>--practice and -o name different pools; leave one of them out.</source>
        <translation>--practice и -o задают разные пулы; уберите что-то одно.</translation>
    </message>
    <message>
        <source>--height is for --practice only, since a real pool sets the height.</source>
        <translation>--height работает только с --practice: настоящий пул сам задаёт высоту.</translation>
    </message>
    <message>
        <source>No pool is given; name one with -o URL -u WALLET, or try --practice.</source>
        <translation>Пул не задан; укажите его через -o URL -u WALLET или попробуйте --practice.</translation>
    </message>
    <message>
        <source>Profile &quot;%1&quot;, pool %2: %3</source>
        <translation>Профиль «%1», пул %2: %3</translation>
    </message>
    <message>
        <source>Profile &quot;%1&quot;: %2</source>
        <translation>Профиль «%1»: %2</translation>
    </message>
    <message>
        <source>The settings name the device &quot;%1&quot;, which is not here; headframe-cli settings lists those that are.</source>
        <translation>В настройках указано устройство «%1», которого здесь нет; имеющиеся покажет headframe-cli settings.</translation>
    </message>
    <message>
        <source>%1 has been changed. It undoes the edits to these settings: %2.</source>
        <translation>Файл %1 изменён. Это отменяет правки следующих настроек: %2.</translation>
    </message>
    <message>
        <source>The edited settings cannot be used, so %1 is in force. %2</source>
        <translation>Изменённые настройки непригодны, поэтому действует %1. %2</translation>
    </message>
    <message>
        <source>The edits are kept in %1.</source>
        <translation>Правки хранятся в %1.</translation>
    </message>
    <message>
        <source>The settings file undoes the edits to these settings: %1.</source>
        <translation>Файл настроек отменяет правки следующих настроек: %1.</translation>
    </message>
    <message>
        <source>Its pools came from its command line, so edits hold until it ends, and are not saved.</source>
        <translation>Его пулы заданы в командной строке, поэтому правки действуют до его завершения и не сохраняются.</translation>
    </message>
    <message>
        <source>They were edited, and hold until %1 is changed.</source>
        <translation>Они были изменены и действуют, пока не изменится %1.</translation>
    </message>
    <message>
        <source>Edits go to %1, which then holds until %2 is changed.</source>
        <translation>Правки пишутся в %1, и он действует, пока не изменится %2.</translation>
    </message>
    <message>
        <source>Its option --%1 wins over the settings.</source>
        <translation>Его параметр --%1 имеет приоритет над настройками.</translation>
    </message>
    <message>
        <source>The miner&apos;s command line fixes these settings: %1.</source>
        <translation>Эти настройки зафиксированы в командной строке майнера: %1.</translation>
    </message>
    <message>
        <source>The change is in use until the miner ends. %1</source>
        <translation>Изменение действует до завершения майнера. %1</translation>
    </message>
    <message>
        <source>Their file is gone.</source>
        <translation>Их файл пропал.</translation>
    </message>
    <message>
        <source>The Pool URL, or a node&apos;s. Repeat it, each with its own options, for backups.</source>
        <translation>URL пула или ноды. Для резервных пулов повторите, каждый со своими параметрами.</translation>
    </message>
    <message>
        <source>Your wallet address or account name.</source>
        <translation>Адрес вашего кошелька или имя аккаунта.</translation>
    </message>
    <message>
        <source>The password, if the pool wants one.</source>
        <translation>Пароль, если его требует пул.</translation>
    </message>
    <message>
        <source>This rig&apos;s name at the pool.</source>
        <translation>Имя этого рига на пуле.</translation>
    </message>
    <message>
        <source>The coin that the pool pays in, such as bitcoin, if it is not the one that is mined.</source>
        <translation>Монета выплат пула, например bitcoin, если она отличается от добываемой.</translation>
    </message>
    <message>
        <source>Force a stratum dialect in place of finding it.</source>
        <translation>Задать диалект stratum вместо автоопределения.</translation>
    </message>
    <message>
        <source>Connect through socks5://HOST:PORT or http://HOST:PORT.</source>
        <translation>Подключаться через socks5://HOST:PORT или http://HOST:PORT.</translation>
    </message>
    <message>
        <source>Trust the one certificate with this SHA-256 fingerprint.</source>
        <translation>Доверять только сертификату с этим отпечатком SHA-256.</translation>
    </message>
    <message>
        <source>Solo mining: the address that blocks pay.</source>
        <translation>Соло-майнинг: адрес для наград за блоки.</translation>
    </message>
    <message>
        <source>Solo mining: the node&apos;s cookie file, in place of user and password.</source>
        <translation>Соло-майнинг: файл cookie ноды вместо логина и пароля.</translation>
    </message>
    <message>
        <source>--%1 is given twice for one pool; put each pool&apos;s options straight after its -o.</source>
        <translation>--%1 указан дважды для одного пула; ставьте параметры каждого пула сразу после его -o.</translation>
    </message>
    <message>
        <source>The pool&apos;s options need a pool; name it with -o URL.</source>
        <translation>Для параметров пула нужен сам пул; укажите его через -o URL.</translation>
    </message>
    <message>
        <source>There is no preset for this coin.</source>
        <translation>Для этой монеты нет пресета.</translation>
    </message>
    <message>
        <source>Add --coin NAME for the Pool URLs. Your own presets go in %1.</source>
        <translation>Чтобы увидеть URL пулов, добавьте --coin NAME. Место для своих пресетов: %1.</translation>
    </message>
    <message>
        <source>List the pool presets, with fee, scheme and minimum payout. Nothing is contacted.</source>
        <translation>Вывести пресеты пулов с комиссией, схемой и минимальной выплатой. Без обращений к сети.</translation>
    </message>
    <message>
        <source>Only this coin&apos;s, with each Pool URL and a command that mines there.</source>
        <translation>Только для этой монеты, с URL каждого пула и командой для майнинга на нём.</translation>
    </message>
    <message>
        <source>No GPU is set to mine, so there is no power limit to find.</source>
        <translation>Ни один GPU не выбран для майнинга, поэтому подбирать лимит мощности не нужно.</translation>
    </message>
    <message>
        <source>draws %1 W</source>
        <translation>потребляет %1 W</translation>
    </message>
    <message>
        <source>%1 %2 a day</source>
        <extracomment>An amount of money, and its currency.</extracomment>
        <translation>%1 %2 в день</translation>
    </message>
    <message>
        <source>Most profitable: %1</source>
        <translation>Выгоднее всего: %1</translation>
    </message>
    <message>
        <source>Most efficient: %1</source>
        <translation>Эффективнее всего: %1</translation>
    </message>
    <message>
        <source>The search was interrupted, and nothing was saved.</source>
        <translation>Подбор прерван, ничего не сохранено.</translation>
    </message>
    <message>
        <source>Practise this algorithm. The default is to mine as the settings say.</source>
        <translation>Учебный режим с этим алгоритмом. По умолчанию — майнинг по настройкам.</translation>
    </message>
    <message>
        <source>The block height to practise at. The default is a recent one of the main net.</source>
        <translation>Высота блока для учебного режима. По умолчанию — недавняя в основной сети.</translation>
    </message>
    <message>
        <source>How long to measure each step. The default is 30.</source>
        <translation>Длительность замера на каждом шаге. По умолчанию 30.</translation>
    </message>
    <message>
        <source>Put the proposed power limits in the settings.</source>
        <translation>Записать предложенные лимиты мощности в настройки.</translation>
    </message>
    <message>
        <source>Find the best power: step each GPU&apos;s power limit down while it mines.</source>
        <translation>Подобрать мощность: снижать лимит каждого GPU по шагам во время майнинга.</translation>
    </message>
    <message>
        <source>It was interrupted before it had a result.</source>
        <translation>Прервано до получения результата.</translation>
    </message>
    <message>
        <source>There is no device to measure. See headframe-cli doctor.</source>
        <translation>Нет устройств для замера. См. headframe-cli doctor.</translation>
    </message>
    <message>
        <source>Measuring %1 (%2% done)</source>
        <translation>Замер %1 (готово %2%)</translation>
    </message>
    <message>
        <source>The measuring was interrupted. What it had measured is kept.</source>
        <translation>Замер прерван. Полученные результаты сохранены.</translation>
    </message>
    <message>
        <source>To withdraw: %1 --withdraw</source>
        <translation>Отозвать согласие: %1 --withdraw</translation>
    </message>
    <message>
        <source>A running miner has its own settings, so leave out --%1.</source>
        <translation>У запущенного майнера свои настройки, поэтому уберите --%1.</translation>
    </message>
    <message>
        <source>The miner with process ID %1 goes on with its own settings. To change those, add --pid %1.</source>
        <translation>Майнер с ID процесса %1 работает со своими настройками. Чтобы изменить их, добавьте --pid %1.</translation>
    </message>
    <message>
        <source>First measure all coins that fit, for about a minute a GPU.</source>
        <translation>Сначала замерить все подходящие монеты, около минуты на GPU.</translation>
    </message>
    <message>
        <source>Show what each coin would earn here a day, after electricity.</source>
        <translation>Показать, сколько каждая монета приносила бы здесь в день за вычетом электричества.</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Цена</translation>
    </message>
    <message>
        <source>To measure all coins, which takes about a minute for a GPU: %1 --measure</source>
        <translation>Замерить все монеты (около минуты на GPU): %1 --measure</translation>
    </message>
    <message>
        <source>Until you say, Headframe neither switches coins nor pauses at a loss. For example: %1 --currency %2</source>
        <translation>Пока вы не укажете, Headframe не переключает монеты и не делает паузу при убытке. Например: %1 --currency %2</translation>
    </message>
    <message>
        <source>To say what a kWh costs you, in %1: %2 --electricity-price PRICE</source>
        <translation>Указать вашу цену за kWh в %1: %2 --electricity-price PRICE</translation>
    </message>
    <message>
        <source>To change it: %1 --electricity-price PRICE</source>
        <translation>Изменить её: %1 --electricity-price PRICE</translation>
    </message>
    <message>
        <source>No price is looked up, because you have not agreed to that. If you do: %1 To agree: %2 --agree</source>
        <translation>Цены не запрашиваются: вы не давали на это согласия. Если согласитесь: %1 Чтобы согласиться: %2 --agree</translation>
    </message>
    <message>
        <source>--currency takes a code of three letters, such as %1.</source>
        <translation>--currency принимает трёхбуквенный код, например %1.</translation>
    </message>
    <message>
        <source>Your stored prices are in %1, and no exchange rate to %2 is known. If their numbers are right in %2, add --keep-prices.</source>
        <translation>Ваши цены сохранены в %1, а курс к %2 неизвестен. Если эти числа верны в %2, добавьте --keep-prices.</translation>
    </message>
    <message>
        <source>Your stored prices are converted at %1 %2 for 1 %3.</source>
        <translation>Ваши сохранённые цены пересчитаны по курсу %1 %2 за 1 %3.</translation>
    </message>
    <message>
        <source>--electricity-price takes the price of a kWh as a plain number, such as 0.31.</source>
        <translation>--electricity-price принимает цену за kWh простым числом, например 0.31.</translation>
    </message>
    <message>
        <source>Nothing was saved. If it is right, add --confirm-price.</source>
        <translation>Ничего не сохранено. Если всё верно, добавьте --confirm-price.</translation>
    </message>
    <message>
        <source>Look prices up from now on. The feeds&apos; hosts see your IP address, but no wallet.</source>
        <translation>Впредь запрашивать цены. Серверы котировок видят ваш IP-адрес, но не кошелёк.</translation>
    </message>
    <message>
        <source>Look no price up any more.</source>
        <translation>Больше не запрашивать цены.</translation>
    </message>
    <message>
        <source>Save your currency, such as EUR. Stored prices are converted.</source>
        <translation>Сохранить вашу валюту, например EUR. Сохранённые цены пересчитываются.</translation>
    </message>
    <message>
        <source>With --currency: leave the stored prices&apos; numbers as they are.</source>
        <translation>С --currency: оставить числа в сохранённых ценах как есть.</translation>
    </message>
    <message>
        <source>Save what a kWh costs, in your currency.</source>
        <translation>Сохранить цену за kWh в вашей валюте.</translation>
    </message>
    <message>
        <source>With --electricity-price: take it although it is implausible.</source>
        <translation>С --electricity-price: принять цену, даже если она неправдоподобна.</translation>
    </message>
    <message>
        <source>Save what the rest of the computer draws.</source>
        <translation>Сохранить потребление остального компьютера.</translation>
    </message>
    <message>
        <source>Give --agree or --withdraw, but not both.</source>
        <translation>Укажите --agree или --withdraw, но не оба сразу.</translation>
    </message>
    <message>
        <source>--other-watts takes at most %1.</source>
        <translation>--other-watts принимает не больше %1.</translation>
    </message>
    <message>
        <source>relay is what Headframe runs through ssh. To reach a rig, use status --rig HOST.</source>
        <translation>Команду relay Headframe сам запускает через ssh. Для связи с ригом используйте status --rig HOST.</translation>
    </message>
    <message>
        <source>The miner has ended.</source>
        <translation>Майнер завершил работу.</translation>
    </message>
    <message>
        <source>Join standard input and output to a running miner. This is what --rig runs there.</source>
        <translation>Связать стандартный ввод и вывод с запущенным майнером. Это и запускает --rig на риге.</translation>
    </message>
    <message>
        <source>A command reaches one miner, so give --rig and --pid once at most.</source>
        <translation>Команда идёт одному майнеру, поэтому --rig и --pid можно указать лишь по разу.</translation>
    </message>
    <message>
        <source>--pid takes the process ID of a miner, as headframe-cli status lists them.</source>
        <translation>--pid принимает ID процесса майнера из списка headframe-cli status.</translation>
    </message>
    <message>
        <source>Ask the miner on this other computer, through ssh.</source>
        <translation>Обратиться к майнеру на этом другом компьютере через ssh.</translation>
    </message>
    <message>
        <source>Where several miners are running: the process ID of the one that is meant.</source>
        <translation>Если запущено несколько майнеров: ID процесса нужного.</translation>
    </message>
    <message>
        <source>Choose one with --pid.</source>
        <translation>Выберите один через --pid.</translation>
    </message>
    <message>
        <source>The miner gave no answer in two minutes.</source>
        <translation>Майнер не ответил за две минуты.</translation>
    </message>
    <message>
        <source>--%1 holds a private key or recovery phrase.</source>
        <translation>В --%1 есть приватный ключ или сид-фраза.</translation>
    </message>
    <message numerus="yes">
        <source>%n off</source>
        <comment>%n off</comment>
        <extracomment>Devices.</extracomment>
        <translation>
            <numerusform>%n выключено</numerusform>
            <numerusform>%n выключены</numerusform>
            <numerusform>%n выключены</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n waiting</source>
        <comment>%n waiting</comment>
        <extracomment>Devices.</extracomment>
        <translation>
            <numerusform>%n ждёт</numerusform>
            <numerusform>%n ждут</numerusform>
            <numerusform>%n ждут</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n preparing</source>
        <comment>%n preparing</comment>
        <extracomment>Devices.</extracomment>
        <translation>
            <numerusform>%n готовится</numerusform>
            <numerusform>%n готовятся</numerusform>
            <numerusform>%n готовятся</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mining</source>
        <comment>%n mining</comment>
        <extracomment>Devices.</extracomment>
        <translation>
            <numerusform>%n майнит</numerusform>
            <numerusform>%n майнят</numerusform>
            <numerusform>%n майнят</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tuning</source>
        <comment>%n tuning</comment>
        <extracomment>Devices.</extracomment>
        <translation>
            <numerusform>%n на тюнинге</numerusform>
            <numerusform>%n на тюнинге</numerusform>
            <numerusform>%n на тюнинге</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n paused</source>
        <comment>%n paused</comment>
        <extracomment>Devices.</extracomment>
        <translation>
            <numerusform>%n на паузе</numerusform>
            <numerusform>%n на паузе</numerusform>
            <numerusform>%n на паузе</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n recovering</source>
        <comment>%n recovering</comment>
        <extracomment>Devices.</extracomment>
        <translation>
            <numerusform>%n восстанавливается</numerusform>
            <numerusform>%n восстанавливаются</numerusform>
            <numerusform>%n восстанавливаются</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <comment>%n failed</comment>
        <extracomment>Devices.</extracomment>
        <translation>
            <numerusform>%n со сбоем</numerusform>
            <numerusform>%n со сбоем</numerusform>
            <numerusform>%n со сбоем</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking for devices.</source>
        <translation>Поиск устройств.</translation>
    </message>
    <message>
        <source>Waiting for a GPU and its driver.</source>
        <translation>Ожидание GPU и его драйвера.</translation>
    </message>
    <message>
        <source>Cannot mine; the log says why.</source>
        <translation>Майнинг невозможен; причина в журнале.</translation>
    </message>
    <message>
        <source>Devices: %1.</source>
        <translation>Устройства: %1.</translation>
    </message>
    <message>
        <source>Stopped by its owner, and idle until headframe-cli start.</source>
        <translation>Остановлен владельцем и ждёт headframe-cli start.</translation>
    </message>
    <message>
        <source>The last reload was refused; the log says why.</source>
        <translation>В последний раз настройки не удалось перечитать; причина в журнале.</translation>
    </message>
    <message>
        <source>The settings are valid.</source>
        <translation>Настройки корректны.</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;: %3</source>
        <translation>%1 — это «%2»: %3</translation>
    </message>
    <message>
        <source>On a terminal, the secrets of the alert channels read %1. Add &gt; FILE for a whole copy.</source>
        <translation>В терминале секреты каналов оповещений заменены на %1. Для полной копии добавьте &gt; FILE.</translation>
    </message>
    <message>
        <source>Only say whether the settings are valid. No driver is asked.</source>
        <translation>Только сообщить, корректны ли настройки. Драйверы не опрашиваются.</translation>
    </message>
    <message>
        <source>Print a whole settings file, with every device, for what mine would do with these options.</source>
        <translation>Вывести полный файл настроек со всеми устройствами — то, что сделала бы mine с этими параметрами.</translation>
    </message>
    <message>
        <source>Acc</source>
        <extracomment>Short for accepted shares.</extracomment>
        <translation>Прин</translation>
    </message>
    <message>
        <source>Rej</source>
        <extracomment>Short for rejected shares.</extracomment>
        <translation>Отклон.</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>Устар</translation>
    </message>
    <message>
        <source>HW</source>
        <extracomment>Short for hardware errors.</extracomment>
        <translation>HW</translation>
    </message>
    <message>
        <source>%1d %2</source>
        <extracomment>Days, and then hours, minutes and seconds.</extracomment>
        <translation>%1д %2</translation>
    </message>
    <message>
        <source>Not hashing</source>
        <translation>Не считает</translation>
    </message>
    <message>
        <source>backup pool</source>
        <translation>резервный пул</translation>
    </message>
    <message>
        <source>block %1</source>
        <translation>блок %1</translation>
    </message>
    <message>
        <source>difficulty %1</source>
        <translation>сложность %1</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <comment>and %n more</comment>
        <translation>
            <numerusform>и ещё %n</numerusform>
            <numerusform>и ещё %n</numerusform>
            <numerusform>и ещё %n</numerusform>
        </translation>
    </message>
    <message>
        <source>failed, retry at %1</source>
        <translation>сбой, повтор в %1</translation>
    </message>
    <message numerus="yes">
        <source>%n accepted</source>
        <comment>%n accepted</comment>
        <extracomment>Shares.</extracomment>
        <translation>
            <numerusform>%n принята</numerusform>
            <numerusform>%n приняты</numerusform>
            <numerusform>%n принято</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rejected</source>
        <comment>%n rejected</comment>
        <extracomment>Shares.</extracomment>
        <translation>
            <numerusform>%n отклонена</numerusform>
            <numerusform>%n отклонены</numerusform>
            <numerusform>%n отклонено</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stale</source>
        <comment>%n stale</comment>
        <extracomment>Shares.</extracomment>
        <translation>
            <numerusform>%n устарела</numerusform>
            <numerusform>%n устарели</numerusform>
            <numerusform>%n устарело</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hardware errors</source>
        <comment>%n hardware error</comment>
        <translation>
            <numerusform>%n ошибка HW</numerusform>
            <numerusform>%n ошибки HW</numerusform>
            <numerusform>%n ошибок HW</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (practice earns nothing)</source>
        <extracomment>%1 is a list of figures, such as the counts of shares.</extracomment>
        <translation>%1 (учебный режим, без дохода)</translation>
    </message>
    <message>
        <source>Tuning was interrupted; earlier results are kept.</source>
        <translation>Тюнинг прерван; прежние результаты сохранены.</translation>
    </message>
    <message>
        <source>chosen</source>
        <extracomment>Stands before the kernel parameters in use.</extracomment>
        <translation>выбрано</translation>
    </message>
    <message>
        <source>from</source>
        <extracomment>Stands before all the values that they were chosen from.</extracomment>
        <translation>из</translation>
    </message>
    <message>
        <source>The algorithm. The default is what each device is set to mine.</source>
        <translation>Алгоритм. По умолчанию — тот, что назначен каждому устройству.</translation>
    </message>
    <message>
        <source>The most time to spend, up to 600. The default is 20.</source>
        <translation>Предельное время, до 600. По умолчанию 20.</translation>
    </message>
    <message>
        <source>Only show what is chosen now, and why.</source>
        <translation>Только показать, что выбрано сейчас и почему.</translation>
    </message>
    <message>
        <source>Measure each device&apos;s kernel variants and remember the fastest.</source>
        <translation>Замерить варианты кернела на каждом устройстве и запомнить самый быстрый.</translation>
    </message>
    <message>
        <source>It must run as root. Headframe starts it by itself.</source>
        <translation>Нужны права root. Headframe запускает эту программу сам.</translation>
    </message>
    <message>
        <source>An open, fee-free miner. Without a display, use headframe-cli.</source>
        <translation>Открытый майнер без комиссии. Если нет дисплея, используйте headframe-cli.</translation>
    </message>
    <message>
        <source>Only options are taken.</source>
        <translation>Принимаются только параметры.</translation>
    </message>
    <message>
        <source>See headframe --help.</source>
        <translation>См. headframe --help.</translation>
    </message>
    <message>
        <source>There is no display to open a window on; use headframe-cli here.</source>
        <translation>Нет дисплея, чтобы открыть окно; используйте здесь headframe-cli.</translation>
    </message>
    <message>
        <source>Headframe is already open; quit it first to use these options.</source>
        <translation>Headframe уже открыт; чтобы использовать эти параметры, сначала выйдите из него.</translation>
    </message>
    <message>
        <source>Headframe is already open.</source>
        <translation>Headframe уже открыт.</translation>
    </message>
    <message>
        <source>Use this settings file.</source>
        <translation>Использовать этот файл настроек.</translation>
    </message>
    <message>
        <source>Open with only the tray icon showing, if there is a tray.</source>
        <translation>Открыть только значком в трее, если трей есть.</translation>
    </message>
    <message>
        <source>Webhook</source>
        <translation>Вебхук</translation>
    </message>
    <message>
        <source>Heartbeat</source>
        <translation>Пульс</translation>
    </message>
    <message>
        <source>It takes no more messages for now.</source>
        <translation>Сервис пока не принимает сообщения.</translation>
    </message>
    <message>
        <source>It is out of order for now.</source>
        <translation>Сервис временно не работает.</translation>
    </message>
    <message>
        <source>It has moved, and Headframe follows no redirect with a secret. Enter the new URL.</source>
        <translation>Адрес изменился, а Headframe не передаёт секреты по редиректам. Введите новый URL.</translation>
    </message>
    <message>
        <source>The group has a new ID. Enter %1 as the chat.</source>
        <translation>У группы новый ID. Введите %1 как ID чата.</translation>
    </message>
    <message>
        <source>Check the server, the token, and that it may write to this topic.</source>
        <translation>Проверьте сервер, токен и его право писать в эту тему.</translation>
    </message>
    <message>
        <source>Check the bot&apos;s token.</source>
        <translation>Проверьте токен бота.</translation>
    </message>
    <message>
        <source>Check the chat&apos;s ID, and press Start in the chat with the bot.</source>
        <translation>Проверьте ID чата и нажмите «Запустить» в чате с ботом.</translation>
    </message>
    <message>
        <source>Check that the webhook still exists, and copy its URL again.</source>
        <translation>Проверьте, что вебхук ещё существует, и скопируйте его URL заново.</translation>
    </message>
    <message>
        <source>Check the URL, and any token.</source>
        <translation>Проверьте URL и токен, если он есть.</translation>
    </message>
    <message>
        <source>A web page answered in place of %1. Check the server&apos;s URL.</source>
        <translation>Вместо %1 ответила веб-страница. Проверьте URL сервера.</translation>
    </message>
    <message>
        <source>The server answered with status %1.</source>
        <translation>Сервер ответил кодом %1.</translation>
    </message>
    <message>
        <source>The server answered with status %1 (%2).</source>
        <translation>Сервер ответил кодом %1 (%2).</translation>
    </message>
    <message>
        <source>The URL is missing.</source>
        <translation>Не указан URL.</translation>
    </message>
    <message>
        <source>The URL has a blank or a line break in it. Paste the URL alone.</source>
        <translation>В URL есть пробел или перенос строки. Вставьте только URL.</translation>
    </message>
    <message>
        <source>The token is too long, or has blanks or other characters that no token has. Copy it again.</source>
        <translation>Токен слишком длинный или содержит пробелы либо другие недопустимые символы. Скопируйте его заново.</translation>
    </message>
    <message>
        <source>The topic must be 1 to 64 letters, digits, hyphens or underscores, as in the ntfy app.</source>
        <translation>Тема — это от 1 до 64 латинских букв, цифр, дефисов или подчёркиваний, как в приложении ntfy.</translation>
    </message>
    <message>
        <source>The bot&apos;s token must be digits, a colon and letters, as BotFather gives it.</source>
        <translation>Токен бота — это цифры, двоеточие и буквы, как его выдаёт BotFather.</translation>
    </message>
    <message>
        <source>The chat must be its ID, such as 123456789 or -1001234567890, or a public channel&apos;s @name.</source>
        <translation>Укажите ID чата, например 123456789 или -1001234567890, либо @имя публичного канала.</translation>
    </message>
    <message>
        <source>That is not a webhook&apos;s URL. Copy it from the channel&apos;s settings, under Integrations.</source>
        <translation>Это не URL вебхука. Скопируйте его в настройках канала, в разделе «Интеграция».</translation>
    </message>
    <message>
        <source>It is not set up.</source>
        <translation>Канал не настроен.</translation>
    </message>
    <message>
        <source>One of its settings reads &quot;(hidden)&quot;, where a secret was left out. Enter it again.</source>
        <translation>В одной из настроек вместо секрета стоит &quot;(hidden)&quot;. Введите его заново.</translation>
    </message>
    <message>
        <source>One of its fields holds a private key or recovery phrase.</source>
        <translation>В одном из полей есть приватный ключ или сид-фраза.</translation>
    </message>
    <message>
        <source>With http://, anyone on the way could read its secrets. Use https://, or allow unencrypted alerts (alerts.allowUnencrypted).</source>
        <translation>При http:// секреты может прочесть любой на пути. Используйте https:// или разрешите оповещения без шифрования (alerts.allowUnencrypted).</translation>
    </message>
    <message>
        <source>This is a test</source>
        <translation>Это тест</translation>
    </message>
    <message>
        <source>Headframe&apos;s alerts about this rig will arrive here. There is nothing to do.</source>
        <translation>Сюда будут приходить оповещения Headframe об этом риге. Ничего делать не нужно.</translation>
    </message>
    <message>
        <source>This alert is late: it dates from %1.</source>
        <translation>Оповещение запоздало: оно от %1.</translation>
    </message>
    <message>
        <source>Older alerts that could not be sent: %1.</source>
        <translation>Не удалось отправить более ранних оповещений: %1.</translation>
    </message>
    <message>
        <source>%1 has failed</source>
        <translation>Сбой %1</translation>
    </message>
    <message numerus="yes">
        <source>%n GPUs have failed</source>
        <comment>%n GPU has failed</comment>
        <translation>
            <numerusform>Сбой %n GPU</numerusform>
            <numerusform>Сбой %n GPU</numerusform>
            <numerusform>Сбой %n GPU</numerusform>
        </translation>
    </message>
    <message>
        <source>Headframe keeps trying. If that does not help, lower the overclock, check riser and power cables, and run the doctor.</source>
        <translation>Headframe продолжает попытки. Если не поможет, снизьте разгон, проверьте райзер и кабели питания и запустите доктора.</translation>
    </message>
    <message>
        <source>%1 is mining again</source>
        <translation>%1 снова майнит</translation>
    </message>
    <message numerus="yes">
        <source>%n GPUs are mining again</source>
        <comment>%n GPU is mining again</comment>
        <translation>
            <numerusform>%n GPU снова майнит</numerusform>
            <numerusform>%n GPU снова майнят</numerusform>
            <numerusform>%n GPU снова майнят</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is paused to protect it from heat</source>
        <translation>%1 на паузе для защиты от перегрева</translation>
    </message>
    <message numerus="yes">
        <source>%n GPUs are paused to protect them from heat</source>
        <comment>%n GPU is paused to protect it from heat</comment>
        <translation>
            <numerusform>%n GPU на паузе для защиты от перегрева</numerusform>
            <numerusform>%n GPU на паузе для защиты от перегрева</numerusform>
            <numerusform>%n GPU на паузе для защиты от перегрева</numerusform>
        </translation>
    </message>
    <message>
        <source>Check the fans, dust and airflow, or lower the power limit.</source>
        <translation>Проверьте кулеры, пыль и обдув или снизьте лимит мощности.</translation>
    </message>
    <message>
        <source>%1 has cooled down</source>
        <translation>%1: температура в норме</translation>
    </message>
    <message numerus="yes">
        <source>%n GPUs have cooled down</source>
        <comment>%n GPU has cooled down</comment>
        <translation>
            <numerusform>%n GPU остыл</numerusform>
            <numerusform>%n GPU остыли</numerusform>
            <numerusform>%n GPU остыли</numerusform>
        </translation>
    </message>
    <message>
        <source>The hashrate of %1 has dropped</source>
        <translation>Хешрейт %1 упал</translation>
    </message>
    <message numerus="yes">
        <source>The hashrate of %n GPUs has dropped</source>
        <comment>The hashrate of %n GPU has dropped</comment>
        <translation>
            <numerusform>Упал хешрейт у %n GPU</numerusform>
            <numerusform>Упал хешрейт у %n GPU</numerusform>
            <numerusform>Упал хешрейт у %n GPU</numerusform>
        </translation>
    </message>
    <message>
        <source>Check the cooling and the clocks, and whether another program uses the device.</source>
        <translation>Проверьте охлаждение, частоты и не занято ли устройство другой программой.</translation>
    </message>
    <message>
        <source>The hashrate of %1 is back</source>
        <translation>Хешрейт %1 восстановился</translation>
    </message>
    <message numerus="yes">
        <source>The hashrate of %n GPUs is back</source>
        <comment>The hashrate of %n GPU is back</comment>
        <translation>
            <numerusform>Восстановился хешрейт у %n GPU</numerusform>
            <numerusform>Восстановился хешрейт у %n GPU</numerusform>
            <numerusform>Восстановился хешрейт у %n GPU</numerusform>
        </translation>
    </message>
    <message>
        <source>Shares of the profile &quot;%1&quot; are being rejected</source>
        <translation>Шары профиля «%1» отклоняются</translation>
    </message>
    <message numerus="yes">
        <source>Shares of %n profiles are being rejected</source>
        <comment>Shares of %n profile are being rejected</comment>
        <translation>
            <numerusform>Шары %n профиля отклоняются</numerusform>
            <numerusform>Шары %n профилей отклоняются</numerusform>
            <numerusform>Шары %n профилей отклоняются</numerusform>
        </translation>
    </message>
    <message>
        <source>Check that the Pool URL and its port are meant for this coin, or try another pool.</source>
        <translation>Проверьте, что URL пула и порт предназначены для этой монеты, или попробуйте другой пул.</translation>
    </message>
    <message>
        <source>Shares of the profile &quot;%1&quot; are accepted again</source>
        <translation>Шары профиля «%1» снова принимаются</translation>
    </message>
    <message numerus="yes">
        <source>Shares of %n profiles are accepted again</source>
        <comment>Shares of %n profile are accepted again</comment>
        <translation>
            <numerusform>Шары %n профиля снова принимаются</numerusform>
            <numerusform>Шары %n профилей снова принимаются</numerusform>
            <numerusform>Шары %n профилей снова принимаются</numerusform>
        </translation>
    </message>
    <message>
        <source>The profile &quot;%1&quot; has no pool</source>
        <translation>Профиль «%1» без пула</translation>
    </message>
    <message numerus="yes">
        <source>%n profiles have no pool</source>
        <comment>%n profile has no pool</comment>
        <translation>
            <numerusform>%n профиль без пула</numerusform>
            <numerusform>%n профиля без пула</numerusform>
            <numerusform>%n профилей без пула</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is earned until a pool works. Check the pool&apos;s settings and the network, or add a backup pool.</source>
        <translation>Пока не заработает пул, дохода нет. Проверьте настройки пула и сеть или добавьте резервный пул.</translation>
    </message>
    <message>
        <source>The profile &quot;%1&quot; has a pool again</source>
        <translation>У профиля «%1» снова есть пул</translation>
    </message>
    <message numerus="yes">
        <source>%n profiles have a pool again</source>
        <comment>%n profile has a pool again</comment>
        <translation>
            <numerusform>У %n профиля снова есть пул</numerusform>
            <numerusform>У %n профилей снова есть пул</numerusform>
            <numerusform>У %n профилей снова есть пул</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost the pool %1</source>
        <translation>Потеряна связь с пулом %1</translation>
    </message>
    <message numerus="yes">
        <source>Lost %n pools</source>
        <comment>Lost %n pool</comment>
        <translation>
            <numerusform>Потеряна связь с %n пулом</numerusform>
            <numerusform>Потеряна связь с %n пулами</numerusform>
            <numerusform>Потеряна связь с %n пулами</numerusform>
        </translation>
    </message>
    <message>
        <source>Mining goes on at another pool. If this lasts, check the pool&apos;s status page.</source>
        <translation>Майнинг идёт на другом пуле. Если это затянется, проверьте страницу статуса пула.</translation>
    </message>
    <message>
        <source>The pool %1 is back</source>
        <translation>Пул %1 снова на связи</translation>
    </message>
    <message numerus="yes">
        <source>%n pools are back</source>
        <comment>%n pool is back</comment>
        <translation>
            <numerusform>%n пул снова на связи</numerusform>
            <numerusform>%n пула снова на связи</numerusform>
            <numerusform>%n пулов снова на связи</numerusform>
        </translation>
    </message>
    <message>
        <source>The profile &quot;%1&quot; has too few shares</source>
        <translation>У профиля «%1» слишком мало шар</translation>
    </message>
    <message numerus="yes">
        <source>%n profiles have too few shares</source>
        <comment>%n profile has too few shares</comment>
        <translation>
            <numerusform>У %n профиля слишком мало шар</numerusform>
            <numerusform>У %n профилей слишком мало шар</numerusform>
            <numerusform>У %n профилей слишком мало шар</numerusform>
        </translation>
    </message>
    <message>
        <source>Look for rejected or stale shares and hardware errors, lower the overclock, or try a nearer pool.</source>
        <translation>Проверьте, нет ли отклонённых или устаревших шар и ошибок HW, снизьте разгон или выберите пул поближе.</translation>
    </message>
    <message>
        <source>The profile &quot;%1&quot; has enough shares again</source>
        <translation>У профиля «%1» снова достаточно шар</translation>
    </message>
    <message numerus="yes">
        <source>%n profiles have enough shares again</source>
        <comment>%n profile has enough shares again</comment>
        <translation>
            <numerusform>У %n профиля снова достаточно шар</numerusform>
            <numerusform>У %n профилей снова достаточно шар</numerusform>
            <numerusform>У %n профилей снова достаточно шар</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no GPU to mine with</source>
        <translation>Нет GPU для майнинга</translation>
    </message>
    <message>
        <source>Check the driver and the risers, and restart the computer.</source>
        <translation>Проверьте драйвер и райзеры и перезагрузите компьютер.</translation>
    </message>
    <message>
        <source>Mining has begun</source>
        <translation>Майнинг начался</translation>
    </message>
    <message>
        <source>A driver crashed, and Headframe has started again</source>
        <translation>Драйвер упал, и Headframe перезапустился</translation>
    </message>
    <message>
        <source>If this recurs, update the driver and undo any overclock.</source>
        <translation>Если это повторится, обновите драйвер и уберите разгон.</translation>
    </message>
    <message>
        <source>The driver has not crashed again</source>
        <translation>Драйвер больше не падал</translation>
    </message>
    <message>
        <source>This has happened before, so the next alert about it comes once it has stayed away for a while.</source>
        <translation>Такое уже было, поэтому следующее оповещение об этом придёт, когда проблемы какое-то время не будет.</translation>
    </message>
    <message>
        <source>This is back to normal, and there is nothing to do.</source>
        <translation>Всё вернулось в норму, ничего делать не нужно.</translation>
    </message>
    <message>
        <source>These are back to normal, and there is nothing to do: %1.</source>
        <translation>Вернулись в норму, ничего делать не нужно: %1.</translation>
    </message>
    <message numerus="yes">
        <source>You found %n blocks</source>
        <comment>You found a block</comment>
        <translation>
            <numerusform>Вы нашли %n блок</numerusform>
            <numerusform>Вы нашли %n блока</numerusform>
            <numerusform>Вы нашли %n блоков</numerusform>
        </translation>
    </message>
    <message>
        <source>It was accepted, for the profile &quot;%1&quot;. There is nothing to do: a pool shares the reward out as usual, and a node pays it once the block has matured.</source>
        <translation>Он принят, профиль «%1». Ничего делать не нужно: пул разделит награду как обычно, а нода выплатит её, когда блок созреет.</translation>
    </message>
    <message>
        <source>It does not hash, although its pool is connected. %1</source>
        <translation>Устройство не считает, хотя пул подключён. %1</translation>
    </message>
    <message>
        <source>It hashes at %1, where %2 is usual.</source>
        <translation>Хешрейт %1 при обычном %2.</translation>
    </message>
    <message>
        <source>It holds its clocks down: %1.</source>
        <translation>Частоты снижены: %1.</translation>
    </message>
    <message>
        <source>%1 has not answered.</source>
        <translation>Нет ответа от %1.</translation>
    </message>
    <message>
        <source>%1 of %2 shares were rejected.</source>
        <translation>Отклонено шар: %1 из %2.</translation>
    </message>
    <message>
        <source>The last warning about %1: %2</source>
        <translation>Последнее предупреждение о %1: %2</translation>
    </message>
    <message>
        <source>The accepted shares stand for %1, but the devices count %2. That is too few for bad luck.</source>
        <translation>Принятые шары соответствуют %1, а устройства показывают %2. Невезением этого не объяснить.</translation>
    </message>
    <message>
        <source>Its driver no longer lists it, so another GPU may have its number now. If you took it out, there is nothing to do.</source>
        <translation>Драйвер его больше не видит, поэтому его номер мог перейти к другому GPU. Если вы сами его сняли, ничего делать не нужно.</translation>
    </message>
    <message>
        <source>Autolykos 2 needs a block height of at most %1; check the coin.</source>
        <translation>Для Autolykos 2 высота блока должна быть не больше %1; проверьте монету.</translation>
    </message>
    <message>
        <source>4 begins four reads before it uses any; 1 leaves that to the compiler</source>
        <translation>4 — начинать четыре чтения до их использования; 1 — на усмотрение компилятора</translation>
    </message>
    <message>
        <source>Hashes whose reads a team has in flight together</source>
        <translation>Сколько хешей группа потоков читает одновременно</translation>
    </message>
    <message>
        <source>1 multiplies residues with floats and 24-bit integers</source>
        <translation>1 — умножать вычеты через float и 24-битные целые</translation>
    </message>
    <message>
        <source>Work-items in a group</source>
        <translation>Потоков (work-item) в группе</translation>
    </message>
    <message>
        <source>Registers for each work-item; 0 is no limit</source>
        <translation>Регистров на work-item; 0 — без ограничения</translation>
    </message>
    <message>
        <source>1 moves additions to the multiplier</source>
        <translation>1 — переносить сложения на умножитель</translation>
    </message>
    <message>
        <source>1 gives half as many threads twice the registers</source>
        <translation>1 — вдвое меньше потоков, вдвое больше регистров</translation>
    </message>
    <message>
        <source>Work-items that share a thread and its registers</source>
        <translation>Сколько work-item делят один поток и его регистры</translation>
    </message>
    <message>
        <source>1 uses the vendor&apos;s own instructions, 0 only portable OpenCL</source>
        <translation>1 — инструкции производителя, 0 — только переносимый OpenCL</translation>
    </message>
    <message>
        <source>2 starts a launch while the last one ends</source>
        <translation>2 — начинать запуск, пока завершается предыдущий</translation>
    </message>
    <message>
        <source>Built the table (%1) in %2 s</source>
        <translation>Таблица (%1) собрана за %2 с</translation>
    </message>
    <message>
        <source>Built the next table (%1) in %2 s</source>
        <translation>Следующая таблица (%1) собрана за %2 с</translation>
    </message>
    <message>
        <source>Built the DAG (%1) in %2 s</source>
        <translation>DAG (%1) собран за %2 с</translation>
    </message>
    <message>
        <source>Built the next DAG (%1) in %2 s</source>
        <translation>Следующий DAG (%1) собран за %2 с</translation>
    </message>
    <message>
        <source>The kernel with the vendor&apos;s own instructions did not build or failed its self-test; using the portable one.</source>
        <translation>Кернел с инструкциями производителя не собрался или не прошёл самотест; используется переносимый.</translation>
    </message>
    <message>
        <source>Choose another algorithm or device.</source>
        <translation>Выберите другой алгоритм или устройство.</translation>
    </message>
    <message>
        <source>%1 needs 64-bit integers, which this device lacks.</source>
        <translation>Для %1 нужны 64-битные целые, которых у этого устройства нет.</translation>
    </message>
    <message numerus="yes">
        <source>%1 needs groups of %n work-items, which this device lacks.</source>
        <comment>%1 needs groups of %n work-item, which this device lacks.</comment>
        <translation>
            <numerusform>Для %1 нужны группы по %n work-item, которых у этого устройства нет.</numerusform>
            <numerusform>Для %1 нужны группы по %n work-item, которых у этого устройства нет.</numerusform>
            <numerusform>Для %1 нужны группы по %n work-item, которых у этого устройства нет.</numerusform>
        </translation>
    </message>
    <message>
        <source>Building the light cache</source>
        <translation>Сборка лёгкого кеша</translation>
    </message>
    <message>
        <source>Checking the results</source>
        <translation>Проверка результатов</translation>
    </message>
    <message>
        <source>Opening the device</source>
        <translation>Открытие устройства</translation>
    </message>
    <message>
        <source>Compiling the kernel</source>
        <translation>Компиляция кернела</translation>
    </message>
    <message>
        <source>Compiling the next kernel</source>
        <translation>Компиляция следующего кернела</translation>
    </message>
    <message>
        <source>Testing the device</source>
        <translation>Тест устройства</translation>
    </message>
    <message>
        <source>The device returned a nonce that it was not given.</source>
        <translation>Устройство вернуло nonce, который ему не выдавался.</translation>
    </message>
    <message>
        <source>Undo any overclock, or change the driver.</source>
        <translation>Уберите разгон или смените драйвер.</translation>
    </message>
    <message>
        <source>1 runs the partial rounds&apos; linear algebra on tensor cores, 0 on the integer pipes</source>
        <translation>1 — линейная алгебра частичных раундов на тензорных ядрах, 0 — на целочисленных конвейерах</translation>
    </message>
    <message>
        <source>1 adds words with carries, as AMD and Intel do best; 0 adds 64-bit numbers</source>
        <translation>1 — складывать слова с переносом (лучше для AMD и Intel); 0 — складывать 64-битные числа</translation>
    </message>
    <message>
        <source>Partial rounds in one turn of the integer pipes&apos; loop</source>
        <translation>Частичных раундов за один проход цикла целочисленных конвейеров</translation>
    </message>
    <message>
        <source>The system refused memory for RandomX.</source>
        <translation>Система не выделила память для RandomX.</translation>
    </message>
    <message>
        <source>Close other programs, and let Headframe run code that it generates.</source>
        <translation>Закройте другие программы и разрешите Headframe выполнять генерируемый им код.</translation>
    </message>
    <message>
        <source>no JIT</source>
        <translation>без JIT</translation>
    </message>
    <message>
        <source>hardware AES</source>
        <translation>аппаратный AES</translation>
    </message>
    <message>
        <source>software AES</source>
        <translation>программный AES</translation>
    </message>
    <message>
        <source>Expanding the key</source>
        <translation>Развёртывание ключа</translation>
    </message>
    <message>
        <source>Checking the dataset</source>
        <translation>Проверка датасета</translation>
    </message>
    <message>
        <source>no huge pages</source>
        <translation>без huge pages</translation>
    </message>
    <message>
        <source>transparent huge pages</source>
        <translation>прозрачные huge pages</translation>
    </message>
    <message>
        <source>huge pages</source>
        <translation>huge pages</translation>
    </message>
    <message>
        <source>light mode</source>
        <translation>лёгкий режим</translation>
    </message>
    <message>
        <source>Threads: %1; %2, %3.</source>
        <translation>Потоков: %1; %2, %3.</translation>
    </message>
    <message>
        <source>Less than %1 of memory is free, so RandomX runs in light mode, at about a tenth of its speed; close other programs and start again.</source>
        <translation>Свободно меньше %1 памяти, поэтому RandomX работает в лёгком режиме, примерно в десять раз медленнее; закройте другие программы и запустите снова.</translation>
    </message>
    <message>
        <source>Hashing threads. Each needs 2 MiB of the processor&apos;s cache.</source>
        <translation>Потоки хеширования. Каждому нужно 2 MiB кеша процессора.</translation>
    </message>
    <message>
        <source>1 goes without the 2 GiB dataset, at about a tenth of the speed. 0 does so only if it must.</source>
        <translation>1 — без датасета на 2 GiB, примерно в десять раз медленнее. 0 — так только при необходимости.</translation>
    </message>
    <message>
        <source>1 lets every other program go first. 0 competes with them.</source>
        <translation>1 — уступать всем другим программам. 0 — конкурировать с ними.</translation>
    </message>
    <message>
        <source>RandomX needs a key of 1 to %1 bytes, which on Monero is the seed hash.</source>
        <translation>Для RandomX нужен ключ длиной от 1 до %1 байт; в Monero это seed-хеш.</translation>
    </message>
    <message>
        <source>Stopped before the cache was ready.</source>
        <translation>Остановлено до готовности кеша.</translation>
    </message>
    <message>
        <source>There is no algorithm &quot;%1&quot;; choose one of %2.</source>
        <translation>Алгоритма «%1» нет; выберите один из: %2.</translation>
    </message>
    <message>
        <source>Hashes under way on each compute unit</source>
        <translation>Хешей в работе на каждом вычислительном блоке</translation>
    </message>
    <message>
        <source>Building the DAG</source>
        <translation>Сборка DAG</translation>
    </message>
    <message>
        <source>Building the table</source>
        <translation>Сборка таблицы</translation>
    </message>
    <message>
        <source>Building the dataset</source>
        <translation>Сборка датасета</translation>
    </message>
    <message>
        <source>Building the next DAG</source>
        <translation>Сборка следующего DAG</translation>
    </message>
    <message>
        <source>Building the next table</source>
        <translation>Сборка следующей таблицы</translation>
    </message>
    <message>
        <source>Building the next dataset</source>
        <translation>Сборка следующего датасета</translation>
    </message>
    <message>
        <source>Choose a coin that needs less VRAM, or a larger GPU.</source>
        <translation>Выберите монету, которой нужно меньше VRAM, или GPU с большей памятью.</translation>
    </message>
    <message>
        <source>Header versions that share a message schedule, where the pool allows version rolling</source>
        <translation>Версии заголовка с общим расписанием сообщения, если пул разрешает version rolling</translation>
    </message>
    <message>
        <source>The device computed wrong hashes in its self-test.</source>
        <translation>Устройство вычислило неверные хеши в самотесте.</translation>
    </message>
    <message>
        <source>The device computed wrong hashes in a spot check against the CPU.</source>
        <translation>Устройство вычислило неверные хеши при выборочной сверке с CPU.</translation>
    </message>
    <message>
        <source>Closed.</source>
        <translation>Закрыт.</translation>
    </message>
    <message>
        <source>Listening on %1.</source>
        <translation>Слушает %1.</translation>
    </message>
    <message>
        <source>Both a token and a token file are set; remove one of them.</source>
        <translation>Заданы и токен, и файл токена; уберите что-то одно.</translation>
    </message>
    <message>
        <source>Cannot read the token file: %1. Check its path and permissions.</source>
        <translation>Не удаётся прочитать файл токена: %1. Проверьте путь и права.</translation>
    </message>
    <message>
        <source>The token file is empty; write the token into it.</source>
        <translation>Файл токена пуст; запишите в него токен.</translation>
    </message>
    <message>
        <source>The HTTP endpoint&apos;s address must be a port, such as %1, or an IP address and a port, such as 0.0.0.0:%1.</source>
        <translation>Адрес HTTP-сервера — это порт, например %1, или IP-адрес с портом, например 0.0.0.0:%1.</translation>
    </message>
    <message>
        <source>Other computers can reach %1, so it needs a token; set one, or give only a port.</source>
        <translation>Адрес %1 доступен другим компьютерам, поэтому нужен токен; задайте его или укажите только порт.</translation>
    </message>
    <message>
        <source>The token must be %1 to %2 ASCII characters without spaces; choose a long random one.</source>
        <translation>Токен должен содержать от %1 до %2 символов ASCII без пробелов; выберите длинный и случайный.</translation>
    </message>
    <message>
        <source>The cgminer API&apos;s address must be a port, such as %1, or an IP address and a port, such as 0.0.0.0:%1.</source>
        <translation>Адрес API cgminer — это порт, например %1, или IP-адрес с портом, например 0.0.0.0:%1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in the cgminer API&apos;s allow-list is no IP address or network; write it like 192.168.1.20 or 192.168.1.0/24.</source>
        <translation>«%1» в списке разрешённых для API cgminer — не IP-адрес и не сеть; пишите так: 192.168.1.20 или 192.168.1.0/24.</translation>
    </message>
    <message>
        <source>Other computers can reach %1, so it needs an allow-list; name the computers that may ask, or give only a port.</source>
        <translation>Адрес %1 доступен другим компьютерам, поэтому нужен список разрешённых; перечислите их или укажите только порт.</translation>
    </message>
    <message>
        <source>Cannot listen on %1: %2. Choose another port or address.</source>
        <translation>Не удаётся слушать %1: %2. Выберите другой порт или адрес.</translation>
    </message>
    <message>
        <source>This is an address of %1.</source>
        <translation>Это адрес %1.</translation>
    </message>
    <message>
        <source>This is a test-network address of %1.</source>
        <translation>Это адрес тестовой сети %1.</translation>
    </message>
    <message>
        <source>This is a stagenet address of %1.</source>
        <translation>Это stagenet-адрес %1.</translation>
    </message>
    <message>
        <source>This is a regtest address of %1.</source>
        <translation>Это regtest-адрес %1.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <extracomment>The end of a list of coins.</extracomment>
        <translation>%1 или %2</translation>
    </message>
    <message>
        <source>Mining pays a Core Space address, which starts with cfx:, and not an eSpace one, which starts with 0x.</source>
        <translation>Выплаты за майнинг идут на адрес Core Space, который начинается с cfx:, а не на адрес eSpace с 0x в начале.</translation>
    </message>
    <message>
        <source>Quai&apos;s addresses start with 0x00, for zone Cyprus-1. Those from 0x0080 on hold Qi, which a pool may not pay.</source>
        <translation>Адреса Quai для зоны Cyprus-1 начинаются с 0x00. Адреса от 0x0080 и выше хранят Qi, и пул может на них не платить.</translation>
    </message>
    <message>
        <source>That is not a valid %1 address: a character is wrong or missing. Copy it from your wallet again, or choose a custom coin if it is an account name.</source>
        <translation>Это неверный адрес %1: ошибочный или пропущенный символ. Скопируйте его из кошелька заново, а если это имя аккаунта, выберите «Своя монета».</translation>
    </message>
    <message>
        <source>This is another coin&apos;s address.</source>
        <translation>Это адрес другой монеты.</translation>
    </message>
    <message>
        <source>The pool is to pay in %1. Enter your %1 address, or set the payout coin if the pool really pays to that one.</source>
        <translation>Пул должен платить в %1. Введите свой адрес %1 или задайте монету выплат, если пул действительно платит на этот адрес.</translation>
    </message>
    <message>
        <source>That is not a valid address: a blank or a mark stands inside it. Copy it from your wallet again.</source>
        <translation>Это неверный адрес: внутри пробел или лишний знак. Скопируйте его из кошелька заново.</translation>
    </message>
    <message>
        <source>That is not a valid login: other text touches the address. Enter the address alone, or in a form from the pool&apos;s help page, such as ADDRESS.rig.</source>
        <translation>Это неверный логин: к адресу примыкает другой текст. Введите только адрес или используйте формат из справки пула, например ADDRESS.rig.</translation>
    </message>
    <message>
        <source>No known coin is chosen, so the address is unchecked.</source>
        <translation>Известная монета не выбрана, поэтому адрес не проверен.</translation>
    </message>
    <message>
        <source>The address has the right form, but with all its letters in one case it carries no checksum, so a typing error would go unnoticed.</source>
        <translation>Формат адреса верный, но все буквы в одном регистре, то есть контрольной суммы нет и опечатка останется незамеченной.</translation>
    </message>
    <message>
        <source>A valid %1 address.</source>
        <translation>Корректный адрес %1.</translation>
    </message>
    <message>
        <source>That looks like an address of %1, but a character is wrong or missing. Copy it from your wallet again.</source>
        <translation>Похоже на адрес %1, но есть ошибочный или пропущенный символ. Скопируйте его из кошелька заново.</translation>
    </message>
    <message>
        <source>No known coin is chosen, so the address is unchecked; it passes no checksum that Headframe knows, so it may be mistyped.</source>
        <translation>Известная монета не выбрана, поэтому адрес не проверен; он не проходит ни одну известную Headframe контрольную сумму, так что возможна опечатка.</translation>
    </message>
    <message>
        <source>That address is shortened, as wallets show it to save room. Copy the whole of it.</source>
        <translation>Этот адрес сокращён — так кошельки экономят место. Скопируйте его целиком.</translation>
    </message>
    <message>
        <source>That is a placeholder, and mining to it pays nobody. Enter your wallet&apos;s receiving address, or your account name at the pool.</source>
        <translation>Это заглушка, за майнинг на неё никто ничего не получит. Введите свой адрес для получения или имя аккаунта на пуле.</translation>
    </message>
    <message>
        <source>No wallet is set. Enter your wallet&apos;s receiving address, or your account name at the pool.</source>
        <translation>Кошелёк не задан. Введите свой адрес для получения или имя аккаунта на пуле.</translation>
    </message>
    <message>
        <source>This is taken as an account name, so it must be registered at the pool.</source>
        <translation>Это считается именем аккаунта, поэтому он должен быть зарегистрирован на пуле.</translation>
    </message>
    <message>
        <source>%1 is the ticker of both %2 and %3. Write %4 if you mean %2; Headframe does not mine %3.</source>
        <translation>%1 — тикер и %2, и %3. Если имеете в виду %2, напишите %4; %3 Headframe не майнит.</translation>
    </message>
    <message>
        <source>The coin&apos;s name holds a private key or recovery phrase.</source>
        <translation>В названии монеты есть приватный ключ или сид-фраза.</translation>
    </message>
    <message>
        <source>The coin &quot;%1&quot; is not known. Choose one of %2, or none for a custom coin.</source>
        <translation>Монета «%1» неизвестна. Выберите одну из: %2 — или не указывайте никакой для своей монеты.</translation>
    </message>
    <message>
        <source>%1 is mined with %2, not %3. Change the algorithm or the coin.</source>
        <translation>%1 майнится на %2, а не на %3. Смените алгоритм или монету.</translation>
    </message>
    <message>
        <source>That is not a valid login: it is over %1 characters long.</source>
        <translation>Это неверный логин: он длиннее %1 символов.</translation>
    </message>
    <message>
        <source>The login holds a private key or recovery phrase.</source>
        <translation>В логине есть приватный ключ или сид-фраза.</translation>
    </message>
    <message>
        <source>Whoever sees it can spend your coins. Remove it: mining needs only your wallet&apos;s receiving address.</source>
        <translation>Любой, кто это увидит, сможет потратить ваши монеты. Удалите это: для майнинга нужен только адрес кошелька для получения.</translation>
    </message>
    <message>
        <source>AMD&apos;s driver refused. In AMD Software, set the GPU&apos;s tuning to Custom.</source>
        <translation>Драйвер AMD отказал. В AMD Software выберите для GPU пользовательскую настройку (Custom).</translation>
    </message>
    <message>
        <source>AMD&apos;s driver offers none for it.</source>
        <translation>Драйвер AMD не даёт для него такой возможности.</translation>
    </message>
    <message>
        <source>It would need a voltage or a clock offset.</source>
        <translation>Потребовалось бы смещение напряжения или частоты.</translation>
    </message>
    <message>
        <source>Its driver gives no range for this.</source>
        <translation>Драйвер не сообщает диапазон для этого.</translation>
    </message>
    <message>
        <source>The driver took %1, but kept %2.</source>
        <translation>Драйвер принял %1, но оставил %2.</translation>
    </message>
    <message>
        <source>The recorded value is not a number.</source>
        <translation>Записанное значение — не число.</translation>
    </message>
    <message>
        <source>The power limit of this GPU cannot be set.</source>
        <translation>Лимит мощности этого GPU задать нельзя.</translation>
    </message>
    <message>
        <source>A core clock ceiling is not available on this GPU.</source>
        <translation>Потолок частоты ядра на этом GPU недоступен.</translation>
    </message>
    <message>
        <source>Cannot write in %1, so the old limits could not be recorded.</source>
        <translation>Нет записи в %1, поэтому прежние лимиты не удалось сохранить.</translation>
    </message>
    <message>
        <source>The record of the old limits is damaged.</source>
        <translation>Запись о прежних лимитах повреждена.</translation>
    </message>
    <message>
        <source>Cannot remove %1.</source>
        <translation>Не удаётся удалить %1.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s driver does not support it here, as on most laptops.</source>
        <translation>Драйвер NVIDIA здесь этого не поддерживает, как на большинстве ноутбуков.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s driver refused permission.</source>
        <translation>Драйвер NVIDIA отказал в доступе.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s driver answered %1 with error %2.</source>
        <translation>Драйвер NVIDIA ответил на %1 ошибкой %2.</translation>
    </message>
    <message>
        <source>Before the GTX 16 and RTX series it would need a clock offset.</source>
        <translation>На сериях до GTX 16 и RTX потребовалось бы смещение частоты.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s driver lists no clocks for it.</source>
        <translation>Драйвер NVIDIA не сообщает для него частот.</translation>
    </message>
    <message>
        <source>The old limits of the GPU at %1 are not back. %2</source>
        <translation>Прежние лимиты GPU на %1 не восстановлены. %2</translation>
    </message>
    <message>
        <source>The power helper has found no GPU that it can set at this PCI address.</source>
        <translation>Помощник питания не нашёл по этому PCI-адресу GPU, которым может управлять.</translation>
    </message>
    <message>
        <source>Another Headframe has set the limits of this GPU. Stop that one first.</source>
        <translation>Лимиты этого GPU задал другой Headframe. Сначала остановите его.</translation>
    </message>
    <message>
        <source>Headframe starts this helper by itself. Its only option is --restore.</source>
        <translation>Headframe запускает этот помощник сам. Его единственный параметр — --restore.</translation>
    </message>
    <message>
        <source>Cannot watch for signals: %1.</source>
        <translation>Не удаётся отслеживать сигналы: %1.</translation>
    </message>
    <message>
        <source>The program that started the helper is not waiting for it.</source>
        <translation>Программа, запустившая помощник, не ждёт его.</translation>
    </message>
    <message>
        <source>Cannot read %1.</source>
        <translation>Не удаётся прочитать %1.</translation>
    </message>
    <message>
        <source>Its driver has no power1_cap.</source>
        <translation>У его драйвера нет power1_cap.</translation>
    </message>
    <message>
        <source>Its driver does not tell the default, which Linux does from 5.13 on.</source>
        <translation>Драйвер не сообщает штатное значение; Linux делает это с версии 5.13.</translation>
    </message>
    <message>
        <source>It would need a boot option.</source>
        <translation>Потребовался бы параметр загрузки.</translation>
    </message>
    <message>
        <source>This version of Linux offers none for it.</source>
        <translation>Эта версия Linux не даёт для него такой возможности.</translation>
    </message>
    <message>
        <source>Its driver lists no clocks for it.</source>
        <translation>Драйвер не сообщает для него частот.</translation>
    </message>
    <message>
        <source>Cannot write %1 to %2: %3.</source>
        <translation>Не удаётся записать %1 в %2: %3.</translation>
    </message>
    <message>
        <source>The power helper ended unexpectedly.</source>
        <translation>Помощник питания неожиданно завершился.</translation>
    </message>
    <message>
        <source>The power helper did not start.</source>
        <translation>Помощник питания не запустился.</translation>
    </message>
    <message>
        <source>The power helper did not start (%1).</source>
        <translation>Помощник питания не запустился (%1).</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>Отсутствует %1.</translation>
    </message>
    <message>
        <source>%1 can be changed by others than root.</source>
        <translation>Изменять %1 может не только root.</translation>
    </message>
    <message>
        <source>Power limits and core clocks need a helper that only root can change.</source>
        <translation>Для лимита мощности и частоты ядра нужен помощник, изменить который может только root.</translation>
    </message>
    <message>
        <source>Install Headframe&apos;s .deb package; the archive cannot have the helper.</source>
        <translation>Установите пакет .deb Headframe; в архиве помощника быть не может.</translation>
    </message>
    <message>
        <source>%1 is not in the helper&apos;s folder under Program Files.</source>
        <translation>%1 находится не в папке помощника в Program Files.</translation>
    </message>
    <message>
        <source>Power limits and core clocks need a helper that only an administrator can change.</source>
        <translation>Для лимита мощности и частоты ядра нужен помощник, изменить который может только администратор.</translation>
    </message>
    <message>
        <source>Run the installer whose name starts with headframe-power.</source>
        <translation>Запустите установщик, имя которого начинается с headframe-power.</translation>
    </message>
    <message>
        <source>Give the power limit in watts or in percent, not both.</source>
        <translation>Задайте лимит мощности либо в ваттах, либо в процентах.</translation>
    </message>
    <message>
        <source>The power limit of this GPU must be from %1 to %2%, not %3%.</source>
        <translation>Лимит мощности этого GPU должен быть от %1 до %2%, а не %3%.</translation>
    </message>
    <message>
        <source>The driver of this GPU takes its power limit only in percent.</source>
        <translation>Драйвер этого GPU принимает лимит мощности только в процентах.</translation>
    </message>
    <message>
        <source>The power limit of this GPU must be from %1 to %2 W, not %3 W.</source>
        <translation>Лимит мощности этого GPU должен быть от %1 до %2 W, а не %3 W.</translation>
    </message>
    <message>
        <source>The core clock of this GPU must be from %1 to %2 MHz, not %3 MHz.</source>
        <translation>Частота ядра этого GPU должна быть от %1 до %2 MHz, а не %3 MHz.</translation>
    </message>
    <message>
        <source>power limit %1 W</source>
        <translation>лимит мощности %1 W</translation>
    </message>
    <message>
        <source>power limit %1%</source>
        <translation>лимит мощности %1%</translation>
    </message>
    <message>
        <source>core clock at most %1 MHz</source>
        <translation>частота ядра до %1 MHz</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number above 0.</source>
        <translation>&quot;%1&quot; должно быть целым числом больше 0.</translation>
    </message>
    <message>
        <source>A request must be at most %1 bytes.</source>
        <translation>Запрос должен быть не длиннее %1 байт.</translation>
    </message>
    <message>
        <source>A request must be a JSON object on one line, with a PCI address as &quot;gpu&quot;.</source>
        <translation>Запрос должен быть объектом JSON в одну строку, с PCI-адресом в &quot;gpu&quot;.</translation>
    </message>
    <message>
        <source>A request may hold only &quot;gpu&quot;, &quot;watts&quot;, &quot;percent&quot; and &quot;coreMegahertz&quot;.</source>
        <translation>В запросе допустимы только &quot;gpu&quot;, &quot;watts&quot;, &quot;percent&quot; и &quot;coreMegahertz&quot;.</translation>
    </message>
    <message>
        <source>Cannot start the power helper: %1.</source>
        <translation>Не удаётся запустить помощник питания: %1.</translation>
    </message>
    <message>
        <source>Cannot start %1: %2.</source>
        <translation>Не удаётся запустить %1: %2.</translation>
    </message>
    <message>
        <source>The power helper is started through polkit. Install the package pkexec.</source>
        <translation>Помощник питания запускается через polkit. Установите пакет pkexec.</translation>
    </message>
    <message>
        <source>Windows did not start the power helper. %1</source>
        <translation>Windows не запустила помощник питания. %1</translation>
    </message>
    <message>
        <source>The power helper ended before it answered. Install it again.</source>
        <translation>Помощник питания завершился, не ответив. Переустановите его.</translation>
    </message>
    <message>
        <source>Cannot wait for the power helper: %1.</source>
        <translation>Не удаётся дождаться помощника питания: %1.</translation>
    </message>
    <message>
        <source>This Wayland desktop does not report its idle time; switch the rule off, or use a schedule.</source>
        <translation>Этот рабочий стол Wayland не сообщает время простоя; отключите правило или используйте расписание.</translation>
    </message>
    <message>
        <source>This Wayland desktop tells only when the screen is locked; lock it to mine.</source>
        <translation>Этот рабочий стол Wayland сообщает только о блокировке экрана; заблокируйте его, чтобы майнить.</translation>
    </message>
    <message>
        <source>Headframe runs apart from the desktop, as a service or by remote login; switch the rule off, or start it from the desktop.</source>
        <translation>Headframe работает отдельно от рабочего стола — как служба или через удалённый вход; отключите правило или запустите его с рабочего стола.</translation>
    </message>
    <message>
        <source>Headframe is mining</source>
        <translation>Headframe майнит</translation>
    </message>
    <message>
        <source>The system did not agree to stay awake; switch off automatic suspend in its power settings.</source>
        <translation>Система не разрешила запретить сон; отключите автоматический ждущий режим в настройках питания.</translation>
    </message>
    <message>
        <source>Windows did not agree to stay awake; switch off sleep in its power settings.</source>
        <translation>Windows не разрешила запретить сон; отключите спящий режим в настройках питания.</translation>
    </message>
    <message>
        <source>Cannot remove %1 (%2); delete it by hand.</source>
        <translation>Не удаётся удалить %1 (%2); удалите вручную.</translation>
    </message>
    <message>
        <source>Cannot change the programs that start at login (%1); an antivirus product or a policy may forbid it.</source>
        <translation>Не удаётся изменить автозагрузку (%1); возможно, это запрещает антивирус или политика.</translation>
    </message>
    <message>
        <source>Windows starts no command of more than %1 characters at login; move Headframe or its settings file to a shorter path.</source>
        <translation>Windows не запускает при входе команды длиннее %1 символов; перенесите Headframe или его файл настроек в папку с более коротким путём.</translation>
    </message>
    <message>
        <source>There is no X display here; start Headframe from the desktop, or switch the rule off.</source>
        <translation>Здесь нет X-дисплея; запустите Headframe с рабочего стола или отключите правило.</translation>
    </message>
    <message>
        <source>The X library is missing; install libxcb1.</source>
        <translation>Нет библиотеки X; установите libxcb1.</translation>
    </message>
    <message>
        <source>The X display does not answer; start Headframe from the desktop, or switch the rule off.</source>
        <translation>X-дисплей не отвечает; запустите Headframe с рабочего стола или отключите правило.</translation>
    </message>
    <message>
        <source>The library that reads the idle time is missing; install libxcb-screensaver0.</source>
        <translation>Нет библиотеки для чтения времени простоя; установите libxcb-screensaver0.</translation>
    </message>
    <message>
        <source>The X display does not report its idle time; switch the rule off, or use a schedule.</source>
        <translation>X-дисплей не сообщает время простоя; отключите правило или используйте расписание.</translation>
    </message>
    <message>
        <source>It needs 64-bit integers.</source>
        <translation>Нужны 64-битные целые.</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Нет.</translation>
    </message>
    <message>
        <source>Unknown: by this computer&apos;s date, the chain has passed the last height that Headframe knows.</source>
        <translation>Неизвестно: судя по дате на компьютере, сеть прошла последнюю известную Headframe высоту.</translation>
    </message>
    <message>
        <source>Yes. It needs no DAG.</source>
        <translation>Да. DAG не нужен.</translation>
    </message>
    <message>
        <source>Yes, but slowly, for lack of memory.</source>
        <translation>Да, но медленно: мало памяти.</translation>
    </message>
    <message>
        <source>Yes, at height %1.</source>
        <translation>Да, на высоте %1.</translation>
    </message>
    <message>
        <source>Yes, for many years.</source>
        <translation>Да, ещё много лет.</translation>
    </message>
    <message>
        <source>Yes, until about %1.</source>
        <extracomment>%1 is a year and a month, such as 2029-12</extracomment>
        <translation>Да, примерно до %1.</translation>
    </message>
    <message>
        <source>%1 needs at least %2 of memory, but there are only %3.</source>
        <translation>Для %1 нужно не меньше %2 памяти, а есть только %3.</translation>
    </message>
    <message>
        <source>%1 needs %2 of VRAM for its %3 DAG, light cache and buffers.</source>
        <translation>Для %1 нужно %2 VRAM: DAG на %3, лёгкий кеш и буферы.</translation>
    </message>
    <message>
        <source>%1 needs %2 of VRAM for its %3 table and buffers.</source>
        <translation>Для %1 нужно %2 VRAM: таблица на %3 и буферы.</translation>
    </message>
    <message>
        <source>This device has only %1 free, of %2.</source>
        <translation>На этом устройстве свободно только %1 из %2.</translation>
    </message>
    <message>
        <source>This device has only %1 usable, of %2.</source>
        <translation>На этом устройстве доступно только %1 из %2.</translation>
    </message>
    <message>
        <source>No coin that is worth mining would fit.</source>
        <translation>Не поместится ни одна монета, которую стоит майнить.</translation>
    </message>
    <message>
        <source>Choose a coin that fits: %1.</source>
        <translation>Выберите монету, которая поместится: %1.</translation>
    </message>
    <message>
        <source>Other programs hold the rest.</source>
        <translation>Остальное занято другими программами.</translation>
    </message>
    <message>
        <source>%1 cannot be used</source>
        <translation>%1 нельзя использовать</translation>
    </message>
    <message>
        <source>It does not mine.</source>
        <translation>Устройство не майнит.</translation>
    </message>
    <message>
        <source>Close programs that hold it for themselves, and install its maker&apos;s full OpenCL driver.</source>
        <translation>Закройте программы, занявшие его монопольно, и установите полный драйвер OpenCL от производителя.</translation>
    </message>
    <message>
        <source>AMD APP SDK 2.6 or later slows %1</source>
        <translation>AMD APP SDK 2.6 и новее замедляет %1</translation>
    </message>
    <message>
        <source>The platform is %1.</source>
        <translation>Платформа: %1.</translation>
    </message>
    <message>
        <source>This compiler makes slow SHA-256 code for Radeon HD 5000 and 6000 GPUs. Headframe starts from a plainer kernel, and uses no binary from another driver.</source>
        <translation>Этот компилятор даёт медленный код SHA-256 для Radeon HD 5000 и 6000. Headframe начинает с более простого кернела и не использует бинарники от другого драйвера.</translation>
    </message>
    <message>
        <source>Install APP SDK 2.4 or 2.5 for the best speed.</source>
        <translation>Для наибольшей скорости установите APP SDK 2.4 или 2.5.</translation>
    </message>
    <message>
        <source>%1 is set up for graphics, not compute</source>
        <translation>%1 работает в режиме графики, а не вычислений</translation>
    </message>
    <message>
        <source>KMD_EnableInternalLargePage is not 2 for a Polaris GPU.</source>
        <translation>KMD_EnableInternalLargePage не равен 2 для GPU Polaris.</translation>
    </message>
    <message>
        <source>Algorithms with a DAG run at about a third of their speed.</source>
        <translation>Алгоритмы с DAG работают примерно втрое медленнее.</translation>
    </message>
    <message>
        <source>In AMD Software, set GPU Workload to Compute for each GPU.</source>
        <translation>В AMD Software для каждого GPU переключите «Рабочая нагрузка ГП» (GPU Workload) на «Вычислить» (Compute).</translation>
    </message>
    <message>
        <source>%1 runs on Mesa&apos;s retired Clover</source>
        <translation>%1 работает на устаревшем Clover из Mesa</translation>
    </message>
    <message>
        <source>The platform is Clover, %1.</source>
        <translation>Платформа: Clover, %1.</translation>
    </message>
    <message>
        <source>Kernels may not build, or may compute wrongly. Wrong results are never sent.</source>
        <translation>Кернелы могут не собираться или считать неверно. Неверные результаты никогда не отправляются.</translation>
    </message>
    <message>
        <source>Use the maker&apos;s runtime, or Mesa&apos;s rusticl from version 23.1 on.</source>
        <translation>Используйте среду выполнения производителя или rusticl из Mesa 23.1 и новее.</translation>
    </message>
    <message>
        <source>%1 runs on the abandoned Beignet driver</source>
        <translation>%1 работает на заброшенном драйвере Beignet</translation>
    </message>
    <message>
        <source>Its version is %1.</source>
        <translation>Его версия: %1.</translation>
    </message>
    <message>
        <source>Kernels may not build, or may miss results.</source>
        <translation>Кернелы могут не собираться или пропускать результаты.</translation>
    </message>
    <message>
        <source>Remove Beignet and install Intel&apos;s current runtime.</source>
        <translation>Удалите Beignet и установите актуальную среду выполнения Intel.</translation>
    </message>
    <message>
        <source>%1 runs through Microsoft&apos;s Direct3D layer</source>
        <translation>%1 работает через прослойку Direct3D от Microsoft</translation>
    </message>
    <message>
        <source>The platform is OpenCLOn12.</source>
        <translation>Платформа: OpenCLOn12.</translation>
    </message>
    <message>
        <source>It is slow, and its compiler can crash.</source>
        <translation>Она медленная, а её компилятор может падать.</translation>
    </message>
    <message>
        <source>Install the driver from the GPU&apos;s maker, and remove the OpenCL and OpenGL Compatibility Pack.</source>
        <translation>Установите драйвер производителя GPU и удалите «Пакет обеспечения совместимости OpenCL и OpenGL».</translation>
    </message>
    <message>
        <source>%1 runs on Apple&apos;s unmaintained OpenCL</source>
        <translation>%1 работает на заброшенном OpenCL от Apple</translation>
    </message>
    <message>
        <source>Its largest buffer is %1.</source>
        <translation>Наибольший буфер: %1.</translation>
    </message>
    <message>
        <source>DAGs are split into many buffers, and may not fit.</source>
        <translation>DAG делится на много буферов и может не поместиться.</translation>
    </message>
    <message>
        <source>Choose an algorithm that fits.</source>
        <translation>Выберите алгоритм, который поместится.</translation>
    </message>
    <message>
        <source>%1 has no 64-bit integers</source>
        <translation>У %1 нет 64-битных целых</translation>
    </message>
    <message>
        <source>It has an embedded profile, with work-groups of %1 at most.</source>
        <translation>У него профиль embedded, с размером рабочей группы не больше %1.</translation>
    </message>
    <message>
        <source>Algorithms with a DAG cannot run on it.</source>
        <translation>Алгоритмы с DAG на нём не работают.</translation>
    </message>
    <message>
        <source>Mine sha256d on it.</source>
        <translation>Майните на нём sha256d.</translation>
    </message>
    <message>
        <source>%1 reports no temperature</source>
        <translation>%1 не сообщает температуру</translation>
    </message>
    <message>
        <source>This is a Remote Desktop session, which hides AMD&apos;s sensors.</source>
        <translation>Это сеанс удалённого рабочего стола, в нём датчики AMD скрыты.</translation>
    </message>
    <message>
        <source>Its driver gives no PCI address to match sensors by.</source>
        <translation>Драйвер не сообщает PCI-адрес, по которому можно найти датчики.</translation>
    </message>
    <message>
        <source>Headframe&apos;s heat limits cannot act. Only the GPU&apos;s own protection does.</source>
        <translation>Температурные лимиты Headframe не сработают. Действует только защита самого GPU.</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s management library, which comes with nvidia-smi.</source>
        <translation>Установите библиотеку управления NVIDIA, она идёт вместе с nvidia-smi.</translation>
    </message>
    <message>
        <source>Watch the GPU with AMD&apos;s own tool at the computer&apos;s console.</source>
        <translation>Следите за GPU утилитой AMD прямо за этим компьютером.</translation>
    </message>
    <message>
        <source>Watch the GPU with its maker&apos;s tool, and lower its intensity if it runs hot.</source>
        <translation>Следите за GPU утилитой производителя и снизьте интенсивность, если он греется.</translation>
    </message>
    <message>
        <source>The VRAM of %1 is hot</source>
        <translation>У %1 горячая VRAM</translation>
    </message>
    <message>
        <source>It reads %1 °C.</source>
        <translation>Датчик показывает %1 °C.</translation>
    </message>
    <message>
        <source>The GPU slows down even when its core is cool, and its VRAM ages faster.</source>
        <translation>GPU замедляется даже при холодном ядре, а VRAM быстрее изнашивается.</translation>
    </message>
    <message>
        <source>Improve the airflow, undo any VRAM overclock, or lower the power limit.</source>
        <translation>Улучшите обдув, уберите разгон VRAM или снизьте лимит мощности.</translation>
    </message>
    <message>
        <source>A power limit would suit %1 better</source>
        <translation>Для %1 лучше подойдёт лимит мощности</translation>
    </message>
    <message>
        <source>Your target is %1 W, and the GPU&apos;s own limit is %2 W.</source>
        <translation>Ваша цель — %1 W, а лимит самого GPU — %2 W.</translation>
    </message>
    <message>
        <source>Headframe meets the target by throttling. A GPU that lowers its voltage instead hashes more per watt.</source>
        <translation>Headframe держит цель троттлингом. GPU, который вместо этого снижает напряжение, даёт больше хешей на ватт.</translation>
    </message>
    <message>
        <source>Set a power limit on the Devices page or in the settings, or by hand until the computer restarts.</source>
        <translation>Задайте лимит мощности на странице «Устройства» или в настройках либо вручную — до перезагрузки компьютера.</translation>
    </message>
    <message>
        <source>The device earns nothing while this lasts.</source>
        <translation>Пока это продолжается, устройство ничего не приносит.</translation>
    </message>
    <message>
        <source>If it goes on, send a bug report with the doctor&apos;s report.</source>
        <translation>Если это не пройдёт, сообщите об ошибке, приложив отчёт доктора.</translation>
    </message>
    <message>
        <source>%1 lacks a file of Mesa&apos;s compiler</source>
        <translation>Для %1 не хватает файла компилятора Mesa</translation>
    </message>
    <message>
        <source>Install or update libclc.</source>
        <translation>Установите или обновите libclc.</translation>
    </message>
    <message>
        <source>%1 has a driver that claims AMD&apos;s built-in functions but lacks them</source>
        <translation>Драйвер %1 заявляет встроенные функции AMD, но их нет</translation>
    </message>
    <message>
        <source>Use AMD&apos;s own runtime, or a newer Mesa.</source>
        <translation>Используйте среду выполнения AMD или более новую Mesa.</translation>
    </message>
    <message>
        <source>%1 cannot compile a kernel</source>
        <translation>%1 не может скомпилировать кернел</translation>
    </message>
    <message>
        <source>Update the driver.</source>
        <translation>Обновите драйвер.</translation>
    </message>
    <message>
        <source>%1 has not worked since the computer woke</source>
        <translation>%1 не работает после выхода компьютера из сна</translation>
    </message>
    <message>
        <source>Quit every program that computes on it and reload NVIDIA&apos;s memory module, or restart the computer.</source>
        <translation>Закройте все программы, которые на нём считают, и перезагрузите модуль памяти NVIDIA либо весь компьютер.</translation>
    </message>
    <message>
        <source>%1 refuses a buffer of a size that it claims to allow</source>
        <translation>%1 не выделяет буфер заявленного размера</translation>
    </message>
    <message>
        <source>Leave GPU_MAX_ALLOC_PERCENT and GPU_SINGLE_ALLOC_PERCENT unset, and update the driver.</source>
        <translation>Не задавайте GPU_MAX_ALLOC_PERCENT и GPU_SINGLE_ALLOC_PERCENT и обновите драйвер.</translation>
    </message>
    <message>
        <source>Update the driver, or choose a coin with a smaller DAG.</source>
        <translation>Обновите драйвер или выберите монету с меньшим DAG.</translation>
    </message>
    <message>
        <source>%1 has too little free memory</source>
        <translation>У %1 мало свободной памяти</translation>
    </message>
    <message>
        <source>Close programs that use the GPU, enlarge the page file, or choose a coin with a smaller DAG.</source>
        <translation>Закройте программы, использующие GPU, увеличьте файл подкачки или выберите монету с меньшим DAG.</translation>
    </message>
    <message>
        <source>Close programs that use the GPU, or choose a coin with a smaller DAG.</source>
        <translation>Закройте программы, использующие GPU, или выберите монету с меньшим DAG.</translation>
    </message>
    <message>
        <source>It has %1 in all.</source>
        <translation>Всего у него %1.</translation>
    </message>
    <message>
        <source>%1 computes wrongly</source>
        <translation>%1 считает с ошибками</translation>
    </message>
    <message>
        <source>Undo any overclock or undervolt, of the VRAM first. At stock settings, try another version of the driver.</source>
        <translation>Уберите разгон и андервольт, в первую очередь у VRAM. Если настройки стоковые, попробуйте другую версию драйвера.</translation>
    </message>
    <message>
        <source>Its wrong results earn nothing. None of them is sent to a pool.</source>
        <translation>Неверные результаты ничего не приносят. На пул они не отправляются.</translation>
    </message>
    <message>
        <source>%1 was probably reset by Windows</source>
        <translation>Вероятно, Windows сбросила %1</translation>
    </message>
    <message>
        <source>Windows resets a GPU that is busy for two seconds. Undo any overclock and lower the intensity; leave the Tdr registry values alone.</source>
        <translation>Windows сбрасывает GPU, если он занят две секунды. Уберите разгон и снизьте интенсивность; параметры Tdr в реестре не трогайте.</translation>
    </message>
    <message>
        <source>%1 was probably stopped by the display&apos;s watchdog</source>
        <translation>Вероятно, вотчдог дисплея остановил %1</translation>
    </message>
    <message>
        <source>The GPU drives a display, so long launches are ended. Undo any overclock, lower the intensity, or move the display to another GPU.</source>
        <translation>К GPU подключён монитор, поэтому долгие запуски прерываются. Уберите разгон, снизьте интенсивность или подключите монитор к другому GPU.</translation>
    </message>
    <message>
        <source>%1 was probably reset by the kernel&apos;s hang check</source>
        <translation>Вероятно, проверка зависаний в ядре ОС сбросила %1</translation>
    </message>
    <message>
        <source>Lower the intensity and leave the check on. The kernel&apos;s log tells whether it struck.</source>
        <translation>Снизьте интенсивность, а проверку не отключайте. Сработала ли она, видно в журнале ядра ОС.</translation>
    </message>
    <message>
        <source>Undo any overclock, and check the GPU&apos;s power cables, riser and cooling. If it stays away, restart the computer.</source>
        <translation>Уберите разгон, проверьте кабели питания, райзер и охлаждение GPU. Если он не появится, перезагрузите компьютер.</translation>
    </message>
    <message>
        <source>%1 was lost by its driver</source>
        <translation>Драйвер потерял %1</translation>
    </message>
    <message>
        <source>%1 stopped answering</source>
        <translation>%1 больше не отвечает</translation>
    </message>
    <message>
        <source>%1 may be crashing its driver</source>
        <translation>Возможно, драйвер падает из-за %1</translation>
    </message>
    <message>
        <source>%1 crashed its driver</source>
        <translation>Драйвер упал из-за %1</translation>
    </message>
    <message>
        <source>Undo any overclock, and update the driver.</source>
        <translation>Уберите разгон и обновите драйвер.</translation>
    </message>
    <message>
        <source>Headframe was restarted after a crash</source>
        <translation>Headframe перезапущен после сбоя</translation>
    </message>
    <message>
        <source>A few seconds of mining, and the counts since Start.</source>
        <translation>Несколько секунд майнинга и счётчики с момента старта.</translation>
    </message>
    <message>
        <source>%1 cannot do this work</source>
        <translation>%1 не может выполнить эту работу</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>Сбой %1</translation>
    </message>
    <message>
        <source>The compiler says: %1</source>
        <translation>Компилятор сообщает: %1</translation>
    </message>
    <message>
        <source>default</source>
        <translation>по умолчанию</translation>
    </message>
    <message>
        <source>accelerator</source>
        <translation>ускоритель</translation>
    </message>
    <message>
        <source>custom</source>
        <translation>особое</translation>
    </message>
    <message>
        <source>denormals</source>
        <translation>денормализованные числа</translation>
    </message>
    <message>
        <source>infinity and NaN</source>
        <translation>бесконечность и NaN</translation>
    </message>
    <message>
        <source>round to nearest</source>
        <translation>округление к ближайшему</translation>
    </message>
    <message>
        <source>round to zero</source>
        <translation>округление к нулю</translation>
    </message>
    <message>
        <source>round to infinity</source>
        <translation>округление к бесконечности</translation>
    </message>
    <message>
        <source>fused multiply-add</source>
        <translation>совмещённое умножение-сложение</translation>
    </message>
    <message>
        <source>in software</source>
        <translation>программно</translation>
    </message>
    <message>
        <source>exact division and square root</source>
        <translation>точные деление и корень</translation>
    </message>
    <message>
        <source>out of order</source>
        <translation>вне очереди</translation>
    </message>
    <message>
        <source>profiling</source>
        <translation>профилирование</translation>
    </message>
    <message>
        <source>read-only</source>
        <translation>только чтение</translation>
    </message>
    <message>
        <source>read and write</source>
        <translation>чтение и запись</translation>
    </message>
    <message>
        <source>dedicated</source>
        <translation>выделенная</translation>
    </message>
    <message>
        <source>in global memory</source>
        <translation>в глобальной памяти</translation>
    </message>
    <message>
        <source>none</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>да</translation>
    </message>
    <message>
        <source>no</source>
        <translation>нет</translation>
    </message>
    <message numerus="yes">
        <source>%n bits</source>
        <comment>%n bit</comment>
        <translation>
            <numerusform>%n бит</numerusform>
            <numerusform>%n бита</numerusform>
            <numerusform>%n бит</numerusform>
        </translation>
    </message>
    <message>
        <source>yes (cl_khr_fp64)</source>
        <translation>да (cl_khr_fp64)</translation>
    </message>
    <message>
        <source>partly (cl_amd_fp64)</source>
        <translation>частично (cl_amd_fp64)</translation>
    </message>
    <message>
        <source>yes (floating-point configuration)</source>
        <translation>да (по конфигурации плавающей точки)</translation>
    </message>
    <message>
        <source>Can mine</source>
        <translation>Может майнить</translation>
    </message>
    <message>
        <source>Identity in settings</source>
        <translation>ID в настройках</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Ядра</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Потоки</translation>
    </message>
    <message>
        <source>Free when not mining</source>
        <translation>Свободно без майнинга</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>Арифметика</translation>
    </message>
    <message>
        <source>Double precision</source>
        <translation>Двойная точность</translation>
    </message>
    <message>
        <source>64-bit integers</source>
        <translation>64-битные целые</translation>
    </message>
    <message>
        <source>Driver library</source>
        <translation>Библиотека драйвера</translation>
    </message>
    <message>
        <source>%1 is reserved for a virtual machine</source>
        <translation>%1 зарезервирован для виртуальной машины</translation>
    </message>
    <message>
        <source>Its kernel driver is vfio-pci.</source>
        <translation>Его драйвер ядра — vfio-pci.</translation>
    </message>
    <message>
        <source>Mine inside that machine, or take the GPU out of the vfio-pci settings.</source>
        <translation>Майните внутри этой машины или уберите GPU из настроек vfio-pci.</translation>
    </message>
    <message>
        <source>You may not open %1.</source>
        <translation>У вас нет прав открыть %1.</translation>
    </message>
    <message>
        <source>%1 is closed to this user</source>
        <translation>У этого пользователя нет доступа к %1</translation>
    </message>
    <message>
        <source>Give that file to the render group with a udev rule, and join the group.</source>
        <translation>Назначьте этому файлу группу render правилом udev и добавьте себя в неё.</translation>
    </message>
    <message>
        <source>Join the group %1, then log out and in again.</source>
        <translation>Добавьте себя в группу %1, затем выйдите из системы и войдите снова.</translation>
    </message>
    <message>
        <source>%1 may be hidden by %2</source>
        <translation>Возможно, %1 не видно из-за %2</translation>
    </message>
    <message>
        <source>%1=%2 is set.</source>
        <translation>Задано %1=%2.</translation>
    </message>
    <message>
        <source>Unset it, unless that is what you want.</source>
        <translation>Уберите эту переменную, если так не задумано.</translation>
    </message>
    <message>
        <source>%1 is held by nouveau</source>
        <translation>%1 занят драйвером nouveau</translation>
    </message>
    <message>
        <source>Its kernel driver is nouveau, which NVIDIA&apos;s OpenCL cannot use.</source>
        <translation>Его драйвер ядра — nouveau, а с ним OpenCL от NVIDIA не работает.</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s driver, which blocks nouveau, and restart the computer.</source>
        <translation>Установите драйвер NVIDIA (он блокирует nouveau) и перезагрузите компьютер.</translation>
    </message>
    <message>
        <source>%1 has a half-updated driver</source>
        <translation>Драйвер %1 обновлён не полностью</translation>
    </message>
    <message>
        <source>The kernel module is %1 and the libraries are %2.</source>
        <translation>Версия модуля ядра — %1, а библиотек — %2.</translation>
    </message>
    <message>
        <source>Restart the computer. If that does not help, reinstall one version of the driver.</source>
        <translation>Перезагрузите компьютер. Если не поможет, переустановите драйвер одной версии.</translation>
    </message>
    <message>
        <source>%1 is too old for the installed driver</source>
        <translation>%1 слишком стар для установленного драйвера</translation>
    </message>
    <message>
        <source>Driver %1 supports only Turing (GTX 16, RTX 20) and later.</source>
        <translation>Драйвер %1 поддерживает только Turing (GTX 16, RTX 20) и новее.</translation>
    </message>
    <message>
        <source>Install the 580 branch, the last for Maxwell, Pascal and Volta.</source>
        <translation>Установите ветку 580 — последнюю для Maxwell, Pascal и Volta.</translation>
    </message>
    <message>
        <source>%1 cannot use NVIDIA&apos;s open kernel module</source>
        <translation>%1 не работает с открытым модулем ядра NVIDIA</translation>
    </message>
    <message>
        <source>The open module is loaded, and supports only Turing (GTX 16, RTX 20) and later.</source>
        <translation>Загружен открытый модуль, а он поддерживает только Turing (GTX 16, RTX 20) и новее.</translation>
    </message>
    <message>
        <source>Install the proprietary kernel module in its place, and restart the computer.</source>
        <translation>Установите вместо него проприетарный модуль ядра и перезагрузите компьютер.</translation>
    </message>
    <message>
        <source>%1 has no kernel driver</source>
        <translation>У %1 нет драйвера ядра</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s libraries %1 are installed, but no kernel module has taken the GPU.</source>
        <translation>Библиотеки NVIDIA %1 установлены, но ни один модуль ядра не подхватил GPU.</translation>
    </message>
    <message>
        <source>Load the module to see why. Secure Boot refuses unsigned modules, a new kernel needs it rebuilt, and the open module needs a Turing GPU or later.</source>
        <translation>Загрузите модуль, чтобы узнать причину. Secure Boot отвергает неподписанные модули, для нового ядра модуль нужно пересобрать, а открытому модулю нужен GPU Turing или новее.</translation>
    </message>
    <message>
        <source>%1 has NVIDIA&apos;s driver but not its OpenCL</source>
        <translation>У %1 есть драйвер NVIDIA, но нет OpenCL</translation>
    </message>
    <message>
        <source>libnvidia-opencl.so.1 is missing or offers no platform.</source>
        <translation>libnvidia-opencl.so.1 отсутствует или не даёт платформы.</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s OpenCL library; a container needs the driver&apos;s compute capability. If it is installed, restart the computer.</source>
        <translation>Установите библиотеку OpenCL от NVIDIA; контейнеру нужна возможность драйвера compute. Если она установлена, перезагрузите компьютер.</translation>
    </message>
    <message>
        <source>%1 is no longer supported by ROCm</source>
        <translation>%1 больше не поддерживается в ROCm</translation>
    </message>
    <message>
        <source>It is a Polaris GPU (RX 400 or 500), and AMD&apos;s runtime does not list it.</source>
        <translation>Это GPU Polaris (RX 400 или 500), и среда выполнения AMD его не видит.</translation>
    </message>
    <message>
        <source>It is a Vega GPU, and AMD&apos;s runtime does not list it.</source>
        <translation>Это GPU Vega, и среда выполнения AMD его не видит.</translation>
    </message>
    <message>
        <source>Use Mesa&apos;s rusticl. An older ROCm also works, in a slot with PCIe atomics.</source>
        <translation>Используйте rusticl из Mesa. Подойдёт и старый ROCm — в слоте с PCIe atomics.</translation>
    </message>
    <message>
        <source>Use Mesa&apos;s rusticl, or an older ROCm.</source>
        <translation>Используйте rusticl из Mesa или старый ROCm.</translation>
    </message>
    <message>
        <source>%1 is not switched on in rusticl</source>
        <translation>%1 не включён в rusticl</translation>
    </message>
    <message>
        <source>RUSTICL_ENABLE=%1 leaves out %2.</source>
        <translation>RUSTICL_ENABLE=%1 не включает %2.</translation>
    </message>
    <message>
        <source>Unset the variable, and Headframe will choose for itself.</source>
        <translation>Уберите переменную, и Headframe выберет сам.</translation>
    </message>
    <message>
        <source>%1 is listed by neither ROCm nor Mesa</source>
        <translation>Ни ROCm, ни Mesa не видят %1</translation>
    </message>
    <message>
        <source>Both runtimes are installed, and they can disturb each other.</source>
        <translation>Установлены обе среды выполнения, и они могут мешать друг другу.</translation>
    </message>
    <message>
        <source>Remove one of them, and update the other.</source>
        <translation>Удалите одну из них и обновите другую.</translation>
    </message>
    <message>
        <source>%1 is not listed by AMD&apos;s runtime</source>
        <translation>Среда выполнения AMD не видит %1</translation>
    </message>
    <message>
        <source>The runtime is installed. It skips chips that it does not support, and some GPUs in slots without PCIe atomics, such as risers and chipset slots.</source>
        <translation>Среда выполнения установлена. Она пропускает неподдерживаемые чипы и некоторые GPU в слотах без PCIe atomics, например на райзерах и в слотах чипсета.</translation>
    </message>
    <message>
        <source>See what the kernel says. Move the GPU to a slot of the processor, or use Mesa&apos;s rusticl.</source>
        <translation>Посмотрите сообщения ядра ОС. Переставьте GPU в процессорный слот или используйте rusticl из Mesa.</translation>
    </message>
    <message>
        <source>%1 is too old for Intel&apos;s current runtime</source>
        <translation>%1 слишком стар для актуальной среды выполнения Intel</translation>
    </message>
    <message>
        <source>It is of generation 8 to 11, which runtimes after 24.35 leave out.</source>
        <translation>Это поколение 8–11, а версии после 24.35 его не поддерживают.</translation>
    </message>
    <message>
        <source>Install intel-opencl-icd-legacy1 from Intel&apos;s compute-runtime releases.</source>
        <translation>Установите intel-opencl-icd-legacy1 из релизов Intel compute-runtime.</translation>
    </message>
    <message>
        <source>%1 is not offered by NVIDIA&apos;s driver</source>
        <translation>Драйвер NVIDIA не видит %1</translation>
    </message>
    <message>
        <source>The driver lists other GPUs, but not this one.</source>
        <translation>Драйвер видит другие GPU, но не этот.</translation>
    </message>
    <message>
        <source>In a container, pass the GPU in. Otherwise check its power cables and riser.</source>
        <translation>Если это контейнер, пробросьте в него GPU. Иначе проверьте кабели питания и райзер.</translation>
    </message>
    <message>
        <source>Install AMD&apos;s ROCm OpenCL runtime, or Mesa&apos;s rusticl from version 23.1 on.</source>
        <translation>Установите среду ROCm OpenCL от AMD или rusticl из Mesa 23.1 и новее.</translation>
    </message>
    <message>
        <source>Install %1&apos;s driver with OpenCL.</source>
        <translation>Установите драйвер %1 с OpenCL.</translation>
    </message>
    <message>
        <source>%1 has no OpenCL driver</source>
        <translation>У %1 нет драйвера OpenCL</translation>
    </message>
    <message>
        <source>No OpenCL platform lists it.</source>
        <translation>Его не видит ни одна платформа OpenCL.</translation>
    </message>
    <message>
        <source>%1 GPU</source>
        <extracomment>A GPU&apos;s name in a finding&apos;s title. %1 is its maker and %2 its PCI address.</extracomment>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>%1 GPU at %2</source>
        <translation>GPU %1 на %2</translation>
    </message>
    <message>
        <source>The GPU cannot mine.</source>
        <translation>GPU не может майнить.</translation>
    </message>
    <message>
        <source>It is PCI device %1.</source>
        <translation>Это PCI-устройство %1.</translation>
    </message>
    <message>
        <source>An integrated GPU mines only if you choose it, since it shares the system&apos;s memory and earns next to nothing. Switch it on in the settings, or with --device %1.</source>
        <translation>Встроенный GPU майнит, только если вы его выберете: он использует системную память и почти ничего не приносит. Включите его в настройках или через --device %1.</translation>
    </message>
    <message>
        <source>It has nothing to mine; give it a profile for %1.</source>
        <translation>Ему нечего майнить; назначьте ему профиль для %1.</translation>
    </message>
    <message>
        <source>%1 (%2) is left off.</source>
        <translation>Устройство %1 (%2) оставлено выключенным.</translation>
    </message>
    <message>
        <source>Switch it on to mine for the profile &quot;%1&quot;.</source>
        <translation>Включите его, чтобы майнить по профилю «%1».</translation>
    </message>
    <message>
        <source>There is too little memory for RandomX&apos;s dataset</source>
        <translation>Мало памяти для датасета RandomX</translation>
    </message>
    <message>
        <source>Headframe may use %1, and full speed takes %2 beside the system&apos;s own.</source>
        <translation>Headframe доступно %1, а для полной скорости нужно %2 сверх нужд системы.</translation>
    </message>
    <message>
        <source>It mines in light mode, at about a tenth of the speed.</source>
        <translation>Майнинг идёт в лёгком режиме, примерно в десять раз медленнее.</translation>
    </message>
    <message>
        <source>Add memory, or raise the limit of the container or service.</source>
        <translation>Добавьте памяти или поднимите лимит контейнера либо службы.</translation>
    </message>
    <message>
        <source>RandomX gets no huge pages</source>
        <translation>RandomX не получает huge pages</translation>
    </message>
    <message>
        <source>It loses roughly a sixth of its speed.</source>
        <translation>Теряется примерно шестая часть скорости.</translation>
    </message>
    <message>
        <source>Your account lacks the right &quot;Lock pages in memory&quot;.</source>
        <translation>У вашей учётной записи нет права «Блокировка страниц в памяти».</translation>
    </message>
    <message>
        <source>As an administrator, add your account to &quot;Lock pages in memory&quot; under Local Policies, User Rights Assignment, then sign in again. Home editions lack this tool.</source>
        <translation>От имени администратора добавьте свою учётную запись в «Локальные политики» → «Назначение прав пользователя» → «Блокировка страниц в памяти» и войдите снова. В домашних редакциях этой оснастки нет.</translation>
    </message>
    <message>
        <source>%1 are set aside, and it needs %2.</source>
        <translation>Зарезервировано %1, а нужно %2.</translation>
    </message>
    <message>
        <source>Set them aside; other programs then cannot use that memory. To keep them after a restart, put the same setting in a file under /etc/sysctl.d.</source>
        <translation>Зарезервируйте их; другим программам эта память станет недоступна. Чтобы сохранить их после перезагрузки, запишите ту же настройку в файл в /etc/sysctl.d.</translation>
    </message>
    <message>
        <source>No huge pages are set aside for RandomX</source>
        <translation>Для RandomX не зарезервированы huge pages</translation>
    </message>
    <message>
        <source>It takes transparent huge pages, which are nearly as fast, but which run short when memory is fragmented.</source>
        <translation>Используются прозрачные huge pages: они почти так же быстры, но при фрагментации памяти их не хватает.</translation>
    </message>
    <message>
        <source>%1 (no device)</source>
        <translation>%1 (нет устройств)</translation>
    </message>
    <message>
        <source>%1 (processor only)</source>
        <translation>%1 (только процессор)</translation>
    </message>
    <message>
        <source>No working OpenCL driver is installed.</source>
        <translation>Не установлен ни один рабочий драйвер OpenCL.</translation>
    </message>
    <message>
        <source>OpenCL platforms: %1.</source>
        <translation>Платформы OpenCL: %1.</translation>
    </message>
    <message>
        <source>The library is %1.</source>
        <translation>Библиотека: %1.</translation>
    </message>
    <message>
        <source>%1 names %2.</source>
        <translation>В %1 указано %2.</translation>
    </message>
    <message>
        <source>A driver&apos;s ICD file cannot be read</source>
        <translation>ICD-файл драйвера не читается</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>Не удаётся прочитать %1: %2.</translation>
    </message>
    <message>
        <source>That driver&apos;s devices are missing.</source>
        <translation>Устройства этого драйвера не видны.</translation>
    </message>
    <message>
        <source>Let every user read the file, or reinstall the driver if the file is gone.</source>
        <translation>Разрешите всем пользователям читать файл, а если его нет, переустановите драйвер.</translation>
    </message>
    <message>
        <source>A driver&apos;s ICD file is empty</source>
        <translation>ICD-файл драйвера пуст</translation>
    </message>
    <message>
        <source>The driver library %1 does not load</source>
        <translation>Библиотека драйвера %1 не загружается</translation>
    </message>
    <message>
        <source>%1 names no library.</source>
        <translation>В %1 не указана библиотека.</translation>
    </message>
    <message>
        <source>Reinstall the driver. If you removed it on purpose, set its leftover file aside.</source>
        <translation>Переустановите драйвер. Если вы удалили его намеренно, уберите оставшийся от него файл.</translation>
    </message>
    <message>
        <source>The driver %1 crashes</source>
        <translation>Драйвер %1 падает</translation>
    </message>
    <message>
        <source>It crashed when asked for its devices.</source>
        <translation>Он упал при запросе списка устройств.</translation>
    </message>
    <message>
        <source>It is left out, with its devices.</source>
        <translation>Он пропущен вместе со своими устройствами.</translation>
    </message>
    <message>
        <source>Update or reinstall the driver. If you do not need it, set its file aside.</source>
        <translation>Обновите или переустановите драйвер. Если он не нужен, уберите его файл.</translation>
    </message>
    <message>
        <source>The driver %1 does not answer</source>
        <translation>Драйвер %1 не отвечает</translation>
    </message>
    <message>
        <source>It did not list its devices in time.</source>
        <translation>Он не выдал список устройств вовремя.</translation>
    </message>
    <message>
        <source>It is left out, with its devices, and it delays every start.</source>
        <translation>Он пропущен вместе со своими устройствами и задерживает каждый запуск.</translation>
    </message>
    <message>
        <source>Restart the computer, then update the driver or set its file aside. If it is merely slow, set HEADFRAME_DRIVER_TIMEOUT to more seconds.</source>
        <translation>Перезагрузите компьютер, затем обновите драйвер или уберите его файл. Если он просто медленный, задайте больше секунд в HEADFRAME_DRIVER_TIMEOUT.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s ICD file is missing, so Headframe opened the driver itself</source>
        <translation>ICD-файла NVIDIA нет, поэтому Headframe открыл драйвер сам</translation>
    </message>
    <message>
        <source>%1 is installed, but no file in /etc/OpenCL/vendors names it.</source>
        <translation>Библиотека %1 установлена, но не указана ни в одном файле в /etc/OpenCL/vendors.</translation>
    </message>
    <message>
        <source>None here. Other OpenCL programs may not see the GPU.</source>
        <translation>Здесь ничего. Другие программы OpenCL могут не видеть GPU.</translation>
    </message>
    <message>
        <source>To fix it for them too, create the file.</source>
        <translation>Чтобы исправить это и для них, создайте файл.</translation>
    </message>
    <message>
        <source>OpenCL is not installed</source>
        <translation>OpenCL не установлен</translation>
    </message>
    <message>
        <source>No OpenCL device was found</source>
        <translation>Устройства OpenCL не найдены</translation>
    </message>
    <message>
        <source>There is neither an OpenCL loader nor a driver.</source>
        <translation>Нет ни загрузчика OpenCL, ни драйвера.</translation>
    </message>
    <message>
        <source>No GPU can mine. Only Monero can be mined, on the processor.</source>
        <translation>Ни один GPU не может майнить. Доступен только Monero на процессоре.</translation>
    </message>
    <message>
        <source>Install the graphics driver from NVIDIA, AMD or Intel; it brings OpenCL with it.</source>
        <translation>Установите видеодрайвер от NVIDIA, AMD или Intel; OpenCL входит в него.</translation>
    </message>
    <message>
        <source>Install the OpenCL driver of your GPU&apos;s maker. Without a GPU, PoCL (pocl-opencl-icd) lets you practise on the processor.</source>
        <translation>Установите драйвер OpenCL от производителя вашего GPU. Без GPU учебный режим на процессоре доступен через PoCL (pocl-opencl-icd).</translation>
    </message>
    <message>
        <source>OpenCL offers the processor but no GPU</source>
        <translation>OpenCL видит процессор, но не GPU</translation>
    </message>
    <message>
        <source>Kernels are far too slow on a processor to earn anything, so it only practises them. It can mine Monero.</source>
        <translation>На процессоре кернелы слишком медленны для заработка, поэтому работают только в учебном режиме. Он может майнить Monero.</translation>
    </message>
    <message>
        <source>If this computer has a GPU, install its maker&apos;s OpenCL driver.</source>
        <translation>Если в компьютере есть GPU, установите драйвер OpenCL от его производителя.</translation>
    </message>
    <message>
        <source>The OpenCL drivers are chosen by %1</source>
        <translation>Выбор драйверов OpenCL задаёт %1</translation>
    </message>
    <message>
        <source>Installed drivers may be hidden, or others added.</source>
        <translation>Установленные драйверы могут быть скрыты, а другие — добавлены.</translation>
    </message>
    <message>
        <source>The CUDA toolkit&apos;s OpenCL loader hides the system&apos;s</source>
        <translation>Загрузчик OpenCL из CUDA Toolkit перекрывает системный</translation>
    </message>
    <message>
        <source>libOpenCL.so.1 is %1.</source>
        <translation>libOpenCL.so.1 — это %1.</translation>
    </message>
    <message>
        <source>None here. Programs such as clinfo may warn of missing version information, or list other devices.</source>
        <translation>Здесь ничего. Программы вроде clinfo могут предупреждать об отсутствии сведений о версии или показывать другие устройства.</translation>
    </message>
    <message>
        <source>Take the toolkit&apos;s folder out of LD_LIBRARY_PATH or /etc/ld.so.conf.d.</source>
        <translation>Уберите папку CUDA Toolkit из LD_LIBRARY_PATH или /etc/ld.so.conf.d.</translation>
    </message>
    <message>
        <source>Headframe switched on Mesa&apos;s rusticl for itself</source>
        <translation>Headframe включил для себя rusticl из Mesa</translation>
    </message>
    <message>
        <source>RUSTICL_ENABLE was not set, so this process uses %1.</source>
        <translation>Переменная RUSTICL_ENABLE не была задана, поэтому этот процесс использует %1.</translation>
    </message>
    <message>
        <source>To choose otherwise, set the variable yourself.</source>
        <translation>Чтобы выбрать иное, задайте переменную сами.</translation>
    </message>
    <message>
        <source>Headframe raised AMD&apos;s allocation limits for itself</source>
        <translation>Headframe поднял для себя лимиты выделения памяти AMD</translation>
    </message>
    <message>
        <source>This process uses %1.</source>
        <translation>Этот процесс использует %1.</translation>
    </message>
    <message>
        <source>None: it lets a DAG use all of the VRAM.</source>
        <translation>Ничего: так DAG может занять всю VRAM.</translation>
    </message>
    <message>
        <source>To choose otherwise, set those variables yourself.</source>
        <translation>Чтобы выбрать иное, задайте эти переменные сами.</translation>
    </message>
    <message>
        <source>amdgpu maps memory in small pieces</source>
        <translation>amdgpu отображает память мелкими фрагментами</translation>
    </message>
    <message>
        <source>amdgpu.vm_fragment_size is %1.</source>
        <translation>amdgpu.vm_fragment_size равен %1.</translation>
    </message>
    <message>
        <source>Random reads of a large DAG are much slower.</source>
        <translation>Случайное чтение большого DAG намного медленнее.</translation>
    </message>
    <message>
        <source>Add amdgpu.vm_fragment_size=9 to the kernel&apos;s command line, and restart the computer.</source>
        <translation>Добавьте amdgpu.vm_fragment_size=9 в командную строку ядра ОС и перезагрузите компьютер.</translation>
    </message>
    <message>
        <source>AMD&apos;s Catalyst driver needs an X display</source>
        <translation>Драйверу AMD Catalyst нужен X-дисплей</translation>
    </message>
    <message>
        <source>The driver is of the Catalyst era, and DISPLAY is not set.</source>
        <translation>Драйвер времён Catalyst, а переменная DISPLAY не задана.</translation>
    </message>
    <message>
        <source>GPUs may be missing.</source>
        <translation>Некоторые GPU могут быть не видны.</translation>
    </message>
    <message>
        <source>Name the running X server before you start Headframe.</source>
        <translation>Перед запуском Headframe укажите работающий X-сервер.</translation>
    </message>
    <message>
        <source>The page file is small for these GPUs</source>
        <translation>Файл подкачки мал для этих GPU</translation>
    </message>
    <message>
        <source>It has %1, and the GPUs have %2.</source>
        <translation>Его размер — %1, а памяти у GPU — %2.</translation>
    </message>
    <message>
        <source>Windows may refuse memory for DAGs.</source>
        <translation>Windows может не выделить память для DAG.</translation>
    </message>
    <message>
        <source>Under Advanced, Performance, Virtual memory, make it at least %1.</source>
        <translation>В разделе «Дополнительно» → «Быстродействие» → «Виртуальная память» задайте не меньше %1.</translation>
    </message>
    <message>
        <source>WSL passes no GPU to OpenCL here</source>
        <translation>Здесь WSL не передаёт GPU в OpenCL</translation>
    </message>
    <message>
        <source>The kernel is %1.</source>
        <translation>Ядро ОС: %1.</translation>
    </message>
    <message>
        <source>NVIDIA GPUs cannot mine, even though nvidia-smi shows them.</source>
        <translation>GPU NVIDIA не могут майнить, хотя nvidia-smi их показывает.</translation>
    </message>
    <message>
        <source>Run Headframe outside WSL. For an Intel GPU, install Intel&apos;s OpenCL driver inside it.</source>
        <translation>Запускайте Headframe вне WSL. Для GPU Intel установите внутри WSL драйвер OpenCL от Intel.</translation>
    </message>
    <message>
        <source>VC4CL does not run on this Raspberry Pi</source>
        <translation>VC4CL не работает на этом Raspberry Pi</translation>
    </message>
    <message>
        <source>The board is a %1.</source>
        <translation>Плата: %1.</translation>
    </message>
    <message>
        <source>Its GPU cannot mine.</source>
        <translation>Её GPU не может майнить.</translation>
    </message>
    <message>
        <source>There is none: VC4CL supports the Pi 1 to 3 only.</source>
        <translation>Решения нет: VC4CL поддерживает только Pi с 1 по 3.</translation>
    </message>
    <message>
        <source>This Raspberry Pi&apos;s GPU is out of reach</source>
        <translation>GPU этого Raspberry Pi недоступен</translation>
    </message>
    <message>
        <source>The board is a %1, and OpenCL lists no GPU.</source>
        <translation>Плата: %1, и OpenCL не видит GPU.</translation>
    </message>
    <message>
        <source>Install VC4CL, which needs root or the video group. Its kernels can read and write all of the system&apos;s memory, so allow it only on a board that holds nothing of value.</source>
        <translation>Установите VC4CL; ему нужен root или группа video. Его кернелы могут читать и менять всю память системы, поэтому разрешайте это только на плате, где нет ничего ценного.</translation>
    </message>
    <message>
        <source>%1 is offered by two drivers</source>
        <translation>Два драйвера видят %1</translation>
    </message>
    <message>
        <source>%1 (%2) lists it, and so does %3 (%4).</source>
        <translation>Его видят и %1 (%2), и %3 (%4).</translation>
    </message>
    <message>
        <source>None: Headframe uses the first only.</source>
        <translation>Ничего: Headframe использует только первый.</translation>
    </message>
    <message>
        <source>Nothing needs doing.</source>
        <translation>Ничего делать не нужно.</translation>
    </message>
    <message>
        <source>%1 does not fit in the VRAM of %2</source>
        <translation>%1 не помещается в VRAM %2</translation>
    </message>
    <message>
        <source>It does not mine this coin. Other GPUs go on.</source>
        <translation>Он не майнит эту монету. Остальные GPU работают.</translation>
    </message>
    <message>
        <source>%1 does not fit in the free VRAM of %2</source>
        <translation>%1 не помещается в свободную VRAM %2</translation>
    </message>
    <message>
        <source>Other programs hold the rest, perhaps a Headframe that is mining already.</source>
        <translation>Остальное занято другими программами — возможно, уже майнящим Headframe.</translation>
    </message>
    <message>
        <source>It does not start mining until enough is free.</source>
        <translation>Майнинг не начнётся, пока не освободится достаточно памяти.</translation>
    </message>
    <message>
        <source>Close programs that use the GPU.</source>
        <translation>Закройте программы, использующие GPU.</translation>
    </message>
    <message>
        <source>The driver of %1 is probably paging the DAG into system memory</source>
        <translation>Вероятно, драйвер %1 выгружает DAG в системную память</translation>
    </message>
    <message>
        <source>The driver of %1 is probably paging the table into system memory</source>
        <translation>Вероятно, драйвер %1 выгружает таблицу в системную память</translation>
    </message>
    <message>
        <source>Its hashrate fell from %1 to %2 while Headframe did not throttle it.</source>
        <translation>Хешрейт упал с %1 до %2, хотя Headframe не включал троттлинг.</translation>
    </message>
    <message>
        <source>Its %1 is the speed of the PCIe bus, and not of VRAM.</source>
        <translation>Его %1 — это скорость шины PCIe, а не VRAM.</translation>
    </message>
    <message>
        <source>It earns a fraction of what it could.</source>
        <translation>Он приносит лишь малую часть возможного.</translation>
    </message>
    <message>
        <source>Close programs that use the GPU, then stop and start mining, or choose a coin with a smaller DAG.</source>
        <translation>Закройте программы, использующие GPU, затем остановите и снова запустите майнинг либо выберите монету с меньшим DAG.</translation>
    </message>
    <message>
        <source>%1 will soon outgrow the VRAM of %2</source>
        <translation>%1 скоро перестанет помещаться в VRAM %2</translation>
    </message>
    <message>
        <source>Around %1, it will need more than there is.</source>
        <translation>Примерно к %1 потребуется больше памяти, чем есть.</translation>
    </message>
    <message>
        <source>From then on, this GPU does not mine this coin.</source>
        <translation>С этого момента GPU не сможет майнить эту монету.</translation>
    </message>
    <message>
        <source>Install the driver from %1&apos;s own site, and restart the computer.</source>
        <translation>Установите драйвер с официального сайта %1 и перезагрузите компьютер.</translation>
    </message>
    <message>
        <source>Device Manager shows code %1.</source>
        <translation>Диспетчер устройств показывает код %1.</translation>
    </message>
    <message>
        <source>%1 was given no address space</source>
        <translation>Для %1 не выделено адресное пространство</translation>
    </message>
    <message>
        <source>Switch on Above 4G Decoding in the computer&apos;s firmware settings. Rigs of many GPUs need it.</source>
        <translation>Включите Above 4G Decoding в настройках BIOS/UEFI. Это нужно ригам с большим числом GPU.</translation>
    </message>
    <message>
        <source>%1 waits for a restart</source>
        <translation>%1 ждёт перезагрузки</translation>
    </message>
    <message>
        <source>Restart the computer.</source>
        <translation>Перезагрузите компьютер.</translation>
    </message>
    <message>
        <source>%1 is disabled</source>
        <translation>%1 отключён</translation>
    </message>
    <message>
        <source>Enable it in Device Manager.</source>
        <translation>Включите его в Диспетчере устройств.</translation>
    </message>
    <message>
        <source>%1 was stopped by its driver</source>
        <translation>Драйвер остановил %1</translation>
    </message>
    <message>
        <source>Check its power cables and riser, undo any overclock or changed firmware, and restart the computer.</source>
        <translation>Проверьте кабели питания и райзер, уберите разгон, верните родную прошивку и перезагрузите компьютер.</translation>
    </message>
    <message>
        <source>%1 is not started by Windows</source>
        <translation>Windows не запускает %1</translation>
    </message>
    <message>
        <source>%1 lacks its maker&apos;s driver</source>
        <translation>У %1 нет драйвера производителя</translation>
    </message>
    <message>
        <source>No driver has taken it.</source>
        <translation>Его не подхватил ни один драйвер.</translation>
    </message>
    <message>
        <source>It runs as a Microsoft Basic Display Adapter, which has no OpenCL.</source>
        <translation>Он работает как «Базовый видеоадаптер (Майкрософт)», без OpenCL.</translation>
    </message>
    <message>
        <source>Windows is set to reset a busy GPU early</source>
        <translation>Windows настроена рано сбрасывать занятый GPU</translation>
    </message>
    <message>
        <source>Windows is set not to recover a GPU that hangs</source>
        <translation>Windows настроена не восстанавливать зависший GPU</translation>
    </message>
    <message>
        <source>%1 is %2 in the registry.</source>
        <translation>В реестре %1 равен %2.</translation>
    </message>
    <message>
        <source>A healthy GPU may be reset while it mines.</source>
        <translation>Исправный GPU может быть сброшен во время майнинга.</translation>
    </message>
    <message>
        <source>One hang freezes or crashes the computer, where it would cost a few seconds.</source>
        <translation>Одно зависание GPU повесит или обрушит весь компьютер, хотя могло бы стоить нескольких секунд.</translation>
    </message>
    <message>
        <source>Headframe&apos;s launches are short and need no such setting. Unless another program does, remove it as an administrator and restart the computer.</source>
        <translation>Запуски кернелов у Headframe короткие, и эта настройка ему не нужна. Если она не нужна другой программе, удалите её от имени администратора и перезагрузите компьютер.</translation>
    </message>
    <message>
        <source>The total paid rose absurdly, as if its unit had changed, so no payout is booked.</source>
        <translation>Сумма выплат выросла неправдоподобно, будто сменилась единица, поэтому выплата не учтена.</translation>
    </message>
    <message>
        <source>The pool answered with HTTP status %1.</source>
        <translation>Пул ответил кодом HTTP %1.</translation>
    </message>
    <message>
        <source>The pool&apos;s answer is not a JSON object.</source>
        <translation>Ответ пула — не объект JSON.</translation>
    </message>
    <message>
        <source>The pool&apos;s answer has no valid amount at &quot;%1&quot;. If its interface has changed, correct it in your presets file.</source>
        <translation>В ответе пула нет корректной суммы в &quot;%1&quot;. Если его API изменился, исправьте это в своём файле пресетов.</translation>
    </message>
    <message>
        <source>Solo mining has no balance: a block pays the wallet.</source>
        <translation>В соло-майнинге нет баланса: награда за блок идёт на кошелёк.</translation>
    </message>
    <message>
        <source>No preset says how to ask %1 for a balance. Your own presets file can add that.</source>
        <translation>Ни в одном пресете не указано, как запросить баланс у %1. Это можно добавить в свой файл пресетов.</translation>
    </message>
    <message>
        <source>It is not known how %1 reports a balance that it pays in another coin; see its website.</source>
        <translation>Неизвестно, как %1 сообщает баланс при выплатах в другой монете; см. сайт пула.</translation>
    </message>
    <message>
        <source>The balance URLs in the preset of %1 must be valid, and lead to one host.</source>
        <translation>URL баланса в пресете %1 должны быть корректны и вести на один хост.</translation>
    </message>
    <message>
        <source>This profile mines on no real pool, and earns nothing.</source>
        <translation>Этот профиль не майнит на настоящем пуле и ничего не приносит.</translation>
    </message>
    <message>
        <source>Your wallet&apos;s address is sent to %1, to ask for its balance. That happens every 15 minutes while you mine at that pool, through the pool&apos;s proxy if it has one.</source>
        <translation>Адрес вашего кошелька отправляется на %1 для запроса баланса. Это происходит каждые 15 минут, пока вы майните на этом пуле, через прокси пула, если он задан.</translation>
    </message>
    <message>
        <source>%1 stays unpaid at %2, below its minimum payout of %3, until you mine there again.</source>
        <translation>%1 останется на %2 без выплаты (меньше минимальной выплаты %3), пока вы не начнёте снова там майнить.</translation>
    </message>
    <message>
        <source>%1 may stay unpaid at %2, whose minimum payout is not known.</source>
        <translation>%1 может остаться на %2 без выплаты: минимальная выплата пула неизвестна.</translation>
    </message>
    <message numerus="yes">
        <source>The pool deletes a balance after %n idle days.</source>
        <comment>The pool deletes a balance after one idle day.</comment>
        <translation>
            <numerusform>Пул удаляет баланс через %n день простоя.</numerusform>
            <numerusform>Пул удаляет баланс через %n дня простоя.</numerusform>
            <numerusform>Пул удаляет баланс через %n дней простоя.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 credited only %2 where %3 was estimated. Check the wallet and the rejected shares; a small pool may just be unlucky.</source>
        <translation>Пул %1 начислил только %2 при оценке %3. Проверьте кошелёк и отклонённые шары; небольшому пулу могло просто не повезти.</translation>
    </message>
    <message>
        <source>%1 credited %2 where this computer&apos;s estimate is %3. That is usual if other rigs mine to the same wallet.</source>
        <translation>Пул %1 начислил %2 при оценке %3 для этого компьютера. Это нормально, если на тот же кошелёк майнят другие риги.</translation>
    </message>
    <message>
        <source>Which currency are your prices in?</source>
        <translation>В какой валюте ваши цены?</translation>
    </message>
    <message>
        <source>Which currency does “%1” stand for?</source>
        <translation>Какую валюту означает «%1»?</translation>
    </message>
    <message>
        <source>%1 a kWh is very little. Is it the right currency?</source>
        <translation>%1 за kWh — очень мало. Валюта верная?</translation>
    </message>
    <message>
        <source>%1 a kWh is very much. Did you mean %2?</source>
        <translation>%1 за kWh — очень много. Может быть, %2?</translation>
    </message>
    <message>
        <source>%1 a kWh is very much. Is it the right currency?</source>
        <translation>%1 за kWh — очень много. Валюта верная?</translation>
    </message>
    <message>
        <source>Its figures changed as if their unit had, and are ignored for: %1.</source>
        <translation>Его данные изменились так, будто сменилась единица, и игнорируются для: %1.</translation>
    </message>
    <message>
        <source>Type a number such as 1,234,567 or 12.5 T, or leave it empty.</source>
        <translation>Введите число вроде 1 234 567 или 12.5 T либо оставьте поле пустым.</translation>
    </message>
    <message>
        <source>That could be thousands or decimals. Leave out the separator, or use “%1” for decimals.</source>
        <translation>Это могут быть и тысячи, и дробная часть. Уберите разделитель или отделите дробную часть знаком «%1».</translation>
    </message>
    <message>
        <source>That is a hashrate. Explorers show the difficulty beside it.</source>
        <translation>Это хешрейт. Обозреватели блоков показывают сложность рядом с ним.</translation>
    </message>
    <message>
        <source>Its answer is not the JSON that was expected.</source>
        <translation>В ответе не тот JSON, что ожидался.</translation>
    </message>
    <message>
        <source>It answered with HTTP status %1.</source>
        <translation>Получен ответ с кодом HTTP %1.</translation>
    </message>
    <message>
        <source>Some of its figures are missing. %1</source>
        <translation>Части данных не хватает. %1</translation>
    </message>
    <message>
        <source>Exchange rates that cannot be what a dollar buys are ignored.</source>
        <translation>Неправдоподобные курсы доллара игнорируются.</translation>
    </message>
    <message>
        <source>Its answer lists no coins.</source>
        <translation>В ответе нет монет.</translation>
    </message>
    <message>
        <source>It no longer gives its prices in dollars.</source>
        <translation>Источник больше не даёт цены в долларах.</translation>
    </message>
    <message>
        <source>It gives no believable price of %1 in dollars.</source>
        <translation>Источник не даёт правдоподобной цены %1 в долларах.</translation>
    </message>
    <message>
        <source>It no longer gives the price of %1 in %2.</source>
        <translation>Источник больше не даёт цену %1 в %2.</translation>
    </message>
    <message>
        <source>No price feed has a URL in the settings, so there is none to ask.</source>
        <translation>В настройках нет URL ни одного источника цен, поэтому запрашивать негде.</translation>
    </message>
    <message>
        <source>Headframe asks for the prices and network figures of all coins every 20 minutes while it runs, at: %1. They see your IP address. No wallet is sent to them, and nothing about your GPUs or what you mine.</source>
        <translation>Во время работы Headframe каждые 20 минут запрашивает цены и данные сетей всех монет здесь: %1. Эти сервисы видят ваш IP-адрес. Им не передаются ни кошелёк, ни сведения о ваших GPU и о том, что вы майните.</translation>
    </message>
    <message>
        <source>Income</source>
        <translation>Доход</translation>
    </message>
    <message>
        <source>Profit a day</source>
        <translation>Прибыль/день</translation>
    </message>
    <message>
        <source>Break-even</source>
        <translation>Безубыток</translation>
    </message>
    <message>
        <source>First payout</source>
        <translation>1-я выплата</translation>
    </message>
    <message>
        <source>Price from</source>
        <translation>Откуда цена</translation>
    </message>
    <message>
        <source>years</source>
        <extracomment>How long a first payout takes, if over 1,000 days</extracomment>
        <translation>годы</translation>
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
        <translation>Около %1 %2 в день.</translation>
    </message>
    <message>
        <source>One %1 is %2.</source>
        <translation>1 %1 стоит %2.</translation>
    </message>
    <message>
        <source>The network&apos;s figures are from %1.</source>
        <translation>Источник данных сети: %1.</translation>
    </message>
    <message>
        <source>The pool&apos;s fee is not known, and is taken as %1%.</source>
        <translation>Комиссия пула неизвестна и принята за %1%.</translation>
    </message>
    <message>
        <source>%1 keeps %2%.</source>
        <translation>%1 берёт %2%.</translation>
    </message>
    <message>
        <source>Its minimum payout is not known; that of %1 is %2 %3.</source>
        <translation>Его минимальная выплата неизвестна; у %1 она равна %2 %3.</translation>
    </message>
    <message>
        <source>It pays from %1 %2.</source>
        <translation>Выплаты от %1 %2.</translation>
    </message>
    <message>
        <source>Its minimum payout is not known.</source>
        <translation>Его минимальная выплата неизвестна.</translation>
    </message>
    <message>
        <source>The hashrate is from mining on %1.</source>
        <translation>Хешрейт взят из майнинга за %1.</translation>
    </message>
    <message>
        <source>The hashrate was measured on %1.</source>
        <translation>Хешрейт замерен %1.</translation>
    </message>
    <message>
        <source>No device that could mine is switched on here.</source>
        <translation>Здесь не включено ни одно устройство, способное майнить.</translation>
    </message>
    <message>
        <source>Nothing has been measured yet, so it is not known what pays here.</source>
        <translation>Замеров ещё не было, поэтому неизвестно, что здесь выгодно.</translation>
    </message>
    <message>
        <source>No measured coin has a price and network figures, so it is not known what pays.</source>
        <translation>Ни для одной замеренной монеты нет цены и данных сети, поэтому неизвестно, что выгодно.</translation>
    </message>
    <message>
        <source>The profit is not known until the prices in US dollars can be converted to your currency.</source>
        <translation>Прибыль неизвестна, пока цены в долларах США нельзя пересчитать в вашу валюту.</translation>
    </message>
    <message>
        <source>No coin is recommended, because all the figures are in doubt.</source>
        <translation>Рекомендации нет: все данные под вопросом.</translation>
    </message>
    <message>
        <source>%1 brings in the most, about %2 a day before electricity.</source>
        <translation>Больше всего приносит %1: около %2 в день без учёта электричества.</translation>
    </message>
    <message>
        <source>Its profit is not known, because a device does not report its watts.</source>
        <translation>Прибыль неизвестна: одно из устройств не сообщает потребление.</translation>
    </message>
    <message>
        <source>Its profit is not known without your electricity price.</source>
        <translation>Без вашей цены электричества прибыль неизвестна.</translation>
    </message>
    <message>
        <source>%1 pays best: about %2 a day after electricity.</source>
        <translation>Выгоднее всего %1: около %2 в день за вычетом электричества.</translation>
    </message>
    <message>
        <source>Mining loses money here. Even the best coin, %1, loses about %2 a day.</source>
        <translation>Майнинг здесь убыточен. Даже лучшая монета, %1, даёт убыток около %2 в день.</translation>
    </message>
    <message>
        <source>Every coin whose cost is known loses money. The best of them, %1, loses about %2 a day.</source>
        <translation>Все монеты с известными расходами убыточны. Лучшая из них, %1, даёт убыток около %2 в день.</translation>
    </message>
    <message>
        <source>It would break even at %1 a kWh.</source>
        <translation>В ноль она вышла бы при %1 за kWh.</translation>
    </message>
    <message>
        <source>The profit of %1 is not known, because a device does not report its watts.</source>
        <translation>Прибыль %1 неизвестна: одно из устройств не сообщает потребление.</translation>
    </message>
    <message>
        <source>%1 does better on %2.</source>
        <translation>Для %1 выгоднее %2.</translation>
    </message>
    <message>
        <source>It is asked again in %1.</source>
        <translation>Повторный запрос через %1.</translation>
    </message>
    <message>
        <source>stale</source>
        <translation>устарело</translation>
    </message>
    <message>
        <source>thinly traded</source>
        <translation>малый объём торгов</translation>
    </message>
    <message>
        <source>feeds disagree</source>
        <translation>данные расходятся</translation>
    </message>
    <message>
        <source>sudden jump</source>
        <translation>резкий скачок</translation>
    </message>
    <message>
        <source>absurd</source>
        <translation>абсурд</translation>
    </message>
    <message>
        <source>in US dollars</source>
        <translation>в долларах США</translation>
    </message>
    <message>
        <source>The figures are out of date.</source>
        <translation>Данные устарели.</translation>
    </message>
    <message>
        <source>Under 5,000 dollars of it are traded a day, so you may not get this price.</source>
        <translation>Объём торгов меньше 5000 долларов в день, поэтому продать по этой цене может не получиться.</translation>
    </message>
    <message>
        <source>The two feeds disagree, and the less hopeful figure is shown.</source>
        <translation>Два источника расходятся, показано менее оптимистичное значение.</translation>
    </message>
    <message>
        <source>A figure has jumped. The earlier one is shown until the new one has lasted.</source>
        <translation>Значение резко изменилось. Пока новое не закрепится, показано прежнее.</translation>
    </message>
    <message>
        <source>A figure cannot be true, perhaps because a feed changed its unit.</source>
        <translation>Значение не может быть верным — возможно, источник сменил единицу.</translation>
    </message>
    <message>
        <source>The price is in US dollars, because your currency or its exchange rate is not known.</source>
        <translation>Цена в долларах США, так как ваша валюта или её курс неизвестны.</translation>
    </message>
    <message>
        <source>typed</source>
        <extracomment>Where a price comes from: the owner entered it</extracomment>
        <translation>вручную</translation>
    </message>
    <message>
        <source>%1, age unknown</source>
        <translation>%1, время неизвестно</translation>
    </message>
    <message>
        <source>%1, %2 ago</source>
        <translation>%1, %2 назад</translation>
    </message>
    <message>
        <source>partly measured</source>
        <translation>частичный замер</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>нет замера</translation>
    </message>
    <message>
        <source>no device for it</source>
        <translation>нет устройства</translation>
    </message>
    <message>
        <source>no price</source>
        <translation>нет цены</translation>
    </message>
    <message>
        <source>no network figures</source>
        <translation>нет данных сети</translation>
    </message>
    <message>
        <source>best</source>
        <translation>лучшая</translation>
    </message>
    <message>
        <source>most income</source>
        <translation>макс. доход</translation>
    </message>
    <message>
        <source>loses money</source>
        <translation>в убыток</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 мин</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 ч</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 д</translation>
    </message>
    <message>
        <source>There is no price for %1.</source>
        <translation>Нет цены для %1.</translation>
    </message>
    <message>
        <source>The network figures of %1 are not known.</source>
        <translation>Данные сети %1 неизвестны.</translation>
    </message>
    <message>
        <source>The figures for %1 are flagged: %2.</source>
        <translation>Данные по %1 под вопросом: %2.</translation>
    </message>
    <message>
        <source>The profile names no coin that has a price.</source>
        <translation>В профиле не указана монета, у которой есть цена.</translation>
    </message>
    <message>
        <source>%1 has not been measured on it yet.</source>
        <translation>Замера %1 на нём ещё не было.</translation>
    </message>
    <message>
        <source>It neither switches nor pauses until you say which currency &quot;%1&quot; means.</source>
        <translation>Не переключается и не встаёт на паузу, пока вы не укажете, какую валюту означает «%1».</translation>
    </message>
    <message>
        <source>It mines again, since electricity has no price for this hour.</source>
        <translation>Снова майнит, так как цена электричества на этот час не задана.</translation>
    </message>
    <message>
        <source>It keeps to the last good decision, and stays paused. %1</source>
        <translation>Следует последнему надёжному решению и остаётся на паузе. %1</translation>
    </message>
    <message>
        <source>It keeps to the last good decision, and mines on. %1</source>
        <translation>Следует последнему надёжному решению и майнит дальше. %1</translation>
    </message>
    <message>
        <source>%1 would bring %2 a day more, but the shortest run on %3 is not over.</source>
        <translation>%1 давал бы на %2 в день больше, но минимум работы на %3 ещё не истёк.</translation>
    </message>
    <message>
        <source>%1 would bring %2 a day more than %3, and is switched to if that lasts.</source>
        <translation>%1 давал бы на %2 в день больше, чем %3; если так и останется, будет переключение.</translation>
    </message>
    <message>
        <source>It switched from %1 to %2, which brings %3 a day more after a rebuild of %4 s.</source>
        <translation>Переключился с %1 на %2: это даёт на %3 в день больше с учётом пересборки за %4 с.</translation>
    </message>
    <message>
        <source>It stays on %1, since no other profile is usable, measured and reliably priced.</source>
        <translation>Остаётся на %1: нет другого пригодного профиля с замером и надёжной ценой.</translation>
    </message>
    <message>
        <source>It stays on %1, since no other profile pays %2% more.</source>
        <translation>Остаётся на %1: ни один другой профиль не выгоднее на %2%.</translation>
    </message>
    <message>
        <source>It cannot pause at a loss without an electricity price.</source>
        <translation>Без цены электричества пауза при убытке невозможна.</translation>
    </message>
    <message>
        <source>It cannot tell a loss, since its watts are not known.</source>
        <translation>Убыток не определить: потребление неизвестно.</translation>
    </message>
    <message>
        <source>It is paused at a loss: %1 would earn %2 a day, and its electricity would cost %3.</source>
        <translation>Пауза из-за убытка: %1 давал бы %2 в день, а электричество стоило бы %3.</translation>
    </message>
    <message>
        <source>It stays paused so near to break-even: %1 would earn %2 a day for %3 of electricity.</source>
        <translation>Остаётся на паузе, так как прибыль около нуля: %1 давал бы %2 в день при затратах на электричество %3.</translation>
    </message>
    <message>
        <source>It mines again, since %1 earns %2 a day for %3 of electricity.</source>
        <translation>Снова майнит: %1 даёт %2 в день при затратах на электричество %3.</translation>
    </message>
    <message>
        <source>%1 earns %2 a day for %3 of electricity.</source>
        <translation>%1 даёт %2 в день при затратах на электричество %3.</translation>
    </message>
    <message>
        <source>The computer has woken; starting the devices afresh.</source>
        <translation>Компьютер вышел из сна; устройства перезапускаются.</translation>
    </message>
    <message>
        <source>Mining stopped.</source>
        <translation>Майнинг остановлен.</translation>
    </message>
    <message>
        <source>The cause was &quot;%1&quot;.</source>
        <translation>Причина: «%1».</translation>
    </message>
    <message>
        <source>Mining %1 on the practice pool, which earns nothing.</source>
        <translation>Майнинг %1 на учебном пуле, без дохода.</translation>
    </message>
    <message>
        <source>Mining %1.</source>
        <translation>Майнинг %1.</translation>
    </message>
    <message>
        <source>No usable GPU was found, so the processor practises in its place, far more slowly.</source>
        <translation>Пригодных GPU не найдено, поэтому в учебном режиме вместо них работает процессор, намного медленнее.</translation>
    </message>
    <message>
        <source>It could not mine this on a pool, and practises at height 0.</source>
        <translation>На пуле он не смог бы это майнить, а в учебном режиме работает на высоте 0.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <extracomment>The title of a finding, and what to do about it.</extracomment>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>This device is %1 from now on.</source>
        <translation>Теперь это устройство — %1.</translation>
    </message>
    <message>
        <source>The algorithm changed before tuning was done.</source>
        <translation>Алгоритм сменился до завершения тюнинга.</translation>
    </message>
    <message>
        <source>Tuning was stopped.</source>
        <translation>Тюнинг остановлен.</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>Пауза.</translation>
    </message>
    <message>
        <source>Resuming.</source>
        <translation>Возобновление.</translation>
    </message>
    <message>
        <source>No longer slowed.</source>
        <translation>Замедление снято.</translation>
    </message>
    <message>
        <source>The device&apos;s profile has no algorithm to tune.</source>
        <translation>В профиле устройства нет алгоритма для тюнинга.</translation>
    </message>
    <message>
        <source>The driver crashed and took Headframe with it (%1).</source>
        <translation>Драйвер упал, а с ним и Headframe (%1).</translation>
    </message>
    <message>
        <source>A driver keeps crashing, perhaps because of this device (%1).</source>
        <translation>Драйвер постоянно падает, возможно из-за этого устройства (%1).</translation>
    </message>
    <message>
        <source>Update the driver, and undo any overclock.</source>
        <translation>Обновите драйвер и уберите разгон.</translation>
    </message>
    <message>
        <source>Mining waits until it is free.</source>
        <translation>Майнинг ждёт, пока он освободится.</translation>
    </message>
    <message>
        <source>A call into the driver has not returned.</source>
        <translation>Вызов драйвера завис.</translation>
    </message>
    <message>
        <source>If this recurs, restart the computer and update the driver.</source>
        <translation>Если это повторится, перезагрузите компьютер и обновите драйвер.</translation>
    </message>
    <message>
        <source>Tuning needs the whole device; stop mining, then tune.</source>
        <translation>Для тюнинга нужно всё устройство; остановите майнинг и запустите тюнинг.</translation>
    </message>
    <message>
        <source>Tuning was given up; check the cooling, then tune again.</source>
        <translation>Тюнинг прекращён; проверьте охлаждение и повторите.</translation>
    </message>
    <message>
        <source>The GPU is free now.</source>
        <translation>GPU освободился.</translation>
    </message>
    <message>
        <source>The GPU is in use by %1. Stop that first, then tune.</source>
        <translation>GPU занят: %1. Сначала остановите это, затем запустите тюнинг.</translation>
    </message>
    <message>
        <source>The GPU is in use by %1.</source>
        <translation>GPU занят: %1.</translation>
    </message>
    <message>
        <source>Hardware error.</source>
        <translation>Ошибка HW.</translation>
    </message>
    <message>
        <source>Such shares are not sent, and a few are normal with an overclock.</source>
        <translation>Такие шары не отправляются; при разгоне небольшое их число — норма.</translation>
    </message>
    <message>
        <source>Starting afresh in %1 s.</source>
        <translation>Перезапуск через %1 с.</translation>
    </message>
    <message>
        <source>The device has failed; retry at %1.</source>
        <translation>Сбой устройства; повтор в %1.</translation>
    </message>
    <message>
        <source>Every nonce of this job has been tried.</source>
        <translation>Все nonce этого задания перебраны.</translation>
    </message>
    <message>
        <source>Waiting for a job.</source>
        <translation>Ожидание задания.</translation>
    </message>
    <message>
        <source>The GPU temp has been missing or nonsense for 10 s; mining resumes when it is back.</source>
        <translation>Температура GPU уже 10 с не читается или неправдоподобна; майнинг продолжится, когда показания вернутся.</translation>
    </message>
    <message>
        <source>The GPU temp reached its cut-off of %1 °C; mining resumes at %2 °C.</source>
        <translation>Температура GPU достигла отсечки %1 °C; майнинг продолжится при %2 °C.</translation>
    </message>
    <message>
        <source>Throttling to %1% to hold its GPU temp at %2 °C.</source>
        <translation>Троттлинг до %1%, чтобы держать температуру GPU на %2 °C.</translation>
    </message>
    <message>
        <source>The hotspot temp has been missing or nonsense for 10 s; mining resumes when it is back.</source>
        <translation>Температура хотспота уже 10 с не читается или неправдоподобна; майнинг продолжится, когда показания вернутся.</translation>
    </message>
    <message>
        <source>The hotspot temp reached its cut-off of %1 °C; mining resumes at %2 °C.</source>
        <translation>Температура хотспота достигла отсечки %1 °C; майнинг продолжится при %2 °C.</translation>
    </message>
    <message>
        <source>Throttling to %1% to hold its hotspot temp at %2 °C.</source>
        <translation>Троттлинг до %1%, чтобы держать температуру хотспота на %2 °C.</translation>
    </message>
    <message>
        <source>The VRAM temp has been missing or nonsense for 10 s; mining resumes when it is back.</source>
        <translation>Температура VRAM уже 10 с не читается или неправдоподобна; майнинг продолжится, когда показания вернутся.</translation>
    </message>
    <message>
        <source>The VRAM temp reached its cut-off of %1 °C; mining resumes at %2 °C.</source>
        <translation>Температура VRAM достигла отсечки %1 °C; майнинг продолжится при %2 °C.</translation>
    </message>
    <message>
        <source>Throttling to %1% to hold its VRAM temp at %2 °C.</source>
        <translation>Троттлинг до %1%, чтобы держать температуру VRAM на %2 °C.</translation>
    </message>
    <message>
        <source>Throttling to %1% to hold %2 W.</source>
        <translation>Троттлинг до %1%, чтобы держать %2 W.</translation>
    </message>
    <message>
        <source>The sensors have not answered yet, so nothing is protected from heat.</source>
        <translation>Датчики ещё не ответили, поэтому защиты от перегрева нет.</translation>
    </message>
    <message>
        <source>This device reports no temperature, so Headframe cannot protect it from heat.</source>
        <translation>Это устройство не сообщает температуру, поэтому Headframe не может защитить его от перегрева.</translation>
    </message>
    <message>
        <source>This device does not report its VRAM temp, so that is unprotected.</source>
        <translation>Это устройство не сообщает температуру VRAM, поэтому она не защищена от перегрева.</translation>
    </message>
    <message>
        <source>This device does not report its GPU temp, so that is unprotected.</source>
        <translation>Это устройство не сообщает температуру GPU, поэтому он не защищён от перегрева.</translation>
    </message>
    <message>
        <source>It reports no power, so the watt target cannot be met.</source>
        <translation>Устройство не сообщает потребление, поэтому целевую мощность держать нельзя.</translation>
    </message>
    <message>
        <source>Too many hardware errors.</source>
        <translation>Слишком много ошибок HW.</translation>
    </message>
    <message>
        <source>They were not sent.</source>
        <translation>Они не были отправлены.</translation>
    </message>
    <message>
        <source>Lower the overclock, above all of the VRAM.</source>
        <translation>Снизьте разгон, прежде всего VRAM.</translation>
    </message>
    <message>
        <source>The device got its first share wrong.</source>
        <translation>Устройство неверно вычислило первую же шару.</translation>
    </message>
    <message numerus="yes">
        <source>The device got %1 of its last %n shares wrong.</source>
        <comment>The device got %1 of its last %n share wrong.</comment>
        <translation>
            <numerusform>Устройство неверно вычислило %1 из %n последней шары.</numerusform>
            <numerusform>Устройство неверно вычислило %1 из %n последних шар.</numerusform>
            <numerusform>Устройство неверно вычислило %1 из %n последних шар.</numerusform>
        </translation>
    </message>
    <message>
        <source>No device that can mine this is switched on; switch one on in the device settings.</source>
        <translation>Не включено ни одно устройство, способное это майнить; включите его в настройках устройств.</translation>
    </message>
    <message>
        <source>No OpenCL device was found; the doctor (headframe-cli doctor) says which driver to install, and the processor can mine Monero (randomx) without one.</source>
        <translation>Устройства OpenCL не найдены; доктор (headframe-cli doctor) подскажет, какой драйвер установить, а процессор может майнить Monero (randomx) и без него.</translation>
    </message>
    <message>
        <source>No usable GPU was found, and kernels run on the processor for a real pool only if you choose it (--device cpu); see the doctor (headframe-cli doctor), or mine Monero (randomx).</source>
        <translation>Пригодных GPU не найдено, а на процессоре кернелы работают с настоящим пулом, только если вы его выберете (--device cpu); спросите доктора (headframe-cli doctor) или майните Monero (randomx).</translation>
    </message>
    <message>
        <source>The algorithm changed before the search was done.</source>
        <translation>Алгоритм сменился до завершения подбора.</translation>
    </message>
    <message>
        <source>Its old power limit and clocks are back.</source>
        <translation>Прежние лимит мощности и частоты восстановлены.</translation>
    </message>
    <message>
        <source>Now held to: %1.</source>
        <translation>Теперь действует: %1.</translation>
    </message>
    <message>
        <source>Its old power limit and clocks are not back.</source>
        <translation>Прежние лимит мощности и частоты не восстановлены.</translation>
    </message>
    <message>
        <source>The power limit was not set.</source>
        <translation>Лимит мощности не задан.</translation>
    </message>
    <message>
        <source>The core clock was not set.</source>
        <translation>Частота ядра не задана.</translation>
    </message>
    <message>
        <source>It throttles to %1 W instead.</source>
        <translation>Вместо этого — троттлинг до %1 W.</translation>
    </message>
    <message>
        <source>The best power can be found only while the GPU mines.</source>
        <translation>Подобрать мощность можно, только пока GPU майнит.</translation>
    </message>
    <message>
        <source>The GPU does not report its power, so there is nothing to compare.</source>
        <translation>GPU не сообщает потребление, поэтому сравнивать нечего.</translation>
    </message>
    <message>
        <source>A power setting of %1 has no effect. %2</source>
        <translation>Настройка мощности для %1 не действует. %2</translation>
    </message>
    <message>
        <source>Only a GPU has a power limit and a core clock.</source>
        <translation>Лимит мощности и частота ядра есть только у GPU.</translation>
    </message>
    <message>
        <source>Its driver tells no PCI address, so its power limit and clock cannot be set.</source>
        <translation>Драйвер не сообщает PCI-адрес, поэтому лимит мощности и частоту задать нельзя.</translation>
    </message>
    <message>
        <source>The power helper is waiting to be authorised.</source>
        <translation>Помощник питания ждёт авторизации.</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>Подбор отменён.</translation>
    </message>
    <message>
        <source>Share accepted at difficulty %1</source>
        <translation>Шара принята, сложность %1</translation>
    </message>
    <message>
        <source>Share rejected</source>
        <translation>Шара отклонена</translation>
    </message>
    <message>
        <source>Share stale</source>
        <translation>Шара устарела</translation>
    </message>
    <message>
        <source>Share rejected: %1</source>
        <translation>Шара отклонена: %1</translation>
    </message>
    <message>
        <source>Share stale: %1</source>
        <translation>Шара устарела: %1</translation>
    </message>
    <message>
        <source>No pool is set up; add one, or choose the practice pool.</source>
        <translation>Пул не настроен; добавьте его или выберите учебный пул.</translation>
    </message>
    <message>
        <source>The job&apos;s seed hash does not fit its height (%1) under %2, so this port may be for another coin. If shares are rejected, check the pool&apos;s coin and port.</source>
        <translation>Seed-хеш задания не соответствует его высоте (%1) для %2, так что этот порт может быть для другой монеты. Если шары отклоняются, проверьте монету и порт пула.</translation>
    </message>
    <message>
        <source>The device began to compute wrongly while it was tuned.</source>
        <translation>Во время тюнинга устройство начало считать с ошибками.</translation>
    </message>
    <message numerus="yes">
        <source>Tuned on %1: the fastest of %n variants, at %2 against %3 for the defaults.</source>
        <comment>Tuned on %1: the only variant, at %2 against %3 for the defaults.</comment>
        <translation>
            <numerusform>Тюнинг от %1: самый быстрый из %n варианта, %2 против %3 по умолчанию.</numerusform>
            <numerusform>Тюнинг от %1: самый быстрый из %n вариантов, %2 против %3 по умолчанию.</numerusform>
            <numerusform>Тюнинг от %1: самый быстрый из %n вариантов, %2 против %3 по умолчанию.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n failed or computed wrongly.</source>
        <comment>%n failed or computed wrongly.</comment>
        <extracomment>These are variants of a kernel.</extracomment>
        <translation>
            <numerusform>%n дал сбой или считал неверно.</numerusform>
            <numerusform>%n дали сбой или считали неверно.</numerusform>
            <numerusform>%n дали сбой или считали неверно.</numerusform>
        </translation>
    </message>
    <message>
        <source>No result is saved there until you fix or delete it.</source>
        <translation>Результаты туда не сохраняются, пока вы не исправите или не удалите файл.</translation>
    </message>
    <message>
        <source>The tuning result holds only until Headframe quits.</source>
        <translation>Результат тюнинга действует только до выхода из Headframe.</translation>
    </message>
    <message>
        <source>The defaults for this kind of device; not tuned yet.</source>
        <translation>Значения по умолчанию для этого типа устройств; тюнинга ещё не было.</translation>
    </message>
    <message>
        <source>Your %1 is ignored, because this device does not offer it.</source>
        <translation>Ваш выбор %1 игнорируется: устройство этого не поддерживает.</translation>
    </message>
    <message>
        <source>You chose %1.</source>
        <translation>Вы выбрали %1.</translation>
    </message>
    <message>
        <source>The computer ran out of memory.</source>
        <translation>На компьютере закончилась память.</translation>
    </message>
    <message>
        <source>Close other programs.</source>
        <translation>Закройте другие программы.</translation>
    </message>
    <message>
        <source>An unexpected error stopped the device (%1).</source>
        <translation>Устройство остановлено из-за непредвиденной ошибки (%1).</translation>
    </message>
    <message>
        <source>If this recurs, report it with the doctor&apos;s report.</source>
        <translation>Если это повторится, сообщите об ошибке, приложив отчёт доктора.</translation>
    </message>
    <message>
        <source>The device reported far more shares than chance allows.</source>
        <translation>Устройство выдало намного больше шар, чем допускает вероятность.</translation>
    </message>
    <message>
        <source>SQLite reports: %1.</source>
        <translation>SQLite сообщает: %1.</translation>
    </message>
    <message>
        <source>The earlier history in %1 cannot be read, and is left as it is.</source>
        <translation>Прежняя история в %1 не читается и оставлена как есть.</translation>
    </message>
    <message>
        <source>It was written by a newer Headframe.</source>
        <translation>Она записана более новой версией Headframe.</translation>
    </message>
    <message>
        <source>The history cannot be saved to %1. %2 Check the free space and the permissions there. Mining goes on, and its figures are kept in memory meanwhile.</source>
        <translation>Не удаётся сохранить историю в %1. %2 Проверьте там свободное место и права. Майнинг продолжается, а его данные пока хранятся в памяти.</translation>
    </message>
    <message>
        <source>The history is being saved again.</source>
        <translation>История снова сохраняется.</translation>
    </message>
    <message>
        <source>The history in %1 cannot be read: that is no folder which you may open.</source>
        <translation>Не удаётся прочитать историю в %1: это не папка или у вас нет к ней доступа.</translation>
    </message>
    <message>
        <source>The history in %1 cannot be read. %2</source>
        <translation>Не удаётся прочитать историю в %1. %2</translation>
    </message>
    <message>
        <source>Another program is using it.</source>
        <translation>Её использует другая программа.</translation>
    </message>
    <message>
        <source>It is damaged, and cannot be renamed.</source>
        <translation>Она повреждена, и переименовать её не удаётся.</translation>
    </message>
    <message>
        <source>The history was damaged, and is kept as %1. What could be read of its ledger goes into a new one.</source>
        <translation>История была повреждена и сохранена как %1. Данные учёта, которые удалось прочитать, переносятся в новую.</translation>
    </message>
    <message>
        <source>The profile &quot;%1&quot; has these pools already.</source>
        <translation>В профиле «%1» эти пулы уже есть.</translation>
    </message>
    <message>
        <source>These now follow the pools that the profile &quot;%1&quot; had, as backups.</source>
        <translation>Они добавлены как резервные после прежних пулов профиля «%1».</translation>
    </message>
    <message>
        <source>Those that do not pay the profile&apos;s wallet are disabled until you enable them.</source>
        <translation>Те, что платят не на кошелёк профиля, отключены, пока вы их не включите.</translation>
    </message>
    <message>
        <source>These are now the pools to mine on.</source>
        <translation>Теперь майнинг будет идти на этих пулах.</translation>
    </message>
    <message>
        <source>These now form the new profile &quot;%1&quot;. Assign devices to it to mine there.</source>
        <translation>Из них создан новый профиль «%1». Назначьте ему устройства, чтобы там майнить.</translation>
    </message>
    <message>
        <source>The set-up for %1, which Headframe does not mine.</source>
        <translation>Конфигурация для %1, который Headframe не майнит.</translation>
    </message>
    <message>
        <source>The set-up for %1. Choose that algorithm to import it.</source>
        <translation>Конфигурация для %1. Чтобы импортировать её, выберите этот алгоритм.</translation>
    </message>
    <message>
        <source>Backup pools that the script adds only under some conditions.</source>
        <translation>Резервные пулы, которые скрипт добавляет лишь при некоторых условиях.</translation>
    </message>
    <message>
        <source>Later commands or sections with other pools or logins. Only the first was read.</source>
        <translation>Следующие команды или разделы с другими пулами или логинами. Прочитано только первое.</translation>
    </message>
    <message>
        <source>What the script mines cannot be known without running it. Choose the algorithm, or import the miner&apos;s command with its values filled in.</source>
        <translation>Не запустив скрипт, нельзя узнать, что он майнит. Выберите алгоритм или импортируйте команду майнера с подставленными значениями.</translation>
    </message>
    <message>
        <source>The second coin of dual mining.</source>
        <translation>Вторая монета дуал-майнинга.</translation>
    </message>
    <message>
        <source>The entries of pool_configs that no GPU mines.</source>
        <translation>Записи pool_configs, которые не майнит ни один GPU.</translation>
    </message>
    <message>
        <source>Only one profile of the file, %1, was read.</source>
        <translation>Из файла прочитан только один профиль: %1.</translation>
    </message>
    <message>
        <source>The configuration is not valid JSON near line %1 (%2). Fix it there, or copy the whole file again.</source>
        <translation>В конфиге ошибка JSON около строки %1 (%2). Исправьте её или скопируйте весь файл заново.</translation>
    </message>
    <message>
        <source>GPU temp target %1 °C</source>
        <translation>целевая темп. GPU %1 °C</translation>
    </message>
    <message>
        <source>GPU temp cut-off %1 °C</source>
        <translation>отсечка по темп. GPU %1 °C</translation>
    </message>
    <message>
        <source>VRAM temp cut-off %1 °C</source>
        <translation>отсечка по темп. VRAM %1 °C</translation>
    </message>
    <message>
        <source>no %1 GPUs</source>
        <translation>без GPU %1</translation>
    </message>
    <message>
        <source>only GPUs %1 in PCI order</source>
        <translation>только GPU %1 в порядке PCI</translation>
    </message>
    <message>
        <source>No GPU was found, so the GPU settings were not taken.</source>
        <translation>GPU не найдены, поэтому их настройки не взяты.</translation>
    </message>
    <message>
        <source>Each GPU has the heat limits.</source>
        <translation>Температурные лимиты заданы каждому GPU.</translation>
    </message>
    <message>
        <source>GPUs that had heat limits keep them, and the others have these.</source>
        <translation>GPU, у которых были температурные лимиты, сохраняют их, остальным заданы эти.</translation>
    </message>
    <message>
        <source>Each GPU has the power settings.</source>
        <translation>Настройки мощности заданы каждому GPU.</translation>
    </message>
    <message>
        <source>GPUs that had power settings for this algorithm keep them, and the others have these.</source>
        <translation>GPU, у которых были настройки мощности для этого алгоритма, сохраняют их, остальным заданы эти.</translation>
    </message>
    <message>
        <source>The choice of GPUs was taken.</source>
        <translation>Выбор GPU перенесён.</translation>
    </message>
    <message>
        <source>The choice of GPUs is not certain here, and was not taken. Choose them under Devices.</source>
        <translation>Выбор GPU здесь неоднозначен и не перенесён. Выберите их на странице «Устройства».</translation>
    </message>
    <message>
        <source>Clock, voltage, power and fan settings (%1). Miners count these in ways of their own, so set them anew.</source>
        <translation>Настройки частот, напряжения, мощности и кулеров (%1). Каждый майнер считает их по-своему, поэтому задайте их заново.</translation>
    </message>
    <message>
        <source>Temperature settings that do not carry over with certainty (%1). Set the limits under Devices.</source>
        <translation>Настройки температуры, которые нельзя надёжно перенести (%1). Задайте лимиты на странице «Устройства».</translation>
    </message>
    <message>
        <source>The choice of GPUs (%1), which other miners number differently. Choose them under Devices.</source>
        <translation>Выбор GPU (%1): другие майнеры нумеруют их иначе. Выберите их на странице «Устройства».</translation>
    </message>
    <message>
        <source>The developer&apos;s fee (%1). Headframe has none.</source>
        <translation>Комиссия разработчика (%1). В Headframe её нет.</translation>
    </message>
    <message>
        <source>Other options (%1).</source>
        <translation>Прочие параметры (%1).</translation>
    </message>
    <message>
        <source>No pool was found, and the file is not UTF-8 text. Save it as UTF-8 and import it again.</source>
        <translation>Пул не найден, а файл — не текст в UTF-8. Сохраните его в UTF-8 и импортируйте снова.</translation>
    </message>
    <message>
        <source>No pool was found. Import a miner&apos;s command line, start script or configuration file, with an option such as -o stratum+tcp://host:port. Where a script only names a configuration file, import that.</source>
        <translation>Пул не найден. Импортируйте командную строку, скрипт запуска или конфиг майнера с параметром вроде -o stratum+tcp://host:port. Если скрипт лишь ссылается на конфиг, импортируйте сам конфиг.</translation>
    </message>
    <message>
        <source>That set-up is for %1, which Headframe does not mine. It mines %2.</source>
        <translation>Это конфигурация для %1, который Headframe не майнит. Он майнит %2.</translation>
    </message>
    <message>
        <source>That set-up names no pool, so nanominer would use its built-in one, Nanopool. Add the pool from its help page as pool1 = HOST:PORT, and import it again.</source>
        <translation>В этой конфигурации нет пула, и nanominer использовал бы встроенный — Nanopool. Добавьте пул из его справки в виде pool1 = HOST:PORT и импортируйте снова.</translation>
    </message>
    <message>
        <source>Pool %1 of the text. It is for another algorithm, %2.</source>
        <translation>Пул %1 из текста. Он для другого алгоритма: %2.</translation>
    </message>
    <message>
        <source>Pool %1 of the text. %2</source>
        <translation>Пул %1 из текста. %2</translation>
    </message>
    <message>
        <source>An http:// URL is taken as your own node. If it is a pool, use its stratum+tcp:// one.</source>
        <translation>URL с http:// считается вашей нодой. Если это пул, используйте его URL со stratum+tcp://.</translation>
    </message>
    <message>
        <source>That set-up is for %1, not %2. Import it without choosing an algorithm.</source>
        <translation>Это конфигурация для %1, а не для %2. Импортируйте её, не выбирая алгоритм.</translation>
    </message>
    <message>
        <source>nanominer&apos;s second attempt without TLS, which it tries first unless useSSL is false. If a pool&apos;s port is not for TLS, change stratum+ssl:// in its URL to stratum+tcp://.</source>
        <translation>Вторая попытка nanominer без TLS: сначала он пробует TLS, если useSSL не равен false. Если порт пула не для TLS, замените в его URL stratum+ssl:// на stratum+tcp://.</translation>
    </message>
    <message>
        <source>The file cannot be read (%1). Check the path.</source>
        <translation>Не удаётся прочитать файл (%1). Проверьте путь.</translation>
    </message>
    <message>
        <source>%1 cannot be read (%2). Check the path.</source>
        <translation>Не удаётся прочитать %1 (%2). Проверьте путь.</translation>
    </message>
    <message>
        <source>Standard input cannot be read. Give the path of a file.</source>
        <translation>Не удаётся прочитать стандартный ввод. Укажите путь к файлу.</translation>
    </message>
    <message>
        <source>It holds a private key or recovery phrase, and whoever sees it can spend your coins.</source>
        <translation>Там есть приватный ключ или сид-фраза, и любой, кто это увидит, сможет потратить ваши монеты.</translation>
    </message>
    <message>
        <source>It has bytes that are not UTF-8. Save the file as UTF-8 and import it again.</source>
        <translation>Там есть байты не в UTF-8. Сохраните файл в UTF-8 и импортируйте снова.</translation>
    </message>
    <message>
        <source>It comes from a variable or placeholder whose value cannot be known without running the script.</source>
        <translation>Значение берётся из переменной или заглушки, и без запуска скрипта его не узнать.</translation>
    </message>
    <message>
        <source>It is not certain, because the text has more than one.</source>
        <translation>Значение неоднозначно: в тексте их несколько.</translation>
    </message>
    <message>
        <source>It has a placeholder where the wallet belongs.</source>
        <translation>Вместо кошелька стоит заглушка.</translation>
    </message>
    <message>
        <source>Its wallet was not taken.</source>
        <translation>Его кошелёк не взят.</translation>
    </message>
    <message>
        <source>Enter your own address.</source>
        <translation>Введите свой адрес.</translation>
    </message>
    <message>
        <source>Its worker name was not taken.</source>
        <translation>Его имя воркера не взято.</translation>
    </message>
    <message>
        <source>The Pool URL was not taken.</source>
        <translation>URL пула не взят.</translation>
    </message>
    <message>
        <source>Its user name was not taken.</source>
        <translation>Его логин не взят.</translation>
    </message>
    <message>
        <source>Its payout address was not taken.</source>
        <translation>Его адрес для выплат не взят.</translation>
    </message>
    <message>
        <source>Its password was not taken.</source>
        <translation>Его пароль не взят.</translation>
    </message>
    <message>
        <source>Its TLS fingerprint was not taken.</source>
        <translation>Его отпечаток TLS не взят.</translation>
    </message>
    <message>
        <source>Its proxy was not taken.</source>
        <translation>Его прокси не взят.</translation>
    </message>
    <message>
        <source>It is disabled, so that nothing connects to it without the proxy.</source>
        <translation>Он отключён, чтобы к нему не было подключений без прокси.</translation>
    </message>
    <message>
        <source>Its URL has a placeholder where the host belongs. Enter the real one.</source>
        <translation>В его URL вместо хоста стоит заглушка. Введите настоящий.</translation>
    </message>
    <message>
        <source>That is far more than a miner&apos;s configuration holds (the limits are %1 KiB, %2 options of %3 characters, %4 pools and %5 commands). Choose the miner&apos;s configuration file or start script.</source>
        <translation>Это намного больше, чем бывает в конфиге майнера (пределы: %1 KiB, параметров — %2, символов в каждом — %3, пулов — %4, команд — %5). Выберите конфиг или скрипт запуска майнера.</translation>
    </message>
    <message>
        <source>The script is far longer, or has far more branches, than a miner&apos;s start script. Import the miner&apos;s command alone.</source>
        <translation>Скрипт намного длиннее или ветвистее, чем скрипт запуска майнера. Импортируйте только команду майнера.</translation>
    </message>
    <message>
        <source>The statement at line %1 is incomplete or not valid for %2. Fix it there, or import the miner&apos;s command alone.</source>
        <translation>Инструкция в строке %1 не завершена или недопустима для %2. Исправьте её или импортируйте только команду майнера.</translation>
    </message>
    <message>
        <source>The device has too little free memory.</source>
        <translation>На устройстве мало свободной памяти.</translation>
    </message>
    <message>
        <source>Close other programs that use it, or choose a coin with a smaller DAG.</source>
        <translation>Закройте другие программы, которые его используют, или выберите монету с меньшим DAG.</translation>
    </message>
    <message>
        <source>The driver reported a fault.</source>
        <translation>Драйвер сообщил о сбое.</translation>
    </message>
    <message>
        <source>If this recurs, see the doctor&apos;s findings.</source>
        <translation>Если это повторится, посмотрите замечания доктора.</translation>
    </message>
    <message>
        <source>A kernel failed with %1.</source>
        <translation>Сбой кернела: %1.</translation>
    </message>
    <message>
        <source>The device has not finished a launch in %1 s.</source>
        <translation>Устройство не завершило запуск кернела за %1 с.</translation>
    </message>
    <message>
        <source>If this recurs, undo any overclock and check its power cables.</source>
        <translation>Если это повторится, уберите разгон и проверьте кабели питания.</translation>
    </message>
    <message>
        <source>%1 failed with %2.</source>
        <extracomment>%1 is a function of the driver, and %2 an error code.</extracomment>
        <translation>Вызов %1 завершился ошибкой %2.</translation>
    </message>
    <message>
        <source>A small test kernel gave wrong results.</source>
        <translation>Небольшой тестовый кернел дал неверные результаты.</translation>
    </message>
    <message>
        <source>A small test kernel did not build.</source>
        <translation>Небольшой тестовый кернел не собрался.</translation>
    </message>
    <message>
        <source>Its driver reports it as unavailable.</source>
        <translation>Драйвер сообщает, что устройство недоступно.</translation>
    </message>
    <message>
        <source>Its driver has no OpenCL compiler.</source>
        <translation>В его драйвере нет компилятора OpenCL.</translation>
    </message>
    <message>
        <source>It is big-endian, and the kernels are written for little-endian devices.</source>
        <translation>Это устройство big-endian, а кернелы написаны для little-endian.</translation>
    </message>
    <message>
        <source>Its driver does not report its limits.</source>
        <translation>Драйвер не сообщает его ограничения.</translation>
    </message>
    <message>
        <source>The driver claims cl_khr_icd 2.0, but lacks its functions.</source>
        <translation>Драйвер заявляет cl_khr_icd 2.0, но его функций нет.</translation>
    </message>
    <message>
        <source>The driver crashed on a small test kernel.</source>
        <translation>Драйвер упал на небольшом тестовом кернеле.</translation>
    </message>
    <message>
        <source>The driver never finished a small test kernel.</source>
        <translation>Драйвер так и не завершил небольшой тестовый кернел.</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 не существует.</translation>
    </message>
    <message>
        <source>%1 is not an OpenCL driver.</source>
        <translation>%1 — не драйвер OpenCL.</translation>
    </message>
    <message>
        <source>OpenCL error %1</source>
        <translation>Ошибка OpenCL %1</translation>
    </message>
    <message>
        <source>The driver of %1 no longer loads.</source>
        <translation>Драйвер %1 больше не загружается.</translation>
    </message>
    <message>
        <source>Reinstall the driver.</source>
        <translation>Переустановите драйвер.</translation>
    </message>
    <message>
        <source>The driver no longer lists %1.</source>
        <translation>Драйвер больше не видит %1.</translation>
    </message>
    <message>
        <source>Restart Headframe, or the computer if the GPU stays away.</source>
        <translation>Перезапустите Headframe, а если GPU не появится — компьютер.</translation>
    </message>
    <message>
        <source>The driver could not compile the kernel.</source>
        <translation>Драйвер не смог скомпилировать кернел.</translation>
    </message>
    <message>
        <source>Update the driver, or see the doctor&apos;s findings.</source>
        <translation>Обновите драйвер или посмотрите замечания доктора.</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>Производитель</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Версия</translation>
    </message>
    <message>
        <source>Extensions</source>
        <translation>Расширения</translation>
    </message>
    <message>
        <source>Processors</source>
        <translation>Процессоры</translation>
    </message>
    <message>
        <source>Board name</source>
        <translation>Название платы</translation>
    </message>
    <message>
        <source>Vendor ID</source>
        <translation>ID производителя</translation>
    </message>
    <message>
        <source>OpenCL version</source>
        <translation>Версия OpenCL</translation>
    </message>
    <message>
        <source>OpenCL C version</source>
        <translation>Версия OpenCL C</translation>
    </message>
    <message>
        <source>Driver version</source>
        <translation>Версия драйвера</translation>
    </message>
    <message>
        <source>Available</source>
        <translation>Доступно</translation>
    </message>
    <message>
        <source>Compiler available</source>
        <translation>Есть компилятор</translation>
    </message>
    <message>
        <source>Linker available</source>
        <translation>Есть компоновщик</translation>
    </message>
    <message>
        <source>UUID</source>
        <translation>UUID</translation>
    </message>
    <message>
        <source>PCI address</source>
        <translation>PCI-адрес</translation>
    </message>
    <message>
        <source>PCI topology</source>
        <translation>Топология PCI</translation>
    </message>
    <message>
        <source>PCI domain</source>
        <translation>Домен PCI</translation>
    </message>
    <message>
        <source>PCI bus</source>
        <translation>Шина PCI</translation>
    </message>
    <message>
        <source>PCI slot</source>
        <translation>Слот PCI</translation>
    </message>
    <message>
        <source>Compute units</source>
        <translation>Вычисл. блоки</translation>
    </message>
    <message>
        <source>Highest clock</source>
        <translation>Макс. частота</translation>
    </message>
    <message>
        <source>Compute capability, major</source>
        <translation>Compute capability, старшая</translation>
    </message>
    <message>
        <source>Compute capability, minor</source>
        <translation>Compute capability, младшая</translation>
    </message>
    <message>
        <source>Largest work-group</source>
        <translation>Макс. рабочая группа</translation>
    </message>
    <message>
        <source>Work-item dimensions</source>
        <translation>Измерений work-item</translation>
    </message>
    <message>
        <source>Most work-items in each dimension</source>
        <translation>Макс. work-item по измерениям</translation>
    </message>
    <message>
        <source>Preferred work-group multiple</source>
        <translation>Желаемая кратность рабочей группы</translation>
    </message>
    <message>
        <source>Most sub-groups</source>
        <translation>Макс. подгрупп</translation>
    </message>
    <message>
        <source>Warp size</source>
        <translation>Размер warp</translation>
    </message>
    <message>
        <source>Wavefront width</source>
        <translation>Ширина wavefront</translation>
    </message>
    <message>
        <source>Registers per block</source>
        <translation>Регистров на блок</translation>
    </message>
    <message>
        <source>Watchdog on long launches</source>
        <translation>Вотчдог долгих запусков</translation>
    </message>
    <message>
        <source>Queue properties</source>
        <translation>Свойства очереди</translation>
    </message>
    <message>
        <source>Timer resolution</source>
        <translation>Разрешение таймера</translation>
    </message>
    <message>
        <source>Global memory</source>
        <translation>Глобальная память</translation>
    </message>
    <message>
        <source>Largest buffer</source>
        <translation>Макс. буфер</translation>
    </message>
    <message>
        <source>Shared with the host</source>
        <translation>Общая с хостом</translation>
    </message>
    <message>
        <source>Error correction</source>
        <translation>Коррекция ошибок</translation>
    </message>
    <message>
        <source>Address width</source>
        <translation>Разрядность адреса</translation>
    </message>
    <message>
        <source>Little-endian</source>
        <translation>Little-endian</translation>
    </message>
    <message>
        <source>Buffer alignment</source>
        <translation>Выравнивание буфера</translation>
    </message>
    <message>
        <source>Cache type</source>
        <translation>Тип кеша</translation>
    </message>
    <message>
        <source>Cache line</source>
        <translation>Строка кеша</translation>
    </message>
    <message>
        <source>Local memory type</source>
        <translation>Тип локальной памяти</translation>
    </message>
    <message>
        <source>Local memory</source>
        <translation>Локальная память</translation>
    </message>
    <message>
        <source>Largest constant buffer</source>
        <translation>Макс. буфер констант</translation>
    </message>
    <message>
        <source>Most constant arguments</source>
        <translation>Макс. константных аргументов</translation>
    </message>
    <message>
        <source>Kernel arguments in all</source>
        <translation>Объём аргументов кернела</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Изображения</translation>
    </message>
    <message>
        <source>Single-precision features</source>
        <translation>Функции одинарной точности</translation>
    </message>
    <message>
        <source>Double-precision features</source>
        <translation>Функции двойной точности</translation>
    </message>
    <message>
        <source>Preferred vector width, int</source>
        <translation>Желаемая ширина вектора, int</translation>
    </message>
    <message>
        <source>Preferred vector width, long</source>
        <translation>Желаемая ширина вектора, long</translation>
    </message>
    <message>
        <source>Preferred vector width, float</source>
        <translation>Желаемая ширина вектора, float</translation>
    </message>
    <message>
        <source>Preferred vector width, double</source>
        <translation>Желаемая ширина вектора, double</translation>
    </message>
    <message>
        <source>Native vector width, int</source>
        <translation>Родная ширина вектора, int</translation>
    </message>
    <message>
        <source>Native vector width, long</source>
        <translation>Родная ширина вектора, long</translation>
    </message>
    <message>
        <source>The header hash is not its job&apos;s.</source>
        <translation>Хеш заголовка не от этого задания.</translation>
    </message>
    <message>
        <source>The target is not decimal text of up to 256 bits.</source>
        <translation>Таргет — не десятичная запись числа до 256 бит.</translation>
    </message>
    <message>
        <source>The extranonce2 is not its nonce&apos;s.</source>
        <translation>extranonce2 не соответствует своему nonce.</translation>
    </message>
    <message>
        <source>The pool sent a greeting without a nonce prefix.</source>
        <translation>Пул прислал приветствие без префикса nonce.</translation>
    </message>
    <message>
        <source>The form is not EthereumStratum&apos;s.</source>
        <translation>Формат не соответствует EthereumStratum.</translation>
    </message>
    <message>
        <source>The height is missing or impossible.</source>
        <translation>Высота не указана или невозможна.</translation>
    </message>
    <message>
        <source>The pool sent a job before it had opened a session.</source>
        <translation>Пул прислал задание до открытия сессии.</translation>
    </message>
    <message>
        <source>The blob is too short or too long for a Monero block&apos;s.</source>
        <translation>Blob слишком короткий или длинный для блока Monero.</translation>
    </message>
    <message>
        <source>The target is not 4 or 8 bytes.</source>
        <translation>Длина таргета — не 4 и не 8 байт.</translation>
    </message>
    <message>
        <source>The seed hash is not 64 hex digits.</source>
        <translation>Seed-хеш — не 64 hex-цифры.</translation>
    </message>
    <message>
        <source>The pool&apos;s work is for RandomX 2 (rx/2), and Headframe&apos;s RandomX library has only the first version (rx/0), so nothing is hashed. Update Headframe, or choose a pool that is on rx/0.</source>
        <translation>Задания пула — для RandomX 2 (rx/2), а в библиотеке RandomX у Headframe есть только первая версия (rx/0), поэтому хеши не считаются. Обновите Headframe или выберите пул на rx/0.</translation>
    </message>
    <message>
        <source>The pool&apos;s work is for %1 and not for Monero&apos;s rx/0, so nothing is hashed. Choose the pool&apos;s port for Monero.</source>
        <translation>Задания пула — для %1, а не для rx/0 Monero, поэтому хеши не считаются. Выберите порт пула для Monero.</translation>
    </message>
    <message>
        <source>The nonce prefix is unknown.</source>
        <translation>Префикс nonce неизвестен.</translation>
    </message>
    <message>
        <source>The nonce is not 16 hex digits.</source>
        <translation>Nonce — не 16 hex-цифр.</translation>
    </message>
    <message>
        <source>The nonce lacks the pool&apos;s prefix.</source>
        <translation>В nonce нет префикса пула.</translation>
    </message>
    <message>
        <source>The target is not 128 hex digits.</source>
        <translation>Таргет — не 128 hex-цифр.</translation>
    </message>
    <message>
        <source>The nonce is not 128 hex digits.</source>
        <translation>Nonce — не 128 hex-цифр.</translation>
    </message>
    <message>
        <source>The Merkle branches are not a list of up to %1.</source>
        <translation>Ветви Меркла — не список длиной до %1.</translation>
    </message>
    <message>
        <source>The extranonce is unknown.</source>
        <translation>extranonce неизвестен.</translation>
    </message>
    <message>
        <source>The extranonce2 is too short.</source>
        <translation>extranonce2 слишком короткий.</translation>
    </message>
    <message>
        <source>The ntime was lowered.</source>
        <translation>Значение ntime уменьшено.</translation>
    </message>
    <message>
        <source>The version is outside the mask.</source>
        <translation>Версия выходит за маску.</translation>
    </message>
    <message>
        <source>Write it like %1.</source>
        <translation>Пишите так: %1.</translation>
    </message>
    <message>
        <source>The Pool URL is over %1 characters long.</source>
        <translation>URL пула длиннее %1 символов.</translation>
    </message>
    <message>
        <source>The proxy address is over %1 characters long.</source>
        <translation>Адрес прокси длиннее %1 символов.</translation>
    </message>
    <message>
        <source>The Pool URL is empty.</source>
        <translation>URL пула не указан.</translation>
    </message>
    <message>
        <source>The proxy address is empty.</source>
        <translation>Адрес прокси не указан.</translation>
    </message>
    <message>
        <source>The Pool URL needs brackets around its IPv6 address, as in [::1]:3333.</source>
        <translation>IPv6-адрес в URL пула нужно взять в скобки: [::1]:3333.</translation>
    </message>
    <message>
        <source>The proxy address needs brackets around its IPv6 address, as in [::1]:3333.</source>
        <translation>IPv6-адрес прокси нужно взять в скобки: [::1]:3333.</translation>
    </message>
    <message>
        <source>The Pool URL has no valid host and port.</source>
        <translation>В URL пула нет корректных хоста и порта.</translation>
    </message>
    <message>
        <source>The proxy address has no valid host and port.</source>
        <translation>В адресе прокси нет корректных хоста и порта.</translation>
    </message>
    <message>
        <source>The Pool URL has a port outside 1 to 65535.</source>
        <translation>Порт в URL пула вне диапазона 1–65535.</translation>
    </message>
    <message>
        <source>The proxy address has a port outside 1 to 65535.</source>
        <translation>Порт в адресе прокси вне диапазона 1–65535.</translation>
    </message>
    <message>
        <source>Proxies of the kind %1:// are not supported. Use socks5:// or http://.</source>
        <translation>Прокси вида %1:// не поддерживаются. Используйте socks5:// или http://.</translation>
    </message>
    <message>
        <source>The proxy address has no port.</source>
        <translation>В адресе прокси нет порта.</translation>
    </message>
    <message>
        <source>The TLS fingerprint is not a SHA-256 one. Give the certificate&apos;s 64 hex digits.</source>
        <translation>Отпечаток TLS — не SHA-256. Укажите 64 hex-цифры отпечатка сертификата.</translation>
    </message>
    <message>
        <source>The Pool URL starts with %1://, which is not a mining protocol. Use stratum+tcp:// or stratum+ssl:// for a pool, or http:// for a node.</source>
        <translation>URL пула начинается с %1://, а это не протокол майнинга. Используйте stratum+tcp:// или stratum+ssl:// для пула либо http:// для ноды.</translation>
    </message>
    <message>
        <source>The Pool URL has no port. Add the one from the pool&apos;s help page, as in %1.</source>
        <translation>В URL пула нет порта. Добавьте порт из справки пула, например %1.</translation>
    </message>
    <message>
        <source>A TLS fingerprint is set, but the Pool URL does not use TLS. Start it with stratum+ssl:// or https://, or remove the fingerprint.</source>
        <translation>Отпечаток TLS задан, но URL пула не использует TLS. Начните его со stratum+ssl:// или https:// либо уберите отпечаток.</translation>
    </message>
    <message>
        <source>The URL is not valid. Write it like https://example.org/path, in at most %1 characters.</source>
        <translation>Неверный URL. Пишите так: https://example.org/path, не длиннее %1 символов.</translation>
    </message>
    <message>
        <source>Connected, but the pool has sent no work.</source>
        <translation>Связь есть, но пул не прислал заданий.</translation>
    </message>
    <message>
        <source>its pool is no longer in the list</source>
        <translation>её пула больше нет в списке</translation>
    </message>
    <message>
        <source>Connected.</source>
        <translation>Подключено.</translation>
    </message>
    <message>
        <source>Connected over %1.</source>
        <translation>Подключено по %1.</translation>
    </message>
    <message>
        <source>Mining goes on at this backup pool until an earlier one works.</source>
        <translation>Майнинг идёт на этом резервном пуле, пока не заработает один из стоящих выше.</translation>
    </message>
    <message>
        <source>Back again. Mining returns here once it has stayed healthy.</source>
        <translation>Снова на связи. Майнинг вернётся сюда, когда пул поработает без сбоев.</translation>
    </message>
    <message>
        <source>The pool&apos;s work is a block of version %1, and only those up to %2 are known to use RandomX 1 (rx/0), so nothing is hashed. If Monero has moved on to rx/2, update Headframe; otherwise check the pool&apos;s coin.</source>
        <translation>Задание пула — блок версии %1, а RandomX 1 (rx/0), насколько известно, используют только версии до %2 включительно, поэтому хеши не считаются. Если Monero перешёл на rx/2, обновите Headframe; иначе проверьте монету пула.</translation>
    </message>
    <message>
        <source>The node&apos;s work is a block of version %1, and only those up to %2 are known to use RandomX 1 (rx/0), so nothing is hashed. If Monero has moved on to rx/2, update Headframe; otherwise check the node&apos;s coin.</source>
        <translation>Задание ноды — блок версии %1, а RandomX 1 (rx/0), насколько известно, используют только версии до %2 включительно, поэтому хеши не считаются. Если Monero перешёл на rx/2, обновите Headframe; иначе проверьте монету ноды.</translation>
    </message>
    <message>
        <source>The pool&apos;s work has no seed hash, so it is for CryptoNight and not for RandomX, and nothing is hashed. Check the pool&apos;s coin.</source>
        <translation>В задании пула нет seed-хеша, значит оно для CryptoNight, а не для RandomX, и хеши не считаются. Проверьте монету пула.</translation>
    </message>
    <message>
        <source>The node&apos;s work has no seed hash, so it is for CryptoNight and not for RandomX, and nothing is hashed. Check the node&apos;s coin.</source>
        <translation>В задании ноды нет seed-хеша, значит оно для CryptoNight, а не для RandomX, и хеши не считаются. Проверьте монету ноды.</translation>
    </message>
    <message>
        <source>Blocks pay %1.</source>
        <translation>Награды за блоки идут на %1.</translation>
    </message>
    <message>
        <source>Blocks pay %1, which only the node could check.</source>
        <translation>Награды за блоки идут на %1; проверить этот адрес могла только нода.</translation>
    </message>
    <message>
        <source>This is a Litecoin node, which needs the scrypt algorithm. Choose that, or another node.</source>
        <translation>Это нода Litecoin, ей нужен алгоритм scrypt. Выберите его или другую ноду.</translation>
    </message>
    <message>
        <source>The node does not say how a block can pay this address. Use an ordinary one.</source>
        <translation>Нода не сообщает, как блок может заплатить на этот адрес. Используйте обычный адрес.</translation>
    </message>
    <message>
        <source>The node would have blocks pay someone other than the payout address. Do not use it.</source>
        <translation>С этой нодой награды за блоки шли бы не на ваш адрес для выплат. Не используйте её.</translation>
    </message>
    <message>
        <source>%1 holds block %2, found for another node and still undecided. Mine with that node to send it, or delete the file to give it up.</source>
        <translation>В %1 хранится блок %2, найденный для другой ноды; его судьба ещё не решена. Майните с той нодой, чтобы отправить его, или удалите файл, чтобы отказаться от него.</translation>
    </message>
    <message>
        <source>%1 holds block %2, found for %3 and still undecided. Mine with that node to send it, or delete the file to give it up.</source>
        <translation>В %1 хранится блок %2, найденный для %3; его судьба ещё не решена. Майните с той нодой, чтобы отправить его, или удалите файл, чтобы отказаться от него.</translation>
    </message>
    <message>
        <source>The found block in %1 cannot be read (%2). Check the file&apos;s permissions, and start again.</source>
        <translation>Не удаётся прочитать найденный блок в %1 (%2). Проверьте права на файл и запустите снова.</translation>
    </message>
    <message>
        <source>The found block in %1 is damaged and cannot be sent. Delete the file once you have looked at it.</source>
        <translation>Найденный блок в %1 повреждён и не может быть отправлен. Просмотрите файл и удалите его.</translation>
    </message>
    <message>
        <source>The found block %1 cannot be saved yet, so keep Headframe running until it can or the node has answered.</source>
        <translation>Найденный блок %1 пока не удаётся сохранить, поэтому не закрывайте Headframe, пока он не сохранится или не ответит нода.</translation>
    </message>
    <message>
        <source>A copy is in %1; if you must quit, move it to %2 before the next start.</source>
        <translation>Копия есть в %1; если нужно выйти, перенесите её в %2 до следующего запуска.</translation>
    </message>
    <message>
        <source>To send block %1 by hand, POST this to the node: %2</source>
        <translation>Чтобы отправить блок %1 вручную, пошлите ноде этот POST-запрос: %2</translation>
    </message>
    <message>
        <source>To send block %1 by hand, POST this to the node at %2: %3</source>
        <translation>Чтобы отправить блок %1 вручную, пошлите ноде на %2 этот POST-запрос: %3</translation>
    </message>
    <message>
        <source>The found block %1 is saved now.</source>
        <translation>Найденный блок %1 теперь сохранён.</translation>
    </message>
    <message>
        <source>the chain has moved on, and the node has not said whether it counted</source>
        <translation>цепочка ушла вперёд, а нода не сообщила, засчитан ли блок</translation>
    </message>
    <message>
        <source>Sending block %1 again, which was found in an earlier run.</source>
        <translation>Повторная отправка блока %1, найденного при одном из прошлых запусков.</translation>
    </message>
    <message>
        <source>The found block %1 is kept, and sent again while it can still count. %2</source>
        <translation>Найденный блок %1 сохранён и будет отправляться снова, пока его могут засчитать. %2</translation>
    </message>
    <message>
        <source>The node accepted block %1.</source>
        <translation>Нода приняла блок %1.</translation>
    </message>
    <message>
        <source>The found block %1 came too late: %2</source>
        <translation>Найденный блок %1 опоздал: %2</translation>
    </message>
    <message>
        <source>The node rejected block %1: %2</source>
        <translation>Нода отклонила блок %1: %2</translation>
    </message>
    <message>
        <source>This chain&apos;s blocks follow the rule &quot;%1&quot;, which Headframe cannot meet. Mine it through a pool.</source>
        <translation>Блоки этой сети следуют правилу «%1», которое Headframe выполнить не может. Майните её через пул.</translation>
    </message>
    <message>
        <source>This server writes its own payee into the block and would ignore the payout address. Use a node of your own, or the pool&apos;s stratum URL.</source>
        <translation>Этот сервер вписывает в блок своего получателя и проигнорирует адрес для выплат. Используйте свою ноду или stratum-URL пула.</translation>
    </message>
    <message>
        <source>The node says &quot;%1&quot;.</source>
        <translation>Нода сообщает: «%1».</translation>
    </message>
    <message>
        <source>The node says &quot;%1&quot;. It must have caught up with the chain, and have mining = true and an unlocked wallet or a miningPubKeyHex.</source>
        <translation>Нода сообщает: «%1». Она должна быть синхронизирована, с mining = true и разблокированным кошельком либо miningPubKeyHex.</translation>
    </message>
    <message>
        <source>Blocks pay the node&apos;s reward address, %1.</source>
        <translation>Награды за блоки идут на адрес ноды для наград: %1.</translation>
    </message>
    <message>
        <source>Blocks pay the address in the node&apos;s configuration, which the node does not reveal.</source>
        <translation>Награды за блоки идут на адрес из конфига ноды, который она не раскрывает.</translation>
    </message>
    <message>
        <source>The node pays its blocks to the zero address, where nobody can spend them. Start it with --miner.etherbase set to your address.</source>
        <translation>Нода отправляет награды на нулевой адрес, откуда их никто не сможет потратить. Запустите её, указав свой адрес в --miner.etherbase.</translation>
    </message>
    <message>
        <source>Blocks pay the node&apos;s address, 0x%1.</source>
        <translation>Награды за блоки идут на адрес ноды: 0x%1.</translation>
    </message>
    <message>
        <source>too late or invalid; only the node&apos;s log says which</source>
        <translation>опоздал или неверен; что именно, видно только в журнале ноды</translation>
    </message>
    <message>
        <source>Check the node&apos;s connection to its network.</source>
        <translation>Проверьте связь ноды с её сетью.</translation>
    </message>
    <message>
        <source>Mining begins once it has caught up.</source>
        <translation>Майнинг начнётся, когда она синхронизируется.</translation>
    </message>
    <message>
        <source>Check that the node belongs to the chosen coin and allows mining calls.</source>
        <translation>Проверьте, что это нода выбранной монеты и что на ней разрешены вызовы для майнинга.</translation>
    </message>
    <message>
        <source>The node&apos;s own log may say more.</source>
        <translation>Подробности могут быть в журнале ноды.</translation>
    </message>
    <message>
        <source>The node says &quot;%1&quot;. %2</source>
        <translation>Нода сообщает: «%1». %2</translation>
    </message>
    <message>
        <source>The node refused the login. Give its RPC user and password, or its cookie file.</source>
        <translation>Нода отклонила вход. Укажите её логин и пароль RPC или файл cookie.</translation>
    </message>
    <message>
        <source>The node does not take calls from this computer. Allow them in its configuration.</source>
        <translation>Нода не принимает вызовы с этого компьютера. Разрешите их в её конфиге.</translation>
    </message>
    <message>
        <source>The node is too busy to answer. If that lasts, check its log.</source>
        <translation>Нода перегружена и не отвечает. Если это затянется, проверьте её журнал.</translation>
    </message>
    <message>
        <source>The reply (HTTP status %1) is not that of a node for this algorithm. Check the host and port; a Pool URL starts with stratum+tcp://.</source>
        <translation>Ответ (код HTTP %1) не похож на ответ ноды для этого алгоритма. Проверьте хост и порт; URL пула начинается со stratum+tcp://.</translation>
    </message>
    <message>
        <source>The node&apos;s work has no valid &quot;%1&quot;. Check that it belongs to the chosen coin.</source>
        <translation>В задании ноды нет корректного &quot;%1&quot;. Проверьте, что это нода выбранной монеты.</translation>
    </message>
    <message>
        <source>The node has not caught up with the chain. Mining begins once it has.</source>
        <translation>Нода не синхронизирована. Майнинг начнётся после синхронизации.</translation>
    </message>
    <message>
        <source>The node is asked to pay %1. Monero&apos;s blocks hide their payee, so this cannot be checked: use only a node of your own.</source>
        <translation>Ноде указано платить на %1. Блоки Monero скрывают получателя, поэтому проверить это нельзя: используйте только свою ноду.</translation>
    </message>
    <message>
        <source>the node cannot read it, or finds it too large</source>
        <translation>нода не может его прочитать или считает слишком большим</translation>
    </message>
    <message>
        <source>The cookie file %1 cannot be read. Start the node, which writes it, and check the path and its permissions.</source>
        <translation>Не удаётся прочитать файл cookie %1. Запустите ноду (она его создаёт) и проверьте путь и права.</translation>
    </message>
    <message>
        <source>%1 is not a cookie file. Choose the file named .cookie in the node&apos;s data folder.</source>
        <translation>%1 — не файл cookie. Выберите файл .cookie в папке данных ноды.</translation>
    </message>
    <message>
        <source>The node&apos;s queue of calls stays full. Check what else is calling it.</source>
        <translation>Очередь вызовов ноды постоянно заполнена. Проверьте, кто ещё к ней обращается.</translation>
    </message>
    <message>
        <source>It has a wrong or missing character, or is another coin&apos;s.</source>
        <translation>В нём ошибочный или пропущенный символ, либо это адрес другой монеты.</translation>
    </message>
    <message>
        <source>The payout address is not valid on the node&apos;s chain (%1).</source>
        <translation>Адрес для выплат недействителен в сети этой ноды (%1).</translation>
    </message>
    <message>
        <source>Copy one from a wallet for that chain.</source>
        <translation>Скопируйте адрес из кошелька для этой сети.</translation>
    </message>
    <message>
        <source>The node takes an address that is not one of %1&apos;s, so it belongs to another coin. Choose that coin, or a custom one.</source>
        <translation>Нода принимает адрес, не относящийся к %1, значит это нода другой монеты. Выберите ту монету или вариант «Своя монета».</translation>
    </message>
    <message>
        <source>Headframe cannot solo-mine %1, so it cannot use a node (an http:// or https:// URL). Use a pool&apos;s stratum+tcp:// or stratum+ssl:// URL instead.</source>
        <translation>Headframe не умеет майнить %1 соло, поэтому не может использовать ноду (URL с http:// или https://). Укажите URL пула со stratum+tcp:// или stratum+ssl://.</translation>
    </message>
    <message>
        <source>A %1 node pays its own address and would ignore the payout address (--coinbase-addr). Remove it here, and set the node&apos;s %2.</source>
        <translation>Нода %1 платит на свой адрес и проигнорирует адрес для выплат (--coinbase-addr). Уберите его здесь и задайте у ноды %2.</translation>
    </message>
    <message>
        <source>Solo mining needs a payout address. Give your wallet&apos;s receiving address (--coinbase-addr).</source>
        <translation>Для соло-майнинга нужен адрес для выплат. Укажите адрес своего кошелька для получения (--coinbase-addr).</translation>
    </message>
    <message>
        <source>A block cannot pay a subaddress or an integrated address. Give the primary address of a wallet of your own.</source>
        <translation>Блок не может платить на субадрес или интегрированный адрес. Укажите основной адрес собственного кошелька.</translation>
    </message>
    <message>
        <source>A block cannot pay an MWEB address. Give an ordinary one.</source>
        <translation>Блок не может платить на адрес MWEB. Укажите обычный.</translation>
    </message>
    <message>
        <source>another block was found on the same parent first</source>
        <translation>на том же родительском блоке раньше найден другой</translation>
    </message>
    <message>
        <source>the chain has moved on</source>
        <translation>цепочка ушла вперёд</translation>
    </message>
    <message>
        <source>Blocks pay the -miningaddress in the node&apos;s configuration, which the node does not reveal.</source>
        <translation>Награды за блоки идут на -miningaddress из конфига ноды, который она не раскрывает.</translation>
    </message>
    <message>
        <source>The node offers no KawPow work. Start it with -miningaddress set to your address, and check that it belongs to the chosen coin. A node without that option cannot be solo-mined.</source>
        <translation>Нода не выдаёт заданий KawPow. Запустите её, указав свой адрес в -miningaddress, и проверьте, что это нода выбранной монеты. На ноде без этого параметра майнить соло нельзя.</translation>
    </message>
    <message>
        <source>A node pays only in its own coin. Remove the payout coin.</source>
        <translation>Нода платит только в своей монете. Уберите монету выплат.</translation>
    </message>
    <message>
        <source>The pool needs to know whom to pay. Give your wallet address or account name as the user.</source>
        <translation>Пулу нужно знать, кому платить. Укажите как логин адрес своего кошелька или имя аккаунта.</translation>
    </message>
    <message>
        <source>A pool pays its user, so the coinbase address would be ignored. Remove it, or use a node&apos;s http:// URL.</source>
        <translation>Пул платит по логину, поэтому coinbase-адрес будет проигнорирован. Уберите его или укажите URL ноды с http://.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a pool dialect for %2. Leave it empty to have it found, or use one of: %3.</source>
        <translation>«%1» — не диалект пула для %2. Оставьте пустым для автоопределения или выберите из: %3.</translation>
    </message>
    <message>
        <source>The pool sent a job for %1, not for %2.</source>
        <translation>Пул прислал задание для %1, а не для %2.</translation>
    </message>
    <message>
        <source>Connecting again without version rolling.</source>
        <translation>Переподключение без version rolling.</translation>
    </message>
    <message>
        <source>Connecting again without extranonce updates.</source>
        <translation>Переподключение без обновлений extranonce.</translation>
    </message>
    <message>
        <source>Connecting again without hashrate reports.</source>
        <translation>Переподключение без отчётов о хешрейте.</translation>
    </message>
    <message>
        <source>Connecting again without keep-alive messages.</source>
        <translation>Переподключение без сообщений keep-alive.</translation>
    </message>
    <message>
        <source>The pool sent an invalid greeting.</source>
        <translation>Пул прислал некорректное приветствие.</translation>
    </message>
    <message>
        <source>The pool sent an invalid answer to the login.</source>
        <translation>Пул прислал некорректный ответ на вход.</translation>
    </message>
    <message>
        <source>The pool sent an invalid job.</source>
        <translation>Пул прислал некорректное задание.</translation>
    </message>
    <message>
        <source>The pool sent an invalid difficulty.</source>
        <translation>Пул прислал некорректную сложность.</translation>
    </message>
    <message>
        <source>The pool sent an invalid update.</source>
        <translation>Пул прислал некорректное обновление.</translation>
    </message>
    <message>
        <source>The share is invalid.</source>
        <translation>Шара некорректна.</translation>
    </message>
    <message>
        <source>The id is missing or over %1 characters.</source>
        <translation>id отсутствует или длиннее %1 символов.</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; is not hex.</source>
        <translation>Поле &quot;%1&quot; — не hex.</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; is over %2 bytes.</source>
        <translation>Поле &quot;%1&quot; длиннее %2 байт.</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; is not 64 hex digits.</source>
        <translation>Поле &quot;%1&quot; — не 64 hex-цифры.</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; is not 8 hex digits.</source>
        <translation>Поле &quot;%1&quot; — не 8 hex-цифр.</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; is not a whole number up to %2.</source>
        <translation>Поле &quot;%1&quot; — не целое число до %2.</translation>
    </message>
    <message>
        <source>The value is not a number above zero.</source>
        <translation>Значение — не число больше нуля.</translation>
    </message>
    <message>
        <source>The target is not a hex number of up to 64 digits.</source>
        <translation>Таргет — не hex-число длиной до 64 цифр.</translation>
    </message>
    <message>
        <source>The nonce prefix is over %1 bytes.</source>
        <translation>Префикс nonce длиннее %1 байт.</translation>
    </message>
    <message>
        <source>The nonce prefix is not hex.</source>
        <translation>Префикс nonce — не hex.</translation>
    </message>
    <message>
        <source>the pool has withdrawn its job</source>
        <translation>пул отозвал её задание</translation>
    </message>
    <message>
        <source>the pool has raised its job&apos;s difficulty</source>
        <translation>пул поднял сложность её задания</translation>
    </message>
    <message>
        <source>it was sent before</source>
        <translation>она уже отправлялась</translation>
    </message>
    <message>
        <source>The pool sent a message nested more than %1 levels deep.</source>
        <translation>Пул прислал сообщение с глубиной вложенности больше %1.</translation>
    </message>
    <message>
        <source>The pool sent a line that is not a JSON object.</source>
        <translation>Пул прислал строку, которая не является объектом JSON.</translation>
    </message>
    <message>
        <source>The server speaks HTTP, not stratum. Use the pool&apos;s stratum port, or http:// if it is a node.</source>
        <translation>Сервер работает по HTTP, а не по stratum. Укажите stratum-порт пула или http://, если это нода.</translation>
    </message>
    <message>
        <source>The pool reports an error: %1</source>
        <translation>Пул сообщает об ошибке: %1</translation>
    </message>
    <message>
        <source>The pool closed the connection. If this goes on, check the network or choose another pool.</source>
        <translation>Пул закрыл соединение. Если это повторяется, проверьте сеть или выберите другой пул.</translation>
    </message>
    <message>
        <source>Then the pool hung up.</source>
        <translation>Затем пул разорвал связь.</translation>
    </message>
    <message>
        <source>The pool hung up without a word.</source>
        <translation>Пул молча разорвал связь.</translation>
    </message>
    <message>
        <source>The pool hung up at the login. Check the wallet address or user name, and the password.</source>
        <translation>Пул разорвал связь при входе. Проверьте адрес кошелька или логин, а также пароль.</translation>
    </message>
    <message>
        <source>the connection ended before the pool answered</source>
        <translation>соединение оборвалось до ответа пула</translation>
    </message>
    <message>
        <source>its connection has ended</source>
        <translation>её соединение закрыто</translation>
    </message>
    <message>
        <source>the pool has changed its rules</source>
        <translation>пул изменил правила</translation>
    </message>
    <message>
        <source>The pool refused the greeting (%1). %2</source>
        <translation>Пул отклонил приветствие (%1). %2</translation>
    </message>
    <message>
        <source>The pool refused the login (%1).</source>
        <translation>Пул отклонил вход (%1).</translation>
    </message>
    <message>
        <source>It is not ready, and will be tried again.</source>
        <translation>Он не готов, попытка будет повторена.</translation>
    </message>
    <message>
        <source>Check the wallet address or user name, and the password.</source>
        <translation>Проверьте адрес кошелька или логин, а также пароль.</translation>
    </message>
    <message>
        <source>its node is not in sync</source>
        <translation>его нода не синхронизирована</translation>
    </message>
    <message numerus="yes">
        <source>The pool refused %n shares in a row (%1).</source>
        <comment>The pool refused a share (%1).</comment>
        <translation>
            <numerusform>Пул отклонил %n шару подряд (%1).</numerusform>
            <numerusform>Пул отклонил %n шары подряд (%1).</numerusform>
            <numerusform>Пул отклонил %n шар подряд (%1).</numerusform>
        </translation>
    </message>
    <message>
        <source>The pool has ended the session (%1). If this goes on, choose another pool.</source>
        <translation>Пул завершил сессию (%1). Если это повторяется, выберите другой пул.</translation>
    </message>
    <message>
        <source>The pool keeps sending messages but does not answer the greeting.</source>
        <translation>Пул шлёт сообщения, но не отвечает на приветствие.</translation>
    </message>
    <message>
        <source>The pool says: %1</source>
        <translation>Пул сообщает: %1</translation>
    </message>
    <message>
        <source>The pool sent a request to reconnect to an impossible port.</source>
        <translation>Пул попросил переподключиться к недопустимому порту.</translation>
    </message>
    <message>
        <source>The pool sent a job with a target of zero, which no share can meet.</source>
        <translation>Пул прислал задание с нулевым таргетом, под который не подойдёт ни одна шара.</translation>
    </message>
    <message>
        <source>The message was passed over.</source>
        <translation>Сообщение пропущено.</translation>
    </message>
    <message>
        <source>The pool sent more than %1 messages in %2 s. If this goes on, choose another pool.</source>
        <translation>Пул прислал больше %1 сообщений за %2 с. Если это повторяется, выберите другой пул.</translation>
    </message>
    <message>
        <source>The pool sent no usable job.</source>
        <translation>Пул не прислал пригодного задания.</translation>
    </message>
    <message>
        <source>The pool took the login but sent no job.</source>
        <translation>Пул принял логин, но не прислал задания.</translation>
    </message>
    <message>
        <source>The pool does not answer.</source>
        <translation>Пул не отвечает.</translation>
    </message>
    <message>
        <source>The pool has sent nothing for %1 s, not even when asked. If this goes on, check the network or choose another pool.</source>
        <translation>Пул молчит уже %1 с, даже в ответ на запросы. Если это повторяется, проверьте сеть или выберите другой пул.</translation>
    </message>
    <message>
        <source>The pool has not answered a share in %1 s. If this goes on, choose another pool.</source>
        <translation>Пул не ответил на шару за %1 с. Если это повторяется, выберите другой пул.</translation>
    </message>
    <message>
        <source>the pool never answered</source>
        <translation>пул так и не ответил</translation>
    </message>
    <message>
        <source>error %1</source>
        <translation>ошибка %1</translation>
    </message>
    <message>
        <source>no reason given</source>
        <translation>причина не указана</translation>
    </message>
    <message>
        <source>The pool has no work (%1). It will be tried again; if this goes on, choose another pool.</source>
        <translation>У пула нет заданий (%1). Будет новая попытка; если это повторяется, выберите другой пул.</translation>
    </message>
    <message>
        <source>Check that this port is for %1, and whether it needs stratum+ssl://, or http:// as a node does.</source>
        <translation>Проверьте, что этот порт — для %1 и не нужен ли ему stratum+ssl:// или, как ноде, http://.</translation>
    </message>
    <message>
        <source>Check that this Pool URL and port are for %1.</source>
        <translation>Проверьте, что эти URL пула и порт — для %1.</translation>
    </message>
    <message>
        <source>Every nonce that the pool allotted has been tried. Connecting again for more.</source>
        <translation>Все выделенные пулом nonce перебраны. Переподключение, чтобы получить новые.</translation>
    </message>
    <message>
        <source>Redirected to %1.</source>
        <translation>Перенаправлено на %1.</translation>
    </message>
    <message>
        <source>Trying %1.</source>
        <translation>Попытка подключения: %1.</translation>
    </message>
    <message>
        <source>The pool asked to move to %1, which is not one of your pools, and was ignored. Add that host as a pool if you trust it.</source>
        <translation>Пул попросил перейти на %1, но этого хоста нет среди ваших пулов, и запрос проигнорирован. Если доверяете хосту, добавьте его как пул.</translation>
    </message>
    <message>
        <source>The pool keeps asking to reconnect. If this goes on, choose another pool.</source>
        <translation>Пул постоянно просит переподключиться. Если это продолжится, выберите другой пул.</translation>
    </message>
    <message>
        <source>The pool asked to reconnect to %1.</source>
        <translation>Пул попросил переподключиться к %1.</translation>
    </message>
    <message>
        <source>The pool has stopped reading what is sent to it. If this goes on, choose another pool.</source>
        <translation>Пул перестал читать отправляемые ему данные. Если это повторяется, выберите другой пул.</translation>
    </message>
    <message>
        <source>The pool sent a line of more than %1 KiB. Check that the Pool URL and port are a mining pool&apos;s.</source>
        <translation>Пул прислал строку длиннее %1 KiB. Проверьте, что URL и порт принадлежат майнинг-пулу.</translation>
    </message>
    <message>
        <source>unknown</source>
        <extracomment>In place of a TLS fingerprint.</extracomment>
        <translation>неизвестен</translation>
    </message>
    <message>
        <source>The TLS certificate of %1 is not trusted (%2). Check the URL and this computer&apos;s clock.</source>
        <translation>Нет доверия к сертификату TLS %1 (%2). Проверьте URL и часы на этом компьютере.</translation>
    </message>
    <message>
        <source>The TLS certificate of %1 is not trusted (%2). If the operator confirms its SHA-256 fingerprint %3, enter that as the pool&apos;s TLS fingerprint (--tls-fingerprint).</source>
        <translation>Нет доверия к сертификату TLS %1 (%2). Если оператор подтвердит его отпечаток SHA-256 %3, введите его как отпечаток TLS пула (--tls-fingerprint).</translation>
    </message>
    <message>
        <source>The TLS certificate of %1 is not the pinned one: its fingerprint is %2. Change the pool&apos;s TLS fingerprint only if the operator confirms the new one.</source>
        <translation>Сертификат TLS %1 не совпадает с закреплённым: его отпечаток — %2. Меняйте отпечаток TLS пула, только если оператор подтвердит новый.</translation>
    </message>
    <message>
        <source>The proxy for %1 cannot be reached. Check its address, and that it is running.</source>
        <translation>Прокси для %1 недоступен. Проверьте его адрес и что он запущен.</translation>
    </message>
    <message>
        <source>The proxy did not connect to %1 (%2). Check the proxy&apos;s login and the URL.</source>
        <translation>Прокси не подключился к %1 (%2). Проверьте логин прокси и URL.</translation>
    </message>
    <message>
        <source>The name %1 was not found. Check its spelling and the network.</source>
        <translation>Имя %1 не найдено. Проверьте написание и сеть.</translation>
    </message>
    <message>
        <source>Nothing accepts connections at %1. Check the host and port, and the network.</source>
        <translation>На %1 никто не принимает соединения. Проверьте хост, порт и сеть.</translation>
    </message>
    <message>
        <source>%1 did not answer in time. Check the host and port, and any firewall.</source>
        <translation>Время ожидания ответа от %1 истекло. Проверьте хост, порт и файрвол.</translation>
    </message>
    <message>
        <source>The TLS handshake with %1 failed (%2). Check that this port uses TLS.</source>
        <translation>Не удалось установить TLS-соединение с %1 (%2). Проверьте, что этот порт использует TLS.</translation>
    </message>
    <message>
        <source>%1 sent a reply over the size limit. Check that it is the right server.</source>
        <translation>Ответ от %1 превышает допустимый размер. Проверьте, тот ли это сервер.</translation>
    </message>
    <message>
        <source>The connection to %1 failed (%2). Check the URL and the network.</source>
        <translation>Сбой соединения с %1 (%2). Проверьте URL и сеть.</translation>
    </message>
    <message>
        <source>The practice pool cannot open a port on this computer (%1). Check that loopback networking is up and that no firewall blocks it.</source>
        <translation>Учебный пул не может открыть порт на этом компьютере (%1). Проверьте, что loopback-интерфейс работает и не заблокирован файрволом.</translation>
    </message>
    <message>
        <source>The desktop does not answer.</source>
        <translation>Рабочий стол не отвечает.</translation>
    </message>
    <message>
        <source>The driver does not say which programs use this device; list them by name instead.</source>
        <translation>Драйвер не сообщает, какие программы используют это устройство; перечислите их по именам.</translation>
    </message>
    <message>
        <source>It is outside the scheduled hours, which begin on Monday at %1.</source>
        <translation>Вне расписания; майнинг начнётся в понедельник в %1.</translation>
    </message>
    <message>
        <source>It is outside the scheduled hours, which begin on Tuesday at %1.</source>
        <translation>Вне расписания; майнинг начнётся во вторник в %1.</translation>
    </message>
    <message>
        <source>It is outside the scheduled hours, which begin on Wednesday at %1.</source>
        <translation>Вне расписания; майнинг начнётся в среду в %1.</translation>
    </message>
    <message>
        <source>It is outside the scheduled hours, which begin on Thursday at %1.</source>
        <translation>Вне расписания; майнинг начнётся в четверг в %1.</translation>
    </message>
    <message>
        <source>It is outside the scheduled hours, which begin on Friday at %1.</source>
        <translation>Вне расписания; майнинг начнётся в пятницу в %1.</translation>
    </message>
    <message>
        <source>It is outside the scheduled hours, which begin on Saturday at %1.</source>
        <translation>Вне расписания; майнинг начнётся в субботу в %1.</translation>
    </message>
    <message>
        <source>It is outside the scheduled hours, which begin on Sunday at %1.</source>
        <translation>Вне расписания; майнинг начнётся в воскресенье в %1.</translation>
    </message>
    <message>
        <source>The schedule has no day chosen; choose one, or remove its hours.</source>
        <translation>В расписании не выбран ни один день; выберите день или удалите часы.</translation>
    </message>
    <message>
        <source>You paused mining until %1.</source>
        <translation>Вы приостановили майнинг до %1.</translation>
    </message>
    <message>
        <source>You paused mining.</source>
        <translation>Вы приостановили майнинг.</translation>
    </message>
    <message>
        <source>Headframe cannot tell whether the computer is in use.</source>
        <translation>Headframe не может определить, занят ли компьютер.</translation>
    </message>
    <message>
        <source>The computer is in use, until it has been left alone for %1 min.</source>
        <translation>Компьютер считается занятым, пока не пройдёт %1 мин простоя.</translation>
    </message>
    <message>
        <source>Auto-pause lasts until %1 s after that ends.</source>
        <translation>Автопауза продлится ещё %1 с после этого.</translation>
    </message>
    <message>
        <source>A program is full screen.</source>
        <translation>Открыта полноэкранная программа.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is full screen.</source>
        <translation>«%1» работает на весь экран.</translation>
    </message>
    <message>
        <source>The computer is on battery.</source>
        <translation>Компьютер работает от батареи.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is running.</source>
        <translation>Запущена программа «%1».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is using this GPU.</source>
        <translation>«%1» использует этот GPU.</translation>
    </message>
    <message>
        <source>Slowed to %1%.</source>
        <translation>Замедлено до %1%.</translation>
    </message>
    <message>
        <source>power limit</source>
        <extracomment>Why a GPU throttles itself, as an item of a list.</extracomment>
        <translation>лимит мощности</translation>
    </message>
    <message>
        <source>temperature</source>
        <extracomment>Why a GPU throttles itself, as an item of a list.</extracomment>
        <translation>температура</translation>
    </message>
    <message>
        <source>power supply</source>
        <extracomment>Why a GPU throttles itself, as an item of a list.</extracomment>
        <translation>блок питания</translation>
    </message>
    <message>
        <source>hardware protection</source>
        <extracomment>Why a GPU throttles itself, as an item of a list.</extracomment>
        <translation>аппаратная защита</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 на %2</translation>
    </message>
    <message>
        <source>%1 at %2 (not in use)</source>
        <translation>%1 на %2 (не используется)</translation>
    </message>
    <message>
        <source>%1 unpaid, of a minimum of %2</source>
        <translation>Не выплачено %1 при минимуме %2</translation>
    </message>
    <message>
        <source>%1 unpaid; the minimum is not known</source>
        <translation>Не выплачено %1; минимум неизвестен</translation>
    </message>
    <message>
        <source>%1 more awaits confirmation.</source>
        <translation>Ещё %1 ждёт подтверждения.</translation>
    </message>
    <message>
        <source>The minimum is reached, so the pool&apos;s next payout run is due to pay it.</source>
        <translation>Минимум набран, поэтому пул должен заплатить при ближайшей выплате.</translation>
    </message>
    <message>
        <source>The next payout is expected on %1.</source>
        <translation>Следующая выплата ожидается %1.</translation>
    </message>
    <message>
        <source>The date of the next payout cannot be told yet.</source>
        <translation>Дату следующей выплаты пока назвать нельзя.</translation>
    </message>
    <message>
        <source>%1 has been paid in all.</source>
        <translation>Всего выплачено %1.</translation>
    </message>
    <message>
        <source>The pool tells no total paid, so no payout can be booked.</source>
        <translation>Пул не сообщает сумму выплат, поэтому учесть их нельзя.</translation>
    </message>
    <message numerus="yes">
        <source>In the last %n hours of mining, %1 was credited and %2 estimated.</source>
        <comment>In the last hour of mining, %1 was credited and %2 estimated.</comment>
        <translation>
            <numerusform>За последний %n час майнинга начислено %1 при оценке %2.</numerusform>
            <numerusform>За последние %n часа майнинга начислено %1 при оценке %2.</numerusform>
            <numerusform>За последние %n часов майнинга начислено %1 при оценке %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pool said so on %1.</source>
        <translation>Данные пула на %1.</translation>
    </message>
    <message>
        <source>That rig is in the list already.</source>
        <translation>Этот риг уже есть в списке.</translation>
    </message>
    <message>
        <source>Another rig has that name.</source>
        <translation>Это имя занято другим ригом.</translation>
    </message>
    <message numerus="yes">
        <source>The list holds no more than %n rigs.</source>
        <comment>The list holds no more than one rig.</comment>
        <translation>
            <numerusform>В списке может быть не больше %n рига.</numerusform>
            <numerusform>В списке может быть не больше %n ригов.</numerusform>
            <numerusform>В списке может быть не больше %n ригов.</numerusform>
        </translation>
    </message>
    <message>
        <source>The service here</source>
        <translation>Локальная служба</translation>
    </message>
    <message>
        <source>headframe-cli here (%1)</source>
        <translation>Локальный headframe-cli (%1)</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Этот компьютер</translation>
    </message>
    <message>
        <source>It does not answer, so it is left as it is.</source>
        <translation>Не отвечает, поэтому оставлен как есть.</translation>
    </message>
    <message>
        <source>Its profiles have changed since they were shown, so it is left as it is.</source>
        <translation>Его профили изменились с момента показа, поэтому он оставлен как есть.</translation>
    </message>
    <message>
        <source>Practice (%1)</source>
        <translation>Учебный (%1)</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>День</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Месяц</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Mined</source>
        <extracomment>Heading: the coin that was mined</extracomment>
        <translation>Монета</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Часы</translation>
    </message>
    <message>
        <source>Work</source>
        <extracomment>Heading: the hashes that accepted shares stand for</extracomment>
        <translation>Работа</translation>
    </message>
    <message>
        <source>kWh</source>
        <translation>kWh</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Расход</translation>
    </message>
    <message>
        <source>Estimated</source>
        <translation>Оценка</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>Выплаты</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Блоки</translation>
    </message>
    <message>
        <source>A pause lasts from a second to a year.</source>
        <translation>Пауза может длиться от секунды до года.</translation>
    </message>
    <message>
        <source>That device is not here.</source>
        <translation>Такого устройства здесь нет.</translation>
    </message>
    <message>
        <source>The devices are not known yet.</source>
        <translation>Устройства ещё не определены.</translation>
    </message>
    <message>
        <source>The miner is still starting.</source>
        <translation>Майнер ещё запускается.</translation>
    </message>
    <message>
        <source>Headframe %1 cannot do &quot;%2&quot; here.</source>
        <translation>Headframe %1 не может выполнить здесь «%2».</translation>
    </message>
    <message>
        <source>The window on %1 takes no changes from other computers. Its user can allow them on its Settings page.</source>
        <translation>Окно на %1 не принимает изменений с других компьютеров. Его пользователь может разрешить их на странице «Настройки».</translation>
    </message>
    <message>
        <source>Mining was paused at the window on %1, and can be resumed only there.</source>
        <translation>Майнинг приостановлен в окне на %1, и продолжить его можно только там.</translation>
    </message>
    <message>
        <source>The change holds a private key or a recovery phrase. Mining needs only a wallet&apos;s address.</source>
        <translation>В изменении есть приватный ключ или сид-фраза. Для майнинга нужен только адрес кошелька.</translation>
    </message>
    <message>
        <source>Only the user at %1 can allow other computers, or have mining start by itself.</source>
        <translation>Разрешить другие компьютеры или автозапуск майнинга может только пользователь за %1.</translation>
    </message>
    <message>
        <source>%1 changed these settings: %2.</source>
        <translation>%1: изменены настройки: %2.</translation>
    </message>
    <message>
        <source>Nothing can be sent to %1. %2</source>
        <translation>Отправка в %1 невозможна. %2</translation>
    </message>
    <message>
        <source>Sending to %1 works again.</source>
        <translation>Отправка в %1 снова работает.</translation>
    </message>
    <message>
        <source>%1 began a test of %2.</source>
        <translation>%1: запущен тест %2.</translation>
    </message>
    <message>
        <source>The pool has credited nothing to this wallet yet. A first credit can take some hours.</source>
        <translation>Пул пока ничего не начислил на этот кошелёк. Первое начисление может занять несколько часов.</translation>
    </message>
    <message>
        <source>%1 paid out %2.</source>
        <translation>Пул %1 выплатил %2.</translation>
    </message>
    <message>
        <source>No balance came from %1. %2</source>
        <translation>Баланс от %1 не получен. %2</translation>
    </message>
    <message>
        <source>No job came within %1 s. Check the Pool URL and its port.</source>
        <translation>За %1 с задание не пришло. Проверьте URL пула и порт.</translation>
    </message>
    <message>
        <source>First job after %1 ms: block %2, difficulty %3.</source>
        <translation>Первое задание через %1 мс: блок %2, сложность %3.</translation>
    </message>
    <message>
        <source>First job after %1 ms: difficulty %2.</source>
        <translation>Первое задание через %1 мс: сложность %2.</translation>
    </message>
    <message>
        <source>Connected to %1 (%2).</source>
        <translation>Подключено к %1 (%2).</translation>
    </message>
    <message>
        <source>Latency %1 ms.</source>
        <translation>Пинг %1 мс.</translation>
    </message>
    <message>
        <source>Another test has taken this one&apos;s place.</source>
        <translation>Эту проверку сменила другая.</translation>
    </message>
    <message>
        <source>%1 tested the connection to a pool.</source>
        <translation>%1: выполнена проверка связи с пулом.</translation>
    </message>
    <message>
        <source>Other programs cannot reach this miner, so headframe-cli status will not find it. %1</source>
        <translation>Этот майнер недоступен другим программам, поэтому headframe-cli status его не найдёт. %1</translation>
    </message>
    <message>
        <source>Too many programs are connected to the miner.</source>
        <translation>К майнеру подключено слишком много программ.</translation>
    </message>
    <message>
        <source>Price feed %1: %2</source>
        <translation>Источник цен %1: %2</translation>
    </message>
    <message>
        <source>There is nothing to measure.</source>
        <translation>Замерять нечего.</translation>
    </message>
    <message>
        <source>%1 began to measure hashrates.</source>
        <translation>%1: начат замер хешрейта.</translation>
    </message>
    <message>
        <source>%1 ended the measuring of hashrates.</source>
        <translation>%1: замер хешрейта остановлен.</translation>
    </message>
    <message>
        <source>The feeds fail, so the last good prices and decision are kept.</source>
        <translation>Источники цен не работают, поэтому действуют последние надёжные цены и решение.</translation>
    </message>
    <message>
        <source>A balance below the minimum payout stays unpaid at the pool that is left.</source>
        <translation>Баланс ниже минимальной выплаты останется невыплаченным на прежнем пуле.</translation>
    </message>
    <message>
        <source>It goes back to &quot;%1&quot;, since the settings changed.</source>
        <translation>Возвращается к «%1», так как настройки изменились.</translation>
    </message>
    <message>
        <source>It may mine again, since pausing at a loss was turned off.</source>
        <translation>Снова может майнить, так как пауза при убытке отключена.</translation>
    </message>
    <message>
        <source>It went back to &quot;%1&quot;, since it could not mine for &quot;%2&quot;.</source>
        <translation>Вернулся к «%1», так как не смог майнить по профилю «%2».</translation>
    </message>
    <message>
        <source>Mining would lose money, and resumes when it pays.</source>
        <translation>Майнинг был бы убыточен и продолжится, когда станет выгоден.</translation>
    </message>
    <message>
        <source>Paste your wallet&apos;s address, or type your account at the pool.</source>
        <translation>Вставьте адрес своего кошелька или введите аккаунт на пуле.</translation>
    </message>
    <message>
        <source>the node&apos;s own address</source>
        <translation>собственный адрес ноды</translation>
    </message>
    <message>
        <source>The miner takes one JSON object a line, of at most %1.</source>
        <translation>Майнер принимает по одному объекту JSON в строке, не больше %1.</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <extracomment>Who made a change, as in &quot;anna from 192.0.2.7 paused mining.&quot;</extracomment>
        <translation>%1 с %2</translation>
    </message>
    <message>
        <source>%1 from another computer</source>
        <extracomment>Who made a change, as in &quot;anna from another computer paused mining.&quot;</extracomment>
        <translation>%1 с другого компьютера</translation>
    </message>
    <message>
        <source>This computer has no ssh. Install the OpenSSH client.</source>
        <translation>На этом компьютере нет ssh. Установите клиент OpenSSH.</translation>
    </message>
    <message>
        <source>ssh could not be started: %1</source>
        <translation>Не удалось запустить ssh: %1</translation>
    </message>
    <message>
        <source>The miner sent more than Headframe takes.</source>
        <translation>Майнер прислал больше данных, чем принимает Headframe.</translation>
    </message>
    <message>
        <source>No miner is running on %1 for this user.</source>
        <translation>На %1 у этого пользователя не запущен ни один майнер.</translation>
    </message>
    <message>
        <source>The service is not running.</source>
        <translation>Служба не запущена.</translation>
    </message>
    <message>
        <source>No miner on %1 has the process ID %2. These are running: %3.</source>
        <translation>На %1 нет майнера с ID процесса %2. Запущены: %3.</translation>
    </message>
    <message>
        <source>The service is running on %1, but only root and the group headframe can reach it. Join that group with &quot;sudo usermod -aG headframe $USER&quot;, and log in again.</source>
        <translation>Служба на %1 работает, но доступна только root и группе headframe. Добавьте себя в эту группу командой «sudo usermod -aG headframe $USER» и войдите снова.</translation>
    </message>
    <message>
        <source>Several miners are running on %1, with these process IDs: %2.</source>
        <translation>На %1 запущено несколько майнеров, ID их процессов: %2.</translation>
    </message>
    <message>
        <source>The miner does not answer.</source>
        <translation>Майнер не отвечает.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be written.</source>
        <translation>Папка %1 недоступна для записи.</translation>
    </message>
    <message>
        <source>The socket %1 cannot be opened: %2.</source>
        <translation>Не удаётся открыть сокет %1: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no host. Write it as host, user@host or user@host:port, without a password or options, or use a name from ~/.ssh/config.</source>
        <translation>«%1» — не хост. Пишите host, user@host или user@host:port, без пароля и параметров, либо используйте имя из ~/.ssh/config.</translation>
    </message>
    <message>
        <source>The Headframe there is too new for this one. Update this one.</source>
        <translation>Там слишком новая версия Headframe. Обновите Headframe здесь.</translation>
    </message>
    <message>
        <source>The Headframe there is too old for this one. Update it.</source>
        <translation>Там слишком старая версия Headframe. Обновите её.</translation>
    </message>
    <message>
        <source>It runs Headframe %1, whose settings this one cannot read or change. Update this one.</source>
        <translation>Там работает Headframe %1, чьи настройки эта версия не может читать и менять. Обновите Headframe здесь.</translation>
    </message>
    <message>
        <source>It runs Headframe %1, and this is %2.</source>
        <translation>Там работает Headframe %1, а здесь — %2.</translation>
    </message>
    <message>
        <source>The miner is not connected yet.</source>
        <translation>Майнер ещё не подключён.</translation>
    </message>
    <message>
        <source>Your change was taken back. %1</source>
        <translation>Ваше изменение отменено. %1</translation>
    </message>
    <message>
        <source>The miner is slow to answer, so what is shown may be out of date.</source>
        <translation>Майнер отвечает медленно, поэтому данные могут быть устаревшими.</translation>
    </message>
    <message>
        <source>%1 It may have got the request before that.</source>
        <translation>%1 Возможно, запрос дошёл до этого.</translation>
    </message>
    <message>
        <source>The pool has accepted fewer shares than bad luck explains.</source>
        <translation>Пул принял меньше шар, чем можно объяснить невезением.</translation>
    </message>
    <message>
        <source>The host key of %1 is not the one that you accepted, so it may be another computer. If the rig was set up anew, remove the old key with ssh-keygen -R, and log in once with ssh.</source>
        <translation>Ключ хоста %1 не тот, что вы приняли, так что это может быть другой компьютер. Если риг переустанавливали, удалите старый ключ через ssh-keygen -R и один раз войдите по ssh.</translation>
    </message>
    <message>
        <source>The host key of %1 is not known yet. Log in once with ssh in a terminal, and compare the fingerprint that it shows with the rig&apos;s.</source>
        <translation>Ключ хоста %1 ещё неизвестен. Один раз войдите по ssh в терминале и сверьте показанный отпечаток с отпечатком рига.</translation>
    </message>
    <message>
        <source>%1 refused the login. Headframe uses no password: copy your key there with ssh-copy-id, and add it to your agent with ssh-add if it has a passphrase.</source>
        <translation>Вход на %1 отклонён. Headframe не использует пароль: скопируйте туда свой ключ через ssh-copy-id, а если у него есть парольная фраза, добавьте его в агент через ssh-add.</translation>
    </message>
    <message>
        <source>%1 has no headframe-cli on the PATH that SSH commands get. Install Headframe there, or link headframe-cli into /usr/local/bin.</source>
        <translation>На %1 нет headframe-cli в PATH для команд SSH. Установите там Headframe или создайте ссылку на headframe-cli в /usr/local/bin.</translation>
    </message>
    <message>
        <source>The Headframe on %1 is too old to be reached. Update it.</source>
        <translation>Headframe на %1 слишком стар для подключения. Обновите его.</translation>
    </message>
    <message>
        <source>The connection to %1 ended.</source>
        <translation>Соединение с %1 закрыто.</translation>
    </message>
    <message>
        <source>%1 cannot be reached: %2</source>
        <translation>Нет связи с %1: %2</translation>
    </message>
    <message>
        <source>%1 started mining.</source>
        <translation>%1: майнинг запущен.</translation>
    </message>
    <message>
        <source>%1 stopped mining.</source>
        <translation>%1: майнинг остановлен.</translation>
    </message>
    <message>
        <source>%1 paused mining.</source>
        <translation>%1: майнинг приостановлен.</translation>
    </message>
    <message>
        <source>%1 looked for devices again.</source>
        <translation>%1: повторный поиск устройств.</translation>
    </message>
    <message>
        <source>%1 loaded the settings file again.</source>
        <translation>%1: файл настроек загружен заново.</translation>
    </message>
    <message>
        <source>%1 had %2 tuned.</source>
        <translation>%1: запущен тюнинг %2.</translation>
    </message>
    <message>
        <source>%1 began a power search on %2.</source>
        <translation>%1: начат подбор мощности для %2.</translation>
    </message>
    <message>
        <source>%1 ended the power search on %2.</source>
        <translation>%1: остановлен подбор мощности для %2.</translation>
    </message>
    <message>
        <source>These settings were changed from another place meanwhile: %1. Look at them, and make your change again.</source>
        <translation>Эти настройки тем временем изменили из другого места: %1. Проверьте их и повторите своё изменение.</translation>
    </message>
    <message>
        <source>Only the service&apos;s own settings file can say which files it reads and where it sends them, as %1 does.</source>
        <translation>Какие файлы служба читает и куда их отправляет (как в %1), можно задать только в её собственном файле настроек.</translation>
    </message>
    <message>
        <source>%1 The earlier settings hold until it is fixed.</source>
        <translation>%1 Пока это не исправлено, действуют прежние настройки.</translation>
    </message>
    <message>
        <source>%1 The defaults are in use until it is fixed.</source>
        <translation>%1 Пока это не исправлено, действуют настройки по умолчанию.</translation>
    </message>
    <message>
        <source>The settings file was changed by another program, so your last change is in use but not saved. Load the file, then make the change again.</source>
        <translation>Файл настроек изменила другая программа, поэтому ваше последнее изменение действует, но не сохранено. Загрузите файл и повторите изменение.</translation>
    </message>
    <message>
        <source>%1 must be a Pool URL such as stratum+tcp://pool.example:3333, without a login.</source>
        <translation>%1: нужен URL пула вроде stratum+tcp://pool.example:3333, без логина.</translation>
    </message>
    <message>
        <source>%1 must be a URL that starts with https:// or http://.</source>
        <translation>%1: нужен URL, начинающийся с https:// или http://.</translation>
    </message>
    <message>
        <source>%1 must name a known coin. %2</source>
        <translation>%1: нужна известная монета. %2</translation>
    </message>
    <message>
        <source>%1 must be a URL with {wallet} in it.</source>
        <translation>%1: нужен URL, содержащий {wallet}.</translation>
    </message>
    <message>
        <source>%1 must be a field&apos;s path, such as stats.balance.</source>
        <translation>%1: нужен путь к полю, например stats.balance.</translation>
    </message>
    <message>
        <source>%1 must be from 0 to 18.</source>
        <translation>%1: нужно значение от 0 до 18.</translation>
    </message>
    <message>
        <source>%1 must be a field&apos;s path.</source>
        <translation>%1: нужен путь к полю.</translation>
    </message>
    <message>
        <source>%1 must be a list of 1 to %2 servers.</source>
        <translation>%1: нужен список серверов, от 1 до %2.</translation>
    </message>
    <message>
        <source>%1 must be {wallet}, {wallet}.{worker} or {wallet}/{worker}, after any prefix such as BTC:.</source>
        <translation>%1: нужно {wallet}, {wallet}.{worker} или {wallet}/{worker}, можно с префиксом вроде BTC:.</translation>
    </message>
    <message>
        <source>%1 must be at least 0 and below 100.</source>
        <translation>%1: нужно значение не меньше 0 и меньше 100.</translation>
    </message>
    <message>
        <source>%1 must be at least 0.</source>
        <translation>%1: нужно значение не меньше 0.</translation>
    </message>
    <message>
        <source>%1 must be at least 1.</source>
        <translation>%1: нужно значение не меньше 1.</translation>
    </message>
    <message>
        <source>%1 must be a date such as &quot;2026-10&quot; or &quot;2026-10-16&quot;.</source>
        <translation>%1: нужна дата вроде &quot;2026-10&quot; или &quot;2026-10-16&quot;.</translation>
    </message>
    <message>
        <source>%1 must be the pool&apos;s name, on one line of at most 40 characters.</source>
        <translation>%1: нужно название пула в одну строку, не длиннее 40 символов.</translation>
    </message>
    <message>
        <source>%1 must be that of a built-in preset for this coin, unless the entry adds a pool with its servers.</source>
        <translation>%1: нужно значение из встроенного пресета этой монеты, если только запись не добавляет пул с его серверами.</translation>
    </message>
    <message>
        <source>%1 must be a list in [ ] of at most %2 presets.</source>
        <translation>%1: нужен список в [ ], не больше %2 пресетов.</translation>
    </message>
    <message>
        <source>%1 must be a name that no other preset for this coin has.</source>
        <translation>%1: нужно имя, которого нет у других пресетов этой монеты.</translation>
    </message>
    <message>
        <source>That entry is left out.</source>
        <translation>Эта запись пропущена.</translation>
    </message>
    <message>
        <source>A small pool, so its pay is uneven.</source>
        <translation>Небольшой пул, поэтому платит неравномерно.</translation>
    </message>
    <message>
        <source>NiceHash buys your hashrate. Its account needs an identity check; enter the mining address that the account shows.</source>
        <translation>NiceHash покупает ваш хешрейт. Для аккаунта нужна проверка личности; введите адрес для майнинга, указанный в аккаунте.</translation>
    </message>
    <message>
        <source>It may need an account.</source>
        <translation>Может потребоваться аккаунт.</translation>
    </message>
    <message>
        <source>Another source names other hosts.</source>
        <translation>В другом источнике указаны другие хосты.</translation>
    </message>
    <message>
        <source>Nanopool&apos;s own miner uses port %1.</source>
        <translation>Собственный майнер Nanopool использует порт %1.</translation>
    </message>
    <message>
        <source>It may no longer take this algorithm.</source>
        <translation>Возможно, он больше не принимает этот алгоритм.</translation>
    </message>
    <message>
        <source>Its fee of 0% is probably an opening offer.</source>
        <translation>Комиссия 0% — вероятно, стартовая акция.</translation>
    </message>
    <message>
        <source>The form of the login is a guess.</source>
        <translation>Формат логина указан предположительно.</translation>
    </message>
    <message>
        <source>It may have closed.</source>
        <translation>Возможно, он закрылся.</translation>
    </message>
    <message>
        <source>Start P2Pool first. It pays the --wallet that it was started with, whatever is entered here.</source>
        <translation>Сначала запустите P2Pool. Он платит на --wallet, с которым запущен, что бы ни было введено здесь.</translation>
    </message>
    <message>
        <source>pays in %1</source>
        <translation>платит в %1</translation>
    </message>
    <message>
        <source>needs an account</source>
        <translation>нужен аккаунт</translation>
    </message>
    <message>
        <source>weak evidence</source>
        <translation>данные ненадёжны</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Fee %1%</source>
        <translation>Комиссия %1%</translation>
    </message>
    <message>
        <source>Fee not known</source>
        <translation>Комиссия неизвестна</translation>
    </message>
    <message>
        <source>scheme not known</source>
        <translation>схема неизвестна</translation>
    </message>
    <message>
        <source>minimum payout %1 %2</source>
        <translation>мин. выплата %1 %2</translation>
    </message>
    <message>
        <source>minimum payout not known</source>
        <translation>мин. выплата неизвестна</translation>
    </message>
    <message>
        <source>date not known</source>
        <translation>дата неизвестна</translation>
    </message>
    <message>
        <source>as of %1</source>
        <translation>на %1</translation>
    </message>
    <message>
        <source>Only one source names this server, so test the connection.</source>
        <translation>Этот сервер указан лишь в одном источнике, поэтому проверьте связь.</translation>
    </message>
    <message>
        <source>The sources disagree about this server, so test the connection.</source>
        <translation>Источники расходятся насчёт этого сервера, поэтому проверьте связь.</translation>
    </message>
    <message numerus="yes">
        <source>It deletes a balance after %n days without mining.</source>
        <comment>It deletes a balance after a day without mining.</comment>
        <translation>
            <numerusform>Он удаляет баланс через %n день без майнинга.</numerusform>
            <numerusform>Он удаляет баланс через %n дня без майнинга.</numerusform>
            <numerusform>Он удаляет баланс через %n дней без майнинга.</numerusform>
        </translation>
    </message>
    <message>
        <source>Asia</source>
        <translation>Азия</translation>
    </message>
    <message>
        <source>Australia</source>
        <translation>Австралия</translation>
    </message>
    <message>
        <source>Brazil</source>
        <translation>Бразилия</translation>
    </message>
    <message>
        <source>Canada</source>
        <translation>Канада</translation>
    </message>
    <message>
        <source>Canada (East)</source>
        <translation>Канада (восток)</translation>
    </message>
    <message>
        <source>China</source>
        <translation>Китай</translation>
    </message>
    <message>
        <source>Europe</source>
        <translation>Европа</translation>
    </message>
    <message>
        <source>Finland</source>
        <translation>Финляндия</translation>
    </message>
    <message>
        <source>France</source>
        <translation>Франция</translation>
    </message>
    <message>
        <source>Germany</source>
        <translation>Германия</translation>
    </message>
    <message>
        <source>Hong Kong</source>
        <translation>Гонконг</translation>
    </message>
    <message>
        <source>India</source>
        <translation>Индия</translation>
    </message>
    <message>
        <source>Japan</source>
        <translation>Япония</translation>
    </message>
    <message>
        <source>Korea</source>
        <translation>Корея</translation>
    </message>
    <message>
        <source>Russia</source>
        <translation>Россия</translation>
    </message>
    <message>
        <source>Singapore</source>
        <translation>Сингапур</translation>
    </message>
    <message>
        <source>Spain</source>
        <translation>Испания</translation>
    </message>
    <message>
        <source>Thailand</source>
        <translation>Таиланд</translation>
    </message>
    <message>
        <source>Turkey</source>
        <translation>Турция</translation>
    </message>
    <message>
        <source>US East</source>
        <translation>Восток США</translation>
    </message>
    <message>
        <source>US West</source>
        <translation>Запад США</translation>
    </message>
    <message>
        <source>USA</source>
        <translation>США</translation>
    </message>
    <message>
        <source>USA (Central)</source>
        <translation>США (центр)</translation>
    </message>
    <message>
        <source>USA (East)</source>
        <translation>США (восток)</translation>
    </message>
    <message>
        <source>USA (South)</source>
        <translation>США (юг)</translation>
    </message>
    <message>
        <source>USA (West)</source>
        <translation>США (запад)</translation>
    </message>
    <message>
        <source>on this computer</source>
        <translation>на этом компьютере</translation>
    </message>
    <message>
        <source>They are over %1. Remove some pools.</source>
        <translation>Они занимают больше %1. Удалите часть пулов.</translation>
    </message>
    <message>
        <source>Saving the settings removes the secret from %1. If it was ever sent to a pool, move your coins to a new wallet.</source>
        <translation>При сохранении настроек секрет будет удалён из %1. Если он хоть раз отправлялся на пул, переведите монеты на новый кошелёк.</translation>
    </message>
    <message>
        <source>The settings were not saved.</source>
        <translation>Настройки не сохранены.</translation>
    </message>
    <message>
        <source>%1 must be a list of at least one profile.</source>
        <translation>%1: нужен список хотя бы из одного профиля.</translation>
    </message>
    <message>
        <source>%1 must be a name that no other profile has.</source>
        <translation>%1: нужно имя, которого нет у других профилей.</translation>
    </message>
    <message>
        <source>%1 must be the name of a profile, or empty for the first.</source>
        <translation>%1: нужно имя профиля или пустое значение для первого.</translation>
    </message>
    <message>
        <source>%1 must be below cutoffCelsius.</source>
        <translation>%1: нужно значение меньше cutoffCelsius.</translation>
    </message>
    <message>
        <source>%1 must be left out where limitWatts is set.</source>
        <translation>%1 нужно убрать, если задан limitWatts.</translation>
    </message>
    <message>
        <source>%1 shows that a newer Headframe wrote this file. Update Headframe.</source>
        <translation>Судя по %1, этот файл записан более новым Headframe. Обновите Headframe.</translation>
    </message>
    <message>
        <source>The Pool URL holds a private key or recovery phrase.</source>
        <translation>В URL пула есть приватный ключ или сид-фраза.</translation>
    </message>
    <message>
        <source>The password holds a private key or recovery phrase.</source>
        <translation>В пароле есть приватный ключ или сид-фраза.</translation>
    </message>
    <message>
        <source>The worker name holds a private key or recovery phrase.</source>
        <translation>В имени воркера есть приватный ключ или сид-фраза.</translation>
    </message>
    <message>
        <source>The dialect holds a private key or recovery phrase.</source>
        <translation>В диалекте есть приватный ключ или сид-фраза.</translation>
    </message>
    <message>
        <source>The proxy holds a private key or recovery phrase.</source>
        <translation>В адресе прокси есть приватный ключ или сид-фраза.</translation>
    </message>
    <message>
        <source>The TLS fingerprint holds a private key or recovery phrase.</source>
        <translation>В отпечатке TLS есть приватный ключ или сид-фраза.</translation>
    </message>
    <message>
        <source>The payout coin holds a private key or recovery phrase.</source>
        <translation>В монете выплат есть приватный ключ или сид-фраза.</translation>
    </message>
    <message>
        <source>The payout address holds a private key or recovery phrase.</source>
        <translation>В адресе для выплат есть приватный ключ или сид-фраза.</translation>
    </message>
    <message>
        <source>The cookie file&apos;s name holds a private key or recovery phrase.</source>
        <translation>В имени файла cookie есть приватный ключ или сид-фраза.</translation>
    </message>
    <message>
        <source>It is left out and the pool is disabled.</source>
        <translation>Значение пропущено, а пул отключён.</translation>
    </message>
    <message>
        <source>It is left out.</source>
        <translation>Значение пропущено.</translation>
    </message>
    <message>
        <source>A profile&apos;s name holds a private key or recovery phrase.</source>
        <translation>В имени профиля есть приватный ключ или сид-фраза.</translation>
    </message>
    <message>
        <source>Profile &quot;%1&quot;: The algorithm holds a private key or recovery phrase.</source>
        <translation>Профиль «%1»: в поле алгоритма есть приватный ключ или сид-фраза.</translation>
    </message>
    <message>
        <source>Profile &quot;%1&quot;: The coin holds a private key or recovery phrase.</source>
        <translation>Профиль «%1»: в поле монеты есть приватный ключ или сид-фраза.</translation>
    </message>
    <message>
        <source>The rig&apos;s name holds a private key or recovery phrase.</source>
        <translation>В имени рига есть приватный ключ или сид-фраза.</translation>
    </message>
    <message>
        <source>A setting of the alerts holds a private key or recovery phrase, so it is left out.</source>
        <translation>В одной из настроек оповещений есть приватный ключ или сид-фраза, поэтому она пропущена.</translation>
    </message>
    <message>
        <source>The currency holds a private key or recovery phrase.</source>
        <translation>В поле валюты есть приватный ключ или сид-фраза.</translation>
    </message>
    <message>
        <source>A price feed&apos;s URL or proxy holds a private key or recovery phrase.</source>
        <translation>В URL или прокси источника цен есть приватный ключ или сид-фраза.</translation>
    </message>
    <message>
        <source>A monitoring address holds a private key or recovery phrase.</source>
        <translation>В адресе мониторинга есть приватный ключ или сид-фраза.</translation>
    </message>
    <message>
        <source>A list&apos;s entry holds a private key or recovery phrase, so it is left out.</source>
        <translation>В элементе списка есть приватный ключ или сид-фраза, поэтому он пропущен.</translation>
    </message>
    <message>
        <source>%1 has a single backslash, which JSON takes as part of a code. Write each backslash twice, as in &quot;C:\\Coins&quot;, or use / in a path.</source>
        <translation>В %1 есть одиночная обратная косая черта, а JSON считает её частью кода. Пишите каждую дважды, как в &quot;C:\\Coins&quot;, или используйте в пути /.</translation>
    </message>
    <message>
        <source>%1 must be a number, without quotes.</source>
        <translation>%1: нужно число без кавычек.</translation>
    </message>
    <message>
        <source>%1 must be a whole number.</source>
        <translation>%1: нужно целое число.</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3, not %4.</source>
        <translation>%1: нужно значение от %2 до %3, а не %4.</translation>
    </message>
    <message>
        <source>%1 must be true or false, without quotes.</source>
        <translation>%1: нужно true или false без кавычек.</translation>
    </message>
    <message>
        <source>%1 must be text in double quotes.</source>
        <translation>%1: нужен текст в двойных кавычках.</translation>
    </message>
    <message>
        <source>%1 must be at most %2 characters.</source>
        <translation>%1: нужно не больше %2 символов.</translation>
    </message>
    <message>
        <source>%1 must be a time on the 24-hour clock, such as &quot;22:30&quot;.</source>
        <translation>%1: нужно время в 24-часовом формате, например &quot;22:30&quot;.</translation>
    </message>
    <message>
        <source>%1 must be one of %2.</source>
        <translation>%1: нужно одно из значений: %2.</translation>
    </message>
    <message>
        <source>%1 must be a list in [ ].</source>
        <translation>%1: нужен список в [ ].</translation>
    </message>
    <message>
        <source>%1 must be an object in { }.</source>
        <translation>%1: нужен объект в { }.</translation>
    </message>
    <message>
        <source>%1 is not a setting. Remove it, or use one of %2.</source>
        <translation>Настройки %1 не существует. Удалите её или используйте одну из: %2.</translation>
    </message>
    <message>
        <source>It has not answered yet.</source>
        <translation>Он ещё не ответил.</translation>
    </message>
    <message>
        <source>On the backup pool %1. %2: %3</source>
        <translation>На резервном пуле %1. %2: %3</translation>
    </message>
    <message>
        <source>Connected to %1, but it sends no work.</source>
        <translation>Связь с %1 есть, но заданий нет.</translation>
    </message>
    <message>
        <source>%1: no pool</source>
        <translation>%1: нет пула</translation>
    </message>
    <message>
        <source>%1: %2 on the practice pool, which earns nothing</source>
        <extracomment>%1 is a profile, and %2 an algorithm.</extracomment>
        <translation>%1: %2 на учебном пуле, без дохода</translation>
    </message>
    <message>
        <source>%1: %2 on %3</source>
        <translation>%1: %2 на %3</translation>
    </message>
    <message>
        <source>Device %1 paused.</source>
        <translation>Устройство %1 на паузе.</translation>
    </message>
    <message>
        <source>Devices %1 paused.</source>
        <translation>Устройства %1 на паузе.</translation>
    </message>
    <message>
        <source>off</source>
        <translation>выкл.</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>ожидание</translation>
    </message>
    <message>
        <source>preparing</source>
        <translation>подготовка</translation>
    </message>
    <message>
        <source>mining</source>
        <translation>майнинг</translation>
    </message>
    <message>
        <source>tuning</source>
        <translation>тюнинг</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>пауза</translation>
    </message>
    <message>
        <source>recovering</source>
        <translation>перезапуск</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>сбой</translation>
    </message>
    <message>
        <source>standby</source>
        <translation>резерв</translation>
    </message>
    <message>
        <source>connecting</source>
        <translation>подключение</translation>
    </message>
    <message>
        <source>active</source>
        <translation>активен</translation>
    </message>
    <message>
        <source>retrying</source>
        <translation>повтор</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>отказ</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, and %3 says in whole sentences what is wrong there.</extracomment>
        <translation>%1, строка %2: %3</translation>
    </message>
    <message>
        <source>Cannot read %1: %2. Check the path and its permissions.</source>
        <translation>Не удаётся прочитать %1: %2. Проверьте путь и права.</translation>
    </message>
    <message>
        <source>%1 is over %2, which is too large. Check that it is the right file.</source>
        <translation>Файл %1 слишком велик: больше %2. Проверьте, тот ли это файл.</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file again as UTF-8.</source>
        <translation>Это не текст в UTF-8. Пересохраните файл в UTF-8.</translation>
    </message>
    <message>
        <source>%1 is empty. Delete it to start from the defaults.</source>
        <translation>Файл %1 пуст. Удалите его, чтобы начать со значений по умолчанию.</translation>
    </message>
    <message>
        <source>This is not valid JSON. Write a number like 80 or 0.25, and text in double quotes.</source>
        <translation>Это некорректный JSON. Числа пишите как 80 или 0.25, а текст — в двойных кавычках.</translation>
    </message>
    <message>
        <source>Write each backslash twice, as in &quot;C:\\Coins&quot;, or use / in a path.</source>
        <translation>Пишите каждую обратную косую черту дважды, как в &quot;C:\\Coins&quot;, или используйте в пути /.</translation>
    </message>
    <message>
        <source>A single backslash is not valid JSON.</source>
        <translation>Одиночная обратная косая черта недопустима в JSON.</translation>
    </message>
    <message>
        <source>A text holds a tab or a line break, which is not valid JSON. Check its closing quote, and that no single backslash stands before that.</source>
        <translation>В тексте есть табуляция или перенос строки, что недопустимо в JSON. Проверьте закрывающую кавычку и что перед ней нет одиночной обратной косой черты.</translation>
    </message>
    <message>
        <source>A \u stands for no character.</source>
        <translation>Код \u не обозначает никакого символа.</translation>
    </message>
    <message>
        <source>This is not valid JSON (%1). Check the commas, quotes and brackets here and just before; JSON has no comments, and no comma after a last entry.</source>
        <translation>Это некорректный JSON (%1). Проверьте запятые, кавычки и скобки здесь и чуть выше; в JSON нет комментариев и запятой после последнего элемента.</translation>
    </message>
    <message>
        <source>The file must hold one object in { }.</source>
        <translation>В файле должен быть один объект в { }.</translation>
    </message>
    <message>
        <source>%1 is also on line %2. Keep one of them.</source>
        <translation>%1 встречается и в строке %2. Оставьте что-то одно.</translation>
    </message>
    <message>
        <source>(a name that is a wallet secret)</source>
        <extracomment>Stands in place of a setting&apos;s name.</extracomment>
        <translation>(имя, являющееся секретом кошелька)</translation>
    </message>
    <message>
        <source>Cannot write the log to %1 (%2); check the folder and the free space.</source>
        <translation>Не удаётся записать журнал в %1 (%2); проверьте папку и свободное место.</translation>
    </message>
    <message>
        <source>Cannot write %1 and keep its owner and group. Do this as root, or change the file&apos;s owner and group to your own.</source>
        <translation>Не удаётся записать %1, сохранив владельца и группу. Сделайте это от root или смените владельца и группу файла на свои.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. Check the free space and the folder&apos;s permissions.</source>
        <translation>Не удаётся записать %1: %2. Проверьте свободное место и права на папку.</translation>
    </message>
    <message numerus="yes">
        <source>Another program has been saving %1 for %n seconds. End it, and try again.</source>
        <comment>Another program has been saving %1 for %n second. End it, and try again.</comment>
        <translation>
            <numerusform>Другая программа сохраняет %1 уже %n секунду. Завершите её и повторите.</numerusform>
            <numerusform>Другая программа сохраняет %1 уже %n секунды. Завершите её и повторите.</numerusform>
            <numerusform>Другая программа сохраняет %1 уже %n секунд. Завершите её и повторите.</numerusform>
        </translation>
    </message>
    <message>
        <source>Headframe crashed (%1). Please report it, with the output of &quot;headframe-cli doctor --report&quot;.</source>
        <translation>Headframe аварийно завершился (%1). Пожалуйста, сообщите об этом, приложив вывод «headframe-cli doctor --report».</translation>
    </message>
    <message>
        <source>Headframe cannot start a process: %1.</source>
        <translation>Headframe не может запустить процесс: %1.</translation>
    </message>
    <message>
        <source>another Headframe</source>
        <translation>другой Headframe</translation>
    </message>
    <message>
        <source>%1 (user %2)</source>
        <translation>%1 (пользователь %2)</translation>
    </message>
    <message>
        <source>%1 (process %2)</source>
        <translation>%1 (процесс %2)</translation>
    </message>
    <message>
        <source>%1 (process %2, user %3)</source>
        <translation>%1 (процесс %2, пользователь %3)</translation>
    </message>
    <message>
        <source>driver %1</source>
        <translation>драйвер %1</translation>
    </message>
    <message numerus="yes">
        <source>%n threads</source>
        <comment>%n thread</comment>
        <translation>
            <numerusform>%n поток</numerusform>
            <numerusform>%n потока</numerusform>
            <numerusform>%n потоков</numerusform>
        </translation>
    </message>
    <message>
        <source>NOTE: %1 [%2]</source>
        <translation>ЗАМЕТКА: %1 [%2]</translation>
    </message>
    <message>
        <source>WARNING: %1 [%2]</source>
        <translation>ВНИМАНИЕ: %1 [%2]</translation>
    </message>
    <message>
        <source>PROBLEM: %1 [%2]</source>
        <translation>ПРОБЛЕМА: %1 [%2]</translation>
    </message>
    <message>
        <source>Seen:   %1</source>
        <extracomment>Seen, Cost, Remedy and Run stand under each other in a terminal. Pad them to one width.</extracomment>
        <translation>Признаки: %1</translation>
    </message>
    <message>
        <source>Cost:   %1</source>
        <translation>Потери:   %1</translation>
    </message>
    <message>
        <source>Remedy: %1</source>
        <translation>Решение:  %1</translation>
    </message>
    <message>
        <source>Run:    %1</source>
        <translation>Команда:  %1</translation>
    </message>
    <message>
        <source>Practice pool (earns nothing)</source>
        <translation>Учебный пул (без дохода)</translation>
    </message>
    <message>
        <source>%1 runs on the processor itself.</source>
        <translation>%1 работает на самом процессоре.</translation>
    </message>
    <message>
        <source>%1 runs on OpenCL devices.</source>
        <translation>%1 работает на устройствах OpenCL.</translation>
    </message>
    <message>
        <source>This holds a private key or recovery phrase.</source>
        <translation>Здесь есть приватный ключ или сид-фраза.</translation>
    </message>
    <message numerus="yes">
        <source>%n alerts are waiting.</source>
        <comment>One alert is waiting.</comment>
        <translation>
            <numerusform>В очереди %n оповещение.</numerusform>
            <numerusform>В очереди %n оповещения.</numerusform>
            <numerusform>В очереди %n оповещений.</numerusform>
        </translation>
    </message>
    <message>
        <source>Headframe is running in the tray</source>
        <translation>Headframe работает в трее</translation>
    </message>
    <message>
        <source>Mining is started. Click its icon to open the window, or use the menu to pause or quit.</source>
        <translation>Майнинг запущен. Щёлкните по значку, чтобы открыть окно; пауза и выход — в меню.</translation>
    </message>
    <message>
        <source>A change from another computer</source>
        <translation>Изменение с другого компьютера</translation>
    </message>
    <message>
        <source>Progress to the minimum payout</source>
        <translation>Прогресс до минимальной выплаты</translation>
    </message>
    <message>
        <source>This change leaves a balance behind.</source>
        <translation>После этого изменения на пуле останется баланс.</translation>
    </message>
    <message>
        <source>&amp;Switch anyway</source>
        <translation>&amp;Всё равно сменить</translation>
    </message>
    <message>
        <source>It is no longer in the list.</source>
        <translation>Его уже нет в списке.</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Картинки PNG (*.png)</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>Таблицы CSV (*.csv)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Type a number from %1 to %2.</source>
        <translation>Введите число от %1 до %2.</translation>
    </message>
    <message>
        <source>Type a whole number without its unit, or leave it empty.</source>
        <translation>Введите целое число без единиц или оставьте поле пустым.</translation>
    </message>
    <message>
        <source>Type a number without its unit, or leave it empty.</source>
        <translation>Введите число без единиц или оставьте поле пустым.</translation>
    </message>
    <message numerus="yes">
        <source>Found %n GPUs to mine on.</source>
        <comment>Found a GPU to mine on.</comment>
        <translation>
            <numerusform>Найден %n GPU для майнинга.</numerusform>
            <numerusform>Найдено %n GPU для майнинга.</numerusform>
            <numerusform>Найдено %n GPU для майнинга.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, on %n devices</source>
        <comment>%1, on %n device</comment>
        <translation>
            <numerusform>%1, на %n устройстве</numerusform>
            <numerusform>%1, на %n устройствах</numerusform>
            <numerusform>%1, на %n устройствах</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 rejected, %2 stale, %n hardware errors</source>
        <comment>%1 rejected, %2 stale, %n hardware error</comment>
        <translation>
            <numerusform>отклонено %1, устарело %2, %n ошибка HW</numerusform>
            <numerusform>отклонено %1, устарело %2, %n ошибки HW</numerusform>
            <numerusform>отклонено %1, устарело %2, %n ошибок HW</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n devices</source>
        <comment>%1 of %n device</comment>
        <translation>
            <numerusform>%1 из %n устройства</numerusform>
            <numerusform>%1 из %n устройств</numerusform>
            <numerusform>%1 из %n устройств</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n devices</source>
        <comment>%n device</comment>
        <translation>
            <numerusform>%n устройство</numerusform>
            <numerusform>%n устройства</numerusform>
            <numerusform>%n устройств</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Open Headframe</source>
        <translation>&amp;Открыть Headframe</translation>
    </message>
    <message>
        <source>Headframe: %1</source>
        <translation>Headframe: %1</translation>
    </message>
    <message>
        <source>Hottest: %1, %2</source>
        <translation>Горячее всех: %1, %2</translation>
    </message>
    <message>
        <source>Show the figures of</source>
        <translation>Показать данные для</translation>
    </message>
    <message>
        <source>Rest of the computer, in watts</source>
        <translation>Остальной компьютер, ватт</translation>
    </message>
    <message>
        <source>All devices together</source>
        <translation>Все устройства вместе</translation>
    </message>
    <message>
        <source>It is %1</source>
        <translation>Это %1</translation>
    </message>
    <message>
        <source>Choose it below. Until then, Headframe neither switches coins nor pauses at a loss.</source>
        <translation>Выберите ниже. До этого Headframe не переключает монеты и не делает паузу при убытке.</translation>
    </message>
    <message>
        <source>Stop looking up prices</source>
        <translation>Не запрашивать цены</translation>
    </message>
    <message>
        <source>Agree and look up prices</source>
        <translation>Согласиться и запросить цены</translation>
    </message>
    <message>
        <source>No price is looked up until you agree. If you do: %1</source>
        <translation>Без вашего согласия цены не запрашиваются. Если согласитесь: %1</translation>
    </message>
    <message>
        <source>Looking up prices…</source>
        <translation>Запрос цен…</translation>
    </message>
    <message>
        <source>Electricity often costs more than the coins are worth.</source>
        <translation>Электричество часто стоит дороже намайненных монет.</translation>
    </message>
    <message>
        <source>Select a coin to see where its figures come from.</source>
        <translation>Выберите монету, чтобы увидеть, откуда взяты цифры.</translation>
    </message>
    <message>
        <source>Practice: earns nothing</source>
        <translation>Учебный режим: без дохода</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 с</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 ч %2 мин</translation>
    </message>
    <message>
        <source>%1 d %2 h</source>
        <translation>%1 д %2 ч</translation>
    </message>
    <message>
        <source>%L1 accepted</source>
        <translation>принято %L1</translation>
    </message>
    <message>
        <source>Processor · %1 · threads: %2</source>
        <translation>Процессор · %1 · потоков: %2</translation>
    </message>
    <message>
        <source>Processor through OpenCL, for practice</source>
        <translation>Процессор через OpenCL, для учебного режима</translation>
    </message>
    <message>
        <source>Accelerator</source>
        <translation>Ускоритель</translation>
    </message>
    <message>
        <source>%1 · %2 · %3, driver %4</source>
        <translation>%1 · %2 · %3, драйвер %4</translation>
    </message>
    <message>
        <source>%1 practice, earns nothing</source>
        <translation>%1, учебный режим, без дохода</translation>
    </message>
    <message>
        <source>Cannot mine</source>
        <translation>Не может майнить</translation>
    </message>
    <message>
        <source>Off</source>
        <extracomment>A device that is switched off.</extracomment>
        <translation>Выкл.</translation>
    </message>
    <message>
        <source>Waiting for work</source>
        <translation>Ждёт задания</translation>
    </message>
    <message>
        <source>Recovering</source>
        <translation>Восстановление</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Сбой</translation>
    </message>
    <message>
        <source>Standby</source>
        <extracomment>A backup pool that is not needed now.</extracomment>
        <translation>В резерве</translation>
    </message>
    <message>
        <source>No work</source>
        <translation>Нет заданий</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Подключён</translation>
    </message>
    <message>
        <source>Retrying</source>
        <translation>Повтор</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Отказ</translation>
    </message>
    <message>
        <source>Looking for devices</source>
        <translation>Поиск устройств</translation>
    </message>
    <message>
        <source>Nothing is mined until you press Start.</source>
        <translation>Майнинг не начнётся, пока вы не нажмёте «Старт».</translation>
    </message>
    <message>
        <source>Device %1: %2</source>
        <translation>Устройство %1: %2</translation>
    </message>
    <message>
        <source>Connected, but no work</source>
        <translation>Связь есть, заданий нет</translation>
    </message>
    <message>
        <source>No pool</source>
        <translation>Нет пула</translation>
    </message>
    <message>
        <source>Custom coin, on %1: no estimate</source>
        <translation>Своя монета на %1: нет оценки</translation>
    </message>
    <message>
        <source>Custom coin</source>
        <translation>Своя монета</translation>
    </message>
    <message>
        <source>Withdraw that consent for this host; &quot;all&quot; stands for every host.</source>
        <translation>Отозвать это согласие для этого хоста; «all» означает все хосты.</translation>
    </message>
    <message>
        <source>Stopped before the light cache was ready.</source>
        <translation>Остановлено до готовности лёгкого кеша.</translation>
    </message>
    <message>
        <source>%1 needs a block height; give one.</source>
        <translation>Для %1 нужна высота блока; укажите её.</translation>
    </message>
    <message>
        <source>Epoch %1 is past the last that %2 supports, %3; check the height and the coin.</source>
        <translation>Эпоха %1 позже последней, которую поддерживает %2 (%3); проверьте высоту и монету.</translation>
    </message>
    <message>
        <source>%1 needs a block height or a seed hash; give one of them.</source>
        <translation>Для %1 нужна высота блока или seed-хеш; укажите одно из двух.</translation>
    </message>
    <message>
        <source>The seed hash belongs to no %1 epoch; check the coin.</source>
        <translation>Seed-хеш не относится ни к одной эпохе %1; проверьте монету.</translation>
    </message>
    <message>
        <source>Height %1 is past the last that %2 supports, %3; check the height and the coin.</source>
        <translation>Высота %1 больше последней, которую поддерживает %2 (%3); проверьте высоту и монету.</translation>
    </message>
    <message>
        <source>8 has fewer bank conflicts, and a work size of its own</source>
        <translation>При 8 меньше конфликтов банков и свой размер группы</translation>
    </message>
    <message>
        <source>1 works out cache addresses on the multiplier</source>
        <translation>При 1 адреса кеша вычисляет умножитель</translation>
    </message>
    <message>
        <source>One row in this many is recomputed and not stored; 0 stores all</source>
        <translation>Каждая n-я строка пересчитывается, а не хранится; 0 — хранить все</translation>
    </message>
    <message>
        <source>%1 needs %2 of VRAM, and %3 is free.</source>
        <translation>Для %1 нужно %2 VRAM, свободно %3.</translation>
    </message>
    <message>
        <source>It needs %1 of VRAM, and %2 is free.</source>
        <translation>Нужно %1 VRAM, свободно %2.</translation>
    </message>
    <message>
        <source>It needs %1 of VRAM, and %2 is usable.</source>
        <translation>Нужно %1 VRAM, доступно %2.</translation>
    </message>
    <message>
        <source>Another tool has locked its clocks, and Headframe could not put that lock back. Undo it first.</source>
        <translation>Другая утилита зафиксировала его частоты, и Headframe не смог бы вернуть эту фиксацию. Сначала снимите её.</translation>
    </message>
    <message>
        <source>Neither its driver nor the system has a sensor for %1.</source>
        <translation>Ни у драйвера, ни у системы нет датчика для %1.</translation>
    </message>
    <message>
        <source>Choose an algorithm that its Properties tab says it can mine, and leave its tuning to Headframe.</source>
        <translation>Выберите алгоритм, который устройство может майнить по данным вкладки «Свойства», а тюнинг оставьте Headframe.</translation>
    </message>
    <message>
        <source>No proxy</source>
        <translation>Без прокси</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Не задано</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Без лимита</translation>
    </message>
    <message>
        <source>No devices</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>No fee</source>
        <translation>Нет</translation>
    </message>
</context>
</TS>
