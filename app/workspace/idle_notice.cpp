#include "app/workspace/idle_notice.h"

#include "app/controls/search_list.h"
#include "core/look/document.h"
#include "core/look/layer_titles.h"
#include "core/look/parameter_edits.h"
#include "core/look/values.h"
#include "core/modules/role_table.h"
#include "core/modules/translated.h"
#include "core/scene/roles.h"
#include "viewport/passes/survey.h"
#include "viewport/view/live_renderer.h"
#include "viewport/view/viewport.h"

#include <QEvent>

namespace sward {
namespace {

/// How many letters two names have in common at their starts and at their ends.
qsizetype sharedEnds(const QString &a, const QString &b)
{
    return (std::ranges::mismatch(a, b).in1 - a.begin()) +
           (std::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend()).first - a.rbegin());
}

/// The parameters that could take all that the stray has. The likeliest come first: those with no value yet,
/// and then those of a like name.
QList<Parameter> successorsOf(const QString &stray, const Snapshot &snapshot)
{
    const Look &look = snapshot.look;
    QList<Parameter> successors = snapshot.library->parameters;
    successors.removeIf([&](const Parameter &parameter) {
        return (look.values.contains(stray) && !fits(parameter, look.values[stray])) ||
               (look.paintedMaps.contains(stray) && parameter.kind != ValueKind::Image) ||
               (look.graph.wires.contains(stray) && !parameter.isField);
    });
    std::ranges::stable_sort(successors, {}, [&](const Parameter &parameter) {
        return std::pair(look.values.contains(parameter.name), -sharedEnds(stray, parameter.name));
    });
    return successors;
}

std::pair<QJsonValue, double> landAndWaterOf(const Snapshot &snapshot)
{
    return {snapshot.values[nameOf(*snapshot.library, Role::Heightmap)], waterLevel(snapshot)};
}

} // namespace

IdleNotice::IdleNotice(Document &document, Viewport &viewport)
    : NoticeBar(&viewport), m_document(document), m_viewport(viewport)
{
    connect(&document, &Document::changed, this, &IdleNotice::follow);
    connect(&document, &Document::replaced, this, [this] { m_kept.clear(); });
    connect(&document, &Document::fileTaken, this, &IdleNotice::noteLand);
    connect(&viewport.renderer(), &LiveRenderer::compileFinished, this, &IdleNotice::follow);
    connect(&viewport, &Viewport::frameShown, this, &IdleNotice::noteWater);
    viewport.installEventFilter(this);
}

bool IdleNotice::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

void IdleNotice::follow()
{
    // While code is half typed, uniforms come and go. So nothing new is said until it has compiled.
    const LiveRenderer &renderer = m_viewport.renderer();
    const bool isSettled =
        !renderer.isCompiling() && !m_document.parsing().valid() && !hasErrors(renderer.diagnostics());
    QStringList strays = openStrays();
    if (!isSettled)
        strays.removeIf([this](const QString &name) { return !m_strays.contains(name); });
    const QString warning = !strays.isEmpty() ? QString() : isSettled ? idleWarning() : m_warning;
    if (strays == m_strays && warning == m_warning && (strays.isEmpty() || !isHidden()))
        return;
    m_strays = strays;
    m_warning = warning;
    if (!strays.isEmpty())
        askAbout(strays);
    else if (!warning.isEmpty())
        tell(warning);
    else
        hide();
    place();
}

void IdleNotice::noteWater(const DrawnFrame &frame)
{
    const std::shared_ptr<const Survey> survey = frame.views.first().report.geometry.survey;
    // Until it has compiled, a first river is not dug.
    const bool isFlooded = survey && frame.snapshot == m_document.snapshot() &&
                           !m_viewport.renderer().isCompiling() && isOn(*frame.snapshot, Role::WaterOn);
    const double lowest = isFlooded ? survey->lowest() : 0;
    const bool isDry = isFlooded && waterLevel(*frame.snapshot) < lowest;
    if (isDry == m_dryGround.has_value())
        return;
    m_dryGround = isDry ? std::optional(lowest) : std::nullopt;
    follow();
}

