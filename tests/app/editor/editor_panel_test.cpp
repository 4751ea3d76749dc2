// The editor's panel under real keys and mouse events, with no viewport.
#include "app/editor/editor_panel.h"

#include "app/controls/notice_bar.h"
#include "app/editor/code_view.h"
#include "app/theme/theme.h"
#include "core/look/document.h"
#include "core/look/look_file.h"
#include "core/look/look_watcher.h"
#include "core/programs/assembly.h"
#include "tests/app/support/code_user.h"
#include "tests/app/support/editor_window.h"
#include "tests/app/support/user.h"
#include "tests/core/support/files.h"
#include "tests/core/support/looks.h"

#include <QApplication>
#include <QDesktopServices>
#include <QListWidget>
#include <QMenu>
#include <QSettings>
#include <QSignalSpy>
#include <QTabBar>
#include <QTest>
#include <QToolTip>

using namespace sward;
using namespace sward::test;

class EditorPanelTest : public QObject {
    Q_OBJECT

public slots:
    void noteOpened(const QUrl &url) { m_opened = url; }

private:
    CodeView &code() const { return shownCode(*m_panel); }
    QString own(const QString &module = "wind.glsl") const
    {
        return m_document->look().modules.value(module);
    }
    QString lookPath() const { return m_folder->filePath("prairie é.sward"); }
    QString windPath() const { return modulesFolder(lookPath()) + "/wind.glsl"; }
    QString said(const char *bar) const { return m_panel->findChild<NoticeBar *>(bar)->message(); }

    void activate()
    {
        m_panel->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_panel.get(), patience));
        code().setFocus();
    }

    void run(const char *command, const QStringList &answers = {})
    {
        const DialogAnswers dialogs(answers);
        m_panel->findChild<QAction *>(command)->trigger();
        QVERIFY(dialogs.isDone());
        activate();
    }

    void saveWithOwnWind()
    {
        m_document->setModuleText("wind.glsl", builtInModule("wind.glsl"));
        m_document->save(lookPath());
    }

    void shoot(const QString &name) const
    {
        if (const QString folder = qEnvironmentVariable("SWARD_SCREENSHOTS"); !folder.isEmpty()) {
            QTest::qWait(300);
            m_panel->screen()->grabWindow(0, 0, 0, 700, 700).save(folder + '/' + name + ".png");
        }
    }

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<Document> m_document;
    std::unique_ptr<LookWatcher> m_watcher;
    std::unique_ptr<EditorPanel> m_panel;
    QUrl m_opened;

