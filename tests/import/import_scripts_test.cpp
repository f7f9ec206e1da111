#include "tests/import/import_summary.h"

#include <QProcess>
#include <QRandomGenerator>
#include <QStandardPaths>
#include <QSysInfo>
#include <QTest>

using namespace headframe;
using namespace headframe::test;

namespace {

const QString kNone = "none, and it says so";

/// `MINE` stands for a miner's command up to its wallet.
QString withMiner(QString script, const QString& program = "./m") {
    return script.replace("MINE", program + " -a kawpow -o a.example:1 -u");
}

QString walletOf(const Result<Import>& import) {
    if (!import)
        return import.error().message.english().contains("cannot be known") ? kNone : import.error().message.english();
    const QString user = import->profile.pools.at(0).user;
    return user.isEmpty() && english(import->problems).join(u' ').contains("Enter your own address") ? kNone : user;
}

/// The wallet of the first miner that the real shell starts, where the miner is a function that prints it.
QString walletByShell(const QString& shell, const QString& script, const QStringList& environment = {}) {
    QProcess process;
    process.setEnvironment(environment + QStringList{"PATH=/usr/bin:/bin"});
    process.start(shell, {"-c", "stub() { printf 'paid %s\\n' \"$6\" >&3; exit; }; exec 3>&1 >/dev/null\n" +
                                    withMiner(script, "stub")});
    process.closeWriteChannel();
    process.waitForFinished(120000);
    return QString::fromUtf8(process.readLine()).mid(5).remove(u'\n');
}

void addRows(const std::vector<std::pair<QString, QString>>& rows) {
    QTest::addColumn<QString>("script");
    QTest::addColumn<QString>("wallet");
    for (const auto& [script, wallet] : rows)
        QTest::newRow(qPrintable(script.simplified())) << script << wallet;
}

/// Statements that set and test two variables, and test `E`, which is left to the environment.
QString randomStatements(QRandomGenerator& random, int depth) {
    const auto pick = [&](const QStringList& choices) { return choices[random.bounded(choices.size())]; };
    const auto block = [&] { return randomStatements(random, depth - 1); };
    const auto test = [&] {
        return pick({"[ -z \"$W\" ]", "[ \"$V\" = a ]", "[ -n \"$E\" ]", "! test \"$W\" != \"$V\"", "false",
                     "[ \"$V\" -o \"$W\" = b ]"});
    };
    QString text;
    for (int count = random.bounded(1, 4); count > 0; --count) {
        const QString assignment = pick({"W=", "V=", "export W="}) +
                                   pick({"a", "b", "''", "\"$V\"", "${W:-c}", "${V:+d}", "\"${E:-e}\"", "${W%b}f"});
        const int kind = depth == 0 ? 0 : random.bounded(8);
        if (kind == 1)
            text += QString("if %1; then %2else %3fi").arg(test(), block(), block());
        else if (kind == 2)
            text += QString("%1 %2 { %3} || %4").arg(test(), pick({"&&", "||"}), block(), assignment);
        else if (kind == 3)
            text += QString("case $%1 in a|c) %2;; ''|*f) %3;; esac").arg(pick({"W", "V", "E"}), block(), block());
        else if (kind == 4)
            text += QString("( %1)").arg(block());
        else if (kind == 5)
            text += QString("f%1() { %2 && return; %3}; f%1").arg(QString::number(depth), test(), block());
        else if (kind == 6)
            text += QString("for V in a b; do %1%2 && break; done").arg(block(), test());
        else
            text += assignment;
        text += u'\n';
    }
    return text;
}

} // namespace

