// The folders' includes point one way, and only the table of roles spells a parameter's name.
#include "core/programs/build_library.h"
#include "tests/core/support/files.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

using namespace sward;

namespace {

/// A folder may include those of earlier rows. Those of one row know nothing of each other.
const QList<QStringList> rows{
    {"core/faults"},
    {"core/files"},
    {"core/assets", "core/glsl"},
    {"core/level", "core/modules"},
    {"core/graph"},
    {"core/programs"},
    {"core/look"},
    {"core/scene"},
    {"core/match", "core/export"},
    {"core/bundle"},
    {"core/hlsl"},
    {"core/targets/glsl", "core/targets/gltf", "core/targets/godot", "core/targets/shadertoy",
     "core/targets/textures", "core/targets/three", "core/targets/unity", "core/targets/unreal"},
    {"core/targets"},
    {"viewport/gl"},
    {"viewport/passes", "viewport/platform"},
    {"viewport/bake", "viewport/match", "viewport/view"},
    {"app/theme", "app/terminal"},
    {"app/controls"},
    {"app/tasks", "app/language"},
    {"app/editor", "app/nodes", "app/library", "app/layers", "app/paint", "app/play", "app/compare",
     "app/reference", "app/timeline", "app/doctor"},
    {"app/inspector", "app/workspace", "app/recovery"},
    {"app/exporting"},
    {"app/window"},
    {"app/bench"},
    {"app/cli"},
    {"app"},
};

/// -1 for a folder that has no row.
qsizetype rowOf(const QString &folder)
{
    const auto row = std::ranges::find_if(rows, [&](const QStringList &row) { return row.contains(folder); });
    return row == rows.end() ? -1 : row - rows.begin();
}

QStringList faultsOf(const QString &file, const QString &text)
{
    static const QRegularExpression include(R"(#include "([\w/]+)/\w+\.h")");
    const QString folder = file.section(u'/', 0, -2);
    if (rowOf(folder) < 0)
        return {folder + " has no place in the order"};
    QStringList faults;
    for (const QRegularExpressionMatch &match : include.globalMatch(text)) {
        const QString other = match.captured(1);
        if (other != folder && (rowOf(other) < 0 || rowOf(other) >= rowOf(folder)))
            faults.append(file + " includes " + other);
    }
    return faults;
}

/// The names of built-in parameters and phases that the code spells. A comment may give one as an example.
QStringList namesSpelledIn(QString text)
{
    static const QRegularExpression comment(R"((^|\s)//.*)");
    static const QRegularExpression names = [] {
        const LibraryPtr library = buildLibrary({}, {});
        QStringList all;
        for (const Parameter &parameter : library->parameters)
            all.append(parameter.name);
        for (const Phase &phase : library->phases)
            all.append(phase.name);
        return QRegularExpression(QString(R"(\b(%1)(_at|_size|_count|_color)?\b)").arg(all.join(u'|')));
    }();
    QStringList spelled;
    for (const QRegularExpressionMatch &match : names.globalMatch(text.remove(comment)))
        spelled.append(match.captured());
    return spelled;
}

/// The product's C++, by path.
QMap<QString, QString> sources()
{
    const QDir root(SWARD_SOURCE_DIR);
    QMap<QString, QString> texts;
    for (const char *top : {"core", "viewport", "app"}) {
        QDirIterator files(root.filePath(top), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
        while (files.hasNext()) {
            const QString path = files.next();
            texts[root.relativeFilePath(path)] = test::readFile(path);
        }
    }
    return texts;
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

    const QMap<QString, QString> m_sources = sources();

private slots:
    void includesPointOneWay()
    {
        QVERIFY(m_sources.contains("app/main.cpp"));
        QStringList faults;
        for (const auto [path, text] : m_sources.asKeyValueRange())
            faults += faultsOf(path, text);
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }

    void onlyTheTableOfRolesSpellsAParametersName()
    {
        QMap<QString, QString> others = m_sources;
        QVERIFY(namesSpelledIn(others.take("core/modules/role_table.cpp")).contains("walker_lap_phase"));
        QStringList faults;
        for (const auto [path, text] : others.asKeyValueRange()) {
            for (const QString &name : namesSpelledIn(text))
                faults.append(path + " spells " + name);
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }

    void noNameIsAMacroOfWindows()
    {
        static const QRegularExpression words("//.*|\"(\\\\.|[^\"\\\\\n])*\"");
        static const QRegularExpression macro(R"(\b(near|far|small|hyper|interface|ERROR|IN|OUT)\b)");
        for (const auto [path, text] : m_sources.asKeyValueRange()) {
            const QString name = macro.match(QString(text).remove(words)).captured();
            QVERIFY2(name.isEmpty(), qPrintable(path + " uses " + name));
        }
    }

    void noticesAnIncludeAgainstTheOrder()
    {
        QCOMPARE(faultsOf("core/glsl/a.h", "#include \"core/graph/b.h\"").size(), 1);
        QCOMPARE(faultsOf("core/glsl/a.h", "#include \"core/assets/b.h\"").size(), 1);
        QCOMPARE(faultsOf("core/drawer/a.h", "").size(), 1);
    }
};

QTEST_GUILESS_MAIN(LayoutTest)
#include "layout_test.moc"
