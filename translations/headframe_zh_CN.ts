<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Headframe</name>
    <message>
        <source>Channels</source>
        <translation>渠道</translation>
    </message>
    <message>
        <source>Latest alerts</source>
        <translation>最近告警</translation>
    </message>
    <message>
        <source>For all channels</source>
        <translation>所有渠道通用</translation>
    </message>
    <message>
        <source>Rig&apos;s name</source>
        <translation>矿机名称</translation>
    </message>
    <message>
        <source>Hashrate drop</source>
        <translation>算力降幅</translation>
    </message>
    <message>
        <source>In percent below a GPU&apos;s usual hashrate.</source>
        <translation>低于显卡正常算力的百分比。</translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation>代理</translation>
    </message>
    <message>
        <source>Unencrypted</source>
        <translation>不加密</translation>
    </message>
    <message>
        <source>Allows http:// beyond your network, where others can read tokens.</source>
        <translation>允许通过 http:// 访问外网，令牌可能被他人读取。</translation>
    </message>
    <message>
        <source>There has been none since Headframe was started. You are told of a GPU that fails or overheats, a hashrate that drops, a run of rejections, no pool, too few shares, a found block, and the return to normal.</source>
        <translation>Headframe 启动以来还没有告警。显卡故障或过热、算力下降、份额连续被拒、无可用矿池、份额过少、爆块以及恢复正常时，都会通知你。</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>后台</translation>
    </message>
    <message>
        <source>Keep mining</source>
        <translation>继续挖矿</translation>
    </message>
    <message>
        <source>Slow down</source>
        <translation>降速</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Running by itself</source>
        <translation>自动运行</translation>
    </message>
    <message>
        <source>Mine only when I am away</source>
        <translation>仅在我离开时挖矿</translation>
    </message>
    <message>
        <source>Starts at login, and pauses while you use the computer.</source>
        <translation>登录时启动，使用电脑时暂停。</translation>
    </message>
    <message>
        <source>Open at login</source>
        <translation>登录时打开</translation>
    </message>
    <message>
        <source>In the tray, or as a window where there is none.</source>
        <translation>在托盘中运行；没有托盘则显示窗口。</translation>
    </message>
    <message>
        <source>Mine when opened</source>
        <translation>打开即挖矿</translation>
    </message>
    <message>
        <source>Otherwise nothing is mined until you press Start.</source>
        <translation>否则点击“开始”后才会挖矿。</translation>
    </message>
    <message>
        <source>Keep awake</source>
        <translation>阻止睡眠</translation>
    </message>
    <message>
        <source>No suspend while mining is started. The screen still turns off.</source>
        <translation>开始挖矿后电脑不会睡眠，屏幕仍会关闭。</translation>
    </message>
    <message>
        <source>Notifications</source>
        <translation>通知</translation>
    </message>
    <message>
        <source>For overheating, a failed GPU, a lost pool and a found block.</source>
        <translation>过热、显卡故障、矿池断开和爆块时通知。</translation>
    </message>
    <message>
        <source>Auto-pause</source>
        <translation>自动暂停</translation>
    </message>
    <message>
        <source>On battery</source>
        <translation>使用电池时</translation>
    </message>
    <message>
        <source>Computer in use</source>
        <translation>使用电脑时</translation>
    </message>
    <message>
        <source>Idle after</source>
        <translation>空闲判定</translation>
    </message>
    <message>
        <source>Minutes without keyboard or mouse.</source>
        <translation>无键盘鼠标操作的分钟数。</translation>
    </message>
    <message>
        <source>Full-screen program</source>
        <translation>有全屏程序时</translation>
    </message>
    <message>
        <source>Under Wayland, only with Xwayland, as most games are.</source>
        <translation>Wayland 下仅限 Xwayland 程序，多数游戏都是。</translation>
    </message>
    <message>
        <source>GPU in use</source>
        <translation>显卡被占用时</translation>
    </message>
    <message>
        <source>By another program, such as a game played by controller.</source>
        <translation>被其他程序占用，如用手柄玩的游戏。</translation>
    </message>
    <message>
        <source>Slow down to</source>
        <translation>降速至</translation>
    </message>
    <message>
        <source>Percent of full speed. A slowed GPU keeps its VRAM.</source>
        <translation>全速的百分比。降速的显卡仍占用显存。</translation>
    </message>
    <message>
        <source>Display GPUs</source>
        <translation>接显示器的显卡</translation>
    </message>
    <message>
        <source>Every GPU</source>
        <translation>所有显卡</translation>
    </message>
    <message>
        <source>Both apply to</source>
        <translation>两项均适用于</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>The names of their program files, with commas between.</source>
        <translation>程序的文件名，用英文逗号分隔。</translation>
    </message>
    <message>
        <source>While one runs</source>
        <translation>其中之一运行时</translation>
    </message>
    <message>
        <source>Weekly schedule</source>
        <translation>每周计划</translation>
    </message>
    <message>
        <source>Mining hours</source>
        <translation>挖矿时段</translation>
    </message>
    <message>
        <source>At other times</source>
        <translation>其他时间</translation>
    </message>
    <message>
        <source>Hours that pass midnight belong to the day on which they begin. The same time twice means 24 hours.</source>
        <translation>跨午夜的时段算在开始的那一天。起止时间相同表示 24 小时。</translation>
    </message>
    <message>
        <source>With none, any hour will do.</source>
        <translation>不设时段则全天均可挖矿。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The computer counts as in use. %1</source>
        <translation>电脑被视为正在使用。%1</translation>
    </message>
    <message>
        <source>No GPU that mines drives a display. On a laptop, choose every GPU.</source>
        <translation>挖矿的显卡都没有接显示器。笔记本请选择“所有显卡”。</translation>
    </message>
    <message>
        <source>Driving a display: %1.</source>
        <translation>接有显示器：%1。</translation>
    </message>
    <message>
        <source>How may it run in the background?</source>
        <translation>允许它怎样在后台运行？</translation>
    </message>
    <message>
        <source>Closing the window while mining leaves an icon in the tray. The Background page also has a weekly schedule and a list of programs.</source>
        <translation>挖矿时关闭窗口，托盘中会保留图标。“后台”页还可设置每周计划和程序列表。</translation>
    </message>
    <message>
        <source>Show secrets</source>
        <translation>显示机密内容</translation>
    </message>
    <message>
        <source>Send a test</source>
        <translation>发送测试</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Whoever knows it can read your alerts.</source>
        <translation>知道它的人都能看到你的告警。</translation>
    </message>
    <message>
        <source>Make one up</source>
        <translation>随机生成</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>令牌</translation>
    </message>
    <message>
        <source>Only if the server asks for one. It may also be user:password.</source>
        <translation>仅在服务器要求时填写。也可以是 user:password。</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Install the ntfy app on your phone, and subscribe to this topic there. It needs no account.</source>
        <translation>在手机上安装 ntfy 应用并订阅此主题，无需账号。</translation>
    </message>
    <message>
        <source>Bot&apos;s token</source>
        <translation>机器人令牌</translation>
    </message>
    <message>
        <source>Chat ID</source>
        <translation>聊天 ID</translation>
    </message>
    <message>
        <source>Your own ID, a group&apos;s with its minus sign, or a channel&apos;s @name.</source>
        <translation>你自己的 ID、带负号的群组 ID，或频道的 @name。</translation>
    </message>
    <message>
        <source>Make a bot with @BotFather in Telegram, then open the chat with your bot and press Start.</source>
        <translation>在 Telegram 中用 @BotFather 创建机器人，再打开与它的聊天并点击“开始”（Start）。</translation>
    </message>
    <message>
        <source>Webhook URL</source>
        <translation>Webhook URL</translation>
    </message>
    <message>
        <source>In the Discord channel&apos;s settings, open Integrations, make a webhook, and copy its URL.</source>
        <translation>在 Discord 频道设置中打开“整合”，创建 Webhook 并复制其 URL。</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>If you give one, it is sent as a bearer token.</source>
        <translation>如果填写，将作为 Bearer 令牌发送。</translation>
    </message>
    <message>
        <source>Each alert is posted as JSON, for your own script or home automation.</source>
        <translation>每条告警以 JSON 形式 POST，供你的脚本或智能家居使用。</translation>
    </message>
    <message>
        <source>From a service such as Healthchecks or Uptime Kuma.</source>
        <translation>由 Healthchecks 或 Uptime Kuma 等服务提供。</translation>
    </message>
    <message>
        <source>Interval in seconds</source>
        <translation>间隔（秒）</translation>
    </message>
    <message>
        <source>A dead rig cannot send an alert. Headframe calls this URL while it mines, or is stopped or paused on purpose, and the service tells you when the calls end.</source>
        <translation>死机的矿机发不出告警。挖矿期间，以及主动停止或暂停期间，Headframe 会定时请求此 URL；请求一旦中断，该服务就会通知你。</translation>
    </message>
    <message>
        <source>The test is being sent…</source>
        <translation>正在发送测试…</translation>
    </message>
    <message>
        <source>The test was sent.</source>
        <translation>测试已发送。</translation>
    </message>
    <message>
        <source>This is off until it is filled in.</source>
        <translation>填写后才会启用。</translation>
    </message>
    <message>
        <source>This is on, and was last used on %1.</source>
        <translation>已启用，上次使用：%1。</translation>
    </message>
    <message>
        <source>This is on.</source>
        <translation>已启用。</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>币种</translation>
    </message>
    <message>
        <source>What would you like to mine?</source>
        <translation>你想挖什么？</translation>
    </message>
    <message>
        <source>%1: no estimate</source>
        <translation>%1：无法估算</translation>
    </message>
    <message>
        <source>Too little VRAM for %1.</source>
        <translation>显存不足，无法挖 %1。</translation>
    </message>
    <message>
        <source>&amp;Use %L1</source>
        <translation>使用 %L1(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Keep %L1</source>
        <translation>保留 %L1(&amp;K)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Is that the price of one kWh?</source>
        <translation>这是一度电（kWh）的价格吗？</translation>
    </message>
    <message>
        <source>&amp;Convert them</source>
        <translation>换算(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Keep the numbers</source>
        <translation>保留数值(&amp;K)</translation>
    </message>
    <message>
        <source>Your prices are stored in %1</source>
        <translation>你的价格是以 %1 保存的</translation>
    </message>
    <message>
        <source>1 %1 is %L2 %3. Keep the numbers only if they were meant in %3 all along.</source>
        <translation>1 %1 等于 %L2 %3。只有这些数值原本就是按 %3 填写的，才应保留。</translation>
    </message>
    <message>
        <source>No exchange rate is known. If you keep the numbers, they count as %1: correct those that are not.</source>
        <translation>汇率未知。如果保留数值，它们将按 %1 计：请改正不符的数值。</translation>
    </message>
    <message>
        <source>%1: choose which</source>
        <translation>%1：请选择货币</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Open Pools</source>
        <translation>打开矿池页</translation>
    </message>
    <message>
        <source>Open Devices</source>
        <translation>打开设备页</translation>
    </message>
    <message>
        <source>Open the log</source>
        <translation>打开日志</translation>
    </message>
    <message>
        <source>Ask the doctor</source>
        <translation>查看诊断</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>Mine on %1</source>
        <translation>用 %1 挖矿</translation>
    </message>
    <message>
        <source>Mining, preparing ahead</source>
        <translation>挖矿中，正在预生成</translation>
    </message>
    <message>
        <source>GPU temp</source>
        <extracomment>A caption with little room: about 10 letters.</extracomment>
        <translation>核心温度</translation>
    </message>
    <message>
        <source>Hotspot</source>
        <translation>热点温度</translation>
    </message>
    <message>
        <source>VRAM temp</source>
        <extracomment>A caption with little room: about 10 letters.</extracomment>
        <translation>显存温度</translation>
    </message>
    <message>
        <source>Fan</source>
        <translation>风扇</translation>
    </message>
    <message>
        <source>Power</source>
        <extracomment>Electrical power, in watts.</extracomment>
        <translation>功耗</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>能效</translation>
    </message>
    <message>
        <source>Shares</source>
        <translation>份额</translation>
    </message>
    <message>
        <source>%1 rpm</source>
        <translation>%1 rpm</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Hashrate</source>
        <translation>算力</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Views of the device</source>
        <translation>设备视图</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Tuning</source>
        <translation>调优</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Mine on it</source>
        <translation>用它挖矿</translation>
    </message>
    <message>
        <source>Mines for</source>
        <translation>所用方案</translation>
    </message>
    <message>
        <source>To mine another coin or algorithm on this device, add a profile on the Pools page.</source>
        <translation>要让此设备挖其他币种或算法，请在“矿池”页添加方案。</translation>
    </message>
    <message>
        <source>The part of the time that it hashes. Lower keeps a desktop smoother and the GPU cooler.</source>
        <translation>用于计算的时间比例。调低后桌面更流畅，显卡更凉快。</translation>
    </message>
    <message>
        <source>Looking for devices…</source>
        <translation>正在查找设备…</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>Welcome to Headframe</source>
        <translation>欢迎使用 Headframe</translation>
    </message>
    <message>
        <source>It mines only when you ask, only to your wallet, and takes no fee.</source>
        <translation>只在你要求时挖矿，只挖到你的钱包，没有抽水。</translation>
    </message>
    <message>
        <source>Do you mine with another program? Import takes its coin, pools and wallet.</source>
        <translation>在用其他挖矿软件？“导入”可沿用它的币种、矿池和钱包。</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>重新检测</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>导入(&amp;I)…</translation>
    </message>
    <message>
        <source>The pools for %1 are imported. You check the wallet in a later step.</source>
        <translation>已导入 %1 的矿池。钱包将在后面的步骤中由你核对。</translation>
    </message>
    <message>
        <source>The processor can mine %1.</source>
        <translation>处理器可以挖 %1。</translation>
    </message>
    <message>
        <source>Only an integrated GPU was found. %1</source>
        <translation>只找到核显。%1</translation>
    </message>
    <message>
        <source>No GPU can be used. %1</source>
        <translation>没有可用的显卡。%1</translation>
    </message>
    <message>
        <source>Integrated, so off unless you choose it: it shares the system&apos;s memory and earns next to nothing.</source>
        <translation>核显默认关闭，除非你选用：它共用系统内存，几乎没有收益。</translation>
    </message>
    <message>
        <source>Copy report</source>
        <translation>复制报告</translation>
    </message>
    <message>
        <source>For a bug report. It holds no wallet, password or user name.</source>
        <translation>用于反馈问题，不含钱包、密码或用户名。</translation>
    </message>
    <message>
        <source>The doctor reads drivers, devices and system settings at every start. It changes nothing on this computer: commands are for you to copy and run.</source>
        <translation>每次启动时，诊断都会读取驱动、设备和系统设置。它不会改动这台电脑：命令需由你自行复制并运行。</translation>
    </message>
    <message>
        <source>Nothing needs your attention</source>
        <translation>没有需要处理的事项</translation>
    </message>
    <message>
        <source>Problems: %1 · Warnings: %2</source>
        <translation>问题：%1 · 警告：%2</translation>
    </message>
    <message>
        <source>What pays</source>
        <translation>挖什么赚钱</translation>
    </message>
    <message>
        <source>Payouts</source>
        <translation>支付</translation>
    </message>
    <message>
        <source>Switching</source>
        <translation>收益切换</translation>
    </message>
    <message>
        <source>Control and files</source>
        <translation>控制与文件</translation>
    </message>
    <message>
        <source>Other computers</source>
        <translation>其他电脑</translation>
    </message>
    <message>
        <source>Settings in force</source>
        <translation>当前设置</translation>
    </message>
    <message>
        <source>Records</source>
        <extracomment>The folder of stored data.</extracomment>
        <translation>记录</translation>
    </message>
    <message>
        <source>History, tuning results and found blocks.</source>
        <translation>历史记录、调优结果和爆块记录。</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>缓存</translation>
    </message>
    <message>
        <source>Safe to delete. The next start is slower.</source>
        <translation>可放心删除，下次启动会慢一些。</translation>
    </message>
    <message>
        <source>Open folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Whoever logs in here as you over SSH may start, stop and edit mining. Each change is shown. They can always look.</source>
        <translation>通过 SSH 以你的身份登录本机的人可以开始、停止挖矿并修改设置。每次更改都会显示。查看则始终允许。</translation>
    </message>
    <message>
        <source>Whether it takes changes over SSH is decided at its own window.</source>
        <translation>是否接受通过 SSH 的更改，需在它自己的窗口中设置。</translation>
    </message>
    <message>
        <source>A miner without a window always takes changes over SSH.</source>
        <translation>无窗口的挖矿程序始终接受通过 SSH 的更改。</translation>
    </message>
    <message>
        <source>Changes last only until that miner ends.</source>
        <translation>更改仅在该挖矿程序退出前有效。</translation>
    </message>
    <message>
        <source>On %1.</source>
        <translation>位于 %1。</translation>
    </message>
    <message>
        <source>Shared with the command line. It holds your pool passwords, so only you can read it.</source>
        <translation>与命令行共用。其中含有矿池密码，因此只有你能读取。</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>What it costs</source>
        <extracomment>What the owner loses through a fault.</extracomment>
        <translation>影响</translation>
    </message>
    <message>
        <source>Fix</source>
        <extracomment>A noun: what to do about a fault.</extracomment>
        <translation>解决办法</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Search the manual, which is in English</source>
        <translation>搜索手册（英文）</translation>
    </message>
    <message>
        <source>Headframe&apos;s manual</source>
        <translation>Headframe 手册</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>搜索结果</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>Contents</source>
        <extracomment>The manual&apos;s table of contents.</extracomment>
        <translation>目录</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>未找到任何内容。</translation>
    </message>
    <message>
        <source>Plots of hashrate, temperature and power</source>
        <translation>算力、温度和功耗曲线</translation>
    </message>
    <message>
        <source>Plus and minus zoom, the arrow keys move in time, and End returns to the present.</source>
        <translation>加减号缩放，方向键移动时间，End 键回到当前。</translation>
    </message>
    <message>
        <source>Import pools</source>
        <translation>导入矿池</translation>
    </message>
    <message>
        <source>Command line or configuration to import</source>
        <translation>要导入的命令行或配置</translation>
    </message>
    <message>
        <source>Paste here</source>
        <translation>粘贴到这里</translation>
    </message>
    <message>
        <source>Take these pools</source>
        <translation>采用这些矿池</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>Make sure that each wallet is yours: the scripts that come with miners hold their authors&apos;.</source>
        <translation>请确认每个钱包都是你自己的：挖矿软件自带的脚本里填的是作者的钱包。</translation>
    </message>
    <message>
        <source>Paste a miner&apos;s command line, or open its .bat, .sh or configuration file, or a HiveOS flight sheet. Nothing in it is run.</source>
        <translation>粘贴挖矿软件的命令行，或打开它的 .bat、.sh、配置文件或 HiveOS 飞行表。其中的内容不会被执行。</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>正在读取 %1…</translation>
    </message>
    <message>
        <source>The text does not say. Choose one.</source>
        <translation>文本中未指明，请选择一个。</translation>
    </message>
    <message>
        <source>%1, with no wallet yet</source>
        <translation>%1，尚无钱包</translation>
    </message>
    <message>
        <source>%1 pays %2, in %3</source>
        <translation>%1 以 %3 支付给 %2</translation>
    </message>
    <message>
        <source>%1 pays %2</source>
        <translation>%1 支付给 %2</translation>
    </message>
    <message>
        <source>GPU settings: %1</source>
        <translation>显卡设置：%1</translation>
    </message>
    <message>
        <source>Also give each GPU: %1</source>
        <translation>同时为每张显卡设置：%1</translation>
    </message>
    <message>
        <source>Left out:</source>
        <translation>已略过：</translation>
    </message>
    <message>
        <source>Search the properties</source>
        <translation>搜索属性</translation>
    </message>
    <message>
        <source>Properties of the device</source>
        <translation>设备属性</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Intensity of %1</source>
        <translation>%1 的强度</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>Tune again</source>
        <translation>重新调优</translation>
    </message>
    <message>
        <source>Measures the variants on this device, which takes about 20 seconds, and keeps the fastest.</source>
        <translation>在此设备上测试各个变体，约需 20 秒，并保留最快的。</translation>
    </message>
    <message>
        <source>Clear my choices</source>
        <translation>清除我的选择</translation>
    </message>
    <message>
        <source>The kernel is chosen when this device has an algorithm to mine.</source>
        <translation>此设备有算法可挖时才会选择内核。</translation>
    </message>
    <message>
        <source>Automatic (%1)</source>
        <translation>自动（%1）</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Languages other than English are machine-translated.</source>
        <translation>英语以外的语言均为机器翻译。</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>按日</translation>
    </message>
    <message>
        <source>By month</source>
        <translation>按月</translation>
    </message>
    <message>
        <source>By year</source>
        <translation>按年</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>明细</translation>
    </message>
    <message>
        <source>Each profile</source>
        <translation>按方案</translation>
    </message>
    <message>
        <source>Each GPU</source>
        <translation>按显卡</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>年份</translation>
    </message>
    <message>
        <source>All years</source>
        <translation>所有年份</translation>
    </message>
    <message>
        <source>Nothing has been mined yet.</source>
        <translation>还没有挖矿记录。</translation>
    </message>
    <message>
        <source>Show earlier</source>
        <translation>显示更早记录</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>账本</translation>
    </message>
    <message>
        <source>This table as CSV…</source>
        <translation>此表存为 CSV…</translation>
    </message>
    <message>
        <source>For a tax return, as CSV…</source>
        <translation>报税用 CSV…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Energy is what the GPUs reported while they worked, and for a profile also the rest of the computer as entered under Earnings. Estimates are valued at each day&apos;s price.</source>
        <translation>耗电量取自显卡工作时报告的数值；按方案统计时，还包括在“收益”页填写的电脑其余部分。估算值按当天币价折算。</translation>
    </message>
    <message>
        <source>Heat and power</source>
        <translation>温度与功耗</translation>
    </message>
    <message>
        <source>GPU temp target, °C</source>
        <translation>核心目标温度，°C</translation>
    </message>
    <message>
        <source>Mining is throttled above this.</source>
        <translation>高于此温度时限速。</translation>
    </message>
    <message>
        <source>GPU temp cut-off, °C</source>
        <translation>核心停机温度，°C</translation>
    </message>
    <message>
        <source>It stops here until cool.</source>
        <translation>达到即停挖，直至冷却。</translation>
    </message>
    <message>
        <source>VRAM temp cut-off, °C</source>
        <translation>显存停机温度，°C</translation>
    </message>
    <message>
        <source>The same for its VRAM.</source>
        <translation>同上，针对显存。</translation>
    </message>
    <message>
        <source>Power target, W</source>
        <translation>目标功耗，W</translation>
    </message>
    <message>
        <source>Met by throttling.</source>
        <translation>通过限速实现。</translation>
    </message>
    <message>
        <source>The device gives no such reading, so this has no effect.</source>
        <translation>设备没有此项读数，因此该设置无效。</translation>
    </message>
    <message>
        <source>Now %1.</source>
        <translation>当前 %1。</translation>
    </message>
    <message>
        <source>Core %L1 MHz</source>
        <translation>核心 %L1 MHz</translation>
    </message>
    <message>
        <source>VRAM %L1 MHz</source>
        <translation>显存 %L1 MHz</translation>
    </message>
    <message>
        <source>The GPU&apos;s own limit is %L1 W</source>
        <translation>显卡自身的功耗墙为 %L1 W</translation>
    </message>
    <message>
        <source>It is throttling itself: %1</source>
        <translation>显卡正在自行降频：%1</translation>
    </message>
    <message>
        <source>Type a target below the cut-off of %1 °C.</source>
        <translation>请输入低于停机温度 %1 °C 的目标温度。</translation>
    </message>
    <message>
        <source>Type a cut-off above the target of %1 °C.</source>
        <translation>请输入高于目标温度 %1 °C 的停机温度。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Filter the log</source>
        <translation>筛选日志</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>级别</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Warnings and errors</source>
        <translation>警告和错误</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Dashboard</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>矿池</translation>
    </message>
    <message>
        <source>Earnings</source>
        <translation>收益</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>告警</translation>
    </message>
    <message>
        <source>Doctor</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Rigs</source>
        <translation>矿机</translation>
    </message>
    <message>
        <source>%1 has not answered yet.</source>
        <translation>%1 尚未响应。</translation>
    </message>
    <message>
        <source>%1 (this computer: %2)</source>
        <translation>%1（本机：%2）</translation>
    </message>
    <message>
        <source>%1 – Headframe</source>
        <translation>%1 – Headframe</translation>
    </message>
    <message>
        <source>Set up %1</source>
        <translation>设置 %1</translation>
    </message>
    <message>
        <source>&amp;Start mining</source>
        <translation>开始挖矿(&amp;S)</translation>
    </message>
    <message>
        <source>S&amp;top mining</source>
        <translation>停止挖矿(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Guided set-up…</source>
        <translation>设置向导(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Import pools…</source>
        <translation>导入矿池(&amp;I)…</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>&amp;About Headframe</source>
        <translation>关于 Headframe(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Your pool edits for %1 have not been applied.</source>
        <translation>你对 %1 的矿池修改尚未应用。</translation>
    </message>
    <message>
        <source>Your pool edits have not been applied.</source>
        <translation>你的矿池修改尚未应用。</translation>
    </message>
    <message>
        <source>Apply them before quitting?</source>
        <translation>退出前要应用吗？</translation>
    </message>
    <message>
        <source>&amp;Apply and quit</source>
        <translation>应用并退出(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Discard and quit</source>
        <translation>放弃并退出(&amp;D)</translation>
    </message>
    <message>
        <source>About Headframe</source>
        <translation>关于 Headframe</translation>
    </message>
    <message>
        <source>An open miner with no fee and no telemetry. It mines only when you ask, and only to your wallet.

Free software under the GNU General Public License, version 3 or later, with no warranty. Built with Qt, QCustomPlot, OpenCL and libcurl.</source>
        <translation>开源挖矿软件，无抽水，无遥测。只在你要求时挖矿，只挖到你的钱包。

本软件是依据 GNU 通用公共许可证第 3 版或更高版本发布的自由软件，不提供任何担保。使用 Qt、QCustomPlot、OpenCL 和 libcurl 构建。</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>This page of the manual is not installed. Install Headframe again to get it.</source>
        <translation>手册的这一页未安装。请重新安装 Headframe。</translation>
    </message>
    <message>
        <source>%1: measuring</source>
        <translation>%1：测速中</translation>
    </message>
    <message>
        <source>%1: starting</source>
        <translation>%1：启动中</translation>
    </message>
    <message>
        <source>Every device that was measured passed its self-test.</source>
        <translation>所有已测速的设备都通过了自检。</translation>
    </message>
    <message>
        <source>Measuring tests each GPU on all coins that fit, in about a minute. It earns nothing. The figures are kept, until real mining replaces them.</source>
        <translation>测速会在每张显卡上测试所有能挖的币种，约需一分钟，没有收益。结果会一直保留，直到被实际挖矿数据取代。</translation>
    </message>
    <message>
        <source>Stop measuring</source>
        <translation>停止测速</translation>
    </message>
    <message>
        <source>Pause mining and measure</source>
        <translation>暂停挖矿并测速</translation>
    </message>
    <message>
        <source>Measure all coins</source>
        <translation>测速所有币种</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>Pause for an &amp;hour</source>
        <translation>暂停一小时(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Resume mining</source>
        <translation>继续挖矿(&amp;R)</translation>
    </message>
    <message>
        <source>Monitoring</source>
        <translation>监控</translation>
    </message>
    <message>
        <source>HTTP endpoint</source>
        <translation>HTTP 接口</translation>
    </message>
    <message>
        <source>Prometheus metrics and a JSON status. Read-only, and without your wallet.</source>
        <translation>Prometheus 指标和 JSON 状态。只读，不含钱包。</translation>
    </message>
    <message>
        <source>Needed when other computers can reach the address, as 0.0.0.0:4038.</source>
        <translation>其他电脑能访问该地址时必填，如 0.0.0.0:4038。</translation>
    </message>
    <message>
        <source>New</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>cgminer API</source>
        <translation>cgminer API</translation>
    </message>
    <message>
        <source>For farm monitors. Read-only, and without your wallet.</source>
        <translation>供矿场监控软件使用。只读，不含钱包。</translation>
    </message>
    <message>
        <source>Allowed computers</source>
        <translation>允许的电脑</translation>
    </message>
    <message>
        <source>Needed when others can reach the address. Such as 192.168.1.20, 10.0.0.0/24.</source>
        <translation>其他电脑能访问该地址时必填。如 192.168.1.20, 10.0.0.0/24。</translation>
    </message>
    <message>
        <source>%1: address</source>
        <translation>%1：地址</translation>
    </message>
    <message>
        <source>Serving /metrics and /status on %1.</source>
        <translation>正在 %1 上提供 /metrics 和 /status。</translation>
    </message>
    <message>
        <source>Answering on %1.</source>
        <translation>正在监听 %1。</translation>
    </message>
    <message>
        <source>From the token file</source>
        <translation>来自令牌文件</translation>
    </message>
    <message>
        <source>Try now</source>
        <translation>立即重试</translation>
    </message>
    <message>
        <source>Load the file</source>
        <translation>加载文件</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Not done on %1. %2</source>
        <translation>未在 %1 上执行。%2</translation>
    </message>
    <message>
        <source>Not done. %1</source>
        <translation>未执行。%1</translation>
    </message>
    <message>
        <source>On this computer, %1: %2</source>
        <translation>本机，%1：%2</translation>
    </message>
    <message>
        <source>The Headframe service is running on this computer.</source>
        <translation>Headframe 服务正在本机运行。</translation>
    </message>
    <message>
        <source>headframe-cli is running on this computer, as process %1.</source>
        <translation>headframe-cli 正在本机运行，进程号 %1。</translation>
    </message>
    <message>
        <source>This window can show it and control it.</source>
        <translation>可在此窗口中查看并控制它。</translation>
    </message>
    <message>
        <source>Start mining</source>
        <translation>开始挖矿</translation>
    </message>
    <message>
        <source>Pause mining</source>
        <translation>暂停挖矿</translation>
    </message>
    <message>
        <source>Stop mining</source>
        <translation>停止挖矿</translation>
    </message>
    <message>
        <source>Apply the profile</source>
        <translation>应用方案</translation>
    </message>
    <message>
        <source>Rigs and their wallets</source>
        <translation>矿机及其钱包</translation>
    </message>
    <message>
        <source>Rig</source>
        <translation>矿机</translation>
    </message>
    <message>
        <source>Pays now</source>
        <extracomment>Heads a column of the wallets that are paid now.</extracomment>
        <translation>当前收款</translation>
    </message>
    <message>
        <source>Will pay</source>
        <extracomment>Heads a column of the wallets that will be paid.</extracomment>
        <translation>之后收款</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>One of this computer&apos;s. Each rig keeps its worker name and its other profiles, and a stopped rig stays stopped.</source>
        <translation>本机的方案之一。各矿机保留自己的矿工名和其他方案，已停止的矿机仍保持停止。</translation>
    </message>
    <message>
        <source>Nobody: it has no pool</source>
        <translation>无：没有矿池</translation>
    </message>
    <message>
        <source>Its own profile &quot;%1&quot; will be replaced.</source>
        <translation>它自己的方案“%1”将被替换。</translation>
    </message>
    <message>
        <source>Nothing has been sent yet. It will go to %1 of %2.</source>
        <extracomment>Both are numbers of rigs.</extracomment>
        <translation>尚未发送。将发送给 %2 台中的 %1 台。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The answers are on their way.</source>
        <translation>正在等待各矿机响应。</translation>
    </message>
    <message>
        <source>Waiting for its answer…</source>
        <translation>等待响应…</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>已开始</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Applied</source>
        <translation>已应用</translation>
    </message>
    <message>
        <source>Done on %1 of %2.</source>
        <extracomment>Both are numbers of rigs.</extracomment>
        <translation>%2 台中已完成 %1 台。</translation>
    </message>
    <message>
        <source>Agree and ask</source>
        <translation>同意并查询</translation>
    </message>
    <message>
        <source>Stop asking</source>
        <translation>停止查询</translation>
    </message>
    <message>
        <source>The pool is being asked.</source>
        <translation>正在查询矿池。</translation>
    </message>
    <message>
        <source>The pool is asked once mining starts.</source>
        <translation>开始挖矿后将查询矿池。</translation>
    </message>
    <message>
        <source>The pool is not asked until you agree. %1</source>
        <translation>你同意后才会查询矿池。%1</translation>
    </message>
    <message>
        <source>Stop asking all</source>
        <translation>全部停止查询</translation>
    </message>
    <message>
        <source>Ask now</source>
        <translation>立即查询</translation>
    </message>
    <message>
        <source>No pool is asked for a balance.</source>
        <translation>不向任何矿池查询余额。</translation>
    </message>
    <message>
        <source>Your wallet may be sent to %1.</source>
        <translation>你的钱包地址可能会发送至 %1。</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>%1: no reading</source>
        <translation>%1：无读数</translation>
    </message>
    <message>
        <source>Nothing was mined in this time</source>
        <translation>这段时间没有挖矿</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>cut-off %1</source>
        <extracomment>The temperature at which mining stops.</extracomment>
        <translation>停机 %1</translation>
    </message>
    <message>
        <source>target %1</source>
        <translation>目标 %1</translation>
    </message>
    <message>
        <source>Shares: %1 accepted, %2 lost</source>
        <translation>份额：接受 %1，损失 %2</translation>
    </message>
    <message>
        <source>Nothing ran.</source>
        <translation>未运行。</translation>
    </message>
    <message>
        <source>5 min</source>
        <translation>5 分钟</translation>
    </message>
    <message>
        <source>1 h</source>
        <translation>1 小时</translation>
    </message>
    <message>
        <source>6 h</source>
        <translation>6 小时</translation>
    </message>
    <message>
        <source>24 h</source>
        <translation>24 小时</translation>
    </message>
    <message>
        <source>7 days</source>
        <translation>7 天</translation>
    </message>
    <message>
        <source>30 days</source>
        <translation>30 天</translation>
    </message>
    <message>
        <source>Time span: %1</source>
        <translation>时间范围：%1</translation>
    </message>
    <message>
        <source>Figures as CSV…</source>
        <translation>数据存为 CSV…</translation>
    </message>
    <message>
        <source>Picture as PNG…</source>
        <translation>图片存为 PNG…</translation>
    </message>
    <message>
        <source>Without the total, the devices&apos; own lines fill the plot.</source>
        <translation>隐藏总计后，各设备的曲线会占满图表。</translation>
    </message>
    <message>
        <source>share</source>
        <extracomment>In a plot&apos;s legend: an accepted share.</extracomment>
        <translation>份额</translation>
    </message>
    <message>
        <source>lost</source>
        <extracomment>In a plot&apos;s legend: a rejected or stale share.</extracomment>
        <translation>损失</translation>
    </message>
    <message>
        <source>pool change</source>
        <translation>切换矿池</translation>
    </message>
    <message>
        <source>pause</source>
        <extracomment>In a plot&apos;s legend; a noun.</extracomment>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Back to now</source>
        <translation>回到当前</translation>
    </message>
    <message>
        <source>Protocol, proxy and certificate</source>
        <translation>协议、代理和证书</translation>
    </message>
    <message>
        <source>Wallet or account</source>
        <translation>钱包或账户</translation>
    </message>
    <message>
        <source>Where to get a wallet</source>
        <translation>如何获取钱包</translation>
    </message>
    <message>
        <source>Paid in</source>
        <translation>支付币种</translation>
    </message>
    <message>
        <source>Pool URL</source>
        <translation>矿池地址</translation>
    </message>
    <message>
        <source>stratum+ssl://host:port, or http://host:port for your own node</source>
        <translation>stratum+ssl://host:port，自建节点用 http://host:port</translation>
    </message>
    <message>
        <source>Worker name</source>
        <translation>矿工名</translation>
    </message>
    <message>
        <source>Optional: tells your computers apart at the pool</source>
        <translation>可选：用于在矿池区分你的电脑</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>Most pools need none</source>
        <translation>多数矿池不需要</translation>
    </message>
    <message>
        <source>Pay blocks to</source>
        <translation>爆块收款地址</translation>
    </message>
    <message>
        <source>Your address. Leave it empty where the node pays its own.</source>
        <translation>你的地址。如果节点支付到自己的地址，请留空。</translation>
    </message>
    <message>
        <source>Cookie file</source>
        <translation>Cookie 文件</translation>
    </message>
    <message>
        <source>The node&apos;s .cookie file, in place of user name and password.</source>
        <translation>节点的 .cookie 文件，代替用户名和密码。</translation>
    </message>
    <message>
        <source>Test connection</source>
        <translation>测试连接</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>协议</translation>
    </message>
    <message>
        <source>socks5://host:port or http://host:port</source>
        <translation>socks5://host:port 或 http://host:port</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>证书</translation>
    </message>
    <message>
        <source>The SHA-256 fingerprint of a self-signed certificate that you trust. Usually empty.</source>
        <translation>你信任的自签名证书的 SHA-256 指纹。通常留空。</translation>
    </message>
    <message>
        <source>Trying each region of %1…</source>
        <translation>正在测试 %1 的各个地区…</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>正在连接 %1…</translation>
    </message>
    <message>
        <source>%1 answered soonest, and is now chosen. %2</source>
        <translation>%1 响应最快，已选用。%2</translation>
    </message>
    <message>
        <source>Node&apos;s user name</source>
        <translation>节点用户名</translation>
    </message>
    <message>
        <source>Find it automatically</source>
        <translation>自动检测</translation>
    </message>
    <message>
        <source>I have no wallet</source>
        <translation>我没有钱包</translation>
    </message>
    <message>
        <source>%1&apos;s own wallet is at %2. An exchange&apos;s address may not take mining payouts.</source>
        <translation>%1 的官方钱包见 %2。交易所地址可能不接收挖矿收益。</translation>
    </message>
    <message>
        <source>The coin that is mined</source>
        <translation>所挖的币种</translation>
    </message>
    <message>
        <source>No pool yet. Add the one that is to pay you; any further ones are backups.</source>
        <translation>还没有矿池。请添加给你支付收益的矿池，之后添加的都是备用矿池。</translation>
    </message>
    <message>
        <source>Pools, first choice first</source>
        <translation>矿池，首选在前</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>矿池</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>Lost</source>
        <extracomment>Shares that were rejected, stale or hardware errors.</extracomment>
        <translation>损失</translation>
    </message>
    <message>
        <source>Add pool</source>
        <translation>添加矿池</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Up</source>
        <extracomment>A button: move the pool up the list.</extracomment>
        <translation>上移</translation>
    </message>
    <message>
        <source>Down</source>
        <extracomment>A button: move the pool down the list.</extracomment>
        <translation>下移</translation>
    </message>
    <message>
        <source>Pools, in order</source>
        <translation>矿池（按顺序）</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>已禁用</translation>
    </message>
    <message>
        <source>Not in use</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>No Pool URL yet</source>
        <translation>尚无矿池地址</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Wallet and pool</source>
        <translation>钱包与矿池</translation>
    </message>
    <message>
        <source>Who is to be paid?</source>
        <translation>收益付给谁？</translation>
    </message>
    <message>
        <source>A pool shares out the work and pays your wallet. Give its receiving address, never a private key or seed words.</source>
        <translation>矿池负责分配任务，并向你的钱包支付收益。请填写收款地址，切勿填写私钥或助记词。</translation>
    </message>
    <message>
        <source>Backup: %1</source>
        <translation>备用：%1</translation>
    </message>
    <message>
        <source>Remove profile</source>
        <translation>移除方案</translation>
    </message>
    <message>
        <source>Add profile</source>
        <translation>添加方案</translation>
    </message>
    <message>
        <source>A second coin, for some of your devices.</source>
        <translation>让部分设备挖另一个币种。</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Not applied yet, and the pools have changed since. Revert shows those in force.</source>
        <translation>尚未应用，且矿池在此期间已被更改。点击“还原”可显示当前生效的矿池。</translation>
    </message>
    <message>
        <source>Practice is on, so these pools are not used and nothing is earned.</source>
        <translation>练习已开启，因此不会使用这些矿池，也没有收益。</translation>
    </message>
    <message>
        <source>Not applied yet. %1</source>
        <translation>尚未应用。%1</translation>
    </message>
    <message>
        <source>Not applied yet. Only the devices that it concerns are disturbed.</source>
        <translation>尚未应用。只会影响相关的设备。</translation>
    </message>
    <message>
        <source>profile %1</source>
        <translation>方案 %1</translation>
    </message>
    <message>
        <source>Not applied: each profile needs a name of its own.</source>
        <translation>未应用：每个方案都需要一个不重复的名称。</translation>
    </message>
    <message>
        <source>Type a name that no other profile has.</source>
        <translation>请输入与其他方案不同的名称。</translation>
    </message>
    <message>
        <source>Not applied: add a pool, enable one, or choose practice.</source>
        <translation>未应用：请添加或启用一个矿池，或选择练习。</translation>
    </message>
    <message>
        <source>Not applied: fix this pool, or untick it.</source>
        <translation>未应用：请修正此矿池，或取消勾选。</translation>
    </message>
    <message>
        <source>Your edits would undo that change. In force now:</source>
        <translation>你的修改会撤销那次更改。当前生效：</translation>
    </message>
    <message>
        <source>The pools have changed since you began to edit them.</source>
        <translation>在你开始编辑之后，矿池已被更改。</translation>
    </message>
    <message>
        <source>&amp;Replace them</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Discard my edits</source>
        <translation>放弃我的修改(&amp;D)</translation>
    </message>
    <message>
        <source>Power limit and core clock</source>
        <translation>功耗墙与核心频率</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>不更改</translation>
    </message>
    <message>
        <source>Power limit, W</source>
        <translation>功耗墙，W</translation>
    </message>
    <message>
        <source>At most the GPU&apos;s default.</source>
        <translation>不得高于显卡默认值。</translation>
    </message>
    <message>
        <source>Power limit, %</source>
        <translation>功耗墙，%</translation>
    </message>
    <message>
        <source>Of the default, in place of watts.</source>
        <translation>相对默认值，代替瓦数。</translation>
    </message>
    <message>
        <source>Core clock, MHz</source>
        <translation>核心频率，MHz</translation>
    </message>
    <message>
        <source>A ceiling, not an offset.</source>
        <translation>是上限，不是偏移量。</translation>
    </message>
    <message>
        <source>Use this limit</source>
        <translation>使用此功耗墙</translation>
    </message>
    <message>
        <source>For %1, and only while it mines. The system asks for an administrator&apos;s consent, and the old values come back afterwards.</source>
        <translation>用于 %1，仅在挖该算法时生效。系统会请求管理员授权，结束后恢复原值。</translation>
    </message>
    <message>
        <source>For %1. In force now: %2.</source>
        <translation>用于 %1。当前生效：%2。</translation>
    </message>
    <message>
        <source>This GPU takes %L1 to %L2.</source>
        <translation>此显卡支持 %L1 至 %L2。</translation>
    </message>
    <message>
        <source>This GPU takes only a percentage.</source>
        <translation>此显卡只支持百分比。</translation>
    </message>
    <message>
        <source>Cancel the search</source>
        <translation>取消寻找</translation>
    </message>
    <message>
        <source>Find the best power</source>
        <translation>寻找最佳功耗</translation>
    </message>
    <message>
        <source>Lowering the limit step by step, for up to six minutes. Leave the GPU to mine.</source>
        <translation>正在逐步降低功耗墙，最多需六分钟。请让显卡保持挖矿。</translation>
    </message>
    <message>
        <source>%1 gives %2 at %3 (%4).</source>
        <translation>%1 时算力 %2，功耗 %3（%4）。</translation>
    </message>
    <message>
        <source>Most profitable for %1: %2</source>
        <translation>%1 利润最高：%2</translation>
    </message>
    <message>
        <source>Most efficient for %1: %2</source>
        <translation>%1 能效最高：%2</translation>
    </message>
    <message>
        <source>Start mining to find the best power.</source>
        <translation>开始挖矿后才能寻找最佳功耗。</translation>
    </message>
    <message>
        <source>Hashrate against power</source>
        <translation>算力与功耗的关系</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>地区</translation>
    </message>
    <message>
        <source>About the pool</source>
        <translation>矿池简介</translation>
    </message>
    <message>
        <source>Choose one, or type a Pool URL</source>
        <translation>选择一个，或输入矿池地址</translation>
    </message>
    <message>
        <source>Another pool or node</source>
        <translation>其他矿池或节点</translation>
    </message>
    <message>
        <source>Any region</source>
        <translation>任意地区</translation>
    </message>
    <message>
        <source>register an account</source>
        <translation>注册账户</translation>
    </message>
    <message>
        <source>website</source>
        <translation>网站</translation>
    </message>
    <message>
        <source>your balance</source>
        <translation>你的余额</translation>
    </message>
    <message>
        <source>Sources: %1</source>
        <translation>来源：%1</translation>
    </message>
    <message>
        <source>Use the built-in practice pool, which earns nothing</source>
        <translation>使用内置练习矿池（没有收益）</translation>
    </message>
    <message>
        <source>Profile name</source>
        <translation>方案名称</translation>
    </message>
    <message>
        <source>Price of one coin</source>
        <translation>币价</translation>
    </message>
    <message>
        <source>Network difficulty</source>
        <translation>全网难度</translation>
    </message>
    <message>
        <source>Such as 12.5 T. Used if the pool sends none.</source>
        <translation>如 12.5 T。矿池未提供时使用。</translation>
    </message>
    <message>
        <source>Block reward</source>
        <translation>区块奖励</translation>
    </message>
    <message>
        <source>The miner&apos;s part, in coins. Used if the pool&apos;s jobs do not tell.</source>
        <translation>矿工所得的币数。矿池任务未提供时使用。</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>%1 (%2), %3</source>
        <translation>%1（%2），%3</translation>
    </message>
    <message>
        <source>ASICs mine this coin, so a GPU earns next to nothing.</source>
        <translation>此币种由 ASIC 矿机开采，显卡几乎没有收益。</translation>
    </message>
    <message>
        <source>Its wallet addresses go unchecked.</source>
        <translation>不会校验其钱包地址。</translation>
    </message>
    <message>
        <source>What each coin pays</source>
        <translation>各币种收益</translation>
    </message>
    <message>
        <source>A day, after the pool&apos;s fee.</source>
        <translation>每天，已扣矿池手续费。</translation>
    </message>
    <message>
        <source>The electricity price at which the profit is zero.</source>
        <translation>利润为零时的电价。</translation>
    </message>
    <message>
        <source>Back to this computer</source>
        <translation>返回本机</translation>
    </message>
    <message>
        <source>The page below is this computer&apos;s.</source>
        <translation>下方页面属于本机。</translation>
    </message>
    <message>
        <source>Live</source>
        <extracomment>The figures are up to date.</extracomment>
        <translation>实时</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>加载中</translation>
    </message>
    <message>
        <source>Out of date: figures from %1</source>
        <translation>已过时：数据截至 %1</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未连接</translation>
    </message>
    <message>
        <source>Rigs, trouble first</source>
        <translation>矿机，异常的在前</translation>
    </message>
    <message>
        <source>Hottest GPU</source>
        <translation>最热显卡</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>headframe-cli here</source>
        <translation>本机 headframe-cli</translation>
    </message>
    <message>
        <source>Unknown host key</source>
        <translation>未知主机密钥</translation>
    </message>
    <message>
        <source>%1 °C</source>
        <translation>%1 °C</translation>
    </message>
    <message>
        <source>%L1 · %L2 lost</source>
        <translation>%L1 · 损失 %L2</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>连接中</translation>
    </message>
    <message>
        <source>Slow</source>
        <extracomment>A rig that answers slowly.</extracomment>
        <translation>响应慢</translation>
    </message>
    <message>
        <source>Unreachable</source>
        <translation>无法连接</translation>
    </message>
    <message>
        <source>Other version</source>
        <translation>版本不同</translation>
    </message>
    <message>
        <source>No miner</source>
        <translation>无挖矿程序</translation>
    </message>
    <message>
        <source>Several miners</source>
        <translation>多个挖矿程序</translation>
    </message>
    <message>
        <source>The window can show a rig only while one runs there, so end the others.</source>
        <translation>矿机上只运行一个挖矿程序时窗口才能显示它，请结束其余的。</translation>
    </message>
    <message>
        <source>Not installed</source>
        <translation>未安装</translation>
    </message>
    <message>
        <source>Host key changed</source>
        <translation>主机密钥已变</translation>
    </message>
    <message>
        <source>Login refused</source>
        <translation>登录被拒</translation>
    </message>
    <message>
        <source>Invalid address</source>
        <translation>地址无效</translation>
    </message>
    <message>
        <source>Preparing</source>
        <translation>准备中</translation>
    </message>
    <message>
        <source>Not mining</source>
        <translation>未挖矿</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>测速中</translation>
    </message>
    <message>
        <source>Mining on %1 of %2</source>
        <translation>%1/%2 挖矿中</translation>
    </message>
    <message>
        <source>Mining</source>
        <translation>挖矿中</translation>
    </message>
    <message>
        <source>%1 practice</source>
        <translation>%1 练习</translation>
    </message>
    <message>
        <source>the window on %1</source>
        <translation>%1 上的窗口</translation>
    </message>
    <message>
        <source>the service on %1</source>
        <translation>%1 上的服务</translation>
    </message>
    <message>
        <source>headframe-cli on %1</source>
        <translation>%1 上的 headframe-cli</translation>
    </message>
    <message>
        <source>Your pool edits are not applied.</source>
        <translation>你的矿池修改尚未应用。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>移除…</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Start…</source>
        <translation>开始…</translation>
    </message>
    <message>
        <source>Pause…</source>
        <translation>暂停…</translation>
    </message>
    <message>
        <source>Stop…</source>
        <translation>停止…</translation>
    </message>
    <message>
        <source>Profile…</source>
        <translation>方案…</translation>
    </message>
    <message>
        <source>A rig is reached with your own SSH key, and Headframe must already be running there.</source>
        <translation>连接矿机使用你自己的 SSH 密钥，且矿机上须已在运行 Headframe。</translation>
    </message>
    <message>
        <source>SSH address</source>
        <translation>SSH 地址</translation>
    </message>
    <message>
        <source>user@host, or a name from your SSH config</source>
        <translation>user@host，或 SSH 配置中的名称</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation>名称（可选）</translation>
    </message>
    <message>
        <source>Add rig</source>
        <translation>添加矿机</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>In need of attention: %1</source>
        <translation>需要处理：%1</translation>
    </message>
    <message>
        <source>None needs attention</source>
        <translation>均无需处理</translation>
    </message>
    <message>
        <source>Devices at work: %1</source>
        <translation>工作中的设备：%1</translation>
    </message>
    <message>
        <source>Rigs: %1</source>
        <translation>矿机：%1</translation>
    </message>
    <message>
        <source>They mine on as they are. Nothing is changed on them.</source>
        <translation>它们会照常挖矿，不会有任何改动。</translation>
    </message>
    <message>
        <source>Your pool edits for %1 have not been applied, and will be lost.</source>
        <translation>你对 %1 的矿池修改尚未应用，将会丢失。</translation>
    </message>
    <message>
        <source>Remove these from the list?</source>
        <translation>从列表中移除这些矿机？</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Add hours</source>
        <translation>添加时段</translation>
    </message>
    <message>
        <source>From</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>结束时间</translation>
    </message>
    <message>
        <source>until</source>
        <extracomment>Between two times of day.</extracomment>
        <translation>至</translation>
    </message>
    <message>
        <source>Electricity</source>
        <translation>电费</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>货币</translation>
    </message>
    <message>
        <source>Price of a kWh</source>
        <translation>每度电价</translation>
    </message>
    <message>
        <source>From your electricity bill.</source>
        <translation>见你的电费账单。</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>A colour theme.</extracomment>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Appearance of this window</source>
        <translation>此窗口的外观</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>It changes once your pool edits are applied or reverted.</source>
        <translation>应用或还原矿池修改后才会切换。</translation>
    </message>
    <message>
        <source>Set up Headframe</source>
        <translation>设置 Headframe</translation>
    </message>
    <message>
        <source>Save &amp;without starting</source>
        <translation>仅保存，不开始(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>应用(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Apply and keep mining</source>
        <translation>应用并继续挖矿(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>下一步(&amp;N)</translation>
    </message>
    <message>
        <source>The settings were changed from another place meanwhile.</source>
        <translation>在此期间，设置已在别处被更改。</translation>
    </message>
    <message>
        <source>Saving your choices undoes the changes to these settings: %1.</source>
        <translation>保存你的选择会撤销对这些设置的更改：%1。</translation>
    </message>
    <message>
        <source>&amp;Save my choices</source>
        <translation>保存我的选择(&amp;S)</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>%1 · no fee</source>
        <translation>%1 · 无抽水</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Menu (F10)</source>
        <translation>菜单（F10）</translation>
    </message>
    <message>
        <source>Mining %1</source>
        <translation>正在挖 %1</translation>
    </message>
    <message>
        <source>Practice, earning nothing: %1</source>
        <translation>练习中，没有收益：%1</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>Ready when you are</source>
        <translation>随时可以开始</translation>
    </message>
    <message>
        <source>These choices are not saved yet. All of them can be changed later, also while mining.</source>
        <translation>这些选择尚未保存。之后都可以修改，挖矿时也可以。</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1，以 %2 支付</translation>
    </message>
    <message>
        <source>%1, as a backup</source>
        <translation>%1，作为备用</translation>
    </message>
    <message>
        <source>Paid to</source>
        <translation>收款钱包</translation>
    </message>
    <message>
        <source>Estimated earnings</source>
        <translation>预估收益</translation>
    </message>
    <message>
        <source>%1 a day, for %2 of electricity.</source>
        <translation>每天 %1，电费 %2。</translation>
    </message>
    <message>
        <source>%1 a day, before electricity.</source>
        <translation>每天 %1，未扣电费。</translation>
    </message>
    <message>
        <source>%1, on no device</source>
        <translation>%1，未分配设备</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1，使用 %2</translation>
    </message>
    <message>
        <source>Other profiles</source>
        <translation>其他方案</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Only while you are away from the computer.</source>
        <translation>仅在你离开电脑时。</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>A device that reports its temperature is throttled when warm and stops when hot.</source>
        <translation>能报告温度的设备会在偏热时限速，过热时停止。</translation>
    </message>
    <message>
        <source>Headframe&apos;s fee</source>
        <translation>Headframe 抽水</translation>
    </message>
    <message>
        <source>No device would mine this. Switch one on, and choose its profile, on the Devices page.</source>
        <translation>没有设备会挖此方案。请在“设备”页开启一个设备并为其选择方案。</translation>
    </message>
    <message>
        <source>This loses money: about %1 a day at your electricity price.</source>
        <translation>这会亏钱：按你的电价，每天约亏 %1。</translation>
    </message>
    <message>
        <source>Too little VRAM for this: %1. Give such a device a profile of its own on the Pools page.</source>
        <translation>显存不足：%1。请在“矿池”页为这类设备单独添加方案。</translation>
    </message>
    <message>
        <source>This replaces your present pools: %1. Cancel keeps them.</source>
        <translation>这将替换你现有的矿池：%1。点击“取消”可保留它们。</translation>
    </message>
    <message>
        <source>Accepted shares</source>
        <translation>已接受份额</translation>
    </message>
    <message>
        <source>Shares come by chance, so the pool&apos;s figure wanders around the true one. The true average since Start, pauses left out, lies in this range 95 times in 100.</source>
        <translation>份额是随机出现的，所以矿池显示的算力会在真实值上下波动。自点击“开始”以来的真实平均值（不计暂停）有 95% 的概率落在此范围内。</translation>
    </message>
    <message>
        <source>%L1 rejected, %L2 stale</source>
        <translation>拒绝 %L1，过期 %L2</translation>
    </message>
    <message>
        <source>Pool sees %1</source>
        <translation>矿池算力 %1</translation>
    </message>
    <message>
        <source>Too low for bad luck</source>
        <translation>过低，不只是运气差</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>A range of hashrates.</extracomment>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Built-in practice pool</source>
        <translation>内置练习矿池</translation>
    </message>
    <message>
        <source>#%L1</source>
        <extracomment>The height of a block.</extracomment>
        <translation>#%L1</translation>
    </message>
    <message>
        <source>No power reading</source>
        <translation>无功耗读数</translation>
    </message>
    <message>
        <source>≥ %1</source>
        <translation>≥ %1</translation>
    </message>
    <message>
        <source>%L1 kWh in 24 h</source>
        <translation>24 小时 %L1 kWh</translation>
    </message>
    <message>
        <source>Cost: %1</source>
        <translation>电费：%1</translation>
    </message>
    <message>
        <source>Cost: see Earnings</source>
        <translation>电费：见收益页</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Practice earns nothing</source>
        <translation>练习没有收益</translation>
    </message>
    <message>
        <source>Add a pool to earn</source>
        <translation>添加矿池才有收益</translation>
    </message>
    <message>
        <source>Known while mining</source>
        <translation>挖矿时才可知</translation>
    </message>
    <message>
        <source>Difficulty not known</source>
        <translation>难度未知</translation>
    </message>
    <message>
        <source>Coin: see Pools</source>
        <translation>币种：见矿池页</translation>
    </message>
    <message>
        <source>Difficulty: see Pools</source>
        <translation>难度：见矿池页</translation>
    </message>
    <message>
        <source>Reward: see Pools</source>
        <translation>奖励：见矿池页</translation>
    </message>
    <message>
        <source>blocks a day</source>
        <extracomment>Beneath a number of blocks, usually a fraction.</extracomment>
        <translation>块/天</translation>
    </message>
    <message>
        <source>Reward not known</source>
        <translation>奖励未知</translation>
    </message>
    <message>
        <source>a day, after the fee</source>
        <extracomment>Beneath an amount of coins.</extracomment>
        <translation>每天，已扣手续费</translation>
    </message>
    <message>
        <source>Price: see Earnings</source>
        <translation>币价：见收益页</translation>
    </message>
    <message>
        <source>before electricity</source>
        <extracomment>Beneath an income: the cost of electricity is not yet taken off.</extracomment>
        <translation>未扣电费</translation>
    </message>
    <message>
        <source>In doubt: %1</source>
        <translation>存疑：%1</translation>
    </message>
    <message>
        <source>%1 loss after power</source>
        <translation>扣电费后亏 %1</translation>
    </message>
    <message>
        <source>%1 profit after power</source>
        <translation>扣电费后赚 %1</translation>
    </message>
    <message>
        <source>%1 a day</source>
        <translation>每天 %1</translation>
    </message>
    <message>
        <source>%1 a day (%2)</source>
        <translation>每天 %1（%2）</translation>
    </message>
    <message>
        <source>Switch each GPU to the saved profile that pays best</source>
        <translation>将每张显卡切换到已保存的方案中收益最高的一个</translation>
    </message>
    <message>
        <source>Pause a GPU while its electricity costs more than it earns</source>
        <translation>电费高于收入时暂停该显卡</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>决策记录</translation>
    </message>
    <message>
        <source>Margin (%)</source>
        <translation>领先幅度（%）</translation>
    </message>
    <message>
        <source>How much more it must pay, after a rebuild.</source>
        <translation>计入重建耗时后，收益须高出多少。</translation>
    </message>
    <message>
        <source>Lead (minutes)</source>
        <extracomment>How long another coin must be ahead.</extracomment>
        <translation>领先时长（分钟）</translation>
    </message>
    <message>
        <source>For how long it must pay that much more.</source>
        <translation>须保持这一领先多久。</translation>
    </message>
    <message>
        <source>Shortest run (minutes)</source>
        <translation>最短运行（分钟）</translation>
    </message>
    <message>
        <source>How long a GPU stays after a switch.</source>
        <translation>显卡切换后至少挖多久。</translation>
    </message>
    <message>
        <source>Switch to the best</source>
        <translation>切换到最高收益</translation>
    </message>
    <message>
        <source>Only measured coins with valid prices count. Each pool keeps your balance until it reaches that pool&apos;s minimum payout.</source>
        <translation>只考虑已测速且币价有效的币种。余额在达到起付额之前会一直留在各自的矿池。</translation>
    </message>
    <message>
        <source>Pause at a loss</source>
        <translation>亏损时暂停</translation>
    </message>
    <message>
        <source>Price of a kWh in these hours</source>
        <translation>此时段每度电的价格</translation>
    </message>
    <message>
        <source>A kWh costs %1 %2, unless hours below give another price. The first match counts.</source>
        <translation>每度电 %1 %2，下方时段另有定价的除外。以第一个匹配的时段为准。</translation>
    </message>
    <message>
        <source>Electricity has no usual price yet, so only hours with a price below can be paused.</source>
        <translation>尚未设置基础电价，因此只能在下方已定价的时段暂停。</translation>
    </message>
    <message>
        <source>Decisions are made while a GPU is mining on a real pool.</source>
        <translation>显卡在真实矿池挖矿时才会作出决策。</translation>
    </message>
    <message>
        <source>Both are off, so each GPU mines for the profile that you gave it.</source>
        <translation>两项均已关闭，每张显卡按你指定的方案挖矿。</translation>
    </message>
    <message>
        <source>--channel takes ntfy, telegram, discord, webhook or heartbeat.</source>
        <translation>--channel 只接受 ntfy、telegram、discord、webhook 或 heartbeat。</translation>
    </message>
    <message>
        <source>No alert channel is set up. Fill one in on the window&apos;s Alerts page, or under &quot;alerts&quot; in the settings file; --config names another file, and --pid a running miner.</source>
        <translation>尚未设置告警渠道。请在窗口的“告警”页或设置文件的 &quot;alerts&quot; 下填写一个；--config 可指定其他文件，--pid 可指定运行中的挖矿程序。</translation>
    </message>
    <message>
        <source>A running miner uses its own settings, so leave out --config.</source>
        <translation>运行中的挖矿程序使用自己的设置，请去掉 --config。</translation>
    </message>
    <message>
        <source>The only action is test, as in headframe-cli alerts test.</source>
        <translation>唯一的操作是 test，如 headframe-cli alerts test。</translation>
    </message>
    <message>
        <source>%1: The test was not sent. %2</source>
        <translation>%1：测试未发送。%2</translation>
    </message>
    <message>
        <source>%1: The test was sent.</source>
        <translation>%1：测试已发送。</translation>
    </message>
    <message>
        <source>Only this one: ntfy, telegram, discord, webhook or heartbeat.</source>
        <translation>仅此渠道：ntfy、telegram、discord、webhook 或 heartbeat。</translation>
    </message>
    <message>
        <source>With test: send a test to each alert channel, from here or from a running miner.</source>
        <translation>加 test：从这里或运行中的挖矿程序向每个告警渠道发送测试。</translation>
    </message>
    <message>
        <source>Give either --agree or --withdraw.</source>
        <translation>--agree 和 --withdraw 只能选一个。</translation>
    </message>
    <message>
        <source>No saved pool tells its balance, at &quot;%1&quot; or elsewhere.</source>
        <translation>已保存的矿池都不提供余额查询，无论是在“%1”还是别处。</translation>
    </message>
    <message>
        <source>No saved pool tells its balance at &quot;%1&quot;. The hosts that do: %2.</source>
        <translation>没有已保存的矿池在“%1”提供余额查询。提供查询的主机：%2。</translation>
    </message>
    <message>
        <source>You have agreed. %1</source>
        <translation>你已同意。%1</translation>
    </message>
    <message>
        <source>No pool is asked any more.</source>
        <translation>不再查询任何矿池。</translation>
    </message>
    <message>
        <source>%1 is not asked any more.</source>
        <translation>不再查询 %1。</translation>
    </message>
    <message>
        <source>The pool is not asked until you agree to this: %1</source>
        <translation>你同意以下内容后才会查询矿池：%1</translation>
    </message>
    <message>
        <source>To agree, run: %1 --agree %2</source>
        <translation>如同意，请运行：%1 --agree %2</translation>
    </message>
    <message>
        <source>A running miner has its own settings, so leave out --config.</source>
        <translation>运行中的挖矿程序有自己的设置，请去掉 --config。</translation>
    </message>
    <message>
        <source>Agree that the wallet&apos;s address is sent to this host, to ask for its balance.</source>
        <translation>同意将钱包地址发送给此主机，以查询余额。</translation>
    </message>
    <message>
        <source>Show what the pools in use owe and have paid, and when the next payout is expected.</source>
        <translation>显示所用矿池的待支付和已支付金额，以及下次支付的预计时间。</translation>
    </message>
    <message numerus="yes">
        <source>%1 ± %2% from %n shares</source>
        <comment>%1 ± %2% from %n share</comment>
        <translation>
            <numerusform>%1 ± %2%，基于 %n 个份额</numerusform>
        </translation>
    </message>
    <message>
        <source>not reported</source>
        <translation>未报告</translation>
    </message>
    <message>
        <source>DAG build</source>
        <translation>生成 DAG</translation>
    </message>
    <message>
        <source>table build</source>
        <translation>生成数据表</translation>
    </message>
    <message>
        <source>dataset build</source>
        <translation>生成数据集</translation>
    </message>
    <message>
        <source>not built: a CPU runtime practises on items computed as they are read</source>
        <translation>未生成：CPU 运行时在练习时边读取边计算数据项</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n changes of program or epoch</source>
        <comment>%1 in %n change of program or epoch</comment>
        <translation>
            <numerusform>%1（%n 次程序或纪元切换中）</numerusform>
        </translation>
    </message>
    <message>
        <source>hashrate</source>
        <translation>算力</translation>
    </message>
    <message>
        <source>by accepted shares</source>
        <translation>按接受份额计</translation>
    </message>
    <message>
        <source>rejected shares</source>
        <translation>拒绝份额</translation>
    </message>
    <message>
        <source>hardware errors</source>
        <translation>硬件错误</translation>
    </message>
    <message>
        <source>power</source>
        <translation>功耗</translation>
    </message>
    <message>
        <source>core clock</source>
        <translation>核心频率</translation>
    </message>
    <message>
        <source>start to first hash</source>
        <translation>启动到首个哈希</translation>
    </message>
    <message>
        <source>new job to first hash</source>
        <translation>新任务到首个哈希</translation>
    </message>
    <message>
        <source>%1 (99th percentile)</source>
        <translation>%1（第 99 百分位）</translation>
    </message>
    <message>
        <source>longest stop</source>
        <translation>最长停顿</translation>
    </message>
    <message>
        <source>kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>The benchmark was interrupted before it had a result.</source>
        <translation>基准测试在得出结果前被中断。</translation>
    </message>
    <message>
        <source>%1 at height %3 (%4), %2 s on the practice pool, which earns nothing</source>
        <translation>%1，高度 %3（%4），在练习矿池运行 %2 秒，没有收益</translation>
    </message>
    <message>
        <source>%1, %2 s on the practice pool, which earns nothing</source>
        <translation>%1，在练习矿池运行 %2 秒，没有收益</translation>
    </message>
    <message>
        <source>Total %1, with the whole process at %2% of one core</source>
        <translation>总计 %1，整个进程占用单核的 %2%</translation>
    </message>
    <message>
        <source>The algorithm, such as kawpow.</source>
        <translation>算法，如 kawpow。</translation>
    </message>
    <message>
        <source>The block height. The default is a recent one of the main net.</source>
        <translation>区块高度。默认为主网近期的高度。</translation>
    </message>
    <message>
        <source>How long to measure, after a warm-up. The default is 20.</source>
        <translation>预热后的测量时长。默认为 20。</translation>
    </message>
    <message>
        <source>Add a block this often, to time changes of job, program and DAG.</source>
        <translation>按此间隔出一个块，以测量任务、程序和 DAG 的切换耗时。</translation>
    </message>
    <message>
        <source>Aim at a share this often. More shares confirm the hashrate more tightly.</source>
        <translation>期望按此间隔出一个份额。份额越多，算力验证越精确。</translation>
    </message>
    <message>
        <source>Measure sustained hashrate, power and host load through the real engine.</source>
        <translation>用真实引擎测量持续算力、功耗和主机负载。</translation>
    </message>
    <message>
        <source>Name the algorithm with --algo, such as --algo kawpow.</source>
        <translation>请用 --algo 指定算法，如 --algo kawpow。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number, not &quot;%2&quot;.</source>
        <translation>--%1 需要整数，而不是“%2”。</translation>
    </message>
    <message>
        <source>--%1 takes a number of seconds above 0 and up to a year, such as 30 or 2.5, not &quot;%2&quot;.</source>
        <translation>--%1 需要大于 0 且不超过一年的秒数，如 30 或 2.5，而不是“%2”。</translation>
    </message>
    <message>
        <source>Use this settings file in place of the saved one.</source>
        <translation>使用此设置文件，代替已保存的设置。</translation>
    </message>
    <message>
        <source>Fix a kernel parameter, such as work-size=128. Repeatable.</source>
        <translation>固定一个内核参数，如 work-size=128。可重复使用。</translation>
    </message>
    <message>
        <source>Log and synchronise every launch, for bug reports.</source>
        <translation>记录并同步每次内核启动，用于反馈问题。</translation>
    </message>
    <message>
        <source>Log details too.</source>
        <translation>同时记录详细信息。</translation>
    </message>
    <message>
        <source>No device offers --set %1; choose from %2.</source>
        <translation>没有设备支持 --set %1；请从 %2 中选择。</translation>
    </message>
    <message>
        <source>Stop that first, or choose other GPUs with --device.</source>
        <translation>请先停止它，或用 --device 选择其他显卡。</translation>
    </message>
    <message>
        <source>Print JSON, one object a line.</source>
        <translation>输出 JSON，每行一个对象。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Mining is stopped.</source>
        <translation>挖矿已停止。</translation>
    </message>
    <message>
        <source>Mining is started, and no device hashes yet.</source>
        <translation>挖矿已开始，但还没有设备在计算。</translation>
    </message>
    <message>
        <source>It is mining.</source>
        <translation>正在挖矿。</translation>
    </message>
    <message>
        <source>It is measuring hashrates, which earns nothing.</source>
        <translation>正在测速，没有收益。</translation>
    </message>
    <message>
        <source>Mining is paused until %1.</source>
        <translation>挖矿已暂停至 %1。</translation>
    </message>
    <message>
        <source>Mining is paused until it is started again.</source>
        <translation>挖矿已暂停，直到再次开始。</translation>
    </message>
    <message>
        <source>Mining is started, but waits.</source>
        <translation>挖矿已开始，但正在等待。</translation>
    </message>
    <message>
        <source>The window of Headframe %1 on %2, process %3.</source>
        <translation>%2 上的 Headframe %1 窗口，进程 %3。</translation>
    </message>
    <message>
        <source>headframe-cli mine %1 on %2, process %3.</source>
        <translation>%2 上的 headframe-cli mine %1，进程 %3。</translation>
    </message>
    <message>
        <source>The service of Headframe %1 on %2, process %3.</source>
        <translation>%2 上的 Headframe %1 服务，进程 %3。</translation>
    </message>
    <message>
        <source>The profile &quot;%1&quot; is practice, which earns nothing.</source>
        <translation>方案“%1”是练习，没有收益。</translation>
    </message>
    <message>
        <source>The profile &quot;%1&quot; pays %2.</source>
        <translation>方案“%1”支付给 %2。</translation>
    </message>
    <message>
        <source>The settings in force are those of %1.</source>
        <translation>当前生效的设置来自 %1。</translation>
    </message>
    <message>
        <source>The miner took the command, but has not shown the outcome.</source>
        <translation>挖矿程序已收到命令，但尚未反馈结果。</translation>
    </message>
    <message>
        <source>Give the pause&apos;s length with its unit, such as 90s, 30m, 2h or 1h30m, from a second to a year.</source>
        <translation>请给出带单位的暂停时长，如 90s、30m、2h 或 1h30m，范围为一秒到一年。</translation>
    </message>
    <message>
        <source>Show what a running miner is doing: the window, mine or the service.</source>
        <translation>显示运行中的挖矿程序（窗口、mine 或服务）的状态。</translation>
    </message>
    <message>
        <source>Have a running miner mine again, after stop or pause. It launches none.</source>
        <translation>让运行中的挖矿程序在 stop 或 pause 后继续挖矿。不会启动新程序。</translation>
    </message>
    <message>
        <source>Have a running miner stop mining. The program goes on, idle.</source>
        <translation>让运行中的挖矿程序停止挖矿。程序本身保持空闲运行。</translation>
    </message>
    <message>
        <source>Pause a running miner until start, or for a time such as 30m or 2h.</source>
        <translation>暂停运行中的挖矿程序，直到 start，或暂停一段时间，如 30m 或 2h。</translation>
    </message>
    <message>
        <source>gpu, cpu, all, or indices from the devices command, such as 0,2.</source>
        <translation>gpu、cpu、all，或 devices 命令列出的序号，如 0,2。</translation>
    </message>
    <message>
        <source>--device takes gpu, cpu, all or indices such as 0,2, not &quot;%1&quot;.</source>
        <translation>--device 只接受 gpu、cpu、all 或序号（如 0,2），而不是“%1”。</translation>
    </message>
    <message>
        <source>No usable device for this algorithm matches --device %1; headframe-cli devices --verbose says what each can mine, and headframe-cli doctor why one is missing.</source>
        <translation>没有符合 --device %1 且可用于此算法的设备；headframe-cli devices --verbose 可查看各设备能挖什么，headframe-cli doctor 可查看设备缺失的原因。</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>序号</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>平台</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>驱动</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>%1 cannot mine. %2</source>
        <translation>%1 无法挖矿。%2</translation>
    </message>
    <message>
        <source>The driver %1 was left out; headframe-cli doctor says why.</source>
        <translation>已略过驱动 %1；原因见 headframe-cli doctor。</translation>
    </message>
    <message>
        <source>No OpenCL device was found; headframe-cli doctor says why, and what to install.</source>
        <translation>未找到 OpenCL 设备；原因及需要安装的内容见 headframe-cli doctor。</translation>
    </message>
    <message>
        <source>List the OpenCL devices and the processor, with the indices that --device takes.</source>
        <translation>列出 OpenCL 设备和处理器，以及 --device 所用的序号。</translation>
    </message>
    <message>
        <source>Show what each can mine, and all that its driver reports.</source>
        <translation>显示各设备能挖什么，以及驱动报告的全部信息。</translation>
    </message>
    <message>
        <source>%1: %2 does not work.</source>
        <translation>%1：%2 无法工作。</translation>
    </message>
    <message>
        <source>%1: %2 ran a test kernel.</source>
        <translation>%1：%2 已运行测试内核。</translation>
    </message>
    <message>
        <source>%1: %2 computed test hashes.</source>
        <translation>%1：%2 已算出测试哈希。</translation>
    </message>
    <message>
        <source>The doctor found nothing wrong.</source>
        <translation>诊断未发现问题。</translation>
    </message>
    <message>
        <source>No device works.</source>
        <translation>没有能工作的设备。</translation>
    </message>
    <message>
        <source>Check the drivers and devices, and say how to fix what is wrong.</source>
        <translation>检查驱动和设备，并给出问题的解决办法。</translation>
    </message>
    <message>
        <source>Print a bug report, which holds no wallet, password or user name.</source>
        <translation>输出问题报告，不含钱包、密码或用户名。</translation>
    </message>
    <message>
        <source>Check for this algorithm, in place of those in the settings.</source>
        <translation>针对此算法检查，而不是设置中的算法。</translation>
    </message>
    <message>
        <source>--%1 takes two hex digits for each byte, and nothing else.</source>
        <translation>--%1 的每个字节须为两位十六进制数，不能有其他字符。</translation>
    </message>
    <message>
        <source>--%1 takes %2 bytes here, as %3 hex digits, not %4.</source>
        <translation>--%1 在此需要 %2 字节，即 %3 位十六进制数，而不是 %4 位。</translation>
    </message>
    <message>
        <source>--%1 takes %2 bytes here, as %3 hex digits and nothing else.</source>
        <translation>--%1 在此需要 %2 字节，即 %3 位十六进制数，不能有其他字符。</translation>
    </message>
    <message>
        <source>This input is too short to hold a nonce; leave out --nonce.</source>
        <translation>此输入太短，放不下 nonce；请去掉 --nonce。</translation>
    </message>
    <message>
        <source>%1 needs --nonce, a hex number up to %2.</source>
        <translation>%1 需要 --nonce，即不超过 %2 的十六进制数。</translation>
    </message>
    <message>
        <source>%1 returned no hash; see headframe-cli doctor.</source>
        <translation>%1 未返回哈希；请运行 headframe-cli doctor。</translation>
    </message>
    <message>
        <source>Compute one hash, on the CPU reference or with a device&apos;s kernel.</source>
        <translation>用 CPU 参考实现或设备内核计算一个哈希。</translation>
    </message>
    <message>
        <source>The 80-byte header, the 32-byte header hash or message, or RandomX&apos;s blob.</source>
        <translation>80 字节区块头、32 字节区块头哈希或消息，或 RandomX 的 blob。</translation>
    </message>
    <message>
        <source>A number, most significant digit first. For a header or blob, the default is its own.</source>
        <translation>一个数，高位在前。对于区块头或 blob，默认取其自带的值。</translation>
    </message>
    <message>
        <source>The block height.</source>
        <translation>区块高度。</translation>
    </message>
    <message>
        <source>RandomX&apos;s key, or the epoch&apos;s seed hash where the height is not known.</source>
        <translation>RandomX 的密钥，或高度未知时该纪元的种子哈希。</translation>
    </message>
    <message>
        <source>--%1 takes a date such as %2, a month such as %3 or a year, not &quot;%4&quot;.</source>
        <translation>--%1 需要日期（如 %2）、月份（如 %3）或年份，而不是“%4”。</translation>
    </message>
    <message>
        <source>--by takes day, month or year, not &quot;%1&quot;.</source>
        <translation>--by 只接受 day、month 或 year，而不是“%1”。</translation>
    </message>
    <message>
        <source>The date of --from is after that of --to; swap them.</source>
        <translation>--from 的日期晚于 --to；请对调。</translation>
    </message>
    <message>
        <source>--json and the tables of --csv and --tax exclude each other.</source>
        <translation>--json 不能与 --csv、--tax 的表格同时使用。</translation>
    </message>
    <message>
        <source>--tax lists each day and profile, so leave out --by and --gpus.</source>
        <translation>--tax 按日和方案逐条列出，请去掉 --by 和 --gpus。</translation>
    </message>
    <message>
        <source>The miner did not send its ledger in five minutes.</source>
        <translation>挖矿程序在五分钟内未发来账本。</translation>
    </message>
    <message>
        <source>The service&apos;s history is left out: only root and the group %1 may read it.</source>
        <translation>已略过服务的历史记录：只有 root 和 %1 组可以读取。</translation>
    </message>
    <message>
        <source>Nothing was mined in this time.</source>
        <translation>这段时间没有挖矿。</translation>
    </message>
    <message>
        <source>A row for each day (the default), month or year.</source>
        <translation>每行一天（day，默认）、一月（month）或一年（year）。</translation>
    </message>
    <message>
        <source>The first day, such as 2027-01-31, or a month or year.</source>
        <translation>起始日期，如 2027-01-31，或月份、年份。</translation>
    </message>
    <message>
        <source>The last day, month or year.</source>
        <translation>截止日期、月份或年份。</translation>
    </message>
    <message>
        <source>A row for each GPU, in place of each profile.</source>
        <translation>每张显卡一行，而不是每个方案一行。</translation>
    </message>
    <message>
        <source>Print CSV.</source>
        <translation>输出 CSV。</translation>
    </message>
    <message>
        <source>Print CSV for a tax return: each day&apos;s payouts, estimates, prices and cost.</source>
        <translation>输出报税用 CSV：每天的支付、估算、币价和电费。</translation>
    </message>
    <message>
        <source>Show the ledger: shares, hours, energy, cost and earnings.</source>
        <translation>显示账本：份额、时长、耗电量、电费和收益。</translation>
    </message>
    <message>
        <source>The text does not say what to mine. Add --algo with one of %1.</source>
        <translation>文本中未指明挖什么。请加上 --algo，取值为 %1 之一。</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>未保存任何内容。</translation>
    </message>
    <message>
        <source>Saved in %1.</source>
        <translation>已保存到 %1。</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <extracomment>A coin, and its algorithm.</extracomment>
        <translation>%1，算法 %2</translation>
    </message>
    <message>
        <source>A custom coin (address unchecked), with %1</source>
        <translation>自定义币种（地址未校验），算法 %1</translation>
    </message>
    <message>
        <source>Pool %1: %2</source>
        <translation>矿池 %1：%2</translation>
    </message>
    <message>
        <source>Pool %1: %2 (disabled)</source>
        <translation>矿池 %1：%2（已禁用）</translation>
    </message>
    <message>
        <source>pays</source>
        <extracomment>Stands before the wallet that a pool pays.</extracomment>
        <translation>支付给</translation>
    </message>
    <message>
        <source>in</source>
        <extracomment>Stands before the coin that a pool pays in.</extracomment>
        <translation>币种</translation>
    </message>
    <message>
        <source>worker</source>
        <translation>矿工名</translation>
    </message>
    <message>
        <source>Proposed for each GPU: %1 (add --take-power to take this)</source>
        <translation>建议用于每张显卡：%1（加 --take-power 可采用）</translation>
    </message>
    <message>
        <source>Proposed for each GPU: %1</source>
        <translation>建议用于每张显卡：%1</translation>
    </message>
    <message>
        <source>To fix:</source>
        <translation>待修正：</translation>
    </message>
    <message>
        <source>Before you mine, check that the wallet is yours: sample scripts hold their authors&apos;.</source>
        <translation>挖矿前请确认钱包是你自己的：示例脚本里填的是作者的钱包。</translation>
    </message>
    <message>
        <source>Take the pools from another miner&apos;s configuration, script or command line (- for input).</source>
        <translation>从其他挖矿软件的配置、脚本或命令行导入矿池（- 表示标准输入）。</translation>
    </message>
    <message>
        <source>The algorithm, where the file names none or several.</source>
        <translation>算法，用于文件未指明或指明了多个算法时。</translation>
    </message>
    <message>
        <source>The settings file to add to, in place of the saved settings.</source>
        <translation>要添加到的设置文件，代替已保存的设置。</translation>
    </message>
    <message>
        <source>Also take the power limit and core clock that it proposes, for every GPU.</source>
        <translation>同时为每张显卡采用其中建议的功耗墙和核心频率。</translation>
    </message>
    <message>
        <source>Show what would be taken, and save nothing.</source>
        <translation>只显示将导入的内容，不保存。</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>命令：</translation>
    </message>
    <message>
        <source>Usage: headframe-cli COMMAND [options]</source>
        <translation>用法：headframe-cli COMMAND [选项]</translation>
    </message>
    <message>
        <source>An open, fee-free miner.</source>
        <translation>开源、无抽水的挖矿软件。</translation>
    </message>
    <message>
        <source>Every command takes --help and --json. --version prints the version.</source>
        <translation>所有命令都支持 --help 和 --json。--version 输出版本号。</translation>
    </message>
    <message>
        <source>To try it with no wallet or network: headframe-cli mine --practice</source>
        <translation>无需钱包和网络即可试用：headframe-cli mine --practice</translation>
    </message>
    <message>
        <source>See headframe-cli %1 --help.</source>
        <translation>参见 headframe-cli %1 --help。</translation>
    </message>
    <message>
        <source>Usage: headframe-cli %1 [options] %2</source>
        <translation>用法：headframe-cli %1 [选项] %2</translation>
    </message>
    <message>
        <source>A word belongs to no option.</source>
        <translation>有一个参数不属于任何选项。</translation>
    </message>
    <message>
        <source>Give one %1.</source>
        <translation>请给出一个 %1。</translation>
    </message>
    <message>
        <source>The command line holds a private key or recovery phrase.</source>
        <translation>命令行中含有私钥或助记词。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no command; start with one, such as mine, or see headframe-cli --help.</source>
        <translation>“%1”不是命令；请以命令开头，如 mine，或参见 headframe-cli --help。</translation>
    </message>
    <message>
        <source>No pool sent a job; check the Pool URL and its port.</source>
        <translation>没有矿池下发任务；请检查矿池地址及端口。</translation>
    </message>
    <message>
        <source>Starting afresh, to look for GPUs.</source>
        <translation>正在重新启动，以查找显卡。</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>The service waits, and keeps trying.</source>
        <translation>服务将等待并持续重试。</translation>
    </message>
    <message>
        <source>A GPU&apos;s driver may have come up since the start; starting afresh to reach it.</source>
        <translation>启动后可能有显卡驱动已就绪；正在重新启动以使用它。</translation>
    </message>
    <message>
        <source>The settings were reloaded.</source>
        <translation>设置已重新加载。</translation>
    </message>
    <message>
        <source>The settings were not reloaded, and the old ones hold.</source>
        <translation>设置未重新加载，沿用原设置。</translation>
    </message>
    <message>
        <source>Stop after this long.</source>
        <translation>运行这么久后停止。</translation>
    </message>
    <message>
        <source>Print plain lines in a terminal too, in place of the live table.</source>
        <translation>在终端中也逐行输出纯文本，不显示实时表格。</translation>
    </message>
    <message>
        <source>Reload the settings file whenever it changes.</source>
        <translation>设置文件变化时自动重新加载。</translation>
    </message>
    <message>
        <source>Run unattended: wait for drivers and pools, and exit with 75 to be started afresh.</source>
        <translation>无人值守运行：等待驱动和矿池就绪，需重启时以退出码 75 退出。</translation>
    </message>
    <message>
        <source>Mine on a pool, a node, the practice pool, or as the saved settings say.</source>
        <translation>在矿池、节点、练习矿池上挖矿，或按已保存的设置挖矿。</translation>
    </message>
    <message numerus="yes">
        <source>%n lines were left out, because the output was not being read.</source>
        <comment>%n line was left out, because the output was not being read.</comment>
        <translation>
            <numerusform>因输出未被读取，已略过 %n 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>In %1 s: %2.</source>
        <translation>%1 秒内：%2。</translation>
    </message>
    <message>
        <source>The coin, so that wallet addresses are checked. It stands in for --algo.</source>
        <translation>币种，用于校验钱包地址。可代替 --algo。</translation>
    </message>
    <message>
        <source>Mine on the built-in pool, which needs no wallet and earns nothing.</source>
        <translation>在内置矿池挖矿，无需钱包，也没有收益。</translation>
    </message>
    <message>
        <source>With --practice: the block height to start at.</source>
        <translation>配合 --practice：起始区块高度。</translation>
    </message>
    <message>
        <source>Serve Prometheus metrics and a JSON status on a loopback PORT, or on IP:PORT.</source>
        <translation>在环回地址的 PORT 或 IP:PORT 上提供 Prometheus 指标和 JSON 状态。</translation>
    </message>
    <message>
        <source>Holds the token that HTTP requests must bear. Needed beyond loopback.</source>
        <translation>存放 HTTP 请求须携带的令牌。非环回地址时必填。</translation>
    </message>
    <message>
        <source>Answer cgminer&apos;s read-only API on a loopback PORT, or on IP:PORT.</source>
        <translation>在环回地址的 PORT 或 IP:PORT 上提供 cgminer 只读 API。</translation>
    </message>
    <message>
        <source>The addresses and networks that may ask it. Needed beyond loopback.</source>
        <translation>允许访问它的地址和网段。非环回地址时必填。</translation>
    </message>
    <message>
        <source>--practice and -o name different pools; leave one of them out.</source>
        <translation>--practice 和 -o 指定了不同的矿池；请去掉其中一个。</translation>
    </message>
    <message>
        <source>--height is for --practice only, since a real pool sets the height.</source>
        <translation>--height 仅用于 --practice，真实矿池会自行给出高度。</translation>
    </message>
    <message>
        <source>No pool is given; name one with -o URL -u WALLET, or try --practice.</source>
        <translation>未指定矿池；请用 -o URL -u WALLET 指定，或试试 --practice。</translation>
    </message>
    <message>
        <source>Profile &quot;%1&quot;, pool %2: %3</source>
        <translation>方案“%1”，矿池 %2：%3</translation>
    </message>
    <message>
        <source>Profile &quot;%1&quot;: %2</source>
        <translation>方案“%1”：%2</translation>
    </message>
    <message>
        <source>The settings name the device &quot;%1&quot;, which is not here; headframe-cli settings lists those that are.</source>
        <translation>设置中的设备“%1”不存在；headframe-cli settings 可列出现有设备。</translation>
    </message>
    <message>
        <source>%1 has been changed. It undoes the edits to these settings: %2.</source>
        <translation>%1 已被更改，这会撤销对以下设置的修改：%2。</translation>
    </message>
    <message>
        <source>The edited settings cannot be used, so %1 is in force. %2</source>
        <translation>修改后的设置无法使用，因此 %1 生效。%2</translation>
    </message>
    <message>
        <source>The edits are kept in %1.</source>
        <translation>修改保留在 %1 中。</translation>
    </message>
    <message>
        <source>The settings file undoes the edits to these settings: %1.</source>
        <translation>设置文件会撤销对以下设置的修改：%1。</translation>
    </message>
    <message>
        <source>Its pools came from its command line, so edits hold until it ends, and are not saved.</source>
        <translation>它的矿池来自命令行，因此修改只在它退出前有效，不会保存。</translation>
    </message>
    <message>
        <source>They were edited, and hold until %1 is changed.</source>
        <translation>设置已被修改，在 %1 被更改前一直有效。</translation>
    </message>
    <message>
        <source>Edits go to %1, which then holds until %2 is changed.</source>
        <translation>修改将写入 %1，并在 %2 被更改前一直有效。</translation>
    </message>
    <message>
        <source>Its option --%1 wins over the settings.</source>
        <translation>它的 --%1 选项优先于设置。</translation>
    </message>
    <message>
        <source>The miner&apos;s command line fixes these settings: %1.</source>
        <translation>挖矿程序的命令行固定了这些设置：%1。</translation>
    </message>
    <message>
        <source>The change is in use until the miner ends. %1</source>
        <translation>此更改在挖矿程序退出前有效。%1</translation>
    </message>
    <message>
        <source>Their file is gone.</source>
        <translation>设置文件已不存在。</translation>
    </message>
    <message>
        <source>The Pool URL, or a node&apos;s. Repeat it, each with its own options, for backups.</source>
        <translation>矿池或节点地址。重复使用可添加备用矿池，各自带上自己的选项。</translation>
    </message>
    <message>
        <source>Your wallet address or account name.</source>
        <translation>你的钱包地址或账户名。</translation>
    </message>
    <message>
        <source>The password, if the pool wants one.</source>
        <translation>密码（如果矿池需要）。</translation>
    </message>
    <message>
        <source>This rig&apos;s name at the pool.</source>
        <translation>此矿机在矿池的矿工名。</translation>
    </message>
    <message>
        <source>The coin that the pool pays in, such as bitcoin, if it is not the one that is mined.</source>
        <translation>矿池支付的币种，如 bitcoin，用于与所挖币种不同时。</translation>
    </message>
    <message>
        <source>Force a stratum dialect in place of finding it.</source>
        <translation>强制指定 stratum 协议变体，不自动检测。</translation>
    </message>
    <message>
        <source>Connect through socks5://HOST:PORT or http://HOST:PORT.</source>
        <translation>通过 socks5://HOST:PORT 或 http://HOST:PORT 连接。</translation>
    </message>
    <message>
        <source>Trust the one certificate with this SHA-256 fingerprint.</source>
        <translation>只信任具有此 SHA-256 指纹的证书。</translation>
    </message>
    <message>
        <source>Solo mining: the address that blocks pay.</source>
        <translation>SOLO 挖矿：爆块收款地址。</translation>
    </message>
    <message>
        <source>Solo mining: the node&apos;s cookie file, in place of user and password.</source>
        <translation>SOLO 挖矿：节点的 Cookie 文件，代替用户名和密码。</translation>
    </message>
    <message>
        <source>--%1 is given twice for one pool; put each pool&apos;s options straight after its -o.</source>
        <translation>同一矿池给出了两次 --%1；请将每个矿池的选项紧跟在它的 -o 之后。</translation>
    </message>
    <message>
        <source>The pool&apos;s options need a pool; name it with -o URL.</source>
        <translation>矿池选项需要对应的矿池；请用 -o URL 指定。</translation>
    </message>
    <message>
        <source>There is no preset for this coin.</source>
        <translation>此币种没有预设。</translation>
    </message>
    <message>
        <source>Add --coin NAME for the Pool URLs. Your own presets go in %1.</source>
        <translation>加上 --coin NAME 可查看矿池地址。自定义预设放在 %1。</translation>
    </message>
    <message>
        <source>List the pool presets, with fee, scheme and minimum payout. Nothing is contacted.</source>
        <translation>列出矿池预设及其费率、结算方式和起付额。不会联网。</translation>
    </message>
    <message>
        <source>Only this coin&apos;s, with each Pool URL and a command that mines there.</source>
        <translation>只列出此币种的预设，含各矿池地址和对应的挖矿命令。</translation>
    </message>
    <message>
        <source>No GPU is set to mine, so there is no power limit to find.</source>
        <translation>没有显卡被设为挖矿，因此无法寻找功耗墙。</translation>
    </message>
    <message>
        <source>draws %1 W</source>
        <translation>功耗 %1 W</translation>
    </message>
    <message>
        <source>%1 %2 a day</source>
        <extracomment>An amount of money, and its currency.</extracomment>
        <translation>每天 %1 %2</translation>
    </message>
    <message>
        <source>Most profitable: %1</source>
        <translation>利润最高：%1</translation>
    </message>
    <message>
        <source>Most efficient: %1</source>
        <translation>能效最高：%1</translation>
    </message>
    <message>
        <source>The search was interrupted, and nothing was saved.</source>
        <translation>寻找被中断，未保存任何内容。</translation>
    </message>
    <message>
        <source>Practise this algorithm. The default is to mine as the settings say.</source>
        <translation>用此算法练习。默认按设置挖矿。</translation>
    </message>
    <message>
        <source>The block height to practise at. The default is a recent one of the main net.</source>
        <translation>练习所用的区块高度。默认为主网近期的高度。</translation>
    </message>
    <message>
        <source>How long to measure each step. The default is 30.</source>
        <translation>每一档的测量时长。默认为 30。</translation>
    </message>
    <message>
        <source>Put the proposed power limits in the settings.</source>
        <translation>将建议的功耗墙写入设置。</translation>
    </message>
    <message>
        <source>Find the best power: step each GPU&apos;s power limit down while it mines.</source>
        <translation>寻找最佳功耗：在挖矿时逐步降低每张显卡的功耗墙。</translation>
    </message>
    <message>
        <source>It was interrupted before it had a result.</source>
        <translation>在得出结果前被中断。</translation>
    </message>
    <message>
        <source>There is no device to measure. See headframe-cli doctor.</source>
        <translation>没有可测速的设备。请运行 headframe-cli doctor。</translation>
    </message>
    <message>
        <source>Measuring %1 (%2% done)</source>
        <translation>正在测速 %1（已完成 %2%）</translation>
    </message>
    <message>
        <source>The measuring was interrupted. What it had measured is kept.</source>
        <translation>测速被中断。已测得的结果会保留。</translation>
    </message>
    <message>
        <source>To withdraw: %1 --withdraw</source>
        <translation>如需撤回：%1 --withdraw</translation>
    </message>
    <message>
        <source>A running miner has its own settings, so leave out --%1.</source>
        <translation>运行中的挖矿程序有自己的设置，请去掉 --%1。</translation>
    </message>
    <message>
        <source>The miner with process ID %1 goes on with its own settings. To change those, add --pid %1.</source>
        <translation>进程 ID 为 %1 的挖矿程序继续使用自己的设置。要更改它们，请加上 --pid %1。</translation>
    </message>
    <message>
        <source>First measure all coins that fit, for about a minute a GPU.</source>
        <translation>先对所有能挖的币种测速，每张显卡约需一分钟。</translation>
    </message>
    <message>
        <source>Show what each coin would earn here a day, after electricity.</source>
        <translation>显示各币种在本机扣除电费后的每日收益。</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>币价</translation>
    </message>
    <message>
        <source>To measure all coins, which takes about a minute for a GPU: %1 --measure</source>
        <translation>测速所有币种（每张显卡约一分钟）：%1 --measure</translation>
    </message>
    <message>
        <source>Until you say, Headframe neither switches coins nor pauses at a loss. For example: %1 --currency %2</source>
        <translation>在你指明之前，Headframe 既不会切换币种，也不会在亏损时暂停。例如：%1 --currency %2</translation>
    </message>
    <message>
        <source>To say what a kWh costs you, in %1: %2 --electricity-price PRICE</source>
        <translation>设置每度电的价格（%1）：%2 --electricity-price PRICE</translation>
    </message>
    <message>
        <source>To change it: %1 --electricity-price PRICE</source>
        <translation>如需更改：%1 --electricity-price PRICE</translation>
    </message>
    <message>
        <source>No price is looked up, because you have not agreed to that. If you do: %1 To agree: %2 --agree</source>
        <translation>你尚未同意，因此不会查询币价。同意后：%1 要同意，请运行：%2 --agree</translation>
    </message>
    <message>
        <source>--currency takes a code of three letters, such as %1.</source>
        <translation>--currency 需要三个字母的代码，如 %1。</translation>
    </message>
    <message>
        <source>Your stored prices are in %1, and no exchange rate to %2 is known. If their numbers are right in %2, add --keep-prices.</source>
        <translation>已保存的价格以 %1 计，且兑 %2 的汇率未知。如果这些数值按 %2 计是正确的，请加上 --keep-prices。</translation>
    </message>
    <message>
        <source>Your stored prices are converted at %1 %2 for 1 %3.</source>
        <translation>已保存的价格按 1 %3 兑 %1 %2 换算。</translation>
    </message>
    <message>
        <source>--electricity-price takes the price of a kWh as a plain number, such as 0.31.</source>
        <translation>--electricity-price 需要每度电的价格，须为纯数字，如 0.31。</translation>
    </message>
    <message>
        <source>Nothing was saved. If it is right, add --confirm-price.</source>
        <translation>未保存任何内容。如果确认无误，请加上 --confirm-price。</translation>
    </message>
    <message>
        <source>Look prices up from now on. The feeds&apos; hosts see your IP address, but no wallet.</source>
        <translation>从现在起查询币价。行情源主机能看到你的 IP 地址，但看不到钱包。</translation>
    </message>
    <message>
        <source>Look no price up any more.</source>
        <translation>不再查询币价。</translation>
    </message>
    <message>
        <source>Save your currency, such as EUR. Stored prices are converted.</source>
        <translation>保存你的货币，如 EUR。已保存的价格会被换算。</translation>
    </message>
    <message>
        <source>With --currency: leave the stored prices&apos; numbers as they are.</source>
        <translation>配合 --currency：保持已保存价格的数值不变。</translation>
    </message>
    <message>
        <source>Save what a kWh costs, in your currency.</source>
        <translation>保存每度电的价格，以你的货币计。</translation>
    </message>
    <message>
        <source>With --electricity-price: take it although it is implausible.</source>
        <translation>配合 --electricity-price：即使数值不合常理也采用。</translation>
    </message>
    <message>
        <source>Save what the rest of the computer draws.</source>
        <translation>保存电脑其余部分的功耗。</translation>
    </message>
    <message>
        <source>Give --agree or --withdraw, but not both.</source>
        <translation>--agree 和 --withdraw 只能选一个，不能同时使用。</translation>
    </message>
    <message>
        <source>--other-watts takes at most %1.</source>
        <translation>--other-watts 最大为 %1。</translation>
    </message>
    <message>
        <source>relay is what Headframe runs through ssh. To reach a rig, use status --rig HOST.</source>
        <translation>relay 供 Headframe 通过 ssh 调用。要连接矿机，请用 status --rig HOST。</translation>
    </message>
    <message>
        <source>The miner has ended.</source>
        <translation>挖矿程序已退出。</translation>
    </message>
    <message>
        <source>Join standard input and output to a running miner. This is what --rig runs there.</source>
        <translation>将标准输入输出接到运行中的挖矿程序。--rig 在远端运行的就是它。</translation>
    </message>
    <message>
        <source>A command reaches one miner, so give --rig and --pid once at most.</source>
        <translation>一条命令只针对一个挖矿程序，--rig 和 --pid 最多各给一次。</translation>
    </message>
    <message>
        <source>--pid takes the process ID of a miner, as headframe-cli status lists them.</source>
        <translation>--pid 需要挖矿程序的进程 ID，可用 headframe-cli status 列出。</translation>
    </message>
    <message>
        <source>Ask the miner on this other computer, through ssh.</source>
        <translation>通过 ssh 访问另一台电脑上的挖矿程序。</translation>
    </message>
    <message>
        <source>Where several miners are running: the process ID of the one that is meant.</source>
        <translation>有多个挖矿程序运行时：目标程序的进程 ID。</translation>
    </message>
    <message>
        <source>Choose one with --pid.</source>
        <translation>请用 --pid 选择一个。</translation>
    </message>
    <message>
        <source>The miner gave no answer in two minutes.</source>
        <translation>挖矿程序在两分钟内没有响应。</translation>
    </message>
    <message>
        <source>--%1 holds a private key or recovery phrase.</source>
        <translation>--%1 中含有私钥或助记词。</translation>
    </message>
    <message numerus="yes">
        <source>%n off</source>
        <comment>%n off</comment>
        <extracomment>Devices.</extracomment>
        <translation>
            <numerusform>%n 个已关闭</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n waiting</source>
        <comment>%n waiting</comment>
        <extracomment>Devices.</extracomment>
        <translation>
            <numerusform>%n 个等待中</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n preparing</source>
        <comment>%n preparing</comment>
        <extracomment>Devices.</extracomment>
        <translation>
            <numerusform>%n 个准备中</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mining</source>
        <comment>%n mining</comment>
        <extracomment>Devices.</extracomment>
        <translation>
            <numerusform>%n 个挖矿中</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tuning</source>
        <comment>%n tuning</comment>
        <extracomment>Devices.</extracomment>
        <translation>
            <numerusform>%n 个调优中</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n paused</source>
        <comment>%n paused</comment>
        <extracomment>Devices.</extracomment>
        <translation>
            <numerusform>%n 个已暂停</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n recovering</source>
        <comment>%n recovering</comment>
        <extracomment>Devices.</extracomment>
        <translation>
            <numerusform>%n 个恢复中</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <comment>%n failed</comment>
        <extracomment>Devices.</extracomment>
        <translation>
            <numerusform>%n 个故障</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking for devices.</source>
        <translation>正在查找设备。</translation>
    </message>
    <message>
        <source>Waiting for a GPU and its driver.</source>
        <translation>正在等待显卡及其驱动。</translation>
    </message>
    <message>
        <source>Cannot mine; the log says why.</source>
        <translation>无法挖矿；原因见日志。</translation>
    </message>
    <message>
        <source>Devices: %1.</source>
        <translation>设备：%1。</translation>
    </message>
    <message>
        <source>Stopped by its owner, and idle until headframe-cli start.</source>
        <translation>已被用户停止，在 headframe-cli start 之前保持空闲。</translation>
    </message>
    <message>
        <source>The last reload was refused; the log says why.</source>
        <translation>上次重新加载被拒绝；原因见日志。</translation>
    </message>
    <message>
        <source>The settings are valid.</source>
        <translation>设置有效。</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;: %3</source>
        <translation>%1 为“%2”：%3</translation>
    </message>
    <message>
        <source>On a terminal, the secrets of the alert channels read %1. Add &gt; FILE for a whole copy.</source>
        <translation>在终端中，告警渠道的机密内容显示为 %1。加上 &gt; FILE 可得到完整副本。</translation>
    </message>
    <message>
        <source>Only say whether the settings are valid. No driver is asked.</source>
        <translation>只检查设置是否有效。不访问驱动。</translation>
    </message>
    <message>
        <source>Print a whole settings file, with every device, for what mine would do with these options.</source>
        <translation>输出完整的设置文件（含所有设备），对应 mine 使用这些选项时的行为。</translation>
    </message>
    <message>
        <source>Acc</source>
        <extracomment>Short for accepted shares.</extracomment>
        <translation>接受</translation>
    </message>
    <message>
        <source>Rej</source>
        <extracomment>Short for rejected shares.</extracomment>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>过期</translation>
    </message>
    <message>
        <source>HW</source>
        <extracomment>Short for hardware errors.</extracomment>
        <translation>HW</translation>
    </message>
    <message>
        <source>%1d %2</source>
        <extracomment>Days, and then hours, minutes and seconds.</extracomment>
        <translation>%1天 %2</translation>
    </message>
    <message>
        <source>Not hashing</source>
        <translation>未在计算</translation>
    </message>
    <message>
        <source>backup pool</source>
        <translation>备用矿池</translation>
    </message>
    <message>
        <source>block %1</source>
        <translation>区块 %1</translation>
    </message>
    <message>
        <source>difficulty %1</source>
        <translation>难度 %1</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <comment>and %n more</comment>
        <translation>
            <numerusform>另有 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>failed, retry at %1</source>
        <translation>故障，%1 重试</translation>
    </message>
    <message numerus="yes">
        <source>%n accepted</source>
        <comment>%n accepted</comment>
        <extracomment>Shares.</extracomment>
        <translation>
            <numerusform>接受 %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rejected</source>
        <comment>%n rejected</comment>
        <extracomment>Shares.</extracomment>
        <translation>
            <numerusform>拒绝 %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stale</source>
        <comment>%n stale</comment>
        <extracomment>Shares.</extracomment>
        <translation>
            <numerusform>过期 %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hardware errors</source>
        <comment>%n hardware error</comment>
        <translation>
            <numerusform>硬件错误 %n</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (practice earns nothing)</source>
        <extracomment>%1 is a list of figures, such as the counts of shares.</extracomment>
        <translation>%1（练习没有收益）</translation>
    </message>
    <message>
        <source>Tuning was interrupted; earlier results are kept.</source>
        <translation>调优被中断；之前的结果会保留。</translation>
    </message>
    <message>
        <source>chosen</source>
        <extracomment>Stands before the kernel parameters in use.</extracomment>
        <translation>已选</translation>
    </message>
    <message>
        <source>from</source>
        <extracomment>Stands before all the values that they were chosen from.</extracomment>
        <translation>可选</translation>
    </message>
    <message>
        <source>The algorithm. The default is what each device is set to mine.</source>
        <translation>算法。默认为各设备设定要挖的算法。</translation>
    </message>
    <message>
        <source>The most time to spend, up to 600. The default is 20.</source>
        <translation>最长耗时，上限 600。默认为 20。</translation>
    </message>
    <message>
        <source>Only show what is chosen now, and why.</source>
        <translation>只显示当前的选择及原因。</translation>
    </message>
    <message>
        <source>Measure each device&apos;s kernel variants and remember the fastest.</source>
        <translation>测试各设备的内核变体，并记住最快的。</translation>
    </message>
    <message>
        <source>It must run as root. Headframe starts it by itself.</source>
        <translation>它必须以 root 身份运行。Headframe 会自行启动它。</translation>
    </message>
    <message>
        <source>An open, fee-free miner. Without a display, use headframe-cli.</source>
        <translation>开源、无抽水的挖矿软件。没有图形界面时请使用 headframe-cli。</translation>
    </message>
    <message>
        <source>Only options are taken.</source>
        <translation>只接受选项。</translation>
    </message>
    <message>
        <source>See headframe --help.</source>
        <translation>参见 headframe --help。</translation>
    </message>
    <message>
        <source>There is no display to open a window on; use headframe-cli here.</source>
        <translation>没有可用于打开窗口的图形界面；请在此使用 headframe-cli。</translation>
    </message>
    <message>
        <source>Headframe is already open; quit it first to use these options.</source>
        <translation>Headframe 已经打开；要使用这些选项，请先退出。</translation>
    </message>
    <message>
        <source>Headframe is already open.</source>
        <translation>Headframe 已经打开。</translation>
    </message>
    <message>
        <source>Use this settings file.</source>
        <translation>使用此设置文件。</translation>
    </message>
    <message>
        <source>Open with only the tray icon showing, if there is a tray.</source>
        <translation>打开时只显示托盘图标（如果有托盘）。</translation>
    </message>
    <message>
        <source>Webhook</source>
        <translation>Webhook</translation>
    </message>
    <message>
        <source>Heartbeat</source>
        <translation>心跳</translation>
    </message>
    <message>
        <source>It takes no more messages for now.</source>
        <translation>对方暂时不再接收消息。</translation>
    </message>
    <message>
        <source>It is out of order for now.</source>
        <translation>对方暂时不可用。</translation>
    </message>
    <message>
        <source>It has moved, and Headframe follows no redirect with a secret. Enter the new URL.</source>
        <translation>地址已迁移，而 Headframe 不会带着机密内容跟随重定向。请输入新的 URL。</translation>
    </message>
    <message>
        <source>The group has a new ID. Enter %1 as the chat.</source>
        <translation>群组有了新的 ID。请将聊天 ID 填为 %1。</translation>
    </message>
    <message>
        <source>Check the server, the token, and that it may write to this topic.</source>
        <translation>请检查服务器、令牌，以及令牌是否有权写入此主题。</translation>
    </message>
    <message>
        <source>Check the bot&apos;s token.</source>
        <translation>请检查机器人令牌。</translation>
    </message>
    <message>
        <source>Check the chat&apos;s ID, and press Start in the chat with the bot.</source>
        <translation>请检查聊天 ID，并在与机器人的聊天中点击“开始”（Start）。</translation>
    </message>
    <message>
        <source>Check that the webhook still exists, and copy its URL again.</source>
        <translation>请确认 Webhook 仍然存在，并重新复制其 URL。</translation>
    </message>
    <message>
        <source>Check the URL, and any token.</source>
        <translation>请检查 URL 和令牌（如有）。</translation>
    </message>
    <message>
        <source>A web page answered in place of %1. Check the server&apos;s URL.</source>
        <translation>响应的是网页，而不是 %1。请检查服务器的 URL。</translation>
    </message>
    <message>
        <source>The server answered with status %1.</source>
        <translation>服务器返回状态码 %1。</translation>
    </message>
    <message>
        <source>The server answered with status %1 (%2).</source>
        <translation>服务器返回状态码 %1（%2）。</translation>
    </message>
    <message>
        <source>The URL is missing.</source>
        <translation>缺少 URL。</translation>
    </message>
    <message>
        <source>The URL has a blank or a line break in it. Paste the URL alone.</source>
        <translation>URL 中含有空格或换行。请只粘贴 URL。</translation>
    </message>
    <message>
        <source>The token is too long, or has blanks or other characters that no token has. Copy it again.</source>
        <translation>令牌过长，或含有空格等不应出现的字符。请重新复制。</translation>
    </message>
    <message>
        <source>The topic must be 1 to 64 letters, digits, hyphens or underscores, as in the ntfy app.</source>
        <translation>主题须为 1 到 64 个字母、数字、连字符或下划线，与 ntfy 应用中一致。</translation>
    </message>
    <message>
        <source>The bot&apos;s token must be digits, a colon and letters, as BotFather gives it.</source>
        <translation>机器人令牌须由数字、冒号和字母组成，与 BotFather 给出的一致。</translation>
    </message>
    <message>
        <source>The chat must be its ID, such as 123456789 or -1001234567890, or a public channel&apos;s @name.</source>
        <translation>须填写聊天的 ID，如 123456789 或 -1001234567890，或公开频道的 @name。</translation>
    </message>
    <message>
        <source>That is not a webhook&apos;s URL. Copy it from the channel&apos;s settings, under Integrations.</source>
        <translation>这不是 Webhook 的 URL。请从频道设置的“整合”中复制。</translation>
    </message>
    <message>
        <source>It is not set up.</source>
        <translation>尚未设置。</translation>
    </message>
    <message>
        <source>One of its settings reads &quot;(hidden)&quot;, where a secret was left out. Enter it again.</source>
        <translation>其中一项设置为 &quot;(hidden)&quot;，即机密内容已被省略。请重新输入。</translation>
    </message>
    <message>
        <source>One of its fields holds a private key or recovery phrase.</source>
        <translation>其中一个字段含有私钥或助记词。</translation>
    </message>
    <message>
        <source>With http://, anyone on the way could read its secrets. Use https://, or allow unencrypted alerts (alerts.allowUnencrypted).</source>
        <translation>使用 http:// 时，沿途任何人都可能读到其机密内容。请使用 https://，或允许不加密的告警（alerts.allowUnencrypted）。</translation>
    </message>
    <message>
        <source>This is a test</source>
        <translation>这是一条测试</translation>
    </message>
    <message>
        <source>Headframe&apos;s alerts about this rig will arrive here. There is nothing to do.</source>
        <translation>Headframe 关于此矿机的告警将发送到这里。无需任何操作。</translation>
    </message>
    <message>
        <source>This alert is late: it dates from %1.</source>
        <translation>此告警延迟送达：它发生于 %1。</translation>
    </message>
    <message>
        <source>Older alerts that could not be sent: %1.</source>
        <translation>更早的未能发送的告警：%1。</translation>
    </message>
    <message>
        <source>%1 has failed</source>
        <translation>%1 发生故障</translation>
    </message>
    <message numerus="yes">
        <source>%n GPUs have failed</source>
        <comment>%n GPU has failed</comment>
        <translation>
            <numerusform>%n 张显卡发生故障</numerusform>
        </translation>
    </message>
    <message>
        <source>Headframe keeps trying. If that does not help, lower the overclock, check riser and power cables, and run the doctor.</source>
        <translation>Headframe 会持续重试。如果无效，请降低超频，检查转接卡和电源线，并运行诊断。</translation>
    </message>
    <message>
        <source>%1 is mining again</source>
        <translation>%1 已恢复挖矿</translation>
    </message>
    <message numerus="yes">
        <source>%n GPUs are mining again</source>
        <comment>%n GPU is mining again</comment>
        <translation>
            <numerusform>%n 张显卡已恢复挖矿</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is paused to protect it from heat</source>
        <translation>%1 因过热保护已暂停</translation>
    </message>
    <message numerus="yes">
        <source>%n GPUs are paused to protect them from heat</source>
        <comment>%n GPU is paused to protect it from heat</comment>
        <translation>
            <numerusform>%n 张显卡因过热保护已暂停</numerusform>
        </translation>
    </message>
    <message>
        <source>Check the fans, dust and airflow, or lower the power limit.</source>
        <translation>请检查风扇、积灰和风道，或降低功耗墙。</translation>
    </message>
    <message>
        <source>%1 has cooled down</source>
        <translation>%1 已降温</translation>
    </message>
    <message numerus="yes">
        <source>%n GPUs have cooled down</source>
        <comment>%n GPU has cooled down</comment>
        <translation>
            <numerusform>%n 张显卡已降温</numerusform>
        </translation>
    </message>
    <message>
        <source>The hashrate of %1 has dropped</source>
        <translation>%1 的算力下降</translation>
    </message>
    <message numerus="yes">
        <source>The hashrate of %n GPUs has dropped</source>
        <comment>The hashrate of %n GPU has dropped</comment>
        <translation>
            <numerusform>%n 张显卡的算力下降</numerusform>
        </translation>
    </message>
    <message>
        <source>Check the cooling and the clocks, and whether another program uses the device.</source>
        <translation>请检查散热和频率，以及是否有其他程序在使用该设备。</translation>
    </message>
    <message>
        <source>The hashrate of %1 is back</source>
        <translation>%1 的算力已恢复</translation>
    </message>
    <message numerus="yes">
        <source>The hashrate of %n GPUs is back</source>
        <comment>The hashrate of %n GPU is back</comment>
        <translation>
            <numerusform>%n 张显卡的算力已恢复</numerusform>
        </translation>
    </message>
    <message>
        <source>Shares of the profile &quot;%1&quot; are being rejected</source>
        <translation>方案“%1”的份额正被拒绝</translation>
    </message>
    <message numerus="yes">
        <source>Shares of %n profiles are being rejected</source>
        <comment>Shares of %n profile are being rejected</comment>
        <translation>
            <numerusform>%n 个方案的份额正被拒绝</numerusform>
        </translation>
    </message>
    <message>
        <source>Check that the Pool URL and its port are meant for this coin, or try another pool.</source>
        <translation>请确认矿池地址及端口适用于此币种，或换一个矿池。</translation>
    </message>
    <message>
        <source>Shares of the profile &quot;%1&quot; are accepted again</source>
        <translation>方案“%1”的份额已恢复被接受</translation>
    </message>
    <message numerus="yes">
        <source>Shares of %n profiles are accepted again</source>
        <comment>Shares of %n profile are accepted again</comment>
        <translation>
            <numerusform>%n 个方案的份额已恢复被接受</numerusform>
        </translation>
    </message>
    <message>
        <source>The profile &quot;%1&quot; has no pool</source>
        <translation>方案“%1”没有可用矿池</translation>
    </message>
    <message numerus="yes">
        <source>%n profiles have no pool</source>
        <comment>%n profile has no pool</comment>
        <translation>
            <numerusform>%n 个方案没有可用矿池</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is earned until a pool works. Check the pool&apos;s settings and the network, or add a backup pool.</source>
        <translation>有矿池可用之前不会有收益。请检查矿池设置和网络，或添加备用矿池。</translation>
    </message>
    <message>
        <source>The profile &quot;%1&quot; has a pool again</source>
        <translation>方案“%1”已重新连上矿池</translation>
    </message>
    <message numerus="yes">
        <source>%n profiles have a pool again</source>
        <comment>%n profile has a pool again</comment>
        <translation>
            <numerusform>%n 个方案已重新连上矿池</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost the pool %1</source>
        <translation>矿池 %1 已断开</translation>
    </message>
    <message numerus="yes">
        <source>Lost %n pools</source>
        <comment>Lost %n pool</comment>
        <translation>
            <numerusform>%n 个矿池已断开</numerusform>
        </translation>
    </message>
    <message>
        <source>Mining goes on at another pool. If this lasts, check the pool&apos;s status page.</source>
        <translation>正在另一个矿池继续挖矿。如果持续如此，请查看该矿池的状态页。</translation>
    </message>
    <message>
        <source>The pool %1 is back</source>
        <translation>矿池 %1 已恢复</translation>
    </message>
    <message numerus="yes">
        <source>%n pools are back</source>
        <comment>%n pool is back</comment>
        <translation>
            <numerusform>%n 个矿池已恢复</numerusform>
        </translation>
    </message>
    <message>
        <source>The profile &quot;%1&quot; has too few shares</source>
        <translation>方案“%1”的份额过少</translation>
    </message>
    <message numerus="yes">
        <source>%n profiles have too few shares</source>
        <comment>%n profile has too few shares</comment>
        <translation>
            <numerusform>%n 个方案的份额过少</numerusform>
        </translation>
    </message>
    <message>
        <source>Look for rejected or stale shares and hardware errors, lower the overclock, or try a nearer pool.</source>
        <translation>请查看是否有拒绝、过期份额和硬件错误，降低超频，或换一个更近的矿池。</translation>
    </message>
    <message>
        <source>The profile &quot;%1&quot; has enough shares again</source>
        <translation>方案“%1”的份额数已恢复正常</translation>
    </message>
    <message numerus="yes">
        <source>%n profiles have enough shares again</source>
        <comment>%n profile has enough shares again</comment>
        <translation>
            <numerusform>%n 个方案的份额数已恢复正常</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no GPU to mine with</source>
        <translation>没有可挖矿的显卡</translation>
    </message>
    <message>
        <source>Check the driver and the risers, and restart the computer.</source>
        <translation>请检查驱动和转接卡，并重启电脑。</translation>
    </message>
    <message>
        <source>Mining has begun</source>
        <translation>挖矿已开始</translation>
    </message>
    <message>
        <source>A driver crashed, and Headframe has started again</source>
        <translation>驱动崩溃，Headframe 已重新启动</translation>
    </message>
    <message>
        <source>If this recurs, update the driver and undo any overclock.</source>
        <translation>如果再次发生，请更新驱动并取消超频。</translation>
    </message>
    <message>
        <source>The driver has not crashed again</source>
        <translation>驱动没有再崩溃</translation>
    </message>
    <message>
        <source>This has happened before, so the next alert about it comes once it has stayed away for a while.</source>
        <translation>此情况之前出现过，因此要等它消失一段时间后，才会再发相关告警。</translation>
    </message>
    <message>
        <source>This is back to normal, and there is nothing to do.</source>
        <translation>已恢复正常，无需任何操作。</translation>
    </message>
    <message>
        <source>These are back to normal, and there is nothing to do: %1.</source>
        <translation>以下各项已恢复正常，无需任何操作：%1。</translation>
    </message>
    <message numerus="yes">
        <source>You found %n blocks</source>
        <comment>You found a block</comment>
        <translation>
            <numerusform>你爆了 %n 个块</numerusform>
        </translation>
    </message>
    <message>
        <source>It was accepted, for the profile &quot;%1&quot;. There is nothing to do: a pool shares the reward out as usual, and a node pays it once the block has matured.</source>
        <translation>区块已被接受，属于方案“%1”。无需任何操作：矿池会照常分配奖励，节点则在区块成熟后支付。</translation>
    </message>
    <message>
        <source>It does not hash, although its pool is connected. %1</source>
        <translation>矿池已连接，但它没有在计算。%1</translation>
    </message>
    <message>
        <source>It hashes at %1, where %2 is usual.</source>
        <translation>当前算力 %1，正常为 %2。</translation>
    </message>
    <message>
        <source>It holds its clocks down: %1.</source>
        <translation>它正在降频：%1。</translation>
    </message>
    <message>
        <source>%1 has not answered.</source>
        <translation>%1 没有响应。</translation>
    </message>
    <message>
        <source>%1 of %2 shares were rejected.</source>
        <translation>%2 个份额中有 %1 个被拒绝。</translation>
    </message>
    <message>
        <source>The last warning about %1: %2</source>
        <translation>关于 %1 的最近一条警告：%2</translation>
    </message>
    <message>
        <source>The accepted shares stand for %1, but the devices count %2. That is too few for bad luck.</source>
        <translation>已接受份额折合算力 %1，而设备统计为 %2。差距过大，不只是运气差。</translation>
    </message>
    <message>
        <source>Its driver no longer lists it, so another GPU may have its number now. If you took it out, there is nothing to do.</source>
        <translation>驱动已不再列出它，它的编号现在可能属于另一张显卡。如果是你拆下的，则无需任何操作。</translation>
    </message>
    <message>
        <source>Autolykos 2 needs a block height of at most %1; check the coin.</source>
        <translation>Autolykos 2 要求区块高度不超过 %1；请检查币种。</translation>
    </message>
    <message>
        <source>4 begins four reads before it uses any; 1 leaves that to the compiler</source>
        <translation>4 表示先发起四次读取再使用；1 表示交给编译器决定</translation>
    </message>
    <message>
        <source>Hashes whose reads a team has in flight together</source>
        <translation>一个线程小组同时在读取的哈希数</translation>
    </message>
    <message>
        <source>1 multiplies residues with floats and 24-bit integers</source>
        <translation>1 表示用浮点数和 24 位整数做余数乘法</translation>
    </message>
    <message>
        <source>Work-items in a group</source>
        <translation>每个工作组的工作项数</translation>
    </message>
    <message>
        <source>Registers for each work-item; 0 is no limit</source>
        <translation>每个工作项的寄存器数；0 表示不限</translation>
    </message>
    <message>
        <source>1 moves additions to the multiplier</source>
        <translation>1 表示把加法交给乘法器</translation>
    </message>
    <message>
        <source>1 gives half as many threads twice the registers</source>
        <translation>1 表示线程减半、寄存器加倍</translation>
    </message>
    <message>
        <source>Work-items that share a thread and its registers</source>
        <translation>共用一个线程及其寄存器的工作项数</translation>
    </message>
    <message>
        <source>1 uses the vendor&apos;s own instructions, 0 only portable OpenCL</source>
        <translation>1 使用厂商专有指令，0 只用通用 OpenCL</translation>
    </message>
    <message>
        <source>2 starts a launch while the last one ends</source>
        <translation>2 表示在上一次内核执行收尾时就启动下一次</translation>
    </message>
    <message>
        <source>Built the table (%1) in %2 s</source>
        <translation>已生成数据表（%1），用时 %2 秒</translation>
    </message>
    <message>
        <source>Built the next table (%1) in %2 s</source>
        <translation>已生成下一个数据表（%1），用时 %2 秒</translation>
    </message>
    <message>
        <source>Built the DAG (%1) in %2 s</source>
        <translation>已生成 DAG（%1），用时 %2 秒</translation>
    </message>
    <message>
        <source>Built the next DAG (%1) in %2 s</source>
        <translation>已生成下一个 DAG（%1），用时 %2 秒</translation>
    </message>
    <message>
        <source>The kernel with the vendor&apos;s own instructions did not build or failed its self-test; using the portable one.</source>
        <translation>使用厂商专有指令的内核编译失败或未通过自检；改用通用内核。</translation>
    </message>
    <message>
        <source>Choose another algorithm or device.</source>
        <translation>请选择其他算法或设备。</translation>
    </message>
    <message>
        <source>%1 needs 64-bit integers, which this device lacks.</source>
        <translation>%1 需要 64 位整数，此设备不支持。</translation>
    </message>
    <message numerus="yes">
        <source>%1 needs groups of %n work-items, which this device lacks.</source>
        <comment>%1 needs groups of %n work-item, which this device lacks.</comment>
        <translation>
            <numerusform>%1 需要含 %n 个工作项的工作组，此设备不支持。</numerusform>
        </translation>
    </message>
    <message>
        <source>Building the light cache</source>
        <translation>正在生成轻量缓存</translation>
    </message>
    <message>
        <source>Checking the results</source>
        <translation>正在校验结果</translation>
    </message>
    <message>
        <source>Opening the device</source>
        <translation>正在打开设备</translation>
    </message>
    <message>
        <source>Compiling the kernel</source>
        <translation>正在编译内核</translation>
    </message>
    <message>
        <source>Compiling the next kernel</source>
        <translation>正在编译下一个内核</translation>
    </message>
    <message>
        <source>Testing the device</source>
        <translation>正在测试设备</translation>
    </message>
    <message>
        <source>The device returned a nonce that it was not given.</source>
        <translation>设备返回了未分配给它的 nonce。</translation>
    </message>
    <message>
        <source>Undo any overclock, or change the driver.</source>
        <translation>请取消超频，或更换驱动。</translation>
    </message>
    <message>
        <source>1 runs the partial rounds&apos; linear algebra on tensor cores, 0 on the integer pipes</source>
        <translation>1 在张量核心上运行部分轮的线性运算，0 在整数管线上运行</translation>
    </message>
    <message>
        <source>1 adds words with carries, as AMD and Intel do best; 0 adds 64-bit numbers</source>
        <translation>1 按字带进位相加，最适合 AMD 和 Intel；0 按 64 位数相加</translation>
    </message>
    <message>
        <source>Partial rounds in one turn of the integer pipes&apos; loop</source>
        <translation>整数管线每次循环执行的部分轮数</translation>
    </message>
    <message>
        <source>The system refused memory for RandomX.</source>
        <translation>系统拒绝为 RandomX 分配内存。</translation>
    </message>
    <message>
        <source>Close other programs, and let Headframe run code that it generates.</source>
        <translation>请关闭其他程序，并允许 Headframe 运行它生成的代码。</translation>
    </message>
    <message>
        <source>no JIT</source>
        <translation>无 JIT</translation>
    </message>
    <message>
        <source>hardware AES</source>
        <translation>硬件 AES</translation>
    </message>
    <message>
        <source>software AES</source>
        <translation>软件 AES</translation>
    </message>
    <message>
        <source>Expanding the key</source>
        <translation>正在扩展密钥</translation>
    </message>
    <message>
        <source>Checking the dataset</source>
        <translation>正在校验数据集</translation>
    </message>
    <message>
        <source>no huge pages</source>
        <translation>无大页内存</translation>
    </message>
    <message>
        <source>transparent huge pages</source>
        <translation>透明大页</translation>
    </message>
    <message>
        <source>huge pages</source>
        <translation>大页内存</translation>
    </message>
    <message>
        <source>light mode</source>
        <translation>轻量模式</translation>
    </message>
    <message>
        <source>Threads: %1; %2, %3.</source>
        <translation>线程：%1；%2，%3。</translation>
    </message>
    <message>
        <source>Less than %1 of memory is free, so RandomX runs in light mode, at about a tenth of its speed; close other programs and start again.</source>
        <translation>可用内存不足 %1，RandomX 以轻量模式运行，速度约为十分之一；请关闭其他程序后重新开始。</translation>
    </message>
    <message>
        <source>Hashing threads. Each needs 2 MiB of the processor&apos;s cache.</source>
        <translation>计算线程数。每个线程需要 2 MiB 处理器缓存。</translation>
    </message>
    <message>
        <source>1 goes without the 2 GiB dataset, at about a tenth of the speed. 0 does so only if it must.</source>
        <translation>1 不使用 2 GiB 数据集，速度约为十分之一。0 仅在不得已时如此。</translation>
    </message>
    <message>
        <source>1 lets every other program go first. 0 competes with them.</source>
        <translation>1 让其他所有程序优先。0 与它们平等竞争。</translation>
    </message>
    <message>
        <source>RandomX needs a key of 1 to %1 bytes, which on Monero is the seed hash.</source>
        <translation>RandomX 需要 1 到 %1 字节的密钥，在 Monero 中即种子哈希。</translation>
    </message>
    <message>
        <source>Stopped before the cache was ready.</source>
        <translation>缓存就绪前已停止。</translation>
    </message>
    <message>
        <source>There is no algorithm &quot;%1&quot;; choose one of %2.</source>
        <translation>没有算法“%1”；请从 %2 中选择。</translation>
    </message>
    <message>
        <source>Hashes under way on each compute unit</source>
        <translation>每个计算单元上同时计算的哈希数</translation>
    </message>
    <message>
        <source>Building the DAG</source>
        <translation>正在生成 DAG</translation>
    </message>
    <message>
        <source>Building the table</source>
        <translation>正在生成数据表</translation>
    </message>
    <message>
        <source>Building the dataset</source>
        <translation>正在生成数据集</translation>
    </message>
    <message>
        <source>Building the next DAG</source>
        <translation>正在生成下一个 DAG</translation>
    </message>
    <message>
        <source>Building the next table</source>
        <translation>正在生成下一个数据表</translation>
    </message>
    <message>
        <source>Building the next dataset</source>
        <translation>正在生成下一个数据集</translation>
    </message>
    <message>
        <source>Choose a coin that needs less VRAM, or a larger GPU.</source>
        <translation>请选择显存需求更低的币种，或显存更大的显卡。</translation>
    </message>
    <message>
        <source>Header versions that share a message schedule, where the pool allows version rolling</source>
        <translation>矿池允许版本滚动时，共用一份消息扩展的区块头版本数</translation>
    </message>
    <message>
        <source>The device computed wrong hashes in its self-test.</source>
        <translation>设备在自检中算出了错误的哈希。</translation>
    </message>
    <message>
        <source>The device computed wrong hashes in a spot check against the CPU.</source>
        <translation>设备在与 CPU 对照的抽检中算出了错误的哈希。</translation>
    </message>
    <message>
        <source>Closed.</source>
        <translation>已关闭。</translation>
    </message>
    <message>
        <source>Listening on %1.</source>
        <translation>正在监听 %1。</translation>
    </message>
    <message>
        <source>Both a token and a token file are set; remove one of them.</source>
        <translation>同时设置了令牌和令牌文件；请移除其中一个。</translation>
    </message>
    <message>
        <source>Cannot read the token file: %1. Check its path and permissions.</source>
        <translation>无法读取令牌文件：%1。请检查路径和权限。</translation>
    </message>
    <message>
        <source>The token file is empty; write the token into it.</source>
        <translation>令牌文件为空；请将令牌写入其中。</translation>
    </message>
    <message>
        <source>The HTTP endpoint&apos;s address must be a port, such as %1, or an IP address and a port, such as 0.0.0.0:%1.</source>
        <translation>HTTP 接口的地址须为端口（如 %1），或 IP 地址加端口（如 0.0.0.0:%1）。</translation>
    </message>
    <message>
        <source>Other computers can reach %1, so it needs a token; set one, or give only a port.</source>
        <translation>其他电脑能访问 %1，因此需要令牌；请设置令牌，或只填端口。</translation>
    </message>
    <message>
        <source>The token must be %1 to %2 ASCII characters without spaces; choose a long random one.</source>
        <translation>令牌须为 %1 到 %2 个不含空格的 ASCII 字符；请使用较长的随机令牌。</translation>
    </message>
    <message>
        <source>The cgminer API&apos;s address must be a port, such as %1, or an IP address and a port, such as 0.0.0.0:%1.</source>
        <translation>cgminer API 的地址须为端口（如 %1），或 IP 地址加端口（如 0.0.0.0:%1）。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in the cgminer API&apos;s allow-list is no IP address or network; write it like 192.168.1.20 or 192.168.1.0/24.</source>
        <translation>cgminer API 白名单中的“%1”不是 IP 地址或网段；请写成 192.168.1.20 或 192.168.1.0/24 的形式。</translation>
    </message>
    <message>
        <source>Other computers can reach %1, so it needs an allow-list; name the computers that may ask, or give only a port.</source>
        <translation>其他电脑能访问 %1，因此需要白名单；请列出允许访问的电脑，或只填端口。</translation>
    </message>
    <message>
        <source>Cannot listen on %1: %2. Choose another port or address.</source>
        <translation>无法监听 %1：%2。请选择其他端口或地址。</translation>
    </message>
    <message>
        <source>This is an address of %1.</source>
        <translation>这是 %1 的地址。</translation>
    </message>
    <message>
        <source>This is a test-network address of %1.</source>
        <translation>这是 %1 的测试网地址。</translation>
    </message>
    <message>
        <source>This is a stagenet address of %1.</source>
        <translation>这是 %1 的 stagenet 地址。</translation>
    </message>
    <message>
        <source>This is a regtest address of %1.</source>
        <translation>这是 %1 的 regtest 地址。</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <extracomment>The end of a list of coins.</extracomment>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>Mining pays a Core Space address, which starts with cfx:, and not an eSpace one, which starts with 0x.</source>
        <translation>挖矿收益支付到以 cfx: 开头的 Core Space 地址，而不是以 0x 开头的 eSpace 地址。</translation>
    </message>
    <message>
        <source>Quai&apos;s addresses start with 0x00, for zone Cyprus-1. Those from 0x0080 on hold Qi, which a pool may not pay.</source>
        <translation>Quai 地址以 0x00 开头，对应 Cyprus-1 分区。从 0x0080 起的地址存放的是 Qi，矿池可能不会支付。</translation>
    </message>
    <message>
        <source>That is not a valid %1 address: a character is wrong or missing. Copy it from your wallet again, or choose a custom coin if it is an account name.</source>
        <translation>这不是有效的 %1 地址：有字符错误或缺失。请从钱包重新复制；如果这是账户名，请选择自定义币种。</translation>
    </message>
    <message>
        <source>This is another coin&apos;s address.</source>
        <translation>这是其他币种的地址。</translation>
    </message>
    <message>
        <source>The pool is to pay in %1. Enter your %1 address, or set the payout coin if the pool really pays to that one.</source>
        <translation>矿池应以 %1 支付。请输入你的 %1 地址；如果矿池确实支付到那个地址，请设置支付币种。</translation>
    </message>
    <message>
        <source>That is not a valid address: a blank or a mark stands inside it. Copy it from your wallet again.</source>
        <translation>这不是有效的地址：其中夹有空格或符号。请从钱包重新复制。</translation>
    </message>
    <message>
        <source>That is not a valid login: other text touches the address. Enter the address alone, or in a form from the pool&apos;s help page, such as ADDRESS.rig.</source>
        <translation>这不是有效的登录名：地址上连着其他文字。请只输入地址，或使用矿池帮助页给出的格式，如 ADDRESS.rig。</translation>
    </message>
    <message>
        <source>No known coin is chosen, so the address is unchecked.</source>
        <translation>未选择已知币种，因此地址未经校验。</translation>
    </message>
    <message>
        <source>The address has the right form, but with all its letters in one case it carries no checksum, so a typing error would go unnoticed.</source>
        <translation>地址格式正确，但字母全为大写或小写，不带校验信息，输错了也无法发现。</translation>
    </message>
    <message>
        <source>A valid %1 address.</source>
        <translation>有效的 %1 地址。</translation>
    </message>
    <message>
        <source>That looks like an address of %1, but a character is wrong or missing. Copy it from your wallet again.</source>
        <translation>这看起来像 %1 的地址，但有字符错误或缺失。请从钱包重新复制。</translation>
    </message>
    <message>
        <source>No known coin is chosen, so the address is unchecked; it passes no checksum that Headframe knows, so it may be mistyped.</source>
        <translation>未选择已知币种，因此地址未经校验；它不符合 Headframe 已知的任何校验和，可能输错了。</translation>
    </message>
    <message>
        <source>That address is shortened, as wallets show it to save room. Copy the whole of it.</source>
        <translation>这是钱包为节省空间而显示的缩略地址。请复制完整地址。</translation>
    </message>
    <message>
        <source>That is a placeholder, and mining to it pays nobody. Enter your wallet&apos;s receiving address, or your account name at the pool.</source>
        <translation>这只是占位符，用它挖矿谁也收不到钱。请输入你的钱包收款地址，或你在矿池的账户名。</translation>
    </message>
    <message>
        <source>No wallet is set. Enter your wallet&apos;s receiving address, or your account name at the pool.</source>
        <translation>未设置钱包。请输入你的钱包收款地址，或你在矿池的账户名。</translation>
    </message>
    <message>
        <source>This is taken as an account name, so it must be registered at the pool.</source>
        <translation>这将被视为账户名，因此须已在矿池注册。</translation>
    </message>
    <message>
        <source>%1 is the ticker of both %2 and %3. Write %4 if you mean %2; Headframe does not mine %3.</source>
        <translation>%1 同时是 %2 和 %3 的代号。如果指的是 %2，请写 %4；Headframe 不支持挖 %3。</translation>
    </message>
    <message>
        <source>The coin&apos;s name holds a private key or recovery phrase.</source>
        <translation>币种名称中含有私钥或助记词。</translation>
    </message>
    <message>
        <source>The coin &quot;%1&quot; is not known. Choose one of %2, or none for a custom coin.</source>
        <translation>未知币种“%1”。请从 %2 中选择；自定义币种则不选。</translation>
    </message>
    <message>
        <source>%1 is mined with %2, not %3. Change the algorithm or the coin.</source>
        <translation>%1 的算法是 %2，而不是 %3。请更改算法或币种。</translation>
    </message>
    <message>
        <source>That is not a valid login: it is over %1 characters long.</source>
        <translation>这不是有效的登录名：长度超过 %1 个字符。</translation>
    </message>
    <message>
        <source>The login holds a private key or recovery phrase.</source>
        <translation>登录名中含有私钥或助记词。</translation>
    </message>
    <message>
        <source>Whoever sees it can spend your coins. Remove it: mining needs only your wallet&apos;s receiving address.</source>
        <translation>任何看到它的人都能花掉你的币。请删除它：挖矿只需要钱包的收款地址。</translation>
    </message>
    <message>
        <source>AMD&apos;s driver refused. In AMD Software, set the GPU&apos;s tuning to Custom.</source>
        <translation>AMD 驱动拒绝了请求。请在 AMD Software 中将显卡的调整控制设为“自定义”。</translation>
    </message>
    <message>
        <source>AMD&apos;s driver offers none for it.</source>
        <translation>AMD 驱动未为它提供此功能。</translation>
    </message>
    <message>
        <source>It would need a voltage or a clock offset.</source>
        <translation>这需要调整电压或频率偏移。</translation>
    </message>
    <message>
        <source>Its driver gives no range for this.</source>
        <translation>驱动未给出此项的范围。</translation>
    </message>
    <message>
        <source>The driver took %1, but kept %2.</source>
        <translation>驱动接受了 %1，但实际保持为 %2。</translation>
    </message>
    <message>
        <source>The recorded value is not a number.</source>
        <translation>记录的值不是数字。</translation>
    </message>
    <message>
        <source>The power limit of this GPU cannot be set.</source>
        <translation>无法设置此显卡的功耗墙。</translation>
    </message>
    <message>
        <source>A core clock ceiling is not available on this GPU.</source>
        <translation>此显卡不支持设置核心频率上限。</translation>
    </message>
    <message>
        <source>Cannot write in %1, so the old limits could not be recorded.</source>
        <translation>无法写入 %1，因此未能记录原有限值。</translation>
    </message>
    <message>
        <source>The record of the old limits is damaged.</source>
        <translation>原有限值的记录已损坏。</translation>
    </message>
    <message>
        <source>Cannot remove %1.</source>
        <translation>无法删除 %1。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s driver does not support it here, as on most laptops.</source>
        <translation>NVIDIA 驱动在此不支持该功能，多数笔记本都是如此。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s driver refused permission.</source>
        <translation>NVIDIA 驱动拒绝授权。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s driver answered %1 with error %2.</source>
        <translation>NVIDIA 驱动对 %1 返回错误 %2。</translation>
    </message>
    <message>
        <source>Before the GTX 16 and RTX series it would need a clock offset.</source>
        <translation>早于 GTX 16 和 RTX 系列的显卡需要使用频率偏移。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s driver lists no clocks for it.</source>
        <translation>NVIDIA 驱动未列出它的频率。</translation>
    </message>
    <message>
        <source>The old limits of the GPU at %1 are not back. %2</source>
        <translation>位于 %1 的显卡尚未恢复原有限值。%2</translation>
    </message>
    <message>
        <source>The power helper has found no GPU that it can set at this PCI address.</source>
        <translation>功耗助手在此 PCI 地址未找到可设置的显卡。</translation>
    </message>
    <message>
        <source>Another Headframe has set the limits of this GPU. Stop that one first.</source>
        <translation>另一个 Headframe 已设置此显卡的限值。请先停止它。</translation>
    </message>
    <message>
        <source>Headframe starts this helper by itself. Its only option is --restore.</source>
        <translation>Headframe 会自行启动此助手。它唯一的选项是 --restore。</translation>
    </message>
    <message>
        <source>Cannot watch for signals: %1.</source>
        <translation>无法监听信号：%1。</translation>
    </message>
    <message>
        <source>The program that started the helper is not waiting for it.</source>
        <translation>启动助手的程序没有在等待它。</translation>
    </message>
    <message>
        <source>Cannot read %1.</source>
        <translation>无法读取 %1。</translation>
    </message>
    <message>
        <source>Its driver has no power1_cap.</source>
        <translation>它的驱动没有 power1_cap。</translation>
    </message>
    <message>
        <source>Its driver does not tell the default, which Linux does from 5.13 on.</source>
        <translation>它的驱动未提供默认值，Linux 5.13 起才提供。</translation>
    </message>
    <message>
        <source>It would need a boot option.</source>
        <translation>这需要添加引导参数。</translation>
    </message>
    <message>
        <source>This version of Linux offers none for it.</source>
        <translation>此版本的 Linux 未为它提供此功能。</translation>
    </message>
    <message>
        <source>Its driver lists no clocks for it.</source>
        <translation>驱动未列出它的频率。</translation>
    </message>
    <message>
        <source>Cannot write %1 to %2: %3.</source>
        <translation>无法将 %1 写入 %2：%3。</translation>
    </message>
    <message>
        <source>The power helper ended unexpectedly.</source>
        <translation>功耗助手意外退出。</translation>
    </message>
    <message>
        <source>The power helper did not start.</source>
        <translation>功耗助手未能启动。</translation>
    </message>
    <message>
        <source>The power helper did not start (%1).</source>
        <translation>功耗助手未能启动（%1）。</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>缺少 %1。</translation>
    </message>
    <message>
        <source>%1 can be changed by others than root.</source>
        <translation>%1 可被 root 以外的用户修改。</translation>
    </message>
    <message>
        <source>Power limits and core clocks need a helper that only root can change.</source>
        <translation>设置功耗墙和核心频率需要一个只有 root 能修改的助手程序。</translation>
    </message>
    <message>
        <source>Install Headframe&apos;s .deb package; the archive cannot have the helper.</source>
        <translation>请安装 Headframe 的 .deb 包；压缩包版无法附带助手。</translation>
    </message>
    <message>
        <source>%1 is not in the helper&apos;s folder under Program Files.</source>
        <translation>%1 不在 Program Files 下的助手文件夹中。</translation>
    </message>
    <message>
        <source>Power limits and core clocks need a helper that only an administrator can change.</source>
        <translation>设置功耗墙和核心频率需要一个只有管理员能修改的助手程序。</translation>
    </message>
    <message>
        <source>Run the installer whose name starts with headframe-power.</source>
        <translation>请运行名称以 headframe-power 开头的安装程序。</translation>
    </message>
    <message>
        <source>Give the power limit in watts or in percent, not both.</source>
        <translation>功耗墙请用瓦数或百分比之一，不能同时使用。</translation>
    </message>
    <message>
        <source>The power limit of this GPU must be from %1 to %2%, not %3%.</source>
        <translation>此显卡的功耗墙须在 %1 到 %2% 之间，不能是 %3%。</translation>
    </message>
    <message>
        <source>The driver of this GPU takes its power limit only in percent.</source>
        <translation>此显卡的驱动只接受百分比形式的功耗墙。</translation>
    </message>
    <message>
        <source>The power limit of this GPU must be from %1 to %2 W, not %3 W.</source>
        <translation>此显卡的功耗墙须在 %1 到 %2 W 之间，不能是 %3 W。</translation>
    </message>
    <message>
        <source>The core clock of this GPU must be from %1 to %2 MHz, not %3 MHz.</source>
        <translation>此显卡的核心频率须在 %1 到 %2 MHz 之间，不能是 %3 MHz。</translation>
    </message>
    <message>
        <source>power limit %1 W</source>
        <translation>功耗墙 %1 W</translation>
    </message>
    <message>
        <source>power limit %1%</source>
        <translation>功耗墙 %1%</translation>
    </message>
    <message>
        <source>core clock at most %1 MHz</source>
        <translation>核心频率上限 %1 MHz</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number above 0.</source>
        <translation>&quot;%1&quot; 须为大于 0 的整数。</translation>
    </message>
    <message>
        <source>A request must be at most %1 bytes.</source>
        <translation>请求不得超过 %1 字节。</translation>
    </message>
    <message>
        <source>A request must be a JSON object on one line, with a PCI address as &quot;gpu&quot;.</source>
        <translation>请求须为单行 JSON 对象，并在 &quot;gpu&quot; 中给出 PCI 地址。</translation>
    </message>
    <message>
        <source>A request may hold only &quot;gpu&quot;, &quot;watts&quot;, &quot;percent&quot; and &quot;coreMegahertz&quot;.</source>
        <translation>请求只能包含 &quot;gpu&quot;、&quot;watts&quot;、&quot;percent&quot; 和 &quot;coreMegahertz&quot;。</translation>
    </message>
    <message>
        <source>Cannot start the power helper: %1.</source>
        <translation>无法启动功耗助手：%1。</translation>
    </message>
    <message>
        <source>Cannot start %1: %2.</source>
        <translation>无法启动 %1：%2。</translation>
    </message>
    <message>
        <source>The power helper is started through polkit. Install the package pkexec.</source>
        <translation>功耗助手通过 polkit 启动。请安装 pkexec 软件包。</translation>
    </message>
    <message>
        <source>Windows did not start the power helper. %1</source>
        <translation>Windows 未启动功耗助手。%1</translation>
    </message>
    <message>
        <source>The power helper ended before it answered. Install it again.</source>
        <translation>功耗助手未响应就退出了。请重新安装。</translation>
    </message>
    <message>
        <source>Cannot wait for the power helper: %1.</source>
        <translation>无法等待功耗助手：%1。</translation>
    </message>
    <message>
        <source>This Wayland desktop does not report its idle time; switch the rule off, or use a schedule.</source>
        <translation>此 Wayland 桌面不报告空闲时间；请关闭该规则，或改用每周计划。</translation>
    </message>
    <message>
        <source>This Wayland desktop tells only when the screen is locked; lock it to mine.</source>
        <translation>此 Wayland 桌面只报告是否锁屏；锁屏后才会挖矿。</translation>
    </message>
    <message>
        <source>Headframe runs apart from the desktop, as a service or by remote login; switch the rule off, or start it from the desktop.</source>
        <translation>Headframe 以服务或远程登录方式运行，与桌面隔离；请关闭该规则，或从桌面启动。</translation>
    </message>
    <message>
        <source>Headframe is mining</source>
        <translation>Headframe 正在挖矿</translation>
    </message>
    <message>
        <source>The system did not agree to stay awake; switch off automatic suspend in its power settings.</source>
        <translation>系统未允许保持唤醒；请在电源设置中关闭自动挂起。</translation>
    </message>
    <message>
        <source>Windows did not agree to stay awake; switch off sleep in its power settings.</source>
        <translation>Windows 未允许保持唤醒；请在电源设置中关闭睡眠。</translation>
    </message>
    <message>
        <source>Cannot remove %1 (%2); delete it by hand.</source>
        <translation>无法删除 %1（%2）；请手动删除。</translation>
    </message>
    <message>
        <source>Cannot change the programs that start at login (%1); an antivirus product or a policy may forbid it.</source>
        <translation>无法更改登录启动项（%1）；可能被杀毒软件或策略禁止。</translation>
    </message>
    <message>
        <source>Windows starts no command of more than %1 characters at login; move Headframe or its settings file to a shorter path.</source>
        <translation>Windows 在登录时不会运行超过 %1 个字符的命令；请将 Headframe 或其设置文件移到更短的路径。</translation>
    </message>
    <message>
        <source>There is no X display here; start Headframe from the desktop, or switch the rule off.</source>
        <translation>这里没有 X 显示服务；请从桌面启动 Headframe，或关闭该规则。</translation>
    </message>
    <message>
        <source>The X library is missing; install libxcb1.</source>
        <translation>缺少 X 库；请安装 libxcb1。</translation>
    </message>
    <message>
        <source>The X display does not answer; start Headframe from the desktop, or switch the rule off.</source>
        <translation>X 显示服务没有响应；请从桌面启动 Headframe，或关闭该规则。</translation>
    </message>
    <message>
        <source>The library that reads the idle time is missing; install libxcb-screensaver0.</source>
        <translation>缺少读取空闲时间的库；请安装 libxcb-screensaver0。</translation>
    </message>
    <message>
        <source>The X display does not report its idle time; switch the rule off, or use a schedule.</source>
        <translation>X 显示服务不报告空闲时间；请关闭该规则，或改用每周计划。</translation>
    </message>
    <message>
        <source>It needs 64-bit integers.</source>
        <translation>需要 64 位整数。</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>不能。</translation>
    </message>
    <message>
        <source>Unknown: by this computer&apos;s date, the chain has passed the last height that Headframe knows.</source>
        <translation>未知：按本机日期推算，该链已超过 Headframe 所知的最大高度。</translation>
    </message>
    <message>
        <source>Yes. It needs no DAG.</source>
        <translation>能。无需 DAG。</translation>
    </message>
    <message>
        <source>Yes, but slowly, for lack of memory.</source>
        <translation>能，但因内存不足而较慢。</translation>
    </message>
    <message>
        <source>Yes, at height %1.</source>
        <translation>能，按高度 %1 计。</translation>
    </message>
    <message>
        <source>Yes, for many years.</source>
        <translation>能，还可挖很多年。</translation>
    </message>
    <message>
        <source>Yes, until about %1.</source>
        <extracomment>%1 is a year and a month, such as 2029-12</extracomment>
        <translation>能，大约到 %1。</translation>
    </message>
    <message>
        <source>%1 needs at least %2 of memory, but there are only %3.</source>
        <translation>%1 至少需要 %2 内存，但只有 %3。</translation>
    </message>
    <message>
        <source>%1 needs %2 of VRAM for its %3 DAG, light cache and buffers.</source>
        <translation>%1 需要 %2 显存，用于 %3 的 DAG、轻量缓存和缓冲区。</translation>
    </message>
    <message>
        <source>%1 needs %2 of VRAM for its %3 table and buffers.</source>
        <translation>%1 需要 %2 显存，用于 %3 的数据表和缓冲区。</translation>
    </message>
    <message>
        <source>This device has only %1 free, of %2.</source>
        <translation>此设备共 %2，仅 %1 空闲。</translation>
    </message>
    <message>
        <source>This device has only %1 usable, of %2.</source>
        <translation>此设备共 %2，仅 %1 可用。</translation>
    </message>
    <message>
        <source>No coin that is worth mining would fit.</source>
        <translation>值得挖的币种都装不下。</translation>
    </message>
    <message>
        <source>Choose a coin that fits: %1.</source>
        <translation>请选择装得下的币种：%1。</translation>
    </message>
    <message>
        <source>Other programs hold the rest.</source>
        <translation>其余被其他程序占用。</translation>
    </message>
    <message>
        <source>%1 cannot be used</source>
        <translation>%1 无法使用</translation>
    </message>
    <message>
        <source>It does not mine.</source>
        <translation>它不会挖矿。</translation>
    </message>
    <message>
        <source>Close programs that hold it for themselves, and install its maker&apos;s full OpenCL driver.</source>
        <translation>请关闭独占它的程序，并安装厂商的完整 OpenCL 驱动。</translation>
    </message>
    <message>
        <source>AMD APP SDK 2.6 or later slows %1</source>
        <translation>AMD APP SDK 2.6 及以上版本会拖慢 %1</translation>
    </message>
    <message>
        <source>The platform is %1.</source>
        <translation>平台为 %1。</translation>
    </message>
    <message>
        <source>This compiler makes slow SHA-256 code for Radeon HD 5000 and 6000 GPUs. Headframe starts from a plainer kernel, and uses no binary from another driver.</source>
        <translation>此编译器为 Radeon HD 5000 和 6000 显卡生成的 SHA-256 代码较慢。Headframe 会从更简单的内核开始，且不使用其他驱动生成的二进制文件。</translation>
    </message>
    <message>
        <source>Install APP SDK 2.4 or 2.5 for the best speed.</source>
        <translation>安装 APP SDK 2.4 或 2.5 可获得最佳速度。</translation>
    </message>
    <message>
        <source>%1 is set up for graphics, not compute</source>
        <translation>%1 处于图形模式，而非计算模式</translation>
    </message>
    <message>
        <source>KMD_EnableInternalLargePage is not 2 for a Polaris GPU.</source>
        <translation>Polaris 显卡的 KMD_EnableInternalLargePage 不为 2。</translation>
    </message>
    <message>
        <source>Algorithms with a DAG run at about a third of their speed.</source>
        <translation>使用 DAG 的算法只有约三分之一的速度。</translation>
    </message>
    <message>
        <source>In AMD Software, set GPU Workload to Compute for each GPU.</source>
        <translation>请在 AMD Software 中将每张显卡的“GPU 工作负载”设为“计算”。</translation>
    </message>
    <message>
        <source>%1 runs on Mesa&apos;s retired Clover</source>
        <translation>%1 运行在 Mesa 已停用的 Clover 上</translation>
    </message>
    <message>
        <source>The platform is Clover, %1.</source>
        <translation>平台为 Clover，%1。</translation>
    </message>
    <message>
        <source>Kernels may not build, or may compute wrongly. Wrong results are never sent.</source>
        <translation>内核可能编译失败或计算出错。错误的结果绝不会被提交。</translation>
    </message>
    <message>
        <source>Use the maker&apos;s runtime, or Mesa&apos;s rusticl from version 23.1 on.</source>
        <translation>请使用厂商的运行时，或 Mesa 23.1 及以上版本的 rusticl。</translation>
    </message>
    <message>
        <source>%1 runs on the abandoned Beignet driver</source>
        <translation>%1 运行在已废弃的 Beignet 驱动上</translation>
    </message>
    <message>
        <source>Its version is %1.</source>
        <translation>其版本为 %1。</translation>
    </message>
    <message>
        <source>Kernels may not build, or may miss results.</source>
        <translation>内核可能编译失败或漏掉结果。</translation>
    </message>
    <message>
        <source>Remove Beignet and install Intel&apos;s current runtime.</source>
        <translation>请卸载 Beignet，并安装 Intel 当前的运行时。</translation>
    </message>
    <message>
        <source>%1 runs through Microsoft&apos;s Direct3D layer</source>
        <translation>%1 通过 Microsoft 的 Direct3D 转换层运行</translation>
    </message>
    <message>
        <source>The platform is OpenCLOn12.</source>
        <translation>平台为 OpenCLOn12。</translation>
    </message>
    <message>
        <source>It is slow, and its compiler can crash.</source>
        <translation>速度很慢，且其编译器可能崩溃。</translation>
    </message>
    <message>
        <source>Install the driver from the GPU&apos;s maker, and remove the OpenCL and OpenGL Compatibility Pack.</source>
        <translation>请安装显卡厂商的驱动，并卸载“OpenCL 和 OpenGL 兼容包”。</translation>
    </message>
    <message>
        <source>%1 runs on Apple&apos;s unmaintained OpenCL</source>
        <translation>%1 运行在 Apple 已不再维护的 OpenCL 上</translation>
    </message>
    <message>
        <source>Its largest buffer is %1.</source>
        <translation>其最大缓冲区为 %1。</translation>
    </message>
    <message>
        <source>DAGs are split into many buffers, and may not fit.</source>
        <translation>DAG 会被拆成许多缓冲区，且可能装不下。</translation>
    </message>
    <message>
        <source>Choose an algorithm that fits.</source>
        <translation>请选择装得下的算法。</translation>
    </message>
    <message>
        <source>%1 has no 64-bit integers</source>
        <translation>%1 不支持 64 位整数</translation>
    </message>
    <message>
        <source>It has an embedded profile, with work-groups of %1 at most.</source>
        <translation>它使用嵌入式规范，工作组最大为 %1。</translation>
    </message>
    <message>
        <source>Algorithms with a DAG cannot run on it.</source>
        <translation>它无法运行使用 DAG 的算法。</translation>
    </message>
    <message>
        <source>Mine sha256d on it.</source>
        <translation>可用它挖 sha256d。</translation>
    </message>
    <message>
        <source>%1 reports no temperature</source>
        <translation>%1 不报告温度</translation>
    </message>
    <message>
        <source>This is a Remote Desktop session, which hides AMD&apos;s sensors.</source>
        <translation>当前是远程桌面会话，AMD 的传感器会被隐藏。</translation>
    </message>
    <message>
        <source>Its driver gives no PCI address to match sensors by.</source>
        <translation>它的驱动未提供用于匹配传感器的 PCI 地址。</translation>
    </message>
    <message>
        <source>Headframe&apos;s heat limits cannot act. Only the GPU&apos;s own protection does.</source>
        <translation>Headframe 的温度限制无法生效，只能靠显卡自身的保护。</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s management library, which comes with nvidia-smi.</source>
        <translation>请安装 NVIDIA 的管理库，它随 nvidia-smi 提供。</translation>
    </message>
    <message>
        <source>Watch the GPU with AMD&apos;s own tool at the computer&apos;s console.</source>
        <translation>请直接在该电脑上用 AMD 自己的工具监控显卡。</translation>
    </message>
    <message>
        <source>Watch the GPU with its maker&apos;s tool, and lower its intensity if it runs hot.</source>
        <translation>请用厂商的工具监控显卡，温度偏高时调低强度。</translation>
    </message>
    <message>
        <source>The VRAM of %1 is hot</source>
        <translation>%1 的显存温度过高</translation>
    </message>
    <message>
        <source>It reads %1 °C.</source>
        <translation>读数为 %1 °C。</translation>
    </message>
    <message>
        <source>The GPU slows down even when its core is cool, and its VRAM ages faster.</source>
        <translation>即使核心不热，显卡也会降速，显存也会加速老化。</translation>
    </message>
    <message>
        <source>Improve the airflow, undo any VRAM overclock, or lower the power limit.</source>
        <translation>请改善风道，取消显存超频，或降低功耗墙。</translation>
    </message>
    <message>
        <source>A power limit would suit %1 better</source>
        <translation>%1 更适合使用功耗墙</translation>
    </message>
    <message>
        <source>Your target is %1 W, and the GPU&apos;s own limit is %2 W.</source>
        <translation>你的目标是 %1 W，显卡自身的功耗墙是 %2 W。</translation>
    </message>
    <message>
        <source>Headframe meets the target by throttling. A GPU that lowers its voltage instead hashes more per watt.</source>
        <translation>Headframe 通过限速达到目标。改由显卡自行降压，每瓦算力会更高。</translation>
    </message>
    <message>
        <source>Set a power limit on the Devices page or in the settings, or by hand until the computer restarts.</source>
        <translation>请在“设备”页或设置中设定功耗墙，也可手动设定（电脑重启前有效）。</translation>
    </message>
    <message>
        <source>The device earns nothing while this lasts.</source>
        <translation>在此期间该设备没有收益。</translation>
    </message>
    <message>
        <source>If it goes on, send a bug report with the doctor&apos;s report.</source>
        <translation>如果持续出现，请附上诊断报告反馈问题。</translation>
    </message>
    <message>
        <source>%1 lacks a file of Mesa&apos;s compiler</source>
        <translation>%1 缺少 Mesa 编译器的一个文件</translation>
    </message>
    <message>
        <source>Install or update libclc.</source>
        <translation>请安装或更新 libclc。</translation>
    </message>
    <message>
        <source>%1 has a driver that claims AMD&apos;s built-in functions but lacks them</source>
        <translation>%1 的驱动声称支持 AMD 内置函数，实际却没有</translation>
    </message>
    <message>
        <source>Use AMD&apos;s own runtime, or a newer Mesa.</source>
        <translation>请使用 AMD 自己的运行时，或更新的 Mesa。</translation>
    </message>
    <message>
        <source>%1 cannot compile a kernel</source>
        <translation>%1 无法编译内核</translation>
    </message>
    <message>
        <source>Update the driver.</source>
        <translation>请更新驱动。</translation>
    </message>
    <message>
        <source>%1 has not worked since the computer woke</source>
        <translation>%1 在电脑唤醒后一直无法工作</translation>
    </message>
    <message>
        <source>Quit every program that computes on it and reload NVIDIA&apos;s memory module, or restart the computer.</source>
        <translation>请退出所有用它计算的程序并重新加载 NVIDIA 的内存模块，或重启电脑。</translation>
    </message>
    <message>
        <source>%1 refuses a buffer of a size that it claims to allow</source>
        <translation>%1 拒绝分配它声称支持的大小的缓冲区</translation>
    </message>
    <message>
        <source>Leave GPU_MAX_ALLOC_PERCENT and GPU_SINGLE_ALLOC_PERCENT unset, and update the driver.</source>
        <translation>请不要设置 GPU_MAX_ALLOC_PERCENT 和 GPU_SINGLE_ALLOC_PERCENT，并更新驱动。</translation>
    </message>
    <message>
        <source>Update the driver, or choose a coin with a smaller DAG.</source>
        <translation>请更新驱动，或选择 DAG 更小的币种。</translation>
    </message>
    <message>
        <source>%1 has too little free memory</source>
        <translation>%1 的空闲内存不足</translation>
    </message>
    <message>
        <source>Close programs that use the GPU, enlarge the page file, or choose a coin with a smaller DAG.</source>
        <translation>请关闭占用显卡的程序，增大虚拟内存，或选择 DAG 更小的币种。</translation>
    </message>
    <message>
        <source>Close programs that use the GPU, or choose a coin with a smaller DAG.</source>
        <translation>请关闭占用显卡的程序，或选择 DAG 更小的币种。</translation>
    </message>
    <message>
        <source>It has %1 in all.</source>
        <translation>它总共有 %1。</translation>
    </message>
    <message>
        <source>%1 computes wrongly</source>
        <translation>%1 计算出错</translation>
    </message>
    <message>
        <source>Undo any overclock or undervolt, of the VRAM first. At stock settings, try another version of the driver.</source>
        <translation>请取消超频或降压，先从显存开始。如果已是默认设置，请换一个驱动版本。</translation>
    </message>
    <message>
        <source>Its wrong results earn nothing. None of them is sent to a pool.</source>
        <translation>错误的结果没有收益，也都不会提交给矿池。</translation>
    </message>
    <message>
        <source>%1 was probably reset by Windows</source>
        <translation>%1 很可能被 Windows 重置了</translation>
    </message>
    <message>
        <source>Windows resets a GPU that is busy for two seconds. Undo any overclock and lower the intensity; leave the Tdr registry values alone.</source>
        <translation>显卡持续忙碌两秒，Windows 就会将其重置。请取消超频并调低强度；不要改动注册表中的 Tdr 值。</translation>
    </message>
    <message>
        <source>%1 was probably stopped by the display&apos;s watchdog</source>
        <translation>%1 很可能被显示看门狗中止了</translation>
    </message>
    <message>
        <source>The GPU drives a display, so long launches are ended. Undo any overclock, lower the intensity, or move the display to another GPU.</source>
        <translation>该显卡接有显示器，耗时过长的内核会被中止。请取消超频，调低强度，或把显示器接到另一张显卡。</translation>
    </message>
    <message>
        <source>%1 was probably reset by the kernel&apos;s hang check</source>
        <translation>%1 很可能被系统内核的卡死检测重置了</translation>
    </message>
    <message>
        <source>Lower the intensity and leave the check on. The kernel&apos;s log tells whether it struck.</source>
        <translation>请调低强度，并保持该检测开启。系统内核日志会显示它是否被触发。</translation>
    </message>
    <message>
        <source>Undo any overclock, and check the GPU&apos;s power cables, riser and cooling. If it stays away, restart the computer.</source>
        <translation>请取消超频，并检查显卡的电源线、转接卡和散热。如果仍然掉卡，请重启电脑。</translation>
    </message>
    <message>
        <source>%1 was lost by its driver</source>
        <translation>%1 掉卡（驱动已找不到它）</translation>
    </message>
    <message>
        <source>%1 stopped answering</source>
        <translation>%1 停止响应</translation>
    </message>
    <message>
        <source>%1 may be crashing its driver</source>
        <translation>%1 可能导致驱动崩溃</translation>
    </message>
    <message>
        <source>%1 crashed its driver</source>
        <translation>%1 导致驱动崩溃</translation>
    </message>
    <message>
        <source>Undo any overclock, and update the driver.</source>
        <translation>请取消超频，并更新驱动。</translation>
    </message>
    <message>
        <source>Headframe was restarted after a crash</source>
        <translation>Headframe 崩溃后已重新启动</translation>
    </message>
    <message>
        <source>A few seconds of mining, and the counts since Start.</source>
        <translation>损失几秒的挖矿时间，以及自点击“开始”以来的统计。</translation>
    </message>
    <message>
        <source>%1 cannot do this work</source>
        <translation>%1 无法执行此任务</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 发生故障</translation>
    </message>
    <message>
        <source>The compiler says: %1</source>
        <translation>编译器输出：%1</translation>
    </message>
    <message>
        <source>default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>accelerator</source>
        <translation>加速卡</translation>
    </message>
    <message>
        <source>custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>denormals</source>
        <translation>非规格化数</translation>
    </message>
    <message>
        <source>infinity and NaN</source>
        <translation>无穷大和 NaN</translation>
    </message>
    <message>
        <source>round to nearest</source>
        <translation>就近舍入</translation>
    </message>
    <message>
        <source>round to zero</source>
        <translation>向零舍入</translation>
    </message>
    <message>
        <source>round to infinity</source>
        <translation>向无穷舍入</translation>
    </message>
    <message>
        <source>fused multiply-add</source>
        <translation>融合乘加</translation>
    </message>
    <message>
        <source>in software</source>
        <translation>软件实现</translation>
    </message>
    <message>
        <source>exact division and square root</source>
        <translation>精确除法和平方根</translation>
    </message>
    <message>
        <source>out of order</source>
        <translation>乱序执行</translation>
    </message>
    <message>
        <source>profiling</source>
        <translation>性能分析</translation>
    </message>
    <message>
        <source>read-only</source>
        <translation>只读</translation>
    </message>
    <message>
        <source>read and write</source>
        <translation>读写</translation>
    </message>
    <message>
        <source>dedicated</source>
        <translation>专用</translation>
    </message>
    <message>
        <source>in global memory</source>
        <translation>位于全局内存</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message numerus="yes">
        <source>%n bits</source>
        <comment>%n bit</comment>
        <translation>
            <numerusform>%n 位</numerusform>
        </translation>
    </message>
    <message>
        <source>yes (cl_khr_fp64)</source>
        <translation>是（cl_khr_fp64）</translation>
    </message>
    <message>
        <source>partly (cl_amd_fp64)</source>
        <translation>部分（cl_amd_fp64）</translation>
    </message>
    <message>
        <source>yes (floating-point configuration)</source>
        <translation>是（浮点配置）</translation>
    </message>
    <message>
        <source>Can mine</source>
        <translation>能否挖矿</translation>
    </message>
    <message>
        <source>Identity in settings</source>
        <translation>设置中的标识</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>核心数</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程数</translation>
    </message>
    <message>
        <source>Free when not mining</source>
        <translation>未挖矿时空闲</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>算术运算</translation>
    </message>
    <message>
        <source>Double precision</source>
        <translation>双精度</translation>
    </message>
    <message>
        <source>64-bit integers</source>
        <translation>64 位整数</translation>
    </message>
    <message>
        <source>Driver library</source>
        <translation>驱动库</translation>
    </message>
    <message>
        <source>%1 is reserved for a virtual machine</source>
        <translation>%1 已预留给虚拟机</translation>
    </message>
    <message>
        <source>Its kernel driver is vfio-pci.</source>
        <translation>它的内核驱动是 vfio-pci。</translation>
    </message>
    <message>
        <source>Mine inside that machine, or take the GPU out of the vfio-pci settings.</source>
        <translation>请在该虚拟机内挖矿，或从 vfio-pci 设置中移除此显卡。</translation>
    </message>
    <message>
        <source>You may not open %1.</source>
        <translation>你无权打开 %1。</translation>
    </message>
    <message>
        <source>%1 is closed to this user</source>
        <translation>当前用户无权访问 %1</translation>
    </message>
    <message>
        <source>Give that file to the render group with a udev rule, and join the group.</source>
        <translation>请用 udev 规则将该文件分配给 render 组，并加入该组。</translation>
    </message>
    <message>
        <source>Join the group %1, then log out and in again.</source>
        <translation>请加入 %1 组，然后注销并重新登录。</translation>
    </message>
    <message>
        <source>%1 may be hidden by %2</source>
        <translation>%1 可能被 %2 隐藏了</translation>
    </message>
    <message>
        <source>%1=%2 is set.</source>
        <translation>已设置 %1=%2。</translation>
    </message>
    <message>
        <source>Unset it, unless that is what you want.</source>
        <translation>如非有意，请取消该变量。</translation>
    </message>
    <message>
        <source>%1 is held by nouveau</source>
        <translation>%1 被 nouveau 占用</translation>
    </message>
    <message>
        <source>Its kernel driver is nouveau, which NVIDIA&apos;s OpenCL cannot use.</source>
        <translation>它的内核驱动是 nouveau，NVIDIA 的 OpenCL 无法使用。</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s driver, which blocks nouveau, and restart the computer.</source>
        <translation>请安装 NVIDIA 驱动（它会屏蔽 nouveau），然后重启电脑。</translation>
    </message>
    <message>
        <source>%1 has a half-updated driver</source>
        <translation>%1 的驱动只更新了一半</translation>
    </message>
    <message>
        <source>The kernel module is %1 and the libraries are %2.</source>
        <translation>内核模块为 %1，而库为 %2。</translation>
    </message>
    <message>
        <source>Restart the computer. If that does not help, reinstall one version of the driver.</source>
        <translation>请重启电脑。如果无效，请重装同一版本的整套驱动。</translation>
    </message>
    <message>
        <source>%1 is too old for the installed driver</source>
        <translation>%1 太旧，已安装的驱动不支持</translation>
    </message>
    <message>
        <source>Driver %1 supports only Turing (GTX 16, RTX 20) and later.</source>
        <translation>驱动 %1 只支持 Turing（GTX 16、RTX 20）及更新的显卡。</translation>
    </message>
    <message>
        <source>Install the 580 branch, the last for Maxwell, Pascal and Volta.</source>
        <translation>请安装 580 系列驱动，它是支持 Maxwell、Pascal 和 Volta 的最后一个系列。</translation>
    </message>
    <message>
        <source>%1 cannot use NVIDIA&apos;s open kernel module</source>
        <translation>%1 无法使用 NVIDIA 的开源内核模块</translation>
    </message>
    <message>
        <source>The open module is loaded, and supports only Turing (GTX 16, RTX 20) and later.</source>
        <translation>已加载开源模块，它只支持 Turing（GTX 16、RTX 20）及更新的显卡。</translation>
    </message>
    <message>
        <source>Install the proprietary kernel module in its place, and restart the computer.</source>
        <translation>请改装专有内核模块，然后重启电脑。</translation>
    </message>
    <message>
        <source>%1 has no kernel driver</source>
        <translation>%1 没有内核驱动</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s libraries %1 are installed, but no kernel module has taken the GPU.</source>
        <translation>已安装 NVIDIA 库 %1，但没有内核模块接管此显卡。</translation>
    </message>
    <message>
        <source>Load the module to see why. Secure Boot refuses unsigned modules, a new kernel needs it rebuilt, and the open module needs a Turing GPU or later.</source>
        <translation>请加载模块以查看原因。安全启动会拒绝未签名的模块，新的系统内核需要重新编译模块，开源模块则需要 Turing 或更新的显卡。</translation>
    </message>
    <message>
        <source>%1 has NVIDIA&apos;s driver but not its OpenCL</source>
        <translation>%1 有 NVIDIA 驱动，但缺少其 OpenCL</translation>
    </message>
    <message>
        <source>libnvidia-opencl.so.1 is missing or offers no platform.</source>
        <translation>libnvidia-opencl.so.1 缺失或未提供任何平台。</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s OpenCL library; a container needs the driver&apos;s compute capability. If it is installed, restart the computer.</source>
        <translation>请安装 NVIDIA 的 OpenCL 库；容器需要启用驱动的 compute 能力。如果已安装，请重启电脑。</translation>
    </message>
    <message>
        <source>%1 is no longer supported by ROCm</source>
        <translation>ROCm 已不再支持 %1</translation>
    </message>
    <message>
        <source>It is a Polaris GPU (RX 400 or 500), and AMD&apos;s runtime does not list it.</source>
        <translation>它是 Polaris 显卡（RX 400 或 500），AMD 运行时未列出它。</translation>
    </message>
    <message>
        <source>It is a Vega GPU, and AMD&apos;s runtime does not list it.</source>
        <translation>它是 Vega 显卡，AMD 运行时未列出它。</translation>
    </message>
    <message>
        <source>Use Mesa&apos;s rusticl. An older ROCm also works, in a slot with PCIe atomics.</source>
        <translation>请使用 Mesa 的 rusticl。如果插槽支持 PCIe 原子操作，旧版 ROCm 也可以。</translation>
    </message>
    <message>
        <source>Use Mesa&apos;s rusticl, or an older ROCm.</source>
        <translation>请使用 Mesa 的 rusticl，或旧版 ROCm。</translation>
    </message>
    <message>
        <source>%1 is not switched on in rusticl</source>
        <translation>%1 未在 rusticl 中启用</translation>
    </message>
    <message>
        <source>RUSTICL_ENABLE=%1 leaves out %2.</source>
        <translation>RUSTICL_ENABLE=%1 不包含 %2。</translation>
    </message>
    <message>
        <source>Unset the variable, and Headframe will choose for itself.</source>
        <translation>取消该变量，Headframe 就会自行选择。</translation>
    </message>
    <message>
        <source>%1 is listed by neither ROCm nor Mesa</source>
        <translation>ROCm 和 Mesa 都未列出 %1</translation>
    </message>
    <message>
        <source>Both runtimes are installed, and they can disturb each other.</source>
        <translation>两个运行时都已安装，它们可能互相干扰。</translation>
    </message>
    <message>
        <source>Remove one of them, and update the other.</source>
        <translation>请卸载其中一个，并更新另一个。</translation>
    </message>
    <message>
        <source>%1 is not listed by AMD&apos;s runtime</source>
        <translation>AMD 运行时未列出 %1</translation>
    </message>
    <message>
        <source>The runtime is installed. It skips chips that it does not support, and some GPUs in slots without PCIe atomics, such as risers and chipset slots.</source>
        <translation>运行时已安装。它会跳过不支持的芯片，以及部分插在无 PCIe 原子操作的插槽（如转接卡和芯片组插槽）上的显卡。</translation>
    </message>
    <message>
        <source>See what the kernel says. Move the GPU to a slot of the processor, or use Mesa&apos;s rusticl.</source>
        <translation>请查看系统内核日志。将显卡移到直连处理器的插槽，或使用 Mesa 的 rusticl。</translation>
    </message>
    <message>
        <source>%1 is too old for Intel&apos;s current runtime</source>
        <translation>%1 太旧，Intel 当前的运行时不支持</translation>
    </message>
    <message>
        <source>It is of generation 8 to 11, which runtimes after 24.35 leave out.</source>
        <translation>它属于第 8 到 11 代，24.35 之后的运行时不再支持。</translation>
    </message>
    <message>
        <source>Install intel-opencl-icd-legacy1 from Intel&apos;s compute-runtime releases.</source>
        <translation>请从 Intel 的 compute-runtime 发布页安装 intel-opencl-icd-legacy1。</translation>
    </message>
    <message>
        <source>%1 is not offered by NVIDIA&apos;s driver</source>
        <translation>NVIDIA 驱动未提供 %1</translation>
    </message>
    <message>
        <source>The driver lists other GPUs, but not this one.</source>
        <translation>驱动列出了其他显卡，但没有这一张。</translation>
    </message>
    <message>
        <source>In a container, pass the GPU in. Otherwise check its power cables and riser.</source>
        <translation>如果在容器中，请将显卡传入容器。否则请检查电源线和转接卡。</translation>
    </message>
    <message>
        <source>Install AMD&apos;s ROCm OpenCL runtime, or Mesa&apos;s rusticl from version 23.1 on.</source>
        <translation>请安装 AMD 的 ROCm OpenCL 运行时，或 Mesa 23.1 及以上版本的 rusticl。</translation>
    </message>
    <message>
        <source>Install %1&apos;s driver with OpenCL.</source>
        <translation>请安装带 OpenCL 的 %1 驱动。</translation>
    </message>
    <message>
        <source>%1 has no OpenCL driver</source>
        <translation>%1 没有 OpenCL 驱动</translation>
    </message>
    <message>
        <source>No OpenCL platform lists it.</source>
        <translation>没有 OpenCL 平台列出它。</translation>
    </message>
    <message>
        <source>%1 GPU</source>
        <extracomment>A GPU&apos;s name in a finding&apos;s title. %1 is its maker and %2 its PCI address.</extracomment>
        <translation>%1 显卡</translation>
    </message>
    <message>
        <source>%1 GPU at %2</source>
        <translation>%1 显卡（%2）</translation>
    </message>
    <message>
        <source>The GPU cannot mine.</source>
        <translation>该显卡无法挖矿。</translation>
    </message>
    <message>
        <source>It is PCI device %1.</source>
        <translation>它是 PCI 设备 %1。</translation>
    </message>
    <message>
        <source>An integrated GPU mines only if you choose it, since it shares the system&apos;s memory and earns next to nothing. Switch it on in the settings, or with --device %1.</source>
        <translation>核显只有在你选用时才会挖矿，因为它共用系统内存，几乎没有收益。可在设置中开启，或使用 --device %1。</translation>
    </message>
    <message>
        <source>It has nothing to mine; give it a profile for %1.</source>
        <translation>它没有可挖的内容；请为它指定一个 %1 方案。</translation>
    </message>
    <message>
        <source>%1 (%2) is left off.</source>
        <translation>%1（%2）保持关闭。</translation>
    </message>
    <message>
        <source>Switch it on to mine for the profile &quot;%1&quot;.</source>
        <translation>开启后即可按方案“%1”挖矿。</translation>
    </message>
    <message>
        <source>There is too little memory for RandomX&apos;s dataset</source>
        <translation>内存不足，放不下 RandomX 的数据集</translation>
    </message>
    <message>
        <source>Headframe may use %1, and full speed takes %2 beside the system&apos;s own.</source>
        <translation>Headframe 可使用 %1，而全速运行除系统自身占用外还需要 %2。</translation>
    </message>
    <message>
        <source>It mines in light mode, at about a tenth of the speed.</source>
        <translation>将以轻量模式挖矿，速度约为十分之一。</translation>
    </message>
    <message>
        <source>Add memory, or raise the limit of the container or service.</source>
        <translation>请增加内存，或提高容器或服务的内存上限。</translation>
    </message>
    <message>
        <source>RandomX gets no huge pages</source>
        <translation>RandomX 未获得大页内存</translation>
    </message>
    <message>
        <source>It loses roughly a sixth of its speed.</source>
        <translation>速度约损失六分之一。</translation>
    </message>
    <message>
        <source>Your account lacks the right &quot;Lock pages in memory&quot;.</source>
        <translation>你的账户没有“锁定内存页”权限。</translation>
    </message>
    <message>
        <source>As an administrator, add your account to &quot;Lock pages in memory&quot; under Local Policies, User Rights Assignment, then sign in again. Home editions lack this tool.</source>
        <translation>请以管理员身份在“本地策略”的“用户权限分配”中，将你的账户加入“锁定内存页”，然后重新登录。家庭版没有此工具。</translation>
    </message>
    <message>
        <source>%1 are set aside, and it needs %2.</source>
        <translation>已预留 %1，需要 %2。</translation>
    </message>
    <message>
        <source>Set them aside; other programs then cannot use that memory. To keep them after a restart, put the same setting in a file under /etc/sysctl.d.</source>
        <translation>请预留大页内存；此后其他程序将无法使用这部分内存。要在重启后保留，请将同样的设置写入 /etc/sysctl.d 下的文件。</translation>
    </message>
    <message>
        <source>No huge pages are set aside for RandomX</source>
        <translation>未为 RandomX 预留大页内存</translation>
    </message>
    <message>
        <source>It takes transparent huge pages, which are nearly as fast, but which run short when memory is fragmented.</source>
        <translation>它会使用透明大页，速度几乎一样，但内存碎片较多时会不够用。</translation>
    </message>
    <message>
        <source>%1 (no device)</source>
        <translation>%1（无设备）</translation>
    </message>
    <message>
        <source>%1 (processor only)</source>
        <translation>%1（仅处理器）</translation>
    </message>
    <message>
        <source>No working OpenCL driver is installed.</source>
        <translation>未安装可用的 OpenCL 驱动。</translation>
    </message>
    <message>
        <source>OpenCL platforms: %1.</source>
        <translation>OpenCL 平台：%1。</translation>
    </message>
    <message>
        <source>The library is %1.</source>
        <translation>库为 %1。</translation>
    </message>
    <message>
        <source>%1 names %2.</source>
        <translation>%1 指向 %2。</translation>
    </message>
    <message>
        <source>A driver&apos;s ICD file cannot be read</source>
        <translation>无法读取某个驱动的 ICD 文件</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>That driver&apos;s devices are missing.</source>
        <translation>该驱动的设备不会出现。</translation>
    </message>
    <message>
        <source>Let every user read the file, or reinstall the driver if the file is gone.</source>
        <translation>请允许所有用户读取该文件；如果文件已不存在，请重装驱动。</translation>
    </message>
    <message>
        <source>A driver&apos;s ICD file is empty</source>
        <translation>某个驱动的 ICD 文件为空</translation>
    </message>
    <message>
        <source>The driver library %1 does not load</source>
        <translation>驱动库 %1 无法加载</translation>
    </message>
    <message>
        <source>%1 names no library.</source>
        <translation>%1 未指定任何库。</translation>
    </message>
    <message>
        <source>Reinstall the driver. If you removed it on purpose, set its leftover file aside.</source>
        <translation>请重装驱动。如果是你有意卸载的，请移走它残留的文件。</translation>
    </message>
    <message>
        <source>The driver %1 crashes</source>
        <translation>驱动 %1 会崩溃</translation>
    </message>
    <message>
        <source>It crashed when asked for its devices.</source>
        <translation>查询其设备时它崩溃了。</translation>
    </message>
    <message>
        <source>It is left out, with its devices.</source>
        <translation>已略过它及其设备。</translation>
    </message>
    <message>
        <source>Update or reinstall the driver. If you do not need it, set its file aside.</source>
        <translation>请更新或重装驱动。如果不需要它，请移走它的文件。</translation>
    </message>
    <message>
        <source>The driver %1 does not answer</source>
        <translation>驱动 %1 没有响应</translation>
    </message>
    <message>
        <source>It did not list its devices in time.</source>
        <translation>它未能及时列出设备。</translation>
    </message>
    <message>
        <source>It is left out, with its devices, and it delays every start.</source>
        <translation>已略过它及其设备，而且它会拖慢每次启动。</translation>
    </message>
    <message>
        <source>Restart the computer, then update the driver or set its file aside. If it is merely slow, set HEADFRAME_DRIVER_TIMEOUT to more seconds.</source>
        <translation>请重启电脑，然后更新驱动或移走它的文件。如果只是较慢，请将 HEADFRAME_DRIVER_TIMEOUT 设为更大的秒数。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s ICD file is missing, so Headframe opened the driver itself</source>
        <translation>缺少 NVIDIA 的 ICD 文件，Headframe 已自行加载驱动</translation>
    </message>
    <message>
        <source>%1 is installed, but no file in /etc/OpenCL/vendors names it.</source>
        <translation>已安装 %1，但 /etc/OpenCL/vendors 中没有文件指向它。</translation>
    </message>
    <message>
        <source>None here. Other OpenCL programs may not see the GPU.</source>
        <translation>对本程序无影响。其他 OpenCL 程序可能看不到显卡。</translation>
    </message>
    <message>
        <source>To fix it for them too, create the file.</source>
        <translation>如果也想为它们解决，请创建该文件。</translation>
    </message>
    <message>
        <source>OpenCL is not installed</source>
        <translation>未安装 OpenCL</translation>
    </message>
    <message>
        <source>No OpenCL device was found</source>
        <translation>未找到 OpenCL 设备</translation>
    </message>
    <message>
        <source>There is neither an OpenCL loader nor a driver.</source>
        <translation>既没有 OpenCL 加载器，也没有驱动。</translation>
    </message>
    <message>
        <source>No GPU can mine. Only Monero can be mined, on the processor.</source>
        <translation>没有显卡能挖矿。只能用处理器挖 Monero。</translation>
    </message>
    <message>
        <source>Install the graphics driver from NVIDIA, AMD or Intel; it brings OpenCL with it.</source>
        <translation>请安装 NVIDIA、AMD 或 Intel 的显卡驱动，其中自带 OpenCL。</translation>
    </message>
    <message>
        <source>Install the OpenCL driver of your GPU&apos;s maker. Without a GPU, PoCL (pocl-opencl-icd) lets you practise on the processor.</source>
        <translation>请安装显卡厂商的 OpenCL 驱动。没有显卡时，可用 PoCL（pocl-opencl-icd）在处理器上练习。</translation>
    </message>
    <message>
        <source>OpenCL offers the processor but no GPU</source>
        <translation>OpenCL 只提供了处理器，没有显卡</translation>
    </message>
    <message>
        <source>Kernels are far too slow on a processor to earn anything, so it only practises them. It can mine Monero.</source>
        <translation>内核在处理器上太慢，不会有收益，因此只能用来练习。处理器可以挖 Monero。</translation>
    </message>
    <message>
        <source>If this computer has a GPU, install its maker&apos;s OpenCL driver.</source>
        <translation>如果这台电脑有显卡，请安装其厂商的 OpenCL 驱动。</translation>
    </message>
    <message>
        <source>The OpenCL drivers are chosen by %1</source>
        <translation>OpenCL 驱动由 %1 指定</translation>
    </message>
    <message>
        <source>Installed drivers may be hidden, or others added.</source>
        <translation>已安装的驱动可能被隐藏，或被加入其他驱动。</translation>
    </message>
    <message>
        <source>The CUDA toolkit&apos;s OpenCL loader hides the system&apos;s</source>
        <translation>CUDA 工具包的 OpenCL 加载器遮蔽了系统的加载器</translation>
    </message>
    <message>
        <source>libOpenCL.so.1 is %1.</source>
        <translation>libOpenCL.so.1 是 %1。</translation>
    </message>
    <message>
        <source>None here. Programs such as clinfo may warn of missing version information, or list other devices.</source>
        <translation>对本程序无影响。clinfo 等程序可能会警告缺少版本信息，或列出不同的设备。</translation>
    </message>
    <message>
        <source>Take the toolkit&apos;s folder out of LD_LIBRARY_PATH or /etc/ld.so.conf.d.</source>
        <translation>请从 LD_LIBRARY_PATH 或 /etc/ld.so.conf.d 中移除工具包的文件夹。</translation>
    </message>
    <message>
        <source>Headframe switched on Mesa&apos;s rusticl for itself</source>
        <translation>Headframe 已为自身启用 Mesa 的 rusticl</translation>
    </message>
    <message>
        <source>RUSTICL_ENABLE was not set, so this process uses %1.</source>
        <translation>未设置 RUSTICL_ENABLE，因此本进程使用 %1。</translation>
    </message>
    <message>
        <source>To choose otherwise, set the variable yourself.</source>
        <translation>如需其他选择，请自行设置该变量。</translation>
    </message>
    <message>
        <source>Headframe raised AMD&apos;s allocation limits for itself</source>
        <translation>Headframe 已为自身提高 AMD 的显存分配上限</translation>
    </message>
    <message>
        <source>This process uses %1.</source>
        <translation>本进程使用 %1。</translation>
    </message>
    <message>
        <source>None: it lets a DAG use all of the VRAM.</source>
        <translation>无：这让 DAG 能用上全部显存。</translation>
    </message>
    <message>
        <source>To choose otherwise, set those variables yourself.</source>
        <translation>如需其他选择，请自行设置这些变量。</translation>
    </message>
    <message>
        <source>amdgpu maps memory in small pieces</source>
        <translation>amdgpu 以小块方式映射内存</translation>
    </message>
    <message>
        <source>amdgpu.vm_fragment_size is %1.</source>
        <translation>amdgpu.vm_fragment_size 为 %1。</translation>
    </message>
    <message>
        <source>Random reads of a large DAG are much slower.</source>
        <translation>对大型 DAG 的随机读取会慢很多。</translation>
    </message>
    <message>
        <source>Add amdgpu.vm_fragment_size=9 to the kernel&apos;s command line, and restart the computer.</source>
        <translation>请在系统内核启动参数中加入 amdgpu.vm_fragment_size=9，然后重启电脑。</translation>
    </message>
    <message>
        <source>AMD&apos;s Catalyst driver needs an X display</source>
        <translation>AMD 的 Catalyst 驱动需要 X 显示服务</translation>
    </message>
    <message>
        <source>The driver is of the Catalyst era, and DISPLAY is not set.</source>
        <translation>驱动属于 Catalyst 时代，且未设置 DISPLAY。</translation>
    </message>
    <message>
        <source>GPUs may be missing.</source>
        <translation>可能找不到部分显卡。</translation>
    </message>
    <message>
        <source>Name the running X server before you start Headframe.</source>
        <translation>请在启动 Headframe 之前指定正在运行的 X 服务器。</translation>
    </message>
    <message>
        <source>The page file is small for these GPUs</source>
        <translation>对这些显卡而言，虚拟内存偏小</translation>
    </message>
    <message>
        <source>It has %1, and the GPUs have %2.</source>
        <translation>虚拟内存为 %1，而显存共 %2。</translation>
    </message>
    <message>
        <source>Windows may refuse memory for DAGs.</source>
        <translation>Windows 可能拒绝为 DAG 分配内存。</translation>
    </message>
    <message>
        <source>Under Advanced, Performance, Virtual memory, make it at least %1.</source>
        <translation>请在“高级”&gt;“性能”&gt;“虚拟内存”中将其设为至少 %1。</translation>
    </message>
    <message>
        <source>WSL passes no GPU to OpenCL here</source>
        <translation>此处的 WSL 未向 OpenCL 提供显卡</translation>
    </message>
    <message>
        <source>The kernel is %1.</source>
        <translation>系统内核为 %1。</translation>
    </message>
    <message>
        <source>NVIDIA GPUs cannot mine, even though nvidia-smi shows them.</source>
        <translation>即使 nvidia-smi 能显示，NVIDIA 显卡也无法挖矿。</translation>
    </message>
    <message>
        <source>Run Headframe outside WSL. For an Intel GPU, install Intel&apos;s OpenCL driver inside it.</source>
        <translation>请在 WSL 之外运行 Headframe。如果是 Intel 显卡，请在 WSL 内安装 Intel 的 OpenCL 驱动。</translation>
    </message>
    <message>
        <source>VC4CL does not run on this Raspberry Pi</source>
        <translation>VC4CL 无法在这款 Raspberry Pi 上运行</translation>
    </message>
    <message>
        <source>The board is a %1.</source>
        <translation>主板型号为 %1。</translation>
    </message>
    <message>
        <source>Its GPU cannot mine.</source>
        <translation>它的 GPU 无法挖矿。</translation>
    </message>
    <message>
        <source>There is none: VC4CL supports the Pi 1 to 3 only.</source>
        <translation>没有办法：VC4CL 只支持 Pi 1 到 3。</translation>
    </message>
    <message>
        <source>This Raspberry Pi&apos;s GPU is out of reach</source>
        <translation>无法使用这款 Raspberry Pi 的 GPU</translation>
    </message>
    <message>
        <source>The board is a %1, and OpenCL lists no GPU.</source>
        <translation>主板型号为 %1，OpenCL 未列出任何 GPU。</translation>
    </message>
    <message>
        <source>Install VC4CL, which needs root or the video group. Its kernels can read and write all of the system&apos;s memory, so allow it only on a board that holds nothing of value.</source>
        <translation>请安装 VC4CL，它需要 root 或 video 组权限。它的内核可以读写系统的全部内存，因此只应在不存放任何有价值内容的主板上启用。</translation>
    </message>
    <message>
        <source>%1 is offered by two drivers</source>
        <translation>%1 同时由两个驱动提供</translation>
    </message>
    <message>
        <source>%1 (%2) lists it, and so does %3 (%4).</source>
        <translation>%1（%2）列出了它，%3（%4）也列出了它。</translation>
    </message>
    <message>
        <source>None: Headframe uses the first only.</source>
        <translation>无：Headframe 只使用第一个。</translation>
    </message>
    <message>
        <source>Nothing needs doing.</source>
        <translation>无需处理。</translation>
    </message>
    <message>
        <source>%1 does not fit in the VRAM of %2</source>
        <translation>%2 的显存装不下 %1</translation>
    </message>
    <message>
        <source>It does not mine this coin. Other GPUs go on.</source>
        <translation>它不会挖此币种。其他显卡照常工作。</translation>
    </message>
    <message>
        <source>%1 does not fit in the free VRAM of %2</source>
        <translation>%2 的空闲显存装不下 %1</translation>
    </message>
    <message>
        <source>Other programs hold the rest, perhaps a Headframe that is mining already.</source>
        <translation>其余被其他程序占用，可能是另一个正在挖矿的 Headframe。</translation>
    </message>
    <message>
        <source>It does not start mining until enough is free.</source>
        <translation>空闲显存足够之前，它不会开始挖矿。</translation>
    </message>
    <message>
        <source>Close programs that use the GPU.</source>
        <translation>请关闭占用显卡的程序。</translation>
    </message>
    <message>
        <source>The driver of %1 is probably paging the DAG into system memory</source>
        <translation>%1 的驱动很可能把 DAG 换出到了系统内存</translation>
    </message>
    <message>
        <source>The driver of %1 is probably paging the table into system memory</source>
        <translation>%1 的驱动很可能把数据表换出到了系统内存</translation>
    </message>
    <message>
        <source>Its hashrate fell from %1 to %2 while Headframe did not throttle it.</source>
        <translation>Headframe 并未限速，它的算力却从 %1 降到了 %2。</translation>
    </message>
    <message>
        <source>Its %1 is the speed of the PCIe bus, and not of VRAM.</source>
        <translation>它的 %1 是 PCIe 总线的速度，而不是显存的速度。</translation>
    </message>
    <message>
        <source>It earns a fraction of what it could.</source>
        <translation>收益只有应得的一小部分。</translation>
    </message>
    <message>
        <source>Close programs that use the GPU, then stop and start mining, or choose a coin with a smaller DAG.</source>
        <translation>请关闭占用显卡的程序，然后停止并重新开始挖矿，或选择 DAG 更小的币种。</translation>
    </message>
    <message>
        <source>%1 will soon outgrow the VRAM of %2</source>
        <translation>%2 的显存很快将装不下 %1</translation>
    </message>
    <message>
        <source>Around %1, it will need more than there is.</source>
        <translation>大约到 %1，所需显存将超过现有容量。</translation>
    </message>
    <message>
        <source>From then on, this GPU does not mine this coin.</source>
        <translation>此后这张显卡将不再挖此币种。</translation>
    </message>
    <message>
        <source>Install the driver from %1&apos;s own site, and restart the computer.</source>
        <translation>请从 %1 官网安装驱动，然后重启电脑。</translation>
    </message>
    <message>
        <source>Device Manager shows code %1.</source>
        <translation>设备管理器显示代码 %1。</translation>
    </message>
    <message>
        <source>%1 was given no address space</source>
        <translation>%1 未分配到地址空间</translation>
    </message>
    <message>
        <source>Switch on Above 4G Decoding in the computer&apos;s firmware settings. Rigs of many GPUs need it.</source>
        <translation>请在电脑的 BIOS 设置中开启 Above 4G Decoding。多卡矿机需要此项。</translation>
    </message>
    <message>
        <source>%1 waits for a restart</source>
        <translation>%1 正在等待重启</translation>
    </message>
    <message>
        <source>Restart the computer.</source>
        <translation>请重启电脑。</translation>
    </message>
    <message>
        <source>%1 is disabled</source>
        <translation>%1 已被禁用</translation>
    </message>
    <message>
        <source>Enable it in Device Manager.</source>
        <translation>请在设备管理器中启用它。</translation>
    </message>
    <message>
        <source>%1 was stopped by its driver</source>
        <translation>%1 已被其驱动停止</translation>
    </message>
    <message>
        <source>Check its power cables and riser, undo any overclock or changed firmware, and restart the computer.</source>
        <translation>请检查电源线和转接卡，取消超频或刷回原版固件，然后重启电脑。</translation>
    </message>
    <message>
        <source>%1 is not started by Windows</source>
        <translation>Windows 未启动 %1</translation>
    </message>
    <message>
        <source>%1 lacks its maker&apos;s driver</source>
        <translation>%1 缺少厂商驱动</translation>
    </message>
    <message>
        <source>No driver has taken it.</source>
        <translation>没有驱动接管它。</translation>
    </message>
    <message>
        <source>It runs as a Microsoft Basic Display Adapter, which has no OpenCL.</source>
        <translation>它正以“Microsoft 基本显示适配器”运行，不支持 OpenCL。</translation>
    </message>
    <message>
        <source>Windows is set to reset a busy GPU early</source>
        <translation>Windows 被设为提前重置忙碌的显卡</translation>
    </message>
    <message>
        <source>Windows is set not to recover a GPU that hangs</source>
        <translation>Windows 被设为不恢复卡死的显卡</translation>
    </message>
    <message>
        <source>%1 is %2 in the registry.</source>
        <translation>注册表中 %1 为 %2。</translation>
    </message>
    <message>
        <source>A healthy GPU may be reset while it mines.</source>
        <translation>正常的显卡也可能在挖矿时被重置。</translation>
    </message>
    <message>
        <source>One hang freezes or crashes the computer, where it would cost a few seconds.</source>
        <translation>一次卡死就会导致电脑死机或崩溃，而原本只会损失几秒。</translation>
    </message>
    <message>
        <source>Headframe&apos;s launches are short and need no such setting. Unless another program does, remove it as an administrator and restart the computer.</source>
        <translation>Headframe 每次内核执行都很短，不需要此设置。除非其他程序需要，否则请以管理员身份删除它并重启电脑。</translation>
    </message>
    <message>
        <source>The total paid rose absurdly, as if its unit had changed, so no payout is booked.</source>
        <translation>已支付总额异常暴增，像是单位变了，因此不记入支付。</translation>
    </message>
    <message>
        <source>The pool answered with HTTP status %1.</source>
        <translation>矿池返回 HTTP 状态码 %1。</translation>
    </message>
    <message>
        <source>The pool&apos;s answer is not a JSON object.</source>
        <translation>矿池的响应不是 JSON 对象。</translation>
    </message>
    <message>
        <source>The pool&apos;s answer has no valid amount at &quot;%1&quot;. If its interface has changed, correct it in your presets file.</source>
        <translation>矿池响应的“%1”处没有有效金额。如果其接口已变更，请在你的预设文件中修正。</translation>
    </message>
    <message>
        <source>Solo mining has no balance: a block pays the wallet.</source>
        <translation>SOLO 挖矿没有余额：爆块奖励直接进入钱包。</translation>
    </message>
    <message>
        <source>No preset says how to ask %1 for a balance. Your own presets file can add that.</source>
        <translation>没有预设说明如何向 %1 查询余额。可在你自己的预设文件中添加。</translation>
    </message>
    <message>
        <source>It is not known how %1 reports a balance that it pays in another coin; see its website.</source>
        <translation>尚不清楚 %1 如何报告以其他币种支付的余额；请查看其网站。</translation>
    </message>
    <message>
        <source>The balance URLs in the preset of %1 must be valid, and lead to one host.</source>
        <translation>%1 预设中的余额 URL 须有效，且指向同一主机。</translation>
    </message>
    <message>
        <source>This profile mines on no real pool, and earns nothing.</source>
        <translation>此方案未使用真实矿池，没有收益。</translation>
    </message>
    <message>
        <source>Your wallet&apos;s address is sent to %1, to ask for its balance. That happens every 15 minutes while you mine at that pool, through the pool&apos;s proxy if it has one.</source>
        <translation>你的钱包地址将发送给 %1，以查询余额。在该矿池挖矿期间每 15 分钟查询一次；如果该矿池设有代理，则通过代理发送。</translation>
    </message>
    <message>
        <source>%1 stays unpaid at %2, below its minimum payout of %3, until you mine there again.</source>
        <translation>%1 将留在 %2 不予支付，因为低于其起付额 %3，除非你再去那里挖矿。</translation>
    </message>
    <message>
        <source>%1 may stay unpaid at %2, whose minimum payout is not known.</source>
        <translation>%1 可能留在 %2 不予支付，其起付额未知。</translation>
    </message>
    <message numerus="yes">
        <source>The pool deletes a balance after %n idle days.</source>
        <comment>The pool deletes a balance after one idle day.</comment>
        <translation>
            <numerusform>闲置 %n 天后，矿池会清空余额。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 credited only %2 where %3 was estimated. Check the wallet and the rejected shares; a small pool may just be unlucky.</source>
        <translation>%1 只入账 %2，而估算为 %3。请检查钱包和被拒绝的份额；小矿池也可能只是运气差。</translation>
    </message>
    <message>
        <source>%1 credited %2 where this computer&apos;s estimate is %3. That is usual if other rigs mine to the same wallet.</source>
        <translation>%1 入账 %2，而本机估算为 %3。如果有其他矿机挖到同一钱包，这是正常的。</translation>
    </message>
    <message>
        <source>Which currency are your prices in?</source>
        <translation>你的价格使用哪种货币？</translation>
    </message>
    <message>
        <source>Which currency does “%1” stand for?</source>
        <translation>“%1”代表哪种货币？</translation>
    </message>
    <message>
        <source>%1 a kWh is very little. Is it the right currency?</source>
        <translation>每度电 %1 非常低。货币选对了吗？</translation>
    </message>
    <message>
        <source>%1 a kWh is very much. Did you mean %2?</source>
        <translation>每度电 %1 非常高。你是想填 %2 吗？</translation>
    </message>
    <message>
        <source>%1 a kWh is very much. Is it the right currency?</source>
        <translation>每度电 %1 非常高。货币选对了吗？</translation>
    </message>
    <message>
        <source>Its figures changed as if their unit had, and are ignored for: %1.</source>
        <translation>其数据变化异常，像是单位变了，因此已忽略以下各项的数据：%1。</translation>
    </message>
    <message>
        <source>Type a number such as 1,234,567 or 12.5 T, or leave it empty.</source>
        <translation>请输入数字，如 1,234,567 或 12.5 T，或留空。</translation>
    </message>
    <message>
        <source>That could be thousands or decimals. Leave out the separator, or use “%1” for decimals.</source>
        <translation>无法判断是千位分隔符还是小数点。请去掉分隔符，或用“%1”作小数点。</translation>
    </message>
    <message>
        <source>That is a hashrate. Explorers show the difficulty beside it.</source>
        <translation>这是算力。区块浏览器会在它旁边显示难度。</translation>
    </message>
    <message>
        <source>Its answer is not the JSON that was expected.</source>
        <translation>其响应不是预期的 JSON。</translation>
    </message>
    <message>
        <source>It answered with HTTP status %1.</source>
        <translation>它返回 HTTP 状态码 %1。</translation>
    </message>
    <message>
        <source>Some of its figures are missing. %1</source>
        <translation>它的部分数据缺失。%1</translation>
    </message>
    <message>
        <source>Exchange rates that cannot be what a dollar buys are ignored.</source>
        <translation>已忽略明显不合理的美元汇率。</translation>
    </message>
    <message>
        <source>Its answer lists no coins.</source>
        <translation>其响应中没有任何币种。</translation>
    </message>
    <message>
        <source>It no longer gives its prices in dollars.</source>
        <translation>它不再以美元报价。</translation>
    </message>
    <message>
        <source>It gives no believable price of %1 in dollars.</source>
        <translation>它未给出 %1 可信的美元价格。</translation>
    </message>
    <message>
        <source>It no longer gives the price of %1 in %2.</source>
        <translation>它不再提供 %1 的 %2 价格。</translation>
    </message>
    <message>
        <source>No price feed has a URL in the settings, so there is none to ask.</source>
        <translation>设置中的行情源都没有 URL，因此无处查询。</translation>
    </message>
    <message>
        <source>Headframe asks for the prices and network figures of all coins every 20 minutes while it runs, at: %1. They see your IP address. No wallet is sent to them, and nothing about your GPUs or what you mine.</source>
        <translation>Headframe 运行期间每 20 分钟向以下站点查询所有币种的币价和全网数据：%1。它们能看到你的 IP 地址。不会向它们发送钱包，也不会发送有关你的显卡或所挖币种的任何信息。</translation>
    </message>
    <message>
        <source>Income</source>
        <translation>收入</translation>
    </message>
    <message>
        <source>Profit a day</source>
        <translation>日利润</translation>
    </message>
    <message>
        <source>Break-even</source>
        <translation>保本电价</translation>
    </message>
    <message>
        <source>First payout</source>
        <translation>首次支付</translation>
    </message>
    <message>
        <source>Price from</source>
        <translation>币价来源</translation>
    </message>
    <message>
        <source>years</source>
        <extracomment>How long a first payout takes, if over 1,000 days</extracomment>
        <translation>数年</translation>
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
        <translation>每天约 %1 %2。</translation>
    </message>
    <message>
        <source>One %1 is %2.</source>
        <translation>1 %1 价值 %2。</translation>
    </message>
    <message>
        <source>The network&apos;s figures are from %1.</source>
        <translation>全网数据来源：%1。</translation>
    </message>
    <message>
        <source>The pool&apos;s fee is not known, and is taken as %1%.</source>
        <translation>矿池费率未知，按 %1% 计。</translation>
    </message>
    <message>
        <source>%1 keeps %2%.</source>
        <translation>%1 收取 %2% 手续费。</translation>
    </message>
    <message>
        <source>Its minimum payout is not known; that of %1 is %2 %3.</source>
        <translation>其起付额未知；%1 的起付额为 %2 %3。</translation>
    </message>
    <message>
        <source>It pays from %1 %2.</source>
        <translation>起付额为 %1 %2。</translation>
    </message>
    <message>
        <source>Its minimum payout is not known.</source>
        <translation>其起付额未知。</translation>
    </message>
    <message>
        <source>The hashrate is from mining on %1.</source>
        <translation>算力取自 %1 的实际挖矿。</translation>
    </message>
    <message>
        <source>The hashrate was measured on %1.</source>
        <translation>算力测于 %1。</translation>
    </message>
    <message>
        <source>No device that could mine is switched on here.</source>
        <translation>本机没有已开启的可挖矿设备。</translation>
    </message>
    <message>
        <source>Nothing has been measured yet, so it is not known what pays here.</source>
        <translation>还没有测速，因此不知道本机挖什么赚钱。</translation>
    </message>
    <message>
        <source>No measured coin has a price and network figures, so it is not known what pays.</source>
        <translation>已测速的币种都缺少币价或全网数据，因此不知道挖什么赚钱。</translation>
    </message>
    <message>
        <source>The profit is not known until the prices in US dollars can be converted to your currency.</source>
        <translation>美元价格能换算成你的货币后，才能得知利润。</translation>
    </message>
    <message>
        <source>No coin is recommended, because all the figures are in doubt.</source>
        <translation>所有数据都存疑，因此不推荐任何币种。</translation>
    </message>
    <message>
        <source>%1 brings in the most, about %2 a day before electricity.</source>
        <translation>%1 收入最高，每天约 %2，未扣电费。</translation>
    </message>
    <message>
        <source>Its profit is not known, because a device does not report its watts.</source>
        <translation>有设备不报告功耗，因此其利润未知。</translation>
    </message>
    <message>
        <source>Its profit is not known without your electricity price.</source>
        <translation>没有你的电价，无法得知其利润。</translation>
    </message>
    <message>
        <source>%1 pays best: about %2 a day after electricity.</source>
        <translation>%1 最赚钱：扣除电费后每天约 %2。</translation>
    </message>
    <message>
        <source>Mining loses money here. Even the best coin, %1, loses about %2 a day.</source>
        <translation>在本机挖矿会亏钱。即使是最好的币种 %1，每天也要亏约 %2。</translation>
    </message>
    <message>
        <source>Every coin whose cost is known loses money. The best of them, %1, loses about %2 a day.</source>
        <translation>电费已知的币种都会亏钱。其中最好的 %1 每天亏约 %2。</translation>
    </message>
    <message>
        <source>It would break even at %1 a kWh.</source>
        <translation>每度电 %1 时可保本。</translation>
    </message>
    <message>
        <source>The profit of %1 is not known, because a device does not report its watts.</source>
        <translation>有设备不报告功耗，因此 %1 的利润未知。</translation>
    </message>
    <message>
        <source>%1 does better on %2.</source>
        <translation>%1 挖 %2 收益更高。</translation>
    </message>
    <message>
        <source>It is asked again in %1.</source>
        <translation>%1后再次查询。</translation>
    </message>
    <message>
        <source>stale</source>
        <translation>已过时</translation>
    </message>
    <message>
        <source>thinly traded</source>
        <translation>成交量低</translation>
    </message>
    <message>
        <source>feeds disagree</source>
        <translation>行情源不一致</translation>
    </message>
    <message>
        <source>sudden jump</source>
        <translation>突变</translation>
    </message>
    <message>
        <source>absurd</source>
        <translation>明显异常</translation>
    </message>
    <message>
        <source>in US dollars</source>
        <translation>以美元计</translation>
    </message>
    <message>
        <source>The figures are out of date.</source>
        <translation>数据已过时。</translation>
    </message>
    <message>
        <source>Under 5,000 dollars of it are traded a day, so you may not get this price.</source>
        <translation>其日成交额不足 5,000 美元，你可能卖不到这个价格。</translation>
    </message>
    <message>
        <source>The two feeds disagree, and the less hopeful figure is shown.</source>
        <translation>两个行情源不一致，显示的是较保守的数据。</translation>
    </message>
    <message>
        <source>A figure has jumped. The earlier one is shown until the new one has lasted.</source>
        <translation>有一项数据发生突变。在新数据稳定之前，仍显示原数据。</translation>
    </message>
    <message>
        <source>A figure cannot be true, perhaps because a feed changed its unit.</source>
        <translation>有一项数据不可能属实，可能是行情源更改了单位。</translation>
    </message>
    <message>
        <source>The price is in US dollars, because your currency or its exchange rate is not known.</source>
        <translation>你的货币或其汇率未知，因此价格以美元计。</translation>
    </message>
    <message>
        <source>typed</source>
        <extracomment>Where a price comes from: the owner entered it</extracomment>
        <translation>手动输入</translation>
    </message>
    <message>
        <source>%1, age unknown</source>
        <translation>%1，时间未知</translation>
    </message>
    <message>
        <source>%1, %2 ago</source>
        <translation>%1，%2前</translation>
    </message>
    <message>
        <source>partly measured</source>
        <translation>部分已测速</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>未测速</translation>
    </message>
    <message>
        <source>no device for it</source>
        <translation>无可用设备</translation>
    </message>
    <message>
        <source>no price</source>
        <translation>无币价</translation>
    </message>
    <message>
        <source>no network figures</source>
        <translation>无全网数据</translation>
    </message>
    <message>
        <source>best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>most income</source>
        <translation>收入最高</translation>
    </message>
    <message>
        <source>loses money</source>
        <translation>亏损</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 天</translation>
    </message>
    <message>
        <source>There is no price for %1.</source>
        <translation>没有 %1 的币价。</translation>
    </message>
    <message>
        <source>The network figures of %1 are not known.</source>
        <translation>%1 的全网数据未知。</translation>
    </message>
    <message>
        <source>The figures for %1 are flagged: %2.</source>
        <translation>%1 的数据被标记为存疑：%2。</translation>
    </message>
    <message>
        <source>The profile names no coin that has a price.</source>
        <translation>该方案未指定有币价的币种。</translation>
    </message>
    <message>
        <source>%1 has not been measured on it yet.</source>
        <translation>尚未在它上面对 %1 测速。</translation>
    </message>
    <message>
        <source>It neither switches nor pauses until you say which currency &quot;%1&quot; means.</source>
        <translation>在你指明“%1”是哪种货币之前，它既不切换也不暂停。</translation>
    </message>
    <message>
        <source>It mines again, since electricity has no price for this hour.</source>
        <translation>当前时段没有电价，因此恢复挖矿。</translation>
    </message>
    <message>
        <source>It keeps to the last good decision, and stays paused. %1</source>
        <translation>沿用上次有效的决策，保持暂停。%1</translation>
    </message>
    <message>
        <source>It keeps to the last good decision, and mines on. %1</source>
        <translation>沿用上次有效的决策，继续挖矿。%1</translation>
    </message>
    <message>
        <source>%1 would bring %2 a day more, but the shortest run on %3 is not over.</source>
        <translation>%1 每天可多赚 %2，但 %3 的最短运行时间还没到。</translation>
    </message>
    <message>
        <source>%1 would bring %2 a day more than %3, and is switched to if that lasts.</source>
        <translation>%1 每天可比 %3 多赚 %2，如果保持下去就会切换。</translation>
    </message>
    <message>
        <source>It switched from %1 to %2, which brings %3 a day more after a rebuild of %4 s.</source>
        <translation>已从 %1 切换到 %2，计入 %4 秒的重建后每天多赚 %3。</translation>
    </message>
    <message>
        <source>It stays on %1, since no other profile is usable, measured and reliably priced.</source>
        <translation>继续使用 %1，因为没有其他可用、已测速且币价可靠的方案。</translation>
    </message>
    <message>
        <source>It stays on %1, since no other profile pays %2% more.</source>
        <translation>继续使用 %1，因为没有其他方案的收益高出 %2%。</translation>
    </message>
    <message>
        <source>It cannot pause at a loss without an electricity price.</source>
        <translation>没有电价，无法在亏损时暂停。</translation>
    </message>
    <message>
        <source>It cannot tell a loss, since its watts are not known.</source>
        <translation>其功耗未知，无法判断是否亏损。</translation>
    </message>
    <message>
        <source>It is paused at a loss: %1 would earn %2 a day, and its electricity would cost %3.</source>
        <translation>因亏损而暂停：%1 每天收入 %2，而电费需 %3。</translation>
    </message>
    <message>
        <source>It stays paused so near to break-even: %1 would earn %2 a day for %3 of electricity.</source>
        <translation>太接近保本线，保持暂停：%1 每天收入 %2，电费需 %3。</translation>
    </message>
    <message>
        <source>It mines again, since %1 earns %2 a day for %3 of electricity.</source>
        <translation>已恢复挖矿，因为 %1 每天收入 %2，电费 %3。</translation>
    </message>
    <message>
        <source>%1 earns %2 a day for %3 of electricity.</source>
        <translation>%1 每天收入 %2，电费 %3。</translation>
    </message>
    <message>
        <source>The computer has woken; starting the devices afresh.</source>
        <translation>电脑已唤醒；正在重新启动设备。</translation>
    </message>
    <message>
        <source>Mining stopped.</source>
        <translation>挖矿已停止。</translation>
    </message>
    <message>
        <source>The cause was &quot;%1&quot;.</source>
        <translation>原因是“%1”。</translation>
    </message>
    <message>
        <source>Mining %1 on the practice pool, which earns nothing.</source>
        <translation>正在练习矿池挖 %1，没有收益。</translation>
    </message>
    <message>
        <source>Mining %1.</source>
        <translation>正在挖 %1。</translation>
    </message>
    <message>
        <source>No usable GPU was found, so the processor practises in its place, far more slowly.</source>
        <translation>未找到可用的显卡，改由处理器练习，速度会慢得多。</translation>
    </message>
    <message>
        <source>It could not mine this on a pool, and practises at height 0.</source>
        <translation>它无法在矿池挖此算法，将在高度 0 练习。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <extracomment>The title of a finding, and what to do about it.</extracomment>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>This device is %1 from now on.</source>
        <translation>此设备从现在起为 %1。</translation>
    </message>
    <message>
        <source>The algorithm changed before tuning was done.</source>
        <translation>调优完成前算法已更改。</translation>
    </message>
    <message>
        <source>Tuning was stopped.</source>
        <translation>调优已停止。</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>已暂停。</translation>
    </message>
    <message>
        <source>Resuming.</source>
        <translation>正在继续。</translation>
    </message>
    <message>
        <source>No longer slowed.</source>
        <translation>不再降速。</translation>
    </message>
    <message>
        <source>The device&apos;s profile has no algorithm to tune.</source>
        <translation>该设备的方案没有可调优的算法。</translation>
    </message>
    <message>
        <source>The driver crashed and took Headframe with it (%1).</source>
        <translation>驱动崩溃，并导致 Headframe 退出（%1）。</translation>
    </message>
    <message>
        <source>A driver keeps crashing, perhaps because of this device (%1).</source>
        <translation>驱动反复崩溃，可能是此设备引起的（%1）。</translation>
    </message>
    <message>
        <source>Update the driver, and undo any overclock.</source>
        <translation>请更新驱动，并取消超频。</translation>
    </message>
    <message>
        <source>Mining waits until it is free.</source>
        <translation>等它空闲后再挖矿。</translation>
    </message>
    <message>
        <source>A call into the driver has not returned.</source>
        <translation>一次驱动调用一直没有返回。</translation>
    </message>
    <message>
        <source>If this recurs, restart the computer and update the driver.</source>
        <translation>如果再次发生，请重启电脑并更新驱动。</translation>
    </message>
    <message>
        <source>Tuning needs the whole device; stop mining, then tune.</source>
        <translation>调优需要独占设备；请先停止挖矿再调优。</translation>
    </message>
    <message>
        <source>Tuning was given up; check the cooling, then tune again.</source>
        <translation>调优已放弃；请检查散热后重新调优。</translation>
    </message>
    <message>
        <source>The GPU is free now.</source>
        <translation>显卡现已空闲。</translation>
    </message>
    <message>
        <source>The GPU is in use by %1. Stop that first, then tune.</source>
        <translation>显卡正被 %1 占用。请先停止它再调优。</translation>
    </message>
    <message>
        <source>The GPU is in use by %1.</source>
        <translation>显卡正被 %1 占用。</translation>
    </message>
    <message>
        <source>Hardware error.</source>
        <translation>硬件错误。</translation>
    </message>
    <message>
        <source>Such shares are not sent, and a few are normal with an overclock.</source>
        <translation>这类份额不会提交，超频时少量出现属正常。</translation>
    </message>
    <message>
        <source>Starting afresh in %1 s.</source>
        <translation>%1 秒后重新启动。</translation>
    </message>
    <message>
        <source>The device has failed; retry at %1.</source>
        <translation>设备发生故障；将于 %1 重试。</translation>
    </message>
    <message>
        <source>Every nonce of this job has been tried.</source>
        <translation>此任务的所有 nonce 都已试完。</translation>
    </message>
    <message>
        <source>Waiting for a job.</source>
        <translation>正在等待任务。</translation>
    </message>
    <message>
        <source>The GPU temp has been missing or nonsense for 10 s; mining resumes when it is back.</source>
        <translation>核心温度读数已缺失或异常 10 秒；读数恢复后继续挖矿。</translation>
    </message>
    <message>
        <source>The GPU temp reached its cut-off of %1 °C; mining resumes at %2 °C.</source>
        <translation>核心温度达到停机温度 %1 °C；降至 %2 °C 后继续挖矿。</translation>
    </message>
    <message>
        <source>Throttling to %1% to hold its GPU temp at %2 °C.</source>
        <translation>限速至 %1%，以将核心温度保持在 %2 °C。</translation>
    </message>
    <message>
        <source>The hotspot temp has been missing or nonsense for 10 s; mining resumes when it is back.</source>
        <translation>热点温度读数已缺失或异常 10 秒；读数恢复后继续挖矿。</translation>
    </message>
    <message>
        <source>The hotspot temp reached its cut-off of %1 °C; mining resumes at %2 °C.</source>
        <translation>热点温度达到停机温度 %1 °C；降至 %2 °C 后继续挖矿。</translation>
    </message>
    <message>
        <source>Throttling to %1% to hold its hotspot temp at %2 °C.</source>
        <translation>限速至 %1%，以将热点温度保持在 %2 °C。</translation>
    </message>
    <message>
        <source>The VRAM temp has been missing or nonsense for 10 s; mining resumes when it is back.</source>
        <translation>显存温度读数已缺失或异常 10 秒；读数恢复后继续挖矿。</translation>
    </message>
    <message>
        <source>The VRAM temp reached its cut-off of %1 °C; mining resumes at %2 °C.</source>
        <translation>显存温度达到停机温度 %1 °C；降至 %2 °C 后继续挖矿。</translation>
    </message>
    <message>
        <source>Throttling to %1% to hold its VRAM temp at %2 °C.</source>
        <translation>限速至 %1%，以将显存温度保持在 %2 °C。</translation>
    </message>
    <message>
        <source>Throttling to %1% to hold %2 W.</source>
        <translation>限速至 %1%，以将功耗保持在 %2 W。</translation>
    </message>
    <message>
        <source>The sensors have not answered yet, so nothing is protected from heat.</source>
        <translation>传感器尚未响应，因此目前没有任何过热保护。</translation>
    </message>
    <message>
        <source>This device reports no temperature, so Headframe cannot protect it from heat.</source>
        <translation>此设备不报告温度，Headframe 无法为它提供过热保护。</translation>
    </message>
    <message>
        <source>This device does not report its VRAM temp, so that is unprotected.</source>
        <translation>此设备不报告显存温度，因此显存没有过热保护。</translation>
    </message>
    <message>
        <source>This device does not report its GPU temp, so that is unprotected.</source>
        <translation>此设备不报告核心温度，因此核心没有过热保护。</translation>
    </message>
    <message>
        <source>It reports no power, so the watt target cannot be met.</source>
        <translation>它不报告功耗，因此无法达到目标功耗。</translation>
    </message>
    <message>
        <source>Too many hardware errors.</source>
        <translation>硬件错误过多。</translation>
    </message>
    <message>
        <source>They were not sent.</source>
        <translation>这些份额未提交。</translation>
    </message>
    <message>
        <source>Lower the overclock, above all of the VRAM.</source>
        <translation>请降低超频，尤其是显存超频。</translation>
    </message>
    <message>
        <source>The device got its first share wrong.</source>
        <translation>设备算错了第一个份额。</translation>
    </message>
    <message numerus="yes">
        <source>The device got %1 of its last %n shares wrong.</source>
        <comment>The device got %1 of its last %n share wrong.</comment>
        <translation>
            <numerusform>设备最近 %n 个份额中算错了 %1 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>No device that can mine this is switched on; switch one on in the device settings.</source>
        <translation>能挖此算法的设备都未开启；请在设备设置中开启一个。</translation>
    </message>
    <message>
        <source>No OpenCL device was found; the doctor (headframe-cli doctor) says which driver to install, and the processor can mine Monero (randomx) without one.</source>
        <translation>未找到 OpenCL 设备；诊断（headframe-cli doctor）会说明该装哪个驱动，处理器无需驱动也能挖 Monero（randomx）。</translation>
    </message>
    <message>
        <source>No usable GPU was found, and kernels run on the processor for a real pool only if you choose it (--device cpu); see the doctor (headframe-cli doctor), or mine Monero (randomx).</source>
        <translation>未找到可用的显卡；只有你主动选择（--device cpu），才会在处理器上为真实矿池运行内核；请查看诊断（headframe-cli doctor），或挖 Monero（randomx）。</translation>
    </message>
    <message>
        <source>The algorithm changed before the search was done.</source>
        <translation>寻找完成前算法已更改。</translation>
    </message>
    <message>
        <source>Its old power limit and clocks are back.</source>
        <translation>已恢复原有的功耗墙和频率。</translation>
    </message>
    <message>
        <source>Now held to: %1.</source>
        <translation>当前限制为：%1。</translation>
    </message>
    <message>
        <source>Its old power limit and clocks are not back.</source>
        <translation>未能恢复原有的功耗墙和频率。</translation>
    </message>
    <message>
        <source>The power limit was not set.</source>
        <translation>功耗墙未能设置。</translation>
    </message>
    <message>
        <source>The core clock was not set.</source>
        <translation>核心频率未能设置。</translation>
    </message>
    <message>
        <source>It throttles to %1 W instead.</source>
        <translation>改为通过限速保持在 %1 W。</translation>
    </message>
    <message>
        <source>The best power can be found only while the GPU mines.</source>
        <translation>只有在显卡挖矿时才能寻找最佳功耗。</translation>
    </message>
    <message>
        <source>The GPU does not report its power, so there is nothing to compare.</source>
        <translation>显卡不报告功耗，因此无从比较。</translation>
    </message>
    <message>
        <source>A power setting of %1 has no effect. %2</source>
        <translation>%1 的一项功耗设置无效。%2</translation>
    </message>
    <message>
        <source>Only a GPU has a power limit and a core clock.</source>
        <translation>只有显卡才有功耗墙和核心频率。</translation>
    </message>
    <message>
        <source>Its driver tells no PCI address, so its power limit and clock cannot be set.</source>
        <translation>驱动未提供 PCI 地址，因此无法设置功耗墙和频率。</translation>
    </message>
    <message>
        <source>The power helper is waiting to be authorised.</source>
        <translation>功耗助手正在等待授权。</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>已取消寻找。</translation>
    </message>
    <message>
        <source>Share accepted at difficulty %1</source>
        <translation>份额已接受，难度 %1</translation>
    </message>
    <message>
        <source>Share rejected</source>
        <translation>份额被拒绝</translation>
    </message>
    <message>
        <source>Share stale</source>
        <translation>份额过期</translation>
    </message>
    <message>
        <source>Share rejected: %1</source>
        <translation>份额被拒绝：%1</translation>
    </message>
    <message>
        <source>Share stale: %1</source>
        <translation>份额过期：%1</translation>
    </message>
    <message>
        <source>No pool is set up; add one, or choose the practice pool.</source>
        <translation>尚未设置矿池；请添加一个，或选择练习矿池。</translation>
    </message>
    <message>
        <source>The job&apos;s seed hash does not fit its height (%1) under %2, so this port may be for another coin. If shares are rejected, check the pool&apos;s coin and port.</source>
        <translation>按 %2 计算，任务的种子哈希与其高度（%1）不符，此端口可能用于其他币种。如果份额被拒绝，请检查矿池的币种和端口。</translation>
    </message>
    <message>
        <source>The device began to compute wrongly while it was tuned.</source>
        <translation>设备在调优过程中开始计算出错。</translation>
    </message>
    <message numerus="yes">
        <source>Tuned on %1: the fastest of %n variants, at %2 against %3 for the defaults.</source>
        <comment>Tuned on %1: the only variant, at %2 against %3 for the defaults.</comment>
        <translation>
            <numerusform>调优于 %1：%n 个变体中最快的，算力 %2，默认参数为 %3。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n failed or computed wrongly.</source>
        <comment>%n failed or computed wrongly.</comment>
        <extracomment>These are variants of a kernel.</extracomment>
        <translation>
            <numerusform>%n 个失败或计算出错。</numerusform>
        </translation>
    </message>
    <message>
        <source>No result is saved there until you fix or delete it.</source>
        <translation>在你修复或删除它之前，不会在其中保存结果。</translation>
    </message>
    <message>
        <source>The tuning result holds only until Headframe quits.</source>
        <translation>调优结果仅在 Headframe 退出前有效。</translation>
    </message>
    <message>
        <source>The defaults for this kind of device; not tuned yet.</source>
        <translation>此类设备的默认参数；尚未调优。</translation>
    </message>
    <message>
        <source>Your %1 is ignored, because this device does not offer it.</source>
        <translation>此设备不支持你设置的 %1，已忽略。</translation>
    </message>
    <message>
        <source>You chose %1.</source>
        <translation>你选择了 %1。</translation>
    </message>
    <message>
        <source>The computer ran out of memory.</source>
        <translation>电脑内存不足。</translation>
    </message>
    <message>
        <source>Close other programs.</source>
        <translation>请关闭其他程序。</translation>
    </message>
    <message>
        <source>An unexpected error stopped the device (%1).</source>
        <translation>意外错误导致设备停止（%1）。</translation>
    </message>
    <message>
        <source>If this recurs, report it with the doctor&apos;s report.</source>
        <translation>如果再次发生，请附上诊断报告反馈。</translation>
    </message>
    <message>
        <source>The device reported far more shares than chance allows.</source>
        <translation>设备报告的份额数远超概率允许的范围。</translation>
    </message>
    <message>
        <source>SQLite reports: %1.</source>
        <translation>SQLite 报告：%1。</translation>
    </message>
    <message>
        <source>The earlier history in %1 cannot be read, and is left as it is.</source>
        <translation>无法读取 %1 中较早的历史记录，已保持原样。</translation>
    </message>
    <message>
        <source>It was written by a newer Headframe.</source>
        <translation>它由更新版本的 Headframe 写入。</translation>
    </message>
    <message>
        <source>The history cannot be saved to %1. %2 Check the free space and the permissions there. Mining goes on, and its figures are kept in memory meanwhile.</source>
        <translation>无法将历史记录保存到 %1。%2 请检查该处的剩余空间和权限。挖矿照常进行，数据暂存在内存中。</translation>
    </message>
    <message>
        <source>The history is being saved again.</source>
        <translation>历史记录已恢复保存。</translation>
    </message>
    <message>
        <source>The history in %1 cannot be read: that is no folder which you may open.</source>
        <translation>无法读取 %1 中的历史记录：它不是你有权打开的文件夹。</translation>
    </message>
    <message>
        <source>The history in %1 cannot be read. %2</source>
        <translation>无法读取 %1 中的历史记录。%2</translation>
    </message>
    <message>
        <source>Another program is using it.</source>
        <translation>其他程序正在使用它。</translation>
    </message>
    <message>
        <source>It is damaged, and cannot be renamed.</source>
        <translation>它已损坏，且无法重命名。</translation>
    </message>
    <message>
        <source>The history was damaged, and is kept as %1. What could be read of its ledger goes into a new one.</source>
        <translation>历史记录已损坏，已保留为 %1。其账本中能读出的部分将转入新的历史记录。</translation>
    </message>
    <message>
        <source>The profile &quot;%1&quot; has these pools already.</source>
        <translation>方案“%1”已有这些矿池。</translation>
    </message>
    <message>
        <source>These now follow the pools that the profile &quot;%1&quot; had, as backups.</source>
        <translation>这些矿池已作为备用，排在方案“%1”原有矿池之后。</translation>
    </message>
    <message>
        <source>Those that do not pay the profile&apos;s wallet are disabled until you enable them.</source>
        <translation>其中不向该方案的钱包支付的矿池已被禁用，需由你手动启用。</translation>
    </message>
    <message>
        <source>These are now the pools to mine on.</source>
        <translation>现在将在这些矿池挖矿。</translation>
    </message>
    <message>
        <source>These now form the new profile &quot;%1&quot;. Assign devices to it to mine there.</source>
        <translation>这些矿池已组成新方案“%1”。为它分配设备即可在那里挖矿。</translation>
    </message>
    <message>
        <source>The set-up for %1, which Headframe does not mine.</source>
        <translation>%1 的配置，Headframe 不支持挖它。</translation>
    </message>
    <message>
        <source>The set-up for %1. Choose that algorithm to import it.</source>
        <translation>%1 的配置。选择该算法即可导入。</translation>
    </message>
    <message>
        <source>Backup pools that the script adds only under some conditions.</source>
        <translation>脚本仅在某些条件下才添加的备用矿池。</translation>
    </message>
    <message>
        <source>Later commands or sections with other pools or logins. Only the first was read.</source>
        <translation>后面使用其他矿池或登录名的命令或配置段。只读取了第一个。</translation>
    </message>
    <message>
        <source>What the script mines cannot be known without running it. Choose the algorithm, or import the miner&apos;s command with its values filled in.</source>
        <translation>不运行脚本就无法得知它挖什么。请选择算法，或导入已填好各项值的挖矿命令。</translation>
    </message>
    <message>
        <source>The second coin of dual mining.</source>
        <translation>双挖的第二个币种。</translation>
    </message>
    <message>
        <source>The entries of pool_configs that no GPU mines.</source>
        <translation>pool_configs 中没有显卡使用的条目。</translation>
    </message>
    <message>
        <source>Only one profile of the file, %1, was read.</source>
        <translation>只读取了文件中的一个方案：%1。</translation>
    </message>
    <message>
        <source>The configuration is not valid JSON near line %1 (%2). Fix it there, or copy the whole file again.</source>
        <translation>配置在第 %1 行附近不是有效的 JSON（%2）。请修正该处，或重新复制整个文件。</translation>
    </message>
    <message>
        <source>GPU temp target %1 °C</source>
        <translation>核心目标温度 %1 °C</translation>
    </message>
    <message>
        <source>GPU temp cut-off %1 °C</source>
        <translation>核心停机温度 %1 °C</translation>
    </message>
    <message>
        <source>VRAM temp cut-off %1 °C</source>
        <translation>显存停机温度 %1 °C</translation>
    </message>
    <message>
        <source>no %1 GPUs</source>
        <translation>不使用 %1 显卡</translation>
    </message>
    <message>
        <source>only GPUs %1 in PCI order</source>
        <translation>仅使用按 PCI 顺序的显卡 %1</translation>
    </message>
    <message>
        <source>No GPU was found, so the GPU settings were not taken.</source>
        <translation>未找到显卡，因此未导入显卡设置。</translation>
    </message>
    <message>
        <source>Each GPU has the heat limits.</source>
        <translation>每张显卡都已采用这些温度限制。</translation>
    </message>
    <message>
        <source>GPUs that had heat limits keep them, and the others have these.</source>
        <translation>已有温度限制的显卡保持不变，其余采用这些限制。</translation>
    </message>
    <message>
        <source>Each GPU has the power settings.</source>
        <translation>每张显卡都已采用这些功耗设置。</translation>
    </message>
    <message>
        <source>GPUs that had power settings for this algorithm keep them, and the others have these.</source>
        <translation>已有此算法功耗设置的显卡保持不变，其余采用这些设置。</translation>
    </message>
    <message>
        <source>The choice of GPUs was taken.</source>
        <translation>已导入显卡选择。</translation>
    </message>
    <message>
        <source>The choice of GPUs is not certain here, and was not taken. Choose them under Devices.</source>
        <translation>无法确定所选显卡在本机的对应关系，因此未导入。请在“设备”页选择。</translation>
    </message>
    <message>
        <source>Clock, voltage, power and fan settings (%1). Miners count these in ways of their own, so set them anew.</source>
        <translation>频率、电压、功耗和风扇设置（%1）。各挖矿软件的计量方式不同，请重新设置。</translation>
    </message>
    <message>
        <source>Temperature settings that do not carry over with certainty (%1). Set the limits under Devices.</source>
        <translation>无法确定能否沿用的温度设置（%1）。请在“设备”页设置限制。</translation>
    </message>
    <message>
        <source>The choice of GPUs (%1), which other miners number differently. Choose them under Devices.</source>
        <translation>显卡选择（%1），其他挖矿软件的编号方式不同。请在“设备”页选择。</translation>
    </message>
    <message>
        <source>The developer&apos;s fee (%1). Headframe has none.</source>
        <translation>开发者抽水（%1）。Headframe 没有抽水。</translation>
    </message>
    <message>
        <source>Other options (%1).</source>
        <translation>其他选项（%1）。</translation>
    </message>
    <message>
        <source>No pool was found, and the file is not UTF-8 text. Save it as UTF-8 and import it again.</source>
        <translation>未找到矿池，且文件不是 UTF-8 文本。请另存为 UTF-8 后重新导入。</translation>
    </message>
    <message>
        <source>No pool was found. Import a miner&apos;s command line, start script or configuration file, with an option such as -o stratum+tcp://host:port. Where a script only names a configuration file, import that.</source>
        <translation>未找到矿池。请导入挖矿软件的命令行、启动脚本或配置文件，其中应有 -o stratum+tcp://host:port 之类的选项。如果脚本只是指定了配置文件，请导入那个文件。</translation>
    </message>
    <message>
        <source>That set-up is for %1, which Headframe does not mine. It mines %2.</source>
        <translation>该配置用于 %1，Headframe 不支持挖它。支持的有 %2。</translation>
    </message>
    <message>
        <source>That set-up names no pool, so nanominer would use its built-in one, Nanopool. Add the pool from its help page as pool1 = HOST:PORT, and import it again.</source>
        <translation>该配置未指定矿池，nanominer 会使用内置的 Nanopool。请按其帮助页以 pool1 = HOST:PORT 的形式添加矿池，然后重新导入。</translation>
    </message>
    <message>
        <source>Pool %1 of the text. It is for another algorithm, %2.</source>
        <translation>文本中的矿池 %1。它用于另一种算法 %2。</translation>
    </message>
    <message>
        <source>Pool %1 of the text. %2</source>
        <translation>文本中的矿池 %1。%2</translation>
    </message>
    <message>
        <source>An http:// URL is taken as your own node. If it is a pool, use its stratum+tcp:// one.</source>
        <translation>http:// 地址会被视为你的自建节点。如果是矿池，请使用它的 stratum+tcp:// 地址。</translation>
    </message>
    <message>
        <source>That set-up is for %1, not %2. Import it without choosing an algorithm.</source>
        <translation>该配置用于 %1，而不是 %2。请不选算法直接导入。</translation>
    </message>
    <message>
        <source>nanominer&apos;s second attempt without TLS, which it tries first unless useSSL is false. If a pool&apos;s port is not for TLS, change stratum+ssl:// in its URL to stratum+tcp://.</source>
        <translation>nanominer 不使用 TLS 的第二次尝试（除非 useSSL 为 false，它会先尝试 TLS）。如果矿池端口不支持 TLS，请将地址中的 stratum+ssl:// 改为 stratum+tcp://。</translation>
    </message>
    <message>
        <source>The file cannot be read (%1). Check the path.</source>
        <translation>无法读取文件（%1）。请检查路径。</translation>
    </message>
    <message>
        <source>%1 cannot be read (%2). Check the path.</source>
        <translation>无法读取 %1（%2）。请检查路径。</translation>
    </message>
    <message>
        <source>Standard input cannot be read. Give the path of a file.</source>
        <translation>无法读取标准输入。请给出文件路径。</translation>
    </message>
    <message>
        <source>It holds a private key or recovery phrase, and whoever sees it can spend your coins.</source>
        <translation>其中含有私钥或助记词，任何看到它的人都能花掉你的币。</translation>
    </message>
    <message>
        <source>It has bytes that are not UTF-8. Save the file as UTF-8 and import it again.</source>
        <translation>其中含有非 UTF-8 字节。请将文件另存为 UTF-8 后重新导入。</translation>
    </message>
    <message>
        <source>It comes from a variable or placeholder whose value cannot be known without running the script.</source>
        <translation>它来自变量或占位符，不运行脚本就无法得知其值。</translation>
    </message>
    <message>
        <source>It is not certain, because the text has more than one.</source>
        <translation>文本中有不止一个，因此无法确定。</translation>
    </message>
    <message>
        <source>It has a placeholder where the wallet belongs.</source>
        <translation>本应填钱包的位置是占位符。</translation>
    </message>
    <message>
        <source>Its wallet was not taken.</source>
        <translation>未导入其钱包。</translation>
    </message>
    <message>
        <source>Enter your own address.</source>
        <translation>请输入你自己的地址。</translation>
    </message>
    <message>
        <source>Its worker name was not taken.</source>
        <translation>未导入其矿工名。</translation>
    </message>
    <message>
        <source>The Pool URL was not taken.</source>
        <translation>未导入矿池地址。</translation>
    </message>
    <message>
        <source>Its user name was not taken.</source>
        <translation>未导入其用户名。</translation>
    </message>
    <message>
        <source>Its payout address was not taken.</source>
        <translation>未导入其收款地址。</translation>
    </message>
    <message>
        <source>Its password was not taken.</source>
        <translation>未导入其密码。</translation>
    </message>
    <message>
        <source>Its TLS fingerprint was not taken.</source>
        <translation>未导入其 TLS 指纹。</translation>
    </message>
    <message>
        <source>Its proxy was not taken.</source>
        <translation>未导入其代理。</translation>
    </message>
    <message>
        <source>It is disabled, so that nothing connects to it without the proxy.</source>
        <translation>已将它禁用，以免不经代理就连接。</translation>
    </message>
    <message>
        <source>Its URL has a placeholder where the host belongs. Enter the real one.</source>
        <translation>其地址中本应填主机的位置是占位符。请输入真实的主机。</translation>
    </message>
    <message>
        <source>That is far more than a miner&apos;s configuration holds (the limits are %1 KiB, %2 options of %3 characters, %4 pools and %5 commands). Choose the miner&apos;s configuration file or start script.</source>
        <translation>这远超挖矿软件配置的正常大小（上限为 %1 KiB、%2 个各 %3 字符的选项、%4 个矿池和 %5 条命令）。请选择挖矿软件的配置文件或启动脚本。</translation>
    </message>
    <message>
        <source>The script is far longer, or has far more branches, than a miner&apos;s start script. Import the miner&apos;s command alone.</source>
        <translation>此脚本的长度或分支数远超一般的挖矿启动脚本。请只导入挖矿命令。</translation>
    </message>
    <message>
        <source>The statement at line %1 is incomplete or not valid for %2. Fix it there, or import the miner&apos;s command alone.</source>
        <translation>第 %1 行的语句不完整，或不符合 %2 的语法。请修正该处，或只导入挖矿命令。</translation>
    </message>
    <message>
        <source>The device has too little free memory.</source>
        <translation>设备的空闲内存不足。</translation>
    </message>
    <message>
        <source>Close other programs that use it, or choose a coin with a smaller DAG.</source>
        <translation>请关闭占用它的其他程序，或选择 DAG 更小的币种。</translation>
    </message>
    <message>
        <source>The driver reported a fault.</source>
        <translation>驱动报告了故障。</translation>
    </message>
    <message>
        <source>If this recurs, see the doctor&apos;s findings.</source>
        <translation>如果再次发生，请查看诊断结果。</translation>
    </message>
    <message>
        <source>A kernel failed with %1.</source>
        <translation>内核执行失败：%1。</translation>
    </message>
    <message>
        <source>The device has not finished a launch in %1 s.</source>
        <translation>设备在 %1 秒内未完成一次内核执行。</translation>
    </message>
    <message>
        <source>If this recurs, undo any overclock and check its power cables.</source>
        <translation>如果再次发生，请取消超频并检查电源线。</translation>
    </message>
    <message>
        <source>%1 failed with %2.</source>
        <extracomment>%1 is a function of the driver, and %2 an error code.</extracomment>
        <translation>%1 失败：%2。</translation>
    </message>
    <message>
        <source>A small test kernel gave wrong results.</source>
        <translation>小型测试内核给出了错误结果。</translation>
    </message>
    <message>
        <source>A small test kernel did not build.</source>
        <translation>小型测试内核编译失败。</translation>
    </message>
    <message>
        <source>Its driver reports it as unavailable.</source>
        <translation>驱动报告它不可用。</translation>
    </message>
    <message>
        <source>Its driver has no OpenCL compiler.</source>
        <translation>它的驱动没有 OpenCL 编译器。</translation>
    </message>
    <message>
        <source>It is big-endian, and the kernels are written for little-endian devices.</source>
        <translation>它是大端设备，而内核是为小端设备编写的。</translation>
    </message>
    <message>
        <source>Its driver does not report its limits.</source>
        <translation>驱动未报告它的各项上限。</translation>
    </message>
    <message>
        <source>The driver claims cl_khr_icd 2.0, but lacks its functions.</source>
        <translation>驱动声称支持 cl_khr_icd 2.0，却缺少相应函数。</translation>
    </message>
    <message>
        <source>The driver crashed on a small test kernel.</source>
        <translation>驱动在运行小型测试内核时崩溃。</translation>
    </message>
    <message>
        <source>The driver never finished a small test kernel.</source>
        <translation>驱动始终未能完成小型测试内核。</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 不存在。</translation>
    </message>
    <message>
        <source>%1 is not an OpenCL driver.</source>
        <translation>%1 不是 OpenCL 驱动。</translation>
    </message>
    <message>
        <source>OpenCL error %1</source>
        <translation>OpenCL 错误 %1</translation>
    </message>
    <message>
        <source>The driver of %1 no longer loads.</source>
        <translation>%1 的驱动已无法加载。</translation>
    </message>
    <message>
        <source>Reinstall the driver.</source>
        <translation>请重装驱动。</translation>
    </message>
    <message>
        <source>The driver no longer lists %1.</source>
        <translation>驱动已不再列出 %1。</translation>
    </message>
    <message>
        <source>Restart Headframe, or the computer if the GPU stays away.</source>
        <translation>请重启 Headframe；如果仍然掉卡，请重启电脑。</translation>
    </message>
    <message>
        <source>The driver could not compile the kernel.</source>
        <translation>驱动无法编译内核。</translation>
    </message>
    <message>
        <source>Update the driver, or see the doctor&apos;s findings.</source>
        <translation>请更新驱动，或查看诊断结果。</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>厂商</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Extensions</source>
        <translation>扩展</translation>
    </message>
    <message>
        <source>Processors</source>
        <translation>处理单元</translation>
    </message>
    <message>
        <source>Board name</source>
        <translation>板卡名称</translation>
    </message>
    <message>
        <source>Vendor ID</source>
        <translation>厂商 ID</translation>
    </message>
    <message>
        <source>OpenCL version</source>
        <translation>OpenCL 版本</translation>
    </message>
    <message>
        <source>OpenCL C version</source>
        <translation>OpenCL C 版本</translation>
    </message>
    <message>
        <source>Driver version</source>
        <translation>驱动版本</translation>
    </message>
    <message>
        <source>Available</source>
        <translation>可用</translation>
    </message>
    <message>
        <source>Compiler available</source>
        <translation>编译器可用</translation>
    </message>
    <message>
        <source>Linker available</source>
        <translation>链接器可用</translation>
    </message>
    <message>
        <source>UUID</source>
        <translation>UUID</translation>
    </message>
    <message>
        <source>PCI address</source>
        <translation>PCI 地址</translation>
    </message>
    <message>
        <source>PCI topology</source>
        <translation>PCI 拓扑</translation>
    </message>
    <message>
        <source>PCI domain</source>
        <translation>PCI 域</translation>
    </message>
    <message>
        <source>PCI bus</source>
        <translation>PCI 总线</translation>
    </message>
    <message>
        <source>PCI slot</source>
        <translation>PCI 插槽</translation>
    </message>
    <message>
        <source>Compute units</source>
        <translation>计算单元</translation>
    </message>
    <message>
        <source>Highest clock</source>
        <translation>最高频率</translation>
    </message>
    <message>
        <source>Compute capability, major</source>
        <translation>计算能力主版本</translation>
    </message>
    <message>
        <source>Compute capability, minor</source>
        <translation>计算能力次版本</translation>
    </message>
    <message>
        <source>Largest work-group</source>
        <translation>最大工作组</translation>
    </message>
    <message>
        <source>Work-item dimensions</source>
        <translation>工作项维数</translation>
    </message>
    <message>
        <source>Most work-items in each dimension</source>
        <translation>每维最大工作项数</translation>
    </message>
    <message>
        <source>Preferred work-group multiple</source>
        <translation>首选工作组倍数</translation>
    </message>
    <message>
        <source>Most sub-groups</source>
        <translation>最大子组数</translation>
    </message>
    <message>
        <source>Warp size</source>
        <translation>Warp 大小</translation>
    </message>
    <message>
        <source>Wavefront width</source>
        <translation>Wavefront 宽度</translation>
    </message>
    <message>
        <source>Registers per block</source>
        <translation>每块寄存器数</translation>
    </message>
    <message>
        <source>Watchdog on long launches</source>
        <translation>内核超时看门狗</translation>
    </message>
    <message>
        <source>Queue properties</source>
        <translation>队列属性</translation>
    </message>
    <message>
        <source>Timer resolution</source>
        <translation>计时器精度</translation>
    </message>
    <message>
        <source>Global memory</source>
        <translation>全局内存</translation>
    </message>
    <message>
        <source>Largest buffer</source>
        <translation>最大缓冲区</translation>
    </message>
    <message>
        <source>Shared with the host</source>
        <translation>与主机共享</translation>
    </message>
    <message>
        <source>Error correction</source>
        <translation>纠错（ECC）</translation>
    </message>
    <message>
        <source>Address width</source>
        <translation>地址位宽</translation>
    </message>
    <message>
        <source>Little-endian</source>
        <translation>小端序</translation>
    </message>
    <message>
        <source>Buffer alignment</source>
        <translation>缓冲区对齐</translation>
    </message>
    <message>
        <source>Cache type</source>
        <translation>缓存类型</translation>
    </message>
    <message>
        <source>Cache line</source>
        <translation>缓存行</translation>
    </message>
    <message>
        <source>Local memory type</source>
        <translation>局部内存类型</translation>
    </message>
    <message>
        <source>Local memory</source>
        <translation>局部内存</translation>
    </message>
    <message>
        <source>Largest constant buffer</source>
        <translation>最大常量缓冲区</translation>
    </message>
    <message>
        <source>Most constant arguments</source>
        <translation>最大常量参数数</translation>
    </message>
    <message>
        <source>Kernel arguments in all</source>
        <translation>内核参数总大小</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Single-precision features</source>
        <translation>单精度特性</translation>
    </message>
    <message>
        <source>Double-precision features</source>
        <translation>双精度特性</translation>
    </message>
    <message>
        <source>Preferred vector width, int</source>
        <translation>首选向量宽度，int</translation>
    </message>
    <message>
        <source>Preferred vector width, long</source>
        <translation>首选向量宽度，long</translation>
    </message>
    <message>
        <source>Preferred vector width, float</source>
        <translation>首选向量宽度，float</translation>
    </message>
    <message>
        <source>Preferred vector width, double</source>
        <translation>首选向量宽度，double</translation>
    </message>
    <message>
        <source>Native vector width, int</source>
        <translation>原生向量宽度，int</translation>
    </message>
    <message>
        <source>Native vector width, long</source>
        <translation>原生向量宽度，long</translation>
    </message>
    <message>
        <source>The header hash is not its job&apos;s.</source>
        <translation>区块头哈希与其任务不符。</translation>
    </message>
    <message>
        <source>The target is not decimal text of up to 256 bits.</source>
        <translation>目标值不是 256 位以内的十进制文本。</translation>
    </message>
    <message>
        <source>The extranonce2 is not its nonce&apos;s.</source>
        <translation>extranonce2 与其 nonce 不符。</translation>
    </message>
    <message>
        <source>The pool sent a greeting without a nonce prefix.</source>
        <translation>矿池发来的握手消息没有 nonce 前缀。</translation>
    </message>
    <message>
        <source>The form is not EthereumStratum&apos;s.</source>
        <translation>格式不符合 EthereumStratum。</translation>
    </message>
    <message>
        <source>The height is missing or impossible.</source>
        <translation>高度缺失或不合理。</translation>
    </message>
    <message>
        <source>The pool sent a job before it had opened a session.</source>
        <translation>矿池在建立会话之前就下发了任务。</translation>
    </message>
    <message>
        <source>The blob is too short or too long for a Monero block&apos;s.</source>
        <translation>blob 过短或过长，不符合 Monero 区块。</translation>
    </message>
    <message>
        <source>The target is not 4 or 8 bytes.</source>
        <translation>目标值不是 4 或 8 字节。</translation>
    </message>
    <message>
        <source>The seed hash is not 64 hex digits.</source>
        <translation>种子哈希不是 64 位十六进制数。</translation>
    </message>
    <message>
        <source>The pool&apos;s work is for RandomX 2 (rx/2), and Headframe&apos;s RandomX library has only the first version (rx/0), so nothing is hashed. Update Headframe, or choose a pool that is on rx/0.</source>
        <translation>矿池的任务使用 RandomX 2（rx/2），而 Headframe 的 RandomX 库只支持第一版（rx/0），因此不会计算。请更新 Headframe，或选择使用 rx/0 的矿池。</translation>
    </message>
    <message>
        <source>The pool&apos;s work is for %1 and not for Monero&apos;s rx/0, so nothing is hashed. Choose the pool&apos;s port for Monero.</source>
        <translation>矿池的任务使用 %1，而不是 Monero 的 rx/0，因此不会计算。请选择该矿池的 Monero 端口。</translation>
    </message>
    <message>
        <source>The nonce prefix is unknown.</source>
        <translation>nonce 前缀未知。</translation>
    </message>
    <message>
        <source>The nonce is not 16 hex digits.</source>
        <translation>nonce 不是 16 位十六进制数。</translation>
    </message>
    <message>
        <source>The nonce lacks the pool&apos;s prefix.</source>
        <translation>nonce 缺少矿池的前缀。</translation>
    </message>
    <message>
        <source>The target is not 128 hex digits.</source>
        <translation>目标值不是 128 位十六进制数。</translation>
    </message>
    <message>
        <source>The nonce is not 128 hex digits.</source>
        <translation>nonce 不是 128 位十六进制数。</translation>
    </message>
    <message>
        <source>The Merkle branches are not a list of up to %1.</source>
        <translation>Merkle 分支不是最多 %1 项的列表。</translation>
    </message>
    <message>
        <source>The extranonce is unknown.</source>
        <translation>extranonce 未知。</translation>
    </message>
    <message>
        <source>The extranonce2 is too short.</source>
        <translation>extranonce2 过短。</translation>
    </message>
    <message>
        <source>The ntime was lowered.</source>
        <translation>ntime 被调小了。</translation>
    </message>
    <message>
        <source>The version is outside the mask.</source>
        <translation>版本号超出掩码范围。</translation>
    </message>
    <message>
        <source>Write it like %1.</source>
        <translation>请写成 %1 的形式。</translation>
    </message>
    <message>
        <source>The Pool URL is over %1 characters long.</source>
        <translation>矿池地址超过 %1 个字符。</translation>
    </message>
    <message>
        <source>The proxy address is over %1 characters long.</source>
        <translation>代理地址超过 %1 个字符。</translation>
    </message>
    <message>
        <source>The Pool URL is empty.</source>
        <translation>矿池地址为空。</translation>
    </message>
    <message>
        <source>The proxy address is empty.</source>
        <translation>代理地址为空。</translation>
    </message>
    <message>
        <source>The Pool URL needs brackets around its IPv6 address, as in [::1]:3333.</source>
        <translation>矿池地址中的 IPv6 地址需加方括号，如 [::1]:3333。</translation>
    </message>
    <message>
        <source>The proxy address needs brackets around its IPv6 address, as in [::1]:3333.</source>
        <translation>代理地址中的 IPv6 地址需加方括号，如 [::1]:3333。</translation>
    </message>
    <message>
        <source>The Pool URL has no valid host and port.</source>
        <translation>矿池地址没有有效的主机和端口。</translation>
    </message>
    <message>
        <source>The proxy address has no valid host and port.</source>
        <translation>代理地址没有有效的主机和端口。</translation>
    </message>
    <message>
        <source>The Pool URL has a port outside 1 to 65535.</source>
        <translation>矿池地址的端口不在 1 到 65535 之间。</translation>
    </message>
    <message>
        <source>The proxy address has a port outside 1 to 65535.</source>
        <translation>代理地址的端口不在 1 到 65535 之间。</translation>
    </message>
    <message>
        <source>Proxies of the kind %1:// are not supported. Use socks5:// or http://.</source>
        <translation>不支持 %1:// 类型的代理。请使用 socks5:// 或 http://。</translation>
    </message>
    <message>
        <source>The proxy address has no port.</source>
        <translation>代理地址没有端口。</translation>
    </message>
    <message>
        <source>The TLS fingerprint is not a SHA-256 one. Give the certificate&apos;s 64 hex digits.</source>
        <translation>TLS 指纹不是 SHA-256 指纹。请填写证书的 64 位十六进制指纹。</translation>
    </message>
    <message>
        <source>The Pool URL starts with %1://, which is not a mining protocol. Use stratum+tcp:// or stratum+ssl:// for a pool, or http:// for a node.</source>
        <translation>矿池地址以 %1:// 开头，这不是挖矿协议。矿池请用 stratum+tcp:// 或 stratum+ssl://，节点请用 http://。</translation>
    </message>
    <message>
        <source>The Pool URL has no port. Add the one from the pool&apos;s help page, as in %1.</source>
        <translation>矿池地址没有端口。请按矿池帮助页补上，如 %1。</translation>
    </message>
    <message>
        <source>A TLS fingerprint is set, but the Pool URL does not use TLS. Start it with stratum+ssl:// or https://, or remove the fingerprint.</source>
        <translation>设置了 TLS 指纹，但矿池地址未使用 TLS。请以 stratum+ssl:// 或 https:// 开头，或移除指纹。</translation>
    </message>
    <message>
        <source>The URL is not valid. Write it like https://example.org/path, in at most %1 characters.</source>
        <translation>URL 无效。请写成 https://example.org/path 的形式，最多 %1 个字符。</translation>
    </message>
    <message>
        <source>Connected, but the pool has sent no work.</source>
        <translation>已连接，但矿池未下发任务。</translation>
    </message>
    <message>
        <source>its pool is no longer in the list</source>
        <translation>其矿池已不在列表中</translation>
    </message>
    <message>
        <source>Connected.</source>
        <translation>已连接。</translation>
    </message>
    <message>
        <source>Connected over %1.</source>
        <translation>已通过 %1 连接。</translation>
    </message>
    <message>
        <source>Mining goes on at this backup pool until an earlier one works.</source>
        <translation>在排位更靠前的矿池恢复之前，将在此备用矿池继续挖矿。</translation>
    </message>
    <message>
        <source>Back again. Mining returns here once it has stayed healthy.</source>
        <translation>已恢复。保持稳定一段时间后会切回这里挖矿。</translation>
    </message>
    <message>
        <source>The pool&apos;s work is a block of version %1, and only those up to %2 are known to use RandomX 1 (rx/0), so nothing is hashed. If Monero has moved on to rx/2, update Headframe; otherwise check the pool&apos;s coin.</source>
        <translation>矿池的任务是版本 %1 的区块，而已知只有 %2 及以下版本使用 RandomX 1（rx/0），因此不会计算。如果 Monero 已升级到 rx/2，请更新 Headframe；否则请检查矿池的币种。</translation>
    </message>
    <message>
        <source>The node&apos;s work is a block of version %1, and only those up to %2 are known to use RandomX 1 (rx/0), so nothing is hashed. If Monero has moved on to rx/2, update Headframe; otherwise check the node&apos;s coin.</source>
        <translation>节点的任务是版本 %1 的区块，而已知只有 %2 及以下版本使用 RandomX 1（rx/0），因此不会计算。如果 Monero 已升级到 rx/2，请更新 Headframe；否则请检查节点的币种。</translation>
    </message>
    <message>
        <source>The pool&apos;s work has no seed hash, so it is for CryptoNight and not for RandomX, and nothing is hashed. Check the pool&apos;s coin.</source>
        <translation>矿池的任务没有种子哈希，属于 CryptoNight 而非 RandomX，因此不会计算。请检查矿池的币种。</translation>
    </message>
    <message>
        <source>The node&apos;s work has no seed hash, so it is for CryptoNight and not for RandomX, and nothing is hashed. Check the node&apos;s coin.</source>
        <translation>节点的任务没有种子哈希，属于 CryptoNight 而非 RandomX，因此不会计算。请检查节点的币种。</translation>
    </message>
    <message>
        <source>Blocks pay %1.</source>
        <translation>爆块奖励支付给 %1。</translation>
    </message>
    <message>
        <source>Blocks pay %1, which only the node could check.</source>
        <translation>爆块奖励支付给 %1，该地址只能由节点校验。</translation>
    </message>
    <message>
        <source>This is a Litecoin node, which needs the scrypt algorithm. Choose that, or another node.</source>
        <translation>这是 Litecoin 节点，需要 scrypt 算法。请选择该算法，或换一个节点。</translation>
    </message>
    <message>
        <source>The node does not say how a block can pay this address. Use an ordinary one.</source>
        <translation>节点未说明区块如何支付到此地址。请使用普通地址。</translation>
    </message>
    <message>
        <source>The node would have blocks pay someone other than the payout address. Do not use it.</source>
        <translation>此节点会让爆块奖励支付给收款地址以外的人。请勿使用它。</translation>
    </message>
    <message>
        <source>%1 holds block %2, found for another node and still undecided. Mine with that node to send it, or delete the file to give it up.</source>
        <translation>%1 中存有区块 %2，它是为另一个节点挖出的，尚无结果。请连接那个节点挖矿以提交它，或删除该文件以放弃。</translation>
    </message>
    <message>
        <source>%1 holds block %2, found for %3 and still undecided. Mine with that node to send it, or delete the file to give it up.</source>
        <translation>%1 中存有区块 %2，它是为 %3 挖出的，尚无结果。请连接那个节点挖矿以提交它，或删除该文件以放弃。</translation>
    </message>
    <message>
        <source>The found block in %1 cannot be read (%2). Check the file&apos;s permissions, and start again.</source>
        <translation>无法读取 %1 中挖出的区块（%2）。请检查文件权限，然后重新开始。</translation>
    </message>
    <message>
        <source>The found block in %1 is damaged and cannot be sent. Delete the file once you have looked at it.</source>
        <translation>%1 中挖出的区块已损坏，无法提交。查看后请删除该文件。</translation>
    </message>
    <message>
        <source>The found block %1 cannot be saved yet, so keep Headframe running until it can or the node has answered.</source>
        <translation>挖出的区块 %1 暂时无法保存，请保持 Headframe 运行，直到保存成功或节点作出响应。</translation>
    </message>
    <message>
        <source>A copy is in %1; if you must quit, move it to %2 before the next start.</source>
        <translation>%1 中有一份副本；如果必须退出，请在下次启动前将它移到 %2。</translation>
    </message>
    <message>
        <source>To send block %1 by hand, POST this to the node: %2</source>
        <translation>要手动提交区块 %1，请将以下内容 POST 给节点：%2</translation>
    </message>
    <message>
        <source>To send block %1 by hand, POST this to the node at %2: %3</source>
        <translation>要手动提交区块 %1，请将以下内容 POST 到节点的 %2：%3</translation>
    </message>
    <message>
        <source>The found block %1 is saved now.</source>
        <translation>挖出的区块 %1 现已保存。</translation>
    </message>
    <message>
        <source>the chain has moved on, and the node has not said whether it counted</source>
        <translation>链已继续增长，而节点未说明它是否有效</translation>
    </message>
    <message>
        <source>Sending block %1 again, which was found in an earlier run.</source>
        <translation>正在重新提交之前运行时挖出的区块 %1。</translation>
    </message>
    <message>
        <source>The found block %1 is kept, and sent again while it can still count. %2</source>
        <translation>挖出的区块 %1 已保留，只要仍可能有效就会重新提交。%2</translation>
    </message>
    <message>
        <source>The node accepted block %1.</source>
        <translation>节点已接受区块 %1。</translation>
    </message>
    <message>
        <source>The found block %1 came too late: %2</source>
        <translation>挖出的区块 %1 提交得太晚：%2</translation>
    </message>
    <message>
        <source>The node rejected block %1: %2</source>
        <translation>节点拒绝了区块 %1：%2</translation>
    </message>
    <message>
        <source>This chain&apos;s blocks follow the rule &quot;%1&quot;, which Headframe cannot meet. Mine it through a pool.</source>
        <translation>此链的区块遵循规则“%1”，Headframe 无法满足。请通过矿池挖它。</translation>
    </message>
    <message>
        <source>This server writes its own payee into the block and would ignore the payout address. Use a node of your own, or the pool&apos;s stratum URL.</source>
        <translation>此服务器会把自己的收款人写入区块，并忽略收款地址。请使用自建节点，或矿池的 stratum 地址。</translation>
    </message>
    <message>
        <source>The node says &quot;%1&quot;.</source>
        <translation>节点返回“%1”。</translation>
    </message>
    <message>
        <source>The node says &quot;%1&quot;. It must have caught up with the chain, and have mining = true and an unlocked wallet or a miningPubKeyHex.</source>
        <translation>节点返回“%1”。它须已完成同步，设置了 mining = true，并有已解锁的钱包或 miningPubKeyHex。</translation>
    </message>
    <message>
        <source>Blocks pay the node&apos;s reward address, %1.</source>
        <translation>爆块奖励支付给节点的奖励地址 %1。</translation>
    </message>
    <message>
        <source>Blocks pay the address in the node&apos;s configuration, which the node does not reveal.</source>
        <translation>爆块奖励支付给节点配置中的地址，节点不会透露该地址。</translation>
    </message>
    <message>
        <source>The node pays its blocks to the zero address, where nobody can spend them. Start it with --miner.etherbase set to your address.</source>
        <translation>节点会把爆块奖励支付到零地址，谁也无法使用。请在启动节点时将 --miner.etherbase 设为你的地址。</translation>
    </message>
    <message>
        <source>Blocks pay the node&apos;s address, 0x%1.</source>
        <translation>爆块奖励支付给节点的地址 0x%1。</translation>
    </message>
    <message>
        <source>too late or invalid; only the node&apos;s log says which</source>
        <translation>太晚或无效；具体原因只能看节点日志</translation>
    </message>
    <message>
        <source>Check the node&apos;s connection to its network.</source>
        <translation>请检查节点与其网络的连接。</translation>
    </message>
    <message>
        <source>Mining begins once it has caught up.</source>
        <translation>同步完成后即开始挖矿。</translation>
    </message>
    <message>
        <source>Check that the node belongs to the chosen coin and allows mining calls.</source>
        <translation>请确认节点属于所选币种，并允许挖矿调用。</translation>
    </message>
    <message>
        <source>The node&apos;s own log may say more.</source>
        <translation>节点自己的日志可能有更多信息。</translation>
    </message>
    <message>
        <source>The node says &quot;%1&quot;. %2</source>
        <translation>节点返回“%1”。%2</translation>
    </message>
    <message>
        <source>The node refused the login. Give its RPC user and password, or its cookie file.</source>
        <translation>节点拒绝登录。请提供其 RPC 用户名和密码，或 Cookie 文件。</translation>
    </message>
    <message>
        <source>The node does not take calls from this computer. Allow them in its configuration.</source>
        <translation>节点不接受来自本机的调用。请在其配置中允许。</translation>
    </message>
    <message>
        <source>The node is too busy to answer. If that lasts, check its log.</source>
        <translation>节点太忙，无法响应。如果持续如此，请查看其日志。</translation>
    </message>
    <message>
        <source>The reply (HTTP status %1) is not that of a node for this algorithm. Check the host and port; a Pool URL starts with stratum+tcp://.</source>
        <translation>该响应（HTTP 状态码 %1）不是来自此算法的节点。请检查主机和端口；矿池地址以 stratum+tcp:// 开头。</translation>
    </message>
    <message>
        <source>The node&apos;s work has no valid &quot;%1&quot;. Check that it belongs to the chosen coin.</source>
        <translation>节点的任务中没有有效的“%1”。请确认它属于所选币种。</translation>
    </message>
    <message>
        <source>The node has not caught up with the chain. Mining begins once it has.</source>
        <translation>节点尚未完成同步。同步完成后即开始挖矿。</translation>
    </message>
    <message>
        <source>The node is asked to pay %1. Monero&apos;s blocks hide their payee, so this cannot be checked: use only a node of your own.</source>
        <translation>已要求节点支付给 %1。Monero 区块会隐藏收款人，因此无法核实：请只使用你自己的节点。</translation>
    </message>
    <message>
        <source>the node cannot read it, or finds it too large</source>
        <translation>节点无法读取它，或认为它过大</translation>
    </message>
    <message>
        <source>The cookie file %1 cannot be read. Start the node, which writes it, and check the path and its permissions.</source>
        <translation>无法读取 Cookie 文件 %1。请启动节点（由它生成该文件），并检查路径和权限。</translation>
    </message>
    <message>
        <source>%1 is not a cookie file. Choose the file named .cookie in the node&apos;s data folder.</source>
        <translation>%1 不是 Cookie 文件。请选择节点数据文件夹中名为 .cookie 的文件。</translation>
    </message>
    <message>
        <source>The node&apos;s queue of calls stays full. Check what else is calling it.</source>
        <translation>节点的调用队列一直是满的。请检查还有什么程序在调用它。</translation>
    </message>
    <message>
        <source>It has a wrong or missing character, or is another coin&apos;s.</source>
        <translation>它有字符错误或缺失，或属于其他币种。</translation>
    </message>
    <message>
        <source>The payout address is not valid on the node&apos;s chain (%1).</source>
        <translation>收款地址在节点所在的链（%1）上无效。</translation>
    </message>
    <message>
        <source>Copy one from a wallet for that chain.</source>
        <translation>请从该链的钱包复制一个地址。</translation>
    </message>
    <message>
        <source>The node takes an address that is not one of %1&apos;s, so it belongs to another coin. Choose that coin, or a custom one.</source>
        <translation>节点接受了不属于 %1 的地址，说明它属于其他币种。请选择那个币种，或自定义币种。</translation>
    </message>
    <message>
        <source>Headframe cannot solo-mine %1, so it cannot use a node (an http:// or https:// URL). Use a pool&apos;s stratum+tcp:// or stratum+ssl:// URL instead.</source>
        <translation>Headframe 不支持 SOLO 挖 %1，因此无法使用节点（http:// 或 https:// 地址）。请改用矿池的 stratum+tcp:// 或 stratum+ssl:// 地址。</translation>
    </message>
    <message>
        <source>A %1 node pays its own address and would ignore the payout address (--coinbase-addr). Remove it here, and set the node&apos;s %2.</source>
        <translation>%1 节点支付到它自己的地址，会忽略收款地址（--coinbase-addr）。请在此移除，并设置节点的 %2。</translation>
    </message>
    <message>
        <source>Solo mining needs a payout address. Give your wallet&apos;s receiving address (--coinbase-addr).</source>
        <translation>SOLO 挖矿需要收款地址。请提供你的钱包收款地址（--coinbase-addr）。</translation>
    </message>
    <message>
        <source>A block cannot pay a subaddress or an integrated address. Give the primary address of a wallet of your own.</source>
        <translation>爆块奖励无法支付到子地址或集成地址。请提供你自己钱包的主地址。</translation>
    </message>
    <message>
        <source>A block cannot pay an MWEB address. Give an ordinary one.</source>
        <translation>爆块奖励无法支付到 MWEB 地址。请提供普通地址。</translation>
    </message>
    <message>
        <source>another block was found on the same parent first</source>
        <translation>同一父块上已先挖出了另一个区块</translation>
    </message>
    <message>
        <source>the chain has moved on</source>
        <translation>链已继续增长</translation>
    </message>
    <message>
        <source>Blocks pay the -miningaddress in the node&apos;s configuration, which the node does not reveal.</source>
        <translation>爆块奖励支付给节点配置中的 -miningaddress，节点不会透露该地址。</translation>
    </message>
    <message>
        <source>The node offers no KawPow work. Start it with -miningaddress set to your address, and check that it belongs to the chosen coin. A node without that option cannot be solo-mined.</source>
        <translation>节点未提供 KawPow 任务。请在启动节点时将 -miningaddress 设为你的地址，并确认它属于所选币种。没有该选项的节点无法用于 SOLO 挖矿。</translation>
    </message>
    <message>
        <source>A node pays only in its own coin. Remove the payout coin.</source>
        <translation>节点只以它自己的币种支付。请移除支付币种。</translation>
    </message>
    <message>
        <source>The pool needs to know whom to pay. Give your wallet address or account name as the user.</source>
        <translation>矿池需要知道付给谁。请将钱包地址或账户名填为用户名。</translation>
    </message>
    <message>
        <source>A pool pays its user, so the coinbase address would be ignored. Remove it, or use a node&apos;s http:// URL.</source>
        <translation>矿池支付给登录的用户，coinbase 地址会被忽略。请移除它，或使用节点的 http:// 地址。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a pool dialect for %2. Leave it empty to have it found, or use one of: %3.</source>
        <translation>“%1”不是 %2 的矿池协议变体。请留空以自动检测，或使用以下之一：%3。</translation>
    </message>
    <message>
        <source>The pool sent a job for %1, not for %2.</source>
        <translation>矿池下发的是 %1 的任务，而不是 %2。</translation>
    </message>
    <message>
        <source>Connecting again without version rolling.</source>
        <translation>正在重新连接，不使用版本滚动。</translation>
    </message>
    <message>
        <source>Connecting again without extranonce updates.</source>
        <translation>正在重新连接，不使用 extranonce 更新。</translation>
    </message>
    <message>
        <source>Connecting again without hashrate reports.</source>
        <translation>正在重新连接，不上报算力。</translation>
    </message>
    <message>
        <source>Connecting again without keep-alive messages.</source>
        <translation>正在重新连接，不发送保活消息。</translation>
    </message>
    <message>
        <source>The pool sent an invalid greeting.</source>
        <translation>矿池发来了无效的握手消息。</translation>
    </message>
    <message>
        <source>The pool sent an invalid answer to the login.</source>
        <translation>矿池发来了无效的登录响应。</translation>
    </message>
    <message>
        <source>The pool sent an invalid job.</source>
        <translation>矿池下发了无效的任务。</translation>
    </message>
    <message>
        <source>The pool sent an invalid difficulty.</source>
        <translation>矿池下发了无效的难度。</translation>
    </message>
    <message>
        <source>The pool sent an invalid update.</source>
        <translation>矿池下发了无效的更新。</translation>
    </message>
    <message>
        <source>The share is invalid.</source>
        <translation>份额无效。</translation>
    </message>
    <message>
        <source>The id is missing or over %1 characters.</source>
        <translation>id 缺失或超过 %1 个字符。</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; is not hex.</source>
        <translation>字段“%1”不是十六进制。</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; is over %2 bytes.</source>
        <translation>字段“%1”超过 %2 字节。</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; is not 64 hex digits.</source>
        <translation>字段“%1”不是 64 位十六进制数。</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; is not 8 hex digits.</source>
        <translation>字段“%1”不是 8 位十六进制数。</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; is not a whole number up to %2.</source>
        <translation>字段“%1”不是 %2 以内的整数。</translation>
    </message>
    <message>
        <source>The value is not a number above zero.</source>
        <translation>该值不是大于零的数。</translation>
    </message>
    <message>
        <source>The target is not a hex number of up to 64 digits.</source>
        <translation>目标值不是 64 位以内的十六进制数。</translation>
    </message>
    <message>
        <source>The nonce prefix is over %1 bytes.</source>
        <translation>nonce 前缀超过 %1 字节。</translation>
    </message>
    <message>
        <source>The nonce prefix is not hex.</source>
        <translation>nonce 前缀不是十六进制。</translation>
    </message>
    <message>
        <source>the pool has withdrawn its job</source>
        <translation>矿池已撤回其任务</translation>
    </message>
    <message>
        <source>the pool has raised its job&apos;s difficulty</source>
        <translation>矿池已提高其任务的难度</translation>
    </message>
    <message>
        <source>it was sent before</source>
        <translation>之前已提交过</translation>
    </message>
    <message>
        <source>The pool sent a message nested more than %1 levels deep.</source>
        <translation>矿池发来的消息嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>The pool sent a line that is not a JSON object.</source>
        <translation>矿池发来的一行内容不是 JSON 对象。</translation>
    </message>
    <message>
        <source>The server speaks HTTP, not stratum. Use the pool&apos;s stratum port, or http:// if it is a node.</source>
        <translation>服务器使用的是 HTTP，而不是 stratum。请使用矿池的 stratum 端口；如果它是节点，请用 http://。</translation>
    </message>
    <message>
        <source>The pool reports an error: %1</source>
        <translation>矿池报告错误：%1</translation>
    </message>
    <message>
        <source>The pool closed the connection. If this goes on, check the network or choose another pool.</source>
        <translation>矿池关闭了连接。如果持续如此，请检查网络或换一个矿池。</translation>
    </message>
    <message>
        <source>Then the pool hung up.</source>
        <translation>随后矿池断开了连接。</translation>
    </message>
    <message>
        <source>The pool hung up without a word.</source>
        <translation>矿池未作任何回应就断开了连接。</translation>
    </message>
    <message>
        <source>The pool hung up at the login. Check the wallet address or user name, and the password.</source>
        <translation>矿池在登录时断开了连接。请检查钱包地址或用户名，以及密码。</translation>
    </message>
    <message>
        <source>the connection ended before the pool answered</source>
        <translation>矿池响应前连接已断开</translation>
    </message>
    <message>
        <source>its connection has ended</source>
        <translation>其连接已断开</translation>
    </message>
    <message>
        <source>the pool has changed its rules</source>
        <translation>矿池已更改规则</translation>
    </message>
    <message>
        <source>The pool refused the greeting (%1). %2</source>
        <translation>矿池拒绝握手（%1）。%2</translation>
    </message>
    <message>
        <source>The pool refused the login (%1).</source>
        <translation>矿池拒绝登录（%1）。</translation>
    </message>
    <message>
        <source>It is not ready, and will be tried again.</source>
        <translation>它尚未就绪，稍后将重试。</translation>
    </message>
    <message>
        <source>Check the wallet address or user name, and the password.</source>
        <translation>请检查钱包地址或用户名，以及密码。</translation>
    </message>
    <message>
        <source>its node is not in sync</source>
        <translation>其节点未同步</translation>
    </message>
    <message numerus="yes">
        <source>The pool refused %n shares in a row (%1).</source>
        <comment>The pool refused a share (%1).</comment>
        <translation>
            <numerusform>矿池连续拒绝了 %n 个份额（%1）。</numerusform>
        </translation>
    </message>
    <message>
        <source>The pool has ended the session (%1). If this goes on, choose another pool.</source>
        <translation>矿池结束了会话（%1）。如果持续如此，请换一个矿池。</translation>
    </message>
    <message>
        <source>The pool keeps sending messages but does not answer the greeting.</source>
        <translation>矿池不断发来消息，却不响应握手。</translation>
    </message>
    <message>
        <source>The pool says: %1</source>
        <translation>矿池消息：%1</translation>
    </message>
    <message>
        <source>The pool sent a request to reconnect to an impossible port.</source>
        <translation>矿池要求重新连接到一个无效端口。</translation>
    </message>
    <message>
        <source>The pool sent a job with a target of zero, which no share can meet.</source>
        <translation>矿池下发的任务目标值为零，任何份额都无法满足。</translation>
    </message>
    <message>
        <source>The message was passed over.</source>
        <translation>已跳过该消息。</translation>
    </message>
    <message>
        <source>The pool sent more than %1 messages in %2 s. If this goes on, choose another pool.</source>
        <translation>矿池在 %2 秒内发来了超过 %1 条消息。如果持续如此，请换一个矿池。</translation>
    </message>
    <message>
        <source>The pool sent no usable job.</source>
        <translation>矿池未下发可用的任务。</translation>
    </message>
    <message>
        <source>The pool took the login but sent no job.</source>
        <translation>矿池接受了登录，但未下发任务。</translation>
    </message>
    <message>
        <source>The pool does not answer.</source>
        <translation>矿池没有响应。</translation>
    </message>
    <message>
        <source>The pool has sent nothing for %1 s, not even when asked. If this goes on, check the network or choose another pool.</source>
        <translation>矿池已 %1 秒未发送任何内容，主动询问也无回应。如果持续如此，请检查网络或换一个矿池。</translation>
    </message>
    <message>
        <source>The pool has not answered a share in %1 s. If this goes on, choose another pool.</source>
        <translation>矿池在 %1 秒内未回应提交的份额。如果持续如此，请换一个矿池。</translation>
    </message>
    <message>
        <source>the pool never answered</source>
        <translation>矿池始终未响应</translation>
    </message>
    <message>
        <source>error %1</source>
        <translation>错误 %1</translation>
    </message>
    <message>
        <source>no reason given</source>
        <translation>未给出原因</translation>
    </message>
    <message>
        <source>The pool has no work (%1). It will be tried again; if this goes on, choose another pool.</source>
        <translation>矿池没有任务（%1）。稍后将重试；如果持续如此，请换一个矿池。</translation>
    </message>
    <message>
        <source>Check that this port is for %1, and whether it needs stratum+ssl://, or http:// as a node does.</source>
        <translation>请确认此端口用于 %1，并检查它是否需要 stratum+ssl://，或像节点那样需要 http://。</translation>
    </message>
    <message>
        <source>Check that this Pool URL and port are for %1.</source>
        <translation>请确认此矿池地址和端口用于 %1。</translation>
    </message>
    <message>
        <source>Every nonce that the pool allotted has been tried. Connecting again for more.</source>
        <translation>矿池分配的 nonce 已全部试完。正在重新连接以获取更多。</translation>
    </message>
    <message>
        <source>Redirected to %1.</source>
        <translation>已重定向到 %1。</translation>
    </message>
    <message>
        <source>Trying %1.</source>
        <translation>正在尝试 %1。</translation>
    </message>
    <message>
        <source>The pool asked to move to %1, which is not one of your pools, and was ignored. Add that host as a pool if you trust it.</source>
        <translation>矿池要求转到 %1，但它不在你的矿池列表中，已忽略。如果你信任该主机，请将它添加为矿池。</translation>
    </message>
    <message>
        <source>The pool keeps asking to reconnect. If this goes on, choose another pool.</source>
        <translation>矿池反复要求重新连接。如果持续如此，请换一个矿池。</translation>
    </message>
    <message>
        <source>The pool asked to reconnect to %1.</source>
        <translation>矿池要求重新连接到 %1。</translation>
    </message>
    <message>
        <source>The pool has stopped reading what is sent to it. If this goes on, choose another pool.</source>
        <translation>矿池已不再读取发给它的数据。如果持续如此，请换一个矿池。</translation>
    </message>
    <message>
        <source>The pool sent a line of more than %1 KiB. Check that the Pool URL and port are a mining pool&apos;s.</source>
        <translation>矿池发来的一行内容超过 %1 KiB。请确认该地址和端口确实属于矿池。</translation>
    </message>
    <message>
        <source>unknown</source>
        <extracomment>In place of a TLS fingerprint.</extracomment>
        <translation>未知</translation>
    </message>
    <message>
        <source>The TLS certificate of %1 is not trusted (%2). Check the URL and this computer&apos;s clock.</source>
        <translation>%1 的 TLS 证书不受信任（%2）。请检查 URL 和本机时钟。</translation>
    </message>
    <message>
        <source>The TLS certificate of %1 is not trusted (%2). If the operator confirms its SHA-256 fingerprint %3, enter that as the pool&apos;s TLS fingerprint (--tls-fingerprint).</source>
        <translation>%1 的 TLS 证书不受信任（%2）。如果运营方确认其 SHA-256 指纹为 %3，请将它填为矿池的 TLS 指纹（--tls-fingerprint）。</translation>
    </message>
    <message>
        <source>The TLS certificate of %1 is not the pinned one: its fingerprint is %2. Change the pool&apos;s TLS fingerprint only if the operator confirms the new one.</source>
        <translation>%1 的 TLS 证书与固定的证书不符：其指纹为 %2。只有运营方确认了新指纹，才可更改矿池的 TLS 指纹。</translation>
    </message>
    <message>
        <source>The proxy for %1 cannot be reached. Check its address, and that it is running.</source>
        <translation>无法连接 %1 所用的代理。请检查其地址，并确认它正在运行。</translation>
    </message>
    <message>
        <source>The proxy did not connect to %1 (%2). Check the proxy&apos;s login and the URL.</source>
        <translation>代理未能连接到 %1（%2）。请检查代理的登录信息和 URL。</translation>
    </message>
    <message>
        <source>The name %1 was not found. Check its spelling and the network.</source>
        <translation>无法解析域名 %1。请检查拼写和网络。</translation>
    </message>
    <message>
        <source>Nothing accepts connections at %1. Check the host and port, and the network.</source>
        <translation>%1 不接受连接。请检查主机、端口和网络。</translation>
    </message>
    <message>
        <source>%1 did not answer in time. Check the host and port, and any firewall.</source>
        <translation>%1 响应超时。请检查主机、端口和防火墙。</translation>
    </message>
    <message>
        <source>The TLS handshake with %1 failed (%2). Check that this port uses TLS.</source>
        <translation>与 %1 的 TLS 握手失败（%2）。请确认此端口使用 TLS。</translation>
    </message>
    <message>
        <source>%1 sent a reply over the size limit. Check that it is the right server.</source>
        <translation>%1 的响应超过大小上限。请确认服务器是否正确。</translation>
    </message>
    <message>
        <source>The connection to %1 failed (%2). Check the URL and the network.</source>
        <translation>连接 %1 失败（%2）。请检查 URL 和网络。</translation>
    </message>
    <message>
        <source>The practice pool cannot open a port on this computer (%1). Check that loopback networking is up and that no firewall blocks it.</source>
        <translation>练习矿池无法在本机打开端口（%1）。请确认环回网络已启用，且未被防火墙拦截。</translation>
    </message>
    <message>
        <source>The desktop does not answer.</source>
        <translation>桌面没有响应。</translation>
    </message>
    <message>
        <source>The driver does not say which programs use this device; list them by name instead.</source>
        <translation>驱动不报告哪些程序在使用此设备；请改为按名称列出这些程序。</translation>
    </message>
    <message>
        <source>It is outside the scheduled hours, which begin on Monday at %1.</source>
        <translation>当前不在计划时段内，下一时段于周一 %1 开始。</translation>
    </message>
    <message>
        <source>It is outside the scheduled hours, which begin on Tuesday at %1.</source>
        <translation>当前不在计划时段内，下一时段于周二 %1 开始。</translation>
    </message>
    <message>
        <source>It is outside the scheduled hours, which begin on Wednesday at %1.</source>
        <translation>当前不在计划时段内，下一时段于周三 %1 开始。</translation>
    </message>
    <message>
        <source>It is outside the scheduled hours, which begin on Thursday at %1.</source>
        <translation>当前不在计划时段内，下一时段于周四 %1 开始。</translation>
    </message>
    <message>
        <source>It is outside the scheduled hours, which begin on Friday at %1.</source>
        <translation>当前不在计划时段内，下一时段于周五 %1 开始。</translation>
    </message>
    <message>
        <source>It is outside the scheduled hours, which begin on Saturday at %1.</source>
        <translation>当前不在计划时段内，下一时段于周六 %1 开始。</translation>
    </message>
    <message>
        <source>It is outside the scheduled hours, which begin on Sunday at %1.</source>
        <translation>当前不在计划时段内，下一时段于周日 %1 开始。</translation>
    </message>
    <message>
        <source>The schedule has no day chosen; choose one, or remove its hours.</source>
        <translation>计划中未选择任何一天；请选择一天，或移除其时段。</translation>
    </message>
    <message>
        <source>You paused mining until %1.</source>
        <translation>你已暂停挖矿至 %1。</translation>
    </message>
    <message>
        <source>You paused mining.</source>
        <translation>你已暂停挖矿。</translation>
    </message>
    <message>
        <source>Headframe cannot tell whether the computer is in use.</source>
        <translation>Headframe 无法判断电脑是否正在使用。</translation>
    </message>
    <message>
        <source>The computer is in use, until it has been left alone for %1 min.</source>
        <translation>电脑正在使用，无操作满 %1 分钟后才算空闲。</translation>
    </message>
    <message>
        <source>Auto-pause lasts until %1 s after that ends.</source>
        <translation>该情况结束 %1 秒后解除自动暂停。</translation>
    </message>
    <message>
        <source>A program is full screen.</source>
        <translation>有程序处于全屏。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is full screen.</source>
        <translation>“%1”处于全屏。</translation>
    </message>
    <message>
        <source>The computer is on battery.</source>
        <translation>电脑正在使用电池。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is running.</source>
        <translation>“%1”正在运行。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is using this GPU.</source>
        <translation>“%1”正在使用此显卡。</translation>
    </message>
    <message>
        <source>Slowed to %1%.</source>
        <translation>已降速至 %1%。</translation>
    </message>
    <message>
        <source>power limit</source>
        <extracomment>Why a GPU throttles itself, as an item of a list.</extracomment>
        <translation>功耗墙</translation>
    </message>
    <message>
        <source>temperature</source>
        <extracomment>Why a GPU throttles itself, as an item of a list.</extracomment>
        <translation>温度</translation>
    </message>
    <message>
        <source>power supply</source>
        <extracomment>Why a GPU throttles itself, as an item of a list.</extracomment>
        <translation>供电</translation>
    </message>
    <message>
        <source>hardware protection</source>
        <extracomment>Why a GPU throttles itself, as an item of a list.</extracomment>
        <translation>硬件保护</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 at %2 (not in use)</source>
        <translation>%1（%2，未使用）</translation>
    </message>
    <message>
        <source>%1 unpaid, of a minimum of %2</source>
        <translation>待支付 %1，起付额 %2</translation>
    </message>
    <message>
        <source>%1 unpaid; the minimum is not known</source>
        <translation>待支付 %1；起付额未知</translation>
    </message>
    <message>
        <source>%1 more awaits confirmation.</source>
        <translation>另有 %1 待确认。</translation>
    </message>
    <message>
        <source>The minimum is reached, so the pool&apos;s next payout run is due to pay it.</source>
        <translation>已达到起付额，矿池应在下一轮支付时付款。</translation>
    </message>
    <message>
        <source>The next payout is expected on %1.</source>
        <translation>下次支付预计在 %1。</translation>
    </message>
    <message>
        <source>The date of the next payout cannot be told yet.</source>
        <translation>暂时无法预计下次支付的日期。</translation>
    </message>
    <message>
        <source>%1 has been paid in all.</source>
        <translation>累计已支付 %1。</translation>
    </message>
    <message>
        <source>The pool tells no total paid, so no payout can be booked.</source>
        <translation>矿池不提供已支付总额，因此无法记入支付。</translation>
    </message>
    <message numerus="yes">
        <source>In the last %n hours of mining, %1 was credited and %2 estimated.</source>
        <comment>In the last hour of mining, %1 was credited and %2 estimated.</comment>
        <translation>
            <numerusform>最近 %n 小时的挖矿入账 %1，估算为 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>The pool said so on %1.</source>
        <translation>矿池数据更新于 %1。</translation>
    </message>
    <message>
        <source>That rig is in the list already.</source>
        <translation>该矿机已在列表中。</translation>
    </message>
    <message>
        <source>Another rig has that name.</source>
        <translation>已有其他矿机使用该名称。</translation>
    </message>
    <message numerus="yes">
        <source>The list holds no more than %n rigs.</source>
        <comment>The list holds no more than one rig.</comment>
        <translation>
            <numerusform>列表最多容纳 %n 台矿机。</numerusform>
        </translation>
    </message>
    <message>
        <source>The service here</source>
        <translation>本机服务</translation>
    </message>
    <message>
        <source>headframe-cli here (%1)</source>
        <translation>本机 headframe-cli（%1）</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>It does not answer, so it is left as it is.</source>
        <translation>它没有响应，因此保持原样。</translation>
    </message>
    <message>
        <source>Its profiles have changed since they were shown, so it is left as it is.</source>
        <translation>它的方案在显示之后已有变化，因此保持原样。</translation>
    </message>
    <message>
        <source>Practice (%1)</source>
        <translation>练习（%1）</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>月份</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>显卡</translation>
    </message>
    <message>
        <source>Mined</source>
        <extracomment>Heading: the coin that was mined</extracomment>
        <translation>币种</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>小时</translation>
    </message>
    <message>
        <source>Work</source>
        <extracomment>Heading: the hashes that accepted shares stand for</extracomment>
        <translation>工作量</translation>
    </message>
    <message>
        <source>kWh</source>
        <translation>kWh</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>电费</translation>
    </message>
    <message>
        <source>Estimated</source>
        <translation>估算</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>已支付</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>爆块</translation>
    </message>
    <message>
        <source>A pause lasts from a second to a year.</source>
        <translation>暂停时长须在一秒到一年之间。</translation>
    </message>
    <message>
        <source>That device is not here.</source>
        <translation>该设备不存在。</translation>
    </message>
    <message>
        <source>The devices are not known yet.</source>
        <translation>设备尚未识别。</translation>
    </message>
    <message>
        <source>The miner is still starting.</source>
        <translation>挖矿程序仍在启动。</translation>
    </message>
    <message>
        <source>Headframe %1 cannot do &quot;%2&quot; here.</source>
        <translation>此处的 Headframe %1 无法执行“%2”。</translation>
    </message>
    <message>
        <source>The window on %1 takes no changes from other computers. Its user can allow them on its Settings page.</source>
        <translation>%1 上的窗口不接受来自其他电脑的更改。其用户可在“设置”页中允许。</translation>
    </message>
    <message>
        <source>Mining was paused at the window on %1, and can be resumed only there.</source>
        <translation>挖矿是在 %1 的窗口中暂停的，只能在那里继续。</translation>
    </message>
    <message>
        <source>The change holds a private key or a recovery phrase. Mining needs only a wallet&apos;s address.</source>
        <translation>此更改中含有私钥或助记词。挖矿只需要钱包地址。</translation>
    </message>
    <message>
        <source>Only the user at %1 can allow other computers, or have mining start by itself.</source>
        <translation>只有在 %1 本机上的用户才能允许其他电脑，或让挖矿自动开始。</translation>
    </message>
    <message>
        <source>%1 changed these settings: %2.</source>
        <translation>%1 更改了这些设置：%2。</translation>
    </message>
    <message>
        <source>Nothing can be sent to %1. %2</source>
        <translation>无法向 %1 发送消息。%2</translation>
    </message>
    <message>
        <source>Sending to %1 works again.</source>
        <translation>向 %1 发送已恢复正常。</translation>
    </message>
    <message>
        <source>%1 began a test of %2.</source>
        <translation>%1 发起了对 %2 的测试。</translation>
    </message>
    <message>
        <source>The pool has credited nothing to this wallet yet. A first credit can take some hours.</source>
        <translation>矿池尚未给此钱包入账。首次入账可能需要几个小时。</translation>
    </message>
    <message>
        <source>%1 paid out %2.</source>
        <translation>%1 已支付 %2。</translation>
    </message>
    <message>
        <source>No balance came from %1. %2</source>
        <translation>未能从 %1 获取余额。%2</translation>
    </message>
    <message>
        <source>No job came within %1 s. Check the Pool URL and its port.</source>
        <translation>%1 秒内未收到任务。请检查矿池地址及端口。</translation>
    </message>
    <message>
        <source>First job after %1 ms: block %2, difficulty %3.</source>
        <translation>%1 ms 后收到首个任务：区块 %2，难度 %3。</translation>
    </message>
    <message>
        <source>First job after %1 ms: difficulty %2.</source>
        <translation>%1 ms 后收到首个任务：难度 %2。</translation>
    </message>
    <message>
        <source>Connected to %1 (%2).</source>
        <translation>已连接到 %1（%2）。</translation>
    </message>
    <message>
        <source>Latency %1 ms.</source>
        <translation>延迟 %1 ms。</translation>
    </message>
    <message>
        <source>Another test has taken this one&apos;s place.</source>
        <translation>此测试已被另一个测试取代。</translation>
    </message>
    <message>
        <source>%1 tested the connection to a pool.</source>
        <translation>%1 测试了矿池连接。</translation>
    </message>
    <message>
        <source>Other programs cannot reach this miner, so headframe-cli status will not find it. %1</source>
        <translation>其他程序无法连接此挖矿程序，因此 headframe-cli status 找不到它。%1</translation>
    </message>
    <message>
        <source>Too many programs are connected to the miner.</source>
        <translation>连接到挖矿程序的程序过多。</translation>
    </message>
    <message>
        <source>Price feed %1: %2</source>
        <translation>行情源 %1：%2</translation>
    </message>
    <message>
        <source>There is nothing to measure.</source>
        <translation>没有可测速的内容。</translation>
    </message>
    <message>
        <source>%1 began to measure hashrates.</source>
        <translation>%1 开始了测速。</translation>
    </message>
    <message>
        <source>%1 ended the measuring of hashrates.</source>
        <translation>%1 结束了测速。</translation>
    </message>
    <message>
        <source>The feeds fail, so the last good prices and decision are kept.</source>
        <translation>行情源不可用，沿用上次有效的币价和决策。</translation>
    </message>
    <message>
        <source>A balance below the minimum payout stays unpaid at the pool that is left.</source>
        <translation>低于起付额的余额会留在原矿池，不会支付。</translation>
    </message>
    <message>
        <source>It goes back to &quot;%1&quot;, since the settings changed.</source>
        <translation>设置已更改，因此切回“%1”。</translation>
    </message>
    <message>
        <source>It may mine again, since pausing at a loss was turned off.</source>
        <translation>“亏损时暂停”已关闭，因此可以恢复挖矿。</translation>
    </message>
    <message>
        <source>It went back to &quot;%1&quot;, since it could not mine for &quot;%2&quot;.</source>
        <translation>无法按“%2”挖矿，因此已切回“%1”。</translation>
    </message>
    <message>
        <source>Mining would lose money, and resumes when it pays.</source>
        <translation>现在挖矿会亏钱，有利润时将继续。</translation>
    </message>
    <message>
        <source>Paste your wallet&apos;s address, or type your account at the pool.</source>
        <translation>请粘贴你的钱包地址，或输入你在矿池的账户。</translation>
    </message>
    <message>
        <source>the node&apos;s own address</source>
        <translation>节点自己的地址</translation>
    </message>
    <message>
        <source>The miner takes one JSON object a line, of at most %1.</source>
        <translation>挖矿程序每行只接受一个 JSON 对象，最大 %1。</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <extracomment>Who made a change, as in &quot;anna from 192.0.2.7 paused mining.&quot;</extracomment>
        <translation>来自 %2 的 %1</translation>
    </message>
    <message>
        <source>%1 from another computer</source>
        <extracomment>Who made a change, as in &quot;anna from another computer paused mining.&quot;</extracomment>
        <translation>来自其他电脑的 %1</translation>
    </message>
    <message>
        <source>This computer has no ssh. Install the OpenSSH client.</source>
        <translation>本机没有 ssh。请安装 OpenSSH 客户端。</translation>
    </message>
    <message>
        <source>ssh could not be started: %1</source>
        <translation>无法启动 ssh：%1</translation>
    </message>
    <message>
        <source>The miner sent more than Headframe takes.</source>
        <translation>挖矿程序发来的数据超出 Headframe 的接收上限。</translation>
    </message>
    <message>
        <source>No miner is running on %1 for this user.</source>
        <translation>%1 上没有此用户运行的挖矿程序。</translation>
    </message>
    <message>
        <source>The service is not running.</source>
        <translation>服务未运行。</translation>
    </message>
    <message>
        <source>No miner on %1 has the process ID %2. These are running: %3.</source>
        <translation>%1 上没有进程 ID 为 %2 的挖矿程序。正在运行的有：%3。</translation>
    </message>
    <message>
        <source>The service is running on %1, but only root and the group headframe can reach it. Join that group with &quot;sudo usermod -aG headframe $USER&quot;, and log in again.</source>
        <translation>服务正在 %1 上运行，但只有 root 和 headframe 组能访问。请用“sudo usermod -aG headframe $USER”加入该组，然后重新登录。</translation>
    </message>
    <message>
        <source>Several miners are running on %1, with these process IDs: %2.</source>
        <translation>%1 上有多个挖矿程序在运行，进程 ID 为：%2。</translation>
    </message>
    <message>
        <source>The miner does not answer.</source>
        <translation>挖矿程序没有响应。</translation>
    </message>
    <message>
        <source>The folder %1 cannot be written.</source>
        <translation>无法写入文件夹 %1。</translation>
    </message>
    <message>
        <source>The socket %1 cannot be opened: %2.</source>
        <translation>无法打开套接字 %1：%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no host. Write it as host, user@host or user@host:port, without a password or options, or use a name from ~/.ssh/config.</source>
        <translation>“%1”不是有效的主机。请写成 host、user@host 或 user@host:port，不带密码或选项，或使用 ~/.ssh/config 中的名称。</translation>
    </message>
    <message>
        <source>The Headframe there is too new for this one. Update this one.</source>
        <translation>对方的 Headframe 版本太新。请更新本机的版本。</translation>
    </message>
    <message>
        <source>The Headframe there is too old for this one. Update it.</source>
        <translation>对方的 Headframe 版本太旧。请更新对方的版本。</translation>
    </message>
    <message>
        <source>It runs Headframe %1, whose settings this one cannot read or change. Update this one.</source>
        <translation>对方运行的是 Headframe %1，本机无法读取或更改其设置。请更新本机的版本。</translation>
    </message>
    <message>
        <source>It runs Headframe %1, and this is %2.</source>
        <translation>对方运行的是 Headframe %1，本机是 %2。</translation>
    </message>
    <message>
        <source>The miner is not connected yet.</source>
        <translation>尚未连接到挖矿程序。</translation>
    </message>
    <message>
        <source>Your change was taken back. %1</source>
        <translation>你的更改已被撤回。%1</translation>
    </message>
    <message>
        <source>The miner is slow to answer, so what is shown may be out of date.</source>
        <translation>挖矿程序响应缓慢，显示的内容可能已过时。</translation>
    </message>
    <message>
        <source>%1 It may have got the request before that.</source>
        <translation>%1 在此之前它可能已收到请求。</translation>
    </message>
    <message>
        <source>The pool has accepted fewer shares than bad luck explains.</source>
        <translation>矿池接受的份额过少，不只是运气差。</translation>
    </message>
    <message>
        <source>The host key of %1 is not the one that you accepted, so it may be another computer. If the rig was set up anew, remove the old key with ssh-keygen -R, and log in once with ssh.</source>
        <translation>%1 的主机密钥与你之前接受的不同，它可能是另一台电脑。如果矿机重装过，请用 ssh-keygen -R 删除旧密钥，再用 ssh 登录一次。</translation>
    </message>
    <message>
        <source>The host key of %1 is not known yet. Log in once with ssh in a terminal, and compare the fingerprint that it shows with the rig&apos;s.</source>
        <translation>%1 的主机密钥尚属未知。请在终端用 ssh 登录一次，并将显示的指纹与矿机的指纹核对。</translation>
    </message>
    <message>
        <source>%1 refused the login. Headframe uses no password: copy your key there with ssh-copy-id, and add it to your agent with ssh-add if it has a passphrase.</source>
        <translation>%1 拒绝登录。Headframe 不使用密码：请用 ssh-copy-id 将你的密钥复制过去；如果密钥有口令，请用 ssh-add 将它加入 agent。</translation>
    </message>
    <message>
        <source>%1 has no headframe-cli on the PATH that SSH commands get. Install Headframe there, or link headframe-cli into /usr/local/bin.</source>
        <translation>%1 上 SSH 命令所用的 PATH 中没有 headframe-cli。请在那里安装 Headframe，或将 headframe-cli 链接到 /usr/local/bin。</translation>
    </message>
    <message>
        <source>The Headframe on %1 is too old to be reached. Update it.</source>
        <translation>%1 上的 Headframe 版本太旧，无法连接。请更新它。</translation>
    </message>
    <message>
        <source>The connection to %1 ended.</source>
        <translation>与 %1 的连接已断开。</translation>
    </message>
    <message>
        <source>%1 cannot be reached: %2</source>
        <translation>无法连接 %1：%2</translation>
    </message>
    <message>
        <source>%1 started mining.</source>
        <translation>%1 开始了挖矿。</translation>
    </message>
    <message>
        <source>%1 stopped mining.</source>
        <translation>%1 停止了挖矿。</translation>
    </message>
    <message>
        <source>%1 paused mining.</source>
        <translation>%1 暂停了挖矿。</translation>
    </message>
    <message>
        <source>%1 looked for devices again.</source>
        <translation>%1 重新查找了设备。</translation>
    </message>
    <message>
        <source>%1 loaded the settings file again.</source>
        <translation>%1 重新加载了设置文件。</translation>
    </message>
    <message>
        <source>%1 had %2 tuned.</source>
        <translation>%1 对 %2 发起了调优。</translation>
    </message>
    <message>
        <source>%1 began a power search on %2.</source>
        <translation>%1 开始为 %2 寻找最佳功耗。</translation>
    </message>
    <message>
        <source>%1 ended the power search on %2.</source>
        <translation>%1 停止了为 %2 寻找最佳功耗。</translation>
    </message>
    <message>
        <source>These settings were changed from another place meanwhile: %1. Look at them, and make your change again.</source>
        <translation>在此期间，这些设置已在别处被更改：%1。请查看后重新修改。</translation>
    </message>
    <message>
        <source>Only the service&apos;s own settings file can say which files it reads and where it sends them, as %1 does.</source>
        <translation>服务读取哪些文件、将其发往何处（如 %1），只能由服务自己的设置文件指定。</translation>
    </message>
    <message>
        <source>%1 The earlier settings hold until it is fixed.</source>
        <translation>%1 修复之前沿用原设置。</translation>
    </message>
    <message>
        <source>%1 The defaults are in use until it is fixed.</source>
        <translation>%1 修复之前使用默认设置。</translation>
    </message>
    <message>
        <source>The settings file was changed by another program, so your last change is in use but not saved. Load the file, then make the change again.</source>
        <translation>设置文件已被其他程序更改，因此你最近的更改已生效但未保存。请加载文件，然后重新修改。</translation>
    </message>
    <message>
        <source>%1 must be a Pool URL such as stratum+tcp://pool.example:3333, without a login.</source>
        <translation>%1 须为不含登录信息的矿池地址，如 stratum+tcp://pool.example:3333。</translation>
    </message>
    <message>
        <source>%1 must be a URL that starts with https:// or http://.</source>
        <translation>%1 须为以 https:// 或 http:// 开头的 URL。</translation>
    </message>
    <message>
        <source>%1 must name a known coin. %2</source>
        <translation>%1 须为已知币种。%2</translation>
    </message>
    <message>
        <source>%1 must be a URL with {wallet} in it.</source>
        <translation>%1 须为含有 {wallet} 的 URL。</translation>
    </message>
    <message>
        <source>%1 must be a field&apos;s path, such as stats.balance.</source>
        <translation>%1 须为字段路径，如 stats.balance。</translation>
    </message>
    <message>
        <source>%1 must be from 0 to 18.</source>
        <translation>%1 须在 0 到 18 之间。</translation>
    </message>
    <message>
        <source>%1 must be a field&apos;s path.</source>
        <translation>%1 须为字段路径。</translation>
    </message>
    <message>
        <source>%1 must be a list of 1 to %2 servers.</source>
        <translation>%1 须为含 1 到 %2 个服务器的列表。</translation>
    </message>
    <message>
        <source>%1 must be {wallet}, {wallet}.{worker} or {wallet}/{worker}, after any prefix such as BTC:.</source>
        <translation>%1 须为 {wallet}、{wallet}.{worker} 或 {wallet}/{worker}，前面可加 BTC: 之类的前缀。</translation>
    </message>
    <message>
        <source>%1 must be at least 0 and below 100.</source>
        <translation>%1 须不小于 0 且小于 100。</translation>
    </message>
    <message>
        <source>%1 must be at least 0.</source>
        <translation>%1 须不小于 0。</translation>
    </message>
    <message>
        <source>%1 must be at least 1.</source>
        <translation>%1 须不小于 1。</translation>
    </message>
    <message>
        <source>%1 must be a date such as &quot;2026-10&quot; or &quot;2026-10-16&quot;.</source>
        <translation>%1 须为日期，如 &quot;2026-10&quot; 或 &quot;2026-10-16&quot;。</translation>
    </message>
    <message>
        <source>%1 must be the pool&apos;s name, on one line of at most 40 characters.</source>
        <translation>%1 须为矿池名称，单行且不超过 40 个字符。</translation>
    </message>
    <message>
        <source>%1 must be that of a built-in preset for this coin, unless the entry adds a pool with its servers.</source>
        <translation>%1 须与此币种的某个内置预设一致，除非该条目是连同服务器一起新增的矿池。</translation>
    </message>
    <message>
        <source>%1 must be a list in [ ] of at most %2 presets.</source>
        <translation>%1 须为用 [ ] 括起的列表，最多 %2 个预设。</translation>
    </message>
    <message>
        <source>%1 must be a name that no other preset for this coin has.</source>
        <translation>%1 不能与此币种的其他预设重名。</translation>
    </message>
    <message>
        <source>That entry is left out.</source>
        <translation>已略过该条目。</translation>
    </message>
    <message>
        <source>A small pool, so its pay is uneven.</source>
        <translation>小矿池，收益不太稳定。</translation>
    </message>
    <message>
        <source>NiceHash buys your hashrate. Its account needs an identity check; enter the mining address that the account shows.</source>
        <translation>NiceHash 会购买你的算力。其账户需要实名认证；请输入账户中显示的挖矿地址。</translation>
    </message>
    <message>
        <source>It may need an account.</source>
        <translation>可能需要账户。</translation>
    </message>
    <message>
        <source>Another source names other hosts.</source>
        <translation>另一来源给出的主机不同。</translation>
    </message>
    <message>
        <source>Nanopool&apos;s own miner uses port %1.</source>
        <translation>Nanopool 自己的挖矿软件使用端口 %1。</translation>
    </message>
    <message>
        <source>It may no longer take this algorithm.</source>
        <translation>它可能已不再支持此算法。</translation>
    </message>
    <message>
        <source>Its fee of 0% is probably an opening offer.</source>
        <translation>0% 的费率很可能是开业优惠。</translation>
    </message>
    <message>
        <source>The form of the login is a guess.</source>
        <translation>登录名格式是推测的。</translation>
    </message>
    <message>
        <source>It may have closed.</source>
        <translation>它可能已关闭。</translation>
    </message>
    <message>
        <source>Start P2Pool first. It pays the --wallet that it was started with, whatever is entered here.</source>
        <translation>请先启动 P2Pool。无论这里填什么，它都支付给启动时指定的 --wallet。</translation>
    </message>
    <message>
        <source>pays in %1</source>
        <translation>以 %1 支付</translation>
    </message>
    <message>
        <source>needs an account</source>
        <translation>需要账户</translation>
    </message>
    <message>
        <source>weak evidence</source>
        <translation>依据不足</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Fee %1%</source>
        <translation>费率 %1%</translation>
    </message>
    <message>
        <source>Fee not known</source>
        <translation>费率未知</translation>
    </message>
    <message>
        <source>scheme not known</source>
        <translation>结算方式未知</translation>
    </message>
    <message>
        <source>minimum payout %1 %2</source>
        <translation>起付额 %1 %2</translation>
    </message>
    <message>
        <source>minimum payout not known</source>
        <translation>起付额未知</translation>
    </message>
    <message>
        <source>date not known</source>
        <translation>日期未知</translation>
    </message>
    <message>
        <source>as of %1</source>
        <translation>截至 %1</translation>
    </message>
    <message>
        <source>Only one source names this server, so test the connection.</source>
        <translation>只有一个来源提到此服务器，请测试连接。</translation>
    </message>
    <message>
        <source>The sources disagree about this server, so test the connection.</source>
        <translation>各来源对此服务器的说法不一，请测试连接。</translation>
    </message>
    <message numerus="yes">
        <source>It deletes a balance after %n days without mining.</source>
        <comment>It deletes a balance after a day without mining.</comment>
        <translation>
            <numerusform>连续 %n 天不挖矿，它会清空余额。</numerusform>
        </translation>
    </message>
    <message>
        <source>Asia</source>
        <translation>亚洲</translation>
    </message>
    <message>
        <source>Australia</source>
        <translation>澳大利亚</translation>
    </message>
    <message>
        <source>Brazil</source>
        <translation>巴西</translation>
    </message>
    <message>
        <source>Canada</source>
        <translation>加拿大</translation>
    </message>
    <message>
        <source>Canada (East)</source>
        <translation>加拿大（东部）</translation>
    </message>
    <message>
        <source>China</source>
        <translation>中国</translation>
    </message>
    <message>
        <source>Europe</source>
        <translation>欧洲</translation>
    </message>
    <message>
        <source>Finland</source>
        <translation>芬兰</translation>
    </message>
    <message>
        <source>France</source>
        <translation>法国</translation>
    </message>
    <message>
        <source>Germany</source>
        <translation>德国</translation>
    </message>
    <message>
        <source>Hong Kong</source>
        <translation>香港</translation>
    </message>
    <message>
        <source>India</source>
        <translation>印度</translation>
    </message>
    <message>
        <source>Japan</source>
        <translation>日本</translation>
    </message>
    <message>
        <source>Korea</source>
        <translation>韩国</translation>
    </message>
    <message>
        <source>Russia</source>
        <translation>俄罗斯</translation>
    </message>
    <message>
        <source>Singapore</source>
        <translation>新加坡</translation>
    </message>
    <message>
        <source>Spain</source>
        <translation>西班牙</translation>
    </message>
    <message>
        <source>Thailand</source>
        <translation>泰国</translation>
    </message>
    <message>
        <source>Turkey</source>
        <translation>土耳其</translation>
    </message>
    <message>
        <source>US East</source>
        <translation>美东</translation>
    </message>
    <message>
        <source>US West</source>
        <translation>美西</translation>
    </message>
    <message>
        <source>USA</source>
        <translation>美国</translation>
    </message>
    <message>
        <source>USA (Central)</source>
        <translation>美国（中部）</translation>
    </message>
    <message>
        <source>USA (East)</source>
        <translation>美国（东部）</translation>
    </message>
    <message>
        <source>USA (South)</source>
        <translation>美国（南部）</translation>
    </message>
    <message>
        <source>USA (West)</source>
        <translation>美国（西部）</translation>
    </message>
    <message>
        <source>on this computer</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>They are over %1. Remove some pools.</source>
        <translation>设置超过 %1。请移除一些矿池。</translation>
    </message>
    <message>
        <source>Saving the settings removes the secret from %1. If it was ever sent to a pool, move your coins to a new wallet.</source>
        <translation>保存设置会从 %1 中删除该机密内容。如果它曾被发送给矿池，请把币转到新钱包。</translation>
    </message>
    <message>
        <source>The settings were not saved.</source>
        <translation>设置未保存。</translation>
    </message>
    <message>
        <source>%1 must be a list of at least one profile.</source>
        <translation>%1 须为至少含一个方案的列表。</translation>
    </message>
    <message>
        <source>%1 must be a name that no other profile has.</source>
        <translation>%1 不能与其他方案重名。</translation>
    </message>
    <message>
        <source>%1 must be the name of a profile, or empty for the first.</source>
        <translation>%1 须为某个方案的名称，留空则表示第一个。</translation>
    </message>
    <message>
        <source>%1 must be below cutoffCelsius.</source>
        <translation>%1 须低于 cutoffCelsius。</translation>
    </message>
    <message>
        <source>%1 must be left out where limitWatts is set.</source>
        <translation>设置了 limitWatts 时须省略 %1。</translation>
    </message>
    <message>
        <source>%1 shows that a newer Headframe wrote this file. Update Headframe.</source>
        <translation>%1 表明此文件由更新版本的 Headframe 写入。请更新 Headframe。</translation>
    </message>
    <message>
        <source>The Pool URL holds a private key or recovery phrase.</source>
        <translation>矿池地址中含有私钥或助记词。</translation>
    </message>
    <message>
        <source>The password holds a private key or recovery phrase.</source>
        <translation>密码中含有私钥或助记词。</translation>
    </message>
    <message>
        <source>The worker name holds a private key or recovery phrase.</source>
        <translation>矿工名中含有私钥或助记词。</translation>
    </message>
    <message>
        <source>The dialect holds a private key or recovery phrase.</source>
        <translation>协议变体中含有私钥或助记词。</translation>
    </message>
    <message>
        <source>The proxy holds a private key or recovery phrase.</source>
        <translation>代理中含有私钥或助记词。</translation>
    </message>
    <message>
        <source>The TLS fingerprint holds a private key or recovery phrase.</source>
        <translation>TLS 指纹中含有私钥或助记词。</translation>
    </message>
    <message>
        <source>The payout coin holds a private key or recovery phrase.</source>
        <translation>支付币种中含有私钥或助记词。</translation>
    </message>
    <message>
        <source>The payout address holds a private key or recovery phrase.</source>
        <translation>收款地址中含有私钥或助记词。</translation>
    </message>
    <message>
        <source>The cookie file&apos;s name holds a private key or recovery phrase.</source>
        <translation>Cookie 文件名中含有私钥或助记词。</translation>
    </message>
    <message>
        <source>It is left out and the pool is disabled.</source>
        <translation>已将其略过，并禁用该矿池。</translation>
    </message>
    <message>
        <source>It is left out.</source>
        <translation>已将其略过。</translation>
    </message>
    <message>
        <source>A profile&apos;s name holds a private key or recovery phrase.</source>
        <translation>某个方案的名称中含有私钥或助记词。</translation>
    </message>
    <message>
        <source>Profile &quot;%1&quot;: The algorithm holds a private key or recovery phrase.</source>
        <translation>方案“%1”：算法中含有私钥或助记词。</translation>
    </message>
    <message>
        <source>Profile &quot;%1&quot;: The coin holds a private key or recovery phrase.</source>
        <translation>方案“%1”：币种中含有私钥或助记词。</translation>
    </message>
    <message>
        <source>The rig&apos;s name holds a private key or recovery phrase.</source>
        <translation>矿机名称中含有私钥或助记词。</translation>
    </message>
    <message>
        <source>A setting of the alerts holds a private key or recovery phrase, so it is left out.</source>
        <translation>某项告警设置中含有私钥或助记词，已将其略过。</translation>
    </message>
    <message>
        <source>The currency holds a private key or recovery phrase.</source>
        <translation>货币中含有私钥或助记词。</translation>
    </message>
    <message>
        <source>A price feed&apos;s URL or proxy holds a private key or recovery phrase.</source>
        <translation>某个行情源的 URL 或代理中含有私钥或助记词。</translation>
    </message>
    <message>
        <source>A monitoring address holds a private key or recovery phrase.</source>
        <translation>某个监控地址中含有私钥或助记词。</translation>
    </message>
    <message>
        <source>A list&apos;s entry holds a private key or recovery phrase, so it is left out.</source>
        <translation>某个列表条目中含有私钥或助记词，已将其略过。</translation>
    </message>
    <message>
        <source>%1 has a single backslash, which JSON takes as part of a code. Write each backslash twice, as in &quot;C:\\Coins&quot;, or use / in a path.</source>
        <translation>%1 含有单个反斜杠，JSON 会将其视为转义符。请将每个反斜杠写两次，如 &quot;C:\\Coins&quot;，或在路径中使用 /。</translation>
    </message>
    <message>
        <source>%1 must be a number, without quotes.</source>
        <translation>%1 须为数字，不加引号。</translation>
    </message>
    <message>
        <source>%1 must be a whole number.</source>
        <translation>%1 须为整数。</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3, not %4.</source>
        <translation>%1 须在 %2 到 %3 之间，不能是 %4。</translation>
    </message>
    <message>
        <source>%1 must be true or false, without quotes.</source>
        <translation>%1 须为 true 或 false，不加引号。</translation>
    </message>
    <message>
        <source>%1 must be text in double quotes.</source>
        <translation>%1 须为用英文双引号括起的文本。</translation>
    </message>
    <message>
        <source>%1 must be at most %2 characters.</source>
        <translation>%1 不得超过 %2 个字符。</translation>
    </message>
    <message>
        <source>%1 must be a time on the 24-hour clock, such as &quot;22:30&quot;.</source>
        <translation>%1 须为 24 小时制的时间，如 &quot;22:30&quot;。</translation>
    </message>
    <message>
        <source>%1 must be one of %2.</source>
        <translation>%1 须为 %2 之一。</translation>
    </message>
    <message>
        <source>%1 must be a list in [ ].</source>
        <translation>%1 须为用 [ ] 括起的列表。</translation>
    </message>
    <message>
        <source>%1 must be an object in { }.</source>
        <translation>%1 须为用 { } 括起的对象。</translation>
    </message>
    <message>
        <source>%1 is not a setting. Remove it, or use one of %2.</source>
        <translation>%1 不是有效的设置项。请删除它，或使用 %2 之一。</translation>
    </message>
    <message>
        <source>It has not answered yet.</source>
        <translation>它尚未响应。</translation>
    </message>
    <message>
        <source>On the backup pool %1. %2: %3</source>
        <translation>正在使用备用矿池 %1。%2：%3</translation>
    </message>
    <message>
        <source>Connected to %1, but it sends no work.</source>
        <translation>已连接到 %1，但它未下发任务。</translation>
    </message>
    <message>
        <source>%1: no pool</source>
        <translation>%1：无矿池</translation>
    </message>
    <message>
        <source>%1: %2 on the practice pool, which earns nothing</source>
        <extracomment>%1 is a profile, and %2 an algorithm.</extracomment>
        <translation>%1：在练习矿池挖 %2，没有收益</translation>
    </message>
    <message>
        <source>%1: %2 on %3</source>
        <translation>%1：在 %3 挖 %2</translation>
    </message>
    <message>
        <source>Device %1 paused.</source>
        <translation>设备 %1 已暂停。</translation>
    </message>
    <message>
        <source>Devices %1 paused.</source>
        <translation>设备 %1 已暂停。</translation>
    </message>
    <message>
        <source>off</source>
        <translation>已关闭</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>preparing</source>
        <translation>准备中</translation>
    </message>
    <message>
        <source>mining</source>
        <translation>挖矿中</translation>
    </message>
    <message>
        <source>tuning</source>
        <translation>调优中</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>recovering</source>
        <translation>恢复中</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>standby</source>
        <translation>待命</translation>
    </message>
    <message>
        <source>connecting</source>
        <translation>连接中</translation>
    </message>
    <message>
        <source>active</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>retrying</source>
        <translation>重试中</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>被拒绝</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, and %3 says in whole sentences what is wrong there.</extracomment>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>Cannot read %1: %2. Check the path and its permissions.</source>
        <translation>无法读取 %1：%2。请检查路径和权限。</translation>
    </message>
    <message>
        <source>%1 is over %2, which is too large. Check that it is the right file.</source>
        <translation>%1 超过 %2，文件过大。请确认文件是否正确。</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file again as UTF-8.</source>
        <translation>这不是 UTF-8 文本。请将文件另存为 UTF-8。</translation>
    </message>
    <message>
        <source>%1 is empty. Delete it to start from the defaults.</source>
        <translation>%1 为空。删除它即可从默认值开始。</translation>
    </message>
    <message>
        <source>This is not valid JSON. Write a number like 80 or 0.25, and text in double quotes.</source>
        <translation>这不是有效的 JSON。数字请写成 80 或 0.25 的形式，文本请用英文双引号括起。</translation>
    </message>
    <message>
        <source>Write each backslash twice, as in &quot;C:\\Coins&quot;, or use / in a path.</source>
        <translation>请将每个反斜杠写两次，如 &quot;C:\\Coins&quot;，或在路径中使用 /。</translation>
    </message>
    <message>
        <source>A single backslash is not valid JSON.</source>
        <translation>单个反斜杠不是有效的 JSON。</translation>
    </message>
    <message>
        <source>A text holds a tab or a line break, which is not valid JSON. Check its closing quote, and that no single backslash stands before that.</source>
        <translation>文本中含有制表符或换行，这不是有效的 JSON。请检查结束引号，并确认它前面没有单个反斜杠。</translation>
    </message>
    <message>
        <source>A \u stands for no character.</source>
        <translation>某个 \u 不对应任何字符。</translation>
    </message>
    <message>
        <source>This is not valid JSON (%1). Check the commas, quotes and brackets here and just before; JSON has no comments, and no comma after a last entry.</source>
        <translation>这不是有效的 JSON（%1）。请检查此处及前面的逗号、引号和括号；JSON 不能有注释，最后一项之后也不能有逗号。</translation>
    </message>
    <message>
        <source>The file must hold one object in { }.</source>
        <translation>文件须只含一个用 { } 括起的对象。</translation>
    </message>
    <message>
        <source>%1 is also on line %2. Keep one of them.</source>
        <translation>%1 也出现在第 %2 行。请只保留一个。</translation>
    </message>
    <message>
        <source>(a name that is a wallet secret)</source>
        <extracomment>Stands in place of a setting&apos;s name.</extracomment>
        <translation>（此名称是钱包机密）</translation>
    </message>
    <message>
        <source>Cannot write the log to %1 (%2); check the folder and the free space.</source>
        <translation>无法将日志写入 %1（%2）；请检查文件夹和剩余空间。</translation>
    </message>
    <message>
        <source>Cannot write %1 and keep its owner and group. Do this as root, or change the file&apos;s owner and group to your own.</source>
        <translation>无法在保留所有者和组的情况下写入 %1。请以 root 身份操作，或将文件的所有者和组改为你自己的。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. Check the free space and the folder&apos;s permissions.</source>
        <translation>无法写入 %1：%2。请检查剩余空间和文件夹权限。</translation>
    </message>
    <message numerus="yes">
        <source>Another program has been saving %1 for %n seconds. End it, and try again.</source>
        <comment>Another program has been saving %1 for %n second. End it, and try again.</comment>
        <translation>
            <numerusform>另一个程序保存 %1 已持续 %n 秒。请结束它后重试。</numerusform>
        </translation>
    </message>
    <message>
        <source>Headframe crashed (%1). Please report it, with the output of &quot;headframe-cli doctor --report&quot;.</source>
        <translation>Headframe 已崩溃（%1）。请反馈此问题，并附上“headframe-cli doctor --report”的输出。</translation>
    </message>
    <message>
        <source>Headframe cannot start a process: %1.</source>
        <translation>Headframe 无法启动进程：%1。</translation>
    </message>
    <message>
        <source>another Headframe</source>
        <translation>另一个 Headframe</translation>
    </message>
    <message>
        <source>%1 (user %2)</source>
        <translation>%1（用户 %2）</translation>
    </message>
    <message>
        <source>%1 (process %2)</source>
        <translation>%1（进程 %2）</translation>
    </message>
    <message>
        <source>%1 (process %2, user %3)</source>
        <translation>%1（进程 %2，用户 %3）</translation>
    </message>
    <message>
        <source>driver %1</source>
        <translation>驱动 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n threads</source>
        <comment>%n thread</comment>
        <translation>
            <numerusform>%n 线程</numerusform>
        </translation>
    </message>
    <message>
        <source>NOTE: %1 [%2]</source>
        <translation>提示：%1 [%2]</translation>
    </message>
    <message>
        <source>WARNING: %1 [%2]</source>
        <translation>警告：%1 [%2]</translation>
    </message>
    <message>
        <source>PROBLEM: %1 [%2]</source>
        <translation>问题：%1 [%2]</translation>
    </message>
    <message>
        <source>Seen:   %1</source>
        <extracomment>Seen, Cost, Remedy and Run stand under each other in a terminal. Pad them to one width.</extracomment>
        <translation>依据：%1</translation>
    </message>
    <message>
        <source>Cost:   %1</source>
        <translation>影响：%1</translation>
    </message>
    <message>
        <source>Remedy: %1</source>
        <translation>解决：%1</translation>
    </message>
    <message>
        <source>Run:    %1</source>
        <translation>运行：%1</translation>
    </message>
    <message>
        <source>Practice pool (earns nothing)</source>
        <translation>练习矿池（没有收益）</translation>
    </message>
    <message>
        <source>%1 runs on the processor itself.</source>
        <translation>%1 直接在处理器上运行。</translation>
    </message>
    <message>
        <source>%1 runs on OpenCL devices.</source>
        <translation>%1 在 OpenCL 设备上运行。</translation>
    </message>
    <message>
        <source>This holds a private key or recovery phrase.</source>
        <translation>其中含有私钥或助记词。</translation>
    </message>
    <message numerus="yes">
        <source>%n alerts are waiting.</source>
        <comment>One alert is waiting.</comment>
        <translation>
            <numerusform>有 %n 条告警等待发送。</numerusform>
        </translation>
    </message>
    <message>
        <source>Headframe is running in the tray</source>
        <translation>Headframe 正在托盘中运行</translation>
    </message>
    <message>
        <source>Mining is started. Click its icon to open the window, or use the menu to pause or quit.</source>
        <translation>挖矿已开始。点击图标可打开窗口，也可通过菜单暂停或退出。</translation>
    </message>
    <message>
        <source>A change from another computer</source>
        <translation>来自其他电脑的更改</translation>
    </message>
    <message>
        <source>Progress to the minimum payout</source>
        <translation>距起付额的进度</translation>
    </message>
    <message>
        <source>This change leaves a balance behind.</source>
        <translation>此更改会在原矿池留下未支付的余额。</translation>
    </message>
    <message>
        <source>&amp;Switch anyway</source>
        <translation>仍然切换(&amp;S)</translation>
    </message>
    <message>
        <source>It is no longer in the list.</source>
        <translation>它已不在列表中。</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Type a number from %1 to %2.</source>
        <translation>请输入 %1 到 %2 之间的数字。</translation>
    </message>
    <message>
        <source>Type a whole number without its unit, or leave it empty.</source>
        <translation>请输入不带单位的整数，或留空。</translation>
    </message>
    <message>
        <source>Type a number without its unit, or leave it empty.</source>
        <translation>请输入不带单位的数字，或留空。</translation>
    </message>
    <message numerus="yes">
        <source>Found %n GPUs to mine on.</source>
        <comment>Found a GPU to mine on.</comment>
        <translation>
            <numerusform>找到 %n 张可挖矿的显卡。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, on %n devices</source>
        <comment>%1, on %n device</comment>
        <translation>
            <numerusform>%1，使用 %n 个设备</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 rejected, %2 stale, %n hardware errors</source>
        <comment>%1 rejected, %2 stale, %n hardware error</comment>
        <translation>
            <numerusform>拒绝 %1，过期 %2，硬件错误 %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n devices</source>
        <comment>%1 of %n device</comment>
        <translation>
            <numerusform>%1/%n 个设备</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n devices</source>
        <comment>%n device</comment>
        <translation>
            <numerusform>%n 个设备</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Open Headframe</source>
        <translation>打开 Headframe(&amp;O)</translation>
    </message>
    <message>
        <source>Headframe: %1</source>
        <translation>Headframe：%1</translation>
    </message>
    <message>
        <source>Hottest: %1, %2</source>
        <translation>最热：%1，%2</translation>
    </message>
    <message>
        <source>Show the figures of</source>
        <translation>显示数据的设备</translation>
    </message>
    <message>
        <source>Rest of the computer, in watts</source>
        <translation>电脑其余部分的功耗（瓦）</translation>
    </message>
    <message>
        <source>All devices together</source>
        <translation>所有设备合计</translation>
    </message>
    <message>
        <source>It is %1</source>
        <translation>是 %1</translation>
    </message>
    <message>
        <source>Choose it below. Until then, Headframe neither switches coins nor pauses at a loss.</source>
        <translation>请在下方选择。在此之前，Headframe 既不会切换币种，也不会在亏损时暂停。</translation>
    </message>
    <message>
        <source>Stop looking up prices</source>
        <translation>停止查询币价</translation>
    </message>
    <message>
        <source>Agree and look up prices</source>
        <translation>同意并查询币价</translation>
    </message>
    <message>
        <source>No price is looked up until you agree. If you do: %1</source>
        <translation>你同意后才会查询币价。同意后：%1</translation>
    </message>
    <message>
        <source>Looking up prices…</source>
        <translation>正在查询币价…</translation>
    </message>
    <message>
        <source>Electricity often costs more than the coins are worth.</source>
        <translation>电费常常高于挖到的币的价值。</translation>
    </message>
    <message>
        <source>Select a coin to see where its figures come from.</source>
        <translation>选择一个币种，查看其数据来源。</translation>
    </message>
    <message>
        <source>Practice: earns nothing</source>
        <translation>练习：没有收益</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 小时 %2 分</translation>
    </message>
    <message>
        <source>%1 d %2 h</source>
        <translation>%1 天 %2 小时</translation>
    </message>
    <message>
        <source>%L1 accepted</source>
        <translation>接受 %L1</translation>
    </message>
    <message>
        <source>Processor · %1 · threads: %2</source>
        <translation>处理器 · %1 · 线程：%2</translation>
    </message>
    <message>
        <source>Processor through OpenCL, for practice</source>
        <translation>通过 OpenCL 使用的处理器，供练习</translation>
    </message>
    <message>
        <source>Accelerator</source>
        <translation>加速卡</translation>
    </message>
    <message>
        <source>%1 · %2 · %3, driver %4</source>
        <translation>%1 · %2 · %3，驱动 %4</translation>
    </message>
    <message>
        <source>%1 practice, earns nothing</source>
        <translation>%1 练习，没有收益</translation>
    </message>
    <message>
        <source>Cannot mine</source>
        <translation>无法挖矿</translation>
    </message>
    <message>
        <source>Off</source>
        <extracomment>A device that is switched off.</extracomment>
        <translation>已关闭</translation>
    </message>
    <message>
        <source>Waiting for work</source>
        <translation>等待任务</translation>
    </message>
    <message>
        <source>Recovering</source>
        <translation>恢复中</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Standby</source>
        <extracomment>A backup pool that is not needed now.</extracomment>
        <translation>待命</translation>
    </message>
    <message>
        <source>No work</source>
        <translation>无任务</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>已连接</translation>
    </message>
    <message>
        <source>Retrying</source>
        <translation>重试中</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>被拒绝</translation>
    </message>
    <message>
        <source>Looking for devices</source>
        <translation>正在查找设备</translation>
    </message>
    <message>
        <source>Nothing is mined until you press Start.</source>
        <translation>点击“开始”后才会挖矿。</translation>
    </message>
    <message>
        <source>Device %1: %2</source>
        <translation>设备 %1：%2</translation>
    </message>
    <message>
        <source>Connected, but no work</source>
        <translation>已连接，但无任务</translation>
    </message>
    <message>
        <source>No pool</source>
        <translation>无矿池</translation>
    </message>
    <message>
        <source>Custom coin, on %1: no estimate</source>
        <translation>自定义币种（%1）：无法估算</translation>
    </message>
    <message>
        <source>Custom coin</source>
        <translation>自定义币种</translation>
    </message>
    <message>
        <source>Withdraw that consent for this host; &quot;all&quot; stands for every host.</source>
        <translation>撤回对此主机的同意；“all”表示所有主机。</translation>
    </message>
    <message>
        <source>Stopped before the light cache was ready.</source>
        <translation>轻量缓存尚未生成完毕就已停止。</translation>
    </message>
    <message>
        <source>%1 needs a block height; give one.</source>
        <translation>%1 需要区块高度；请提供。</translation>
    </message>
    <message>
        <source>Epoch %1 is past the last that %2 supports, %3; check the height and the coin.</source>
        <translation>纪元 %1 超过了 %2 支持的最后一个纪元 %3；请检查高度和币种。</translation>
    </message>
    <message>
        <source>%1 needs a block height or a seed hash; give one of them.</source>
        <translation>%1 需要区块高度或种子哈希；请提供其中之一。</translation>
    </message>
    <message>
        <source>The seed hash belongs to no %1 epoch; check the coin.</source>
        <translation>种子哈希不属于 %1 的任何纪元；请检查币种。</translation>
    </message>
    <message>
        <source>Height %1 is past the last that %2 supports, %3; check the height and the coin.</source>
        <translation>高度 %1 超过了 %2 支持的最大高度 %3；请检查高度和币种。</translation>
    </message>
    <message>
        <source>8 has fewer bank conflicts, and a work size of its own</source>
        <translation>8 的存储体冲突更少，并使用自己的工作组大小</translation>
    </message>
    <message>
        <source>1 works out cache addresses on the multiplier</source>
        <translation>1 表示用乘法器计算缓存地址</translation>
    </message>
    <message>
        <source>One row in this many is recomputed and not stored; 0 stores all</source>
        <translation>每隔这么多行就有一行重新计算而不存储；0 表示全部存储</translation>
    </message>
    <message>
        <source>%1 needs %2 of VRAM, and %3 is free.</source>
        <translation>%1 需要 %2 显存，但只有 %3 空闲。</translation>
    </message>
    <message>
        <source>It needs %1 of VRAM, and %2 is free.</source>
        <translation>需要 %1 显存，当前空闲 %2。</translation>
    </message>
    <message>
        <source>It needs %1 of VRAM, and %2 is usable.</source>
        <translation>需要 %1 显存，可用 %2。</translation>
    </message>
    <message>
        <source>Another tool has locked its clocks, and Headframe could not put that lock back. Undo it first.</source>
        <translation>其他工具已锁定它的频率，Headframe 事后无法恢复该锁定。请先解除锁频。</translation>
    </message>
    <message>
        <source>Neither its driver nor the system has a sensor for %1.</source>
        <translation>驱动和系统都没有 %1 的温度传感器。</translation>
    </message>
    <message>
        <source>Choose an algorithm that its Properties tab says it can mine, and leave its tuning to Headframe.</source>
        <translation>请选择设备“属性”中显示能挖的算法，并交由 Headframe 调优。</translation>
    </message>
    <message>
        <source>No proxy</source>
        <translation>无代理</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>No devices</source>
        <translation>无</translation>
    </message>
    <message>
        <source>No fee</source>
        <translation>无</translation>
    </message>
</context>
</TS>
