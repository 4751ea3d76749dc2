// Added layers in the real window: their dock, their cards, the library's species, and what they recompile.
#include "app/inspector/outline_panel.h"
#include "app/layers/layer_list.h"
#include "app/library/entry_grid.h"
#include "app/nodes/node_canvas.h"
#include "app/window/debug_legend.h"
#include "core/look/layer_edits.h"
#include "core/look/look_file.h"
#include "core/targets/exporter.h"
#include "core/targets/gltf/gltf_model.h"
#include "tests/app/support/code_user.h"
#include "tests/app/support/editor_window.h"
#include "tests/app/support/panels.h"
#include "tests/app/support/user.h"
#include "tests/core/support/files.h"
#include "tests/core/support/looks.h"
#include "viewport/view/view_pane.h"
#include "viewport/view/viewport.h"

#include <QComboBox>
#include <QLabel>
#include <QTabBar>
#include <QTest>
#include <QToolButton>
#include <QUndoStack>
#include <Qsci/qsciscintilla.h>

using namespace sward;
using namespace sward::test;

class LayersPanelTest : public QObject {
    Q_OBJECT

private:
    Document &document() const { return m_editor->document(); }
    LayerList &list() const { return m_editor->find<LayerList>(); }
    NodeCanvas &canvas() const { return m_editor->find<NodeCanvas>(); }
    void add(const QString &species) const { QVERIFY(m_editor->choose("Layers/Add/" + species)); }
    void undo() const { document().undoStack()->undo(); }
    bool isInView(const QString &parameter) const
    {
        return canvas().rect().contains(canvas().controlRect(parameter).center()) &&
               !canvas().controlRect(parameter).isEmpty();
    }

    QStringList titles() const
    {
        QStringList all;
        for (int row = 0; row < list().count(); ++row)
            all.append(list().item(row)->text());
        return all;
    }

    QPoint nameOf(const QString &title) const
    {
        const QListWidgetItem *item = list().item(int(titles().indexOf(title)));
        list().scrollToItem(item);
        return list().visualItemRect(item).center();
    }

    void clickList(QPoint point) const
    {
        m_editor->activate();
        QTest::mouseClick(list().viewport(), Qt::LeftButton, {}, point);
        list().setFocus();
    }

    void rename(const QString &name) const
    {
        press("F2");
        type(name);
        press("Return");
        QCoreApplication::processEvents();
    }

    std::unique_ptr<EditorWindow> m_editor;

private slots:
    void initTestCase() { m_editor = std::make_unique<EditorWindow>("plain", QSize(1366, 700)); }
    void init() { document().replace(lookNamed("plain")); }
    void cleanupTestCase() { m_editor.reset(); }

    void addsRenamesDuplicatesReordersAndDeletesWithUndo()
    {
        QVERIFY(list().isVisible());
        QCOMPARE(titles(), QStringList({"Blades", "Cards", "Flowers"}));
        QList<Look> steps{document().look()};
        const auto expect = [&](const QStringList &added) {
            QCOMPARE(titles().mid(3), added);
            steps.append(document().look());
        };
        {
            const DialogAnswers answers({"Reeds"});
            QTest::mouseClick(&m_editor->find<QToolButton>("addLayer"), Qt::LeftButton);
            QTRY_VERIFY(answers.isDone() && list().count() == 4);
        }
        expect({"Reeds"});
        add("Clover");
        expect({"Reeds", "Clover"});
        clickList(nameOf("Reeds"));
        rename("Rushes & <b>");
        expect({"Rushes & <b>", "Clover"});
        press("Ctrl+D");
        expect({"Rushes & <b>", "Rushes & <b> 2", "Clover"});
        QCOMPARE(list().selected().id, "reeds2");
        press("Ctrl+Down");
        expect({"Rushes & <b>", "Clover", "Rushes & <b> 2"});
        drag(*list().viewport(), nameOf("Clover"), nameOf("Cards"));
        expect({"Clover", "Rushes & <b>", "Rushes & <b> 2"});
        QTest::mouseClick(&m_editor->find<QToolButton>("trash"), Qt::LeftButton);
        expect({"Rushes & <b>", "Rushes & <b> 2"});
        QVERIFY(!document().snapshot()->library->parameter("clover1_density"));

        clickList(nameOf("Blades"));
        press("Del");
        QVERIFY(!m_editor->choose("Layers/Rename"));
        while (!steps.isEmpty()) {
            QVERIFY(haveSameContent(document().look(), steps.takeLast()));
            undo();
        }
        QCOMPARE(list().count(), 3);
    }

