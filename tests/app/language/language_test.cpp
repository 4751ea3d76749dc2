// The translations are whole, they show, and nothing of them reaches a file.
#include "app/language/language.h"
#include "app/nodes/node_canvas.h"
#include "app/theme/theme.h"
#include "tests/app/support/editor_window.h"
#include "tests/app/support/panels.h"
#include "tests/app/support/program.h"
#include "tests/app/support/speech.h"
#include "tests/app/support/user.h"
#include "tests/core/support/files.h"
#include "tests/core/support/systems.h"

#include <QAccessible>
#include <QDialogButtonBox>
#include <QDirIterator>
#include <QMainWindow>
#include <QMenuBar>
#include <QPushButton>
#include <QRawFont>
#include <QTest>
#include <QTextLayout>
#include <QXmlStreamReader>

using namespace sward;
using namespace sward::test;

namespace {

struct Message {
    QString context;
    QString source;
    QString comment;
    QStringList forms; ///< One for each plural form; none while unfinished.

    [[nodiscard]] QString key() const { return QStringList{context, source, comment}.join(" | "); }
};

QList<Message> readCatalog(const QString &path)
{
    QList<Message> messages;
    QString context;
    bool isPlural = false;
    QXmlStreamReader xml(readFile(path));
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"name") {
            context = xml.readElementText();
        } else if (xml.name() == u"message") {
            isPlural = xml.attributes().hasAttribute("numerus");
        } else if (xml.name() == u"source") {
            messages.append({context, xml.readElementText()});
        } else if (xml.name() == u"comment") {
            messages.last().comment = xml.readElementText();
        } else if (xml.name() == u"translation" && xml.attributes().hasAttribute("type")) {
            xml.skipCurrentElement();
        } else if (xml.name() == QLatin1String(isPlural ? "numerusform" : "translation")) {
            messages.last().forms.append(xml.readElementText());
        }
    }
    return messages;
}

QSet<QString> placeholdersOf(const QString &text)
{
    static const QRegularExpression placeholder(R"(%L?(\d|n))");
    QSet<QString> found;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(text))
        found.insert(match.captured());
    return found;
}

/// Runs the program in a folder, and returns all that it printed.
QByteArray run(const QString &locale, const QString &folder, const QString &line)
{
    const Outcome outcome = runSward(line, folder, {{"LANGUAGE", ""}, {"LC_ALL", locale}});
    return (outcome.status == 0 ? outcome.output : "failed: " + outcome.errors).toUtf8();
}

