// Paths as they are typed on each system, and looks that go from one system to another.
#include "core/files/file_names.h"
#include "core/look/look_file.h"
#include "tests/app/support/program.h"
#include "tests/core/support/files.h"
#include "tests/core/support/input_errors.h"
#include "tests/core/support/looks.h"
#include "tests/core/support/systems.h"

#include <QDir>
#include <QTemporaryDir>

using namespace sward;
using namespace sward::test;

class PathTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    [[nodiscard]] QString path(const QString &name) const { return m_folder.filePath(name); }
    /// Whole, with its drive and its backslashes on Windows.
    [[nodiscard]] QString typed(const QString &name) const
    {
        return '"' + QDir::toNativeSeparators(path(name)) + '"';
    }
    [[nodiscard]] Outcome sward(const QString &line) const { return runSward(line, m_folder.path()); }

private slots:
    void longAndForeignPathsWork_data()
    {
        QTest::addColumn<QString>("folder");
        QTest::newRow("foreign") << QString::fromUtf8("Wiese grün/草原 🌱/");
        QTest::newRow("long") << (QString(90, u'w') + '/').repeated(3);
    }

    void longAndForeignPathsWork()
    {
        QFETCH(QString, folder);
        QDir().mkpath(path(folder + "maps"));
        QVERIFY(plainImage(Qt::gray).save(path(folder + "maps/höhe.png")));
        const QString look = typed(folder + "hügel.sward");
        SUCCEEDS("new " + look + " --shaders --set terrain_heightmap=" + typed(folder + "maps/höhe.png"));
        VERIFY_CONTAINS(readFile(path(folder + "hügel.sward")),
                        "\"terrain_heightmap\": \"maps/höhe.png\",\n");
        SUCCEEDS("render " + look + " --view topdown --size 16x16 -o " + typed(folder + "bild.png"));
        QCOMPARE(QImage(path(folder + "bild.png")).size(), QSize(16, 16));

        const Outcome missing = sward("check " + typed(folder + "草.sward"));
        VERIFY_CONTAINS(missing.output, "草.sward:1: error: There is no such file");
        QCOMPARE(missing.status, 1);
    }

    void aLookFromWindowsFindsItsFilesInAnyLetterCase()
    {
        QDir().mkpath(path("Maps"));
        QVERIFY(plainImage(Qt::gray).save(path("Maps/Height.png")));
        writeFile(path("cased.sward"),
                  "{\"format\": 1,\r\n\"values\": {\"terrain_heightmap\": \"maps\\\\HEIGHT.PNG\"}}");
        const SnapshotPtr snapshot = SnapshotBuilder().build(openLook(path("cased.sward")));
        QVERIFY(snapshot->diagnostics.isEmpty());
        QVERIFY(snapshot->images.contains("terrain_heightmap"));
    }

    void namesThatWindowsRefuses_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("cause");
        QTest::newRow("device") << "aux.sward"
                                << "keeps the name \"aux\" for a device";
        QTest::newRow("device folder") << "COM1/a.sward"
                                       << "keeps the name \"COM1\" for a device";
        QTest::newRow("stream") << "hill:2.sward"
                                << "cannot hold the character :";
        QTest::newRow("question") << "hill?.sward"
                                  << "cannot hold the character ?";
        QTest::newRow("dot") << "v1./a.sward"
                             << "cannot end in a dot";
    }

    void namesThatWindowsRefuses()
    {
        QFETCH(QString, name);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(faultOnWindows("C:/work/" + name), cause);
        QCOMPARE(faultOnWindows("C:/work/../console/auxiliary.sward"), "");
        QCOMPARE(faultOnWindows("//?/C:/work/hill.sward"), "");

        const Outcome outcome = sward("new " + name);
        QCOMPARE(outcome.status, isWindows ? 1 : 0);
        if (isWindows)
            VERIFY_CONTAINS(outcome.errors, cause);
    }

    void twoModulesThatDifferOnlyInCaseAreNeverTakenForOne()
    {
        Look look = lookNamed("plain");
        look.modules = {{"frost.glsl", "// one\n"}, {"Frost.glsl", "// two\n"}};
        const auto save = [&] { saveLook(*SnapshotBuilder().build(look), path("twins.sward")); };
        if (areOnePath("a", "A")) {
            VERIFY_REFUSED(save(), "the same name but for its letter case");
            QVERIFY(!QFileInfo::exists(path("twins.sward")));
        } else {
            save();
            QCOMPARE(openLook(path("twins.sward")).modules, look.modules);
        }
    }

    void aFileThatAnotherProgramHasOpenIsReplacedOrLeftWhole()
    {
        for (const auto &[name, line] :
             {std::pair<QString, QString>{"held.sward", "new held.sward --force"},
              {"held.png", "render meadow --view topdown --size 16x16 -o held.png"}}) {
            writeFile(path(name), "mine");
            QFile held(path(name));
            QVERIFY(held.open(QIODevice::ReadOnly));
            const Outcome outcome = sward(line);
            QCOMPARE(outcome.status, isWindows ? 1 : 0);
            QCOMPARE(readFile(path(name)) == "mine", isWindows);
            if (isWindows)
                VERIFY_CONTAINS(outcome.errors, "If another program has it open, close it");
        }
    }
};

QTEST_GUILESS_MAIN(PathTest)
#include "path_test.moc"