    void anotherLookLeavesTheInspectorWhereItWas()
    {
        add("Reeds");
        const Look withReeds = document().look();
        auto &outline = m_editor->find<OutlinePanel>();
        outline.select("Wind");
        for (const Look &look : {lookNamed("plain"), withReeds}) {
            document().replace(look);
            QCOMPARE(outline.selected(), "Wind");
            QCOMPARE(list().selected().id, "");
        }
    }

    void theListFollowsTheOutlineToEveryLayer()
    {
        add("Reeds");
        auto &outline = m_editor->find<OutlinePanel>();
        for (const QString title : {"Cards", "Reeds", "Flowers", "Blades"}) {
            QTreeWidgetItem *item = outline.findItems(title, Qt::MatchRecursive).first();
            outline.scrollToItem(item);
            QTest::mouseClick(outline.viewport(), Qt::LeftButton, {}, outline.visualItemRect(item).center());
            QCOMPARE(list().selected().title, title);
        }
    }

    void hidesAndSolosInThePicture()
    {
        const QImage without = m_editor->picture();
        add("Wheat");
        const QImage with = m_editor->picture();
        QVERIFY(with != without);
        clickList(list().eyeRect(3).center());
        QCOMPARE(m_editor->picture(), without);
        undo();
        clickList(list().soloRect(3).center());
        QVERIFY(m_editor->picture() != with);
        QVERIFY(!list().rows().first().isDrawn);
        press("S");
        QCOMPARE(m_editor->picture(), with);
        document().setModuleText("wind.glsl", "broken {");
        press("H");
        QCOMPARE(m_editor->picture(), without);
    }

    void compilesNothingForAFormThatHasBeenDrawn()
    {
        add("Daisy");
        QImage before = m_editor->picture();
        const int compiled = m_editor->programsCompiled();
        add("Poppy");
        QVERIFY(std::exchange(before, m_editor->picture()) != m_editor->picture());
        dragSlider(*m_editor, "poppy1_height", 30);
        QVERIFY(before != m_editor->picture());

        const LibraryPtr library = document().snapshot()->library;
        for (const Parameter &parameter : library->parameters) {
            if (parameter.group == "poppy1" && parameter.maximum &&
                document().snapshot()->values[parameter.name].isDouble())
                document().setValue(parameter.name,
                                    *parameter.minimum +
                                        std::ceil(0.1 * (*parameter.maximum - *parameter.minimum)));
        }
        m_editor->picture();
        QCOMPARE(document().snapshot()->library, library);
        clickList(nameOf("Poppy"));
        press("Ctrl+Up");
        m_editor->picture();
        QCOMPARE(m_editor->programsCompiled(), compiled);
    }

    void showsTheSelectedLayersCardsAndNodes()
    {
        add("Fern");
        QVERIFY(isInView("fern1_density") && isInView("fern1_slope_to"));
        const QImage even = m_editor->picture();
        wireNewNode(*m_editor, "Noise", "fern1_height");
        QCOMPARE(document().look().graph.wires.value("fern1_height"), "noise1");
        QVERIFY(m_editor->picture() != even);

        add("Lawn");
        QVERIFY(isInView("lawn1_density"));
        QVERIFY(canvas().controlRect("fern1_density").isEmpty() && canvas().headerRect("noise1").isEmpty());
        clickList(nameOf("Fern"));
        QVERIFY(isInView("fern1_density") && !canvas().headerRect("noise1").isEmpty());
        QVERIFY(list().hasFocus());
        clickList(nameOf("Blades"));
        QVERIFY(isInView("blade_height"));
        canvas().revealParameter("lawn1_far");
        QCOMPARE(list().selected().id, "lawn1");
    }