private slots:
    void initTestCase()
    {
        applyTheme(*qApp);
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    }

    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, m_folder->path());
        m_document = std::make_unique<Document>(lookNamed("plain"));
        m_watcher = std::make_unique<LookWatcher>(*m_document);
        m_panel = std::make_unique<EditorPanel>(*m_document, *m_watcher);
        m_panel->setGeometry(0, 0, 400, 660);
        m_panel->show();
        activate();
    }

    void cleanup()
    {
        m_panel.reset();
        m_watcher.reset();
        m_document.reset();
    }

    void opensFourModulesAndOffersTheRest()
    {
        const auto *tabs = m_panel->findChild<QTabBar *>();
        QCOMPARE(tabs->count(), 4);
        QVERIFY(tabs->tabRect(3).right() < tabs->width());
        press("Ctrl+P");
        const QWidget *popup = QApplication::activePopupWidget();
        QCOMPARE(popup->findChild<QListWidget *>()->count(), m_document->snapshot()->library->modules.size());
        shoot("modules");
        QTest::keyClicks(popup->focusWidget(), "BLAD\r");
        QCOMPARE(code().module(), "blades.glsl");
        QTRY_VERIFY_WITH_TIMEOUT(code().hasFocus(), patience);
        press("Ctrl+W");
        QCOMPARE(tabs->count(), 4);
    }

    void typingReachesTheDocumentAfterAPauseOrBeforeACommand()
    {
        const QString builtIn = code().code();
        type("// a\n");
        QVERIFY(!m_document->isModified());
        QTRY_COMPARE_WITH_TIMEOUT(own(), "// a\n" + builtIn, patience);
        type("// b");
        press("Ctrl+S");
        QVERIFY(own().startsWith("// a\n// b"));
        while (code().isUndoAvailable())
            press("Ctrl+Z");
        m_panel->flush();
        QVERIFY(!m_document->isModified());
    }

    void indentsCommentsFoldsAndZooms()
    {
        press("Ctrl+End");
        type("void f() {\nif (true) {\nint i;\n}\n}");
        QVERIFY2(code().code().endsWith("void f() {\n    if (true) {\n        int i;\n    }\n}"),
                 qPrintable(code().code().right(80)));
        selectText(code(), "if (true) {\n        int i;");
        press("Ctrl+/");
        QVERIFY(code().code().contains("    // if (true) {\n    //     int i;\n    }"));
        press("Ctrl+/");
        QVERIFY(code().code().contains("    if (true) {\n        int i;\n"));

        run("foldAll");
        QVERIFY(!code().SendScintilla(CodeView::SCI_GETLINEVISIBLE, code().lines() - 3));
        shoot("folded");
        const int height = code().textHeight(0);
        press("Ctrl++");
        press("Ctrl++");
        QVERIFY(code().textHeight(0) > height);
        press("Ctrl+0");
        QCOMPARE(code().textHeight(0), height);
    }

    void altGrTypesItsCharacter()
    {
        const auto altGr = Qt::ControlModifier | Qt::AltModifier;
        QTest::sendKeyEvent(QTest::Click, &code(), Qt::Key_7, "{", altGr);
        QTest::sendKeyEvent(QTest::Click, &code(), Qt::Key_Z, "ż", altGr);
        QTest::sendKeyEvent(QTest::Click, &code(), Qt::Key_At, "@", Qt::GroupSwitchModifier);
        QCOMPARE(code().code().left(3), "{ż@");
        for (const QAction *action : m_panel->menuActions())
            for (const QKeySequence &keys : action->shortcuts())
                QVERIFY(!keys[0].keyboardModifiers().testFlags(altGr));
    }

    void theListFollowsALineThatScrolls()
    {
        press("Ctrl+End");
        type("\nwind_gust_");
        press("Down");
        const auto gapToList = [&] {
            const int cursor = code().cursorOffset();
            const int line = code().viewport()->mapToGlobal(code().rectOf({cursor, cursor}).bottomLeft()).y();
            for (const QWidget *child : code().findChildren<QWidget *>()) {
                if (child->inherits("QsciSciListBox") && child->isVisible())
                    return std::abs(child->y() - line);
            }
            return INT_MAX;
        };
        m_panel->resize(400, 400);
        QTRY_VERIFY_WITH_TIMEOUT(code().height() < 400 && gapToList() < 8, patience);
        type("\n");
        QVERIFY2(code().code().endsWith("wind_gust_edge"), qPrintable(code().code().right(40)));
    }

    void completesAndHelps()
    {
        selectText(code(), "return wind;");
        type("wind_gust_");
        QVERIFY(code().isListActive());
        shoot("completion");
        type("e\n");
        type(" * wind.g\n + smoo\n(0.0, ");
        QVERIFY2(code().code().contains("wind_gust_edge * wind.gust + smoothstep(0.0, \n"),
                 qPrintable(code().code().right(600)));
        QVERIFY(code().isCallTipActive());
        shoot("call_tip");
        press("Esc");
        type("// @gra\n");
        QVERIFY(code().code().contains("// @gradient\n"));

        const QPoint point = pointAtText(code(), "wind_gust_force", 5);
        QHelpEvent help(QEvent::ToolTip, point, code().viewport()->mapToGlobal(point));
        QApplication::sendEvent(code().viewport(), &help);
        QVERIFY(QToolTip::text().contains("uniform float wind_gust_force"));
        QVERIFY(QToolTip::text().contains(
            m_document->snapshot()->library->parameter("wind_gust_force")->tooltip));
        shoot("hover");
        QToolTip::hideText();
    }

    void jumpsToDefinitionsAndControls()
    {
        QTest::mouseClick(code().viewport(), Qt::LeftButton, Qt::ControlModifier,
                          pointAtText(code(), "plain_wind", 5));
        QCOMPARE(code().module(), "shared/structs.glsl");
        QVERIFY(code().code().mid(code().cursorOffset()).startsWith("plain_wind()\n{"));
        type("x");
        QCOMPARE(code().code(), builtInModule("shared/structs.glsl"));
        press("Alt+Left");
        QCOMPARE(code().module(), "wind.glsl");

        const QSignalSpy requests(m_panel.get(), &EditorPanel::parameterRequested);
        selectText(code(), "wind_strength_at");
        press("Shift+F12");
        QCOMPARE(requests.value(0).value(0), "wind_strength");
        press("F12");
        QVERIFY(code().code().mid(code().cursorOffset()).startsWith("wind_strength;"));
    }

    void findsAndReplaces()
    {
        const QString before = code().code();
        press("Ctrl+H");
        type("DOWNWIND");
        QCOMPARE(code().selection().start, before.indexOf("downwind"));
        type("\n");
        QVERIFY(code().selection().start > before.indexOf("downwind"));
        press("Tab");
        type("lee\n");
        QCOMPARE(code().code().count("downwind"), before.count("downwind") - 1);
        shoot("find");
        QVERIFY(click(*m_panel, "All"));
        QCOMPARE(code().code(), QString(before).replace("downwind", "lee", Qt::CaseInsensitive));
        press("Esc");
        press("Ctrl+Z");
        QCOMPARE(code().code().count("downwind"), before.count("downwind") - 1);
    }

    void findsInAllModules()
    {
        m_document->setModuleText("blades.glsl", *builtInModule("blades.glsl") + "// é pinprick\n");
        m_document->setModuleText("sky.glsl", "// Pinprick\n" + *builtInModule("sky.glsl"));
        press("Ctrl+Shift+F");
        type("pinprick");
        auto *matches = m_panel->findChild<QListWidget *>("matches");
        QCOMPARE(matches->count(), 2);
        QVERIFY(matches->item(1)->text().startsWith("sky.glsl:1 "));
        for (const char *module : {"blades.glsl", "sky.glsl", "blades.glsl"}) {
            type("\n");
            QCOMPARE(code().module(), module);
            QCOMPARE(code().selectedText().toLower(), "pinprick");
        }
        QTest::mouseClick(matches->viewport(), Qt::LeftButton, {},
                          matches->visualItemRect(matches->item(1)).center());
        QCOMPARE(code().selectedText(), "Pinprick");
        shoot("find-everywhere");

        press("Ctrl+F");
        type("\n");
        QVERIFY(!matches->isVisible());
        QCOMPARE(code().module(), "sky.glsl");
    }

    void dimsAnnotationsButOnTheCursorsLine()
    {
        const auto isDimmed = [&](const QString &text) {
            return code().SendScintilla(CodeView::SCI_INDICATORVALUEAT, DimmedIndicator,
                                        code().positionOf(int(code().code().indexOf(text)))) != 0;
        };
        QVERIFY(isDimmed("@role(wind_strength)") && isDimmed("@unit(m/s)"));
        QVERIFY(!isDimmed("@node") && !isDimmed("wind_strength;"));
        selectText(code(), "float wind_strength");
        QTRY_VERIFY(!isDimmed("@role(wind_strength)"));
        QVERIFY(isDimmed("@unit(m/s)"));
        run("dim");
        QVERIFY(!code().marked(DimmedIndicator));
        run("dim");
        QVERIFY(code().marked(DimmedIndicator));
    }

    void marksAFaultAtItsTokenAndListsIt()
    {
        m_document->setModuleText(
            "color.glsl", builtInModule("color.glsl")->replace("return tint;", "/* é草 */ return tnit;"));
        m_panel->setDiagnostics(validate(*m_document->snapshot()->library));
        auto *problems = m_panel->findChild<QListWidget *>("problems");
        QTRY_VERIFY(problems->isVisible());
        QTest::mouseClick(problems->viewport(), Qt::LeftButton, {}, {20, 8});
        QCOMPARE(code().module(), "color.glsl");
        QVERIFY(code().code().mid(code().cursorOffset()).startsWith("tnit"));
        QCOMPARE(code().marked(ErrorIndicator)->start, code().cursorOffset());
        const int line = int(code().code().left(code().cursorOffset()).count('\n'));
        QVERIFY(code().markersAtLine(line) & 1 << ErrorMarker);
        const auto rowsUnder = [&] { return code().SendScintilla(CodeView::SCI_ANNOTATIONGETLINES, line); };
        const auto *beside = code().findChild<QWidget *>("sideNotes");
        m_panel->resize(400, m_panel->height());
        QTRY_VERIFY(rowsUnder() > 0 && !beside->isVisible());
        m_panel->resize(900, m_panel->height());
        QTRY_VERIFY(rowsUnder() == 0 && beside->isVisible());
        shoot("error");

        m_panel->setDiagnostics({});
        QVERIFY(problems->isHidden());
        QVERIFY(!code().marked(ErrorIndicator));
        QVERIFY(rowsUnder() == 0 && !beside->isVisible());
    }

    void promotesALiteral()
    {
        selectText(code(), "return wind;");
        type("wind.gust *= 0.37; return wind;");
        selectText(code(), "0.37");
        run("promote", {"wind_speed"});
        QCOMPARE(said("notice"), "The name wind_speed is taken.");
        run("promote", {"wind_shine"});
        QVERIFY(own().contains("wind.gust *= wind_shine;"));
        QCOMPARE(m_document->snapshot()->values["wind_shine"], 0.37);
        QCOMPARE(m_document->snapshot()->library->parameter("wind_shine")->maximum, 1.0);
    }

    void draggingADefaultMovesTheValueToo()
    {
        type("uniform float wind_own; // @range(0, 9) @default(2.25)\n");
        m_panel->flush();
        m_document->setValue("wind_own", 7);
        const QPoint point = pointAtText(code(), "2.25)\n", 4);
        drag(*code().viewport(), point, point + QPoint(40, 0));
        QVERIFY(own().contains("@default(2.65)"));
        QCOMPARE(m_document->snapshot()->values["wind_own"], 2.65);
    }

    void showsDifferencesAndReverts()
    {
        selectText(code(), "return wind;");
        type("return plain_wind();");
        press("Ctrl+Shift+D");
        const int line = int(code().code().left(code().cursorOffset()).count('\n'));
        QVERIFY(code().markersAtLine(line) & 1 << AddedLineMarker);
        QCOMPARE(code().SendScintilla(CodeView::SCI_ANNOTATIONGETLINES, line - 1), 1);
        shoot("differences");
        run("revert");
        QVERIFY(m_document->look().modules.isEmpty());
        QCOMPARE(code().code(), builtInModule("wind.glsl"));
        press("Ctrl+Z");
        QTRY_VERIFY_WITH_TIMEOUT(own().contains("return plain_wind();"), patience);
    }

    void anEffectIsOneFileThatAnotherLookCanUse()
    {
        run("newWindEffect", {"Dust Devil"});
        QCOMPARE(code().module(), "dustdevil.glsl");
        run("newColorEffect", {"dust devil"});
        QCOMPARE(said("notice"), "There is a card named Dust Devil already.");
        run("newColorEffect", {"霜"});
        QCOMPARE(validate(*m_document->snapshot()->library).size(), 0);
        m_document->save(lookPath());
        run("revert", {"Remove"});
        QTRY_COMPARE(m_panel->findChild<QTabBar *>()->count(), 5);

        m_document->replace(lookNamed("plain"));
        run("addModule", {modulesFolder(lookPath()) + "/dustdevil.glsl"});
        QCOMPARE(m_document->look().modules.keys(), QStringList{"dustdevil.glsl"});
        QCOMPARE(m_document->snapshot()->library->parameter("dustdevil_effect_bypass")->card, "Dust Devil");
    }

    void opensAnExternalEditorWithDeclarations()
    {
        QDesktopServices::setUrlHandler("file", this, "noteOpened");
        run("external", {"Save", lookPath()});
        QDesktopServices::unsetUrlHandler("file");
        QCOMPARE(m_opened.toLocalFile(), windPath());
        QCOMPARE(readFile(windPath()), code().code().toUtf8());
        QVERIFY(
            readFile(modulesFolder(lookPath()) + '/' + declarationsFileName).contains("wind_strength_at("));
    }

    void aReloadKeepsTheCursorAndTheScroll()
    {
        saveWithOwnWind();
        const QPoint point = pointAtText(code(), "return wind;", 1);
        writeFile(windPath(), ("// é\n// new\n" + code().code() + "// end\n").toUtf8());
        QTRY_VERIFY_WITH_TIMEOUT(code().code().endsWith("// end\n"), patience);
        const int cursor = code().cursorOffset();
        QVERIFY(code().code().mid(cursor).startsWith("return wind;"));
        QCOMPARE(code().rectOf({cursor, cursor + 1}).center(), point);
        QVERIFY(!m_document->isModified());
    }

    void takingTheDisksSideKeepsMine()
    {
        saveWithOwnWind();
        const QString theirs = "// theirs\n" + code().code();
        type("// mine\n");
        m_panel->flush();
        writeFile(windPath(), theirs.toUtf8());
        QTRY_VERIFY_WITH_TIMEOUT(said("conflict").contains("wind.glsl"), patience);
        shoot("conflict");
        QVERIFY(click(*m_panel, "Take the Disk's"));
        QCOMPARE(code().code(), theirs);
        QVERIFY(!m_document->isModified());
        QVERIFY(readFile(windPath() + ".unsaved.bak").startsWith("// mine\n"));
    }

    void aReloadDuringTypingLosesNeitherSide()
    {
        saveWithOwnWind();
        const QString theirs = "// theirs\n" + code().code();
        type("// mine\n");
        writeFile(windPath(), theirs.toUtf8());
        QVERIFY(m_document->noteModuleOnDisk("wind.glsl", theirs)); // Before the pause in typing is over.
        QTRY_VERIFY_WITH_TIMEOUT(!said("conflict").isEmpty(), patience);
        QVERIFY(click(*m_panel, "Keep Mine"));
        QVERIFY(m_document->save(lookPath(), [](const QStringList &) { return false; }));
        QVERIFY(readFile(windPath()).startsWith("// mine\n"));
        QCOMPARE(readFile(windPath() + ".bak"), theirs.toUtf8());
    }

    void savingAnswersAConflict()
    {
        saveWithOwnWind();
        type("// mine\n");
        m_panel->flush();
        writeFile(windPath(), "// theirs\n");
        QTRY_VERIFY_WITH_TIMEOUT(!said("conflict").isEmpty(), patience);
        m_document->save(lookPath());
        QCOMPARE(said("conflict"), "");
        QCOMPARE(readFile(windPath() + ".bak"), "// theirs\n");
    }

    void editsASingleFileShader()
    {
        const QString path = m_folder->filePath("sea.frag");
        writeFile(path,
                  "void mainImage(out vec4 color, in vec2 pixel)\r\n{\r\n\tcolor = vec4(0.25);\r\n}\r\n");
        m_document->replace(openLook(path));
        activate();
        QCOMPARE(m_panel->findChild<QTabBar *>()->tabText(0), "sea.frag");
        const QPoint point = pointAtText(code(), "0.25", 4);
        drag(*code().viewport(), point, point + QPoint(40, 0));
        m_document->save(path);
        QVERIFY(readFile(path).endsWith("\tcolor = vec4(0.65);\r\n}\r\n"));
    }
};

QTEST_MAIN(EditorPanelTest)
#include "editor_panel_test.moc"