QMap<QString, QByteArray> filesIn(const QString &folder)
{
    QMap<QString, QByteArray> files;
    for (QDirIterator each(folder, QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
        const QString path = each.next();
        files.insert(QDir(folder).relativeFilePath(path), readFile(path));
    }
    return files;
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { speak("en"); }

    void everyStringIsTranslated_data()
    {
        QTest::addColumn<QString>("language");
        for (const QString &language : languages().mid(1))
            QTest::newRow(qPrintable(language)) << language;
    }

    void everyStringIsTranslated()
    {
        QFETCH(QString, language);
        QHash<QString, QStringList> translations;
        for (const Message &message : readCatalog(SWARD_SOURCE_DIR "/translations/sward_" + language + ".ts"))
            translations.insert(message.key(), message.forms);

        const QList<Message> wanted = readCatalog(SWARD_BUILD_DIR "/translations/strings.ts");
        QVERIFY(std::ranges::count(wanted, "Strength", &Message::source) > 1); // In the C++ and in the GLSL.
        QStringList faults;
        for (const Message &message : wanted) {
            const QStringList forms = translations.value(message.key());
            if (forms.isEmpty() || forms.contains(QString()))
                faults << "missing: " + message.key();
            else if (std::ranges::count(forms, placeholdersOf(message.source), placeholdersOf) !=
                     forms.size())
                faults << "placeholders differ: " + message.key();
        }
        for (const QString &fault : faults)
            qWarning().noquote() << fault;
        QVERIFY2(faults.isEmpty(), "Run scripts/translate, and finish the files in translations/.");
    }

    void theCommandLineFollowsTheSystem()
    {
        SKIP_ON_WINDOWS("No variable sets the language there.");
        QVERIFY(run("de_DE.UTF-8", ".", "render --size").contains("Versuche „sward render --help“"));
        QVERIFY(run("ja_JP.UTF-8", ".", "params nowhere.sward").contains("ファイル"));
        QVERIFY(run("fr_FR.UTF-8", ".", "--help").contains("Usage"));
    }

    void commandsWriteTheSameBytesInAnyLocale()
    {
        const QStringList lines{
            QStringLiteral("new hill.sward --from %1 --shaders --set wind_speed=1.5")
                .arg(fixturePath("format1/hill.sward")),
            "export hill.sward --target glsl -o glsl", "params hill.sward --json", "presets --json",
            "sheet meadow --sweep wind_speed --steps 2 --size 96x54 --quality low -o sheet.png"};
        QMap<QString, QByteArray> english;
        for (const QString locale : {"C.UTF-8", "de_DE.UTF-8", "ja_JP.UTF-8"}) {
            const QTemporaryDir folder;
            QMap<QString, QByteArray> written;
            for (const QString &line : lines) {
                const QByteArray output = run(locale, folder.path(), line);
                QVERIFY2(!output.startsWith("failed"), output);
                if (line.endsWith("--json"))
                    written.insert(line, QByteArray(output).replace(folder.path().toUtf8(), ""));
            }
            written.insert(filesIn(folder.path()));
            if (english.isEmpty())
                english = written;
            QCOMPARE(written.keys(), english.keys());
            for (const QString &name : english.keys())
                QVERIFY2(written[name] == english[name], qPrintable(name + " differs in " + locale));
        }
    }

    void theWindowSpeaksTheLanguageAndSavesEnglish()
    {
        const QList<QStringList> expected{{"en", "&File", "Wind: Strength", "1.50", "Cancel"},
                                          {"de", "&Datei", "Wind: Stärke", "1,50", "Abbrechen"},
                                          {"ja", "ファイル(&F)", "風: 強さ", "1.50", "キャンセル"}};
        QByteArray english;
        for (const QStringList &words : expected) {
            speak(words[0]);
            const EditorWindow editor;
            QCOMPARE(editor.find<QMenuBar>().actions().first()->text(), words[1]);
            typeValue(editor, "wind_strength", words[3]);
            const QAccessibleInterface *control =
                QAccessible::queryAccessibleInterface(&editor.find<NodeCanvas>())->focusChild();
            QCOMPARE(control->text(QAccessible::Name), words[2]);
            QCOMPARE(control->text(QAccessible::Value), words[3]);
            QCOMPARE(QDialogButtonBox(QDialogButtonBox::Cancel).buttons().first()->text().remove('&'),
                     words[4]);

            editor.document().save(editor.path("hill.sward"));
            if (english.isEmpty())
                english = readFile(editor.path("hill.sward"));
            QCOMPARE(readFile(editor.path("hill.sward")), english);
        }
    }

    void theSettingChoosesTheLanguage()
    {
        const EditorWindow editor;
        const DialogAnswers answers({"OK"});
        QVERIFY(editor.choose("Edit/Language/Deutsch"));
        QCOMPARE(chosenLanguage(), "de");
        QVERIFY(answers.messages().contains("nächsten Start"));
    }

    void japaneseHasItsFont()
    {
        QTextLayout layout("草原", theme::interfaceFont());
        layout.beginLayout();
        layout.createLine();
        layout.endLayout();
        QCOMPARE(layout.glyphRuns().first().rawFont().familyName(), "BIZ UDPGothic");
    }
};

QTEST_MAIN(LanguageTest)
#include "language_test.moc"
