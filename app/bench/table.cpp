#include "app/bench/table.h"

#include "app/terminal/printing.h"
#include "viewport/passes/frame.h"

#include <QJsonArray>

namespace sward::bench {
namespace {

using Rows = QList<QStringList>;

QString markdown(Rows rows)
{
    rows.insert(1, QStringList(rows.first().size(), QStringLiteral("---")));
    for (QStringList &row : rows) {
        for (QString &cell : row)
            cell.prepend(u"| ");
        row.append(QStringLiteral("|"));
    }
    return cli::formatTable(rows);
}

QString decimals(double number, int count)
{
    return QString::number(number, 'f', count);
}

QString ms(const QJsonValue &value)
{
    return decimals(value.toDouble(), value.toDouble() < 20 ? 1 : 0) + " ms";
}

class Summary {
public:
    explicit Summary(const QJsonObject &figures)
        : m_figures(figures), m_yardstick(figures["yardstick_ms"].toDouble())
    {
        addFrames();
        addFields();
        addReloads();
        addInput();
        addLayers();
        if (figures.contains("second_start_ms"))
            addTime("second start to first picture", figures["second_start_ms"], 15);
        addLevels();
        addMemory();
        addGrowth("module_lines", "lines in a module");
        addGrowth("nodes", "nodes");
    }

    [[nodiscard]] const Rows &rows() const { return m_rows; }

private:
    void add(const QString &measure, const QString &figure, const QString &target, bool isMet)
    {
        m_rows.append({measure, figure, target, isMet ? "met" : "missed"});
    }

    void addTime(const QString &measure, const QJsonValue &time, double mostYardsticks)
    {
        const QString target = QString("%1 yardsticks").arg(mostYardsticks);
        if (m_yardstick <= 0)
            return m_rows.append({measure, ms(time), target, {}});
        const double yardsticks = time.toDouble() / m_yardstick;
        add(measure, QString("%1, %2 yardsticks").arg(ms(time), decimals(yardsticks, 2)), target,
            yardsticks <= mostYardsticks);
    }

    void addFrames()
    {
        if (m_figures.contains("frame_ms"))
            addTime("a moving frame", m_figures["frame_ms"], 1.25);
        QJsonObject slowest;
        for (const QJsonValue camera : m_figures["cameras"].toArray()) {
            if (camera["frame_ms"].toDouble() > slowest.value("frame_ms").toDouble())
                slowest = camera.toObject();
        }
        if (!slowest.isEmpty())
            addTime(QString("the slowest built-in: %1, %2")
                        .arg(slowest["look"].toString(), slowest["camera"].toString()),
                    slowest.value("frame_ms"), 3);
        if (!m_figures.contains("brute_force_ms"))
            return;
        const double gain = m_figures["brute_force_ms"].toDouble() / m_figures["frame_ms"].toDouble();
        add("brute force",
            QString("%1, %2 times as long").arg(ms(m_figures["brute_force_ms"]), decimals(gain, 1)),
            "10 times", gain >= 10);
        const double levels = m_figures["brute_force_difference"].toDouble();
        add("its difference, in 16×16 blocks", decimals(levels, 2) + " levels", "3 levels", levels < 3);
        addTime("the top-down view", m_figures["topdown_ms"], 1);
        addTime("an antialiased frame", m_figures["antialiased_ms"], 3);
        if (const QJsonValue shimmer = m_figures["shimmer_levels"]; shimmer.isDouble())
            m_rows.append({"shimmer beyond 30 m", decimals(shimmer.toDouble(), 2) + " levels", {}, {}});
    }

    void addFields()
    {
        const QJsonArray fields = m_figures["fields"].toArray();
        for (qsizetype index = 1; index < fields.size(); ++index) {
            const auto ratio = [&](QStringView key) {
                return fields[index][key].toDouble() / fields[0][key].toDouble();
            };
            add(QString("%1 times the area").arg(fields[index]["area"].toInt()),
                QString("time ×%1, memory ×%2")
                    .arg(decimals(ratio(u"frame_ms"), 2), decimals(ratio(u"memory_mb"), 2)),
                "×1.15", std::max(ratio(u"frame_ms"), ratio(u"memory_mb")) <= 1.15);
        }
    }

