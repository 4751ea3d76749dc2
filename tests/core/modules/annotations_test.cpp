// What an artist writes in comments, and the cards and controls that come of it.
#include "core/match/recoloring.h"
#include "core/modules/role_table.h"
#include "core/programs/assembly.h"
#include "core/programs/build_library.h"
#include "tests/core/support/looks.h"
#include "tests/core/support/shaders.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace sward;
using namespace sward::test;

namespace {

LibraryPtr libraryWith(const QString &declarations)
{
    return buildLibrary(windEffect({}, declarations + "\n\n"), {});
}

} // namespace

class AnnotationsTest : public QObject {
    Q_OBJECT

private slots:
    void givesEachKindItsDefault_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<ValueKind>("kind");
        QTest::addColumn<QString>("json");
        const auto row = [](const char *line, ValueKind kind, const char *json) {
            QTest::newRow(line) << QString(line) << kind << QString(json).replace(u'\'', u'"');
        };
        row("float x;", ValueKind::Float, "0");
        row("highp float x; // @range(2, 5)", ValueKind::Float, "2");
        row("float x; //@default( -2.5e-1 )@unit(m/s)", ValueKind::Float, "-0.25");
        row("float x; /* @default(3) */", ValueKind::Float, "3");
        row("float w, x; // @default(3)", ValueKind::Float, "3");
        row("int x; // @default(7)", ValueKind::Int, "7");
        row("bool x; // @default(true)", ValueKind::Toggle, "true");
        row("int x; // @choice(soft, cel)", ValueKind::Choice, "'soft'");
        row("vec2 x; // @default(1, 0.5)", ValueKind::Vector, "[1,0.5]");
        row("vec3 x;", ValueKind::Vector, "[0,0,0]");
        row("vec3 x; // @color @default(#D8E8A0)", ValueKind::Color, "'#d8e8a0'");
        row("sampler2D x; // @gradient @default(#000, 0.3 #aabbcc, #fff)", ValueKind::Gradient,
            "[[0,'#000000'],[0.3,'#aabbcc'],[1,'#ffffff']]");
        row("sampler2D x; // @curve @default(0 0, 0.5 0.8, 1 1)", ValueKind::Curve,
            "[[0,0],[0.5,0.8],[1,1]]");
        row("sampler2D x; // @palette @default(#102030)", ValueKind::Palette, "['#102030']");
        row("sampler2D x;", ValueKind::Image, "''");
    }

    void givesEachKindItsDefault()
    {
        QFETCH(QString, line);
        QFETCH(ValueKind, kind);
        QFETCH(QString, json);
        const LibraryPtr library = libraryWith("uniform " + line);
        QCOMPARE(listed(validate(*library)), "");
        const Parameter *x = library->parameter("x");
        QVERIFY(x);
        QCOMPARE(x->kind, kind);
        QCOMPARE(QJsonDocument(QJsonArray{x->defaultValue}).toJson(QJsonDocument::Compact), "[" + json + "]");
        QCOMPARE(x->card, "Mine");
    }

    void readsCardsTooltipsAndLabels()
    {
        const LibraryPtr library = libraryWith(
            "// @node Storm front @feeds(Blades)\n"
            "// About the card.\n"
            "\n"
            "// How hard, as told to me@example.org.\n"
            "// @range(0, 4)\n"
            "uniform float storm_peak_force; // @default(1) @unit(m/s)\n"
            "                                // @field\n"
            "// An old idea.\n"
            "// uniform float storm_old; // @range(5, 6)\n"
            "uniform int storm_kind; // @choice(dry, wet, ice) @label(Weather)\n"
            "\n"
            "// @node Hail\n"
            "// About the uniform.\n"
            "uniform float storm_hail; // @angle @needs(storm_kind = wet | ice) @needs(storm_peak_force)\n"
            "uniform vec4 storm_phase; // @phase(wind_speed, storm_hail) @per(wind_scale) @rate(2) "
            "@turn(-30)\n");
        QCOMPARE(listed(validate(*library)), "");
        const Card card = *std::ranges::find(library->cards, "Storm front", &Card::id);
        QCOMPARE(card.tooltip, "About the card.");
        QCOMPARE(card.feeds, QStringList{"Blades"});
        QCOMPARE(card.parameters, (QStringList{"storm_peak_force", "storm_kind"}));

        const Parameter force = *library->parameter("storm_peak_force");
        QCOMPARE(force.label, "Peak force");
        QCOMPARE(force.tooltip, "How hard, as told to me@example.org.");
        QCOMPARE(force.maximum.value_or(0), 4.0);
        QCOMPARE(force.unit, "m/s");
        QVERIFY(force.isField);
        QCOMPARE(force.place, (SourcePlace{"mine.glsl", 6, 15}));

        QCOMPARE(library->parameter("storm_kind")->label, "Weather");
        QCOMPARE(library->parameter("storm_kind")->tooltip, "");
        QVERIFY(!library->parameter("storm_old"));
        const Parameter hail = *library->parameter("storm_hail");
        QCOMPARE(hail.tooltip, "About the uniform.");
        QVERIFY(hail.isAngle);
        QCOMPARE(hail.needs, (QList<Dependency>{{"storm_kind", {"wet", "ice"}}, {"storm_peak_force"}}));
        QVERIFY(
            library->phases.contains(Phase{"storm_phase", "wind_speed", "storm_hail", "wind_scale", 2, -30}));
        QVERIFY(!library->parameter("storm_phase"));
    }

    void pointsAtAMistake_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("culprit");
        QTest::addColumn<QString>("words");
        const auto row = [](const char *line, const char *culprit, const char *words) {
            QTest::newRow(line) << QString(line) << QString(culprit) << QString(words);
        };
        row("uniform float x; // @rnage(0, 1)", "@rnage(0, 1)", "not an annotation");
        row("uniform float x; // @range(0, 1 @default(1)", "@range(0, 1", "parenthesis");
        row("uniform float x; // @range(3, 1)", "@range(3, 1)", "below");
        row("uniform float x; // @range(0, inf)", "@range(0, inf)", "like @range(0, 1.5)");
        row("uniform float x; // @default(0,5)", "@default(0,5)", "like @default(0)");
        row("uniform float x; // @range(0, 1) @default(2)", "@default(2)", "outside");
        row("uniform float x; // @unit(m) @unit(s)", "@unit(s)", "twice");
        row("uniform float x; // @color", "@color", "vec3");
        row("uniform vec3 x; // @color @default(green)", "@default(green)", "#ffffff");
        row("uniform int x; // @field", "@field", "float");
        row("uniform int x; // @choice(a, b) @default(c)", "@default(c)", "@default(a)");
        row("uniform sampler2D x; // @image(normal)", "@image(normal)", "height");
        row("uniform sampler2D x; // @curve @default(1 0, 0 1)", "@default(1 0, 0 1)", "0 0, 1 1");
        row("uniform float x; // @needs(nothing)", "@needs(nothing)", "no parameter");
        row("uniform float x; // @phase(nothing)", "@phase(nothing)", "no float parameter");
        row("uniform float x; // @phase(blade_height)", "@phase(blade_height)", "@field");
        row("uniform vec2 x; // @phase(wind_speed)", "@phase(wind_speed)", "vec4");
        row("uniform float x; // @role(sun_hight)", "@role(sun_hight)", "no role “sun_hight”");
        row("uniform float x; // @role", "@role", "sun_height");
        row("uniform vec3 x; // @role(sun_height)", "@role(sun_height)", "type float, not vec3");
        row("uniform sampler2D x; // @role(blade_mesh)", "@role(blade_mesh)", "sampler2D @image(mesh), not");
        row("uniform float x; // @role(walker_lap_phase)", "@role(walker_lap_phase)", "float @phase, not");
        // The one module is read before this effect, and the other after it.
        row("uniform float x; // @role(field_size)", "@role(field_size)",
            "“field_size” has it too, in terrain.glsl");
        row("uniform float x; // @role(sun_height)", "@role(sun_height)",
            "“sun_height” has it too, in light.glsl");
        row("uniform mat3 x;", "x", "no control");
        row("// @node", "@node", "title");
        row("// @node Mine @feeds(Nobody)", "@feeds(Nobody)", "no card");
    }

    void pointsAtAMistake()
    {
        QFETCH(QString, line);
        QFETCH(QString, culprit);
        QFETCH(QString, words);
        const Diagnostics found = validate(*libraryWith("\n" + line));
        QVERIFY2(found.size() == 1 && found[0].message.contains(words), qPrintable(listed(found)));
        QCOMPARE(found[0].place.file, "mine.glsl");
        QCOMPARE(found[0].place.line, 2);
        QCOMPARE(line.mid(found[0].place.column - 1, found[0].length), culprit);
    }

    void aRoleFollowsItsUniform()
    {
        const LibraryPtr plain = buildLibrary({}, {});
        const LibraryPtr renamed = buildLibrary(withRolesRenamed({}).modules, {});
        const LibraryPtr older = buildLibrary(withoutRoles({}).modules, {});
        QCOMPARE(listed(validate(*renamed)), "");
        QVERIFY(older->roles.isEmpty());
        for (const RoleRow &row : roleTable()) {
            QVERIFY2(plain->roles.contains(row.role), row.name);
            for (const QString &name : plain->roles.values(row.role)) {
                QVERIFY2(playsRole(*renamed, "my_" + name, row.role), qPrintable(name));
                QVERIFY2(playsRole(*older, name, row.role), qPrintable(name));
            }
            QVERIFY(!playsRole(*plain, "wind_speed", row.role));
        }
    }

    void matchingFollowsRoles()
    {
        const auto matched = [](const Look &look) {
            const Tones tones{{{0.3, -0.05, 0}, {0.5, -0.1, 0.1}, {0.8, 0, 0.1}}};
            const Dials dials(
                Recoloring::ranges(Recoloring::Reach::ColorsAndLighting, Recoloring::PartHues::Free).size(),
                0.5);
            return Recoloring(SnapshotBuilder().build(look), tones, Hues({tones.begin(), tones.end()}))
                .values(dials);
        };
        const QJsonObject plain = matched({});
        QVERIFY(plain.contains("light_glow") && plain.contains("haze_distance") &&
                plain.contains("grade_lift"));
        QCOMPARE(matched(withoutRoles({})), plain);
        QCOMPARE(matched(withRolesRenamed({})), withRolesRenamed({.values = plain}).values);
    }

    void generatesWhatReadsEachKind()
    {
        const LibraryPtr library =
            buildLibrary(windEffect("vec3 c = a_at(0.5) * b_at(0.5) + c_at(0.5) + c_color(c_count) + "
                                    "d_at(d_size).rgb + e_at(place);",
                                    "uniform sampler2D a; // @gradient\nuniform sampler2D b; // "
                                    "@curve\nuniform sampler2D c; // @palette\n"
                                    "uniform sampler2D d;\nuniform vec3 e; // @color @field\n"),
                         {});
        QCOMPARE(faultsOfEveryProgram(*library), "");
        QSet<int> rows;
        for (const Parameter &parameter : library->parameters) {
            QVERIFY(parameter.atlasRow < 0 || !rows.contains(parameter.atlasRow));
            rows.insert(parameter.atlasRow);
        }
        QVERIFY(library->parameter("c")->atlasRow >= 0);
    }

    void keepsTheControlsAroundHalfTypedCode()
    {
        for (const char *broken : {"uniform float half", "float f() {", "float g = (1.0 +"}) {
            const LibraryPtr library =
                libraryWith(QString("uniform float above;\n%1\nuniform float below;").arg(broken));
            QVERIFY(library->parameter("above") && library->parameter("below"));
            QVERIFY2(listed(validate(*library)).startsWith("mine.glsl:2: error"), broken);
        }
    }
};

QTEST_GUILESS_MAIN(AnnotationsTest)
#include "annotations_test.moc"