class ImportScriptsTest : public QObject {
    Q_OBJECT

private slots:
    void batchFiles_data() {
        const QString own = "set W=owner\n";
        const QString mine = "\nMINE %W%";
        addRows({{own + "if \"%W%\"==\"\" set W=author" + mine, "owner"},
                 {own + "if \"%W%\" == \"\" (\n  set W=author\n)" + mine, "owner"},
                 {own + "if not defined W (set W=author) else (set V=1)" + mine, "owner"},
                 {own + "if defined W (\n echo ok\n) else (\n set \"W=author\"\n)" + mine, "owner"},
                 {own + "if [%W%]==[] echo none & set W=author" + mine, "owner"},
                 {own + "if /I \"%w%\" NEQ \"OWNER\" set W=author" + mine, "owner"},
                 {"set W=author\nset C=2\nif %C% equ 1 (set W=one) else if %C% gtr 1 (set W=owner)" + mine, "owner"},
                 {"if not defined W set W=author" + mine, kNone},
                 {"set W=%1\nif \"%W%\"==\"\" set W=author" + mine, kNone},
                 {own + "if exist donate.txt set W=author" + mine, kNone},
                 {own + "ping a || set W=author" + mine, kNone},
                 {own + "if /i \"%COMPUTERNAME%\" neq \"RIG1\" set W=author" + mine, kNone},
                 {"call :run %*\nexit\n:run\nset W=%2\nif not defined W set W=author" + mine, kNone},
                 {"set W=author\nset /p W=Your wallet: " + mine, kNone},
                 {"set W=author\nfor /f \"tokens=*\" %%a in (wallet.txt) do set W=%%a" + mine, kNone},
                 {"set W=author\nfor /f \"tokens=1,2 delims==\" %%a in (my.ini) do (\n set %%a=%%b\n)" + mine, kNone},
                 {"set W=author\nif exist my.bat call my.bat" + mine, kNone},
                 {"call other.bat\n" + own + mine, "owner"},
                 {"set W=author\nset DIR=C:\\miner\\\nset W=owner" + mine, "owner"},
                 {"set W=author\nrem see C:\\ ^\nset W=owner" + mine, "owner"},
                 {own + "echo a ^\nset W=author" + mine, "owner"},
                 {own + "echo a ^& set W=author\necho \"& set W=author\"\nrem a & set W=author\n:: set W=author" + mine,
                  "owner"},
                 {"set W=author\n# note & set W=owner\n# MINE author" + mine, "owner"},
                 {"set C=rvn \nset V=owner \nif \"%C%\"==\"rvn\" set W=%V%.rig" + mine, "owner.rig"},
                 {"set W=author\n;set W=owner" + mine, "owner"},
                 {own + "set W =author\nsetx W author\necho a | set W=author" + mine, "owner"},
                 {"set W=owner#1&& MINE owner#1", "owner#1"},
                 {own + "set W=author & MINE %W%", "owner"},
                 {own + "(\nset W=author\nMINE %W%\n)", "owner"},
                 {"setlocal EnableDelayedExpansion\nset W=author\n(\nset W=owner\nMINE !W!\n)", "owner"},
                 {own + "setlocal\nset W=author\nendlocal" + mine, "owner"},
                 {"set W=author\nsetlocal\nset W=owner\nendlocal & set W=%W%" + mine, "owner"},
                 {own + "goto run\nset W=author\nMINE author\n:run" + mine, "owner"},
                 {"goto setup\n:run\nMINE %W%\ngoto run\n:setup\nset W=owner\ngoto :run", "owner"},
                 {own + "if not \"%W%\"==\"\" goto ok\nset W=author\n:ok" + mine, "owner"},
                 {"call :run \"owner\"\nexit /b\n:donate\nMINE author\n:run\nMINE %~1\ngoto :eof", "owner"},
                 {"set W=author\ncall :load" + mine + "\nexit\n:load\nset W=owner", "owner"},
                 {"choice /c 12\nif errorlevel 2 goto b\nMINE author\nexit\n:b\nMINE owner", kNone},
                 {"set /p C=?\ngoto x%C%\n:x1\nset W=author\ngoto run\n:x2\nset W=owner\n:run" + mine, kNone},
                 {"if exist a (MINE owner.a --fan 1) else MINE owner.b", "owner"},
                 {"start \"fee\" MINE author\nMINE owner", kNone},
                 {"@echo off\nMINE owner\nMINE author", "owner"},
                 {own + ":top\nset /a N+=1\nMINE %W% >log.txt 2>&1\nif %N% lss 9 goto top", "owner"},
                 {"set \"W=xowner-\" ignored\nset W=%W:-=%\nMINE %W:~1%", "owner"},
                 {"set \"W=a&b\"\nMINE \"%W%\"%%10%%c^^d", "a&b%10%c^d"},
                 {"@echo off\nMINE <your wallet> -p x", kNone},
                 {"set P=1\nif exist a set P=2\nm -a kawpow -o a.example:%P% -u owner", kNone}});
    }