    void paintsALayerAndShowsItsGrowth()
    {
        add("Clover");
        add("Reeds");
        clickList(nameOf("Clover"));
        rename("Shamrock");
        QTest::mouseClick(&m_editor->find<QToolButton>("growth"), Qt::LeftButton);
        const QLabel &legend = *m_editor->find<DebugLegend>().findChild<QLabel *>();
        QVERIFY(legend.isVisible() && legend.text().contains("Shamrock"));
        QTest::mouseClick(&m_editor->find<QToolButton>("brush"), Qt::LeftButton);
        QCOMPARE(m_editor->window()
                     .findChild<QWidget *>("brushValue")
                     ->parentWidget()
                     ->findChild<QComboBox *>()
                     ->currentText(),
                 "Shamrock");
        const QImage unpainted = m_editor->picture();
        const QRect pane = m_editor->pane().rect();
        drag(m_editor->pane(), {20, pane.bottom() - 60}, {pane.right() - 20, pane.bottom() - 60});
        QCOMPARE(document().look().paintedMaps.keys(), QStringList{"clover1_paint"});
        const QImage painted = m_editor->picture();
        QVERIFY(painted != unpainted);

        clickList(nameOf("Reeds"));
        QVERIFY(legend.text().contains("Reeds"));
        QVERIFY(m_editor->picture() != painted);
        QVERIFY(m_editor->choose("Tools/Paint") && m_editor->choose("View/Debug/Finished Picture"));
        QVERIFY(!m_editor->find<QToolButton>("growth").isChecked());
    }

    void triesOnAddsAndSavesSpeciesInTheLibrary()
    {
        auto &tabs = m_editor->find<QTabBar>("libraryKinds");
        QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(tabs.count() - 1).center());
        auto &grid = m_editor->find<EntryGrid>();
        QVERIFY(grid.count() >= 12);
        const QPoint clover = grid.visualItemRect(grid.item(0)).center();
        hover(*grid.viewport(), clover);
        QTRY_COMPARE(document().shownSnapshot()->library->layers, QStringList{"clover1"});
        QVERIFY(!document().isModified());
        QTest::mouseClick(grid.viewport(), Qt::LeftButton, {}, clover);
        QCOMPARE(document().shownSnapshot()->library->layers, QStringList{"clover1"});
        QCOMPARE(list().selected().id, "clover1");

        typeValue(*m_editor, "clover1_height", "0.4");
        QVERIFY(m_editor->choose("Layers/Edit GLSL"));
        auto &modules = m_editor->find<QTabBar>("moduleTabs");
        QCOMPARE(modules.tabText(modules.currentIndex()), "Clover");
        typeAfter(openModule(*m_editor, "clover1.layer.glsl"), "One added layer", " of mine");
        QTRY_VERIFY(document().look().modules.value("clover1.layer.glsl").contains("of mine"));
        {
            const DialogAnswers answers({"Tall clover"});
            QVERIFY(m_editor->choose("Layers/Save as Species"));
        }
        QCOMPARE(grid.currentEntry().value_or(PresetEntry()).title, "Tall clover");

        QCOMPARE(std::ranges::count(blendableEntries(), QString("species"), &PresetEntry::kind), 0);