    void addReloads()
    {
        const QStringList mostEdited{"wind.glsl", "color.glsl", "clouds.glsl", "topdown.glsl"};
        for (const QJsonValue reload : m_figures["reloads"].toArray()) {
            const QString module = reload["module"].toString();
            const double most = mostEdited.contains(module) ? 3 : 6;
            addTime(QString("saving %1 (%2) to new pixels").arg(module, reload["function"].toString()),
                    reload["paused_ms"], most);
            addTime("its first edit", reload["hook_ms"][reload["function"].toString()], most);
            addTime("while playing, less two frames",
                    reload["playing_ms"].toDouble() - 2 * reload["frame_ms"].toDouble(), most);
        }
        if (const QJsonValue numbers = m_figures["number_edits"]; numbers.isObject())
            addFramesAndCompiles("an edit of numbers alone to new pixels", numbers["frames"], numbers["ms"],
                                 numbers["compiles"]);
    }

    void addFramesAndCompiles(const QString &measure, const QJsonValue &frames, const QJsonValue &time,
                              const QJsonValue &compiles)
    {
        add(measure,
            QString("%1 frames, %2, %3 compiles").arg(frames.toInt()).arg(ms(time)).arg(compiles.toInt()),
            "2 frames, no compile", frames.toInt() <= 2 && compiles.toInt() == 0);
    }

    void addInput()
    {
        const QJsonValue input = m_figures["input"];
        if (!input.isObject())
            return;
        const auto addLatency = [&](const QString &measure, QStringView key, double most) {
            add(measure, ms(input[key]), ms(most), input[key].toDouble() <= most);
        };
        addLatency("typing pause to error marks", u"error_marks_ms", 50);
        addLatency("key to repaint, 90th percentile", u"key_to_repaint_ms", 1000.0 / 60);
        addLatency("node drag to repaint, 90th percentile", u"node_drag_to_repaint_ms", 1000.0 / 60);
        addFramesAndCompiles("slider drag to new pixels", input["slider_frames"], input["slider_ms"],
                             input["slider_compiles"]);
    }

    void addLayers()
    {
        const QJsonValue layers = m_figures["layers"];
        if (!layers.isObject())
            return;
        addFramesAndCompiles("adding a species to new pixels", layers["add_frames"], layers["add_ms"],
                             layers["add_compiles"]);
        addFramesAndCompiles("a layer's slider to new pixels", layers["slider_frames"], layers["slider_ms"],
                             layers["slider_compiles"]);
        const auto addRatio = [&](const QString &measure, QStringView key, QStringView against, double most) {
            const QJsonValue time = layers["frames"][key]["frame_ms"];
            const double ratio = time.toDouble() / layers["frames"][against]["frame_ms"].toDouble();
            add(measure, QString("%1, ×%2").arg(ms(time), decimals(ratio, 2)), QString("×%1").arg(most),
                ratio <= most);
        };
        constexpr double noise = 1.03;
        addRatio("eight layers against one, with the same plants", u"eight", u"one", 1.3);
        addRatio("a hidden layer against none", u"hidden", u"none", noise);
        addRatio("a layer with nothing in view against none", u"out_of_view", u"none", noise);
    }

    void addLevels()
    {
        const QJsonArray levels = m_figures["levels"].toArray();
        if (levels.size() < 2)
            return;
        const QJsonValue smallest = levels.first();
        const QJsonValue large = levels.last();
        const double ratio = large["open_ms"].toDouble() / smallest["open_ms"].toDouble();
        add("opening a level of a million triangles, not 100,000",
            QString("%1, not %2: ×%3").arg(ms(large["open_ms"]), ms(smallest["open_ms"]), decimals(ratio, 1)),
            "×12", ratio <= 12);
        add("the window's longest pause meanwhile", ms(large["longest_pause_ms"]), "100 ms",
            large["longest_pause_ms"].toDouble() <= 100);
        m_rows.append({"a moving frame of it",
                       QString("%1, not %2").arg(ms(large["frame_ms"]), ms(smallest["frame_ms"])),
                       {},
                       {}});
    }