    void batchFiles() {
        QFETCH(QString, script);
        script = withMiner(script, "m.exe");
        QTEST(walletOf(readFile("start.bat", QString(script).replace("\n", "\r\n").toUtf8())), "wallet");
        QTEST(walletOf(read("@echo off\n" + script)), "wallet");
    }

    void shellScripts_data() {
        const QString own = "W=owner\n";
        const QString mine = "\nMINE \"$W\"";
        addRows(
            {{own + "if [ -z \"$W\" ]; then\n  W=author\nfi" + mine, "owner"},
             {own + "if test \"x$W\" = x\nthen W=author\nelif false; then W=author; else :; fi" + mine, "owner"},
             {own + "[ -z $W ] && W=author\n[ -n \"$W\" ] || { echo none; W=author; }" + mine, "owner"},
             {own + "[[ -z $W || $W == YOUR_* ]] && W=author" + mine, "owner"},
             {own + "W=${W:-author}\n: \"${W:=author}\"" + mine, "owner"},
             {"W=\nunset V\nMINE ${W-author}${V-owner}", "owner"},
             {"W=${W:-author}" + mine, kNone},
             {"W=\"${1:-author}\"" + mine, kNone},
             {"if [ -z \"$W\" ]; then W=author; fi" + mine, kNone},
             {own + "[ -f donate ] && W=author" + mine, kNone},
             {"main() { MINE \"${2:-author}\"; }\nmain \"$@\"", kNone},
             {own + "[ \"$(hostname)\" = rig1 ] || W=author" + mine, kNone},
             {"f() { shift; [ $# -eq 1 ] && MINE \"${2:-$1}\"; }\nW=owner; f author $W", "owner"},
             {"W=author\nread -r -p 'Wallet: ' W" + mine, kNone},
             {"W=author\nW=$(cat wallet.txt)" + mine, kNone},
             {"W=author\n[ -f my.conf ] && . ./my.conf" + mine, kNone},
             {"W=author\nexport $(grep -v '^#' .env | xargs)" + mine, kNone},
             {"source lib.sh\nW=author\nload_config" + mine, kNone},
             {"W=author\nwhile [ $# -gt 0 ]; do case $1 in\n-w|--wallet) W=$2; shift;;\n-h) exit\nesac; shift; done" +
                  mine,
              kNone},
             {own + "donate() { W=author; MINE $W; }\nfunction other {\n W=author\n}" + mine, "owner"},
             {"W=author\nrun() { local W=\"$2\"; MINE \"$W\"; }\nrun '' owner", "owner"},
             {own + "f() { local W=author; }; f; (W=author); W=author true; W=author | cat; W=author & wait" + mine,
              "owner"},
             {own + "W=author MINE $W", "owner"},
             {own + "w=author\ncat >/dev/null <<-'END'\nW=author\nMINE author\n\tEND" + mine, "owner"},
             {"C=rvn\ncase \"$C\" in\n etc) W=author ;;\n r*|x) W=owner ;;\n *) W=author\nesac" + mine, "owner"},
             {own + "> /dev/null; V=$(case $W in a) echo 1;; esac)" + mine, "owner"},
             {"W=author\n# see C:\\\nW=owner" + mine, "owner"},
             {"W=author\nD='C:\\'\nE=C:\\\\\nW=owner" + mine, "owner"},
             {own + "echo a \\\nW=author\necho 'a\nW=author' # ; W=author" + mine, "owner"},
             {"W=ow\\\nner#1" + mine, "owner#1"},
             {"W=\"it's\"\\ '\"a\"'\"\\\\\\b\"" + mine + "x", "it's \"a\"\\\\bx"},
             {"readonly W=owner\nW=author" + mine, "owner"},
             {"A=(-a kawpow -o a.example:1)\nA+=(-u\n owner)\nMINE \"${A[@]: -1}\"", kNone},
             {"A=(x owner)\nA+=(y)\nMINE \"${A[1]}\" \"${A[@]}\"", "owner"},
             {"L=owner.rig.1\nfor W in ${L%%.*} author; do MINE $W; done", "owner"},
             {own + "while :; do\n MINE $W 2>&1 | tee /dev/null\n break\ndone", "owner"},
             {own + "exit\nMINE author", "No pool was found"},
             {own + "if true; then\nMINE $W", "The statement at line 3 is incomplete or not valid for sh"},
             {"if [ -f a ]; then MINE author; else MINE owner; fi", kNone},
             {"while true; do timeout 60 MINE author; timeout 6000 MINE owner; done", kNone}});
    }

