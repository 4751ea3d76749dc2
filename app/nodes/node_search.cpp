#include "app/nodes/node_search.h"

#include "app/controls/search_list.h"
#include "app/nodes/board.h"
#include "app/nodes/card_layout.h"
#include "app/nodes/node_edits.h"
#include "core/look/document.h"
#include "core/look/layer_titles.h"
#include "core/modules/translated.h"

namespace sward {
namespace {

SearchEntry entryFor(const Operator &kind, std::function<void()> choose)
{
    return {.title = translated(kind.title),
            .detail = kind.outputType == "float" ? NodeSearch::tr("value") : NodeSearch::tr("color"),
            .keywords = kind.name,
            .toolTip = translated(kind.tooltip),
            .choose = std::move(choose)};
}

QList<Operator> operatorsByTitle(const Document &document)
{
    QList<Operator> operators = document.snapshot()->library->operators;
    std::ranges::sort(operators, {}, [](const Operator &kind) { return translated(kind.title); });
    return operators;
}

} // namespace

void NodeSearch::addNode() const
{
    const QPointF place = m_board.view().toScene(m_point);
    QList<SearchEntry> entries;
    for (const Operator &kind : operatorsByTitle(m_board.document()))
        entries.append(entryFor(
            kind, [board = &m_board, name = kind.name, place] { NodeEdits(*board).add(name, place); }));
    open(tr("Add a node"), entries);
}

void NodeSearch::driveParameter(const QString &parameter) const
{
    const Hit driven = m_board.scene().find(parameter);
    if (!driven.control)
        return;
    QList<SearchEntry> entries;
    const QPointF place = driven.card->position() - QPointF(CardItem::width + 2 * columnGap, 0);
    for (const Operator &kind : operatorsByTitle(m_board.document()))
        if (kind.outputType == "float" || kind.outputType == driven.control->parameter().glslType)
            entries.append(entryFor(kind, [board = &m_board, name = kind.name, place, parameter] {
                NodeEdits(*board).add(name, place, parameter);
            }));
    for (const CardItem *card : m_board.scene().cards())
        if (card->isOperator() && NodeEdits(m_board).refusal(card->id(), parameter).isEmpty())
            entries.append({.title = card->id(),
                            .detail = tr("on the canvas"),
                            .choose = [board = &m_board, id = card->id(), parameter] {
                                NodeEdits(*board).connect(id, parameter);
                            }});
    open(tr("Drive %1 with").arg(driven.control->parameter().label), entries);
}

void NodeSearch::wireFrom(const QString &node) const
{
    QList<SearchEntry> entries;
    for (const Parameter &parameter : m_board.document().snapshot()->library->parameters) {
        if (!parameter.isField || !NodeEdits(m_board).refusal(node, parameter.name).isEmpty())
            continue;
        entries.append(
            {translated(parameter.label), ownerTitle(m_board.document().look().graph, parameter),
             parameter.name, translated(parameter.tooltip), false,
             [board = &m_board, node, name = parameter.name] { NodeEdits(*board).connect(node, name); }});
    }
    open(tr("Wire %1 into").arg(node), entries);
}

void NodeSearch::open(const QString &placeholder, const QList<SearchEntry> &entries) const
{
    offerEntries(placeholder, entries, {210, 32 + 21 * int(std::clamp<qsizetype>(entries.size(), 2, 16))},
                 {m_board.surface().mapToGlobal(m_point.toPoint()), QSize(1, 1)}, &m_board.surface());
}

} // namespace sward