    void addMemory()
    {
        const QJsonValue memory = m_figures["memory"];
        const QJsonArray tenths = memory["after_each_tenth_mb"].toArray();
        if (tenths.isEmpty())
            return;
        const double early = tenths.first().toDouble();
        double most = early;
        for (const QJsonValue tenth : tenths)
            most = std::max(most, tenth.toDouble());
        const double opened = memory["open_mb"].toDouble();
        add("memory with the look open and empty caches",
            QString("%1 MB, and at most %2 MB").arg(opened).arg(most), "450 MB",
            std::max(opened, most) < 450);
        add(QString("over %1 recompiles and preset changes").arg(memory["changes"].toInt()),
            QString("%1 MB after a tenth, %2 MB after all").arg(early).arg(tenths.last().toDouble()),
            "flat: within 3%", most <= 1.03 * early);
    }

    void addGrowth(const char *key, const QString &things)
    {
        const QJsonArray steps = m_figures["growth"][QLatin1String(key)].toArray();
        for (qsizetype index = 1; index < steps.size(); ++index) {
            const QJsonValue from = steps[index - 1];
            const QJsonValue to = steps[index];
            const double ratio = to["ms"].toDouble() / from["ms"].toDouble();
            add(QString("an edit with %1 %2, not %3")
                    .arg(to["size"].toInt())
                    .arg(things)
                    .arg(from["size"].toInt()),
                QString("%1, ×%2").arg(ms(to["ms"]), decimals(ratio, 1)), "×10", ratio <= 10);
        }
    }

    const QJsonObject m_figures;
    double m_yardstick;
    Rows m_rows{{"measure", "figure", "target", ""}};
};

Rows passRows(const QJsonValue &times)
{
    Rows rows{{"pass"}, {"ms"}};
    const QStringList passes(passKeys.begin(), passKeys.end());
    QStringList layers = times.toObject().keys();
    layers.removeIf([&](const QString &key) { return passes.contains(key); });
    for (const QString &pass : inFrameOrder(passes, layers)) {
        rows[0].append(pass);
        rows[1].append(decimals(times[pass].toDouble(), 1));
    }
    return rows;
}

Rows cameraRows(const QJsonArray &cameras, double yardstick)
{
    Rows rows{{yardstick > 0 ? "yardsticks" : "ms"}};
    for (const QJsonValue camera : cameras) {
        if (rows.last().first() != camera["look"].toString())
            rows.append({camera["look"].toString()});
        if (rows.size() == 2)
            rows[0].append(camera["camera"].toString());
        const double time = camera["frame_ms"].toDouble();
        rows.last().append(yardstick > 0 ? decimals(time / yardstick, 2) : decimals(time, 1));
    }
    return rows;
}

} // namespace

QString formatFigures(const QJsonObject &figures)
{
    QString heading = QString("%1 at %2, on %3 with the OpenGL %4 path.")
                          .arg(figures["look"].toString(), figures["size"].toString(),
                               figures["renderer"].toString(), figures["gl"].toString());
    if (figures.contains("yardstick_ms"))
        heading += QString("\nOne yardstick is %1.").arg(ms(figures["yardstick_ms"]));
    QStringList blocks{heading, markdown(Summary(figures).rows())};
    if (figures.contains("pass_ms"))
        blocks << QString("The frame draws %1 of %2 blades, in %3 triangles and %4 draw calls.")
                      .arg(figures["blades_drawn"].toInteger())
                      .arg(figures["blades_in_field"].toInteger())
                      .arg(figures["triangles"].toInteger())
                      .arg(figures["draw_calls"].toInteger())
               << markdown(passRows(figures["pass_ms"]));
    if (figures.contains("cameras"))
        blocks << markdown(cameraRows(figures["cameras"].toArray(), figures["yardstick_ms"].toDouble()));
    return blocks.join("\n\n");
}

} // namespace sward::bench