    void shellScripts() {
        QFETCH(QString, script);
        QFETCH(QString, wallet);
        QCOMPARE(walletOf(read("#!/bin/bash\n" + withMiner(script))).section(". ", 0, 0), wallet);
        if (wallet == kNone || wallet.at(0).isUpper())
            return;
        QCOMPARE(walletOf(read(withMiner(script))), wallet);
        const QString bash = QStandardPaths::findExecutable("bash");
        if (bash.isEmpty())
            QSKIP("There is no bash to compare with.");
        QCOMPARE(walletByShell(bash, script), wallet);
    }

    void takesWhatTheRealShellWouldOrNothing() {
        const QString shell = QStandardPaths::findExecutable("sh");
        if (shell.isEmpty())
            QSKIP("There is no sh to compare with.");
        QRandomGenerator random(12);
        for (int round = 0; round < 150; ++round) {
            const QString script = "W=b; V=\n" + randomStatements(random, 3) + "MINE \"me_$W\"\n";
            const QString taken = walletOf(read(withMiner(script)));
            if (taken == kNone && script.contains(QRegularExpression(R"(\$\{?E)")))
                continue;
            for (const QStringList& environment : {QStringList(), {"E=a"}})
                QVERIFY2(walletByShell(shell, script, environment) == taken, qPrintable(script + taken));
        }
    }

    void aPasteMayBeSavedAsAScriptOrBePowerShell() {
        QCOMPARE(walletOf(readFile("start.bat", "m -a kawpow --url\r\na.example:1 --user\r\nowner")), "owner");
        QCOMPARE(walletOf(read(withMiner("$w = 'owner'\nif ($x) {\n $w = 'author'\n}\nMINE $w"))), kNone);
        QCOMPARE(walletOf(read(withMiner("if ($x) {\n MINE author\n} else {\n MINE owner\n}"))), kNone);
    }

    void toolsWithTheSameLettersAreNoMiners() {
        const QString tools = "W=owner\nps -o pid -u root\ndocker run -p 80:80 web\naria2c -o m.tgz "
                              "https://x.example/m.tgz\nmount -o \"$HOW\" -x a\n";
        QCOMPARE(walletOf(read(withMiner(tools + "MINE $W"))), "owner");
    }

    void theWorkerMayBeNamedAfterTheComputer() {
        for (const QString script :
             {"@echo off\ncall other.bat\nMINE me.%computername%", "A=$(hostname)\nMINE me.$A", "MINE me.$HOSTNAME"})
            QCOMPARE(walletOf(read(withMiner(script))), "me." + QSysInfo::machineHostName());
    }

    void manyOptionalFlagsLeaveTheLoginKnown() {
        QString script = "ARGS='-a kawpow -o a.example:1 -u owner'\n";
        for (int flag = 0; flag < 30; ++flag)
            script += QString("[ -f f%1 ] && ARGS=\"$ARGS --flag-%1\"\n").arg(flag);
        QCOMPARE(walletOf(read(script + "./m $ARGS")), "owner");
    }

    void endlessAndDeepScriptsEnd() {
        for (const QString& script :
             {QString("A=1\nf() { f; f; }; f"), QString("A=1\nm >a) b"), QString("A=1\nwhile :; do A=x$A; done"),
              QString("@echo off\n:a\nset A=x%A%\ncall :a\ngoto a"), "A=1\n" + QString("( ").repeated(50000),
              "A=" + QString("${A:-").repeated(50000), "@echo off\n" + QString("if a==a ").repeated(30000)})
            QVERIFY(!read(script));
    }
};

QTEST_GUILESS_MAIN(ImportScriptsTest)
#include "import_scripts_test.moc"
