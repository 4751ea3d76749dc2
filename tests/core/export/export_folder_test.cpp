// How an export meets a folder, and how an artist's words get into it.
#include "core/export/export_folder.h"
#include "core/export/export_text.h"
#include "tests/core/support/files.h"
#include "tests/core/support/input_errors.h"
#include "tests/core/support/systems.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace sward;
using namespace sward::test;

class ExportFolderTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_home;
    const ExportFiles m_first{
        {"grass.shader", {"one\n"}}, {"data/old.bin", {"old"}}, {"grass.mat", {"plain", true}}};
    const ExportFiles m_second{
        {"grass.shader", {"two\n"}}, {"data/new.bin", {"new"}}, {"grass.mat", {"newer", true}}};

    [[nodiscard]] QString folder() const { return m_home->filePath("Prés été"); }
    [[nodiscard]] QString path(const QString &name) const { return folder() + '/' + name; }

private slots:
    void init()
    {
        m_home.emplace();
        qputenv("XDG_DATA_HOME", QFile::encodeName(m_home->filePath("data")));
        FolderExport(m_first, folder()).write();
    }

    void exportingAgainReplacesOnlyItsOwn()
    {
        writeFile(path("notes.txt"), "mine");
        QCOMPARE(FolderExport(m_second, folder()).foreignFiles(), QStringList());
        FolderExport(m_second, folder()).write();
        QCOMPARE(readFile(path("grass.shader")), "two\n");
        QCOMPARE(readFile(path("grass.mat")), "newer");
        QCOMPARE(readFile(path("notes.txt")), "mine");
        QVERIFY(!QFile::exists(path("data/old.bin")));
    }

    void exportsShareAFolder()
    {
        const ExportOrigin wind{"unity wind"};
        const ExportFiles windFiles{{"wind.hlsl", {"wind"}}, {"data/old.bin", {"old"}}};
        QCOMPARE(FolderExport(windFiles, folder(), wind).foreignFiles(), QStringList());
        FolderExport(windFiles, folder(), wind).write();
        FolderExport({{"color.hlsl", {"color"}}}, folder(), {"unity color"}).write();
        QCOMPARE(readFile(path("grass.shader")), "one\n");
        QCOMPARE(FolderExport({{"wind.hlsl", {"other"}}}, folder(), {"godot"}).foreignFiles(),
                 QStringList(path("wind.hlsl")));

        QCOMPARE(FolderExport(m_second, folder()).foreignFiles(), QStringList());
        FolderExport(m_second, folder()).write();
        QCOMPARE(readFile(path("wind.hlsl")), "wind");
        QCOMPARE(readFile(path("data/old.bin")), "old");
    }

    void theArtistsMaterialStaysTheirs()
    {
        writeFile(path("grass.mat"), "tweaked");
        for (const ExportFiles &files : {m_second, m_first}) {
            QCOMPARE(FolderExport(files, folder()).foreignFiles(), QStringList());
            FolderExport(files, folder()).write();
            QCOMPARE(readFile(path("grass.mat")), "tweaked");
        }
    }

    void editedAndForeignFilesAreNamedFirst()
    {
        writeFile(path("grass.shader"), "edited");
        writeFile(path("data/new.bin"), "someone else's");
        writeFile(path("data/old.bin"), "edited");
        QCOMPARE(FolderExport(m_second, folder()).foreignFiles(),
                 QStringList({path("data/new.bin"), path("grass.shader")}));
        FolderExport(m_second, folder()).write();
        QCOMPARE(readFile(path("data/old.bin")), "edited");
        QCOMPARE(readFile(path("grass.shader.bak")), "edited");
        QCOMPARE(readFile(path("data/new.bin.bak")), "someone else's");
    }

    void anotherLooksExportIsInTheWayAndKept()
    {
        // The folder's record names no look, as the first release's did not.
        QCOMPARE(FolderExport(m_second, folder(), {.name = "Gale"}).write(), Backups());
        QCOMPARE(FolderExport(m_first, folder(), {.name = "Gale"}).write(), Backups());
        const FolderExport calm(m_second, folder(), {.name = "Calm"});
        QCOMPARE(calm.foreignFiles(), QStringList());
        QCOMPARE(calm.inTheWay(),
                 QStringList({path("grass.mat"), path("grass.shader"), path("data/old.bin")}));
        calm.write();
        QCOMPARE(readFile(path("grass.shader.bak")), "one\n");
        QCOMPARE(readFile(path("data/old.bin.bak")), "old");
        QVERIFY(!QFile::exists(path("data/old.bin")));
        QCOMPARE(FolderExport(m_first, folder(), {.name = "Calm"}).inTheWay(), QStringList());
    }

    void twoLooksWithOneNameAreToldApartButAMovedOneIsNot()
    {
        const ExportOrigin north{.name = "hill.sward", .path = m_home->filePath("north/hill.sward")};
        const ExportOrigin south{.name = "hill.sward", .path = m_home->filePath("south/hill.sward")};
        writeFile(north.path, {});
        writeFile(south.path, {});
        FolderExport(m_first, folder(), north).write();
        QVERIFY(!readFile(path(exportRecordName)).contains("north"));
        QCOMPARE(FolderExport(m_second, folder(), north).inTheWay(), QStringList());
        QCOMPARE(FolderExport(m_second, folder(), south).inTheWay().size(), 3);
        QFile::remove(north.path);
        QCOMPARE(FolderExport(m_second, folder(), south).inTheWay(), QStringList());
    }

    void windowsLineEndsAreNoEdit()
    {
        writeFile(path("grass.shader"), "one\r\n");
        QCOMPARE(FolderExport(m_second, folder()).foreignFiles(), QStringList());
        FolderExport(m_first, folder()).write();
        QCOMPARE(readFile(path("grass.shader")), "one\r\n");
    }

    void aFailedExportLeavesTheLastOneWhole()
    {
        ExportFiles files = m_second;
        files["wall/last.bin"] = {"cannot be written"};
        writeFile(path("wall"), "a file where a folder must go");
        VERIFY_REFUSED(FolderExport(files, folder()).write(), "last.bin");
        QCOMPARE(readFile(path("grass.shader")), "one\n");
        QCOMPARE(QDir(path("data")).entryList(QDir::Files), QStringList("old.bin"));
        QCOMPARE(FolderExport(m_second, folder()).foreignFiles(), QStringList());
    }

    void nothingOutsideTheFolderIsTouched()
    {
        SKIP_ON_WINDOWS("Qt makes only shortcuts there, and no links.");
        writeFile(m_home->filePath("precious"), "old");
        QByteArray record = readFile(path(exportRecordName));
        writeFile(path(exportRecordName), record.replace("data/old.bin", "../precious"));
        FolderExport(m_second, folder()).write();
        QCOMPARE(readFile(m_home->filePath("precious")), "old");

        QVERIFY(QFile::remove(path("grass.shader")));
        QVERIFY(QFile::link(m_home->filePath("precious"), path("grass.shader")));
        VERIFY_REFUSED(FolderExport(m_first, folder()).write(), "leads out of");
        QCOMPARE(readFile(m_home->filePath("precious")), "old");
    }

    void aFileIsNoFolder()
    {
        VERIFY_REFUSED(FolderExport(m_first, path("grass.shader")).write(), "needs a folder");
    }

    void anyTextStaysText()
    {
        const QString alphabet = QString::fromUtf8("*/\\\"<>`\n\r\t ?@a7é草\u2028");
        QRandomGenerator random(6);
        for (int round = 0; round < 2000; ++round) {
            QString text;
            for (int length = random.bounded(9); length > 0; --length)
                text += alphabet[random.bounded(int(alphabet.size()))];
            const QString comment = commentText(text);
            for (const char *danger : {"*/", "/*", "\\", "\"", "<", "\n", "\r", "\u2028", "??"})
                QVERIFY2(!comment.contains(QString::fromUtf8(danger)), qPrintable(text));
            const QString json = jsonText(text);
            QVERIFY(!json.contains(u'<') && !json.contains(u'\n') && json.toLatin1() == json.toUtf8());
            QCOMPARE(QJsonDocument::fromJson('[' + json.toUtf8() + ']')[0].toString(), text);
            QVERIFY(QRegularExpression("^[A-Z][A-Za-z0-9]*$").match(identifierOf(text)).hasMatch());
        }
        QCOMPARE(identifierOf("prés d'été 2"), "PresDEte2");
        QVERIFY(fillExportFile("glsl/library.glsl.in", {{"name", "@@code@@"}, {"code", "x"}})
                    .contains("@@code@@"));
    }

    void numbersReadBackAsFloats()
    {
        QCOMPARE(floatText(3), "3.0");
        QCOMPARE(floatText(-0.0), "0.0");
        for (const float number : {0.1F, -1234.567F, 1e-9F, 3e30F})
            QCOMPARE(floatText(number).toFloat(), number);
    }
};

QTEST_GUILESS_MAIN(ExportFolderTest)
#include "export_folder_test.moc"
