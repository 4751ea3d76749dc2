// What is compiled for a frame and for an edit, and how a frame ends.
#include "core/assets/color.h"
#include "core/faults/system_error.h"
#include "tests/core/support/shaders.h"
#include "tests/viewport/support/picture_difference.h"
#include "tests/viewport/support/studio.h"
#include "viewport/bake/gl_baker.h"
#include "viewport/gl/program.h"
#include "viewport/passes/loop_check.h"

#include <QRandomGenerator>
#include <QScopeGuard>
#include <QTest>
#include <glm/glm.hpp>

using namespace sward;
using namespace sward::test;

namespace {

/// Its blanks are numbers.
QString effectWith(const QStringList &numbers)
{
    QString text =
        "const float GAIN = #;\n"
        "const vec3 GAINS = vec3(GAIN, 1.0, GAIN);\n"
        "#define SHIFT #\n"
        "// @effect(color)\n"
        "vec3 own_effect(vec3 color, Leaf leaf, float time)\n"
        "{\n"
        "    const int count = 2;\n"
        "    const float local = #;\n"
        "    float parts[count];\n"
        "    for (int i = 0; i < 2; i++) {\n"
        "        parts[i] = pow(leaf.along - 1.5, 2.0) * # - 0.1 * still_noise(leaf.place, #);\n"
        "    }\n"
        "    return color * GAINS + vec3(SHIFT, local * parts[1], float(hash_uint(0x9e3779b1u) & 1u));\n"
        "}\n";
    for (const QString &number : numbers)
        text.replace(text.indexOf(QRegularExpression("#(?!define)")), 1, number);
    return text;
}

PFNGLTEXIMAGE3DPROC driversTexImage3D = nullptr;

/// As on a GPU, whose new memory holds whatever was there before.
void GLAPIENTRY texImage3DOfJunk(GLenum target, GLint level, GLint format, GLsizei width, GLsizei height,
                                 GLsizei layers, GLint border, GLenum, GLenum, const void *)
{
    std::vector<quint32> junk(size_t(width) * height * layers * 2);
    QRandomGenerator(1).fillRange(junk.data(), qsizetype(junk.size()));
    driversTexImage3D(target, level, format, width, height, layers, border, GL_RGBA, GL_HALF_FLOAT,
                      junk.data());
}

} // namespace

class ProgramsTest : public QObject {
    Q_OBJECT

    Studio m_studio; // Its context serves the renderer below too.
    Renderer m_renderer;
    LiveNumbers m_numbers;
    std::unique_ptr<ProgramSet> m_programs;

    /// As the window draws after an edit. `compiled` gets the number of programs that this took.
    QImage drawLive(const Shot &shot, int *compiled = nullptr)
    {
        const Snapshot snapshot = m_studio.snapshot(shot);
        m_programs = std::make_unique<ProgramSet>(snapshot.library, m_programs.get(),
                                                  m_numbers.follow(*snapshot.library));
        m_renderer.render(snapshot, *m_programs, shot.request);
        if (compiled)
            *compiled = m_programs->takeCompiledCount();
        return m_renderer.image();
    }

    static Shot edited(Shot shot, const QString &module, const QString &from, const QString &to)
    {
        shot.look.modules[module] = builtInModule(module)->replace(from, to);
        return shot;
    }

private slots:
    void init()
    {
        m_numbers = {};
        drawLive(Shot());
    }

    void anEditCompilesOnlyWhatShows_data()
    {
        QTest::addColumn<QString>("module");
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("programs");
        QTest::newRow("a hidden view") << "topdown.glsl"
                                       << "0.14 * (mound - 0.5)" << 0;
        QTest::newRow("no walkers") << "walkers.glsl"
                                    << "(0.55 + 1.1 * along)" << 0;
        QTest::newRow("gusts") << "wind.glsl"
                               << "place / wind_scale" << 1;
        QTest::newRow("patches") << "color.glsl"
                                 << "place / color_patch_size" << 1;
        QTest::newRow("all plants, and the ground") << "color.glsl"
                                                    << "color *= leaf.tint.color" << 2;
        QTest::newRow("trees") << "trees.glsl"
                               << "0.55 * height" << 1;
    }

    void anEditCompilesOnlyWhatShows()
    {
        QFETCH(QString, module);
        QFETCH(QString, text);
        QVERIFY(builtInModule(module)->contains(text));
        int compiled = 0;
        drawLive(edited(Shot(), module, text, text + " * 1.5"), &compiled);
        QTEST(compiled, "programs");
    }

    void editedNumbersCompileNothingAndDrawWhatTheySay()
    {
        Shot shot("plain", "topdown");
        shot.look.modules["own.glsl"] = effectWith({"1.0", "0.0", "0.0", "0.0", "1u"});
        QImage last = drawLive(shot);
        QRandomGenerator random(1);
        const auto number = [&](double least) {
            return QString::number(least + random.bounded(0.6), 'f', 3);
        };
        for (int edit = 0; edit < 3; ++edit) {
            shot.look.modules["own.glsl"] = effectWith({number(0.4), number(-0.3), number(0.1), number(-0.3),
                                                        QString("%1u").arg(random.bounded(99))});
            int compiled = 0;
            const QImage live = drawLive(shot, &compiled);
            QCOMPARE(compiled, 0);
            QVERIFY(meanDifference(live, m_studio.render(shot)) < 0.05);
            QVERIFY(meanDifference(live, std::exchange(last, live)) > 1);
        }
    }

