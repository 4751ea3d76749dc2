// Drivers that are old, refuse a shader or draw it wrongly, as Mesa can be told to be.
#include "core/look/look_file.h"
#include "tests/app/support/editor_window.h"
#include "tests/app/support/program.h"
#include "tests/core/support/input_errors.h"
#include "tests/core/support/systems.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTest>

using namespace sward;
using namespace sward::test;

class DriverTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    [[nodiscard]] Outcome sward(const QString &line, QMap<QString, QString> driver = {}) const
    {
        driver.insert("GALLIVM_PERF", "nopt");
        driver["MESA_GL_VERSION_OVERRIDE"] += ""; // Unless it is given, this unsets the test's own.
        return runSward(line, m_folder.path(), driver);
    }

public:
    static void initMain() { qputenv("MESA_GL_VERSION_OVERRIDE", "2.1"); }

private slots:
    void theDoctorTellsASoundDriverFromOneThatDrawsWrongly()
    {
        const Outcome sound = sward("doctor Storm");
        QVERIFY2(sound.status == 0, qPrintable(sound.output + sound.errors));
        QVERIFY(sound.output.contains(QRegularExpression(R"(\nrenderer +\S.*\nOpenGL +\d\.\d)")));
        QVERIFY(sound.output.contains(QRegularExpression(R"(\nstorm +0\.\d\d( +[\d.]+){3} +right\n)")));

        NEEDS_MESAS_VARIABLES();
        if (!sound.output.contains("renderer  llvmpipe"))
            QSKIP("Only llvmpipe can be told to draw wrongly.");
        const Outcome wrong = sward("doctor storm", {{"LP_PERF", "no_depth"}});
        VERIFY_CONTAINS(wrong.output, "WRONG");
        QCOMPARE(wrong.status, 1);
        QCOMPARE(sward("doctor mine.sward").status, 2);
    }

    void aRefusedComputeShaderFallsBackWithAWord()
    {
        NEEDS_MESAS_VARIABLES();
        const QString line = "render storm --size 96x54 --quality low -o ";
        const QMap<QString, QString> driver{{"MESA_GL_VERSION_OVERRIDE", "4.3"},
                                            {"MESA_GLSL_VERSION_OVERRIDE", "330"},
                                            {"MESA_SHADER_CACHE_DISABLE", "true"}};
        const Outcome outcome = sward(line + "fallen.png", driver);
        VERIFY_CONTAINS(outcome.errors, "warning: Sward draws the same picture with OpenGL 3.3");
        QCOMPARE(outcome.status, 0);
        SUCCEEDS(line + "usual.png");
        QCOMPARE(QImage(m_folder.filePath("fallen.png")), QImage(m_folder.filePath("usual.png")));
        QCOMPARE(sward(line + "forced.png --gl 4.3", driver).status, 1);
    }

    void withAnOldDriverTheWorkCanStillBeEditedAndSaved()
    {
        NEEDS_MESAS_VARIABLES();
        const QString path = m_folder.filePath("hill.sward");
        SUCCEEDS("new hill.sward");
        const EditorWindow editor(path);
        editor.document().setValue("wind_speed", 7.25);
        QVERIFY(editor.choose("File/Save"));
        QCOMPARE(openLook(path).values["wind_speed"], 7.25);

        QVERIFY(editor.choose("Help/Check Graphics Driver"));
        auto &dialog = editor.find<QDialog>("doctor");
        const auto *text = dialog.findChild<QPlainTextEdit *>();
        QTRY_VERIFY_WITH_TIMEOUT(text->toPlainText().contains("Sward needs OpenGL 3.3"), patience);
        for (QPushButton *button : dialog.findChildren<QPushButton *>()) {
            if (button->text() == "&Copy")
                QTest::mouseClick(button, Qt::LeftButton);
        }
        QCOMPARE(QApplication::clipboard()->text(), text->toPlainText());
    }
};

QTEST_MAIN(DriverTest)
#include "driver_test.moc"