        document().replace(lookNamed("plain"));
        add("Tall clover · Mine");
        QCOMPARE(document().snapshot()->values["tallclover1_height"], 0.4);
        QVERIFY(document().look().modules.value("tallclover1.layer.glsl").contains("of mine"));
        QVERIFY(
            dropFile(m_editor->pane(), {50, 50},
                     m_editor->presets().userEntry("species", "Tall clover").value_or(PresetEntry()).path));
        QTRY_COMPARE(titles().last(), "Tall clover 2");
    }

    void aDroppedPictureBecomesALayersCard()
    {
        add("Lawn");
        QImage picture(8, 8, QImage::Format_ARGB32);
        picture.fill(Qt::magenta);
        QVERIFY(picture.save(m_editor->path("plant.png")));
        canvas().revealParameter("lawn1_picture");
        QVERIFY(
            dropFile(canvas(), canvas().controlRect("lawn1_picture").center(), m_editor->path("plant.png")));
        QTRY_VERIFY(document().snapshot()->images.contains("lawn1_picture"));
        QCOMPARE(document().snapshot()->values["lawn1_form"], "card");
        undo();
        QCOMPARE(document().snapshot()->values["lawn1_form"], "tuft");
        QVERIFY(!document().snapshot()->images.contains("lawn1_picture"));
    }

    void aDroppedMeshBecomesALayersPlant()
    {
        add("Fern");
        const MeshPart triangle{.positions = {{-1, 0, 0}, {1, 0, 0}, {0, 2, 0}},
                                .normals = {3, {0, 0, 1}},
                                .uvs = {3, {0, 0}},
                                .colors = {{{3, glm::vec4(1)}, {3, glm::vec4(1)}}},
                                .indices = {0, 1, 2}};
        writeFile(m_editor->path("plant.glb"), encodeGlb("plant", {{triangle}}));
        const DialogAnswers answers({"Fern: Mesh"});
        QVERIFY(dropFile(m_editor->pane(), {50, 50}, m_editor->path("plant.glb")));
        QTRY_COMPARE(document().snapshot()->values["fern1_form"], "mesh");
        QVERIFY(isInView("fern1_mesh") && list().rows().last().isDrawn);
    }

    void followsAnotherProgramsSave()
    {
        add("Reeds");
        saveAs(*m_editor, m_editor->path("pond.sward"));
        Document theirs(openLook(m_editor->path("pond.sward")));
        theirs.edit({}, [&](Look &look) {
            addLayer(look, m_editor->presets().openSpecies("pebbles"));
            look.graph.layers.first().name = "Rushes";
        });
        theirs.setModuleText("reeds1.layer.glsl",
                             builtInModule("reeds1.layer.glsl").value_or("") + "// theirs\n");
        theirs.save(m_editor->path("pond.sward"));
        QTRY_COMPARE(titles().mid(3), QStringList({"Rushes", "Pebbles"}));
        QTRY_VERIFY(document().look().modules.value("reeds1.layer.glsl").contains("theirs"));
    }

    void stopsAtSixteenLayersWhichAllFit()
    {
        m_editor->viewport().hide();
        document().edit({}, [&](Look &look) {
            for (int count = 1; count < mostAddedLayers; ++count)
                addLayer(look, m_editor->presets().openSpecies("lawn"));
        });
        add("Poppy");
        QVERIFY(!m_editor->find<QToolButton>("addLayer").isEnabled());
        QVERIFY(!m_editor->choose("Layers/Duplicate"));
        QVERIFY(list().viewport()->rect().contains(list().eyeRect(list().count() - 1)));
        chooseInLibrary(*m_editor, "fern");
        QVERIFY(m_editor->find<QWidget>("libraryNotice").findChild<QLabel *>()->text().contains("16"));
        QCOMPARE(document().look().graph.layers.size(), mostAddedLayers);
        QVERIFY(m_editor->choose("Window/Cost"));
        QTest::qWait(50);
        QCOMPARE(m_editor->window().size(), QSize(1366, 700));
    }
};

QTEST_MAIN(LayersPanelTest)
#include "layers_panel_test.moc"