void IdleNotice::noteLand(const QString &parameter)
{
    const SnapshotPtr snapshot = m_document.snapshot();
    if (isOn(*snapshot, Role::WaterOn) && playsRole(*snapshot->library, parameter, Role::Heightmap))
        m_newLand = landAndWaterOf(*snapshot);
    follow();
}

QStringList IdleNotice::openStrays() const
{
    // The values of a missing module or operator are needed again as soon as its file is back.
    const SnapshotPtr snapshot = m_document.snapshot();
    if (!snapshot->look.lostModules.isEmpty())
        return {};
    QStringList strays = strayNames(*snapshot);
    strays.removeIf([this](const QString &name) { return m_kept.contains(name); });
    for (const auto &[id, node] : snapshot->look.graph.nodes.asKeyValueRange()) {
        if (!snapshot->library->findOperator(node.operatorName))
            strays.removeIf(
                [prefix = QString(id + u'_')](const QString &name) { return name.startsWith(prefix); });
    }
    return strays;
}

QString IdleNotice::idleWarning() const
{
    for (const IdleControl &idle : m_viewport.renderer().idleControls()) {
        if (m_document.look().graph.wires.contains(idle.parameter))
            return idle.warning.place.file + ": " + idle.warning.message;
    }
    if (m_dryGround)
        return tr("The water lies under all the ground here, whose lowest point is at %L1 m. Raise "
                  "Water level to see it.")
            .arg(*m_dryGround, 0, 'f', 1);
    if (m_newLand == landAndWaterOf(*m_document.snapshot()))
        return tr("The land is new, but the water is still at %L1 m, and any river is dug down to it. Set "
                  "Water level to suit.")
            .arg(m_newLand->second, 0, 'f', 1);
    return {};
}

void IdleNotice::askAbout(const QStringList &strays)
{
    const QString first = strays.first();
    QString message = tr("No module declares %1, so its value has no effect.").arg(first.left(64));
    QList<Answer> answers{{tr("Rename…"), [this, first] { chooseSuccessor(first); }},
                          {tr("Drop"), [this, first] { drop({first}); }}};
    if (strays.size() > 1) {
        message += u' ' + tr("Values like it: %1 more.").arg(strays.size() - 1);
        answers.append({tr("Drop All"), [this, strays] { drop(strays); }});
    }
    answers.append({tr("Keep"), [this, strays] {
                        m_kept.unite({strays.begin(), strays.end()});
                        follow();
                    }});
    ask(message, answers);
}

void IdleNotice::chooseSuccessor(const QString &stray)
{
    show(); // The question stands until a name is chosen.
    const SnapshotPtr snapshot = m_document.snapshot();
    QList<SearchEntry> entries;
    for (const Parameter &parameter : successorsOf(stray, *snapshot)) {
        entries.append({.title = parameter.name,
                        .detail = ownerTitle(snapshot->look.graph, parameter),
                        .keywords = translated(parameter.label),
                        .toolTip = translated(parameter.tooltip),
                        .choose = [this, stray, name = parameter.name] {
                            m_document.edit(tr("Rename Value"),
                                            [&](Look &look) { renameParameter(look, stray, name); });
                        }});
    }
    offerEntries(tr("Give its value to"), entries, {260, 240}, {mapToGlobal(QPoint()), size()}, this);
}

void IdleNotice::drop(const QStringList &strays)
{
    m_document.edit(tr("Drop Values"), [&](Look &look) {
        for (const QString &name : strays)
            dropParameter(look, name);
    });
}

void IdleNotice::place()
{
    constexpr int margin = 8;
    constexpr int usualWidth = 400;
    const int width =
        std::min(std::max(usualWidth, minimumSizeHint().width()), m_viewport.width() - 2 * margin);
    const int height = heightForWidth(width);
    setGeometry(m_viewport.width() - width - margin, m_viewport.height() - height - margin, width, height);
    raise();
}

} // namespace sward