    void aNumberThatMustBeConstantStillShows()
    {
        Shot shot("plain", "topdown");
        const QString text = "// @effect(color)\n"
                             "vec3 own_effect(vec3 color, Leaf leaf, float time)\n"
                             "{\n    const float size = 2.0;\n    float parts[int(size)];\n"
                             "    parts[0] = GAIN;\n    return color * parts[0];\n}\n";
        for (const char *gain : {"0.2", "0.7"}) {
            shot.look.modules["own.glsl"] = QString(text).replace("GAIN", gain);
            const QImage live = drawLive(shot);
            QCOMPARE(live, m_studio.render(shot));
        }
    }

    void aGradeThatIsBeingEditedIsTheLastPassAlone()
    {
        drawLive(edited(Shot(), "grade.glsl", "color *= grade_exposure", "color *= 0.9 * grade_exposure"));
        const Shot shot =
            edited(Shot(), "grade.glsl", "color *= grade_exposure", "color = color.grb * grade_exposure");
        int compiled = 0;
        const QImage live = drawLive(shot, &compiled);
        QCOMPARE(compiled, 1);
        QVERIFY(meanDifference(live, m_studio.render(shot)) < 1);
        QVERIFY(meanDifference(live, m_studio.render(Shot())) > 10);
    }

    void aStillCanKeepItsLight()
    {
        const QJsonObject neutral{{"grade_contrast", 0}, {"grade_lift", "#000000"}, {"grade_vignette", 0}};
        const QImage shown = m_studio.render(Shot().with(neutral));
        Shot shot = Shot().with({{"grade_exposure", 0.2}});
        shot.request.keepsLight = true;
        const QImage light = m_studio.render(shot);
        QImage encoded = shown;
        const auto *texels = reinterpret_cast<const glm::vec4 *>(light.constBits());
        for (int at = 0; at < shown.width() * shown.height(); ++at)
            encoded.setPixelColor(at % shown.width(), at / shown.width(), fromLinear(texels[at]));
        QVERIFY(meanDifference(encoded, shown) < 1.5);

        const QImage bright = m_studio.render(shot.with({{"sun_strength", 3}}));
        const std::span all(reinterpret_cast<const glm::vec4 *>(bright.constBits()),
                            bright.sizeInBytes() / 16);
        QVERIFY(std::ranges::max(all, {}, &glm::vec4::y).y > 1.5F);
    }

    void newMapsMayHoldAnything()
    {
        const Shot shot("plain", "topdown", {{"tree_count", 60}});
        const QImage clean = drawLive(shot);
        driversTexImage3D = std::exchange(epoxy_glTexImage3D, texImage3DOfJunk);
        const auto restore = qScopeGuard([] { epoxy_glTexImage3D = driversTexImage3D; });
        Renderer renderer;
        renderer.render(m_studio.snapshot(shot), *m_programs, shot.request);
        QCOMPARE(renderer.image(), clean);
    }

    void theLoopCheckSetsWhatALoopKeepsInUse()
    {
        const Shot shot =
            edited(Shot(), "walkers.glsl", "float press =", "while (age > 1.0) age -= 1.0; float press =");
        const Snapshot snapshot = m_studio.snapshot(shot);
        QCOMPARE(snapshot.library->guardedLoops.size(), 1);
        ProgramSet programs(snapshot.library);
        QCOMPARE(listed(findRunawayLoops(snapshot, programs)), "");
    }

    void aBakeSpendsNoTextureUnitOnAnAbsentImage()
    {
        GLint units = 0;
        glGetIntegerv(GL_MAX_TEXTURE_IMAGE_UNITS, &units);
        QString uniforms;
        QString reads = "wind.gust = 7.0;";
        for (int i = 0; i <= units; ++i) {
            uniforms += QString("uniform sampler2D map%1;\n").arg(i);
            reads += QString("wind.gust += map%1_at(place).r;").arg(i);
        }
        Shot shot;
        shot.look.modules = windEffect(reads, uniforms);
        Snapshot snapshot = m_studio.snapshot(shot);
        const auto restoreContext = qScopeGuard([this] { std::ignore = m_studio.render(Shot()); });
        GlBaker baker;
        const auto gust = [&] {
            const QImage wind = baker.draw(snapshot, {"export/textures/wind.frag", {1, 1}});
            return reinterpret_cast<const glm::vec4 *>(wind.constBits())->z;
        };
        QCOMPARE(gust(), 7.0F);
        snapshot.images["map0"] = QImage(1, 1, QImage::Format_RGBA8888);
        snapshot.images["map0"].fill(Qt::white);
        QCOMPARE(gust(), 8.0F);
    }

    void aMisspelledProgramOrUniformFails()
    {
        QVERIFY_THROWS_EXCEPTION(InternalError, m_programs->program("skye"));
        Uniforms uniforms;
        uniforms.set("map_sqaure", glm::vec4(1));
        QVERIFY_THROWS_EXCEPTION(InternalError, m_programs->program("map_weather").use(uniforms));
        uniforms.set("map_square", glm::vec4(1));
        m_programs->program("map_weather").use(uniforms);
    }
};

QTEST_GUILESS_MAIN(ProgramsTest)
#include "programs_test.moc"
